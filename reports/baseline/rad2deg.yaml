# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  rad2deg:
    paddle:
      cpu:
        faults:
          rad2deg-F747fe2:
            severity: edge
            title: int16 rad2deg is wrong by 0.52%
            findings: [value in unpromised-ways/integers]
          rad2deg-Fc04460:
            severity: wrong
            title: float64 rad2deg keeps only 7 correct digits of 16 in a graph
            findings: [gradient in gradient/typical, accuracy in special-values/special, accuracy in values/spread,
              accuracy in values/typical]
        findings:
          gradient in gradient/typical:
            seen: {static to_static: {float64: 131 up to 2.6e+07}}
          accuracy in special-values/special:
            seen: {static to_static: {float64: 117 up to 3.5e+07}}
          value in unpromised-ways/integers:
            seen: {dynamic: {float32: 2}}
          accuracy in values/spread:
            seen: {static to_static: {float64: 87 up to 3.5e+07}}
          accuracy in values/typical:
            seen: {static to_static: {float64: 131 up to 3.5e+07}}
