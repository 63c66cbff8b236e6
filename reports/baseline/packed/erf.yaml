# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  erf:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: f2f55e910598, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/moderate: {float32: 1.5 0.59 scaled @bc0a, float64: 1.4 0.51 scaled @4196}
            forward-mode/small: {float32: 2.2 1.4 scaled @28a3, float64: 1.5 1.2 scaled @6d82}
            forward-mode/tails: {float32: 0.39 3.5e-13 scaled @745a, float64: 0.58 0.33 scaled @9dfc}
            forward-mode/typical: {float32: 2.2 1.6 scaled @c772, float64: 2.4 1.5 scaled @852b}
            forward-mode/whole-range: {float32: 2.3 0.87 scaled @39fb, float64: 13 0.12 scaled @b064}
            forward-twice/moderate: {float32: 49 18 scaled @3896, float64: 120 38 scaled @56b2}
            forward-twice/small: {float32: 2.2 1.5 scaled @5ef3, float64: 1.9 1.1 scaled @efe8}
            forward-twice/tails: {float32: 52 1.3e-09 scaled @60a6, float64: 0.59 0.33 scaled @35d4}
            forward-twice/typical: {float32: 2 1.8 scaled @3af7, float64: 2 1.8 scaled @7870}
            gradient/landmarks: {float32: 17 0.87 scaled @3a20, float64: 1.2 0.47 scaled @0b07}
            gradient/moderate: {float32: 1.5 0.59 scaled @f6be, float64: 1.4 0.51 scaled @d308}
            gradient/near-one: {float32: 2.8 1.7 scaled @38d6, float64: 2.4 1.7 scaled @13ad}
            gradient/small: {float32: 2.2 1.4 scaled @c240, float64: 1.5 1.2 scaled @ed43}
            gradient/tails: {float32: 0.39 3.5e-13 scaled @32f2, float64: 0.58 0.33 scaled @0277}
            gradient/typical: {float32: 2.2 1.6 scaled @78c0, float64: 2.4 1.5 scaled @29ab}
            gradient/unit: {float32: 2.6 1.5 scaled @0401, float64: 2.1 1.5 scaled @995a}
            gradient/whole-range: {float32: 2.3 0.87 scaled @18b4, float64: 13 0.12 scaled @411b}
            half-gradient/landmarks: {bfloat16: 4.2 0.87 @e467, float16: 1 0.46 @f6e5}
            half-gradient/moderate: {bfloat16: 4.4 3.8 @9f31, float16: 2.9 1.6 @b5a5}
            half-gradient/near-one: {bfloat16: 3.3 1.2 @b64a, float16: 2.3 1.2 @fced}
            half-gradient/small: {bfloat16: 1.1 0.78 @449e, float16: 1.2 0.81 @7ed6}
            half-gradient/tails: {bfloat16: 1.4 1.4 @1524}
            half-gradient/typical: {bfloat16: 1.3 1.2 @1de1, float16: 1.5 1.2 @8cca}
            half-gradient/unit: {bfloat16: 1.6 1 @f422, float16: 1.7 1.1 @8cd1}
            half-gradient/whole-range: {bfloat16: 2.3 0.43 @a030, float16: 1.6 0.93 @b5e8}
            scalar-path/moderate: {bfloat16: 0.48 0.23 @e621, float16: 0.46 0.24 @f6bb, float32: 1.7 1.4 @301a, float64: 0.29 0.26 @893c}
            scalar-path/special: {bfloat16: 0.43 0.43 @6417, float16: 0.46 0.46 @b145, float32: 0.77 0.77 @cfa7, float64: 0.22 0.22 @ba62}
            scalar-path/tails: {bfloat16: 1.4e-27 0 @d1b7, float16: 1.2e-27 8.2e-30 @5cb9, float32: 5.8e-28 0 @19c8, float64: 2.8e-16 0 @93da}
            scalar-path/whole-range: {bfloat16: 0.48 0.43 @b57a, float16: 0.5 0.45 @ba60, float32: 2.2 1.2 @78fa, float64: 0.61 0.37 @f38b}
            second-derivative/moderate: {float32: 49 18 scaled @f4df, float64: 120 40 scaled @72f0}
            second-derivative/small: {float32: 2.5 1.6 scaled @3617, float64: 2.3 1.3 scaled @b7aa}
            second-derivative/tails: {float32: 50 1.3e-09 scaled @f0d3, float64: 0.59 0.33 scaled @7345}
            second-derivative/typical: {float32: 2.4 1.9 scaled @f8d2, float64: 2 1.8 scaled @23af}
            special-values/special: {bfloat16: 0.43 0.43 @8626, float16: 0.46 0.46 @2f40, float32: 0.77 0.77 @b112, float64: 0.22 0.22 @19c2}
            values/landmarks: {bfloat16: 0.47 0.43 @4780, float16: 0.46 0.36 @be08, float32: 1.6 0.64 @eef4, float64: 0.56 0.26 @2943}
            values/moderate: {bfloat16: 0.49 0.32 @772a, float16: 0.46 0.31 @8a8f, float32: 1.9 1.2 @230b, float64: 0.56 0.39 @48f9}
            values/near-one: {bfloat16: 0.49 0.44 @cf6e, float16: 0.49 0.47 @5bc6, float32: 2 1.2 @cab0, float64: 0.5 0.46 @2d36}
            values/overflow-edge: {bfloat16: 0 0 @696b, float16: 0 0 @1aa9, float32: 0 0 @8618, float64: 0 0 @9e85}
            values/small: {bfloat16: 0.5 0.46 @db90, float16: 0.5 0.45 @45d5, float32: 2.4 1.1 @a8fe, float64: 0.81 0.53 @3811}
            values/subnormal: {float16: 0.5 0.46 @ce7e}
            values/tails: {bfloat16: 1.4e-27 0 @15cb, float16: 6.9e-27 8.2e-30 @3029, float32: 8.9e-23 0 @a916, float64: 2.3e-14 0 @b3c1}
            values/typical: {bfloat16: 0.46 0.43 @bc10, float16: 0.5 0.49 @94ca, float32: 1.3 1.2 @2edb, float64: 0.57 0.53 @fe66}
            values/unit: {bfloat16: 0.5 0.45 @437d, float16: 0.5 0.47 @a20d, float32: 1.9 1.3 @96f9, float64: 0.66 0.46 @8ca8}
            values/whole-range: {bfloat16: 0.49 0.4 @52c9, float16: 0.5 0.41 @1240, float32: 2.2 1 @2675, float64: 0.61 0.41 @4a1a}
          jit:
            gradient/landmarks: {float32: 17 0.87 scaled @3a20, float64: 1.2 0.47 scaled @0b07}
            gradient/moderate: {float32: 1.5 0.59 scaled @f6be, float64: 1.4 0.51 scaled @d308}
            gradient/near-one: {float32: 2.8 1.7 scaled @38d6, float64: 2.4 1.7 scaled @13ad}
            gradient/small: {float32: 2.2 1.4 scaled @c240, float64: 1.5 1.2 scaled @ed43}
            gradient/tails: {float32: 0.39 3.5e-13 scaled @32f2, float64: 0.58 0.33 scaled @0277}
            gradient/typical: {float32: 2.2 1.6 scaled @78c0, float64: 2.4 1.5 scaled @29ab}
            gradient/unit: {float32: 2.6 1.5 scaled @0401, float64: 2.1 1.5 scaled @995a}
            gradient/whole-range: {float32: 2.3 0.87 scaled @18b4, float64: 13 0.12 scaled @411b}
            special-values/special: {bfloat16: 0.43 0.43 @8626, float16: 0.46 0.46 @2f40, float32: 0.77 0.77 @b112, float64: 0.22 0.22 @19c2}
            values/landmarks: {bfloat16: 0.47 0.43 @4780, float16: 0.46 0.36 @be08, float32: 1.6 0.64 @eef4, float64: 0.56 0.26 @2943}
            values/moderate: {bfloat16: 0.49 0.32 @772a, float16: 0.46 0.31 @8a8f, float32: 1.9 1.2 @230b, float64: 0.56 0.39 @48f9}
            values/near-one: {bfloat16: 0.49 0.44 @cf6e, float16: 0.49 0.47 @5bc6, float32: 2 1.2 @cab0, float64: 0.5 0.46 @2d36}
            values/overflow-edge: {bfloat16: 0 0 @696b, float16: 0 0 @1aa9, float32: 0 0 @8618, float64: 0 0 @9e85}
            values/small: {bfloat16: 0.5 0.46 @db90, float16: 0.5 0.45 @45d5, float32: 2.4 1.1 @a8fe, float64: 0.81 0.53 @3811}
            values/subnormal: {float16: 0.5 0.46 @ce7e}
            values/tails: {bfloat16: 1.4e-27 0 @15cb, float16: 6.9e-27 8.2e-30 @3029, float32: 8.9e-23 0 @a916, float64: 2.3e-14 0 @b3c1}
            values/typical: {bfloat16: 0.46 0.43 @bc10, float16: 0.5 0.49 @94ca, float32: 1.3 1.2 @2edb, float64: 0.57 0.53 @fe66}
            values/unit: {bfloat16: 0.5 0.45 @437d, float16: 0.5 0.47 @a20d, float32: 1.9 1.3 @96f9, float64: 0.66 0.46 @8ca8}
            values/whole-range: {bfloat16: 0.49 0.4 @52c9, float16: 0.5 0.41 @1240, float32: 2.2 1 @2675, float64: 0.61 0.41 @4a1a}
        cases:
          eager:
            bfloat16: 0276c 02c13 0559f 058a9 09e78 1753a 18184 18b33 26d35 2dd01 50a2a 61150 671d9 6778d 7481d 75683 77f69 7dfc6 833a4 8770a 896d4 9642a a9e0b c8dd1 c98b2 d6537 e0adc ea953 ed637 faa67 fb245
            float16: 00209 00f8b 10bbe 13091 171bd 266e2 28785 2c216 355f4 38c89 3b81b 46ce0 4b94b 57d6b 68daa 6bf55 7c2ac 8aa70 8ea3c 96a80 a21c3 a535e b4cd9 c8bbe cd36f cf3e6 e9c4d f0866 faf9f fc052 fd215
            float32: 08b77 1131c 16763 1a960 1d623 25117 27913 2e5dc 314ce 33c94 353d3 478ce 523bb 58025 5b11c 5b669 65434 6f538 6ff8b 76bc5 77268 78b8d 7e57d 85c60 88031 8ce6c 90718 9321c 9c928 a1bed a3150 a3c22 b0aaf b0e3f b4503 ba3b9 babab bc53c c1132 c6c84 ce64b db2d7 db879 de091 e4faf e53c3 f3ff4 f87e4 f8f00
            float64: 004d8 04fa8 14f36 18949 18e99 1a795 1baf6 1d7e7 2dc38 2eed0 326a9 33231 33862 36afb 4623a 4a0a3 4a198 53c9c 55516 6721e 6a89b 7aa43 86fd4 8b64f 8c80a 93ce0 9d683 a25fd a3afa a9b17 b33af b43f8 b559e b5b08 bf041 c3b34 d4568 dc4fb dfbe6 dfd30 e63fe e7194 f65a6 f8f89 fb60c
          jit:
            bfloat16: 02c13 058a9 09e78 1753a 2dd01 671d9 6778d 7481d 75683 77f69 8770a 9642a c92ae d6537 ea953 fb245
            float16: 10bbe 13091 2c216 3b81b 57d6b 68daa 6bf55 8aa70 a535e b4cd9 b990f c8bbe cf3e6 f0866 faf9f fd215
            float32: 08b77 1131c 1a960 2e5dc 33c94 353d3 58025 5b11c 6f538 78b8d 85c60 88031 90718 9321c a3150 b0aaf b0e3f bc53c c1132 ce64b cf8c9 db2d7 db879 e4faf f05a0 f3ff4 f8f00
            float64: 004d8 010b3 18949 1a795 1baf6 1c85e 2dc38 326a9 4623a 4a0a3 55516 86fd4 8c80a 9d683 a25fd a9b17 b33af bf041 c3b34 d4568 dc4fb dfbe6 dfd30 e63fe f8f89 fb60c
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: f2f55e910598, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/moderate: {float32: 2.7 1 scaled @bc0a, float64: 1.6 0.55 scaled @4196}
            forward-mode/small: {float32: 2.2 1.4 scaled @28a3, float64: 1.5 1.2 scaled @6d82}
            forward-mode/tails: {float32: 3.8 1.8e-06 scaled @745a, float64: 0.57 0.33 scaled @9dfc}
            forward-mode/typical: {float32: 2.2 1.7 scaled @c772, float64: 2.4 1.5 scaled @852b}
            forward-mode/whole-range: {float32: 4.3 0.87 scaled @39fb, float64: 13 0.12 scaled @b064}
            forward-twice/moderate: {float32: 120 38 scaled @3896, float64: 120 40 scaled @56b2}
            forward-twice/small: {float32: 2.2 1.5 scaled @5ef3, float64: 1.9 1.1 scaled @efe8}
            forward-twice/tails: {float32: 60 6.2e-06 scaled @60a6, float64: 76 0.34 scaled @35d4}
            forward-twice/typical: {float32: 2.3 1.9 scaled @3af7, float64: 1.9 1.7 scaled @7870}
            gradient/landmarks: {float32: 10 0.87 scaled @3a20, float64: 1.2 0.47 scaled @0b07}
            gradient/moderate: {float32: 1.8 1 scaled @f6be, float64: 1.6 0.55 scaled @d308}
            gradient/near-one: {float32: 2.9 2.1 scaled @38d6, float64: 2.3 1.5 scaled @13ad}
            gradient/small: {float32: 2.2 1.4 scaled @c240, float64: 1.5 1.2 scaled @ed43}
            gradient/tails: {float32: 3.8 1.8e-06 scaled @32f2, float64: 0.57 0.33 scaled @0277}
            gradient/typical: {float32: 2.2 1.7 scaled @78c0, float64: 2.4 1.5 scaled @29ab}
            gradient/unit: {float32: 2.6 1.7 scaled @0401, float64: 2.1 1.4 scaled @995a}
            gradient/whole-range: {float32: 4.3 0.87 scaled @18b4, float64: 13 0.12 scaled @411b}
            half-gradient/landmarks: {bfloat16: 4.2 0.87 @e467, float16: 1 0.46 @f6e5}
            half-gradient/moderate: {bfloat16: 4.4 3.8 @9f31, float16: 2.9 1.6 @b5a5}
            half-gradient/near-one: {bfloat16: 3.3 1.2 @b64a, float16: 2.3 1.2 @fced}
            half-gradient/small: {bfloat16: 1.1 0.78 @449e, float16: 1.2 0.81 @7ed6}
            half-gradient/tails: {bfloat16: 1.4 1.4 @1524}
            half-gradient/typical: {bfloat16: 1.3 1.2 @1de1, float16: 1.5 1.2 @8cca}
            half-gradient/unit: {bfloat16: 1.6 1 @f422, float16: 1.7 1.1 @8cd1}
            half-gradient/whole-range: {bfloat16: 2.3 0.43 @a030, float16: 1.6 0.93 @b5e8}
            scalar-path/moderate: {bfloat16: 0.48 0.23 @e621, float16: 0.46 0.24 @f6bb, float32: 2.7 1.7 @301a, float64: 0.29 0.26 @893c}
            scalar-path/special: {bfloat16: 0.27 0.27 @6417, float16: 0.54 0.54 @b145, float32: 2.2 2.2 @cfa7, float64: 0.22 0.22 @ba62}
            scalar-path/tails: {bfloat16: 1.4e-27 0 @d1b7, float16: 1.2e-27 8.2e-30 @5cb9, float32: 5.8e-28 0 @19c8, float64: 2.8e-16 0 @93da}
            scalar-path/whole-range: {bfloat16: 2.5 0 @b57a, float16: 2.8 0.47 @ba60, float32: 2e+06 9900 @78fa, float64: 0.61 0.37 @f38b}
            second-derivative/moderate: {float32: 120 39 scaled @f4df, float64: 120 40 scaled @72f0}
            second-derivative/small: {float32: 2.5 1.6 scaled @3617, float64: 2.3 1.3 scaled @b7aa}
            second-derivative/tails: {float32: 61 6.2e-06 scaled @f0d3, float64: 9.2 0.34 scaled @7345}
            second-derivative/typical: {float32: 2.4 1.9 scaled @f8d2, float64: 2 1.8 scaled @23af}
            special-values/special: {bfloat16: 0.27 0.27 @8626, float16: 0.54 0.54 @2f40, float32: 2.2 2.2 @b112, float64: 0.22 0.22 @19c2}
            values/landmarks: {bfloat16: 32 0.3 @4780, float16: 4.4 0.44 @be08, float32: 2.1e+06 1 @eef4, float64: 0.56 0.26 @2943}
            values/moderate: {bfloat16: 0.49 0.32 @772a, float16: 0.46 0.31 @8a8f, float32: 6.8 1.9 @230b, float64: 0.56 0.39 @48f9}
            values/near-one: {bfloat16: 0.49 0.44 @cf6e, float16: 0.49 0.47 @5bc6, float32: 2.9 2.4 @cab0, float64: 0.5 0.46 @2d36}
            values/overflow-edge: {bfloat16: 0 0 @696b, float16: 0 0 @1aa9, float32: 0 0 @8618, float64: 0 0 @9e85}
            values/small: {bfloat16: 0.5 0.46 @db90, float16: 1 0.51 @45d5, float32: 1.3e+07 1.4e+06 @a8fe, float64: 0.81 0.53 @3811}
            values/subnormal: {bfloat16: 1.1 1.1 @0652, float16: 4.4 3.2 @ce7e, float32: 6.8 6.8 @bd44, float64: 0.52 0.4 @eac1}
            values/tails: {bfloat16: 1.4e-27 0 @15cb, float16: 6.9e-27 8.2e-30 @3029, float32: 8.9e-23 0 @a916, float64: 2.3e-14 0 @b3c1}
            values/typical: {bfloat16: 0.46 0.43 @bc10, float16: 0.5 0.49 @94ca, float32: 22 4.9 @2edb, float64: 0.57 0.53 @fe66}
            values/unit: {bfloat16: 0.5 0.45 @437d, float16: 0.51 0.47 @a20d, float32: 640 16 @96f9, float64: 0.66 0.46 @8ca8}
            values/whole-range: {bfloat16: 92 0.16 @52c9, float16: 3.5 0.47 @1240, float32: 1.3e+07 74 @2675, float64: 0.61 0.41 @4a1a}
        cases:
          eager:
            bfloat16: 0276c 02c13 0559f 058a9 09e78 1753a 18184 18b33 26d35 2dd01 48ac4 50a2a 61150 671d9 6778d 7481d 75683 77f69 7dfc6 833a4 8770a 896d4 9642a a9e0b b919f c8dd1 c98b2 d6537 e0adc ea953 ed637 f9e00 faa67 fab78
            float16: 00209 00f8b 07407 0c90c 10bbe 13091 171bd 266e2 28785 2c216 355f4 38c89 3b81b 46ce0 4b94b 68daa 6bf55 7c2ac 8aa70 8ea3c 96a80 a21c3 a535e b4cd9 c8bbe cd36f cf3e6 df4ef e9c4d f0866 f8f39 faf9f fc052 fd215
            float32: 0745e 1131c 16763 1a960 1d623 25117 27913 2e5dc 314ce 353d3 4142f 478ce 523bb 58025 5b11c 5b669 65434 6ff8b 76bc5 77268 78b8d 7e57d 85c60 85e7a 88031 8ce6c 90718 92a77 9321c 9c928 a1bed a3150 a3c22 b0aaf b0e3f b4503 ba3b9 babab bc53c c1132 c1409 c6c84 ce64b d0ae0 db2d7 db879 de091 e4faf e53c3 ec2bf f3ff4 f87e4 f8f00 fccea
            float64: 004d8 04fa8 05c1c 14f36 18949 18e99 1a795 1baf6 1d7e7 2dc38 2eed0 326a9 33231 33862 36afb 4623a 4a198 53c9c 55516 642da 6721e 6a89b 7aa43 86fd4 8b64f 8c80a 8e3c0 93ce0 9d683 a25fd a3afa a9b17 b08c6 b33af b43f8 b559e b5b08 c3b34 ccd88 d4568 dc4fb dfbe6 dfd30 e1741 e4429 e63fe e7194 e8c75 f65a6 f8f89 fb60c
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f2f55e910598, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float16: dtypes equal-elements half-gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure values
            float32: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient values
          static to_static:
            float16: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/landmarks: {float32: 17 1.2 scaled @3a20, float64: 1.2 0.69 scaled @0b07}
            gradient/moderate: {float32: 1.5 0.89 scaled @f6be, float64: 1.4 0.51 scaled @d308}
            gradient/near-one: {float32: 3 1.7 scaled @38d6, float64: 2.4 1.7 scaled @13ad}
            gradient/small: {float32: 1.9 1.4 scaled @c240, float64: 1.5 1.2 scaled @ed43}
            gradient/tails: {float32: 0.41 0.41 scaled @32f2, float64: 0.58 0.52 scaled @0277}
            gradient/typical: {float32: 2.2 1.8 scaled @78c0, float64: 2.4 1.5 scaled @29ab}
            gradient/unit: {float32: 2.3 1.6 scaled @0401, float64: 2.1 1.5 scaled @995a}
            gradient/whole-range: {float32: 2.7 0.88 scaled @18b4, float64: 13 0.12 scaled @411b}
            half-gradient/landmarks: {float16: 1 0.46 @f6e5}
            half-gradient/moderate: {float16: 2.9 1.6 @b5a5}
            half-gradient/near-one: {float16: 2.3 1.2 @fced}
            half-gradient/small: {float16: 1.2 0.81 @7ed6}
            half-gradient/typical: {float16: 1.5 1.2 @8cca}
            half-gradient/unit: {float16: 1.7 1.1 @8cd1}
            half-gradient/whole-range: {float16: 1.6 0.93 @b5e8}
            scalar-path/moderate: {float16: 0.46 0.24 @f6bb, float32: 2.3 1.2 @301a, float64: 0.29 0.26 @893c}
            scalar-path/special: {float16: 0.46 0.46 @b145, float32: 23 23 @cfa7, float64: 0.22 0.22 @ba62}
            scalar-path/tails: {float16: 1.2e-27 8.2e-30 @5cb9, float32: 5.8e-28 0 @19c8, float64: 2.8e-16 0 @93da}
            scalar-path/whole-range: {float16: 0.5 0.45 @ba60, float32: 2.2 1.2 @78fa, float64: 0.61 0.37 @f38b}
            special-values/special: {float16: 0.46 0.46 @2f40, float32: 23 23 @b112, float64: 0.22 0.22 @19c2}
            values/landmarks: {float16: 0.46 0.36 @be08, float32: 2.1 0.64 @eef4, float64: 0.56 0.26 @2943}
            values/moderate: {float16: 0.46 0.31 @8a8f, float32: 3.1 1.7 @230b, float64: 0.56 0.39 @48f9}
            values/near-one: {float16: 0.49 0.47 @5bc6, float32: 1.8 1.3 @cab0, float64: 0.5 0.46 @2d36}
            values/overflow-edge: {float16: 0 0 @1aa9, float32: 0 0 @8618, float64: 0 0 @9e85}
            values/small: {float16: 0.5 0.45 @45d5, float32: 2.4 1.7 @a8fe, float64: 0.81 0.53 @3811}
            values/subnormal: {float16: 0.5 0.46 @ce7e, float32: 35 33 @bd44, float64: 0.52 0.4 @eac1}
            values/tails: {float16: 6.9e-27 8.2e-30 @3029, float32: 8.9e-23 0 @a916, float64: 2.3e-14 0 @b3c1}
            values/typical: {float16: 0.5 0.49 @94ca, float32: 2.2 1.8 @2edb, float64: 0.57 0.53 @fe66}
            values/unit: {float16: 0.5 0.47 @a20d, float32: 2.7 1.6 @96f9, float64: 0.66 0.46 @8ca8}
            values/whole-range: {float16: 0.5 0.41 @1240, float32: 6.9 1.3 @2675, float64: 0.61 0.41 @4a1a}
          static to_static:
            gradient/landmarks: {float32: 17 1.2 scaled @3a20, float64: 1.2 0.69 scaled @0b07}
            gradient/moderate: {float32: 1.5 0.89 scaled @f6be, float64: 1.4 0.51 scaled @d308}
            gradient/near-one: {float32: 3 1.7 scaled @38d6, float64: 2.4 1.7 scaled @13ad}
            gradient/small: {float32: 1.9 1.4 scaled @c240, float64: 1.5 1.2 scaled @ed43}
            gradient/tails: {float32: 0.41 0.41 scaled @32f2, float64: 0.58 0.52 scaled @0277}
            gradient/typical: {float32: 2.2 1.8 scaled @78c0, float64: 2.4 1.5 scaled @29ab}
            gradient/unit: {float32: 2.3 1.6 scaled @0401, float64: 2.1 1.5 scaled @995a}
            gradient/whole-range: {float32: 2.7 0.88 scaled @18b4, float64: 13 0.12 scaled @411b}
            special-values/special: {float16: 0.46 0.46 @2f40, float32: 23 23 @b112, float64: 0.22 0.22 @19c2}
            values/landmarks: {float16: 0.46 0.36 @be08, float32: 2.1 0.64 @eef4, float64: 0.56 0.26 @2943}
            values/moderate: {float16: 0.46 0.31 @8a8f, float32: 3.1 1.7 @230b, float64: 0.56 0.39 @48f9}
            values/near-one: {float16: 0.49 0.47 @5bc6, float32: 1.8 1.3 @cab0, float64: 0.5 0.46 @2d36}
            values/overflow-edge: {float16: 0 0 @1aa9, float32: 0 0 @8618, float64: 0 0 @9e85}
            values/small: {float16: 0.5 0.45 @45d5, float32: 2.4 1.7 @a8fe, float64: 0.81 0.53 @3811}
            values/subnormal: {float16: 0.5 0.46 @ce7e, float32: 35 33 @bd44, float64: 0.52 0.4 @eac1}
            values/tails: {float16: 6.9e-27 8.2e-30 @3029, float32: 8.9e-23 0 @a916, float64: 2.3e-14 0 @b3c1}
            values/typical: {float16: 0.5 0.49 @94ca, float32: 2.2 1.8 @2edb, float64: 0.57 0.53 @fe66}
            values/unit: {float16: 0.5 0.47 @a20d, float32: 2.7 1.6 @96f9, float64: 0.66 0.46 @8ca8}
            values/whole-range: {float16: 0.5 0.41 @1240, float32: 6.9 1.3 @2675, float64: 0.61 0.41 @4a1a}
        cases:
          dynamic:
            float16: 00209 00f8b 07407 0c90c 10bbe 13091 171bd 266e2 28785 2c216 355f4 38c89 3b81b 46ce0 4b94b 68daa 6bf55 7c2ac 8aa70 8ea3c 96a80 a21c3 a535e b4cd9 bf060 c8bbe cd36f cf3e6 df4ef e9c4d f0866 f8f39 faf9f fc052 fd215
            float32: 0745e 1131c 16763 1a960 1d623 25117 27913 2e5dc 314ce 353d3 4142f 478ce 523bb 58025 5b11c 5b669 65434 6ff8b 76bc5 77268 78b8d 7e57d 85c60 85e7a 88031 8ce6c 90718 92a77 9321c 9c928 a1bed a3150 a3c22 b0aaf b0e3f b4503 ba3b9 babab bc53c c1132 c1409 c6c84 ce64b d0ae0 db2d7 db879 de091 e4faf e53c3 ec2bf f3ff4 f87e4 f8f00 fccea
            float64: 004d8 04fa8 05c1c 14f36 18949 18e99 1a795 1baf6 1d7e7 2dc38 2eed0 326a9 33231 33862 36afb 3bb2d 4623a 4a198 53c9c 55516 642da 6721e 6a89b 7aa43 86fd4 8b64f 8c80a 8e3c0 93ce0 9d683 a25fd a3afa a9b17 b08c6 b33af b43f8 b559e b5b08 c3b34 ccd88 d4568 dc4fb dfbe6 dfd30 e1741 e4429 e63fe e7194 e8c75 f65a6 f8f89 fb60c
          static to_static:
            float16: 10bbe 13091 2c216 3b81b 57d6b 68daa 6bf55 8aa70 a535e b4cd9 b990f bf060 c8bbe cf3e6 f0866 faf9f fd215
            float32: 08b77 1131c 1a960 2e5dc 33c94 353d3 58025 5b11c 6f538 78b8d 85c60 88031 90718 9321c a3150 b0aaf b0e3f bc53c c1132 c6c84 ce64b cf8c9 db2d7 db879 e4faf f05a0 f3ff4 f8f00
            float64: 004d8 010b3 18949 1a795 1baf6 1c85e 2dc38 326a9 3bb2d 4623a 4a0a3 55516 86fd4 8c80a 9d683 a25fd a9b17 b33af bf041 c3b34 d4568 dc4fb dfbe6 dfd30 e63fe f8f89 fb60c
        failing:
          half-gradient/drawn-grad-out: {dynamic: {float16: '@03125268 q1YyVLKKjo7VqVaqADIMjQ11DHWUDEbBKAABIwsDpdja2FoA'}}
          scalar-path/special: {dynamic: {float32: '@cfa76816 q1YyNFSyio6O1alWyi8tATINdQx1lAyMLQyUYmtjdZQMTfBLm+OVNjLAL22MX9oMv7QlHulaAA=='}}
          special-values/special: {dynamic static to_static: {float32: '@b1128e83 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMiAHGFhAMBEqxtbG1AA=='}}
          structure/large: {dynamic: {float32: '@c450833a q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsIUMsYUMgEJAdlK+aUlQKahgZGJqY6hjpIBDBhbQDCxgB7qSQEkmK8UCwoRc8xAssAUskQNNzNTU2MLlHADASMS3TpEASTcDDGSZS0A'}, static to_static: {float32: '@9cee30bf 7Y+xDYAwDAR3ce0iEIooq0SegQaqKLvDABGK0BdfvKsvrNNdt91qa+Hdzvt6Zy5H8s0tfV0u873yv3JsfEYnNeP5jE5qxvMZndSM5zM6qRnPZ3RSM57P6KRmPJ/RSc14PqOTmvF8Ric14/mMTmr+xbcYMR4='}}
          structure/small: {dynamic: {float32: '@1fafd537 q1YyVLKKjlYqL8rPS1eK1amuja0FAA=='}}
          values/subnormal: {dynamic static to_static: {float32: '@bd449e55 bVG7EsQgCPwXa4vlUTj3KxnbtNfcVZn8e9SIQScFAwK7LHgEhM+25XiE7/9XQhKKFAMkAVysesLtNWHfocDzbjUCRo671Rz3HnE5M3V8tW54q/e41TnN3MCsxc8HHt3q5ndMi2XRYpyda2gSh5U05cdsdZpk2cfug5c54m7EN25gTcPbTrzsYtzrf9ntaeFgpwkvu6rzpTfkM58X'}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: f2f55e910598, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            scalar-path/moderate: {float16: 0.46 0.24 @f6bb, float32: 0.47 0.41 @301a, float64: 1.2 0.27 @893c}
            scalar-path/special: {float16: 0.46 0.46 @b145, float32: 0.49 0.49 @cfa7, float64: 0.78 0.78 @ba62}
            scalar-path/tails: {float16: 1.2e-27 8.2e-30 @5cb9, float32: 5.8e-28 0 @19c8, float64: 2.8e-16 0 @93da}
            scalar-path/whole-range: {float16: 0.5 0.45 @ba60, float32: 0.46 0.38 @78fa, float64: 1.1 0.39 @f38b}
            special-values/special: {float16: 0.46 0.46 @2f40, float32: 0.49 0.49 @b112, float64: 0.78 0.78 @19c2}
            values/landmarks: {float16: 0.46 0.36 @be08, float32: 0.49 0.38 @eef4, float64: 1.3 0.3 @2943}
            values/moderate: {float16: 0.46 0.31 @8a8f, float32: 0.49 0.36 @230b, float64: 1.5 0.41 @48f9}
            values/near-one: {float16: 0.49 0.47 @5bc6, float32: 0.49 0.43 @cab0, float64: 2 0.9 @2d36}
            values/overflow-edge: {float16: 0 0 @1aa9, float32: 0 0 @8618, float64: 0 0 @9e85}
            values/small: {float16: 0.5 0.45 @45d5, float32: 0.49 0.44 @a8fe, float64: 1.7 1.1 @3811}
            values/subnormal: {float16: 0.5 0.46 @ce7e, float32: 0.5 0.42 @bd44, float64: 0.49 0.4 @eac1}
            values/tails: {float16: 6.9e-27 8.2e-30 @3029, float32: 8.9e-23 0 @a916, float64: 2.3e-14 0 @b3c1}
            values/typical: {float16: 0.5 0.49 @94ca, float32: 0.49 0.44 @2edb, float64: 1.5 1.3 @fe66}
            values/unit: {float16: 0.5 0.47 @a20d, float32: 0.5 0.46 @96f9, float64: 2 1 @8ca8}
            values/whole-range: {float16: 0.5 0.41 @1240, float32: 0.5 0.39 @2675, float64: 1.4 0.67 @4a1a}
        cases:
          eager:
            float16: 00209 00f8b 07407 0c90c 10bbe 13091 171bd 266e2 28785 2c216 355f4 38c89 3b81b 46ce0 4b94b 68daa 6bf55 7c2ac 8aa70 8ea3c 96a80 a21c3 a535e b4cd9 c8bbe cd36f cf3e6 df4ef e9c4d f0866 f8f39 faf9f fc052 fd215
            float32: 0745e 1131c 16763 1a960 1d623 25117 27913 2e5dc 314ce 353d3 4142f 478ce 523bb 58025 5b11c 5b669 65434 6ff8b 76bc5 77268 78b8d 7e57d 85c60 85e7a 88031 8ce6c 90718 92a77 9321c 9c928 a1bed a3150 a3c22 b0aaf b0e3f b4503 ba3b9 babab bc53c c1132 c1409 c6c84 ce64b d0ae0 db2d7 db879 de091 e4faf e53c3 ec2bf f3ff4 f87e4 f8f00 fccea
            float64: 004d8 04fa8 05c1c 14f36 18949 18e99 1a795 1baf6 1d7e7 2dc38 2eed0 326a9 33231 33862 36afb 4623a 4a198 53c9c 55516 642da 6721e 6a89b 7aa43 86fd4 8b64f 8c80a 8e3c0 93ce0 9d683 a25fd a3afa a9b17 b08c6 b33af b43f8 b559e b5b08 c3b34 ccd88 d4568 dc4fb dfbe6 dfd30 e1741 e4429 e63fe e7194 e8c75 f65a6 f8f89 fb60c
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: f2f55e910598, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 1.5 0.63 scaled @bc0a, float64: 1.4 0.51 scaled @4196}
            forward-mode/small: {float32: 1.9 1.4 scaled @28a3, float64: 1.5 1.2 scaled @6d82}
            forward-mode/tails: {float32: 0.37 3.5e-13 scaled @745a, float64: 0.58 0.33 scaled @9dfc}
            forward-mode/typical: {float32: 2.2 1.8 scaled @c772, float64: 2.4 1.5 scaled @852b}
            forward-mode/whole-range: {float32: 2.7 0.87 scaled @39fb, float64: 13 0.12 scaled @b064}
            forward-twice/moderate: {float32: 49 18 scaled @3896, float64: 120 38 scaled @56b2}
            forward-twice/small: {float32: 2.3 1.5 scaled @5ef3, float64: 1.9 1.1 scaled @efe8}
            forward-twice/tails: {float32: 50 1.3e-09 scaled @60a6, float64: 0.59 0.33 scaled @35d4}
            forward-twice/typical: {float32: 3 2.3 scaled @3af7, float64: 2 1.8 scaled @7870}
            gradient/landmarks: {float32: 17 0.87 scaled @3a20, float64: 1.2 0.47 scaled @0b07}
            gradient/moderate: {float32: 1.5 0.63 scaled @f6be, float64: 1.4 0.51 scaled @d308}
            gradient/near-one: {float32: 3 1.7 scaled @38d6, float64: 2.4 1.7 scaled @13ad}
            gradient/small: {float32: 1.9 1.4 scaled @c240, float64: 1.5 1.2 scaled @ed43}
            gradient/tails: {float32: 0.37 3.5e-13 scaled @32f2, float64: 0.58 0.33 scaled @0277}
            gradient/typical: {float32: 2.2 1.8 scaled @78c0, float64: 2.4 1.5 scaled @29ab}
            gradient/unit: {float32: 2.3 1.7 scaled @0401, float64: 2.1 1.5 scaled @995a}
            gradient/whole-range: {float32: 2.7 0.87 scaled @18b4, float64: 13 0.12 scaled @411b}
            half-gradient/landmarks: {bfloat16: 4.2 0.87 @e467, float16: 1 0.46 @f6e5}
            half-gradient/moderate: {bfloat16: 4.4 3.8 @9f31, float16: 2.9 1.6 @b5a5}
            half-gradient/near-one: {bfloat16: 3.3 1.2 @b64a, float16: 2.3 1.2 @fced}
            half-gradient/small: {bfloat16: 1.1 0.78 @449e, float16: 1.2 0.81 @7ed6}
            half-gradient/tails: {bfloat16: 1.4 1.4 @1524}
            half-gradient/typical: {bfloat16: 1.3 1.2 @1de1, float16: 1.5 1.2 @8cca}
            half-gradient/unit: {bfloat16: 1.6 1 @f422, float16: 1.7 1.1 @8cd1}
            half-gradient/whole-range: {bfloat16: 2.3 0.43 @a030, float16: 1.6 0.93 @b5e8}
            scalar-path/moderate: {bfloat16: 0.48 0.23 @e621, float16: 0.46 0.24 @f6bb, float32: 2.4 1.2 @301a, float64: 1.1 0.74 @893c}
            scalar-path/special: {bfloat16: 0.43 0.43 @6417, float16: 0.46 0.46 @b145, float32: 0.77 0.77 @cfa7, float64: 0.78 0.78 @ba62}
            scalar-path/tails: {bfloat16: 1.4e-27 0 @d1b7, float16: 1.2e-27 8.2e-30 @5cb9, float32: 5.8e-28 0 @19c8, float64: 2.8e-16 0 @93da}
            scalar-path/whole-range: {bfloat16: 0.48 0.43 @b57a, float16: 0.5 0.45 @ba60, float32: 2.2 1.2 @78fa, float64: 0.52 0.39 @f38b}
            second-derivative/moderate: {float32: 49 18 scaled @f4df, float64: 120 40 scaled @72f0}
            second-derivative/small: {float32: 2.5 1.5 scaled @3617, float64: 2.3 1.3 scaled @b7aa}
            second-derivative/tails: {float32: 49 1.3e-09 scaled @f0d3, float64: 0.59 0.33 scaled @7345}
            second-derivative/typical: {float32: 2.4 2 scaled @f8d2, float64: 2 1.8 scaled @23af}
            special-values/special: {bfloat16: 0.43 0.43 @8626, float16: 0.46 0.46 @2f40, float32: 0.77 0.77 @b112, float64: 0.78 0.78 @19c2}
            values/landmarks: {bfloat16: 0.47 0.43 @4780, float16: 0.46 0.36 @be08, float32: 1.6 0.64 @eef4, float64: 1.9 0.45 @2943}
            values/moderate: {bfloat16: 0.49 0.32 @772a, float16: 0.46 0.31 @8a8f, float32: 2.4 0.87 @230b, float64: 1.6 0.57 @48f9}
            values/near-one: {bfloat16: 0.49 0.44 @cf6e, float16: 0.49 0.47 @5bc6, float32: 1.8 1.3 @cab0, float64: 1.7 1.1 @2d36}
            values/overflow-edge: {bfloat16: 0 0 @696b, float16: 0 0 @1aa9, float32: 0 0 @8618, float64: 0 0 @9e85}
            values/small: {bfloat16: 0.5 0.46 @db90, float16: 0.5 0.45 @45d5, float32: 2.4 1.2 @a8fe, float64: 2 0.98 @3811}
            values/subnormal: {float16: 0.5 0.46 @ce7e}
            values/tails: {bfloat16: 1.4e-27 0 @15cb, float16: 6.9e-27 8.2e-30 @3029, float32: 8.9e-23 0 @a916, float64: 2.3e-14 0 @b3c1}
            values/typical: {bfloat16: 0.46 0.43 @bc10, float16: 0.5 0.49 @94ca, float32: 1.7 1 @2edb, float64: 2 0.91 @fe66}
            values/unit: {bfloat16: 0.5 0.45 @437d, float16: 0.5 0.47 @a20d, float32: 1.9 1.1 @96f9, float64: 2.5 1.1 @8ca8}
            values/whole-range: {bfloat16: 0.49 0.4 @52c9, float16: 0.5 0.41 @1240, float32: 2.2 0.98 @2675, float64: 2.4 0.44 @4a1a}
          tf.function:
            gradient/landmarks: {float32: 17 0.87 scaled @3a20, float64: 1.2 0.47 scaled @0b07}
            gradient/moderate: {float32: 1.5 0.63 scaled @f6be, float64: 1.4 0.51 scaled @d308}
            gradient/near-one: {float32: 3 1.7 scaled @38d6, float64: 2.4 1.7 scaled @13ad}
            gradient/small: {float32: 1.9 1.4 scaled @c240, float64: 1.5 1.2 scaled @ed43}
            gradient/tails: {float32: 0.37 3.5e-13 scaled @32f2, float64: 0.58 0.33 scaled @0277}
            gradient/typical: {float32: 2.2 1.8 scaled @78c0, float64: 2.4 1.5 scaled @29ab}
            gradient/unit: {float32: 2.3 1.7 scaled @0401, float64: 2.1 1.5 scaled @995a}
            gradient/whole-range: {float32: 2.7 0.87 scaled @18b4, float64: 13 0.12 scaled @411b}
            special-values/special: {bfloat16: 0.43 0.43 @8626, float16: 0.46 0.46 @2f40, float32: 0.77 0.77 @b112, float64: 0.78 0.78 @19c2}
            values/landmarks: {bfloat16: 0.47 0.43 @4780, float16: 0.46 0.36 @be08, float32: 1.6 0.64 @eef4, float64: 1.9 0.45 @2943}
            values/moderate: {bfloat16: 0.49 0.32 @772a, float16: 0.46 0.31 @8a8f, float32: 2.4 0.87 @230b, float64: 1.6 0.57 @48f9}
            values/near-one: {bfloat16: 0.49 0.44 @cf6e, float16: 0.49 0.47 @5bc6, float32: 1.8 1.3 @cab0, float64: 1.7 1.1 @2d36}
            values/overflow-edge: {bfloat16: 0 0 @696b, float16: 0 0 @1aa9, float32: 0 0 @8618, float64: 0 0 @9e85}
            values/small: {bfloat16: 0.5 0.46 @db90, float16: 0.5 0.45 @45d5, float32: 2.4 1.2 @a8fe, float64: 2 0.98 @3811}
            values/subnormal: {float16: 0.5 0.46 @ce7e}
            values/tails: {bfloat16: 1.4e-27 0 @15cb, float16: 6.9e-27 8.2e-30 @3029, float32: 8.9e-23 0 @a916, float64: 2.3e-14 0 @b3c1}
            values/typical: {bfloat16: 0.46 0.43 @bc10, float16: 0.5 0.49 @94ca, float32: 1.7 1 @2edb, float64: 2 0.91 @fe66}
            values/unit: {bfloat16: 0.5 0.45 @437d, float16: 0.5 0.47 @a20d, float32: 1.9 1.1 @96f9, float64: 2.5 1.1 @8ca8}
            values/whole-range: {bfloat16: 0.49 0.4 @52c9, float16: 0.5 0.41 @1240, float32: 2.2 0.98 @2675, float64: 2.4 0.44 @4a1a}
        cases:
          eager:
            bfloat16: 0276c 02c13 0559f 058a9 09e78 1753a 18184 18b33 26d35 2dd01 48ac4 50a2a 61150 671d9 6778d 7481d 75683 77f69 7dfc6 833a4 8770a 896d4 9642a a9e0b b919f c8dd1 c98b2 d6537 e0adc ea953 ed637 f9e00 faa67 fab78
            float16: 00209 00f8b 07407 0c90c 10bbe 13091 171bd 266e2 28785 2c216 355f4 38c89 3b81b 46ce0 4b94b 68daa 6bf55 7c2ac 8aa70 8ea3c 96a80 a21c3 a535e b4cd9 c8bbe cd36f cf3e6 df4ef e9c4d f0866 f8f39 faf9f fc052 fd215
            float32: 0745e 1131c 16763 1a960 1d623 25117 27913 2e5dc 314ce 353d3 4142f 478ce 523bb 58025 5b11c 5b669 65434 6ff8b 76bc5 77268 78b8d 7e57d 85c60 85e7a 88031 8ce6c 90718 92a77 9321c 9c928 a1bed a3150 a3c22 b0aaf b0e3f b4503 ba3b9 babab bc53c c1132 c1409 c6c84 ce64b d0ae0 db2d7 db879 de091 e4faf e53c3 ec2bf f3ff4 f87e4 f8f00 fccea
            float64: 004d8 04fa8 05c1c 14f36 18949 18e99 1a795 1baf6 1d7e7 2dc38 2eed0 326a9 33231 33862 36afb 4623a 4a198 53c9c 55516 642da 6721e 6a89b 7aa43 86fd4 8b64f 8c80a 8e3c0 93ce0 9d683 a25fd a3afa a9b17 b08c6 b33af b43f8 b559e b5b08 c3b34 ccd88 d4568 dc4fb dfbe6 dfd30 e1741 e4429 e63fe e7194 e8c75 f65a6 f8f89 fb60c
          tf.function:
            bfloat16: 02c13 058a9 09e78 1753a 2dd01 671d9 6778d 7481d 75683 77f69 8770a 9642a c92ae d6537 ea953 fb245
            float16: 10bbe 13091 2c216 3b81b 57d6b 68daa 6bf55 8aa70 a535e b4cd9 b990f c8bbe cf3e6 f0866 faf9f fd215
            float32: 08b77 1131c 1a960 2e5dc 33c94 353d3 58025 5b11c 6f538 78b8d 85c60 88031 90718 9321c a3150 b0aaf b0e3f bc53c c1132 ce64b cf8c9 db2d7 db879 e4faf f05a0 f3ff4 f8f00
            float64: 004d8 010b3 18949 1a795 1baf6 1c85e 2dc38 326a9 4623a 4a0a3 55516 86fd4 8c80a 9d683 a25fd a9b17 b33af bf041 c3b34 d4568 dc4fb dfbe6 dfd30 e63fe f8f89 fb60c
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f2f55e910598, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 1.5 0.62 scaled @bc0a, float64: 1.6 0.55 scaled @4196}
            forward-mode/small: {float32: 2.2 1.4 scaled @28a3, float64: 1.5 1.2 scaled @6d82}
            forward-mode/tails: {float32: 0.4 1.2e-05 scaled @745a, float64: 0.57 0.33 scaled @9dfc}
            forward-mode/typical: {float32: 2.2 1.7 scaled @c772, float64: 2.4 1.5 scaled @852b}
            forward-mode/whole-range: {float32: 2.3 0.87 scaled @39fb, float64: 13 0.12 scaled @b064}
            forward-twice/moderate: {float32: 68 27 scaled @3896, float64: 120 40 scaled @56b2}
            forward-twice/small: {float32: 2.2 1.5 scaled @5ef3, float64: 1.9 1.1 scaled @efe8}
            forward-twice/tails: {float32: 57 0.084 scaled @60a6, float64: 74 0.34 scaled @35d4}
            forward-twice/typical: {float32: 2 1.8 scaled @3af7, float64: 1.9 1.7 scaled @7870}
            gradient/landmarks: {float32: 17 0.87 scaled @3a20, float64: 1.2 0.47 scaled @0b07}
            gradient/moderate: {float32: 1.5 0.62 scaled @f6be, float64: 1.6 0.55 scaled @d308}
            gradient/near-one: {float32: 2.8 1.7 scaled @38d6, float64: 2.3 1.5 scaled @13ad}
            gradient/small: {float32: 2.2 1.4 scaled @c240, float64: 1.5 1.2 scaled @ed43}
            gradient/tails: {float32: 0.4 1.2e-05 scaled @32f2, float64: 0.57 0.33 scaled @0277}
            gradient/typical: {float32: 2.2 1.7 scaled @78c0, float64: 2.4 1.5 scaled @29ab}
            gradient/unit: {float32: 2.6 1.5 scaled @0401, float64: 2.1 1.4 scaled @995a}
            gradient/whole-range: {float32: 2.3 0.87 scaled @18b4, float64: 13 0.12 scaled @411b}
            half-gradient/landmarks: {bfloat16: 3.7 0.43 @e467, float16: 0.55 0.46 @f6e5}
            half-gradient/moderate: {bfloat16: 4.4 3.5 @9f31, float16: 2.6 1.6 @b5a5}
            half-gradient/near-one: {bfloat16: 2.3 0.91 @b64a, float16: 1.3 0.77 @fced}
            half-gradient/small: {bfloat16: 0.73 0.43 @449e, float16: 0.73 0.46 @7ed6}
            half-gradient/tails: {bfloat16: 0.56 0.56 @1524}
            half-gradient/typical: {bfloat16: 1 0.78 @1de1, float16: 1 0.85 @8cca}
            half-gradient/unit: {bfloat16: 1 0.74 @f422, float16: 1.2 0.72 @8cd1}
            half-gradient/whole-range: {bfloat16: 1.8 0.43 @a030, float16: 1.7 0.61 @b5e8}
            scalar-path/moderate: {bfloat16: 0.48 0.23 @e621, float16: 0.46 0.24 @f6bb, float32: 0.47 0.41 @301a, float64: 0.29 0.26 @893c}
            scalar-path/special: {bfloat16: 0.27 0.27 @6417, float16: 0.54 0.54 @b145, float32: 0.51 0.51 @cfa7, float64: 0.22 0.22 @ba62}
            scalar-path/tails: {bfloat16: 1.4e-27 0 @d1b7, float16: 1.2e-27 8.2e-30 @5cb9, float32: 5.8e-28 0 @19c8, float64: 2.8e-16 0 @93da}
            scalar-path/whole-range: {bfloat16: 2.5 0 @b57a, float16: 2.8 0.47 @ba60, float32: 0.55 0.38 @78fa, float64: 0.61 0.37 @f38b}
            second-derivative/moderate: {float32: 65 30 scaled @f4df, float64: 120 40 scaled @72f0}
            second-derivative/small: {float32: 2.5 1.6 scaled @3617, float64: 2.3 1.3 scaled @b7aa}
            second-derivative/tails: {float32: 57 0.084 scaled @f0d3, float64: 9.2 0.34 scaled @7345}
            second-derivative/typical: {float32: 2.4 1.9 scaled @f8d2, float64: 2 1.8 scaled @23af}
            special-values/special: {bfloat16: 0.27 0.27 @8626, float16: 0.54 0.54 @2f40, float32: 0.51 0.51 @b112, float64: 0.22 0.22 @19c2}
            values/landmarks: {bfloat16: 32 0.3 @4780, float16: 4.4 0.44 @be08, float32: 0.51 0.38 @eef4, float64: 0.51 0.26 @2943}
            values/moderate: {bfloat16: 0.49 0.32 @772a, float16: 0.46 0.31 @8a8f, float32: 0.49 0.36 @230b, float64: 0.47 0.39 @48f9}
            values/near-one: {bfloat16: 0.49 0.44 @cf6e, float16: 0.49 0.47 @5bc6, float32: 0.52 0.43 @cab0, float64: 0.5 0.46 @2d36}
            values/overflow-edge: {bfloat16: 0 0 @696b, float16: 0 0 @1aa9, float32: 0 0 @8618, float64: 0 0 @9e85}
            values/small: {bfloat16: 0.5 0.46 @db90, float16: 1 0.51 @45d5, float32: 0.6 0.44 @a8fe, float64: 0.62 0.47 @3811}
            values/subnormal: {bfloat16: 1.1 1.1 @0652, float16: 4.4 3.2 @ce7e, float32: 0.64 0.42 @bd44, float64: 0.49 0.4 @eac1}
            values/tails: {bfloat16: 1.4e-27 0 @15cb, float16: 6.9e-27 8.2e-30 @3029, float32: 8.9e-23 0 @a916, float64: 2.3e-14 0 @b3c1}
            values/typical: {bfloat16: 0.46 0.43 @bc10, float16: 0.5 0.49 @94ca, float32: 0.51 0.44 @2edb, float64: 0.5 0.46 @fe66}
            values/unit: {bfloat16: 0.5 0.45 @437d, float16: 0.51 0.47 @a20d, float32: 0.53 0.46 @96f9, float64: 0.49 0.45 @8ca8}
            values/whole-range: {bfloat16: 92 0.16 @52c9, float16: 3.5 0.47 @1240, float32: 0.55 0.39 @2675, float64: 0.61 0.41 @4a1a}
        cases:
          eager:
            bfloat16: 0276c 02c13 0559f 058a9 09e78 1753a 18184 18b33 26d35 2dd01 48ac4 50a2a 61150 671d9 6778d 7481d 75683 77f69 7dfc6 833a4 8770a 896d4 9642a a9e0b b919f c8dd1 c98b2 d6537 e0adc ea953 ed637 f9e00 faa67 fab78
            float16: 00209 00f8b 07407 0c90c 10bbe 13091 171bd 266e2 28785 2c216 355f4 38c89 3b81b 46ce0 4b94b 68daa 6bf55 7c2ac 8aa70 8ea3c 96a80 a21c3 a535e b4cd9 c8bbe cd36f cf3e6 df4ef e9c4d f0866 f8f39 faf9f fc052 fd215
            float32: 0745e 1131c 16763 1a960 1d623 25117 27913 2e5dc 314ce 353d3 4142f 478ce 523bb 58025 5b11c 5b669 65434 6ff8b 76bc5 77268 78b8d 7e57d 85c60 85e7a 88031 8ce6c 90718 92a77 9321c 9c928 a1bed a3150 a3c22 b0aaf b0e3f b4503 ba3b9 babab bc53c c1132 c1409 c6c84 ce64b d0ae0 db2d7 db879 de091 e4faf e53c3 ec2bf f3ff4 f87e4 f8f00 fccea
            float64: 004d8 04fa8 05c1c 14f36 18949 18e99 1a795 1baf6 1d7e7 2dc38 2eed0 326a9 33231 33862 36afb 4623a 4a198 53c9c 55516 642da 6721e 6a89b 7aa43 86fd4 8b64f 8c80a 8e3c0 93ce0 9d683 a25fd a3afa a9b17 b08c6 b33af b43f8 b559e b5b08 c3b34 ccd88 d4568 dc4fb dfbe6 dfd30 e1741 e4429 e63fe e7194 e8c75 f65a6 f8f89 fb60c
