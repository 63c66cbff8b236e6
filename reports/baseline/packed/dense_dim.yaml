# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  dense_dim:
    paddle:
      cpu:
        recorded:
          dynamic:
            bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 43472440b442, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: dtypes inputs-unchanged output structure values
        promised:
          dynamic:
            bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /any-values /typical dtypes illegal-calls inputs-unchanged meaningless-calls output structure unpromised-ways values ways
        cases:
          dynamic:
            bool: 0941a 09a9a 0c2e4 1cdae 28dec 3691b 8628d 98ed0
            complex128: 1af52 222d3 271a2 5725d 5f80b 655c0 794c7 f3729
            complex64: 0bf32 1d367 3ecb1 8a2b5 94821 d06d5 d3c34 f6c0d
            float16: 11d74 1ce68 2e60e 91365 9ca62 c5571 d2250 edc5d
            float32: 09d0d 0fdc2 3b228 3d0e6 53bbe 8aabf 96b58 a7293 ee395 f5d48
            float64: 0ab32 56713 86ad8 8de22 cb6e2 e436b e534f fd254
            int16: 2182a 5e722 77b1b 8f5e2 9c123 caa1a e53e0 fd053
            int32: 440d6 54472 5b935 a4ac3 b9746 c7e48 e055e ee193
            int64: 07427 53c4a 644d3 a12f6 d433c d9211 e8787 ffb9b
            int8: 1b9c5 1da35 1f3b8 2890f 52340 5cc5c 719b7 f713f
            uint8: 01f3e 12737 2fea6 4ec5c 666e6 74698 d5621 e53f1
    torch:
      cpu:
        recorded:
          eager:
            float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 43472440b442, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: ''
        promised:
          eager:
            float32: /any-values /typical dtypes illegal-calls inputs-unchanged meaningless-calls output structure unpromised-ways values ways
        cases:
          eager:
            float32: 09d0d 6285e 84961 8aabf 96b58 a7293 ee395 f5d48
