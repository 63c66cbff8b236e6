# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  trunc:
    paddle:
      cpu:
        faults:
          trunc-F6dce3f:
            severity: edge
            title: int64 trunc gives -139866826617477920 for -139866826617477912 at x=-139866826617477912
            findings: [value in special-values/special, value in structure/large, value in structure/small,
              value in values/landmarks, value in values/whole-range]
        findings:
          value in special-values/special:
            seen: {dynamic static to_static: {int64: 50}}
          value in structure/large:
            seen: {dynamic: {int64: 20094}, static to_static: {int64: 648}}
          value in structure/small:
            seen: {dynamic: {int64: 5}}
          value in values/landmarks:
            seen: {dynamic static to_static: {int64: 8}}
          value in values/whole-range:
            seen: {dynamic static to_static: {int64: 29}}
