# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  ihfftn:
    paddle:
      cpu:
        faults:
          ihfftn-Fac8aef:
            severity: edge
            title: float32 ihfftn overflows to inf on an input of size 1.2e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
    scipy:
      cpu:
        faults:
          ihfftn-Fc3e04e:
            severity: edge
            title: float32 ihfftn overflows to inf on an input of size 1.2e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    torch:
      cpu:
        faults:
          ihfftn-F0342ad:
            severity: edge
            title: float32 ihfftn overflows to inf on an input of size 8.9e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
