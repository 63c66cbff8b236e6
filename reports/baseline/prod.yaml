# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  prod:
    mlx:
      cpu:
        faults:
          prod-F0b36bb:
            severity: wrong
            title: the second derivative of complex64 prod along x is wrong by 1%
            findings: [gradient in second-derivative/typical]
          prod-F4f450a:
            severity: imprecise
            title: the gradient of float16 prod by x is wrong by 0.18%
            findings: [gradient in gradient/typical, gradient in structure-gradient/large]
        findings:
          gradient in gradient/typical:
            seen: {eager: {bfloat16: 2382 up to 31, float16: 2136 up to 23}}
          gradient in second-derivative/typical:
            seen: {eager: {complex64: 9540 up to 2000}}
          gradient in structure-gradient/large:
            seen: {eager: {bfloat16: 9 up to 2.3, float16: 8 up to 1.8}}
    paddle:
      cpu:
        faults:
          prod-F2e8694:
            severity: wrong
            title: the gradient of float32 prod by x gives NaN for 1 at x=0
            findings: [gradient in every-gradient/typical, gradient in gradient/short, gradient in gradient/typical,
              gradient in gradient/zeros, gradient in structure-gradient/large, gradient in structure-gradient/small]
        findings:
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128: 2400 up to 2.5e+12, complex64: 2398 up to 5300}}
          gradient in gradient/short:
            seen: {dynamic: {complex128: 72 up to 1.3e+14, complex64: 72 up to 240000}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {complex128: 2400 up to 2.5e+12, complex64: 2398 up to 5300}}
          gradient in gradient/zeros:
            seen: {dynamic: {complex128: 74 up to 1e+14, complex64: 71 up to 200000, float32 float64: 22}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float32: 13237, float64: 12241}, static to_static: {float32: 1541}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float32: 332, float64: 29}, static to_static: {float64: 155}}
    scipy:
      cpu:
        faults:
          prod-F97434a:
            severity: imprecise
            title: float16 prod keeps only 2 correct digits of 3
            findings: [accuracy in long/columns, accuracy in strided/typical, accuracy in structure/large,
              accuracy in structure/small]
        findings:
          accuracy in long/columns:
            seen: {eager: {float16: 27 up to 240}}
          accuracy in strided/typical:
            seen: {eager: {float16: 1 up to 99}}
          accuracy in structure/large:
            seen: {eager: {float16: 3 up to 510}}
          accuracy in structure/small:
            seen: {eager: {float16: 7 up to 4.4}}
    tensorflow:
      cpu:
        faults:
          prod-F4b7859:
            severity: wrong
            title: the second derivative of complex64 prod along x is wrong by 1%
            findings: [gradient in forward-twice/typical, gradient in second-derivative/typical]
          prod-F518558:
            severity: imprecise
            title: float16 prod keeps only 2 correct digits of 3
            findings: [gradient in gradient/typical, accuracy in long/columns, accuracy in long/long,
              accuracy in special-values/special, accuracy in structure/large, accuracy in structure/small,
              gradient in structure-gradient/large, accuracy in values/short, accuracy in values/typical,
              accuracy in values/wide, accuracy in values/zeros]
          prod-Fd4315e:
            severity: imprecise
            title: the gradient of float16 prod by x is wrong by 0.18%
            findings: [gradient in gradient/typical]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {complex128: 48 up to 1e+12, complex64: 48 up to 650}}
          gradient in gradient/typical:
            seen: {eager tf.function: {bfloat16: 2382 up to 31, float16: 2136 up to 23}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 18 up to 6700, float16: 27 up to 280}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 10 up to 3300, float16: 10 up to 370}}
          gradient in second-derivative/typical:
            seen: {eager: {complex128: 9600 up to 1.6e+12, complex64: 9540 up to 2000}}
          accuracy in special-values/special:
            seen: {eager: {bfloat16: 1 up to 170, float16: 3 up to 2.9}}
          accuracy in structure/large:
            seen: {eager: {float16: 1 up to 140}, tf.function: {bfloat16: 1 up to 3100}}
          accuracy in structure/small:
            seen: {eager: {bfloat16: 1 up to 4900}, tf.function: {float16: 12 up to 11}}
          gradient in structure-gradient/large:
            seen: {eager: {bfloat16: 9 up to 2.3}}
          accuracy in values/short:
            seen: {eager: {bfloat16: 11 up to 2400, float16: 3 up to 1.8}}
          accuracy in values/typical:
            seen: {eager tf.function: {bfloat16: 12 up to 7100, float16: 12 up to 180}}
          accuracy in values/wide:
            seen: {eager: {bfloat16: 4 up to 1800, float16: 3 up to 7.7}}
          accuracy in values/zeros:
            seen: {eager: {float16: 1 up to 2}}
    torch:
      cpu:
        faults:
          prod-F5675f6:
            severity: imprecise
            title: float16 prod keeps only 2 correct digits of 3
            findings: [gradient in gradient/short, gradient in gradient/typical, accuracy in long/columns,
              accuracy in long/long, accuracy in special-values/special, accuracy in structure/small,
              gradient in structure-gradient/large, accuracy in values/short, accuracy in values/typical,
              accuracy in values/wide, accuracy in values/zeros]
        findings:
          gradient in gradient/short:
            seen: {eager: {bfloat16: 1 up to 1.1}}
          gradient in gradient/typical:
            seen: {eager: {bfloat16: 2400 up to 25, float16: 2400 up to 24}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 18 up to 6700, float16: 27 up to 240}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 10 up to 3400, float16: 10 up to 510}}
          accuracy in special-values/special:
            seen: {eager: {bfloat16: 1 up to 170, float16: 3 up to 2.9}}
          accuracy in structure/small:
            seen: {eager: {bfloat16: 1 up to 4900}}
          gradient in structure-gradient/large:
            seen: {eager: {bfloat16: 6 up to 1.4}}
          accuracy in values/short:
            seen: {eager: {bfloat16: 11 up to 2400, float16: 3 up to 1.8}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 12 up to 7900, float16: 12 up to 200}}
          accuracy in values/wide:
            seen: {eager: {bfloat16: 4 up to 1800, float16: 3 up to 7.7}}
          accuracy in values/zeros:
            seen: {eager: {float16: 1 up to 2}}
