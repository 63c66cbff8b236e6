# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cumulative_trapezoid:
    paddle:
      cpu:
        faults:
          cumulative_trapezoid-F1f878d:
            severity: api
            title: cumulative_trapezoid does not refuse an illegal call with y of shape [2, 2] and x=[1.0,
              2.0, 3.0]
            findings: [error-handling in illegal-arguments/call-3]
          cumulative_trapezoid-F340b14:
            severity: edge
            title: float32 cumulative_trapezoid overflows to inf once an argument passes 2e38
            findings: [special-value in no-overflow/huge, special-value in range-ends/scaled]
          cumulative_trapezoid-F910311:
            severity: wrong
            title: cumulative_trapezoid returns shape (0, 1) where (2, 0) was promised in a graph
            findings: [shape in short/short]
          cumulative_trapezoid-Fbeccff:
            severity: api
            title: cumulative_trapezoid does not refuse an illegal call with y of shape [2, 2] and dx=[1.0,
              2.0]
            findings: [error-handling in illegal-types/call-3]
          cumulative_trapezoid-Feec398:
            severity: wrong
            title: cumulative_trapezoid returns shape (0, 7) where (4, 7) was promised when a graph's
              first axis is unknown
            findings: [shape in unknown-dims/typical]
          cumulative_trapezoid-Ff51e2a:
            severity: wrong
            title: float64 cumulative_trapezoid keeps only 7 correct digits of 16 with dx=0.1
            findings: [accuracy in values/spacing]
        findings:
          error-handling in illegal-arguments/call-3:
            seen: {dynamic: {float32 float64: 1}}
          error-handling in illegal-types/call-3:
            seen: {dynamic: {float32 float64: 1}}
          special-value in no-overflow/huge:
            seen: {dynamic static to_static: {float32 float64: 54}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          shape in short/short:
            seen: {static to_static: {float32 float64: 1}}
          shape in unknown-dims/typical:
            seen: {static to_static: {float32 float64: 1}}
          accuracy in values/spacing:
            seen: {dynamic static to_static: {float64: 54 up to 9.6e+06}}
    scipy:
      cpu:
        faults:
          cumulative_trapezoid-F715ccf:
            severity: edge
            title: float32 cumulative_trapezoid overflows to inf once an argument passes 2e38
            findings: [special-value in no-overflow/huge]
          cumulative_trapezoid-F79310a:
            severity: edge
            title: bool cumulative_trapezoid is wrong by 50%
            findings: [accuracy in unpromised-ways/integers]
        findings:
          special-value in no-overflow/huge:
            seen: {eager: {float32 float64: 54}}
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 24000}}
    torch:
      cpu:
        faults:
          cumulative_trapezoid-F5ca0a5:
            severity: edge
            title: float32 cumulative_trapezoid overflows to inf once an argument passes 2e38
            findings: [special-value in no-overflow/huge]
        findings:
          special-value in no-overflow/huge:
            seen: {eager: {float32 float64: 54}}
