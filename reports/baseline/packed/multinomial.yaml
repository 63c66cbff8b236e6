# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  multinomial:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 05e7380556db, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged output seeded structure values
            float64: dtypes inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /many /typical /varied /wide dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 1d62d 235c5 585a1 734db a09c4 a3295 bcacc d690e dc546 ebc6b f44bc
            float64: 020c3 05a24 15ea0 1eb51 24545 5707c 8a297 8e0db 9617a c365d
        failing:
          illegal-calls/any: {dynamic: {float32: '@5e39a25e q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 05e7380556db, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: values
        promised:
          eager:
            float32 float64: /many /typical /varied /wide dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            float32: 1d62d 235c5 585a1 6225b a09c4 a3295 d690e dc546 ebc6b
            float64: 05a24 15ea0 24545 5707c 8a297 c365d
