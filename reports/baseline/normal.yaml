# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  normal:
    paddle:
      cpu:
        faults:
          normal-Febd12c:
            severity: edge
            title: 'normal raises SystemError on 0-d input: <built-in function reshape> returned a result
              with an exception set'
            findings: [raises in structure/zero-dim]
        findings:
          raises in structure/zero-dim:
            seen: {dynamic: {complex128: 1, complex64: 2}}
