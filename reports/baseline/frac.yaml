# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  frac:
    paddle:
      cpu:
        faults:
          frac-Fa814b6:
            severity: edge
            title: int64 frac gives -5 for 0 at x=86435491301638731
            findings: [value in special-values/special, value in values/whole-range]
        findings:
          value in special-values/special:
            seen: {dynamic static to_static: {int64: 13}}
          value in values/whole-range:
            seen: {dynamic static to_static: {int64: 32}}
