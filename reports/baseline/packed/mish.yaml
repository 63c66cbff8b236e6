# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  mish:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: fa142c3ba610, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16: limits special-values structure values
            float32 float64: gradient limits special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 44 14 scaled @ebaf, float64: 58 21 scaled @3505}
            forward-mode/small: {float32: 3.5 2 scaled @13f6, float64: 5.2 2.6 scaled @a7bf}
            forward-mode/tails: {float32: 38 1 scaled @a854, float64: 270 1.2 scaled @79f9}
            forward-mode/typical: {float32: 5.1 3.4 scaled @59f9, float64: 5.1 3.9 scaled @1fab}
            forward-mode/whole-range: {float32: 6 0.67 scaled @fef2, float64: 1.7 1.7 scaled @2cf6}
            forward-twice/moderate: {float32: 1.1e+06 1.1e+06 scaled @a52e, float64: 8.7e+08 6.7e+06 scaled @834a}
            forward-twice/small: {float32: 5.2 2.6 scaled @8f0c, float64: 7.7 3.1 scaled @2cf4}
            forward-twice/tails: {float32: 1.1e+06 1.1e+06 scaled @08dc, float64: 1.6e+16 1.4e+14 scaled @1a49}
            forward-twice/typical: {float32: 6.1 4.6 scaled @feda, float64: 8.3 6.1 scaled @bfe3}
            gradient/landmarks: {float32: 15 1.9 scaled @53e9, float64: 200 1.9 scaled @e60b}
            gradient/moderate: {float32: 44 14 scaled @66f7, float64: 58 21 scaled @2dea}
            gradient/small: {float32: 3.5 2 scaled @5360, float64: 6.2 2.6 scaled @7cd5}
            gradient/tails: {float32: 38 1 scaled @2360, float64: 270 1 scaled @7146}
            gradient/typical: {float32: 4.2 2.6 scaled @297f, float64: 7.1 4.4 scaled @b4de}
            gradient/unit: {float32: 16 4.3 scaled @0988, float64: 16 5.6 scaled @be52}
            gradient/whole-range: {float32: 4.4 0.67 scaled @422a, float64: 1.7 1.7 scaled @6169}
            half-gradient/landmarks: {bfloat16: 1.7 0.64 @4458, float16: 7.6 1.3 @ff3f}
            half-gradient/moderate: {bfloat16: 20 1.6 @4793, float16: 8.6 2.7 @c924}
            half-gradient/small: {bfloat16: 2 0.65 @d03b, float16: 1.9 0.84 @26e6}
            half-gradient/tails: {bfloat16: 1.2 0.74 @6b23, float16: 12 2.6 @1675}
            half-gradient/typical: {bfloat16: 2.2 1.5 @010b, float16: 2.2 1.2 @fa48}
            half-gradient/unit: {bfloat16: 8.8 1.8 @a5c0, float16: 7.1 1.6 @975b}
            half-gradient/whole-range: {bfloat16: 4.6 0.6 @fc55, float16: 23 0.92 @7bd7}
            scalar-path/moderate: {bfloat16: 0.94 0.6 @10a0, float16: 1.3 0.67 @ef45, float32: 1.9 1.4 @2d35, float64: 1.7 1.4 @9adf}
            scalar-path/special: {bfloat16: 0.47 0.47 @39ea, float16: 0.42 0.42 @40b3, float32: 1.5 1.5 @f249, float64: 0.57 0.57 @87ab}
            scalar-path/tails: {bfloat16: 0.7 0.57 @870e, float16: 5.8 2.8 @8545, float32: 0.77 0.52 @8dd3, float64: 1.6 0.63 @0f5a}
            scalar-path/whole-range: {bfloat16: 1.4 1 @663a, float16: 1.2 0.79 @871a, float32: 1.9 0.89 @f214, float64: 1.6 1.4 @1c85}
            second-derivative/moderate: {float32: 1.1e+06 1.1e+06 scaled @6d56, float64: 8.7e+08 6.7e+06 scaled @e980}
            second-derivative/small: {float32: 4.4 2.6 scaled @282f, float64: 7.7 3.3 scaled @db97}
            second-derivative/tails: {float32: 1.1e+06 1.1e+06 scaled @0ad8, float64: 1.6e+16 1.4e+14 scaled @91dd}
            second-derivative/typical: {float32: 8 4.6 scaled @2112, float64: 8.3 5.6 scaled @316a}
            special-values/special: {bfloat16: 0.47 0.47 @f6c3, float16: 0.42 0.42 @c11e, float32: 1.5 1.5 @729d, float64: 0.57 0.57 @e328}
            values/landmarks: {bfloat16: 1.2 0.8 @ade4, float16: 6.5 0.42 @105e, float32: 3.1 0.76 @fc05, float64: 3.7 1.1 @e0db}
            values/moderate: {bfloat16: 1 0.71 @d407, float16: 5.9 0.88 @f861, float32: 3 1.6 @07bf, float64: 2.3 1.4 @d084}
            values/overflow-edge: {bfloat16: 7.5e-37 7.5e-37 @188c, float16: 3.3 2 @1c12, float32: 4.9e-32 4.9e-32 @4d65, float64: 2.6e-23 2.6e-23 @272e}
            values/small: {bfloat16: 1.4 0.81 @933f, float16: 1.6 0.92 @54b3, float32: 2.7 1.4 @99dd, float64: 3.8 1.6 @0288}
            values/subnormal: {float16: 0.41 0.4 @0d47}
            values/tails: {bfloat16: 0.99 0.58 @fe51, float16: 5.8 2.3 @e325, float32: 1.3 0.59 @e2c4, float64: 3.9 0.71 @8cf3}
            values/typical: {bfloat16: 1.2 0.77 @3f43, float16: 1.5 0.73 @c426, float32: 2.7 1.5 @82f6, float64: 2 1.6 @0c82}
            values/unit: {bfloat16: 1.6 0.83 @0b5e, float16: 1.2 0.86 @9aa4, float32: 3 1.4 @fb9a, float64: 2.5 1.5 @4fbb}
            values/whole-range: {bfloat16: 1.4 1 @8488, float16: 7.8 0.79 @eb34, float32: 1.9 0.82 @51cb, float64: 1.8 1.4 @ab0a}
          jit:
            gradient/landmarks: {float32: 15 1.9 scaled @53e9, float64: 200 1.9 scaled @e60b}
            gradient/moderate: {float32: 44 14 scaled @66f7, float64: 58 21 scaled @2dea}
            gradient/small: {float32: 3.5 2 scaled @5360, float64: 6.2 2.6 scaled @7cd5}
            gradient/tails: {float32: 38 1 scaled @2360, float64: 270 1 scaled @7146}
            gradient/typical: {float32: 4.2 2.6 scaled @297f, float64: 7.1 4.4 scaled @b4de}
            gradient/unit: {float32: 16 4.3 scaled @0988, float64: 16 5.6 scaled @be52}
            gradient/whole-range: {float32: 4.4 0.67 scaled @422a, float64: 1.7 1.7 scaled @6169}
            special-values/special: {bfloat16: 0.47 0.47 @f6c3, float16: 0.42 0.42 @c11e, float32: 1.5 1.5 @729d, float64: 0.57 0.57 @e328}
            values/landmarks: {bfloat16: 1.2 0.8 @ade4, float16: 6.5 0.42 @105e, float32: 3.1 0.76 @fc05, float64: 3.7 1.1 @e0db}
            values/moderate: {bfloat16: 1 0.71 @d407, float16: 5.9 0.88 @f861, float32: 3 1.6 @07bf, float64: 2.3 1.4 @d084}
            values/overflow-edge: {bfloat16: 7.5e-37 7.5e-37 @188c, float16: 3.3 2 @1c12, float32: 4.9e-32 4.9e-32 @4d65, float64: 2.6e-23 2.6e-23 @272e}
            values/small: {bfloat16: 1.4 0.81 @933f, float16: 1.6 0.92 @54b3, float32: 2.7 1.4 @99dd, float64: 3.8 1.6 @0288}
            values/subnormal: {float16: 0.41 0.4 @0d47}
            values/tails: {bfloat16: 0.99 0.58 @fe51, float16: 5.8 2.3 @e325, float32: 1.3 0.59 @e2c4, float64: 3.9 0.71 @8cf3}
            values/typical: {bfloat16: 1.2 0.77 @3f43, float16: 1.5 0.73 @c426, float32: 2.7 1.5 @82f6, float64: 2 1.6 @0c82}
            values/unit: {bfloat16: 1.6 0.83 @0b5e, float16: 1.2 0.86 @9aa4, float32: 3 1.4 @fb9a, float64: 2.5 1.5 @4fbb}
            values/whole-range: {bfloat16: 1.4 1 @8488, float16: 7.8 0.79 @eb34, float32: 1.9 0.82 @51cb, float64: 1.8 1.4 @ab0a}
        cases:
          eager:
            bfloat16: 022f0 08a9b 08e03 0f2c2 12303 1e0c9 26d35 33f4e 4e37c 50fc5 553dc 5783a 63692 69de1 7c7ee 83235 83b3e 88184 8f8c8 9d790 a2779 a8115 b6bd3 c2a9d cc628 cdc52 d28b3 d6be7 eab81 ee8f2
            float16: 05da1 0aaca 14a01 1909c 26a83 27c52 39b98 3a7c3 459a2 45cdf 5c2d4 68b7c 73b7f 848c9 89a5c 8ea89 90bf9 9158b 91b88 963c7 9a05b 9d4ba ab4dd b092b c477f ca830 cd36f d086e f6e59
            float32: 05c2c 0ab83 1388f 151d0 1a496 2e3ba 34d42 4291d 4c14a 4c82d 54983 56d7e 574fb 6486f 694a8 6cd1d 705a8 74018 75950 7aa92 7c605 7e57d 87648 87bd3 8882b 8a0ef 8a6f8 9c6f9 a310b a40f7 a5cf0 a8eb4 afce4 afdce b30ec b7a42 bb2c5 bf6b4 cc4c3 da5c4 e45ba eae72 ed023 ee9bc f68a5 f6e02 fbf9a
            float64: 082eb 0cbc3 0f699 10113 122cb 1e92e 21621 325a6 34bbd 38567 3ea7e 42b86 48043 489e7 4da7e 5399a 5bd1e 6622f 6782b 696dc 7436a 8b169 8dc18 9a9c7 9ff50 a03ae a222e a2e4b a5c43 b5b08 b802f bc200 be5ae c607c d4271 d5c06 dac05 db127 df989 dfaeb dfd50 f7f58 faa46 fc33f
          jit:
            bfloat16: 08e03 0f2c2 33f4e 4e37c 63692 69de1 7c7ee 88184 8f8c8 b6bd3 cc628 cdc52 d28b3 e80b3 eab81 ee8f2
            float16: 05da1 0aaca 14a01 184c1 1909c 27c52 45cdf 848c9 8ea89 9158b 91b88 963c7 9a05b 9d4ba ca830
            float32: 151d0 1a496 2e3ba 5694d 574fb 6486f 694a8 74018 87bd3 8882b 8a6f8 a310b a5cf0 a8eb4 ac096 afce4 afdce b30ec b7a42 bf6b4 da5c4 e45ba ed023 ee9bc f6e02
            float64: 0f699 10113 122cb 1e92e 1f5e0 21621 325a6 34bbd 38567 42b86 489e7 5399a 6622f 696dc 7436a 8b169 8dc18 9a9c7 a2e4b a4d8b dac05 dfaeb dfd50 f7f58 faa46
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: fa142c3ba610, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 8.3 1.7 scaled @ebaf, float64: 4.5 1.7 scaled @3505}
            forward-mode/small: {float32: 2.5 1.9 scaled @13f6, float64: 3.4 2.2 scaled @a7bf}
            forward-mode/tails: {float32: 1.7 0.91 scaled @a854, float64: 4.5 1.8 scaled @79f9}
            forward-mode/typical: {float32: 2.5 2 scaled @59f9, float64: 6.2 3.4 scaled @1fab}
            forward-mode/whole-range: {float32: 2.8 0.67 scaled @fef2, float64: 2.3 0.33 scaled @2cf6}
            forward-twice/moderate: {float32: 82 9.4 scaled @a52e, float64: 74 11 scaled @834a}
            forward-twice/small: {float32: 4.9 3.1 scaled @8f0c, float64: 4.8 2.9 scaled @2cf4}
            forward-twice/tails: {float32: 560000 270000 scaled @08dc, float64: 3.5e+13 0.95 scaled @1a49}
            forward-twice/typical: {float32: 3.3 2.4 scaled @feda, float64: 4.1 2.1 scaled @bfe3}
            gradient/landmarks: {float32: 2 1.1 scaled @53e9, float64: 4.5 1.5 scaled @e60b}
            gradient/moderate: {float32: 7 1.9 scaled @66f7, float64: 4.5 1.7 scaled @2dea}
            gradient/small: {float32: 2.5 1.9 scaled @5360, float64: 3.4 2.2 scaled @7cd5}
            gradient/tails: {float32: 1.7 0.91 scaled @2360, float64: 4.5 1.8 scaled @7146}
            gradient/typical: {float32: 2.8 2.5 scaled @297f, float64: 6.2 3.4 scaled @b4de}
            gradient/unit: {float32: 8.4 2.9 scaled @0988, float64: 8.2 3.3 scaled @be52}
            gradient/whole-range: {float32: 6.9 0.67 scaled @422a, float64: 2.3 0.33 scaled @6169}
            half-gradient/landmarks: {bfloat16: 11 0.67 @4458, float16: 790 1.3 @ff3f}
            half-gradient/moderate: {bfloat16: 12 1.2 @4793, float16: 2200 1.7 @c924}
            half-gradient/small: {bfloat16: 2 0.65 @d03b, float16: 1.9 0.84 @26e6}
            half-gradient/tails: {bfloat16: 2.1 0.78 @6b23, float16: 2100 1100 @1675}
            half-gradient/typical: {bfloat16: 2.2 1.6 @010b, float16: 2.3 0.85 @fa48}
            half-gradient/unit: {bfloat16: 11 1.9 @a5c0, float16: 4.6 1.4 @975b}
            half-gradient/whole-range: {bfloat16: 4.6 0.6 @fc55, float16: 83 0.9 @7bd7}
            scalar-path/moderate: {bfloat16: 0.94 0.6 @10a0, float16: 1.3 0.67 @ef45, float32: 6.3 3.8 @2d35, float64: 1.2 0.86 @9adf}
            scalar-path/special: {bfloat16: 0.8 0.8 @39ea, float16: 0.42 0.42 @40b3, float32: 0.7 0.7 @f249, float64: 0.57 0.57 @87ab}
            scalar-path/tails: {bfloat16: 0.7 0.57 @870e, float16: 5.8 2.8 @8545, float32: 42 16 @8dd3, float64: 1.4 0.85 @0f5a}
            scalar-path/whole-range: {bfloat16: 1.4 1 @663a, float16: 1.2 0.79 @871a, float32: 1.3 0.8 @f214, float64: 0.6 0.6 @1c85}
            second-derivative/moderate: {float32: 18 10 scaled @6d56, float64: 74 11 scaled @e980}
            second-derivative/small: {float32: 4.9 3.1 scaled @282f, float64: 4.8 3.1 scaled @db97}
            second-derivative/tails: {float32: 560000 270000 scaled @0ad8, float64: 3.5e+13 1 scaled @91dd}
            second-derivative/typical: {float32: 3.4 2.6 scaled @2112, float64: 3.2 2.3 scaled @316a}
            special-values/special: {bfloat16: 0.8 0.8 @f6c3, float16: 0.42 0.42 @c11e, float32: 0.7 0.7 @729d, float64: 0.57 0.57 @e328}
            values/landmarks: {bfloat16: 1.2 0.8 @ade4, float16: 6.5 0.42 @105e, float32: 45 11 @fc05, float64: 1.7 0.77 @e0db}
            values/moderate: {bfloat16: 1 0.71 @d407, float16: 5.9 0.88 @f861, float32: 10 3.1 @07bf, float64: 1.9 1 @d084}
            values/overflow-edge: {bfloat16: 7.5e-37 7.5e-37 @188c, float16: 3.3 2 @1c12, float32: 4.9e-32 4.9e-32 @4d65, float64: 2.6e-23 2.6e-23 @272e}
            values/small: {bfloat16: 1.4 0.81 @933f, float16: 1.6 0.92 @54b3, float32: 2 1.3 @99dd, float64: 2.1 1.4 @0288}
            values/subnormal: {bfloat16: 0.6 0.4 @4380, float16: 0.41 0.4 @0d47, float32: 0.6 0.4 @b2ae, float64: 0.4 0.4 @54c6}
            values/tails: {bfloat16: 0.99 0.58 @fe51, float16: 5.8 2.3 @e325, float32: 42 14 @e2c4, float64: 1.5 0.69 @8cf3}
            values/typical: {bfloat16: 1.2 0.77 @3f43, float16: 1.5 0.73 @c426, float32: 1.6 1.3 @82f6, float64: 1.5 1.1 @0c82}
            values/unit: {bfloat16: 1.6 0.83 @0b5e, float16: 1.2 0.86 @9aa4, float32: 2.3 1.2 @fb9a, float64: 2.3 1.2 @4fbb}
            values/whole-range: {bfloat16: 1.4 1 @8488, float16: 7.8 0.79 @eb34, float32: 1.5 0.8 @51cb, float64: 1.9 0.6 @ab0a}
        cases:
          eager:
            bfloat16: 022f0 08a9b 08e03 0df57 0f2c2 12303 1e0c9 23806 26d35 33f4e 4e37c 50fc5 553dc 5783a 63692 69de1 6de0d 7c7ee 83235 83b3e 88184 8f8c8 9d790 a2779 a8115 b6bd3 c2a9d d28b3 d6be7 eab81 ee8f2 f932a
            float16: 05da1 0aaca 14a01 1909c 26a83 27c52 39b98 3a7c3 459a2 45cdf 5c2d4 68b7c 73b7f 848c9 89a5c 8ea89 90bf9 91b88 963c7 9a05b 9d4ba 9d4cb a9c6d ab4dd b092b c477f ca830 cd36f d086e e152b f473d f6e59
            float32: 05c2c 0ab83 0bc1d 1388f 1a496 2e06c 2e3ba 34d42 4291d 4c14a 4c82d 54983 56d7e 574fb 6486f 6cd1d 705a8 74018 75950 7aa92 7c605 7e57d 847f8 87648 87bd3 8a0ef 8a6f8 8ba78 8cd92 9221b 93e6a 9c6f9 a310b a40f7 a5cf0 a8eb4 afce4 afdce b30ec b7a42 bb2c5 bf6b4 cc4c3 d51f4 da5c4 e45ba eae72 ed023 ee9bc f68a5 f6e02 fbf9a
            float64: 082eb 0cbc3 0e04f 0f699 10113 122cb 1e92e 21621 325a6 34bbd 38567 3ea7e 45403 48043 489e7 4da7e 5399a 5bd1e 6622f 6782b 696dc 71536 7436a 8685f 8b169 8dc18 9fd7b 9ff50 a03ae a222e a2e4b a33ec a5c43 b2131 b5b08 b802f bc200 be5ae c607c d4271 d4e21 d5c06 dac05 db127 df989 dfaeb f7f58 faa46 fc33f
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: fa142c3ba610, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32 float64: dtypes equal-elements gradient inputs-unchanged limits output scalar-path special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged limits output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/landmarks: {float32: 1.1e+06 540000 scaled @53e9, float64: 2.9e+14 2.9e+14 scaled @e60b}
            gradient/moderate: {float32: 7600 800 scaled @66f7, float64: 17000 690 scaled @2dea}
            gradient/small: {float32: 3.9 2.3 scaled @5360, float64: 3.2 2.2 scaled @7cd5}
            gradient/tails: {float32: 1.1e+06 1.1e+06 scaled @2360, float64: 2.9e+14 1.4e+14 scaled @7146}
            gradient/typical: {float32: 5.1 2.6 scaled @297f, float64: 4.6 3.8 scaled @b4de}
            gradient/unit: {float32: 13 4.2 scaled @0988, float64: 9.3 3.5 scaled @be52}
            gradient/whole-range: {float32: 15 0.67 scaled @422a, float64: 2.3 0.33 scaled @6169}
            scalar-path/moderate: {float32: 31000 9800 @2d35, float64: 4400 950 @9adf}
            scalar-path/special: {float32: 1.7 1.7 @f249, float64: 0.57 0.57 @87ab}
            scalar-path/tails: {float32: 110000 18000 @8dd3, float64: 3.3e+12 5.9e+07 @0f5a}
            scalar-path/whole-range: {float32: 2.9 1 @f214, float64: 0.6 0.6 @1c85}
            special-values/special: {float32: 1.7 1.7 @729d, float64: 0.57 0.57 @e328}
            values/landmarks: {float32: 940000 1.1 @fc05, float64: 3.8e+15 5.2e+08 @e0db}
            values/moderate: {float32: 40000 3400 @07bf, float64: 95000 2200 @d084}
            values/overflow-edge: {float32: 4.9e-32 4.9e-32 @4d65, float64: 2.6e-23 2.6e-23 @272e}
            values/small: {float32: 2.7 1.7 @99dd, float64: 2.3 1.5 @0288}
            values/subnormal: {float32: 0.6 0.4 @b2ae, float64: 0.4 0.4 @54c6}
            values/tails: {float32: 2.5e+06 16000 @e2c4, float64: 1.6e+15 5.9e+07 @8cf3}
            values/typical: {float32: 2.7 1.5 @82f6, float64: 3 1.5 @0c82}
            values/unit: {float32: 2.6 1.4 @fb9a, float64: 2.5 1.4 @4fbb}
            values/whole-range: {float32: 2.9 0.87 @51cb, float64: 1.9 0.6 @ab0a}
          static to_static:
            gradient/landmarks: {float32: 1.1e+06 540000 scaled @53e9, float64: 2.9e+14 2.9e+14 scaled @e60b}
            gradient/moderate: {float32: 7600 800 scaled @66f7, float64: 17000 690 scaled @2dea}
            gradient/small: {float32: 3.9 2.3 scaled @5360, float64: 3.2 2.2 scaled @7cd5}
            gradient/tails: {float32: 1.1e+06 1.1e+06 scaled @2360, float64: 2.9e+14 1.4e+14 scaled @7146}
            gradient/typical: {float32: 5.1 2.6 scaled @297f, float64: 4.6 3.8 scaled @b4de}
            gradient/unit: {float32: 13 4.2 scaled @0988, float64: 9.3 3.5 scaled @be52}
            gradient/whole-range: {float32: 15 0.67 scaled @422a, float64: 2.3 0.33 scaled @6169}
            special-values/special: {float32: 1.7 1.7 @729d, float64: 0.57 0.57 @e328}
            values/landmarks: {float32: 940000 1.1 @fc05, float64: 3.8e+15 5.2e+08 @e0db}
            values/moderate: {float32: 40000 3400 @07bf, float64: 95000 2200 @d084}
            values/overflow-edge: {float32: 4.9e-32 4.9e-32 @4d65, float64: 2.6e-23 2.6e-23 @272e}
            values/small: {float32: 2.7 1.7 @99dd, float64: 2.3 1.5 @0288}
            values/subnormal: {float32: 0.6 0.4 @b2ae, float64: 0.4 0.4 @54c6}
            values/tails: {float32: 2.5e+06 16000 @e2c4, float64: 1.6e+15 5.9e+07 @8cf3}
            values/typical: {float32: 2.7 1.5 @82f6, float64: 3 1.5 @0c82}
            values/unit: {float32: 2.6 1.4 @fb9a, float64: 2.5 1.4 @4fbb}
            values/whole-range: {float32: 2.9 0.87 @51cb, float64: 1.9 0.6 @ab0a}
        cases:
          dynamic:
            float32: 05c2c 0ab83 0bc1d 1388f 1a496 2e06c 2e3ba 34d42 4291d 4c14a 4c82d 54983 56d7e 574fb 6486f 6cd1d 705a8 74018 75950 7aa92 7c605 7e57d 847f8 87648 87bd3 8a0ef 8a6f8 8ba78 8cd92 9221b 93e6a 9c6f9 a310b a40f7 a5cf0 a8eb4 afce4 afdce b30ec b7a42 bb2c5 bf6b4 cc4c3 d51f4 da5c4 e45ba eae72 ed023 ee9bc f68a5 f6e02 fbf9a
            float64: 082eb 0cbc3 0e04f 0f699 10113 122cb 1e92e 21621 325a6 34bbd 38567 3ea7e 45403 48043 489e7 4da7e 5399a 5bd1e 6622f 6782b 696dc 71536 7436a 8685f 8b169 8dc18 9fd7b 9ff50 a03ae a222e a2e4b a33ec a5c43 b2131 b5b08 b802f bc200 be5ae c607c d0d01 d4271 d4e21 d5c06 dac05 db127 df989 dfaeb f7f58 faa46 fc33f
          static to_static:
            float32: 151d0 1a496 2e3ba 5694d 574fb 6486f 694a8 74018 7aa92 87bd3 8882b 8a6f8 a310b a5cf0 a8eb4 ac096 afce4 afdce b30ec b7a42 bf6b4 da5c4 e45ba ed023 ee9bc f6e02
            float64: 0f699 10113 122cb 1e92e 1f5e0 21621 325a6 34bbd 38567 42b86 489e7 5399a 6622f 696dc 7436a 8b169 8dc18 9a9c7 a2e4b a4d8b d0d01 dac05 dfaeb dfd50 f7f58 faa46
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@8235c973 lVNBjsMwCPyLzznAOnG8+5Uqh67SvKFS1b+vcUqCMXa3SJULDMMYk4dD93O5LMPD3dMf9Djg4OA7QmVfr1hIJ+URTn+OJaZnQfFQjU+/SXFqbrLJ6DM2ek5vtHiVD8JHqE3GZoObdRCO58caNJ6xUdzTx/b8OD7Gk9PHspelmWtbORD1QWhlfDrd8lwGN1pbIiaGEAvG7NPttnjm5IukWsSXf6tvTTVcxzg6D65N5aDWkjlUPvurqtmEH3bNHDtO656t/ri/Evc39WutPItrueEFnucXaw0Zp7Yqx277V3bwK93yTbQ2Ux+Uc+X57FsSjC2xXsb0f9UEG92rutX+Zrq93mCzjcZrSR1znW9x9nBW3ae1XZ1gb+l/eHqYQ+fanwMZbcfzDw==', float64: '@063480ed lVRLroMwDLxL1iyw+ZlepWIBLT3Dk6revTEk4CROyhsJkfgTjyeGtwFzu9+n6m3+7AIaqKAydYyWzjXadWcfSKJCkI1paI/v3fNfaDmjs3XuzTxmCjl2Yg0R//YCD5nD68H1EteWIMWGdHJuFL/UcIn8vdCtpDX3PkT9xhy02h6DOL+lRDszfabKtJkpQcsaBXN8kE2ytnm3o+2cbRo2P8c9Uz+MBcZw5vuau1nwGMJ8rlMzNxAxz7T2xncuT0jsRwo1ODDv9WAJz9zq+n2v8JT7hcJ4xupsvu+VDi3lmWBvU+qIo6KT1MCdh02o63F/8p6X82tg/z4lvTIl6BRPlJb7F203hm0+Vr0t/82thbMzgMzkadDiiv14dFT25+q5/0Y8NfWY1oRHGAPR/23zv67VhuG3JtIPeD2WwVPy+QI='}}
          gradient/landmarks: {dynamic static to_static: {float32: '@53e9c199 q1YyULKKjo7VqVaqADIMjQ11DHWUDA0sDGAAmY3BT0JSZ2iBIg/jY9WXgipHlF0E1IKBiQWmGcjuMMeUx2UmPnXY9JGqF687DTDDk1hz8KmBuzMFfziAgFJsbWwtAA==', float64: '@e60b327f jVBBCoAgEPzLnj04W5H1lfAQlW8IpL+XpJCZ5sCyrjPu4FiSNE6TFpb264AGAoIYSjrweveAaDZKcn9Vm9eGiu6Vn7fC7gwwp/ty+NIV/xPQqTKf82Ofw/x6P6SeWGINfIYSvjne1Hmj/8/kyYPrtQ6kD32c'}}
          gradient/moderate: {dynamic static to_static: {float32: '@66f74dba hVDRDoAgCPwXnn2ASKN+pfkfba1/T7dYRFq3OQSO43QHhGVdc9hhKxdiChQAZ8EXhquWSqx9wjuf5Mn5QnI6dYbLiU7Ta1fExp6xszP+eGHXTyYnfMPWpoa2+qg8/T/14PnKFfNOlv7/aX2UW5PluavlWWd7PTTzyXhVfomQj3yc', float64: '@2dea21b9 lVBJDoAgDPxLzxwoi1S/YjjoK0wMfxcihlqJ0UkaJl3odHbQMM1zVDtsmaBFhQq0hKPGTeY+Bz667qDcY+nsH2r8RW9mrDlf36JjobtGzzgK/e6DDj5TeKi3yN0c1MkZapptp849XEV9YL69eV1uD+JeqaG3+0Jg/zt6eAcxxXQA'}}
          gradient/tails: {dynamic static to_static: {float32: '@23602b9e dVFLDoQgDL1L1yzaGTV1rmJYmChnMDHefQAt1oIkpO3r7/HYAeE3Td7tsEWHvuTIAQ6McghvH0c+Y4438J3rVU3sJbriVeFqnvRJXbJlVjA5rLnkGSaf48X0BBUPJ2fBim29821/wnou+5v8LVfRYr7sp55b9OOaQ67rnvmMJW1HpbXhrf/Ecmvyw6euog/4wx9/', float64: '@71461310 fVFbDoQgDLwL33xQ3OyWvYrhA1bvYGK8u7QItpHsJCR0+pgy7MaZ7zxHu5utXGACC9a4Ap+RT4P/oQNXuFR5H5C5EThPdcszD2HcU5N3f9OstNjjo/tJx9FuIGqWpzbvm/5ot1kyRu1BR6p6kPVM1m3xe7CnjDPqesJ6ce3dK3Yv5Ux4ofLRh4FP0oNrnp+0r/3/5D/TPdx5E494nA=='}}
          limits/infinite: {dynamic static to_static: {float32: '@b85f8214 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcBQKbY2thYA', float64: '@7675d34a q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gwMDYBAKbY2thYA'}}
          scalar-path/moderate: {dynamic: {float32: '@2d353bbd fdAxDsAgCAXQuzAzKGqkvYpxqnuXdjLevV1k+mEjeQE+TAp0ttZ50v0+fxk5MoWhgfrqTOJqQnptrUjzVkWqWyNcXI0z4mJc/OEwWTI+3G6B0exqgU+xaOJFWx8=', float64: '@9adf4ae8 q1YyVLKKjo7VqVbKLy0BMg11DHWUDMwtDJRia2N1lIywySbCZE2xyVrAZA0NsEkbwaWx2mwJlzbD6zBDc/x2W2KTToJ7i4CvsXob7nIjE7y6jbEaDnVaLQA='}}
          scalar-path/tails: {dynamic: {float32: '@8dd3b24a fdIxCoAwDIXhu2TukMSq1auUDqJ0ddGp9O4KYukQ3lb4COQnLcS0xphcofO+3qc4ccRbYEo1OVJL918HOOsNzZn9pxPUGapYS3csmPHagveWETPukoB5gay4W61uzu2WZnc7puJutbq7aaubj/ZT0EnqAw==', float64: '@0f5acf70 fdExCoAwDAXQu2Tu0KStrV5FOojQ1UWn0rsriHH5ZAs88vkknYSWda2u03Gdz8iOHbXmI9VRHUVTi6kzUM7Fv8qMeFK2e3GwGTXj9IWLB+w3ZVTtDxe7mqBqHDQcnVSickLVduWMwouy/RFBLxHdDugs3/a4AQ=='}}
          structure/large: {dynamic: {float32: '@88314da8 q1YyULKKjlYqL8rPS1eK1amuja0FAA=='}}
          structure/small: {dynamic: {float32: '@7e1d0704 q1YyUrKKjo7VqVbKLy0BMs1MdAx1lAyIAeYWRCkbbEAptja2FgA='}}
          structure-gradient/large: {dynamic: {float32: '@34867a75 q1ayULKKjlYqL8rPS1eK1amuja0FAA=='}}
          structure-gradient/small: {dynamic: {float32: '@da7f143a q1YyUbKKjlYqL8rPS1eK1amujdVRMscUskQXqgUA'}}
          values/landmarks: {dynamic static to_static: {float32: '@fc05dbc9 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gxMDKAAmY3BT7PAEEensekzNLIwwAbw2kVALRiYW+A3IwlTHpdafOqw6SNVLyG/4gpHQubgUwNzJyj8CelTiq2N1VEyxJo+iHUH0W6zIBBvMJBK2N3Yws3QEHd6w2YvPreQm0aIVY9LDYa9Ftj9ZGCJmSfxmg/Ni8T4GZQmagE=', float64: '@e0db346e lVNJDsMgDPwLZw62SRToVyIuXXLtpT1F+XtjJFqTsmUkJPDGMDarAnWZZ69X9Xy/9i0a1KgVTRYYywIDCMgzDhbosS9Xjo1L2jkn5JOFYzw0QGC74kr1au/5wtm6v8Qto0PY83tNWpMwPaNLtWA/jqmtBLy3NUn6NtXrHmspv3mtMDsngeuUvx+v/3rEnp/h20JvbNQ86C/1Fr0BoU3kzzNnqF+zEp9op7FvvoKP/5jgRLeU6/EPEf16cUbDHOSMtviynedk+wA='}}
          values/moderate: {dynamic static to_static: {float32: '@07bf4cd3 hVG7DsMgDPwXzwygPHrpr0QMDWTu0k5R/j1GAuFYIbFkcTb4ccdGlt7z7M1G3/+PoeuccYZshLUd+5WB81HcTYxDjodGjbQP6rmy99lT3xF1hu4ta6W9GjNL3qn80NgVIu4zlhpIHC5mQtSsOO+wqPeFRxBaJO5P+gF1TuGV/kJz1Dbe9I1K8+Xcj/zu9wM=', float64: '@d0844c3a jVExDoMwDPyL5ww4lGL6FZSBpnRlgQnxd2zVUZ00amvJyim+s3PODg3cxjG4HZZtZYgtOnTQlNHTG18YT5yePmhZRK539OKTpkT7Q2djqnAfOjv1Q86Z8WC4FneGm2r4x+zk2atf6THrHVXedTd3nvJT3txXNHaHz6I+qEbO2s6SB9FF46n0Jv6vX3YezV8S5Tvnv4NwhOME'}}
          values/tails: {dynamic static to_static: {float32: '@e2c48f09 hVE7DoAgDL1LZ4ZWHapXMQwGw+qik/HuGkmhCCrLo+3r57U7IAzjaM0Oy7ZeX2rJkAGcGOV5j100Zg62Cxhjio/MMYda5Vf1JK6x5nv2/+NTwwUv4hTmkpkyXR920b9P2mvzvOb7fBcZX/bnSo701PFbR8fpHrW6/csNf/Q9/WAPe5w=', float64: '@8cf3bb30 fVG7DsMgDPwXzww+SFOrvxIxVGlYu7RTlH8vlAjCIzkJYWyf72RWYnpMk1Urvb8fH8JAQRF7OMdDOLwjxBgl5ev6EVd1OOlRIl6S+Mcb98zRS8n/+4Jw8Fbr9zydi2e9pOWkycVGr3cT1ijrhcaz9dnzY5D7YKSYoYfyzXPshZ+NRZrZkJMd7DvX0t8vu2qW/weym91+'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: fa142c3ba610, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values strided structure values
            float32 float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 6.6 3.5 scaled @ebaf, float64: 16 6.1 scaled @3505}
            forward-mode/small: {float32: 1.9 1.3 scaled @13f6, float64: 2.3 1.5 scaled @a7bf}
            forward-mode/tails: {float32: 8 1.2 scaled @a854, float64: 14 2.5 scaled @79f9}
            forward-mode/typical: {float32: 2.6 1.7 scaled @59f9, float64: 1.9 1.8 scaled @1fab}
            forward-mode/whole-range: {float32: 4.1 0.67 scaled @fef2, float64: 0.65 0.33 scaled @2cf6}
            forward-twice/moderate: {float32: 1.1e+06 1.1e+06 scaled @a52e, float64: 1.9e+08 1.5e+06 scaled @834a}
            forward-twice/small: {float32: 3.4 1.8 scaled @8f0c, float64: 3.9 2.4 scaled @2cf4}
            forward-twice/tails: {float32: 1.1e+06 1.1e+06 scaled @08dc, float64: 2.9e+14 1.4e+14 scaled @1a49}
            forward-twice/typical: {float32: 4.2 2.4 scaled @feda, float64: 3.5 2.1 scaled @bfe3}
            gradient/landmarks: {float32: 2.9 1.3 scaled @53e9, float64: 17 1.8 scaled @e60b}
            gradient/moderate: {float32: 16 3.9 scaled @66f7, float64: 22 5.9 scaled @2dea}
            gradient/small: {float32: 1.9 1.3 scaled @5360, float64: 2.2 1.5 scaled @7cd5}
            gradient/tails: {float32: 13 1.2 scaled @2360, float64: 12 2.5 scaled @7146}
            gradient/typical: {float32: 2.6 1.2 scaled @297f, float64: 2.2 1.9 scaled @b4de}
            gradient/unit: {float32: 5.9 2 scaled @0988, float64: 6.3 2 scaled @be52}
            gradient/whole-range: {float32: 1.5 0.67 scaled @422a, float64: 0.65 0.33 scaled @6169}
            half-gradient/landmarks: {bfloat16: 0.46 0.4 @4458, float16: 0.49 0.29 @ff3f}
            half-gradient/moderate: {bfloat16: 0.49 0.43 @4793, float16: 0.5 0.44 @c924}
            half-gradient/small: {bfloat16: 0.5 0.46 @d03b, float16: 0.49 0.43 @26e6}
            half-gradient/tails: {bfloat16: 0.49 0.39 @6b23, float16: 0.49 0.39 @1675}
            half-gradient/typical: {bfloat16: 0.49 0.48 @010b, float16: 0.47 0.41 @fa48}
            half-gradient/unit: {bfloat16: 0.5 0.45 @a5c0, float16: 0.5 0.45 @975b}
            half-gradient/whole-range: {bfloat16: 0.49 0.4 @fc55, float16: 0.5 0.44 @7bd7}
            scalar-path/moderate: {bfloat16: 0.5 0.44 @10a0, float16: 0.5 0.37 @ef45, float32: 1.6 0.86 @2d35, float64: 1.2 0.86 @9adf}
            scalar-path/special: {bfloat16: 0.47 0.47 @39ea, float16: 0.42 0.42 @40b3, float32: 0.7 0.7 @f249, float64: 0.57 0.57 @87ab}
            scalar-path/tails: {bfloat16: 0.45 0.42 @870e, float16: 0.49 0.35 @8545, float32: 0.75 0.51 @8dd3, float64: 1.4 0.85 @0f5a}
            scalar-path/whole-range: {bfloat16: 0.4 0.4 @663a, float16: 0.49 0.36 @871a, float32: 1.3 0.8 @f214, float64: 0.6 0.6 @1c85}
            second-derivative/moderate: {float32: 1.1e+06 1.1e+06 scaled @6d56, float64: 1.9e+08 1.5e+06 scaled @e980}
            second-derivative/small: {float32: 3.4 2.1 scaled @282f, float64: 4.1 2.6 scaled @db97}
            second-derivative/tails: {float32: 1.1e+06 1.1e+06 scaled @0ad8, float64: 2.9e+14 1.4e+14 scaled @91dd}
            second-derivative/typical: {float32: 4.2 3.4 scaled @2112, float64: 4.1 2.2 scaled @316a}
            special-values/special: {bfloat16: 0.47 0.47 @f6c3, float16: 0.42 0.42 @c11e, float32: 0.52 0.52 @729d, float64: 0.57 0.57 @e328}
            values/landmarks: {bfloat16: 0.5 0.4 @ade4, float16: 0.49 0.4 @105e, float32: 1 0.63 @fc05, float64: 1.3 0.68 @e0db}
            values/moderate: {bfloat16: 0.5 0.44 @d407, float16: 0.5 0.4 @f861, float32: 1.3 0.77 @07bf, float64: 1.4 0.94 @d084}
            values/overflow-edge: {bfloat16: 7.5e-37 7.5e-37 @188c, float16: 0.47 0.32 @1c12, float32: 4.9e-32 4.9e-32 @4d65, float64: 2.6e-23 2.6e-23 @272e}
            values/small: {bfloat16: 0.5 0.41 @933f, float16: 0.5 0.45 @54b3, float32: 1.3 0.9 @99dd, float64: 1.5 0.88 @0288}
            values/subnormal: {bfloat16: 0.4 0.4 @4380, float16: 0.41 0.4 @0d47, float32: 0.6 0.4 @b2ae, float64: 0.4 0.4 @54c6}
            values/tails: {bfloat16: 0.5 0.41 @fe51, float16: 0.5 0.39 @e325, float32: 1.2 0.58 @e2c4, float64: 1.5 0.63 @8cf3}
            values/typical: {bfloat16: 0.48 0.42 @3f43, float16: 0.48 0.44 @c426, float32: 1.3 0.56 @82f6, float64: 0.92 0.7 @0c82}
            values/unit: {bfloat16: 0.49 0.45 @0b5e, float16: 0.49 0.45 @9aa4, float32: 1.8 0.96 @fb9a, float64: 1.3 0.83 @4fbb}
            values/whole-range: {bfloat16: 0.47 0.4 @8488, float16: 0.5 0.42 @eb34, float32: 1.2 0.8 @51cb, float64: 0.84 0.6 @ab0a}
        cases:
          eager:
            bfloat16: 022f0 08a9b 08e03 0df57 0f2c2 12303 1e0c9 23806 26d35 33f4e 4e37c 50fc5 553dc 5783a 63692 69de1 6de0d 7c7ee 83235 83b3e 88184 8f8c8 9d790 a2779 a8115 b6bd3 c2a9d d28b3 d6be7 eab81 ee8f2 f932a
            float16: 05da1 0aaca 14a01 1909c 26a83 27c52 39b98 3a7c3 459a2 45cdf 5c2d4 68b7c 73b7f 848c9 89a5c 8ea89 90bf9 91b88 963c7 9a05b 9d4ba 9d4cb a9c6d ab4dd b092b c477f ca830 cd36f d086e e152b f473d f6e59
            float32: 05c2c 0ab83 0bc1d 1388f 1a496 2e06c 2e3ba 34d42 4291d 4c14a 4c82d 54983 56d7e 574fb 6486f 6cd1d 705a8 74018 75950 7aa92 7c605 7e57d 847f8 87648 87bd3 8a0ef 8a6f8 8ba78 8cd92 9221b 93e6a 9c6f9 a310b a40f7 a5cf0 a8eb4 afce4 afdce b30ec b7a42 bb2c5 bf6b4 cc4c3 d51f4 da5c4 e45ba eae72 ed023 ee9bc f68a5 f6e02 fbf9a
            float64: 082eb 0cbc3 0e04f 0f699 10113 122cb 1e92e 21621 325a6 34bbd 38567 3ea7e 45403 48043 489e7 4da7e 5399a 5bd1e 6622f 6782b 696dc 71536 7436a 8685f 8b169 8dc18 9fd7b 9ff50 a03ae a222e a2e4b a33ec a5c43 b2131 b5b08 b802f bc200 be5ae c607c d4271 d4e21 d5c06 dac05 db127 df989 dfaeb f7f58 faa46 fc33f
