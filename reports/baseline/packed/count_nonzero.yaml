# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  count_nonzero:
    jax:
      cpu:
        recorded:
          eager jit:
            bool complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: ce864b8fe964, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool complex128 complex64 float16 float64 int32 int64: values
            float32: range-ends unpromised-ways values
          jit:
            bool complex128 complex64 float16 float32 float64 int32 int64: values
        promised:
          eager jit:
            bool complex128 complex64 float16 float32 float64 int32 int64: /axes /empty /flattened /long /several-axes /special /subnormal /typical /whole-range /zero-dim axes dtypes empty flatten graph illegal-axis illegal-calls illegal-x inputs-unchanged meaningless-calls method output range-ends several-axes signature strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            bool: 0df2b 766ed 9c262 a65ab d3a85 eb979 f97d1
            complex128: 81bc9 8afe4 8e26a 9b8ce d419a d5bdd
            complex64: 023a7 45dd2 60f0a 6c578 6c628 7afd6
            float16: 27164 29224 2c930 30800 6f186 9825a c4f7b c6452
            float32: 03128 07db9 0948e 0e41b 0e85e 10ec2 12dfb 1dde9 254d2 2974c 3ce06 54ed6 56a59 6c3e2 793d7 7ae3c 847f1 8da00 a6be5 b2ee1 b81a9 da1a7 ddbb1 de1d4 ea506
            float64: 12dc6 6110b 6e671 72780 8248c aec44 c0f45 e3b2c
            int32: 4e47a 6191c af63d b1ab3 bc36c c848f c8d2f
            int64: 25fab 58043 63b03 917cc b77c4 d839e ee2d9
          jit:
            bool: 0df2b 2bcb1 77a41 a65ab b70ce d3a85
            complex128: 8e26a 9b8ce c7c8a d419a d5bdd ed992
            complex64: 023a7 0c610 45dd2 6c628 76a3a 7afd6
            float16: 27164 29224 2c930 30800 623b5 6f186 9a3ee
            float32: 0948e 1dde9 50328 56a59 8da00 e2f26 ea506
            float64: 6110b 6e671 72780 81008 8248c e3b2c e613c
            int32: 2724f 4e47a b1ab3 bc36c c848f f8f70
            int64: 1b725 25fab 63b03 8bb1e b77c4 ee2d9
    mlx:
      cpu:
        recorded:
          eager:
            bool complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: ce864b8fe964, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool complex64 float16 float64 int32 int64: values
            float32: range-ends unpromised-ways values
        promised:
          eager:
            bool complex64 float16 float32 float64 int32 int64: /axes /empty /flattened /long /several-axes /special /subnormal /typical /whole-range /zero-dim axes dtypes empty flatten graph illegal-axis illegal-calls illegal-x inputs-unchanged meaningless-calls method output range-ends several-axes signature strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            bool: 0df2b 766ed 9c262 a65ab d3a85 eb979 f97d1
            complex64: 023a7 45dd2 60f0a 6c578 6c628 7afd6
            float16: 27164 29224 2c930 30800 6f186 9825a c4f7b c6452
            float32: 03128 07db9 0948e 0e41b 0e85e 12dfb 1dde9 2974c 3a1c5 3c09e 3ce06 54ed6 55086 56a59 6c3e2 793d7 7ae3c 847f1 8da00 b2ee1 b81a9 cad63 ddbb1 ea506 f376a
            float64: 12dc6 6110b 6e671 72780 8248c aec44 c0f45 e3b2c
            int32: 4e47a 6191c af63d b1ab3 bc36c c848f c8d2f
            int64: 25fab 58043 63b03 917cc b77c4 d839e ee2d9
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bool complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ce864b8fe964, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool float16 float64 int32: dtypes illegal-axis illegal-x inputs-unchanged method output signature strided structure values
            complex128 complex64: dtypes illegal-axis illegal-x inputs-unchanged method output signature strided values
            float32: axes dtypes empty flatten illegal-axis illegal-calls illegal-x inputs-unchanged meaningless-calls method output range-ends several-axes signature strided structure unpromised-ways values zero-dim
            int64: axes dtypes empty flatten illegal-axis illegal-x inputs-unchanged method output several-axes signature strided structure values zero-dim
          static to_static:
            bool float16 float64 int32: dtypes graph inputs-unchanged method output signature structure values
            complex128 complex64: dtypes graph inputs-unchanged method output signature values
            float32 int64: axes dtypes empty flatten graph inputs-unchanged method output several-axes signature structure unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            bool complex128 complex64 float16 float32 float64 int32 int64: /axes /empty /flattened /long /several-axes /special /subnormal /typical /whole-range /zero-dim axes dtypes empty flatten graph illegal-axis illegal-calls illegal-x inputs-unchanged meaningless-calls method output range-ends several-axes signature strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          dynamic:
            bool: 03a2e 06d06 093c7 0df2b 1b3ef 691d8 766ed 9c262 a65ab afa2b c1861 cc353 cdcd4 d3a85 e86bb eb1cb eb979 f97d1
            complex128: 0b851 132d6 31021 737af 81bc9 8afe4 8e26a 9b8ce ca4e5 d419a d5bdd dd9ac f7ee3
            complex64: 023a7 30884 45dd2 5c847 60f0a 6c578 6c628 7afd6 83f63 859ec 8d4c4 8d9fb a92ff
            float16: 04a6e 261dc 27164 29224 2c930 30800 34703 4cb34 527d6 5858c 69667 6f186 9825a aaad7 c4f7b c6452 ce512 d289f f5083
            float32: 03128 07db9 0948e 0c241 0e41b 0e85e 12dfb 1dde9 2974c 3a1c5 3c09e 3ce06 54ed6 55086 56a59 6c3e2 793d7 847f1 87d3d 8da00 b2ee1 b81a9 c1e9e c4701 cad63 ea506 f376a fab97 ffc3e
            float64: 12dc6 42648 4de9b 57ed0 6110b 67fe9 6e671 72780 7e40e 8248c 8f133 8f6a9 aec44 b8df9 bf296 c0f45 d9bc9 e3b2c fd55d
            int32: 335b3 35886 37628 44ec5 4627e 4e47a 5ec08 6191c 85d87 a1d4e af63d b1ab3 bc36c c848f c8d2f d2fe4 e4577 f66ca
            int64: 1a337 2313e 25fab 3564e 42677 53fb3 55ac3 5662c 58043 63b03 692c1 81450 8360f 917cc b7070 b77c4 b7d06 c315a c6242 cd021 d0f28 d839e ee2d9
          static to_static:
            bool: 03a2e 0df2b 18011 1fb44 2bcb1 555a2 691d8 77a41 a65ab b70ce d3a85
            complex128: 132d6 31021 72afc 8e26a 9b8ce c7c8a d419a d5bdd ed992
            complex64: 023a7 0c610 30884 45dd2 6c628 76a3a 7afd6 a8688 a92ff
            float16: 27164 29224 2c930 30800 34703 3af75 4a81b 623b5 6f186 9a3ee ce512
            float32: 0948e 10ec2 1dde9 254d2 2974c 3ce06 50328 5606e 56a59 6c3e2 7ae3c 8da00 a6be5 da1a7 ddbb1 de1d4 e2f26 ea506
            float64: 35b6f 57ed0 6110b 6e671 72780 81008 8248c d9bc9 e3b2c e613c f5d4f fca17
            int32: 039b6 2724f 2760f 4e47a 85d87 b1ab3 bc36c c848f e4577 f8f70
            int64: 1b725 25fab 41317 5662c 63b03 66b13 692c1 75a60 8bb1e ad328 b77c4 c6242 ee2d9 ee562 f3d8f f6a05 f8fac
    scipy:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: ce864b8fe964, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool complex128 complex64 float16 float64 int32 int64: strided values
            float32: range-ends strided unpromised-ways values
        promised:
          eager:
            bool complex128 complex64 float16 float32 float64 int32 int64: /axes /empty /flattened /long /several-axes /special /subnormal /typical /whole-range /zero-dim axes dtypes empty flatten graph illegal-axis illegal-calls illegal-x inputs-unchanged meaningless-calls method output range-ends several-axes signature strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            bool: 0df2b 766ed 9c262 a65ab d3a85 eb979 f97d1
            complex128: 81bc9 8afe4 8e26a 9b8ce d419a d5bdd
            complex64: 023a7 45dd2 60f0a 6c578 6c628 7afd6
            float16: 27164 29224 2c930 30800 6f186 9825a c4f7b c6452
            float32: 03128 07db9 0948e 0e41b 0e85e 12dfb 1dde9 2974c 3a1c5 3c09e 3ce06 54ed6 55086 56a59 6c3e2 793d7 7ae3c 847f1 8da00 b2ee1 b81a9 cad63 ddbb1 ea506 f376a
            float64: 12dc6 6110b 6e671 72780 8248c aec44 c0f45 e3b2c
            int32: 4e47a 6191c af63d b1ab3 bc36c c848f c8d2f
            int64: 25fab 58043 63b03 917cc b77c4 d839e ee2d9
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bool complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: ce864b8fe964, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool complex128 complex64 float16 float64 int32 int64: values
            float32: range-ends unpromised-ways values
          tf.function:
            bool complex128 complex64 float16 float32 float64 int32 int64: values
        promised:
          eager tf.function:
            bool complex128 complex64 float16 float32 float64 int32 int64: /axes /empty /flattened /long /several-axes /special /subnormal /typical /whole-range /zero-dim axes dtypes empty flatten graph illegal-axis illegal-calls illegal-x inputs-unchanged meaningless-calls method output range-ends several-axes signature strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            bool: 0df2b 766ed 9c262 a65ab d3a85 eb979 f97d1
            complex128: 81bc9 8afe4 8e26a 9b8ce d419a d5bdd
            complex64: 023a7 45dd2 60f0a 6c578 6c628 7afd6
            float16: 27164 29224 2c930 30800 6f186 9825a c4f7b c6452
            float32: 03128 07db9 0948e 0e41b 0e85e 12dfb 1dde9 2974c 3a1c5 3c09e 3ce06 54ed6 55086 56a59 6c3e2 793d7 7ae3c 847f1 8da00 b2ee1 b81a9 cad63 ddbb1 ea506 f376a
            float64: 12dc6 6110b 6e671 72780 8248c aec44 c0f45 e3b2c
            int32: 4e47a 6191c af63d b1ab3 bc36c c848f c8d2f
            int64: 25fab 58043 63b03 917cc b77c4 d839e ee2d9
          tf.function:
            bool: 0df2b 2bcb1 77a41 a65ab b70ce d3a85
            complex128: 8e26a 9b8ce c7c8a d419a d5bdd ed992
            complex64: 023a7 0c610 45dd2 6c628 76a3a 7afd6
            float16: 27164 29224 2c930 30800 623b5 6f186 9a3ee
            float32: 0948e 1dde9 50328 56a59 8da00 e2f26 ea506
            float64: 6110b 6e671 72780 81008 8248c e3b2c e613c
            int32: 2724f 4e47a b1ab3 bc36c c848f f8f70
            int64: 1b725 25fab 63b03 8bb1e b77c4 ee2d9
    torch:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ce864b8fe964, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool complex128 complex64 float16 float64 int32 int64: strided values
            float32: range-ends strided unpromised-ways values
        promised:
          eager:
            bool complex128 complex64 float16 float32 float64 int32 int64: /axes /empty /flattened /long /several-axes /special /subnormal /typical /whole-range /zero-dim axes dtypes empty flatten graph illegal-axis illegal-calls illegal-x inputs-unchanged meaningless-calls method output range-ends several-axes signature strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            bool: 0df2b 766ed 9c262 a65ab d3a85 eb979 f97d1
            complex128: 81bc9 8afe4 8e26a 9b8ce d419a d5bdd
            complex64: 023a7 45dd2 60f0a 6c578 6c628 7afd6
            float16: 27164 29224 2c930 30800 6f186 9825a c4f7b c6452
            float32: 03128 07db9 0948e 0e41b 0e85e 12dfb 1dde9 2974c 3a1c5 3c09e 3ce06 54ed6 55086 56a59 6c3e2 793d7 7ae3c 847f1 8da00 b2ee1 b81a9 cad63 ddbb1 ea506 f376a
            float64: 12dc6 6110b 6e671 72780 8248c aec44 c0f45 e3b2c
            int32: 4e47a 6191c af63d b1ab3 bc36c c848f c8d2f
            int64: 25fab 58043 63b03 917cc b77c4 d839e ee2d9
