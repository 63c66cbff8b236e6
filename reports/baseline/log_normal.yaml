# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  log_normal:
    paddle:
      cpu:
        faults:
          log_normal-F4095fc:
            severity: edge
            title: 'log_normal raises SystemError on 0-d input: <built-in function reshape> returned a
              result with an exception set'
            findings: [raises in structure/zero-dim]
        findings:
          raises in structure/zero-dim:
            seen: {dynamic: {float32: 1, float64: 2}}
