# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  less_equal:
    jax:
      cpu:
        faults:
          less_equal-Ff24f3c:
            severity: wrong
            title: int8 less_equal gives True for False with a Python number for a tensor at x=172, y=-1
            findings: [value in unpromised-ways/number-too-large]
        findings:
          value in unpromised-ways/number-too-large:
            seen: {eager: {int16 int32 int8: 8, uint8: 6}}
    tensorflow:
      cpu:
        faults:
          less_equal-F8d7734:
            severity: wrong
            title: int8 less_equal gives True for False with a Python number for a tensor at x=172, y=-1
            findings: [value in unpromised-ways/number-too-large]
        findings:
          value in unpromised-ways/number-too-large:
            seen: {eager: {int16 int32 int8: 8, uint8: 6}}
    torch:
      cpu:
        faults:
          less_equal-Ffceb75:
            severity: wrong
            title: int8 less_equal gives False for True with a Python number for a tensor at x=2, y=172
            findings: [value in unpromised-ways/number-too-large]
        findings:
          value in unpromised-ways/number-too-large:
            seen: {eager: {int16 int32 int8: 4, uint8: 3}}
