# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  polygamma:
    jax:
      cpu:
        faults:
          polygamma-F32d915:
            severity: wrong
            title: the gradient of float32 polygamma by x gives -inf for 1114 with n=0 on inputs below
              -7.5
            findings: [gradient in gradient/near-poles, gradient in gradient/negative]
          polygamma-F5f80d9:
            severity: edge
            title: float32 polygamma underflows to 0 with n=18 on inputs of size 0.064 to 820
            findings: [gradient in gradient/every-order, gradient in gradient/high-order, gradient in
                gradient/huge, gradient in gradient/positive, special-value in structure/small, special-value
                in values/every-order, special-value in values/high-order, special-value in values/huge,
              special-value in values/underflow-edge]
          polygamma-Fbfaf08:
            severity: edge
            title: float32 polygamma gives NaN for 0 when the input holds an infinity
            findings: [special-value in special-values/special]
          polygamma-Fc7edf9:
            severity: wrong
            title: float32 polygamma gives -inf for 2.344e6 at x=-9.96, n=3
            findings: [gradient in gradient/every-order, gradient in gradient/high-order, gradient in
                gradient/moderate, gradient in gradient/negative, gradient in gradient/positive, accuracy
                in negative-x/near-poles, special-value in negative-x/near-poles, accuracy in negative-x/negative,
              special-value in negative-x/negative, accuracy in negative-x/negative-high-order, special-value
                in negative-x/negative-high-order, accuracy in negative-x/negative-huge, accuracy in negative-x/negative-large,
              accuracy in special-values/mixed, accuracy in structure/small, accuracy in values/every-order,
              accuracy in values/high-order, accuracy in values/huge, accuracy in values/landmarks, accuracy
                in values/moderate, accuracy in values/near-landmarks, accuracy in values/overflow-edge,
              accuracy in values/positive, accuracy in values/tiny, accuracy in values/typical]
          polygamma-Ff5ae1a:
            severity: imprecise
            title: the gradient of float32 polygamma by x keeps only 5 correct digits of 7 at x=0.7, n=2
            findings: [gradient in gradient/every-order, gradient in gradient/huge, gradient in gradient/landmarks,
              gradient in gradient/moderate, gradient in gradient/order-zero, gradient in gradient/positive,
              gradient in gradient/tiny, gradient in gradient/typical]
        findings:
          gradient in gradient/every-order:
            seen: {eager: {float32: 64 up to 1.9e+06, float64: 64 up to 120}, jit: {float32: 11 up to
                  13, float64: 32 up to 21}}
          gradient in gradient/high-order:
            seen: {eager: {float32: 440, float64: 512 up to 570}}
          gradient in gradient/huge:
            seen: {eager: {float32: 196 up to 16, float64: 151}, jit: {float32: 246 up to 16, float64: 140
                  up to 8.9}}
          gradient in gradient/landmarks:
            seen: {jit: {float32: 409 up to 17, float64: 29 up to 9.6}}
          gradient in gradient/moderate:
            seen: {eager: {float32: 244 up to 19, float64: 109 up to 13}, jit: {float32: 22 up to 10,
                float64: 4 up to 9.1}}
          gradient in gradient/near-poles:
            seen: {eager: {float32: 315 up to 6e+38, float64: 171 up to 2.1e+298}, jit: {float32: 234
                  up to 6e+38, float64: 91 up to 2.1e+298}}
          gradient in gradient/negative:
            seen: {eager: {float32: 413 up to 2.9e+37, float64: 402 up to 1.7e+62}, jit: {float32: 246
                  up to 1.7e+34, float64: 202 up to 1.7e+62}}
          gradient in gradient/order-zero:
            seen: {jit: {float32: 491 up to 17, float64: 32 up to 9.9}}
          gradient in gradient/positive:
            seen: {eager: {float32: 243 up to 18, float64: 121 up to 14}, jit: {float32: 16 up to 9.6,
                float64: 4 up to 9.8}}
          gradient in gradient/tiny:
            seen: {eager: {float32: 39 up to 15}, jit: {float32: 110 up to 16, float64: 5 up to 8.5}}
          gradient in gradient/typical:
            seen: {eager: {float32: 33 up to 15}, jit: {float32: 35 up to 16, float64: 6 up to 11}}
          accuracy in negative-x/near-poles:
            seen: {eager: {float32: 46 up to 5.1e+40, float64: 136 up to 5.5e+282}, jit: {float32: 57
                  up to 5.1e+40, float64: 74 up to 5.5e+282}}
          special-value in negative-x/near-poles:
            seen: {eager jit: {float32: 40, float64: 11}}
          accuracy in negative-x/negative:
            seen: {eager: {float32: 242 up to 7e+36, float64: 198 up to 2.2e+54}, jit: {float32: 252 up
                  to 7e+36, float64: 205 up to 2.2e+54}}
          special-value in negative-x/negative:
            seen: {eager jit: {float32: 1}}
          accuracy in negative-x/negative-high-order:
            seen: {eager: {float32: 57 up to 6.8e+30, float64: 46 up to 2.3e+52}, jit: {float32: 24 up
                  to 6.8e+30, float64: 61 up to 2.3e+52}}
          special-value in negative-x/negative-high-order:
            seen: {eager jit: {float32: 2}}
          accuracy in negative-x/negative-huge:
            seen: {eager jit: {float32: 32 up to 1.7e+07, float64: 32 up to 8.8e+15}}
          accuracy in negative-x/negative-large:
            seen: {eager jit: {float32: 256 up to 1.7e+07, float64: 256 up to 9e+15}}
          accuracy in special-values/mixed:
            seen: {eager: {float64: 2 up to 2.1e+08}, jit: {float32: 21 up to 15, float64: 3 up to 2.1e+08}}
          special-value in special-values/special:
            seen: {eager jit: {float32 float64: 3}}
          accuracy in structure/small:
            seen: {eager: {float32: 707 up to 73}, jit: {float32: 171 up to 41}}
          special-value in structure/small:
            seen: {eager jit: {float32: 25}}
          accuracy in values/every-order:
            seen: {eager: {float32: 62 up to 27, float64: 7 up to 12}, jit: {float32: 42 up to 37, float64: 64
                  up to 56}}
          special-value in values/every-order:
            seen: {eager jit: {float32: 2}}
          accuracy in values/high-order:
            seen: {eager jit: {float64: 475 up to 180}}
          special-value in values/high-order:
            seen: {eager jit: {float32: 443, float64: 37}}
          accuracy in values/huge:
            seen: {eager: {float64: 35 up to 12}, jit: {float32: 8 up to 9.1}}
          special-value in values/huge:
            seen: {eager jit: {float32: 49, float64: 43}}
          accuracy in values/landmarks:
            seen: {eager jit: {float64: 2 up to 9.3}}
          accuracy in values/moderate:
            seen: {eager: {float32: 219 up to 17}, jit: {float32: 489 up to 18, float64: 36 up to 10}}
          accuracy in values/near-landmarks:
            seen: {eager: {float64: 126 up to 14}, jit: {float32: 32 up to 9.8, float64: 10 up to 14}}
          accuracy in values/overflow-edge:
            seen: {eager: {float32: 26 up to 17}, jit: {float32: 31 up to 16, float64: 27 up to 31}}
          accuracy in values/positive:
            seen: {eager: {float32: 224 up to 16, float64: 3 up to 9.2}, jit: {float32: 492 up to 17,
                float64: 34 up to 11}}
          accuracy in values/tiny:
            seen: {eager: {float64: 32 up to 11}, jit: {float32: 4 up to 8.3}}
          accuracy in values/typical:
            seen: {eager: {float64: 14 up to 12}, jit: {float32: 1 up to 8.4, float64: 1 up to 8}}
          special-value in values/underflow-edge:
            seen: {eager jit: {float32: 98, float64: 50}}
    paddle:
      cpu:
        faults:
          polygamma-F152372:
            severity: wrong
            title: the gradient of float32 polygamma by x gives NaN for 403.2 at x=-8.95, n=0
            findings: [gradient in gradient/near-poles, gradient in gradient/negative]
          polygamma-F723eb6:
            severity: edge
            title: polygamma hangs on an input of size 2.5e14
            findings: [hang in negative-x/negative-huge]
          polygamma-F8af2ee:
            severity: imprecise
            title: the gradient of float32 polygamma by x keeps only 6 correct digits of 7 at x=7.509,
              n=6
            findings: [gradient in gradient/every-order]
          polygamma-F8fd02b:
            severity: edge
            title: float32 polygamma gives NaN at x=100, n=36
            findings: [gradient in gradient/every-order, gradient in gradient/high-order, gradient in
                gradient/huge, gradient in gradient/positive, accuracy in structure/large, special-value
                in structure/large, accuracy in structure/small, special-value in structure/small, accuracy
                in values/high-order, special-value in values/high-order, accuracy in values/huge, special-value
                in values/huge, accuracy in values/underflow-edge, special-value in values/underflow-edge]
          polygamma-Fe1456f:
            severity: edge
            title: float32 polygamma gives NaN for 0 when the input holds an infinity
            findings: [special-value in special-values/special]
          polygamma-Fee627c:
            severity: imprecise
            title: float32 polygamma keeps only 4 correct digits of 7 at x=140, n=18
            findings: [gradient in gradient/positive, accuracy in negative-x/negative-high-order, accuracy
                in structure/large, accuracy in structure/small, accuracy in values/every-order, accuracy
                in values/positive]
        findings:
          gradient in gradient/every-order:
            seen: {dynamic: {float32: 34 up to 28000, float64: 20 up to 13}, static to_static: {float32: 2
                  up to 11, float64: 20 up to 13}}
          gradient in gradient/high-order:
            seen: {dynamic: {float32: 435, float64: 264 up to 1.7e+14}}
          gradient in gradient/huge:
            seen: {dynamic: {float32: 192 up to 4.1e+06, float64: 156 up to 3.1e+13}, static to_static: {
                float32: 148 up to 3.4e+06, float64: 130 up to 3.1e+13}}
          gradient in gradient/near-poles:
            seen: {dynamic static to_static: {float32: 86 up to 9.6e+17}}
          gradient in gradient/negative:
            seen: {dynamic static to_static: {float32: 185 up to 1.8e+24}}
          gradient in gradient/positive:
            seen: {dynamic: {float32: 31 up to 8.3e+06}, static to_static: {float32: 2 up to 18}}
          accuracy in negative-x/negative-high-order:
            seen: {dynamic static to_static: {float32: 32 up to 36, float64: 32 up to 17}}
          hang in negative-x/negative-huge:
            seen: {dynamic: {float64: 1}}
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32 float64: 3}}
          accuracy in structure/large:
            seen: {dynamic: {float32: 1915 up to 920000, float64: 65537 up to 21}}
          special-value in structure/large:
            seen: {dynamic: {float32: 2753}}
          accuracy in structure/small:
            seen: {dynamic: {float32: 344 up to 3700, float64: 10 up to 16}, static to_static: {float32: 475
                  up to 4.5e+06}}
          special-value in structure/small:
            seen: {dynamic: {float32: 30}, static to_static: {float32: 123}}
          accuracy in values/every-order:
            seen: {dynamic static to_static: {float32: 32 up to 370, float64: 8 up to 12}}
          accuracy in values/high-order:
            seen: {dynamic static to_static: {float64: 235 up to 2.4e+14}}
          special-value in values/high-order:
            seen: {dynamic static to_static: {float32: 438, float64: 27}}
          accuracy in values/huge:
            seen: {dynamic static to_static: {float32: 17 up to 7.4e+06, float64: 5 up to 1.6e+15}}
          special-value in values/huge:
            seen: {dynamic static to_static: {float32: 53, float64: 44}}
          accuracy in values/positive:
            seen: {dynamic static to_static: {float32: 6 up to 16}}
          accuracy in values/underflow-edge:
            seen: {dynamic static to_static: {float32: 1 up to 1.1e+07}}
          special-value in values/underflow-edge:
            seen: {dynamic static to_static: {float32: 436, float64: 474}}
    scipy:
      cpu:
        faults:
          polygamma-F5c96ff:
            severity: edge
            title: float64 polygamma is wrong by 31% at x=-0.9999999999999998, n=0
            findings: [accuracy in digamma/roots, accuracy in negative-x/near-poles, accuracy in negative-x/negative,
              accuracy in negative-x/negative-large, accuracy in values/underflow-edge]
          polygamma-F836434:
            severity: edge
            title: float64 polygamma hangs on an input of size 2.5e14
            findings: [hang in negative-x/negative-huge]
          polygamma-Fd638b9:
            severity: edge
            title: float64 polygamma underflows to 0 at x=2000, n=100
            findings: [accuracy in values/high-order, special-value in values/high-order, special-value
                in values/underflow-edge]
        findings:
          accuracy in digamma/roots:
            seen: {eager: {float64: 1 up to 11}}
          accuracy in negative-x/near-poles:
            seen: {eager: {float64: 91 up to 2.8e+15}}
          accuracy in negative-x/negative:
            seen: {eager: {float64: 15 up to 210}}
          hang in negative-x/negative-huge:
            seen: {eager: {float64: 1}}
          accuracy in negative-x/negative-large:
            seen: {eager: {float64: 15 up to 180}}
          accuracy in values/high-order:
            seen: {eager: {float64: 18 up to 2.4e+14}}
          special-value in values/high-order:
            seen: {eager: {float64: 27}}
          accuracy in values/underflow-edge:
            seen: {eager: {float64: 187 up to 60}}
          special-value in values/underflow-edge:
            seen: {eager: {float64: 13}}
    tensorflow:
      cpu:
        faults:
          polygamma-F0bb9e8:
            severity: edge
            title: float32 polygamma underflows to 0 at x=100, n=18
            findings: [gradient in gradient/every-order, gradient in gradient/high-order, gradient in
                gradient/huge, gradient in gradient/positive, special-value in structure/large, special-value
                in structure/small, special-value in values/every-order, accuracy in values/high-order,
              special-value in values/high-order, special-value in values/huge, special-value in values/underflow-edge]
          polygamma-F0c57d7:
            severity: edge
            title: polygamma hangs on an input of size 2.5e14
            findings: [hang in negative-x/negative-huge]
          polygamma-F38e219:
            severity: imprecise
            title: the gradient of float32 polygamma by x keeps only 6 correct digits of 7 at x=7.509,
              n=6
            findings: [gradient in gradient/every-order, gradient in gradient/high-order]
          polygamma-F6adbbd:
            severity: imprecise
            title: float32 polygamma keeps only 3 correct digits of 7 at x=70, n=18
            findings: [gradient in gradient/huge, gradient in gradient/positive, accuracy in negative-x/negative-high-order,
              accuracy in structure/large, accuracy in structure/small, accuracy in values/every-order,
              accuracy in values/huge, accuracy in values/positive]
          polygamma-F9e0040:
            severity: wrong
            title: the gradient of float32 polygamma by x gives NaN for 403.2 at x=-8.95, n=0
            findings: [gradient in gradient/near-poles, gradient in gradient/negative]
          polygamma-Fac98dc:
            severity: wrong
            title: float32 polygamma gives NaN for 3769 at x=-8.8, n=3
            findings: [accuracy in negative-x/near-poles, accuracy in negative-x/negative, special-value
                in negative-x/negative, accuracy in negative-x/negative-high-order, special-value in negative-x/negative-high-order,
              accuracy in negative-x/negative-huge, accuracy in negative-x/negative-large, accuracy in
                special-values/mixed]
        findings:
          gradient in gradient/every-order:
            seen: {eager: {float32: 34 up to 1.9e+06, float64: 20 up to 13}, tf.function: {float32: 2
                  up to 11, float64: 20 up to 13}}
          gradient in gradient/high-order:
            seen: {eager: {float32: 440, float64: 265 up to 2.9e+12}}
          gradient in gradient/huge:
            seen: {eager: {float32: 176 up to 18, float64: 151}, tf.function: {float32: 147, float64: 129}}
          gradient in gradient/near-poles:
            seen: {eager: {float32: 172 up to 9.6e+17}, tf.function: {float32: 86 up to 9.6e+17}}
          gradient in gradient/negative:
            seen: {eager: {float32: 367 up to 1.8e+24}, tf.function: {float32: 185 up to 1.8e+24}}
          gradient in gradient/positive:
            seen: {eager: {float32: 32 up to 29}, tf.function: {float32: 2 up to 18}}
          accuracy in negative-x/near-poles:
            seen: {eager tf.function: {float32: 86 up to 1.1e+10}}
          accuracy in negative-x/negative:
            seen: {eager tf.function: {float32: 177 up to 7.3e+24}}
          special-value in negative-x/negative:
            seen: {eager tf.function: {float32: 7}}
          accuracy in negative-x/negative-high-order:
            seen: {eager tf.function: {float32: 38 up to 1.1e+24, float64: 32 up to 17}}
          special-value in negative-x/negative-high-order:
            seen: {eager tf.function: {float32: 6}}
          accuracy in negative-x/negative-huge:
            seen: {eager tf.function: {float32: 32 up to 1.7e+07}}
          hang in negative-x/negative-huge:
            seen: {eager: {float64: 1}}
          accuracy in negative-x/negative-large:
            seen: {eager tf.function: {float32: 256 up to 1.7e+07}}
          accuracy in special-values/mixed:
            seen: {eager tf.function: {float32: 1 up to 39000}}
          accuracy in structure/large:
            seen: {eager: {float32: 1227 up to 490, float64: 65537 up to 21}}
          special-value in structure/large:
            seen: {eager: {float32: 1644}}
          accuracy in structure/small:
            seen: {eager: {float32: 8 up to 8.6, float64: 10 up to 16}, tf.function: {float32: 50 up to
                  260}}
          special-value in structure/small:
            seen: {eager: {float32: 12}, tf.function: {float32: 25}}
          accuracy in values/every-order:
            seen: {eager tf.function: {float32: 30 up to 6400, float64: 8 up to 12}}
          special-value in values/every-order:
            seen: {eager tf.function: {float32: 2}}
          accuracy in values/high-order:
            seen: {eager tf.function: {float64: 225 up to 1.6e+12}}
          special-value in values/high-order:
            seen: {eager tf.function: {float32: 443, float64: 37}}
          accuracy in values/huge:
            seen: {eager tf.function: {float32: 2 up to 11}}
          special-value in values/huge:
            seen: {eager tf.function: {float32: 49, float64: 43}}
          accuracy in values/positive:
            seen: {eager tf.function: {float32: 6 up to 16}}
          special-value in values/underflow-edge:
            seen: {eager tf.function: {float32: 98, float64: 50}}
    torch:
      cpu:
        faults:
          polygamma-F681866:
            severity: wrong
            title: the gradient of float32 polygamma by x gives 1.626e10 for 4.295e9 with n=0 on inputs
              below -1.9
            findings: [gradient in gradient/every-order, gradient in gradient/near-poles, gradient in
                gradient/negative]
          polygamma-F963f43:
            severity: wrong
            title: float64 polygamma keeps only 9 correct digits of 16
            findings: [accuracy in digamma/roots, gradient in forward-mode/typical, gradient in gradient/every-order,
              gradient in gradient/huge, gradient in gradient/landmarks, gradient in gradient/negative,
              gradient in gradient/order-zero, gradient in gradient/typical, accuracy in negative-x/negative,
              accuracy in negative-x/negative-high-order, accuracy in negative-x/negative-large, accuracy
                in special-values/mixed, accuracy in structure/small, accuracy in values/every-order,
              accuracy in values/moderate, accuracy in values/positive]
          polygamma-Fb2beb0:
            severity: wrong
            title: float32 polygamma gives 1.735e16 for inf at x=-3, n=1
            findings: [gradient in gradient/high-order, gradient in gradient/huge, accuracy in negative-x/near-poles,
              accuracy in negative-x/negative-high-order, accuracy in negative-x/negative-huge, accuracy
                in special-values/mixed, special-value in special-values/mixed, special-value in special-values/special,
              accuracy in structure/large, special-value in structure/large, accuracy in structure/small,
              special-value in structure/small, gradient in structure-gradient/large, gradient in structure-gradient/small,
              accuracy in values/every-order, accuracy in values/high-order, special-value in values/high-order,
              accuracy in values/huge, special-value in values/huge, accuracy in values/underflow-edge,
              special-value in values/underflow-edge]
        findings:
          accuracy in digamma/roots:
            seen: {eager: {float64: 1 up to 10}}
          gradient in forward-mode/typical:
            seen: {eager: {float64: 35 up to 4.3e+06}}
          gradient in gradient/every-order:
            seen: {eager: {float32: 32 up to 550, float64: 20 up to 13}}
          gradient in gradient/high-order:
            seen: {eager: {float32: 435, float64: 264 up to 1.7e+14}}
          gradient in gradient/huge:
            seen: {eager: {float64: 26 up to 1.8e+09}}
          gradient in gradient/landmarks:
            seen: {eager: {float64: 275 up to 3.8e+06}}
          gradient in gradient/near-poles:
            seen: {eager: {float32: 192 up to 2.3e+07, float64: 221 up to 5.9e+15}}
          gradient in gradient/negative:
            seen: {eager: {float32: 161 up to 6800, float64: 234 up to 290000}}
          gradient in gradient/order-zero:
            seen: {eager: {float64: 320 up to 3.9e+06}}
          gradient in gradient/typical:
            seen: {eager: {float64: 35 up to 3.8e+06}}
          accuracy in negative-x/near-poles:
            seen: {eager: {float64: 91 up to 2.8e+15}}
          accuracy in negative-x/negative:
            seen: {eager: {float64: 15 up to 210}}
          accuracy in negative-x/negative-high-order:
            seen: {eager: {float32: 32 up to 36, float64: 32 up to 17}}
          accuracy in negative-x/negative-huge:
            seen: {eager: {float32: 31 up to 1.2e+07, float64: 32 up to 1.3e+14}}
          accuracy in negative-x/negative-large:
            seen: {eager: {float64: 15 up to 180}}
          accuracy in special-values/mixed:
            seen: {eager: {float32: 3 up to 740, float64: 14 up to 3.9e+06}}
          special-value in special-values/mixed:
            seen: {eager: {float32: 4, float64: 3}}
          special-value in special-values/special:
            seen: {eager: {float32 float64: 3}}
          accuracy in structure/large:
            seen: {eager: {float32: 2604 up to 210000}}
          special-value in structure/large:
            seen: {eager: {float32: 956}}
          accuracy in structure/small:
            seen: {eager: {float32: 370 up to 3.8e+06, float64: 277 up to 3.9e+06}}
          special-value in structure/small:
            seen: {eager: {float32: 8}}
          gradient in structure-gradient/large:
            seen: {eager: {float32: 335 up to 170000}}
          gradient in structure-gradient/small:
            seen: {eager: {float32: 12 up to 4000}}
          accuracy in values/every-order:
            seen: {eager: {float32: 31 up to 29, float64: 8 up to 12}}
          accuracy in values/high-order:
            seen: {eager: {float64: 235 up to 2.4e+14}}
          special-value in values/high-order:
            seen: {eager: {float32: 438, float64: 27}}
          accuracy in values/huge:
            seen: {eager: {float64: 5 up to 1.6e+15}}
          special-value in values/huge:
            seen: {eager: {float64: 44}}
          accuracy in values/moderate:
            seen: {eager: {float64: 256 up to 4.2e+06}}
          accuracy in values/positive:
            seen: {eager: {float64: 76 up to 3.9e+06}}
          accuracy in values/underflow-edge:
            seen: {eager: {float32: 142 up to 60}}
          special-value in values/underflow-edge:
            seen: {eager: {float32: 25, float64: 474}}
