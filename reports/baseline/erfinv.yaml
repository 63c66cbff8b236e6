# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  erfinv:
    jax:
      cpu:
        faults:
          erfinv-Ff5f085:
            severity: imprecise
            title: float32 erfinv keeps only 5 correct digits of 7 at x=0.9998
            findings: [accuracy in values/near-one, accuracy in values/tails, accuracy in values/unit]
          erfinv-Ff5f3f2:
            severity: imprecise
            title: the gradient of float16 erfinv by x is wrong by 0.35% at x=-0.998
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one, gradient
                in half-gradient/tails]
        findings:
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 2 up to 7.2}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 3 up to 6}}
          gradient in half-gradient/tails:
            seen: {eager: {float16: 14 up to 6}}
          accuracy in values/near-one:
            seen: {eager jit: {float32: 13 up to 52, float64: 48 up to 370000}}
          accuracy in values/tails:
            seen: {eager jit: {float32: 42 up to 64, float64: 93 up to 450000}}
          accuracy in values/unit:
            seen: {eager jit: {float64: 4 up to 17}}
    mlx:
      cpu:
        faults:
          erfinv-F928c39:
            severity: wrong
            title: float64 erfinv gives inf for 5.261 at x=0.9999999999999
            findings: [gradient in forward-mode/tails, gradient in forward-twice/tails, gradient in gradient/near-one,
              gradient in gradient/tails, gradient in second-derivative/tails, special-value in special-values/special,
              special-value in values/landmarks, accuracy in values/near-one, special-value in values/near-one,
              special-value in values/subnormal, accuracy in values/tails, special-value in values/tails,
              accuracy in values/unit, accuracy in values/whole-range, special-value in values/whole-range]
          erfinv-Fe4a968:
            severity: wrong
            title: float64 erfinv keeps only 6 correct digits of 16
            findings: [gradient in forward-mode/moderate, gradient in forward-mode/small, gradient in
                forward-mode/typical, gradient in forward-mode/whole-range, gradient in forward-twice/moderate,
              gradient in forward-twice/small, gradient in forward-twice/typical, gradient in gradient/landmarks,
              gradient in gradient/moderate, gradient in gradient/near-one, gradient in gradient/small,
              gradient in gradient/typical, gradient in gradient/unit, gradient in gradient/whole-range,
              gradient in second-derivative/moderate, gradient in second-derivative/small, gradient in
                second-derivative/typical, accuracy in values/landmarks, accuracy in values/moderate,
              accuracy in values/small, accuracy in values/typical]
          erfinv-Fff9bff:
            severity: imprecise
            title: the gradient of float16 erfinv by x is wrong by 0.35% at x=-0.998
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one, gradient
                in half-gradient/tails]
        findings:
          gradient in forward-mode/moderate:
            seen: {eager: {float64: 11 up to 8.9e+08}}
          gradient in forward-mode/small:
            seen: {eager: {float64: 25 up to 1.2e+07}}
          gradient in forward-mode/tails:
            seen: {eager: {float64: 80 up to 6e+08}}
          gradient in forward-mode/typical:
            seen: {eager: {float64: 35 up to 1.5e+09}}
          gradient in forward-mode/whole-range:
            seen: {eager: {float64: 1 up to 2.6e+08}}
          gradient in forward-twice/moderate:
            seen: {eager: {float64: 11 up to 1.4e+09}}
          gradient in forward-twice/small:
            seen: {eager: {float64: 131 up to 1.3e+09}}
          gradient in forward-twice/tails:
            seen: {eager: {float64: 50 up to 6.5e+08}}
          gradient in forward-twice/typical:
            seen: {eager: {float64: 35 up to 1.6e+09}}
          gradient in gradient/landmarks:
            seen: {eager: {float64: 2 up to 43000}}
          gradient in gradient/moderate:
            seen: {eager: {float64: 11 up to 8.9e+08}}
          gradient in gradient/near-one:
            seen: {eager: {float64: 51 up to 1e+09}}
          gradient in gradient/small:
            seen: {eager: {float64: 25 up to 1.2e+07}}
          gradient in gradient/tails:
            seen: {eager: {float64: 80 up to 6e+08}}
          gradient in gradient/typical:
            seen: {eager: {float64: 35 up to 1.5e+09}}
          gradient in gradient/unit:
            seen: {eager: {float64: 131 up to 1.3e+09}}
          gradient in gradient/whole-range:
            seen: {eager: {float64: 1 up to 2.6e+08}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 2 up to 7.2}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 3 up to 6}}
          gradient in half-gradient/tails:
            seen: {eager: {float16: 14 up to 6}}
          gradient in second-derivative/moderate:
            seen: {eager: {float64: 11 up to 1.4e+09}}
          gradient in second-derivative/small:
            seen: {eager: {float64: 131 up to 1.3e+09}}
          gradient in second-derivative/tails:
            seen: {eager: {float64: 78 up to 6.5e+08}}
          gradient in second-derivative/typical:
            seen: {eager: {float64: 35 up to 1.6e+09}}
          special-value in special-values/special:
            seen: {eager: {float64: 22}}
          accuracy in values/landmarks:
            seen: {eager: {float64: 66 up to 7.7e+08}}
          special-value in values/landmarks:
            seen: {eager: {float64: 2}}
          accuracy in values/moderate:
            seen: {eager: {float64: 11 up to 8e+08}}
          accuracy in values/near-one:
            seen: {eager: {float64: 35 up to 1.9e+14}}
          special-value in values/near-one:
            seen: {eager: {float64: 70}}
          accuracy in values/small:
            seen: {eager: {float64: 131 up to 9e+08}}
          special-value in values/subnormal:
            seen: {eager: {float64: 123}}
          accuracy in values/tails:
            seen: {eager: {float64: 53 up to 1.4e+14}}
          special-value in values/tails:
            seen: {eager: {float64: 78}}
          accuracy in values/typical:
            seen: {eager: {float64: 35 up to 1.1e+09}}
          accuracy in values/unit:
            seen: {eager: {float64: 131 up to 1.5e+10}}
          accuracy in values/whole-range:
            seen: {eager: {float64: 20 up to 2.8e+10}}
          special-value in values/whole-range:
            seen: {eager: {float64: 112}}
    paddle:
      cpu:
        faults:
          erfinv-F8188a2:
            severity: wrong
            title: float32 erfinv gives -inf for NaN on inputs above 1 in size
            findings: [special-value in signed-zeros/zeros, special-value in special-values/special, accuracy
                in values/landmarks, special-value in values/landmarks, accuracy in values/moderate, special-value
                in values/moderate, accuracy in values/near-one, special-value in values/near-one, special-value
                in values/overflow-edge, accuracy in values/small, special-value in values/small, special-value
                in values/subnormal, accuracy in values/tails, accuracy in values/unit, accuracy in values/whole-range,
              special-value in values/whole-range]
        findings:
          special-value in signed-zeros/zeros:
            seen: {dynamic static to_static: {float32: 66, float64: 65}}
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32 float64: 65}}
          accuracy in values/landmarks:
            seen: {dynamic static to_static: {float32: 8 up to 1.5e+07, float64: 8 up to 8e+15}}
          special-value in values/landmarks:
            seen: {dynamic static to_static: {float32: 227, float64: 208}}
          accuracy in values/moderate:
            seen: {dynamic static to_static: {float32: 1 up to 11}}
          special-value in values/moderate:
            seen: {dynamic static to_static: {float32 float64: 120}}
          accuracy in values/near-one:
            seen: {dynamic static to_static: {float32: 13 up to 160000, float64: 21 up to 4.8e+12}}
          special-value in values/near-one:
            seen: {dynamic static to_static: {float32: 70, float64: 58}}
          special-value in values/overflow-edge:
            seen: {dynamic static to_static: {float32 float64: 131}}
          accuracy in values/small:
            seen: {dynamic static to_static: {float32: 110 up to 1.4e+07, float64: 118 up to 2.9e+15}}
          special-value in values/small:
            seen: {dynamic static to_static: {float32: 3, float64: 1}}
          special-value in values/subnormal:
            seen: {dynamic static to_static: {float32: 113, float64: 123}}
          accuracy in values/tails:
            seen: {dynamic static to_static: {float32: 40 up to 160000, float64: 25 up to 2.2e+13}}
          accuracy in values/unit:
            seen: {dynamic static to_static: {float32: 6 up to 23, float64: 2 up to 31}}
          accuracy in values/whole-range:
            seen: {dynamic static to_static: {float32: 22 up to 2.5e+06, float64: 6 up to 7.8e+15}}
          special-value in values/whole-range:
            seen: {dynamic static to_static: {float32: 236, float64: 254}}
    scipy:
      cpu:
        faults:
          erfinv-F42b99a:
            severity: edge
            title: float32 erfinv gives 0 for -0 at x=-0
            findings: [special-value in signed-zeros/zeros]
        findings:
          special-value in signed-zeros/zeros:
            seen: {eager: {float16 float32: 66, float64: 65}}
    tensorflow:
      cpu:
        faults:
          erfinv-F418b3d:
            severity: edge
            title: float64 erfinv loses up to all its digits on inputs below 0.019 in size
            findings: [gradient in forward-twice/small, gradient in second-derivative/small, special-value
                in signed-zeros/zeros, accuracy in values/landmarks, special-value in values/landmarks,
              accuracy in values/near-one, accuracy in values/small, special-value in values/small, accuracy
                in values/tails, accuracy in values/unit, accuracy in values/whole-range, special-value
                in values/whole-range]
        findings:
          gradient in forward-twice/small:
            seen: {eager: {float64: 114 up to 9e+15}}
          gradient in second-derivative/small:
            seen: {eager: {float64: 114 up to 9e+15}}
          special-value in signed-zeros/zeros:
            seen: {eager tf.function: {float64: 65}}
          accuracy in values/landmarks:
            seen: {eager tf.function: {float64: 8 up to 8e+15}}
          special-value in values/landmarks:
            seen: {eager tf.function: {float64: 14}}
          accuracy in values/near-one:
            seen: {eager tf.function: {float32: 13 up to 52, float64: 21 up to 4.8e+12}}
          accuracy in values/small:
            seen: {eager tf.function: {float64: 118 up to 2.9e+15}}
          special-value in values/small:
            seen: {eager tf.function: {float64: 1}}
          accuracy in values/tails:
            seen: {eager tf.function: {float32: 42 up to 64, float64: 25 up to 2.2e+13}}
          accuracy in values/unit:
            seen: {eager tf.function: {float64: 2 up to 31}}
          accuracy in values/whole-range:
            seen: {eager tf.function: {float64: 6 up to 7.8e+15}}
          special-value in values/whole-range:
            seen: {eager tf.function: {float64: 124}}
    torch:
      cpu:
        faults:
          erfinv-F7a760f:
            severity: imprecise
            title: the gradient of float16 erfinv by x is wrong by 0.35% at x=-0.998
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one, gradient
                in half-gradient/tails]
        findings:
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 2 up to 7.2}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 3 up to 6}}
          gradient in half-gradient/tails:
            seen: {eager: {float16: 14 up to 6}}
