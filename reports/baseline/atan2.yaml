# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  atan2:
    jax:
      cpu:
        faults:
          atan2-Fdf0864:
            severity: wrong
            title: the gradient of float16 atan2 by x overflows to inf on inputs below 1.5e-3
            findings: [gradient in gradient/close, gradient in gradient/whole-range, gradient in half-gradient/close,
              gradient in half-gradient/drawn-grad-out, gradient in half-gradient/whole-range, gradient
                in structure-gradient/small]
        findings:
          gradient in gradient/close:
            seen: {eager: {float32: 62 up to 1.7e+07, float64: 62 up to 9e+15}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 83 up to 1.7e+07, float64: 82 up to 9e+15}}
          gradient in half-gradient/close:
            seen: {eager: {bfloat16: 60, float16: 62 up to 110}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 4, float16: 4 up to 390}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 72, float16: 87 up to 330}}
          gradient in structure-gradient/small:
            seen: {jit: {float32: 8 up to 50}}
    mlx:
      cpu:
        faults:
          atan2-F61b86a:
            severity: wrong
            title: the gradient of float16 atan2 by x overflows to inf on inputs below 2.8e-3
            findings: [gradient in gradient/close, gradient in gradient/whole-range, gradient in half-gradient/close,
              gradient in half-gradient/drawn-grad-out, gradient in half-gradient/whole-range]
          atan2-F9cde63:
            severity: edge
            title: the gradient of float32 atan2 by x gives NaN for 0 when the input holds an infinity
            findings: [gradient in structure-gradient/large, gradient in structure-gradient/small]
        findings:
          gradient in gradient/close:
            seen: {eager: {float32: 62 up to 1.7e+07, float64: 62 up to 9e+15}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 90 up to 1.7e+07, float64: 83 up to 9e+15}}
          gradient in half-gradient/close:
            seen: {eager: {bfloat16 float16: 62}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16 float16: 4}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 76, float16: 91}}
          gradient in structure-gradient/large:
            seen: {eager: {float64: 202}}
          gradient in structure-gradient/small:
            seen: {eager: {float32: 173, float64: 52}}
    paddle:
      cpu:
        faults:
          atan2-F50bdfd:
            severity: edge
            title: the gradient of float32 atan2 by x overflows to inf on inputs below 1e-20
            findings: [gradient in gradient/close, gradient in gradient/whole-range, gradient in structure-gradient/small]
          atan2-F628d7d:
            severity: edge
            title: int32 atan2 keeps only 7 correct digits of 16
            findings: [accuracy in unpromised-ways/integers]
          atan2-F656f28:
            severity: edge
            title: the gradient of float32 atan2 by x gives NaN for 0 when the input holds an infinity
            findings: [gradient in structure-gradient/large, gradient in structure-gradient/small]
        findings:
          gradient in gradient/close:
            seen: {dynamic: {float32: 60 up to 1.7e+07, float64: 62 up to 9e+15}}
          gradient in gradient/whole-range:
            seen: {dynamic: {float32: 90 up to 1.7e+07, float64: 83 up to 9e+15}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float64: 202}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float32: 173, float64: 52}, static to_static: {float32: 10 up to 1.7e+07}}
          accuracy in unpromised-ways/integers:
            seen: {dynamic: {float32: 3 up to 4.7e+08}}
    tensorflow:
      cpu:
        faults:
          atan2-Fbe87e2:
            severity: wrong
            title: the gradient of float16 atan2 by x overflows to inf on inputs below 2.8e-3
            findings: [gradient in gradient/close, gradient in gradient/whole-range, gradient in half-gradient/close,
              gradient in half-gradient/drawn-grad-out, gradient in half-gradient/whole-range, gradient
                in structure-gradient/small]
          atan2-Fcf3794:
            severity: edge
            title: the gradient of float32 atan2 by x gives NaN for 0 when the input holds an infinity
            findings: [gradient in structure-gradient/large, gradient in structure-gradient/small]
        findings:
          gradient in gradient/close:
            seen: {eager: {float32: 64 up to 1.7e+07, float64: 62 up to 9e+15}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 84 up to 1.7e+07, float64: 82 up to 9e+15}}
          gradient in half-gradient/close:
            seen: {eager: {bfloat16: 60, float16: 62}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16 float16: 4}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 74, float16: 91}}
          gradient in structure-gradient/large:
            seen: {eager: {float64: 202}}
          gradient in structure-gradient/small:
            seen: {eager: {float32: 173, float64: 52}, tf.function: {float32: 8 up to 50}}
    torch:
      cpu:
        faults:
          atan2-F299a59:
            severity: wrong
            title: the gradient of float16 atan2 by x overflows to inf on inputs below 2.9e-3
            findings: [gradient in gradient/close, gradient in gradient/whole-range, gradient in half-gradient/close,
              gradient in half-gradient/drawn-grad-out, gradient in half-gradient/whole-range]
          atan2-Fbc8ae1:
            severity: edge
            title: the gradient of float32 atan2 by x gives NaN for 0 when the input holds an infinity
            findings: [gradient in structure-gradient/large, gradient in structure-gradient/small]
        findings:
          gradient in gradient/close:
            seen: {eager: {float32: 62 up to 1.7e+07, float64: 62 up to 9e+15}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 90 up to 1.7e+07, float64: 83 up to 9e+15}}
          gradient in half-gradient/close:
            seen: {eager: {bfloat16 float16: 62}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16 float16: 4}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 76, float16: 91}}
          gradient in structure-gradient/large:
            seen: {eager: {float64: 202}}
          gradient in structure-gradient/small:
            seen: {eager: {float32: 173, float64: 52}}
