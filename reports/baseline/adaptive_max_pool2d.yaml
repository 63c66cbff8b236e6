# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  adaptive_max_pool2d:
    paddle:
      cpu:
        faults:
          adaptive_max_pool2d-F969df2:
            severity: wrong
            title: float32 adaptive_max_pool2d gives -3.403e38 in place of NaN when the input holds a
              NaN (also in mask)
            findings: [accuracy in infinities/lowest, special-value in infinities/lowest, special-value
                in mask.infinities/lowest, value in mask.infinities/lowest, special-value in special-values/special]
        findings:
          accuracy in infinities/lowest:
            seen: {dynamic: {float64: 27 up to 1e+300}, static to_static: {float64: 14 up to 1e+300}}
          special-value in infinities/lowest:
            seen: {dynamic: {float32: 118, float64: 123}, static to_static: {float32: 77, float64: 82}}
          special-value in mask.infinities/lowest:
            seen: {dynamic: {float32: 118}, static to_static: {float32: 77}}
          value in mask.infinities/lowest:
            seen: {dynamic: {float32: 31}, static to_static: {float32: 18}}
          special-value in special-values/special:
            seen: {dynamic: {float32: 54, float64: 38}, static to_static: {float32: 32, float64: 20}}
