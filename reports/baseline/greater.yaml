# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  greater:
    jax:
      cpu:
        faults:
          greater-F061737:
            severity: wrong
            title: int8 greater gives False for True with a Python number for a tensor at x=172, y=0
            findings: [value in unpromised-ways/number-too-large]
        findings:
          value in unpromised-ways/number-too-large:
            seen: {eager: {int16 int32 int8: 8, uint8: 5}}
    tensorflow:
      cpu:
        faults:
          greater-Fba3b76:
            severity: wrong
            title: int8 greater gives False for True with a Python number for a tensor at x=172, y=0
            findings: [value in unpromised-ways/number-too-large]
        findings:
          value in unpromised-ways/number-too-large:
            seen: {eager: {int16 int32 int8: 8, uint8: 5}}
    torch:
      cpu:
        faults:
          greater-F920ac2:
            severity: wrong
            title: int8 greater gives True for False with a Python number for a tensor at x=1, y=172
            findings: [value in unpromised-ways/number-too-large]
        findings:
          value in unpromised-ways/number-too-large:
            seen: {eager: {int16 int32 int8: 4, uint8: 3}}
