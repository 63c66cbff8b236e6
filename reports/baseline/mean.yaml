# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  mean:
    jax:
      cpu:
        faults:
          mean-F894b7b:
            severity: edge
            title: float32 mean overflows to inf on inputs above 1.2e37 (1,200 elements)
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    mlx:
      cpu:
        faults:
          mean-F647de3:
            severity: imprecise
            title: the gradient of bfloat16 mean by x is wrong by 0.51%
            findings: [gradient in gradient/drawn-grad-out]
          mean-F6b6f81:
            severity: imprecise
            title: float16 mean keeps only 2 correct digits of 3
            findings: [accuracy in long/columns, accuracy in special-values/special, accuracy in structure/small,
              gradient in structure-gradient/small, accuracy in values/constant, accuracy in values/heavy,
              accuracy in values/offset, accuracy in values/positive, accuracy in values/typical, accuracy
                in values/wide]
          mean-Fa84c19:
            severity: wrong
            title: float32 mean is wrong by 1.4% (1,050,000 elements)
            findings: [accuracy in in-parts/equal-millions]
          mean-Ff50753:
            severity: wrong
            title: float16 mean overflows to inf on inputs above 2200
            findings: [special-value in long/millions, special-value in range-ends/scaled, special-value
                in values/constant, special-value in values/offset]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1 up to 7200}}
          accuracy in in-parts/equal-millions:
            seen: {eager: {bfloat16: 1 up to 3.9, float16: 1 up to 2.5, float32: 1 up to 4.8, float64: 1
                  up to 2.8}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 10 up to 4900, float16: 4 up to 3.4}}
          special-value in long/millions:
            seen: {eager: {float16: 1}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          accuracy in special-values/special:
            seen: {eager: {bfloat16: 5 up to 48}}
          accuracy in structure/small:
            seen: {eager: {float16: 6 up to 3.4}}
          gradient in structure-gradient/small:
            seen: {eager: {float16: 21 up to 21}}
          accuracy in values/constant:
            seen: {eager: {bfloat16: 8 up to 240, float16: 3 up to 17}}
          special-value in values/constant:
            seen: {eager: {float16: 3}}
          accuracy in values/heavy:
            seen: {eager: {bfloat16: 9 up to 370, float16: 1 up to 3.7}}
          accuracy in values/offset:
            seen: {eager: {bfloat16: 1 up to 90, float16: 4 up to 68}}
          special-value in values/offset:
            seen: {eager: {float16: 5}}
          accuracy in values/positive:
            seen: {eager: {bfloat16: 5 up to 840, float16: 3 up to 3.9}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 4 up to 20}}
          accuracy in values/wide:
            seen: {eager: {bfloat16: 4 up to 33}}
    paddle:
      cpu:
        faults:
          mean-F3edb94:
            severity: edge
            title: float32 mean overflows to inf on inputs above 7.9e37
            findings: [special-value in range-ends/scaled]
          mean-F917769:
            severity: wrong
            title: float32 mean is wrong by 1.4% (1,050,000 elements)
            findings: [accuracy in in-parts/equal-millions]
          mean-Fadefd1:
            severity: edge
            title: int64 mean gives a wrong answer on an input of size 1.7e7
            findings: [value in unpromised-ways/integers]
        findings:
          accuracy in in-parts/equal-millions:
            seen: {dynamic: {float32: 1 up to 4.8, float64: 1 up to 2.8}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          value in unpromised-ways/integers:
            seen: {dynamic: {float32: 1}}
    scipy:
      cpu:
        faults:
          mean-F0614c7:
            severity: edge
            title: float32 mean overflows to inf on inputs above 7.9e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    tensorflow:
      cpu:
        faults:
          mean-F31e47d:
            severity: imprecise
            title: the gradient of bfloat16 mean by x is wrong by 0.39%
            findings: [gradient in structure-gradient/large]
          mean-F9b5256:
            severity: wrong
            title: float16 mean gives 0 for 0.02 (65,625 elements)
            findings: [accuracy in in-parts/equal-millions]
          mean-F9e81a1:
            severity: wrong
            title: float16 mean overflows to inf on inputs above 2600
            findings: [accuracy in long/columns, special-value in long/millions, special-value in range-ends/scaled,
              accuracy in special-values/special, accuracy in values/constant, special-value in values/constant,
              accuracy in values/heavy, accuracy in values/offset, special-value in values/offset, accuracy
                in values/positive, accuracy in values/typical, accuracy in values/wide]
        findings:
          accuracy in in-parts/equal-millions:
            seen: {eager: {float16: 1 up to 140}}
          accuracy in long/columns:
            seen: {eager: {float16: 12 up to 78}}
          special-value in long/millions:
            seen: {eager: {float16: 1}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          accuracy in special-values/special:
            seen: {eager tf.function: {float16: 2 up to 1.3}}
          gradient in structure-gradient/large:
            seen: {eager: {bfloat16: 36763 up to 11000}}
          accuracy in values/constant:
            seen: {eager tf.function: {float16: 7 up to 27}}
          special-value in values/constant:
            seen: {eager tf.function: {float16: 3}}
          accuracy in values/heavy:
            seen: {eager tf.function: {float16: 5 up to 12}}
          accuracy in values/offset:
            seen: {eager: {float16: 2 up to 160}}
          special-value in values/offset:
            seen: {eager tf.function: {float16: 5}}
          accuracy in values/positive:
            seen: {eager tf.function: {float16: 4 up to 3.1}}
          accuracy in values/typical:
            seen: {eager tf.function: {float16: 1 up to 1}}
          accuracy in values/wide:
            seen: {eager tf.function: {float16: 2 up to 7.6}}
    torch:
      cpu:
        faults:
          mean-F74737e:
            severity: edge
            title: float32 mean overflows to inf on inputs above 7.9e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
