# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  floor:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 928ba13fd365, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 scaled @b366, float64: 0 0 scaled @cb2f}
            forward-twice/typical: {float32: 0 0 scaled @4c7a, float64: 0 0 scaled @6602}
            gradient/typical: {float32: 0 0 scaled @968e, float64: 0 0 scaled @6739}
            second-derivative/typical: {float32: 0 0 scaled @61b4, float64: 0 0 scaled @a0cf}
          jit:
            gradient/typical: {float32: 0 0 scaled @968e, float64: 0 0 scaled @6739}
        cases:
          eager:
            bfloat16: 26d35 27638 3308c 3d547 43933 59b21 5c275 6778d 6bdf0 86656 8c0cd 8c1d6 9e2f3 cc628 cd397 d6db3 da3d7 f881e
            float16: 168ba 1c9e4 2513d 2b56d 2f003 32e4d 5a5e9 6bf55 6dfb4 8a06b 918ff 93f68 a024c a902f b8d80 ba2f6 cd36f ddb4f
            float32: 04e89 0ae37 152ef 1a960 20ffc 26eea 30c69 32306 40b87 54011 55afe 625c2 6f7c5 7bfa5 7e57d b32e7 b79e0 c6874 cb6bf cd4e9 d16e2 d4732 d7f56 d80cf e2579 fae52
            float64: 2847e 3224e 617f2 63de8 6d247 71674 75ce4 78e42 94a22 96b04 98f70 9a661 aae31 b2782 b5b08 d450d d8e55 e69fb f4011 f922b fc0aa fcd04
            int16: 0682f 153cf 18092 2332b 383d1 6e21a 708c4 79dc4 7ad7b a6528 a7f9f b5328 c8492 ecbe0
            int32: 0dffc 2b75a 31195 31985 375ac 3e069 50963 80399 b8a48 cc551 d0b17 f4b90 f7eed
            int64: 0a942 2383b 278c0 315da 3ca5b 49595 56130 6e541 7bac4 8e4a8 9c5eb aade8 bd846 ecd21
            int8: 01121 01d48 18e61 2d18a 60dd8 68c41 6cb61 b4df8 c095a d1fc0 dbda4 ea948 f5b15
            uint8: 01b35 0ebe0 0f81f 35242 3b511 6d48d 84441 a4a80 a8a04 bc08a cd7ed d375e e5049 ed574
          jit:
            bfloat16: 27638 3308c 3d547 59b21 5a4d0 5c275 6778d 6bdf0 86656 8c0cd 8c1d6 cc628 f881e
            float16: 168ba 1c9e4 2513d 2f003 5a5e9 6bf55 6dfb4 7ab5c 8a06b 93f68 a902f ba2f6 ddb4f
            float32: 04e89 0ae37 1a960 20ffc 30c69 625c2 6f7c5 b79e0 cb6bf cd4e9 d3aa0 d4732 d80cf e2579 fae52
            float64: 3224e 63de8 6d247 71674 75ce4 78e42 90a4e 96b04 98f70 aae31 d8e55 e69fb f4011 fcd04
            int16: 0682f 18092 2332b 383d1 6e21a 708c4 a73d2 a7f9f c8492 ecbe0
            int32: 0dffc 2b75a 31195 31985 375ac 3e069 7a683 cc551 d0b17
            int64: 0a942 278c0 315da 3ca5b 49595 6e541 7bac4 9c5eb bd846 efaf4
            int8: 18e61 2d18a 60dd8 68c41 6cb61 76b2b b4df8 ea948 f5b15
            uint8: 0f81f 35242 3b511 50af6 6d48d a8a04 bc08a cd7ed e5049 ed574
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 928ba13fd365, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 scaled @b366, float64: 0 0 scaled @cb2f}
            forward-twice/typical: {float32: 0 0 scaled @4c7a, float64: 0 0 scaled @6602}
            gradient/typical: {float32: 0 0 scaled @968e, float64: 0 0 scaled @6739}
            second-derivative/typical: {float32: 0 0 scaled @61b4, float64: 0 0 scaled @a0cf}
        cases:
          eager:
            bfloat16: 2180c 26d35 27638 3308c 3d547 43933 45fbe 59b21 5c275 6778d 6bdf0 82c0c 86656 8c1d6 9e2f3 bb2e1 cd397 d6db3 da3d7 f881e
            float16: 0c4ba 10aaf 168ba 1c9e4 2b56d 2f003 32e4d 5a5e9 6bf55 6dfb4 918ff 93f68 a024c a902f ac567 b8d80 ba2f6 cd36f ddb4f f8897
            float32: 04e89 072a1 0ae37 152ef 1a960 20ffc 26eea 30c69 32306 40b87 54011 55afe 6f7c5 7bfa5 7e57d b32e7 b3ff7 b79e0 b931d c6874 cb6bf cd4e9 d16e2 d4732 d7f56 e2579 fae52 fb1bc
            float64: 2847e 3224e 38cb9 617f2 63de8 6d247 71674 75ce4 78e42 8fd0e 94a22 98f70 9a661 aae31 b2782 b5b08 d450d d50b8 d8e55 dd078 e69fb f4011 f922b fc0aa fcd04
            int16: 06002 0682f 153cf 18092 2332b 383d1 475c4 708c4 79dc4 7ad7b a6528 a7f9f b31e8 b5328 d4644 ecbe0
            int32: 0dffc 2b75a 31195 31985 375ac 3e069 50963 52aa5 7e144 80399 b8a48 bbb10 cc551 f4b90 f7eed fb0b0
            int64: 0787a 2383b 278c0 315da 49595 56130 6e541 7bac4 7fd43 8e4a8 980cb 9c5eb aade8 bd846 cd6b1 ecd21
            int8: 01121 01d48 18e61 2b819 2d18a 60dd8 6cb61 7c1b3 b4df8 c095a ca611 d1fc0 dbda4 ea948 f5b15 ffef0
            uint8: 01b35 0ebe0 0f81f 191b6 227d8 35242 3b511 464f3 4e881 84441 a4a80 a8a04 bc08a cd7ed d375e ed574
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 928ba13fd365, seed: 0, strict: false, effort: quick, dims: ''}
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
            gradient/typical: {float32: 0 0 scaled @968e, float64: 0 0 scaled @6739}
        cases:
          dynamic:
            bfloat16: 2180c 26d35 27638 3308c 3d547 43933 45fbe 59b21 5c275 6778d 6bdf0 82c0c 86656 8c1d6 9e2f3 b8453 bb2e1 cd397 d6db3 da3d7 f881e
            float16: 0c4ba 10aaf 168ba 1c9e4 2b56d 2f003 32e4d 5a5e9 67483 6bf55 6dfb4 918ff 93f68 a024c a902f ac567 b8d80 ba2f6 cd36f ddb4f f8897
            float32: 04e89 072a1 0ae37 152ef 1a960 20ffc 26eea 30c69 32306 40b87 54011 55afe 6f7c5 7bfa5 7e57d b32e7 b3ff7 b79e0 b931d c6874 cb6bf cd4e9 d16e2 d4732 d7f56 e2579 fae52 fb1bc
            float64: 2847e 3224e 3592c 38cb9 617f2 63de8 6d247 71674 75ce4 78e42 8fd0e 94a22 98f70 9a661 aae31 b2782 b5b08 d450d d50b8 d8e55 dd078 e69fb f4011 f922b fc0aa fcd04
            int16: 06002 0682f 153cf 18092 2332b 383d1 475c4 708c4 79dc4 7ad7b a1e5b a6528 a7f9f b31e8 b5328 d4644 ecbe0
            int32: 0dffc 2b75a 31195 31985 375ac 3e069 470b0 50963 52aa5 7e144 80399 b8a48 bbb10 cc551 f4b90 f7eed fb0b0
            int64: 0787a 2383b 278c0 315da 49595 56130 6e541 7bac4 7fd43 8e4a8 980cb 9c5eb a76c2 aade8 bd846 cd6b1 ecd21
            int8: 01121 01d48 0a947 18e61 2b819 2d18a 60dd8 6cb61 7c1b3 b4df8 c095a ca611 d1fc0 dbda4 ea948 f5b15 ffef0
            uint8: 01b35 0ebe0 0f81f 191b6 227d8 35242 3b511 464f3 4e881 84441 a4a80 a8a04 bc08a cd7ed d375e ed574 f8d63
          static to_static:
            bfloat16: 27638 3308c 3d547 59b21 5a4d0 5c275 6778d 6bdf0 86656 8c0cd 8c1d6 b8453 cc628 f881e
            float16: 168ba 1c9e4 2513d 2f003 5a5e9 67483 6bf55 6dfb4 7ab5c 8a06b 93f68 a902f ba2f6 ddb4f
            float32: 04e89 0ae37 1a960 20ffc 30c69 32306 625c2 6f7c5 b79e0 cb6bf cd4e9 d3aa0 d4732 d80cf e2579 fae52
            float64: 3224e 3592c 63de8 6d247 71674 75ce4 78e42 90a4e 96b04 98f70 aae31 d8e55 e69fb f4011 fcd04
            int16: 0682f 18092 2332b 383d1 6e21a 708c4 a1e5b a73d2 a7f9f c8492 ecbe0
            int32: 0dffc 2b75a 31195 31985 375ac 3e069 470b0 7a683 cc551 d0b17
            int64: 0a942 278c0 315da 3ca5b 49595 6e541 7bac4 9c5eb a76c2 bd846 efaf4
            int8: 0a947 18e61 2d18a 60dd8 68c41 6cb61 76b2b b4df8 ea948 f5b15
            uint8: 0f81f 35242 3b511 50af6 6d48d a8a04 bc08a cd7ed e5049 ed574 f8d63
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 928ba13fd365, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            float16: 0c4ba 10aaf 168ba 1c9e4 2b56d 2f003 32e4d 5a5e9 6bf55 6dfb4 918ff 93f68 a024c a902f ac567 b8d80 ba2f6 cd36f ddb4f f8897
            float32: 04e89 072a1 0ae37 152ef 1a960 20ffc 26eea 30c69 32306 40b87 54011 55afe 6f7c5 7bfa5 7e57d b32e7 b3ff7 b79e0 b931d c6874 cb6bf cd4e9 d16e2 d4732 d7f56 e2579 fae52 fb1bc
            float64: 2847e 3224e 38cb9 617f2 63de8 6d247 71674 75ce4 78e42 8fd0e 94a22 98f70 9a661 aae31 b2782 b5b08 d450d d50b8 d8e55 dd078 e69fb f4011 f922b fc0aa fcd04
            int16: 06002 0682f 153cf 18092 2332b 383d1 475c4 708c4 79dc4 7ad7b a6528 a7f9f b31e8 b5328 d4644 ecbe0
            int32: 0dffc 2b75a 31195 31985 375ac 3e069 50963 52aa5 7e144 80399 b8a48 bbb10 cc551 f4b90 f7eed fb0b0
            int64: 0787a 2383b 278c0 315da 49595 56130 6e541 7bac4 7fd43 8e4a8 980cb 9c5eb aade8 bd846 cd6b1 ecd21
            int8: 01121 01d48 18e61 2b819 2d18a 60dd8 6cb61 7c1b3 b4df8 c095a ca611 d1fc0 dbda4 ea948 f5b15 ffef0
            uint8: 01b35 0ebe0 0f81f 191b6 227d8 35242 3b511 464f3 4e881 84441 a4a80 a8a04 bc08a cd7ed d375e ed574
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 928ba13fd365, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 2180c 26d35 27638 3308c 3d547 43933 45fbe 59b21 5c275 6778d 6bdf0 82c0c 86656 8c1d6 9e2f3 bb2e1 cd397 d6db3 da3d7 f881e
            float16: 0c4ba 10aaf 168ba 1c9e4 2b56d 2f003 32e4d 5a5e9 6bf55 6dfb4 918ff 93f68 a024c a902f ac567 b8d80 ba2f6 cd36f ddb4f f8897
            float32: 04e89 072a1 0ae37 152ef 1a960 20ffc 26eea 30c69 32306 40b87 54011 55afe 6f7c5 7bfa5 7e57d b32e7 b3ff7 b79e0 b931d c6874 cb6bf cd4e9 d16e2 d4732 d7f56 e2579 fae52 fb1bc
            float64: 2847e 3224e 38cb9 617f2 63de8 6d247 71674 75ce4 78e42 8fd0e 94a22 98f70 9a661 aae31 b2782 b5b08 d450d d50b8 d8e55 dd078 e69fb f4011 f922b fc0aa fcd04
          tf.function:
            bfloat16: 27638 3308c 3d547 59b21 5a4d0 5c275 6778d 6bdf0 86656 8c0cd 8c1d6 cc628 f881e
            float16: 168ba 1c9e4 2513d 2f003 5a5e9 6bf55 6dfb4 7ab5c 8a06b 93f68 a902f ba2f6 ddb4f
            float32: 04e89 0ae37 1a960 20ffc 30c69 625c2 6f7c5 b79e0 cb6bf cd4e9 d3aa0 d4732 d80cf e2579 fae52
            float64: 3224e 63de8 6d247 71674 75ce4 78e42 90a4e 96b04 98f70 aae31 d8e55 e69fb f4011 fcd04
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 928ba13fd365, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 scaled @b366, float64: 0 0 scaled @cb2f}
            gradient/typical: {float32: 0 0 scaled @968e, float64: 0 0 scaled @6739}
        cases:
          eager:
            bfloat16: 2180c 26d35 27638 3308c 3d547 43933 45fbe 59b21 5c275 6778d 6bdf0 82c0c 86656 8c1d6 9e2f3 bb2e1 cd397 d6db3 da3d7 f881e
            float16: 0c4ba 10aaf 168ba 1c9e4 2b56d 2f003 32e4d 5a5e9 6bf55 6dfb4 918ff 93f68 a024c a902f ac567 b8d80 ba2f6 cd36f ddb4f f8897
            float32: 04e89 072a1 0ae37 152ef 1a960 20ffc 26eea 30c69 32306 40b87 54011 55afe 6f7c5 7bfa5 7e57d b32e7 b3ff7 b79e0 b931d c6874 cb6bf cd4e9 d16e2 d4732 d7f56 e2579 fae52 fb1bc
            float64: 2847e 3224e 38cb9 617f2 63de8 6d247 71674 75ce4 78e42 8fd0e 94a22 98f70 9a661 aae31 b2782 b5b08 d450d d50b8 d8e55 dd078 e69fb f4011 f922b fc0aa fcd04
            int16: 06002 0682f 153cf 18092 2332b 383d1 475c4 708c4 79dc4 7ad7b a6528 a7f9f b31e8 b5328 d4644 ecbe0
            int32: 0dffc 2b75a 31195 31985 375ac 3e069 50963 52aa5 7e144 80399 b8a48 bbb10 cc551 f4b90 f7eed fb0b0
            int64: 0787a 2383b 278c0 315da 49595 56130 6e541 7bac4 7fd43 8e4a8 980cb 9c5eb aade8 bd846 cd6b1 ecd21
            int8: 01121 01d48 18e61 2b819 2d18a 60dd8 6cb61 7c1b3 b4df8 c095a ca611 d1fc0 dbda4 ea948 f5b15 ffef0
            uint8: 01b35 0ebe0 0f81f 191b6 227d8 35242 3b511 464f3 4e881 84441 a4a80 a8a04 bc08a cd7ed d375e ed574
