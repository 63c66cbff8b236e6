# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  bucketize:
    paddle:
      cpu:
        faults:
          bucketize-F9ef40f:
            severity: edge
            title: float32 bucketize gives 1 for 0 when the input holds an infinity
            findings: [value in special-values/special]
        findings:
          value in special-values/special:
            seen: {dynamic: {float32: 24, float64: 23}, static to_static: {float32 float64: 12}}
