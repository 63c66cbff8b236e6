# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  atleast_2d:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: f19f4cebf37d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative values
            float32: forward-mode forward-twice gradient second-derivative unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative values
            int16 int32 int64 int8 uint8: values
          jit:
            bfloat16 complex128 complex64 float16 float32 float64: gradient values
            int16 int32 int64 int8 uint8: values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /numbers /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls numbers output second-derivative several.dtypes several.every-gradient several.forward-mode several.forward-twice several.gradient several.graph several.illegal-calls several.inputs-unchanged several.meaningless-calls several.numbers several.output several.second-derivative several.strided several.structure several.structure-gradient several.unknown-dims several.unpromised-ways several.values several.ways signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @0324, complex64: 0 0 scaled @97ae}
            forward-mode/typical: {complex128: 0 0 scaled @8cca, complex64: 0 0 scaled @e3e1, float32: 0 0 scaled @be00, float64: 0 0 scaled @f509}
            forward-twice/typical: {complex128: 0 0 scaled @533b, complex64: 0 0 scaled @551e, float32: 0 0 scaled @e445, float64: 0 0 scaled @9cc1}
            second-derivative/typical: {complex128: 0 0 scaled @f15b, complex64: 0 0 scaled @4fd9, float32: 0 0 scaled @76cb, float64: 0 0 scaled @6602}
        cases:
          eager:
            bfloat16: 220a8 6fbb8 80f95 c50c1 cb32e d22aa
            complex128: 57ae2 5839a 5d38b 63c03 6a29c 7ee81 a9624 b9c86 d491b f9004
            complex64: 0ae26 0f2af 17d29 1a096 27ee1 4c917 5b0ac 5b743 90a6b fe163
            float16: 17380 178fb 36b0b 7aa1c 9d5df d0b14
            float32: 26b71 26e97 3372c 37c08 402f8 5b1ad 60b46 63ffa 65d0f 73212 8529d 97d13 a72ab ad454 b1031 e6c58 ec7f0
            float64: 25180 308c4 50253 7b6e5 874b0 b9b90 ca30c cf1a8 d90d5
            int16: 301cf 83253 dc2f4 f9fce
            int32: 029f2 0fd26 3115d 400f5
            int64: 1b18c 44c19 55bea 99cef
            int8: 2d8c0 835ae a641f bf95b
            uint8: 347b2 4092e 433f7 6c64c
          jit:
            bfloat16: 0577f 6fbb8 81baa 8cc46 d22aa e35cd
            complex128: 1a146 34e98 74a40 b94d3 b9c86 f9004
            complex64: 1a096 a6707 ce4d5 ddb07 f8e1c fe163
            float16: 36b0b 63053 7aa1c 93d23 f0dc8 f4978
            float32: 3372c 40862 65d0f 75bc6 c8c6f f8473
            float64: 0394b 08d13 43d95 50253 b9b90 e55fd
            int16: 66585 83253 b572a f9fce
            int32: 029f2 2bcad 3115d 8c1ce
            int64: 05c53 44c19 55bea 9f927
            int8: 446e8 a641f ad920 bf95b
            uint8: 19174 4092e 6c64c 8ab87
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: f19f4cebf37d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            complex64: every-gradient forward-mode forward-twice gradient second-derivative values
            float32: forward-mode forward-twice gradient second-derivative unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative values
            int16 int32 int64 int8 uint8: values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /numbers /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls numbers output second-derivative several.dtypes several.every-gradient several.forward-mode several.forward-twice several.gradient several.graph several.illegal-calls several.inputs-unchanged several.meaningless-calls several.numbers several.output several.second-derivative several.strided several.structure several.structure-gradient several.unknown-dims several.unpromised-ways several.values several.ways signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 scaled @97ae}
            forward-mode/typical: {complex64: 0 0 scaled @e3e1, float32: 0 0 scaled @be00, float64: 0 0 scaled @f509}
            forward-twice/typical: {complex64: 0 0 scaled @551e, float32: 0 0 scaled @e445, float64: 0 0 scaled @9cc1}
            second-derivative/typical: {complex64: 0 0 scaled @4fd9, float32: 0 0 scaled @76cb, float64: 0 0 scaled @6602}
        cases:
          eager:
            bfloat16: 220a8 6fbb8 80f95 c50c1 cb32e d22aa
            complex64: 0ae26 0f2af 17d29 1a096 27ee1 4c917 5b0ac 5b743 90a6b fe163
            float16: 17380 178fb 36b0b 7aa1c 9d5df d0b14
            float32: 26b71 26e97 3372c 37c08 402f8 5b1ad 60b46 63ffa 65d0f 73212 8529d 97d13 a72ab ad454 b1031 e6c58 ec7f0
            float64: 25180 308c4 50253 7b6e5 874b0 b9b90 ca30c cf1a8 d90d5
            int16: 301cf 83253 dc2f4 f9fce
            int32: 029f2 0fd26 3115d 400f5
            int64: 1b18c 44c19 55bea 99cef
            int8: 2d8c0 835ae a641f bf95b
            uint8: 347b2 4092e 433f7 6c64c
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f19f4cebf37d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes gradient inputs-unchanged output signature strided structure structure-gradient values
            complex128 complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output signature strided structure structure-gradient values
            float32: dtypes forward-mode gradient inputs-unchanged output several.dtypes several.every-gradient several.forward-mode several.gradient several.inputs-unchanged several.output several.strided several.structure several.structure-gradient several.unpromised-ways several.values signature strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output signature strided structure structure-gradient values
            int16 int32 int8 uint8: dtypes inputs-unchanged output signature strided structure values
            int64: dtypes inputs-unchanged numbers output several.dtypes several.inputs-unchanged several.numbers several.output several.strided several.structure several.values signature strided structure values
          static to_static:
            bfloat16 complex128 complex64 float64: dtypes gradient graph inputs-unchanged output signature structure structure-gradient unknown-dims values
            float16: graph signature
            float32: dtypes gradient graph inputs-unchanged output several.dtypes several.gradient several.graph several.inputs-unchanged several.output several.structure several.structure-gradient several.unknown-dims several.values signature structure structure-gradient unknown-dims values
            int16 int32 int8 uint8: dtypes graph inputs-unchanged output signature structure unknown-dims values
            int64: dtypes graph inputs-unchanged output several.dtypes several.graph several.inputs-unchanged several.output several.structure several.unknown-dims several.values signature structure unknown-dims values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /numbers /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls numbers output second-derivative several.dtypes several.every-gradient several.forward-mode several.forward-twice several.gradient several.graph several.illegal-calls several.inputs-unchanged several.meaningless-calls several.numbers several.output several.second-derivative several.strided several.structure several.structure-gradient several.unknown-dims several.unpromised-ways several.values several.ways signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @0324, complex64: 0 0 scaled @97ae}
            forward-mode/typical: {complex128: 0 0 scaled @8cca, complex64: 0 0 scaled @e3e1, float32: 0 0 scaled @be00, float64: 0 0 scaled @f509}
            several.every-gradient/typical: {float32: 0 0 scaled @b2ad}
            several.forward-mode/typical: {float32: 0 0 scaled @8272}
        cases:
          dynamic:
            bfloat16: 10ffd 1c72e 1e5f7 20e14 220a8 277c9 2cec8 3edc0 6f522 6fbb8 7d5a9 80f95 878ce 9b589 c50c1 cb32e d22aa
            complex128: 0b7e2 12869 1e980 35eec 57ae2 5839a 5d38b 63c03 6a29c 710ce 7abe3 7ee81 8d5ae a1b68 a9624 b9c86 d491b e0f49 ecca6 f9004 fc64f
            complex64: 0ae26 0f2af 17d29 1a096 27110 2758d 27ee1 2da25 432e0 4c917 5b0ac 5b743 76a3e 81de4 8f306 90a6b 95708 9adac ab1f6 eeb5c fe163
            float16: 17380 178fb 18e61 1c287 2caad 36b0b 4b1fd 4dee3 7aa1c 8d589 9bbb5 9d5df b7bd2 bde7e c95ad d0b14 f5e66
            float32: 078f9 0bec0 0fa96 162e5 16ad3 26b71 26e97 28f34 323d2 330d9 3372c 4ade0 4d584 526a2 5b1ad 5f48d 60b46 63ffa 65d0f 7184b 72233 73212 7cb0b 7e820 8529d 8931d 978db a72ab ad454 b1031 bff8c c5267 c7968 ce040 d1c05 d21da d4f10 d5266 dc43c e30f9 e739a ec7f0 f5fc0 ff441
            float64: 121bb 25180 2e21c 308c4 344bb 48f05 49a5b 50253 71054 77803 7b6e5 83d1d 874b0 98a09 b9b90 ca0fb ca30c cc046 cf1a8 d90d5
            int16: 263bf 2696e 301cf 35d09 3ef80 68ba1 83253 9c269 cbcb2 dc2f4 f9fce
            int32: 029f2 0fd26 10cf6 3115d 400f5 50d6c 539b9 59d22 c201a c900f e3dc0
            int64: 0dcfd 0fa11 1b18c 2413d 25063 370a7 3a48c 3ad8a 44c19 5581a 55bea 5bef6 6b4f9 8cac6 900bf 9495c 96d36 99cef a4ccb ef16a f346c fbd72
            int8: 0bc82 2d8c0 304e9 65fcd 835ae a641f a8fa7 a9092 bf95b c607f ea8db
            uint8: 0bbdd 1d55d 347b2 4092e 433f7 4506b 6c64c 73a54 8ced7 bb0a2 fc93f
          static to_static:
            bfloat16: 0577f 260e4 6f522 6fbb8 7c089 81baa 8cc46 92691 9b589 d22aa dccf8 e35cd f867c
            complex128: 0b7e2 1737e 1a146 34e98 74a40 b94d3 b9c86 d0e7c d3137 f9004 fc0c3 fc64f
            complex64: 1a096 6038b 76a3e 93b57 9adac 9bbbe a6707 aa896 ce4d5 ddb07 f8e1c fe163
            float16: 1e7dd 36b0b 42c11 63053 76c0c 7aa1c 93d23 9bbb5 a1104 f0dc8 f4978 f5e66
            float32: 03a1f 12ffb 162e5 22ff2 3372c 37c08 3bb34 402f8 40862 4ade0 55c7c 590be 5b1ad 65d0f 75bc6 7840d 7a756 97d13 b1031 bff8c c8c6f ddc2a e6c58 f8473
            float64: 0394b 08d13 2e21c 3c249 40466 43d95 50253 56355 71054 71683 b9b90 e55fd fe64c
            int16: 0bfef 3ef80 66585 83253 962a6 9c269 b572a f9fce
            int32: 029f2 1229f 2bcad 3115d 37bad 59d22 8c1ce c900f f5044
            int64: 05c53 0fa11 1fba4 22bd4 370a7 44c19 4e5f0 5581a 55bea 67256 6b4f9 84bfd 8dd2f 9f927 cb9a7 e8e97 f346c
            int8: 2d484 304e9 3cd49 446e8 a641f a9092 ad920 bf95b
            uint8: 19174 2ba8d 4092e 6c64c 8ab87 8ced7 ccaf2 fc93f
        failing:
          graph/typical: {static to_static: {float16: '@635c5410 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: f19f4cebf37d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128 complex64 float16 float64 int16 int32 int8 uint8: values
            float32: several.unpromised-ways several.values unpromised-ways values
            int64: several.values values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /numbers /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls numbers output second-derivative several.dtypes several.every-gradient several.forward-mode several.forward-twice several.gradient several.graph several.illegal-calls several.inputs-unchanged several.meaningless-calls several.numbers several.output several.second-derivative several.strided several.structure several.structure-gradient several.unknown-dims several.unpromised-ways several.values several.ways signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        cases:
          eager:
            bfloat16: 220a8 6fbb8 80f95 c50c1 cb32e d22aa
            complex128: 57ae2 5839a 5d38b 63c03 6a29c 7ee81 a9624 b9c86 d491b f9004
            complex64: 0ae26 0f2af 17d29 1a096 27ee1 4c917 5b0ac 5b743 90a6b fe163
            float16: 17380 178fb 36b0b 7aa1c 9d5df d0b14
            float32: 162e5 16ad3 26b71 26e97 28f34 323d2 330d9 3372c 37c08 3bb34 402f8 4ade0 55c7c 5b1ad 5f48d 60b46 63ffa 65d0f 7184b 73212 7a756 7cb0b 8529d 97d13 a72ab ad454 b1031 bff8c c5267 d1c05 d21da d4f10 dc43c e6c58 ec7f0
            float64: 25180 308c4 50253 7b6e5 874b0 b9b90 ca30c cf1a8 d90d5
            int16: 301cf 83253 dc2f4 f9fce
            int32: 029f2 0fd26 3115d 400f5
            int64: 0fa11 1b18c 44c19 5581a 55bea 5bef6 900bf 99cef
            int8: 2d8c0 835ae a641f bf95b
            uint8: 347b2 4092e 433f7 6c64c
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: f19f4cebf37d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            complex128 complex64: every-gradient forward-mode forward-twice gradient values
            float32: forward-mode forward-twice gradient unpromised-ways values
            float64: forward-mode forward-twice gradient values
            int16 int32 int64 int8 uint8: values
          tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: gradient values
            int16 int32 int64 int8 uint8: values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /numbers /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls numbers output second-derivative several.dtypes several.every-gradient several.forward-mode several.forward-twice several.gradient several.graph several.illegal-calls several.inputs-unchanged several.meaningless-calls several.numbers several.output several.second-derivative several.strided several.structure several.structure-gradient several.unknown-dims several.unpromised-ways several.values several.ways signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @0324, complex64: 0 0 scaled @97ae}
            forward-mode/typical: {complex128: 0 0 scaled @8cca, complex64: 0 0 scaled @e3e1, float32: 0 0 scaled @be00, float64: 0 0 scaled @f509}
            forward-twice/typical: {complex128: 0 0 scaled @257e, complex64: 0 0 scaled @cd81, float32: 0 0 scaled @0d2d, float64: 0 0 scaled @f6a5}
        cases:
          eager:
            bfloat16: 220a8 6fbb8 80f95 c50c1 cb32e d22aa
            complex128: 57ae2 5839a 5d38b 63c03 6a29c 7ee81 a9624 b9c86 d491b f9004
            complex64: 0ae26 0f2af 17d29 1a096 27ee1 4c917 5b0ac 5b743 90a6b fe163
            float16: 17380 178fb 36b0b 7aa1c 9d5df d0b14
            float32: 26b71 26e97 3372c 37c08 402f8 5b1ad 60b46 63ffa 65d0f 73212 8529d 97d13 a72ab ad454 b1031 e6c58 ec7f0
            float64: 25180 308c4 50253 7b6e5 874b0 b9b90 ca30c cf1a8 d90d5
            int16: 301cf 83253 dc2f4 f9fce
            int32: 029f2 0fd26 3115d 400f5
            int64: 1b18c 44c19 55bea 99cef
            int8: 2d8c0 835ae a641f bf95b
            uint8: 347b2 4092e 433f7 6c64c
          tf.function:
            bfloat16: 0577f 6fbb8 81baa 8cc46 d22aa e35cd
            complex128: 1a146 34e98 74a40 b94d3 b9c86 f9004
            complex64: 1a096 a6707 ce4d5 ddb07 f8e1c fe163
            float16: 36b0b 63053 7aa1c 93d23 f0dc8 f4978
            float32: 3372c 40862 65d0f 75bc6 c8c6f f8473
            float64: 0394b 08d13 43d95 50253 b9b90 e55fd
            int16: 66585 83253 b572a f9fce
            int32: 029f2 2bcad 3115d 8c1ce
            int64: 05c53 44c19 55bea 9f927
            int8: 446e8 a641f ad920 bf95b
            uint8: 19174 4092e 6c64c 8ab87
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f19f4cebf37d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            complex128 complex64: every-gradient forward-mode gradient values
            float32: forward-mode gradient several.every-gradient several.forward-mode several.gradient several.unpromised-ways several.values unpromised-ways values
            float64: forward-mode gradient values
            int16 int32 int8 uint8: values
            int64: several.values values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /numbers /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls numbers output second-derivative several.dtypes several.every-gradient several.forward-mode several.forward-twice several.gradient several.graph several.illegal-calls several.inputs-unchanged several.meaningless-calls several.numbers several.output several.second-derivative several.strided several.structure several.structure-gradient several.unknown-dims several.unpromised-ways several.values several.ways signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @0324, complex64: 0 0 scaled @97ae}
            forward-mode/typical: {complex128: 0 0 scaled @8cca, complex64: 0 0 scaled @e3e1, float32: 0 0 scaled @be00, float64: 0 0 scaled @f509}
            several.every-gradient/typical: {float32: 0 0 scaled @b2ad}
            several.forward-mode/typical: {float32: 0 0 scaled @8272}
        cases:
          eager:
            bfloat16: 220a8 6fbb8 80f95 c50c1 cb32e d22aa
            complex128: 57ae2 5839a 5d38b 63c03 6a29c 7ee81 a9624 b9c86 d491b f9004
            complex64: 0ae26 0f2af 17d29 1a096 27ee1 4c917 5b0ac 5b743 90a6b fe163
            float16: 17380 178fb 36b0b 7aa1c 9d5df d0b14
            float32: 162e5 16ad3 26b71 26e97 28f34 323d2 330d9 3372c 37c08 3bb34 402f8 4ade0 55c7c 5b1ad 5f48d 60b46 63ffa 65d0f 7184b 73212 7a756 7cb0b 8529d 97d13 a72ab ad454 b1031 bff8c c5267 d1c05 d21da d4f10 dc43c e6c58 ec7f0
            float64: 25180 308c4 50253 7b6e5 874b0 b9b90 ca30c cf1a8 d90d5
            int16: 301cf 83253 dc2f4 f9fce
            int32: 029f2 0fd26 3115d 400f5
            int64: 0fa11 1b18c 44c19 5581a 55bea 5bef6 900bf 99cef
            int8: 2d8c0 835ae a641f bf95b
            uint8: 347b2 4092e 433f7 6c64c
