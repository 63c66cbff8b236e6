# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  isposinf:
    jax:
      cpu:
        recorded:
          eager jit:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 7a3991d9c0fa, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements sizes structure unpromised-ways values
            float32 float64: equal-elements sizes structure values
            int16 int32 int64 int8 uint8: sizes structure values
          jit:
            float16 float32 float64 int16 int32 int64 int8 uint8: structure values
        promised:
          eager jit:
            float16 float32 float64 int16 int32 int64 int8 uint8: /special /typical /whole-range dtypes empty equal-elements graph illegal-x inputs-unchanged long-input method output signature sizes strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            float16: 0455c 0537d 0fa36 32566 38ede 3bf60 3ce38 4d7b8 4f957 58ab8 82097 88b97 8b8c2 c965e cd36f cde40 d204a d241a e314b fea29
            float32: 164df 46838 7525d 7e57d 8b2d6 d5f59 ddadd ddd55
            float64: 0c023 17919 2bb51 4232f 44e9f 4e7bc 550c9 b5b08 fcc78
            int16: 64dd8 6dd62 9d893 aa904 b2a68 b8d23 bfe6b ffb32
            int32: 256a6 2632e 53d9f 85d74 a4725 b4589 f4e6b f8bcc
            int64: 07a15 0b238 3887c 64ce2 bc670 c4b7b fb84c
            int8: 0a318 1f7a7 467a7 c774d e2bc1 e9ebe f104b
            uint8: 18bf4 243da 32e26 3d134 73e88 7ee25 dcceb f0c57
          jit:
            float16: 32566 3ce38 59e11 88b97 d204a d241a e314b fea29
            float32: 164df 46838 7525d d5f59 ddadd ddd55 e9f56
            float64: 0c023 17919 2bb51 4232f 44e9f 4e7bc 550c9 f9b29
            int16: 6dd62 9d893 aa904 b2a68 b77a7 b8d23 bfe6b ffb32
            int32: 256a6 2632e 53d9f 85d74 96113 a4725 f4e6b f8bcc
            int64: 0b238 3887c 64ce2 bc670 c4b7b fb84c fd3d0
            int8: 0a318 467a7 c3a36 c774d e2bc1 e9ebe f104b
            uint8: 243da 32e26 3d134 73e88 7ee25 dcceb e981e f0c57
    mlx:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 7a3991d9c0fa, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements sizes structure unpromised-ways values
            float32 float64: equal-elements sizes structure values
            int16 int32 int64 int8 uint8: sizes structure values
        promised:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: /special /typical /whole-range dtypes empty equal-elements graph illegal-x inputs-unchanged long-input method output signature sizes strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            float16: 0455c 0537d 0fa36 1313e 32566 38ede 3bf60 3ce38 4d7b8 4f957 58ab8 7f57f 80b75 82097 88b97 88c3d 8b8c2 c965e cd36f cde40 d204a d241a
            float32: 09f0e 164df 33888 46838 7525d 7e57d 8b2d6 dba99 ddadd ddd55 f2dea
            float64: 17919 2bb51 4232f 44e9f 4e7bc 51b1d 5ef40 a2afb b5b08 bf117 fcc78
            int16: 5aba3 64dd8 6dd62 99ffe 9d893 b1c0f b2a68 b8d23 bfe6b fdbfa
            int32: 256a6 2632e 2cc2e 5fc32 85d74 b4589 d4e4b e41fb f4e6b f8bcc
            int64: 07a15 0b238 3887c 5c164 64ce2 6e16c 7456a c4b7b ed84a fb84c
            int8: 0a318 1d712 1f7a7 2bfbd 467a7 4fb25 ba890 e2bc1 e9ebe f104b
            uint8: 139f6 18bf4 243da 69ba6 73e88 7ee25 dcceb de650 e2d32 f0c57
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7a3991d9c0fa, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32 float64: dtypes empty equal-elements illegal-x inputs-unchanged long-input method output signature sizes strided structure values zero-dim
            int16 int32 int64 int8 uint8: dtypes empty illegal-x inputs-unchanged long-input method output signature sizes strided structure values zero-dim
          static to_static:
            float32 float64 int16 int32 int64 int8 uint8: dtypes empty graph illegal-x inputs-unchanged method output signature structure unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64 int16 int32 int64 int8 uint8: /special /typical /whole-range dtypes empty equal-elements graph illegal-x inputs-unchanged long-input method output signature sizes strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          dynamic:
            float32: 09f0e 0f677 111b2 164df 22598 33888 3c220 46838 67266 7525d 794ea 7e57d 89877 8b2d6 a8930 dba99 ddadd ddd55 f2dea f8236
            float64: 0c396 0d49c 17919 225c4 28903 2bb51 4232f 44e9f 4e7bc 51b1d 5ef40 8147e 821e9 91e34 9a159 a2afb b5b08 bf117 cb09f fcc78
            int16: 0799c 08ca5 2f721 399a8 47e7f 52faa 5aba3 5f486 64dd8 66297 6dd62 99ffe 9d893 b1c0f b2a68 b8d23 bfe6b e53b6 fdbfa
            int32: 01e49 0e281 1d396 256a6 2632e 2cc2e 59fde 5fc32 606c3 61961 85d74 b4589 cb6cd d4e4b d98f4 e41fb f4e6b f8bcc fdbbe
            int64: 04447 07a15 0b238 22aa2 27fe1 29fea 3887c 5c164 64ce2 6e16c 7456a 8dc4a 94009 b05f7 b6895 c4b7b d8a2b ed84a fb84c
            int8: 0a318 1d712 1ece8 1f522 1f7a7 25b5d 2bfbd 3053c 467a7 4fb25 53a82 5d785 90884 ba890 cb2ad e2bc1 e9ebe effa3 f104b
            uint8: 139f6 18bf4 243da 352eb 497a6 69ba6 73e88 7494d 7ed31 7ee25 84879 b1611 b30c2 b439c dcceb de650 e2d32 e54a0 f0c57
          static to_static:
            float32: 0025c 0f677 164df 22598 3c220 46838 67266 7525d 89877 a8930 d5f59 ddadd ddd55 e9f56
            float64: 0c023 0d49c 17919 2bb51 4232f 44e9f 4e7bc 550c9 8147e 821e9 91e34 9a159 cb09f ea9ca f9b29
            int16: 0799c 08ca5 2f721 399a8 52faa 5f486 6dd62 924a0 9d893 aa904 b2a68 b77a7 b8d23 bfe6b ffb32
            int32: 01e49 1d396 256a6 2632e 53d9f 59fde 61961 85d74 96113 a4725 b07af cb6cd f4e6b f8bcc fdbbe
            int64: 04447 0b238 22aa2 27fe1 29fea 37e2d 3887c 64ce2 8dc4a 94009 bc670 c4b7b fb84c fd3d0
            int8: 07d41 0a318 1ece8 1f522 25b5d 3053c 467a7 c3a36 c774d cb2ad e2bc1 e9ebe effa3 f104b
            uint8: 0c080 243da 32e26 3d134 497a6 73e88 7ed31 7ee25 b1611 b30c2 b439c dcceb e54a0 e981e f0c57
        failing:
          unknown-dims/typical: {static to_static: {float32: '@5e6c4eb3 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@a372f90c q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int16: '@dcf8fb6b q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int32: '@1f84cce2 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int64: '@23b21b88 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int8: '@f00ff590 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', uint8: '@4c8309ea q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
    reference:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 7a3991d9c0fa, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float32 float64: dtypes empty equal-elements inputs-unchanged long-input output signature sizes strided structure values zero-dim
            int16 int32 int64 int8 uint8: dtypes empty inputs-unchanged long-input output signature sizes strided structure values zero-dim
        promised:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: /special /typical /whole-range dtypes empty equal-elements graph illegal-x inputs-unchanged long-input method output signature sizes strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            float16: 0455c 0537d 0fa36 1313e 32566 3bf60 3ce38 4d7b8 58ab8 7f57f 80b75 82097 88b97 88c3d 8b8c2 c965e cd36f cde40 d204a d241a
            float32: 09f0e 0f677 111b2 164df 22598 33888 3c220 46838 67266 7525d 794ea 7e57d 89877 8b2d6 a8930 dba99 ddadd ddd55 f2dea f8236
            float64: 0c396 0d49c 17919 225c4 28903 2bb51 4232f 44e9f 4e7bc 51b1d 5ef40 8147e 821e9 91e34 9a159 a2afb b5b08 bf117 cb09f fcc78
            int16: 0799c 08ca5 2f721 399a8 47e7f 52faa 5aba3 5f486 64dd8 66297 6dd62 99ffe 9d893 b1c0f b2a68 b8d23 bfe6b e53b6 fdbfa
            int32: 01e49 0e281 1d396 256a6 2632e 2cc2e 59fde 5fc32 606c3 61961 85d74 b4589 cb6cd d4e4b d98f4 e41fb f4e6b f8bcc fdbbe
            int64: 04447 07a15 0b238 22aa2 27fe1 29fea 3887c 5c164 64ce2 6e16c 7456a 8dc4a 94009 b05f7 b6895 c4b7b d8a2b ed84a fb84c
            int8: 0a318 1d712 1ece8 1f522 1f7a7 25b5d 2bfbd 3053c 467a7 4fb25 53a82 5d785 90884 ba890 cb2ad e2bc1 e9ebe effa3 f104b
            uint8: 139f6 18bf4 243da 352eb 497a6 69ba6 73e88 7494d 7ed31 7ee25 84879 b1611 b30c2 b439c dcceb de650 e2d32 e54a0 f0c57
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 7a3991d9c0fa, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements sizes structure unpromised-ways values
            float32 float64: equal-elements sizes structure values
            int16 int32 int64 int8 uint8: sizes structure values
        promised:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: /special /typical /whole-range dtypes empty equal-elements graph illegal-x inputs-unchanged long-input method output signature sizes strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            float16: 0455c 0537d 0fa36 1313e 32566 38ede 3bf60 3ce38 4d7b8 4f957 58ab8 7f57f 80b75 82097 88b97 88c3d 8b8c2 c965e cd36f cde40 d204a d241a
            float32: 09f0e 164df 33888 46838 7525d 7e57d 8b2d6 dba99 ddadd ddd55 f2dea
            float64: 17919 2bb51 4232f 44e9f 4e7bc 51b1d 5ef40 a2afb b5b08 bf117 fcc78
            int16: 5aba3 64dd8 6dd62 99ffe 9d893 b1c0f b2a68 b8d23 bfe6b fdbfa
            int32: 256a6 2632e 2cc2e 5fc32 85d74 b4589 d4e4b e41fb f4e6b f8bcc
            int64: 07a15 0b238 3887c 5c164 64ce2 6e16c 7456a c4b7b ed84a fb84c
            int8: 0a318 1d712 1f7a7 2bfbd 467a7 4fb25 ba890 e2bc1 e9ebe f104b
            uint8: 139f6 18bf4 243da 69ba6 73e88 7ee25 dcceb de650 e2d32 f0c57
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 7a3991d9c0fa, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements sizes structure unpromised-ways values
            float32 float64: equal-elements sizes structure values
            int16 int32 int64 int8 uint8: sizes structure values
          tf.function:
            float16 float32 float64 int16 int32 int64 int8 uint8: structure values
        promised:
          eager tf.function:
            float16 float32 float64 int16 int32 int64 int8 uint8: /special /typical /whole-range dtypes empty equal-elements graph illegal-x inputs-unchanged long-input method output signature sizes strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            float16: 0455c 0537d 0fa36 1313e 32566 38ede 3bf60 3ce38 4d7b8 4f957 58ab8 7f57f 80b75 82097 88b97 88c3d 8b8c2 c965e cd36f cde40 d204a d241a
            float32: 09f0e 164df 33888 46838 7525d 7e57d 8b2d6 dba99 ddadd ddd55 f2dea
            float64: 17919 2bb51 4232f 44e9f 4e7bc 51b1d 5ef40 a2afb b5b08 bf117 fcc78
            int16: 5aba3 64dd8 6dd62 99ffe 9d893 b1c0f b2a68 b8d23 bfe6b fdbfa
            int32: 256a6 2632e 2cc2e 5fc32 85d74 b4589 d4e4b e41fb f4e6b f8bcc
            int64: 07a15 0b238 3887c 5c164 64ce2 6e16c 7456a c4b7b ed84a fb84c
            int8: 0a318 1d712 1f7a7 2bfbd 467a7 4fb25 ba890 e2bc1 e9ebe f104b
            uint8: 139f6 18bf4 243da 69ba6 73e88 7ee25 dcceb de650 e2d32 f0c57
          tf.function:
            float16: 32566 3ce38 59e11 88b97 d204a d241a e314b fea29
            float32: 164df 46838 7525d d5f59 ddadd ddd55 e9f56
            float64: 0c023 17919 2bb51 4232f 44e9f 4e7bc 550c9 f9b29
            int16: 6dd62 9d893 aa904 b2a68 b77a7 b8d23 bfe6b ffb32
            int32: 256a6 2632e 53d9f 85d74 96113 a4725 f4e6b f8bcc
            int64: 0b238 3887c 64ce2 bc670 c4b7b fb84c fd3d0
            int8: 0a318 467a7 c3a36 c774d e2bc1 e9ebe f104b
            uint8: 243da 32e26 3d134 73e88 7ee25 dcceb e981e f0c57
    torch:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7a3991d9c0fa, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements sizes structure unpromised-ways values
            float32 float64: equal-elements sizes structure values
            int16 int32 int64 int8 uint8: sizes structure values
        promised:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: /special /typical /whole-range dtypes empty equal-elements graph illegal-x inputs-unchanged long-input method output signature sizes strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            float16: 0455c 0537d 0fa36 1313e 32566 38ede 3bf60 3ce38 4d7b8 4f957 58ab8 7f57f 80b75 82097 88b97 88c3d 8b8c2 c965e cd36f cde40 d204a d241a
            float32: 09f0e 164df 33888 46838 7525d 7e57d 8b2d6 dba99 ddadd ddd55 f2dea
            float64: 17919 2bb51 4232f 44e9f 4e7bc 51b1d 5ef40 a2afb b5b08 bf117 fcc78
            int16: 5aba3 64dd8 6dd62 99ffe 9d893 b1c0f b2a68 b8d23 bfe6b fdbfa
            int32: 256a6 2632e 2cc2e 5fc32 85d74 b4589 d4e4b e41fb f4e6b f8bcc
            int64: 07a15 0b238 3887c 5c164 64ce2 6e16c 7456a c4b7b ed84a fb84c
            int8: 0a318 1d712 1f7a7 2bfbd 467a7 4fb25 ba890 e2bc1 e9ebe f104b
            uint8: 139f6 18bf4 243da 69ba6 73e88 7ee25 dcceb de650 e2d32 f0c57
