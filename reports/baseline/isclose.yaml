# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  isclose:
    paddle:
      cpu:
        faults:
          isclose-F45ea40:
            severity: edge
            title: float64 isclose gives True for False when the input holds an infinity
            findings: [value in special-values/special]
        findings:
          value in special-values/special:
            seen: {dynamic: {float32 float64: 86}}
