# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  rand_like:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 4c87af2eb27a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32 float64: dtypes inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /many /typical dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 29d75 37f6e 3b5a1 4fa32 76d26 a5af2 a97e0 ae345 c0c66 d08a1
            float64: 2efa1 30ac5 3543d 48eb5 4f9e5 5d6e3 7d0cd 911c7 a845e ac1e1
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 4c87af2eb27a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: values
        promised:
          eager:
            float32 float64: /many /typical dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            float32: 29d75 3b5a1 4d5cc 76d26 a97e0 ae345 c0c66
            float64: 30ac5 5d6e3 a845e ac1e1
