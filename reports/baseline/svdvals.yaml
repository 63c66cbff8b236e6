# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  svdvals:
    paddle:
      cpu:
        faults:
          svdvals-F07fdb8:
            severity: wrong
            title: svdvals returns shape (1, 1) where (1, 1, 1) was promised
            findings: [shape in structure/large, shape in structure/small]
        findings:
          shape in structure/large:
            seen: {dynamic: {float32: 5, float64: 4}}
          shape in structure/small:
            seen: {dynamic: {float32: 8, float64: 11}, static to_static: {float32 float64: 1}}
