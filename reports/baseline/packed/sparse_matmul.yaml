# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sparse_matmul:
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: fe90c1887690, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: csr.nothing-stored csr.stored-zeros csr.unpromised-ways csr.values csr.ways gradient nothing-stored stored-zeros unpromised-ways values ways ways-gradient
            float64: csr.nothing-stored csr.stored-zeros csr.values csr.ways gradient nothing-stored stored-zeros values ways ways-gradient
        promised:
          eager:
            float32 float64: /hybrid /int32 /long /nothing-stored /patterns /repeated /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dtypes gradient illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          eager:
            csr.nothing-stored/nothing-stored: {float32: 0 0 accumulated @875f, float64: 0 0 accumulated @5f9a}
            csr.stored-zeros/stored-zeros: {float32: 0.058 0.04 accumulated @075d, float64: 0.02 0.0096 accumulated @e417}
            csr.values/long: {float32: 0.21 0.21 accumulated @c836, float64: 0.12 0.12 accumulated @3a08}
            csr.values/patterns: {float32: 0 0 accumulated @f0f0, float64: 0 0 accumulated @ffd8}
            csr.values/special: {float32: 0.04 0.04 accumulated @f7bc, float64: 0.064 0.029 accumulated @a1d3}
            csr.values/typical: {float32: 0.05 0.016 accumulated @7373, float64: 0.037 0.033 accumulated @bdf5}
            csr.values/whole-range: {float32: 0.015 0 accumulated @03ae, float64: 0 0 accumulated @8b1b}
            gradient/nothing-stored: {float32: 0 0 accumulated @9108, float64: 0 0 accumulated @3520}
            gradient/patterns: {float32: 0 0 accumulated @a029, float64: 0 0 accumulated @b9bc}
            gradient/typical: {float32: 0.058 0 accumulated @97db, float64: 0.033 0 accumulated @9c03}
            nothing-stored/nothing-stored: {float32: 0 0 accumulated @0f00, float64: 0 0 accumulated @db78}
            stored-zeros/stored-zeros: {float32: 0.058 0.04 accumulated @0e1b, float64: 0.02 0.0096 accumulated @757f}
            values/long: {float32: 0.21 0.21 accumulated @7a98, float64: 0.12 0.12 accumulated @ad55}
            values/patterns: {float32: 0 0 accumulated @56b9, float64: 0 0 accumulated @235e}
            values/special: {float32: 0.04 0.04 accumulated @4c15, float64: 0.064 0.029 accumulated @16e1}
            values/typical: {float32: 0.05 0.016 accumulated @2685, float64: 0.037 0.033 accumulated @a0b2}
            values/whole-range: {float32: 0.015 0 accumulated @098f, float64: 0 0 accumulated @c1d8}
        cases:
          eager:
            float32: 1a9f8 1b0fc 2734f 2b639 2c5f9 366af 3cb2a 3d323 411d5 42d38 43ab6 49392 49527 4a8da 52b09 53b23 54c84 6147d 61d70 66474 67933 67c17 68581 68b5f 6dd25 75492 763d2 7a33e 7a400 7f7f5 81b5e 8257b 8ce93 a93a4 ab51a aea80 b278e bafd7 c1a10 c6b87 c6cde c700c c94dd ca17f cd80e d0291 e8339 ebe7d f3130 f3d14 f8b84 f907d fa9c2 fb116
            float64: 00567 01307 085b1 14913 1bbfa 24bfe 2a532 2b119 3760e 3a683 48bab 61aa8 65f03 6c4dd 7d58c 844df 88b02 88eb3 90d91 92aa6 95be3 9df64 a0169 ace86 b1230 b6705 b7f3b b9a5b d77c8 e63c8 ec678 eef0d
