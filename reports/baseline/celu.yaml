# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  celu:
    paddle:
      cpu:
        faults:
          celu-F0f5c21:
            severity: imprecise
            title: float32 celu is wrong by 1.3% at x=-1e-6
            findings: [accuracy in special-values/special, accuracy in values/spread, accuracy in values/typical]
          celu-Fd74239:
            severity: wrong
            title: float64 celu keeps only 7 correct digits of 16 with alpha=0.3
            findings: [accuracy in special-values/special, accuracy in structure/large, accuracy in structure/small,
              gradient in structure-gradient/large, gradient in structure-gradient/zero-dim]
        findings:
          accuracy in special-values/special:
            seen: {dynamic static to_static: {float32: 2 up to 2.6, float64: 1 up to 1.2}}
          accuracy in structure/large:
            seen: {dynamic: {float64: 47709 up to 2e+07}, static to_static: {float64: 14 up to 56}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 334 up to 2e+07}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float64: 19151 up to 6.9e+06}}
          gradient in structure-gradient/zero-dim:
            seen: {dynamic: {float64: 1 up to 990000}}
          accuracy in values/spread:
            seen: {dynamic static to_static: {float32: 8 up to 840000, float64: 6 up to 4.5e+14}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {float32: 1 up to 16}}
    torch:
      cpu:
        faults:
          celu-Fd4f4b8:
            severity: wrong
            title: the gradient of float64 celu by x keeps only 7 correct digits of 16 with alpha=0.3
            findings: [gradient in structure-gradient/large, gradient in structure-gradient/zero-dim]
        findings:
          gradient in structure-gradient/large:
            seen: {eager: {float64: 29701 up to 1.9e+07}}
          gradient in structure-gradient/zero-dim:
            seen: {eager: {float64: 1 up to 780000}}
