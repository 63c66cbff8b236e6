# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  fmin:
    paddle:
      cpu:
        faults:
          fmin-F04cbb2:
            severity: edge
            title: int64 fmin gives -359647194639317824 for -359647194639317809 at x=-359647194639317808,
              y=-359647194639317809
            findings: [value in special-values/special, value in structure/large, value in structure/small,
              value in values/close, value in values/whole-range]
        findings:
          value in special-values/special:
            seen: {dynamic static to_static: {int64: 68}}
          value in structure/large:
            seen: {dynamic: {int64: 2425}}
          value in structure/small:
            seen: {dynamic: {int64: 2}, static to_static: {int64: 24}}
          value in values/close:
            seen: {dynamic static to_static: {int64: 9}}
          value in values/whole-range:
            seen: {dynamic static to_static: {int64: 26}}
    scipy:
      cpu:
        faults:
          fmin-Fd951f6:
            severity: edge
            title: in float32 fmin, equal elements give 0.0 at place 0, and -0.0 at place 1
            findings: [value in equal-elements/zeros]
        findings:
          value in equal-elements/zeros:
            seen: {eager: {float32 float64: 2}}
