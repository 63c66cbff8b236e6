# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  maximum:
    tensorflow:
      cpu:
        faults:
          maximum-F5fe01a:
            severity: edge
            title: in float32 maximum, equal elements give -0.0 at place 0, and 0.0 at place 8
            findings: [value in equal-elements/zeros]
        findings:
          value in equal-elements/zeros:
            seen: {eager: {float32 float64: 2}}
    torch:
      cpu:
        faults:
          maximum-F3e96d4:
            severity: edge
            title: in float32 maximum, equal elements give -0.0 at place 0, and 0.0 at place 16
            findings: [value in equal-elements/zeros]
        findings:
          value in equal-elements/zeros:
            seen: {eager: {bfloat16 float16 float32 float64: 2}}
