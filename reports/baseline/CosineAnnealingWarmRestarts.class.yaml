# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  CosineAnnealingWarmRestarts:
    paddle:
      cpu:
        faults:
          CosineAnnealingWarmRestarts-F73f01b:
            severity: wrong
            title: float64 CosineAnnealingWarmRestarts is wrong by 37% with restored_every=1
            findings: [accuracy in restored/restored, accuracy in structure/small]
        findings:
          accuracy in restored/restored:
            seen: {dynamic: {float64: 102 up to 7.8e+15}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 1487 up to 9e+15}}
