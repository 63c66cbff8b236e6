# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  divide:
    jax:
      cpu:
        faults:
          divide-Ffe36e7:
            severity: wrong
            title: the gradient of float16 divide by y overflows to inf on inputs of size 0.014 to 0.12
            findings: [gradient in gradient/whole-range, gradient in half-gradient/drawn-grad-out, gradient
                in half-gradient/whole-range]
        findings:
          gradient in gradient/whole-range:
            seen: {eager: {float32: 20 up to 8.9e+06, float64: 12 up to 5.8e+15}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16 float16: 1}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 14, float16: 29}}
    mlx:
      cpu:
        faults:
          divide-F7ffd47:
            severity: wrong
            title: the gradient of float16 divide by y gives NaN once an argument passes 6400
            findings: [gradient in gradient/whole-range, gradient in half-gradient/drawn-grad-out, gradient
                in half-gradient/whole-range]
        findings:
          gradient in gradient/whole-range:
            seen: {eager: {float32: 19 up to 1e+07, float64: 12 up to 5.8e+15}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1 up to 28, float16: 1 up to 470}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 15 up to 31, float16: 27 up to 860}}
    paddle:
      cpu:
        faults:
          divide-F57145d:
            severity: wrong
            title: the forward-mode derivative of divide along y crashes
            findings: [crash in forward-mode/typical]
          divide-F835770:
            severity: edge
            title: float32 divide gives 15 for 0.5 when two arguments share memory in place
            findings: [accuracy in unpromised-ways/shared-memory, special-value in unpromised-ways/shared-memory]
        findings:
          crash in forward-mode/typical:
            seen: {dynamic: {complex128 complex64 float32 float64: 1}}
          accuracy in unpromised-ways/shared-memory:
            seen: {dynamic: {float32: 1 up to 4.2e+08}}
          special-value in unpromised-ways/shared-memory:
            seen: {dynamic: {float32: 1}}
