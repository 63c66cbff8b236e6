# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  imag:
    paddle:
      cpu:
        faults:
          imag-Fd6f7f1:
            severity: edge
            title: imag returns a view of its input 'x'
            findings: [aliasing in inputs-unchanged/any]
        findings:
          aliasing in inputs-unchanged/any:
            seen: {dynamic: {complex128 complex64: 101}}
