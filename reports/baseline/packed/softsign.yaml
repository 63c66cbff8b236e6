# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  softsign:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 644ad7143113, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            complex128 complex64: every-gradient forward-mode gradient values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16: limits special-values structure values
            complex128 complex64: gradient values
            float32 float64: gradient limits special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 2.1 1.9 scaled @17d9, complex64: 1.6 1.4 scaled @f7e9}
            forward-mode/moderate: {complex128: 29 4.1 scaled @e080, complex64: 26 3.8 scaled @5123, float32: 22 9.2 scaled @75a4, float64: 16 9 scaled @d599}
            forward-mode/small: {complex128: 2.4 1.9 scaled @83e2, complex64: 1.6 1 scaled @f3d0, float32: 1.4 0.94 scaled @efb9, float64: 2.3 1.8 scaled @1d79}
            forward-mode/tails: {complex128: 660 120 scaled @2874, complex64: 82 21 scaled @7430, float32: 110 38 scaled @1b06, float64: 540 230 scaled @01cc}
            forward-mode/typical: {complex128: 2.5 1.9 scaled @a502, complex64: 2.4 1.5 scaled @e506, float32: 2 1.4 scaled @0608, float64: 2.4 1.9 scaled @de1d}
            forward-mode/whole-range: {float32: 1.2e+18 5.3e+12 scaled @7924, float64: 1.1e+153 5.7e+123 scaled @cafc}
            forward-twice/moderate: {float32: 25 11 scaled @2d44, float64: 18 9.2 scaled @5943}
            forward-twice/small: {float32: 2.9 2 scaled @9854, float64: 2.7 2.2 scaled @9c76}
            forward-twice/tails: {float32: 120 33 scaled @8ce3, float64: 690 160 scaled @0f8e}
            forward-twice/typical: {float32: 2.6 2.2 scaled @ada4, float64: 3.4 2.5 scaled @9d64}
            gradient/landmarks: {float32: 1.6e+15 8.4e+06 scaled @207c, float64: 1.5e+18 1.1e+11 scaled @88cf}
            gradient/moderate: {complex128: 24 5.4 scaled @e387, complex64: 26 2.9 scaled @4e54, float32: 19 10 scaled @0b40, float64: 16 9.9 scaled @238f}
            gradient/small: {complex128: 2.4 1.9 scaled @b8d6, complex64: 1.6 1 scaled @c55a, float32: 2 0.94 scaled @75a0, float64: 2.3 1.8 scaled @91e0}
            gradient/tails: {complex128: 1100 190 scaled @5a13, complex64: 82 36 scaled @62a6, float32: 100 45 scaled @23f5, float64: 900 280 scaled @ed7a}
            gradient/typical: {complex128: 2.5 1.9 scaled @36d6, complex64: 2 1.5 scaled @af89, float32: 2 1.4 scaled @2222, float64: 2.6 2 scaled @e04c}
            gradient/unit: {complex128: 2.6 2 scaled @713f, complex64: 2.5 1.8 scaled @d87b, float32: 3.1 1.6 scaled @762c, float64: 3.2 2 scaled @c4a6}
            gradient/whole-range: {float32: 5.8e+17 4e+12 scaled @eab8, float64: 9.2e+152 5.4e+115 scaled @2186}
            half-gradient/landmarks: {bfloat16: 4.4 2.9 @9a5b, float16: 65000 2.7 @1072}
            half-gradient/moderate: {bfloat16: 4.4 3 @4da8, float16: 4.4 3.7 @5f6f}
            half-gradient/small: {bfloat16: 1.5 0.9 @f915, float16: 1.5 0.96 @5d69}
            half-gradient/tails: {bfloat16: 4.2 3.8 @0dd1, float16: 4.5 3.7 @c439}
            half-gradient/typical: {bfloat16: 1.4 1.2 @1a37, float16: 1.7 1.2 @7aa6}
            half-gradient/unit: {bfloat16: 1.6 1.1 @55d3, float16: 1.8 1 @71d3}
            half-gradient/whole-range: {bfloat16: 4.1 0.48 @faca, float16: 120000 2.9 @8f7f}
            scalar-path/moderate: {bfloat16: 0.85 0.47 @0380, float16: 0.57 0.45 @c306, float32: 1 0.44 @2204, float64: 0.5 0.48 @5e16}
            scalar-path/special: {bfloat16: 1.5e-36 1.5e-36 @9952, float16: 0.062 0.062 @b087, float32: 9.9e-32 9.9e-32 @63aa, float64: 0 0 @145e}
            scalar-path/tails: {bfloat16: 1.2 0.48 @2eec, float16: 0.48 0.44 @ba3c, float32: 0.72 0.45 @040e, float64: 1.2 0.43 @8f7e}
            scalar-path/whole-range: {bfloat16: 0.43 0.043 @f325, float16: 0.71 0.49 @159d, float32: 1 0.41 @b8aa, float64: 0.24 0 @b60a}
            second-derivative/moderate: {float32: 25 10 scaled @7caa, float64: 18 9.8 scaled @a8b9}
            second-derivative/small: {float32: 2.9 2 scaled @7da5, float64: 2.7 2.2 scaled @62a4}
            second-derivative/tails: {float32: 120 29 scaled @e003, float64: 690 130 scaled @5350}
            second-derivative/typical: {float32: 2.6 2.2 scaled @a1bd, float64: 3.4 2.5 scaled @e949}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @6bf7, float16: 0.062 0.062 @2fbb, float32: 9.9e-32 9.9e-32 @9eea, float64: 0 0 @cbdd}
            values/landmarks: {bfloat16: 1 0.41 @adf6, float16: 1 0.47 @235d, float32: 1 0.44 @de9c, float64: 1.2 0.49 @b26f}
            values/moderate: {bfloat16: 1.1 0.49 @ddbb, complex128: 1.6 0.85 @7f1d, complex64: 1.7 0.82 @bac0, float16: 1 0.48 @1773, float32: 1.3 0.5 @a5c1, float64: 1.1 0.45 @fe45}
            values/overflow-edge: {bfloat16: 0.17 0.16 @06d3, float16: 0.97 0.41 @97ff, float32: 0.46 0.31 @37c4, float64: 0.48 0.4 @d230}
            values/small: {bfloat16: 1.1 0.83 @5010, complex128: 1.3 0.7 @d374, complex64: 1.2 0.64 @f631, float16: 1.2 0.82 @e9b7, float32: 1.3 0.88 @468c, float64: 1.2 0.85 @2f96}
            values/subnormal: {float16: 0.057 0.015 @5aa3}
            values/tails: {bfloat16: 1.2 0.48 @565e, complex128: 1.9 1.1 @0fa4, complex64: 2.1 1.1 @392c, float16: 0.49 0.45 @9a0f, float32: 0.77 0.45 @e32d, float64: 1.2 0.45 @63e5}
            values/typical: {bfloat16: 0.96 0.81 @7754, complex128: 1 0.77 @56ea, complex64: 1 0.75 @7a85, float16: 1.2 0.8 @f116, float32: 0.9 0.69 @7ec0, float64: 1.2 0.79 @8707}
            values/unit: {bfloat16: 1.2 0.84 @eb07, complex128: 1.6 0.83 @136b, complex64: 1.5 0.86 @e80d, float16: 1.2 0.7 @0e0e, float32: 1.1 0.84 @81cb, float64: 0.78 0.47 @e2b4}
            values/whole-range: {bfloat16: 1 0.01 @b85b, float16: 1.2 0.71 @d1c3, float32: 1.3 0.3 @2fff, float64: 0.94 1.4e-15 @d6fd}
          jit:
            gradient/landmarks: {float32: 1.6e+15 8.4e+06 scaled @207c, float64: 1.5e+18 1.1e+11 scaled @88cf}
            gradient/moderate: {complex128: 24 5.4 scaled @e387, complex64: 26 2.9 scaled @4e54, float32: 19 10 scaled @0b40, float64: 16 9.9 scaled @238f}
            gradient/small: {complex128: 2.4 1.9 scaled @b8d6, complex64: 1.6 1 scaled @c55a, float32: 2 0.94 scaled @75a0, float64: 2.3 1.8 scaled @91e0}
            gradient/tails: {complex128: 1100 190 scaled @5a13, complex64: 82 36 scaled @62a6, float32: 100 45 scaled @23f5, float64: 900 280 scaled @ed7a}
            gradient/typical: {complex128: 2.5 1.9 scaled @36d6, complex64: 2 1.5 scaled @af89, float32: 2 1.4 scaled @2222, float64: 2.6 2 scaled @e04c}
            gradient/unit: {complex128: 2.6 2 scaled @713f, complex64: 2.5 1.8 scaled @d87b, float32: 3.1 1.6 scaled @762c, float64: 3.2 2 scaled @c4a6}
            gradient/whole-range: {float32: 5.8e+17 4e+12 scaled @eab8, float64: 9.2e+152 5.4e+115 scaled @2186}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @6bf7, float16: 0.062 0.062 @2fbb, float32: 9.9e-32 9.9e-32 @9eea, float64: 0 0 @cbdd}
            values/landmarks: {bfloat16: 1 0.41 @adf6, float16: 1 0.47 @235d, float32: 1 0.44 @de9c, float64: 1.2 0.49 @b26f}
            values/moderate: {bfloat16: 1.1 0.49 @ddbb, complex128: 1.6 0.85 @7f1d, complex64: 1.7 0.82 @bac0, float16: 1 0.48 @1773, float32: 1.3 0.5 @a5c1, float64: 1.1 0.45 @fe45}
            values/overflow-edge: {bfloat16: 0.17 0.16 @06d3, float16: 0.97 0.41 @97ff, float32: 0.46 0.31 @37c4, float64: 0.48 0.4 @d230}
            values/small: {bfloat16: 1.1 0.83 @5010, complex128: 1.3 0.7 @d374, complex64: 1.2 0.64 @f631, float16: 1.2 0.82 @e9b7, float32: 1.3 0.88 @468c, float64: 1.2 0.85 @2f96}
            values/subnormal: {float16: 0.057 0.015 @5aa3}
            values/tails: {bfloat16: 1.2 0.48 @565e, complex128: 1.9 1.1 @0fa4, complex64: 2.1 1.1 @392c, float16: 0.49 0.45 @9a0f, float32: 0.77 0.45 @e32d, float64: 1.2 0.45 @63e5}
            values/typical: {bfloat16: 0.96 0.81 @7754, complex128: 1 0.77 @56ea, complex64: 1 0.75 @7a85, float16: 1.2 0.8 @f116, float32: 0.9 0.69 @7ec0, float64: 1.2 0.79 @8707}
            values/unit: {bfloat16: 1.2 0.84 @eb07, complex128: 1.6 0.83 @136b, complex64: 1.5 0.86 @e80d, float16: 1.2 0.7 @0e0e, float32: 1.1 0.84 @81cb, float64: 0.78 0.47 @e2b4}
            values/whole-range: {bfloat16: 1 0.01 @b85b, float16: 1.2 0.71 @d1c3, float32: 1.3 0.3 @2fff, float64: 0.94 1.4e-15 @d6fd}
        cases:
          eager:
            bfloat16: 01f29 043f8 0dc3f 22542 258d9 26d35 27a60 36576 402ab 414f9 49378 5c6fd 61f9a 639a5 6c20f 6e247 8131c 87bfd 9a572 c3502 d1f05 dd624 e4051 e7585 e99a5 e9e08 ee195 eea4e f4b80 f8674
            complex128: 13da2 20ff9 39169 3da5d 43b55 46e09 4c0d8 5d4d0 67c0f 789d6 92392 97b0a 9a287 b4b69 ceaf1 d9124 ee341 f58bd f86ec
            complex64: 02be3 0e20c 1e612 3768b 39102 43b30 46dad 4b34f 5c64c 6f89c 6f972 8f117 91b3c 9c27a bbaab d5ef5 dc946 f1f60 f4e42
            float16: 0987f 0b0d6 0ceb6 0efd3 147e8 14a01 162a5 162d2 1e72b 1edce 29916 2e435 48dd9 68e17 6ac99 6b668 8f46b 94411 adb77 bf98f cd36f d1258 d1ed0 d651a da7dc df9ba ea3c9 f4580 f7307
            float32: 0694f 0ee0e 10f6a 13477 174fa 17f0a 18cf6 194c5 27cb7 2a023 2a061 34479 3582d 3989b 39e3a 3ef2c 47e9e 4d2fb 55c84 56282 574fb 5bcb1 5e21f 633d1 6571c 73ccb 76771 76922 7e57d 7e906 8187e 82328 87eea 89685 9fe54 b0ff2 b2aae b3b31 bd3c0 cb960 d3f1b dc520 dd196 e04fc f0871 f3fb8 fac56 fcb17
            float64: 010a3 0be6d 102a8 13dcb 144f5 18362 1933f 1c59f 1e998 245fe 25401 27c7b 2f537 336da 3dd3e 44376 45788 46925 4ad11 4cccc 56c31 648e6 72940 75cd6 7be3d 8d057 98409 9aa95 a396a a7f3a a8ec9 ad0ba b3aba b5b08 cd4ae cebf3 d55a9 d82a8 d98a1 dac05 db8f1 ecd38 f0c88 f6382 faa42
          jit:
            bfloat16: 01f29 043f8 22542 27a60 402ab 49378 6c20f 6e247 8131c 87bfd 9a572 d1f05 dd624 dd979 e4051 f8674
            complex128: 13da2 20ff9 3da5d 43b55 46e09 5d4d0 7d97c 92392 97b0a 9a287 b96ca ceaf1 d9124 f58bd
            complex64: 02be3 0e20c 1e612 3768b 4b34f 6f89c 8f117 91b3c 991b5 bbaab d5ef5 e4fb8 f1f60 f4e42
            float16: 0ceb6 147e8 14a01 162d2 1edce 2e435 68e17 79be2 8f46b 94411 d651a df9ba ea3c9 f4580 f7307
            float32: 0694f 17f0a 18cf6 194c5 20520 27cb7 2a061 34479 3582d 3989b 3ef2c 47e9e 55c84 56282 574fb 5e21f 73ccb 76771 7e906 89685 a929f bd3c0 cb960 dc520 f3fb8 fac56
            float64: 010a3 0be6d 102a8 18362 27c7b 2f537 336da 44376 4ad11 4cccc 648e6 72940 75cd6 7be3d 83b29 8d057 9aa95 a7f3a ad0ba cd4ae cebf3 dac05 db8f1 e5e1c f0c88 faa42
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 644ad7143113, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            complex64: every-gradient forward-mode gradient values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 1.7 1.3 scaled @f7e9}
            forward-mode/moderate: {complex64: 24 3.1 scaled @5123, float32: 19 10 scaled @75a4, float64: 20 9.7 scaled @d599}
            forward-mode/small: {complex64: 1.6 1 scaled @f3d0, float32: 2 0.94 scaled @efb9, float64: 2.3 1.8 scaled @1d79}
            forward-mode/tails: {complex64: 68 13 scaled @7430, float32: 100 33 scaled @1b06, float64: 600 260 scaled @01cc}
            forward-mode/typical: {complex64: 2.8 1.3 scaled @e506, float32: 2 1.5 scaled @0608, float64: 2.4 2 scaled @de1d}
            forward-mode/whole-range: {float32: 3.9e+25 2.3e+18 scaled @7924, float64: 2.3e+163 7.6e+118 scaled @cafc}
            forward-twice/moderate: {float32: 21 12 scaled @2d44, float64: 28 11 scaled @5943}
            forward-twice/small: {float32: 2.9 2 scaled @9854, float64: 2.7 2.2 scaled @9c76}
            forward-twice/tails: {float32: 120 30 scaled @8ce3, float64: 690 220 scaled @0f8e}
            forward-twice/typical: {float32: 2.6 2.2 scaled @ada4, float64: 3.4 2.3 scaled @9d64}
            gradient/landmarks: {float32: 1.6e+15 8.4e+06 scaled @207c, float64: 1.5e+18 3.6e+09 scaled @88cf}
            gradient/moderate: {complex64: 24 2.2 scaled @4e54, float32: 19 10 scaled @0b40, float64: 20 9.7 scaled @238f}
            gradient/small: {complex64: 1.6 1 scaled @c55a, float32: 2 0.94 scaled @75a0, float64: 2.3 1.8 scaled @91e0}
            gradient/tails: {complex64: 59 33 scaled @62a6, float32: 100 33 scaled @23f5, float64: 600 260 scaled @ed7a}
            gradient/typical: {complex64: 2 1.3 scaled @af89, float32: 2 1.5 scaled @2222, float64: 2.4 2 scaled @e04c}
            gradient/unit: {complex64: 2.6 1.7 scaled @d87b, float32: 3.1 1.6 scaled @762c, float64: 3 2 scaled @c4a6}
            gradient/whole-range: {float32: 1.9e+25 4.6e+18 scaled @eab8, float64: 2.3e+163 1.3e+118 scaled @2186}
            half-gradient/landmarks: {bfloat16: 4.3 2.2 @9a5b, float16: 65000 2.7 @1072}
            half-gradient/moderate: {bfloat16: 4.2 3 @4da8, float16: 4.4 3.3 @5f6f}
            half-gradient/small: {bfloat16: 1.5 0.9 @f915, float16: 1.5 0.96 @5d69}
            half-gradient/tails: {bfloat16: 4.2 3.6 @0dd1, float16: 4.5 3.7 @c439}
            half-gradient/typical: {bfloat16: 1.8 1.3 @1a37, float16: 1.7 1.2 @7aa6}
            half-gradient/unit: {bfloat16: 1.6 0.97 @55d3, float16: 1.5 1 @71d3}
            half-gradient/whole-range: {bfloat16: 4.1 0.48 @faca, float16: 120000 2.5 @8f7f}
            scalar-path/moderate: {bfloat16: 0.85 0.47 @0380, float16: 0.57 0.45 @c306, float32: 1 0.44 @2204, float64: 0.5 0.48 @5e16}
            scalar-path/special: {bfloat16: 1.5e-36 1.5e-36 @9952, float16: 0.062 0.062 @b087, float32: 9.9e-32 9.9e-32 @63aa, float64: 0 0 @145e}
            scalar-path/tails: {bfloat16: 1.2 0.48 @2eec, float16: 0.48 0.44 @ba3c, float32: 0.72 0.45 @040e, float64: 1.2 0.43 @8f7e}
            scalar-path/whole-range: {bfloat16: 0.43 0.043 @f325, float16: 0.71 0.49 @159d, float32: 1 0.41 @b8aa, float64: 0.24 0 @b60a}
            second-derivative/moderate: {float32: 21 10 scaled @7caa, float64: 20 10 scaled @a8b9}
            second-derivative/small: {float32: 2.9 2 scaled @7da5, float64: 2.7 2.2 scaled @62a4}
            second-derivative/tails: {float32: 92 38 scaled @e003, float64: 510 210 scaled @5350}
            second-derivative/typical: {float32: 2.6 2.2 scaled @a1bd, float64: 3.4 2.5 scaled @e949}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @6bf7, float16: 0.062 0.062 @2fbb, float32: 9.9e-32 9.9e-32 @9eea, float64: 0 0 @cbdd}
            values/landmarks: {bfloat16: 1 0.41 @adf6, float16: 1 0.47 @235d, float32: 1 0.44 @de9c, float64: 1.2 0.49 @b26f}
            values/moderate: {bfloat16: 1.1 0.49 @ddbb, complex64: 1.2 0.61 @bac0, float16: 1 0.48 @1773, float32: 1.3 0.5 @a5c1, float64: 1.1 0.45 @fe45}
            values/overflow-edge: {bfloat16: 0.17 0.16 @06d3, float16: 0.97 0.41 @97ff, float32: 0.46 0.31 @37c4, float64: 0.48 0.4 @d230}
            values/small: {bfloat16: 1.1 0.83 @5010, complex64: 1.2 0.64 @f631, float16: 1.2 0.82 @e9b7, float32: 1.3 0.88 @468c, float64: 1.2 0.85 @2f96}
            values/subnormal: {bfloat16: 7.5e-37 7.5e-37 @d241, float16: 0.057 0.015 @5aa3, float32: 4.9e-32 0 @0f3c, float64: 0 0 @e297}
            values/tails: {bfloat16: 1.2 0.48 @565e, complex64: 1.5 0.69 @392c, float16: 0.49 0.45 @9a0f, float32: 0.77 0.45 @e32d, float64: 1.2 0.45 @63e5}
            values/typical: {bfloat16: 0.96 0.81 @7754, complex64: 1 0.65 @7a85, float16: 1.2 0.8 @f116, float32: 0.9 0.69 @7ec0, float64: 1.2 0.79 @8707}
            values/unit: {bfloat16: 1.2 0.84 @eb07, complex64: 1.5 0.78 @e80d, float16: 1.2 0.7 @0e0e, float32: 1.1 0.84 @81cb, float64: 0.78 0.47 @e2b4}
            values/whole-range: {bfloat16: 1 0.01 @b85b, float16: 1.2 0.71 @d1c3, float32: 1.3 0.3 @2fff, float64: 0.94 1.4e-15 @d6fd}
        cases:
          eager:
            bfloat16: 01f29 043f8 0dc3f 258d9 26d35 27a60 36576 402ab 414f9 49378 5c6fd 61f9a 639a5 6c20f 6e247 795e3 8131c 87bfd 892b3 8d6f5 9a572 c3502 d1f05 dd624 e7585 e99a5 e9e08 ed835 ee195 eea4e f4b80 f8674
            complex64: 02be3 0e20c 1e612 3768b 39102 43b30 46dad 4b34f 5c64c 6f89c 6f972 8f117 91b3c 9c27a bbaab d5ef5 dc946 f1f60 f4e42
            float16: 0987f 0b0d6 0ceb6 0dcb3 0efd3 147e8 14a01 162a5 162d2 1e72b 1edce 2654c 29916 2e435 3d67f 4736f 48dd9 6ac99 6b668 8f46b 94411 adb77 bf98f cd36f d1258 d1ed0 d651a da7dc df9ba ea3c9 f4580 f7307
            float32: 0694f 0ee0e 10180 10f6a 13477 174fa 17b8f 17f0a 194c5 27cb7 2a023 34479 3582d 39e3a 3ef2c 47e9e 4a9f9 4d2fb 51874 55c84 55deb 56282 574fb 5bcb1 5e21f 633d1 6571c 6f564 73ccb 76771 76922 7e57d 7e5ba 7e906 8187e 82328 87eea 89685 9fe54 b0ff2 b2aae b3b31 bd3c0 c8c35 d3f1b dc520 dd196 e04fc f0871 f3fb8 fac56 fcb17
            float64: 0be6d 102a8 13dcb 144f5 1933f 1c59f 1e998 245fe 24ba9 25401 27c7b 2f537 336da 3dd3e 44376 45788 46925 4ad11 4cccc 56c31 648e6 72940 73528 743e7 75cd6 8d057 9096d 94a1f 98409 a396a a7f3a a8ec9 ad0ba b3aba b5b08 cd4ae cebf3 d55a9 d82a8 d8d8f d98a1 dac05 db8f1 ecd38 f0b04 f0c88 f4553 f6382 faa42
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 644ad7143113, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32 float64: dtypes equal-elements gradient inputs-unchanged limits output scalar-path special-values strided structure structure-gradient values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged limits output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 6.7e+15 5.9e+15 scaled @17d9, complex64: 1.2e+07 1.1e+07 scaled @f7e9}
            gradient/landmarks: {float32: 2 0.92 scaled @207c, float64: 2.4 1.4 scaled @88cf}
            gradient/moderate: {complex128: 24 3.8 scaled @e387, complex64: 16 5.1 scaled @4e54, float32: 2.8 1.5 scaled @0b40, float64: 2.3 1.5 scaled @238f}
            gradient/small: {complex128: 2.4 1.9 scaled @b8d6, complex64: 1.6 1 scaled @c55a, float32: 2.5 1.9 scaled @75a0, float64: 2.5 2.2 scaled @91e0}
            gradient/tails: {complex128: 660 130 scaled @5a13, complex64: 68 31 scaled @62a6, float32: 3.1 1.1 scaled @23f5, float64: 2.3 1.5 scaled @ed7a}
            gradient/typical: {complex128: 2.4 2 scaled @36d6, complex64: 2 1.4 scaled @af89, float32: 2 1.8 scaled @2222, float64: 2.8 2.4 scaled @e04c}
            gradient/unit: {complex128: 2.7 2 scaled @713f, complex64: 2.6 1.7 scaled @d87b, float32: 2.7 1.8 scaled @762c, float64: 2.3 1.6 scaled @c4a6}
            gradient/whole-range: {float32: 22 0.92 scaled @eab8, float64: 2.4 0.7 scaled @2186}
            scalar-path/moderate: {float32: 1 0.44 @2204, float64: 0.5 0.48 @5e16}
            scalar-path/special: {float32: 9.9e-32 9.9e-32 @63aa, float64: 0 0 @145e}
            scalar-path/tails: {float32: 0.72 0.45 @040e, float64: 1.2 0.43 @8f7e}
            scalar-path/whole-range: {float32: 1 0.41 @b8aa, float64: 0.24 0 @b60a}
            special-values/special: {float32: 9.9e-32 9.9e-32 @9eea, float64: 0 0 @cbdd}
            values/landmarks: {float32: 1 0.44 @de9c, float64: 1.2 0.49 @b26f}
            values/moderate: {complex128: 1.3 0.65 @7f1d, complex64: 1.5 0.78 @bac0, float32: 1.3 0.5 @a5c1, float64: 1.1 0.45 @fe45}
            values/overflow-edge: {float32: 0.46 0.31 @37c4, float64: 0.48 0.4 @d230}
            values/small: {complex128: 1.4 0.73 @d374, complex64: 1.2 0.66 @f631, float32: 1.3 0.88 @468c, float64: 1.2 0.85 @2f96}
            values/subnormal: {float32: 4.9e-32 0 @0f3c, float64: 0 0 @e297}
            values/tails: {complex128: 1.5 0.81 @0fa4, complex64: 1.6 0.99 @392c, float32: 0.77 0.45 @e32d, float64: 1.2 0.45 @63e5}
            values/typical: {complex128: 1.4 0.82 @56ea, complex64: 1.2 0.84 @7a85, float32: 0.9 0.69 @7ec0, float64: 1.2 0.79 @8707}
            values/unit: {complex128: 1.6 0.98 @136b, complex64: 2.3 0.98 @e80d, float32: 1.1 0.84 @81cb, float64: 0.78 0.47 @e2b4}
            values/whole-range: {float32: 1.3 0.3 @2fff, float64: 0.94 1.4e-15 @d6fd}
          static to_static:
            gradient/landmarks: {float32: 2 0.92 scaled @207c, float64: 2.4 1.4 scaled @88cf}
            gradient/moderate: {complex128: 24 3.8 scaled @e387, complex64: 16 5.1 scaled @4e54, float32: 2.8 1.5 scaled @0b40, float64: 2.3 1.5 scaled @238f}
            gradient/small: {complex128: 2.4 1.9 scaled @b8d6, complex64: 1.6 1 scaled @c55a, float32: 2.5 1.9 scaled @75a0, float64: 2.5 2.2 scaled @91e0}
            gradient/tails: {complex128: 660 130 scaled @5a13, complex64: 68 31 scaled @62a6, float32: 3.1 1.1 scaled @23f5, float64: 2.3 1.5 scaled @ed7a}
            gradient/typical: {complex128: 2.4 2 scaled @36d6, complex64: 2 1.4 scaled @af89, float32: 2 1.8 scaled @2222, float64: 2.8 2.4 scaled @e04c}
            gradient/unit: {complex128: 2.7 2 scaled @713f, complex64: 2.6 1.7 scaled @d87b, float32: 2.7 1.8 scaled @762c, float64: 2.3 1.6 scaled @c4a6}
            gradient/whole-range: {float32: 22 0.92 scaled @eab8, float64: 2.4 0.7 scaled @2186}
            special-values/special: {float32: 9.9e-32 9.9e-32 @9eea, float64: 0 0 @cbdd}
            values/landmarks: {float32: 1 0.44 @de9c, float64: 1.2 0.49 @b26f}
            values/moderate: {complex128: 1.3 0.65 @7f1d, complex64: 1.5 0.78 @bac0, float32: 1.3 0.5 @a5c1, float64: 1.1 0.45 @fe45}
            values/overflow-edge: {float32: 0.46 0.31 @37c4, float64: 0.48 0.4 @d230}
            values/small: {complex128: 1.4 0.73 @d374, complex64: 1.2 0.66 @f631, float32: 1.3 0.88 @468c, float64: 1.2 0.85 @2f96}
            values/subnormal: {float32: 4.9e-32 0 @0f3c, float64: 0 0 @e297}
            values/tails: {complex128: 1.5 0.81 @0fa4, complex64: 1.6 0.99 @392c, float32: 0.77 0.45 @e32d, float64: 1.2 0.45 @63e5}
            values/typical: {complex128: 1.4 0.82 @56ea, complex64: 1.2 0.84 @7a85, float32: 0.9 0.69 @7ec0, float64: 1.2 0.79 @8707}
            values/unit: {complex128: 1.6 0.98 @136b, complex64: 2.3 0.98 @e80d, float32: 1.1 0.84 @81cb, float64: 0.78 0.47 @e2b4}
            values/whole-range: {float32: 1.3 0.3 @2fff, float64: 0.94 1.4e-15 @d6fd}
        cases:
          dynamic:
            complex128: 13da2 20ff9 39169 3da5d 43b55 46e09 4c0d8 5d4d0 67c0f 789d6 92392 97b0a 98a49 9a287 b4b69 ceaf1 d9124 ee341 f58bd f86ec
            complex64: 02be3 0e20c 1e612 3768b 39102 43b30 46dad 4b34f 5c64c 6f89c 6f972 8f117 91b3c 9c27a b4e56 bbaab d5ef5 dc946 f1f60 f4e42
            float32: 0694f 0ee0e 10180 10f6a 13477 174fa 17b8f 17f0a 194c5 27cb7 2a023 34479 3582d 39e3a 3ef2c 47e9e 4a9f9 4d2fb 51874 55c84 55deb 56282 574fb 5bcb1 5e21f 633d1 6571c 6f564 73ccb 76771 76922 7e57d 7e5ba 7e906 8187e 82328 87eea 89685 9fe54 b0ff2 b2aae b3b31 bd3c0 c8c35 d3f1b dc520 dd196 e04fc f0871 f3fb8 fac56 fcb17
            float64: 0be6d 102a8 13dcb 144f5 1933f 1c59f 1e998 245fe 24ba9 25401 27c7b 2f537 336da 3dd3e 44376 45788 46925 4ad11 4cccc 56c31 648e6 72940 73528 743e7 75cd6 7ccab 8d057 9096d 94a1f 98409 a396a a7f3a a8ec9 ad0ba b3aba b5b08 cd4ae cebf3 d55a9 d82a8 d8d8f d98a1 dac05 db8f1 ecd38 f0b04 f0c88 f4553 f6382 faa42
          static to_static:
            complex128: 13da2 20ff9 3da5d 43b55 46e09 5d4d0 7d97c 92392 97b0a 98a49 9a287 b96ca ceaf1 d9124 f58bd
            complex64: 02be3 0e20c 1e612 3768b 4b34f 6f89c 8f117 91b3c 991b5 b4e56 bbaab d5ef5 e4fb8 f1f60 f4e42
            float32: 0694f 17f0a 18cf6 194c5 20520 27cb7 2a061 34479 3582d 3989b 3ef2c 47e9e 55c84 56282 574fb 5e21f 73ccb 76771 7e906 89685 a929f bd3c0 cb960 dc520 dd196 f3fb8 fac56
            float64: 010a3 0be6d 102a8 18362 27c7b 2f537 336da 44376 4ad11 4cccc 648e6 72940 75cd6 7be3d 7ccab 83b29 8d057 9aa95 a7f3a ad0ba cd4ae cebf3 dac05 db8f1 e5e1c f0c88 faa42
        failing:
          every-gradient/typical: {dynamic: {complex128: '@17d94329 q1YyULKKjo7VqVaqADKMTXUMdZSMDSwMjA2BGEYjYwMkbIimDl0Mm1pDPGJIbKXY2thaAA==', complex64: '@f7e96cf2 q1YyULKKjo7VqVaqADKMTXUMdZQMjS0MDE2g2BiNRhZHF0PXg4+PbocxqrhSbG1sLQA='}}
          gradient/drawn-grad-out: {dynamic: {complex128: '@e421db66 dZBRCsAgCIbv4nMPOm3ErjK6x2Ds7luUw5wTopTP399OENj2vaYTjudBTIkSIGEPvZeCYVBcfutr6b0c9Ld64/JgNI+0/Rz58dOCh1YOGDZeCL970dAWw/HILa9e7T/psbuK422o1lrmmmezm88Bn12PlNmrvdFxkSejBfWq1w0=', complex64: '@a43d792d q1YyUbKKjo7VqVaqADIMjQ11DHWUDAwNSAPY1COLGVlgl8OlBpf9MDXo5iHLgzC6+YT8AzOPVH/DADZ96GYSazZInbEFpnpcfibkJmxhj82/OOJCKbY2thYA'}}
          gradient/tails: {dynamic static to_static: {complex128: '@5a13e817 dZBRCsAgCIbv4nMPOnPErhLdYxC7+xbL4ZwTopTP3986IGy1ttRhvx7ElCgBEt6h91IwDIrLT30tdy8H/aM+OJmM5pG2n5N//IzgqSUBw8YL4XcvmtrZcDxzy6tX+0967K7Z8TZUay3vmmfFzeeAF9eTy9urvdFxkSejBe1oxwk=', complex64: '@62a63b4b q1YyULKKjo7VqVaqADIMjQ11DHWUDAwNSAPY1COLGVlgl8OlBpf9MDXo5iHLgzC6+YT8AzOPVH/DADZ96GYSazZInbEFpnpcfibkJmxhj82/OOJCKbY2thYA'}}
          limits/infinite: {dynamic static to_static: {float32: '@b85f8214 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gwMlWJrY2sB', float64: '@7675d34a q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gwMlWJrY2sB'}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 644ad7143113, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32 float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: limits special-values structure values
            float32 float64: gradient limits special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 2.8 1.5 scaled @75a4, float64: 2.3 1.5 scaled @d599}
            forward-mode/small: {float32: 2.5 1.9 scaled @efb9, float64: 2.5 2.2 scaled @1d79}
            forward-mode/tails: {float32: 3.1 1.1 scaled @1b06, float64: 2.3 1.5 scaled @01cc}
            forward-mode/typical: {float32: 2 1.8 scaled @0608, float64: 2.8 2.4 scaled @de1d}
            forward-mode/whole-range: {float32: 1.8 0.83 scaled @7924, float64: 2.4 0.58 scaled @cafc}
            forward-twice/moderate: {float32: 3.5 1.8 scaled @2d44, float64: 2.2 1.5 scaled @5943}
            forward-twice/small: {float32: 3.6 2.9 scaled @9854, float64: 4.2 3.4 scaled @9c76}
            forward-twice/tails: {float32: 3.5 1.4 scaled @8ce3, float64: 4.3 1.6 scaled @0f8e}
            forward-twice/typical: {float32: 2.9 2.6 scaled @ada4, float64: 3.7 2.6 scaled @9d64}
            gradient/landmarks: {float32: 2 0.92 scaled @207c, float64: 2.4 1.4 scaled @88cf}
            gradient/moderate: {float32: 2.8 1.5 scaled @0b40, float64: 2.3 1.5 scaled @238f}
            gradient/small: {float32: 2.5 1.9 scaled @75a0, float64: 2.5 2.2 scaled @91e0}
            gradient/tails: {float32: 3.1 1.1 scaled @23f5, float64: 2.3 1.5 scaled @ed7a}
            gradient/typical: {float32: 2 1.8 scaled @2222, float64: 2.8 2.4 scaled @e04c}
            gradient/unit: {float32: 2.7 1.8 scaled @762c, float64: 2.3 1.6 scaled @c4a6}
            gradient/whole-range: {float32: 1.8 0.83 scaled @eab8, float64: 2.4 0.57 scaled @2186}
            half-gradient/landmarks: {bfloat16: 2.1 0.81 @9a5b, float16: 4 0.83 @1072}
            half-gradient/moderate: {bfloat16: 2.5 1 @4da8, float16: 2.5 1 @5f6f}
            half-gradient/small: {bfloat16: 2.9 1.8 @f915, float16: 2.5 1.8 @5d69}
            half-gradient/tails: {bfloat16: 2.1 0.78 @0dd1, float16: 1.2 0.71 @c439}
            half-gradient/typical: {bfloat16: 1.7 1.3 @1a37, float16: 1.4 1.1 @7aa6}
            half-gradient/unit: {bfloat16: 2.1 1.3 @55d3, float16: 2.1 1.5 @71d3}
            half-gradient/whole-range: {bfloat16: 2 0.65 @faca, float16: 4.1 1.7 @8f7f}
            scalar-path/moderate: {bfloat16: 0.85 0.47 @0380, float16: 0.57 0.45 @c306, float32: 1 0.44 @2204, float64: 0.5 0.48 @5e16}
            scalar-path/special: {bfloat16: 1.5e-36 1.5e-36 @9952, float16: 0.062 0.062 @b087, float32: 9.9e-32 9.9e-32 @63aa, float64: 0 0 @145e}
            scalar-path/tails: {bfloat16: 1.2 0.48 @2eec, float16: 0.48 0.44 @ba3c, float32: 0.72 0.45 @040e, float64: 1.2 0.43 @8f7e}
            scalar-path/whole-range: {bfloat16: 0.43 0.043 @f325, float16: 0.71 0.49 @159d, float32: 1 0.41 @b8aa, float64: 0.24 0 @b60a}
            second-derivative/moderate: {float32: 3.5 1.8 scaled @7caa, float64: 2.2 1.5 scaled @a8b9}
            second-derivative/small: {float32: 3.6 2.9 scaled @7da5, float64: 4.2 3.4 scaled @62a4}
            second-derivative/tails: {float32: 3.5 1.4 scaled @e003, float64: 4.3 1.6 scaled @5350}
            second-derivative/typical: {float32: 2.9 2.6 scaled @a1bd, float64: 3.7 2.6 scaled @e949}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @6bf7, float16: 0.062 0.062 @2fbb, float32: 9.9e-32 9.9e-32 @9eea, float64: 0 0 @cbdd}
            values/landmarks: {bfloat16: 1 0.41 @adf6, float16: 1 0.47 @235d, float32: 1 0.44 @de9c, float64: 1.2 0.49 @b26f}
            values/moderate: {bfloat16: 1.1 0.49 @ddbb, float16: 1 0.48 @1773, float32: 1.3 0.5 @a5c1, float64: 1.1 0.45 @fe45}
            values/overflow-edge: {bfloat16: 0.17 0.16 @06d3, float16: 0.97 0.41 @97ff, float32: 0.46 0.31 @37c4, float64: 0.48 0.4 @d230}
            values/small: {bfloat16: 1.1 0.83 @5010, float16: 1.2 0.82 @e9b7, float32: 1.3 0.88 @468c, float64: 1.2 0.85 @2f96}
            values/subnormal: {float16: 0.057 0.015 @5aa3}
            values/tails: {bfloat16: 1.2 0.48 @565e, float16: 0.49 0.45 @9a0f, float32: 0.77 0.45 @e32d, float64: 1.2 0.45 @63e5}
            values/typical: {bfloat16: 0.96 0.81 @7754, float16: 1.2 0.8 @f116, float32: 0.9 0.69 @7ec0, float64: 1.2 0.79 @8707}
            values/unit: {bfloat16: 1.2 0.84 @eb07, float16: 1.2 0.7 @0e0e, float32: 1.1 0.84 @81cb, float64: 0.78 0.47 @e2b4}
            values/whole-range: {bfloat16: 1 0.01 @b85b, float16: 1.2 0.71 @d1c3, float32: 1.3 0.3 @2fff, float64: 0.94 1.4e-15 @d6fd}
          tf.function:
            gradient/landmarks: {float32: 2 0.92 scaled @207c, float64: 2.4 1.4 scaled @88cf}
            gradient/moderate: {float32: 2.8 1.5 scaled @0b40, float64: 2.3 1.5 scaled @238f}
            gradient/small: {float32: 2.5 1.9 scaled @75a0, float64: 2.5 2.2 scaled @91e0}
            gradient/tails: {float32: 3.1 1.1 scaled @23f5, float64: 2.3 1.5 scaled @ed7a}
            gradient/typical: {float32: 2 1.8 scaled @2222, float64: 2.8 2.4 scaled @e04c}
            gradient/unit: {float32: 2.7 1.8 scaled @762c, float64: 2.3 1.6 scaled @c4a6}
            gradient/whole-range: {float32: 1.8 0.83 scaled @eab8, float64: 2.4 0.57 scaled @2186}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @6bf7, float16: 0.062 0.062 @2fbb, float32: 9.9e-32 9.9e-32 @9eea, float64: 0 0 @cbdd}
            values/landmarks: {bfloat16: 1 0.41 @adf6, float16: 1 0.47 @235d, float32: 1 0.44 @de9c, float64: 1.2 0.49 @b26f}
            values/moderate: {bfloat16: 1.1 0.49 @ddbb, float16: 1 0.48 @1773, float32: 1.3 0.5 @a5c1, float64: 1.1 0.45 @fe45}
            values/overflow-edge: {bfloat16: 0.17 0.16 @06d3, float16: 0.97 0.41 @97ff, float32: 0.46 0.31 @37c4, float64: 0.48 0.4 @d230}
            values/small: {bfloat16: 1.1 0.83 @5010, float16: 1.2 0.82 @e9b7, float32: 1.3 0.88 @468c, float64: 1.2 0.85 @2f96}
            values/subnormal: {float16: 0.057 0.015 @5aa3}
            values/tails: {bfloat16: 1.2 0.48 @565e, float16: 0.49 0.45 @9a0f, float32: 0.77 0.45 @e32d, float64: 1.2 0.45 @63e5}
            values/typical: {bfloat16: 0.96 0.81 @7754, float16: 1.2 0.8 @f116, float32: 0.9 0.69 @7ec0, float64: 1.2 0.79 @8707}
            values/unit: {bfloat16: 1.2 0.84 @eb07, float16: 1.2 0.7 @0e0e, float32: 1.1 0.84 @81cb, float64: 0.78 0.47 @e2b4}
            values/whole-range: {bfloat16: 1 0.01 @b85b, float16: 1.2 0.71 @d1c3, float32: 1.3 0.3 @2fff, float64: 0.94 1.4e-15 @d6fd}
        cases:
          eager:
            bfloat16: 01f29 043f8 0dc3f 258d9 26d35 27a60 36576 402ab 414f9 49378 5c6fd 61f9a 639a5 6c20f 6e247 795e3 8131c 87bfd 892b3 8d6f5 9a572 c3502 d1f05 dd624 e7585 e99a5 e9e08 ed835 ee195 eea4e f4b80 f8674
            float16: 0987f 0b0d6 0ceb6 0dcb3 0efd3 147e8 14a01 162a5 162d2 1e72b 1edce 2654c 29916 2e435 3d67f 4736f 48dd9 6ac99 6b668 8f46b 94411 adb77 bf98f cd36f d1258 d1ed0 d651a da7dc df9ba ea3c9 f4580 f7307
            float32: 0694f 0ee0e 10180 10f6a 13477 174fa 17b8f 17f0a 194c5 27cb7 2a023 34479 3582d 39e3a 3ef2c 47e9e 4a9f9 4d2fb 51874 55c84 55deb 56282 574fb 5bcb1 5e21f 633d1 6571c 6f564 73ccb 76771 76922 7e57d 7e5ba 7e906 8187e 82328 87eea 89685 9fe54 b0ff2 b2aae b3b31 bd3c0 c8c35 d3f1b dc520 dd196 e04fc f0871 f3fb8 fac56 fcb17
            float64: 0be6d 102a8 13dcb 144f5 1933f 1c59f 1e998 245fe 24ba9 25401 27c7b 2f537 336da 3dd3e 44376 45788 46925 4ad11 4cccc 56c31 648e6 72940 73528 743e7 75cd6 8d057 9096d 94a1f 98409 a396a a7f3a a8ec9 ad0ba b3aba b5b08 cd4ae cebf3 d55a9 d82a8 d8d8f d98a1 dac05 db8f1 ecd38 f0b04 f0c88 f4553 f6382 faa42
          tf.function:
            bfloat16: 01f29 043f8 22542 27a60 402ab 49378 6c20f 6e247 8131c 87bfd 9a572 d1f05 dd624 dd979 e4051 f8674
            float16: 0ceb6 147e8 14a01 162d2 1edce 2e435 68e17 79be2 8f46b 94411 d651a df9ba ea3c9 f4580 f7307
            float32: 0694f 17f0a 18cf6 194c5 20520 27cb7 2a061 34479 3582d 3989b 3ef2c 47e9e 55c84 56282 574fb 5e21f 73ccb 76771 7e906 89685 a929f bd3c0 cb960 dc520 f3fb8 fac56
            float64: 010a3 0be6d 102a8 18362 27c7b 2f537 336da 44376 4ad11 4cccc 648e6 72940 75cd6 7be3d 83b29 8d057 9aa95 a7f3a ad0ba cd4ae cebf3 dac05 db8f1 e5e1c f0c88 faa42
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 644ad7143113, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values strided structure values
            complex128 complex64: every-gradient forward-mode gradient strided values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 2.2 1.9 scaled @17d9, complex64: 1.6 1.3 scaled @f7e9}
            forward-mode/moderate: {complex128: 14 3.7 scaled @e080, complex64: 14 3.5 scaled @5123, float32: 10 4.1 scaled @75a4, float64: 8.5 4 scaled @d599}
            forward-mode/small: {complex128: 2.5 1.9 scaled @83e2, complex64: 2.1 1.1 scaled @f3d0, float32: 1.6 0.94 scaled @efb9, float64: 2.3 1.9 scaled @1d79}
            forward-mode/tails: {complex128: 1000 63 scaled @2874, complex64: 65 17 scaled @7430, float32: 39 15 scaled @1b06, float64: 290 100 scaled @01cc}
            forward-mode/typical: {complex128: 2.3 1.8 scaled @a502, complex64: 2.6 1.4 scaled @e506, float32: 1.8 1.5 scaled @0608, float64: 2.1 1.4 scaled @de1d}
            forward-mode/whole-range: {float32: 1.7e+07 1e+07 scaled @7924, float64: 8.8e+15 7.3e+15 scaled @cafc}
            forward-twice/moderate: {float32: 9.1 4.2 scaled @2d44, float64: 8 4.2 scaled @5943}
            forward-twice/small: {float32: 2.6 1.8 scaled @9854, float64: 3.5 2.3 scaled @9c76}
            forward-twice/tails: {float32: 48 21 scaled @8ce3, float64: 190 67 scaled @0f8e}
            forward-twice/typical: {float32: 2.6 2.3 scaled @ada4, float64: 2.2 1.7 scaled @9d64}
            gradient/landmarks: {float32: 1.7e+07 8.4e+06 scaled @207c, float64: 9e+15 3.2e+09 scaled @88cf}
            gradient/moderate: {complex128: 17 3.6 scaled @e387, complex64: 25 4 scaled @4e54, float32: 19 8.8 scaled @0b40, float64: 16 9.3 scaled @238f}
            gradient/small: {complex128: 2.4 1.9 scaled @b8d6, complex64: 1.5 1 scaled @c55a, float32: 2 0.94 scaled @75a0, float64: 2.3 1.8 scaled @91e0}
            gradient/tails: {complex128: 1100 120 scaled @5a13, complex64: 84 31 scaled @62a6, float32: 100 29 scaled @23f5, float64: 900 260 scaled @ed7a}
            gradient/typical: {complex128: 2.5 1.9 scaled @36d6, complex64: 2.1 1.4 scaled @af89, float32: 2 1.5 scaled @2222, float64: 2.1 1.8 scaled @e04c}
            gradient/unit: {complex128: 2.6 1.8 scaled @713f, complex64: 2.1 1.4 scaled @d87b, float32: 3.1 1.5 scaled @762c, float64: 2.8 1.7 scaled @c4a6}
            gradient/whole-range: {float32: 1.7e+07 1e+07 scaled @eab8, float64: 8.8e+15 7.3e+15 scaled @2186}
            half-gradient/landmarks: {bfloat16: 4.3 2.4 @9a5b, float16: 4 2.8 @1072}
            half-gradient/moderate: {bfloat16: 4.2 2.8 @4da8, float16: 4.4 3.5 @5f6f}
            half-gradient/small: {bfloat16: 1.5 0.92 @f915, float16: 1.5 0.93 @5d69}
            half-gradient/tails: {bfloat16: 4.2 3.8 @0dd1, float16: 4.4 4 @c439}
            half-gradient/typical: {bfloat16: 1.4 1.3 @1a37, float16: 1.4 0.96 @7aa6}
            half-gradient/unit: {bfloat16: 1.6 1 @55d3, float16: 1.5 0.98 @71d3}
            half-gradient/whole-range: {bfloat16: 4.1 0.52 @faca, float16: 4.3 2.6 @8f7f}
            scalar-path/moderate: {bfloat16: 0.85 0.47 @0380, float16: 0.57 0.45 @c306, float32: 1 0.44 @2204, float64: 0.5 0.48 @5e16}
            scalar-path/special: {bfloat16: 1.5e-36 1.5e-36 @9952, float16: 0.062 0.062 @b087, float32: 9.9e-32 9.9e-32 @63aa, float64: 0 0 @145e}
            scalar-path/tails: {bfloat16: 1.2 0.48 @2eec, float16: 0.48 0.44 @ba3c, float32: 0.72 0.45 @040e, float64: 1.2 0.43 @8f7e}
            scalar-path/whole-range: {bfloat16: 0.43 0.043 @f325, float16: 0.71 0.49 @159d, float32: 1 0.41 @b8aa, float64: 0.24 0 @b60a}
            second-derivative/moderate: {float32: 18 10 scaled @7caa, float64: 20 7.7 scaled @a8b9}
            second-derivative/small: {float32: 2.6 1.7 scaled @7da5, float64: 3.5 2.2 scaled @62a4}
            second-derivative/tails: {float32: 79 24 scaled @e003, float64: 560 170 scaled @5350}
            second-derivative/typical: {float32: 3.3 2.6 scaled @a1bd, float64: 3.4 2.3 scaled @e949}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @6bf7, float16: 0.062 0.062 @2fbb, float32: 9.9e-32 9.9e-32 @9eea, float64: 0 0 @cbdd}
            values/landmarks: {bfloat16: 1 0.41 @adf6, float16: 1 0.47 @235d, float32: 1 0.44 @de9c, float64: 1.2 0.49 @b26f}
            values/moderate: {bfloat16: 1.1 0.49 @ddbb, complex128: 1.3 0.65 @7f1d, complex64: 1.5 0.78 @bac0, float16: 1 0.48 @1773, float32: 1.3 0.5 @a5c1, float64: 1.1 0.45 @fe45}
            values/overflow-edge: {bfloat16: 0.17 0.16 @06d3, float16: 0.97 0.41 @97ff, float32: 0.46 0.31 @37c4, float64: 0.48 0.4 @d230}
            values/small: {bfloat16: 1.1 0.83 @5010, complex128: 1.4 0.73 @d374, complex64: 1.2 0.66 @f631, float16: 1.2 0.82 @e9b7, float32: 1.3 0.88 @468c, float64: 1.2 0.85 @2f96}
            values/subnormal: {bfloat16: 7.5e-37 7.5e-37 @d241, float16: 0.057 0.015 @5aa3, float32: 4.9e-32 0 @0f3c, float64: 0 0 @e297}
            values/tails: {bfloat16: 1.2 0.48 @565e, complex128: 1.5 0.81 @0fa4, complex64: 1.6 0.99 @392c, float16: 0.49 0.45 @9a0f, float32: 0.77 0.45 @e32d, float64: 1.2 0.45 @63e5}
            values/typical: {bfloat16: 0.96 0.81 @7754, complex128: 1.4 0.82 @56ea, complex64: 1.2 0.84 @7a85, float16: 1.2 0.8 @f116, float32: 0.9 0.69 @7ec0, float64: 1.2 0.79 @8707}
            values/unit: {bfloat16: 1.2 0.84 @eb07, complex128: 1.6 0.98 @136b, complex64: 2.3 0.98 @e80d, float16: 1.2 0.7 @0e0e, float32: 1.1 0.84 @81cb, float64: 0.78 0.47 @e2b4}
            values/whole-range: {bfloat16: 1 0.01 @b85b, float16: 1.2 0.71 @d1c3, float32: 1.3 0.3 @2fff, float64: 0.94 1.4e-15 @d6fd}
        cases:
          eager:
            bfloat16: 01f29 043f8 0dc3f 258d9 26d35 27a60 36576 402ab 414f9 49378 5c6fd 61f9a 639a5 6c20f 6e247 795e3 8131c 87bfd 892b3 8d6f5 9a572 c3502 d1f05 dd624 e7585 e99a5 e9e08 ed835 ee195 eea4e f4b80 f8674
            complex128: 13da2 20ff9 39169 3da5d 43b55 46e09 4c0d8 5d4d0 67c0f 789d6 92392 97b0a 9a287 b4b69 ceaf1 d9124 ee341 f58bd f86ec
            complex64: 02be3 0e20c 1e612 3768b 39102 43b30 46dad 4b34f 5c64c 6f89c 6f972 8f117 91b3c 9c27a bbaab d5ef5 dc946 f1f60 f4e42
            float16: 0987f 0b0d6 0ceb6 0dcb3 0efd3 147e8 14a01 162a5 162d2 1e72b 1edce 2654c 29916 2e435 3d67f 4736f 48dd9 6ac99 6b668 8f46b 94411 adb77 bf98f cd36f d1258 d1ed0 d651a da7dc df9ba ea3c9 f4580 f7307
            float32: 0694f 0ee0e 10180 10f6a 13477 174fa 17b8f 17f0a 194c5 27cb7 2a023 34479 3582d 39e3a 3ef2c 47e9e 4a9f9 4d2fb 51874 55c84 55deb 56282 574fb 5bcb1 5e21f 633d1 6571c 6f564 73ccb 76771 76922 7e57d 7e5ba 7e906 8187e 82328 87eea 89685 9fe54 b0ff2 b2aae b3b31 bd3c0 c8c35 d3f1b dc520 dd196 e04fc f0871 f3fb8 fac56 fcb17
            float64: 0be6d 102a8 13dcb 144f5 1933f 1c59f 1e998 245fe 24ba9 25401 27c7b 2f537 336da 3dd3e 44376 45788 46925 4ad11 4cccc 56c31 648e6 72940 73528 743e7 75cd6 8d057 9096d 94a1f 98409 a396a a7f3a a8ec9 ad0ba b3aba b5b08 cd4ae cebf3 d55a9 d82a8 d8d8f d98a1 dac05 db8f1 ecd38 f0b04 f0c88 f4553 f6382 faa42
