# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  real:
    paddle:
      cpu:
        faults:
          real-F34146d:
            severity: edge
            title: real returns a view of its input 'x'
            findings: [aliasing in inputs-unchanged/any]
        findings:
          aliasing in inputs-unchanged/any:
            seen: {dynamic: {complex128: 99, complex64: 100}}
