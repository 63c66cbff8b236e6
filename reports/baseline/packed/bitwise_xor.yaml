# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  bitwise_xor:
    jax:
      cpu:
        recorded:
          eager jit:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 25257bf60af7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: scalar-path special-values structure values
            int32: promotion python-numbers scalar-path special-values structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values structure values
          jit:
            bool int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bool int16 int32 int64 int8 uint8: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 09d8f 0bfd8 2bf82 4d264 78597 8171f 9c5ee 9f7f7 a2723 a9090 b6a37 deb34 fa1c7 ff8ff
            int16: 00b90 060ac 0a018 15ab0 20863 23135 27560 365ea 7ae58 d3d53 e0b66 e1ef6 f6925 f7579
            int32: 04f31 05e03 072b4 0e01f 23a7c 2ecf3 4f9a0 534ee 58161 5f0dd 61b4f 75f72 87245 9ae18 aba96 c8321 f8707 fe640
            int64: 0ca7a 1bad9 233f5 2eb5b 35d91 3798e 4aca2 4cff4 61f9b 743c5 9c70b a5128 b6d8d de893 f0276
            int8: 09d73 10dfe 18648 4ad98 5e8e8 77501 83d73 83e1c acb13 b5e1a cad81 d04ae ed430
            uint8: 02266 11d1e 4eb9f 6d0d9 7b16b 8635e b3d4b b8299 bfee8 da7be e6c76 f7ddb fb4b2
          jit:
            bool: 09d8f 0bfd8 490cc 4d264 8171f 9c5ee 9f7f7 a2723 deb34 fa1c7
            int16: 00b90 0a018 15ab0 20863 27560 5cf6b 7ae58 e1ef6 f6925 f7579
            int32: 04f31 072b4 2ecf3 4f9a0 5444f 58161 75f72 f8707 fe640
            int64: 1bad9 35d91 4cff4 61f9b 743c5 9c70b a5128 b65bf b6d8d
            int8: 09d73 18648 77501 83d73 83e1c acb13 b5e1a dc439 ed430
            uint8: 02266 11d1e 6d0d9 7b16b 8635e b3d4b bfee8 da7be e4fb0
    mlx:
      cpu:
        recorded:
          eager:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 25257bf60af7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: scalar-path special-values structure values
            int32: promotion python-numbers scalar-path special-values structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values structure values
        promised:
          eager:
            bool int16 int32 int64 int8 uint8: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 09d8f 20f28 2bf82 5891b 78597 8171f 9c5ee 9f7f7 a2723 a9090 ad521 b6a37 deb34 fa1c7 ff8ff
            int16: 00b90 060ac 15ab0 20863 23135 27560 365ea 6de46 7ae58 85bf0 93759 d3d53 e0b66 e1447 f6925 f7579
            int32: 04f31 05e03 072b4 0e01f 11d95 23a7c 2ecf3 4f9a0 534ee 58161 5ccd0 5f0dd 61b4f 87245 9ae18 aba96 c8321 de05e e26ca f8707 fe640
            int64: 05310 08a80 0ca7a 1bad9 233f5 2eb5b 35d91 3798e 4aca2 4cff4 55b52 61f9b 9c70b 9f528 a5128 b6d8d de893 f0276
            int8: 10dfe 114f2 18648 37c8e 4ad98 5cc70 5e8e8 77501 83d73 83e1c a216f acb13 b5e1a cad81 d04ae ed430
            uint8: 03b5f 092bc 11d1e 41065 4eb9f 6d0d9 7b16b 8635e b3d4b b8299 bfee8 c6bf4 da7be e6c76 f7ddb fb4b2
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 25257bf60af7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool int16 int8 uint8: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
            int32: dtypes illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: dtypes inputs-unchanged output python-numbers scalar-path special-values strided structure unpromised-ways values
          static to_static:
            bool int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            bool int16 int32 int64 int8 uint8: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bool: 01c11 09d8f 20f28 2bf82 5891b 78597 7ad45 8171f 9c5ee 9f7f7 a2723 a9090 ad521 b6a37 deb34 fa1c7 ff8ff
            int16: 00b90 060ac 15ab0 20863 23135 27560 365ea 6de46 7ae58 85bf0 93759 9e21e d3d53 e0b66 e1447 f6925 f7579
            int32: 04f31 05e03 072b4 0e01f 11d95 23a7c 2ecf3 4f9a0 534ee 58161 5ccd0 5f0dd 61b4f 87245 87af6 8df1b 9ae18 aba96 c8321 de05e e26ca f8707 fe640
            int64: 05310 08a80 0ca7a 1bad9 233f5 2eb5b 35d91 3798e 4aca2 4cff4 55b52 61f9b 9c70b 9f528 a5128 b6d8d b9dad de893 f0276
            int8: 10dfe 114f2 18648 37c8e 4ad98 5cc70 5e8e8 77501 83d73 83e1c a216f acb13 aeffa b5e1a cad81 d04ae ed430
            uint8: 03b5f 092bc 11d1e 41065 4eb9f 661cd 6d0d9 7b16b 8635e b3d4b b8299 bfee8 c6bf4 da7be e6c76 f7ddb fb4b2
          static to_static:
            bool: 09d8f 0bfd8 490cc 4d264 7ad45 8171f 9c5ee 9f7f7 a2723 deb34 fa1c7
            int16: 00b90 0a018 15ab0 20863 27560 5cf6b 7ae58 9e21e e1ef6 f6925 f7579
            int32: 04f31 072b4 2ecf3 4f9a0 534ee 5444f 58161 75f72 f8707 fe640
            int64: 1bad9 35d91 4cff4 61f9b 743c5 9c70b a5128 b65bf b6d8d b9dad
            int8: 09d73 18648 77501 83d73 83e1c acb13 aeffa b5e1a dc439 ed430
            uint8: 02266 11d1e 661cd 6d0d9 7b16b 8635e b3d4b bfee8 da7be e4fb0
        failing:
          unpromised-ways/out: {dynamic: {bool: '@cb0f977d q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int16: '@595a4097 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int32: '@b8445f5b q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int64: '@c4baf122 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int8: '@c8e987c0 q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', uint8: '@d155c45d q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 25257bf60af7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bool int16 int32 int64 int8 uint8: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 09d8f 20f28 2bf82 5891b 78597 8171f 9c5ee 9f7f7 a2723 a9090 ad521 b6a37 deb34 fa1c7 ff8ff
            int16: 00b90 060ac 15ab0 20863 23135 27560 365ea 6de46 7ae58 85bf0 93759 d3d53 e0b66 e1447 f6925 f7579
            int32: 04f31 05e03 072b4 0e01f 11d95 23a7c 2ecf3 4f9a0 534ee 58161 5ccd0 5f0dd 61b4f 87245 9ae18 aba96 c8321 de05e e26ca f8707 fe640
            int64: 05310 08a80 0ca7a 1bad9 233f5 2eb5b 35d91 3798e 4aca2 4cff4 55b52 61f9b 9c70b 9f528 a5128 b6d8d de893 f0276
            int8: 10dfe 114f2 18648 37c8e 4ad98 5cc70 5e8e8 77501 83d73 83e1c a216f acb13 b5e1a cad81 d04ae ed430
            uint8: 03b5f 092bc 11d1e 41065 4eb9f 6d0d9 7b16b 8635e b3d4b b8299 bfee8 c6bf4 da7be e6c76 f7ddb fb4b2
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 25257bf60af7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int16 int8 uint8: scalar-path special-values structure values
            int32: python-numbers scalar-path special-values structure unpromised-ways values
            int64: python-numbers scalar-path special-values structure values
          tf.function:
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager tf.function:
            int16 int32 int64 int8 uint8: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int16: 00b90 060ac 15ab0 20863 23135 27560 365ea 6de46 7ae58 85bf0 93759 d3d53 e0b66 e1447 f6925 f7579
            int32: 04f31 05e03 072b4 0e01f 11d95 23a7c 2ecf3 4f9a0 534ee 58161 5ccd0 5f0dd 61b4f 87245 9ae18 aba96 c8321 de05e e26ca f8707 fe640
            int64: 05310 08a80 0ca7a 1bad9 233f5 2eb5b 35d91 3798e 4aca2 4cff4 55b52 61f9b 9c70b 9f528 a5128 b6d8d de893 f0276
            int8: 10dfe 114f2 18648 37c8e 4ad98 5cc70 5e8e8 77501 83d73 83e1c a216f acb13 b5e1a cad81 d04ae ed430
            uint8: 03b5f 092bc 11d1e 41065 4eb9f 6d0d9 7b16b 8635e b3d4b b8299 bfee8 c6bf4 da7be e6c76 f7ddb fb4b2
          tf.function:
            int16: 00b90 0a018 15ab0 20863 27560 5cf6b 7ae58 e1ef6 f6925 f7579
            int32: 04f31 072b4 2ecf3 4f9a0 5444f 58161 75f72 f8707 fe640
            int64: 1bad9 35d91 4cff4 61f9b 743c5 9c70b a5128 b65bf b6d8d
            int8: 09d73 18648 77501 83d73 83e1c acb13 b5e1a dc439 ed430
            uint8: 02266 11d1e 6d0d9 7b16b 8635e b3d4b bfee8 da7be e4fb0
    torch:
      cpu:
        recorded:
          eager:
            bool int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 25257bf60af7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bool int16 int32 int64 int8 uint8: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 09d8f 20f28 2bf82 5891b 78597 8171f 9c5ee 9f7f7 a2723 a9090 ad521 b6a37 deb34 fa1c7 ff8ff
            int16: 00b90 060ac 15ab0 20863 23135 27560 365ea 6de46 7ae58 85bf0 93759 d3d53 e0b66 e1447 f6925 f7579
            int32: 04f31 05e03 072b4 0e01f 11d95 23a7c 2ecf3 4f9a0 534ee 58161 5ccd0 5f0dd 61b4f 87245 9ae18 aba96 c8321 de05e e26ca f8707 fe640
            int64: 05310 08a80 0ca7a 1bad9 233f5 2eb5b 35d91 3798e 4aca2 4cff4 55b52 61f9b 9c70b 9f528 a5128 b6d8d de893 f0276
            int8: 10dfe 114f2 18648 37c8e 4ad98 5cc70 5e8e8 77501 83d73 83e1c a216f acb13 b5e1a cad81 d04ae ed430
            uint8: 03b5f 092bc 11d1e 41065 4eb9f 6d0d9 7b16b 8635e b3d4b b8299 bfee8 c6bf4 da7be e6c76 f7ddb fb4b2
