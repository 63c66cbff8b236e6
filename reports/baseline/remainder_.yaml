# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  remainder_:
    paddle:
      cpu:
        faults:
          remainder_-F41ca37:
            severity: edge
            title: float32 remainder_ gives 0 for -0 at x=2, y=-2
            findings: [special-value in signed-zeros/zeros]
          remainder_-Ffade33:
            severity: edge
            title: remainder_ crashes on an illegal call with x=[-2147483648] and y=[-1]
            findings: [crash in no-trap/call-2]
        findings:
          crash in no-trap/call-2:
            seen: {dynamic: {int32: 1}}
          special-value in signed-zeros/zeros:
            seen: {dynamic: {float32 float64: 32}}
    torch:
      cpu:
        faults:
          remainder_-F9fd5fe:
            severity: edge
            title: bfloat16 remainder_ gives NaN on an input of size 3e28 from 32 elements on
            findings: [special-value in special-values/special, special-value in values/whole-range]
          remainder_-Ffa5056:
            severity: edge
            title: float32 remainder_ gives 0 for -0 at x=2, y=-2
            findings: [special-value in signed-zeros/zeros]
        findings:
          special-value in signed-zeros/zeros:
            seen: {eager: {bfloat16: 33, float16 float32 float64: 32}}
          special-value in special-values/special:
            seen: {eager: {bfloat16: 6, float32: 7, float64: 8}}
          special-value in values/whole-range:
            seen: {eager: {bfloat16: 28, float32: 29, float64: 33}}
