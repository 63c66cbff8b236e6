# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cumulative_trapezoid:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 03bd6c141923, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: axes dtypes gradient illegal-arguments illegal-calls illegal-types inputs-unchanged long meaningless-calls method no-overflow output range-ends short signature special-values strided structure unpromised-ways values ways zero-dim
            float64: axes dtypes gradient illegal-arguments illegal-types inputs-unchanged long method no-overflow output short signature special-values strided structure values ways zero-dim
          static to_static:
            float32 float64: axes dtypes graph inputs-unchanged method no-overflow output short signature structure unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64: /axes /cancelling /huge /long /points /short /spacing /special /typical /wide axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls illegal-types inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative short signature special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          dynamic:
            axes/axes: {float32: 0.067 0.053 accumulated @4100, float64: 0.065 0.044 accumulated @ad79}
            gradient/points: {float32: 0.028 0 accumulated @820e, float64: 0.015 0 accumulated @4543}
            gradient/typical: {float32: 0 0 accumulated @c00b, float64: 0 0 accumulated @7bb7}
            long/long: {float32: 0.19 0.13 accumulated @da28, float64: 0.21 0.12 accumulated @a2aa}
            special-values/special: {float32: 0.021 0.016 accumulated @6cc2, float64: 0.029 0.018 accumulated @4ca7}
            values/cancelling: {float32: 0.04 0.021 accumulated @e82a, float64: 0.05 0.029 accumulated @6ed6}
            values/points: {float32: 0.089 0.037 accumulated @cf0b, float64: 0.049 0.021 accumulated @c886}
            values/spacing: {float32: 0.049 0.012 accumulated @f54f, float64: 9.6e+06 9.1e+06 accumulated @257b}
            values/typical: {float32: 0.055 0.03 accumulated @800d, float64: 0.06 0.021 accumulated @a8c3}
            values/wide: {float32: 0.049 0.024 accumulated @77bf, float64: 0.093 0.053 accumulated @c2f4}
          static to_static:
            axes/axes: {float32: 0.066 0.049 accumulated @fa8e, float64: 0.044 0.018 accumulated @960c}
            values/points: {float32: 0.089 0.04 accumulated @bd25, float64: 0.048 0.018 accumulated @80bc}
            values/spacing: {float32: 0.049 0.021 accumulated @60fa, float64: 9.6e+06 9.6e+06 accumulated @cc86}
            values/typical: {float32: 0.052 0.019 accumulated @d14b, float64: 0.041 0.015 accumulated @6a01}
            values/wide: {float32: 0.049 0.024 accumulated @77bf, float64: 0.093 0.053 accumulated @c2f4}
        cases:
          dynamic:
            float32: 18242 184b3 187c8 1abe9 2aaa2 2f54e 3c5d8 40462 441b3 4c5f3 4e82f 52804 5cfff 5dddb 5f1e7 6310f 6a3a3 7d13f 7d2fe 7e047 88256 8826d 8e4c8 9119a 9fca3 ad7a9 af366 b0aad b8bd4 b8d89 bd576 c80c4 c946c d7720 db963 dc514 e7180 eae3b ee6a1 eeaa3 efd7b f7398 f8839
            float64: 02b5d 06bdc 08ed3 13a7d 21ed6 26a1e 3cedc 3fd88 427f2 44ddb 5959f 5d4b9 6287b 669cf 6b411 6ec44 74fcf 75117 7ef44 85c4e 86fb5 8f89b 9cabb 9ceb1 9d38b a03ef c3ffa d0fde dab3f e0390 e2b45 ea87e eae54 ee06b fd589 fd92d ff44c
          static to_static:
            float32: 18242 187c8 1abe9 2b271 48c3f 4eb6d 5e2cd 6310f 999cc af84d c946c eb670 ee6a1 f62b9 f8487
            float64: 162c2 21ed6 4153c 66658 6b411 6c79f 75117 7e137 8f89b 96213 9bad2 a732a dee3d e2b45 ea87e
        failing:
          illegal-arguments/call-3: {dynamic: {float32: '@b16aab2a q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@9731b97e q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@92e8b9da q1YyVrKKjlYqzSsuSU1MqVSK1amujdVRMsciWgsA'}}
          illegal-types/call-3: {dynamic: {float32: '@57849f88 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@12c6765f q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          no-overflow/huge: {dynamic static to_static: {float32: '@b2bba71e q1YyULKKjo7VqVbKLy0BMk1NdAx1lNLSDIyUYmtjawE=', float64: '@7f008c08 q1YyULKKjo7VqVbKLy0BMk1NdAx1lNLSDIyUYmtjawE='}}
          range-ends/scaled: {dynamic: {float32: '@1ecd43e4 q1YyULKKjo7VqVbKLy0BMk1NdAx1lAyQQFqagREMkyKOSy0x6nGZT6xblGJrY2sB'}}
          short/short: {static to_static: {float32: '@ad933277 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@e38e7f22 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          structure/small: {dynamic: {float64: '@15fc1652 q1YyVrKKjlYqL8rPS1eK1amujdVRMjREF6sFAA=='}, static to_static: {float64: '@b5dee013 q1YyVLKKjo7VqVbKLy0BMs10DHWUDBMtDJRia2NrAQ=='}}
          unknown-dims/typical: {static to_static: {float32: '@800d9ea9 q1YyVLKKjlYqzkgsSFWK1amuja0FAA==', float64: '@a8c398d0 q1YyVLKKjlYqzkgsSFWK1amuja0FAA=='}}
          values/spacing: {dynamic: {float64: '@257b9adf q1YyULKKjo7VqVbKLy0BMk1NdAx1lAwtLQzg2AKBlWJrY2sB'}, static to_static: {float64: '@cc8680e5 q1YyULKKjo7VqVbKLy0BMk1NdAx1lAwtLQzg2AKBlWJrY2sB'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 03bd6c141923, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: long no-overflow range-ends special-values unpromised-ways values ways
            float64: long no-overflow special-values values ways
        promised:
          eager:
            float32 float64: /axes /cancelling /huge /long /points /short /spacing /special /typical /wide axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls illegal-types inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative short signature special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            long/long: {float32: 0.19 0.13 accumulated @da28, float64: 0.21 0.12 accumulated @a2aa}
            special-values/special: {float32: 0.021 0.016 accumulated @6cc2, float64: 0.029 0.018 accumulated @4ca7}
            values/cancelling: {float32: 0.04 0.021 accumulated @e82a, float64: 0.05 0.029 accumulated @6ed6}
            values/points: {float32: 0.089 0.037 accumulated @cf0b, float64: 0.049 0.021 accumulated @c886}
            values/spacing: {float32: 0.049 0.012 accumulated @f54f, float64: 0.062 0.04 accumulated @257b}
            values/typical: {float32: 0.055 0.03 accumulated @800d, float64: 0.06 0.021 accumulated @a8c3}
            values/wide: {float32: 0.049 0.024 accumulated @77bf, float64: 0.093 0.053 accumulated @c2f4}
        cases:
          eager:
            float32: 18242 184b3 187c8 1abe9 2aaa2 2f54e 40462 441b3 4c5f3 4e82f 52804 5cfff 5dddb 5f1e7 6310f 7d13f 7d2fe 7e047 88256 8e4c8 999cc 9fca3 ad7a9 af366 b0aad b8bd4 b8d89 bd576 c80c4 c946c db963 dc514 e7180 eae3b ee6a1 eeaa3 efd7b f7398 f8839
            float64: 06bdc 08ed3 21ed6 3cedc 3fd88 427f2 44ddb 5d4b9 6287b 6b411 75117 85c4e d0fde e0390 ea87e eae54 fd92d
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 03bd6c141923, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient long no-overflow range-ends special-values unpromised-ways values ways
            float64: forward-mode gradient long no-overflow special-values values ways
        promised:
          eager:
            float32 float64: /axes /cancelling /huge /long /points /short /spacing /special /typical /wide axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls illegal-types inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative short signature special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @11c5, float64: 0 0 accumulated @adfd}
            gradient/points: {float32: 0.028 0.00022 accumulated @820e, float64: 0.015 0 accumulated @4543}
            gradient/typical: {float32: 0 0 accumulated @c00b, float64: 0 0 accumulated @7bb7}
            long/long: {float32: 0.023 0 accumulated @da28, float64: 0.21 0.12 accumulated @a2aa}
            special-values/special: {float32: 0.016 0.015 accumulated @6cc2, float64: 0.029 0.018 accumulated @4ca7}
            values/cancelling: {float32: 0.037 0.012 accumulated @e82a, float64: 0.05 0.029 accumulated @6ed6}
            values/points: {float32: 0.089 0.016 accumulated @cf0b, float64: 0.049 0.021 accumulated @c886}
            values/spacing: {float32: 0.049 0.01 accumulated @f54f, float64: 0.062 0.04 accumulated @257b}
            values/typical: {float32: 0.052 0.0048 accumulated @800d, float64: 0.06 0.021 accumulated @a8c3}
            values/wide: {float32: 0.048 0.0095 accumulated @77bf, float64: 0.093 0.053 accumulated @c2f4}
        cases:
          eager:
            float32: 18242 184b3 187c8 1abe9 2aaa2 2f54e 40462 441b3 4c5f3 4e82f 52804 5cfff 5dddb 5f1e7 6310f 7d13f 7d2fe 7e047 88256 8e4c8 999cc 9fca3 ad7a9 af366 b0aad b8bd4 b8d89 bd576 c80c4 c946c db963 dc514 e7180 eae3b ee6a1 eeaa3 efd7b f7398 f8839
            float64: 06bdc 08ed3 21ed6 3cedc 3fd88 427f2 44ddb 5d4b9 6287b 6b411 75117 85c4e d0fde e0390 ea87e eae54 fd92d
