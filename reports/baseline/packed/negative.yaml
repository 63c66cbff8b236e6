# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  negative:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 80d3b97d2c52, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @758d, complex64: 0 0 scaled @94e3}
            forward-mode/typical: {complex128: 0 0 scaled @a7f1, complex64: 0 0 scaled @8e06, float32: 0 0 scaled @34b7, float64: 0 0 scaled @aee7}
            forward-twice/typical: {complex128: 0 0 scaled @a198, complex64: 0 0 scaled @d94a, float32: 0 0 scaled @c687, float64: 0 0 scaled @486b}
            gradient/landmarks: {complex128: 0 0 scaled @b953, complex64: 0 0 scaled @8f02, float32: 0 0 scaled @f1a4, float64: 0 0 scaled @7934}
            gradient/moderate: {complex128: 0 0 scaled @4d05, complex64: 0 0 scaled @36bf, float32: 0 0 scaled @f248, float64: 0 0 scaled @de62}
            gradient/typical: {complex128: 0 0 scaled @d6b0, complex64: 0 0 scaled @e2a0, float32: 0 0 scaled @88b3, float64: 0 0 scaled @5f41}
            gradient/whole-range: {complex128: 0 0 scaled @b1fd, complex64: 0 0 scaled @62c0, float32: 0 0 scaled @c524, float64: 0 0 scaled @e04e}
            half-gradient/landmarks: {bfloat16: 0 0 @3729, float16: 0 0 @6ff4}
            half-gradient/moderate: {bfloat16: 0 0 @345c, float16: 0 0 @b577}
            half-gradient/typical: {bfloat16: 0 0 @cff7, float16: 0 0 @9c08}
            half-gradient/whole-range: {bfloat16: 0 0 @7425, float16: 0 0 @cfb9}
            second-derivative/typical: {complex128: 0 0 scaled @6df2, complex64: 0 0 scaled @7dc7, float32: 0 0 scaled @c17b, float64: 0 0 scaled @f23f}
          jit:
            gradient/landmarks: {complex128: 0 0 scaled @b953, complex64: 0 0 scaled @8f02, float32: 0 0 scaled @f1a4, float64: 0 0 scaled @7934}
            gradient/moderate: {complex128: 0 0 scaled @4d05, complex64: 0 0 scaled @36bf, float32: 0 0 scaled @f248, float64: 0 0 scaled @de62}
            gradient/typical: {complex128: 0 0 scaled @d6b0, complex64: 0 0 scaled @e2a0, float32: 0 0 scaled @88b3, float64: 0 0 scaled @5f41}
            gradient/whole-range: {complex128: 0 0 scaled @b1fd, complex64: 0 0 scaled @62c0, float32: 0 0 scaled @c524, float64: 0 0 scaled @e04e}
        cases:
          eager:
            bfloat16: 17f4d 211f4 26d35 2cca0 310eb 36f7d 39a3a 3f999 520e6 55ac1 59bd6 6778d 76800 77944 7cdc2 83173 9c60f 9e721 a13ee a4f75 c6379 faf69
            complex128: 05000 0e2ac 0f919 220a6 25229 2c834 2e312 385db 3b0d1 6c289 8e1bc b270b b4e04 bbfbd c57ff c6caf c739c d6e08 de558 df6a8 e156b e2b60 e4df6 e5b6b e9619 f8d33
            complex64: 1635b 16def 1770a 26427 28f5c 29fcd 2d6a6 57e6a 586f2 609c1 6ed27 786da 7cf7e 87c6b a7a8e ad613 bd404 c746e cf0e3 cf520 d80c9 e4d8d f94e5 fa3e7
            float16: 04f74 090bc 221f0 22e4f 34be2 451f9 50fe3 63a6d 65a5d 6bf55 7841d 97bb5 b1f9b b42e0 b630e bec95 c63f6 ca0b0 cd36f ec914 ee16e ef32b
            float32: 06c0f 0de3e 0f0de 18590 1a960 22b3e 22d67 23a29 304aa 37561 3c6f3 55dba 660fa 7828c 7c13b 7e57d 83fa8 8e1bf 9b6b5 9e535 a3133 a7791 b89fe ba6dc c8697 cffab d41e8 d6f8f f8fea f966f
            float64: 0b6c2 255fe 28afb 2d4bb 2ff37 329c4 3facd 46b11 4844f 51096 62763 68e05 7df47 8a163 9dd57 aeae1 b05ab b5b08 bebac bf479 c04be d46a3 d7a01 e0a48 e63fe e9f96 eecec
            int16: 2fc07 3eacd 53ced 5c8b2 67d4c 763f2 7a753 8acc8 9d027 a6eb8 e2846 e9fee ee8c0
            int32: 04b9e 145be 294e3 2ffee 3de1f 86c47 90030 902d4 90c2c a9091 e28b5 ebc5b ed4f7 efb34
            int64: 0f826 3f0d2 5fc3f 6a765 72df5 73758 7dae9 8d465 9d5a3 9eb65 a3846 ce91a e03a4 fa5a6
            int8: 0ce81 1db2e 25167 2d2e0 2dc8d 43ccf 4c986 75f12 81dc3 b7f89 c5cec cfaea dee72 f5bca
            uint8: 0620f 0d0e2 13b48 1c8e2 205a9 3a842 3fb1c 4bb4f 64a34 68abf 6b4cf 70c60 a32fc cadae
          jit:
            bfloat16: 17f4d 211f4 36f7d 39a3a 520e6 59bd6 6778d 76800 9c60f a13ee f9ead faf69
            complex128: 0e2ac 1f868 220a6 25229 2c834 3b0d1 6c289 8e1bc b270b bbfbd c739c d6e08 dba11 de558 df6a8 e5b6b f8d33
            complex64: 16def 29fcd 2d6a6 38868 57e6a 586f2 786da 7cf7e 87c6b 90694 a7a8e bd404 c746e d80c9 e4d8d
            float16: 04f74 090bc 221f0 34be2 451f9 50fe3 6bf55 76d3d b630e bec95 ee16e ef32b
            float32: 06c0f 0de3e 0f0de 18590 1a960 22b3e 22d67 23a29 37561 55dba 5f380 7828c 7c13b 7e854 8e1bf 9b6b5 9e535 a3133 f966f
            float64: 0b6c2 255fe 28afb 2ff37 3facd 46b11 4844f 51096 62763 68e05 7df47 829f2 9dd57 a0e84 aeae1 d7a01 e63fe e9f96 eecec
            int16: 2fc07 53ced 5c8b2 67d4c 7a753 98120 e2846 e9fee ee8c0
            int32: 04b9e 1a753 294e3 2ffee 86c47 90030 902d4 90c2c ebc5b efb34
            int64: 0f826 3f0d2 5fc3f 6a765 7dae9 9d5a3 a3846 bc9c2 ce91a e03a4
            int8: 25167 2dc8d 43ccf 4c986 75f12 81dc3 8d8d4 c5cec dee72 f5bca
            uint8: 018cc 0d0e2 1c8e2 3a842 3fb1c 4bb4f 64a34 6b4cf 70c60 a32fc
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 80d3b97d2c52, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 scaled @94e3}
            forward-mode/typical: {complex64: 0 0 scaled @8e06, float32: 0 0 scaled @34b7, float64: 0 0 scaled @aee7}
            forward-twice/typical: {complex64: 0 0 scaled @d94a, float32: 0 0 scaled @c687, float64: 0 0 scaled @486b}
            gradient/landmarks: {complex64: 0 0 scaled @8f02, float32: 0 0 scaled @f1a4, float64: 0 0 scaled @7934}
            gradient/moderate: {complex64: 0 0 scaled @36bf, float32: 0 0 scaled @f248, float64: 0 0 scaled @de62}
            gradient/typical: {complex64: 0 0 scaled @e2a0, float32: 0 0 scaled @88b3, float64: 0 0 scaled @5f41}
            gradient/whole-range: {complex64: 0 0 scaled @62c0, float32: 0 0 scaled @c524, float64: 0 0 scaled @e04e}
            half-gradient/landmarks: {bfloat16: 0 0 @3729, float16: 0 0 @6ff4}
            half-gradient/moderate: {bfloat16: 0 0 @345c, float16: 0 0 @b577}
            half-gradient/typical: {bfloat16: 0 0 @cff7, float16: 0 0 @9c08}
            half-gradient/whole-range: {bfloat16: 0 0 @7425, float16: 0 0 @cfb9}
            second-derivative/typical: {complex64: 0 0 scaled @7dc7, float32: 0 0 scaled @c17b, float64: 0 0 scaled @f23f}
        cases:
          eager:
            bfloat16: 17f4d 211f4 26d35 2cca0 310eb 36f7d 39a3a 3f999 520e6 55ac1 5f03d 6778d 77944 78771 7cdc2 83173 9c60f 9e721 a13ee a4f75 b70ba b8cbf c6379 faf69
            complex64: 1635b 16def 1770a 26427 28f5c 29fcd 2d6a6 37760 49926 57e6a 586f2 58ab3 609c1 6ed27 786da 7cf7e 85833 949bd a7a8e ad613 bd404 cb536 cf0e3 cf520 d80c9 d9d3c e4d8d f586f f94e5 fa3e7
            float16: 04f74 05d3e 221f0 22e4f 34be2 451f9 631f4 63a6d 65a5d 6bf55 7841d 97bb5 b1f9b b42e0 b630e bec95 c63f6 c6473 ca0b0 cd36f e35c4 ec914 ee16e ef32b
            float32: 06c0f 0f0de 143ca 18590 1a960 22b3e 304aa 37561 39f1c 3c6f3 55dba 5fb3d 64397 660fa 7169f 7828c 7c13b 7e57d 83fa8 8e1bf 9010c 9b6b5 a3133 a7791 b89fe ba6dc c8697 cffab d41e8 d6f8f f8b0c f8fea f966f fc973
            float64: 0b6c2 18f63 255fe 28afb 2d4bb 2ff37 31e94 329c4 3facd 42023 51096 62763 7df47 86064 8a163 97492 9dd57 aeae1 b05ab b5b08 bebac bf479 c04be d46a3 d7a01 ddc76 e0a48 e63fe e9f96 eb494 f14ff
            int16: 2fc07 3eacd 48016 53ced 5c8b2 67d4c 763f2 7a753 81863 8acc8 9d027 a6eb8 d0cb8 e4c95 e9fee ee8c0
            int32: 04b9e 145be 24d91 294e3 3de1f 90030 902d4 90c2c a9091 b99b9 c1c33 cd798 e28b5 ebc5b ed4f7 efb34
            int64: 0f826 3f0d2 49073 6242a 6a765 72df5 73758 7dae9 8d465 9d5a3 9eb65 bb7ab ce91a e03a4 f1f38 fa5a6
            int8: 0ce81 1db2e 1ec7a 25167 2d2e0 2dc8d 43ccf 75f12 b1aef b7f89 bece8 c5cec cfaea dce87 dee72 f5bca
            uint8: 0620f 0d0e2 13b48 1c8e2 205a9 3a842 3fb1c 4bb4f 64a34 662b7 68abf 6ae1b 6b4cf c8d37 cadae dfe05
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 80d3b97d2c52, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes equal-elements half-gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure values
            complex128 complex64: complex-special-values dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output scalar-path strided structure structure-gradient values
            float32 float64: dtypes equal-elements forward-mode gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient values
            int16 int32 int64 int8 uint8: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            bfloat16 float16: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @758d, complex64: 0 0 scaled @94e3}
            forward-mode/typical: {complex128: 0 0 scaled @a7f1, complex64: 0 0 scaled @8e06, float32: 0 0 scaled @34b7, float64: 0 0 scaled @aee7}
            gradient/landmarks: {complex128: 0 0 scaled @b953, complex64: 0 0 scaled @8f02, float32: 0 0 scaled @f1a4, float64: 0 0 scaled @7934}
            gradient/moderate: {complex128: 0 0 scaled @4d05, complex64: 0 0 scaled @36bf, float32: 0 0 scaled @f248, float64: 0 0 scaled @de62}
            gradient/typical: {complex128: 0 0 scaled @d6b0, complex64: 0 0 scaled @e2a0, float32: 0 0 scaled @88b3, float64: 0 0 scaled @5f41}
            gradient/whole-range: {complex128: 0 0 scaled @b1fd, complex64: 0 0 scaled @62c0, float32: 0 0 scaled @c524, float64: 0 0 scaled @e04e}
            half-gradient/landmarks: {bfloat16: 0 0 @3729, float16: 0 0 @6ff4}
            half-gradient/moderate: {bfloat16: 0 0 @345c, float16: 0 0 @b577}
            half-gradient/typical: {bfloat16: 0 0 @cff7, float16: 0 0 @9c08}
            half-gradient/whole-range: {bfloat16: 0 0 @7425, float16: 0 0 @cfb9}
          static to_static:
            gradient/landmarks: {complex128: 0 0 scaled @b953, complex64: 0 0 scaled @8f02, float32: 0 0 scaled @f1a4, float64: 0 0 scaled @7934}
            gradient/moderate: {complex128: 0 0 scaled @4d05, complex64: 0 0 scaled @36bf, float32: 0 0 scaled @f248, float64: 0 0 scaled @de62}
            gradient/typical: {complex128: 0 0 scaled @d6b0, complex64: 0 0 scaled @e2a0, float32: 0 0 scaled @88b3, float64: 0 0 scaled @5f41}
            gradient/whole-range: {complex128: 0 0 scaled @b1fd, complex64: 0 0 scaled @62c0, float32: 0 0 scaled @c524, float64: 0 0 scaled @e04e}
        cases:
          dynamic:
            bfloat16: 17f4d 211f4 26d35 2cca0 310eb 36f7d 39a3a 3f999 520e6 55ac1 5f03d 6778d 77944 78771 7cdc2 83173 9c60f 9e721 a13ee a4f75 b70ba b8cbf c432f c6379 faf69
            complex128: 05000 0681c 0f919 149b9 220a6 23922 2c834 2e312 385db 3b0d1 4ff4b 6c289 708e6 7c9ee 8e1bc a477c a8311 b4e04 bbfbd c57ff c6caf c739c cb783 d6e08 de558 e156b e2b60 e4df6 e5b6b e9619 f8d33
            complex64: 1635b 16def 1770a 26427 28f5c 29fcd 2d6a6 37760 49926 57e6a 586f2 58ab3 609c1 6db95 6ed27 786da 7cf7e 85833 949bd a7a8e ad613 bd404 cb536 cf0e3 cf520 d80c9 d9d3c e4d8d f586f f94e5 fa3e7
            float16: 04f74 05d3e 221f0 22e4f 271c9 34be2 451f9 631f4 63a6d 65a5d 6bf55 7841d 97bb5 b1f9b b42e0 b630e bec95 c63f6 c6473 ca0b0 cd36f e35c4 ec914 ee16e ef32b
            float32: 06c0f 0f0de 143ca 18590 1a960 22b3e 304aa 37561 39f1c 3c6f3 55dba 5fb3d 64397 660fa 7169f 7828c 7c13b 7e57d 83fa8 8e1bf 9010c 9b6b5 a3133 a7791 b89fe ba6dc c8697 cffab d41e8 d6f8f f8b0c f8fea f966f fc973
            float64: 0b6c2 18f63 2297e 255fe 28afb 2d4bb 2ff37 31e94 329c4 3facd 42023 51096 62763 7df47 86064 8a163 97492 9dd57 aeae1 b05ab b5b08 bebac bf479 c04be d46a3 d7a01 ddc76 e0a48 e63fe e9f96 eb494 f14ff
            int16: 2fc07 3eacd 48016 4eb7f 53ced 5c8b2 67d4c 763f2 7a753 81863 8acc8 9d027 a6eb8 d0cb8 e4c95 e9fee ee8c0
            int32: 04b9e 145be 24d91 294e3 3de1f 83db4 90030 902d4 90c2c a9091 b99b9 c1c33 cd798 e28b5 ebc5b ed4f7 efb34
            int64: 0f826 3f0d2 49073 4fa35 6242a 6a765 72df5 73758 7dae9 8d465 9d5a3 9eb65 bb7ab ce91a e03a4 f1f38 fa5a6
            int8: 0ce81 1db2e 1ec7a 25167 27139 2d2e0 2dc8d 43ccf 75f12 b1aef b7f89 bece8 c5cec cfaea dce87 dee72 f5bca
            uint8: 0620f 0d0e2 13b48 1c8e2 205a9 3a842 3fb1c 4bb4f 64a34 662b7 68abf 6ae1b 6b4cf b414c c8d37 cadae dfe05
          static to_static:
            bfloat16: 17f4d 211f4 36f7d 39a3a 520e6 59bd6 6778d 76800 9c60f a13ee c432f f9ead faf69
            complex128: 0e2ac 1f868 220a6 25229 2c834 3b0d1 6c289 7c9ee 8e1bc b270b bbfbd c739c d6e08 dba11 de558 df6a8 e5b6b f8d33
            complex64: 16def 29fcd 2d6a6 38868 57e6a 586f2 6db95 786da 7cf7e 87c6b 90694 a7a8e bd404 c746e d80c9 e4d8d
            float16: 04f74 090bc 221f0 271c9 34be2 451f9 50fe3 6bf55 76d3d b630e bec95 ee16e ef32b
            float32: 06c0f 0de3e 0f0de 18590 1a960 22b3e 22d67 23a29 37561 55dba 5f380 7828c 7c13b 7e854 8e1bf 9b6b5 9e535 a3133 b89fe f966f
            float64: 0b6c2 2297e 255fe 28afb 2ff37 3facd 46b11 4844f 51096 62763 68e05 7df47 829f2 9dd57 a0e84 aeae1 d7a01 e63fe e9f96 eecec
            int16: 2fc07 4eb7f 53ced 5c8b2 67d4c 7a753 98120 e2846 e9fee ee8c0
            int32: 04b9e 1a753 294e3 2ffee 83db4 86c47 90030 902d4 90c2c ebc5b efb34
            int64: 0f826 3f0d2 4fa35 5fc3f 6a765 7dae9 9d5a3 a3846 bc9c2 ce91a e03a4
            int8: 25167 27139 2dc8d 43ccf 4c986 75f12 81dc3 8d8d4 c5cec dee72 f5bca
            uint8: 018cc 0d0e2 1c8e2 3a842 3fb1c 4bb4f 64a34 6b4cf 70c60 a32fc b414c
        failing:
          complex-special-values/complex-special: {dynamic: {complex128: '@b7aaedf0 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMgCAtzQKMkQE6H12MEBufGDazCdlFyH3kmI1PLaluxOVOQurR9eEKV0JmkhPGuMzD5Q9i3YjNLbjU4QpDQvFPrptwyeOym1jzSEmPhMIFl35C6QubGbjSFja7SDGXEjOQ3aMUWxtbCwA=', complex64: '@214ec98d q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQM0EBamgW6EIo4LhqfHlxsbGYQUkfIfYT0YdOPrpeQH2Fq8NlJiI3LTGIBITfjUkuKODHuIUcNKebD1BHSQ6waUvRQmubR+bjYxNpBSdySEtaE3IpNnJD5uOSVYmtjawE='}}
          signed-zeros/zeros: {dynamic static to_static: {bfloat16: '@cdfacec3 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcBEKbY2thYA', float16: '@65bcd5bc q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gxMDIBAKbY2thYA', float32: '@46798f10 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gxMDIBAKbY2thYA', float64: '@098c6e3e q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gxMDIBAKbY2thYA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 80d3b97d2c52, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            complex128: 05000 0681c 0f919 149b9 220a6 23922 2c834 2e312 385db 3b0d1 4ff4b 6c289 708e6 8e1bc a477c a8311 b4e04 bbfbd c57ff c6caf c739c cb783 d6e08 de558 e156b e2b60 e4df6 e5b6b e9619 f8d33
            complex64: 1635b 16def 1770a 26427 28f5c 29fcd 2d6a6 37760 49926 57e6a 586f2 58ab3 609c1 6ed27 786da 7cf7e 85833 949bd a7a8e ad613 bd404 cb536 cf0e3 cf520 d80c9 d9d3c e4d8d f586f f94e5 fa3e7
            float16: 04f74 05d3e 221f0 22e4f 34be2 451f9 631f4 63a6d 65a5d 6bf55 7841d 97bb5 b1f9b b42e0 b630e bec95 c63f6 c6473 ca0b0 cd36f e35c4 ec914 ee16e ef32b
            float32: 06c0f 0f0de 143ca 18590 1a960 22b3e 304aa 37561 39f1c 3c6f3 55dba 5fb3d 64397 660fa 7169f 7828c 7c13b 7e57d 83fa8 8e1bf 9010c 9b6b5 a3133 a7791 b89fe ba6dc c8697 cffab d41e8 d6f8f f8b0c f8fea f966f fc973
            float64: 0b6c2 18f63 255fe 28afb 2d4bb 2ff37 31e94 329c4 3facd 42023 51096 62763 7df47 86064 8a163 97492 9dd57 aeae1 b05ab b5b08 bebac bf479 c04be d46a3 d7a01 ddc76 e0a48 e63fe e9f96 eb494 f14ff
            int16: 2fc07 3eacd 48016 53ced 5c8b2 67d4c 763f2 7a753 81863 8acc8 9d027 a6eb8 d0cb8 e4c95 e9fee ee8c0
            int32: 04b9e 145be 24d91 294e3 3de1f 90030 902d4 90c2c a9091 b99b9 c1c33 cd798 e28b5 ebc5b ed4f7 efb34
            int64: 0f826 3f0d2 49073 6242a 6a765 72df5 73758 7dae9 8d465 9d5a3 9eb65 bb7ab ce91a e03a4 f1f38 fa5a6
            int8: 0ce81 1db2e 1ec7a 25167 2d2e0 2dc8d 43ccf 75f12 b1aef b7f89 bece8 c5cec cfaea dce87 dee72 f5bca
            uint8: 0620f 0d0e2 13b48 1c8e2 205a9 3a842 3fb1c 4bb4f 64a34 662b7 68abf 6ae1b 6b4cf c8d37 cadae dfe05
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 80d3b97d2c52, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8: scalar-path special-values structure values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8: special-values structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @758d, complex64: 0 0 scaled @94e3}
            forward-mode/typical: {complex128: 0 0 scaled @a7f1, complex64: 0 0 scaled @8e06, float32: 0 0 scaled @34b7, float64: 0 0 scaled @aee7}
            forward-twice/typical: {complex128: 0 0 scaled @a198, complex64: 0 0 scaled @d94a, float32: 0 0 scaled @c687, float64: 0 0 scaled @486b}
            gradient/landmarks: {complex128: 0 0 scaled @b953, complex64: 0 0 scaled @8f02, float32: 0 0 scaled @f1a4, float64: 0 0 scaled @7934}
            gradient/moderate: {complex128: 0 0 scaled @4d05, complex64: 0 0 scaled @36bf, float32: 0 0 scaled @f248, float64: 0 0 scaled @de62}
            gradient/typical: {complex128: 0 0 scaled @d6b0, complex64: 0 0 scaled @e2a0, float32: 0 0 scaled @88b3, float64: 0 0 scaled @5f41}
            gradient/whole-range: {complex128: 0 0 scaled @b1fd, complex64: 0 0 scaled @62c0, float32: 0 0 scaled @c524, float64: 0 0 scaled @e04e}
            half-gradient/landmarks: {bfloat16: 0 0 @3729, float16: 0 0 @6ff4}
            half-gradient/moderate: {bfloat16: 0 0 @345c, float16: 0 0 @b577}
            half-gradient/typical: {bfloat16: 0 0 @cff7, float16: 0 0 @9c08}
            half-gradient/whole-range: {bfloat16: 0 0 @7425, float16: 0 0 @cfb9}
          tf.function:
            gradient/landmarks: {complex128: 0 0 scaled @b953, complex64: 0 0 scaled @8f02, float32: 0 0 scaled @f1a4, float64: 0 0 scaled @7934}
            gradient/moderate: {complex128: 0 0 scaled @4d05, complex64: 0 0 scaled @36bf, float32: 0 0 scaled @f248, float64: 0 0 scaled @de62}
            gradient/typical: {complex128: 0 0 scaled @d6b0, complex64: 0 0 scaled @e2a0, float32: 0 0 scaled @88b3, float64: 0 0 scaled @5f41}
            gradient/whole-range: {complex128: 0 0 scaled @b1fd, complex64: 0 0 scaled @62c0, float32: 0 0 scaled @c524, float64: 0 0 scaled @e04e}
        cases:
          eager:
            bfloat16: 17f4d 211f4 26d35 2cca0 310eb 36f7d 39a3a 3f999 520e6 55ac1 5f03d 6778d 77944 78771 7cdc2 83173 9c60f 9e721 a13ee a4f75 b70ba b8cbf c6379 faf69
            complex128: 05000 0681c 0f919 149b9 220a6 23922 2c834 2e312 385db 3b0d1 4ff4b 6c289 708e6 8e1bc a477c a8311 b4e04 bbfbd c57ff c6caf c739c cb783 d6e08 de558 e156b e2b60 e4df6 e5b6b e9619 f8d33
            complex64: 1635b 16def 1770a 26427 28f5c 29fcd 2d6a6 37760 49926 57e6a 586f2 58ab3 609c1 6ed27 786da 7cf7e 85833 949bd a7a8e ad613 bd404 cb536 cf0e3 cf520 d80c9 d9d3c e4d8d f586f f94e5 fa3e7
            float16: 04f74 05d3e 221f0 22e4f 34be2 451f9 631f4 63a6d 65a5d 6bf55 7841d 97bb5 b1f9b b42e0 b630e bec95 c63f6 c6473 ca0b0 cd36f e35c4 ec914 ee16e ef32b
            float32: 06c0f 0f0de 143ca 18590 1a960 22b3e 304aa 37561 39f1c 3c6f3 55dba 5fb3d 64397 660fa 7169f 7828c 7c13b 7e57d 83fa8 8e1bf 9010c 9b6b5 a3133 a7791 b89fe ba6dc c8697 cffab d41e8 d6f8f f8b0c f8fea f966f fc973
            float64: 0b6c2 18f63 255fe 28afb 2d4bb 2ff37 31e94 329c4 3facd 42023 51096 62763 7df47 86064 8a163 97492 9dd57 aeae1 b05ab b5b08 bebac bf479 c04be d46a3 d7a01 ddc76 e0a48 e63fe e9f96 eb494 f14ff
            int16: 2fc07 3eacd 48016 53ced 5c8b2 67d4c 763f2 7a753 81863 8acc8 9d027 a6eb8 d0cb8 e4c95 e9fee ee8c0
            int32: 04b9e 145be 24d91 294e3 3de1f 90030 902d4 90c2c a9091 b99b9 c1c33 cd798 e28b5 ebc5b ed4f7 efb34
            int64: 0f826 3f0d2 49073 6242a 6a765 72df5 73758 7dae9 8d465 9d5a3 9eb65 bb7ab ce91a e03a4 f1f38 fa5a6
            int8: 0ce81 1db2e 1ec7a 25167 2d2e0 2dc8d 43ccf 75f12 b1aef b7f89 bece8 c5cec cfaea dce87 dee72 f5bca
          tf.function:
            bfloat16: 17f4d 211f4 36f7d 39a3a 520e6 59bd6 6778d 76800 9c60f a13ee f9ead faf69
            complex128: 0e2ac 1f868 220a6 25229 2c834 3b0d1 6c289 8e1bc b270b bbfbd c739c d6e08 dba11 de558 df6a8 e5b6b f8d33
            complex64: 16def 29fcd 2d6a6 38868 57e6a 586f2 786da 7cf7e 87c6b 90694 a7a8e bd404 c746e d80c9 e4d8d
            float16: 04f74 090bc 221f0 34be2 451f9 50fe3 6bf55 76d3d b630e bec95 ee16e ef32b
            float32: 06c0f 0de3e 0f0de 18590 1a960 22b3e 22d67 23a29 37561 55dba 5f380 7828c 7c13b 7e854 8e1bf 9b6b5 9e535 a3133 f966f
            float64: 0b6c2 255fe 28afb 2ff37 3facd 46b11 4844f 51096 62763 68e05 7df47 829f2 9dd57 a0e84 aeae1 d7a01 e63fe e9f96 eecec
            int16: 2fc07 53ced 5c8b2 67d4c 7a753 98120 e2846 e9fee ee8c0
            int32: 04b9e 1a753 294e3 2ffee 86c47 90030 902d4 90c2c ebc5b efb34
            int64: 0f826 3f0d2 5fc3f 6a765 7dae9 9d5a3 a3846 bc9c2 ce91a e03a4
            int8: 25167 2dc8d 43ccf 4c986 75f12 81dc3 8d8d4 c5cec dee72 f5bca
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 80d3b97d2c52, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode gradient scalar-path strided structure structure-gradient unpromised-ways values
            float32 float64: equal-elements forward-mode gradient scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @758d, complex64: 0 0 scaled @94e3}
            forward-mode/typical: {complex128: 0 0 scaled @a7f1, complex64: 0 0 scaled @8e06, float32: 0 0 scaled @34b7, float64: 0 0 scaled @aee7}
            gradient/landmarks: {complex128: 0 0 scaled @b953, complex64: 0 0 scaled @8f02, float32: 0 0 scaled @f1a4, float64: 0 0 scaled @7934}
            gradient/moderate: {complex128: 0 0 scaled @4d05, complex64: 0 0 scaled @36bf, float32: 0 0 scaled @f248, float64: 0 0 scaled @de62}
            gradient/typical: {complex128: 0 0 scaled @d6b0, complex64: 0 0 scaled @e2a0, float32: 0 0 scaled @88b3, float64: 0 0 scaled @5f41}
            gradient/whole-range: {complex128: 0 0 scaled @b1fd, complex64: 0 0 scaled @62c0, float32: 0 0 scaled @c524, float64: 0 0 scaled @e04e}
            half-gradient/landmarks: {bfloat16: 0 0 @3729, float16: 0 0 @6ff4}
            half-gradient/moderate: {bfloat16: 0 0 @345c, float16: 0 0 @b577}
            half-gradient/typical: {bfloat16: 0 0 @cff7, float16: 0 0 @9c08}
            half-gradient/whole-range: {bfloat16: 0 0 @7425, float16: 0 0 @cfb9}
        cases:
          eager:
            bfloat16: 17f4d 211f4 26d35 2cca0 310eb 36f7d 39a3a 3f999 520e6 55ac1 5f03d 6778d 77944 78771 7cdc2 83173 9c60f 9e721 a13ee a4f75 b70ba b8cbf c6379 faf69
            complex128: 05000 0681c 0f919 149b9 220a6 23922 2c834 2e312 385db 3b0d1 4ff4b 6c289 708e6 8e1bc a477c a8311 b4e04 bbfbd c57ff c6caf c739c cb783 d6e08 de558 e156b e2b60 e4df6 e5b6b e9619 f8d33
            complex64: 1635b 16def 1770a 26427 28f5c 29fcd 2d6a6 37760 49926 57e6a 586f2 58ab3 609c1 6ed27 786da 7cf7e 85833 949bd a7a8e ad613 bd404 cb536 cf0e3 cf520 d80c9 d9d3c e4d8d f586f f94e5 fa3e7
            float16: 04f74 05d3e 221f0 22e4f 34be2 451f9 631f4 63a6d 65a5d 6bf55 7841d 97bb5 b1f9b b42e0 b630e bec95 c63f6 c6473 ca0b0 cd36f e35c4 ec914 ee16e ef32b
            float32: 06c0f 0f0de 143ca 18590 1a960 22b3e 304aa 37561 39f1c 3c6f3 55dba 5fb3d 64397 660fa 7169f 7828c 7c13b 7e57d 83fa8 8e1bf 9010c 9b6b5 a3133 a7791 b89fe ba6dc c8697 cffab d41e8 d6f8f f8b0c f8fea f966f fc973
            float64: 0b6c2 18f63 255fe 28afb 2d4bb 2ff37 31e94 329c4 3facd 42023 51096 62763 7df47 86064 8a163 97492 9dd57 aeae1 b05ab b5b08 bebac bf479 c04be d46a3 d7a01 ddc76 e0a48 e63fe e9f96 eb494 f14ff
            int16: 2fc07 3eacd 48016 53ced 5c8b2 67d4c 763f2 7a753 81863 8acc8 9d027 a6eb8 d0cb8 e4c95 e9fee ee8c0
            int32: 04b9e 145be 24d91 294e3 3de1f 90030 902d4 90c2c a9091 b99b9 c1c33 cd798 e28b5 ebc5b ed4f7 efb34
            int64: 0f826 3f0d2 49073 6242a 6a765 72df5 73758 7dae9 8d465 9d5a3 9eb65 bb7ab ce91a e03a4 f1f38 fa5a6
            int8: 0ce81 1db2e 1ec7a 25167 2d2e0 2dc8d 43ccf 75f12 b1aef b7f89 bece8 c5cec cfaea dce87 dee72 f5bca
            uint8: 0620f 0d0e2 13b48 1c8e2 205a9 3a842 3fb1c 4bb4f 64a34 662b7 68abf 6ae1b 6b4cf c8d37 cadae dfe05
