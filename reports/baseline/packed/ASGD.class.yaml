# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ASGD:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 2aa255594e99, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure unpromised-ways usual-settings values ways
            float64: dtypes illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure usual-settings values
        promised:
          dynamic:
            float32 float64: /erratic /long /options /restored /scaled /special /typical /usual dtypes graph illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure unpromised-ways usual-settings values ways
        precision:
          dynamic:
            long-runs/long: {float32: 0.18 0.039 accumulated @41e1, float64: 0.28 0.044 accumulated @3caa}
            restored/restored: {float32: 0.21 0.083 accumulated @ade8, float64: 0.32 0.13 accumulated @17df}
            usual-settings/usual: {float32: 0.078 0 accumulated @6402, float64: 0.07 0 accumulated @270a}
            values/erratic: {float32: 0.24 0.094 accumulated @a4e9, float64: 0.25 0.11 accumulated @466f}
            values/options: {float32: 0.15 0.017 accumulated @438a, float64: 0.15 0.02 accumulated @110f}
            values/scaled: {float32: 0.39 0.13 accumulated @be6b, float64: 0.29 0.13 accumulated @fc72}
            values/special: {float32: 0.28 0.15 accumulated @19f2, float64: 0.21 0.07 accumulated @f4ce}
            values/typical: {float32: 0.19 0.065 accumulated @62e7, float64: 0.23 0.066 accumulated @30f6}
        cases:
          dynamic:
            float32: 0e6e7 121ed 15e29 3ef6b 4a85a 61805 62d5b 65120 6dc7d 6ea1f 872eb 93ba8 97b28 9d64f 9fb11 a9208 a9ce8 b4334 bdd9b ceaaa cfe1f dc743 e0269 ebbb0 f078d
            float64: 00d4c 0ee8e 10a7d 2797a 2a848 4c3da 66a4f 7cf3e 803b3 8f524 9e75d b0ecd b3d66 b672c cfbd1 d83a4 d95c4 e9ae9 ee860 f3d64 fa86b
