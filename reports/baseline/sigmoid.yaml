# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sigmoid:
    jax:
      cpu:
        faults:
          sigmoid-F38e96f:
            severity: imprecise
            title: the gradient of float32 sigmoid by x gives 0 for 2.061e-9 on inputs of size 14 to 72
            findings: [gradient in gradient-tails/drawn-grad-out, gradient in gradient-tails/landmarks,
              gradient in gradient-tails/tails, gradient in gradient-tails/whole-range]
          sigmoid-Fe9c52c:
            severity: imprecise
            title: float16 sigmoid gives 0 for 1.121e-5 on inputs from -16 to -11
            findings: [accuracy in structure/small, special-value in values/landmarks, accuracy in values/moderate,
              special-value in values/moderate, special-value in values/overflow-edge, accuracy in values/small,
              special-value in values/tails, accuracy in values/unit, accuracy in values/whole-range,
              special-value in values/whole-range]
        findings:
          gradient in gradient-tails/drawn-grad-out:
            seen: {eager: {float32: 3, float64: 2 up to 2.8e+14}}
          gradient in gradient-tails/landmarks:
            seen: {eager jit: {float32: 26, float64: 17 up to 2.8e+14}}
          gradient in gradient-tails/tails:
            seen: {eager jit: {float32: 27, float64: 62 up to 2.8e+14}}
          gradient in gradient-tails/whole-range:
            seen: {eager jit: {float32: 1}}
          accuracy in structure/small:
            seen: {eager jit: {bfloat16: 8 up to 1.5}}
          special-value in values/landmarks:
            seen: {eager jit: {float16: 4}}
          accuracy in values/moderate:
            seen: {eager jit: {bfloat16: 1 up to 2, float16: 1 up to 1.6}}
          special-value in values/moderate:
            seen: {eager jit: {float16: 4}}
          special-value in values/overflow-edge:
            seen: {eager jit: {float16: 14}}
          accuracy in values/small:
            seen: {eager jit: {bfloat16: 1 up to 1.7, float16: 2 up to 1.8}}
          special-value in values/tails:
            seen: {eager jit: {float16: 23}}
          accuracy in values/unit:
            seen: {eager jit: {bfloat16: 1 up to 1.7}}
          accuracy in values/whole-range:
            seen: {eager jit: {float16: 1 up to 1.7}}
          special-value in values/whole-range:
            seen: {eager jit: {float16: 2}}
    mlx:
      cpu:
        faults:
          sigmoid-F2e4cfa:
            severity: imprecise
            title: float16 sigmoid gives 0 for 1.121e-5 on inputs from -16 to -11
            findings: [accuracy in structure/large, accuracy in values/landmarks, special-value in values/landmarks,
              accuracy in values/moderate, special-value in values/moderate, special-value in values/overflow-edge,
              accuracy in values/tails, special-value in values/tails, special-value in values/whole-range]
          sigmoid-Fc10d3d:
            severity: imprecise
            title: the gradient of float32 sigmoid by x gives 0 for 2.061e-9 on inputs of size 14 to 87
            findings: [gradient in gradient-tails/drawn-grad-out, gradient in gradient-tails/landmarks,
              gradient in gradient-tails/tails, gradient in gradient-tails/whole-range]
        findings:
          gradient in gradient-tails/drawn-grad-out:
            seen: {eager: {float64: 2 up to 2.8e+14}}
          gradient in gradient-tails/landmarks:
            seen: {eager: {float32: 25, float64: 17 up to 2.8e+14}}
          gradient in gradient-tails/tails:
            seen: {eager: {float32: 35, float64: 62 up to 2.8e+14}}
          gradient in gradient-tails/whole-range:
            seen: {eager: {float32: 1}}
          accuracy in structure/large:
            seen: {eager: {float32: 18 up to 15}}
          accuracy in values/landmarks:
            seen: {eager: {float32: 28 up to 44}}
          special-value in values/landmarks:
            seen: {eager: {float16: 4}}
          accuracy in values/moderate:
            seen: {eager: {float32: 1 up to 12}}
          special-value in values/moderate:
            seen: {eager: {float16: 4}}
          special-value in values/overflow-edge:
            seen: {eager: {float16: 14}}
          accuracy in values/tails:
            seen: {eager: {float32: 27 up to 41}}
          special-value in values/tails:
            seen: {eager: {float16: 23}}
          special-value in values/whole-range:
            seen: {eager: {float16: 2}}
    paddle:
      cpu:
        faults:
          sigmoid-F151f9b:
            severity: wrong
            title: complex128 sigmoid keeps only 7 correct digits of 16
            findings: [gradient in every-gradient/typical, gradient in forward-mode/moderate, gradient
                in forward-mode/small, gradient in forward-mode/tails, gradient in forward-mode/typical,
              gradient in gradient/moderate, gradient in gradient/small, gradient in gradient/tails, gradient
                in gradient/typical, gradient in gradient/unit, accuracy in values/moderate, accuracy
                in values/small, accuracy in values/typical, accuracy in values/unit]
          sigmoid-F7e9b7b:
            severity: wrong
            title: complex64 sigmoid gives NaN+NaNj for 3.083e-44+2.102e-44j on inputs above 89 in size
            findings: [gradient in forward-mode/tails, gradient in gradient/tails, accuracy in values/tails,
              special-value in values/tails]
          sigmoid-Fee93dc:
            severity: imprecise
            title: the gradient of float32 sigmoid by x gives 0 for 2.061e-9 on inputs of size 14 to 87
            findings: [gradient in gradient-tails/drawn-grad-out, gradient in gradient-tails/landmarks,
              gradient in gradient-tails/tails, gradient in gradient-tails/whole-range]
        findings:
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128: 35 up to 2.8e+08}}
          gradient in forward-mode/moderate:
            seen: {dynamic: {complex128: 262 up to 5.9e+08}}
          gradient in forward-mode/small:
            seen: {dynamic: {complex128: 126 up to 3.7e+07}}
          gradient in forward-mode/tails:
            seen: {dynamic: {complex128: 114 up to 5.4e+08, complex64: 8}}
          gradient in forward-mode/typical:
            seen: {dynamic: {complex128: 70 up to 2.8e+08}}
          gradient in gradient/moderate:
            seen: {dynamic static to_static: {complex128: 131 up to 5.9e+08}}
          gradient in gradient/small:
            seen: {dynamic static to_static: {complex128: 62 up to 3.7e+07}}
          gradient in gradient/tails:
            seen: {dynamic static to_static: {complex128: 57 up to 5.4e+08, complex64: 4}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {complex128: 35 up to 2.8e+08}}
          gradient in gradient/unit:
            seen: {dynamic static to_static: {complex128: 131 up to 5.1e+08}}
          gradient in gradient-tails/drawn-grad-out:
            seen: {dynamic: {float32: 3, float64: 2 up to 2.8e+14}}
          gradient in gradient-tails/landmarks:
            seen: {dynamic static to_static: {float32: 26, float64: 17 up to 2.8e+14}}
          gradient in gradient-tails/tails:
            seen: {dynamic static to_static: {float32: 35, float64: 62 up to 2.8e+14}}
          gradient in gradient-tails/whole-range:
            seen: {dynamic static to_static: {float32: 1}}
          accuracy in values/moderate:
            seen: {dynamic static to_static: {complex128: 262 up to 5.2e+09}}
          accuracy in values/small:
            seen: {dynamic static to_static: {complex128: 170 up to 2.8e+08}}
          accuracy in values/tails:
            seen: {dynamic static to_static: {complex128: 81 up to 1.9e+10}}
          special-value in values/tails:
            seen: {dynamic static to_static: {complex128: 68, complex64: 8}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {complex128: 70 up to 3e+08}}
          accuracy in values/unit:
            seen: {dynamic static to_static: {complex128: 262 up to 4e+08}}
    tensorflow:
      cpu:
        faults:
          sigmoid-F0ce25b:
            severity: imprecise
            title: the gradient of float32 sigmoid by x gives 0 for 2.061e-9 on inputs of size 14 to 72
            findings: [gradient in gradient-tails/drawn-grad-out, gradient in gradient-tails/landmarks,
              gradient in gradient-tails/tails, gradient in gradient-tails/whole-range]
          sigmoid-F6977ae:
            severity: edge
            title: the gradient of complex128 sigmoid by x gives 1.358e-33+3.685e-17j for -2.328e-192+7.648e-193j
              on inputs of size 420 to 470
            findings: [gradient in forward-mode/tails, gradient in gradient/tails]
        findings:
          gradient in forward-mode/tails:
            seen: {eager: {complex128: 2 up to 1e+300}}
          gradient in gradient/tails:
            seen: {eager tf.function: {complex128: 1 up to 1e+300}}
          gradient in gradient-tails/drawn-grad-out:
            seen: {eager: {float32: 3, float64: 2 up to 2.8e+14}}
          gradient in gradient-tails/landmarks:
            seen: {eager tf.function: {float32: 25, float64: 17 up to 2.8e+14}}
          gradient in gradient-tails/tails:
            seen: {eager tf.function: {float32: 27, float64: 62 up to 2.8e+14}}
          gradient in gradient-tails/whole-range:
            seen: {eager tf.function: {float32: 1}}
    torch:
      cpu:
        faults:
          sigmoid-Fa3012c:
            severity: imprecise
            title: the gradient of float32 sigmoid by x gives 0 for 2.061e-9 on inputs of size 14 to 87
            findings: [gradient in gradient-tails/drawn-grad-out, gradient in gradient-tails/landmarks,
              gradient in gradient-tails/tails, gradient in gradient-tails/whole-range]
          sigmoid-Ff3cabb:
            severity: edge
            title: complex64 sigmoid gives NaN on inputs above 89 in size
            findings: [gradient in forward-mode/tails, gradient in gradient/tails, special-value in values/tails]
        findings:
          gradient in forward-mode/tails:
            seen: {eager: {complex128: 4, complex64: 8}}
          gradient in gradient/tails:
            seen: {eager: {complex128: 2, complex64: 4}}
          gradient in gradient-tails/drawn-grad-out:
            seen: {eager: {float32: 3, float64: 2 up to 2.8e+14}}
          gradient in gradient-tails/landmarks:
            seen: {eager: {float32: 26, float64: 17 up to 2.8e+14}}
          gradient in gradient-tails/tails:
            seen: {eager: {float32: 35, float64: 62 up to 2.8e+14}}
          gradient in gradient-tails/whole-range:
            seen: {eager: {float32: 1}}
          special-value in values/tails:
            seen: {eager: {complex128: 4, complex64: 8}}
