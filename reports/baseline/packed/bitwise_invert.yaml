# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  bitwise_invert:
    jax:
      cpu:
        recorded:
          eager jit:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 33a0534203f6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int32 int64 int8 uint8: scalar-path special-values structure values
          jit:
            bool int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bool int16 int32 int64 int8 uint8: /landmarks /moderate /special /typical /whole-range dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01adc 029ca 2ccab 2dfc8 4f669 54719 5608b 79c36 7ae31 ad700 cf6c8 dbe67 f9707
            int16: 014dd 18749 189a6 325b5 328d0 4123f 48de4 5a9b2 80ec6 8491a ac7eb cd7a9 e8fae eca8a
            int32: 130c5 39337 3bc12 74080 74901 778db 888fb 891ae 99de2 9b5d2 9c281 9e748 a5f36 becf6 d3dbc d7673
            int64: 1d83e 1eaa5 1fd80 24746 2b5ac 377b9 3a78a 4b384 8880f 90c7c b67b3 bf5c5 d5852 f9d8f
            int8: 06e7d 1a970 28984 2a299 34910 470d7 4943b 51553 6526e 7cd5a 843c5 d0f43 e9748 f85ba
            uint8: 0f0db 22991 307f3 32f66 39d2e 518ba 59c14 7324d 7ad34 96ec8 c87eb cfe76 dd144 e2f5e
          jit:
            bool: 01adc 2dfc8 4f669 79c36 7ae31 ad700 cf6c8 dbe67 e65e0
            int16: 18749 189a6 325b5 48de4 4bba0 80ec6 8491a cd7a9 e8fae eca8a
            int32: 130c5 3bc12 74080 74901 888fb 891ae 99de2 9b5d2 9e748 e6312
            int64: 1d83e 1eaa5 1fd80 24746 2b5ac 4b384 8880f 90c7c b67b3 e247e
            int8: 06e7d 1a970 34910 470d7 4aaca 7cd5a 843c5 d0f43 e9748 f85ba
            uint8: 0f0db 307f3 39d2e 59c14 7ad34 96ec8 c87eb cfe76 e2f5e f46da
    mlx:
      cpu:
        recorded:
          eager:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 33a0534203f6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int32 int64 int8 uint8: scalar-path special-values structure values
        promised:
          eager:
            bool int16 int32 int64 int8 uint8: /landmarks /moderate /special /typical /whole-range dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01adc 029ca 2ccab 2dfc8 4636f 4c63b 4f669 53316 54719 5608b 79c36 7ae31 c2bb5 dbe67 f9707
            int16: 014dd 325b5 328d0 41156 4123f 48de4 56e0d 5a9b2 80ec6 8491a 8b562 ac7eb bd525 cd7a9 e8fae eca8a
            int32: 130c5 39337 3bc12 4427d 56945 60a44 74080 74901 778db 888fb 99de2 9c281 9e748 a5f36 becf6 d3dbc d7673 d9728
            int64: 1d4d7 1d83e 1eaa5 1fd80 24746 2b5ac 377b9 3a78a 803cc 8880f b67b3 bf5c5 c8383 ccedd d5852 f9d8f
            int8: 06e7d 1a970 28984 2a299 470d7 4943b 50f12 51553 6526e 779ff 7cd5a 83e88 843c5 d0f43 e6e11 f85ba
            uint8: 0f0db 22991 307f3 32f66 4fe18 518ba 59c14 7324d 7ad34 96ec8 aaf19 b736d c87eb cfe76 dd144 e3e77
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 33a0534203f6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool int16 int32 int64 int8 uint8: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
          static to_static:
            bool int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            bool int16 int32 int64 int8 uint8: /landmarks /moderate /special /typical /whole-range dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bool: 01adc 029ca 289b1 2ccab 2dfc8 4636f 4c63b 4f669 53316 54719 5608b 79c36 7ae31 c2bb5 dbe67 f9707
            int16: 014dd 325b5 328d0 41156 4123f 48de4 56e0d 5a9b2 80ec6 8491a 8b562 ac7eb b099d bd525 cd7a9 e8fae eca8a
            int32: 130c5 39337 3bc12 4427d 56945 60a44 74080 74901 778db 888fb 99de2 9c281 9e748 a5f36 becf6 d3dbc d7673 d9728
            int64: 1d4d7 1d83e 1eaa5 1fd80 24746 2b5ac 377b9 3a78a 803cc 8880f b67b3 bf5c5 c20b7 c8383 ccedd d5852 f9d8f
            int8: 06e7d 1a970 28984 2a299 3c9e1 470d7 4943b 50f12 51553 6526e 779ff 7cd5a 83e88 843c5 d0f43 e6e11 f85ba
            uint8: 0f0db 22991 307f3 32f66 4fe18 518ba 59c14 6f0cf 7324d 7ad34 96ec8 aaf19 b736d c87eb cfe76 dd144 e3e77
          static to_static:
            bool: 01adc 289b1 2dfc8 4f669 79c36 7ae31 ad700 cf6c8 dbe67 e65e0
            int16: 18749 189a6 325b5 48de4 4bba0 80ec6 8491a b099d cd7a9 e8fae eca8a
            int32: 130c5 3bc12 74080 74901 888fb 891ae 99de2 9b5d2 9e748 a5f36 e6312
            int64: 1d83e 1eaa5 1fd80 24746 2b5ac 4b384 8880f 90c7c b67b3 c20b7 e247e
            int8: 06e7d 1a970 34910 3c9e1 470d7 4aaca 7cd5a 843c5 d0f43 e9748 f85ba
            uint8: 0f0db 307f3 39d2e 59c14 6f0cf 7ad34 96ec8 c87eb cfe76 e2f5e f46da
        failing:
          unpromised-ways/out: {dynamic: {bool: '@01cfa74d q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int16: '@7ab17693 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int32: '@ce57fd6d q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int64: '@53c17daa q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int8: '@47e27926 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', uint8: '@d1064acf q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 33a0534203f6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bool int16 int32 int64 int8 uint8: /landmarks /moderate /special /typical /whole-range dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01adc 029ca 2ccab 2dfc8 4636f 4c63b 4f669 53316 54719 5608b 79c36 7ae31 c2bb5 dbe67 f9707
            int16: 014dd 325b5 328d0 41156 4123f 48de4 56e0d 5a9b2 80ec6 8491a 8b562 ac7eb bd525 cd7a9 e8fae eca8a
            int32: 130c5 39337 3bc12 4427d 56945 60a44 74080 74901 778db 888fb 99de2 9c281 9e748 a5f36 becf6 d3dbc d7673 d9728
            int64: 1d4d7 1d83e 1eaa5 1fd80 24746 2b5ac 377b9 3a78a 803cc 8880f b67b3 bf5c5 c8383 ccedd d5852 f9d8f
            int8: 06e7d 1a970 28984 2a299 470d7 4943b 50f12 51553 6526e 779ff 7cd5a 83e88 843c5 d0f43 e6e11 f85ba
            uint8: 0f0db 22991 307f3 32f66 4fe18 518ba 59c14 7324d 7ad34 96ec8 aaf19 b736d c87eb cfe76 dd144 e3e77
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 33a0534203f6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
          tf.function:
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager tf.function:
            int16 int32 int64 int8 uint8: /landmarks /moderate /special /typical /whole-range dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int16: 014dd 325b5 328d0 41156 4123f 48de4 56e0d 5a9b2 80ec6 8491a 8b562 ac7eb bd525 cd7a9 e8fae eca8a
            int32: 130c5 39337 3bc12 4427d 56945 60a44 74080 74901 778db 888fb 99de2 9c281 9e748 a5f36 becf6 d3dbc d7673 d9728
            int64: 1d4d7 1d83e 1eaa5 1fd80 24746 2b5ac 377b9 3a78a 803cc 8880f b67b3 bf5c5 c8383 ccedd d5852 f9d8f
            int8: 06e7d 1a970 28984 2a299 470d7 4943b 50f12 51553 6526e 779ff 7cd5a 83e88 843c5 d0f43 e6e11 f85ba
            uint8: 0f0db 22991 307f3 32f66 4fe18 518ba 59c14 7324d 7ad34 96ec8 aaf19 b736d c87eb cfe76 dd144 e3e77
          tf.function:
            int16: 18749 189a6 325b5 48de4 4bba0 80ec6 8491a cd7a9 e8fae eca8a
            int32: 130c5 3bc12 74080 74901 888fb 891ae 99de2 9b5d2 9e748 e6312
            int64: 1d83e 1eaa5 1fd80 24746 2b5ac 4b384 8880f 90c7c b67b3 e247e
            int8: 06e7d 1a970 34910 470d7 4aaca 7cd5a 843c5 d0f43 e9748 f85ba
            uint8: 0f0db 307f3 39d2e 59c14 7ad34 96ec8 c87eb cfe76 e2f5e f46da
    torch:
      cpu:
        recorded:
          eager:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 33a0534203f6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bool int16 int32 int64 int8 uint8: /landmarks /moderate /special /typical /whole-range dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01adc 029ca 2ccab 2dfc8 4636f 4c63b 4f669 53316 54719 5608b 79c36 7ae31 c2bb5 dbe67 f9707
            int16: 014dd 325b5 328d0 41156 4123f 48de4 56e0d 5a9b2 80ec6 8491a 8b562 ac7eb bd525 cd7a9 e8fae eca8a
            int32: 130c5 39337 3bc12 4427d 56945 60a44 74080 74901 778db 888fb 99de2 9c281 9e748 a5f36 becf6 d3dbc d7673 d9728
            int64: 1d4d7 1d83e 1eaa5 1fd80 24746 2b5ac 377b9 3a78a 803cc 8880f b67b3 bf5c5 c8383 ccedd d5852 f9d8f
            int8: 06e7d 1a970 28984 2a299 470d7 4943b 50f12 51553 6526e 779ff 7cd5a 83e88 843c5 d0f43 e6e11 f85ba
            uint8: 0f0db 22991 307f3 32f66 4fe18 518ba 59c14 7324d 7ad34 96ec8 aaf19 b736d c87eb cfe76 dd144 e3e77
