# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cross:
    paddle:
      cpu:
        faults:
          cross-Fe51cb5:
            severity: wrong
            title: cross's backward pass crashes
            findings: [crash in every-gradient/typical, crash in forward-mode/typical, crash in ways-gradient/frozen]
        findings:
          crash in every-gradient/typical:
            seen: {dynamic: {complex128 complex64: 1}}
          crash in forward-mode/typical:
            seen: {dynamic: {float32 float64: 1}}
          crash in ways-gradient/frozen:
            seen: {dynamic: {complex128 complex64 float32 float64: 1}}
