# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  fmax:
    paddle:
      cpu:
        faults:
          fmax-F6071db:
            severity: edge
            title: int64 fmax gives -12930773659893816 for -12930773659893815 at x=-12930773659893815,
              y=-12930773659893816
            findings: [value in special-values/special, value in values/close, value in values/whole-range]
        findings:
          value in special-values/special:
            seen: {dynamic static to_static: {int64: 124}}
          value in values/close:
            seen: {dynamic static to_static: {int64: 8}}
          value in values/whole-range:
            seen: {dynamic static to_static: {int64: 29}}
    scipy:
      cpu:
        faults:
          fmax-F3a384b:
            severity: edge
            title: in float32 fmax, equal elements give 0.0 at place 0, and -0.0 at place 1
            findings: [value in equal-elements/zeros]
        findings:
          value in equal-elements/zeros:
            seen: {eager: {float32 float64: 2}}
