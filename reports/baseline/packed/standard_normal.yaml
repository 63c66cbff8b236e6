# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  standard_normal:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3783c5f8d45a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32 float64: dtypes inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /many /typical /varied dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 3cd6f 5fbd3 699eb 7345b 765f5 8da1c 958e4 cc373
            float64: 0505e 4f85d 5cbe0 64997 6ab25 b10be debf3 eaeb7
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 3783c5f8d45a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: values
        promised:
          eager:
            float32 float64: /many /typical /varied dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            float32: 3cd6f 5fbd3 699eb 7345b 765f5 8da1c cc373 eb098
            float64: 0505e 5cbe0 64997 6ab25 b10be
