# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  full:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 45f8dbf3bf4b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32 float64 int32 int64: strided structure values
          jit:
            bfloat16 float16 float32 float64 int32 int64: structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64: /defaults /more-options /options /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/options: {bfloat16: 0 0 accumulated @c912, float16: 0 0 accumulated @3dc5, float32: 0 0 accumulated @6dd4, float64: 0 0 accumulated @bd12}
            values/typical: {bfloat16: 0 0 accumulated @d47e, float16: 0 0 accumulated @5872, float32: 0 0 accumulated @c592, float64: 0 0 accumulated @5888}
          jit:
            values/typical: {bfloat16: 0 0 accumulated @122b, float16: 0 0 accumulated @004d, float32: 0 0 accumulated @3873, float64: 0 0 accumulated @9cf8}
        cases:
          eager:
            bfloat16: 5b87a 9c718 a3e2d aa6c0 bd341 e456d
            float16: 2c15d 2da8e 3bede 747e5 7948c a07f1
            float32: 37d66 6072a 6a081 771b0 7acb8 a4efb d763d f8695
            float64: 633d6 85e50 8b834 94527 ab613 b708e
            int32: 0d39f 37d72 75002 96ddc af266
            int64: 2824f 603ca 99d15 9c9cf a6a77 a6faf
          jit:
            bfloat16: 0d287 7bae7 a3e2d bd341 e456d
            float16: 3bede 56a18 7948c 8f60f a07f1
            float32: 13388 4d151 6072a a4efb d763d
            float64: 3c921 70d5f 85e50 8b834 b708e
            int32: 0d39f 57d78 75002 af266 ec10e
            int64: 06d44 603ca 9c9cf a6faf cfc19
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 45f8dbf3bf4b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16 float64 int32 int64: dtypes inputs-unchanged output strided structure values
            float32: defaults dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 float16 float64 int32 int64: dtypes graph inputs-unchanged output structure values
            float32: defaults dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int32 int64: /defaults /more-options /options /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            defaults/defaults: {float32: 0 0 accumulated @5bd0}
            values/options: {bfloat16: 0 0 accumulated @c912, float16: 0 0 accumulated @3dc5, float32: 0 0 accumulated @6dd4, float64: 0 0 accumulated @bd12}
            values/typical: {bfloat16: 0 0 accumulated @d47e, float16: 0 0 accumulated @5872, float32: 0 0 accumulated @c592, float64: 0 0 accumulated @5888}
          static to_static:
            defaults/defaults: {float32: 0 0 accumulated @5bd0}
            values/typical: {bfloat16: 0 0 accumulated @122b, float16: 0 0 accumulated @004d, float32: 0 0 accumulated @3873, float64: 0 0 accumulated @9cf8}
        cases:
          dynamic:
            bfloat16: 5b87a 8b8f3 9c5cc 9c718 a3e2d aa6c0 bd341
            float16: 2c15d 2da8e 3bede 747e5 7948c d2482 fc62c
            float32: 37d66 5d841 6072a 6a081 771b0 7acb8 d763d f8695
            float64: 31c3f 633d6 8b834 94527 ab613 b708e c4567
            int32: 0d39f 37d72 96ddc a379c af266 cd727
            int64: 2824f 603ca 99d15 a6a77 a6faf c042e f2e71
          static to_static:
            bfloat16: 0d287 7bae7 8b8f3 a3e2d bd341 e456d
            float16: 3bede 56a18 7948c 8f60f a07f1 fc62c
            float32: 13388 4d151 6072a 6a081 7acb8 a4efb d763d
            float64: 3c921 70d5f 85e50 8b834 b708e c4567
            int32: 0d39f 57d78 75002 a379c af266 ec10e
            int64: 06d44 603ca 9c9cf a6faf cfc19 f2e71
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 45f8dbf3bf4b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32 float64 int32 int64: strided structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64: /defaults /more-options /options /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/options: {bfloat16: 0 0 accumulated @c912, float16: 0 0 accumulated @3dc5, float32: 0 0 accumulated @6dd4, float64: 0 0 accumulated @bd12}
            values/typical: {bfloat16: 0 0 accumulated @d47e, float16: 0 0 accumulated @5872, float32: 0 0 accumulated @c592, float64: 0 0 accumulated @5888}
        cases:
          eager:
            bfloat16: 5b87a 9c5cc 9c718 a3e2d aa6c0 bd341
            float16: 2c15d 2da8e 3bede 747e5 7948c d2482
            float32: 37d66 5d841 6072a 6a081 771b0 7acb8 d763d f8695
            float64: 31c3f 633d6 8b834 94527 ab613 b708e
            int32: 0d39f 37d72 96ddc af266 cd727
            int64: 2824f 603ca 99d15 a6a77 a6faf c042e
