# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  outer:
    paddle:
      cpu:
        faults:
          outer-F9b135b:
            severity: wrong
            title: the second derivative of complex64 outer along x gives 0+1j for 0-1j at x=-2-0.7j,
              y=-0.1+2j
            findings: [gradient in second-derivative/typical]
        findings:
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 12 up to 7.4e+14, complex64: 12 up to 1.4e+06}}
