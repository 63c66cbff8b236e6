# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  gammaln:
    jax:
      cpu:
        faults:
          gammaln-F076a75:
            severity: imprecise
            title: the gradient of float64 gammaln by x keeps only 14 correct digits of 16 at x=0.7014
            findings: [gradient in gradient/moderate]
          gammaln-Ffe7412:
            severity: edge
            title: float32 gammaln loses up to all its digits on inputs of size 0.98 to 1
            findings: [gradient in gradient/moderate, accuracy in negative-x/near-poles, accuracy in negative-x/negative,
              accuracy in negative-x/negative-wide, accuracy in values/landmarks, accuracy in values/moderate,
              accuracy in values/positive, accuracy in values/roots, special-value in values/roots]
        findings:
          gradient in gradient/moderate:
            seen: {eager jit: {float32: 3 up to 9, float64: 1 up to 8.8}}
          accuracy in negative-x/near-poles:
            seen: {eager jit: {float32: 13 up to 34, float64: 3 up to 110}}
          accuracy in negative-x/negative:
            seen: {eager jit: {float32: 25 up to 170, float64: 17 up to 200}}
          accuracy in negative-x/negative-wide:
            seen: {eager jit: {float32: 1 up to 8.1}}
          accuracy in values/landmarks:
            seen: {eager jit: {float32: 3 up to 46, float64: 2 up to 47}}
          accuracy in values/moderate:
            seen: {eager jit: {float32: 34 up to 180, float64: 31 up to 170}}
          accuracy in values/positive:
            seen: {eager jit: {float32: 1 up to 210}}
          accuracy in values/roots:
            seen: {eager jit: {float32: 60 up to 230, float64: 38 up to 100}}
          special-value in values/roots:
            seen: {eager jit: {float32: 1}}
    paddle:
      cpu:
        faults:
          gammaln-F7f0d0b:
            severity: wrong
            title: the gradient of float32 gammaln by x is wrong by 19% on inputs near -2
            findings: [gradient in gradient/moderate, gradient in gradient/near-poles, gradient in gradient/negative,
              gradient in gradient/typical, gradient in structure-gradient/small]
        findings:
          gradient in gradient/moderate:
            seen: {dynamic static to_static: {float64: 185 up to 650}}
          gradient in gradient/near-poles:
            seen: {dynamic static to_static: {float32: 88 up to 3.2e+06, float64: 114 up to 6.4e+14}}
          gradient in gradient/negative:
            seen: {dynamic static to_static: {float32: 14 up to 150, float64: 103 up to 260}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {float64: 8 up to 230}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float64: 19 up to 1100}}
    scipy:
      cpu:
        faults:
          gammaln-Fbe2cf1:
            severity: edge
            title: float64 gammaln overflows to inf at x=-5e-309
            findings: [special-value in values/subnormal]
          gammaln-Fdb402a:
            severity: imprecise
            title: float64 gammaln keeps only 14 correct digits of 16 at x=1.659
            findings: [accuracy in negative-x/near-poles, accuracy in negative-x/negative, accuracy in
                values/moderate, accuracy in values/roots]
        findings:
          accuracy in negative-x/near-poles:
            seen: {eager: {float64: 1 up to 11}}
          accuracy in negative-x/negative:
            seen: {eager: {float64: 1 up to 11}}
          accuracy in values/moderate:
            seen: {eager: {float64: 1 up to 11}}
          accuracy in values/roots:
            seen: {eager: {float64: 1 up to 13}}
          special-value in values/subnormal:
            seen: {eager: {float64: 33}}
    torch:
      cpu:
        faults:
          gammaln-F217ebb:
            severity: wrong
            title: the second derivative of float64 gammaln along x keeps only 10 correct digits of 16
            findings: [gradient in forward-twice/typical, gradient in gradient/negative, gradient in second-derivative/typical]
          gammaln-F8791e8:
            severity: edge
            title: float32 gammaln overflows to inf on inputs of size 4e36 to 4.1e36
            findings: [special-value in values/overflow-edge]
          gammaln-Fc56764:
            severity: edge
            title: the gradient of float64 gammaln by x is wrong by 11% on inputs from -2 to -1.9
            findings: [gradient in gradient/near-poles]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {float64: 35 up to 86000}}
          gradient in gradient/near-poles:
            seen: {eager: {float64: 101 up to 6.4e+14}}
          gradient in gradient/negative:
            seen: {eager: {float64: 14 up to 260}}
          gradient in second-derivative/typical:
            seen: {eager: {float64: 35 up to 86000}}
          special-value in values/overflow-edge:
            seen: {eager: {float32: 1}}
