# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  less:
    jax:
      cpu:
        faults:
          less-F084c45:
            severity: wrong
            title: int8 less gives True for False with a Python number for a tensor at x=172, y=-1
            findings: [value in unpromised-ways/number-too-large]
        findings:
          value in unpromised-ways/number-too-large:
            seen: {eager: {int16 int32 int8: 8, uint8: 6}}
    tensorflow:
      cpu:
        faults:
          less-F3820ae:
            severity: wrong
            title: int8 less gives True for False with a Python number for a tensor at x=172, y=-1
            findings: [value in unpromised-ways/number-too-large]
        findings:
          value in unpromised-ways/number-too-large:
            seen: {eager: {int16 int32 int8: 8, uint8: 6}}
    torch:
      cpu:
        faults:
          less-F71b988:
            severity: wrong
            title: int8 less gives False for True with a Python number for a tensor at x=-1, y=172
            findings: [value in unpromised-ways/number-too-large]
        findings:
          value in unpromised-ways/number-too-large:
            seen: {eager: {int16 int32 int8: 4, uint8: 3}}
