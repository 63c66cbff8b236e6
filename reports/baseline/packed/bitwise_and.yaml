# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  bitwise_and:
    jax:
      cpu:
        recorded:
          eager jit:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: dfe5a5103803, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: scalar-path special-values structure values
            int32: promotion python-numbers scalar-path special-values structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values structure values
          jit:
            bool int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bool int16 int32 int64 int8 uint8: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 0ad87 13bc8 2a384 42ac8 6e653 a5352 b5298 c0389 c8cfa c9f51 cc68a d6c35 e281f e902a
            int16: 04820 05eab 1962e 1c270 3944f 43035 4821c 4d6da 59cea a19d9 be1f8 cb7fd d3d53
            int32: 0289f 0d0b5 1cc92 5b2f0 5cc21 5fda4 60e42 611f7 9822c 99f11 9dfd6 a5f35 acb05 c1091 c4846 c6b49 dcdf1 fa12a feb71
            int64: 0efc2 0f849 65023 8254a 87480 b57e1 bb858 bd5a4 c672d d20b8 d2a63 e3679 ef448 f6ec5 f8565 fa4bc
            int8: 0b8d5 10151 18f5b 31532 4b826 575a4 6f349 8c0c6 a6e24 cf353 ea814 f4b96 f5be8 fc2ca
            uint8: 11b84 136b2 284fd 57d90 6c688 6f1fe a2d6b ae59d b4a0e c1b01 e7f2e f43ca f6f09
          jit:
            bool: 13bc8 2a384 42ac8 a5352 c026a c0389 c9f51 cc68a d6c35 e902a
            int16: 04820 1962e 1c270 3944f 43035 4d6da a19d9 be1f8 bf471
            int32: 0289f 5b2f0 60e42 611f7 9dfd6 acb05 c1091 dcdf1 e038c feb71
            int64: 0f849 8254a 87480 b57e1 d20b8 ef448 f4cf2 f6ec5 f8565 fa4bc
            int8: 10151 4b826 575a4 870e1 8c0c6 a6e24 cf353 ea814 f4b96 f5be8
            uint8: 136b2 284fd 4bb6b 6f1fe a2d6b b4a0e c1b01 e7f2e f6f09
    mlx:
      cpu:
        recorded:
          eager:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: dfe5a5103803, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: scalar-path special-values structure values
            int32: promotion python-numbers scalar-path special-values structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values structure values
        promised:
          eager:
            bool int16 int32 int64 int8 uint8: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 0ad87 336f1 42ac8 57190 6c5b3 6e653 7599f a5352 b5298 c0389 c8cfa c9f51 cc68a d6c35 e281f e902a
            int16: 04820 05eab 1962e 1c270 3944f 43035 4821c 4d6da 59cea a19d9 aa5d1 cb7fd d3d53 dbcad f04d6 f3844
            int32: 0289f 0d0b5 1cc92 1fbb6 422b9 5b2f0 5cc21 5fda4 60e42 9822c 99f11 a5f35 acb05 b2787 c1091 c4846 c6b49 c726b dcdf1 fa12a feb71
            int64: 0efc2 43ce5 65023 78971 8254a 87480 b1543 b57e1 bb858 bd5a4 c672d c9e0b d20b8 d2a63 e3679 ef448 f6ec5 f8565
            int8: 0b8d5 126c5 18f5b 31532 575a4 585c8 6f349 8c0c6 a6e24 ba211 cf353 e94c1 ea814 f4b96 f5be8 fc2ca
            uint8: 11b84 136b2 284fd 57d90 6c688 6f1fe 8f496 a2d6b ae59d b4a0e e7f2e f43ca f6f09 f81e3 fc73c ff089
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: dfe5a5103803, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool int16 int8 uint8: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
            int32: dtypes illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: dtypes inputs-unchanged output python-numbers scalar-path special-values strided structure unpromised-ways values
          static to_static:
            bool int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            bool int16 int32 int64 int8 uint8: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bool: 0ad87 336f1 42ac8 568b4 57190 6c5b3 6e653 7599f a5352 b5298 c0389 c8cfa c9f51 cc68a d6c35 e281f e902a
            int16: 04820 05eab 1962e 1c270 33af6 3944f 43035 4821c 4d6da 59cea a19d9 aa5d1 cb7fd d3d53 dbcad f04d6 f3844
            int32: 0289f 0d0b5 1cc92 1fbb6 422b9 577de 5b2f0 5cc21 5fda4 60e42 64f80 9822c 99f11 a5f35 acb05 b2787 c1091 c4846 c6b49 c726b dcdf1 fa12a feb71
            int64: 0efc2 43ce5 65023 78971 8254a 87480 b1543 b57e1 bb858 bd5a4 c56ad c672d c9e0b d20b8 d2a63 e3679 ef448 f6ec5 f8565
            int8: 0b8d5 126c5 18f5b 192e5 31532 575a4 585c8 6f349 8c0c6 a6e24 ba211 cf353 e94c1 ea814 f4b96 f5be8 fc2ca
            uint8: 11b84 136b2 27a23 284fd 57d90 6c688 6f1fe 8f496 a2d6b ae59d b4a0e e7f2e f43ca f6f09 f81e3 fc73c ff089
          static to_static:
            bool: 13bc8 2a384 42ac8 568b4 a5352 c026a c0389 c9f51 cc68a d6c35 e902a
            int16: 04820 1962e 1c270 33af6 3944f 43035 4d6da a19d9 be1f8 bf471
            int32: 0289f 5b2f0 60e42 611f7 9dfd6 a5f35 acb05 c1091 dcdf1 e038c feb71
            int64: 0f849 8254a 87480 b57e1 c56ad d20b8 ef448 f4cf2 f6ec5 f8565 fa4bc
            int8: 10151 192e5 4b826 575a4 870e1 8c0c6 a6e24 cf353 ea814 f4b96 f5be8
            uint8: 136b2 27a23 284fd 4bb6b 6f1fe a2d6b b4a0e c1b01 e7f2e f6f09
        failing:
          unpromised-ways/out: {dynamic: {bool: '@a500f339 q1YyULKKjlZKzMlMLM7MS1eK1amuja0FAA==', int16: '@7b5a8898 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int32: '@a2b736d4 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int64: '@549bd072 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int8: '@8e91206c q1YyULKKjlZKzMlMLM7MS1eK1amuja0FAA==', uint8: '@9b74e0f0 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: dfe5a5103803, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bool int16 int32 int64 int8 uint8: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 0ad87 336f1 42ac8 57190 6c5b3 6e653 7599f a5352 b5298 c0389 c8cfa c9f51 cc68a d6c35 e281f e902a
            int16: 04820 05eab 1962e 1c270 3944f 43035 4821c 4d6da 59cea a19d9 aa5d1 cb7fd d3d53 dbcad f04d6 f3844
            int32: 0289f 0d0b5 1cc92 1fbb6 422b9 5b2f0 5cc21 5fda4 60e42 9822c 99f11 a5f35 acb05 b2787 c1091 c4846 c6b49 c726b dcdf1 fa12a feb71
            int64: 0efc2 43ce5 65023 78971 8254a 87480 b1543 b57e1 bb858 bd5a4 c672d c9e0b d20b8 d2a63 e3679 ef448 f6ec5 f8565
            int8: 0b8d5 126c5 18f5b 31532 575a4 585c8 6f349 8c0c6 a6e24 ba211 cf353 e94c1 ea814 f4b96 f5be8 fc2ca
            uint8: 11b84 136b2 284fd 57d90 6c688 6f1fe 8f496 a2d6b ae59d b4a0e e7f2e f43ca f6f09 f81e3 fc73c ff089
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: dfe5a5103803, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int16 int8 uint8: scalar-path special-values structure values
            int32: python-numbers scalar-path special-values structure unpromised-ways values
            int64: python-numbers scalar-path special-values structure values
          tf.function:
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager tf.function:
            int16 int32 int64 int8 uint8: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int16: 04820 05eab 1962e 1c270 3944f 43035 4821c 4d6da 59cea a19d9 aa5d1 cb7fd d3d53 dbcad f04d6 f3844
            int32: 0289f 0d0b5 1cc92 1fbb6 422b9 5b2f0 5cc21 5fda4 60e42 9822c 99f11 a5f35 acb05 b2787 c1091 c4846 c6b49 c726b dcdf1 fa12a feb71
            int64: 0efc2 43ce5 65023 78971 8254a 87480 b1543 b57e1 bb858 bd5a4 c672d c9e0b d20b8 d2a63 e3679 ef448 f6ec5 f8565
            int8: 0b8d5 126c5 18f5b 31532 575a4 585c8 6f349 8c0c6 a6e24 ba211 cf353 e94c1 ea814 f4b96 f5be8 fc2ca
            uint8: 11b84 136b2 284fd 57d90 6c688 6f1fe 8f496 a2d6b ae59d b4a0e e7f2e f43ca f6f09 f81e3 fc73c ff089
          tf.function:
            int16: 04820 1962e 1c270 3944f 43035 4d6da a19d9 be1f8 bf471
            int32: 0289f 5b2f0 60e42 611f7 9dfd6 acb05 c1091 dcdf1 e038c feb71
            int64: 0f849 8254a 87480 b57e1 d20b8 ef448 f4cf2 f6ec5 f8565 fa4bc
            int8: 10151 4b826 575a4 870e1 8c0c6 a6e24 cf353 ea814 f4b96 f5be8
            uint8: 136b2 284fd 4bb6b 6f1fe a2d6b b4a0e c1b01 e7f2e f6f09
    torch:
      cpu:
        recorded:
          eager:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: dfe5a5103803, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bool int16 int32 int64 int8 uint8: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 0ad87 336f1 42ac8 57190 6c5b3 6e653 7599f a5352 b5298 c0389 c8cfa c9f51 cc68a d6c35 e281f e902a
            int16: 04820 05eab 1962e 1c270 3944f 43035 4821c 4d6da 59cea a19d9 aa5d1 cb7fd d3d53 dbcad f04d6 f3844
            int32: 0289f 0d0b5 1cc92 1fbb6 422b9 5b2f0 5cc21 5fda4 60e42 9822c 99f11 a5f35 acb05 b2787 c1091 c4846 c6b49 c726b dcdf1 fa12a feb71
            int64: 0efc2 43ce5 65023 78971 8254a 87480 b1543 b57e1 bb858 bd5a4 c672d c9e0b d20b8 d2a63 e3679 ef448 f6ec5 f8565
            int8: 0b8d5 126c5 18f5b 31532 575a4 585c8 6f349 8c0c6 a6e24 ba211 cf353 e94c1 ea814 f4b96 f5be8 fc2ca
            uint8: 11b84 136b2 284fd 57d90 6c688 6f1fe 8f496 a2d6b ae59d b4a0e e7f2e f43ca f6f09 f81e3 fc73c ff089
