# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  bernoulli:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: dfe3bb97086c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes ends illegal-calls inputs-unchanged output seeded structure values
            float64: dtypes ends inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /ends /many /typical /varied dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 22bc9 3ea86 43273 789ce 83f6e 905e2 af058 cc9c6 d18ff e536d e745d fadbe
            float64: 0b0fd 2f186 3061a 3db4c 4c2e2 5d340 6f261 8a5d3 a04dd b2806 e22e6
        failing:
          illegal-calls/any: {dynamic: {float32: '@b3c108f5 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoxFtBYA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: dfe3bb97086c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: ends values
        promised:
          eager:
            float32 float64: /ends /many /typical /varied dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            float32: 22bc9 3ea86 43273 905e2 af058 b47f8 be79c cc9c6 d18ff e536d
            float64: 0b0fd 2f186 3061a 3db4c 5d340 6f261
