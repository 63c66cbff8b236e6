# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  unique:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0e0020a7a7c3, seed: 0, strict: false, effort: quick, dims: ''}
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
            special-values/special: {float32: 0 0 accumulated @2c5a, float64: 0 0 accumulated @1ef0}
            values/spread: {float32: 0 0 accumulated @1bf2, float64: 0 0 accumulated @f7dd}
            values/typical: {float32: 0 0 accumulated @ca18, float64: 0 0 accumulated @2694}
        cases:
          dynamic:
            float32: 05e57 11b00 2d93c 33ce7 371f3 4834e 5292b 5d1f5 68f24 82e59 b33a4 b884a bfc8e dc7e3 fde8b
            float64: 07e5d 3395d 4f6bc 53a6d 6784e 9aa5e a74de aaad3 d43eb e307b
            int32: 44c1a 54652 5a422 66a87 6d87b 7a850 c4771 d8316 eae08
            int64: 0885a 2cb3f 3eb38 4b464 7c877 81698 897c1 9a85c a5ed4
        failing:
          illegal-calls/any: {dynamic: {float32: '@9f8d8378 q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          structure/empty: {dynamic: {float32: '@dc55f838 q1YyUrKKjlYqzkgsSFWK1amuja0FAA==', float64: '@bbe265af q1YyVLKKjlYqzkgsSFWK1amuja0FAA==', int32: '@cfaafc15 q1YyVLKKjlYqzkgsSFWK1amujdVRMkIXqgUA', int64: '@23b6cbcb q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          structure/large: {dynamic: {float32: '@cb3a9f66 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsEqaolFtBYA', float64: '@135b9747 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqaopV1AyrqCUW0VoA', int32: '@a06e2b1d q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRssQiWgsA', int64: '@dd3c3268 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIqaopV1AyrqCE2g2sB'}}
          structure/small: {dynamic: {float32: '@0556a4ce q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsMqao5FtBYA', float64: '@a54c1981 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsMiWgsA', int32: '@aaedb318 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMsciWgsA', int64: '@927507e4 q1YyVbKKjlYqzSsuSU1MqVSK1amujdVRMsMqao5FtBYA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 0e0020a7a7c3, seed: 0, strict: false, effort: quick, dims: ''}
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
            special-values/special: {float32: 0 0 accumulated @3c7f, float64: 0 0 accumulated @bd52}
            values/spread: {float32: 0 0 accumulated @349f, float64: 0 0 accumulated @0df3}
            values/typical: {float32: 0 0 accumulated @29cf, float64: 0 0 accumulated @5001}
        cases:
          eager:
            float32: 05e57 2d93c 33ce7 371f3 5292b 5d1f5 68f24 82e59 b33a4 b884a bfc8e dc7e3 fde8b
            float64: 07e5d 3395d 4f6bc 53a6d 6784e 9aa5e a74de aaad3 d43eb
            int32: 44c1a 5a422 66a87 6d87b 7a850 c4771 d8316 eae08
            int64: 0885a 2cb3f 3eb38 4b464 7c877 81698 897c1 9a85c
    torch:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0e0020a7a7c3, seed: 0, strict: false, effort: quick, dims: ''}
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
            special-values/special: {float32: 0 0 accumulated @51b4, float64: 0 0 accumulated @4356}
            values/spread: {float32: 0 0 accumulated @d69c, float64: 0 0 accumulated @cc2a}
            values/typical: {float32: 0 0 accumulated @ecf2, float64: 0 0 accumulated @eb05}
        cases:
          eager:
            float32: 05e57 2d93c 33ce7 371f3 5292b 5d1f5 68f24 82e59 b33a4 b884a bfc8e dc7e3 fde8b
            float64: 07e5d 3395d 4f6bc 53a6d 6784e 9aa5e a74de aaad3 d43eb
            int32: 44c1a 5a422 66a87 6d87b 7a850 c4771 d8316 eae08
            int64: 0885a 2cb3f 3eb38 4b464 7c877 81698 897c1 9a85c
