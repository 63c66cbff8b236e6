# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  qr:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: d54528ac4266, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: structure values
            float32: range-ends structure unpromised-ways values
          jit:
            complex128 complex64 float32 float64: structure values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /graded /large /many /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 2.2 2.1 scaled @4b99, complex64: 3.1 2.1 scaled @87a0, float32: 2.3 1.6 scaled @201a, float64: 3.2 1.6 scaled @dd94}
            values/large: {complex128: 0.56 0.56 scaled @2318, complex64: 0.55 0.55 scaled @dfa6, float32: 0.44 0.44 scaled @91a1, float64: 0.47 0.47 scaled @247c}
            values/many: {complex128: 2.7 1.9 scaled @c4bc, complex64: 3.5 2.1 scaled @d9cd, float32: 3.6 1.8 scaled @5223, float64: 3.4 1.9 scaled @92f4}
            values/scaled: {complex128: 1.6 1.6 scaled @c3ad, complex64: 2.1 1.9 scaled @1603, float32: 2 1.7 scaled @eaf0, float64: 2.1 1.6 scaled @8c79}
            values/singular: {complex128: 2 1.3 scaled @1935, complex64: 1.5 1.2 scaled @7118, float32: 1.8 1.3 scaled @6528, float64: 2.2 1.4 scaled @7af6}
            values/typical: {complex128: 2.9 2 scaled @6c94, complex64: 2.6 1.7 scaled @b9b0, float32: 2.4 1.9 scaled @4da4, float64: 2.9 2.3 scaled @70b0}
          jit:
            values/graded: {complex128: 2.2 2.2 scaled @19fc, complex64: 3.1 2.6 scaled @7271, float32: 2.3 1.6 scaled @0f55, float64: 3.2 2 scaled @18d8}
            values/scaled: {complex128: 1.6 1.6 scaled @c3ad, complex64: 2.1 1.9 scaled @1603, float32: 2 1.7 scaled @eaf0, float64: 2.1 1.6 scaled @8c79}
            values/singular: {complex128: 2 1.3 scaled @1935, complex64: 1.5 1.2 scaled @7118, float32: 1.8 1.3 scaled @6528, float64: 2.2 1.4 scaled @7af6}
            values/typical: {complex128: 2.9 2 scaled @6c94, complex64: 2.6 1.7 scaled @b9b0, float32: 2.4 1.9 scaled @4da4, float64: 2.9 2.3 scaled @70b0}
        cases:
          eager:
            complex128: 078aa 246a2 57750 853e3 943ad 98347 a086c b5ab5 e95f9 ebe5c
            complex64: 02686 092ce 33b7d 63eae 6a082 78232 a0395 bb972 d05f8 e91f8 f4f0f
            float32: 0b3f0 1357f 16d50 22e42 38f05 4be9c 52440 7ffdb 8ba61 c7519 ed3ff f8dcc fc2d1 ff1d5
            float64: 03bce 14a6f 283e5 3ec49 44cf3 46f93 5ec8c 702f2 ba295 d5578
          jit:
            complex128: 246a2 57750 8864a a086c b5ab5 cd224 e95f9 ebe5c
            complex64: 02686 092ce 31190 51ae6 6a082 a0395 bb972 d05f8 f4f0f
            float32: 06fb4 1357f 16d50 38f05 7ecb0 7ffdb 8ba61 c7519
            float64: 14a6f 283e5 3ec49 44cf3 46f93 5521f 5ec8c 82d84
    mlx:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: d54528ac4266, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends structure values
            float64: structure values
        promised:
          eager:
            float32 float64: /graded /large /many /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {float32: 2.7 1.8 scaled @201a, float64: 3.2 1.5 scaled @dd94}
            values/large: {float32: 0.56 0.56 scaled @91a1, float64: 0.62 0.62 scaled @247c}
            values/many: {float32: 3.6 2 scaled @5223, float64: 3.2 1.9 scaled @92f4}
            values/scaled: {float32: 2 1.4 scaled @eaf0, float64: 2.1 2.1 scaled @8c79}
            values/singular: {float32: 1.8 1.2 scaled @6528, float64: 2.2 1.4 scaled @7af6}
            values/typical: {float32: 2.4 1.9 scaled @4da4, float64: 2.8 2 scaled @70b0}
        cases:
          eager:
            float32: 0b3f0 0c820 1357f 16d50 22e42 38f05 41f1a 42e15 4be9c 52440 7ffdb c7519 ed3ff f8dcc fc2d1 ff1d5
            float64: 03bce 14a6f 283e5 3ec49 46f93 57e97 5ec8c 702f2 b4abc b9763 ba295 d5578
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d54528ac4266, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64 float64: dtypes inputs-unchanged output strided structure values
            float32: dtypes illegal-calls inputs-unchanged output range-ends strided structure values
          static to_static:
            complex128 complex64 float32 float64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /graded /large /many /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            values/graded: {complex128: 1.6 1.4 scaled @4b99, complex64: 2.2 1.7 scaled @87a0, float32: 2.4 2 scaled @201a, float64: 3.2 1.7 scaled @dd94}
            values/large: {complex128: 0.63 0.63 scaled @2318, complex64: 0.46 0.46 scaled @dfa6, float32: 0.46 0.46 scaled @91a1, float64: 0.66 0.66 scaled @247c}
            values/many: {complex128: 2.5 1.7 scaled @c4bc, complex64: 2.5 1.6 scaled @d9cd, float32: 3.3 1.6 scaled @5223, float64: 2.7 1.7 scaled @92f4}
            values/scaled: {complex128: 4.2e+15 3.5e+15 scaled @c3ad, complex64: 5.4e+06 1.6 scaled @1603, float32: 6.7e+06 1.7 scaled @eaf0, float64: 3.6e+15 2.3 scaled @8c79}
            values/singular: {complex128: 1.9 1.2 scaled @1935, complex64: 1.3 1 scaled @7118, float32: 2.4 1.3 scaled @6528, float64: 1.6 1.1 scaled @7af6}
            values/typical: {complex128: 2.4 1.9 scaled @6c94, complex64: 1.7 1.4 scaled @b9b0, float32: 2 1.4 scaled @4da4, float64: 2.1 1.3 scaled @70b0}
          static to_static:
            values/graded: {complex128: 1.6 1.5 scaled @19fc, complex64: 2.2 1.7 scaled @7271, float32: 2.4 2.1 scaled @0f55, float64: 3.2 1.8 scaled @18d8}
            values/scaled: {complex128: 4.2e+15 3.5e+15 scaled @c3ad, complex64: 5.4e+06 1.6 scaled @1603, float32: 6.7e+06 1.7 scaled @eaf0, float64: 3.6e+15 2.3 scaled @8c79}
            values/singular: {complex128: 1.9 1.2 scaled @1935, complex64: 1.3 1 scaled @7118, float32: 2.4 1.3 scaled @6528, float64: 1.6 1.1 scaled @7af6}
            values/typical: {complex128: 2.4 1.9 scaled @6c94, complex64: 1.7 1.4 scaled @b9b0, float32: 2 1.4 scaled @4da4, float64: 2.1 1.3 scaled @70b0}
        cases:
          dynamic:
            complex128: 078aa 1d471 1ea61 246a2 57750 853e3 943ad 98347 a086c b5ab5 d0269 e95f9 eb17e
            complex64: 02686 092ce 1426e 23663 33b7d 4cb43 63eae 78232 bb972 d05f8 d45d4 e91f8 f4f0f
            float32: 0b3f0 0c820 1357f 16d50 22e42 38f05 41f1a 42e15 4be9c 52440 7ffdb 829b4 c7519 ed3ff f8dcc fc2d1 ff1d5
            float64: 03bce 1076b 14a6f 283e5 3ec49 46f93 57e97 5ec8c 702f2 b4abc b9763 ba295 d5578
          static to_static:
            complex128: 246a2 57750 8864a a086c b5ab5 cd224 e95f9 eb17e ebe5c
            complex64: 02686 092ce 23663 31190 51ae6 6a082 a0395 bb972 d05f8 f4f0f
            float32: 06fb4 1357f 16d50 22e42 38f05 7ecb0 7ffdb 8ba61 c7519
            float64: 1076b 14a6f 283e5 3ec49 44cf3 46f93 5521f 5ec8c 82d84
        failing:
          range-ends/scaled: {dynamic: {float32: '@f8603321 q1YyULKKjo7VqVYqKMpPKU0uAXItdAx1lNLSDAyVYnWU0osSc1HFaoGihjh0GRpbGBgaAbExJgbprAUA'}}
          values/scaled: {dynamic static to_static: {complex128: '@d1962692 q1YyULKKjo7VqVYqKMpPKU0uAXItdAx1lAygIC3NwNDYwMIAGYD4SrE6SulFibnY1COrVYqtja0FAA==', complex64: '@58108643 q1YyULKKjo7VqVYqKMpPKU0uAXItdAx1lAyAwNDYwiAtzcAQxIbRIKAUq6OUXpSYi6wWWQ2MVoqtja0FAA==', float32: '@2fb6ec81 q1YyULKKjo7VqVYqKMpPKU0uAXItdAx1lAyQgKGxBZydlmZgqBSro5RelJiLTS0ygKitja0FAA==', float64: '@0fe868b0 q1YyULKKjo7VqVYqKMpPKU0uAXItdAx1lAygIC3NwBBEGxtYgPlKsTpK6UWJubjUwYBSbG1sLQA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: d54528ac4266, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 2.2 2.1 scaled @4b99, complex64: 0.59 0.42 scaled @87a0, float32: 0.37 0.32 scaled @201a, float64: 3.2 1.6 scaled @dd94}
            values/large: {complex128: 0.56 0.56 scaled @2318, complex64: 0.056 0.056 scaled @dfa6, float32: 0.052 0.052 scaled @91a1, float64: 0.47 0.47 scaled @247c}
            values/many: {complex128: 2.7 1.9 scaled @c4bc, complex64: 0.63 0.46 scaled @d9cd, float32: 0.8 0.49 scaled @5223, float64: 3.4 1.9 scaled @92f4}
            values/scaled: {complex128: 1.6 1.6 scaled @c3ad, complex64: 0.47 0.46 scaled @1603, float32: 0.57 0.57 scaled @eaf0, float64: 2.1 1.6 scaled @8c79}
            values/singular: {complex128: 2 1.3 scaled @1935, complex64: 0.59 0.48 scaled @7118, float32: 0.49 0.42 scaled @6528, float64: 2.2 1.4 scaled @7af6}
            values/typical: {complex128: 2.9 2 scaled @6c94, complex64: 0.46 0.43 scaled @b9b0, float32: 0.8 0.5 scaled @4da4, float64: 2.9 2.3 scaled @70b0}
        cases:
          eager:
            complex128: 078aa 1d471 1ea61 246a2 57750 853e3 943ad 98347 a086c b5ab5 d0269 e95f9
            complex64: 02686 092ce 1426e 33b7d 4cb43 63eae 78232 bb972 d05f8 d45d4 e91f8 f4f0f
            float32: 0b3f0 0c820 1357f 16d50 22e42 38f05 41f1a 42e15 4be9c 52440 7ffdb c7519 ed3ff f8dcc fc2d1 ff1d5
            float64: 03bce 14a6f 283e5 3ec49 46f93 57e97 5ec8c 702f2 b4abc b9763 ba295 d5578
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: d54528ac4266, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: structure values
            float32: range-ends structure unpromised-ways values
          tf.function:
            complex128 complex64 float32 float64: structure values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64: /graded /large /many /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 2.8 2.1 scaled @4b99, complex64: 2.6 1.8 scaled @87a0, float32: 1.8 1.3 scaled @201a, float64: 3.3 1.5 scaled @dd94}
            values/large: {complex128: 0.76 0.76 scaled @2318, complex64: 0.63 0.63 scaled @dfa6, float32: 0.48 0.48 scaled @91a1, float64: 0.62 0.62 scaled @247c}
            values/many: {complex128: 2.8 1.7 scaled @c4bc, complex64: 2.8 1.6 scaled @d9cd, float32: 3.2 1.7 scaled @5223, float64: 2.6 1.7 scaled @92f4}
            values/scaled: {complex128: 4.2e+15 3.5e+15 scaled @c3ad, complex64: 5.4e+06 1.5 scaled @1603, float32: 6.7e+06 1.8 scaled @eaf0, float64: 3.6e+15 2 scaled @8c79}
            values/singular: {complex128: 1.9 1.2 scaled @1935, complex64: 1.4 1.1 scaled @7118, float32: 2.4 1.3 scaled @6528, float64: 1.4 1.1 scaled @7af6}
            values/typical: {complex128: 2.7 2.2 scaled @6c94, complex64: 2.1 1.8 scaled @b9b0, float32: 1.9 1.7 scaled @4da4, float64: 1.8 1.3 scaled @70b0}
          tf.function:
            values/graded: {complex128: 2.8 2.1 scaled @19fc, complex64: 2.6 1.9 scaled @7271, float32: 1.8 1.6 scaled @0f55, float64: 3.3 1.6 scaled @18d8}
            values/scaled: {complex128: 4.2e+15 3.5e+15 scaled @c3ad, complex64: 5.4e+06 1.5 scaled @1603, float32: 6.7e+06 1.8 scaled @eaf0, float64: 3.6e+15 2 scaled @8c79}
            values/singular: {complex128: 1.9 1.2 scaled @1935, complex64: 1.4 1.1 scaled @7118, float32: 2.4 1.3 scaled @6528, float64: 1.4 1.1 scaled @7af6}
            values/typical: {complex128: 2.7 2.2 scaled @6c94, complex64: 2.1 1.8 scaled @b9b0, float32: 1.9 1.7 scaled @4da4, float64: 1.8 1.3 scaled @70b0}
        cases:
          eager:
            complex128: 078aa 1d471 1ea61 246a2 57750 853e3 943ad 98347 a086c b5ab5 d0269 e95f9
            complex64: 02686 092ce 1426e 33b7d 4cb43 63eae 78232 bb972 d05f8 d45d4 e91f8 f4f0f
            float32: 0b3f0 0c820 1357f 16d50 22e42 38f05 41f1a 42e15 4be9c 52440 7ffdb c7519 ed3ff f8dcc fc2d1 ff1d5
            float64: 03bce 14a6f 283e5 3ec49 46f93 57e97 5ec8c 702f2 b4abc b9763 ba295 d5578
          tf.function:
            complex128: 246a2 57750 8864a a086c b5ab5 cd224 e95f9 ebe5c
            complex64: 02686 092ce 31190 51ae6 6a082 a0395 bb972 d05f8 f4f0f
            float32: 06fb4 1357f 16d50 38f05 7ecb0 7ffdb 8ba61 c7519
            float64: 14a6f 283e5 3ec49 44cf3 46f93 5521f 5ec8c 82d84
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d54528ac4266, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 2.2 1.7 scaled @4b99, complex64: 3.3 2.4 scaled @87a0, float32: 2.7 1.9 scaled @201a, float64: 3.2 2.1 scaled @dd94}
            values/large: {complex128: 0.75 0.75 scaled @2318, complex64: 0.66 0.66 scaled @dfa6, float32: 0.51 0.51 scaled @91a1, float64: 0.58 0.58 scaled @247c}
            values/many: {complex128: 4 2.4 scaled @c4bc, complex64: 4.2 2.4 scaled @d9cd, float32: 3.2 2.1 scaled @5223, float64: 4.3 1.9 scaled @92f4}
            values/scaled: {complex128: 2.4 1.8 scaled @c3ad, complex64: 1.8 1.8 scaled @1603, float32: 2.9 2 scaled @eaf0, float64: 2.1 1.7 scaled @8c79}
            values/singular: {complex128: 3.3 1.9 scaled @1935, complex64: 2.5 2 scaled @7118, float32: 1.8 1.1 scaled @6528, float64: 2.2 1.4 scaled @7af6}
            values/typical: {complex128: 2.8 2.3 scaled @6c94, complex64: 3.2 2.1 scaled @b9b0, float32: 2.2 2 scaled @4da4, float64: 2.5 2 scaled @70b0}
        cases:
          eager:
            complex128: 078aa 1d471 1ea61 246a2 57750 853e3 943ad 98347 a086c b5ab5 d0269 e95f9
            complex64: 02686 092ce 1426e 33b7d 4cb43 63eae 78232 bb972 d05f8 d45d4 e91f8 f4f0f
            float32: 0b3f0 0c820 1357f 16d50 22e42 38f05 41f1a 42e15 4be9c 52440 7ffdb c7519 ed3ff f8dcc fc2d1 ff1d5
            float64: 03bce 14a6f 283e5 3ec49 46f93 57e97 5ec8c 702f2 b4abc b9763 ba295 d5578
