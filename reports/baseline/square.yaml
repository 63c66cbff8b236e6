# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  square:
    mlx:
      cpu:
        faults:
          square-F88b7f8:
            severity: edge
            title: complex64 square gives NaN on inputs above 1.9e19 in size
            findings: [special-value in complex-special-values/complex-special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex64: 8}}
    paddle:
      cpu:
        faults:
          square-F69e6d8:
            severity: edge
            title: complex64 square gives NaN on inputs above 1.9e19 in size
            findings: [special-value in complex-special-values/complex-special]
          square-F8bddf3:
            severity: wrong
            title: the second derivative of complex64 square along x gives 0+2j for 0-2j at x=-3-2j
            findings: [gradient in second-derivative/moderate, gradient in second-derivative/small, gradient
                in second-derivative/tails, gradient in second-derivative/typical]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {dynamic: {complex128 complex64: 8}}
          gradient in second-derivative/moderate:
            seen: {dynamic: {complex128: 131 up to 1.8e+16, complex64: 131 up to 3.4e+07}}
          gradient in second-derivative/small:
            seen: {dynamic: {complex128: 131 up to 1.8e+16, complex64: 131 up to 3.4e+07}}
          gradient in second-derivative/tails:
            seen: {dynamic: {complex128: 131 up to 1.8e+16, complex64: 131 up to 3.4e+07}}
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 35 up to 1.8e+16, complex64: 35 up to 3.4e+07}}
    scipy:
      cpu:
        faults:
          square-Fec30c1:
            severity: edge
            title: complex64 square overflows to inf on inputs above 1.9e19 in size
            findings: [special-value in complex-special-values/complex-special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128 complex64: 8}}
    tensorflow:
      cpu:
        faults:
          square-F4e4478:
            severity: imprecise
            title: complex64 square is wrong by 0.25% on inputs of size 1.1e-19 to 2.2e-18
            findings: [accuracy in values/landmarks]
          square-Fafd3d3:
            severity: edge
            title: complex64 square gives NaN on inputs above 1.9e19 in size
            findings: [special-value in complex-special-values/complex-special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128 complex64: 8}}
          accuracy in values/landmarks:
            seen: {eager tf.function: {complex64: 2 up to 33000}}
    torch:
      cpu:
        faults:
          square-F6ed1e6:
            severity: edge
            title: complex64 square overflows to inf on inputs above 1.9e19 in size
            findings: [special-value in complex-special-values/complex-special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128 complex64: 8}}
