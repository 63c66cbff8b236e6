# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  silu:
    jax:
      cpu:
        faults:
          silu-F79f82e:
            severity: imprecise
            title: the gradient of float16 silu by x is wrong by 1.4% at x=-1.3
            findings: [gradient in forward-mode/tails, gradient in gradient/tails, gradient in half-gradient/moderate]
          silu-Fbeb87a:
            severity: wrong
            title: the second derivative of float32 silu along x is wrong by 0.89% on inputs of size 7.8
              to 82
            findings: [gradient in forward-twice/moderate, gradient in forward-twice/tails, gradient in
                second-derivative/moderate, gradient in second-derivative/tails]
          silu-Fc40897:
            severity: edge
            title: float32 silu gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
          silu-Ff3440d:
            severity: wrong
            title: float16 silu underflows to 0 at x=-12
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/moderate, gradient in half-gradient/tails, gradient in half-gradient/whole-range,
              accuracy in values/landmarks, special-value in values/landmarks, accuracy in values/moderate,
              special-value in values/moderate, accuracy in values/overflow-edge, special-value in values/overflow-edge,
              accuracy in values/small, accuracy in values/tails, special-value in values/tails, accuracy
                in values/typical, accuracy in values/unit, accuracy in values/whole-range, special-value
                in values/whole-range]
        findings:
          gradient in forward-mode/tails:
            seen: {eager: {complex128: 2 up to 36}}
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 28 up to 16000, float64: 28 up to 20000}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 54 up to 1.1e+06, float64: 57 up to 2.9e+14}}
          gradient in gradient/tails:
            seen: {eager jit: {complex128: 1 up to 36}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 2}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 2 up to 42, float16: 6 up to 13}}
          gradient in half-gradient/tails:
            seen: {eager: {float16: 28}}
          gradient in half-gradient/whole-range:
            seen: {eager: {float16: 2}}
          special-value in limits/infinite:
            seen: {eager jit: {bfloat16 float32 float64: 66, float16: 65}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 28 up to 16000, float64: 28 up to 20000}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 54 up to 1.1e+06, float64: 57 up to 2.9e+14}}
          accuracy in values/landmarks:
            seen: {eager jit: {float16: 3 up to 2.1}}
          special-value in values/landmarks:
            seen: {eager jit: {float16: 7}}
          accuracy in values/moderate:
            seen: {eager jit: {float16: 2 up to 1.8}}
          special-value in values/moderate:
            seen: {eager jit: {float16: 5}}
          accuracy in values/overflow-edge:
            seen: {eager jit: {float16: 4 up to 2.2}}
          special-value in values/overflow-edge:
            seen: {eager jit: {float16: 14}}
          accuracy in values/small:
            seen: {eager jit: {float16: 1 up to 1.5}}
          accuracy in values/tails:
            seen: {eager jit: {complex64: 2 up to 1.3e+06, float16: 1 up to 1.8}}
          special-value in values/tails:
            seen: {eager jit: {complex64: 2, float16: 28}}
          accuracy in values/typical:
            seen: {eager jit: {bfloat16: 1 up to 1.6}}
          accuracy in values/unit:
            seen: {eager jit: {bfloat16: 1 up to 1.8}}
          accuracy in values/whole-range:
            seen: {eager jit: {float16: 2 up to 1.9}}
          special-value in values/whole-range:
            seen: {eager jit: {float16: 3}}
    mlx:
      cpu:
        faults:
          silu-F5b1071:
            severity: edge
            title: float32 silu gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
          silu-Fdd5ca2:
            severity: imprecise
            title: the second derivative of float32 silu along x gives 0 for -3.71e-8 on inputs of size
              8.5 to 92
            findings: [gradient in forward-twice/moderate, gradient in forward-twice/tails, gradient in
                second-derivative/moderate, gradient in second-derivative/tails]
          silu-Ff61b57:
            severity: edge
            title: the gradient of bfloat16 silu by x gives NaN on inputs above 2.2e38
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/moderate]
          silu-Ffee71c:
            severity: imprecise
            title: float16 silu gives -0 for -1.675e-4 on inputs from -19 to -10
            findings: [gradient in half-gradient/landmarks, gradient in half-gradient/moderate, gradient
                in half-gradient/tails, gradient in half-gradient/whole-range, accuracy in structure/large,
              accuracy in values/landmarks, special-value in values/landmarks, accuracy in values/moderate,
              special-value in values/moderate, accuracy in values/overflow-edge, special-value in values/overflow-edge,
              accuracy in values/small, accuracy in values/tails, special-value in values/tails, accuracy
                in values/whole-range, special-value in values/whole-range]
        findings:
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 24 up to 5000, float64: 21 up to 6300}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 54 up to 1.1e+06, float64: 57 up to 2.9e+14}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 2}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 2 up to 42, float16: 6 up to 13}}
          gradient in half-gradient/tails:
            seen: {eager: {float16: 28}}
          gradient in half-gradient/whole-range:
            seen: {eager: {float16: 2}}
          special-value in limits/infinite:
            seen: {eager: {bfloat16 float32 float64: 66, float16: 65}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 24 up to 5000, float64: 21 up to 6300}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 54 up to 1.1e+06, float64: 57 up to 2.9e+14}}
          accuracy in structure/large:
            seen: {eager: {bfloat16: 410 up to 1.6}}
          accuracy in values/landmarks:
            seen: {eager: {float16: 1 up to 2.1, float32: 28 up to 43}}
          special-value in values/landmarks:
            seen: {eager: {float16: 7}}
          accuracy in values/moderate:
            seen: {eager: {float16: 1 up to 1.7, float32: 1 up to 9}}
          special-value in values/moderate:
            seen: {eager: {float16: 5}}
          accuracy in values/overflow-edge:
            seen: {eager: {float16: 4 up to 2.2}}
          special-value in values/overflow-edge:
            seen: {eager: {float16: 14}}
          accuracy in values/small:
            seen: {eager: {bfloat16: 1 up to 1.5, float16: 2 up to 1.6}}
          accuracy in values/tails:
            seen: {eager: {float16: 1 up to 1.8, float32: 24 up to 57}}
          special-value in values/tails:
            seen: {eager: {float16: 28}}
          accuracy in values/whole-range:
            seen: {eager: {float32: 1 up to 8.1}}
          special-value in values/whole-range:
            seen: {eager: {float16: 3}}
    paddle:
      cpu:
        faults:
          silu-F3d6ad8:
            severity: wrong
            title: the second derivative of float32 silu along x is wrong by 0.89% on inputs of size 7.8
              to 91
            findings: [gradient in second-derivative/moderate, gradient in second-derivative/tails]
          silu-F648eba:
            severity: edge
            title: the gradient of float32 silu by x is wrong by 59% on inputs above 6.7e32 from 8 elements
              on
            findings: [gradient in gradient/whole-range]
          silu-F691723:
            severity: wrong
            title: complex64 silu gives NaN+NaNj for 2.92e-38-6.774e-38j on inputs above 89 in size
            findings: [gradient in forward-mode/tails, gradient in gradient/tails, accuracy in values/tails,
              special-value in values/tails]
          silu-F99df25:
            severity: wrong
            title: complex128 silu keeps only 7 correct digits of 16
            findings: [gradient in every-gradient/typical, gradient in forward-mode/moderate, gradient
                in forward-mode/small, gradient in forward-mode/tails, gradient in forward-mode/typical,
              gradient in gradient/moderate, gradient in gradient/small, gradient in gradient/tails, gradient
                in gradient/typical, gradient in gradient/unit, gradient in second-derivative/moderate,
              accuracy in values/moderate, accuracy in values/small, accuracy in values/typical, accuracy
                in values/unit]
          silu-Fba7762:
            severity: wrong
            title: the gradient of float32 silu by x gives NaN for -0 on inputs below -120
            findings: [gradient in gradient/landmarks, gradient in gradient/tails, gradient in gradient/whole-range,
              gradient in structure-gradient/large]
          silu-Fde73a3:
            severity: edge
            title: float32 silu gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
        findings:
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128: 35 up to 4.3e+08}}
          gradient in forward-mode/moderate:
            seen: {dynamic: {complex128: 262 up to 7.1e+08}}
          gradient in forward-mode/small:
            seen: {dynamic: {complex128: 244 up to 3e+08}}
          gradient in forward-mode/tails:
            seen: {dynamic: {complex128: 142 up to 6.4e+08, complex64: 6}}
          gradient in forward-mode/typical:
            seen: {dynamic: {complex128: 70 up to 4.3e+08}}
          gradient in gradient/landmarks:
            seen: {dynamic static to_static: {float32 float64: 9}}
          gradient in gradient/moderate:
            seen: {dynamic static to_static: {complex128: 131 up to 7.1e+08}}
          gradient in gradient/small:
            seen: {dynamic static to_static: {complex128: 122 up to 3e+08}}
          gradient in gradient/tails:
            seen: {dynamic static to_static: {complex128: 70 up to 6.4e+08, complex64: 5, float64: 2}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {complex128: 35 up to 4.3e+08}}
          gradient in gradient/unit:
            seen: {dynamic static to_static: {complex128: 131 up to 5.7e+08}}
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {float32: 14 up to 7.9e+06, float64: 2 up to 1e+11}}
          special-value in limits/infinite:
            seen: {dynamic static to_static: {float32 float64: 66}}
          gradient in second-derivative/moderate:
            seen: {dynamic: {float32: 28 up to 16000, float64: 28 up to 20000}}
          gradient in second-derivative/tails:
            seen: {dynamic: {float32: 57 up to 1.1e+06, float64: 57 up to 2.9e+14}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float64: 1277}}
          accuracy in values/moderate:
            seen: {dynamic static to_static: {complex128: 262 up to 3.9e+09}}
          accuracy in values/small:
            seen: {dynamic static to_static: {complex128: 213 up to 2.7e+08}}
          accuracy in values/tails:
            seen: {dynamic static to_static: {complex128: 85 up to 2.2e+10}}
          special-value in values/tails:
            seen: {dynamic static to_static: {complex128: 50, complex64: 6}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {complex128: 70 up to 2.8e+08}}
          accuracy in values/unit:
            seen: {dynamic static to_static: {complex128: 262 up to 3.2e+08}}
    tensorflow:
      cpu:
        faults:
          silu-F2b6a81:
            severity: imprecise
            title: the second derivative of float32 silu along x gives 0 for -3.71e-8 on inputs of size
              8.5 to 83
            findings: [gradient in forward-twice/moderate, gradient in forward-twice/tails, gradient in
                second-derivative/moderate, gradient in second-derivative/tails]
          silu-F5f80cb:
            severity: wrong
            title: complex64 silu gives NaN+NaNj for 89-1.9j on inputs of size 89
            findings: [gradient in forward-mode/tails, gradient in gradient/tails, gradient in half-gradient/tails,
              gradient in half-gradient/whole-range, accuracy in structure/large, accuracy in structure/small,
              accuracy in values/landmarks, special-value in values/landmarks, accuracy in values/moderate,
              accuracy in values/overflow-edge, accuracy in values/small, accuracy in values/tails, special-value
                in values/tails, accuracy in values/unit, accuracy in values/whole-range, special-value
                in values/whole-range]
          silu-F751927:
            severity: edge
            title: float32 silu gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
          silu-F859aee:
            severity: wrong
            title: the gradient of complex64 silu by x gives 0.1539-0.1587j for 0.1539+0.1587j at x=-0.7-0.4j
            findings: [gradient in every-gradient/typical, gradient in forward-mode/tails, gradient in
                gradient/moderate, gradient in gradient/small, gradient in gradient/tails, gradient in
                gradient/typical, gradient in gradient/unit, gradient in half-gradient/moderate]
        findings:
          gradient in every-gradient/typical:
            seen: {eager: {complex128: 35 up to 1.5e+16, complex64: 35 up to 2.5e+07}}
          gradient in forward-mode/tails:
            seen: {eager: {complex128: 6 up to 400, complex64: 2}}
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 24 up to 5000, float64: 21 up to 6300}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 51 up to 1.1e+06, float64: 57 up to 2.9e+14}}
          gradient in gradient/moderate:
            seen: {eager tf.function: {complex128: 131 up to 1.6e+16, complex64: 131 up to 2.5e+07}}
          gradient in gradient/small:
            seen: {eager tf.function: {complex128: 118 up to 3.4e+15, complex64: 103 up to 7.5e+06}}
          gradient in gradient/tails:
            seen: {eager tf.function: {complex128: 81 up to 2.5e+15, complex64: 78 up to 4.5e+06}}
          gradient in gradient/typical:
            seen: {eager tf.function: {complex128: 35 up to 1.5e+16, complex64: 35 up to 2.5e+07}}
          gradient in gradient/unit:
            seen: {eager tf.function: {complex128: 131 up to 1.7e+16, complex64: 131 up to 3.1e+07}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 2 up to 42, float16: 1 up to 13}}
          gradient in half-gradient/tails:
            seen: {eager: {float16: 6 up to 12}}
          gradient in half-gradient/whole-range:
            seen: {eager: {float16: 2 up to 6.7}}
          special-value in limits/infinite:
            seen: {eager tf.function: {bfloat16 float32 float64: 66, float16: 65}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 24 up to 5000}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 51 up to 1.1e+06}}
          accuracy in structure/large:
            seen: {eager: {bfloat16: 2727 up to 2.3, float16: 699 up to 1.7}}
          accuracy in structure/small:
            seen: {eager: {float16: 9 up to 2}}
          accuracy in values/landmarks:
            seen: {eager: {bfloat16: 1 up to 1.5, float16: 4 up to 5}, tf.function: {float16: 4 up to
                  5}}
          special-value in values/landmarks:
            seen: {eager tf.function: {float16: 3}}
          accuracy in values/moderate:
            seen: {eager: {bfloat16: 2 up to 1.7, float16: 4 up to 4.9}, tf.function: {float16: 4 up to
                  4.9}}
          accuracy in values/overflow-edge:
            seen: {eager tf.function: {float16: 9 up to 4.7}}
          accuracy in values/small:
            seen: {eager: {bfloat16: 1 up to 1.5, float16: 5 up to 1.9}, tf.function: {float16: 5 up to
                  1.9}}
          accuracy in values/tails:
            seen: {eager tf.function: {complex64: 2 up to 1.3e+06, float16: 15 up to 6.5}}
          special-value in values/tails:
            seen: {eager tf.function: {complex64: 4}}
          accuracy in values/unit:
            seen: {eager: {bfloat16: 2 up to 1.6, float16: 1 up to 1.6}, tf.function: {float16: 1 up to
                  1.6}}
          accuracy in values/whole-range:
            seen: {eager tf.function: {float16: 2 up to 7.2}}
          special-value in values/whole-range:
            seen: {eager tf.function: {float16: 1}}
    torch:
      cpu:
        faults:
          silu-F298378:
            severity: wrong
            title: the second derivative of float32 silu along x is wrong by 0.89% on inputs of size 7.8
              to 91
            findings: [gradient in forward-mode/moderate, gradient in forward-mode/small, gradient in
                forward-mode/tails, gradient in forward-mode/typical, gradient in forward-twice/moderate,
              gradient in forward-twice/tails, gradient in second-derivative/moderate, gradient in second-derivative/tails]
          silu-F7b9a2c:
            severity: edge
            title: float32 silu gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
          silu-Ffe157b:
            severity: edge
            title: complex64 silu gives NaN on inputs above 89 in size
            findings: [gradient in forward-mode/tails, special-value in values/tails]
        findings:
          gradient in forward-mode/moderate:
            seen: {eager: {complex128: 262 up to 1.6e+16, complex64: 262 up to 2.5e+07}}
          gradient in forward-mode/small:
            seen: {eager: {complex128: 236 up to 3.4e+15, complex64: 206 up to 7.5e+06}}
          gradient in forward-mode/tails:
            seen: {eager: {complex128: 160 up to 2.5e+15, complex64: 164 up to 4.5e+06}}
          gradient in forward-mode/typical:
            seen: {eager: {complex128: 70 up to 1.5e+16, complex64: 70 up to 2.5e+07}}
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 28 up to 16000, float64: 28 up to 20000}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 57 up to 1.1e+06, float64: 57 up to 2.9e+14}}
          special-value in limits/infinite:
            seen: {eager: {bfloat16 float32 float64: 66, float16: 65}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 28 up to 16000, float64: 28 up to 20000}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 57 up to 1.1e+06, float64: 57 up to 2.9e+14}}
          special-value in values/tails:
            seen: {eager: {complex128: 4, complex64: 6}}
