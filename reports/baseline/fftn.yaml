# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  fftn:
    jax:
      cpu:
        faults:
          fftn-F41045a:
            severity: edge
            title: complex64 fftn gives inf+NaNj for inf-5.903e21j on an input of size 2.8e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    paddle:
      cpu:
        faults:
          fftn-F8aba72:
            severity: edge
            title: complex64 fftn gives -inf+1.388e37j for -9.586e37+1.388e37j on an input of size 6.9e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {complex64: 1}}
    scipy:
      cpu:
        faults:
          fftn-Fd7b2a7:
            severity: edge
            title: complex64 fftn gives -inf+1.388e37j for -9.586e37+1.388e37j on an input of size 6.9e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    torch:
      cpu:
        faults:
          fftn-F7cd3f0:
            severity: edge
            title: complex64 fftn gives inf+0j for 1.098e38-3.188e22j on an input of size 9.4e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
