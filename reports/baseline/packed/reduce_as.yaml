# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  reduce_as:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0c4d8764166b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @23e4, float64: 0 0 accumulated @03c3}
            special-values/special: {float32: 0.006 0.006 accumulated @fbdb, float64: 0.015 0.015 accumulated @252c}
            values/spread: {float32: 0.052 0.037 accumulated @4906, float64: 0.0088 0 accumulated @588d}
            values/typical: {float32: 0.049 0.027 accumulated @aeb1, float64: 0.03 0.027 accumulated @33eb}
        cases:
          dynamic:
            float32: 115a0 1b171 2b928 2eb2a 40aaf 48aeb 4cea5 57811 5aa1a 5ba37 5f0d2 69678 6dd1c 6e4ff 721df 752c1 84ab3 8655f 95f50 bfe7a c4773 e3efd e8f36 ec8e3 f14de
            float64: 320a1 3a448 42555 474ba 4ec6a 5070c 55613 628fe 6ea08 9ed21 aa78d b29d0 ce7dc e1a54 e67da f43c8 f7200 f78d0 f844f
          static to_static:
            float32: 40aaf 4ddf3 57811 5ba37 69678 6dd1c 84ab3 8576b a8ca0 c010a de752 ec8e3 f14de
            float64: 1b974 2ad2c 2fdeb 320a1 42555 628fe b29d0 ba64e e1a54 e67da f7200 f78d0
        failing:
          illegal-calls/any: {dynamic: {float32: '@aa9da9fb q1ayVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0c4d8764166b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @d6c0, float64: 0 0 accumulated @f3c4}
            gradient/typical: {float32: 0 0 accumulated @23e4, float64: 0 0 accumulated @03c3}
            special-values/special: {float32: 0.006 0.006 accumulated @fbdb, float64: 0.022 0.022 accumulated @252c}
            values/spread: {float32: 0.052 0.014 accumulated @4906, float64: 0.0093 0 accumulated @588d}
            values/typical: {float32: 0.03 0.027 accumulated @aeb1, float64: 0.028 0.027 accumulated @33eb}
        cases:
          eager:
            float32: 115a0 1b171 2b928 2eb2a 40aaf 48aeb 4cea5 57811 5aa1a 5ba37 69678 6dd1c 6e4ff 721df 752c1 84ab3 95f50 bfe7a c4773 e3efd e8f36 ec8e3 f14de
            float64: 320a1 3a448 42555 474ba 4ec6a 5070c 55613 628fe 6ea08 9ed21 aa78d b29d0 ce7dc e67da f43c8 f7200 f78d0 f844f
