# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  hfft:
    jax:
      cpu:
        faults:
          hfft-Fecbc58:
            severity: edge
            title: complex64 hfft gives inf for 6.979e37 on an input of size 5.1e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    paddle:
      cpu:
        faults:
          hfft-F0b5f4b:
            severity: edge
            title: complex64 hfft gives NaN for -5.088e37 on an input of size 9.6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {complex64: 1}}
    scipy:
      cpu:
        faults:
          hfft-F851a4a:
            severity: edge
            title: complex64 hfft gives NaN for -5.088e37 on an input of size 9.6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    torch:
      cpu:
        faults:
          hfft-Fa15c38:
            severity: edge
            title: complex64 hfft gives NaN for 2e37 on an input of size 1e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
