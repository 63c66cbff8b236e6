# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sparse_concat:
    torch:
      cpu:
        recorded:
          eager:
            bool float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: "5925e4061324", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool float16 float64 int32 int64 uint8: nothing-stored stored-zeros values
            float32: nothing-stored stored-zeros unpromised-ways values
        promised:
          eager:
            bool float16 float32 float64 int32 int64 uint8: /arguments /hybrid /int32 /nothing-stored /patterns /repeated /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.one-dtype csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dtypes gradient illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored one-dtype output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        cases:
          eager:
            bool: 0203b 5d753 6e4e9 7de95 a64ad ac3b5 bc05a db7bf
            float16: 08175 0d6c8 35014 37bc2 40645 70aa8 94b71 9ce8d 9efdb a7162 b0b90 ca357 f2bb5 f6168 fd0eb
            float32: 0cacb 26203 2ade3 39daa 3c642 5522c 59cef 5d543 697ff 72821 7722b 78cf4 7defd 82f42 91ab5 99f61 9ef14 b2c7d b2f0b b3d69 b43a4 cce2c d3d9a d65c2 d6800 dabdb e48e3 f0185
            float64: 09522 251c5 2a813 326c7 34486 64fb8 6cd22 7815c 9d4e1 a2ac0 ab40c ab6aa b4314 d4688 e61ff
            int32: 27aca 297a9 3b67f 8e057 c09fb ce633 d57b6 ecef5
            int64: 10a82 18dd5 536c1 a06c9 ca401 d7360 fd6f2 fe988
            uint8: 31321 3616b 4ae39 92681 9adf9 9fa93 d15ad db55c
