# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  isneginf:
    jax:
      cpu:
        recorded:
          eager jit:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 9a68128c94cd, seed: 0, strict: false, effort: quick, dims: ''}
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
            float16: 09faa 18c61 1c72e 26f92 362a2 3bf60 3fa8e 4e1fc 54a4b 57669 5864c 82097 87637 8b757 a7662 adee4 bc953 cd36f d50fb e699a
            float32: 124c1 244b6 43b3f 66611 6efe6 7e57d 8e79d ed573
            float64: 1c000 1ede0 261d0 3628e ac0ba adfea b5b08 c04ae edbac
            int16: 18bf2 64848 648b9 8942a 98c1c bd443 d0556
            int32: 2e75e 32acc 5bacb 6b901 9c7cf ad763 c23d3
            int64: 105fe 1ea31 48ccf 9f191 b94d5 ceed2 daf8e fdf28
            int8: 216b5 26e8b 33226 39359 c134a d1c45 efb03
            uint8: 00181 22da1 4c121 6d104 88130 94094 d01b8
          jit:
            float16: 09faa 3fa8e 54a4b 5864c 8b757 a7662 d50fb e01a6
            float32: 124c1 244b6 346ae 43b3f 6efe6 8e79d ed573
            float64: 1c000 1ede0 261d0 3628e ac0ba adfea df2d8 edbac
            int16: 18bf2 64848 648b9 8804d 8942a 98c1c bd443
            int32: 2e75e 32acc 5bacb 61853 6b901 ad763 c23d3
            int64: 105fe 1ea31 48ccf 9f191 b4601 ceed2 daf8e fdf28
            int8: 216b5 26e8b 39359 3e7f0 c134a d1c45 efb03
            uint8: 00181 22da1 4c121 63916 6d104 88130 94094
    mlx:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 9a68128c94cd, seed: 0, strict: false, effort: quick, dims: ''}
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
            float16: 09faa 137b9 18c61 1c72e 26f92 362a2 3bf60 3fa8e 4e1fc 57669 5864c 82097 87637 8b757 8d6e8 8ec7b 98a40 a7662 adee4 bc953 cd36f e699a
            float32: 244b6 43b3f 66611 6efe6 7015e 7e57d 8e79d 9f5cd d1551 e43af ed573
            float64: 1c000 1ede0 261d0 3628e 5e0b8 7479f b5b08 c04ae e743c e8f3c edbac
            int16: 18bf2 1964f 419c3 64848 648b9 8942a 8fa7c 98953 bd443 d0556
            int32: 09413 21c38 2e75e 32acc 6b901 8ff5f 9c7cf 9db5c ad763 c23d3
            int64: 105fe 15b9f 1ea31 8ea6c a645f b94d5 ceed2 daf8e e89f9 fdf28
            int8: 216b5 26e8b 33226 60f24 68ae6 842fa b275a c134a d1c45 efb03
            uint8: 00181 00228 15981 22da1 3edd3 4c121 6d104 88130 d01b8 e5a42
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9a68128c94cd, seed: 0, strict: false, effort: quick, dims: ''}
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
            float32: 244b6 2b6aa 410df 43b3f 66611 67266 6efe6 7015e 7774b 78a8c 7e57d 80df5 8e79d 9f5cd a8930 b9451 d1551 e43af e5607 ed573
            float64: 0a0f7 0d49c 19ec3 1c000 1ede0 261d0 3628e 39856 49114 5e0b8 63b35 7479f 91e34 b5b08 c01e0 c04ae e2aca e743c e8f3c edbac
            int16: 044c6 18bf2 1964f 326eb 419c3 495d7 52faa 5f486 64848 648b9 66f1e 8942a 8fa7c 98953 bd443 bf738 d0556 e34d4 ff8b7
            int32: 09413 11236 21c38 2e75e 32acc 6b901 742c0 8ff5f 9c7cf 9db5c ad763 b1461 bae34 c23d3 c443a cb6cd d23c8 ea5e9 fdbbe
            int64: 105fe 15b9f 1ea31 22aa2 27fe1 3903d 6f01f 8ea6c a390e a645f b007d b8886 b94d5 c6045 ceed2 daf8e e89f9 eaa65 fdf28
            int8: 216b5 25b5d 26e8b 33226 45e4f 60f24 68ae6 842fa a2ed0 af09a b275a b788f c134a cd14c cf280 d1c45 efb03 effa3 f08d2
            uint8: 00181 00228 090ea 15981 22da1 3edd3 4c121 6d104 73385 7ed31 88130 904c7 9bee5 ac52b ac5da b1611 d01b8 da86a e5a42
          static to_static:
            float32: 124c1 244b6 346ae 43b3f 67266 6efe6 78a8c 80df5 8e79d a8930 b9451 e5607 ed573 ee6e6
            float64: 0d49c 19ec3 1c000 1ede0 261d0 3628e 42819 49114 63b35 91e34 ac0ba adfea df2d8 e2aca edbac
            int16: 044c6 18bf2 52faa 5f486 64848 648b9 66f1e 8804d 8942a 98c1c bd443 bf738 e34d4 e9d82
            int32: 2e75e 32acc 5bacb 61853 6b901 742c0 ad763 bae34 c23d3 c443a cb6cd d23c8 f8f17 fdbbe
            int64: 105fe 1ea31 22aa2 27fe1 3903d 48ccf 9f191 a390e b007d b4601 c6045 ceed2 daf8e dfe51 fdf28
            int8: 216b5 25b5d 26e8b 39359 3e7f0 45e4f 49173 a2ed0 af09a c134a cd14c d1c45 efb03 effa3
            uint8: 00181 22da1 44458 4c121 63916 6d104 73385 7ed31 88130 94094 9bee5 ac52b b1611 da86a
        failing:
          unknown-dims/typical: {static to_static: {float32: '@4d7840f7 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@d720fc3b q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int16: '@b357757a q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int32: '@274444b8 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int64: '@aa371e58 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int8: '@e91cede0 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', uint8: '@1a55fbf0 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
    reference:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 9a68128c94cd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float32 float64: dtypes empty equal-elements inputs-unchanged long-input output signature sizes strided structure values zero-dim
            int16 int32 int64 int8 uint8: dtypes empty inputs-unchanged long-input output signature sizes strided structure values zero-dim
        promised:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: /special /typical /whole-range dtypes empty equal-elements graph illegal-x inputs-unchanged long-input method output signature sizes strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            float16: 09faa 137b9 18c61 1c72e 362a2 3bf60 3fa8e 4e1fc 57669 5864c 82097 8b757 8d6e8 8ec7b 98a40 a7662 adee4 bc953 cd36f e699a
            float32: 244b6 2b6aa 410df 43b3f 66611 67266 6efe6 7015e 7774b 78a8c 7e57d 80df5 8e79d 9f5cd a8930 b9451 d1551 e43af e5607 ed573
            float64: 0a0f7 0d49c 19ec3 1c000 1ede0 261d0 3628e 39856 49114 5e0b8 63b35 7479f 91e34 b5b08 c01e0 c04ae e2aca e743c e8f3c edbac
            int16: 044c6 18bf2 1964f 326eb 419c3 495d7 52faa 5f486 64848 648b9 66f1e 8942a 8fa7c 98953 bd443 bf738 d0556 e34d4 ff8b7
            int32: 09413 11236 21c38 2e75e 32acc 6b901 742c0 8ff5f 9c7cf 9db5c ad763 b1461 bae34 c23d3 c443a cb6cd d23c8 ea5e9 fdbbe
            int64: 105fe 15b9f 1ea31 22aa2 27fe1 3903d 6f01f 8ea6c a390e a645f b007d b8886 b94d5 c6045 ceed2 daf8e e89f9 eaa65 fdf28
            int8: 216b5 25b5d 26e8b 33226 45e4f 60f24 68ae6 842fa a2ed0 af09a b275a b788f c134a cd14c cf280 d1c45 efb03 effa3 f08d2
            uint8: 00181 00228 090ea 15981 22da1 3edd3 4c121 6d104 73385 7ed31 88130 904c7 9bee5 ac52b ac5da b1611 d01b8 da86a e5a42
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 9a68128c94cd, seed: 0, strict: false, effort: quick, dims: ''}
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
            float16: 09faa 137b9 18c61 1c72e 26f92 362a2 3bf60 3fa8e 4e1fc 57669 5864c 82097 87637 8b757 8d6e8 8ec7b 98a40 a7662 adee4 bc953 cd36f e699a
            float32: 244b6 43b3f 66611 6efe6 7015e 7e57d 8e79d 9f5cd d1551 e43af ed573
            float64: 1c000 1ede0 261d0 3628e 5e0b8 7479f b5b08 c04ae e743c e8f3c edbac
            int16: 18bf2 1964f 419c3 64848 648b9 8942a 8fa7c 98953 bd443 d0556
            int32: 09413 21c38 2e75e 32acc 6b901 8ff5f 9c7cf 9db5c ad763 c23d3
            int64: 105fe 15b9f 1ea31 8ea6c a645f b94d5 ceed2 daf8e e89f9 fdf28
            int8: 216b5 26e8b 33226 60f24 68ae6 842fa b275a c134a d1c45 efb03
            uint8: 00181 00228 15981 22da1 3edd3 4c121 6d104 88130 d01b8 e5a42
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 9a68128c94cd, seed: 0, strict: false, effort: quick, dims: ''}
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
            float16: 09faa 137b9 18c61 1c72e 26f92 362a2 3bf60 3fa8e 4e1fc 57669 5864c 82097 87637 8b757 8d6e8 8ec7b 98a40 a7662 adee4 bc953 cd36f e699a
            float32: 244b6 43b3f 66611 6efe6 7015e 7e57d 8e79d 9f5cd d1551 e43af ed573
            float64: 1c000 1ede0 261d0 3628e 5e0b8 7479f b5b08 c04ae e743c e8f3c edbac
            int16: 18bf2 1964f 419c3 64848 648b9 8942a 8fa7c 98953 bd443 d0556
            int32: 09413 21c38 2e75e 32acc 6b901 8ff5f 9c7cf 9db5c ad763 c23d3
            int64: 105fe 15b9f 1ea31 8ea6c a645f b94d5 ceed2 daf8e e89f9 fdf28
            int8: 216b5 26e8b 33226 60f24 68ae6 842fa b275a c134a d1c45 efb03
            uint8: 00181 00228 15981 22da1 3edd3 4c121 6d104 88130 d01b8 e5a42
          tf.function:
            float16: 09faa 3fa8e 54a4b 5864c 8b757 a7662 d50fb e01a6
            float32: 124c1 244b6 346ae 43b3f 6efe6 8e79d ed573
            float64: 1c000 1ede0 261d0 3628e ac0ba adfea df2d8 edbac
            int16: 18bf2 64848 648b9 8804d 8942a 98c1c bd443
            int32: 2e75e 32acc 5bacb 61853 6b901 ad763 c23d3
            int64: 105fe 1ea31 48ccf 9f191 b4601 ceed2 daf8e fdf28
            int8: 216b5 26e8b 39359 3e7f0 c134a d1c45 efb03
            uint8: 00181 22da1 4c121 63916 6d104 88130 94094
    torch:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9a68128c94cd, seed: 0, strict: false, effort: quick, dims: ''}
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
            float16: 09faa 137b9 18c61 1c72e 26f92 362a2 3bf60 3fa8e 4e1fc 57669 5864c 82097 87637 8b757 8d6e8 8ec7b 98a40 a7662 adee4 bc953 cd36f e699a
            float32: 244b6 43b3f 66611 6efe6 7015e 7e57d 8e79d 9f5cd d1551 e43af ed573
            float64: 1c000 1ede0 261d0 3628e 5e0b8 7479f b5b08 c04ae e743c e8f3c edbac
            int16: 18bf2 1964f 419c3 64848 648b9 8942a 8fa7c 98953 bd443 d0556
            int32: 09413 21c38 2e75e 32acc 6b901 8ff5f 9c7cf 9db5c ad763 c23d3
            int64: 105fe 15b9f 1ea31 8ea6c a645f b94d5 ceed2 daf8e e89f9 fdf28
            int8: 216b5 26e8b 33226 60f24 68ae6 842fa b275a c134a d1c45 efb03
            uint8: 00181 00228 15981 22da1 3edd3 4c121 6d104 88130 d01b8 e5a42
