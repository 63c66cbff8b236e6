# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  scatter_nd_add:
    paddle:
      cpu:
        faults:
          scatter_nd_add-F02f799:
            severity: edge
            title: scatter_nd_add returns shape (5, 0) where (5, 1) was promised on empty input
            findings: [raises in structure/empty, shape in structure/empty, gradient in structure-gradient/empty,
              raises in structure-gradient/empty]
        findings:
          raises in structure/empty:
            seen: {dynamic: {float32: 4}}
          shape in structure/empty:
            seen: {dynamic: {float64: 1}}
          gradient in structure-gradient/empty:
            seen: {dynamic: {float64: 25 up to 1e+300}}
          raises in structure-gradient/empty:
            seen: {dynamic: {float32: 1, float64: 2}}
