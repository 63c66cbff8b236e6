# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  kl_div:
    paddle:
      cpu:
        faults:
          kl_div-F3c8b31:
            severity: wrong
            title: float64 kl_div keeps only 7 correct digits of 16 in a graph
            findings: [accuracy in structure/small, gradient in structure-gradient/small]
          kl_div-Fad755a:
            severity: edge
            title: float32 kl_div overflows to inf on inputs of size 9.6e37 to 2.9e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          accuracy in structure/small:
            seen: {static to_static: {float64: 2 up to 1.5e+07}}
          gradient in structure-gradient/small:
            seen: {static to_static: {float64: 60 up to 3.4e+07}}
    torch:
      cpu:
        faults:
          kl_div-F6280ad:
            severity: imprecise
            title: the gradient of bfloat16 kl_div by input is wrong by 0.65%
            findings: [gradient in gradient/typical]
          kl_div-F83c6de:
            severity: imprecise
            title: float16 kl_div keeps only 2 correct digits of 3 at input=-4.965, label=0.822
            findings: [gradient in gradient/logarithms, accuracy in structure/large, accuracy in structure/small,
              accuracy in values/logarithms, accuracy in values/with-nan, accuracy in values/zeros]
          kl_div-Ffcedcb:
            severity: edge
            title: float32 kl_div overflows to inf on inputs of size 9.6e37 to 2.9e38
            findings: [special-value in range-ends/scaled, accuracy in values/zeros]
        findings:
          gradient in gradient/logarithms:
            seen: {eager: {bfloat16: 5 up to 1.3}}
          gradient in gradient/typical:
            seen: {eager: {bfloat16: 396 up to 5700}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          accuracy in structure/large:
            seen: {eager: {float16: 6553 up to 150}}
          accuracy in structure/small:
            seen: {eager: {float16: 47 up to 41}}
          accuracy in values/logarithms:
            seen: {eager: {bfloat16: 1 up to 16}}
          accuracy in values/with-nan:
            seen: {eager: {bfloat16: 603 up to 25000, float16: 395 up to 27}}
          accuracy in values/zeros:
            seen: {eager: {bfloat16: 331 up to 18000, float16: 78 up to 28}}
