# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  zeta:
    jax:
      cpu:
        faults:
          zeta-F31cfd9:
            severity: edge
            title: float32 zeta gives NaN on inputs of size 4500 to 1.4e14
            findings: [accuracy in values/far, special-value in values/far, value in values-tails/far]
        findings:
          accuracy in values/far:
            seen: {eager jit: {float32: 5 up to 280000}}
          special-value in values/far:
            seen: {eager jit: {float32: 1}}
          value in values-tails/far:
            seen: {eager jit: {float32: 4}}
    tensorflow:
      cpu:
        faults:
          zeta-Fb95ad3:
            severity: wrong
            title: float32 zeta is wrong by 11% at x=1.0000023, q=2.7696177e-07
            findings: [accuracy in structure/large, value in structure/large, value in structure/small,
              accuracy in values/far, accuracy in values/wide, value in values-tails/far]
        findings:
          accuracy in structure/large:
            seen: {eager: {float32: 790 up to 15000, float64: 96 up to 710}}
          value in structure/large:
            seen: {eager: {float32: 390}}
          value in structure/small:
            seen: {tf.function: {float32: 6}}
          accuracy in values/far:
            seen: {eager tf.function: {float32: 5 up to 280000}}
          accuracy in values/wide:
            seen: {eager tf.function: {float32: 1 up to 11}}
          value in values-tails/far:
            seen: {eager tf.function: {float32: 4}}
