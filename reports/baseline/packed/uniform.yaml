# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  uniform:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9cce02fe6317, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes inputs-unchanged output seeded structure values ways
            float64: dtypes inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /many /typical /varied dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 0cf5b 270ad 330bd 485ba a5a55 bcbfc d83e0 ea207 fa16c
            float64: 00a6f 38a06 55be9 71bf6 7619e a2ce6 d3045 f5362
