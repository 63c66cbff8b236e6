# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  min:
    paddle:
      cpu:
        faults:
          min-F02e3ec:
            severity: wrong
            title: the gradient of float32 min by x gives another result from one call to the next
            findings: [gradient in structure-gradient/small]
        findings:
          gradient in structure-gradient/small:
            seen: {dynamic: {float32: 240}}
