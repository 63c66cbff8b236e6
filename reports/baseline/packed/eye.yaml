# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  eye:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 999a1702a526, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32 float64 int32 int64: strided structure values
          jit:
            bfloat16 float16 float32 float64 int32 int64: structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64: /defaults /options /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/options: {bfloat16: 0 0 accumulated @e7b3, float16: 0 0 accumulated @ba4a, float32: 0 0 accumulated @7cc1, float64: 0 0 accumulated @cd50}
            values/typical: {bfloat16: 0 0 accumulated @6d45, float16: 0 0 accumulated @5d0a, float32: 0 0 accumulated @7fac, float64: 0 0 accumulated @c43c}
          jit:
            values/typical: {bfloat16: 0 0 accumulated @31e5, float16: 0 0 accumulated @9c0f, float32: 0 0 accumulated @b2ad, float64: 0 0 accumulated @9cdb}
        cases:
          eager:
            bfloat16: 284fb 2b3cd 801ec a89a2 bc55b f7b6a
            float16: 31d79 5c80d 65ed8 903f5 a72c0 aea14
            float32: 04ad4 1482d 3bd7f 78aaf 7d4e0 c2bb6 e78fc f61ce
            float64: 13c93 3e5bd 7c188 96ed4 b03fd c006f
            int32: 3d237 3fe46 94772 c016f da053 e9570
            int64: 1cf18 1d456 2b3a7 97c28 a479e bad60
          jit:
            bfloat16: 118a6 284fb a5664 a89a2 f7b6a
            float16: 2c425 31d79 70877 a72c0 aea14
            float32: 04ad4 3bd7f a537d c9347 e78fc
            float64: 3e5bd 7c188 96ed4 cce84 d3de3
            int32: 3d237 6c9b2 b7c87 c016f e9570
            int64: 2b3a7 54983 97c28 a479e e7f2d
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 999a1702a526, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float16 float64 int32 int64: dtypes inputs-unchanged output strided structure values
            float32: defaults dtypes inputs-unchanged output strided structure values
          static to_static:
            float16 float64 int32 int64: dtypes graph inputs-unchanged output structure values
            float32: defaults dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float16 float32 float64 int32 int64: /defaults /options /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            defaults/defaults: {float32: 0 0 accumulated @50ee}
            values/options: {float16: 0 0 accumulated @ba4a, float32: 0 0 accumulated @7cc1, float64: 0 0 accumulated @cd50}
            values/typical: {float16: 0 0 accumulated @5d0a, float32: 0 0 accumulated @7fac, float64: 0 0 accumulated @c43c}
          static to_static:
            defaults/defaults: {float32: 0 0 accumulated @53b2}
            values/typical: {float16: 0 0 accumulated @9c0f, float32: 0 0 accumulated @b2ad, float64: 0 0 accumulated @9cdb}
        cases:
          dynamic:
            float16: 3f1be 5c80d 65ed8 903f5 a72c0 aea14 bfafa
            float32: 04ad4 46947 60244 78aaf 7d4e0 c2bb6 e78fc f61ce
            float64: 13c93 3e5bd 6ab34 7c188 8f41c b03fd c006f
            int32: 02128 0718b 3d237 3fe46 94772 da053 e9570
            int64: 19bf7 1cf18 1d456 2b3a7 97c28 a4f2d bad60
          static to_static:
            float16: 2c425 31d79 3f1be 70877 a72c0 aea14
            float32: 04ad4 1482d 3bd7f a537d c2bb6 c9347 e78fc
            float64: 3e5bd 6ab34 7c188 96ed4 cce84 d3de3
            int32: 0718b 3d237 6c9b2 b7c87 c016f e9570
            int64: 2b3a7 54983 97c28 a479e a4f2d e7f2d
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 999a1702a526, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32 float64 int32 int64: strided structure values
          tf.function:
            bfloat16 float16 float32 float64 int32 int64: structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64: /defaults /options /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/options: {bfloat16: 0 0 accumulated @e7b3, float16: 0 0 accumulated @ba4a, float32: 0 0 accumulated @7cc1, float64: 0 0 accumulated @cd50}
            values/typical: {bfloat16: 0 0 accumulated @6d45, float16: 0 0 accumulated @5d0a, float32: 0 0 accumulated @7fac, float64: 0 0 accumulated @c43c}
          tf.function:
            values/typical: {bfloat16: 0 0 accumulated @31e5, float16: 0 0 accumulated @9c0f, float32: 0 0 accumulated @b2ad, float64: 0 0 accumulated @9cdb}
        cases:
          eager:
            bfloat16: 2b3cd 7011c 801ec a89a2 bc55b f7b6a
            float16: 5c80d 65ed8 903f5 a72c0 aea14 bfafa
            float32: 04ad4 46947 60244 78aaf 7d4e0 c2bb6 e78fc f61ce
            float64: 13c93 3e5bd 7c188 8f41c b03fd c006f
            int32: 02128 3d237 3fe46 94772 da053 e9570
            int64: 19bf7 1cf18 1d456 2b3a7 97c28 bad60
          tf.function:
            bfloat16: 118a6 284fb a5664 a89a2 f7b6a
            float16: 2c425 31d79 70877 a72c0 aea14
            float32: 04ad4 3bd7f a537d c9347 e78fc
            float64: 3e5bd 7c188 96ed4 cce84 d3de3
            int32: 3d237 6c9b2 b7c87 c016f e9570
            int64: 2b3a7 54983 97c28 a479e e7f2d
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 999a1702a526, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32 float64 int32 int64: strided structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64: /defaults /options /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/typical: {bfloat16: 0 0 accumulated @6d45, float16: 0 0 accumulated @5d0a, float32: 0 0 accumulated @7fac, float64: 0 0 accumulated @c43c}
        cases:
          eager:
            bfloat16: 2b3cd 7011c 801ec a89a2 bc55b f7b6a
            float16: 5c80d 65ed8 903f5 a72c0 aea14 bfafa
            float32: 04ad4 46947 60244 78aaf 7d4e0 c2bb6 e78fc f61ce
            float64: 13c93 3e5bd 7c188 8f41c b03fd c006f
            int32: 02128 3d237 3fe46 94772 da053 e9570
            int64: 19bf7 1cf18 1d456 2b3a7 97c28 bad60
