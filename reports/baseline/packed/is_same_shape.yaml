# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  is_same_shape:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 021ac04c8081, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes inputs-unchanged output signature values
            float32: dtypes inputs-unchanged output signature structure unpromised-ways values ways
            float64 int64: dtypes inputs-unchanged output signature structure values
        promised:
          dynamic:
            complex128 complex64 float32 float64 int64: /any-values /other-dtype /typical dtypes illegal-calls inputs-unchanged meaningless-calls output signature structure unpromised-ways values ways
        cases:
          dynamic:
            complex128: 09dcf 0d459 16a9b 5114a 6b9d1 adb20 b7236
            complex64: 25048 41780 4188a 53957 62687 857be b659c
            float32: 12eeb 15e19 2cc7a 319f3 4a12c 525f0 62984 8d081 96af3 a6cf5 aba5d b8909 b9a04 ddccf e3eee
            float64: 2e199 64ced 68ebd 885b4 964d4 a44ef b28f1 c2bfa e8e7b f91a8
            int64: 04a01 2b0b1 4e3d5 59d7b 7da5b c1acd d20cc db69e f5048 fa8ea
    torch:
      cpu:
        recorded:
          eager:
            float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 021ac04c8081, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: ''
        promised:
          eager:
            float32: /any-values /other-dtype /typical dtypes illegal-calls inputs-unchanged meaningless-calls output signature structure unpromised-ways values ways
        cases:
          eager:
            float32: 12eeb 15e19 189a5 2cc7a 319f3 4a12c 525f0 a6cf5 aba5d b9a04 ddccf e3eee e8709
