# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  maxout:
    paddle:
      cpu:
        faults:
          maxout-F37b78d:
            severity: wrong
            title: float32 maxout gives 0.8 in place of NaN when the input holds a NaN
            findings: [special-value in special-values/special]
          maxout-F68655a:
            severity: edge
            title: float32 maxout gives -3.403e38 for -inf when the input holds an infinity
            findings: [special-value in infinities/infinite, accuracy in infinities/lowest, special-value
                in infinities/lowest]
        findings:
          special-value in infinities/infinite:
            seen: {dynamic static to_static: {float64: 1}}
          accuracy in infinities/lowest:
            seen: {dynamic static to_static: {float64: 3 up to 1e+300}}
          special-value in infinities/lowest:
            seen: {dynamic static to_static: {float32 float64: 69}}
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32: 4, float64: 3}}
