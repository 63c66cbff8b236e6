# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  gelu:
    jax:
      cpu:
        faults:
          gelu-F1a409f:
            severity: wrong
            title: the gradient of bfloat16 gelu by x gives -0.02551 for -0.0116 with approximate=true
              on inputs from -4.4 to -0.63
            findings: [gradient in gradient-tails/options, gradient in half-gradient/moderate, gradient
                in half-gradient/options, accuracy in structure/large, accuracy in values/landmarks, accuracy
                in values/moderate, accuracy in values/options, special-value in values/options, accuracy
                in values/whole-range, accuracy in values-tails/options, value in values-tails/options]
          gelu-F2d3deb:
            severity: edge
            title: float32 gelu gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
          gelu-Faa508c:
            severity: edge
            title: the gradient of bfloat16 gelu by x gives NaN on inputs above 3e38
            findings: [gradient in half-gradient/whole-range]
          gelu-Fb2c82e:
            severity: imprecise
            title: the gradient of float16 gelu by x is wrong by 7.1% on inputs from -0.86 to -0.72
            findings: [gradient in gradient/drawn-grad-out, gradient in gradient-tails/options, gradient
                in half-gradient/drawn-grad-out, gradient in half-gradient/moderate, gradient in half-gradient/typical,
              gradient in half-gradient/unit, gradient in half-gradient/whole-range]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {eager: {float64: 1 up to 280}}
          gradient in gradient-tails/options:
            seen: {eager: {float32: 26, float64: 40 up to 3.7e+15}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 1 up to 30}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 1 up to 6, float16: 2 up to 14}}
          gradient in half-gradient/options:
            seen: {eager: {bfloat16: 14 up to 180, float16: 18 up to 430}}
          gradient in half-gradient/typical:
            seen: {eager: {bfloat16: 2 up to 15, float16: 4 up to 75}}
          gradient in half-gradient/unit:
            seen: {eager: {bfloat16: 11 up to 21, float16: 11 up to 19}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 1, float16: 1 up to 4.8}}
          special-value in limits/infinite:
            seen: {eager jit: {bfloat16 float16 float32: 66, float64: 65}}
          accuracy in structure/large:
            seen: {eager jit: {bfloat16: 25 up to 1.6}}
          accuracy in values/landmarks:
            seen: {eager: {bfloat16: 1 up to 9.5, float16: 1 up to 2.4}, jit: {float16: 1 up to 2.4}}
          accuracy in values/moderate:
            seen: {eager: {bfloat16: 13 up to 6.3, float16: 7 up to 5.7}, jit: {float16: 7 up to 5.7}}
          accuracy in values/options:
            seen: {eager jit: {bfloat16: 8 up to 43, float16: 14 up to 390, float64: 2 up to 1.1e+17}}
          special-value in values/options:
            seen: {eager jit: {bfloat16: 10, float16: 8}}
          accuracy in values/whole-range:
            seen: {eager jit: {float16: 4 up to 5.4}}
          accuracy in values-tails/options:
            seen: {eager jit: {float64: 40 up to 3.9e+15}}
          value in values-tails/options:
            seen: {eager: {float32: 25}, jit: {float32: 24}}
    mlx:
      cpu:
        faults:
          gelu-F242058:
            severity: edge
            title: float32 gelu gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
          gelu-F63bac0:
            severity: imprecise
            title: the gradient of float16 gelu by x is wrong by 3.9% on inputs from -0.83 to -0.7
            findings: [gradient in gradient-tails/landmarks, gradient in gradient-tails/moderate, gradient
                in gradient-tails/tails, gradient in half-gradient/typical, gradient in half-gradient/unit,
              gradient in half-gradient/whole-range]
          gelu-F7562da:
            severity: imprecise
            title: float16 gelu gives -0 for -1.431e-6 on inputs from -5.1 to -2.1
            findings: [gradient in half-gradient/landmarks, gradient in half-gradient/moderate, accuracy
                in values/landmarks, special-value in values/landmarks, accuracy in values/moderate, special-value
                in values/moderate, accuracy in values/whole-range, special-value in values/whole-range,
              accuracy in values-tails/landmarks, value in values-tails/landmarks, accuracy in values-tails/moderate,
              value in values-tails/moderate, accuracy in values-tails/tails, value in values-tails/tails,
              value in values-tails/whole-range]
          gelu-F872f1a:
            severity: wrong
            title: float16 gelu overflows to inf on inputs above 3.3e4
            findings: [gradient in half-gradient/whole-range, special-value in values/landmarks, special-value
                in values/overflow-edge, special-value in values/whole-range, special-value in values-tails/overflow-edge]
        findings:
          gradient in gradient-tails/landmarks:
            seen: {eager: {float64: 14 up to 1.6e+12}}
          gradient in gradient-tails/moderate:
            seen: {eager: {float64: 33 up to 1.9e+12}}
          gradient in gradient-tails/tails:
            seen: {eager: {float64: 16 up to 1.4e+12}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 1 up to 5.2}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 6 up to 20, float16: 9 up to 120}}
          gradient in half-gradient/typical:
            seen: {eager: {bfloat16: 3 up to 15, float16: 5 up to 53}}
          gradient in half-gradient/unit:
            seen: {eager: {bfloat16: 13 up to 41, float16: 8 up to 880}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 1, float16: 4 up to 27}}
          special-value in limits/infinite:
            seen: {eager: {bfloat16 float16 float32: 66, float64: 65}}
          accuracy in values/landmarks:
            seen: {eager: {bfloat16: 1 up to 5.6, float16: 4 up to 95}}
          special-value in values/landmarks:
            seen: {eager: {bfloat16 float16: 2}}
          accuracy in values/moderate:
            seen: {eager: {bfloat16: 8 up to 170, float16: 13 up to 1800}}
          special-value in values/moderate:
            seen: {eager: {bfloat16: 11, float16: 8}}
          special-value in values/overflow-edge:
            seen: {eager: {bfloat16: 18, float16 float64: 15, float32: 16}}
          accuracy in values/whole-range:
            seen: {eager: {float16: 6 up to 700}}
          special-value in values/whole-range:
            seen: {eager: {bfloat16 float32: 1, float16: 8}}
          accuracy in values-tails/landmarks:
            seen: {eager: {float64: 14 up to 1.3e+14}}
          value in values-tails/landmarks:
            seen: {eager: {float32: 6}}
          accuracy in values-tails/moderate:
            seen: {eager: {float64: 37 up to 1.3e+14}}
          value in values-tails/moderate:
            seen: {eager: {float32: 37}}
          special-value in values-tails/overflow-edge:
            seen: {eager: {float32: 16, float64: 15}}
          accuracy in values-tails/tails:
            seen: {eager: {float64: 16 up to 1.2e+14}}
          value in values-tails/tails:
            seen: {eager: {float32: 11}}
          value in values-tails/whole-range:
            seen: {eager: {float32: 1}}
    paddle:
      cpu:
        faults:
          gelu-F164ca0:
            severity: imprecise
            title: the gradient of float64 gelu by x is wrong by 1.2% on inputs from -37 to -5.7
            findings: [gradient in gradient-tails/landmarks, gradient in gradient-tails/moderate, gradient
                in gradient-tails/options, gradient in gradient-tails/tails]
          gelu-F6aa10f:
            severity: imprecise
            title: float32 gelu gives -0 for -5.92e-9 on inputs from -13 to -5.2
            findings: [accuracy in values-tails/landmarks, value in values-tails/landmarks, accuracy in
                values-tails/moderate, value in values-tails/moderate, accuracy in values-tails/options,
              value in values-tails/options, accuracy in values-tails/tails, value in values-tails/tails,
              value in values-tails/whole-range]
          gelu-F99a750:
            severity: edge
            title: float32 gelu gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
          gelu-Fbd9a4e:
            severity: wrong
            title: float32 gelu gives 0.5 for -0.1695 when out= is its first input
            findings: [accuracy in unpromised-ways/out, special-value in unpromised-ways/out]
          gelu-Fc63891:
            severity: edge
            title: float32 gelu overflows to inf on inputs above 1.7e38
            findings: [gradient in structure-gradient/large, gradient in structure-gradient/small, special-value
                in values/overflow-edge, special-value in values/whole-range, special-value in values-tails/overflow-edge]
        findings:
          gradient in gradient-tails/landmarks:
            seen: {dynamic static to_static: {float64: 14 up to 1.6e+12}}
          gradient in gradient-tails/moderate:
            seen: {dynamic static to_static: {float64: 33 up to 1.9e+12}}
          gradient in gradient-tails/options:
            seen: {dynamic: {float32: 29, float64: 39 up to 1.8e+14}}
          gradient in gradient-tails/tails:
            seen: {dynamic static to_static: {float64: 16 up to 1.4e+12}}
          special-value in limits/infinite:
            seen: {dynamic static to_static: {float32: 66, float64: 65}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float64: 1444}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float64: 1}}
          accuracy in unpromised-ways/out:
            seen: {dynamic: {float32: 2 up to 4.5e+07, float64: 2 up to 2.4e+16}}
          special-value in unpromised-ways/out:
            seen: {dynamic: {float64: 1}}
          special-value in values/overflow-edge:
            seen: {dynamic static to_static: {float32: 16, float64: 15}}
          special-value in values/whole-range:
            seen: {dynamic static to_static: {float32: 1}}
          accuracy in values-tails/landmarks:
            seen: {dynamic static to_static: {float64: 14 up to 1.3e+14}}
          value in values-tails/landmarks:
            seen: {dynamic static to_static: {float32: 6}}
          accuracy in values-tails/moderate:
            seen: {dynamic static to_static: {float64: 37 up to 1.3e+14}}
          value in values-tails/moderate:
            seen: {dynamic static to_static: {float32: 37}}
          accuracy in values-tails/options:
            seen: {dynamic static to_static: {float64: 39 up to 1.8e+14}}
          value in values-tails/options:
            seen: {dynamic static to_static: {float32: 28}}
          special-value in values-tails/overflow-edge:
            seen: {dynamic static to_static: {float32: 16, float64: 15}}
          accuracy in values-tails/tails:
            seen: {dynamic static to_static: {float64: 16 up to 1.2e+14}}
          value in values-tails/tails:
            seen: {dynamic static to_static: {float32: 11}}
          value in values-tails/whole-range:
            seen: {dynamic static to_static: {float32: 1}}
    tensorflow:
      cpu:
        faults:
          gelu-F0e954a:
            severity: imprecise
            title: the gradient of float16 gelu by x is wrong by 7.1% on inputs from -0.86 to -0.72
            findings: [gradient in gradient-tails/landmarks, gradient in gradient-tails/options, gradient
                in gradient-tails/tails, gradient in half-gradient/drawn-grad-out, gradient in half-gradient/moderate,
              gradient in half-gradient/typical, gradient in half-gradient/unit, gradient in half-gradient/whole-range]
          gelu-F205370:
            severity: edge
            title: the gradient of float32 gelu by x gives NaN with approximate=true on inputs above 1.8e19
            findings: [gradient in half-gradient/whole-range, gradient in structure-gradient/large, gradient
                in structure-gradient/small]
          gelu-F41a68a:
            severity: wrong
            title: float64 gelu keeps only 7 correct digits of 16
            findings: [gradient in forward-mode/moderate, gradient in forward-mode/small, gradient in
                forward-mode/typical, gradient in forward-mode/whole-range, gradient in forward-twice/moderate,
              gradient in forward-twice/small, gradient in forward-twice/typical, gradient in gradient/landmarks,
              gradient in gradient/moderate, gradient in gradient/options, gradient in gradient/small,
              gradient in gradient/typical, gradient in gradient/unit, gradient in gradient/whole-range,
              gradient in gradient-tails/moderate, gradient in gradient-tails/small, gradient in gradient-tails/typical,
              gradient in gradient-tails/unit, gradient in gradient-tails/whole-range, gradient in half-gradient/moderate,
              gradient in half-gradient/options, accuracy in near-zero/small, gradient in second-derivative/moderate,
              gradient in second-derivative/small, gradient in second-derivative/typical, accuracy in
                special-values/special, accuracy in special-values-tails/special, accuracy in structure/large,
              accuracy in structure/small, accuracy in values/landmarks, accuracy in values/moderate,
              accuracy in values/options, special-value in values/options, accuracy in values/small, accuracy
                in values/typical, accuracy in values/unit, accuracy in values/whole-range, accuracy in
                values-tails/landmarks, accuracy in values-tails/moderate, accuracy in values-tails/options,
              value in values-tails/options, accuracy in values-tails/small, accuracy in values-tails/tails,
              accuracy in values-tails/typical, accuracy in values-tails/unit]
          gelu-F4e4a5d:
            severity: edge
            title: float32 gelu gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
        findings:
          gradient in forward-mode/moderate:
            seen: {eager: {float64: 64 up to 3.1e+08}}
          gradient in forward-mode/small:
            seen: {eager: {float64: 40 up to 7.4e+07}}
          gradient in forward-mode/typical:
            seen: {eager: {float64: 35 up to 3.1e+08}}
          gradient in forward-mode/whole-range:
            seen: {eager: {float64: 1 up to 120000}}
          gradient in forward-twice/moderate:
            seen: {eager: {float64: 64 up to 4.2e+08}}
          gradient in forward-twice/small:
            seen: {eager: {float64: 131 up to 1.5e+08}}
          gradient in forward-twice/typical:
            seen: {eager: {float64: 35 up to 1.4e+08}}
          gradient in gradient/landmarks:
            seen: {eager tf.function: {float64: 12 up to 2.9e+07}}
          gradient in gradient/moderate:
            seen: {eager tf.function: {float64: 64 up to 3.1e+08}}
          gradient in gradient/options:
            seen: {eager: {float64: 58 up to 1.2e+08}}
          gradient in gradient/small:
            seen: {eager tf.function: {float64: 41 up to 7.4e+07}}
          gradient in gradient/typical:
            seen: {eager tf.function: {float64: 35 up to 3.1e+08}}
          gradient in gradient/unit:
            seen: {eager tf.function: {float64: 131 up to 3.1e+08}}
          gradient in gradient/whole-range:
            seen: {eager tf.function: {float64: 1 up to 120000}}
          gradient in gradient-tails/landmarks:
            seen: {eager tf.function: {float64: 20 up to 3e+08}}
          gradient in gradient-tails/moderate:
            seen: {eager tf.function: {float64: 92 up to 3.1e+08}}
          gradient in gradient-tails/options:
            seen: {eager: {float32: 26, float64: 89 up to 2.2e+12}}
          gradient in gradient-tails/small:
            seen: {eager tf.function: {float64: 25 up to 7.4e+07}}
          gradient in gradient-tails/tails:
            seen: {eager tf.function: {float64: 15 up to 3e+08}}
          gradient in gradient-tails/typical:
            seen: {eager tf.function: {float64: 35 up to 3.1e+08}}
          gradient in gradient-tails/unit:
            seen: {eager tf.function: {float64: 131 up to 3.1e+08}}
          gradient in gradient-tails/whole-range:
            seen: {eager tf.function: {float64: 1 up to 120000}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 1 up to 30}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 1 up to 6, float16: 2 up to 14}}
          gradient in half-gradient/options:
            seen: {eager: {bfloat16: 12 up to 65, float16: 16 up to 360}}
          gradient in half-gradient/typical:
            seen: {eager: {bfloat16: 2 up to 15, float16: 4 up to 75}}
          gradient in half-gradient/unit:
            seen: {eager: {bfloat16: 11 up to 21, float16: 11 up to 19}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 1, float16: 1 up to 4.8}}
          special-value in limits/infinite:
            seen: {eager tf.function: {bfloat16 float16 float32: 66, float64: 65}}
          accuracy in near-zero/small:
            seen: {eager tf.function: {float64: 53 up to 2.1e+07}}
          gradient in second-derivative/moderate:
            seen: {eager: {float64: 65 up to 4.2e+08}}
          gradient in second-derivative/small:
            seen: {eager: {float64: 131 up to 1.5e+08}}
          gradient in second-derivative/typical:
            seen: {eager: {float64: 35 up to 1.4e+08}}
          accuracy in special-values/special:
            seen: {eager tf.function: {float64: 26 up to 1.5e+08}}
          accuracy in special-values-tails/special:
            seen: {eager tf.function: {float64: 26 up to 2.4e+08}}
          accuracy in structure/large:
            seen: {eager: {bfloat16: 141 up to 1.6}, tf.function: {bfloat16: 25 up to 1.6}}
          accuracy in structure/small:
            seen: {eager: {bfloat16: 14 up to 18}}
          gradient in structure-gradient/large:
            seen: {eager: {float32: 2970, float64: 1444}}
          gradient in structure-gradient/small:
            seen: {eager: {float32: 32, float64: 1}}
          accuracy in values/landmarks:
            seen: {eager tf.function: {bfloat16: 1 up to 9.5, float16: 1 up to 2.4, float64: 17 up to
                  3e+07}}
          accuracy in values/moderate:
            seen: {eager tf.function: {bfloat16: 13 up to 6.3, float16: 7 up to 5.7, float64: 65 up to
                  3.6e+08}}
          accuracy in values/options:
            seen: {eager tf.function: {bfloat16: 8 up to 43, float16: 14 up to 390, float64: 60 up to
                  1.3e+08}}
          special-value in values/options:
            seen: {eager tf.function: {bfloat16: 10, float16: 8}}
          accuracy in values/small:
            seen: {eager tf.function: {float64: 23 up to 2.1e+07}}
          accuracy in values/typical:
            seen: {eager tf.function: {float64: 35 up to 1.1e+08}}
          accuracy in values/unit:
            seen: {eager tf.function: {float64: 131 up to 1.5e+08}}
          accuracy in values/whole-range:
            seen: {eager tf.function: {float16: 4 up to 5.4, float64: 2 up to 1.4e+07}}
          accuracy in values-tails/landmarks:
            seen: {eager tf.function: {float64: 19 up to 3e+08}}
          accuracy in values-tails/moderate:
            seen: {eager tf.function: {float64: 87 up to 3.7e+08}}
          accuracy in values-tails/options:
            seen: {eager tf.function: {float64: 83 up to 1.8e+14}}
          value in values-tails/options:
            seen: {eager tf.function: {float32: 25}}
          accuracy in values-tails/small:
            seen: {eager tf.function: {float64: 23 up to 3e+07}}
          accuracy in values-tails/tails:
            seen: {eager tf.function: {float64: 15 up to 3.1e+08}}
          accuracy in values-tails/typical:
            seen: {eager tf.function: {float64: 35 up to 1.7e+08}}
          accuracy in values-tails/unit:
            seen: {eager tf.function: {float64: 131 up to 2.3e+08}}
    torch:
      cpu:
        faults:
          gelu-F3b8827:
            severity: edge
            title: the gradient of float64 gelu by x gives NaN with approximate=true on inputs above 1.3e154
            findings: [gradient in structure-gradient/large, gradient in structure-gradient/small]
          gelu-F5f9fb4:
            severity: imprecise
            title: the gradient of float32 gelu by x gives 0 for -6.266e-11 on inputs from -47 to -6.1
            findings: [gradient in gradient-tails/landmarks, gradient in gradient-tails/moderate, gradient
                in gradient-tails/options, gradient in gradient-tails/tails]
          gelu-F901610:
            severity: edge
            title: float32 gelu gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
          gelu-Fb214cb:
            severity: edge
            title: float32 gelu gives NaN for inf when the input holds an infinity from 2 elements on
            findings: [special-value in special-values/special, special-value in special-values-tails/special]
          gelu-Fc0c3be:
            severity: imprecise
            title: float32 gelu gives -0 for -5.92e-9 on inputs from -13 to -5.2
            findings: [accuracy in values-tails/landmarks, value in values-tails/landmarks, accuracy in
                values-tails/moderate, value in values-tails/moderate, accuracy in values-tails/options,
              value in values-tails/options, accuracy in values-tails/tails, value in values-tails/tails,
              value in values-tails/whole-range]
          gelu-Fde9fda:
            severity: edge
            title: float32 gelu overflows to inf on inputs above 1.7e38 from 2 elements on
            findings: [special-value in near-zero/subnormal, special-value in values/overflow-edge, special-value
                in values/whole-range, special-value in values-tails/overflow-edge]
        findings:
          gradient in gradient-tails/landmarks:
            seen: {eager: {float32: 6, float64: 14 up to 1.6e+12}}
          gradient in gradient-tails/moderate:
            seen: {eager: {float32: 33, float64: 33 up to 1.9e+12}}
          gradient in gradient-tails/options:
            seen: {eager: {float32: 27, float64: 39 up to 1.8e+14}}
          gradient in gradient-tails/tails:
            seen: {eager: {float32: 11, float64: 16 up to 1.4e+12}}
          special-value in limits/infinite:
            seen: {eager: {bfloat16 float32: 131, float16: 66, float64: 65}}
          special-value in near-zero/subnormal:
            seen: {eager: {bfloat16: 97}}
          special-value in special-values/special:
            seen: {eager: {bfloat16 float32: 13}}
          special-value in special-values-tails/special:
            seen: {eager: {float32: 13}}
          gradient in structure-gradient/large:
            seen: {eager: {float64: 1444}}
          gradient in structure-gradient/small:
            seen: {eager: {float64: 1}}
          special-value in values/overflow-edge:
            seen: {eager: {bfloat16: 18, float32: 16}}
          special-value in values/whole-range:
            seen: {eager: {bfloat16 float32: 1}}
          accuracy in values-tails/landmarks:
            seen: {eager: {float64: 14 up to 1.3e+14}}
          value in values-tails/landmarks:
            seen: {eager: {float32: 6}}
          accuracy in values-tails/moderate:
            seen: {eager: {float64: 37 up to 1.3e+14}}
          value in values-tails/moderate:
            seen: {eager: {float32: 37}}
          accuracy in values-tails/options:
            seen: {eager: {float64: 39 up to 1.8e+14}}
          value in values-tails/options:
            seen: {eager: {float32: 26}}
          special-value in values-tails/overflow-edge:
            seen: {eager: {float32: 16}}
          accuracy in values-tails/tails:
            seen: {eager: {float64: 16 up to 1.2e+14}}
          value in values-tails/tails:
            seen: {eager: {float32: 11}}
          value in values-tails/whole-range:
            seen: {eager: {float32: 1}}
