# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  searchsorted:
    paddle:
      cpu:
        faults:
          searchsorted-F39f352:
            severity: edge
            title: float32 searchsorted gives 1 for 0 when the input holds an infinity
            findings: [value in values/ends]
        findings:
          value in values/ends:
            seen: {dynamic static to_static: {float32: 65, float64: 66}}
