# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  rfftfreq:
    paddle:
      cpu:
        faults:
          rfftfreq-F15ad19:
            severity: imprecise
            title: float64 rfftfreq keeps only 7 correct digits of 16 in a graph
            findings: [accuracy in values/typical]
        findings:
          accuracy in values/typical:
            seen: {static to_static: {float64: 4 up to 3.6e+07}}
