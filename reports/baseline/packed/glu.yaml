# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  glu:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 2e251bd180d5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values
          jit:
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.03 0.015 accumulated @bee0, float64: 0.026 0.015 accumulated @b8be}
            forward-twice/typical: {float32: 0.028 0.016 accumulated @9909, float64: 0.025 0.02 accumulated @a0a0}
            gradient/typical: {float32: 0.029 0.021 accumulated @2b5f, float64: 0.045 0.021 accumulated @34c2}
            second-derivative/typical: {float32: 0.033 0.023 accumulated @9725, float64: 0.042 0.022 accumulated @8811}
            special-values/special: {float32: 0.079 0.042 accumulated @1da2, float64: 0.061 0.037 accumulated @7ef2}
            values/spread: {float32: 0.047 0.012 accumulated @97c2, float64: 0.037 0 accumulated @083c}
            values/typical: {float32: 0.051 0.022 accumulated @5b2b, float64: 0.038 0.017 accumulated @b956}
          jit:
            gradient/typical: {float32: 0.029 0.021 accumulated @2b5f, float64: 0.045 0.021 accumulated @34c2}
            special-values/special: {float32: 0.079 0.042 accumulated @1da2, float64: 0.061 0.037 accumulated @7ef2}
            values/spread: {float32: 0.047 0.012 accumulated @97c2, float64: 0.037 0 accumulated @083c}
            values/typical: {float32: 0.051 0.022 accumulated @5b2b, float64: 0.038 0.017 accumulated @b956}
        cases:
          eager:
            float32: 023b5 047ef 1883e 33e6f 4e941 5a433 757b9 775ac 79a02 7efa9 84607 84aa6 8704d 98aa8 9f5a7 b3860 e8abb eee23
            float64: 2f424 46356 482c4 55d41 624ef 7931e 79443 97fcc bca7a c01f4 c11f5 ce1ac da6e5 ea154 f0f78
          jit:
            float32: 023b5 1883e 4e941 757b9 79a02 7efa9 84aa6 8704d c0529 e8abb eee23
            float64: 2f424 55d41 624ef 7931e 79443 c018c c01f4 c11f5 ce1ac da6e5 ea154 f0f78
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 2e251bd180d5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient values
            float64: dtypes forward-mode gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0.03 0.015 accumulated @bee0, float64: 0.026 0.015 accumulated @b8be}
            gradient/typical: {float32: 0.038 0.023 accumulated @2b5f, float64: 0.035 0.023 accumulated @34c2}
            second-derivative/typical: {float32: 0.033 0.025 accumulated @9725, float64: 0.042 0.021 accumulated @8811}
            special-values/special: {float32: 0.094 0.044 accumulated @1da2, float64: 0.061 0.037 accumulated @7ef2}
            values/spread: {float32: 0.047 0.012 accumulated @97c2, float64: 0.037 0 accumulated @083c}
            values/typical: {float32: 0.051 0.022 accumulated @5b2b, float64: 0.038 0.017 accumulated @b956}
          static to_static:
            gradient/typical: {float32: 0.038 0.023 accumulated @2b5f, float64: 0.035 0.023 accumulated @34c2}
            special-values/special: {float32: 0.094 0.044 accumulated @1da2, float64: 0.061 0.037 accumulated @7ef2}
            values/spread: {float32: 0.047 0.012 accumulated @97c2, float64: 0.037 0 accumulated @083c}
            values/typical: {float32: 0.051 0.022 accumulated @5b2b, float64: 0.038 0.017 accumulated @b956}
        cases:
          dynamic:
            float32: 023b5 047ef 167ce 1883e 18f16 33e6f 3cc7b 3f4d8 428c9 48bf3 4e941 5a433 64f24 775ac 84607 84aa6 8704d 98aa8 9f5a7 b3860 de979 e8abb eee23
            float64: 18f90 2558c 2f424 46356 482c4 624ef 70a7d 7709b 7931e 79443 8ecb7 97fcc bca7a c01f4 c11f5 e6267 ea154 f0f78
          static to_static:
            float32: 023b5 1883e 4e941 757b9 775ac 79a02 7efa9 84aa6 8704d c0529 e8abb eee23
            float64: 2f424 55d41 624ef 7931e 79443 8ecb7 c018c c01f4 c11f5 ce1ac da6e5 ea154 f0f78
        failing:
          illegal-calls/any: {dynamic: {float32: '@0086a07f q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 2e251bd180d5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.039 0.019 accumulated @bee0, float64: 0.035 0.026 accumulated @b8be}
            gradient/typical: {float32: 0.029 0.021 accumulated @2b5f, float64: 0.045 0.021 accumulated @34c2}
            second-derivative/typical: {float32: 0.033 0.026 accumulated @9725, float64: 0.044 0.024 accumulated @8811}
            special-values/special: {float32: 0.079 0.042 accumulated @1da2, float64: 0.061 0.037 accumulated @7ef2}
            values/spread: {float32: 0.047 0.012 accumulated @97c2, float64: 0.037 0 accumulated @083c}
            values/typical: {float32: 0.074 0.036 accumulated @5b2b, float64: 0.038 0.017 accumulated @b956}
        cases:
          eager:
            float32: 023b5 047ef 167ce 1883e 18f16 33e6f 3cc7b 428c9 48bf3 4e941 5a433 64f24 775ac 84607 84aa6 8704d 98aa8 9f5a7 b3860 e8abb eee23
            float64: 18f90 2558c 2f424 46356 482c4 624ef 70a7d 7709b 7931e 79443 97fcc bca7a c01f4 c11f5 e6267 ea154 f0f78
