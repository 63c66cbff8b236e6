# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  bitwise_or:
    jax:
      cpu:
        recorded:
          eager jit:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: d17784a191e2, seed: 0, strict: false, effort: quick, dims: ''}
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
            bool: 09d9f 0ad87 0bb3c 12f4d 1b5f5 541e8 8725e 9478b a7c1c aea2a cc68a dbd60 f02f3
            int16: 149dd 342b0 509fc 600c1 6d56f b22a5 bb233 bd614 c2aaa dc0e9 e7fa6 ed013 ffbfa
            int32: 02d81 0ae35 0d0b5 274c8 2fae8 3cd9b 44315 5258c 59cf6 61bb6 78eaf 8f61e 98755 9a824 c1ac9 d7ac9 dac1c fe067 fe406
            int64: 1b16d 3a813 43d4d 49cd3 51e31 59de5 5c57b 6e4a0 80902 89a12 b7b6d bd101 c8867 e8094 f7e63
            int8: 01b67 3dfb2 5eb05 60130 646fd 7167c 9586e cc31e ce6cc e510e eca28 f22c2 f56f1 fa39b
            uint8: 12978 264c1 27b89 475be 66bf4 763a7 80012 9036e 92e9f b8299 d60a4 e9d1a fd617
          jit:
            bool: 09d9f 0bb3c 1570b 9478b a7c1c aea2a cc68a dbd60 f02f3
            int16: 342b0 6d56f 8b9a0 b22a5 bb233 c2aaa e7fa6 ed013 ffbfa
            int32: 02d81 274c8 3cd9b 61bb6 78eaf 91c09 98755 9a824 c1ac9 d7ac9
            int64: 1b16d 49cd3 51e31 80902 89a12 b29e1 b7b6d bd101 e8094
            int8: 3dfb2 60130 646fd 9586e c8183 cc31e ce6cc eca28 f56f1 fa39b
            uint8: 12978 264c1 475be 66bf4 80012 87593 9036e 92e9f fd617
    mlx:
      cpu:
        recorded:
          eager:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: d17784a191e2, seed: 0, strict: false, effort: quick, dims: ''}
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
            bool: 01c11 09d9f 0ad87 0bb3c 12f4d 1b5f5 541e8 68ac6 6cd75 73c19 8725e 9478b aea2a cc68a dbd60 f02f3
            int16: 149dd 5054b 509fc 600c1 6d56f 77d62 8c014 b22a5 bb233 bd614 c2aaa cb67c dc0e9 e7fa6 ed013 ffbfa
            int32: 02d81 0ae35 0d0b5 2fae8 3cd9b 44315 5258c 59cf6 61bb6 62b95 6fdbe 8f61e 95508 98755 9a824 c1ac9 d7ac9 dac1c df83b fe067 fe406
            int64: 0ad6c 1b16d 3a813 43d4d 49cd3 59de5 5c57b 6e4a0 80902 89a12 89e6c b7b6d bd101 c177f c8867 e0fed e8094 f7e63
            int8: 01b67 10986 3dfb2 43ebb 50085 5eb05 60130 646fd 7167c 79501 cc31e e510e eca28 f22c2 f56f1 fa39b
            uint8: 12978 17004 264c1 27b89 475be 66bf4 68217 763a7 9036e 92e9f b8299 d60a4 e9d1a eea81 f7347 fd617
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d17784a191e2, seed: 0, strict: false, effort: quick, dims: ''}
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
            bool: 01c11 09d9f 0ad87 0bb3c 12f4d 1b5f5 541e8 68ac6 6cd75 71cd2 73c19 8725e 9478b aea2a cc68a dbd60 f02f3
            int16: 149dd 4edf9 5054b 509fc 600c1 6d56f 77d62 8c014 b22a5 bb233 bd614 c2aaa cb67c dc0e9 e7fa6 ed013 ffbfa
            int32: 02d81 0ae35 0d0b5 2fae8 3cd9b 44315 5258c 59cf6 61bb6 62b95 6fdbe 8f61e 95508 982ed 98755 9a824 c1ac9 d7ac9 dac1c df83b fbefc fe067 fe406
            int64: 0ad6c 1b16d 3a813 43d4d 49cd3 59de5 5c57b 6e4a0 80902 89a12 89e6c a21b0 b7b6d bd101 c177f c8867 e0fed e8094 f7e63
            int8: 01b67 10986 3dfb2 43ebb 50085 5eb05 60130 646fd 7167c 79501 83d17 cc31e e510e eca28 f22c2 f56f1 fa39b
            uint8: 12978 17004 264c1 27b89 475be 66bf4 68217 763a7 9036e 92e9f ad462 b8299 d60a4 e9d1a eea81 f7347 fd617
          static to_static:
            bool: 09d9f 0bb3c 1570b 71cd2 9478b a7c1c aea2a cc68a dbd60 f02f3
            int16: 342b0 4edf9 6d56f 8b9a0 b22a5 bb233 c2aaa e7fa6 ed013 ffbfa
            int32: 02d81 274c8 3cd9b 61bb6 78eaf 8f61e 91c09 98755 9a824 c1ac9 d7ac9
            int64: 1b16d 49cd3 51e31 80902 89a12 a21b0 b29e1 b7b6d bd101 e8094
            int8: 3dfb2 60130 646fd 83d17 9586e c8183 cc31e ce6cc eca28 f56f1 fa39b
            uint8: 12978 264c1 475be 66bf4 80012 87593 9036e 92e9f ad462 fd617
        failing:
          unpromised-ways/out: {dynamic: {bool: '@6a6fa0da q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int16: '@cf5f28b7 q1YyULKKjlZKzMlMLM7MS1eK1amuja0FAA==', int32: '@84357758 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int64: '@1854cd0a q1YyULKKjlZKzMlMLM7MS1eK1amuja0FAA==', int8: '@ada9d54a q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', uint8: '@71ee1e04 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: d17784a191e2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bool int16 int32 int64 int8 uint8: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 09d9f 0ad87 0bb3c 12f4d 1b5f5 541e8 68ac6 6cd75 73c19 8725e 9478b aea2a cc68a dbd60 f02f3
            int16: 149dd 5054b 509fc 600c1 6d56f 77d62 8c014 b22a5 bb233 bd614 c2aaa cb67c dc0e9 e7fa6 ed013 ffbfa
            int32: 02d81 0ae35 0d0b5 2fae8 3cd9b 44315 5258c 59cf6 61bb6 62b95 6fdbe 8f61e 95508 98755 9a824 c1ac9 d7ac9 dac1c df83b fe067 fe406
            int64: 0ad6c 1b16d 3a813 43d4d 49cd3 59de5 5c57b 6e4a0 80902 89a12 89e6c b7b6d bd101 c177f c8867 e0fed e8094 f7e63
            int8: 01b67 10986 3dfb2 43ebb 50085 5eb05 60130 646fd 7167c 79501 cc31e e510e eca28 f22c2 f56f1 fa39b
            uint8: 12978 17004 264c1 27b89 475be 66bf4 68217 763a7 9036e 92e9f b8299 d60a4 e9d1a eea81 f7347 fd617
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: d17784a191e2, seed: 0, strict: false, effort: quick, dims: ''}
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
            int16: 149dd 5054b 509fc 600c1 6d56f 77d62 8c014 b22a5 bb233 bd614 c2aaa cb67c dc0e9 e7fa6 ed013 ffbfa
            int32: 02d81 0ae35 0d0b5 2fae8 3cd9b 44315 5258c 59cf6 61bb6 62b95 6fdbe 8f61e 95508 98755 9a824 c1ac9 d7ac9 dac1c df83b fe067 fe406
            int64: 0ad6c 1b16d 3a813 43d4d 49cd3 59de5 5c57b 6e4a0 80902 89a12 89e6c b7b6d bd101 c177f c8867 e0fed e8094 f7e63
            int8: 01b67 10986 3dfb2 43ebb 50085 5eb05 60130 646fd 7167c 79501 cc31e e510e eca28 f22c2 f56f1 fa39b
            uint8: 12978 17004 264c1 27b89 475be 66bf4 68217 763a7 9036e 92e9f b8299 d60a4 e9d1a eea81 f7347 fd617
          tf.function:
            int16: 342b0 6d56f 8b9a0 b22a5 bb233 c2aaa e7fa6 ed013 ffbfa
            int32: 02d81 274c8 3cd9b 61bb6 78eaf 91c09 98755 9a824 c1ac9 d7ac9
            int64: 1b16d 49cd3 51e31 80902 89a12 b29e1 b7b6d bd101 e8094
            int8: 3dfb2 60130 646fd 9586e c8183 cc31e ce6cc eca28 f56f1 fa39b
            uint8: 12978 264c1 475be 66bf4 80012 87593 9036e 92e9f fd617
    torch:
      cpu:
        recorded:
          eager:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d17784a191e2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bool int16 int32 int64 int8 uint8: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 09d9f 0ad87 0bb3c 12f4d 1b5f5 541e8 68ac6 6cd75 73c19 8725e 9478b aea2a cc68a dbd60 f02f3
            int16: 149dd 5054b 509fc 600c1 6d56f 77d62 8c014 b22a5 bb233 bd614 c2aaa cb67c dc0e9 e7fa6 ed013 ffbfa
            int32: 02d81 0ae35 0d0b5 2fae8 3cd9b 44315 5258c 59cf6 61bb6 62b95 6fdbe 8f61e 95508 98755 9a824 c1ac9 d7ac9 dac1c df83b fe067 fe406
            int64: 0ad6c 1b16d 3a813 43d4d 49cd3 59de5 5c57b 6e4a0 80902 89a12 89e6c b7b6d bd101 c177f c8867 e0fed e8094 f7e63
            int8: 01b67 10986 3dfb2 43ebb 50085 5eb05 60130 646fd 7167c 79501 cc31e e510e eca28 f22c2 f56f1 fa39b
            uint8: 12978 17004 264c1 27b89 475be 66bf4 68217 763a7 9036e 92e9f b8299 d60a4 e9d1a eea81 f7347 fd617
