# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  asin:
    jax:
      cpu:
        faults:
          asin-F3bb2b0:
            severity: edge
            title: bfloat16 asin underflows to 0 on inputs of size 1.2e-38 to 2.3e-38
            findings: [gradient in forward-mode/whole-range, gradient in gradient/whole-range, special-value
                in values/whole-range]
          asin-F41f2eb:
            severity: edge
            title: complex64 asin gives -1.571+infj for -1.571-infj when the input holds an infinity
            findings: [special-value in complex-special-values/complex-special]
          asin-F8a8ee6:
            severity: wrong
            title: complex64 asin gives -1.571+14.4j for -1.571-14.4j on inputs above 1 in size
            findings: [accuracy in branch-cuts/cuts, accuracy in complex-special-values/complex-special]
          asin-Fb59dda:
            severity: imprecise
            title: the gradient of float16 asin by x is wrong by 0.39% at x=0.986
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one, gradient
                in half-gradient/unit]
        findings:
          accuracy in branch-cuts/cuts:
            seen: {eager jit: {complex128: 20 up to 1.8e+16, complex64: 16 up to 3.3e+07}}
          accuracy in complex-special-values/complex-special:
            seen: {eager: {complex128: 3 up to 1.2e+16, complex64: 3 up to 2.3e+07}}
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 18, complex64: 17}}
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 110 up to 9e+15, complex64: 96 up to 1.7e+07}}
          gradient in gradient/whole-range:
            seen: {eager jit: {complex128: 56 up to 9e+15, complex64: 48 up to 1.7e+07}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 1 up to 6.2}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 3 up to 5.5}}
          gradient in half-gradient/unit:
            seen: {eager: {float16: 1 up to 5.5}}
          special-value in values/whole-range:
            seen: {eager jit: {bfloat16 float64: 1}}
    mlx:
      cpu:
        faults:
          asin-Fd6b781:
            severity: edge
            title: the gradient of complex64 asin by x gives 0-0j for 0-5e-20j on inputs of size 1.8e19
              to 8.5e37
            findings: [gradient in forward-mode/whole-range, gradient in gradient/whole-range]
          asin-Fe78187:
            severity: imprecise
            title: the gradient of float16 asin by x is wrong by 0.39% at x=0.986
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one, gradient
                in half-gradient/unit]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {complex64: 108 up to 1.7e+07}}
          gradient in gradient/whole-range:
            seen: {eager: {complex64: 54 up to 1.7e+07}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 1 up to 6.2}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 4 up to 5.5}}
          gradient in half-gradient/unit:
            seen: {eager: {float16: 1 up to 5.5}}
    paddle:
      cpu:
        faults:
          asin-F0c556e:
            severity: edge
            title: the gradient of complex64 asin by x gives 0-0j for 0-5e-20j on inputs above 1.8e19
            findings: [gradient in gradient/whole-range]
        findings:
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {complex128: 58 up to 9e+15, complex64: 55 up to 1.7e+07}}
    tensorflow:
      cpu:
        faults:
          asin-F6a014a:
            severity: imprecise
            title: the gradient of float16 asin by x is wrong by 0.39% at x=0.986
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one, gradient
                in half-gradient/unit]
          asin-Fc23c2e:
            severity: edge
            title: the gradient of complex64 asin by x gives 0+0j for 5e-20-0j on inputs of size 1.3e19
              to 1.9e36
            findings: [gradient in forward-mode/whole-range, gradient in gradient/landmarks, gradient
                in gradient/whole-range]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 112 up to 9e+15, complex64: 96 up to 1.7e+07}}
          gradient in gradient/landmarks:
            seen: {eager tf.function: {complex64: 1 up to 1.7e+07}}
          gradient in gradient/whole-range:
            seen: {eager tf.function: {complex128: 57 up to 9e+15, complex64: 48 up to 1.7e+07}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 1 up to 6.2}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 4 up to 5.5}}
          gradient in half-gradient/unit:
            seen: {eager: {float16: 1 up to 5.5}}
    torch:
      cpu:
        faults:
          asin-F8c22de:
            severity: imprecise
            title: the gradient of float16 asin by x is wrong by 0.39% at x=0.986
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one, gradient
                in half-gradient/unit]
          asin-Fd96e07:
            severity: edge
            title: the gradient of complex64 asin by x gives 0-0j for 0-5e-20j on inputs above 1.8e19
            findings: [gradient in forward-mode/whole-range, gradient in gradient/whole-range]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 112 up to 9e+15, complex64: 110 up to 1.7e+07}}
          gradient in gradient/whole-range:
            seen: {eager: {complex128: 58 up to 9e+15, complex64: 55 up to 1.7e+07}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 1 up to 6.2}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 3 up to 5.5}}
          gradient in half-gradient/unit:
            seen: {eager: {float16: 1 up to 5.5}}
