# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cov:
    paddle:
      cpu:
        faults:
          cov-F3ce3e6:
            severity: wrong
            title: 'cov raises TypeError in a graph: bool(Tensor) is not supported in static graph mode'
            findings: [raises in graph/typical]
          cov-F77ed06:
            severity: wrong
            title: float32 cov gives 9.685e-4 for 0
            findings: [special-value in range-ends/scaled, special-value in special-values/special, accuracy
                in structure/large, accuracy in structure/small, gradient in structure-gradient/large,
              gradient in structure-gradient/small, accuracy in values/options]
        findings:
          raises in graph/typical:
            seen: {static to_static: {float32 float64: 1}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          special-value in special-values/special:
            seen: {dynamic: {float32: 4}}
          accuracy in structure/large:
            seen: {dynamic: {float64: 374 up to 1e+13}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 716 up to 1.3e+13}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float32: 9900 up to 22000}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float32: 342 up to 400000, float64: 5 up to 3.2}}
          accuracy in values/options:
            seen: {dynamic: {float32: 18 up to 4.2, float64: 14 up to 5.3}}
    torch:
      cpu:
        faults:
          cov-Ff12571:
            severity: edge
            title: float32 cov gives inf for -inf on an input of size 6.7e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
