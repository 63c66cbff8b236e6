# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  swish:
    paddle:
      cpu:
        faults:
          swish-F2d3a7c:
            severity: edge
            title: float32 swish gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
          swish-Fa2c4a9:
            severity: edge
            title: the gradient of float32 swish by x gives 0 for 1 on inputs above 1.7e7
            findings: [gradient in gradient/landmarks, gradient in gradient/whole-range]
        findings:
          gradient in gradient/landmarks:
            seen: {dynamic static to_static: {float32: 13 up to 1.7e+07, float64: 5 up to 9e+15}}
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {float32: 25 up to 1.7e+07, float64: 25 up to 9e+15}}
          special-value in limits/infinite:
            seen: {dynamic static to_static: {float32: 65, float64: 66}}
