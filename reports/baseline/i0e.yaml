# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  i0e:
    jax:
      cpu:
        faults:
          i0e-Fa96f90:
            severity: imprecise
            title: the gradient of float32 i0e by x is wrong by 2.5% on inputs above 2.7 in size
            findings: [gradient in gradient/large, gradient in gradient/overflow-edge, gradient in gradient/small,
              gradient in gradient/whole-range]
        findings:
          gradient in gradient/large:
            seen: {eager jit: {float32: 248 up to 1.9e+06, float64: 243 up to 2.3e+06}}
          gradient in gradient/overflow-edge:
            seen: {eager jit: {float32: 241 up to 590, float64: 255 up to 2200}}
          gradient in gradient/small:
            seen: {eager jit: {float32: 104 up to 120, float64: 100 up to 79}}
          gradient in gradient/whole-range:
            seen: {eager jit: {float32: 124 up to 9.7e+24, float64: 84 up to 6.3e+14}}
    paddle:
      cpu:
        faults:
          i0e-Fc19700:
            severity: imprecise
            title: the gradient of float32 i0e by x is wrong by 11% on inputs above 3.7 in size
            findings: [gradient in gradient/large, gradient in gradient/overflow-edge, gradient in gradient/small,
              gradient in gradient/whole-range]
        findings:
          gradient in gradient/large:
            seen: {dynamic static to_static: {float32: 253 up to 2.3e+06, float64: 244 up to 2.3e+06}}
          gradient in gradient/overflow-edge:
            seen: {dynamic static to_static: {float32: 242 up to 520, float64: 256 up to 2900}}
          gradient in gradient/small:
            seen: {dynamic static to_static: {float32: 104 up to 130, float64: 96 up to 150}}
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {float32: 123 up to 1.9e+25, float64: 89 up to 1.6e+15}}
    tensorflow:
      cpu:
        faults:
          i0e-F23b54e:
            severity: imprecise
            title: the gradient of float32 i0e by x is wrong by 2.5% on inputs of size 2.4 to 6.6e24
            findings: [gradient in gradient/large, gradient in gradient/overflow-edge, gradient in gradient/small,
              gradient in gradient/whole-range]
        findings:
          gradient in gradient/large:
            seen: {eager tf.function: {float32: 251 up to 1.9e+06, float64: 246 up to 3.1e+06}}
          gradient in gradient/overflow-edge:
            seen: {eager tf.function: {float32: 243 up to 790, float64: 254 up to 4400}}
          gradient in gradient/small:
            seen: {eager tf.function: {float32: 118 up to 150, float64: 117 up to 120}}
          gradient in gradient/whole-range:
            seen: {eager tf.function: {float32: 81 up to 9.1e+06, float64: 84 up to 6.3e+14}}
    torch:
      cpu:
        faults:
          i0e-Fc83f7e:
            severity: imprecise
            title: the gradient of float32 i0e by x is wrong by 11% on inputs above 2.7 in size
            findings: [gradient in gradient/large, gradient in gradient/overflow-edge, gradient in gradient/small,
              gradient in gradient/whole-range]
        findings:
          gradient in gradient/large:
            seen: {eager: {float32: 253 up to 2.3e+06, float64: 244 up to 2.3e+06}}
          gradient in gradient/overflow-edge:
            seen: {eager: {float32: 242 up to 520, float64: 256 up to 2900}}
          gradient in gradient/small:
            seen: {eager: {float32: 101 up to 110, float64: 100 up to 79}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 123 up to 1.9e+25, float64: 89 up to 1.6e+15}}
