# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  positive:
    paddle:
      cpu:
        faults:
          positive-F56552d:
            severity: edge
            title: positive returns a view of its input 'x'
            findings: [aliasing in inputs-unchanged/any]
        findings:
          aliasing in inputs-unchanged/any:
            seen: {dynamic: {bfloat16 float64: 133, complex128 complex64: 102, float16 float32: 132, int16: 127,
                int32 int64 int8 uint8: 128}, to_static: {bfloat16: 13, complex128: 10, complex64: 12,
                float16 float32 float64: 16, int16 int32 int8 uint8: 14, int64: 11}}
