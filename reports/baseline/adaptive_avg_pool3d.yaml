# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  adaptive_avg_pool3d:
    paddle:
      cpu:
        faults:
          adaptive_avg_pool3d-F17b586:
            severity: imprecise
            title: the gradient of float16 adaptive_avg_pool3d by x is wrong by 0.24%
            findings: [gradient in structure-gradient/small]
          adaptive_avg_pool3d-F3e0eef:
            severity: wrong
            title: the gradient of float64 adaptive_avg_pool3d by x keeps only 7 correct digits of 16
            findings: [gradient in gradient/options, gradient in gradient/typical]
          adaptive_avg_pool3d-F613763:
            severity: edge
            title: float32 adaptive_avg_pool3d overflows to inf on inputs above 1e38
            findings: [special-value in range-ends/scaled]
        findings:
          gradient in gradient/options:
            seen: {dynamic: {float64: 1260 up to 8.6e+07}}
          gradient in gradient/typical:
            seen: {dynamic: {float64: 1949 up to 1.9e+07}, static to_static: {float64: 719 up to 1.9e+07}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float16: 169 up to 2.9}}
    torch:
      cpu:
        faults:
          adaptive_avg_pool3d-F1a8f6f:
            severity: imprecise
            title: bfloat16 adaptive_avg_pool3d is wrong by 25%
            findings: [accuracy in special-values/special, accuracy in values/options, accuracy in values/spread,
              accuracy in values/typical]
          adaptive_avg_pool3d-Ff46ebb:
            severity: edge
            title: float32 adaptive_avg_pool3d overflows to inf on inputs above 1e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          accuracy in special-values/special:
            seen: {eager: {bfloat16: 33 up to 330, float16: 21 up to 2.3}}
          accuracy in values/options:
            seen: {eager: {bfloat16: 523 up to 920, float16: 314 up to 8.2}}
          accuracy in values/spread:
            seen: {eager: {bfloat16: 14 up to 46, float16: 55 up to 5}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 138 up to 150, float16: 89 up to 8.7}}
