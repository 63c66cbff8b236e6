# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  less:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: d9d9a9e84717, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            bool: scalar-path special-values structure values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure values
            int16 int8 uint8: scalar-path special-values structure unpromised-ways values
            int32: promotion python-numbers scalar-path special-values structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values structure values
          jit:
            bfloat16 float16 float32 float64: signed-zeros special-values structure values
            bool int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0744f 0e6f8 4478f 67cf5 6a93e 7615f 80b7e 8ba69 ad597 b4e08 b8a7b bdef7 c38c7 d16b4 db209 f119f fee56
            bool: 088cc 0ad87 1d248 23c3f 38316 42293 4b441 60f54 8b19f 99b12 cc68a e17e4 f3f64
            float16: 0e185 11d51 37753 46408 6209d 70436 79f48 7ba94 9e120 ad32f b06b9 c0ed6 d8206 ddd97 e1d7d edfc3 f2b77
            float32: 011c9 06efa 0a75d 26de3 2713a 3a024 42748 50c4e 576a7 5d93b 84c6b a97b5 ab0db abe2b ac94d adcaa c1fb1 dd408 e602b f388d fed51
            float64: 093f7 34160 3a71e 3f9d1 51344 52f26 5e95e 6f8ff 7ac3d 7e39f 835df 9bb61 a26bc aa6e9 b3ba3 c74d1 d34c4 ea33c
            int16: 226f8 4d665 5025b 56882 7e740 7f013 849d5 9330e 97768 acf30 b3fee d3204 da16b fec4c
            int32: 0850e 1cdc3 1d03a 2e9ad 484c4 704a0 7822f a25dd bbb9e c1a44 d16c5 d6ce6 e41d7 fb227 ff207
            int64: 16728 227f6 2be20 35ae5 5bc2a 6a4d8 7e725 888ad 93c89 94002 d7339 dca16 f6fa8 fbe9e
            int8: 16df8 19cac 31bd1 3db1f 6d70d 7167c 86153 87981 aafe3 d2754 e8bec f620e fc58c
            uint8: 0226d 23790 25053 372c4 40dac 68514 8acd6 8e108 a0252 ac3fd b8299 ccb38 e5f21
          jit:
            bfloat16: 0744f 0e6f8 4478f 67cf5 6a93e 7615f b8a7b d16b4 db209 e73c2 f119f fee56
            bool: 1d248 38316 42293 4b441 60f54 7029c 99b12 cc68a f3f64
            float16: 012ed 6209d 70436 79f48 7ba94 9e120 ad32f c0ed6 ddd97 e1d7d edfc3 f2b77
            float32: 011c9 06efa 26de3 2713a 2a248 3a024 42748 a97b5 abe2b ac94d dd408 e602b f388d
            float64: 093f7 29534 3a71e 3f9d1 7ac3d 7e39f 835df 9bb61 a26bc aa6e9 c74d1 d34c4
            int16: 226f8 5025b 56882 7f013 9330e 97768 acf30 b3fee fe430 fec4c
            int32: 0850e 1cdc3 1d03a 2e9ad 484c4 bbb9e d16c5 e41d7 f42d6
            int64: 2be20 35ae5 5bc2a 608d5 6a4d8 93c89 94002 d7339 f6fa8
            int8: 16df8 31bd1 3db1f 86153 87981 aafe3 d2754 f0f06 fc58c
            uint8: 0226d 23790 25053 68514 8a3ea 8acd6 8e108 a0252 e5f21
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: d9d9a9e84717, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            bool int16 int8 uint8: scalar-path special-values structure values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure values
            int32 int64: promotion python-numbers scalar-path special-values structure values
        promised:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0744f 0e6f8 2b594 4478f 67cf5 6a93e 7615f 80b7e 8ba69 a6c43 ad597 b4e08 b8a7b bdef7 c38c7 c7b4b d7947 db209 f119f fee56
            bool: 01c11 088cc 0ad87 1a36d 1d248 23c3f 38316 42293 4b441 60f54 8b19f 99b12 a8916 cc68a e17e4 f0fd8
            float16: 0e185 11d51 37753 46408 6209d 70436 711e3 79f48 7ba94 9e120 b06b9 c0ed6 cdffe d8206 ddd97 e1d7d edfc3 f2b77 f6b9e f91bf
            float32: 011c9 06efa 0a75d 26de3 42748 50c4e 57041 576a7 5d93b 84c6b 8acf8 a97b5 ab0db abe2b ac94d adcaa c1fb1 dd408 dfbf1 e602b f388d f809b fed51
            float64: 17324 34160 3a71e 3c750 3f9d1 51344 52f26 5e95e 6f8ff 7ac3d 7e39f 835df 9bb61 a26bc aa6e9 b3ba3 c1026 c74d1 d34c4 ea33c fd870
            int16: 226f8 4d665 5025b 6a601 7565a 7e740 7f013 849d5 9330e 97768 acf30 b3fee b579e d3204 da16b fcb23
            int32: 0850e 1cdc3 1d03a 2e9ad 484c4 704a0 7822f 7fc20 a25dd c1a44 c7914 cda1d d16c5 d6ce6 e41d7 f147f fb227 ff207
            int64: 0c2b4 16728 227f6 2be20 35ae5 44b20 5bc2a 642c1 6a4d8 6fc41 7e725 888ad 93c89 d7339 dca16 f6fa8 fbe9e
            int8: 16df8 19cac 31bd1 3db1f 6d70d 7167c 86153 87981 8e4e6 a1067 aafe3 b0e36 b9198 d2754 e8bec f620e
            uint8: 0226d 25053 30e6b 372c4 40dac 5166b 54725 68514 8acd6 8e108 a0252 ac3fd b06f8 b8299 ccb38 e5f21
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d9d9a9e84717, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes equal-elements inputs-unchanged output scalar-path signed-zeros special-values strided structure values
            bool: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
            float32: dtypes equal-elements illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float64: dtypes equal-elements inputs-unchanged output promotion python-numbers scalar-path signed-zeros special-values strided structure values
            int16 int32 int64 int8 uint8: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            bfloat16 float16 float32 float64: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            bool int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bfloat16: 0744f 0e6f8 22424 2b594 4478f 67cf5 6a93e 7615f 80b7e 8ba69 a6c43 ad597 b4e08 b8a7b bdef7 c38c7 c7b4b d7947 db209 f119f fee56
            bool: 01c11 088cc 0ad87 1a36d 1d248 23c3f 2e995 38316 42293 4b441 60f54 8b19f 99b12 a8916 cc68a e17e4 f0fd8
            float16: 0e185 11d51 37753 46408 6209d 70436 711e3 79f48 7ba94 9e120 b06b9 c0ed6 cdffe d8206 ddd97 e1d7d e4f2a edfc3 f2b77 f6b9e f91bf
            float32: 011c9 06efa 0a75d 26de3 42748 50c4e 57041 576a7 5d93b 752a1 84c6b 8acf8 a109f a97b5 ab0db abe2b ac94d adcaa c1fb1 dd408 dfbf1 e602b f388d f809b fed51
            float64: 17324 34160 3a71e 3c750 3f9d1 51344 52f26 5e95e 6f8ff 7ac3d 7e39f 835df 9bb61 a26bc a48bf aa6e9 b3ba3 c1026 c74d1 d34c4 ea33c fd870
            int16: 226f8 4d665 5025b 6a601 7565a 7e740 7f013 849d5 9330e 97768 acf30 b3fee b579e c5545 d3204 da16b fcb23
            int32: 0850e 1cdc3 1cdda 1d03a 2e9ad 484c4 704a0 7822f 7fc20 a25dd c1a44 c7914 cda1d d16c5 d6ce6 e41d7 f147f fb227 ff207
            int64: 0c2b4 16728 227f6 2be20 35ae5 44b20 5bc2a 642c1 6a4d8 6fc41 7e725 888ad 93c89 b2adc d7339 dca16 f6fa8 fbe9e
            int8: 0d794 16df8 19cac 31bd1 3db1f 6d70d 7167c 86153 87981 8e4e6 a1067 aafe3 b0e36 b9198 d2754 e8bec f620e
            uint8: 0226d 25053 30e6b 372c4 40dac 5166b 54725 68514 8acd6 8e108 a0252 ac3fd b06f8 b2a23 b8299 ccb38 e5f21
          static to_static:
            bfloat16: 0744f 0e6f8 22424 4478f 67cf5 6a93e 7615f b8a7b d16b4 db209 e73c2 f119f fee56
            bool: 1d248 2e995 38316 42293 4b441 60f54 7029c 99b12 cc68a f3f64
            float16: 012ed 6209d 70436 79f48 7ba94 9e120 ad32f c0ed6 ddd97 e1d7d e4f2a edfc3 f2b77
            float32: 011c9 06efa 26de3 2713a 2a248 3a024 42748 a97b5 ab0db abe2b ac94d dd408 e602b f388d
            float64: 093f7 29534 3a71e 3f9d1 7ac3d 7e39f 835df 9bb61 a26bc a48bf aa6e9 c74d1 d34c4
            int16: 226f8 5025b 56882 7f013 9330e 97768 acf30 b3fee c5545 fe430 fec4c
            int32: 0850e 1cdc3 1cdda 1d03a 2e9ad 484c4 bbb9e d16c5 e41d7 f42d6
            int64: 2be20 35ae5 5bc2a 608d5 6a4d8 93c89 94002 b2adc d7339 f6fa8
            int8: 0d794 16df8 31bd1 3db1f 86153 87981 aafe3 d2754 f0f06 fc58c
            uint8: 0226d 23790 25053 68514 8a3ea 8acd6 8e108 a0252 b2a23 e5f21
    scipy:
      cpu:
        recorded:
          eager:
            bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: d9d9a9e84717, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            float16: equal-elements python-numbers scalar-path signed-zeros special-values strided structure values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure values
            int32: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values strided structure values
        promised:
          eager:
            bool float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 088cc 0ad87 1a36d 1d248 23c3f 38316 42293 4b441 60f54 8b19f 99b12 a8916 cc68a e17e4 f0fd8
            float16: 0e185 11d51 37753 46408 6209d 70436 711e3 79f48 7ba94 9e120 b06b9 c0ed6 cdffe d8206 ddd97 e1d7d edfc3 f2b77 f6b9e f91bf
            float32: 011c9 06efa 0a75d 26de3 42748 50c4e 57041 576a7 5d93b 84c6b 8acf8 a97b5 ab0db abe2b ac94d adcaa c1fb1 dd408 dfbf1 e602b f388d f809b fed51
            float64: 17324 34160 3a71e 3c750 3f9d1 51344 52f26 5e95e 6f8ff 7ac3d 7e39f 835df 9bb61 a26bc aa6e9 b3ba3 c1026 c74d1 d34c4 ea33c fd870
            int16: 226f8 4d665 5025b 6a601 7565a 7e740 7f013 849d5 9330e 97768 acf30 b3fee b579e d3204 da16b fcb23
            int32: 0850e 1cdc3 1d03a 2e9ad 484c4 704a0 7822f 7fc20 a25dd c1a44 c7914 cda1d d16c5 d6ce6 e41d7 f147f fb227 ff207
            int64: 0c2b4 16728 227f6 2be20 35ae5 44b20 5bc2a 642c1 6a4d8 6fc41 7e725 888ad 93c89 d7339 dca16 f6fa8 fbe9e
            int8: 16df8 19cac 31bd1 3db1f 6d70d 7167c 86153 87981 8e4e6 a1067 aafe3 b0e36 b9198 d2754 e8bec f620e
            uint8: 0226d 25053 30e6b 372c4 40dac 5166b 54725 68514 8acd6 8e108 a0252 ac3fd b06f8 b8299 ccb38 e5f21
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: d9d9a9e84717, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            float32: equal-elements python-numbers scalar-path signed-zeros special-values structure unpromised-ways values
            int16 int8 uint8: scalar-path special-values structure unpromised-ways values
            int32: python-numbers scalar-path special-values structure unpromised-ways values
            int64: python-numbers scalar-path special-values structure values
          tf.function:
            bfloat16 float16 float32 float64: signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0744f 0e6f8 2b594 4478f 67cf5 6a93e 7615f 80b7e 8ba69 a6c43 ad597 b4e08 b8a7b bdef7 c38c7 c7b4b d7947 db209 f119f fee56
            float16: 0e185 11d51 37753 46408 6209d 70436 711e3 79f48 7ba94 9e120 b06b9 c0ed6 cdffe d8206 ddd97 e1d7d edfc3 f2b77 f6b9e f91bf
            float32: 011c9 06efa 0a75d 26de3 42748 50c4e 57041 576a7 5d93b 84c6b 8acf8 a97b5 ab0db abe2b ac94d adcaa c1fb1 dd408 dfbf1 e602b f388d f809b fed51
            float64: 17324 34160 3a71e 3c750 3f9d1 51344 52f26 5e95e 6f8ff 7ac3d 7e39f 835df 9bb61 a26bc aa6e9 b3ba3 c1026 c74d1 d34c4 ea33c fd870
            int16: 226f8 4d665 5025b 6a601 7565a 7e740 7f013 849d5 9330e 97768 acf30 b3fee b579e d3204 da16b fcb23
            int32: 0850e 1cdc3 1d03a 2e9ad 484c4 704a0 7822f 7fc20 a25dd c1a44 c7914 cda1d d16c5 d6ce6 e41d7 f147f fb227 ff207
            int64: 0c2b4 16728 227f6 2be20 35ae5 44b20 5bc2a 642c1 6a4d8 6fc41 7e725 888ad 93c89 d7339 dca16 f6fa8 fbe9e
            int8: 16df8 19cac 31bd1 3db1f 6d70d 7167c 86153 87981 8e4e6 a1067 aafe3 b0e36 b9198 d2754 e8bec f620e
            uint8: 0226d 25053 30e6b 372c4 40dac 5166b 54725 68514 8acd6 8e108 a0252 ac3fd b06f8 b8299 ccb38 e5f21
          tf.function:
            bfloat16: 0744f 0e6f8 4478f 67cf5 6a93e 7615f b8a7b d16b4 db209 e73c2 f119f fee56
            float16: 012ed 6209d 70436 79f48 7ba94 9e120 ad32f c0ed6 ddd97 e1d7d edfc3 f2b77
            float32: 011c9 06efa 26de3 2713a 2a248 3a024 42748 a97b5 abe2b ac94d dd408 e602b f388d
            float64: 093f7 29534 3a71e 3f9d1 7ac3d 7e39f 835df 9bb61 a26bc aa6e9 c74d1 d34c4
            int16: 226f8 5025b 56882 7f013 9330e 97768 acf30 b3fee fe430 fec4c
            int32: 0850e 1cdc3 1d03a 2e9ad 484c4 bbb9e d16c5 e41d7 f42d6
            int64: 2be20 35ae5 5bc2a 608d5 6a4d8 93c89 94002 d7339 f6fa8
            int8: 16df8 31bd1 3db1f 86153 87981 aafe3 d2754 f0f06 fc58c
            uint8: 0226d 23790 25053 68514 8a3ea 8acd6 8e108 a0252 e5f21
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d9d9a9e84717, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values strided structure values
            bool int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure values
            int32: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values strided structure values
        promised:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0744f 0e6f8 2b594 4478f 67cf5 6a93e 7615f 80b7e 8ba69 a6c43 ad597 b4e08 b8a7b bdef7 c38c7 c7b4b d7947 db209 f119f fee56
            bool: 01c11 088cc 0ad87 1a36d 1d248 23c3f 38316 42293 4b441 60f54 8b19f 99b12 a8916 cc68a e17e4 f0fd8
            float16: 0e185 11d51 37753 46408 6209d 70436 711e3 79f48 7ba94 9e120 b06b9 c0ed6 cdffe d8206 ddd97 e1d7d edfc3 f2b77 f6b9e f91bf
            float32: 011c9 06efa 0a75d 26de3 42748 50c4e 57041 576a7 5d93b 84c6b 8acf8 a97b5 ab0db abe2b ac94d adcaa c1fb1 dd408 dfbf1 e602b f388d f809b fed51
            float64: 17324 34160 3a71e 3c750 3f9d1 51344 52f26 5e95e 6f8ff 7ac3d 7e39f 835df 9bb61 a26bc aa6e9 b3ba3 c1026 c74d1 d34c4 ea33c fd870
            int16: 226f8 4d665 5025b 6a601 7565a 7e740 7f013 849d5 9330e 97768 acf30 b3fee b579e d3204 da16b fcb23
            int32: 0850e 1cdc3 1d03a 2e9ad 484c4 704a0 7822f 7fc20 a25dd c1a44 c7914 cda1d d16c5 d6ce6 e41d7 f147f fb227 ff207
            int64: 0c2b4 16728 227f6 2be20 35ae5 44b20 5bc2a 642c1 6a4d8 6fc41 7e725 888ad 93c89 d7339 dca16 f6fa8 fbe9e
            int8: 16df8 19cac 31bd1 3db1f 6d70d 7167c 86153 87981 8e4e6 a1067 aafe3 b0e36 b9198 d2754 e8bec f620e
            uint8: 0226d 25053 30e6b 372c4 40dac 5166b 54725 68514 8acd6 8e108 a0252 ac3fd b06f8 b8299 ccb38 e5f21
