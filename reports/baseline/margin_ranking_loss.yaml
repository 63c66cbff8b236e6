# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  margin_ranking_loss:
    paddle:
      cpu:
        faults:
          margin_ranking_loss-F37cc33:
            severity: wrong
            title: float32 margin_ranking_loss gives 0 in place of NaN when the input holds a NaN
            findings: [special-value in special-values/special]
        findings:
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32: 1, float64: 2}}
    torch:
      cpu:
        faults:
          margin_ranking_loss-F26dd9a:
            severity: edge
            title: uint8 margin_ranking_loss gives 253 for 0
            findings: [accuracy in unpromised-ways/integers]
        findings:
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 4.2e+06}}
