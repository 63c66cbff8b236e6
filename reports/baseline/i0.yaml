# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  i0:
    jax:
      cpu:
        faults:
          i0-F1e1dde:
            severity: edge
            title: float32 i0 overflows to inf on inputs of size 89 to 91
            findings: [gradient in gradient/overflow-edge, gradient in gradient/small, gradient in gradient/typical,
              gradient in gradient/whole-range, special-value in values/overflow-edge]
          i0-F477385:
            severity: edge
            title: float64 i0 gives NaN for inf when the input holds an infinity
            findings: [special-value in special-values/special]
          i0-Fb98f46:
            severity: wrong
            title: the gradient of float32 i0 by x gives 1 for 0 at x=0
            findings: [gradient in gradient/special, gradient in structure-gradient/small]
        findings:
          gradient in gradient/overflow-edge:
            seen: {eager jit: {float32: 178, float64: 177}}
          gradient in gradient/small:
            seen: {eager: {float32: 11 up to 220, float64: 4 up to 21}, jit: {float32: 11 up to 180, float64: 4
                  up to 21}}
          gradient in gradient/special:
            seen: {eager jit: {float32: 14 up to 1.4e+45, float64: 14 up to 1e+300}}
          gradient in gradient/typical:
            seen: {eager: {float32: 1 up to 15, float64: 1 up to 9.4}, jit: {float32: 1 up to 12, float64: 1
                  up to 9.4}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 154 up to 4.4e+06, float64: 255 up to 6.4e+13}, jit: {float32: 154
                  up to 1.1e+07, float64: 255 up to 6.4e+13}}
          special-value in special-values/special:
            seen: {eager jit: {float32 float64: 14}}
          gradient in structure-gradient/small:
            seen: {eager jit: {float64: 27 up to 1e+300}}
          special-value in values/overflow-edge:
            seen: {eager jit: {float32: 68, float64: 90}}
    paddle:
      cpu:
        faults:
          i0-Fbbdb3b:
            severity: edge
            title: float32 i0 overflows to inf on inputs of size 89 to 91
            findings: [gradient in gradient/overflow-edge, special-value in values/overflow-edge]
          i0-Fc96a08:
            severity: edge
            title: float64 i0 gives NaN for inf when the input holds an infinity
            findings: [special-value in special-values/special]
          i0-Fc9bb1d:
            severity: imprecise
            title: the gradient of float32 i0 by x keeps only 6 correct digits of 7 at x=6.788
            findings: [gradient in gradient/small]
        findings:
          gradient in gradient/overflow-edge:
            seen: {dynamic static to_static: {float32: 61, float64: 80}}
          gradient in gradient/small:
            seen: {dynamic static to_static: {float32: 6 up to 13, float64: 1 up to 8.7}}
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32 float64: 14}}
          special-value in values/overflow-edge:
            seen: {dynamic static to_static: {float32: 68, float64: 90}}
    scipy:
      cpu:
        faults:
          i0-F26801a:
            severity: edge
            title: float64 i0 gives NaN for inf when the input holds an infinity
            findings: [special-value in special-values/special]
          i0-F92b9e1:
            severity: edge
            title: float64 i0 overflows to inf on inputs of size 710
            findings: [special-value in values/overflow-edge]
        findings:
          special-value in special-values/special:
            seen: {eager: {float32 float64: 14}}
          special-value in values/overflow-edge:
            seen: {eager: {float64: 90}}
    tensorflow:
      cpu:
        faults:
          i0-F0ecc49:
            severity: edge
            title: float64 i0 gives NaN for inf when the input holds an infinity
            findings: [special-value in special-values/special]
          i0-F384b81:
            severity: imprecise
            title: the gradient of float32 i0 by x keeps only 6 correct digits of 7 at x=-7.422
            findings: [gradient in gradient/small]
          i0-F9bb3a0:
            severity: edge
            title: float32 i0 overflows to inf on inputs of size 89 to 91
            findings: [gradient in gradient/overflow-edge, special-value in values/overflow-edge]
        findings:
          gradient in gradient/overflow-edge:
            seen: {eager tf.function: {float32: 61, float64: 80}}
          gradient in gradient/small:
            seen: {eager tf.function: {float32: 9 up to 12, float64: 1 up to 8.2}}
          special-value in special-values/special:
            seen: {eager tf.function: {float32 float64: 14}}
          special-value in values/overflow-edge:
            seen: {eager tf.function: {float32: 68, float64: 90}}
    torch:
      cpu:
        faults:
          i0-F31eeb5:
            severity: edge
            title: float32 i0 overflows to inf on inputs of size 89 to 91
            findings: [gradient in gradient/overflow-edge, special-value in values/overflow-edge]
          i0-F86d931:
            severity: edge
            title: float64 i0 gives NaN for inf when the input holds an infinity
            findings: [special-value in special-values/special]
          i0-Fb11d2a:
            severity: imprecise
            title: the gradient of float32 i0 by x keeps only 6 correct digits of 7 at x=6.788
            findings: [gradient in gradient/small]
        findings:
          gradient in gradient/overflow-edge:
            seen: {eager: {float32: 61, float64: 80}}
          gradient in gradient/small:
            seen: {eager: {float32: 6 up to 13}}
          special-value in special-values/special:
            seen: {eager: {float32 float64: 14}}
          special-value in values/overflow-edge:
            seen: {eager: {float32: 68, float64: 90}}
