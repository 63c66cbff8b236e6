# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  eig:
    jax:
      cpu:
        faults:
          eig-F22efc8:
            severity: imprecise
            title: the residual 'product' of float32 eig's factors is wrong by 52% on an input of size
              9e-13
            findings: [accuracy in range-ends/scaled]
          eig-Fc87990:
            severity: edge
            title: the residual 'product' of float32 eig's factors gives a wrong answer on inputs above
              1.8e9
            findings: [accuracy in values/scaled]
          eig-Ff44280:
            severity: imprecise
            title: the residual 'product' of float64 eig's factors gives a wrong answer
            findings: [accuracy in values/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 2 up to 1.2e+25}}
          accuracy in values/scaled:
            seen: {eager jit: {complex128: 3 up to 1.1e+72, complex64: 4 up to 1.5e+23, float32: 5 up
                  to 3.5e+17, float64: 4 up to 3.6e+70}}
    paddle:
      cpu:
        faults:
          eig-F75ad75:
            severity: edge
            title: the residual 'product' of float32 eig's factors is wrong by 110% on an input of size
              8e-7
            findings: [accuracy in range-ends/scaled]
          eig-Ffc6a5e:
            severity: wrong
            title: the residual 'product' of float64 eig's factors is wrong by 50%
            findings: [accuracy in values/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 2 up to 6.3e+06}}
          accuracy in values/scaled:
            seen: {dynamic static to_static: {float32: 2 up to 3.2e+06, float64: 4 up to 2e+15}}
