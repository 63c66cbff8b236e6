# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  acos:
    jax:
      cpu:
        faults:
          acos-F176f6a:
            severity: edge
            title: complex64 acos gives NaN+NaNj for 1.571+NaNj when the input holds a NaN
            findings: [special-value in complex-special-values/complex-special]
          acos-F6d16fd:
            severity: imprecise
            title: the gradient of float16 acos by x is wrong by 0.3% at x=-0.988
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one, gradient
                in half-gradient/unit]
          acos-Fd5f9eb:
            severity: edge
            title: complex64 acos underflows to 0 at x=1-1.2e-38j
            findings: [special-value in complex-special-values/complex-special, gradient in forward-mode/whole-range,
              gradient in gradient/whole-range]
          acos-Fff3ad3:
            severity: wrong
            title: complex64 acos gives 0-4.094j for 0+4.094j at x=30-0j
            findings: [accuracy in branch-cuts/cuts, accuracy in complex-special-values/complex-special]
        findings:
          accuracy in branch-cuts/cuts:
            seen: {eager jit: {complex128: 21 up to 1.7e+16, complex64: 22 up to 3.3e+07}}
          accuracy in complex-special-values/complex-special:
            seen: {eager: {complex128: 2 up to 1.2e+16, complex64: 4 up to 2.3e+07}}
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 22, complex64: 20}}
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 113 up to 9e+15, complex64: 98 up to 1.7e+07}}
          gradient in gradient/whole-range:
            seen: {eager jit: {complex128: 58 up to 9e+15, complex64: 49 up to 1.7e+07}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 1 up to 4.8}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 4 up to 5.4}}
          gradient in half-gradient/unit:
            seen: {eager: {float16: 1 up to 5.1}}
    mlx:
      cpu:
        faults:
          acos-F4d01cc:
            severity: imprecise
            title: the gradient of float16 acos by x is wrong by 0.3% at x=-0.988
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one, gradient
                in half-gradient/unit]
          acos-F84f641:
            severity: edge
            title: the gradient of complex64 acos by x gives -0-0j for -1.111e-29+3.333e-20j on inputs
              of size 1.9e19 to 8.5e37
            findings: [gradient in forward-mode/whole-range, gradient in gradient/whole-range]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {complex64: 110 up to 1.7e+07}}
          gradient in gradient/whole-range:
            seen: {eager: {complex64: 56 up to 1.7e+07}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 1 up to 4.8}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 5 up to 5.4}}
          gradient in half-gradient/unit:
            seen: {eager: {float16: 1 up to 5.1}}
    paddle:
      cpu:
        faults:
          acos-F30d009:
            severity: wrong
            title: the second derivative of complex64 acos along x gives 0.01392+0.4308j for 0.01392-0.4308j
              at x=0.3-0.7j
            findings: [gradient in second-derivative/moderate, gradient in second-derivative/small, gradient
                in second-derivative/tails, gradient in second-derivative/typical]
          acos-F6068ea:
            severity: edge
            title: the gradient of complex64 acos by x gives -0+0j for -5e-20+5e-40j on inputs above 1.9e19
              in size
            findings: [gradient in forward-mode/whole-range, gradient in gradient/whole-range]
        findings:
          gradient in forward-mode/whole-range:
            seen: {dynamic: {complex128: 183 up to 9e+15, complex64: 116 up to 1.7e+07}}
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {complex128: 59 up to 9e+15, complex64: 58 up to 1.7e+07}}
          gradient in second-derivative/moderate:
            seen: {dynamic: {complex128: 262 up to 1.8e+16, complex64: 262 up to 3.4e+07}}
          gradient in second-derivative/small:
            seen: {dynamic: {complex128: 261 up to 1.8e+16, complex64: 254 up to 3.4e+07}}
          gradient in second-derivative/tails:
            seen: {dynamic: {complex128: 262 up to 1.8e+16, complex64: 262 up to 3.3e+07}}
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 70 up to 1.8e+16, complex64: 70 up to 3.4e+07}}
    tensorflow:
      cpu:
        faults:
          acos-F1d5f3b:
            severity: imprecise
            title: the gradient of float16 acos by x is wrong by 0.3% at x=-0.988
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one, gradient
                in half-gradient/unit]
          acos-F7d5e9b:
            severity: edge
            title: the gradient of complex64 acos by x gives 0-0j for -5e-20+5e-40j on inputs of size
              1.3e19 to 1.9e36
            findings: [gradient in forward-mode/whole-range, gradient in gradient/whole-range]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 113 up to 9e+15, complex64: 98 up to 1.7e+07}}
          gradient in gradient/whole-range:
            seen: {eager tf.function: {complex128: 58 up to 9e+15, complex64: 49 up to 1.7e+07}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 1 up to 4.8}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 5 up to 5.4}}
          gradient in half-gradient/unit:
            seen: {eager: {float16: 1 up to 5.1}}
    torch:
      cpu:
        faults:
          acos-F106ea6:
            severity: imprecise
            title: the gradient of float16 acos by x is wrong by 0.3% at x=-0.988
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one, gradient
                in half-gradient/unit]
          acos-F8db321:
            severity: imprecise
            title: complex128 acos keeps only 9 correct digits of 16 at x=1-9e-14j
            findings: [accuracy in values/near-one]
          acos-Fe7bb04:
            severity: edge
            title: complex128 acos underflows to 0 at x=1-2e-308j
            findings: [special-value in complex-special-values/complex-special, gradient in forward-mode/whole-range,
              gradient in gradient/whole-range]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 3}}
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 115 up to 9e+15, complex64: 116 up to 1.7e+07}}
          gradient in gradient/whole-range:
            seen: {eager: {complex128: 59 up to 9e+15, complex64: 58 up to 1.7e+07}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 1 up to 4.8}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 4 up to 5.4}}
          gradient in half-gradient/unit:
            seen: {eager: {float16: 1 up to 5.1}}
          accuracy in values/near-one:
            seen: {eager: {complex128: 51 up to 2.2e+06}}
