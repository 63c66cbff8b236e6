# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  fft2:
    jax:
      cpu:
        faults:
          fft2-Fb92136:
            severity: edge
            title: complex64 fft2 gives inf+NaNj for inf-2.243e22j on an input of size 6.6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    paddle:
      cpu:
        faults:
          fft2-F2995c0:
            severity: edge
            title: complex64 fft2 gives -inf+2.598e37j for -9.5e37+2.598e37j on an input of size 1e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {complex64: 1}}
    scipy:
      cpu:
        faults:
          fft2-Fd7e7bc:
            severity: edge
            title: complex64 fft2 gives -inf+2.598e37j for -9.5e37+2.598e37j on an input of size 1e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    torch:
      cpu:
        faults:
          fft2-F106288:
            severity: edge
            title: complex64 fft2 gives -inf+2.598e37j for -9.5e37+2.598e37j on an input of size 1e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
