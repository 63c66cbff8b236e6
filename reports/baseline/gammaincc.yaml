# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  gammaincc:
    jax:
      cpu:
        faults:
          gammaincc-F5347ea:
            severity: imprecise
            title: the gradient of float32 gammaincc by x keeps only 5 correct digits of 7 at x=1.998,
              a=2.709
            findings: [gradient in gradient/moderate, gradient in gradient/transition, gradient in gradient/typical]
          gammaincc-Fafb519:
            severity: wrong
            title: float32 gammaincc is wrong by 1.1% at x=1e6, a=1e6
            findings: [gradient in gradient/moderate, gradient in gradient/transition, special-value in
                limits/infinite-a, accuracy in structure/large, accuracy in structure/small, accuracy
                in values/large-a, value in values/large-a, accuracy in values/moderate, accuracy in values/small-a,
              accuracy in values/transition, accuracy in values/whole-a, accuracy in values/whole-range,
              special-value in values/whole-range]
        findings:
          gradient in gradient/moderate:
            seen: {eager: {float32: 4 up to 31, float64: 10 up to 84}, jit: {float32: 6 up to 31, float64: 10
                  up to 49}}
          gradient in gradient/transition:
            seen: {eager: {float32: 107 up to 930, float64: 126 up to 1100}, jit: {float32: 98 up to 650,
                float64: 123 up to 1100}}
          gradient in gradient/typical:
            seen: {eager jit: {float32: 3 up to 28, float64: 1 up to 26}}
          special-value in limits/infinite-a:
            seen: {eager jit: {float32: 11, float64: 15}}
          accuracy in structure/large:
            seen: {eager jit: {float64: 535 up to 100}}
          accuracy in structure/small:
            seen: {eager jit: {float32: 51 up to 99}}
          accuracy in values/large-a:
            seen: {eager jit: {float32: 28 up to 150000, float64: 28 up to 8100}}
          value in values/large-a:
            seen: {eager jit: {float32: 3}}
          accuracy in values/moderate:
            seen: {eager jit: {float32: 40 up to 56, float64: 39 up to 71}}
          accuracy in values/small-a:
            seen: {eager jit: {float32: 202 up to 2.2e+12, float64: 205 up to 9e+12}}
          accuracy in values/transition:
            seen: {eager jit: {float32: 73 up to 290, float64: 99 up to 150}}
          accuracy in values/whole-a:
            seen: {eager jit: {float32: 27 up to 54, float64: 39 up to 62}}
          accuracy in values/whole-range:
            seen: {eager jit: {float32: 62 up to 2.9e+32, float64: 63 up to 1e+300}}
          special-value in values/whole-range:
            seen: {eager jit: {float32: 3, float64: 1}}
    paddle:
      cpu:
        faults:
          gammaincc-F3ed843:
            severity: wrong
            title: float32 gammaincc gives another result from one call to the next when a tensor is broadcast
            findings: [value in broadcast/broadcast, gradient in broadcast-gradient/drawn-grad-out, gradient
                in broadcast-gradient/typical]
          gammaincc-F441eeb:
            severity: api
            title: 'gammaincc departs from the RFC''s signature: it is named gammaincc, not igamma; its
              parameters are (x, y, name), not (x, a, name)'
            findings: [signature in signature/any]
          gammaincc-Fafce50:
            severity: wrong
            title: float32 gammaincc gives 1 in place of NaN when the input holds a NaN
            findings: [special-value in nan/nan-a]
          gammaincc-Feadaf0:
            severity: edge
            title: 'gammaincc raises ValueError when the input holds a NaN: The input argument x must
              be greater than or equal to 0.'
            findings: [raises in nan/nan-a, raises in nan/nan-x]
          gammaincc-Ffa0711:
            severity: wrong
            title: the gradient of float32 gammaincc by x overflows to inf once an argument passes 48
            findings: [gradient in gradient/moderate, gradient in gradient/transition, special-value in
                limits/ends, special-value in limits/infinite-a, special-value in values/whole-range]
          gammaincc-Ffe6f21:
            severity: wrong
            title: float32 gammaincc is wrong by 0.23% at x=9000, a=9000
            findings: [accuracy in structure/large, accuracy in structure/small, accuracy in tails/tails,
              accuracy in values/large-a, value in values/large-a, accuracy in values/moderate, accuracy
                in values/small-a, accuracy in values/transition, accuracy in values/whole-a, accuracy
                in values/whole-range]
        findings:
          value in broadcast/broadcast:
            seen: {dynamic static to_static: {float32 float64: 32}}
          gradient in broadcast-gradient/drawn-grad-out:
            seen: {dynamic: {float32: 3 up to 1.7e+07, float64: 3 up to 4.6e+16}}
          gradient in broadcast-gradient/typical:
            seen: {dynamic: {float32: 3 up to 1.7e+07, float64: 3 up to 9e+15}}
          gradient in gradient/moderate:
            seen: {dynamic static to_static: {float32: 4}}
          gradient in gradient/transition:
            seen: {dynamic static to_static: {float32: 228, float64: 142}}
          special-value in limits/ends:
            seen: {dynamic static to_static: {float32 float64: 18}}
          special-value in limits/infinite-a:
            seen: {dynamic static to_static: {float32: 11, float64: 15}}
          raises in nan/nan-a:
            seen: {dynamic: {float32 float64: 1}}
          special-value in nan/nan-a:
            seen: {static to_static: {float32 float64: 7}}
          raises in nan/nan-x:
            seen: {dynamic: {float32 float64: 1}}
          signature in signature/any:
            says: it is named gammaincc, not igamma; its parameters are (x, y, name), not (x, a, name)
          accuracy in structure/large:
            seen: {dynamic: {float32: 3224 up to 60, float64: 336 up to 20}, static to_static: {float64: 202
                  up to 44}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 1 up to 21}, static to_static: {float32: 20 up to 41}}
          accuracy in tails/tails:
            seen: {dynamic static to_static: {float64: 1 up to 18}}
          accuracy in values/large-a:
            seen: {dynamic static to_static: {float32: 24 up to 18000, float64: 29 up to 8100}}
          value in values/large-a:
            seen: {dynamic static to_static: {float32: 3}}
          accuracy in values/moderate:
            seen: {dynamic static to_static: {float64: 11 up to 27}}
          accuracy in values/small-a:
            seen: {dynamic static to_static: {float32: 201 up to 2.4e+12, float64: 206 up to 4.2e+12}}
          accuracy in values/transition:
            seen: {dynamic static to_static: {float32: 49 up to 140, float64: 71 up to 150}}
          accuracy in values/whole-a:
            seen: {dynamic static to_static: {float32: 4 up to 26, float64: 17 up to 47}}
          accuracy in values/whole-range:
            seen: {dynamic static to_static: {float32: 61 up to 2.9e+37, float64: 63 up to 1e+300}}
          special-value in values/whole-range:
            seen: {dynamic static to_static: {float64: 1}}
    scipy:
      cpu:
        faults:
          gammaincc-Fd380f3:
            severity: edge
            title: float64 gammaincc gives 0 for 6.637e-314 on inputs of size 710 to 730
            findings: [accuracy in structure/large, special-value in values/whole-range]
          gammaincc-Fdb0e9a:
            severity: imprecise
            title: float64 gammaincc keeps only 13 correct digits of 16 at x=0.6, a=0.5
            findings: [accuracy in structure/small, accuracy in tails/tails, accuracy in values/large-a,
              accuracy in values/moderate, accuracy in values/small-a, accuracy in values/whole-a]
        findings:
          accuracy in structure/large:
            seen: {eager: {float64: 545 up to 4e+07}}
          accuracy in structure/small:
            seen: {eager: {float64: 2 up to 20}}
          accuracy in tails/tails:
            seen: {eager: {float64: 1 up to 18}}
          accuracy in values/large-a:
            seen: {eager: {float64: 2 up to 3.9e+08}}
          accuracy in values/moderate:
            seen: {eager: {float64: 7 up to 100}}
          accuracy in values/small-a:
            seen: {eager: {float64: 5 up to 54}}
          accuracy in values/whole-a:
            seen: {eager: {float64: 1 up to 46}}
          special-value in values/whole-range:
            seen: {eager: {float64: 1}}
    tensorflow:
      cpu:
        faults:
          gammaincc-F2a2d7b:
            severity: imprecise
            title: the gradient of float32 gammaincc by x keeps only 5 correct digits of 7 at x=10.35,
              a=12.13
            findings: [gradient in gradient/moderate]
          gammaincc-Fb203c2:
            severity: wrong
            title: float32 gammaincc is wrong by 0.85% at x=9000, a=9000
            findings: [gradient in gradient/transition, accuracy in structure/large, accuracy in structure/small,
              accuracy in tails/tails, accuracy in values/large-a, value in values/large-a, accuracy in
                values/moderate, accuracy in values/small-a, accuracy in values/transition, accuracy in
                values/whole-a, accuracy in values/whole-range]
        findings:
          gradient in gradient/moderate:
            seen: {eager tf.function: {float32: 2 up to 21, float64: 3 up to 49}}
          gradient in gradient/transition:
            seen: {eager tf.function: {float32: 100 up to 1200, float64: 100 up to 1100}}
          accuracy in structure/large:
            seen: {eager: {float32: 3224 up to 37, float64: 366 up to 30}, tf.function: {float64: 318
                  up to 44}}
          accuracy in structure/small:
            seen: {eager: {float64: 2 up to 21}, tf.function: {float32: 41 up to 64}}
          accuracy in tails/tails:
            seen: {eager tf.function: {float64: 1 up to 18}}
          accuracy in values/large-a:
            seen: {eager tf.function: {float32: 26 up to 140000, float64: 30 up to 2.5e+10}}
          value in values/large-a:
            seen: {eager tf.function: {float32: 3}}
          accuracy in values/moderate:
            seen: {eager tf.function: {float32: 1 up to 16, float64: 10 up to 31}}
          accuracy in values/small-a:
            seen: {eager tf.function: {float32: 201 up to 2.2e+12, float64: 205 up to 4.1e+12}}
          accuracy in values/transition:
            seen: {eager tf.function: {float32: 67 up to 170, float64: 71 up to 150}}
          accuracy in values/whole-a:
            seen: {eager tf.function: {float32: 16 up to 41, float64: 17 up to 47}}
          accuracy in values/whole-range:
            seen: {eager tf.function: {float32: 61 up to 2.5e+32, float64: 63 up to 1e+300}}
    torch:
      cpu:
        faults:
          gammaincc-F0ade00:
            severity: imprecise
            title: the gradient of float32 gammaincc by x keeps only 5 correct digits of 7 at x=9.233,
              a=10.72
            findings: [gradient in gradient/moderate, gradient in gradient/transition]
          gammaincc-F6370f9:
            severity: wrong
            title: float32 gammaincc gives 0 in place of NaN when an infinity meets a NaN
            findings: [special-value in nan/nan-a, special-value in nan/nan-x]
          gammaincc-Fe5dd14:
            severity: edge
            title: float32 gammaincc gives 0 for 1.64e-42 at x=97.7555, a=1.3117
            findings: [gradient in gradient/moderate, gradient in gradient/transition, accuracy in structure/large,
              accuracy in structure/small, accuracy in values/large-a, accuracy in values/moderate, accuracy
                in values/small-a, accuracy in values/transition, accuracy in values/whole-a, accuracy
                in values/whole-range, special-value in values/whole-range]
          gammaincc-Ff61151:
            severity: edge
            title: float32 gammaincc gives 0.9429 for 0 when two arguments share memory in place (65,538
              elements)
            findings: [accuracy in unpromised-ways/shared-memory]
        findings:
          gradient in gradient/moderate:
            seen: {eager: {float32: 1 up to 22, float64: 3 up to 49}}
          gradient in gradient/transition:
            seen: {eager: {float32: 98 up to 1200, float64: 86 up to 1000}}
          special-value in nan/nan-a:
            seen: {eager: {float32 float64: 14}}
          special-value in nan/nan-x:
            seen: {eager: {float32 float64: 9}}
          accuracy in structure/large:
            seen: {eager: {float32: 46 up to 23, float64: 22835 up to 4e+07}}
          accuracy in structure/small:
            seen: {eager: {float64: 1 up to 990000}}
          accuracy in unpromised-ways/shared-memory:
            seen: {eager: {float32: 1 up to 9.5e+42}}
          accuracy in values/large-a:
            seen: {eager: {float64: 22 up to 3.9e+08}}
          accuracy in values/moderate:
            seen: {eager: {float64: 8 up to 1e+06}}
          accuracy in values/small-a:
            seen: {eager: {float32: 181 up to 1.7e+07, float64: 184 up to 8e+10}}
          accuracy in values/transition:
            seen: {eager: {float64: 173 up to 1e+06}}
          accuracy in values/whole-a:
            seen: {eager: {float64: 114 up to 1e+06}}
          accuracy in values/whole-range:
            seen: {eager: {float32: 62 up to 8.6e+06, float64: 62 up to 4e+14}}
          special-value in values/whole-range:
            seen: {eager: {float32: 3, float64: 1}}
