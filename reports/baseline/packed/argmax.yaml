# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  argmax:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: ffff0d5745f8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: nan structure values
            float32: nan range-ends structure unpromised-ways values
            int32 int64 uint8: structure values
          jit:
            bfloat16 float16 float32 float64: nan structure values
            int32 int64 uint8: structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0bc7f 165d2 1ad55 2cc5b 2d2c4 4c165 71307 7f983 89eb7 b8622 c02db f3d9c f95bc
            float16: 1ee3a 31c13 3a1b1 3b826 49a38 5c3d6 5de4d 69b1a 6b6d4 6ba04 80a61 adb17 c64f4
            float32: 1d6fc 303f6 4c25b 597b8 7719f 85a75 8ec21 8ec80 b1ea3 b4828 c1cd0 c957d d0aad d578f e3c80 f923d f92e1
            float64: 285d2 2f2b5 53606 6419b 77524 7f0c2 84fd6 aa9d4 b7808 c00b9 c8752 ec927 ecca3 f8774
            int32: 15173 24d11 3ad52 5dfa5 7e973 8ec89 a041f b9693 c8db4 e7630 f1d62 f8ec9
            int64: 14d07 41852 434ce 4f563 5fc4d 772c8 84b0d 97f7a cdb66 d130d d1e43 e2090 f9b24
            uint8: 35e8f 47a02 63890 6c7b9 8600b 8c6a2 904d5 923e9 a6d7e b9ddc c5c70 f35e6
          jit:
            bfloat16: 165d2 1ad55 2cc5b 2d2c4 71307 7f983 89eb7 bdd0b ea45d f3d9c f95bc
            float16: 31c13 49a38 5b6a2 5c3d6 5de4d 6b6d4 6ba04 754e4 80a61 adb17 c64f4
            float32: 1d6fc 4c25b 597b8 5eee9 5fe16 85a75 8ec21 b4828 d0aad d578f f92e1
            float64: 1fb9e 285d2 2f2b5 53606 6419b 77524 aa9d4 c00b9 c8752 e700b ecca3 f8774
            int32: 15173 3ad52 5c7b6 5dfa5 7e973 8392f 8ec89 b9693 c8db4 e7630
            int64: 14d07 3a370 434ce 4cb54 5fc4d 772c8 84b0d 97f7a d130d d1e43 f9b24
            uint8: 35e8f 47a02 63890 863cc 904d5 923e9 9b47b a6d7e b9ddc f35e6
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: ffff0d5745f8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: nan structure values
            float32: nan range-ends unpromised-ways values
            float64: nan values
            int32 int64 uint8: structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0bc7f 165d2 1ad55 286e7 2d2c4 4c165 4edf1 71307 7f983 89eb7 9a8dd b8622 c02db d28be f3d9c f95bc
            float16: 080f1 0effc 1ee3a 2b607 31c13 3a1b1 3b826 49a38 5de4d 69b1a 6b6d4 6ba04 80a61 adb17 b605e c64f4
            float32: 1d6fc 303f6 4c25b 597b8 7719f 85a75 8ec80 9cf18 b1ea3 b4828 c1cd0 c957d d0aad d578f d7225 e113d e3c80 e86b7 f923d f92e1
            float64: 285d2 2f2b5 3e53f 53606 6419b 7f0c2 84fd6 aa9d4 b7808 c00b9 c8752 d9e80 da33a ec927 f098a f8774
            int32: 15173 24d11 3ad52 4a21c 5dfa5 79ccf 7e973 81cdf 8ec89 a041f b9693 c8db4 d553d f1d62 f8ec9
            int64: 14d07 2efd6 3a781 41852 434ce 4f563 772c8 77c29 84b0d 97f7a 9901d cdb66 d130d d1e43 e2090
            uint8: 355f3 35e8f 4170f 47a02 56caa 6c7b9 8600b 8c6a2 904d5 923e9 9d8cf a6d7e b9ddc c5c70 f35e6
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ffff0d5745f8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
            float64: dtypes inputs-unchanged nan output strided structure values
            int32 int64 uint8: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes graph inputs-unchanged nan output structure values
            int32 int64 uint8: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 17096 1d6fc 303f6 4c25b 597b8 7719f 85a75 8ec80 9cf18 b1ea3 b4828 c1cd0 c957d d0677 d0aad d578f d7225 e113d e3c80 e86b7 f923d f92e1
            float64: 285d2 2f2b5 3e53f 53606 6419b 7f0c2 84fd6 aa9d4 b7808 c00b9 c8752 ca2a0 d9e80 da33a ec927 f098a f8774
            int32: 0edb7 15173 24d11 3ad52 4a21c 5dfa5 79ccf 7e973 81cdf 8ec89 a041f b9693 c8db4 d553d f1d62 f8ec9
            int64: 14d07 2efd6 3a781 41852 434ce 4f563 772c8 77c29 84b0d 8ab13 97f7a 9901d cdb66 d130d d1e43 e2090
            uint8: 355f3 35e8f 4170f 47a02 56caa 6c7b9 8600b 8c6a2 904d5 923e9 9d8cf a6d7e b9ddc c5c70 d8039 f35e6
          static to_static:
            float32: 1d6fc 4c25b 597b8 5eee9 5fe16 85a75 8ec21 b1ea3 b4828 d0aad d578f f92e1
            float64: 1fb9e 285d2 2f2b5 53606 6419b 77524 aa9d4 c00b9 c8752 ca2a0 e700b ecca3 f8774
            int32: 0edb7 15173 3ad52 5c7b6 5dfa5 7e973 8392f 8ec89 b9693 c8db4 e7630
            int64: 14d07 3a370 434ce 4cb54 5fc4d 772c8 84b0d 8ab13 97f7a d130d d1e43 f9b24
            uint8: 35e8f 47a02 63890 863cc 904d5 923e9 9b47b a6d7e b9ddc d8039 f35e6
        failing:
          illegal-calls/any: {dynamic: {float32: '@f289a515 q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          nan/with-nan: {dynamic static to_static: {float32: '@ccee8ef0 q1YyULKKjo7VqVbKLy0BMk0MdAx1lNLSLAyUYmtjdZQMsUkbAAFICQiAlNUCAA==', float64: '@c83d4590 q1YyULKKjo7VqVbKLy0BMk0MdAx1lNLSLAyUYmtjdZQMsUkbAAFICQiAlNUCAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: ffff0d5745f8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float64: nan strided structure values
            float32: nan range-ends strided structure unpromised-ways values
            int32 int64 uint8: strided structure values
        promised:
          eager:
            float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            float16: 080f1 0effc 1ee3a 2b607 31c13 3a1b1 3b826 49a38 5de4d 69b1a 6b6d4 6ba04 80a61 adb17 b605e c64f4
            float32: 1d6fc 303f6 4c25b 597b8 7719f 85a75 8ec80 9cf18 b1ea3 b4828 c1cd0 c957d d0aad d578f d7225 e113d e3c80 e86b7 f923d f92e1
            float64: 285d2 2f2b5 3e53f 53606 6419b 7f0c2 84fd6 aa9d4 b7808 c00b9 c8752 d9e80 da33a ec927 f098a f8774
            int32: 15173 24d11 3ad52 4a21c 5dfa5 79ccf 7e973 81cdf 8ec89 a041f b9693 c8db4 d553d f1d62 f8ec9
            int64: 14d07 2efd6 3a781 41852 434ce 4f563 772c8 77c29 84b0d 97f7a 9901d cdb66 d130d d1e43 e2090
            uint8: 355f3 35e8f 4170f 47a02 56caa 6c7b9 8600b 8c6a2 904d5 923e9 9d8cf a6d7e b9ddc c5c70 f35e6
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: ffff0d5745f8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: nan structure values
            float32: nan range-ends structure unpromised-ways values
            int32 int64 uint8: structure values
          tf.function:
            bfloat16 float16 float32 float64: nan structure values
            int32 int64 uint8: structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0bc7f 165d2 1ad55 286e7 2d2c4 4c165 4edf1 71307 7f983 89eb7 9a8dd b8622 c02db d28be f3d9c f95bc
            float16: 080f1 0effc 1ee3a 2b607 31c13 3a1b1 3b826 49a38 5de4d 69b1a 6b6d4 6ba04 80a61 adb17 b605e c64f4
            float32: 1d6fc 303f6 4c25b 597b8 7719f 85a75 8ec80 9cf18 b1ea3 b4828 c1cd0 c957d d0aad d578f d7225 e113d e3c80 e86b7 f923d f92e1
            float64: 285d2 2f2b5 3e53f 53606 6419b 7f0c2 84fd6 aa9d4 b7808 c00b9 c8752 d9e80 da33a ec927 f098a f8774
            int32: 15173 24d11 3ad52 4a21c 5dfa5 79ccf 7e973 81cdf 8ec89 a041f b9693 c8db4 d553d f1d62 f8ec9
            int64: 14d07 2efd6 3a781 41852 434ce 4f563 772c8 77c29 84b0d 97f7a 9901d cdb66 d130d d1e43 e2090
            uint8: 355f3 35e8f 4170f 47a02 56caa 6c7b9 8600b 8c6a2 904d5 923e9 9d8cf a6d7e b9ddc c5c70 f35e6
          tf.function:
            bfloat16: 165d2 1ad55 2cc5b 2d2c4 71307 7f983 89eb7 bdd0b ea45d f3d9c f95bc
            float16: 31c13 49a38 5b6a2 5c3d6 5de4d 6b6d4 6ba04 754e4 80a61 adb17 c64f4
            float32: 1d6fc 4c25b 597b8 5eee9 5fe16 85a75 8ec21 b4828 d0aad d578f f92e1
            float64: 1fb9e 285d2 2f2b5 53606 6419b 77524 aa9d4 c00b9 c8752 e700b ecca3 f8774
            int32: 15173 3ad52 5c7b6 5dfa5 7e973 8392f 8ec89 b9693 c8db4 e7630
            int64: 14d07 3a370 434ce 4cb54 5fc4d 772c8 84b0d 97f7a d130d d1e43 f9b24
            uint8: 35e8f 47a02 63890 863cc 904d5 923e9 9b47b a6d7e b9ddc f35e6
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ffff0d5745f8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: nan strided structure values
            float32: nan range-ends strided structure unpromised-ways values
            int32 int64 uint8: strided structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0bc7f 165d2 1ad55 286e7 2d2c4 4c165 4edf1 71307 7f983 89eb7 9a8dd b8622 c02db d28be f3d9c f95bc
            float16: 080f1 0effc 1ee3a 2b607 31c13 3a1b1 3b826 49a38 5de4d 69b1a 6b6d4 6ba04 80a61 adb17 b605e c64f4
            float32: 1d6fc 303f6 4c25b 597b8 7719f 85a75 8ec80 9cf18 b1ea3 b4828 c1cd0 c957d d0aad d578f d7225 e113d e3c80 e86b7 f923d f92e1
            float64: 285d2 2f2b5 3e53f 53606 6419b 7f0c2 84fd6 aa9d4 b7808 c00b9 c8752 d9e80 da33a ec927 f098a f8774
            int32: 15173 24d11 3ad52 4a21c 5dfa5 79ccf 7e973 81cdf 8ec89 a041f b9693 c8db4 d553d f1d62 f8ec9
            int64: 14d07 2efd6 3a781 41852 434ce 4f563 772c8 77c29 84b0d 97f7a 9901d cdb66 d130d d1e43 e2090
            uint8: 355f3 35e8f 4170f 47a02 56caa 6c7b9 8600b 8c6a2 904d5 923e9 9d8cf a6d7e b9ddc c5c70 f35e6
