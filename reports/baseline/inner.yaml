# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  inner:
    paddle:
      cpu:
        faults:
          inner-F270b26:
            severity: wrong
            title: the second derivative of complex64 inner along y gives 0+1j for 0-1j at x=2-0.8j, y=0.3+0.3j
            findings: [gradient in second-derivative/typical]
          inner-Fba9abc:
            severity: wrong
            title: inner returns shape (1, 1) where (1,) was promised
            findings: [shape in structure/large, shape in structure/small]
          inner-Ff17fa0:
            severity: edge
            title: int64 inner is wrong by 50% on an input of size 1.7e7
            findings: [value in unpromised-ways/integers]
        findings:
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 55 up to 7.2e+14, complex64: 55 up to 1.3e+06}}
          shape in structure/large:
            seen: {dynamic: {complex64: 2, float32: 1}}
          shape in structure/small:
            seen: {dynamic: {complex128 float32: 1}}
          value in unpromised-ways/integers:
            seen: {dynamic: {float32: 1}}
