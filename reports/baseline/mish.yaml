# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  mish:
    jax:
      cpu:
        faults:
          mish-F21873d:
            severity: imprecise
            title: float16 mish gives -0 for -4.768e-7 on inputs from -19 to -17
            findings: [gradient in half-gradient/landmarks, gradient in half-gradient/tails, gradient
                in half-gradient/unit, gradient in half-gradient/whole-range, accuracy in values/landmarks,
              special-value in values/landmarks, accuracy in values/moderate, accuracy in values/overflow-edge,
              accuracy in values/small, accuracy in values/tails, accuracy in values/unit, accuracy in
                values/whole-range, special-value in values/whole-range]
          mish-F409fb6:
            severity: imprecise
            title: the gradient of float16 mish by x is wrong by 5.2% on inputs from -1.5 to -1.1
            findings: [gradient in forward-mode/moderate, gradient in forward-mode/tails, gradient in
                gradient/landmarks, gradient in gradient/moderate, gradient in gradient/tails, gradient
                in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks, gradient in half-gradient/moderate,
              gradient in half-gradient/unit, gradient in half-gradient/whole-range]
          mish-F5d33e2:
            severity: edge
            title: the gradient of float16 mish by x gives NaN on inputs above 3.3e4 in size
            findings: [gradient in half-gradient/whole-range]
          mish-F6fba7f:
            severity: edge
            title: float32 mish gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
          mish-Fd3ee57:
            severity: wrong
            title: the second derivative of float32 mish along x gives 0 for -6.292e-6 on inputs of size
              3 to 42
            findings: [gradient in forward-twice/moderate, gradient in forward-twice/tails, gradient in
                second-derivative/moderate, gradient in second-derivative/tails]
        findings:
          gradient in forward-mode/moderate:
            seen: {eager: {float32: 2 up to 44, float64: 6 up to 58}}
          gradient in forward-mode/tails:
            seen: {eager: {float32: 1 up to 38, float64: 3 up to 270}}
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 46 up to 1.1e+06, float64: 46 up to 8.7e+08}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 42 up to 1.1e+06, float64: 53 up to 1.6e+16}}
          gradient in gradient/landmarks:
            seen: {eager jit: {float64: 4 up to 200}}
          gradient in gradient/moderate:
            seen: {eager jit: {float32: 2 up to 44, float64: 6 up to 58}}
          gradient in gradient/tails:
            seen: {eager jit: {float32: 1 up to 38, float64: 3 up to 270}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1 up to 10}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 2 up to 7.6}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 3 up to 20, float16: 4 up to 8.6}}
          gradient in half-gradient/tails:
            seen: {eager: {float16: 8 up to 12}}
          gradient in half-gradient/unit:
            seen: {eager: {bfloat16: 2 up to 8.8, float16: 3 up to 7.1}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 1 up to 4.6, float16: 7 up to 23}}
          special-value in limits/infinite:
            seen: {eager jit: {bfloat16 float16 float64: 66, float32: 65}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 46 up to 1.1e+06, float64: 46 up to 8.7e+08}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 42 up to 1.1e+06, float64: 53 up to 1.6e+16}}
          accuracy in values/landmarks:
            seen: {eager jit: {float16: 4 up to 6.5}}
          special-value in values/landmarks:
            seen: {eager jit: {float16: 3}}
          accuracy in values/moderate:
            seen: {eager jit: {float16: 4 up to 5.9}}
          accuracy in values/overflow-edge:
            seen: {eager jit: {float16: 13 up to 3.3}}
          accuracy in values/small:
            seen: {eager jit: {float16: 1 up to 1.6}}
          accuracy in values/tails:
            seen: {eager jit: {float16: 21 up to 5.8}}
          accuracy in values/unit:
            seen: {eager jit: {bfloat16: 1 up to 1.6}}
          accuracy in values/whole-range:
            seen: {eager jit: {float16: 2 up to 7.8}}
          special-value in values/whole-range:
            seen: {eager jit: {float16: 1}}
    mlx:
      cpu:
        faults:
          mish-F2055d4:
            severity: imprecise
            title: the gradient of float16 mish by x gives 1.121e-5 for -1.166e-4 on inputs from -18 to
              -11
            findings: [gradient in half-gradient/landmarks, gradient in half-gradient/moderate, gradient
                in half-gradient/tails, gradient in half-gradient/unit, gradient in half-gradient/whole-range]
          mish-F3a9eeb:
            severity: edge
            title: the gradient of float16 mish by x gives NaN on inputs above 3.3e4 in size
            findings: [gradient in forward-twice/tails, gradient in half-gradient/whole-range, gradient
                in second-derivative/tails]
          mish-F421809:
            severity: imprecise
            title: float16 mish gives -0 for -4.768e-7 on inputs from -19 to -17
            findings: [gradient in half-gradient/landmarks, gradient in half-gradient/whole-range, accuracy
                in structure/large, accuracy in values/landmarks, special-value in values/landmarks, accuracy
                in values/moderate, accuracy in values/overflow-edge, accuracy in values/small, accuracy
                in values/tails, accuracy in values/unit, accuracy in values/whole-range, special-value
                in values/whole-range]
          mish-F5e0ab0:
            severity: edge
            title: float32 mish gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
        findings:
          gradient in forward-twice/tails:
            seen: {eager: {float32: 34 up to 560000, float64: 25 up to 3.5e+13}}
          gradient in half-gradient/landmarks:
            seen: {eager: {bfloat16: 2 up to 11, float16: 7 up to 790}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 2 up to 12, float16: 6 up to 2200}}
          gradient in half-gradient/tails:
            seen: {eager: {float16: 23 up to 2100}}
          gradient in half-gradient/unit:
            seen: {eager: {bfloat16: 4 up to 11, float16: 1 up to 4.6}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 1 up to 4.6, float16: 6 up to 83}}
          special-value in limits/infinite:
            seen: {eager: {bfloat16 float16 float64: 66, float32: 65}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 21 up to 560000, float64: 11 up to 3.5e+13}}
          accuracy in structure/large:
            seen: {eager: {float16: 89 up to 1.8}}
          accuracy in values/landmarks:
            seen: {eager: {float16: 4 up to 6.5, float32: 26 up to 45}}
          special-value in values/landmarks:
            seen: {eager: {float16: 3}}
          accuracy in values/moderate:
            seen: {eager: {float16: 4 up to 5.9, float32: 1 up to 10}}
          accuracy in values/overflow-edge:
            seen: {eager: {float16: 13 up to 3.3}}
          accuracy in values/small:
            seen: {eager: {float16: 1 up to 1.6}}
          accuracy in values/tails:
            seen: {eager: {float16: 21 up to 5.8, float32: 24 up to 42}}
          accuracy in values/unit:
            seen: {eager: {bfloat16: 1 up to 1.6}}
          accuracy in values/whole-range:
            seen: {eager: {float16: 2 up to 7.8}}
          special-value in values/whole-range:
            seen: {eager: {float16: 1}}
    paddle:
      cpu:
        faults:
          mish-F306da1:
            severity: imprecise
            title: float32 mish gives -0 for -1.699e-16 on inputs from -85 to -5
            findings: [gradient in gradient/landmarks, gradient in gradient/moderate, gradient in gradient/tails,
              special-value in structure/large, accuracy in structure/small, gradient in structure-gradient/large,
              gradient in structure-gradient/small, accuracy in values/landmarks, special-value in values/landmarks,
              accuracy in values/moderate, accuracy in values/tails, special-value in values/tails]
          mish-Fc24969:
            severity: edge
            title: float32 mish gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
        findings:
          gradient in gradient/landmarks:
            seen: {dynamic static to_static: {float32: 33 up to 1.1e+06, float64: 35 up to 2.9e+14}}
          gradient in gradient/moderate:
            seen: {dynamic static to_static: {float32: 41 up to 7600, float64: 36 up to 17000}}
          gradient in gradient/tails:
            seen: {dynamic static to_static: {float32: 65 up to 1.1e+06, float64: 58 up to 2.9e+14}}
          special-value in limits/infinite:
            seen: {dynamic static to_static: {float32: 65, float64: 66}}
          special-value in structure/large:
            seen: {dynamic: {float32: 17}}
          accuracy in structure/small:
            seen: {dynamic: {float32: 1 up to 340}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float32: 1074 up to 1200}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float32: 21 up to 540000}}
          accuracy in values/landmarks:
            seen: {dynamic static to_static: {float32: 11 up to 940000, float64: 35 up to 3.8e+15}}
          special-value in values/landmarks:
            seen: {dynamic static to_static: {float32: 52, float64: 34}}
          accuracy in values/moderate:
            seen: {dynamic static to_static: {float32: 44 up to 40000, float64: 46 up to 95000}}
          accuracy in values/tails:
            seen: {dynamic static to_static: {float32: 18 up to 2.5e+06, float64: 23 up to 1.6e+15}}
          special-value in values/tails:
            seen: {dynamic static to_static: {float32: 46, float64: 36}}
    torch:
      cpu:
        faults:
          mish-Faa2c1b:
            severity: wrong
            title: the second derivative of float32 mish along x gives -1.907e-6 for -9.742e-7 on inputs
              above 4.8
            findings: [gradient in forward-twice/moderate, gradient in forward-twice/tails, gradient in
                second-derivative/moderate, gradient in second-derivative/tails]
          mish-Ff85400:
            severity: edge
            title: float32 mish gives NaN for 0 when the input holds an infinity
            findings: [special-value in limits/infinite]
        findings:
          gradient in forward-twice/moderate:
            seen: {eager: {float32: 42 up to 1.1e+06, float64: 42 up to 1.9e+08}}
          gradient in forward-twice/tails:
            seen: {eager: {float32: 47 up to 1.1e+06, float64: 54 up to 2.9e+14}}
          special-value in limits/infinite:
            seen: {eager: {bfloat16 float16 float64: 66, float32: 65}}
          gradient in second-derivative/moderate:
            seen: {eager: {float32: 42 up to 1.1e+06, float64: 42 up to 1.9e+08}}
          gradient in second-derivative/tails:
            seen: {eager: {float32: 47 up to 1.1e+06, float64: 54 up to 2.9e+14}}
