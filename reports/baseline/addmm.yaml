# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  addmm:
    mlx:
      cpu:
        faults:
          addmm-F84f2c8:
            severity: wrong
            title: float64 addmm keeps only 7 correct digits of 16
            findings: [accuracy in scalars/scalars]
        findings:
          accuracy in scalars/scalars:
            seen: {eager: {float64: 240 up to 870000}}
    paddle:
      cpu:
        faults:
          addmm-F05ea46:
            severity: wrong
            title: float64 addmm keeps only 7 correct digits of 16
            findings: [accuracy in scalars/scalars]
        findings:
          accuracy in scalars/scalars:
            seen: {dynamic: {float64: 240 up to 870000}}
