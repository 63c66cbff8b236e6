# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  floor_divide:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: acab37924d29, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            float32: equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure values
            int16 int8 uint8: scalar-path structure values
            int32: no-trap promotion python-numbers scalar-path structure values
            int64: promotion python-numbers scalar-path structure values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            float32 float64: gradient signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @6dd2, float64: 0 0 scaled @fc4f}
            forward-twice/typical: {float32: 0 0 scaled @c144, float64: 0 0 scaled @0615}
            gradient/typical: {float32: 0 0 scaled @7064, float64: 0 0 scaled @0a6a}
            promotion/narrower: {float32: 0 0 @2abb, float64: 0 0 @82e6}
            scalar-path/moderate: {bfloat16: 0 0 @b145, float16: 0 0 @454b, float32: 0 0 @622d, float64: 0 0 @0cac}
            scalar-path/special: {float16: 0 0 @c411, float32: 0 0 @854a, float64: 0 0 @791d}
            scalar-path/whole-range: {bfloat16: 0 0 @5a5a, float16: 0 0 @1f6e, float32: 0 0 @d4de, float64: 0 0 @33a0}
            second-derivative/typical: {float32: 0 0 scaled @5ae2, float64: 0 0 scaled @0550}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @b097, float32: 0 0 @05eb, float64: 0 0 @e0fd}
            special-values/special: {bfloat16: 0 0 @ca37, float16: 0 0 @0149, float32: 0 0 @fc79, float64: 0 0 @34f7}
            values/close: {bfloat16: 0 0 @6758, float16: 0 0 @0a84, float32: 0 0 @d689, float64: 0 0 @3875}
            values/huge: {bfloat16: 0 0 @cb3f, float16: 0 0 @9646, float32: 0 0 @acc4, float64: 0 0 @fee4}
            values/moderate: {bfloat16: 0 0 @e91a, float16: 0 0 @edcb, float32: 0 0 @cd2f, float64: 0 0 @a355}
            values/multiples: {bfloat16: 0 0 @5bc0, float16: 0 0 @4b10, float32: 0 0 @88e0, float64: 0 0 @1496}
            values/subnormal: {bfloat16: 130 130 @a909, float16: 0 0 @77db}
            values/typical: {bfloat16: 0 0 @4688, float16: 0 0 @c264, float32: 0 0 @8d8f, float64: 0 0 @0897}
            values/whole-range: {bfloat16: 0 0 @51be, float16: 0.5 0 @f4c1, float32: 0 0 @65b3, float64: 0 0 @de8a}
          jit:
            gradient/typical: {float32: 0 0 scaled @7064, float64: 0 0 scaled @0a6a}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @b097, float32: 0 0 @05eb, float64: 0 0 @e0fd}
            special-values/special: {bfloat16: 0 0 @ca37, float16: 0 0 @0149, float32: 0 0 @fc79, float64: 0 0 @34f7}
            values/close: {bfloat16: 0 0 @6758, float16: 0 0 @0a84, float32: 0 0 @d689, float64: 0 0 @3875}
            values/huge: {bfloat16: 0 0 @cb3f, float16: 0 0 @9646, float32: 0 0 @acc4, float64: 0 0 @fee4}
            values/moderate: {bfloat16: 0 0 @e91a, float16: 0 0 @edcb, float32: 0 0 @cd2f, float64: 0 0 @a355}
            values/multiples: {bfloat16: 0 0 @5bc0, float16: 0 0 @4b10, float32: 0 0 @88e0, float64: 0 0 @1496}
            values/subnormal: {bfloat16: 130 130 @a909, float16: 0 0 @77db}
            values/typical: {bfloat16: 0 0 @4688, float16: 0 0 @c264, float32: 0 0 @8d8f, float64: 0 0 @0897}
            values/whole-range: {bfloat16: 0 0 @51be, float16: 0.5 0 @f4c1, float32: 0 0 @65b3, float64: 0 0 @de8a}
        cases:
          eager:
            bfloat16: 0c13a 3b351 5578c 59299 63714 68197 6f4f3 7072c 79f61 7bf3c 80b7e 85169 87468 b6bc9 be39f ce17c e3d0b f1573 f92f9 fd969
            float16: 11d51 1b4b0 1c6c2 22925 23b73 2e045 4a605 53073 657f3 7c2a3 88a6f 8e42a 97443 a8aa9 af0aa df0c4 f339c fc775 fc98d
            float32: 034b8 14465 1af00 1c98b 210eb 227a3 2e54d 3723d 42063 43888 6db5f 7cb9c 7fa80 84c6b 884dc 98332 9c6b0 a4978 c44e7 c5db9 c91be d62a9 d6b54 d8652 e3dc0 e3ea8 e8eac f5c00 f921a
            float64: 09893 1171c 1398d 163f9 22b01 2343b 29f05 3079f 34913 39ca9 5e95e 7a2c3 7f8f4 869e1 8db7a 8ec68 c44b8 c6df9 c9e3e cbab9 cf0d8 d6fe5 db9d8 e30c1 f615a fb0bc
            int16: 1d0e4 28a0b 375e7 39236 57fc2 6a51a 7b054 881b9 a0dc0 b8889 d7af2 eeff5 fdbc2
            int32: 089b6 0fbda 1b7fb 25453 268cd 550cc 8f443 a1109 a6c4d b32cd d8494 de743 e6af8 e7b91 ec1e6 ef2d0
            int64: 09718 2f85d 393c2 438c2 48c33 4a11e 5557d 641e4 8262a 9b2d3 d1a1e d8004 dab26 e93b1 ef13e
            int8: 1c5ca 4160e 43e95 6bbe7 700de 8062d 8b0f0 95186 97cc2 b1633 c8aad d95b6 eebaa
            uint8: 0309e 2f3be 35cb2 5fceb 89a91 8bbd3 90974 a7313 eb0f5 efa50 f12ff fc480
          jit:
            bfloat16: 0c13a 3b351 3e8e2 5578c 59299 63714 68197 6f4f3 7072c 7bf3c 87468 ce17c e3d0b f92f9
            float16: 22925 23b73 2e045 53073 657f3 7c2a3 88a6f 8e42a 97443 af0aa c22a6 df0c4 f339c
            float32: 034b8 14465 210eb 227a3 2e54d 42063 43888 6db5f 7fa80 884dc 9c6b0 c44e7 e0478 e3dc0 f921a
            float64: 163f9 22b01 2343b 3079f 39ca9 7a2c3 8db7a c9e3e cbab9 cf0d8 d6fe5 db9d8 e30c1 f615a f9c09 fb0bc
            int16: 1d0e4 57fc2 69416 6a51a 7b054 881b9 a0dc0 b8889 eeff5 fdbc2
            int32: 25453 550cc 77bf3 8f443 b32cd de743 e6af8 ec1e6 ef2d0
            int64: 438c2 48c33 4a11e 7b1a5 8262a 9b2d3 d8004 dab26 e93b1 ef13e
            int8: 1c5ca 43e95 700de 8062d 8b0f0 b1633 c8aad d95b6 eebaa eef9e
            uint8: 0309e 35cb2 89a91 8bbd3 a7313 bb8f3 eb0f5 f12ff fc480
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: acab37924d29, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            float32: equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure values
            int16 int8 uint8: scalar-path structure values
            int32: no-trap promotion python-numbers scalar-path structure values
            int64: promotion python-numbers scalar-path structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @6dd2, float64: 0 0 scaled @fc4f}
            forward-twice/typical: {float32: 0 0 scaled @c144, float64: 0 0 scaled @0615}
            gradient/typical: {float32: 0 0 scaled @7064, float64: 0 0 scaled @0a6a}
            promotion/narrower: {float32: 0 0 @2abb, float64: 0 0 @82e6}
            scalar-path/moderate: {bfloat16: 0 0 @b145, float16: 0 0 @454b, float32: 0 0 @622d, float64: 0 0 @0cac}
            scalar-path/special: {float16: 0 0 @c411, float32: 0 0 @854a, float64: 0 0 @791d}
            scalar-path/whole-range: {bfloat16: 0 0 @5a5a, float16: 0 0 @1f6e, float32: 0 0 @d4de, float64: 0 0 @33a0}
            second-derivative/typical: {float32: 0 0 scaled @5ae2, float64: 0 0 scaled @0550}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @b097, float32: 0 0 @05eb, float64: 0 0 @e0fd}
            special-values/special: {bfloat16: 0 0 @ca37, float16: 0 0 @0149, float32: 0 0 @fc79, float64: 0 0 @34f7}
            values/close: {bfloat16: 0 0 @6758, float16: 0 0 @0a84, float32: 0 0 @d689, float64: 0 0 @3875}
            values/huge: {bfloat16: 0 0 @cb3f, float16: 0 0 @9646, float32: 0 0 @acc4, float64: 0 0 @fee4}
            values/moderate: {bfloat16: 0 0 @e91a, float16: 0 0 @edcb, float32: 0 0 @cd2f, float64: 0 0 @a355}
            values/multiples: {bfloat16: 0 0 @5bc0, float16: 0 0 @4b10, float32: 0 0 @88e0, float64: 0 0 @1496}
            values/subnormal: {bfloat16: 0 0 @a909, float16: 0 0 @77db, float32: 0 0 @234e, float64: 0 0 @7ef7}
            values/typical: {bfloat16: 0 0 @4688, float16: 0 0 @c264, float32: 0 0 @8d8f, float64: 0 0 @0897}
            values/whole-range: {bfloat16: 0 0 @51be, float16: 0 0 @f4c1, float32: 0 0 @65b3, float64: 0 0 @de8a}
        cases:
          eager:
            bfloat16: 3a0c3 3b351 5578c 59299 63714 68197 6f4f3 7072c 79f61 7bf3c 80b7e 83f06 85169 87468 b6bc9 be39f ce17c dd3f2 f1573 f7a6e f92f9 fd969
            float16: 04be6 11d51 1b4b0 1c6c2 22925 23b73 2c949 2e045 4a605 53073 657f3 7fe49 88a6f 8e42a 97443 a8aa9 af0aa dcaff df0c4 f339c fc775 fc98d
            float32: 034b8 14465 1af00 1c98b 210eb 21c87 227a3 2e54d 3723d 42063 43888 6a275 6bd71 6db5f 7cb9c 7fa80 84c6b 884dc 98332 9c6b0 a4978 c44e7 c5db9 c91be d62a9 d6b54 d8652 e3ea8 e8eac f5c00 f8756 f921a
            float64: 09893 1171c 1398d 163f9 22b01 2343b 29f05 3079f 34913 39ca9 43c08 5e95e 61151 7a2c3 7f8f4 869e1 8db7a 8ec68 93941 c44b8 c6df9 c9e3e d6fe5 db9d8 e30c1 f615a f89f5 fb0bc
            int16: 28a0b 3528a 375e7 39236 47ac8 6a51a 6cf5b 7b054 881b9 8f742 a0dc0 b8889 d7af2 eeff5 fdbc2
            int32: 01ca9 089b6 0fbda 17549 1b7fb 25453 268cd 34df1 550cc 5de62 8f443 a1109 a6c4d d8494 de743 e6af8 e7b91 ec1e6 ef2d0
            int64: 09718 20c86 2f85d 393c2 48c33 4a11e 5557d 633ed 641e4 8262a 9b2d3 c642e d1a1e d8004 dab26 ef13e fe806
            int8: 105b7 4160e 43e95 4a345 54b86 6bbe7 700de 8b0f0 9318b 95186 97cc2 b1633 c8aad d95b6 eebaa
            uint8: 01c3a 0309e 2d4be 2f3be 35cb2 4553b 5fceb 89a91 8bbd3 90974 a7313 efa50 f12ff f4468 fc480
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: acab37924d29, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes equal-elements inputs-unchanged output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32: dtypes equal-elements illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float64: dtypes equal-elements inputs-unchanged output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int8 uint8: dtypes inputs-unchanged output scalar-path strided structure unpromised-ways values
            int32: dtypes inputs-unchanged no-trap output python-numbers scalar-path strided structure unpromised-ways values
            int64: dtypes inputs-unchanged output python-numbers scalar-path strided structure unpromised-ways values
          static:
            bfloat16 float16 float32 float64: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output structure values
          to_static:
            bfloat16 float16: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          dynamic:
            promotion/narrower: {float32: 0 0 @2abb, float64: 0 0 @82e6}
            scalar-path/moderate: {bfloat16: 0 0 @b145, float16: 0 0 @454b, float32: 0 0 @622d, float64: 0 0 @0cac}
            scalar-path/special: {float16: 0 0 @c411, float32: 0 0 @854a, float64: 0 0 @791d}
            scalar-path/whole-range: {bfloat16: 0 0 @5a5a, float16: 0 0 @1f6e, float32: 0 0 @d4de, float64: 0 0 @33a0}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @b097, float32: 0 0 @05eb, float64: 0 0 @e0fd}
            special-values/special: {bfloat16: 0 0 @ca37, float16: 0 0 @0149, float32: 0 0 @fc79, float64: 0 0 @34f7}
            values/close: {bfloat16: 0 0 @6758, float16: 0 0 @0a84, float32: 0 0 @d689, float64: 0 0 @3875}
            values/huge: {bfloat16: 0 0 @cb3f, float16: 0 0 @9646, float32: 0 0 @acc4, float64: 0 0 @fee4}
            values/moderate: {bfloat16: 0 0 @e91a, float16: 0 0 @edcb, float32: 0 0 @cd2f, float64: 0 0 @a355}
            values/multiples: {bfloat16: 0 0 @5bc0, float16: 0 0 @4b10, float32: 0 0 @88e0, float64: 0 0 @1496}
            values/subnormal: {bfloat16: 0 0 @a909, float16: 0 0 @77db, float32: 0 0 @234e, float64: 0 0 @7ef7}
            values/typical: {bfloat16: 0 0 @4688, float16: 0 0 @c264, float32: 0 0 @8d8f, float64: 0 0 @0897}
            values/whole-range: {bfloat16: 0 0 @51be, float16: 0.5 0 @f4c1, float32: 0 0 @65b3, float64: 0 0 @de8a}
          static:
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @b097, float32: 0 0 @05eb, float64: 0 0 @e0fd}
            special-values/special: {bfloat16: 0 0 @ca37, float16: 0 0 @0149, float32: 0 0 @fc79, float64: 0 0 @34f7}
            values/close: {bfloat16: 0 0 @6758, float16: 0 0 @0a84, float32: 0 0 @d689, float64: 0 0 @3875}
            values/huge: {bfloat16: 0 0 @cb3f, float16: 0 0 @9646, float32: 0 0 @acc4, float64: 0 0 @fee4}
            values/moderate: {bfloat16: 0 0 @e91a, float16: 0 0 @edcb, float32: 0 0 @cd2f, float64: 0 0 @a355}
            values/multiples: {bfloat16: 0 0 @5bc0, float16: 0 0 @4b10, float32: 0 0 @88e0, float64: 0 0 @1496}
            values/subnormal: {bfloat16: 0 0 @a909, float16: 0 0 @77db, float32: 0 0 @234e, float64: 0 0 @7ef7}
            values/typical: {bfloat16: 0 0 @4688, float16: 0 0 @c264, float32: 0 0 @8d8f, float64: 0 0 @0897}
            values/whole-range: {bfloat16: 0 0 @51be, float16: 0.5 0 @f4c1, float32: 0 0 @65b3, float64: 0 0 @de8a}
          to_static:
            gradient/typical: {float32: 0 0 scaled @7064, float64: 0 0 scaled @0a6a}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @b097, float32: 0 0 @05eb, float64: 0 0 @e0fd}
            special-values/special: {bfloat16: 0 0 @ca37, float16: 0 0 @0149, float32: 0 0 @fc79, float64: 0 0 @34f7}
            values/close: {bfloat16: 0 0 @6758, float16: 0 0 @0a84, float32: 0 0 @d689, float64: 0 0 @3875}
            values/huge: {bfloat16: 0 0 @cb3f, float16: 0 0 @9646, float32: 0 0 @acc4, float64: 0 0 @fee4}
            values/moderate: {bfloat16: 0 0 @e91a, float16: 0 0 @edcb, float32: 0 0 @cd2f, float64: 0 0 @a355}
            values/multiples: {bfloat16: 0 0 @5bc0, float16: 0 0 @4b10, float32: 0 0 @88e0, float64: 0 0 @1496}
            values/subnormal: {bfloat16: 0 0 @a909, float16: 0 0 @77db, float32: 0 0 @234e, float64: 0 0 @7ef7}
            values/typical: {bfloat16: 0 0 @4688, float16: 0 0 @c264, float32: 0 0 @8d8f, float64: 0 0 @0897}
            values/whole-range: {bfloat16: 0 0 @51be, float16: 0.5 0 @f4c1, float32: 0 0 @65b3, float64: 0 0 @de8a}
        cases:
          dynamic:
            bfloat16: 3a0c3 3b351 5578c 59299 63714 68197 6f4f3 7072c 79f61 7bf3c 80b7e 83f06 85169 87468 b6bc9 be39f ce17c dd3f2 ed60b f1573 f7a6e f92f9 fd969
            float16: 04be6 11d51 1b4b0 1c6c2 22925 23b73 2c949 2e045 4a605 53073 657f3 7fe49 88a6f 8e42a 97443 a2aa3 a8aa9 af0aa dcaff df0c4 f339c fc775 fc98d
            float32: 034b8 14465 1af00 1c98b 210eb 21c87 227a3 2e54d 3723d 42063 43888 5fd9e 6a275 6bd71 6db5f 7cb9c 7fa80 84c6b 884dc 98332 9c6b0 a4978 c44e7 c5db9 c91be d62a9 d6b54 d8652 da4e2 e3ea8 e8eac f5c00 f8756 f921a
            float64: 09893 1171c 1398d 163f9 22b01 2343b 29f05 3079f 34913 39ca9 43c08 5e95e 61151 7a2c3 7f8f4 837b5 869e1 8db7a 8ec68 93941 c44b8 c6df9 c9e3e d6fe5 db9d8 e30c1 f615a f89f5 fb0bc
            int16: 28a0b 3528a 375e7 39236 3a41e 47ac8 6a51a 6cf5b 7b054 881b9 8f742 a0dc0 b8889 d7af2 eeff5 fdbc2
            int32: 01ca9 089b6 0fbda 17549 1b7fb 25453 268cd 34df1 550cc 5de62 8f443 a1109 a6c4d ad03d d8494 de743 e6af8 e7b91 ec1e6 ef2d0
            int64: 09718 20c86 2f85d 393c2 48c33 4a11e 5557d 633ed 641e4 8262a 9b2d3 b7e4c c642e d1a1e d8004 dab26 ef13e fe806
            int8: 105b7 20b50 4160e 43e95 4a345 54b86 6bbe7 700de 8b0f0 9318b 95186 97cc2 b1633 c8aad d95b6 eebaa
            uint8: 01c3a 0309e 2d4be 2f3be 35cb2 4553b 564e1 5fceb 89a91 8bbd3 90974 a7313 efa50 f12ff f4468 fc480
          static to_static:
            bfloat16: 0c13a 3b351 3e8e2 5578c 59299 63714 68197 6f4f3 7072c 7bf3c 87468 ce17c e3d0b ed60b f92f9
            float16: 22925 23b73 2e045 53073 657f3 7c2a3 88a6f 8e42a 97443 a2aa3 af0aa c22a6 df0c4 f339c
            float32: 034b8 14465 210eb 227a3 2e54d 42063 43888 6db5f 7cb9c 7fa80 884dc 9c6b0 c44e7 e0478 e3dc0 f921a
            float64: 163f9 22b01 2343b 3079f 39ca9 7a2c3 837b5 8db7a c9e3e cbab9 cf0d8 d6fe5 db9d8 e30c1 f615a f9c09 fb0bc
            int16: 1d0e4 3a41e 57fc2 69416 6a51a 7b054 881b9 a0dc0 b8889 eeff5 fdbc2
            int32: 25453 550cc 77bf3 8f443 ad03d b32cd de743 e6af8 ec1e6 ef2d0
            int64: 438c2 48c33 4a11e 7b1a5 8262a 9b2d3 b7e4c d8004 dab26 e93b1 ef13e
            int8: 1c5ca 20b50 43e95 700de 8062d 8b0f0 b1633 c8aad d95b6 eebaa eef9e
            uint8: 0309e 35cb2 564e1 89a91 8bbd3 a7313 bb8f3 eb0f5 f12ff fc480
        failing:
          no-trap/call-2: {dynamic: {int32: '@5a55368c q1YyULKKjlZKSyxJzFGK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: acab37924d29, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int8 uint8: scalar-path strided structure unpromised-ways values
            int32: no-trap promotion python-numbers scalar-path strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            promotion/narrower: {float32: 0 0 @2abb, float64: 0 0 @82e6}
            scalar-path/moderate: {float16: 0 0 @454b, float32: 0 0 @622d, float64: 0 0 @0cac}
            scalar-path/special: {float16: 0 0 @c411, float32: 0 0 @854a, float64: 0 0 @791d}
            scalar-path/whole-range: {float16: 0 0 @1f6e, float32: 0 0 @d4de, float64: 0 0 @33a0}
            signed-zeros/zeros: {float16: 0 0 @b097, float32: 0 0 @05eb, float64: 0 0 @e0fd}
            special-values/special: {float16: 0 0 @0149, float32: 0 0 @fc79, float64: 0 0 @34f7}
            values/close: {float16: 0 0 @0a84, float32: 0 0 @d689, float64: 0 0 @3875}
            values/huge: {float16: 0 0 @9646, float32: 0 0 @acc4, float64: 0 0 @fee4}
            values/moderate: {float16: 0 0 @edcb, float32: 0 0 @cd2f, float64: 0 0 @a355}
            values/multiples: {float16: 0 0 @4b10, float32: 0 0 @88e0, float64: 0 0 @1496}
            values/subnormal: {float16: 0 0 @77db, float32: 0 0 @234e, float64: 0 0 @7ef7}
            values/typical: {float16: 0 0 @c264, float32: 0 0 @8d8f, float64: 0 0 @0897}
            values/whole-range: {float16: 0.5 0 @f4c1, float32: 0 0 @65b3, float64: 0 0 @de8a}
        cases:
          eager:
            float16: 04be6 11d51 1b4b0 1c6c2 22925 23b73 2c949 2e045 4a605 53073 657f3 7fe49 88a6f 8e42a 97443 a8aa9 af0aa dcaff df0c4 f339c fc775 fc98d
            float32: 034b8 14465 1af00 1c98b 210eb 21c87 227a3 2e54d 3723d 42063 43888 6a275 6bd71 6db5f 7cb9c 7fa80 84c6b 884dc 98332 9c6b0 a4978 c44e7 c5db9 c91be d62a9 d6b54 d8652 e3ea8 e8eac f5c00 f8756 f921a
            float64: 09893 1171c 1398d 163f9 22b01 2343b 29f05 3079f 34913 39ca9 43c08 5e95e 61151 7a2c3 7f8f4 869e1 8db7a 8ec68 93941 c44b8 c6df9 c9e3e d6fe5 db9d8 e30c1 f615a f89f5 fb0bc
            int16: 28a0b 3528a 375e7 39236 47ac8 6a51a 6cf5b 7b054 881b9 8f742 a0dc0 b8889 d7af2 eeff5 fdbc2
            int32: 01ca9 089b6 0fbda 17549 1b7fb 25453 268cd 34df1 550cc 5de62 8f443 a1109 a6c4d d8494 de743 e6af8 e7b91 ec1e6 ef2d0
            int64: 09718 20c86 2f85d 393c2 48c33 4a11e 5557d 633ed 641e4 8262a 9b2d3 c642e d1a1e d8004 dab26 ef13e fe806
            int8: 105b7 4160e 43e95 4a345 54b86 6bbe7 700de 8b0f0 9318b 95186 97cc2 b1633 c8aad d95b6 eebaa
            uint8: 01c3a 0309e 2d4be 2f3be 35cb2 4553b 5fceb 89a91 8bbd3 90974 a7313 efa50 f12ff f4468 fc480
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: acab37924d29, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            float32: equal-elements python-numbers scalar-path signed-zeros special-values structure unpromised-ways values
            int16 int8 uint8: scalar-path structure values
            int32: no-trap python-numbers scalar-path structure values
            int64: python-numbers scalar-path structure values
          tf.function:
            bfloat16 float16 float32 float64: signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            scalar-path/moderate: {bfloat16: 0 0 @b145, float16: 0 0 @454b, float32: 0 0 @622d, float64: 0 0 @0cac}
            scalar-path/special: {float16: 0 0 @c411, float32: 0 0 @854a, float64: 0 0 @791d}
            scalar-path/whole-range: {bfloat16: 0 0 @5a5a, float16: 0 0 @1f6e, float32: 0 0 @d4de, float64: 0 0 @33a0}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @b097, float32: 0 0 @05eb, float64: 0 0 @e0fd}
            special-values/special: {bfloat16: 0 0 @ca37, float16: 0 0 @0149, float32: 0 0 @fc79, float64: 0 0 @34f7}
            values/close: {bfloat16: 0 0 @6758, float16: 0 0 @0a84, float32: 0 0 @d689, float64: 0 0 @3875}
            values/huge: {bfloat16: 0 0 @cb3f, float16: 0 0 @9646, float32: 0 0 @acc4, float64: 0 0 @fee4}
            values/moderate: {bfloat16: 0 0 @e91a, float16: 0 0 @edcb, float32: 0 0 @cd2f, float64: 0 0 @a355}
            values/multiples: {bfloat16: 0 0 @5bc0, float16: 0 0 @4b10, float32: 0 0 @88e0, float64: 0 0 @1496}
            values/subnormal: {bfloat16: 0 0 @a909, float16: 0 0 @77db}
            values/typical: {bfloat16: 0 0 @4688, float16: 0 0 @c264, float32: 0 0 @8d8f, float64: 0 0 @0897}
            values/whole-range: {bfloat16: 0 0 @51be, float16: 0 0 @f4c1, float32: 0 0 @65b3, float64: 0 0 @de8a}
          tf.function:
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @b097, float32: 0 0 @05eb, float64: 0 0 @e0fd}
            special-values/special: {bfloat16: 0 0 @ca37, float16: 0 0 @0149, float32: 0 0 @fc79, float64: 0 0 @34f7}
            values/close: {bfloat16: 0 0 @6758, float16: 0 0 @0a84, float32: 0 0 @d689, float64: 0 0 @3875}
            values/huge: {bfloat16: 0 0 @cb3f, float16: 0 0 @9646, float32: 0 0 @acc4, float64: 0 0 @fee4}
            values/moderate: {bfloat16: 0 0 @e91a, float16: 0 0 @edcb, float32: 0 0 @cd2f, float64: 0 0 @a355}
            values/multiples: {bfloat16: 0 0 @5bc0, float16: 0 0 @4b10, float32: 0 0 @88e0, float64: 0 0 @1496}
            values/subnormal: {bfloat16: 0 0 @a909, float16: 0 0 @77db}
            values/typical: {bfloat16: 0 0 @4688, float16: 0 0 @c264, float32: 0 0 @8d8f, float64: 0 0 @0897}
            values/whole-range: {bfloat16: 0 0 @51be, float16: 0 0 @f4c1, float32: 0 0 @65b3, float64: 0 0 @de8a}
        cases:
          eager:
            bfloat16: 3a0c3 3b351 5578c 59299 63714 68197 6f4f3 7072c 79f61 7bf3c 80b7e 83f06 85169 87468 b6bc9 be39f ce17c dd3f2 f1573 f7a6e f92f9 fd969
            float16: 04be6 11d51 1b4b0 1c6c2 22925 23b73 2c949 2e045 4a605 53073 657f3 7fe49 88a6f 8e42a 97443 a8aa9 af0aa dcaff df0c4 f339c fc775 fc98d
            float32: 034b8 14465 1af00 1c98b 210eb 21c87 227a3 2e54d 3723d 42063 43888 6a275 6bd71 6db5f 7cb9c 7fa80 84c6b 884dc 98332 9c6b0 a4978 c44e7 c5db9 c91be d62a9 d6b54 d8652 e3ea8 e8eac f5c00 f8756 f921a
            float64: 09893 1171c 1398d 163f9 22b01 2343b 29f05 3079f 34913 39ca9 43c08 5e95e 61151 7a2c3 7f8f4 869e1 8db7a 8ec68 93941 c44b8 c6df9 c9e3e d6fe5 db9d8 e30c1 f615a f89f5 fb0bc
            int16: 28a0b 3528a 375e7 39236 47ac8 6a51a 6cf5b 7b054 881b9 8f742 a0dc0 b8889 d7af2 eeff5 fdbc2
            int32: 01ca9 089b6 0fbda 17549 1b7fb 25453 268cd 34df1 550cc 5de62 8f443 a1109 a6c4d d8494 de743 e6af8 e7b91 ec1e6 ef2d0
            int64: 09718 20c86 2f85d 393c2 48c33 4a11e 5557d 633ed 641e4 8262a 9b2d3 c642e d1a1e d8004 dab26 ef13e fe806
            int8: 105b7 4160e 43e95 4a345 54b86 6bbe7 700de 8b0f0 9318b 95186 97cc2 b1633 c8aad d95b6 eebaa
            uint8: 01c3a 0309e 2d4be 2f3be 35cb2 4553b 5fceb 89a91 8bbd3 90974 a7313 efa50 f12ff f4468 fc480
          tf.function:
            bfloat16: 0c13a 3b351 3e8e2 5578c 59299 63714 68197 6f4f3 7072c 7bf3c 87468 ce17c e3d0b f92f9
            float16: 22925 23b73 2e045 53073 657f3 7c2a3 88a6f 8e42a 97443 af0aa c22a6 df0c4 f339c
            float32: 034b8 14465 210eb 227a3 2e54d 42063 43888 6db5f 7fa80 884dc 9c6b0 c44e7 e0478 e3dc0 f921a
            float64: 163f9 22b01 2343b 3079f 39ca9 7a2c3 8db7a c9e3e cbab9 cf0d8 d6fe5 db9d8 e30c1 f615a f9c09 fb0bc
            int16: 1d0e4 57fc2 69416 6a51a 7b054 881b9 a0dc0 b8889 eeff5 fdbc2
            int32: 25453 550cc 77bf3 8f443 b32cd de743 e6af8 ec1e6 ef2d0
            int64: 438c2 48c33 4a11e 7b1a5 8262a 9b2d3 d8004 dab26 e93b1 ef13e
            int8: 1c5ca 43e95 700de 8062d 8b0f0 b1633 c8aad d95b6 eebaa eef9e
            uint8: 0309e 35cb2 89a91 8bbd3 a7313 bb8f3 eb0f5 f12ff fc480
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: acab37924d29, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int8 uint8: scalar-path strided structure unpromised-ways values
            int32: no-trap promotion python-numbers scalar-path strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            promotion/narrower: {float32: 0 0 @2abb, float64: 0 0 @82e6}
            scalar-path/moderate: {bfloat16: 0 0 @b145, float16: 0 0 @454b, float32: 0 0 @622d, float64: 0 0 @0cac}
            scalar-path/special: {float16: 0 0 @c411, float32: 0 0 @854a, float64: 0 0 @791d}
            scalar-path/whole-range: {bfloat16: 0 0 @5a5a, float16: 0 0 @1f6e, float32: 0 0 @d4de, float64: 0 0 @33a0}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @b097, float32: 0 0 @05eb, float64: 0 0 @e0fd}
            special-values/special: {bfloat16: 0 0 @ca37, float16: 0 0 @0149, float32: 0 0 @fc79, float64: 0 0 @34f7}
            values/close: {bfloat16: 0 0 @6758, float16: 0 0 @0a84, float32: 0 0 @d689, float64: 0 0 @3875}
            values/huge: {bfloat16: 0 0 @cb3f, float16: 0 0 @9646, float32: 0 0 @acc4, float64: 0 0 @fee4}
            values/moderate: {bfloat16: 0 0 @e91a, float16: 0 0 @edcb, float32: 0 0 @cd2f, float64: 0 0 @a355}
            values/multiples: {bfloat16: 0 0 @5bc0, float16: 0 0 @4b10, float32: 0 0 @88e0, float64: 0 0 @1496}
            values/subnormal: {bfloat16: 0 0 @a909, float16: 0 0 @77db, float32: 0 0 @234e, float64: 0 0 @7ef7}
            values/typical: {bfloat16: 0 0 @4688, float16: 0 0 @c264, float32: 0 0 @8d8f, float64: 0 0 @0897}
            values/whole-range: {bfloat16: 0 0 @51be, float16: 0.5 0 @f4c1, float32: 0 0 @65b3, float64: 0 0 @de8a}
        cases:
          eager:
            bfloat16: 3a0c3 3b351 5578c 59299 63714 68197 6f4f3 7072c 79f61 7bf3c 80b7e 83f06 85169 87468 b6bc9 be39f ce17c dd3f2 f1573 f7a6e f92f9 fd969
            float16: 04be6 11d51 1b4b0 1c6c2 22925 23b73 2c949 2e045 4a605 53073 657f3 7fe49 88a6f 8e42a 97443 a8aa9 af0aa dcaff df0c4 f339c fc775 fc98d
            float32: 034b8 14465 1af00 1c98b 210eb 21c87 227a3 2e54d 3723d 42063 43888 6a275 6bd71 6db5f 7cb9c 7fa80 84c6b 884dc 98332 9c6b0 a4978 c44e7 c5db9 c91be d62a9 d6b54 d8652 e3ea8 e8eac f5c00 f8756 f921a
            float64: 09893 1171c 1398d 163f9 22b01 2343b 29f05 3079f 34913 39ca9 43c08 5e95e 61151 7a2c3 7f8f4 869e1 8db7a 8ec68 93941 c44b8 c6df9 c9e3e d6fe5 db9d8 e30c1 f615a f89f5 fb0bc
            int16: 28a0b 3528a 375e7 39236 47ac8 6a51a 6cf5b 7b054 881b9 8f742 a0dc0 b8889 d7af2 eeff5 fdbc2
            int32: 01ca9 089b6 0fbda 17549 1b7fb 25453 268cd 34df1 550cc 5de62 8f443 a1109 a6c4d d8494 de743 e6af8 e7b91 ec1e6 ef2d0
            int64: 09718 20c86 2f85d 393c2 48c33 4a11e 5557d 633ed 641e4 8262a 9b2d3 c642e d1a1e d8004 dab26 ef13e fe806
            int8: 105b7 4160e 43e95 4a345 54b86 6bbe7 700de 8b0f0 9318b 95186 97cc2 b1633 c8aad d95b6 eebaa
            uint8: 01c3a 0309e 2d4be 2f3be 35cb2 4553b 5fceb 89a91 8bbd3 90974 a7313 efa50 f12ff f4468 fc480
