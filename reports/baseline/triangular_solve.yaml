# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  triangular_solve:
    paddle:
      cpu:
        faults:
          triangular_solve-F28adcd:
            severity: wrong
            title: the gradient of complex64 triangular_solve by x gives another result from one call
              to the next
            findings: [gradient in every-gradient/typical]
          triangular_solve-F569652:
            severity: wrong
            title: the gradient of float32 triangular_solve by x is wrong by 40% with upper=false and
              unitriangular=true
            findings: [gradient in gradient/options, gradient in structure-gradient/large, gradient in
                structure-gradient/small, gradient in ways-gradient/option-pairs]
          triangular_solve-Fc50485:
            severity: wrong
            title: the gradient of float32 triangular_solve by x gives another result from one call to
              the next when only x needs a gradient
            findings: [gradient in ways-gradient/frozen]
          triangular_solve-Ff7ea3a:
            severity: api
            title: triangular_solve does not refuse an illegal call with x of shape [2, 2, 9, 9], y of
              shape [2, 2, 10, 7], upper=true, transpose=true, unitriangular=true
            findings: [error-handling in meaningless-calls/any]
        findings:
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128 complex64: 2}}
          gradient in gradient/options:
            seen: {dynamic: {complex128: 2 up to 1.3e+15, complex64: 2 up to 1.8e+06, float32: 2 up to
                  2.9e+06, float64: 2 up to 1.5e+15}}
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 1}}
          gradient in structure-gradient/large:
            seen: {dynamic: {complex128: 1 up to 4.5e+13}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float32: 6 up to 1.1e+06}}
          gradient in ways-gradient/frozen:
            seen: {dynamic: {complex128 float32 float64: 2, complex64: 1}}
          gradient in ways-gradient/option-pairs:
            seen: {dynamic: {float32: 1 up to 820000}}
    torch:
      cpu:
        faults:
          triangular_solve-F2d37a8:
            severity: wrong
            title: float64 triangular_solve gives a wrong answer when out= is its first input
            findings: [accuracy in unpromised-ways/out]
        findings:
          accuracy in unpromised-ways/out:
            seen: {eager: {complex128: 1 up to 2.2e+16, complex64: 1 up to 1.1e+07, float64: 1 up to 6.9e+17}}
