# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  erfc:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: "075e63889051", seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/moderate: {float32: 1.9 0.55 scaled @2dcb, float64: 1.5 0.48 scaled @a151}
            forward-mode/small: {float32: 2.2 1.2 scaled @1991, float64: 1.5 0.77 scaled @9091}
            forward-mode/tails: {float32: 0.29 1.2e-11 scaled @09e8, float64: 0.66 0.35 scaled @1de3}
            forward-mode/typical: {float32: 2.4 1.5 scaled @4c39, float64: 1.8 1.6 scaled @a115}
            forward-mode/whole-range: {float32: 1.4 0.87 scaled @c3b9, float64: 0.59 0.12 scaled @966a}
            forward-twice/moderate: {float32: 61 21 scaled @205e, float64: 130 52 scaled @17f6}
            forward-twice/small: {float32: 2 1.5 scaled @678a, float64: 2.2 0.89 scaled @82eb}
            forward-twice/tails: {float32: 38 4e-08 scaled @0356, float64: 0.66 0.36 scaled @bfe0}
            forward-twice/typical: {float32: 2.1 1.9 scaled @bd90, float64: 2.4 1.8 scaled @853d}
            gradient/landmarks: {float32: 16 0.87 scaled @17ad, float64: 1.2 0.52 scaled @e4e5}
            gradient/moderate: {float32: 1.9 0.55 scaled @f82b, float64: 1.5 0.48 scaled @86e3}
            gradient/near-one: {float32: 2.5 1.8 scaled @d74c, float64: 2.5 1.7 scaled @b91a}
            gradient/small: {float32: 2.2 1.2 scaled @a0ba, float64: 1.5 0.77 scaled @0bf7}
            gradient/tails: {float32: 0.29 1.2e-11 scaled @bd5a, float64: 0.66 0.35 scaled @590d}
            gradient/typical: {float32: 2.4 1.5 scaled @3d68, float64: 1.8 1.6 scaled @58e4}
            gradient/unit: {float32: 2.6 1.7 scaled @3c37, float64: 1.9 1.5 scaled @3df4}
            gradient/whole-range: {float32: 1.4 0.87 scaled @23c9, float64: 0.59 0.12 scaled @f30c}
            half-gradient/landmarks: {bfloat16: 4.2 0.43 @2155, float16: 1.1 0.46 @60b1}
            half-gradient/moderate: {bfloat16: 4.2 3.7 @f613, float16: 3.4 2.4 @6339}
            half-gradient/near-one: {bfloat16: 2 1.2 @45e7, float16: 1.9 1.3 @8c64}
            half-gradient/small: {bfloat16: 1.1 0.76 @a48f, float16: 1.2 0.8 @d692}
            half-gradient/tails: {bfloat16: 0.87 0.87 @7ff7}
            half-gradient/typical: {bfloat16: 1.5 1.1 @0fc7, float16: 1.3 1.1 @33b8}
            half-gradient/unit: {bfloat16: 1.6 1.2 @9e6e, float16: 1.6 1.2 @cac5}
            half-gradient/whole-range: {bfloat16: 2.6 0.43 @7a72, float16: 2.4 0.96 @c9ae}
            scalar-path/moderate: {bfloat16: 0.49 0.49 @7c28, float16: 0.47 0.36 @5003, float32: 28 21 @41b9, float64: 100 38 @9dd4}
            scalar-path/special: {bfloat16: 0.13 0.13 @c0d9, float16: 0.4 0.4 @d654, float32: 1.9 1.9 @a382, float64: 0.11 0.11 @3fca}
            scalar-path/tails: {bfloat16: 0.14 2.3e-33 @1147, float16: 7.4e-29 3.7e-32 @db3d, float32: 15 0 @2d01, float64: 240 150 @0d09}
            scalar-path/whole-range: {bfloat16: 0.21 0.00016 @c242, float16: 0.49 0.44 @292d, float32: 0.95 0.22 @a1ad, float64: 0.19 1.3e-23 @b989}
            second-derivative/moderate: {float32: 61 21 scaled @3ed2, float64: 130 53 scaled @bff6}
            second-derivative/small: {float32: 2.7 1.5 scaled @6be3, float64: 2.2 1.2 scaled @49ac}
            second-derivative/tails: {float32: 38 4e-08 scaled @eba2, float64: 0.66 0.35 scaled @5adf}
            second-derivative/typical: {float32: 2.1 1.5 scaled @d748, float64: 2.4 1.7 scaled @8130}
            signed-zeros/zeros: {bfloat16: 0 0 @5c0f, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {bfloat16: 0.13 0.13 @09a0, float16: 0.4 0.4 @6395, float32: 1.9 1.9 @7f95, float64: 0.39 0.39 @bd10}
            values/landmarks: {bfloat16: 0.49 0.095 @c185, float16: 0.47 0.12 @b443, float32: 18 0.19 @3b24, float64: 220 0.49 @3475}
            values/moderate: {bfloat16: 0.49 0.43 @1647, float16: 0.47 0.36 @77e4, float32: 53 10 @e19c, float64: 100 21 @9ee3}
            values/near-one: {bfloat16: 0.46 0.43 @af78, float16: 0.49 0.45 @0830, float32: 6.2 4 @c516, float64: 8.9 3.1 @705b}
            values/overflow-edge: {bfloat16: 0 0 @3167, float16: 0 0 @f5c7, float32: 0 0 @6a96, float64: 0 0 @7518}
            values/small: {bfloat16: 0.5 0.45 @83af, float16: 0.49 0.45 @e812, float32: 0.5 0.47 @e836, float64: 0.53 0.46 @286e}
            values/subnormal: {float16: 0.13 0.046 @c0e0}
            values/tails: {bfloat16: 0.48 2.3e-33 @af44, float16: 3.9e-27 4.2e-31 @f944, float32: 37 0 @8b69, float64: 240 58 @807f}
            values/typical: {bfloat16: 0.48 0.43 @6ec8, float16: 0.5 0.49 @e148, float32: 2.5 2 @b146, float64: 2.2 1.3 @c28b}
            values/unit: {bfloat16: 0.5 0.46 @c04d, float16: 0.5 0.44 @125f, float32: 5.1 2.1 @ce95, float64: 5.9 1.4 @fba1}
            values/whole-range: {bfloat16: 0.49 0.002 @e2ad, float16: 0.5 0.44 @603c, float32: 2.4 0.24 @6500, float64: 0.49 1.3e-23 @eac3}
          jit:
            gradient/landmarks: {float32: 16 0.87 scaled @17ad, float64: 1.2 0.52 scaled @e4e5}
            gradient/moderate: {float32: 1.9 0.55 scaled @f82b, float64: 1.5 0.48 scaled @86e3}
            gradient/near-one: {float32: 2.5 1.8 scaled @d74c, float64: 2.5 1.7 scaled @b91a}
            gradient/small: {float32: 2.2 1.2 scaled @a0ba, float64: 1.5 0.77 scaled @0bf7}
            gradient/tails: {float32: 0.29 1.2e-11 scaled @bd5a, float64: 0.66 0.35 scaled @590d}
            gradient/typical: {float32: 2.4 1.5 scaled @3d68, float64: 1.8 1.6 scaled @58e4}
            gradient/unit: {float32: 2.6 1.7 scaled @3c37, float64: 1.9 1.5 scaled @3df4}
            gradient/whole-range: {float32: 1.4 0.87 scaled @23c9, float64: 0.59 0.12 scaled @f30c}
            signed-zeros/zeros: {bfloat16: 0 0 @5c0f, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {bfloat16: 0.13 0.13 @09a0, float16: 0.4 0.4 @6395, float32: 1.9 1.9 @7f95, float64: 0.39 0.39 @bd10}
            values/landmarks: {bfloat16: 0.49 0.095 @c185, float16: 0.47 0.12 @b443, float32: 18 0.19 @3b24, float64: 220 0.49 @3475}
            values/moderate: {bfloat16: 0.49 0.43 @1647, float16: 0.47 0.36 @77e4, float32: 53 10 @e19c, float64: 100 21 @9ee3}
            values/near-one: {bfloat16: 0.46 0.43 @af78, float16: 0.49 0.45 @0830, float32: 6.2 4 @c516, float64: 8.9 3.1 @705b}
            values/overflow-edge: {bfloat16: 0 0 @3167, float16: 0 0 @f5c7, float32: 0 0 @6a96, float64: 0 0 @7518}
            values/small: {bfloat16: 0.5 0.45 @83af, float16: 0.49 0.45 @e812, float32: 0.5 0.47 @e836, float64: 0.53 0.46 @286e}
            values/subnormal: {float16: 0.13 0.046 @c0e0}
            values/tails: {bfloat16: 0.48 2.3e-33 @af44, float16: 3.9e-27 4.2e-31 @f944, float32: 37 0 @8b69, float64: 240 58 @807f}
            values/typical: {bfloat16: 0.48 0.43 @6ec8, float16: 0.5 0.49 @e148, float32: 2.5 2 @b146, float64: 2.2 1.3 @c28b}
            values/unit: {bfloat16: 0.5 0.46 @c04d, float16: 0.5 0.44 @125f, float32: 5.1 2.1 @ce95, float64: 5.9 1.4 @fba1}
            values/whole-range: {bfloat16: 0.49 0.002 @e2ad, float16: 0.5 0.44 @603c, float32: 2.4 0.24 @6500, float64: 0.49 1.3e-23 @eac3}
        cases:
          eager:
            bfloat16: 004bf 0a180 1cd11 23f3c 26d35 3c296 3c682 40287 48dd0 48eae 4c09c 54015 85a34 88f03 8f924 99e34 9f6c6 9fb74 a03c6 a1897 af520 b2d23 b4a5c cb747 d0950 d47e5 d5bc4 deff6 dfd88 e0c2d f579f f59eb
            float16: 027ac 06a01 07b8e 23db4 2a74f 2c37b 30745 321a1 55b71 5893d 5a4e9 5ee2f 68ef0 71879 74d43 78f49 7ebdd 872fb 945f0 951c7 9528e 97630 9d22c 9d301 a1429 b8335 c1124 c37a4 cd36f e8995 f671e
            float32: 023ee 02bcf 067ce 09691 185fa 18d20 1a966 1d6c9 28e8a 30bd3 3443f 36641 398d4 3aaf3 3b1a4 41710 43658 479d9 49120 4df4d 50bb5 56d19 621fa 73fe4 758c0 7cbc8 7e57d 87703 910ec 921c4 9d4cf aae87 ba3b9 bbc1b bf1f8 c485d cb503 cec89 cfdf3 d26e5 d363e dfe41 e0b8d e24c8 f44be f7b7c fe17e fe7df ffe2b
            float64: 008b9 02398 06574 13a96 1fef5 2bd3e 33a82 3b1e4 47d79 491ec 4b1d9 4b20a 4c25b 4f657 50f16 53bdc 58baa 5ecc0 6971f 70825 70c1f 74165 8406a 8707c 8946b 8b27d 9afa2 9f69a a5a05 a9882 aa444 b4211 b44b8 b5b08 b7e85 b96d1 ca509 d07f9 d5a30 d8e55 e0b03 e7b82 ebea9 ed1a1 ef0f4 f32b2 f6604
          jit:
            bfloat16: 004bf 37d49 3c682 40287 4c09c 85a34 88f03 99e34 a03c6 a1897 b2d23 d47e5 d5bc4 deff6 dfd88 f579f f59eb
            float16: 07b8e 23db4 2c37b 55b71 5a4e9 78f49 872fb 945f0 9528e 97630 9d301 a1429 b1405 b8335 c1124 e8995
            float32: 02bcf 185fa 1d6c9 30bd3 3443f 36641 43658 479d9 49120 73fe4 758c0 7cbc8 87703 958b9 9d4cf aae87 bbc1b bf1f8 cb503 cfdf3 d26e5 d363e dfe41 e24c8 f44be fcb6f ffe2b
            float64: 008b9 02398 06574 13a96 1fef5 2bd3e 33a82 36762 3b1e4 491ec 4b1d9 4c25b 50f16 58baa 6971f 70825 74165 8406a 8b27d 9f69a b7e85 b96d1 c0d85 d5a30 d8e55 ebea9 ef0f4 f6604
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: "075e63889051", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            scalar-path/moderate: {float16: 0.47 0.36 @5003, float32: 0.45 0.36 @41b9, float64: 100 38 @9dd4}
            scalar-path/special: {float16: 0.4 0.4 @d654, float32: 0.39 0.39 @a382, float64: 1.1 1.1 @3fca}
            scalar-path/tails: {float16: 7.4e-29 3.7e-32 @db3d, float32: 0.086 0 @2d01, float64: 240 150 @0d09}
            scalar-path/whole-range: {float16: 0.49 0.44 @292d, float32: 0.49 0.095 @a1ad, float64: 0.19 1.3e-23 @b989}
            signed-zeros/zeros: {float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {float16: 0.4 0.4 @6395, float32: 0.39 0.39 @7f95, float64: 1.1 1.1 @bd10}
            values/landmarks: {float16: 0.47 0.12 @b443, float32: 0.47 0.19 @3b24, float64: 220 0.57 @3475}
            values/moderate: {float16: 0.47 0.36 @77e4, float32: 0.48 0.39 @e19c, float64: 100 21 @9ee3}
            values/near-one: {float16: 0.49 0.45 @0830, float32: 0.5 0.44 @c516, float64: 11 2.7 @705b}
            values/overflow-edge: {float16: 0 0 @f5c7, float32: 0 0 @6a96, float64: 0 0 @7518}
            values/small: {float16: 0.49 0.45 @e812, float32: 0.5 0.47 @e836, float64: 0.53 0.46 @286e}
            values/subnormal: {float16: 0.13 0.046 @c0e0, float32: 9.9e-32 2.5e-32 @e153, float64: 1.3e-23 1.3e-23 @c155}
            values/tails: {float16: 3.9e-27 4.2e-31 @f944, float32: 0.38 9.3e-29 @8b69, float64: 240 57 @807f}
            values/typical: {float16: 0.5 0.49 @e148, float32: 0.48 0.46 @b146, float64: 2.2 1.4 @c28b}
            values/unit: {float16: 0.5 0.44 @125f, float32: 0.5 0.44 @ce95, float64: 5.9 1.4 @fba1}
            values/whole-range: {float16: 0.5 0.44 @603c, float32: 0.5 0.22 @6500, float64: 0.49 1.3e-23 @eac3}
        cases:
          eager:
            float16: 027ac 06a01 07b8e 1768e 23db4 2a74f 2c37b 30745 321a1 4fb3b 55b71 5893d 5a4e9 5ee2f 68ef0 71879 74d43 75653 78f49 7ebdd 872fb 945f0 951c7 97630 9d22c 9d301 a1429 b8335 c1124 c37a4 cd36f e8995 f21de f671e
            float32: 023ee 02bcf 067ce 09691 15922 185fa 18d20 1a966 1d6c9 28e8a 3443f 36641 398d4 3aaf3 3b1a4 3ee47 41710 43658 49120 4afcd 4df4d 50bb5 56d19 621fa 73fe4 758c0 79ccb 7cbc8 7e57d 803ab 87703 910ec 921c4 9d4cf 9f56e a2678 aae87 ba3b9 bbc1b bf1f8 c485d cb503 cec89 cfdf3 d26e5 d363e dfe41 e0b8d f44be f6371 f7b7c fe17e fe7df ffe2b
            float64: 02398 06574 13a96 1fef5 2178b 2bd3e 33a82 3b1e4 47d79 491ec 4b1d9 4b20a 4c25b 4f657 50f16 53bdc 58baa 59fa7 5ecc0 6971f 70825 70c1f 74165 8707c 8946b 8b27d 9afa2 9f69a a5a05 a9882 aa444 abd16 b4211 b44b8 b5138 b5b08 b96d1 ca509 d07f9 d1e09 d5a30 d5b77 d8e55 defd5 e0b03 e7b82 ebea9 ed1a1 f32b2 f6604 f9e79
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: "075e63889051", seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/moderate: {float32: 1.9 0.59 scaled @2dcb, float64: 1.5 0.48 scaled @a151}
            forward-mode/small: {float32: 2.5 1.3 scaled @1991, float64: 1.5 0.77 scaled @9091}
            forward-mode/tails: {float32: 0.29 1.2e-11 scaled @09e8, float64: 0.66 0.35 scaled @1de3}
            forward-mode/typical: {float32: 2 1.6 scaled @4c39, float64: 1.8 1.6 scaled @a115}
            forward-mode/whole-range: {float32: 1.4 0.87 scaled @c3b9, float64: 0.59 0.12 scaled @966a}
            forward-twice/moderate: {float32: 64 23 scaled @205e, float64: 130 52 scaled @17f6}
            forward-twice/small: {float32: 2 1.5 scaled @678a, float64: 2.2 0.89 scaled @82eb}
            forward-twice/tails: {float32: 38 4e-08 scaled @0356, float64: 0.66 0.36 scaled @bfe0}
            forward-twice/typical: {float32: 2.6 1.9 scaled @bd90, float64: 2.4 1.8 scaled @853d}
            gradient/landmarks: {float32: 16 0.87 scaled @17ad, float64: 1.2 0.52 scaled @e4e5}
            gradient/moderate: {float32: 1.9 0.59 scaled @f82b, float64: 1.5 0.48 scaled @86e3}
            gradient/near-one: {float32: 2.5 1.7 scaled @d74c, float64: 2.5 1.7 scaled @b91a}
            gradient/small: {float32: 2.5 1.3 scaled @a0ba, float64: 1.5 0.77 scaled @0bf7}
            gradient/tails: {float32: 0.29 1.2e-11 scaled @bd5a, float64: 0.66 0.35 scaled @590d}
            gradient/typical: {float32: 2 1.6 scaled @3d68, float64: 1.8 1.6 scaled @58e4}
            gradient/unit: {float32: 2 1.7 scaled @3c37, float64: 1.9 1.5 scaled @3df4}
            gradient/whole-range: {float32: 1.4 0.87 scaled @23c9, float64: 0.59 0.12 scaled @f30c}
            half-gradient/landmarks: {bfloat16: 4.2 0.43 @2155, float16: 1.1 0.46 @60b1}
            half-gradient/moderate: {bfloat16: 4.2 3.7 @f613, float16: 3.4 2.4 @6339}
            half-gradient/near-one: {bfloat16: 2 1.2 @45e7, float16: 1.9 1.3 @8c64}
            half-gradient/small: {bfloat16: 1.1 0.76 @a48f, float16: 1.2 0.8 @d692}
            half-gradient/tails: {bfloat16: 0.87 0.87 @7ff7}
            half-gradient/typical: {bfloat16: 1.5 1.1 @0fc7, float16: 1.3 1.1 @33b8}
            half-gradient/unit: {bfloat16: 1.6 1.2 @9e6e, float16: 1.6 1.2 @cac5}
            half-gradient/whole-range: {bfloat16: 2.6 0.43 @7a72, float16: 2.4 0.96 @c9ae}
            scalar-path/moderate: {bfloat16: 0.49 0.49 @7c28, float16: 0.47 0.36 @5003, float32: 29 2.4 @41b9, float64: 3.2 1.3 @9dd4}
            scalar-path/special: {bfloat16: 0.13 0.13 @c0d9, float16: 0.4 0.4 @d654, float32: 0.91 0.91 @a382, float64: 3.1 3.1 @3fca}
            scalar-path/tails: {bfloat16: 0.14 2.3e-33 @1147, float16: 7.4e-29 3.7e-32 @db3d, float32: 17 0 @2d01, float64: 1.2 1.1 @0d09}
            scalar-path/whole-range: {bfloat16: 0.21 0.00016 @c242, float16: 0.49 0.44 @292d, float32: 0.95 0.22 @a1ad, float64: 0.19 1.3e-23 @b989}
            second-derivative/moderate: {float32: 62 21 scaled @3ed2, float64: 130 53 scaled @bff6}
            second-derivative/small: {float32: 3 1.6 scaled @6be3, float64: 2.2 1.2 scaled @49ac}
            second-derivative/tails: {float32: 38 4e-08 scaled @eba2, float64: 0.66 0.35 scaled @5adf}
            second-derivative/typical: {float32: 2 1.7 scaled @d748, float64: 2.4 1.7 scaled @8130}
            signed-zeros/zeros: {bfloat16: 0 0 @5c0f, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {bfloat16: 0.13 0.13 @09a0, float16: 0.4 0.4 @6395, float32: 0.91 0.91 @7f95, float64: 3.1 3.1 @bd10}
            values/landmarks: {bfloat16: 0.49 0.095 @c185, float16: 0.47 0.12 @b443, float32: 17 0.3 @3b24, float64: 1.8 0.49 @3475}
            values/moderate: {bfloat16: 0.49 0.43 @1647, float16: 0.47 0.36 @77e4, float32: 35 1.4 @e19c, float64: 3.2 1.5 @9ee3}
            values/near-one: {bfloat16: 0.46 0.43 @af78, float16: 0.49 0.45 @0830, float32: 5.1 1.7 @c516, float64: 5.9 3.2 @705b}
            values/overflow-edge: {bfloat16: 0 0 @3167, float16: 0 0 @f5c7, float32: 0 0 @6a96, float64: 0 0 @7518}
            values/small: {bfloat16: 0.5 0.45 @83af, float16: 0.49 0.45 @e812, float32: 0.55 0.48 @e836, float64: 0.69 0.46 @286e}
            values/subnormal: {float16: 0.13 0.046 @c0e0}
            values/tails: {bfloat16: 0.48 2.3e-33 @af44, float16: 3.9e-27 4.2e-31 @f944, float32: 20 0 @8b69, float64: 2.1 0.61 @807f}
            values/typical: {bfloat16: 0.48 0.43 @6ec8, float16: 0.5 0.49 @e148, float32: 2.4 1.1 @b146, float64: 2.6 1.7 @c28b}
            values/unit: {bfloat16: 0.5 0.46 @c04d, float16: 0.5 0.44 @125f, float32: 2.9 1.1 @ce95, float64: 4.9 1.4 @fba1}
            values/whole-range: {bfloat16: 0.49 0.002 @e2ad, float16: 0.5 0.44 @603c, float32: 0.95 0.24 @6500, float64: 0.49 1.3e-23 @eac3}
          tf.function:
            gradient/landmarks: {float32: 16 0.87 scaled @17ad, float64: 1.2 0.52 scaled @e4e5}
            gradient/moderate: {float32: 1.9 0.59 scaled @f82b, float64: 1.5 0.48 scaled @86e3}
            gradient/near-one: {float32: 2.5 1.7 scaled @d74c, float64: 2.5 1.7 scaled @b91a}
            gradient/small: {float32: 2.5 1.3 scaled @a0ba, float64: 1.5 0.77 scaled @0bf7}
            gradient/tails: {float32: 0.29 1.2e-11 scaled @bd5a, float64: 0.66 0.35 scaled @590d}
            gradient/typical: {float32: 2 1.6 scaled @3d68, float64: 1.8 1.6 scaled @58e4}
            gradient/unit: {float32: 2 1.7 scaled @3c37, float64: 1.9 1.5 scaled @3df4}
            gradient/whole-range: {float32: 1.4 0.87 scaled @23c9, float64: 0.59 0.12 scaled @f30c}
            signed-zeros/zeros: {bfloat16: 0 0 @5c0f, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {bfloat16: 0.13 0.13 @09a0, float16: 0.4 0.4 @6395, float32: 0.91 0.91 @7f95, float64: 3.1 3.1 @bd10}
            values/landmarks: {bfloat16: 0.49 0.095 @c185, float16: 0.47 0.12 @b443, float32: 17 0.3 @3b24, float64: 1.8 0.49 @3475}
            values/moderate: {bfloat16: 0.49 0.43 @1647, float16: 0.47 0.36 @77e4, float32: 35 1.4 @e19c, float64: 3.2 1.5 @9ee3}
            values/near-one: {bfloat16: 0.46 0.43 @af78, float16: 0.49 0.45 @0830, float32: 5.1 1.7 @c516, float64: 5.9 3.2 @705b}
            values/overflow-edge: {bfloat16: 0 0 @3167, float16: 0 0 @f5c7, float32: 0 0 @6a96, float64: 0 0 @7518}
            values/small: {bfloat16: 0.5 0.45 @83af, float16: 0.49 0.45 @e812, float32: 0.55 0.48 @e836, float64: 0.69 0.46 @286e}
            values/subnormal: {float16: 0.13 0.046 @c0e0}
            values/tails: {bfloat16: 0.48 2.3e-33 @af44, float16: 3.9e-27 4.2e-31 @f944, float32: 20 0 @8b69, float64: 2.1 0.61 @807f}
            values/typical: {bfloat16: 0.48 0.43 @6ec8, float16: 0.5 0.49 @e148, float32: 2.4 1.1 @b146, float64: 2.6 1.7 @c28b}
            values/unit: {bfloat16: 0.5 0.46 @c04d, float16: 0.5 0.44 @125f, float32: 2.9 1.1 @ce95, float64: 4.9 1.4 @fba1}
            values/whole-range: {bfloat16: 0.49 0.002 @e2ad, float16: 0.5 0.44 @603c, float32: 0.95 0.24 @6500, float64: 0.49 1.3e-23 @eac3}
        cases:
          eager:
            bfloat16: 0a180 0a7ed 13985 19d6a 1cd11 23f3c 26d35 3c296 3c682 40287 48dd0 48eae 4c09c 54015 80452 85a34 88f03 8f924 99e34 9f6c6 9fb74 a1897 af520 b2d23 b4a5c cb747 d0950 d47e5 d5bc4 deff6 dfd88 e0c2d f579f f59eb
            float16: 027ac 06a01 07b8e 1768e 23db4 2a74f 2c37b 30745 321a1 4fb3b 55b71 5893d 5a4e9 5ee2f 68ef0 71879 74d43 75653 78f49 7ebdd 872fb 945f0 951c7 97630 9d22c 9d301 a1429 b8335 c1124 c37a4 cd36f e8995 f21de f671e
            float32: 023ee 02bcf 067ce 09691 15922 185fa 18d20 1a966 1d6c9 28e8a 3443f 36641 398d4 3aaf3 3b1a4 3ee47 41710 43658 49120 4afcd 4df4d 50bb5 56d19 621fa 73fe4 758c0 79ccb 7cbc8 7e57d 803ab 87703 910ec 921c4 9d4cf 9f56e a2678 aae87 ba3b9 bbc1b bf1f8 c485d cb503 cec89 cfdf3 d26e5 d363e dfe41 e0b8d f44be f6371 f7b7c fe17e fe7df ffe2b
            float64: 02398 06574 13a96 1fef5 2178b 2bd3e 33a82 3b1e4 47d79 491ec 4b1d9 4b20a 4c25b 4f657 50f16 53bdc 58baa 59fa7 5ecc0 6971f 70825 70c1f 74165 8707c 8946b 8b27d 9afa2 9f69a a5a05 a9882 aa444 abd16 b4211 b44b8 b5138 b5b08 b96d1 ca509 d07f9 d1e09 d5a30 d5b77 d8e55 defd5 e0b03 e7b82 ebea9 ed1a1 f32b2 f6604 f9e79
          tf.function:
            bfloat16: 004bf 37d49 3c682 40287 4c09c 85a34 88f03 99e34 a03c6 a1897 b2d23 d47e5 d5bc4 deff6 dfd88 f579f f59eb
            float16: 07b8e 23db4 2c37b 55b71 5a4e9 78f49 872fb 945f0 9528e 97630 9d301 a1429 b1405 b8335 c1124 e8995
            float32: 02bcf 185fa 1d6c9 30bd3 3443f 36641 43658 479d9 49120 73fe4 758c0 7cbc8 87703 958b9 9d4cf aae87 bbc1b bf1f8 cb503 cfdf3 d26e5 d363e dfe41 e24c8 f44be fcb6f ffe2b
            float64: 008b9 02398 06574 13a96 1fef5 2bd3e 33a82 36762 3b1e4 491ec 4b1d9 4c25b 50f16 58baa 6971f 70825 74165 8406a 8b27d 9f69a b7e85 b96d1 c0d85 d5a30 d8e55 ebea9 ef0f4 f6604
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: "075e63889051", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 1.9 0.59 scaled @2dcb, float64: 1.5 0.5 scaled @a151}
            forward-mode/small: {float32: 2.2 1.2 scaled @1991, float64: 1.5 0.84 scaled @9091}
            forward-mode/tails: {float32: 0.37 0.00039 scaled @09e8, float64: 0.66 0.35 scaled @1de3}
            forward-mode/typical: {float32: 2.4 1.5 scaled @4c39, float64: 1.8 1.4 scaled @a115}
            forward-mode/whole-range: {float32: 1.4 0.87 scaled @c3b9, float64: 0.59 0.12 scaled @966a}
            forward-twice/moderate: {float32: 64 28 scaled @205e, float64: 130 52 scaled @17f6}
            forward-twice/small: {float32: 2 1.5 scaled @678a, float64: 2.2 0.89 scaled @82eb}
            forward-twice/tails: {float32: 86 2.7 scaled @0356, float64: 0.66 0.36 scaled @bfe0}
            forward-twice/typical: {float32: 2.1 1.7 scaled @bd90, float64: 2.1 1.7 scaled @853d}
            gradient/landmarks: {float32: 30 0.87 scaled @17ad, float64: 1.2 0.52 scaled @e4e5}
            gradient/moderate: {float32: 1.9 0.59 scaled @f82b, float64: 1.5 0.5 scaled @86e3}
            gradient/near-one: {float32: 2.5 1.7 scaled @d74c, float64: 1.9 1.5 scaled @b91a}
            gradient/small: {float32: 2.2 1.2 scaled @a0ba, float64: 1.5 0.84 scaled @0bf7}
            gradient/tails: {float32: 0.37 0.00039 scaled @bd5a, float64: 0.66 0.35 scaled @590d}
            gradient/typical: {float32: 2.4 1.5 scaled @3d68, float64: 1.8 1.4 scaled @58e4}
            gradient/unit: {float32: 2 1.7 scaled @3c37, float64: 1.9 1.4 scaled @3df4}
            gradient/whole-range: {float32: 1.4 0.87 scaled @23c9, float64: 0.59 0.12 scaled @f30c}
            half-gradient/landmarks: {bfloat16: 3.7 0.65 @2155, float16: 0.55 0.46 @60b1}
            half-gradient/moderate: {bfloat16: 4.3 3.6 @f613, float16: 3 2.1 @6339}
            half-gradient/near-one: {bfloat16: 1.6 0.96 @45e7, float16: 1.5 0.77 @8c64}
            half-gradient/small: {bfloat16: 0.64 0.43 @a48f, float16: 0.64 0.46 @d692}
            half-gradient/tails: {bfloat16: 2.8 2.8 @7ff7}
            half-gradient/typical: {bfloat16: 1 0.74 @0fc7, float16: 0.84 0.71 @33b8}
            half-gradient/unit: {bfloat16: 1.1 0.68 @9e6e, float16: 1 0.54 @cac5}
            half-gradient/whole-range: {bfloat16: 2.6 0.43 @7a72, float16: 2.4 0.58 @c9ae}
            scalar-path/moderate: {bfloat16: 0.49 0.49 @7c28, float16: 0.47 0.36 @5003, float32: 0.55 0.36 @41b9, float64: 0.58 0.43 @9dd4}
            scalar-path/special: {bfloat16: 0.13 0.13 @c0d9, float16: 0.4 0.4 @d654, float32: 0.39 0.39 @a382, float64: 0.11 0.11 @3fca}
            scalar-path/tails: {bfloat16: 0.25 0.14 @1147, float16: 7.4e-29 3.7e-32 @db3d, float32: 0.086 0 @2d01, float64: 0.49 0.24 @0d09}
            scalar-path/whole-range: {bfloat16: 0.21 0.00016 @c242, float16: 0.49 0.44 @292d, float32: 0.49 0.095 @a1ad, float64: 0.19 1.3e-23 @b989}
            second-derivative/moderate: {float32: 64 28 scaled @3ed2, float64: 130 53 scaled @bff6}
            second-derivative/small: {float32: 2.7 1.5 scaled @6be3, float64: 2.2 1.2 scaled @49ac}
            second-derivative/tails: {float32: 53 2.7 scaled @eba2, float64: 1.3 0.36 scaled @5adf}
            second-derivative/typical: {float32: 2.1 1.5 scaled @d748, float64: 2.1 1.7 scaled @8130}
            signed-zeros/zeros: {bfloat16: 0 0 @5c0f, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {bfloat16: 0.13 0.13 @09a0, float16: 0.4 0.4 @6395, float32: 0.39 0.39 @7f95, float64: 0.39 0.39 @bd10}
            values/landmarks: {bfloat16: 0.49 0.095 @c185, float16: 0.47 0.12 @b443, float32: 0.57 0.19 @3b24, float64: 0.73 0.38 @3475}
            values/moderate: {bfloat16: 0.49 0.43 @1647, float16: 0.47 0.36 @77e4, float32: 0.55 0.39 @e19c, float64: 0.68 0.46 @9ee3}
            values/near-one: {bfloat16: 0.46 0.43 @af78, float16: 0.49 0.45 @0830, float32: 0.56 0.46 @c516, float64: 0.58 0.43 @705b}
            values/overflow-edge: {bfloat16: 0 0 @3167, float16: 0 0 @f5c7, float32: 0 0 @6a96, float64: 0 0 @7518}
            values/small: {bfloat16: 0.5 0.45 @83af, float16: 0.49 0.45 @e812, float32: 0.75 0.59 @e836, float64: 0.74 0.54 @286e}
            values/subnormal: {bfloat16: 1.9e-36 7.5e-37 @49ba, float16: 0.13 0.046 @c0e0, float32: 9.9e-32 2.5e-32 @e153, float64: 1.3e-23 1.3e-23 @c155}
            values/tails: {bfloat16: 0.48 2.3e-33 @af44, float16: 3.9e-27 4.2e-31 @f944, float32: 0.38 9.3e-29 @8b69, float64: 0.49 0.23 @807f}
            values/typical: {bfloat16: 0.48 0.43 @6ec8, float16: 0.5 0.49 @e148, float32: 0.52 0.46 @b146, float64: 0.5 0.39 @c28b}
            values/unit: {bfloat16: 0.5 0.46 @c04d, float16: 0.5 0.44 @125f, float32: 0.67 0.47 @ce95, float64: 0.71 0.5 @fba1}
            values/whole-range: {bfloat16: 0.49 0.002 @e2ad, float16: 0.5 0.44 @603c, float32: 0.73 0.22 @6500, float64: 0.51 1.3e-23 @eac3}
        cases:
          eager:
            bfloat16: 0a180 0a7ed 13985 19d6a 1cd11 23f3c 26d35 3c296 3c682 40287 48dd0 48eae 4c09c 54015 80452 85a34 88f03 8f924 99e34 9f6c6 9fb74 a1897 af520 b2d23 b4a5c cb747 d0950 d47e5 d5bc4 deff6 dfd88 e0c2d f579f f59eb
            float16: 027ac 06a01 07b8e 1768e 23db4 2a74f 2c37b 30745 321a1 4fb3b 55b71 5893d 5a4e9 5ee2f 68ef0 71879 74d43 75653 78f49 7ebdd 872fb 945f0 951c7 97630 9d22c 9d301 a1429 b8335 c1124 c37a4 cd36f e8995 f21de f671e
            float32: 023ee 02bcf 067ce 09691 15922 185fa 18d20 1a966 1d6c9 28e8a 3443f 36641 398d4 3aaf3 3b1a4 3ee47 41710 43658 49120 4afcd 4df4d 50bb5 56d19 621fa 73fe4 758c0 79ccb 7cbc8 7e57d 803ab 87703 910ec 921c4 9d4cf 9f56e a2678 aae87 ba3b9 bbc1b bf1f8 c485d cb503 cec89 cfdf3 d26e5 d363e dfe41 e0b8d f44be f6371 f7b7c fe17e fe7df ffe2b
            float64: 02398 06574 13a96 1fef5 2178b 2bd3e 33a82 3b1e4 47d79 491ec 4b1d9 4b20a 4c25b 4f657 50f16 53bdc 58baa 59fa7 5ecc0 6971f 70825 70c1f 74165 8707c 8946b 8b27d 9afa2 9f69a a5a05 a9882 aa444 abd16 b4211 b44b8 b5138 b5b08 b96d1 ca509 d07f9 d1e09 d5a30 d5b77 d8e55 defd5 e0b03 e7b82 ebea9 ed1a1 f32b2 f6604 f9e79
