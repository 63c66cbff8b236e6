# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  dist:
    paddle:
      cpu:
        faults:
          dist-Fbe7a75:
            severity: edge
            title: float32 dist overflows to inf with p=2 once an argument passes 1.8e19
            findings: [special-value in range-ends/scaled]
          dist-Ff23b14:
            severity: wrong
            title: float64 dist keeps only 7 correct digits of 16 with p=1.5
            findings: [gradient in gradient/typical, accuracy in structure/small, accuracy in values/spread,
              accuracy in values/typical]
        findings:
          gradient in gradient/typical:
            seen: {dynamic: {float64: 140 up to 1.7e+07}, static to_static: {float64: 70 up to 17}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          accuracy in structure/small:
            seen: {static to_static: {float64: 1 up to 3.8e+07}}
          accuracy in values/spread:
            seen: {dynamic: {float64: 1 up to 2.4e+08}}
          accuracy in values/typical:
            seen: {dynamic: {float64: 1 up to 3.5e+07}}
    torch:
      cpu:
        faults:
          dist-F1fe468:
            severity: edge
            title: float32 dist overflows to inf on inputs of size 1.6e19 to 2.9e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
