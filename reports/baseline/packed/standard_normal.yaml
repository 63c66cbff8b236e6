# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  standard_normal:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d680d63c0d26, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32 float64: dtypes inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /many /typical /varied dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 41857 4617f 5fbd3 758a4 8da1c 9c295 cc373 cfc04
            float64: 0c3b8 4f85d 64997 6ab25 9fc04 ba390 f3389 fc5fe
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d680d63c0d26, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: values
        promised:
          eager:
            float32 float64: /many /typical /varied dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            float32: 41857 4617f 5fbd3 758a4 8da1c cc373 cfc04 ee64f
            float64: 0c3b8 64997 6ab25 9fc04 ba390
