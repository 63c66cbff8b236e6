# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  slogdet:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: d7dab234fe72, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values
          jit:
            complex128 complex64 float32 float64: gradient structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /extreme /graded /large /many /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.063 0.063 scaled @2275, complex64: 0.1 0.1 scaled @5a3b}
            forward-mode/typical: {complex128: 0.14 0.14 scaled @4ccb, complex64: 0.16 0.16 scaled @4652, float32: 0.069 0.069 scaled @aaa9, float64: 0.047 0.047 scaled @2a61}
            forward-twice/typical: {complex128: 0.1 0.1 scaled @fb88, complex64: 0.24 0.24 scaled @f9f0, float32: 0.1 0.1 scaled @95d7, float64: 0.017 0.017 scaled @00e9}
            gradient/graded: {complex128: 0.15 0.11 scaled @ce5c, complex64: 0.13 0.13 scaled @bc83, float32: 0.35 0.17 scaled @25eb, float64: 0.12 0.098 scaled @9a9b}
            gradient/scaled: {complex128: 0.3 0.3 scaled @a6e7, complex64: 0.45 0.45 scaled @e128, float32: 0.37 0.37 scaled @6d4b, float64: 0.31 0.31 scaled @3d5b}
            gradient/typical: {complex128: 0.23 0.23 scaled @6d02, complex64: 0.32 0.32 scaled @74ed, float32: 0.31 0.31 scaled @7058, float64: 0.21 0.21 scaled @9b39}
            second-derivative/typical: {complex128: 0.23 0.23 scaled @5f63, complex64: 0.2 0.2 scaled @bbe3, float32: 0.3 0.3 scaled @1782, float64: 0.21 0.21 scaled @12e3}
            values/extreme: {complex128: 0.54 0.5 scaled @f5d1, complex64: 0.4 0.36 scaled @1cdb, float32: 0.55 0.44 scaled @3688, float64: 0.58 0.22 scaled @aab2}
            values/graded: {complex128: 0.16 0.11 scaled @501d, complex64: 0.16 0.13 scaled @a87b, float32: 0.29 0.062 scaled @2a32, float64: 0.12 0.085 scaled @b3b3}
            values/large: {complex128: 0.087 0.087 scaled @3faf, complex64: 0.23 0.23 scaled @d0af, float32: 0.1 0.1 scaled @67bb, float64: 0.19 0.19 scaled @ce58}
            values/many: {complex128: 1.1 0.5 scaled @a38a, complex64: 0.84 0.46 scaled @ceb7, float32: 0.41 0.16 scaled @7015, float64: 0.43 0.19 scaled @e12c}
            values/pivoting: {complex128: 0.61 0.53 scaled @bfe9, complex64: 0.65 0.58 scaled @23ed, float32: 0.21 0.15 scaled @474c, float64: 0.27 0.13 scaled @ed68}
            values/scaled: {complex128: 0.5 0.45 scaled @7738, complex64: 0.56 0.49 scaled @9306, float32: 0.24 0.14 scaled @4c53, float64: 0.45 0.37 scaled @5f57}
            values/typical: {complex128: 0.39 0.39 scaled @d144, complex64: 0.25 0.25 scaled @6688, float32: 0.083 0.083 scaled @f2ed, float64: 0.18 0.18 scaled @30b5}
          jit:
            gradient/typical: {complex128: 0.23 0.23 scaled @6d02, complex64: 0.32 0.32 scaled @74ed, float32: 0.31 0.31 scaled @7058, float64: 0.21 0.21 scaled @9b39}
            values/graded: {complex128: 0.15 0.13 scaled @73a0, complex64: 0.16 0.14 scaled @3951, float32: 0.29 0.06 scaled @7061, float64: 0.092 0.085 scaled @03b1}
            values/pivoting: {complex128: 0.61 0.53 scaled @bfe9, complex64: 0.65 0.58 scaled @23ed, float32: 0.21 0.15 scaled @474c, float64: 0.27 0.13 scaled @ed68}
            values/scaled: {complex128: 0.5 0.45 scaled @7738, complex64: 0.56 0.49 scaled @9306, float32: 0.24 0.14 scaled @4c53, float64: 0.45 0.37 scaled @5f57}
            values/typical: {complex128: 0.39 0.39 scaled @d144, complex64: 0.25 0.25 scaled @6688, float32: 0.083 0.083 scaled @f2ed, float64: 0.18 0.18 scaled @30b5}
        cases:
          eager:
            complex128: 03efe 19b97 1cede 1fcd2 449f1 4f65d 64ecc 6549b 66641 6911f 696b5 73038 8b2bd 9e465 a9b3e b59d5 ba42a c26fc ddaa9 e1009 f473c fb8d0
            complex64: 1374d 27a33 2ced5 2ef07 31c7f 40a26 5fad0 64e1c 65728 6b4a0 6f598 7cb2f 7de94 9ed68 b0a1f d0026 dae87 f2e77 fa070 fbc66 fd6dd fdacb
            float32: 0777e 119c9 2371d 3dbea 40088 403aa 5342f 5990d 6f64f 81034 87b14 92b07 b02ca b2be6 bc579 c05a8 c209f c4ed5 c5caf c67af cd3fe e0be0 f0dea f2430
            float64: 13842 23840 41a91 55430 5f7fb 662d2 6a0f3 7a42c 80ff3 82960 87c45 8dc5d 8efb9 94f5f b2b2e b4c4b c0458 c495f eb126 fdf5d
          jit:
            complex128: 03efe 1cede 1fcd2 47e10 64ecc 66641 6911f 696b5 82888 8b2bd 9e465 a9b3e e9cc5
            complex64: 1374d 27a33 2ef07 63002 6f598 b0a1f b14f2 c0379 dae87 fa070 fbc66 fd6dd fdacb
            float32: 5342f 7762e 80508 81034 92b07 b2be6 c05a8 c67af cd3fe e0be0 e480c f0dea
            float64: 23840 5f7fb 6a0f3 7a42c 87c45 8dc5d 8efb9 94f5f 9c00c cb8b0 d2123 eb126
    mlx:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: d7dab234fe72, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative structure unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative structure values
        promised:
          eager:
            float32 float64: /extreme /graded /large /many /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.022 0.022 scaled @aaa9, float64: 0.043 0.043 scaled @2a61}
            forward-twice/typical: {float32: 0.069 0.069 scaled @95d7, float64: 0.092 0.092 scaled @00e9}
            gradient/graded: {float32: 0.24 0.2 scaled @25eb, float64: 51 1.2 scaled @9a9b}
            gradient/scaled: {float32: 0.31 0.31 scaled @6d4b, float64: 0.46 0.46 scaled @3d5b}
            gradient/typical: {float32: 0.14 0.14 scaled @7058, float64: 0.54 0.54 scaled @9b39}
            second-derivative/typical: {float32: 0.32 0.32 scaled @1782, float64: 0.36 0.36 scaled @12e3}
            values/extreme: {float32: 0.55 0.49 scaled @3688, float64: 0.58 0.22 scaled @aab2}
            values/graded: {float32: 0.22 0.085 scaled @2a32, float64: 51 0.35 scaled @b3b3}
            values/large: {float32: 0.31 0.31 scaled @67bb, float64: 0.11 0.11 scaled @ce58}
            values/many: {float32: 0.44 0.16 scaled @7015, float64: 0.49 0.17 scaled @e12c}
            values/pivoting: {float32: 0.13 0.1 scaled @474c, float64: 0.11 0.096 scaled @ed68}
            values/scaled: {float32: 0.18 0.14 scaled @4c53, float64: 0.45 0.25 scaled @5f57}
            values/typical: {float32: 0.08 0.08 scaled @f2ed, float64: 0.13 0.13 scaled @30b5}
        cases:
          eager:
            float32: 0777e 119c9 1cdfd 2371d 3dbea 40088 403aa 5990d 6f64f 750a4 81034 87b14 8a1fa 92b07 b02ca bc579 c05a8 c209f c4ed5 c5caf c67af d2797 d3c6e e0be0 e83c6 f0dea f2430
            float64: 13842 29b6b 3a350 41a91 428a4 50bbe 55430 5f7fb 662d2 7a42c 80ff3 82960 87c45 8efb9 9443f 94f5f b2b2e b4c4b c0458 c495f e0fc5 eb126 fdf5d
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d7dab234fe72, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output strided structure structure-gradient values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
          static:
            complex128 complex64: dtypes graph inputs-unchanged output structure values
            float32 float64: dtypes gradient graph inputs-unchanged output structure values
          to_static:
            complex128 complex64 float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /extreme /graded /large /many /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 2.7e+14 2.7e+14 scaled @2275, complex64: 1e+06 1e+06 scaled @5a3b}
            gradient/graded: {complex128: 0.47 0.27 scaled @ce5c, complex64: 0.23 0.13 scaled @bc83, float32: 0.19 0.15 scaled @25eb, float64: 0.12 0.088 scaled @9a9b}
            gradient/scaled: {complex128: 0.4 0.4 scaled @a6e7, complex64: 0.38 0.38 scaled @e128, float32: 0.36 0.36 scaled @6d4b, float64: 0.34 0.34 scaled @3d5b}
            gradient/typical: {complex128: 0.65 0.65 scaled @6d02, complex64: 0.38 0.38 scaled @74ed, float32: 0.34 0.34 scaled @7058, float64: 0.26 0.26 scaled @9b39}
            values/extreme: {complex128: 4.9e+09 4.9e+09 scaled @f5d1, complex64: 0.26 0.26 scaled @1cdb, float32: 1.7e+07 1.7e+07 scaled @3688, float64: 9e+15 390 scaled @aab2}
            values/graded: {complex128: 0.22 0.14 scaled @501d, complex64: 0.24 0.12 scaled @a87b, float32: 0.13 0.09 scaled @2a32, float64: 0.088 0.063 scaled @b3b3}
            values/large: {complex128: 0.043 0.043 scaled @3faf, complex64: 0.067 0.067 scaled @d0af, float32: 1.7e+07 1.7e+07 scaled @67bb, float64: 0.051 0.051 scaled @ce58}
            values/many: {complex128: 0.5 0.25 scaled @a38a, complex64: 0.6 0.24 scaled @ceb7, float32: 0.46 0.2 scaled @7015, float64: 0.52 0.22 scaled @e12c}
            values/pivoting: {complex128: 0.29 0.26 scaled @bfe9, complex64: 0.28 0.27 scaled @23ed, float32: 0.22 0.19 scaled @474c, float64: 0.27 0.24 scaled @ed68}
            values/scaled: {complex128: 0.35 0.33 scaled @7738, complex64: 0.34 0.27 scaled @9306, float32: 0.18 0.14 scaled @4c53, float64: 0.45 0.25 scaled @5f57}
            values/typical: {complex128: 0.36 0.36 scaled @d144, complex64: 0.2 0.2 scaled @6688, float32: 0.083 0.083 scaled @f2ed, float64: 0.26 0.26 scaled @30b5}
          static:
            values/graded: {complex128: 0.18 0.14 scaled @73a0, complex64: 0.12 0.12 scaled @3951, float32: 0.13 0.13 scaled @7061, float64: 0.088 0.088 scaled @03b1}
            values/pivoting: {complex128: 0.29 0.26 scaled @bfe9, complex64: 0.28 0.27 scaled @23ed, float32: 0.22 0.19 scaled @474c, float64: 0.27 0.24 scaled @ed68}
            values/scaled: {complex128: 0.35 0.33 scaled @7738, complex64: 0.34 0.27 scaled @9306, float32: 0.18 0.14 scaled @4c53, float64: 0.45 0.25 scaled @5f57}
            values/typical: {complex128: 0.36 0.36 scaled @d144, complex64: 0.2 0.2 scaled @6688, float32: 0.083 0.083 scaled @f2ed, float64: 0.26 0.26 scaled @30b5}
          to_static:
            gradient/typical: {complex128: 0.65 0.65 scaled @6d02, complex64: 0.38 0.38 scaled @74ed, float32: 0.34 0.34 scaled @7058, float64: 0.26 0.26 scaled @9b39}
            values/graded: {complex128: 0.18 0.14 scaled @73a0, complex64: 0.12 0.12 scaled @3951, float32: 0.13 0.13 scaled @7061, float64: 0.088 0.088 scaled @03b1}
            values/pivoting: {complex128: 0.29 0.26 scaled @bfe9, complex64: 0.28 0.27 scaled @23ed, float32: 0.22 0.19 scaled @474c, float64: 0.27 0.24 scaled @ed68}
            values/scaled: {complex128: 0.35 0.33 scaled @7738, complex64: 0.34 0.27 scaled @9306, float32: 0.18 0.14 scaled @4c53, float64: 0.45 0.25 scaled @5f57}
            values/typical: {complex128: 0.36 0.36 scaled @d144, complex64: 0.2 0.2 scaled @6688, float32: 0.083 0.083 scaled @f2ed, float64: 0.26 0.26 scaled @30b5}
        cases:
          dynamic:
            complex128: 03efe 0853c 19b97 1cede 1fcd2 449f1 4c28a 4f65d 6549b 66792 696b5 73038 8b2bd 9e465 b59d5 ba42a bebbc c26fc d30c4 dbbfb ddaa9 e1009 f473c faa7d fb8d0
            complex64: 1374d 27a33 2ced5 2ef07 31c7f 34169 40a26 5a202 5fad0 64e1c 65728 6b4a0 6fdfd 7cb2f 7de94 80fff 9ed68 d0026 d1151 e75dc f2e77 fa070 fa11b fbc66 fdacb
            float32: 0777e 119c9 1bdf5 1cdfd 2371d 3028f 3dbea 40088 403aa 5990d 6f64f 750a4 81034 87b14 8a1fa 92b07 b02ca bc579 c05a8 c209f c4ed5 c5caf c67af d2797 d3c6e e0be0 e83c6 f0dea f2430
            float64: 13842 29b6b 3a350 41a91 428a4 50bbe 55430 5f7fb 662d2 7a42c 80ff3 82960 87c45 8efb9 9443f 94f5f a7050 b2b2e b4c4b c0458 c495f e0fc5 eb126 fdf5d
          static to_static:
            complex128: 03efe 1cede 1fcd2 47e10 64ecc 66641 6911f 696b5 82888 8b2bd 9e465 a9b3e bebbc e9cc5
            complex64: 1374d 27a33 2ef07 63002 6f598 80fff b0a1f b14f2 c0379 dae87 fa070 fbc66 fd6dd fdacb
            float32: 5342f 6f64f 7762e 80508 81034 92b07 b2be6 c05a8 c67af cd3fe e0be0 e480c f0dea
            float64: 23840 5f7fb 6a0f3 7a42c 87c45 8dc5d 8efb9 94f5f 9c00c a7050 cb8b0 d2123 eb126
        failing:
          every-gradient/typical: {dynamic: {complex128: '@2275dc57 q1YyULKKjo7VqVaqADIMdQx1lIySLQyUYmtjdZQMccrVAgA=', complex64: '@5a3b3626 q1YyULKKjo7VqVaqADIMdQx1lAxSLQyUYmtjdZQMMeQMDSBytQA='}}
          gradient/typical: {static: {float32: '@7058fe6e q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA', float64: '@9b397266 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
          range-ends/scaled: {dynamic: {float32: '@cc35f750 q1YyULKKjo7VqVbKLy0BMk10DHWUDKAgLc3ACISVYmtjdZQMsag0NLUwAGFklbUA'}}
          structure-gradient/large: {dynamic: {complex128: '@212f39ba q1YyULKKjo7VqVaqADIMdQx1lIxMLQyUYmtjdZQMQXJK5UX5eelKQCUgIRN0oVoA'}, to_static: {complex128: '@f3151c3f q1YyULKKjo7VqVaqADIMdQx1lIxMLQyUYmtjawE='}}
          structure-gradient/small: {dynamic: {complex128: '@07e2d401 q1YyNFGyio5WKi/Kz0tXitWpro2tBQA='}}
          values/extreme: {dynamic: {complex128: '@f5d1e6da q1YyULKKjo7VqVbKLy0BMg3NdAx1lNLSDAwN0ABMDEQDsZFhqgW6vBGMVoqtja0FAA==', complex64: '@1cdbf980 q1YyULKKjo7VqVbKLy0BMg3NdAx1lNLSDAxB2AAJwPhQOSMQRpM3gtFKsbWxtQA=', float32: '@36881466 q1YyULKKjo7VqVbKLy0BMg3NdAx1lAxNLQxwAZBcWpqBEQyjy4PElGJrY2sB', float64: '@aab27adf q1YyULKKjo7VqVbKLy0BMg3NdAx1lAyAwNjIwgAfSEszMAJhMMfMAkVcKbY2thYA'}}
          values/large: {dynamic: {float32: '@67bb5d57 q1YyULKKjo7VqVbKLy0BMk10DHWUDE0tDEAgLc3ACISVYmtjawE='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: d7dab234fe72, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /extreme /graded /large /many /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            values/extreme: {complex128: 0.54 0.5 scaled @f5d1, complex64: 0.24 0.15 scaled @1cdb, float32: 0.24 0.19 scaled @3688, float64: 0.58 0.22 scaled @aab2}
            values/graded: {complex128: 0.27 0.19 scaled @501d, complex64: 0.014 0.0077 scaled @a87b, float32: 0.017 0.01 scaled @2a32, float64: 0.1 0.077 scaled @b3b3}
            values/large: {complex128: 0.23 0.23 scaled @3faf, complex64: 0.067 0.067 scaled @d0af, float32: 0.1 0.1 scaled @67bb, float64: 0.17 0.17 scaled @ce58}
            values/many: {complex128: 0.65 0.37 scaled @a38a, complex64: 0.079 0.032 scaled @ceb7, float32: 0.077 0.034 scaled @7015, float64: 0.43 0.19 scaled @e12c}
            values/pivoting: {complex128: 0.7 0.53 scaled @bfe9, complex64: 0.081 0.076 scaled @23ed, float32: 0.049 0.034 scaled @474c, float64: 0.27 0.13 scaled @ed68}
            values/scaled: {complex128: 0.5 0.46 scaled @7738, complex64: 0.27 0.17 scaled @9306, float32: 0.18 0.14 scaled @4c53, float64: 0.45 0.37 scaled @5f57}
            values/typical: {complex128: 0.24 0.24 scaled @d144, complex64: 0.032 0.032 scaled @6688, float32: 0.046 0.046 scaled @f2ed, float64: 0.18 0.18 scaled @30b5}
        cases:
          eager:
            complex128: 03efe 0853c 19b97 1cede 1fcd2 449f1 4c28a 4f65d 6549b 66792 696b5 73038 8b2bd 9e465 b59d5 ba42a c26fc d30c4 dbbfb ddaa9 e1009 f473c faa7d fb8d0
            complex64: 1374d 27a33 2ced5 2ef07 31c7f 34169 40a26 5a202 5fad0 64e1c 65728 6b4a0 6fdfd 7cb2f 7de94 9ed68 d0026 d1151 e75dc f2e77 fa070 fa11b fbc66 fdacb
            float32: 0777e 119c9 1cdfd 2371d 3dbea 40088 403aa 5990d 6f64f 750a4 81034 87b14 8a1fa 92b07 b02ca bc579 c05a8 c209f c4ed5 c5caf c67af d2797 d3c6e e0be0 e83c6 f0dea f2430
            float64: 13842 29b6b 3a350 41a91 428a4 50bbe 55430 5f7fb 662d2 7a42c 80ff3 82960 87c45 8efb9 9443f 94f5f b2b2e b4c4b c0458 c495f e0fc5 eb126 fdf5d
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: d7dab234fe72, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient values
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values
          tf.function:
            complex128 complex64 float32 float64: gradient structure structure-gradient values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64: /extreme /graded /large /many /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 2.7e+14 2.7e+14 scaled @2275, complex64: 1e+06 1e+06 scaled @5a3b}
            forward-mode/typical: {complex128: 3.4e+14 3.4e+14 scaled @4ccb, complex64: 840000 840000 scaled @4652, float32: 0.082 0.082 scaled @aaa9, float64: 0.042 0.042 scaled @2a61}
            forward-twice/typical: {complex128: 3.3e+14 3.3e+14 scaled @fb88, complex64: 820000 820000 scaled @f9f0, float32: 0.24 0.24 scaled @95d7, float64: 0.11 0.11 scaled @00e9}
            gradient/graded: {complex128: 0.53 0.29 scaled @ce5c, complex64: 0.32 0.29 scaled @bc83, float32: 0.48 0.3 scaled @25eb, float64: 0.21 0.16 scaled @9a9b}
            gradient/scaled: {complex128: 0.84 0.84 scaled @a6e7, complex64: 0.92 0.92 scaled @e128, float32: 0.79 0.79 scaled @6d4b, float64: 1.1 1.1 scaled @3d5b}
            gradient/typical: {complex128: 0.68 0.68 scaled @6d02, complex64: 0.87 0.87 scaled @74ed, float32: 0.53 0.53 scaled @7058, float64: 0.52 0.52 scaled @9b39}
            second-derivative/typical: {complex128: 4.4e+14 4.4e+14 scaled @5f63, complex64: 590000 590000 scaled @bbe3, float32: 0.79 0.79 scaled @1782, float64: 0.4 0.4 scaled @12e3}
            values/extreme: {complex128: 0.68 0.55 scaled @f5d1, complex64: 0.45 0.44 scaled @1cdb, float32: 0.44 0.37 scaled @3688, float64: 0.21 0.19 scaled @aab2}
            values/graded: {complex128: 0.21 0.14 scaled @501d, complex64: 0.26 0.21 scaled @a87b, float32: 0.13 0.076 scaled @2a32, float64: 0.12 0.077 scaled @b3b3}
            values/large: {complex128: 0.11 0.11 scaled @3faf, complex64: 0.15 0.15 scaled @d0af, float32: 0.21 0.21 scaled @67bb, float64: 0.051 0.051 scaled @ce58}
            values/many: {complex128: 1.1 0.45 scaled @a38a, complex64: 0.96 0.41 scaled @ceb7, float32: 0.34 0.13 scaled @7015, float64: 0.56 0.19 scaled @e12c}
            values/pivoting: {complex128: 0.64 0.56 scaled @bfe9, complex64: 0.57 0.53 scaled @23ed, float32: 0.15 0.079 scaled @474c, float64: 0.27 0.2 scaled @ed68}
            values/scaled: {complex128: 0.5 0.49 scaled @7738, complex64: 0.71 0.46 scaled @9306, float32: 0.69 0.63 scaled @4c53, float64: 0.45 0.37 scaled @5f57}
            values/typical: {complex128: 0.39 0.39 scaled @d144, complex64: 0.24 0.24 scaled @6688, float32: 0.083 0.083 scaled @f2ed, float64: 0.31 0.31 scaled @30b5}
          tf.function:
            gradient/typical: {complex128: 0.68 0.68 scaled @6d02, complex64: 0.87 0.87 scaled @74ed, float32: 0.53 0.53 scaled @7058, float64: 0.52 0.52 scaled @9b39}
            values/graded: {complex128: 0.14 0.12 scaled @73a0, complex64: 0.26 0.18 scaled @3951, float32: 0.13 0.088 scaled @7061, float64: 0.12 0.088 scaled @03b1}
            values/pivoting: {complex128: 0.64 0.56 scaled @bfe9, complex64: 0.57 0.53 scaled @23ed, float32: 0.15 0.079 scaled @474c, float64: 0.27 0.2 scaled @ed68}
            values/scaled: {complex128: 0.5 0.49 scaled @7738, complex64: 0.71 0.46 scaled @9306, float32: 0.69 0.63 scaled @4c53, float64: 0.45 0.37 scaled @5f57}
            values/typical: {complex128: 0.39 0.39 scaled @d144, complex64: 0.24 0.24 scaled @6688, float32: 0.083 0.083 scaled @f2ed, float64: 0.31 0.31 scaled @30b5}
        cases:
          eager:
            complex128: 03efe 0853c 19b97 1cede 1fcd2 449f1 4c28a 4f65d 6549b 66792 696b5 73038 8b2bd 9e465 b59d5 ba42a c26fc d30c4 dbbfb ddaa9 e1009 f473c faa7d fb8d0
            complex64: 1374d 27a33 2ced5 2ef07 31c7f 34169 40a26 5a202 5fad0 64e1c 65728 6b4a0 6fdfd 7cb2f 7de94 9ed68 d0026 d1151 e75dc f2e77 fa070 fa11b fbc66 fdacb
            float32: 0777e 119c9 1cdfd 2371d 3dbea 40088 403aa 5990d 6f64f 750a4 81034 87b14 8a1fa 92b07 b02ca bc579 c05a8 c209f c4ed5 c5caf c67af d2797 d3c6e e0be0 e83c6 f0dea f2430
            float64: 13842 29b6b 3a350 41a91 428a4 50bbe 55430 5f7fb 662d2 7a42c 80ff3 82960 87c45 8efb9 9443f 94f5f b2b2e b4c4b c0458 c495f e0fc5 eb126 fdf5d
          tf.function:
            complex128: 03efe 1cede 1fcd2 47e10 64ecc 66641 6911f 696b5 82888 8b2bd 9e465 a9b3e e9cc5
            complex64: 1374d 27a33 2ef07 63002 6f598 b0a1f b14f2 c0379 dae87 fa070 fbc66 fd6dd fdacb
            float32: 5342f 7762e 80508 81034 92b07 b2be6 c05a8 c67af cd3fe e0be0 e480c f0dea
            float64: 23840 5f7fb 6a0f3 7a42c 87c45 8dc5d 8efb9 94f5f 9c00c cb8b0 d2123 eb126
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d7dab234fe72, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient values
            float32: forward-mode gradient range-ends second-derivative strided structure structure-gradient values
            float64: forward-mode gradient second-derivative strided structure structure-gradient values
        promised:
          eager:
            complex128 complex64 float32 float64: /extreme /graded /large /many /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.049 0.049 scaled @2275, complex64: 0.1 0.1 scaled @5a3b}
            forward-mode/typical: {complex128: 0.072 0.072 scaled @4ccb, complex64: 0.16 0.16 scaled @4652, float32: 0.079 0.079 scaled @aaa9, float64: 0.046 0.046 scaled @2a61}
            forward-twice/typical: {complex128: 2.4e+14 2.4e+14 scaled @fb88, complex64: 680000 680000 scaled @f9f0}
            gradient/graded: {complex128: 0.17 0.14 scaled @ce5c, complex64: 0.19 0.16 scaled @bc83, float32: 0.15 0.14 scaled @25eb, float64: 0.21 0.14 scaled @9a9b}
            gradient/scaled: {complex128: 0.23 0.23 scaled @a6e7, complex64: 0.28 0.28 scaled @e128, float32: 0.39 0.39 scaled @6d4b, float64: 0.29 0.29 scaled @3d5b}
            gradient/typical: {complex128: 0.28 0.28 scaled @6d02, complex64: 0.23 0.23 scaled @74ed, float32: 0.46 0.46 scaled @7058, float64: 0.23 0.23 scaled @9b39}
            second-derivative/typical: {complex128: 0.23 0.23 scaled @5f63, complex64: 0.27 0.27 scaled @bbe3, float32: 0.44 0.44 scaled @1782, float64: 0.27 0.27 scaled @12e3}
            values/extreme: {complex128: 0.5 0.46 scaled @f5d1, complex64: 0.4 0.38 scaled @1cdb, float32: 0.44 0.33 scaled @3688, float64: 0.63 0.6 scaled @aab2}
            values/graded: {complex128: 0.26 0.17 scaled @501d, complex64: 0.22 0.2 scaled @a87b, float32: 0.17 0.11 scaled @2a32, float64: 0.21 0.1 scaled @b3b3}
            values/large: {complex128: 0.069 0.069 scaled @3faf, complex64: 0.17 0.17 scaled @d0af, float32: 0.11 0.11 scaled @67bb, float64: 0.19 0.19 scaled @ce58}
            values/many: {complex128: 0.82 0.4 scaled @a38a, complex64: 0.85 0.45 scaled @ceb7, float32: 0.39 0.17 scaled @7015, float64: 0.37 0.19 scaled @e12c}
            values/pivoting: {complex128: 0.51 0.44 scaled @bfe9, complex64: 0.65 0.57 scaled @23ed, float32: 0.19 0.12 scaled @474c, float64: 0.25 0.23 scaled @ed68}
            values/scaled: {complex128: 1.1 0.5 scaled @7738, complex64: 0.37 0.31 scaled @9306, float32: 0.63 0.52 scaled @4c53, float64: 0.87 0.45 scaled @5f57}
            values/typical: {complex128: 0.2 0.2 scaled @d144, complex64: 0.53 0.53 scaled @6688, float32: 0.23 0.23 scaled @f2ed, float64: 0.18 0.18 scaled @30b5}
        cases:
          eager:
            complex128: 03efe 0853c 19b97 1cede 1fcd2 449f1 4c28a 4f65d 6549b 66792 696b5 73038 8b2bd 9e465 b59d5 ba42a c26fc d30c4 dbbfb ddaa9 e1009 f473c faa7d fb8d0
            complex64: 1374d 27a33 2ced5 2ef07 31c7f 34169 40a26 5a202 5fad0 64e1c 65728 6b4a0 6fdfd 7cb2f 7de94 9ed68 d0026 d1151 e75dc f2e77 fa070 fa11b fbc66 fdacb
            float32: 0777e 119c9 1cdfd 2371d 3dbea 40088 403aa 5990d 6f64f 750a4 81034 87b14 8a1fa 92b07 b02ca bc579 c05a8 c209f c4ed5 c5caf c67af d2797 d3c6e e0be0 e83c6 f0dea f2430
            float64: 13842 29b6b 3a350 41a91 428a4 50bbe 55430 5f7fb 662d2 7a42c 80ff3 82960 87c45 8efb9 9443f 94f5f b2b2e b4c4b c0458 c495f e0fc5 eb126 fdf5d
