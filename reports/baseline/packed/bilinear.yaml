# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  bilinear:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c556dae76f63, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0.094 0.033 accumulated @6da5, float64: 0.06 0.024 accumulated @ac24}
            special-values/special: {float32: 0.028 0.028 accumulated @97a6, float64: 0.011 0.011 accumulated @6fbf}
            values/spread: {float32: 0.036 0.024 accumulated @7f16, float64: 0.064 0.021 accumulated @f53d}
            values/typical: {float32: 0.022 0.016 accumulated @d44f, float64: 0.013 0.01 accumulated @0dfe}
        cases:
          dynamic:
            float32: 0177e 032cb 0d3c5 0ea88 21d66 24866 29827 311b9 31c8c 34a9d 4bcac 4ea41 5023b 6c567 729cb 79364 81249 8bade 97a00 a6716 af079 b67d7 bfe12 c9df6 cb7d1 d17da d9167 ef27e f2b48 fa31c fb477
            float64: 020f5 0a95c 0da59 16a24 1cf42 25d18 271e1 31670 3ad03 4d4b0 53eaa 70d0d 7255a 75f7b 7b099 7df68 7f6b6 87f4f 88879 8daf6 b6550 d2e45 e745e f5cd0
          static to_static:
            float32: 0177e 032cb 0c40b 21d66 4bcac 640d1 6976c 81249 a403b a6716 bfe12 d9167
            float64: 0da59 1cf42 31544 3ad03 451d2 4d4b0 70d0d 7df68 8daf6 98097 9a8fb d2e45 da847
        failing:
          illegal-calls/any: {dynamic: {float32: '@f9093858 q1YyMlSyio5WKs0rLklNTKlUitWpro3VUTIywi5sjEW4FgA='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c556dae76f63, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.025 0.017 accumulated @5328, float64: 0.032 0.01 accumulated @58a4}
            forward-twice/typical: {float32: 0 0 accumulated @be24, float64: 0 0 accumulated @4975}
            gradient/typical: {float32: 0.094 0.031 accumulated @6da5, float64: 0.06 0.022 accumulated @ac24}
            second-derivative/typical: {float32: 0.1 0.015 accumulated @7639, float64: 0.049 0.014 accumulated @e2e1}
            special-values/special: {float32: 0.028 0.028 accumulated @97a6, float64: 0.011 0.011 accumulated @6fbf}
            values/spread: {float32: 0.036 0.024 accumulated @7f16, float64: 0.064 0.021 accumulated @f53d}
            values/typical: {float32: 0.022 0.016 accumulated @d44f, float64: 0.013 0.01 accumulated @0dfe}
        cases:
          eager:
            float32: 0177e 032cb 0d3c5 0ea88 21d66 24866 29827 311b9 31c8c 34a9d 4bcac 4ea41 5023b 729cb 79364 81249 8bade 97a00 a6716 af079 b67d7 bfe12 c9df6 cb7d1 d17da d9167 ef27e f2b48 fa31c
            float64: 020f5 0a95c 0da59 16a24 1cf42 25d18 271e1 31670 4d4b0 53eaa 70d0d 7255a 75f7b 7b099 7df68 7f6b6 87f4f 88879 8daf6 b6550 d2e45 e745e f5cd0
