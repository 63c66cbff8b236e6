# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  max_pool1d:
    paddle:
      cpu:
        faults:
          max_pool1d-F6a624b:
            severity: edge
            title: the output 'mask' of float32 max_pool1d.mask gives -1 for 0 when the input holds an
              infinity
            findings: [accuracy in infinities/lowest, special-value in infinities/lowest, special-value
                in mask.infinities/lowest, value in mask.infinities/lowest]
          max_pool1d-F9f9e3b:
            severity: wrong
            title: float32 max_pool1d gives -0.1 in place of NaN when the input holds a NaN
            findings: [special-value in special-values/special]
          max_pool1d-Fd9d17f:
            severity: wrong
            title: the output 'out' of max_pool1d.mask returns shape (1, 1, 1) where (1, 1, 2) was promised
              with stride=2 and padding=SAME
            findings: [shape in mask.values/options]
          max_pool1d-Fe81b1a:
            severity: imprecise
            title: the gradient of float16 max_pool1d by x keeps only 2 correct digits of 3
            findings: [gradient in structure-gradient/large]
        findings:
          accuracy in infinities/lowest:
            seen: {dynamic: {float64: 7 up to 1e+300}, static to_static: {float64: 4 up to 1e+300}}
          special-value in infinities/lowest:
            seen: {dynamic: {float32: 102, float64: 101}, static to_static: {float32: 51, float64: 50}}
          special-value in mask.infinities/lowest:
            seen: {dynamic: {float32: 102}, static to_static: {float32: 51}}
          value in mask.infinities/lowest:
            seen: {dynamic: {float32: 6}, static to_static: {float32: 3}}
          shape in mask.values/options:
            seen: {dynamic: {float32: 4}}
          special-value in special-values/special:
            seen: {dynamic: {float16: 7, float32: 5, float64: 4}, static to_static: {float32: 4, float64: 3}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float16: 255 up to 84}}
