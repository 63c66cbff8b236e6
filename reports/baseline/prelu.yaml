# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  prelu:
    paddle:
      cpu:
        faults:
          prelu-F356f73:
            severity: wrong
            title: prelu's backward pass crashes
            findings: [crash in forward-mode/typical, crash in ways-gradient/frozen]
        findings:
          crash in forward-mode/typical:
            seen: {dynamic: {float32 float64: 1}}
          crash in ways-gradient/frozen:
            seen: {dynamic: {float32 float64: 1}}
