# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  eigvalsh:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0524f5ac216b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64 float64: dtypes inputs-unchanged output strided structure values
            float32: dtypes illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure values
          static to_static:
            complex128 complex64 float32 float64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /graded /large /scaled /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            values/graded: {complex128: 1.2 1.2 scaled @6b3a, complex64: 1.6 1.6 scaled @8a30, float32: 1.3 1.3 scaled @4ac7, float64: 1.4 1.4 scaled @8c4c}
            values/large: {complex128: 1.1 1.1 scaled @1dd5, complex64: 1 1 scaled @37b1, float32: 0.69 0.69 scaled @4772, float64: 0.64 0.64 scaled @5a58}
            values/scaled: {complex128: 2.4 2.4 scaled @8cf6, complex64: 1.3 1.3 scaled @db65, float32: 2.3 2.3 scaled @63b3, float64: 1.5 1.5 scaled @3408}
            values/typical: {complex128: 1.2 1.2 scaled @10fb, complex64: 0.98 0.98 scaled @95c0, float32: 1 1 scaled @b84b, float64: 2.1 2.1 scaled @a55b}
          static to_static:
            values/scaled: {complex128: 2.4 2.4 scaled @8cf6, complex64: 1.3 1.3 scaled @db65, float32: 2.3 2.3 scaled @63b3, float64: 1.5 1.5 scaled @3408}
            values/typical: {complex128: 1.2 1.2 scaled @10fb, complex64: 0.98 0.98 scaled @95c0, float32: 1 1 scaled @b84b, float64: 2.1 2.1 scaled @a55b}
        cases:
          dynamic:
            complex128: 31614 4778b 4fb76 5c302 5f0ed ad2d5 b5bf5 bb14c c40c4 e1d32 fb71e
            complex64: 00eae 01028 0127e 1d2d2 3655a 4ccaf 878f2 94c97 a1851 eb7c7 eeaa6
            float32: 00d29 03881 16a04 20478 3b07d 49156 5264c 57eed 64b55 6efc9 7e11a aa55e aa868 c700b d0c96 ecc81
            float64: 27edc 2b5f8 4e5e7 5e155 9cf35 9f2f0 c6537 c9012 d57ee dcb47 eef1d
          static to_static:
            complex128: 14501 5c302 b5bf5 bb14c c40c4 ddf86 e1d32
            complex64: 01028 1d2d2 3655a 8650b 878f2 eeaa6 f9edb
            float32: 20478 3b07d 45a70 5dd30 7e11a 89dc5 c700b d0c96
            float64: 4e5e7 9cf35 9f2f0 c6537 dc257 dcb47 df052
        failing:
          illegal-calls/any: {dynamic: {float32: '@b65b255b q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          structure/empty: {dynamic: {complex128: '@b6f6e586 q1YyULKKjlZKKaksSFWK1amuja0FAA==', complex64: '@c4c3c311 q1YyULKKjlZKKaksSFWK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 0524f5ac216b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /scaled /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 1.9 1.9 scaled @6b3a, complex64: 0.17 0.17 scaled @8a30, float32: 0.2 0.2 scaled @4ac7, float64: 1.5 1.5 scaled @8c4c}
            values/large: {complex128: 0.98 0.98 scaled @1dd5, complex64: 0.065 0.065 scaled @37b1, float32: 0.084 0.084 scaled @4772, float64: 0.87 0.87 scaled @5a58}
            values/scaled: {complex128: 2 2 scaled @8cf6, complex64: 0.35 0.35 scaled @db65, float32: 0.31 0.31 scaled @63b3, float64: 1.5 1.5 scaled @3408}
            values/typical: {complex128: 2 2 scaled @10fb, complex64: 0.2 0.2 scaled @95c0, float32: 0.17 0.17 scaled @b84b, float64: 2.1 2.1 scaled @a55b}
        cases:
          eager:
            complex128: 31614 4778b 4fb76 5f0ed ad2d5 b5bf5 bb14c c40c4 e1d32 fb71e
            complex64: 00eae 01028 0127e 1d2d2 3655a 4ccaf 878f2 94c97 a1851 eb7c7
            float32: 00d29 03881 16a04 20478 3b07d 49156 5264c 64b55 6efc9 7e11a aa55e c700b d0c96 ecc81
            float64: 27edc 2b5f8 4e5e7 5e155 9cf35 9f2f0 c6537 c9012 d57ee eef1d
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0524f5ac216b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /scaled /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 2 2 scaled @6b3a, complex64: 1.7 1.7 scaled @8a30, float32: 2.4 2.4 scaled @4ac7, float64: 2.8 2.8 scaled @8c4c}
            values/large: {complex128: 1.6 1.6 scaled @1dd5, complex64: 1 1 scaled @37b1, float32: 0.71 0.71 scaled @4772, float64: 0.68 0.68 scaled @5a58}
            values/scaled: {complex128: 2 2 scaled @8cf6, complex64: 1.2 1.2 scaled @db65, float32: 2.3 2.3 scaled @63b3, float64: 1.6 1.6 scaled @3408}
            values/typical: {complex128: 1.1 1.1 scaled @10fb, complex64: 0.92 0.92 scaled @95c0, float32: 1 1 scaled @b84b, float64: 2.1 2.1 scaled @a55b}
        cases:
          eager:
            complex128: 31614 4778b 4fb76 5f0ed ad2d5 b5bf5 bb14c c40c4 e1d32 fb71e
            complex64: 00eae 01028 0127e 1d2d2 3655a 4ccaf 878f2 94c97 a1851 eb7c7
            float32: 00d29 03881 16a04 20478 3b07d 49156 5264c 64b55 6efc9 7e11a aa55e c700b d0c96 ecc81
            float64: 27edc 2b5f8 4e5e7 5e155 9cf35 9f2f0 c6537 c9012 d57ee eef1d
