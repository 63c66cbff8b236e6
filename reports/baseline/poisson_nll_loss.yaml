# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  poisson_nll_loss:
    paddle:
      cpu:
        faults:
          poisson_nll_loss-F8c9e3f:
            severity: edge
            title: float32 poisson_nll_loss gives NaN for inf once an argument passes 6.2e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
    torch:
      cpu:
        faults:
          poisson_nll_loss-Fa2886b:
            severity: edge
            title: float32 poisson_nll_loss gives NaN for inf once an argument passes 6.2e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
