# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  selu:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 224985e49ca4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: equal-elements half-gradient limits scalar-path special-values structure values
            float16: equal-elements half-gradient limits scalar-path special-values values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values values
          jit:
            bfloat16: limits special-values structure values
            float16: limits special-values values
            float32: gradient limits special-values structure-gradient values
            float64: gradient limits special-values values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 5800 470 scaled @5b6c, float64: 7700 310 scaled @5432}
            forward-mode/small: {float32: 1.5 0.73 scaled @1426, float64: 2 0.76 scaled @9310}
            forward-mode/tails: {float32: 1e+06 1e+06 scaled @237f, float64: 2.8e+14 7e+13 scaled @385b}
            forward-mode/typical: {float32: 2.7 0.85 scaled @0c8c, float64: 2 1.3 scaled @881d}
            forward-mode/whole-range: {float32: 1.9 0.56 scaled @a1e8, float64: 0.63 0.29 scaled @fcc2}
            forward-twice/moderate: {float32: 5800 470 scaled @2a92, float64: 7700 310 scaled @2c20}
            forward-twice/small: {float32: 1.5 0.73 scaled @cc1f, float64: 2 0.76 scaled @16b8}
            forward-twice/tails: {float32: 1e+06 1e+06 scaled @af25, float64: 2.8e+14 7e+13 scaled @356a}
            forward-twice/typical: {float32: 2.7 0.85 scaled @1365, float64: 2 1.3 scaled @6dad}
            gradient/landmarks: {float32: 1e+06 520000 scaled @7c6a, float64: 2.8e+14 1.3e+11 scaled @9cfb}
            gradient/moderate: {float32: 5800 470 scaled @3da8, float64: 7700 310 scaled @0ac1}
            gradient/small: {float32: 1.2 0.68 scaled @fddb, float64: 0.98 0.53 scaled @a3f2}
            gradient/tails: {float32: 1e+06 1e+06 scaled @3dd3, float64: 2.8e+14 7e+13 scaled @bc62}
            gradient/typical: {float32: 1.5 0.85 scaled @351b, float64: 2 1.6 scaled @bd69}
            gradient/unit: {float32: 2.4 1 scaled @8a41, float64: 3.1 1.1 scaled @6274}
            gradient/whole-range: {float32: 1.9 0.56 scaled @f91c, float64: 0.63 0.29 scaled @677b}
            half-gradient/landmarks: {bfloat16: 9.9 1 @9979, float16: 250 0.11 @1367}
            half-gradient/moderate: {bfloat16: 200 9.9 @6e88, float16: 770 49 @2377}
            half-gradient/small: {bfloat16: 2 1.3 @a897, float16: 1.2 0.57 @e068}
            half-gradient/tails: {bfloat16: 0.49 0.49 @f3a5, float16: 1800 0.082 @4d2a}
            half-gradient/typical: {bfloat16: 1.9 1.7 @6e00, float16: 1.3 0.86 @2897}
            half-gradient/unit: {bfloat16: 2.3 1.5 @f090, float16: 1.8 0.81 @acb9}
            half-gradient/whole-range: {bfloat16: 2.1 1 @00f2, float16: 22 0.84 @1cd4}
            limits/infinite: {bfloat16: 1 1 @be91, float16: 0.29 0.29 @2e90, float32: 0.2 0.2 @7595, float64: 0.26 0.26 @c496}
            scalar-path/moderate: {bfloat16: 2.1 1.3 @76ea, float16: 1.4 0.67 @6822, float32: 0.87 0.69 @e7bc, float64: 1.1 0.57 @5dea}
            scalar-path/special: {bfloat16: 1.2 1.2 @70e6, float16: 1 1 @895b, float32: 0.29 0.29 @181e, float64: 0.53 0.53 @2856}
            scalar-path/tails: {bfloat16: 1.2 1 @8ce5, float16: 0.84 0.5 @5676, float32: 0.89 0.76 @9b6e, float64: 1.2 0.5 @b37b}
            scalar-path/whole-range: {bfloat16: 1.6 1 @118f, float16: 1.5 0.59 @2a40, float32: 0.9 0.68 @26ad, float64: 0.49 0.44 @5099}
            second-derivative/moderate: {float32: 5800 470 scaled @10d1, float64: 7700 310 scaled @bddd}
            second-derivative/small: {float32: 1.2 0.68 scaled @4671, float64: 0.98 0.53 scaled @39bd}
            second-derivative/tails: {float32: 1e+06 1e+06 scaled @1e34, float64: 2.8e+14 7e+13 scaled @8393}
            second-derivative/typical: {float32: 1.5 0.85 scaled @571a, float64: 2 1.6 scaled @7804}
            special-values/special: {bfloat16: 1.2 1.2 @815b, float16: 1 1 @ded2, float32: 0.29 0.29 @151a, float64: 0.53 0.53 @408b}
            values/landmarks: {bfloat16: 1.6 1 @9f9d, float16: 2.5 0.46 @89a3, float32: 2.1 0.64 @b3b8, float64: 2 0.48 @7e8f}
            values/moderate: {bfloat16: 2.1 1.3 @5a5b, float16: 1.4 0.6 @6f5a, float32: 2.2 0.83 @1a5f, float64: 1.1 0.65 @9dca}
            values/overflow-edge: {bfloat16: 1.3 1.1 @70e2, float16: 0.61 0.51 @2c7b, float32: 0.93 0.67 @08f3, float64: 0.49 0.37 @7460}
            values/small: {bfloat16: 2.5 1.2 @5bd3, float16: 2.1 0.88 @c816, float32: 2.6 0.97 @6821, float64: 2 0.91 @0c00}
            values/subnormal: {float16: 2.4 1.8 @7efa}
            values/tails: {bfloat16: 1.3 1 @6c53, float16: 0.84 0.48 @2cfe, float32: 1.2 0.76 @2a3e, float64: 1.2 0.46 @397e}
            values/typical: {bfloat16: 2.4 1.5 @bc93, float16: 1.8 1.1 @0906, float32: 1.9 1.2 @dba3, float64: 1.5 0.88 @ba89}
            values/unit: {bfloat16: 2.7 1.3 @d98f, float16: 2 0.94 @640e, float32: 2.8 1.2 @5f86, float64: 1.7 0.9 @0e73}
            values/whole-range: {bfloat16: 1.9 1.2 @ab14, float16: 1.6 0.67 @2408, float32: 2.2 0.73 @65eb, float64: 0.96 0.47 @2bc8}
          jit:
            gradient/landmarks: {float32: 1e+06 520000 scaled @7c6a, float64: 2.8e+14 1.3e+11 scaled @9cfb}
            gradient/moderate: {float32: 5800 470 scaled @3da8, float64: 7700 310 scaled @0ac1}
            gradient/small: {float32: 1.2 0.68 scaled @fddb, float64: 0.98 0.53 scaled @a3f2}
            gradient/tails: {float32: 1e+06 1e+06 scaled @3dd3, float64: 2.8e+14 7e+13 scaled @bc62}
            gradient/typical: {float32: 1.5 0.85 scaled @351b, float64: 2 1.6 scaled @bd69}
            gradient/unit: {float32: 2.4 1 scaled @8a41, float64: 3.1 1.1 scaled @6274}
            gradient/whole-range: {float32: 1.9 0.56 scaled @f91c, float64: 0.63 0.29 scaled @677b}
            limits/infinite: {bfloat16: 1 1 @be91, float16: 0.29 0.29 @2e90, float32: 0.2 0.2 @7595, float64: 0.26 0.26 @c496}
            special-values/special: {bfloat16: 1.2 1.2 @815b, float16: 1 1 @ded2, float32: 0.29 0.29 @151a, float64: 0.53 0.53 @408b}
            values/landmarks: {bfloat16: 1.6 1 @9f9d, float16: 2.5 0.46 @89a3, float32: 2.1 0.64 @b3b8, float64: 2 0.48 @7e8f}
            values/moderate: {bfloat16: 2.1 1.3 @5a5b, float16: 1.4 0.6 @6f5a, float32: 2.2 0.83 @1a5f, float64: 1.1 0.65 @9dca}
            values/overflow-edge: {bfloat16: 1.3 1.1 @70e2, float16: 0.61 0.51 @2c7b, float32: 0.93 0.67 @08f3, float64: 0.49 0.37 @7460}
            values/small: {bfloat16: 2.5 1.2 @5bd3, float16: 2.1 0.88 @c816, float32: 2.6 0.97 @6821, float64: 2 0.91 @0c00}
            values/subnormal: {float16: 2.4 1.8 @7efa}
            values/tails: {bfloat16: 1.3 1 @6c53, float16: 0.84 0.48 @2cfe, float32: 1.2 0.76 @2a3e, float64: 1.2 0.46 @397e}
            values/typical: {bfloat16: 2.4 1.5 @bc93, float16: 1.8 1.1 @0906, float32: 1.9 1.2 @dba3, float64: 1.5 0.88 @ba89}
            values/unit: {bfloat16: 2.7 1.3 @d98f, float16: 2 0.94 @640e, float32: 2.8 1.2 @5f86, float64: 1.7 0.9 @0e73}
            values/whole-range: {bfloat16: 1.9 1.2 @ab14, float16: 1.6 0.67 @2408, float32: 2.2 0.73 @65eb, float64: 0.96 0.47 @2bc8}
        cases:
          eager:
            bfloat16: 140d2 17f04 1d6c6 1f146 1f621 26d35 3ba93 44371 520b2 54993 55a51 5d7ce 648c0 66e3c 6a8c1 736ff 74879 848a2 8641e 869f3 a3879 b2cc7 b678d bb0b6 cbe8d cc65e d1f05 d605d db383 ed829 ee827 f503c
            float16: 00224 15efb 1dbc6 42334 451df 5a39f 5dda0 6d179 79f51 7aa5c 80aab 8566c 8640a 895ed 8960c 8a7f3 8ec17 96728 adbdd b0595 b3259 b4081 b988f cb47f cd36f cefcc d1ac3 d821d e8aee f6e36 fd74a fee88
            float32: 0518d 05c21 06189 0c2cf 0d560 185c8 22375 28988 2af65 2bd6e 2dee9 37e20 3c261 3d268 4309b 432b3 4a846 4bb81 4ff7a 54300 59ab8 62006 63954 686d4 6e29a 76c5a 781de 7e57d 81f69 8489c 8d03f 90a8a a0975 a5a16 a7bcb ac9b6 ad19c ae74b b2594 bb926 bed06 c326c c385e c4f0d d4466 d65a2 d7a27 d8361 ea871 f6676 fe699
            float64: 00c5a 0b60a 10755 15a48 2653a 286e2 29076 2b68c 2de68 332de 339d3 3473d 38616 387de 3cd58 3e059 3f53b 46345 554d1 5653c 6e9ea 71fe5 742ad 7f684 8177d 85eb4 8af33 8b7a5 910bf 9208b 963f4 9672f 98ee7 9d73e a950f acff1 ad67c b3b8f b4adf b5b08 d685a da4ff e5bf1 e869b e9c74 fa099
          jit:
            bfloat16: 140d2 1d6c6 44371 54993 55a51 5d7ce 6a8c1 74879 848a2 892d0 a3879 cbe8d d1f05 d605d db383 ed829 ee827
            float16: 15efb 1dbc6 42334 55d52 5a39f 5dda0 6d179 79f51 7aa5c 8960c 8a7f3 96728 adbdd b988f cb47f d1ac3 fee88
            float32: 0518d 05c21 06189 22375 28988 2af65 2dee9 4a846 4c728 4ff7a 54300 62006 686d4 6e29a 75ea2 76c5a 81f69 8d03f a0975 ad19c ae74b c4f0d d4466 d65a2 d8361 fe699
            float64: 0b60a 10755 286e2 29076 3288d 339d3 38616 387de 3cd58 3e059 554d1 71fe5 742ad 7f684 8af33 8b7a5 9208b 9672f 98ee7 9d73e acff1 ad67c b3b8f d685a e5bf1 f5c96
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 224985e49ca4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 50 25 scaled @5b6c, float64: 2.6e+10 1.3e+10 scaled @5432}
            forward-mode/small: {float32: 51 50 scaled @1426, float64: 2.6e+10 2.6e+10 scaled @9310}
            forward-mode/tails: {float32: 17 17 scaled @237f, float64: 8.5e+09 8.5e+09 scaled @385b}
            forward-mode/typical: {float32: 51 50 scaled @0c8c, float64: 2.6e+10 2.6e+10 scaled @881d}
            forward-mode/whole-range: {float32: 50 49 scaled @a1e8, float64: 2.6e+10 2.6e+10 scaled @fcc2}
            forward-twice/moderate: {float32: 56 51 scaled @2a92, float64: 2.6e+10 1.3e+10 scaled @2c20}
            forward-twice/small: {float32: 51 50 scaled @cc1f, float64: 2.6e+10 2.6e+10 scaled @16b8}
            forward-twice/tails: {float32: 75 54 scaled @af25, float64: 3.2e+09 1.6e+09 scaled @356a}
            forward-twice/typical: {float32: 51 50 scaled @1365, float64: 2.6e+10 2.6e+10 scaled @6dad}
            gradient/landmarks: {float32: 50 49 scaled @7c6a, float64: 2.6e+10 2.6e+10 scaled @9cfb}
            gradient/moderate: {float32: 50 25 scaled @3da8, float64: 2.6e+10 1.3e+10 scaled @0ac1}
            gradient/small: {float32: 50 50 scaled @fddb, float64: 2.6e+10 2.6e+10 scaled @a3f2}
            gradient/tails: {float32: 17 17 scaled @3dd3, float64: 8.5e+09 8.5e+09 scaled @bc62}
            gradient/typical: {float32: 50 50 scaled @351b, float64: 2.6e+10 2.6e+10 scaled @bd69}
            gradient/unit: {float32: 50 49 scaled @8a41, float64: 2.6e+10 2.6e+10 scaled @6274}
            gradient/whole-range: {float32: 50 49 scaled @f91c, float64: 2.6e+10 2.6e+10 scaled @677b}
            half-gradient/landmarks: {bfloat16: 1.9 1.2 @9979, float16: 1.3 0.28 @1367}
            half-gradient/moderate: {bfloat16: 2 1.1 @6e88, float16: 1.3 0.66 @2377}
            half-gradient/small: {bfloat16: 2 1.3 @a897, float16: 0.94 0.57 @e068}
            half-gradient/tails: {bfloat16: 2.1 1.2 @f3a5, float16: 2.2 1.1 @4d2a}
            half-gradient/typical: {bfloat16: 1.8 1.2 @6e00, float16: 0.94 0.77 @2897}
            half-gradient/unit: {bfloat16: 2 1.2 @f090, float16: 1.4 0.59 @acb9}
            half-gradient/whole-range: {bfloat16: 1.2 1 @00f2, float16: 1.5 0.87 @1cd4}
            limits/infinite: {bfloat16: 1 1 @be91, float16: 0.29 0.29 @2e90, float32: 43 43 @7595, float64: 2.3e+10 2.3e+10 @c496}
            scalar-path/moderate: {bfloat16: 2.1 1.3 @76ea, float16: 1.4 0.67 @6822, float32: 48 44 @e7bc, float64: 2.3e+10 2.3e+10 @5dea}
            scalar-path/special: {bfloat16: 1.2 1.2 @70e6, float16: 1 1 @895b, float32: 43 43 @181e, float64: 2.3e+10 2.3e+10 @2856}
            scalar-path/tails: {bfloat16: 1.2 1 @8ce5, float16: 0.84 0.5 @5676, float32: 44 43 @9b6e, float64: 2.3e+10 2.3e+10 @b37b}
            scalar-path/whole-range: {bfloat16: 2.6 1.1 @118f, float16: 340 3.1 @2a40, float32: 43 43 @26ad, float64: 9.1e+11 2.3e+10 @5099}
            second-derivative/moderate: {float32: 56 50 scaled @10d1, float64: 2.6e+10 1.3e+10 scaled @bddd}
            second-derivative/small: {float32: 50 50 scaled @4671, float64: 2.6e+10 2.6e+10 scaled @39bd}
            second-derivative/tails: {float32: 75 54 scaled @1e34, float64: 3.2e+09 1.6e+09 scaled @8393}
            second-derivative/typical: {float32: 50 50 scaled @571a, float64: 2.6e+10 2.6e+10 scaled @7804}
            special-values/special: {bfloat16: 1.2 1.2 @815b, float16: 1 1 @ded2, float32: 43 43 @151a, float64: 2.3e+10 2.3e+10 @408b}
            values/landmarks: {bfloat16: 25 1 @9f9d, float16: 23 0.47 @89a3, float32: 210000 43 @b3b8, float64: 7.9e+14 2.3e+10 @7e8f}
            values/moderate: {bfloat16: 2.1 1.2 @5a5b, float16: 1.8 0.61 @6f5a, float32: 48 44 @1a5f, float64: 2.3e+10 2.3e+10 @9dca}
            values/overflow-edge: {bfloat16: 1.3 1.1 @70e2, float16: 0.61 0.51 @2c7b, float32: 43 43 @08f3, float64: 2.3e+10 2.3e+10 @7460}
            values/small: {bfloat16: 91 27 @5bd3, float16: 720 94 @c816, float32: 1.5e+07 77000 @6821, float64: 3.4e+15 1.7e+12 @0c00}
            values/subnormal: {bfloat16: 0.66 0.39 @d937, float16: 0.49 0.46 @7efa, float32: 8.6 3.6 @d5b2, float64: 2.9e+09 4.2e+07 @160e}
            values/tails: {bfloat16: 1.3 1 @6c53, float16: 0.84 0.48 @2cfe, float32: 44 43 @2a3e, float64: 2.3e+10 2.3e+10 @397e}
            values/typical: {bfloat16: 2.9 2.2 @bc93, float16: 1.9 1.4 @0906, float32: 50 44 @dba3, float64: 2.5e+10 2.4e+10 @ba89}
            values/unit: {bfloat16: 15 1.9 @d98f, float16: 22 1.7 @640e, float32: 51 45 @5f86, float64: 2.6e+10 2.3e+10 @0e73}
            values/whole-range: {bfloat16: 2.6 1 @ab14, float16: 720 14 @2408, float32: 4.1e+06 43 @65eb, float64: 9.1e+11 2.3e+10 @2bc8}
        cases:
          eager:
            bfloat16: 140d2 17f04 1f146 1f621 26d35 3ba93 44371 520b2 54993 55a51 5d7ce 648c0 66e3c 6a8c1 736ff 74879 80dfd 848a2 8641e 869f3 b2cc7 b678d b99b8 bb0b6 cbe8d cc65e d1f05 d605d db383 ed829 ee827 f3d8b f503c f53fa
            float16: 00224 1dbc6 21fba 33933 42334 451df 5a39f 6d179 79f51 7aa5c 80aab 8566c 8640a 895ed 8960c 8a7f3 8ec17 96728 a4971 adbdd b0595 b3259 b4081 b988f c57a0 cb47f cd36f cefcc d1ac3 d821d e8aee f6e36 fd74a fee88
            float32: 0518d 05c21 06189 0c2cf 0d560 185c8 22375 28988 2af65 2bd6e 37e20 3c261 3d268 414c0 4309b 432b3 48618 4a846 4bb81 4ff7a 54300 59ab8 62006 63954 6e29a 76c5a 781de 7e57d 81f69 8489c 8d03f 90a8a 97cb8 a0975 a5a16 a6194 a7bcb ac9b6 ad19c ae74b b2594 bb926 bed06 c326c c385e c4f0d ca3b1 d427d d4466 d65a2 d7a27 d8361 ea871 edfba ef8e4 f6676
            float64: 00c5a 0b60a 0d234 1007f 10755 155c5 15a48 2653a 286e2 29076 2b68c 2de68 332de 3473d 38616 387de 3e059 3f53b 46345 4f033 554d1 5653c 6e9ea 6f145 71fe5 742ad 7f684 8177d 83ef6 85eb4 8af33 910bf 9208b 963f4 9672f 98ee7 9d73e a950f acff1 ad67c b3b8f b4adf b5b08 d685a da4ff e320e e5bf1 e869b e9c74 fa099 fd88c
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 224985e49ca4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes equal-elements gradient inputs-unchanged limits output scalar-path special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes equal-elements gradient inputs-unchanged limits output scalar-path special-values structure structure-gradient values
          static to_static:
            float32: dtypes gradient graph inputs-unchanged limits output special-values structure structure-gradient values
            float64: dtypes gradient graph inputs-unchanged limits output special-values values
        promised:
          dynamic static to_static:
            float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/landmarks: {float32: 1e+06 520000 scaled @7c6a, float64: 1e+300 1e+300 scaled @9cfb}
            gradient/moderate: {float32: 19000 870 scaled @3da8, float64: 2.9e+12 2.8e+11 scaled @0ac1}
            gradient/options: {float32: 18000 650 scaled @a73f, float64: 13000 570 scaled @4379}
            gradient/small: {float32: 1.5 0.74 scaled @fddb, float64: 3e+08 3e+08 scaled @a3f2}
            gradient/tails: {float32: 1e+06 1e+06 scaled @3dd3, float64: 1e+300 4e+133 scaled @bc62}
            gradient/typical: {float32: 1.5 1.2 scaled @351b, float64: 3e+08 3e+08 scaled @bd69}
            gradient/unit: {float32: 2.7 1 scaled @8a41, float64: 3.7e+08 3e+08 scaled @6274}
            gradient/whole-range: {float32: 13 0.56 scaled @f91c, float64: 1e+300 1e+300 scaled @677b}
            limits/infinite: {float32: 0.2 0.2 @7595, float64: 2.5e+07 2.5e+07 @c496}
            scalar-path/moderate: {float32: 1.4 0.81 @e7bc, float64: 3e+08 2.8e+08 @5dea}
            scalar-path/special: {float32: 0.92 0.92 @181e, float64: 1.6e+08 1.6e+08 @2856}
            scalar-path/tails: {float32: 0.89 0.58 @9b6e, float64: 2.7e+08 2.4e+08 @b37b}
            scalar-path/whole-range: {float32: 0.9 0.87 @26ad, float64: 1.7e+13 2.8e+08 @5099}
            special-values/special: {float32: 0.92 0.92 @151a, float64: 1.6e+08 1.6e+08 @408b}
            values/landmarks: {float32: 1.5e+06 0.77 @b3b8, float64: 2.3e+15 2.7e+08 @7e8f}
            values/moderate: {float32: 6.8 0.81 @1a5f, float64: 3e+08 2.4e+08 @9dca}
            values/options: {float32: 1.5 0.59 @760a, float64: 3 0.52 @5fb6}
            values/overflow-edge: {float32: 0.93 0.67 @08f3, float64: 3e+08 2.4e+08 @7460}
            values/small: {float32: 2e+07 170000 @6821, float64: 4.9e+15 3.6e+12 @0c00}
            values/subnormal: {float32: 7 0.5 @d5b2, float64: 1e+08 1.5e+06 @160e}
            values/tails: {float32: 0.98 0.72 @2a3e, float64: 2.8e+08 2.5e+08 @397e}
            values/typical: {float32: 2.4 0.95 @dba3, float64: 3e+08 2.8e+08 @ba89}
            values/unit: {float32: 17 1 @5f86, float64: 3e+08 2.7e+08 @0e73}
            values/whole-range: {float32: 7e+06 0.84 @65eb, float64: 1.7e+13 2.7e+08 @2bc8}
          static to_static:
            gradient/landmarks: {float32: 1e+06 520000 scaled @7c6a, float64: 1e+300 1e+300 scaled @9cfb}
            gradient/moderate: {float32: 19000 870 scaled @3da8, float64: 2.9e+12 2.8e+11 scaled @0ac1}
            gradient/small: {float32: 1.5 0.74 scaled @fddb, float64: 3e+08 3e+08 scaled @a3f2}
            gradient/tails: {float32: 1e+06 1e+06 scaled @3dd3, float64: 1e+300 4e+133 scaled @bc62}
            gradient/typical: {float32: 1.5 1.2 scaled @351b, float64: 3e+08 3e+08 scaled @bd69}
            gradient/unit: {float32: 2.7 1 scaled @8a41, float64: 3.7e+08 3e+08 scaled @6274}
            gradient/whole-range: {float32: 13 0.56 scaled @f91c, float64: 1e+300 1e+300 scaled @677b}
            limits/infinite: {float32: 0.2 0.2 @7595, float64: 2.5e+07 2.5e+07 @c496}
            special-values/special: {float32: 0.92 0.92 @151a, float64: 1.6e+08 1.6e+08 @408b}
            values/landmarks: {float32: 1.5e+06 0.77 @b3b8, float64: 2.3e+15 2.7e+08 @7e8f}
            values/moderate: {float32: 6.8 0.81 @1a5f, float64: 3e+08 2.4e+08 @9dca}
            values/options: {float32: 1.5 0.59 @760a, float64: 3 0.52 @5fb6}
            values/overflow-edge: {float32: 0.93 0.67 @08f3, float64: 3e+08 2.4e+08 @7460}
            values/small: {float32: 2e+07 170000 @6821, float64: 4.9e+15 3.6e+12 @0c00}
            values/subnormal: {float32: 7 0.5 @d5b2, float64: 1e+08 1.5e+06 @160e}
            values/tails: {float32: 0.98 0.72 @2a3e, float64: 2.8e+08 2.5e+08 @397e}
            values/typical: {float32: 2.4 0.95 @dba3, float64: 3e+08 2.8e+08 @ba89}
            values/unit: {float32: 17 1 @5f86, float64: 3e+08 2.7e+08 @0e73}
            values/whole-range: {float32: 7e+06 0.84 @65eb, float64: 1.7e+13 2.7e+08 @2bc8}
        cases:
          dynamic:
            float32: 0518d 05c21 06189 0c2cf 0d560 185c8 22375 28988 2af65 2bd6e 37e20 3c261 3d268 414c0 4309b 432b3 48618 4a846 4bb81 4ff7a 54300 59ab8 62006 63954 6e29a 76c5a 781de 7e57d 81f69 8489c 8d03f 90a8a 97cb8 a0975 a5a16 a6194 a7bcb ac9b6 ad19c ae74b b2594 bb926 bed06 c326c c385e c4f0d ca3b1 d427d d4466 d65a2 d7a27 d8361 ea871 edfba ef8e4 f6676
            float64: 00c5a 0b60a 0d234 1007f 10755 155c5 15a48 2653a 286e2 29076 2b68c 2de68 31b95 332de 3473d 38616 387de 3e059 3f53b 46345 4f033 554d1 5653c 6e9ea 6f145 71fe5 742ad 7f684 8177d 83ef6 85eb4 8af33 910bf 9208b 963f4 9672f 98ee7 9d73e a950f acff1 ad67c b3b8f b4adf b5b08 d685a da4ff e320e e5bf1 e869b e9c74 fa099 fd88c
          static to_static:
            float32: 0518d 05c21 06189 22375 28988 2af65 2dee9 3c261 4a846 4c728 4ff7a 54300 62006 686d4 6e29a 75ea2 76c5a 81f69 8d03f a0975 ad19c ae74b c4f0d d4466 d65a2 d8361 fe699
            float64: 0b60a 10755 286e2 29076 31b95 3288d 339d3 38616 387de 3cd58 3e059 554d1 71fe5 742ad 7f684 8af33 8b7a5 9208b 9672f 98ee7 9d73e acff1 ad67c b3b8f d685a e5bf1 f5c96
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@fb59b164 rVVbjsMgDLwL3/mAJG3cvUqVj2a3OcNKVe++uAnguIOTSjtSJMCvASbm4YL7ul7H5uF+4yB0oQmN8wln8huc1FxiqtiGdb1X9jbOOyrrPA5++RhExY+MuroOAuId3pd2Y5iH5nMR/Bn6zPbyWv76zCQuFRvnZxvi369nfDPyDlTuInJz43NsXI9UErOFsGQKvmSUYz/jStnnpuIj8zxGsXflr33mYmdur89veWrOaQ75pZj1yyoXp5vjwdqmFhU+CG88ZpADnEktLtXjM8s1EW+9Z47/EbW1CpXS2WdRydnqJf8EpLg8/66o0MonFPHCRFARtdjECd2sxQGp0FIkyvdJvT2f6p6tHqTjJrEHn1QxIFXwf5869l4nlmDNWR2zM2y90DLKcRI2/eKQsLUHOjjnkl1W+miOqFu3VH9Ra7BuSnM+ajsKuaf0Akle+o6FP6vk+Qc=', float64: '@4f3f55f9 lVdbjqswDN1Lv/sBJCTpbGXUD2hhDVcazd4nzoMa5xi4kSIHxz4+MY5pf27d7ev7+3n/uf2LCzPe+/utf4Rum0Gs+TPSy33pHyWNTQp7Grfn7zOy4MR60ydmS7Gc43yFbrBxjmXdZdmwm4AOTcIY8nowUfq9f8In6Yr+XWJLHOK2ZG781EOf1wl7ElzXIpdwiXPCEOdL/CaBI/Px+vinOTCMwHhUvm/2POIcE0bSz9mn5qnh7AT24+Oz6bs9h6SzLJeMT66SAVUJr0VUrx4zPLQFddw8y7jo7pzhcBsttgdrjT/iqNkd3e//zdeR7REHlM8jf48xc3UYVB0oogfMPZhS/wB6lAlko2VKw0NcNd5XfLguXMTT1mdvH+1p+b4S8+i9aGcXdrlCLKiQNXYgUzrpuraIqeNNWaL9nW3sbia0XXHraCCGKV35XWSIbNfS+VyP45j3HieUL5NbsH21DUW+5qyjaZf2DElSt47df3Z7jIb/knUmzsG3cav9xHxtPKtRvhxH/Pmc1/3+i+MXHk740nqs0rRnylUynvURUaPJ23/W27PMmg9tZrx41u6SbzGO8LT7uMXgmMq93O2h/idk5YDOevY2IUdk79s3elg9ynvQuF7xzVXilCo5YoSY8+qpUUflHtO90TIgdbyi7JylKXJUelntN5bvv3EM6kGW/UKz8j5HnjbaO/EL0tTMTntb9Baob9aepuY1sD30j6D2ggHgs9w7t/chzNQLZSWXPVdyuf2qhl8cD6qke+R/PmnEqGnSGIo0RYYiJ2Y/sLXUjWzPhr3k+1XXdx/pAa4cFtj0gBOdh2wfQm8uxNBGf27SDMpfzaETZz4blA/JlzDGi2egOPL8NEaWF5ur5PcP'}, static to_static: {float64: '@d2bed2ec q1YyULKKjo7VqVaqADKMTXUMdZQMLS0M4NgCjY3MxyaOLo+uH0iDAJxGUw8CSrG1sbUA'}}
          gradient/landmarks: {dynamic static to_static: {float32: '@7c6acf56 q1YyULKKjo7VqVaqADIMjQ11DHWUDKgMDA0tILSBBao4iJ9sgconxjygOpiZYJCExiegF+YmMMbmJlx60fyBrB+X/YTMJ8bPuNTg9LMJfjMxws4A4S+l2NrYWgA=', float64: '@9cfbcd76 dVFLEsMgCL2LaxeChppeJeOizecMncnk7tWoKbR08eYxPHgg7saZ+zQlu5tXDsCDBWtgjG7boiusgWs9PvnWMFYeVr0/YNX/+rBcx9n3rOwbD6jvSfCZc+mLPsPnfFjYbu7LL+8Zcj3NMu+bBg9Ze72fAUPuX39nC0SmzYrefAkVf3Z7ItlTPBHkXv2vClO7JaKc0/1MOtLxBg=='}}
          gradient/moderate: {dynamic static to_static: {float32: '@3da8b348 q1YyULKKjo7VqVaqADIMjQ11DHWUDGDAzMIABZii8ZFBEg45c6i4CZq8EZBvbIEQB7ENDSAYBCwsEOos8NiLbg82gM3dhphCBPWA3IHuHksk94MAepgRMhefevQwQwaWOORA5oPksLnfBBrGiXjMNbdAxAXQbUqxtbG1AA==', float64: '@0ac10159 jZBLDsMgDETvwpqFTT51epWIBUnoGSpFuXvBkMZxWXQxshnk4eHdgHnOs7e7eacGO7RoDUYCnJKWpJXA9UlD7aFUvpcKDa+lnOFK77pUH/d5zs91rP5W39Y5mS0WNj5TncPSc3ZQrK9aI/3FzBnqf8wXVI7ex3rNs5zIIMFx8m7iPLR3nDPYX8rMuacf5lFlT9fM14c7A3u92KXgMf7wxwc='}}
          gradient/options: {dynamic: {float32: '@a73fbfcd jZFLCsAgDETvkrWLWPuJvYq4sKcoiHevItIQVHwQMMyQZDACwu2cVxHe/NBGK60AAyFeuQoa1zmp1ggz0Xaq1eZIDqaR0Ilpm9BGswL1PfJGS//uRtnxTLL02Cd+efOqtgrPVLJY1pe75B8zP/jk0wc=', float64: '@4379cfef jVBBDoAgDPvLzhwYiIJfMRz8hQnx77IIOidGmpAuo9nWJtAwL0tUCbZcoEWFCnTw+sLoz0cwhW1hX3hlesNq2XPsb/BP5v+1h/rmqTFXYmhosHET+SFtEH3bseML+C95gfKrGY7C8x8oD3kvzXCdHmiP9E9wLJecEcQ97gc='}}
          gradient/small: {dynamic static to_static: {float64: '@a3f2ff08 q1YyULKKjo7VqVaqADIMjQ11DHWUDC0tDDCwORRjEzNHk8fGx2YGNjY2fdjcgstN2MzA5m5i9CCLWRBpHi42PjFccrjCmxg78cULLr+jqVOKrY2tBQA='}}
          gradient/tails: {dynamic static to_static: {float32: '@3dd352c5 dVBJDoAwCPwL5x4gVlP9iulBo32DifHvWu2KlISUZQamnIAwzbNVJxxPQB0pUoDaIJFBb4Tfy2N0RVxYwiyMP5ocS9yd4TnG5b7X9jrWOrnmmIv6Iic4rqHeF31q16pdJuuR7KfDCTOEm7R4cZ+/Wdop6eZ/9vyt2K3Z/C7kQ8aAvex1Aw==', float64: '@bc623f85 fU9JDsMgDPwL5xwMTojbr0Q5sL6hUpS/1xSiQEA9jGZkj8f2IUC8t22fDvFhIVFOchIxEqAhkC+CpBPXUIphMo/6jVdyFjHDoz7f+pmBKrMvTCt7fNZajvegb3NoKf4w9l9eKuxsriXMof/hx+xRjsDqNqO7P+QaMtTa7738ppqd+VeE8a3/7q9hY9t3dX65Qz9mk14uxv4nsZ/7+QU='}}
          gradient/typical: {dynamic static to_static: {float64: '@bd69d64a q1YyULKKjo7VqVaqADKMTXUMdZQMLS0M4NgCjY3MxyaOLo+uH5cYElaKrY2tBQA='}}
          gradient/unit: {dynamic static to_static: {float64: '@627447a9 q1YyULKKjo7VqVaqADIMjQ11DHWUDC0sDAwtgdgCii3RsDkWMUsCai3wqLPAQqPbjUsM3RxkNbjsNsfCxuV+bG7EpQ6XHD715IQtPjdgC098+s2xm6kUWxtbCwA='}}
          gradient/whole-range: {dynamic static to_static: {float64: '@677b8a05 q1YyULKKjo7VqVaqADIMjQ11DHWUDC0tDODYHJWdlgYVg7LhfEso2xJVDMZHVwdTi4HN0ezB4g5087CageQeFDOx2IWiFtkuPDTMDdj8imwHXn8SUo/mZpxm4TAT5jZcbiVGr1JsbWwtAA=='}}
          limits/infinite: {dynamic static to_static: {float64: '@c4964888 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgMDQ3MJAKbY2thYA'}}
          scalar-path/moderate: {dynamic: {float64: '@5deadea0 fdIxDoMwDIXhu3jOgJ1SoFdBGeACXdoJcXdYiJenf4v0ZCf68g4b7LOurRz2/f/uoxcv5tM8WDvbfcI0MK0q3Z70hemo0v1J33jvhJtnnF1YQ2L11c5azlzOXs5gLsUylmQZS7N8mkTr3+FSrS8PqdanQ6rltFTLmNWC1UKqZb+lWr6cmxZctWC1yl2r1LXzAg=='}}
          scalar-path/special: {dynamic: {float32: '@181e0169 q1YyNFayio6O1alWyi8tATINdQx1lNLSDEyUYmtjdZQMLfBI1wIA', float64: '@28565bd5 fZKxDoAgDET/pXMHWhTQXyEMLqwuOhH+XQeRpbmtyUt7d20bCe05F2503tdbCguTHMlR6YVJLRoG9RaNgy5wcoA0Qt0EdTc4WSxbtbrlw1b3xGpGnusyM/++dYXGFe9EzdgTm7nnrRzU9ugP+gM='}}
          scalar-path/tails: {dynamic: {float64: '@b37bafc8 hZI7DoNADAXv4noL7OWXXAVtARdIEyrE3UND3DwN3Uqj55VGc1hn72Vp5bDP/r2eXryYT3Nn7WzXS9H1poHbitte0e2mA14e8fKE2xnpi21IWf+PXdrKNety9uVSWK7ZmLMyl84SS2mJpbWshBOLh8bYWkhriTmzkNbyb7YWXFpwasHWKrdWqbXzBw=='}}
          scalar-path/whole-range: {dynamic: {float32: '@26ada573 q1YyULKKjo7VqVbKLy0BMg11DHWU0tIMTJRia2N1lCzwylrilTU0xS+NX7cRfocZGeOXxmd4LQA=', float64: '@50994076 hdM7DoMwEIThu2ztwjsm4XEV5IIUtGmgQtwdpCi2i9HQWfrltfWBD4s2zXMOh3337V568GC+DNHyme+VrCB1XWP3q0nWjk3u/5Nfsr5l7eWdB3mrUWtQrHKwU61PyYyrGa69nILV3VrMKVndrc2coTXDtRqoWmHBwz+m1cDUmszUULNWg1YDU6tfDFoNVK3kpB9mUmrnBQ=='}}
          special-values/special: {dynamic static to_static: {float32: '@151ae64a q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMkEBamoGJAQ6gFFsbWwsA', float64: '@408b8e63 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMoMDQ3AJCJyLotDQDE0MzCF8ptja2FgA='}}
          strided/typical: {dynamic: {float64: '@8cd4bdf0 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA'}}
          structure/large: {dynamic: {float32: '@be3a88b6 vZLBDsIgDIbfpWcOLa6M+SoLJ5N5c4nReFj27g5NFqCdYTvYU/lbCv3yT4Bw7nt43cfbFYKZ5mCApGSjtOQwPh9LapGcIQOoxDBgg86v+eec1rT+rTnKjM2g9LJXylKrifJtCBEIS0ZOSq2UvJS6HC53xJjSrdp+R9/Rzf8x70uXKEfimE9tRFJjqFQv60dW2nPn139UIzeFKS8+NzKuSGxpnPkN', float64: '@31d7d991 dZHBDsIgDIbfpWcOq3MUfZWFA1y8ucRoPCx7d+lEB7Q0aSgfLZS/KyBc5xnej+V+A2/WzRs4STRKdGaUYlhezxSiHd1k0ABGN2DIbpNT9sTZdk7uWKnIp2/Nzyqe451TkUPNvY2recFVe9FXUOqo6TceK3hWZJIiWYlIIifRRSIcFIb1FIgb5SmUP2vtr0BQFAiKAkqeOIv9+7Qa7Z2e9WpbxlPYPg=='}, static to_static: {float32: '@c8c9a64e q1YyVLKKjo7VqVbKLy0BMo3MDEx0DHWUDHAAQyMLCANGA0FamoEJNrXI4rjUENJHqlowP5Ww27DJKcXWxuooGZEWIKQ4mBSPDQbzQAFSCwA=', float64: '@6682584c q1YyULKKjo7VqVbKLy0BMk0MLM11DHWUDBMtDAyTgDiRRJyEg02KXnLspQJWiq2NBfocT4Ag4bQ0AxMQxuURmBw6ja4Xrzlo+rAFLIo8zF4c8tjcgG4+srsgAWKEPUAMkAC6ZmTx4aQOFCC1AA=='}}
          structure/small: {dynamic: {float32: '@0ff1dbc7 q1YyULKKjo7VqVbKLy0BMk10DHWUDJBAWpqBiVJsbayOkiGqSiOwUpA0slIDMgBcn4kFXAxipTGqlZZmcNclWmA1iiLrSQXGmG6AmYXNTJz2pFgYGBrgNgsEIMFhihochgZGxujRRZSFZKobKIDNfaAAqQUA', float64: '@20d4d7e4 q1YyVLKKjlYqL8rPS1eK1amujdVRMsIUMsYUMgEJAdlK+aUlQKaRkYmOoY6SAQ6QlmZggkwji6OLwcSNLC2wmoNNPaUAl5nI7sblB6VYUHiYYgaRGbpQLQA='}, static to_static: {float32: '@302a3896 q1YyVLKKjo7VqVbKLy0BMi2NTHQMdZQMgCAtzcDEAAsAieOSw6fP0NgCpxoYH5+5hOTJMQOZrRRbG6ujZIQzPEhxy3BQBwqPWgA=', float64: '@ee244b6a q1YyULKKjo7VqVbKLy0BMs0MdAx1lAygwDDRAoyxAXQ5bGxkNbjUYjMTXS26enR16PZhMwcElGJrY3WUDPF5OS3NwASEcTkPWQ6bl0Dy2LxMyEx0s9DVw9yFbA/cvlSEd/HZA8KQIDDCFgQwrfhiHdlqfGrQvUyMedRSB/JiLQA='}}
          structure/zero-dim: {dynamic: {float64: '@08979539 q1YyULKKjo7VqVbKLy0BMg11DHWUDBMtDJRia2NrAQ=='}}
          structure-gradient/large: {dynamic: {float32: '@1686cf5c q1YyV7KKjlYqL8rPS1eK1amujdVRsgAJAdlKFUCGsYmxkYGOoY6SwVAF5hZka1WKBYWHoQF6GNUCAA==', float64: '@1942a172 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsIUMsYUMsEUMsUUMsMUMscUskAXqgUA'}}
          structure-gradient/small: {dynamic: {float32: '@9108de5b q1YyU7KKjo7VqVaqADKMTYx1DHWUDAYCpFkMiLUwoBRbG6ujZIESGhbmWENjgF1KDwAKjVoA', float64: '@f3d9475e q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMgIJAdlKFUCGkYmxjiFQmaWFAQyA2Mh8ZACTI6QGmx58bHx2kKoOn15ktlIsKDSMMQPIFDmAjKEBZA51NIw2Q/OkBUIeJAemzbEHEFwPAXl0s9H1oLvF0ARHhBjjcDMWN4LdDrIvzQIaQGaYAWSOHECmRqbIKQhbiJODKdFLLwwKoFoA'}, static to_static: {float64: '@b2d0519d q1YyULKKjo7VqVaqADJMDY10DHWUDM0sDJRia2OBLBRZI1OwrKWFAQiAaBgbmU8qpkQvvTAoNGoB'}}
          structure-gradient/zero-dim: {dynamic: {float64: '@6bacaaf0 q1YyVLKKjo7VqVaqADIMdQx1lAwtLAyUYmtjawE='}}
          values/landmarks: {dynamic static to_static: {float32: '@b3b891b0 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQM8IFEC7zStABpaQYmBqmU2Qs2gwK9pOgnxy5DQ4T/sOkn1kwUdeYWcD4+/UqxtbE6Sob404I5dvfhMpeS8CYXkBJGGGqNLUgyAxkYGmNPm8SYRUxYIqcNYgE10ysofdQCAA==', float64: '@7e8f4897 hVM7DoMwDL1LZgZi2pL2KoghhrJ2aSfE3ZsQkBL3OUWyHOz4+feymtY8hmFsVvP6vMPRdraxjbHetbYP4hXpwblPsiztJf7v+vSx0NHuKji+xPzxiZxqfaefFRyEIfDoLu5kPRQ9Hj3TotQjc/OfOyzmhmoXsdRlsXJ+sscZ10XPpDtKNjNuY2AE5gnCP/Uk6lLqoWvQNzxfWPuscEHumMu4fY8+880Ozx3xTrPV3kTM4ZR4lAfgx6/6Fjibreil4GYlL03ZHhC/WLHn4hJPti8='}}
          values/moderate: {dynamic static to_static: {float64: '@9dcaedc8 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMzS0MDBOB2BwPTkTD2MRgOAmIzdDMhLGRxZOw2IHPPnR1uNyM7kZ0GhfGpRfZrdjMwecXMyR5bP7DFcbY/JWExX50thmaeUkEzE9ClVOKrY2tBQA='}}
          values/overflow-edge: {dynamic static to_static: {float64: '@7460b615 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMzS0MDBOh2ByJNschloSknhg9yDQhPeZoYtjUYxNH14+Ln4RFb5IFfrfgchsutfj8j0sttvDA5Q586mD+SYLwQQAuhsuNULZSbG1sLQA='}}
          values/small: {dynamic static to_static: {float32: '@6821a2fd hVBBDsIwDPtLzj3UFFjgK1MPY7ArFzhN+ztNl46orMJSVStJY7szebr2fXQzPd+vRBHg4AhH9v6QjkDuYeWA1gSsPJja2fAaZR7p3MzcxfBRufRPqtmZ/v13P6w+2vLizfqH5HrweqsHlKzFq/iZOOvCK5/0zb+8NXYy550tsOoJqtxbjpJXcoTGrq5Rt/ODZsT333M/7ae4xOUD', float64: '@0c00259b dVExDsMgDPwLMwPYIjX9SsQAVbN2aacof68poBhChxOHfXe2YFdG3dc16F29Pm+mFq22WtlIpkMiA1jQ1W+MhUHce/Lph7oT91S4zAA/ZLXTX33dLo/qd8IXhTbXtsoXkTfOEh4EkcseaDoSObFomm6WB9vJ0Q66cXabL/dO/7X5jdFMehMOpiDfEc+3B7ru9NM60av/p8IRji8='}}
          values/subnormal: {dynamic static to_static: {float32: '@d5b23a30 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcDEAA8AySNjvHoMUdXjU4NsPrp92OwFiyOZj6yGkFnYzMbmT1zqCPobC8AVBvjCEpcYLozNLlzhh8/fIKwUWxtbCwA=', float64: '@160e5bb5 hVFBDoMwDPtLzz3YwFDYV1APE1uvXNgJ8fc13VBbCpqlKEljOY66Gpj7ODq7mvm9hJItLa3xHh0mgeazQJNm8AK2gh0VV3HL+IFLfPudHzm5JpNW/q7B7npX5EvSjnjWd1z5POtVjyz9Vt4PyG9gn/ZzCN772k98f/zuGgTHPTn+3c/gVzVi3UjFK3z7NMer/FPNxm1u+wA='}}
          values/tails: {dynamic static to_static: {float64: '@397e43b2 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMzS0MwDgRiU6C0jAxZJyIhJOQ1CbhUWeOg52IZncSmn5s9iVisQOXelzy+PyETQ26+9DV4zML3Txs7kcPc1zuxxem2MINWzhBsVJsbWwtAA=='}}
          values/typical: {dynamic static to_static: {float64: '@ba890a5a q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwTLQzg2ByJbQbF6OLmSHwQnYQmbo6kH0ajq0lEEgPSSrG1sbUA'}}
          values/unit: {dynamic static to_static: {float32: '@5f86a412 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMhhowsiBdjyEV7aemWYSAsYWBUmxtbC0A', float64: '@0e730ed4 dVFBDoAgDPvLzhxYTAbxK4QDfMCLnox/VxNJ6lIOzVhhXTdOibKWUsMp27E/R100aBBNOao9GPFFA4y7Fx349EXGJcJhjnqY24Qzp2PuTYO3vre5mgY90Dt6ZTVsftaLzeu1+2TXrIbt3v8Pm5v59Lo9/zxJvep1Aw=='}}
          values/whole-range: {dynamic static to_static: {float32: '@65ebc25d lVK7DsMgDPwXzwxcSSOrvxKxJFLWLu0U5d/zkFKpxjaECdl358PcQpFew5DDQu/vZ78iISDQPMcuVo6FkfUWLYkzNR7cIuXqan6w6/566f4Ma07rjmp1idFwV0328OQCo3EprzkQ1DycoMQlf+R/P52/uwMH5Q8heF4WEEsf3rs8LY9bO5oHz5ebiZ5tL1O5Gy9bms87ebG4V0bWDQ==', float64: '@2bc80562 fZMxDsMgDEXvwswAbVVHvUqUIQysXdopyt2bUlx9HNsDAhtjnuF7Cyk85nmJW3i+X8cyX3PMMeR1Sm2UKdWabmy3Nf1mXrPdYqifQ1/pfhnHsWIMue+j/x8n8/E9MpaUnNpd68jDPncmqKNCXhI8Tp3qPtgXuU89L9SKtvkPwDq8mcfTY8OyL4ciXJ3I93FrVhhO7+qcRT60pT60v0I+me/EXpQZ99C2WDXtWncxUwFdFoNbMpDBCL2KQ+XgXrN6U+gCz341sn8A'}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 224985e49ca4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32 float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16: limits special-values structure values
            float16: limits special-values values
            float32: gradient limits special-values structure-gradient values
            float64: gradient limits special-values values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 1.6 0.71 scaled @5b6c, float64: 2.6 1.9 scaled @5432}
            forward-mode/small: {float32: 1.2 0.71 scaled @1426, float64: 2.5 2 scaled @9310}
            forward-mode/tails: {float32: 2.4 1 scaled @237f, float64: 2.4 2 scaled @385b}
            forward-mode/typical: {float32: 1.5 1.2 scaled @0c8c, float64: 2.2 1.8 scaled @881d}
            forward-mode/whole-range: {float32: 0.99 0.56 scaled @a1e8, float64: 2.4 1.7 scaled @fcc2}
            forward-twice/moderate: {float32: 1.6 0.71 scaled @2a92, float64: 2.6 1.9 scaled @2c20}
            forward-twice/small: {float32: 1.2 0.71 scaled @cc1f, float64: 2.5 2 scaled @16b8}
            forward-twice/tails: {float32: 2.4 1 scaled @af25, float64: 2.4 2 scaled @356a}
            forward-twice/typical: {float32: 1.5 1.2 scaled @1365, float64: 2.2 1.8 scaled @6dad}
            gradient/landmarks: {float32: 1.6 0.63 scaled @7c6a, float64: 2.3 1.8 scaled @9cfb}
            gradient/moderate: {float32: 1.6 0.71 scaled @3da8, float64: 2.6 1.9 scaled @0ac1}
            gradient/small: {float32: 1.2 0.71 scaled @fddb, float64: 2.5 2 scaled @a3f2}
            gradient/tails: {float32: 2.4 1 scaled @3dd3, float64: 2.4 2 scaled @bc62}
            gradient/typical: {float32: 1.5 1.2 scaled @351b, float64: 2.2 1.8 scaled @bd69}
            gradient/unit: {float32: 1.8 0.87 scaled @8a41, float64: 2.4 1.9 scaled @6274}
            gradient/whole-range: {float32: 0.99 0.56 scaled @f91c, float64: 2.4 1.7 scaled @677b}
            half-gradient/landmarks: {bfloat16: 1.2 0.49 @9979, float16: 1.3 0.15 @1367}
            half-gradient/moderate: {bfloat16: 1.2 0.67 @6e88, float16: 1.1 0.63 @2377}
            half-gradient/small: {bfloat16: 0.95 0.49 @a897, float16: 0.94 0.57 @e068}
            half-gradient/tails: {bfloat16: 0.79 0.55 @f3a5, float16: 2.2 0.96 @4d2a}
            half-gradient/typical: {bfloat16: 0.8 0.64 @6e00, float16: 0.94 0.77 @2897}
            half-gradient/unit: {bfloat16: 0.97 0.54 @f090, float16: 1.4 0.59 @acb9}
            half-gradient/whole-range: {bfloat16: 0.49 0.49 @00f2, float16: 1.3 0.59 @1cd4}
            limits/infinite: {bfloat16: 0.037 0.037 @be91, float16: 0.29 0.29 @2e90, float32: 0.2 0.2 @7595, float64: 0.74 0.74 @c496}
            scalar-path/moderate: {bfloat16: 0.95 0.87 @76ea, float16: 1 0.52 @6822, float32: 0.87 0.69 @e7bc, float64: 1.1 0.97 @5dea}
            scalar-path/special: {bfloat16: 0.49 0.49 @70e6, float16: 1 1 @895b, float32: 0.29 0.29 @181e, float64: 0.74 0.74 @2856}
            scalar-path/tails: {bfloat16: 1.2 0.92 @8ce5, float16: 0.84 0.5 @5676, float32: 0.89 0.77 @9b6e, float64: 1.2 0.74 @b37b}
            scalar-path/whole-range: {bfloat16: 3.6 1.1 @118f, float16: 340 3.1 @2a40, float32: 0.9 0.87 @26ad, float64: 9e+11 0.74 @5099}
            second-derivative/moderate: {float32: 1.6 0.71 scaled @10d1, float64: 2.6 1.9 scaled @bddd}
            second-derivative/small: {float32: 1.2 0.71 scaled @4671, float64: 2.5 2 scaled @39bd}
            second-derivative/tails: {float32: 2.4 1 scaled @1e34, float64: 2.4 2 scaled @8393}
            second-derivative/typical: {float32: 1.5 1.2 scaled @571a, float64: 2.2 1.8 scaled @7804}
            special-values/special: {bfloat16: 0.49 0.49 @815b, float16: 1 1 @ded2, float32: 0.29 0.29 @151a, float64: 0.74 0.74 @408b}
            values/landmarks: {bfloat16: 26 0.86 @9f9d, float16: 23 0.47 @89a3, float32: 210000 0.77 @b3b8, float64: 7.9e+14 16 @7e8f}
            values/moderate: {bfloat16: 1.3 0.91 @5a5b, float16: 1.8 0.6 @6f5a, float32: 1.1 0.81 @1a5f, float64: 1.6 1.1 @9dca}
            values/overflow-edge: {bfloat16: 1.3 1.1 @70e2, float16: 0.61 0.51 @2c7b, float32: 0.93 0.67 @08f3, float64: 0.74 0.74 @7460}
            values/small: {bfloat16: 92 28 @5bd3, float16: 720 94 @c816, float32: 1.5e+07 77000 @6821, float64: 3.4e+15 1.7e+12 @0c00}
            values/subnormal: {float16: 0.49 0.46 @7efa}
            values/tails: {bfloat16: 1.3 1 @6c53, float16: 0.84 0.48 @2cfe, float32: 0.98 0.75 @2a3e, float64: 1.3 0.74 @397e}
            values/typical: {bfloat16: 2.1 1.3 @bc93, float16: 1.4 0.94 @0906, float32: 1.5 0.95 @dba3, float64: 3 1.8 @ba89}
            values/unit: {bfloat16: 14 1.3 @d98f, float16: 22 1.6 @640e, float32: 32 1.5 @5f86, float64: 29 1.5 @0e73}
            values/whole-range: {bfloat16: 3.6 1 @ab14, float16: 720 14 @2408, float32: 4.1e+06 0.83 @65eb, float64: 9e+11 0.74 @2bc8}
          tf.function:
            gradient/landmarks: {float32: 1.6 0.63 scaled @7c6a, float64: 2.3 1.8 scaled @9cfb}
            gradient/moderate: {float32: 1.6 0.71 scaled @3da8, float64: 2.6 1.9 scaled @0ac1}
            gradient/small: {float32: 1.2 0.71 scaled @fddb, float64: 2.5 2 scaled @a3f2}
            gradient/tails: {float32: 2.4 1 scaled @3dd3, float64: 2.4 2 scaled @bc62}
            gradient/typical: {float32: 1.5 1.2 scaled @351b, float64: 2.2 1.8 scaled @bd69}
            gradient/unit: {float32: 1.8 0.87 scaled @8a41, float64: 2.4 1.9 scaled @6274}
            gradient/whole-range: {float32: 0.99 0.56 scaled @f91c, float64: 2.4 1.7 scaled @677b}
            limits/infinite: {bfloat16: 0.037 0.037 @be91, float16: 0.29 0.29 @2e90, float32: 0.2 0.2 @7595, float64: 0.74 0.74 @c496}
            special-values/special: {bfloat16: 0.49 0.49 @815b, float16: 1 1 @ded2, float32: 0.29 0.29 @151a, float64: 0.74 0.74 @408b}
            values/landmarks: {bfloat16: 26 0.86 @9f9d, float16: 23 0.47 @89a3, float32: 210000 0.77 @b3b8, float64: 7.9e+14 16 @7e8f}
            values/moderate: {bfloat16: 1.3 0.91 @5a5b, float16: 1.8 0.6 @6f5a, float32: 1.1 0.81 @1a5f, float64: 1.6 1.1 @9dca}
            values/overflow-edge: {bfloat16: 1.3 1.1 @70e2, float16: 0.61 0.51 @2c7b, float32: 0.93 0.67 @08f3, float64: 0.74 0.74 @7460}
            values/small: {bfloat16: 92 28 @5bd3, float16: 720 94 @c816, float32: 1.5e+07 77000 @6821, float64: 3.4e+15 1.7e+12 @0c00}
            values/subnormal: {float16: 0.49 0.46 @7efa}
            values/tails: {bfloat16: 1.3 1 @6c53, float16: 0.84 0.48 @2cfe, float32: 0.98 0.75 @2a3e, float64: 1.3 0.74 @397e}
            values/typical: {bfloat16: 2.1 1.3 @bc93, float16: 1.4 0.94 @0906, float32: 1.5 0.95 @dba3, float64: 3 1.8 @ba89}
            values/unit: {bfloat16: 14 1.3 @d98f, float16: 22 1.6 @640e, float32: 32 1.5 @5f86, float64: 29 1.5 @0e73}
            values/whole-range: {bfloat16: 3.6 1 @ab14, float16: 720 14 @2408, float32: 4.1e+06 0.83 @65eb, float64: 9e+11 0.74 @2bc8}
        cases:
          eager:
            bfloat16: 140d2 17f04 1f146 1f621 26d35 3ba93 44371 520b2 54993 55a51 5d7ce 648c0 66e3c 6a8c1 736ff 74879 80dfd 848a2 8641e 869f3 b2cc7 b678d b99b8 bb0b6 cbe8d cc65e d1f05 d605d db383 ed829 ee827 f3d8b f503c f53fa
            float16: 00224 1dbc6 21fba 33933 42334 451df 5a39f 6d179 79f51 7aa5c 80aab 8566c 8640a 895ed 8960c 8a7f3 8ec17 96728 a4971 adbdd b0595 b3259 b4081 b988f c57a0 cb47f cd36f cefcc d1ac3 d821d e8aee f6e36 fd74a fee88
            float32: 0518d 05c21 06189 0c2cf 0d560 185c8 22375 28988 2af65 2bd6e 37e20 3c261 3d268 414c0 4309b 432b3 48618 4a846 4bb81 4ff7a 54300 59ab8 62006 63954 6e29a 76c5a 781de 7e57d 81f69 8489c 8d03f 90a8a 97cb8 a0975 a5a16 a6194 a7bcb ac9b6 ad19c ae74b b2594 bb926 bed06 c326c c385e c4f0d ca3b1 d427d d4466 d65a2 d7a27 d8361 ea871 edfba ef8e4 f6676
            float64: 00c5a 0b60a 0d234 1007f 10755 155c5 15a48 2653a 286e2 29076 2b68c 2de68 332de 3473d 38616 387de 3e059 3f53b 46345 4f033 554d1 5653c 6e9ea 6f145 71fe5 742ad 7f684 8177d 83ef6 85eb4 8af33 910bf 9208b 963f4 9672f 98ee7 9d73e a950f acff1 ad67c b3b8f b4adf b5b08 d685a da4ff e320e e5bf1 e869b e9c74 fa099 fd88c
          tf.function:
            bfloat16: 140d2 1d6c6 44371 54993 55a51 5d7ce 6a8c1 74879 848a2 892d0 a3879 cbe8d d1f05 d605d db383 ed829 ee827
            float16: 15efb 1dbc6 42334 55d52 5a39f 5dda0 6d179 79f51 7aa5c 8960c 8a7f3 96728 adbdd b988f cb47f d1ac3 fee88
            float32: 0518d 05c21 06189 22375 28988 2af65 2dee9 4a846 4c728 4ff7a 54300 62006 686d4 6e29a 75ea2 76c5a 81f69 8d03f a0975 ad19c ae74b c4f0d d4466 d65a2 d8361 fe699
            float64: 0b60a 10755 286e2 29076 3288d 339d3 38616 387de 3cd58 3e059 554d1 71fe5 742ad 7f684 8af33 8b7a5 9208b 9672f 98ee7 9d73e acff1 ad67c b3b8f d685a e5bf1 f5c96
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 224985e49ca4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values strided structure values
            float32 float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 1.2 0.66 scaled @5b6c, float64: 2 1.2 scaled @5432}
            forward-mode/small: {float32: 1.2 0.68 scaled @1426, float64: 0.98 0.53 scaled @9310}
            forward-mode/tails: {float32: 2.8 1 scaled @237f, float64: 2.3 0.98 scaled @385b}
            forward-mode/typical: {float32: 1.5 0.94 scaled @0c8c, float64: 2 1.4 scaled @881d}
            forward-mode/whole-range: {float32: 0.99 0.56 scaled @a1e8, float64: 0.63 0.29 scaled @fcc2}
            forward-twice/moderate: {float32: 1.2 0.66 scaled @2a92, float64: 2 1.2 scaled @2c20}
            forward-twice/small: {float32: 1.2 0.68 scaled @cc1f, float64: 0.98 0.53 scaled @16b8}
            forward-twice/tails: {float32: 4.3 1 scaled @af25, float64: 2.3 0.98 scaled @356a}
            forward-twice/typical: {float32: 1.5 0.94 scaled @1365, float64: 2 1.4 scaled @6dad}
            gradient/landmarks: {float32: 1.3 0.56 scaled @7c6a, float64: 1.6 0.45 scaled @9cfb}
            gradient/moderate: {float32: 1.2 0.66 scaled @3da8, float64: 2 1.2 scaled @0ac1}
            gradient/small: {float32: 1.2 0.68 scaled @fddb, float64: 0.98 0.53 scaled @a3f2}
            gradient/tails: {float32: 2.8 1 scaled @3dd3, float64: 2.3 0.98 scaled @bc62}
            gradient/typical: {float32: 1.5 0.94 scaled @351b, float64: 2 1.4 scaled @bd69}
            gradient/unit: {float32: 1.6 0.91 scaled @8a41, float64: 1.7 0.72 scaled @6274}
            gradient/whole-range: {float32: 0.99 0.56 scaled @f91c, float64: 0.63 0.29 scaled @677b}
            half-gradient/landmarks: {bfloat16: 0.49 0.49 @9979, float16: 0.47 0.11 @1367}
            half-gradient/moderate: {bfloat16: 0.49 0.49 @6e88, float16: 0.5 0.41 @2377}
            half-gradient/small: {bfloat16: 0.49 0.49 @a897, float16: 0.48 0.39 @e068}
            half-gradient/tails: {bfloat16: 0.49 0.49 @f3a5, float16: 0.48 0.35 @4d2a}
            half-gradient/typical: {bfloat16: 0.49 0.49 @6e00, float16: 0.49 0.35 @2897}
            half-gradient/unit: {bfloat16: 0.5 0.49 @f090, float16: 0.49 0.42 @acb9}
            half-gradient/whole-range: {bfloat16: 0.49 0.49 @00f2, float16: 0.5 0.4 @1cd4}
            limits/infinite: {bfloat16: 0.037 0.037 @be91, float16: 0.29 0.29 @2e90, float32: 0.2 0.2 @7595, float64: 0.26 0.26 @c496}
            scalar-path/moderate: {bfloat16: 0.47 0.41 @76ea, float16: 0.48 0.43 @6822, float32: 0.87 0.69 @e7bc, float64: 0.68 0.44 @5dea}
            scalar-path/special: {bfloat16: 0.49 0.49 @70e6, float16: 0.29 0.29 @895b, float32: 0.29 0.29 @181e, float64: 0.53 0.53 @2856}
            scalar-path/tails: {bfloat16: 0.48 0.4 @8ce5, float16: 0.5 0.47 @5676, float32: 0.89 0.77 @9b6e, float64: 0.9 0.49 @b37b}
            scalar-path/whole-range: {bfloat16: 0.48 0.44 @118f, float16: 0.48 0.41 @2a40, float32: 0.9 0.68 @26ad, float64: 0.64 0.51 @5099}
            second-derivative/moderate: {float32: 1.2 0.66 scaled @10d1, float64: 2 1.2 scaled @bddd}
            second-derivative/small: {float32: 1.2 0.68 scaled @4671, float64: 0.98 0.53 scaled @39bd}
            second-derivative/tails: {float32: 4.3 1 scaled @1e34, float64: 2.3 0.98 scaled @8393}
            second-derivative/typical: {float32: 1.5 0.94 scaled @571a, float64: 2 1.4 scaled @7804}
            special-values/special: {bfloat16: 0.49 0.49 @815b, float16: 0.29 0.29 @ded2, float32: 0.29 0.29 @151a, float64: 0.53 0.53 @408b}
            values/landmarks: {bfloat16: 0.5 0.46 @9f9d, float16: 0.5 0.38 @89a3, float32: 1 0.57 @b3b8, float64: 1 0.49 @7e8f}
            values/moderate: {bfloat16: 0.5 0.43 @5a5b, float16: 0.5 0.45 @6f5a, float32: 1.1 0.79 @1a5f, float64: 0.99 0.56 @9dca}
            values/overflow-edge: {bfloat16: 0.5 0.26 @70e2, float16: 0.49 0.43 @2c7b, float32: 0.93 0.67 @08f3, float64: 0.49 0.37 @7460}
            values/small: {bfloat16: 0.5 0.46 @5bd3, float16: 0.49 0.44 @c816, float32: 1.4 0.79 @6821, float64: 1.4 0.65 @0c00}
            values/subnormal: {bfloat16: 0.5 0.45 @d937, float16: 0.49 0.47 @7efa, float32: 0.52 0.46 @d5b2, float64: 0.5 0.48 @160e}
            values/tails: {bfloat16: 0.5 0.42 @6c53, float16: 0.5 0.39 @2cfe, float32: 0.98 0.75 @2a3e, float64: 0.9 0.46 @397e}
            values/typical: {bfloat16: 0.48 0.43 @bc93, float16: 0.49 0.48 @0906, float32: 0.95 0.8 @dba3, float64: 1.2 0.93 @ba89}
            values/unit: {bfloat16: 0.5 0.45 @d98f, float16: 0.5 0.45 @640e, float32: 1.3 0.8 @5f86, float64: 1.6 0.66 @0e73}
            values/whole-range: {bfloat16: 0.5 0.44 @ab14, float16: 0.5 0.44 @2408, float32: 0.97 0.67 @65eb, float64: 0.78 0.47 @2bc8}
        cases:
          eager:
            bfloat16: 140d2 17f04 1f146 1f621 26d35 3ba93 44371 520b2 54993 55a51 5d7ce 648c0 66e3c 6a8c1 736ff 74879 80dfd 848a2 8641e 869f3 b2cc7 b678d b99b8 bb0b6 cbe8d cc65e d1f05 d605d db383 ed829 ee827 f3d8b f503c f53fa
            float16: 00224 1dbc6 21fba 33933 42334 451df 5a39f 6d179 79f51 7aa5c 80aab 8566c 8640a 895ed 8960c 8a7f3 8ec17 96728 a4971 adbdd b0595 b3259 b4081 b988f c57a0 cb47f cd36f cefcc d1ac3 d821d e8aee f6e36 fd74a fee88
            float32: 0518d 05c21 06189 0c2cf 0d560 185c8 22375 28988 2af65 2bd6e 37e20 3c261 3d268 414c0 4309b 432b3 48618 4a846 4bb81 4ff7a 54300 59ab8 62006 63954 6e29a 76c5a 781de 7e57d 81f69 8489c 8d03f 90a8a 97cb8 a0975 a5a16 a6194 a7bcb ac9b6 ad19c ae74b b2594 bb926 bed06 c326c c385e c4f0d ca3b1 d427d d4466 d65a2 d7a27 d8361 ea871 edfba ef8e4 f6676
            float64: 00c5a 0b60a 0d234 1007f 10755 155c5 15a48 2653a 286e2 29076 2b68c 2de68 332de 3473d 38616 387de 3e059 3f53b 46345 4f033 554d1 5653c 6e9ea 6f145 71fe5 742ad 7f684 8177d 83ef6 85eb4 8af33 910bf 9208b 963f4 9672f 98ee7 9d73e a950f acff1 ad67c b3b8f b4adf b5b08 d685a da4ff e320e e5bf1 e869b e9c74 fa099 fd88c
