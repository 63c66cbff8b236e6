# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  ihfft2:
    paddle:
      cpu:
        faults:
          ihfft2-Fc60344:
            severity: edge
            title: float32 ihfft2 overflows to inf on an input of size 1e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
    scipy:
      cpu:
        faults:
          ihfft2-F48172d:
            severity: edge
            title: float32 ihfft2 overflows to inf on an input of size 1e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    torch:
      cpu:
        faults:
          ihfft2-F2895c2:
            severity: edge
            title: float32 ihfft2 overflows to inf on inputs above 9.8e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
