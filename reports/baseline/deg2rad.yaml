# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  deg2rad:
    paddle:
      cpu:
        faults:
          deg2rad-Fb0083a:
            severity: wrong
            title: float64 deg2rad keeps only 8 correct digits of 16 in a graph
            findings: [gradient in gradient/typical, accuracy in special-values/special, accuracy in values/spread,
              accuracy in values/typical]
        findings:
          gradient in gradient/typical:
            seen: {static to_static: {float64: 131 up to 1.7e+07}}
          accuracy in special-values/special:
            seen: {static to_static: {float64: 117 up to 2.3e+07}}
          accuracy in values/spread:
            seen: {static to_static: {float64: 87 up to 2.3e+07}}
          accuracy in values/typical:
            seen: {static to_static: {float64: 131 up to 2.3e+07}}
