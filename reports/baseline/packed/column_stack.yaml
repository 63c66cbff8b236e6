# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  column_stack:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 2c9db910bbe8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient gradient values
            float32: forward-mode forward-twice gradient second-derivative unpromised-ways values ways
            float64: forward-mode forward-twice gradient second-derivative values ways
            int32 int64: values
          jit:
            complex128 complex64 float32 float64: gradient values
            int32 int64: values
        promised:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: /extreme /ranks /short /typical disagreeing dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @db1c, complex64: 0 0 scaled @a905}
            forward-mode/typical: {float32: 0 0 scaled @9bcd, float64: 0 0 scaled @c2cc}
            forward-twice/typical: {float32: 0 0 scaled @67cc, float64: 0 0 scaled @429f}
            second-derivative/typical: {float32: 0 0 scaled @c57f, float64: 0 0 scaled @6281}
        cases:
          eager:
            complex128: 030ed 3f66b 44765 6d728 9294f 98062 b37f5 b8501 f8ca0 fbb7f
            complex64: 19e0e 24ebf 50556 5d4b6 62808 63713 74ca9 a0d24 ad981 e56a4
            float32: 0c62b 1554b 15d2d 39fd9 3a20f 56cd2 59181 65f85 6de7c 7e203 7ea96 90ab2 92f2a 96ff7 b31e9 b4c5b b9f18 c3182 cb10e cf20f d07cb f2e83 fd280 ffa7b
            float64: 125ff 1df3e 24a37 29982 3621a 4578e 47c62 50911 58a5d 599e8 9c741 9f6df e19a3
            int32: 29286 5fa82 6798b 7c557 953b9 fcb0f
            int64: 18889 225c1 5f18a 6c992 90b15 b985d
          jit:
            complex128: 3f66b 44765 7b6e9 881fb 98062 fbb7f
            complex64: 50556 5d4b6 62808 63713 68cea 8f9f9
            float32: 3d753 7e203 7ea96 90ab2 b4c5b e27e5
            float64: 125ff 3d34e 58a5d 5efe1 9c741 9f6df
            int32: 29286 45d3f 7c557 fcb0f
            int64: 3090b 6c992 90b15 b985d
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 2c9db910bbe8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: disagreeing dtypes every-gradient gradient inputs-unchanged output signature strided values
            float32: disagreeing dtypes gradient illegal-calls inputs-unchanged meaningless-calls output signature strided structure structure-gradient unpromised-ways values ways
            float64: disagreeing dtypes gradient inputs-unchanged output signature strided structure structure-gradient values ways
            int32 int64: disagreeing dtypes inputs-unchanged output signature strided structure values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output signature unknown-dims values
            float32 float64: dtypes gradient graph inputs-unchanged output signature structure structure-gradient unknown-dims values
            int32 int64: dtypes graph inputs-unchanged output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: /extreme /ranks /short /typical disagreeing dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @db1c, complex64: 0 0 scaled @a905}
        cases:
          dynamic:
            complex128: 030ed 31a4d 3f66b 44765 48a52 6d728 756af 9294f 98062 b37f5 b7b87 b8501 e889a f8ca0 fbb7f
            complex64: 19e0e 211b5 24ebf 50556 5d4b6 62808 63713 6b122 74ca9 a0d24 ad981 af968 dce22 e56a4 f180d
            float32: 0c62b 1554b 15d2d 39716 39fd9 3a20f 57b23 59181 5afa9 65f85 6de7c 7e203 7ea96 90ab2 96ff7 97c05 a926d b31e9 b4c5b b9f18 bab8a c3182 cb10e cf20f d07cb e69fa f2e83 f4b58 fd280
            float64: 030dd 125ff 1c030 1d802 1df3e 24a37 29982 3621a 3d414 4578e 47c62 4f5d6 50911 58a5d 599e8 810e9 81b73 959db 9c741 9f6df ce0c9 d2460 df666 e19a3
            int32: 093e8 29286 374a3 5fa82 6798b 7c557 84c71 953b9 a7f48 b6ce7 d873a f2550 fcb0f fea64
            int64: 131cb 18889 225c1 38ac0 52e67 5f18a 67aed 6c992 76e82 85424 90b15 9d1bb a6c39 b985d
          static to_static:
            complex128: 01f6a 31a4d 3f66b 44765 7b6e9 881fb 98062 b7b87 fbb7f
            complex64: 4326a 50556 5d4b6 62808 63713 68cea 6b122 8f9f9 af968
            float32: 3d753 56cd2 59181 764d7 7e203 7ea96 90ab2 92f2a b4c5b cb10e e27e5 ffa7b
            float64: 0a836 0dc3b 125ff 1c030 369ce 3d34e 58a5d 5efe1 7d224 959db 9c741 9f6df f2151
            int32: 29286 412d4 45d3f 7c557 84c71 d3f4d f2550 fcb0f fdce2
            int64: 131cb 3090b 6c992 90b15 9d1bb b4a80 b985d fd4ae
        failing:
          illegal-calls/any: {dynamic: {float32: '@ac9f1777 q1YyV7KKjlYqzSsuSU1MqVSK1amujdVRMjQwxCFugkW8FgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 2c9db910bbe8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 int32 int64: values
            float32: unpromised-ways values ways
            float64: values ways
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /extreme /ranks /short /typical disagreeing dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        cases:
          eager:
            complex128: 030ed 3f66b 44765 6d728 9294f 98062 b37f5 b8501 f8ca0 fbb7f
            complex64: 19e0e 24ebf 50556 5d4b6 62808 63713 74ca9 a0d24 ad981 e56a4
            float32: 0c62b 1554b 15d2d 39fd9 3a20f 56cd2 59181 65f85 6de7c 7e203 7ea96 90ab2 92f2a 96ff7 b31e9 b4c5b b9f18 c3182 cb10e cf20f d07cb f2e83 fd280 ffa7b
            float64: 125ff 1df3e 24a37 29982 3621a 4578e 47c62 50911 58a5d 599e8 9c741 9f6df e19a3
            int32: 29286 5fa82 6798b 7c557 953b9 fcb0f
            int64: 18889 225c1 5f18a 6c992 90b15 b985d
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 2c9db910bbe8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient gradient values
            float32: forward-mode gradient unpromised-ways values ways
            float64: forward-mode gradient values ways
            int32 int64: values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /extreme /ranks /short /typical disagreeing dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @db1c, complex64: 0 0 scaled @a905}
            forward-mode/typical: {float32: 0 0 scaled @9bcd, float64: 0 0 scaled @c2cc}
        cases:
          eager:
            complex128: 030ed 3f66b 44765 6d728 9294f 98062 b37f5 b8501 f8ca0 fbb7f
            complex64: 19e0e 24ebf 50556 5d4b6 62808 63713 74ca9 a0d24 ad981 e56a4
            float32: 0c62b 1554b 15d2d 39fd9 3a20f 56cd2 59181 65f85 6de7c 7e203 7ea96 90ab2 92f2a 96ff7 b31e9 b4c5b b9f18 c3182 cb10e cf20f d07cb f2e83 fd280 ffa7b
            float64: 125ff 1df3e 24a37 29982 3621a 4578e 47c62 50911 58a5d 599e8 9c741 9f6df e19a3
            int32: 29286 5fa82 6798b 7c557 953b9 fcb0f
            int64: 18889 225c1 5f18a 6c992 90b15 b985d
