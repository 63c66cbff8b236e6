# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  dropout1d:
    paddle:
      cpu:
        faults:
          dropout1d-F1fa422:
            severity: wrong
            title: 'dropout1d draws wrongly: 100% of 4,096 draws at or below 0.01562, where 50% are due'
            findings: [value in values/many, value in values/typical, value in values/varied, value in
                values/wide]
          dropout1d-Fdd8c28:
            severity: wrong
            title: 'dropout1d draws wrongly: another seed gives the same draws'
            findings: [value in seeded/typical]
        findings:
          value in seeded/typical:
            seen: {dynamic: {float32: 1}}
          value in values/many:
            seen: {dynamic: {float32 float64: 1}}
          value in values/typical:
            seen: {dynamic: {float32 float64: 1}}
          value in values/varied:
            seen: {dynamic: {float32 float64: 2}}
          value in values/wide:
            seen: {dynamic: {float32 float64: 1}}
