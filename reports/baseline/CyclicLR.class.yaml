# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  CyclicLR:
    paddle:
      cpu:
        faults:
          CyclicLR-F1871a0:
            severity: wrong
            title: 'CyclicLR raises OverflowError with mode=triangular2: (34, ''Numerical result out of
              range'')'
            findings: [raises in long-runs/long]
        findings:
          raises in long-runs/long:
            seen: {dynamic: {float64: 1}}
