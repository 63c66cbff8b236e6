# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  bitwise_left_shift:
    jax:
      cpu:
        recorded:
          eager jit:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 9441400080d6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int16 uint8: scalar-path special-values structure values
            int32 int64: promotion scalar-path special-values structure values
            int8: scalar-path special-values values
          jit:
            int16 int32 int64 uint8: special-values structure values
            int8: special-values values
        promised:
          eager jit:
            int16 int32 int64 int8 uint8: /close /logical /moderate /narrower /overflowing /special /typical /whole-range dtypes equal-elements graph illegal-calls illegal-types inplace inplace-method inplace-strided inputs-unchanged logical meaningless-calls output overflowing promotion python-numbers scalar-path signature special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int16: 00611 04648 11057 2e514 2fc96 44963 4c341 51884 7451b 81fce 84f87 96ae4 a5e11
            int32: 07073 0ce0b 13181 15030 199da 24be6 251ab 2ad8c 2c7be 3ebc6 4cd5d 626be 74737 80fd3 8109a 91df8 9338d 957eb b377a bc489 beeb1 c1e45 c2155 c50e4 c62f6 c9b47 e0596
            int64: 05037 29a1b 31aa1 3638e 45aab 72d50 8f45c ad961 b49b1 bd232 d58e5 d9951 d9e2d da0b5 f6446
            int8: 129e6 15140 24173 36bd9 3abcd 3cdf6 55921 58c95 5e63b 9bba6 a16f0 ce57c ea332 fa62a
            uint8: 054a7 1c76c 21398 4ff94 579f9 5c72d 635c1 8e690 a01aa d7c0a da03d e1c7b e5e6d fb462
          jit:
            int16: 2e514 2fc96 44963 51884 7451b 81fce 84f87 a5e11 ece2c
            int32: 13181 15030 199da 251ab 80fd3 97f70 b377a bc489 c1e45 c2155
            int64: 05037 29a1b 3638e 45aab 57635 8f45c d58e5 d9951 d9e2d
            int8: 129e6 15140 36bd9 3abcd 3cdf6 58c95 a16f0 a1e41 ce57c fa62a
            uint8: 054a7 1c76c 635c1 a01aa a6de8 d7c0a da03d e1c7b e5e6d fb462
    mlx:
      cpu:
        recorded:
          eager:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 9441400080d6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int16 int8 uint8: scalar-path special-values structure values
            int32 int64: promotion scalar-path special-values structure values
        promised:
          eager:
            int16 int32 int64 int8 uint8: /close /logical /moderate /narrower /overflowing /special /typical /whole-range dtypes equal-elements graph illegal-calls illegal-types inplace inplace-method inplace-strided inputs-unchanged logical meaningless-calls output overflowing promotion python-numbers scalar-path signature special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int16: 00611 020aa 04648 11057 2e514 2fc96 355ad 44963 4c341 51884 81fce 84f87 94401 96ae4 a5e11 fac01
            int32: 03386 07073 0ce0b 13181 15030 24be6 251ab 2ad8c 2c7be 2ef13 34345 3ebc6 4cd5d 626be 74737 80fd3 8109a 91df8 9338d 957eb bc489 beeb1 c1ab4 c1e45 c2155 c50e4 c62f6 c9b47 e0596
            int64: 05037 256e9 29a1b 31aa1 3638e 45aab 72d50 8f45c a7aa5 ad961 b49b1 bd232 be5c2 d58e5 d59dc d9951 da0b5 f6446
            int8: 129e6 15140 24173 36bd9 3abcd 3cdf6 55921 58c95 5e63b 734d8 9bba6 b44a1 ea332 eb557 f0e37 fa62a
            uint8: 054a7 1c76c 21398 3d243 4ff94 579f9 5c72d 8e690 c8918 d47c7 d7c0a da03d e1c7b e5e6d f47c6 fb462
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9441400080d6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            int16 int8 uint8: dtypes inplace inplace-method inplace-strided inputs-unchanged logical output overflowing scalar-path signature special-values strided structure unpromised-ways values
            int32: dtypes illegal-calls illegal-types inplace inplace-method inplace-strided inputs-unchanged logical meaningless-calls output overflowing python-numbers scalar-path signature special-values strided structure unpromised-ways values
            int64: dtypes inplace inplace-method inplace-strided inputs-unchanged logical output overflowing python-numbers scalar-path signature special-values strided structure unpromised-ways values
          static to_static:
            int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged logical output overflowing signature special-values structure values
        promised:
          dynamic static to_static:
            int16 int32 int64 int8 uint8: /close /logical /moderate /narrower /overflowing /special /typical /whole-range dtypes equal-elements graph illegal-calls illegal-types inplace inplace-method inplace-strided inputs-unchanged logical meaningless-calls output overflowing promotion python-numbers scalar-path signature special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            int16: 00611 020aa 04648 11057 2e514 2fc96 355ad 4401f 44963 48576 4c341 4f067 51884 7b146 81fce 84f87 91c13 941fd 94401 96ae4 9ac1c a5e11 cfabd d2f6b fac01
            int32: 03386 07073 0ce0b 13181 15030 24be6 251ab 2ad8c 2c7be 2ef13 34345 3ebc6 4cd5d 57deb 626be 74737 80fd3 8109a 91df8 9338d 957eb bc489 beeb1 c1ab4 c1e45 c2155 c50e4 c62f6 c9b47 d55d1 e0596
            int64: 05037 256e9 29a1b 31aa1 3638e 45aab 4a3ab 4bdbd 6260f 63a8e 72d50 747da 7e3cc 8f45c 9997d a79fa a7aa5 ad961 b49b1 bd232 be5c2 d58e5 d59dc d9951 da0b5 e3d9d f6446
            int8: 129e6 15140 219fd 24173 29707 36bd9 3abcd 3cdf6 44a40 4ad2d 55921 58c95 5e63b 63b7e 734d8 9bba6 b44a1 d719f ea332 eb557 f0e37 f71d2 fa62a fc04c fde52
            uint8: 054a7 1c76c 21398 3d243 3dd6f 4ff94 579f9 5c72d 66839 68608 7bd14 866f0 8e690 b8481 c8918 ca18c d47c7 d77d1 d7c0a da03d e1c7b e5e6d ec381 f47c6 fb462
          static to_static:
            int16: 2e514 2fc96 4401f 44963 51884 7451b 7b146 81fce 84f87 91c13 9ac1c a5e11 ece2c
            int32: 13181 15030 199da 251ab 2c7be 80fd3 97f70 b377a bc489 c1e45 c2155 c50e4 c62f6 e0596
            int64: 05037 29a1b 3638e 45aab 4bdbd 57635 6260f 747da 8f45c a79fa d58e5 d9951 d9e2d
            int8: 129e6 15140 219fd 36bd9 3abcd 3cdf6 44a40 58c95 a16f0 a1e41 ce57c fa62a fc04c fde52
            uint8: 054a7 1c76c 635c1 7bd14 866f0 a01aa a6de8 d77d1 d7c0a da03d e1c7b e5e6d ec381 fb462
        failing:
          illegal-calls/any: {dynamic: {int32: '@3bd76e6e q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          unpromised-ways/out: {dynamic: {int16: '@51c68495 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int32: '@854806b5 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int64: '@70505dcd q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int8: '@9a71ac63 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', uint8: '@62159519 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 9441400080d6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            int16 int32 int64 int8 uint8: /close /logical /moderate /narrower /overflowing /special /typical /whole-range dtypes equal-elements graph illegal-calls illegal-types inplace inplace-method inplace-strided inputs-unchanged logical meaningless-calls output overflowing promotion python-numbers scalar-path signature special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int16: 00611 020aa 04648 11057 2e514 2fc96 355ad 44963 4c341 51884 81fce 84f87 94401 96ae4 a5e11 fac01
            int32: 03386 07073 0ce0b 13181 15030 24be6 251ab 2ad8c 2c7be 2ef13 34345 3ebc6 4cd5d 626be 74737 80fd3 8109a 91df8 9338d 957eb bc489 beeb1 c1ab4 c1e45 c2155 c50e4 c62f6 c9b47 e0596
            int64: 05037 256e9 29a1b 31aa1 3638e 45aab 72d50 8f45c a7aa5 ad961 b49b1 bd232 be5c2 d58e5 d59dc d9951 da0b5 f6446
            int8: 129e6 15140 24173 36bd9 3abcd 3cdf6 55921 58c95 5e63b 734d8 9bba6 b44a1 ea332 eb557 f0e37 fa62a
            uint8: 054a7 1c76c 21398 3d243 4ff94 579f9 5c72d 8e690 c8918 d47c7 d7c0a da03d e1c7b e5e6d f47c6 fb462
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 9441400080d6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
          tf.function:
            int16 int32 int64 uint8: special-values structure values
            int8: special-values values
        promised:
          eager tf.function:
            int16 int32 int64 int8 uint8: /close /logical /moderate /narrower /overflowing /special /typical /whole-range dtypes equal-elements graph illegal-calls illegal-types inplace inplace-method inplace-strided inputs-unchanged logical meaningless-calls output overflowing promotion python-numbers scalar-path signature special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int16: 00611 020aa 04648 11057 2e514 2fc96 355ad 44963 4c341 51884 81fce 84f87 94401 96ae4 a5e11 fac01
            int32: 03386 07073 0ce0b 13181 15030 24be6 251ab 2ad8c 2c7be 2ef13 34345 3ebc6 4cd5d 626be 74737 80fd3 8109a 91df8 9338d 957eb bc489 beeb1 c1ab4 c1e45 c2155 c50e4 c62f6 c9b47 e0596
            int64: 05037 256e9 29a1b 31aa1 3638e 45aab 72d50 8f45c a7aa5 ad961 b49b1 bd232 be5c2 d58e5 d59dc d9951 da0b5 f6446
            int8: 129e6 15140 24173 36bd9 3abcd 3cdf6 55921 58c95 5e63b 734d8 9bba6 b44a1 ea332 eb557 f0e37 fa62a
            uint8: 054a7 1c76c 21398 3d243 4ff94 579f9 5c72d 8e690 c8918 d47c7 d7c0a da03d e1c7b e5e6d f47c6 fb462
          tf.function:
            int16: 2e514 2fc96 44963 51884 7451b 81fce 84f87 a5e11 ece2c
            int32: 13181 15030 199da 251ab 80fd3 97f70 b377a bc489 c1e45 c2155
            int64: 05037 29a1b 3638e 45aab 57635 8f45c d58e5 d9951 d9e2d
            int8: 129e6 15140 36bd9 3abcd 3cdf6 58c95 a16f0 a1e41 ce57c fa62a
            uint8: 054a7 1c76c 635c1 a01aa a6de8 d7c0a da03d e1c7b e5e6d fb462
    torch:
      cpu:
        recorded:
          eager:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9441400080d6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            int16 int32 int64 int8 uint8: /close /logical /moderate /narrower /overflowing /special /typical /whole-range dtypes equal-elements graph illegal-calls illegal-types inplace inplace-method inplace-strided inputs-unchanged logical meaningless-calls output overflowing promotion python-numbers scalar-path signature special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int16: 00611 020aa 04648 11057 2e514 2fc96 355ad 44963 4c341 51884 81fce 84f87 94401 96ae4 a5e11 fac01
            int32: 03386 07073 0ce0b 13181 15030 24be6 251ab 2ad8c 2c7be 2ef13 34345 3ebc6 4cd5d 626be 74737 80fd3 8109a 91df8 9338d 957eb bc489 beeb1 c1ab4 c1e45 c2155 c50e4 c62f6 c9b47 e0596
            int64: 05037 256e9 29a1b 31aa1 3638e 45aab 72d50 8f45c a7aa5 ad961 b49b1 bd232 be5c2 d58e5 d59dc d9951 da0b5 f6446
            int8: 129e6 15140 24173 36bd9 3abcd 3cdf6 55921 58c95 5e63b 734d8 9bba6 b44a1 ea332 eb557 f0e37 fa62a
            uint8: 054a7 1c76c 21398 3d243 4ff94 579f9 5c72d 8e690 c8918 d47c7 d7c0a da03d e1c7b e5e6d f47c6 fb462
