# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  silu:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 88eba6353575, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            complex128 complex64: every-gradient forward-mode gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16: limits special-values structure values
            complex128 complex64: gradient values
            float32 float64: gradient limits special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inplace inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 2.2 2.1 scaled @134a, complex64: 2.3 1.4 scaled @0b77}
            forward-mode/moderate: {complex128: 19 8.3 scaled @d84f, complex64: 26 8.4 scaled @a5f0, float32: 10 6 scaled @9c7e, float64: 10 5.8 scaled @6204}
            forward-mode/small: {complex128: 3.6 1.9 scaled @d631, complex64: 2.7 1.7 scaled @d2c8, float32: 1.9 1.4 scaled @77ff, float64: 2.4 1.8 scaled @56e0}
            forward-mode/tails: {complex128: 36 9.3 scaled @a1bb, complex64: 16 4.4 scaled @b6e2, float32: 15 6.4 scaled @8c43, float64: 20 8.8 scaled @ea3d}
            forward-mode/typical: {complex128: 2.2 2.2 scaled @3f4f, complex64: 2.3 1.6 scaled @dffd, float32: 1.7 1.5 scaled @5f63, float64: 2 1.8 scaled @d4bc}
            forward-mode/whole-range: {float32: 1.8 0.28 scaled @4f69, float64: 1.3 4.2e-29 scaled @b71a}
            forward-twice/moderate: {float32: 16000 600 scaled @41d5, float64: 20000 860 scaled @3b1c}
            forward-twice/small: {float32: 1.5 0.99 scaled @0580, float64: 2.4 1.7 scaled @93eb}
            forward-twice/tails: {float32: 1.1e+06 1.1e+06 scaled @3d0d, float64: 2.9e+14 1.4e+14 scaled @67ae}
            forward-twice/typical: {float32: 2.3 1.2 scaled @3df6, float64: 2.6 2.1 scaled @7373}
            gradient/landmarks: {float32: 13 1.4 scaled @23bd, float64: 20 6.6 scaled @d4c7}
            gradient/moderate: {complex128: 19 8.3 scaled @5b33, complex64: 26 8.4 scaled @7781, float32: 10 6 scaled @f81a, float64: 10 5.8 scaled @b738}
            gradient/small: {complex128: 3.6 1.9 scaled @736f, complex64: 2.7 1.7 scaled @45c5, float32: 1.9 1.4 scaled @3faa, float64: 2.4 1.8 scaled @9435}
            gradient/tails: {complex128: 36 9.3 scaled @eb14, complex64: 27 4.4 scaled @d6f1, float32: 15 6.4 scaled @330d, float64: 20 8.8 scaled @8d18}
            gradient/typical: {complex128: 2.2 2.1 scaled @0845, complex64: 2.3 1.4 scaled @6ce2, float32: 1.7 1.5 scaled @e556, float64: 2 1.8 scaled @b009}
            gradient/unit: {complex128: 3 1.9 scaled @7899, complex64: 2.9 1.7 scaled @6f61, float32: 2.8 1.6 scaled @8462, float64: 2.6 1.8 scaled @a256}
            gradient/whole-range: {float32: 1.8 0.28 scaled @e8f9, float64: 1.3 0 scaled @f602}
            half-gradient/landmarks: {bfloat16: 1.6 0.67 @1b1f, float16: 3.3 0.59 @6176}
            half-gradient/moderate: {bfloat16: 42 1.3 @5b65, float16: 13 1.9 @f8e4}
            half-gradient/small: {bfloat16: 1.8 1.1 @c44f, float16: 1.8 1.2 @f6bb}
            half-gradient/tails: {bfloat16: 2 0.75 @de25, float16: 2.1 1.5 @4ffe}
            half-gradient/typical: {bfloat16: 2 0.77 @494b, float16: 1.5 1.4 @074c}
            half-gradient/unit: {bfloat16: 3.1 1 @ef82, float16: 3.2 0.97 @bbc6}
            half-gradient/whole-range: {bfloat16: 4.1 0.021 @6b4d, float16: 4.1 1.3 @f078}
            scalar-path/moderate: {bfloat16: 1.1 0.69 @cca4, float16: 1.4 0.94 @a5bc, float32: 1.2 0.95 @46e9, float64: 0.96 0.77 @f35a}
            scalar-path/special: {bfloat16: 0.3 0.3 @b0ea, float16: 0.58 0.58 @84aa, float32: 0.36 0.36 @abc1, float64: 0.3 0.3 @6fe5}
            scalar-path/tails: {bfloat16: 1 0.75 @4a6a, float16: 0.35 0.3 @8a38, float32: 0.71 0.61 @8abd, float64: 1.3 0.69 @61a5}
            scalar-path/whole-range: {bfloat16: 0.77 2.2e-11 @db3c, float16: 1 0.8 @aa46, float32: 0.17 0.0036 @82d7, float64: 7.4e-12 0 @676c}
            second-derivative/moderate: {float32: 16000 600 scaled @7a27, float64: 20000 860 scaled @7294}
            second-derivative/small: {float32: 2.3 0.94 scaled @41d3, float64: 2.4 1.7 scaled @b725}
            second-derivative/tails: {float32: 1.1e+06 1.1e+06 scaled @e2d3, float64: 2.9e+14 1.4e+14 scaled @9e8f}
            second-derivative/typical: {float32: 1.5 1.3 scaled @088f, float64: 2.6 1.9 scaled @d9c6}
            special-values/special: {bfloat16: 0.3 0.3 @bb9f, float16: 0.58 0.58 @912c, float32: 0.36 0.36 @7dc3, float64: 0.3 0.3 @9410}
            values/landmarks: {bfloat16: 1.3 0.46 @e0b9, float16: 2.1 0.5 @67da, float32: 1.5 0.81 @b735, float64: 1.6 0.75 @9698}
            values/moderate: {bfloat16: 1.3 0.73 @60f9, complex128: 2.4 0.86 @b208, complex64: 3.1 1 @17c0, float16: 1.8 0.91 @7429, float32: 1.2 0.92 @7e64, float64: 1.8 0.78 @ffce}
            values/overflow-edge: {bfloat16: 1.5e-36 0 @15a9, float16: 2.2 1.2 @63aa, float32: 9.9e-32 0 @5c7c, float64: 0 0 @4293}
            values/small: {bfloat16: 1.4 0.97 @1816, complex128: 2.7 0.78 @57fb, complex64: 1.9 0.83 @bca9, float16: 1.5 1 @c95e, float32: 1.5 0.92 @9a29, float64: 1.5 0.97 @70f3}
            values/subnormal: {float16: 0.51 0.5 @7b56}
            values/tails: {bfloat16: 1.5 0.64 @d2dd, complex128: 1.7 0.79 @53b0, complex64: 1.3e+06 0.82 @a836, float16: 1.8 0.71 @4afb, float32: 1.5 0.74 @1060, float64: 1.3 0.81 @f48f}
            values/typical: {bfloat16: 1.6 0.85 @c47a, complex128: 1.7 1.2 @4639, complex64: 1.6 1 @2283, float16: 1.4 0.96 @aaed, float32: 1.6 1.1 @847c, float64: 1.4 1.2 @e327}
            values/unit: {bfloat16: 1.8 0.88 @47e8, complex128: 1.8 0.93 @b77f, complex64: 1.8 0.98 @fd4d, float16: 1.4 0.84 @fde4, float32: 1.4 0.92 @1bee, float64: 1.5 0.93 @8955}
            values/whole-range: {bfloat16: 0.86 0.0039 @cee6, float16: 1.9 0.83 @66ad, float32: 0.99 0.21 @08d0, float64: 1.2 0 @3ed8}
          jit:
            gradient/landmarks: {float32: 13 1.4 scaled @23bd, float64: 20 6.6 scaled @d4c7}
            gradient/moderate: {complex128: 19 8.3 scaled @5b33, complex64: 26 8.4 scaled @7781, float32: 10 6 scaled @f81a, float64: 10 5.8 scaled @b738}
            gradient/small: {complex128: 3.6 1.9 scaled @736f, complex64: 2.7 1.7 scaled @45c5, float32: 1.9 1.4 scaled @3faa, float64: 2.4 1.8 scaled @9435}
            gradient/tails: {complex128: 36 9.3 scaled @eb14, complex64: 27 4.4 scaled @d6f1, float32: 15 6.4 scaled @330d, float64: 20 8.8 scaled @8d18}
            gradient/typical: {complex128: 2.2 2.1 scaled @0845, complex64: 2.3 1.4 scaled @6ce2, float32: 1.7 1.5 scaled @e556, float64: 2 1.8 scaled @b009}
            gradient/unit: {complex128: 3 1.9 scaled @7899, complex64: 2.9 1.7 scaled @6f61, float32: 2.8 1.6 scaled @8462, float64: 2.6 1.8 scaled @a256}
            gradient/whole-range: {float32: 1.8 0.28 scaled @e8f9, float64: 1.3 0 scaled @f602}
            special-values/special: {bfloat16: 0.3 0.3 @bb9f, float16: 0.58 0.58 @912c, float32: 0.36 0.36 @7dc3, float64: 0.3 0.3 @9410}
            values/landmarks: {bfloat16: 1.3 0.46 @e0b9, float16: 2.1 0.5 @67da, float32: 1.5 0.81 @b735, float64: 1.6 0.75 @9698}
            values/moderate: {bfloat16: 1.3 0.73 @60f9, complex128: 2.4 0.86 @b208, complex64: 3.1 1 @17c0, float16: 1.8 0.91 @7429, float32: 1.2 0.92 @7e64, float64: 1.8 0.78 @ffce}
            values/overflow-edge: {bfloat16: 1.5e-36 0 @15a9, float16: 2.2 1.2 @63aa, float32: 9.9e-32 0 @5c7c, float64: 0 0 @4293}
            values/small: {bfloat16: 1.4 0.97 @1816, complex128: 2.7 0.78 @57fb, complex64: 1.9 0.83 @bca9, float16: 1.5 1 @c95e, float32: 1.5 0.92 @9a29, float64: 1.5 0.97 @70f3}
            values/subnormal: {float16: 0.51 0.5 @7b56}
            values/tails: {bfloat16: 1.5 0.64 @d2dd, complex128: 1.7 0.79 @53b0, complex64: 1.3e+06 0.82 @a836, float16: 1.8 0.71 @4afb, float32: 1.5 0.74 @1060, float64: 1.3 0.81 @f48f}
            values/typical: {bfloat16: 1.6 0.85 @c47a, complex128: 1.7 1.2 @4639, complex64: 1.6 1 @2283, float16: 1.4 0.96 @aaed, float32: 1.6 1.1 @847c, float64: 1.4 1.2 @e327}
            values/unit: {bfloat16: 1.8 0.88 @47e8, complex128: 1.8 0.93 @b77f, complex64: 1.8 0.98 @fd4d, float16: 1.4 0.84 @fde4, float32: 1.4 0.92 @1bee, float64: 1.5 0.93 @8955}
            values/whole-range: {bfloat16: 0.86 0.0039 @cee6, float16: 1.9 0.83 @66ad, float32: 0.99 0.21 @08d0, float64: 1.2 0 @3ed8}
        cases:
          eager:
            bfloat16: 11004 181af 1f2cf 20517 26d35 33e16 33f4e 3d755 3f233 550e0 5d387 6972c 6b867 7f2c7 88a6d a1c14 a98a9 b930a bdd43 be518 c041d c64c4 c724c cc33b cd841 d6ac8 e0e23 ee288 f39e8 f9698 ff450
            complex128: 02c2c 0c0f8 2c822 39d32 4520d 492d0 51501 7c952 8aad6 ae65c bcf70 bd4df bd59b d0129 d8977 dc849 e4f0a e6829 e7009 fed9d
            complex64: 04066 1b4cb 1cff3 276d4 2dee1 53ec0 6268c 65e74 6cc34 89363 9928c a3e0f a6457 ac1af b2b04 bc2ee e1462 e3635 e56b7 ecfe1
            float16: 05915 13beb 22659 3e815 4675b 4907d 4a4f4 4a7a7 58eb4 61158 64364 6466e 67d90 71545 7e414 7fc86 83f45 94c17 a4c95 b4102 b8e77 b988f bf0c7 cd158 cd36f df13a e1733 e2e8c e67bc f5b5e f894c
            float32: 03bd6 14c25 1f0c8 3096a 351f7 3623d 40ad3 41755 4362f 48b15 4bb33 52922 58ed4 5be18 60d4d 60f40 61e78 62425 6459a 6914d 69475 6c875 7722b 7b6d5 7bdc3 7e57d 7e79f 827a0 88fde 930be 932ca 93f4e 9444d 97e93 9dc62 a0975 aa5b6 ab2ed ca161 cd690 d1677 d5d4b d6dd4 e1497 ea60a fa4b9 fac14 ff458 ff935
            float64: 08107 1c1ef 201be 284e9 2cf45 3024b 32a7f 38daa 3a422 3d8d6 41242 49f2b 4a1de 50208 538c1 56b1a 59eeb 6d08f 6ebae 70ef3 751aa 87012 99c85 a84c5 b027d b0393 b3d16 b46f0 b5b08 bfabe c6797 ca20c cb1bf cc244 d61d7 d9065 dac05 db83e dfe18 e0ead e1dab ea5f3 fa41f fc2c8 fd00c
          jit:
            bfloat16: 11004 20517 33e16 33f4e 5d387 6972c 6b867 7f2c7 88a6d a98a9 bdd43 c64c4 cd841 e3a6a ee288 f39e8
            complex128: 2c822 39d32 40108 4520d 492d0 7c952 8aad6 ae65c d0129 d8977 dc849 e3d61 e4f0a e7009
            complex64: 276d4 2dee1 53ec0 65e74 6cc34 89363 9727e a3e0f a9301 ac1af b2b04 e3635 e56b7 ecfe1
            float16: 13beb 3e815 4a4f4 4a7a7 58eb4 6466e 7fc86 a4c95 b4102 b988f bf0c7 df13a e1733 e2f65 f5b5e f894c
            float32: 1f0c8 3623d 40ad3 41755 48161 48b15 4bb33 61e78 62425 6459a 6c875 7bdc3 827a0 930be 93f4e 9444d 9dc62 a0975 cd690 d6dd4 e1497 ea60a f519d fa4b9 ff458 ff935
            float64: 08107 0cf29 201be 284e9 2cf45 38daa 3d8d6 41242 6ebae 70ef3 87012 8fa61 99c85 a84c5 b0393 bfabe c6797 cb1bf cc244 d61d7 d9065 dac05 db83e e0ead fa41f
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 88eba6353575, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inplace inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 10 4.6 scaled @9c7e, float64: 9.5 3 scaled @6204}
            forward-mode/small: {float32: 3.2 1.4 scaled @77ff, float64: 3.1 1.9 scaled @56e0}
            forward-mode/tails: {float32: 6.3 2.4 scaled @8c43, float64: 18 2.9 scaled @ea3d}
            forward-mode/typical: {float32: 1.7 1.3 scaled @5f63, float64: 2.4 2 scaled @d4bc}
            forward-mode/whole-range: {float32: 7 0.37 scaled @4f69, float64: 1.3 4.2e-29 scaled @b71a}
            forward-twice/moderate: {float32: 5000 450 scaled @41d5, float64: 6300 630 scaled @3b1c}
            forward-twice/small: {float32: 1.5 0.99 scaled @0580, float64: 2.4 1.6 scaled @93eb}
            forward-twice/tails: {float32: 1.1e+06 1.1e+06 scaled @3d0d, float64: 2.9e+14 1.4e+14 scaled @67ae}
            forward-twice/typical: {float32: 1.7 1.4 scaled @3df6, float64: 2.5 1.9 scaled @7373}
            gradient/landmarks: {float32: 3.5 1.4 scaled @23bd, float64: 15 4 scaled @d4c7}
            gradient/moderate: {float32: 10 4.6 scaled @f81a, float64: 9.5 3 scaled @b738}
            gradient/small: {float32: 3.2 1.4 scaled @3faa, float64: 3.1 1.9 scaled @9435}
            gradient/tails: {float32: 6.3 2.4 scaled @330d, float64: 18 2.9 scaled @8d18}
            gradient/typical: {float32: 1.7 1.3 scaled @e556, float64: 2.4 2 scaled @b009}
            gradient/unit: {float32: 3.6 1.9 scaled @8462, float64: 2.9 1.9 scaled @a256}
            gradient/whole-range: {float32: 7 0.37 scaled @e8f9, float64: 1.3 0 scaled @f602}
            half-gradient/landmarks: {bfloat16: 1.5 0.58 @1b1f, float16: 3.3 0.5 @6176}
            half-gradient/moderate: {bfloat16: 42 1 @5b65, float16: 13 1.3 @f8e4}
            half-gradient/small: {bfloat16: 1.3 0.88 @c44f, float16: 1 0.79 @f6bb}
            half-gradient/tails: {bfloat16: 2 0.75 @de25, float16: 2.2 1.4 @4ffe}
            half-gradient/typical: {bfloat16: 0.75 0.53 @494b, float16: 1.4 0.86 @074c}
            half-gradient/unit: {bfloat16: 3.1 0.95 @ef82, float16: 3.2 0.84 @bbc6}
            half-gradient/whole-range: {bfloat16: 4.1 0.021 @6b4d, float16: 4.1 0.91 @f078}
            scalar-path/moderate: {bfloat16: 0.81 0.64 @cca4, float16: 1.4 0.71 @a5bc, float32: 5.5 2.2 @46e9, float64: 1.2 0.73 @f35a}
            scalar-path/special: {bfloat16: 0.3 0.3 @b0ea, float16: 0.58 0.58 @84aa, float32: 0.36 0.36 @abc1, float64: 0.3 0.3 @6fe5}
            scalar-path/tails: {bfloat16: 1 0.75 @4a6a, float16: 0.74 0.7 @8a38, float32: 57 14 @8abd, float64: 1.3 0.57 @61a5}
            scalar-path/whole-range: {bfloat16: 1.2 2.2e-11 @db3c, float16: 0.9 0.78 @aa46, float32: 0.17 0.0036 @82d7, float64: 7.4e-12 0 @676c}
            second-derivative/moderate: {float32: 5000 450 scaled @7a27, float64: 6300 630 scaled @7294}
            second-derivative/small: {float32: 2.3 0.99 scaled @41d3, float64: 2.4 1.6 scaled @b725}
            second-derivative/tails: {float32: 1.1e+06 1.1e+06 scaled @e2d3, float64: 2.9e+14 1.4e+14 scaled @9e8f}
            second-derivative/typical: {float32: 1.6 1.3 scaled @088f, float64: 2.4 1.8 scaled @d9c6}
            special-values/special: {bfloat16: 0.3 0.3 @bb9f, float16: 0.58 0.58 @912c, float32: 0.36 0.36 @7dc3, float64: 0.3 0.3 @9410}
            values/landmarks: {bfloat16: 1.1 0.42 @e0b9, float16: 2.1 0.5 @67da, float32: 43 11 @b735, float64: 1.6 0.67 @9698}
            values/moderate: {bfloat16: 1.1 0.69 @60f9, float16: 1.7 0.73 @7429, float32: 9 2.7 @7e64, float64: 1.5 0.75 @ffce}
            values/overflow-edge: {bfloat16: 1.5e-36 0 @15a9, float16: 2.2 1.2 @63aa, float32: 9.9e-32 0 @5c7c, float64: 0 0 @4293}
            values/small: {bfloat16: 1.5 0.72 @1816, float16: 1.6 0.75 @c95e, float32: 1.5 1 @9a29, float64: 2.1 1.2 @70f3}
            values/subnormal: {bfloat16: 0.5 0.5 @dabe, float16: 0.51 0.5 @7b56, float32: 0.5 0.5 @b75f, float64: 0.5 0.5 @49d3}
            values/tails: {bfloat16: 1.5 0.64 @d2dd, float16: 1.8 0.72 @4afb, float32: 57 14 @1060, float64: 1.3 0.72 @f48f}
            values/typical: {bfloat16: 0.94 0.7 @c47a, float16: 0.98 0.79 @aaed, float32: 1.3 0.97 @847c, float64: 1.3 0.99 @e327}
            values/unit: {bfloat16: 1.4 0.82 @47e8, float16: 1.4 0.77 @fde4, float32: 2.8 1 @1bee, float64: 1.8 0.99 @8955}
            values/whole-range: {bfloat16: 1.2 0.0039 @cee6, float16: 1 0.66 @66ad, float32: 8.1 0.36 @08d0, float64: 1.2 0 @3ed8}
        cases:
          eager:
            bfloat16: 11004 181af 1f2cf 20517 26d35 33f4e 3d755 3f233 49ada 550e0 5d387 6972c 6b867 7f2c7 84b5b a1036 a1c14 a98a9 b930a bdd43 be518 c041d c64c4 c724c c8145 cc33b cd841 d6ac8 e0e23 ee288 f39e8 f9698 ff450
            float16: 05915 13beb 22659 23fba 3e470 3e815 4675b 4907d 4a4f4 4a7a7 556a6 58eb4 61158 64364 6466e 67d90 71545 7e414 7fc86 83f45 94c17 a4c95 b4102 b8e77 b988f cd158 cd36f dec5b df13a e2e8c e67bc f5b5e f894c
            float32: 03bd6 14c25 1e8c1 1f00b 1f0c8 27aa9 3096a 351f7 3623d 40ad3 4362f 48b15 4bb33 52922 58ed4 5be18 60d4d 60f40 61e78 62425 6459a 6893b 6914d 69475 7722b 7b6d5 7bdc3 7e57d 7e79f 827a0 88fde 932ca 93f4e 9444d 97e93 9dc62 a0975 aa5b6 ab2ed bb3f5 bb5f2 c4c7b ca161 cd690 d1677 d5d4b d6dd4 e1497 ea60a eafb3 fa4b9 fac14 ff935
            float64: 1c1ef 201be 284e9 2cf45 3024b 30d35 32a7f 38daa 3a422 3d8d6 41242 49f2b 4a1de 50208 538c1 56b1a 59eeb 69ead 6d08f 6ebae 70ef3 751aa 863c6 87012 a84c5 a8c77 b027d b0393 b3d16 b46f0 b5b08 b68a1 be478 c6797 ca20c ca629 cb1bf cc244 d61d7 d9065 dac05 db83e dfe18 e0ead e1dab e9081 ea5f3 fa41f fc2c8 fd00c
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 88eba6353575, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes every-gradient forward-mode gradient inputs-unchanged output values
            complex64: dtypes every-gradient forward-mode gradient inplace inputs-unchanged output strided values
            float32: dtypes equal-elements forward-mode gradient inplace inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes equal-elements forward-mode gradient inplace inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged limits output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inplace inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 4.3e+08 3.6e+08 scaled @134a, complex64: 2.3 2 scaled @0b77}
            forward-mode/moderate: {complex128: 7.1e+08 4.5e+08 scaled @d84f, complex64: 26 8.4 scaled @a5f0, float32: 9.8 5.3 scaled @9c7e, float64: 11 6.2 scaled @6204}
            forward-mode/small: {complex128: 3e+08 1.6e+08 scaled @d631, complex64: 3.3 1.8 scaled @d2c8, float32: 2.8 1.5 scaled @77ff, float64: 2.7 1.9 scaled @56e0}
            forward-mode/tails: {complex128: 6.4e+08 4.1e+08 scaled @a1bb, complex64: 16 4.4 scaled @b6e2, float32: 15 6.3 scaled @8c43, float64: 20 8.1 scaled @ea3d}
            forward-mode/typical: {complex128: 4.3e+08 3.6e+08 scaled @3f4f, complex64: 2.5 2 scaled @dffd, float32: 2 1.5 scaled @5f63, float64: 2.5 2 scaled @d4bc}
            forward-mode/whole-range: {float32: 1.8 0.24 scaled @4f69, float64: 1.3 4.2e-29 scaled @b71a}
            gradient/landmarks: {float32: 2.4 1.3 scaled @23bd, float64: 2.5 1.5 scaled @d4c7}
            gradient/moderate: {complex128: 7.1e+08 4.5e+08 scaled @5b33, complex64: 14 2.4 scaled @7781, float32: 4.5 1.7 scaled @f81a, float64: 11 1.9 scaled @b738}
            gradient/small: {complex128: 3e+08 1.6e+08 scaled @736f, complex64: 3.3 1.8 scaled @45c5, float32: 2.8 1.5 scaled @3faa, float64: 2.7 1.9 scaled @9435}
            gradient/tails: {complex128: 6.4e+08 4.1e+08 scaled @eb14, complex64: 4.5 2.1 scaled @d6f1, float32: 2.5 1.4 scaled @330d, float64: 2.2 1.6 scaled @8d18}
            gradient/typical: {complex128: 4.3e+08 3.6e+08 scaled @0845, complex64: 2.3 2 scaled @6ce2, float32: 2 1.4 scaled @e556, float64: 2.4 2 scaled @b009}
            gradient/unit: {complex128: 5.7e+08 3.3e+08 scaled @7899, complex64: 4.4 2.1 scaled @6f61, float32: 3.6 1.6 scaled @8462, float64: 2.5 2 scaled @a256}
            gradient/whole-range: {float32: 7.9e+06 0.96 scaled @e8f9, float64: 1e+11 2.6e-23 scaled @f602}
            scalar-path/moderate: {float32: 1.2 0.95 @46e9, float64: 0.96 0.77 @f35a}
            scalar-path/special: {float32: 0.36 0.36 @abc1, float64: 0.3 0.3 @6fe5}
            scalar-path/tails: {float32: 0.71 0.61 @8abd, float64: 1.3 0.69 @61a5}
            scalar-path/whole-range: {float32: 0.17 0.0036 @82d7, float64: 7.4e-12 0 @676c}
            second-derivative/moderate: {float32: 16000 600 scaled @7a27, float64: 20000 860 scaled @7294}
            second-derivative/small: {float32: 1.9 1 scaled @41d3, float64: 2.4 1.7 scaled @b725}
            second-derivative/tails: {float32: 1.1e+06 1.1e+06 scaled @e2d3, float64: 2.9e+14 1.4e+14 scaled @9e8f}
            second-derivative/typical: {float32: 1.7 1.4 scaled @088f, float64: 2.6 2.4 scaled @d9c6}
            special-values/special: {float32: 0.36 0.36 @7dc3, float64: 0.3 0.3 @9410}
            values/landmarks: {float32: 2.3 0.86 @b735, float64: 1.6 0.75 @9698}
            values/moderate: {complex128: 3.9e+09 1.4e+09 @b208, complex64: 2.3 1 @17c0, float32: 1.3 0.94 @7e64, float64: 1.8 0.78 @ffce}
            values/overflow-edge: {float32: 9.9e-32 0 @5c7c, float64: 0 0 @4293}
            values/small: {complex128: 2.7e+08 8.8e+07 @57fb, complex64: 1.8 0.88 @bca9, float32: 1.6 0.97 @9a29, float64: 1.5 0.97 @70f3}
            values/subnormal: {float32: 0.5 0.5 @b75f, float64: 0.5 0.5 @49d3}
            values/tails: {complex128: 2.2e+10 2.9e+09 @53b0, complex64: 1.9 0.88 @a836, float32: 1.6 0.87 @1060, float64: 1.3 0.81 @f48f}
            values/typical: {complex128: 2.8e+08 1.8e+08 @4639, complex64: 1.6 1.1 @2283, float32: 1.6 1.1 @847c, float64: 1.3 0.99 @e327}
            values/unit: {complex128: 3.2e+08 1.8e+08 @b77f, complex64: 2.4 1 @fd4d, float32: 1.4 0.92 @1bee, float64: 1.5 0.92 @8955}
            values/whole-range: {float32: 1.3 0.25 @08d0, float64: 1.2 0 @3ed8}
          static to_static:
            gradient/landmarks: {float32: 2.4 1.3 scaled @23bd, float64: 2.5 1.5 scaled @d4c7}
            gradient/moderate: {complex128: 7.1e+08 4.5e+08 scaled @5b33, complex64: 14 2.4 scaled @7781, float32: 4.5 1.7 scaled @f81a, float64: 11 1.9 scaled @b738}
            gradient/small: {complex128: 3e+08 1.6e+08 scaled @736f, complex64: 3.3 1.8 scaled @45c5, float32: 2.8 1.5 scaled @3faa, float64: 2.7 1.9 scaled @9435}
            gradient/tails: {complex128: 6.4e+08 4.1e+08 scaled @eb14, complex64: 4.5 2.1 scaled @d6f1, float32: 2.5 1.4 scaled @330d, float64: 2.2 1.6 scaled @8d18}
            gradient/typical: {complex128: 4.3e+08 3.6e+08 scaled @0845, complex64: 2.3 2 scaled @6ce2, float32: 2 1.4 scaled @e556, float64: 2.4 2 scaled @b009}
            gradient/unit: {complex128: 5.7e+08 3.3e+08 scaled @7899, complex64: 4.4 2.1 scaled @6f61, float32: 3.6 1.6 scaled @8462, float64: 2.5 2 scaled @a256}
            gradient/whole-range: {float32: 7.9e+06 0.96 scaled @e8f9, float64: 1e+11 2.6e-23 scaled @f602}
            special-values/special: {float32: 0.36 0.36 @7dc3, float64: 0.3 0.3 @9410}
            values/landmarks: {float32: 2.3 0.86 @b735, float64: 1.6 0.75 @9698}
            values/moderate: {complex128: 3.9e+09 1.4e+09 @b208, complex64: 2.3 1 @17c0, float32: 1.3 0.94 @7e64, float64: 1.8 0.78 @ffce}
            values/overflow-edge: {float32: 9.9e-32 0 @5c7c, float64: 0 0 @4293}
            values/small: {complex128: 2.7e+08 8.8e+07 @57fb, complex64: 1.8 0.88 @bca9, float32: 1.6 0.97 @9a29, float64: 1.5 0.97 @70f3}
            values/subnormal: {float32: 0.5 0.5 @b75f, float64: 0.5 0.5 @49d3}
            values/tails: {complex128: 2.2e+10 2.9e+09 @53b0, complex64: 1.9 0.88 @a836, float32: 1.6 0.87 @1060, float64: 1.3 0.81 @f48f}
            values/typical: {complex128: 2.8e+08 1.8e+08 @4639, complex64: 1.6 1.1 @2283, float32: 1.6 1.1 @847c, float64: 1.3 0.99 @e327}
            values/unit: {complex128: 3.2e+08 1.8e+08 @b77f, complex64: 2.4 1 @fd4d, float32: 1.4 0.92 @1bee, float64: 1.5 0.92 @8955}
            values/whole-range: {float32: 1.3 0.25 @08d0, float64: 1.2 0 @3ed8}
        cases:
          dynamic:
            complex128: 02c2c 0c0f8 2c822 39d32 4520d 492d0 51501 7c952 8aad6 ae65c b8d39 bcf70 bd4df bd59b d0129 d8977 dc849 e4f0a e6829 e7009 fed9d
            complex64: 04066 1b4cb 1cff3 276d4 2dee1 53ec0 6268c 65e74 6cc34 89363 9928c a3e0f a6457 ac1af b2b04 bc2ee e1462 e3635 e56b7 ecfe1 f4a48
            float32: 03bd6 14c25 1e8c1 1f00b 1f0c8 27aa9 3096a 351f7 3623d 40ad3 4362f 48b15 4bb33 52922 58ed4 5be18 60d4d 60f40 61e78 62425 6459a 6893b 6914d 69475 7722b 7b6d5 7bdc3 7e57d 7e79f 827a0 88fde 932ca 93f4e 9444d 97e93 9dc62 a0975 aa5b6 ab2ed bb3f5 bb5f2 c4c7b ca161 cd690 d1677 d5d4b d6dd4 e1497 ea60a eafb3 fa4b9 fac14 ff935
            float64: 1c1ef 201be 284e9 2cf45 3024b 30d35 32a7f 38daa 3a422 3d8d6 41242 49f2b 4a1de 50208 538c1 56b1a 59eeb 69ead 6d08f 6ebae 70ef3 751aa 863c6 87012 a84c5 a8c77 b027d b0393 b3d16 b46f0 b5b08 b68a1 be478 c6797 ca20c ca629 cb1bf cc244 d387a d61d7 d9065 dac05 db83e dfe18 e0ead e1dab e9081 ea5f3 fa41f fc2c8 fd00c
          static to_static:
            complex128: 2c822 39d32 40108 4520d 492d0 7c952 8aad6 ae65c b8d39 d0129 d8977 dc849 e3d61 e4f0a e7009
            complex64: 276d4 2dee1 53ec0 65e74 6cc34 89363 9727e a3e0f a9301 ac1af b2b04 e3635 e56b7 ecfe1 f4a48
            float32: 1f0c8 3623d 40ad3 41755 48161 48b15 4bb33 61e78 62425 6459a 6c875 7bdc3 827a0 930be 93f4e 9444d 9dc62 a0975 ab2ed cd690 d6dd4 e1497 ea60a f519d fa4b9 ff458 ff935
            float64: 08107 0cf29 201be 284e9 2cf45 38daa 3d8d6 41242 6ebae 70ef3 87012 8fa61 99c85 a84c5 b0393 bfabe c6797 cb1bf cc244 d387a d61d7 d9065 dac05 db83e e0ead fa41f
        failing:
          every-gradient/typical: {dynamic: {complex128: '@134a573a q1YyULKKjo7VqVaqADKMTXUMdZQMLSwMDM2B2AKKYWwzKBsZW0LlTNDUWCDJmyOJWSKZi8yH6YPSSrG1sbUA'}}
          forward-mode/moderate: {dynamic: {complex128: '@d84ff65b 7VI7DsMgDL0LM4NdKJheJcoQ9bN2aacody8Uk76gqCfIYPmB/R628WzIXIZhtLN5vl8ZsmPL1rAI8Vmt4JSNFUc9l5iHc9C4QLzh5lOnBXf0UI3GdYon9R7yo9pp5w2vWrFyv3iC/KSegYf3Hvp0UMeehcqha8Xru0m2c8L5tJ4CaAfoU3PoDpxSF3UabSZYX5BtT/AfdIMY6khn9JuNGZcxb8OxI8eO/N2R5QM='}}
          forward-mode/small: {dynamic: {complex128: '@d63167f1 7ZJBEoMgDEXvwppFEBHsVRwX1bbbbtqV492bwI/QbnoBmckgCfz/iGyGzGWaZruZ5/vFn84766yhJZELHANH5EiJKNQcjTx3HH2p5eB9MvL+vlmrjmhEaGDOddahvuacx1o1lSE2PMKQqnfW6Ru+G8dSa1lvhJ7ywEt5xYceqBFY1c9D617i4NHe+HImeyNP14ZNtVJhy6zKIDVX+inMX70NWEf4DriP7F2r/3HvDjmqfkc9QHf8+a8y0Ac+WHJr5TLzPlvjzndyvpO/72T/AA=='}}
          forward-mode/tails: {dynamic: {complex128: '@a1bbaed8 7VI5EoMwDPyLaxcrmAQ5X2EoEia0aZKK4e+JZCwLmPwANayO1VpCc0C49f0Q5/D6vH+QWooUA5zRnYGRcYiJJQYxY5pA8gVBMaZar77DWoucp8SWLz0kZjZyrXmsOqly6Zr1jU980CzvM7/w28w3rtdtWGfb98GTc078brsTNacl/b1ZfO1ru0hu5ua4t40OweZV7N5cdup5m30J75L/0V6jYK3vao3gMCxDDHTeCc47KfjfnSxf', complex64: '@b6e2e4af q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQM6AjS0gwM6WkfLkBPd1Bql1JsbayOkuFo3EHBUIu7WgA='}}
          forward-mode/typical: {dynamic: {complex128: '@3f4f893f q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwtLAwMzYHYAophbDMoGxlbQuVM0NRYIMmbI4lZIpmLzIfpg9JKsbWxQJcMZufVAgA='}}
          gradient/drawn-grad-out: {dynamic: {complex128: '@7ca6df3d dVZLjsMgDL1L1l2YhI+Zq4y6aDvtGUaqevcJYMPDyVhCAYPt54dN+15o+fr+vl7ey+8+2cLFXRbHTC7tg2XoPLZ5kaorI8uen890u8zjLMN5GdXXie/l+rnuSBCc21xHF2SoR2ciBkGk6whRs7HVbza+QEcv8aG2m8xv8vVwXrNdT2J48ZWabZ3f4HyWrwM71CvLSTBsPGPHEZsNPdq8x80884T8aE4RfEfIU87QE2wKLjI+lBPEF3nOCe6DfmAP/bAZNLhpFbKeVYhmqEwlk4HWaOS5NrFGETUbRLa+dS+BnUWezLCsB2OfQIeYbV7/9Rra6Tfy3KeR506ysSwnyhnmjFiQA7uPHRdNDMUY+JyfyOdVYbn2WhXbSVXQXSJAZApDR7bHBHl/7Tysw0BEeFNB9kvf+aErfUDQu4S3CdVI9mX0gG/vkZqD7JG+OUnyiCOW4qUIbxcJVo23ia+n9LOpHNq49zWJnm6ATX2x9K8HDGXPNT4L5onbIOs03pEq+lZpVWjeq+jwjcHfAH0f8V6LCA+7YdM9Bq5WJf6sSkDqC/1gOuiKSN29XsVh05V5YVulrmFez5Kwl7nvq4/6Eqo8eJy5S5w8bDvzau/4EFPx9bXab4N19Nsl88FPrZJ13PxBIFatdpCuF7+diww5r0febJx+s5BLnRMf7Ca+pNPPMOm8nod4+h/k8wc=', complex64: '@bd0a6d4b q1YyUbKKjo7VqVaqADIMjQ11DHWUDCgAaWkGhqSqJ1UPLQA93UBv/yrF1sbWAgA=', float32: '@9f18f513 q1YyVbKKjo7VqVaqADIMjQ11DHWUDEgF5hYo3LQ0A0OSzSBDPzZ1hsYW2JQaGBjhdyOpbiZGPVFmmuBwLylm4FGLLqYUWxuro2SGJdZBKimNOVIBOfYNBTfSClCa6ojRD0ohtQA=', float64: '@73c6a163 q1YyUbKKjo7VqVaqADIMjQ11DHWUDAYJSEszMBxoN4CAUmxtrI6SKbaQMrUYaMeNaGBkOHjCH5JKzOiUnwYqbxCyl1h3keN+avsZZh6IpoXZoBRRCwA='}, static to_static: {complex128: '@3aa7cda2 q1YyULKKjo7VqVaqADKMTXUMdZQMLSwMDM2B2AKKYWwzCBsEwGIgbAmVM0FVA9dnaYFQa4GkHorBZmExWym2NrYWAA=='}}
          gradient/landmarks: {dynamic static to_static: {float32: '@23bda101 q1YyULKKjo7VqVaqADIMjQ11DHWU0tIMDEHYgI6AHPuGghtpBYhxCz41xOhXiq2NrQUA', float64: '@d4c78577 q1YyULKKjo7VqVaqADIMjQ11DHWUDGgA0tIMDGlhLqX2EusuctxPbT/DzAPRtDBbKbY2thYA'}}
          gradient/moderate: {dynamic static to_static: {complex128: '@5b337ed4 bVHLDsMgDPsXzhySwSDsVyoO1R7fMKnqv68Ms7lVD1YMiU0SFifuNk3VL+69EQ3q1Ts1E70CjZcNCp5xbrlI54S8UX7wEcvBi+7kBY+hDeAzYqT6DFxO3ojwyl375TPVF0QlHd9HmjNQH2dIXSP3zn/vFtvvifczZkrknWhO1MiTNK0vOXiMnXB/yfYz0X/Ig3LsYwfIfzeurnX9AA=='}}
          gradient/small: {dynamic static to_static: {complex128: '@736f5410 XZFBEoMgDEXvwtpFEBDsVRwXatszdMbx7k3Cj9Ayk0GS8P8jno7cY1nW4XQf/vDBD35wtBfyiWPiyBylEKWWo5n3kSPWmgb3ydL+2J1NRzQyNLBrnXUotpwPOJumMeSORxhK81ad2PE9OfZWU70ZesYDL+MVH3qjRmA1vwCtV42bx2YT6h31Rp62js20SmVTVmOQmq/zFOaf2SacM3wnvEd6j+Z/v3tEjprfXU/Qnf/+qyzMgS/W3NG43Hqt1xc='}}
          gradient/tails: {dynamic static to_static: {complex128: '@eb148456 bVBbDsMgDLsL33w4rbaFXaXiY6vGGSZVvfsaHiEts1TVBDsm2Rzcc1mi39z3IDSTJ+9gQC8GVsZQEwQGMSMlkPwFwpG6Pp8Nz1qUewqs962H1BQrd8275oTupXvJVz/xkNnep+fmn4tfveE8IwIPffA5vqn6Hxe9wGRJfwut1766i2Bmnsa9XXPavHaWzMGD77Qv8d3+v6nxrDd5wl3c4/4D', complex64: '@d6f10748 q1YyULKKjo7VqVaqADIMjQ11DHWUDCgAaWkGhqSqJ1UPLQA93UBv/yrF1sbWAgA=', float64: '@8d1885c3 q1YyULKKjo7VqVaqADIMjQ11DHWUDAYJSEszMBxoN4CAUmxtbC0A'}}
          gradient/typical: {dynamic static to_static: {complex128: '@0845cfec q1YyULKKjo7VqVaqADKMTXUMdZQMLSwMDM2B2AKKYWwzKBsZW0LlTNDUWCDJmyOJWSKZi8yH6YPSSrG1sbUA'}}
          gradient/unit: {dynamic static to_static: {complex128: '@78997816 bVFBDoAgDPvLzhxclDH8iuHgL0yIfxeSmdTGQzPWMdaVLovsx9FSl2scdNWkSbT6omXAI06cAzU4C86g7hArwIJz6Mf7FWoF+pxQCPj2PGfqL8ChZt6LtTBvECc2ynPAf2axJ69nuDNqQQ+4noEzmvFqzP7vj/nXK/wPzMdu0u52Pw=='}}
          gradient/whole-range: {dynamic static to_static: {float32: '@e8f9b1e1 q1YyULKKjo7VqVaqADIMjQ11DHWUDEgF5hYo3LQ0A0OSzSBDPzZ1hsYW2JQaGBjhdyOpbiZGPVFmmuBwLylm4FGLLqYUWxtbCwA=', float64: '@f602677b q1YyULKKjo7VqVaqADIMjQ11DHWUDEwtDEbBwAEjw8ET/kqxtbG1AA=='}}
          inplace/typical: {dynamic: {complex128: '@46390204 XY89DoAgDIXv0pkBotjiVQgDXsBFJ8LdLUmJLwxf+kdfH408nTkX1+h+H03Zu+AoVPFhV5LCiiijd1hPLM4ciUufob6MZHphmTNoM9zAutoNMT8C+9XeMeRzZ84r6OHfIngf9WZe5d+n0kv/AA=='}}
          limits/infinite: {dynamic static to_static: {float32: '@7595db44 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gwMDYBAKbY2thYA', float64: '@7675d34a q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gwMDYBAKbY2thYA'}}
          second-derivative/moderate: {dynamic: {float32: '@7a2702c2 q1YyULKKjo7VqVaqADIMjQ11DHWUDIwtDDCAEZIYNnl0YGYB0WOGRy3MHBhtYoFpFwxYIImB5A3R5E3Q5JHtMMdhnimaOLI6dPNpAUywuAEG0MMEWQ8ywOY3cwJhhQvA7ERSrxRbG1sLAA==', float64: '@729494aa q1YyULKKjo7VqVaqADIMjQ11DHWUDHABEwsIJgdYkqDPEI1vDtVrgWSGERbzjJHEzCwQZhkTsJuQn7DZZYomBnKjGZbwQeebkRl+plCzzZDCgpC7zQnIg8LFAk0NzK8gOSBbKbY2thYA'}}
          second-derivative/tails: {dynamic: {float32: '@e2d39b6b fVDRCsAgCPwXn3swGpvbr0QPY6tvGET/vgIDcTVB0jv1uDIgHN4Hk+GphXXWWAPY4iLEWHMnnMZWuST4NJiNCrvVvGONyOnoO/d3X2utNN6V2CXqrq1vt77761wUr8bkvhP1wp7anOU+DfSIMVL3zokfqa35jb7/rnekz5nHegdCCeUF', float64: '@9e8fd759 dVBBDoMwDPtLzz3UqQZhX0EcQGhvmIT4+5ISIK1GJIRjge14Cym8x3GKW/gKQEZEDOg46aA/3jq0CGYuHA03D5J9rrnUOayzNHszZD7Ezm94/kf90osfvyucy3Dpz/U93q/1h2WmNnvmChcdy0Cw3k6fU0P8keRZ+c7wObDyVYb+/93+ztK3ZoVh8UGu+/A6l+faeJmO76Lsrqcw7dP+Aw=='}}
          strided/typical: {dynamic: {complex128: '@47282e6e q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA'}}
          structure-gradient/large: {dynamic: {float32: '@0e7ec020 q1YyVLKKjlYqL8rPS1eK1amujdVRMsYUMsEUMgMJAdlKFUCGmampsYWOoY6SARCkpRkYGiADSwsULoY8KcDIgjL9OAAlZirFgsLDHDOILNGFagE=', float64: '@25f2a534 q1YyULKKjo7VqVaqADJMDQ0NdAx1lAyGEDAytiBNgwV29UqxtbE6SkbIwWFoZGxsNhjDIy3NwJDWdkDCwwQUHkrlRfl56UrAYAEJmSEHkZmpqbE5uUFED2/QEkCCyBwtPEyGXBaiBBglI7ITKDxqAQ=='}}
          structure-gradient/small: {dynamic: {float32: '@87888509 q1YyVLKKjlYqL8rPS1eK1amujdVRMsIUMgEJAdlKFUCGpZmOoY6SATpItYAz09IMDMGMRAsMZSjyeAAhNcSYQW2gFAsKDEv08KkFAA==', float64: '@510cd67c q1YyVLKKjlYqL8rPS1eK1amujdVRMkYXqgUA'}, static to_static: {float32: '@792e13fb q1YyULKKjo7VqVaqADIMDYxMdAx1lAyIAWkWENoIQqelGRjCpZDY2PjkAJgZhlD7KDWHPM2jfh7186ifR/1MpnWjfqbYHPI0j/qZFD8rxdbG1gIA', float64: '@3bc869c9 q1YyULKKjo7VqVaqADIMzXUMdZSMkiwMKAVKsbWxtQA='}}
          values/moderate: {dynamic static to_static: {complex128: '@b20891ad ZVK7koMwEPsX1xRr81ruVzIU2Obaa5Iqk38/20iwQwoN2NZqtY+3E/fzeKzd2/29nuU3TKHznfNJxW8FoaDHdyyYgb2gckRFfst3wHtEXAYmxC+4j/hP+BIZbxVqeCNyJ3A2aCYgmje+Fy+S4Yvv+42He5kObtOcwKNO9eGhwzg1msn0h9q7qcN6lEOrcRJ6OJpcjO+Rc4avYHIWbYm4Z57xQPXYfCr05JqNJMOHn8YNps+cowc4B/r3yE1Ovjyds5xvPfC3syJeUF/E3gTMizuHvTproQfTn5ZLcR5uPSc3Xfothnu0IX4wvGj4C3wuhydhbSPqVNPfHfPAHM4d3wHWgPyV33xw7syvAM/sL+exAb3pc53Hhj6anfb0M0Bz1u86bW6eFXPIpi7uwHRouvWzfv4B'}}
          values/small: {dynamic static to_static: {complex128: '@57fbd99d XVO7ksMgDPwX1y6EX8j3KxkXYDttmrsqk38/JC1GMTMM6MFKK4l3R93P47H17+7191uuwzL0oe9I1s4UIhMxzrGca9lD2clkWlhdKZtPYMiiF10oe8R9wfv1die8kXVCN5U94+Rm1zxO5CNygq34EXArhtoDdAEAyTBp5hYP/BQzww5einOCBzC1HuzsA+TJxZ1d3snpk/nrdvlpbNHtjZvEVV67i30VwmqseSdwGFvtVRa8J3zAV/UrZLFHq4Xkobxub4ndu9h6rDUS/YRZWOD/NMyLr8NUHgmYo4tb7dHFW51f5tZncFf/3HJSnsl6pXjo+WWrdV7Re3CU2VMu4nfgzK2W2kdXR7WnxocqRrzNcZ3JbLhf83IgduWNWdD/VWtX/060ub7+RXJzU//CgprL+8xt9lCn4Obya83ur8g8Dc7vALcZcUeTu+2zff4B'}}
          values/tails: {dynamic static to_static: {complex128: '@53b07f92 jVNLEoMgDL0LaxcJUy32Ko4LRdh2064c714SxMqvlhkGzOflJTxXAeIxDGOziuf75a6ykw02AioLjQLUCqB3e1K1MI6TcPLf3b11uUqxz1pA2oxnvnHBDouz6Rz/8FfsUf4Jl+ssKss/eGjfV8Y7rMn3zDFnnN7bw7fEOD/UxXk/rT+zfoirLdjTubaeQ9Vvk/qOD8JeW+f4zMvU3xE6xW9XrWd8T/xWBT1g73u/XDevj6wO4WM9P42nPqn/VA+R3vYZob3mleHTvPoful/K8+R6pTmTba6/e9BlpC9M9EUYlCH/n1Nqj/6DAs+gHzFu4/YB', complex64: '@a836cec1 q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMhilISzMwBOGBdsdgAcM1PAbaX0qxtbG1AA=='}}
          values/typical: {dynamic static to_static: {complex128: '@46390204 XY89DoAgDIXv0pkBotjiVQgDXsBFJ8LdLUmJLwxf+kdfH408nTkX1+h+H03Zu+AoVPFhV5LCiiijd1hPLM4ciUufob6MZHphmTNoM9zAutoNMT8C+9XeMeRzZ84r6OHfIngf9WZe5d+n0kv/AA=='}}
          values/unit: {dynamic static to_static: {complex128: '@b77f840e dZM5DoNADEXvMjUFS2YhV0EUQw6QJqkQdw9E/tKTMyksvM3398Ie+nBflrXbw/P9OtUxjd3QhaGW/ivxlNmk2Deank7ZzHflZpdboGfLl14cpvzZsFrYFXWj2ZIZ32QiLuyhNvzEZS3F1K/s5LCu2NjoSXh6Q9wNM9E8isUnx4k9ca56F93s/Q6qsyN05rTsGfZZv3/82Zm4Ta7vjHq+X/JocVc+Z+1v7PIPiGVX/4ZeNvgKanBGugvu38d5v9yrZHK9kTPv1eNohpyR8ovxFr/UwOfeYvnlXp2PvPRP6TZ5C7idsB7r8QE='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 88eba6353575, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            complex128 complex64: every-gradient forward-mode gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: limits special-values structure values
            complex128 complex64: gradient values
            float32 float64: gradient limits special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inplace inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 1.5e+16 1.4e+16 scaled @134a, complex64: 2.5e+07 2.4e+07 scaled @0b77}
            forward-mode/moderate: {complex128: 16 9.3 scaled @d84f, complex64: 19 8.2 scaled @a5f0, float32: 11 3.8 scaled @9c7e, float64: 13 3 scaled @6204}
            forward-mode/small: {complex128: 2.6 1.8 scaled @d631, complex64: 2.8 1.3 scaled @d2c8, float32: 2.2 1.6 scaled @77ff, float64: 2.4 1.7 scaled @56e0}
            forward-mode/tails: {complex128: 400 12 scaled @a1bb, complex64: 26 6.4 scaled @b6e2, float32: 15 3.8 scaled @8c43, float64: 18 3.4 scaled @ea3d}
            forward-mode/typical: {complex128: 2.3 2.1 scaled @3f4f, complex64: 3.1 1.8 scaled @dffd, float32: 5.8 4.1 scaled @5f63, float64: 2.1 2 scaled @d4bc}
            forward-mode/whole-range: {float32: 3 0.49 scaled @4f69, float64: 2.3 4.2e-29 scaled @b71a}
            forward-twice/moderate: {float32: 5000 450 scaled @41d5, float64: 6300 630 scaled @3b1c}
            forward-twice/small: {float32: 1.7 1 scaled @0580, float64: 2.4 1.6 scaled @93eb}
            forward-twice/tails: {float32: 1.1e+06 1.1e+06 scaled @3d0d, float64: 2.9e+14 1.4e+14 scaled @67ae}
            forward-twice/typical: {float32: 3 2.5 scaled @3df6, float64: 2.5 2.1 scaled @7373}
            gradient/landmarks: {float32: 4.9 2.7 scaled @23bd, float64: 3.5 1.3 scaled @d4c7}
            gradient/moderate: {complex128: 1.6e+16 4.6e+15 scaled @5b33, complex64: 2.5e+07 7.3e+06 scaled @7781, float32: 11 3.8 scaled @f81a, float64: 13 2.2 scaled @b738}
            gradient/small: {complex128: 3.4e+15 9.6e+13 scaled @736f, complex64: 7.5e+06 1.7e+06 scaled @45c5, float32: 2.2 1.6 scaled @3faa, float64: 2.2 1.6 scaled @9435}
            gradient/tails: {complex128: 2.5e+15 5.6e+14 scaled @eb14, complex64: 4.5e+06 1.4e+06 scaled @d6f1, float32: 15 3.8 scaled @330d, float64: 3.4 1.7 scaled @8d18}
            gradient/typical: {complex128: 1.5e+16 1.4e+16 scaled @0845, complex64: 2.5e+07 2.4e+07 scaled @6ce2, float32: 5.8 4.1 scaled @e556, float64: 2.7 2 scaled @b009}
            gradient/unit: {complex128: 1.7e+16 1.4e+16 scaled @7899, complex64: 3.1e+07 2.8e+07 scaled @6f61, float32: 5.5 2.8 scaled @8462, float64: 3.7 1.9 scaled @a256}
            gradient/whole-range: {float32: 3 0.49 scaled @e8f9, float64: 2.3 0 scaled @f602}
            half-gradient/landmarks: {bfloat16: 1.6 0.66 @1b1f, float16: 3.4 0.85 @6176}
            half-gradient/moderate: {bfloat16: 42 1.1 @5b65, float16: 13 1.6 @f8e4}
            half-gradient/small: {bfloat16: 1.1 0.81 @c44f, float16: 1.2 0.82 @f6bb}
            half-gradient/tails: {bfloat16: 1.4 0.66 @de25, float16: 12 2.1 @4ffe}
            half-gradient/typical: {bfloat16: 2 0.75 @494b, float16: 1.2 0.86 @074c}
            half-gradient/unit: {bfloat16: 4.3 1.1 @ef82, float16: 3.2 1.1 @bbc6}
            half-gradient/whole-range: {bfloat16: 4.1 0.021 @6b4d, float16: 6.7 0.9 @f078}
            scalar-path/moderate: {bfloat16: 0.69 0.58 @cca4, float16: 1.4 1.2 @a5bc, float32: 1.1 0.91 @46e9, float64: 2.1 1.1 @f35a}
            scalar-path/special: {bfloat16: 0.3 0.3 @b0ea, float16: 0.58 0.58 @84aa, float32: 0.36 0.36 @abc1, float64: 0.3 0.3 @6fe5}
            scalar-path/tails: {bfloat16: 0.84 0.67 @4a6a, float16: 5.4 1.8 @8a38, float32: 1.1 0.73 @8abd, float64: 1.1 0.66 @61a5}
            scalar-path/whole-range: {bfloat16: 0.77 2.2e-11 @db3c, float16: 2.8 0.9 @aa46, float32: 0.83 0.0036 @82d7, float64: 7.4e-12 0 @676c}
            second-derivative/moderate: {float32: 5000 450 scaled @7a27, float64: 3.3 1.2 scaled @7294}
            second-derivative/small: {float32: 1.8 1 scaled @41d3, float64: 2.4 1.8 scaled @b725}
            second-derivative/tails: {float32: 1.1e+06 1.1e+06 scaled @e2d3, float64: 3.5 2.1 scaled @9e8f}
            second-derivative/typical: {float32: 4 1.8 scaled @088f, float64: 2.5 1.7 scaled @d9c6}
            special-values/special: {bfloat16: 0.3 0.3 @bb9f, float16: 0.58 0.58 @912c, float32: 0.68 0.68 @7dc3, float64: 0.3 0.3 @9410}
            values/landmarks: {bfloat16: 1.5 0.5 @e0b9, float16: 5 0.6 @67da, float32: 4.2 1.8 @b735, float64: 1.8 0.64 @9698}
            values/moderate: {bfloat16: 1.7 0.64 @60f9, complex128: 2.4 0.98 @b208, complex64: 2.3 1 @17c0, float16: 4.9 0.91 @7429, float32: 4 2.2 @7e64, float64: 2.1 1.1 @ffce}
            values/overflow-edge: {bfloat16: 1.5e-36 0 @15a9, float16: 4.7 1.5 @63aa, float32: 9.9e-32 0 @5c7c, float64: 0 0 @4293}
            values/small: {bfloat16: 1.5 0.87 @1816, complex128: 2.1 0.9 @57fb, complex64: 2.8 0.82 @bca9, float16: 1.9 0.99 @c95e, float32: 1.4 0.92 @9a29, float64: 1.4 0.88 @70f3}
            values/subnormal: {float16: 0.51 0.5 @7b56}
            values/tails: {bfloat16: 1.1 0.57 @d2dd, complex128: 1.7 0.86 @53b0, complex64: 1.3e+06 0.82 @a836, float16: 6.5 1.8 @4afb, float32: 4.6 2.2 @1060, float64: 1.4 0.69 @f48f}
            values/typical: {bfloat16: 1.4 0.96 @c47a, complex128: 1.7 1.2 @4639, complex64: 3 1.2 @2283, float16: 1.3 0.96 @aaed, float32: 3.5 2.2 @847c, float64: 1 0.92 @e327}
            values/unit: {bfloat16: 1.6 0.94 @47e8, complex128: 2.4 0.98 @b77f, complex64: 2.1 1.1 @fd4d, float16: 1.6 0.94 @fde4, float32: 4 1.9 @1bee, float64: 1.6 0.96 @8955}
            values/whole-range: {bfloat16: 0.77 0.0039 @cee6, float16: 7.2 0.77 @66ad, float32: 5 0.31 @08d0, float64: 1.3 0 @3ed8}
          tf.function:
            gradient/landmarks: {float32: 4.9 2.7 scaled @23bd, float64: 3.5 1.3 scaled @d4c7}
            gradient/moderate: {complex128: 1.6e+16 4.6e+15 scaled @5b33, complex64: 2.5e+07 7.3e+06 scaled @7781, float32: 11 3.8 scaled @f81a, float64: 13 2.2 scaled @b738}
            gradient/small: {complex128: 3.4e+15 9.6e+13 scaled @736f, complex64: 7.5e+06 1.7e+06 scaled @45c5, float32: 2.2 1.6 scaled @3faa, float64: 2.2 1.6 scaled @9435}
            gradient/tails: {complex128: 2.5e+15 5.6e+14 scaled @eb14, complex64: 4.5e+06 1.4e+06 scaled @d6f1, float32: 15 3.8 scaled @330d, float64: 3.4 1.7 scaled @8d18}
            gradient/typical: {complex128: 1.5e+16 1.4e+16 scaled @0845, complex64: 2.5e+07 2.4e+07 scaled @6ce2, float32: 5.8 4.1 scaled @e556, float64: 2.7 2 scaled @b009}
            gradient/unit: {complex128: 1.7e+16 1.4e+16 scaled @7899, complex64: 3.1e+07 2.8e+07 scaled @6f61, float32: 5.5 2.8 scaled @8462, float64: 3.7 1.9 scaled @a256}
            gradient/whole-range: {float32: 3 0.49 scaled @e8f9, float64: 2.3 0 scaled @f602}
            special-values/special: {bfloat16: 0.3 0.3 @bb9f, float16: 0.58 0.58 @912c, float32: 0.36 0.36 @7dc3, float64: 0.3 0.3 @9410}
            values/landmarks: {bfloat16: 0.5 0.32 @e0b9, float16: 5 0.6 @67da, float32: 2.9 1.3 @b735, float64: 1.8 0.64 @9698}
            values/moderate: {bfloat16: 0.5 0.41 @60f9, complex128: 2.4 0.98 @b208, complex64: 2.3 1 @17c0, float16: 4.9 0.91 @7429, float32: 2.3 1 @7e64, float64: 2.1 1.1 @ffce}
            values/overflow-edge: {bfloat16: 1.5e-36 0 @15a9, float16: 4.7 1.5 @63aa, float32: 9.9e-32 0 @5c7c, float64: 0 0 @4293}
            values/small: {bfloat16: 0.5 0.46 @1816, complex128: 2.1 0.9 @57fb, complex64: 2.8 0.82 @bca9, float16: 1.9 0.99 @c95e, float32: 1.8 0.88 @9a29, float64: 1.4 0.88 @70f3}
            values/subnormal: {float16: 0.51 0.5 @7b56}
            values/tails: {bfloat16: 0.5 0.38 @d2dd, complex128: 1.7 0.86 @53b0, complex64: 1.3e+06 0.82 @a836, float16: 6.5 1.8 @4afb, float32: 3.7 1.9 @1060, float64: 1.4 0.69 @f48f}
            values/typical: {bfloat16: 0.49 0.47 @c47a, complex128: 1.7 1.2 @4639, complex64: 3 1.2 @2283, float16: 1.3 0.96 @aaed, float32: 1.8 0.97 @847c, float64: 1 0.92 @e327}
            values/unit: {bfloat16: 0.5 0.42 @47e8, complex128: 2.4 0.98 @b77f, complex64: 2.1 1.1 @fd4d, float16: 1.6 0.94 @fde4, float32: 1.7 1.1 @1bee, float64: 1.6 0.96 @8955}
            values/whole-range: {bfloat16: 0.42 0.0039 @cee6, float16: 7.2 0.77 @66ad, float32: 1.9 0.26 @08d0, float64: 1.3 0 @3ed8}
        cases:
          eager:
            bfloat16: 11004 181af 1f2cf 20517 26d35 33f4e 3d755 3f233 49ada 550e0 5d387 6972c 6b867 7f2c7 84b5b a1036 a1c14 a98a9 b930a bdd43 be518 c041d c64c4 c724c c8145 cc33b cd841 d6ac8 e0e23 ee288 f39e8 f9698 ff450
            complex128: 02c2c 0c0f8 2c822 39d32 4520d 492d0 51501 7c952 8aad6 ae65c bcf70 bd4df bd59b d0129 d8977 dc849 e4f0a e6829 e7009 fed9d
            complex64: 04066 1b4cb 1cff3 276d4 2dee1 53ec0 6268c 65e74 6cc34 89363 9928c a3e0f a6457 ac1af b2b04 bc2ee e1462 e3635 e56b7 ecfe1
            float16: 05915 13beb 22659 23fba 3e470 3e815 4675b 4907d 4a4f4 4a7a7 556a6 58eb4 61158 64364 6466e 67d90 71545 7e414 7fc86 83f45 94c17 a4c95 b4102 b8e77 b988f cd158 cd36f dec5b df13a e2e8c e67bc f5b5e f894c
            float32: 03bd6 14c25 1e8c1 1f00b 1f0c8 27aa9 3096a 351f7 3623d 40ad3 4362f 48b15 4bb33 52922 58ed4 5be18 60d4d 60f40 61e78 62425 6459a 6893b 6914d 69475 7722b 7b6d5 7bdc3 7e57d 7e79f 827a0 88fde 932ca 93f4e 9444d 97e93 9dc62 a0975 aa5b6 ab2ed bb3f5 bb5f2 c4c7b ca161 cd690 d1677 d5d4b d6dd4 e1497 ea60a eafb3 fa4b9 fac14 ff935
            float64: 1c1ef 201be 284e9 2cf45 3024b 30d35 32a7f 38daa 3a422 3d8d6 41242 49f2b 4a1de 50208 538c1 56b1a 59eeb 69ead 6d08f 6ebae 70ef3 751aa 863c6 87012 a84c5 a8c77 b027d b0393 b3d16 b46f0 b5b08 b68a1 be478 c6797 ca20c ca629 cb1bf cc244 d61d7 d9065 dac05 db83e dfe18 e0ead e1dab e9081 ea5f3 fa41f fc2c8 fd00c
          tf.function:
            bfloat16: 11004 20517 33e16 33f4e 5d387 6972c 6b867 7f2c7 88a6d a98a9 bdd43 c64c4 cd841 e3a6a ee288 f39e8
            complex128: 2c822 39d32 40108 4520d 492d0 7c952 8aad6 ae65c d0129 d8977 dc849 e3d61 e4f0a e7009
            complex64: 276d4 2dee1 53ec0 65e74 6cc34 89363 9727e a3e0f a9301 ac1af b2b04 e3635 e56b7 ecfe1
            float16: 13beb 3e815 4a4f4 4a7a7 58eb4 6466e 7fc86 a4c95 b4102 b988f bf0c7 df13a e1733 e2f65 f5b5e f894c
            float32: 1f0c8 3623d 40ad3 41755 48161 48b15 4bb33 61e78 62425 6459a 6c875 7bdc3 827a0 930be 93f4e 9444d 9dc62 a0975 cd690 d6dd4 e1497 ea60a f519d fa4b9 ff458 ff935
            float64: 08107 0cf29 201be 284e9 2cf45 38daa 3d8d6 41242 6ebae 70ef3 87012 8fa61 99c85 a84c5 b0393 bfabe c6797 cb1bf cc244 d61d7 d9065 dac05 db83e e0ead fa41f
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 88eba6353575, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient inplace limits scalar-path special-values strided structure values
            complex128 complex64: forward-mode inplace strided values
            float32 float64: equal-elements forward-mode forward-twice gradient inplace limits scalar-path second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inplace inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {complex128: 1.6e+16 4.6e+15 scaled @d84f, complex64: 2.5e+07 7.3e+06 scaled @a5f0, float32: 9.8 5.3 scaled @9c7e, float64: 11 6.2 scaled @6204}
            forward-mode/small: {complex128: 3.4e+15 9.6e+13 scaled @d631, complex64: 7.5e+06 1.7e+06 scaled @d2c8, float32: 2.8 1.4 scaled @77ff, float64: 2.7 1.9 scaled @56e0}
            forward-mode/tails: {complex128: 2.5e+15 5.7e+14 scaled @a1bb, complex64: 4.5e+06 1.4e+06 scaled @b6e2, float32: 15 6.3 scaled @8c43, float64: 20 8.1 scaled @ea3d}
            forward-mode/typical: {complex128: 1.5e+16 1.4e+16 scaled @3f4f, complex64: 2.5e+07 2.4e+07 scaled @dffd, float32: 2 1.5 scaled @5f63, float64: 2.5 2 scaled @d4bc}
            forward-mode/whole-range: {float32: 1.8 0.24 scaled @4f69, float64: 1.3 4.2e-29 scaled @b71a}
            forward-twice/moderate: {float32: 16000 600 scaled @41d5, float64: 20000 860 scaled @3b1c}
            forward-twice/small: {float32: 2 0.95 scaled @0580, float64: 2.4 1.5 scaled @93eb}
            forward-twice/tails: {float32: 1.1e+06 1.1e+06 scaled @3d0d, float64: 2.9e+14 1.4e+14 scaled @67ae}
            forward-twice/typical: {float32: 1.8 1.4 scaled @3df6, float64: 2.6 2.1 scaled @7373}
            gradient/landmarks: {float32: 13 1.3 scaled @23bd, float64: 20 5.6 scaled @d4c7}
            gradient/moderate: {float32: 9.8 6 scaled @f81a, float64: 10 6.2 scaled @b738}
            gradient/small: {float32: 2.8 1.4 scaled @3faa, float64: 2.7 1.9 scaled @9435}
            gradient/tails: {float32: 15 6.3 scaled @330d, float64: 20 8.1 scaled @8d18}
            gradient/typical: {float32: 2 1.4 scaled @e556, float64: 2.4 2 scaled @b009}
            gradient/unit: {float32: 2.8 1.6 scaled @8462, float64: 3.6 2 scaled @a256}
            gradient/whole-range: {float32: 1.8 0.24 scaled @e8f9, float64: 1.3 0 scaled @f602}
            half-gradient/landmarks: {bfloat16: 0.46 0.27 @1b1f, float16: 0.5 0.33 @6176}
            half-gradient/moderate: {bfloat16: 0.5 0.46 @5b65, float16: 0.49 0.45 @f8e4}
            half-gradient/small: {bfloat16: 0.5 0.44 @c44f, float16: 0.5 0.46 @f6bb}
            half-gradient/tails: {bfloat16: 0.48 0.37 @de25, float16: 0.5 0.42 @4ffe}
            half-gradient/typical: {bfloat16: 0.5 0.46 @494b, float16: 0.5 0.48 @074c}
            half-gradient/unit: {bfloat16: 0.5 0.46 @ef82, float16: 0.5 0.44 @bbc6}
            half-gradient/whole-range: {bfloat16: 0.37 0.021 @6b4d, float16: 0.5 0.43 @f078}
            scalar-path/moderate: {bfloat16: 0.48 0.42 @cca4, float16: 0.45 0.44 @a5bc, float32: 0.94 0.65 @46e9, float64: 0.94 0.82 @f35a}
            scalar-path/special: {bfloat16: 0.3 0.3 @b0ea, float16: 0.42 0.42 @84aa, float32: 0.36 0.36 @abc1, float64: 0.3 0.3 @6fe5}
            scalar-path/tails: {bfloat16: 0.5 0.33 @4a6a, float16: 0.47 0.35 @8a38, float32: 0.71 0.54 @8abd, float64: 1 0.81 @61a5}
            scalar-path/whole-range: {bfloat16: 0.27 2.2e-11 @db3c, float16: 0.48 0.44 @aa46, float32: 0.17 0.0036 @82d7, float64: 7.4e-12 0 @676c}
            second-derivative/moderate: {float32: 16000 600 scaled @7a27, float64: 20000 860 scaled @7294}
            second-derivative/small: {float32: 2.3 0.86 scaled @41d3, float64: 2.4 1.6 scaled @b725}
            second-derivative/tails: {float32: 1.1e+06 1.1e+06 scaled @e2d3, float64: 2.9e+14 1.4e+14 scaled @9e8f}
            second-derivative/typical: {float32: 1.9 1.7 scaled @088f, float64: 2.6 2.3 scaled @d9c6}
            special-values/special: {bfloat16: 0.3 0.3 @bb9f, float16: 0.42 0.42 @912c, float32: 0.36 0.36 @7dc3, float64: 0.3 0.3 @9410}
            values/landmarks: {bfloat16: 0.5 0.32 @e0b9, float16: 0.5 0.44 @67da, float32: 1.3 0.54 @b735, float64: 1.4 0.64 @9698}
            values/moderate: {bfloat16: 0.5 0.41 @60f9, complex128: 2.4 0.93 @b208, complex64: 2.3 1 @17c0, float16: 0.49 0.42 @7429, float32: 1 0.81 @7e64, float64: 0.99 0.75 @ffce}
            values/overflow-edge: {bfloat16: 1.5e-36 0 @15a9, float16: 0.48 0.4 @63aa, float32: 9.9e-32 0 @5c7c, float64: 0 0 @4293}
            values/small: {bfloat16: 0.5 0.46 @1816, complex128: 2 0.83 @57fb, complex64: 1.8 0.87 @bca9, float16: 0.49 0.44 @c95e, float32: 1.5 0.92 @9a29, float64: 1.5 0.92 @70f3}
            values/subnormal: {bfloat16: 0.5 0.5 @dabe, float16: 0.5 0.5 @7b56, float32: 0.5 0.5 @b75f, float64: 0.5 0.5 @49d3}
            values/tails: {bfloat16: 0.5 0.38 @d2dd, complex128: 1.7 0.94 @53b0, complex64: 1.9 0.79 @a836, float16: 0.5 0.38 @4afb, float32: 1.1 0.69 @1060, float64: 1 0.61 @f48f}
            values/typical: {bfloat16: 0.49 0.47 @c47a, complex128: 2.5 1.3 @4639, complex64: 1.6 1 @2283, float16: 0.5 0.45 @aaed, float32: 0.88 0.62 @847c, float64: 1.2 0.9 @e327}
            values/unit: {bfloat16: 0.5 0.42 @47e8, complex128: 2 1.1 @b77f, complex64: 2 1 @fd4d, float16: 0.5 0.42 @fde4, float32: 1.2 0.72 @1bee, float64: 1.3 0.86 @8955}
            values/whole-range: {bfloat16: 0.42 0.0039 @cee6, float16: 0.5 0.42 @66ad, float32: 0.97 0.25 @08d0, float64: 1.2 0 @3ed8}
        cases:
          eager:
            bfloat16: 11004 181af 1f2cf 20517 26d35 33f4e 3d755 3f233 49ada 550e0 5d387 6972c 6b867 7f2c7 84b5b a1036 a1c14 a98a9 b930a bdd43 be518 c041d c64c4 c724c c8145 cc33b cd841 d6ac8 e0e23 ee288 f39e8 f9698 ff450
            complex128: 02c2c 0c0f8 2c822 39d32 4520d 492d0 51501 7c952 8aad6 ae65c bcf70 bd4df bd59b d0129 d8977 dc849 e4f0a e6829 e7009 fed9d
            complex64: 04066 1b4cb 1cff3 276d4 2dee1 53ec0 6268c 65e74 6cc34 89363 9928c a3e0f a6457 ac1af b2b04 bc2ee e1462 e3635 e56b7 ecfe1
            float16: 05915 13beb 22659 23fba 3e470 3e815 4675b 4907d 4a4f4 4a7a7 556a6 58eb4 61158 64364 6466e 67d90 71545 7e414 7fc86 83f45 94c17 a4c95 b4102 b8e77 b988f cd158 cd36f dec5b df13a e2e8c e67bc f5b5e f894c
            float32: 03bd6 14c25 1e8c1 1f00b 1f0c8 27aa9 3096a 351f7 3623d 40ad3 4362f 48b15 4bb33 52922 58ed4 5be18 60d4d 60f40 61e78 62425 6459a 6893b 6914d 69475 7722b 7b6d5 7bdc3 7e57d 7e79f 827a0 88fde 932ca 93f4e 9444d 97e93 9dc62 a0975 aa5b6 ab2ed bb3f5 bb5f2 c4c7b ca161 cd690 d1677 d5d4b d6dd4 e1497 ea60a eafb3 fa4b9 fac14 ff935
            float64: 1c1ef 201be 284e9 2cf45 3024b 30d35 32a7f 38daa 3a422 3d8d6 41242 49f2b 4a1de 50208 538c1 56b1a 59eeb 69ead 6d08f 6ebae 70ef3 751aa 863c6 87012 a84c5 a8c77 b027d b0393 b3d16 b46f0 b5b08 b68a1 be478 c6797 ca20c ca629 cb1bf cc244 d61d7 d9065 dac05 db83e dfe18 e0ead e1dab e9081 ea5f3 fa41f fc2c8 fd00c
