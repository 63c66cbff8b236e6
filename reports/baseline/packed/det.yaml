# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  det:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 4e140308b705, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values
          jit:
            complex128 complex64 float32 float64: gradient structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /graded /large /many /pivoting /scaled /singular /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.13 0.13 scaled @12dc, complex64: 0.12 0.12 scaled @95d2}
            forward-mode/typical: {complex128: 0.18 0.18 scaled @eed0, complex64: 0.24 0.24 scaled @6f21, float32: 0.31 0.31 scaled @8a32, float64: 0.21 0.21 scaled @cc34}
            forward-twice/typical: {complex128: 0.39 0.39 scaled @8dc8, complex64: 0.22 0.22 scaled @d597, float32: 0.19 0.19 scaled @47d9, float64: 0.22 0.22 scaled @de28}
            gradient/graded: {complex128: 0.05 0.024 scaled @4631, complex64: 0.054 0.046 scaled @fe65, float32: 0.046 0.027 scaled @83fe, float64: 0.015 0.0064 scaled @c41f}
            gradient/scaled: {complex128: 0.34 0.34 scaled @fd8c, complex64: 0.24 0.24 scaled @d421, float32: 0.17 0.17 scaled @8fdf, float64: 0.26 0.26 scaled @ef50}
            gradient/singular: {float32: 0 0 scaled @b02f, float64: 0 0 scaled @efa6}
            gradient/typical: {complex128: 0.26 0.26 scaled @bfc3, complex64: 0.16 0.16 scaled @294c, float32: 0.19 0.19 scaled @1868, float64: 0.16 0.16 scaled @41e1}
            second-derivative/typical: {complex128: 0.099 0.099 scaled @759a, complex64: 0.13 0.13 scaled @025d, float32: 0.11 0.11 scaled @c19f, float64: 0.15 0.15 scaled @3005}
            values/graded: {complex128: 1900 61 scaled @53ca, complex64: 0.71 0.46 scaled @36bc, float32: 0.17 0.16 scaled @b652, float64: 150 21 scaled @d7b3}
            values/large: {complex128: 0.29 0.29 scaled @fa91, complex64: 0.066 0.066 scaled @7ac7, float32: 0.11 0.11 scaled @9956, float64: 0.16 0.16 scaled @ecbe}
            values/many: {complex128: 0.67 0.4 scaled @8015, complex64: 0.62 0.32 scaled @4085, float32: 0.43 0.3 scaled @f381, float64: 0.71 0.35 scaled @043a}
            values/pivoting: {complex128: 0.43 0.43 scaled @f931, complex64: 0.32 0.32 scaled @ea78, float32: 0.15 0.15 scaled @0601, float64: 0.49 0.49 scaled @0e16}
            values/scaled: {complex128: 0.72 0.72 scaled @8d01, complex64: 0.45 0.45 scaled @c5d5, float32: 0.21 0.21 scaled @9602, float64: 0.17 0.17 scaled @97e9}
            values/singular: {float32: 0 0 scaled @0e47, float64: 0 0 scaled @a691}
            values/typical: {complex128: 0.43 0.43 scaled @76ed, complex64: 0.31 0.31 scaled @3764, float32: 0.28 0.28 scaled @c5f1, float64: 0.16 0.16 scaled @1dc1}
          jit:
            gradient/typical: {complex128: 0.26 0.26 scaled @bfc3, complex64: 0.16 0.16 scaled @294c, float32: 0.19 0.19 scaled @1868, float64: 0.16 0.16 scaled @41e1}
            values/graded: {complex128: 1900 1900 scaled @8159, complex64: 0.71 0.71 scaled @c7a8, float32: 0.17 0.17 scaled @048b, float64: 150 150 scaled @19c7}
            values/pivoting: {complex128: 0.43 0.43 scaled @f931, complex64: 0.32 0.32 scaled @ea78, float32: 0.15 0.15 scaled @0601, float64: 0.49 0.49 scaled @0e16}
            values/scaled: {complex128: 0.72 0.72 scaled @8d01, complex64: 0.45 0.45 scaled @c5d5, float32: 0.21 0.21 scaled @9602, float64: 0.17 0.17 scaled @97e9}
            values/singular: {float32: 0 0 scaled @0e47, float64: 0 0 scaled @a691}
            values/typical: {complex128: 0.43 0.43 scaled @76ed, complex64: 0.31 0.31 scaled @3764, float32: 0.28 0.28 scaled @c5f1, float64: 0.16 0.16 scaled @1dc1}
        cases:
          eager:
            complex128: 0e5a7 1e903 3b37f 44f1d 4b031 50807 5254f 7128c 74d31 8d2e9 8e818 8f75e a2cff ae283 b5144 be10f c0878 c1f8c c3216 c3617
            complex64: 13781 17324 19753 27dd4 2ba7c 335d0 3764e 39986 4f382 568d8 634e9 7929e a67a0 a9b87 b4d14 b5bdc b685e c1c72 c3a40 f5366 fcd1d
            float32: 2b6c8 386b2 3cf50 41276 432b7 55fb3 598ba 5d256 618e1 6cf65 7256c 80cb5 8650c a0d1d a4dfa a6244 ac471 aff94 da40e e2cdf e941c e991a ead87 f5cd9 fa6da
            float64: 00815 0689b 0f470 11d2a 1da84 22aba 29c67 35461 3a6fa 40e2e 46be8 5f5f5 7ff2f 84f4c 8cef4 8e9dd 91ae8 94481 a6f0d afba5 c05b8
          jit:
            complex128: 0e5a7 1e903 3b37f 44f1d 7128c 74d31 a2cff b5144 b5187 c1f8c d2a66 dadbc
            complex64: 27dd4 2ba7c 335d0 568d8 7929e a67a0 acb49 b5bdc b685e c1c72 cca9d d9d61 f5366
            float32: 2b6c8 386b2 3d50e 432b7 55fb3 6cf65 70dbf 7256c 8650c a46a4 da40e ead87 fa6da
            float64: 00815 0f470 22aba 29c67 3a6fa 45886 5f5f5 80305 84f4c 8cef4 94481 a6f0d d035f
    mlx:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 4e140308b705, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative structure unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative structure values
        promised:
          eager:
            float32 float64: /graded /large /many /pivoting /scaled /singular /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.22 0.22 scaled @8a32, float64: 0.21 0.21 scaled @cc34}
            forward-twice/typical: {float32: 0.16 0.16 scaled @47d9, float64: 0.38 0.38 scaled @de28}
            gradient/graded: {float32: 0.046 0.027 scaled @83fe, float64: 0.015 0.0064 scaled @c41f}
            gradient/scaled: {float32: 0.17 0.17 scaled @8fdf, float64: 0.26 0.26 scaled @ef50}
            gradient/singular: {float32: 0 0 scaled @b02f, float64: 0 0 scaled @efa6}
            gradient/typical: {float32: 0.19 0.19 scaled @1868, float64: 0.16 0.16 scaled @41e1}
            second-derivative/typical: {float32: 0.15 0.15 scaled @c19f, float64: 0.12 0.12 scaled @3005}
            values/graded: {float32: 0.12 0.1 scaled @b652, float64: 77 1.8 scaled @d7b3}
            values/large: {float32: 0.062 0.062 scaled @9956, float64: 0.16 0.16 scaled @ecbe}
            values/many: {float32: 0.57 0.33 scaled @f381, float64: 0.67 0.41 scaled @043a}
            values/pivoting: {float32: 0.26 0.26 scaled @0601, float64: 0.36 0.36 scaled @0e16}
            values/scaled: {float32: 0.37 0.37 scaled @9602, float64: 0.56 0.56 scaled @97e9}
            values/singular: {float32: 0 0 scaled @0e47, float64: 0 0 scaled @a691}
            values/typical: {float32: 0.31 0.31 scaled @c5f1, float64: 0.48 0.48 scaled @1dc1}
        cases:
          eager:
            float32: 0fa39 1b681 2b6c8 34731 386b2 3cf50 41276 42b66 432b7 55fb3 598ba 5d256 618e1 6cf65 7256c 80cb5 8650c a0d1d a4dfa a6244 a70e4 ac471 aff94 b3f62 e2cdf e941c e991a f5cd9
            float64: 00815 0689b 0f470 0f7c9 11d2a 1da84 22aba 35461 3a6fa 40e2e 46be8 5f5f5 632d4 74c52 7e69a 7ff2f 84f4c 8cef4 8e9dd 91ae8 afba5 c05b8 c0c08 e8010
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 4e140308b705, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output strided structure structure-gradient values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
          static to_static:
            complex128 complex64 float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /graded /large /many /pivoting /scaled /singular /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0.22 0.22 scaled @12dc, complex64: 0.27 0.27 scaled @95d2}
            gradient/graded: {complex128: 0.11 0.037 scaled @4631, complex64: 0.18 0.15 scaled @fe65, float32: 0.16 0.051 scaled @83fe, float64: 0.19 0.014 scaled @c41f}
            gradient/scaled: {complex128: 2.4e+15 2.4e+15 scaled @fd8c, complex64: 4.5e+06 4.5e+06 scaled @d421, float32: 4.7e+06 4.7e+06 scaled @8fdf, float64: 2.4e+15 2.4e+15 scaled @ef50}
            gradient/singular: {float32: 4.8e+06 4.8e+06 scaled @b02f, float64: 1.9e+15 1.9e+15 scaled @efa6}
            gradient/typical: {complex128: 0.61 0.61 scaled @bfc3, complex64: 0.29 0.29 scaled @294c, float32: 0.38 0.38 scaled @1868, float64: 0.39 0.39 scaled @41e1}
            values/graded: {complex128: 0.43 0.25 scaled @53ca, complex64: 0.42 0.16 scaled @36bc, float32: 0.12 0.12 scaled @b652, float64: 0.15 0.1 scaled @d7b3}
            values/large: {complex128: 0.16 0.16 scaled @fa91, complex64: 0.092 0.092 scaled @7ac7, float32: 0.056 0.056 scaled @9956, float64: 0.14 0.14 scaled @ecbe}
            values/many: {complex128: 0.84 0.43 scaled @8015, complex64: 0.83 0.47 scaled @4085, float32: 0.52 0.31 scaled @f381, float64: 0.93 0.42 scaled @043a}
            values/pivoting: {complex128: 0.44 0.44 scaled @f931, complex64: 0.47 0.47 scaled @ea78, float32: 0.26 0.26 scaled @0601, float64: 0.26 0.26 scaled @0e16}
            values/scaled: {complex128: 0.52 0.52 scaled @8d01, complex64: 0.34 0.34 scaled @c5d5, float32: 0.44 0.44 scaled @9602, float64: 0.51 0.51 scaled @97e9}
            values/singular: {float32: 0 0 scaled @0e47, float64: 0 0 scaled @a691}
            values/typical: {complex128: 0.33 0.33 scaled @76ed, complex64: 0.31 0.31 scaled @3764, float32: 0.44 0.44 scaled @c5f1, float64: 0.33 0.33 scaled @1dc1}
          static to_static:
            gradient/typical: {complex128: 0.61 0.61 scaled @bfc3, complex64: 0.29 0.29 scaled @294c, float32: 0.38 0.38 scaled @1868, float64: 0.39 0.39 scaled @41e1}
            values/graded: {complex128: 0.23 0.23 scaled @8159, complex64: 0.42 0.42 scaled @c7a8, float32: 0.12 0.12 scaled @048b, float64: 0.15 0.15 scaled @19c7}
            values/pivoting: {complex128: 0.44 0.44 scaled @f931, complex64: 0.47 0.47 scaled @ea78, float32: 0.26 0.26 scaled @0601, float64: 0.26 0.26 scaled @0e16}
            values/scaled: {complex128: 0.52 0.52 scaled @8d01, complex64: 0.34 0.34 scaled @c5d5, float32: 0.44 0.44 scaled @9602, float64: 0.51 0.51 scaled @97e9}
            values/singular: {float32: 0 0 scaled @0e47, float64: 0 0 scaled @a691}
            values/typical: {complex128: 0.33 0.33 scaled @76ed, complex64: 0.31 0.31 scaled @3764, float32: 0.44 0.44 scaled @c5f1, float64: 0.33 0.33 scaled @1dc1}
        cases:
          dynamic:
            complex128: 0b856 0e5a7 44f1d 4b031 50807 5254f 52d81 64eb8 74d31 8a035 8d2e9 8e818 8f75e 976c7 a2cff ae283 afe5e b5144 be10f c0878 c1f8c c3216 c3617 e236a
            complex64: 01676 13781 17324 19753 27dd4 2ba7c 335d0 3764e 39986 4f382 634e9 66a86 67bf8 7929e 8f79d a9b87 b3be2 b4d14 b5bdc b905d c3a40 e493f f5366 fcd1d
            float32: 0fa39 1b681 2b6c8 34731 386b2 3cf50 41276 42b66 432b7 55fb3 585a1 598ba 5d256 618e1 6cf65 7256c 80cb5 8650c a0d1d a4dfa a6244 a70e4 ac471 aff94 b3f62 bf8c1 e2cdf e941c e991a f5cd9
            float64: 00815 0689b 0f470 0f7c9 11d2a 1da84 22aba 35461 3a6fa 40e2e 46be8 5f5f5 632d4 74c52 7e69a 7ff2f 84f4c 8cef4 8e9dd 91ae8 afba5 b9927 c05b8 c0c08 e8010
          static to_static:
            complex128: 0e5a7 1e903 3b37f 44f1d 7128c 74d31 8a035 a2cff b5144 b5187 c1f8c d2a66 dadbc
            complex64: 27dd4 2ba7c 335d0 568d8 7929e a67a0 acb49 b3be2 b5bdc b685e c1c72 cca9d d9d61 f5366
            float32: 2b6c8 386b2 3d50e 41276 432b7 55fb3 6cf65 70dbf 7256c 8650c a46a4 da40e ead87 fa6da
            float64: 00815 0f470 22aba 29c67 3a6fa 45886 5f5f5 80305 84f4c 8cef4 94481 a6f0d b9927 d035f
        failing:
          gradient/drawn-grad-out: {dynamic: {complex128: '@87737eb3 q1YyVrKKjo7VqVaqADIsdAx1lIwNLAxg2CgNyja0MFCKrY2tBQA=', complex64: '@07604c35 q1YyVrKKjo7VqVaqADIsdAx1lAyNLQzg2ASJDcJGFgZKsbWxtQA=', float32: '@47b58ca8 q1YyVrKKjo7VqVaqADIsdAx1lAyNLQxQsBEQm1gYKMXWxuoomRBWbwLVA8UgfbUA', float64: '@6e2e77b6 q1YyVrKKjo7VqVaqADIsdAx1lIwNLQyMDYAYShulQflQrBRbG6ujZIKpD6Q2FaIeWQ+IDdJTCwA='}}
          gradient/scaled: {dynamic: {complex128: '@fd8c424e q1YyULKKjo7VqVaqADIsdAx1lIwNLAxg2CgNyja0MFCKrY2tBQA=', complex64: '@d4210ffa q1YyULKKjo7VqVaqADIsdAx1lAyNLQzg2ASJDcJGFgZKsbWxtQA=', float32: '@8fdf76d7 q1YyULKKjo7VqVaqADIsdAx1lAyNLQxQsBEQm1gYKMXWxtYCAA==', float64: '@ef509c95 q1YyULKKjo7VqVaqADIsdAx1lIwNLQyMDYAYShulQflQrBRbG1sLAA=='}}
          gradient/singular: {dynamic: {float32: '@b02f9ed6 q1YyULKKjo7VqVaqADIsdAx1lAyNLQxQsAkQGyGwUmxtbC0A', float64: '@efa64a50 q1YyULKKjo7VqVaqADIsdAx1lIwNLAyMUoE4DYJBfLAYkK0UWxtbCwA='}}
          illegal-calls/any: {dynamic: {float32: '@9d7acd4d q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          structure-gradient/large: {dynamic: {float32: '@446fd34e q1YyUrKKjlYqL8rPS1eK1amuja0FAA=='}}
          structure-gradient/small: {dynamic: {complex128: '@a983bfaa q1YyUbKKjlYqL8rPS1eK1amujdVRMsMUMgcJAdlKFUCGsbGOoY6SsaGFAS4MAsTKK8WCLLBAt7MWAA==', complex64: '@f2aef8fa q1YyUrKKjlYqL8rPS1eK1amujdVRMsUUssAUMjTEImYMEgNylCqADGNjHUOgmImFAQyDADofXYxaWCkW7CITLK40RXaloRnYlYZAXQZADKKNoC41QvDhbAMo2wBJ3AhiWy0A', float32: '@874cd9ac q1YyVLKKjlYqL8rPS1eK1amujdVRMgIJAdlKFUCGkYGOoY6SoYmFASkYBJDZSrEggw0NkE02NibHZFJtxyaH5CJD4l0EMxWf6aS6CuoKI/RIqAUA', float64: '@46ffd0fc q1YyVrKKjlYqL8rPS1eK1amujdVRMsUUMgMJAdlKFUCGsbGOoY6SsaGFATKGAXRxbOoIqcGFlWJBjrHEdJ+hEbpYLQA='}, static to_static: {complex64: '@461e2f37 q1YyULKKjo7VqVaqADIMzXQMdZQMDS0MDA2AGEQbWRiAAIiG8eFsAyjbAEkciJVia2NrAQ==', float64: '@d3d1bbe4 q1YyVLKKjo7VqVaqADKMjXUMdZSMDS0McGEQwCdPCMMAiK0UWxtbCwA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 4e140308b705, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /pivoting /scaled /singular /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            values/graded: {complex128: 0.33 0.31 scaled @53ca, complex64: 0.062 0.055 scaled @36bc, float32: 0.044 0.043 scaled @b652, float64: 0.15 0.093 scaled @d7b3}
            values/large: {complex128: 0.21 0.21 scaled @fa91, complex64: 0.0052 0.0052 scaled @7ac7, float32: 0.0086 0.0086 scaled @9956, float64: 0.22 0.22 scaled @ecbe}
            values/many: {complex128: 0.78 0.54 scaled @8015, complex64: 0.21 0.14 scaled @4085, float32: 0.22 0.12 scaled @f381, float64: 0.69 0.38 scaled @043a}
            values/pivoting: {complex128: 0.62 0.62 scaled @f931, complex64: 0.12 0.12 scaled @ea78, float32: 0.15 0.15 scaled @0601, float64: 0.4 0.4 scaled @0e16}
            values/scaled: {complex128: 32 32 scaled @8d01, complex64: 0.11 0.11 scaled @c5d5, float32: 0.1 0.1 scaled @9602, float64: 29 29 scaled @97e9}
            values/singular: {float32: 0 0 scaled @0e47, float64: 0 0 scaled @a691}
            values/typical: {complex128: 0.8 0.8 scaled @76ed, complex64: 0.13 0.13 scaled @3764, float32: 0.14 0.14 scaled @c5f1, float64: 0.33 0.33 scaled @1dc1}
        cases:
          eager:
            complex128: 0b856 0e5a7 44f1d 4b031 50807 5254f 52d81 64eb8 74d31 8d2e9 8e818 8f75e 976c7 a2cff ae283 afe5e b5144 be10f c0878 c1f8c c3216 c3617 e236a
            complex64: 01676 13781 17324 19753 27dd4 2ba7c 335d0 3764e 39986 4f382 634e9 66a86 67bf8 7929e 8f79d a9b87 b4d14 b5bdc b905d c3a40 e493f f5366 fcd1d
            float32: 0fa39 1b681 2b6c8 34731 386b2 3cf50 41276 42b66 432b7 55fb3 598ba 5d256 618e1 6cf65 7256c 80cb5 8650c a0d1d a4dfa a6244 a70e4 ac471 aff94 b3f62 e2cdf e941c e991a f5cd9
            float64: 00815 0689b 0f470 0f7c9 11d2a 1da84 22aba 35461 3a6fa 40e2e 46be8 5f5f5 632d4 74c52 7e69a 7ff2f 84f4c 8cef4 8e9dd 91ae8 afba5 c05b8 c0c08 e8010
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 4e140308b705, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient values
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values
          tf.function:
            complex128 complex64 float32 float64: gradient structure structure-gradient values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64: /graded /large /many /pivoting /scaled /singular /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 3.4 3.4 scaled @12dc, complex64: 5.8 5.8 scaled @95d2}
            forward-mode/typical: {complex128: 4.5 4.5 scaled @eed0, complex64: 4.8 4.8 scaled @6f21, float32: 6.1 6.1 scaled @8a32, float64: 2.1 2.1 scaled @cc34}
            forward-twice/typical: {complex128: 1.1e+15 1.1e+15 scaled @8dc8, complex64: 1.7e+06 1.7e+06 scaled @d597, float32: 2.6 2.6 scaled @47d9, float64: 2.6 2.6 scaled @de28}
            gradient/graded: {complex128: 0.74 0.092 scaled @4631, complex64: 2 1.1 scaled @fe65, float32: 2 1.3 scaled @83fe, float64: 1.1 0.22 scaled @c41f}
            gradient/scaled: {complex128: 5.5 5.5 scaled @fd8c, complex64: 5.8 5.8 scaled @d421, float32: 9.5 9.5 scaled @8fdf, float64: 4.8 4.8 scaled @ef50}
            gradient/singular: {float32: 5.5 5.5 scaled @b02f, float64: 4.5 4.5 scaled @efa6}
            gradient/typical: {complex128: 10 10 scaled @bfc3, complex64: 6.3 6.3 scaled @294c, float32: 4.4 4.4 scaled @1868, float64: 4.6 4.6 scaled @41e1}
            second-derivative/typical: {complex128: 5.8e+14 5.8e+14 scaled @759a, complex64: 1.8e+06 1.8e+06 scaled @025d, float32: 2.2 2.2 scaled @c19f, float64: 1.8 1.8 scaled @3005}
            values/graded: {complex128: 0.43 0.25 scaled @53ca, complex64: 0.39 0.37 scaled @36bc, float32: 0.21 0.14 scaled @b652, float64: 0.15 0.15 scaled @d7b3}
            values/large: {complex128: 0.21 0.21 scaled @fa91, complex64: 0.049 0.049 scaled @7ac7, float32: 0.1 0.1 scaled @9956, float64: 0.16 0.16 scaled @ecbe}
            values/many: {complex128: 0.95 0.65 scaled @8015, complex64: 1 0.53 scaled @4085, float32: 0.49 0.32 scaled @f381, float64: 0.93 0.41 scaled @043a}
            values/pivoting: {complex128: 0.7 0.7 scaled @f931, complex64: 0.38 0.38 scaled @ea78, float32: 0.42 0.42 scaled @0601, float64: 0.4 0.4 scaled @0e16}
            values/scaled: {complex128: 32 32 scaled @8d01, complex64: 5.3 5.3 scaled @c5d5, float32: 5 5 scaled @9602, float64: 29 29 scaled @97e9}
            values/singular: {float32: 0 0 scaled @0e47, float64: 0 0 scaled @a691}
            values/typical: {complex128: 0.8 0.8 scaled @76ed, complex64: 0.49 0.49 scaled @3764, float32: 0.44 0.44 scaled @c5f1, float64: 0.33 0.33 scaled @1dc1}
          tf.function:
            gradient/typical: {complex128: 10 10 scaled @bfc3, complex64: 6.3 6.3 scaled @294c, float32: 4.4 4.4 scaled @1868, float64: 4.6 4.6 scaled @41e1}
            values/graded: {complex128: 0.23 0.23 scaled @8159, complex64: 0.39 0.39 scaled @c7a8, float32: 0.21 0.21 scaled @048b, float64: 0.15 0.15 scaled @19c7}
            values/pivoting: {complex128: 0.7 0.7 scaled @f931, complex64: 0.38 0.38 scaled @ea78, float32: 0.42 0.42 scaled @0601, float64: 0.4 0.4 scaled @0e16}
            values/scaled: {complex128: 32 32 scaled @8d01, complex64: 5.3 5.3 scaled @c5d5, float32: 5 5 scaled @9602, float64: 29 29 scaled @97e9}
            values/singular: {float32: 0 0 scaled @0e47, float64: 0 0 scaled @a691}
            values/typical: {complex128: 0.8 0.8 scaled @76ed, complex64: 0.49 0.49 scaled @3764, float32: 0.44 0.44 scaled @c5f1, float64: 0.33 0.33 scaled @1dc1}
        cases:
          eager:
            complex128: 0b856 0e5a7 44f1d 4b031 50807 5254f 52d81 64eb8 74d31 8d2e9 8e818 8f75e 976c7 a2cff ae283 afe5e b5144 be10f c0878 c1f8c c3216 c3617 e236a
            complex64: 01676 13781 17324 19753 27dd4 2ba7c 335d0 3764e 39986 4f382 634e9 66a86 67bf8 7929e 8f79d a9b87 b4d14 b5bdc b905d c3a40 e493f f5366 fcd1d
            float32: 0fa39 1b681 2b6c8 34731 386b2 3cf50 41276 42b66 432b7 55fb3 598ba 5d256 618e1 6cf65 7256c 80cb5 8650c a0d1d a4dfa a6244 a70e4 ac471 aff94 b3f62 e2cdf e941c e991a f5cd9
            float64: 00815 0689b 0f470 0f7c9 11d2a 1da84 22aba 35461 3a6fa 40e2e 46be8 5f5f5 632d4 74c52 7e69a 7ff2f 84f4c 8cef4 8e9dd 91ae8 afba5 c05b8 c0c08 e8010
          tf.function:
            complex128: 0e5a7 1e903 3b37f 44f1d 7128c 74d31 a2cff b5144 b5187 c1f8c d2a66 dadbc
            complex64: 27dd4 2ba7c 335d0 568d8 7929e a67a0 acb49 b5bdc b685e c1c72 cca9d d9d61 f5366
            float32: 2b6c8 386b2 3d50e 432b7 55fb3 6cf65 70dbf 7256c 8650c a46a4 da40e ead87 fa6da
            float64: 00815 0f470 22aba 29c67 3a6fa 45886 5f5f5 80305 84f4c 8cef4 94481 a6f0d d035f
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 4e140308b705, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative strided structure structure-gradient values
            float64: forward-mode forward-twice gradient second-derivative strided structure structure-gradient values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /pivoting /scaled /singular /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.23 0.23 scaled @12dc, complex64: 0.34 0.34 scaled @95d2}
            forward-mode/typical: {complex128: 0.47 0.47 scaled @eed0, complex64: 0.27 0.27 scaled @6f21, float32: 2.4 2.4 scaled @8a32, float64: 0.57 0.57 scaled @cc34}
            forward-twice/typical: {complex128: 1.4e+15 1.4e+15 scaled @8dc8, complex64: 4e+06 4e+06 scaled @d597, float32: 2.8e+06 2.8e+06 scaled @47d9, float64: 2.9e+15 2.9e+15 scaled @de28}
            gradient/graded: {complex128: 0.086 0.038 scaled @4631, complex64: 0.22 0.15 scaled @fe65, float32: 0.13 0.099 scaled @83fe, float64: 0.19 0.028 scaled @c41f}
            gradient/scaled: {complex128: 0.52 0.52 scaled @fd8c, complex64: 0.54 0.54 scaled @d421, float32: 0.62 0.62 scaled @8fdf, float64: 0.63 0.63 scaled @ef50}
            gradient/singular: {float32: 4.8e+06 4.8e+06 scaled @b02f, float64: 1.9e+15 1.9e+15 scaled @efa6}
            gradient/typical: {complex128: 0.56 0.56 scaled @bfc3, complex64: 0.59 0.59 scaled @294c, float32: 0.5 0.5 scaled @1868, float64: 0.3 0.3 scaled @41e1}
            second-derivative/typical: {complex128: 0.44 0.44 scaled @759a, complex64: 0.7 0.7 scaled @025d, float32: 0.19 0.19 scaled @c19f, float64: 0.34 0.34 scaled @3005}
            values/graded: {complex128: 0.3 0.2 scaled @53ca, complex64: 0.42 0.23 scaled @36bc, float32: 0.17 0.12 scaled @b652, float64: 0.13 0.073 scaled @d7b3}
            values/large: {complex128: 0.21 0.21 scaled @fa91, complex64: 0.032 0.032 scaled @7ac7, float32: 0.17 0.17 scaled @9956, float64: 0.37 0.37 scaled @ecbe}
            values/many: {complex128: 0.85 0.48 scaled @8015, complex64: 0.8 0.48 scaled @4085, float32: 0.6 0.31 scaled @f381, float64: 0.8 0.42 scaled @043a}
            values/pivoting: {complex128: 0.31 0.31 scaled @f931, complex64: 0.69 0.69 scaled @ea78, float32: 0.15 0.15 scaled @0601, float64: 0.49 0.49 scaled @0e16}
            values/scaled: {complex128: 0.47 0.47 scaled @8d01, complex64: 0.53 0.53 scaled @c5d5, float32: 0.36 0.36 scaled @9602, float64: 0.53 0.53 scaled @97e9}
            values/singular: {float32: 0 0 scaled @0e47, float64: 0 0 scaled @a691}
            values/typical: {complex128: 0.25 0.25 scaled @76ed, complex64: 0.31 0.31 scaled @3764, float32: 0.39 0.39 scaled @c5f1, float64: 0.091 0.091 scaled @1dc1}
        cases:
          eager:
            complex128: 0b856 0e5a7 44f1d 4b031 50807 5254f 52d81 64eb8 74d31 8d2e9 8e818 8f75e 976c7 a2cff ae283 afe5e b5144 be10f c0878 c1f8c c3216 c3617 e236a
            complex64: 01676 13781 17324 19753 27dd4 2ba7c 335d0 3764e 39986 4f382 634e9 66a86 67bf8 7929e 8f79d a9b87 b4d14 b5bdc b905d c3a40 e493f f5366 fcd1d
            float32: 0fa39 1b681 2b6c8 34731 386b2 3cf50 41276 42b66 432b7 55fb3 598ba 5d256 618e1 6cf65 7256c 80cb5 8650c a0d1d a4dfa a6244 a70e4 ac471 aff94 b3f62 e2cdf e941c e991a f5cd9
            float64: 00815 0689b 0f470 0f7c9 11d2a 1da84 22aba 35461 3a6fa 40e2e 46be8 5f5f5 632d4 74c52 7e69a 7ff2f 84f4c 8cef4 8e9dd 91ae8 afba5 c05b8 c0c08 e8010
