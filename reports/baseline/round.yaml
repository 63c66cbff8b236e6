# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  round:
    mlx:
      cpu:
        faults:
          round-Fd88b83:
            severity: wrong
            title: float64 round.decimals keeps only 7 correct digits of 16
            findings: [accuracy in decimals.values/halves, accuracy in decimals.values/typical]
        findings:
          accuracy in decimals.values/halves:
            seen: {eager: {float64: 260 up to 2e+08}}
          accuracy in decimals.values/typical:
            seen: {eager: {float64: 131 up to 2e+08}}
    paddle:
      cpu:
        faults:
          round-Fb7123e:
            severity: wrong
            title: int32 round.decimals gives 725 for 720 at x=725, decimals=-1
            findings: [value in decimals.values/typical]
        findings:
          value in decimals.values/typical:
            seen: {dynamic: {int32: 120}}
