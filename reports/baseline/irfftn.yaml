# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  irfftn:
    jax:
      cpu:
        faults:
          irfftn-Ff2ad89:
            severity: edge
            title: complex64 irfftn gives inf for 5.82e36 on an input of size 1.5e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    paddle:
      cpu:
        faults:
          irfftn-Fae27d0:
            severity: edge
            title: complex64 irfftn gives inf for 5.125e37 on an input of size 7e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {complex64: 1}}
    scipy:
      cpu:
        faults:
          irfftn-F5f4445:
            severity: edge
            title: complex64 irfftn gives inf for 5.125e37 on an input of size 7e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    torch:
      cpu:
        faults:
          irfftn-Fabf947:
            severity: edge
            title: complex64 irfftn gives inf for 5.085e37 on an input of size 8.4e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
