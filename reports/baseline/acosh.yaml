# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  acosh:
    jax:
      cpu:
        faults:
          acosh-F02dfbd:
            severity: wrong
            title: complex64 acosh gives 0+1.571j for 0-1.571j at x=-0-0j
            findings: [accuracy in branch-cuts/cuts, accuracy in complex-special-values/complex-special]
          acosh-F07d476:
            severity: edge
            title: complex64 acosh gives 89.42+NaNj for NaN+NaNj when the input holds a NaN
            findings: [special-value in complex-special-values/complex-special]
          acosh-F1d1ff3:
            severity: imprecise
            title: the gradient of float16 acosh by x is wrong by 0.47% at x=1.02
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one]
          acosh-F447b5f:
            severity: imprecise
            title: bfloat16 acosh is wrong by 0.79% at x=1.531
            findings: [accuracy in values/moderate]
          acosh-F854bb9:
            severity: wrong
            title: the gradient of float16 acosh by x underflows to 0 on inputs above 260
            findings: [special-value in complex-special-values/complex-special, gradient in forward-mode/moderate,
              gradient in forward-mode/small, gradient in forward-mode/tails, gradient in forward-mode/whole-range,
              gradient in forward-twice/moderate, gradient in forward-twice/small, gradient in forward-twice/tails,
              gradient in gradient/landmarks, gradient in gradient/moderate, gradient in gradient/near-one,
              gradient in gradient/small, gradient in gradient/tails, gradient in gradient/unit, gradient
                in gradient/whole-range, gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/whole-range, gradient in second-derivative/moderate, gradient
                in second-derivative/small, gradient in second-derivative/tails]
        findings:
          accuracy in branch-cuts/cuts:
            seen: {eager jit: {complex128: 20 up to 1.7e+16, complex64: 30 up to 3.3e+07}}
          accuracy in complex-special-values/complex-special:
            seen: {eager: {complex128: 13 up to 1.4e+16, complex64: 12 up to 2.6e+07}}
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 9, complex64: 12}}
          gradient in forward-mode/moderate:
            seen: {eager: {complex128: 132 up to 1.8e+16, complex64: 130 up to 3.4e+07}}
          gradient in forward-mode/small:
            seen: {eager: {complex128: 142 up to 1.8e+16, complex64: 146 up to 3.4e+07}}
          gradient in forward-mode/tails:
            seen: {eager: {complex128: 136 up to 1.8e+16, complex64: 140 up to 3.4e+07}}
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 180 up to 1.8e+16, complex64: 180 up to 3.4e+07, float32: 17 up
                  to 1.7e+07, float64: 17 up to 9e+15}}
          gradient in forward-twice/moderate:
            seen: {eager: {complex128: 132 up to 1.8e+16, complex64: 130 up to 3.4e+07}}
          gradient in forward-twice/small:
            seen: {eager: {complex128: 142 up to 1.8e+16, complex64: 146 up to 3.4e+07}}
          gradient in forward-twice/tails:
            seen: {eager: {complex128: 136 up to 1.7e+16, complex64: 140 up to 3.3e+07}}
          gradient in gradient/landmarks:
            seen: {eager jit: {complex128: 69 up to 1.8e+16, complex64: 67 up to 3.4e+07}}
          gradient in gradient/moderate:
            seen: {eager jit: {complex128: 66 up to 1.8e+16, complex64: 65 up to 3.4e+07}}
          gradient in gradient/near-one:
            seen: {eager jit: {complex128: 57 up to 1.8e+16, complex64: 65 up to 3.4e+07}}
          gradient in gradient/small:
            seen: {eager jit: {complex128: 71 up to 1.8e+16, complex64: 73 up to 3.4e+07}}
          gradient in gradient/tails:
            seen: {eager jit: {complex128: 68 up to 1.8e+16, complex64: 70 up to 3.4e+07}}
          gradient in gradient/unit:
            seen: {eager jit: {complex128: 66 up to 1.8e+16, complex64: 66 up to 3.4e+07}}
          gradient in gradient/whole-range:
            seen: {eager jit: {complex128: 92 up to 1.8e+16, complex64: 91 up to 3.4e+07, float32: 17
                  up to 1.7e+07, float64: 17 up to 9e+15}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 3 up to 7.4}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 3}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 11 up to 6}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 13, float16: 21}}
          gradient in second-derivative/moderate:
            seen: {eager: {complex128: 132 up to 1.8e+16, complex64: 130 up to 3.4e+07}}
          gradient in second-derivative/small:
            seen: {eager: {complex128: 142 up to 1.8e+16, complex64: 146 up to 3.4e+07}}
          gradient in second-derivative/tails:
            seen: {eager: {complex128: 136 up to 1.7e+16, complex64: 140 up to 3.3e+07}}
          accuracy in values/moderate:
            seen: {eager jit: {bfloat16: 1 up to 1.6}}
    mlx:
      cpu:
        faults:
          acosh-F18baa7:
            severity: imprecise
            title: the gradient of float16 acosh by x is wrong by 0.47% at x=1.02
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one]
          acosh-F2df4b5:
            severity: imprecise
            title: the second derivative of complex64 acosh along x is wrong by 2.6% on inputs of size
              5.9e-38 to 2.9e-3
            findings: [gradient in forward-twice/small, gradient in second-derivative/small]
          acosh-Fed1e78:
            severity: wrong
            title: the gradient of float16 acosh by x underflows to 0 on inputs above 260
            findings: [gradient in forward-mode/whole-range, gradient in gradient/whole-range, gradient
                in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks, gradient in half-gradient/whole-range]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {float32: 18 up to 1.7e+07, float64: 17 up to 9e+15}}
          gradient in forward-twice/small:
            seen: {eager: {complex64: 136 up to 3.8e+06}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 19 up to 1.7e+07, float64: 17 up to 9e+15}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1, float16: 3 up to 7.4}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 3}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 10 up to 6}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 14, float16: 21}}
          gradient in second-derivative/small:
            seen: {eager: {complex64: 136 up to 3.8e+06}}
    paddle:
      cpu:
        faults:
          acosh-Fca1851:
            severity: wrong
            title: the gradient of complex64 acosh by x gives 9.758e-3-0.09854j for -9.758e-3+0.09854j
              at x=-1+10j
            findings: [gradient in gradient/landmarks, gradient in gradient/moderate, gradient in gradient/near-one,
              gradient in gradient/small, gradient in gradient/tails, gradient in gradient/unit, gradient
                in gradient/whole-range]
        findings:
          gradient in gradient/landmarks:
            seen: {dynamic static to_static: {complex128: 69 up to 1.8e+16, complex64: 67 up to 3.4e+07}}
          gradient in gradient/moderate:
            seen: {dynamic static to_static: {complex128: 66 up to 1.8e+16, complex64: 65 up to 3.4e+07}}
          gradient in gradient/near-one:
            seen: {dynamic static to_static: {complex128: 57 up to 1.8e+16, complex64: 65 up to 3.4e+07}}
          gradient in gradient/small:
            seen: {dynamic static to_static: {complex128: 71 up to 1.8e+16, complex64: 73 up to 3.4e+07}}
          gradient in gradient/tails:
            seen: {dynamic static to_static: {complex128: 68 up to 1.8e+16, complex64: 70 up to 3.4e+07}}
          gradient in gradient/unit:
            seen: {dynamic static to_static: {complex128: 66 up to 1.8e+16, complex64: 66 up to 3.4e+07}}
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {complex128: 93 up to 1.8e+16, complex64: 97 up to 3.4e+07,
                float32: 20, float64: 17 up to 9e+15}}
    tensorflow:
      cpu:
        faults:
          acosh-F2a548c:
            severity: imprecise
            title: the gradient of bfloat16 acosh by x is wrong by 9.2% at x=9.007199254740992e+18
            findings: [gradient in forward-mode/whole-range, gradient in gradient/landmarks, gradient
                in gradient/whole-range, gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/whole-range]
          acosh-F2f673f:
            severity: imprecise
            title: the gradient of bfloat16 acosh by x is wrong by 2.8% at x=6.185e5
            findings: [gradient in half-gradient/whole-range]
          acosh-F45ac49:
            severity: imprecise
            title: the second derivative of complex64 acosh along x is wrong by 0.64% on inputs below
              3e-3
            findings: [gradient in forward-twice/small, gradient in second-derivative/small]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 150 up to 980, complex64: 30 up to 66, float32: 8 up to 85, float64: 23
                  up to 960}}
          gradient in forward-twice/small:
            seen: {eager: {complex128: 206 up to 8.7e+13, complex64: 136 up to 3.6e+06}}
          gradient in gradient/landmarks:
            seen: {eager tf.function: {complex128: 4 up to 49, float32: 4 up to 54, float64: 1 up to 44}}
          gradient in gradient/whole-range:
            seen: {eager tf.function: {complex128: 76 up to 980, complex64: 15 up to 66, float32: 8 up
                  to 85, float64: 23 up to 960}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 2 up to 36, float16: 1 up to 5.8}}
          gradient in half-gradient/landmarks:
            seen: {eager: {bfloat16: 10 up to 32}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 16 up to 45, float16: 2 up to 6.2}}
          gradient in second-derivative/small:
            seen: {eager: {complex128: 206 up to 8.7e+13, complex64: 136 up to 3.6e+06}}
    torch:
      cpu:
        faults:
          acosh-F8aa05b:
            severity: wrong
            title: the gradient of float16 acosh by x underflows to 0 on inputs above 260
            findings: [gradient in forward-mode/whole-range, gradient in gradient/whole-range, gradient
                in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks, gradient in half-gradient/whole-range]
          acosh-Fe43fbf:
            severity: imprecise
            title: the second derivative of complex64 acosh along x is wrong by 4.7% on inputs of size
              5.9e-38 to 7.5e-3
            findings: [gradient in forward-twice/small, gradient in second-derivative/small]
          acosh-Fe9985b:
            severity: imprecise
            title: the gradient of float16 acosh by x is wrong by 0.47% at x=1.02
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {float32: 18 up to 1.7e+07, float64: 17 up to 9e+15}}
          gradient in forward-twice/small:
            seen: {eager: {complex128: 206 up to 9e+13, complex64: 150 up to 7.9e+06}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 19 up to 1.7e+07, float64: 17 up to 9e+15}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1, float16: 3 up to 7.4}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 3}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 11 up to 6}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 14, float16: 21}}
          gradient in second-derivative/small:
            seen: {eager: {complex128: 206 up to 9e+13, complex64: 150 up to 7.9e+06}}
