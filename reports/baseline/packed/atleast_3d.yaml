# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  atleast_3d:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: ba5c4d99f1e1, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @6834, complex64: 0 0 scaled @3efd}
            forward-mode/typical: {complex128: 0 0 scaled @3b3c, complex64: 0 0 scaled @e091, float32: 0 0 scaled @2df2, float64: 0 0 scaled @90b1}
            forward-twice/typical: {complex128: 0 0 scaled @f85f, complex64: 0 0 scaled @ebf8, float32: 0 0 scaled @2b10, float64: 0 0 scaled @f46b}
            second-derivative/typical: {complex128: 0 0 scaled @f9c1, complex64: 0 0 scaled @7006, float32: 0 0 scaled @097e, float64: 0 0 scaled @a1e8}
        cases:
          eager:
            bfloat16: 10376 528b2 8e01b a160a ab20b c2664
            complex128: 0364a 0f655 10b4d 21c6b 2fc89 5782d 60771 6bf55 d9bef efeec
            complex64: 05aab 40196 91fbb a86af b4752 d2cec df592 e88d7 ee33d f52b1
            float16: 48c89 558c9 6663d 9e73d aa412 e81b3
            float32: 1d9de 2116d 4bca6 780c3 82050 844b9 97423 a9399 ada62 bee1e c6c92 d4cd2 e7e5a ed817 ee37f f0117
            float64: 0a5ad 1ee26 3d206 48e50 5dad8 73769 7b341 afa2e f8133
            int16: 28f5d 2d881 691c6 89162
            int32: 0b5f2 b1924 d11f5 f2ef6
            int64: 21c1c 63c08 e6a55 e8817
            int8: 0e793 6009f 85ed8 b1d1f
            uint8: 08a54 97570 c423d d9c34
          jit:
            bfloat16: 510ca 8e01b 9ecd1 a160a a2d20 e30da
            complex128: 10b4d 21c6b 3c69f 3ece3 450ea b18a5
            complex64: 05aab 2872d 3e132 6cd68 87f3b 91fbb
            float16: 05649 48c89 6663d 6db29 97102 f2057
            float32: 1d9de bbcff c3494 cfe00 d4cd2 d507a
            float64: 21a14 3a473 5dad8 afa2e b4c37 eed6a
            int16: 28f5d 691c6 789bd 7a69a
            int32: b1924 cc78e d11f5 f9037
            int64: 37e5e 63c08 d32f8 e6a55
            int8: 0e793 13596 306c9 b1d1f
            uint8: 08a54 3c363 601dc c423d
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: ba5c4d99f1e1, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 scaled @3efd}
            forward-mode/typical: {complex64: 0 0 scaled @e091, float32: 0 0 scaled @2df2, float64: 0 0 scaled @90b1}
            forward-twice/typical: {complex64: 0 0 scaled @ebf8, float32: 0 0 scaled @2b10, float64: 0 0 scaled @f46b}
            second-derivative/typical: {complex64: 0 0 scaled @7006, float32: 0 0 scaled @097e, float64: 0 0 scaled @a1e8}
        cases:
          eager:
            bfloat16: 10376 528b2 8e01b a160a ab20b c2664
            complex64: 05aab 40196 91fbb a86af b4752 d2cec df592 e88d7 ee33d f52b1
            float16: 48c89 558c9 6663d 9e73d aa412 e81b3
            float32: 1d9de 2116d 4bca6 780c3 82050 844b9 97423 a9399 ada62 bee1e c6c92 d4cd2 e7e5a ed817 ee37f f0117
            float64: 0a5ad 1ee26 3d206 48e50 5dad8 73769 7b341 afa2e f8133
            int16: 28f5d 2d881 691c6 89162
            int32: 0b5f2 b1924 d11f5 f2ef6
            int64: 21c1c 63c08 e6a55 e8817
            int8: 0e793 6009f 85ed8 b1d1f
            uint8: 08a54 97570 c423d d9c34
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ba5c4d99f1e1, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @6834, complex64: 0 0 scaled @3efd}
            forward-mode/typical: {complex128: 0 0 scaled @3b3c, complex64: 0 0 scaled @e091, float32: 0 0 scaled @2df2, float64: 0 0 scaled @90b1}
            several.every-gradient/typical: {float32: 0 0 scaled @5cc0}
            several.forward-mode/typical: {float32: 0 0 scaled @9dd7}
        cases:
          dynamic:
            bfloat16: 10376 3260b 528b2 6233b 8e01b 93e96 a160a ab20b ac401 b967f c2664 d61da da712 eac67 eec1e f2301 fa822
            complex128: 0364a 0b4d0 0f655 10b4d 20ca4 21c6b 2f1d7 2fc89 4d3dc 51441 5782d 60771 69f81 6bf55 7cd8c a4dde d9bef e9d83 efeec f875e f9eca
            complex64: 05aab 06796 14b4e 344fb 3e3c0 40196 51db2 7a003 91fbb a5054 a86af b3852 b4752 d2cec d8f71 df592 e88d7 e9e68 ee33d f52b1 fe61b
            float16: 10f49 43f44 48c89 558c9 6663d 6f21d 7cc83 807cc 9e73d a38ea a9417 aa412 abffb acead d8287 e5bc1 e81b3
            float32: 0c8e6 12776 1567f 16fb2 1b6c4 1d9de 2116d 3a311 416fc 43d7f 4bca6 4ca3b 58f91 72ac1 77cfe 7801d 780c3 7f0bb 82050 83ad3 844b9 85060 97423 9a5b2 a0a43 a3923 b3ced b99e7 bd056 bee1e c80f4 d4cd2 e1886 e4126 e7e5a ea579 ecc3e ed817 ee37f f0117 f7e19 f8c68
            float64: 05980 0a5ad 0b05c 132fb 1ee26 2fc2d 3d206 48e50 5dad8 73769 7b341 a491f afa2e b928a bc808 c2b66 d4b91 e8d9d ec654 f8133
            int16: 09e69 28f5d 2d523 2d881 42fca 45e9f 62684 691c6 6bf15 89162 fbb32
            int32: 0b5f2 41546 5d95c 6bc4d 989a5 aa052 b1924 bb1c7 d11f5 f2ef6 f6d89
            int64: 0316a 21c1c 24b02 2edef 3b9b4 47c27 56146 6383a 63c08 6533d 8a4ae 8cac6 8f966 a6ed0 aa5fd af1a4 c20e0 e1f90 e6a55 e8817 f0442 ff0a4
            int8: 0e793 1bd45 477fa 57f23 58312 6009f 7035b 85ed8 b1d1f b5b4a bc789
            uint8: 08a54 0c9de 2045e 3d903 6949d 8a346 97570 c423d cae57 d9c34 f8fec
          static to_static:
            bfloat16: 510ca 8e01b 9bf6c 9ecd1 a160a a2d20 d164f da712 e30da eeba0 fa822
            complex128: 10b4d 21c6b 3c69f 3ece3 450ea 4d226 7cd8c 995bb 9ad14 b18a5 dacbe e9d83 f9164
            complex64: 035fe 05aab 2872d 3e132 3e3c0 6cd68 6d96f 851d9 87f3b 91fbb b3852
            float16: 05649 10f49 48c89 5dced 6336d 6457d 6663d 6cfcd 6db29 94960 97102 abffb f2057
            float32: 1d9de 3a311 4bca6 73f32 7f3ef 99e03 9bc3d a9399 aac07 ada62 b6913 b99e7 bbcff c3494 c6c92 c80f4 cdb73 cfe00 d4cd2 d507a e646b e7e5a f41c8 fc20c
            float64: 21a14 2fc2d 3a473 46da6 4c5a0 5dad8 a491f afa2e b4c37 b81db b8522 eed6a
            int16: 050a1 28f5d 42fca 62684 691c6 789bd 7a69a a8e7b
            int32: 4ca08 5d95c 6bc4d b1924 be50d cc78e d11f5 ef760 f9037
            int64: 0eb8e 22259 24b02 37e5e 3b9b4 4f228 63c08 6533d 7b1c3 898c3 8f966 a5024 ae659 c20e0 d32f8 e6a55
            int8: 0e793 13596 306c9 58312 7ff45 b1d1f bc789 db84c de38c
            uint8: 08a54 3c363 601dc 79d25 bb24b c423d cae57 e4102 f8fec
        failing:
          graph/typical: {static to_static: {float16: '@4dfe3b3f q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: ba5c4d99f1e1, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 10376 528b2 8e01b a160a ab20b c2664
            complex128: 0364a 0f655 10b4d 21c6b 2fc89 5782d 60771 6bf55 d9bef efeec
            complex64: 05aab 40196 91fbb a86af b4752 d2cec df592 e88d7 ee33d f52b1
            float16: 48c89 558c9 6663d 9e73d aa412 e81b3
            float32: 1567f 16fb2 1d9de 2116d 3a311 416fc 4bca6 72ac1 77cfe 780c3 7f0bb 82050 83ad3 844b9 85060 97423 a0a43 a9399 aac07 ada62 b3ced b6913 b99e7 bd056 bee1e c6c92 c80f4 d4cd2 e7e5a ecc3e ed817 ee37f f0117 f41c8 fc20c
            float64: 0a5ad 1ee26 3d206 48e50 5dad8 73769 7b341 afa2e f8133
            int16: 28f5d 2d881 691c6 89162
            int32: 0b5f2 b1924 d11f5 f2ef6
            int64: 21c1c 24b02 47c27 63c08 8f966 e6a55 e8817 ff0a4
            int8: 0e793 6009f 85ed8 b1d1f
            uint8: 08a54 97570 c423d d9c34
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: ba5c4d99f1e1, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @6834, complex64: 0 0 scaled @3efd}
            forward-mode/typical: {complex128: 0 0 scaled @3b3c, complex64: 0 0 scaled @e091, float32: 0 0 scaled @2df2, float64: 0 0 scaled @90b1}
            forward-twice/typical: {complex128: 0 0 scaled @f85f, complex64: 0 0 scaled @ebf8, float32: 0 0 scaled @2b10, float64: 0 0 scaled @f46b}
        cases:
          eager:
            bfloat16: 10376 528b2 8e01b a160a ab20b c2664
            complex128: 0364a 0f655 10b4d 21c6b 2fc89 5782d 60771 6bf55 d9bef efeec
            complex64: 05aab 40196 91fbb a86af b4752 d2cec df592 e88d7 ee33d f52b1
            float16: 48c89 558c9 6663d 9e73d aa412 e81b3
            float32: 1d9de 2116d 4bca6 780c3 82050 844b9 97423 a9399 ada62 bee1e c6c92 d4cd2 e7e5a ed817 ee37f f0117
            float64: 0a5ad 1ee26 3d206 48e50 5dad8 73769 7b341 afa2e f8133
            int16: 28f5d 2d881 691c6 89162
            int32: 0b5f2 b1924 d11f5 f2ef6
            int64: 21c1c 63c08 e6a55 e8817
            int8: 0e793 6009f 85ed8 b1d1f
            uint8: 08a54 97570 c423d d9c34
          tf.function:
            bfloat16: 510ca 8e01b 9ecd1 a160a a2d20 e30da
            complex128: 10b4d 21c6b 3c69f 3ece3 450ea b18a5
            complex64: 05aab 2872d 3e132 6cd68 87f3b 91fbb
            float16: 05649 48c89 6663d 6db29 97102 f2057
            float32: 1d9de bbcff c3494 cfe00 d4cd2 d507a
            float64: 21a14 3a473 5dad8 afa2e b4c37 eed6a
            int16: 28f5d 691c6 789bd 7a69a
            int32: b1924 cc78e d11f5 f9037
            int64: 37e5e 63c08 d32f8 e6a55
            int8: 0e793 13596 306c9 b1d1f
            uint8: 08a54 3c363 601dc c423d
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ba5c4d99f1e1, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @6834, complex64: 0 0 scaled @3efd}
            forward-mode/typical: {complex128: 0 0 scaled @3b3c, complex64: 0 0 scaled @e091, float32: 0 0 scaled @2df2, float64: 0 0 scaled @90b1}
            several.every-gradient/typical: {float32: 0 0 scaled @5cc0}
            several.forward-mode/typical: {float32: 0 0 scaled @9dd7}
        cases:
          eager:
            bfloat16: 10376 528b2 8e01b a160a ab20b c2664
            complex128: 0364a 0f655 10b4d 21c6b 2fc89 5782d 60771 6bf55 d9bef efeec
            complex64: 05aab 40196 91fbb a86af b4752 d2cec df592 e88d7 ee33d f52b1
            float16: 48c89 558c9 6663d 9e73d aa412 e81b3
            float32: 1567f 16fb2 1d9de 2116d 3a311 416fc 4bca6 72ac1 77cfe 780c3 7f0bb 82050 83ad3 844b9 85060 97423 a0a43 a9399 aac07 ada62 b3ced b6913 b99e7 bd056 bee1e c6c92 c80f4 d4cd2 e7e5a ecc3e ed817 ee37f f0117 f41c8 fc20c
            float64: 0a5ad 1ee26 3d206 48e50 5dad8 73769 7b341 afa2e f8133
            int16: 28f5d 2d881 691c6 89162
            int32: 0b5f2 b1924 d11f5 f2ef6
            int64: 21c1c 24b02 47c27 63c08 8f966 e6a55 e8817 ff0a4
            int8: 0e793 6009f 85ed8 b1d1f
            uint8: 08a54 97570 c423d d9c34
