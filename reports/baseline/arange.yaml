# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  arange:
    paddle:
      cpu:
        faults:
          arange-Fd53071:
            severity: imprecise
            title: float32 arange keeps only 5 correct digits of 7 at start=-6, end=30, step=0.2
            findings: [accuracy in values/more-options]
        findings:
          accuracy in values/more-options:
            seen: {dynamic: {float32: 427 up to 16, float64: 280 up to 49}}
    scipy:
      cpu:
        faults:
          arange-F1a876a:
            severity: imprecise
            title: float32 arange gives -5.722e-6 for 8.941e-8 at start=-6, end=30, step=0.2
            findings: [accuracy in values/more-options]
        findings:
          accuracy in values/more-options:
            seen: {eager: {float32: 469 up to 13, float64: 280 up to 49}}
