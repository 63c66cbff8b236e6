# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  remainder_:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6f1e7d47948e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes growing illegal-calls inputs-unchanged meaningless-calls method output promotion python-numbers scalar-path signature signed-zeros special-values strided structure values
            float64: dtypes growing inputs-unchanged method output promotion python-numbers scalar-path signature signed-zeros special-values strided structure values
            int32: dtypes growing inputs-unchanged method no-trap output scalar-path signature strided structure values
            int64: dtypes growing inputs-unchanged method output scalar-path signature strided structure values
        promised:
          dynamic:
            float32 float64 int32 int64: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes graph growing illegal-calls inputs-unchanged meaningless-calls method no-trap output promotion python-numbers scalar-path signature signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          dynamic:
            promotion/narrower: {float32: 0 0 @ff6d, float64: 0 0 @dd28}
            scalar-path/moderate: {float32: 0.5 0.25 @d251, float64: 0.5 0 @149d}
            scalar-path/special: {float64: 5e-293 5e-293 @8af6}
            scalar-path/whole-range: {float32: 0.32 1.5e-14 @1393, float64: 0.43 8.2e-24 @5aca}
            special-values/special: {float32: 9.9e-32 4.9e-32 @6882, float64: 1e-292 5e-293 @33f2}
            values/close: {float32: 0 0 @a3d2, float64: 0 0 @eca8}
            values/huge: {float32: 0.5 0 @8e26, float64: 0.5 0 @f970}
            values/moderate: {float32: 0.5 0.25 @78a8, float64: 0.5 0.16 @cbbf}
            values/multiples: {float32: 0 0 @aa28, float64: 0 0 @a2f2}
            values/subnormal: {float32: 0 0 @87c6, float64: 0 0 @d459}
            values/typical: {float32: 0 0 @6104, float64: 0 0 @ebd4}
            values/whole-range: {float32: 0.44 5.2e-15 @e941, float64: 0.43 1.8e-157 @87f0}
        cases:
          dynamic:
            float32: 0ba43 0d3cb 1526b 1f813 2560b 2fcde 44361 4dc97 50a70 5e578 60c1b 6e079 6e764 71076 71a6e 745b2 78db9 7e0cd 82ff0 8f76a a5746 ada2c aed3a b5138 b6437 cec8f dcfb2 e4d30 f1c52
            float64: 0fd60 15b1d 16053 17c6e 1b6b3 215c7 272df 39b2c 45836 57c75 6301a 6554a 662e0 80246 9199c a66bd aa552 b56fa b876b bdfee df7f5 eb869 f2eba f4464 f91eb ffe18
            int32: 070ce 1321e 17e17 183d6 210c8 22ba8 268cd 2a609 35cce 3b0fb 5aafe 67d5e 6d89b 6f973 78c19 8b923 9e939 aedc4 af969 b827e d8494 dde67 f3769
            int64: 108df 18bdf 1da8a 202c4 24efe 32aac 4e6b6 5044b 58b74 72499 750e7 78531 8142e 9f647 a48d8 a6775 a7b16 c0323 e1f84 f035f ff368
        failing:
          no-trap/call-2: {dynamic: {int32: '@5a55368c q1YyULKKjlZKSyxJzFGK1amuja0FAA=='}}
          signed-zeros/zeros: {dynamic: {float32: '@344d3d62 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMiARpaQYmyBgmrhRbG1sLAA==', float64: '@c3c2ec17 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMCIC0NAMTdDaIhrGVYmtjawE='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 6f1e7d47948e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: python-numbers scalar-path signed-zeros special-values strided structure values
            float32 float64: promotion python-numbers scalar-path signed-zeros special-values strided structure values
            int16 int8 uint8: scalar-path strided structure values
            int32: no-trap promotion python-numbers scalar-path strided structure values
            int64: promotion python-numbers scalar-path strided structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes graph growing illegal-calls inputs-unchanged meaningless-calls method no-trap output promotion python-numbers scalar-path signature signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            promotion/narrower: {float32: 0 0 @ff6d, float64: 0 0 @dd28}
            scalar-path/moderate: {bfloat16: 0.28 0.21 @b338, float16: 0.5 0.19 @268f, float32: 0.5 0.25 @d251, float64: 0.5 0 @149d}
            scalar-path/special: {bfloat16: 1.5e-36 1.5e-36 @63bc, float16: 0 0 @b6a6, float64: 5e-293 5e-293 @8af6}
            scalar-path/whole-range: {bfloat16: 4.8e-05 5e-13 @1cda, float16: 0.48 0.2 @d4f6, float32: 0.32 1.5e-14 @1393, float64: 0.43 8.2e-24 @5aca}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @fdc6, float16: 0.12 0.031 @2fe1, float32: 9.9e-32 4.9e-32 @6882, float64: 1e-292 5e-293 @33f2}
            values/close: {bfloat16: 0 0 @8d1d, float16: 0 0 @8aa7, float32: 0 0 @a3d2, float64: 0 0 @eca8}
            values/huge: {bfloat16: 0.5 0 @b323, float16: 0.5 0 @5db7, float32: 0.5 0 @8e26, float64: 0.5 0 @f970}
            values/moderate: {bfloat16: 0.5 0.25 @4ca8, float16: 0.5 0.31 @8ed9, float32: 0.5 0.25 @78a8, float64: 0.5 0.16 @cbbf}
            values/multiples: {bfloat16: 0 0 @0888, float16: 0 0 @8593, float32: 0 0 @aa28, float64: 0 0 @a2f2}
            values/subnormal: {bfloat16: 0.5 0 @6ea8, float16: 0.5 0 @2ce0, float32: 0 0 @87c6, float64: 0 0 @d459}
            values/typical: {bfloat16: 0 0 @367a, float16: 0 0 @584b, float32: 0 0 @6104, float64: 0 0 @ebd4}
            values/whole-range: {bfloat16: 0.38 8.6e-17 @d201, float16: 0.5 0.17 @2225, float32: 0.44 4.6e-11 @e941, float64: 0.43 7e-124 @87f0}
        cases:
          eager:
            bfloat16: 0aafb 1378d 1f96c 36e27 5f3ce 61c96 71736 7e168 7ea7f 81627 8f0a9 9a3f8 a843a ab8ff b0617 be3f5 c997d d8433 eec0a facb2
            float16: 08bc2 261c9 2e045 33a9b 35641 35a61 4c1d6 565a0 6f537 78562 7c819 8135f 878e8 96db8 c3197 d3a89 e36cb eb97a ecf5e f2f47
            float32: 0ba43 0d3cb 1526b 1f813 2560b 2fcde 4dc97 50a70 5e578 60c1b 6e079 6e764 71076 71a6e 745b2 78db9 7e0cd 82ff0 8f76a a5746 aed3a b5138 b6437 cec8f dcfb2 e4d30 f1c52
            float64: 0fd60 15b1d 16053 1b6b3 215c7 272df 39b2c 45836 57c75 6301a 6554a 662e0 a66bd aa552 b56fa b876b bdfee df7f5 eb869 f2eba f4464
            int16: 161de 17b01 2b28a 53ced 6cde4 90d9a 9b59d aa81b be608 c79d0 c7c7b ce6ef e62fc ecb4e
            int32: 070ce 17e17 183d6 210c8 22ba8 268cd 2a609 35cce 67d5e 6d89b 78c19 8b923 9e939 aedc4 af969 d8494 dde67 f3769
            int64: 108df 18bdf 1da8a 202c4 4e6b6 5044b 58b74 72499 9f647 a48d8 a6775 a7b16 c0323 e1f84 f035f ff368
            int8: 22bda 27a99 2f0d7 36536 608b8 70994 7698e 79fa3 8713f 946f2 962a4 b1296 b5240 d5d95
            uint8: 13735 36aac 90aa0 945f8 97d09 9aaaa a5c23 c39b0 cac14 e84f0 e981f e9c1d fcb02 fe138
