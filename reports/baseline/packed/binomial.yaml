# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  binomial:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a585a7087de2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded signature structure values
            float64: dtypes ends inputs-unchanged output seeded signature structure values
        promised:
          dynamic:
            float32 float64: /ends /many /typical /varied /wide dtypes ends graph illegal-calls inputs-unchanged meaningless-calls output seeded signature structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 18f4e 1940f 344c1 35b6f 36154 42482 5e519 61145 67c35 7268b 82a57 84478 bd970 c1e74 e5427 fcd31
            float64: 26422 303b0 67217 6ab50 762c1 9663a 970bb 97f1c 9a844 a6b47 b3eb4 bb3a6 ea912 f49f0
        failing:
          illegal-calls/any: {dynamic: {float32: '@0db1cd0a q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          values/wide: {dynamic: {float32: '@634cc6fb q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6N1VEyxCNbCwA='}}
