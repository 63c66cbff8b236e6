# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  exp:
    jax:
      cpu:
        faults:
          exp-F0bacc8:
            severity: edge
            title: the forward-mode derivative of complex64 exp along x gives NaN on inputs of size 89
              to 90
            findings: [gradient in forward-mode/tails, gradient in forward-twice/tails]
          exp-F8e25f0:
            severity: edge
            title: complex64 exp gives NaN+NaNj for 0+0j when an infinity meets a NaN
            findings: [special-value in complex-special-values/complex-special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 20, complex64: 19}}
          gradient in forward-mode/tails:
            seen: {eager: {complex64: 2}}
          gradient in forward-twice/tails:
            seen: {eager: {complex64: 2}}
    mlx:
      cpu:
        faults:
          exp-F496fc2:
            severity: edge
            title: float32 exp underflows to 0 on inputs from -100 to -11
            findings: [gradient in forward-mode/tails, gradient in forward-twice/tails, accuracy in values/landmarks,
              accuracy in values/moderate, accuracy in values/overflow-edge, special-value in values/overflow-edge,
              accuracy in values/tails, special-value in values/tails, accuracy in values/whole-range]
        findings:
          gradient in forward-mode/tails:
            seen: {eager: {complex64: 2}}
          gradient in forward-twice/tails:
            seen: {eager: {complex64: 2}}
          accuracy in values/landmarks:
            seen: {eager: {float32: 53 up to 48}}
          accuracy in values/moderate:
            seen: {eager: {float32: 3 up to 10}}
          accuracy in values/overflow-edge:
            seen: {eager: {float32: 7 up to 45}}
          special-value in values/overflow-edge:
            seen: {eager: {bfloat16: 34, float32: 48}}
          accuracy in values/tails:
            seen: {eager: {float32: 52 up to 42}}
          special-value in values/tails:
            seen: {eager: {bfloat16: 2, float32: 3}}
          accuracy in values/whole-range:
            seen: {eager: {float32: 1 up to 20}}
    paddle:
      cpu:
        faults:
          exp-F3a521f:
            severity: wrong
            title: complex64 exp gives inf-infj for 3.063e38-3.283e38j on inputs of size 89
            findings: [special-value in complex-special-values/complex-special, gradient in forward-mode/tails,
              gradient in forward-mode/whole-range, gradient in gradient/landmarks, gradient in gradient/tails,
              gradient in gradient/whole-range, gradient in second-derivative/tails, accuracy in values/landmarks,
              special-value in values/landmarks, special-value in values/overflow-edge, accuracy in values/tails,
              special-value in values/tails, accuracy in values/whole-range, special-value in values/whole-range]
          exp-F72e5fb:
            severity: wrong
            title: the second derivative of complex64 exp along x gives -1.297+1.54j for 1.297-1.54j at
              x=0.7-0.7j
            findings: [gradient in second-derivative/moderate, gradient in second-derivative/small, gradient
                in second-derivative/tails, gradient in second-derivative/typical]
          exp-F87691e:
            severity: edge
            title: complex64 exp gives inf+NaNj for inf+0j when the input holds an infinity
            findings: [special-value in complex-special-values/complex-special]
          exp-Faa653c:
            severity: wrong
            title: complex128 exp keeps only 7 correct digits of 16
            findings: [accuracy in complex-special-values/complex-special, gradient in every-gradient/typical,
              gradient in forward-mode/moderate, gradient in forward-mode/small, gradient in forward-mode/typical,
              gradient in forward-mode/whole-range, gradient in gradient/landmarks, gradient in gradient/moderate,
              gradient in gradient/near-one, gradient in gradient/small, gradient in gradient/typical,
              gradient in gradient/unit, gradient in gradient/whole-range, accuracy in values/landmarks,
              accuracy in values/moderate, accuracy in values/near-one, accuracy in values/small, accuracy
                in values/typical, accuracy in values/unit]
          exp-Ffe8b42:
            severity: edge
            title: float32 exp gives 2.938e-39 for 8.194e-40 on inputs below -89 from 8 elements on
            findings: [accuracy in special-values/special, accuracy in values/landmarks, accuracy in values/overflow-edge,
              accuracy in values/tails, accuracy in values/whole-range]
        findings:
          accuracy in complex-special-values/complex-special:
            seen: {dynamic: {complex128: 54 up to 3.3e+08}}
          special-value in complex-special-values/complex-special:
            seen: {dynamic: {complex128: 111, complex64: 33}}
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128: 35 up to 6.7e+08}}
          gradient in forward-mode/moderate:
            seen: {dynamic: {complex128: 262 up to 9e+08}}
          gradient in forward-mode/small:
            seen: {dynamic: {complex128: 244 up to 4.9e+08}}
          gradient in forward-mode/tails:
            seen: {dynamic: {complex128: 252 up to 1.4e+14, complex64: 4}}
          gradient in forward-mode/typical:
            seen: {dynamic: {complex128: 70 up to 6.7e+08}}
          gradient in forward-mode/whole-range:
            seen: {dynamic: {complex128: 51 up to 1.8e+08}}
          gradient in gradient/landmarks:
            seen: {dynamic static to_static: {complex128: 97 up to 5.6e+08}}
          gradient in gradient/moderate:
            seen: {dynamic static to_static: {complex128: 131 up to 9e+08}}
          gradient in gradient/near-one:
            seen: {dynamic static to_static: {complex128: 131 up to 6.8e+08}}
          gradient in gradient/small:
            seen: {dynamic static to_static: {complex128: 122 up to 4.9e+08}}
          gradient in gradient/tails:
            seen: {dynamic static to_static: {complex128: 126 up to 1.4e+14, complex64: 1}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {complex128: 35 up to 6.7e+08}}
          gradient in gradient/unit:
            seen: {dynamic static to_static: {complex128: 131 up to 7.5e+08}}
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {complex128: 11 up to 1.8e+08}}
          gradient in second-derivative/moderate:
            seen: {dynamic: {complex128: 262 up to 1.8e+16, complex64: 131 up to 3.4e+07}}
          gradient in second-derivative/small:
            seen: {dynamic: {complex128: 250 up to 1.8e+16, complex64: 131 up to 3.4e+07}}
          gradient in second-derivative/tails:
            seen: {dynamic: {complex128: 252 up to 2.3e+15, complex64: 123 up to 4.2e+06}}
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 70 up to 1.8e+16, complex64: 35 up to 3.4e+07}}
          accuracy in special-values/special:
            seen: {dynamic static to_static: {float32: 22 up to 2.1e+06, float64: 22 up to 1.1e+15}}
          accuracy in values/landmarks:
            seen: {dynamic static to_static: {complex128: 261 up to 5.3e+08, float16: 10 up to 1800, float32: 33
                  up to 2.1e+06, float64: 31 up to 1.1e+15}}
          special-value in values/landmarks:
            seen: {dynamic static to_static: {complex128: 4}}
          accuracy in values/moderate:
            seen: {dynamic static to_static: {complex128: 262 up to 4.2e+09}}
          accuracy in values/near-one:
            seen: {dynamic static to_static: {complex128: 189 up to 4.6e+08}}
          accuracy in values/overflow-edge:
            seen: {dynamic static to_static: {float32: 52 up to 2.1e+06, float64: 48 up to 1.1e+15}}
          special-value in values/overflow-edge:
            seen: {dynamic static to_static: {complex128: 114, complex64: 11}}
          accuracy in values/small:
            seen: {dynamic static to_static: {complex128: 178 up to 3.6e+08}}
          accuracy in values/tails:
            seen: {dynamic static to_static: {complex128: 142 up to 3e+14, float32: 4 up to 2.1e+06, float64: 1
                  up to 1.1e+15}}
          special-value in values/tails:
            seen: {dynamic static to_static: {complex128: 112, complex64: 2}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {complex128: 70 up to 5.7e+08}}
          accuracy in values/unit:
            seen: {dynamic static to_static: {complex128: 262 up to 7.1e+08}}
          accuracy in values/whole-range:
            seen: {dynamic static to_static: {complex128: 25 up to 1.6e+16, float16: 1 up to 390, float32: 62
                  up to 2.1e+06, float64: 68 up to 1.1e+15}}
          special-value in values/whole-range:
            seen: {dynamic static to_static: {complex128: 269, complex64: 1}}
    tensorflow:
      cpu:
        faults:
          exp-F63be94:
            severity: edge
            title: complex128 exp overflows to inf for negative input from 2 elements on
            findings: [gradient in forward-mode/tails, gradient in forward-twice/tails, gradient in gradient/tails,
              gradient in second-derivative/tails, special-value in values/overflow-edge, special-value
                in values/tails, special-value in values/whole-range]
        findings:
          gradient in forward-mode/tails:
            seen: {eager: {complex64: 4}}
          gradient in forward-twice/tails:
            seen: {eager: {complex64: 4}}
          gradient in gradient/tails:
            seen: {eager tf.function: {complex64: 1}}
          gradient in second-derivative/tails:
            seen: {eager: {complex64: 2}}
          special-value in values/overflow-edge:
            seen: {eager tf.function: {complex128: 20, complex64: 11}}
          special-value in values/tails:
            seen: {eager tf.function: {complex64: 2}}
          special-value in values/whole-range:
            seen: {eager tf.function: {complex64: 1}}
    torch:
      cpu:
        faults:
          exp-Facae9a:
            severity: edge
            title: the forward-mode derivative of complex64 exp along x gives NaN on inputs of size 89
              to 90
            findings: [gradient in forward-mode/tails, gradient in forward-twice/tails]
        findings:
          gradient in forward-mode/tails:
            seen: {eager: {complex64: 2}}
          gradient in forward-twice/tails:
            seen: {eager: {complex64: 2}}
