# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  erfc:
    jax:
      cpu:
        faults:
          erfc-Fcb0373:
            severity: imprecise
            title: float32 erfc keeps only 5 correct digits of 7 on inputs of size 8 to 8.9
            findings: [accuracy in values/landmarks, accuracy in values/moderate, accuracy in values/near-one,
              accuracy in values/tails]
        findings:
          accuracy in values/landmarks:
            seen: {eager jit: {float32: 2 up to 18, float64: 9 up to 220}}
          accuracy in values/moderate:
            seen: {eager jit: {float32: 14 up to 53, float64: 28 up to 100}}
          accuracy in values/near-one:
            seen: {eager jit: {float64: 2 up to 8.9}}
          accuracy in values/tails:
            seen: {eager jit: {float32: 4 up to 37, float64: 17 up to 240}}
    scipy:
      cpu:
        faults:
          erfc-F6f29f5:
            severity: imprecise
            title: float64 erfc keeps only 14 correct digits of 16 on inputs of size 5.4 to 26
            findings: [accuracy in values/landmarks, accuracy in values/moderate, accuracy in values/near-one,
              accuracy in values/tails]
        findings:
          accuracy in values/landmarks:
            seen: {eager: {float64: 9 up to 220}}
          accuracy in values/moderate:
            seen: {eager: {float64: 27 up to 100}}
          accuracy in values/near-one:
            seen: {eager: {float64: 3 up to 11}}
          accuracy in values/tails:
            seen: {eager: {float64: 17 up to 240}}
    tensorflow:
      cpu:
        faults:
          erfc-Faa9b27:
            severity: imprecise
            title: float32 erfc keeps only 5 correct digits of 7 at x=9.1
            findings: [accuracy in values/landmarks, accuracy in values/moderate, accuracy in values/tails]
        findings:
          accuracy in values/landmarks:
            seen: {eager tf.function: {float32: 1 up to 17}}
          accuracy in values/moderate:
            seen: {eager tf.function: {float32: 3 up to 35}}
          accuracy in values/tails:
            seen: {eager tf.function: {float32: 2 up to 20}}
