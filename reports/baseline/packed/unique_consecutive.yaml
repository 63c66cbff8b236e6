# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  unique_consecutive:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f83e0c2e4713, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure values
            float64: dtypes inputs-unchanged output special-values strided structure values
            int32 int64: dtypes inputs-unchanged output strided structure values
        promised:
          dynamic:
            float32 float64 int32 int64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          dynamic:
            special-values/special: {float64: 0 0 accumulated @167c}
            values/spread: {float32: 0 0 accumulated @dd38, float64: 0 0 accumulated @6cd4}
            values/typical: {float32: 0 0 accumulated @344c, float64: 0 0 accumulated @2e15}
        cases:
          dynamic:
            float32: 087e2 29e19 36372 3cf7b 47234 68033 6e7c8 6f6c6 7229f 8346a 96ff7 c88cf d10ce de1b6 f53e0
            float64: 282a8 43cd0 550ff 758e8 7ab39 a4d28 c4a93 de9f8 e3e58 fc061
            int32: 9e52d 9fa6b bf14f c3319 ca45a d9d27 ef17f f367b fe72c
            int64: 39137 5f7bd 64a88 65974 67743 80d23 b0f6e cde2e d6e50
        failing:
          illegal-calls/any: {dynamic: {float32: '@43f69a3a q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsIiWgsA'}}
          meaningless-calls/any: {dynamic: {float32: '@073bfc70 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          special-values/special: {dynamic: {float32: '@ac72317a q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          structure/empty: {dynamic: {float32: '@56cf8977 q1YyVLKKjlYqzkgsSFWK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f83e0c2e4713, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends special-values strided structure unpromised-ways values
            float64: special-values strided structure values
            int32 int64: strided structure values
        promised:
          eager:
            float32 float64 int32 int64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            special-values/special: {float32: 0 0 accumulated @2af4, float64: 0 0 accumulated @167c}
            values/spread: {float32: 0 0 accumulated @dfe3, float64: 0 0 accumulated @0a31}
            values/typical: {float32: 0 0 accumulated @d21f, float64: 0 0 accumulated @07c3}
        cases:
          eager:
            float32: 087e2 36372 3cf7b 47234 68033 6e7c8 6f6c6 7229f 96ff7 c88cf d10ce de1b6 f53e0
            float64: 43cd0 550ff 758e8 7ab39 a4d28 c4a93 de9f8 e3e58 fc061
            int32: 9fa6b bf14f c3319 ca45a d9d27 ef17f f367b fe72c
            int64: 39137 64a88 65974 67743 80d23 b0f6e cde2e d6e50
