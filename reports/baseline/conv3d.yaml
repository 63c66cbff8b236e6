# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  conv3d:
    torch:
      cpu:
        faults:
          conv3d-Ffdd3bf:
            severity: imprecise
            title: the gradient of float16 conv3d by x keeps only 2 correct digits of 3
            findings: [gradient in structure-gradient/large, gradient in structure-gradient/small, gradient
                in ways-gradient/left-out]
        findings:
          gradient in structure-gradient/large:
            seen: {eager: {float16: 57 up to 2.8}}
          gradient in structure-gradient/small:
            seen: {eager: {float16: 6 up to 27}}
          gradient in ways-gradient/left-out:
            seen: {eager: {float16: 4 up to 190}}
