# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  round:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: a09f27a36a0d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure values
            float32 float64: decimals.values equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure values
            int16 int64 int8 uint8: scalar-path special-values structure values
            int32: decimals.values scalar-path special-values structure values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure values
            float32 float64: decimals.values gradient signed-zeros special-values structure values
            int16 int64 int8 uint8: special-values structure values
            int32: decimals.values special-values structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values decimals.dtypes decimals.graph decimals.inputs-unchanged decimals.output decimals.strided decimals.values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            decimals.values/halves: {float32: 0.76 0.24 @d718, float64: 0.56 0.44 @a693}
            decimals.values/typical: {float32: 0.84 0.68 @1083, float64: 0.68 0.44 @03e1}
            every-gradient/typical: {complex128: 0 0 scaled @0f6b, complex64: 0 0 scaled @0e64}
            forward-mode/typical: {complex128: 0 0 scaled @21f5, complex64: 0 0 scaled @fb6b, float32: 0 0 scaled @7ac9, float64: 0 0 scaled @8244}
            forward-twice/typical: {complex128: 0 0 scaled @1dfd, complex64: 0 0 scaled @344f, float32: 0 0 scaled @7c2c, float64: 0 0 scaled @3eaa}
            gradient/typical: {complex128: 0 0 scaled @7ad2, complex64: 0 0 scaled @7b0e, float32: 0 0 scaled @377e, float64: 0 0 scaled @2342}
            second-derivative/typical: {complex128: 0 0 scaled @cf1c, complex64: 0 0 scaled @4ce9, float32: 0 0 scaled @c400, float64: 0 0 scaled @ac6d}
          jit:
            decimals.values/halves: {float32: 0.76 0.24 @d718, float64: 0.56 0.44 @a693}
            decimals.values/typical: {float32: 0.84 0.72 @5f8a, float64: 0.68 0.52 @a1fb}
            gradient/typical: {complex128: 0 0 scaled @7ad2, complex64: 0 0 scaled @7b0e, float32: 0 0 scaled @377e, float64: 0 0 scaled @2342}
        cases:
          eager:
            bfloat16: 151dc 17e19 1b686 1d982 26d35 2b1a4 2bc7b 41b72 49583 5aab6 6778d 7d32b 83993 8eb0b 9a924 afd83 c50be e8837
            complex128: 00406 0e4a7 23f52 28a95 385db 402f3 40723 41708 5bd20 72a40 8250a 85422 a7909 a8a60 b8c26 becd9 c4a6b d9a5f db69e dc928 e3e01
            complex64: 08119 0d2cd 1635b 1798d 17bed 19fe7 1d41e 263e0 4511d 475d8 4a816 59e5a 65cb9 92d58 a446c a5b73 b90ac c1829 e4960 ff83b
            float16: 07e2d 1398f 1bf44 32ef6 519ec 60700 637bb 6407e 6bf55 9467d b3200 b3b94 cd36f cd96b d44c1 de162 f6a1c ffd35
            float32: 03a28 0697e 1359a 15209 15bed 18656 23381 2e550 3ba11 40c1a 40c6a 48c3a 51a24 5838e 71cae 749c4 7e57d 7e664 7f2ea 910d2 9b64d a510f bcdb4 bf1f8 c24b4 c28a3 ca1e6 cb321 d444b da0ae e3257
            float64: 0d24f 35b41 3dca0 4cb07 4ea1c 514fd 62007 64b63 6ac48 79cce 86858 91eb1 9bf18 a14a2 a1ba1 b5b08 c2662 c61a4 c8850 d399b d8e55 dedb8 eeb1d f41aa f421a f7500 f9853 fc2f0
            int16: 207ea 259b5 2638c 49a7c 4b23d 7f73a 9bb1b aaed4 b88b4 bd141 ccc2f e7eb8 f35ed
            int32: 02487 2039d 2a6c6 38b57 6967a 73fcb 9197f b2cee b9cf1 c4ac0 c890e cb6e3 d2e08 e0a25 e7864 eaa7d f4d53
            int64: 0d7a0 1dce5 22d6e 42c87 4c2bf 619e0 7678c 9c2e9 b3e41 b5bc1 b9c2c d520a f9e43 fbccb
            int8: 2f1cd 44816 4c311 4ca9e 82b45 9ac44 9cd07 b24a8 b2bf3 b73d3 d991b e19ca f9ca9
            uint8: 1ecec 26052 37ed4 526d2 609ef 64c54 7c768 866d2 903de 9dd19 b1a5d bad2e cc773 d7da5
          jit:
            bfloat16: 17e19 1b686 1d982 2b1a4 41b72 49583 4976c 5aab6 6778d 8eb0b 9a924 afd83 c50be
            complex128: 0df36 0e4a7 28a95 40723 5bd20 8250a 85422 a8a60 becd9 c4a6b db69e e3e01
            complex64: 1798d 19fe7 475d8 4a816 65cb9 82c54 a446c a5b73 b90ac e4960 ff83b
            float16: 07e2d 1398f 1bf44 32ef6 519ec 637bb 6407e 6bf55 9467d d44c1 d5bfd de162 f6a1c
            float32: 0697e 07488 15209 3ba11 40c6a 48c3a 51a24 5838e 749c4 8a09b 910d2 9b64d bf1f8 c24b4 c28a3 ca1e6 ccc8f d444b e3257
            float64: 0d24f 4cb07 62007 64b63 8db68 91eb1 a1ba1 c2662 c61a4 c8850 cb91b d399b d8e55 dedb8 f41aa f421a f7500 f9853 fc2f0 fcaef
            int16: 207ea 259b5 2638c 47fac 49a7c 4b23d aaed4 b88b4 f35ed
            int32: 02487 2039d 375a5 73fcb 9197f b9cf1 bfbd8 c4ac0 cb6e3 d2e08 eaa7d eda4b f4d53
            int64: 0d7a0 1dce5 22d6e 4c2bf 619e0 9c2e9 b3e41 d3381 d520a fbccb
            int8: 2f1cd 4c311 4ca9e 59c09 82b45 9cd07 b2bf3 b73d3 e19ca
            uint8: 1ecec 26052 37ed4 526d2 609ef 866d2 903de b1a5d d7da5 e32fd
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: a09f27a36a0d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements scalar-path signed-zeros special-values structure values
            complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure values
            float32: decimals.values equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure unpromised-ways values
            float64: decimals.values equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure values
            int16 int64 int8 uint8: scalar-path special-values structure values
            int32: decimals.values scalar-path special-values structure values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values decimals.dtypes decimals.graph decimals.inputs-unchanged decimals.output decimals.strided decimals.values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            decimals.values/halves: {float32: 0.76 0.24 @d718, float64: 2e+08 1.9e+08 @a693}
            decimals.values/typical: {float32: 0.84 0.68 @1083, float64: 2e+08 1.8e+08 @03e1}
            every-gradient/typical: {complex64: 0 0 scaled @0e64}
            forward-mode/typical: {complex64: 0 0 scaled @fb6b, float32: 0 0 scaled @7ac9, float64: 0 0 scaled @8244}
            forward-twice/typical: {complex64: 0 0 scaled @344f, float32: 0 0 scaled @7c2c, float64: 0 0 scaled @3eaa}
            gradient/typical: {complex64: 0 0 scaled @7b0e, float32: 0 0 scaled @377e, float64: 0 0 scaled @2342}
            second-derivative/typical: {complex64: 0 0 scaled @4ce9, float32: 0 0 scaled @c400, float64: 0 0 scaled @ac6d}
        cases:
          eager:
            bfloat16: 151dc 17e19 1b686 1d982 26d35 2b1a4 2bc7b 3be38 41b72 6778d 7d32b 83993 8eb0b 9a924 a41a5 afd83 c50be de97c e8837 f01c2
            complex64: 08119 0d2cd 1635b 1798d 17bed 19fe7 1d41e 263e0 2b3fc 3a20f 4511d 4590c 475d8 4a816 59e5a 65cb9 92d58 a446c a5b73 c1829 e4960 ff4b7 ff83b
            float16: 1398f 1bf44 292c7 519ec 60700 637bb 6407e 6bf55 79346 87bc3 92bb5 9467d b3200 b3b94 cd36f cd96b d44c1 de162 f6a1c ffd35
            float32: 03a28 0697e 1359a 15209 15bed 18656 23381 2e550 3ba11 40c1a 40c6a 48c3a 49f34 51a24 5838e 68e04 71cae 749c4 761ed 7e57d 7e664 7f2ea 910d2 9b64d a510f bcdb4 bf1f8 c24b4 c28a3 cb321 d444b da0ae e3257 e78ea
            float64: 35b41 3dca0 4cb07 4ea1c 514fd 62007 64b63 6ac48 7320d 79cce 806b8 86858 8df2a 91eb1 9bf18 a14a2 a1ba1 b5b08 c2662 c61a4 c8850 d399b d8e55 dedb8 eeb1d f41aa f421a f7500 fb598 fc2f0
            int16: 207ea 259b5 2638c 49a7c 4b23d 4d576 770dd 7f73a 97f76 9bb1b aaed4 b88b4 ba759 bd141 ccc2f e7eb8
            int32: 02487 2a6c6 38b57 51e9c 554b0 6967a 73fcb 9197f b2cee b9cf1 bd0ec c4ac0 c890e cb6e3 d2e08 d3b54 e0a25 e7864 eaa7d f4d53
            int64: 0d7a0 1dce5 22d6e 3a48c 42c87 5201b 7678c 9c2e9 b3e41 b5bc1 b9c2c cfcd3 d520a ec9f8 f9e43 fbccb
            int8: 174a0 2f1cd 44816 4c311 4ca9e 82b45 88ddb 91233 9ac44 9cd07 b24a8 b6c37 b73d3 d991b e19ca f9ca9
            uint8: 0b416 1ecec 26052 37ed4 526d2 5486c 609ef 64c54 7c768 866d2 9dd19 9ef10 af2f1 b1a5d bad2e cc773
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a09f27a36a0d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-special-values dtypes equal-elements every-gradient gradient inputs-unchanged output scalar-path strided structure unpromised-ways values
            float32 float64: decimals.dtypes decimals.inputs-unchanged decimals.output decimals.strided decimals.values dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure unpromised-ways values
            int32: decimals.dtypes decimals.inputs-unchanged decimals.output decimals.strided decimals.values dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
            int64: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure values
            float32 float64: decimals.dtypes decimals.graph decimals.inputs-unchanged decimals.output decimals.values dtypes gradient graph inputs-unchanged output signed-zeros special-values structure values
            int32: decimals.dtypes decimals.graph decimals.inputs-unchanged decimals.output decimals.values dtypes graph inputs-unchanged output special-values structure values
            int64: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: /complex-special /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values decimals.dtypes decimals.graph decimals.inputs-unchanged decimals.output decimals.strided decimals.values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          dynamic:
            decimals.values/halves: {float32: 0.48 0.24 @d718, float64: 0.48 0.44 @a693}
            decimals.values/typical: {float32: 0.48 0.4 @1083, float64: 0.48 0.4 @03e1}
            every-gradient/typical: {complex128: 0 0 scaled @0f6b, complex64: 0 0 scaled @0e64}
            gradient/typical: {complex128: 0 0 scaled @7ad2, complex64: 0 0 scaled @7b0e, float32: 0 0 scaled @377e, float64: 0 0 scaled @2342}
          static to_static:
            decimals.values/halves: {float32: 0.48 0.24 @d718, float64: 0.48 0.44 @a693}
            decimals.values/typical: {float32: 0.48 0.48 @5f8a, float64: 0.48 0.44 @a1fb}
            gradient/typical: {complex128: 0 0 scaled @7ad2, complex64: 0 0 scaled @7b0e, float32: 0 0 scaled @377e, float64: 0 0 scaled @2342}
        cases:
          dynamic:
            complex128: 00406 0e4a7 1c099 23f52 28a95 385db 402f3 41708 5bd20 60d2c 72a40 7b6be 8250a 85422 a7909 b558d b8c26 be5fb becd9 c4a6b d9a5f db69e dc928 e3e01
            complex64: 08119 0d2cd 1635b 1798d 17bed 19fe7 1d41e 263e0 2b3fc 35c2f 3a20f 4511d 4590c 475d8 4a816 59e5a 65cb9 92d58 a446c a5b73 c1829 e4960 ff4b7 ff83b
            float32: 03a28 0697e 1359a 15209 15bed 18656 23381 2e550 3ba11 40c1a 40c6a 48c3a 49f34 51a24 5838e 68e04 71cae 749c4 761ed 7e57d 7e664 7f2ea 910d2 9b64d a510f bcdb4 bf1f8 c24b4 c28a3 cb321 d444b da0ae e3257 e78ea
            float64: 25a46 35b41 3dca0 436b7 4cb07 4ea1c 514fd 62007 64b63 6ac48 7320d 79cce 806b8 86858 8df2a 91eb1 9bf18 a14a2 a1ba1 b5b08 c2662 c61a4 c8850 d399b d8e55 dedb8 eeb1d f41aa f421a f7500 fb598 fc2f0
            int32: 02487 2a6c6 38b57 51e9c 554b0 6967a 73fcb 9197f b2cee b9cf1 bd0ec c4ac0 c890e cb6e3 d1508 d2e08 d3b54 e0a25 e6f6a e7864 eaa7d f4d53
            int64: 0d7a0 1dce5 22d6e 3a48c 42c87 5201b 7678c 7ea1a 9c2e9 b3e41 b5bc1 b9c2c cfcd3 d520a ec9f8 f9e43 fbccb
          static to_static:
            complex128: 0df36 0e4a7 28a95 40723 5bd20 8250a 85422 a8a60 be5fb becd9 c4a6b db69e e3e01
            complex64: 1798d 19fe7 35c2f 475d8 4a816 65cb9 82c54 a446c a5b73 b90ac e4960 ff83b
            float32: 0697e 07488 15209 2e550 3ba11 40c6a 48c3a 51a24 5838e 749c4 8a09b 910d2 9b64d bcdb4 bf1f8 c24b4 c28a3 ca1e6 ccc8f d444b e3257
            float64: 0d24f 25a46 436b7 4cb07 62007 64b63 8db68 91eb1 a1ba1 c2662 c61a4 c8850 cb91b d399b d8e55 dedb8 f41aa f421a f7500 f9853 fc2f0 fcaef
            int32: 02487 2039d 375a5 73fcb 9197f b9cf1 bfbd8 c4ac0 cb6e3 d1508 d2e08 e6f6a eaa7d eda4b f4d53
            int64: 0d7a0 1dce5 22d6e 4c2bf 619e0 7ea1a 9c2e9 b3e41 d3381 d520a fbccb
        failing:
          decimals.values/typical: {dynamic: {int32: '@4e6c3708 q1YyVLKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMiMEgQKxabHrI0U9NTK778fmBGn4i1wxi9CnF1sbWAgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: a09f27a36a0d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: decimals.strided decimals.values equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32: decimals.strided decimals.values scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values decimals.dtypes decimals.graph decimals.inputs-unchanged decimals.output decimals.strided decimals.values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            decimals.values/halves: {float32: 0.48 0.24 @d718, float64: 0.48 0.44 @a693}
            decimals.values/typical: {float32: 0.48 0.4 @1083, float64: 0.48 0.4 @03e1}
        cases:
          eager:
            complex128: 00406 0e4a7 1c099 23f52 28a95 385db 402f3 41708 5bd20 60d2c 72a40 7b6be 8250a 85422 a7909 b558d b8c26 becd9 c4a6b d9a5f db69e dc928 e3e01
            complex64: 08119 0d2cd 1635b 1798d 17bed 19fe7 1d41e 263e0 2b3fc 3a20f 4511d 4590c 475d8 4a816 59e5a 65cb9 92d58 a446c a5b73 c1829 e4960 ff4b7 ff83b
            float16: 1398f 1bf44 292c7 519ec 60700 637bb 6407e 6bf55 79346 87bc3 92bb5 9467d b3200 b3b94 cd36f cd96b d44c1 de162 f6a1c ffd35
            float32: 03a28 0697e 1359a 15209 15bed 18656 23381 2e550 3ba11 40c1a 40c6a 48c3a 49f34 51a24 5838e 68e04 71cae 749c4 761ed 7e57d 7e664 7f2ea 910d2 9b64d a510f bcdb4 bf1f8 c24b4 c28a3 cb321 d444b da0ae e3257 e78ea
            float64: 35b41 3dca0 4cb07 4ea1c 514fd 62007 64b63 6ac48 7320d 79cce 806b8 86858 8df2a 91eb1 9bf18 a14a2 a1ba1 b5b08 c2662 c61a4 c8850 d399b d8e55 dedb8 eeb1d f41aa f421a f7500 fb598 fc2f0
            int16: 207ea 259b5 2638c 49a7c 4b23d 4d576 770dd 7f73a 97f76 9bb1b aaed4 b88b4 ba759 bd141 ccc2f e7eb8
            int32: 02487 2a6c6 38b57 51e9c 554b0 6967a 73fcb 9197f b2cee b9cf1 bd0ec c4ac0 c890e cb6e3 d2e08 d3b54 e0a25 e7864 eaa7d f4d53
            int64: 0d7a0 1dce5 22d6e 3a48c 42c87 5201b 7678c 9c2e9 b3e41 b5bc1 b9c2c cfcd3 d520a ec9f8 f9e43 fbccb
            int8: 174a0 2f1cd 44816 4c311 4ca9e 82b45 88ddb 91233 9ac44 9cd07 b24a8 b6c37 b73d3 d991b e19ca f9ca9
            uint8: 0b416 1ecec 26052 37ed4 526d2 5486c 609ef 64c54 7c768 866d2 9dd19 9ef10 af2f1 b1a5d bad2e cc773
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: a09f27a36a0d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32 float64: equal-elements scalar-path signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
          tf.function:
            bfloat16 float16 float32 float64: signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values decimals.dtypes decimals.graph decimals.inputs-unchanged decimals.output decimals.strided decimals.values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 151dc 17e19 1b686 1d982 26d35 2b1a4 2bc7b 3be38 41b72 6778d 7d32b 83993 8eb0b 9a924 a41a5 afd83 c50be de97c e8837 f01c2
            float16: 1398f 1bf44 292c7 519ec 60700 637bb 6407e 6bf55 79346 87bc3 92bb5 9467d b3200 b3b94 cd36f cd96b d44c1 de162 f6a1c ffd35
            float32: 03a28 0697e 1359a 15209 18656 23381 40c1a 40c6a 48c3a 49f34 5838e 68e04 71cae 749c4 761ed 7e57d 7f2ea 9b64d a510f bcdb4 bf1f8 c24b4 c28a3 cb321 d444b da0ae e3257 e78ea
            float64: 35b41 3dca0 4cb07 4ea1c 514fd 62007 7320d 79cce 806b8 8df2a 9bf18 a14a2 a1ba1 b5b08 c2662 c61a4 c8850 d8e55 dedb8 eeb1d f41aa f421a f7500 fb598 fc2f0
            int16: 207ea 259b5 2638c 49a7c 4b23d 4d576 770dd 7f73a 97f76 9bb1b aaed4 b88b4 ba759 bd141 ccc2f e7eb8
            int32: 2a6c6 38b57 51e9c 554b0 73fcb 9197f b2cee b9cf1 bd0ec c890e cb6e3 d2e08 d3b54 e0a25 eaa7d f4d53
            int64: 0d7a0 1dce5 22d6e 3a48c 42c87 5201b 7678c 9c2e9 b3e41 b5bc1 b9c2c cfcd3 d520a ec9f8 f9e43 fbccb
            int8: 174a0 2f1cd 44816 4c311 4ca9e 82b45 88ddb 91233 9ac44 9cd07 b24a8 b6c37 b73d3 d991b e19ca f9ca9
            uint8: 0b416 1ecec 26052 37ed4 526d2 5486c 609ef 64c54 7c768 866d2 9dd19 9ef10 af2f1 b1a5d bad2e cc773
          tf.function:
            bfloat16: 17e19 1b686 1d982 2b1a4 41b72 49583 4976c 5aab6 6778d 8eb0b 9a924 afd83 c50be
            float16: 07e2d 1398f 1bf44 32ef6 519ec 637bb 6407e 6bf55 9467d d44c1 d5bfd de162 f6a1c
            float32: 0697e 07488 15209 40c6a 48c3a 5838e 749c4 9b64d bf1f8 c24b4 c28a3 ca1e6 d444b e3257
            float64: 0d24f 4cb07 62007 a1ba1 c2662 c61a4 c8850 d8e55 dedb8 f41aa f421a f7500 f9853 fc2f0 fcaef
            int16: 207ea 259b5 2638c 47fac 49a7c 4b23d aaed4 b88b4 f35ed
            int32: 2039d 73fcb 9197f b9cf1 bfbd8 cb6e3 d2e08 eaa7d f4d53
            int64: 0d7a0 1dce5 22d6e 4c2bf 619e0 9c2e9 b3e41 d3381 d520a fbccb
            int8: 2f1cd 4c311 4ca9e 59c09 82b45 9cd07 b2bf3 b73d3 e19ca
            uint8: 1ecec 26052 37ed4 526d2 609ef 866d2 903de b1a5d d7da5 e32fd
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a09f27a36a0d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: decimals.strided decimals.values equal-elements forward-mode gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values decimals.dtypes decimals.graph decimals.inputs-unchanged decimals.output decimals.strided decimals.values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            decimals.values/halves: {float32: 0.48 0.24 @d718, float64: 0.48 0.44 @a693}
            decimals.values/typical: {float32: 0.48 0.4 @1083, float64: 0.48 0.4 @03e1}
            forward-mode/typical: {float32: 0 0 scaled @7ac9, float64: 0 0 scaled @8244}
            gradient/typical: {float32: 0 0 scaled @377e, float64: 0 0 scaled @2342}
        cases:
          eager:
            bfloat16: 151dc 17e19 1b686 1d982 26d35 2b1a4 2bc7b 3be38 41b72 6778d 7d32b 83993 8eb0b 9a924 a41a5 afd83 c50be de97c e8837 f01c2
            float16: 1398f 1bf44 292c7 519ec 60700 637bb 6407e 6bf55 79346 87bc3 92bb5 9467d b3200 b3b94 cd36f cd96b d44c1 de162 f6a1c ffd35
            float32: 03a28 0697e 1359a 15209 15bed 18656 23381 2e550 3ba11 40c1a 40c6a 48c3a 49f34 51a24 5838e 68e04 71cae 749c4 761ed 7e57d 7e664 7f2ea 910d2 9b64d a510f bcdb4 bf1f8 c24b4 c28a3 cb321 d444b da0ae e3257 e78ea
            float64: 35b41 3dca0 4cb07 4ea1c 514fd 62007 64b63 6ac48 7320d 79cce 806b8 86858 8df2a 91eb1 9bf18 a14a2 a1ba1 b5b08 c2662 c61a4 c8850 d399b d8e55 dedb8 eeb1d f41aa f421a f7500 fb598 fc2f0
            int16: 207ea 259b5 2638c 49a7c 4b23d 4d576 770dd 7f73a 97f76 9bb1b aaed4 b88b4 ba759 bd141 ccc2f e7eb8
            int32: 2a6c6 38b57 51e9c 554b0 73fcb 9197f b2cee b9cf1 bd0ec c890e cb6e3 d2e08 d3b54 e0a25 eaa7d f4d53
            int64: 0d7a0 1dce5 22d6e 3a48c 42c87 5201b 7678c 9c2e9 b3e41 b5bc1 b9c2c cfcd3 d520a ec9f8 f9e43 fbccb
            int8: 174a0 2f1cd 44816 4c311 4ca9e 82b45 88ddb 91233 9ac44 9cd07 b24a8 b6c37 b73d3 d991b e19ca f9ca9
            uint8: 0b416 1ecec 26052 37ed4 526d2 5486c 609ef 64c54 7c768 866d2 9dd19 9ef10 af2f1 b1a5d bad2e cc773
