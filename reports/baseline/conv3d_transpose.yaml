# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  conv3d_transpose:
    torch:
      cpu:
        faults:
          conv3d_transpose-F2370fa:
            severity: imprecise
            title: float16 conv3d_transpose is wrong by 0.14%
            findings: [accuracy in structure/large, accuracy in structure/small]
        findings:
          accuracy in structure/large:
            seen: {eager: {float16: 16 up to 1.3}}
          accuracy in structure/small:
            seen: {eager: {float16: 7 up to 1.2}}
