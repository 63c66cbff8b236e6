# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  elu:
    jax:
      cpu:
        faults:
          elu-F283701:
            severity: imprecise
            title: float16 elu is wrong by 0.1% at x=-0.2688, alpha=0.5
            findings: [accuracy in structure/large]
          elu-F561241:
            severity: imprecise
            title: the gradient of float32 elu by x gives 0 for 2.061e-9 on inputs from -80 to -5.9
            findings: [gradient in forward-mode/moderate, gradient in forward-mode/tails, gradient in
                forward-mode/whole-range, gradient in forward-twice/moderate, gradient in forward-twice/tails,
              gradient in gradient/landmarks, gradient in gradient/moderate, gradient in gradient/options,
              gradient in gradient/tails, gradient in gradient/whole-range, gradient in half-gradient/drawn-grad-out,
              gradient in half-gradient/landmarks, gradient in half-gradient/moderate, gradient in half-gradient/options,
              gradient in half-gradient/tails, gradient in half-gradient/whole-range, gradient in second-derivative/moderate,
              gradient in second-derivative/tails, gradient in structure-gradient/small]
        findings:
          gradient in forward-mode/moderate:
            seen: {eager: {float32: 32 up to 8200, float64: 28 up to 4800}}
          gradient in forward-mode/tails:
            seen: {eager: {float32: 53 up to 1e+06, float64: 70 up to 2.8e+14}}
          gradient in forward-mode/whole-range:
            seen: {eager: {float64: 1 up to 93}}
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 18 up to 8200, float64: 21 up to 4800}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 49 up to 1e+06, float64: 70 up to 2.8e+14}}
          gradient in gradient/landmarks:
            seen: {eager jit: {float32: 30 up to 1e+06, float64: 25 up to 2.8e+14}}
          gradient in gradient/moderate:
            seen: {eager jit: {float32: 32 up to 8200, float64: 28 up to 4800}}
          gradient in gradient/options:
            seen: {eager: {float32: 30 up to 6300, float64: 27 up to 6100}}
          gradient in gradient/tails:
            seen: {eager jit: {float32: 53 up to 1e+06, float64: 70 up to 2.8e+14}}
          gradient in gradient/whole-range:
            seen: {eager jit: {float64: 1 up to 93}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 5 up to 150}}
          gradient in half-gradient/landmarks:
            seen: {eager: {bfloat16: 26 up to 35, float16: 7 up to 650}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 47 up to 100, float16: 47 up to 840}}
          gradient in half-gradient/options:
            seen: {eager: {bfloat16: 47 up to 100, float16: 43 up to 880}}
          gradient in half-gradient/tails:
            seen: {eager: {bfloat16: 58, float16: 65 up to 1000}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 1, float16: 5 up to 660}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 18 up to 8200, float64: 21 up to 4800}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 49 up to 1e+06, float64: 70 up to 2.8e+14}}
          accuracy in structure/large:
            seen: {eager jit: {float16: 50 up to 1.9}}
          gradient in structure-gradient/small:
            seen: {eager jit: {float32: 1 up to 260000}}
    mlx:
      cpu:
        faults:
          elu-F363242:
            severity: wrong
            title: float16 elu loses up to all its digits on inputs from -0.022 to 0
            findings: [gradient in forward-mode/tails, gradient in forward-mode/whole-range, gradient
                in forward-twice/tails, gradient in gradient/landmarks, gradient in gradient/tails, gradient
                in gradient/whole-range, gradient in half-gradient/landmarks, gradient in half-gradient/moderate,
              gradient in half-gradient/options, gradient in half-gradient/tails, gradient in half-gradient/whole-range,
              gradient in second-derivative/tails, special-value in special-values/special, accuracy in
                values/landmarks, special-value in values/landmarks, accuracy in values/moderate, accuracy
                in values/options, accuracy in values/small, special-value in values/subnormal, accuracy
                in values/typical, accuracy in values/unit, accuracy in values/whole-range, special-value
                in values/whole-range]
        findings:
          gradient in forward-mode/tails:
            seen: {eager: {float32: 4, float64: 3}}
          gradient in forward-mode/whole-range:
            seen: {eager: {float32: 25, float64: 29}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 4, float64: 3}}
          gradient in gradient/landmarks:
            seen: {eager: {float32: 18, float64: 16}}
          gradient in gradient/tails:
            seen: {eager: {float32: 4, float64: 3}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 25, float64: 29}}
          gradient in half-gradient/landmarks:
            seen: {eager: {bfloat16: 21, float16: 40}}
          gradient in half-gradient/moderate:
            seen: {eager: {float16: 5}}
          gradient in half-gradient/options:
            seen: {eager: {float16: 5}}
          gradient in half-gradient/tails:
            seen: {eager: {bfloat16: 7, float16: 21}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 31, float16: 28}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 4, float64: 3}}
          special-value in special-values/special:
            seen: {eager: {bfloat16 float16 float32 float64: 13}}
          accuracy in values/landmarks:
            seen: {eager: {bfloat16: 3 up to 7.8, float16: 8 up to 24, float32: 10 up to 15000, float64: 16
                  up to 5.1e+08}}
          special-value in values/landmarks:
            seen: {eager: {bfloat16: 35, float16: 8, float32: 21, float64: 4}}
          accuracy in values/moderate:
            seen: {eager: {float16: 1 up to 3, float64: 1 up to 16}}
          accuracy in values/options:
            seen: {eager: {bfloat16: 1 up to 5.5, float64: 1 up to 15}}
          accuracy in values/small:
            seen: {eager: {bfloat16: 51 up to 120, float16: 61 up to 990, float32: 57 up to 6.4e+06, float64: 57
                  up to 3.8e+15}}
          special-value in values/subnormal:
            seen: {eager: {bfloat16: 67, float16: 55, float32: 54, float64: 62}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 1 up to 1.9, float16: 1 up to 1.6}}
          accuracy in values/unit:
            seen: {eager: {bfloat16: 8 up to 96, float16: 6 up to 4.7, float32: 2 up to 23, float64: 2
                  up to 59}}
          accuracy in values/whole-range:
            seen: {eager: {bfloat16: 3 up to 21, float16: 41 up to 950, float32: 8 up to 200000, float64: 5
                  up to 7.4e+13}}
          special-value in values/whole-range:
            seen: {eager: {bfloat16: 63, float16: 11, float32: 53, float64: 55}}
    paddle:
      cpu:
        faults:
          elu-F53e7a8:
            severity: imprecise
            title: the gradient of float32 elu by x gives 0 for 2.061e-9 on inputs from -87 to -5.9
            findings: [gradient in gradient/landmarks, gradient in gradient/moderate, gradient in gradient/options,
              gradient in gradient/tails, gradient in gradient/whole-range]
          elu-Ff83d06:
            severity: edge
            title: float32 elu gives -8.941e-7 for -9e-7 at x=-9e-7
            findings: [gradient in second-derivative/tails, special-value in special-values/special, accuracy
                in values/landmarks, special-value in values/landmarks, accuracy in values/moderate, accuracy
                in values/options, accuracy in values/small, special-value in values/subnormal, accuracy
                in values/unit, accuracy in values/whole-range, special-value in values/whole-range]
        findings:
          gradient in gradient/landmarks:
            seen: {dynamic static to_static: {float32: 30 up to 1e+06, float64: 25 up to 2.8e+14}}
          gradient in gradient/moderate:
            seen: {dynamic static to_static: {float32: 32 up to 8200, float64: 28 up to 4800}}
          gradient in gradient/options:
            seen: {dynamic: {float32: 30 up to 6300, float64: 27 up to 6100}}
          gradient in gradient/tails:
            seen: {dynamic static to_static: {float32: 55 up to 1e+06, float64: 71 up to 2.8e+14}}
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {float64: 1 up to 93}}
          gradient in second-derivative/tails:
            seen: {dynamic: {float32: 4, float64: 3}}
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32 float64: 13}}
          accuracy in values/landmarks:
            seen: {dynamic static to_static: {float32: 10 up to 15000, float64: 16 up to 5.1e+08}}
          special-value in values/landmarks:
            seen: {dynamic static to_static: {float32: 21, float64: 4}}
          accuracy in values/moderate:
            seen: {dynamic static to_static: {float64: 1 up to 16}}
          accuracy in values/options:
            seen: {dynamic: {float64: 1 up to 15}}
          accuracy in values/small:
            seen: {dynamic static to_static: {float32: 57 up to 6.4e+06, float64: 57 up to 3.8e+15}}
          special-value in values/subnormal:
            seen: {dynamic static to_static: {float32: 54, float64: 62}}
          accuracy in values/unit:
            seen: {dynamic static to_static: {float32: 3 up to 23, float64: 2 up to 59}}
          accuracy in values/whole-range:
            seen: {dynamic static to_static: {float32: 9 up to 200000, float64: 5 up to 7.4e+13}}
          special-value in values/whole-range:
            seen: {dynamic static to_static: {float32: 53, float64: 55}}
    tensorflow:
      cpu:
        faults:
          elu-Fca8552:
            severity: wrong
            title: float16 elu loses up to all its digits on inputs from -0.022 to 0
            findings: [special-value in special-values/special, accuracy in values/landmarks, special-value
                in values/landmarks, accuracy in values/moderate, accuracy in values/small, special-value
                in values/subnormal, accuracy in values/typical, accuracy in values/unit, accuracy in
                values/whole-range, special-value in values/whole-range]
        findings:
          special-value in special-values/special:
            seen: {eager tf.function: {float16: 13}}
          accuracy in values/landmarks:
            seen: {eager tf.function: {bfloat16: 3 up to 7.8, float16: 8 up to 24, float32: 10 up to 15000,
                float64: 16 up to 5.1e+08}}
          special-value in values/landmarks:
            seen: {eager tf.function: {bfloat16: 35, float16: 8, float32: 21, float64: 4}}
          accuracy in values/moderate:
            seen: {eager tf.function: {float16: 1 up to 3, float64: 1 up to 16}}
          accuracy in values/small:
            seen: {eager tf.function: {bfloat16: 51 up to 120, float16: 61 up to 990, float32: 57 up to
                  6.4e+06, float64: 57 up to 3.8e+15}}
          special-value in values/subnormal:
            seen: {eager tf.function: {float16: 55}}
          accuracy in values/typical:
            seen: {eager tf.function: {bfloat16: 1 up to 1.9, float16: 1 up to 1.6}}
          accuracy in values/unit:
            seen: {eager tf.function: {bfloat16: 8 up to 96, float16: 6 up to 4.7, float32: 3 up to 23,
                float64: 2 up to 59}}
          accuracy in values/whole-range:
            seen: {eager tf.function: {bfloat16: 3 up to 21, float16: 41 up to 950, float32: 9 up to 200000,
                float64: 5 up to 7.4e+13}}
          special-value in values/whole-range:
            seen: {eager tf.function: {bfloat16: 63, float16: 11, float32: 53, float64: 55}}
