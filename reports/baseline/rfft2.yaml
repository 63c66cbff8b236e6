# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  rfft2:
    jax:
      cpu:
        faults:
          rfft2-F1ce926:
            severity: edge
            title: float32 rfft2 gives NaN on inputs above 3.4e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    paddle:
      cpu:
        faults:
          rfft2-Fd1b697:
            severity: edge
            title: float32 rfft2 gives NaN on inputs above 1.7e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
    scipy:
      cpu:
        faults:
          rfft2-F4dffc0:
            severity: edge
            title: float32 rfft2 gives NaN on inputs above 1.7e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    torch:
      cpu:
        faults:
          rfft2-F62fafb:
            severity: edge
            title: float32 rfft2 gives NaN on inputs above 1.7e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
