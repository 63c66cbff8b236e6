# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  dsplit:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 07a655ec6ad2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            complex128 complex64: every-gradient gradient values
            float32: forward-mode forward-twice gradient second-derivative unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative values
            int32 int64 uint8: values
          jit:
            bfloat16 complex128 complex64 float16 float32 float64: gradient values
            int32 int64 uint8: values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @af20, complex64: 0 0 scaled @a499}
            forward-mode/typical: {float32: 0 0 scaled @31c3, float64: 0 0 scaled @a846}
            forward-twice/typical: {float32: 0 0 scaled @171c, float64: 0 0 scaled @f639}
            second-derivative/typical: {float32: 0 0 scaled @58f0, float64: 0 0 scaled @6a0c}
        cases:
          eager:
            bfloat16: 1bdb0 20737 84f5d b1e6c e1eaf f362d
            complex128: 13f65 21baf 2631e 4a155 6e594 ac8e2 f6c2c
            complex64: 4916d 72f07 77ca7 a218e be27e d29d1 d95a0
            float16: 044b2 5c469 69e7e c04aa de743 f1b05
            float32: 00e7d 183e3 203e6 2356d 23ae4 23ed8 2f246 43d69 5312d 5b1ce 5b254 62b44 8510c 88691 8b758 8f05f a2c9e b1630 b82f0 bbb7b bd09b c3343 d23dd d6a6e fe162 ffd90
            float64: 12a62 1ab52 5ce83 78634 79ba7 7d845 9bfc1 ad5ed c7fe4 f89dc
            int32: 09bbf 43465 44794 a6a5b
            int64: 34b10 5f763 74ba4 77c22
            uint8: 041b0 825e8 e369b fcd7f
          jit:
            bfloat16: 20737 6316c 837f5 93e90 e1eaf ea215 fb636
            complex128: 2eedd 3e4a3 4a155 4d2cd c8297 cc83e f6c2c
            complex64: 440db 49275 71246 716c3 bdb10 be27e d95a0
            float16: 044b2 2ce73 313a8 3eb65 5c469 7f5d5 827e9
            float32: 03423 46f9e 5b254 6b58e 72f3d b32c1 b82f0
            float64: 1f889 5ce83 79ba7 a1bbf be445 def49 fa46f
            int32: 09bbf 40c4f 44794 cbe06 e7a03
            int64: 103f7 34b10 57695 624b7 74ba4
            uint8: 041b0 dba04 e369b faa58 ff2c8
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 07a655ec6ad2, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 07a655ec6ad2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 int32 int64 uint8: dtypes illegal inputs-unchanged method odd-cuts output signature strided structure values
            complex128 complex64: dtypes every-gradient gradient illegal inputs-unchanged method output signature strided values
            float16: dtypes gradient illegal inputs-unchanged method odd-cuts output signature strided structure structure-gradient values
            float32: dtypes gradient illegal illegal-calls inputs-unchanged method odd-cuts output signature strided structure structure-gradient unpromised-ways values ways
            float64: dtypes gradient illegal inputs-unchanged method odd-cuts output signature strided structure structure-gradient values ways
          static to_static:
            bfloat16 float16 float32 float64: dtypes gradient graph inputs-unchanged method odd-cuts output signature structure structure-gradient unknown-dims values
            int32 int64 uint8: dtypes graph inputs-unchanged method odd-cuts output signature structure unknown-dims values
        promised:
          dynamic:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
          static to_static:
            bfloat16 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @af20, complex64: 0 0 scaled @a499}
        cases:
          dynamic:
            bfloat16: 199ca 1bdb0 20727 20737 373eb 3dbd6 436ef 56988 57022 59da5 6b51d 71ea4 84f5d 873b8 a8919 b1e6c b5802 bb281 bce37 c226c e1eaf f362d fb87f
            complex128: 13f65 21baf 2631e 3fe27 4a155 595b3 6030d 6e594 ac8e2 b655f cc09d e8acd eb124 f6c2c fd869
            complex64: 31f2d 43002 4916d 72f07 75525 77ca7 85b6e 9cea0 a218e abb02 be27e d29d1 d95a0 def53 eac50
            float16: 044b2 091b9 0b2f9 28c74 2df9f 5c469 69e7e 7e1d0 930e6 96d92 a0b1f a1cbe bcbd6 c04aa dbc07 de743 e44f7 eb6dd ef001 efa50 f1b05 f9b80 fc02e
            float32: 183e3 203e6 23ae4 23ed8 2f246 43d69 467b4 55b2a 5b1ce 5b254 5d280 62b44 6cbc6 6de32 76ee8 78516 8510c 8b758 8f05f 921db a0bf1 a2c9e b1630 b82f0 c3343 c8140 d23dd f7f6f fe162
            float64: 0ae8c 12a62 1ab52 4b9be 4f2b4 5ce83 657af 75bd2 781e6 78634 79ba7 7d845 85a0e 87fa1 8e943 8fdb3 9bfc1 ad5ed bd5a8 beceb c0e9c c7fe4 d71ac f1446 f41ed f711d f89dc
            int32: 09bbf 1f6f1 43465 44794 6d834 75378 790d4 7f32e 8b3f1 90f0e a6a5b b3070 de16b deea2 e657a e77f2 efc89 f18dd
            int64: 31fdc 34b10 462ec 5f763 6af71 74ba4 77c22 83e76 91f80 93357 adf0e d3041 d7528 dea1d e0829 e23e2 f0a38 f81d6
            uint8: 041b0 2603e 45aaf 4d8dd 58e87 7ac7f 81db2 825e8 87954 8ed4a 99dde a6363 b4253 b99b0 bfd90 e369b fb422 fcd7f
          static to_static:
            bfloat16: 20737 37995 39c38 436ef 56988 60821 6316c 777fa 837f5 93e90 9bbc8 bf73a d78be e1eaf ea215 fb55a fb636
            float16: 044b2 211e1 28c74 2aa12 2ce73 313a8 38258 3eb65 5c469 7f5d5 8250f 827e9 9ba0b c0569 f5d6f fc02e
            float32: 00e7d 03423 2356d 2f246 46f9e 5312d 5b254 6b58e 72f3d 88691 8f05f b32c1 b82f0 bbb7b bd09b bf806 d6a6e ffd90
            float64: 01541 022a3 17880 1f889 4d959 5ce83 657af 79ba7 a1bbf acc78 b5548 be445 def49 ed871 eeec3 f711d fa46f fe0e6
            int32: 09bbf 10816 19f47 40c4f 44794 4cf6a 683aa 7f461 90f0e a8fe8 c7c59 cbe06 e657a e7a03
            int64: 01442 103f7 31fdc 34b10 57695 618f8 624b7 65d1d 6e1e0 74ba4 98886 cc98a dea1d f48d5
            uint8: 041b0 249e7 2603e 6ebf8 75b6e 7ac7f ab583 b3a47 dba04 e369b eab25 faa58 ff2c8
        failing:
          odd-cuts/many-pieces: {static to_static: {bfloat16: '@0de0a1e9 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', float16: '@b6ea7197 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', float32: '@9f0ae69c q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', float64: '@e604b22a q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', int32: '@bc6ec12f q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', int64: '@0c372397 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', uint8: '@239d9a3e q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA='}}
          structure/small: {static to_static: {int32: '@732f45dc q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIkpKQWAA==', uint8: '@d3ea3128 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIkrMSIsBJjQkpqAQ=='}}
    scipy:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 07a655ec6ad2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128 complex64 float16 float64 int32 int64 uint8: values
            float32: unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        cases:
          eager:
            bfloat16: 1bdb0 20737 84f5d b1e6c e1eaf f362d
            complex128: 13f65 21baf 2631e 4a155 6e594 ac8e2 f6c2c
            complex64: 4916d 72f07 77ca7 a218e be27e d29d1 d95a0
            float16: 044b2 5c469 69e7e c04aa de743 f1b05
            float32: 00e7d 183e3 203e6 2356d 23ae4 23ed8 2f246 43d69 5b1ce 5b254 62b44 6cbc6 6de32 76ee8 8510c 8b758 8f05f a2c9e b1630 b82f0 bbb7b c3343 d23dd d6a6e f7f6f fe162
            float64: 12a62 1ab52 5ce83 78634 79ba7 7d845 9bfc1 ad5ed c7fe4 f89dc
            int32: 09bbf 43465 44794 a6a5b
            int64: 34b10 5f763 74ba4 77c22
            uint8: 041b0 825e8 e369b fcd7f
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 07a655ec6ad2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            complex128 complex64: every-gradient gradient values
            float32: forward-mode forward-twice gradient unpromised-ways values
            float64: forward-mode forward-twice gradient values
            int32 int64 uint8: values
          tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: gradient values
            int32 int64 uint8: values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @af20, complex64: 0 0 scaled @a499}
            forward-mode/typical: {float32: 0 0 scaled @31c3, float64: 0 0 scaled @a846}
            forward-twice/typical: {float32: 0 0 scaled @171c, float64: 0 0 scaled @f639}
        cases:
          eager:
            bfloat16: 1bdb0 20737 84f5d b1e6c e1eaf f362d
            complex128: 13f65 21baf 2631e 4a155 6e594 ac8e2 f6c2c
            complex64: 4916d 72f07 77ca7 a218e be27e d29d1 d95a0
            float16: 044b2 5c469 69e7e c04aa de743 f1b05
            float32: 00e7d 183e3 203e6 2356d 23ae4 23ed8 2f246 43d69 5b1ce 5b254 62b44 6cbc6 6de32 76ee8 8510c 8b758 8f05f a2c9e b1630 b82f0 bbb7b c3343 d23dd d6a6e f7f6f fe162
            float64: 12a62 1ab52 5ce83 78634 79ba7 7d845 9bfc1 ad5ed c7fe4 f89dc
            int32: 09bbf 43465 44794 a6a5b
            int64: 34b10 5f763 74ba4 77c22
            uint8: 041b0 825e8 e369b fcd7f
          tf.function:
            bfloat16: 20737 6316c 837f5 93e90 e1eaf ea215 fb636
            complex128: 2eedd 3e4a3 4a155 4d2cd c8297 cc83e f6c2c
            complex64: 440db 49275 71246 716c3 bdb10 be27e d95a0
            float16: 044b2 2ce73 313a8 3eb65 5c469 7f5d5 827e9
            float32: 03423 46f9e 5b254 6b58e 72f3d b32c1 b82f0
            float64: 1f889 5ce83 79ba7 a1bbf be445 def49 fa46f
            int32: 09bbf 40c4f 44794 cbe06 e7a03
            int64: 103f7 34b10 57695 624b7 74ba4
            uint8: 041b0 dba04 e369b faa58 ff2c8
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 07a655ec6ad2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            complex128 complex64: every-gradient gradient values
            float32: forward-mode gradient unpromised-ways values
            float64: forward-mode gradient values
            int32 int64 uint8: values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @af20, complex64: 0 0 scaled @a499}
            forward-mode/typical: {float32: 0 0 scaled @31c3, float64: 0 0 scaled @a846}
        cases:
          eager:
            bfloat16: 1bdb0 20737 84f5d b1e6c e1eaf f362d
            complex128: 13f65 21baf 2631e 4a155 6e594 ac8e2 f6c2c
            complex64: 4916d 72f07 77ca7 a218e be27e d29d1 d95a0
            float16: 044b2 5c469 69e7e c04aa de743 f1b05
            float32: 00e7d 183e3 203e6 2356d 23ae4 23ed8 2f246 43d69 5b1ce 5b254 62b44 6cbc6 6de32 76ee8 8510c 8b758 8f05f a2c9e b1630 b82f0 bbb7b c3343 d23dd d6a6e f7f6f fe162
            float64: 12a62 1ab52 5ce83 78634 79ba7 7d845 9bfc1 ad5ed c7fe4 f89dc
            int32: 09bbf 43465 44794 a6a5b
            int64: 34b10 5f763 74ba4 77c22
            uint8: 041b0 825e8 e369b fcd7f
