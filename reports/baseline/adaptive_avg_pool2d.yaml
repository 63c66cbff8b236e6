# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  adaptive_avg_pool2d:
    paddle:
      cpu:
        faults:
          adaptive_avg_pool2d-F49da32:
            severity: edge
            title: float32 adaptive_avg_pool2d overflows to inf on inputs above 9.3e37
            findings: [special-value in range-ends/scaled]
          adaptive_avg_pool2d-F7153a7:
            severity: imprecise
            title: the gradient of float16 adaptive_avg_pool2d by x is wrong by 0.18%
            findings: [gradient in structure-gradient/small]
          adaptive_avg_pool2d-F9aa06e:
            severity: wrong
            title: the gradient of float64 adaptive_avg_pool2d by x keeps only 7 correct digits of 16
            findings: [gradient in gradient/options, gradient in gradient/typical]
        findings:
          gradient in gradient/options:
            seen: {dynamic: {float64: 648 up to 1.7e+07}}
          gradient in gradient/typical:
            seen: {dynamic: {float64: 1173 up to 6.7e+07}, static to_static: {float64: 525 up to 4.8e+06}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float16: 32 up to 2.2}}
    torch:
      cpu:
        faults:
          adaptive_avg_pool2d-F3a389e:
            severity: imprecise
            title: the gradient of bfloat16 adaptive_avg_pool2d by x is wrong by 0.77%
            findings: [gradient in structure-gradient/small]
          adaptive_avg_pool2d-F973644:
            severity: edge
            title: float32 adaptive_avg_pool2d overflows to inf on inputs above 9.3e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          gradient in structure-gradient/small:
            seen: {eager: {bfloat16: 6 up to 1.3, float16: 30 up to 2.2}}
