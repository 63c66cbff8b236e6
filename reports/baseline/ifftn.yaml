# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  ifftn:
    jax:
      cpu:
        faults:
          ifftn-F0d38d5:
            severity: edge
            title: complex64 ifftn gives inf+NaNj for 4.234e37-6.444e21j on an input of size 9.6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    paddle:
      cpu:
        faults:
          ifftn-F40d46b:
            severity: edge
            title: complex64 ifftn gives inf+0j for 5.723e37-7.084e21j on an input of size 9.5e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {complex64: 1}}
    scipy:
      cpu:
        faults:
          ifftn-F208446:
            severity: edge
            title: complex64 ifftn gives inf-0j for 5.723e37-7.084e21j on an input of size 9.5e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    torch:
      cpu:
        faults:
          ifftn-Fd5babc:
            severity: edge
            title: complex64 ifftn gives NaN+0j for -3.3e36+5.247e20j on an input of size 9.1e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
