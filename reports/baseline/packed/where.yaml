# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  where:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: db6a7a3590bf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements gradient python-numbers structure structure-gradient values ways-gradient
            complex128: every-gradient forward-mode forward-twice gradient python-numbers second-derivative values
            complex64: equal-elements every-gradient forward-mode forward-twice gradient python-numbers second-derivative structure structure-gradient values ways-gradient
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient python-numbers second-derivative structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient python-numbers second-derivative structure structure-gradient values ways-gradient
            int32 int64: python-numbers structure values
          jit:
            bfloat16 complex64 float16 float32 float64: gradient structure structure-gradient values
            complex128: gradient values
            int32 int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output python-numbers second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @76c1, complex64: 0 0 scaled @6d50}
            forward-mode/typical: {complex128: 0 0 scaled @47f7, complex64: 0 0 scaled @a7d5, float32: 0 0 scaled @0b77, float64: 0 0 scaled @7bde}
            forward-twice/typical: {complex128: 0 0 scaled @953e, complex64: 0 0 scaled @6d6e, float32: 0 0 scaled @2a45, float64: 0 0 scaled @40c3}
            gradient/special: {bfloat16: 0 0 @0901, complex128: 0 0 @1077, complex64: 0 0 @d038, float16: 0 0 @b9f5, float32: 0 0 @3247, float64: 0 0 @d7ce}
            gradient/typical: {bfloat16: 0 0 @0dc4, complex128: 0 0 @1bc2, complex64: 0 0 @fc62, float16: 0 0 @4475, float32: 0 0 @7ee0, float64: 0 0 @58a5}
            second-derivative/typical: {complex128: 0 0 scaled @9233, complex64: 0 0 scaled @5057, float32: 0 0 scaled @65de, float64: 0 0 scaled @6475}
          jit:
            gradient/special: {bfloat16: 0 0 @0901, complex128: 0 0 @1077, complex64: 0 0 @d038, float16: 0 0 @b9f5, float32: 0 0 @3247, float64: 0 0 @d7ce}
            gradient/typical: {bfloat16: 0 0 @0dc4, complex128: 0 0 @1bc2, complex64: 0 0 @fc62, float16: 0 0 @4475, float32: 0 0 @7ee0, float64: 0 0 @58a5}
        cases:
          eager:
            bfloat16: 096a5 0da0d 0e4bc 3ef99 3f353 60b9c 63662 652b0 84672 8e8bb a55d9 b3e6b c61ea d6b2a eab4d f81e2
            complex128: 09c78 11e74 4cee4 5e6eb 699c5 74743 8172f 85608 ac96d b4321 b5d00 dc933 de524 ef11f
            complex64: 13a6c 290c7 2f40c 3453a 4e228 58aec 6309a 7088e 767f7 85d27 90077 a2293 a37f5 b2ab5 c1caa e8f68 ea8da f277c f2989
            float16: 012f5 0bc30 1456b 443b1 47123 4b3d2 4fadc 5852d 5f68e 6ca04 73472 a1f5a e546a eb0ae f145b
            float32: 11ff6 14526 1ef8f 20021 29996 2a367 328e9 35d8c 36cbf 39456 567e5 5de3a 5ebe8 6602f 766c0 957a3 b1166 b9ecc c24d2 c9b6f ded55 e5bf1 ecc2f f3cca
            float64: 00908 1b76b 3af25 3bf08 3c676 45ad0 52e69 67d8d 7359f 7c6eb 7e4e9 877f6 90821 91997 9506b a565f ab6ab c0aa0 cda73 d4fc0 f4478
            int32: 741ce 85d6a a215e c8908 d3784 e4282 e7c7c f2962
            int64: 2b374 4c59b 5ae3b 977f4 98e51 9c318 a1f12 c9cde fa4aa
          jit:
            bfloat16: 0da0d 0e4bc 3ef99 3f353 4ee85 63662 652b0 84672 b3e6b c61ea e1d32 eab4d f81e2
            complex128: 11e74 8172f 85608 a9444 b4321 b5d00 de524 e9fec ef11f
            complex64: 2f40c 3453a 5dea2 6309a 91048 a2293 a37f5 b2ab5 c1caa e8f68 ea8da f277c
            float16: 012f5 02b3f 0bc30 1456b 443b1 4b3d2 4fadc 5852d 5f68e e546a eb0ae ebe81
            float32: 11ff6 1ef8f 29996 35d8c 39456 5ebe8 6602f 766c0 957a3 b9ecc c3ea9 ded55 def6d
            float64: 00908 0c8e2 3af25 3bf08 3c676 67c0b 7359f 7e4e9 877f6 91997 ab6ab d4fc0 f4478
            int32: 85d6a 9196e a215e d3784 e4282 e7c7c f2962
            int64: 2b374 30b64 5ae3b 977f4 98e51 9c318 a1f12 c9cde
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: db6a7a3590bf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements gradient python-numbers structure structure-gradient values ways-gradient
            complex64: equal-elements every-gradient forward-mode forward-twice gradient python-numbers second-derivative structure structure-gradient values ways-gradient
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient python-numbers second-derivative structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient python-numbers second-derivative structure structure-gradient values ways-gradient
            int32 int64: python-numbers structure values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int32 int64: /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output python-numbers second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 scaled @6d50}
            forward-mode/typical: {complex64: 0 0 scaled @a7d5, float32: 0 0 scaled @0b77, float64: 0 0 scaled @7bde}
            forward-twice/typical: {complex64: 0 0 scaled @6d6e, float32: 0 0 scaled @2a45, float64: 0 0 scaled @40c3}
            gradient/special: {bfloat16: 0 0 @0901, complex64: 0 0 @d038, float16: 0 0 @b9f5, float32: 0 0 @3247, float64: 0 0 @d7ce}
            gradient/typical: {bfloat16: 0 0 @0dc4, complex64: 0 0 @fc62, float16: 0 0 @4475, float32: 0 0 @7ee0, float64: 0 0 @58a5}
            second-derivative/typical: {complex64: 0 0 scaled @5057, float32: 0 0 scaled @65de, float64: 0 0 scaled @6475}
        cases:
          eager:
            bfloat16: 096a5 0da0d 0e4bc 19476 3f353 60b9c 652b0 69382 78ac2 7e904 84672 8e8bb 956d9 a55d9 b3e6b be093 c61ea d6b2a eab4d ef8bd
            complex64: 0dde0 13a6c 290c7 2b793 2f40c 3453a 4e228 58aec 6ecfb 7088e 73a81 767f7 85d27 891c5 90077 a1225 a2293 a37f5 b2ab5 c1caa c2c6b cab60 f277c f2989
            float16: 012f5 0bc30 0e532 1456b 2a848 443b1 47123 4fadc 5852d 6ca04 6cd16 73472 876f5 96b66 a1f5a e86a3 e8835 eb0ae f145b f1c17
            float32: 0e4cc 11ff6 14526 1ef8f 20021 2a367 328e9 35d8c 36cbf 39456 39b2d 567e5 5de3a 6602f 6dd99 766c0 957a3 aea99 b1166 bb4f6 c24d2 c6916 c9b6f ded55 e5bf1 ecc2f efbcf f1f63 f3cca
            float64: 00908 1aacd 1b76b 3c676 45ad0 52e69 64f00 67d8d 6a429 7359f 7c6eb 826c7 8690a 877f6 90821 91997 9506b a565f ab6ab c0aa0 cda73 cdce5 d4fc0 d8a40 f3d5d f4478
            int32: 741ce 772aa 85d6a a215e b01f2 c8908 d43e6 e4282 e7c7c ea286 f2962
            int64: 0a18b 4216b 4c59b 66f93 977f4 98e51 9c318 a1f12 c9cde db1c2 fa4aa
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: db6a7a3590bf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes every-gradient forward-mode gradient inputs-unchanged output python-numbers strided values
            complex64: dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output python-numbers strided structure structure-gradient values ways-gradient
            float32: broadcast-gradient dtypes equal-elements forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output python-numbers strided structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient dtypes equal-elements forward-mode gradient inputs-unchanged output python-numbers strided structure structure-gradient values ways-gradient
            int32: dtypes inputs-unchanged output strided structure values
            int64: dtypes inputs-unchanged output python-numbers strided structure values
          static to_static:
            complex128: dtypes gradient graph inputs-unchanged output values
            complex64 float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int32 int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output python-numbers second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @76c1, complex64: 0 0 scaled @6d50}
            forward-mode/typical: {complex128: 0 0 scaled @47f7, complex64: 0 0 scaled @a7d5, float32: 0 0 scaled @0b77, float64: 0 0 scaled @7bde}
            gradient/special: {complex128: 0 0 @1077, complex64: 0 0 @d038, float32: 0 0 @3247, float64: 0 0 @d7ce}
            gradient/typical: {complex128: 0 0 @1bc2, complex64: 0 0 @fc62, float32: 0 0 @7ee0, float64: 0 0 @58a5}
          static to_static:
            gradient/special: {complex128: 0 0 @1077, complex64: 0 0 @d038, float32: 0 0 @3247, float64: 0 0 @d7ce}
            gradient/typical: {complex128: 0 0 @1bc2, complex64: 0 0 @fc62, float32: 0 0 @7ee0, float64: 0 0 @58a5}
        cases:
          dynamic:
            complex128: 09c78 11e74 4cee4 5e6eb 699c5 74743 8172f 85608 93380 ac96d b4321 b5d00 dc933 de524 ef11f
            complex64: 0dde0 13a6c 290c7 2b793 2f40c 3453a 4e228 58aec 6b196 6ecfb 7088e 73a81 767f7 85d27 891c5 90077 a1225 a2293 a37f5 b2ab5 c1caa c2c6b cab60 f277c f2989
            float32: 0e4cc 11ff6 14526 1ef8f 20021 2a367 328e9 35d8c 36cbf 39456 39b2d 47f16 567e5 5de3a 6602f 6dd99 766c0 957a3 aea99 b1166 bb4f6 c24d2 c6916 c92d9 c9b6f ded55 e5bf1 ecc2f efbcf f1f63 f3cca
            float64: 00908 1aacd 1b76b 3c676 45ad0 52e69 64f00 67d8d 6a429 7359f 7c6eb 826c7 82b81 8690a 877f6 90821 91997 9506b a565f ab6ab c0aa0 cda73 cdce5 d4fc0 d8a40 f3d5d f4478
            int32: 01bdb 741ce 772aa 85d6a a215e b01f2 c8908 d43e6 e4282 e7c7c ea286 f2962
            int64: 0a18b 4216b 4c59b 66f93 977f4 98e51 9c318 a1f12 c9cde ca194 db1c2 fa4aa
          static to_static:
            complex128: 11e74 8172f 85608 93380 a9444 b4321 b5d00 de524 e9fec ef11f
            complex64: 2f40c 3453a 5dea2 6309a 6b196 91048 a2293 a37f5 b2ab5 c1caa e8f68 ea8da f277c
            float32: 11ff6 1ef8f 29996 35d8c 39456 5ebe8 6602f 766c0 957a3 b9ecc c3ea9 ded55 def6d f3cca
            float64: 00908 0c8e2 3af25 3bf08 3c676 67c0b 7359f 7e4e9 82b81 877f6 91997 ab6ab d4fc0 f4478
            int32: 01bdb 85d6a 9196e a215e d3784 e4282 e7c7c f2962
            int64: 2b374 30b64 5ae3b 977f4 98e51 9c318 a1f12 c9cde ca194
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: db6a7a3590bf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: python-numbers strided values
            complex64 float16 float64: equal-elements python-numbers strided structure values
            float32: equal-elements python-numbers strided structure unpromised-ways values
            int32 int64: python-numbers strided structure values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int32 int64: /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output python-numbers second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            complex128: 09c78 11e74 4cee4 5e6eb 699c5 74743 8172f 85608 ac96d b4321 b5d00 dc933 de524 ef11f
            complex64: 0dde0 13a6c 290c7 2b793 2f40c 3453a 4e228 58aec 6ecfb 7088e 73a81 767f7 85d27 891c5 90077 a1225 a2293 a37f5 b2ab5 c1caa c2c6b cab60 f277c f2989
            float16: 012f5 0bc30 0e532 1456b 2a848 443b1 47123 4fadc 5852d 6ca04 6cd16 73472 876f5 96b66 a1f5a e86a3 e8835 eb0ae f145b f1c17
            float32: 0e4cc 11ff6 14526 1ef8f 20021 2a367 328e9 35d8c 36cbf 39456 39b2d 567e5 5de3a 6602f 6dd99 766c0 957a3 aea99 b1166 bb4f6 c24d2 c6916 c9b6f ded55 e5bf1 ecc2f efbcf f1f63 f3cca
            float64: 00908 1aacd 1b76b 3c676 45ad0 52e69 64f00 67d8d 6a429 7359f 7c6eb 826c7 8690a 877f6 90821 91997 9506b a565f ab6ab c0aa0 cda73 cdce5 d4fc0 d8a40 f3d5d f4478
            int32: 741ce 772aa 85d6a a215e b01f2 c8908 d43e6 e4282 e7c7c ea286 f2962
            int64: 0a18b 4216b 4c59b 66f93 977f4 98e51 9c318 a1f12 c9cde db1c2 fa4aa
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: db6a7a3590bf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements gradient python-numbers structure structure-gradient values ways-gradient
            complex128: every-gradient forward-mode forward-twice gradient python-numbers values
            complex64: equal-elements every-gradient forward-mode forward-twice gradient python-numbers structure structure-gradient values ways-gradient
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient python-numbers structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient python-numbers structure structure-gradient values ways-gradient
            int32 int64: python-numbers structure values
          tf.function:
            bfloat16 complex64 float16 float32 float64: gradient structure structure-gradient values
            complex128: gradient values
            int32 int64: structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output python-numbers second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @76c1, complex64: 0 0 scaled @6d50}
            forward-mode/typical: {complex128: 0 0 scaled @47f7, complex64: 0 0 scaled @a7d5, float32: 0 0 scaled @0b77, float64: 0 0 scaled @7bde}
            forward-twice/typical: {complex128: 0 0 scaled @953e, complex64: 0 0 scaled @6d6e, float32: 0 0 scaled @2a45, float64: 0 0 scaled @40c3}
            gradient/special: {bfloat16: 0 0 @0901, complex128: 0 0 @1077, complex64: 0 0 @d038, float16: 0 0 @b9f5, float32: 0 0 @3247, float64: 0 0 @d7ce}
            gradient/typical: {bfloat16: 0 0 @0dc4, complex128: 0 0 @1bc2, complex64: 0 0 @fc62, float16: 0 0 @4475, float32: 0 0 @7ee0, float64: 0 0 @58a5}
          tf.function:
            gradient/special: {bfloat16: 0 0 @0901, complex128: 0 0 @1077, complex64: 0 0 @d038, float16: 0 0 @b9f5, float32: 0 0 @3247, float64: 0 0 @d7ce}
            gradient/typical: {bfloat16: 0 0 @0dc4, complex128: 0 0 @1bc2, complex64: 0 0 @fc62, float16: 0 0 @4475, float32: 0 0 @7ee0, float64: 0 0 @58a5}
        cases:
          eager:
            bfloat16: 096a5 0da0d 0e4bc 19476 3f353 60b9c 652b0 69382 78ac2 7e904 84672 8e8bb 956d9 a55d9 b3e6b be093 c61ea d6b2a eab4d ef8bd
            complex128: 09c78 11e74 4cee4 5e6eb 699c5 74743 8172f 85608 ac96d b4321 b5d00 dc933 de524 ef11f
            complex64: 0dde0 13a6c 290c7 2b793 2f40c 3453a 4e228 58aec 6ecfb 7088e 73a81 767f7 85d27 891c5 90077 a1225 a2293 a37f5 b2ab5 c1caa c2c6b cab60 f277c f2989
            float16: 012f5 0bc30 0e532 1456b 2a848 443b1 47123 4fadc 5852d 6ca04 6cd16 73472 876f5 96b66 a1f5a e86a3 e8835 eb0ae f145b f1c17
            float32: 0e4cc 11ff6 14526 1ef8f 20021 2a367 328e9 35d8c 36cbf 39456 39b2d 567e5 5de3a 6602f 6dd99 766c0 957a3 aea99 b1166 bb4f6 c24d2 c6916 c9b6f ded55 e5bf1 ecc2f efbcf f1f63 f3cca
            float64: 00908 1aacd 1b76b 3c676 45ad0 52e69 64f00 67d8d 6a429 7359f 7c6eb 826c7 8690a 877f6 90821 91997 9506b a565f ab6ab c0aa0 cda73 cdce5 d4fc0 d8a40 f3d5d f4478
            int32: 741ce 772aa 85d6a a215e b01f2 c8908 d43e6 e4282 e7c7c ea286 f2962
            int64: 0a18b 4216b 4c59b 66f93 977f4 98e51 9c318 a1f12 c9cde db1c2 fa4aa
          tf.function:
            bfloat16: 0da0d 0e4bc 3ef99 3f353 4ee85 63662 652b0 84672 b3e6b c61ea e1d32 eab4d f81e2
            complex128: 11e74 8172f 85608 a9444 b4321 b5d00 de524 e9fec ef11f
            complex64: 2f40c 3453a 5dea2 6309a 91048 a2293 a37f5 b2ab5 c1caa e8f68 ea8da f277c
            float16: 012f5 02b3f 0bc30 1456b 443b1 4b3d2 4fadc 5852d 5f68e e546a eb0ae ebe81
            float32: 11ff6 1ef8f 29996 35d8c 39456 5ebe8 6602f 766c0 957a3 b9ecc c3ea9 ded55 def6d
            float64: 00908 0c8e2 3af25 3bf08 3c676 67c0b 7359f 7e4e9 877f6 91997 ab6ab d4fc0 f4478
            int32: 85d6a 9196e a215e d3784 e4282 e7c7c f2962
            int64: 2b374 30b64 5ae3b 977f4 98e51 9c318 a1f12 c9cde
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: db6a7a3590bf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements gradient python-numbers strided structure structure-gradient values ways-gradient
            complex128: every-gradient forward-mode gradient python-numbers strided values
            complex64: equal-elements every-gradient forward-mode gradient python-numbers strided structure structure-gradient values ways-gradient
            float32: broadcast-gradient equal-elements forward-mode gradient python-numbers strided structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode gradient python-numbers strided structure structure-gradient values ways-gradient
            int32 int64: python-numbers strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output python-numbers second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @76c1, complex64: 0 0 scaled @6d50}
            forward-mode/typical: {complex128: 0 0 scaled @47f7, complex64: 0 0 scaled @a7d5, float32: 0 0 scaled @0b77, float64: 0 0 scaled @7bde}
            gradient/special: {bfloat16: 0 0 @0901, complex128: 0 0 @1077, complex64: 0 0 @d038, float16: 0 0 @b9f5, float32: 0 0 @3247, float64: 0 0 @d7ce}
            gradient/typical: {bfloat16: 0 0 @0dc4, complex128: 0 0 @1bc2, complex64: 0 0 @fc62, float16: 0 0 @4475, float32: 0 0 @7ee0, float64: 0 0 @58a5}
        cases:
          eager:
            bfloat16: 096a5 0da0d 0e4bc 19476 3f353 60b9c 652b0 69382 78ac2 7e904 84672 8e8bb 956d9 a55d9 b3e6b be093 c61ea d6b2a eab4d ef8bd
            complex128: 09c78 11e74 4cee4 5e6eb 699c5 74743 8172f 85608 ac96d b4321 b5d00 dc933 de524 ef11f
            complex64: 0dde0 13a6c 290c7 2b793 2f40c 3453a 4e228 58aec 6ecfb 7088e 73a81 767f7 85d27 891c5 90077 a1225 a2293 a37f5 b2ab5 c1caa c2c6b cab60 f277c f2989
            float16: 012f5 0bc30 0e532 1456b 2a848 443b1 47123 4fadc 5852d 6ca04 6cd16 73472 876f5 96b66 a1f5a e86a3 e8835 eb0ae f145b f1c17
            float32: 0e4cc 11ff6 14526 1ef8f 20021 2a367 328e9 35d8c 36cbf 39456 39b2d 567e5 5de3a 6602f 6dd99 766c0 957a3 aea99 b1166 bb4f6 c24d2 c6916 c9b6f ded55 e5bf1 ecc2f efbcf f1f63 f3cca
            float64: 00908 1aacd 1b76b 3c676 45ad0 52e69 64f00 67d8d 6a429 7359f 7c6eb 826c7 8690a 877f6 90821 91997 9506b a565f ab6ab c0aa0 cda73 cdce5 d4fc0 d8a40 f3d5d f4478
            int32: 741ce 772aa 85d6a a215e b01f2 c8908 d43e6 e4282 e7c7c ea286 f2962
            int64: 0a18b 4216b 4c59b 66f93 977f4 98e51 9c318 a1f12 c9cde db1c2 fa4aa
