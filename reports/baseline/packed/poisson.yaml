# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  poisson:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 04f7e6037ee6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes ends illegal-calls inputs-unchanged output seeded structure values
            float64: dtypes ends inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /ends /many /typical /varied dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 2c64f 497d5 5fb2d 62687 7c264 8b56d 93fa0 94f5f b93b4 cac2a e9819 f2985
            float64: 2baf8 35c48 4a9f1 6645d a4765 bfaab c1d56 c484f cec12 ea633 f3150
        failing:
          illegal-calls/any: {dynamic: {float32: '@c0e003e7 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAkW0VoA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 04f7e6037ee6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: ends values
        promised:
          eager:
            float32 float64: /ends /many /typical /varied dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            float32: 62687 7c264 8b56d 93fa0 94f5f 998b4 cac2a e9819 f2985
            float64: 2baf8 4a9f1 6645d c1d56 ea633 f3150
