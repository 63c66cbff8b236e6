# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  softplus:
    jax:
      cpu:
        faults:
          softplus-F8e765c:
            severity: imprecise
            title: the second derivative of float32 softplus along x is wrong by 0.83% on inputs of size
              5.9 to 20
            findings: [gradient in forward-twice/moderate, gradient in forward-twice/tails, gradient in
                second-derivative/moderate, gradient in second-derivative/tails]
          softplus-Fd23ed2:
            severity: imprecise
            title: complex64 softplus gives -7.511e-36+0j for -7.511e-36-1.641e-35j on inputs of size
              2.2 to 87
            findings: [accuracy in values/moderate, accuracy in values/tails, special-value in values/tails]
        findings:
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 32 up to 130000, float64: 34 up to 92000}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 24 up to 2.1e+06, float64: 13 up to 2e+08}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 32 up to 130000, float64: 34 up to 92000}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 24 up to 2.1e+06, float64: 13 up to 2e+08}}
          accuracy in values/moderate:
            seen: {eager jit: {complex128: 15 up to 230000, complex64: 17 up to 120000}}
          accuracy in values/tails:
            seen: {eager jit: {complex128: 14 up to 2.1e+15, complex64: 12 up to 3.4e+06}}
          special-value in values/tails:
            seen: {eager jit: {complex128: 27, complex64: 34}}
    mlx:
      cpu:
        faults:
          softplus-F9c0820:
            severity: wrong
            title: the gradient of float16 softplus by x underflows to 0 at x=-12
            findings: [gradient in half-gradient/landmarks, gradient in half-gradient/moderate, gradient
                in half-gradient/tails, gradient in half-gradient/whole-range, accuracy in values/landmarks,
              special-value in values/landmarks, special-value in values/overflow-edge, accuracy in values/tails,
              special-value in values/tails, accuracy in values/whole-range]
          softplus-Fde1820:
            severity: imprecise
            title: the second derivative of float32 softplus along x gives 0 for 1.523e-8 on inputs of
              size 8.7 to 20
            findings: [gradient in forward-twice/moderate, gradient in forward-twice/tails, gradient in
                second-derivative/moderate, gradient in second-derivative/tails]
        findings:
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 22 up to 4900, float64: 19 up to 6500}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 21 up to 1e+06, float64: 13 up to 6.8e+06}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 3}}
          gradient in half-gradient/moderate:
            seen: {eager: {float16: 5}}
          gradient in half-gradient/tails:
            seen: {eager: {bfloat16: 2, float16: 26}}
          gradient in half-gradient/whole-range:
            seen: {eager: {float16: 1}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 22 up to 4900, float64: 19 up to 6500}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 21 up to 1e+06, float64: 13 up to 6.8e+06}}
          accuracy in values/landmarks:
            seen: {eager: {float32: 28 up to 44}}
          special-value in values/landmarks:
            seen: {eager: {float32: 1}}
          special-value in values/overflow-edge:
            seen: {eager: {bfloat16: 25, float32: 35}}
          accuracy in values/tails:
            seen: {eager: {float32: 26 up to 43}}
          special-value in values/tails:
            seen: {eager: {bfloat16: 3, float32: 4}}
          accuracy in values/whole-range:
            seen: {eager: {float32: 1 up to 18}}
    paddle:
      cpu:
        faults:
          softplus-F1e6e7b:
            severity: wrong
            title: the gradient of complex128 softplus by x gives NaN+NaNj for 7.477e-88+1.165e-87j at
              x=-200-1j
            findings: [gradient in gradient/tails, accuracy in values/landmarks, special-value in values/landmarks,
              accuracy in values/moderate, accuracy in values/options, special-value in values/options,
              special-value in values/overflow-edge, accuracy in values/tails, special-value in values/tails,
              special-value in values/whole-range]
          softplus-F2600d9:
            severity: wrong
            title: the gradient of complex64 softplus by x gives NaN+NaNj for -2.382e-44-2.803e-44j on
              inputs above 89 in size
            findings: [gradient in gradient/tails]
          softplus-Fd790df:
            severity: wrong
            title: complex128 softplus keeps only 7 correct digits of 16
            findings: [gradient in every-gradient/typical, gradient in gradient/moderate, gradient in
                gradient/options, gradient in gradient/small, gradient in gradient/tails, gradient in
                gradient/typical, gradient in gradient/unit, accuracy in values/moderate, accuracy in
                values/options, accuracy in values/small, accuracy in values/typical, accuracy in values/unit]
        findings:
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128: 35 up to 4.4e+08}}
          gradient in gradient/moderate:
            seen: {dynamic static to_static: {complex128: 131 up to 5.3e+08}}
          gradient in gradient/options:
            seen: {dynamic: {complex128: 131 up to 7e+08}}
          gradient in gradient/small:
            seen: {dynamic static to_static: {complex128: 123 up to 2.6e+08}}
          gradient in gradient/tails:
            seen: {dynamic static to_static: {complex128: 72 up to 5.3e+08, complex64: 5}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {complex128: 35 up to 4.4e+08}}
          gradient in gradient/unit:
            seen: {dynamic static to_static: {complex128: 131 up to 4.5e+08}}
          accuracy in values/landmarks:
            seen: {dynamic static to_static: {float32: 6 up to 7.2e+06, float64: 31 up to 3.6e+14}}
          special-value in values/landmarks:
            seen: {dynamic static to_static: {float32: 44, float64: 22}}
          accuracy in values/moderate:
            seen: {dynamic static to_static: {complex128: 70 up to 3.7e+09, complex64: 15 up to 31000,
                float32: 49 up to 46000, float64: 50 up to 49000}}
          accuracy in values/options:
            seen: {dynamic: {complex128: 448 up to 8.7e+15, complex64: 86 up to 1.6e+07, float32: 47 up
                  to 7.9e+06, float64: 69 up to 2.7e+15}, static to_static: {complex128: 262 up to 2.1e+09,
                complex64: 27 up to 200, float32: 28 up to 220, float64: 23 up to 190}}
          special-value in values/options:
            seen: {dynamic: {complex64: 1, float32: 42, float64: 15}}
          special-value in values/overflow-edge:
            seen: {dynamic static to_static: {float32: 35, float64: 32}}
          accuracy in values/small:
            seen: {dynamic static to_static: {complex128: 179 up to 3.4e+08}}
          accuracy in values/tails:
            seen: {dynamic static to_static: {complex128: 74 up to 8.5e+15, complex64: 36 up to 1.6e+07,
                float32: 16 up to 7.5e+06, float64: 19 up to 4.2e+14}}
          special-value in values/tails:
            seen: {dynamic static to_static: {complex128: 32, complex64: 12, float32: 48, float64: 51}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {complex128: 70 up to 5.9e+08}}
          accuracy in values/unit:
            seen: {dynamic static to_static: {complex128: 262 up to 6.3e+08}}
          special-value in values/whole-range:
            seen: {dynamic static to_static: {float32 float64: 1}}
    tensorflow:
      cpu:
        faults:
          softplus-F0df685:
            severity: imprecise
            title: bfloat16 softplus is wrong by 2.5% at x=-3
            findings: [accuracy in values/landmarks, accuracy in values/moderate, accuracy in values/whole-range]
          softplus-F11bd89:
            severity: imprecise
            title: the gradient of float16 softplus by x gives 0 for 1.365e-5 on inputs from -15 to -11
            findings: [gradient in half-gradient/landmarks, gradient in half-gradient/moderate, gradient
                in half-gradient/tails, gradient in half-gradient/whole-range]
        findings:
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 3}}
          gradient in half-gradient/moderate:
            seen: {eager: {float16: 5}}
          gradient in half-gradient/tails:
            seen: {eager: {float16: 26}}
          gradient in half-gradient/whole-range:
            seen: {eager: {float16: 1}}
          accuracy in values/landmarks:
            seen: {eager tf.function: {bfloat16: 3 up to 4}}
          accuracy in values/moderate:
            seen: {eager tf.function: {bfloat16: 12 up to 6.8}}
          accuracy in values/whole-range:
            seen: {eager tf.function: {bfloat16: 1 up to 3.8}}
    torch:
      cpu:
        faults:
          softplus-Fdd1bd4:
            severity: imprecise
            title: the second derivative of float32 softplus along x is wrong by 0.89% on inputs of size
              7.9 to 20
            findings: [gradient in forward-twice/moderate, gradient in forward-twice/tails, gradient in
                second-derivative/moderate, gradient in second-derivative/tails]
        findings:
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 24 up to 13000, float64: 23 up to 11000}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 22 up to 1e+06, float64: 13 up to 2.3e+07}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 24 up to 13000, float64: 23 up to 11000}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 22 up to 1e+06, float64: 13 up to 2.3e+07}}
