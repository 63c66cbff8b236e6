# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cumprod:
    jax:
      cpu:
        faults:
          cumprod-F49f56f:
            severity: imprecise
            title: float16 cumprod is wrong by 0.21%
            findings: [gradient in gradient/typical, accuracy in special-values/special, accuracy in values/typical,
              accuracy in values/wide, accuracy in values/zeros]
        findings:
          gradient in gradient/typical:
            seen: {eager jit: {bfloat16: 2 up to 1.3, float16: 4 up to 1.2}}
          accuracy in special-values/special:
            seen: {eager jit: {bfloat16: 74 up to 10000, float16: 188 up to 86}}
          accuracy in values/typical:
            seen: {eager jit: {bfloat16: 701 up to 13000, float16: 519 up to 120}}
          accuracy in values/wide:
            seen: {eager jit: {bfloat16: 1265 up to 19000, float16: 1021 up to 160}}
          accuracy in values/zeros:
            seen: {eager jit: {bfloat16: 165 up to 17000, float16: 87 up to 44}}
    mlx:
      cpu:
        faults:
          cumprod-F0d2efe:
            severity: imprecise
            title: bfloat16 cumprod is wrong by 0.45%
            findings: [gradient in gradient/typical, accuracy in special-values/special, accuracy in values/typical,
              accuracy in values/wide, accuracy in values/zeros]
          cumprod-F359508:
            severity: wrong
            title: the gradient of complex64 cumprod by x gives 0.1-0.09j for 0.1+0.09j
            findings: [gradient in every-gradient/typical, gradient in gradient/typical, gradient in gradient/zeros]
        findings:
          gradient in every-gradient/typical:
            seen: {eager: {complex64: 785 up to 8700}}
          gradient in gradient/typical:
            seen: {eager: {complex64: 785 up to 8700, float16: 3 up to 1.1}}
          gradient in gradient/zeros:
            seen: {eager: {complex64: 86 up to 54000}}
          accuracy in special-values/special:
            seen: {eager: {bfloat16: 78 up to 10000, float16: 141 up to 36}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 662 up to 13000, float16: 546 up to 140}}
          accuracy in values/wide:
            seen: {eager: {bfloat16: 1265 up to 19000, float16: 1021 up to 160}}
          accuracy in values/zeros:
            seen: {eager: {bfloat16: 156 up to 17000, float16: 75 up to 22}}
    paddle:
      cpu:
        faults:
          cumprod-F45192d:
            severity: wrong
            title: cumprod's backward pass hangs (16,384 elements)
            findings: [hang in long-gradient/long, hang in structure-gradient/large]
        findings:
          hang in long-gradient/long:
            seen: {dynamic: {float32: 1}}
          hang in structure-gradient/large:
            seen: {dynamic: {float32: 1}}
    scipy:
      cpu:
        faults:
          cumprod-F0b0ec9:
            severity: imprecise
            title: float16 cumprod keeps only 2 correct digits of 3
            findings: [accuracy in special-values/special, accuracy in values/typical, accuracy in values/wide,
              accuracy in values/zeros]
        findings:
          accuracy in special-values/special:
            seen: {eager: {float16: 141 up to 36}}
          accuracy in values/typical:
            seen: {eager: {float16: 546 up to 140}}
          accuracy in values/wide:
            seen: {eager: {float16: 1021 up to 160}}
          accuracy in values/zeros:
            seen: {eager: {float16: 75 up to 22}}
    tensorflow:
      cpu:
        faults:
          cumprod-F21b2ae:
            severity: imprecise
            title: bfloat16 cumprod is wrong by 0.45%
            findings: [gradient in gradient/typical, accuracy in special-values/special, accuracy in values/typical,
              accuracy in values/wide, accuracy in values/zeros]
          cumprod-F4103e4:
            severity: wrong
            title: the gradient of complex64 cumprod by x gives 0.1-0.09j for 0.1+0.09j
            findings: [gradient in every-gradient/typical, gradient in forward-mode/typical, gradient
                in gradient/typical, gradient in gradient/zeros]
        findings:
          gradient in every-gradient/typical:
            seen: {eager: {complex128: 786 up to 5.4e+12, complex64: 785 up to 8700}}
          gradient in forward-mode/typical:
            seen: {eager: {complex128: 1560 up to 5.4e+13, complex64: 1558 up to 110000}}
          gradient in gradient/typical:
            seen: {eager tf.function: {complex128: 786 up to 5.4e+12, complex64: 785 up to 8700, float16: 3
                  up to 1.1}}
          gradient in gradient/zeros:
            seen: {eager tf.function: {complex128: 238 up to 2.4e+13, complex64: 86 up to 54000}}
          accuracy in special-values/special:
            seen: {eager tf.function: {bfloat16: 78 up to 10000, float16: 141 up to 36}}
          accuracy in values/typical:
            seen: {eager tf.function: {bfloat16: 662 up to 13000, float16: 546 up to 140}}
          accuracy in values/wide:
            seen: {eager tf.function: {bfloat16: 1265 up to 19000, float16: 1021 up to 160}}
          accuracy in values/zeros:
            seen: {eager tf.function: {bfloat16: 156 up to 17000, float16: 75 up to 22}}
    torch:
      cpu:
        faults:
          cumprod-Ffea6af:
            severity: imprecise
            title: the gradient of float16 cumprod by x is wrong by 3.5% (3,072 elements)
            findings: [gradient in structure-gradient/large]
        findings:
          gradient in structure-gradient/large:
            seen: {eager: {float16: 1 up to 1.1}}
