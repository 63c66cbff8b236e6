# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  greater_equal:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 6e0db4001f11, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 0d66d 150ab 29af3 39776 4aecf 557bb 5fca8 61baf 653da 66fc2 75115 7c332 80b7e a9ad3 ac44f c994f db1ff fdb92
            bool: 09e1f 0ad87 2de07 3dbe3 65fa6 78723 868b5 89173 8ec45 8f5ef 96dbb b5ef1 cc68a fd242
            float16: 09b14 11d51 23636 2ed62 4232d 4360c 63e4f 7b3ee 7ee0c 857e9 a082e c252b c3619 dfed2 e2ab4 e91a4 e9a70 ef090
            float32: 02199 0cbac 2a2cd 33855 4589d 55810 5c0dd 68a16 84c6b 8b718 8d4da 93f76 94071 94714 9559f cad6e cf38c de3de df85f e2dfc f3615
            float64: 25a87 331b7 339d1 3d78b 5aebc 5e95e 6c039 8280e 83458 92a44 a3aae aa209 b9614 bdbf3 c7de2 cf39c e0219 ea2a3 fbde6
            int16: 0beb1 0f614 107f7 338d4 3b424 87309 8b61e 8d867 92d2e 98408 b8738 bd2b7 ef8e6 f5909
            int32: 0aa45 0d0b5 0fe69 5a56c 6776b 82208 83a2c 88072 9bf9d a37f1 b9c7c c0aee cd0ce ed7cf f890e
            int64: 3cbff 4011e 489a0 55352 87c1b 8b177 b417a b4904 cb318 cfd2f e6922 e85f9 f15e1 fc0bf
            int8: 08f10 69189 6fc77 8419f 918d3 a321e af501 b818b cf820 d83f0 e6899 e7249 f14b6
            uint8: 06021 1c6f7 41c4b 6c688 709cf 7d1cb 96c3e a0a04 b22d3 b6621 ef4ef fe60e fefa9
          jit:
            bfloat16: 150ab 29af3 4aecf 61baf 653da 75115 7a4e3 7c332 a9ad3 ac44f c994f db1ff fdb92
            bool: 2de07 65fa6 78723 7a68c 89173 8ec45 96dbb b5ef1 cc68a fd242
            float16: 09b14 4232d 4360c 4ca48 7b3ee 857e9 a082e c252b c3619 e2ab4 e91a4 e9a70 ef090
            float32: 02199 2a2cd 33855 4589d 4856f 5c0dd 8b718 8d4da 94071 94714 9559f e2dfc f3615
            float64: 331b7 339d1 6c039 8280e 83458 92a44 b9614 c7de2 cf39c e0219 e9de0 ea2a3 fbde6
            int16: 0beb1 0f614 107f7 8b61e 8e3a8 92d2e 98408 b8738 bd2b7 f5909
            int32: 0aa45 3fd49 5a56c 6776b 88072 9bf9d a37f1 b9c7c c0aee
            int64: 4011e 55352 87c1b 8b177 8d407 cb318 cfd2f e6922 fc0bf
            int8: 08f10 69189 6c648 6fc77 918d3 a321e af501 e7249 f14b6
            uint8: 06021 41c4b 709cf 7d1cb 96c3e 98cc1 a0a04 b22d3 fe60e
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 6e0db4001f11, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 0d66d 150ab 2367d 29af3 39776 4aecf 557bb 5fca8 61baf 653da 66fc2 7c332 80b7e 935ff a9ad3 c994f cc110 db1ff ed3c6 fdb92
            bool: 09e1f 0ad87 1f4ab 3dbe3 65fa6 78723 78b5e 868b5 89173 8ec45 8f5ef 96dbb 98c68 9be76 b5ef1 cc68a
            float16: 09b14 0dd62 11d51 23636 2ed62 4360c 63e4f 7b3ee 7ee0c 998e0 a082e b8977 c252b c3619 dfed2 e2ab4 e91a4 e9a70 ec5c5 ef090
            float32: 02199 0cbac 24470 2a2cd 33855 4589d 55810 5c0dd 68a16 84c6b 8ae53 93f76 94071 94714 9559f cad6e cb794 cf38c dcad4 de3de df85f e2dfc f3615
            float64: 25a87 331b7 339d1 3d78b 400e7 43560 5aebc 5e95e 6c039 80649 8280e 83458 92a44 a3aae a9185 aa209 bdbf3 cf39c e0219 ea2a3 fbde6
            int16: 02bd7 0beb1 0f614 107f7 292ec 31f24 338d4 3b424 61675 87309 8d867 92d2e 98408 b8738 ef8e6 f5909
            int32: 0aa45 0d0b5 0fe69 1a35e 3f5ce 5a56c 7500e 79362 82208 83a2c 88072 9bf9d a37f1 b9c7c c0aee cd0ce ed7cf f890e
            int64: 3cbff 4011e 489a0 55352 81202 87c1b 8b177 a30f3 ad30d b1880 b417a b4904 cb318 cfd2f e6922 e85f9 f15e1
            int8: 0ddd3 69189 6fc77 74f02 8419f 8575e 918d3 a321e af501 b818b c451c cf820 d83f0 e6899 e7249 f14b6
            uint8: 06021 1c6f7 41c4b 510c8 6c688 7371e 7d1cb 96c3e 9d9d8 a0a04 b22d3 b6621 ef4ef ef7dc fe60e fefa9
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6e0db4001f11, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 0d66d 150ab 2367d 29af3 39776 4adbc 4aecf 557bb 5fca8 61baf 653da 66fc2 7c332 80b7e 935ff a9ad3 c994f cc110 db1ff ed3c6 fdb92
            bool: 09e1f 0ad87 1f4ab 3dbe3 65fa6 78723 78b5e 868b5 89173 8ec45 8f5ef 96dbb 98c68 9be76 b5ef1 cbf56 cc68a
            float16: 09b14 0dd62 11d51 23636 2ed62 3470d 4360c 63e4f 7b3ee 7ee0c 998e0 a082e b8977 c252b c3619 dfed2 e2ab4 e91a4 e9a70 ec5c5 ef090
            float32: 02199 0cbac 24470 2a2cd 33855 3db8d 4589d 55810 5c0dd 68a16 84c6b 8ae53 93f76 94071 94714 9559f cad6e cb794 cf38c d7aa1 dcad4 de3de df85f e2dfc f3615
            float64: 25a87 331b7 339d1 3d78b 400e7 43560 5aebc 5e95e 6c039 80649 8280e 83458 92a44 a3aae a9185 aa209 bdbf3 cf39c e0219 ea2a3 f1e70 fbde6
            int16: 01c57 02bd7 0beb1 0f614 107f7 292ec 31f24 338d4 3b424 61675 87309 8d867 92d2e 98408 b8738 ef8e6 f5909
            int32: 0aa45 0d0b5 0fe69 1a35e 2548f 3f5ce 5a56c 7500e 79362 82208 83a2c 88072 9bf9d a37f1 b9c7c c0aee cd0ce ed7cf f890e
            int64: 3cbff 4011e 489a0 55352 81202 87c1b 8b177 a30f3 ad30d b1880 b417a b4904 cb318 cfd2f e6922 e85f9 f15e1 f8799
            int8: 0ddd3 69189 6fc77 74f02 8419f 8575e 918d3 a321e abb90 af501 b818b c451c cf820 d83f0 e6899 e7249 f14b6
            uint8: 06021 0e510 1c6f7 41c4b 510c8 6c688 7371e 7d1cb 96c3e 9d9d8 a0a04 b22d3 b6621 ef4ef ef7dc fe60e fefa9
          static to_static:
            bfloat16: 150ab 29af3 4adbc 4aecf 61baf 653da 75115 7a4e3 7c332 a9ad3 ac44f c994f db1ff fdb92
            bool: 2de07 65fa6 78723 7a68c 89173 8ec45 96dbb b5ef1 cbf56 cc68a fd242
            float16: 09b14 3470d 4232d 4360c 4ca48 7b3ee 857e9 a082e c252b c3619 e2ab4 e91a4 e9a70 ef090
            float32: 02199 2a2cd 33855 4589d 4856f 5c0dd 8b718 8d4da 93f76 94071 94714 9559f e2dfc f3615
            float64: 331b7 339d1 6c039 8280e 83458 92a44 b9614 c7de2 cf39c e0219 e9de0 ea2a3 f1e70 fbde6
            int16: 01c57 0beb1 0f614 107f7 8b61e 8e3a8 92d2e 98408 b8738 bd2b7 f5909
            int32: 0aa45 2548f 3fd49 5a56c 6776b 88072 9bf9d a37f1 b9c7c c0aee
            int64: 4011e 55352 87c1b 8b177 8d407 cb318 cfd2f e6922 f8799 fc0bf
            int8: 08f10 69189 6c648 6fc77 918d3 a321e abb90 af501 e7249 f14b6
            uint8: 06021 0e510 41c4b 709cf 7d1cb 96c3e 98cc1 a0a04 b22d3 fe60e
    scipy:
      cpu:
        recorded:
          eager:
            bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 6e0db4001f11, seed: 0, strict: false, effort: quick, dims: ''}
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
            bool: 09e1f 0ad87 1f4ab 3dbe3 65fa6 78723 78b5e 868b5 89173 8ec45 8f5ef 96dbb 98c68 9be76 b5ef1 cc68a
            float16: 09b14 0dd62 11d51 23636 2ed62 4360c 63e4f 7b3ee 7ee0c 998e0 a082e b8977 c252b c3619 dfed2 e2ab4 e91a4 e9a70 ec5c5 ef090
            float32: 02199 0cbac 24470 2a2cd 33855 4589d 55810 5c0dd 68a16 84c6b 8ae53 93f76 94071 94714 9559f cad6e cb794 cf38c dcad4 de3de df85f e2dfc f3615
            float64: 25a87 331b7 339d1 3d78b 400e7 43560 5aebc 5e95e 6c039 80649 8280e 83458 92a44 a3aae a9185 aa209 bdbf3 cf39c e0219 ea2a3 fbde6
            int16: 02bd7 0beb1 0f614 107f7 292ec 31f24 338d4 3b424 61675 87309 8d867 92d2e 98408 b8738 ef8e6 f5909
            int32: 0aa45 0d0b5 0fe69 1a35e 3f5ce 5a56c 7500e 79362 82208 83a2c 88072 9bf9d a37f1 b9c7c c0aee cd0ce ed7cf f890e
            int64: 3cbff 4011e 489a0 55352 81202 87c1b 8b177 a30f3 ad30d b1880 b417a b4904 cb318 cfd2f e6922 e85f9 f15e1
            int8: 0ddd3 69189 6fc77 74f02 8419f 8575e 918d3 a321e af501 b818b c451c cf820 d83f0 e6899 e7249 f14b6
            uint8: 06021 1c6f7 41c4b 510c8 6c688 7371e 7d1cb 96c3e 9d9d8 a0a04 b22d3 b6621 ef4ef ef7dc fe60e fefa9
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 6e0db4001f11, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 0d66d 150ab 2367d 29af3 39776 4aecf 557bb 5fca8 61baf 653da 66fc2 7c332 80b7e 935ff a9ad3 c994f cc110 db1ff ed3c6 fdb92
            float16: 09b14 0dd62 11d51 23636 2ed62 4360c 63e4f 7b3ee 7ee0c 998e0 a082e b8977 c252b c3619 dfed2 e2ab4 e91a4 e9a70 ec5c5 ef090
            float32: 02199 0cbac 24470 2a2cd 33855 4589d 55810 5c0dd 68a16 84c6b 8ae53 93f76 94071 94714 9559f cad6e cb794 cf38c dcad4 de3de df85f e2dfc f3615
            float64: 25a87 331b7 339d1 3d78b 400e7 43560 5aebc 5e95e 6c039 80649 8280e 83458 92a44 a3aae a9185 aa209 bdbf3 cf39c e0219 ea2a3 fbde6
            int16: 02bd7 0beb1 0f614 107f7 292ec 31f24 338d4 3b424 61675 87309 8d867 92d2e 98408 b8738 ef8e6 f5909
            int32: 0aa45 0d0b5 0fe69 1a35e 3f5ce 5a56c 7500e 79362 82208 83a2c 88072 9bf9d a37f1 b9c7c c0aee cd0ce ed7cf f890e
            int64: 3cbff 4011e 489a0 55352 81202 87c1b 8b177 a30f3 ad30d b1880 b417a b4904 cb318 cfd2f e6922 e85f9 f15e1
            int8: 0ddd3 69189 6fc77 74f02 8419f 8575e 918d3 a321e af501 b818b c451c cf820 d83f0 e6899 e7249 f14b6
            uint8: 06021 1c6f7 41c4b 510c8 6c688 7371e 7d1cb 96c3e 9d9d8 a0a04 b22d3 b6621 ef4ef ef7dc fe60e fefa9
          tf.function:
            bfloat16: 150ab 29af3 4aecf 61baf 653da 75115 7a4e3 7c332 a9ad3 ac44f c994f db1ff fdb92
            float16: 09b14 4232d 4360c 4ca48 7b3ee 857e9 a082e c252b c3619 e2ab4 e91a4 e9a70 ef090
            float32: 02199 2a2cd 33855 4589d 4856f 5c0dd 8b718 8d4da 94071 94714 9559f e2dfc f3615
            float64: 331b7 339d1 6c039 8280e 83458 92a44 b9614 c7de2 cf39c e0219 e9de0 ea2a3 fbde6
            int16: 0beb1 0f614 107f7 8b61e 8e3a8 92d2e 98408 b8738 bd2b7 f5909
            int32: 0aa45 3fd49 5a56c 6776b 88072 9bf9d a37f1 b9c7c c0aee
            int64: 4011e 55352 87c1b 8b177 8d407 cb318 cfd2f e6922 fc0bf
            int8: 08f10 69189 6c648 6fc77 918d3 a321e af501 e7249 f14b6
            uint8: 06021 41c4b 709cf 7d1cb 96c3e 98cc1 a0a04 b22d3 fe60e
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 6e0db4001f11, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 0d66d 150ab 2367d 29af3 39776 4aecf 557bb 5fca8 61baf 653da 66fc2 7c332 80b7e 935ff a9ad3 c994f cc110 db1ff ed3c6 fdb92
            bool: 09e1f 0ad87 1f4ab 3dbe3 65fa6 78723 78b5e 868b5 89173 8ec45 8f5ef 96dbb 98c68 9be76 b5ef1 cc68a
            float16: 09b14 0dd62 11d51 23636 2ed62 4360c 63e4f 7b3ee 7ee0c 998e0 a082e b8977 c252b c3619 dfed2 e2ab4 e91a4 e9a70 ec5c5 ef090
            float32: 02199 0cbac 24470 2a2cd 33855 4589d 55810 5c0dd 68a16 84c6b 8ae53 93f76 94071 94714 9559f cad6e cb794 cf38c dcad4 de3de df85f e2dfc f3615
            float64: 25a87 331b7 339d1 3d78b 400e7 43560 5aebc 5e95e 6c039 80649 8280e 83458 92a44 a3aae a9185 aa209 bdbf3 cf39c e0219 ea2a3 fbde6
            int16: 02bd7 0beb1 0f614 107f7 292ec 31f24 338d4 3b424 61675 87309 8d867 92d2e 98408 b8738 ef8e6 f5909
            int32: 0aa45 0d0b5 0fe69 1a35e 3f5ce 5a56c 7500e 79362 82208 83a2c 88072 9bf9d a37f1 b9c7c c0aee cd0ce ed7cf f890e
            int64: 3cbff 4011e 489a0 55352 81202 87c1b 8b177 a30f3 ad30d b1880 b417a b4904 cb318 cfd2f e6922 e85f9 f15e1
            int8: 0ddd3 69189 6fc77 74f02 8419f 8575e 918d3 a321e af501 b818b c451c cf820 d83f0 e6899 e7249 f14b6
            uint8: 06021 1c6f7 41c4b 510c8 6c688 7371e 7d1cb 96c3e 9d9d8 a0a04 b22d3 b6621 ef4ef ef7dc fe60e fefa9
