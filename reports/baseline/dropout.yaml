# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  dropout:
    paddle:
      cpu:
        faults:
          dropout-Fcd742e:
            severity: wrong
            title: 'dropout draws wrongly: 0% of 50,000 draws at or below -1.001e-3, where 99.9% are due'
            findings: [value in structure/large, value in structure/small, value in values/many, value
                in values/varied]
        findings:
          value in structure/large:
            seen: {dynamic: {float64: 2}}
          value in structure/small:
            seen: {dynamic: {float64: 3}}
          value in values/many:
            seen: {dynamic: {float64: 1}}
          value in values/varied:
            seen: {dynamic: {float64: 2}}
