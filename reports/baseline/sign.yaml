# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sign:
    jax:
      cpu:
        faults:
          sign-F239286:
            severity: wrong
            title: the gradient of complex64 sign by x gives 0-0j for 0.1221-0.01527j at x=1+8j
            findings: [gradient in every-gradient/typical, gradient in forward-mode/typical, gradient
                in forward-twice/typical, gradient in gradient/drawn-grad-out, gradient in gradient/moderate,
              gradient in gradient/typical, gradient in second-derivative/typical]
          sign-F3f4211:
            severity: edge
            title: complex64 sign underflows to 0 on inputs above 2.4e38
            findings: [special-value in complex-special-values/complex-special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 12, complex64: 16}}
          gradient in every-gradient/typical:
            seen: {eager: {complex128: 35 up to 9e+15, complex64: 35 up to 1.7e+07}}
          gradient in forward-mode/typical:
            seen: {eager: {complex128: 70 up to 9e+15, complex64: 70 up to 1.7e+07}}
          gradient in forward-twice/typical:
            seen: {eager: {complex128: 70 up to 7.7e+15, complex64: 70 up to 1.6e+07}}
          gradient in gradient/drawn-grad-out:
            seen: {jit: {complex128: 1 up to 9e+15, complex64: 1 up to 1.7e+07}}
          gradient in gradient/moderate:
            seen: {eager: {complex128: 131 up to 9e+15, complex64: 131 up to 1.7e+07}}
          gradient in gradient/typical:
            seen: {eager jit: {complex128: 35 up to 9e+15, complex64: 35 up to 1.7e+07}}
          gradient in second-derivative/typical:
            seen: {eager: {complex128: 70 up to 7.9e+15, complex64: 70 up to 1.6e+07}}
    mlx:
      cpu:
        faults:
          sign-F2c4fbb:
            severity: edge
            title: complex64 sign underflows to 0 on inputs above 2.4e38
            findings: [special-value in complex-special-values/complex-special, accuracy in values/subnormal]
          sign-F898549:
            severity: wrong
            title: the gradient of complex64 sign by x gives 0+0j for 0.1221-0.01527j at x=1+8j
            findings: [gradient in every-gradient/typical, gradient in forward-mode/typical, gradient
                in forward-twice/typical, gradient in gradient/moderate, gradient in gradient/typical,
              gradient in second-derivative/typical]
          sign-Fd8892b:
            severity: wrong
            title: float32 sign gives 0 in place of NaN when the input holds a NaN
            findings: [special-value in special-values/special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex64: 16}}
          gradient in every-gradient/typical:
            seen: {eager: {complex64: 35 up to 1.7e+07}}
          gradient in forward-mode/typical:
            seen: {eager: {complex64: 70 up to 1.7e+07}}
          gradient in forward-twice/typical:
            seen: {eager: {complex64: 70 up to 1.6e+07}}
          gradient in gradient/moderate:
            seen: {eager: {complex64: 131 up to 1.7e+07}}
          gradient in gradient/typical:
            seen: {eager: {complex64: 35 up to 1.7e+07}}
          gradient in second-derivative/typical:
            seen: {eager: {complex64: 70 up to 1.6e+07}}
          special-value in special-values/special:
            seen: {eager: {bfloat16 float32: 21, float16 float64: 22}}
          accuracy in values/subnormal:
            seen: {eager: {complex64: 104 up to 1.8e+06}}
    paddle:
      cpu:
        faults:
          sign-Fd6ae39:
            severity: wrong
            title: the gradient of complex64 sign by x gives 0+0j for 0.1221-0.01527j at x=1+8j
            findings: [gradient in every-gradient/typical, gradient in forward-mode/typical, gradient
                in gradient/moderate, gradient in gradient/typical]
          sign-Fda3d4f:
            severity: edge
            title: complex64 sign underflows to 0 on inputs above 2.4e38
            findings: [special-value in complex-special-values/complex-special, accuracy in values/subnormal]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {dynamic: {complex128: 12, complex64: 16}}
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128: 35 up to 9e+15, complex64: 35 up to 1.7e+07}}
          gradient in forward-mode/typical:
            seen: {dynamic: {complex128: 70 up to 9e+15, complex64: 70 up to 1.7e+07}}
          gradient in gradient/moderate:
            seen: {dynamic: {complex128: 131 up to 9e+15, complex64: 131 up to 1.7e+07}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {complex128: 35 up to 9e+15, complex64: 35 up to 1.7e+07}}
          accuracy in values/subnormal:
            seen: {dynamic static to_static: {complex128: 131 up to 3.6e+14, complex64: 104 up to 1.8e+06}}
    scipy:
      cpu:
        faults:
          sign-Fdb0474:
            severity: edge
            title: complex64 sign underflows to 0 on inputs above 2.4e38
            findings: [accuracy in complex-special-values/complex-special, special-value in complex-special-values/complex-special,
              accuracy in values/subnormal]
        findings:
          accuracy in complex-special-values/complex-special:
            seen: {eager: {complex128: 6 up to 2.6e+15, complex64: 8 up to 4.9e+06}}
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 6, complex64: 8}}
          accuracy in values/subnormal:
            seen: {eager: {complex128: 131 up to 3.6e+14, complex64: 104 up to 1.8e+06}}
    tensorflow:
      cpu:
        faults:
          sign-F8cdd62:
            severity: edge
            title: complex128 sign underflows to 0 on inputs below 1.5e-154
            findings: [special-value in complex-special-values/complex-special, special-value in values/whole-range]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 42}}
          special-value in values/whole-range:
            seen: {eager tf.function: {complex128: 18}}
    torch:
      cpu:
        faults:
          sign-Fbc5a6b:
            severity: wrong
            title: float32 sign gives 0 in place of NaN when the input holds a NaN
            findings: [special-value in special-values/special]
        findings:
          special-value in special-values/special:
            seen: {eager: {bfloat16 float32: 21, float16 float64: 22}}
