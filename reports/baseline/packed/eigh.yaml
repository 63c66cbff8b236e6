# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  eigh:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 0dfb94bc2800, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: structure values
            float32: range-ends structure unpromised-ways values
          jit:
            complex128 complex64 float32 float64: structure values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /graded /large /many /options /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 5.4 3.3 scaled @3c29, complex64: 4.5 3 scaled @17d9, float32: 5 3.4 scaled @8c75, float64: 7.5 4.3 scaled @3aa6}
            values/large: {complex128: 2.1 2.1 scaled @6cf1, complex64: 2 2 scaled @6ef5, float32: 1.8 1.8 scaled @7884, float64: 2.1 2.1 scaled @7b37}
            values/many: {complex128: 9.3 4.4 scaled @c38f, complex64: 8.1 4 scaled @b576, float32: 8.1 4.2 scaled @ca16, float64: 8.3 3.9 scaled @1a3c}
            values/options: {complex128: 5.8 3.6 scaled @5e33, complex64: 3.3 3.1 scaled @37a0, float32: 4.6 2.5 scaled @b0c5, float64: 4.2 3.2 scaled @2241}
            values/scaled: {complex128: 6.5 5.6 scaled @0f06, complex64: 5 4.5 scaled @c342, float32: 5 3.8 scaled @b02d, float64: 8.6 5 scaled @5efb}
            values/singular: {complex128: 4.1 4.1 scaled @48a1, complex64: 3.3 3.3 scaled @7725, float32: 3.3 3.3 scaled @6aa3, float64: 4.1 4.1 scaled @c3f8}
            values/typical: {complex128: 5.8 4.9 scaled @a079, complex64: 5.8 3.6 scaled @a600, float32: 3.8 3.1 scaled @443e, float64: 7 4.4 scaled @6d83}
          jit:
            values/graded: {complex128: 5.4 3.5 scaled @86a9, complex64: 4.5 3.6 scaled @8e70, float32: 3.8 3.4 scaled @6892, float64: 7.5 4.8 scaled @8437}
            values/scaled: {complex128: 6.5 5.6 scaled @0f06, complex64: 5 4.5 scaled @c342, float32: 5 3.8 scaled @b02d, float64: 8.6 5 scaled @5efb}
            values/singular: {complex128: 4.1 4.1 scaled @48a1, complex64: 3.3 3.3 scaled @7725, float32: 3.3 3.3 scaled @6aa3, float64: 4.1 4.1 scaled @c3f8}
            values/typical: {complex128: 5.8 4.9 scaled @a079, complex64: 5.8 3.6 scaled @a600, float32: 3.8 3.1 scaled @443e, float64: 7 4.4 scaled @6d83}
        cases:
          eager:
            complex128: 13537 333b3 456cf 72747 8807a 91143 a227b c09c8 d77a6 d970f e9387 f9c9f
            complex64: 1474e 31c89 35f21 3b7ae 479f0 56122 79070 bdf33 c027c c4c5a c9a41 f6664
            float32: 2b914 36757 4783f 5fa14 680e4 7c6c8 807d1 857f4 a3b2d c5c80 c8b95 d1ea2 dfb96 e88f8 f0612
            float64: 05f62 0aaca 1552b 2c8d3 34d2f 74826 7f2d0 9954b 99e9c bbbc7 cfc72 cff23
          jit:
            complex128: 13537 456cf 72747 8807a 91143 aff04 d970f e9387 f88a4
            complex64: 1474e 479f0 5373c 56122 5cab8 79070 c027c c4c5a f6664
            float32: 219f0 2b914 4783f 7c6c8 857f4 c5c80 d1ea2 ecb58
            float64: 0aaca 34d2f 74826 7f2d0 9954b 99e9c b0aaa b8b61 bbbc7
    mlx:
      cpu:
        recorded:
          eager:
            complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 0dfb94bc2800, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex64 float64: structure values
            float32: range-ends structure values
        promised:
          eager:
            complex64 float32 float64: /graded /large /many /options /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex64: 11 6.1 scaled @17d9, float32: 4.8 3.6 scaled @8c75, float64: 5.2 4.3 scaled @3aa6}
            values/large: {complex64: 2.4 2.4 scaled @6ef5, float32: 2.3 2.3 scaled @7884, float64: 2.5 2.5 scaled @7b37}
            values/many: {complex64: 8.2 4.6 scaled @b576, float32: 8.3 3.9 scaled @ca16, float64: 8.2 4.3 scaled @1a3c}
            values/options: {complex64: 4.8 3 scaled @37a0, float32: 8 3.6 scaled @b0c5, float64: 4.3 2.8 scaled @2241}
            values/scaled: {complex64: 4.4 4.3 scaled @c342, float32: 3.1 3 scaled @b02d, float64: 4.6 4.2 scaled @5efb}
            values/singular: {complex64: 2.9 2.9 scaled @7725, float32: 2.9 2.9 scaled @6aa3, float64: 4.3 4.3 scaled @c3f8}
            values/typical: {complex64: 6.7 4 scaled @a600, float32: 8.7 2.7 scaled @443e, float64: 4.5 4.1 scaled @6d83}
        cases:
          eager:
            complex64: 31c89 35f21 3b7ae 56122 58da6 79070 a78f3 bdf33 c027c c4c5a c9a41 dc250 f6664
            float32: 28b78 2b914 36757 4783f 5fa14 680e4 7c6c8 807d1 857f4 85f0f a3b2d c8b95 d1ea2 dfb96 e63fd e88f8 f0612
            float64: 05f62 1552b 1af08 2c8d3 34d2f 74826 77037 7f2d0 9954b bbbc7 cd515 cfc72 cff23
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0dfb94bc2800, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64 float64: dtypes inputs-unchanged output strided structure values
            float32: dtypes illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure values
          static to_static:
            complex128 complex64 float32 float64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /graded /large /many /options /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            values/graded: {complex128: 6.7 5.2 scaled @3c29, complex64: 5.3 3.8 scaled @17d9, float32: 5.4 4.3 scaled @8c75, float64: 7.7 3.5 scaled @3aa6}
            values/large: {complex128: 2.7 2.7 scaled @6cf1, complex64: 2.4 2.4 scaled @6ef5, float32: 2.2 2.2 scaled @7884, float64: 2.3 2.3 scaled @7b37}
            values/many: {complex128: 9.6 4.6 scaled @c38f, complex64: 7.2 4.1 scaled @b576, float32: 8.6 3.9 scaled @ca16, float64: 9.5 4.5 scaled @1a3c}
            values/options: {complex128: 4.5 2.6 scaled @5e33, complex64: 8.2 3.3 scaled @37a0, float32: 4.1 3.4 scaled @b0c5, float64: 4.9 3.4 scaled @2241}
            values/scaled: {complex128: 5.8 5.1 scaled @0f06, complex64: 7.9 6.5 scaled @c342, float32: 5 3.6 scaled @b02d, float64: 3.5 3.4 scaled @5efb}
            values/singular: {complex128: 4.3 4.3 scaled @48a1, complex64: 2.9 2.9 scaled @7725, float32: 2.9 2.9 scaled @6aa3, float64: 4.3 4.3 scaled @c3f8}
            values/typical: {complex128: 6.8 3.9 scaled @a079, complex64: 5.1 4.2 scaled @a600, float32: 6.1 3.5 scaled @443e, float64: 5.9 3.9 scaled @6d83}
          static to_static:
            values/graded: {complex128: 6.7 5.4 scaled @86a9, complex64: 5.3 4.4 scaled @8e70, float32: 5.4 4.7 scaled @6892, float64: 7.7 4.8 scaled @8437}
            values/scaled: {complex128: 5.8 5.1 scaled @0f06, complex64: 7.9 6.5 scaled @c342, float32: 5 3.6 scaled @b02d, float64: 3.5 3.4 scaled @5efb}
            values/singular: {complex128: 4.3 4.3 scaled @48a1, complex64: 2.9 2.9 scaled @7725, float32: 2.9 2.9 scaled @6aa3, float64: 4.3 4.3 scaled @c3f8}
            values/typical: {complex128: 6.8 3.9 scaled @a079, complex64: 5.1 4.2 scaled @a600, float32: 6.1 3.5 scaled @443e, float64: 5.9 3.9 scaled @6d83}
        cases:
          dynamic:
            complex128: 0787c 333b3 456cf 49193 72747 8807a 91143 a227b b452e c09c8 d77a6 e65df e9387 f9c9f
            complex64: 31c89 35f21 3b7ae 56122 58da6 79070 a78f3 bdf33 c027c c4c5a c8a3d c9a41 dc250 f6664
            float32: 28b78 2b914 36757 4783f 5fa14 680e4 7c6c8 807d1 857f4 85f0f a3b2d c3d2c c8b95 d1ea2 dfb96 e63fd e88f8 f0612 f7ebc
            float64: 05f62 1552b 1af08 2c8d3 34d2f 74826 77037 7f2d0 9954b a1947 bbbc7 cd515 cfc72 cff23
          static to_static:
            complex128: 13537 456cf 72747 8807a 91143 aff04 b452e d970f e9387 f88a4
            complex64: 1474e 479f0 5373c 56122 5cab8 79070 c027c c4c5a c8a3d f6664
            float32: 219f0 2b914 4783f 7c6c8 857f4 c5c80 c8b95 d1ea2 ecb58
            float64: 0aaca 34d2f 74826 7f2d0 9954b 99e9c a1947 b0aaa b8b61 bbbc7
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 0dfb94bc2800, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /options /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 5.4 3.3 scaled @3c29, complex64: 0.78 0.59 scaled @17d9, float32: 0.85 0.83 scaled @8c75, float64: 7.5 4.3 scaled @3aa6}
            values/large: {complex128: 2.1 2.1 scaled @6cf1, complex64: 0.1 0.1 scaled @6ef5, float32: 0.097 0.097 scaled @7884, float64: 2.1 2.1 scaled @7b37}
            values/many: {complex128: 9.3 4.4 scaled @c38f, complex64: 1.1 0.68 scaled @b576, float32: 1.1 0.7 scaled @ca16, float64: 8.3 3.9 scaled @1a3c}
            values/options: {complex128: 5.8 3.6 scaled @5e33, complex64: 0.87 0.68 scaled @37a0, float32: 0.76 0.51 scaled @b0c5, float64: 4.2 3.2 scaled @2241}
            values/scaled: {complex128: 6.5 5.6 scaled @0f06, complex64: 0.81 0.75 scaled @c342, float32: 0.55 0.51 scaled @b02d, float64: 8.6 5 scaled @5efb}
            values/singular: {complex128: 4.1 4.1 scaled @48a1, complex64: 0.58 0.58 scaled @7725, float32: 0.58 0.58 scaled @6aa3, float64: 4.1 4.1 scaled @c3f8}
            values/typical: {complex128: 5.8 4.9 scaled @a079, complex64: 0.87 0.55 scaled @a600, float32: 0.83 0.59 scaled @443e, float64: 7 4.4 scaled @6d83}
        cases:
          eager:
            complex128: 0787c 333b3 456cf 49193 72747 8807a 91143 a227b c09c8 d77a6 e65df e9387 f9c9f
            complex64: 31c89 35f21 3b7ae 56122 58da6 79070 a78f3 bdf33 c027c c4c5a c9a41 dc250 f6664
            float32: 28b78 2b914 36757 4783f 5fa14 680e4 7c6c8 807d1 857f4 85f0f a3b2d c8b95 d1ea2 dfb96 e63fd e88f8 f0612
            float64: 05f62 1552b 1af08 2c8d3 34d2f 74826 77037 7f2d0 9954b bbbc7 cd515 cfc72 cff23
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 0dfb94bc2800, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: structure values
            float32: range-ends structure values
          tf.function:
            complex128 complex64 float32 float64: structure values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64: /graded /large /many /options /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 4.2 3.2 scaled @3c29, complex64: 5.7 3.4 scaled @17d9, float32: 5.6 4.9 scaled @8c75, float64: 4.8 4.1 scaled @3aa6}
            values/large: {complex128: 5.3 5.3 scaled @6cf1, complex64: 5 5 scaled @6ef5, float32: 5.1 5.1 scaled @7884, float64: 4.6 4.6 scaled @7b37}
            values/many: {complex128: 9.9 5.6 scaled @c38f, complex64: 12 5.3 scaled @b576, float32: 11 4.3 scaled @ca16, float64: 12 4.5 scaled @1a3c}
            values/options: {complex128: 3.9 3.4 scaled @3370, complex64: 8.3 7.4 scaled @f839, float32: 1.7 1.6 scaled @ef69, float64: 3.8 3.5 scaled @4177}
            values/scaled: {complex128: 7.6 7.1 scaled @0f06, complex64: 5 4.8 scaled @c342, float32: 4.8 4.4 scaled @b02d, float64: 6.8 4.1 scaled @5efb}
            values/singular: {complex128: 4 4 scaled @48a1, complex64: 1.5 1.5 scaled @7725, float32: 1.5 1.5 scaled @6aa3, float64: 4 4 scaled @c3f8}
            values/typical: {complex128: 9.5 8.9 scaled @a079, complex64: 11 6.3 scaled @a600, float32: 7.5 5.2 scaled @443e, float64: 7.3 6.3 scaled @6d83}
          tf.function:
            values/graded: {complex128: 4.2 4 scaled @86a9, complex64: 5.7 4.5 scaled @8e70, float32: 5.6 5 scaled @6892, float64: 4.8 4.1 scaled @8437}
            values/scaled: {complex128: 7.6 7.1 scaled @0f06, complex64: 5 4.8 scaled @c342, float32: 4.8 4.4 scaled @b02d, float64: 6.8 4.1 scaled @5efb}
            values/singular: {complex128: 4 4 scaled @48a1, complex64: 1.5 1.5 scaled @7725, float32: 1.5 1.5 scaled @6aa3, float64: 4 4 scaled @c3f8}
            values/typical: {complex128: 9.5 8.9 scaled @a079, complex64: 11 6.3 scaled @a600, float32: 7.5 5.2 scaled @443e, float64: 7.3 6.3 scaled @6d83}
        cases:
          eager:
            complex128: 0787c 333b3 456cf 49193 72747 8807a 91143 a227b c09c8 d77a6 e65df e9387 f9c9f
            complex64: 31c89 35f21 3b7ae 56122 58da6 79070 a78f3 bdf33 c027c c4c5a c9a41 dc250 f6664
            float32: 28b78 2b914 36757 4783f 5fa14 680e4 7c6c8 807d1 857f4 85f0f a3b2d c8b95 d1ea2 dfb96 e63fd e88f8 f0612
            float64: 05f62 1552b 1af08 2c8d3 34d2f 74826 77037 7f2d0 9954b bbbc7 cd515 cfc72 cff23
          tf.function:
            complex128: 13537 456cf 72747 8807a 91143 aff04 d970f e9387 f88a4
            complex64: 1474e 479f0 5373c 56122 5cab8 79070 c027c c4c5a f6664
            float32: 219f0 2b914 4783f 7c6c8 857f4 c5c80 d1ea2 ecb58
            float64: 0aaca 34d2f 74826 7f2d0 9954b 99e9c b0aaa b8b61 bbbc7
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0dfb94bc2800, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /options /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 5.4 3.6 scaled @3c29, complex64: 7.3 3.7 scaled @17d9, float32: 3.8 3 scaled @8c75, float64: 7.5 4 scaled @3aa6}
            values/large: {complex128: 2.7 2.7 scaled @6cf1, complex64: 2.3 2.3 scaled @6ef5, float32: 2 2 scaled @7884, float64: 2.4 2.4 scaled @7b37}
            values/many: {complex128: 9.3 4.4 scaled @c38f, complex64: 8.8 4.1 scaled @b576, float32: 8.1 4.1 scaled @ca16, float64: 8.3 3.9 scaled @1a3c}
            values/options: {complex128: 5.8 3.6 scaled @5e33, complex64: 6.4 3.1 scaled @37a0, float32: 4.6 1.9 scaled @b0c5, float64: 5.1 3.9 scaled @2241}
            values/scaled: {complex128: 4.9 4.7 scaled @0f06, complex64: 7.6 5.1 scaled @c342, float32: 5 3.8 scaled @b02d, float64: 8.6 5 scaled @5efb}
            values/singular: {complex128: 4.3 4.3 scaled @48a1, complex64: 3.4 3.4 scaled @7725, float32: 3.4 3.4 scaled @6aa3, float64: 4.3 4.3 scaled @c3f8}
            values/typical: {complex128: 6.7 4.2 scaled @a079, complex64: 6.5 4.1 scaled @a600, float32: 4.2 3.3 scaled @443e, float64: 8.8 4.5 scaled @6d83}
        cases:
          eager:
            complex128: 0787c 333b3 456cf 49193 72747 8807a 91143 a227b c09c8 d77a6 e65df e9387 f9c9f
            complex64: 31c89 35f21 3b7ae 56122 58da6 79070 a78f3 bdf33 c027c c4c5a c9a41 dc250 f6664
            float32: 28b78 2b914 36757 4783f 5fa14 680e4 7c6c8 807d1 857f4 85f0f a3b2d c8b95 d1ea2 dfb96 e63fd e88f8 f0612
            float64: 05f62 1552b 1af08 2c8d3 34d2f 74826 77037 7f2d0 9954b bbbc7 cd515 cfc72 cff23
