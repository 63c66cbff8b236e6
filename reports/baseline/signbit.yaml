# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  signbit:
    paddle:
      cpu:
        faults:
          signbit-F3e5856:
            severity: api
            title: signbit does not run in float16 or bfloat16
            findings: [dtype in dtypes/typical]
          signbit-F9f756b:
            severity: wrong
            title: 'signbit raises ValueError when a graph''s first axis is unknown: Broadcast dimension
              mismatch'
            findings: [raises in unknown-dims/typical]
        findings:
          dtype in dtypes/typical:
            seen: {dynamic static to_static: {bfloat16 float16: 1}}
          raises in unknown-dims/typical:
            seen: {static to_static: {float32 float64 int16 int32 int64 int8: 1}}
