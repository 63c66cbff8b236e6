# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  reciprocal:
    jax:
      cpu:
        faults:
          reciprocal-Fc693ca:
            severity: wrong
            title: the gradient of float16 reciprocal by x underflows to 0 on inputs of size 260 to 1900
            findings: [gradient in forward-mode/whole-range, gradient in gradient/landmarks, gradient
                in gradient/whole-range, gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/whole-range]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {complex64: 2, float32: 1}}
          gradient in gradient/landmarks:
            seen: {eager jit: {float32: 1}}
          gradient in gradient/whole-range:
            seen: {eager jit: {float32: 1}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 2}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 3}}
          gradient in half-gradient/whole-range:
            seen: {eager: {float16: 13}}
    mlx:
      cpu:
        faults:
          reciprocal-Faaf4eb:
            severity: wrong
            title: the gradient of float16 reciprocal by x underflows to 0 on inputs of size 260 to 1900
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/whole-range]
        findings:
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1, float16: 2}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 3}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 1, float16: 13}}
    paddle:
      cpu:
        faults:
          reciprocal-F451a24:
            severity: edge
            title: complex64 reciprocal underflows to 0 on inputs above 1.7e38 in size
            findings: [special-value in complex-special-values/complex-special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {dynamic: {complex128: 16, complex64: 14}}
    scipy:
      cpu:
        faults:
          reciprocal-Fa11528:
            severity: edge
            title: complex64 reciprocal underflows to 0 on inputs above 1.7e38 in size
            findings: [special-value in complex-special-values/complex-special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 16, complex64: 14}}
    tensorflow:
      cpu:
        faults:
          reciprocal-F3d2f46:
            severity: edge
            title: float32 reciprocal keeps only 3 correct digits of 7 on inputs of size 1e34 to 8.5e37
              from 8 elements on
            findings: [accuracy in structure/small, accuracy in values/whole-range]
          reciprocal-F3de9a1:
            severity: edge
            title: in complex64 reciprocal, equal elements give (inf-infj) at place 0, and (inf+nanj)
              at place 4
            findings: [value in equal-elements/zeros]
          reciprocal-F9a5ec9:
            severity: imprecise
            title: float32 reciprocal keeps only 4 correct digits of 7 on an input of size 9.8e33 from
              8 elements on
            findings: [accuracy in values/overflow-edge]
        findings:
          value in equal-elements/zeros:
            seen: {eager: {complex128 complex64: 4}}
          accuracy in structure/small:
            seen: {eager: {complex64: 5 up to 130}}
          accuracy in values/overflow-edge:
            seen: {eager tf.function: {float32: 19 up to 2000}}
          accuracy in values/whole-range:
            seen: {eager tf.function: {float32: 16 up to 2800}}
    torch:
      cpu:
        faults:
          reciprocal-F245df2:
            severity: edge
            title: complex64 reciprocal underflows to 0 on inputs above 1.7e38 in size
            findings: [special-value in complex-special-values/complex-special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 16, complex64: 14}}
