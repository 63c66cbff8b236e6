# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  subtract:
    torch:
      cpu:
        faults:
          subtract-F656d61:
            severity: edge
            title: complex64 subtract gives -inf+NaNj for -inf+0j when the input holds an infinity
            findings: [special-value in special-values/special]
        findings:
          special-value in special-values/special:
            seen: {eager: {complex128 complex64: 117}}
