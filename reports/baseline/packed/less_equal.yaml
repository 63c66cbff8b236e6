# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  less_equal:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 9c64c18b639b, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 0f00f 1d36c 259bf 30e0e 37b6e 37d7f 4e0ea 80b7e 889c7 89d63 8e5b0 9641b 9b727 a684a b7190 c680b dd955 f0758
            bool: 0ad87 0ca2b 2cb45 33c6d 37243 4da7a 50766 60b5c 7e17f 835ac 932cb cc68a e073e edd71
            float16: 0adc6 11d51 3411d 36e7f 37d39 381a8 4cdf9 52f14 564e6 565ca 70a73 874eb b0aa9 b1ee2 c507c cf4a4 dc1f7 ed0c3
            float32: 0b035 0c4cf 127f7 1ba30 3789d 4132d 57671 5f438 7a351 7e5ce 84c6b 96330 9b1b5 9b1d3 af621 b3798 bbc4f c02ef c9a17 c9e9c f8c43
            float64: 0b86a 16416 4b727 5e95e 62821 66c9f 8e208 9ebe6 b0e2e b3074 bae6b c3bb2 c41c4 c4f95 ccc1f decd4 e1fb5 e92e3
            int16: 102b5 1ed2f 222da 2faa5 3825f 4f495 50734 55b8d 632ff ac051 ac5e7 d3d53 dbbee
            int32: 04f51 1b4b6 22768 357c3 5aa9f 6489e 7b548 993ff 9beb8 9dd2c a00dc df42e f853f fc82f ff810
            int64: 27978 43f58 4aca2 6877e 6a381 6de97 896e1 89dc3 9ef73 a7e39 c2247 d3e08 eb13f f827b
            int8: 1c4f6 1ddf3 4b413 63603 6e044 6e6e0 8bed0 960fb ace13 b52bc c4513 c585b e0b86 fa12b
            uint8: 19233 3005b 474ad 4d0be 59bb3 5c32b 7814c 7b08f 7de4c 8297a a3b5d e8f7a ee319
          jit:
            bfloat16: 1d36c 30e0e 37b6e 4e0ea 7946c 89d63 8e5b0 9b727 a684a b7190 c680b dd955 f0758
            bool: 2cb45 33c6d 37243 4da7a 50766 60b5c 7e17f cc68a de698 edd71
            float16: 0adc6 3411d 37d39 381a8 564e6 565ca 70a73 874eb b0aa9 b2c12 cf4a4 dc1f7 ed0c3
            float32: 0b035 1ba30 3789d 4132d 7e5ce 7e861 9b1b5 9b1d3 af621 b3798 c02ef c9e9c f8c43
            float64: 16416 4b727 62821 66c9f 8133d 8e208 9ebe6 b0e2e c41c4 ccc1f decd4 e92e3
            int16: 102b5 222da 2faa5 3825f 55b8d 632ff 8aa9e ac5e7 dbbee
            int32: 04f51 5aa9f 7b548 9dd2c df42e e4ce8 f853f fc82f ff810
            int64: 27978 43f58 6a381 6de97 896e1 c2247 d3bb3 eb13f f827b
            int8: 1c4f6 4b413 63603 6e6e0 80574 8bed0 b52bc c4513 c585b fa12b
            uint8: 19233 474ad 49dd6 5c32b 7814c 7de4c 8297a a3b5d e8f7a
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 9c64c18b639b, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 09b58 0f00f 1d36c 259bf 30e0e 37b6e 37d7f 48825 7187b 80b7e 889c7 89d63 8e5b0 9641b 9b727 a684a b7190 c680b e37a3 f0758
            bool: 0ad87 0ca2b 127d8 2cb45 316a6 33c6d 37243 4da7a 7e17f 835ac 932cb 9ef3f cc68a e073e e338e edd71
            float16: 0adc6 11d51 2ac59 3411d 36e7f 37d39 4cdf9 52f14 564e6 565ca 70a73 72083 871b0 874eb b1ee2 c507c cf4a4 dc1f7 ed0c3 ff29e
            float32: 0b035 0c4cf 127f7 1ba30 3789d 4d25d 57671 5f438 7a351 7e5ce 84c6b 94ca1 96330 9b1b5 9d3c8 a9a42 af621 b3798 bbc4f c02ef c9a17 c9e9c f8c43
            float64: 0a0ab 0b86a 16416 4b727 5e95e 66c9f 750ef 7f89a 8e208 9231b 9ebe6 b0e2e b3074 bae6b c3bb2 c41c4 c4f95 ccc1f decd4 e1fb5 e92e3
            int16: 18cc0 1ed2f 222da 2faa5 3825f 4f495 50734 55b8d 561a5 60d5f 632ff ac051 ac5e7 c5904 d3d53 dbbee
            int32: 04f51 1b4b6 22768 28f85 357c3 35a8d 5aa9f 6489e 80417 993ff 9beb8 9dd2c a00dc df42e eafb1 f853f fc82f ff810
            int64: 14b74 27978 34c4c 4aca2 6877e 6a381 6de97 793b5 896e1 89dc3 8ed67 9ef73 a7e39 c2247 d3e08 eb13f f827b
            int8: 128af 18565 1c4f6 1ddf3 4b413 6e044 6e6e0 73113 8bed0 960fb ace13 b52bc bc15a c4513 e0b86 fa12b
            uint8: 19233 20042 3005b 34e3e 474ad 4d0be 59bb3 5c32b 7b08f 7de4c 8297a a3b5d bf7b5 e4dfe e8f7a ee319
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9c64c18b639b, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 09b58 0f00f 1d36c 259bf 30e0e 37b6e 37d7f 48825 7187b 80b7e 889c7 89d63 8e5b0 9641b 9b727 a684a b7190 c680b d2653 e37a3 f0758
            bool: 0ad87 0ca2b 127d8 2cb45 316a6 33c6d 37243 4da7a 5b1ca 7e17f 835ac 932cb 9ef3f cc68a e073e e338e edd71
            float16: 0adc6 11d51 2ac59 3411d 36e7f 37d39 4cdf9 52f14 564e6 565ca 70a73 72083 871b0 874eb b1ee2 c507c cb12d cf4a4 dc1f7 ed0c3 ff29e
            float32: 0b035 0c4cf 127f7 1ba30 36d87 3789d 4d25d 57671 5f438 6e0ba 7a351 7e5ce 84c6b 94ca1 96330 9b1b5 9d3c8 a9a42 af621 b3798 bbc4f c02ef c9a17 c9e9c f8c43
            float64: 0a0ab 0b86a 1415e 16416 4b727 5e95e 66c9f 750ef 7f89a 8e208 9231b 9ebe6 b0e2e b3074 bae6b c3bb2 c41c4 c4f95 ccc1f decd4 e1fb5 e92e3
            int16: 18cc0 1ed2f 222da 2faa5 3825f 4f495 50734 55b8d 561a5 60d5f 632ff ac051 ac5e7 c5904 d31cc d3d53 dbbee
            int32: 04f51 1b4b6 22768 28f85 357c3 35a8d 4be22 5aa9f 6489e 80417 993ff 9beb8 9dd2c a00dc df42e eafb1 f853f fc82f ff810
            int64: 14b74 27978 2c6e7 34c4c 4aca2 6877e 6a381 6de97 793b5 896e1 89dc3 8ed67 9ef73 a7e39 c2247 d3e08 eb13f f827b
            int8: 128af 18565 1c4f6 1ddf3 32c62 4b413 6e044 6e6e0 73113 8bed0 960fb ace13 b52bc bc15a c4513 e0b86 fa12b
            uint8: 19233 20042 3005b 34e3e 474ad 4d0be 59bb3 5c32b 7b08f 7de4c 8297a a3b5d bf7b5 e457a e4dfe e8f7a ee319
          static to_static:
            bfloat16: 1d36c 30e0e 37b6e 4e0ea 7946c 89d63 8e5b0 9b727 a684a b7190 c680b d2653 dd955 f0758
            bool: 2cb45 33c6d 37243 4da7a 50766 5b1ca 60b5c 7e17f cc68a de698 edd71
            float16: 0adc6 3411d 37d39 381a8 564e6 565ca 70a73 874eb b0aa9 b2c12 cb12d cf4a4 dc1f7 ed0c3
            float32: 0b035 1ba30 3789d 4132d 7e5ce 7e861 9b1b5 9b1d3 af621 b3798 c02ef c9a17 c9e9c f8c43
            float64: 1415e 16416 4b727 62821 66c9f 8133d 8e208 9ebe6 b0e2e c41c4 ccc1f decd4 e92e3
            int16: 102b5 222da 2faa5 3825f 55b8d 632ff 8aa9e ac5e7 d31cc dbbee
            int32: 04f51 4be22 5aa9f 7b548 9dd2c df42e e4ce8 f853f fc82f ff810
            int64: 27978 2c6e7 43f58 6a381 6de97 896e1 c2247 d3bb3 eb13f f827b
            int8: 1c4f6 32c62 4b413 63603 6e6e0 80574 8bed0 b52bc c4513 c585b fa12b
            uint8: 19233 474ad 49dd6 5c32b 7814c 7de4c 8297a a3b5d e457a e8f7a
    scipy:
      cpu:
        recorded:
          eager:
            bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 9c64c18b639b, seed: 0, strict: false, effort: quick, dims: ''}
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
            bool: 0ad87 0ca2b 127d8 2cb45 316a6 33c6d 37243 4da7a 7e17f 835ac 932cb 9ef3f cc68a e073e e338e edd71
            float16: 0adc6 11d51 2ac59 3411d 36e7f 37d39 4cdf9 52f14 564e6 565ca 70a73 72083 871b0 874eb b1ee2 c507c cf4a4 dc1f7 ed0c3 ff29e
            float32: 0b035 0c4cf 127f7 1ba30 3789d 4d25d 57671 5f438 7a351 7e5ce 84c6b 94ca1 96330 9b1b5 9d3c8 a9a42 af621 b3798 bbc4f c02ef c9a17 c9e9c f8c43
            float64: 0a0ab 0b86a 16416 4b727 5e95e 66c9f 750ef 7f89a 8e208 9231b 9ebe6 b0e2e b3074 bae6b c3bb2 c41c4 c4f95 ccc1f decd4 e1fb5 e92e3
            int16: 18cc0 1ed2f 222da 2faa5 3825f 4f495 50734 55b8d 561a5 60d5f 632ff ac051 ac5e7 c5904 d3d53 dbbee
            int32: 04f51 1b4b6 22768 28f85 357c3 35a8d 5aa9f 6489e 80417 993ff 9beb8 9dd2c a00dc df42e eafb1 f853f fc82f ff810
            int64: 14b74 27978 34c4c 4aca2 6877e 6a381 6de97 793b5 896e1 89dc3 8ed67 9ef73 a7e39 c2247 d3e08 eb13f f827b
            int8: 128af 18565 1c4f6 1ddf3 4b413 6e044 6e6e0 73113 8bed0 960fb ace13 b52bc bc15a c4513 e0b86 fa12b
            uint8: 19233 20042 3005b 34e3e 474ad 4d0be 59bb3 5c32b 7b08f 7de4c 8297a a3b5d bf7b5 e4dfe e8f7a ee319
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 9c64c18b639b, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 09b58 0f00f 1d36c 259bf 30e0e 37b6e 37d7f 48825 7187b 80b7e 889c7 89d63 8e5b0 9641b 9b727 a684a b7190 c680b e37a3 f0758
            float16: 0adc6 11d51 2ac59 3411d 36e7f 37d39 4cdf9 52f14 564e6 565ca 70a73 72083 871b0 874eb b1ee2 c507c cf4a4 dc1f7 ed0c3 ff29e
            float32: 0b035 0c4cf 127f7 1ba30 3789d 4d25d 57671 5f438 7a351 7e5ce 84c6b 94ca1 96330 9b1b5 9d3c8 a9a42 af621 b3798 bbc4f c02ef c9a17 c9e9c f8c43
            float64: 0a0ab 0b86a 16416 4b727 5e95e 66c9f 750ef 7f89a 8e208 9231b 9ebe6 b0e2e b3074 bae6b c3bb2 c41c4 c4f95 ccc1f decd4 e1fb5 e92e3
            int16: 18cc0 1ed2f 222da 2faa5 3825f 4f495 50734 55b8d 561a5 60d5f 632ff ac051 ac5e7 c5904 d3d53 dbbee
            int32: 04f51 1b4b6 22768 28f85 357c3 35a8d 5aa9f 6489e 80417 993ff 9beb8 9dd2c a00dc df42e eafb1 f853f fc82f ff810
            int64: 14b74 27978 34c4c 4aca2 6877e 6a381 6de97 793b5 896e1 89dc3 8ed67 9ef73 a7e39 c2247 d3e08 eb13f f827b
            int8: 128af 18565 1c4f6 1ddf3 4b413 6e044 6e6e0 73113 8bed0 960fb ace13 b52bc bc15a c4513 e0b86 fa12b
            uint8: 19233 20042 3005b 34e3e 474ad 4d0be 59bb3 5c32b 7b08f 7de4c 8297a a3b5d bf7b5 e4dfe e8f7a ee319
          tf.function:
            bfloat16: 1d36c 30e0e 37b6e 4e0ea 7946c 89d63 8e5b0 9b727 a684a b7190 c680b dd955 f0758
            float16: 0adc6 3411d 37d39 381a8 564e6 565ca 70a73 874eb b0aa9 b2c12 cf4a4 dc1f7 ed0c3
            float32: 0b035 1ba30 3789d 4132d 7e5ce 7e861 9b1b5 9b1d3 af621 b3798 c02ef c9e9c f8c43
            float64: 16416 4b727 62821 66c9f 8133d 8e208 9ebe6 b0e2e c41c4 ccc1f decd4 e92e3
            int16: 102b5 222da 2faa5 3825f 55b8d 632ff 8aa9e ac5e7 dbbee
            int32: 04f51 5aa9f 7b548 9dd2c df42e e4ce8 f853f fc82f ff810
            int64: 27978 43f58 6a381 6de97 896e1 c2247 d3bb3 eb13f f827b
            int8: 1c4f6 4b413 63603 6e6e0 80574 8bed0 b52bc c4513 c585b fa12b
            uint8: 19233 474ad 49dd6 5c32b 7814c 7de4c 8297a a3b5d e8f7a
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9c64c18b639b, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 09b58 0f00f 1d36c 259bf 30e0e 37b6e 37d7f 48825 7187b 80b7e 889c7 89d63 8e5b0 9641b 9b727 a684a b7190 c680b e37a3 f0758
            bool: 0ad87 0ca2b 127d8 2cb45 316a6 33c6d 37243 4da7a 7e17f 835ac 932cb 9ef3f cc68a e073e e338e edd71
            float16: 0adc6 11d51 2ac59 3411d 36e7f 37d39 4cdf9 52f14 564e6 565ca 70a73 72083 871b0 874eb b1ee2 c507c cf4a4 dc1f7 ed0c3 ff29e
            float32: 0b035 0c4cf 127f7 1ba30 3789d 4d25d 57671 5f438 7a351 7e5ce 84c6b 94ca1 96330 9b1b5 9d3c8 a9a42 af621 b3798 bbc4f c02ef c9a17 c9e9c f8c43
            float64: 0a0ab 0b86a 16416 4b727 5e95e 66c9f 750ef 7f89a 8e208 9231b 9ebe6 b0e2e b3074 bae6b c3bb2 c41c4 c4f95 ccc1f decd4 e1fb5 e92e3
            int16: 18cc0 1ed2f 222da 2faa5 3825f 4f495 50734 55b8d 561a5 60d5f 632ff ac051 ac5e7 c5904 d3d53 dbbee
            int32: 04f51 1b4b6 22768 28f85 357c3 35a8d 5aa9f 6489e 80417 993ff 9beb8 9dd2c a00dc df42e eafb1 f853f fc82f ff810
            int64: 14b74 27978 34c4c 4aca2 6877e 6a381 6de97 793b5 896e1 89dc3 8ed67 9ef73 a7e39 c2247 d3e08 eb13f f827b
            int8: 128af 18565 1c4f6 1ddf3 4b413 6e044 6e6e0 73113 8bed0 960fb ace13 b52bc bc15a c4513 e0b86 fa12b
            uint8: 19233 20042 3005b 34e3e 474ad 4d0be 59bb3 5c32b 7b08f 7de4c 8297a a3b5d bf7b5 e4dfe e8f7a ee319
