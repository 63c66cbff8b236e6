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
              NaN
            findings: [accuracy in infinities/lowest, special-value in infinities/lowest, special-value
                in special-values/special]
        findings:
          accuracy in infinities/lowest:
            seen: {dynamic: {float64: 27 up to 1e+300}, static to_static: {float64: 14 up to 1e+300}}
          special-value in infinities/lowest:
            seen: {dynamic: {float32: 118, float64: 123}, static to_static: {float32: 77, float64: 82}}
          special-value in special-values/special:
            seen: {dynamic: {float32: 54, float64: 38}, static to_static: {float32: 32, float64: 20}}
    torch:
      cpu:
        faults:
          adaptive_max_pool2d-Fc8913e:
            severity: imprecise
            title: the gradient of float16 adaptive_max_pool2d by x keeps only 2 correct digits of 3
            findings: [gradient in structure-gradient/small]
        findings:
          gradient in structure-gradient/small:
            seen: {eager: {bfloat16: 1704 up to 5000, float16: 730 up to 440}}
