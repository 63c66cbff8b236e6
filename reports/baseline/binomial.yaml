# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  binomial:
    paddle:
      cpu:
        faults:
          binomial-F48ed73:
            severity: edge
            title: 'binomial draws wrongly: 62.11% of 50,000 draws at or below 16, where 47.95% are due'
            findings: [value in values/wide]
        findings:
          value in values/wide:
            seen: {dynamic: {float32: 2}}
