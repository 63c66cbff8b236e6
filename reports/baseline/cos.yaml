# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cos:
    jax:
      cpu:
        faults:
          cos-Fbc3ac0:
            severity: edge
            title: complex64 cos gives NaN+NaNj for inf+NaNj when the input holds an infinity
            findings: [special-value in complex-special-values/complex-special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 26, complex64: 29}}
    mlx:
      cpu:
        faults:
          cos-F03bfbc:
            severity: imprecise
            title: float32 cos keeps only 5 correct digits of 7 at x=-7.595e6
            findings: [accuracy in values/many-turns]
        findings:
          accuracy in values/many-turns:
            seen: {eager: {float32: 1 up to 18}}
    paddle:
      cpu:
        faults:
          cos-F9969c0:
            severity: wrong
            title: the second derivative of complex64 cos along x gives 0.0595-0.9745j for 0.0595+0.9745j
              at x=0.3-0.2j
            findings: [gradient in second-derivative/moderate, gradient in second-derivative/small, gradient
                in second-derivative/tails, gradient in second-derivative/typical]
        findings:
          gradient in second-derivative/moderate:
            seen: {dynamic: {complex128: 262 up to 1.7e+16, complex64: 262 up to 3.3e+07}}
          gradient in second-derivative/small:
            seen: {dynamic: {complex128: 175 up to 1.8e+16, complex64: 155 up to 3.4e+07}}
          gradient in second-derivative/tails:
            seen: {dynamic: {complex128: 262 up to 1.1e+16, complex64: 262 up to 1.4e+07}}
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 70 up to 1.8e+16, complex64: 70 up to 3.3e+07}}
