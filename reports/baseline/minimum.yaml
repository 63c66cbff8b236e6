# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  minimum:
    tensorflow:
      cpu:
        faults:
          minimum-F3a2cef:
            severity: edge
            title: in float32 minimum, equal elements give -0.0 at place 0, and 0.0 at place 8
            findings: [value in equal-elements/zeros]
        findings:
          value in equal-elements/zeros:
            seen: {eager: {float32 float64: 2}}
    torch:
      cpu:
        faults:
          minimum-F1ada72:
            severity: edge
            title: in float32 minimum, equal elements give -0.0 at place 0, and 0.0 at place 16
            findings: [value in equal-elements/zeros]
        findings:
          value in equal-elements/zeros:
            seen: {eager: {bfloat16 float16 float32 float64: 2}}
