# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  adaptive_avg_pool1d:
    paddle:
      cpu:
        faults:
          adaptive_avg_pool1d-Fb579be:
            severity: wrong
            title: the gradient of float64 adaptive_avg_pool1d by x keeps only 7 correct digits of 16
            findings: [gradient in gradient/options, gradient in gradient/typical]
        findings:
          gradient in gradient/options:
            seen: {dynamic: {float64: 204 up to 1.8e+07}}
          gradient in gradient/typical:
            seen: {dynamic: {float64: 225 up to 2.9e+07}, static to_static: {float64: 113 up to 1.9e+07}}
    torch:
      cpu:
        faults:
          adaptive_avg_pool1d-Fb1e8e4:
            severity: imprecise
            title: the gradient of bfloat16 adaptive_avg_pool1d by x is wrong by 1.3%
            findings: [gradient in structure-gradient/large]
        findings:
          gradient in structure-gradient/large:
            seen: {eager: {bfloat16: 170 up to 1.5}}
