# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  linear_cross_entropy:
    torch:
      cpu:
        faults:
          linear_cross_entropy-Fbe8d03:
            severity: imprecise
            title: the gradient of bfloat16 linear_cross_entropy by weight is wrong by 6.5% (65,540 elements)
            findings: [gradient in gradient/long]
          linear_cross_entropy-Fbf0112:
            severity: imprecise
            title: float16 linear_cross_entropy keeps only 2 correct digits of 3
            findings: [accuracy in long/long, accuracy in nan/with-nan, accuracy in structure/small, accuracy
                in values/flat, accuracy in values/typical]
        findings:
          gradient in gradient/long:
            seen: {eager: {bfloat16: 2717 up to 1.4}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 301 up to 8.4, float16: 176 up to 5.8}}
          accuracy in nan/with-nan:
            seen: {eager: {bfloat16: 1 up to 1.4}}
          accuracy in structure/small:
            seen: {eager: {bfloat16: 3 up to 3.6, float16: 6 up to 1.6}}
          accuracy in values/flat:
            seen: {eager: {float16: 3 up to 8.8}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 1 up to 1}}
