# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  all:
    jax:
      cpu:
        recorded:
          eager jit:
            bool complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 0972b5bb6e01, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager jit:
            bool complex128 complex64 int32 int64: structure values
            float32 float64: special-values structure values
        promised:
          eager jit:
            bool complex128 complex64 float32 float64 int32 int64: /options /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 40dc0 466ae 4f399 7c6af 9ee15 b8975 da201 ff224
            complex128: 170ae 2763d 491c5 54df0 66e67 68457 943f2 a6709
            complex64: 108b7 5bbb1 5d89b 86007 8b2a7 8ce37 8e84c da54c
            float32: 036e5 33a8f 4d14f 4ecae 819c2 9fea6 b10da cbdb4
            float64: 28ba3 296be 3a868 6dd51 7934f 8f9ba e403c f34e9
            int32: 0a000 418ad 82d09 8fd96 9a6ce cfd90 d0520 d141c
            int64: 08a24 30226 6f47f 886b3 bd24d c0d9e fa331
          jit:
            bool: 40dc0 4f399 7c6af b8975 c7645 ff224
            complex128: 0ec57 2763d 491c5 66e67 68457 943f2 a6709
            complex64: 51ca3 5bbb1 5d89b 86007 8b2a7 8e84c da54c
            float32: 036e5 33a8f 4d14f 4ecae 9fea6 a7adb b10da
            float64: 28ba3 296be 3a868 6dd51 7934f bd25b e403c
            int32: 0a000 82d09 9a6ce cfd90 d0520 d141c f29f3
            int64: 08a24 30226 6f47f 886b3 c0d9e d8dee
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bool complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0972b5bb6e01, seed: 0, strict: false, effort: quick, dims: ''}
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
            bool: 11c8c 40dc0 466ae 622fe 7c6af 9ee15 a5234 adfc5 b8975 d1877 da201 e86bb ff224
            complex128: 170ae 2763d 40a0a 491c5 54df0 58e25 66e67 943f2 a6709 ac17d fd1b2
            complex64: 108b7 3b78a 5bbb1 86007 87cae 8ce37 8e84c d518a d5985 da54c f773c
            float32: 036e5 0f75b 30175 33a8f 3d595 4ecae 7cd53 819c2 9fea6 b10da cbdb4 cda56
            float64: 28ba3 3a868 4a6b8 6dd51 7934f 8f9ba 9791b c2371 cc4fb e403c f34e9 f4810
            int32: 35232 3eac1 418ad 529a5 82d09 8fd96 9a6ce c365f cfd90 d0520 ebaea
            int64: 30226 395ff 473a9 55a81 669a9 6ab68 6f47f 886b3 bd24d c0d9e fa331
          static to_static:
            bool: 40dc0 4f399 7c6af b8975 c7645 da201 ff224
            complex128: 0ec57 2763d 491c5 66e67 68457 943f2 a6709 ac17d
            complex64: 51ca3 5bbb1 5d89b 86007 8b2a7 8e84c d518a da54c
            float32: 036e5 0f75b 33a8f 4d14f 4ecae 9fea6 a7adb b10da
            float64: 28ba3 296be 3a868 6dd51 7934f bd25b cc4fb e403c
            int32: 0a000 82d09 9a6ce cfd90 d0520 d141c ebaea f29f3
            int64: 08a24 30226 55a81 6f47f 886b3 c0d9e d8dee
    scipy:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 0972b5bb6e01, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool complex128 complex64 int32 int64: strided structure values
            float32 float64: special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float32 float64 int32 int64: /options /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 11c8c 40dc0 466ae 622fe 7c6af 9ee15 adfc5 b8975 da201 e86bb ff224
            complex128: 170ae 2763d 40a0a 491c5 54df0 58e25 66e67 943f2 a6709 fd1b2
            complex64: 108b7 3b78a 5bbb1 86007 87cae 8ce37 8e84c d5985 da54c f773c
            float32: 036e5 30175 33a8f 3d595 4ecae 7cd53 819c2 9fea6 b10da cbdb4 cda56
            float64: 28ba3 3a868 4a6b8 6dd51 7934f 8f9ba 9791b c2371 e403c f34e9 f4810
            int32: 35232 3eac1 418ad 529a5 82d09 8fd96 9a6ce c365f cfd90 d0520
            int64: 30226 395ff 473a9 669a9 6ab68 6f47f 886b3 bd24d c0d9e fa331
    torch:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0972b5bb6e01, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool complex128 complex64 int32 int64: strided structure values
            float32 float64: special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float32 float64 int32 int64: /options /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 11c8c 40dc0 466ae 622fe 7c6af 9ee15 adfc5 b8975 da201 e86bb ff224
            complex128: 170ae 2763d 40a0a 491c5 54df0 58e25 66e67 943f2 a6709 fd1b2
            complex64: 108b7 3b78a 5bbb1 86007 87cae 8ce37 8e84c d5985 da54c f773c
            float32: 036e5 30175 33a8f 3d595 4ecae 7cd53 819c2 9fea6 b10da cbdb4 cda56
            float64: 28ba3 3a868 4a6b8 6dd51 7934f 8f9ba 9791b c2371 e403c f34e9 f4810
            int32: 35232 3eac1 418ad 529a5 82d09 8fd96 9a6ce c365f cfd90 d0520
            int64: 30226 395ff 473a9 669a9 6ab68 6f47f 886b3 bd24d c0d9e fa331
