# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  multigammaln:
    jax:
      cpu:
        faults:
          multigammaln-F15b8fc:
            severity: imprecise
            title: float32 multigammaln keeps only 5 correct digits of 7 at x=1.5, p=2
            findings: [accuracy in values/moderate]
        findings:
          accuracy in values/moderate:
            seen: {eager: {float32: 31 up to 56, float64: 34 up to 54}, jit: {float32: 15 up to 24, float64: 13
                  up to 26}}
    paddle:
      cpu:
        faults:
          multigammaln-F0e170e:
            severity: api
            title: multigammaln does not refuse an illegal call with x=[0.25]
            findings: [error-handling in domain/call-1]
          multigammaln-F2a0f23:
            severity: api
            title: multigammaln does not refuse an illegal call with x of shape [2, 2] and p=1.5
            findings: [error-handling in illegal-p/call-2]
          multigammaln-Fe4e26a:
            severity: wrong
            title: float64 multigammaln keeps only 8 correct digits of 16 in a graph
            findings: [accuracy in special-values/special, accuracy in values/domain-edge, accuracy in
                values/high-dimension, accuracy in values/large, accuracy in values/moderate, accuracy
                in values/typical]
        findings:
          error-handling in domain/call-1:
            seen: {dynamic: {float32 float64: 1}}
          error-handling in illegal-p/call-2:
            seen: {dynamic static to_static: {float32 float64: 1}}
          accuracy in special-values/special:
            seen: {static to_static: {float64: 8 up to 2.2e+08}}
          accuracy in values/domain-edge:
            seen: {static to_static: {float64: 256 up to 1.1e+08}}
          accuracy in values/high-dimension:
            seen: {static to_static: {float64: 35 up to 9.4e+07}}
          accuracy in values/large:
            seen: {static to_static: {float64: 4 up to 1.8e+06}}
          accuracy in values/moderate:
            seen: {static to_static: {float64: 256 up to 2.2e+08}}
          accuracy in values/typical:
            seen: {static to_static: {float64: 35 up to 1.4e+07}}
    torch:
      cpu:
        faults:
          multigammaln-F168b3e:
            severity: wrong
            title: the second derivative of float64 multigammaln along x keeps only 10 correct digits
              of 16
            findings: [gradient in forward-twice/typical, gradient in second-derivative/typical]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {float64: 35 up to 120000}}
          gradient in second-derivative/typical:
            seen: {eager: {float64: 35 up to 120000}}
