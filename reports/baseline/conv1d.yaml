# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  conv1d:
    torch:
      cpu:
        faults:
          conv1d-Fa6af80:
            severity: imprecise
            title: the gradient of float16 conv1d by weight is wrong by 0.19%
            findings: [gradient in structure-gradient/large, gradient in structure-gradient/small, gradient
                in ways-gradient/left-out]
        findings:
          gradient in structure-gradient/large:
            seen: {eager: {float16: 410 up to 170}}
          gradient in structure-gradient/small:
            seen: {eager: {float16: 23 up to 97}}
          gradient in ways-gradient/left-out:
            seen: {eager: {float16: 2 up to 23}}
