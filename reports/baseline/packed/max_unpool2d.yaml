# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  max_unpool2d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e0c05ab4d5e6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /more-options /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/more-options: {float32: 0 0 accumulated @b1a2, float64: 0 0 accumulated @6431}
            gradient/options: {float32: 0 0 accumulated @f9b1, float64: 0 0 accumulated @01eb}
            gradient/typical: {float32: 0 0 accumulated @e6e7, float64: 0 0 accumulated @3c69}
            special-values/special: {float32: 0 0 accumulated @a6c1, float64: 0 0 accumulated @cdb2}
            values/long: {float32: 0 0 accumulated @5813, float64: 0 0 accumulated @4a45}
            values/more-options: {float32: 0 0 accumulated @cc45, float64: 0 0 accumulated @dcc4}
            values/options: {float32: 0 0 accumulated @3f09, float64: 0 0 accumulated @313c}
            values/spread: {float32: 0 0 accumulated @8c79, float64: 0 0 accumulated @020c}
            values/typical: {float32: 0 0 accumulated @3480, float64: 0 0 accumulated @baff}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @e6e7, float64: 0 0 accumulated @3c69}
            special-values/special: {float32: 0 0 accumulated @a6c1, float64: 0 0 accumulated @cdb2}
            values/spread: {float32: 0 0 accumulated @8c79, float64: 0 0 accumulated @020c}
            values/typical: {float32: 0 0 accumulated @3480, float64: 0 0 accumulated @baff}
        cases:
          dynamic:
            float32: 02d36 054f4 0f2ac 1636e 18cac 28642 2e819 382ec 44e37 56a3a 60458 71510 76417 7fe43 8121f 87460 88d8f 8dc49 9e50c a71d6 b3a97 c2ffe c6af0 cfdab d5ec7 dd1d4 e6a75 e93be f54f5 fe0f9
            float64: 06c16 242e8 295aa 37b63 3b1e1 44457 46fdf 5598b 60c1d 60cae 65494 67b56 73ae3 a2c3b a5a78 a5c28 b73ad c7487 d7998 d9914 f038b f2ea5 f8a40
          static to_static:
            float32: 02d36 13a0f 56a3a 69b3c 8114f 8121f 8dbb8 9e50c a6bc3 c6af0 dd1d4 e6a75
            float64: 0df05 0e7d4 242e8 44457 46fdf 65494 86e80 a83de d7998 df720 f038b f8a40
        failing:
          illegal-calls/any: {dynamic: {float32: '@31987ea0 q1YytFCyio5WKs0rLklNTKlUitWpro3VUTK0xCpsZIBd2BCLcC0A'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e0c05ab4d5e6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /long /more-options /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @97f8, float64: 0 0 accumulated @b0eb}
            gradient/more-options: {float32: 0 0 accumulated @b1a2, float64: 0 0 accumulated @6431}
            gradient/options: {float32: 0 0 accumulated @f9b1, float64: 0 0 accumulated @01eb}
            gradient/typical: {float32: 0 0 accumulated @e6e7, float64: 0 0 accumulated @3c69}
            special-values/special: {float32: 0 0 accumulated @a6c1, float64: 0 0 accumulated @cdb2}
            values/long: {float32: 0 0 accumulated @5813, float64: 0 0 accumulated @4a45}
            values/more-options: {float32: 0 0 accumulated @cc45, float64: 0 0 accumulated @dcc4}
            values/options: {float32: 0 0 accumulated @3f09, float64: 0 0 accumulated @313c}
            values/spread: {float32: 0 0 accumulated @8c79, float64: 0 0 accumulated @020c}
            values/typical: {float32: 0 0 accumulated @3480, float64: 0 0 accumulated @baff}
        cases:
          eager:
            float32: 02d36 054f4 0f2ac 1636e 28642 2e819 382ec 56a3a 60458 71510 76417 7fe43 8121f 87460 88d8f 8dc49 9e50c a71d6 b3a97 c2ffe c6af0 cfdab d5ec7 dd1d4 e6a75 e93be f54f5 fe0f9
            float64: 06c16 295aa 37b63 3b1e1 44457 46fdf 5598b 60c1d 60cae 65494 67b56 73ae3 a2c3b a5a78 a5c28 b73ad c7487 d7998 d9914 f038b f2ea5 f8a40
