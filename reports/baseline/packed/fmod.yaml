# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  fmod:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 0d7a656a267e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            float32: equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure values
            int32: no-trap promotion python-numbers scalar-path structure values
            int64: promotion python-numbers scalar-path structure values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            float32 float64: gradient signed-zeros special-values structure values
            int32 int64: structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @75b1, float64: 0 0 scaled @f986}
            forward-twice/typical: {float32: 0 0 scaled @53f6, float64: 0 0 scaled @1bc0}
            gradient/typical: {float32: 0 0 scaled @0d40, float64: 0 0 scaled @eb63}
            promotion/narrower: {float32: 0 0 @4cc2, float64: 0 0 @eebc}
            scalar-path/moderate: {bfloat16: 0 0 @ba8a, float16: 0 0 @10b2, float32: 0 0 @9fd8, float64: 0 0 @b807}
            scalar-path/special: {bfloat16: 0 0 @d9dc, float16: 0 0 @8dd3, float32: 0 0 @1c43, float64: 0 0 @a6c0}
            scalar-path/whole-range: {bfloat16: 0 0 @785b, float16: 0 0 @be6a, float32: 0 0 @271a, float64: 0 0 @7298}
            second-derivative/typical: {float32: 0 0 scaled @4a60, float64: 0 0 scaled @bd52}
            special-values/special: {bfloat16: 0 0 @f808, float16: 0 0 @56e3, float32: 0 0 @eabc, float64: 0 0 @d4f1}
            values/close: {bfloat16: 0 0 @7970, float16: 0 0 @0e22, float32: 0 0 @244c, float64: 0 0 @53f4}
            values/huge: {bfloat16: 0 0 @81c4, float16: 0 0 @4539, float32: 0 0 @c205, float64: 0 0 @6c7c}
            values/moderate: {bfloat16: 0 0 @8c51, float16: 0 0 @fcc3, float32: 0 0 @fe2d, float64: 0 0 @6206}
            values/multiples: {bfloat16: 0 0 @0a4c, float16: 0 0 @03c3, float32: 0 0 @38ce, float64: 0 0 @b935}
            values/subnormal: {bfloat16: 0 0 @bd6d, float16: 0 0 @c0af, float32: 0 0 @8164}
            values/typical: {bfloat16: 0 0 @3e0f, float16: 0 0 @84f1, float32: 0 0 @d134, float64: 0 0 @a7db}
            values/whole-range: {bfloat16: 0 0 @cc4c, float16: 0 0 @668b, float32: 0 0 @f9fc, float64: 0 0 @b1c8}
          jit:
            gradient/typical: {float32: 0 0 scaled @0d40, float64: 0 0 scaled @eb63}
            special-values/special: {bfloat16: 0 0 @f808, float16: 0 0 @56e3, float32: 0 0 @eabc, float64: 0 0 @d4f1}
            values/close: {bfloat16: 0 0 @7970, float16: 0 0 @0e22, float32: 0 0 @244c, float64: 0 0 @53f4}
            values/huge: {bfloat16: 0 0 @81c4, float16: 0 0 @4539, float32: 0 0 @c205, float64: 0 0 @6c7c}
            values/moderate: {bfloat16: 0 0 @8c51, float16: 0 0 @fcc3, float32: 0 0 @fe2d, float64: 0 0 @6206}
            values/multiples: {bfloat16: 0 0 @0a4c, float16: 0 0 @03c3, float32: 0 0 @38ce, float64: 0 0 @b935}
            values/subnormal: {bfloat16: 0 0 @bd6d, float16: 0 0 @c0af, float32: 0 0 @8164}
            values/typical: {bfloat16: 0 0 @3e0f, float16: 0 0 @84f1, float32: 0 0 @d134, float64: 0 0 @a7db}
            values/whole-range: {bfloat16: 0 0 @cc4c, float16: 0 0 @668b, float32: 0 0 @f9fc, float64: 0 0 @b1c8}
        cases:
          eager:
            bfloat16: 1e85c 2843e 391e7 47582 47c2b 731e4 80b7e 85083 91d3a 94cfe a2170 ab0e3 af05f af721 bc766 c82a9 e4758 f618f fc2f2
            float16: 11d51 1384d 1cb0d 1e7e9 3dd54 601fb 617a3 61a19 674df 696c0 7ebfb 7efc9 9a6ed b47f7 bf85d c2401 c8d88 da228 e0a29 fbeca
            float32: 042ab 19410 25daf 26bc2 2c9dc 31ba7 33519 430c8 5b78d 7256d 795d1 7c8ec 80865 84c6b 85df1 9c740 9e900 a8e67 adde5 b24d7 b2f3a ba00d be088 cb238 d16f5 dd701 f54cd fb829 fea5a
            float64: 02ad8 03c86 0420b 11012 16607 21e36 4a105 4f421 555f7 5e95e 5f519 79e1e 87ba6 88c02 8d430 93eb7 9d388 9f1e4 9fb9a a5f5c b1ecb bd7b8 bfb3c c062b cf39c
            int32: 268cd 499bd 66f11 6dfbb 6f416 719ea 728a2 7f9f1 954e5 a2158 b3e00 bdae3 c30d5 d8494 dd1d4 e7982
            int64: 0a7f4 18585 4aab0 4e5a7 536d4 53954 5a74c 5eb9b 6616c 89303 99fc6 ba79f d79f8 df8e1 e4a42
          jit:
            bfloat16: 1e85c 2843e 391e7 450d9 47582 47c2b 94cfe a2170 af05f bc766 c82a9 e4758 fc2f2
            float16: 1384d 1cb0d 601fb 674df 696c0 7ebfb 7efc9 9a6ed bf85d c2401 c8d88 da228 e0a29 ec50f
            float32: 042ab 19410 25daf 31ba7 430c8 7256d 7c8ec 85df1 9e900 aab73 ba00d be088 d16f5 f54cd fea5a
            float64: 02ad8 11012 16607 4a105 4e04a 5f519 79e1e 88c02 8d430 93eb7 9f1e4 b1ecb bfb3c c062b cf39c
            int32: 66f11 719ea 728a2 a2158 b3e00 bdae3 dd1d4 e7982 f98e8
            int64: 0a7f4 18585 536d4 5eb9b 6d709 99fc6 ba79f d79f8 df8e1 e4a42
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 0d7a656a267e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            int32: no-trap promotion python-numbers scalar-path strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64 int32 int64: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            promotion/narrower: {float32: 0 0 @4cc2, float64: 0 0 @eebc}
            scalar-path/moderate: {float16: 0 0 @10b2, float32: 0 0 @9fd8, float64: 0 0 @b807}
            scalar-path/special: {float16: 0 0 @8dd3, float32: 0 0 @1c43, float64: 0 0 @a6c0}
            scalar-path/whole-range: {float16: 0 0 @be6a, float32: 0 0 @271a, float64: 0 0 @7298}
            special-values/special: {float16: 0 0 @56e3, float32: 0 0 @eabc, float64: 0 0 @d4f1}
            values/close: {float16: 0 0 @0e22, float32: 0 0 @244c, float64: 0 0 @53f4}
            values/huge: {float16: 0 0 @4539, float32: 0 0 @c205, float64: 0 0 @6c7c}
            values/moderate: {float16: 0 0 @fcc3, float32: 0 0 @fe2d, float64: 0 0 @6206}
            values/multiples: {float16: 0 0 @03c3, float32: 0 0 @38ce, float64: 0 0 @b935}
            values/subnormal: {float16: 0 0 @c0af, float32: 0 0 @8164, float64: 0 0 @6d24}
            values/typical: {float16: 0 0 @84f1, float32: 0 0 @d134, float64: 0 0 @a7db}
            values/whole-range: {float16: 0 0 @668b, float32: 0 0 @f9fc, float64: 0 0 @b1c8}
        cases:
          eager:
            float16: 04b83 11d51 1384d 1cb0d 1e7e9 3dd54 5bcac 601fb 617a3 61a19 674df 7ebfb 7efc9 9a6ed b2a82 b47f7 bf85d c2401 da228 e0a29 f3a5f fbeca
            float32: 042ab 16f24 19410 25daf 26bc2 2c9dc 31ba7 33519 430c8 5b78d 7256d 795d1 7c8ec 80865 84c6b 85df1 9c740 9e900 a8e67 adde5 b24d7 b2f3a b83cd ba00d be088 c912b cb238 d16f5 d7243 dd701 f54cd fb829
            float64: 02ad8 03c86 0420b 16607 21e36 3513e 4a105 4bf77 4f421 555f7 5e95e 5f519 79e1e 87ba6 88c02 8d430 93eb7 9d388 9e9b1 9f1e4 9fb9a a5f5c b1ecb bd7b8 bfb3c c062b cf39c ea55b
            int32: 0f01f 268cd 499bd 4ff7d 553a8 66f11 6dfbb 6f416 728a2 7f9f1 954e5 99256 a2158 b3e00 bdae3 c30d5 d8494 dd1d4 e7982
            int64: 18585 49ce9 4aab0 4e5a7 53954 5a74c 5eb9b 6616c 76740 89303 99fc6 ba79f c2bfa cbca1 d79f8 df8e1 e4a42
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0d7a656a267e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values
            int32: no-trap promotion scalar-path strided structure unpromised-ways values
            int64: promotion scalar-path strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @75b1, float64: 0 0 scaled @f986}
            forward-twice/typical: {float32: 0 0 scaled @53f6, float64: 0 0 scaled @1bc0}
            gradient/typical: {float32: 0 0 scaled @0d40, float64: 0 0 scaled @eb63}
            promotion/narrower: {float32: 0 0 @4cc2, float64: 0 0 @eebc}
            scalar-path/moderate: {bfloat16: 0 0 @ba8a, float16: 0 0 @10b2, float32: 0 0 @9fd8, float64: 0 0 @b807}
            scalar-path/special: {bfloat16: 0 0 @d9dc, float16: 0 0 @8dd3, float32: 0 0 @1c43, float64: 0 0 @a6c0}
            scalar-path/whole-range: {bfloat16: 0 0 @785b, float16: 0 0 @be6a, float32: 0 0 @271a, float64: 0 0 @7298}
            second-derivative/typical: {float32: 0 0 scaled @42d6, float64: 0 0 scaled @df5f}
            special-values/special: {bfloat16: 0 0 @f808, float16: 0 0 @56e3, float32: 0 0 @eabc, float64: 0 0 @d4f1}
            values/close: {bfloat16: 0 0 @7970, float16: 0 0 @0e22, float32: 0 0 @244c, float64: 0 0 @53f4}
            values/huge: {bfloat16: 0 0 @81c4, float16: 0 0 @4539, float32: 0 0 @c205, float64: 0 0 @6c7c}
            values/moderate: {bfloat16: 0 0 @8c51, float16: 0 0 @fcc3, float32: 0 0 @fe2d, float64: 0 0 @6206}
            values/multiples: {bfloat16: 0 0 @0a4c, float16: 0 0 @03c3, float32: 0 0 @38ce, float64: 0 0 @b935}
            values/subnormal: {bfloat16: 0 0 @bd6d, float16: 0 0 @c0af, float32: 0 0 @8164, float64: 0 0 @6d24}
            values/typical: {bfloat16: 0 0 @3e0f, float16: 0 0 @84f1, float32: 0 0 @d134, float64: 0 0 @a7db}
            values/whole-range: {bfloat16: 0 0 @cc4c, float16: 0 0 @668b, float32: 0 0 @f9fc, float64: 0 0 @b1c8}
        cases:
          eager:
            bfloat16: 161e4 1e85c 2843e 391e7 3a52b 47582 47c2b 731e4 80b7e 85083 91d3a 94cfe a2170 a9185 ab0e3 af05f af721 b1e3f bc766 c82a9 e4758 f618f
            float16: 04b83 11d51 1384d 1cb0d 1e7e9 3dd54 5bcac 601fb 617a3 61a19 674df 7ebfb 7efc9 9a6ed b2a82 b47f7 bf85d c2401 da228 e0a29 f3a5f fbeca
            float32: 042ab 16f24 19410 25daf 26bc2 2c9dc 31ba7 33519 430c8 5b78d 7256d 795d1 7c8ec 80865 84c6b 85df1 9c740 9e900 a8e67 adde5 b24d7 b2f3a b83cd ba00d be088 c912b cb238 d16f5 d7243 dd701 f54cd fb829
            float64: 02ad8 03c86 0420b 16607 21e36 3513e 4a105 4bf77 4f421 555f7 5e95e 5f519 79e1e 87ba6 88c02 8d430 93eb7 9d388 9e9b1 9f1e4 9fb9a a5f5c b1ecb bd7b8 bfb3c c062b cf39c ea55b
            int32: 0f01f 268cd 499bd 4ff7d 553a8 66f11 6dfbb 6f416 728a2 7f9f1 954e5 99256 a2158 b3e00 bdae3 c30d5 d8494 dd1d4 e7982
            int64: 18585 49ce9 4aab0 4e5a7 53954 5a74c 5eb9b 6616c 76740 89303 99fc6 ba79f c2bfa cbca1 d79f8 df8e1 e4a42
