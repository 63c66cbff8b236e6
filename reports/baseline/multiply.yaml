# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  multiply:
    jax:
      cpu:
        faults:
          multiply-F7e500f:
            severity: edge
            title: complex128 multiply overflows to inf once an argument passes 3.3e220
            findings: [special-value in no-overflow/complex-extremes]
        findings:
          special-value in no-overflow/complex-extremes:
            seen: {eager jit: {complex128: 1}}
    mlx:
      cpu:
        faults:
          multiply-F4f6a9e:
            severity: edge
            title: complex64 multiply gives NaN once an argument passes 1.3e37
            findings: [special-value in no-overflow/complex-extremes]
        findings:
          special-value in no-overflow/complex-extremes:
            seen: {eager: {complex64: 2}}
    paddle:
      cpu:
        faults:
          multiply-F6fd35d:
            severity: edge
            title: complex64 multiply gives NaN once an argument passes 1.3e37
            findings: [special-value in no-overflow/complex-extremes]
          multiply-Ffd69f2:
            severity: wrong
            title: the second derivative of complex64 multiply along x gives 0+1j for 0-1j at x=-2-8j,
              y=-3-3j
            findings: [gradient in second-derivative/typical]
        findings:
          special-value in no-overflow/complex-extremes:
            seen: {dynamic static to_static: {complex128: 1, complex64: 2}}
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 70 up to 1.8e+16, complex64: 70 up to 3.4e+07}}
    scipy:
      cpu:
        faults:
          multiply-Fabccdf:
            severity: edge
            title: complex64 multiply overflows to inf once an argument passes 1.3e37
            findings: [special-value in no-overflow/complex-extremes]
        findings:
          special-value in no-overflow/complex-extremes:
            seen: {eager: {complex64: 2}}
    tensorflow:
      cpu:
        faults:
          multiply-Ff6f76c:
            severity: edge
            title: complex64 multiply gives NaN once an argument passes 1.3e37
            findings: [special-value in no-overflow/complex-extremes]
        findings:
          special-value in no-overflow/complex-extremes:
            seen: {eager tf.function: {complex128: 1, complex64: 2}}
    torch:
      cpu:
        faults:
          multiply-F91fa26:
            severity: edge
            title: complex64 multiply gives NaN once an argument passes 1.3e37
            findings: [special-value in no-overflow/complex-extremes]
        findings:
          special-value in no-overflow/complex-extremes:
            seen: {eager: {complex128: 1, complex64: 2}}
