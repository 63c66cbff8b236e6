# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  argmax:
    paddle:
      cpu:
        faults:
          argmax-F3d5ecc:
            severity: edge
            title: float32 argmax gives 1 for 0 when the input holds a NaN
            findings: [value in nan/with-nan]
        findings:
          value in nan/with-nan:
            seen: {dynamic static to_static: {float32 float64: 53}}
    tensorflow:
      cpu:
        faults:
          argmax-F6bee0a:
            severity: edge
            title: float32 argmax gives 1 for 0 when the input holds a NaN
            findings: [value in nan/with-nan]
        findings:
          value in nan/with-nan:
            seen: {eager tf.function: {bfloat16 float16 float32 float64: 53}}
