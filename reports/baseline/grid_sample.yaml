# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  grid_sample:
    paddle:
      cpu:
        faults:
          grid_sample-Fe61c6c:
            severity: wrong
            title: grid_sample's backward pass crashes
            findings: [crash in forward-mode/typical, crash in ways-gradient/frozen]
        findings:
          crash in forward-mode/typical:
            seen: {dynamic: {float32 float64: 1}}
          crash in ways-gradient/frozen:
            seen: {dynamic: {float32 float64: 1}}
