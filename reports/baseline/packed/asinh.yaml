# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  asinh:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 9d1ce9bf3405, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 1.8e+16 9e+15 @170a, complex64: 3.2e+07 2e+07 @dbd3}
            complex-special-values/complex-special: {complex128: 1.2e+16 0.8 @0500, complex64: 2.3e+07 0.53 @b5a7}
            every-gradient/typical: {complex128: 2.2 1.8 scaled @f2b7, complex64: 2.4 1.5 scaled @fdbb}
            forward-mode/moderate: {complex128: 2.5 1.6 scaled @d74b, complex64: 3 1.8 scaled @20c6, float32: 1.5 0.84 scaled @8ee9, float64: 2 1.2 scaled @3c57}
            forward-mode/small: {complex128: 1.8 0.86 scaled @8a44, complex64: 4.3 0.9 scaled @ca98, float32: 1.3 0.47 scaled @4c04, float64: 2 0.48 scaled @bd9e}
            forward-mode/tails: {complex128: 2.7 1.9 scaled @a302, complex64: 2.8 1.5 scaled @2c26, float32: 1.9 0.96 scaled @24c6, float64: 1.7 0.8 scaled @ed98}
            forward-mode/typical: {complex128: 2.2 1.8 scaled @d7d4, complex64: 2.4 1.5 scaled @0202, float32: 1.1 0.86 scaled @8894, float64: 1.8 1.4 scaled @855a}
            forward-mode/whole-range: {complex128: 9e+15 9e+15 scaled @6b52, complex64: 1.7e+07 1.7e+07 scaled @7eeb, float32: 1.7e+07 1.7e+07 scaled @3bcb, float64: 9e+15 9e+15 scaled @c8ea}
            forward-twice/moderate: {complex128: 4.3 2.4 scaled @fc53, complex64: 3.8 2.5 scaled @1468, float32: 2.8 1.6 scaled @2b77, float64: 2.5 2 scaled @4b58}
            forward-twice/small: {complex128: 3.4 1.9 scaled @60f7, complex64: 5.2 1.7 scaled @e5b6, float32: 2.5 1.3 scaled @79f8, float64: 2.8 1.6 scaled @4e58}
            forward-twice/tails: {complex128: 3.6 2.4 scaled @2c29, complex64: 4.5 2.4 scaled @1ed2, float32: 3 1.8 scaled @a7d1, float64: 2.5 2 scaled @7b92}
            forward-twice/typical: {complex128: 3.5 2.4 scaled @9c36, complex64: 3.5 2.3 scaled @2726, float32: 1.9 1.5 scaled @d007, float64: 3.8 2.1 scaled @8dc2}
            gradient/landmarks: {complex128: 3.1 1.3 scaled @0de8, complex64: 1.7e+07 1.1 scaled @2760, float32: 1.4 0.88 scaled @e9d8, float64: 1.8 0.77 scaled @1c36}
            gradient/moderate: {complex128: 2.5 1.6 scaled @ba18, complex64: 3 1.8 scaled @d24c, float32: 1.5 0.84 scaled @4b07, float64: 2 1.2 scaled @3f60}
            gradient/near-one: {complex128: 2.6 1.4 scaled @67a2, complex64: 3 1.1 scaled @5c73, float32: 1.3 0.76 scaled @c70d, float64: 1.7 0.67 scaled @22f5}
            gradient/small: {complex128: 1.8 0.86 scaled @279e, complex64: 4.3 0.9 scaled @98b9, float32: 1.3 0.47 scaled @ec6b, float64: 2 0.48 scaled @0938}
            gradient/tails: {complex128: 2.7 1.9 scaled @7f60, complex64: 2.8 1.5 scaled @082e, float32: 1.9 0.96 scaled @067b, float64: 1.7 0.8 scaled @e9a8}
            gradient/typical: {complex128: 2.2 1.8 scaled @a796, complex64: 2.4 1.5 scaled @5604, float32: 1.1 0.86 scaled @376d, float64: 1.8 1.4 scaled @147d}
            gradient/unit: {complex128: 2.4 1.6 scaled @4ece, complex64: 2.4 1.5 scaled @bdc2, float32: 1.5 0.93 scaled @6537, float64: 2 1.4 scaled @7bb5}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @36a6, complex64: 1.7e+07 1.7e+07 scaled @519f, float32: 1.7e+07 1.7e+07 scaled @2c8b, float64: 9e+15 9e+15 scaled @5717}
            half-gradient/landmarks: {bfloat16: 0.72 0.41 @f1a1, float16: 0.64 0.47 @318e}
            half-gradient/moderate: {bfloat16: 0.76 0.59 @895e, float16: 0.72 0.52 @e0f8}
            half-gradient/near-one: {bfloat16: 0.83 0.5 @bf1f, float16: 0.98 0.49 @c90b}
            half-gradient/small: {bfloat16: 0.81 0.4 @c8eb, float16: 0.82 0.42 @0463}
            half-gradient/tails: {bfloat16: 0.9 0.55 @f7cc, float16: 0.78 0.57 @b0a9}
            half-gradient/typical: {bfloat16: 0.83 0.65 @50a0, float16: 0.88 0.63 @2cbb}
            half-gradient/unit: {bfloat16: 0.87 0.51 @c9aa, float16: 0.82 0.54 @34f2}
            half-gradient/whole-range: {bfloat16: 0.64 0.39 @9947, float16: 0.76 0.49 @a96b}
            scalar-path/moderate: {bfloat16: 0.96 0.62 @6c8f, complex128: 0.89 0.61 @7b7e, complex64: 0.91 0.58 @ad6f, float16: 0.97 0.54 @d5d8, float32: 0.95 0.74 @4d44, float64: 0.69 0.55 @3502}
            scalar-path/special: {bfloat16: 0.82 0.82 @4098, float16: 0.77 0.77 @35d1, float32: 0.95 0.95 @d453, float64: 0.8 0.8 @6519}
            scalar-path/tails: {bfloat16: 0.57 0.49 @148b, complex128: 0.55 0.39 @62a9, complex64: 0.96 0.42 @3d80, float16: 0.57 0.49 @24cf, float32: 0.63 0.45 @3bb4, float64: 0.72 0.56 @37b2}
            scalar-path/whole-range: {bfloat16: 0.71 0.48 @9dc9, complex128: 0.93 0.49 @1839, complex64: 0.84 0.55 @16b5, float16: 0.92 0.68 @808b, float32: 0.73 0.34 @342a, float64: 0.92 0.43 @6ca8}
            second-derivative/moderate: {complex128: 4.3 2.2 scaled @45eb, complex64: 4.1 2.4 scaled @ca14, float32: 2.8 1.6 scaled @07d7, float64: 2.5 2 scaled @9482}
            second-derivative/small: {complex128: 3.4 2 scaled @2cfc, complex64: 5.2 1.8 scaled @141f, float32: 2.5 1.3 scaled @2041, float64: 2.8 1.6 scaled @8bd8}
            second-derivative/tails: {complex128: 3.6 2.4 scaled @123e, complex64: 4.6 2.3 scaled @2d74, float32: 3 1.8 scaled @64aa, float64: 2.5 2 scaled @caf3}
            second-derivative/typical: {complex128: 3.5 2.5 scaled @45e1, complex64: 3.5 2.3 scaled @603a, float32: 1.9 1.5 scaled @4ff3, float64: 3.8 2.1 scaled @6da9}
            special-values/special: {bfloat16: 0.82 0.82 @f8f9, float16: 0.77 0.77 @53bf, float32: 0.95 0.95 @5a7d, float64: 0.8 0.8 @a69e}
            values/landmarks: {bfloat16: 0.69 0.45 @7bbc, complex128: 1.8 0.44 @7ac0, complex64: 1.5 0.43 @bbce, float16: 0.8 0.49 @6417, float32: 0.95 0.46 @bd82, float64: 1.3 0.46 @8236}
            values/moderate: {bfloat16: 0.96 0.59 @d0e6, complex128: 1.3 0.53 @fd74, complex64: 1.1 0.53 @2964, float16: 0.97 0.59 @189a, float32: 1.2 0.63 @8923, float64: 1.3 0.61 @4afe}
            values/near-one: {bfloat16: 1.1 0.72 @9147, complex128: 2.1 0.87 @90c4, complex64: 2 0.98 @a0b8, float16: 0.85 0.55 @52e7, float32: 1.5 1.1 @9fd9, float64: 1.5 1.1 @e9e3}
            values/overflow-edge: {bfloat16: 0.87 0.65 @f437, complex128: 0.98 0.64 @45d0, complex64: 0.71 0.51 @3d25, float16: 0.77 0.6 @0736, float32: 0.69 0.53 @c350, float64: 0.96 0.8 @cbbc}
            values/small: {bfloat16: 1.1 0.5 @ca6b, complex128: 1.6 0.74 @4bfa, complex64: 2 0.75 @6228, float16: 1.1 0.69 @439d, float32: 0.94 0.48 @b304, float64: 0.97 0.56 @ae73}
            values/subnormal: {float16: 5.6e-07 7.9e-08 @eab9}
            values/tails: {bfloat16: 0.72 0.45 @c662, complex128: 0.74 0.43 @313c, complex64: 0.96 0.42 @9cd6, float16: 0.68 0.51 @816d, float32: 0.82 0.51 @48a3, float64: 0.72 0.52 @ec91}
            values/typical: {bfloat16: 0.98 0.71 @a283, complex128: 1.4 0.81 @d546, complex64: 1.4 0.99 @aed2, float16: 1.1 0.72 @152a, float32: 2 1 @ce61, float64: 1.5 1.1 @1c55}
            values/unit: {bfloat16: 0.9 0.61 @9f80, complex128: 2.3 0.95 @4c19, complex64: 2.2 0.94 @14c9, float16: 0.83 0.59 @405d, float32: 2.2 1 @b393, float64: 1.9 1.1 @a29b}
            values/whole-range: {bfloat16: 0.88 0.49 @96af, complex128: 0.95 0.47 @df1f, complex64: 1.2 0.5 @cf57, float16: 1 0.67 @8cbb, float32: 0.86 0.5 @4ed9, float64: 0.97 0.47 @5ed0}
          jit:
            branch-cuts/cuts: {complex128: 1.8e+16 9e+15 @170a, complex64: 3.2e+07 2e+07 @dbd3}
            gradient/landmarks: {complex128: 3.1 1.3 scaled @0de8, complex64: 1.7e+07 1.1 scaled @2760, float32: 1.4 0.88 scaled @e9d8, float64: 1.8 0.77 scaled @1c36}
            gradient/moderate: {complex128: 2.5 1.6 scaled @ba18, complex64: 3 1.8 scaled @d24c, float32: 1.5 0.84 scaled @4b07, float64: 2 1.2 scaled @3f60}
            gradient/near-one: {complex128: 2.6 1.4 scaled @67a2, complex64: 3 1.1 scaled @5c73, float32: 1.3 0.76 scaled @c70d, float64: 1.7 0.67 scaled @22f5}
            gradient/small: {complex128: 1.8 0.86 scaled @279e, complex64: 4.3 0.9 scaled @98b9, float32: 1.3 0.47 scaled @ec6b, float64: 2 0.48 scaled @0938}
            gradient/tails: {complex128: 2.7 1.9 scaled @7f60, complex64: 2.8 1.5 scaled @082e, float32: 1.9 0.96 scaled @067b, float64: 1.7 0.8 scaled @e9a8}
            gradient/typical: {complex128: 2.2 1.8 scaled @a796, complex64: 2.4 1.5 scaled @5604, float32: 1.1 0.86 scaled @376d, float64: 1.8 1.4 scaled @147d}
            gradient/unit: {complex128: 2.4 1.6 scaled @4ece, complex64: 2.4 1.5 scaled @bdc2, float32: 1.5 0.93 scaled @6537, float64: 2 1.4 scaled @7bb5}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @36a6, complex64: 1.7e+07 1.7e+07 scaled @519f, float32: 1.7e+07 1.7e+07 scaled @2c8b, float64: 9e+15 9e+15 scaled @5717}
            special-values/special: {bfloat16: 0.82 0.82 @f8f9, float16: 0.77 0.77 @53bf, float32: 0.95 0.95 @5a7d, float64: 0.8 0.8 @a69e}
            values/landmarks: {bfloat16: 0.69 0.45 @7bbc, complex128: 1.8 0.44 @7ac0, complex64: 1.5 0.43 @bbce, float16: 0.8 0.49 @6417, float32: 0.95 0.46 @bd82, float64: 1.3 0.46 @8236}
            values/moderate: {bfloat16: 0.96 0.59 @d0e6, complex128: 1.3 0.53 @fd74, complex64: 1.1 0.53 @2964, float16: 0.97 0.59 @189a, float32: 1.2 0.63 @8923, float64: 1.3 0.61 @4afe}
            values/near-one: {bfloat16: 1.1 0.72 @9147, complex128: 2.1 0.87 @90c4, complex64: 2 0.98 @a0b8, float16: 0.85 0.55 @52e7, float32: 1.5 1.1 @9fd9, float64: 1.5 1.1 @e9e3}
            values/overflow-edge: {bfloat16: 0.87 0.65 @f437, complex128: 0.98 0.64 @45d0, complex64: 0.71 0.51 @3d25, float16: 0.77 0.6 @0736, float32: 0.69 0.53 @c350, float64: 0.96 0.8 @cbbc}
            values/small: {bfloat16: 1.1 0.5 @ca6b, complex128: 1.6 0.74 @4bfa, complex64: 2 0.75 @6228, float16: 1.1 0.69 @439d, float32: 0.94 0.48 @b304, float64: 0.97 0.56 @ae73}
            values/subnormal: {float16: 5.6e-07 7.9e-08 @eab9}
            values/tails: {bfloat16: 0.72 0.45 @c662, complex128: 0.74 0.43 @313c, complex64: 0.96 0.42 @9cd6, float16: 0.68 0.51 @816d, float32: 0.82 0.51 @48a3, float64: 0.72 0.52 @ec91}
            values/typical: {bfloat16: 0.98 0.71 @a283, complex128: 1.4 0.81 @d546, complex64: 1.4 0.99 @aed2, float16: 1.1 0.72 @152a, float32: 2 1 @ce61, float64: 1.5 1.1 @1c55}
            values/unit: {bfloat16: 0.9 0.61 @9f80, complex128: 2.3 0.95 @4c19, complex64: 2.2 0.94 @14c9, float16: 0.83 0.59 @405d, float32: 2.2 1 @b393, float64: 1.9 1.1 @a29b}
            values/whole-range: {bfloat16: 0.88 0.49 @96af, complex128: 0.95 0.47 @df1f, complex64: 1.2 0.5 @cf57, float16: 1 0.67 @8cbb, float32: 0.86 0.5 @4ed9, float64: 0.97 0.47 @5ed0}
        cases:
          eager:
            bfloat16: 0576d 07437 1177b 1f170 26ace 26d35 34219 3c870 4dbd9 54a1a 58a2d 5a2c2 5a602 62cbe 6778d 68965 77524 7e511 898c5 8fdfc 967c3 9a4d4 9a847 a3db5 a6e48 b4872 bb3fe c0e43 cae12 cff9b e6480
            complex128: 01264 11ff6 15bc6 18556 1b174 1c9f9 21f0e 22c50 29ac2 2c6aa 2d4c9 2fa87 32f80 36d4f 385db 38e38 402b4 42b81 4ef77 5eea7 64abe 672a7 7afaa 846e4 91763 91e13 94d5d 96436 96fe8 9d7d0 9f32b a02f3 b4b91 bb84a bd792 c1e24 c5f83 c820e e0210 e0a37 e13e0 e88d9 eb80e eefe7 f4324 fb8d8
            complex64: 10e30 11fb7 1635b 17147 224ac 27475 27f06 2bc16 2e98e 2f17d 30076 36861 3f512 41b3e 462b9 4b708 4d296 4ed73 61fd7 6e994 73286 73836 74cc6 809f1 827b8 98bb5 9b1e8 9cabd 9cc64 a52ae a7bd3 a7d0c bd84e bea56 bffca c5019 cc07f d2881 d586b d9438 e461c e6096 eada8 f3f09 f4437 f55a7 f6b3b
            float16: 14bce 17e40 18e34 1a9d8 1b670 33f5b 52d84 5e573 6ba9e 6bf55 7b4ca 7bdb4 7fe51 903e6 9495b 977dd a3628 b1505 b4e76 c5679 c9ba9 cd36f cdb99 cdc84 d0afe d6067 d7a46 d7e24 ea86c ecb97 f3402 f959f
            float32: 0d30c 27974 2d8f8 2fc58 30996 34fb3 39d81 4f621 52d59 647a0 6601e 6bad1 6cc04 77cb4 7942a 79b01 7e57d 87957 8846e 89cd9 8ed81 90e5d 9a883 9ee01 a2696 a305b a4a86 a524d a9e17 aef2a b432e b5a13 b5bdb ba3b9 bf1f8 c28c2 c7641 c8a8c cdc86 d4642 d557d dad1d ded98 e5f76 ee4cc f2fb0 f5bfd fd0ab
            float64: 00a95 05779 072cb 158ce 18f51 19785 19fa6 1deb0 1ff99 20065 25204 32490 32785 39c6d 3be8d 4c7a9 4db88 4f19f 4fc12 51ea2 627c8 62e21 67177 6a9f0 6b590 6e098 7125a 74001 75c4b 78ba8 7dd1d 81346 9ff60 b0f8b b5b08 b7e4d c11d0 c6562 cd50d ce6eb d3116 d6b2c d8e55 f096b f0c03 fa6ee
          jit:
            bfloat16: 0576d 07437 1177b 34219 40246 4dbd9 54a1a 5a2c2 5a602 6778d 7e511 898c5 9a4d4 a3db5 a6e48 cff9b
            complex128: 15bc6 18556 1b174 20650 2c6aa 2d4c9 36d4f 38e38 402b4 4d4f4 4ef77 672a7 7afaa 846e4 91e13 94d5d 96436 9d7d0 bb84a c1e24 c5f83 c820e e0210 e13e0 e88d9 eefe7
            complex64: 10e30 11fb7 224ac 27f06 2df4b 2e98e 2f17d 30076 3446f 3f512 4b708 4d296 6e994 809f1 9cc64 a52ae a7bd3 bea56 c5019 d2881 d586b d9438 e461c e6096 eada8 f3f09 f6b3b
            float16: 14bce 17e40 6ba9e 6bf55 7b4ca 7bdb4 7fe51 9495b 977dd ac956 b4e76 d0afe d6067 d7a46 ea86c ecb97 f959f
            float32: 0d30c 27974 2d8f8 34fb3 4f621 6601e 6bad1 6cc04 7942a 79b01 81c4b 87957 89cd9 9a883 9ee01 a524d a9e17 b5a13 b5bdb bf1f8 c009b c28c2 c8a8c cdc86 d4642 dad1d
            float64: 158ce 18f51 1ff99 20065 25204 2cbe2 32490 32785 3be8d 3ec0a 4db88 4fc12 51ea2 67177 6b590 6e098 7125a 75c4b 78ba8 9ff60 cd50d ce6eb d6b2c d8e55 f096b f0c03 fa6ee
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 9d1ce9bf3405, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex64: 1.7 0.48 @dbd3}
            complex-special-values/complex-special: {complex64: 0.95 0.53 @b5a7}
            every-gradient/typical: {complex64: 1.5 1 scaled @fdbb}
            forward-mode/moderate: {complex64: 1.6 1.2 scaled @20c6, float32: 1.8 1.1 scaled @8ee9, float64: 2.2 1.6 scaled @3c57}
            forward-mode/small: {complex64: 1.7 1.1 scaled @ca98, float32: 1.5 0.85 scaled @4c04, float64: 2.4 1.8 scaled @bd9e}
            forward-mode/tails: {complex64: 2 1.1 scaled @2c26, float32: 1.5 1.1 scaled @24c6, float64: 2.3 1.4 scaled @ed98}
            forward-mode/typical: {complex64: 1.5 1 scaled @0202, float32: 1.3 0.98 scaled @8894, float64: 2.1 1.8 scaled @855a}
            forward-mode/whole-range: {complex64: 1.7e+07 1.7e+07 scaled @7eeb, float32: 1.7e+07 1.7e+07 scaled @3bcb, float64: 9e+15 9e+15 scaled @c8ea}
            forward-twice/moderate: {complex64: 3 1.8 scaled @1468, float32: 3.5 1.7 scaled @2b77, float64: 2.9 2 scaled @4b58}
            forward-twice/small: {complex64: 3 1.8 scaled @e5b6, float32: 2.8 1.5 scaled @79f8, float64: 2.9 1.9 scaled @4e58}
            forward-twice/tails: {complex64: 3.5 2 scaled @1ed2, float32: 3 1.9 scaled @a7d1, float64: 2.6 2.1 scaled @7b92}
            forward-twice/typical: {complex64: 2.7 2 scaled @2726, float32: 3.1 1.9 scaled @d007, float64: 3.8 2.1 scaled @8dc2}
            gradient/landmarks: {complex64: 1.7e+07 0.83 scaled @2760, float32: 1.3 0.65 scaled @e9d8, float64: 2.3 1.4 scaled @1c36}
            gradient/moderate: {complex64: 1.6 1.2 scaled @d24c, float32: 1.8 1.1 scaled @4b07, float64: 2.2 1.6 scaled @3f60}
            gradient/near-one: {complex64: 1.9 1 scaled @5c73, float32: 1.4 1 scaled @c70d, float64: 1.9 0.86 scaled @22f5}
            gradient/small: {complex64: 1.7 1.1 scaled @98b9, float32: 1.5 0.85 scaled @ec6b, float64: 2.4 1.8 scaled @0938}
            gradient/tails: {complex64: 2 1.1 scaled @082e, float32: 1.5 1.1 scaled @067b, float64: 2.3 1.4 scaled @e9a8}
            gradient/typical: {complex64: 1.5 1 scaled @5604, float32: 1.3 0.98 scaled @376d, float64: 2.1 1.8 scaled @147d}
            gradient/unit: {complex64: 1.8 1.1 scaled @bdc2, float32: 1.5 0.99 scaled @6537, float64: 2.2 1.6 scaled @7bb5}
            gradient/whole-range: {complex64: 1.7e+07 1.7e+07 scaled @519f, float32: 1.7e+07 1.7e+07 scaled @2c8b, float64: 9e+15 9e+15 scaled @5717}
            half-gradient/landmarks: {bfloat16: 0.72 0.39 @f1a1, float16: 1.3 0.68 @318e}
            half-gradient/moderate: {bfloat16: 1.5 0.68 @895e, float16: 1.2 0.88 @e0f8}
            half-gradient/near-one: {bfloat16: 1.3 0.52 @bf1f, float16: 1.1 0.74 @c90b}
            half-gradient/small: {bfloat16: 1.4 0.81 @c8eb, float16: 1.4 0.85 @0463}
            half-gradient/tails: {bfloat16: 1.8 0.61 @f7cc, float16: 1.5 1 @b0a9}
            half-gradient/typical: {bfloat16: 1.4 0.84 @50a0, float16: 1.2 0.81 @2cbb}
            half-gradient/unit: {bfloat16: 1.5 0.9 @c9aa, float16: 1.5 0.96 @34f2}
            half-gradient/whole-range: {bfloat16: 0.64 0.39 @9947, float16: 1.2 0.76 @a96b}
            scalar-path/moderate: {bfloat16: 0.48 0.44 @6c8f, complex64: 0.86 0.58 @ad6f, float16: 0.48 0.46 @d5d8, float32: 0.78 0.51 @4d44, float64: 1 0.48 @3502}
            scalar-path/special: {bfloat16: 0.37 0.37 @4098, float16: 0.23 0.23 @35d1, float32: 0.15 0.15 @d453, float64: 0.69 0.69 @6519}
            scalar-path/tails: {bfloat16: 0.49 0.49 @148b, complex64: 0.69 0.46 @3d80, float16: 0.5 0.48 @24cf, float32: 0.48 0.43 @3bb4, float64: 0.64 0.56 @37b2}
            scalar-path/whole-range: {bfloat16: 0.48 0.33 @9dc9, complex64: 0.84 0.55 @16b5, float16: 0.38 0.34 @808b, float32: 0.73 0.68 @342a, float64: 0.92 0.43 @6ca8}
            second-derivative/moderate: {complex64: 3 1.8 scaled @ca14, float32: 3.5 1.7 scaled @07d7, float64: 2.9 2 scaled @9482}
            second-derivative/small: {complex64: 3 1.8 scaled @141f, float32: 2.8 1.5 scaled @2041, float64: 2.9 1.9 scaled @8bd8}
            second-derivative/tails: {complex64: 3.5 2 scaled @2d74, float32: 3 1.9 scaled @64aa, float64: 2.6 2.1 scaled @caf3}
            second-derivative/typical: {complex64: 2.7 2 scaled @603a, float32: 3.1 1.9 scaled @4ff3, float64: 3.8 2.1 scaled @6da9}
            special-values/special: {bfloat16: 0.37 0.37 @f8f9, float16: 0.23 0.23 @53bf, float32: 0.15 0.15 @5a7d, float64: 0.69 0.69 @a69e}
            values/landmarks: {bfloat16: 0.5 0.41 @7bbc, complex64: 1.7 0.44 @bbce, float16: 0.5 0.44 @6417, float32: 0.96 0.53 @bd82, float64: 1.3 0.47 @8236}
            values/moderate: {bfloat16: 0.5 0.44 @d0e6, complex64: 0.86 0.44 @2964, float16: 0.49 0.46 @189a, float32: 0.84 0.54 @8923, float64: 1 0.5 @4afe}
            values/near-one: {bfloat16: 0.5 0.45 @9147, complex64: 1.9 0.95 @a0b8, float16: 0.49 0.45 @52e7, float32: 1.1 0.71 @9fd9, float64: 1.3 0.79 @e9e3}
            values/overflow-edge: {bfloat16: 0.5 0.46 @f437, complex64: 0.87 0.49 @3d25, float16: 0.49 0.46 @0736, float32: 0.69 0.51 @c350, float64: 0.96 0.8 @cbbc}
            values/small: {bfloat16: 0.5 0.35 @ca6b, complex64: 2 0.98 @6228, float16: 0.5 0.33 @439d, float32: 0.94 0.48 @b304, float64: 0.88 0.53 @ae73}
            values/subnormal: {bfloat16: 3.8e-37 3.8e-37 @67cb, complex64: 1.7e-32 1.2e-32 @1d22, float16: 5.6e-07 7.9e-08 @eab9, float32: 2.5e-32 6.2e-33 @da4e, float64: 1.3e-23 4.1e-25 @a556}
            values/tails: {bfloat16: 0.49 0.41 @c662, complex64: 0.89 0.43 @9cd6, float16: 0.5 0.46 @816d, float32: 0.6 0.46 @48a3, float64: 0.64 0.5 @ec91}
            values/typical: {bfloat16: 0.5 0.45 @a283, complex64: 2.2 0.84 @aed2, float16: 0.49 0.48 @152a, float32: 0.8 0.66 @ce61, float64: 0.86 0.66 @1c55}
            values/unit: {bfloat16: 0.5 0.45 @9f80, complex64: 1.8 0.86 @14c9, float16: 0.5 0.45 @405d, float32: 0.95 0.7 @b393, float64: 0.9 0.64 @a29b}
            values/whole-range: {bfloat16: 0.49 0.41 @96af, complex64: 1.4 0.56 @cf57, float16: 0.5 0.44 @8cbb, float32: 0.96 0.68 @4ed9, float64: 0.97 0.49 @5ed0}
        cases:
          eager:
            bfloat16: 0576d 07437 1177b 17272 1f170 26ace 26d35 28a04 34219 3c870 4dbd9 54a1a 58a2d 5a602 62cbe 6778d 68965 7142e 77524 7e511 898c5 8fdfc 967c3 9a4d4 9a847 a3db5 a6e48 b4872 bb3fe c0e43 cae12 cff9b e6480 f5da0
            complex64: 10e30 1635b 17147 224ac 27475 2bc16 2e98e 30076 36861 41b3e 462b9 46fc1 4b708 4d296 4ed73 5ba91 61fd7 6e994 728e2 73286 73836 74cc6 78eea 809f1 827b8 92694 98bb5 9b1e8 9cabd 9cc64 a52ae a7bd3 a7d0c a8e80 bd84e bea56 bffca c0921 c5019 cad1c cc07f d2881 d586b d9438 e461c e6096 eada8 f3f09 f4437 f55a7 f6b3b
            float16: 14bce 17e40 18e34 1a9d8 1b670 33f5b 3e68c 4d529 52d84 5e573 6ba9e 6bf55 7b4ca 7bdb4 7fe51 903e6 9495b 977dd a3628 b1505 b4e76 c5679 c9ba9 cd36f cdb99 cdc84 d0afe d7a46 d7e24 ea86c f3402 f6c9e f959f f965f
            float32: 1d108 27974 2d8f8 2fc58 30996 34fb3 39d81 3df64 4c22c 4f621 52d59 5cc79 61869 647a0 6601e 6bad1 6cc04 77cb4 7942a 79b01 7e57d 85d26 87957 8846e 89cd9 8ed81 90e5d 9a883 9ee01 a2696 a305b a4a86 a524d a9e17 aef2a b432e b5a13 b5bdb ba3b9 bf1f8 c28c2 c6b66 c7641 c8a8c cdc86 d557d dad1d ded98 e5f76 e97d6 ee4cc f2fb0 f5bfd fd0ab
            float64: 00a95 05779 061a6 072cb 10af7 1158c 158ce 18f51 19785 19fa6 1deb0 1ff99 20065 25204 32785 39c6d 3be8d 4c7a9 4f19f 4fc12 51ea2 52a46 627c8 62e21 67177 6a9f0 6b590 6e098 7125a 74001 75c4b 78ba8 7dd1d 81346 87278 90145 9ff60 b0f8b b3df9 b5b08 b7e4d c11d0 c6562 cd50d ce6eb d3116 d6b2c d8e55 f096b fa6ee ff039
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9d1ce9bf3405, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: branch-cuts complex-special-values dtypes equal-elements every-gradient gradient inputs-unchanged output scalar-path strided structure structure-gradient values
            float32: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient values
          static to_static:
            complex128 complex64: branch-cuts dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            branch-cuts/cuts: {complex128: 1.4 0.57 @170a, complex64: 1.7 0.48 @dbd3}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @0500, complex64: 0.95 0.53 @b5a7}
            every-gradient/typical: {complex128: 2.5 1.4 scaled @f2b7, complex64: 1.7 1 scaled @fdbb}
            gradient/landmarks: {complex128: 2.3 1.4 scaled @0de8, complex64: 1.7e+07 0.88 scaled @2760, float32: 2.2 1.3 scaled @e9d8, float64: 2.3 1.4 scaled @1c36}
            gradient/moderate: {complex128: 2.4 1.9 scaled @ba18, complex64: 2 1.4 scaled @d24c, float32: 2.6 1.6 scaled @4b07, float64: 2.2 1.6 scaled @3f60}
            gradient/near-one: {complex128: 2 1.4 scaled @67a2, complex64: 1.7 1.1 scaled @5c73, float32: 2.2 1.8 scaled @c70d, float64: 1.9 0.86 scaled @22f5}
            gradient/small: {complex128: 2.4 1.6 scaled @279e, complex64: 1.7 1.1 scaled @98b9, float32: 1.7 1.2 scaled @ec6b, float64: 2.4 1.8 scaled @0938}
            gradient/tails: {complex128: 2.5 1.8 scaled @7f60, complex64: 2.2 1.2 scaled @082e, float32: 2.3 1.5 scaled @067b, float64: 2.3 1.4 scaled @e9a8}
            gradient/typical: {complex128: 2.5 1.4 scaled @a796, complex64: 1.7 1 scaled @5604, float32: 1.6 1 scaled @376d, float64: 2.1 1.8 scaled @147d}
            gradient/unit: {complex128: 2.5 1.8 scaled @4ece, complex64: 2.1 1.3 scaled @bdc2, float32: 2.3 1.4 scaled @6537, float64: 2.2 1.6 scaled @7bb5}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @36a6, complex64: 1.7e+07 1.7e+07 scaled @519f, float32: 2.2 0.8 scaled @2c8b, float64: 9e+15 9e+15 scaled @5717}
            scalar-path/moderate: {complex128: 0.65 0.39 @7b7e, complex64: 0.86 0.58 @ad6f, float32: 0.78 0.51 @4d44, float64: 1 0.48 @3502}
            scalar-path/special: {float32: 0.15 0.15 @d453, float64: 0.69 0.69 @6519}
            scalar-path/tails: {complex128: 0.57 0.39 @62a9, complex64: 0.69 0.46 @3d80, float32: 0.48 0.43 @3bb4, float64: 0.64 0.56 @37b2}
            scalar-path/whole-range: {complex128: 0.93 0.52 @1839, complex64: 0.84 0.55 @16b5, float32: 0.73 0.68 @342a, float64: 0.92 0.43 @6ca8}
            special-values/special: {float32: 0.15 0.15 @5a7d, float64: 0.69 0.69 @a69e}
            values/landmarks: {complex128: 2 0.45 @7ac0, complex64: 1.7 0.44 @bbce, float32: 0.96 0.53 @bd82, float64: 1.3 0.47 @8236}
            values/moderate: {complex128: 1.3 0.49 @fd74, complex64: 0.86 0.44 @2964, float32: 0.84 0.54 @8923, float64: 1 0.5 @4afe}
            values/near-one: {complex128: 2 0.98 @90c4, complex64: 1.9 0.95 @a0b8, float32: 1.1 0.71 @9fd9, float64: 1.3 0.79 @e9e3}
            values/overflow-edge: {complex128: 1.5 0.83 @45d0, complex64: 0.87 0.49 @3d25, float32: 0.69 0.51 @c350, float64: 0.96 0.8 @cbbc}
            values/small: {complex128: 2 1 @4bfa, complex64: 2 0.98 @6228, float32: 0.94 0.48 @b304, float64: 0.88 0.53 @ae73}
            values/subnormal: {complex128: 1.3e-293 1.2e-293 @c1cf, complex64: 1.7e-32 1.2e-32 @1d22, float32: 2.5e-32 6.2e-33 @da4e, float64: 1.3e-23 4.1e-25 @a556}
            values/tails: {complex128: 0.73 0.43 @313c, complex64: 0.89 0.43 @9cd6, float32: 0.6 0.46 @48a3, float64: 0.64 0.5 @ec91}
            values/typical: {complex128: 1.3 0.83 @d546, complex64: 2.2 0.84 @aed2, float32: 0.8 0.66 @ce61, float64: 0.86 0.66 @1c55}
            values/unit: {complex128: 1.8 0.87 @4c19, complex64: 1.8 0.86 @14c9, float32: 0.95 0.7 @b393, float64: 0.9 0.64 @a29b}
            values/whole-range: {complex128: 1 0.49 @df1f, complex64: 1.4 0.56 @cf57, float32: 0.96 0.68 @4ed9, float64: 0.97 0.49 @5ed0}
          static to_static:
            branch-cuts/cuts: {complex128: 1.4 0.57 @170a, complex64: 1.7 0.48 @dbd3}
            gradient/landmarks: {complex128: 2.3 1.4 scaled @0de8, complex64: 1.7e+07 0.88 scaled @2760, float32: 2.2 1.3 scaled @e9d8, float64: 2.3 1.4 scaled @1c36}
            gradient/moderate: {complex128: 2.4 1.9 scaled @ba18, complex64: 2 1.4 scaled @d24c, float32: 2.6 1.6 scaled @4b07, float64: 2.2 1.6 scaled @3f60}
            gradient/near-one: {complex128: 2 1.4 scaled @67a2, complex64: 1.7 1.1 scaled @5c73, float32: 2.2 1.8 scaled @c70d, float64: 1.9 0.86 scaled @22f5}
            gradient/small: {complex128: 2.4 1.6 scaled @279e, complex64: 1.7 1.1 scaled @98b9, float32: 1.7 1.2 scaled @ec6b, float64: 2.4 1.8 scaled @0938}
            gradient/tails: {complex128: 2.5 1.8 scaled @7f60, complex64: 2.2 1.2 scaled @082e, float32: 2.3 1.5 scaled @067b, float64: 2.3 1.4 scaled @e9a8}
            gradient/typical: {complex128: 2.5 1.4 scaled @a796, complex64: 1.7 1 scaled @5604, float32: 1.6 1 scaled @376d, float64: 2.1 1.8 scaled @147d}
            gradient/unit: {complex128: 2.5 1.8 scaled @4ece, complex64: 2.1 1.3 scaled @bdc2, float32: 2.3 1.4 scaled @6537, float64: 2.2 1.6 scaled @7bb5}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @36a6, complex64: 1.7e+07 1.7e+07 scaled @519f, float32: 2.2 0.8 scaled @2c8b, float64: 9e+15 9e+15 scaled @5717}
            special-values/special: {float32: 0.15 0.15 @5a7d, float64: 0.69 0.69 @a69e}
            values/landmarks: {complex128: 2 0.45 @7ac0, complex64: 1.7 0.44 @bbce, float32: 0.96 0.53 @bd82, float64: 1.3 0.47 @8236}
            values/moderate: {complex128: 1.3 0.49 @fd74, complex64: 0.86 0.44 @2964, float32: 0.84 0.54 @8923, float64: 1 0.5 @4afe}
            values/near-one: {complex128: 2 0.98 @90c4, complex64: 1.9 0.95 @a0b8, float32: 1.1 0.71 @9fd9, float64: 1.3 0.79 @e9e3}
            values/overflow-edge: {complex128: 1.5 0.83 @45d0, complex64: 0.87 0.49 @3d25, float32: 0.69 0.51 @c350, float64: 0.96 0.8 @cbbc}
            values/small: {complex128: 2 1 @4bfa, complex64: 2 0.98 @6228, float32: 0.94 0.48 @b304, float64: 0.88 0.53 @ae73}
            values/subnormal: {complex128: 1.3e-293 1.2e-293 @c1cf, complex64: 1.7e-32 1.2e-32 @1d22, float32: 2.5e-32 6.2e-33 @da4e, float64: 1.3e-23 4.1e-25 @a556}
            values/tails: {complex128: 0.73 0.43 @313c, complex64: 0.89 0.43 @9cd6, float32: 0.6 0.46 @48a3, float64: 0.64 0.5 @ec91}
            values/typical: {complex128: 1.3 0.83 @d546, complex64: 2.2 0.84 @aed2, float32: 0.8 0.66 @ce61, float64: 0.86 0.66 @1c55}
            values/unit: {complex128: 1.8 0.87 @4c19, complex64: 1.8 0.86 @14c9, float32: 0.95 0.7 @b393, float64: 0.9 0.64 @a29b}
            values/whole-range: {complex128: 1 0.49 @df1f, complex64: 1.4 0.56 @cf57, float32: 0.96 0.68 @4ed9, float64: 0.97 0.49 @5ed0}
        cases:
          dynamic:
            complex128: 01264 11ff6 15bc6 1b174 1c9f9 21f0e 22c50 29ac2 2c6aa 2d4c9 2fa87 32f80 36d4f 385db 38e38 402b4 41119 42b81 46ff9 49ce8 4ef77 5eea7 64abe 672a7 7afaa 846e4 857e9 91763 91e13 94d5d 96436 96fe8 9e4a7 9f32b a02f3 b4b91 b8d3e ba971 bb84a bd792 c1e24 c5f83 c820e e0210 e0a37 e88d9 eb80e eefe7 f4324 fb8d8 fe283 fe955
            complex64: 10e30 1635b 17147 224ac 27475 2bc16 2e98e 30076 36861 41b3e 462b9 46fc1 4b708 4d296 4ed73 5ba91 61fd7 6e994 728e2 73286 73836 74cc6 78eea 809f1 827b8 92694 98bb5 9b1e8 9cabd 9cc64 a52ae a7bd3 a7d0c a8e80 bd84e bea56 bffca c0921 c5019 cad1c cc07f d2881 d586b d9438 e461c e6096 e7267 eada8 f3f09 f4437 f55a7 f6b3b
            float32: 1d108 27974 2d8f8 2fc58 30996 34fb3 39d81 3df64 4c22c 4f621 52d59 5cc79 61869 647a0 6601e 6bad1 6cc04 77cb4 7942a 79b01 7e57d 85d26 87957 8846e 89cd9 8ed81 90e5d 9a883 9ee01 a2696 a305b a4a86 a524d a9e17 aef2a b432e b5a13 b5bdb ba3b9 bf1f8 c28c2 c6b66 c7641 c8a8c cdc86 d557d dad1d ded98 e5f76 e97d6 ee4cc f2fb0 f5bfd fd0ab
            float64: 00a95 055fd 05779 061a6 072cb 10af7 1158c 158ce 18f51 19785 19fa6 1deb0 1ff99 20065 25204 32785 39c6d 3be8d 4c7a9 4f19f 4fc12 51ea2 52a46 627c8 62e21 67177 6a9f0 6b590 6e098 7125a 74001 75c4b 78ba8 7dd1d 81346 87278 90145 9ff60 b0f8b b3df9 b5b08 b7e4d c11d0 c6562 cd50d ce6eb d3116 d6b2c d8e55 f096b fa6ee ff039
          static to_static:
            complex128: 15bc6 18556 1b174 20650 2c6aa 2d4c9 36d4f 38e38 402b4 4d4f4 4ef77 672a7 7afaa 846e4 91e13 94d5d 96436 9d7d0 9e4a7 bb84a c1e24 c5f83 c820e e0210 e13e0 e88d9 eefe7
            complex64: 10e30 11fb7 224ac 27f06 2df4b 2e98e 2f17d 30076 3446f 3f512 4b708 4d296 6e994 809f1 9cc64 a52ae a7bd3 bea56 c5019 d2881 d586b d9438 e461c e6096 e7267 eada8 f3f09 f6b3b
            float32: 0d30c 27974 2d8f8 34fb3 4f621 6601e 6bad1 6cc04 7942a 79b01 81c4b 87957 89cd9 9a883 9ee01 a524d a9e17 b5a13 b5bdb bf1f8 c009b c28c2 c8a8c cdc86 d4642 d557d dad1d
            float64: 055fd 158ce 18f51 1ff99 20065 25204 2cbe2 32490 32785 3be8d 3ec0a 4db88 4fc12 51ea2 67177 6b590 6e098 7125a 75c4b 78ba8 9ff60 cd50d ce6eb d6b2c d8e55 f096b f0c03 fa6ee
        failing:
          gradient/drawn-grad-out: {dynamic: {complex128: '@200562bf q1YyU7KKjo7VqVaqADIMjQ11DHWUDKAgLc3AEEQbG1oY4KPxicH4ILOQ+dgANjmQGLJeZIxLL7IaXH7A535089HZMDPxmYfPfJh+ZHNgfOTwQjcL3W5k9ejqkM3AFg64/KAUWxtbCwA=', complex64: '@b2bfdd96 1VJBCsAgDPtLzx4sG9vYV8SrbxiIf58eAiWo23ELFNum1ljNsskZQnRZrurook6d+ApdDw9YHzHnmJ9xKXltxrUth94wW4eYtSHurdZGgB6uw9lP93y7h/WzPuRHs2HNIy2W6/XiufbQeIklOtkHP+SrmL30X9Feotw=', float32: '@1b38510e q1YyU7KKjo7VqVaqADIMjQ11DHWU0tIMDA2AAEQjsw2gABsbmx5kABMn1hxcYtgALjOJ4RMyj5A9+Mwjxi5c+kh1N65wJ6SHkPlKsbWxtQA=', float64: '@d4c129fc q1YyU7KKjo7VqVaqADIMjQ11DHWUDIgExoYWKDSx6kkFIH3IerGZQ6wYsW5B9hs2NjHqSbGXkjDEZicud6DHGUwdtrgEsZVia2NrAQ=='}}
          gradient/landmarks: {dynamic static to_static: {complex64: '@2760da86 q1YyULKKjo7VqVaqADIMjQ11DHWUDAYxMDSxGGgnUB0oxdbG1gIA'}}
          gradient/whole-range: {dynamic static to_static: {complex128: '@36a625c0 q1YyULKKjo7VqVaqADIMjQ11DHWUDKAgLc3AEEQbG1oY4KPxicH4ILOQ+dgANjmQGLJeZIxLL7IaXH7A535089HZMDPxmYfPfJh+ZHNgfOTwQjcL3W5k9ejqkM3AFg64/KAUWxtbCwA=', complex64: '@519fb1f8 jVBBCsAgDPtLzx5atsPwK+LVNwzEv88eAiXotkCxbWKN7aKSS6mpyz0TOyxZEp2w81Ig5qi5x/wb15qaB2u9h9mIqEPN3lCvzhg7wA/r8PbXP//eYf/sD/3dbtjzzkvkVrN4rys4L3XU8QA=', float32: '@2c8b143c q1YyULKKjo7VqVaqADIMjQ11DHWU0tIMDA2AAEQjsw2gABsbmx5kABMn1hxcYtgALjOJ4RMyj5A9+Mwjxi5c+kh1N65wJ6SHkPlKsbWxtQA=', float64: '@5717fb9a q1YyULKKjo7VqVaqADIMjQ11DHWUDIgExoYWKDSx6kkFIH3IerGZQ6wYsW5B9hs2NjHqSbGXkjDEZicud6DHGUwdtrgEsZVia2NrAQ=='}}
          structure-gradient/large: {dynamic: {complex128: '@df86b73b lVNBDsIgEPzLnjmA1NL6lYZrvWniRZOmfxe020y2LOImDcuwzCxTWMjTZZro+bjfrhTNskZD3RE6H6GQoZTTKyXehsEaZ8hCeDd8Po55tg7X5bw1mDPv55y1UI9xrENN2RvOkYv3SD0eKWY/nEVDunH8GiIFZYMlvFRT46gZrXG19CG5ZA0agzWbIQ4N6UNv9xtSOkBrw5pZtT/7i7sWkh/15ajpbIac0JCQcKcZ8k9oVzfjpcNrz067nVptKcee5Lp8Musb', complex64: '@07ce921e pZHNCsMwCIDfxXMO2r+1e5WSa3troZcVSt99dZsgatihQoj50Bi+HEDwHEd4besyQ07HmRNUHrUedR49POoZXTnsV0LYIiZKgL+YJiQMgpr+s/SZa4Vxrnsl1z2aR3M0kz67/3ubrSv18SzI7GPwiggDFnwL1QFrtN966L5+S+6ss8jhnbBz9b3RbHEZ/VvJrb1Patnv+QY=', float32: '@330e4a35 7dCxbl0FFETRf3m1C1skIvArkVvoQKIBKcq/QzpDEmY0p12unq+P5+11Pz2eHz9//Pj484/ff/v18fr06fPr0+Pl60fvvn70/sujfz4//vrnww8f3r9/fnp5ejyHn19+eX55+/nt72+ffet52krf/d/b7/3P2783u4/XL+/jx7fv491PL+8/fOt9fOu7/+87mvfwveffe7ffs122m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTNft5tbZubUvXYxM1+3m1tm5tS9djEzX7ebW2bm1L12MTP/3/bLuw//+v3x+vn16fHh8fPHj48///j9t18fr0+fvjz66etHL8/fePby32ef/wY=', float64: '@f1874334 q1YyVLKKjlYqL8rPS1eK1amujdVRMgIJAdlKFUCGiYGluY6hjpIBAWBsaEGWHKlmgsSQxWFsYu0gpA5ZXikWFBymmCFkhilkjilkgSlkiRK0loamFshhi+43Yt1MDkAON2xhiM0t2MKdXPdBwtYQI/nVAgA='}}
          structure-gradient/small: {dynamic: {complex128: '@3ec1dd56 q1YyVLKKjlYqL8rPS1eK1amujdVRMsEUMgUJAdlKFUCGoYGRgY6hjlJamoGhARQgs40NLcB8GG2ABND5yHpAGMbGpQdZDpc4LjFi7MamH1lOKbY2thYA', complex64: '@ed98d4c3 q1YyVLKKjlYqL8rPS1eK1amujdVRMgYJAdlKFUCGsYGOoY6SoYmFAQynpRkYGgABiI0OkMVA6kAYWQ82ddjMhPGVYmtjawE=', float32: '@d3564821 q1YyULKKjlYqL8rPS1eK1amujdVRMgQJAdlKFUCGpZmOoY6SARSkpRkYItPobGwAWQ+6WmxiuMwgVi8x5hFjn1IsKDBMkAPD1NAQFBrE2kCM7wiFDjJNjvnoZuFiEwrdUT/jt2fUz7jdMupn/O4hxXxsbh7186ifcZk96mf89hBSa2higUKDWgW1AA==', float64: '@34af4212 q1YyULKKjo7VqVaqADJMdQx1lAygwNjQwkAptjZWR8kYWY2REYYqZBoXwKYOxMaljxzzcJmLSw029+ADkNAwBYWGUnlRfl66EjBQamNrAQ=='}, static to_static: {complex128: '@235d3687 q1YyVLKKjo7VqVaqADIMDYwMdAx1lNLSDAwNoACZbWxoAebDaAMkgM5H1gPCMDYuPchyuMRxiRFjNzb9yHJKsbWxtQA=', float32: '@1f222c94 q1YyULKKjo7VqVaqADJMDQ11DHWU0tIMDA2IACB1hNTC5LGpRZYj13x0s3CxsdmNSw8he0b9jNsto37G7x5SzMfm5lE/j/oZl9mjfsZvz6ifMYGhiQUKrRRbG1sLAA==', float64: '@abc53212 q1YyULKKjo7VqVaqADJMdQx1lAygwNjQwkAptja2FgA='}}
          structure-gradient/zero-dim: {dynamic: {complex128: '@75c8e89a q1YyVLKKjo7VqVaqADIMdQx1lIwNLQyUYmtjawE='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 9d1ce9bf3405, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: branch-cuts complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 1.4 0.57 @170a, complex64: 1.7 0.48 @dbd3}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @0500, complex64: 0.95 0.53 @b5a7}
            scalar-path/moderate: {complex128: 0.65 0.39 @7b7e, complex64: 0.86 0.58 @ad6f, float16: 0.48 0.46 @d5d8, float32: 0.49 0.43 @4d44, float64: 0.48 0.45 @3502}
            scalar-path/special: {float16: 0.23 0.23 @35d1, float32: 0.15 0.15 @d453, float64: 0.31 0.31 @6519}
            scalar-path/tails: {complex128: 0.57 0.39 @62a9, complex64: 0.69 0.46 @3d80, float16: 0.5 0.48 @24cf, float32: 0.48 0.43 @3bb4, float64: 0.48 0.43 @37b2}
            scalar-path/whole-range: {complex128: 0.93 0.52 @1839, complex64: 0.84 0.55 @16b5, float16: 0.38 0.34 @808b, float32: 0.35 0.32 @342a, float64: 0.43 0.35 @6ca8}
            special-values/special: {float16: 0.23 0.23 @53bf, float32: 0.15 0.15 @5a7d, float64: 0.31 0.31 @a69e}
            values/landmarks: {complex128: 2 0.45 @7ac0, complex64: 1.7 0.44 @bbce, float16: 0.5 0.44 @6417, float32: 0.5 0.43 @bd82, float64: 0.5 0.4 @8236}
            values/moderate: {complex128: 1.3 0.49 @fd74, complex64: 0.86 0.44 @2964, float16: 0.49 0.46 @189a, float32: 0.49 0.44 @8923, float64: 0.5 0.43 @4afe}
            values/near-one: {complex128: 2 0.98 @90c4, complex64: 1.9 0.95 @a0b8, float16: 0.49 0.45 @52e7, float32: 0.5 0.44 @9fd9, float64: 0.49 0.47 @e9e3}
            values/overflow-edge: {complex128: 1.5 0.83 @45d0, complex64: 0.87 0.49 @3d25, float16: 0.49 0.46 @0736, float32: 0.5 0.45 @c350, float64: 0.5 0.44 @cbbc}
            values/small: {complex128: 2 1 @4bfa, complex64: 2 0.98 @6228, float16: 0.5 0.33 @439d, float32: 0.48 0.38 @b304, float64: 0.61 0.34 @ae73}
            values/subnormal: {complex128: 1.3e-293 1.2e-293 @c1cf, complex64: 1.7e-32 1.2e-32 @1d22, float16: 5.6e-07 7.9e-08 @eab9, float32: 2.5e-32 6.2e-33 @da4e, float64: 1.3e-23 4.1e-25 @a556}
            values/tails: {complex128: 0.73 0.43 @313c, complex64: 0.89 0.43 @9cd6, float16: 0.5 0.46 @816d, float32: 0.49 0.45 @48a3, float64: 0.5 0.46 @ec91}
            values/typical: {complex128: 1.3 0.83 @d546, complex64: 2.2 0.84 @aed2, float16: 0.49 0.48 @152a, float32: 0.42 0.37 @ce61, float64: 0.49 0.46 @1c55}
            values/unit: {complex128: 1.8 0.87 @4c19, complex64: 1.8 0.86 @14c9, float16: 0.5 0.45 @405d, float32: 0.5 0.45 @b393, float64: 0.51 0.44 @a29b}
            values/whole-range: {complex128: 1 0.49 @df1f, complex64: 1.4 0.56 @cf57, float16: 0.5 0.44 @8cbb, float32: 0.5 0.38 @4ed9, float64: 0.5 0.4 @5ed0}
        cases:
          eager:
            complex128: 01264 11ff6 15bc6 1b174 1c9f9 21f0e 22c50 29ac2 2c6aa 2d4c9 2fa87 32f80 36d4f 385db 38e38 402b4 41119 42b81 46ff9 49ce8 4ef77 5eea7 64abe 672a7 7afaa 846e4 857e9 91763 91e13 94d5d 96436 96fe8 9f32b a02f3 b4b91 b8d3e ba971 bb84a bd792 c1e24 c5f83 c820e e0210 e0a37 e88d9 eb80e eefe7 f4324 fb8d8 fe283 fe955
            complex64: 10e30 1635b 17147 224ac 27475 2bc16 2e98e 30076 36861 41b3e 462b9 46fc1 4b708 4d296 4ed73 5ba91 61fd7 6e994 728e2 73286 73836 74cc6 78eea 809f1 827b8 92694 98bb5 9b1e8 9cabd 9cc64 a52ae a7bd3 a7d0c a8e80 bd84e bea56 bffca c0921 c5019 cad1c cc07f d2881 d586b d9438 e461c e6096 eada8 f3f09 f4437 f55a7 f6b3b
            float16: 14bce 17e40 18e34 1a9d8 1b670 33f5b 3e68c 4d529 52d84 5e573 6ba9e 6bf55 7b4ca 7bdb4 7fe51 903e6 9495b 977dd a3628 b1505 b4e76 c5679 c9ba9 cd36f cdb99 cdc84 d0afe d7a46 d7e24 ea86c f3402 f6c9e f959f f965f
            float32: 1d108 27974 2d8f8 2fc58 30996 34fb3 39d81 3df64 4c22c 4f621 52d59 5cc79 61869 647a0 6601e 6bad1 6cc04 77cb4 7942a 79b01 7e57d 85d26 87957 8846e 89cd9 8ed81 90e5d 9a883 9ee01 a2696 a305b a4a86 a524d a9e17 aef2a b432e b5a13 b5bdb ba3b9 bf1f8 c28c2 c6b66 c7641 c8a8c cdc86 d557d dad1d ded98 e5f76 e97d6 ee4cc f2fb0 f5bfd fd0ab
            float64: 00a95 05779 061a6 072cb 10af7 1158c 158ce 18f51 19785 19fa6 1deb0 1ff99 20065 25204 32785 39c6d 3be8d 4c7a9 4f19f 4fc12 51ea2 52a46 627c8 62e21 67177 6a9f0 6b590 6e098 7125a 74001 75c4b 78ba8 7dd1d 81346 87278 90145 9ff60 b0f8b b3df9 b5b08 b7e4d c11d0 c6562 cd50d ce6eb d3116 d6b2c d8e55 f096b fa6ee ff039
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 9d1ce9bf3405, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: branch-cuts gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 1.4 0.57 @170a, complex64: 1.7 0.52 @dbd3}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @0500, complex64: 0.95 0.53 @b5a7}
            every-gradient/typical: {complex128: 3.2 2.3 scaled @f2b7, complex64: 1.7 1.3 scaled @fdbb}
            forward-mode/moderate: {complex128: 5 2.7 scaled @d74b, complex64: 4.8 2.8 scaled @20c6, float32: 3.5 2.5 scaled @8ee9, float64: 3.8 2.2 scaled @3c57}
            forward-mode/small: {complex128: 2.3 1.5 scaled @8a44, complex64: 2.2 1.1 scaled @ca98, float32: 1.3 0.81 scaled @4c04, float64: 2.1 1.7 scaled @bd9e}
            forward-mode/tails: {complex128: 6.3 4 scaled @a302, complex64: 6.2 3.6 scaled @2c26, float32: 5.6 2.9 scaled @24c6, float64: 6.2 3.8 scaled @ed98}
            forward-mode/typical: {complex128: 3.2 2.3 scaled @d7d4, complex64: 1.7 1.3 scaled @0202, float32: 1.5 1 scaled @8894, float64: 2.2 2 scaled @855a}
            forward-mode/whole-range: {complex128: 970 520 scaled @6b52, complex64: 79 41 scaled @7eeb, float32: 56 40 scaled @3bcb, float64: 950 240 scaled @c8ea}
            forward-twice/moderate: {complex128: 10 6.3 scaled @fc53, complex64: 11 7.4 scaled @1468, float32: 9.3 6 scaled @2b77, float64: 8.4 5.5 scaled @4b58}
            forward-twice/small: {complex128: 8.8 4.1 scaled @60f7, complex64: 6.3 4 scaled @e5b6, float32: 5.3 2.6 scaled @79f8, float64: 4.4 2.7 scaled @4e58}
            forward-twice/tails: {complex128: 12 8.3 scaled @2c29, complex64: 16 7.4 scaled @1ed2, float32: 12 6.8 scaled @a7d1, float64: 14 8.7 scaled @7b92}
            forward-twice/typical: {complex128: 9.7 6.3 scaled @9c36, complex64: 7.2 4.9 scaled @2726, float32: 4.5 3.4 scaled @d007, float64: 3.8 3.5 scaled @8dc2}
            gradient/landmarks: {complex128: 42 6 scaled @0de8, complex64: 54 8 scaled @2760, float32: 55 12 scaled @e9d8, float64: 49 6 scaled @1c36}
            gradient/moderate: {complex128: 5 2.7 scaled @ba18, complex64: 4.8 2.8 scaled @d24c, float32: 3.5 2.5 scaled @4b07, float64: 3.8 2.2 scaled @3f60}
            gradient/near-one: {complex128: 3 1.9 scaled @67a2, complex64: 2.1 1.4 scaled @5c73, float32: 1.9 1.3 scaled @c70d, float64: 2 1.5 scaled @22f5}
            gradient/small: {complex128: 2.3 1.5 scaled @279e, complex64: 2.2 1.1 scaled @98b9, float32: 1.3 0.81 scaled @ec6b, float64: 2.1 1.7 scaled @0938}
            gradient/tails: {complex128: 6.3 4 scaled @7f60, complex64: 6.2 3.6 scaled @082e, float32: 5.6 2.9 scaled @067b, float64: 6.2 3.8 scaled @e9a8}
            gradient/typical: {complex128: 3.2 2.3 scaled @a796, complex64: 1.7 1.3 scaled @5604, float32: 1.5 1 scaled @376d, float64: 2.2 2 scaled @147d}
            gradient/unit: {complex128: 3.3 2 scaled @4ece, complex64: 2.6 1.7 scaled @bdc2, float32: 1.8 1 scaled @6537, float64: 2.3 1.6 scaled @7bb5}
            gradient/whole-range: {complex128: 970 490 scaled @36a6, complex64: 79 39 scaled @519f, float32: 56 40 scaled @2c8b, float64: 950 220 scaled @5717}
            half-gradient/landmarks: {bfloat16: 16 4.6 @f1a1, float16: 4 2 @318e}
            half-gradient/moderate: {bfloat16: 3 1.3 @895e, float16: 2 1.4 @e0f8}
            half-gradient/near-one: {bfloat16: 0.83 0.52 @bf1f, float16: 1.1 0.75 @c90b}
            half-gradient/small: {bfloat16: 1.1 0.74 @c8eb, float16: 1.2 0.76 @0463}
            half-gradient/tails: {bfloat16: 4.1 2 @f7cc, float16: 2.7 1.6 @b0a9}
            half-gradient/typical: {bfloat16: 0.86 0.79 @50a0, float16: 1.1 0.78 @2cbb}
            half-gradient/unit: {bfloat16: 1.3 0.83 @c9aa, float16: 1.2 0.92 @34f2}
            half-gradient/whole-range: {bfloat16: 55 16 @9947, float16: 5 2.6 @a96b}
            scalar-path/moderate: {bfloat16: 0.48 0.44 @6c8f, complex128: 0.65 0.39 @7b7e, complex64: 0.86 0.58 @ad6f, float16: 0.48 0.46 @d5d8, float32: 0.78 0.51 @4d44, float64: 1 0.48 @3502}
            scalar-path/special: {bfloat16: 0.37 0.37 @4098, float16: 0.23 0.23 @35d1, float32: 0.15 0.15 @d453, float64: 0.69 0.69 @6519}
            scalar-path/tails: {bfloat16: 0.49 0.49 @148b, complex128: 0.57 0.39 @62a9, complex64: 0.69 0.46 @3d80, float16: 0.5 0.48 @24cf, float32: 0.48 0.43 @3bb4, float64: 0.64 0.56 @37b2}
            scalar-path/whole-range: {bfloat16: 0.48 0.33 @9dc9, complex128: 0.93 0.52 @1839, complex64: 0.84 0.56 @16b5, float16: 0.38 0.34 @808b, float32: 0.73 0.68 @342a, float64: 0.92 0.43 @6ca8}
            second-derivative/moderate: {complex128: 10 6.7 scaled @45eb, complex64: 11 7 scaled @ca14, float32: 7.8 5.5 scaled @07d7, float64: 8.4 5.5 scaled @9482}
            second-derivative/small: {complex128: 6.9 3.9 scaled @2cfc, complex64: 6.2 3.8 scaled @141f, float32: 4 2.4 scaled @2041, float64: 4.4 2.5 scaled @8bd8}
            second-derivative/tails: {complex128: 12 8.9 scaled @123e, complex64: 14 8.2 scaled @2d74, float32: 12 6.9 scaled @64aa, float64: 14 8.5 scaled @caf3}
            second-derivative/typical: {complex128: 7.6 5.2 scaled @45e1, complex64: 7.2 5.6 scaled @603a, float32: 4.5 3.5 scaled @4ff3, float64: 3.8 2.9 scaled @6da9}
            special-values/special: {bfloat16: 0.37 0.37 @f8f9, float16: 0.23 0.23 @53bf, float32: 0.15 0.15 @5a7d, float64: 0.69 0.69 @a69e}
            values/landmarks: {bfloat16: 0.5 0.41 @7bbc, complex128: 2 0.45 @7ac0, complex64: 1.7 0.44 @bbce, float16: 0.5 0.44 @6417, float32: 0.96 0.53 @bd82, float64: 1.3 0.47 @8236}
            values/moderate: {bfloat16: 0.5 0.44 @d0e6, complex128: 1.3 0.49 @fd74, complex64: 0.86 0.44 @2964, float16: 0.49 0.46 @189a, float32: 0.84 0.54 @8923, float64: 1 0.5 @4afe}
            values/near-one: {bfloat16: 0.5 0.45 @9147, complex128: 2 0.98 @90c4, complex64: 1.9 0.95 @a0b8, float16: 0.49 0.45 @52e7, float32: 1.1 0.71 @9fd9, float64: 1.3 0.79 @e9e3}
            values/overflow-edge: {bfloat16: 0.5 0.46 @f437, complex128: 1.5 0.89 @45d0, complex64: 0.87 0.51 @3d25, float16: 0.49 0.46 @0736, float32: 0.69 0.51 @c350, float64: 0.96 0.8 @cbbc}
            values/small: {bfloat16: 0.5 0.35 @ca6b, complex128: 2 1 @4bfa, complex64: 2 0.98 @6228, float16: 0.5 0.33 @439d, float32: 0.94 0.48 @b304, float64: 0.88 0.53 @ae73}
            values/subnormal: {float16: 5.6e-07 7.9e-08 @eab9}
            values/tails: {bfloat16: 0.49 0.41 @c662, complex128: 0.73 0.43 @313c, complex64: 0.89 0.43 @9cd6, float16: 0.5 0.46 @816d, float32: 0.6 0.46 @48a3, float64: 0.64 0.5 @ec91}
            values/typical: {bfloat16: 0.5 0.45 @a283, complex128: 1.3 0.83 @d546, complex64: 2.2 0.84 @aed2, float16: 0.49 0.48 @152a, float32: 0.8 0.66 @ce61, float64: 0.86 0.66 @1c55}
            values/unit: {bfloat16: 0.5 0.45 @9f80, complex128: 1.8 0.87 @4c19, complex64: 1.8 0.86 @14c9, float16: 0.5 0.45 @405d, float32: 0.95 0.7 @b393, float64: 0.9 0.64 @a29b}
            values/whole-range: {bfloat16: 0.49 0.41 @96af, complex128: 1 0.49 @df1f, complex64: 1.4 0.56 @cf57, float16: 0.5 0.44 @8cbb, float32: 0.96 0.68 @4ed9, float64: 0.97 0.49 @5ed0}
          tf.function:
            branch-cuts/cuts: {complex128: 1.4 0.57 @170a, complex64: 1.7 0.52 @dbd3}
            gradient/landmarks: {complex128: 42 6 scaled @0de8, complex64: 54 8 scaled @2760, float32: 55 12 scaled @e9d8, float64: 49 6 scaled @1c36}
            gradient/moderate: {complex128: 5 2.7 scaled @ba18, complex64: 4.8 2.8 scaled @d24c, float32: 3.5 2.5 scaled @4b07, float64: 3.8 2.2 scaled @3f60}
            gradient/near-one: {complex128: 3 1.9 scaled @67a2, complex64: 2.1 1.4 scaled @5c73, float32: 1.9 1.3 scaled @c70d, float64: 2 1.5 scaled @22f5}
            gradient/small: {complex128: 2.3 1.5 scaled @279e, complex64: 2.2 1.1 scaled @98b9, float32: 1.3 0.81 scaled @ec6b, float64: 2.1 1.7 scaled @0938}
            gradient/tails: {complex128: 6.3 4 scaled @7f60, complex64: 6.2 3.6 scaled @082e, float32: 5.6 2.9 scaled @067b, float64: 6.2 3.8 scaled @e9a8}
            gradient/typical: {complex128: 3.2 2.3 scaled @a796, complex64: 1.7 1.3 scaled @5604, float32: 1.5 1 scaled @376d, float64: 2.2 2 scaled @147d}
            gradient/unit: {complex128: 3.3 2 scaled @4ece, complex64: 2.6 1.7 scaled @bdc2, float32: 1.8 1 scaled @6537, float64: 2.3 1.6 scaled @7bb5}
            gradient/whole-range: {complex128: 970 490 scaled @36a6, complex64: 79 39 scaled @519f, float32: 56 40 scaled @2c8b, float64: 950 220 scaled @5717}
            special-values/special: {bfloat16: 0.37 0.37 @f8f9, float16: 0.23 0.23 @53bf, float32: 0.15 0.15 @5a7d, float64: 0.69 0.69 @a69e}
            values/landmarks: {bfloat16: 0.5 0.41 @7bbc, complex128: 2 0.45 @7ac0, complex64: 1.7 0.44 @bbce, float16: 0.5 0.44 @6417, float32: 0.96 0.53 @bd82, float64: 1.3 0.47 @8236}
            values/moderate: {bfloat16: 0.5 0.44 @d0e6, complex128: 1.3 0.49 @fd74, complex64: 0.86 0.44 @2964, float16: 0.49 0.46 @189a, float32: 0.84 0.54 @8923, float64: 1 0.5 @4afe}
            values/near-one: {bfloat16: 0.5 0.45 @9147, complex128: 2 0.98 @90c4, complex64: 1.9 0.95 @a0b8, float16: 0.49 0.45 @52e7, float32: 1.1 0.71 @9fd9, float64: 1.3 0.79 @e9e3}
            values/overflow-edge: {bfloat16: 0.5 0.46 @f437, complex128: 1.5 0.89 @45d0, complex64: 0.87 0.51 @3d25, float16: 0.49 0.46 @0736, float32: 0.69 0.51 @c350, float64: 0.96 0.8 @cbbc}
            values/small: {bfloat16: 0.5 0.35 @ca6b, complex128: 2 1 @4bfa, complex64: 2 0.98 @6228, float16: 0.5 0.33 @439d, float32: 0.94 0.48 @b304, float64: 0.88 0.53 @ae73}
            values/subnormal: {float16: 5.6e-07 7.9e-08 @eab9}
            values/tails: {bfloat16: 0.49 0.41 @c662, complex128: 0.73 0.43 @313c, complex64: 0.89 0.43 @9cd6, float16: 0.5 0.46 @816d, float32: 0.6 0.46 @48a3, float64: 0.64 0.5 @ec91}
            values/typical: {bfloat16: 0.5 0.45 @a283, complex128: 1.3 0.83 @d546, complex64: 2.2 0.84 @aed2, float16: 0.49 0.48 @152a, float32: 0.8 0.66 @ce61, float64: 0.86 0.66 @1c55}
            values/unit: {bfloat16: 0.5 0.45 @9f80, complex128: 1.8 0.87 @4c19, complex64: 1.8 0.86 @14c9, float16: 0.5 0.45 @405d, float32: 0.95 0.7 @b393, float64: 0.9 0.64 @a29b}
            values/whole-range: {bfloat16: 0.49 0.41 @96af, complex128: 1 0.49 @df1f, complex64: 1.4 0.56 @cf57, float16: 0.5 0.44 @8cbb, float32: 0.96 0.68 @4ed9, float64: 0.97 0.49 @5ed0}
        cases:
          eager:
            bfloat16: 0576d 07437 1177b 17272 1f170 26ace 26d35 28a04 34219 3c870 4dbd9 54a1a 58a2d 5a602 62cbe 6778d 68965 7142e 77524 7e511 898c5 8fdfc 967c3 9a4d4 9a847 a3db5 a6e48 b4872 bb3fe c0e43 cae12 cff9b e6480 f5da0
            complex128: 01264 11ff6 15bc6 1b174 1c9f9 21f0e 22c50 29ac2 2c6aa 2d4c9 2fa87 32f80 36d4f 385db 38e38 402b4 41119 42b81 46ff9 49ce8 4ef77 5eea7 64abe 672a7 7afaa 846e4 857e9 91763 91e13 94d5d 96436 96fe8 9f32b a02f3 b4b91 b8d3e ba971 bb84a bd792 c1e24 c5f83 c820e e0210 e0a37 e88d9 eb80e eefe7 f4324 fb8d8 fe283 fe955
            complex64: 10e30 1635b 17147 224ac 27475 2bc16 2e98e 30076 36861 41b3e 462b9 46fc1 4b708 4d296 4ed73 5ba91 61fd7 6e994 728e2 73286 73836 74cc6 78eea 809f1 827b8 92694 98bb5 9b1e8 9cabd 9cc64 a52ae a7bd3 a7d0c a8e80 bd84e bea56 bffca c0921 c5019 cad1c cc07f d2881 d586b d9438 e461c e6096 eada8 f3f09 f4437 f55a7 f6b3b
            float16: 14bce 17e40 18e34 1a9d8 1b670 33f5b 3e68c 4d529 52d84 5e573 6ba9e 6bf55 7b4ca 7bdb4 7fe51 903e6 9495b 977dd a3628 b1505 b4e76 c5679 c9ba9 cd36f cdb99 cdc84 d0afe d7a46 d7e24 ea86c f3402 f6c9e f959f f965f
            float32: 1d108 27974 2d8f8 2fc58 30996 34fb3 39d81 3df64 4c22c 4f621 52d59 5cc79 61869 647a0 6601e 6bad1 6cc04 77cb4 7942a 79b01 7e57d 85d26 87957 8846e 89cd9 8ed81 90e5d 9a883 9ee01 a2696 a305b a4a86 a524d a9e17 aef2a b432e b5a13 b5bdb ba3b9 bf1f8 c28c2 c6b66 c7641 c8a8c cdc86 d557d dad1d ded98 e5f76 e97d6 ee4cc f2fb0 f5bfd fd0ab
            float64: 00a95 05779 061a6 072cb 10af7 1158c 158ce 18f51 19785 19fa6 1deb0 1ff99 20065 25204 32785 39c6d 3be8d 4c7a9 4f19f 4fc12 51ea2 52a46 627c8 62e21 67177 6a9f0 6b590 6e098 7125a 74001 75c4b 78ba8 7dd1d 81346 87278 90145 9ff60 b0f8b b3df9 b5b08 b7e4d c11d0 c6562 cd50d ce6eb d3116 d6b2c d8e55 f096b fa6ee ff039
          tf.function:
            bfloat16: 0576d 07437 1177b 34219 40246 4dbd9 54a1a 5a2c2 5a602 6778d 7e511 898c5 9a4d4 a3db5 a6e48 cff9b
            complex128: 15bc6 18556 1b174 20650 2c6aa 2d4c9 36d4f 38e38 402b4 4d4f4 4ef77 672a7 7afaa 846e4 91e13 94d5d 96436 9d7d0 bb84a c1e24 c5f83 c820e e0210 e13e0 e88d9 eefe7
            complex64: 10e30 11fb7 224ac 27f06 2df4b 2e98e 2f17d 30076 3446f 3f512 4b708 4d296 6e994 809f1 9cc64 a52ae a7bd3 bea56 c5019 d2881 d586b d9438 e461c e6096 eada8 f3f09 f6b3b
            float16: 14bce 17e40 6ba9e 6bf55 7b4ca 7bdb4 7fe51 9495b 977dd ac956 b4e76 d0afe d6067 d7a46 ea86c ecb97 f959f
            float32: 0d30c 27974 2d8f8 34fb3 4f621 6601e 6bad1 6cc04 7942a 79b01 81c4b 87957 89cd9 9a883 9ee01 a524d a9e17 b5a13 b5bdb bf1f8 c009b c28c2 c8a8c cdc86 d4642 dad1d
            float64: 158ce 18f51 1ff99 20065 25204 2cbe2 32490 32785 3be8d 3ec0a 4db88 4fc12 51ea2 67177 6b590 6e098 7125a 75c4b 78ba8 9ff60 cd50d ce6eb d6b2c d8e55 f096b f0c03 fa6ee
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9d1ce9bf3405, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 1.4 0.57 @170a, complex64: 1.7 0.48 @dbd3}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @0500, complex64: 0.95 0.53 @b5a7}
            every-gradient/typical: {complex128: 2.5 1.4 scaled @f2b7, complex64: 1.7 1.1 scaled @fdbb}
            forward-mode/moderate: {complex128: 2.4 1.8 scaled @d74b, complex64: 2 1.3 scaled @20c6, float32: 1.8 1.1 scaled @8ee9, float64: 2.2 1.6 scaled @3c57}
            forward-mode/small: {complex128: 2.4 1.6 scaled @8a44, complex64: 1.7 1.1 scaled @ca98, float32: 1.5 0.85 scaled @4c04, float64: 2.4 1.8 scaled @bd9e}
            forward-mode/tails: {complex128: 2.5 1.9 scaled @a302, complex64: 2.2 1.2 scaled @2c26, float32: 1.5 1.1 scaled @24c6, float64: 2.3 1.4 scaled @ed98}
            forward-mode/typical: {complex128: 2.5 1.4 scaled @d7d4, complex64: 1.7 1.1 scaled @0202, float32: 1.3 0.98 scaled @8894, float64: 2.1 1.8 scaled @855a}
            forward-mode/whole-range: {complex128: 9e+15 9e+15 scaled @6b52, complex64: 1.7e+07 1.7e+07 scaled @7eeb, float32: 1.7e+07 1.7e+07 scaled @3bcb, float64: 9e+15 9e+15 scaled @c8ea}
            forward-twice/moderate: {complex128: 7.8 5 scaled @fc53, complex64: 6.5 4.1 scaled @1468, float32: 6.1 3.3 scaled @2b77, float64: 5.5 3.7 scaled @4b58}
            forward-twice/small: {complex128: 6.4 4.5 scaled @60f7, complex64: 5.7 3.4 scaled @e5b6, float32: 4.7 2.6 scaled @79f8, float64: 4.9 2.9 scaled @4e58}
            forward-twice/tails: {complex128: 7.5 4.5 scaled @2c29, complex64: 6.5 4.7 scaled @1ed2, float32: 5.3 3.6 scaled @a7d1, float64: 6.3 2.9 scaled @7b92}
            forward-twice/typical: {complex128: 6.4 4.6 scaled @9c36, complex64: 5.3 3.4 scaled @2726, float32: 4.4 2.7 scaled @d007, float64: 4.4 3.5 scaled @8dc2}
            gradient/landmarks: {complex128: 2.3 1.4 scaled @0de8, complex64: 1.7e+07 0.88 scaled @2760, float32: 1.3 0.65 scaled @e9d8, float64: 2.3 1.4 scaled @1c36}
            gradient/moderate: {complex128: 2.4 1.8 scaled @ba18, complex64: 2 1.3 scaled @d24c, float32: 1.8 1.1 scaled @4b07, float64: 2.2 1.6 scaled @3f60}
            gradient/near-one: {complex128: 2 1.4 scaled @67a2, complex64: 1.7 1.1 scaled @5c73, float32: 1.4 1 scaled @c70d, float64: 1.9 0.86 scaled @22f5}
            gradient/small: {complex128: 2.4 1.6 scaled @279e, complex64: 1.7 1.1 scaled @98b9, float32: 1.5 0.85 scaled @ec6b, float64: 2.4 1.8 scaled @0938}
            gradient/tails: {complex128: 2.5 1.9 scaled @7f60, complex64: 2.2 1.2 scaled @082e, float32: 1.5 1.1 scaled @067b, float64: 2.3 1.4 scaled @e9a8}
            gradient/typical: {complex128: 2.5 1.4 scaled @a796, complex64: 1.7 1.1 scaled @5604, float32: 1.3 0.98 scaled @376d, float64: 2.1 1.8 scaled @147d}
            gradient/unit: {complex128: 2.5 1.8 scaled @4ece, complex64: 2.1 1.3 scaled @bdc2, float32: 1.5 0.99 scaled @6537, float64: 2.2 1.6 scaled @7bb5}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @36a6, complex64: 1.7e+07 1.7e+07 scaled @519f, float32: 1.7e+07 1.7e+07 scaled @2c8b, float64: 9e+15 9e+15 scaled @5717}
            half-gradient/landmarks: {bfloat16: 0.72 0.41 @f1a1, float16: 0.64 0.47 @318e}
            half-gradient/moderate: {bfloat16: 0.76 0.59 @895e, float16: 0.72 0.52 @e0f8}
            half-gradient/near-one: {bfloat16: 0.83 0.5 @bf1f, float16: 0.98 0.49 @c90b}
            half-gradient/small: {bfloat16: 0.81 0.4 @c8eb, float16: 0.82 0.42 @0463}
            half-gradient/tails: {bfloat16: 0.9 0.55 @f7cc, float16: 0.78 0.57 @b0a9}
            half-gradient/typical: {bfloat16: 0.83 0.65 @50a0, float16: 0.88 0.63 @2cbb}
            half-gradient/unit: {bfloat16: 0.87 0.51 @c9aa, float16: 0.82 0.56 @34f2}
            half-gradient/whole-range: {bfloat16: 0.64 0.39 @9947, float16: 0.76 0.49 @a96b}
            scalar-path/moderate: {bfloat16: 0.48 0.44 @6c8f, complex128: 0.65 0.39 @7b7e, complex64: 0.86 0.58 @ad6f, float16: 0.48 0.46 @d5d8, float32: 0.78 0.51 @4d44, float64: 1 0.48 @3502}
            scalar-path/special: {bfloat16: 0.37 0.37 @4098, float16: 0.23 0.23 @35d1, float32: 0.15 0.15 @d453, float64: 0.69 0.69 @6519}
            scalar-path/tails: {bfloat16: 0.49 0.49 @148b, complex128: 0.57 0.39 @62a9, complex64: 0.69 0.46 @3d80, float16: 0.5 0.48 @24cf, float32: 0.48 0.43 @3bb4, float64: 0.64 0.56 @37b2}
            scalar-path/whole-range: {bfloat16: 0.48 0.33 @9dc9, complex128: 0.93 0.52 @1839, complex64: 0.84 0.55 @16b5, float16: 0.38 0.34 @808b, float32: 0.73 0.68 @342a, float64: 0.92 0.43 @6ca8}
            second-derivative/moderate: {complex128: 7.8 5 scaled @45eb, complex64: 6.5 4.1 scaled @ca14, float32: 6.1 3.3 scaled @07d7, float64: 5.5 3.7 scaled @9482}
            second-derivative/small: {complex128: 6.4 4.5 scaled @2cfc, complex64: 5.7 3.4 scaled @141f, float32: 4.7 2.6 scaled @2041, float64: 4.9 2.9 scaled @8bd8}
            second-derivative/tails: {complex128: 7.5 4.5 scaled @123e, complex64: 6.5 4.7 scaled @2d74, float32: 5.3 3.6 scaled @64aa, float64: 6.3 2.9 scaled @caf3}
            second-derivative/typical: {complex128: 6.4 4.6 scaled @45e1, complex64: 5.3 3.4 scaled @603a, float32: 4.4 2.7 scaled @4ff3, float64: 4.4 3.5 scaled @6da9}
            special-values/special: {bfloat16: 0.37 0.37 @f8f9, float16: 0.23 0.23 @53bf, float32: 0.15 0.15 @5a7d, float64: 0.69 0.69 @a69e}
            values/landmarks: {bfloat16: 0.5 0.41 @7bbc, complex128: 2 0.45 @7ac0, complex64: 1.7 0.44 @bbce, float16: 0.5 0.44 @6417, float32: 0.96 0.53 @bd82, float64: 1.3 0.47 @8236}
            values/moderate: {bfloat16: 0.5 0.44 @d0e6, complex128: 1.3 0.49 @fd74, complex64: 0.86 0.44 @2964, float16: 0.49 0.46 @189a, float32: 0.84 0.54 @8923, float64: 1 0.5 @4afe}
            values/near-one: {bfloat16: 0.5 0.45 @9147, complex128: 2 0.98 @90c4, complex64: 1.9 0.95 @a0b8, float16: 0.49 0.45 @52e7, float32: 1.1 0.71 @9fd9, float64: 1.3 0.79 @e9e3}
            values/overflow-edge: {bfloat16: 0.5 0.46 @f437, complex128: 1.5 0.83 @45d0, complex64: 0.87 0.49 @3d25, float16: 0.49 0.46 @0736, float32: 0.69 0.51 @c350, float64: 0.96 0.8 @cbbc}
            values/small: {bfloat16: 0.5 0.35 @ca6b, complex128: 2 1 @4bfa, complex64: 2 0.98 @6228, float16: 0.5 0.33 @439d, float32: 0.94 0.48 @b304, float64: 0.88 0.53 @ae73}
            values/subnormal: {bfloat16: 3.8e-37 3.8e-37 @67cb, complex128: 1.3e-293 1.2e-293 @c1cf, complex64: 1.7e-32 1.2e-32 @1d22, float16: 5.6e-07 7.9e-08 @eab9, float32: 2.5e-32 6.2e-33 @da4e, float64: 1.3e-23 4.1e-25 @a556}
            values/tails: {bfloat16: 0.49 0.41 @c662, complex128: 0.73 0.43 @313c, complex64: 0.89 0.43 @9cd6, float16: 0.5 0.46 @816d, float32: 0.6 0.46 @48a3, float64: 0.64 0.5 @ec91}
            values/typical: {bfloat16: 0.5 0.45 @a283, complex128: 1.3 0.83 @d546, complex64: 2.2 0.84 @aed2, float16: 0.49 0.48 @152a, float32: 0.8 0.66 @ce61, float64: 0.86 0.66 @1c55}
            values/unit: {bfloat16: 0.5 0.45 @9f80, complex128: 1.8 0.87 @4c19, complex64: 1.8 0.86 @14c9, float16: 0.5 0.45 @405d, float32: 0.95 0.7 @b393, float64: 0.9 0.64 @a29b}
            values/whole-range: {bfloat16: 0.49 0.41 @96af, complex128: 1 0.49 @df1f, complex64: 1.4 0.56 @cf57, float16: 0.5 0.44 @8cbb, float32: 0.96 0.68 @4ed9, float64: 0.97 0.49 @5ed0}
        cases:
          eager:
            bfloat16: 0576d 07437 1177b 17272 1f170 26ace 26d35 28a04 34219 3c870 4dbd9 54a1a 58a2d 5a602 62cbe 6778d 68965 7142e 77524 7e511 898c5 8fdfc 967c3 9a4d4 9a847 a3db5 a6e48 b4872 bb3fe c0e43 cae12 cff9b e6480 f5da0
            complex128: 01264 11ff6 15bc6 1b174 1c9f9 21f0e 22c50 29ac2 2c6aa 2d4c9 2fa87 32f80 36d4f 385db 38e38 402b4 41119 42b81 46ff9 49ce8 4ef77 5eea7 64abe 672a7 7afaa 846e4 857e9 91763 91e13 94d5d 96436 96fe8 9f32b a02f3 b4b91 b8d3e ba971 bb84a bd792 c1e24 c5f83 c820e e0210 e0a37 e88d9 eb80e eefe7 f4324 fb8d8 fe283 fe955
            complex64: 10e30 1635b 17147 224ac 27475 2bc16 2e98e 30076 36861 41b3e 462b9 46fc1 4b708 4d296 4ed73 5ba91 61fd7 6e994 728e2 73286 73836 74cc6 78eea 809f1 827b8 92694 98bb5 9b1e8 9cabd 9cc64 a52ae a7bd3 a7d0c a8e80 bd84e bea56 bffca c0921 c5019 cad1c cc07f d2881 d586b d9438 e461c e6096 eada8 f3f09 f4437 f55a7 f6b3b
            float16: 14bce 17e40 18e34 1a9d8 1b670 33f5b 3e68c 4d529 52d84 5e573 6ba9e 6bf55 7b4ca 7bdb4 7fe51 903e6 9495b 977dd a3628 b1505 b4e76 c5679 c9ba9 cd36f cdb99 cdc84 d0afe d7a46 d7e24 ea86c f3402 f6c9e f959f f965f
            float32: 1d108 27974 2d8f8 2fc58 30996 34fb3 39d81 3df64 4c22c 4f621 52d59 5cc79 61869 647a0 6601e 6bad1 6cc04 77cb4 7942a 79b01 7e57d 85d26 87957 8846e 89cd9 8ed81 90e5d 9a883 9ee01 a2696 a305b a4a86 a524d a9e17 aef2a b432e b5a13 b5bdb ba3b9 bf1f8 c28c2 c6b66 c7641 c8a8c cdc86 d557d dad1d ded98 e5f76 e97d6 ee4cc f2fb0 f5bfd fd0ab
            float64: 00a95 05779 061a6 072cb 10af7 1158c 158ce 18f51 19785 19fa6 1deb0 1ff99 20065 25204 32785 39c6d 3be8d 4c7a9 4f19f 4fc12 51ea2 52a46 627c8 62e21 67177 6a9f0 6b590 6e098 7125a 74001 75c4b 78ba8 7dd1d 81346 87278 90145 9ff60 b0f8b b3df9 b5b08 b7e4d c11d0 c6562 cd50d ce6eb d3116 d6b2c d8e55 f096b fa6ee ff039
