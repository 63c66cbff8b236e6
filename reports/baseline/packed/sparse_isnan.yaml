# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sparse_isnan:
    paddle:
      cpu:
        recorded:
          dynamic:
            float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 21e8f42416fd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float16 float64 int32 int64: csr.dtypes csr.inputs-unchanged csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.values dense-axes dtypes inputs-unchanged nothing-stored output signature stored-zeros structure values
            float32: csr.dtypes csr.inputs-unchanged csr.int32-indices csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.values dense-axes dtypes inputs-unchanged int32-indices nothing-stored output repeated-entries signature stored-zeros structure unsorted-entries values
        promised:
          dynamic:
            float16 float32 float64 int32 int64: /hybrid /int32 /nothing-stored /patterns /repeated /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.unpromised-ways csr.values csr.ways dense-axes dtypes illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure unpromised-ways unsorted-entries values ways
        cases:
          dynamic:
            float16: 0e65a 17870 196c4 1c3b0 27d28 35a77 3e773 43255 569df 67760 6dcbf 794ba 871fc a2733 ab445 b3c3d b54fa b7507 bfd00 cef2e d4f4e e4825 e639d f3a3b fd247 ffbb6
            float32: 01cf1 0e9f2 0ed4a 0f7e3 16efe 1ebdc 2a7f0 3281c 34c16 586f7 596ce 5bf33 69a4f 8a89e 8de06 90a2e 97db8 993e0 a9ab3 b07f0 bd058 c3ebb c773f cae3f cb734 cdb7b cea18 d2e62 dcb43 e1c4a e6433 f0ddc f2af3 f78f7 f8dfb fa44d
            float64: 0b887 1e223 221d2 28466 300be 30e58 35fcd 42ba4 43166 57230 5bad1 61dd3 6a472 6f57a 7868d 786d2 888a1 88c60 a8622 aa491 b3857 b7703 d1332 d9c71 e76c9 eb21a
            int32: 06e3a 13ebd 29c6c 36426 38d43 43987 5e56e 6cda9 71159 76d2a 966bf 9831a a1cfa abac0 b5611 b5cbd cf64a d3295 d4fef d5f12 d9667 da90b ed4ff ffbb5
            int64: 00d42 01168 0149f 0b9be 1a522 20d71 22311 299b2 40903 43e50 4d89a 520ff 538d3 68eec 6c63d 7e32d a1126 b27da baff3 ce690 e80fa f94b7 fd661 fee8a
    torch:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 21e8f42416fd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float64 int32 int64: csr.nothing-stored csr.stored-zeros csr.values nothing-stored stored-zeros values
            float32: csr.nothing-stored csr.stored-zeros csr.unpromised-ways csr.values nothing-stored stored-zeros unpromised-ways values
        promised:
          eager:
            float16 float32 float64 int32 int64: /hybrid /int32 /nothing-stored /patterns /repeated /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.unpromised-ways csr.values csr.ways dense-axes dtypes illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure unpromised-ways unsorted-entries values ways
        cases:
          eager:
            float16: 0e65a 17870 27d28 3e773 6dcbf 794ba 871fc ab445 b3c3d b54fa b7507 bfd00 d4f4e e4825 e639d fd247
            float32: 01cf1 0e9f2 16efe 1832f 1ebdc 2a7f0 3281c 34c16 586f7 5bf33 69a4f 8a89e 8de06 90a2e 97db8 9cb7f a566f b07f0 c3ebb cae3f cb734 cdb7b cea18 d2e62 d2fe8 dcb43 e1c4a e6433 f0ddc f78f7 f8dfb fa44d
            float64: 221d2 28466 35fcd 42ba4 57230 5bad1 6a472 7868d 888a1 88c60 b3857 b7703 d1332 d9c71 e76c9 eb21a
            int32: 06e3a 29c6c 38d43 43987 5e56e 71159 76d2a 9831a a1cfa abac0 b5cbd cf64a d4fef d5f12
            int64: 00d42 1a522 20d71 22311 299b2 40903 520ff 538d3 6c63d 7e32d b27da e80fa f94b7 fd661
