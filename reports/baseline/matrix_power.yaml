# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  matrix_power:
    paddle:
      cpu:
        faults:
          matrix_power-Ffa9617:
            severity: wrong
            title: the gradient of complex64 matrix_power by x gives -0.63-0.6j for -0.63+0.6j at x=0.2-0.5j,
              n=3
            findings: [gradient in every-gradient/typical, gradient in gradient/graded, gradient in gradient/options,
              gradient in gradient/scaled, gradient in gradient/typical]
        findings:
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128: 2 up to 6.4e+14, complex64: 2 up to 2e+06}}
          gradient in gradient/graded:
            seen: {dynamic: {complex128: 16 up to 4.4e+15, complex64: 16 up to 7.7e+06}}
          gradient in gradient/options:
            seen: {dynamic: {complex128: 8 up to 1.6e+15, complex64: 8 up to 5.7e+06}}
          gradient in gradient/scaled:
            seen: {dynamic: {complex128: 16 up to 3.6e+15, complex64: 16 up to 4.6e+06}}
          gradient in gradient/typical:
            seen: {dynamic: {complex128: 4 up to 4.1e+15, complex64: 4 up to 7.8e+06}, static to_static: {
                complex128: 2 up to 4.1e+15, complex64: 2 up to 7.8e+06}}
