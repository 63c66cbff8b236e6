# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  set_:
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3d97eac8b4ab, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 bool complex128 complex64 float16 float64 int16 int32 int64 int8 uint8: dtypes emptied inplace inputs-unchanged output signature structure values ways windows
            float32: dtypes emptied inplace inputs-unchanged output past-the-end range-ends signature structure values ways windows
        promised:
          dynamic:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /emptied /extreme /long /reshaped /stepped /turned /typical dtypes emptied graph illegal-calls inplace inputs-unchanged meaningless-calls output past-the-end range-ends signature structure unpromised-ways values ways windows
        cases:
          dynamic:
            bfloat16: 17695 2800c 31d90 38b9a 4c5e1 59aed 60f46 697f7 7bc0b 8e5fe b9fbb c02c8 c4c97 ce6eb d79e7 e81e2
            bool: 049b7 0dd5f 0fac7 22601 2312d 28cd3 444d8 521e8 6ed47 70564 a4761 aaa96 c9115 e5046 e5e79 fc216
            complex128: 08584 0c88e 31ece 4110c 4631f 4873f 4ed6e 58877 5c22f 61a34 85834 8b1f1 a68b4 a7732 ce296 f7cf5
            complex64: 04add 0a982 12568 1700a 1d16c 38a49 49de9 6cedc 72855 7bf5a 8183c 85b55 9bfaf e4649 e748d fedba
            float16: 07ce7 086e7 0db59 5627f 7cd52 80f0d 880c4 90cee 95034 adb3c b098b bfa8c d39f8 de1b8 ee337 ffb63
            float32: 0a916 0af1e 0d8dd 0f159 11869 18061 3eb2c 4178f 64607 7bcd3 8edb5 91542 9d1a8 bc9dc c987f dbe75 dd5ca ea426 f1d1e f985f fbbc1
            float64: 04de3 2d721 46bdd 60df4 68c4a 6e43b 82932 8771b 8ecaf 94f66 a3fec b586a b7c79 c146a d9b9b e9d03
            int16: 21f2c 23346 2586b 45dbf 510c2 74584 783d1 82e44 840cc 8be8a bdcf1 c01a4 c0815 eaff8 f0118 f6e21
            int32: 00f9d 20c61 31d13 33f49 74d19 8bc49 93f5f 9df09 a5267 a657c ab21b bfc46 f097d f55dc fe355
            int64: 05874 0bc4d 1bff6 3ccc0 437c2 4a427 5cea4 624a2 7904a ab23f ad368 d05af dbee2 dc74c fb20b
            int8: 0cbb5 23f60 2d3d0 333ea 52a48 78ca7 7bb42 7c6da 893cb 8a88e 9d998 a4c42 cfb91 d0188 d877e f95ab
            uint8: 1131e 2b650 308ef 3c10d 439b4 44099 545e4 5ad01 6f97b 80d90 885ca a0ec4 aaf1e e0d39 e420c ecd55
        failing:
          past-the-end/call-2: {dynamic: {float32: '@017daac6 q1YyULKKjlZKSyxJzFGK1amuja0FAA=='}}
          past-the-end/call-3: {dynamic: {float32: '@40e789ed q1YyULKKjlZKSyxJzFGK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 3d97eac8b4ab, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 bool complex128 complex64 float16 float64 int16 int32 int64 int8 uint8: values
            float32: range-ends values
        promised:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /emptied /extreme /long /reshaped /stepped /turned /typical dtypes emptied graph illegal-calls inplace inputs-unchanged meaningless-calls output past-the-end range-ends signature structure unpromised-ways values ways windows
        cases:
          eager:
            bfloat16: 2800c 59aed b9fbb c02c8 ce6eb
            bool: 0dd5f 444d8 aaa96 e5046 e5e79
            complex128: 0c88e 4631f 4ed6e 5c22f 85834
            complex64: 04add 12568 1700a 9bfaf fedba
            float16: 086e7 7cd52 90cee d39f8 ffb63
            float32: 0a916 0af1e 0d8dd 0f159 11869 18061 3eb2c 4178f 64607 7bcd3 8b0a6 91542 9d1a8 c987f dbe75 ea426 f985f fbbc1
            float64: 60df4 8771b b7c79 d9b9b e9d03
            int16: 21f2c 510c2 840cc c0815 f0118
            int32: 00f9d 8bc49 93f5f a5267 fe355
            int64: 5cea4 624a2 ad368 d05af dc74c
            int8: 333ea 52a48 893cb cfb91 d0188
            uint8: 1131e 3c10d 439b4 aaf1e ecd55
