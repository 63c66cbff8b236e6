# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  softsign:
    jax:
      cpu:
        faults:
          softsign-F05e2eb:
            severity: wrong
            title: the gradient of float16 softsign by x gives 3.323e-3 for 1.103e-5 at x=-300
            findings: [gradient in forward-mode/tails, gradient in forward-mode/whole-range, gradient
                in forward-twice/tails, gradient in gradient/drawn-grad-out, gradient in gradient/landmarks,
              gradient in gradient/tails, gradient in gradient/whole-range, gradient in half-gradient/drawn-grad-out,
              gradient in half-gradient/landmarks, gradient in half-gradient/whole-range, gradient in
                second-derivative/tails]
          softsign-Fc85192:
            severity: edge
            title: float64 softsign gives NaN for -1 when the input holds an infinity
            findings: [special-value in limits/infinite]
          softsign-Ffd0e91:
            severity: imprecise
            title: the forward-mode derivative of complex64 softsign along x keeps only 5 correct digits
              of 7 at x=53-0.93j
            findings: [gradient in forward-mode/tails]
        findings:
          gradient in forward-mode/tails:
            seen: {eager: {complex128: 53 up to 660, complex64: 13 up to 82, float32: 24 up to 110, float64: 60
                  up to 540}}
          gradient in forward-mode/whole-range:
            seen: {eager: {float32: 58 up to 1.2e+18, float64: 65 up to 1.1e+153}}
          gradient in forward-twice/tails:
            seen: {eager: {float64: 20 up to 690}}
          gradient in gradient/drawn-grad-out:
            seen: {eager: {float64: 1 up to 1.2e+19}}
          gradient in gradient/landmarks:
            seen: {eager jit: {float32: 43 up to 1.6e+15, float64: 39 up to 1.5e+18}}
          gradient in gradient/tails:
            seen: {eager jit: {complex128: 52 up to 1100, complex64: 16 up to 82, float32: 24 up to 100,
                float64: 59 up to 900}}
          gradient in gradient/whole-range:
            seen: {eager jit: {float32: 57 up to 5.8e+17, float64: 65 up to 9.2e+152}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 2 up to 75000}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 1 up to 65000}}
          gradient in half-gradient/whole-range:
            seen: {eager: {float16: 4 up to 120000}}
          special-value in limits/infinite:
            seen: {eager jit: {bfloat16 float16 float32 float64: 131}}
          gradient in second-derivative/tails:
            seen: {eager: {float64: 15 up to 690}}
    mlx:
      cpu:
        faults:
          softsign-F0a3025:
            severity: edge
            title: float64 softsign gives NaN for -1 when the input holds an infinity
            findings: [special-value in limits/infinite]
          softsign-Fde7507:
            severity: imprecise
            title: the second derivative of float64 softsign along x keeps only 13 correct digits of 16
              at x=-500
            findings: [gradient in second-derivative/tails]
          softsign-Ff17563:
            severity: wrong
            title: the gradient of float16 softsign by x gives 3.323e-3 for 1.103e-5 at x=-300
            findings: [gradient in forward-mode/tails, gradient in forward-mode/whole-range, gradient
                in forward-twice/tails, gradient in gradient/drawn-grad-out, gradient in gradient/landmarks,
              gradient in gradient/tails, gradient in gradient/whole-range, gradient in half-gradient/drawn-grad-out,
              gradient in half-gradient/landmarks, gradient in half-gradient/whole-range]
        findings:
          gradient in forward-mode/tails:
            seen: {eager: {complex64: 10 up to 68, float32: 14 up to 100, float64: 61 up to 600}}
          gradient in forward-mode/whole-range:
            seen: {eager: {float32: 61 up to 3.9e+25, float64: 65 up to 2.3e+163}}
          gradient in forward-twice/tails:
            seen: {eager: {float64: 21 up to 690}}
          gradient in gradient/drawn-grad-out:
            seen: {eager: {float32: 2 up to 3.3e+18, float64: 1 up to 1.2e+19}}
          gradient in gradient/landmarks:
            seen: {eager: {float32: 41 up to 1.6e+15, float64: 38 up to 1.5e+18}}
          gradient in gradient/tails:
            seen: {eager: {complex64: 14 up to 59, float32: 14 up to 100, float64: 61 up to 600}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 61 up to 1.9e+25, float64: 65 up to 2.3e+163}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 2 up to 75000}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 1 up to 65000}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 1, float16: 6 up to 120000}}
          special-value in limits/infinite:
            seen: {eager: {bfloat16 float16 float32 float64: 131}}
          gradient in second-derivative/tails:
            seen: {eager: {float64: 21 up to 510}}
    paddle:
      cpu:
        faults:
          softsign-F90ae02:
            severity: edge
            title: float64 softsign gives NaN for -1 when the input holds an infinity
            findings: [special-value in limits/infinite]
          softsign-Fa0f8e7:
            severity: wrong
            title: the gradient of complex64 softsign by x is wrong by 73% at x=-0.4-0.8j
            findings: [gradient in every-gradient/typical, gradient in gradient/tails]
        findings:
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128: 35 up to 6.7e+15, complex64: 35 up to 1.2e+07}}
          gradient in gradient/tails:
            seen: {dynamic static to_static: {complex128: 42 up to 660, complex64: 13 up to 68}}
          special-value in limits/infinite:
            seen: {dynamic static to_static: {float32 float64: 131}}
    tensorflow:
      cpu:
        faults:
          softsign-F40d0d9:
            severity: edge
            title: float64 softsign gives NaN for -1 when the input holds an infinity
            findings: [special-value in limits/infinite]
        findings:
          special-value in limits/infinite:
            seen: {eager tf.function: {bfloat16 float16 float32 float64: 131}}
    torch:
      cpu:
        faults:
          softsign-F62e901:
            severity: edge
            title: the gradient of float32 softsign by x is wrong by 2.3% on inputs of size 240 to 9.2e18
            findings: [gradient in forward-mode/tails, gradient in forward-mode/whole-range, gradient
                in forward-twice/tails, gradient in gradient/drawn-grad-out, gradient in gradient/landmarks,
              gradient in gradient/tails, gradient in gradient/whole-range, gradient in second-derivative/tails]
          softsign-Ff1e24d:
            severity: edge
            title: float64 softsign gives NaN for -1 when the input holds an infinity
            findings: [special-value in limits/infinite]
        findings:
          gradient in forward-mode/tails:
            seen: {eager: {complex128: 50 up to 1000, complex64: 12 up to 65, float32: 2 up to 39, float64: 41
                  up to 290}}
          gradient in forward-mode/whole-range:
            seen: {eager: {float32: 29 up to 1.7e+07, float64: 32 up to 8.8e+15}}
          gradient in forward-twice/tails:
            seen: {eager: {float64: 3 up to 190}}
          gradient in gradient/drawn-grad-out:
            seen: {eager: {float32: 2 up to 2.5e+18, float64: 2 up to 8.8e+153}}
          gradient in gradient/landmarks:
            seen: {eager: {float32: 41 up to 1.7e+07, float64: 35 up to 9e+15}}
          gradient in gradient/tails:
            seen: {eager: {complex128: 44 up to 1100, complex64: 13 up to 84, float32: 12 up to 100, float64: 60
                  up to 900}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 29 up to 1.7e+07, float64: 32 up to 8.8e+15}}
          special-value in limits/infinite:
            seen: {eager: {bfloat16 float16 float32 float64: 131}}
          gradient in second-derivative/tails:
            seen: {eager: {float64: 17 up to 560}}
