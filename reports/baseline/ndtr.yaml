# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  ndtr:
    scipy:
      cpu:
        faults:
          ndtr-F56ecf0:
            severity: imprecise
            title: float64 ndtr gives 0 for 2.885e-316 on inputs near -38
            findings: [accuracy in values-tails/landmarks]
        findings:
          accuracy in values-tails/landmarks:
            seen: {eager: {float64: 1 up to 1.2e+08}}
    torch:
      cpu:
        faults:
          ndtr-Fcf5e39:
            severity: imprecise
            title: float32 ndtr gives 0 for 9.866e-10 on inputs from -14 to -3
            findings: [accuracy in structure/large, accuracy in values/landmarks, accuracy in values/moderate,
              accuracy in values/tails, accuracy in values-tails/landmarks, value in values-tails/landmarks,
              accuracy in values-tails/moderate, value in values-tails/moderate, accuracy in values-tails/tails,
              value in values-tails/tails]
        findings:
          accuracy in structure/large:
            seen: {eager: {float32: 2526 up to 230000, float64: 55 up to 1100}}
          accuracy in values/landmarks:
            seen: {eager: {float32: 14 up to 590000, float64: 32 up to 1.3e+14}}
          accuracy in values/moderate:
            seen: {eager: {float32: 48 up to 720000, float64: 49 up to 1.3e+14}}
          accuracy in values/tails:
            seen: {eager: {float32: 14 up to 230000, float64: 27 up to 1.3e+14}}
          accuracy in values-tails/landmarks:
            seen: {eager: {float64: 13 up to 1.3e+14}}
          value in values-tails/landmarks:
            seen: {eager: {float32: 7}}
          accuracy in values-tails/moderate:
            seen: {eager: {float64: 36 up to 1.3e+14}}
          value in values-tails/moderate:
            seen: {eager: {float32: 36}}
          accuracy in values-tails/tails:
            seen: {eager: {float64: 27 up to 1.3e+14}}
          value in values-tails/tails:
            seen: {eager: {float32: 13}}
