# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  alpha_dropout:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c5f59045900e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes ends illegal-calls inputs-unchanged output seeded structure values ways
            float64: dtypes ends inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /ends /many /typical /varied dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 08366 1b170 27860 28f07 3ad60 55cdd 74a15 752bf acd46 b4626 c2ed8 e6f35 fb7e7
            float64: 1f2f5 26016 6d2df 7fb41 8286e b01db c9656 d4e68 db652 fc58d fdb39
        failing:
          illegal-calls/any: {dynamic: {float32: '@7e2d6c03 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoxFtBYA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c5f59045900e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: ends values ways
            float64: ends values
        promised:
          eager:
            float32 float64: /ends /many /typical /varied dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            float32: 27860 28f07 32d95 3ad60 55cdd 5fe3d 74a15 752bf acd46 b4626 e6f35
            float64: 7fb41 8286e c9656 d4e68 db652 fdb39
