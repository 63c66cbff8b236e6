# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  leaky_relu:
    mlx:
      cpu:
        faults:
          leaky_relu-F3fa9eb:
            severity: wrong
            title: float32 leaky_relu gives 24 for 8 with negative_slope=3.0 at x=8
            findings: [accuracy in values/options]
        findings:
          accuracy in values/options:
            seen: {eager: {bfloat16: 131 up to 510, float16: 131 up to 4000, float32: 131 up to 3.3e+07,
                float64: 131 up to 1.8e+16}}
    tensorflow:
      cpu:
        faults:
          leaky_relu-Fbbcc94:
            severity: wrong
            title: float64 leaky_relu keeps only 7 correct digits of 16 for negative input
            findings: [gradient in forward-mode/moderate, gradient in forward-mode/small, gradient in
                forward-mode/tails, gradient in forward-mode/typical, gradient in forward-mode/whole-range,
              gradient in gradient/landmarks, gradient in gradient/moderate, gradient in gradient/small,
              gradient in gradient/tails, gradient in gradient/typical, gradient in gradient/unit, gradient
                in gradient/whole-range, accuracy in special-values/special, accuracy in values/landmarks,
              accuracy in values/moderate, accuracy in values/overflow-edge, accuracy in values/small,
              accuracy in values/tails, accuracy in values/typical, accuracy in values/unit, accuracy
                in values/whole-range]
        findings:
          gradient in forward-mode/moderate:
            seen: {eager: {float64: 66 up to 2e+08}}
          gradient in forward-mode/small:
            seen: {eager: {float64: 69 up to 2e+08}}
          gradient in forward-mode/tails:
            seen: {eager: {float64: 60 up to 2e+08}}
          gradient in forward-mode/typical:
            seen: {eager: {float64: 19 up to 2e+08}}
          gradient in forward-mode/whole-range:
            seen: {eager: {float64: 69 up to 2e+08}}
          gradient in gradient/landmarks:
            seen: {eager tf.function: {float64: 66 up to 2e+08}}
          gradient in gradient/moderate:
            seen: {eager tf.function: {float64: 66 up to 2e+08}}
          gradient in gradient/small:
            seen: {eager tf.function: {float64: 69 up to 2e+08}}
          gradient in gradient/tails:
            seen: {eager tf.function: {float64: 60 up to 2e+08}}
          gradient in gradient/typical:
            seen: {eager tf.function: {float64: 19 up to 2e+08}}
          gradient in gradient/unit:
            seen: {eager tf.function: {float64: 65 up to 2e+08}}
          gradient in gradient/whole-range:
            seen: {eager tf.function: {float64: 71 up to 2e+08}}
          accuracy in special-values/special:
            seen: {eager tf.function: {float64: 26 up to 1.3e+08}}
          accuracy in values/landmarks:
            seen: {eager tf.function: {float64: 136 up to 2e+08}}
          accuracy in values/moderate:
            seen: {eager tf.function: {float64: 66 up to 2e+08}}
          accuracy in values/overflow-edge:
            seen: {eager tf.function: {float64: 59 up to 1.9e+08}}
          accuracy in values/small:
            seen: {eager tf.function: {float64: 69 up to 2e+08}}
          accuracy in values/tails:
            seen: {eager tf.function: {float64: 60 up to 2e+08}}
          accuracy in values/typical:
            seen: {eager tf.function: {float64: 19 up to 2e+08}}
          accuracy in values/unit:
            seen: {eager tf.function: {float64: 65 up to 2e+08}}
          accuracy in values/whole-range:
            seen: {eager tf.function: {float64: 143 up to 2e+08}}
