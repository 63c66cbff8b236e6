# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  hypot:
    jax:
      cpu:
        faults:
          hypot-F309dfa:
            severity: edge
            title: the gradient of float32 hypot by x gives NaN on inputs below 7.2e-20
            findings: [gradient in gradient/huge, gradient in gradient/tiny]
        findings:
          gradient in gradient/huge:
            seen: {eager jit: {float32: 254 up to 1.2e+07, float64: 256 up to 6.3e+15}}
          gradient in gradient/tiny:
            seen: {eager jit: {float32: 490, float64: 508}}
    paddle:
      cpu:
        faults:
          hypot-F4ad192:
            severity: edge
            title: float32 hypot gives 9.487 for 4.243 when two arguments share memory in place
            findings: [accuracy in unpromised-ways/shared-memory, accuracy in unpromised-ways/twice]
          hypot-Fa65bbb:
            severity: edge
            title: float32 hypot overflows to inf once an argument passes 1.5e19
            findings: [gradient in gradient/huge, gradient in gradient/tiny, special-value in values/huge,
              special-value in values/overflow-edge, special-value in values/subnormal, accuracy in values/tiny,
              special-value in values/tiny, accuracy in values/whole-range, special-value in values/whole-range]
          hypot-Fbbf846:
            severity: edge
            title: float32 hypot gives NaN for inf when the input holds an infinity from 8 elements on
            findings: [special-value in special-values/special]
          hypot-Fccfe71:
            severity: edge
            title: float32 hypot gives NaN for inf when an infinity meets a NaN
            findings: [special-value in special-values/special]
        findings:
          gradient in gradient/huge:
            seen: {dynamic static to_static: {float32: 500, float64: 510}}
          gradient in gradient/tiny:
            seen: {dynamic static to_static: {float32: 490, float64: 508 up to 1.7e+15}}
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32: 153, float64: 34}}
          accuracy in unpromised-ways/shared-memory:
            seen: {dynamic: {float32: 1 up to 1.1e+08}}
          accuracy in unpromised-ways/twice:
            seen: {dynamic: {float32: 1 up to 7.1e+07}}
          special-value in values/huge:
            seen: {dynamic static to_static: {float32: 502, float64: 510}}
          special-value in values/overflow-edge:
            seen: {dynamic static to_static: {float32: 256, float64: 193}}
          special-value in values/subnormal:
            seen: {dynamic static to_static: {float32: 254, float64: 255}}
          accuracy in values/tiny:
            seen: {dynamic static to_static: {float64: 25 up to 1e+15}}
          special-value in values/tiny:
            seen: {dynamic static to_static: {float32: 491, float64: 482}}
          accuracy in values/whole-range:
            seen: {dynamic static to_static: {float64: 3 up to 3.5e+07}}
          special-value in values/whole-range:
            seen: {dynamic static to_static: {float32: 261, float64: 252}}
    tensorflow:
      cpu:
        faults:
          hypot-F387a73:
            severity: wrong
            title: the gradient of float32 hypot by y gives -0 for -0.7071 at x=-8, y=-8
            findings: [gradient in structure-gradient/large, gradient in structure-gradient/small, gradient
                in structure-gradient/zero-dim]
          hypot-F3a05f6:
            severity: edge
            title: the gradient of float32 hypot by x is wrong by 25% once an argument passes 4.3e37
            findings: [gradient in gradient/huge]
        findings:
          gradient in gradient/huge:
            seen: {eager tf.function: {float32: 10 up to 3.4e+06, float64: 2 up to 2.2e+15}}
          gradient in structure-gradient/large:
            seen: {eager: {float32: 45354 up to 1.7e+07, float64: 16778 up to 9e+15}, tf.function: {float32: 1688
                  up to 1.7e+07, float64: 1284 up to 8.9e+15}}
          gradient in structure-gradient/small:
            seen: {eager: {float32: 16 up to 1.6e+07}}
          gradient in structure-gradient/zero-dim:
            seen: {eager: {float32: 2 up to 1.5e+07}}
    torch:
      cpu:
        faults:
          hypot-F84e910:
            severity: edge
            title: float32 hypot gives 8.001e-21 for 2.001e-36 when two arguments share memory in place
              on an input of size 1e-22
            findings: [accuracy in unpromised-ways/shared-memory]
        findings:
          accuracy in unpromised-ways/shared-memory:
            seen: {eager: {float32: 2 up to 4.7e+22}}
