# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  amax:
    paddle:
      cpu:
        faults:
          amax-F3266fa:
            severity: wrong
            title: the gradient of float32 amax by x gives another result from one call to the next (2,100
              elements)
            findings: [gradient in structure-gradient/large]
        findings:
          gradient in structure-gradient/large:
            seen: {dynamic: {float32: 2100}}
