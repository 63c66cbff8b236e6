# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sequence_mask:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ec56b2d256e7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            int32: dtypes inputs-unchanged output strided structure values
            int64: dtypes illegal-calls inputs-unchanged output strided structure values ways
          static to_static:
            int32 int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            int32 int64: /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        cases:
          dynamic:
            int32: 1a7fd 88859 88a30 8dde2 8f48f 923d8 b7e39 f9a59
            int64: 04bcc 174d3 2104b 50757 8a8a1 91921 ab43f b5954 c7c8d d8254
          static to_static:
            int32: 2c2f2 75c21 88a30 923d8 9b8d8 b7e39 fb25d
            int64: 01a1f 0ef3b 8a8a1 ab43f c7c8d ca896 d2ea2
        failing:
          illegal-calls/any: {dynamic: {int64: '@ce4815dd q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: ec56b2d256e7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int32: structure values
            int64: structure values ways
          tf.function:
            int32 int64: structure values
        promised:
          eager tf.function:
            int32 int64: /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            int32: 1a7fd 88859 8dde2 8f48f 923d8 b7e39 f9a59
            int64: 04bcc 2104b 50757 8a8a1 91921 ab43f b5954 c7c8d d8254
          tf.function:
            int32: 2c2f2 75c21 923d8 9b8d8 b7e39 fb25d
            int64: 01a1f 0ef3b 8a8a1 c7c8d ca896 d2ea2
