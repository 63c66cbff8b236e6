# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  broadcast_tensors:
    paddle:
      cpu:
        faults:
          broadcast_tensors-F40478d:
            severity: wrong
            title: broadcast_tensors's backward pass crashes
            findings: [crash in every-gradient/typical, crash in ways-gradient/frozen]
        findings:
          crash in every-gradient/typical:
            seen: {dynamic: {complex64: 1}}
          crash in ways-gradient/frozen:
            seen: {dynamic: {float32 float64: 1}}
