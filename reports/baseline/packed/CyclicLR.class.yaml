# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  CyclicLR:
    paddle:
      cpu:
        recorded:
          dynamic:
            float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0daa6ffa7281, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float64: dtypes illegal-calls illegal-settings inputs-unchanged jumping long-runs output restored resumed signature structure values ways
        promised:
          dynamic:
            float64: /jumping /long /options /restored /resumed /short /typical dtypes graph illegal-calls illegal-settings inputs-unchanged jumping long-runs meaningless-calls output restored resumed signature structure unpromised-ways values ways
        precision:
          dynamic:
            jumping/jumping: {float64: 0.54 0.19 scaled @231c}
            long-runs/long: {float64: 1.4 0.86 scaled @173e}
            restored/restored: {float64: 0.54 0.17 scaled @b34a}
            resumed/resumed: {float64: 0.54 0.17 scaled @44ee}
            values/options: {float64: 0.79 0.63 scaled @db3f}
            values/short: {float64: 0.026 0.026 scaled @e90f}
            values/typical: {float64: 0.54 0.17 scaled @3f6a}
        cases:
          dynamic:
            float64: 05ccf 09344 133d0 17aec 1ecbe 40ae8 428b7 4b81a 7b6dc 8e295 95c57 9753f 97702 a7f7c a9c05 ab390 aed8b e00a6 fa0be feb72
        failing:
          illegal-calls/any: {dynamic: {float64: '@bbedce0d q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          long-runs/long: {dynamic: {float64: '@8ea38cd3 q1YyULKKjlYqSswsTi1W8C9LLUrLyS93LSrKL1KK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0daa6ffa7281, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float64: values
        promised:
          eager:
            float64: /jumping /long /options /restored /resumed /short /typical dtypes graph illegal-calls illegal-settings inputs-unchanged jumping long-runs meaningless-calls output restored resumed signature structure unpromised-ways values ways
        precision:
          eager:
            values/options: {float64: 0.79 0.63 scaled @db3f}
            values/short: {float64: 0.026 0.026 scaled @e90f}
            values/typical: {float64: 0.54 0.17 scaled @3f6a}
        cases:
          eager:
            float64: 05ccf 09344 133d0 17aec 1ecbe 40ae8 428b7 4b309 4b81a 7b6dc 8e295 95c57 a7f7c a9c05 ab390 aed8b e00a6 fa0be feb72
