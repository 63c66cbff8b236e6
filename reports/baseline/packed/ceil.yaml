# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ceil:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 44db873a5e25, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements scalar-path signed-zeros special-values structure values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            float32 float64: gradient signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @5396, float64: 0 0 scaled @bb1d}
            forward-twice/typical: {float32: 0 0 scaled @9fb9, float64: 0 0 scaled @a5d3}
            gradient/typical: {float32: 0 0 scaled @adef, float64: 0 0 scaled @e8fb}
            second-derivative/typical: {float32: 0 0 scaled @ccde, float64: 0 0 scaled @779f}
          jit:
            gradient/typical: {float32: 0 0 scaled @adef, float64: 0 0 scaled @e8fb}
        cases:
          eager:
            bfloat16: 0529e 0b3fa 0c2f4 2246d 26d35 29455 2c2cd 4d257 57f98 99e34 a878d b9119 d7599 f69e8 fca0c feaa6 feaed
            float16: 19f35 205d4 38d50 3f49c 42f97 4f2be 4f605 536bd 6a716 6bf55 72ad5 7ad6b 90298 9ef52 ace38 cd36f e95a2 fc0cb
            float32: 1a960 1f12f 23732 23a4e 347d8 45b23 48204 5e18e 6896e 7481a 74d80 79585 7e57d 8e71f 9a522 9d5a3 9e493 ac247 ae2cb aea54 c2180 cb455 d18e8 dae0b f289b f87c9
            float64: 06419 11b47 1d50a 40f01 4341a 53543 6b967 6f360 7268d 83b0b 84320 b5b08 ba42f c3b55 c4a1e d0e95 e63fe eee60 f37e1 f4da4 fe5d4 ffc32
            int16: 1bc64 390fa 3afe4 3ec5c 496a9 51f92 521d9 5a00f 5a9c2 7171c 8d59d b660d d084f d74b4
            int32: 3ef9d 60bdf 70e9a 74870 78312 9c273 b63d4 b645e c68b3 e39f5 e45de e7217 f2003
            int64: 004ef 06175 091cc 0d67b 0fb8d 22878 28ef2 4edd1 5bb76 73eb5 7a4a4 8ba84 ccb75 f45a0
            int8: 0c53e 14d97 1dc61 22277 3ec82 3ecb6 48d6e 4e403 63d23 681b8 7091d a8a8c ab8cc fa116
            uint8: 2422a 38432 4ac4f 63c00 6b1d3 9aa8b a5ec5 b0eb6 bc436 c0afb c363f dcf91 e9df5 f85bf
          jit:
            bfloat16: 0b3fa 0c2f4 11952 29455 4d257 99e34 a878d b9119 d7599 f69e8 feaa6 feaed
            float16: 19f35 205d4 38d50 4f2be 4f605 536bd 61b35 6a716 6bf55 7ad6b 9ef52 ace38 fc0cb
            float32: 1a960 1f12f 23a4e 5e18e 60a16 7481a 74d80 79585 9a522 9d5a3 ac247 aea54 cb455 d18e8 dae0b
            float64: 4341a 47b55 6f360 7268d 83b0b 84320 ba42f c3b55 c4a1e e63fe f37e1 f4da4 fe5d4 ffc32
            int16: 1bc64 3afe4 51f92 521d9 5a9c2 7171c 8d59d b660d d084f f2d94
            int32: 3ef9d 60bdf 78312 9c273 aa5f6 b645e c68b3 e39f5 e7217
            int64: 004ef 0d67b 0fb8d 5bb76 65eae 73eb5 7a4a4 8ba84 ccb75 f45a0
            int8: 0446a 0c53e 14d97 3ec82 48d6e 4e403 63d23 a8a8c ab8cc fa116
            uint8: 22b33 2422a 4ac4f 63c00 6b1d3 9aa8b bc436 c363f dcf91 e9df5
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 44db873a5e25, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements scalar-path signed-zeros special-values structure values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @5396, float64: 0 0 scaled @bb1d}
            forward-twice/typical: {float32: 0 0 scaled @9fb9, float64: 0 0 scaled @a5d3}
            gradient/typical: {float32: 0 0 scaled @adef, float64: 0 0 scaled @e8fb}
            second-derivative/typical: {float32: 0 0 scaled @ccde, float64: 0 0 scaled @779f}
        cases:
          eager:
            bfloat16: 0529e 0b3fa 0c2f4 1d3ed 2246d 26d35 29455 2c2cd 4d257 57f98 5f68b 5fb0f 99e34 9a36b b9119 d7599 f69e8 fca0c feaa6 feaed
            float16: 0f5d6 19f35 205d4 38d50 3f49c 42f97 4f2be 536bd 6a716 6bf55 72ad5 7674d 7ad6b 90298 9ef52 ace38 c0088 cd36f e95a2 f642e
            float32: 1a960 1f12f 23732 33180 347d8 45b23 48204 5e18e 6896e 7481a 74d80 7e57d 8e71f 9a522 9d5a3 9e493 ac247 ae2cb aea54 b3ea8 c2180 cb455 d18e8 da31a dae0b ef561 f289b f87c9
            float64: 06419 11b47 1d50a 1fc72 30d35 3c3fe 40f01 4341a 53543 6b967 6f360 7268d 83b0b 84320 b5b08 ba42f c3b55 c4a1e d0e95 e63fe eee60 f37e1 f4da4 f6492 ffc32
            int16: 1bc64 390fa 3afe4 3ec5c 496a9 521d9 5a00f 5a9c2 7171c 840aa 8d59d aeace b660d d74b4 e1280 ee24d
            int32: 19f87 3ef9d 60bdf 70e9a 74870 78312 9c273 b63d4 b645e b7bc4 c68b3 cacd5 e45de e7217 f2003 f556f
            int64: 004ef 06175 091cc 0d67b 0fb8d 22878 28ef2 4edd1 5bb76 73eb5 7a4a4 92cd5 dac33 dfbf9 e6611 f45a0
            int8: 0c53e 14d97 1dc61 22277 3ec82 3ecb6 42eca 4505b 4e403 63d23 681b8 7091d ab8cc cfee7 d311e fa116
            uint8: 2422a 38432 4ac4f 63c00 97a11 a5ec5 b0eb6 bc436 c0afb c363f d0eed dc2ce dcf91 e875d e9df5 f85bf
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 44db873a5e25, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes equal-elements inputs-unchanged output scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int32 int64 int8 uint8: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
          static to_static:
            bfloat16 float16: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 scaled @adef, float64: 0 0 scaled @e8fb}
        cases:
          dynamic:
            bfloat16: 0529e 0b3fa 0c2f4 13d6e 1d3ed 2246d 26d35 29455 2c2cd 4d257 57f98 5f68b 5fb0f 99e34 9a36b b9119 d7599 f69e8 fca0c feaa6 feaed
            float16: 0f5d6 19f35 205d4 38d50 3f49c 42f97 4f2be 536bd 6a716 6bf55 72ad5 7674d 7ad6b 90298 9ef52 ace38 c0088 cd36f e95a2 f642e fb69a
            float32: 1a960 1f12f 23732 33180 347d8 45b23 48204 5e18e 6896e 7481a 74d80 7e57d 8e71f 9a522 9d5a3 9e493 ac247 ae2cb aea54 b3ea8 c2180 cb455 d18e8 da31a dae0b ef561 f289b f87c9
            float64: 06419 11b47 1d50a 1fc72 30d35 3c3fe 40f01 41e02 4341a 53543 6b967 6f360 7268d 83b0b 84320 b5b08 ba42f c3b55 c4a1e d0e95 e63fe eee60 f37e1 f4da4 f6492 ffc32
            int16: 1bc64 21ed0 390fa 3afe4 3ec5c 496a9 521d9 5a00f 5a9c2 7171c 840aa 8d59d aeace b660d d74b4 e1280 ee24d
            int32: 19f87 3ef9d 60bdf 70e9a 74870 78312 9c273 aaa3e b63d4 b645e b7bc4 c68b3 cacd5 e45de e7217 f2003 f556f
            int64: 004ef 06175 091cc 0d67b 0fb8d 22878 28ef2 4edd1 5bb76 73eb5 7a4a4 92cd5 d944f dac33 dfbf9 e6611 f45a0
            int8: 0c53e 14d97 1dc61 22277 3ec82 3ecb6 42eca 4505b 4e403 63d23 681b8 7091d 912c9 ab8cc cfee7 d311e fa116
            uint8: 2422a 36542 38432 4ac4f 63c00 97a11 a5ec5 b0eb6 bc436 c0afb c363f d0eed dc2ce dcf91 e875d e9df5 f85bf
          static to_static:
            bfloat16: 0b3fa 0c2f4 11952 13d6e 29455 4d257 99e34 a878d b9119 d7599 f69e8 feaa6 feaed
            float16: 19f35 205d4 38d50 4f2be 4f605 536bd 61b35 6a716 6bf55 7ad6b 9ef52 ace38 fb69a fc0cb
            float32: 1a960 1f12f 23a4e 347d8 5e18e 60a16 7481a 74d80 79585 9a522 9d5a3 ac247 aea54 cb455 d18e8 dae0b
            float64: 41e02 4341a 47b55 6f360 7268d 83b0b 84320 ba42f c3b55 c4a1e e63fe f37e1 f4da4 fe5d4 ffc32
            int16: 1bc64 21ed0 3afe4 51f92 521d9 5a9c2 7171c 8d59d b660d d084f f2d94
            int32: 3ef9d 60bdf 78312 9c273 aa5f6 aaa3e b645e c68b3 e39f5 e7217
            int64: 004ef 0d67b 0fb8d 5bb76 65eae 73eb5 7a4a4 8ba84 ccb75 d944f f45a0
            int8: 0446a 0c53e 14d97 3ec82 48d6e 4e403 63d23 912c9 a8a8c ab8cc fa116
            uint8: 22b33 2422a 36542 4ac4f 63c00 6b1d3 9aa8b bc436 c363f dcf91 e9df5
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 44db873a5e25, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            float16: 0f5d6 19f35 205d4 38d50 3f49c 42f97 4f2be 536bd 6a716 6bf55 72ad5 7674d 7ad6b 90298 9ef52 ace38 c0088 cd36f e95a2 f642e
            float32: 1a960 1f12f 23732 33180 347d8 45b23 48204 5e18e 6896e 7481a 74d80 7e57d 8e71f 9a522 9d5a3 9e493 ac247 ae2cb aea54 b3ea8 c2180 cb455 d18e8 da31a dae0b ef561 f289b f87c9
            float64: 06419 11b47 1d50a 1fc72 30d35 3c3fe 40f01 4341a 53543 6b967 6f360 7268d 83b0b 84320 b5b08 ba42f c3b55 c4a1e d0e95 e63fe eee60 f37e1 f4da4 f6492 ffc32
            int16: 1bc64 390fa 3afe4 3ec5c 496a9 521d9 5a00f 5a9c2 7171c 840aa 8d59d aeace b660d d74b4 e1280 ee24d
            int32: 19f87 3ef9d 60bdf 70e9a 74870 78312 9c273 b63d4 b645e b7bc4 c68b3 cacd5 e45de e7217 f2003 f556f
            int64: 004ef 06175 091cc 0d67b 0fb8d 22878 28ef2 4edd1 5bb76 73eb5 7a4a4 92cd5 dac33 dfbf9 e6611 f45a0
            int8: 0c53e 14d97 1dc61 22277 3ec82 3ecb6 42eca 4505b 4e403 63d23 681b8 7091d ab8cc cfee7 d311e fa116
            uint8: 2422a 38432 4ac4f 63c00 97a11 a5ec5 b0eb6 bc436 c0afb c363f d0eed dc2ce dcf91 e875d e9df5 f85bf
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 44db873a5e25, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32 float64: equal-elements scalar-path signed-zeros special-values structure values
          tf.function:
            bfloat16 float16 float32 float64: signed-zeros special-values structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0529e 0b3fa 0c2f4 1d3ed 2246d 26d35 29455 2c2cd 4d257 57f98 5f68b 5fb0f 99e34 9a36b b9119 d7599 f69e8 fca0c feaa6 feaed
            float16: 0f5d6 19f35 205d4 38d50 3f49c 42f97 4f2be 536bd 6a716 6bf55 72ad5 7674d 7ad6b 90298 9ef52 ace38 c0088 cd36f e95a2 f642e
            float32: 1a960 1f12f 23732 33180 347d8 45b23 48204 5e18e 6896e 7481a 74d80 7e57d 8e71f 9a522 9d5a3 9e493 ac247 ae2cb aea54 b3ea8 c2180 cb455 d18e8 da31a dae0b ef561 f289b f87c9
            float64: 06419 11b47 1d50a 1fc72 30d35 3c3fe 40f01 4341a 53543 6b967 6f360 7268d 83b0b 84320 b5b08 ba42f c3b55 c4a1e d0e95 e63fe eee60 f37e1 f4da4 f6492 ffc32
          tf.function:
            bfloat16: 0b3fa 0c2f4 11952 29455 4d257 99e34 a878d b9119 d7599 f69e8 feaa6 feaed
            float16: 19f35 205d4 38d50 4f2be 4f605 536bd 61b35 6a716 6bf55 7ad6b 9ef52 ace38 fc0cb
            float32: 1a960 1f12f 23a4e 5e18e 60a16 7481a 74d80 79585 9a522 9d5a3 ac247 aea54 cb455 d18e8 dae0b
            float64: 4341a 47b55 6f360 7268d 83b0b 84320 ba42f c3b55 c4a1e e63fe f37e1 f4da4 fe5d4 ffc32
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 44db873a5e25, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: equal-elements forward-mode gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @5396, float64: 0 0 scaled @bb1d}
            gradient/typical: {float32: 0 0 scaled @adef, float64: 0 0 scaled @e8fb}
        cases:
          eager:
            bfloat16: 0529e 0b3fa 0c2f4 1d3ed 2246d 26d35 29455 2c2cd 4d257 57f98 5f68b 5fb0f 99e34 9a36b b9119 d7599 f69e8 fca0c feaa6 feaed
            float16: 0f5d6 19f35 205d4 38d50 3f49c 42f97 4f2be 536bd 6a716 6bf55 72ad5 7674d 7ad6b 90298 9ef52 ace38 c0088 cd36f e95a2 f642e
            float32: 1a960 1f12f 23732 33180 347d8 45b23 48204 5e18e 6896e 7481a 74d80 7e57d 8e71f 9a522 9d5a3 9e493 ac247 ae2cb aea54 b3ea8 c2180 cb455 d18e8 da31a dae0b ef561 f289b f87c9
            float64: 06419 11b47 1d50a 1fc72 30d35 3c3fe 40f01 4341a 53543 6b967 6f360 7268d 83b0b 84320 b5b08 ba42f c3b55 c4a1e d0e95 e63fe eee60 f37e1 f4da4 f6492 ffc32
            int16: 1bc64 390fa 3afe4 3ec5c 496a9 521d9 5a00f 5a9c2 7171c 840aa 8d59d aeace b660d d74b4 e1280 ee24d
            int32: 19f87 3ef9d 60bdf 70e9a 74870 78312 9c273 b63d4 b645e b7bc4 c68b3 cacd5 e45de e7217 f2003 f556f
            int64: 004ef 06175 091cc 0d67b 0fb8d 22878 28ef2 4edd1 5bb76 73eb5 7a4a4 92cd5 dac33 dfbf9 e6611 f45a0
            int8: 0c53e 14d97 1dc61 22277 3ec82 3ecb6 42eca 4505b 4e403 63d23 681b8 7091d ab8cc cfee7 d311e fa116
            uint8: 2422a 38432 4ac4f 63c00 97a11 a5ec5 b0eb6 bc436 c0afb c363f d0eed dc2ce dcf91 e875d e9df5 f85bf
