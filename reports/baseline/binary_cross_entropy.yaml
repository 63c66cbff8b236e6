# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  binary_cross_entropy:
    torch:
      cpu:
        faults:
          binary_cross_entropy-F0cb5b4:
            severity: wrong
            title: the second derivative of float64 binary_cross_entropy along input keeps only 10 correct
              digits of 16
            findings: [gradient in forward-twice/typical, gradient in second-derivative/typical]
          binary_cross_entropy-F4e20a2:
            severity: imprecise
            title: the second derivative of float32 binary_cross_entropy along input keeps only 4 correct
              digits of 7 at input=0.96, label=1
            findings: [gradient in forward-twice/typical, gradient in second-derivative/typical]
          binary_cross_entropy-F6808b3:
            severity: imprecise
            title: the gradient of float16 binary_cross_entropy by input keeps only 2 correct digits of
              3 at input=0.1654, label=1
            findings: [gradient in gradient/sure, gradient in gradient/typical, gradient in gradient/weighted]
          binary_cross_entropy-F72377f:
            severity: imprecise
            title: float16 binary_cross_entropy keeps only 2 correct digits of 3 at input=0.11, label=0.78
            findings: [gradient in gradient/sure, accuracy in values/sure, accuracy in values/typical,
              accuracy in values/weighted]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {float32: 32 up to 27, float64: 1573 up to 44000}}
          gradient in gradient/sure:
            seen: {eager: {bfloat16: 23 up to 2300, float16: 140 up to 440}}
          gradient in gradient/typical:
            seen: {eager: {bfloat16: 329 up to 4800, float16: 112 up to 110}}
          gradient in gradient/weighted:
            seen: {eager: {bfloat16: 450 up to 5300, float16: 194 up to 260}}
          gradient in second-derivative/typical:
            seen: {eager: {float32: 69 up to 28, float64: 3144 up to 46000}}
          accuracy in values/sure:
            seen: {eager: {bfloat16: 216 up to 13000, float16: 190 up to 42}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 277 up to 15000, float16: 171 up to 19}}
          accuracy in values/weighted:
            seen: {eager: {bfloat16: 530 up to 19000, float16: 394 up to 51}}
