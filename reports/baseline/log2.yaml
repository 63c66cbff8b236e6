# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  log2:
    jax:
      cpu:
        faults:
          log2-F404a03:
            severity: edge
            title: complex64 log2 gives NaN+NaNj for inf+NaNj when an infinity meets a NaN
            findings: [special-value in complex-special-values/complex-special]
          log2-Fc6e06a:
            severity: imprecise
            title: float16 log2 is wrong by 0.1% at x=14.12
            findings: [accuracy in structure/large, accuracy in structure/small, accuracy in values/landmarks,
              accuracy in values/near-one, accuracy in values/overflow-edge, accuracy in values/small,
              accuracy in values/tails, accuracy in values/unit, accuracy in values/whole-range]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 16, complex64: 14}}
          accuracy in structure/large:
            seen: {eager jit: {complex128: 63 up to 52}}
          accuracy in structure/small:
            seen: {eager jit: {complex128: 1 up to 14}}
          accuracy in values/landmarks:
            seen: {eager jit: {bfloat16: 2 up to 1.6}}
          accuracy in values/near-one:
            seen: {eager jit: {bfloat16: 6 up to 1.6, complex128: 1 up to 9.9}}
          accuracy in values/overflow-edge:
            seen: {eager jit: {bfloat16: 2 up to 1.7}}
          accuracy in values/small:
            seen: {eager jit: {bfloat16: 1 up to 1.8}}
          accuracy in values/tails:
            seen: {eager jit: {bfloat16: 1 up to 1.7, float16: 1 up to 1.5}}
          accuracy in values/unit:
            seen: {eager jit: {bfloat16: 1 up to 1.6, complex128: 1 up to 14}}
          accuracy in values/whole-range:
            seen: {eager jit: {bfloat16: 3 up to 1.7}}
    mlx:
      cpu:
        faults:
          log2-F8e2a11:
            severity: wrong
            title: the gradient of float64 log2 by x keeps only 7 correct digits of 16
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
            seen: {eager: {float64: 131 up to 1.2e+08}}
          gradient in forward-mode/small:
            seen: {eager: {float64: 62 up to 1.2e+08}}
          gradient in forward-mode/tails:
            seen: {eager: {float64: 131 up to 1.2e+08}}
          gradient in forward-mode/typical:
            seen: {eager: {float64: 35 up to 1.2e+08}}
          gradient in forward-mode/whole-range:
            seen: {eager: {float64: 63 up to 1.2e+08}}
          gradient in forward-twice/moderate:
            seen: {eager: {float64: 131 up to 1.2e+08}}
          gradient in forward-twice/small:
            seen: {eager: {float64: 62 up to 1.2e+08}}
          gradient in forward-twice/tails:
            seen: {eager: {float64: 131 up to 1.2e+08}}
          gradient in forward-twice/typical:
            seen: {eager: {float64: 35 up to 1.2e+08}}
          gradient in gradient/landmarks:
            seen: {eager: {float64: 65 up to 1.2e+08}}
          gradient in gradient/moderate:
            seen: {eager: {float64: 131 up to 1.2e+08}}
          gradient in gradient/near-one:
            seen: {eager: {float64: 66 up to 1.2e+08}}
          gradient in gradient/small:
            seen: {eager: {float64: 62 up to 1.2e+08}}
          gradient in gradient/tails:
            seen: {eager: {float64: 131 up to 1.2e+08}}
          gradient in gradient/typical:
            seen: {eager: {float64: 35 up to 1.2e+08}}
          gradient in gradient/unit:
            seen: {eager: {float64: 66 up to 1.2e+08}}
          gradient in gradient/whole-range:
            seen: {eager: {float64: 67 up to 1.2e+08}}
          gradient in second-derivative/moderate:
            seen: {eager: {float64: 131 up to 1.2e+08}}
          gradient in second-derivative/small:
            seen: {eager: {float64: 62 up to 1.2e+08}}
          gradient in second-derivative/tails:
            seen: {eager: {float64: 131 up to 1.2e+08}}
          gradient in second-derivative/typical:
            seen: {eager: {float64: 35 up to 1.2e+08}}
    paddle:
      cpu:
        faults:
          log2-F831763:
            severity: edge
            title: complex64 log2 gives inf+NaNj for inf-2.266j when the input holds an infinity
            findings: [special-value in complex-special-values/complex-special]
          log2-F990ed1:
            severity: wrong
            title: complex64 log2 gives -inf+NaNj for -inf+4.532j at x=-0+0j
            findings: [special-value in structure/large, special-value in structure/small, special-value
                in structure/zero-dim]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {dynamic: {complex128: 73, complex64: 68}}
          special-value in structure/large:
            seen: {dynamic: {complex128: 8050, complex64: 52446}}
          special-value in structure/small:
            seen: {dynamic: {complex128: 50, complex64: 146}, static to_static: {complex128: 11}}
          special-value in structure/zero-dim:
            seen: {dynamic: {complex64: 1}, static to_static: {complex64: 2}}
    tensorflow:
      cpu:
        faults:
          log2-F5729a7:
            severity: edge
            title: complex64 log2 gives inf+NaNj for inf-2.266j when the input holds an infinity
            findings: [special-value in complex-special-values/complex-special]
          log2-F89e8b7:
            severity: edge
            title: complex64 log2 gives NaN on inputs above 1.8e19 from 4 elements on
            findings: [gradient in forward-mode/whole-range, special-value in values/landmarks, accuracy
                in values/near-one, special-value in values/overflow-edge, accuracy in values/unit, special-value
                in values/whole-range]
          log2-F929285:
            severity: imprecise
            title: float16 log2 is wrong by 0.11% at x=12.93
            findings: [accuracy in structure/large, accuracy in values/landmarks, accuracy in values/moderate,
              accuracy in values/small, accuracy in values/tails, accuracy in values/whole-range]
          log2-Fcb0605:
            severity: imprecise
            title: the gradient of complex64 log2 by x keeps only 5 correct digits of 7 at x=-3e-33-5e-36j
            findings: [gradient in gradient/whole-range]
          log2-Ffd8bd0:
            severity: wrong
            title: complex64 log2 gives -inf+NaNj for -inf+4.532j at x=-0+0j
            findings: [special-value in structure/large, special-value in structure/small, special-value
                in structure/zero-dim]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 229, complex64: 232}}
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 121, complex64: 136}}
          gradient in gradient/whole-range:
            seen: {eager tf.function: {complex64: 1 up to 32}}
          accuracy in structure/large:
            seen: {eager: {float16: 1229 up to 1.6}}
          special-value in structure/large:
            seen: {eager: {complex128: 873, complex64: 23836}}
          special-value in structure/small:
            seen: {eager: {complex128: 50, complex64: 116}, tf.function: {complex128: 5}}
          special-value in structure/zero-dim:
            seen: {eager tf.function: {complex64: 1}}
          accuracy in values/landmarks:
            seen: {eager: {float16: 1 up to 1.6}}
          special-value in values/landmarks:
            seen: {eager tf.function: {complex64: 6}}
          accuracy in values/moderate:
            seen: {eager: {float16: 1 up to 1.6}}
          accuracy in values/near-one:
            seen: {eager tf.function: {complex128: 45 up to 2.1e+07, complex64: 24 up to 1900}}
          special-value in values/overflow-edge:
            seen: {eager tf.function: {complex128: 132, complex64: 128}}
          accuracy in values/small:
            seen: {eager: {float16: 1 up to 1.5}}
          accuracy in values/tails:
            seen: {eager: {float16: 3 up to 1.7}, tf.function: {float16: 1 up to 1.5}}
          accuracy in values/unit:
            seen: {eager tf.function: {complex128: 1 up to 8.4}}
          accuracy in values/whole-range:
            seen: {eager: {float16: 1 up to 1.5}}
          special-value in values/whole-range:
            seen: {eager tf.function: {complex128: 260, complex64: 264}}
