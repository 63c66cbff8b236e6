# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  conv1d_transpose:
    torch:
      cpu:
        faults:
          conv1d_transpose-F2cf3ff:
            severity: imprecise
            title: float16 conv1d_transpose is wrong by 0.45%
            findings: [accuracy in structure/large]
        findings:
          accuracy in structure/large:
            seen: {eager: {float16: 1 up to 1}}
