# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  asinh:
    jax:
      cpu:
        faults:
          asinh-F501286:
            severity: wrong
            title: complex64 asinh gives 14.4+1.571j for -14.4+1.571j on inputs above 1
            findings: [accuracy in branch-cuts/cuts, accuracy in complex-special-values/complex-special]
          asinh-F7f5f78:
            severity: edge
            title: complex64 asinh gives inf-1.571j for -inf-1.571j when the input holds an infinity
            findings: [special-value in complex-special-values/complex-special]
          asinh-F82eaa9:
            severity: wrong
            title: the gradient of float16 asinh by x underflows to 0 on inputs above 260
            findings: [gradient in forward-mode/whole-range, gradient in gradient/landmarks, gradient
                in gradient/whole-range, gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/whole-range]
        findings:
          accuracy in branch-cuts/cuts:
            seen: {eager jit: {complex128: 21 up to 1.8e+16, complex64: 23 up to 3.2e+07}}
          accuracy in complex-special-values/complex-special:
            seen: {eager: {complex128: 4 up to 1.2e+16, complex64: 2 up to 2.3e+07}}
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128 complex64: 17}}
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 116 up to 9e+15, complex64: 100 up to 1.7e+07, float32: 29 up to
                  1.7e+07, float64: 31 up to 9e+15}}
          gradient in gradient/landmarks:
            seen: {eager jit: {complex64: 1 up to 1.7e+07}}
          gradient in gradient/whole-range:
            seen: {eager jit: {complex128: 58 up to 9e+15, complex64: 50 up to 1.7e+07, float32: 29 up
                  to 1.7e+07, float64: 31 up to 9e+15}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16 float16: 2}}
          gradient in half-gradient/landmarks:
            seen: {eager: {bfloat16: 1, float16: 9}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 32, float16: 35}}
    mlx:
      cpu:
        faults:
          asinh-F910efb:
            severity: wrong
            title: the gradient of float16 asinh by x underflows to 0 on inputs above 260
            findings: [gradient in forward-mode/whole-range, gradient in gradient/landmarks, gradient
                in gradient/whole-range, gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/whole-range]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {complex64: 108 up to 1.7e+07, float32: 32 up to 1.7e+07, float64: 31 up to
                  9e+15}}
          gradient in gradient/landmarks:
            seen: {eager: {complex64: 1 up to 1.7e+07}}
          gradient in gradient/whole-range:
            seen: {eager: {complex64: 54 up to 1.7e+07, float32: 32 up to 1.7e+07, float64: 31 up to 9e+15}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16 float16: 2}}
          gradient in half-gradient/landmarks:
            seen: {eager: {bfloat16: 1, float16: 9}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 33, float16: 35}}
    paddle:
      cpu:
        faults:
          asinh-F4dfba8:
            severity: edge
            title: the gradient of float32 asinh by x gives 0 for 5e-20 on inputs of size 1.9e19 to 8.5e37
            findings: [gradient in gradient/landmarks, gradient in gradient/whole-range]
        findings:
          gradient in gradient/landmarks:
            seen: {dynamic static to_static: {complex64: 1 up to 1.7e+07}}
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {complex128: 59 up to 9e+15, complex64: 56 up to 1.7e+07,
                float32: 33, float64: 31 up to 9e+15}}
    tensorflow:
      cpu:
        faults:
          asinh-F360969:
            severity: imprecise
            title: the gradient of bfloat16 asinh by x is wrong by 4.8% at x=1.995e25
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/whole-range]
          asinh-F9f7492:
            severity: imprecise
            title: the gradient of bfloat16 asinh by x is wrong by 11% at x=-9.997991172762501e+17
            findings: [gradient in forward-mode/whole-range, gradient in gradient/landmarks, gradient
                in gradient/whole-range, gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/whole-range]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 147 up to 970, complex64: 42 up to 79, float32: 17 up to 56, float64: 49
                  up to 950}}
          gradient in gradient/landmarks:
            seen: {eager tf.function: {complex128: 1 up to 42, complex64: 4 up to 54, float32: 3 up to
                  55, float64: 4 up to 49}}
          gradient in gradient/whole-range:
            seen: {eager tf.function: {complex128: 74 up to 970, complex64: 20 up to 79, float32: 17 up
                  to 56, float64: 49 up to 950}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 2 up to 48, float16: 1 up to 5.6}}
          gradient in half-gradient/landmarks:
            seen: {eager: {bfloat16: 14 up to 16}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 45 up to 55, float16: 1 up to 5}}
    torch:
      cpu:
        faults:
          asinh-Fb282b6:
            severity: wrong
            title: the gradient of float16 asinh by x underflows to 0 on inputs above 260
            findings: [gradient in forward-mode/whole-range, gradient in gradient/landmarks, gradient
                in gradient/whole-range, gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/whole-range]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 118 up to 9e+15, complex64: 112 up to 1.7e+07, float32: 32 up to
                  1.7e+07, float64: 31 up to 9e+15}}
          gradient in gradient/landmarks:
            seen: {eager: {complex64: 1 up to 1.7e+07}}
          gradient in gradient/whole-range:
            seen: {eager: {complex128: 59 up to 9e+15, complex64: 56 up to 1.7e+07, float32: 32 up to
                  1.7e+07, float64: 31 up to 9e+15}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16 float16: 2}}
          gradient in half-gradient/landmarks:
            seen: {eager: {bfloat16: 1, float16: 9}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 33, float16: 35}}
