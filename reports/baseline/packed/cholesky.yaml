# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cholesky:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 196d5eef1cc7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: structure values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values
          jit:
            complex128 complex64: structure values
            float32 float64: gradient structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /graded /large /many /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.19 0.19 scaled @fa92, float64: 0.36 0.36 scaled @6fbb}
            forward-twice/typical: {float32: 0.29 0.29 scaled @622b, float64: 0.86 0.86 scaled @2981}
            gradient/graded: {float32: 0.19 0.16 scaled @8f15, float64: 0.4 0.084 scaled @057b}
            gradient/scaled: {float32: 0.28 0.28 scaled @95d5, float64: 0.41 0.41 scaled @3d59}
            gradient/typical: {float32: 0.26 0.26 scaled @b54e, float64: 0.35 0.35 scaled @7cbd}
            second-derivative/typical: {float32: 0.65 0.65 scaled @de86, float64: 0.67 0.67 scaled @624d}
            values/graded: {complex128: 0.044 0.017 scaled @a6cf, complex64: 0.068 0.062 scaled @db33, float32: 0.086 0.077 scaled @925b, float64: 0.1 0.022 scaled @f736}
            values/large: {complex128: 0.0062 0.0062 scaled @8151, complex64: 0.0079 0.0079 scaled @0931, float32: 0.0074 0.0074 scaled @0161, float64: 0.0089 0.0089 scaled @5f9f}
            values/many: {complex128: 0.25 0.17 scaled @cf24, complex64: 0.23 0.16 scaled @3604, float32: 0.24 0.16 scaled @b7c9, float64: 0.27 0.16 scaled @7d83}
            values/scaled: {complex128: 0.13 0.13 scaled @9d6b, complex64: 0.22 0.22 scaled @6840, float32: 0.12 0.12 scaled @64a7, float64: 0.23 0.23 scaled @30d4}
            values/typical: {complex128: 0.098 0.098 scaled @4823, complex64: 0.14 0.14 scaled @ba78, float32: 0.082 0.082 scaled @deea, float64: 0.12 0.12 scaled @9a3e}
          jit:
            gradient/typical: {float32: 0.26 0.26 scaled @be89, float64: 0.26 0.26 scaled @8b34}
            values/graded: {complex128: 0.017 0.017 scaled @f297, complex64: 0.068 0.068 scaled @297b, float32: 0.072 0.072 scaled @2780, float64: 0.022 0.022 scaled @b37a}
            values/scaled: {complex128: 0.13 0.13 scaled @9d6b, complex64: 0.22 0.22 scaled @6840, float32: 0.12 0.12 scaled @64a7, float64: 0.23 0.23 scaled @30d4}
            values/typical: {complex128: 0.098 0.098 scaled @b8cf, complex64: 0.14 0.14 scaled @40b7, float32: 0.082 0.082 scaled @35d3, float64: 0.12 0.12 scaled @5e82}
        cases:
          eager:
            complex128: 0baa4 1145b 292b1 770c8 78ce4 78fa0 83184 a6d27 d8b74 eb3d7
            complex64: 2b41e 32a4c 34457 427fb 8c532 8e625 95946 a415b b3174 b846d
            float32: 06a7e 1554b 51b7a 55344 630e4 63794 774b6 7894d 7b646 7efa8 865f8 8df72 8f607 a652b ab375 b3239 cbc26 ce036 ce3cf e8ccf f24ad f727e
            float64: 0847b 163b1 44b0e 62448 640b4 6b6c9 7f2d0 895d9 9ef54 aba1c baf13 c87af dba94 e1cfc ebfd9 ecc47 ef6ce f11bc
          jit:
            complex128: 0baa4 292b1 78ce4 83184 b8e32 d33d7 d8b74 eb3bc
            complex64: 31b7f 34457 427fb 8c532 8e625 950e9 a415b ee8e8
            float32: 1193c 1554b 50418 7b646 7efa8 8119a 92e91 b3239 eb4b3 f24ad f727e
            float64: 0847b 08e72 5cb7a 64db6 675e8 7f2d0 9ef54 a239e c87af e1cfc ef6ce
    mlx:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 196d5eef1cc7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends structure values
            float64: structure values
        promised:
          eager:
            float32 float64: /graded /large /many /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            values/graded: {float32: 0.086 0.068 scaled @925b, float64: 0.1 0.015 scaled @f736}
            values/large: {float32: 0.0077 0.0077 scaled @0161, float64: 0.0087 0.0087 scaled @5f9f}
            values/many: {float32: 0.26 0.16 scaled @b7c9, float64: 0.27 0.17 scaled @7d83}
            values/scaled: {float32: 0.12 0.12 scaled @64a7, float64: 0.2 0.2 scaled @30d4}
            values/typical: {float32: 0.082 0.082 scaled @deea, float64: 0.18 0.18 scaled @9a3e}
        cases:
          eager:
            float32: 03e74 06a7e 3d0cc 51b7a 55344 630e4 63794 774b6 7894d 7ad12 7b646 865f8 8df72 8f607 a652b ab375 b025b b3239 bff9f cbc26 ce036 ce3cf e8ccf e9e38 f24ad
            float64: 0847b 163b1 376a9 41781 44b0e 62448 640b4 660ac 6b6c9 75a57 895d9 9e2d7 aba1c b2383 baf13 dba94 e1cfc ebfd9 ecc47 ef6ce f11bc
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 196d5eef1cc7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /graded /large /many /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/graded: {float32: 0.17 0.13 scaled @8f15, float64: 0.27 0.12 scaled @057b}
            gradient/scaled: {float32: 0.32 0.32 scaled @95d5, float64: 0.46 0.46 scaled @3d59}
            gradient/typical: {float32: 0.29 0.29 scaled @b54e, float64: 0.32 0.32 scaled @7cbd}
            values/graded: {float32: 0.086 0.068 scaled @925b, float64: 0.1 0.015 scaled @f736}
            values/large: {float32: 0.0082 0.0082 scaled @0161, float64: 0.0082 0.0082 scaled @5f9f}
            values/many: {float32: 0.24 0.16 scaled @b7c9, float64: 0.27 0.16 scaled @7d83}
            values/scaled: {float32: 0.11 0.11 scaled @64a7, float64: 0.2 0.2 scaled @30d4}
            values/typical: {float32: 0.082 0.082 scaled @deea, float64: 0.12 0.12 scaled @9a3e}
          static to_static:
            gradient/typical: {float32: 0.23 0.23 scaled @be89, float64: 0.2 0.2 scaled @8b34}
            values/graded: {float32: 0.068 0.068 scaled @2780, float64: 0.015 0.015 scaled @b37a}
            values/scaled: {float32: 0.11 0.11 scaled @64a7, float64: 0.2 0.2 scaled @30d4}
            values/typical: {float32: 0.082 0.082 scaled @35d3, float64: 0.12 0.12 scaled @5e82}
        cases:
          dynamic:
            float32: 03e74 06a7e 34e72 3d0cc 4d9ae 51b7a 55344 630e4 63794 774b6 7894d 7ad12 7b646 865f8 8df72 8f607 a652b ab375 b025b b3239 bff9f cbc26 ce036 ce3cf e8ccf e9e38 f24ad
            float64: 0847b 163b1 19629 376a9 41781 44b0e 62448 640b4 660ac 6b6c9 75a57 895d9 9e2d7 aba1c b2383 baf13 dba94 e1cfc ebfd9 ecc47 ef6ce f11bc
          static to_static:
            float32: 1193c 1554b 50418 7b646 7efa8 8119a 8f607 92e91 b3239 eb4b3 f24ad f727e
            float64: 0847b 08e72 19629 5cb7a 64db6 675e8 7f2d0 9ef54 a239e c87af e1cfc ef6ce
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 196d5eef1cc7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            values/graded: {complex128: 0.044 0.017 scaled @a6cf, complex64: 0.039 0.039 scaled @db33, float32: 0.084 0.046 scaled @925b, float64: 0.1 0.022 scaled @f736}
            values/large: {complex128: 0.0062 0.0062 scaled @8151, complex64: 0.0068 0.0068 scaled @0931, float32: 0.0055 0.0055 scaled @0161, float64: 0.0089 0.0089 scaled @5f9f}
            values/many: {complex128: 0.25 0.17 scaled @cf24, complex64: 0.2 0.13 scaled @3604, float32: 0.21 0.14 scaled @b7c9, float64: 0.27 0.16 scaled @7d83}
            values/scaled: {complex128: 0.13 0.13 scaled @9d6b, complex64: 0.19 0.19 scaled @6840, float32: 0.11 0.11 scaled @64a7, float64: 0.23 0.23 scaled @30d4}
            values/typical: {complex128: 0.098 0.098 scaled @4823, complex64: 0.11 0.11 scaled @ba78, float32: 0.072 0.072 scaled @deea, float64: 0.12 0.12 scaled @9a3e}
        cases:
          eager:
            complex128: 0baa4 1145b 1e734 292b1 62ebc 770c8 78fa0 a6d27 d8b74 eb3d7 f918b
            complex64: 1493f 2b41e 32a4c 34457 427fb 59aa1 8c532 95946 9ee65 b3174 b846d
            float32: 03e74 06a7e 3d0cc 51b7a 55344 630e4 63794 774b6 7894d 7ad12 7b646 865f8 8df72 8f607 a652b ab375 b025b b3239 bff9f cbc26 ce036 ce3cf e8ccf e9e38 f24ad
            float64: 0847b 163b1 376a9 41781 44b0e 62448 640b4 660ac 6b6c9 75a57 895d9 9e2d7 aba1c b2383 baf13 dba94 e1cfc ebfd9 ecc47 ef6ce f11bc
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 196d5eef1cc7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: structure values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient values
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values
          tf.function:
            complex128 complex64: structure values
            float32 float64: gradient structure structure-gradient values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64: /graded /large /many /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.15 0.15 scaled @960e, float64: 0.16 0.16 scaled @a301}
            forward-twice/typical: {float32: 0.4 0.4 scaled @82ad, float64: 0.25 0.25 scaled @7311}
            gradient/graded: {float32: 0.17 0.13 scaled @8f15, float64: 0.27 0.12 scaled @057b}
            gradient/scaled: {float32: 0.32 0.32 scaled @95d5, float64: 0.46 0.46 scaled @3d59}
            gradient/typical: {float32: 0.23 0.23 scaled @be89, float64: 0.2 0.2 scaled @8b34}
            second-derivative/typical: {float32: 0.18 0.18 scaled @5a3e, float64: 0.56 0.56 scaled @dcb2}
            values/graded: {complex128: 0.018 0.017 scaled @a6cf, complex64: 0.059 0.052 scaled @db33, float32: 0.086 0.068 scaled @925b, float64: 0.1 0.015 scaled @f736}
            values/large: {complex128: 0.0054 0.0054 scaled @8151, complex64: 0.0081 0.0081 scaled @0931, float32: 0.0082 0.0082 scaled @0161, float64: 0.0082 0.0082 scaled @5f9f}
            values/many: {complex128: 0.24 0.16 scaled @cee3, complex64: 0.22 0.15 scaled @df99, float32: 0.22 0.16 scaled @2a25, float64: 0.25 0.16 scaled @b419}
            values/scaled: {complex128: 0.13 0.13 scaled @9d6b, complex64: 0.22 0.22 scaled @6840, float32: 0.11 0.11 scaled @64a7, float64: 0.2 0.2 scaled @30d4}
            values/typical: {complex128: 0.075 0.075 scaled @b8cf, complex64: 0.14 0.14 scaled @40b7, float32: 0.082 0.082 scaled @35d3, float64: 0.12 0.12 scaled @5e82}
          tf.function:
            gradient/typical: {float32: 0.23 0.23 scaled @be89, float64: 0.2 0.2 scaled @8b34}
            values/graded: {complex128: 0.017 0.017 scaled @f297, complex64: 0.059 0.059 scaled @297b, float32: 0.068 0.068 scaled @2780, float64: 0.015 0.015 scaled @b37a}
            values/scaled: {complex128: 0.13 0.13 scaled @9d6b, complex64: 0.22 0.22 scaled @6840, float32: 0.11 0.11 scaled @64a7, float64: 0.2 0.2 scaled @30d4}
            values/typical: {complex128: 0.075 0.075 scaled @b8cf, complex64: 0.14 0.14 scaled @40b7, float32: 0.082 0.082 scaled @35d3, float64: 0.12 0.12 scaled @5e82}
        cases:
          eager:
            complex128: 0baa4 1145b 1e734 292b1 62ebc 770c8 78fa0 a6d27 d8b74 eb3d7 f918b
            complex64: 1493f 2b41e 32a4c 34457 427fb 59aa1 8c532 95946 9ee65 b3174 b846d
            float32: 03e74 06a7e 3d0cc 51b7a 55344 630e4 63794 774b6 7894d 7ad12 7b646 865f8 8df72 8f607 a652b ab375 b025b b3239 bff9f cbc26 ce036 ce3cf e8ccf e9e38 f24ad
            float64: 0847b 163b1 376a9 41781 44b0e 62448 640b4 660ac 6b6c9 75a57 895d9 9e2d7 aba1c b2383 baf13 dba94 e1cfc ebfd9 ecc47 ef6ce f11bc
          tf.function:
            complex128: 0baa4 292b1 78ce4 83184 b8e32 d33d7 d8b74 eb3bc
            complex64: 31b7f 34457 427fb 8c532 8e625 950e9 a415b ee8e8
            float32: 1193c 1554b 50418 7b646 7efa8 8119a 92e91 b3239 eb4b3 f24ad f727e
            float64: 0847b 08e72 5cb7a 64db6 675e8 7f2d0 9ef54 a239e c87af e1cfc ef6ce
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 196d5eef1cc7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: strided structure values
            float32: forward-mode forward-twice gradient range-ends second-derivative strided structure structure-gradient values
            float64: forward-mode forward-twice gradient second-derivative strided structure structure-gradient values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.25 0.25 scaled @fa92, float64: 0.33 0.33 scaled @6fbb}
            forward-twice/typical: {float32: 0.38 0.38 scaled @622b, float64: 0.87 0.87 scaled @2981}
            gradient/graded: {float32: 0.18 0.15 scaled @8f15, float64: 0.4 0.084 scaled @057b}
            gradient/scaled: {float32: 0.3 0.3 scaled @95d5, float64: 0.28 0.28 scaled @3d59}
            gradient/typical: {float32: 0.19 0.19 scaled @b54e, float64: 0.38 0.38 scaled @7cbd}
            second-derivative/typical: {float32: 0.32 0.32 scaled @de86, float64: 0.53 0.53 scaled @624d}
            values/graded: {complex128: 0.044 0.024 scaled @a6cf, complex64: 0.075 0.062 scaled @db33, float32: 0.12 0.086 scaled @925b, float64: 0.1 0.022 scaled @f736}
            values/large: {complex128: 0.0058 0.0058 scaled @8151, complex64: 0.0078 0.0078 scaled @0931, float32: 0.0074 0.0074 scaled @0161, float64: 0.0073 0.0073 scaled @5f9f}
            values/many: {complex128: 0.25 0.17 scaled @cf24, complex64: 0.23 0.15 scaled @3604, float32: 0.24 0.16 scaled @b7c9, float64: 0.27 0.16 scaled @7d83}
            values/scaled: {complex128: 0.13 0.13 scaled @9d6b, complex64: 0.22 0.22 scaled @6840, float32: 0.11 0.11 scaled @64a7, float64: 0.2 0.2 scaled @30d4}
            values/typical: {complex128: 0.098 0.098 scaled @4823, complex64: 0.14 0.14 scaled @ba78, float32: 0.08 0.08 scaled @deea, float64: 0.12 0.12 scaled @9a3e}
        cases:
          eager:
            complex128: 0baa4 1145b 1e734 292b1 62ebc 770c8 78fa0 a6d27 d8b74 eb3d7 f918b
            complex64: 1493f 2b41e 32a4c 34457 427fb 59aa1 8c532 95946 9ee65 b3174 b846d
            float32: 03e74 06a7e 3d0cc 51b7a 55344 630e4 63794 774b6 7894d 7ad12 7b646 865f8 8df72 8f607 a652b ab375 b025b b3239 bff9f cbc26 ce036 ce3cf e8ccf e9e38 f24ad
            float64: 0847b 163b1 376a9 41781 44b0e 62448 640b4 660ac 6b6c9 75a57 895d9 9e2d7 aba1c b2383 baf13 dba94 e1cfc ebfd9 ecc47 ef6ce f11bc
