# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  logspace:
    jax:
      cpu:
        recorded:
          eager:
            float32 float64 int32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: b7251d19bfd5, seed: 0, strict: false, effort: quick, dims: ''}
          jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: b7251d19bfd5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends unpromised-ways values
            float64: values
            int32: ''
          jit:
            float32 float64: values
        promised:
          eager:
            float32 float64 int32: /defaults /long /moderate /numbers /odd-bases /powers /short /tensors /typical /whole-range defaults dtypes graph illegal-arguments illegal-calls integers meaningless-calls no-terms odd-bases output range-ends signature structure tensors unpromised-ways values ways
          jit:
            float32 float64: /defaults /long /moderate /numbers /odd-bases /powers /short /tensors /typical /whole-range defaults dtypes graph illegal-arguments illegal-calls integers meaningless-calls no-terms odd-bases output range-ends signature structure tensors unpromised-ways values ways
        precision:
          eager:
            values/long: {float32: 0.85 0.51 scaled @2a4d, float64: 1.2 0.62 scaled @c464}
            values/moderate: {float32: 0.88 0.84 scaled @483f, float64: 0.72 0.28 scaled @d283}
            values/numbers: {float32: 0.53 0.27 scaled @ae0c, float64: 0.54 0.46 scaled @09ac}
            values/short: {float32: 0 0 scaled @80ab, float64: 0 0 scaled @d88d}
            values/typical: {float32: 0 0 scaled @32b4, float64: 0 0 scaled @d5ce}
            values/whole-range: {float32: 0.64 0.34 scaled @af3a, float64: 0.47 0.4 scaled @7170}
          jit:
            values/moderate: {float32: 0.88 0.84 scaled @483f, float64: 0.72 0.28 scaled @d283}
            values/typical: {float32: 0 0 scaled @32b4, float64: 0 0 scaled @d5ce}
            values/whole-range: {float32: 0.64 0.34 scaled @af3a, float64: 0.47 0.4 scaled @7170}
        cases:
          eager:
            float32: 03ab8 10e83 21d81 24a10 3392c 50fa0 6de08 742fb 7a717 9e28d ac713 af7f9 b4dee c96e5 cb918 d7a7d e0725 eff0b f7278 f7a82 ffc6b
            float64: 08243 862cb 8ace6 a0294 c39dd e2c40 e2dcc e3ea4
            int32: 15c3f 2e224 34834 397d1 7aa9e 85f89
          jit:
            float32: 21d81 64a98 6de08 9e28d cb918 f7a82
            float64: 08243 8ace6 a0294 ac50c c39dd e2c40
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: b7251d19bfd5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: defaults dtypes illegal-arguments illegal-calls no-terms odd-bases output range-ends signature structure tensors unpromised-ways values
            float64: dtypes illegal-arguments no-terms odd-bases output signature structure tensors values
            int32 int64: dtypes illegal-arguments integers no-terms output signature structure tensors
          static to_static:
            float32: defaults dtypes graph illegal-arguments no-terms odd-bases output signature structure tensors values
            float64: dtypes graph illegal-arguments no-terms odd-bases output signature structure tensors values
            int32 int64: dtypes graph illegal-arguments integers no-terms output signature structure tensors
        promised:
          dynamic static to_static:
            float32 float64 int32 int64: /defaults /long /moderate /numbers /odd-bases /powers /short /tensors /typical /whole-range defaults dtypes graph illegal-arguments illegal-calls integers meaningless-calls no-terms odd-bases output range-ends signature structure tensors unpromised-ways values ways
        precision:
          dynamic:
            defaults/defaults: {float32: 0 0 scaled @9eb9}
            odd-bases/odd-bases: {float32: 0 0 scaled @451e, float64: 0 0 scaled @cadd}
            tensors/tensors: {float32: 0 0 scaled @c620, float64: 0 0 scaled @1d1f}
            values/long: {float32: 0.26 0.2 scaled @2a4d, float64: 1.3 0.78 scaled @c464}
            values/moderate: {float32: 0.88 0.84 scaled @483f, float64: 0.57 0.22 scaled @d283}
            values/numbers: {float32: 0.27 0.22 scaled @ae0c, float64: 0.6 0.37 scaled @09ac}
            values/short: {float32: 0 0 scaled @80ab, float64: 0 0 scaled @d88d}
            values/typical: {float32: 0 0 scaled @32b4, float64: 0 0 scaled @d5ce}
            values/whole-range: {float32: 0.0085 0.0059 scaled @af3a, float64: 1.2 0.72 scaled @7170}
          static to_static:
            defaults/defaults: {float32: 0 0 scaled @9eb9}
            odd-bases/odd-bases: {float32: 0 0 scaled @451e, float64: 0 0 scaled @cadd}
            tensors/tensors: {float32: 0 0 scaled @c620, float64: 0 0 scaled @1d1f}
            values/moderate: {float32: 0.88 0.84 scaled @483f, float64: 0.57 0.22 scaled @d283}
            values/typical: {float32: 0 0 scaled @32b4, float64: 0 0 scaled @d5ce}
            values/whole-range: {float32: 0.0085 0.0059 scaled @af3a, float64: 1.2 0.72 scaled @7170}
        cases:
          dynamic:
            float32: 03ab8 10e83 21d81 24a10 2db1d 3392c 50fa0 6de08 742fb 7a717 9e28d ac713 af7f9 b4dee c61ad c96e5 cb918 d0b45 d7a7d eff0b f7278 f7a82 ffc6b
            float64: 08243 44329 5771b 5f35e 862cb 8ace6 8ad3f 9a8d1 a0294 ac58a afa15 c39dd daa98 e2c40 e2dcc e3a5f e3ea4
            int32: 0229c 07b86 0c290 15c3f 1d2a5 3220b 397d1 7aa9e 8cc23 ac44e b9382 d613c e3df4 f3be0
            int64: 158c5 406ad 53677 54e8f 56225 5a192 6955f 8e3a6 8fc35 b44e9 b8b50 bb0d3 c425f fbab5
          static to_static:
            float32: 10e83 21d81 3392c 64a98 6de08 742fb 7a717 9e28d ac713 af7f9 cb918 d7a7d e0725 f7a82 ffc6b
            float64: 08243 44329 5771b 5f35e 8ace6 9a8d1 a0294 ac50c ac58a afa15 c39dd c73c7 daa98 e2c40 e3188
            int32: 05d76 07b86 15c3f 1d2a5 2e224 34834 397d1 7aa9e 85f89 8cc23 a14ee ac44e e3df4 f3be0 f69fd
            int64: 158c5 31127 56225 6955f 7198a 8d071 8e3a6 8fc35 ac73d b44e9 b8b50 bb0d3 c425f c4714 e7079
        failing:
          illegal-arguments/call-2: {dynamic: {float32: '@c1a8fce5 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@90d76924 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', int32: '@9b1d2ff0 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', int64: '@b8d0f4da q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@53859d55 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsEiWgsA'}}
          integers/numbers: {dynamic: {int32: '@28abd3d9 q1YyULKKjo7VqVbKLy0BMo2NdQx1lAzoCNLSLLBipdjaWB0lQ2zOg0nXAgA=', int64: '@664e1519 q1YyULKKjo7VqVbKLy0BMo2NdQx1lAzoCNLSLLBipdjaWB0lQ2zOg0nXAgA='}, static to_static: {int32: '@d9e4d49e q1YyULKKjo7VqVbKLy0BMo2NdQx1lAzoCNLSLLBipdja2FoA', int64: '@9b8bad45 q1YyULKKjo7VqVbKLy0BMo2NdQx1lAzoCNLSLLBipdja2FoA'}}
          structure/small: {dynamic: {int32: '@b067341a q1YyVLKKjlYqL8rPS1eK1amujdVRMsUUMgMJAdlK+aUlQKaxjqGOUlqahYFSLEjW0ABTh6ERFjEsJhuaYREzxxQzwmKHkRGqs0wNjZAdVgsA', int64: '@76dde432 q1YyUrKKjlYqL8rPS1eK1amujdVRMsEUMsUUsgQJAdlK+aUlQKahgYGOoY6SwSgYNCAtzcJAKRYUV4YGqJFljBxVSMqwRLOhORYxCyxilphiRoZYxDASXC0A'}, static to_static: {int32: '@5b9328da q1YyULKKjo7VqVbKLy0BMg2NLHUMdZQMRsGIBmlpFgZKsbWxOkrGqOnD2BCUPGDStQA=', int64: '@c96ef0b6 q1YyULKKjo7VqVbKLy0BMk0MLM10DHWU0tIsDJRia2N1lIxRFZiZIkvXAgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64 int32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: b7251d19bfd5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends unpromised-ways values
            float64: values
            int32: ''
        promised:
          eager:
            float32 float64 int32: /defaults /long /moderate /numbers /odd-bases /powers /short /tensors /typical /whole-range defaults dtypes graph illegal-arguments illegal-calls integers meaningless-calls no-terms odd-bases output range-ends signature structure tensors unpromised-ways values ways
        precision:
          eager:
            values/long: {float32: 0.99 0.56 scaled @2a4d, float64: 1.9 1.3 scaled @c464}
            values/moderate: {float32: 1.1 0.85 scaled @483f, float64: 0.64 0.46 scaled @d283}
            values/numbers: {float32: 0.27 0.14 scaled @ae0c, float64: 0.88 0.57 scaled @09ac}
            values/short: {float32: 0 0 scaled @80ab, float64: 0 0 scaled @d88d}
            values/typical: {float32: 0 0 scaled @32b4, float64: 0 0 scaled @d5ce}
            values/whole-range: {float32: 1 0.65 scaled @af3a, float64: 1.9 1.3 scaled @7170}
        cases:
          eager:
            float32: 03ab8 10e83 21d81 24a10 3392c 50fa0 6de08 742fb 7a717 9e28d ac713 af7f9 b4dee c96e5 cb918 d7a7d e0725 eff0b f7278 f7a82 ffc6b
            float64: 08243 862cb 8ace6 a0294 c39dd e2c40 e2dcc e3ea4
            int32: 0229c 0c290 15c3f 397d1 7aa9e d613c
    tensorflow:
      cpu:
        recorded:
          eager:
            float32 float64 int32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: b7251d19bfd5, seed: 0, strict: false, effort: quick, dims: ''}
          tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: b7251d19bfd5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends unpromised-ways values
            float64: values
            int32: ''
          tf.function:
            float32 float64: values
        promised:
          eager:
            float32 float64 int32: /defaults /long /moderate /numbers /odd-bases /powers /short /tensors /typical /whole-range defaults dtypes graph illegal-arguments illegal-calls integers meaningless-calls no-terms odd-bases output range-ends signature structure tensors unpromised-ways values ways
          tf.function:
            float32 float64: /defaults /long /moderate /numbers /odd-bases /powers /short /tensors /typical /whole-range defaults dtypes graph illegal-arguments illegal-calls integers meaningless-calls no-terms odd-bases output range-ends signature structure tensors unpromised-ways values ways
        precision:
          eager:
            values/long: {float32: 1 0.56 scaled @2a4d, float64: 1.9 1.3 scaled @c464}
            values/moderate: {float32: 1.1 0.88 scaled @483f, float64: 4.2e+08 4.2e+08 scaled @d283}
            values/numbers: {float32: 0.27 0.2 scaled @ae0c, float64: 8e+07 7.6e+07 scaled @09ac}
            values/short: {float32: 0 0 scaled @80ab, float64: 0 0 scaled @d88d}
            values/typical: {float32: 0 0 scaled @32b4, float64: 0 0 scaled @d5ce}
            values/whole-range: {float32: 1 0.67 scaled @af3a, float64: 1.9 1.3 scaled @7170}
          tf.function:
            values/moderate: {float32: 1.1 0.88 scaled @483f, float64: 4.2e+08 4.2e+08 scaled @d283}
            values/typical: {float32: 0 0 scaled @32b4, float64: 0 0 scaled @d5ce}
            values/whole-range: {float32: 1 0.67 scaled @af3a, float64: 1.9 1.3 scaled @7170}
        cases:
          eager:
            float32: 03ab8 10e83 21d81 24a10 3392c 50fa0 6de08 742fb 7a717 9e28d ac713 af7f9 b4dee c96e5 cb918 d7a7d e0725 eff0b f7278 f7a82 ffc6b
            float64: 08243 862cb 8ace6 a0294 c39dd e2c40 e2dcc e3ea4
            int32: 0229c 0c290 15c3f 397d1 7aa9e d613c
          tf.function:
            float32: 21d81 64a98 6de08 9e28d cb918 f7a82
            float64: 08243 8ace6 a0294 ac50c c39dd e2c40
    torch:
      cpu:
        recorded:
          eager:
            float32 float64 int32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: b7251d19bfd5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends unpromised-ways values
            float64: values
            int32: ''
        promised:
          eager:
            float32 float64 int32: /defaults /long /moderate /numbers /odd-bases /powers /short /tensors /typical /whole-range defaults dtypes graph illegal-arguments illegal-calls integers meaningless-calls no-terms odd-bases output range-ends signature structure tensors unpromised-ways values ways
        precision:
          eager:
            values/long: {float32: 0.26 0.2 scaled @2a4d, float64: 1.3 0.78 scaled @c464}
            values/moderate: {float32: 0.33 0.23 scaled @483f, float64: 0.57 0.22 scaled @d283}
            values/numbers: {float32: 0.35 0.27 scaled @ae0c, float64: 0.6 0.37 scaled @09ac}
            values/short: {float32: 0 0 scaled @80ab, float64: 0 0 scaled @d88d}
            values/typical: {float32: 0 0 scaled @32b4, float64: 0 0 scaled @d5ce}
            values/whole-range: {float32: 0.0085 0.0059 scaled @af3a, float64: 1.2 0.72 scaled @7170}
        cases:
          eager:
            float32: 03ab8 10e83 21d81 24a10 3392c 50fa0 6de08 742fb 7a717 9e28d ac713 af7f9 b4dee c96e5 cb918 d7a7d e0725 eff0b f7278 f7a82 ffc6b
            float64: 08243 862cb 8ace6 a0294 c39dd e2c40 e2dcc e3ea4
            int32: 0229c 0c290 15c3f 397d1 7aa9e d613c
