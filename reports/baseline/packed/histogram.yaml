# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  histogram:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c34f88e3e558, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged output range-ends special-values strided structure unpromised-ways values
            float64: dtypes inputs-unchanged output special-values strided structure values
          static to_static:
            float32 float64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64: /options /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 14b43 1b201 2c41b 354e5 395de 4824f 5988f 60817 72852 7d5f1 93a79 b4002 b5203 baa9a eafeb
            float64: 2ab8f 37fec 44d17 4dc5e 50d0b 62c4b 945e7 b6568 d4051 e1125 f9821
          static to_static:
            float32: 2cb24 354e5 38929 4824f 67053 68d08 72852 9ba79
            float64: 0d001 0d0b8 1442e 36333 4dc5e 50d0b c1e54 e1125
        failing:
          illegal-calls/any: {dynamic: {float32: '@475b31d3 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BiLaC0A'}}
          range-ends/scaled: {dynamic: {float32: '@49e530ef q1YyULKKjo7VqVbKLy0BMs11DHWU0tIsDEAARCNjpdja2FoA'}}
          structure/empty: {dynamic: {float32: '@069998cb q1YyULKKjlZKKaksSFWK1amujdVRMsQUMkIXqgUA', float64: '@87bba1c0 q1YyULKKjlZKKaksSFWK1amujdVRMkQXqgUA'}, static to_static: {float64: '@dd56b1bd q1YyULKKjlZKKaksSFWK1amuja0FAA=='}}
          values/spread: {dynamic: {float64: '@dd6618a2 q1YyULKKjlYqSswsTi1W8MxLSa1wLSrKL1KK1amujdVRMsQnXQsA'}, static to_static: {float64: '@ed3e92b7 q1YyULKKjlYqSswsTi1W8MxLSa1wLSrKL1KK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c34f88e3e558, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends special-values strided structure unpromised-ways values
            float64: special-values strided structure values
        promised:
          eager:
            float32 float64: /options /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            float32: 14b43 1b201 2c41b 354e5 395de 4824f 5988f 60817 72852 7d5f1 93a79 b4002 b5203 baa9a
            float64: 2ab8f 37fec 44d17 50d0b 62c4b 945e7 b6568 d4051 e1125 f9821
