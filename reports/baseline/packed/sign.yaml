# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sign:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 2b0a266019bb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative special-values structure values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
          jit:
            bfloat16 float16 int16 int32 int64 int8 uint8: special-values structure values
            complex128 complex64: gradient structure values
            float32 float64: gradient special-values structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative special-values strided structure unpromised-ways values ways
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.56 0.56 @8378, complex64: 0.2 0.2 @0b74}
            every-gradient/typical: {complex128: 9e+15 9e+15 scaled @1756, complex64: 1.7e+07 1.7e+07 scaled @1c4b}
            forward-mode/typical: {complex128: 9e+15 9e+15 scaled @39a9, complex64: 1.7e+07 1.7e+07 scaled @4f88, float32: 0 0 scaled @fa18, float64: 0 0 scaled @57f3}
            forward-twice/typical: {complex128: 7.7e+15 7.4e+15 scaled @170a, complex64: 1.6e+07 1.3e+07 scaled @9850, float32: 0 0 scaled @acf6, float64: 0 0 scaled @336d}
            gradient/moderate: {complex128: 9e+15 9e+15 scaled @30fc, complex64: 1.7e+07 1.7e+07 scaled @4cbd, float32: 0 0 scaled @55d2, float64: 0 0 scaled @2dab}
            gradient/typical: {complex128: 9e+15 9e+15 scaled @f3e0, complex64: 1.7e+07 1.7e+07 scaled @f558, float32: 0 0 scaled @ea0f, float64: 0 0 scaled @9cea}
            scalar-path/moderate: {bfloat16: 0 0 @513f, complex128: 1.4 1.1 @4fcb, complex64: 1.5 0.95 @3b69, float16: 0 0 @9db9, float32: 0 0 @6a20, float64: 0 0 @1080}
            scalar-path/special: {bfloat16: 0 0 @0217, float16: 0 0 @f95c, float32: 0 0 @17cd, float64: 0 0 @c944}
            scalar-path/whole-range: {bfloat16: 0 0 @7404, complex128: 3.5e-17 3.3e-84 @b278, complex64: 1.9 0.0028 @5c0b, float16: 0 0 @e82a, float32: 0 0 @0f33, float64: 0 0 @a09d}
            second-derivative/typical: {complex128: 7.9e+15 7.4e+15 scaled @5712, complex64: 1.6e+07 1.4e+07 scaled @45b1, float32: 0 0 scaled @7bec, float64: 0 0 scaled @0f09}
            special-values/special: {bfloat16: 0 0 @4bce, float16: 0 0 @e402, float32: 0 0 @a5a6, float64: 0 0 @63dd}
            values/landmarks: {bfloat16: 0 0 @490e, complex128: 2.3 0.25 @52d3, complex64: 1.2 0.025 @0a6c, float16: 0 0 @baf0, float32: 0 0 @615f, float64: 0 0 @4b3c}
            values/moderate: {bfloat16: 0 0 @a461, complex128: 2 0.96 @4820, complex64: 1.6 0.89 @2f62, float16: 0 0 @8d70, float32: 0 0 @80c0, float64: 0 0 @025a}
            values/subnormal: {float16: 0 0 @b22c}
            values/typical: {bfloat16: 0 0 @a361, complex128: 1.6 0.96 @02ec, complex64: 1.7 1 @177e, float16: 0 0 @775c, float32: 0 0 @ae30, float64: 0 0 @85f0}
            values/whole-range: {bfloat16: 0 0 @2df1, complex128: 2.5 4.7e-38 @09e7, complex64: 1.9 0.0038 @18ec, float16: 0 0 @65d8, float32: 0 0 @b679, float64: 0 0 @e2a1}
          jit:
            gradient/typical: {complex128: 9e+15 9e+15 scaled @f3e0, complex64: 1.7e+07 1.7e+07 scaled @f558, float32: 0 0 scaled @ea0f, float64: 0 0 scaled @9cea}
            special-values/special: {bfloat16: 0 0 @4bce, float16: 0 0 @e402, float32: 0 0 @a5a6, float64: 0 0 @63dd}
            values/landmarks: {bfloat16: 0 0 @490e, complex128: 2.3 0.25 @52d3, complex64: 1.2 0.025 @0a6c, float16: 0 0 @baf0, float32: 0 0 @615f, float64: 0 0 @4b3c}
            values/moderate: {bfloat16: 0 0 @a461, complex128: 2 0.96 @4820, complex64: 1.6 0.89 @2f62, float16: 0 0 @8d70, float32: 0 0 @80c0, float64: 0 0 @025a}
            values/subnormal: {float16: 0 0 @b22c}
            values/typical: {bfloat16: 0 0 @a361, complex128: 1.6 0.96 @02ec, complex64: 1.7 1 @177e, float16: 0 0 @775c, float32: 0 0 @ae30, float64: 0 0 @85f0}
            values/whole-range: {bfloat16: 0 0 @2df1, complex128: 2.5 4.7e-38 @09e7, complex64: 1.9 0.0038 @18ec, float16: 0 0 @65d8, float32: 0 0 @b679, float64: 0 0 @e2a1}
        cases:
          eager:
            bfloat16: 05141 0d8cb 13da1 16565 26d35 2b1cc 2b2c7 3bca3 3c3d2 3c714 52c4c 5d20f 73af0 8f4bd 90aac b807c cc4c3 cd902 e4aa4 fa0af fa0ed
            complex128: 02159 0a843 0db12 21674 2c2bf 2c3ea 385db 468f5 4af1a 520a6 5de94 66509 70dc8 7edfa 86a22 88f97 9b35b a80a6 a88de aa408 bfef0 c0bc1
            complex64: 15cbc 1635b 1bdcb 23011 262ac 2c677 2d527 2f7c0 379e8 4441b 4b4cc 4b8f9 5121e 64219 89182 9084c bae3e e1355 e920c f4819 fef9d
            float16: 064fa 26827 2d2ae 34ea4 4006f 5f823 653f8 6d5d1 6ec05 ad9ab ae861 c76d1 cad57 cd36f d7b1b e7738 efaf7 f47e1 f6a67 fce2f
            float32: 0a98a 0b099 0e08c 1eb75 370d4 37ca1 39ed1 44148 46977 673cb 6d3de 75b33 7e57d b741c c234d c6f04 ccd2a d1dcf da120 e4b6e eadb7 ed8ed eeb75 f1c97
            float64: 1d51f 23c7c 2b910 35dc2 398e4 44eda 5b11b 657f3 67d25 6c357 77185 817af 83e35 8f2b1 988b7 a9e13 b5b08 b840a b8baf c789e d3fc6 f82c4
            int16: 0d7d0 1b5c7 1d3b4 419f1 58cac 5f75d 697fe 9b265 a0dc1 aa04d c4101 daa7f e5b70 e5b85
            int32: 03731 0f9f8 129ca 2e65b 347a6 3de4d 4bc74 62705 65e45 7a4a0 a75ef af3d1 b1771 bb694
            int64: 4b585 5399b 7f67c 8552c 8c540 910b1 a5bc6 b4c35 b4fc3 b845c be404 c3d43 f425a f6bfd
            int8: 01401 14bda 21e50 551f2 73864 8d088 908aa 92cb8 a2138 ab264 cb34f e8ef2 f278b fa76c
            uint8: 022d6 2e528 48b69 599ec 5ad51 798d0 85fb3 8f794 93273 cb80a ce561 e7d3b ed5db fedcf
          jit:
            bfloat16: 0d8cb 16565 2b1cc 3bca3 3c714 52c4c 7ecc1 90aac b807c cc4c3 e4aa4
            complex128: 02159 0a843 2c3ea 520a6 5de94 66509 7c414 7edfa 86a22 88f97 9637a aa408
            complex64: 15cbc 262ac 29e72 2d527 4b8f9 64219 7d31e 89182 9084c e1355 f4819
            float16: 2d2ae 53b0e 5f823 653f8 6d5d1 6ec05 d7b1b e7738 f6a67 fce2f
            float32: 0a95e 0e08c 39ed1 46977 673cb c234d d1dcf da120 e4b6e e72de ed8ed eeb75
            float64: 103b0 35dc2 44eda 5b11b 657f3 67d25 6c357 83e35 a3178 b840a b8baf c789e d3fc6
            int16: 1b5c7 1d3b4 419f1 58cac 5f75d 697fe 70f38 c4101 daa7f e5b85
            int32: 03731 08b37 0f9f8 129ca 347a6 3de4d 62705 7a4a0 b1771 bb694
            int64: 7f67c 8552c 89b7f 8c540 910b1 b4c35 be404 c3d43 f425a f6bfd
            int8: 01401 21e50 551f2 60e02 73864 8d088 92cb8 a2138 cb34f f278b
            uint8: 022d6 2e528 599ec 6a608 798d0 85fb3 8f794 93273 cb80a ed5db
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 2b0a266019bb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path special-values structure values
            complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative special-values structure values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative special-values strided structure unpromised-ways values ways
        precision:
          eager:
            complex-special-values/complex-special: {complex64: 0.2 0.2 @0b74}
            every-gradient/typical: {complex64: 1.7e+07 1.7e+07 scaled @1c4b}
            forward-mode/typical: {complex64: 1.7e+07 1.7e+07 scaled @4f88, float32: 0 0 scaled @fa18, float64: 0 0 scaled @57f3}
            forward-twice/typical: {complex64: 1.6e+07 1.3e+07 scaled @9850, float32: 0 0 scaled @acf6, float64: 0 0 scaled @336d}
            gradient/moderate: {complex64: 1.7e+07 1.7e+07 scaled @4cbd, float32: 0 0 scaled @55d2, float64: 0 0 scaled @2dab}
            gradient/typical: {complex64: 1.7e+07 1.7e+07 scaled @f558, float32: 0 0 scaled @ea0f, float64: 0 0 scaled @9cea}
            scalar-path/moderate: {bfloat16: 0 0 @513f, complex64: 0.95 0.51 @3b69, float16: 0 0 @9db9, float32: 0 0 @6a20, float64: 0 0 @1080}
            scalar-path/special: {bfloat16: 0 0 @0217, float16: 0 0 @f95c, float32: 0 0 @17cd, float64: 0 0 @c944}
            scalar-path/whole-range: {bfloat16: 0 0 @7404, complex64: 0.74 0.0021 @5c0b, float16: 0 0 @e82a, float32: 0 0 @0f33, float64: 0 0 @a09d}
            second-derivative/typical: {complex64: 1.6e+07 1.4e+07 scaled @45b1, float32: 0 0 scaled @7bec, float64: 0 0 scaled @0f09}
            special-values/special: {bfloat16: 0 0 @4bce, float16: 0 0 @e402, float32: 0 0 @a5a6, float64: 0 0 @63dd}
            values/landmarks: {bfloat16: 0 0 @490e, complex64: 1.1 0.027 @0a6c, float16: 0 0 @baf0, float32: 0 0 @615f, float64: 0 0 @4b3c}
            values/moderate: {bfloat16: 0 0 @a461, complex64: 1 0.63 @2f62, float16: 0 0 @8d70, float32: 0 0 @80c0, float64: 0 0 @025a}
            values/subnormal: {bfloat16: 0 0 @ca74, complex64: 1.8e+06 5100 @4a13, float16: 0 0 @b22c, float32: 0 0 @04e2, float64: 0 0 @c748}
            values/typical: {bfloat16: 0 0 @a361, complex64: 0.94 0.62 @177e, float16: 0 0 @775c, float32: 0 0 @ae30, float64: 0 0 @85f0}
            values/whole-range: {bfloat16: 0 0 @2df1, complex64: 0.84 0.0021 @18ec, float16: 0 0 @65d8, float32: 0 0 @b679, float64: 0 0 @e2a1}
        cases:
          eager:
            bfloat16: 05141 0d8cb 13da1 16565 26d35 2b1cc 2b2c7 3bca3 3c3d2 52c4c 5d20f 73af0 8f4bd 90aac b807c c6a09 cd902 da4d9 e4aa4 e6773 ec83e fa0af fa0ed
            complex64: 09874 15cbc 1635b 1bdcb 23011 262ac 2c677 2d527 2f7c0 379e8 4441b 45e1b 4b4cc 4b8f9 5121e 797e6 89182 9084c bae3e e1355 e28d9 e920c f4819 fef9d
            float16: 064fa 26827 2d2ae 34ea4 4006f 40bc9 48bad 5f0a6 5f823 653f8 6d5d1 a8d5a ad9ab ae861 c76d1 cad57 cd36f d7b1b e7738 efaf7 f47e1 f6a67 fce2f
            float32: 0a98a 0b099 0e08c 13a45 1eb75 2e713 370d4 37ca1 39ed1 44148 46977 673cb 6d3de 75b33 7e57d b741c c234d c6f04 ccd2a d1dcf da120 e43af e4b6e eadb7 ed8ed f0295 f1c97
            float64: 1d51f 2104d 23c7c 2b910 34bad 35dc2 398e4 5b11b 657f3 6c357 7613c 77185 8049a 817af 83e35 8f2b1 988b7 a9e13 b5b08 b840a b8baf c789e d3fc6 f82c4
            int16: 0d7d0 1d3b4 35274 419f1 58cac 5f75d 762aa 87633 9b265 9c750 a0dc1 aa04d c4101 daa7f e5b70 e5b85
            int32: 03731 0f9f8 28567 2b91f 2e65b 3de4d 4bc74 61e2c 62705 65e45 7a4a0 a75ef af3d1 b1771 bb694 d95f1
            int64: 4b585 5399b 70536 8552c 8c540 910b1 9fc8b a5bc6 b4fc3 b845c be404 c3d43 c477c f425a f6bfd f9498
            int8: 01401 14bda 15bee 21e50 3c32e 551f2 671bc 73864 908aa a2138 ab264 c012b cb34f e8ef2 f278b fa76c
            uint8: 022d6 151d7 2efa5 48b69 5ad51 798d0 85fb3 8f794 93273 bf2a6 cb80a ce561 e7d3b ed5db f3cb5 fedcf
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 2b0a266019bb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-special-values dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output scalar-path strided structure unpromised-ways values
            float32 float64: dtypes equal-elements forward-mode gradient inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
            int16 int32 int64 int8 uint8: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure values
            int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative special-values strided structure unpromised-ways values ways
        precision:
          dynamic:
            complex-special-values/complex-special: {complex128: 0.56 0.56 @8378, complex64: 0.2 0.2 @0b74}
            every-gradient/typical: {complex128: 9e+15 9e+15 scaled @1756, complex64: 1.7e+07 1.7e+07 scaled @1c4b}
            forward-mode/typical: {complex128: 9e+15 9e+15 scaled @39a9, complex64: 1.7e+07 1.7e+07 scaled @4f88, float32: 0 0 scaled @fa18, float64: 0 0 scaled @57f3}
            gradient/moderate: {complex128: 9e+15 9e+15 scaled @30fc, complex64: 1.7e+07 1.7e+07 scaled @4cbd, float32: 0 0 scaled @55d2, float64: 0 0 scaled @2dab}
            gradient/typical: {complex128: 9e+15 9e+15 scaled @f3e0, complex64: 1.7e+07 1.7e+07 scaled @f558, float32: 0 0 scaled @ea0f, float64: 0 0 scaled @9cea}
            scalar-path/moderate: {complex128: 1.1 0.58 @4fcb, complex64: 0.95 0.51 @3b69, float32: 0 0 @6a20, float64: 0 0 @1080}
            scalar-path/special: {float32: 0 0 @17cd, float64: 0 0 @c944}
            scalar-path/whole-range: {complex128: 3.5e-17 3.3e-84 @b278, complex64: 0.74 0.0021 @5c0b, float32: 0 0 @0f33, float64: 0 0 @a09d}
            special-values/special: {float32: 0 0 @a5a6, float64: 0 0 @63dd}
            values/landmarks: {complex128: 1.1 0.18 @52d3, complex64: 1.1 0.027 @0a6c, float32: 0 0 @615f, float64: 0 0 @4b3c}
            values/moderate: {complex128: 1.1 0.71 @4820, complex64: 1 0.63 @2f62, float32: 0 0 @80c0, float64: 0 0 @025a}
            values/subnormal: {complex128: 3.6e+14 1.5e+08 @8de4, complex64: 1.8e+06 5100 @4a13, float32: 0 0 @04e2, float64: 0 0 @c748}
            values/typical: {complex128: 1.4 0.65 @02ec, complex64: 0.94 0.62 @177e, float32: 0 0 @ae30, float64: 0 0 @85f0}
            values/whole-range: {complex128: 0.9 9.7e-42 @09e7, complex64: 0.84 0.0021 @18ec, float32: 0 0 @b679, float64: 0 0 @e2a1}
          static to_static:
            gradient/typical: {complex128: 9e+15 9e+15 scaled @f3e0, complex64: 1.7e+07 1.7e+07 scaled @f558, float32: 0 0 scaled @ea0f, float64: 0 0 scaled @9cea}
            special-values/special: {float32: 0 0 @a5a6, float64: 0 0 @63dd}
            values/landmarks: {complex128: 1.1 0.18 @52d3, complex64: 1.1 0.027 @0a6c, float32: 0 0 @615f, float64: 0 0 @4b3c}
            values/moderate: {complex128: 1.1 0.71 @4820, complex64: 1 0.63 @2f62, float32: 0 0 @80c0, float64: 0 0 @025a}
            values/subnormal: {complex128: 3.6e+14 1.5e+08 @8de4, complex64: 1.8e+06 5100 @4a13, float32: 0 0 @04e2, float64: 0 0 @c748}
            values/typical: {complex128: 1.4 0.65 @02ec, complex64: 0.94 0.62 @177e, float32: 0 0 @ae30, float64: 0 0 @85f0}
            values/whole-range: {complex128: 0.9 9.7e-42 @09e7, complex64: 0.84 0.0021 @18ec, float32: 0 0 @b679, float64: 0 0 @e2a1}
        cases:
          dynamic:
            complex128: 0a843 0db12 21674 27606 2c2bf 2c3ea 385db 3b020 41f3d 468f5 4af1a 520a6 5de94 66509 70dc8 792fb 7edfa 88f97 9b35b a80a6 a88de aa408 bfef0 c0bc1 cb1a3
            complex64: 09874 15cbc 1635b 1bdcb 23011 262ac 2c677 2d527 2f7c0 379e8 4441b 45e1b 4b4cc 4b8f9 5121e 53d3a 797e6 89182 9084c bae3e e1355 e28d9 e920c f4819 fef9d
            float32: 0a98a 0b099 0e08c 13a45 1eb75 2e713 370d4 37ca1 39ed1 44148 46977 673cb 6d3de 75b33 7e57d b741c c234d c6f04 ccd2a d1dcf da120 e43af e4b6e eadb7 ed8ed f0295 f1c97
            float64: 1d51f 2104d 23c7c 2b910 34bad 35dc2 398e4 5b11b 657f3 6c357 7613c 77185 8049a 817af 83e35 8f2b1 988b7 a9e13 b5b08 b840a b8baf c789e d0d60 d3fc6 f82c4
            int16: 0d7d0 1d3b4 35274 419f1 58cac 5f75d 762aa 87633 9b265 9c750 a0dc1 aa04d b2b35 c4101 daa7f e5b70 e5b85
            int32: 03731 0f9f8 28567 2b91f 2e65b 3de4d 4bc74 61e2c 62705 65e45 7a4a0 98a51 a75ef af3d1 b1771 bb694 d95f1
            int64: 4145a 4b585 5399b 70536 8552c 8c540 910b1 9fc8b a5bc6 b4fc3 b845c be404 c3d43 c477c f425a f6bfd f9498
            int8: 01401 14bda 15bee 21e50 3c32e 551f2 671bc 73864 84c3f 908aa a2138 ab264 c012b cb34f e8ef2 f278b fa76c
            uint8: 022d6 03da1 151d7 2efa5 48b69 5ad51 798d0 85fb3 8f794 93273 bf2a6 cb80a ce561 e7d3b ed5db f3cb5 fedcf
          static to_static:
            complex128: 02159 0a843 2c3ea 41f3d 520a6 5de94 66509 7c414 7edfa 86a22 88f97 9637a aa408
            complex64: 15cbc 262ac 29e72 2d527 4b8f9 53d3a 64219 7d31e 89182 9084c e1355 f4819
            float32: 0a95e 0e08c 1eb75 39ed1 46977 673cb c234d d1dcf da120 e4b6e e72de ed8ed eeb75
            float64: 103b0 35dc2 44eda 5b11b 657f3 67d25 6c357 83e35 a3178 b840a b8baf c789e d0d60 d3fc6
            int16: 1b5c7 1d3b4 419f1 58cac 5f75d 697fe 70f38 b2b35 c4101 daa7f e5b85
            int32: 03731 08b37 0f9f8 129ca 347a6 3de4d 62705 7a4a0 98a51 b1771 bb694
            int64: 4145a 7f67c 8552c 89b7f 8c540 910b1 b4c35 be404 c3d43 f425a f6bfd
            int8: 01401 21e50 551f2 60e02 73864 84c3f 8d088 92cb8 a2138 cb34f f278b
            uint8: 022d6 03da1 2e528 599ec 6a608 798d0 85fb3 8f794 93273 cb80a ed5db
        failing:
          complex-special-values/complex-special: {dynamic: {complex128: '@83781d41 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMaAzS0gxMQJjW9tAaDBd/jIJRgA1QO30Ta55SbG1sLQA=', complex64: '@0b74dbdd q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMRsGQBGlpBiYgTG/76G0vuv30tncU0BYoxdbG1gIA'}}
          every-gradient/typical: {dynamic: {complex128: '@17566e91 q1YyULKKjo7VqVaqADKMTXUMdZSMDS0MMLABFjFy1JBiBpCtFFsbWwsA', complex64: '@1c4bdbb0 q1YyULKKjo7VqVaqADKMTXUMdZQMTSwM4NgYiY2OjYlURyJWiq2NrQUA'}}
          forward-mode/typical: {dynamic: {complex128: '@39a9b1f5 q1YyULKKjo7VqVbKLy0BMo1NdQx1lIwNLQzIxgY42ITUA2ml2NpYHSVDop1EivFU9BLImbUA', complex64: '@4f8872e4 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLAwwsDEWMXKwMZpZSGyl2NpYoO0EnYTPKTiMphSDnFYLAA=='}}
          gradient/drawn-grad-out: {dynamic: {complex128: '@ed5af1e8 q1YyULKKjo7VqVaqADKMTXUMdZSMDS0MQABEo2Nc4nBsgINNSD0WtUqxtbE6SobIDjQ0NoS5kKaYGJeToxamntiQwaYOXYxU+6nlD3JjnBQzDSCpoBYA', complex64: '@bde13c78 q1YyULKKjo7VqVaqADKMTXUMdZQMTSwM0DEIYOMji8MAujyyuKExFMPMMsZvnlJsbSzQRciONDQ2hLsS3SRjVFNxYmzyuPTgMwubfYTspgZGD0Vi9ZDiJ1LDjx7qsYiDUkgtAA=='}, static to_static: {complex128: '@6bbe975e q1YyULKKjo7VqVaqADKMTXUMdZSMDS0MQABEo2Nc4nBsgINNSD0WtUqxtbG1AA==', complex64: '@77595f7a q1YyULKKjo7VqVaqADKMTXUMdZQMTSwM0DEIYOMji8MAujyyuKExFMPMMsZvnlJsbWwtAA=='}}
          gradient/moderate: {dynamic: {complex128: '@30fccba8 q1YyULKKjo7VqVaqADIMjQ11DHWUjA0tDGiKDWikFqaeGD241KGLkWo/tfyBTR+13QKklWJrY2sB', complex64: '@4cbd6b3f q1YyULKKjo7VqVaqADIMjQ11DHWUDE0sDAyNgdgEio2R+Mji2DA2eVx68JmFzT5CdlMDG5NhD7FuJMZcSuymRD0WcaXY2thaAA=='}}
          gradient/typical: {dynamic static to_static: {complex128: '@f3e0e1fc q1YyULKKjo7VqVaqADKMTXUMdZSMDS0MyMYGONiE1ANppdja2FoA', complex64: '@f558573a q1YyULKKjo7VqVaqADKMTXUMdZQMTSwMMLAxFjFysDGaWUhspdja2FoA'}}
          values/subnormal: {dynamic static to_static: {complex128: '@8de49c82 jVNJkoMwDPyLzxwkscSZr6Q4EAzXXGZOqfx9tBk8LMWoSiVsq6V2W7wDhK/Ho6/e4fXzzZ/UUYVVADfsIuAQgcgcI3vDfrN94Agtn/EecYSZ9znibGt6sk8Rrgy9Ngye2xxg8AQ8et/omHqDTRf9O7tD2XfhMsR9bhkztTuvJ9NmhyHTZIv5j6nOWb/Bec4XdTKHZuWDwD46jiOKRuzKm9c0m6uWvE/J3u6Ul2DzuePkDZd1aeO6Vh7od5DZQbuX6n0wJ5KvUWonn7t6fQOZLZ0vv+8fDQQnc5G8/jOuXByjc93u++qs3wverfeIzt3PJCdzXOzg/Xf1G+OlVvu7Tq7N2byW/8d2lqYT/VKhV84T3amYeU0sQNt/L+dxrdB/+s8v', complex64: '@4a131fa4 lVIxDoMwDPxLZgYSSBr6FcRQIKxd2gnx9ybqWbhXqFRLFrGJz+dzVlOba98P1Wruz0c+uuAqW5m6ifWHuZPYxz2O2dvsHXK2PjaPezfUaOyzGukxZg/qvvTUccFl/v8a8yi4Osd6tBT7+J0Ta8Ax/7c2fxfoMMf9f6N0KTgTZrdCL5/TAf4MbJ7Dgc+s9qNnGdFD+nnkBGMB1wCXffP8SdVpC+jbkC6Cy3y1ecIruuX+VrA6aKj14Jpf76oY79NiprO6qN6YviOzCbcEXVto5kl/ea8T7Y15Mw9+3x324dVeLNXzjLoH4yfS8/Lmb4Zt2F4='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 2b0a266019bb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path special-values strided structure unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative special-values strided structure unpromised-ways values ways
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 2.6e+15 0.56 @8378, complex64: 4.9e+06 0.2 @0b74}
            scalar-path/moderate: {complex128: 1.1 0.58 @4fcb, complex64: 0.95 0.51 @3b69, float16: 0 0 @9db9, float32: 0 0 @6a20, float64: 0 0 @1080}
            scalar-path/special: {float16: 0 0 @f95c, float32: 0 0 @17cd, float64: 0 0 @c944}
            scalar-path/whole-range: {complex128: 3.5e-17 3.3e-84 @b278, complex64: 0.74 0.0021 @5c0b, float16: 0 0 @e82a, float32: 0 0 @0f33, float64: 0 0 @a09d}
            special-values/special: {float16: 0 0 @e402, float32: 0 0 @a5a6, float64: 0 0 @63dd}
            values/landmarks: {complex128: 1.1 0.18 @52d3, complex64: 1.1 0.027 @0a6c, float16: 0 0 @baf0, float32: 0 0 @615f, float64: 0 0 @4b3c}
            values/moderate: {complex128: 1.1 0.71 @4820, complex64: 1 0.63 @2f62, float16: 0 0 @8d70, float32: 0 0 @80c0, float64: 0 0 @025a}
            values/subnormal: {complex128: 3.6e+14 1.5e+08 @8de4, complex64: 1.8e+06 5100 @4a13, float16: 0 0 @b22c, float32: 0 0 @04e2, float64: 0 0 @c748}
            values/typical: {complex128: 1.4 0.65 @02ec, complex64: 0.94 0.62 @177e, float16: 0 0 @775c, float32: 0 0 @ae30, float64: 0 0 @85f0}
            values/whole-range: {complex128: 0.9 9.7e-42 @09e7, complex64: 0.84 0.0021 @18ec, float16: 0 0 @65d8, float32: 0 0 @b679, float64: 0 0 @e2a1}
        cases:
          eager:
            complex128: 0a843 0db12 21674 27606 2c2bf 2c3ea 385db 3b020 468f5 4af1a 520a6 5de94 66509 70dc8 792fb 7edfa 88f97 9b35b a80a6 a88de aa408 bfef0 c0bc1 cb1a3
            complex64: 09874 15cbc 1635b 1bdcb 23011 262ac 2c677 2d527 2f7c0 379e8 4441b 45e1b 4b4cc 4b8f9 5121e 797e6 89182 9084c bae3e e1355 e28d9 e920c f4819 fef9d
            float16: 064fa 26827 2d2ae 34ea4 4006f 40bc9 48bad 5f0a6 5f823 653f8 6d5d1 a8d5a ad9ab ae861 c76d1 cad57 cd36f d7b1b e7738 efaf7 f47e1 f6a67 fce2f
            float32: 0a98a 0b099 0e08c 13a45 1eb75 2e713 370d4 37ca1 39ed1 44148 46977 673cb 6d3de 75b33 7e57d b741c c234d c6f04 ccd2a d1dcf da120 e43af e4b6e eadb7 ed8ed f0295 f1c97
            float64: 1d51f 2104d 23c7c 2b910 34bad 35dc2 398e4 5b11b 657f3 6c357 7613c 77185 8049a 817af 83e35 8f2b1 988b7 a9e13 b5b08 b840a b8baf c789e d3fc6 f82c4
            int16: 0d7d0 1d3b4 35274 419f1 58cac 5f75d 762aa 87633 9b265 9c750 a0dc1 aa04d c4101 daa7f e5b70 e5b85
            int32: 03731 0f9f8 28567 2b91f 2e65b 3de4d 4bc74 61e2c 62705 65e45 7a4a0 a75ef af3d1 b1771 bb694 d95f1
            int64: 4b585 5399b 70536 8552c 8c540 910b1 9fc8b a5bc6 b4fc3 b845c be404 c3d43 c477c f425a f6bfd f9498
            int8: 01401 14bda 15bee 21e50 3c32e 551f2 671bc 73864 908aa a2138 ab264 c012b cb34f e8ef2 f278b fa76c
            uint8: 022d6 151d7 2efa5 48b69 5ad51 798d0 85fb3 8f794 93273 bf2a6 cb80a ce561 e7d3b ed5db f3cb5 fedcf
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 2b0a266019bb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure values
            float32 float64: equal-elements gradient scalar-path special-values structure values
            int16 int32 int64 int8: scalar-path special-values structure values
          tf.function:
            bfloat16 float16 int16 int32 int64 int8: special-values structure values
            complex128 complex64: gradient structure values
            float32 float64: gradient special-values structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative special-values strided structure unpromised-ways values ways
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.56 0.56 @8378, complex64: 0.2 0.2 @0b74}
            every-gradient/typical: {complex128: 16 4.3 scaled @1756, complex64: 0.81 0.63 scaled @1c4b}
            forward-mode/typical: {complex128: 14 3 scaled @39a9, complex64: 0.81 0.6 scaled @4f88}
            forward-twice/typical: {complex128: 19 4.6 scaled @170a, complex64: 0.83 0.65 scaled @9850}
            gradient/moderate: {complex128: 20 4.5 scaled @30fc, complex64: 0.9 0.65 scaled @4cbd, float32: 0 0 scaled @55d2, float64: 0 0 scaled @2dab}
            gradient/typical: {complex128: 14 3.4 scaled @f3e0, complex64: 0.7 0.59 scaled @f558, float32: 0 0 scaled @ea0f, float64: 0 0 scaled @9cea}
            scalar-path/moderate: {bfloat16: 0 0 @513f, complex128: 1.1 0.58 @4fcb, complex64: 0.5 0.45 @3b69, float16: 0 0 @9db9, float32: 0 0 @6a20, float64: 0 0 @1080}
            scalar-path/special: {bfloat16: 0 0 @0217, float16: 0 0 @f95c, float32: 0 0 @17cd, float64: 0 0 @c944}
            scalar-path/whole-range: {bfloat16: 0 0 @7404, complex128: 3.5e-17 2.4e-79 @b278, complex64: 0.44 0.0028 @5c0b, float16: 0 0 @e82a, float32: 0 0 @0f33, float64: 0 0 @a09d}
            second-derivative/typical: {complex128: 12 4.5 scaled @5712, complex64: 0.75 0.59 scaled @45b1}
            special-values/special: {bfloat16: 0 0 @4bce, float16: 0 0 @e402, float32: 0 0 @a5a6, float64: 0 0 @63dd}
            values/landmarks: {bfloat16: 0 0 @490e, complex128: 1.1 0.18 @52d3, complex64: 0.5 0.022 @0a6c, float16: 0 0 @baf0, float32: 0 0 @615f, float64: 0 0 @4b3c}
            values/moderate: {bfloat16: 0 0 @a461, complex128: 1.1 0.71 @4820, complex64: 0.5 0.42 @2f62, float16: 0 0 @8d70, float32: 0 0 @80c0, float64: 0 0 @025a}
            values/subnormal: {float16: 0 0 @b22c}
            values/typical: {bfloat16: 0 0 @a361, complex128: 1.4 0.65 @02ec, complex64: 0.5 0.48 @177e, float16: 0 0 @775c, float32: 0 0 @ae30, float64: 0 0 @85f0}
            values/whole-range: {bfloat16: 0 0 @2df1, complex128: 0.9 9.7e-42 @09e7, complex64: 0.5 0.0028 @18ec, float16: 0 0 @65d8, float32: 0 0 @b679, float64: 0 0 @e2a1}
          tf.function:
            gradient/typical: {complex128: 14 3.4 scaled @f3e0, complex64: 0.7 0.59 scaled @f558, float32: 0 0 scaled @ea0f, float64: 0 0 scaled @9cea}
            special-values/special: {bfloat16: 0 0 @4bce, float16: 0 0 @e402, float32: 0 0 @a5a6, float64: 0 0 @63dd}
            values/landmarks: {bfloat16: 0 0 @490e, complex128: 1.1 0.18 @52d3, complex64: 0.5 0.022 @0a6c, float16: 0 0 @baf0, float32: 0 0 @615f, float64: 0 0 @4b3c}
            values/moderate: {bfloat16: 0 0 @a461, complex128: 1.1 0.71 @4820, complex64: 0.5 0.42 @2f62, float16: 0 0 @8d70, float32: 0 0 @80c0, float64: 0 0 @025a}
            values/subnormal: {float16: 0 0 @b22c}
            values/typical: {bfloat16: 0 0 @a361, complex128: 1.4 0.65 @02ec, complex64: 0.5 0.48 @177e, float16: 0 0 @775c, float32: 0 0 @ae30, float64: 0 0 @85f0}
            values/whole-range: {bfloat16: 0 0 @2df1, complex128: 0.9 9.7e-42 @09e7, complex64: 0.5 0.0028 @18ec, float16: 0 0 @65d8, float32: 0 0 @b679, float64: 0 0 @e2a1}
        cases:
          eager:
            bfloat16: 05141 0d8cb 13da1 16565 26d35 2b1cc 2b2c7 3bca3 3c3d2 52c4c 5d20f 73af0 8f4bd 90aac b807c c6a09 cd902 da4d9 e4aa4 e6773 ec83e fa0af fa0ed
            complex128: 0a843 0db12 21674 27606 2c2bf 2c3ea 385db 3b020 468f5 4af1a 520a6 5de94 66509 70dc8 792fb 7edfa 88f97 9b35b a80a6 a88de aa408 bfef0 c0bc1 cb1a3
            complex64: 09874 15cbc 1635b 1bdcb 23011 262ac 2c677 2d527 2f7c0 379e8 4441b 45e1b 4b4cc 4b8f9 5121e 797e6 89182 9084c bae3e e1355 e28d9 e920c f4819 fef9d
            float16: 064fa 26827 2d2ae 34ea4 4006f 40bc9 48bad 5f0a6 5f823 653f8 6d5d1 a8d5a ad9ab ae861 c76d1 cad57 cd36f d7b1b e7738 efaf7 f47e1 f6a67 fce2f
            float32: 0a98a 0b099 0e08c 13a45 1eb75 2e713 370d4 37ca1 39ed1 44148 46977 673cb 6d3de 75b33 7e57d b741c c234d c6f04 ccd2a d1dcf da120 e43af e4b6e eadb7 ed8ed f0295 f1c97
            float64: 1d51f 2104d 23c7c 2b910 34bad 35dc2 398e4 5b11b 657f3 6c357 7613c 77185 8049a 817af 83e35 8f2b1 988b7 a9e13 b5b08 b840a b8baf c789e d3fc6 f82c4
            int16: 0d7d0 1d3b4 35274 419f1 58cac 5f75d 762aa 87633 9b265 9c750 a0dc1 aa04d c4101 daa7f e5b70 e5b85
            int32: 03731 0f9f8 28567 2b91f 2e65b 3de4d 4bc74 61e2c 62705 65e45 7a4a0 a75ef af3d1 b1771 bb694 d95f1
            int64: 4b585 5399b 70536 8552c 8c540 910b1 9fc8b a5bc6 b4fc3 b845c be404 c3d43 c477c f425a f6bfd f9498
            int8: 01401 14bda 15bee 21e50 3c32e 551f2 671bc 73864 908aa a2138 ab264 c012b cb34f e8ef2 f278b fa76c
          tf.function:
            bfloat16: 0d8cb 16565 2b1cc 3bca3 3c714 52c4c 7ecc1 90aac b807c cc4c3 e4aa4
            complex128: 02159 0a843 2c3ea 520a6 5de94 66509 7c414 7edfa 86a22 88f97 9637a aa408
            complex64: 15cbc 262ac 29e72 2d527 4b8f9 64219 7d31e 89182 9084c e1355 f4819
            float16: 2d2ae 53b0e 5f823 653f8 6d5d1 6ec05 d7b1b e7738 f6a67 fce2f
            float32: 0a95e 0e08c 39ed1 46977 673cb c234d d1dcf da120 e4b6e e72de ed8ed eeb75
            float64: 103b0 35dc2 44eda 5b11b 657f3 67d25 6c357 83e35 a3178 b840a b8baf c789e d3fc6
            int16: 1b5c7 1d3b4 419f1 58cac 5f75d 697fe 70f38 c4101 daa7f e5b85
            int32: 03731 08b37 0f9f8 129ca 347a6 3de4d 62705 7a4a0 b1771 bb694
            int64: 7f67c 8552c 89b7f 8c540 910b1 b4c35 be404 c3d43 f425a f6bfd
            int8: 01401 21e50 551f2 60e02 73864 8d088 92cb8 a2138 cb34f f278b
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 2b0a266019bb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path special-values strided structure unpromised-ways values
            float32 float64: equal-elements forward-mode gradient scalar-path special-values strided structure unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @fa18, float64: 0 0 scaled @57f3}
            gradient/moderate: {float32: 0 0 scaled @55d2, float64: 0 0 scaled @2dab}
            gradient/typical: {float32: 0 0 scaled @ea0f, float64: 0 0 scaled @9cea}
            scalar-path/moderate: {bfloat16: 0 0 @513f, float16: 0 0 @9db9, float32: 0 0 @6a20, float64: 0 0 @1080}
            scalar-path/special: {bfloat16: 0 0 @0217, float16: 0 0 @f95c, float32: 0 0 @17cd, float64: 0 0 @c944}
            scalar-path/whole-range: {bfloat16: 0 0 @7404, float16: 0 0 @e82a, float32: 0 0 @0f33, float64: 0 0 @a09d}
            special-values/special: {bfloat16: 0 0 @4bce, float16: 0 0 @e402, float32: 0 0 @a5a6, float64: 0 0 @63dd}
            values/landmarks: {bfloat16: 0 0 @490e, float16: 0 0 @baf0, float32: 0 0 @615f, float64: 0 0 @4b3c}
            values/moderate: {bfloat16: 0 0 @a461, float16: 0 0 @8d70, float32: 0 0 @80c0, float64: 0 0 @025a}
            values/subnormal: {bfloat16: 0 0 @ca74, float16: 0 0 @b22c, float32: 0 0 @04e2, float64: 0 0 @c748}
            values/typical: {bfloat16: 0 0 @a361, float16: 0 0 @775c, float32: 0 0 @ae30, float64: 0 0 @85f0}
            values/whole-range: {bfloat16: 0 0 @2df1, float16: 0 0 @65d8, float32: 0 0 @b679, float64: 0 0 @e2a1}
        cases:
          eager:
            bfloat16: 05141 0d8cb 13da1 16565 26d35 2b1cc 2b2c7 3bca3 3c3d2 52c4c 5d20f 73af0 8f4bd 90aac b807c c6a09 cd902 da4d9 e4aa4 e6773 ec83e fa0af fa0ed
            float16: 064fa 26827 2d2ae 34ea4 4006f 40bc9 48bad 5f0a6 5f823 653f8 6d5d1 a8d5a ad9ab ae861 c76d1 cad57 cd36f d7b1b e7738 efaf7 f47e1 f6a67 fce2f
            float32: 0a98a 0b099 0e08c 13a45 1eb75 2e713 370d4 37ca1 39ed1 44148 46977 673cb 6d3de 75b33 7e57d b741c c234d c6f04 ccd2a d1dcf da120 e43af e4b6e eadb7 ed8ed f0295 f1c97
            float64: 1d51f 2104d 23c7c 2b910 34bad 35dc2 398e4 5b11b 657f3 6c357 7613c 77185 8049a 817af 83e35 8f2b1 988b7 a9e13 b5b08 b840a b8baf c789e d3fc6 f82c4
            int16: 0d7d0 1d3b4 35274 419f1 58cac 5f75d 762aa 87633 9b265 9c750 a0dc1 aa04d c4101 daa7f e5b70 e5b85
            int32: 03731 0f9f8 28567 2b91f 2e65b 3de4d 4bc74 61e2c 62705 65e45 7a4a0 a75ef af3d1 b1771 bb694 d95f1
            int64: 4b585 5399b 70536 8552c 8c540 910b1 9fc8b a5bc6 b4fc3 b845c be404 c3d43 c477c f425a f6bfd f9498
            int8: 01401 14bda 15bee 21e50 3c32e 551f2 671bc 73864 908aa a2138 ab264 c012b cb34f e8ef2 f278b fa76c
            uint8: 022d6 151d7 2efa5 48b69 5ad51 798d0 85fb3 8f794 93273 bf2a6 cb80a ce561 e7d3b ed5db f3cb5 fedcf
