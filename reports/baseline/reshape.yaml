# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  reshape:
    paddle:
      cpu:
        faults:
          reshape-F4d3f32:
            severity: edge
            title: reshape returns shape (0, 0, 2, 2) where (5, 0, 2, 2) was promised on empty input
            findings: [shape in structure/empty]
        findings:
          shape in structure/empty:
            seen: {dynamic: {float32 float64 int64: 1}}
