# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  randint_like:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e0910c7847c4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes inputs-unchanged output seeded structure values ways
            float64: dtypes inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /many /typical dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 17c57 4bf96 6d29b 6d979 8ed32 8ff9f 903fd a4af5 b5960 c7d74 d85d5
            float64: 14ef3 1b883 280ca 33271 48d4d 6810d 7695a c0cae c4c21 f54a8
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e0910c7847c4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: values ways
            float64: values
        promised:
          eager:
            float32 float64: /many /typical dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            float32: 17c57 6d29b 6d979 8ff9f a4af5 bce8f c7d74 d85d5
            float64: 14ef3 1b883 280ca 48d4d
