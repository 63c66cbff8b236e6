# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  argmin:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: a6c8d426361e, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 01bc0 52e67 53480 5dfa8 5fd2a 67d2d 6d754 7c032 7c1cb 81839 995b4 99f3f be7b1 cafac
            float16: 0534d 18322 20275 5876c 6c22f 6f91e 899b7 8fb84 90b33 9300a a4d51 b79ae d4d28 e65fd
            float32: 00847 02059 10810 183c6 18dad 3bf60 66734 711d7 72064 9702a 9f456 a826d ae283 b9a65 d83a7 ea13b eecfe ffcf9
            float64: 00a8b 0429f 074e2 07cd4 24f8c 2744e 3ed1f 4518f 55dc3 72b20 97644 a8abc b5a62 c4588
            int32: 13171 2ba19 4950f 6c488 88994 9c4ff aa420 ab0b9 adbc3 b6893 f29c0 f7a3b
            int64: 1c70e 4ec3e 72e22 73a90 8485a 8e70e 9f04a b14e5 b4047 b4861 cf41c e31bd
            uint8: 04a87 14464 34823 69598 761d3 7d968 90b13 92d12 94b05 989c3 e5930 e9180
          jit:
            bfloat16: 01bc0 52e67 53480 5dfa8 5fd2a 68d8e 6d754 7c032 99f3f be7b1 bf7f5 cafac
            float16: 18322 20275 4edec 5ed7a 6c22f 6f91e 899b7 8fb84 9300a a4d51 b79ae e65fd
            float32: 00847 10810 3bf60 66734 72064 81c94 a826d b9a65 d83a7 ea13b ecbfb eecfe
            float64: 0429f 074e2 24f8c 2744e 3ed1f 55dc3 72b20 a8abc b5a62 c4588 f0deb f92b3
            int32: 13171 2ba19 4344c 4950f 4d3ec 6c488 aa420 adbc3 b6893 f7a3b
            int64: 72e22 73a90 8485a 8e70e 9f04a b14e5 b4861 cf41c e7f6a eb571
            uint8: 14464 34823 69598 761d3 90b13 92d12 94b05 e53d3 e9180 f1912
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: a6c8d426361e, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 01bc0 1e0d5 33d07 52e67 53480 53da5 5dfa8 67d2d 6d754 7c032 7c1cb 81839 995b4 99f3f cafac fe4a3
            float16: 0534d 20275 2d062 5876c 5d36d 6c22f 6f91e 899b7 8fb84 90b33 9300a a4d51 b79ae c3191 cfaee d4d28
            float32: 00847 02059 02aba 10810 183c6 18dad 624d6 66734 711d7 72064 9702a 97f52 9f456 ae283 b9a65 c9c4f d83a7 ea13b eecfe ffcf9
            float64: 00a8b 0429f 074e2 07cd4 1ebf9 24f8c 2744e 4518f 47a87 53d0a 72b20 97644 a8abc b5a62 c4588 e66b7
            int32: 13171 2ba19 4950f 5b6a1 5db19 88994 9c4ff a3eed aa420 ab0b9 adbc3 b6893 cd00b f29c0 f7a3b
            int64: 12664 1c70e 3f857 4ec3e 72e22 73a90 8485a 8e70e 9f04a a8195 add49 b4047 b4861 cf41c e31bd
            uint8: 04a87 14464 34823 6f296 761d3 7621e 7d968 90b13 92d12 94b05 989c3 a5045 bcbf6 e5930 e9180
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a6c8d426361e, seed: 0, strict: false, effort: quick, dims: ''}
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
            float32: 00847 02059 02aba 0d6c5 10810 183c6 18dad 33620 624d6 66734 711d7 72064 9702a 97f52 9f456 ae283 b9a65 c9c4f d83a7 ea13b eecfe ffcf9
            float64: 00a8b 0429f 074e2 07cd4 1ebf9 24f8c 2744e 4518f 47a87 53d0a 72b20 80300 97644 a8abc b5a62 c4588 e66b7
            int32: 13171 2ba19 4950f 5b6a1 5db19 88994 9c4ff a3eed aa420 ab0b9 adbc3 b6893 cd00b df247 f29c0 f7a3b
            int64: 12664 1c70e 3f857 4ec3e 5c3d7 72e22 73a90 8485a 8e70e 9f04a a8195 add49 b4047 b4861 cf41c e31bd
            uint8: 04a87 14464 34823 6f296 761d3 7621e 79648 7d968 90b13 92d12 94b05 989c3 a5045 bcbf6 e5930 e9180
          static to_static:
            float32: 00847 02059 10810 3bf60 66734 72064 81c94 a826d b9a65 d83a7 ea13b ecbfb eecfe
            float64: 0429f 074e2 24f8c 2744e 3ed1f 55dc3 72b20 80300 a8abc b5a62 c4588 f0deb f92b3
            int32: 13171 2ba19 4344c 4950f 4d3ec 6c488 aa420 adbc3 b6893 df247 f7a3b
            int64: 5c3d7 72e22 73a90 8485a 8e70e 9f04a b14e5 b4861 cf41c e7f6a eb571
            uint8: 14464 34823 69598 761d3 79648 90b13 92d12 94b05 e53d3 e9180 f1912
        failing:
          illegal-calls/any: {dynamic: {float32: '@ce6c571f q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          nan/with-nan: {dynamic static to_static: {float32: '@4368eb58 q1YyULKKjo7VqVbKLy0BMk0MdAx1lNLSLAyUYmtjdZQMsUkbAAFICQiAlNUCAA==', float64: '@d662b24a q1YyULKKjo7VqVbKLy0BMk0MdAx1lNLSLAyUYmtjdZQMsUkbAAFICQiAlNUCAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: a6c8d426361e, seed: 0, strict: false, effort: quick, dims: ''}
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
            float16: 0534d 20275 2d062 5876c 5d36d 6c22f 6f91e 899b7 8fb84 90b33 9300a a4d51 b79ae c3191 cfaee d4d28
            float32: 00847 02059 02aba 10810 183c6 18dad 624d6 66734 711d7 72064 9702a 97f52 9f456 ae283 b9a65 c9c4f d83a7 ea13b eecfe ffcf9
            float64: 00a8b 0429f 074e2 07cd4 1ebf9 24f8c 2744e 4518f 47a87 53d0a 72b20 97644 a8abc b5a62 c4588 e66b7
            int32: 13171 2ba19 4950f 5b6a1 5db19 88994 9c4ff a3eed aa420 ab0b9 adbc3 b6893 cd00b f29c0 f7a3b
            int64: 12664 1c70e 3f857 4ec3e 72e22 73a90 8485a 8e70e 9f04a a8195 add49 b4047 b4861 cf41c e31bd
            uint8: 04a87 14464 34823 6f296 761d3 7621e 7d968 90b13 92d12 94b05 989c3 a5045 bcbf6 e5930 e9180
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: a6c8d426361e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: nan structure values
            float32: nan range-ends structure unpromised-ways values
            int32 int64 uint8: structure values
          tf.function:
            bfloat16 float16 float64: nan structure values
            float32: nan values
            int32 int64: structure values
            uint8: values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 01bc0 1e0d5 33d07 52e67 53480 53da5 5dfa8 67d2d 6d754 7c032 7c1cb 81839 995b4 99f3f cafac fe4a3
            float16: 0534d 20275 2d062 5876c 5d36d 6c22f 6f91e 899b7 8fb84 90b33 9300a a4d51 b79ae c3191 cfaee d4d28
            float32: 00847 02059 02aba 10810 183c6 18dad 624d6 66734 711d7 72064 9702a 97f52 9f456 ae283 b9a65 c9c4f d83a7 ea13b eecfe ffcf9
            float64: 00a8b 0429f 074e2 07cd4 1ebf9 24f8c 2744e 4518f 47a87 53d0a 72b20 97644 a8abc b5a62 c4588 e66b7
            int32: 13171 2ba19 4950f 5b6a1 5db19 88994 9c4ff a3eed aa420 ab0b9 adbc3 b6893 cd00b f29c0 f7a3b
            int64: 12664 1c70e 3f857 4ec3e 72e22 73a90 8485a 8e70e 9f04a a8195 add49 b4047 b4861 cf41c e31bd
            uint8: 04a87 14464 34823 6f296 761d3 7621e 7d968 90b13 92d12 94b05 989c3 a5045 bcbf6 e5930 e9180
          tf.function:
            bfloat16: 01bc0 52e67 53480 5dfa8 5fd2a 68d8e 6d754 7c032 99f3f be7b1 bf7f5 cafac
            float16: 18322 20275 4edec 5ed7a 6c22f 6f91e 899b7 8fb84 9300a a4d51 b79ae e65fd
            float32: 00847 10810 3bf60 66734 72064 81c94 a826d b9a65 d83a7 ea13b ecbfb eecfe
            float64: 0429f 074e2 24f8c 2744e 3ed1f 55dc3 72b20 a8abc b5a62 c4588 f0deb f92b3
            int32: 13171 2ba19 4344c 4950f 4d3ec 6c488 aa420 adbc3 b6893 f7a3b
            int64: 72e22 73a90 8485a 8e70e 9f04a b14e5 b4861 cf41c e7f6a eb571
            uint8: 14464 34823 69598 761d3 90b13 92d12 94b05 e53d3 e9180 f1912
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a6c8d426361e, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 01bc0 1e0d5 33d07 52e67 53480 53da5 5dfa8 67d2d 6d754 7c032 7c1cb 81839 995b4 99f3f cafac fe4a3
            float16: 0534d 20275 2d062 5876c 5d36d 6c22f 6f91e 899b7 8fb84 90b33 9300a a4d51 b79ae c3191 cfaee d4d28
            float32: 00847 02059 02aba 10810 183c6 18dad 624d6 66734 711d7 72064 9702a 97f52 9f456 ae283 b9a65 c9c4f d83a7 ea13b eecfe ffcf9
            float64: 00a8b 0429f 074e2 07cd4 1ebf9 24f8c 2744e 4518f 47a87 53d0a 72b20 97644 a8abc b5a62 c4588 e66b7
            int32: 13171 2ba19 4950f 5b6a1 5db19 88994 9c4ff a3eed aa420 ab0b9 adbc3 b6893 cd00b f29c0 f7a3b
            int64: 12664 1c70e 3f857 4ec3e 72e22 73a90 8485a 8e70e 9f04a a8195 add49 b4047 b4861 cf41c e31bd
            uint8: 04a87 14464 34823 6f296 761d3 7621e 7d968 90b13 92d12 94b05 989c3 a5045 bcbf6 e5930 e9180
