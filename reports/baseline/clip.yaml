# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  clip:
    paddle:
      cpu:
        faults:
          clip-F2715b5:
            severity: edge
            title: float32 clip gives 3.403e38 for inf when the input holds an infinity
            findings: [value in special-values/special]
          clip-F854127:
            severity: edge
            title: int32 clip gives 2147483519 for 2147483646 at x=2147483646, min=1
            findings: [value in special-values/special]
        findings:
          value in special-values/special:
            seen: {dynamic: {float32 float64: 11, int32: 34, int64: 33}, static to_static: {float32: 11,
                int32: 34, int64: 33}}
