# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  view_as:
    paddle:
      cpu:
        faults:
          view_as-F7ee703:
            severity: edge
            title: 'view_as raises RuntimeError on empty input: (Unavailable) cannot reshape tensor of
              0 elements into shape'
            findings: [raises in structure/empty, raises in structure-gradient/empty]
        findings:
          raises in structure/empty:
            seen: {dynamic: {float32: 4, float64: 3}}
          raises in structure-gradient/empty:
            seen: {dynamic: {float32: 3, float64: 6}}
