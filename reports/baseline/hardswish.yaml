# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  hardswish:
    jax:
      cpu:
        faults:
          hardswish-F182778:
            severity: imprecise
            title: float16 hardswish is wrong by 0.1% at x=-0.6045
            findings: [accuracy in structure/small]
          hardswish-F66c964:
            severity: wrong
            title: the gradient of float16 hardswish by x is wrong by 33% at x=2.998
            findings: [gradient in half-gradient/landmarks]
          hardswish-F71dc2b:
            severity: edge
            title: float32 hardswish gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
        findings:
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 1 up to 510}}
          special-value in limits/infinite:
            seen: {eager jit: {bfloat16 float32 float64: 65, float16: 66}}
          accuracy in structure/small:
            seen: {eager jit: {float16: 5 up to 2.1}}
    mlx:
      cpu:
        faults:
          hardswish-F18828a:
            severity: wrong
            title: the gradient of float16 hardswish by x is wrong by 33% at x=2.998
            findings: [gradient in half-gradient/landmarks]
          hardswish-F7ab4ce:
            severity: imprecise
            title: float16 hardswish is wrong by 0.1% at x=-0.6084
            findings: [accuracy in structure/large]
          hardswish-F9f8e5a:
            severity: wrong
            title: float16 hardswish overflows to inf on inputs above 1.1e4
            findings: [special-value in values/landmarks, special-value in values/overflow-edge, special-value
                in values/whole-range]
          hardswish-Fef84c7:
            severity: edge
            title: float32 hardswish gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
        findings:
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 1 up to 510}}
          special-value in limits/infinite:
            seen: {eager: {bfloat16 float32 float64: 65, float16: 66}}
          accuracy in structure/large:
            seen: {eager: {float16: 153 up to 1.6}}
          special-value in values/landmarks:
            seen: {eager: {float16: 1}}
          special-value in values/overflow-edge:
            seen: {eager: {bfloat16: 26, float16 float64: 31, float32: 29}}
          special-value in values/whole-range:
            seen: {eager: {bfloat16 float32: 3, float16: 14}}
    paddle:
      cpu:
        faults:
          hardswish-Fb25180:
            severity: edge
            title: float32 hardswish gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
          hardswish-Fe984fb:
            severity: edge
            title: float32 hardswish overflows to inf on inputs above 5.7e37
            findings: [gradient in gradient/whole-range, special-value in values/overflow-edge, special-value
                in values/whole-range]
        findings:
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {float32: 1}}
          special-value in limits/infinite:
            seen: {dynamic static to_static: {float32 float64: 65}}
          special-value in values/overflow-edge:
            seen: {dynamic static to_static: {float32: 29, float64: 31}}
          special-value in values/whole-range:
            seen: {dynamic static to_static: {float32: 3}}
    torch:
      cpu:
        faults:
          hardswish-F823512:
            severity: edge
            title: float32 hardswish overflows to inf on inputs above 5.7e37
            findings: [special-value in values/overflow-edge, special-value in values/whole-range]
          hardswish-F954ef8:
            severity: edge
            title: float32 hardswish gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
        findings:
          special-value in limits/infinite:
            seen: {eager: {bfloat16 float32 float64: 65, float16: 66}}
          special-value in values/overflow-edge:
            seen: {eager: {bfloat16: 26, float32: 29, float64: 31}}
          special-value in values/whole-range:
            seen: {eager: {bfloat16 float32: 3}}
