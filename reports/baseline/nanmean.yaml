# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  nanmean:
    jax:
      cpu:
        faults:
          nanmean-Fbf313e:
            severity: edge
            title: float32 nanmean overflows to inf on inputs above 1e38
            findings: [special-value in no-overflow/huge, special-value in range-ends/scaled]
        findings:
          special-value in no-overflow/huge:
            seen: {eager jit: {float32: 8, float64: 7}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    paddle:
      cpu:
        faults:
          nanmean-F037321:
            severity: edge
            title: float32 nanmean overflows to inf on inputs above 1.7e38
            findings: [special-value in no-overflow/huge, special-value in range-ends/scaled]
        findings:
          special-value in no-overflow/huge:
            seen: {dynamic static to_static: {float32: 8, float64: 7}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
    scipy:
      cpu:
        faults:
          nanmean-F226f8d:
            severity: edge
            title: float32 nanmean overflows to inf on inputs above 1.7e38
            findings: [special-value in no-overflow/huge, special-value in range-ends/scaled]
        findings:
          special-value in no-overflow/huge:
            seen: {eager: {float32: 8, float64: 7}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    tensorflow:
      cpu:
        faults:
          nanmean-Fed9fa4:
            severity: edge
            title: float32 nanmean overflows to inf on inputs above 1.7e38
            findings: [special-value in no-overflow/huge, special-value in range-ends/scaled]
        findings:
          special-value in no-overflow/huge:
            seen: {eager tf.function: {float32: 8, float64: 7}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    torch:
      cpu:
        faults:
          nanmean-F8ce631:
            severity: edge
            title: float32 nanmean overflows to inf on inputs above 1.7e38
            findings: [special-value in no-overflow/huge, special-value in range-ends/scaled]
        findings:
          special-value in no-overflow/huge:
            seen: {eager: {float32: 8, float64: 7}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
