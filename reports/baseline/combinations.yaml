# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  combinations:
    paddle:
      cpu:
        faults:
          combinations-F1bfd42:
            severity: wrong
            title: 'combinations raises ValueError when a graph''s first axis is unknown: All elements
              in ``shape`` must be positive when it''s a list or tuple'
            findings: [raises in unknown-dims/typical]
          combinations-F74846c:
            severity: api
            title: combinations does not run in float16
            findings: [dtype in dtypes/typical]
        findings:
          dtype in dtypes/typical:
            seen: {dynamic static to_static: {float16: 1}}
          raises in unknown-dims/typical:
            seen: {static to_static: {float32 float64 int32 int64: 1}}
