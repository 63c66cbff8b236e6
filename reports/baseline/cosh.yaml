# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cosh:
    jax:
      cpu:
        faults:
          cosh-F14a0f6:
            severity: edge
            title: complex64 cosh gives NaN+NaNj for inf+NaNj when an infinity meets a NaN
            findings: [special-value in complex-special-values/complex-special]
          cosh-F66ac60:
            severity: edge
            title: the forward-mode derivative of float32 cosh along x overflows to inf on inputs of size
              90
            findings: [gradient in forward-mode/small, gradient in forward-mode/tails, gradient in forward-mode/whole-range,
              gradient in forward-twice/tails, gradient in gradient/landmarks, gradient in gradient/small,
              gradient in gradient/whole-range]
          cosh-F6ca78a:
            severity: imprecise
            title: float32 cosh keeps only 6 correct digits of 7 at x=9.686
            findings: [accuracy in structure/large, accuracy in values/landmarks, accuracy in values/moderate,
              accuracy in values/overflow-edge, accuracy in values/tails, accuracy in values/whole-range]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 27, complex64: 28}}
          gradient in forward-mode/small:
            seen: {eager: {complex128: 222 up to 1.4e+15, complex64: 160 up to 3e+06}}
          gradient in forward-mode/tails:
            seen: {eager: {float32: 1}}
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 35 up to 9e+15, complex64: 52 up to 1.7e+07}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 1}}
          gradient in gradient/landmarks:
            seen: {eager jit: {complex128: 23 up to 8.7e+15, complex64: 14 up to 1.7e+07}}
          gradient in gradient/small:
            seen: {eager jit: {complex128: 111 up to 1.4e+15, complex64: 80 up to 3e+06}}
          gradient in gradient/whole-range:
            seen: {eager jit: {complex128: 18 up to 9e+15, complex64: 26 up to 1.7e+07}}
          accuracy in structure/large:
            seen: {eager jit: {float32: 25 up to 24}}
          accuracy in values/landmarks:
            seen: {eager jit: {complex128: 86 up to 16, complex64: 56 up to 24, float32: 48 up to 23,
                float64: 96 up to 17}}
          accuracy in values/moderate:
            seen: {eager jit: {complex64 float32: 2 up to 8.4}}
          accuracy in values/overflow-edge:
            seen: {eager jit: {complex128: 119 up to 500, complex64: 89 up to 25, float32: 57 up to 24,
                float64: 57 up to 490}}
          accuracy in values/tails:
            seen: {eager jit: {complex128: 134 up to 460, complex64: 76 up to 24, float32: 53 up to 24,
                float64: 105 up to 500}}
          accuracy in values/whole-range:
            seen: {eager jit: {complex128: 2 up to 13}}
    mlx:
      cpu:
        faults:
          cosh-F9630a6:
            severity: edge
            title: the forward-mode derivative of float32 cosh along x overflows to inf on inputs of size
              90
            findings: [gradient in forward-mode/tails, gradient in forward-twice/tails]
        findings:
          gradient in forward-mode/tails:
            seen: {eager: {float32: 1}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 1}}
    tensorflow:
      cpu:
        faults:
          cosh-F140e72:
            severity: edge
            title: the forward-mode derivative of float32 cosh along x overflows to inf on inputs of size
              90
            findings: [gradient in forward-mode/tails, gradient in forward-twice/tails]
        findings:
          gradient in forward-mode/tails:
            seen: {eager: {float32: 1}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 1}}
    torch:
      cpu:
        faults:
          cosh-F8f1a43:
            severity: edge
            title: the forward-mode derivative of float32 cosh along x overflows to inf on inputs of size
              90
            findings: [gradient in forward-mode/tails, gradient in forward-twice/tails]
          cosh-F9ddce8:
            severity: edge
            title: float32 cosh overflows to inf from 32 elements on
            findings: [gradient in gradient/tails, special-value in values/overflow-edge, special-value
                in values/tails]
        findings:
          gradient in forward-mode/tails:
            seen: {eager: {float32: 1}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 1}}
          gradient in gradient/tails:
            seen: {eager: {float32: 1}}
          special-value in values/overflow-edge:
            seen: {eager: {bfloat16: 16, float32: 20, float64: 23}}
          special-value in values/tails:
            seen: {eager: {float32: 1}}
