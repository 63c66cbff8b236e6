# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  thresholded_relu:
    paddle:
      cpu:
        faults:
          thresholded_relu-F2c26c4:
            severity: edge
            title: float32 thresholded_relu gives NaN for 0 when the input holds an infinity
            findings: [special-value in special-values/special]
          thresholded_relu-F3c78fa:
            severity: wrong
            title: float64 thresholded_relu keeps only 7 correct digits of 16 with value=0.7
            findings: [accuracy in structure/large, accuracy in structure/small]
        findings:
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32: 9, float64: 3}}
          accuracy in structure/large:
            seen: {dynamic: {float64: 52505 up to 1.5e+08}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 46 up to 1.5e+08}}
