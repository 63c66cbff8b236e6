# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  multiplex:
    paddle:
      cpu:
        faults:
          multiplex-F0c0a4b:
            severity: edge
            title: multiplex's backward pass crashes on empty input
            findings: [crash in structure-gradient/empty]
        findings:
          crash in structure-gradient/empty:
            seen: {dynamic: {float32 float64: 1}}
