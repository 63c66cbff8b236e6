# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  isposinf:
    paddle:
      cpu:
        faults:
          isposinf-F4be8e3:
            severity: wrong
            title: 'isposinf raises ValueError when a graph''s first axis is unknown: Broadcast dimension
              mismatch'
            findings: [raises in unknown-dims/typical]
          isposinf-Ff942cd:
            severity: api
            title: isposinf does not run in float16
            findings: [dtype in dtypes/typical]
        findings:
          raises in unknown-dims/typical:
            seen: {static to_static: {float32 float64 int16 int32 int64 int8 uint8: 1}}
