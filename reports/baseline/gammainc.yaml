# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  gammainc:
    jax:
      cpu:
        faults:
          gammainc-F60d780:
            severity: imprecise
            title: the forward-mode derivative of float64 gammainc along a keeps only 13 correct digits
              of 16 at x=1.21, a=1.03
            findings: [gradient in forward-mode/typical]
          gammainc-F61d700:
            severity: wrong
            title: float32 gammainc is wrong by 0.13% at x=1e4, a=1e4
            findings: [gradient in gradient/transition, special-value in limits/infinite-a, accuracy in
                structure/small, accuracy in values/large-a, value in values/large-a, accuracy in values/moderate,
              accuracy in values/small-a, accuracy in values/transition, accuracy in values/whole-a, accuracy
                in values/whole-range, special-value in values/whole-range]
          gammainc-Fa145a3:
            severity: imprecise
            title: the gradient of float32 gammainc by x keeps only 5 correct digits of 7 at x=1.635,
              a=2.298
            findings: [gradient in every-gradient/typical, gradient in gradient/moderate, gradient in
                gradient/typical]
        findings:
          gradient in every-gradient/typical:
            seen: {eager: {float64: 2 up to 130}}
          gradient in forward-mode/typical:
            seen: {eager: {float64: 2 up to 130}}
          gradient in gradient/moderate:
            seen: {eager jit: {float32: 7 up to 38, float64: 5 up to 38}}
          gradient in gradient/transition:
            seen: {eager: {float32: 106 up to 2200, float64: 124 up to 16000}, jit: {float32: 102 up to
                  2200, float64: 115 up to 16000}}
          gradient in gradient/typical:
            seen: {eager jit: {float32: 2 up to 23}}
          special-value in limits/infinite-a:
            seen: {eager jit: {float32: 16, float64: 9}}
          accuracy in structure/small:
            seen: {eager jit: {float32 float64: 1 up to 16}}
          accuracy in values/large-a:
            seen: {eager jit: {float32: 26 up to 2900, float64: 28 up to 12000}}
          value in values/large-a:
            seen: {eager jit: {float32: 1}}
          accuracy in values/moderate:
            seen: {eager jit: {float32: 2 up to 22, float64: 1 up to 20}}
          accuracy in values/small-a:
            seen: {eager jit: {float32: 35 up to 28, float64: 56 up to 54}}
          accuracy in values/transition:
            seen: {eager jit: {float32: 66 up to 140, float64: 91 up to 250}}
          accuracy in values/whole-a:
            seen: {eager jit: {float32: 25 up to 48, float64: 51 up to 66}}
          accuracy in values/whole-range:
            seen: {eager jit: {float32: 27 up to 79, float64: 56 up to 610}}
          special-value in values/whole-range:
            seen: {eager jit: {float32: 2, float64: 1}}
    paddle:
      cpu:
        faults:
          gammainc-F4c241e:
            severity: wrong
            title: float32 gammainc gives 0 in place of NaN when the input holds a NaN
            findings: [special-value in nan/nan-a]
          gammainc-F4d3ba7:
            severity: wrong
            title: float32 gammainc is wrong by 0.12% at x=1e4, a=1e4
            findings: [accuracy in structure/small, accuracy in tails/tails, accuracy in values/large-a,
              value in values/large-a, accuracy in values/moderate, accuracy in values/small-a, accuracy
                in values/transition, accuracy in values/whole-a, accuracy in values/whole-range]
          gammainc-Fa5f78b:
            severity: edge
            title: 'gammainc raises ValueError when the input holds a NaN: The input argument x must be
              greater than or equal to 0.'
            findings: [raises in nan/nan-a, raises in nan/nan-x]
          gammainc-Fbc7b46:
            severity: wrong
            title: the gradient of float32 gammainc by x overflows to inf once an argument passes 48
            findings: [gradient in gradient/moderate, gradient in gradient/transition, special-value in
                limits/ends, special-value in limits/infinite-a, special-value in values/whole-range]
          gammainc-Fc81b48:
            severity: api
            title: 'gammainc departs from the RFC''s signature: it is named gammainc, not igammac; its
              parameters are (x, y, name), not (x, a, name)'
            findings: [signature in signature/any]
          gammainc-Fe1612f:
            severity: wrong
            title: float32 gammainc gives another result from one call to the next when a tensor is broadcast
            findings: [value in broadcast/broadcast, gradient in broadcast-gradient/drawn-grad-out, gradient
                in broadcast-gradient/typical]
        findings:
          value in broadcast/broadcast:
            seen: {dynamic static to_static: {float32 float64: 32}}
          gradient in broadcast-gradient/drawn-grad-out:
            seen: {dynamic: {float32: 3 up to 1.7e+07, float64: 3 up to 5.7e+16}}
          gradient in broadcast-gradient/typical:
            seen: {dynamic: {float32: 3 up to 1.7e+07, float64: 3 up to 9e+15}}
          gradient in gradient/moderate:
            seen: {dynamic static to_static: {float32: 6}}
          gradient in gradient/transition:
            seen: {dynamic static to_static: {float32: 228, float64: 142}}
          special-value in limits/ends:
            seen: {dynamic static to_static: {float32 float64: 17}}
          special-value in limits/infinite-a:
            seen: {dynamic static to_static: {float32: 16, float64: 9}}
          raises in nan/nan-a:
            seen: {dynamic: {float32 float64: 1}}
          special-value in nan/nan-a:
            seen: {static to_static: {float32 float64: 7}}
          raises in nan/nan-x:
            seen: {dynamic: {float32 float64: 1}}
          signature in signature/any:
            says: it is named gammainc, not igammac; its parameters are (x, y, name), not (x, a, name)
          accuracy in structure/small:
            seen: {dynamic: {float64: 16 up to 56}}
          accuracy in tails/tails:
            seen: {dynamic static to_static: {float32: 85 up to 790000, float64: 164 up to 1.9e+14}}
          accuracy in values/large-a:
            seen: {dynamic static to_static: {float32: 29 up to 25000, float64: 30 up to 490000}}
          value in values/large-a:
            seen: {dynamic static to_static: {float32: 1}}
          accuracy in values/moderate:
            seen: {dynamic static to_static: {float32: 22 up to 300000, float64: 12 up to 13000}}
          accuracy in values/small-a:
            seen: {dynamic static to_static: {float32: 24 up to 30, float64: 29 up to 37}}
          accuracy in values/transition:
            seen: {dynamic static to_static: {float32: 51 up to 370000, float64: 75 up to 8400}}
          accuracy in values/whole-a:
            seen: {dynamic static to_static: {float32: 44 up to 330000, float64: 48 up to 1e+14}}
          accuracy in values/whole-range:
            seen: {dynamic static to_static: {float32: 28 up to 130000, float64: 56 up to 510}}
          special-value in values/whole-range:
            seen: {dynamic static to_static: {float64: 1}}
    scipy:
      cpu:
        faults:
          gammainc-F585f17:
            severity: imprecise
            title: float32 gammainc is wrong by 3.8% at x=9882808.0, a=9897335.0
            findings: [accuracy in structure/small, accuracy in values/large-a, value in values/large-a,
              accuracy in values/small-a, accuracy in values/whole-range]
          gammainc-Ff5f473:
            severity: edge
            title: float64 gammainc gives 0 for 1.398e-314 on inputs of size 68 to 70
            findings: [accuracy in structure/large, special-value in values/whole-range]
        findings:
          accuracy in structure/large:
            seen: {eager: {float64: 297 up to 1.3e+06}}
          accuracy in structure/small:
            seen: {eager: {float64: 26 up to 20}}
          accuracy in values/large-a:
            seen: {eager: {float64: 1 up to 620}}
          value in values/large-a:
            seen: {eager: {float32: 1}}
          accuracy in values/small-a:
            seen: {eager: {float64: 26 up to 37}}
          accuracy in values/whole-range:
            seen: {eager: {float64: 58 up to 510}}
          special-value in values/whole-range:
            seen: {eager: {float64: 1}}
    tensorflow:
      cpu:
        faults:
          gammainc-F39fd13:
            severity: wrong
            title: float32 gammainc is wrong by 0.13% at x=1e4, a=1e4
            findings: [gradient in gradient/transition, accuracy in structure/large, accuracy in structure/small,
              accuracy in values/large-a, value in values/large-a, accuracy in values/small-a, accuracy
                in values/transition, accuracy in values/whole-a]
          gammainc-F56dcc6:
            severity: edge
            title: float32 gammainc keeps only 5 correct digits of 7 at x=0.05, a=1e-32
            findings: [accuracy in values/whole-range]
          gammainc-F5b4998:
            severity: imprecise
            title: the gradient of float32 gammainc by x keeps only 4 correct digits of 7 at x=32.79,
              a=29.57
            findings: [gradient in every-gradient/typical, gradient in gradient/moderate]
          gammainc-F6eb6a1:
            severity: imprecise
            title: the forward-mode derivative of float64 gammainc along a keeps only 14 correct digits
              of 16 at x=1.54, a=1.33
            findings: [gradient in forward-mode/typical]
          gammainc-Fb00a84:
            severity: wrong
            title: float32 gammainc gives 0 in place of NaN when the input holds a NaN
            findings: [special-value in nan/nan-a]
        findings:
          gradient in every-gradient/typical:
            seen: {eager: {float64: 5 up to 84}}
          gradient in forward-mode/typical:
            seen: {eager: {float64: 5 up to 84}}
          gradient in gradient/moderate:
            seen: {eager tf.function: {float32: 2 up to 26, float64: 2 up to 27}}
          gradient in gradient/transition:
            seen: {eager tf.function: {float32: 95 up to 2600, float64: 91 up to 910}}
          special-value in nan/nan-a:
            seen: {eager tf.function: {float32 float64: 7}}
          accuracy in structure/large:
            seen: {eager: {float32: 46 up to 20, float64: 310 up to 27}}
          accuracy in structure/small:
            seen: {eager: {float64: 18 up to 19}, tf.function: {float64: 1 up to 16}}
          accuracy in values/large-a:
            seen: {eager tf.function: {float32: 28 up to 7800, float64: 29 up to 5.4e+11}}
          value in values/large-a:
            seen: {eager tf.function: {float32: 1}}
          accuracy in values/small-a:
            seen: {eager tf.function: {float32: 11 up to 30, float64: 28 up to 38}}
          accuracy in values/transition:
            seen: {eager tf.function: {float32: 66 up to 170, float64: 66 up to 140}}
          accuracy in values/whole-a:
            seen: {eager tf.function: {float32: 13 up to 57, float64: 25 up to 40}}
          accuracy in values/whole-range:
            seen: {eager tf.function: {float32: 15 up to 78, float64: 36 up to 510}}
    torch:
      cpu:
        faults:
          gammainc-F36fdf1:
            severity: wrong
            title: float64 gammainc keeps only 10 correct digits of 16
            findings: [gradient in gradient/moderate, gradient in gradient/transition, accuracy in structure/small,
              accuracy in values/large-a, accuracy in values/moderate, accuracy in values/small-a, accuracy
                in values/transition, accuracy in values/whole-a, accuracy in values/whole-range]
          gammainc-F5c5b57:
            severity: imprecise
            title: float32 gammainc is wrong by 3.9% at x=9882810.0, a=9897340.0
            findings: [value in values/large-a, accuracy in values/small-a]
          gammainc-F6fef7b:
            severity: wrong
            title: float32 gammainc gives 0 in place of NaN when the input holds a NaN
            findings: [special-value in nan/nan-a, special-value in nan/nan-x]
          gammainc-F9c3f9d:
            severity: edge
            title: float32 gammainc gives 0 for 9.973e-41 on inputs of size 18 to 19
            findings: [accuracy in structure/large, accuracy in structure/small, accuracy in tails/tails,
              accuracy in values/whole-range, special-value in values/whole-range]
          gammainc-Ff1ec3e:
            severity: imprecise
            title: the gradient of float32 gammainc by x keeps only 4 correct digits of 7 at x=900, a=900
            findings: [gradient in gradient/transition, gradient in structure-gradient/large, gradient
                in structure-gradient/small]
        findings:
          gradient in gradient/moderate:
            seen: {eager: {float64: 1 up to 38}}
          gradient in gradient/transition:
            seen: {eager: {float32: 88 up to 1300, float64: 89 up to 2100}}
          special-value in nan/nan-a:
            seen: {eager: {float32 float64: 14}}
          special-value in nan/nan-x:
            seen: {eager: {float32 float64: 9}}
          accuracy in structure/large:
            seen: {eager: {float32: 25 up to 55, float64: 310 up to 1.3e+06}}
          accuracy in structure/small:
            seen: {eager: {float32: 1 up to 260, float64: 17 up to 20}}
          gradient in structure-gradient/large:
            seen: {eager: {float32: 2022 up to 82}}
          gradient in structure-gradient/small:
            seen: {eager: {float32: 3 up to 240}}
          accuracy in tails/tails:
            seen: {eager: {float32: 2 up to 1200}}
          accuracy in values/large-a:
            seen: {eager: {float64: 18 up to 9500}}
          value in values/large-a:
            seen: {eager: {float32: 1}}
          accuracy in values/moderate:
            seen: {eager: {float64: 11 up to 1e+06}}
          accuracy in values/small-a:
            seen: {eager: {float32: 25 up to 30, float64: 29 up to 37}}
          accuracy in values/transition:
            seen: {eager: {float64: 167 up to 940000}}
          accuracy in values/whole-a:
            seen: {eager: {float64: 121 up to 990000}}
          accuracy in values/whole-range:
            seen: {eager: {float32: 26 up to 79, float64: 56 up to 510}}
          special-value in values/whole-range:
            seen: {eager: {float32: 2, float64: 1}}
