# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  AdamW:
    paddle:
      cpu:
        faults:
          AdamW-F859f84:
            severity: wrong
            title: float64 AdamW keeps only 10 correct digits of 16
            findings: [accuracy in structure/large, accuracy in structure/small, accuracy in usual-settings/usual]
        findings:
          accuracy in structure/large:
            seen: {dynamic: {float64: 51471 up to 170000}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 525 up to 98000}}
          accuracy in usual-settings/usual:
            seen: {dynamic: {float64: 1779 up to 540}}
