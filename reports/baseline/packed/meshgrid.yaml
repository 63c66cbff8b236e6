# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  meshgrid:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: cdf3c0787eed, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: cdf3c0787eed, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged output strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways ways-gradient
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
            gradient/typical: {complex64: 0 0 accumulated @2bbb, float32: 0 0 accumulated @e26d, float64: 0 0 accumulated @f709}
            values/spread: {complex128: 0 0 accumulated @a20f, complex64: 0 0 accumulated @1934, float32: 0 0 accumulated @0a98, float64: 0 0 accumulated @c770}
            values/typical: {complex128: 0 0 accumulated @1846, complex64: 0 0 accumulated @940b, float32: 0 0 accumulated @9cf8, float64: 0 0 accumulated @dfaa}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @e26d, float64: 0 0 accumulated @f709}
            values/spread: {float32: 0 0 accumulated @0a98, float64: 0 0 accumulated @c770}
            values/typical: {float32: 0 0 accumulated @9cf8, float64: 0 0 accumulated @dfaa}
        cases:
          dynamic:
            complex128: 81c51 8290b 93e1c 9f881 f3f21 fabdf
            complex64: 57c31 63fd3 67bd2 737df 77ebd 7b714 89b2d 985e9 a4886 b3a9d
            float32: 074b3 195fe 1a00f 25a93 3b911 449ea 4b16c 4fe3e 51793 5e204 7ce36 7e4f3 8d2e4 a1051 a4dbc b3cc3 b6c53 b7b95 bd383 caa38 f6ca9 fa4a4 fcdd3
            float64: 136b9 1c06a 1f5ae 2ac9f 3cb0e 4a579 4d0bf 6a8ab 6b6bc 7f6b9 8b92a 8fffb a8036 a98af cfce0 da7b8 dad6b
            int64: 541b1 6045f 612d1 64161 b6961 c4255 de80f fd235 fea3c
          static to_static:
            float32: 25a93 4b16c 4fe3e 51793 67134 7e4f3 b3cc3 b7b95 ceaa7 e16a4
            float64: 08303 1c06a 4d0bf 61792 6a8ab 7f6b9 8a823 a8036 a98af cfce0
            int64: 0a093 612d1 64161 8d407 b6961 bb888 de80f fea3c
        failing:
          every-gradient/typical: {dynamic: {complex64: '@5ecc664b q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqagQWTUssScyBCNUCAA=='}}
          illegal-calls/any: {dynamic: {float32: '@7b9ae86f q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoJFtBYA'}}
          ways-gradient/frozen: {dynamic: {float32: '@c05c5b65 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc3BommJJYk5EKFaAA==', float64: '@b6eeedef q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc3BommJJYk5EKFaAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: cdf3c0787eed, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient strided structure structure-gradient values ways ways-gradient
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @5ecc}
            forward-mode/typical: {complex64: 0 0 accumulated @0ca8, float32: 0 0 accumulated @3b23, float64: 0 0 accumulated @a3e6}
            gradient/typical: {complex64: 0 0 accumulated @2bbb, float32: 0 0 accumulated @e26d, float64: 0 0 accumulated @f709}
            values/spread: {bfloat16: 0 0 accumulated @eb36, complex128: 0 0 accumulated @a20f, complex64: 0 0 accumulated @1934, float32: 0 0 accumulated @0a98, float64: 0 0 accumulated @c770}
            values/typical: {bfloat16: 0 0 accumulated @c3bc, complex128: 0 0 accumulated @1846, complex64: 0 0 accumulated @940b, float32: 0 0 accumulated @9cf8, float64: 0 0 accumulated @dfaa}
        cases:
          eager:
            bfloat16: 2bdd4 3d2ba 7aa85 e9cbc f6b08
            complex128: 81c51 8290b 93e1c 9f881 f3f21
            complex64: 57c31 63fd3 67bd2 737df 77ebd 7b714 89b2d a4886 b3a9d
            float32: 074b3 195fe 25a93 3b911 449ea 4b16c 4fe3e 51793 5e204 7ce36 7e4f3 8d2e4 a1051 a4dbc b3cc3 b6c53 b7b95 bd383 caa38 f6ca9 fa4a4 fcdd3
            float64: 136b9 1c06a 1f5ae 2ac9f 3cb0e 4a579 4d0bf 6a8ab 6b6bc 7f6b9 8b92a 8fffb a8036 a98af da7b8 dad6b
            int64: 541b1 6045f 612d1 64161 c4255 de80f fd235 fea3c
