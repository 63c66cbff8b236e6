# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  expm1:
    jax:
      cpu:
        faults:
          expm1-F0b76f0:
            severity: edge
            title: complex64 expm1 overflows to inf on inputs of size 89 to 94
            findings: [special-value in values/overflow-edge, special-value in values/tails, special-value
                in values/whole-range]
          expm1-F9f35e7:
            severity: edge
            title: complex64 expm1 gives NaN+NaNj for -1+0j when an infinity meets a NaN
            findings: [special-value in complex-special-values/complex-special]
          expm1-Fe042da:
            severity: imprecise
            title: the gradient of float32 expm1 by x gives 0 for 2.061e-9 on inputs from -72 to -14
            findings: [gradient in gradient-tails/drawn-grad-out, gradient in gradient-tails/landmarks,
              gradient in gradient-tails/tails, gradient in gradient-tails/whole-range]
          expm1-Fedb209:
            severity: imprecise
            title: float16 expm1 is wrong by 0.13% at x=0.3235
            findings: [accuracy in structure/large, accuracy in values/small, accuracy in values/typical,
              accuracy in values/unit]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 22, complex64: 21}}
          gradient in gradient-tails/drawn-grad-out:
            seen: {eager: {float32: 3, float64: 2 up to 2.8e+14}}
          gradient in gradient-tails/landmarks:
            seen: {eager jit: {float32: 24, float64: 21 up to 2.8e+14}}
          gradient in gradient-tails/tails:
            seen: {eager jit: {float32: 48, float64: 54 up to 2.8e+14}}
          gradient in gradient-tails/whole-range:
            seen: {eager jit: {float32: 1}}
          accuracy in structure/large:
            seen: {eager jit: {float16: 33 up to 1.6}}
          special-value in values/overflow-edge:
            seen: {eager jit: {complex128: 18, complex64: 15}}
          accuracy in values/small:
            seen: {eager jit: {float16: 2 up to 1.5}}
          special-value in values/tails:
            seen: {eager jit: {complex64: 1}}
          accuracy in values/typical:
            seen: {eager jit: {float16: 1 up to 1.6}}
          accuracy in values/unit:
            seen: {eager jit: {float16: 1 up to 1.5}}
          special-value in values/whole-range:
            seen: {eager jit: {complex64: 1}}
    mlx:
      cpu:
        faults:
          expm1-Fb1499a:
            severity: imprecise
            title: the gradient of float32 expm1 by x gives 0 for 2.061e-9 on inputs from -87 to -14
            findings: [gradient in gradient-tails/drawn-grad-out, gradient in gradient-tails/landmarks,
              gradient in gradient-tails/tails, gradient in gradient-tails/whole-range]
          expm1-Fd662ac:
            severity: edge
            title: the forward-mode derivative of float32 expm1 along x overflows to inf on inputs of
              size 88 to 89
            findings: [gradient in forward-mode/tails, gradient in forward-twice/tails]
        findings:
          gradient in forward-mode/tails:
            seen: {eager: {float32: 1}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 1}}
          gradient in gradient-tails/drawn-grad-out:
            seen: {eager: {float32: 3, float64: 2 up to 2.8e+14}}
          gradient in gradient-tails/landmarks:
            seen: {eager: {float32: 24, float64: 21 up to 2.8e+14}}
          gradient in gradient-tails/tails:
            seen: {eager: {float32: 54, float64: 55 up to 2.8e+14}}
          gradient in gradient-tails/whole-range:
            seen: {eager: {float32: 1}}
    paddle:
      cpu:
        faults:
          expm1-F3ed522:
            severity: imprecise
            title: complex128 expm1 gives 0-6e-14j for -5e-20-6e-14j on an input of size 6e-14
            findings: [special-value in values/landmarks, accuracy in values/whole-range]
          expm1-F4a4a08:
            severity: imprecise
            title: the gradient of float32 expm1 by x gives 0 for 2.061e-9 on inputs from -87 to -14
            findings: [gradient in gradient-tails/drawn-grad-out, gradient in gradient-tails/landmarks,
              gradient in gradient-tails/tails, gradient in gradient-tails/whole-range]
          expm1-Fbde552:
            severity: edge
            title: complex64 expm1 gives 0-1e-6j for -4.005e-10-1e-6j at x=-4e-10-1e-6j
            findings: [special-value in complex-special-values/complex-special, accuracy in values/landmarks,
              special-value in values/landmarks, accuracy in values/small, special-value in values/small,
              special-value in values/subnormal, accuracy in values/unit, accuracy in values/whole-range,
              special-value in values/whole-range]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {dynamic: {complex128: 14, complex64: 15}}
          gradient in gradient-tails/drawn-grad-out:
            seen: {dynamic: {float32: 3, float64: 2 up to 2.8e+14}}
          gradient in gradient-tails/landmarks:
            seen: {dynamic static to_static: {float32: 25, float64: 21 up to 2.8e+14}}
          gradient in gradient-tails/tails:
            seen: {dynamic static to_static: {float32: 55, float64: 55 up to 2.8e+14}}
          gradient in gradient-tails/whole-range:
            seen: {dynamic static to_static: {float32: 1}}
          accuracy in values/landmarks:
            seen: {dynamic static to_static: {complex128: 53 up to 2.5e+12, complex64: 20 up to 410000}}
          special-value in values/landmarks:
            seen: {dynamic static to_static: {complex128: 11, complex64: 27}}
          accuracy in values/small:
            seen: {dynamic static to_static: {complex128: 120 up to 1.9e+14, complex64: 95 up to 3.5e+06}}
          special-value in values/small:
            seen: {dynamic static to_static: {complex128 complex64: 1}}
          special-value in values/subnormal:
            seen: {dynamic static to_static: {complex128: 124, complex64: 113}}
          accuracy in values/unit:
            seen: {dynamic static to_static: {complex64: 1 up to 8.2}}
          accuracy in values/whole-range:
            seen: {dynamic static to_static: {complex128: 5 up to 590000, complex64: 11 up to 1.9e+06}}
          special-value in values/whole-range:
            seen: {dynamic static to_static: {complex128: 33, complex64: 42}}
    scipy:
      cpu:
        faults:
          expm1-F71962b:
            severity: edge
            title: complex64 expm1 gives NaN+NaNj for -1+0j when an infinity meets a NaN
            findings: [special-value in complex-special-values/complex-special]
          expm1-Fd74459:
            severity: edge
            title: complex64 expm1 overflows to inf on inputs of size 89 to 94
            findings: [special-value in values/overflow-edge, special-value in values/tails, special-value
                in values/whole-range]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 37, complex64: 36}}
          special-value in values/overflow-edge:
            seen: {eager: {complex128: 18, complex64: 15}}
          special-value in values/tails:
            seen: {eager: {complex64: 1}}
          special-value in values/whole-range:
            seen: {eager: {complex64: 1}}
    tensorflow:
      cpu:
        faults:
          expm1-Fa39613:
            severity: edge
            title: complex64 expm1 gives NaN on inputs above 88
            findings: [special-value in complex-special-values/complex-special, special-value in values/landmarks,
              special-value in values/overflow-edge, special-value in values/tails, special-value in values/whole-range]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 64, complex64: 66}}
          special-value in values/landmarks:
            seen: {eager tf.function: {complex128 complex64: 26}}
          special-value in values/overflow-edge:
            seen: {eager tf.function: {complex128: 67, complex64: 65}}
          special-value in values/tails:
            seen: {eager tf.function: {complex128: 2, complex64: 5}}
          special-value in values/whole-range:
            seen: {eager tf.function: {complex128: 67, complex64: 70}}
    torch:
      cpu:
        faults:
          expm1-F114ea5:
            severity: edge
            title: complex64 expm1 overflows to inf on inputs of size 89 to 94
            findings: [gradient in forward-mode/tails, gradient in forward-mode/whole-range, gradient
                in forward-twice/tails, gradient in gradient/tails, gradient in second-derivative/tails,
              special-value in values/overflow-edge, special-value in values/tails, special-value in values/whole-range]
          expm1-F19b7ab:
            severity: edge
            title: complex64 expm1 gives NaN+NaNj for -1+0j when an infinity meets a NaN
            findings: [special-value in complex-special-values/complex-special]
          expm1-Fed9d37:
            severity: imprecise
            title: the gradient of float32 expm1 by x gives 0 for 2.061e-9 on inputs from -87 to -14
            findings: [gradient in gradient/whole-range, gradient in gradient-tails/drawn-grad-out, gradient
                in gradient-tails/landmarks, gradient in gradient-tails/tails, gradient in gradient-tails/whole-range]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 37, complex64: 36}}
          gradient in forward-mode/tails:
            seen: {eager: {complex128: 4 up to 1e+300}}
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 2 up to 1e+300}}
          gradient in forward-twice/tails:
            seen: {eager: {complex128: 4 up to 1e+300}}
          gradient in gradient/tails:
            seen: {eager: {complex128: 2 up to 1e+300}}
          gradient in gradient/whole-range:
            seen: {eager: {complex128: 7 up to 1e+300}}
          gradient in gradient-tails/drawn-grad-out:
            seen: {eager: {float32: 3, float64: 2 up to 2.8e+14}}
          gradient in gradient-tails/landmarks:
            seen: {eager: {float32: 24, float64: 21 up to 2.8e+14}}
          gradient in gradient-tails/tails:
            seen: {eager: {float32: 54, float64: 55 up to 2.8e+14}}
          gradient in gradient-tails/whole-range:
            seen: {eager: {float32: 1}}
          gradient in second-derivative/tails:
            seen: {eager: {complex128: 4 up to 1e+300}}
          special-value in values/overflow-edge:
            seen: {eager: {complex128: 18, complex64: 15}}
          special-value in values/tails:
            seen: {eager: {complex64: 1}}
          special-value in values/whole-range:
            seen: {eager: {complex64: 1}}
