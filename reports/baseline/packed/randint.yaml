# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  randint:
    paddle:
      cpu:
        recorded:
          dynamic:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8ef2add34f9f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            int32: dtypes inputs-unchanged output seeded structure values
            int64: dtypes inputs-unchanged output seeded structure values ways
        promised:
          dynamic:
            int32 int64: /many /typical /varied dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            int32: 86a79 8b47a 909d0 9446e b4e6c e9930 f6da0 f768f
            int64: 07ad2 0b668 17687 46b09 89bd9 97ffe 9f275 a36c2 d3c68
    torch:
      cpu:
        recorded:
          eager:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8ef2add34f9f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int32: values
            int64: values ways
        promised:
          eager:
            int32 int64: /many /typical /varied dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            int32: 86a79 8b47a e9930 f6da0 f768f
            int64: 0656a 07ad2 0b668 46b09 89bd9 97ffe 9f275 a36c2 d3c68
