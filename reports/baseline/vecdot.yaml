# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  vecdot:
    paddle:
      cpu:
        faults:
          vecdot-F8153c3:
            severity: wrong
            title: the second derivative of complex64 vecdot along x gives 0-1j for 0+1j at x=3-1j, y=0.01+2j
            findings: [gradient in second-derivative/typical]
        findings:
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 266 up to 1.5e+15, complex64: 266 up to 2.8e+06}}
