# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  resize_:
    paddle:
      cpu:
        faults:
          resize_-F877dc3:
            severity: edge
            title: 'resize_ its result cannot be read: RuntimeError: (PreconditionNotMet) Tensor not initialized
              ye... on empty input'
            findings: [raises in structure/empty, shape in structure/empty]
        findings:
          raises in structure/empty:
            seen: {dynamic: {bfloat16 bool complex128 float16 int64 int8 uint8: 1, float32 int16: 2}}
          shape in structure/empty:
            seen: {dynamic: {bfloat16 bool complex64 float32 int16 int8: 1, complex128 float16 float64 uint8: 2,
                int64: 3}}
