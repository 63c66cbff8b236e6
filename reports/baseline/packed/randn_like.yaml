# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  randn_like:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 74f7c0ff447f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32 float64: dtypes inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /many /typical dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 4c811 784f9 8be76 c1830 c96df cd6b7 d14b1 eb967 f369a fa6f6
            float64: 114e4 122d3 21363 367e3 3a151 46a36 54ab6 5d0d8 7f053 db98f
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 74f7c0ff447f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: values
        promised:
          eager:
            float32 float64: /many /typical dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            float32: 4c811 784f9 8be76 a1516 c1830 f369a fa6f6
            float64: 114e4 367e3 3a151 7f053
