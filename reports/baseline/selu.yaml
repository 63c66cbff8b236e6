# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  selu:
    jax:
      cpu:
        faults:
          selu-F357017:
            severity: imprecise
            title: float16 selu is wrong by 3.6% at x=-1.85e-6
            findings: [accuracy in values/landmarks, accuracy in values/moderate, accuracy in values/small,
              accuracy in values/subnormal, accuracy in values/typical, accuracy in values/unit, accuracy
                in values/whole-range]
          selu-Fa989d4:
            severity: imprecise
            title: the gradient of float32 selu by x gives 0 for 3.624e-9 on inputs from -80 to -5.9
            findings: [gradient in forward-mode/moderate, gradient in forward-mode/tails, gradient in
                forward-twice/moderate, gradient in forward-twice/tails, gradient in gradient/landmarks,
              gradient in gradient/moderate, gradient in gradient/tails, gradient in half-gradient/landmarks,
              gradient in half-gradient/moderate, gradient in half-gradient/tails, gradient in half-gradient/whole-range,
              gradient in second-derivative/moderate, gradient in second-derivative/tails]
        findings:
          gradient in forward-mode/moderate:
            seen: {eager: {float32: 28 up to 5800, float64: 31 up to 7700}}
          gradient in forward-mode/tails:
            seen: {eager: {float32: 57 up to 1e+06, float64: 54 up to 2.8e+14}}
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 22 up to 5800, float64: 20 up to 7700}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 56 up to 1e+06, float64: 53 up to 2.8e+14}}
          gradient in gradient/landmarks:
            seen: {eager jit: {float32: 29 up to 1e+06, float64: 20 up to 2.8e+14}}
          gradient in gradient/moderate:
            seen: {eager jit: {float32: 28 up to 5800, float64: 31 up to 7700}}
          gradient in gradient/tails:
            seen: {eager jit: {float32: 57 up to 1e+06, float64: 54 up to 2.8e+14}}
          gradient in half-gradient/landmarks:
            seen: {eager: {bfloat16: 29 up to 9.9, float16: 6 up to 250}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 44 up to 200, float16: 46 up to 770}}
          gradient in half-gradient/tails:
            seen: {eager: {bfloat16: 51, float16: 60 up to 1800}}
          gradient in half-gradient/whole-range:
            seen: {eager: {float16: 6 up to 22}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 22 up to 5800, float64: 20 up to 7700}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 56 up to 1e+06, float64: 53 up to 2.8e+14}}
          accuracy in values/landmarks:
            seen: {eager jit: {bfloat16: 2 up to 1.6, float16: 2 up to 2.5}}
          accuracy in values/moderate:
            seen: {eager jit: {bfloat16: 4 up to 2.1}}
          accuracy in values/small:
            seen: {eager jit: {bfloat16: 3 up to 2.5, float16: 1 up to 2.1}}
          accuracy in values/subnormal:
            seen: {eager jit: {float16: 26 up to 2.4}}
          accuracy in values/typical:
            seen: {eager jit: {bfloat16: 4 up to 2.4, float16: 1 up to 1.8}}
          accuracy in values/unit:
            seen: {eager jit: {bfloat16: 7 up to 2.7, float16: 2 up to 2}}
          accuracy in values/whole-range:
            seen: {eager jit: {bfloat16: 9 up to 1.9, float16: 2 up to 1.6}}
    mlx:
      cpu:
        faults:
          selu-F1fa3c9:
            severity: imprecise
            title: float16 selu gives 0 for -1.758e-4 at x=-1e-4
            findings: [gradient in forward-mode/moderate, gradient in forward-mode/small, gradient in
                forward-mode/typical, gradient in forward-mode/whole-range, gradient in forward-twice/small,
              gradient in forward-twice/typical, gradient in gradient/landmarks, gradient in gradient/moderate,
              gradient in gradient/small, gradient in gradient/typical, gradient in gradient/unit, gradient
                in gradient/whole-range, accuracy in limits/infinite, gradient in second-derivative/small,
              gradient in second-derivative/typical, accuracy in special-values/special, special-value
                in special-values/special, accuracy in values/landmarks, special-value in values/landmarks,
              accuracy in values/moderate, accuracy in values/overflow-edge, accuracy in values/small,
              accuracy in values/subnormal, special-value in values/subnormal, accuracy in values/tails,
              accuracy in values/typical, accuracy in values/unit, accuracy in values/whole-range, special-value
                in values/whole-range]
          selu-F7354bf:
            severity: wrong
            title: the gradient of float32 selu by x gives NaN for 1.051 on inputs above 88
            findings: [gradient in forward-mode/tails, gradient in forward-mode/whole-range, gradient
                in forward-twice/tails, gradient in gradient/landmarks, gradient in gradient/tails, gradient
                in gradient/whole-range, gradient in half-gradient/landmarks, gradient in half-gradient/moderate,
              gradient in half-gradient/tails, gradient in half-gradient/whole-range, gradient in second-derivative/tails]
          selu-Fb0eca6:
            severity: wrong
            title: float64 selu keeps only 6 correct digits of 16
            findings: [gradient in forward-mode/moderate, gradient in forward-mode/tails, gradient in
                forward-twice/moderate, gradient in forward-twice/tails, gradient in gradient/moderate,
              gradient in gradient/tails, accuracy in limits/infinite, gradient in second-derivative/moderate,
              gradient in second-derivative/tails, accuracy in values/subnormal]
        findings:
          gradient in forward-mode/moderate:
            seen: {eager: {float32: 11 up to 50, float64: 131 up to 2.6e+10}}
          gradient in forward-mode/small:
            seen: {eager: {float32: 62 up to 51, float64: 131 up to 2.6e+10}}
          gradient in forward-mode/tails:
            seen: {eager: {float32: 4, float64: 130 up to 8.5e+09}}
          gradient in forward-mode/typical:
            seen: {eager: {float32: 16 up to 51, float64: 35 up to 2.6e+10}}
          gradient in forward-mode/whole-range:
            seen: {eager: {float32: 62 up to 50, float64: 97 up to 2.6e+10}}
          gradient in forward-twice/moderate:
            seen: {eager: {float64: 66 up to 2.6e+10}}
          gradient in forward-twice/small:
            seen: {eager: {float64: 57 up to 2.6e+10}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 4, float64: 60 up to 3.2e+09}}
          gradient in forward-twice/typical:
            seen: {eager: {float64: 14 up to 2.6e+10}}
          gradient in gradient/landmarks:
            seen: {eager: {float32: 40 up to 50, float64: 112 up to 2.6e+10}}
          gradient in gradient/moderate:
            seen: {eager: {float32: 11 up to 50, float64: 131 up to 2.6e+10}}
          gradient in gradient/small:
            seen: {eager: {float32: 62 up to 50, float64: 131 up to 2.6e+10}}
          gradient in gradient/tails:
            seen: {eager: {float32: 4, float64: 130 up to 8.5e+09}}
          gradient in gradient/typical:
            seen: {eager: {float32: 16 up to 50, float64: 35 up to 2.6e+10}}
          gradient in gradient/unit:
            seen: {eager: {float32: 65 up to 50, float64: 131 up to 2.6e+10}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 62 up to 50, float64: 100 up to 2.6e+10}}
          gradient in half-gradient/landmarks:
            seen: {eager: {bfloat16: 21, float16: 37}}
          gradient in half-gradient/moderate:
            seen: {eager: {float16: 5}}
          gradient in half-gradient/tails:
            seen: {eager: {bfloat16: 8, float16: 25}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 31, float16: 29}}
          accuracy in limits/infinite:
            seen: {eager: {float32: 66 up to 43, float64: 65 up to 2.3e+10}}
          gradient in second-derivative/moderate:
            seen: {eager: {float64: 66 up to 2.6e+10}}
          gradient in second-derivative/small:
            seen: {eager: {float64: 57 up to 2.6e+10}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 4, float64: 60 up to 3.2e+09}}
          gradient in second-derivative/typical:
            seen: {eager: {float64: 14 up to 2.6e+10}}
          accuracy in special-values/special:
            seen: {eager: {float32: 52 up to 43, float64: 52 up to 2.3e+10}}
          special-value in special-values/special:
            seen: {eager: {bfloat16 float16 float32 float64: 13}}
          accuracy in values/landmarks:
            seen: {eager: {bfloat16: 5 up to 25, float16: 4 up to 23, float32: 239 up to 210000, float64: 256
                  up to 7.9e+14}}
          special-value in values/landmarks:
            seen: {eager: {bfloat16: 29, float16: 9, float32: 22, float64: 5}}
          accuracy in values/moderate:
            seen: {eager: {bfloat16: 5 up to 2.1, float16: 1 up to 1.8, float32: 131 up to 48, float64: 131
                  up to 2.3e+10}}
          accuracy in values/overflow-edge:
            seen: {eager: {float32: 129 up to 43, float64: 130 up to 2.3e+10}}
          accuracy in values/small:
            seen: {eager: {bfloat16: 49 up to 91, float16: 52 up to 720, float32: 131 up to 1.5e+07, float64: 131
                  up to 3.4e+15}}
          accuracy in values/subnormal:
            seen: {eager: {float32: 1 up to 8.6, float64: 32 up to 2.9e+09}}
          special-value in values/subnormal:
            seen: {eager: {bfloat16: 66, float16 float64: 69, float32: 55}}
          accuracy in values/tails:
            seen: {eager: {float32: 131 up to 44, float64: 131 up to 2.3e+10}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 9 up to 2.9, float16: 2 up to 1.9, float32: 35 up to 50, float64: 35
                  up to 2.5e+10}}
          accuracy in values/unit:
            seen: {eager: {bfloat16: 20 up to 15, float16: 16 up to 22, float32: 131 up to 51, float64: 131
                  up to 2.6e+10}}
          accuracy in values/whole-range:
            seen: {eager: {bfloat16: 3 up to 2.6, float16: 41 up to 720, float32: 206 up to 4.1e+06, float64: 206
                  up to 9.1e+11}}
          special-value in values/whole-range:
            seen: {eager: {bfloat16: 74, float16: 6, float32: 55, float64: 56}}
    paddle:
      cpu:
        faults:
          selu-F1c24b6:
            severity: edge
            title: float32 selu gives -1.754e-6 for -1.758e-6 at x=-1e-6
            findings: [special-value in special-values/special, accuracy in values/landmarks, special-value
                in values/landmarks, accuracy in values/small, special-value in values/subnormal, accuracy
                in values/unit, accuracy in values/whole-range, special-value in values/whole-range]
          selu-F5b6649:
            severity: wrong
            title: float64 selu keeps only 7 correct digits of 16
            findings: [gradient in gradient/landmarks, gradient in gradient/options, gradient in gradient/small,
              gradient in gradient/tails, gradient in gradient/typical, gradient in gradient/unit, gradient
                in gradient/whole-range, accuracy in limits/infinite, accuracy in special-values/special,
              accuracy in values/landmarks, accuracy in values/moderate, accuracy in values/overflow-edge,
              accuracy in values/small, accuracy in values/subnormal, accuracy in values/tails, accuracy
                in values/typical, accuracy in values/unit]
          selu-Fa6d211:
            severity: imprecise
            title: the gradient of float32 selu by x is wrong by 0.68% on inputs from -88 to -4.9
            findings: [gradient in gradient/landmarks, gradient in gradient/moderate, gradient in gradient/options,
              gradient in gradient/tails]
        findings:
          gradient in gradient/landmarks:
            seen: {dynamic static to_static: {float32: 29 up to 1e+06, float64: 131 up to 1e+300}}
          gradient in gradient/moderate:
            seen: {dynamic static to_static: {float32: 33 up to 19000, float64: 131 up to 2.9e+12}}
          gradient in gradient/options:
            seen: {dynamic: {float32: 31 up to 18000, float64: 32 up to 13000}}
          gradient in gradient/small:
            seen: {dynamic static to_static: {float64: 131 up to 3e+08}}
          gradient in gradient/tails:
            seen: {dynamic static to_static: {float32: 59 up to 1e+06, float64: 131 up to 1e+300}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {float64: 35 up to 3e+08}}
          gradient in gradient/unit:
            seen: {dynamic static to_static: {float64: 131 up to 3.7e+08}}
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {float64: 131 up to 1e+300}}
          accuracy in limits/infinite:
            seen: {dynamic static to_static: {float64: 65 up to 2.5e+07}}
          accuracy in special-values/special:
            seen: {dynamic static to_static: {float64: 52 up to 1.6e+08}}
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32 float64: 13}}
          accuracy in values/landmarks:
            seen: {dynamic static to_static: {float32: 8 up to 1.5e+06, float64: 256 up to 2.3e+15}}
          special-value in values/landmarks:
            seen: {dynamic static to_static: {float32: 22, float64: 5}}
          accuracy in values/moderate:
            seen: {dynamic static to_static: {float64: 131 up to 3e+08}}
          accuracy in values/overflow-edge:
            seen: {dynamic static to_static: {float64: 130 up to 3e+08}}
          accuracy in values/small:
            seen: {dynamic static to_static: {float32: 50 up to 2e+07, float64: 131 up to 4.9e+15}}
          accuracy in values/subnormal:
            seen: {dynamic static to_static: {float64: 27 up to 1e+08}}
          special-value in values/subnormal:
            seen: {dynamic static to_static: {float32: 55, float64: 69}}
          accuracy in values/tails:
            seen: {dynamic static to_static: {float64: 131 up to 2.8e+08}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {float64: 35 up to 3e+08}}
          accuracy in values/unit:
            seen: {dynamic static to_static: {float32: 2 up to 17, float64: 131 up to 3e+08}}
          accuracy in values/whole-range:
            seen: {dynamic static to_static: {float32: 12 up to 7e+06, float64: 206 up to 1.7e+13}}
          special-value in values/whole-range:
            seen: {dynamic static to_static: {float32: 55, float64: 56}}
    tensorflow:
      cpu:
        faults:
          selu-F4b824c:
            severity: wrong
            title: float16 selu gives 0 for -1.758e-4 at x=-1e-4
            findings: [special-value in special-values/special, accuracy in structure/small, accuracy
                in values/landmarks, special-value in values/landmarks, accuracy in values/moderate, accuracy
                in values/small, special-value in values/subnormal, accuracy in values/typical, accuracy
                in values/unit, accuracy in values/whole-range, special-value in values/whole-range]
        findings:
          special-value in special-values/special:
            seen: {eager tf.function: {bfloat16 float16 float32 float64: 13}}
          accuracy in structure/small:
            seen: {eager: {float16: 11 up to 2.2}}
          accuracy in values/landmarks:
            seen: {eager tf.function: {bfloat16: 4 up to 26, float16: 4 up to 23, float32: 2 up to 210000,
                float64: 26 up to 7.9e+14}}
          special-value in values/landmarks:
            seen: {eager tf.function: {bfloat16: 29, float16: 9, float32: 22, float64: 5}}
          accuracy in values/moderate:
            seen: {eager tf.function: {float16: 1 up to 1.8}}
          accuracy in values/small:
            seen: {eager tf.function: {bfloat16: 49 up to 92, float16: 53 up to 720, float32: 55 up to
                  1.5e+07, float64: 54 up to 3.4e+15}}
          special-value in values/subnormal:
            seen: {eager tf.function: {float16: 69}}
          accuracy in values/typical:
            seen: {eager tf.function: {bfloat16: 2 up to 2.1}}
          accuracy in values/unit:
            seen: {eager tf.function: {bfloat16: 9 up to 14, float16: 14 up to 22, float32: 1 up to 32,
                float64: 1 up to 29}}
          accuracy in values/whole-range:
            seen: {eager tf.function: {bfloat16: 2 up to 3.6, float16: 41 up to 720, float32: 10 up to
                  4.1e+06, float64: 3 up to 9e+11}}
          special-value in values/whole-range:
            seen: {eager tf.function: {bfloat16: 74, float16: 6, float32: 55, float64: 56}}
