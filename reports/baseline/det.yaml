# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  det:
    jax:
      cpu:
        faults:
          det-F0572ef:
            severity: wrong
            title: complex128 det keeps only 6 correct digits of 16
            findings: [accuracy in values/graded]
        findings:
          accuracy in values/graded:
            seen: {eager jit: {complex128: 3 up to 1900, float64: 2 up to 150}}
    mlx:
      cpu:
        faults:
          det-F877c76:
            severity: imprecise
            title: float64 det keeps only 6 correct digits of 16
            findings: [accuracy in values/graded]
        findings:
          accuracy in values/graded:
            seen: {eager: {float64: 1 up to 77}}
    paddle:
      cpu:
        faults:
          det-Fe52e60:
            severity: wrong
            title: the gradient of float32 det by x gives 0 for 1 at x=0
            findings: [gradient in gradient/scaled, gradient in gradient/singular, gradient in structure-gradient/large,
              gradient in structure-gradient/small]
        findings:
          gradient in gradient/scaled:
            seen: {dynamic: {complex128 float64: 8 up to 2.4e+15, complex64: 8 up to 4.5e+06, float32: 8
                  up to 4.7e+06}}
          gradient in gradient/singular:
            seen: {dynamic: {float32: 8 up to 4.8e+06, float64: 8 up to 1.9e+15}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float32: 1 up to 130000}}
          gradient in structure-gradient/small:
            seen: {dynamic: {complex128: 123 up to 9e+15, complex64: 184 up to 1.7e+07, float32: 128 up
                  to 1.7e+07, float64: 125 up to 9e+15}, static to_static: {complex64: 15 up to 8.4e+06,
                float64: 30 up to 9e+15}}
    scipy:
      cpu:
        faults:
          det-Ffb26c5:
            severity: imprecise
            title: float64 det keeps only 13 correct digits of 16 on an input of size 2e30
            findings: [accuracy in values/scaled]
        findings:
          accuracy in values/scaled:
            seen: {eager: {complex128: 3 up to 32, float64: 2 up to 29}}
    tensorflow:
      cpu:
        faults:
          det-F23e04e:
            severity: wrong
            title: the second derivative of complex64 det along x is wrong by 18%
            findings: [gradient in forward-twice/typical, gradient in second-derivative/typical]
          det-Fdf4377:
            severity: imprecise
            title: float64 det keeps only 13 correct digits of 16 on an input of size 2e30
            findings: [accuracy in values/scaled]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {complex128: 4 up to 1.1e+15, complex64: 4 up to 1.7e+06}}
          gradient in second-derivative/typical:
            seen: {eager: {complex128: 4 up to 5.8e+14, complex64: 4 up to 1.8e+06}}
          accuracy in values/scaled:
            seen: {eager tf.function: {complex128: 3 up to 32, float64: 2 up to 29}}
    torch:
      cpu:
        faults:
          det-F3de2eb:
            severity: wrong
            title: the second forward-mode derivative of float32 det along x gives 5 for 0 at x=0.2
            findings: [gradient in forward-twice/typical]
          det-F9f3d49:
            severity: wrong
            title: the gradient of float32 det by x is wrong by 100%
            findings: [gradient in gradient/singular, gradient in structure-gradient/small]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {complex128: 4 up to 1.4e+15, complex64: 4 up to 4e+06, float32: 2 up to 2.8e+06,
                float64: 2 up to 2.9e+15}}
          gradient in gradient/singular:
            seen: {eager: {float32: 8 up to 4.8e+06, float64: 7 up to 1.9e+15}}
          gradient in structure-gradient/small:
            seen: {eager: {complex64: 1 up to 8.4e+06, float64: 1 up to 4.5e+15}}
