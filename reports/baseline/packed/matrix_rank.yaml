# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  matrix_rank:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0f7814a7379d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64 float64: dtypes inputs-unchanged output strided structure values
            float32: dtypes illegal-calls inputs-unchanged output range-ends strided structure values
          static to_static:
            complex128 complex64 float32 float64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /graded /large /options /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        cases:
          dynamic:
            complex128: 2726d 33219 66962 6cfe3 6d1b1 7d111 9ef01 9f8bf de852 df9c6 ebeb4 f26e1 f48ef
            complex64: 03c74 14073 26683 2843c 3e5a2 47eda 61cc2 713de 7d1c3 8a0a8 c2558 c47b8 e2d70
            float32: 151c2 21ddf 2551f 2607d 40aee 4fa0a 5ffe3 86f3a 89391 a2c8b a4787 bdb21 cecfc e3097 e59fd e65bc ff53c
            float64: 1caf8 31f8e 43405 5b207 5d05b 7a255 9726e a5fe1 a7942 b0046 b6ef6 d6c2a e5699
          static to_static:
            complex128: 2a760 33219 66962 7d111 c122b f26e1 f48ef
            complex64: 2843c 51a56 8a0a8 c2558 c47b8 c92fc e2d70
            float32: 0f394 4b626 5ffe3 86f3a a2c8b a4787 cecfc
            float64: 1caf8 3026b 3b9a9 5b207 a7942 b6ef6 d6c2a
        failing:
          illegal-calls/any: {dynamic: {float32: '@6fe1e469 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 0f7814a7379d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /options /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            complex128: 2726d 66962 6cfe3 6d1b1 7d111 9ef01 9f8bf de852 df9c6 ebeb4 f26e1 f48ef
            complex64: 03c74 14073 26683 2843c 3e5a2 47eda 61cc2 713de 7d1c3 8a0a8 c2558 e2d70
            float32: 151c2 21ddf 2551f 2607d 4fa0a 5ffe3 86f3a 89391 a2c8b a4787 bdb21 cecfc e3097 e59fd e65bc ff53c
            float64: 1caf8 31f8e 43405 5b207 5d05b 7a255 9726e a5fe1 b0046 b6ef6 d6c2a e5699
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0f7814a7379d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /options /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            complex128: 2726d 66962 6cfe3 6d1b1 7d111 9ef01 9f8bf de852 df9c6 ebeb4 f26e1 f48ef
            complex64: 03c74 14073 26683 2843c 3e5a2 47eda 61cc2 713de 7d1c3 8a0a8 c2558 e2d70
            float32: 151c2 21ddf 2551f 2607d 4fa0a 5ffe3 86f3a 89391 a2c8b a4787 bdb21 cecfc e3097 e59fd e65bc ff53c
            float64: 1caf8 31f8e 43405 5b207 5d05b 7a255 9726e a5fe1 b0046 b6ef6 d6c2a e5699
