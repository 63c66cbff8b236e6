# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  expm1:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: "94e137443718", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient gradient-tails signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.3 0.62 @0c81, complex64: 1.2 0.49 @c19f}
            every-gradient/typical: {complex128: 1.7 1.5 scaled @23fa, complex64: 1.6 1.2 scaled @d2ab}
            forward-mode/moderate: {complex128: 26 11 scaled @92c1, complex64: 25 7.2 scaled @59e9, float32: 32 6.5 scaled @3a9e, float64: 28 4.9 scaled @39d3}
            forward-mode/small: {complex128: 1.1 0.8 scaled @2bff, complex64: 0.94 0.57 scaled @23f3, float32: 1 0.78 scaled @e94d, float64: 1.9 0.82 scaled @b7ca}
            forward-mode/tails: {complex128: 2.4 1.7 scaled @ce3e, complex64: 8.1 1.5 scaled @32b3, float32: 17 0.9 scaled @e55a, float64: 1.6 1.2 scaled @54e9}
            forward-mode/typical: {complex128: 1.7 1.5 scaled @c7d2, complex64: 1.6 1.2 scaled @74aa, float32: 1.2 0.72 scaled @273e, float64: 2.4 0.69 scaled @4fc5}
            forward-mode/whole-range: {complex128: 1.3 0.49 scaled @f7b3, complex64: 1.2 0.61 scaled @36ae, float32: 0.99 0.25 scaled @4941, float64: 1.4 8.3e-26 scaled @c180}
            forward-twice/moderate: {complex128: 110 22 scaled @d8f4, complex64: 110 17 scaled @19d0, float32: 79 20 scaled @5b53, float64: 130 28 scaled @9426}
            forward-twice/small: {complex128: 1.1 0.8 scaled @5535, complex64: 0.94 0.57 scaled @0944, float32: 1 0.78 scaled @b9a4, float64: 1.9 0.82 scaled @b430}
            forward-twice/tails: {complex128: 2.4 1.7 scaled @a1de, complex64: 4.1 1.5 scaled @1bbd, float32: 8.7 0.9 scaled @ee74, float64: 1.6 1.2 scaled @f116}
            forward-twice/typical: {complex128: 1.7 1.5 scaled @8376, complex64: 1.6 1.2 scaled @13c4, float32: 1.2 0.72 scaled @8576, float64: 2.4 0.69 scaled @7591}
            gradient-tails/landmarks: {float32: 2 0.5 scaled @5172, float64: 2.8e+14 2.8e+14 scaled @f00f}
            gradient-tails/moderate: {float32: 56000 4000 scaled @85f5, float64: 60000 2300 scaled @df17}
            gradient-tails/near-one: {float32: 1.8 1.4 scaled @cd77, float64: 2.7 1.6 scaled @9244}
            gradient-tails/small: {float32: 1 0.78 scaled @a12e, float64: 1.9 0.82 scaled @912a}
            gradient-tails/tails: {float64: 2.8e+14 1.4e+14 scaled @9678}
            gradient-tails/typical: {float32: 1.2 0.72 scaled @9494, float64: 2.4 0.69 scaled @0044}
            gradient-tails/unit: {float32: 2.5 1.1 scaled @274b, float64: 2.1 0.84 scaled @3436}
            gradient-tails/whole-range: {float32: 0.99 0.25 scaled @4e07, float64: 1.4 0 scaled @5a5d}
            gradient/landmarks: {complex128: 28 0.75 scaled @2ff4, complex64: 1.9 0.71 scaled @e03a, float32: 2 0.72 scaled @5172, float64: 28 0.87 scaled @f00f}
            gradient/moderate: {complex128: 26 11 scaled @fcaa, complex64: 25 7.2 scaled @b498, float32: 32 6.5 scaled @85f5, float64: 28 4.9 scaled @df17}
            gradient/near-one: {complex128: 2.8 1.7 scaled @3199, complex64: 2.9 1.4 scaled @5959, float32: 1.8 1.4 scaled @cd77, float64: 2.7 1.6 scaled @9244}
            gradient/small: {complex128: 1.1 0.8 scaled @4812, complex64: 0.94 0.57 scaled @40b4, float32: 1 0.78 scaled @a12e, float64: 1.9 0.82 scaled @912a}
            gradient/tails: {complex128: 2.4 1.7 scaled @eae3, complex64: 8.1 1.5 scaled @ecc7, float32: 17 0.9 scaled @2a98, float64: 1.6 1.2 scaled @9678}
            gradient/typical: {complex128: 1.7 1.5 scaled @7e97, complex64: 1.6 1.2 scaled @bfbd, float32: 1.2 0.72 scaled @9494, float64: 2.4 0.69 scaled @0044}
            gradient/unit: {complex128: 2.3 1.7 scaled @5a65, complex64: 2.2 1.3 scaled @7201, float32: 2.5 1.1 scaled @274b, float64: 2.1 0.84 scaled @3436}
            gradient/whole-range: {complex128: 1.3 2e-08 scaled @f2a5, complex64: 0.94 0.46 scaled @8d35, float32: 0.99 0.25 scaled @4e07, float64: 1.4 0 scaled @5a5d}
            half-gradient/landmarks: {bfloat16: 1.7 0.41 @3aba, float16: 1.1 0.41 @c5a6}
            half-gradient/moderate: {bfloat16: 3.5 1.5 @c5eb, float16: 4.4 1 @e64f}
            half-gradient/near-one: {bfloat16: 0.97 0.82 @c77e, float16: 1.5 1 @ac58}
            half-gradient/small: {bfloat16: 0.52 0.45 @d4bf, float16: 0.7 0.45 @564c}
            half-gradient/tails: {bfloat16: 0.5 0.48 @8bb0, float16: 1.2 0.5 @85e7}
            half-gradient/typical: {bfloat16: 0.7 0.61 @e639, float16: 0.9 0.8 @b36e}
            half-gradient/unit: {bfloat16: 0.97 0.68 @8d64, float16: 1.5 0.64 @9e92}
            half-gradient/whole-range: {bfloat16: 0.94 0.086 @d20f, float16: 4.4 0.62 @484d}
            scalar-path/moderate: {bfloat16: 0.49 0.39 @fa00, complex128: 1 0.71 @a396, complex64: 0.9 0.51 @1f19, float16: 0.74 0.48 @ceff, float32: 0.57 0.48 @2b98, float64: 0.66 0.51 @08b6}
            scalar-path/special: {bfloat16: 0.18 0.18 @c372, float16: 0.58 0.58 @d09e, float32: 0.69 0.69 @25d2, float64: 1.3 1.3 @ffab}
            scalar-path/tails: {bfloat16: 0.44 0.39 @5e94, complex128: 1.3 0.63 @f651, complex64: 2.2 0.5 @7656, float16: 0.71 0.49 @1c10, float32: 0.73 0.44 @1062, float64: 0.54 0.4 @d498}
            scalar-path/whole-range: {bfloat16: 0.28 0.12 @c55e, complex128: 0.44 0.21 @0c2c, complex64: 3.3 0.41 @679e, float16: 0.72 0.44 @0b98, float32: 1.1 0.63 @2b60, float64: 0.69 1.3e-23 @ae8e}
            second-derivative/moderate: {complex128: 110 22 scaled @dc63, complex64: 110 17 scaled @2625, float32: 79 20 scaled @2774, float64: 130 28 scaled @e9eb}
            second-derivative/small: {complex128: 1.1 0.8 scaled @add9, complex64: 0.94 0.57 scaled @6190, float32: 1 0.78 scaled @a040, float64: 1.9 0.82 scaled @cb5c}
            second-derivative/tails: {complex128: 2.4 1.7 scaled @044a, complex64: 4.1 1.5 scaled @3ab0, float32: 8.7 0.9 scaled @ec10, float64: 1.6 1.2 scaled @52a0}
            second-derivative/typical: {complex128: 1.7 1.5 scaled @0e69, complex64: 1.6 1.2 scaled @0540, float32: 1.2 0.72 scaled @d63e, float64: 2.4 0.69 scaled @98f3}
            special-values/special: {bfloat16: 0.18 0.18 @1ad2, float16: 0.58 0.58 @0601, float32: 0.69 0.69 @047a, float64: 1.3 1.3 @fec0}
            values/landmarks: {bfloat16: 0.49 0.39 @2083, complex128: 1.7 0.45 @c1e6, complex64: 3 0.4 @3a98, float16: 1.1 0.65 @17d2, float32: 2.7 0.47 @64fe, float64: 1.7 0.55 @1793}
            values/moderate: {bfloat16: 0.49 0.43 @db2d, complex128: 1.4 0.68 @aa9e, complex64: 1.4 0.63 @59cd, float16: 0.99 0.49 @12b8, float32: 2.2 0.5 @cb41, float64: 1.6 0.58 @3dec}
            values/near-one: {bfloat16: 0.5 0.44 @bf1c, complex128: 2.1 0.84 @c0b2, complex64: 1.4 0.72 @38c3, float16: 0.96 0.8 @5a61, float32: 1.3 0.86 @efb6, float64: 2.4 1 @13a3}
            values/overflow-edge: {bfloat16: 0.49 0.49 @4edf, complex128: 1.3 0.54 @9bff, complex64: 3.9 0.97 @433b, float16: 0.5 0.14 @c9b0, float32: 4.5 0.38 @47c2, float64: 0.55 0.29 @18ff}
            values/small: {bfloat16: 0.5 0.45 @f99c, complex128: 1.8 0.92 @a612, complex64: 2.6 0.9 @e5dc, float16: 1.5 0.85 @287f, float32: 2.8 1.6 @fd8c, float64: 1.8 1.1 @02cc}
            values/subnormal: {float16: 1 1 @d10f}
            values/tails: {bfloat16: 0.5 0.39 @9aea, complex128: 1.8 0.66 @cf2f, complex64: 2.2 0.6 @cfb3, float16: 0.74 0.46 @40f6, float32: 0.73 0.45 @822f, float64: 0.74 0.46 @18cf}
            values/typical: {bfloat16: 0.45 0.4 @abac, complex128: 1.7 1 @b0ec, complex64: 1.6 1.1 @391f, float16: 1.6 1.1 @57ec, float32: 1.8 1.2 @97a1, float64: 2.6 1.2 @e59b}
            values/unit: {bfloat16: 0.5 0.45 @84c9, complex128: 2.1 0.92 @44c7, complex64: 2.4 0.98 @8a9d, float16: 1.5 0.86 @a317, float32: 3.3 1.8 @e3f1, float64: 2.5 1.1 @dd56}
            values/whole-range: {bfloat16: 0.49 0.011 @8de0, complex128: 1.6 0.33 @1ccb, complex64: 3.3 0.45 @af1b, float16: 1.3 0.72 @72a1, float32: 2.8 0.17 @758f, float64: 1.4 1.3e-23 @fa4f}
          jit:
            gradient-tails/landmarks: {float32: 2 0.5 scaled @5172, float64: 2.8e+14 2.8e+14 scaled @f00f}
            gradient-tails/moderate: {float32: 56000 4000 scaled @85f5, float64: 60000 2300 scaled @df17}
            gradient-tails/near-one: {float32: 1.8 1.4 scaled @cd77, float64: 2.7 1.6 scaled @9244}
            gradient-tails/small: {float32: 1 0.78 scaled @a12e, float64: 1.9 0.82 scaled @912a}
            gradient-tails/tails: {float64: 2.8e+14 1.4e+14 scaled @9678}
            gradient-tails/typical: {float32: 1.2 0.72 scaled @9494, float64: 2.4 0.69 scaled @0044}
            gradient-tails/unit: {float32: 2.5 1.1 scaled @274b, float64: 2.1 0.84 scaled @3436}
            gradient-tails/whole-range: {float32: 0.99 0.25 scaled @4e07, float64: 1.4 0 scaled @5a5d}
            gradient/landmarks: {complex128: 28 0.75 scaled @2ff4, complex64: 1.9 0.71 scaled @e03a, float32: 2 0.72 scaled @5172, float64: 28 0.87 scaled @f00f}
            gradient/moderate: {complex128: 26 11 scaled @fcaa, complex64: 25 7.2 scaled @b498, float32: 32 6.5 scaled @85f5, float64: 28 4.9 scaled @df17}
            gradient/near-one: {complex128: 2.8 1.7 scaled @3199, complex64: 2.9 1.4 scaled @5959, float32: 1.8 1.4 scaled @cd77, float64: 2.7 1.6 scaled @9244}
            gradient/small: {complex128: 1.1 0.8 scaled @4812, complex64: 0.94 0.57 scaled @40b4, float32: 1 0.78 scaled @a12e, float64: 1.9 0.82 scaled @912a}
            gradient/tails: {complex128: 2.4 1.7 scaled @eae3, complex64: 8.1 1.5 scaled @ecc7, float32: 17 0.9 scaled @2a98, float64: 1.6 1.2 scaled @9678}
            gradient/typical: {complex128: 1.7 1.5 scaled @7e97, complex64: 1.6 1.2 scaled @bfbd, float32: 1.2 0.72 scaled @9494, float64: 2.4 0.69 scaled @0044}
            gradient/unit: {complex128: 2.3 1.7 scaled @5a65, complex64: 2.2 1.3 scaled @7201, float32: 2.5 1.1 scaled @274b, float64: 2.1 0.84 scaled @3436}
            gradient/whole-range: {complex128: 1.3 2e-08 scaled @f2a5, complex64: 0.94 0.46 scaled @8d35, float32: 0.99 0.25 scaled @4e07, float64: 1.4 0 scaled @5a5d}
            special-values/special: {bfloat16: 0.18 0.18 @1ad2, float16: 0.58 0.58 @0601, float32: 0.69 0.69 @047a, float64: 1.3 1.3 @fec0}
            values/landmarks: {bfloat16: 0.49 0.39 @2083, complex128: 1.7 0.45 @c1e6, complex64: 3 0.4 @3a98, float16: 1.1 0.65 @17d2, float32: 2.7 0.47 @64fe, float64: 1.7 0.55 @1793}
            values/moderate: {bfloat16: 0.49 0.43 @db2d, complex128: 1.4 0.68 @aa9e, complex64: 1.4 0.63 @59cd, float16: 0.99 0.49 @12b8, float32: 2.2 0.5 @cb41, float64: 1.6 0.58 @3dec}
            values/near-one: {bfloat16: 0.5 0.44 @bf1c, complex128: 2.1 0.84 @c0b2, complex64: 1.4 0.72 @38c3, float16: 0.96 0.8 @5a61, float32: 1.3 0.86 @efb6, float64: 2.4 1 @13a3}
            values/overflow-edge: {bfloat16: 0.49 0.49 @4edf, complex128: 1.3 0.54 @9bff, complex64: 3.9 0.97 @433b, float16: 0.5 0.14 @c9b0, float32: 4.5 0.38 @47c2, float64: 0.55 0.29 @18ff}
            values/small: {bfloat16: 0.5 0.45 @f99c, complex128: 1.8 0.92 @a612, complex64: 2.6 0.9 @e5dc, float16: 1.5 0.85 @287f, float32: 2.8 1.6 @fd8c, float64: 1.8 1.1 @02cc}
            values/subnormal: {float16: 1 1 @d10f}
            values/tails: {bfloat16: 0.5 0.39 @9aea, complex128: 1.8 0.66 @cf2f, complex64: 2.2 0.6 @cfb3, float16: 0.74 0.46 @40f6, float32: 0.73 0.45 @822f, float64: 0.74 0.46 @18cf}
            values/typical: {bfloat16: 0.45 0.4 @abac, complex128: 1.7 1 @b0ec, complex64: 1.6 1.1 @391f, float16: 1.6 1.1 @57ec, float32: 1.8 1.2 @97a1, float64: 2.6 1.2 @e59b}
            values/unit: {bfloat16: 0.5 0.45 @84c9, complex128: 2.1 0.92 @44c7, complex64: 2.4 0.98 @8a9d, float16: 1.5 0.86 @a317, float32: 3.3 1.8 @e3f1, float64: 2.5 1.1 @dd56}
            values/whole-range: {bfloat16: 0.49 0.011 @8de0, complex128: 1.6 0.33 @1ccb, complex64: 3.3 0.45 @af1b, float16: 1.3 0.72 @72a1, float32: 2.8 0.17 @758f, float64: 1.4 1.3e-23 @fa4f}
        cases:
          eager:
            bfloat16: 02555 03f4d 04f22 0a056 0f3f3 22fa6 26d35 3cdc4 3da89 40fe5 54d16 65c5f 66626 6c9c4 6e871 7b8fc 93545 95495 99e34 9e75e a13cd a382b a9ade af1c3 b1753 b3436 b7714 c1050 d046b d658e f1f51 f4929
            complex128: 0a713 0dd3b 10b7a 1638f 20ef5 22fbe 245e3 2c645 30622 30c24 385db 3885a 3c701 3de8c 4c21e 575e5 60d20 610be 6744c 6a439 6d080 738bd 789da 899dd 93040 93375 a1719 a3091 a9b60 ae6e2 b9dc1 b9ef0 bb350 bb4ca c654c c7e4f c9d5d ce924 cea16 d5950 df648 ee25c f1368 f1412 f2cdb
            complex64: 0457c 0724f 134cf 1635b 165fa 17aa0 35339 4242e 4f87e 5afe2 62841 64185 70b14 762cc 78cee 7e52d 84e16 99021 9a6e0 a0100 a1ae2 a1db4 a5f9d a7e06 a82fc a8edc acd93 b397f c102d c84a6 c9f2d d0b13 d1262 d38d8 d55e8 d75c0 da72f deab3 e3b52 eb098 ec73d f0ee7 f4bd4 f4f3d f74ad
            float16: 060ae 076e0 2209b 2a8e2 2ee5b 347d4 37ceb 4441e 4b255 4fdb7 55b71 645c4 65822 67c82 76573 7ce59 7dd4c 7ee74 843d9 86084 88f0a 8f090 92e24 939c7 95c0d adf99 b3c1d cd36f dbe01 dbe39 e9fce f6d46
            float32: 015a2 0764f 0c792 0dcd3 0fc47 11cca 1a960 21f98 265cc 2fc54 31028 3bfaa 3c196 3daf9 4364f 4acdb 4f4ba 51cc2 5748c 57c92 614b3 619b1 64363 68445 6cba4 6f1fe 74782 75e22 79751 7a07c 7c2f3 7e57d 80ae5 8a079 91951 9868d 99108 a1356 a1660 ad84a adeea aec9a b5a17 b658a ba3b9 bfb51 c2999 c3e1d c6178 c72e9 d1416 e0693 e3e43 e4338 e69cd ea4e2 ebe53 f1733 f5430
            float64: 036f0 0391e 09fe0 12d9c 156a5 228ea 2ac59 33a50 3408b 39d87 3ac45 4a0dd 51082 54b70 55102 6a614 6c6c9 7109e 74f4d 76f1c 7b688 7bf1e 7fba9 86446 8850a 8a7a9 9995f 9fbb8 a02b1 a0c0c ae978 b25be b36ad b5b08 b5b9c b7a78 b8a49 b9111 bac14 c1b11 c62d7 cba83 ccc9a cda22 d1bb9 d7a9c de392 ded07 e011e e63fe e8f44 eaa7f f04e2 f1f16 fa12a fd97a
          jit:
            bfloat16: 02555 03f4d 04f22 0f3f3 22fa6 38e29 40fe5 6c9c4 95495 99e34 9e75e a382b a9ade af1c3 b7714 d658e f1f51
            complex128: 0dafe 10b7a 1638f 20ef5 245e3 30622 30c24 3885a 575e5 60d20 6744c 6a439 92bea a3091 a9b60 ae6e2 b9ef0 bb350 c7e4f ce924 cea16 d5950 df648 f1368 f1412
            complex64: 0457c 134cf 165fa 17aa0 2983c 35339 4242e 4f87e 5afe2 62841 70b14 762cc 78cee 7e52d 84e16 9a6e0 a0100 a1ae2 a8edc c102d c84a6 c9f2d d0b13 deefc ec73d
            float16: 2209b 2a8e2 2ee5b 4fdb7 55b71 645c4 67c82 843d9 86084 88f0a 95c0d aac44 adf99 b3c1d dbe01 dbe39 e9fce
            float32: 015a2 0c792 0dcd3 11cca 1a960 265cc 2fc54 31028 3daf9 4acdb 4f4ba 51cc2 5748c 57c92 619b1 6cba4 74782 79751 7a07c 7c2f3 91951 9868d a1356 a1660 adeea aec9a aff93 bfb51 c2999 c3e1d c6178 c72e9 d1416 d6f86 e3e43 ea4e2
            float64: 0391e 09fe0 2ac59 33a50 39d87 3ac45 4a0dd 54b70 55102 6c6c9 7109e 76439 7b688 7fba9 86446 8a7a9 9fbb8 a02b1 a0c0c ae978 b25be b36ad b7a78 b8a49 b9111 c1b11 c62d7 cda22 de392 e011e e63fe e8f44 eaa7f f04e2 f7de9 fa12a
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: "94e137443718", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            float32: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 7.6 5.2 scaled @3a9e, float64: 0.96 0.67 scaled @39d3}
            forward-mode/small: {float32: 1 0.78 scaled @e94d, float64: 0.99 0.82 scaled @b7ca}
            forward-mode/tails: {float32: 14 1.2 scaled @e55a, float64: 0.89 0.67 scaled @54e9}
            forward-mode/typical: {float32: 1 0.89 scaled @273e, float64: 0.77 0.67 scaled @4fc5}
            forward-mode/whole-range: {float32: 8.9 0.42 scaled @4941, float64: 0.94 8.3e-26 scaled @c180}
            forward-twice/moderate: {float32: 7.6 5.2 scaled @5b53, float64: 0.96 0.67 scaled @9426}
            forward-twice/small: {float32: 1 0.78 scaled @b9a4, float64: 0.99 0.82 scaled @b430}
            forward-twice/tails: {float32: 57 37 scaled @ee74, float64: 0.89 0.67 scaled @f116}
            forward-twice/typical: {float32: 1 0.89 scaled @8576, float64: 0.77 0.67 scaled @7591}
            gradient-tails/landmarks: {float32: 2 0.45 scaled @5172, float64: 2.8e+14 2.8e+14 scaled @f00f}
            gradient-tails/moderate: {float32: 56000 4000 scaled @85f5, float64: 60000 2300 scaled @df17}
            gradient-tails/near-one: {float32: 1.8 1.2 scaled @cd77, float64: 2.3 1.6 scaled @9244}
            gradient-tails/small: {float32: 1 0.73 scaled @a12e, float64: 0.99 0.82 scaled @912a}
            gradient-tails/tails: {float64: 2.8e+14 1.4e+14 scaled @9678}
            gradient-tails/typical: {float32: 1.4 0.72 scaled @9494, float64: 1.7 1.4 scaled @0044}
            gradient-tails/unit: {float32: 1.4 0.88 scaled @274b, float64: 2.1 1.2 scaled @3436}
            gradient-tails/whole-range: {float32: 0.99 0.25 scaled @4e07, float64: 0.94 0 scaled @5a5d}
            gradient/landmarks: {float32: 2 0.69 scaled @5172, float64: 28 1.2 scaled @f00f}
            gradient/moderate: {float32: 32 6.5 scaled @85f5, float64: 28 4.9 scaled @df17}
            gradient/near-one: {float32: 1.8 1.2 scaled @cd77, float64: 2.3 1.6 scaled @9244}
            gradient/small: {float32: 1 0.73 scaled @a12e, float64: 0.99 0.82 scaled @912a}
            gradient/tails: {float32: 17 0.82 scaled @2a98, float64: 1.5 0.86 scaled @9678}
            gradient/typical: {float32: 1.4 0.72 scaled @9494, float64: 1.7 1.4 scaled @0044}
            gradient/unit: {float32: 1.4 0.88 scaled @274b, float64: 2.1 1.2 scaled @3436}
            gradient/whole-range: {float32: 0.99 0.25 scaled @4e07, float64: 0.94 0 scaled @5a5d}
            half-gradient/landmarks: {bfloat16: 1.7 0.41 @3aba, float16: 1.1 0.47 @c5a6}
            half-gradient/moderate: {bfloat16: 3.5 1.5 @c5eb, float16: 4.4 0.99 @e64f}
            half-gradient/near-one: {bfloat16: 0.97 0.82 @c77e, float16: 0.99 0.75 @ac58}
            half-gradient/small: {bfloat16: 0.52 0.45 @d4bf, float16: 0.59 0.45 @564c}
            half-gradient/tails: {bfloat16: 0.73 0.48 @8bb0, float16: 0.95 0.7 @85e7}
            half-gradient/typical: {bfloat16: 0.7 0.61 @e639, float16: 0.74 0.61 @b36e}
            half-gradient/unit: {bfloat16: 0.97 0.68 @8d64, float16: 0.96 0.6 @9e92}
            half-gradient/whole-range: {bfloat16: 0.94 0.086 @d20f, float16: 3.6 0.62 @484d}
            scalar-path/moderate: {bfloat16: 0.49 0.39 @fa00, float16: 0.5 0.47 @ceff, float32: 0.57 0.48 @2b98, float64: 0.72 0.54 @08b6}
            scalar-path/special: {bfloat16: 0.18 0.18 @c372, float16: 0.48 0.48 @d09e, float32: 0.69 0.69 @25d2, float64: 0.65 0.65 @ffab}
            scalar-path/tails: {bfloat16: 0.44 0.39 @5e94, float16: 0.49 0.46 @1c10, float32: 0.47 0.4 @1062, float64: 0.59 0.4 @d498}
            scalar-path/whole-range: {bfloat16: 0.28 0.12 @c55e, float16: 0.47 0.43 @0b98, float32: 0.45 0.32 @2b60, float64: 0.31 1.3e-23 @ae8e}
            second-derivative/moderate: {float32: 79 20 scaled @2774, float64: 130 28 scaled @e9eb}
            second-derivative/small: {float32: 1 0.73 scaled @a040, float64: 0.99 0.82 scaled @cb5c}
            second-derivative/tails: {float32: 17 0.81 scaled @ec10, float64: 64 1.2 scaled @52a0}
            second-derivative/typical: {float32: 1.4 0.72 scaled @d63e, float64: 1.7 1.4 scaled @98f3}
            special-values/special: {bfloat16: 0.18 0.18 @1ad2, float16: 0.48 0.48 @0601, float32: 0.69 0.69 @047a, float64: 0.65 0.65 @fec0}
            values/landmarks: {bfloat16: 0.49 0.39 @2083, float16: 0.5 0.31 @17d2, float32: 0.59 0.42 @64fe, float64: 0.64 0.45 @1793}
            values/moderate: {bfloat16: 0.49 0.43 @db2d, float16: 0.5 0.47 @12b8, float32: 0.71 0.46 @cb41, float64: 0.72 0.49 @3dec}
            values/near-one: {bfloat16: 0.5 0.44 @bf1c, float16: 0.5 0.45 @5a61, float32: 0.7 0.6 @efb6, float64: 0.69 0.55 @13a3}
            values/overflow-edge: {bfloat16: 0.49 0.49 @4edf, float16: 0.5 0.14 @c9b0, float32: 0.61 0.34 @47c2, float64: 0.55 0.29 @18ff}
            values/small: {bfloat16: 0.5 0.45 @f99c, float16: 0.5 0.45 @287f, float32: 0.5 0.47 @fd8c, float64: 0.5 0.47 @02cc}
            values/subnormal: {bfloat16: 7.5e-37 3.8e-37 @74f0, float16: 0.031 0.0078 @d10f, float32: 4.9e-32 3.1e-33 @8180, float64: 0 0 @a8b0}
            values/tails: {bfloat16: 0.5 0.39 @9aea, float16: 0.49 0.43 @40f6, float32: 0.68 0.44 @822f, float64: 0.59 0.45 @18cf}
            values/typical: {bfloat16: 0.45 0.4 @abac, float16: 0.5 0.46 @57ec, float32: 0.65 0.48 @97a1, float64: 0.65 0.54 @e59b}
            values/unit: {bfloat16: 0.5 0.45 @84c9, float16: 0.49 0.46 @a317, float32: 0.64 0.48 @e3f1, float64: 0.72 0.48 @dd56}
            values/whole-range: {bfloat16: 0.49 0.011 @8de0, float16: 0.5 0.43 @72a1, float32: 0.61 0.13 @758f, float64: 0.39 1.3e-23 @fa4f}
        cases:
          eager:
            bfloat16: 015ff 02555 03f4d 04f22 0a056 0f3f3 22fa6 26d35 3cdc4 3da89 40fe5 54d16 5a98e 62494 65c5f 66626 6c9c4 6e871 7b8fc 93545 95495 99e34 9e75e a13cd a382b a9ade af1c3 af811 b1753 b3436 c1050 d046b d658e f4929
            float16: 060ae 076e0 2209b 2a8e2 2ee5b 347d4 37ceb 4441e 4af88 4b255 4fdb7 55b71 645c4 65822 67124 67c82 76573 7ce59 7dd4c 7ee74 843d9 86084 88f0a 8e227 8f090 92e24 939c7 95c0d adf99 b3c1d cd36f d6199 dbe39 f6d46
            float32: 015a2 0764f 0c792 0dcd3 0fc47 11cca 1a960 21f98 265cc 2fc54 31028 3bfaa 3c196 4364f 47396 4acdb 51cc2 5748c 57c92 5e66f 614b3 619b1 64363 68445 6f1fe 74782 75e22 79751 7a07c 7c2f3 7e57d 80ae5 8a079 91951 9868d 99108 a1356 a1660 a2d06 a3a52 ad84a adeea aec9a b5a17 b658a b9469 ba3b9 bf3cd bfb51 c2999 c3e1d c72e9 cc5fe d1416 e0693 e304f e3e43 e4338 e69cd ea4e2 ebe53 f1733 f5430
            float64: 036f0 09248 12d9c 156a5 228ea 2ac59 30d35 33a50 3408b 39d87 4a0dd 51082 538fc 54b70 55102 62288 6a614 6c6c9 7109e 74f4d 76f1c 7b688 7bf1e 7fba9 86446 8850a 8a7a9 9995f 9fbb8 9fcbe a02b1 a0c0c ae978 b25be b36ad b5b08 b5b9c b7a78 b8a49 b9111 bac14 c1b11 c3b1a cba83 cc141 ccc9a cda22 d1bb9 d7a9c de392 ded07 e011e e63fe e8f44 eaa7f f04e2 f1f16 fa12a fd97a ff9b6
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: "94e137443718", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-special-values dtypes equal-elements every-gradient gradient inputs-unchanged output scalar-path strided structure structure-gradient unpromised-ways values
            float16: dtypes equal-elements half-gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: dtypes equal-elements gradient gradient-tails inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float16: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            float32 float64: dtypes gradient gradient-tails graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            complex-special-values/complex-special: {complex128: 0.65 0.62 @0c81, complex64: 0.97 0.49 @c19f}
            every-gradient/typical: {complex128: 2.2 1.5 scaled @23fa, complex64: 1.4 1.2 scaled @d2ab}
            gradient-tails/landmarks: {float32: 2 0.5 scaled @5172, float64: 2.8e+14 2.8e+14 scaled @f00f}
            gradient-tails/moderate: {float32: 7.1 2.3 scaled @85f5, float64: 60000 2300 scaled @df17}
            gradient-tails/near-one: {float32: 3.7 1.8 scaled @cd77, float64: 2.3 1.6 scaled @9244}
            gradient-tails/small: {float32: 1 0.73 scaled @a12e, float64: 0.99 0.82 scaled @912a}
            gradient-tails/tails: {float64: 2.8e+14 1.4e+14 scaled @9678}
            gradient-tails/typical: {float32: 1.4 0.9 scaled @9494, float64: 1.7 1.4 scaled @0044}
            gradient-tails/unit: {float32: 2.3 1.2 scaled @274b, float64: 2.1 1.2 scaled @3436}
            gradient-tails/whole-range: {float32: 0.99 0.25 scaled @4e07, float64: 0.94 0 scaled @5a5d}
            gradient/landmarks: {complex128: 28 0.82 scaled @2ff4, complex64: 1.9 0.57 scaled @e03a, float32: 2.1 1.1 scaled @5172, float64: 28 1.2 scaled @f00f}
            gradient/moderate: {complex128: 30 12 scaled @fcaa, complex64: 25 4.2 scaled @b498, float32: 32 6.5 scaled @85f5, float64: 28 4.9 scaled @df17}
            gradient/near-one: {complex128: 2.7 1.8 scaled @3199, complex64: 2.2 1.7 scaled @5959, float32: 3.7 1.8 scaled @cd77, float64: 2.3 1.6 scaled @9244}
            gradient/small: {complex128: 1.9 1.1 scaled @4812, complex64: 2 0.78 scaled @40b4, float32: 1 0.73 scaled @a12e, float64: 0.99 0.82 scaled @912a}
            gradient/tails: {complex128: 2 1.3 scaled @eae3, complex64: 12 1.3 scaled @ecc7, float32: 17 1.2 scaled @2a98, float64: 1.5 0.86 scaled @9678}
            gradient/typical: {complex128: 2.2 1.5 scaled @7e97, complex64: 1.4 1.2 scaled @bfbd, float32: 1.4 0.9 scaled @9494, float64: 1.7 1.4 scaled @0044}
            gradient/unit: {complex128: 3.1 1.6 scaled @5a65, complex64: 2.1 1.3 scaled @7201, float32: 2.3 1.2 scaled @274b, float64: 2.1 1.2 scaled @3436}
            gradient/whole-range: {complex128: 1.3 2e-08 scaled @f2a5, complex64: 1.4 0.46 scaled @8d35, float32: 0.99 0.25 scaled @4e07, float64: 0.94 0 scaled @5a5d}
            half-gradient/landmarks: {float16: 1.1 0.47 @c5a6}
            half-gradient/moderate: {float16: 4.4 0.99 @e64f}
            half-gradient/near-one: {float16: 0.99 0.75 @ac58}
            half-gradient/small: {float16: 0.59 0.45 @564c}
            half-gradient/tails: {float16: 0.95 0.7 @85e7}
            half-gradient/typical: {float16: 0.74 0.61 @b36e}
            half-gradient/unit: {float16: 0.96 0.6 @9e92}
            half-gradient/whole-range: {float16: 3.6 0.62 @484d}
            scalar-path/moderate: {complex128: 2.7 0.67 @a396, complex64: 0.87 0.5 @1f19, float16: 0.5 0.47 @ceff, float32: 0.57 0.48 @2b98, float64: 0.72 0.54 @08b6}
            scalar-path/special: {float16: 0.48 0.48 @d09e, float32: 0.69 0.69 @25d2, float64: 0.65 0.65 @ffab}
            scalar-path/tails: {complex128: 0.71 0.41 @f651, complex64: 1.2 0.47 @7656, float16: 0.49 0.46 @1c10, float32: 0.47 0.4 @1062, float64: 0.59 0.4 @d498}
            scalar-path/whole-range: {complex128: 0.44 0.21 @0c2c, complex64: 330 0.65 @679e, float16: 0.47 0.43 @0b98, float32: 0.45 0.32 @2b60, float64: 0.31 1.3e-23 @ae8e}
            special-values/special: {float16: 0.48 0.48 @0601, float32: 0.69 0.69 @047a, float64: 0.65 0.65 @fec0}
            values/landmarks: {complex128: 2.5e+12 85 @c1e6, complex64: 410000 0.63 @3a98, float16: 0.5 0.31 @17d2, float32: 2.1 0.59 @64fe, float64: 0.64 0.45 @1793}
            values/moderate: {complex128: 2.7 0.47 @aa9e, complex64: 1.1 0.5 @59cd, float16: 0.5 0.47 @12b8, float32: 2.5 0.66 @cb41, float64: 0.72 0.49 @3dec}
            values/near-one: {complex128: 1.9 0.73 @c0b2, complex64: 2.1 0.77 @38c3, float16: 0.5 0.45 @5a61, float32: 1.5 0.85 @efb6, float64: 0.69 0.55 @13a3}
            values/overflow-edge: {complex128: 1.6 0.55 @9bff, complex64: 1.9 0.38 @433b, float16: 0.5 0.14 @c9b0, float32: 0.59 0.34 @47c2, float64: 0.55 0.29 @18ff}
            values/small: {complex128: 1.9e+14 4.8e+08 @a612, complex64: 3.5e+06 2100 @e5dc, float16: 0.5 0.45 @287f, float32: 2 0.87 @fd8c, float64: 0.5 0.47 @02cc}
            values/subnormal: {complex128: 5 3.3e-24 @3d9e, complex64: 8 1 @4606, float16: 0.031 0.0078 @d10f, float32: 4.9e-32 3.1e-33 @8180, float64: 0 0 @a8b0}
            values/tails: {complex128: 1.3 0.49 @cf2f, complex64: 1.4 0.46 @cfb3, float16: 0.49 0.43 @40f6, float32: 2.1 0.69 @822f, float64: 0.59 0.45 @18cf}
            values/typical: {complex128: 2.7 1.4 @b0ec, complex64: 2.4 1 @391f, float16: 0.5 0.46 @57ec, float32: 1.3 0.79 @97a1, float64: 0.65 0.54 @e59b}
            values/unit: {complex128: 4.8 1.2 @44c7, complex64: 8.2 1.1 @8a9d, float16: 0.49 0.46 @a317, float32: 2.2 0.89 @e3f1, float64: 0.72 0.48 @dd56}
            values/whole-range: {complex128: 590000 0.39 @1ccb, complex64: 1.9e+06 0.61 @af1b, float16: 0.5 0.43 @72a1, float32: 1.2 0.2 @758f, float64: 0.39 1.3e-23 @fa4f}
          static to_static:
            gradient-tails/landmarks: {float32: 2 0.5 scaled @5172, float64: 2.8e+14 2.8e+14 scaled @f00f}
            gradient-tails/moderate: {float32: 7.1 2.3 scaled @85f5, float64: 60000 2300 scaled @df17}
            gradient-tails/near-one: {float32: 3.7 1.8 scaled @cd77, float64: 2.3 1.6 scaled @9244}
            gradient-tails/small: {float32: 1 0.73 scaled @a12e, float64: 0.99 0.82 scaled @912a}
            gradient-tails/tails: {float64: 2.8e+14 1.4e+14 scaled @9678}
            gradient-tails/typical: {float32: 1.4 0.9 scaled @9494, float64: 1.7 1.4 scaled @0044}
            gradient-tails/unit: {float32: 2.3 1.2 scaled @274b, float64: 2.1 1.2 scaled @3436}
            gradient-tails/whole-range: {float32: 0.99 0.25 scaled @4e07, float64: 0.94 0 scaled @5a5d}
            gradient/landmarks: {complex128: 28 0.82 scaled @2ff4, complex64: 1.9 0.57 scaled @e03a, float32: 2.1 1.1 scaled @5172, float64: 28 1.2 scaled @f00f}
            gradient/moderate: {complex128: 30 12 scaled @fcaa, complex64: 25 4.2 scaled @b498, float32: 32 6.5 scaled @85f5, float64: 28 4.9 scaled @df17}
            gradient/near-one: {complex128: 2.7 1.8 scaled @3199, complex64: 2.2 1.7 scaled @5959, float32: 3.7 1.8 scaled @cd77, float64: 2.3 1.6 scaled @9244}
            gradient/small: {complex128: 1.9 1.1 scaled @4812, complex64: 2 0.78 scaled @40b4, float32: 1 0.73 scaled @a12e, float64: 0.99 0.82 scaled @912a}
            gradient/tails: {complex128: 2 1.3 scaled @eae3, complex64: 12 1.3 scaled @ecc7, float32: 17 1.2 scaled @2a98, float64: 1.5 0.86 scaled @9678}
            gradient/typical: {complex128: 2.2 1.5 scaled @7e97, complex64: 1.4 1.2 scaled @bfbd, float32: 1.4 0.9 scaled @9494, float64: 1.7 1.4 scaled @0044}
            gradient/unit: {complex128: 3.1 1.6 scaled @5a65, complex64: 2.1 1.3 scaled @7201, float32: 2.3 1.2 scaled @274b, float64: 2.1 1.2 scaled @3436}
            gradient/whole-range: {complex128: 1.3 2e-08 scaled @f2a5, complex64: 1.4 0.46 scaled @8d35, float32: 0.99 0.25 scaled @4e07, float64: 0.94 0 scaled @5a5d}
            special-values/special: {float16: 0.48 0.48 @0601, float32: 0.69 0.69 @047a, float64: 0.65 0.65 @fec0}
            values/landmarks: {complex128: 2.5e+12 85 @c1e6, complex64: 410000 0.63 @3a98, float16: 0.5 0.31 @17d2, float32: 2.1 0.59 @64fe, float64: 0.64 0.45 @1793}
            values/moderate: {complex128: 2.7 0.47 @aa9e, complex64: 1.1 0.5 @59cd, float16: 0.5 0.47 @12b8, float32: 2.5 0.66 @cb41, float64: 0.72 0.49 @3dec}
            values/near-one: {complex128: 1.9 0.73 @c0b2, complex64: 2.1 0.77 @38c3, float16: 0.5 0.45 @5a61, float32: 1.5 0.85 @efb6, float64: 0.69 0.55 @13a3}
            values/overflow-edge: {complex128: 1.6 0.55 @9bff, complex64: 1.9 0.38 @433b, float16: 0.5 0.14 @c9b0, float32: 0.59 0.34 @47c2, float64: 0.55 0.29 @18ff}
            values/small: {complex128: 1.9e+14 4.8e+08 @a612, complex64: 3.5e+06 2100 @e5dc, float16: 0.5 0.45 @287f, float32: 2 0.87 @fd8c, float64: 0.5 0.47 @02cc}
            values/subnormal: {complex128: 5 3.3e-24 @3d9e, complex64: 8 1 @4606, float16: 0.031 0.0078 @d10f, float32: 4.9e-32 3.1e-33 @8180, float64: 0 0 @a8b0}
            values/tails: {complex128: 1.3 0.49 @cf2f, complex64: 1.4 0.46 @cfb3, float16: 0.49 0.43 @40f6, float32: 2.1 0.69 @822f, float64: 0.59 0.45 @18cf}
            values/typical: {complex128: 2.7 1.4 @b0ec, complex64: 2.4 1 @391f, float16: 0.5 0.46 @57ec, float32: 1.3 0.79 @97a1, float64: 0.65 0.54 @e59b}
            values/unit: {complex128: 4.8 1.2 @44c7, complex64: 8.2 1.1 @8a9d, float16: 0.49 0.46 @a317, float32: 2.2 0.89 @e3f1, float64: 0.72 0.48 @dd56}
            values/whole-range: {complex128: 590000 0.39 @1ccb, complex64: 1.9e+06 0.61 @af1b, float16: 0.5 0.43 @72a1, float32: 1.2 0.2 @758f, float64: 0.39 1.3e-23 @fa4f}
        cases:
          dynamic:
            complex128: 0a713 0dd3b 1638f 1ebd2 20ef5 22fbe 245e3 2c645 30622 30c24 385db 3c701 3de8c 431a9 4c21e 575e5 5e4dd 60d20 610be 6744c 6a439 6d080 738bd 789da 899dd 93040 93375 a1719 a3091 a9b60 ae6e2 b9dc1 b9ef0 bb350 bb4ca be0e9 c654c c7e4f c8a46 c9d5d cb783 cc550 ce924 d5950 d75cf dede3 df648 ee25c f1368 f1412 f2cdb
            complex64: 020f4 03c52 0457c 0724f 104e1 134cf 1635b 165fa 18e0d 1bdd0 35339 4242e 4f87e 530cc 5afe2 60434 62841 64185 6e1fb 70b14 762cc 78cee 7e52d 84e16 99021 9a6e0 a0100 a1db4 a5f9d a7e06 a82fc acd93 b397f c102d c84a6 c9f2d d0b13 d1262 d38d8 d55e8 d75c0 da72f deab3 e3b52 e6010 eb098 ec73d f0ee7 f4bd4 f4f3d f74ad
            float16: 060ae 076e0 2209b 2a8e2 2ee5b 347d4 37ceb 4441e 4af88 4b255 4fdb7 55b71 645c4 65822 67124 67c82 76573 7ce59 7dd4c 7ee74 843d9 86084 88f0a 8e227 8f090 92e24 939c7 95c0d a9aef adf99 b3c1d cd36f d6199 dbe39 f6d46
            float32: 015a2 0764f 0c792 0dcd3 0fc47 11cca 1a960 21f98 265cc 2fc54 31028 3bfaa 3c196 4364f 47396 4acdb 51cc2 5748c 57c92 5e66f 614b3 619b1 64363 68445 6f1fe 74782 75e22 79751 7a07c 7c2f3 7e57d 80ae5 8a079 91951 9868d 99108 a1356 a1660 a2d06 a3a52 ad84a adeea aec9a b5a17 b658a b9469 ba3b9 bf3cd bfb51 c2999 c3e1d c72e9 cc5fe d1416 e0693 e304f e3e43 e4338 e69cd ea4e2 ebe53 f1733 f5430
            float64: 036f0 09248 12d9c 156a5 228ea 2ac59 30d35 33a50 3408b 39d87 4a0dd 51082 538fc 54b70 55102 61d46 62288 6a614 6c6c9 7109e 74f4d 76f1c 7b688 7bf1e 7fba9 86446 8850a 8a7a9 9995f 9fbb8 9fcbe a02b1 a0c0c ae978 b25be b36ad b5b08 b5b9c b7a78 b8a49 b9111 bac14 c1b11 c3b1a cba83 cc141 ccc9a cda22 d1bb9 d7a9c de392 ded07 e011e e63fe e8f44 eaa7f f04e2 f1f16 fa12a fd97a ff9b6
          static to_static:
            complex128: 0dafe 10b7a 1638f 20ef5 245e3 30622 30c24 3885a 575e5 60d20 6744c 6a439 92bea a3091 a9b60 ae6e2 b9ef0 bb350 be0e9 c7e4f ce924 cea16 d5950 df648 f1368 f1412
            complex64: 020f4 0457c 134cf 165fa 17aa0 2983c 35339 4242e 4f87e 5afe2 62841 70b14 762cc 78cee 7e52d 84e16 9a6e0 a0100 a1ae2 a8edc c102d c84a6 c9f2d d0b13 deefc ec73d
            float16: 2209b 2a8e2 2ee5b 4fdb7 55b71 645c4 67c82 843d9 86084 88f0a 95c0d a9aef aac44 adf99 b3c1d dbe01 dbe39 e9fce
            float32: 015a2 0c792 0dcd3 11cca 1a960 265cc 2fc54 31028 3daf9 4acdb 4f4ba 51cc2 5748c 57c92 619b1 6cba4 74782 79751 7a07c 7c2f3 91951 9868d a1356 a1660 adeea aec9a aff93 b5a17 bfb51 c2999 c3e1d c6178 c72e9 d1416 d6f86 e3e43 ea4e2
            float64: 0391e 09fe0 2ac59 33a50 39d87 3ac45 4a0dd 54b70 55102 61d46 6c6c9 7109e 76439 7b688 7fba9 86446 8a7a9 9fbb8 a02b1 a0c0c ae978 b25be b36ad b7a78 b8a49 b9111 c1b11 c62d7 cda22 de392 e011e e63fe e8f44 eaa7f f04e2 f7de9 fa12a
        failing:
          complex-special-values/complex-special: {dynamic: {complex128: '@0c811ab0 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMhilISzMwwccfKHcMdUAr/wyWcBos7hgqABZe5IabUmxtbC0A', complex64: '@c19fcd28 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMBjlISzMwGc72DbS95AJ09xJyPy75oebvUUAdAIt3pdja2FoA'}}
          gradient-tails/drawn-grad-out: {dynamic: {float32: '@760c4aae 3VRBDsMgDPtLzhxKMUzaVyr+Manq31e0RkuzUEDqab5QgnGs1O1KoOeyZLfSa3/wwTvvaIqYTsCxD8c67ytzygp8OcyD0pB8C6U+GxyIGvcK6lyeWfpRedOQXvV9yU/49ab5Vv/CSzjPinWD0OC6np3eW/pAnWt55P6N90J5y46SlZJ/RC2dN+Iz0cfVRK3868xrjDqPjcxcYZTfo2V5aX3L8o7lCeKfMuqjFzV+j47BKenY3g==', float64: '@4184e798 pVNBDoMgEPwLZw4MGqX9ivFQq76hifHvZbHIKmtr20kIBGZ2lmWZVKmuTdPqST38AgU0tLJwJkOf71njTORicGFwLUamcX5deg5paNh0RpqgH5c588FWQ+sQ//Li1m7lvUPUcZAn7Yc5xme5GZtiR17m1fn9atFLHvsceAwUbs0h5DOkO27yiOjz+kbt3jvkLNQEdnmHM1Dt3GpVC10isXFPWaMUHKpzruA8Kc4BwgtIVfuR9xHjdzHIE7f/faUuk+6D+nw9Ds+EDuI/hTpkfgI='}}
          gradient-tails/landmarks: {dynamic static to_static: {float32: '@51721c7a q1YyULKKjo7VqVaqADIMjQ11DHWUDGDA1ATONDCBso2xiCEDUyxi+ABIPcwcbObhA6SqJ8YsbG7B5idsYWNigt1NIDEjqLgRATdTOyyIMQeLGqXY2thaAA==', float64: '@f00f43fa q1YyULKKjo7VqVaqADIMjQ11DHWUDLAAw2QLAyMjCwgbSqMAUyxi2MwxQVJnRpweEADZbYTNXjLVEQQppJkBstOQRD3YgGEaphnY/GNoRnx44JQzxG0XiFaKrY2tBQA='}}
          gradient-tails/tails: {dynamic static to_static: {float32: '@2a982e47 hZFBDsAgCAT/wtmD1rWHfsX4jyamf29NSrpSmnJBYIANdomy1dpCl/16pJxCChIL4mS440xemeGBh9E6zAzmPSvUwwznlMmmzjVvfjHarLFW28/8irc2y3v7B7dgvpV3S83b29nYmw98s55G3f/zL9KOdpw=', float64: '@9678e5c4 fVBRCsMwCL2L3/nQdAzZVUo+xtaeYVB690UzW1PDHgkR4/M93QDhMc8lbfCpAU2UKEEmxoB3zGVktFpaWK/n0uo4XGOSw42Xzz/hKH9tb9ChniOx9n/+au981P2D8TxEU/L6Wn/nTTx7DzZTp1Vno1vjjzSuHnwPynx4ULnlnLHzYXjF/Rr3qq2eBzsRTRzsGaeYg7KX/Qs='}}
          gradient-tails/whole-range: {dynamic static to_static: {float32: '@4e07ce10 q1YyULKKjo7VqVaqADIMjQ11DHWUDIYjMDWhuRVKsbWxtQA='}}
          scalar-path/whole-range: {dynamic: {complex128: '@0c2c1df3 q1YyVrKKjo7VqVbKLy0BMo10DHWU0tIMTAyAQCm2NlZHyYSgCiMjgkqMDQkoqQUA', complex64: '@679e5ddd q1YyULKKjo7VqVbKLy0BMo10DHWU0tIMTAyAQCm2NlZHyZigCkPChhgaEVaCzSIDMwsDJCWmBE0xIuwWI6wWmSNbZGRGwJRaAA=='}}
          structure/large: {dynamic: {complex128: '@a0f4cef5 q1YyUrKKjo7VqVbKLy0BMk0NDQ10DHWUDNBAWpqBCbrYYAKGqRZ0sYde4UDQHkPs6mB8QxPU8MBlnlJsbayOkjEoESiVF+XnpSsB0wJIyARTyAw1qRgbmZsPqrSCy16YOCF3EauOXIBhviF1zKMXgKQVc8yEYYEpZImaVgyNgeWKCbbEMlLAYEl8pNpPiI8LgBJLLQA=', complex64: '@2062163a q1YyVLKKjlYqL8rPS1eK1amujdVRMsIUMsEUMsUUMsMUssAUMsRipaExSAzIUcovLQEyDY2NDCwtdAx1lAzQQFqagQm6GE2BIV1tg/uPkD/h8kYWBsSoxwBmFjgMxiFOwB2UxotSbG1sLQA='}}
          structure/small: {dynamic: {complex128: '@58196cdf q1ayULKKjo7VqVbKLy0BMg3NLY10DHWUDOgE0tIMTIgRx6WOWvbR3JxkC5L0w+TRaWoDpdjaWB0lQwPUVGBkYGKBLxWQ6hpDE4jvDQ0sCKgcWEBxKJuS5j9iUz+p+kkFoFRQCwA=', complex64: '@a53cb54e q1YyVLKKjo7VqVbKLy0BMs3MdAx1lAxIBGlpBib0VE9IP0Hz0yzg6pRia2N1lExAwaBUXpSfl64EDA2QkClqyFgaGpATNOQCUoOI7vYZUqifWu4goB+neaYWeM2BJAsz9GRRCwA='}, static to_static: {complex128: '@d5161cb2 q1YyVLKKjo7VqVbKLy0BMg3NLY10DHWUDOgE0tIMTIgRx6WOWvbR3JxkC5L0w+TRaWoDpdjaWB0lY9REYGRgYoEvEZDqGEMTiOcNDSwIqBxYQHEgm5LmP2ITP6n6SQWgRFALAA==', complex64: '@f69a81f6 q1YyVLKKjo7VqVbKLy0BMi3NdAx1lAzQQFqagQm6GCmAkH5KzScIzCxQ+ZYW2NWRC4wh5inF1sbqKBmjBqmhkYEBtkAlFtA8cGgMaJV4qB0uGOahJRpaJ+LReB6N56EARuOZTPuHGBiNZzLtH2JguMQzqPFVCwA='}}
          values/landmarks: {dynamic static to_static: {complex128: '@c1e6a87f tVVBDoIwEPxLzz10K2DxK4SDqFy96InwdzUpJg4M2xqYE0vbbTs7Ox2MM6emae1g7s/H+9NX3oo1jiGEn7DvXUHnLsBXYXmgI/83griYv1zfRwoyrqyjuGau82T+ZSN+zkqeqQ7auQVixhuijvMO+9R7pkdSNxH4f4S43kmP2r1Jf6T2meD6HmJZzoexacfWGsnzBkTUrDDNleteMsU+KJxp44juTw9L9IDkfNM5gB9BLaZC0ZYwbwF4l7g/6/lb5vmJPrLfFnL/ydMZr9+3IVdHqWBegvUg+894wB5HvhO9WJT7SuTz4wXjCw==', complex64: '@3a9803df xVTBDoMgDP2XnjlQBsr2K4bTEq+7bCfjv28uw0xjKUWi7wKpbXm2rx1Aw63rghrg8Xp+rqYxChVoCo0nPyVhhHEXvzwJ9L223wv+DK3snTneMnFS/pUQ+c08V/bTEOux0kM2L+RdivJy8Nt9PKye1zwdUXwQC/Vd6DfZIYxBAcr2RCGO6sPud+4+mad0XvfOOenvGN0I55GNy9S5OG8tcPWIoHjYdP+lIPvutvesNF81uOV//5/Tnhjf'}}
          values/small: {dynamic static to_static: {complex128: '@a612a19b dZK9ksIwDITfxXUKWSQh8CpMCpLgloarGN79+NnVjJY7N+s/WavPuhcrx9Np7u7l+nN7Tn30rnbF9pO9hvcfrRdo/agdsIbyvi3QXdaIw6h41/wf3aAV0rBu+dz3+V3f8js+5nOb4GeAWs7DuLpCl7816lulznPmUYWj9Xn/i6NwoA/W7eDoQ+YQPFfhgX+zQXwv4usgPKT+4M54cHX65j8Jj4hj/+g+8/L8LPc4xD99si/IL7i2zIX9F/8Dv848W87bmvXvCfrFp1x3vM998tTzJftkvjpK/eSs/0S+l1xP+BW+0T876RPpN+YJHpoXg/nK/Jgfvw==', complex64: '@e5dc3b5d hZK9DoMwDITfJTNDHEIa+iqIgd+1Szsh3r1VG1fyhxBeDmzncr54c97du66vNvd4PT+fIYVKKudj9t/IPxT9DwU1pGBb8nXBEX1L+Z+RV76ULY+gznzEPVPBBnjDuYT7ND9BV2PnP8ytMWSD4tE/g6eGvoz56hMdGqqXfDzH/nhS17ba+iICXQF+Ul888bXwrquP5nxjfTvsC/vai3uj7fu/w4C6RoBv8cRHnWO+4NO5Z9RH+CHeRoK/DXzk+7bg1bzuL/ddUXkX1LnXeA8JVp/r935/Aw=='}}
          values/subnormal: {dynamic static to_static: {complex128: '@3d9ea382 q1YyULKKjo7VqVbKLy0BMo3MjHQMdZTS0gxMDIBgsNAwMNDuGPXvwPrbwJA+4UJp+BP0B5HmK8XWxtYCAA==', complex64: '@460681ae q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQM0EBamoEJMo0ubmCIXd1goXH5A0Mdmj+I1Uex++gcfuhgoOOH2uFAyH+E/I3LHXAwQOlkIGml2NrYWgA='}}
          values/unit: {dynamic static to_static: {complex64: '@8a9dabfb q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMRgFlwJBE8VEwCmgBjCwMlGJrY2sB'}}
          values/whole-range: {dynamic static to_static: {complex128: '@1ccb0fb7 q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMcIC0NAMTbHwYbWhkgUsrUebg4hMSpxTQ274hCyywx6+hIXHxDgPUDldC8QeXJzJ9EjKXWHl6A3Ldgy3/KcXWxuooGZJUPhB0jzll4U+y/wyxmzfY4m24AHqFK8XpYojZTy3zyXU3vvIVVE7UAgA=', complex64: '@af1b8e99 q1YyULKKjo7VqVbKLy0BMo3MjHQMdZTS0gxMDJAAjI8ubmBsYYAPYKgnIE6uusEGcIYXmebgBGb4w5+QOeTGD63jhVbhh9M8c+LC0SCNSHUwkGiB314qA1rFm1JsbayOkiHWsoJcs3GqNyWuTKG0bCEEDAmUbQaG+KVpXcbB9REZXvQG5KZFXHnW0IBAfCRjlyc6neDQT8gcQupoXgdQaC7J5hNI96CyohYA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: "94e137443718", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.65 0.42 @0c81, complex64: 1.2 0.62 @c19f}
            scalar-path/moderate: {complex128: 1.6 0.92 @a396, complex64: 1.2 0.87 @1f19, float16: 0.5 0.47 @ceff, float32: 0.82 0.5 @2b98, float64: 0.49 0.46 @08b6}
            scalar-path/special: {float16: 0.48 0.48 @d09e, float32: 0.31 0.31 @25d2, float64: 0.35 0.35 @ffab}
            scalar-path/tails: {complex128: 1.3 0.86 @f651, complex64: 2.2 1 @7656, float16: 0.49 0.46 @1c10, float32: 0.88 0.41 @1062, float64: 0.46 0.4 @d498}
            scalar-path/whole-range: {complex128: 1.3 0.5 @0c2c, complex64: 1.3 0.67 @679e, float16: 0.47 0.43 @0b98, float32: 0.45 0.32 @2b60, float64: 0.31 1.3e-23 @ae8e}
            special-values/special: {float16: 0.48 0.48 @0601, float32: 0.31 0.31 @047a, float64: 0.35 0.35 @fec0}
            values/landmarks: {complex128: 1.6 0.41 @c1e6, complex64: 1 0.37 @3a98, float16: 0.5 0.31 @17d2, float32: 1.3 0.46 @64fe, float64: 0.5 0.44 @1793}
            values/moderate: {complex128: 1.7 0.9 @aa9e, complex64: 1.8 0.81 @59cd, float16: 0.5 0.47 @12b8, float32: 0.82 0.52 @cb41, float64: 0.5 0.45 @3dec}
            values/near-one: {complex128: 1.1 0.54 @c0b2, complex64: 1.2 0.52 @38c3, float16: 0.5 0.45 @5a61, float32: 0.62 0.46 @efb6, float64: 0.5 0.45 @13a3}
            values/overflow-edge: {complex128: 1 0.6 @9bff, complex64: 1.4 0.5 @433b, float16: 0.5 0.14 @c9b0, float32: 2.4 0.7 @47c2, float64: 0.48 0.29 @18ff}
            values/small: {complex128: 1.2 0.6 @a612, complex64: 1.1 0.57 @e5dc, float16: 0.5 0.45 @287f, float32: 1.5 0.59 @fd8c, float64: 0.5 0.47 @02cc}
            values/subnormal: {complex128: 1.3e-23 4.1e-25 @3d9e, complex64: 4.9e-32 4.6e-33 @4606, float16: 0.031 0.0078 @d10f, float32: 4.9e-32 3.1e-33 @8180, float64: 0 0 @a8b0}
            values/tails: {complex128: 1.6 0.69 @cf2f, complex64: 2.2 0.77 @cfb3, float16: 0.49 0.43 @40f6, float32: 1.1 0.45 @822f, float64: 0.5 0.44 @18cf}
            values/typical: {complex128: 1.5 0.82 @b0ec, complex64: 1.4 0.9 @391f, float16: 0.5 0.46 @57ec, float32: 0.48 0.45 @97a1, float64: 0.5 0.48 @e59b}
            values/unit: {complex128: 1.6 0.74 @44c7, complex64: 1.5 0.8 @8a9d, float16: 0.49 0.46 @a317, float32: 1.4 0.48 @e3f1, float64: 0.49 0.43 @dd56}
            values/whole-range: {complex128: 1.4 0.62 @1ccb, complex64: 1.8 0.52 @af1b, float16: 0.5 0.43 @72a1, float32: 0.94 0.14 @758f, float64: 0.39 1.3e-23 @fa4f}
        cases:
          eager:
            complex128: 0a713 0dd3b 1638f 1ebd2 20ef5 22fbe 245e3 2c645 30622 30c24 385db 3c701 3de8c 431a9 4c21e 575e5 5e4dd 60d20 610be 6744c 6a439 6d080 738bd 789da 899dd 93040 93375 a1719 a3091 a9b60 ae6e2 b9dc1 b9ef0 bb350 bb4ca c654c c7e4f c8a46 c9d5d cb783 cc550 ce924 d5950 d75cf dede3 df648 ee25c f1368 f1412 f2cdb
            complex64: 03c52 0457c 0724f 104e1 134cf 1635b 165fa 18e0d 1bdd0 35339 4242e 4f87e 530cc 5afe2 60434 62841 64185 6e1fb 70b14 762cc 78cee 7e52d 84e16 99021 9a6e0 a0100 a1db4 a5f9d a7e06 a82fc acd93 b397f c102d c84a6 c9f2d d0b13 d1262 d38d8 d55e8 d75c0 da72f deab3 e3b52 e6010 eb098 ec73d f0ee7 f4bd4 f4f3d f74ad
            float16: 060ae 076e0 2209b 2a8e2 2ee5b 347d4 37ceb 4441e 4af88 4b255 4fdb7 55b71 645c4 65822 67124 67c82 76573 7ce59 7dd4c 7ee74 843d9 86084 88f0a 8e227 8f090 92e24 939c7 95c0d adf99 b3c1d cd36f d6199 dbe39 f6d46
            float32: 015a2 0764f 0c792 0dcd3 0fc47 11cca 1a960 21f98 265cc 2fc54 31028 3bfaa 3c196 4364f 47396 4acdb 51cc2 5748c 57c92 5e66f 614b3 619b1 64363 68445 6f1fe 74782 75e22 79751 7a07c 7c2f3 7e57d 80ae5 8a079 91951 9868d 99108 a1356 a1660 a2d06 a3a52 ad84a adeea aec9a b5a17 b658a b9469 ba3b9 bf3cd bfb51 c2999 c3e1d c72e9 cc5fe d1416 e0693 e304f e3e43 e4338 e69cd ea4e2 ebe53 f1733 f5430
            float64: 036f0 09248 12d9c 156a5 228ea 2ac59 30d35 33a50 3408b 39d87 4a0dd 51082 538fc 54b70 55102 62288 6a614 6c6c9 7109e 74f4d 76f1c 7b688 7bf1e 7fba9 86446 8850a 8a7a9 9995f 9fbb8 9fcbe a02b1 a0c0c ae978 b25be b36ad b5b08 b5b9c b7a78 b8a49 b9111 bac14 c1b11 c3b1a cba83 cc141 ccc9a cda22 d1bb9 d7a9c de392 ded07 e011e e63fe e8f44 eaa7f f04e2 f1f16 fa12a fd97a ff9b6
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: "94e137443718", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient gradient-tails signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.65 0.42 @0c81, complex64: 0.97 0.49 @c19f}
            every-gradient/typical: {complex128: 2.2 1.8 scaled @23fa, complex64: 2.1 1.2 scaled @d2ab}
            forward-mode/moderate: {complex128: 4.9 3.9 scaled @92c1, complex64: 1.9 1.2 scaled @59e9, float32: 1.7 0.87 scaled @3a9e, float64: 1.9 1.2 scaled @39d3}
            forward-mode/small: {complex128: 2.4 1.3 scaled @2bff, complex64: 2 0.89 scaled @23f3, float32: 1.6 0.89 scaled @e94d, float64: 0.99 0.82 scaled @b7ca}
            forward-mode/tails: {complex128: 3 2.1 scaled @ce3e, complex64: 2.2 1.4 scaled @32b3, float32: 1.5 0.9 scaled @e55a, float64: 2.3 1.4 scaled @54e9}
            forward-mode/typical: {complex128: 2.2 1.8 scaled @c7d2, complex64: 2.1 1.2 scaled @74aa, float32: 1.7 1.2 scaled @273e, float64: 1.8 0.69 scaled @4fc5}
            forward-mode/whole-range: {complex128: 1.7 0.38 scaled @f7b3, complex64: 0.94 0.55 scaled @36ae, float32: 1.4 0.19 scaled @4941, float64: 1.4 8.3e-26 scaled @c180}
            forward-twice/moderate: {complex128: 4.9 3.9 scaled @d8f4, complex64: 1.9 1.2 scaled @19d0, float32: 1.7 0.87 scaled @5b53, float64: 1.9 1.2 scaled @9426}
            forward-twice/small: {complex128: 2.4 1.3 scaled @5535, complex64: 2 0.89 scaled @0944, float32: 1.6 0.89 scaled @b9a4, float64: 0.99 0.82 scaled @b430}
            forward-twice/tails: {complex128: 3 2.1 scaled @a1de, complex64: 2.2 1.4 scaled @1bbd, float32: 1.5 0.9 scaled @ee74, float64: 2.3 1.4 scaled @f116}
            forward-twice/typical: {complex128: 2.2 1.8 scaled @8376, complex64: 2.1 1.2 scaled @13c4, float32: 1.7 1.2 scaled @8576, float64: 1.8 0.69 scaled @7591}
            gradient-tails/landmarks: {float32: 1.6 0.99 scaled @5172, float64: 1.8 0.75 scaled @f00f}
            gradient-tails/moderate: {float32: 1.7 0.87 scaled @85f5, float64: 1.9 1.2 scaled @df17}
            gradient-tails/near-one: {float32: 1.7 0.74 scaled @cd77, float64: 2.3 1.3 scaled @9244}
            gradient-tails/small: {float32: 1.6 0.89 scaled @a12e, float64: 0.99 0.82 scaled @912a}
            gradient-tails/tails: {float32: 1.5 0.91 scaled @2a98, float64: 2.3 1.4 scaled @9678}
            gradient-tails/typical: {float32: 1.7 1.2 scaled @9494, float64: 1.8 0.69 scaled @0044}
            gradient-tails/unit: {float32: 1.7 1 scaled @274b, float64: 1.7 0.78 scaled @3436}
            gradient-tails/whole-range: {float32: 1.4 0.19 scaled @4e07, float64: 1.4 0 scaled @5a5d}
            gradient/landmarks: {complex128: 2.9 1.7 scaled @2ff4, complex64: 1.6 0.96 scaled @e03a, float32: 1.6 0.99 scaled @5172, float64: 1.8 0.75 scaled @f00f}
            gradient/moderate: {complex128: 4.9 3.9 scaled @fcaa, complex64: 1.9 1.2 scaled @b498, float32: 1.7 0.87 scaled @85f5, float64: 1.9 1.2 scaled @df17}
            gradient/near-one: {complex128: 2.6 1.7 scaled @3199, complex64: 2.2 1 scaled @5959, float32: 1.7 0.74 scaled @cd77, float64: 2.3 1.3 scaled @9244}
            gradient/small: {complex128: 2.4 1.3 scaled @4812, complex64: 2 0.89 scaled @40b4, float32: 1.6 0.89 scaled @a12e, float64: 0.99 0.82 scaled @912a}
            gradient/tails: {complex128: 3 2.1 scaled @eae3, complex64: 2.2 1.4 scaled @ecc7, float32: 1.5 0.91 scaled @2a98, float64: 2.3 1.4 scaled @9678}
            gradient/typical: {complex128: 2.2 1.8 scaled @7e97, complex64: 2.1 1.2 scaled @bfbd, float32: 1.7 1.2 scaled @9494, float64: 1.8 0.69 scaled @0044}
            gradient/unit: {complex128: 3.4 2 scaled @5a65, complex64: 2.1 1.3 scaled @7201, float32: 1.7 1 scaled @274b, float64: 1.7 0.78 scaled @3436}
            gradient/whole-range: {complex128: 0.72 2e-08 scaled @f2a5, complex64: 0.94 0.4 scaled @8d35, float32: 1.4 0.19 scaled @4e07, float64: 1.4 0 scaled @5a5d}
            half-gradient/landmarks: {bfloat16: 0.49 0.42 @3aba, float16: 0.5 0.37 @c5a6}
            half-gradient/moderate: {bfloat16: 0.5 0.44 @c5eb, float16: 0.79 0.48 @e64f}
            half-gradient/near-one: {bfloat16: 0.47 0.43 @c77e, float16: 0.5 0.44 @ac58}
            half-gradient/small: {bfloat16: 0.5 0.45 @d4bf, float16: 0.5 0.45 @564c}
            half-gradient/tails: {bfloat16: 0.5 0.44 @8bb0, float16: 0.97 0.5 @85e7}
            half-gradient/typical: {bfloat16: 0.47 0.43 @e639, float16: 0.5 0.42 @b36e}
            half-gradient/unit: {bfloat16: 0.5 0.45 @8d64, float16: 0.49 0.45 @9e92}
            half-gradient/whole-range: {bfloat16: 0.45 0.058 @d20f, float16: 0.48 0.41 @484d}
            scalar-path/moderate: {bfloat16: 0.49 0.39 @fa00, complex128: 2.5 1 @a396, complex64: 2.5 0.9 @1f19, float16: 0.5 0.47 @ceff, float32: 0.57 0.48 @2b98, float64: 0.72 0.54 @08b6}
            scalar-path/special: {bfloat16: 0.18 0.18 @c372, float16: 0.48 0.48 @d09e, float32: 0.69 0.69 @25d2, float64: 0.65 0.65 @ffab}
            scalar-path/tails: {bfloat16: 0.44 0.39 @5e94, complex128: 2.7 0.86 @f651, complex64: 3.2 0.95 @7656, float16: 0.49 0.46 @1c10, float32: 0.47 0.4 @1062, float64: 0.59 0.4 @d498}
            scalar-path/whole-range: {bfloat16: 0.28 0.12 @c55e, complex128: 1.3 0.21 @0c2c, complex64: 1.3 0.67 @679e, float16: 0.47 0.43 @0b98, float32: 0.45 0.32 @2b60, float64: 0.31 1.3e-23 @ae8e}
            second-derivative/moderate: {complex128: 4.9 3.9 scaled @dc63, complex64: 1.9 1.2 scaled @2625, float32: 1.7 0.87 scaled @2774, float64: 1.9 1.2 scaled @e9eb}
            second-derivative/small: {complex128: 2.4 1.3 scaled @add9, complex64: 2 0.89 scaled @6190, float32: 1.6 0.89 scaled @a040, float64: 0.99 0.82 scaled @cb5c}
            second-derivative/tails: {complex128: 3 2.1 scaled @044a, complex64: 2.2 1.4 scaled @3ab0, float32: 1.5 0.9 scaled @ec10, float64: 2.3 1.4 scaled @52a0}
            second-derivative/typical: {complex128: 2.2 1.8 scaled @0e69, complex64: 2.1 1.2 scaled @0540, float32: 1.7 1.2 scaled @d63e, float64: 1.8 0.69 scaled @98f3}
            special-values/special: {bfloat16: 0.18 0.18 @1ad2, float16: 0.48 0.48 @0601, float32: 0.69 0.69 @047a, float64: 1.3 1.3 @fec0}
            values/landmarks: {bfloat16: 0.49 0.39 @2083, complex128: 1.4 0.37 @c1e6, complex64: 1.2 0.37 @3a98, float16: 0.5 0.31 @17d2, float32: 2.1 0.64 @64fe, float64: 2.3 0.7 @1793}
            values/moderate: {bfloat16: 0.49 0.43 @db2d, complex128: 2.5 0.86 @aa9e, complex64: 3.1 0.88 @59cd, float16: 0.5 0.47 @12b8, float32: 2.5 0.81 @cb41, float64: 2 0.59 @3dec}
            values/near-one: {bfloat16: 0.5 0.44 @bf1c, complex128: 1.1 0.54 @c0b2, complex64: 1.1 0.54 @38c3, float16: 0.5 0.45 @5a61, float32: 1.3 0.86 @efb6, float64: 1.8 1 @13a3}
            values/overflow-edge: {bfloat16: 0.49 0.49 @4edf, complex128: 1.2 0.54 @9bff, complex64: 2.1 0.59 @433b, float16: 0.5 0.14 @c9b0, float32: 0.59 0.34 @47c2, float64: 0.55 0.29 @18ff}
            values/small: {bfloat16: 0.5 0.45 @f99c, complex128: 1.2 0.57 @a612, complex64: 1.1 0.57 @e5dc, float16: 0.5 0.45 @287f, float32: 2.4 1.4 @fd8c, float64: 1.4 0.84 @02cc}
            values/subnormal: {float16: 0.031 0.0078 @d10f}
            values/tails: {bfloat16: 0.5 0.39 @9aea, complex128: 2.7 0.77 @cf2f, complex64: 3.2 0.74 @cfb3, float16: 0.49 0.43 @40f6, float32: 2.1 0.69 @822f, float64: 2.5 0.92 @18cf}
            values/typical: {bfloat16: 0.45 0.4 @abac, complex128: 1.5 0.8 @b0ec, complex64: 1.4 0.82 @391f, float16: 0.5 0.46 @57ec, float32: 1.8 1.2 @97a1, float64: 1.4 0.92 @e59b}
            values/unit: {bfloat16: 0.5 0.45 @84c9, complex128: 1.2 0.71 @44c7, complex64: 1.4 0.73 @8a9d, float16: 0.49 0.46 @a317, float32: 2.2 1.3 @e3f1, float64: 1.6 0.94 @dd56}
            values/whole-range: {bfloat16: 0.49 0.011 @8de0, complex128: 1.3 0.46 @1ccb, complex64: 1.8 0.49 @af1b, float16: 0.5 0.43 @72a1, float32: 1.4 0.24 @758f, float64: 0.66 1.3e-23 @fa4f}
          tf.function:
            gradient-tails/landmarks: {float32: 1.6 0.99 scaled @5172, float64: 1.8 0.75 scaled @f00f}
            gradient-tails/moderate: {float32: 1.7 0.87 scaled @85f5, float64: 1.9 1.2 scaled @df17}
            gradient-tails/near-one: {float32: 1.7 0.74 scaled @cd77, float64: 2.3 1.3 scaled @9244}
            gradient-tails/small: {float32: 1.6 0.89 scaled @a12e, float64: 0.99 0.82 scaled @912a}
            gradient-tails/tails: {float32: 1.5 0.91 scaled @2a98, float64: 2.3 1.4 scaled @9678}
            gradient-tails/typical: {float32: 1.7 1.2 scaled @9494, float64: 1.8 0.69 scaled @0044}
            gradient-tails/unit: {float32: 1.7 1 scaled @274b, float64: 1.7 0.78 scaled @3436}
            gradient-tails/whole-range: {float32: 1.4 0.19 scaled @4e07, float64: 1.4 0 scaled @5a5d}
            gradient/landmarks: {complex128: 2.9 1.7 scaled @2ff4, complex64: 1.6 0.96 scaled @e03a, float32: 1.6 0.99 scaled @5172, float64: 1.8 0.75 scaled @f00f}
            gradient/moderate: {complex128: 4.9 3.9 scaled @fcaa, complex64: 1.9 1.2 scaled @b498, float32: 1.7 0.87 scaled @85f5, float64: 1.9 1.2 scaled @df17}
            gradient/near-one: {complex128: 2.6 1.7 scaled @3199, complex64: 2.2 1 scaled @5959, float32: 1.7 0.74 scaled @cd77, float64: 2.3 1.3 scaled @9244}
            gradient/small: {complex128: 2.4 1.3 scaled @4812, complex64: 2 0.89 scaled @40b4, float32: 1.6 0.89 scaled @a12e, float64: 0.99 0.82 scaled @912a}
            gradient/tails: {complex128: 3 2.1 scaled @eae3, complex64: 2.2 1.4 scaled @ecc7, float32: 1.5 0.91 scaled @2a98, float64: 2.3 1.4 scaled @9678}
            gradient/typical: {complex128: 2.2 1.8 scaled @7e97, complex64: 2.1 1.2 scaled @bfbd, float32: 1.7 1.2 scaled @9494, float64: 1.8 0.69 scaled @0044}
            gradient/unit: {complex128: 3.4 2 scaled @5a65, complex64: 2.1 1.3 scaled @7201, float32: 1.7 1 scaled @274b, float64: 1.7 0.78 scaled @3436}
            gradient/whole-range: {complex128: 0.72 2e-08 scaled @f2a5, complex64: 0.94 0.4 scaled @8d35, float32: 1.4 0.19 scaled @4e07, float64: 1.4 0 scaled @5a5d}
            special-values/special: {bfloat16: 0.18 0.18 @1ad2, float16: 0.48 0.48 @0601, float32: 0.69 0.69 @047a, float64: 1.3 1.3 @fec0}
            values/landmarks: {bfloat16: 0.49 0.39 @2083, complex128: 1.4 0.37 @c1e6, complex64: 1.2 0.37 @3a98, float16: 0.5 0.31 @17d2, float32: 2.1 0.64 @64fe, float64: 2.3 0.7 @1793}
            values/moderate: {bfloat16: 0.49 0.43 @db2d, complex128: 2.5 0.86 @aa9e, complex64: 3.1 0.88 @59cd, float16: 0.5 0.47 @12b8, float32: 2.5 0.81 @cb41, float64: 2 0.59 @3dec}
            values/near-one: {bfloat16: 0.5 0.44 @bf1c, complex128: 1.1 0.54 @c0b2, complex64: 1.1 0.54 @38c3, float16: 0.5 0.45 @5a61, float32: 1.3 0.86 @efb6, float64: 1.8 1 @13a3}
            values/overflow-edge: {bfloat16: 0.49 0.49 @4edf, complex128: 1.2 0.54 @9bff, complex64: 2.1 0.59 @433b, float16: 0.5 0.14 @c9b0, float32: 0.59 0.34 @47c2, float64: 0.55 0.29 @18ff}
            values/small: {bfloat16: 0.5 0.45 @f99c, complex128: 1.2 0.57 @a612, complex64: 1.1 0.57 @e5dc, float16: 0.5 0.45 @287f, float32: 2.4 1.4 @fd8c, float64: 1.4 0.84 @02cc}
            values/subnormal: {float16: 0.031 0.0078 @d10f}
            values/tails: {bfloat16: 0.5 0.39 @9aea, complex128: 2.7 0.77 @cf2f, complex64: 3.2 0.74 @cfb3, float16: 0.49 0.43 @40f6, float32: 2.1 0.69 @822f, float64: 2.5 0.92 @18cf}
            values/typical: {bfloat16: 0.45 0.4 @abac, complex128: 1.5 0.8 @b0ec, complex64: 1.4 0.82 @391f, float16: 0.5 0.46 @57ec, float32: 1.8 1.2 @97a1, float64: 1.4 0.92 @e59b}
            values/unit: {bfloat16: 0.5 0.45 @84c9, complex128: 1.2 0.71 @44c7, complex64: 1.4 0.73 @8a9d, float16: 0.49 0.46 @a317, float32: 2.2 1.3 @e3f1, float64: 1.6 0.94 @dd56}
            values/whole-range: {bfloat16: 0.49 0.011 @8de0, complex128: 1.3 0.46 @1ccb, complex64: 1.8 0.49 @af1b, float16: 0.5 0.43 @72a1, float32: 1.4 0.24 @758f, float64: 0.66 1.3e-23 @fa4f}
        cases:
          eager:
            bfloat16: 015ff 02555 03f4d 04f22 0a056 0f3f3 22fa6 26d35 3cdc4 3da89 40fe5 54d16 5a98e 62494 65c5f 66626 6c9c4 6e871 7b8fc 93545 95495 99e34 9e75e a13cd a382b a9ade af1c3 af811 b1753 b3436 c1050 d046b d658e f4929
            complex128: 0a713 0dd3b 1638f 1ebd2 20ef5 22fbe 245e3 2c645 30622 30c24 385db 3c701 3de8c 431a9 4c21e 575e5 5e4dd 60d20 610be 6744c 6a439 6d080 738bd 789da 899dd 93040 93375 a1719 a3091 a9b60 ae6e2 b9dc1 b9ef0 bb350 bb4ca c654c c7e4f c8a46 c9d5d cb783 cc550 ce924 d5950 d75cf dede3 df648 ee25c f1368 f1412 f2cdb
            complex64: 03c52 0457c 0724f 104e1 134cf 1635b 165fa 18e0d 1bdd0 35339 4242e 4f87e 530cc 5afe2 60434 62841 64185 6e1fb 70b14 762cc 78cee 7e52d 84e16 99021 9a6e0 a0100 a1db4 a5f9d a7e06 a82fc acd93 b397f c102d c84a6 c9f2d d0b13 d1262 d38d8 d55e8 d75c0 da72f deab3 e3b52 e6010 eb098 ec73d f0ee7 f4bd4 f4f3d f74ad
            float16: 060ae 076e0 2209b 2a8e2 2ee5b 347d4 37ceb 4441e 4af88 4b255 4fdb7 55b71 645c4 65822 67124 67c82 76573 7ce59 7dd4c 7ee74 843d9 86084 88f0a 8e227 8f090 92e24 939c7 95c0d adf99 b3c1d cd36f d6199 dbe39 f6d46
            float32: 015a2 0764f 0c792 0dcd3 0fc47 11cca 1a960 21f98 265cc 2fc54 31028 3bfaa 3c196 4364f 47396 4acdb 51cc2 5748c 57c92 5e66f 614b3 619b1 64363 68445 6f1fe 74782 75e22 79751 7a07c 7c2f3 7e57d 80ae5 8a079 91951 9868d 99108 a1356 a1660 a2d06 a3a52 ad84a adeea aec9a b5a17 b658a b9469 ba3b9 bf3cd bfb51 c2999 c3e1d c72e9 cc5fe d1416 e0693 e304f e3e43 e4338 e69cd ea4e2 ebe53 f1733 f5430
            float64: 036f0 09248 12d9c 156a5 228ea 2ac59 30d35 33a50 3408b 39d87 4a0dd 51082 538fc 54b70 55102 62288 6a614 6c6c9 7109e 74f4d 76f1c 7b688 7bf1e 7fba9 86446 8850a 8a7a9 9995f 9fbb8 9fcbe a02b1 a0c0c ae978 b25be b36ad b5b08 b5b9c b7a78 b8a49 b9111 bac14 c1b11 c3b1a cba83 cc141 ccc9a cda22 d1bb9 d7a9c de392 ded07 e011e e63fe e8f44 eaa7f f04e2 f1f16 fa12a fd97a ff9b6
          tf.function:
            bfloat16: 02555 03f4d 04f22 0f3f3 22fa6 38e29 40fe5 6c9c4 95495 99e34 9e75e a382b a9ade af1c3 b7714 d658e f1f51
            complex128: 0dafe 10b7a 1638f 20ef5 245e3 30622 30c24 3885a 575e5 60d20 6744c 6a439 92bea a3091 a9b60 ae6e2 b9ef0 bb350 c7e4f ce924 cea16 d5950 df648 f1368 f1412
            complex64: 0457c 134cf 165fa 17aa0 2983c 35339 4242e 4f87e 5afe2 62841 70b14 762cc 78cee 7e52d 84e16 9a6e0 a0100 a1ae2 a8edc c102d c84a6 c9f2d d0b13 deefc ec73d
            float16: 2209b 2a8e2 2ee5b 4fdb7 55b71 645c4 67c82 843d9 86084 88f0a 95c0d aac44 adf99 b3c1d dbe01 dbe39 e9fce
            float32: 015a2 0c792 0dcd3 11cca 1a960 265cc 2fc54 31028 3daf9 4acdb 4f4ba 51cc2 5748c 57c92 619b1 6cba4 74782 79751 7a07c 7c2f3 91951 9868d a1356 a1660 adeea aec9a aff93 bfb51 c2999 c3e1d c6178 c72e9 d1416 d6f86 e3e43 ea4e2
            float64: 0391e 09fe0 2ac59 33a50 39d87 3ac45 4a0dd 54b70 55102 6c6c9 7109e 76439 7b688 7fba9 86446 8a7a9 9fbb8 a02b1 a0c0c ae978 b25be b36ad b7a78 b8a49 b9111 c1b11 c62d7 cda22 de392 e011e e63fe e8f44 eaa7f f04e2 f7de9 fa12a
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: "94e137443718", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.65 0.42 @0c81, complex64: 1.2 0.49 @c19f}
            every-gradient/typical: {complex128: 1.7 1.3 scaled @23fa, complex64: 1.3 0.94 scaled @d2ab}
            forward-mode/moderate: {complex128: 30 12 scaled @92c1, complex64: 23 8.1 scaled @59e9, float32: 32 6.5 scaled @3a9e, float64: 28 4.9 scaled @39d3}
            forward-mode/small: {complex128: 1.1 0.8 scaled @2bff, complex64: 0.94 0.54 scaled @23f3, float32: 1 0.73 scaled @e94d, float64: 0.99 0.82 scaled @b7ca}
            forward-mode/tails: {complex128: 1e+300 0.083 scaled @ce3e, complex64: 12 1.2 scaled @32b3, float32: 17 0.73 scaled @e55a, float64: 0.86 0.68 scaled @54e9}
            forward-mode/typical: {complex128: 1.7 1.3 scaled @c7d2, complex64: 1.3 0.94 scaled @74aa, float32: 1.4 0.73 scaled @273e, float64: 1.7 1.4 scaled @4fc5}
            forward-mode/whole-range: {complex128: 1e+300 0.07 scaled @f7b3, complex64: 2.7 0.94 scaled @36ae, float32: 0.99 0.25 scaled @4941, float64: 0.94 8.3e-26 scaled @c180}
            forward-twice/moderate: {complex128: 120 16 scaled @d8f4, complex64: 120 20 scaled @19d0, float32: 79 20 scaled @5b53, float64: 130 28 scaled @9426}
            forward-twice/small: {complex128: 1.1 0.8 scaled @5535, complex64: 0.94 0.54 scaled @0944, float32: 1 0.73 scaled @b9a4, float64: 0.99 0.82 scaled @b430}
            forward-twice/tails: {complex128: 1e+300 0.083 scaled @a1de, complex64: 67 1.3 scaled @1bbd, float32: 17 0.73 scaled @ee74, float64: 32 0.68 scaled @f116}
            forward-twice/typical: {complex128: 1.7 1.3 scaled @8376, complex64: 1.3 0.94 scaled @13c4, float32: 1.4 0.73 scaled @8576, float64: 1.7 1.4 scaled @7591}
            gradient-tails/landmarks: {float32: 2 0.45 scaled @5172, float64: 2.8e+14 2.8e+14 scaled @f00f}
            gradient-tails/moderate: {float32: 56000 4000 scaled @85f5, float64: 60000 2300 scaled @df17}
            gradient-tails/near-one: {float32: 1.4 1.1 scaled @cd77, float64: 2 1.6 scaled @9244}
            gradient-tails/small: {float32: 1 0.73 scaled @a12e, float64: 0.99 0.82 scaled @912a}
            gradient-tails/tails: {float64: 2.8e+14 1.4e+14 scaled @9678}
            gradient-tails/typical: {float32: 1.4 0.73 scaled @9494, float64: 1.7 1.4 scaled @0044}
            gradient-tails/unit: {float32: 1.4 0.92 scaled @274b, float64: 1.8 1.2 scaled @3436}
            gradient-tails/whole-range: {float32: 0.99 0.25 scaled @4e07, float64: 0.94 0 scaled @5a5d}
            gradient/landmarks: {complex128: 28 0.73 scaled @2ff4, complex64: 1.9 0.68 scaled @e03a, float32: 2 0.66 scaled @5172, float64: 27 0.75 scaled @f00f}
            gradient/moderate: {complex128: 30 12 scaled @fcaa, complex64: 23 8.1 scaled @b498, float32: 32 6.5 scaled @85f5, float64: 28 4.9 scaled @df17}
            gradient/near-one: {complex128: 2.7 1.5 scaled @3199, complex64: 2.9 1.4 scaled @5959, float32: 1.4 1.1 scaled @cd77, float64: 2 1.6 scaled @9244}
            gradient/small: {complex128: 1.1 0.8 scaled @4812, complex64: 0.94 0.54 scaled @40b4, float32: 1 0.73 scaled @a12e, float64: 0.99 0.82 scaled @912a}
            gradient/tails: {complex128: 1e+300 0.083 scaled @eae3, complex64: 12 1.3 scaled @ecc7, float32: 17 0.79 scaled @2a98, float64: 0.86 0.68 scaled @9678}
            gradient/typical: {complex128: 1.7 1.3 scaled @7e97, complex64: 1.3 0.94 scaled @bfbd, float32: 1.4 0.73 scaled @9494, float64: 1.7 1.4 scaled @0044}
            gradient/unit: {complex128: 2.3 1.4 scaled @5a65, complex64: 2.9 1.2 scaled @7201, float32: 1.4 0.92 scaled @274b, float64: 1.8 1.2 scaled @3436}
            gradient/whole-range: {complex128: 1e+300 0.72 scaled @f2a5, complex64: 2.7 0.84 scaled @8d35, float32: 0.99 0.25 scaled @4e07, float64: 0.94 0 scaled @5a5d}
            half-gradient/landmarks: {bfloat16: 1.7 0.41 @3aba, float16: 1.1 0.47 @c5a6}
            half-gradient/moderate: {bfloat16: 3.5 1.5 @c5eb, float16: 4.4 0.99 @e64f}
            half-gradient/near-one: {bfloat16: 0.97 0.82 @c77e, float16: 0.99 0.75 @ac58}
            half-gradient/small: {bfloat16: 0.52 0.45 @d4bf, float16: 0.59 0.45 @564c}
            half-gradient/tails: {bfloat16: 0.73 0.48 @8bb0, float16: 0.95 0.7 @85e7}
            half-gradient/typical: {bfloat16: 0.7 0.61 @e639, float16: 0.74 0.61 @b36e}
            half-gradient/unit: {bfloat16: 0.97 0.68 @8d64, float16: 0.96 0.6 @9e92}
            half-gradient/whole-range: {bfloat16: 0.94 0.086 @d20f, float16: 3.6 0.62 @484d}
            scalar-path/moderate: {bfloat16: 0.49 0.39 @fa00, complex128: 1.5 0.87 @a396, complex64: 1.2 0.87 @1f19, float16: 0.5 0.47 @ceff, float32: 0.5 0.46 @2b98, float64: 0.49 0.46 @08b6}
            scalar-path/special: {bfloat16: 0.18 0.18 @c372, float16: 0.48 0.48 @d09e, float32: 0.31 0.31 @25d2, float64: 0.35 0.35 @ffab}
            scalar-path/tails: {bfloat16: 0.44 0.39 @5e94, complex128: 1.3 0.71 @f651, complex64: 1.6 1 @7656, float16: 0.49 0.46 @1c10, float32: 0.93 0.41 @1062, float64: 0.46 0.4 @d498}
            scalar-path/whole-range: {bfloat16: 0.28 0.12 @c55e, complex128: 1.3 0.5 @0c2c, complex64: 1.3 0.67 @679e, float16: 0.47 0.43 @0b98, float32: 0.45 0.32 @2b60, float64: 0.31 1.3e-23 @ae8e}
            second-derivative/moderate: {complex128: 120 16 scaled @dc63, complex64: 120 20 scaled @2625, float32: 79 20 scaled @2774, float64: 130 28 scaled @e9eb}
            second-derivative/small: {complex128: 1.1 0.8 scaled @add9, complex64: 0.94 0.54 scaled @6190, float32: 1 0.73 scaled @a040, float64: 0.99 0.82 scaled @cb5c}
            second-derivative/tails: {complex128: 1e+300 0.083 scaled @044a, complex64: 67 1.3 scaled @3ab0, float32: 17 0.73 scaled @ec10, float64: 64 0.68 scaled @52a0}
            second-derivative/typical: {complex128: 1.7 1.3 scaled @0e69, complex64: 1.3 0.94 scaled @0540, float32: 1.4 0.73 scaled @d63e, float64: 1.7 1.4 scaled @98f3}
            special-values/special: {bfloat16: 0.18 0.18 @1ad2, float16: 0.48 0.48 @0601, float32: 0.31 0.31 @047a, float64: 0.35 0.35 @fec0}
            values/landmarks: {bfloat16: 0.49 0.39 @2083, complex128: 1.6 0.4 @c1e6, complex64: 1 0.36 @3a98, float16: 0.5 0.31 @17d2, float32: 0.69 0.42 @64fe, float64: 0.77 0.44 @1793}
            values/moderate: {bfloat16: 0.49 0.43 @db2d, complex128: 1.7 0.89 @aa9e, complex64: 1.7 0.79 @59cd, float16: 0.5 0.47 @12b8, float32: 0.5 0.43 @cb41, float64: 0.5 0.45 @3dec}
            values/near-one: {bfloat16: 0.5 0.44 @bf1c, complex128: 1.1 0.55 @c0b2, complex64: 1.1 0.57 @38c3, float16: 0.5 0.45 @5a61, float32: 0.5 0.45 @efb6, float64: 0.5 0.45 @13a3}
            values/overflow-edge: {bfloat16: 0.49 0.49 @4edf, complex128: 1 0.6 @9bff, complex64: 1.4 0.5 @433b, float16: 0.5 0.14 @c9b0, float32: 0.5 0.34 @47c2, float64: 0.48 0.29 @18ff}
            values/small: {bfloat16: 0.5 0.45 @f99c, complex128: 1.2 0.57 @a612, complex64: 1.1 0.57 @e5dc, float16: 0.5 0.45 @287f, float32: 0.73 0.47 @fd8c, float64: 0.73 0.47 @02cc}
            values/subnormal: {bfloat16: 7.5e-37 3.8e-37 @74f0, complex128: 1.3e-23 4.1e-25 @3d9e, complex64: 4.9e-32 4.6e-33 @4606, float16: 0.031 0.0078 @d10f, float32: 4.9e-32 3.1e-33 @8180, float64: 0 0 @a8b0}
            values/tails: {bfloat16: 0.5 0.39 @9aea, complex128: 1.6 0.65 @cf2f, complex64: 1.6 0.69 @cfb3, float16: 0.49 0.43 @40f6, float32: 0.93 0.44 @822f, float64: 0.5 0.44 @18cf}
            values/typical: {bfloat16: 0.45 0.4 @abac, complex128: 1.5 0.82 @b0ec, complex64: 1.4 0.82 @391f, float16: 0.5 0.46 @57ec, float32: 0.48 0.45 @97a1, float64: 0.5 0.48 @e59b}
            values/unit: {bfloat16: 0.5 0.45 @84c9, complex128: 1.3 0.75 @44c7, complex64: 1.4 0.7 @8a9d, float16: 0.49 0.46 @a317, float32: 0.5 0.44 @e3f1, float64: 0.49 0.43 @dd56}
            values/whole-range: {bfloat16: 0.49 0.011 @8de0, complex128: 1.4 0.62 @1ccb, complex64: 1.8 0.52 @af1b, float16: 0.5 0.43 @72a1, float32: 0.45 0.13 @758f, float64: 0.39 1.3e-23 @fa4f}
        cases:
          eager:
            bfloat16: 015ff 02555 03f4d 04f22 0a056 0f3f3 22fa6 26d35 3cdc4 3da89 40fe5 54d16 5a98e 62494 65c5f 66626 6c9c4 6e871 7b8fc 93545 95495 99e34 9e75e a13cd a382b a9ade af1c3 af811 b1753 b3436 c1050 d046b d658e f4929
            complex128: 0a713 0dd3b 1638f 1ebd2 20ef5 22fbe 245e3 2c645 30622 30c24 385db 3c701 3de8c 431a9 4c21e 575e5 5e4dd 60d20 610be 6744c 6a439 6d080 738bd 789da 899dd 93040 93375 a1719 a3091 a9b60 ae6e2 b9dc1 b9ef0 bb350 bb4ca c654c c7e4f c8a46 c9d5d cb783 cc550 ce924 d5950 d75cf dede3 df648 ee25c f1368 f1412 f2cdb
            complex64: 03c52 0457c 0724f 104e1 134cf 1635b 165fa 18e0d 1bdd0 35339 4242e 4f87e 530cc 5afe2 60434 62841 64185 6e1fb 70b14 762cc 78cee 7e52d 84e16 99021 9a6e0 a0100 a1db4 a5f9d a7e06 a82fc acd93 b397f c102d c84a6 c9f2d d0b13 d1262 d38d8 d55e8 d75c0 da72f deab3 e3b52 e6010 eb098 ec73d f0ee7 f4bd4 f4f3d f74ad
            float16: 060ae 076e0 2209b 2a8e2 2ee5b 347d4 37ceb 4441e 4af88 4b255 4fdb7 55b71 645c4 65822 67124 67c82 76573 7ce59 7dd4c 7ee74 843d9 86084 88f0a 8e227 8f090 92e24 939c7 95c0d adf99 b3c1d cd36f d6199 dbe39 f6d46
            float32: 015a2 0764f 0c792 0dcd3 0fc47 11cca 1a960 21f98 265cc 2fc54 31028 3bfaa 3c196 4364f 47396 4acdb 51cc2 5748c 57c92 5e66f 614b3 619b1 64363 68445 6f1fe 74782 75e22 79751 7a07c 7c2f3 7e57d 80ae5 8a079 91951 9868d 99108 a1356 a1660 a2d06 a3a52 ad84a adeea aec9a b5a17 b658a b9469 ba3b9 bf3cd bfb51 c2999 c3e1d c72e9 cc5fe d1416 e0693 e304f e3e43 e4338 e69cd ea4e2 ebe53 f1733 f5430
            float64: 036f0 09248 12d9c 156a5 228ea 2ac59 30d35 33a50 3408b 39d87 4a0dd 51082 538fc 54b70 55102 62288 6a614 6c6c9 7109e 74f4d 76f1c 7b688 7bf1e 7fba9 86446 8850a 8a7a9 9995f 9fbb8 9fcbe a02b1 a0c0c ae978 b25be b36ad b5b08 b5b9c b7a78 b8a49 b9111 bac14 c1b11 c3b1a cba83 cc141 ccc9a cda22 d1bb9 d7a9c de392 ded07 e011e e63fe e8f44 eaa7f f04e2 f1f16 fa12a fd97a ff9b6
