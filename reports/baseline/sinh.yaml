# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sinh:
    jax:
      cpu:
        faults:
          sinh-F2ac7c9:
            severity: edge
            title: complex64 sinh gives 7.451e-7-5e-7j for 8e-7-5e-7j at x=8e-7-5e-7j
            findings: [gradient in forward-twice/small, gradient in forward-twice/tails, gradient in second-derivative/small,
              accuracy in values/landmarks, special-value in values/landmarks, accuracy in values/moderate,
              accuracy in values/overflow-edge, accuracy in values/small, accuracy in values/tails, accuracy
                in values/unit, accuracy in values/whole-range, special-value in values/whole-range]
          sinh-F70a7f9:
            severity: edge
            title: complex64 sinh gives NaN+NaNj for inf+NaNj when an infinity meets a NaN
            findings: [special-value in complex-special-values/complex-special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 31, complex64: 28}}
          gradient in forward-twice/small:
            seen: {eager: {complex128: 198 up to 3.1e+15, complex64: 128 up to 7.5e+06}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 1}}
          gradient in second-derivative/small:
            seen: {eager: {complex128: 198 up to 3.1e+15, complex64: 128 up to 7.5e+06}}
          accuracy in values/landmarks:
            seen: {eager jit: {complex128: 123 up to 5.4e+15, complex64: 76 up to 2.7e+06, float32: 58
                  up to 24, float64: 89 up to 17}}
          special-value in values/landmarks:
            seen: {eager jit: {complex128: 12, complex64: 30}}
          accuracy in values/moderate:
            seen: {eager jit: {complex64: 2 up to 8.7}}
          accuracy in values/overflow-edge:
            seen: {eager jit: {complex128: 120 up to 490, complex64: 82 up to 25, float32: 54 up to 24,
                float64: 53 up to 500}}
          accuracy in values/small:
            seen: {eager jit: {complex128: 113 up to 2.2e+15, complex64: 93 up to 6.8e+06}}
          accuracy in values/tails:
            seen: {eager jit: {complex128: 136 up to 460, complex64: 78 up to 24, float32: 52 up to 23,
                float64: 106 up to 470}}
          accuracy in values/unit:
            seen: {eager jit: {complex128: 1 up to 8.1}}
          accuracy in values/whole-range:
            seen: {eager jit: {complex128: 3 up to 7.9e+08, complex64: 9 up to 6.8e+06, float32: 1 up
                  to 23}}
          special-value in values/whole-range:
            seen: {eager jit: {complex128: 37, complex64: 27}}
    mlx:
      cpu:
        faults:
          sinh-F93afe0:
            severity: edge
            title: the second forward-mode derivative of float32 sinh along x overflows to inf on inputs
              of size 90
            findings: [gradient in forward-twice/tails]
        findings:
          gradient in forward-twice/tails:
            seen: {eager: {float32: 1}}
    tensorflow:
      cpu:
        faults:
          sinh-Ff3360f:
            severity: edge
            title: the second forward-mode derivative of float32 sinh along x gives NaN on inputs of size
              90
            findings: [gradient in forward-twice/tails]
        findings:
          gradient in forward-twice/tails:
            seen: {eager: {float32: 1}}
    torch:
      cpu:
        faults:
          sinh-F1ebba6:
            severity: edge
            title: float32 sinh overflows to inf from 32 elements on
            findings: [special-value in values/overflow-edge]
          sinh-F32a470:
            severity: edge
            title: the second forward-mode derivative of float32 sinh along x overflows to inf on inputs
              of size 90
            findings: [gradient in forward-twice/tails]
        findings:
          gradient in forward-twice/tails:
            seen: {eager: {float32: 1}}
          special-value in values/overflow-edge:
            seen: {eager: {bfloat16: 17, float32: 19, float64: 21}}
