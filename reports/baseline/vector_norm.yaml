# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  vector_norm:
    jax:
      cpu:
        faults:
          vector_norm-Fc60671:
            severity: edge
            title: float32 vector_norm overflows to inf on inputs above 1.5e19
            findings: [accuracy in range-ends/scaled, special-value in range-ends/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 1.1e+06}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    paddle:
      cpu:
        faults:
          vector_norm-F12cb58:
            severity: edge
            title: float32 vector_norm overflows to inf with p=2.0 on inputs above 1.8e19
            findings: [accuracy in range-ends/scaled, special-value in range-ends/scaled]
          vector_norm-F480fbb:
            severity: wrong
            title: the gradient of complex64 vector_norm by x gives 0.3714+0.9285j for 0+0j with p=-inf
            findings: [gradient in structure-gradient/large]
          vector_norm-F5d86d5:
            severity: imprecise
            title: the gradient of float32 vector_norm by x keeps only 4 correct digits of 7 with p=3.0
            findings: [gradient in structure-gradient/large]
          vector_norm-Fb84451:
            severity: wrong
            title: float64 vector_norm keeps only 7 correct digits of 16 with p=1.5
            findings: [gradient in gradient/typical, accuracy in special-values/special, accuracy in values/spread,
              accuracy in values/typical]
        findings:
          gradient in gradient/typical:
            seen: {dynamic: {complex128: 532 up to 4.4e+06, float64: 266 up to 1.5e+07}, static to_static: {
                complex128: 266 up to 28, float64: 133 up to 360}}
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 1.3e+06}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          accuracy in special-values/special:
            seen: {dynamic: {float64: 9 up to 2.4e+07}}
          gradient in structure-gradient/large:
            seen: {dynamic: {complex64: 4 up to 2.4e+35, float32: 4 up to 170}, static to_static: {complex64: 4
                  up to 2.4e+35}}
          accuracy in values/spread:
            seen: {dynamic: {complex128 float64: 19 up to 2.4e+08}}
          accuracy in values/typical:
            seen: {dynamic: {complex128: 19 up to 2.3e+07, float64: 19 up to 3.5e+07}}
    torch:
      cpu:
        faults:
          vector_norm-Fff8259:
            severity: edge
            title: float32 vector_norm overflows to inf on inputs above 1.8e19
            findings: [accuracy in range-ends/scaled, special-value in range-ends/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 1.3e+06}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
