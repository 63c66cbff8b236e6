# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  atan:
    jax:
      cpu:
        faults:
          atan-F261d93:
            severity: wrong
            title: the gradient of float16 atan by x underflows to 0 on inputs of size 260 to 1900
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/whole-range]
          atan-F2c0262:
            severity: edge
            title: complex64 atan gives 1.571-0j for -1.571-0j when the input holds an infinity
            findings: [accuracy in complex-special-values/complex-special, special-value in complex-special-values/complex-special]
          atan-F6fe9f3:
            severity: wrong
            title: complex64 atan gives -0.7854-infj for -0.7854-44j at x=-1.2e-38-1j
            findings: [special-value in complex-special-values/complex-special]
        findings:
          accuracy in complex-special-values/complex-special:
            seen: {eager: {complex128: 8 up to 1.4e+16, complex64: 7 up to 2.6e+07}}
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 90, complex64: 86}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 2}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 1}}
          gradient in half-gradient/whole-range:
            seen: {eager: {float16: 14}}
    mlx:
      cpu:
        faults:
          atan-Ff2a43d:
            severity: wrong
            title: the gradient of float16 atan by x underflows to 0 on inputs of size 260 to 1900
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/whole-range]
        findings:
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16 float16: 2}}
          gradient in half-gradient/landmarks:
            seen: {eager: {bfloat16 float16: 1}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 1, float16: 14}}
    paddle:
      cpu:
        faults:
          atan-Fd47d5b:
            severity: edge
            title: the gradient of complex64 atan by x gives NaN on inputs above 1.9e26 in size
            findings: [gradient in gradient/whole-range]
        findings:
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {complex128: 15, complex64: 13}}
    tensorflow:
      cpu:
        faults:
          atan-F6789f6:
            severity: wrong
            title: the gradient of float16 atan by x underflows to 0 on inputs of size 260 to 1900
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/whole-range]
          atan-F85c2e8:
            severity: edge
            title: the gradient of complex64 atan by x gives NaN on inputs above 7.4e21 from 4 elements
              on
            findings: [gradient in forward-mode/whole-range, gradient in gradient/whole-range]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 14, complex64: 18}}
          gradient in gradient/whole-range:
            seen: {eager tf.function: {complex128: 7, complex64: 9}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 2}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 1}}
          gradient in half-gradient/whole-range:
            seen: {eager: {float16: 14}}
    torch:
      cpu:
        faults:
          atan-F830beb:
            severity: wrong
            title: the gradient of float16 atan by x underflows to 0 on inputs of size 260 to 1900
            findings: [gradient in forward-mode/whole-range, gradient in gradient/whole-range, gradient
                in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks, gradient in half-gradient/whole-range]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 30, complex64: 26}}
          gradient in gradient/whole-range:
            seen: {eager: {complex128: 15, complex64: 13}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16 float16: 2}}
          gradient in half-gradient/landmarks:
            seen: {eager: {bfloat16 float16: 1}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 1, float16: 14}}
