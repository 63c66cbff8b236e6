# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sin:
    jax:
      cpu:
        faults:
          sin-F0d0d2d:
            severity: edge
            title: complex64 sin gives NaN+NaNj for NaN-infj when an infinity meets a NaN
            findings: [special-value in complex-special-values/complex-special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 29, complex64: 30}}
    mlx:
      cpu:
        faults:
          sin-F071044:
            severity: edge
            title: float32 sin gives 0 for -0 at x=-0
            findings: [special-value in signed-zeros/zeros]
        findings:
          special-value in signed-zeros/zeros:
            seen: {eager: {bfloat16: 66, float16 float32: 65}}
    paddle:
      cpu:
        faults:
          sin-Fa8c359:
            severity: wrong
            title: the second derivative of complex64 sin along x gives 0.154-0.6571j for 0.154+0.6571j
              at x=0.7+0.2j
            findings: [gradient in second-derivative/moderate, gradient in second-derivative/small, gradient
                in second-derivative/tails, gradient in second-derivative/typical]
        findings:
          gradient in second-derivative/moderate:
            seen: {dynamic: {complex128: 262 up to 1.8e+16, complex64: 262 up to 3.4e+07}}
          gradient in second-derivative/small:
            seen: {dynamic: {complex128: 262 up to 1.8e+16, complex64: 258 up to 3.4e+07}}
          gradient in second-derivative/tails:
            seen: {dynamic: {complex128: 262 up to 2.9e+15, complex64: 262 up to 2.5e+07}}
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 70 up to 1.7e+16, complex64: 70 up to 3.2e+07}}
