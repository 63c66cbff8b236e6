# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cholesky_inverse:
    paddle:
      cpu:
        faults:
          cholesky_inverse-F250556:
            severity: wrong
            title: float32 cholesky_inverse is wrong by 0.59%
            findings: [accuracy in ill-conditioned/graded, accuracy in ill-conditioned/nearly-singular,
              accuracy in structure/large, accuracy in structure/small, accuracy in values/scaled, accuracy
                in values/sizes, accuracy in values/typical]
          cholesky_inverse-F4c3963:
            severity: edge
            title: float32 cholesky_inverse gives NaN on inputs above 1.4e19
            findings: [special-value in range-ends/scaled]
          cholesky_inverse-F67f597:
            severity: api
            title: 'cholesky_inverse departs from the RFC''s signature: there is no paddle.cholesky_inverse'
            findings: [signature in signature/any]
          cholesky_inverse-F729038:
            severity: wrong
            title: 'cholesky_inverse raises ValueError when a graph''s first axis is unknown: The input
              tensor must be square matrix'
            findings: [raises in unknown-dims/typical]
        findings:
          accuracy in ill-conditioned/graded:
            seen: {dynamic static to_static: {complex128: 2 up to 2.5e+15, complex64: 2 up to 4e+06, float32: 2
                  up to 27000, float64: 2 up to 7.2e+09}}
          accuracy in ill-conditioned/nearly-singular:
            seen: {dynamic: {complex128: 2 up to 1.2e+15, complex64: 2 up to 2.9e+06, float32: 1 up to
                  42, float64: 1 up to 2.6e+15}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          signature in signature/any:
            says: there is no paddle.cholesky_inverse
          accuracy in structure/large:
            seen: {dynamic: {float64: 1 up to 3.3e+15}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 1 up to 4.2e+15}}
          raises in unknown-dims/typical:
            seen: {static to_static: {float32 float64: 2}}
          accuracy in values/scaled:
            seen: {dynamic: {complex128: 2 up to 1.2e+15, complex64: 2 up to 2.2e+06}}
          accuracy in values/sizes:
            seen: {dynamic: {complex128: 1 up to 2e+15, complex64: 1 up to 2e+06}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {complex128: 2 up to 2.1e+15, complex64: 2 up to 2.5e+06}}
    torch:
      cpu:
        faults:
          cholesky_inverse-F0a945f:
            severity: wrong
            title: the forward-mode derivative of float32 cholesky_inverse along x is wrong by 240%
            findings: [gradient in forward-mode/typical, gradient in forward-twice/typical]
        findings:
          gradient in forward-mode/typical:
            seen: {eager: {float32: 2 up to 3.2e+06, float64: 2 up to 2e+15}}
          gradient in forward-twice/typical:
            seen: {eager: {float32: 2 up to 8.8e+06, float64: 2 up to 4.1e+15}}
