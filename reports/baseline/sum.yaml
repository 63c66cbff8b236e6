# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sum:
    mlx:
      cpu:
        faults:
          sum-Fa7ceb3:
            severity: wrong
            title: float32 sum is wrong by 1.4% (1,050,000 elements)
            findings: [accuracy in in-parts/equal-millions]
        findings:
          accuracy in in-parts/equal-millions:
            seen: {eager: {bfloat16: 1 up to 4.2, float16: 1 up to 4.7, float32: 1 up to 4.8, float64: 1
                  up to 2.8}}
    paddle:
      cpu:
        faults:
          sum-F0b1119:
            severity: imprecise
            title: float16 sum keeps only 7 correct digits of 16 with dtype=float64
            findings: [accuracy in cast/cast]
          sum-Fa054b0:
            severity: wrong
            title: float32 sum is wrong by 1.4% (1,050,000 elements)
            findings: [accuracy in in-parts/equal-millions]
        findings:
          accuracy in cast/cast:
            seen: {dynamic: {bfloat16: 2 up to 8.4e+06, float16: 7 up to 1.8e+07}}
          accuracy in in-parts/equal-millions:
            seen: {dynamic: {bfloat16: 1 up to 4.2, float16: 1 up to 4.7, float32: 1 up to 4.8, float64: 1
                  up to 2.8}}
    reference:
      cpu:
        faults:
          sum-F137263:
            severity: api
            title: sum does not run in complex64 or complex128
            findings: [dtype in dtypes/typical]
    scipy:
      cpu:
        faults:
          sum-F3a1a21:
            severity: imprecise
            title: float16 sum keeps only 2 correct digits of 3
            findings: [accuracy in long/columns, accuracy in strided/typical, accuracy in structure/large,
              accuracy in structure/small]
        findings:
          accuracy in long/columns:
            seen: {eager: {float16: 20 up to 1900}}
          accuracy in strided/typical:
            seen: {eager: {float16: 1 up to 120}}
          accuracy in structure/large:
            seen: {eager: {float16: 619 up to 870}}
          accuracy in structure/small:
            seen: {eager: {float16: 60 up to 42}}
    tensorflow:
      cpu:
        faults:
          sum-Fa5a26e:
            severity: imprecise
            title: float16 sum keeps only 2 correct digits of 3
            findings: [accuracy in long/columns, accuracy in long/long, accuracy in special-values/special,
              accuracy in values/constant, accuracy in values/heavy, accuracy in values/offset, accuracy
                in values/positive, accuracy in values/typical, accuracy in values/wide]
        findings:
          accuracy in long/columns:
            seen: {eager: {float16: 21 up to 440}}
          accuracy in long/long:
            seen: {eager: {float16: 6 up to 3.8}}
          accuracy in special-values/special:
            seen: {eager tf.function: {float16: 7 up to 59}}
          accuracy in values/constant:
            seen: {eager tf.function: {float16: 8 up to 37}}
          accuracy in values/heavy:
            seen: {eager tf.function: {float16: 12 up to 160}}
          accuracy in values/offset:
            seen: {eager: {float16: 5 up to 130}, tf.function: {float16: 2 up to 5.1}}
          accuracy in values/positive:
            seen: {eager tf.function: {float16: 7 up to 51}}
          accuracy in values/typical:
            seen: {eager tf.function: {float16: 9 up to 31}}
          accuracy in values/wide:
            seen: {eager tf.function: {float16: 7 up to 25}}
