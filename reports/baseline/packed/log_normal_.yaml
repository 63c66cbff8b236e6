# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  log_normal_:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3cc855a1c7d5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes ends illegal-calls inputs-unchanged method output seeded signature structure values ways
            float64: dtypes ends inputs-unchanged method output seeded signature structure values
        promised:
          dynamic:
            float32 float64: /ends /many /typical /varied dtypes ends graph illegal-calls inputs-unchanged meaningless-calls method output seeded signature structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 0f710 1b462 2008c 2aee0 3a38d 549cf 5e5b5 62074 71fdd 7a656 94c25 b4c74 b66ee db7f4 dc910 ff119
            float64: 18b28 34a66 390a7 47f5f 56c65 58862 5e21a 5f00c 6d39b 8536b a7ed5 cddcd d724c e0087
        failing:
          illegal-calls/any: {dynamic: {float32: '@4a91133a q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 3cc855a1c7d5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: ends values ways
            float64: ends values
        promised:
          eager:
            float32 float64: /ends /many /typical /varied dtypes ends graph illegal-calls inputs-unchanged meaningless-calls method output seeded signature structure unpromised-ways values ways
        cases:
          eager:
            float32: 0f710 1b462 1f03f 2aee0 3a38d 5e008 5e5b5 62074 71fdd 7a656 94c25 b4c74 db7f4
            float64: 18b28 34a66 390a7 47f5f d724c e0087
