# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  abs:
    jax:
      cpu:
        faults:
          abs-F02e02d:
            severity: edge
            title: complex64 abs gives NaN for inf when an infinity meets a NaN
            findings: [special-value in complex-special-values/complex-special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128 complex64: 15}}
    mlx:
      cpu:
        faults:
          abs-Fb6f89b:
            severity: wrong
            title: the second derivative of complex64 abs along x gives 0+0j for 0.2846-0.09487j at x=-1-3j
            findings: [gradient in forward-twice/typical, gradient in second-derivative/typical]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {complex64: 70 up to 1.7e+07}}
          gradient in second-derivative/typical:
            seen: {eager: {complex64: 70 up to 1.7e+07}}
    tensorflow:
      cpu:
        faults:
          abs-F9074e5:
            severity: edge
            title: the gradient of complex64 abs by x gives 0+0j for 3e-8-1j at x=3e-27-1e-19j
            findings: [gradient in gradient/whole-range]
        findings:
          gradient in gradient/whole-range:
            seen: {eager tf.function: {complex128: 10 up to 9e+15, complex64: 7 up to 1.7e+07}}
