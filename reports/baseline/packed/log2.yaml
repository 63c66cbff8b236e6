# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  log2:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: "694997048908", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: branch-cuts gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 6 0.61 @7029, complex64: 1.1 0.51 @2b28}
            complex-special-values/complex-special: {complex128: 0.61 0.61 @8df1, complex64: 1 0.14 @ad6d}
            every-gradient/typical: {complex128: 1.9 1.2 scaled @71ac, complex64: 1.3 1 scaled @8785}
            forward-mode/moderate: {complex128: 2.2 1.6 scaled @6815, complex64: 2.2 1.2 scaled @bab7, float32: 1.4 1.1 scaled @e3b0, float64: 1.7 0.97 scaled @3261}
            forward-mode/small: {complex128: 2.2 1.5 scaled @31de, complex64: 2 1.2 scaled @a32b, float32: 1.3 1.2 scaled @643e, float64: 1.9 1.4 scaled @66a8}
            forward-mode/tails: {complex128: 1.8 1.4 scaled @580c, complex64: 1.8 1.2 scaled @b757, float32: 1.5 1 scaled @218e, float64: 1.9 1.2 scaled @c8e8}
            forward-mode/typical: {complex128: 1.8 1.7 scaled @e37c, complex64: 1.4 1.3 scaled @cf3c, float32: 1.2 0.77 scaled @2a56, float64: 1.4 1 scaled @6431}
            forward-mode/whole-range: {complex128: 1.9 1.5 scaled @60b0, complex64: 1.6 0.98 scaled @5aca, float32: 1.5 1 scaled @56be, float64: 2.1 1.4 scaled @79ea}
            forward-twice/moderate: {complex128: 2.5 1.9 scaled @3179, complex64: 2.4 1.4 scaled @a032, float32: 2.1 1.1 scaled @3462, float64: 2.2 1.7 scaled @547a}
            forward-twice/small: {complex128: 2.6 1.7 scaled @d122, complex64: 2.5 1.5 scaled @2660, float32: 2.2 1.1 scaled @b5ca, float64: 2 1.6 scaled @92e1}
            forward-twice/tails: {complex128: 2.1 1.4 scaled @3950, complex64: 2.5 1.4 scaled @cece, float32: 1.9 1.2 scaled @9a78, float64: 2.5 1.4 scaled @7dc5}
            forward-twice/typical: {complex128: 2.1 1.6 scaled @f4ae, complex64: 2.1 1.6 scaled @4249, float32: 1.5 1.1 scaled @745f, float64: 2 1.5 scaled @cc4a}
            gradient/landmarks: {complex128: 1.8 0.69 scaled @c1da, complex64: 1.1 0.84 scaled @3232, float32: 0.85 0.84 scaled @57ba, float64: 1.2 0.54 scaled @dbfc}
            gradient/moderate: {complex128: 2.4 1.2 scaled @aa24, complex64: 1.9 1 scaled @54af, float32: 1.1 0.79 scaled @fb73, float64: 0.82 0.6 scaled @13dc}
            gradient/near-one: {complex128: 1.9 1.4 scaled @99b2, complex64: 1.6 0.97 scaled @d321, float32: 1.1 0.79 scaled @b6e7, float64: 0.71 0.58 scaled @9425}
            gradient/small: {complex128: 2.1 0.69 scaled @08bd, complex64: 1.6 0.94 scaled @2582, float32: 0.96 0.78 scaled @3632, float64: 1.2 0.59 scaled @ae21}
            gradient/tails: {complex128: 1.5 0.75 scaled @5cb2, complex64: 1.4 0.89 scaled @637c, float32: 1.1 0.79 scaled @90c8, float64: 1.3 0.6 scaled @8ae5}
            gradient/typical: {complex128: 1.9 1.2 scaled @a829, complex64: 1.3 1 scaled @4a6b, float32: 1.2 0.62 scaled @e9e8, float64: 1.2 0.89 scaled @eb56}
            gradient/unit: {complex128: 1.8 1.3 scaled @01d6, complex64: 2 0.95 scaled @2a58, float32: 1 0.78 scaled @cc51, float64: 1.2 0.59 scaled @6c1a}
            gradient/whole-range: {complex128: 1.3 0.63 scaled @8793, complex64: 1.1 0.76 scaled @1211, float32: 1.1 0.74 scaled @e121, float64: 1.2 0.71 scaled @8020}
            half-gradient/landmarks: {bfloat16: 0.87 0.77 @311a, float16: 0.81 0.76 @f9ac}
            half-gradient/moderate: {bfloat16: 0.87 0.63 @8211, float16: 0.9 0.72 @54bf}
            half-gradient/near-one: {bfloat16: 0.77 0.66 @1968, float16: 0.77 0.63 @db27}
            half-gradient/small: {bfloat16: 0.88 0.61 @9b8c, float16: 0.83 0.75 @f58d}
            half-gradient/tails: {bfloat16: 0.84 0.72 @c595, float16: 0.9 0.76 @67f0}
            half-gradient/typical: {bfloat16: 0.88 0.74 @1c22, float16: 0.9 0.65 @0a9c}
            half-gradient/unit: {bfloat16: 0.83 0.61 @8a15, float16: 0.93 0.73 @2ae7}
            half-gradient/whole-range: {bfloat16: 0.84 0.72 @d09d, float16: 0.91 0.8 @b828}
            scalar-path/moderate: {bfloat16: 1.3 0.99 @f408, complex128: 1.2 0.61 @5c1f, complex64: 1 0.8 @23ec, float16: 0.98 0.92 @5163, float32: 0.82 0.68 @7e68, float64: 1.3 0.94 @962b}
            scalar-path/special: {bfloat16: 1 1 @67dc, float16: 1 1 @7853, float32: 0.011 0.011 @6700, float64: 0.0007 0.0007 @7e0e}
            scalar-path/tails: {bfloat16: 1.5 1.2 @40cf, complex128: 1 0.0077 @956f, complex64: 1.2 0.54 @46d4, float16: 1.1 0.83 @49fc, float32: 0.96 0.75 @a8e2, float64: 1 1 @943a}
            scalar-path/whole-range: {bfloat16: 1.1 0.77 @7158, complex128: 1 0.038 @4d6d, complex64: 1.1 0.57 @2dc8, float16: 1.4 1.3 @f495, float32: 1.2 0.74 @f8bb, float64: 1 1 @05ea}
            second-derivative/moderate: {complex128: 2.5 1.9 scaled @19f2, complex64: 2.4 1.4 scaled @7e04, float32: 2.1 1.1 scaled @860c, float64: 2.2 1.7 scaled @9f5d}
            second-derivative/small: {complex128: 2.6 1.7 scaled @fd0c, complex64: 2.5 1.5 scaled @c4d6, float32: 2.2 1.1 scaled @fd75, float64: 2 1.6 scaled @583e}
            second-derivative/tails: {complex128: 2.1 1.4 scaled @b7cc, complex64: 2.5 1.4 scaled @d829, float32: 1.9 1.2 scaled @81ae, float64: 2.5 1.4 scaled @17c1}
            second-derivative/typical: {complex128: 2.1 1.6 scaled @9301, complex64: 2.1 1.6 scaled @840a, float32: 1.5 1.1 scaled @8d01, float64: 2 1.5 scaled @7a96}
            special-values/special: {bfloat16: 1 1 @e922, float16: 1 1 @a47b, float32: 0.011 0.011 @bcb9, float64: 0.0007 0.0007 @1f00}
            values/landmarks: {bfloat16: 1.6 1 @163f, complex128: 1.5 0.61 @b718, complex64: 1.6 0.57 @7227, float16: 1.3 0.67 @75e0, float32: 1 0.71 @530d, float64: 1.1 0.82 @81cf}
            values/moderate: {bfloat16: 1.3 1 @6450, complex128: 1.5 0.66 @73ee, complex64: 1.3 0.74 @acb7, float16: 1.4 0.89 @e168, float32: 1.3 0.75 @2790, float64: 1.3 0.72 @9785}
            values/near-one: {bfloat16: 1.6 1.2 @f210, complex128: 9.9 0.63 @72c8, complex64: 1.6 0.59 @58b9, float16: 1.4 0.8 @10e5, float32: 1.2 0.74 @4e1d, float64: 1.3 0.6 @345c}
            values/overflow-edge: {bfloat16: 1.7 1.2 @ce0f, complex128: 1.1 0.6 @9cd0, complex64: 1.7 0.86 @2b17, float16: 1.5 0.96 @d222, float32: 1.1 0.94 @ea63, float64: 1.1 0.84 @a1c8}
            values/small: {bfloat16: 1.8 1.1 @e8b6, complex128: 1.4 0.6 @8e1a, complex64: 1.6 0.77 @4d3e, float16: 1.1 0.77 @d3c4, float32: 1.2 0.75 @f292, float64: 1.1 0.98 @a74b}
            values/subnormal: {float16: 1.2 0.73 @bb87}
            values/tails: {bfloat16: 1.7 1.1 @b565, complex128: 1.1 0.28 @7f5b, complex64: 1.6 0.63 @bcc1, float16: 1.5 0.98 @0b8c, float32: 1.2 0.77 @6689, float64: 1 1 @15a9}
            values/typical: {bfloat16: 1.5 1.1 @97ce, complex128: 0.88 0.63 @16d2, complex64: 3.8 1.1 @583b, float16: 1.4 0.96 @3a10, float32: 1.3 0.87 @3788, float64: 1.1 0.87 @81fc}
            values/unit: {bfloat16: 1.6 1.1 @48ab, complex128: 14 0.66 @83e8, complex64: 2.6 0.69 @6cfc, float16: 1.2 0.83 @982d, float32: 1.1 0.75 @06ef, float64: 1.2 0.72 @3695}
            values/whole-range: {bfloat16: 1.7 1.2 @dcba, complex128: 1 0.99 @f803, complex64: 1.1 0.59 @ad82, float16: 1.4 0.83 @79db, float32: 1.2 0.76 @c4a6, float64: 1 1 @40b3}
          jit:
            branch-cuts/cuts: {complex128: 6 0.61 @7029, complex64: 1.1 0.51 @2b28}
            gradient/landmarks: {complex128: 1.8 0.69 scaled @c1da, complex64: 1.1 0.84 scaled @3232, float32: 0.85 0.84 scaled @57ba, float64: 1.2 0.54 scaled @dbfc}
            gradient/moderate: {complex128: 2.4 1.2 scaled @aa24, complex64: 1.9 1 scaled @54af, float32: 1.1 0.79 scaled @fb73, float64: 0.82 0.6 scaled @13dc}
            gradient/near-one: {complex128: 1.9 1.4 scaled @99b2, complex64: 1.6 0.97 scaled @d321, float32: 1.1 0.79 scaled @b6e7, float64: 0.71 0.58 scaled @9425}
            gradient/small: {complex128: 2.1 0.69 scaled @08bd, complex64: 1.6 0.94 scaled @2582, float32: 0.96 0.78 scaled @3632, float64: 1.2 0.59 scaled @ae21}
            gradient/tails: {complex128: 1.5 0.75 scaled @5cb2, complex64: 1.4 0.89 scaled @637c, float32: 1.1 0.79 scaled @90c8, float64: 1.3 0.6 scaled @8ae5}
            gradient/typical: {complex128: 1.9 1.2 scaled @a829, complex64: 1.3 1 scaled @4a6b, float32: 1.2 0.62 scaled @e9e8, float64: 1.2 0.89 scaled @eb56}
            gradient/unit: {complex128: 1.8 1.3 scaled @01d6, complex64: 2 0.95 scaled @2a58, float32: 1 0.78 scaled @cc51, float64: 1.2 0.59 scaled @6c1a}
            gradient/whole-range: {complex128: 1.3 0.63 scaled @8793, complex64: 1.1 0.76 scaled @1211, float32: 1.1 0.74 scaled @e121, float64: 1.2 0.71 scaled @8020}
            special-values/special: {bfloat16: 1 1 @e922, float16: 1 1 @a47b, float32: 0.011 0.011 @bcb9, float64: 0.0007 0.0007 @1f00}
            values/landmarks: {bfloat16: 1.6 1 @163f, complex128: 1.5 0.61 @b718, complex64: 1.6 0.57 @7227, float16: 1.3 0.67 @75e0, float32: 1 0.71 @530d, float64: 1.1 0.82 @81cf}
            values/moderate: {bfloat16: 1.3 1 @6450, complex128: 1.5 0.66 @73ee, complex64: 1.3 0.74 @acb7, float16: 1.4 0.89 @e168, float32: 1.3 0.75 @2790, float64: 1.3 0.72 @9785}
            values/near-one: {bfloat16: 1.6 1.2 @f210, complex128: 9.9 0.63 @72c8, complex64: 1.6 0.59 @58b9, float16: 1.4 0.8 @10e5, float32: 1.2 0.74 @4e1d, float64: 1.3 0.6 @345c}
            values/overflow-edge: {bfloat16: 1.7 1.2 @ce0f, complex128: 1.1 0.6 @9cd0, complex64: 1.7 0.86 @2b17, float16: 1.5 0.96 @d222, float32: 1.1 0.94 @ea63, float64: 1.1 0.84 @a1c8}
            values/small: {bfloat16: 1.8 1.1 @e8b6, complex128: 1.4 0.6 @8e1a, complex64: 1.6 0.77 @4d3e, float16: 1.1 0.77 @d3c4, float32: 1.2 0.75 @f292, float64: 1.1 0.98 @a74b}
            values/subnormal: {float16: 1.2 0.73 @bb87}
            values/tails: {bfloat16: 1.7 1.1 @b565, complex128: 1.1 0.28 @7f5b, complex64: 1.6 0.63 @bcc1, float16: 1.5 0.98 @0b8c, float32: 1.2 0.77 @6689, float64: 1 1 @15a9}
            values/typical: {bfloat16: 1.5 1.1 @97ce, complex128: 0.88 0.63 @16d2, complex64: 3.8 1.1 @583b, float16: 1.4 0.96 @3a10, float32: 1.3 0.87 @3788, float64: 1.1 0.87 @81fc}
            values/unit: {bfloat16: 1.6 1.1 @48ab, complex128: 14 0.66 @83e8, complex64: 2.6 0.69 @6cfc, float16: 1.2 0.83 @982d, float32: 1.1 0.75 @06ef, float64: 1.2 0.72 @3695}
            values/whole-range: {bfloat16: 1.7 1.2 @dcba, complex128: 1 0.99 @f803, complex64: 1.1 0.59 @ad82, float16: 1.4 0.83 @79db, float32: 1.2 0.76 @c4a6, float64: 1 1 @40b3}
        cases:
          eager:
            bfloat16: 053dd 14137 1efee 2300d 26d35 4b72a 4b96e 53327 58d50 64c6d 6778d 69566 71391 8dd9d 93d33 9a0e2 9d5ef ac155 adde9 b5bb7 ba90f c206c c4b05 c5d54 cd861 d598b d8b50 db25a dda0c e4b11 e574b e95e7
            complex128: 0063f 016a1 0290f 2bdb7 2d748 30272 32c37 36d52 385db 3a8c0 4140d 4e348 5428e 5ad64 5f35c 65142 731a4 74bf9 7b2cd 8ad95 93b05 9441b 95262 96194 96527 96eb7 9cdb8 9d97e a2ef0 a8a41 ae9cc b0cc6 b1337 b7402 c1d72 c9032 d2e1a d8647 d8cef d995c dc522 dfa3a e15ba e9da0 f07d2 fc584
            complex64: 1635b 18f6d 1914e 1ca71 2caee 2ced9 323fa 3fb40 4a7e7 4d04c 5a5c3 66152 68b85 6ade5 6f92e 72ab7 78d2a 795c5 7a1dc 84f5f 858ba 8a3b5 8d56d 97e26 a0134 a791c a8f3f ae7b0 afa5a ba5ff bc0b3 bd242 c2925 c3cee c4181 c881c cb955 ce5a7 d30fa d6d5c dc308 dc8a6 e05b1 f23d6 f80bb f8850 ff958
            float16: 08cfc 09f0e 0b536 0dcd2 181e8 2fc0d 31e99 34788 3dbb1 4f813 5401e 55b71 562eb 5a44c 66a26 685bc 737b2 80872 81dee 85f9d 9271b 9e290 a28ae a6239 a7913 b4eb1 b6afc c744f cd36f e3b11 e4db7 fef38
            float32: 08279 13c90 1a960 226ce 255d9 318fb 3c671 44721 52a45 57425 5a451 5a64f 5f168 6daa1 701f8 73f37 7426c 778d9 78b7a 78d9e 7e57d 85ce8 88c2e 8de55 9e095 9f805 acf4b ad5bd b1fa1 b3064 b844f ba3b9 bed7a c0d29 c253b c2c37 c51c5 cbd7a cbed3 cc498 cdc54 cf98f dbf1e e00df e9c21 f71df f89f2 ff643 ffdd1
            float64: 04887 05ac8 083cd 130dc 1e1cc 21565 29e1f 2a650 3cc03 41ea0 5c2d5 697a1 69a6d 751e4 776aa 8506f 89c31 94ada 99a77 9cabf a0793 a78fe ab3d4 ac821 b39eb b5b08 b6104 b7143 c1796 c3fc4 c608a d078c d22fa d6c94 dcd24 dd091 dfe8b e6218 e63fe eaa4a f356c f7f0f fd28d fd4f0 fd81e fdfc1
          jit:
            bfloat16: 14137 4b72a 58d50 64c6d 6778d 71391 93d33 9a0e2 9d5ef b5bb7 b909a ba90f c206c cd861 e4b11 e574b e95e7
            complex128: 09311 2bdb7 36d52 4140d 4e348 65142 731a4 7b2cd 85e34 8ad95 9441b 95262 96194 96527 9d97e a2ef0 ae9cc b0cc6 b1337 b7402 c1d72 d2e1a d995c dfa3a e15ba fc584
            complex64: 170be 18f6d 2caee 2ced9 323fa 3fb40 4d04c 64ba5 66152 6ade5 6f92e 795c5 84f5f 858ba 8d56d a8f3f ae7b0 afa5a bd242 c2925 c4181 c881c cb955 e05b1 f23d6 f80bb ff958
            float16: 08cfc 09f0e 0dcd2 2fc0d 5401e 55b71 66a26 80872 81dee 85f9d a28ae a6239 a7913 b4eb1 b6afc c7a78 fef38
            float32: 13c90 1a960 255d9 44721 452e1 52a45 57425 5a64f 6daa1 701f8 7426c 85ce8 88c2e 9f805 acf4b ad5bd b1fa1 b3064 b844f bed7a c0d29 c2c37 cc498 da329 e00df f71df ff643
            float64: 04887 05ac8 083cd 29e1f 5c2d5 697a1 751e4 776aa 89c31 92198 a0793 a78fe ab3d4 b39eb b6104 c3fc4 d078c d22fa dad15 dd091 dfe8b e6218 e63fe eaa4a fd28d fd4f0 fdfc1
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: "694997048908", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex64: 1 0.43 @2b28}
            complex-special-values/complex-special: {complex64: 1 0.2 @ad6d}
            every-gradient/typical: {complex64: 1.3 1 scaled @8785}
            forward-mode/moderate: {complex64: 1.6 1 scaled @bab7, float32: 1.4 1.1 scaled @e3b0, float64: 1.2e+08 1.2e+08 scaled @3261}
            forward-mode/small: {complex64: 1.6 1 scaled @a32b, float32: 1.3 1.2 scaled @643e, float64: 1.2e+08 1.2e+08 scaled @66a8}
            forward-mode/tails: {complex64: 1.8 1.1 scaled @b757, float32: 1.5 1 scaled @218e, float64: 1.2e+08 1.2e+08 scaled @c8e8}
            forward-mode/typical: {complex64: 1.3 1 scaled @cf3c, float32: 1.2 0.77 scaled @2a56, float64: 1.2e+08 1.2e+08 scaled @6431}
            forward-mode/whole-range: {complex64: 1.6 1.1 scaled @5aca, float32: 1.5 1.1 scaled @56be, float64: 1.2e+08 1.2e+08 scaled @79ea}
            forward-twice/moderate: {complex64: 1.6 1.2 scaled @a032, float32: 2.1 1.1 scaled @3462, float64: 1.2e+08 1.1e+08 scaled @547a}
            forward-twice/small: {complex64: 2.5 1.4 scaled @2660, float32: 2.2 1.1 scaled @b5ca, float64: 1.2e+08 1.1e+08 scaled @92e1}
            forward-twice/tails: {complex64: 1.8 1.4 scaled @cece, float32: 1.9 1.2 scaled @9a78, float64: 1.2e+08 1.1e+08 scaled @7dc5}
            forward-twice/typical: {complex64: 1.8 1.4 scaled @4249, float32: 1.5 1.1 scaled @745f, float64: 1.2e+08 1.1e+08 scaled @cc4a}
            gradient/landmarks: {complex64: 1.6 0.89 scaled @3232, float32: 1.5 0.85 scaled @57ba, float64: 1.2e+08 1.2e+08 scaled @dbfc}
            gradient/moderate: {complex64: 1.6 1 scaled @54af, float32: 1.4 1.1 scaled @fb73, float64: 1.2e+08 1.2e+08 scaled @13dc}
            gradient/near-one: {complex64: 1.5 1 scaled @d321, float32: 1.3 1.1 scaled @b6e7, float64: 1.2e+08 1.2e+08 scaled @9425}
            gradient/small: {complex64: 1.6 1 scaled @2582, float32: 1.3 1.2 scaled @3632, float64: 1.2e+08 1.2e+08 scaled @ae21}
            gradient/tails: {complex64: 1.8 1.1 scaled @637c, float32: 1.5 1 scaled @90c8, float64: 1.2e+08 1.2e+08 scaled @8ae5}
            gradient/typical: {complex64: 1.3 1 scaled @4a6b, float32: 1.2 0.77 scaled @e9e8, float64: 1.2e+08 1.2e+08 scaled @eb56}
            gradient/unit: {complex64: 1.3 0.91 scaled @2a58, float32: 1.2 1 scaled @cc51, float64: 1.2e+08 1.2e+08 scaled @6c1a}
            gradient/whole-range: {complex64: 1.6 1.1 scaled @1211, float32: 1.5 1 scaled @e121, float64: 1.2e+08 1.2e+08 scaled @8020}
            half-gradient/landmarks: {bfloat16: 1.1 0.77 @311a, float16: 1.5 0.82 @f9ac}
            half-gradient/moderate: {bfloat16: 1.5 0.89 @8211, float16: 1.4 0.76 @54bf}
            half-gradient/near-one: {bfloat16: 1.5 1 @1968, float16: 1 0.68 @db27}
            half-gradient/small: {bfloat16: 1.5 0.95 @9b8c, float16: 1.4 0.88 @f58d}
            half-gradient/tails: {bfloat16: 1.3 0.82 @c595, float16: 1.5 0.91 @67f0}
            half-gradient/typical: {bfloat16: 1.1 0.87 @1c22, float16: 1.1 0.95 @0a9c}
            half-gradient/unit: {bfloat16: 1.3 1.1 @8a15, float16: 1.4 0.91 @2ae7}
            half-gradient/whole-range: {bfloat16: 1.3 0.91 @d09d, float16: 1.3 0.97 @b828}
            scalar-path/moderate: {bfloat16: 0.5 0.47 @f408, complex64: 1 0.74 @23ec, float16: 0.47 0.41 @5163, float32: 0.5 0.48 @7e68, float64: 0.48 0.33 @962b}
            scalar-path/special: {bfloat16: 0.011 0.011 @67dc, float16: 6e-36 6e-36 @7853, float32: 0.011 0.011 @6700, float64: 0.0007 0.0007 @7e0e}
            scalar-path/tails: {bfloat16: 0.48 0.47 @40cf, complex64: 1.2 0.54 @46d4, float16: 0.49 0.44 @49fc, float32: 0.49 0.47 @a8e2, float64: 0.035 0.014 @943a}
            scalar-path/whole-range: {bfloat16: 0.5 0.48 @7158, complex64: 1.1 0.73 @2dc8, float16: 0.48 0.41 @f495, float32: 0.44 0.42 @f8bb, float64: 0.0032 0.0013 @05ea}
            second-derivative/moderate: {complex64: 1.6 1.2 scaled @7e04, float32: 1.7 1 scaled @860c, float64: 1.2e+08 1.1e+08 scaled @9f5d}
            second-derivative/small: {complex64: 2.5 1.3 scaled @c4d6, float32: 1.5 0.99 scaled @fd75, float64: 1.2e+08 1.1e+08 scaled @583e}
            second-derivative/tails: {complex64: 1.7 1.1 scaled @d829, float32: 1.8 0.99 scaled @81ae, float64: 1.2e+08 1.1e+08 scaled @17c1}
            second-derivative/typical: {complex64: 1.3 1 scaled @840a, float32: 1.5 1 scaled @8d01, float64: 1.2e+08 1.1e+08 scaled @7a96}
            special-values/special: {bfloat16: 0.011 0.011 @e922, float16: 0.09 0.09 @a47b, float32: 0.011 0.011 @bcb9, float64: 0.0007 0.0007 @1f00}
            values/landmarks: {bfloat16: 0.5 0.42 @163f, complex64: 1.2 0.47 @7227, float16: 0.5 0.44 @75e0, float32: 0.5 0.38 @530d, float64: 0.49 0.43 @81cf}
            values/moderate: {bfloat16: 0.5 0.45 @6450, complex64: 1.2 0.68 @acb7, float16: 0.49 0.44 @e168, float32: 0.5 0.45 @2790, float64: 0.49 0.33 @9785}
            values/near-one: {bfloat16: 0.49 0.41 @f210, complex64: 1.8 0.65 @58b9, float16: 0.49 0.44 @10e5, float32: 0.67 0.48 @4e1d, float64: 0.48 0.44 @345c}
            values/overflow-edge: {bfloat16: 0.48 0.48 @ce0f, complex64: 1.3 0.76 @2b17, float16: 0.49 0.44 @d222, float32: 0.5 0.44 @ea63, float64: 0.5 0.45 @a1c8}
            values/small: {bfloat16: 0.5 0.46 @e8b6, complex64: 1.1 0.65 @4d3e, float16: 0.5 0.46 @d3c4, float32: 0.48 0.46 @f292, float64: 0.13 0.045 @a74b}
            values/subnormal: {bfloat16: 0.49 0.41 @2adb, complex64: 1.2 0.66 @2969, float16: 0.5 0.45 @bb87, float32: 0.49 0.41 @734c, float64: 0.49 0.42 @24cc}
            values/tails: {bfloat16: 0.49 0.44 @b565, complex64: 1.2 0.58 @bcc1, float16: 0.5 0.46 @0b8c, float32: 0.49 0.46 @6689, float64: 0.12 0.017 @15a9}
            values/typical: {bfloat16: 0.48 0.45 @97ce, complex64: 1.4 0.88 @583b, float16: 0.5 0.43 @3a10, float32: 0.47 0.42 @3788, float64: 0.5 0.44 @81fc}
            values/unit: {bfloat16: 0.49 0.45 @48ab, complex64: 1.5 0.67 @6cfc, float16: 0.5 0.45 @982d, float32: 0.5 0.47 @06ef, float64: 0.49 0.46 @3695}
            values/whole-range: {bfloat16: 0.5 0.44 @dcba, complex64: 1.1 0.58 @ad82, float16: 0.49 0.45 @79db, float32: 0.5 0.45 @c4a6, float64: 0.037 0.0038 @40b3}
        cases:
          eager:
            bfloat16: 053dd 14137 1efee 2300d 26d35 4b96e 53327 58d50 6778d 69566 6de0d 71391 8dd9d 93d33 9a0e2 9d5ef ac155 adde9 b5bb7 b88ab ba90f c206c c20e1 c4b05 c5d54 cd861 d598b d86e5 d8b50 db25a dda0c e4b11 e574b e95e7
            complex64: 01456 1635b 1914e 1ca71 2caee 2ced9 323fa 3fb40 4a7e7 4d04c 5a5c3 66152 68b85 6ade5 6f92e 72ab7 78d2a 795c5 7a1dc 84f5f 8a3b5 8beb5 8d56d 93cb2 97e26 a0134 a09b5 a791c a8f3f afa5a ba5ff bc0b3 bd242 bf46a c2925 c3cee c4181 c881c ca017 cb955 ccc0e ce5a7 d30fa d6d5c dc308 dc8a6 e05b1 e608b f23d6 f8850 ff958
            float16: 08cfc 09f0e 0b536 0dcd2 181e8 2fc0d 31e99 34788 3dbb1 4f813 55b71 562eb 5a44c 6420f 685bc 737b2 7e7b4 80872 81dee 85f9d 9271b 9e290 a28ae a3cba a6239 a7913 b4eb1 b6afc c744f cd36f d140d e3b11 e4db7 fef38
            float32: 08279 13c90 1a960 226ce 318fb 3c671 44721 4ff6b 523fe 52a45 55e6a 57425 57923 5a451 5a64f 5f168 6daa1 73f37 7426c 778d9 78b7a 78d9e 7e57d 81e3e 85ce8 8de55 9e095 9f805 a796b acf4b ad5bd b1fa1 b3064 b7453 b844f ba3b9 bed7a c0d29 c253b c2c37 c51c5 cbd7a cbed3 cc498 cdc54 cf98f dbf1e e00df e9c21 f71df f89f2 fc0ba ff643 ffdd1
            float64: 05ac8 083cd 103a0 130dc 1af0f 1e1cc 21565 29e1f 2a650 2e631 308a7 3cc03 41ea0 5c2d5 697a1 69a6d 751e4 776aa 8506f 94ada 99a77 9cabf a0793 a78fe ab3d4 ac821 b39eb b5b08 b6104 b7143 c1796 c3fc4 c608a d078c d22fa d6c94 d7dae d83e3 dcd24 dd091 dfe8b e3033 e6218 e63fe f356c f7f0f f9a9b fd28d fd4f0 fd81e fdfc1
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: "694997048908", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes equal-elements inputs-unchanged output scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: branch-cuts complex-special-values dtypes equal-elements every-gradient gradient inputs-unchanged output scalar-path strided structure structure-gradient unpromised-ways values
            float32 float64: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            bfloat16 float16: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            complex128 complex64: branch-cuts dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            branch-cuts/cuts: {complex128: 1.1 0.51 @7029, complex64: 1 0.43 @2b28}
            complex-special-values/complex-special: {complex128: 0.42 0.39 @8df1, complex64: 1 1 @ad6d}
            every-gradient/typical: {complex128: 2.3 1.6 scaled @71ac, complex64: 1.9 1.2 scaled @8785}
            gradient/landmarks: {complex128: 2.2 1.6 scaled @c1da, complex64: 1.5 0.92 scaled @3232, float32: 1.4 0.84 scaled @57ba, float64: 2.2 1.5 scaled @dbfc}
            gradient/moderate: {complex128: 2.5 1.8 scaled @aa24, complex64: 1.8 1.2 scaled @54af, float32: 1.3 1 scaled @fb73, float64: 2.3 1.7 scaled @13dc}
            gradient/near-one: {complex128: 2.4 1.8 scaled @99b2, complex64: 1.4 1 scaled @d321, float32: 1.3 1 scaled @b6e7, float64: 2.3 1.8 scaled @9425}
            gradient/small: {complex128: 2.5 1.8 scaled @08bd, complex64: 1.9 1.1 scaled @2582, float32: 1.2 0.99 scaled @3632, float64: 2 1.6 scaled @ae21}
            gradient/tails: {complex128: 2.4 1.6 scaled @5cb2, complex64: 1.6 1.1 scaled @637c, float32: 1.3 0.89 scaled @90c8, float64: 2.5 1.8 scaled @8ae5}
            gradient/typical: {complex128: 2.3 1.6 scaled @a829, complex64: 1.9 1.2 scaled @4a6b, float32: 1.3 1.1 scaled @e9e8, float64: 2.2 1.9 scaled @eb56}
            gradient/unit: {complex128: 2.4 1.9 scaled @01d6, complex64: 1.8 1.2 scaled @2a58, float32: 1.4 1.1 scaled @cc51, float64: 2.1 1.6 scaled @6c1a}
            gradient/whole-range: {complex128: 2.5 1.7 scaled @8793, complex64: 1.5 0.97 scaled @1211, float32: 1.2 0.91 scaled @e121, float64: 2.1 1.7 scaled @8020}
            scalar-path/moderate: {bfloat16: 0.5 0.47 @f408, complex128: 1.2 0.65 @5c1f, complex64: 1 0.74 @23ec, float16: 0.47 0.41 @5163, float32: 0.5 0.48 @7e68, float64: 0.48 0.33 @962b}
            scalar-path/special: {bfloat16: 0.011 0.011 @67dc, float16: 6e-36 6e-36 @7853, float32: 0.011 0.011 @6700, float64: 0.0007 0.0007 @7e0e}
            scalar-path/tails: {bfloat16: 0.48 0.47 @40cf, complex128: 1 0.075 @956f, complex64: 1.2 0.54 @46d4, float16: 0.49 0.44 @49fc, float32: 0.49 0.47 @a8e2, float64: 0.035 0.014 @943a}
            scalar-path/whole-range: {bfloat16: 0.5 0.48 @7158, complex128: 1 0.024 @4d6d, complex64: 1.1 0.73 @2dc8, float16: 0.48 0.41 @f495, float32: 0.44 0.42 @f8bb, float64: 0.0032 0.0013 @05ea}
            special-values/special: {bfloat16: 0.011 0.011 @e922, float16: 0.09 0.09 @a47b, float32: 0.011 0.011 @bcb9, float64: 0.0007 0.0007 @1f00}
            values/landmarks: {bfloat16: 0.5 0.42 @163f, complex128: 1.4 0.64 @b718, complex64: 1.2 0.47 @7227, float16: 0.5 0.44 @75e0, float32: 0.5 0.38 @530d, float64: 0.49 0.43 @81cf}
            values/moderate: {bfloat16: 0.5 0.45 @6450, complex128: 1.4 0.64 @73ee, complex64: 1.2 0.68 @acb7, float16: 0.49 0.44 @e168, float32: 0.5 0.45 @2790, float64: 0.49 0.33 @9785}
            values/near-one: {bfloat16: 0.49 0.41 @f210, complex128: 1.8 0.64 @72c8, complex64: 1.8 0.65 @58b9, float16: 0.49 0.44 @10e5, float32: 0.67 0.48 @4e1d, float64: 0.48 0.44 @345c}
            values/overflow-edge: {bfloat16: 0.48 0.48 @ce0f, complex128: 1.5 0.74 @9cd0, complex64: 1.3 0.76 @2b17, float16: 0.49 0.44 @d222, float32: 0.5 0.44 @ea63, float64: 0.5 0.45 @a1c8}
            values/small: {bfloat16: 0.5 0.46 @e8b6, complex128: 1.3 0.58 @8e1a, complex64: 1.1 0.65 @4d3e, float16: 0.5 0.46 @d3c4, float32: 0.48 0.46 @f292, float64: 0.13 0.045 @a74b}
            values/subnormal: {bfloat16: 0.49 0.41 @2adb, complex128: 1.7 0.85 @2085, complex64: 1.2 0.66 @2969, float16: 0.5 0.45 @bb87, float32: 0.49 0.41 @734c, float64: 0.49 0.42 @24cc}
            values/tails: {bfloat16: 0.49 0.44 @b565, complex128: 1.2 1 @7f5b, complex64: 1.2 0.58 @bcc1, float16: 0.5 0.46 @0b8c, float32: 0.49 0.46 @6689, float64: 0.12 0.017 @15a9}
            values/typical: {bfloat16: 0.48 0.45 @97ce, complex128: 1.6 0.81 @16d2, complex64: 1.4 0.88 @583b, float16: 0.5 0.43 @3a10, float32: 0.47 0.42 @3788, float64: 0.5 0.44 @81fc}
            values/unit: {bfloat16: 0.49 0.45 @48ab, complex128: 1.4 0.68 @83e8, complex64: 1.5 0.67 @6cfc, float16: 0.5 0.45 @982d, float32: 0.5 0.47 @06ef, float64: 0.49 0.46 @3695}
            values/whole-range: {bfloat16: 0.5 0.44 @dcba, complex128: 1 1 @f803, complex64: 1.1 0.58 @ad82, float16: 0.49 0.45 @79db, float32: 0.5 0.45 @c4a6, float64: 0.037 0.0038 @40b3}
          static to_static:
            branch-cuts/cuts: {complex128: 1.1 0.51 @7029, complex64: 1 0.43 @2b28}
            gradient/landmarks: {complex128: 2.2 1.6 scaled @c1da, complex64: 1.5 0.92 scaled @3232, float32: 1.4 0.84 scaled @57ba, float64: 2.2 1.5 scaled @dbfc}
            gradient/moderate: {complex128: 2.5 1.8 scaled @aa24, complex64: 1.8 1.2 scaled @54af, float32: 1.3 1 scaled @fb73, float64: 2.3 1.7 scaled @13dc}
            gradient/near-one: {complex128: 2.4 1.8 scaled @99b2, complex64: 1.4 1 scaled @d321, float32: 1.3 1 scaled @b6e7, float64: 2.3 1.8 scaled @9425}
            gradient/small: {complex128: 2.5 1.8 scaled @08bd, complex64: 1.9 1.1 scaled @2582, float32: 1.2 0.99 scaled @3632, float64: 2 1.6 scaled @ae21}
            gradient/tails: {complex128: 2.4 1.6 scaled @5cb2, complex64: 1.6 1.1 scaled @637c, float32: 1.3 0.89 scaled @90c8, float64: 2.5 1.8 scaled @8ae5}
            gradient/typical: {complex128: 2.3 1.6 scaled @a829, complex64: 1.9 1.2 scaled @4a6b, float32: 1.3 1.1 scaled @e9e8, float64: 2.2 1.9 scaled @eb56}
            gradient/unit: {complex128: 2.4 1.9 scaled @01d6, complex64: 1.8 1.2 scaled @2a58, float32: 1.4 1.1 scaled @cc51, float64: 2.1 1.6 scaled @6c1a}
            gradient/whole-range: {complex128: 2.5 1.7 scaled @8793, complex64: 1.5 0.97 scaled @1211, float32: 1.2 0.91 scaled @e121, float64: 2.1 1.7 scaled @8020}
            special-values/special: {bfloat16: 0.011 0.011 @e922, float16: 0.09 0.09 @a47b, float32: 0.011 0.011 @bcb9, float64: 0.0007 0.0007 @1f00}
            values/landmarks: {bfloat16: 0.5 0.42 @163f, complex128: 1.4 0.64 @b718, complex64: 1.2 0.47 @7227, float16: 0.5 0.44 @75e0, float32: 0.5 0.38 @530d, float64: 0.49 0.43 @81cf}
            values/moderate: {bfloat16: 0.5 0.45 @6450, complex128: 1.4 0.64 @73ee, complex64: 1.2 0.68 @acb7, float16: 0.49 0.44 @e168, float32: 0.5 0.45 @2790, float64: 0.49 0.33 @9785}
            values/near-one: {bfloat16: 0.49 0.41 @f210, complex128: 1.8 0.64 @72c8, complex64: 1.8 0.65 @58b9, float16: 0.49 0.44 @10e5, float32: 0.67 0.48 @4e1d, float64: 0.48 0.44 @345c}
            values/overflow-edge: {bfloat16: 0.48 0.48 @ce0f, complex128: 1.5 0.74 @9cd0, complex64: 1.3 0.76 @2b17, float16: 0.49 0.44 @d222, float32: 0.5 0.44 @ea63, float64: 0.5 0.45 @a1c8}
            values/small: {bfloat16: 0.5 0.46 @e8b6, complex128: 1.3 0.58 @8e1a, complex64: 1.1 0.65 @4d3e, float16: 0.5 0.46 @d3c4, float32: 0.48 0.46 @f292, float64: 0.13 0.045 @a74b}
            values/subnormal: {bfloat16: 0.49 0.41 @2adb, complex128: 1.7 0.85 @2085, complex64: 1.2 0.66 @2969, float16: 0.5 0.45 @bb87, float32: 0.49 0.41 @734c, float64: 0.49 0.42 @24cc}
            values/tails: {bfloat16: 0.49 0.44 @b565, complex128: 1.2 1 @7f5b, complex64: 1.2 0.58 @bcc1, float16: 0.5 0.46 @0b8c, float32: 0.49 0.46 @6689, float64: 0.12 0.017 @15a9}
            values/typical: {bfloat16: 0.48 0.45 @97ce, complex128: 1.6 0.81 @16d2, complex64: 1.4 0.88 @583b, float16: 0.5 0.43 @3a10, float32: 0.47 0.42 @3788, float64: 0.5 0.44 @81fc}
            values/unit: {bfloat16: 0.49 0.45 @48ab, complex128: 1.4 0.68 @83e8, complex64: 1.5 0.67 @6cfc, float16: 0.5 0.45 @982d, float32: 0.5 0.47 @06ef, float64: 0.49 0.46 @3695}
            values/whole-range: {bfloat16: 0.5 0.44 @dcba, complex128: 1 1 @f803, complex64: 1.1 0.58 @ad82, float16: 0.49 0.45 @79db, float32: 0.5 0.45 @c4a6, float64: 0.037 0.0038 @40b3}
        cases:
          dynamic:
            bfloat16: 053dd 14137 1efee 2300d 26d35 4b96e 53327 58d50 6778d 69566 6de0d 71391 8dd9d 93d33 9a0e2 9d5ef a0d90 ac155 adde9 b5bb7 b88ab ba90f c206c c20e1 c4b05 c5d54 cd861 d598b d86e5 d8b50 db25a dda0c e4b11 e574b e95e7
            complex128: 0063f 016a1 0290f 10cd2 23181 2bdb7 2c59e 2d748 30272 32c37 36d52 385db 3a8c0 4140d 4e348 5428e 5ad64 5f35c 616e4 65142 71129 731a4 74bf9 7b2cd 8ad95 90c4e 93b05 95262 96194 96527 96eb7 9cdb8 9d97e a2ef0 a8a41 ae9cc aeb8e b0cc6 b1337 b7402 c1d72 c9032 ce952 d8647 d8cef d8fc7 d995c dc522 dfa3a e15ba e9da0 f07d2
            complex64: 01456 1635b 1914e 1ca71 2caee 2ced9 323fa 3fb40 47c5d 4a7e7 4d04c 5a5c3 66152 68b85 6ade5 6f92e 72ab7 78d2a 795c5 7a1dc 84f5f 8a3b5 8beb5 8d56d 93cb2 97e26 a0134 a09b5 a791c a8f3f afa5a ba5ff bc0b3 bd242 bf46a c2925 c3cee c4181 c881c ca017 cb955 ccc0e ce5a7 d30fa d6d5c dc308 dc8a6 e05b1 e608b f23d6 f8850 ff958
            float16: 08cfc 09f0e 0b536 0dcd2 181e8 2fc0d 31e99 34788 3dbb1 4f813 55b71 562eb 5a44c 6420f 685bc 737b2 7e7b4 80872 81dee 85f9d 9271b 9e290 a28ae a3cba a6239 a7913 b4eb1 b6afc c744f cd36f d140d e3b11 e4db7 e6684 fef38
            float32: 08279 13c90 1a960 226ce 318fb 3c671 44721 4ff6b 523fe 52a45 55e6a 57425 57923 5a451 5a64f 5f168 6daa1 73f37 7426c 778d9 78b7a 78d9e 7e57d 81e3e 85ce8 8de55 9e095 9f805 a796b acf4b ad5bd b1fa1 b3064 b7453 b844f ba3b9 bed7a c0d29 c253b c2c37 c51c5 cbd7a cbed3 cc498 cdc54 cf98f dbf1e e00df e9c21 f71df f89f2 fc0ba ff643 ffdd1
            float64: 05ac8 083cd 103a0 130dc 1af0f 1e1cc 21565 29e1f 2a650 2e631 308a7 3cc03 41ea0 5c2d5 697a1 69a6d 751e4 776aa 8506f 94ada 99a77 9cabf a0793 a78fe ab3d4 ac821 b39eb b5b08 b6104 b7143 c1796 c3fc4 c608a d078c d1ee7 d22fa d6c94 d7dae d83e3 dcd24 dd091 dfe8b e3033 e6218 e63fe f356c f7f0f f9a9b fd28d fd4f0 fd81e fdfc1
          static to_static:
            bfloat16: 14137 4b72a 58d50 64c6d 6778d 71391 93d33 9a0e2 9d5ef a0d90 b5bb7 b909a ba90f c206c cd861 e4b11 e574b e95e7
            complex128: 09311 10cd2 2bdb7 36d52 4140d 4e348 65142 731a4 7b2cd 85e34 8ad95 9441b 95262 96194 96527 9d97e a2ef0 ae9cc b0cc6 b1337 b7402 c1d72 d2e1a d995c dfa3a e15ba fc584
            complex64: 170be 18f6d 2caee 2ced9 323fa 3fb40 47c5d 4d04c 64ba5 66152 6ade5 6f92e 795c5 84f5f 858ba 8d56d a8f3f ae7b0 afa5a bd242 c2925 c4181 c881c cb955 e05b1 f23d6 f80bb ff958
            float16: 08cfc 09f0e 0dcd2 2fc0d 5401e 55b71 66a26 80872 81dee 85f9d a28ae a6239 a7913 b4eb1 b6afc c7a78 e6684 fef38
            float32: 13c90 1a960 255d9 44721 452e1 52a45 57425 5a64f 6daa1 701f8 7426c 78d9e 85ce8 88c2e 9f805 acf4b ad5bd b1fa1 b3064 b844f bed7a c0d29 c2c37 cc498 da329 e00df f71df ff643
            float64: 04887 05ac8 083cd 29e1f 5c2d5 697a1 751e4 776aa 89c31 92198 a0793 a78fe ab3d4 b39eb b6104 c3fc4 d078c d1ee7 d22fa dad15 dd091 dfe8b e6218 e63fe eaa4a fd28d fd4f0 fdfc1
        failing:
          complex-special-values/complex-special: {dynamic: {complex128: '@8df11ff1 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMkEBamoEhPj6x6og1hxAgV99gAbjCAZ0mpI9a7iDWXErV4bKPUHiQaj659hJrPy515OYTQoBYdxBrDrXyIamAFHcqxdbG1gIA', complex64: '@ad6d6527 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQM8IC0NANDSuTR1aHT5JpHrHsI2UdtQMifxIYDpfaSq59YcXLVEdKHK3xIdR+t4pte6QiXfaSmH2LTIan6yVWHDSjF1sbWAgA='}}
          structure/large: {dynamic: {complex128: '@07f155da q1YyVrKKjlYqL8rPS1eK1amujdVRMsEUMgUJAdlK+aUlQKahpYWBgY6hjpIBEKSlGRga4AGE5ElVR6k+dPWU2kuufmLNJ1acXPMIqQfRSrGgVGCOmgqMDSxM4KmAWq6klTnEmosrdeCKbVLNwaWO2v6kln3I6kCpoBYA', complex64: '@d9e7e3bf q1YyVLKKjlYqL8rPS1eK1amujdVRMsIUMsYUMgEJAdlK+aUlQKaxkbmZhY6hjpIBEKSlGRgaIAF0Prni1ALEuo9Ucyg1j1J7qWUOMeGjFAtKBaZoqcDUwsQAVyqgtytJtZ/a6ikJXWRxcu0h1T5CAHcqsERNBZYWxobwVECqqQOVp0gF9I5daqcCUuVxqQPxIanAEEtdYohRmdQCAA=='}}
          structure/small: {dynamic: {complex128: '@c226baf8 q1YyULKKjlYqL8rPS1eK1amujdVRMgIJAdlK+aUlQKaxsZmOoY6SARaQlmZgiEwTEscF0NUTq4/WgFT3o/NJ9QeucCDXHHKAUmxtbC0A', complex64: '@f7a60b70 q1YyUrKKjlYqL8rPS1eK1amujdVRMgMJAdlK+aUlQKahgZGFjqGOkgEekJZmYIiNjy5Ob0Cq/bjUkypOrPno4URueBHSh8tebEAptja2FgA='}, static to_static: {complex128: '@437b76f6 q1YyULKKjo7VqVbKLy0BMo2NdAx1lAywgLQ0A0NkGpc8Lj42oBRbG6ujZEiqEwgBXE7FJw5ySi0A'}}
          structure/zero-dim: {dynamic: {complex64: '@5149985e q1YyVLKKjo7VqVbKLy0BMo10DHWUDIAgLc3AUCm2NrYWAA=='}, static to_static: {complex64: '@95606eba q1YyULKKjo7VqVbKLy0BMo10DHWUDIAgLc3AUCm2NlZHyZCAiloA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: "694997048908", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: branch-cuts complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 2.1 0.61 @7029, complex64: 2 0.51 @2b28}
            complex-special-values/complex-special: {complex128: 0.61 0.61 @8df1, complex64: 1 0.14 @ad6d}
            scalar-path/moderate: {complex128: 0.86 0.65 @5c1f, complex64: 1 0.79 @23ec, float16: 0.47 0.41 @5163, float32: 0.91 0.52 @7e68, float64: 0.48 0.33 @962b}
            scalar-path/special: {float16: 6e-36 6e-36 @7853, float32: 0.011 0.011 @6700, float64: 0.0007 0.0007 @7e0e}
            scalar-path/tails: {complex128: 1 0.0077 @956f, complex64: 1.2 0.54 @46d4, float16: 0.49 0.44 @49fc, float32: 0.49 0.47 @a8e2, float64: 0.035 0.014 @943a}
            scalar-path/whole-range: {complex128: 1 0.038 @4d6d, complex64: 1.1 0.73 @2dc8, float16: 0.48 0.41 @f495, float32: 0.44 0.42 @f8bb, float64: 0.0032 0.0013 @05ea}
            special-values/special: {float16: 0.09 0.09 @a47b, float32: 0.011 0.011 @bcb9, float64: 0.0007 0.0007 @1f00}
            values/landmarks: {complex128: 1.2 0.61 @b718, complex64: 1.2 0.56 @7227, float16: 0.5 0.44 @75e0, float32: 0.56 0.38 @530d, float64: 0.49 0.43 @81cf}
            values/moderate: {complex128: 1.4 0.66 @73ee, complex64: 1.2 0.71 @acb7, float16: 0.49 0.44 @e168, float32: 0.91 0.47 @2790, float64: 0.49 0.33 @9785}
            values/near-one: {complex128: 1.3 0.64 @72c8, complex64: 1.6 0.7 @58b9, float16: 0.49 0.44 @10e5, float32: 0.94 0.74 @4e1d, float64: 0.48 0.44 @345c}
            values/overflow-edge: {complex128: 1.8 0.67 @9cd0, complex64: 1.6 0.84 @2b17, float16: 0.49 0.44 @d222, float32: 0.5 0.44 @ea63, float64: 0.5 0.45 @a1c8}
            values/small: {complex128: 1.3 0.56 @8e1a, complex64: 1.3 0.66 @4d3e, float16: 0.5 0.46 @d3c4, float32: 0.48 0.46 @f292, float64: 0.13 0.045 @a74b}
            values/subnormal: {complex128: 1.2 0.63 @2085, complex64: 2.1 0.69 @2969, float16: 0.5 0.45 @bb87, float32: 0.49 0.41 @734c, float64: 0.49 0.42 @24cc}
            values/tails: {complex128: 1 0.25 @7f5b, complex64: 1.2 0.58 @bcc1, float16: 0.5 0.46 @0b8c, float32: 0.52 0.46 @6689, float64: 0.12 0.017 @15a9}
            values/typical: {complex128: 1.6 0.68 @16d2, complex64: 1.4 0.94 @583b, float16: 0.5 0.43 @3a10, float32: 0.64 0.47 @3788, float64: 0.5 0.44 @81fc}
            values/unit: {complex128: 1.4 0.63 @83e8, complex64: 1.7 0.71 @6cfc, float16: 0.5 0.45 @982d, float32: 1.2 0.66 @06ef, float64: 0.49 0.46 @3695}
            values/whole-range: {complex128: 1 0.99 @f803, complex64: 1.4 0.58 @ad82, float16: 0.49 0.45 @79db, float32: 0.52 0.45 @c4a6, float64: 0.037 0.0038 @40b3}
        cases:
          eager:
            complex128: 0063f 016a1 0290f 23181 2bdb7 2c59e 2d748 30272 32c37 36d52 385db 3a8c0 4140d 4e348 5428e 5ad64 5f35c 616e4 65142 71129 731a4 74bf9 7b2cd 8ad95 90c4e 93b05 95262 96194 96527 96eb7 9cdb8 9d97e a2ef0 a8a41 ae9cc aeb8e b0cc6 b1337 b7402 c1d72 c9032 ce952 d8647 d8cef d8fc7 d995c dc522 dfa3a e15ba e9da0 f07d2
            complex64: 01456 1635b 1914e 1ca71 2caee 2ced9 323fa 3fb40 4a7e7 4d04c 5a5c3 66152 68b85 6ade5 6f92e 72ab7 78d2a 795c5 7a1dc 84f5f 8a3b5 8beb5 8d56d 93cb2 97e26 a0134 a09b5 a791c a8f3f afa5a ba5ff bc0b3 bd242 bf46a c2925 c3cee c4181 c881c ca017 cb955 ccc0e ce5a7 d30fa d6d5c dc308 dc8a6 e05b1 e608b f23d6 f8850 ff958
            float16: 08cfc 09f0e 0b536 0dcd2 181e8 2fc0d 31e99 34788 3dbb1 4f813 55b71 562eb 5a44c 6420f 685bc 737b2 7e7b4 80872 81dee 85f9d 9271b 9e290 a28ae a3cba a6239 a7913 b4eb1 b6afc c744f cd36f d140d e3b11 e4db7 fef38
            float32: 08279 13c90 1a960 226ce 318fb 3c671 44721 4ff6b 523fe 52a45 55e6a 57425 57923 5a451 5a64f 5f168 6daa1 73f37 7426c 778d9 78b7a 78d9e 7e57d 81e3e 85ce8 8de55 9e095 9f805 a796b acf4b ad5bd b1fa1 b3064 b7453 b844f ba3b9 bed7a c0d29 c253b c2c37 c51c5 cbd7a cbed3 cc498 cdc54 cf98f dbf1e e00df e9c21 f71df f89f2 fc0ba ff643 ffdd1
            float64: 05ac8 083cd 103a0 130dc 1af0f 1e1cc 21565 29e1f 2a650 2e631 308a7 3cc03 41ea0 5c2d5 697a1 69a6d 751e4 776aa 8506f 94ada 99a77 9cabf a0793 a78fe ab3d4 ac821 b39eb b5b08 b6104 b7143 c1796 c3fc4 c608a d078c d22fa d6c94 d7dae d83e3 dcd24 dd091 dfe8b e3033 e6218 e63fe f356c f7f0f f9a9b fd28d fd4f0 fd81e fdfc1
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: "694997048908", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: branch-cuts gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 1.2 0.84 @7029, complex64: 0.93 0.44 @2b28}
            complex-special-values/complex-special: {complex128: 0.42 0.42 @8df1, complex64: 0.2 0.2 @ad6d}
            every-gradient/typical: {complex128: 1.8 1.5 scaled @71ac, complex64: 1.8 1.3 scaled @8785}
            forward-mode/moderate: {complex128: 2.6 1.6 scaled @6815, complex64: 2.1 1.2 scaled @bab7, float32: 2.2 1.3 scaled @e3b0, float64: 2.4 1.8 scaled @3261}
            forward-mode/small: {complex128: 2.3 2 scaled @31de, complex64: 2 1 scaled @a32b, float32: 2.1 1.5 scaled @643e, float64: 2.4 1.9 scaled @66a8}
            forward-mode/tails: {complex128: 2.2 1.6 scaled @580c, complex64: 1.6 1 scaled @b757, float32: 1.8 1.3 scaled @218e, float64: 2.5 1.8 scaled @c8e8}
            forward-mode/typical: {complex128: 2.3 1.8 scaled @e37c, complex64: 1.8 1.4 scaled @cf3c, float32: 2 1.5 scaled @2a56, float64: 2.1 1.6 scaled @6431}
            forward-mode/whole-range: {complex128: 2.4 1.8 scaled @60b0, complex64: 1.3 0.97 scaled @5aca, float32: 2 1.4 scaled @56be, float64: 2.1 1.7 scaled @79ea}
            forward-twice/moderate: {complex128: 3.4 2.3 scaled @3179, complex64: 3.3 2.3 scaled @a032, float32: 3.3 2.3 scaled @3462, float64: 2.8 2.1 scaled @547a}
            forward-twice/small: {complex128: 3.6 2.4 scaled @d122, complex64: 3.1 2.3 scaled @2660, float32: 4.3 3 scaled @b5ca, float64: 2.6 2.2 scaled @92e1}
            forward-twice/tails: {complex128: 3.8 2.2 scaled @3950, complex64: 3.4 1.9 scaled @cece, float32: 3.9 2.3 scaled @9a78, float64: 3.2 2 scaled @7dc5}
            forward-twice/typical: {complex128: 4 3 scaled @f4ae, complex64: 2.6 2.3 scaled @4249, float32: 3.1 2.1 scaled @745f, float64: 3 2 scaled @cc4a}
            gradient/landmarks: {complex128: 2.3 1.2 scaled @c1da, complex64: 1.6 0.9 scaled @3232, float32: 1.6 1.6 scaled @57ba, float64: 2 1.5 scaled @dbfc}
            gradient/moderate: {complex128: 2.2 1.5 scaled @aa24, complex64: 2.2 1.3 scaled @54af, float32: 2.2 1.4 scaled @fb73, float64: 1.7 0.97 scaled @13dc}
            gradient/near-one: {complex128: 2.2 1.6 scaled @99b2, complex64: 2 1.1 scaled @d321, float32: 2 1.6 scaled @b6e7, float64: 2.1 1.4 scaled @9425}
            gradient/small: {complex128: 2.2 1.5 scaled @08bd, complex64: 2 1.1 scaled @2582, float32: 2.3 1.5 scaled @3632, float64: 1.9 1.4 scaled @ae21}
            gradient/tails: {complex128: 1.8 1.4 scaled @5cb2, complex64: 1.8 1.2 scaled @637c, float32: 1.9 1.4 scaled @90c8, float64: 1.9 1.2 scaled @8ae5}
            gradient/typical: {complex128: 1.8 1.5 scaled @a829, complex64: 1.8 1.3 scaled @4a6b, float32: 2 1.5 scaled @e9e8, float64: 1.4 1 scaled @eb56}
            gradient/unit: {complex128: 2.2 1.5 scaled @01d6, complex64: 2 1.3 scaled @2a58, float32: 2.2 1.5 scaled @cc51, float64: 1.9 1.6 scaled @6c1a}
            gradient/whole-range: {complex128: 1.9 1.5 scaled @8793, complex64: 32 0.99 scaled @1211, float32: 2 1.5 scaled @e121, float64: 2.1 1.4 scaled @8020}
            half-gradient/landmarks: {bfloat16: 0.49 0.46 @311a, float16: 1.5 0.82 @f9ac}
            half-gradient/moderate: {bfloat16: 0.5 0.46 @8211, float16: 1.4 0.76 @54bf}
            half-gradient/near-one: {bfloat16: 0.49 0.45 @1968, float16: 1 0.68 @db27}
            half-gradient/small: {bfloat16: 0.49 0.46 @9b8c, float16: 1.4 0.88 @f58d}
            half-gradient/tails: {bfloat16: 0.5 0.46 @c595, float16: 1.5 0.91 @67f0}
            half-gradient/typical: {bfloat16: 0.5 0.48 @1c22, float16: 1.1 0.95 @0a9c}
            half-gradient/unit: {bfloat16: 0.5 0.46 @8a15, float16: 1.4 0.91 @2ae7}
            half-gradient/whole-range: {bfloat16: 0.49 0.46 @d09d, float16: 1.3 0.97 @b828}
            scalar-path/moderate: {bfloat16: 0.5 0.47 @f408, complex128: 1.2 0.65 @5c1f, complex64: 2.1 0.83 @23ec, float16: 1.6 0.96 @5163, float32: 0.94 0.63 @7e68, float64: 0.98 0.6 @962b}
            scalar-path/special: {bfloat16: 0.011 0.011 @67dc, float16: 1 1 @7853, float32: 1 1 @6700, float64: 0.0007 0.0007 @7e0e}
            scalar-path/tails: {bfloat16: 0.48 0.47 @40cf, complex128: 1 0.075 @956f, complex64: 1.2 0.54 @46d4, float16: 1.7 1.3 @49fc, float32: 0.88 0.58 @a8e2, float64: 1 1 @943a}
            scalar-path/whole-range: {bfloat16: 0.5 0.48 @7158, complex128: 1 0.024 @4d6d, complex64: 1.1 0.73 @2dc8, float16: 1.4 1.3 @f495, float32: 0.95 0.74 @f8bb, float64: 1 1 @05ea}
            second-derivative/moderate: {complex128: 3.3 2.4 scaled @19f2, complex64: 3 2.3 scaled @7e04, float32: 3.7 2.5 scaled @860c, float64: 2.7 2 scaled @9f5d}
            second-derivative/small: {complex128: 4 2.5 scaled @fd0c, complex64: 3.5 2.3 scaled @c4d6, float32: 4.3 3 scaled @fd75, float64: 2.6 1.8 scaled @583e}
            second-derivative/tails: {complex128: 2.5 1.9 scaled @b7cc, complex64: 3.4 1.9 scaled @d829, float32: 3.9 2.5 scaled @81ae, float64: 2.7 1.8 scaled @17c1}
            second-derivative/typical: {complex128: 3.6 2.7 scaled @9301, complex64: 3 2.5 scaled @840a, float32: 3.1 2.4 scaled @8d01, float64: 2.5 2 scaled @7a96}
            special-values/special: {bfloat16: 0.011 0.011 @e922, float16: 1 1 @a47b, float32: 1 1 @bcb9, float64: 0.0007 0.0007 @1f00}
            values/landmarks: {bfloat16: 0.5 0.42 @163f, complex128: 1.2 0.59 @b718, complex64: 1.4 0.56 @7227, float16: 1.6 0.91 @75e0, float32: 1.3 0.89 @530d, float64: 1.3 0.85 @81cf}
            values/moderate: {bfloat16: 0.5 0.45 @6450, complex128: 1.6 0.72 @73ee, complex64: 2.1 0.79 @acb7, float16: 1.6 1.1 @e168, float32: 1.3 0.7 @2790, float64: 1.2 0.95 @9785}
            values/near-one: {bfloat16: 0.49 0.41 @f210, complex128: 2.1e+07 660 @72c8, complex64: 1900 5.8 @58b9, float16: 1.4 0.96 @10e5, float32: 2.2 1.1 @4e1d, float64: 1.3 0.81 @345c}
            values/overflow-edge: {bfloat16: 0.48 0.48 @ce0f, complex128: 0.88 0.52 @9cd0, complex64: 1.1 0.73 @2b17, float16: 1.5 1.1 @d222, float32: 1.3 1 @ea63, float64: 1.4 0.8 @a1c8}
            values/small: {bfloat16: 0.5 0.46 @e8b6, complex128: 1.6 0.58 @8e1a, complex64: 1.8 0.65 @4d3e, float16: 1.5 0.92 @d3c4, float32: 1.1 0.7 @f292, float64: 1 1 @a74b}
            values/subnormal: {float16: 1.2 0.89 @bb87}
            values/tails: {bfloat16: 0.49 0.44 @b565, complex128: 1 1 @7f5b, complex64: 1.4 0.68 @bcc1, float16: 1.7 1.3 @0b8c, float32: 1.5 1 @6689, float64: 1 1 @15a9}
            values/typical: {bfloat16: 0.48 0.45 @97ce, complex128: 2.1 1.1 @16d2, complex64: 3.6 1 @583b, float16: 1.4 1.1 @3a10, float32: 1.3 0.85 @3788, float64: 1.1 0.87 @81fc}
            values/unit: {bfloat16: 0.49 0.45 @48ab, complex128: 8.4 0.87 @83e8, complex64: 2.5 1 @6cfc, float16: 1.4 0.88 @982d, float32: 1.7 0.92 @06ef, float64: 1.4 0.82 @3695}
            values/whole-range: {bfloat16: 0.5 0.44 @dcba, complex128: 1 1 @f803, complex64: 1.7 0.75 @ad82, float16: 1.5 0.98 @79db, float32: 1.6 0.96 @c4a6, float64: 1 1 @40b3}
          tf.function:
            branch-cuts/cuts: {complex128: 1.7 0.98 @7029, complex64: 1.1 0.5 @2b28}
            gradient/landmarks: {complex128: 2.3 1.2 scaled @c1da, complex64: 1.6 0.9 scaled @3232, float32: 1.6 1.6 scaled @57ba, float64: 2 1.5 scaled @dbfc}
            gradient/moderate: {complex128: 2.2 1.5 scaled @aa24, complex64: 2.2 1.3 scaled @54af, float32: 2.2 1.4 scaled @fb73, float64: 1.7 0.97 scaled @13dc}
            gradient/near-one: {complex128: 2.2 1.6 scaled @99b2, complex64: 2 1.1 scaled @d321, float32: 2 1.6 scaled @b6e7, float64: 2.1 1.4 scaled @9425}
            gradient/small: {complex128: 2.2 1.5 scaled @08bd, complex64: 2 1.1 scaled @2582, float32: 2.3 1.5 scaled @3632, float64: 1.9 1.4 scaled @ae21}
            gradient/tails: {complex128: 1.8 1.4 scaled @5cb2, complex64: 1.8 1.2 scaled @637c, float32: 1.9 1.4 scaled @90c8, float64: 1.9 1.2 scaled @8ae5}
            gradient/typical: {complex128: 1.8 1.5 scaled @a829, complex64: 1.8 1.3 scaled @4a6b, float32: 2 1.5 scaled @e9e8, float64: 1.4 1 scaled @eb56}
            gradient/unit: {complex128: 2.2 1.5 scaled @01d6, complex64: 2 1.3 scaled @2a58, float32: 2.2 1.5 scaled @cc51, float64: 1.9 1.6 scaled @6c1a}
            gradient/whole-range: {complex128: 1.9 1.5 scaled @8793, complex64: 32 0.99 scaled @1211, float32: 2 1.5 scaled @e121, float64: 2.1 1.4 scaled @8020}
            special-values/special: {bfloat16: 0.011 0.011 @e922, float16: 1 1 @a47b, float32: 0.011 0.011 @bcb9, float64: 0.0007 0.0007 @1f00}
            values/landmarks: {bfloat16: 0.5 0.42 @163f, complex128: 1.8 0.79 @b718, complex64: 1.6 0.59 @7227, float16: 1.3 0.67 @75e0, float32: 1.3 0.89 @530d, float64: 1.4 0.95 @81cf}
            values/moderate: {bfloat16: 0.5 0.45 @6450, complex128: 1.9 1.1 @73ee, complex64: 2.1 0.75 @acb7, float16: 1.4 0.89 @e168, float32: 0.98 0.7 @2790, float64: 1.3 0.97 @9785}
            values/near-one: {bfloat16: 0.49 0.41 @f210, complex128: 2.1e+07 660 @72c8, complex64: 1900 5.8 @58b9, float16: 1.4 0.8 @10e5, float32: 2.2 1.2 @4e1d, float64: 1.3 0.6 @345c}
            values/overflow-edge: {bfloat16: 0.48 0.48 @ce0f, complex128: 0.91 0.55 @9cd0, complex64: 1.1 0.75 @2b17, float16: 1.5 0.96 @d222, float32: 1.2 0.93 @ea63, float64: 1.4 0.95 @a1c8}
            values/small: {bfloat16: 0.5 0.46 @e8b6, complex128: 1.5 0.91 @8e1a, complex64: 1.3 0.68 @4d3e, float16: 1.1 0.77 @d3c4, float32: 1.2 0.77 @f292, float64: 1.1 1 @a74b}
            values/subnormal: {float16: 1.2 0.73 @bb87}
            values/tails: {bfloat16: 0.49 0.44 @b565, complex128: 2 1 @7f5b, complex64: 1.9 0.68 @bcc1, float16: 1.5 0.98 @0b8c, float32: 1.6 1 @6689, float64: 2 1 @15a9}
            values/typical: {bfloat16: 0.48 0.45 @97ce, complex128: 2.1 1 @16d2, complex64: 3.6 1.1 @583b, float16: 1.4 0.96 @3a10, float32: 1.3 0.87 @3788, float64: 1.2 1 @81fc}
            values/unit: {bfloat16: 0.49 0.45 @48ab, complex128: 8.4 0.96 @83e8, complex64: 2.5 0.95 @6cfc, float16: 1.2 0.83 @982d, float32: 1.7 0.89 @06ef, float64: 1.4 0.92 @3695}
            values/whole-range: {bfloat16: 0.5 0.44 @dcba, complex128: 2 1 @f803, complex64: 1.6 0.75 @ad82, float16: 1.4 0.83 @79db, float32: 1.6 1 @c4a6, float64: 1 1 @40b3}
        cases:
          eager:
            bfloat16: 053dd 14137 1efee 2300d 26d35 4b96e 53327 58d50 6778d 69566 6de0d 71391 8dd9d 93d33 9a0e2 9d5ef ac155 adde9 b5bb7 b88ab ba90f c206c c20e1 c4b05 c5d54 cd861 d598b d86e5 d8b50 db25a dda0c e4b11 e574b e95e7
            complex128: 0063f 016a1 0290f 23181 2bdb7 2c59e 2d748 30272 32c37 36d52 385db 3a8c0 4140d 4e348 5428e 5ad64 5f35c 616e4 65142 71129 731a4 74bf9 7b2cd 8ad95 90c4e 93b05 95262 96194 96527 96eb7 9cdb8 9d97e a2ef0 a8a41 ae9cc aeb8e b0cc6 b1337 b7402 c1d72 c9032 ce952 d8647 d8cef d8fc7 d995c dc522 dfa3a e15ba e9da0 f07d2
            complex64: 01456 1635b 1914e 1ca71 2caee 2ced9 323fa 3fb40 4a7e7 4d04c 5a5c3 66152 68b85 6ade5 6f92e 72ab7 78d2a 795c5 7a1dc 84f5f 8a3b5 8beb5 8d56d 93cb2 97e26 a0134 a09b5 a791c a8f3f afa5a ba5ff bc0b3 bd242 bf46a c2925 c3cee c4181 c881c ca017 cb955 ccc0e ce5a7 d30fa d6d5c dc308 dc8a6 e05b1 e608b f23d6 f8850 ff958
            float16: 08cfc 09f0e 0b536 0dcd2 181e8 2fc0d 31e99 34788 3dbb1 4f813 55b71 562eb 5a44c 6420f 685bc 737b2 7e7b4 80872 81dee 85f9d 9271b 9e290 a28ae a3cba a6239 a7913 b4eb1 b6afc c744f cd36f d140d e3b11 e4db7 fef38
            float32: 08279 13c90 1a960 226ce 318fb 3c671 44721 4ff6b 523fe 52a45 55e6a 57425 57923 5a451 5a64f 5f168 6daa1 73f37 7426c 778d9 78b7a 78d9e 7e57d 81e3e 85ce8 8de55 9e095 9f805 a796b acf4b ad5bd b1fa1 b3064 b7453 b844f ba3b9 bed7a c0d29 c253b c2c37 c51c5 cbd7a cbed3 cc498 cdc54 cf98f dbf1e e00df e9c21 f71df f89f2 fc0ba ff643 ffdd1
            float64: 05ac8 083cd 103a0 130dc 1af0f 1e1cc 21565 29e1f 2a650 2e631 308a7 3cc03 41ea0 5c2d5 697a1 69a6d 751e4 776aa 8506f 94ada 99a77 9cabf a0793 a78fe ab3d4 ac821 b39eb b5b08 b6104 b7143 c1796 c3fc4 c608a d078c d22fa d6c94 d7dae d83e3 dcd24 dd091 dfe8b e3033 e6218 e63fe f356c f7f0f f9a9b fd28d fd4f0 fd81e fdfc1
          tf.function:
            bfloat16: 14137 4b72a 58d50 64c6d 6778d 71391 93d33 9a0e2 9d5ef b5bb7 b909a ba90f c206c cd861 e4b11 e574b e95e7
            complex128: 09311 2bdb7 36d52 4140d 4e348 65142 731a4 7b2cd 85e34 8ad95 9441b 95262 96194 96527 9d97e a2ef0 ae9cc b0cc6 b1337 b7402 c1d72 d2e1a d995c dfa3a e15ba fc584
            complex64: 170be 18f6d 2caee 2ced9 323fa 3fb40 4d04c 64ba5 66152 6ade5 6f92e 795c5 84f5f 858ba 8d56d a8f3f ae7b0 afa5a bd242 c2925 c4181 c881c cb955 e05b1 f23d6 f80bb ff958
            float16: 08cfc 09f0e 0dcd2 2fc0d 5401e 55b71 66a26 80872 81dee 85f9d a28ae a6239 a7913 b4eb1 b6afc c7a78 fef38
            float32: 13c90 1a960 255d9 44721 452e1 52a45 57425 5a64f 6daa1 701f8 7426c 85ce8 88c2e 9f805 acf4b ad5bd b1fa1 b3064 b844f bed7a c0d29 c2c37 cc498 da329 e00df f71df ff643
            float64: 04887 05ac8 083cd 29e1f 5c2d5 697a1 751e4 776aa 89c31 92198 a0793 a78fe ab3d4 b39eb b6104 c3fc4 d078c d22fa dad15 dd091 dfe8b e6218 e63fe eaa4a fd28d fd4f0 fdfc1
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: "694997048908", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 1.1 0.51 @7029, complex64: 1 0.43 @2b28}
            complex-special-values/complex-special: {complex128: 0.59 0.59 @8df1, complex64: 1 0.2 @ad6d}
            every-gradient/typical: {complex128: 2.3 1.7 scaled @71ac, complex64: 1.9 1.3 scaled @8785}
            forward-mode/moderate: {complex128: 2.5 1.8 scaled @6815, complex64: 1.5 1.2 scaled @bab7, float32: 1.3 1 scaled @e3b0, float64: 2.3 1.7 scaled @3261}
            forward-mode/small: {complex128: 2.5 1.8 scaled @31de, complex64: 1.9 1 scaled @a32b, float32: 1.2 0.99 scaled @643e, float64: 2 1.6 scaled @66a8}
            forward-mode/tails: {complex128: 2.4 1.6 scaled @580c, complex64: 1.6 1.1 scaled @b757, float32: 1.3 0.89 scaled @218e, float64: 2.5 1.8 scaled @c8e8}
            forward-mode/typical: {complex128: 2.3 1.7 scaled @e37c, complex64: 1.9 1.3 scaled @cf3c, float32: 1.3 1.1 scaled @2a56, float64: 2.2 1.9 scaled @6431}
            forward-mode/whole-range: {complex128: 2.5 1.7 scaled @60b0, complex64: 1.5 0.97 scaled @5aca, float32: 1.3 0.93 scaled @56be, float64: 2.1 1.7 scaled @79ea}
            forward-twice/moderate: {complex128: 5.2 2.5 scaled @3179, complex64: 4.6 2.6 scaled @a032, float32: 3.3 1.9 scaled @3462, float64: 2.8 2.3 scaled @547a}
            forward-twice/small: {complex128: 4.7 3 scaled @d122, complex64: 4.3 2.5 scaled @2660, float32: 2.6 1.9 scaled @b5ca, float64: 2.6 2 scaled @92e1}
            forward-twice/tails: {complex128: 3.7 2.3 scaled @3950, complex64: 4 2.3 scaled @cece, float32: 2.5 1.8 scaled @9a78, float64: 3.3 2.1 scaled @7dc5}
            forward-twice/typical: {complex128: 3.2 2.8 scaled @f4ae, complex64: 4.4 3.1 scaled @4249, float32: 3.3 2.1 scaled @745f, float64: 2.5 1.9 scaled @cc4a}
            gradient/landmarks: {complex128: 2.2 1.6 scaled @c1da, complex64: 1.5 0.92 scaled @3232, float32: 1.4 0.84 scaled @57ba, float64: 2.2 1.5 scaled @dbfc}
            gradient/moderate: {complex128: 2.5 1.8 scaled @aa24, complex64: 1.5 1.2 scaled @54af, float32: 1.3 1 scaled @fb73, float64: 2.3 1.7 scaled @13dc}
            gradient/near-one: {complex128: 2.4 1.8 scaled @99b2, complex64: 1.4 1 scaled @d321, float32: 1.3 1 scaled @b6e7, float64: 2.3 1.8 scaled @9425}
            gradient/small: {complex128: 2.5 1.8 scaled @08bd, complex64: 1.9 1 scaled @2582, float32: 1.2 0.99 scaled @3632, float64: 2 1.6 scaled @ae21}
            gradient/tails: {complex128: 2.4 1.6 scaled @5cb2, complex64: 1.6 1.1 scaled @637c, float32: 1.3 0.89 scaled @90c8, float64: 2.5 1.8 scaled @8ae5}
            gradient/typical: {complex128: 2.3 1.7 scaled @a829, complex64: 1.9 1.3 scaled @4a6b, float32: 1.3 1.1 scaled @e9e8, float64: 2.2 1.9 scaled @eb56}
            gradient/unit: {complex128: 2.4 2 scaled @01d6, complex64: 1.8 1.3 scaled @2a58, float32: 1.4 1.1 scaled @cc51, float64: 2.1 1.6 scaled @6c1a}
            gradient/whole-range: {complex128: 2.5 1.7 scaled @8793, complex64: 1.5 0.97 scaled @1211, float32: 1.2 0.91 scaled @e121, float64: 2.1 1.7 scaled @8020}
            half-gradient/landmarks: {bfloat16: 0.97 0.53 @311a, float16: 0.99 0.79 @f9ac}
            half-gradient/moderate: {bfloat16: 1.1 0.8 @8211, float16: 1 0.67 @54bf}
            half-gradient/near-one: {bfloat16: 0.99 0.74 @1968, float16: 0.86 0.63 @db27}
            half-gradient/small: {bfloat16: 1.1 0.8 @9b8c, float16: 0.94 0.69 @f58d}
            half-gradient/tails: {bfloat16: 1.3 0.6 @c595, float16: 1.1 0.73 @67f0}
            half-gradient/typical: {bfloat16: 1.1 0.94 @1c22, float16: 1.1 0.75 @0a9c}
            half-gradient/unit: {bfloat16: 1.3 0.8 @8a15, float16: 1 0.66 @2ae7}
            half-gradient/whole-range: {bfloat16: 1.3 0.81 @d09d, float16: 1 0.71 @b828}
            scalar-path/moderate: {bfloat16: 0.5 0.47 @f408, complex128: 1.2 0.65 @5c1f, complex64: 1 0.74 @23ec, float16: 0.47 0.41 @5163, float32: 0.5 0.48 @7e68, float64: 0.48 0.33 @962b}
            scalar-path/special: {bfloat16: 0.011 0.011 @67dc, float16: 6e-36 6e-36 @7853, float32: 0.011 0.011 @6700, float64: 0.0007 0.0007 @7e0e}
            scalar-path/tails: {bfloat16: 0.48 0.47 @40cf, complex128: 1 0.075 @956f, complex64: 1.2 0.54 @46d4, float16: 0.49 0.44 @49fc, float32: 0.49 0.47 @a8e2, float64: 0.035 0.014 @943a}
            scalar-path/whole-range: {bfloat16: 0.5 0.48 @7158, complex128: 1 0.024 @4d6d, complex64: 1.1 0.73 @2dc8, float16: 0.48 0.41 @f495, float32: 0.44 0.42 @f8bb, float64: 0.0032 0.0013 @05ea}
            second-derivative/moderate: {complex128: 4.6 2.6 scaled @19f2, complex64: 4.6 2.7 scaled @7e04, float32: 2.6 2 scaled @860c, float64: 3.7 2.3 scaled @9f5d}
            second-derivative/small: {complex128: 4.6 2.6 scaled @fd0c, complex64: 4.4 2.5 scaled @c4d6, float32: 3 2 scaled @fd75, float64: 2.6 2.1 scaled @583e}
            second-derivative/tails: {complex128: 4 2.4 scaled @b7cc, complex64: 3.7 2.3 scaled @d829, float32: 2.8 2 scaled @81ae, float64: 3.6 2.2 scaled @17c1}
            second-derivative/typical: {complex128: 4.2 2.6 scaled @9301, complex64: 3.7 2.5 scaled @840a, float32: 2.5 1.8 scaled @8d01, float64: 3.3 2.2 scaled @7a96}
            special-values/special: {bfloat16: 0.011 0.011 @e922, float16: 0.09 0.09 @a47b, float32: 0.011 0.011 @bcb9, float64: 0.0007 0.0007 @1f00}
            values/landmarks: {bfloat16: 0.5 0.42 @163f, complex128: 1.4 0.64 @b718, complex64: 1.2 0.47 @7227, float16: 0.5 0.44 @75e0, float32: 0.5 0.38 @530d, float64: 0.49 0.43 @81cf}
            values/moderate: {bfloat16: 0.5 0.45 @6450, complex128: 1.4 0.64 @73ee, complex64: 1.2 0.68 @acb7, float16: 0.49 0.44 @e168, float32: 0.5 0.45 @2790, float64: 0.49 0.33 @9785}
            values/near-one: {bfloat16: 0.49 0.41 @f210, complex128: 1.8 0.64 @72c8, complex64: 1.8 0.65 @58b9, float16: 0.49 0.44 @10e5, float32: 0.49 0.44 @4e1d, float64: 0.48 0.44 @345c}
            values/overflow-edge: {bfloat16: 0.48 0.48 @ce0f, complex128: 1.5 0.74 @9cd0, complex64: 1.3 0.76 @2b17, float16: 0.49 0.44 @d222, float32: 0.5 0.44 @ea63, float64: 0.5 0.45 @a1c8}
            values/small: {bfloat16: 0.5 0.46 @e8b6, complex128: 1.3 0.58 @8e1a, complex64: 1.1 0.65 @4d3e, float16: 0.5 0.46 @d3c4, float32: 0.48 0.46 @f292, float64: 0.13 0.045 @a74b}
            values/subnormal: {bfloat16: 0.49 0.41 @2adb, complex128: 1.7 0.85 @2085, complex64: 1.2 0.66 @2969, float16: 0.5 0.45 @bb87, float32: 0.49 0.41 @734c, float64: 0.49 0.42 @24cc}
            values/tails: {bfloat16: 0.49 0.44 @b565, complex128: 1.2 1 @7f5b, complex64: 1.2 0.58 @bcc1, float16: 0.5 0.46 @0b8c, float32: 0.49 0.46 @6689, float64: 0.12 0.017 @15a9}
            values/typical: {bfloat16: 0.48 0.45 @97ce, complex128: 1.6 0.81 @16d2, complex64: 1.4 0.88 @583b, float16: 0.5 0.43 @3a10, float32: 0.47 0.42 @3788, float64: 0.5 0.44 @81fc}
            values/unit: {bfloat16: 0.49 0.45 @48ab, complex128: 1.4 0.68 @83e8, complex64: 1.5 0.67 @6cfc, float16: 0.5 0.45 @982d, float32: 0.5 0.47 @06ef, float64: 0.49 0.46 @3695}
            values/whole-range: {bfloat16: 0.5 0.44 @dcba, complex128: 1 1 @f803, complex64: 1.1 0.58 @ad82, float16: 0.49 0.45 @79db, float32: 0.5 0.45 @c4a6, float64: 0.037 0.0038 @40b3}
        cases:
          eager:
            bfloat16: 053dd 14137 1efee 2300d 26d35 4b96e 53327 58d50 6778d 69566 6de0d 71391 8dd9d 93d33 9a0e2 9d5ef ac155 adde9 b5bb7 b88ab ba90f c206c c20e1 c4b05 c5d54 cd861 d598b d86e5 d8b50 db25a dda0c e4b11 e574b e95e7
            complex128: 0063f 016a1 0290f 23181 2bdb7 2c59e 2d748 30272 32c37 36d52 385db 3a8c0 4140d 4e348 5428e 5ad64 5f35c 616e4 65142 71129 731a4 74bf9 7b2cd 8ad95 90c4e 93b05 95262 96194 96527 96eb7 9cdb8 9d97e a2ef0 a8a41 ae9cc aeb8e b0cc6 b1337 b7402 c1d72 c9032 ce952 d8647 d8cef d8fc7 d995c dc522 dfa3a e15ba e9da0 f07d2
            complex64: 01456 1635b 1914e 1ca71 2caee 2ced9 323fa 3fb40 4a7e7 4d04c 5a5c3 66152 68b85 6ade5 6f92e 72ab7 78d2a 795c5 7a1dc 84f5f 8a3b5 8beb5 8d56d 93cb2 97e26 a0134 a09b5 a791c a8f3f afa5a ba5ff bc0b3 bd242 bf46a c2925 c3cee c4181 c881c ca017 cb955 ccc0e ce5a7 d30fa d6d5c dc308 dc8a6 e05b1 e608b f23d6 f8850 ff958
            float16: 08cfc 09f0e 0b536 0dcd2 181e8 2fc0d 31e99 34788 3dbb1 4f813 55b71 562eb 5a44c 6420f 685bc 737b2 7e7b4 80872 81dee 85f9d 9271b 9e290 a28ae a3cba a6239 a7913 b4eb1 b6afc c744f cd36f d140d e3b11 e4db7 fef38
            float32: 08279 13c90 1a960 226ce 318fb 3c671 44721 4ff6b 523fe 52a45 55e6a 57425 57923 5a451 5a64f 5f168 6daa1 73f37 7426c 778d9 78b7a 78d9e 7e57d 81e3e 85ce8 8de55 9e095 9f805 a796b acf4b ad5bd b1fa1 b3064 b7453 b844f ba3b9 bed7a c0d29 c253b c2c37 c51c5 cbd7a cbed3 cc498 cdc54 cf98f dbf1e e00df e9c21 f71df f89f2 fc0ba ff643 ffdd1
            float64: 05ac8 083cd 103a0 130dc 1af0f 1e1cc 21565 29e1f 2a650 2e631 308a7 3cc03 41ea0 5c2d5 697a1 69a6d 751e4 776aa 8506f 94ada 99a77 9cabf a0793 a78fe ab3d4 ac821 b39eb b5b08 b6104 b7143 c1796 c3fc4 c608a d078c d22fa d6c94 d7dae d83e3 dcd24 dd091 dfe8b e3033 e6218 e63fe f356c f7f0f f9a9b fd28d fd4f0 fd81e fdfc1
