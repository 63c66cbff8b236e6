# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  matrix_norm:
    paddle:
      cpu:
        faults:
          matrix_norm-F882437:
            severity: imprecise
            title: the gradient of float64 matrix_norm by x keeps only 12 correct digits of 16 at x=-1,
              p=1
            findings: [gradient in gradient/typical]
          matrix_norm-Ffb18e6:
            severity: edge
            title: float32 matrix_norm overflows to inf at x=3e19
            findings: [accuracy in range-ends/scaled, special-value in range-ends/scaled, special-value
                in special-values/special]
        findings:
          gradient in gradient/typical:
            seen: {dynamic: {float64: 456 up to 4500}, static to_static: {float64: 380 up to 52}}
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 1.2e+06}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32: 10}}
    torch:
      cpu:
        faults:
          matrix_norm-F96218a:
            severity: edge
            title: float32 matrix_norm overflows to inf on inputs of size 1.8e19 to 3.3e38
            findings: [accuracy in range-ends/scaled, special-value in range-ends/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 1.2e+06}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
