# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  slogdet:
    mlx:
      cpu:
        faults:
          slogdet-F21f95e:
            severity: imprecise
            title: float64 slogdet keeps only 8 correct digits of 16
            findings: [gradient in gradient/graded, accuracy in values/graded]
          slogdet-F3badd4:
            severity: edge
            title: float32 slogdet gives NaN on inputs above 5.8e19
            findings: [accuracy in range-ends/scaled, special-value in range-ends/scaled]
        findings:
          gradient in gradient/graded:
            seen: {eager: {float64: 1 up to 51}}
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 2 up to 1.7e+07}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 2}}
          accuracy in values/graded:
            seen: {eager: {float64: 1 up to 51}}
    paddle:
      cpu:
        faults:
          slogdet-F409018:
            severity: wrong
            title: 'slogdet''s backward pass raises ValueError in a graph: The shape of grad_output[0]
              paddle'
            findings: [raises in gradient/typical]
          slogdet-F657446:
            severity: wrong
            title: the gradient of complex128 slogdet by x is wrong by 9.9% at x=-1+0.1j
            findings: [gradient in every-gradient/typical, gradient in structure-gradient/large, gradient
                in structure-gradient/small]
          slogdet-Ffeab11:
            severity: wrong
            title: float32 slogdet gives -inf for -149.3 (4,225 elements)
            findings: [accuracy in range-ends/scaled, special-value in range-ends/scaled, accuracy in
                values/extreme, special-value in values/extreme, accuracy in values/large, special-value
                in values/large]
        findings:
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128: 2 up to 2.7e+14, complex64: 2 up to 1e+06}}
          raises in gradient/typical:
            seen: {static: {float32 float64: 2}}
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 1.7e+07}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 2}}
          gradient in structure-gradient/large:
            seen: {dynamic: {complex128: 3 up to 2.7e+13}, to_static: {complex128: 1 up to 1.3e+13}}
          gradient in structure-gradient/small:
            seen: {dynamic: {complex128: 4 up to 2.1e+14}}
          accuracy in values/extreme:
            seen: {dynamic: {complex128: 1 up to 4.9e+09, float32: 2 up to 1.7e+07, float64: 2 up to 9e+15}}
          special-value in values/extreme:
            seen: {dynamic: {complex128: 6, complex64: 8, float32: 4, float64: 3}}
          accuracy in values/large:
            seen: {dynamic: {float32: 1 up to 1.7e+07}}
          special-value in values/large:
            seen: {dynamic: {float32: 2}}
    tensorflow:
      cpu:
        faults:
          slogdet-Fa205b1:
            severity: wrong
            title: the gradient of complex128 slogdet by x is wrong by 9.9% at x=-1+0.1j
            findings: [gradient in every-gradient/typical, gradient in forward-mode/typical, gradient
                in forward-twice/typical, gradient in second-derivative/typical, gradient in structure-gradient/large,
              gradient in structure-gradient/small]
        findings:
          gradient in every-gradient/typical:
            seen: {eager: {complex128: 2 up to 2.7e+14, complex64: 2 up to 1e+06}}
          gradient in forward-mode/typical:
            seen: {eager: {complex128: 4 up to 3.4e+14, complex64: 4 up to 840000}}
          gradient in forward-twice/typical:
            seen: {eager: {complex128: 4 up to 3.3e+14, complex64: 4 up to 820000}}
          gradient in second-derivative/typical:
            seen: {eager: {complex128: 4 up to 4.4e+14, complex64: 4 up to 590000}}
          gradient in structure-gradient/large:
            seen: {eager: {complex128: 3 up to 2.7e+13}, tf.function: {complex128: 1 up to 1.3e+13}}
          gradient in structure-gradient/small:
            seen: {eager: {complex128: 4 up to 2.1e+14}}
    torch:
      cpu:
        faults:
          slogdet-Fe529e0:
            severity: wrong
            title: the second forward-mode derivative of complex64 slogdet along x is wrong by 66% at
              x=-0.2-0.5j
            findings: [gradient in forward-twice/typical]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {complex128: 4 up to 2.4e+14, complex64: 4 up to 680000}}
