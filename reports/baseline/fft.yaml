# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  fft:
    jax:
      cpu:
        faults:
          fft-F6a3e30:
            severity: edge
            title: complex64 fft gives inf+NaNj for inf+0j on an input of size 8.7e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    paddle:
      cpu:
        faults:
          fft-F858d7f:
            severity: edge
            title: complex64 fft gives NaN+0j for -4.531e37+0j on an input of size 1.2e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {complex64: 1}}
    scipy:
      cpu:
        faults:
          fft-Fe9eadb:
            severity: edge
            title: complex64 fft gives NaN-0j for -4.531e37+0j on an input of size 1.2e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    torch:
      cpu:
        faults:
          fft-F548252:
            severity: edge
            title: complex64 fft gives NaN+0j for -4.531e37+0j on an input of size 1.2e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
