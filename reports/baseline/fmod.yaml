# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  fmod:
    torch:
      cpu:
        faults:
          fmod-F6fa857:
            severity: edge
            title: float32 fmod gives NaN once an argument passes 700 from 16 elements on
            findings: [special-value in special-values/special, special-value in values/whole-range]
        findings:
          special-value in special-values/special:
            seen: {eager: {bfloat16: 6, float32: 7, float64: 8}}
          special-value in values/whole-range:
            seen: {eager: {bfloat16: 29, float32: 36, float64: 26}}
