# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  isneginf:
    paddle:
      cpu:
        faults:
          isneginf-F1f0998:
            severity: wrong
            title: 'isneginf raises ValueError when a graph''s first axis is unknown: Broadcast dimension
              mismatch'
            findings: [raises in unknown-dims/typical]
          isneginf-Fb4a4da:
            severity: api
            title: isneginf does not run in float16
            findings: [dtype in dtypes/typical]
        findings:
          raises in unknown-dims/typical:
            seen: {static to_static: {float32 float64 int16 int32 int64 int8 uint8: 1}}
