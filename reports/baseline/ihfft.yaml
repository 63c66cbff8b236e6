# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  ihfft:
    jax:
      cpu:
        faults:
          ihfft-F80d4de:
            severity: edge
            title: float32 ihfft gives NaN on inputs above 7.2e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    paddle:
      cpu:
        faults:
          ihfft-Fa325b6:
            severity: edge
            title: float32 ihfft overflows to inf on inputs above 6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
    scipy:
      cpu:
        faults:
          ihfft-F1bd2eb:
            severity: edge
            title: float32 ihfft overflows to inf on inputs above 6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    torch:
      cpu:
        faults:
          ihfft-Fa5912d:
            severity: edge
            title: float32 ihfft overflows to inf on inputs above 7.8e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
