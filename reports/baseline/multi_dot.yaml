# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  multi_dot:
    paddle:
      cpu:
        faults:
          multi_dot-F6a0b69:
            severity: wrong
            title: 'multi_dot''s backward pass raises ValueError when only a needs a gradient: (InvalidArgument)
              Required tensor shall not be nullptr, but received nullptr'
            findings: [raises in ways-gradient/frozen]
        findings:
          raises in ways-gradient/frozen:
            seen: {dynamic: {float32 float64: 12}}
