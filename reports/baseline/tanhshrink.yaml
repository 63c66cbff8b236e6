# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  tanhshrink:
    paddle:
      cpu:
        faults:
          tanhshrink-F2d4964:
            severity: imprecise
            title: float32 tanhshrink gives 1.164e-10 for 4.167e-11 at x=5e-4
            findings: [accuracy in values-tails/landmarks, value in values-tails/landmarks, accuracy in
                values-tails/small, value in values-tails/small, accuracy in values-tails/unit, accuracy
                in values-tails/whole-range, value in values-tails/whole-range]
        findings:
          accuracy in values-tails/landmarks:
            seen: {dynamic static to_static: {float32: 8 up to 1.1e+07, float64: 38 up to 6e+15}}
          value in values-tails/landmarks:
            seen: {dynamic static to_static: {float32: 15}}
          accuracy in values-tails/small:
            seen: {dynamic static to_static: {float32: 74 up to 1.3e+07, float64: 115 up to 4.3e+32}}
          value in values-tails/small:
            seen: {dynamic static to_static: {float32: 25}}
          accuracy in values-tails/unit:
            seen: {dynamic static to_static: {float32: 1 up to 74000, float64: 1 up to 2.7e+06}}
          accuracy in values-tails/whole-range:
            seen: {dynamic static to_static: {float32: 14 up to 1e+07, float64: 22 up to 5.8e+15}}
          value in values-tails/whole-range:
            seen: {dynamic static to_static: {float32: 5}}
    torch:
      cpu:
        faults:
          tanhshrink-F21628b:
            severity: imprecise
            title: the gradient of float32 tanhshrink by x gives 0 for 1e-8 on inputs of size 1.1e-19
              to 0.062
            findings: [gradient in forward-mode/moderate, gradient in forward-mode/small, gradient in
                forward-mode/whole-range, gradient in gradient/landmarks, gradient in gradient/moderate,
              gradient in gradient/small, gradient in gradient/unit, gradient in gradient/whole-range]
          tanhshrink-F66c683:
            severity: wrong
            title: float16 tanhshrink loses up to all its digits on inputs of size 0.013 to 0.21
            findings: [accuracy in values/landmarks, special-value in values/landmarks, accuracy in values/moderate,
              special-value in values/moderate, accuracy in values/small, special-value in values/small,
              accuracy in values/typical, accuracy in values/unit, special-value in values/unit, accuracy
                in values/whole-range, special-value in values/whole-range, accuracy in values-tails/landmarks,
              value in values-tails/landmarks, accuracy in values-tails/small, value in values-tails/small,
              accuracy in values-tails/unit, accuracy in values-tails/whole-range, value in values-tails/whole-range]
          tanhshrink-Fc13d82:
            severity: wrong
            title: the second derivative of float32 tanhshrink along x gives -2.384e-7 for -1.218e-7 on
              inputs of size 4.5 to 45
            findings: [gradient in forward-twice/moderate, gradient in forward-twice/tails, gradient in
                second-derivative/moderate, gradient in second-derivative/tails]
        findings:
          gradient in forward-mode/moderate:
            seen: {eager: {float64: 1 up to 290}}
          gradient in forward-mode/small:
            seen: {eager: {float32: 121 up to 1.7e+07, float64: 127 up to 9e+15}}
          gradient in forward-mode/whole-range:
            seen: {eager: {float32: 31 up to 1.7e+07, float64: 32 up to 8.8e+15}}
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 79 up to 1e+06, float64: 83 up to 1.8e+08}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 87 up to 1e+06, float64: 107 up to 2.8e+14}}
          gradient in gradient/landmarks:
            seen: {eager: {float32: 30 up to 1.7e+07, float64: 38 up to 9e+15}}
          gradient in gradient/moderate:
            seen: {eager: {float64: 1 up to 290}}
          gradient in gradient/small:
            seen: {eager: {float32: 121 up to 1.7e+07, float64: 127 up to 9e+15}}
          gradient in gradient/unit:
            seen: {eager: {float32: 7 up to 6300, float64: 9 up to 950000}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 30 up to 1.7e+07, float64: 32 up to 8.8e+15}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 79 up to 1e+06, float64: 83 up to 1.8e+08}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 87 up to 1e+06, float64: 107 up to 2.8e+14}}
          accuracy in values/landmarks:
            seen: {eager: {bfloat16: 4 up to 81, float16: 6 up to 110}}
          special-value in values/landmarks:
            seen: {eager: {bfloat16: 2, float16: 1}}
          accuracy in values/moderate:
            seen: {eager: {bfloat16: 6 up to 46, float16: 6 up to 100}}
          special-value in values/moderate:
            seen: {eager: {bfloat16: 1}}
          accuracy in values/small:
            seen: {eager: {bfloat16: 27 up to 120, float16: 37 up to 120}}
          special-value in values/small:
            seen: {eager: {bfloat16: 52, float16: 16}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 27 up to 19, float16: 21 up to 25}}
          accuracy in values/unit:
            seen: {eager: {bfloat16: 76 up to 78, float16: 80 up to 430}}
          special-value in values/unit:
            seen: {eager: {bfloat16: 12, float16: 3}}
          accuracy in values/whole-range:
            seen: {eager: {bfloat16: 3 up to 18, float16: 34 up to 100}}
          special-value in values/whole-range:
            seen: {eager: {bfloat16: 3, float16: 10}}
          accuracy in values-tails/landmarks:
            seen: {eager: {float32: 8 up to 1.1e+07, float64: 38 up to 6e+15}}
          value in values-tails/landmarks:
            seen: {eager: {float32: 15}}
          accuracy in values-tails/small:
            seen: {eager: {float32: 67 up to 1.1e+07, float64: 114 up to 6e+15}}
          value in values-tails/small:
            seen: {eager: {float32: 24}}
          accuracy in values-tails/unit:
            seen: {eager: {float64: 1 up to 2.7e+06}}
          accuracy in values-tails/whole-range:
            seen: {eager: {float32: 14 up to 1e+07, float64: 22 up to 5.8e+15}}
          value in values-tails/whole-range:
            seen: {eager: {float32: 5}}
