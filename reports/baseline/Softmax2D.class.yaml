# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  Softmax2D:
    jax:
      cpu:
        faults:
          Softmax2D-F7457fb:
            severity: edge
            title: uint8 Softmax2D gives NaN for 0.1749
            findings: [accuracy in unpromised-ways/integers, special-value in unpromised-ways/integers]
        findings:
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 1400}}
          special-value in unpromised-ways/integers:
            seen: {eager: {float32: 1}}
    paddle:
      cpu:
        faults:
          Softmax2D-Fc6686a:
            severity: imprecise
            title: float32 Softmax2D is stuck at 1.604e-28 on inputs above 38
            findings: [gradient in gradient/drawn-grad-out, gradient in gradient/spread, accuracy in values/masked,
              accuracy in values/spread]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {dynamic: {float64: 1 up to 2e+41}}
          gradient in gradient/spread:
            seen: {dynamic static to_static: {float32: 79 up to 6.1e+09, float64: 91 up to 3.9e+46}}
          accuracy in values/masked:
            seen: {dynamic static to_static: {float32: 126 up to 4.5e+09, float64: 126 up to 2.3e+279}}
          accuracy in values/spread:
            seen: {dynamic static to_static: {float32: 85 up to 4.5e+09, float64: 95 up to 6.1e+46}}
    scipy:
      cpu:
        faults:
          Softmax2D-F7d6f99:
            severity: edge
            title: uint8 Softmax2D gives NaN for 0.269
            findings: [accuracy in unpromised-ways/integers, special-value in unpromised-ways/integers]
        findings:
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 1700}}
          special-value in unpromised-ways/integers:
            seen: {eager: {float32: 1}}
    tensorflow:
      cpu:
        faults:
          Softmax2D-F6475e0:
            severity: wrong
            title: float32 Softmax2D gives 0 in place of NaN when the input holds a NaN
            findings: [special-value in values/special]
        findings:
          special-value in values/special:
            seen: {eager tf.function: {float32: 84}}
