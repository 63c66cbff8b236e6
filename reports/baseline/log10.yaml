# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  log10:
    jax:
      cpu:
        faults:
          log10-F5c4246:
            severity: edge
            title: complex64 log10 gives NaN+NaNj for inf+NaNj when an infinity meets a NaN
            findings: [special-value in complex-special-values/complex-special]
          log10-Fbcacaf:
            severity: imprecise
            title: complex128 log10 keeps only 14 correct digits of 16 on inputs of size 0.66 to 0.68
            findings: [accuracy in values/typical, accuracy in values/unit, accuracy in values/whole-range]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 14, complex64: 15}}
          accuracy in values/typical:
            seen: {eager jit: {complex128: 1 up to 39}}
          accuracy in values/unit:
            seen: {eager jit: {complex128: 3 up to 12}}
          accuracy in values/whole-range:
            seen: {eager jit: {bfloat16: 2 up to 1.7}}
    mlx:
      cpu:
        faults:
          log10-F966933:
            severity: wrong
            title: the gradient of float16 log10 by x gives inf for 2.892e4 on inputs below 1.7e-5
            findings: [gradient in half-gradient/drawn-grad-out]
          log10-Fef30fd:
            severity: wrong
            title: the gradient of float64 log10 by x keeps only 7 correct digits of 16
            findings: [gradient in forward-mode/moderate, gradient in forward-mode/small, gradient in
                forward-mode/tails, gradient in forward-mode/typical, gradient in forward-mode/whole-range,
              gradient in forward-twice/moderate, gradient in forward-twice/small, gradient in forward-twice/tails,
              gradient in forward-twice/typical, gradient in gradient/landmarks, gradient in gradient/moderate,
              gradient in gradient/near-one, gradient in gradient/small, gradient in gradient/tails, gradient
                in gradient/typical, gradient in gradient/unit, gradient in gradient/whole-range, gradient
                in second-derivative/moderate, gradient in second-derivative/small, gradient in second-derivative/tails,
              gradient in second-derivative/typical]
        findings:
          gradient in forward-mode/moderate:
            seen: {eager: {float64: 131 up to 4.1e+08}}
          gradient in forward-mode/small:
            seen: {eager: {float64: 68 up to 4.1e+08}}
          gradient in forward-mode/tails:
            seen: {eager: {float64: 131 up to 4.1e+08}}
          gradient in forward-mode/typical:
            seen: {eager: {float64: 35 up to 4.1e+08}}
          gradient in forward-mode/whole-range:
            seen: {eager: {float64: 60 up to 4.1e+08}}
          gradient in forward-twice/moderate:
            seen: {eager: {float64: 131 up to 4.1e+08}}
          gradient in forward-twice/small:
            seen: {eager: {float64: 68 up to 4.1e+08}}
          gradient in forward-twice/tails:
            seen: {eager: {float64: 131 up to 4.1e+08}}
          gradient in forward-twice/typical:
            seen: {eager: {float64: 35 up to 3.9e+08}}
          gradient in gradient/landmarks:
            seen: {eager: {float64: 58 up to 4.1e+08}}
          gradient in gradient/moderate:
            seen: {eager: {float64: 131 up to 4.1e+08}}
          gradient in gradient/near-one:
            seen: {eager: {float64: 65 up to 4.1e+08}}
          gradient in gradient/small:
            seen: {eager: {float64: 68 up to 4.1e+08}}
          gradient in gradient/tails:
            seen: {eager: {float64: 131 up to 4.1e+08}}
          gradient in gradient/typical:
            seen: {eager: {float64: 35 up to 4.1e+08}}
          gradient in gradient/unit:
            seen: {eager: {float64: 65 up to 4.1e+08}}
          gradient in gradient/whole-range:
            seen: {eager: {float64: 63 up to 4.1e+08}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 1}}
          gradient in second-derivative/moderate:
            seen: {eager: {float64: 131 up to 4.1e+08}}
          gradient in second-derivative/small:
            seen: {eager: {float64: 68 up to 4.1e+08}}
          gradient in second-derivative/tails:
            seen: {eager: {float64: 131 up to 4.1e+08}}
          gradient in second-derivative/typical:
            seen: {eager: {float64: 35 up to 3.9e+08}}
    tensorflow:
      cpu:
        faults:
          log10-F2fe2f1:
            severity: edge
            title: complex64 log10 gives inf+NaNj for inf-1.364j when the input holds an infinity
            findings: [special-value in complex-special-values/complex-special]
          log10-F332aff:
            severity: edge
            title: complex64 log10 gives NaN on inputs above 1.9e19 from 4 elements on
            findings: [special-value in complex-special-values/complex-special, gradient in forward-mode/whole-range,
              accuracy in values/landmarks, special-value in values/landmarks, special-value in values/overflow-edge,
              accuracy in values/whole-range, special-value in values/whole-range]
          log10-F81cd96:
            severity: imprecise
            title: complex64 log10 keeps only 4 correct digits of 7 on inputs of size 0.97 to 1.1
            findings: [accuracy in values/landmarks, accuracy in values/near-one]
          log10-F9dbe6c:
            severity: wrong
            title: complex64 log10 gives -inf+NaNj for -inf+1.364j at x=-0+0j
            findings: [special-value in structure/large, special-value in structure/small, special-value
                in structure/zero-dim]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 229, complex64: 237}}
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 124, complex64: 122}}
          special-value in structure/large:
            seen: {eager: {complex128: 8533}}
          special-value in structure/small:
            seen: {eager: {complex128: 2, complex64: 137}, tf.function: {complex64: 24}}
          special-value in structure/zero-dim:
            seen: {eager: {complex128: 1}}
          accuracy in values/landmarks:
            seen: {eager tf.function: {complex128: 1 up to 1.5e+07, complex64: 1 up to 960}}
          special-value in values/landmarks:
            seen: {eager tf.function: {complex64: 2}}
          accuracy in values/near-one:
            seen: {eager: {complex128: 42 up to 1.5e+06, complex64: 37 up to 1000}, tf.function: {complex128: 42
                  up to 1.5e+06, complex64: 36 up to 1000}}
          special-value in values/overflow-edge:
            seen: {eager tf.function: {complex128: 132, complex64: 130}}
          accuracy in values/whole-range:
            seen: {eager: {complex64: 1 up to 15}, tf.function: {complex64: 1 up to 14}}
          special-value in values/whole-range:
            seen: {eager tf.function: {complex128: 256, complex64: 244}}
    torch:
      cpu:
        faults:
          log10-F0c71fd:
            severity: wrong
            title: the gradient of float16 log10 by x underflows to 0 on inputs above 2.9e4
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/landmarks,
              gradient in half-gradient/whole-range]
        findings:
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 2}}
          gradient in half-gradient/landmarks:
            seen: {eager: {float16: 1}}
          gradient in half-gradient/whole-range:
            seen: {eager: {float16: 4}}
