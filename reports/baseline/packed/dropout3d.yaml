# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  dropout3d:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d3115e28e828, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes ends illegal-calls inputs-unchanged output seeded structure values ways
            float64: dtypes ends inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /ends /many /typical /varied dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 0c7e1 11e4f 1a15d 1a1ac 2110b 24d97 7a7ff 85ec4 a4bd5 b4e95 d84b2 eb1ee fc2f7
            float64: 112b2 285d6 3303d 41764 4a2b5 66a28 8127d 881a0 987dc ab8a8 f5840
        failing:
          illegal-calls/any: {dynamic: {float32: '@fcd777a0 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFFtBYA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d3115e28e828, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: ends values ways
            float64: ends values
        promised:
          eager:
            float32 float64: /ends /many /typical /varied dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            float32: 03a18 1a15d 1a1ac 2110b 24d97 636b7 85ec4 a4bd5 d84b2 eb1ee fc2f7
            float64: 285d6 3303d 41764 66a28 881a0 f5840
