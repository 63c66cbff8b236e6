# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  fftfreq:
    paddle:
      cpu:
        faults:
          fftfreq-F3eb650:
            severity: imprecise
            title: float64 fftfreq keeps only 7 correct digits of 16 in a graph
            findings: [accuracy in values/typical]
        findings:
          accuracy in values/typical:
            seen: {static to_static: {float64: 7 up to 3.6e+07}}
