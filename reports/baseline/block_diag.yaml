# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  block_diag:
    paddle:
      cpu:
        faults:
          block_diag-F7b2966:
            severity: wrong
            title: 'block_diag raises ValueError when a graph''s first axis is unknown: All elements in
              ``shape`` must be positive when it''s a list or tuple'
            findings: [raises in unknown-dims/typical]
        findings:
          raises in unknown-dims/typical:
            seen: {static to_static: {float32 float64: 1}}
