# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  zeros_like:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 67af2a3f9d04, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float64: special-values structure values
            complex128 complex64 int64: structure values
            float32: range-ends special-values structure unpromised-ways values
          jit:
            bfloat16 float32 float64: special-values structure values
            complex128 complex64 int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager jit:
            special-values/special: {bfloat16: 0 0 accumulated @251f, float32: 0 0 accumulated @99bc, float64: 0 0 accumulated @520f}
            values/spread: {bfloat16: 0 0 accumulated @9fc2, complex128: 0 0 accumulated @2db0, complex64: 0 0 accumulated @d83a, float32: 0 0 accumulated @534b, float64: 0 0 accumulated @89e7}
            values/typical: {bfloat16: 0 0 accumulated @69d9, complex128: 0 0 accumulated @563a, complex64: 0 0 accumulated @2656, float32: 0 0 accumulated @2037, float64: 0 0 accumulated @c64e}
        cases:
          eager:
            bfloat16: 2d2a4 39d08 481cd 82213 be7b1 c5895 fe836
            complex128: 006e0 34679 3c336 5d8ec 8a61e b3cab fe9bd
            complex64: 4fba0 576f5 5fe3e 6eddf 83a8f 887bd a8b43
            float32: 0be21 2c012 4c927 57da9 59daa 5c30b 77b22 82bbc aa50f b78ac f3ac4
            float64: 159dd 36fee 4d4f1 7d42e adfd8 b74a7 bf9b2 c1eea
            int64: 34f4a 4ff64 593c9 830e2 84146 98e95 d62c6
          jit:
            bfloat16: 2d2a4 39d08 481cd 534c5 be7b1 c5895 fe836
            complex128: 006e0 34679 3c336 8a61e a341f b3cab fe9bd
            complex64: 4fba0 576f5 5fe3e 6eddf 83a8f a8b43 be477
            float32: 0be21 2c012 57da9 5c30b 6da25 aa50f f3ac4
            float64: 159dd 36fee 4d4f1 7d42e adfd8 bf9b2 c1eea f30d7
            int64: 34f4a 3f2d6 4ff64 593c9 830e2 98e95 d62c6
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 67af2a3f9d04, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float64: dtypes inputs-unchanged output special-values strided structure values
            complex128 complex64 int64: dtypes inputs-unchanged output strided structure values
            float32: dtypes inputs-unchanged output range-ends special-values strided structure unpromised-ways values
          static to_static:
            bfloat16 float32 float64: dtypes graph inputs-unchanged output special-values structure values
            complex128 complex64 int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          dynamic static to_static:
            special-values/special: {bfloat16: 0 0 accumulated @251f, float32: 0 0 accumulated @99bc, float64: 0 0 accumulated @520f}
            values/spread: {bfloat16: 0 0 accumulated @9fc2, complex128: 0 0 accumulated @2db0, complex64: 0 0 accumulated @d83a, float32: 0 0 accumulated @534b, float64: 0 0 accumulated @89e7}
            values/typical: {bfloat16: 0 0 accumulated @69d9, complex128: 0 0 accumulated @563a, complex64: 0 0 accumulated @2656, float32: 0 0 accumulated @2037, float64: 0 0 accumulated @c64e}
        cases:
          dynamic:
            bfloat16: 2d2a4 308f3 39d08 481cd 80dc5 82213 b2e46 be7b1 c5895 d8909 f9b38
            complex128: 006e0 352c1 3c336 522e6 5a7e7 5d8ec 9d9c4 b3cab f1e17 fe9bd
            complex64: 1abd2 1d02c 4fba0 5fe3e 6eddf 83a8f 86e24 887bd 97423 af380
            float32: 07c55 2c012 4c927 57da9 59daa 5c30b 77b22 82bbc 8a469 aa50f b78ac db9eb e2069 f3ac4
            float64: 0f35a 159dd 36fee 57273 6c644 7d42e 85a36 a0ade adfd8 b74a7 c1eea
            int64: 34f4a 4ff64 6255e 830e2 839ad 84146 8fa42 96a14 98e95 ea8ca
          static to_static:
            bfloat16: 2d2a4 39d08 481cd 534c5 b2e46 be7b1 c5895 fe836
            complex128: 006e0 34679 3c336 5a7e7 8a61e a341f b3cab fe9bd
            complex64: 1d02c 4fba0 576f5 5fe3e 6eddf 83a8f a8b43 be477
            float32: 0be21 2c012 57da9 59daa 5c30b 6da25 aa50f f3ac4
            float64: 159dd 36fee 4d4f1 7d42e a0ade adfd8 bf9b2 c1eea f30d7
            int64: 34f4a 3f2d6 4ff64 593c9 6255e 830e2 98e95 d62c6
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 67af2a3f9d04, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float64: special-values structure values
            complex128 complex64 int64: structure values
            float32: range-ends special-values structure unpromised-ways values
          tf.function:
            bfloat16 float32 float64: special-values structure values
            complex128 complex64 int64: structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager tf.function:
            special-values/special: {bfloat16: 0 0 accumulated @251f, float32: 0 0 accumulated @99bc, float64: 0 0 accumulated @520f}
            values/spread: {bfloat16: 0 0 accumulated @9fc2, complex128: 0 0 accumulated @2db0, complex64: 0 0 accumulated @d83a, float32: 0 0 accumulated @534b, float64: 0 0 accumulated @89e7}
            values/typical: {bfloat16: 0 0 accumulated @69d9, complex128: 0 0 accumulated @563a, complex64: 0 0 accumulated @2656, float32: 0 0 accumulated @2037, float64: 0 0 accumulated @c64e}
        cases:
          eager:
            bfloat16: 2d2a4 308f3 39d08 481cd 80dc5 82213 be7b1 c5895 d8909 f9b38
            complex128: 006e0 352c1 3c336 522e6 5d8ec 9d9c4 b3cab f1e17 fe9bd
            complex64: 1abd2 4fba0 5fe3e 6eddf 83a8f 86e24 887bd 97423 af380
            float32: 07c55 2c012 4c927 57da9 59daa 5c30b 77b22 82bbc 8a469 aa50f b78ac db9eb e2069 f3ac4
            float64: 0f35a 159dd 36fee 57273 6c644 7d42e 85a36 adfd8 b74a7 c1eea
            int64: 34f4a 4ff64 830e2 839ad 84146 8fa42 96a14 98e95 ea8ca
          tf.function:
            bfloat16: 2d2a4 39d08 481cd 534c5 be7b1 c5895 fe836
            complex128: 006e0 34679 3c336 8a61e a341f b3cab fe9bd
            complex64: 4fba0 576f5 5fe3e 6eddf 83a8f a8b43 be477
            float32: 0be21 2c012 57da9 5c30b 6da25 aa50f f3ac4
            float64: 159dd 36fee 4d4f1 7d42e adfd8 bf9b2 c1eea f30d7
            int64: 34f4a 3f2d6 4ff64 593c9 830e2 98e95 d62c6
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 67af2a3f9d04, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float64: special-values strided structure values
            complex128 complex64 int64: strided structure values
            float32: range-ends special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            special-values/special: {bfloat16: 0 0 accumulated @251f, float32: 0 0 accumulated @99bc, float64: 0 0 accumulated @520f}
            values/spread: {bfloat16: 0 0 accumulated @9fc2, complex128: 0 0 accumulated @2db0, complex64: 0 0 accumulated @d83a, float32: 0 0 accumulated @534b, float64: 0 0 accumulated @89e7}
            values/typical: {bfloat16: 0 0 accumulated @69d9, complex128: 0 0 accumulated @563a, complex64: 0 0 accumulated @2656, float32: 0 0 accumulated @2037, float64: 0 0 accumulated @c64e}
        cases:
          eager:
            bfloat16: 2d2a4 308f3 39d08 481cd 80dc5 82213 be7b1 c5895 d8909 f9b38
            complex128: 006e0 352c1 3c336 522e6 5d8ec 9d9c4 b3cab f1e17 fe9bd
            complex64: 1abd2 4fba0 5fe3e 6eddf 83a8f 86e24 887bd 97423 af380
            float32: 07c55 2c012 4c927 57da9 59daa 5c30b 77b22 82bbc 8a469 aa50f b78ac db9eb e2069 f3ac4
            float64: 0f35a 159dd 36fee 57273 6c644 7d42e 85a36 adfd8 b74a7 c1eea
            int64: 34f4a 4ff64 830e2 839ad 84146 8fa42 96a14 98e95 ea8ca
