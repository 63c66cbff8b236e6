# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  concat:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: f19320c81b4d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient second-derivative structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode gradient structure structure-gradient values ways-gradient
            int64: structure values
          jit:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @b00f}
            forward-mode/typical: {complex64: 0 0 accumulated @3c92, float32: 0 0 accumulated @a420, float64: 0 0 accumulated @d89c}
            forward-twice/typical: {float32: 0 0 accumulated @495d}
            gradient/options: {complex64: 0 0 accumulated @4b58, float32: 0 0 accumulated @a39a, float64: 0 0 accumulated @8540}
            gradient/typical: {complex64: 0 0 accumulated @eab6, float32: 0 0 accumulated @5a4e, float64: 0 0 accumulated @0bb0}
            second-derivative/typical: {float32: 0 0 accumulated @76e0}
            values/options: {bfloat16: 0 0 accumulated @2393, complex128: 0 0 accumulated @91cb, complex64: 0 0 accumulated @1df6, float32: 0 0 accumulated @affe, float64: 0 0 accumulated @c19f}
            values/spread: {bfloat16: 0 0 accumulated @4a48, complex128: 0 0 accumulated @5f7a, complex64: 0 0 accumulated @619b, float32: 0 0 accumulated @d724, float64: 0 0 accumulated @dde2}
            values/typical: {bfloat16: 0 0 accumulated @69e9, complex128: 0 0 accumulated @c13f, complex64: 0 0 accumulated @6737, float32: 0 0 accumulated @ce1b, float64: 0 0 accumulated @0733}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @4e13, float32: 0 0 accumulated @581e, float64: 0 0 accumulated @71f5}
            values/spread: {bfloat16: 0 0 accumulated @1538, complex128: 0 0 accumulated @1cfa, complex64: 0 0 accumulated @e99f, float32: 0 0 accumulated @85f6, float64: 0 0 accumulated @474f}
            values/typical: {bfloat16: 0 0 accumulated @79be, complex128: 0 0 accumulated @5352, complex64: 0 0 accumulated @8b27, float32: 0 0 accumulated @24f7, float64: 0 0 accumulated @f080}
        cases:
          eager:
            bfloat16: 26ae5 577d9 5d813 afb81 bccd4 e5204
            complex128: 267c4 77cb8 97dec d4466 d5da0 e06c6
            complex64: 03519 1883a 95375 95483 a17fa a6b55 b3d65 c2914 c3044 eec89 f71e1
            float32: 07cc6 13823 146ce 237a0 2ec04 4b18f 54859 67a9f 6d08d 7bce6 7db0e 8eb47 b593e ce59c d2e7b d7672 da782 dc590 eb2a0 eb612
            float64: 20aad 29f9d 59152 6e1a1 75aab 8087d 8d2a2 95895 a035f aba90 ae815 bdd9f ce3f6 cfdd6 eae19
            int64: 050cf 0a811 682c7 78bd0 8dbd1 9f27a ab335 c2e1d
          jit:
            bfloat16: 481ee 73cb4 afb81 e5204 fdf00
            complex128: 88721 8cc5e 97dec e06c6 fed60
            complex64: 3fa13 61ab6 73311 b3d65 bb19e c3044 d43e2
            float32: 146ce 5a5ed 67a9f 74e03 7bce6 9f228 b593e c30cc d1736 dc590
            float64: 29f9d 679c0 6e1a1 7c20d 8087d 8fd0d a1722 aba90 b379a ce3f6 eae19
            int64: 050cf 2f4a1 34a6e 682c7 78bd0 9783c ab335
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f19320c81b4d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways-gradient
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @b00f}
            gradient/options: {complex64: 0 0 accumulated @4b58, float32: 0 0 accumulated @a39a, float64: 0 0 accumulated @8540}
            gradient/typical: {complex64: 0 0 accumulated @eab6, float32: 0 0 accumulated @5a4e, float64: 0 0 accumulated @0bb0}
            values/options: {bfloat16: 0 0 accumulated @2393, complex128: 0 0 accumulated @91cb, complex64: 0 0 accumulated @1df6, float32: 0 0 accumulated @affe, float64: 0 0 accumulated @c19f}
            values/spread: {bfloat16: 0 0 accumulated @4a48, complex128: 0 0 accumulated @5f7a, complex64: 0 0 accumulated @619b, float32: 0 0 accumulated @d724, float64: 0 0 accumulated @dde2}
            values/typical: {bfloat16: 0 0 accumulated @69e9, complex128: 0 0 accumulated @c13f, complex64: 0 0 accumulated @6737, float32: 0 0 accumulated @ce1b, float64: 0 0 accumulated @0733}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @4e13, float32: 0 0 accumulated @581e, float64: 0 0 accumulated @71f5}
            values/spread: {bfloat16: 0 0 accumulated @1538, complex128: 0 0 accumulated @1cfa, complex64: 0 0 accumulated @e99f, float32: 0 0 accumulated @85f6, float64: 0 0 accumulated @474f}
            values/typical: {bfloat16: 0 0 accumulated @79be, complex128: 0 0 accumulated @5352, complex64: 0 0 accumulated @8b27, float32: 0 0 accumulated @24f7, float64: 0 0 accumulated @f080}
        cases:
          dynamic:
            bfloat16: 26ae5 577d9 5d813 8245c afb81 bccd4 e5204
            complex128: 1de0c 267c4 77cb8 97dec d4466 d5da0 e06c6
            complex64: 03519 1883a 8d328 95375 95483 a17fa a6b55 b3d65 c2914 c3044 eec89 f71e1
            float32: 07cc6 13823 146ce 237a0 2ec04 366fd 4b18f 54859 573bb 6283b 6d08d 7b0df 7db0e 8eb47 9d77a a3e39 c0ad7 c1a0f ce59c d2e7b d7672 da782 dc590 eb2a0 eb612
            float64: 04a2c 20aad 28bb8 29f9d 38477 3b626 3b992 59152 6e1a1 75aab 8d2a2 95895 a035f ae815 bdd9f cfdd6 de970 fb473
            int64: 050cf 0a811 16ab2 696ec 8dbd1 9f27a ab335 ad179 c2e1d ccaec
          static to_static:
            bfloat16: 481ee 73cb4 8245c afb81 e5204 fdf00
            complex128: 1de0c 88721 8cc5e 97dec e06c6 fed60
            complex64: 3fa13 61ab6 73311 8d328 b3d65 bb19e c3044 d43e2
            float32: 146ce 2ec04 5a5ed 67a9f 74e03 7bce6 9f228 b593e c30cc d1736 dc590
            float64: 04a2c 29f9d 679c0 6e1a1 7c20d 8087d 8fd0d a1722 aba90 b379a ce3f6 eae19
            int64: 050cf 2f4a1 34a6e 682c7 78bd0 9783c ab335 ad179
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: f19320c81b4d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode gradient structure structure-gradient values ways-gradient
            int64: structure values
          tf.function:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @b00f}
            forward-mode/typical: {complex64: 0 0 accumulated @3c92, float32: 0 0 accumulated @a420, float64: 0 0 accumulated @d89c}
            forward-twice/typical: {float32: 0 0 accumulated @495d}
            gradient/options: {complex64: 0 0 accumulated @4b58, float32: 0 0 accumulated @a39a, float64: 0 0 accumulated @8540}
            gradient/typical: {complex64: 0 0 accumulated @eab6, float32: 0 0 accumulated @5a4e, float64: 0 0 accumulated @0bb0}
            values/options: {bfloat16: 0 0 accumulated @2393, complex128: 0 0 accumulated @91cb, complex64: 0 0 accumulated @1df6, float32: 0 0 accumulated @affe, float64: 0 0 accumulated @c19f}
            values/spread: {bfloat16: 0 0 accumulated @4a48, complex128: 0 0 accumulated @5f7a, complex64: 0 0 accumulated @619b, float32: 0 0 accumulated @d724, float64: 0 0 accumulated @dde2}
            values/typical: {bfloat16: 0 0 accumulated @69e9, complex128: 0 0 accumulated @c13f, complex64: 0 0 accumulated @6737, float32: 0 0 accumulated @ce1b, float64: 0 0 accumulated @0733}
          tf.function:
            gradient/typical: {complex64: 0 0 accumulated @4e13, float32: 0 0 accumulated @581e, float64: 0 0 accumulated @71f5}
            values/spread: {bfloat16: 0 0 accumulated @1538, complex128: 0 0 accumulated @1cfa, complex64: 0 0 accumulated @e99f, float32: 0 0 accumulated @85f6, float64: 0 0 accumulated @474f}
            values/typical: {bfloat16: 0 0 accumulated @79be, complex128: 0 0 accumulated @5352, complex64: 0 0 accumulated @8b27, float32: 0 0 accumulated @24f7, float64: 0 0 accumulated @f080}
        cases:
          eager:
            bfloat16: 26ae5 577d9 5d813 afb81 bccd4 e5204
            complex128: 267c4 77cb8 97dec d4466 d5da0 e06c6
            complex64: 03519 1883a 95375 95483 a17fa a6b55 b3d65 c2914 c3044 eec89 f71e1
            float32: 07cc6 13823 146ce 237a0 2ec04 366fd 4b18f 54859 6283b 6d08d 7b0df 7db0e 8eb47 9d77a a3e39 c1a0f ce59c d2e7b d7672 da782 dc590 eb2a0 eb612
            float64: 20aad 28bb8 29f9d 38477 3b626 3b992 59152 6e1a1 75aab 8d2a2 95895 a035f ae815 bdd9f cfdd6 de970 fb473
            int64: 050cf 0a811 16ab2 696ec 8dbd1 9f27a ab335 c2e1d ccaec
          tf.function:
            bfloat16: 481ee 73cb4 afb81 e5204 fdf00
            complex128: 88721 8cc5e 97dec e06c6 fed60
            complex64: 3fa13 61ab6 73311 b3d65 bb19e c3044 d43e2
            float32: 146ce 5a5ed 67a9f 74e03 7bce6 9f228 b593e c30cc d1736 dc590
            float64: 29f9d 679c0 6e1a1 7c20d 8087d 8fd0d a1722 aba90 b379a ce3f6 eae19
            int64: 050cf 2f4a1 34a6e 682c7 78bd0 9783c ab335
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f19320c81b4d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient strided structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode gradient strided structure structure-gradient values ways-gradient
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @b00f}
            forward-mode/typical: {complex64: 0 0 accumulated @3c92, float32: 0 0 accumulated @a420, float64: 0 0 accumulated @d89c}
            gradient/options: {complex64: 0 0 accumulated @4b58, float32: 0 0 accumulated @a39a, float64: 0 0 accumulated @8540}
            gradient/typical: {complex64: 0 0 accumulated @eab6, float32: 0 0 accumulated @5a4e, float64: 0 0 accumulated @0bb0}
            values/options: {bfloat16: 0 0 accumulated @2393, complex128: 0 0 accumulated @91cb, complex64: 0 0 accumulated @1df6, float32: 0 0 accumulated @affe, float64: 0 0 accumulated @c19f}
            values/spread: {bfloat16: 0 0 accumulated @4a48, complex128: 0 0 accumulated @5f7a, complex64: 0 0 accumulated @619b, float32: 0 0 accumulated @d724, float64: 0 0 accumulated @dde2}
            values/typical: {bfloat16: 0 0 accumulated @69e9, complex128: 0 0 accumulated @c13f, complex64: 0 0 accumulated @6737, float32: 0 0 accumulated @ce1b, float64: 0 0 accumulated @0733}
        cases:
          eager:
            bfloat16: 26ae5 577d9 5d813 afb81 bccd4 e5204
            complex128: 267c4 77cb8 97dec d4466 d5da0 e06c6
            complex64: 03519 1883a 95375 95483 a17fa a6b55 b3d65 c2914 c3044 eec89 f71e1
            float32: 07cc6 13823 146ce 237a0 2ec04 366fd 4b18f 54859 6283b 6d08d 7b0df 7db0e 8eb47 9d77a a3e39 c1a0f ce59c d2e7b d7672 da782 dc590 eb2a0 eb612
            float64: 20aad 28bb8 29f9d 38477 3b626 3b992 59152 6e1a1 75aab 8d2a2 95895 a035f ae815 bdd9f cfdd6 de970 fb473
            int64: 050cf 0a811 16ab2 696ec 8dbd1 9f27a ab335 c2e1d ccaec
