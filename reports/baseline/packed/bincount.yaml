# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  bincount:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: df72a52ca4f3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged meaningless-calls output special-values strided structure unpromised-ways values
            float64: dtypes inputs-unchanged output special-values strided structure values
        promised:
          dynamic:
            float32 float64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          dynamic:
            special-values/special: {float32: 0.02 0.02 accumulated @6c41, float64: 0.021 0.021 accumulated @ad19}
            values/spread: {float32: 0.036 0.036 accumulated @0f35, float64: 0.0069 0.0069 accumulated @d507}
            values/typical: {float32: 0.0057 0.0057 accumulated @2e77, float64: 0.027 0.027 accumulated @18b0}
        cases:
          dynamic:
            float32: 020a1 0dc80 37eb3 3a498 401f3 4a29f 4a67f 6ab63 9a3ff 9cba0 9f213 a339d ae17b f12bd
            float64: 047cb 0ffe4 18797 3476b 3af5f 8798d 9779f bc351 d221d dc00d
        failing:
          illegal-calls/any: {dynamic: {float32: '@6a927bae q1YyV7KKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          structure/empty: {dynamic: {float32: '@e85bf8c6 q1YyULKKjlZKKaksSFWK1amujdVRMkQXqgUA', float64: '@01121509 q1YyULKKjlZKKaksSFWK1amujdVRMsQUMsIUMkYXqgUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: df72a52ca4f3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: special-values strided structure unpromised-ways values
            float64: special-values strided values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            special-values/special: {float32: 0 0 accumulated @6c41, float64: 0.021 0.021 accumulated @ad19}
            values/spread: {float32: 0 0 accumulated @0f35, float64: 0.0069 0.0069 accumulated @d507}
            values/typical: {float32: 0 0 accumulated @2e77, float64: 0.027 0.027 accumulated @18b0}
        cases:
          eager:
            float32: 020a1 0dc80 37eb3 401f3 4a29f 4a67f 6ab63 9a3ff 9cba0 9f213 a339d ae17b
            float64: 047cb 0ffe4 18797 3476b 3af5f 8798d 9779f d221d dc00d
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: df72a52ca4f3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: special-values strided unpromised-ways values
            float64: special-values strided values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            special-values/special: {float32: 0.02 0.02 accumulated @6c41, float64: 0.021 0.021 accumulated @ad19}
            values/spread: {float32: 0.036 0.036 accumulated @0f35, float64: 0.0069 0.0069 accumulated @d507}
            values/typical: {float32: 0.0057 0.0057 accumulated @2e77, float64: 0.027 0.027 accumulated @18b0}
        cases:
          eager:
            float32: 020a1 0dc80 37eb3 401f3 4a29f 4a67f 6ab63 9a3ff 9cba0 9f213 a339d ae17b
            float64: 047cb 0ffe4 18797 3476b 3af5f 8798d 9779f d221d dc00d
