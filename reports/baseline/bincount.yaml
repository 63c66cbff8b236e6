# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  bincount:
    paddle:
      cpu:
        faults:
          bincount-F23f3e1:
            severity: api
            title: bincount returns dtype int64 where float32 was promised on empty input
            findings: [dtype in structure/empty]
        findings:
          dtype in structure/empty:
            seen: {dynamic: {float32: 2, float64: 4}}
