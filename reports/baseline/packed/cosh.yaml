# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cosh:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 54382474099f, seed: 0, strict: false, effort: quick, dims: ''}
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
            complex-special-values/complex-special: {complex128: 1.7 0.82 @1090, complex64: 0.72 0.56 @13e0}
            every-gradient/typical: {complex128: 3 1.9 scaled @6125, complex64: 2.4 1.5 scaled @f815}
            forward-mode/moderate: {complex128: 3.5 1.8 scaled @b0cb, complex64: 9.4 8.1 scaled @bc66, float32: 8.8 8.3 scaled @13b0, float64: 4.3 1.8 scaled @a8dc}
            forward-mode/small: {complex128: 1.4e+15 1.5e+11 scaled @ebda, complex64: 3e+06 93000 scaled @5920, float32: 4.4 2.5 scaled @eedf, float64: 4.6 2 scaled @70fd}
            forward-mode/tails: {complex128: 1 0.97 scaled @ec72, complex64: 25 24 scaled @f4c8, float32: 25 24 scaled @6a88, float64: 1 0.97 scaled @997f}
            forward-mode/typical: {complex128: 3 1.9 scaled @25a9, complex64: 2.4 1.5 scaled @f5bc, float32: 3 2 scaled @ab6e, float64: 2.5 2.1 scaled @1296}
            forward-mode/whole-range: {complex128: 9e+15 9e+15 scaled @5f2e, complex64: 1.7e+07 1.7e+07 scaled @d6fb, float32: 7.2 1.7 scaled @c4dd, float64: 2 4.9e-125 scaled @7913}
            forward-twice/moderate: {complex128: 2.8 2 scaled @d9ff, complex64: 9.2 8.1 scaled @a864, float32: 8.9 8.3 scaled @a4f2, float64: 2.7 1.8 scaled @ad30}
            forward-twice/small: {complex128: 2.2 1.1 scaled @0b41, complex64: 1.9 1.2 scaled @3d03, float32: 1.8 0.79 scaled @8cff, float64: 1.6 0.9 scaled @d6ff}
            forward-twice/tails: {complex128: 1.1 0.97 scaled @5efa, complex64: 25 24 scaled @c70b, float32: 25 24 scaled @b0c7, float64: 1 0.97 scaled @779e}
            forward-twice/typical: {complex128: 2.6 1.3 scaled @44c6, complex64: 1.4 1.2 scaled @8055, float32: 1.7 1.2 scaled @a8df, float64: 2.1 1.4 scaled @0f5c}
            gradient/landmarks: {complex128: 8.7e+15 5500 scaled @12e5, complex64: 1.7e+07 4.1e+06 scaled @a819, float32: 25 24 scaled @50c3, float64: 18 17 scaled @9f1b}
            gradient/moderate: {complex128: 3.5 1.8 scaled @dcc1, complex64: 9.4 8.1 scaled @e383, float32: 8.8 8.3 scaled @891c, float64: 4.3 1.8 scaled @6dc2}
            gradient/near-one: {complex128: 3.6 1.9 scaled @28de, complex64: 2.3 1.3 scaled @0be8, float32: 2.3 1.5 scaled @ad40, float64: 4.3 2.2 scaled @6880}
            gradient/small: {complex128: 1.4e+15 1.5e+11 scaled @2575, complex64: 3e+06 93000 scaled @c593, float32: 4.4 2.5 scaled @2be3, float64: 4.6 2 scaled @e5fe}
            gradient/tails: {complex128: 1 0.97 scaled @a626, complex64: 25 24 scaled @9813, float32: 25 24 scaled @5b9b, float64: 1 0.97 scaled @63fb}
            gradient/typical: {complex128: 3 1.9 scaled @8f24, complex64: 2.4 1.5 scaled @bf7f, float32: 3 2 scaled @b36c, float64: 2.5 2.1 scaled @ec41}
            gradient/unit: {complex128: 18 2.2 scaled @b603, complex64: 4.2 1.7 scaled @280d, float32: 5.3 2.5 scaled @58d0, float64: 3.9 2.2 scaled @fa6b}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @ca5c, complex64: 1.7e+07 1.7e+07 scaled @7c50, float32: 7.2 1.7 scaled @9ac7, float64: 2 4.9e-125 scaled @780b}
            half-gradient/landmarks: {bfloat16: 0.5 0.43 @cd27, float16: 0.43 0.37 @d11f}
            half-gradient/moderate: {bfloat16: 0.5 0.45 @efae, float16: 0.5 0.46 @cb8f}
            half-gradient/near-one: {bfloat16: 0.49 0.46 @e9d9, float16: 0.5 0.47 @1501}
            half-gradient/small: {bfloat16: 0.49 0.35 @c257, float16: 0.49 0.34 @2bd4}
            half-gradient/tails: {bfloat16: 0.49 0.47 @a686, float16: 0.5 0.45 @6a7f}
            half-gradient/typical: {bfloat16: 0.44 0.39 @fafb, float16: 0.46 0.43 @c35e}
            half-gradient/unit: {bfloat16: 0.5 0.45 @5219, float16: 0.49 0.43 @350d}
            half-gradient/whole-range: {bfloat16: 0.38 0.0008 @c88e, float16: 0.49 0.39 @2a89}
            scalar-path/moderate: {bfloat16: 0.47 0.46 @55ed, complex128: 1.7 1.2 @71fe, complex64: 7.7 5.3 @c978, float16: 0.49 0.47 @0078, float32: 8.4 6.7 @64a1, float64: 1.6 1.1 @522e}
            scalar-path/special: {bfloat16: 0.49 0.49 @8546, float16: 0.11 0.11 @8823, float32: 0.56 0.56 @3860, float64: 0.7 0.7 @b86e}
            scalar-path/tails: {bfloat16: 0.48 0.42 @4469, complex128: 340 14 @191e, complex64: 21 15 @c0cf, float16: 0.5 0.48 @e245, float32: 22 20 @5a6d, float64: 380 16 @5beb}
            scalar-path/whole-range: {bfloat16: 6.2e-13 5.9e-17 @7315, complex128: 0.47 0.11 @da74, complex64: 2.2 0.45 @e578, float16: 0.46 0.46 @f52b, float32: 0.15 0.12 @4281, float64: 0.14 1.3e-23 @0f31}
            second-derivative/moderate: {complex128: 2.8 2 scaled @225d, complex64: 9.2 8.1 scaled @eb2b, float32: 8.9 8.3 scaled @c2b1, float64: 2.7 1.8 scaled @5ff7}
            second-derivative/small: {complex128: 2.2 1.1 scaled @d72a, complex64: 1.9 1.2 scaled @0956, float32: 1.8 0.79 scaled @3826, float64: 1.6 0.9 scaled @e0a9}
            second-derivative/tails: {complex128: 1.1 0.97 scaled @3d1b, complex64: 25 24 scaled @d3bc, float32: 25 24 scaled @2bbb, float64: 1 0.97 scaled @1775}
            second-derivative/typical: {complex128: 2.6 1.3 scaled @5bcf, complex64: 1.4 1.2 scaled @c965, float32: 1.7 1.2 scaled @4a2d, float64: 2.1 1.4 scaled @3ee6}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @9b2e, float32: 0 0 @4679, float64: 0 0 @098c}
            special-values/special: {bfloat16: 0.49 0.49 @47cf, float16: 0.11 0.11 @e059, float32: 0.56 0.56 @c2b7, float64: 0.7 0.7 @247b}
            values/landmarks: {bfloat16: 0.5 0.41 @3482, complex128: 16 12 @b4be, complex64: 24 14 @bdd0, float16: 0.5 0.31 @1f64, float32: 23 18 @6e82, float64: 17 14 @a007}
            values/moderate: {bfloat16: 0.5 0.43 @12d0, complex128: 2.1 1.2 @13ef, complex64: 8.4 5 @3914, float16: 0.5 0.47 @8c09, float32: 8.4 5.8 @2744, float64: 1.9 1.2 @e8a6}
            values/near-one: {bfloat16: 0.49 0.46 @be42, complex128: 1.4 0.63 @3434, complex64: 1.3 0.63 @21f9, float16: 0.5 0.46 @ca59, float32: 1.1 0.69 @b222, float64: 1.4 0.81 @2ddb}
            values/overflow-edge: {bfloat16: 0.49 0.49 @fee5, complex128: 500 440 @e4fd, complex64: 25 21 @d2f4, float16: 0.5 0.46 @e514, float32: 24 22 @67e0, float64: 490 460 @f81a}
            values/small: {bfloat16: 0.49 0.35 @cddf, complex128: 1.3 0.43 @36b3, complex64: 1.5 0.57 @39ec, float16: 0.5 0.35 @2ab1, float32: 0.89 0.39 @6786, float64: 0.78 0.45 @7ebf}
            values/subnormal: {bfloat16: 0 0 @fec3, float16: 1.7e-06 4.6e-07 @e53b}
            values/tails: {bfloat16: 0.49 0.47 @24be, complex128: 460 15 @18b4, complex64: 24 17 @6154, float16: 0.5 0.45 @cec1, float32: 24 21 @86f4, float64: 500 16 @69fa}
            values/typical: {bfloat16: 0.5 0.4 @da39, complex128: 1.5 0.63 @dfd7, complex64: 1.2 0.72 @09f7, float16: 0.49 0.48 @3520, float32: 0.95 0.74 @aa15, float64: 1 0.68 @7c39}
            values/unit: {bfloat16: 0.49 0.45 @47b6, complex128: 1.6 0.8 @2a65, complex64: 2.1 0.84 @d3d4, float16: 0.5 0.44 @1b92, float32: 0.96 0.59 @dbde, float64: 1 0.71 @f82f}
            values/whole-range: {bfloat16: 0.47 0.0065 @1122, complex128: 13 0.37 @a048, complex64: 6.5 0.43 @111a, float16: 0.5 0.4 @e83c, float32: 5.3 0.18 @a360, float64: 0.37 0 @9720}
          jit:
            gradient/landmarks: {complex128: 8.7e+15 5500 scaled @12e5, complex64: 1.7e+07 4.1e+06 scaled @a819, float32: 25 24 scaled @50c3, float64: 18 17 scaled @9f1b}
            gradient/moderate: {complex128: 3.5 1.8 scaled @dcc1, complex64: 9.4 8.1 scaled @e383, float32: 8.8 8.3 scaled @891c, float64: 4.3 1.8 scaled @6dc2}
            gradient/near-one: {complex128: 3.6 1.9 scaled @28de, complex64: 2.3 1.3 scaled @0be8, float32: 2.3 1.5 scaled @ad40, float64: 4.3 2.2 scaled @6880}
            gradient/small: {complex128: 1.4e+15 1.5e+11 scaled @2575, complex64: 3e+06 93000 scaled @c593, float32: 4.4 2.5 scaled @2be3, float64: 4.6 2 scaled @e5fe}
            gradient/tails: {complex128: 1 0.97 scaled @a626, complex64: 25 24 scaled @9813, float32: 25 24 scaled @5b9b, float64: 1 0.97 scaled @63fb}
            gradient/typical: {complex128: 3 1.9 scaled @8f24, complex64: 2.4 1.5 scaled @bf7f, float32: 3 2 scaled @b36c, float64: 2.5 2.1 scaled @ec41}
            gradient/unit: {complex128: 18 2.2 scaled @b603, complex64: 4.2 1.7 scaled @280d, float32: 5.3 2.5 scaled @58d0, float64: 3.9 2.2 scaled @fa6b}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @ca5c, complex64: 1.7e+07 1.7e+07 scaled @7c50, float32: 7.2 1.7 scaled @9ac7, float64: 2 4.9e-125 scaled @780b}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @9b2e, float32: 0 0 @4679, float64: 0 0 @098c}
            special-values/special: {bfloat16: 0.49 0.49 @47cf, float16: 0.11 0.11 @e059, float32: 0.56 0.56 @c2b7, float64: 0.7 0.7 @247b}
            values/landmarks: {bfloat16: 0.5 0.41 @3482, complex128: 16 12 @b4be, complex64: 24 14 @bdd0, float16: 0.5 0.31 @1f64, float32: 23 18 @6e82, float64: 17 14 @a007}
            values/moderate: {bfloat16: 0.5 0.43 @12d0, complex128: 2.1 1.2 @13ef, complex64: 8.4 5 @3914, float16: 0.5 0.47 @8c09, float32: 8.4 5.8 @2744, float64: 1.9 1.2 @e8a6}
            values/near-one: {bfloat16: 0.49 0.46 @be42, complex128: 1.4 0.63 @3434, complex64: 1.3 0.63 @21f9, float16: 0.5 0.46 @ca59, float32: 1.1 0.69 @b222, float64: 1.4 0.81 @2ddb}
            values/overflow-edge: {bfloat16: 0.49 0.49 @fee5, complex128: 500 440 @e4fd, complex64: 25 21 @d2f4, float16: 0.5 0.46 @e514, float32: 24 22 @67e0, float64: 490 460 @f81a}
            values/small: {bfloat16: 0.49 0.35 @cddf, complex128: 1.3 0.43 @36b3, complex64: 1.5 0.57 @39ec, float16: 0.5 0.35 @2ab1, float32: 0.89 0.39 @6786, float64: 0.78 0.45 @7ebf}
            values/subnormal: {bfloat16: 0 0 @fec3, float16: 1.7e-06 4.6e-07 @e53b}
            values/tails: {bfloat16: 0.49 0.47 @24be, complex128: 460 15 @18b4, complex64: 24 17 @6154, float16: 0.5 0.45 @cec1, float32: 24 21 @86f4, float64: 500 16 @69fa}
            values/typical: {bfloat16: 0.5 0.4 @da39, complex128: 1.5 0.63 @dfd7, complex64: 1.2 0.72 @09f7, float16: 0.49 0.48 @3520, float32: 0.95 0.74 @aa15, float64: 1 0.68 @7c39}
            values/unit: {bfloat16: 0.49 0.45 @47b6, complex128: 1.6 0.8 @2a65, complex64: 2.1 0.84 @d3d4, float16: 0.5 0.44 @1b92, float32: 0.96 0.59 @dbde, float64: 1 0.71 @f82f}
            values/whole-range: {bfloat16: 0.47 0.0065 @1122, complex128: 13 0.37 @a048, complex64: 6.5 0.43 @111a, float16: 0.5 0.4 @e83c, float32: 5.3 0.18 @a360, float64: 0.37 0 @9720}
        cases:
          eager:
            bfloat16: 0145c 0d320 13013 1f9e5 23fbc 26d35 27ff9 2c153 3bb0e 44d91 60a6f 6778d 69bfa 7c487 88265 93be6 970c3 99583 99fbe a38ad b8a78 c5fdc c8a07 d0e39 d388c db792 dde96 e6629 e992c f0402 f4101 fe2b6
            complex128: 0164c 0a928 0b426 0c616 0fbdf 10c6d 1f4b9 1fd1f 2ae98 2f2e1 3302e 385db 3bf64 41319 41bcd 49177 4bffb 578f0 5d124 5d92d 61854 61be0 68eab 711ca 79030 7d030 890be 8a922 8cd75 90eae 9c848 a440a a5d6e b4f31 bc344 d4e57 d7c29 da02a e017e e1e09 e2b32 ebcc1 f4899 f54f4 faf00
            complex64: 02180 039b2 0657f 0eff5 1635b 16785 2582a 2efcd 2f82a 3202d 329b4 33799 3924c 3ffc7 4528e 47fe1 490a0 52a2d 54392 56c24 5f210 65c14 6cd97 76448 77e9c 785bf 7a691 7e2d3 80116 82f6d 83f00 8b9e0 8bdc8 9f079 a3069 b2afc bbdd9 c1b80 c5ea2 c8cbd cc71f ceaa5 ceed3 da29a e43e7 f0aee
            float16: 026be 152df 1b558 406a5 4bb40 55b71 56c3b 60a99 7e6bc 8b0ec a03dc a30ea aaaf4 ae607 b08ca b1cd6 b344b b9d9a be987 bf5b4 bf7d9 cd36f d1bde d6dc9 df029 e1248 e2ec6 eaf29 ee836 fa45a fc61e
            float32: 02727 0dabc 0efd9 1a960 22878 237a1 24a4a 24ec6 32a77 36943 3ad66 40ec7 50b60 5f6c8 63d20 64d67 7230e 7cc08 7e57d 883b1 92ce2 9412d 98c07 98eeb 9cba8 a4c67 a8b4a b0255 ba3b9 bda93 c025a c03a2 c07dd ca47a cbe31 cca0b ce3bc d98be db0a1 e3b41 e4310 eb5d2 eb83b ee28c eec9a f0797 f1c8e f7895 f83e8 fe592
            float64: 01fef 0fb8c 130f6 17d28 19f0b 2148f 2b52c 325ea 37bb8 38132 38eea 3d5c1 3e588 49243 4ad0e 4b450 4bf65 4edfa 640b3 6cb60 73c63 79d45 810b1 8a720 8bcec 8e1ba 8fd89 93baf 942e2 9ce02 a0313 a3756 a9719 acf14 ad7e4 b39af b5b08 c1dcf c3dc6 c58fa c9905 ce792 d985d dce93 e63fe e6fa9 e8adf
          jit:
            bfloat16: 0d320 27ff9 33a9b 3bb0e 6778d 69bfa 88265 99583 a38ad b8a78 c8a07 d0e39 d388c e6629 e992c f4101 fe2b6
            complex128: 0a928 0b426 10c6d 1f4b9 1fd1f 2f2e1 3302e 41319 4bffb 5881d 5d124 5d92d 61854 68eab 711ca 7d030 8a922 a440a a5d6e d7c29 e017e e1e09 f4899 fa943 faf00
            complex64: 02180 039b2 0eff5 3202d 33799 4528e 54392 56c24 5f210 77e9c 785bf 7a691 7e2d3 80116 88089 8b9e0 9f079 a3069 b2afc c1b80 c8cbd cd300 ceaa5 ceed3 e43e7 f0aee
            float16: 026be 355f0 4bb40 55b71 56c3b 60a99 8b0ec aaaf4 ae607 b08ca b1cd6 bf7d9 d6dc9 e2ec6 eaf29 fa45a
            float32: 0dabc 1a960 22878 237a1 24a4a 24ec6 36943 50b60 5f6c8 63d20 7cc08 883b1 92ce2 9412d 98eeb a30bc a4c67 b6f78 bda93 c07dd ca47a cca0b d98be db0a1 eb5d2 ee28c f83e8 fe592
            float64: 01fef 0fb8c 130f6 19f0b 2148f 2af56 325ea 38132 38eea 3e588 49243 4ad0e 4edfa 6cb60 73c63 810b1 8a720 8bcec 8fd89 a15dc acf14 c1dcf c3dc6 c9905 d985d dce93 e63fe e8adf
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 54382474099f, seed: 0, strict: false, effort: quick, dims: ''}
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
            complex-special-values/complex-special: {complex64: 1.7 1 @13e0}
            every-gradient/typical: {complex64: 1.5 1.1 scaled @f815}
            forward-mode/moderate: {complex64: 2.2 1.3 scaled @bc66, float32: 1.8 0.97 scaled @13b0, float64: 2.1 1.4 scaled @a8dc}
            forward-mode/small: {complex64: 1.6 0.84 scaled @5920, float32: 1.5 0.7 scaled @eedf, float64: 1.7 0.7 scaled @70fd}
            forward-mode/tails: {complex64: 2 1.2 scaled @f4c8, float32: 1.2 0.77 scaled @6a88, float64: 1.8 0.79 scaled @997f}
            forward-mode/typical: {complex64: 1.5 1.1 scaled @f5bc, float32: 1.3 1.2 scaled @ab6e, float64: 1.8 1.5 scaled @1296}
            forward-mode/whole-range: {complex64: 1.2 0.54 scaled @d6fb, float32: 1.5 0.38 scaled @c4dd, float64: 1.3 2.6e-132 scaled @7913}
            forward-twice/moderate: {complex64: 2.1 1.2 scaled @a864, float32: 1.8 0.92 scaled @a4f2, float64: 1.9 1.5 scaled @ad30}
            forward-twice/small: {complex64: 2.1 0.71 scaled @3d03, float32: 0.94 0.73 scaled @8cff, float64: 1 0.84 scaled @d6ff}
            forward-twice/tails: {complex64: 2 1.2 scaled @c70b, float32: 1.1 0.64 scaled @b0c7, float64: 1.9 0.81 scaled @779e}
            forward-twice/typical: {complex64: 2 1.3 scaled @8055, float32: 1.4 0.99 scaled @a8df, float64: 1.5 1.3 scaled @0f5c}
            gradient/landmarks: {complex64: 1.5 0.84 scaled @a819, float32: 1.5 0.76 scaled @50c3, float64: 1.9 1.3 scaled @9f1b}
            gradient/moderate: {complex64: 2.2 1.3 scaled @e383, float32: 1.8 0.97 scaled @891c, float64: 2.1 1.4 scaled @6dc2}
            gradient/near-one: {complex64: 2.4 1.2 scaled @0be8, float32: 1.7 1.1 scaled @ad40, float64: 2.2 1.5 scaled @6880}
            gradient/small: {complex64: 1.6 0.84 scaled @c593, float32: 1.5 0.7 scaled @2be3, float64: 1.7 0.7 scaled @e5fe}
            gradient/tails: {complex64: 2 1.2 scaled @9813, float32: 1.2 0.77 scaled @5b9b, float64: 1.8 0.79 scaled @63fb}
            gradient/typical: {complex64: 1.5 1.1 scaled @bf7f, float32: 1.3 1.2 scaled @b36c, float64: 1.8 1.5 scaled @ec41}
            gradient/unit: {complex64: 2.1 1.2 scaled @280d, float32: 1.8 1 scaled @58d0, float64: 2 1.5 scaled @fa6b}
            gradient/whole-range: {complex64: 1.2 0.44 scaled @7c50, float32: 1.5 0.3 scaled @9ac7, float64: 1.3 2.6e-132 scaled @780b}
            half-gradient/landmarks: {bfloat16: 0.5 0.43 @cd27, float16: 0.43 0.37 @d11f}
            half-gradient/moderate: {bfloat16: 0.5 0.45 @efae, float16: 0.5 0.46 @cb8f}
            half-gradient/near-one: {bfloat16: 0.49 0.46 @e9d9, float16: 0.5 0.47 @1501}
            half-gradient/small: {bfloat16: 0.49 0.35 @c257, float16: 0.49 0.34 @2bd4}
            half-gradient/tails: {bfloat16: 0.49 0.47 @a686, float16: 0.5 0.45 @6a7f}
            half-gradient/typical: {bfloat16: 0.44 0.39 @fafb, float16: 0.46 0.43 @c35e}
            half-gradient/unit: {bfloat16: 0.5 0.45 @5219, float16: 0.49 0.43 @350d}
            half-gradient/whole-range: {bfloat16: 0.38 0.0008 @c88e, float16: 0.49 0.39 @2a89}
            scalar-path/moderate: {bfloat16: 0.47 0.46 @55ed, complex64: 1 0.69 @c978, float16: 0.49 0.47 @0078, float32: 0.78 0.74 @64a1, float64: 0.96 0.73 @522e}
            scalar-path/special: {bfloat16: 0.49 0.49 @8546, float16: 0.11 0.11 @8823, float32: 0.56 0.56 @3860, float64: 0.3 0.3 @b86e}
            scalar-path/tails: {bfloat16: 0.48 0.42 @4469, complex64: 1.1 0.77 @c0cf, float16: 0.5 0.48 @e245, float32: 0.49 0.45 @5a6d, float64: 0.64 0.49 @5beb}
            scalar-path/whole-range: {bfloat16: 6.2e-13 5.9e-17 @7315, complex64: 0.48 0.41 @e578, float16: 0.46 0.46 @f52b, float32: 0.15 0.12 @4281, float64: 0.14 1.3e-23 @0f31}
            second-derivative/moderate: {complex64: 2.1 1.2 scaled @eb2b, float32: 1.8 0.92 scaled @c2b1, float64: 1.9 1.5 scaled @5ff7}
            second-derivative/small: {complex64: 2.1 0.71 scaled @0956, float32: 0.94 0.73 scaled @3826, float64: 1 0.84 scaled @e0a9}
            second-derivative/tails: {complex64: 2 1.2 scaled @d3bc, float32: 1.1 0.64 scaled @2bbb, float64: 1.9 0.81 scaled @1775}
            second-derivative/typical: {complex64: 2 1.3 scaled @c965, float32: 1.4 0.99 scaled @4a2d, float64: 1.5 1.3 scaled @3ee6}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @9b2e, float32: 0 0 @4679, float64: 0 0 @098c}
            special-values/special: {bfloat16: 0.49 0.49 @47cf, float16: 0.11 0.11 @e059, float32: 0.56 0.56 @c2b7, float64: 0.3 0.3 @247b}
            values/landmarks: {bfloat16: 0.5 0.41 @3482, complex64: 0.97 0.4 @bdd0, float16: 0.5 0.31 @1f64, float32: 0.95 0.42 @6e82, float64: 0.81 0.47 @a007}
            values/moderate: {bfloat16: 0.5 0.43 @12d0, complex64: 2 0.78 @3914, float16: 0.5 0.47 @8c09, float32: 0.95 0.62 @2744, float64: 0.96 0.71 @e8a6}
            values/near-one: {bfloat16: 0.49 0.46 @be42, complex64: 1.2 0.64 @21f9, float16: 0.5 0.46 @ca59, float32: 0.99 0.58 @b222, float64: 0.87 0.56 @2ddb}
            values/overflow-edge: {bfloat16: 0.49 0.49 @fee5, complex64: 1.9 0.93 @d2f4, float16: 0.5 0.46 @e514, float32: 1.7 0.71 @67e0, float64: 1.3 1.1 @f81a}
            values/small: {bfloat16: 0.49 0.35 @cddf, complex64: 1.1 0.41 @39ec, float16: 0.5 0.35 @2ab1, float32: 0.48 0.37 @6786, float64: 0.5 0.42 @7ebf}
            values/subnormal: {bfloat16: 3.8e-37 3.8e-37 @fec3, complex64: 2.5e-32 2.5e-32 @d467, float16: 1.7e-06 4.6e-07 @e53b, float32: 2.5e-32 2.5e-32 @ae26, float64: 0 0 @65ce}
            values/tails: {bfloat16: 0.49 0.47 @24be, complex64: 1.3 0.77 @6154, float16: 0.5 0.45 @cec1, float32: 0.57 0.45 @86f4, float64: 0.86 0.49 @69fa}
            values/typical: {bfloat16: 0.5 0.4 @da39, complex64: 1.2 0.77 @09f7, float16: 0.49 0.48 @3520, float32: 0.74 0.62 @aa15, float64: 0.72 0.55 @7c39}
            values/unit: {bfloat16: 0.49 0.45 @47b6, complex64: 1.7 0.7 @d3d4, float16: 0.5 0.44 @1b92, float32: 0.77 0.52 @dbde, float64: 0.76 0.56 @f82f}
            values/whole-range: {bfloat16: 0.47 0.0065 @1122, complex64: 0.93 0.35 @111a, float16: 0.5 0.4 @e83c, float32: 0.67 0.15 @a360, float64: 0.37 0 @9720}
        cases:
          eager:
            bfloat16: 0145c 0d320 13013 1e058 1f9e5 23fbc 26d35 27ff9 2c153 44d91 60a6f 6778d 69bfa 79763 7c487 82348 88265 93be6 970c3 99583 99fbe a38ad b8a78 c5fdc c8a07 d388c db792 dde96 e6629 e992c f0402 f2764 f4101 fe2b6
            complex64: 039b2 0657f 0eff5 1635b 16785 2582a 2efcd 2f82a 3202d 329b4 33799 3797c 3924c 3ffc7 420cf 4528e 47fe1 490a0 4ce17 52a2d 54392 56c24 5f210 65c14 6cd97 76448 77e9c 785bf 7a691 7e2d3 7eec0 82f6d 83f00 8b9e0 8bdc8 9d87c b2afc bbdd9 bfe5c c1b80 c5ea2 c8cbd cc71f ceaa5 ceed3 d218e da29a e43e7 f0aee f2f40
            float16: 026be 15119 152df 1b558 25032 361a3 406a5 4bb40 55b71 56c3b 60a99 7e6bc 8b0ec a03dc a30ea aaaf4 b08ca b1cd6 b344b b55fa b9d9a be987 bf5b4 bf7d9 cd36f d1bde d6dc9 df029 e1248 e2ec6 eaf29 ee836 fa45a fc61e
            float32: 02727 0dabc 0efd9 1a960 219b4 237a1 24a4a 24ec6 32a77 36943 3ad66 40ec7 482c2 50b60 63d20 64d67 7230e 7cc08 7e57d 883b1 92ce2 98c07 98eeb 9cba8 a4c67 a8b4a a8f0e ab08f ae45d b0255 b8713 ba3b9 bda93 c025a c03a2 c07dd c64d8 cbe31 cca0b ce3bc d98be db0a1 e3b41 e4310 e7376 eb5d2 eb83b ee28c eec9a f0797 f1c8e f7895 f83e8 fe592
            float64: 01fef 05ff8 0fb8c 130f6 17d28 19f0b 2148f 2b52c 325ea 37bb8 38eea 3d5c1 49243 493ce 4ad0e 4b450 4bf65 4edfa 55b62 640b3 67c05 69fe6 6cb60 73c63 79d45 810b1 82330 8a720 8bcec 8e1ba 93baf 942e2 9ce02 a0313 a3756 a9719 ad7e4 b39af b5b08 c1dcf c3dc6 c58fa c9905 ce792 d985d dce93 e3f3a e63fe e6fa9 e8adf ed5ed
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 54382474099f, seed: 0, strict: false, effort: quick, dims: ''}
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
            complex-special-values/complex-special: {complex128: 0.76 0.43 @1090, complex64: 1.7 1 @13e0}
            every-gradient/typical: {complex128: 2.5 1.6 scaled @6125, complex64: 1.5 1.1 scaled @f815}
            gradient/landmarks: {complex128: 1.9 1.5 scaled @12e5, complex64: 1.5 0.84 scaled @a819, float32: 1.5 0.76 scaled @50c3, float64: 1.9 1.3 scaled @9f1b}
            gradient/moderate: {complex128: 2.6 1.5 scaled @dcc1, complex64: 2.2 1.3 scaled @e383, float32: 1.8 0.97 scaled @891c, float64: 2.1 1.4 scaled @6dc2}
            gradient/near-one: {complex128: 2.6 1.7 scaled @28de, complex64: 2.4 1.2 scaled @0be8, float32: 1.7 1.1 scaled @ad40, float64: 2.2 1.5 scaled @6880}
            gradient/small: {complex128: 2.1 1 scaled @2575, complex64: 1.6 0.84 scaled @c593, float32: 1.5 0.7 scaled @2be3, float64: 1.7 0.7 scaled @e5fe}
            gradient/tails: {complex128: 2.3 1.4 scaled @a626, complex64: 2 1.2 scaled @9813, float32: 1.2 0.77 scaled @5b9b, float64: 1.8 0.79 scaled @63fb}
            gradient/typical: {complex128: 2.5 1.6 scaled @8f24, complex64: 1.5 1.1 scaled @bf7f, float32: 1.3 1.2 scaled @b36c, float64: 1.8 1.5 scaled @ec41}
            gradient/unit: {complex128: 2.3 1.5 scaled @b603, complex64: 2.1 1.2 scaled @280d, float32: 1.8 1 scaled @58d0, float64: 2 1.5 scaled @fa6b}
            gradient/whole-range: {complex128: 0.49 0.1 scaled @ca5c, complex64: 1.2 0.44 scaled @7c50, float32: 1.5 0.3 scaled @9ac7, float64: 1.3 2.6e-132 scaled @780b}
            scalar-path/moderate: {complex128: 1.7 1.1 @71fe, complex64: 1 0.69 @c978, float32: 0.78 0.74 @64a1, float64: 0.96 0.73 @522e}
            scalar-path/special: {float32: 0.56 0.56 @3860, float64: 0.3 0.3 @b86e}
            scalar-path/tails: {complex128: 0.9 0.58 @191e, complex64: 1.1 0.77 @c0cf, float32: 0.49 0.45 @5a6d, float64: 0.64 0.49 @5beb}
            scalar-path/whole-range: {complex128: 0.47 0.11 @da74, complex64: 0.48 0.41 @e578, float32: 0.15 0.12 @4281, float64: 0.14 1.3e-23 @0f31}
            signed-zeros/zeros: {float32: 0 0 @4679, float64: 0 0 @098c}
            special-values/special: {float32: 0.56 0.56 @c2b7, float64: 0.3 0.3 @247b}
            values/landmarks: {complex128: 1.2 0.47 @b4be, complex64: 0.97 0.4 @bdd0, float32: 0.95 0.42 @6e82, float64: 0.81 0.47 @a007}
            values/moderate: {complex128: 1.7 0.77 @13ef, complex64: 2 0.78 @3914, float32: 0.95 0.62 @2744, float64: 0.96 0.71 @e8a6}
            values/near-one: {complex128: 1.3 0.6 @3434, complex64: 1.2 0.64 @21f9, float32: 0.99 0.58 @b222, float64: 0.87 0.56 @2ddb}
            values/overflow-edge: {complex128: 0.93 0.69 @e4fd, complex64: 1.9 0.93 @d2f4, float32: 1.7 0.71 @67e0, float64: 1.3 1.1 @f81a}
            values/small: {complex128: 1.2 0.4 @36b3, complex64: 1.1 0.41 @39ec, float32: 0.48 0.37 @6786, float64: 0.5 0.42 @7ebf}
            values/subnormal: {complex128: 1.3e-23 1.3e-23 @3937, complex64: 2.5e-32 2.5e-32 @d467, float32: 2.5e-32 2.5e-32 @ae26, float64: 0 0 @65ce}
            values/tails: {complex128: 1.8 0.68 @18b4, complex64: 1.3 0.77 @6154, float32: 0.57 0.45 @86f4, float64: 0.86 0.49 @69fa}
            values/typical: {complex128: 1.5 0.85 @dfd7, complex64: 1.2 0.77 @09f7, float32: 0.74 0.62 @aa15, float64: 0.72 0.55 @7c39}
            values/unit: {complex128: 1.3 0.79 @2a65, complex64: 1.7 0.7 @d3d4, float32: 0.77 0.52 @dbde, float64: 0.76 0.56 @f82f}
            values/whole-range: {complex128: 0.74 0.37 @a048, complex64: 0.93 0.35 @111a, float32: 0.67 0.15 @a360, float64: 0.37 0 @9720}
          static to_static:
            gradient/landmarks: {complex128: 1.9 1.5 scaled @12e5, complex64: 1.5 0.84 scaled @a819, float32: 1.5 0.76 scaled @50c3, float64: 1.9 1.3 scaled @9f1b}
            gradient/moderate: {complex128: 2.6 1.5 scaled @dcc1, complex64: 2.2 1.3 scaled @e383, float32: 1.8 0.97 scaled @891c, float64: 2.1 1.4 scaled @6dc2}
            gradient/near-one: {complex128: 2.6 1.7 scaled @28de, complex64: 2.4 1.2 scaled @0be8, float32: 1.7 1.1 scaled @ad40, float64: 2.2 1.5 scaled @6880}
            gradient/small: {complex128: 2.1 1 scaled @2575, complex64: 1.6 0.84 scaled @c593, float32: 1.5 0.7 scaled @2be3, float64: 1.7 0.7 scaled @e5fe}
            gradient/tails: {complex128: 2.3 1.4 scaled @a626, complex64: 2 1.2 scaled @9813, float32: 1.2 0.77 scaled @5b9b, float64: 1.8 0.79 scaled @63fb}
            gradient/typical: {complex128: 2.5 1.6 scaled @8f24, complex64: 1.5 1.1 scaled @bf7f, float32: 1.3 1.2 scaled @b36c, float64: 1.8 1.5 scaled @ec41}
            gradient/unit: {complex128: 2.3 1.5 scaled @b603, complex64: 2.1 1.2 scaled @280d, float32: 1.8 1 scaled @58d0, float64: 2 1.5 scaled @fa6b}
            gradient/whole-range: {complex128: 0.49 0.1 scaled @ca5c, complex64: 1.2 0.44 scaled @7c50, float32: 1.5 0.3 scaled @9ac7, float64: 1.3 2.6e-132 scaled @780b}
            signed-zeros/zeros: {float32: 0 0 @4679, float64: 0 0 @098c}
            special-values/special: {float32: 0.56 0.56 @c2b7, float64: 0.3 0.3 @247b}
            values/landmarks: {complex128: 1.2 0.47 @b4be, complex64: 0.97 0.4 @bdd0, float32: 0.95 0.42 @6e82, float64: 0.81 0.47 @a007}
            values/moderate: {complex128: 1.7 0.77 @13ef, complex64: 2 0.78 @3914, float32: 0.95 0.62 @2744, float64: 0.96 0.71 @e8a6}
            values/near-one: {complex128: 1.3 0.6 @3434, complex64: 1.2 0.64 @21f9, float32: 0.99 0.58 @b222, float64: 0.87 0.56 @2ddb}
            values/overflow-edge: {complex128: 0.93 0.69 @e4fd, complex64: 1.9 0.93 @d2f4, float32: 1.7 0.71 @67e0, float64: 1.3 1.1 @f81a}
            values/small: {complex128: 1.2 0.4 @36b3, complex64: 1.1 0.41 @39ec, float32: 0.48 0.37 @6786, float64: 0.5 0.42 @7ebf}
            values/subnormal: {complex128: 1.3e-23 1.3e-23 @3937, complex64: 2.5e-32 2.5e-32 @d467, float32: 2.5e-32 2.5e-32 @ae26, float64: 0 0 @65ce}
            values/tails: {complex128: 1.8 0.68 @18b4, complex64: 1.3 0.77 @6154, float32: 0.57 0.45 @86f4, float64: 0.86 0.49 @69fa}
            values/typical: {complex128: 1.5 0.85 @dfd7, complex64: 1.2 0.77 @09f7, float32: 0.74 0.62 @aa15, float64: 0.72 0.55 @7c39}
            values/unit: {complex128: 1.3 0.79 @2a65, complex64: 1.7 0.7 @d3d4, float32: 0.77 0.52 @dbde, float64: 0.76 0.56 @f82f}
            values/whole-range: {complex128: 0.74 0.37 @a048, complex64: 0.93 0.35 @111a, float32: 0.67 0.15 @a360, float64: 0.37 0 @9720}
        cases:
          dynamic:
            complex128: 0164c 0a928 0b426 0c616 0fbdf 10c6d 1f4b9 1fd1f 2ae98 2f2e1 3302e 3836e 385db 38fd6 3bf64 40c34 41319 41bcd 49177 4bffb 578f0 5d124 61854 61be0 61c2b 68eab 711ca 79030 7d030 807ac 890be 8a922 8cd75 90eae 9c848 a2112 a5d6e aeaf3 b4f31 bc344 bc7c5 d4e57 d5b09 d7c29 da02a e017e e1e09 e2b32 ebcc1 f4899 f54f4
            complex64: 039b2 0657f 0eff5 1635b 16785 2582a 2efcd 2f82a 3202d 329b4 33799 3797c 3924c 3ffc7 420cf 4528e 47fe1 490a0 4ce17 52a2d 54392 56c24 5f210 65c14 6cd97 76448 77e9c 785bf 7a691 7e2d3 7eec0 82f6d 83f00 8b9e0 8bdc8 9d87c aac89 b2afc bbdd9 bfe5c c1b80 c5ea2 c8cbd cc71f ceaa5 ceed3 d218e da29a e43e7 f0aee f2f40
            float32: 02727 0dabc 0efd9 1a960 219b4 237a1 24a4a 24ec6 32a77 36943 3ad66 40ec7 482c2 50b60 63d20 64d67 7230e 7cc08 7e57d 883b1 92ce2 98c07 98eeb 9cba8 a4c67 a8b4a a8f0e ab08f ae45d b0255 b8713 ba3b9 bda93 c025a c03a2 c07dd c64d8 cbe31 cca0b ce3bc d98be db0a1 e3b41 e4310 e7376 eb5d2 eb83b ee28c eec9a f0797 f1c8e f7895 f83e8 fe592
            float64: 01fef 05ff8 0fb8c 130f6 17d28 19f0b 2148f 2b52c 325ea 37bb8 38eea 3d5c1 49243 493ce 4ad0e 4b450 4bf65 4edfa 55b62 640b3 67c05 69fe6 6bb67 6cb60 73c63 79d45 810b1 82330 8a720 8bcec 8e1ba 93baf 942e2 9ce02 a0313 a3756 a9719 ad7e4 b39af b5b08 c1dcf c3dc6 c58fa c9905 ce792 d985d dce93 e3f3a e63fe e6fa9 e8adf ed5ed
          static to_static:
            complex128: 0a928 0b426 10c6d 1f4b9 1fd1f 2f2e1 3302e 41319 4bffb 5881d 5d124 5d92d 61854 68eab 711ca 7d030 8a922 a440a a5d6e aeaf3 d7c29 e017e e1e09 f4899 fa943 faf00
            complex64: 02180 039b2 0eff5 3202d 33799 4528e 54392 56c24 5f210 77e9c 785bf 7a691 7e2d3 80116 88089 8b9e0 9f079 a3069 aac89 b2afc c1b80 c8cbd cd300 ceaa5 ceed3 e43e7 f0aee
            float32: 0dabc 1a960 22878 237a1 24a4a 24ec6 36943 50b60 5f6c8 63d20 7cc08 883b1 92ce2 9412d 98eeb a30bc a4c67 a8b4a b6f78 bda93 c07dd ca47a cca0b d98be db0a1 eb5d2 ee28c f83e8 fe592
            float64: 01fef 0fb8c 130f6 19f0b 2148f 2af56 325ea 38132 38eea 3e588 49243 4ad0e 4edfa 6bb67 6cb60 73c63 810b1 8a720 8bcec 8fd89 a15dc acf14 c1dcf c3dc6 c9905 d985d dce93 e63fe e8adf
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 54382474099f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.76 0.43 @1090, complex64: 1.7 1 @13e0}
            scalar-path/moderate: {complex128: 1.7 1.1 @71fe, complex64: 1 0.69 @c978, float16: 0.49 0.47 @0078, float32: 1 0.94 @64a1, float64: 0.45 0.43 @522e}
            scalar-path/special: {float16: 0.11 0.11 @8823, float32: 0.44 0.44 @3860, float64: 0.3 0.3 @b86e}
            scalar-path/tails: {complex128: 0.9 0.58 @191e, complex64: 1.1 0.77 @c0cf, float16: 0.5 0.48 @e245, float32: 1 0.62 @5a6d, float64: 0.5 0.48 @5beb}
            scalar-path/whole-range: {complex128: 0.47 0.11 @da74, complex64: 0.48 0.41 @e578, float16: 0.46 0.46 @f52b, float32: 0.15 0.12 @4281, float64: 0.14 1.3e-23 @0f31}
            signed-zeros/zeros: {float16: 0 0 @9b2e, float32: 0 0 @4679, float64: 0 0 @098c}
            special-values/special: {float16: 0.11 0.11 @e059, float32: 0.44 0.44 @c2b7, float64: 0.3 0.3 @247b}
            values/landmarks: {complex128: 1.2 0.47 @b4be, complex64: 0.97 0.4 @bdd0, float16: 0.5 0.31 @1f64, float32: 1.4 0.73 @6e82, float64: 0.69 0.47 @a007}
            values/moderate: {complex128: 1.7 0.77 @13ef, complex64: 2 0.78 @3914, float16: 0.5 0.47 @8c09, float32: 1.3 0.9 @2744, float64: 0.49 0.44 @e8a6}
            values/near-one: {complex128: 1.3 0.6 @3434, complex64: 1.2 0.64 @21f9, float16: 0.5 0.46 @ca59, float32: 1.6 1.1 @b222, float64: 0.58 0.49 @2ddb}
            values/overflow-edge: {complex128: 0.93 0.69 @e4fd, complex64: 1.9 0.93 @d2f4, float16: 0.5 0.46 @e514, float32: 0.5 0.45 @67e0, float64: 0.5 0.48 @f81a}
            values/small: {complex128: 1.2 0.4 @36b3, complex64: 1.1 0.41 @39ec, float16: 0.5 0.35 @2ab1, float32: 0.86 0.42 @6786, float64: 0.74 0.48 @7ebf}
            values/subnormal: {complex128: 1.3e-23 1.3e-23 @3937, complex64: 2.5e-32 2.5e-32 @d467, float16: 1.7e-06 4.6e-07 @e53b, float32: 2.5e-32 2.5e-32 @ae26, float64: 0 0 @65ce}
            values/tails: {complex128: 1.8 0.68 @18b4, complex64: 1.3 0.77 @6154, float16: 0.5 0.45 @cec1, float32: 1.2 0.8 @86f4, float64: 0.5 0.46 @69fa}
            values/typical: {complex128: 1.5 0.85 @dfd7, complex64: 1.2 0.77 @09f7, float16: 0.49 0.48 @3520, float32: 1.1 0.98 @aa15, float64: 0.68 0.55 @7c39}
            values/unit: {complex128: 1.3 0.79 @2a65, complex64: 1.7 0.7 @d3d4, float16: 0.5 0.44 @1b92, float32: 1.4 0.95 @dbde, float64: 0.71 0.51 @f82f}
            values/whole-range: {complex128: 0.74 0.37 @a048, complex64: 0.93 0.35 @111a, float16: 0.5 0.4 @e83c, float32: 0.82 0.15 @a360, float64: 0.63 0 @9720}
        cases:
          eager:
            complex128: 0164c 0a928 0b426 0c616 0fbdf 10c6d 1f4b9 1fd1f 2ae98 2f2e1 3302e 3836e 385db 38fd6 3bf64 40c34 41319 41bcd 49177 4bffb 578f0 5d124 61854 61be0 61c2b 68eab 711ca 79030 7d030 807ac 890be 8a922 8cd75 90eae 9c848 a2112 a5d6e b4f31 bc344 bc7c5 d4e57 d5b09 d7c29 da02a e017e e1e09 e2b32 ebcc1 f4899 f54f4
            complex64: 039b2 0657f 0eff5 1635b 16785 2582a 2efcd 2f82a 3202d 329b4 33799 3797c 3924c 3ffc7 420cf 4528e 47fe1 490a0 4ce17 52a2d 54392 56c24 5f210 65c14 6cd97 76448 77e9c 785bf 7a691 7e2d3 7eec0 82f6d 83f00 8b9e0 8bdc8 9d87c b2afc bbdd9 bfe5c c1b80 c5ea2 c8cbd cc71f ceaa5 ceed3 d218e da29a e43e7 f0aee f2f40
            float16: 026be 15119 152df 1b558 25032 361a3 406a5 4bb40 55b71 56c3b 60a99 7e6bc 8b0ec a03dc a30ea aaaf4 b08ca b1cd6 b344b b55fa b9d9a be987 bf5b4 bf7d9 cd36f d1bde d6dc9 df029 e1248 e2ec6 eaf29 ee836 fa45a fc61e
            float32: 02727 0dabc 0efd9 1a960 219b4 237a1 24a4a 24ec6 32a77 36943 3ad66 40ec7 482c2 50b60 63d20 64d67 7230e 7cc08 7e57d 883b1 92ce2 98c07 98eeb 9cba8 a4c67 a8b4a a8f0e ab08f ae45d b0255 b8713 ba3b9 bda93 c025a c03a2 c07dd c64d8 cbe31 cca0b ce3bc d98be db0a1 e3b41 e4310 e7376 eb5d2 eb83b ee28c eec9a f0797 f1c8e f7895 f83e8 fe592
            float64: 01fef 05ff8 0fb8c 130f6 17d28 19f0b 2148f 2b52c 325ea 37bb8 38eea 3d5c1 49243 493ce 4ad0e 4b450 4bf65 4edfa 55b62 640b3 67c05 69fe6 6cb60 73c63 79d45 810b1 82330 8a720 8bcec 8e1ba 93baf 942e2 9ce02 a0313 a3756 a9719 ad7e4 b39af b5b08 c1dcf c3dc6 c58fa c9905 ce792 d985d dce93 e3f3a e63fe e6fa9 e8adf ed5ed
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 54382474099f, seed: 0, strict: false, effort: quick, dims: ''}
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
            complex-special-values/complex-special: {complex128: 0.76 0.43 @1090, complex64: 1.7 1 @13e0}
            every-gradient/typical: {complex128: 2.5 1.6 scaled @6125, complex64: 1.5 1.1 scaled @f815}
            forward-mode/moderate: {complex128: 2.6 1.5 scaled @b0cb, complex64: 2.2 1.3 scaled @bc66, float32: 1.8 0.97 scaled @13b0, float64: 2.1 1.4 scaled @a8dc}
            forward-mode/small: {complex128: 2.1 1 scaled @ebda, complex64: 1.6 0.84 scaled @5920, float32: 1.5 0.7 scaled @eedf, float64: 1.7 0.7 scaled @70fd}
            forward-mode/tails: {complex128: 2.3 1.4 scaled @ec72, complex64: 2 1.2 scaled @f4c8, float32: 1.2 0.77 scaled @6a88, float64: 1.8 0.79 scaled @997f}
            forward-mode/typical: {complex128: 2.5 1.6 scaled @25a9, complex64: 1.5 1.1 scaled @f5bc, float32: 1.3 1.2 scaled @ab6e, float64: 1.8 1.5 scaled @1296}
            forward-mode/whole-range: {complex128: 1.2 0.46 scaled @5f2e, complex64: 1.2 0.54 scaled @d6fb, float32: 1.5 0.38 scaled @c4dd, float64: 1.3 2.6e-132 scaled @7913}
            forward-twice/moderate: {complex128: 2.3 1.6 scaled @d9ff, complex64: 2.1 1.2 scaled @a864, float32: 1.8 0.92 scaled @a4f2, float64: 1.9 1.5 scaled @ad30}
            forward-twice/small: {complex128: 2.1 0.9 scaled @0b41, complex64: 2.1 0.71 scaled @3d03, float32: 0.94 0.73 scaled @8cff, float64: 1 0.84 scaled @d6ff}
            forward-twice/tails: {complex128: 2 1.4 scaled @5efa, complex64: 2 1.2 scaled @c70b, float32: 1.1 0.64 scaled @b0c7, float64: 1.9 0.81 scaled @779e}
            forward-twice/typical: {complex128: 2.1 1.8 scaled @44c6, complex64: 2 1.3 scaled @8055, float32: 1.4 0.99 scaled @a8df, float64: 1.5 1.3 scaled @0f5c}
            gradient/landmarks: {complex128: 1.9 1.5 scaled @12e5, complex64: 1.5 0.84 scaled @a819, float32: 1.5 0.76 scaled @50c3, float64: 1.9 1.3 scaled @9f1b}
            gradient/moderate: {complex128: 2.6 1.5 scaled @dcc1, complex64: 2.2 1.3 scaled @e383, float32: 1.8 0.97 scaled @891c, float64: 2.1 1.4 scaled @6dc2}
            gradient/near-one: {complex128: 2.6 1.7 scaled @28de, complex64: 2.4 1.2 scaled @0be8, float32: 1.7 1.1 scaled @ad40, float64: 2.2 1.5 scaled @6880}
            gradient/small: {complex128: 2.1 1 scaled @2575, complex64: 1.6 0.84 scaled @c593, float32: 1.5 0.7 scaled @2be3, float64: 1.7 0.7 scaled @e5fe}
            gradient/tails: {complex128: 2.3 1.4 scaled @a626, complex64: 2 1.2 scaled @9813, float32: 1.2 0.77 scaled @5b9b, float64: 1.8 0.79 scaled @63fb}
            gradient/typical: {complex128: 2.5 1.6 scaled @8f24, complex64: 1.5 1.1 scaled @bf7f, float32: 1.3 1.2 scaled @b36c, float64: 1.8 1.5 scaled @ec41}
            gradient/unit: {complex128: 2.3 1.5 scaled @b603, complex64: 2.1 1.2 scaled @280d, float32: 1.8 1 scaled @58d0, float64: 2 1.5 scaled @fa6b}
            gradient/whole-range: {complex128: 0.49 0.1 scaled @ca5c, complex64: 1.2 0.44 scaled @7c50, float32: 1.5 0.3 scaled @9ac7, float64: 1.3 2.6e-132 scaled @780b}
            half-gradient/landmarks: {bfloat16: 0.5 0.43 @cd27, float16: 0.43 0.37 @d11f}
            half-gradient/moderate: {bfloat16: 0.5 0.45 @efae, float16: 0.5 0.46 @cb8f}
            half-gradient/near-one: {bfloat16: 0.49 0.46 @e9d9, float16: 0.5 0.47 @1501}
            half-gradient/small: {bfloat16: 0.49 0.35 @c257, float16: 0.49 0.34 @2bd4}
            half-gradient/tails: {bfloat16: 0.49 0.47 @a686, float16: 0.5 0.45 @6a7f}
            half-gradient/typical: {bfloat16: 0.44 0.39 @fafb, float16: 0.46 0.43 @c35e}
            half-gradient/unit: {bfloat16: 0.5 0.45 @5219, float16: 0.49 0.43 @350d}
            half-gradient/whole-range: {bfloat16: 0.38 0.0008 @c88e, float16: 0.49 0.39 @2a89}
            scalar-path/moderate: {bfloat16: 0.47 0.46 @55ed, complex128: 1.7 1.1 @71fe, complex64: 1 0.69 @c978, float16: 0.49 0.47 @0078, float32: 0.78 0.74 @64a1, float64: 0.96 0.73 @522e}
            scalar-path/special: {bfloat16: 0.49 0.49 @8546, float16: 0.11 0.11 @8823, float32: 0.56 0.56 @3860, float64: 0.3 0.3 @b86e}
            scalar-path/tails: {bfloat16: 0.48 0.42 @4469, complex128: 0.9 0.58 @191e, complex64: 1.1 0.77 @c0cf, float16: 0.5 0.48 @e245, float32: 0.49 0.45 @5a6d, float64: 0.64 0.49 @5beb}
            scalar-path/whole-range: {bfloat16: 6.2e-13 5.9e-17 @7315, complex128: 0.47 0.11 @da74, complex64: 0.48 0.41 @e578, float16: 0.46 0.46 @f52b, float32: 0.15 0.12 @4281, float64: 0.14 1.3e-23 @0f31}
            second-derivative/moderate: {complex128: 2.3 1.6 scaled @225d, complex64: 2.1 1.2 scaled @eb2b, float32: 1.8 0.92 scaled @c2b1, float64: 1.9 1.5 scaled @5ff7}
            second-derivative/small: {complex128: 2.1 0.9 scaled @d72a, complex64: 2.1 0.71 scaled @0956, float32: 0.94 0.73 scaled @3826, float64: 1 0.84 scaled @e0a9}
            second-derivative/tails: {complex128: 2 1.4 scaled @3d1b, complex64: 2 1.2 scaled @d3bc, float32: 1.1 0.64 scaled @2bbb, float64: 1.9 0.81 scaled @1775}
            second-derivative/typical: {complex128: 2.1 1.8 scaled @5bcf, complex64: 2 1.3 scaled @c965, float32: 1.4 0.99 scaled @4a2d, float64: 1.5 1.3 scaled @3ee6}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @9b2e, float32: 0 0 @4679, float64: 0 0 @098c}
            special-values/special: {bfloat16: 0.49 0.49 @47cf, float16: 0.11 0.11 @e059, float32: 0.56 0.56 @c2b7, float64: 0.3 0.3 @247b}
            values/landmarks: {bfloat16: 0.5 0.41 @3482, complex128: 1.2 0.47 @b4be, complex64: 0.97 0.4 @bdd0, float16: 0.5 0.31 @1f64, float32: 0.95 0.42 @6e82, float64: 0.81 0.47 @a007}
            values/moderate: {bfloat16: 0.5 0.43 @12d0, complex128: 1.7 0.77 @13ef, complex64: 2 0.78 @3914, float16: 0.5 0.47 @8c09, float32: 0.95 0.62 @2744, float64: 0.96 0.71 @e8a6}
            values/near-one: {bfloat16: 0.49 0.46 @be42, complex128: 1.3 0.6 @3434, complex64: 1.2 0.64 @21f9, float16: 0.5 0.46 @ca59, float32: 0.99 0.58 @b222, float64: 0.87 0.56 @2ddb}
            values/overflow-edge: {bfloat16: 0.49 0.49 @fee5, complex128: 0.93 0.69 @e4fd, complex64: 1.9 0.93 @d2f4, float16: 0.5 0.46 @e514, float32: 1.7 0.71 @67e0, float64: 1.3 1.1 @f81a}
            values/small: {bfloat16: 0.49 0.35 @cddf, complex128: 1.2 0.4 @36b3, complex64: 1.1 0.41 @39ec, float16: 0.5 0.35 @2ab1, float32: 0.48 0.37 @6786, float64: 0.5 0.42 @7ebf}
            values/subnormal: {bfloat16: 0 0 @fec3, float16: 1.7e-06 4.6e-07 @e53b}
            values/tails: {bfloat16: 0.49 0.47 @24be, complex128: 1.8 0.68 @18b4, complex64: 1.3 0.77 @6154, float16: 0.5 0.45 @cec1, float32: 0.57 0.45 @86f4, float64: 0.86 0.49 @69fa}
            values/typical: {bfloat16: 0.5 0.4 @da39, complex128: 1.5 0.85 @dfd7, complex64: 1.2 0.77 @09f7, float16: 0.49 0.48 @3520, float32: 0.74 0.62 @aa15, float64: 0.72 0.55 @7c39}
            values/unit: {bfloat16: 0.49 0.45 @47b6, complex128: 1.3 0.79 @2a65, complex64: 1.7 0.7 @d3d4, float16: 0.5 0.44 @1b92, float32: 0.77 0.52 @dbde, float64: 0.76 0.56 @f82f}
            values/whole-range: {bfloat16: 0.47 0.0065 @1122, complex128: 0.74 0.37 @a048, complex64: 0.93 0.37 @111a, float16: 0.5 0.4 @e83c, float32: 0.67 0.15 @a360, float64: 0.37 0 @9720}
          tf.function:
            gradient/landmarks: {complex128: 1.9 1.5 scaled @12e5, complex64: 1.5 0.84 scaled @a819, float32: 1.5 0.76 scaled @50c3, float64: 1.9 1.3 scaled @9f1b}
            gradient/moderate: {complex128: 2.6 1.5 scaled @dcc1, complex64: 2.2 1.3 scaled @e383, float32: 1.8 0.97 scaled @891c, float64: 2.1 1.4 scaled @6dc2}
            gradient/near-one: {complex128: 2.6 1.7 scaled @28de, complex64: 2.4 1.2 scaled @0be8, float32: 1.7 1.1 scaled @ad40, float64: 2.2 1.5 scaled @6880}
            gradient/small: {complex128: 2.1 1 scaled @2575, complex64: 1.6 0.84 scaled @c593, float32: 1.5 0.7 scaled @2be3, float64: 1.7 0.7 scaled @e5fe}
            gradient/tails: {complex128: 2.3 1.4 scaled @a626, complex64: 2 1.2 scaled @9813, float32: 1.2 0.77 scaled @5b9b, float64: 1.8 0.79 scaled @63fb}
            gradient/typical: {complex128: 2.5 1.6 scaled @8f24, complex64: 1.5 1.1 scaled @bf7f, float32: 1.3 1.2 scaled @b36c, float64: 1.8 1.5 scaled @ec41}
            gradient/unit: {complex128: 2.3 1.5 scaled @b603, complex64: 2.1 1.2 scaled @280d, float32: 1.8 1 scaled @58d0, float64: 2 1.5 scaled @fa6b}
            gradient/whole-range: {complex128: 0.49 0.1 scaled @ca5c, complex64: 1.2 0.44 scaled @7c50, float32: 1.5 0.3 scaled @9ac7, float64: 1.3 2.6e-132 scaled @780b}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @9b2e, float32: 0 0 @4679, float64: 0 0 @098c}
            special-values/special: {bfloat16: 0.49 0.49 @47cf, float16: 0.11 0.11 @e059, float32: 0.56 0.56 @c2b7, float64: 0.3 0.3 @247b}
            values/landmarks: {bfloat16: 0.5 0.41 @3482, complex128: 1.2 0.47 @b4be, complex64: 0.97 0.4 @bdd0, float16: 0.5 0.31 @1f64, float32: 0.95 0.42 @6e82, float64: 0.81 0.47 @a007}
            values/moderate: {bfloat16: 0.5 0.43 @12d0, complex128: 1.7 0.77 @13ef, complex64: 2 0.78 @3914, float16: 0.5 0.47 @8c09, float32: 0.95 0.62 @2744, float64: 0.96 0.71 @e8a6}
            values/near-one: {bfloat16: 0.49 0.46 @be42, complex128: 1.3 0.6 @3434, complex64: 1.2 0.64 @21f9, float16: 0.5 0.46 @ca59, float32: 0.99 0.58 @b222, float64: 0.87 0.56 @2ddb}
            values/overflow-edge: {bfloat16: 0.49 0.49 @fee5, complex128: 0.93 0.69 @e4fd, complex64: 1.9 0.93 @d2f4, float16: 0.5 0.46 @e514, float32: 1.7 0.71 @67e0, float64: 1.3 1.1 @f81a}
            values/small: {bfloat16: 0.49 0.35 @cddf, complex128: 1.2 0.4 @36b3, complex64: 1.1 0.41 @39ec, float16: 0.5 0.35 @2ab1, float32: 0.48 0.37 @6786, float64: 0.5 0.42 @7ebf}
            values/subnormal: {bfloat16: 0 0 @fec3, float16: 1.7e-06 4.6e-07 @e53b}
            values/tails: {bfloat16: 0.49 0.47 @24be, complex128: 1.8 0.68 @18b4, complex64: 1.3 0.77 @6154, float16: 0.5 0.45 @cec1, float32: 0.57 0.45 @86f4, float64: 0.86 0.49 @69fa}
            values/typical: {bfloat16: 0.5 0.4 @da39, complex128: 1.5 0.85 @dfd7, complex64: 1.2 0.77 @09f7, float16: 0.49 0.48 @3520, float32: 0.74 0.62 @aa15, float64: 0.72 0.55 @7c39}
            values/unit: {bfloat16: 0.49 0.45 @47b6, complex128: 1.3 0.79 @2a65, complex64: 1.7 0.7 @d3d4, float16: 0.5 0.44 @1b92, float32: 0.77 0.52 @dbde, float64: 0.76 0.56 @f82f}
            values/whole-range: {bfloat16: 0.47 0.0065 @1122, complex128: 0.74 0.37 @a048, complex64: 0.93 0.37 @111a, float16: 0.5 0.4 @e83c, float32: 0.67 0.15 @a360, float64: 0.37 0 @9720}
        cases:
          eager:
            bfloat16: 0145c 0d320 13013 1e058 1f9e5 23fbc 26d35 27ff9 2c153 44d91 60a6f 6778d 69bfa 79763 7c487 82348 88265 93be6 970c3 99583 99fbe a38ad b8a78 c5fdc c8a07 d388c db792 dde96 e6629 e992c f0402 f2764 f4101 fe2b6
            complex128: 0164c 0a928 0b426 0c616 0fbdf 10c6d 1f4b9 1fd1f 2ae98 2f2e1 3302e 3836e 385db 38fd6 3bf64 40c34 41319 41bcd 49177 4bffb 578f0 5d124 61854 61be0 61c2b 68eab 711ca 79030 7d030 807ac 890be 8a922 8cd75 90eae 9c848 a2112 a5d6e b4f31 bc344 bc7c5 d4e57 d5b09 d7c29 da02a e017e e1e09 e2b32 ebcc1 f4899 f54f4
            complex64: 039b2 0657f 0eff5 1635b 16785 2582a 2efcd 2f82a 3202d 329b4 33799 3797c 3924c 3ffc7 420cf 4528e 47fe1 490a0 4ce17 52a2d 54392 56c24 5f210 65c14 6cd97 76448 77e9c 785bf 7a691 7e2d3 7eec0 82f6d 83f00 8b9e0 8bdc8 9d87c b2afc bbdd9 bfe5c c1b80 c5ea2 c8cbd cc71f ceaa5 ceed3 d218e da29a e43e7 f0aee f2f40
            float16: 026be 15119 152df 1b558 25032 361a3 406a5 4bb40 55b71 56c3b 60a99 7e6bc 8b0ec a03dc a30ea aaaf4 b08ca b1cd6 b344b b55fa b9d9a be987 bf5b4 bf7d9 cd36f d1bde d6dc9 df029 e1248 e2ec6 eaf29 ee836 fa45a fc61e
            float32: 02727 0dabc 0efd9 1a960 219b4 237a1 24a4a 24ec6 32a77 36943 3ad66 40ec7 482c2 50b60 63d20 64d67 7230e 7cc08 7e57d 883b1 92ce2 98c07 98eeb 9cba8 a4c67 a8b4a a8f0e ab08f ae45d b0255 b8713 ba3b9 bda93 c025a c03a2 c07dd c64d8 cbe31 cca0b ce3bc d98be db0a1 e3b41 e4310 e7376 eb5d2 eb83b ee28c eec9a f0797 f1c8e f7895 f83e8 fe592
            float64: 01fef 05ff8 0fb8c 130f6 17d28 19f0b 2148f 2b52c 325ea 37bb8 38eea 3d5c1 49243 493ce 4ad0e 4b450 4bf65 4edfa 55b62 640b3 67c05 69fe6 6cb60 73c63 79d45 810b1 82330 8a720 8bcec 8e1ba 93baf 942e2 9ce02 a0313 a3756 a9719 ad7e4 b39af b5b08 c1dcf c3dc6 c58fa c9905 ce792 d985d dce93 e3f3a e63fe e6fa9 e8adf ed5ed
          tf.function:
            bfloat16: 0d320 27ff9 33a9b 3bb0e 6778d 69bfa 88265 99583 a38ad b8a78 c8a07 d0e39 d388c e6629 e992c f4101 fe2b6
            complex128: 0a928 0b426 10c6d 1f4b9 1fd1f 2f2e1 3302e 41319 4bffb 5881d 5d124 5d92d 61854 68eab 711ca 7d030 8a922 a440a a5d6e d7c29 e017e e1e09 f4899 fa943 faf00
            complex64: 02180 039b2 0eff5 3202d 33799 4528e 54392 56c24 5f210 77e9c 785bf 7a691 7e2d3 80116 88089 8b9e0 9f079 a3069 b2afc c1b80 c8cbd cd300 ceaa5 ceed3 e43e7 f0aee
            float16: 026be 355f0 4bb40 55b71 56c3b 60a99 8b0ec aaaf4 ae607 b08ca b1cd6 bf7d9 d6dc9 e2ec6 eaf29 fa45a
            float32: 0dabc 1a960 22878 237a1 24a4a 24ec6 36943 50b60 5f6c8 63d20 7cc08 883b1 92ce2 9412d 98eeb a30bc a4c67 b6f78 bda93 c07dd ca47a cca0b d98be db0a1 eb5d2 ee28c f83e8 fe592
            float64: 01fef 0fb8c 130f6 19f0b 2148f 2af56 325ea 38132 38eea 3e588 49243 4ad0e 4edfa 6cb60 73c63 810b1 8a720 8bcec 8fd89 a15dc acf14 c1dcf c3dc6 c9905 d985d dce93 e63fe e8adf
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 54382474099f, seed: 0, strict: false, effort: quick, dims: ''}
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
            complex-special-values/complex-special: {complex128: 0.76 0.43 @1090, complex64: 1.7 1 @13e0}
            every-gradient/typical: {complex128: 2.5 1.6 scaled @6125, complex64: 1.5 1.1 scaled @f815}
            forward-mode/moderate: {complex128: 2.6 1.5 scaled @b0cb, complex64: 2.2 1.3 scaled @bc66, float32: 0.97 0.7 scaled @13b0, float64: 2 0.75 scaled @a8dc}
            forward-mode/small: {complex128: 2.1 1 scaled @ebda, complex64: 1.6 0.84 scaled @5920, float32: 0.83 0.47 scaled @eedf, float64: 0.85 0.54 scaled @70fd}
            forward-mode/tails: {complex128: 2.3 1.4 scaled @ec72, complex64: 2 1.2 scaled @f4c8, float32: 0.94 0.67 scaled @6a88, float64: 0.93 0.65 scaled @997f}
            forward-mode/typical: {complex128: 2.5 1.6 scaled @25a9, complex64: 1.5 1.1 scaled @f5bc, float32: 1.3 0.82 scaled @ab6e, float64: 1.5 0.72 scaled @1296}
            forward-mode/whole-range: {complex128: 1.2 0.46 scaled @5f2e, complex64: 1.2 0.54 scaled @d6fb, float32: 1 0.3 scaled @c4dd, float64: 0.66 2.6e-132 scaled @7913}
            forward-twice/moderate: {complex128: 2.3 1.6 scaled @d9ff, complex64: 2.1 1.2 scaled @a864, float32: 0.99 0.71 scaled @a4f2, float64: 0.94 0.65 scaled @ad30}
            forward-twice/small: {complex128: 2.1 0.9 scaled @0b41, complex64: 2.1 0.71 scaled @3d03, float32: 0.94 0.73 scaled @8cff, float64: 1 0.84 scaled @d6ff}
            forward-twice/tails: {complex128: 2 1.4 scaled @5efa, complex64: 2 1.2 scaled @c70b, float32: 0.94 0.64 scaled @b0c7, float64: 0.93 0.67 scaled @779e}
            forward-twice/typical: {complex128: 2.1 1.8 scaled @44c6, complex64: 2 1.3 scaled @8055, float32: 0.93 0.72 scaled @a8df, float64: 1.2 0.79 scaled @0f5c}
            gradient/landmarks: {complex128: 1.9 1.5 scaled @12e5, complex64: 1.5 0.84 scaled @a819, float32: 2 0.67 scaled @50c3, float64: 1.6 0.67 scaled @9f1b}
            gradient/moderate: {complex128: 2.6 1.5 scaled @dcc1, complex64: 2.2 1.3 scaled @e383, float32: 0.97 0.7 scaled @891c, float64: 2 0.75 scaled @6dc2}
            gradient/near-one: {complex128: 2.6 1.7 scaled @28de, complex64: 2.4 1.2 scaled @0be8, float32: 0.86 0.76 scaled @ad40, float64: 0.85 0.75 scaled @6880}
            gradient/small: {complex128: 2.1 1 scaled @2575, complex64: 1.6 0.84 scaled @c593, float32: 0.83 0.47 scaled @2be3, float64: 0.85 0.54 scaled @e5fe}
            gradient/tails: {complex128: 2.3 1.4 scaled @a626, complex64: 2 1.2 scaled @9813, float32: 0.94 0.67 scaled @5b9b, float64: 0.93 0.65 scaled @63fb}
            gradient/typical: {complex128: 2.5 1.6 scaled @8f24, complex64: 1.5 1.1 scaled @bf7f, float32: 1.3 0.82 scaled @b36c, float64: 1.5 0.72 scaled @ec41}
            gradient/unit: {complex128: 2.3 1.5 scaled @b603, complex64: 2.1 1.2 scaled @280d, float32: 1.3 0.65 scaled @58d0, float64: 1 0.67 scaled @fa6b}
            gradient/whole-range: {complex128: 0.49 0.1 scaled @ca5c, complex64: 1.2 0.44 scaled @7c50, float32: 0.94 0.22 scaled @9ac7, float64: 0.66 2.6e-132 scaled @780b}
            half-gradient/landmarks: {bfloat16: 0.5 0.43 @cd27, float16: 0.43 0.37 @d11f}
            half-gradient/moderate: {bfloat16: 0.5 0.45 @efae, float16: 0.5 0.46 @cb8f}
            half-gradient/near-one: {bfloat16: 0.49 0.46 @e9d9, float16: 0.5 0.47 @1501}
            half-gradient/small: {bfloat16: 0.49 0.35 @c257, float16: 0.49 0.34 @2bd4}
            half-gradient/tails: {bfloat16: 0.49 0.47 @a686, float16: 0.5 0.45 @6a7f}
            half-gradient/typical: {bfloat16: 0.44 0.39 @fafb, float16: 0.46 0.43 @c35e}
            half-gradient/unit: {bfloat16: 0.5 0.45 @5219, float16: 0.49 0.43 @350d}
            half-gradient/whole-range: {bfloat16: 0.38 0.0008 @c88e, float16: 0.49 0.39 @2a89}
            scalar-path/moderate: {bfloat16: 0.47 0.46 @55ed, complex128: 1.7 1.1 @71fe, complex64: 1 0.69 @c978, float16: 0.49 0.47 @0078, float32: 0.78 0.74 @64a1, float64: 0.96 0.73 @522e}
            scalar-path/special: {bfloat16: 0.49 0.49 @8546, float16: 0.11 0.11 @8823, float32: 0.56 0.56 @3860, float64: 0.3 0.3 @b86e}
            scalar-path/tails: {bfloat16: 0.48 0.42 @4469, complex128: 0.9 0.58 @191e, complex64: 1.1 0.77 @c0cf, float16: 0.5 0.48 @e245, float32: 0.49 0.45 @5a6d, float64: 0.64 0.49 @5beb}
            scalar-path/whole-range: {bfloat16: 6.2e-13 5.9e-17 @7315, complex128: 0.47 0.11 @da74, complex64: 0.48 0.41 @e578, float16: 0.46 0.46 @f52b, float32: 0.15 0.12 @4281, float64: 0.14 1.3e-23 @0f31}
            second-derivative/moderate: {complex128: 2.3 1.6 scaled @225d, complex64: 2.1 1.2 scaled @eb2b, float32: 0.99 0.71 scaled @c2b1, float64: 0.94 0.65 scaled @5ff7}
            second-derivative/small: {complex128: 2.1 0.9 scaled @d72a, complex64: 2.1 0.71 scaled @0956, float32: 0.94 0.73 scaled @3826, float64: 1 0.84 scaled @e0a9}
            second-derivative/tails: {complex128: 2 1.4 scaled @3d1b, complex64: 2 1.2 scaled @d3bc, float32: 0.94 0.64 scaled @2bbb, float64: 0.93 0.67 scaled @1775}
            second-derivative/typical: {complex128: 2.1 1.8 scaled @5bcf, complex64: 2 1.3 scaled @c965, float32: 0.93 0.72 scaled @4a2d, float64: 1.2 0.79 scaled @3ee6}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @9b2e, float32: 0 0 @4679, float64: 0 0 @098c}
            special-values/special: {bfloat16: 0.49 0.49 @47cf, float16: 0.11 0.11 @e059, float32: 0.56 0.44 @c2b7, float64: 0.3 0.3 @247b}
            values/landmarks: {bfloat16: 0.5 0.41 @3482, complex128: 1.2 0.47 @b4be, complex64: 0.97 0.4 @bdd0, float16: 0.5 0.31 @1f64, float32: 0.49 0.4 @6e82, float64: 0.64 0.45 @a007}
            values/moderate: {bfloat16: 0.5 0.43 @12d0, complex128: 1.7 0.77 @13ef, complex64: 2 0.78 @3914, float16: 0.5 0.47 @8c09, float32: 0.58 0.44 @2744, float64: 0.49 0.44 @e8a6}
            values/near-one: {bfloat16: 0.49 0.46 @be42, complex128: 1.3 0.6 @3434, complex64: 1.2 0.64 @21f9, float16: 0.5 0.46 @ca59, float32: 0.91 0.44 @b222, float64: 0.49 0.45 @2ddb}
            values/overflow-edge: {bfloat16: 0.49 0.49 @fee5, complex128: 0.93 0.69 @e4fd, complex64: 1.9 0.93 @d2f4, float16: 0.5 0.46 @e514, float32: 0.5 0.45 @67e0, float64: 0.5 0.48 @f81a}
            values/small: {bfloat16: 0.49 0.35 @cddf, complex128: 1.2 0.4 @36b3, complex64: 1.1 0.41 @39ec, float16: 0.5 0.35 @2ab1, float32: 0.48 0.37 @6786, float64: 0.5 0.42 @7ebf}
            values/subnormal: {bfloat16: 3.8e-37 3.8e-37 @fec3, complex128: 1.3e-23 1.3e-23 @3937, complex64: 2.5e-32 2.5e-32 @d467, float16: 1.7e-06 4.6e-07 @e53b, float32: 2.5e-32 2.5e-32 @ae26, float64: 0 0 @65ce}
            values/tails: {bfloat16: 0.49 0.47 @24be, complex128: 1.8 0.68 @18b4, complex64: 1.3 0.77 @6154, float16: 0.5 0.45 @cec1, float32: 0.5 0.45 @86f4, float64: 0.5 0.46 @69fa}
            values/typical: {bfloat16: 0.5 0.4 @da39, complex128: 1.5 0.85 @dfd7, complex64: 1.2 0.77 @09f7, float16: 0.49 0.48 @3520, float32: 0.49 0.42 @aa15, float64: 0.55 0.47 @7c39}
            values/unit: {bfloat16: 0.49 0.45 @47b6, complex128: 1.3 0.79 @2a65, complex64: 1.7 0.7 @d3d4, float16: 0.5 0.44 @1b92, float32: 0.5 0.47 @dbde, float64: 0.5 0.45 @f82f}
            values/whole-range: {bfloat16: 0.47 0.0065 @1122, complex128: 0.74 0.37 @a048, complex64: 0.93 0.35 @111a, float16: 0.5 0.4 @e83c, float32: 0.49 0.15 @a360, float64: 0.37 0 @9720}
        cases:
          eager:
            bfloat16: 0145c 0d320 13013 1e058 1f9e5 23fbc 26d35 27ff9 2c153 44d91 60a6f 6778d 69bfa 79763 7c487 82348 88265 93be6 970c3 99583 99fbe a38ad b8a78 c5fdc c8a07 d388c db792 dde96 e6629 e992c f0402 f2764 f4101 fe2b6
            complex128: 0164c 0a928 0b426 0c616 0fbdf 10c6d 1f4b9 1fd1f 2ae98 2f2e1 3302e 3836e 385db 38fd6 3bf64 40c34 41319 41bcd 49177 4bffb 578f0 5d124 61854 61be0 61c2b 68eab 711ca 79030 7d030 807ac 890be 8a922 8cd75 90eae 9c848 a2112 a5d6e b4f31 bc344 bc7c5 d4e57 d5b09 d7c29 da02a e017e e1e09 e2b32 ebcc1 f4899 f54f4
            complex64: 039b2 0657f 0eff5 1635b 16785 2582a 2efcd 2f82a 3202d 329b4 33799 3797c 3924c 3ffc7 420cf 4528e 47fe1 490a0 4ce17 52a2d 54392 56c24 5f210 65c14 6cd97 76448 77e9c 785bf 7a691 7e2d3 7eec0 82f6d 83f00 8b9e0 8bdc8 9d87c b2afc bbdd9 bfe5c c1b80 c5ea2 c8cbd cc71f ceaa5 ceed3 d218e da29a e43e7 f0aee f2f40
            float16: 026be 15119 152df 1b558 25032 361a3 406a5 4bb40 55b71 56c3b 60a99 7e6bc 8b0ec a03dc a30ea aaaf4 b08ca b1cd6 b344b b55fa b9d9a be987 bf5b4 bf7d9 cd36f d1bde d6dc9 df029 e1248 e2ec6 eaf29 ee836 fa45a fc61e
            float32: 02727 0dabc 0efd9 1a960 219b4 237a1 24a4a 24ec6 32a77 36943 3ad66 40ec7 482c2 50b60 63d20 64d67 7230e 7cc08 7e57d 883b1 92ce2 98c07 98eeb 9cba8 a4c67 a8b4a a8f0e ab08f ae45d b0255 b8713 ba3b9 bda93 c025a c03a2 c07dd c64d8 cbe31 cca0b ce3bc d98be db0a1 e3b41 e4310 e7376 eb5d2 eb83b ee28c eec9a f0797 f1c8e f7895 f83e8 fe592
            float64: 01fef 05ff8 0fb8c 130f6 17d28 19f0b 2148f 2b52c 325ea 37bb8 38eea 3d5c1 49243 493ce 4ad0e 4b450 4bf65 4edfa 55b62 640b3 67c05 69fe6 6cb60 73c63 79d45 810b1 82330 8a720 8bcec 8e1ba 93baf 942e2 9ce02 a0313 a3756 a9719 ad7e4 b39af b5b08 c1dcf c3dc6 c58fa c9905 ce792 d985d dce93 e3f3a e63fe e6fa9 e8adf ed5ed
