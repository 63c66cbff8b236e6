# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  irfft:
    jax:
      cpu:
        faults:
          irfft-Fc33864:
            severity: edge
            title: complex64 irfft gives inf for 2.582e37 on an input of size 4.1e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    paddle:
      cpu:
        faults:
          irfft-F913a48:
            severity: edge
            title: complex64 irfft gives inf for 5.717e37 on an input of size 6.4e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {complex64: 1}}
    scipy:
      cpu:
        faults:
          irfft-Ffcf464:
            severity: edge
            title: complex64 irfft gives inf for 5.717e37 on an input of size 6.4e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    torch:
      cpu:
        faults:
          irfft-F7c180d:
            severity: edge
            title: complex64 irfft gives inf for 5.717e37 on an input of size 8.2e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
