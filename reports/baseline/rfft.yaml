# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  rfft:
    jax:
      cpu:
        faults:
          rfft-Fb715dd:
            severity: edge
            title: float32 rfft gives NaN on inputs above 7.9e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    paddle:
      cpu:
        faults:
          rfft-F10855e:
            severity: edge
            title: float32 rfft overflows to inf on inputs above 6.6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
    scipy:
      cpu:
        faults:
          rfft-F83dfb8:
            severity: edge
            title: float32 rfft overflows to inf on inputs above 6.6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    torch:
      cpu:
        faults:
          rfft-F5e9bc0:
            severity: edge
            title: float32 rfft overflows to inf on inputs above 6.6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
