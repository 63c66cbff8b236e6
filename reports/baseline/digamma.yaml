# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  digamma:
    jax:
      cpu:
        faults:
          digamma-F7f9b9c:
            severity: imprecise
            title: float32 digamma keeps only 6 correct digits of 7 at x=3.182
            findings: [accuracy in special-values/special, accuracy in values/landmarks, accuracy in values/near-landmarks,
              accuracy in values/positive]
          digamma-F8ef29c:
            severity: imprecise
            title: the gradient of float32 digamma by x keeps only 6 correct digits of 7 in a graph
            findings: [gradient in gradient/huge, gradient in gradient/landmarks, gradient in gradient/moderate,
              gradient in gradient/positive, gradient in gradient/tiny, gradient in gradient/typical]
          digamma-Fbc97eb:
            severity: edge
            title: the gradient of float32 digamma by x underflows to 0 on inputs of size 9.3e18 to 8.5e37
            findings: [gradient in gradient/huge, gradient in gradient/landmarks]
          digamma-Ff8a48e:
            severity: wrong
            title: the gradient of float32 digamma by x gives inf for 4.004e6 on inputs below -7.5
            findings: [gradient in gradient/near-poles, gradient in gradient/negative, gradient in gradient/negative-large]
        findings:
          gradient in gradient/huge:
            seen: {eager: {float32: 294, float64: 261}, jit: {float32: 490 up to 17, float64: 274 up to
                  8.8}}
          gradient in gradient/landmarks:
            seen: {eager: {float32: 2}, jit: {float32: 363 up to 17, float64: 29 up to 9.6}}
          gradient in gradient/moderate:
            seen: {jit: {float32: 480 up to 17, float64: 26 up to 9.5}}
          gradient in gradient/near-poles:
            seen: {eager: {float32: 171 up to 4.1e+40, float64: 169 up to 8.2e+298}, jit: {float32: 475
                  up to 4.1e+40, float64: 188 up to 8.2e+298}}
          gradient in gradient/negative:
            seen: {eager: {float32: 350 up to 1.6e+39, float64: 408 up to 1.6e+58}, jit: {float32: 499
                  up to 1.6e+39, float64: 411 up to 1.6e+58}}
          gradient in gradient/negative-large:
            seen: {eager jit: {float32: 512 up to 1.7e+07, float64: 512 up to 9e+15}}
          gradient in gradient/positive:
            seen: {jit: {float32: 481 up to 18, float64: 38 up to 9.9}}
          gradient in gradient/tiny:
            seen: {jit: {float32: 188 up to 16, float64: 20 up to 8.6}}
          gradient in gradient/typical:
            seen: {jit: {float32: 34 up to 17, float64: 1 up to 11}}
          accuracy in special-values/special:
            seen: {eager jit: {float32: 1 up to 9.1}}
          accuracy in values/landmarks:
            seen: {eager jit: {float64: 1 up to 9.3}}
          accuracy in values/near-landmarks:
            seen: {eager jit: {float64: 4 up to 14}}
          accuracy in values/positive:
            seen: {eager jit: {float64: 1 up to 8.2}}
    paddle:
      cpu:
        faults:
          digamma-F2a00e8:
            severity: wrong
            title: the gradient of float32 digamma by x gives NaN for 103.3 on inputs below -6.5
            findings: [gradient in gradient/near-poles, gradient in gradient/negative, gradient in gradient/negative-large]
          digamma-F52fec8:
            severity: edge
            title: the gradient of float32 digamma by x is wrong by 12% on inputs above 3.7e19
            findings: [gradient in gradient/huge]
          digamma-Fad1bf0:
            severity: imprecise
            title: the gradient of float32 digamma by x keeps only 6 correct digits of 7 at x=1.702e7
            findings: [gradient in gradient/landmarks, gradient in gradient/positive]
        findings:
          gradient in gradient/huge:
            seen: {dynamic static to_static: {float32: 297 up to 4.5e+06, float64: 260 up to 2.4e+14}}
          gradient in gradient/landmarks:
            seen: {dynamic static to_static: {float64: 2 up to 8.4}}
          gradient in gradient/near-poles:
            seen: {dynamic static to_static: {float32: 171 up to 9.9e+16}}
          gradient in gradient/negative:
            seen: {dynamic static to_static: {float32: 370 up to 1.6e+24}}
          gradient in gradient/negative-large:
            seen: {dynamic static to_static: {float32: 512 up to 1.7e+07}}
          gradient in gradient/positive:
            seen: {dynamic static to_static: {float32: 1 up to 9.1}}
    scipy:
      cpu:
        faults:
          digamma-Fededab:
            severity: edge
            title: float64 digamma is wrong by 11% on inputs from -1 to -0.98
            findings: [accuracy in negative-x/near-poles, accuracy in negative-x/negative, accuracy in
                negative-x/negative-huge, accuracy in negative-x/negative-landmarks, accuracy in negative-x/negative-large,
              accuracy in special-values/special, accuracy in values/roots]
        findings:
          accuracy in negative-x/near-poles:
            seen: {eager: {float64: 194 up to 6.4e+14}}
          accuracy in negative-x/negative:
            seen: {eager: {float64: 27 up to 170}}
          accuracy in negative-x/negative-huge:
            seen: {eager: {float64: 7 up to 110}}
          accuracy in negative-x/negative-landmarks:
            seen: {eager: {float64: 118 up to 1.3e+14}}
          accuracy in negative-x/negative-large:
            seen: {eager: {float64: 26 up to 48}}
          accuracy in special-values/special:
            seen: {eager: {float64: 4 up to 17}}
          accuracy in values/roots:
            seen: {eager: {float64: 3 up to 160}}
    tensorflow:
      cpu:
        faults:
          digamma-F1acc5d:
            severity: imprecise
            title: the gradient of float32 digamma by x keeps only 6 correct digits of 7 at x=1.702e7
            findings: [gradient in gradient/landmarks, gradient in gradient/positive]
          digamma-F5efeea:
            severity: edge
            title: the gradient of float32 digamma by x underflows to 0 on inputs of size 9.3e18 to 8.5e37
            findings: [gradient in gradient/huge, gradient in gradient/landmarks]
          digamma-Fb92927:
            severity: wrong
            title: the gradient of float32 digamma by x gives NaN for 103.3 on inputs below -6.5
            findings: [gradient in gradient/near-poles, gradient in gradient/negative, gradient in gradient/negative-large]
        findings:
          gradient in gradient/huge:
            seen: {eager tf.function: {float32: 294, float64: 261}}
          gradient in gradient/landmarks:
            seen: {eager tf.function: {float32: 2, float64: 2 up to 8.4}}
          gradient in gradient/near-poles:
            seen: {eager tf.function: {float32: 171 up to 9.9e+16}}
          gradient in gradient/negative:
            seen: {eager tf.function: {float32: 370 up to 1.6e+24}}
          gradient in gradient/negative-large:
            seen: {eager tf.function: {float32: 512 up to 1.7e+07}}
          gradient in gradient/positive:
            seen: {eager tf.function: {float32: 1 up to 9.1}}
    torch:
      cpu:
        faults:
          digamma-F0bb64c:
            severity: wrong
            title: the gradient of float64 digamma by x keeps only 9 correct digits of 16
            findings: [gradient in forward-mode/typical, gradient in gradient/landmarks, gradient in gradient/moderate,
              gradient in gradient/negative, gradient in gradient/negative-large, gradient in gradient/positive,
              gradient in gradient/typical, accuracy in negative-x/negative, accuracy in negative-x/negative-huge,
              accuracy in negative-x/negative-large, accuracy in special-values/special, gradient in structure-gradient/large,
              gradient in structure-gradient/small, accuracy in values/roots]
          digamma-F500d53:
            severity: wrong
            title: the gradient of float32 digamma by x is wrong by 0.15% on inputs from -12 to -7.7
            findings: [gradient in gradient/near-poles, gradient in gradient/negative, gradient in gradient/negative-large]
          digamma-Fe5efa7:
            severity: edge
            title: float64 digamma is wrong by 11% on inputs from -1 to -0.98
            findings: [accuracy in negative-x/near-poles, accuracy in negative-x/negative-landmarks]
        findings:
          gradient in forward-mode/typical:
            seen: {eager: {float64: 35 up to 2.7e+06}}
          gradient in gradient/landmarks:
            seen: {eager: {float64: 220 up to 3.8e+06}}
          gradient in gradient/moderate:
            seen: {eager: {float64: 512 up to 4e+06}}
          gradient in gradient/near-poles:
            seen: {eager: {float32: 389 up to 1.6e+07, float64: 442 up to 5.9e+15}}
          gradient in gradient/negative:
            seen: {eager: {float32: 321 up to 9600, float64: 463 up to 310000}}
          gradient in gradient/negative-large:
            seen: {eager: {float32: 477 up to 250000, float64: 464 up to 200000}}
          gradient in gradient/positive:
            seen: {eager: {float64: 152 up to 4.1e+06}}
          gradient in gradient/typical:
            seen: {eager: {float64: 35 up to 2.1e+06}}
          accuracy in negative-x/near-poles:
            seen: {eager: {float64: 194 up to 6.4e+14}}
          accuracy in negative-x/negative:
            seen: {eager: {float64: 27 up to 170}}
          accuracy in negative-x/negative-huge:
            seen: {eager: {float64: 7 up to 110}}
          accuracy in negative-x/negative-landmarks:
            seen: {eager: {float64: 117 up to 1.3e+14}}
          accuracy in negative-x/negative-large:
            seen: {eager: {float64: 26 up to 48}}
          accuracy in special-values/special:
            seen: {eager: {float64: 3 up to 17}}
          gradient in structure-gradient/large:
            seen: {eager: {float64: 126 up to 2.5e+06}}
          gradient in structure-gradient/small:
            seen: {eager: {float64: 2 up to 2.7e+06}}
          accuracy in values/roots:
            seen: {eager: {float64: 3 up to 160}}
