# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  exp2:
    jax:
      cpu:
        faults:
          exp2-F7c98c5:
            severity: wrong
            title: bfloat16 exp2 is wrong by 27% on inputs of size 3.1 to 130
            findings: [gradient in gradient/drawn-grad-out, gradient in half-gradient/landmarks, gradient
                in half-gradient/moderate, gradient in half-gradient/tails, gradient in half-gradient/whole-range,
              accuracy in values/landmarks, accuracy in values/moderate, accuracy in values/overflow-edge,
              accuracy in values/tails, accuracy in values/whole-range]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {eager: {float32: 1}}
          gradient in half-gradient/landmarks:
            seen: {eager: {bfloat16: 36 up to 47, float16: 5 up to 14}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 14 up to 7.6, float16: 15 up to 8.9}}
          gradient in half-gradient/tails:
            seen: {eager: {bfloat16: 89 up to 75, float16: 43 up to 11}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 1 up to 22, float16: 1 up to 6.9}}
          accuracy in values/landmarks:
            seen: {eager jit: {bfloat16: 99 up to 47, float16: 18 up to 9.9, float32: 26 up to 30, float64: 38
                  up to 76}}
          accuracy in values/moderate:
            seen: {eager jit: {bfloat16: 58 up to 6.1, float16: 57 up to 11}}
          accuracy in values/overflow-edge:
            seen: {eager jit: {bfloat16: 65 up to 36, float16: 54 up to 9.3, float32: 41 up to 32, float64: 62
                  up to 310}}
          accuracy in values/tails:
            seen: {eager jit: {bfloat16: 113 up to 55, float16: 102 up to 11, float32: 33 up to 52, float64: 78
                  up to 500}}
          accuracy in values/whole-range:
            seen: {eager jit: {bfloat16: 4 up to 46, float16: 9 up to 5.3, float32: 2 up to 20, float64: 1
                  up to 32}}
    torch:
      cpu:
        faults:
          exp2-Fc1f3a7:
            severity: wrong
            title: the gradient of float16 exp2 by x overflows to inf on inputs of size 15 to 16
            findings: [gradient in gradient/drawn-grad-out, gradient in half-gradient/landmarks]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {eager: {float32: 1}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 1}}
