# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sinh:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 8d8d2629c11d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.2 1.2 @0fe8, complex64: 0.66 0.53 @fd08}
            every-gradient/typical: {complex128: 2.4 1.9 scaled @47a4, complex64: 1.7 1.2 scaled @bb82}
            forward-mode/moderate: {complex128: 2.7 2 scaled @cbe8, complex64: 18 8.3 scaled @17d1, float32: 8.9 8.2 scaled @ec4f, float64: 2.5 1.6 scaled @deca}
            forward-mode/small: {complex128: 2.3 1.2 scaled @a3d5, complex64: 1.5 1.1 scaled @296b, float32: 1.5 0.86 scaled @5598, float64: 1.6 0.99 scaled @9048}
            forward-mode/tails: {complex128: 1 0.97 scaled @27f0, complex64: 25 24 scaled @dce0, float32: 25 24 scaled @1da7, float64: 1 0.97 scaled @4a6c}
            forward-mode/typical: {complex128: 2.4 1.9 scaled @f718, complex64: 1.7 1.2 scaled @1bd5, float32: 1.8 1.1 scaled @216a, float64: 1.7 1.6 scaled @a73f}
            forward-mode/whole-range: {complex128: 1.5 0.46 scaled @df97, complex64: 24 0.77 scaled @5edf, float32: 24 0.38 scaled @5c4e, float64: 0.63 0 scaled @86d8}
            forward-twice/moderate: {complex128: 3 1.8 scaled @e644, complex64: 10 8.3 scaled @9b4e, float32: 9 8.1 scaled @3bd0, float64: 3.2 1.6 scaled @f59d}
            forward-twice/small: {complex128: 3.1e+15 2.1e+10 scaled @cf25, complex64: 7.5e+06 25000 scaled @36ec, float32: 5.2 2.6 scaled @210f, float64: 4.1 2 scaled @428a}
            forward-twice/tails: {complex128: 1 0.97 scaled @ccfd, complex64: 25 24 scaled @b29e, float32: 25 24 scaled @b8a2, float64: 1 0.97 scaled @7cf4}
            forward-twice/typical: {complex128: 2.3 1.9 scaled @072c, complex64: 2.4 1.5 scaled @5147, float32: 4 1.4 scaled @9185, float64: 2.6 2.3 scaled @b61f}
            gradient/landmarks: {complex128: 18 17 scaled @4f56, complex64: 25 24 scaled @cb87, float32: 25 24 scaled @ac06, float64: 18 17 scaled @f851}
            gradient/moderate: {complex128: 2.7 2 scaled @8a7c, complex64: 18 8.3 scaled @a980, float32: 8.9 8.2 scaled @9ac7, float64: 2.5 1.6 scaled @e838}
            gradient/near-one: {complex128: 2.6 1.8 scaled @40d6, complex64: 2 0.96 scaled @4167, float32: 1.4 1 scaled @8b59, float64: 2.5 1.8 scaled @d0e1}
            gradient/small: {complex128: 2.3 1.2 scaled @6c69, complex64: 1.5 1.1 scaled @0a2a, float32: 1.5 0.86 scaled @ceb7, float64: 1.6 0.99 scaled @857b}
            gradient/tails: {complex128: 1 0.97 scaled @9de7, complex64: 25 24 scaled @e457, float32: 25 24 scaled @79ff, float64: 1 0.97 scaled @8eff}
            gradient/typical: {complex128: 2.4 1.9 scaled @28c7, complex64: 1.7 1.2 scaled @1083, float32: 1.8 1.1 scaled @c1b0, float64: 1.7 1.6 scaled @dc56}
            gradient/unit: {complex128: 2.5 2 scaled @62b2, complex64: 2.3 1.4 scaled @55d6, float32: 1.5 1.1 scaled @4433, float64: 2 1.5 scaled @f830}
            gradient/whole-range: {complex128: 0.47 0.0032 scaled @1003, complex64: 24 0.83 scaled @4a6e, float32: 24 0.38 scaled @7aa7, float64: 0.63 0 scaled @3175}
            half-gradient/landmarks: {bfloat16: 0.49 0.43 @dd70, float16: 0.5 0.24 @b65e}
            half-gradient/moderate: {bfloat16: 0.5 0.46 @606a, float16: 0.49 0.44 @b90d}
            half-gradient/near-one: {bfloat16: 0.5 0.46 @5e96, float16: 0.5 0.45 @3ba9}
            half-gradient/small: {bfloat16: 0.5 0.35 @d7fe, float16: 0.49 0.39 @0984}
            half-gradient/tails: {bfloat16: 0.49 0.43 @b45d, float16: 0.49 0.45 @5863}
            half-gradient/typical: {bfloat16: 0.49 0.46 @61b5, float16: 0.48 0.43 @a9a4}
            half-gradient/unit: {bfloat16: 0.5 0.44 @5c7b, float16: 0.49 0.43 @ddcf}
            half-gradient/whole-range: {bfloat16: 0.48 0.036 @872a, float16: 0.49 0.4 @d01f}
            scalar-path/moderate: {bfloat16: 0.49 0.43 @9d5c, complex128: 1.5 0.99 @7b21, complex64: 8.7 5.1 @9228, float16: 0.49 0.43 @6c47, float32: 7.4 6.6 @ba41, float64: 1.3 1.1 @26ee}
            scalar-path/special: {bfloat16: 0.43 0.43 @9738, float16: 0.41 0.41 @0720, float32: 0.13 0.13 @6e8a, float64: 0.65 0.65 @d8c0}
            scalar-path/tails: {bfloat16: 0.49 0.48 @ad0b, complex128: 460 15 @c50e, complex64: 24 16 @6a7c, float16: 0.46 0.44 @7029, float32: 21 19 @f929, float64: 470 310 @d807}
            scalar-path/whole-range: {bfloat16: 0.35 0.00037 @4a39, complex128: 13 0.37 @31b2, complex64: 3.8 0.66 @3474, float16: 0.44 0.43 @af57, float32: 23 1 @09f0, float64: 1.3 1 @5b43}
            second-derivative/moderate: {complex128: 3 1.8 scaled @be42, complex64: 10 8.3 scaled @da65, float32: 9 8.1 scaled @bea1, float64: 3.2 1.6 scaled @91b6}
            second-derivative/small: {complex128: 3.1e+15 2.1e+10 scaled @b500, complex64: 7.5e+06 25000 scaled @df68, float32: 5.2 2.6 scaled @4470, float64: 4.1 2 scaled @39a0}
            second-derivative/tails: {complex128: 1 0.97 scaled @f4e8, complex64: 25 24 scaled @c7ee, float32: 25 24 scaled @3ac0, float64: 1 0.97 scaled @ef7b}
            second-derivative/typical: {complex128: 2.3 1.9 scaled @fdc7, complex64: 2.4 1.5 scaled @c3a8, float32: 4 1.4 scaled @cec6, float64: 2.6 2.3 scaled @30bb}
            special-values/special: {bfloat16: 0.43 0.43 @d927, float16: 0.41 0.41 @1b89, float32: 0.13 0.13 @5b24, float64: 0.65 0.65 @445d}
            values/landmarks: {bfloat16: 0.49 0.43 @545d, complex128: 5.4e+15 15 @e296, complex64: 2.7e+06 17 @e1a2, float16: 0.5 0.37 @2bc3, float32: 24 19 @388b, float64: 17 14 @9857}
            values/moderate: {bfloat16: 0.5 0.46 @14a3, complex128: 2.6 1.1 @14ee, complex64: 8.7 5.1 @bd85, float16: 0.49 0.42 @cbdd, float32: 7.7 6.1 @ccfd, float64: 1.6 1.2 @8b84}
            values/near-one: {bfloat16: 0.49 0.46 @8ebf, complex128: 1.6 0.8 @6a14, complex64: 1.1 0.68 @bed6, float16: 0.49 0.47 @d6b9, float32: 1.4 0.87 @6326, float64: 2.2 1.1 @5fb7}
            values/overflow-edge: {bfloat16: 0.49 0.49 @d11a, complex128: 490 420 @403b, complex64: 25 21 @d165, float16: 0.5 0.46 @1258, float32: 24 22 @bd6a, float64: 500 470 @5b6d}
            values/small: {bfloat16: 0.5 0.35 @346e, complex128: 2.2e+15 4e+08 @1df6, complex64: 6.8e+06 2800 @0db9, float16: 0.49 0.32 @7564, float32: 3.6 1.8 @ca30, float64: 2.6 1.3 @7793}
            values/subnormal: {float16: 5.8e-07 7.5e-08 @5207}
            values/tails: {bfloat16: 0.49 0.43 @a57b, complex128: 460 16 @9c44, complex64: 24 18 @ba23, float16: 0.49 0.45 @f6b8, float32: 23 20 @a804, float64: 470 17 @fab1}
            values/typical: {bfloat16: 0.49 0.45 @e3cb, complex128: 1.9 0.99 @e8eb, complex64: 1.9 1.1 @36e2, float16: 0.49 0.45 @c710, float32: 2.1 1.1 @71fc, float64: 1.4 1.2 @3fdc}
            values/unit: {bfloat16: 0.5 0.44 @8724, complex128: 8.1 1.2 @3217, complex64: 7.8 1.1 @c9e7, float16: 0.5 0.44 @655f, float32: 2.5 1.8 @66ae, float64: 3 1.4 @8d7e}
            values/whole-range: {bfloat16: 0.49 0.03 @7358, complex128: 7.9e+08 0.37 @341f, complex64: 6.8e+06 0.91 @1552, float16: 0.49 0.41 @b9b0, float32: 23 1 @edb1, float64: 1.3 2.6e-23 @67a8}
          jit:
            gradient/landmarks: {complex128: 18 17 scaled @4f56, complex64: 25 24 scaled @cb87, float32: 25 24 scaled @ac06, float64: 18 17 scaled @f851}
            gradient/moderate: {complex128: 2.7 2 scaled @8a7c, complex64: 18 8.3 scaled @a980, float32: 8.9 8.2 scaled @9ac7, float64: 2.5 1.6 scaled @e838}
            gradient/near-one: {complex128: 2.6 1.8 scaled @40d6, complex64: 2 0.96 scaled @4167, float32: 1.4 1 scaled @8b59, float64: 2.5 1.8 scaled @d0e1}
            gradient/small: {complex128: 2.3 1.2 scaled @6c69, complex64: 1.5 1.1 scaled @0a2a, float32: 1.5 0.86 scaled @ceb7, float64: 1.6 0.99 scaled @857b}
            gradient/tails: {complex128: 1 0.97 scaled @9de7, complex64: 25 24 scaled @e457, float32: 25 24 scaled @79ff, float64: 1 0.97 scaled @8eff}
            gradient/typical: {complex128: 2.4 1.9 scaled @28c7, complex64: 1.7 1.2 scaled @1083, float32: 1.8 1.1 scaled @c1b0, float64: 1.7 1.6 scaled @dc56}
            gradient/unit: {complex128: 2.5 2 scaled @62b2, complex64: 2.3 1.4 scaled @55d6, float32: 1.5 1.1 scaled @4433, float64: 2 1.5 scaled @f830}
            gradient/whole-range: {complex128: 0.47 0.0032 scaled @1003, complex64: 24 0.83 scaled @4a6e, float32: 24 0.38 scaled @7aa7, float64: 0.63 0 scaled @3175}
            special-values/special: {bfloat16: 0.43 0.43 @d927, float16: 0.41 0.41 @1b89, float32: 0.13 0.13 @5b24, float64: 0.65 0.65 @445d}
            values/landmarks: {bfloat16: 0.49 0.43 @545d, complex128: 5.4e+15 15 @e296, complex64: 2.7e+06 17 @e1a2, float16: 0.5 0.37 @2bc3, float32: 24 19 @388b, float64: 17 14 @9857}
            values/moderate: {bfloat16: 0.5 0.46 @14a3, complex128: 2.6 1.1 @14ee, complex64: 8.7 5.1 @bd85, float16: 0.49 0.42 @cbdd, float32: 7.7 6.1 @ccfd, float64: 1.6 1.2 @8b84}
            values/near-one: {bfloat16: 0.49 0.46 @8ebf, complex128: 1.6 0.8 @6a14, complex64: 1.1 0.68 @bed6, float16: 0.49 0.47 @d6b9, float32: 1.4 0.87 @6326, float64: 2.2 1.1 @5fb7}
            values/overflow-edge: {bfloat16: 0.49 0.49 @d11a, complex128: 490 420 @403b, complex64: 25 21 @d165, float16: 0.5 0.46 @1258, float32: 24 22 @bd6a, float64: 500 470 @5b6d}
            values/small: {bfloat16: 0.5 0.35 @346e, complex128: 2.2e+15 4e+08 @1df6, complex64: 6.8e+06 2800 @0db9, float16: 0.49 0.32 @7564, float32: 3.6 1.8 @ca30, float64: 2.6 1.3 @7793}
            values/subnormal: {float16: 5.8e-07 7.5e-08 @5207}
            values/tails: {bfloat16: 0.49 0.43 @a57b, complex128: 460 16 @9c44, complex64: 24 18 @ba23, float16: 0.49 0.45 @f6b8, float32: 23 20 @a804, float64: 470 17 @fab1}
            values/typical: {bfloat16: 0.49 0.45 @e3cb, complex128: 1.9 0.99 @e8eb, complex64: 1.9 1.1 @36e2, float16: 0.49 0.45 @c710, float32: 2.1 1.1 @71fc, float64: 1.4 1.2 @3fdc}
            values/unit: {bfloat16: 0.5 0.44 @8724, complex128: 8.1 1.2 @3217, complex64: 7.8 1.1 @c9e7, float16: 0.5 0.44 @655f, float32: 2.5 1.8 @66ae, float64: 3 1.4 @8d7e}
            values/whole-range: {bfloat16: 0.49 0.03 @7358, complex128: 7.9e+08 0.37 @341f, complex64: 6.8e+06 0.91 @1552, float16: 0.49 0.41 @b9b0, float32: 23 1 @edb1, float64: 1.3 2.6e-23 @67a8}
        cases:
          eager:
            bfloat16: 112ed 26d35 2a2d9 2aa92 348a3 419ec 47bdf 4ac4b 4da6d 54663 63efb 69c00 7a5ed 80436 851b1 99e34 a7446 aeef2 bbefe c184d c51b2 c6e32 ce6ef d5e6d d6f10 d7362 dbd5d dd0bf e1892 f4176 f817a fbf82
            complex128: 06bfe 12842 1435f 17161 24ecc 291ca 2aa63 2b16e 2b79b 2e42f 31d6d 32ecf 3374b 35996 385db 3a7e5 45643 4c8bb 4ea0c 562a1 5dcde 66227 68cdc 6ff47 71942 77956 78a95 7bc7c 82b4f 8f514 a0917 a2373 ae800 b010e bd784 c269e c967e d056b d3465 dd654 e1158 ec306 f3e93 f4b02 f619f
            complex64: 03428 0a851 1635b 1a753 1c2da 2eb45 408ad 45b6c 491ca 4bd90 50862 53579 563c2 585a0 589ca 5e5fd 643df 653fb 69423 6d345 79018 83453 83551 86330 89f87 928a3 9452f 94df6 958dd 95ee1 96f0d 9b07d 9b878 9c072 a3069 b5184 bd6fe c0d08 c7722 d734b d9ecb de864 ea4a4 ebe61 f2954 f460d
            float16: 03618 07681 0faca 10053 11394 11bd5 2546f 33fc1 39626 54207 5d365 62ed3 6bf55 721d1 7797a 7ac17 82261 8c51f 8e600 8ff01 92265 9832e a8573 b2acc b8929 bffca c8e25 cd36f d7f93 ee58d fe7ac
            float32: 057d0 06a18 0c7ed 0ec41 23254 252b5 2aa70 2b701 335a4 338cc 3610f 39be8 3df4e 49126 4b48a 4d982 4f290 5941f 5ab28 5bf00 67b01 6f949 79b5f 7e57d 81b34 85505 93b3d 947de a4a0b a5c68 a8212 b22c3 b3117 b8266 ba3b9 bf1f8 c2549 c4fe6 cd0fb ce0a1 d2e9b d900e db99c dfe55 e3d57 e81c8 f31ab f481d f742f fe935
            float64: 032df 04e28 27719 39d51 3bde0 4039f 42fcb 43d83 445cb 4641a 50b63 53caf 54272 5917a 59c93 5fcdd 61d1a 65ae8 6c5fb 6c799 6e3a0 73ee0 8c6c8 8ccd4 8e502 94a57 97656 9bcca a130b a627f ab0b1 afe4a b41ed b5b08 bf129 c3ed9 ce7ca d2c48 d4e76 da698 ded16 e1607 e63fe ee598 f25a6 f5b6d
          jit:
            bfloat16: 2a2d9 419ec 47bdf 4ac4b 54663 59765 69c00 851b1 99e34 a7446 bbefe c6e32 d5e6d d6f10 dbd5d f4176 f817a
            complex128: 12842 291ca 2aa63 2b79b 32ecf 33abe 3a7e5 45643 4c8bb 4ea0c 562a1 5dcde 77956 78a95 7bc7c 82b4f 8f514 9f9f3 a0917 bd784 c269e d3465 dd654 ec306 f3e93
            complex64: 0a851 1c2da 408ad 45b6c 50862 50be6 53579 585a0 589ca 5e5fd 643df 928a3 94df6 958dd 96f0d 9b878 9c072 a3069 bd6fe c0d08 d9ecb ea4a4 eb2c2 ebe61 f2954 f460d
            float16: 03618 07681 10053 11bd5 2546f 62ed3 6bf55 721d1 7ac17 a8573 b2acc b8929 bffca d7f93 ee58d f3f91
            float32: 057d0 063b3 06a18 0ec41 23254 252b5 2b701 335a4 338cc 3df4e 4d982 5941f 5ac1f 67b01 79b5f 93b3d 947de a4a0b a5c68 b3117 b8266 bf1f8 db99c e3d57 e81c8 f31ab f481d f742f
            float64: 032df 09ee2 39d51 3bde0 42fcb 50b63 53caf 5917a 5fcdd 61d1a 65ae8 6c5fb 73ee0 82540 8c6c8 8ccd4 8e502 97656 a627f ab0b1 bf129 c3ed9 d4e76 e63fe ee598 f25a6 f5b6d
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 8d8d2629c11d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex64: 0.66 0.53 @fd08}
            every-gradient/typical: {complex64: 1.8 1.2 scaled @bb82}
            forward-mode/moderate: {complex64: 1.9 1.3 scaled @17d1, float32: 1.8 0.91 scaled @ec4f, float64: 1.9 1.5 scaled @deca}
            forward-mode/small: {complex64: 1.7 0.88 scaled @296b, float32: 1 0.83 scaled @5598, float64: 1 0.88 scaled @9048}
            forward-mode/tails: {complex64: 1.8 1.2 scaled @dce0, float32: 1.2 0.68 scaled @1da7, float64: 1.9 0.79 scaled @4a6c}
            forward-mode/typical: {complex64: 1.8 1.2 scaled @1bd5, float32: 1.3 1 scaled @216a, float64: 1.3 0.91 scaled @a73f}
            forward-mode/whole-range: {complex64: 1.2 0.7 scaled @5edf, float32: 0.9 0.24 scaled @5c4e, float64: 0.63 0 scaled @86d8}
            forward-twice/moderate: {complex64: 1.7 1.3 scaled @9b4e, float32: 1.7 0.98 scaled @3bd0, float64: 2.1 1.3 scaled @f59d}
            forward-twice/small: {complex64: 2.1 0.98 scaled @36ec, float32: 1.2 0.69 scaled @210f, float64: 2 0.78 scaled @428a}
            forward-twice/tails: {complex64: 1.8 1.2 scaled @b29e, float32: 1 0.71 scaled @b8a2, float64: 1.7 0.79 scaled @7cf4}
            forward-twice/typical: {complex64: 1.8 1.4 scaled @5147, float32: 1.3 0.91 scaled @9185, float64: 2.1 1.7 scaled @b61f}
            gradient/landmarks: {complex64: 1.3 0.8 scaled @cb87, float32: 0.89 0.6 scaled @ac06, float64: 1.7 0.67 scaled @f851}
            gradient/moderate: {complex64: 1.9 1.3 scaled @a980, float32: 1.8 0.91 scaled @9ac7, float64: 1.9 1.5 scaled @e838}
            gradient/near-one: {complex64: 1.7 0.95 scaled @4167, float32: 1.3 0.87 scaled @8b59, float64: 1.8 1.4 scaled @d0e1}
            gradient/small: {complex64: 1.7 0.88 scaled @0a2a, float32: 1 0.83 scaled @ceb7, float64: 1 0.88 scaled @857b}
            gradient/tails: {complex64: 1.8 1.2 scaled @e457, float32: 1.2 0.68 scaled @79ff, float64: 1.9 0.79 scaled @8eff}
            gradient/typical: {complex64: 1.8 1.2 scaled @1083, float32: 1.3 1 scaled @c1b0, float64: 1.3 0.91 scaled @dc56}
            gradient/unit: {complex64: 2 1.2 scaled @55d6, float32: 1.1 0.86 scaled @4433, float64: 1.9 1.3 scaled @f830}
            gradient/whole-range: {complex64: 0.97 0.7 scaled @4a6e, float32: 0.9 0.24 scaled @7aa7, float64: 0.63 0 scaled @3175}
            half-gradient/landmarks: {bfloat16: 0.49 0.43 @dd70, float16: 0.5 0.24 @b65e}
            half-gradient/moderate: {bfloat16: 0.5 0.46 @606a, float16: 0.49 0.44 @b90d}
            half-gradient/near-one: {bfloat16: 0.5 0.46 @5e96, float16: 0.5 0.45 @3ba9}
            half-gradient/small: {bfloat16: 0.5 0.35 @d7fe, float16: 0.49 0.39 @0984}
            half-gradient/tails: {bfloat16: 0.49 0.43 @b45d, float16: 0.49 0.45 @5863}
            half-gradient/typical: {bfloat16: 0.49 0.46 @61b5, float16: 0.48 0.43 @a9a4}
            half-gradient/unit: {bfloat16: 0.5 0.44 @5c7b, float16: 0.49 0.43 @ddcf}
            half-gradient/whole-range: {bfloat16: 0.48 0.036 @872a, float16: 0.49 0.4 @d01f}
            scalar-path/moderate: {bfloat16: 0.49 0.43 @9d5c, complex64: 1.9 0.8 @9228, float16: 0.49 0.43 @6c47, float32: 0.89 0.48 @ba41, float64: 0.96 0.65 @26ee}
            scalar-path/special: {bfloat16: 0.43 0.43 @9738, float16: 0.41 0.41 @0720, float32: 0.13 0.13 @6e8a, float64: 0.35 0.35 @d8c0}
            scalar-path/tails: {bfloat16: 0.49 0.48 @ad0b, complex64: 1.2 0.56 @6a7c, float16: 0.46 0.44 @7029, float32: 0.68 0.48 @f929, float64: 0.77 0.47 @d807}
            scalar-path/whole-range: {bfloat16: 0.35 0.00037 @4a39, complex64: 0.83 0.41 @3474, float16: 0.44 0.43 @af57, float32: 0.64 0.62 @09f0, float64: 0.33 0.0013 @5b43}
            second-derivative/moderate: {complex64: 1.7 1.3 scaled @da65, float32: 1.7 0.98 scaled @bea1, float64: 2.1 1.3 scaled @91b6}
            second-derivative/small: {complex64: 2.1 0.98 scaled @df68, float32: 1.2 0.69 scaled @4470, float64: 2 0.78 scaled @39a0}
            second-derivative/tails: {complex64: 1.8 1.2 scaled @c7ee, float32: 1 0.71 scaled @3ac0, float64: 1.7 0.79 scaled @ef7b}
            second-derivative/typical: {complex64: 1.8 1.4 scaled @c3a8, float32: 1.3 0.91 scaled @cec6, float64: 2.1 1.7 scaled @30bb}
            special-values/special: {bfloat16: 0.43 0.43 @d927, float16: 0.41 0.41 @1b89, float32: 0.13 0.13 @5b24, float64: 0.35 0.35 @445d}
            values/landmarks: {bfloat16: 0.49 0.43 @545d, complex64: 1.3 0.47 @e1a2, float16: 0.5 0.37 @2bc3, float32: 0.83 0.47 @388b, float64: 0.83 0.47 @9857}
            values/moderate: {bfloat16: 0.5 0.46 @14a3, complex64: 1.9 0.8 @bd85, float16: 0.49 0.42 @cbdd, float32: 1.1 0.61 @ccfd, float64: 1 0.58 @8b84}
            values/near-one: {bfloat16: 0.49 0.46 @8ebf, complex64: 1.3 0.65 @bed6, float16: 0.49 0.47 @d6b9, float32: 0.99 0.71 @6326, float64: 1 0.64 @5fb7}
            values/overflow-edge: {bfloat16: 0.49 0.49 @d11a, complex64: 1.6 0.66 @d165, float16: 0.5 0.46 @1258, float32: 1 0.73 @bd6a, float64: 1.4 1.1 @5b6d}
            values/small: {bfloat16: 0.5 0.35 @346e, complex64: 1.6 0.47 @0db9, float16: 0.49 0.32 @7564, float32: 0.98 0.48 @ca30, float64: 0.98 0.54 @7793}
            values/subnormal: {bfloat16: 3.8e-37 1.9e-37 @ba16, complex64: 2.5e-32 3.1e-33 @9ba9, float16: 5.8e-07 7.5e-08 @5207, float32: 2.5e-32 3.1e-33 @bb41, float64: 0 0 @5c11}
            values/tails: {bfloat16: 0.49 0.43 @a57b, complex64: 1.5 0.7 @ba23, float16: 0.49 0.45 @f6b8, float32: 0.83 0.48 @a804, float64: 0.86 0.47 @fab1}
            values/typical: {bfloat16: 0.49 0.45 @e3cb, complex64: 1.6 0.99 @36e2, float16: 0.49 0.45 @c710, float32: 0.88 0.61 @71fc, float64: 1.1 0.79 @3fdc}
            values/unit: {bfloat16: 0.5 0.44 @8724, complex64: 1.8 0.85 @c9e7, float16: 0.5 0.44 @655f, float32: 1.2 0.78 @66ae, float64: 1.4 0.74 @8d7e}
            values/whole-range: {bfloat16: 0.49 0.03 @7358, complex64: 1.3 0.32 @1552, float16: 0.49 0.41 @b9b0, float32: 0.64 0.21 @edb1, float64: 0.78 2.6e-23 @67a8}
        cases:
          eager:
            bfloat16: 112ed 1e2ab 26d35 2a2d9 2aa92 348a3 419ec 47bdf 4ac4b 4da6d 4f497 54663 63efb 69c00 7a5ed 80436 851b1 8ccdd 975c0 99e34 a7446 aeef2 c184d c51b2 c6e32 ce6ef d6f10 d7362 dbd5d dd0bf e1892 f4176 f817a fbf82
            complex64: 03428 0a851 1635b 1a753 1c2da 2eb45 36e05 385b8 408ad 45b6c 491ca 4bd90 50862 53579 563c2 5e5fd 643df 653fb 69423 6d345 79018 83453 83551 86330 8794b 89f87 928a3 9452f 94df6 958dd 95ee1 96f0d 9a0fc 9b07d 9b878 9c072 b5184 b7aea bd6fe c0d08 c7722 d734b d7421 de864 e4c2a ea4a4 ebe61 f2954 f460d fd8f4
            float16: 03618 07681 0faca 10053 11394 238b2 2546f 33fc1 39626 54207 5d365 62ed3 6bf55 721d1 7797a 7ac17 82261 8c51f 8e600 8ff01 92265 9832e 9ba4b a8573 b2acc b5b84 b8929 bd371 bffca c8e25 cd36f d7f93 ee58d fe7ac
            float32: 057d0 06a18 0a430 0c7ed 0ec41 252b5 2aa70 2b701 2bf36 338cc 3610f 39be8 3df4e 49126 4b48a 4d982 4f290 5941f 5ab28 5bf00 64013 67b01 69dd5 6f949 79b5f 7e57d 81b34 85505 93b3d 947de a2f0b a4a0b a5c68 a8212 b22c3 b8266 ba3b9 bf1f8 c1473 c2549 c4fe6 cd0fb ce0a1 d0709 d2e9b d900e db99c dfe55 e3d57 e81c8 f31ab f742f fb6d0 fe935
            float64: 032df 04e28 256ae 27719 38434 39d51 3bde0 4039f 42fcb 43d83 445cb 4641a 50b63 53caf 54272 5917a 59c93 5fcdd 6196e 65ae8 6c5fb 6c799 6e3a0 7335f 73ee0 8c6c8 8ccd4 8e502 94a57 9bcca a130b a3c38 a627f ae760 afe4a b41ed b5b08 bbbcf bf129 c3ed9 ce7ca d2c48 d4e76 da698 ded16 e1607 e63fe e831a ee598 f25a6 f5b6d
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8d8d2629c11d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-special-values dtypes equal-elements every-gradient gradient inputs-unchanged output scalar-path strided structure structure-gradient unpromised-ways values
            float32 float64: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            complex-special-values/complex-special: {complex128: 0.76 0.35 @0fe8, complex64: 0.66 0.53 @fd08}
            every-gradient/typical: {complex128: 2 1.6 scaled @47a4, complex64: 1.8 1.2 scaled @bb82}
            gradient/landmarks: {complex128: 2.3 1.3 scaled @4f56, complex64: 1.3 0.8 scaled @cb87, float32: 0.89 0.6 scaled @ac06, float64: 1.7 0.67 scaled @f851}
            gradient/moderate: {complex128: 2.2 1.5 scaled @8a7c, complex64: 1.9 1.3 scaled @a980, float32: 1.8 0.91 scaled @9ac7, float64: 1.9 1.5 scaled @e838}
            gradient/near-one: {complex128: 2.5 1.5 scaled @40d6, complex64: 1.7 0.95 scaled @4167, float32: 1.3 0.87 scaled @8b59, float64: 1.8 1.4 scaled @d0e1}
            gradient/small: {complex128: 2.3 1.3 scaled @6c69, complex64: 1.7 0.88 scaled @0a2a, float32: 1 0.83 scaled @ceb7, float64: 1 0.88 scaled @857b}
            gradient/tails: {complex128: 2.3 1.5 scaled @9de7, complex64: 1.8 1.2 scaled @e457, float32: 1.2 0.68 scaled @79ff, float64: 1.9 0.79 scaled @8eff}
            gradient/typical: {complex128: 2 1.6 scaled @28c7, complex64: 1.8 1.2 scaled @1083, float32: 1.3 1 scaled @c1b0, float64: 1.3 0.91 scaled @dc56}
            gradient/unit: {complex128: 2.6 1.6 scaled @62b2, complex64: 2 1.2 scaled @55d6, float32: 1.1 0.86 scaled @4433, float64: 1.9 1.3 scaled @f830}
            gradient/whole-range: {complex128: 0.47 0.0032 scaled @1003, complex64: 0.97 0.7 scaled @4a6e, float32: 0.9 0.24 scaled @7aa7, float64: 0.63 0 scaled @3175}
            scalar-path/moderate: {complex128: 1.6 0.71 @7b21, complex64: 1.9 0.8 @9228, float32: 0.89 0.48 @ba41, float64: 0.96 0.65 @26ee}
            scalar-path/special: {float32: 0.13 0.13 @6e8a, float64: 0.35 0.35 @d8c0}
            scalar-path/tails: {complex128: 1 0.76 @c50e, complex64: 1.2 0.56 @6a7c, float32: 0.68 0.48 @f929, float64: 0.77 0.47 @d807}
            scalar-path/whole-range: {complex128: 0.43 0.31 @31b2, complex64: 0.83 0.41 @3474, float32: 0.64 0.62 @09f0, float64: 0.33 0.0013 @5b43}
            special-values/special: {float32: 0.13 0.13 @5b24, float64: 0.35 0.35 @445d}
            values/landmarks: {complex128: 1.4 0.46 @e296, complex64: 1.3 0.47 @e1a2, float32: 0.83 0.47 @388b, float64: 0.83 0.47 @9857}
            values/moderate: {complex128: 1.6 0.8 @14ee, complex64: 1.9 0.8 @bd85, float32: 1.1 0.61 @ccfd, float64: 1 0.58 @8b84}
            values/near-one: {complex128: 1.2 0.61 @6a14, complex64: 1.3 0.65 @bed6, float32: 0.99 0.71 @6326, float64: 1 0.64 @5fb7}
            values/overflow-edge: {complex128: 1.6 0.74 @403b, complex64: 1.6 0.66 @d165, float32: 1 0.73 @bd6a, float64: 1.4 1.1 @5b6d}
            values/small: {complex128: 1.4 0.4 @1df6, complex64: 1.6 0.47 @0db9, float32: 0.98 0.48 @ca30, float64: 0.98 0.54 @7793}
            values/subnormal: {complex128: 1.3e-23 1e-28 @1902, complex64: 2.5e-32 3.1e-33 @9ba9, float32: 2.5e-32 3.1e-33 @bb41, float64: 0 0 @5c11}
            values/tails: {complex128: 1.3 0.76 @9c44, complex64: 1.5 0.7 @ba23, float32: 0.83 0.48 @a804, float64: 0.86 0.47 @fab1}
            values/typical: {complex128: 1.2 0.8 @e8eb, complex64: 1.6 0.99 @36e2, float32: 0.88 0.61 @71fc, float64: 1.1 0.79 @3fdc}
            values/unit: {complex128: 1.6 0.87 @3217, complex64: 1.8 0.85 @c9e7, float32: 1.2 0.78 @66ae, float64: 1.4 0.74 @8d7e}
            values/whole-range: {complex128: 0.75 0.32 @341f, complex64: 1.3 0.32 @1552, float32: 0.64 0.21 @edb1, float64: 0.78 2.6e-23 @67a8}
          static to_static:
            gradient/landmarks: {complex128: 2.3 1.3 scaled @4f56, complex64: 1.3 0.8 scaled @cb87, float32: 0.89 0.6 scaled @ac06, float64: 1.7 0.67 scaled @f851}
            gradient/moderate: {complex128: 2.2 1.5 scaled @8a7c, complex64: 1.9 1.3 scaled @a980, float32: 1.8 0.91 scaled @9ac7, float64: 1.9 1.5 scaled @e838}
            gradient/near-one: {complex128: 2.5 1.5 scaled @40d6, complex64: 1.7 0.95 scaled @4167, float32: 1.3 0.87 scaled @8b59, float64: 1.8 1.4 scaled @d0e1}
            gradient/small: {complex128: 2.3 1.3 scaled @6c69, complex64: 1.7 0.88 scaled @0a2a, float32: 1 0.83 scaled @ceb7, float64: 1 0.88 scaled @857b}
            gradient/tails: {complex128: 2.3 1.5 scaled @9de7, complex64: 1.8 1.2 scaled @e457, float32: 1.2 0.68 scaled @79ff, float64: 1.9 0.79 scaled @8eff}
            gradient/typical: {complex128: 2 1.6 scaled @28c7, complex64: 1.8 1.2 scaled @1083, float32: 1.3 1 scaled @c1b0, float64: 1.3 0.91 scaled @dc56}
            gradient/unit: {complex128: 2.6 1.6 scaled @62b2, complex64: 2 1.2 scaled @55d6, float32: 1.1 0.86 scaled @4433, float64: 1.9 1.3 scaled @f830}
            gradient/whole-range: {complex128: 0.47 0.0032 scaled @1003, complex64: 0.97 0.7 scaled @4a6e, float32: 0.9 0.24 scaled @7aa7, float64: 0.63 0 scaled @3175}
            special-values/special: {float32: 0.13 0.13 @5b24, float64: 0.35 0.35 @445d}
            values/landmarks: {complex128: 1.4 0.46 @e296, complex64: 1.3 0.47 @e1a2, float32: 0.83 0.47 @388b, float64: 0.83 0.47 @9857}
            values/moderate: {complex128: 1.6 0.8 @14ee, complex64: 1.9 0.8 @bd85, float32: 1.1 0.61 @ccfd, float64: 1 0.58 @8b84}
            values/near-one: {complex128: 1.2 0.61 @6a14, complex64: 1.3 0.65 @bed6, float32: 0.99 0.71 @6326, float64: 1 0.64 @5fb7}
            values/overflow-edge: {complex128: 1.6 0.74 @403b, complex64: 1.6 0.66 @d165, float32: 1 0.73 @bd6a, float64: 1.4 1.1 @5b6d}
            values/small: {complex128: 1.4 0.4 @1df6, complex64: 1.6 0.47 @0db9, float32: 0.98 0.48 @ca30, float64: 0.98 0.54 @7793}
            values/subnormal: {complex128: 1.3e-23 1e-28 @1902, complex64: 2.5e-32 3.1e-33 @9ba9, float32: 2.5e-32 3.1e-33 @bb41, float64: 0 0 @5c11}
            values/tails: {complex128: 1.3 0.76 @9c44, complex64: 1.5 0.7 @ba23, float32: 0.83 0.48 @a804, float64: 0.86 0.47 @fab1}
            values/typical: {complex128: 1.2 0.8 @e8eb, complex64: 1.6 0.99 @36e2, float32: 0.88 0.61 @71fc, float64: 1.1 0.79 @3fdc}
            values/unit: {complex128: 1.6 0.87 @3217, complex64: 1.8 0.85 @c9e7, float32: 1.2 0.78 @66ae, float64: 1.4 0.74 @8d7e}
            values/whole-range: {complex128: 0.75 0.32 @341f, complex64: 1.3 0.32 @1552, float32: 0.64 0.21 @edb1, float64: 0.78 2.6e-23 @67a8}
        cases:
          dynamic:
            complex128: 06bfe 12842 13a65 1435f 1436f 14c33 17161 1cbc3 20818 24ecc 280f3 291ca 2b16e 2b79b 2e42f 31d6d 32ecf 3374b 35996 36b1a 385db 3a7e5 45643 4c8bb 4ea0c 562a1 5dcde 66227 68cdc 6ff47 71942 78a95 7af41 82b4f 8f514 9f15e a0917 a2373 ae800 b010e bd784 c269e c967e d056b d3465 dd654 e1158 ec306 f3e93 f4b02 f619f
            complex64: 03428 0a851 1635b 1a753 1c2da 2eb45 36e05 385b8 408ad 4485f 45b6c 491ca 4bd90 50862 53579 563c2 5e5fd 643df 653fb 69423 6d345 79018 83453 83551 86330 8794b 89f87 928a3 9452f 94df6 958dd 95ee1 96f0d 9a0fc 9b07d 9b878 9c072 b5184 b7aea bd6fe c0d08 c7722 d734b d7421 de864 e4c2a ea4a4 ebe61 f2954 f460d fd8f4
            float32: 057d0 06a18 0a430 0c7ed 0ec41 252b5 2aa70 2b701 2bf36 338cc 3610f 39be8 3df4e 49126 4b48a 4d982 4f290 5941f 5ab28 5bf00 64013 67b01 69dd5 6f949 79b5f 7e57d 81b34 85505 93b3d 947de a2f0b a4a0b a5c68 a8212 b22c3 b8266 ba3b9 bf1f8 c1473 c2549 c4fe6 cd0fb ce0a1 d0709 d2e9b d900e db99c dfe55 e3d57 e81c8 f31ab f742f fb6d0 fe935
            float64: 032df 04e28 256ae 27719 38434 39d51 3bde0 4039f 42fcb 43d83 445cb 4641a 50b63 53caf 54272 5917a 59c93 5fcdd 6196e 65ae8 6c5fb 6c799 6e3a0 7335f 73ee0 8c6c8 8ccd4 8e502 94a57 9bcca a130b a3c38 a627f ae760 afe4a b2f94 b41ed b5b08 bbbcf bf129 c3ed9 ce7ca d2c48 d4e76 da698 ded16 e1607 e63fe e831a ee598 f25a6 f5b6d
          static to_static:
            complex128: 12842 291ca 2aa63 2b79b 32ecf 33abe 3a7e5 45643 4c8bb 4ea0c 562a1 5dcde 77956 78a95 7af41 7bc7c 82b4f 8f514 9f9f3 a0917 bd784 c269e d3465 dd654 ec306 f3e93
            complex64: 0a851 1c2da 408ad 4485f 45b6c 50862 50be6 53579 585a0 589ca 5e5fd 643df 928a3 94df6 958dd 96f0d 9b878 9c072 a3069 bd6fe c0d08 d9ecb ea4a4 eb2c2 ebe61 f2954 f460d
            float32: 057d0 063b3 06a18 0ec41 23254 252b5 2b701 335a4 338cc 3df4e 4d982 4f290 5941f 5ac1f 67b01 79b5f 93b3d 947de a4a0b a5c68 b3117 b8266 bf1f8 db99c e3d57 e81c8 f31ab f481d f742f
            float64: 032df 09ee2 39d51 3bde0 42fcb 50b63 53caf 5917a 5fcdd 61d1a 65ae8 6c5fb 73ee0 82540 8c6c8 8ccd4 8e502 97656 a627f ab0b1 b2f94 bf129 c3ed9 d4e76 e63fe ee598 f25a6 f5b6d
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 8d8d2629c11d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.76 0.35 @0fe8, complex64: 0.66 0.53 @fd08}
            scalar-path/moderate: {complex128: 1.6 0.71 @7b21, complex64: 1.9 0.8 @9228, float16: 0.49 0.43 @6c47, float32: 0.8 0.54 @ba41, float64: 0.48 0.43 @26ee}
            scalar-path/special: {float16: 0.41 0.41 @0720, float32: 0.13 0.13 @6e8a, float64: 0.35 0.35 @d8c0}
            scalar-path/tails: {complex128: 1 0.76 @c50e, complex64: 1.2 0.56 @6a7c, float16: 0.46 0.44 @7029, float32: 0.6 0.48 @f929, float64: 0.49 0.44 @d807}
            scalar-path/whole-range: {complex128: 0.43 0.31 @31b2, complex64: 0.83 0.41 @3474, float16: 0.44 0.43 @af57, float32: 0.62 0.52 @09f0, float64: 0.33 0.0013 @5b43}
            special-values/special: {float16: 0.41 0.41 @1b89, float32: 0.13 0.13 @5b24, float64: 0.35 0.35 @445d}
            values/landmarks: {complex128: 1.4 0.46 @e296, complex64: 1.3 0.47 @e1a2, float16: 0.5 0.37 @2bc3, float32: 0.72 0.52 @388b, float64: 0.48 0.44 @9857}
            values/moderate: {complex128: 1.6 0.8 @14ee, complex64: 1.9 0.8 @bd85, float16: 0.49 0.42 @cbdd, float32: 0.82 0.54 @ccfd, float64: 0.5 0.45 @8b84}
            values/near-one: {complex128: 1.2 0.61 @6a14, complex64: 1.3 0.65 @bed6, float16: 0.49 0.47 @d6b9, float32: 0.76 0.51 @6326, float64: 0.5 0.45 @5fb7}
            values/overflow-edge: {complex128: 1.6 0.74 @403b, complex64: 1.6 0.66 @d165, float16: 0.5 0.46 @1258, float32: 0.49 0.46 @bd6a, float64: 0.47 0.41 @5b6d}
            values/small: {complex128: 1.4 0.4 @1df6, complex64: 1.6 0.47 @0db9, float16: 0.49 0.32 @7564, float32: 0.57 0.41 @ca30, float64: 0.55 0.45 @7793}
            values/subnormal: {complex128: 1.3e-23 1e-28 @1902, complex64: 2.5e-32 3.1e-33 @9ba9, float16: 5.8e-07 7.5e-08 @5207, float32: 2.5e-32 3.1e-33 @bb41, float64: 0 0 @5c11}
            values/tails: {complex128: 1.3 0.76 @9c44, complex64: 1.5 0.7 @ba23, float16: 0.49 0.45 @f6b8, float32: 0.83 0.53 @a804, float64: 0.5 0.45 @fab1}
            values/typical: {complex128: 1.2 0.8 @e8eb, complex64: 1.6 0.99 @36e2, float16: 0.49 0.45 @c710, float32: 0.73 0.51 @71fc, float64: 0.53 0.45 @3fdc}
            values/unit: {complex128: 1.6 0.87 @3217, complex64: 1.8 0.85 @c9e7, float16: 0.5 0.44 @655f, float32: 1.1 0.55 @66ae, float64: 0.58 0.46 @8d7e}
            values/whole-range: {complex128: 0.75 0.32 @341f, complex64: 1.3 0.32 @1552, float16: 0.49 0.41 @b9b0, float32: 0.62 0.21 @edb1, float64: 0.34 2.6e-23 @67a8}
        cases:
          eager:
            complex128: 06bfe 12842 13a65 1435f 1436f 14c33 17161 1cbc3 20818 24ecc 280f3 291ca 2b16e 2b79b 2e42f 31d6d 32ecf 3374b 35996 36b1a 385db 3a7e5 45643 4c8bb 4ea0c 562a1 5dcde 66227 68cdc 6ff47 71942 78a95 82b4f 8f514 9f15e a0917 a2373 ae800 b010e bd784 c269e c967e d056b d3465 dd654 e1158 ec306 f3e93 f4b02 f619f
            complex64: 03428 0a851 1635b 1a753 1c2da 2eb45 36e05 385b8 408ad 45b6c 491ca 4bd90 50862 53579 563c2 5e5fd 643df 653fb 69423 6d345 79018 83453 83551 86330 8794b 89f87 928a3 9452f 94df6 958dd 95ee1 96f0d 9a0fc 9b07d 9b878 9c072 b5184 b7aea bd6fe c0d08 c7722 d734b d7421 de864 e4c2a ea4a4 ebe61 f2954 f460d fd8f4
            float16: 03618 07681 0faca 10053 11394 238b2 2546f 33fc1 39626 54207 5d365 62ed3 6bf55 721d1 7797a 7ac17 82261 8c51f 8e600 8ff01 92265 9832e 9ba4b a8573 b2acc b5b84 b8929 bd371 bffca c8e25 cd36f d7f93 ee58d fe7ac
            float32: 057d0 06a18 0a430 0c7ed 0ec41 252b5 2aa70 2b701 2bf36 338cc 3610f 39be8 3df4e 49126 4b48a 4d982 4f290 5941f 5ab28 5bf00 64013 67b01 69dd5 6f949 79b5f 7e57d 81b34 85505 93b3d 947de a2f0b a4a0b a5c68 a8212 b22c3 b8266 ba3b9 bf1f8 c1473 c2549 c4fe6 cd0fb ce0a1 d0709 d2e9b d900e db99c dfe55 e3d57 e81c8 f31ab f742f fb6d0 fe935
            float64: 032df 04e28 256ae 27719 38434 39d51 3bde0 4039f 42fcb 43d83 445cb 4641a 50b63 53caf 54272 5917a 59c93 5fcdd 6196e 65ae8 6c5fb 6c799 6e3a0 7335f 73ee0 8c6c8 8ccd4 8e502 94a57 9bcca a130b a3c38 a627f ae760 afe4a b41ed b5b08 bbbcf bf129 c3ed9 ce7ca d2c48 d4e76 da698 ded16 e1607 e63fe e831a ee598 f25a6 f5b6d
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 8d8d2629c11d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.76 0.35 @0fe8, complex64: 0.66 0.53 @fd08}
            every-gradient/typical: {complex128: 2 1.6 scaled @47a4, complex64: 1.8 1.2 scaled @bb82}
            forward-mode/moderate: {complex128: 2.2 1.5 scaled @cbe8, complex64: 1.9 1.3 scaled @17d1, float32: 1.8 0.91 scaled @ec4f, float64: 1.9 1.5 scaled @deca}
            forward-mode/small: {complex128: 2.3 1.3 scaled @a3d5, complex64: 1.7 0.88 scaled @296b, float32: 1 0.83 scaled @5598, float64: 1 0.88 scaled @9048}
            forward-mode/tails: {complex128: 2.3 1.5 scaled @27f0, complex64: 1.8 1.2 scaled @dce0, float32: 1.2 0.68 scaled @1da7, float64: 1.9 0.79 scaled @4a6c}
            forward-mode/typical: {complex128: 2 1.6 scaled @f718, complex64: 1.8 1.2 scaled @1bd5, float32: 1.3 1 scaled @216a, float64: 1.3 0.91 scaled @a73f}
            forward-mode/whole-range: {complex128: 1.5 0.46 scaled @df97, complex64: 1.2 0.7 scaled @5edf, float32: 0.9 0.24 scaled @5c4e, float64: 0.63 0 scaled @86d8}
            forward-twice/moderate: {complex128: 2.7 1.6 scaled @e644, complex64: 1.7 1.3 scaled @9b4e, float32: 1.7 0.98 scaled @3bd0, float64: 2.1 1.3 scaled @f59d}
            forward-twice/small: {complex128: 2.6 1.3 scaled @cf25, complex64: 2.1 0.98 scaled @36ec, float32: 1.2 0.69 scaled @210f, float64: 2 0.78 scaled @428a}
            forward-twice/tails: {complex128: 2.3 1.5 scaled @ccfd, complex64: 1.8 1.2 scaled @b29e, float32: 1 0.71 scaled @b8a2, float64: 1.7 0.79 scaled @7cf4}
            forward-twice/typical: {complex128: 1.8 1.6 scaled @072c, complex64: 1.8 1.4 scaled @5147, float32: 1.3 0.91 scaled @9185, float64: 2.1 1.7 scaled @b61f}
            gradient/landmarks: {complex128: 2.3 1.3 scaled @4f56, complex64: 1.3 0.8 scaled @cb87, float32: 0.89 0.6 scaled @ac06, float64: 1.7 0.67 scaled @f851}
            gradient/moderate: {complex128: 2.2 1.5 scaled @8a7c, complex64: 1.9 1.3 scaled @a980, float32: 1.8 0.91 scaled @9ac7, float64: 1.9 1.5 scaled @e838}
            gradient/near-one: {complex128: 2.5 1.5 scaled @40d6, complex64: 1.7 0.95 scaled @4167, float32: 1.3 0.87 scaled @8b59, float64: 1.8 1.4 scaled @d0e1}
            gradient/small: {complex128: 2.3 1.3 scaled @6c69, complex64: 1.7 0.88 scaled @0a2a, float32: 1 0.83 scaled @ceb7, float64: 1 0.88 scaled @857b}
            gradient/tails: {complex128: 2.3 1.5 scaled @9de7, complex64: 1.8 1.2 scaled @e457, float32: 1.2 0.68 scaled @79ff, float64: 1.9 0.79 scaled @8eff}
            gradient/typical: {complex128: 2 1.6 scaled @28c7, complex64: 1.8 1.2 scaled @1083, float32: 1.3 1 scaled @c1b0, float64: 1.3 0.91 scaled @dc56}
            gradient/unit: {complex128: 2.6 1.6 scaled @62b2, complex64: 2 1.2 scaled @55d6, float32: 1.1 0.86 scaled @4433, float64: 1.9 1.3 scaled @f830}
            gradient/whole-range: {complex128: 0.47 0.0032 scaled @1003, complex64: 0.97 0.7 scaled @4a6e, float32: 0.9 0.24 scaled @7aa7, float64: 0.63 0 scaled @3175}
            half-gradient/landmarks: {bfloat16: 0.49 0.43 @dd70, float16: 0.5 0.24 @b65e}
            half-gradient/moderate: {bfloat16: 0.5 0.46 @606a, float16: 0.49 0.44 @b90d}
            half-gradient/near-one: {bfloat16: 0.5 0.46 @5e96, float16: 0.5 0.45 @3ba9}
            half-gradient/small: {bfloat16: 0.5 0.35 @d7fe, float16: 0.49 0.39 @0984}
            half-gradient/tails: {bfloat16: 0.49 0.43 @b45d, float16: 0.49 0.45 @5863}
            half-gradient/typical: {bfloat16: 0.49 0.46 @61b5, float16: 0.48 0.43 @a9a4}
            half-gradient/unit: {bfloat16: 0.5 0.44 @5c7b, float16: 0.49 0.43 @ddcf}
            half-gradient/whole-range: {bfloat16: 0.48 0.036 @872a, float16: 0.49 0.4 @d01f}
            scalar-path/moderate: {bfloat16: 0.49 0.43 @9d5c, complex128: 1.6 0.71 @7b21, complex64: 1.9 0.8 @9228, float16: 0.49 0.43 @6c47, float32: 0.89 0.48 @ba41, float64: 0.96 0.65 @26ee}
            scalar-path/special: {bfloat16: 0.43 0.43 @9738, float16: 0.41 0.41 @0720, float32: 0.13 0.13 @6e8a, float64: 0.35 0.35 @d8c0}
            scalar-path/tails: {bfloat16: 0.49 0.48 @ad0b, complex128: 1 0.76 @c50e, complex64: 1.2 0.56 @6a7c, float16: 0.46 0.44 @7029, float32: 0.68 0.48 @f929, float64: 0.77 0.47 @d807}
            scalar-path/whole-range: {bfloat16: 0.35 0.00037 @4a39, complex128: 0.43 0.31 @31b2, complex64: 0.83 0.41 @3474, float16: 0.44 0.43 @af57, float32: 0.64 0.62 @09f0, float64: 0.33 0.0013 @5b43}
            second-derivative/moderate: {complex128: 2.7 1.6 scaled @be42, complex64: 1.7 1.3 scaled @da65, float32: 1.7 0.98 scaled @bea1, float64: 2.1 1.3 scaled @91b6}
            second-derivative/small: {complex128: 2.6 1.3 scaled @b500, complex64: 2.1 0.98 scaled @df68, float32: 1.2 0.69 scaled @4470, float64: 2 0.78 scaled @39a0}
            second-derivative/tails: {complex128: 2.3 1.5 scaled @f4e8, complex64: 1.8 1.2 scaled @c7ee, float32: 1 0.71 scaled @3ac0, float64: 1.7 0.79 scaled @ef7b}
            second-derivative/typical: {complex128: 1.8 1.6 scaled @fdc7, complex64: 1.8 1.4 scaled @c3a8, float32: 1.3 0.91 scaled @cec6, float64: 2.1 1.7 scaled @30bb}
            special-values/special: {bfloat16: 0.43 0.43 @d927, float16: 0.41 0.41 @1b89, float32: 0.13 0.13 @5b24, float64: 0.35 0.35 @445d}
            values/landmarks: {bfloat16: 0.49 0.43 @545d, complex128: 1.4 0.46 @e296, complex64: 1.3 0.47 @e1a2, float16: 0.5 0.37 @2bc3, float32: 0.83 0.47 @388b, float64: 0.83 0.47 @9857}
            values/moderate: {bfloat16: 0.5 0.46 @14a3, complex128: 1.6 0.8 @14ee, complex64: 1.9 0.8 @bd85, float16: 0.49 0.42 @cbdd, float32: 1.1 0.61 @ccfd, float64: 1 0.58 @8b84}
            values/near-one: {bfloat16: 0.49 0.46 @8ebf, complex128: 1.2 0.61 @6a14, complex64: 1.3 0.65 @bed6, float16: 0.49 0.47 @d6b9, float32: 0.99 0.71 @6326, float64: 1 0.64 @5fb7}
            values/overflow-edge: {bfloat16: 0.49 0.49 @d11a, complex128: 1.6 0.74 @403b, complex64: 1.6 0.66 @d165, float16: 0.5 0.46 @1258, float32: 1 0.73 @bd6a, float64: 1.4 1.1 @5b6d}
            values/small: {bfloat16: 0.5 0.35 @346e, complex128: 1.4 0.4 @1df6, complex64: 1.6 0.47 @0db9, float16: 0.49 0.32 @7564, float32: 0.98 0.48 @ca30, float64: 0.98 0.54 @7793}
            values/subnormal: {float16: 5.8e-07 7.5e-08 @5207}
            values/tails: {bfloat16: 0.49 0.43 @a57b, complex128: 1.3 0.76 @9c44, complex64: 1.5 0.7 @ba23, float16: 0.49 0.45 @f6b8, float32: 0.83 0.48 @a804, float64: 0.86 0.47 @fab1}
            values/typical: {bfloat16: 0.49 0.45 @e3cb, complex128: 1.2 0.8 @e8eb, complex64: 1.6 0.99 @36e2, float16: 0.49 0.45 @c710, float32: 0.88 0.61 @71fc, float64: 1.1 0.79 @3fdc}
            values/unit: {bfloat16: 0.5 0.44 @8724, complex128: 1.6 0.87 @3217, complex64: 1.8 0.85 @c9e7, float16: 0.5 0.44 @655f, float32: 1.2 0.78 @66ae, float64: 1.4 0.74 @8d7e}
            values/whole-range: {bfloat16: 0.49 0.03 @7358, complex128: 0.75 0.32 @341f, complex64: 1.3 0.32 @1552, float16: 0.49 0.41 @b9b0, float32: 0.64 0.21 @edb1, float64: 0.78 2.6e-23 @67a8}
          tf.function:
            gradient/landmarks: {complex128: 2.3 1.3 scaled @4f56, complex64: 1.3 0.8 scaled @cb87, float32: 0.89 0.6 scaled @ac06, float64: 1.7 0.67 scaled @f851}
            gradient/moderate: {complex128: 2.2 1.5 scaled @8a7c, complex64: 1.9 1.3 scaled @a980, float32: 1.8 0.91 scaled @9ac7, float64: 1.9 1.5 scaled @e838}
            gradient/near-one: {complex128: 2.5 1.5 scaled @40d6, complex64: 1.7 0.95 scaled @4167, float32: 1.3 0.87 scaled @8b59, float64: 1.8 1.4 scaled @d0e1}
            gradient/small: {complex128: 2.3 1.3 scaled @6c69, complex64: 1.7 0.88 scaled @0a2a, float32: 1 0.83 scaled @ceb7, float64: 1 0.88 scaled @857b}
            gradient/tails: {complex128: 2.3 1.5 scaled @9de7, complex64: 1.8 1.2 scaled @e457, float32: 1.2 0.68 scaled @79ff, float64: 1.9 0.79 scaled @8eff}
            gradient/typical: {complex128: 2 1.6 scaled @28c7, complex64: 1.8 1.2 scaled @1083, float32: 1.3 1 scaled @c1b0, float64: 1.3 0.91 scaled @dc56}
            gradient/unit: {complex128: 2.6 1.6 scaled @62b2, complex64: 2 1.2 scaled @55d6, float32: 1.1 0.86 scaled @4433, float64: 1.9 1.3 scaled @f830}
            gradient/whole-range: {complex128: 0.47 0.0032 scaled @1003, complex64: 0.97 0.7 scaled @4a6e, float32: 0.9 0.24 scaled @7aa7, float64: 0.63 0 scaled @3175}
            special-values/special: {bfloat16: 0.43 0.43 @d927, float16: 0.41 0.41 @1b89, float32: 0.13 0.13 @5b24, float64: 0.35 0.35 @445d}
            values/landmarks: {bfloat16: 0.49 0.43 @545d, complex128: 1.4 0.46 @e296, complex64: 1.3 0.47 @e1a2, float16: 0.5 0.37 @2bc3, float32: 0.83 0.47 @388b, float64: 0.83 0.47 @9857}
            values/moderate: {bfloat16: 0.5 0.46 @14a3, complex128: 1.6 0.8 @14ee, complex64: 1.9 0.8 @bd85, float16: 0.49 0.42 @cbdd, float32: 1.1 0.61 @ccfd, float64: 1 0.58 @8b84}
            values/near-one: {bfloat16: 0.49 0.46 @8ebf, complex128: 1.2 0.61 @6a14, complex64: 1.3 0.65 @bed6, float16: 0.49 0.47 @d6b9, float32: 0.99 0.71 @6326, float64: 1 0.64 @5fb7}
            values/overflow-edge: {bfloat16: 0.49 0.49 @d11a, complex128: 1.6 0.74 @403b, complex64: 1.6 0.66 @d165, float16: 0.5 0.46 @1258, float32: 1 0.73 @bd6a, float64: 1.4 1.1 @5b6d}
            values/small: {bfloat16: 0.5 0.35 @346e, complex128: 1.4 0.4 @1df6, complex64: 1.6 0.47 @0db9, float16: 0.49 0.32 @7564, float32: 0.98 0.48 @ca30, float64: 0.98 0.54 @7793}
            values/subnormal: {float16: 5.8e-07 7.5e-08 @5207}
            values/tails: {bfloat16: 0.49 0.43 @a57b, complex128: 1.3 0.76 @9c44, complex64: 1.5 0.7 @ba23, float16: 0.49 0.45 @f6b8, float32: 0.83 0.48 @a804, float64: 0.86 0.47 @fab1}
            values/typical: {bfloat16: 0.49 0.45 @e3cb, complex128: 1.2 0.8 @e8eb, complex64: 1.6 0.99 @36e2, float16: 0.49 0.45 @c710, float32: 0.88 0.61 @71fc, float64: 1.1 0.79 @3fdc}
            values/unit: {bfloat16: 0.5 0.44 @8724, complex128: 1.6 0.87 @3217, complex64: 1.8 0.85 @c9e7, float16: 0.5 0.44 @655f, float32: 1.2 0.78 @66ae, float64: 1.4 0.74 @8d7e}
            values/whole-range: {bfloat16: 0.49 0.03 @7358, complex128: 0.75 0.32 @341f, complex64: 1.3 0.32 @1552, float16: 0.49 0.41 @b9b0, float32: 0.64 0.21 @edb1, float64: 0.78 2.6e-23 @67a8}
        cases:
          eager:
            bfloat16: 112ed 1e2ab 26d35 2a2d9 2aa92 348a3 419ec 47bdf 4ac4b 4da6d 4f497 54663 63efb 69c00 7a5ed 80436 851b1 8ccdd 975c0 99e34 a7446 aeef2 c184d c51b2 c6e32 ce6ef d6f10 d7362 dbd5d dd0bf e1892 f4176 f817a fbf82
            complex128: 06bfe 12842 13a65 1435f 1436f 14c33 17161 1cbc3 20818 24ecc 280f3 291ca 2b16e 2b79b 2e42f 31d6d 32ecf 3374b 35996 36b1a 385db 3a7e5 45643 4c8bb 4ea0c 562a1 5dcde 66227 68cdc 6ff47 71942 78a95 82b4f 8f514 9f15e a0917 a2373 ae800 b010e bd784 c269e c967e d056b d3465 dd654 e1158 ec306 f3e93 f4b02 f619f
            complex64: 03428 0a851 1635b 1a753 1c2da 2eb45 36e05 385b8 408ad 45b6c 491ca 4bd90 50862 53579 563c2 5e5fd 643df 653fb 69423 6d345 79018 83453 83551 86330 8794b 89f87 928a3 9452f 94df6 958dd 95ee1 96f0d 9a0fc 9b07d 9b878 9c072 b5184 b7aea bd6fe c0d08 c7722 d734b d7421 de864 e4c2a ea4a4 ebe61 f2954 f460d fd8f4
            float16: 03618 07681 0faca 10053 11394 238b2 2546f 33fc1 39626 54207 5d365 62ed3 6bf55 721d1 7797a 7ac17 82261 8c51f 8e600 8ff01 92265 9832e 9ba4b a8573 b2acc b5b84 b8929 bd371 bffca c8e25 cd36f d7f93 ee58d fe7ac
            float32: 057d0 06a18 0a430 0c7ed 0ec41 252b5 2aa70 2b701 2bf36 338cc 3610f 39be8 3df4e 49126 4b48a 4d982 4f290 5941f 5ab28 5bf00 64013 67b01 69dd5 6f949 79b5f 7e57d 81b34 85505 93b3d 947de a2f0b a4a0b a5c68 a8212 b22c3 b8266 ba3b9 bf1f8 c1473 c2549 c4fe6 cd0fb ce0a1 d0709 d2e9b d900e db99c dfe55 e3d57 e81c8 f31ab f742f fb6d0 fe935
            float64: 032df 04e28 256ae 27719 38434 39d51 3bde0 4039f 42fcb 43d83 445cb 4641a 50b63 53caf 54272 5917a 59c93 5fcdd 6196e 65ae8 6c5fb 6c799 6e3a0 7335f 73ee0 8c6c8 8ccd4 8e502 94a57 9bcca a130b a3c38 a627f ae760 afe4a b41ed b5b08 bbbcf bf129 c3ed9 ce7ca d2c48 d4e76 da698 ded16 e1607 e63fe e831a ee598 f25a6 f5b6d
          tf.function:
            bfloat16: 2a2d9 419ec 47bdf 4ac4b 54663 59765 69c00 851b1 99e34 a7446 bbefe c6e32 d5e6d d6f10 dbd5d f4176 f817a
            complex128: 12842 291ca 2aa63 2b79b 32ecf 33abe 3a7e5 45643 4c8bb 4ea0c 562a1 5dcde 77956 78a95 7bc7c 82b4f 8f514 9f9f3 a0917 bd784 c269e d3465 dd654 ec306 f3e93
            complex64: 0a851 1c2da 408ad 45b6c 50862 50be6 53579 585a0 589ca 5e5fd 643df 928a3 94df6 958dd 96f0d 9b878 9c072 a3069 bd6fe c0d08 d9ecb ea4a4 eb2c2 ebe61 f2954 f460d
            float16: 03618 07681 10053 11bd5 2546f 62ed3 6bf55 721d1 7ac17 a8573 b2acc b8929 bffca d7f93 ee58d f3f91
            float32: 057d0 063b3 06a18 0ec41 23254 252b5 2b701 335a4 338cc 3df4e 4d982 5941f 5ac1f 67b01 79b5f 93b3d 947de a4a0b a5c68 b3117 b8266 bf1f8 db99c e3d57 e81c8 f31ab f481d f742f
            float64: 032df 09ee2 39d51 3bde0 42fcb 50b63 53caf 5917a 5fcdd 61d1a 65ae8 6c5fb 73ee0 82540 8c6c8 8ccd4 8e502 97656 a627f ab0b1 bf129 c3ed9 d4e76 e63fe ee598 f25a6 f5b6d
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8d8d2629c11d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.76 0.35 @0fe8, complex64: 0.66 0.53 @fd08}
            every-gradient/typical: {complex128: 2 1.6 scaled @47a4, complex64: 1.8 1.2 scaled @bb82}
            forward-mode/moderate: {complex128: 2.2 1.5 scaled @cbe8, complex64: 1.9 1.3 scaled @17d1, float32: 0.97 0.68 scaled @ec4f, float64: 1.7 0.7 scaled @deca}
            forward-mode/small: {complex128: 2.3 1.3 scaled @a3d5, complex64: 1.7 0.88 scaled @296b, float32: 1 0.83 scaled @5598, float64: 1 0.88 scaled @9048}
            forward-mode/tails: {complex128: 2.3 1.5 scaled @27f0, complex64: 1.8 1.2 scaled @dce0, float32: 0.94 0.68 scaled @1da7, float64: 1.3 0.68 scaled @4a6c}
            forward-mode/typical: {complex128: 2 1.6 scaled @f718, complex64: 1.8 1.2 scaled @1bd5, float32: 0.92 0.78 scaled @216a, float64: 1.3 0.9 scaled @a73f}
            forward-mode/whole-range: {complex128: 1.5 0.46 scaled @df97, complex64: 1.2 0.7 scaled @5edf, float32: 0.9 0.24 scaled @5c4e, float64: 0.63 0 scaled @86d8}
            forward-twice/moderate: {complex128: 2.7 1.6 scaled @e644, complex64: 1.7 1.3 scaled @9b4e, float32: 0.96 0.69 scaled @3bd0, float64: 0.95 0.69 scaled @f59d}
            forward-twice/small: {complex128: 2.6 1.3 scaled @cf25, complex64: 2.1 0.98 scaled @36ec, float32: 1.7 0.58 scaled @210f, float64: 0.92 0.61 scaled @428a}
            forward-twice/tails: {complex128: 2.3 1.5 scaled @ccfd, complex64: 1.8 1.2 scaled @b29e, float32: 0.94 0.66 scaled @b8a2, float64: 1.7 0.68 scaled @7cf4}
            forward-twice/typical: {complex128: 1.8 1.6 scaled @072c, complex64: 1.8 1.4 scaled @5147, float32: 0.91 0.67 scaled @9185, float64: 2 0.65 scaled @b61f}
            gradient/landmarks: {complex128: 2.3 1.3 scaled @4f56, complex64: 1.3 0.8 scaled @cb87, float32: 0.89 0.6 scaled @ac06, float64: 1 0.66 scaled @f851}
            gradient/moderate: {complex128: 2.2 1.5 scaled @8a7c, complex64: 1.9 1.3 scaled @a980, float32: 0.97 0.68 scaled @9ac7, float64: 1.7 0.7 scaled @e838}
            gradient/near-one: {complex128: 2.5 1.5 scaled @40d6, complex64: 1.7 0.95 scaled @4167, float32: 0.8 0.56 scaled @8b59, float64: 1.6 0.59 scaled @d0e1}
            gradient/small: {complex128: 2.3 1.3 scaled @6c69, complex64: 1.7 0.88 scaled @0a2a, float32: 1 0.83 scaled @ceb7, float64: 1 0.88 scaled @857b}
            gradient/tails: {complex128: 2.3 1.5 scaled @9de7, complex64: 1.8 1.2 scaled @e457, float32: 0.94 0.68 scaled @79ff, float64: 1.3 0.68 scaled @8eff}
            gradient/typical: {complex128: 2 1.6 scaled @28c7, complex64: 1.8 1.2 scaled @1083, float32: 0.92 0.78 scaled @c1b0, float64: 1.3 0.9 scaled @dc56}
            gradient/unit: {complex128: 2.6 1.6 scaled @62b2, complex64: 2 1.2 scaled @55d6, float32: 0.96 0.75 scaled @4433, float64: 1.2 0.77 scaled @f830}
            gradient/whole-range: {complex128: 0.47 0.0032 scaled @1003, complex64: 0.97 0.7 scaled @4a6e, float32: 0.9 0.24 scaled @7aa7, float64: 0.63 0 scaled @3175}
            half-gradient/landmarks: {bfloat16: 0.49 0.43 @dd70, float16: 0.5 0.24 @b65e}
            half-gradient/moderate: {bfloat16: 0.5 0.46 @606a, float16: 0.49 0.44 @b90d}
            half-gradient/near-one: {bfloat16: 0.5 0.46 @5e96, float16: 0.5 0.45 @3ba9}
            half-gradient/small: {bfloat16: 0.5 0.35 @d7fe, float16: 0.49 0.39 @0984}
            half-gradient/tails: {bfloat16: 0.49 0.43 @b45d, float16: 0.49 0.45 @5863}
            half-gradient/typical: {bfloat16: 0.49 0.46 @61b5, float16: 0.48 0.43 @a9a4}
            half-gradient/unit: {bfloat16: 0.5 0.44 @5c7b, float16: 0.49 0.43 @ddcf}
            half-gradient/whole-range: {bfloat16: 0.48 0.036 @872a, float16: 0.49 0.4 @d01f}
            scalar-path/moderate: {bfloat16: 0.49 0.43 @9d5c, complex128: 1.6 0.71 @7b21, complex64: 1.9 0.8 @9228, float16: 0.49 0.43 @6c47, float32: 0.89 0.48 @ba41, float64: 0.96 0.65 @26ee}
            scalar-path/special: {bfloat16: 0.43 0.43 @9738, float16: 0.41 0.41 @0720, float32: 0.13 0.13 @6e8a, float64: 0.35 0.35 @d8c0}
            scalar-path/tails: {bfloat16: 0.49 0.48 @ad0b, complex128: 1 0.76 @c50e, complex64: 1.2 0.56 @6a7c, float16: 0.46 0.44 @7029, float32: 0.68 0.48 @f929, float64: 0.77 0.47 @d807}
            scalar-path/whole-range: {bfloat16: 0.35 0.00037 @4a39, complex128: 0.43 0.31 @31b2, complex64: 0.83 0.41 @3474, float16: 0.44 0.43 @af57, float32: 0.64 0.62 @09f0, float64: 0.33 0.0013 @5b43}
            second-derivative/moderate: {complex128: 2.7 1.6 scaled @be42, complex64: 1.7 1.3 scaled @da65, float32: 0.96 0.69 scaled @bea1, float64: 0.95 0.69 scaled @91b6}
            second-derivative/small: {complex128: 2.6 1.3 scaled @b500, complex64: 2.1 0.98 scaled @df68, float32: 1.7 0.58 scaled @4470, float64: 0.92 0.61 scaled @39a0}
            second-derivative/tails: {complex128: 2.3 1.5 scaled @f4e8, complex64: 1.8 1.2 scaled @c7ee, float32: 0.94 0.66 scaled @3ac0, float64: 1.7 0.68 scaled @ef7b}
            second-derivative/typical: {complex128: 1.8 1.6 scaled @fdc7, complex64: 1.8 1.4 scaled @c3a8, float32: 0.91 0.67 scaled @cec6, float64: 2 0.65 scaled @30bb}
            special-values/special: {bfloat16: 0.43 0.43 @d927, float16: 0.41 0.41 @1b89, float32: 0.13 0.13 @5b24, float64: 0.35 0.35 @445d}
            values/landmarks: {bfloat16: 0.49 0.43 @545d, complex128: 1.4 0.46 @e296, complex64: 1.3 0.47 @e1a2, float16: 0.5 0.37 @2bc3, float32: 0.5 0.46 @388b, float64: 0.79 0.44 @9857}
            values/moderate: {bfloat16: 0.5 0.46 @14a3, complex128: 1.6 0.8 @14ee, complex64: 1.9 0.8 @bd85, float16: 0.49 0.42 @cbdd, float32: 0.51 0.45 @ccfd, float64: 0.5 0.45 @8b84}
            values/near-one: {bfloat16: 0.49 0.46 @8ebf, complex128: 1.2 0.61 @6a14, complex64: 1.3 0.65 @bed6, float16: 0.49 0.47 @d6b9, float32: 0.61 0.43 @6326, float64: 0.5 0.45 @5fb7}
            values/overflow-edge: {bfloat16: 0.49 0.49 @d11a, complex128: 1.6 0.74 @403b, complex64: 1.6 0.66 @d165, float16: 0.5 0.46 @1258, float32: 0.49 0.46 @bd6a, float64: 1.3 0.43 @5b6d}
            values/small: {bfloat16: 0.5 0.35 @346e, complex128: 1.4 0.4 @1df6, complex64: 1.6 0.47 @0db9, float16: 0.49 0.32 @7564, float32: 1 0.42 @ca30, float64: 0.77 0.45 @7793}
            values/subnormal: {bfloat16: 3.8e-37 1.9e-37 @ba16, complex128: 1.3e-23 1e-28 @1902, complex64: 2.5e-32 3.1e-33 @9ba9, float16: 5.8e-07 7.5e-08 @5207, float32: 2.5e-32 3.1e-33 @bb41, float64: 0 0 @5c11}
            values/tails: {bfloat16: 0.49 0.43 @a57b, complex128: 1.3 0.76 @9c44, complex64: 1.5 0.7 @ba23, float16: 0.49 0.45 @f6b8, float32: 0.49 0.44 @a804, float64: 0.81 0.45 @fab1}
            values/typical: {bfloat16: 0.49 0.45 @e3cb, complex128: 1.2 0.8 @e8eb, complex64: 1.6 0.99 @36e2, float16: 0.49 0.45 @c710, float32: 0.51 0.46 @71fc, float64: 0.98 0.47 @3fdc}
            values/unit: {bfloat16: 0.5 0.44 @8724, complex128: 1.6 0.87 @3217, complex64: 1.8 0.85 @c9e7, float16: 0.5 0.44 @655f, float32: 1.2 0.46 @66ae, float64: 0.49 0.46 @8d7e}
            values/whole-range: {bfloat16: 0.49 0.03 @7358, complex128: 0.75 0.32 @341f, complex64: 1.3 0.32 @1552, float16: 0.49 0.41 @b9b0, float32: 0.48 0.21 @edb1, float64: 0.34 2.6e-23 @67a8}
        cases:
          eager:
            bfloat16: 112ed 1e2ab 26d35 2a2d9 2aa92 348a3 419ec 47bdf 4ac4b 4da6d 4f497 54663 63efb 69c00 7a5ed 80436 851b1 8ccdd 975c0 99e34 a7446 aeef2 c184d c51b2 c6e32 ce6ef d6f10 d7362 dbd5d dd0bf e1892 f4176 f817a fbf82
            complex128: 06bfe 12842 13a65 1435f 1436f 14c33 17161 1cbc3 20818 24ecc 280f3 291ca 2b16e 2b79b 2e42f 31d6d 32ecf 3374b 35996 36b1a 385db 3a7e5 45643 4c8bb 4ea0c 562a1 5dcde 66227 68cdc 6ff47 71942 78a95 82b4f 8f514 9f15e a0917 a2373 ae800 b010e bd784 c269e c967e d056b d3465 dd654 e1158 ec306 f3e93 f4b02 f619f
            complex64: 03428 0a851 1635b 1a753 1c2da 2eb45 36e05 385b8 408ad 45b6c 491ca 4bd90 50862 53579 563c2 5e5fd 643df 653fb 69423 6d345 79018 83453 83551 86330 8794b 89f87 928a3 9452f 94df6 958dd 95ee1 96f0d 9a0fc 9b07d 9b878 9c072 b5184 b7aea bd6fe c0d08 c7722 d734b d7421 de864 e4c2a ea4a4 ebe61 f2954 f460d fd8f4
            float16: 03618 07681 0faca 10053 11394 238b2 2546f 33fc1 39626 54207 5d365 62ed3 6bf55 721d1 7797a 7ac17 82261 8c51f 8e600 8ff01 92265 9832e 9ba4b a8573 b2acc b5b84 b8929 bd371 bffca c8e25 cd36f d7f93 ee58d fe7ac
            float32: 057d0 06a18 0a430 0c7ed 0ec41 252b5 2aa70 2b701 2bf36 338cc 3610f 39be8 3df4e 49126 4b48a 4d982 4f290 5941f 5ab28 5bf00 64013 67b01 69dd5 6f949 79b5f 7e57d 81b34 85505 93b3d 947de a2f0b a4a0b a5c68 a8212 b22c3 b8266 ba3b9 bf1f8 c1473 c2549 c4fe6 cd0fb ce0a1 d0709 d2e9b d900e db99c dfe55 e3d57 e81c8 f31ab f742f fb6d0 fe935
            float64: 032df 04e28 256ae 27719 38434 39d51 3bde0 4039f 42fcb 43d83 445cb 4641a 50b63 53caf 54272 5917a 59c93 5fcdd 6196e 65ae8 6c5fb 6c799 6e3a0 7335f 73ee0 8c6c8 8ccd4 8e502 94a57 9bcca a130b a3c38 a627f ae760 afe4a b41ed b5b08 bbbcf bf129 c3ed9 ce7ca d2c48 d4e76 da698 ded16 e1607 e63fe e831a ee598 f25a6 f5b6d
