# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  log_sigmoid:
    jax:
      cpu:
        faults:
          log_sigmoid-F97a01f:
            severity: imprecise
            title: complex64 log_sigmoid is wrong by 84% on inputs of size 2.2 to 87
            findings: [accuracy in values/moderate, accuracy in values/tails, special-value in values/tails]
          log_sigmoid-Fa63e35:
            severity: edge
            title: uint8 log_sigmoid gives -255 for -0.3132
            findings: [accuracy in unpromised-ways/integers]
          log_sigmoid-Fecaf16:
            severity: imprecise
            title: the second derivative of float32 log_sigmoid along x is wrong by 0.83% on inputs from
              -78 to -5.9
            findings: [gradient in forward-twice/moderate, gradient in forward-twice/tails, gradient in
                second-derivative/moderate, gradient in second-derivative/tails]
        findings:
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 33 up to 120000, float64: 28 up to 43000}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 65 up to 2.1e+06, float64: 57 up to 2.8e+14}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 33 up to 120000, float64: 28 up to 43000}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 65 up to 2.1e+06, float64: 57 up to 2.8e+14}}
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 1e+06}}
          accuracy in values/moderate:
            seen: {eager jit: {complex128: 10 up to 120000, complex64: 13 up to 61000}}
          accuracy in values/tails:
            seen: {eager jit: {complex128: 18 up to 2.7e+13, complex64: 13 up to 2.9e+06}}
          special-value in values/tails:
            seen: {eager jit: {complex128: 32, complex64: 29}}
    mlx:
      cpu:
        faults:
          log_sigmoid-F095a08:
            severity: wrong
            title: the gradient of float16 log_sigmoid by x underflows to 0 on inputs of size 11 to 15
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/moderate, gradient in half-gradient/tails, accuracy in structure/large,
              accuracy in structure/small, accuracy in values/landmarks, special-value in values/overflow-edge,
              accuracy in values/tails, special-value in values/tails]
          log_sigmoid-F914986:
            severity: imprecise
            title: the second derivative of float32 log_sigmoid along x gives -0 for -2.061e-9 on inputs
              from -87 to -8.5
            findings: [gradient in forward-twice/moderate, gradient in forward-twice/tails, gradient in
                second-derivative/moderate, gradient in second-derivative/tails]
          log_sigmoid-Ffe3302:
            severity: edge
            title: uint8 log_sigmoid gives -255 for -0.3132
            findings: [accuracy in unpromised-ways/integers]
        findings:
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 20 up to 3300, float64: 19 up to 3400}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 67 up to 1e+06, float64: 57 up to 2.8e+14}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 3}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 2}}
          gradient in half-gradient/moderate:
            seen: {eager: {float16: 5}}
          gradient in half-gradient/tails:
            seen: {eager: {bfloat16: 1, float16: 24}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 20 up to 3300, float64: 19 up to 3400}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 67 up to 1e+06, float64: 57 up to 2.8e+14}}
          accuracy in structure/large:
            seen: {eager: {float32: 1074 up to 10}}
          accuracy in structure/small:
            seen: {eager: {float32: 11 up to 12}}
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 1e+06}}
          accuracy in values/landmarks:
            seen: {eager: {float32: 23 up to 48}}
          special-value in values/overflow-edge:
            seen: {eager: {bfloat16: 29, float32: 34}}
          accuracy in values/tails:
            seen: {eager: {float32: 17 up to 41}}
          special-value in values/tails:
            seen: {eager: {bfloat16 float32: 2}}
    paddle:
      cpu:
        faults:
          log_sigmoid-F094e4c:
            severity: wrong
            title: complex128 log_sigmoid keeps only 7 correct digits of 16
            findings: [gradient in every-gradient/typical, gradient in gradient/moderate, gradient in
                gradient/small, gradient in gradient/typical, gradient in gradient/unit, accuracy in structure/large,
              accuracy in values/moderate, accuracy in values/small, accuracy in values/typical, accuracy
                in values/unit]
          log_sigmoid-F26c09b:
            severity: edge
            title: float32 log_sigmoid gives NaN for -inf when the input holds an infinity
            findings: [special-value in limits/infinite]
          log_sigmoid-F874c57:
            severity: wrong
            title: complex64 log_sigmoid gives -inf-2.356j for -100-2j on inputs of size 89 to 160
            findings: [gradient in gradient/tails, special-value in structure/small, accuracy in values/landmarks,
              special-value in values/landmarks, accuracy in values/moderate, special-value in values/overflow-edge,
              accuracy in values/tails, special-value in values/tails, accuracy in values/whole-range]
        findings:
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128: 35 up to 3.6e+08}}
          gradient in gradient/moderate:
            seen: {dynamic static to_static: {complex128: 34 up to 5.3e+08}}
          gradient in gradient/small:
            seen: {dynamic static to_static: {complex128: 121 up to 2.7e+08}}
          gradient in gradient/tails:
            seen: {dynamic static to_static: {complex128: 86 up to 1.4e+14, complex64: 1}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {complex128: 35 up to 3.6e+08}}
          gradient in gradient/unit:
            seen: {dynamic static to_static: {complex128: 131 up to 4.9e+08}}
          special-value in limits/infinite:
            seen: {dynamic static to_static: {float32: 65, float64: 66}}
          accuracy in structure/large:
            seen: {dynamic: {float64: 786 up to 2.6e+08}}
          special-value in structure/small:
            seen: {dynamic: {float32: 11}}
          accuracy in values/landmarks:
            seen: {dynamic static to_static: {float32: 18 up to 3.7e+06, float64: 31 up to 3.3e+15}}
          special-value in values/landmarks:
            seen: {dynamic static to_static: {float32: 38, float64: 35}}
          accuracy in values/moderate:
            seen: {dynamic static to_static: {complex128: 68 up to 4.3e+09, complex64: 13 up to 10000,
                float32: 48 up to 110000, float64: 45 up to 60000}}
          special-value in values/overflow-edge:
            seen: {dynamic static to_static: {float32: 34, float64: 37}}
          accuracy in values/small:
            seen: {dynamic static to_static: {complex128: 177 up to 2.7e+08}}
          accuracy in values/tails:
            seen: {dynamic static to_static: {complex128: 130 up to 8.1e+15, complex64: 36 up to 1.6e+07,
                float32: 20 up to 2e+06, float64: 20 up to 5.8e+13}}
          special-value in values/tails:
            seen: {dynamic static to_static: {complex128: 74, complex64: 13, float32: 35, float64: 50}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {complex128: 70 up to 4.5e+08}}
          accuracy in values/unit:
            seen: {dynamic static to_static: {complex128: 262 up to 5.5e+08}}
          accuracy in values/whole-range:
            seen: {dynamic static to_static: {float32: 2 up to 16000}}
    tensorflow:
      cpu:
        faults:
          log_sigmoid-F275f7d:
            severity: wrong
            title: the gradient of float16 log_sigmoid by x underflows to 0 on inputs of size 11 to 15
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/moderate, gradient in half-gradient/tails]
          log_sigmoid-Fa40a7c:
            severity: imprecise
            title: bfloat16 log_sigmoid is wrong by 2.5% at x=3
            findings: [accuracy in structure/large, accuracy in values/landmarks, accuracy in values/moderate]
        findings:
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 3}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 2}}
          gradient in half-gradient/moderate:
            seen: {eager: {float16: 5}}
          gradient in half-gradient/tails:
            seen: {eager: {float16: 24}}
          accuracy in structure/large:
            seen: {eager: {bfloat16: 504 up to 2}}
          accuracy in values/landmarks:
            seen: {eager tf.function: {bfloat16: 2 up to 4.9}}
          accuracy in values/moderate:
            seen: {eager tf.function: {bfloat16: 13 up to 6.2}}
    torch:
      cpu:
        faults:
          log_sigmoid-Fbcd2fe:
            severity: imprecise
            title: the second derivative of float32 log_sigmoid along x is wrong by 0.89% on inputs of
              size 7.9 to 87
            findings: [gradient in forward-twice/moderate, gradient in forward-twice/tails, gradient in
                second-derivative/moderate, gradient in second-derivative/tails]
        findings:
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 27 up to 15000, float64: 27 up to 14000}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 51 up to 1e+06, float64: 69 up to 2.8e+14}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 27 up to 15000, float64: 27 up to 14000}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 51 up to 1e+06, float64: 69 up to 2.8e+14}}
