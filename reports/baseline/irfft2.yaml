# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  irfft2:
    jax:
      cpu:
        faults:
          irfft2-Fb636b5:
            severity: edge
            title: complex64 irfft2 gives inf for 9.565e36 on an input of size 2.3e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    paddle:
      cpu:
        faults:
          irfft2-Fa137f3:
            severity: edge
            title: complex64 irfft2 gives inf for 4.375e37 on an input of size 6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {complex64: 1}}
    scipy:
      cpu:
        faults:
          irfft2-F3fa93b:
            severity: edge
            title: complex64 irfft2 gives inf for 4.375e37 on an input of size 6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    torch:
      cpu:
        faults:
          irfft2-F6f0fc0:
            severity: edge
            title: complex64 irfft2 gives inf for 4.368e37 on an input of size 7.6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
