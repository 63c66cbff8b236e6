# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  dropout:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 899de226b46d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes ends illegal-calls inputs-unchanged output seeded structure values ways
            float64: dtypes ends inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /ends /many /typical /varied dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 120fe 1865c 25366 2df8f 2f18b 344a2 3d04f 67cfe 7bb5f 94dfa 975ce a2913 cb5c9
            float64: 2f11c 3fd65 4a71b 90392 ab9e7 ae8c4 b37c9 ccc22 d252e dfaff eb2e2
        failing:
          illegal-calls/any: {dynamic: {float32: '@7747e43c q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoxFtBYA'}}
          structure/large: {dynamic: {float64: '@4cc68ee5 q1YyULKKjlYqS8wpTVVIVEgpSixXyC8tKc5MSVUoyUhVKC4tKMgvKlGK1amujdVRMiNBdS0A'}}
          structure/small: {dynamic: {float64: '@82a4db91 q1YyUrKKjlYqS8wpTVVIVEgpSixXyC8tKc5MSVUoyUhVKC4tKMgvKlGK1amujdVRMiFJtRkJqmsB'}}
          values/many: {dynamic: {float64: '@7f69a4e9 q1YyULKKjlYqS8wpTVVIVEgpSixXyC8tKc5MSVUoyUhVKC4tKMgvKlGK1amuja0FAA=='}}
          values/varied: {dynamic: {float64: '@92c6cdf9 q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6N1VEyxCNbCwA='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 899de226b46d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: ends values
        promised:
          eager:
            float32 float64: /ends /many /typical /varied dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            float32: 120fe 25366 2f18b 3d04f 67cfe 7bb5f 94dfa 975ce cb5c9 f8e0a
            float64: 3fd65 ab9e7 ae8c4 ccc22 d252e dfaff
