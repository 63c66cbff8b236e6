# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  trapezoid:
    jax:
      cpu:
        faults:
          trapezoid-Fbce8d4:
            severity: edge
            title: float32 trapezoid gives NaN for -inf when the input holds an infinity
            findings: [special-value in special-values/special]
          trapezoid-Fbef304:
            severity: edge
            title: float32 trapezoid overflows to inf once an argument passes 1.9e38
            findings: [special-value in no-overflow/huge, special-value in range-ends/scaled]
        findings:
          special-value in no-overflow/huge:
            seen: {eager jit: {float32 float64: 9}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          special-value in special-values/special:
            seen: {eager: {float32 float64: 3}}
    paddle:
      cpu:
        faults:
          trapezoid-F2f6615:
            severity: api
            title: trapezoid does not refuse an illegal call with y of shape [2, 2] and x=[1.0, 2.0, 3.0]
            findings: [error-handling in illegal-arguments/call-3]
          trapezoid-F66e168:
            severity: edge
            title: float32 trapezoid overflows to inf once an argument passes 1.7e38
            findings: [special-value in no-overflow/huge, special-value in range-ends/scaled]
          trapezoid-F71633d:
            severity: wrong
            title: trapezoid returns shape (0,) where (2,) was promised in a graph
            findings: [shape in short/short]
          trapezoid-F9cb58a:
            severity: api
            title: trapezoid does not refuse an illegal call with y of shape [2, 2] and dx=[1.0, 2.0]
            findings: [error-handling in illegal-types/call-3]
          trapezoid-Fb43392:
            severity: wrong
            title: float64 trapezoid keeps only 7 correct digits of 16 with dx=0.1
            findings: [accuracy in values/spacing]
          trapezoid-Fde4cf1:
            severity: wrong
            title: float32 trapezoid gives 0 for 13.82 when a graph's first axis is unknown
            findings: [accuracy in unknown-dims/typical]
        findings:
          error-handling in illegal-arguments/call-3:
            seen: {dynamic: {float32 float64: 1}}
          error-handling in illegal-types/call-3:
            seen: {dynamic: {float32 float64: 1}}
          special-value in no-overflow/huge:
            seen: {dynamic static to_static: {float32 float64: 9}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          shape in short/short:
            seen: {static to_static: {float32 float64: 1}}
          accuracy in unknown-dims/typical:
            seen: {static to_static: {float32: 1 up to 1e+06, float64: 1 up to 5.4e+14}}
          accuracy in values/spacing:
            seen: {dynamic static to_static: {float64: 9 up to 7.9e+06}}
    scipy:
      cpu:
        faults:
          trapezoid-Fa0d42e:
            severity: edge
            title: bool trapezoid is wrong by 50%
            findings: [accuracy in unpromised-ways/integers]
          trapezoid-Faf55f0:
            severity: edge
            title: float32 trapezoid overflows to inf once an argument passes 1.7e38
            findings: [special-value in no-overflow/huge]
        findings:
          special-value in no-overflow/huge:
            seen: {eager: {float32 float64: 9}}
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 16000}}
    torch:
      cpu:
        faults:
          trapezoid-F03d45c:
            severity: edge
            title: float32 trapezoid overflows to inf once an argument passes 1.7e38
            findings: [special-value in no-overflow/huge, special-value in range-ends/scaled]
          trapezoid-F2780ed:
            severity: edge
            title: float32 trapezoid gives NaN for 0 when the input holds an infinity
            findings: [special-value in special-values/special]
        findings:
          special-value in no-overflow/huge:
            seen: {eager: {float32 float64: 9}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          special-value in special-values/special:
            seen: {eager: {float32 float64: 3}}
