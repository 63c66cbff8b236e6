# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  LinearLR:
    paddle:
      cpu:
        faults:
          LinearLR-F3036d3:
            severity: wrong
            title: float64 LinearLR gives 0.66 for 0.066 with last_epoch=0
            findings: [accuracy in resumed/resumed, accuracy in structure/small]
          LinearLR-F89d1ca:
            severity: wrong
            title: float64 LinearLR is wrong by 76% with jump=11
            findings: [accuracy in jumping/jumping]
        findings:
          accuracy in jumping/jumping:
            seen: {dynamic: {float64: 3 up to 6.1e+14}}
          accuracy in resumed/resumed:
            seen: {dynamic: {float64: 67 up to 4.6e+16}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 804 up to 8.9e+19}}
