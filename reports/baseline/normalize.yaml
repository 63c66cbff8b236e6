# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  normalize:
    paddle:
      cpu:
        faults:
          normalize-F3b56f5:
            severity: wrong
            title: float64 normalize keeps only 7 correct digits of 16 with p=3
            findings: [accuracy in structure/large, accuracy in structure/small]
          normalize-F97b5e6:
            severity: wrong
            title: the gradient of float32 normalize by x gives 0.04762 for 0 with epsilon=0.5 at x=-3
            findings: [gradient in structure-gradient/small, gradient in ways-gradient/option-pairs]
          normalize-F9e6935:
            severity: edge
            title: float32 normalize gives 0 for 1 on inputs above 1.9e19
            findings: [accuracy in range-ends/scaled]
          normalize-Fd2f167:
            severity: wrong
            title: the gradient of float32 normalize by x gives 0.1201 for 7.276e-12 with p=3 at x=2e-4,
              epsilon=1e-12
            findings: [gradient in structure-gradient/large]
          normalize-Fd5752b:
            severity: wrong
            title: the gradient of float64 normalize by x gives 1 for 0 at x=-1e-6
            findings: [gradient in gradient/options, gradient in gradient/typical]
        findings:
          gradient in gradient/options:
            seen: {dynamic static to_static: {float32: 21 up to 11000, float64: 21 up to 8.1e+12}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {float64: 27 up to 14}}
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 1.2e+06}}
          accuracy in structure/large:
            seen: {dynamic: {float64: 130247 up to 9.3e+07}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 518 up to 3.1e+07}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float32: 26845 up to 15000}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float32: 222 up to 30000}}
          gradient in ways-gradient/option-pairs:
            seen: {dynamic: {float32: 16837 up to 130000}}
    torch:
      cpu:
        faults:
          normalize-F7bd4df:
            severity: edge
            title: float32 normalize gives 0 for 0.8321 on inputs above 1.6e19
            findings: [accuracy in range-ends/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 1.2e+06}}
