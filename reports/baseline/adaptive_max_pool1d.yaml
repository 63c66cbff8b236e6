# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  adaptive_max_pool1d:
    paddle:
      cpu:
        faults:
          adaptive_max_pool1d-Fa20750:
            severity: wrong
            title: float32 adaptive_max_pool1d gives inf in place of NaN when an infinity meets a NaN
            findings: [special-value in special-values/special]
          adaptive_max_pool1d-Ff6d8e5:
            severity: edge
            title: float64 adaptive_max_pool1d is stuck at -3.403e38 when the input holds an infinity
              (also in mask)
            findings: [accuracy in infinities/lowest, special-value in infinities/lowest, special-value
                in mask.infinities/lowest, value in mask.infinities/lowest, special-value in special-values/special]
        findings:
          accuracy in infinities/lowest:
            seen: {dynamic: {float64: 6 up to 1e+300}, static to_static: {float64: 3 up to 1e+300}}
          special-value in infinities/lowest:
            seen: {dynamic: {float32: 34, float64: 36}, static to_static: {float32: 20, float64: 21}}
          special-value in mask.infinities/lowest:
            seen: {dynamic: {float32: 34}, static to_static: {float32: 20}}
          value in mask.infinities/lowest:
            seen: {dynamic: {float32: 8}, static to_static: {float32: 4}}
          special-value in special-values/special:
            seen: {dynamic: {float32: 11, float64: 8}, static to_static: {float32: 5, float64: 4}}
