# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  polar:
    paddle:
      cpu:
        faults:
          polar-Fe28ff6:
            severity: api
            title: polar does not refuse an illegal call with angle of dtype int32 and shape [1]
            findings: [error-handling in illegal-arguments/call-2]
        findings:
          error-handling in illegal-arguments/call-2:
            seen: {dynamic: {float32 float64: 1}}
    torch:
      cpu:
        faults:
          polar-F00cb52:
            severity: wrong
            title: the gradient of float32 polar by abs gives 0 for -0.99 at abs=0, angle=-3
            findings: [gradient in structure-gradient/large, gradient in structure-gradient/small]
          polar-F0b4849:
            severity: imprecise
            title: the second derivative of float64 polar along abs gives -6.15e-18 for 0 at abs=6, angle=-3
            findings: [gradient in second-derivative/typical]
        findings:
          gradient in second-derivative/typical:
            seen: {eager: {float64: 17 up to 1e+300}}
          gradient in structure-gradient/large:
            seen: {eager: {float32: 10274 up to 2.5e+07, float64: 18298 up to 1.8e+16}}
          gradient in structure-gradient/small:
            seen: {eager: {float64: 16 up to 1.2e+16}}
