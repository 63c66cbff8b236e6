# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  frexp:
    jax:
      cpu:
        faults:
          frexp-Fdeeea6:
            severity: wrong
            title: the gradient of float64 frexp by x gives 7.813e-3 for 7.812e-3 on inputs of size 32
              to 260
            findings: [gradient in gradient/drawn-grad-out, gradient in gradient/typical]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {eager: {float64: 1}}
          gradient in gradient/typical:
            seen: {eager: {float64: 25}}
    paddle:
      cpu:
        faults:
          frexp-F869a54:
            severity: edge
            title: the output 'mantissa' of float32 frexp gives 0 for -1 on inputs above 3.4e38 in size
            findings: [value in values/extremes]
          frexp-Fc2f288:
            severity: edge
            title: the output 'mantissa' of float32 frexp gives 0 for -0 at x=-0
            findings: [value in signed-zero/zeros]
        findings:
          value in signed-zero/zeros:
            seen: {dynamic static to_static: {float32 float64: 18}}
          value in values/extremes:
            seen: {dynamic static to_static: {float32: 42, float64: 41}}
