# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  mm:
    paddle:
      cpu:
        faults:
          mm-F15b980:
            severity: edge
            title: int64 mm gives a wrong answer on an input of size 3.4e7
            findings: [value in unpromised-ways/integers]
          mm-F776ff3:
            severity: wrong
            title: the second derivative of complex64 mm along y gives 0+1j for 0-1j at x=1+7e-3j, y=-0.1+0.5j
            findings: [gradient in second-derivative/typical]
        findings:
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 450 up to 5.4e+14, complex64: 450 up to 1e+06}}
          value in unpromised-ways/integers:
            seen: {dynamic: {float32: 1}}
    torch:
      cpu:
        faults:
          mm-Ffe1b42:
            severity: wrong
            title: float32 mm gives 0 for 1 when out= is its first input
            findings: [accuracy in unpromised-ways/out]
        findings:
          accuracy in unpromised-ways/out:
            seen: {eager: {complex128: 2 up to 6.9e+14, complex64: 1 up to 1.2e+06, float32: 4 up to 1.4e+06,
                float64: 4 up to 7.5e+14}}
