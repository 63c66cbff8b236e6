# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  tensordot:
    paddle:
      cpu:
        faults:
          tensordot-F09f25d:
            severity: edge
            title: int64 tensordot gives a wrong answer on an input of size 3.4e7
            findings: [value in unpromised-ways/integers]
          tensordot-F96b959:
            severity: wrong
            title: the second derivative of complex64 tensordot along x gives 0+1j for 0-1j at x=-2+0.2j,
              y=-0.4+0.4j
            findings: [gradient in second-derivative/typical]
        findings:
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 125 up to 6.8e+14, complex64: 125 up to 1.3e+06}}
          value in unpromised-ways/integers:
            seen: {dynamic: {float32: 1}}
