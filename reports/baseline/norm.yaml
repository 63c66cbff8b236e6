# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  norm:
    jax:
      cpu:
        faults:
          norm-F0e70ca:
            severity: imprecise
            title: the gradient of bfloat16 norm by x is wrong by 0.7%
            findings: [gradient in gradient/typical, gradient in structure-gradient/small]
          norm-F23f54e:
            severity: wrong
            title: float16 norm overflows to inf on inputs above 2.1 (384 elements)
            findings: [gradient in gradient/columns, accuracy in long/columns, accuracy in long/long,
              special-value in long/millions, special-value in no-overflow/huge, accuracy in range-ends/scaled,
              accuracy in special-values/infinite, accuracy in special-values/with-nan, accuracy in structure/small,
              special-value in structure/small, gradient in structure-gradient/small, accuracy in values/constant,
              special-value in values/constant, accuracy in values/heavy, accuracy in values/offset, special-value
                in values/offset, accuracy in values/typical, accuracy in values/wide]
        findings:
          gradient in gradient/columns:
            seen: {eager: {bfloat16: 127 up to 2.7, float16: 11 up to 1.9}}
          gradient in gradient/typical:
            seen: {eager jit: {bfloat16: 65 up to 1.7}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 9 up to 2800, float16: 6 up to 9.8}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 1 up to 61, float16: 2 up to 24}}
          special-value in long/millions:
            seen: {eager: {float16: 1}}
          special-value in no-overflow/huge:
            seen: {eager jit: {bfloat16 float16 float32 float64: 12}}
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 710000}}
          accuracy in special-values/infinite:
            seen: {eager jit: {bfloat16: 1 up to 240, float16: 2 up to 25}}
          accuracy in special-values/with-nan:
            seen: {eager jit: {bfloat16: 3 up to 160}}
          accuracy in structure/small:
            seen: {eager: {bfloat16: 1 up to 3400, float16: 35 up to 320}, jit: {bfloat16: 1 up to 3400,
                float16: 34 up to 320}}
          special-value in structure/small:
            seen: {eager jit: {float16: 4}}
          gradient in structure-gradient/small:
            seen: {eager: {bfloat16: 126 up to 6, float16: 3 up to 2}, jit: {bfloat16: 118 up to 4.8,
                float16: 5 up to 2.3}}
          accuracy in values/constant:
            seen: {eager jit: {float16: 2 up to 13}}
          special-value in values/constant:
            seen: {eager jit: {float16: 11}}
          accuracy in values/heavy:
            seen: {eager: {bfloat16: 2 up to 720, float16: 4 up to 12}, jit: {bfloat16: 1 up to 720, float16: 4
                  up to 12}}
          accuracy in values/offset:
            seen: {eager: {bfloat16: 6 up to 1800, float16: 2 up to 62}, jit: {bfloat16: 1 up to 36}}
          special-value in values/offset:
            seen: {eager: {float16: 43}, jit: {float16: 10}}
          accuracy in values/typical:
            seen: {eager jit: {bfloat16: 2 up to 340, float16: 2 up to 12}}
          accuracy in values/wide:
            seen: {eager jit: {bfloat16: 4 up to 840, float16: 2 up to 84}}
    paddle:
      cpu:
        faults:
          norm-F0ef20c:
            severity: wrong
            title: complex64 norm is wrong by 13% with p=fro at x=0.9-0.5j
            findings: [accuracy in listed-axes/matrices]
          norm-F0f9db9:
            severity: edge
            title: float32 norm overflows to inf on inputs above 1.8e19
            findings: [special-value in no-overflow/huge, accuracy in range-ends/scaled]
          norm-F2fe2b4:
            severity: wrong
            title: float64 norm.cast crashes (2,400 elements)
            findings: [crash in cast.values/called-again]
          norm-F63871f:
            severity: wrong
            title: float64 norm keeps only 7 correct digits of 16 with p=3 (also in cast)
            findings: [accuracy in cast.values/typical, gradient in gradient/columns, gradient in gradient/orders,
              gradient in gradient/typical, accuracy in structure/large, accuracy in structure/small]
          norm-F689c4f:
            severity: imprecise
            title: the gradient of float32 norm by x keeps only 3 correct digits of 7 with p=3 at x=4e-5
            findings: [gradient in structure-gradient/large]
          norm-Fc3cc4b:
            severity: wrong
            title: float32 norm is wrong by 2.8%
            findings: [accuracy in listed-axes/matrices]
          norm-Fe12d73:
            severity: api
            title: norm returns dtype complex64 where float32 was promised
            findings: [dtype in listed-axes/matrices]
          norm-Fe5f738:
            severity: wrong
            title: float32 norm gives 0.2 in place of NaN with p=inf when the input holds a NaN
            findings: [special-value in structure/large]
          norm-Ffd69d6:
            severity: wrong
            title: the gradient of float64 norm by x gives -1 for -0
            findings: [gradient in structure-gradient/small]
        findings:
          crash in cast.values/called-again:
            seen: {to_static: {float64: 1}}
          accuracy in cast.values/typical:
            seen: {dynamic: {float32 float64: 12 up to 2.7e+07}}
          gradient in gradient/columns:
            seen: {dynamic: {complex128: 65956 up to 88, float64: 37074 up to 400}}
          gradient in gradient/orders:
            seen: {dynamic: {complex128: 4800 up to 210, float64: 2400 up to 9000}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {complex128: 4800 up to 5, float64: 2400 up to 19}}
          accuracy in listed-axes/matrices:
            seen: {dynamic: {complex128: 12 up to 2.2e+14, complex64: 12 up to 410000, float32: 6 up to
                  310000, float64: 6 up to 1.7e+14}}
          dtype in listed-axes/matrices:
            seen: {dynamic: {complex128 complex64: 1}}
          special-value in no-overflow/huge:
            seen: {dynamic static to_static: {float32 float64: 12}}
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 720000}}
          accuracy in structure/large:
            seen: {dynamic: {float64: 20897 up to 1.1e+08}}
          special-value in structure/large:
            seen: {dynamic: {float32: 1, float64: 77}, static to_static: {float32: 1}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 4 up to 6.8e+07}, static to_static: {float64: 11 up to 6.8e+07}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float32: 8 up to 310}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float64: 154 up to 1e+300}}
    scipy:
      cpu:
        faults:
          norm-F1b31e4:
            severity: wrong
            title: float16 norm overflows to inf on inputs above 260
            findings: [special-value in long/millions, special-value in no-overflow/huge, accuracy in
                range-ends/scaled, special-value in values/constant, special-value in values/offset]
          norm-Fb08e9d:
            severity: imprecise
            title: float16 norm keeps only 2 correct digits of 3
            findings: [accuracy in long/columns, accuracy in long/long, accuracy in special-values/infinite,
              accuracy in strided/typical, accuracy in structure/small, accuracy in values/constant, accuracy
                in values/heavy, accuracy in values/offset, accuracy in values/typical, accuracy in values/wide]
        findings:
          accuracy in long/columns:
            seen: {eager: {float16: 14 up to 3900}}
          accuracy in long/long:
            seen: {eager: {float16: 2 up to 24}}
          special-value in long/millions:
            seen: {eager: {float16: 1}}
          special-value in no-overflow/huge:
            seen: {eager: {float16 float32 float64: 12}}
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 720000}}
          accuracy in special-values/infinite:
            seen: {eager: {float16: 2 up to 25}}
          accuracy in strided/typical:
            seen: {eager: {float16: 1 up to 270}}
          accuracy in structure/small:
            seen: {eager: {float16: 16 up to 10}}
          accuracy in values/constant:
            seen: {eager: {float16: 2 up to 13}}
          special-value in values/constant:
            seen: {eager: {float16: 11}}
          accuracy in values/heavy:
            seen: {eager: {float16: 4 up to 12}}
          accuracy in values/offset:
            seen: {eager: {float16: 2 up to 62}}
          special-value in values/offset:
            seen: {eager: {float16: 43}}
          accuracy in values/typical:
            seen: {eager: {float16: 2 up to 12}}
          accuracy in values/wide:
            seen: {eager: {float16: 2 up to 84}}
    tensorflow:
      cpu:
        faults:
          norm-F22f544:
            severity: wrong
            title: float16 norm overflows to inf on inputs above 260
            findings: [special-value in long/millions, special-value in no-overflow/huge, accuracy in
                range-ends/scaled, accuracy in structure/small, special-value in structure/small, special-value
                in values/constant, special-value in values/offset]
          norm-Fcf8af3:
            severity: imprecise
            title: the gradient of bfloat16 norm by x is wrong by 0.41%
            findings: [gradient in gradient/typical]
          norm-Fe3b6c9:
            severity: imprecise
            title: float16 norm keeps only 2 correct digits of 3
            findings: [gradient in gradient/columns, accuracy in long/columns, accuracy in long/long,
              accuracy in special-values/infinite, accuracy in special-values/with-nan, accuracy in structure/small,
              accuracy in values/constant, accuracy in values/heavy, accuracy in values/offset, accuracy
                in values/orders, accuracy in values/typical, accuracy in values/wide]
        findings:
          gradient in gradient/columns:
            seen: {eager: {bfloat16: 127 up to 2.7, float16: 17919 up to 18}}
          gradient in gradient/typical:
            seen: {eager tf.function: {bfloat16: 65 up to 1.7}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 9 up to 2800, float16: 14 up to 3200}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 1 up to 61, float16: 2 up to 24}}
          special-value in long/millions:
            seen: {eager: {float16: 1}}
          special-value in no-overflow/huge:
            seen: {eager tf.function: {bfloat16 float16 float32 float64: 12}}
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 710000}}
          accuracy in special-values/infinite:
            seen: {eager tf.function: {bfloat16: 1 up to 240, float16: 1 up to 15}}
          accuracy in special-values/with-nan:
            seen: {eager tf.function: {bfloat16: 3 up to 160, float16: 1 up to 3.3}}
          accuracy in structure/small:
            seen: {eager: {float16: 6 up to 110}, tf.function: {float16: 29 up to 320}}
          special-value in structure/small:
            seen: {tf.function: {float16: 4}}
          accuracy in values/constant:
            seen: {eager tf.function: {float16: 3 up to 32}}
          special-value in values/constant:
            seen: {eager tf.function: {float16: 11}}
          accuracy in values/heavy:
            seen: {eager tf.function: {bfloat16: 2 up to 720, float16: 2 up to 200}}
          accuracy in values/offset:
            seen: {eager: {bfloat16: 6 up to 1800, float16: 3 up to 140}, tf.function: {bfloat16: 1 up
                  to 36}}
          special-value in values/offset:
            seen: {eager: {float16: 43}, tf.function: {float16: 10}}
          accuracy in values/orders:
            seen: {eager: {float16: 1 up to 11}}
          accuracy in values/typical:
            seen: {eager tf.function: {bfloat16: 2 up to 340, float16: 2 up to 12}}
          accuracy in values/wide:
            seen: {eager tf.function: {bfloat16: 4 up to 840, float16: 1 up to 84}}
    torch:
      cpu:
        faults:
          norm-F2f959c:
            severity: edge
            title: float32 norm overflows to inf on inputs above 1.8e19
            findings: [special-value in no-overflow/huge, accuracy in range-ends/scaled]
          norm-F4a89f6:
            severity: imprecise
            title: the gradient of float16 norm by x keeps only 2 correct digits of 3
            findings: [gradient in gradient/columns, gradient in structure-gradient/large, gradient in
                structure-gradient/small]
        findings:
          gradient in gradient/columns:
            seen: {eager: {bfloat16: 3109 up to 1.7, float16: 2 up to 1.1}}
          special-value in no-overflow/huge:
            seen: {eager: {bfloat16 float32 float64: 12}}
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 720000}}
          gradient in structure-gradient/large:
            seen: {eager: {float16: 1418 up to 4.8}}
          gradient in structure-gradient/small:
            seen: {eager: {bfloat16: 123 up to 4.5, float16: 86 up to 2.8}}
