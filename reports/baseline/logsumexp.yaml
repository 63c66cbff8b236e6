# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  logsumexp:
    jax:
      cpu:
        faults:
          logsumexp-F45e4a2:
            severity: wrong
            title: float16 logsumexp gives inf for 14.33 (1,050,000 elements)
            findings: [gradient in gradient/spread, accuracy in long/columns, accuracy in long/millions,
              special-value in long/millions, accuracy in masked/all-masked, accuracy in masked/masked,
              accuracy in special-values/special, accuracy in structure/small, accuracy in values/constant,
              accuracy in values/extreme, accuracy in values/heavy, accuracy in values/shifted, accuracy
                in values/spread, accuracy in values/typical]
        findings:
          gradient in gradient/spread:
            seen: {eager: {bfloat16: 7 up to 1.1}, jit: {bfloat16: 4 up to 1.1}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 6 up to 4200, float16: 10 up to 17}}
          accuracy in long/millions:
            seen: {eager: {bfloat16: 1 up to 3.6}}
          special-value in long/millions:
            seen: {eager: {float16: 1}}
          accuracy in masked/all-masked:
            seen: {eager jit: {bfloat16: 1 up to 1200, float16: 1 up to 6.3}}
          accuracy in masked/masked:
            seen: {eager: {bfloat16: 6 up to 2600, float16: 3 up to 6.6}, jit: {bfloat16: 5 up to 2600,
                float16: 3 up to 6.6}}
          accuracy in special-values/special:
            seen: {eager: {bfloat16: 5 up to 2400, float16: 6 up to 17}, jit: {bfloat16: 4 up to 1300,
                float16: 6 up to 17}}
          accuracy in structure/small:
            seen: {eager: {bfloat16: 59 up to 3100, float16: 1 up to 1.8}, jit: {bfloat16: 48 up to 3200,
                float16: 1 up to 1.8}}
          accuracy in values/constant:
            seen: {eager: {bfloat16: 6 up to 970, float16: 5 up to 14}, jit: {bfloat16: 7 up to 1100,
                float16: 5 up to 14}}
          accuracy in values/extreme:
            seen: {eager jit: {float16: 3 up to 7.5}}
          accuracy in values/heavy:
            seen: {eager: {bfloat16: 5 up to 1700, float16: 2 up to 14}, jit: {bfloat16: 4 up to 1500,
                float16: 2 up to 14}}
          accuracy in values/shifted:
            seen: {eager jit: {float16: 1 up to 3.7}}
          accuracy in values/spread:
            seen: {eager jit: {bfloat16: 6 up to 1300, float16: 7 up to 5.3}}
          accuracy in values/typical:
            seen: {eager jit: {bfloat16: 3 up to 1300, float16: 4 up to 8.7}}
    mlx:
      cpu:
        faults:
          logsumexp-F9056b0:
            severity: imprecise
            title: float16 logsumexp keeps only 2 correct digits of 3
            findings: [accuracy in long/columns, accuracy in structure/large, accuracy in structure/small,
              gradient in structure-gradient/large]
        findings:
          accuracy in long/columns:
            seen: {eager: {bfloat16: 6 up to 4200, float16: 10 up to 17}}
          accuracy in structure/large:
            seen: {eager: {bfloat16: 6816 up to 5300, float16: 2100 up to 26}}
          accuracy in structure/small:
            seen: {eager: {bfloat16: 34 up to 3200, float16: 28 up to 7.2}}
          gradient in structure-gradient/large:
            seen: {eager: {bfloat16: 30 up to 1.1, float16: 1 up to 1}}
    paddle:
      cpu:
        faults:
          logsumexp-Fa544e7:
            severity: wrong
            title: 'logsumexp raises ValueError: (InvalidArgument) The input tensor X''s dimensions of
              logsumexp should be less or equal ...'
            findings: [raises in structure/empty, raises in structure/large, raises in structure/small,
              raises in structure-gradient/large, raises in structure-gradient/small]
          logsumexp-Fe02414:
            severity: edge
            title: float32 logsumexp gives NaN for -inf when the input holds an infinity
            findings: [special-value in masked/all-masked, special-value in special-values/special, special-value
                in structure/small]
        findings:
          special-value in masked/all-masked:
            seen: {dynamic static to_static: {float32 float64: 4}}
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32: 3, float64: 2}}
          raises in structure/empty:
            seen: {dynamic: {float64: 1}}
          raises in structure/large:
            seen: {dynamic: {float32: 4, float64: 2}}
          raises in structure/small:
            seen: {dynamic: {float64: 2}}
          special-value in structure/small:
            seen: {dynamic static to_static: {float64: 1}}
          raises in structure-gradient/large:
            seen: {dynamic: {float32: 5, float64: 9}, static to_static: {float32 float64: 1}}
          raises in structure-gradient/small:
            seen: {dynamic: {float32 float64: 1}}
    scipy:
      cpu:
        faults:
          logsumexp-Fd60bcc:
            severity: wrong
            title: float16 logsumexp gives inf for 14.33 (1,050,000 elements)
            findings: [accuracy in long/columns, special-value in long/millions, accuracy in masked/all-masked,
              accuracy in masked/masked, accuracy in special-values/special, accuracy in values/constant,
              accuracy in values/extreme, accuracy in values/heavy, accuracy in values/shifted, accuracy
                in values/spread, accuracy in values/typical]
        findings:
          accuracy in long/columns:
            seen: {eager: {float16: 16 up to 3200}}
          special-value in long/millions:
            seen: {eager: {float16: 1}}
          accuracy in masked/all-masked:
            seen: {eager: {float16: 1 up to 6.3}}
          accuracy in masked/masked:
            seen: {eager: {float16: 3 up to 6.6}}
          accuracy in special-values/special:
            seen: {eager: {float16: 6 up to 17}}
          accuracy in values/constant:
            seen: {eager: {float16: 5 up to 14}}
          accuracy in values/extreme:
            seen: {eager: {float16: 3 up to 7.5}}
          accuracy in values/heavy:
            seen: {eager: {float16: 2 up to 14}}
          accuracy in values/shifted:
            seen: {eager: {float16: 1 up to 3.7}}
          accuracy in values/spread:
            seen: {eager: {float16: 2 up to 1.9}}
          accuracy in values/typical:
            seen: {eager: {float16: 4 up to 8.7}}
    tensorflow:
      cpu:
        faults:
          logsumexp-F6dd498:
            severity: imprecise
            title: the gradient of bfloat16 logsumexp by x is wrong by 30% (400 elements)
            findings: [gradient in gradient/spread]
          logsumexp-Ff35958:
            severity: wrong
            title: float16 logsumexp gives inf for 14.33 (1,050,000 elements)
            findings: [gradient in gradient/columns, accuracy in long/columns, accuracy in long/millions,
              special-value in long/millions, accuracy in masked/all-masked, accuracy in masked/masked,
              accuracy in special-values/special, accuracy in values/constant, accuracy in values/extreme,
              accuracy in values/heavy, accuracy in values/shifted, accuracy in values/spread, accuracy
                in values/typical]
        findings:
          gradient in gradient/columns:
            seen: {eager: {float16: 4096 up to 3.2}}
          gradient in gradient/spread:
            seen: {eager tf.function: {bfloat16: 7 up to 1.1}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 6 up to 4200, float16: 18 up to 3200}}
          accuracy in long/millions:
            seen: {eager: {bfloat16: 1 up to 3.6}}
          special-value in long/millions:
            seen: {eager: {float16: 1}}
          accuracy in masked/all-masked:
            seen: {eager tf.function: {bfloat16: 1 up to 1200, float16: 1 up to 6.3}}
          accuracy in masked/masked:
            seen: {eager tf.function: {bfloat16: 6 up to 2600, float16: 3 up to 6.6}}
          accuracy in special-values/special:
            seen: {eager tf.function: {bfloat16: 5 up to 2400, float16: 6 up to 17}}
          accuracy in values/constant:
            seen: {eager tf.function: {bfloat16: 6 up to 970, float16: 5 up to 14}}
          accuracy in values/extreme:
            seen: {eager tf.function: {float16: 3 up to 7.5}}
          accuracy in values/heavy:
            seen: {eager tf.function: {bfloat16: 5 up to 1700, float16: 2 up to 14}}
          accuracy in values/shifted:
            seen: {eager tf.function: {float16: 1 up to 3.7}}
          accuracy in values/spread:
            seen: {eager tf.function: {bfloat16: 6 up to 1300, float16: 7 up to 8.8}}
          accuracy in values/typical:
            seen: {eager tf.function: {bfloat16: 3 up to 1300, float16: 4 up to 8.7}}
    torch:
      cpu:
        faults:
          logsumexp-F93fb8d:
            severity: wrong
            title: float16 logsumexp gives inf for 14.33 (1,050,000 elements)
            findings: [gradient in gradient/columns, gradient in gradient/masked, gradient in gradient/typical,
              accuracy in long/columns, accuracy in long/millions, special-value in long/millions, accuracy
                in masked/all-masked, accuracy in masked/masked, accuracy in special-values/special, accuracy
                in values/constant, accuracy in values/extreme, accuracy in values/heavy, accuracy in
                values/shifted, accuracy in values/spread, accuracy in values/typical]
          logsumexp-Ff02717:
            severity: imprecise
            title: the gradient of bfloat16 logsumexp by x is wrong by 5.5%
            findings: [gradient in gradient/spread]
        findings:
          gradient in gradient/columns:
            seen: {eager: {bfloat16: 4037 up to 1.7, float16: 7 up to 1.4}}
          gradient in gradient/masked:
            seen: {eager: {bfloat16: 276 up to 2.3}}
          gradient in gradient/spread:
            seen: {eager: {bfloat16: 149 up to 11, float16: 15 up to 9.1}}
          gradient in gradient/typical:
            seen: {eager: {bfloat16: 184 up to 2.1, float16: 1 up to 1.1}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 6 up to 4200, float16: 10 up to 17}}
          accuracy in long/millions:
            seen: {eager: {bfloat16: 1 up to 3.6}}
          special-value in long/millions:
            seen: {eager: {float16: 1}}
          accuracy in masked/all-masked:
            seen: {eager: {bfloat16: 1 up to 1200, float16: 1 up to 6.3}}
          accuracy in masked/masked:
            seen: {eager: {bfloat16: 6 up to 2600, float16: 3 up to 6.6}}
          accuracy in special-values/special:
            seen: {eager: {bfloat16: 5 up to 2400, float16: 6 up to 17}}
          accuracy in values/constant:
            seen: {eager: {bfloat16: 6 up to 970, float16: 5 up to 14}}
          accuracy in values/extreme:
            seen: {eager: {float16: 3 up to 7.5}}
          accuracy in values/heavy:
            seen: {eager: {bfloat16: 5 up to 1700, float16: 2 up to 14}}
          accuracy in values/shifted:
            seen: {eager: {float16: 1 up to 3.7}}
          accuracy in values/spread:
            seen: {eager: {bfloat16: 6 up to 1300, float16: 7 up to 5.3}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 3 up to 1300, float16: 4 up to 8.7}}
