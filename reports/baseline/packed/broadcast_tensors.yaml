# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  broadcast_tensors:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c4d1e7104567, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c4d1e7104567, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways-gradient
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic:
            complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {complex64: 0 0 accumulated @b021, float32: 0 0 accumulated @ea7a, float64: 0 0 accumulated @47b0}
            values/spread: {complex128: 0 0 accumulated @9e2a, complex64: 0 0 accumulated @dd2b, float32: 0 0 accumulated @c0ff, float64: 0 0 accumulated @e665}
            values/typical: {complex128: 0 0 accumulated @5fed, complex64: 0 0 accumulated @2475, float32: 0 0 accumulated @7cdf, float64: 0 0 accumulated @3f69}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @ea7a, float64: 0 0 accumulated @47b0}
            values/spread: {float32: 0 0 accumulated @c0ff, float64: 0 0 accumulated @e665}
            values/typical: {float32: 0 0 accumulated @7cdf, float64: 0 0 accumulated @3f69}
        cases:
          dynamic:
            complex128: 04787 39f64 8cbf0 95750 d844f f3051
            complex64: 26621 3c97e 4bc60 554cc 55aff 5c19e 965f3 bf359 d27b9 dca48
            float32: 05811 07f0e 17ec0 22e91 33f6c 3d7e4 40b28 45d9b 4752a 4bac9 586d8 5c279 69d4a 7c7ae 829dd 8341b 8f197 9bbb5 b814c d6ad9 e801b f10c5 fc0a2
            float64: 077d7 153a4 1fc82 4d7f6 6a73b 6c14a 7b402 81a21 9398d 93f21 9a49a a2111 a6a24 b58f0 c5af3 f1767
            int64: 1e044 4d933 56837 5a283 75ab9 7c675 8354c a5123 a993d
          static to_static:
            float32: 02133 07f0e 33f6c 40b28 45eff 4752a 8341b a3df8 a4bbd e801b fc0a2
            float64: 153a4 2bcab 4d7f6 93f21 9a49a 9eda1 b58f0 bdd51 c5af3 f1767
            int64: 1e044 5a283 669b8 6b319 75ab9 7c675 a993d
        failing:
          every-gradient/typical: {dynamic: {complex64: '@f3630a0e q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSLpiWWJOZAhGoB'}}
          illegal-calls/any: {dynamic: {float32: '@8dcb454b q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMsciWgsA'}}
          ways-gradient/frozen: {dynamic: {float32: '@842d8637 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BgsmpZYkpgDEaoFAA==', float64: '@a9015123 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BgsmpZYkpgDEaoFAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c4d1e7104567, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient strided structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode gradient strided structure structure-gradient values ways-gradient
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @f363}
            forward-mode/typical: {complex64: 0 0 accumulated @48eb, float32: 0 0 accumulated @5ba9, float64: 0 0 accumulated @ef21}
            gradient/typical: {complex64: 0 0 accumulated @b021, float32: 0 0 accumulated @ea7a, float64: 0 0 accumulated @47b0}
            values/spread: {bfloat16: 0 0 accumulated @fa08, complex128: 0 0 accumulated @9e2a, complex64: 0 0 accumulated @dd2b, float32: 0 0 accumulated @c0ff, float64: 0 0 accumulated @e665}
            values/typical: {bfloat16: 0 0 accumulated @33d1, complex128: 0 0 accumulated @5fed, complex64: 0 0 accumulated @2475, float32: 0 0 accumulated @7cdf, float64: 0 0 accumulated @3f69}
        cases:
          eager:
            bfloat16: 1ce15 22509 48de3 8558c 91a29
            complex128: 04787 39f64 8cbf0 95750 d844f
            complex64: 26621 3c97e 554cc 55aff 5c19e 965f3 bf359 d27b9 dca48
            float32: 05811 07f0e 17ec0 22e91 33f6c 3d7e4 40b28 45d9b 4752a 4bac9 5c279 69d4a 7c7ae 829dd 8341b 8f197 b814c d6ad9 e801b f10c5 fc0a2
            float64: 077d7 153a4 1fc82 4d7f6 6a73b 6c14a 7b402 81a21 9398d 93f21 9a49a a2111 a6a24 b58f0 c5af3
            int64: 1e044 4d933 56837 5a283 75ab9 8354c a5123 a993d
