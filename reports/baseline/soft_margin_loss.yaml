# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  soft_margin_loss:
    paddle:
      cpu:
        faults:
          soft_margin_loss-F46229d:
            severity: imprecise
            title: float32 soft_margin_loss gives 0 for 2.061e-9 at input=-20, label=-1 (also in layer)
            findings: [accuracy in confident/confident, accuracy in layer.confident/confident]
          soft_margin_loss-Fe61988:
            severity: wrong
            title: float32 soft_margin_loss overflows to inf once an argument passes 89 (also in layer)
            findings: [gradient in gradient/mistaken, gradient in layer.gradient/mistaken, special-value
                in layer.mistaken/mistaken, special-value in mistaken/mistaken]
        findings:
          accuracy in confident/confident:
            seen: {dynamic static to_static: {float32: 35 up to 390000, float64: 34 up to 1e+14}}
          gradient in gradient/mistaken:
            seen: {dynamic static to_static: {float32: 35, float64: 18}}
          accuracy in layer.confident/confident:
            seen: {dynamic static to_static: {float32: 35 up to 390000, float64: 34 up to 1e+14}}
          gradient in layer.gradient/mistaken:
            seen: {dynamic static to_static: {float32: 35, float64: 18}}
          special-value in layer.mistaken/mistaken:
            seen: {dynamic static to_static: {float32: 35, float64: 18}}
          special-value in mistaken/mistaken:
            seen: {dynamic static to_static: {float32: 35, float64: 18}}
    torch:
      cpu:
        faults:
          soft_margin_loss-F9e0f6a:
            severity: wrong
            title: float32 soft_margin_loss overflows to inf once an argument passes 89 (also in layer)
            findings: [gradient in gradient/mistaken, gradient in layer.gradient/mistaken, special-value
                in layer.mistaken/mistaken, special-value in mistaken/mistaken]
        findings:
          gradient in gradient/mistaken:
            seen: {eager: {float32: 35, float64: 18}}
          gradient in layer.gradient/mistaken:
            seen: {eager: {float32: 35, float64: 18}}
          special-value in layer.mistaken/mistaken:
            seen: {eager: {float32: 35, float64: 18}}
          special-value in mistaken/mistaken:
            seen: {eager: {float32: 35, float64: 18}}
