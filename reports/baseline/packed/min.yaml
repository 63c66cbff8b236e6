# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  min:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: cf95912aaeab, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient nan structure structure-gradient values
            float32: forward-mode forward-twice gradient nan range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient nan second-derivative structure structure-gradient values
            int32 int64 uint8: structure values
          jit:
            bfloat16 float16 float32 float64: gradient nan structure structure-gradient values
            int32 int64 uint8: structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @9703, float64: 0 0 scaled @a588}
            forward-twice/typical: {float32: 0 0 scaled @34c5, float64: 0 0 scaled @1af7}
            gradient/ties: {bfloat16: 0 0 @adf7, float16: 0 0 @fe78, float32: 0 0 @73ed, float64: 0 0 @9109}
            gradient/typical: {bfloat16: 0 0 @2dcc, float16: 0 0 @5603, float32: 0 0 @081d, float64: 0 0 @57ab}
            second-derivative/typical: {float32: 0 0 scaled @c120, float64: 0 0 scaled @4f95}
          jit:
            gradient/ties: {bfloat16: 0 0 @382e, float16: 0 0 @4bde, float32: 0 0 @8d10, float64: 0 0 @0a9b}
            gradient/typical: {bfloat16: 0 0 @2dcc, float16: 0 0 @5603, float32: 0 0 @081d, float64: 0 0 @57ab}
        cases:
          eager:
            bfloat16: 0a546 0ea67 15dd2 4cfa0 4e2cd 772f1 7741a 79867 8d8c8 9b628 a7462 af522 afbaa b39c8 d50c8 feae3
            float16: 02d20 1fd9a 34c7b 36b2c 4aaad 4f219 537fd 58e73 63ff1 6db65 73b18 933eb 9e6d0 a5af9 ab030 c6e4e ce061 d69da
            float32: 020d0 12949 266b7 271e3 46f5f 4af08 4b69c 4bac7 6001d 60e21 64f27 6fed4 70049 86084 8630b 8ab63 8dbba 9a15c a3bf2 bf214 dbfdd e969f f2bbf
            float64: 0c5bf 16e98 1949b 30418 315ce 3bd8a 5b1f4 76648 915b2 9465a 94a07 96ee9 99c6f a4aa8 b16b6 c65b4 d3877 ee582 f3a0b ff25c
            int32: 00fc0 31284 38413 3c747 63eb8 93ec6 aa43f d0a8e e4183 f2c1d f8e58 f9d16
            int64: 0983f 0e8de 4dca4 50975 5597c 70b67 721ef 7ebb8 86823 89e47 bd948 eac17 ecf3a
            uint8: 15e47 3f707 402fd 438b9 4cb5c 51a57 81a39 8edea 9e8f5 a77f5 bbcb2 cf109
          jit:
            bfloat16: 4cfa0 4e2cd 6214c 772f1 7741a 8d8c8 9b628 a7462 af522 afbaa b39c8 f74b4 fe4df feae3
            float16: 1417b 1fd9a 34c7b 36b2c 537fd 58e73 63ff1 73b18 76c9b 933eb 9e6d0 a5af9 ab030 ce061 d69da e5b49
            float32: 020d0 0bdcf 12949 448e1 46f5f 4b69c 4bac7 60e21 6fed4 86084 8ab63 9a15c bf214 ced01 dbfdd
            float64: 087de 0c5bf 2da18 3bd8a 5b1f4 76648 9465a 94a07 96ee9 99c6f a4aa8 b16b6 bdd3b c65b4 f3a0b
            int32: 00fc0 1e3fe 31284 38413 63eb8 93ec6 b90de d0a8e e4183 f9d16
            int64: 0983f 3157d 4dca4 50975 70b67 721ef 7ebb8 86823 a1231 bd948 eac17
            uint8: 15e47 3f707 51a57 81a39 89ca3 8edea 9e8f5 a9a7e bbcb2 cf109
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: cf95912aaeab, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient nan structure structure-gradient values
            float32: forward-mode gradient nan range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode gradient nan second-derivative structure structure-gradient values
            int32 int64 uint8: structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @9703, float64: 0 0 scaled @a588}
            gradient/ties: {bfloat16: 0 0 @adf7, float16: 0 0 @fe78, float32: 0 0 @73ed, float64: 0 0 @9109}
            gradient/typical: {bfloat16: 0 0 @2dcc, float16: 0 0 @5603, float32: 0 0 @081d, float64: 0 0 @57ab}
            second-derivative/typical: {float32: 0 0 scaled @c120, float64: 0 0 scaled @4f95}
        cases:
          eager:
            bfloat16: 0a546 0bf89 0ea67 15dd2 1ab75 33fb1 3fb2a 4e2cd 7741a 79867 88b3d 8d8c8 9b628 a7462 af522 afbaa b39c8 be299 d50c8 e66fa e78c0 feae3
            float16: 02d20 032f7 08134 17420 1fd9a 34c7b 36b2c 4aaad 4f219 514fb 58e73 63ff1 6db65 998ec 9e6d0 a5af9 ab030 c1126 c5f57 c6e4e d69da ec128
            float32: 020d0 0c91d 12949 266b7 271e3 46f5f 4af08 4b69c 56def 6001d 60e21 624f9 64f27 70049 86084 8630b 8ab63 8dbba 93b99 95af3 9a15c 9b25a a3bf2 dbfdd dd9ac e969f f2bbf fb13d
            float64: 0b7f9 0c5bf 16e98 1949b 30418 315ce 34233 5b1f4 75afb 76648 80d19 915b2 9465a 94a07 99c6f a4aa8 b16b6 c65b4 cf70b d3877 d7835 df555 e36d1 ee582 ff25c
            int32: 00fc0 31284 38413 3c747 63eb8 701a0 8e66f 8e8ae 93ec6 98c51 aa43f d0a8e e4183 f2c1d f8e58
            int64: 0983f 0e8de 43cb1 4dca4 5597c 6a493 70b67 721ef 86823 89e47 9f375 bd948 dc90c eac17 ecf3a
            uint8: 11e7e 15e47 270e9 3f707 402fd 438b9 4ca54 4cb5c 51a57 60bd0 8edea 9e8f5 a77f5 bbcb2 cf109
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: cf95912aaeab, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure structure-gradient values
            float64: dtypes gradient inputs-unchanged nan output strided structure structure-gradient values
            int32 int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged nan output structure structure-gradient values
            int32 int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64 int32 int64: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/ties: {float32: 0 0 @73ed, float64: 0 0 @9109}
            gradient/typical: {float32: 0 0 @081d, float64: 0 0 @57ab}
          static to_static:
            gradient/ties: {float32: 0 0 @8d10, float64: 0 0 @0a9b}
            gradient/typical: {float32: 0 0 @081d, float64: 0 0 @57ab}
        cases:
          dynamic:
            float32: 020d0 0c91d 12949 266b7 271e3 46f5f 49f56 4af08 4b69c 56def 6001d 60e21 624f9 64f27 70049 86084 8630b 886a8 8ab63 8dbba 93b99 95af3 9a15c 9b25a a3bf2 dbfdd dd9ac e969f f2bbf fb13d
            float64: 0b7f9 0c5bf 16e98 1949b 30418 315ce 34233 5b1f4 75afb 76648 80d19 915b2 9465a 94a07 99c6f a4aa8 b16b6 c65b4 c96bd cf70b d3877 d7835 df555 e36d1 ee582 ff25c
            int32: 00fc0 2f69a 31284 38413 3c747 63eb8 701a0 8e66f 8e8ae 93ec6 98c51 aa43f d0a8e e4183 f2c1d f8e58
            int64: 0983f 0e8de 43cb1 4dca4 5597c 6123f 6a493 70b67 721ef 86823 89e47 9f375 bd948 dc90c eac17 ecf3a
          static to_static:
            float32: 020d0 0bdcf 12949 448e1 46f5f 4b69c 4bac7 60e21 6fed4 86084 8ab63 9a15c a3bf2 bf214 ced01 dbfdd
            float64: 087de 0c5bf 2da18 3bd8a 5b1f4 76648 9465a 94a07 96ee9 99c6f a4aa8 b16b6 bdd3b c65b4 c96bd f3a0b
            int32: 00fc0 1e3fe 2f69a 31284 38413 63eb8 93ec6 b90de d0a8e e4183 f9d16
            int64: 0983f 3157d 4dca4 50975 6123f 70b67 721ef 7ebb8 86823 a1231 bd948 eac17
        failing:
          structure-gradient/small: {dynamic: {float32: '@b039f11d q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: cf95912aaeab, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float64: nan strided structure values
            float32: nan range-ends strided structure unpromised-ways values
            int32 int64 uint8: strided structure values
        promised:
          eager:
            float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            float16: 02d20 032f7 08134 17420 1fd9a 34c7b 36b2c 4aaad 4f219 514fb 58e73 63ff1 6db65 998ec 9e6d0 a5af9 ab030 c1126 c5f57 c6e4e d69da ec128
            float32: 020d0 0c91d 12949 266b7 271e3 46f5f 4af08 4b69c 56def 6001d 60e21 624f9 64f27 70049 86084 8630b 8ab63 8dbba 93b99 95af3 9a15c 9b25a a3bf2 dbfdd dd9ac e969f f2bbf fb13d
            float64: 0b7f9 0c5bf 16e98 1949b 30418 315ce 34233 5b1f4 75afb 76648 80d19 915b2 9465a 94a07 99c6f a4aa8 b16b6 c65b4 cf70b d3877 d7835 df555 e36d1 ee582 ff25c
            int32: 00fc0 31284 38413 3c747 63eb8 701a0 8e66f 8e8ae 93ec6 98c51 aa43f d0a8e e4183 f2c1d f8e58
            int64: 0983f 0e8de 43cb1 4dca4 5597c 6a493 70b67 721ef 86823 89e47 9f375 bd948 dc90c eac17 ecf3a
            uint8: 11e7e 15e47 270e9 3f707 402fd 438b9 4ca54 4cb5c 51a57 60bd0 8edea 9e8f5 a77f5 bbcb2 cf109
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: cf95912aaeab, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient nan structure structure-gradient values
            float32: forward-mode forward-twice gradient nan range-ends structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient nan structure structure-gradient values
            int32 int64 uint8: structure values
          tf.function:
            bfloat16 float16 float32 float64: gradient nan structure structure-gradient values
            int32 int64 uint8: structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @9703, float64: 0 0 scaled @a588}
            forward-twice/typical: {float32: 0 0 scaled @34c5, float64: 0 0 scaled @1af7}
            gradient/ties: {bfloat16: 0 0 @adf7, float16: 0 0 @fe78, float32: 0 0 @73ed, float64: 0 0 @9109}
            gradient/typical: {bfloat16: 0 0 @2dcc, float16: 0 0 @5603, float32: 0 0 @081d, float64: 0 0 @57ab}
          tf.function:
            gradient/ties: {bfloat16: 0 0 @382e, float16: 0 0 @4bde, float32: 0 0 @8d10, float64: 0 0 @0a9b}
            gradient/typical: {bfloat16: 0 0 @2dcc, float16: 0 0 @5603, float32: 0 0 @081d, float64: 0 0 @57ab}
        cases:
          eager:
            bfloat16: 0a546 0bf89 0ea67 15dd2 1ab75 33fb1 3fb2a 4e2cd 7741a 79867 88b3d 8d8c8 9b628 a7462 af522 afbaa b39c8 be299 d50c8 e66fa e78c0 feae3
            float16: 02d20 032f7 08134 17420 1fd9a 34c7b 36b2c 4aaad 4f219 514fb 58e73 63ff1 6db65 998ec 9e6d0 a5af9 ab030 c1126 c5f57 c6e4e d69da ec128
            float32: 020d0 0c91d 12949 266b7 271e3 46f5f 4af08 4b69c 56def 6001d 60e21 624f9 64f27 70049 86084 8630b 8ab63 8dbba 93b99 95af3 9a15c 9b25a a3bf2 dbfdd dd9ac e969f f2bbf fb13d
            float64: 0b7f9 0c5bf 16e98 1949b 30418 315ce 34233 5b1f4 75afb 76648 80d19 915b2 9465a 94a07 99c6f a4aa8 b16b6 c65b4 cf70b d3877 d7835 df555 e36d1 ee582 ff25c
            int32: 00fc0 31284 38413 3c747 63eb8 701a0 8e66f 8e8ae 93ec6 98c51 aa43f d0a8e e4183 f2c1d f8e58
            int64: 0983f 0e8de 43cb1 4dca4 5597c 6a493 70b67 721ef 86823 89e47 9f375 bd948 dc90c eac17 ecf3a
            uint8: 11e7e 15e47 270e9 3f707 402fd 438b9 4ca54 4cb5c 51a57 60bd0 8edea 9e8f5 a77f5 bbcb2 cf109
          tf.function:
            bfloat16: 4cfa0 4e2cd 6214c 772f1 7741a 8d8c8 9b628 a7462 af522 afbaa b39c8 f74b4 fe4df feae3
            float16: 1417b 1fd9a 34c7b 36b2c 537fd 58e73 63ff1 73b18 76c9b 933eb 9e6d0 a5af9 ab030 ce061 d69da e5b49
            float32: 020d0 0bdcf 12949 448e1 46f5f 4b69c 4bac7 60e21 6fed4 86084 8ab63 9a15c bf214 ced01 dbfdd
            float64: 087de 0c5bf 2da18 3bd8a 5b1f4 76648 9465a 94a07 96ee9 99c6f a4aa8 b16b6 bdd3b c65b4 f3a0b
            int32: 00fc0 1e3fe 31284 38413 63eb8 93ec6 b90de d0a8e e4183 f9d16
            int64: 0983f 3157d 4dca4 50975 70b67 721ef 7ebb8 86823 a1231 bd948 eac17
            uint8: 15e47 3f707 51a57 81a39 89ca3 8edea 9e8f5 a9a7e bbcb2 cf109
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: cf95912aaeab, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient nan strided structure structure-gradient values
            float32: forward-mode gradient nan range-ends strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient nan strided structure structure-gradient values
            int32 int64 uint8: strided structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @9703, float64: 0 0 scaled @a588}
            gradient/ties: {bfloat16: 0 0 @adf7, float16: 0 0 @fe78, float32: 0 0 @73ed, float64: 0 0 @9109}
            gradient/typical: {bfloat16: 0 0 @2dcc, float16: 0 0 @5603, float32: 0 0 @081d, float64: 0 0 @57ab}
        cases:
          eager:
            bfloat16: 0a546 0bf89 0ea67 15dd2 1ab75 33fb1 3fb2a 4e2cd 7741a 79867 88b3d 8d8c8 9b628 a7462 af522 afbaa b39c8 be299 d50c8 e66fa e78c0 feae3
            float16: 02d20 032f7 08134 17420 1fd9a 34c7b 36b2c 4aaad 4f219 514fb 58e73 63ff1 6db65 998ec 9e6d0 a5af9 ab030 c1126 c5f57 c6e4e d69da ec128
            float32: 020d0 0c91d 12949 266b7 271e3 46f5f 4af08 4b69c 56def 6001d 60e21 624f9 64f27 70049 86084 8630b 8ab63 8dbba 93b99 95af3 9a15c 9b25a a3bf2 dbfdd dd9ac e969f f2bbf fb13d
            float64: 0b7f9 0c5bf 16e98 1949b 30418 315ce 34233 5b1f4 75afb 76648 80d19 915b2 9465a 94a07 99c6f a4aa8 b16b6 c65b4 cf70b d3877 d7835 df555 e36d1 ee582 ff25c
            int32: 00fc0 31284 38413 3c747 63eb8 701a0 8e66f 8e8ae 93ec6 98c51 aa43f d0a8e e4183 f2c1d f8e58
            int64: 0983f 0e8de 43cb1 4dca4 5597c 6a493 70b67 721ef 86823 89e47 9f375 bd948 dc90c eac17 ecf3a
            uint8: 11e7e 15e47 270e9 3f707 402fd 438b9 4ca54 4cb5c 51a57 60bd0 8edea 9e8f5 a77f5 bbcb2 cf109
