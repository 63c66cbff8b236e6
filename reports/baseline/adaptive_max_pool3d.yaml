# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  adaptive_max_pool3d:
    paddle:
      cpu:
        faults:
          adaptive_max_pool3d-F07bdfe:
            severity: wrong
            title: float32 adaptive_max_pool3d gives inf in place of NaN when an infinity meets a NaN
              (also in mask)
            findings: [accuracy in infinities/lowest, special-value in infinities/lowest, special-value
                in mask.infinities/lowest, value in mask.infinities/lowest, special-value in special-values/special]
        findings:
          accuracy in infinities/lowest:
            seen: {dynamic: {float64: 122 up to 1e+300}, static to_static: {float64: 85 up to 1e+300}}
          special-value in infinities/lowest:
            seen: {dynamic: {float32: 441, float64: 424}, static to_static: {float32: 325, float64: 299}}
          special-value in mask.infinities/lowest:
            seen: {dynamic: {float32: 441}, static to_static: {float32: 325}}
          value in mask.infinities/lowest:
            seen: {dynamic: {float32: 95}, static to_static: {float32: 55}}
          special-value in special-values/special:
            seen: {dynamic: {float32: 163, float64: 194}, static to_static: {float32: 105, float64: 133}}
