# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  conv1d_transpose:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 67773c8d0d44, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /more-options /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0 0 accumulated @6b7a, float64: 0 0 accumulated @1cd6}
            gradient/more-options: {float32: 0.049 0.021 accumulated @c164, float64: 0.11 0.017 accumulated @6b92}
            gradient/options: {float32: 0.062 0.021 accumulated @9258, float64: 0.053 0.015 accumulated @b6e6}
            gradient/typical: {float32: 0.036 0.023 accumulated @49f5, float64: 0.051 0.036 accumulated @1bc4}
            special-values/special: {float32: 0.051 0.019 accumulated @7365, float64: 0.066 0.025 accumulated @5c5f}
            values/more-options: {float32: 0.041 0.015 accumulated @ee25, float64: 0.064 0.015 accumulated @60f2}
            values/options: {float32: 0.044 0.025 accumulated @86d3, float64: 0.067 0.02 accumulated @6616}
            values/spread: {float32: 0.065 0.015 accumulated @529a, float64: 0.046 0.01 accumulated @1629}
            values/typical: {float32: 0.058 0.025 accumulated @1639, float64: 0.051 0.021 accumulated @f115}
          static to_static:
            gradient/typical: {float32: 0.036 0.023 accumulated @49f5, float64: 0.051 0.036 accumulated @1bc4}
            special-values/special: {float32: 0.051 0.019 accumulated @7365, float64: 0.066 0.025 accumulated @5c5f}
            values/spread: {float32: 0.065 0.015 accumulated @529a, float64: 0.046 0.01 accumulated @1629}
            values/typical: {float32: 0.058 0.025 accumulated @1639, float64: 0.051 0.021 accumulated @f115}
        cases:
          dynamic:
            float32: 03e99 0afe5 16d2d 19126 31a23 36039 3b095 425ac 5743f 5766b 5d819 60240 693be 7a59f 82486 84e40 95224 95e8a 97710 a8696 a8a77 b4dd2 bafed bd96d c07c9 cb0fa cbd1f d30a1 d9c1d e5b91 e6f4b
            float64: 0032b 0105d 08d45 0ffe4 159ed 188de 1a833 23d09 261a0 2f8b3 32bd0 4b82b 62d7a 66531 67df7 90041 ad1c8 b6561 b94e0 bf6f3 d2f24 e3049 f1477 f1f0a f29d0 fa69d
          static to_static:
            float32: 03e99 16d2d 2baa3 59759 6e2fd 7a59f 85ce8 97710 a8696 a8a77 c07c9
            float64: 0032b 188de 2512d 48967 4b82b 80548 90041 ad1c8 b6561 dfd29 fa69d fdff8 fe7fd
        failing:
          illegal-calls/any: {dynamic: {float32: '@4d069dfe q1ayULKKjlYqzSsuSU1MqVSK1amujdVRMjTGLmyCXdgUq7CRGXZhc6zCxobYhY2wCNcCAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 67773c8d0d44, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values strided structure structure-gradient values ways ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /more-options /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.041 0.0067 accumulated @fcb4, float64: 0.049 0.011 accumulated @7198}
            forward-twice/typical: {float32: 0 0 accumulated @e1fb, float64: 0 0 accumulated @2981}
            gradient/typical: {bfloat16: 0 0 accumulated @9021, float16: 0.065 0 accumulated @74f0, float32: 0.074 0.028 accumulated @49f5, float64: 0.051 0.036 accumulated @1bc4}
            second-derivative/typical: {float32: 0 0 accumulated @bff0, float64: 0 0 accumulated @4764}
            special-values/special: {bfloat16: 0 0 accumulated @d081, float16: 0.63 0.2 accumulated @476b, float32: 0.042 0.018 accumulated @7365, float64: 0.066 0.025 accumulated @5c5f}
            values/spread: {bfloat16: 0 0 accumulated @e8db, float16: 0.59 0.19 accumulated @50a8, float32: 0.065 0.0094 accumulated @529a, float64: 0.046 0.01 accumulated @1629}
            values/typical: {bfloat16: 0 0 accumulated @d053, float16: 0.69 0.2 accumulated @3b8d, float32: 0.039 0.019 accumulated @1639, float64: 0.051 0.021 accumulated @f115}
        cases:
          eager:
            bfloat16: 0fab9 18e24 1e5e6 21b5e 224b8 25a3d 57dfd 5e0e3 75c7e 77222 87449 8fc2c 95e8c 99c23 9dd92 a7477 bb3ef c82e5 ea6fc f4d4b fe5ec
            float16: 074d1 0816a 170f8 19397 1d9da 27b2f 3e7ff 3fa2c 47a47 48cc1 57f63 5e987 63392 66d37 a627f a779f b2ce5 d274c de5b5 e81ea f4eb2
            float32: 03e99 0afe5 16d2d 19126 36039 3b095 425ac 5743f 5766b 5d819 60240 693be 7a59f 82486 84e40 95224 95e8a 97710 a8696 a8a77 b4dd2 bafed bd96d c07c9 cb0fa cbd1f d30a1 d9c1d e5b91 e6f4b
            float64: 0032b 0105d 08d45 0ffe4 159ed 188de 1a833 23d09 261a0 2f8b3 32bd0 4b82b 62d7a 66531 67df7 90041 ad1c8 b6561 b94e0 bf6f3 d2f24 e3049 f1477 f1f0a f29d0
