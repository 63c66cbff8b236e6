# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  qr:
    jax:
      cpu:
        faults:
          qr-Fd50329:
            severity: edge
            title: the residual 'product' of float32 qr's factors is wrong by 100% on inputs above 3.4e37
            findings: [accuracy in range-ends/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 2 up to 8.1e+06}}
    mlx:
      cpu:
        faults:
          qr-F2c50ad:
            severity: edge
            title: the residual 'product' of float32 qr's factors gives NaN on inputs above 1.7e35
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 2}}
    paddle:
      cpu:
        faults:
          qr-F536419:
            severity: edge
            title: the residual 'product' of float32 qr's factors gives NaN on inputs above 1.8e19
            findings: [accuracy in range-ends/scaled, special-value in range-ends/scaled, accuracy in
                values/scaled, special-value in values/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 6.5e+06}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 2}}
          accuracy in values/scaled:
            seen: {dynamic static to_static: {complex128: 2 up to 4.2e+15, complex64: 1 up to 5.4e+06,
                float32: 1 up to 6.7e+06, float64: 1 up to 3.6e+15}}
          special-value in values/scaled:
            seen: {dynamic static to_static: {complex128 float32 float64: 2, complex64: 4}}
    tensorflow:
      cpu:
        faults:
          qr-F1f3905:
            severity: edge
            title: the residual 'product' of float32 qr's factors gives NaN on inputs above 1.8e19
            findings: [accuracy in range-ends/scaled, special-value in range-ends/scaled, accuracy in
                values/scaled, special-value in values/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 1.2e+06}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 2}}
          accuracy in values/scaled:
            seen: {eager tf.function: {complex128: 2 up to 4.2e+15, complex64: 1 up to 5.4e+06, float32: 1
                  up to 6.7e+06, float64: 1 up to 3.6e+15}}
          special-value in values/scaled:
            seen: {eager tf.function: {complex128 float32 float64: 2, complex64: 4}}
