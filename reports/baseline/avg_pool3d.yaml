# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  avg_pool3d:
    paddle:
      cpu:
        faults:
          avg_pool3d-F27eddb:
            severity: imprecise
            title: the gradient of float16 avg_pool3d by x is wrong by 0.2%
            findings: [gradient in gradient/options, gradient in gradient/typical]
          avg_pool3d-F44472e:
            severity: wrong
            title: the gradient of float16 avg_pool3d by x gives 10.05 for 2.512 with ceil_mode=true
            findings: [accuracy in structure/large, gradient in structure-gradient/small]
          avg_pool3d-F53fbb4:
            severity: wrong
            title: float32 avg_pool3d gives 2.667 for 0.6667 with padding=[1, 0, 1] and divisor_override=3
            findings: [accuracy in structure/large, accuracy in structure/small, gradient in structure-gradient/large,
              gradient in structure-gradient/small]
          avg_pool3d-Fa6b597:
            severity: wrong
            title: the gradient of float64 avg_pool3d by x keeps only 8 correct digits of 16
            findings: [gradient in gradient/options, gradient in gradient/typical]
          avg_pool3d-Fe3f0f0:
            severity: edge
            title: float32 avg_pool3d overflows to inf on inputs above 3.5e37
            findings: [special-value in range-ends/scaled]
        findings:
          gradient in gradient/options:
            seen: {dynamic: {float16: 63 up to 5.8, float64: 1152 up to 2.1e+07}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {float16: 9 up to 2.1, float64: 910 up to 5.2e+06}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          accuracy in structure/large:
            seen: {dynamic: {float16: 8704 up to 110000, float32: 6983 up to 3e+06, float64: 828 up to
                  1.1e+16}}
          accuracy in structure/small:
            seen: {dynamic: {float16: 16 up to 130000, float32: 12 up to 880000, float64: 1308 up to 3.8e+15}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float16: 3888 up to 270000, float32: 5540 up to 1.7e+07, float64: 2480 up
                  to 3.5e+14}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float16: 76 up to 270000, float64: 250 up to 6.9e+14}, static to_static: {
                float16: 76 up to 270000}}
    torch:
      cpu:
        faults:
          avg_pool3d-F811079:
            severity: edge
            title: float32 avg_pool3d overflows to inf on inputs above 3.5e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
