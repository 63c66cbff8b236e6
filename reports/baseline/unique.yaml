# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  unique:
    paddle:
      cpu:
        faults:
          unique-F0c0add:
            severity: edge
            title: the output 'values' of unique returns shape (0, 5, 7, 4) where (0,) was promised on
              empty input
            findings: [shape in structure/empty]
          unique-Fa75ed2:
            severity: wrong
            title: unique writes before the start of a block of memory
            findings: [memory in structure/large, memory in structure/small]
        findings:
          shape in structure/empty:
            seen: {dynamic: {float32 float64: 1, int32: 5, int64: 4}}
          memory in structure/large:
            seen: {dynamic: {float32: 3, float64 int64: 5, int32: 2}}
          memory in structure/small:
            seen: {dynamic: {float32 int64: 3, float64 int32: 2}}
