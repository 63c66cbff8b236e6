# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  hardtanh:
    jax:
      cpu:
        faults:
          hardtanh-F53b4f2:
            severity: edge
            title: uint8 hardtanh gives a wrong answer
            findings: [value in unpromised-ways/integers]
        findings:
          value in unpromised-ways/integers:
            seen: {eager: {float32: 1}}
    paddle:
      cpu:
        faults:
          hardtanh-F9751d9:
            severity: imprecise
            title: float64 hardtanh keeps only 7 correct digits of 16 with max=2.7 at x=4, min=-1
            findings: [accuracy in structure/large, accuracy in structure/small]
        findings:
          accuracy in structure/large:
            seen: {dynamic: {float64: 31314 up to 3.6e+08}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 303 up to 3.6e+08}}
