# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cumsum:
    jax:
      cpu:
        faults:
          cumsum-F72e9c1:
            severity: imprecise
            title: float16 cumsum is wrong by 6.6% (1,200 elements)
            findings: [gradient in gradient/columns, gradient in gradient/drawn-grad-out, accuracy in
                long/columns, accuracy in long/long, accuracy in special-values/special, accuracy in structure/small,
              gradient in structure-gradient/small, accuracy in values/constant, accuracy in values/heavy,
              accuracy in values/offset, accuracy in values/positive, accuracy in values/typical, accuracy
                in values/wide]
        findings:
          gradient in gradient/columns:
            seen: {eager: {bfloat16: 2578 up to 16}}
          gradient in gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1 up to 4900, float16: 1 up to 44}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 18257 up to 8800, float16: 15647 up to 650}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 48473 up to 3500, float16: 41553 up to 110}}
          accuracy in special-values/special:
            seen: {eager jit: {bfloat16: 2954 up to 3800, float16: 2578 up to 110}}
          accuracy in structure/small:
            seen: {eager jit: {float16: 200 up to 150}}
          gradient in structure-gradient/small:
            seen: {eager jit: {bfloat16: 982 up to 2100, float16: 80 up to 180}}
          accuracy in values/constant:
            seen: {eager jit: {bfloat16: 3225 up to 11000, float16: 3277 up to 670}}
          accuracy in values/heavy:
            seen: {eager jit: {bfloat16: 3492 up to 12000, float16: 3329 up to 360}}
          accuracy in values/offset:
            seen: {eager: {bfloat16: 1932 up to 13000, float16: 1142 up to 1400}, jit: {bfloat16: 1673
                  up to 6600, float16: 884 up to 920}}
          accuracy in values/positive:
            seen: {eager jit: {bfloat16: 2420 up to 8700, float16: 1976 up to 530}}
          accuracy in values/typical:
            seen: {eager jit: {bfloat16: 1685 up to 3600, float16: 1752 up to 140}}
          accuracy in values/wide:
            seen: {eager jit: {bfloat16: 1533 up to 5800, float16: 1363 up to 250}}
    mlx:
      cpu:
        faults:
          cumsum-F0b36b5:
            severity: wrong
            title: float16 cumsum overflows to inf
            findings: [gradient in gradient/columns, gradient in gradient/drawn-grad-out, accuracy in
                long/columns, accuracy in long/long, accuracy in special-values/special, accuracy in values/constant,
              special-value in values/constant, accuracy in values/heavy, accuracy in values/offset, special-value
                in values/offset, accuracy in values/positive, accuracy in values/typical, accuracy in
                values/wide]
          cumsum-F11f2b8:
            severity: imprecise
            title: the gradient of bfloat16 cumsum by x is wrong by 0.69%
            findings: [gradient in gradient/drawn-grad-out]
        findings:
          gradient in gradient/columns:
            seen: {eager: {bfloat16: 28794 up to 1100}}
          gradient in gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1 up to 4100, float16: 1 up to 37}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 36117 up to 130000, float16: 33875 up to 2300}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 88285 up to 3500, float16: 87195 up to 170}}
          accuracy in special-values/special:
            seen: {eager: {bfloat16: 3410 up to 4600, float16: 3246 up to 270}}
          accuracy in values/constant:
            seen: {eager: {bfloat16: 4259 up to 15000, float16: 4095 up to 1800}}
          special-value in values/constant:
            seen: {eager: {float16: 2}}
          accuracy in values/heavy:
            seen: {eager: {bfloat16: 3721 up to 13000, float16: 3602 up to 670}}
          accuracy in values/offset:
            seen: {eager: {bfloat16: 2423 up to 42000, float16: 1663 up to 6200}}
          special-value in values/offset:
            seen: {eager: {float16: 4}}
          accuracy in values/positive:
            seen: {eager: {bfloat16: 3589 up to 19000, float16: 3652 up to 1700}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 2012 up to 3600, float16: 1711 up to 330}}
          accuracy in values/wide:
            seen: {eager: {bfloat16: 1823 up to 5800, float16: 1737 up to 330}}
    scipy:
      cpu:
        faults:
          cumsum-Fb4f953:
            severity: wrong
            title: float16 cumsum overflows to inf
            findings: [accuracy in long/columns, accuracy in long/long, accuracy in special-values/special,
              accuracy in values/constant, special-value in values/constant, accuracy in values/heavy,
              accuracy in values/offset, special-value in values/offset, accuracy in values/positive,
              accuracy in values/typical, accuracy in values/wide]
        findings:
          accuracy in long/columns:
            seen: {eager: {float16: 33875 up to 2300}}
          accuracy in long/long:
            seen: {eager: {float16: 87195 up to 170}}
          accuracy in special-values/special:
            seen: {eager: {float16: 3246 up to 270}}
          accuracy in values/constant:
            seen: {eager: {float16: 4095 up to 1800}}
          special-value in values/constant:
            seen: {eager: {float16: 2}}
          accuracy in values/heavy:
            seen: {eager: {float16: 3602 up to 670}}
          accuracy in values/offset:
            seen: {eager: {float16: 1663 up to 6200}}
          special-value in values/offset:
            seen: {eager: {float16: 4}}
          accuracy in values/positive:
            seen: {eager: {float16: 3652 up to 1700}}
          accuracy in values/typical:
            seen: {eager: {float16: 1711 up to 330}}
          accuracy in values/wide:
            seen: {eager: {float16: 1737 up to 330}}
    tensorflow:
      cpu:
        faults:
          cumsum-F56f7ac:
            severity: imprecise
            title: the gradient of bfloat16 cumsum by x is wrong by 0.69%
            findings: [gradient in gradient/drawn-grad-out]
          cumsum-F9231e2:
            severity: wrong
            title: float16 cumsum overflows to inf
            findings: [gradient in gradient/columns, gradient in gradient/drawn-grad-out, accuracy in
                long/columns, accuracy in long/long, accuracy in special-values/special, accuracy in values/constant,
              special-value in values/constant, accuracy in values/heavy, accuracy in values/offset, special-value
                in values/offset, accuracy in values/positive, accuracy in values/typical, accuracy in
                values/wide]
        findings:
          gradient in gradient/columns:
            seen: {eager: {bfloat16: 28794 up to 1100}}
          gradient in gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1 up to 4100, float16: 1 up to 37}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 36117 up to 130000, float16: 33875 up to 2300}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 88285 up to 3500, float16: 87195 up to 170}}
          accuracy in special-values/special:
            seen: {eager tf.function: {bfloat16: 3410 up to 4600, float16: 3246 up to 270}}
          accuracy in values/constant:
            seen: {eager tf.function: {bfloat16: 4259 up to 15000, float16: 4095 up to 1800}}
          special-value in values/constant:
            seen: {eager tf.function: {float16: 2}}
          accuracy in values/heavy:
            seen: {eager tf.function: {bfloat16: 3721 up to 13000, float16: 3602 up to 670}}
          accuracy in values/offset:
            seen: {eager: {bfloat16: 2423 up to 42000, float16: 1663 up to 6200}, tf.function: {bfloat16: 2164
                  up to 42000, float16: 1405 up to 6200}}
          special-value in values/offset:
            seen: {eager tf.function: {float16: 4}}
          accuracy in values/positive:
            seen: {eager tf.function: {bfloat16: 3589 up to 19000, float16: 3652 up to 1700}}
          accuracy in values/typical:
            seen: {eager tf.function: {bfloat16: 2012 up to 3600, float16: 1711 up to 330}}
          accuracy in values/wide:
            seen: {eager tf.function: {bfloat16: 1823 up to 5800, float16: 1737 up to 330}}
