# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  rand:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 1a8a8d82618e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32 float64: dtypes inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /many /typical dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 132e5 38101 51798 758ac bc9fd d71b9 ed0f2
            float64: 304f1 34666 43255 6a747 83309 9c121 dda0a
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 1a8a8d82618e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: values
        promised:
          eager:
            float32 float64: /many /typical dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            float32: 132e5 51798 758ac 8115e bc9fd d71b9 ed0f2
            float64: 304f1 34666 43255 9c121
