# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  OneCycleLR:
    paddle:
      cpu:
        recorded:
          dynamic:
            float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8cb3b0c1c7f9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float64: dtypes illegal-calls illegal-settings inputs-unchanged jumping long-runs lopsided output restored resumed signature structure values ways
        promised:
          dynamic:
            float64: /jumping /long /lopsided /options /restored /resumed /short /typical dtypes graph illegal-calls illegal-settings inputs-unchanged jumping long-runs lopsided meaningless-calls output restored resumed signature structure unpromised-ways values ways
        precision:
          dynamic:
            jumping/jumping: {float64: 1.2 0.57 scaled @a63c}
            long-runs/long: {float64: 1.5 0.61 scaled @8470}
            lopsided/lopsided: {float64: 0.56 0.48 scaled @2233}
            restored/restored: {float64: 1.2 0.57 scaled @df4f}
            resumed/resumed: {float64: 1.2 0.57 scaled @341d}
            values/options: {float64: 1.5 0.64 scaled @2606}
            values/short: {float64: 1.2 0.92 scaled @cb51}
            values/typical: {float64: 1.2 0.57 scaled @3203}
        cases:
          dynamic:
            float64: 0573f 0715a 0921c 23861 2b26a 2ea89 2f0b7 30c02 410c9 5a6c7 5e79c 771e6 8f052 92455 9b9af cf30b daa7d e342b fa0c6 fa195
    torch:
      cpu:
        recorded:
          eager:
            float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8cb3b0c1c7f9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float64: values
        promised:
          eager:
            float64: /jumping /long /lopsided /options /restored /resumed /short /typical dtypes graph illegal-calls illegal-settings inputs-unchanged jumping long-runs lopsided meaningless-calls output restored resumed signature structure unpromised-ways values ways
        precision:
          eager:
            values/options: {float64: 1.5 0.64 scaled @2606}
            values/short: {float64: 1.2 0.92 scaled @cb51}
            values/typical: {float64: 1.2 0.57 scaled @3203}
        cases:
          eager:
            float64: 0573f 0715a 0921c 23861 2b26a 2ea89 2f0b7 30c02 5a6c7 5e79c 771e6 78e0f 8f052 92455 9b9af cf30b daa7d e342b fa195
