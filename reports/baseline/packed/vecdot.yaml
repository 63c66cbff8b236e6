# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  vecdot:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: f99100d495c3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values ways-gradient
          jit:
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @64d3, complex64: 0 0 accumulated @d485}
            forward-mode/typical: {complex128: 0.024 0.015 accumulated @f034, complex64: 0.032 0.012 accumulated @95b1, float32: 0.077 0.053 accumulated @8c50, float64: 0.051 0.018 accumulated @0f2d}
            forward-twice/typical: {complex128: 0 0 accumulated @78d1, complex64: 0 0 accumulated @fa22, float32: 0 0 accumulated @3a94, float64: 0 0 accumulated @d30f}
            gradient/typical: {complex128: 0 0 accumulated @53f8, complex64: 0 0 accumulated @cee7, float32: 0 0 accumulated @498c, float64: 0 0 accumulated @5132}
            second-derivative/typical: {complex128: 0 0 accumulated @6a6b, complex64: 0 0 accumulated @5e99, float32: 0 0 accumulated @16ff, float64: 0 0 accumulated @9668}
            special-values/special: {float32: 0.021 0.021 accumulated @ae4b, float64: 0.016 0.016 accumulated @7bc0}
            values/spread: {complex128: 0.099 0.023 accumulated @cf0b, complex64: 0.1 0.041 accumulated @290b, float32: 0.047 0.046 accumulated @4fd7, float64: 0.0053 0 accumulated @f518}
            values/typical: {complex128: 0.037 0.025 accumulated @fdc2, complex64: 0.032 0.017 accumulated @eeec, float32: 0.054 0.037 accumulated @2858, float64: 0.035 0.031 accumulated @2ce4}
          jit:
            gradient/typical: {complex128: 0 0 accumulated @53f8, complex64: 0 0 accumulated @cee7, float32: 0 0 accumulated @498c, float64: 0 0 accumulated @5132}
            special-values/special: {float32: 0.021 0.021 accumulated @ae4b, float64: 0.016 0.016 accumulated @7bc0}
            values/spread: {complex128: 0.099 0.023 accumulated @cf0b, complex64: 0.1 0.041 accumulated @290b, float32: 0.047 0.046 accumulated @4fd7, float64: 0.0053 0 accumulated @f518}
            values/typical: {complex128: 0.037 0.025 accumulated @fdc2, complex64: 0.032 0.017 accumulated @eeec, float32: 0.054 0.037 accumulated @2858, float64: 0.035 0.031 accumulated @2ce4}
        cases:
          eager:
            complex128: 05997 071c5 0bb6a 19a11 32473 4ad81 65f61 86cd5 87487 9c8e2 b6711 bc73f bd24a d3f9d e5532 eea36
            complex64: 21a79 2734f 4e32c 66f40 67fca 6b369 6d256 7e39b 8a2fa 9ae46 c49f5 cc23d d2499 f9eab fc3c2
            float32: 00004 11567 15c80 25c6a 2c49a 5f23a 67d79 71c1d 76e2b 862cc 86dca 8978d a88e3 b0cd9 b220b d084c d499c dbf66 de8e2 e2098
            float64: 03ebd 26e27 4f118 5307b 6ae3e 742d6 747a4 88393 9199b 9a565 a45eb addd8 de7ac e3cc2 fcd7f
          jit:
            complex128: 05997 0bb6a 19a11 32473 65f61 8b0f0 9c8e2 b6711 bc73f d3f9d e5532
            complex64: 66f40 67fca 6b369 6d256 7e39b 8a2fa 9ae46 c49f5 e7610 f9eab
            float32: 15c80 25c6a 2c49a 71c1d 76e2b 862cc 86dca 8978d b0cd9 d084c e96d2
            float64: 03ebd 11ccb 26e27 4f118 5307b 6ae3e 9199b 9a565 a45eb addd8 de7ac
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f99100d495c3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output second-derivative strided structure structure-gradient values ways-gradient
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient values ways-gradient
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 accumulated @64d3, complex64: 0 0 accumulated @d485}
            forward-mode/typical: {complex128: 0.024 0.015 accumulated @f034, complex64: 0.032 0.012 accumulated @95b1, float32: 0.077 0.053 accumulated @8c50, float64: 0.051 0.018 accumulated @0f2d}
            gradient/typical: {complex128: 0 0 accumulated @53f8, complex64: 0 0 accumulated @cee7, float32: 0 0 accumulated @498c, float64: 0 0 accumulated @5132}
            second-derivative/typical: {complex128: 1.5e+15 1.5e+15 accumulated @6a6b, complex64: 2.8e+06 2.8e+06 accumulated @5e99, float32: 0 0 accumulated @16ff, float64: 0 0 accumulated @9668}
            special-values/special: {float32: 0.021 0.021 accumulated @ae4b, float64: 0.016 0.016 accumulated @7bc0}
            values/spread: {complex128: 0.099 0.023 accumulated @cf0b, complex64: 0.09 0.037 accumulated @290b, float32: 0.047 0.046 accumulated @4fd7, float64: 0.0053 0 accumulated @f518}
            values/typical: {complex128: 0.078 0.032 accumulated @fdc2, complex64: 0.07 0.049 accumulated @eeec, float32: 0.054 0.037 accumulated @2858, float64: 0.031 0.025 accumulated @2ce4}
          static to_static:
            gradient/typical: {complex128: 0 0 accumulated @53f8, complex64: 0 0 accumulated @cee7, float32: 0 0 accumulated @498c, float64: 0 0 accumulated @5132}
            special-values/special: {float32: 0.021 0.021 accumulated @ae4b, float64: 0.016 0.016 accumulated @7bc0}
            values/spread: {complex128: 0.099 0.023 accumulated @cf0b, complex64: 0.09 0.037 accumulated @290b, float32: 0.047 0.046 accumulated @4fd7, float64: 0.0053 0 accumulated @f518}
            values/typical: {complex128: 0.078 0.032 accumulated @fdc2, complex64: 0.07 0.049 accumulated @eeec, float32: 0.054 0.037 accumulated @2858, float64: 0.031 0.025 accumulated @2ce4}
        cases:
          dynamic:
            complex128: 071c5 0bb6a 19a11 47946 4ad81 51bee 65f61 67a88 70a18 86cd5 87487 891c3 a2d94 a7a87 b6711 bd24a d3f9d e5532 eea36
            complex64: 21a79 2734f 3b917 4e32c 60655 66f40 6b369 6d842 7e39b 7f8b5 9ae46 a2192 bb9bb c49f5 cc23d d2499 ecfe0 f9eab fc3c2
            float32: 00004 11567 1426a 1f806 25c6a 2e0b1 5257f 5f23a 67d79 71c1d 76e2b 8182e 862cc 86dca 8978d a88e3 b0cd9 b220b cc11b d4231 d499c dbf66 de8e2 e2098 e4381
            float64: 26e27 5307b 6ae3e 6b8f9 742d6 747a4 7666f 88393 8b2db 9199b 98323 9a565 9d7c8 a45eb a8874 bc853 de7ac e3cc2 fcd7f
          static to_static:
            complex128: 05997 0bb6a 19a11 32473 65f61 8b0f0 9c8e2 a2d94 b6711 bc73f d3f9d e5532
            complex64: 66f40 67fca 6b369 6d256 7e39b 8a2fa 9ae46 a2192 c49f5 e7610 f9eab
            float32: 11567 15c80 25c6a 2c49a 71c1d 76e2b 862cc 86dca 8978d b0cd9 d084c e96d2
            float64: 03ebd 11ccb 26e27 4f118 5307b 6ae3e 9199b 9a565 a45eb addd8 bc853 de7ac
        failing:
          illegal-calls/any: {dynamic: {float32: '@cef3f489 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFV1BKrqKEBdmFDLMK1AA=='}}
          second-derivative/typical: {dynamic: {complex128: '@a69e50aa q1YyVLKKjo7VqVaqBDKMzMx0DHWUDIDA2MTCQCm2NlZHyRimogK7iloA', complex64: '@6af54781 q1YyVLKKjo7VqVaqBDKMzMx0DHWUDIDA0NzCQCm2NlZHyRimogK7iloA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: f99100d495c3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: strided structure values
            float32: range-ends special-values strided structure unpromised-ways values
            float64: special-values strided structure values
        promised:
          eager:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            special-values/special: {float32: 0.021 0.021 accumulated @ae4b, float64: 0.016 0.016 accumulated @7bc0}
            values/spread: {complex128: 0.12 0.028 accumulated @cf0b, complex64: 0.14 0.058 accumulated @290b, float32: 0.034 0.016 accumulated @4fd7, float64: 0.0053 0 accumulated @f518}
            values/typical: {complex128: 0.14 0.032 accumulated @fdc2, complex64: 0.055 0.031 accumulated @eeec, float32: 0.027 0.026 accumulated @2858, float64: 0.031 0.025 accumulated @2ce4}
        cases:
          eager:
            complex128: 071c5 0bb6a 19a11 47946 4ad81 51bee 65f61 67a88 70a18 86cd5 87487 891c3 a7a87 b6711 bd24a d3f9d e5532 eea36
            complex64: 21a79 2734f 3b917 4e32c 60655 66f40 6b369 6d842 7e39b 7f8b5 9ae46 bb9bb c49f5 cc23d d2499 ecfe0 f9eab fc3c2
            float32: 00004 11567 1426a 25c6a 2e0b1 5257f 5f23a 67d79 71c1d 76e2b 8182e 862cc 86dca 8978d a88e3 b0cd9 b220b cc11b d499c dbf66 de8e2 e2098 e4381
            float64: 26e27 5307b 6ae3e 6b8f9 742d6 747a4 7666f 88393 8b2db 9199b 98323 9a565 9d7c8 a45eb a8874 de7ac e3cc2 fcd7f
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f99100d495c3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways-gradient
        promised:
          eager:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @64d3, complex64: 0 0 accumulated @d485}
            forward-mode/typical: {complex128: 0.02 0.011 accumulated @f034, complex64: 0.029 0.014 accumulated @95b1, float32: 0.053 0.029 accumulated @8c50, float64: 0.038 0.021 accumulated @0f2d}
            forward-twice/typical: {complex128: 0 0 accumulated @78d1, complex64: 0 0 accumulated @fa22, float32: 0 0 accumulated @3a94, float64: 0 0 accumulated @d30f}
            gradient/typical: {complex128: 0 0 accumulated @53f8, complex64: 0 0 accumulated @cee7, float32: 0 0 accumulated @498c, float64: 0 0 accumulated @5132}
            second-derivative/typical: {complex128: 0 0 accumulated @6a6b, complex64: 0 0 accumulated @5e99, float32: 0 0 accumulated @16ff, float64: 0 0 accumulated @9668}
            special-values/special: {float32: 0.021 0.021 accumulated @ae4b, float64: 0.042 0.042 accumulated @7bc0}
            values/spread: {complex128: 0.053 0.018 accumulated @cf0b, complex64: 0.068 0.041 accumulated @290b, float32: 0.052 0.047 accumulated @4fd7, float64: 0.0053 0 accumulated @f518}
            values/typical: {complex128: 0.08 0.029 accumulated @fdc2, complex64: 0.088 0.031 accumulated @eeec, float32: 0.073 0.039 accumulated @2858, float64: 0.1 0.059 accumulated @2ce4}
        cases:
          eager:
            complex128: 071c5 0bb6a 19a11 47946 4ad81 51bee 65f61 67a88 70a18 86cd5 87487 891c3 a7a87 b6711 bd24a d3f9d e5532 eea36
            complex64: 21a79 2734f 3b917 4e32c 60655 66f40 6b369 6d842 7e39b 7f8b5 9ae46 bb9bb c49f5 cc23d d2499 ecfe0 f9eab fc3c2
            float32: 00004 11567 1426a 25c6a 2e0b1 5257f 5f23a 67d79 71c1d 76e2b 8182e 862cc 86dca 8978d a88e3 b0cd9 b220b cc11b d499c dbf66 de8e2 e2098 e4381
            float64: 26e27 5307b 6ae3e 6b8f9 742d6 747a4 7666f 88393 8b2db 9199b 98323 9a565 9d7c8 a45eb a8874 de7ac e3cc2 fcd7f
