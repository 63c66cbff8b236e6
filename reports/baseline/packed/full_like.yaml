# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  full_like:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: bb01c3f18ae5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float64: special-values structure values
            float32: range-ends special-values structure unpromised-ways values ways
            int64: structure values
          jit:
            bfloat16 float32 float64: special-values structure values
            int64: structure values
        promised:
          eager jit:
            bfloat16 float32 float64 int64: /more-options /options /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            special-values/special: {bfloat16: 0 0 accumulated @7ad9, float32: 0 0 accumulated @ddc3, float64: 0 0 accumulated @0932}
            values/options: {bfloat16: 0 0 accumulated @cdc5, float32: 0 0 accumulated @e265, float64: 0 0 accumulated @7df0}
            values/spread: {bfloat16: 0 0 accumulated @3ade, float32: 0 0 accumulated @5ede, float64: 0 0 accumulated @0baa}
            values/typical: {bfloat16: 0 0 accumulated @11ba, float32: 0 0 accumulated @503b, float64: 0 0 accumulated @f6e8}
          jit:
            special-values/special: {bfloat16: 0 0 accumulated @975c, float32: 0 0 accumulated @7b78, float64: 0 0 accumulated @3a3f}
            values/spread: {bfloat16: 0 0 accumulated @a84e, float32: 0 0 accumulated @d439, float64: 0 0 accumulated @4f89}
            values/typical: {bfloat16: 0 0 accumulated @7763, float32: 0 0 accumulated @b40b, float64: 0 0 accumulated @6a50}
        cases:
          eager:
            bfloat16: 188e0 1bc39 3ce66 70b78 a92c7 ad4e1 bdb00 e7b3f
            float32: 18b2c 1f5ae 23113 2c92b 3a77c 3dcba 3fd75 65ba1 88e7b 9adb5 ba1a6 ddcd6 e1459 e35f9
            float64: 3b031 491f9 49bd8 5d615 774ce 9a8a3 af019 d45de f9a49
            int64: 0157b 0f45d 3be56 3cbf6 99dfe c3ec0 d1cc3 faff0
          jit:
            bfloat16: 188e0 855c4 8688e a171c a92c7 ad4e1 b7a74
            float32: 1e069 2c92b 3a77c 3fd75 7829f 88e7b b0385 b2399
            float64: 32e34 49bd8 52a4e 5d615 8dcda af019 c4348 f9a49
            int64: 0f45d 3be56 799c1 99dfe d1cc3 d5333 d5ec4
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: bb01c3f18ae5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float64: dtypes inputs-unchanged output special-values strided structure values
            float32: dtypes inputs-unchanged output range-ends special-values strided structure unpromised-ways values ways
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 float32 float64: dtypes graph inputs-unchanged output special-values structure values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 float32 float64 int64: /more-options /options /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          dynamic:
            special-values/special: {bfloat16: 0 0 accumulated @7ad9, float32: 0 0 accumulated @ddc3, float64: 0 0 accumulated @0932}
            values/options: {bfloat16: 0 0 accumulated @cdc5, float32: 0 0 accumulated @e265, float64: 0 0 accumulated @7df0}
            values/spread: {bfloat16: 0 0 accumulated @3ade, float32: 0 0 accumulated @5ede, float64: 0 0 accumulated @0baa}
            values/typical: {bfloat16: 0 0 accumulated @11ba, float32: 0 0 accumulated @503b, float64: 0 0 accumulated @f6e8}
          static to_static:
            special-values/special: {bfloat16: 0 0 accumulated @975c, float32: 0 0 accumulated @7b78, float64: 0 0 accumulated @3a3f}
            values/spread: {bfloat16: 0 0 accumulated @a84e, float32: 0 0 accumulated @d439, float64: 0 0 accumulated @4f89}
            values/typical: {bfloat16: 0 0 accumulated @7763, float32: 0 0 accumulated @b40b, float64: 0 0 accumulated @6a50}
        cases:
          dynamic:
            bfloat16: 1bc39 2f086 3ce66 3e708 3f228 5cc36 70b78 a92c7 ad4e1 bdb00 e4a91 e7b3f
            float32: 12d3f 18b2c 1f5ae 23113 3dcba 3fd75 65ba1 88e7b 8d175 976c9 9adb5 ba1a6 ddcd6 e1459 e35f9 fd6ed
            float64: 3b031 491f9 49bd8 4f445 68c71 764a3 774ce 9a8a3 aadb5 d45de f808f f9a49
            int64: 0157b 069d9 0f45d 0f715 3cbf6 99dfe a7ceb c3ec0 ef220 faff0 fba1c
          static to_static:
            bfloat16: 188e0 3f228 855c4 8688e a171c a92c7 ad4e1 b7a74
            float32: 18b2c 1e069 2c92b 3a77c 3fd75 7829f 88e7b b0385 b2399
            float64: 32e34 49bd8 4f445 52a4e 5d615 8dcda af019 c4348 f9a49
            int64: 069d9 0f45d 3be56 799c1 99dfe d1cc3 d5333 d5ec4
        failing:
          values/more-options: {dynamic: {int64: '@fc4af058 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAyUYmtjawE='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: bb01c3f18ae5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float64: special-values strided structure values
            float32: range-ends special-values strided structure unpromised-ways values ways
            int64: strided structure values
        promised:
          eager:
            bfloat16 float32 float64 int64: /more-options /options /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            special-values/special: {bfloat16: 0 0 accumulated @7ad9, float32: 0 0 accumulated @ddc3, float64: 0 0 accumulated @0932}
            values/options: {bfloat16: 0 0 accumulated @cdc5, float32: 0 0 accumulated @e265, float64: 0 0 accumulated @7df0}
            values/spread: {bfloat16: 0 0 accumulated @3ade, float32: 0 0 accumulated @5ede, float64: 0 0 accumulated @0baa}
            values/typical: {bfloat16: 0 0 accumulated @11ba, float32: 0 0 accumulated @503b, float64: 0 0 accumulated @f6e8}
        cases:
          eager:
            bfloat16: 1bc39 2f086 3ce66 3e708 5cc36 70b78 a92c7 ad4e1 bdb00 e4a91 e7b3f
            float32: 12d3f 18b2c 1f5ae 23113 3dcba 3fd75 65ba1 88e7b 8d175 976c9 9adb5 ba1a6 ddcd6 e1459 e35f9 fd6ed
            float64: 3b031 491f9 49bd8 68c71 764a3 774ce 9a8a3 aadb5 d45de f808f f9a49
            int64: 0157b 0f45d 0f715 3cbf6 99dfe a7ceb c3ec0 ef220 faff0 fba1c
