# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  nanmedian:
    jax:
      cpu:
        faults:
          nanmedian-F3560ed:
            severity: edge
            title: float32 nanmedian gives a wrong answer on inputs above 1.7e38
            findings: [value in values/huge]
        findings:
          value in values/huge:
            seen: {eager jit: {float32 float64: 9}}
    paddle:
      cpu:
        faults:
          nanmedian-F1f653f:
            severity: edge
            title: float32 nanmedian overflows to inf on inputs above 2e38
            findings: [special-value in no-overflow/even-huge]
        findings:
          special-value in no-overflow/even-huge:
            seen: {dynamic static to_static: {float32 float64: 9}}
    scipy:
      cpu:
        faults:
          nanmedian-Fece6fa:
            severity: edge
            title: float32 nanmedian gives inf for 3e38 on inputs above 1.7e38
            findings: [value in values/huge]
        findings:
          value in values/huge:
            seen: {eager: {float32 float64: 9}}
    torch:
      cpu:
        faults:
          nanmedian-F54422e:
            severity: wrong
            title: float32 nanmedian gives another result from one call to the next on a strided view
            findings: [value in strided/typical]
        findings:
          value in strided/typical:
            seen: {eager: {float32 float64: 1}}
