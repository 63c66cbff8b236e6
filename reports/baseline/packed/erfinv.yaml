# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  erfinv:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: b0601bc8d739, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 4.5 3.8 scaled @a8b5, float64: 11 1.9 scaled @3371}
            forward-mode/small: {float32: 1.8 1.1 scaled @0605, float64: 1.6 1.2 scaled @e5ad}
            forward-mode/tails: {float32: 0.49 0.43 scaled @a330, float64: 0.48 0.44 scaled @c651}
            forward-mode/typical: {float32: 3.4 2.1 scaled @af4c, float64: 8.6 3 scaled @1495}
            forward-mode/whole-range: {float32: 2.8 0.5 scaled @ba08, float64: 1.1 0.61 scaled @9f9f}
            forward-twice/moderate: {float32: 10 7.9 scaled @e9c8, float64: 23 4.5 scaled @97a0}
            forward-twice/small: {float32: 3 2.2 scaled @5049, float64: 5 2.6 scaled @183d}
            forward-twice/tails: {float32: 0.45 0.43 scaled @bfb0, float64: 0.48 0.45 scaled @c8bd}
            forward-twice/typical: {float32: 6.8 6.1 scaled @2728, float64: 25 6.8 scaled @3c70}
            gradient/landmarks: {float32: 1.9 0.84 scaled @da16, float64: 1.4 0.87 scaled @d306}
            gradient/moderate: {float32: 4.5 3.8 scaled @c85f, float64: 11 1.9 scaled @1f22}
            gradient/near-one: {float32: 1.5 0.98 scaled @7321, float64: 3.1 0.86 scaled @0a70}
            gradient/small: {float32: 1.8 1.1 scaled @adc5, float64: 1.6 1.2 scaled @70a0}
            gradient/tails: {float32: 0.49 0.43 scaled @d50e, float64: 0.48 0.44 scaled @fe29}
            gradient/typical: {float32: 3.4 2.1 scaled @c3b2, float64: 8.6 3 scaled @e74e}
            gradient/unit: {float32: 28 3.7 scaled @ce37, float64: 21 2.6 scaled @643c}
            gradient/whole-range: {float32: 2.8 0.5 scaled @c323, float64: 1.1 0.61 scaled @60f2}
            half-gradient/landmarks: {bfloat16: 0.13 0.13 @d26f, float16: 0.34 0.0073 @c114}
            half-gradient/moderate: {bfloat16: 1.7 0.87 @c15d, float16: 1.2 0.79 @15f1}
            half-gradient/near-one: {bfloat16: 3.1 1.7 @b22d, float16: 6 2.6 @2a45}
            half-gradient/small: {bfloat16: 1.5 0.73 @d03c, float16: 1.2 0.76 @cbdf}
            half-gradient/tails: {bfloat16: 3.1 3.1 @0db8, float16: 6 6 @b115}
            half-gradient/typical: {bfloat16: 1.4 0.78 @67b5, float16: 1.4 0.93 @de01}
            half-gradient/unit: {bfloat16: 2.7 1.1 @628c, float16: 2.4 0.97 @384a}
            half-gradient/whole-range: {bfloat16: 0.37 0.13 @9098, float16: 1.3 0.85 @13ee}
            scalar-path/moderate: {float16: 0.25 0.25 @a535, float32: 2 2 @a09a, float64: 0.26 0.26 @3436}
            scalar-path/special: {float16: 0.5 0.5 @f33e}
            scalar-path/tails: {bfloat16: 0.24 0.24 @3f51, float16: 0.44 0.33 @0617, float32: 57 21 @b198, float64: 450000 40000 @32fd}
            scalar-path/whole-range: {bfloat16: 0.39 0.38 @3168, float16: 0.49 0.49 @6c54, float32: 1.9 1.8 @11f1, float64: 0.74 0.67 @2d49}
            second-derivative/moderate: {float32: 12 7.9 scaled @da9a, float64: 22 4.5 scaled @b3ed}
            second-derivative/small: {float32: 3.6 2.2 scaled @1985, float64: 5 2.6 scaled @3744}
            second-derivative/tails: {float32: 0.45 0.43 scaled @b379, float64: 0.48 0.44 scaled @5583}
            second-derivative/typical: {float32: 8 6.2 scaled @1dbd, float64: 25 6.8 scaled @c13a}
            special-values/special: {float16: 0.5 0.5 @856a}
            values/landmarks: {bfloat16: 0.49 0.38 @46cd, float16: 0.46 0.34 @d0ef, float32: 1.9 1.8 @026b, float64: 1.2 0.71 @0611}
            values/moderate: {bfloat16: 0.41 0.38 @b0fc, float16: 0.44 0.42 @b5da, float32: 2 2 @db78, float64: 1.7 1.4 @de84}
            values/near-one: {bfloat16: 0.47 0.42 @1587, float16: 0.5 0.42 @d723, float32: 52 20 @29da, float64: 370000 59000 @55b4}
            values/small: {bfloat16: 0.5 0.45 @2eb5, float16: 0.5 0.45 @d7db, float32: 2.1 1.7 @8eab, float64: 1.5 0.82 @363f}
            values/subnormal: {float16: 0.5 0.46 @3560}
            values/tails: {bfloat16: 0.24 0.24 @e178, float16: 0.44 0.33 @da23, float32: 64 26 @bf7d, float64: 450000 68000 @1079}
            values/typical: {bfloat16: 0.49 0.45 @db50, float16: 0.49 0.46 @72fc, float32: 2.2 1.7 @b804, float64: 5.9 1.9 @76f0}
            values/unit: {bfloat16: 0.49 0.45 @60b1, float16: 0.5 0.43 @0926, float32: 3.9 1.6 @8f1d, float64: 17 2 @b8e4}
            values/whole-range: {bfloat16: 0.5 0.46 @d313, float16: 0.5 0.42 @c528, float32: 2.2 1.8 @fcf9, float64: 0.79 0.65 @441e}
          jit:
            gradient/landmarks: {float32: 1.9 0.84 scaled @da16, float64: 1.4 0.87 scaled @d306}
            gradient/moderate: {float32: 4.5 3.8 scaled @c85f, float64: 11 1.9 scaled @1f22}
            gradient/near-one: {float32: 1.5 0.98 scaled @7321, float64: 3.1 0.86 scaled @0a70}
            gradient/small: {float32: 1.8 1.1 scaled @adc5, float64: 1.6 1.2 scaled @70a0}
            gradient/tails: {float32: 0.49 0.43 scaled @d50e, float64: 0.48 0.44 scaled @fe29}
            gradient/typical: {float32: 3.4 2.1 scaled @c3b2, float64: 8.6 3 scaled @e74e}
            gradient/unit: {float32: 28 3.7 scaled @ce37, float64: 21 2.6 scaled @643c}
            gradient/whole-range: {float32: 2.8 0.5 scaled @c323, float64: 1.1 0.61 scaled @60f2}
            special-values/special: {float16: 0.5 0.5 @856a}
            values/landmarks: {bfloat16: 0.49 0.38 @46cd, float16: 0.46 0.34 @d0ef, float32: 1.9 1.8 @026b, float64: 1.2 0.71 @0611}
            values/moderate: {bfloat16: 0.41 0.38 @b0fc, float16: 0.44 0.42 @b5da, float32: 2 2 @db78, float64: 1.7 1.4 @de84}
            values/near-one: {bfloat16: 0.47 0.42 @1587, float16: 0.5 0.42 @d723, float32: 52 20 @29da, float64: 370000 59000 @55b4}
            values/small: {bfloat16: 0.5 0.45 @2eb5, float16: 0.5 0.45 @d7db, float32: 2.1 1.7 @8eab, float64: 1.5 0.82 @363f}
            values/subnormal: {float16: 0.5 0.46 @3560}
            values/tails: {bfloat16: 0.24 0.24 @e178, float16: 0.44 0.33 @da23, float32: 64 26 @bf7d, float64: 450000 68000 @1079}
            values/typical: {bfloat16: 0.49 0.45 @db50, float16: 0.49 0.46 @72fc, float32: 2.2 1.7 @b804, float64: 5.9 1.9 @76f0}
            values/unit: {bfloat16: 0.49 0.45 @60b1, float16: 0.5 0.43 @0926, float32: 3.9 1.6 @8f1d, float64: 17 2 @b8e4}
            values/whole-range: {bfloat16: 0.5 0.46 @d313, float16: 0.5 0.42 @c528, float32: 2.2 1.8 @fcf9, float64: 0.79 0.65 @441e}
        cases:
          eager:
            bfloat16: 0aeca 1836c 20c04 26d35 2b57a 2ec1a 30360 33e2f 460bf 4b725 4b917 6528a 6778d 7a96d 82e59 89740 98390 9cb4e 9fae2 a2137 a5325 b5aa2 b96cd bb8e8 cab4d cea96 ed7e4 f16cb fba72 fc787 ff2ea
            float16: 0674c 086eb 0d910 12119 29564 329e0 34770 3aabe 3b039 47fa8 4d7dd 4df96 55b71 5d9ac 5dd44 722cb 9e38d a9bd2 bb849 c08bd c469f c6abe cd36f db551 de13f e1de2 e6c8c e9998 e9deb eb51d ee72f f1bde
            float32: 01cc2 10b6e 1b8e1 1de68 27159 29503 37b98 52440 53156 55937 580bf 592ad 621ee 698ed 6abca 72c77 737f7 75996 7e57d 7e600 86774 8cb1c 8cbee 92c16 94e95 98477 a0a25 a0f15 a2f82 a6b4c a9e35 b4132 b938a ba3b9 bf11b bf1f8 c48b7 c5374 d4d77 d72e8 d98f6 dc859 dfe56 e31a5 eb0d0 f5220 f7a02 ffdaa
            float64: 03c5a 0943c 1026c 21232 239d0 26ac9 29575 3855a 3b79c 41ef8 4baff 501b1 59941 5aa01 5cbbb 5e91b 61a44 6f10c 6fe82 79d83 7ffb7 80260 80b5b 891c7 94617 95475 98aa4 a0979 a58be a6508 a9252 ab4c7 ae0d9 b0767 b33e8 b3c04 b5b08 c45a1 cc93c ccd4b cd498 de60b e2ec6 e63fe ee810 ee826 f5d73
          jit:
            bfloat16: 0aeca 2b57a 460bf 4b725 5f934 6778d 89740 98390 9cb4e a2137 a5325 b96cd bb8e8 ed7e4 f16cb fc787
            float16: 0d910 29564 329e0 34770 47fa8 4d7dd 4df96 55b71 722cb 792f6 a9bd2 c469f c6abe e1de2 e9deb eb51d ee72f
            float32: 29503 37b98 52440 55937 580bf 592ad 6abca 72c77 7e600 86774 8cb1c a0a25 a2f82 ae4a8 b086a b4132 b938a bf11b bf1f8 c48b7 dc859 dfe56 e31a5 eb0d0 f5220 f7a02
            float64: 03c5a 0943c 1026c 21232 3855a 3b79c 41ef8 4baff 501b1 59941 5cbbb 61a44 70043 80260 80b5b 95475 9562c a0979 a58be a6508 a9252 ab4c7 ae0d9 c45a1 cc93c de60b e63fe f5d73
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: b0601bc8d739, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 1.1 0.86 scaled @a8b5, float64: 8.9e+08 6.4e+08 scaled @3371}
            forward-mode/small: {float32: 1.8 1.1 scaled @0605, float64: 1.2e+07 4900 scaled @e5ad}
            forward-mode/tails: {float32: 0.17 0.08 scaled @a330, float64: 6e+08 5.3e+08 scaled @c651}
            forward-mode/typical: {float32: 2.3 1.5 scaled @af4c, float64: 1.5e+09 7.1e+08 scaled @1495}
            forward-mode/whole-range: {float32: 1.9 0.5 scaled @ba08, float64: 2.6e+08 0.39 scaled @9f9f}
            forward-twice/moderate: {float32: 3.2 3.1 scaled @e9c8, float64: 1.4e+09 8.9e+08 scaled @97a0}
            forward-twice/small: {float32: 4.1 2.1 scaled @5049, float64: 1.3e+09 7.9e+08 scaled @183d}
            forward-twice/tails: {float32: 120 89 scaled @bfb0, float64: 6.5e+08 5.4e+08 scaled @c8bd}
            forward-twice/typical: {float32: 5.8 4.3 scaled @2728, float64: 1.6e+09 1.4e+09 scaled @3c70}
            gradient/landmarks: {float32: 1.9 0.84 scaled @da16, float64: 43000 0.53 scaled @d306}
            gradient/moderate: {float32: 1.1 0.86 scaled @c85f, float64: 8.9e+08 6.4e+08 scaled @1f22}
            gradient/near-one: {float32: 1.3 0.81 scaled @7321, float64: 1e+09 5.1e+08 scaled @0a70}
            gradient/small: {float32: 1.8 1.1 scaled @adc5, float64: 1.2e+07 4900 scaled @70a0}
            gradient/tails: {float32: 0.17 0.08 scaled @d50e, float64: 6e+08 5.3e+08 scaled @fe29}
            gradient/typical: {float32: 2.3 1.5 scaled @c3b2, float64: 1.5e+09 7.1e+08 scaled @e74e}
            gradient/unit: {float32: 9.6 2.2 scaled @ce37, float64: 1.3e+09 5.9e+08 scaled @643c}
            gradient/whole-range: {float32: 1.9 0.5 scaled @c323, float64: 2.6e+08 0.39 scaled @60f2}
            half-gradient/landmarks: {bfloat16: 0.13 0.13 @d26f, float16: 0.34 0.0073 @c114}
            half-gradient/moderate: {bfloat16: 1.7 0.87 @c15d, float16: 1.2 0.79 @15f1}
            half-gradient/near-one: {bfloat16: 3.1 1.7 @b22d, float16: 6 2.6 @2a45}
            half-gradient/small: {bfloat16: 1.5 0.73 @d03c, float16: 1.2 0.76 @cbdf}
            half-gradient/tails: {bfloat16: 3.1 3.1 @0db8, float16: 6 6 @b115}
            half-gradient/typical: {bfloat16: 1.4 0.78 @67b5, float16: 1.4 0.93 @de01}
            half-gradient/unit: {bfloat16: 2.7 1.1 @628c, float16: 2.4 0.97 @384a}
            half-gradient/whole-range: {bfloat16: 0.37 0.13 @9098, float16: 1.3 0.85 @13ee}
            scalar-path/moderate: {float16: 0.25 0.25 @a535, float32: 1.2 1.2 @a09a, float64: 8e+08 8e+08 @3436}
            scalar-path/special: {bfloat16: 0.44 0.44 @05d9, float16: 0.5 0.5 @f33e, float32: 0.28 0.28 @7a01}
            scalar-path/tails: {bfloat16: 0.24 0.24 @3f51, float16: 0.44 0.33 @0617, float32: 2.3 1.4 @b198, float64: 1.2e+14 4.9e+13 @32fd}
            scalar-path/whole-range: {bfloat16: 0.39 0.38 @3168, float16: 0.49 0.49 @6c54, float32: 0.98 0.88 @11f1, float64: 1.3e+08 1.3e+08 @2d49}
            second-derivative/moderate: {float32: 3.2 3.1 scaled @da9a, float64: 1.4e+09 8.9e+08 scaled @b3ed}
            second-derivative/small: {float32: 3.6 2.1 scaled @1985, float64: 1.3e+09 7.9e+08 scaled @3744}
            second-derivative/tails: {float32: 120 88 scaled @b379, float64: 6.5e+08 5.3e+08 scaled @5583}
            second-derivative/typical: {float32: 5.8 4.1 scaled @1dbd, float64: 1.6e+09 1.4e+09 scaled @c13a}
            special-values/special: {bfloat16: 0.44 0.44 @5850, float16: 0.5 0.5 @856a, float32: 0.28 0.28 @2299}
            values/landmarks: {bfloat16: 0.49 0.38 @46cd, float16: 0.46 0.34 @d0ef, float32: 1.2 0.78 @026b, float64: 7.7e+08 5.1e+08 @0611}
            values/moderate: {bfloat16: 0.41 0.38 @b0fc, float16: 0.44 0.42 @b5da, float32: 1.5 1.2 @db78, float64: 8e+08 7.1e+08 @de84}
            values/near-one: {bfloat16: 0.47 0.42 @1587, float16: 0.5 0.42 @d723, float32: 2.2 1.7 @29da, float64: 1.9e+14 3.9e+13 @55b4}
            values/small: {bfloat16: 0.5 0.45 @2eb5, float16: 0.5 0.45 @d7db, float32: 1.6 0.86 @8eab, float64: 9e+08 5.8e+08 @363f}
            values/subnormal: {bfloat16: 0.5 0.46 @1120, float16: 0.5 0.46 @3560, float32: 0.59 0.44 @ff59, float64: 6.2 6.2 @b229}
            values/tails: {bfloat16: 0.24 0.24 @e178, float16: 0.44 0.33 @da23, float32: 2.3 1.6 @bf7d, float64: 1.4e+14 5.1e+13 @1079}
            values/typical: {bfloat16: 0.49 0.45 @db50, float16: 0.49 0.46 @72fc, float32: 1.3 1.2 @b804, float64: 1.1e+09 7.4e+08 @76f0}
            values/unit: {bfloat16: 0.49 0.45 @60b1, float16: 0.5 0.43 @0926, float32: 1.7 1.2 @8f1d, float64: 1.5e+10 8e+08 @b8e4}
            values/whole-range: {bfloat16: 0.5 0.46 @d313, float16: 0.5 0.42 @c528, float32: 1 0.87 @fcf9, float64: 2.8e+10 1.9e+10 @441e}
        cases:
          eager:
            bfloat16: 0aeca 1836c 20c04 26d35 2b57a 2ec1a 30360 33e2f 460bf 4b725 4b917 4fddf 571aa 6528a 6778d 7a96d 82e59 89740 98390 9cb4e 9fae2 a2137 a5325 ada18 b5aa2 b96cd cab4d cea96 ed7e4 f16cb fba72 fc787 fd377 ff2ea
            float16: 0674c 08256 086eb 12119 29564 329e0 34770 3aabe 3b039 47fa8 4d7dd 4df96 55b71 5d9ac 5dd44 722cb 9e38d a9bd2 b85f7 bb849 c08bd c469f c6abe c96c7 cd36f db551 de13f e1de2 e6c8c e9998 e9deb ee72f f1bde fb5ec
            float32: 01cc2 10b6e 13582 1b8e1 1de68 27159 29503 3194f 37b98 417f4 52440 53156 580bf 592ad 5fde0 621ee 6506e 698ed 6abca 72c77 737f7 75996 7e57d 7e600 86774 8cb1c 8cbee 92c16 94e95 98477 a0a25 a0f15 a2f82 a6b4c a708a a9e35 b938a ba3b9 bf11b bf1f8 c48b7 c5374 d4d77 d72e8 d8bc9 d98f6 dc859 dfe56 e31a5 eb0d0 ecf7f f5220 f7a02 ffdaa
            float64: 03c5a 0943c 1026c 12b4f 1c222 239d0 26ac9 29575 3855a 3b79c 40598 41ef8 42bca 501b1 59941 5aa01 5cbbb 5e445 5e91b 61a44 6f10c 6fe82 79d83 7ffb7 80b5b 891c7 94617 95475 98aa4 a0979 a6508 a7ec0 a9102 a9252 ab4c7 ae0d9 b0767 b33e8 b3c04 b5b08 c45a1 cc93c ccd4b cd498 de60b e2ec6 e63fe ee810 ee826 f5d73 fb8e4
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: b0601bc8d739, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/landmarks: {float32: 1.9 0.84 scaled @da16, float64: 0.53 0.39 scaled @d306}
            gradient/moderate: {float32: 12 2.4 scaled @c85f, float64: 2.2 1.9 scaled @1f22}
            gradient/near-one: {float32: 5.4 2.4 scaled @7321, float64: 2.8 2 scaled @0a70}
            gradient/small: {float32: 2.5 1.1 scaled @adc5, float64: 2.4 1.8 scaled @70a0}
            gradient/tails: {float32: 2.2 2 scaled @d50e, float64: 2.2 2 scaled @fe29}
            gradient/typical: {float32: 11 2.5 scaled @c3b2, float64: 5.5 3.7 scaled @e74e}
            gradient/unit: {float32: 20 5.7 scaled @ce37, float64: 14 4.7 scaled @643c}
            gradient/whole-range: {float32: 6.8 0.5 scaled @c323, float64: 1.7 0.39 scaled @60f2}
            scalar-path/moderate: {float32: 6 6 @a09a, float64: 1.3 1.3 @3436}
            scalar-path/tails: {float32: 120000 110 @b198, float64: 2.2e+13 3.6e+12 @32fd}
            scalar-path/whole-range: {float32: 7400 7400 @11f1}
            values/landmarks: {float32: 1.5e+07 210000 @026b, float64: 8e+15 3.5e+06 @0611}
            values/moderate: {float32: 11 6 @db78, float64: 1.6 1.3 @de84}
            values/near-one: {float32: 160000 720 @29da, float64: 4.8e+12 1.3e+09 @55b4}
            values/small: {float32: 1.4e+07 1.2e+06 @8eab, float64: 2.9e+15 4.7e+13 @363f}
            values/subnormal: {float32: 7.1 6.2 @ff59, float64: 6.2 6.2 @b229}
            values/tails: {float32: 160000 22000 @bf7d, float64: 2.2e+13 5.7e+08 @1079}
            values/typical: {float32: 5.5 2.7 @b804, float64: 3.6 2.9 @76f0}
            values/unit: {float32: 23 3.7 @8f1d, float64: 31 2.1 @b8e4}
            values/whole-range: {float32: 2.5e+06 720000 @fcf9, float64: 7.8e+15 7.8e+15 @441e}
          static to_static:
            gradient/landmarks: {float32: 1.9 0.84 scaled @da16, float64: 0.53 0.39 scaled @d306}
            gradient/moderate: {float32: 12 2.4 scaled @c85f, float64: 2.2 1.9 scaled @1f22}
            gradient/near-one: {float32: 5.4 2.4 scaled @7321, float64: 2.8 2 scaled @0a70}
            gradient/small: {float32: 2.5 1.1 scaled @adc5, float64: 2.4 1.8 scaled @70a0}
            gradient/tails: {float32: 2.2 2 scaled @d50e, float64: 2.2 2 scaled @fe29}
            gradient/typical: {float32: 11 2.5 scaled @c3b2, float64: 5.5 3.7 scaled @e74e}
            gradient/unit: {float32: 20 5.7 scaled @ce37, float64: 14 4.7 scaled @643c}
            gradient/whole-range: {float32: 6.8 0.5 scaled @c323, float64: 1.7 0.39 scaled @60f2}
            values/landmarks: {float32: 1.5e+07 210000 @026b, float64: 8e+15 3.5e+06 @0611}
            values/moderate: {float32: 11 6 @db78, float64: 1.6 1.3 @de84}
            values/near-one: {float32: 160000 720 @29da, float64: 4.8e+12 1.3e+09 @55b4}
            values/small: {float32: 1.4e+07 1.2e+06 @8eab, float64: 2.9e+15 4.7e+13 @363f}
            values/subnormal: {float32: 7.1 6.2 @ff59, float64: 6.2 6.2 @b229}
            values/tails: {float32: 160000 22000 @bf7d, float64: 2.2e+13 5.7e+08 @1079}
            values/typical: {float32: 5.5 2.7 @b804, float64: 3.6 2.9 @76f0}
            values/unit: {float32: 23 3.7 @8f1d, float64: 31 2.1 @b8e4}
            values/whole-range: {float32: 2.5e+06 720000 @fcf9, float64: 7.8e+15 7.8e+15 @441e}
        cases:
          dynamic:
            float32: 01cc2 10b6e 13582 1b8e1 1de68 27159 29503 3194f 37b98 417f4 52440 53156 580bf 592ad 5fde0 621ee 6506e 698ed 6abca 72c77 737f7 75996 7e57d 7e600 86774 8cb1c 8cbee 92c16 94e95 98477 a0a25 a0f15 a2f82 a6b4c a708a a9e35 b938a ba3b9 bf11b bf1f8 c48b7 c5374 d4d77 d72e8 d8bc9 d98f6 dc859 dfe56 e31a5 eb0d0 ecf7f f5220 f7a02 ffdaa
            float64: 03c5a 0943c 1026c 12b4f 1c222 239d0 26ac9 29575 32c90 3855a 3b79c 40598 41ef8 42bca 501b1 59941 5aa01 5cbbb 5e445 5e91b 61a44 6f10c 6fe82 79d83 7ffb7 80b5b 891c7 94617 95475 98aa4 a0979 a6508 a7ec0 a9102 a9252 ab4c7 ae0d9 b0767 b33e8 b3c04 b5b08 c45a1 cc93c ccd4b cd498 de60b e2ec6 e63fe ee810 ee826 f5d73 fb8e4
          static to_static:
            float32: 29503 37b98 52440 55937 580bf 592ad 6abca 72c77 737f7 7e600 86774 8cb1c a0a25 a2f82 ae4a8 b086a b4132 b938a bf11b bf1f8 c48b7 dc859 dfe56 e31a5 eb0d0 f5220 f7a02
            float64: 03c5a 0943c 1026c 21232 32c90 3855a 3b79c 41ef8 4baff 501b1 59941 5cbbb 61a44 70043 80260 80b5b 95475 9562c a0979 a58be a6508 a9252 ab4c7 ae0d9 c45a1 cc93c de60b e63fe f5d73
        failing:
          scalar-path/moderate: {dynamic: {float32: '@a09a9d87 hdC7DYAwFEPRXV6dIjZ/VonSpqWBKsruMMGls3Qrnx45zlJq6nE99zeVlKK17KijphBWY52wzlgXrCvWDeuO9WCNHyzWEnOJvcRgYjExmdhMjCZWM6uZWcws5t/m3+bf5t+m3+MF', float64: '@3436f61a hdK7DYBADATRXhw7YJc/raBLLyWB6ETvUMFcZmkiP22LIY7zLNnieu7/VCqj1sFR3pIhrMY6Yp2wzlgXrCvWDevOGh0s1hJziUXEJGITMYpYxfy3Oyvhv807MbOYWcwsZhZ3WHgtI6m9Hw=='}}
          scalar-path/special: {dynamic: {float32: '@7a0152bb q1YyVLKKjo7VqVbKLy0BMg11DHWU0tIMTJRia2N1lIywyxpBZE3w6jXFq9ccr14LvHoNDfA72hi/NA5nQw03MsOvG4fDYbot8eo2xuFysO5aAA==', float64: '@ad2643c2 hdG7DoAgDAXQf+ncgRZ8/gphZXXRifDvGkM3e92anNymj0aB9pwLNzqu8ymFhanWoFR6YYpQZ6gbVJFvToMT5gWyOlsZKxxNna0t7Yxm6QmzczRr7ixm6RWzc/PRPP4823nJy/0G'}}
          scalar-path/tails: {dynamic: {float32: '@b1985830 q1YyU7KKjo7VqVbKLy0BMg11DHWUDFIsDJRia2N1lAwNsUmbwqVNsEmbwKVNsUkbw6SNsEqnwaWxOi0RLm2Ox2m1AA==', float64: '@32fd1bf3 fc8xCoAwDIXhu2TO0ERbWq9SOijq6qJT6d11SaaHW+CD8L9OgZZaG3e6nvs7hYVJpxyojcY0AZXVdEa6m2akYioCOCRnRV3RGYVpdk6IN2OFo4tzRGmnMxoWDufy83y8'}}
          scalar-path/whole-range: {dynamic: {float32: '@11f1b3e2 hdOxDsIwDIThd/GcIb60UHiVKgtDVxaYqr47SJUlhvhni3SKHX267Fbtvq697PZ8v75HL15s26qsH72Yj9PpTIVpG6R1XuqZTrh3xskXvHvFdMH0hns9wYo40QrLhCvikdfP8BFYfQSnJ2IxnMmczTxBi6exmlhNfzrGJROriWsm7plYTawmrlrjn9eI5fgA', float64: '@2d492364 hdI7DoNADEXRvbieAnuAfLaCpqWlgQqx90SAu7ybDunKI3T0duvsPU2t7LZs6/fTixeb5y6sHa2YYw2s9Xftr9pjHbCOWB/4V0+8fbGGwLqPnbWcuVx4ZRZgmYVYZiZzYZaZ0Vyo3Tl4YvFnY0ItH+eVBc8sWC2EWmZeWgi1zKxWWa0KtfP6+AA='}}
          signed-zeros/zeros: {dynamic static to_static: {float32: '@a8f0d082 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gxMDIBAKbY2thYA', float64: '@098c6e3e q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcBEKbY2thYA'}}
          special-values/special: {dynamic static to_static: {float32: '@229914e5 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMoCAtzcAIik0MkABIDEqbgNhKsbWxtQA=', float64: '@0fccb696 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gyMDIAARsMAMh/INoFiI6XY2thaAA=='}}
          structure/large: {dynamic: {float32: '@416989fd 3VK7DsIwDPwXzxmcV+vyK1UmUNmohEAMVf+dpCGV8wAJRrLEti7n88ULaDiMIzyu8+UMTiyrE2BDyccw328+1GQQhRQwTajwdXxs8MMJ2IQP2Bae8/H8F/w7Dd/wt7SDC450uSPG4u6ISehMzZGQdVKpY0vxVjtFPA7EFZhGXPGVnFtuKZsyvZGSuAvlzblV8X7vFx3p67Wh3KTOWt2Xa9P4imrQf8BHk4baJIllbX0C', float64: '@ea02151e 3ZPNDoMgDMffpWcObUXBvYrxOHebybJlB+O7zw/MsFTmeU0I5F9oyw86AMKlaVozQP96TktyvjRkoOvQhsFilhqf8GkxbCZHMlPnMRNP5tTWOf8yoB1bAzQDgfejv99g4jJLZSpVe2w1UxWwaSmOMB1hy+HJxfyF9mwtu7N0XdBrz81fbC5l5MXXQrbx31LfBifbCsBgio9jXbsg12vRcbxdntLL87k/I2EmoOLatFgrpDqFRKIBC3YOZ0oYmbzxli3S7D/sDx2otCCxohVSGz8='}}
          structure/small: {dynamic: {float32: '@0b184d04 q1YyULKKjlYqL8rPS1eK1amujdVRMsIUMsYUMsEUMkUXqgUA', float64: '@28876712 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkYXqgUA'}, static to_static: {float32: '@f314ec5c 1ZC7DoAwCEX/hbkDJfj8FdPJ2NVFJ+O/Wx9o22CcJSGcgcsldwELbdc5s8A4TwG5MdaA90h7Y6hj9jVezOBWZ4DeZLImLHXKOJVVFLtFzQpzxuouluHToUZF83WDbXHr9NtXGgdT4pFrNB+WJJ8Ui5c4WFLLmKIXKHnn5/t7HOsG', float64: '@0d668b49 q1YyVLKKjo7VqVbKLy0BMs10DHWU0tIMjIDYBEQrxdbG6igZ4VBlAAQglSBVtQA='}}
          values/landmarks: {dynamic static to_static: {float32: '@026b8c25 lZM7CsMwDIbv4tnDr1QUpVcJXrN2SaeQuzcNcZEfSlWDsLA+9PYaEB7TlOIanq9lV+lGkWKYZwynsKF77Vd8IRgFp501h/30eOKDL+xZzzfdBZ24h04QGHmxuj01eWu0ay9rtHL5slZPlK3HWz3tzhWDIKQtxUDWjnDtp5MXq3hsME0eitH8z52wfNa8JwfHjAoWIs1coM4f8eq3Zgesutz9GO1/oSX/sau+fHZkewM=', float64: '@0611f303 nVO7DsIwDPwXzxl8xBIWv1JlAKquLDBV/XdShKCkdtIS6ZSHH/HFl5GYTl2Xwki3xz0vEREQaBj4kCHv+QPOw5o9LO2r2F5/bFau+Qyi7h1W/pqPAym4ys5Y0xajmrV5PPfU3OLKaNa9KTelKQVCTSN2b/Hdl9w97Th7qfn8816FrzTipZZ7WWOrx7jqizvO6vE2NbgBK73i4v+ZMhZHtXpS/QOsyrM2pic='}}
          values/moderate: {dynamic static to_static: {float32: '@db78f7fa q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gyMqIUNgIAcueGGYX41MLIg2s/YwgdXmBEblsjq4G6C0YYGBkqxtbG1AA==', float64: '@de847747 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gyMDIAARNMT08JOmJnYzMYnN5BuJ9UscuxG16MUWxtbCwA='}}
          values/near-one: {dynamic static to_static: {float32: '@29da4b48 fVE7CsMwDL2LZg9PcQsiVzEekoasXZrJ+O4NhhRZciow+vrpSSoEmlPKodD7+JwmRw4caN8x4ZRL4yHN/vkq1/QqPqbqdPzfs/UWw+Wk72tr8fS8warHIkNOMOLmjv0/O7vDmqTDYxjefD9Dh6X2fLej5kQZ4lx3xGt8T8d7E1CuuX4B', float64: '@55b4a9e3 hVA7DsMwCL0LswfAakJ7lchDpSRrl3aKcvfGv8bgVkWywPB48NgA4TZNwW3weD2PkDw5csAXwXVFxsNHi3F8fC15YzSf+YpNBX/2V+w3nOpp/rRkXkLDU/ZgLx9sy0FDxuMiak87j42+GtNY+Fm6WuvJS5f7hU/xKH9vkXgbfTmhb0h3rcvy2Tt2M+deV9It+p5xLoQ97G8='}}
          values/overflow-edge: {dynamic static to_static: {float32: '@75d5ebbb q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gyMlGJrY2sB', float64: '@75fb1ce5 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gyMlGJrY2sB'}}
          values/small: {dynamic static to_static: {float32: '@8eab2fc9 TVE5EsMgDPwLtQvJhBjyFY8LX7Rpksrjv0fHElszDELsgcQRKLzGceqO8P5+JOXIHXeBmIgemWzfZF+wsqxnlrLsGr3keo7Z8Rqa71KTO6qeK45Kdq0hU630oAQd4RsnoT7Dq/nv8B2wFujp/QzMenmx1DmBAw97ywDe6n7mvTrO3t/yHlz0Z7rRz4pjxnlGja/ejZugsbuu+YNvusUxjW8zwVztrgJfLp71xLf5aCy3N2okzLf9VwR/8z/699z+KGEemK16GLdgVhqSh+mczh8=', float64: '@363f2532 XVAxjsNACPzL1i6AtZ11vhK5sBNve81dFeXvGWCcSLfSCMQOw8CzSLnebuvwLD9/v0i16qBDUWtiCzADtYkglx24NFEgXkM+AYhVwZuyR507JnqXMXTwJwf+HsAd6NReqOl8FbEjtU2Ta+DKlNCdM+bkRr1n7nrBsfQXHt0v+l0r4p21ibnXLgmdWcMuJog+w3Je3ML9bEAl98jdIzbe4+AOnRo7/zp7T3/9Xz92r8L6g7n72lL3c6/KW8y8pz/njdkX/I07eh88V/veMfpPj0t6Ee70mbNQn3CNsr7W1xs='}}
          values/subnormal: {dynamic static to_static: {float32: '@ff596753 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gxMDAwNDEA0MsYqZoAphkseph+bOcTopzUm1y5i9MHUgPyOrt7AAFOMFPtwhSc2M0mxRym2NrYWAA==', float64: '@b229f5e5 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gxMqIkNgAAbG5c6fGqGOjYwxON/PHLUtovYeFOKrY2tBQA='}}
          values/tails: {dynamic static to_static: {float32: '@bf7d8195 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMQMDMwsDAGIhTLMBcQwMIDQfmQL4RECejicNAGhZxqFlwGlmNBZRtjMM8bMAQSa8pkj5zIswwAapJRVKHz95UHHJAe1HCBWRGkgVu9TAA8r8lFn14ANieNDR1iVC2EZQ2tUCwYYCYsEAGxkjxAPSHUmxtbC0A', float64: '@1079439f q1YyULKKjo7VqVbKLy0BMg2NDXUMdZSMjC0MSAGGiRD1RoYQ2jAFqt8USBvhNssoCbucoSFp9oOBmYWBEZJdRqaoZhhZWBgYAv2F7jfDZDS7YH7B4TZigZElZfrhANm9aUD3m6H5KxHTHkOY3aloaslwk1JsbWwtAA=='}}
          values/unit: {dynamic static to_static: {float32: '@8f1dc7e1 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMsAFDIDaywCoFliMW4DKDVgBmnzEV7SXWD5TaSUq4UgEoxdbG1gIA', float64: '@b8e45adf q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQM0IEhhgh9ASn2G1vQzBkkg4EKNyPyw0Aptja2FgA='}}
          values/whole-range: {dynamic static to_static: {float32: '@fcf93fb6 jVM7DoMwDL1L5gzPwZVor4IYWomsXdoJcfdCHVKS2ihIlhPH3+fH7OBuwzD62T3fr/VIHXnyLkaEg/BBjrbsg0sP4h5VXJ2jsEH8GVHicJX7WTxR9uEq71djMt9DZQ945H612VrurTYLA9UfXcLlLv0RClxZqdWiBZ/107BNdnUGNy6jd2TxpKUXbaeM/m/ffPKm8UHbsem7cbSxV+FaKPhh7m3HFKzuqZx55XrKq9XMUtW2OKRiv/9XGhaJW3KOiWc/Tpi7MnSWjSPLBw==', float64: '@441e7f62 jZPBCsMwCIbfxXMOajpo9yolp0GvvWyn0ndfm0HIRI2FHxIr/lq/HoDwXNeSDtg/7+tImRIl2DZkRVMnee9jLGIszjLP87Ji0reKaUbF17tHe7BmtWpHPSO9jmaY8FXn9vbU3uX8y8XrMXyaoJwlAVmMeL3VGC9tHxEWvO8SYdDlqptXy4vU9VgY1VJ3T/lvbyrX9JhRqTNiavT/RPM9rptuTs4v'}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: b0601bc8d739, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            scalar-path/moderate: {float16: 0.25 0.25 @a535, float32: 0.43 0.43 @a09a, float64: 0.26 0.26 @3436}
            scalar-path/special: {float16: 0.5 0.5 @f33e, float32: 0.28 0.28 @7a01, float64: 0.33 0.33 @ad26}
            scalar-path/tails: {float16: 0.44 0.33 @0617, float32: 0.99 0.71 @b198, float64: 1.4 1.1 @32fd}
            scalar-path/whole-range: {float16: 0.49 0.49 @6c54, float32: 1.1 0.83 @11f1, float64: 1.1 0.74 @2d49}
            special-values/special: {float16: 0.5 0.5 @856a, float32: 0.28 0.28 @2299, float64: 0.33 0.33 @0fcc}
            values/landmarks: {float16: 0.46 0.34 @d0ef, float32: 1.4 1.2 @026b, float64: 1.2 1.1 @0611}
            values/moderate: {float16: 0.44 0.42 @b5da, float32: 0.78 0.51 @db78, float64: 1.2 0.72 @de84}
            values/near-one: {float16: 0.5 0.42 @d723, float32: 1.8 1 @29da, float64: 1.4 0.93 @55b4}
            values/small: {float16: 0.5 0.45 @d7db, float32: 1.3 0.98 @8eab, float64: 1.6 0.92 @363f}
            values/subnormal: {float16: 0.5 0.46 @3560, float32: 0.81 0.64 @ff59, float64: 0.96 0.7 @b229}
            values/tails: {float16: 0.44 0.33 @da23, float32: 1.8 0.9 @bf7d, float64: 1.4 1.1 @1079}
            values/typical: {float16: 0.49 0.46 @72fc, float32: 1.1 0.84 @b804, float64: 1.5 0.94 @76f0}
            values/unit: {float16: 0.5 0.43 @0926, float32: 1.9 0.93 @8f1d, float64: 1.9 1.1 @b8e4}
            values/whole-range: {float16: 0.5 0.42 @c528, float32: 1.2 0.81 @fcf9, float64: 1.6 0.81 @441e}
        cases:
          eager:
            float16: 0674c 08256 086eb 12119 29564 329e0 34770 3aabe 3b039 47fa8 4d7dd 4df96 55b71 5d9ac 5dd44 722cb 9e38d a9bd2 b85f7 bb849 c08bd c469f c6abe c96c7 cd36f db551 de13f e1de2 e6c8c e9998 e9deb ee72f f1bde fb5ec
            float32: 01cc2 10b6e 13582 1b8e1 1de68 27159 29503 3194f 37b98 417f4 52440 53156 580bf 592ad 5fde0 621ee 6506e 698ed 6abca 72c77 737f7 75996 7e57d 7e600 86774 8cb1c 8cbee 92c16 94e95 98477 a0a25 a0f15 a2f82 a6b4c a708a a9e35 b938a ba3b9 bf11b bf1f8 c48b7 c5374 d4d77 d72e8 d8bc9 d98f6 dc859 dfe56 e31a5 eb0d0 ecf7f f5220 f7a02 ffdaa
            float64: 03c5a 0943c 1026c 12b4f 1c222 239d0 26ac9 29575 3855a 3b79c 40598 41ef8 42bca 501b1 59941 5aa01 5cbbb 5e445 5e91b 61a44 6f10c 6fe82 79d83 7ffb7 80b5b 891c7 94617 95475 98aa4 a0979 a6508 a7ec0 a9102 a9252 ab4c7 ae0d9 b0767 b33e8 b3c04 b5b08 c45a1 cc93c ccd4b cd498 de60b e2ec6 e63fe ee810 ee826 f5d73 fb8e4
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: b0601bc8d739, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 4.5 4 scaled @a8b5, float64: 2.9 1.9 scaled @3371}
            forward-mode/small: {float32: 2.5 1.1 scaled @0605, float64: 1.6 1.2 scaled @e5ad}
            forward-mode/tails: {float32: 0.49 0.43 scaled @a330, float64: 2.2 2 scaled @c651}
            forward-mode/typical: {float32: 2.3 1.9 scaled @af4c, float64: 5.5 2.4 scaled @1495}
            forward-mode/whole-range: {float32: 1.9 0.5 scaled @ba08, float64: 1.1 0.61 scaled @9f9f}
            forward-twice/moderate: {float32: 10 10 scaled @e9c8, float64: 7.7 2.5 scaled @97a0}
            forward-twice/small: {float32: 4.7 2.1 scaled @5049, float64: 9e+15 7.3e+13 scaled @183d}
            forward-twice/tails: {float32: 0.45 0.43 scaled @bfb0, float64: 2.2 2 scaled @c8bd}
            forward-twice/typical: {float32: 6.2 5.7 scaled @2728, float64: 13 8.2 scaled @3c70}
            gradient/landmarks: {float32: 1.9 0.84 scaled @da16, float64: 1.4 0.87 scaled @d306}
            gradient/moderate: {float32: 4.5 4 scaled @c85f, float64: 2.9 1.9 scaled @1f22}
            gradient/near-one: {float32: 1.8 1.3 scaled @7321, float64: 2.8 2 scaled @0a70}
            gradient/small: {float32: 2.5 1.1 scaled @adc5, float64: 1.6 1.2 scaled @70a0}
            gradient/tails: {float32: 0.49 0.43 scaled @d50e, float64: 2.2 2 scaled @fe29}
            gradient/typical: {float32: 2.3 1.9 scaled @c3b2, float64: 5.5 2.4 scaled @e74e}
            gradient/unit: {float32: 28 3.7 scaled @ce37, float64: 16 4 scaled @643c}
            gradient/whole-range: {float32: 1.9 0.5 scaled @c323, float64: 1.1 0.61 scaled @60f2}
            scalar-path/moderate: {float32: 2 2 @a09a, float64: 1.3 1.3 @3436}
            scalar-path/tails: {float32: 57 21 @b198, float64: 2.2e+13 3.6e+12 @32fd}
            scalar-path/whole-range: {float32: 1.9 1.8 @11f1}
            second-derivative/moderate: {float32: 12 9 scaled @da9a, float64: 6.7 2.5 scaled @b3ed}
            second-derivative/small: {float32: 4.7 2.1 scaled @1985, float64: 9e+15 7.3e+13 scaled @3744}
            second-derivative/tails: {float32: 0.45 0.43 scaled @b379, float64: 2.2 2 scaled @5583}
            second-derivative/typical: {float32: 6.5 5.7 scaled @1dbd, float64: 15 8.7 scaled @c13a}
            values/landmarks: {float32: 1.9 1.8 @026b, float64: 8e+15 3.5e+06 @0611}
            values/moderate: {float32: 2 2 @db78, float64: 1.6 1.3 @de84}
            values/near-one: {float32: 52 20 @29da, float64: 4.8e+12 1.3e+09 @55b4}
            values/small: {float32: 2.1 1.7 @8eab, float64: 2.9e+15 4.7e+13 @363f}
            values/tails: {float32: 64 26 @bf7d, float64: 2.2e+13 5.7e+08 @1079}
            values/typical: {float32: 2.2 1.7 @b804, float64: 3.6 2.9 @76f0}
            values/unit: {float32: 3.9 1.6 @8f1d, float64: 31 2.1 @b8e4}
            values/whole-range: {float32: 2.2 1.8 @fcf9, float64: 7.8e+15 7.8e+15 @441e}
          tf.function:
            gradient/landmarks: {float32: 1.9 0.84 scaled @da16, float64: 1.4 0.87 scaled @d306}
            gradient/moderate: {float32: 4.5 4 scaled @c85f, float64: 2.9 1.9 scaled @1f22}
            gradient/near-one: {float32: 1.8 1.3 scaled @7321, float64: 2.8 2 scaled @0a70}
            gradient/small: {float32: 2.5 1.1 scaled @adc5, float64: 1.6 1.2 scaled @70a0}
            gradient/tails: {float32: 0.49 0.43 scaled @d50e, float64: 2.2 2 scaled @fe29}
            gradient/typical: {float32: 2.3 1.9 scaled @c3b2, float64: 5.5 2.4 scaled @e74e}
            gradient/unit: {float32: 28 3.7 scaled @ce37, float64: 16 4 scaled @643c}
            gradient/whole-range: {float32: 1.9 0.5 scaled @c323, float64: 1.1 0.61 scaled @60f2}
            values/landmarks: {float32: 1.9 1.8 @026b, float64: 8e+15 3.5e+06 @0611}
            values/moderate: {float32: 2 2 @db78, float64: 1.6 1.3 @de84}
            values/near-one: {float32: 52 20 @29da, float64: 4.8e+12 1.3e+09 @55b4}
            values/small: {float32: 2.1 1.7 @8eab, float64: 2.9e+15 4.7e+13 @363f}
            values/tails: {float32: 64 26 @bf7d, float64: 2.2e+13 5.7e+08 @1079}
            values/typical: {float32: 2.2 1.7 @b804, float64: 3.6 2.9 @76f0}
            values/unit: {float32: 3.9 1.6 @8f1d, float64: 31 2.1 @b8e4}
            values/whole-range: {float32: 2.2 1.8 @fcf9, float64: 7.8e+15 7.8e+15 @441e}
        cases:
          eager:
            float32: 01cc2 10b6e 13582 1b8e1 1de68 27159 29503 3194f 37b98 417f4 52440 53156 580bf 592ad 5fde0 621ee 6506e 698ed 6abca 72c77 737f7 75996 7e57d 7e600 86774 8cb1c 8cbee 92c16 94e95 98477 a0a25 a0f15 a2f82 a6b4c a708a a9e35 b938a ba3b9 bf11b bf1f8 c48b7 c5374 d4d77 d72e8 d8bc9 d98f6 dc859 dfe56 e31a5 eb0d0 ecf7f f5220 f7a02 ffdaa
            float64: 03c5a 0943c 1026c 12b4f 1c222 239d0 26ac9 29575 3855a 3b79c 40598 41ef8 42bca 501b1 59941 5aa01 5cbbb 5e445 5e91b 61a44 6f10c 6fe82 79d83 7ffb7 80b5b 891c7 94617 95475 98aa4 a0979 a6508 a7ec0 a9102 a9252 ab4c7 ae0d9 b0767 b33e8 b3c04 b5b08 c45a1 cc93c ccd4b cd498 de60b e2ec6 e63fe ee810 ee826 f5d73 fb8e4
          tf.function:
            float32: 29503 37b98 52440 55937 580bf 592ad 6abca 72c77 7e600 86774 8cb1c a0a25 a2f82 ae4a8 b086a b4132 b938a bf11b bf1f8 c48b7 dc859 dfe56 e31a5 eb0d0 f5220 f7a02
            float64: 03c5a 0943c 1026c 21232 3855a 3b79c 41ef8 4baff 501b1 59941 5cbbb 61a44 70043 80260 80b5b 95475 9562c a0979 a58be a6508 a9252 ab4c7 ae0d9 c45a1 cc93c de60b e63fe f5d73
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: b0601bc8d739, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 1.5 1.1 scaled @a8b5, float64: 1.9 1.5 scaled @3371}
            forward-mode/small: {float32: 1.8 1.1 scaled @0605, float64: 1.6 1.2 scaled @e5ad}
            forward-mode/tails: {float32: 19 13 scaled @a330, float64: 0.074 0.01 scaled @c651}
            forward-mode/typical: {float32: 2.3 1.3 scaled @af4c, float64: 2.8 1.5 scaled @1495}
            forward-mode/whole-range: {float32: 1.9 0.5 scaled @ba08, float64: 1.1 0.61 scaled @9f9f}
            forward-twice/moderate: {float32: 3.2 3 scaled @e9c8, float64: 4.5 2.8 scaled @97a0}
            forward-twice/small: {float32: 4.4 2.4 scaled @5049, float64: 4.6 2.7 scaled @183d}
            forward-twice/tails: {float32: 38 27 scaled @bfb0, float64: 30 22 scaled @c8bd}
            forward-twice/typical: {float32: 4.1 3.3 scaled @2728, float64: 4.8 3.6 scaled @3c70}
            gradient/landmarks: {float32: 1.9 0.84 scaled @da16, float64: 1.4 0.87 scaled @d306}
            gradient/moderate: {float32: 1.5 1.1 scaled @c85f, float64: 1.9 1.5 scaled @1f22}
            gradient/near-one: {float32: 18 10 scaled @7321, float64: 0.83 0.084 scaled @0a70}
            gradient/small: {float32: 1.8 1.1 scaled @adc5, float64: 1.6 1.2 scaled @70a0}
            gradient/tails: {float32: 19 13 scaled @d50e, float64: 0.074 0.01 scaled @fe29}
            gradient/typical: {float32: 2.3 1.3 scaled @c3b2, float64: 2.8 1.5 scaled @e74e}
            gradient/unit: {float32: 4.3 1.9 scaled @ce37, float64: 7.5 1.9 scaled @643c}
            gradient/whole-range: {float32: 1.9 0.5 scaled @c323, float64: 1.1 0.61 scaled @60f2}
            half-gradient/landmarks: {bfloat16: 0.13 0.13 @d26f, float16: 0.34 0.0073 @c114}
            half-gradient/moderate: {bfloat16: 1.7 0.87 @c15d, float16: 1.2 0.79 @15f1}
            half-gradient/near-one: {bfloat16: 2.1 1.9 @b22d, float16: 6 2.6 @2a45}
            half-gradient/small: {bfloat16: 1.3 0.71 @d03c, float16: 1.2 0.76 @cbdf}
            half-gradient/tails: {bfloat16: 2.1 2.1 @0db8, float16: 6 6 @b115}
            half-gradient/typical: {bfloat16: 1.4 0.78 @67b5, float16: 1.4 0.93 @de01}
            half-gradient/unit: {bfloat16: 2.7 1 @628c, float16: 2.4 0.97 @384a}
            half-gradient/whole-range: {bfloat16: 0.37 0.13 @9098, float16: 1.3 0.85 @13ee}
            scalar-path/moderate: {float16: 0.25 0.25 @a535, float32: 0.43 0.43 @a09a, float64: 0.26 0.26 @3436}
            scalar-path/special: {bfloat16: 0.44 0.44 @05d9, float16: 0.5 0.5 @f33e, float32: 0.28 0.28 @7a01, float64: 0.33 0.33 @ad26}
            scalar-path/tails: {bfloat16: 0.24 0.24 @3f51, float16: 0.44 0.33 @0617, float32: 0.49 0.44 @b198, float64: 0.48 0.43 @32fd}
            scalar-path/whole-range: {bfloat16: 0.39 0.38 @3168, float16: 0.49 0.49 @6c54, float32: 0.42 0.38 @11f1, float64: 0.49 0.49 @2d49}
            second-derivative/moderate: {float32: 3 2.7 scaled @da9a, float64: 4.5 3.7 scaled @b3ed}
            second-derivative/small: {float32: 3.9 2.6 scaled @1985, float64: 4.6 2.8 scaled @3744}
            second-derivative/tails: {float32: 38 27 scaled @b379, float64: 95 54 scaled @5583}
            second-derivative/typical: {float32: 4.3 3.4 scaled @1dbd, float64: 4.8 3.6 scaled @c13a}
            special-values/special: {bfloat16: 0.44 0.44 @5850, float16: 0.5 0.5 @856a, float32: 0.28 0.28 @2299, float64: 0.33 0.33 @0fcc}
            values/landmarks: {bfloat16: 0.49 0.38 @46cd, float16: 0.46 0.34 @d0ef, float32: 0.49 0.45 @026b, float64: 0.49 0.43 @0611}
            values/moderate: {bfloat16: 0.41 0.38 @b0fc, float16: 0.44 0.42 @b5da, float32: 0.49 0.49 @db78, float64: 0.42 0.38 @de84}
            values/near-one: {bfloat16: 0.47 0.42 @1587, float16: 0.5 0.42 @d723, float32: 0.5 0.39 @29da, float64: 0.49 0.45 @55b4}
            values/small: {bfloat16: 0.5 0.45 @2eb5, float16: 0.5 0.45 @d7db, float32: 0.5 0.46 @8eab, float64: 0.5 0.46 @363f}
            values/subnormal: {bfloat16: 0.5 0.46 @1120, float16: 0.5 0.46 @3560, float32: 0.5 0.43 @ff59, float64: 0.49 0.43 @b229}
            values/tails: {bfloat16: 0.24 0.24 @e178, float16: 0.44 0.33 @da23, float32: 0.49 0.44 @bf7d, float64: 0.49 0.42 @1079}
            values/typical: {bfloat16: 0.49 0.45 @db50, float16: 0.49 0.46 @72fc, float32: 0.5 0.44 @b804, float64: 0.49 0.46 @76f0}
            values/unit: {bfloat16: 0.49 0.45 @60b1, float16: 0.5 0.43 @0926, float32: 0.5 0.44 @8f1d, float64: 0.5 0.44 @b8e4}
            values/whole-range: {bfloat16: 0.5 0.46 @d313, float16: 0.5 0.42 @c528, float32: 0.5 0.44 @fcf9, float64: 0.49 0.47 @441e}
        cases:
          eager:
            bfloat16: 0aeca 1836c 20c04 26d35 2b57a 2ec1a 30360 33e2f 460bf 4b725 4b917 4fddf 571aa 6528a 6778d 7a96d 82e59 89740 98390 9cb4e 9fae2 a2137 a5325 ada18 b5aa2 b96cd cab4d cea96 ed7e4 f16cb fba72 fc787 fd377 ff2ea
            float16: 0674c 08256 086eb 12119 29564 329e0 34770 3aabe 3b039 47fa8 4d7dd 4df96 55b71 5d9ac 5dd44 722cb 9e38d a9bd2 b85f7 bb849 c08bd c469f c6abe c96c7 cd36f db551 de13f e1de2 e6c8c e9998 e9deb ee72f f1bde fb5ec
            float32: 01cc2 10b6e 13582 1b8e1 1de68 27159 29503 3194f 37b98 417f4 52440 53156 580bf 592ad 5fde0 621ee 6506e 698ed 6abca 72c77 737f7 75996 7e57d 7e600 86774 8cb1c 8cbee 92c16 94e95 98477 a0a25 a0f15 a2f82 a6b4c a708a a9e35 b938a ba3b9 bf11b bf1f8 c48b7 c5374 d4d77 d72e8 d8bc9 d98f6 dc859 dfe56 e31a5 eb0d0 ecf7f f5220 f7a02 ffdaa
            float64: 03c5a 0943c 1026c 12b4f 1c222 239d0 26ac9 29575 3855a 3b79c 40598 41ef8 42bca 501b1 59941 5aa01 5cbbb 5e445 5e91b 61a44 6f10c 6fe82 79d83 7ffb7 80b5b 891c7 94617 95475 98aa4 a0979 a6508 a7ec0 a9102 a9252 ab4c7 ae0d9 b0767 b33e8 b3c04 b5b08 c45a1 cc93c ccd4b cd498 de60b e2ec6 e63fe ee810 ee826 f5d73 fb8e4
