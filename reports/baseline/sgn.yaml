# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sgn:
    jax:
      cpu:
        faults:
          sgn-F11d8d0:
            severity: wrong
            title: the gradient of complex64 sgn by x gives 0-0j for 0.1423-0.04743j at x=2+6j
            findings: [gradient in every-gradient/typical, gradient in forward-mode/typical, gradient
                in forward-twice/typical, gradient in gradient/typical, gradient in second-derivative/typical]
          sgn-F9bc5cd:
            severity: edge
            title: complex64 sgn underflows to 0 on inputs above 2.8e38 in size
            findings: [special-value in values/huge]
        findings:
          gradient in every-gradient/typical:
            seen: {eager: {complex128: 35 up to 9e+15, complex64: 35 up to 1.7e+07}}
          gradient in forward-mode/typical:
            seen: {eager: {complex128: 70 up to 9e+15, complex64: 70 up to 1.7e+07}}
          gradient in forward-twice/typical:
            seen: {eager: {complex128: 70 up to 8.3e+15, complex64: 70 up to 1.5e+07}}
          gradient in gradient/typical:
            seen: {eager: {complex128: 35 up to 9e+15, complex64: 35 up to 1.7e+07}}
          gradient in second-derivative/typical:
            seen: {eager: {complex128: 70 up to 8.8e+15, complex64: 70 up to 1.6e+07}}
          special-value in values/huge:
            seen: {eager jit: {complex128: 104, complex64: 122}}
    mlx:
      cpu:
        faults:
          sgn-F1d58f5:
            severity: wrong
            title: the gradient of complex64 sgn by x gives 0+0j for 0.1423-0.04743j at x=2+6j
            findings: [gradient in every-gradient/typical, gradient in forward-mode/typical, gradient
                in forward-twice/typical, gradient in gradient/typical, gradient in second-derivative/typical]
          sgn-Fac4385:
            severity: edge
            title: complex64 sgn underflows to 0 on inputs above 2.8e38 in size
            findings: [special-value in values/huge, accuracy in values/subnormal]
        findings:
          gradient in every-gradient/typical:
            seen: {eager: {complex64: 35 up to 1.7e+07}}
          gradient in forward-mode/typical:
            seen: {eager: {complex64: 70 up to 1.7e+07}}
          gradient in forward-twice/typical:
            seen: {eager: {complex64: 70 up to 1.5e+07}}
          gradient in gradient/typical:
            seen: {eager: {complex64: 35 up to 1.7e+07}}
          gradient in second-derivative/typical:
            seen: {eager: {complex64: 70 up to 1.6e+07}}
          special-value in values/huge:
            seen: {eager: {complex64: 122}}
          accuracy in values/subnormal:
            seen: {eager: {complex64: 249 up to 4.9e+06}}
    paddle:
      cpu:
        faults:
          sgn-F5ffa17:
            severity: wrong
            title: complex64 sgn gives 0+0j in place of NaN when the input holds a NaN
            findings: [special-value in special-values/special]
          sgn-F90e936:
            severity: edge
            title: complex64 sgn underflows to 0 on inputs above 2.8e38 in size
            findings: [special-value in values/huge, accuracy in values/subnormal]
          sgn-Fa4c2b6:
            severity: api
            title: sgn does not run in float16
            findings: [dtype in dtypes/typical]
        findings:
          dtype in dtypes/typical:
            seen: {dynamic static to_static: {float16: 1}}
          special-value in special-values/special:
            seen: {dynamic static to_static: {complex128 complex64: 24}}
          special-value in values/huge:
            seen: {dynamic static to_static: {complex128: 104, complex64: 122}}
          accuracy in values/subnormal:
            seen: {dynamic static to_static: {complex128: 315 up to 3.2e+14, complex64: 249 up to 4.9e+06}}
    scipy:
      cpu:
        faults:
          sgn-F049a4b:
            severity: edge
            title: complex64 sgn underflows to 0 on inputs above 2.8e38 in size
            findings: [accuracy in values/huge, special-value in values/huge, accuracy in values/subnormal]
        findings:
          accuracy in values/huge:
            seen: {eager: {complex128: 52 up to 2.7e+16, complex64: 61 up to 5.4e+07}}
          special-value in values/huge:
            seen: {eager: {complex128: 52, complex64: 61}}
          accuracy in values/subnormal:
            seen: {eager: {complex128: 315 up to 3.2e+14, complex64: 249 up to 4.9e+06}}
    tensorflow:
      cpu:
        faults:
          sgn-F8e4e85:
            severity: edge
            title: complex128 sgn underflows to 0 on inputs of size 5e-157 to 1.5e-154
            findings: [special-value in values/axes, special-value in values/huge, special-value in values/tiny,
              special-value in values/whole-range]
        findings:
          special-value in values/axes:
            seen: {eager tf.function: {complex128: 32}}
          special-value in values/huge:
            seen: {eager tf.function: {complex128: 104}}
          special-value in values/tiny:
            seen: {eager tf.function: {complex128: 512}}
          special-value in values/whole-range:
            seen: {eager tf.function: {complex128: 66}}
    torch:
      cpu:
        faults:
          sgn-F22ede4:
            severity: edge
            title: complex64 sgn underflows to 0 on inputs above 2.8e38 in size
            findings: [special-value in values/huge, accuracy in values/subnormal]
        findings:
          special-value in values/huge:
            seen: {eager: {complex128: 104, complex64: 122}}
          accuracy in values/subnormal:
            seen: {eager: {complex128: 315 up to 3.2e+14, complex64: 249 up to 4.9e+06}}
