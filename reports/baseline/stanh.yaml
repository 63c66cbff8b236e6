# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  stanh:
    paddle:
      cpu:
        faults:
          stanh-Fb680a1:
            severity: wrong
            title: float64 stanh keeps only 7 correct digits of 16
            findings: [gradient in gradient/typical, accuracy in special-values/special, accuracy in values/spread,
              accuracy in values/typical]
        findings:
          gradient in gradient/typical:
            seen: {dynamic static to_static: {float64: 131 up to 1.1e+07}}
          accuracy in special-values/special:
            seen: {dynamic static to_static: {float64: 125 up to 1.6e+07}}
          accuracy in values/spread:
            seen: {dynamic static to_static: {float64: 87 up to 1.6e+07}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {float64: 131 up to 1.6e+07}}
