# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  heaviside:
    tensorflow:
      cpu:
        faults:
          heaviside-Fc092fc:
            severity: edge
            title: float32 heaviside gives 1 for 0 when the input holds a NaN
            findings: [value in any-float/special]
        findings:
          value in any-float/special:
            seen: {eager tf.function: {float32 float64: 29}}
