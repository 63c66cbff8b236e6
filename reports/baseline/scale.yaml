# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  scale:
    paddle:
      cpu:
        faults:
          scale-F4d6e78:
            severity: wrong
            title: float64 scale keeps only 7 correct digits of 16 in a graph
            findings: [gradient in gradient/typical, accuracy in special-values/special, accuracy in values/spread,
              accuracy in values/typical]
        findings:
          gradient in gradient/typical:
            seen: {static to_static: {complex128 float64: 35 up to 6.7e+07}}
          accuracy in special-values/special:
            seen: {static to_static: {float64: 31 up to 8.6e+07}}
          accuracy in values/spread:
            seen: {static to_static: {complex128: 70 up to 8.3e+07, float64: 35 up to 8.3e+07}}
          accuracy in values/typical:
            seen: {static to_static: {complex128: 70 up to 9e+07, float64: 35 up to 8.7e+07}}
