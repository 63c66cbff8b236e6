# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  affine_grid:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 87a059427b06, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends special-values strided structure structure-gradient values
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /more-options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/more-options: {float32: 0.022 0.018 accumulated @3ba7, float64: 0.023 0.013 accumulated @7727}
            gradient/typical: {float32: 0.022 0.018 accumulated @8561, float64: 0.023 0.013 accumulated @ed0a}
            special-values/special: {float32: 0.052 0.019 accumulated @48a1, float64: 0.11 0.039 accumulated @21ea}
            values/more-options: {float32: 0.14 0.044 accumulated @c494, float64: 0.099 0.021 accumulated @1523}
            values/spread: {float32: 0.076 0.0031 accumulated @ec8e, float64: 0.11 0.046 accumulated @2e39}
            values/typical: {float32: 0.087 0.025 accumulated @d439, float64: 0.081 0.037 accumulated @4cc3}
          static to_static:
            gradient/more-options: {float32: 0.0073 0.0073 accumulated @42d8, float64: 0.0073 0.0073 accumulated @9f4d}
            gradient/typical: {float32: 0.0073 0.0073 accumulated @6ce6, float64: 0.0073 0.0073 accumulated @19a3}
            special-values/special: {float32: 0.027 0.014 accumulated @9ea9, float64: 0.11 0.055 accumulated @839a}
            values/more-options: {float32: 0.14 0.052 accumulated @11c0, float64: 0.047 0.014 accumulated @c43c}
            values/spread: {float32: 0.016 0 accumulated @9032, float64: 0.065 0.046 accumulated @9046}
            values/typical: {float32: 0.087 0.038 accumulated @d408, float64: 0.08 0.035 accumulated @3b41}
        cases:
          dynamic:
            float32: 065c7 308c4 3fa61 5350b 5f8b0 79d65 7adfd 96657 98110 9b8b2 9bd46 b3862 c1f51 c6cba c8162 cbaaa cbf03 d5b86 d6eaf d941f dfbfd fb56d
            float64: 025dd 08bce 0bbd9 2f324 61a6c 6e6e5 7d2f0 83900 98d2f 9b7ea a2eaa b96dc bc0a7 cb061 d850d dcdf3 eb7eb ebc17
          static to_static:
            float32: 334bd 3705f 3b772 4e13e 54de9 56c39 69b93 8d427 c4e5a c8162 d5b86 d6e51 d941f
            float64: 0697b 31b56 5bacd 7a631 82a96 b3d9c cb061 d7adf d850d d9568 d9eac ebc17 f4bdc
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 87a059427b06, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /more-options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.034 0.015 accumulated @ec59, float64: 0.036 0.014 accumulated @42dd}
            gradient/more-options: {float32: 0.032 0.025 accumulated @3ba7, float64: 0.025 0.023 accumulated @7727}
            gradient/typical: {float32: 0.032 0.025 accumulated @8561, float64: 0.025 0.023 accumulated @ed0a}
            special-values/special: {float32: 0.027 0.012 accumulated @48a1, float64: 0.057 0.022 accumulated @21ea}
            values/more-options: {float32: 0.1 0.045 accumulated @c494, float64: 0.034 0.014 accumulated @1523}
            values/spread: {float32: 0.016 4.8e-06 accumulated @ec8e, float64: 0.12 0.036 accumulated @2e39}
            values/typical: {float32: 0.083 0.021 accumulated @d439, float64: 0.044 0.018 accumulated @4cc3}
        cases:
          eager:
            float32: 065c7 308c4 5350b 5f8b0 79d65 7adfd 96657 98110 9b8b2 9bd46 b3862 c1f51 c6cba c8162 cbaaa cbf03 d5b86 d6eaf d941f dfbfd fb56d
            float64: 025dd 08bce 0bbd9 2f324 61a6c 6e6e5 7d2f0 83900 98d2f 9b7ea a2eaa b96dc bc0a7 cb061 d850d dcdf3 eb7eb
