# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sparse_dim:
    paddle:
      cpu:
        recorded:
          dynamic:
            bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9272511c1f60, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: dtypes inputs-unchanged output structure values
        promised:
          dynamic:
            bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /any-values /typical dtypes illegal-calls inputs-unchanged meaningless-calls output structure unpromised-ways values ways
        cases:
          dynamic:
            bool: 1cdae 2dd2b 3a1ae 460c0 5612d 611f7 77a07 d6b87
            complex128: 0252f 10c2b 222d3 7203d a52a6 ae7b4 b5973 c20b0
            complex64: 0341e 1d367 2266d 638e5 ccd56 e7779 f027e f41f4
            float16: 1ce68 236c0 68e7e 6d89c 73158 a4d13 beaad e7b70
            float32: 03c92 09d0d 0b086 155ff 25537 4a6a9 54941 8122f 8b9b1 9acf4
            float64: 01354 88d10 9a8ba b7c6b d05d1 e3587 e436b e7d84
            int16: 47c98 5691d 88b50 8f5e2 a55b3 b25f8 e1fca e2db7
            int32: 05d25 58b4e c6a79 c72af c7dd7 c7e48 ce712 d6c96
            int64: 0a040 349fa 4d522 5afe9 65b6d 77c8a d750b d9211
            int8: 0ad11 1f3b8 8f31c a7f6b cd46f d5f31 ea0d8 f01f9
            uint8: 0e0a2 2a2eb 9b093 a01fa e53f1 edef3 f91ec fcf60
    torch:
      cpu:
        recorded:
          eager:
            float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9272511c1f60, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: ''
        promised:
          eager:
            float32: /any-values /typical dtypes illegal-calls inputs-unchanged meaningless-calls output structure unpromised-ways values ways
        cases:
          eager:
            float32: 09d0d 0b086 155ff 25537 54941 77bdb 9acf4 d1eec
