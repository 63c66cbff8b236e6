# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  standard_gamma:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 45356f47ec4e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged output seeded structure values
            float64: dtypes inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /many /typical /varied dtypes illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 02bca 02d69 28309 40d26 683d8 9c49f bd795 c0fb5 e5c25 eaf0a f3987
            float64: 11e93 2b6ae 3e653 4aa29 709d0 7c0d5 8cad7 df675 e22bc f65c3
        failing:
          illegal-calls/any: {dynamic: {float32: '@336b2d50 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAkW0VoA'}}
