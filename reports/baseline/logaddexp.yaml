# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  logaddexp:
    jax:
      cpu:
        faults:
          logaddexp-F2c76e2:
            severity: imprecise
            title: float16 logaddexp is wrong by 0.17% at x=-0.4792, y=-0.4795
            findings: [accuracy in values/close, accuracy in values/whole-range]
          logaddexp-F7661d9:
            severity: imprecise
            title: the gradient of float16 logaddexp by x is wrong by 2.6% at x=94.3, y=96.1
            findings: [gradient in gradient/moderate, gradient in half-gradient/drawn-grad-out, gradient
                in half-gradient/moderate, gradient in half-gradient/typical]
          logaddexp-Fe43c09:
            severity: imprecise
            title: the second derivative of float32 logaddexp along x is wrong by 15% at x=6, y=-8
            findings: [gradient in forward-twice/typical, gradient in second-derivative/typical]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {float32: 15 up to 470000, float64: 11 up to 400000}}
          gradient in gradient/moderate:
            seen: {eager: {float32: 3 up to 47, float64: 3 up to 53}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 2 up to 34}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 8 up to 34, float16: 8 up to 46}}
          gradient in half-gradient/typical:
            seen: {eager: {bfloat16: 1 up to 6.4, float16: 1 up to 7.8}}
          gradient in second-derivative/typical:
            seen: {eager: {float32: 15 up to 470000, float64: 11 up to 450000}}
          accuracy in values/close:
            seen: {eager jit: {float16: 2 up to 2.7}}
          accuracy in values/whole-range:
            seen: {eager jit: {float16: 1 up to 4.7}}
    mlx:
      cpu:
        faults:
          logaddexp-Fc13364:
            severity: imprecise
            title: float16 logaddexp is wrong by 0.17% at x=-0.4792, y=-0.4795
            findings: [accuracy in values/close, accuracy in values/whole-range]
          logaddexp-Fc3e566:
            severity: imprecise
            title: the second forward-mode derivative of float32 logaddexp along x is wrong by 0.21% at
              x=8, y=-5
            findings: [gradient in forward-twice/typical]
          logaddexp-Fcc4a45:
            severity: wrong
            title: the gradient of float16 logaddexp by y loses up to all its digits on inputs of size
              1.9 to 6.4
            findings: [gradient in forward-mode/typical, gradient in gradient/moderate, gradient in gradient/typical,
              gradient in half-gradient/drawn-grad-out, gradient in half-gradient/moderate, gradient in
                half-gradient/typical, gradient in second-derivative/typical]
        findings:
          gradient in forward-mode/typical:
            seen: {eager: {float32: 6 up to 14000, float64: 7 up to 21000}}
          gradient in forward-twice/typical:
            seen: {eager: {float32: 12 up to 14000, float64: 14 up to 21000}}
          gradient in gradient/moderate:
            seen: {eager: {float32: 27 up to 1e+06, float64: 62 up to 2.6e+14}}
          gradient in gradient/typical:
            seen: {eager: {float32: 6 up to 14000, float64: 7 up to 21000}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 2 up to 21}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 1 up to 17, float16: 2 up to 8.9}}
          gradient in half-gradient/typical:
            seen: {eager: {bfloat16: 4 up to 53, float16: 4 up to 86}}
          gradient in second-derivative/typical:
            seen: {eager: {float32: 24 up to 14000, float64: 28 up to 21000}}
          accuracy in values/close:
            seen: {eager: {float16: 2 up to 2.7}}
          accuracy in values/whole-range:
            seen: {eager: {float16: 1 up to 4.7}}
    paddle:
      cpu:
        faults:
          logaddexp-F1d7139:
            severity: imprecise
            title: float32 logaddexp is wrong by 29% when the input holds an infinity from 8 elements
              on
            findings: [accuracy in special-values-tails/special]
          logaddexp-Fc1fb30:
            severity: imprecise
            title: float32 logaddexp gives 5.029e-37 for 5e-37 on an input of size 5e-37 from 8 elements
              on
            findings: [accuracy in values-tails/whole-range]
          logaddexp-Fc6d4c3:
            severity: edge
            title: float32 logaddexp gives NaN for -inf when the input holds an infinity
            findings: [special-value in special-values/special, special-value in special-values-tails/special,
              gradient in structure-gradient/large, gradient in structure-gradient/small]
        findings:
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32 float64: 4}}
          accuracy in special-values-tails/special:
            seen: {dynamic static to_static: {float32: 28 up to 4.2e+06, float64: 28 up to 2.2e+15}}
          special-value in special-values-tails/special:
            seen: {dynamic static to_static: {float32 float64: 4}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float32: 467}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float32: 2, float64: 20}}
          accuracy in values-tails/whole-range:
            seen: {dynamic static to_static: {float32: 2 up to 840000, float64: 1 up to 9.8e+12}}
    tensorflow:
      cpu:
        faults:
          logaddexp-F53d66f:
            severity: imprecise
            title: float16 logaddexp is wrong by 0.17% at x=-0.4792, y=-0.4795
            findings: [accuracy in values/close, accuracy in values/whole-range]
          logaddexp-Ffa02d3:
            severity: wrong
            title: the gradient of float32 logaddexp by x gives 1 for 0.5 at x=0, y=-0
            findings: [gradient in structure-gradient/large, gradient in structure-gradient/small]
        findings:
          gradient in structure-gradient/large:
            seen: {eager: {float32: 13224 up to 1.7e+07, float64: 18355 up to 9e+15}}
          gradient in structure-gradient/small:
            seen: {eager: {float32: 6 up to 1.7e+07, float64: 121 up to 9e+15}}
          accuracy in values/close:
            seen: {eager tf.function: {float16: 2 up to 2.7}}
          accuracy in values/whole-range:
            seen: {eager tf.function: {float16: 1 up to 4.7}}
