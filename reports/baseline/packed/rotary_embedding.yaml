# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  rotary_embedding:
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 82917051a6da, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: nan partial strided structure values
            float32: nan partial range-ends strided structure unpromised-ways values ways
            float64: nan partial strided structure values ways
        promised:
          eager:
            bfloat16 float16 float32 float64: /outliers /partial /quarter-turns /slow /typical /wide /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output partial partial-gradient range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            nan/with-nan: {bfloat16: 0.87 0.29 accumulated @4368, float16: 0.71 0.24 accumulated @11c9, float32: 0.41 0.11 accumulated @665a, float64: 0.35 0.12 accumulated @e8c8}
            partial/partial: {bfloat16: 0.78 0.1 accumulated @e08c, float16: 0.79 0.069 accumulated @86ea, float32: 0.33 0.034 accumulated @98fd, float64: 0.31 0.038 accumulated @272a}
            values/outliers: {bfloat16: 0.82 0.26 accumulated @9f62, float16: 0.74 0.22 accumulated @fce0, float32: 0.35 0.1 accumulated @3089, float64: 0.33 0.11 accumulated @b591}
            values/quarter-turns: {bfloat16: 0 0 accumulated @eabf, float16: 0 0 accumulated @62e1, float32: 0 0 accumulated @6ba3, float64: 0 0 accumulated @0136}
            values/slow: {bfloat16: 0.27 0 accumulated @1104, float16: 0.047 0 accumulated @6583, float32: 0.057 0 accumulated @1698, float64: 0.015 0 accumulated @e991}
            values/typical: {bfloat16: 0.83 0.3 accumulated @49d3, float16: 0.7 0.23 accumulated @e6dd, float32: 0.36 0.11 accumulated @a174, float64: 0.36 0.12 accumulated @7e6e}
            values/wide: {bfloat16: 0.89 0.3 accumulated @3021, float16: 0.87 0.17 accumulated @db94, float32: 0.37 0.11 accumulated @1902, float64: 0.33 0.12 accumulated @26a6}
        cases:
          eager:
            bfloat16: 012c6 02839 0aaac 11bdd 19986 411fb 52827 53462 62305 637d9 677b2 9a293 9ec99 a13e1 add27 c0eb7 cee73 d0b01 dcc0a df046 e3d7d
            float16: 0064c 038cf 25615 2844d 2f6d3 3a284 522e4 6ee9e 714e7 767a3 7f129 8236d 92702 9c9f5 bc092 c38c0 d4c15 d641d de949 e97ad ffa3e
            float32: 008d3 03a70 0c89a 0dfc4 167b0 17ba2 19770 1f7a7 2f4ed 3ed7d 53f4c 53fe1 5763d 5aa4e 644f0 7475a 7ac92 81fe9 98c11 9d0ce a845b aedb8 b0384 bc614 c31a0 c4b88 c557f d412e e745e ec6ad ed916
            float64: 1066f 117f9 140db 1d818 295ab 308c9 3ffb0 45f02 4eb53 4ed02 69ce7 7ae55 7d065 83e0a 876ec 897bd 92935 9c47b b4551 b60c9 cb658 deef9 df1d6 f1dea f35a4 f8cf0
