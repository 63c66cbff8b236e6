# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  topk:
    paddle:
      cpu:
        faults:
          topk-Fbb2ac3:
            severity: edge
            title: 'float32 topk''s backward pass raises ValueError in a graph on empty input: negative
              dimensions are not allowed'
            findings: [raises in structure-gradient/empty]
        findings:
          raises in structure-gradient/empty:
            seen: {static to_static: {float32: 1}}
