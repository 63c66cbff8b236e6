# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  triu_indices:
    paddle:
      cpu:
        faults:
          triu_indices-F0684a3:
            severity: wrong
            title: triu_indices returns shape (2, 2) where (2, 0) was promised with offset=2147483647
            findings: [shape in values/far]
        findings:
          shape in values/far:
            seen: {dynamic static to_static: {int32 int64: 1}}
