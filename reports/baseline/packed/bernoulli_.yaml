# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  bernoulli_:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d18b2cc8e3b5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: by_tensor.ends by_tensor.seeded by_tensor.values dtypes ends illegal-calls inputs-unchanged method output seeded signature structure values
            float64: by_tensor.ends by_tensor.seeded by_tensor.values dtypes ends inputs-unchanged method output seeded signature structure values
        promised:
          dynamic:
            float32 float64: /ends /many /typical /varied by_tensor.ends by_tensor.seeded by_tensor.values dtypes ends graph illegal-calls inputs-unchanged meaningless-calls method output seeded signature structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 1ec23 21ba8 257bd 2ed3c 3d1b6 4be38 7053f 84270 972ec 9b213 a74f2 a9f1c b2939 b341b cd658 d6d66 db84a e7c44
            float64: 05fe7 0651a 14b35 17bf7 3b37d 3f4b8 41333 768de 9a7f3 9eaf9 a8493 aeed6 bbb88 ce97c e8d4f f6f7f fbd47
        failing:
          illegal-calls/any: {dynamic: {float32: '@f6ef9c78 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d18b2cc8e3b5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: by_tensor.ends by_tensor.values ends values
        promised:
          eager:
            float32 float64: /ends /many /typical /varied by_tensor.ends by_tensor.seeded by_tensor.values dtypes ends graph illegal-calls inputs-unchanged meaningless-calls method output seeded signature structure unpromised-ways values ways
        cases:
          eager:
            float32: 1ec23 21ba8 257bd 2ce76 2ed3c 3d1b6 4be38 65846 7053f 84270 9b213 a9f1c b2939 b341b d6d66
            float64: 0651a 17bf7 3f4b8 9eaf9 a8493 aeed6 bbb88 f6f7f
