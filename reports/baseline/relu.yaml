# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  relu:
    paddle:
      cpu:
        faults:
          relu-F3721be:
            severity: wrong
            title: float32 relu gives 0 in place of NaN when the input holds a NaN
            findings: [value in special-values/special]
        findings:
          value in special-values/special:
            seen: {dynamic static to_static: {float32 float64: 13}}
    tensorflow:
      cpu:
        faults:
          relu-F4d3537:
            severity: edge
            title: in float32 relu, equal elements give 0.0 at place 0, and -0.0 at place 8
            findings: [value in equal-elements/zeros]
        findings:
          value in equal-elements/zeros:
            seen: {eager: {float32 float64: 1}}
