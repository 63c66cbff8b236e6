# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  dequantize:
    tensorflow:
      cpu:
        recorded:
          eager:
            int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 8622c9f47bae, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int8: structure values ways
        promised:
          eager:
            int8: /half-result /shifted /typical /wide dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/shifted: {int8: 0 0 accumulated @5e7e}
            values/typical: {int8: 0 0 accumulated @d310}
            values/wide: {int8: 0 0 accumulated @e8e1}
        cases:
          eager:
            int8: 040d6 1b280 3d098 4bd35 8faec ab1fb ae38c b840b cc96e cfb3c dc001 fb0c5
    torch:
      cpu:
        recorded:
          eager:
            int4 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8622c9f47bae, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int4 int8 uint8: strided structure values ways
        promised:
          eager:
            int4 int8 uint8: /half-result /shifted /typical /wide dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/shifted: {int4: 0 0 accumulated @af7e, int8: 0 0 accumulated @5e7e, uint8: 0 0 accumulated @1011}
            values/typical: {int4: 0 0 accumulated @3f75, int8: 0 0 accumulated @d310, uint8: 0 0 accumulated @ba9c}
            values/wide: {int4: 0 0 accumulated @ab8c, int8: 0 0 accumulated @e8e1, uint8: 0 0 accumulated @fa13}
        cases:
          eager:
            int4: 45ff0 5da51 6a888 7eaa7 86bca 8b21b 8b2ae d824d da82e fbc8f
            int8: 040d6 1b280 3d098 4bd35 8faec ab1fb ae38c b840b cc96e cfb3c dc001 fb0c5
            uint8: 0bb7a 13dd1 3543c 37388 51faf 5da37 6b8b0 a4ea6 d8b46 dafb3
