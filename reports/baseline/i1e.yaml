# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  i1e:
    jax:
      cpu:
        faults:
          i1e-F2a4e2b:
            severity: imprecise
            title: float32 i1e keeps only 6 correct digits of 7 at input=7.784
            findings: [accuracy in values/small]
          i1e-Fcabec7:
            severity: imprecise
            title: the gradient of float32 i1e by input is wrong by 12% on inputs above 1.1
            findings: [gradient in forward-mode/typical, gradient in gradient/large, gradient in gradient/overflow-edge,
              gradient in gradient/small, gradient in gradient/typical, gradient in gradient/whole-range]
        findings:
          gradient in forward-mode/typical:
            seen: {eager: {float64: 1 up to 32}}
          gradient in gradient/large:
            seen: {eager: {float32: 250 up to 2.4e+06, float64: 249 up to 3.2e+06}, jit: {float32: 247
                  up to 2.7e+06, float64: 251 up to 2.2e+06}}
          gradient in gradient/overflow-edge:
            seen: {eager: {float32: 248 up to 620, float64: 255 up to 2900}, jit: {float32: 249 up to
                  620, float64: 254 up to 2800}}
          gradient in gradient/small:
            seen: {eager: {float32: 171 up to 690, float64: 173 up to 330}, jit: {float32: 171 up to 460,
                float64: 174 up to 290}}
          gradient in gradient/typical:
            seen: {eager: {float32: 5 up to 18, float64: 6 up to 41}, jit: {float32: 5 up to 17, float64: 7
                  up to 38}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 119 up to 1.9e+25, float64: 85 up to 1.6e+13}, jit: {float32: 119
                  up to 1.9e+25, float64: 85 up to 1.5e+13}}
          accuracy in values/small:
            seen: {eager jit: {float32: 1 up to 9.1}}
    paddle:
      cpu:
        faults:
          i1e-F29a008:
            severity: imprecise
            title: float32 i1e keeps only 5 correct digits of 7 at input=-7.642
            findings: [accuracy in structure/small, accuracy in values/small]
          i1e-F3301f3:
            severity: imprecise
            title: the gradient of float32 i1e by input is wrong by 15% on inputs above 0.68 in size
            findings: [gradient in gradient/large, gradient in gradient/overflow-edge, gradient in gradient/small,
              gradient in gradient/typical, gradient in gradient/whole-range]
        findings:
          gradient in gradient/large:
            seen: {dynamic static to_static: {float32: 248 up to 2.8e+06, float64: 252 up to 3.2e+06}}
          gradient in gradient/overflow-edge:
            seen: {dynamic static to_static: {float32: 249 up to 640, float64: 255 up to 2900}}
          gradient in gradient/small:
            seen: {dynamic static to_static: {float32: 171 up to 1700, float64: 178 up to 420}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {float32: 8 up to 17, float64: 7 up to 41}}
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {float32: 122 up to 1.9e+25, float64: 91 up to 1.6e+13}}
          accuracy in structure/small:
            seen: {dynamic: {float32: 8 up to 8.7}}
          accuracy in values/small:
            seen: {dynamic static to_static: {float32: 2 up to 9.7, float64: 1 up to 9.2}}
    scipy:
      cpu:
        faults:
          i1e-F591349:
            severity: imprecise
            title: float64 i1e keeps only 14 correct digits of 16 at input=-7.783
            findings: [accuracy in values/small]
        findings:
          accuracy in values/small:
            seen: {eager: {float64: 1 up to 9.2}}
    tensorflow:
      cpu:
        faults:
          i1e-F502652:
            severity: edge
            title: the gradient of float64 i1e by input is wrong by 0.24% at input=6e12
            findings: [gradient in gradient/large, gradient in gradient/overflow-edge, gradient in gradient/small,
              gradient in gradient/typical, gradient in gradient/whole-range]
          i1e-Fabf7db:
            severity: imprecise
            title: float32 i1e keeps only 5 correct digits of 7 at input=7.541
            findings: [accuracy in values/small]
        findings:
          gradient in gradient/large:
            seen: {eager tf.function: {float32: 250 up to 2.4e+06, float64: 250 up to 2.7e+06}}
          gradient in gradient/overflow-edge:
            seen: {eager tf.function: {float32: 250 up to 870, float64: 255 up to 4100}}
          gradient in gradient/small:
            seen: {eager tf.function: {float32: 200 up to 720, float64: 197 up to 860}}
          gradient in gradient/typical:
            seen: {eager tf.function: {float32: 11 up to 27, float64: 7 up to 25}}
          gradient in gradient/whole-range:
            seen: {eager tf.function: {float32: 83 up to 8.4e+06, float64: 86 up to 1.6e+13}}
          accuracy in values/small:
            seen: {eager tf.function: {float32: 4 up to 10}}
    torch:
      cpu:
        faults:
          i1e-F411194:
            severity: imprecise
            title: float32 i1e keeps only 6 correct digits of 7 at input=7.784
            findings: [accuracy in structure/small, accuracy in values/small]
          i1e-F59c631:
            severity: imprecise
            title: the gradient of float32 i1e by input is wrong by 15% on inputs above 1.1 in size
            findings: [gradient in forward-mode/typical, gradient in gradient/large, gradient in gradient/overflow-edge,
              gradient in gradient/small, gradient in gradient/typical, gradient in gradient/whole-range]
        findings:
          gradient in forward-mode/typical:
            seen: {eager: {float64: 1 up to 32}}
          gradient in gradient/large:
            seen: {eager: {float32: 248 up to 2.8e+06, float64: 252 up to 3.2e+06}}
          gradient in gradient/overflow-edge:
            seen: {eager: {float32: 249 up to 640, float64: 255 up to 2900}}
          gradient in gradient/small:
            seen: {eager: {float32: 173 up to 690, float64: 173 up to 330}}
          gradient in gradient/typical:
            seen: {eager: {float32: 5 up to 18, float64: 6 up to 41}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 120 up to 1.9e+25, float64: 90 up to 1.6e+13}}
          accuracy in structure/small:
            seen: {eager: {float32: 8 up to 8.7}}
          accuracy in values/small:
            seen: {eager: {float32: 1 up to 9.1}}
