# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  greater_equal:
    jax:
      cpu:
        faults:
          greater_equal-Fc484ab:
            severity: wrong
            title: int8 greater_equal gives False for True with a Python number for a tensor at x=172,
              y=1
            findings: [value in unpromised-ways/number-too-large]
        findings:
          value in unpromised-ways/number-too-large:
            seen: {eager: {int16 int32 int8: 8, uint8: 4}}
    tensorflow:
      cpu:
        faults:
          greater_equal-F24bd41:
            severity: wrong
            title: int8 greater_equal gives False for True with a Python number for a tensor at x=172,
              y=1
            findings: [value in unpromised-ways/number-too-large]
        findings:
          value in unpromised-ways/number-too-large:
            seen: {eager: {int16 int32 int8: 8, uint8: 4}}
    torch:
      cpu:
        faults:
          greater_equal-F28a34b:
            severity: wrong
            title: int8 greater_equal gives True for False with a Python number for a tensor at x=2, y=172
            findings: [value in unpromised-ways/number-too-large]
        findings:
          value in unpromised-ways/number-too-large:
            seen: {eager: {int16 int32 int8: 4, uint8: 2}}
