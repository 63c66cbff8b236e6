# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  atleast_1d:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: e2f46eadbf54, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @dc32, complex64: 0 0 scaled @b435}
            forward-mode/typical: {complex128: 0 0 scaled @65d3, complex64: 0 0 scaled @a98b, float32: 0 0 scaled @3472, float64: 0 0 scaled @de37}
            forward-twice/typical: {complex128: 0 0 scaled @da9e, complex64: 0 0 scaled @4d02, float32: 0 0 scaled @f22f, float64: 0 0 scaled @058c}
            second-derivative/typical: {complex128: 0 0 scaled @9905, complex64: 0 0 scaled @e55e, float32: 0 0 scaled @a5a4, float64: 0 0 scaled @121b}
        cases:
          eager:
            bfloat16: 133d4 3ad4a 49a0f a84c1 b98bd d4e28
            complex128: 0f1fe 3d6bd 5b4e2 7bd88 86b9c 8922c aa02b afc99 b5e98 d2e52
            complex64: 4b5b7 4f4c2 6b999 85645 b88bf cb64c cf84c d08bc e0fdc e7dd9
            float16: 57041 5e482 695fa a0d02 c4714 fe75c
            float32: 0cae7 0f095 1ec8b 26e07 29aa5 2f3d3 3424a 38df3 52e3f 9be40 c8ced ce080 d39d7 d4ffc e386e efcc0 fd4a5
            float64: 10ebf 360c7 54e95 5efdf 6f436 b048b bb25c f3685 fa572
            int16: 167a3 5e5f2 95eec 98f14
            int32: 52f50 b8327 d3181 f3374
            int64: 3a7ce cad1c e79d7 f118f
            int8: 0d2e0 175ad 92472 ba237
            uint8: 6acfd b88a1 d2073 fb396
          jit:
            bfloat16: 1b94e 38836 a40ae b98bd d4e28 f1eae
            complex128: 0b8ea 2092d 3a62b 49967 5b4e2 aa02b
            complex64: 4b5b7 4dfa3 4f4c2 52d8c 6b2dd 96365
            float16: 57041 73692 a0d02 acab9 cf2e4 f4e34
            float32: 26e07 9851a a994b c3777 e2a6e efcc0
            float64: 274ac 5efdf 692c2 dad07 ddcd6 f3685
            int16: 95eec 98f14 db144 f4b78
            int32: 29527 a4c90 b8327 d3181
            int64: 93564 969f5 cad1c e79d7
            int8: 87bea 92472 ba237 cebe5
            uint8: a5c03 b88a1 d2073 d37a1
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: e2f46eadbf54, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 scaled @b435}
            forward-mode/typical: {complex64: 0 0 scaled @a98b, float32: 0 0 scaled @3472, float64: 0 0 scaled @de37}
            forward-twice/typical: {complex64: 0 0 scaled @4d02, float32: 0 0 scaled @f22f, float64: 0 0 scaled @058c}
            second-derivative/typical: {complex64: 0 0 scaled @e55e, float32: 0 0 scaled @a5a4, float64: 0 0 scaled @121b}
        cases:
          eager:
            bfloat16: 133d4 3ad4a 49a0f a84c1 b98bd d4e28
            complex64: 4b5b7 4f4c2 6b999 85645 b88bf cb64c cf84c d08bc e0fdc e7dd9
            float16: 57041 5e482 695fa a0d02 c4714 fe75c
            float32: 0cae7 0f095 1ec8b 26e07 29aa5 2f3d3 3424a 38df3 52e3f 9be40 c8ced ce080 d39d7 d4ffc e386e efcc0 fd4a5
            float64: 10ebf 360c7 54e95 5efdf 6f436 b048b bb25c f3685 fa572
            int16: 167a3 5e5f2 95eec 98f14
            int32: 52f50 b8327 d3181 f3374
            int64: 3a7ce cad1c e79d7 f118f
            int8: 0d2e0 175ad 92472 ba237
            uint8: 6acfd b88a1 d2073 fb396
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e2f46eadbf54, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes gradient inputs-unchanged output signature strided structure structure-gradient values
            complex128 complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output signature strided structure structure-gradient values
            float32: dtypes forward-mode gradient inputs-unchanged output several.dtypes several.every-gradient several.forward-mode several.gradient several.inputs-unchanged several.output several.strided several.structure several.structure-gradient several.unpromised-ways several.values signature strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output signature strided structure structure-gradient values
            int16 int32 int8 uint8: dtypes inputs-unchanged output signature strided structure values
            int64: dtypes inputs-unchanged numbers output several.dtypes several.inputs-unchanged several.numbers several.output several.strided several.structure several.values signature strided structure values
          static to_static:
            bfloat16 complex128 complex64 float16 float64: dtypes gradient graph inputs-unchanged output signature structure structure-gradient unknown-dims values
            float32: dtypes gradient graph inputs-unchanged output several.dtypes several.gradient several.graph several.inputs-unchanged several.output several.structure several.structure-gradient several.unknown-dims several.values signature structure structure-gradient unknown-dims values
            int16 int32 int8 uint8: dtypes graph inputs-unchanged output signature structure unknown-dims values
            int64: dtypes graph inputs-unchanged output several.dtypes several.graph several.inputs-unchanged several.output several.structure several.unknown-dims several.values signature structure unknown-dims values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /numbers /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls numbers output second-derivative several.dtypes several.every-gradient several.forward-mode several.forward-twice several.gradient several.graph several.illegal-calls several.inputs-unchanged several.meaningless-calls several.numbers several.output several.second-derivative several.strided several.structure several.structure-gradient several.unknown-dims several.unpromised-ways several.values several.ways signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @dc32, complex64: 0 0 scaled @b435}
            forward-mode/typical: {complex128: 0 0 scaled @65d3, complex64: 0 0 scaled @a98b, float32: 0 0 scaled @3472, float64: 0 0 scaled @de37}
            several.every-gradient/typical: {float32: 0 0 scaled @4e37}
            several.forward-mode/typical: {float32: 0 0 scaled @84bc}
        cases:
          dynamic:
            bfloat16: 089ab 0b73e 133d4 1da2d 2a550 3ad4a 49a0f 7acc1 9f450 a7fd1 a84c1 a9085 b5c74 b98bd c5848 d4e28 f8230
            complex128: 0f1fe 1957e 2a4a0 3d6bd 4c0a1 5b4e2 68ad6 7bd88 7ca56 8418d 86b9c 88336 8922c aa02b ac146 af1a0 afc99 b5e98 cdc21 d2e52 ecfdf
            complex64: 07cce 1c9d8 1efa0 46d5f 4b5b7 4f4c2 5d2d0 6971f 6b999 724c4 85645 b88bf cb64c cf84c d08bc e0fdc e7dd9 ed63e ef9ba fc448 fe695
            float16: 091db 57041 5e482 695fa 6f806 709d7 79224 95be0 a0d02 b4df5 bee66 c4714 c5274 c6ca3 e8c2b ed595 fe75c
            float32: 0cae7 0f095 1622e 1ec8b 21343 26e07 28c4c 29aa5 2c503 2c6df 2f3d3 334a3 59fa5 6c00f 7d56b 7d7f8 7f2e9 87738 88e94 8ee94 90e70 a13ba a7d52 aaefa aeeb5 c10f9 c13ac c8ced ce080 d0480 d1ed7 d3339 d39d7 d4ffc d88de dd750 e16a7 e386e e73fc ed0f8 efcc0 fd4a5 feb33
            float64: 10ebf 11df4 360c7 54e95 5efdf 6f436 80211 812a9 82e00 903c3 92aee 966c8 96cff b048b b4796 bb25c bb872 e1150 f3685 fa572
            int16: 167a3 3312f 48bc0 51a7c 531c8 5e5f2 6de9e 744ed 936c0 95eec 98f14
            int32: 06800 1f455 2810f 2fe61 36069 4d0be 52f50 7d83a b8327 d3181 f3374
            int64: 1597f 2345f 299b1 37f2e 39ef2 3a7ce 70977 73a63 74775 8cac6 8fc95 90593 92a71 94213 a6410 ae549 b1716 c625d cad1c d7eb2 e79d7 f118f fe678
            int8: 0d2e0 175ad 5f8bf 92472 977a4 a3aaa af8b4 b180c ba237 c762b cc111
            uint8: 19077 6acfd 74acf 8f1cf 8fea4 9ba0d b0db4 b7d5c b88a1 d2073 fb396
          static to_static:
            bfloat16: 1b94e 1da2d 35ca8 38836 4da83 7acc1 93ab2 9a260 a40ae b98bd d4e28 dc35a f1eae
            complex128: 0b8ea 2092d 3a62b 49967 4c0a1 55b84 5b4e2 69b0a 98c8f 9f002 aa02b ecfdf f84d5
            complex64: 2ac61 2eb7c 4b5b7 4dfa3 4f4c2 52d8c 5d2d0 5d678 6b2dd 96365 a0523 bb32b fc448
            float16: 091db 1a6ab 31758 57041 73692 76b1e a0d02 acab9 c1673 cf2e4 ed595 f4e34 fd594
            float32: 21343 26e07 2f3d3 3424a 38df3 4076a 52d75 52e3f 7d56b 875dc 9851a 9be40 9f823 a13ba a98a9 a994b b99c1 c3777 ce080 cebe9 cfff3 dfd2f e2a6e efcc0
            float64: 11df4 274ac 39f2b 5e823 5efdf 5fdb0 692c2 80211 dad07 ddcd6 ef977 f3685
            int16: 744ed 936c0 95eec 98f14 9d5e2 a85d2 db144 f4b78 fbb39
            int32: 2810f 29527 33023 36069 a4c90 b8327 c1c95 ce908 d3181
            int64: 1597f 2345f 649f4 70977 73a63 7857a 8ace6 92a71 93564 969f5 9be52 ad762 c54c2 cad1c e79d7 ffabb
            int8: 4d5ca 87bea 92472 977a4 af8b4 ba237 cebe5 e884e f6bf9
            uint8: 19077 8f1cf a5c03 b88a1 d2073 d37a1 f509a fd380
    scipy:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: e2f46eadbf54, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16: 133d4 3ad4a 49a0f a84c1 b98bd d4e28
            complex128: 0f1fe 3d6bd 5b4e2 7bd88 86b9c 8922c aa02b afc99 b5e98 d2e52
            complex64: 4b5b7 4f4c2 6b999 85645 b88bf cb64c cf84c d08bc e0fdc e7dd9
            float16: 57041 5e482 695fa a0d02 c4714 fe75c
            float32: 0cae7 0f095 1ec8b 21343 26e07 28c4c 29aa5 2c503 2f3d3 3424a 38df3 52d75 52e3f 59fa5 7d56b 7d7f8 7f2e9 87738 90e70 9be40 a13ba b99c1 c8ced ce080 d0480 d3339 d39d7 d4ffc d88de dd750 dfd2f e16a7 e386e efcc0 fd4a5
            float64: 10ebf 360c7 54e95 5efdf 6f436 b048b bb25c f3685 fa572
            int16: 167a3 5e5f2 95eec 98f14
            int32: 52f50 b8327 d3181 f3374
            int64: 37f2e 3a7ce 73a63 92a71 cad1c e79d7 f118f fe678
            int8: 0d2e0 175ad 92472 ba237
            uint8: 6acfd b88a1 d2073 fb396
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: e2f46eadbf54, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            complex128 complex64: every-gradient forward-mode gradient values
            float32: forward-mode gradient unpromised-ways values
            float64: forward-mode gradient values
            int16 int32 int64 int8 uint8: values
          tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: gradient values
            int16 int32 int64 int8 uint8: values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /numbers /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls numbers output second-derivative several.dtypes several.every-gradient several.forward-mode several.forward-twice several.gradient several.graph several.illegal-calls several.inputs-unchanged several.meaningless-calls several.numbers several.output several.second-derivative several.strided several.structure several.structure-gradient several.unknown-dims several.unpromised-ways several.values several.ways signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @dc32, complex64: 0 0 scaled @b435}
            forward-mode/typical: {complex128: 0 0 scaled @65d3, complex64: 0 0 scaled @a98b, float32: 0 0 scaled @3472, float64: 0 0 scaled @de37}
        cases:
          eager:
            bfloat16: 133d4 3ad4a 49a0f a84c1 b98bd d4e28
            complex128: 0f1fe 3d6bd 5b4e2 7bd88 86b9c 8922c aa02b afc99 b5e98 d2e52
            complex64: 4b5b7 4f4c2 6b999 85645 b88bf cb64c cf84c d08bc e0fdc e7dd9
            float16: 57041 5e482 695fa a0d02 c4714 fe75c
            float32: 0cae7 0f095 1ec8b 26e07 29aa5 2f3d3 3424a 38df3 52e3f 9be40 c8ced ce080 d39d7 d4ffc e386e efcc0 fd4a5
            float64: 10ebf 360c7 54e95 5efdf 6f436 b048b bb25c f3685 fa572
            int16: 167a3 5e5f2 95eec 98f14
            int32: 52f50 b8327 d3181 f3374
            int64: 3a7ce cad1c e79d7 f118f
            int8: 0d2e0 175ad 92472 ba237
            uint8: 6acfd b88a1 d2073 fb396
          tf.function:
            bfloat16: 1b94e 38836 a40ae b98bd d4e28 f1eae
            complex128: 0b8ea 2092d 3a62b 49967 5b4e2 aa02b
            complex64: 4b5b7 4dfa3 4f4c2 52d8c 6b2dd 96365
            float16: 57041 73692 a0d02 acab9 cf2e4 f4e34
            float32: 26e07 9851a a994b c3777 e2a6e efcc0
            float64: 274ac 5efdf 692c2 dad07 ddcd6 f3685
            int16: 95eec 98f14 db144 f4b78
            int32: 29527 a4c90 b8327 d3181
            int64: 93564 969f5 cad1c e79d7
            int8: 87bea 92472 ba237 cebe5
            uint8: a5c03 b88a1 d2073 d37a1
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e2f46eadbf54, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @dc32, complex64: 0 0 scaled @b435}
            forward-mode/typical: {complex128: 0 0 scaled @65d3, complex64: 0 0 scaled @a98b, float32: 0 0 scaled @3472, float64: 0 0 scaled @de37}
            several.every-gradient/typical: {float32: 0 0 scaled @4e37}
            several.forward-mode/typical: {float32: 0 0 scaled @84bc}
        cases:
          eager:
            bfloat16: 133d4 3ad4a 49a0f a84c1 b98bd d4e28
            complex128: 0f1fe 3d6bd 5b4e2 7bd88 86b9c 8922c aa02b afc99 b5e98 d2e52
            complex64: 4b5b7 4f4c2 6b999 85645 b88bf cb64c cf84c d08bc e0fdc e7dd9
            float16: 57041 5e482 695fa a0d02 c4714 fe75c
            float32: 0cae7 0f095 1ec8b 21343 26e07 28c4c 29aa5 2c503 2f3d3 3424a 38df3 52d75 52e3f 59fa5 7d56b 7d7f8 7f2e9 87738 90e70 9be40 a13ba b99c1 c8ced ce080 d0480 d3339 d39d7 d4ffc d88de dd750 dfd2f e16a7 e386e efcc0 fd4a5
            float64: 10ebf 360c7 54e95 5efdf 6f436 b048b bb25c f3685 fa572
            int16: 167a3 5e5f2 95eec 98f14
            int32: 52f50 b8327 d3181 f3374
            int64: 37f2e 3a7ce 73a63 92a71 cad1c e79d7 f118f fe678
            int8: 0d2e0 175ad 92472 ba237
            uint8: 6acfd b88a1 d2073 fb396
