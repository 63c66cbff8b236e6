# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  matmul:
    paddle:
      cpu:
        faults:
          matmul-F07c144:
            severity: wrong
            title: float32 matmul gives 153.5 for -5.585 when out= is its first input (400 elements)
            findings: [accuracy in unpromised-ways/out]
          matmul-F5d82e3:
            severity: edge
            title: int64 matmul gives a wrong answer on an input of size 1.7e7
            findings: [value in unpromised-ways/integers]
          matmul-Fbadd3b:
            severity: wrong
            title: 'matmul''s backward pass raises ValueError: (InvalidArgument) Input dimension size
              should be equal to 2, but received dimension siz...'
            findings: [raises in gradient/broadcast]
          matmul-Fe282fc:
            severity: wrong
            title: the second derivative of complex64 matmul along y gives 0+1j for 0-1j at x=0.9+0.8j,
              y=-1-0.3j
            findings: [gradient in second-derivative/typical]
        findings:
          raises in gradient/broadcast:
            seen: {dynamic: {float32 float64: 1}}
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 4000 up to 4.3e+14, complex64: 4000 up to 800000}}
          value in unpromised-ways/integers:
            seen: {dynamic: {float32: 1}}
          accuracy in unpromised-ways/out:
            seen: {dynamic: {complex64: 2 up to 1.8e+06, float32: 7 up to 8.3e+07, float64: 8 up to 8.3e+14}}
    torch:
      cpu:
        faults:
          matmul-F70a7a6:
            severity: wrong
            title: float32 matmul gives 0 for -1.4 when out= is its first input
            findings: [accuracy in unpromised-ways/out]
        findings:
          accuracy in unpromised-ways/out:
            seen: {eager: {complex64: 1 up to 1.2e+06, float32: 6 up to 980000, float64: 8 up to 2.1e+15}}
