# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  avg_pool1d:
    paddle:
      cpu:
        faults:
          avg_pool1d-F2e7535:
            severity: wrong
            title: the gradient of float64 avg_pool1d by x keeps only 7 correct digits of 16
            findings: [gradient in gradient/options, gradient in gradient/typical]
          avg_pool1d-F9c16d9:
            severity: imprecise
            title: the gradient of float16 avg_pool1d by x keeps only 2 correct digits of 3
            findings: [gradient in gradient/drawn-grad-out, gradient in gradient/options, gradient in
                structure-gradient/large, gradient in structure-gradient/small]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {dynamic: {float16: 2 up to 24}}
          gradient in gradient/options:
            seen: {dynamic: {float16: 9 up to 1.6, float64: 96 up to 2.1e+07}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {float64: 107 up to 2.1e+07}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float16: 7629 up to 120}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float16: 18 up to 11}}
    torch:
      cpu:
        faults:
          avg_pool1d-F66e855:
            severity: imprecise
            title: the gradient of bfloat16 avg_pool1d by x is wrong by 0.77%
            findings: [gradient in gradient/drawn-grad-out, gradient in structure-gradient/large, gradient
                in structure-gradient/small]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1 up to 2600, float16: 1 up to 9.6}}
          gradient in structure-gradient/large:
            seen: {eager: {bfloat16: 1728 up to 3300, float16: 3546 up to 69}}
          gradient in structure-gradient/small:
            seen: {eager: {bfloat16: 2 up to 580}}
