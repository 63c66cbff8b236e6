# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  argmin:
    paddle:
      cpu:
        faults:
          argmin-F3d2b86:
            severity: edge
            title: float32 argmin gives 1 for 0 when the input holds a NaN
            findings: [value in nan/with-nan]
        findings:
          value in nan/with-nan:
            seen: {dynamic static to_static: {float32 float64: 53}}
    tensorflow:
      cpu:
        faults:
          argmin-Fc7afe2:
            severity: edge
            title: float32 argmin gives 1 for 0 when the input holds a NaN
            findings: [value in nan/with-nan]
        findings:
          value in nan/with-nan:
            seen: {eager tf.function: {bfloat16 float16 float32 float64: 53}}
