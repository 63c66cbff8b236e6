# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  multi_label_soft_margin_loss:
    paddle:
      cpu:
        faults:
          multi_label_soft_margin_loss-F052fd3:
            severity: imprecise
            title: float32 multi_label_soft_margin_loss gives 0 for 1.929e-22 at input=50, label=1 (also
              in layer)
            findings: [accuracy in confident/confident, accuracy in layer.confident/confident]
          multi_label_soft_margin_loss-F0d2e54:
            severity: edge
            title: float64 multi_label_soft_margin_loss gives NaN for inf when the input holds an infinity
              (also in layer)
            findings: [special-value in layer.special-values/special, special-value in special-values/special]
        findings:
          accuracy in confident/confident:
            seen: {dynamic static to_static: {float32: 11 up to 350000, float64: 10 up to 6.2e+12}}
          accuracy in layer.confident/confident:
            seen: {dynamic static to_static: {float32: 11 up to 350000, float64: 10 up to 6.2e+12}}
          special-value in layer.special-values/special:
            seen: {dynamic static to_static: {float32: 4, float64: 3}}
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32: 4, float64: 3}}
