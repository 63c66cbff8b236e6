# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  dropout2d:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c22d0b71da15, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes ends illegal-calls inputs-unchanged output seeded structure values ways
            float64: dtypes ends inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /ends /many /typical /varied /wide dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 14cd5 24818 29061 2d13a 2f597 37df2 3e8da 59dad 89950 aaeb9 b0ca0 b2afc b4290 c6605
            float64: 16ec1 301c9 3b21a 3ba11 5a088 5dbe9 69345 79505 9613b 98a75 ceb41 e8550
        failing:
          illegal-calls/any: {dynamic: {float32: '@0acafdb4 q1YyVbKKjlYqzSsuSU1MqVSK1amujdVRMsMiWgsA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c22d0b71da15, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: ends values ways
            float64: ends values
        promised:
          eager:
            float32 float64: /ends /many /typical /varied /wide dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            float32: 14cd5 150cf 24818 29061 2d13a 2f597 59dad 976f7 aaeb9 b0ca0 b2afc b4290
            float64: 16ec1 301c9 3b21a 3ba11 5dbe9 ceb41 e8550
