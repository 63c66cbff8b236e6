# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  matrix_exp:
    jax:
      cpu:
        faults:
          matrix_exp-F26c4ff:
            severity: wrong
            title: float32 matrix_exp is wrong by 6.2% on inputs of size 44 to 63
            findings: [gradient in gradient/dense, gradient in gradient/diagonal, gradient in gradient/rotation,
              gradient in gradient/squared, gradient in gradient/triangular, accuracy in values/dense,
              accuracy in values/diagonal, accuracy in values/near-overflow, accuracy in values/positive,
              accuracy in values/rotation, accuracy in values/scalar, accuracy in values/symmetric, accuracy
                in values/triangular]
          matrix_exp-F9d084c:
            severity: wrong
            title: float32 matrix_exp gives NaN on inputs of size 5.2e5 to 6.1e13
            findings: [accuracy in no-overscaling/lopsided, special-value in no-overscaling/lopsided,
              accuracy in no-overscaling/unbalanced, special-value in no-overscaling/unbalanced]
          matrix_exp-Fcc9203:
            severity: wrong
            title: float64 matrix_exp gives NaN on inputs above 7e5
            findings: [special-value in no-overscaling/unbalanced, special-value in values/huge-norm,
              special-value in values/lopsided, special-value in values/unbalanced]
        findings:
          gradient in gradient/dense:
            seen: {eager: {float64: 1 up to 69000}}
          gradient in gradient/diagonal:
            seen: {eager: {float32: 3 up to 7800, float64: 6 up to 5e+06}}
          gradient in gradient/rotation:
            seen: {eager: {float32: 9 up to 2200, float64: 15 up to 1.4e+07}}
          gradient in gradient/squared:
            seen: {eager jit: {float32: 8 up to 6500, float64: 12 up to 7.2e+06}}
          gradient in gradient/triangular:
            seen: {eager: {float64: 2 up to 310000}}
          accuracy in no-overscaling/lopsided:
            seen: {eager jit: {float32: 4 up to 43000, float64: 3 up to 35000}}
          special-value in no-overscaling/lopsided:
            seen: {eager jit: {float32: 56, float64: 54}}
          accuracy in no-overscaling/unbalanced:
            seen: {eager jit: {float32: 5 up to 140000, float64: 2 up to 17000}}
          special-value in no-overscaling/unbalanced:
            seen: {eager jit: {float32: 51, float64: 50}}
          accuracy in values/dense:
            seen: {eager jit: {float64: 1 up to 48000}}
          accuracy in values/diagonal:
            seen: {eager jit: {float32: 7 up to 16000, float64: 8 up to 4.5e+06}}
          special-value in values/huge-norm:
            seen: {eager jit: {float32: 15, float64: 36}}
          special-value in values/lopsided:
            seen: {eager jit: {float64: 26}}
          accuracy in values/near-overflow:
            seen: {eager jit: {float32: 12 up to 2900, float64: 35 up to 4.7e+07}}
          accuracy in values/positive:
            seen: {eager jit: {float32: 14 up to 8300, float64: 13 up to 2e+07}}
          accuracy in values/rotation:
            seen: {eager jit: {float32: 11 up to 2200, float64: 21 up to 1.4e+07}}
          accuracy in values/scalar:
            seen: {eager: {float32: 4 up to 25000, float64: 8 up to 1.2e+08}}
          accuracy in values/symmetric:
            seen: {eager jit: {float32: 10 up to 2300, float64: 7 up to 390000}}
          accuracy in values/triangular:
            seen: {eager jit: {float64: 4 up to 1.5e+06}}
          special-value in values/unbalanced:
            seen: {eager jit: {float64: 24}}
    paddle:
      cpu:
        faults:
          matrix_exp-F01e702:
            severity: wrong
            title: float32 matrix_exp is wrong by 6.2% on inputs of size 44 to 63
            findings: [gradient in gradient/dense, gradient in gradient/diagonal, gradient in gradient/rotation,
              gradient in gradient/squared, accuracy in structure/large, accuracy in values/dense, accuracy
                in values/diagonal, value in values/huge-norm, accuracy in values/near-overflow, accuracy
                in values/positive, accuracy in values/rotation, accuracy in values/symmetric, accuracy
                in values/triangular]
          matrix_exp-F7b6c82:
            severity: wrong
            title: 'matrix_exp raises ValueError when a graph''s first axis is unknown: All elements in
              ``shape`` must be positive when it''s a list or tuple'
            findings: [raises in unknown-dims/typical]
          matrix_exp-Fa07b53:
            severity: wrong
            title: 'matrix_exp''s backward pass raises ValueError in a graph: (InvalidArgument) The variable
              middle_1 should exist (at pir_adaptor_util.cc:811)'
            findings: [raises in gradient/typical]
          matrix_exp-Fcdbb2e:
            severity: wrong
            title: float32 matrix_exp gives NaN beside another member of its batch
            findings: [special-value in independence/infinite-member, special-value in independence/nan-member]
          matrix_exp-Fdb1cae:
            severity: wrong
            title: 'matrix_exp''s backward pass raises RuntimeError: (PermissionDenied) Tensor '''' used
              in gradient computation has been modified by an inpla...'
            findings: [raises in gradient/dense, raises in gradient/diagonal, raises in gradient/markov,
              raises in gradient/rotation, raises in gradient/squared, raises in gradient/triangular]
          matrix_exp-Fef5136:
            severity: wrong
            title: float32 matrix_exp is wrong by 0.19%
            findings: [accuracy in no-overscaling/lopsided, accuracy in no-overscaling/unbalanced, value
                in no-overscaling/unbalanced]
          matrix_exp-Ff2a896:
            severity: edge
            title: 'matrix_exp raises ValueError on empty input: (InvalidArgument) Cannot perform reduction
              along an axis (0) that has a size of 0.'
            findings: [raises in empty/typical, raises in gradient-sizes/drawn-grad-out, raises in gradient-sizes/typical]
        findings:
          raises in empty/typical:
            seen: {dynamic static to_static: {float32 float64: 2}}
          gradient in gradient/dense:
            seen: {dynamic: {float64: 1 up to 69000}}
          raises in gradient/dense:
            seen: {dynamic: {float32 float64: 1}}
          gradient in gradient/diagonal:
            seen: {dynamic: {float32: 1 up to 6800, float64: 2 up to 4800}}
          raises in gradient/diagonal:
            seen: {dynamic: {float32 float64: 1}}
          raises in gradient/markov:
            seen: {dynamic: {float32 float64: 1}}
          gradient in gradient/rotation:
            seen: {dynamic: {float32: 1 up to 1300, float64: 3 up to 1.3e+07}}
          raises in gradient/rotation:
            seen: {dynamic: {float32 float64: 1}}
          gradient in gradient/squared:
            seen: {dynamic: {float32: 3 up to 5000, float64: 5 up to 6.7e+06}, static: {float32: 8 up
                  to 6500, float64: 12 up to 7.2e+06}}
          raises in gradient/squared:
            seen: {dynamic: {float32 float64: 1}}
          raises in gradient/triangular:
            seen: {dynamic: {float32 float64: 1}}
          raises in gradient/typical:
            seen: {to_static: {float32 float64: 1}}
          raises in gradient-sizes/drawn-grad-out:
            seen: {dynamic: {float32 float64: 1}}
          raises in gradient-sizes/typical:
            seen: {dynamic: {float32 float64: 1}}
          special-value in independence/infinite-member:
            seen: {dynamic static to_static: {float32 float64: 62}}
          special-value in independence/nan-member:
            seen: {dynamic static to_static: {float32 float64: 31}}
          accuracy in no-overscaling/lopsided:
            seen: {dynamic static to_static: {float32: 59 up to 2.3e+07, float64: 56 up to 5.3e+10}}
          accuracy in no-overscaling/unbalanced:
            seen: {dynamic static to_static: {float32: 55 up to 2.9e+07, float64: 52 up to 1.2e+10}}
          value in no-overscaling/unbalanced:
            seen: {dynamic static to_static: {float32: 1}}
          accuracy in structure/large:
            seen: {dynamic: {float32: 534 up to 6600}}
          raises in unknown-dims/typical:
            seen: {static to_static: {float32 float64: 1}}
          accuracy in values/dense:
            seen: {dynamic static to_static: {float64: 1 up to 48000}}
          accuracy in values/diagonal:
            seen: {dynamic static to_static: {float32: 7 up to 16000, float64: 8 up to 4.5e+06}}
          value in values/huge-norm:
            seen: {dynamic static to_static: {float32: 1}}
          accuracy in values/near-overflow:
            seen: {dynamic static to_static: {float32: 12 up to 2800, float64: 35 up to 4.7e+07}}
          accuracy in values/positive:
            seen: {dynamic static to_static: {float32: 14 up to 8400, float64: 13 up to 2e+07}}
          accuracy in values/rotation:
            seen: {dynamic static to_static: {float32: 11 up to 2200, float64: 21 up to 1.4e+07}}
          accuracy in values/symmetric:
            seen: {dynamic static to_static: {float32: 10 up to 2200, float64: 7 up to 390000}}
          accuracy in values/triangular:
            seen: {dynamic static to_static: {float64: 4 up to 1.5e+06}}
    scipy:
      cpu:
        faults:
          matrix_exp-F24f76f:
            severity: wrong
            title: float32 matrix_exp is wrong by 8% on inputs of size 3.4 to 43
            findings: [accuracy in values/defective]
          matrix_exp-F8447fa:
            severity: edge
            title: float32 matrix_exp gives NaN on inputs above 4.1e4
            findings: [special-value in values/huge-norm]
          matrix_exp-F8e235b:
            severity: wrong
            title: float64 matrix_exp keeps only 10 correct digits of 16
            findings: [accuracy in values/dense, accuracy in values/near-overflow, accuracy in values/nearly-structured,
              accuracy in values/positive, accuracy in values/rotation, accuracy in values/symmetric,
              accuracy in values/triangular, accuracy in values/whole-numbers]
        findings:
          accuracy in values/defective:
            seen: {eager: {float32: 5 up to 55000, float64: 17 up to 3.9e+13}}
          accuracy in values/dense:
            seen: {eager: {float64: 3 up to 1100}}
          special-value in values/huge-norm:
            seen: {eager: {float32: 23}}
          accuracy in values/near-overflow:
            seen: {eager: {float64: 21 up to 1500}}
          accuracy in values/nearly-structured:
            seen: {eager: {float64: 2 up to 740}}
          accuracy in values/positive:
            seen: {eager: {float64: 18 up to 1500}}
          accuracy in values/rotation:
            seen: {eager: {float64: 3 up to 160}}
          accuracy in values/symmetric:
            seen: {eager: {float64: 11 up to 1100}}
          accuracy in values/triangular:
            seen: {eager: {float64: 2 up to 320}}
          accuracy in values/whole-numbers:
            seen: {eager: {float64: 9 up to 620}}
    tensorflow:
      cpu:
        faults:
          matrix_exp-F176b20:
            severity: wrong
            title: float32 matrix_exp is wrong by 0.19%
            findings: [accuracy in no-overscaling/lopsided, accuracy in no-overscaling/unbalanced, value
                in no-overscaling/unbalanced]
          matrix_exp-F39ca5d:
            severity: wrong
            title: float32 matrix_exp gives NaN for 0.7408 beside another member of its batch
            findings: [special-value in independence/infinite-member, special-value in independence/nan-member]
          matrix_exp-F9bd84d:
            severity: wrong
            title: float32 matrix_exp is wrong by 6.2% on inputs of size 44 to 63
            findings: [gradient in gradient/dense, gradient in gradient/diagonal, gradient in gradient/rotation,
              gradient in gradient/squared, gradient in gradient/triangular, accuracy in structure/large,
              gradient in structure-gradient/small, accuracy in values/dense, accuracy in values/diagonal,
              value in values/huge-norm, accuracy in values/near-overflow, accuracy in values/positive,
              accuracy in values/rotation, accuracy in values/scalar, accuracy in values/symmetric, accuracy
                in values/triangular]
          matrix_exp-Ff71577:
            severity: wrong
            title: the second forward-mode derivative of float32 matrix_exp along x gives 2163 for 2.426
              at x=-0.5
            findings: [gradient in forward-twice/typical]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {float32: 32 up to 1.6e+10, float64: 32 up to 7.1e+24}}
          gradient in gradient/dense:
            seen: {eager: {float64: 1 up to 69000}}
          gradient in gradient/diagonal:
            seen: {eager: {float32: 3 up to 7800, float64: 6 up to 5e+06}}
          gradient in gradient/rotation:
            seen: {eager: {float32: 9 up to 2200, float64: 15 up to 1.4e+07}}
          gradient in gradient/squared:
            seen: {eager: {float32: 8 up to 6500, float64: 12 up to 7.2e+06}, tf.function: {float32: 8
                  up to 6400, float64: 12 up to 7.2e+06}}
          gradient in gradient/triangular:
            seen: {eager: {float64: 2 up to 310000}}
          special-value in independence/infinite-member:
            seen: {eager tf.function: {float32 float64: 62}}
          special-value in independence/nan-member:
            seen: {eager tf.function: {float32 float64: 31}}
          accuracy in no-overscaling/lopsided:
            seen: {eager tf.function: {float32: 59 up to 2.3e+07, float64: 56 up to 5.3e+10}}
          accuracy in no-overscaling/unbalanced:
            seen: {eager tf.function: {float32: 55 up to 2.9e+07, float64: 52 up to 1.2e+10}}
          value in no-overscaling/unbalanced:
            seen: {eager tf.function: {float32: 1}}
          accuracy in structure/large:
            seen: {eager: {float32: 534 up to 6600}}
          gradient in structure-gradient/small:
            seen: {eager: {float32: 48 up to 110000}}
          accuracy in values/dense:
            seen: {eager tf.function: {float64: 1 up to 48000}}
          accuracy in values/diagonal:
            seen: {eager tf.function: {float32: 7 up to 16000, float64: 8 up to 4.5e+06}}
          value in values/huge-norm:
            seen: {eager tf.function: {float32: 1}}
          accuracy in values/near-overflow:
            seen: {eager tf.function: {float32: 12 up to 2900, float64: 35 up to 4.7e+07}}
          accuracy in values/positive:
            seen: {eager tf.function: {float32: 14 up to 8300, float64: 13 up to 2e+07}}
          accuracy in values/rotation:
            seen: {eager tf.function: {float32: 11 up to 2200, float64: 21 up to 1.4e+07}}
          accuracy in values/scalar:
            seen: {eager: {float32: 4 up to 25000, float64: 8 up to 1.2e+08}}
          accuracy in values/symmetric:
            seen: {eager tf.function: {float32: 10 up to 2300, float64: 7 up to 390000}}
          accuracy in values/triangular:
            seen: {eager tf.function: {float64: 4 up to 1.5e+06}}
    torch:
      cpu:
        faults:
          matrix_exp-F25d44e:
            severity: edge
            title: bfloat16 matrix_exp gives a wrong answer
            findings: [special-value in unpromised-ways/other-floats, value in unpromised-ways/other-floats]
          matrix_exp-F932beb:
            severity: imprecise
            title: float32 matrix_exp keeps only 4 correct digits of 7
            findings: [accuracy in alone/dense, accuracy in alone/diagonal, accuracy in alone/rotation]
          matrix_exp-Fb263ca:
            severity: wrong
            title: float32 matrix_exp is wrong by 0.19%
            findings: [accuracy in no-overscaling/lopsided, accuracy in no-overscaling/unbalanced, value
                in no-overscaling/unbalanced]
          matrix_exp-Fec592f:
            severity: imprecise
            title: the gradient of float32 matrix_exp by x keeps only 4 correct digits of 7 at x=0.6
            findings: [gradient in gradient/drawn-grad-out, gradient in structure-gradient/large, gradient
                in structure-gradient/small]
        findings:
          accuracy in alone/dense:
            seen: {eager: {float64: 7 up to 62000}}
          accuracy in alone/diagonal:
            seen: {eager: {float64: 15 up to 1.5e+06}}
          accuracy in alone/rotation:
            seen: {eager: {float32: 1 up to 180, float64: 12 up to 1.8e+06}}
          gradient in gradient/drawn-grad-out:
            seen: {eager: {float32: 1 up to 2300, float64: 1 up to 7600}}
          accuracy in no-overscaling/lopsided:
            seen: {eager: {float32: 64 up to 2.3e+07, float64: 67 up to 7e+11}}
          accuracy in no-overscaling/unbalanced:
            seen: {eager: {float32: 58 up to 2.9e+07, float64: 63 up to 7.4e+11}}
          value in no-overscaling/unbalanced:
            seen: {eager: {float32: 1}}
          gradient in structure-gradient/large:
            seen: {eager: {float64: 12 up to 31000}}
          gradient in structure-gradient/small:
            seen: {eager: {float32: 36 up to 3600, float64: 34 up to 27000}}
          special-value in unpromised-ways/other-floats:
            seen: {eager: {float32: 2}}
          value in unpromised-ways/other-floats:
            seen: {eager: {float32: 2}}
