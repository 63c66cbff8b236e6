# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  zeros:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: ee09b876945f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32 float64 int32 int64: strided structure values
          jit:
            bfloat16 float16 float32 float64 int32 int64: structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64: /defaults /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager jit:
            values/typical: {bfloat16: 0 0 accumulated @06dd, float16: 0 0 accumulated @7867, float32: 0 0 accumulated @1ac4, float64: 0 0 accumulated @5fad}
        cases:
          eager:
            bfloat16: 194dc 3f6ea b8adc d2403 f2f02
            float16: 36051 549d2 78afc 9dd3c ba986
            float32: 1b70e 307fc 39120 4dddd a7614 e4b08 e9bde
            float64: 62ded 63f62 6b591 a9d19 abaf6
            int32: 28f94 3264e 61f23 90ef5 f4a56
            int64: 2018a 7f392 a1497 dfd35 e2c85
          jit:
            bfloat16: 194dc 3f6ea 9d173 b8adc f2f02
            float16: 36051 549d2 78afc 9dd3c d8fb8
            float32: 307fc 4dddd a7614 e4b08 eb0eb
            float64: 2627b 62ded 63f62 6b591 a9d19
            int32: 1e8d5 28f94 61f23 90ef5 f4a56
            int64: 1b4d3 2018a 7f392 dfd35 e2c85
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ee09b876945f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16 float64 int32 int64: dtypes inputs-unchanged output strided structure values
            float32: defaults dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 float16 float64 int32 int64: dtypes graph inputs-unchanged output structure values
            float32: defaults dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int32 int64: /defaults /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic static to_static:
            defaults/defaults: {float32: 0 0 accumulated @589b}
            values/typical: {bfloat16: 0 0 accumulated @06dd, float16: 0 0 accumulated @7867, float32: 0 0 accumulated @1ac4, float64: 0 0 accumulated @5fad}
        cases:
          dynamic:
            bfloat16: 194dc 2190a 3c586 b8adc d2403 f2f02
            float16: 36051 78afc 9dd3c ba986 bbc1d d1105
            float32: 1b70e 307fc 39120 4dddd a7614 b9186 e9bde
            float64: 62ded 63f62 a9d19 abaf6 c7d27 e3ede
            int32: 28f94 3264e 64a52 90ef5 da982 f4a56
            int64: 2018a 7f392 a1497 ca473 d1c9b e2c85
          static to_static:
            bfloat16: 194dc 3c586 3f6ea 9d173 b8adc f2f02
            float16: 36051 549d2 78afc 9dd3c d1105 d8fb8
            float32: 1b70e 307fc 4dddd a7614 e4b08 e9bde eb0eb
            float64: 2627b 62ded 63f62 6b591 a9d19 e3ede
            int32: 1e8d5 28f94 61f23 64a52 90ef5 f4a56
            int64: 1b4d3 2018a 7f392 d1c9b dfd35 e2c85
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: ee09b876945f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32 float64 int32 int64: strided structure values
          tf.function:
            bfloat16 float16 float32 float64 int32 int64: structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64: /defaults /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager tf.function:
            values/typical: {bfloat16: 0 0 accumulated @06dd, float16: 0 0 accumulated @7867, float32: 0 0 accumulated @1ac4, float64: 0 0 accumulated @5fad}
        cases:
          eager:
            bfloat16: 194dc 2190a b8adc d2403 f2f02
            float16: 36051 78afc 9dd3c ba986 bbc1d
            float32: 1b70e 307fc 39120 4dddd a7614 b9186 e9bde
            float64: 62ded 63f62 a9d19 abaf6 c7d27
            int32: 28f94 3264e 90ef5 da982 f4a56
            int64: 2018a 7f392 a1497 ca473 e2c85
          tf.function:
            bfloat16: 194dc 3f6ea 9d173 b8adc f2f02
            float16: 36051 549d2 78afc 9dd3c d8fb8
            float32: 307fc 4dddd a7614 e4b08 eb0eb
            float64: 2627b 62ded 63f62 6b591 a9d19
            int32: 1e8d5 28f94 61f23 90ef5 f4a56
            int64: 1b4d3 2018a 7f392 dfd35 e2c85
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ee09b876945f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32 float64 int32 int64: strided structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64: /defaults /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/typical: {bfloat16: 0 0 accumulated @06dd, float16: 0 0 accumulated @7867, float32: 0 0 accumulated @1ac4, float64: 0 0 accumulated @5fad}
        cases:
          eager:
            bfloat16: 194dc 2190a b8adc d2403 f2f02
            float16: 36051 78afc 9dd3c ba986 bbc1d
            float32: 1b70e 307fc 39120 4dddd a7614 b9186 e9bde
            float64: 62ded 63f62 a9d19 abaf6 c7d27
            int32: 28f94 3264e 90ef5 da982 f4a56
            int64: 2018a 7f392 a1497 ca473 e2c85
