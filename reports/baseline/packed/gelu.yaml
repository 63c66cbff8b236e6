# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  gelu:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: ed712f9f586c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits near-zero scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient gradient-tails limits near-zero scalar-path second-derivative special-values special-values-tails structure structure-gradient unpromised-ways values values-tails
            float64: equal-elements forward-mode forward-twice gradient gradient-tails limits near-zero scalar-path second-derivative special-values special-values-tails structure structure-gradient values values-tails
          jit:
            bfloat16 float16: limits near-zero special-values structure values
            float32 float64: gradient gradient-tails limits near-zero special-values special-values-tails structure structure-gradient values values-tails
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged limits near-zero output scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 31 12 scaled @b7d2, float64: 31 15 scaled @3207}
            forward-mode/small: {float32: 2 1.6 scaled @b888, float64: 2 1.8 scaled @4c46}
            forward-mode/tails: {float32: 18 4.5e-11 scaled @2f9f, float64: 23 5.7e-10 scaled @203b}
            forward-mode/typical: {float32: 22 4 scaled @f84e, float64: 28 7.6 scaled @de12}
            forward-mode/whole-range: {float32: 3.8 0.37 scaled @f1e1, float64: 1.1 0 scaled @e1b5}
            forward-twice/moderate: {float32: 120 62 scaled @7649, float64: 120 66 scaled @815d}
            forward-twice/small: {float32: 2.3 1.4 scaled @de54, float64: 2.5 1.8 scaled @8e29}
            forward-twice/tails: {float32: 82 14 scaled @04a0, float64: 120 41 scaled @4424}
            forward-twice/typical: {float32: 3.4 1.9 scaled @f039, float64: 2.4 2 scaled @5006}
            gradient-tails/landmarks: {float32: 97 0.77 scaled @7df2, float64: 730 1.7 scaled @77ac}
            gradient-tails/moderate: {float32: 120 39 scaled @8482, float64: 240 49 scaled @0030}
            gradient-tails/options: {float32: 38 11 scaled @d45d, float64: 3.7e+15 5.5e+13 scaled @8421}
            gradient-tails/small: {float32: 2 1.6 scaled @5baf, float64: 2 1.8 scaled @f56f}
            gradient-tails/tails: {float32: 78 3.2e-08 scaled @ad29, float64: 780 5.5 scaled @dbe1}
            gradient-tails/typical: {float32: 71 5.9 scaled @ab34, float64: 1900 7.6 scaled @bc82}
            gradient-tails/unit: {float32: 110 4.8 scaled @1cfc, float64: 380 6.2 scaled @e88a}
            gradient-tails/whole-range: {float32: 3.8 0.37 scaled @0de0, float64: 1.1 0 scaled @1fbe}
            gradient/landmarks: {float32: 9 0.52 scaled @7df2, float64: 2 0.94 scaled @77ac}
            gradient/moderate: {float32: 32 12 scaled @8482, float64: 30 16 scaled @0030}
            gradient/options: {float32: 26 11 scaled @d45d, float64: 28 19 scaled @8421}
            gradient/small: {float32: 2 1.6 scaled @5baf, float64: 2 1.8 scaled @f56f}
            gradient/tails: {float32: 18 2.3e-11 scaled @ad29, float64: 23 5.7e-10 scaled @dbe1}
            gradient/typical: {float32: 22 2.3 scaled @ab34, float64: 18 5.8 scaled @bc82}
            gradient/unit: {float32: 17 3.7 scaled @1cfc, float64: 26 6.2 scaled @e88a}
            gradient/whole-range: {float32: 3.8 0.37 scaled @0de0, float64: 1.1 0 scaled @1fbe}
            half-gradient/landmarks: {bfloat16: 0.81 0.057 @3a3f, float16: 1.2 0.28 @03c5}
            half-gradient/moderate: {bfloat16: 6 2.3 @c6ec, float16: 14 1.7 @1193}
            half-gradient/options: {bfloat16: 180 2.6 @74dd, float16: 430 11 @7022}
            half-gradient/small: {bfloat16: 0.98 0.87 @6a5f, float16: 1.2 0.85 @61bb}
            half-gradient/tails: {bfloat16: 1.4 1.2e-15 @0516, float16: 5.5e-12 4.7e-13 @39e8}
            half-gradient/typical: {bfloat16: 15 2.2 @0bae, float16: 75 7.6 @4128}
            half-gradient/unit: {bfloat16: 23 2.8 @6e0f, float16: 19 3.5 @c9a7}
            half-gradient/whole-range: {bfloat16: 2.7 0.0015 @5f6e, float16: 4.8 0.98 @aab5}
            near-zero/small: {bfloat16: 1.1 0.67 @8b74, float16: 1.3 0.71 @23ae, float32: 1.1 0.76 @0a34, float64: 1.4 0.79 @4fee}
            near-zero/subnormal: {float16: 0.52 0.5 @4926}
            scalar-path/moderate: {bfloat16: 3.4 2.5 @11a8, float16: 1.3 0.63 @1e9b, float32: 4.8 3.2 @5fd0, float64: 7.6 2.6 @acdd}
            scalar-path/special: {bfloat16: 0.46 0.46 @1741, float16: 0.3 0.3 @dad6, float32: 1.1 1.1 @e68e, float64: 0.82 0.82 @60a9}
            scalar-path/tails: {bfloat16: 0.36 1.7e-18 @74c2, float16: 9.7e-16 4.6e-16 @0468, float32: 0.4 3e-11 @2520, float64: 7.9 2.3 @2630}
            scalar-path/whole-range: {bfloat16: 1 0.2 @d090, float16: 1 0.63 @fb19, float32: 0.71 0.37 @9b03, float64: 2.6e-23 2.6e-23 @6ace}
            second-derivative/moderate: {float32: 120 61 scaled @3b46, float64: 120 64 scaled @5f17}
            second-derivative/small: {float32: 2.1 1.2 scaled @dafb, float64: 2.5 2 scaled @aac7}
            second-derivative/tails: {float32: 84 14 scaled @4ece, float64: 120 41 scaled @02ca}
            second-derivative/typical: {float32: 2.5 1.7 scaled @8077, float64: 2.4 2 scaled @2c97}
            special-values-tails/special: {float32: 1.8 1.8 scaled @ee34, float64: 1.7 1.7 scaled @cc71}
            special-values/special: {bfloat16: 0.46 0.46 @f649, float16: 0.3 0.3 @78f1, float32: 1.1 1.1 @ee34, float64: 0.82 0.82 @cc71}
            values-tails/landmarks: {float32: 97 0.4 scaled @3502, float64: 740 0.7 scaled @6460}
            values-tails/moderate: {float32: 120 40 scaled @9e3e, float64: 240 50 scaled @acf3}
            values-tails/options: {float32: 12 1.3 scaled @ef89, float64: 3.9e+15 5.4e+13 scaled @fff1}
            values-tails/overflow-edge: {float32: 0 0 scaled @ead3, float64: 0 0 scaled @016a}
            values-tails/small: {float32: 1.6 1.1 scaled @0a34, float64: 2.1 1.3 scaled @4fee}
            values-tails/tails: {float32: 78 4.6e-10 scaled @c4f7, float64: 780 4.8 scaled @a0dc}
            values-tails/typical: {float32: 2.4 1.5 scaled @e109, float64: 1.9 1.5 scaled @c7e6}
            values-tails/unit: {float32: 4.7 1.6 scaled @43b3, float64: 3.5 1.7 scaled @2ba7}
            values-tails/whole-range: {float32: 4.1 0.18 scaled @8d53, float64: 0.5 4.8e-23 scaled @fe16}
            values/landmarks: {bfloat16: 9.5 0.11 @1b35, float16: 2.4 0.5 @5bcd, float32: 5.2 0.27 @4871, float64: 1.5 0.38 @d078}
            values/moderate: {bfloat16: 8.6 2 @b29f, float16: 7 1.3 @e256, float32: 6.4 3.8 @9e3e, float64: 7.9 3.5 @acf3}
            values/options: {bfloat16: 43 0.55 @22a2, float16: 390 1 @196d, float32: 7.4 0.53 @bbed, float64: 1.1e+17 0.64 @4ef4}
            values/overflow-edge: {bfloat16: 0 0 @a007, float16: 7.4e-23 6.7e-24 @a387, float32: 0 0 @ead3, float64: 0 0 @016a}
            values/small: {bfloat16: 1.1 0.67 @8b74, float16: 1.3 0.71 @23ae, float32: 1.1 0.76 @0a34, float64: 1.4 0.79 @4fee}
            values/subnormal: {float16: 0.52 0.5 @4926}
            values/tails: {bfloat16: 0.36 1.7e-18 @b232, float16: 8.4e-14 6.9e-15 @f02e, float32: 0.4 2.4e-15 @c4f7, float64: 7.9 4.7e-08 @a0dc}
            values/typical: {bfloat16: 0.74 0.62 @047b, float16: 0.83 0.72 @f296, float32: 1.6 1 @e109, float64: 1.5 0.97 @c7e6}
            values/unit: {bfloat16: 1.2 0.7 @4690, float16: 1.1 0.65 @5479, float32: 3.1 1.1 @43b3, float64: 1.7 0.85 @2ba7}
            values/whole-range: {bfloat16: 1 0.00055 @04bc, float16: 5.4 0.59 @afdd, float32: 4.3 0.27 @19dc, float64: 0.66 2.6e-23 @87fb}
          jit:
            gradient-tails/landmarks: {float32: 97 0.77 scaled @7df2, float64: 730 1.7 scaled @77ac}
            gradient-tails/moderate: {float32: 120 39 scaled @8482, float64: 240 49 scaled @0030}
            gradient-tails/small: {float32: 2 1.6 scaled @5baf, float64: 2 1.8 scaled @f56f}
            gradient-tails/tails: {float32: 78 3.2e-08 scaled @ad29, float64: 780 5.5 scaled @dbe1}
            gradient-tails/typical: {float32: 49 5.9 scaled @ab34, float64: 1700 7.6 scaled @bc82}
            gradient-tails/unit: {float32: 100 4.9 scaled @1cfc, float64: 360 6 scaled @e88a}
            gradient-tails/whole-range: {float32: 2.4 0.37 scaled @0de0, float64: 1.1 0 scaled @1fbe}
            gradient/landmarks: {float32: 9.3 0.52 scaled @7df2, float64: 2 0.94 scaled @77ac}
            gradient/moderate: {float32: 32 13 scaled @8482, float64: 30 17 scaled @0030}
            gradient/small: {float32: 2 1.6 scaled @5baf, float64: 2 1.8 scaled @f56f}
            gradient/tails: {float32: 18 2.3e-11 scaled @ad29, float64: 23 5.7e-10 scaled @dbe1}
            gradient/typical: {float32: 12 2.4 scaled @ab34, float64: 28 4.6 scaled @bc82}
            gradient/unit: {float32: 29 4.8 scaled @1cfc, float64: 22 6 scaled @e88a}
            gradient/whole-range: {float32: 2.4 0.37 scaled @0de0, float64: 1.1 0 scaled @1fbe}
            near-zero/small: {bfloat16: 1.1 0.67 @8b74, float16: 1.3 0.71 @23ae, float32: 1.1 0.76 @0a34, float64: 1.4 0.79 @4fee}
            near-zero/subnormal: {float16: 0.52 0.5 @4926}
            special-values-tails/special: {float32: 1.8 1.8 scaled @ee34, float64: 1.7 1.7 scaled @cc71}
            special-values/special: {bfloat16: 0.46 0.46 @f649, float16: 0.3 0.3 @78f1, float32: 1.1 1.1 @ee34, float64: 0.82 0.82 @cc71}
            values-tails/landmarks: {float32: 97 0.4 scaled @3502, float64: 740 0.7 scaled @6460}
            values-tails/moderate: {float32: 120 40 scaled @9e3e, float64: 240 50 scaled @acf3}
            values-tails/options: {float32: 12 1.3 scaled @ef89, float64: 3.9e+15 5.4e+13 scaled @fff1}
            values-tails/overflow-edge: {float32: 0 0 scaled @ead3, float64: 0 0 scaled @016a}
            values-tails/small: {float32: 1.6 1.1 scaled @0a34, float64: 2.1 1.3 scaled @4fee}
            values-tails/tails: {float32: 78 4.6e-10 scaled @c4f7, float64: 780 4.8 scaled @a0dc}
            values-tails/typical: {float32: 2.4 1.5 scaled @e109, float64: 1.9 1.5 scaled @c7e6}
            values-tails/unit: {float32: 4.7 1.6 scaled @43b3, float64: 3.5 1.7 scaled @2ba7}
            values-tails/whole-range: {float32: 4.1 0.18 scaled @8d53, float64: 0.5 4.8e-23 scaled @fe16}
            values/landmarks: {bfloat16: 1.4 0.19 @1b35, float16: 2.4 0.5 @5bcd, float32: 5.2 0.27 @4871, float64: 1.5 0.38 @d078}
            values/moderate: {bfloat16: 1.5 0.84 @b29f, float16: 7 1.3 @e256, float32: 6.4 3.8 @9e3e, float64: 7.9 3.5 @acf3}
            values/options: {bfloat16: 43 0.55 @22a2, float16: 390 1 @196d, float32: 7.4 0.53 @bbed, float64: 1.1e+17 0.64 @4ef4}
            values/overflow-edge: {bfloat16: 0 0 @a007, float16: 7.4e-23 6.7e-24 @a387, float32: 0 0 @ead3, float64: 0 0 @016a}
            values/small: {bfloat16: 1.1 0.67 @8b74, float16: 1.3 0.71 @23ae, float32: 1.1 0.76 @0a34, float64: 1.4 0.79 @4fee}
            values/subnormal: {float16: 0.52 0.5 @4926}
            values/tails: {bfloat16: 1.5 1.6e-17 @b232, float16: 8.4e-14 6.9e-15 @f02e, float32: 0.4 2.4e-15 @c4f7, float64: 7.9 4.7e-08 @a0dc}
            values/typical: {bfloat16: 0.74 0.62 @047b, float16: 0.83 0.72 @f296, float32: 1.6 1 @e109, float64: 1.5 0.97 @c7e6}
            values/unit: {bfloat16: 1.1 0.66 @4690, float16: 1.1 0.65 @5479, float32: 3.1 1.1 @43b3, float64: 1.7 0.85 @2ba7}
            values/whole-range: {bfloat16: 0.96 0.00055 @04bc, float16: 5.4 0.59 @afdd, float32: 4.3 0.27 @19dc, float64: 0.66 2.6e-23 @87fb}
        cases:
          eager:
            bfloat16: 09d66 25734 26d35 2adad 2fe59 320c1 33f4e 365b6 3c05c 40446 40b53 437e1 4605a 50817 5100b 5c81f 5ecfa 6d4d1 746fb 85c84 90bed 9c440 a3715 b6730 beefd c0c8e c3b2a d0001 d8f47 e4e65 eddb3 f0400 f6ddd
            float16: 07e9f 0fc20 14a01 15b42 1bc37 1bd52 1f268 1fac2 2cd4f 2e149 352e0 37057 3dd61 3e053 44eb0 45a2e 54bf7 61feb 6e8a3 72a5b 73f91 74417 7859a 989ad b3fcc bfffc cd36f d0713 d4fda e408b e683c f04aa f5594 fca84
            float32: 064f6 06de2 080f3 12067 149fa 1642d 17ad0 17ffd 257e8 25a9a 2d910 337a5 395cf 3bef9 3fcdf 442e8 462df 49919 4a970 560fe 56f99 57b46 57cc9 58b87 5abe1 5f7d9 6ba12 70c45 71aa0 75d9c 75dfc 7b4aa 7e53b 7e57d 81f7e 87a6e 89ce6 8d831 8d8a6 9af18 9b4d6 9d299 9d5b6 a0975 a45a4 ac579 af5bc affec b8ad3 bb9ca be138 c29d2 c3949 c577a cad3c cbf35 cc773 d5ce6 d9831 de2b1 e0a79 e0ca6 e18dd e3903 e6bff e9504 efadf f28af f8234 f94ba fe07c
            float64: 02eb0 0406e 04f66 055bc 061b5 06bd2 07f72 09a0f 1878f 1e1e8 1ea96 30114 34d53 38616 50783 53f53 559cd 56954 56cc2 57c54 5a53d 60ff5 66b3b 67eb6 6ec6e 70535 74ebe 7504d 7ee6b 80b3c 83593 8506d 89247 abb68 aea80 af3e4 b23ef b5b08 b63ca b66a7 b6ec1 c3725 c664f c9dda ca372 ce8bd cfdb0 d2731 d9ef7 dd199 dd3de ddbd9 e1dd5 e51f0 e57a7 e8b5b ea6be eae0e eded3 ee848 f0ee8 f1238 f1a45 f3878 f4822 f571e fbfe7 ff5f9
          jit:
            bfloat16: 2adad 2fe59 320c1 33f4e 3c05c 40446 4605a 5c81f 5ecfa 6ca45 746fb 85c84 90bed a3715 b6730 beefd d0001 e4e65
            float16: 14a01 1bc37 1fac2 37057 3dd61 44eb0 45a2e 61feb 6e8a3 73f91 74417 989ad 9a46f b3fcc d4fda e408b f04aa f5594 fca84
            float32: 064f6 06de2 12067 149fa 17ad0 17ffd 25a9a 261f2 2d910 337a5 395cf 39aad 3fcdf 462df 49919 4a970 560fe 56f99 57cc9 58b87 5abe1 5f7d9 81f7e 87a6e 89ce6 8d8a6 9b4d6 9d299 9d5b6 a0975 a45a4 ac579 af5bc b8ad3 bb9ca be138 cad3c cbf35 cc773 d5ce6 e0ca6 e18dd efadf f28af f8234 fe07c
            float64: 02eb0 0406e 04f66 055bc 061b5 06bd2 07f72 09a0f 1878f 1e1e8 1ea96 33596 34d53 38616 50783 56954 56cc2 57c54 5a53d 66b3b 6ec6e 70535 74ebe 7504d 7ee6b 80b3c 89247 b23ef b66a7 b6ec1 c664f c9dda ce8bd cfdb0 d2731 e1dd5 e57a7 e707c e8b5b ea6be f1238 f1a45 f3878 f4822 f571e ff5f9
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: ed712f9f586c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits near-zero scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient gradient-tails limits near-zero scalar-path second-derivative special-values special-values-tails structure structure-gradient unpromised-ways values values-tails
            float64: equal-elements forward-mode forward-twice gradient gradient-tails limits near-zero scalar-path second-derivative special-values special-values-tails structure structure-gradient values values-tails
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged limits near-zero output scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 22 7.8 scaled @b7d2, float64: 28 2.6 scaled @3207}
            forward-mode/small: {float32: 5.8 3.8 scaled @b888, float64: 2 1.8 scaled @4c46}
            forward-mode/tails: {float32: 1.6 4.8e-16 scaled @2f9f, float64: 0.36 2.1e-33 scaled @203b}
            forward-mode/typical: {float32: 22 6.4 scaled @f84e, float64: 31 6.4 scaled @de12}
            forward-mode/whole-range: {float32: 4.5 0.41 scaled @f1e1, float64: 1.1 0 scaled @e1b5}
            forward-twice/moderate: {float32: 110 53 scaled @7649, float64: 120 85 scaled @815d}
            forward-twice/small: {float32: 2.3 1.3 scaled @de54, float64: 2.7 0.8 scaled @8e29}
            forward-twice/tails: {float32: 120 28 scaled @04a0, float64: 110 20 scaled @4424}
            forward-twice/typical: {float32: 1.9 1.6 scaled @f039, float64: 2.1 2 scaled @5006}
            gradient-tails/landmarks: {float32: 3.7 1.2 scaled @7df2, float64: 1.6e+12 5.3e+09 scaled @77ac}
            gradient-tails/moderate: {float32: 13 2.9 scaled @8482, float64: 1.9e+12 9e+11 scaled @0030}
            gradient-tails/small: {float32: 5.8 4 scaled @5baf, float64: 2 1.8 scaled @f56f}
            gradient-tails/tails: {float32: 3.2e-08 2.6e-23 scaled @ad29, float64: 1.4e+12 3.3e+10 scaled @dbe1}
            gradient-tails/typical: {float32: 410 18 scaled @ab34, float64: 930 31 scaled @bc82}
            gradient-tails/unit: {float32: 260 21 scaled @1cfc, float64: 74 6.1 scaled @e88a}
            gradient-tails/whole-range: {float32: 4.5 0.41 scaled @0de0, float64: 1.1 0 scaled @1fbe}
            gradient/landmarks: {float32: 3.7 0.92 scaled @7df2, float64: 2 0.94 scaled @77ac}
            gradient/moderate: {float32: 31 7.8 scaled @8482, float64: 28 2.6 scaled @0030}
            gradient/small: {float32: 5.8 4 scaled @5baf, float64: 2 1.8 scaled @f56f}
            gradient/tails: {float32: 3.1 4.8e-16 scaled @ad29, float64: 0.36 0 scaled @dbe1}
            gradient/typical: {float32: 31 6.4 scaled @ab34, float64: 31 6.4 scaled @bc82}
            gradient/unit: {float32: 29 12 scaled @1cfc, float64: 31 4.9 scaled @e88a}
            gradient/whole-range: {float32: 4.5 0.41 scaled @0de0, float64: 1.1 0 scaled @1fbe}
            half-gradient/landmarks: {bfloat16: 2.7 0.09 @3a3f, float16: 5.2 0.19 @03c5}
            half-gradient/moderate: {bfloat16: 20 3.7 @c6ec, float16: 120 3.4 @1193}
            half-gradient/small: {bfloat16: 1 0.87 @6a5f, float16: 0.99 0.85 @61bb}
            half-gradient/tails: {bfloat16: 2.4 8.8e-14 @0516, float16: 5.5e-12 4.7e-13 @39e8}
            half-gradient/typical: {bfloat16: 15 1.8 @0bae, float16: 53 12 @4128}
            half-gradient/unit: {bfloat16: 41 4.7 @6e0f, float16: 880 2.6 @c9a7}
            half-gradient/whole-range: {bfloat16: 1.7 0.0015 @5f6e, float16: 57 0.96 @aab5}
            near-zero/small: {bfloat16: 1.3 0.67 @8b74, float16: 1.3 0.71 @23ae, float32: 4.6 2.5 @0a34, float64: 1.4 0.79 @4fee}
            near-zero/subnormal: {bfloat16: 0.5 0.5 @5657, float16: 0.52 0.5 @4926, float32: 0.5 0.5 @c23b, float64: 0.5 0.5 @e364}
            scalar-path/moderate: {bfloat16: 57 12 @11a8, float16: 1800 0.38 @1e9b, float32: 4.7 3.2 @5fd0, float64: 4.2 1.6 @acdd}
            scalar-path/special: {bfloat16: 0.62 0.62 @1741, float16: 0.3 0.3 @dad6, float32: 2.1 2.1 @e68e, float64: 0.82 0.82 @60a9}
            scalar-path/tails: {bfloat16: 1.7e-18 0 @74c2, float16: 9.7e-16 4.6e-16 @0468, float32: 3e-11 2.9e-18 @2520, float64: 0.017 0 @2630}
            scalar-path/whole-range: {bfloat16: 0.96 0.41 @d090, float16: 1.3 0.56 @fb19, float32: 3.4 0.27 @9b03, float64: 2.6e-23 2.6e-23 @6ace}
            second-derivative/moderate: {float32: 110 50 scaled @3b46, float64: 120 86 scaled @5f17}
            second-derivative/small: {float32: 2.7 1.4 scaled @dafb, float64: 2.6 1.2 scaled @aac7}
            second-derivative/tails: {float32: 120 26 scaled @4ece, float64: 110 20 scaled @02ca}
            second-derivative/typical: {float32: 2.5 1.8 scaled @8077, float64: 2.8 2.1 scaled @2c97}
            special-values-tails/special: {float32: 3.4 3.4 scaled @ee34, float64: 1.7 1.7 scaled @cc71}
            special-values/special: {bfloat16: 0.62 0.62 @f649, float16: 0.3 0.3 @78f1, float32: 2.1 2.1 @ee34, float64: 0.82 0.82 @cc71}
            values-tails/landmarks: {float32: 4.2 1.6 scaled @3502, float64: 1.3e+14 7.5e+12 scaled @6460}
            values-tails/moderate: {float32: 24 2.2 scaled @9e3e, float64: 1.3e+14 1e+14 scaled @acf3}
            values-tails/overflow-edge: {float32: 0 0 scaled @ead3, float64: 0 0 scaled @016a}
            values-tails/small: {float32: 6 3.8 scaled @0a34, float64: 2.1 1.3 scaled @4fee}
            values-tails/subnormal: {float32: 1 1 scaled @c23b, float64: 1 1 scaled @e364}
            values-tails/tails: {float32: 4.6e-10 1.9e-25 scaled @c4f7, float64: 1.2e+14 2.2e+13 scaled @a0dc}
            values-tails/typical: {float32: 7.5 4.7 scaled @e109, float64: 2.4 1.9 scaled @c7e6}
            values-tails/unit: {float32: 10 4.8 scaled @43b3, float64: 3.5 1.7 scaled @2ba7}
            values-tails/whole-range: {float32: 6.2 0.42 scaled @8d53, float64: 0.5 4.8e-23 scaled @fe16}
            values/landmarks: {bfloat16: 5.6 0.11 @1b35, float16: 95 0.5 @5bcd, float32: 4.1 1.5 @4871, float64: 0.72 0.38 @d078}
            values/moderate: {bfloat16: 170 1.2 @b29f, float16: 1800 7 @e256, float32: 7.5 1.3 @9e3e, float64: 4.2 1.1 @acf3}
            values/overflow-edge: {bfloat16: 0 0 @a007, float16: 7.4e-23 8e-24 @a387, float32: 0 0 @ead3, float64: 0 0 @016a}
            values/small: {bfloat16: 1.3 0.67 @8b74, float16: 1.3 0.71 @23ae, float32: 4.6 2.5 @0a34, float64: 1.4 0.79 @4fee}
            values/subnormal: {bfloat16: 0.5 0.5 @5657, float16: 0.52 0.5 @4926, float32: 0.5 0.5 @c23b, float64: 0.5 0.5 @e364}
            values/tails: {bfloat16: 4.8e-14 2.6e-20 @b232, float16: 8.4e-14 6.9e-15 @f02e, float32: 2.4e-10 8.9e-17 @c4f7, float64: 0.09 5.1e-14 @a0dc}
            values/typical: {bfloat16: 1.2 0.74 @047b, float16: 1.3 0.86 @f296, float32: 5.1 3.1 @e109, float64: 1.3 0.96 @c7e6}
            values/unit: {bfloat16: 1.3 0.81 @4690, float16: 1.4 0.83 @5479, float32: 6.8 3.3 @43b3, float64: 1.7 0.92 @2ba7}
            values/whole-range: {bfloat16: 0.96 0.00055 @04bc, float16: 700 0.62 @afdd, float32: 6.4 0.73 @19dc, float64: 0.66 2.6e-23 @87fb}
        cases:
          eager:
            bfloat16: 06371 09d66 193c1 25734 26d35 2adad 2fe59 320c1 33f4e 365b6 3c05c 40446 40b53 437e1 4605a 50817 5100b 5c81f 5ecfa 6d4d1 746fb 85c84 90bed 98978 9c440 a3715 b6730 beefd c0c8e c3b2a d8f47 e3ca3 e4e65 eddb3 f0400 f6ddd
            float16: 07e9f 0fc20 14a01 15b42 1a661 1bc37 1bd52 1f268 1fac2 2335a 2cd4f 2e149 352e0 37057 3e053 44eb0 45a2e 54bf7 61feb 6e8a3 72a5b 73f91 74417 7859a 989ad 9da34 b3fcc bfffc cd36f d0713 d4fda e408b e683c f04aa fca84 fdcd9
            float32: 064f6 06de2 080f3 11884 12067 14816 149fa 1642d 17ad0 257e8 25a9a 337a5 36eda 395cf 3bef9 3fcdf 442e8 462df 49919 4a970 560fe 56f99 57b46 57cc9 58b87 5f7d9 601c2 6ba12 70c45 71aa0 75d9c 75dfc 7a9e0 7b4aa 7e53b 7e57d 81f7e 8431e 87a6e 89ce6 8d831 8d8a6 9af18 9b4d6 9d299 9d5b6 a0975 a45a4 ac579 af5bc affec b8ad3 bb9ca be138 c29d2 c3949 c577a cad3c cbf35 cc773 d5ce6 d9831 de2b1 e0a79 e0ca6 e18dd e3903 e6bff e9504 ebfe2 edd66 efadf f28af f8234 f94ba fe07c
            float64: 02eb0 0406e 055bc 061b5 06bd2 07f72 09a0f 1878f 1c2aa 1e1e8 1ea96 30114 38616 3e395 50783 53f53 559cd 56954 56cc2 57c54 5a53d 60ff5 66b3b 67eb6 6ec6e 70535 74ebe 7504d 7ccb8 7ee6b 80b3c 83593 84eba 8506d 861ab 89247 8c3bf a836b abb68 aea80 af3e4 b23ef b5b08 b63ca b66a7 b6ec1 c3725 c664f c77e8 c9dda ca372 ce8bd cfdb0 d2731 d9ef7 dd199 dd3de ddbd9 e1dd5 e51f0 e57a7 e8b5b ea6be eae0e eded3 ee848 f0ee8 f1238 f1a45 f4822 f571e fbfe7 ff5f9
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ed712f9f586c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32 float64: dtypes equal-elements gradient gradient-tails inputs-unchanged limits near-zero output scalar-path special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails
          static to_static:
            float32 float64: dtypes gradient gradient-tails graph inputs-unchanged limits near-zero output special-values special-values-tails structure structure-gradient values values-tails
        promised:
          dynamic static to_static:
            float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged limits near-zero output scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          dynamic:
            gradient-tails/landmarks: {float32: 1.1 0.4 scaled @7df2, float64: 1.6e+12 5.3e+09 scaled @77ac}
            gradient-tails/moderate: {float32: 2.9 1.1 scaled @8482, float64: 1.9e+12 9e+11 scaled @0030}
            gradient-tails/options: {float32: 38 6.9 scaled @d45d, float64: 1.8e+14 5.5e+13 scaled @8421}
            gradient-tails/small: {float32: 2 1.6 scaled @5baf, float64: 2 1.8 scaled @f56f}
            gradient-tails/tails: {float32: 3.2e-08 2.6e-23 scaled @ad29, float64: 1.4e+12 3.3e+10 scaled @dbe1}
            gradient-tails/typical: {float32: 36 1.6 scaled @ab34, float64: 1900 25 scaled @bc82}
            gradient-tails/unit: {float32: 110 4.2 scaled @1cfc, float64: 380 6.2 scaled @e88a}
            gradient-tails/whole-range: {float32: 1.7 0.37 scaled @0de0, float64: 1.1 0 scaled @1fbe}
            gradient/landmarks: {float32: 1.1 0.27 scaled @7df2, float64: 2 0.94 scaled @77ac}
            gradient/moderate: {float32: 23 2.4 scaled @8482, float64: 28 3.3 scaled @0030}
            gradient/options: {float32: 26 6.9 scaled @d45d, float64: 23 9.8 scaled @8421}
            gradient/small: {float32: 2 1.6 scaled @5baf, float64: 2 1.8 scaled @f56f}
            gradient/tails: {float32: 27 1.4e-14 scaled @ad29, float64: 0.36 0 scaled @dbe1}
            gradient/typical: {float32: 20 1.5 scaled @ab34, float64: 25 7 scaled @bc82}
            gradient/unit: {float32: 19 3.9 scaled @1cfc, float64: 27 4.5 scaled @e88a}
            gradient/whole-range: {float32: 1.7 0.37 scaled @0de0, float64: 1.1 0 scaled @1fbe}
            near-zero/small: {float32: 1.1 0.76 @0a34, float64: 1.4 0.79 @4fee}
            near-zero/subnormal: {float32: 0.5 0.5 @c23b, float64: 0.5 0.5 @e364}
            scalar-path/moderate: {float32: 3 1.2 @5fd0, float64: 4.2 1.7 @acdd}
            scalar-path/special: {float32: 0.54 0.54 @e68e, float64: 1.2 1.2 @60a9}
            scalar-path/tails: {float32: 3e-11 2.9e-18 @2520, float64: 0.017 0 @2630}
            scalar-path/whole-range: {float32: 0.71 0.27 @9b03, float64: 2.6e-23 2.6e-23 @6ace}
            special-values-tails/special: {float32: 0.64 0.64 scaled @ee34, float64: 2.3 2.3 scaled @cc71}
            special-values/special: {float32: 0.54 0.54 @ee34, float64: 1.2 1.2 @cc71}
            values-tails/landmarks: {float32: 1.2 0.26 scaled @3502, float64: 1.3e+14 7.5e+12 scaled @6460}
            values-tails/moderate: {float32: 4.6 1.3 scaled @9e3e, float64: 1.3e+14 1e+14 scaled @acf3}
            values-tails/options: {float32: 15 1.2 scaled @ef89, float64: 1.8e+14 5.2e+13 scaled @fff1}
            values-tails/overflow-edge: {float32: 0 0 scaled @ead3, float64: 0 0 scaled @016a}
            values-tails/small: {float32: 1.6 1.1 scaled @0a34, float64: 2.1 1.3 scaled @4fee}
            values-tails/subnormal: {float32: 1 1 scaled @c23b, float64: 1 1 scaled @e364}
            values-tails/tails: {float32: 4.6e-10 1.9e-25 scaled @c4f7, float64: 1.2e+14 2.2e+13 scaled @a0dc}
            values-tails/typical: {float32: 1.5 1.1 scaled @e109, float64: 1.8 1.5 scaled @c7e6}
            values-tails/unit: {float32: 2.4 1.2 scaled @43b3, float64: 2.6 1.8 scaled @2ba7}
            values-tails/whole-range: {float32: 1.1 0.17 scaled @8d53, float64: 0.5 4.8e-23 scaled @fe16}
            values/landmarks: {float32: 0.8 0.27 @4871, float64: 0.72 0.38 @d078}
            values/moderate: {float32: 4.6 0.91 @9e3e, float64: 5.2 1 @acf3}
            values/options: {float32: 2 0.53 @bbed, float64: 7.8 0.55 @4ef4}
            values/overflow-edge: {float32: 0 0 @ead3, float64: 0 0 @016a}
            values/small: {float32: 1.1 0.76 @0a34, float64: 1.4 0.79 @4fee}
            values/subnormal: {float32: 0.5 0.5 @c23b, float64: 0.5 0.5 @e364}
            values/tails: {float32: 2.4e-10 8.9e-17 @c4f7, float64: 0.09 5.1e-14 @a0dc}
            values/typical: {float32: 1.1 0.84 @e109, float64: 1.4 0.85 @c7e6}
            values/unit: {float32: 1.6 0.9 @43b3, float64: 1.7 0.93 @2ba7}
            values/whole-range: {float32: 1.2 0.27 @19dc, float64: 0.66 2.6e-23 @87fb}
          static to_static:
            gradient-tails/landmarks: {float32: 1.1 0.4 scaled @7df2, float64: 1.6e+12 5.3e+09 scaled @77ac}
            gradient-tails/moderate: {float32: 2.9 1.1 scaled @8482, float64: 1.9e+12 9e+11 scaled @0030}
            gradient-tails/small: {float32: 2 1.6 scaled @5baf, float64: 2 1.8 scaled @f56f}
            gradient-tails/tails: {float32: 3.2e-08 2.6e-23 scaled @ad29, float64: 1.4e+12 3.3e+10 scaled @dbe1}
            gradient-tails/typical: {float32: 36 1.6 scaled @ab34, float64: 1900 25 scaled @bc82}
            gradient-tails/unit: {float32: 110 4.2 scaled @1cfc, float64: 380 6.2 scaled @e88a}
            gradient-tails/whole-range: {float32: 1.7 0.37 scaled @0de0, float64: 1.1 0 scaled @1fbe}
            gradient/landmarks: {float32: 1.1 0.27 scaled @7df2, float64: 2 0.94 scaled @77ac}
            gradient/moderate: {float32: 23 2.4 scaled @8482, float64: 28 3.3 scaled @0030}
            gradient/small: {float32: 2 1.6 scaled @5baf, float64: 2 1.8 scaled @f56f}
            gradient/tails: {float32: 27 1.4e-14 scaled @ad29, float64: 0.36 0 scaled @dbe1}
            gradient/typical: {float32: 20 1.5 scaled @ab34, float64: 25 7 scaled @bc82}
            gradient/unit: {float32: 19 3.9 scaled @1cfc, float64: 27 4.5 scaled @e88a}
            gradient/whole-range: {float32: 1.7 0.37 scaled @0de0, float64: 1.1 0 scaled @1fbe}
            near-zero/small: {float32: 1.1 0.76 @0a34, float64: 1.4 0.79 @4fee}
            near-zero/subnormal: {float32: 0.5 0.5 @c23b, float64: 0.5 0.5 @e364}
            special-values-tails/special: {float32: 0.64 0.64 scaled @ee34, float64: 2.3 2.3 scaled @cc71}
            special-values/special: {float32: 0.54 0.54 @ee34, float64: 1.2 1.2 @cc71}
            values-tails/landmarks: {float32: 1.2 0.26 scaled @3502, float64: 1.3e+14 7.5e+12 scaled @6460}
            values-tails/moderate: {float32: 4.6 1.3 scaled @9e3e, float64: 1.3e+14 1e+14 scaled @acf3}
            values-tails/options: {float32: 15 1.2 scaled @ef89, float64: 1.8e+14 5.2e+13 scaled @fff1}
            values-tails/overflow-edge: {float32: 0 0 scaled @ead3, float64: 0 0 scaled @016a}
            values-tails/small: {float32: 1.6 1.1 scaled @0a34, float64: 2.1 1.3 scaled @4fee}
            values-tails/subnormal: {float32: 1 1 scaled @c23b, float64: 1 1 scaled @e364}
            values-tails/tails: {float32: 4.6e-10 1.9e-25 scaled @c4f7, float64: 1.2e+14 2.2e+13 scaled @a0dc}
            values-tails/typical: {float32: 1.5 1.1 scaled @e109, float64: 1.8 1.5 scaled @c7e6}
            values-tails/unit: {float32: 2.4 1.2 scaled @43b3, float64: 2.6 1.8 scaled @2ba7}
            values-tails/whole-range: {float32: 1.1 0.17 scaled @8d53, float64: 0.5 4.8e-23 scaled @fe16}
            values/landmarks: {float32: 0.8 0.27 @4871, float64: 0.72 0.38 @d078}
            values/moderate: {float32: 4.6 0.91 @9e3e, float64: 5.2 1 @acf3}
            values/options: {float32: 2 0.53 @bbed, float64: 7.8 0.55 @4ef4}
            values/overflow-edge: {float32: 0 0 @ead3, float64: 0 0 @016a}
            values/small: {float32: 1.1 0.76 @0a34, float64: 1.4 0.79 @4fee}
            values/subnormal: {float32: 0.5 0.5 @c23b, float64: 0.5 0.5 @e364}
            values/tails: {float32: 2.4e-10 8.9e-17 @c4f7, float64: 0.09 5.1e-14 @a0dc}
            values/typical: {float32: 1.1 0.84 @e109, float64: 1.4 0.85 @c7e6}
            values/unit: {float32: 1.6 0.9 @43b3, float64: 1.7 0.93 @2ba7}
            values/whole-range: {float32: 1.2 0.27 @19dc, float64: 0.66 2.6e-23 @87fb}
        cases:
          dynamic:
            float32: 064f6 06de2 080f3 11884 12067 14816 149fa 1642d 17ad0 257e8 25a9a 337a5 36eda 395cf 3bef9 3fcdf 442e8 462df 49919 4a970 560fe 56f99 57b46 57cc9 58b87 5f7d9 601c2 6ba12 70c45 71aa0 75d9c 75dfc 7a9e0 7b4aa 7e53b 7e57d 81f7e 8431e 87a6e 89ce6 8d831 8d8a6 9af18 9b4d6 9d299 9d5b6 a0975 a45a4 ac579 af5bc affec b8ad3 bb9ca be138 c29d2 c3949 c577a cad3c cbf35 cc773 d5ce6 d9831 de2b1 e0a79 e0ca6 e18dd e3903 e6bff e9504 ebfe2 edd66 efadf f28af f8234 f94ba fe07c
            float64: 02eb0 0406e 055bc 061b5 06bd2 07f72 09a0f 1878f 1c2aa 1e1e8 1ea96 30114 38616 3e395 50783 53f53 559cd 56954 56cc2 57c54 5a53d 60ff5 66b3b 67eb6 6ec6e 70535 74ebe 7504d 7ccb8 7ee6b 80b3c 83593 84eba 8506d 861ab 89247 8c3bf 9f5d7 a836b abb68 aea80 af3e4 b23ef b5b08 b63ca b66a7 b6ec1 c3725 c664f c77e8 c9dda ca372 ce8bd cfdb0 d2731 d9ef7 dd199 dd3de ddbd9 e1dd5 e51f0 e57a7 e8b5b ea6be eae0e eded3 ee848 f0ee8 f1238 f1a45 f4822 f571e fbfe7 ff5f9
          static to_static:
            float32: 064f6 06de2 12067 149fa 17ad0 17ffd 25a9a 261f2 2d910 337a5 395cf 39aad 3bef9 3fcdf 462df 49919 4a970 560fe 56f99 57cc9 58b87 5abe1 5f7d9 81f7e 87a6e 89ce6 8d8a6 9b4d6 9d299 9d5b6 a0975 a45a4 ac579 af5bc b8ad3 bb9ca be138 cad3c cbf35 cc773 d5ce6 e0ca6 e18dd efadf f28af f8234 fe07c
            float64: 02eb0 0406e 04f66 055bc 061b5 06bd2 07f72 09a0f 1878f 1e1e8 1ea96 33596 34d53 38616 50783 56954 56cc2 57c54 5a53d 66b3b 6ec6e 70535 74ebe 7504d 7ee6b 80b3c 89247 9f5d7 b23ef b66a7 b6ec1 c664f c9dda ce8bd cfdb0 d2731 e1dd5 e57a7 e707c e8b5b ea6be f1238 f1a45 f3878 f4822 f571e ff5f9
        failing:
          gradient-tails/drawn-grad-out: {dynamic: {float32: '@5530b834 q1YyV7KKjo7VqVaqADIMjQ11DHWUDEDAxASCYcAUyjZCEiMGIKtH12uCJofNbFMi7TPGoQ6bmSYEzITpganD5QZkc9D9AhPDZhc++7HZhU09ur/Q3YwLEBt/QHcoxdbG1gIA', float64: '@b9d23652 rVVdDsIgDL4Lz3ugm3PVq5g9qHFnMFm8uzAFu9IOWGyyQEf79ZcyGzDny2VsZvN0G+iggcZYiW5o4eS+K0Y+UPwXeCdne1zxyz+FYPidcyxRPoOX+ELWZX+UdUXbj6++daugF3T4ym1KPhXZ1+QOCkYn+KjIbpKvn4vdjK+xMYeNLgHMR1xCvCrQp5WrwsNtvZqsQL8/rogh+FNa8b/ZkzpYyRO0KOaI1uPTHcfSGVJgtVZG1GsL79GOqlLsvf5FfT436cx0ldLmVBa3Iq5crmpvn8f7dMWQ6wptgk1oW8BlVa2wM7hjct5aHcPjUxz48nYgFdiwX0KrGIAckKouLx+x4+/bip8wfirdML5SIS6+51SU2+6Xo9Dpid41zRf3X8L3HfJ6Aw=='}}
          gradient-tails/landmarks: {dynamic static to_static: {float64: '@77ac66b5 q1YyULKKjo7VqVaqADIMjQ11DHWUDAgAQwsLQkqIUoNVnxFx+gxNSTcf2Wxy3QfXn4iqH9k9hmYWYEyWuST4i1BYGVqS5gaQeUqxtbG1AA=='}}
          gradient-tails/moderate: {dynamic static to_static: {float64: '@003082d7 q1YyULKKjo7VqVaqADIMjQ11DHWUDLCBJAsDQ0sgTrSA82EALgbjA9UZmFqg8MFiOIChOUIe3Sys6gmYh+EWJBrMNsOuF6vdqVD9BkAaiz6YHnQa3U5sbiLKflzqTHCYYYzFjTjU4gWg+AP6XSm2NrYWAA=='}}
          gradient-tails/options: {dynamic: {float32: '@d45d0ca7 q1YyULKKjo7VqVaqADIMjQ11DHWUDEDAxASCYcAUyjZCEiMGIKtH12uCJofNbFMi7TPGoQ6bmSYEzITpganD5QZkc9D9AhPDZhc++7HZhU09ur/Q3YwLEBt/QHcoxdbG1gIA', float64: '@84218649 jZBdCoAgEITvss8+7FTk0lXCh4o6QyDdvR/CVs3oA1EZmVnHE1PX9854Wo8DahgYYk0j/AYW4Qpy7SVSDZNkesVlj9Nf++C+s33ef+X/IfoDlNCqDBvPiCa5LxJWkfHQZgmZOr/Er27rpyNI3FdgyPtK53/zJ7e5bQc='}}
          gradient-tails/tails: {dynamic static to_static: {float64: '@dbe136fe q1YyULKKjo7VqVaqADIMjQ11DHWUDKDA0MLCAM62RLBJBYZmqHoNTS0oMhPZXVjlTYg3F+YWSgA29xgmUm4uSfaZYRHDEU6GRhZYwwg5PpRia2NrAQ=='}}
          limits/infinite: {dynamic static to_static: {float32: '@7595db44 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gwMDYBAKbY2thYA', float64: '@c4964888 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcBQKbY2thYA'}}
          structure-gradient/large: {dynamic: {float32: '@722ce5c5 q1YyULKKjlYqL8rPS1eK1amujdVRMgcJAdlKFUCGkYmpuaWOoY6SAQUgLc3AkBRxUtVQCmB2gGhktlJsbWwtAA==', float64: '@8394f154 q1YyULKKjlYqL8rPS1eK1amujdVRMsIUMkMXqgUA'}}
          structure-gradient/small: {dynamic: {float32: '@3e47d0a2 q1YyUbKKjlYqL8rPS1eK1amuja0FAA==', float64: '@fd53e9e9 q1YyULKKjo7VqVaqADJMdAx1lNLSDAwNkIBSbG1sLQA='}}
          unpromised-ways/out: {dynamic: {float32: '@9192a972 dVAxDoAwCPwLcwdKS2L8iummri46Gf9uq2eCRAfSa4C743Zi6oehhJ2Wba0waYiBeOw4aq2Ealjc/+ln4Pjz+pK7x5PhezjYYMxSOUqg+LZZG6LcrF5jdYVnUHtb1qpC1spj/3WWGi5/ikBLjUbGTHa7GSd9xeBjS+4VE7nbbZEcJw==', float64: '@b212434a q1YyULKKjo7VqVbKLy0BMo1NdQx1lIyNLAyM0iwMQDQYGwL5qRA2mDZEyKGoM8DONkpEEofKGaVg2oHCBmKl2NpYHSVDVCeamZoam4FcmZZmYGFsjFANxwYQGiwPMw2LOpDptQA='}}
          values/overflow-edge: {dynamic static to_static: {float32: '@ead329cd q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMsIC0NAMjfHxqAGqYSawZ+NSB5AjJo5sB04NNjhh30CI8SQFKsbWxtQA=', float64: '@016a88c6 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMKARpaQZGIIxPnlTzKHUTqWYRcj8hPxIyl5p+wmcPOWpgflOKrY2tBQA='}}
          values/whole-range: {dynamic static to_static: {float32: '@19dc7ec0 q1YyVLKKjo7VqVbKLy0BMg2NDXUMdZQMSARpaQZGpOoZBQMDlGJrY2sB'}}
          values-tails/landmarks: {dynamic static to_static: {float32: '@350292e1 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMyAHGJvjlkOVN8agdygBbGOALFzoDpdja2FoA', float64: '@64601179 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMCAAjAwtCSohSgw0YJhOnzzCVdPORzSbXfbj0I7sHxCbHfejmEFRLIKxI9SPIPKXY2thaAA=='}}
          values-tails/moderate: {dynamic static to_static: {float32: '@9e3ef397 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMkIGpCYQ2NsEUgwF8cugAWS2Ijc7HZg42cZheEMalFgRMoPKE3IVLPzY34wMmSH5CthddHz57CNkBM5sQQDcPlx4cblGKrY2tBQA=', float64: '@acf39e33 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMsABDAwsDIyiG8WEALGaExk8CYlMLON8IST0KAKoxTEHIw9UZ4VBPyDwsalHMBbk9BbtebGYamkD9awr1EwHzjdDDhUh78IljVWeJXa0hFnHDROLMRQFAv4L8rhRbG1sLAA=='}}
          values-tails/options: {dynamic static to_static: {float32: '@ef8920d1 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMQMDEBIJhwBTKNkISIwYgq0fXa4Imh81sUyLtM8ahDpuZJgTMhOmBqcPlBmRz0P0CE8NmFz77iVWPKx6I9RshAPSzUmxtbC0A', float64: '@fff120b2 jVDLDoAgDPuXnTmsPtFfMZyMXr3oyfjvKsEIE5UmhJGOdt1KTG3XGbXStMxHiRwKithHoTkGjJozaHu/QXLo9YO/Tgynvq8Ddn3V3f/lnwKbYXAa8IjS86jDGVGI908Oi+bgnM+VS9YSSbvN7h2hCvcVeIt/cv6YPpnNbDs='}}
          values-tails/overflow-edge: {dynamic static to_static: {float32: '@ead329cd q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMsIC0NAMjfHxqAGqYSawZ+NSB5AjJo5sB04NNjhh30CI8SQFKsbWxtQA=', float64: '@016a88c6 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMKARpaQZGIIxPnlTzKHUTqWYRcj8hPxIyl5p+wmcPOWpgflOKrY2tBQA='}}
          values-tails/tails: {dynamic static to_static: {float32: '@c4f7a93b q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMQMDYxIAsgEsfueZRw25i1dLSjeSYTYwedDU49CjF1sbWAgA=', float64: '@a0dcc31b q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMoMDIwMIAG5tUYJhqgZVvmEaemYTcgm4ftdTiAtjcQ0l4kWMfNn/gcoNhsgVB9UqxtbG1AA=='}}
          values-tails/whole-range: {dynamic static to_static: {float32: '@8d538283 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMRsHgBsYmBkqxtbG1AA=='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: ed712f9f586c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits near-zero scalar-path special-values structure values
            float32 float64: equal-elements forward-mode forward-twice gradient gradient-tails limits near-zero scalar-path second-derivative special-values special-values-tails structure structure-gradient values values-tails
          tf.function:
            bfloat16 float16: limits near-zero special-values structure values
            float32 float64: gradient gradient-tails limits near-zero special-values special-values-tails structure structure-gradient values values-tails
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged limits near-zero output scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 29 9.6 scaled @b7d2, float64: 3.1e+08 2.2e+08 scaled @3207}
            forward-mode/small: {float32: 2 1.6 scaled @b888, float64: 7.4e+07 2.8e+06 scaled @4c46}
            forward-mode/tails: {float32: 17 4.5e-11 scaled @2f9f, float64: 0.36 6.5e-46 scaled @203b}
            forward-mode/typical: {float32: 22 1.8 scaled @f84e, float64: 3.1e+08 2.4e+08 scaled @de12}
            forward-mode/whole-range: {float32: 4.4 0.37 scaled @f1e1, float64: 120000 0 scaled @e1b5}
            forward-twice/moderate: {float32: 120 61 scaled @7649, float64: 4.2e+08 2.6e+08 scaled @815d}
            forward-twice/small: {float32: 2.1 1.2 scaled @de54, float64: 1.5e+08 1.5e+08 scaled @8e29}
            forward-twice/tails: {float32: 81 16 scaled @04a0, float64: 1e-12 0 scaled @4424}
            forward-twice/typical: {float32: 4.1 1.9 scaled @f039, float64: 1.4e+08 1.3e+08 scaled @5006}
            gradient-tails/landmarks: {float32: 97 0.77 scaled @7df2, float64: 3e+08 2.1e+07 scaled @77ac}
            gradient-tails/moderate: {float32: 120 50 scaled @8482, float64: 3.1e+08 2.5e+08 scaled @0030}
            gradient-tails/options: {float32: 38 8.5 scaled @d45d, float64: 2.2e+12 2.8e+11 scaled @8421}
            gradient-tails/small: {float32: 2 1.6 scaled @5baf, float64: 7.4e+07 1.7e+06 scaled @f56f}
            gradient-tails/tails: {float32: 78 3.2e-08 scaled @ad29, float64: 3e+08 1.6e+08 scaled @dbe1}
            gradient-tails/typical: {float32: 36 3.2 scaled @ab34, float64: 3.1e+08 2.4e+08 scaled @bc82}
            gradient-tails/unit: {float32: 41 8.4 scaled @1cfc, float64: 3.1e+08 2.6e+08 scaled @e88a}
            gradient-tails/whole-range: {float32: 4.4 0.37 scaled @0de0, float64: 120000 0 scaled @1fbe}
            gradient/landmarks: {float32: 8 0.52 scaled @7df2, float64: 2.9e+07 3800 scaled @77ac}
            gradient/moderate: {float32: 32 9.6 scaled @8482, float64: 3.1e+08 2.2e+08 scaled @0030}
            gradient/options: {float32: 28 8.5 scaled @d45d, float64: 1.2e+08 8.3e+07 scaled @8421}
            gradient/small: {float32: 2 1.6 scaled @5baf, float64: 7.4e+07 2.8e+06 scaled @f56f}
            gradient/tails: {float32: 18 2.3e-11 scaled @ad29, float64: 0.36 0 scaled @dbe1}
            gradient/typical: {float32: 22 1.8 scaled @ab34, float64: 3.1e+08 2.4e+08 scaled @bc82}
            gradient/unit: {float32: 23 8 scaled @1cfc, float64: 3.1e+08 2.6e+08 scaled @e88a}
            gradient/whole-range: {float32: 4.4 0.37 scaled @0de0, float64: 120000 0 scaled @1fbe}
            half-gradient/landmarks: {bfloat16: 0.81 0.057 @3a3f, float16: 1.2 0.28 @03c5}
            half-gradient/moderate: {bfloat16: 6 2.3 @c6ec, float16: 14 1.7 @1193}
            half-gradient/options: {bfloat16: 65 1.6 @74dd, float16: 360 5.8 @7022}
            half-gradient/small: {bfloat16: 0.98 0.87 @6a5f, float16: 1.2 0.85 @61bb}
            half-gradient/tails: {bfloat16: 1.4 1.2e-15 @0516, float16: 5.5e-12 4.7e-13 @39e8}
            half-gradient/typical: {bfloat16: 15 2.2 @0bae, float16: 75 7.6 @4128}
            half-gradient/unit: {bfloat16: 23 2.8 @6e0f, float16: 19 3.5 @c9a7}
            half-gradient/whole-range: {bfloat16: 2.7 0.0015 @5f6e, float16: 4.8 0.98 @aab5}
            near-zero/small: {bfloat16: 1.1 0.67 @8b74, float16: 1.3 0.71 @23ae, float32: 1.1 0.76 @0a34, float64: 2.1e+07 650000 @4fee}
            near-zero/subnormal: {float16: 0.52 0.5 @4926}
            scalar-path/moderate: {bfloat16: 3.4 2.5 @11a8, float16: 1.3 0.63 @1e9b, float32: 3.4 2.4 @5fd0, float64: 1.9e+09 4.4e+08 @acdd}
            scalar-path/special: {bfloat16: 0.46 0.46 @1741, float16: 0.3 0.3 @dad6, float32: 0.54 0.54 @e68e, float64: 1.5e+08 1.5e+08 @60a9}
            scalar-path/tails: {bfloat16: 0.36 1.7e-18 @74c2, float16: 9.7e-16 4.6e-16 @0468, float32: 3.4 3e-11 @2520, float64: 0.017 0 @2630}
            scalar-path/whole-range: {bfloat16: 1 0.2 @d090, float16: 1 0.63 @fb19, float32: 0.71 0.37 @9b03, float64: 2.6e-23 2.6e-23 @6ace}
            second-derivative/moderate: {float32: 120 61 scaled @3b46, float64: 4.2e+08 2.6e+08 scaled @5f17}
            second-derivative/small: {float32: 2.1 1.2 scaled @dafb, float64: 1.5e+08 1.5e+08 scaled @aac7}
            second-derivative/tails: {float32: 84 15 scaled @4ece, float64: 1e-12 0 scaled @02ca}
            second-derivative/typical: {float32: 2.8 1.7 scaled @8077, float64: 1.4e+08 1.3e+08 scaled @2c97}
            special-values-tails/special: {float32: 0.64 0.64 scaled @ee34, float64: 2.4e+08 2.4e+08 scaled @cc71}
            special-values/special: {bfloat16: 0.46 0.46 @f649, float16: 0.3 0.3 @78f1, float32: 0.54 0.54 @ee34, float64: 1.5e+08 1.5e+08 @cc71}
            values-tails/landmarks: {float32: 69 0.4 scaled @3502, float64: 3e+08 1.1e+07 scaled @6460}
            values-tails/moderate: {float32: 94 45 scaled @9e3e, float64: 3.7e+08 2.8e+08 scaled @acf3}
            values-tails/options: {float32: 7.6 1.3 scaled @ef89, float64: 1.8e+14 5.4e+13 scaled @fff1}
            values-tails/overflow-edge: {float32: 0 0 scaled @ead3, float64: 0 0 scaled @016a}
            values-tails/small: {float32: 1.6 1.1 scaled @0a34, float64: 3e+07 840000 scaled @4fee}
            values-tails/tails: {float32: 85 4.6e-10 scaled @c4f7, float64: 3.1e+08 1.6e+08 scaled @a0dc}
            values-tails/typical: {float32: 2.3 1.2 scaled @e109, float64: 1.7e+08 1.5e+08 scaled @c7e6}
            values-tails/unit: {float32: 3 1.3 scaled @43b3, float64: 2.3e+08 1.7e+08 scaled @2ba7}
            values-tails/whole-range: {float32: 2.9 0.18 scaled @8d53, float64: 58000 4.8e-23 scaled @fe16}
            values/landmarks: {bfloat16: 9.5 0.11 @1b35, float16: 2.4 0.5 @5bcd, float32: 3.4 0.27 @4871, float64: 1.4e+09 6200 @d078}
            values/moderate: {bfloat16: 8.6 2 @b29f, float16: 7 1.3 @e256, float32: 7.3 3 @9e3e, float64: 4.7e+09 2.6e+09 @acf3}
            values/options: {bfloat16: 43 0.55 @22a2, float16: 390 1 @196d, float32: 7.4 0.53 @bbed, float64: 3e+09 1.3e+08 @4ef4}
            values/overflow-edge: {bfloat16: 0 0 @a007, float16: 7.4e-23 6.7e-24 @a387, float32: 0 0 @ead3, float64: 0 0 @016a}
            values/small: {bfloat16: 1.1 0.67 @8b74, float16: 1.3 0.71 @23ae, float32: 1.1 0.76 @0a34, float64: 2.1e+07 1.1e+06 @4fee}
            values/subnormal: {float16: 0.52 0.5 @4926}
            values/tails: {bfloat16: 0.36 1.7e-18 @b232, float16: 8.4e-14 6.9e-15 @f02e, float32: 6.4 4e-12 @c4f7, float64: 0.09 5.1e-14 @a0dc}
            values/typical: {bfloat16: 0.74 0.62 @047b, float16: 0.83 0.72 @f296, float32: 1.2 0.88 @e109, float64: 1.1e+08 1e+08 @c7e6}
            values/unit: {bfloat16: 1.2 0.7 @4690, float16: 1.1 0.65 @5479, float32: 2.1 0.95 @43b3, float64: 1.5e+08 1.1e+08 @2ba7}
            values/whole-range: {bfloat16: 1 0.00055 @04bc, float16: 5.4 0.59 @afdd, float32: 4.3 0.27 @19dc, float64: 1.4e+07 2.6e-23 @87fb}
          tf.function:
            gradient-tails/landmarks: {float32: 97 0.77 scaled @7df2, float64: 3e+08 2.1e+07 scaled @77ac}
            gradient-tails/moderate: {float32: 120 49 scaled @8482, float64: 3.1e+08 2.5e+08 scaled @0030}
            gradient-tails/small: {float32: 2 1.6 scaled @5baf, float64: 7.4e+07 1.7e+06 scaled @f56f}
            gradient-tails/tails: {float32: 79 3.2e-08 scaled @ad29, float64: 3e+08 1.6e+08 scaled @dbe1}
            gradient-tails/typical: {float32: 36 1.8 scaled @ab34, float64: 3.1e+08 2.4e+08 scaled @bc82}
            gradient-tails/unit: {float32: 92 6.4 scaled @1cfc, float64: 3.1e+08 2.6e+08 scaled @e88a}
            gradient-tails/whole-range: {float32: 4.4 0.37 scaled @0de0, float64: 120000 0 scaled @1fbe}
            gradient/landmarks: {float32: 9.3 0.52 scaled @7df2, float64: 2.9e+07 3800 scaled @77ac}
            gradient/moderate: {float32: 26 9.6 scaled @8482, float64: 3.1e+08 2.2e+08 scaled @0030}
            gradient/small: {float32: 2 1.6 scaled @5baf, float64: 7.4e+07 2.8e+06 scaled @f56f}
            gradient/tails: {float32: 18 2.3e-11 scaled @ad29, float64: 0.36 0 scaled @dbe1}
            gradient/typical: {float32: 22 1.8 scaled @ab34, float64: 3.1e+08 2.4e+08 scaled @bc82}
            gradient/unit: {float32: 22 6 scaled @1cfc, float64: 3.1e+08 2.6e+08 scaled @e88a}
            gradient/whole-range: {float32: 4.4 0.37 scaled @0de0, float64: 120000 0 scaled @1fbe}
            near-zero/small: {bfloat16: 1.1 0.67 @8b74, float16: 1.3 0.71 @23ae, float32: 1.1 0.76 @0a34, float64: 2.1e+07 650000 @4fee}
            near-zero/subnormal: {float16: 0.52 0.5 @4926}
            special-values-tails/special: {float32: 0.64 0.64 scaled @ee34, float64: 2.4e+08 2.4e+08 scaled @cc71}
            special-values/special: {bfloat16: 0.46 0.46 @f649, float16: 0.3 0.3 @78f1, float32: 0.54 0.54 @ee34, float64: 1.5e+08 1.5e+08 @cc71}
            values-tails/landmarks: {float32: 69 0.4 scaled @3502, float64: 3e+08 1.1e+07 scaled @6460}
            values-tails/moderate: {float32: 94 45 scaled @9e3e, float64: 3.7e+08 2.8e+08 scaled @acf3}
            values-tails/options: {float32: 7.6 1.3 scaled @ef89, float64: 1.8e+14 5.4e+13 scaled @fff1}
            values-tails/overflow-edge: {float32: 0 0 scaled @ead3, float64: 0 0 scaled @016a}
            values-tails/small: {float32: 1.6 1.1 scaled @0a34, float64: 3e+07 840000 scaled @4fee}
            values-tails/tails: {float32: 85 4.6e-10 scaled @c4f7, float64: 3.1e+08 1.6e+08 scaled @a0dc}
            values-tails/typical: {float32: 2.3 1.2 scaled @e109, float64: 1.7e+08 1.5e+08 scaled @c7e6}
            values-tails/unit: {float32: 3 1.3 scaled @43b3, float64: 2.3e+08 1.7e+08 scaled @2ba7}
            values-tails/whole-range: {float32: 2.9 0.18 scaled @8d53, float64: 58000 4.8e-23 scaled @fe16}
            values/landmarks: {bfloat16: 9.5 0.11 @1b35, float16: 2.4 0.5 @5bcd, float32: 3.4 0.27 @4871, float64: 1.4e+09 6200 @d078}
            values/moderate: {bfloat16: 8.6 2 @b29f, float16: 7 1.3 @e256, float32: 7.3 3 @9e3e, float64: 4.7e+09 2.6e+09 @acf3}
            values/options: {bfloat16: 43 0.55 @22a2, float16: 390 1 @196d, float32: 7.4 0.53 @bbed, float64: 3e+09 1.3e+08 @4ef4}
            values/overflow-edge: {bfloat16: 0 0 @a007, float16: 7.4e-23 6.7e-24 @a387, float32: 0 0 @ead3, float64: 0 0 @016a}
            values/small: {bfloat16: 1.1 0.67 @8b74, float16: 1.3 0.71 @23ae, float32: 1.1 0.76 @0a34, float64: 2.1e+07 1.1e+06 @4fee}
            values/subnormal: {float16: 0.52 0.5 @4926}
            values/tails: {bfloat16: 0.36 1.7e-18 @b232, float16: 8.4e-14 6.9e-15 @f02e, float32: 6.4 4e-12 @c4f7, float64: 0.09 5.1e-14 @a0dc}
            values/typical: {bfloat16: 0.74 0.62 @047b, float16: 0.83 0.72 @f296, float32: 1.2 0.88 @e109, float64: 1.1e+08 1e+08 @c7e6}
            values/unit: {bfloat16: 1.2 0.7 @4690, float16: 1.1 0.65 @5479, float32: 2.1 0.95 @43b3, float64: 1.5e+08 1.1e+08 @2ba7}
            values/whole-range: {bfloat16: 1 0.00055 @04bc, float16: 5.4 0.59 @afdd, float32: 4.3 0.27 @19dc, float64: 1.4e+07 2.6e-23 @87fb}
        cases:
          eager:
            bfloat16: 06371 09d66 193c1 25734 26d35 2adad 2fe59 320c1 33f4e 365b6 3c05c 40446 40b53 437e1 4605a 50817 5100b 5c81f 5ecfa 6d4d1 746fb 85c84 90bed 98978 9c440 a3715 b6730 beefd c0c8e c3b2a d8f47 e3ca3 e4e65 eddb3 f0400 f6ddd
            float16: 07e9f 0fc20 14a01 15b42 1a661 1bc37 1bd52 1f268 1fac2 2335a 2cd4f 2e149 352e0 37057 3e053 44eb0 45a2e 54bf7 61feb 6e8a3 72a5b 73f91 74417 7859a 989ad 9da34 b3fcc bfffc cd36f d0713 d4fda e408b e683c f04aa fca84 fdcd9
            float32: 064f6 06de2 080f3 11884 12067 14816 149fa 1642d 17ad0 257e8 25a9a 337a5 36eda 395cf 3bef9 3fcdf 442e8 462df 49919 4a970 560fe 56f99 57b46 57cc9 58b87 5f7d9 601c2 6ba12 70c45 71aa0 75d9c 75dfc 7a9e0 7b4aa 7e53b 7e57d 81f7e 8431e 87a6e 89ce6 8d831 8d8a6 9af18 9b4d6 9d299 9d5b6 a0975 a45a4 ac579 af5bc affec b8ad3 bb9ca be138 c29d2 c3949 c577a cad3c cbf35 cc773 d5ce6 d9831 de2b1 e0a79 e0ca6 e18dd e3903 e6bff e9504 ebfe2 edd66 efadf f28af f8234 f94ba fe07c
            float64: 02eb0 0406e 055bc 061b5 06bd2 07f72 09a0f 1878f 1c2aa 1e1e8 1ea96 30114 38616 3e395 50783 53f53 559cd 56954 56cc2 57c54 5a53d 60ff5 66b3b 67eb6 6ec6e 70535 74ebe 7504d 7ccb8 7ee6b 80b3c 83593 84eba 8506d 861ab 89247 8c3bf a836b abb68 aea80 af3e4 b23ef b5b08 b63ca b66a7 b6ec1 c3725 c664f c77e8 c9dda ca372 ce8bd cfdb0 d2731 d9ef7 dd199 dd3de ddbd9 e1dd5 e51f0 e57a7 e8b5b ea6be eae0e eded3 ee848 f0ee8 f1238 f1a45 f4822 f571e fbfe7 ff5f9
          tf.function:
            bfloat16: 2adad 2fe59 320c1 33f4e 3c05c 40446 4605a 5c81f 5ecfa 6ca45 746fb 85c84 90bed a3715 b6730 beefd d0001 e4e65
            float16: 14a01 1bc37 1fac2 37057 3dd61 44eb0 45a2e 61feb 6e8a3 73f91 74417 989ad 9a46f b3fcc d4fda e408b f04aa f5594 fca84
            float32: 064f6 06de2 12067 149fa 17ad0 17ffd 25a9a 261f2 2d910 337a5 395cf 39aad 3fcdf 462df 49919 4a970 560fe 56f99 57cc9 58b87 5abe1 5f7d9 81f7e 87a6e 89ce6 8d8a6 9b4d6 9d299 9d5b6 a0975 a45a4 ac579 af5bc b8ad3 bb9ca be138 cad3c cbf35 cc773 d5ce6 e0ca6 e18dd efadf f28af f8234 fe07c
            float64: 02eb0 0406e 04f66 055bc 061b5 06bd2 07f72 09a0f 1878f 1e1e8 1ea96 33596 34d53 38616 50783 56954 56cc2 57c54 5a53d 66b3b 6ec6e 70535 74ebe 7504d 7ee6b 80b3c 89247 b23ef b66a7 b6ec1 c664f c9dda ce8bd cfdb0 d2731 e1dd5 e57a7 e707c e8b5b ea6be f1238 f1a45 f3878 f4822 f571e ff5f9
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ed712f9f586c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits near-zero scalar-path special-values strided structure unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient gradient-tails limits near-zero scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged limits near-zero output scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 23 9 scaled @b7d2, float64: 28 3.6 scaled @3207}
            forward-mode/small: {float32: 5.8 3.7 scaled @b888, float64: 2 1.8 scaled @4c46}
            forward-mode/tails: {float32: 1.6 4.8e-16 scaled @2f9f, float64: 0.36 2.1e-33 scaled @203b}
            forward-mode/typical: {float32: 10 7.2 scaled @f84e, float64: 30 10 scaled @de12}
            forward-mode/whole-range: {float32: 7.3 0.41 scaled @f1e1, float64: 1.1 0 scaled @e1b5}
            forward-twice/moderate: {float32: 100 24 scaled @7649, float64: 58 23 scaled @815d}
            forward-twice/small: {float32: 1.5 0.89 scaled @de54, float64: 2.6 1.8 scaled @8e29}
            forward-twice/tails: {float32: 53 17 scaled @04a0, float64: 110 42 scaled @4424}
            forward-twice/typical: {float32: 1.8 1.6 scaled @f039, float64: 2.3 2 scaled @5006}
            gradient-tails/landmarks: {float32: 3.7 1.2 scaled @7df2, float64: 1.6e+12 5.3e+09 scaled @77ac}
            gradient-tails/moderate: {float32: 12 3.7 scaled @8482, float64: 1.9e+12 9e+11 scaled @0030}
            gradient-tails/options: {float32: 15 3.2 scaled @d45d, float64: 1.8e+14 5.3e+13 scaled @8421}
            gradient-tails/small: {float32: 5.8 3.7 scaled @5baf, float64: 2 1.8 scaled @f56f}
            gradient-tails/tails: {float32: 3.2e-08 2.6e-23 scaled @ad29, float64: 1.4e+12 3.3e+10 scaled @dbe1}
            gradient-tails/typical: {float32: 300 9 scaled @ab34, float64: 780 11 scaled @bc82}
            gradient-tails/unit: {float32: 180 11 scaled @1cfc, float64: 120 7.5 scaled @e88a}
            gradient-tails/whole-range: {float32: 43000 0.41 scaled @0de0, float64: 1.1 0 scaled @1fbe}
            gradient/landmarks: {float32: 3.7 0.92 scaled @7df2, float64: 2 0.94 scaled @77ac}
            gradient/moderate: {float32: 23 9 scaled @8482, float64: 28 3.6 scaled @0030}
            gradient/options: {float32: 27 3.6 scaled @d45d, float64: 31 9.9 scaled @8421}
            gradient/small: {float32: 5.8 3.7 scaled @5baf, float64: 2 1.8 scaled @f56f}
            gradient/tails: {float32: 3.1 4.8e-16 scaled @ad29, float64: 0.36 0 scaled @dbe1}
            gradient/typical: {float32: 10 7.2 scaled @ab34, float64: 30 10 scaled @bc82}
            gradient/unit: {float32: 29 9.3 scaled @1cfc, float64: 26 6.7 scaled @e88a}
            gradient/whole-range: {float32: 7.3 0.41 scaled @0de0, float64: 1.1 0 scaled @1fbe}
            half-gradient/landmarks: {bfloat16: 2.3 0.19 @3a3f, float16: 0.49 0.21 @03c5}
            half-gradient/moderate: {bfloat16: 3.5 0.42 @c6ec, float16: 0.47 0.39 @1193}
            half-gradient/options: {bfloat16: 2.6 0.43 @74dd, float16: 3.6 0.45 @7022}
            half-gradient/small: {bfloat16: 0.5 0.46 @6a5f, float16: 0.5 0.46 @61bb}
            half-gradient/tails: {bfloat16: 1.2 1.2e-16 @0516, float16: 5.5e-12 4.7e-13 @39e8}
            half-gradient/typical: {bfloat16: 0.49 0.48 @0bae, float16: 0.47 0.38 @4128}
            half-gradient/unit: {bfloat16: 0.5 0.47 @6e0f, float16: 2.3 0.44 @c9a7}
            half-gradient/whole-range: {bfloat16: 0.47 0.0015 @5f6e, float16: 0.49 0.43 @aab5}
            near-zero/small: {bfloat16: 0.49 0.44 @8b74, float16: 0.5 0.46 @23ae, float32: 1.3 0.77 @0a34, float64: 1.4 0.79 @4fee}
            near-zero/subnormal: {bfloat16: 1.5 1.5 @5657, float16: 0.5 0.5 @4926, float32: 0.5 0.5 @c23b, float64: 0.5 0.5 @e364}
            scalar-path/moderate: {bfloat16: 0.45 0.45 @11a8, float16: 1.3 0.63 @1e9b, float32: 3 1.2 @5fd0, float64: 4.2 1.7 @acdd}
            scalar-path/special: {bfloat16: 0.46 0.46 @1741, float16: 0.3 0.3 @dad6, float32: 0.54 0.54 @e68e, float64: 1.2 1.2 @60a9}
            scalar-path/tails: {bfloat16: 1.7e-18 0 @74c2, float16: 9.7e-16 4.6e-16 @0468, float32: 3e-11 2.9e-18 @2520, float64: 0.017 0 @2630}
            scalar-path/whole-range: {bfloat16: 0.41 0.095 @d090, float16: 0.47 0.44 @fb19, float32: 0.71 0.27 @9b03, float64: 2.6e-23 2.6e-23 @6ace}
            second-derivative/moderate: {float32: 100 24 scaled @3b46, float64: 58 23 scaled @5f17}
            second-derivative/small: {float32: 1.5 0.89 scaled @dafb, float64: 2.6 1.8 scaled @aac7}
            second-derivative/tails: {float32: 53 21 scaled @4ece, float64: 110 42 scaled @02ca}
            second-derivative/typical: {float32: 1.8 1.6 scaled @8077, float64: 2.3 2 scaled @2c97}
            special-values-tails/special: {float32: 0.64 0.64 scaled @ee34, float64: 2.3 2.3 scaled @cc71}
            special-values/special: {bfloat16: 0.46 0.46 @f649, float16: 0.3 0.3 @78f1, float32: 0.54 0.54 @ee34, float64: 1.2 1.2 @cc71}
            values-tails/landmarks: {float32: 1.2 0.27 scaled @3502, float64: 1.3e+14 7.5e+12 scaled @6460}
            values-tails/moderate: {float32: 8.1 1.8 scaled @9e3e, float64: 1.3e+14 1e+14 scaled @acf3}
            values-tails/options: {float32: 5 1.1 scaled @ef89, float64: 1.8e+14 5.2e+13 scaled @fff1}
            values-tails/overflow-edge: {float32: 0 0 scaled @ead3, float64: 0 0 scaled @016a}
            values-tails/small: {float32: 1.8 1.2 scaled @0a34, float64: 2.1 1.3 scaled @4fee}
            values-tails/subnormal: {float32: 1 1 scaled @c23b, float64: 1 1 scaled @e364}
            values-tails/tails: {float32: 4.6e-10 1.9e-25 scaled @c4f7, float64: 1.2e+14 2.2e+13 scaled @a0dc}
            values-tails/typical: {float32: 1.5 1.1 scaled @e109, float64: 1.8 1.5 scaled @c7e6}
            values-tails/unit: {float32: 3.2 1.3 scaled @43b3, float64: 2.6 1.8 scaled @2ba7}
            values-tails/whole-range: {float32: 1.7 0.17 scaled @8d53, float64: 0.5 4.8e-23 scaled @fe16}
            values/landmarks: {bfloat16: 1.1 0.19 @1b35, float16: 0.95 0.49 @5bcd, float32: 1.2 0.34 @4871, float64: 0.72 0.38 @d078}
            values/moderate: {bfloat16: 1.5 0.45 @b29f, float16: 1.3 0.39 @e256, float32: 4.6 0.96 @9e3e, float64: 5.2 1 @acf3}
            values/options: {bfloat16: 1.3 0.37 @22a2, float16: 1.4 0.46 @196d, float32: 7.4 0.53 @bbed, float64: 7.8 0.54 @4ef4}
            values/overflow-edge: {bfloat16: 0 0 @a007, float16: 7.4e-23 6.7e-24 @a387, float32: 0 0 @ead3, float64: 0 0 @016a}
            values/small: {bfloat16: 0.49 0.44 @8b74, float16: 0.5 0.46 @23ae, float32: 1.3 0.77 @0a34, float64: 1.4 0.79 @4fee}
            values/subnormal: {bfloat16: 1.5 1.5 @5657, float16: 0.5 0.5 @4926, float32: 0.5 0.5 @c23b, float64: 0.5 0.5 @e364}
            values/tails: {bfloat16: 4.8e-14 2.6e-20 @b232, float16: 8.4e-14 6.9e-15 @f02e, float32: 2.4e-10 8.9e-17 @c4f7, float64: 0.09 5.1e-14 @a0dc}
            values/typical: {bfloat16: 0.5 0.49 @047b, float16: 0.48 0.43 @f296, float32: 1.1 0.92 @e109, float64: 1.4 0.85 @c7e6}
            values/unit: {bfloat16: 0.5 0.45 @4690, float16: 0.5 0.43 @5479, float32: 2.1 0.93 @43b3, float64: 1.7 0.93 @2ba7}
            values/whole-range: {bfloat16: 0.44 0.00055 @04bc, float16: 0.86 0.44 @afdd, float32: 1.3 0.27 @19dc, float64: 0.66 2.6e-23 @87fb}
        cases:
          eager:
            bfloat16: 06371 09d66 193c1 25734 26d35 2adad 2fe59 320c1 33f4e 365b6 3c05c 40446 40b53 437e1 4605a 50817 5100b 5c81f 5ecfa 6d4d1 746fb 85c84 90bed 98978 9c440 a3715 b6730 beefd c0c8e c3b2a d8f47 e3ca3 e4e65 eddb3 f0400 f6ddd
            float16: 07e9f 0fc20 14a01 15b42 1a661 1bc37 1bd52 1f268 1fac2 2335a 2cd4f 2e149 352e0 37057 3e053 44eb0 45a2e 54bf7 61feb 6e8a3 72a5b 73f91 74417 7859a 989ad 9da34 b3fcc bfffc cd36f d0713 d4fda e408b e683c f04aa fca84 fdcd9
            float32: 064f6 06de2 080f3 11884 12067 14816 149fa 1642d 17ad0 257e8 25a9a 337a5 36eda 395cf 3bef9 3fcdf 442e8 462df 49919 4a970 560fe 56f99 57b46 57cc9 58b87 5f7d9 601c2 6ba12 70c45 71aa0 75d9c 75dfc 7a9e0 7b4aa 7e53b 7e57d 81f7e 8431e 87a6e 89ce6 8d831 8d8a6 9af18 9b4d6 9d299 9d5b6 a0975 a45a4 ac579 af5bc affec b8ad3 bb9ca be138 c29d2 c3949 c577a cad3c cbf35 cc773 d5ce6 d9831 de2b1 e0a79 e0ca6 e18dd e3903 e6bff e9504 ebfe2 edd66 efadf f28af f8234 f94ba fe07c
            float64: 02eb0 0406e 055bc 061b5 06bd2 07f72 09a0f 1878f 1c2aa 1e1e8 1ea96 30114 38616 3e395 50783 53f53 559cd 56954 56cc2 57c54 5a53d 60ff5 66b3b 67eb6 6ec6e 70535 74ebe 7504d 7ccb8 7ee6b 80b3c 83593 84eba 8506d 861ab 89247 8c3bf a836b abb68 aea80 af3e4 b23ef b5b08 b63ca b66a7 b6ec1 c3725 c664f c77e8 c9dda ca372 ce8bd cfdb0 d2731 d9ef7 dd199 dd3de ddbd9 e1dd5 e51f0 e57a7 e8b5b ea6be eae0e eded3 ee848 f0ee8 f1238 f1a45 f4822 f571e fbfe7 ff5f9
