# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  tanh:
    jax:
      cpu:
        faults:
          tanh-F58bd34:
            severity: imprecise
            title: the gradient of float16 tanh by x is wrong by 4.7% at x=-2.557
            findings: [gradient in half-gradient/drawn-grad-out]
          tanh-Fdb4572:
            severity: imprecise
            title: the gradient of float32 tanh by x gives 0 for 4.501e-7 on inputs of size 7.5 to 37
            findings: [gradient in gradient-tails/drawn-grad-out, gradient in gradient-tails/landmarks,
              gradient in gradient-tails/moderate, gradient in gradient-tails/tails]
        findings:
          gradient in gradient-tails/drawn-grad-out:
            seen: {eager: {float32: 3, float64: 3 up to 1.2e+16}}
          gradient in gradient-tails/landmarks:
            seen: {eager jit: {float32: 27, float64: 53 up to 3.2e+15}}
          gradient in gradient-tails/moderate:
            seen: {eager jit: {float32: 52, float64: 48 up to 2e+09}}
          gradient in gradient-tails/tails:
            seen: {eager jit: {float32: 77, float64: 106 up to 1.2e+16}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 1 up to 54}}
    mlx:
      cpu:
        faults:
          tanh-Fa01dee:
            severity: edge
            title: the second derivative of float32 tanh along x gives NaN on inputs above 89
            findings: [gradient in forward-twice/tails, gradient in second-derivative/tails]
        findings:
          gradient in forward-twice/tails:
            seen: {eager: {complex64: 88, float32: 43, float64: 25}}
          gradient in second-derivative/tails:
            seen: {eager: {complex64: 18, float32: 9, float64: 5}}
    paddle:
      cpu:
        faults:
          tanh-F57f315:
            severity: wrong
            title: the second derivative of complex64 tanh along x gives 0.5028-0.6773j for -0.1442+0.8311j
              on inputs of size 1.9e-6 to 7.2
            findings: [gradient in second-derivative/moderate, gradient in second-derivative/small, gradient
                in second-derivative/typical]
          tanh-F6fc798:
            severity: imprecise
            title: the gradient of float32 tanh by x gives 0 for 4.501e-7 on inputs of size 6.7 to 44
            findings: [gradient in gradient-tails/drawn-grad-out, gradient in gradient-tails/landmarks,
              gradient in gradient-tails/moderate, gradient in gradient-tails/tails, gradient in gradient-tails/whole-range]
          tanh-F732c92:
            severity: wrong
            title: the second derivative of complex128 tanh along x gives -4.872e-9+1.217e-7j for 4.872e-9-1.217e-7j
            findings: [gradient in gradient-tails/moderate, gradient in second-derivative/tails]
        findings:
          gradient in gradient-tails/drawn-grad-out:
            seen: {dynamic: {float32: 4, float64: 3 up to 2.8e+14}}
          gradient in gradient-tails/landmarks:
            seen: {dynamic static to_static: {float32: 37, float64: 53 up to 2.8e+14}}
          gradient in gradient-tails/moderate:
            seen: {dynamic static to_static: {float32: 57, float64: 46 up to 3.4e+08}}
          gradient in gradient-tails/tails:
            seen: {dynamic static to_static: {float32: 87, float64: 105 up to 2.8e+14}}
          gradient in gradient-tails/whole-range:
            seen: {dynamic static to_static: {float32: 1}}
          gradient in second-derivative/moderate:
            seen: {dynamic: {complex128: 225 up to 1.8e+16, complex64: 111 up to 3.2e+07}}
          gradient in second-derivative/small:
            seen: {dynamic: {complex128: 227 up to 1.8e+16, complex64: 176 up to 3.4e+07}}
          gradient in second-derivative/tails:
            seen: {dynamic: {complex128: 22 up to 1.1e+15}}
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 70 up to 1.8e+16, complex64: 70 up to 3.3e+07}}
    tensorflow:
      cpu:
        faults:
          tanh-Ff5696b:
            severity: imprecise
            title: the gradient of float32 tanh by x gives 0 for 4.501e-7 on inputs of size 7.4 to 37
            findings: [gradient in gradient-tails/drawn-grad-out, gradient in gradient-tails/landmarks,
              gradient in gradient-tails/moderate, gradient in gradient-tails/tails]
        findings:
          gradient in gradient-tails/drawn-grad-out:
            seen: {eager: {float32: 3}}
          gradient in gradient-tails/landmarks:
            seen: {eager tf.function: {float32: 27}}
          gradient in gradient-tails/moderate:
            seen: {eager tf.function: {float32: 55}}
          gradient in gradient-tails/tails:
            seen: {eager tf.function: {float32: 77}}
    torch:
      cpu:
        faults:
          tanh-F2e39cd:
            severity: imprecise
            title: the gradient of float32 tanh by x gives 1.192e-7 for 6.092e-8 on inputs of size 7.5
              to 44
            findings: [gradient in gradient-tails/drawn-grad-out, gradient in gradient-tails/landmarks,
              gradient in gradient-tails/moderate, gradient in gradient-tails/tails, gradient in gradient-tails/whole-range]
        findings:
          gradient in gradient-tails/drawn-grad-out:
            seen: {eager: {float32: 4, float64: 3 up to 2.8e+14}}
          gradient in gradient-tails/landmarks:
            seen: {eager: {float32: 36, float64: 53 up to 2.8e+14}}
          gradient in gradient-tails/moderate:
            seen: {eager: {float32: 45, float64: 42 up to 3.4e+08}}
          gradient in gradient-tails/tails:
            seen: {eager: {float32: 86, float64: 105 up to 2.8e+14}}
          gradient in gradient-tails/whole-range:
            seen: {eager: {float32: 1}}
