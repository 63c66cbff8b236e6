# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  floor_divide:
    jax:
      cpu:
        faults:
          floor_divide-F1210db:
            severity: edge
            title: float32 floor_divide gives 0 for -0 at x=-0, y=2
            findings: [special-value in signed-zeros/zeros]
          floor_divide-Fb99987:
            severity: edge
            title: bfloat16 floor_divide gives 2 for 1 at x=2.865267480129326e-38, y=1.735690877386034e-38
            findings: [accuracy in structure/small, accuracy in values/subnormal]
        findings:
          special-value in signed-zeros/zeros:
            seen: {eager jit: {bfloat16 float32: 17, float16 float64: 16}}
          accuracy in structure/small:
            seen: {eager jit: {float16: 1 up to 2}}
          accuracy in values/subnormal:
            seen: {eager jit: {bfloat16: 3 up to 130}}
    mlx:
      cpu:
        faults:
          floor_divide-Fbd9b7b:
            severity: edge
            title: floor_divide crashes on an illegal call with x=[-2147483648] and y=[-1]
            findings: [crash in no-trap/call-2]
        findings:
          crash in no-trap/call-2:
            seen: {eager: {int32: 1}}
    paddle:
      cpu:
        faults:
          floor_divide-Fe50274:
            severity: edge
            title: floor_divide crashes on an illegal call with x=[-2147483648] and y=[-1]
            findings: [crash in no-trap/call-2]
        findings:
          crash in no-trap/call-2:
            seen: {dynamic: {int32: 1}}
    tensorflow:
      cpu:
        faults:
          floor_divide-F7879aa:
            severity: edge
            title: float32 floor_divide gives -0 for -1 at x=-3e-33, y=9e5
            findings: [special-value in special-values/special, special-value in values/whole-range]
        findings:
          special-value in special-values/special:
            seen: {eager tf.function: {bfloat16 float64: 4, float32: 3}}
          special-value in values/whole-range:
            seen: {eager tf.function: {float32: 8, float64: 3}}
    torch:
      cpu:
        faults:
          floor_divide-Faca57d:
            severity: imprecise
            title: bfloat16 floor_divide is wrong by 1.3%
            findings: [accuracy in structure/large]
        findings:
          accuracy in structure/large:
            seen: {eager: {bfloat16: 10 up to 2}}
