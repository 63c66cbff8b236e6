# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  view:
    paddle:
      cpu:
        faults:
          view-F69ae48:
            severity: edge
            title: 'view raises ValueError on 0-d input: (InvalidArgument) The Tensor can not be viewed,
              please call reshape'
            findings: [raises in structure/zero-dim, raises in structure-gradient/zero-dim]
        findings:
          raises in structure/zero-dim:
            seen: {dynamic: {float32: 2, float64: 1}}
          raises in structure-gradient/zero-dim:
            seen: {dynamic: {float32 float64: 1}}
