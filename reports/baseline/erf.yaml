# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  erf:
    mlx:
      cpu:
        faults:
          erf-F3c8985:
            severity: edge
            title: float32 erf loses up to all its digits on inputs below 0.06
            findings: [special-value in signed-zeros/zeros, special-value in special-values/special, accuracy
                in values/landmarks, special-value in values/landmarks, accuracy in values/small, special-value
                in values/small, accuracy in values/subnormal, special-value in values/subnormal, accuracy
                in values/typical, accuracy in values/unit, accuracy in values/whole-range, special-value
                in values/whole-range]
        findings:
          special-value in signed-zeros/zeros:
            seen: {eager: {bfloat16: 65, float16 float32: 66}}
          special-value in special-values/special:
            seen: {eager: {bfloat16: 21, float32: 22}}
          accuracy in values/landmarks:
            seen: {eager: {bfloat16: 6 up to 32, float16: 4 up to 4.4, float32: 15 up to 2.1e+06}}
          special-value in values/landmarks:
            seen: {eager: {bfloat16: 52, float16: 4, float32: 55}}
          accuracy in values/small:
            seen: {eager: {float32: 110 up to 1.3e+07}}
          special-value in values/small:
            seen: {eager: {float32: 15}}
          accuracy in values/subnormal:
            seen: {eager: {float16: 64 up to 4.4}}
          special-value in values/subnormal:
            seen: {eager: {bfloat16: 121, float16: 17, float32: 115}}
          accuracy in values/typical:
            seen: {eager: {float32: 1 up to 22}}
          accuracy in values/unit:
            seen: {eager: {float32: 22 up to 640}}
          accuracy in values/whole-range:
            seen: {eager: {bfloat16: 7 up to 92, float16: 5 up to 3.5, float32: 19 up to 1.3e+07}}
          special-value in values/whole-range:
            seen: {eager: {bfloat16 float32: 107}}
    paddle:
      cpu:
        faults:
          erf-F304119:
            severity: edge
            title: float32 erf gives 0 for 2.242e-44 at x=2e-44
            findings: [accuracy in special-values/special, accuracy in structure/large, accuracy in values/subnormal,
              special-value in values/subnormal]
          erf-Fef02b7:
            severity: imprecise
            title: the gradient of float16 erf by x gives 5.209e-5 for 0 at x=-7.37
            findings: [gradient in half-gradient/drawn-grad-out]
        findings:
          gradient in half-gradient/drawn-grad-out:
            seen: {dynamic: {float16: 1 up to 1600}}
          accuracy in special-values/special:
            seen: {dynamic static to_static: {float32: 22 up to 23}}
          accuracy in structure/large:
            seen: {dynamic: {float32: 1843 up to 16}}
          accuracy in values/subnormal:
            seen: {dynamic static to_static: {float32: 72 up to 35}}
          special-value in values/subnormal:
            seen: {dynamic static to_static: {float32: 12}}
    tensorflow:
      cpu:
        faults:
          erf-Fe1df08:
            severity: edge
            title: float64 erf gives NaN on inputs above 1.3e154
            findings: [special-value in special-values/special, special-value in values/overflow-edge,
              special-value in values/whole-range]
        findings:
          special-value in special-values/special:
            seen: {eager tf.function: {float64: 44}}
          special-value in values/overflow-edge:
            seen: {eager tf.function: {float64: 66}}
          special-value in values/whole-range:
            seen: {eager tf.function: {float64: 66}}
    torch:
      cpu:
        faults:
          erf-Fc2292a:
            severity: edge
            title: float16 erf underflows to 0 on inputs below 5.3e-6
            findings: [special-value in special-values/special, accuracy in values/landmarks, special-value
                in values/landmarks, accuracy in values/subnormal, special-value in values/subnormal,
              accuracy in values/whole-range, special-value in values/whole-range]
        findings:
          special-value in special-values/special:
            seen: {eager: {bfloat16: 21}}
          accuracy in values/landmarks:
            seen: {eager: {bfloat16: 6 up to 32, float16: 4 up to 4.4}}
          special-value in values/landmarks:
            seen: {eager: {bfloat16: 52, float16: 4}}
          accuracy in values/subnormal:
            seen: {eager: {float16: 64 up to 4.4}}
          special-value in values/subnormal:
            seen: {eager: {bfloat16: 121, float16: 17}}
          accuracy in values/whole-range:
            seen: {eager: {bfloat16: 7 up to 92, float16: 5 up to 3.5}}
          special-value in values/whole-range:
            seen: {eager: {bfloat16: 107}}
