# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  max_pool3d:
    paddle:
      cpu:
        faults:
          max_pool3d-F2bac83:
            severity: edge
            title: the output 'mask' of float32 max_pool3d.mask gives -1 for 17 when the input holds an
              infinity
            findings: [accuracy in infinities/lowest, special-value in infinities/lowest, special-value
                in mask.infinities/lowest, value in mask.infinities/lowest]
          max_pool3d-F58e458:
            severity: wrong
            title: the output 'out' of max_pool3d.mask returns shape (1, 1, 1, 1, 1) where (1, 1, 2, 2,
              2) was promised with stride=2 and padding=SAME
            findings: [shape in mask.values/options]
          max_pool3d-F9eaec3:
            severity: wrong
            title: float32 max_pool3d gives inf in place of NaN when an infinity meets a NaN
            findings: [special-value in special-values/special]
          max_pool3d-Fc5edf0:
            severity: imprecise
            title: the gradient of float16 max_pool3d by x is wrong by 2.1%
            findings: [gradient in structure-gradient/large, gradient in structure-gradient/small]
        findings:
          accuracy in infinities/lowest:
            seen: {dynamic: {float64: 56 up to 1e+300}, static to_static: {float64: 33 up to 1e+300}}
          special-value in infinities/lowest:
            seen: {dynamic: {float32 float64: 124}, static to_static: {float32: 35, float64: 39}}
          special-value in mask.infinities/lowest:
            seen: {dynamic: {float32: 124}, static to_static: {float32: 35}}
          value in mask.infinities/lowest:
            seen: {dynamic: {float32: 42}, static to_static: {float32: 25}}
          shape in mask.values/options:
            seen: {dynamic: {float32: 4}}
          special-value in special-values/special:
            seen: {dynamic: {float16: 74, float32: 75, float64: 56}, static to_static: {float16: 43, float32: 53,
                float64: 39}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float16: 749 up to 300}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float16: 29 up to 160}, static to_static: {float16: 21 up to 160}}
