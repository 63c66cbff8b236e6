# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  Adam:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f5ab1840c2b1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls merged output restored signature structure unpromised-ways usual-settings values ways
            float64: dtypes illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure usual-settings values
        promised:
          dynamic:
            float32 float64: /erratic /long /merged /options /restored /scaled /special /typical /usual dtypes graph illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls merged output restored signature structure unpromised-ways usual-settings values ways
        precision:
          dynamic:
            long-runs/long: {float32: 0.15 0.011 accumulated @f8bf, float64: 0.12 0.016 accumulated @47dd}
            merged/merged: {float32: 0.083 0.023 accumulated @c212}
            restored/restored: {float32: 0.051 0.022 accumulated @2e25, float64: 0.092 0.022 accumulated @b316}
            usual-settings/usual: {float32: 0.079 0.0073 accumulated @6d6b, float64: 0.05 0.0089 accumulated @0a16}
            values/erratic: {float32: 0.09 0.04 accumulated @4b5f, float64: 0.088 0.033 accumulated @e28f}
            values/options: {float32: 0.058 0.0026 accumulated @3b0b, float64: 0.047 0.012 accumulated @9782}
            values/scaled: {float32: 0.09 0.05 accumulated @e7d5, float64: 0.085 0.047 accumulated @b201}
            values/special: {float32: 0.044 0.023 accumulated @bf37, float64: 0.048 0.02 accumulated @9b94}
            values/typical: {float32: 0.077 0.025 accumulated @6d7e, float64: 0.071 0.026 accumulated @5f02}
        cases:
          dynamic:
            float32: 022f5 0e415 18c16 1ae6b 23249 25498 2cb7b 4488b 48202 4a35e 50cb4 50f4d 6d6e2 76a68 7a911 8d5a2 90c3d 9da27 a01b1 a124a af631 c11fa c6821 ca005 de6ff e4244 e6d8d f557d
            float64: 039e9 06d73 09b66 0f71e 146e4 16a78 16b27 415a5 41c91 500b7 5c630 62558 7d1d0 859fd 89361 8a97d a2639 a32de a8b64 d47dd dd41c e3db2 eea35 ff5fe
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f5ab1840c2b1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: long-runs unpromised-ways usual-settings values ways
            float64: long-runs usual-settings values
        promised:
          eager:
            float32 float64: /erratic /long /merged /options /restored /scaled /special /typical /usual dtypes graph illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls merged output restored signature structure unpromised-ways usual-settings values ways
        precision:
          eager:
            long-runs/long: {float32: 0.084 0.014 accumulated @f8bf, float64: 0.067 0.012 accumulated @47dd}
            usual-settings/usual: {float32: 0.0099 0.0039 accumulated @6d6b, float64: 0.049 0.00071 accumulated @0a16}
            values/erratic: {float32: 0.029 0.014 accumulated @4b5f, float64: 0.063 0.017 accumulated @e28f}
            values/options: {float32: 0.12 0.0077 accumulated @3b0b, float64: 0.092 0.016 accumulated @9782}
            values/scaled: {float32: 0.094 0.017 accumulated @e7d5, float64: 0.072 0.026 accumulated @b201}
            values/special: {float32: 0.11 0.029 accumulated @bf37, float64: 0.12 0.028 accumulated @9b94}
            values/typical: {float32: 0.074 0.026 accumulated @6d7e, float64: 0.058 0.024 accumulated @5f02}
        cases:
          eager:
            float32: 022f5 0e415 18c16 1ae6b 23249 25498 2cb7b 48202 4a35e 50cb4 50f4d 6d6e2 728b3 76a68 7a911 8d5a2 90c3d 9bbd9 9da27 a01b1 af631 c6821 ca005 de6ff e4244 e6d8d f557d
            float64: 039e9 146e4 859fd 8a97d a2639 a8b64 d47dd dd41c ff5fe
