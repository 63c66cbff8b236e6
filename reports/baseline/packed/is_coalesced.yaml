# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  is_coalesced:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float16 float32 float64 int16 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 1b4421077a0d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64 float16 float32 float64 int16 int32 int64 uint8: dtypes inputs-unchanged output structure values
        promised:
          dynamic:
            complex128 complex64 float16 float32 float64 int16 int32 int64 uint8: /any-values /other-layouts /typical dtypes illegal-calls inputs-unchanged meaningless-calls other-layouts output structure unpromised-ways values ways
        cases:
          dynamic:
            complex128: 41d3a 67b08 6f0f2 84479 a1dcb b6b7e bc24a d5107 f51da
            complex64: 07aad 1cb4e 1cf58 2ba34 360d8 3768f 5f3df 67874 f2f86
            float16: 1c3ff 39407 7d430 82087 b1b11 c0098 c0a70 efada f885b
            float32: 0cb24 1e6a5 515b3 54afd 94c3b 960ed a2729 b04a0 cdbf7 d03fe d0e87
            float64: 09de2 151c9 810f4 8200b 82e0c 93d3d ae27d d7a42 f22aa
            int16: 00d17 1bec1 27b60 4ebb7 5778c 5afcf 9d3e2 a3178 c89b9
            int32: 30fa7 602dd 682f8 692ae 71a6b 84d4a a72dc efb9c fd4ab
            int64: 2a368 2bae6 81bbb 8b672 9f069 a4ef5 e19bd faef3 fc5cf
            uint8: 191ee 2fd7d 30ea7 3efcb 409cf 5a73c bf8cc f9477 fa9cb
    torch:
      cpu:
        recorded:
          eager:
            float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 1b4421077a0d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: ''
        promised:
          eager:
            float32: /any-values /other-layouts /typical dtypes illegal-calls inputs-unchanged meaningless-calls other-layouts output structure unpromised-ways values ways
        cases:
          eager:
            float32: 0cb24 26309 94c3b 960ed a2729 cdbf7 d03fe d0e87 f7598
