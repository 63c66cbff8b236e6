# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  rfftn:
    jax:
      cpu:
        faults:
          rfftn-F1bfbeb:
            severity: edge
            title: float32 rfftn gives NaN on inputs above 2.3e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    paddle:
      cpu:
        faults:
          rfftn-F11ca5a:
            severity: edge
            title: float32 rfftn gives NaN on inputs above 5.8e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
    scipy:
      cpu:
        faults:
          rfftn-Fbd3212:
            severity: edge
            title: float32 rfftn gives NaN on inputs above 5.8e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    torch:
      cpu:
        faults:
          rfftn-Fe7b60b:
            severity: edge
            title: float32 rfftn gives NaN on inputs above 7.3e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
