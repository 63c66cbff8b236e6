# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  one_hot:
    jax:
      cpu:
        recorded:
          eager:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 3a4efa0e95b8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int32: structure values
            int64: values
        promised:
          eager:
            int32 int64: /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/typical: {int32: 0 0 accumulated @bd5d, int64: 0 0 accumulated @3778}
        cases:
          eager:
            int32: 1b07c 4327f 81a5a 86124 8d698 e9aa8
            int64: 2bc91 34fb6 42315 434d3 7d842 889d9 d3aa9 d9f28 f3bbd
    paddle:
      cpu:
        recorded:
          dynamic:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3a4efa0e95b8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            int32: dtypes inputs-unchanged out-of-range output strided structure values
            int64: dtypes illegal-calls inputs-unchanged out-of-range output strided structure values
        promised:
          dynamic:
            int32 int64: /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            values/typical: {int32: 0 0 accumulated @8c51, int64: 0 0 accumulated @1273}
        cases:
          dynamic:
            int32: 18e4f 33740 41110 4327f 44c9d 4bd27 81a5a 8d698 9d0bc e9aa8
            int64: 0e1a8 29918 2bc91 34fb6 42315 434d3 4c5bf 77491 889d9 d9f28 f3bbd
        failing:
          illegal-calls/any: {dynamic: {int64: '@01f2ce33 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 3a4efa0e95b8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int64: strided structure values
        promised:
          eager:
            int64: /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/typical: {int64: 0 0 accumulated @1273}
        cases:
          eager:
            int64: 29918 2bc91 34fb6 42315 434d3 4c5bf 77491 889d9 d9f28 f3bbd
