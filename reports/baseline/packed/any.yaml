# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  any:
    jax:
      cpu:
        recorded:
          eager jit:
            bool complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 65deae07de1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager jit:
            bool complex128 complex64 int32 int64: structure values
            float32 float64: special-values structure values
        promised:
          eager jit:
            bool complex128 complex64 float32 float64 int32 int64: /options /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 338bb 35682 41880 482cd 4c595 9d568 a86a7 caaf6 de296
            complex128: 019b8 02d57 2c96a 3f7a5 9298e 97c0b e2eb7 f5227
            complex64: 322b6 3e2ce 4ecb8 4f1ef 8f36d cbebf d3369 df7fa
            float32: 2749a 3d5c0 44469 6137c c9ed4 cfa2b d31bc da380
            float64: 0594c 11ea9 30aa6 477e6 890d2 8bec7 b50d3 b6db7 f3dcb
            int32: 1e876 6065a 6de6c 78c50 791c2 eb95d f0a7c
            int64: 06dc0 1bebc 2c6cc 4fd55 5a9a7 68047 688cf d25ae
          jit:
            bool: 35682 4c595 9d568 a2a78 a86a7 caaf6 de296
            complex128: 019b8 02d57 0a00a 2c96a 97c0b e2eb7 f5227
            complex64: 322b6 3e2ce 4ecb8 4f1ef 82434 d3369 df7fa
            float32: 3d5c0 44469 6137c c55f0 c9ed4 cfa2b d31bc
            float64: 0594c 11ea9 477e6 890d2 8bec7 b50d3 bdd31 f3dcb
            int32: 1e876 6de6c 78c50 791c2 d8913 f0a7c
            int64: 1bebc 2c6cc 5a9a7 68047 688cf d25ae e288d
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bool complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 65deae07de1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool: dtypes inputs-unchanged meaningless-calls output strided structure values
            complex128 complex64 int32 int64: dtypes inputs-unchanged output strided structure values
            float32 float64: dtypes inputs-unchanged output special-values strided structure values
          static to_static:
            bool complex128 complex64 int32 int64: dtypes graph inputs-unchanged output structure values
            float32 float64: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            bool complex128 complex64 float32 float64 int32 int64: /options /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bool: 28166 338bb 3b97d 41880 482cd 4c595 6d51a 9d568 a86a7 bbdc3 caaf6 cc931 de296
            complex128: 02d57 175da 2c96a 34170 3f7a5 650e4 9298e 97c0b aba52 e2eb7 f5227
            complex64: 322b6 4ecb8 4f1ef 83ce0 8bd54 8f36d 9a33a 9d9b0 cbebf d3369 e7bd6
            float32: 0b883 15fa4 2749a 2f354 44469 6137c 6574a c9ed4 cfa2b d31bc da380 ef78d
            float64: 0594c 11ea9 30aa6 33fdb 448c3 6a8db 890d2 b50d3 b6db7 d0215 f3c40 f3dcb
            int32: 1e876 42e2b 6065a 6a54d 6de6c 78c50 abe6e d0b21 eb95d f0a7c fec3b
            int64: 06dc0 0e552 1bebc 4fd55 5a9a7 68047 688cf 69029 b964e c7f20 de2dd
          static to_static:
            bool: 35682 41880 4c595 9d568 a2a78 a86a7 caaf6 de296
            complex128: 019b8 02d57 0a00a 175da 2c96a 97c0b e2eb7 f5227
            complex64: 322b6 3e2ce 4ecb8 4f1ef 82434 83ce0 d3369 df7fa
            float32: 0b883 3d5c0 44469 6137c c55f0 c9ed4 cfa2b d31bc
            float64: 0594c 11ea9 477e6 890d2 8bec7 b50d3 bdd31 f3c40 f3dcb
            int32: 1e876 6de6c 78c50 791c2 d8913 f0a7c fec3b
            int64: 1bebc 2c6cc 5a9a7 68047 688cf c7f20 d25ae e288d
    scipy:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 65deae07de1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool complex128 complex64 int32 int64: strided structure values
            float32 float64: special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float32 float64 int32 int64: /options /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 28166 338bb 3b97d 41880 482cd 4c595 6d51a 9d568 a86a7 caaf6 de296
            complex128: 02d57 2c96a 34170 3f7a5 650e4 9298e 97c0b aba52 e2eb7 f5227
            complex64: 322b6 4ecb8 4f1ef 8bd54 8f36d 9a33a 9d9b0 cbebf d3369 e7bd6
            float32: 15fa4 2749a 2f354 44469 6137c 6574a c9ed4 cfa2b d31bc da380 ef78d
            float64: 0594c 11ea9 30aa6 33fdb 448c3 6a8db 890d2 b50d3 b6db7 d0215 f3dcb
            int32: 1e876 42e2b 6065a 6a54d 6de6c 78c50 abe6e d0b21 eb95d f0a7c
            int64: 06dc0 0e552 1bebc 4fd55 5a9a7 68047 688cf 69029 b964e de2dd
    torch:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 65deae07de1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool complex128 complex64 int32 int64: strided structure values
            float32 float64: special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float32 float64 int32 int64: /options /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 28166 338bb 3b97d 41880 482cd 4c595 6d51a 9d568 a86a7 caaf6 de296
            complex128: 02d57 2c96a 34170 3f7a5 650e4 9298e 97c0b aba52 e2eb7 f5227
            complex64: 322b6 4ecb8 4f1ef 8bd54 8f36d 9a33a 9d9b0 cbebf d3369 e7bd6
            float32: 15fa4 2749a 2f354 44469 6137c 6574a c9ed4 cfa2b d31bc da380 ef78d
            float64: 0594c 11ea9 30aa6 33fdb 448c3 6a8db 890d2 b50d3 b6db7 d0215 f3dcb
            int32: 1e876 42e2b 6065a 6a54d 6de6c 78c50 abe6e d0b21 eb95d f0a7c
            int64: 06dc0 0e552 1bebc 4fd55 5a9a7 68047 688cf 69029 b964e de2dd
