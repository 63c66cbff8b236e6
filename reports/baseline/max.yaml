# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  max:
    paddle:
      cpu:
        faults:
          max-F64fa78:
            severity: wrong
            title: the gradient of float32 max by x gives another result from one call to the next
            findings: [gradient in structure-gradient/small]
        findings:
          gradient in structure-gradient/small:
            seen: {dynamic: {float32: 70}}
