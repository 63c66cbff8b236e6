# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  renorm:
    paddle:
      cpu:
        faults:
          renorm-Ff218e4:
            severity: edge
            title: float32 renorm gives 0 for 3 with p=2.0 and max_norm=3.0 on inputs above 1.8e19
            findings: [accuracy in range-ends/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 1.1e+06}}
    torch:
      cpu:
        faults:
          renorm-F29937d:
            severity: edge
            title: float32 renorm gives 0 for 2.985 on inputs above 1.8e19
            findings: [accuracy in range-ends/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 1.1e+06}}
