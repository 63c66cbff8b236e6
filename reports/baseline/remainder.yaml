# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  remainder:
    jax:
      cpu:
        faults:
          remainder-Fcf74de:
            severity: edge
            title: float32 remainder gives 9.354e-39 for -2.065e-38 on inputs of size 2.4e-38 to 3.2e-38
            findings: [accuracy in values/subnormal, accuracy in values/whole-range]
        findings:
          accuracy in values/subnormal:
            seen: {eager jit: {bfloat16: 1 up to 140}}
          accuracy in values/whole-range:
            seen: {eager jit: {bfloat16: 1 up to 160, float32: 2 up to 2.1e+07}}
    mlx:
      cpu:
        faults:
          remainder-F831890:
            severity: edge
            title: remainder crashes on an illegal call with x=[-2147483648] and y=[-1]
            findings: [crash in no-trap/call-2]
        findings:
          crash in no-trap/call-2:
            seen: {eager: {int32: 1}}
    paddle:
      cpu:
        faults:
          remainder-F39028e:
            severity: edge
            title: remainder crashes on an illegal call with x=[-2147483648] and y=[-1]
            findings: [crash in no-trap/call-2]
          remainder-F7ecdf4:
            severity: edge
            title: float32 remainder gives -0 for 0 at x=-0, y=2
            findings: [special-value in signed-zeros/zeros]
        findings:
          crash in no-trap/call-2:
            seen: {dynamic: {int32: 1}}
          special-value in signed-zeros/zeros:
            seen: {dynamic static to_static: {float32: 33, float64: 32}}
    tensorflow:
      cpu:
        faults:
          remainder-Fadace3:
            severity: edge
            title: float32 remainder gives 9.354e-39 for -2.065e-38 on inputs of size 2.4e-38 to 3.2e-38
            findings: [accuracy in values/subnormal, accuracy in values/whole-range]
        findings:
          accuracy in values/subnormal:
            seen: {eager tf.function: {bfloat16: 1 up to 140}}
          accuracy in values/whole-range:
            seen: {eager tf.function: {bfloat16: 1 up to 160, float32: 2 up to 2.1e+07}}
    torch:
      cpu:
        faults:
          remainder-F94783a:
            severity: edge
            title: float32 remainder gives NaN once an argument passes 7.8e11 from 16 elements on
            findings: [special-value in special-values/special, special-value in values/whole-range]
        findings:
          special-value in special-values/special:
            seen: {eager: {bfloat16: 6, float32: 7, float64: 8}}
          special-value in values/whole-range:
            seen: {eager: {bfloat16: 28, float32 float64: 34}}
