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
            findings: [accuracy in structure/small, accuracy in values/far, special-value in values/far,
              special-value in values/steep, value in values-tails/far, special-value in values-tails/steep]
        findings:
          accuracy in structure/small:
            seen: {eager jit: {float32: 1 up to 9.6}}
          accuracy in values/far:
            seen: {eager jit: {float32: 5 up to 280000}}
          special-value in values/far:
            seen: {eager jit: {float32: 1}}
          special-value in values/steep:
            seen: {eager jit: {float32: 14, float64: 8}}
          value in values-tails/far:
            seen: {eager jit: {float32: 4}}
          special-value in values-tails/steep:
            seen: {eager jit: {float32: 14, float64: 8}}
    scipy:
      cpu:
        faults:
          zeta-Fbfc898:
            severity: edge
            title: float32 zeta gives NaN for 0 at x=5e28, q=2
            findings: [special-value in values/steep, special-value in values-tails/steep]
        findings:
          special-value in values/steep:
            seen: {eager: {float32: 4, float64: 3}}
          special-value in values-tails/steep:
            seen: {eager: {float32: 4, float64: 3}}
    tensorflow:
      cpu:
        faults:
          zeta-Fb95ad3:
            severity: edge
            title: float32 zeta gives 0 for 1.429e-25 on inputs of size 5.4e24 to 8.4e24
            findings: [accuracy in structure/small, accuracy in values/far, accuracy in values/wide, value
                in values-tails/far]
        findings:
          accuracy in structure/small:
            seen: {eager tf.function: {float32: 1 up to 9.6}}
          accuracy in values/far:
            seen: {eager tf.function: {float32: 5 up to 280000}}
          accuracy in values/wide:
            seen: {eager tf.function: {float32: 1 up to 11}}
          value in values-tails/far:
            seen: {eager tf.function: {float32: 4}}
    torch:
      cpu:
        faults:
          zeta-F7658b7:
            severity: edge
            title: float32 zeta gives NaN for 0 at x=5e28, q=2
            findings: [special-value in values/steep, special-value in values-tails/steep]
        findings:
          special-value in values/steep:
            seen: {eager: {float32: 4, float64: 3}}
          special-value in values-tails/steep:
            seen: {eager: {float32: 4, float64: 3}}
