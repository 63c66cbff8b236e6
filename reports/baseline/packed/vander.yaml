# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  vander:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 330bb470d9b3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative special-values values
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values unpromised-ways values ways
            float64: forward-mode forward-twice gradient second-derivative special-values values
            int32 int64: special-values values
          jit:
            complex128 complex64 float32 float64 int32 int64: special-values values
        promised:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: /empty /high-powers /long /narrow /special /typical /whole-range /zeros dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls illegal-n inputs-unchanged meaningless-calls method narrow output range-ends second-derivative signature special-values strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 1.1 1.1 scaled @eea9, complex64: 1.3 1.3 scaled @aac1}
            forward-mode/typical: {complex128: 0.68 0.68 scaled @33bf, complex64: 1.3 1.3 scaled @01f1, float32: 0.073 0.073 scaled @40f0, float64: 0.061 0.061 scaled @92ce}
            forward-twice/typical: {complex128: 0.29 0.29 scaled @0220, complex64: 1.8 1.8 scaled @e705, float32: 0.093 0.093 scaled @98a0, float64: 0.048 0.048 scaled @131a}
            gradient/typical: {complex128: 1.1 1.1 scaled @a909, complex64: 1.3 1.3 scaled @fe4c, float32: 0.18 0.18 scaled @2efc, float64: 0.072 0.072 scaled @ba43}
            second-derivative/typical: {complex128: 0.67 0.67 scaled @b0cc, complex64: 1.4 1.4 scaled @e3ce, float32: 0.14 0.14 scaled @6ac2, float64: 0.36 0.36 scaled @0fac}
            special-values/special: {float32: 0.31 0.097 scaled @f58d, float64: 0.25 2.3e-16 scaled @4dcb}
            special-values/zeros: {complex128: 1.1 1.1 scaled @1c66, complex64: 2.3 1.5 scaled @79f6, float32: 0 0 scaled @d1cb, float64: 0 0 scaled @f7f8}
            values/high-powers: {complex128: 4.3 2.5 scaled @c524, complex64: 4.1 2.6 scaled @56ca, float32: 0.32 0.075 scaled @eaa4, float64: 0.3 0.085 scaled @77a4}
            values/long: {float32: 0.5 0.24 scaled @5461}
            values/typical: {complex128: 2.4 1.7 scaled @4e6f, complex64: 3.1 1.8 scaled @5c96, float32: 0.36 0.18 scaled @2bdd, float64: 0.32 0.27 scaled @52db}
            values/whole-range: {complex128: 1.2 1.1 scaled @4ca7, complex64: 2.3 1.5 scaled @4986, float32: 0.43 0.23 scaled @fc34, float64: 0.24 0.17 scaled @6613}
          jit:
            special-values/special: {float32: 0.31 0.097 scaled @f58d, float64: 0.25 2.3e-16 scaled @4dcb}
            special-values/zeros: {complex128: 1.1 1.1 scaled @1c66, complex64: 2.3 1.5 scaled @79f6, float32: 0 0 scaled @d1cb, float64: 0 0 scaled @f7f8}
            values/typical: {complex128: 2.4 1.7 scaled @4e6f, complex64: 3.1 1.8 scaled @5c96, float32: 0.36 0.18 scaled @2bdd, float64: 0.32 0.27 scaled @52db}
            values/whole-range: {complex128: 1.2 1.1 scaled @4ca7, complex64: 2.3 1.5 scaled @4986, float32: 0.43 0.23 scaled @fc34, float64: 0.24 0.17 scaled @6613}
        cases:
          eager:
            complex128: 07dd3 21825 434cd 44d91 581d1 68e84 acfa9 e7ab8 ead79 ec108 f4438 f6478
            complex64: 0cc08 233b6 24b24 2a881 3dc5d 515f3 8783d a5579 b57fe c07df f2095 f4814
            float32: 099b4 0ab15 12aaa 1b864 1d261 2811b 2c234 3190e 32844 328d2 40125 44bba 5ed0e 66dd0 7652a 799ee 7d06e 7d14a 7f7c9 80a1e 9737d a3103 a879b a96e8 bbdd5 c3fdf cd51c d6094 f43a7
            float64: 0aa27 0be43 17943 28a23 2c740 2cf8b 3042a 7a595 82e0c ae984 b30e6 c9326
            int32: 099ae 10e80 43d29 459da 84c09 c3058 cdc89
            int64: 39285 713f5 76b1a 885a0 94e1d f0e27 f55a3
          jit:
            complex128: 0e0ea 434cd 68e84 e7ab8 ead79 f4438
            complex64: 233b6 24b24 a5579 b57fe eba19 f2095
            float32: 0ab15 1b864 328d2 7f7c9 a3103 bbdd5 ebe20
            float64: 0774b 0aa27 0be43 2cf8b 3042a 7a595 b30e6
            int32: 099ae 43d29 459da 84c09 c3058 cdc89 f4a74
            int64: 39285 4078c 713f5 76b1a 885a0 94e1d f0e27
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 330bb470d9b3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient illegal-arguments illegal-n inputs-unchanged method output signature special-values strided structure values
            float32: dtypes empty gradient illegal-arguments illegal-calls illegal-n inputs-unchanged method narrow output range-ends signature special-values strided structure values ways
            float64: dtypes gradient illegal-arguments illegal-n inputs-unchanged method output signature special-values strided structure values
            int32: dtypes illegal-arguments illegal-n inputs-unchanged method output signature special-values strided structure values
            int64: dtypes empty illegal-arguments illegal-n inputs-unchanged method narrow output signature special-values strided structure values
          static to_static:
            complex128 complex64 float64 int32: dtypes graph inputs-unchanged method output signature special-values structure values
            float32 int64: dtypes empty graph inputs-unchanged method narrow output signature special-values structure unknown-dims values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: /empty /high-powers /long /narrow /special /typical /whole-range /zeros dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls illegal-n inputs-unchanged meaningless-calls method narrow output range-ends second-derivative signature special-values strided structure unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0.41 0.41 scaled @eea9, complex64: 0.4 0.4 scaled @aac1}
            gradient/typical: {complex128: 0.41 0.41 scaled @a909, complex64: 0.4 0.4 scaled @fe4c, float32: 0.18 0.18 scaled @2efc, float64: 0.042 0.042 scaled @ba43}
            narrow/narrow: {float32: 0 0 scaled @6ff2}
            special-values/special: {float32: 0.31 0.12 scaled @f58d, float64: 0.6 0.18 scaled @4dcb}
            special-values/zeros: {complex128: 0 0 scaled @1c66, complex64: 0 0 scaled @79f6, float32: 0 0 scaled @d1cb, float64: 0 0 scaled @f7f8}
            values/high-powers: {complex128: 0.61 0.25 scaled @c524, complex64: 0.41 0.24 scaled @56ca, float32: 0.34 0.15 scaled @eaa4, float64: 0.5 0.22 scaled @77a4}
            values/long: {float32: 0.5 0.24 scaled @5461}
            values/typical: {complex128: 0.66 0.5 scaled @4e6f, complex64: 0.49 0.44 scaled @5c96, float32: 0.36 0.23 scaled @2bdd, float64: 0.59 0.32 scaled @52db}
            values/whole-range: {complex128: 0.54 0.33 scaled @4ca7, complex64: 0.49 0.3 scaled @4986, float32: 0.43 0.29 scaled @fc34, float64: 0.54 0.2 scaled @6613}
          static to_static:
            special-values/special: {float32: 0.31 0.12 scaled @f58d, float64: 0.6 0.18 scaled @4dcb}
            special-values/zeros: {complex128: 0 0 scaled @1c66, complex64: 0 0 scaled @79f6, float32: 0 0 scaled @d1cb, float64: 0 0 scaled @f7f8}
            values/typical: {complex128: 0.66 0.5 scaled @4e6f, complex64: 0.49 0.44 scaled @5c96, float32: 0.36 0.23 scaled @2bdd, float64: 0.59 0.32 scaled @52db}
            values/whole-range: {complex128: 0.54 0.33 scaled @4ca7, complex64: 0.49 0.3 scaled @4986, float32: 0.43 0.29 scaled @fc34, float64: 0.54 0.2 scaled @6613}
        cases:
          dynamic:
            complex128: 032ef 07dd3 07f68 21825 434cd 44d91 581d1 6736b 68e84 6b433 6c6d0 a6a46 ac54e acfa9 b022d e327b e7ab8 ead79 ec108 f4438 f6478 fc8e4
            complex64: 0cc08 135ed 14ae1 1c786 21989 233b6 24424 24b24 2a881 2e2fe 3dc5d 4e8d7 515f3 6a92c 8783d 881eb a5579 b57fe c07df d8e71 f2095 f4814
            float32: 099b4 0ab15 12aaa 1b864 1d261 1edff 23064 2811b 2c234 3190e 32844 328d2 40125 44bba 57ffb 5ed0e 66dd0 799ee 7d06e 7d14a 7f7c9 80a1e 9737d a3103 a879b a96e8 bbdd5 bd32a c3fdf cd51c cf1d6
            float64: 0aa27 0be43 10dd1 17943 28a23 2c740 2cf8b 3042a 3704e 56adc 745ed 7a595 7ea7f 82e0c a6a36 a8521 acf1a ae984 b30e6 c9326 d3c7b d7a38
            int32: 099ae 10e80 15a6e 2b249 321e0 42222 43d29 459da 636a7 84c09 8a415 b1f83 bacfd c3058 c7b5b cdc89 fe63a
            int64: 03d36 1e6e5 22197 347ae 39285 48e55 53f75 6f259 713f5 76b1a 885a0 938f0 94e1d cf288 dd189 ecba1 f0e27 f55a3 fa913
          static to_static:
            complex128: 032ef 0e0ea 434cd 68e84 ac54e b022d db083 e7ab8 ead79 f4438
            complex64: 21989 233b6 24b24 2e2fe 4e8d7 69a39 a5579 b57fe eba19 f2095
            float32: 0ab15 15ad9 1b864 2c234 3190e 328d2 40125 7652a 7f7c9 a3103 bbdd5 d6094 ebe20 f43a7
            float64: 0774b 0aa27 0be43 10dd1 2cf8b 3042a 745ed 7a595 7ea7f a07b6 b30e6
            int32: 099ae 43d29 459da 6e677 84c09 8a415 bacfd c3058 cdc89 f4a74 fe63a
            int64: 0d085 39285 4078c 48e55 53f75 63564 713f5 76b1a 885a0 8be70 94e1d ce79e cf288 f0e27
        failing:
          unknown-dims/high-powers: {static to_static: {float32: '@f3a9bde7 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int64: '@cdd876d3 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 330bb470d9b3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64 int32 int64: special-values values
            float32: range-ends special-values unpromised-ways values ways
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /empty /high-powers /long /narrow /special /typical /whole-range /zeros dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls illegal-n inputs-unchanged meaningless-calls method narrow output range-ends second-derivative signature special-values strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            special-values/special: {float32: 0.31 0.12 scaled @f58d, float64: 0.6 0.18 scaled @4dcb}
            special-values/zeros: {complex128: 0 0 scaled @1c66, complex64: 0 0 scaled @79f6, float32: 0 0 scaled @d1cb, float64: 0 0 scaled @f7f8}
            values/high-powers: {complex128: 0.61 0.25 scaled @c524, complex64: 0.38 0.082 scaled @56ca, float32: 0.32 0.075 scaled @eaa4, float64: 0.5 0.22 scaled @77a4}
            values/long: {float32: 0.5 0.24 scaled @5461}
            values/typical: {complex128: 0.66 0.5 scaled @4e6f, complex64: 0.38 0.13 scaled @5c96, float32: 0.36 0.18 scaled @2bdd, float64: 0.59 0.32 scaled @52db}
            values/whole-range: {complex128: 0.54 0.33 scaled @4ca7, complex64: 0.37 0.19 scaled @4986, float32: 0.43 0.23 scaled @fc34, float64: 0.54 0.2 scaled @6613}
        cases:
          eager:
            complex128: 07dd3 21825 434cd 44d91 581d1 68e84 acfa9 e7ab8 ead79 ec108 f4438 f6478
            complex64: 0cc08 233b6 24b24 2a881 3dc5d 515f3 8783d a5579 b57fe c07df f2095 f4814
            float32: 099b4 0ab15 12aaa 1b864 1d261 1edff 2811b 2c234 3190e 32844 328d2 40125 44bba 5ed0e 66dd0 799ee 7d06e 7d14a 7f7c9 80a1e 9737d a3103 a879b a96e8 bbdd5 c3fdf cd51c cf1d6 d6094
            float64: 0aa27 0be43 17943 28a23 2c740 2cf8b 3042a 7a595 82e0c ae984 b30e6 c9326
            int32: 099ae 10e80 43d29 459da 84c09 c3058 cdc89
            int64: 39285 713f5 76b1a 885a0 94e1d f0e27 f55a3
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 330bb470d9b3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative special-values values
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values unpromised-ways values ways
            float64: forward-mode forward-twice gradient second-derivative special-values values
            int32 int64: special-values values
          tf.function:
            complex128 complex64 float32 float64 int32 int64: special-values values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64 int32 int64: /empty /high-powers /long /narrow /special /typical /whole-range /zeros dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls illegal-n inputs-unchanged meaningless-calls method narrow output range-ends second-derivative signature special-values strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0.59 0.59 scaled @eea9, complex64: 1.4 1.4 scaled @aac1}
            forward-mode/typical: {complex128: 0.59 0.59 scaled @33bf, complex64: 1.4 1.4 scaled @01f1, float32: 0.073 0.073 scaled @40f0, float64: 0.1 0.1 scaled @92ce}
            forward-twice/typical: {complex128: 0.24 0.24 scaled @0220, complex64: 1.8 1.8 scaled @e705, float32: 0.093 0.093 scaled @98a0, float64: 0.065 0.065 scaled @131a}
            gradient/typical: {complex128: 0.59 0.59 scaled @a909, complex64: 1.4 1.4 scaled @fe4c, float32: 0.18 0.18 scaled @2efc, float64: 0.37 0.37 scaled @ba43}
            second-derivative/typical: {complex128: 0.49 0.49 scaled @b0cc, complex64: 1.4 1.4 scaled @e3ce, float32: 0.14 0.14 scaled @6ac2, float64: 0.083 0.083 scaled @0fac}
            special-values/special: {float32: 0.5 0.18 scaled @f58d, float64: 0.41 2.3e-16 scaled @4dcb}
            special-values/zeros: {complex128: 1.1 1.1 scaled @1c66, complex64: 2.3 1.5 scaled @79f6, float32: 0 0 scaled @d1cb, float64: 0 0 scaled @f7f8}
            values/high-powers: {complex128: 25 15 scaled @c524, complex64: 5.1 3.1 scaled @56ca, float32: 0.62 0.13 scaled @eaa4, float64: 0.58 0.14 scaled @77a4}
            values/long: {float32: 0.97 0.32 scaled @5461}
            values/typical: {complex128: 2.3 1.6 scaled @4e6f, complex64: 3.1 1.8 scaled @5c96, float32: 0.36 0.18 scaled @2bdd, float64: 0.46 0.27 scaled @52db}
            values/whole-range: {complex128: 150 47 scaled @4ca7, complex64: 16 6.5 scaled @4986, float32: 0.53 0.27 scaled @fc34, float64: 0.96 0.32 scaled @6613}
          tf.function:
            special-values/special: {float32: 0.5 0.18 scaled @f58d, float64: 0.41 2.3e-16 scaled @4dcb}
            special-values/zeros: {complex128: 1.1 1.1 scaled @1c66, complex64: 2.3 1.5 scaled @79f6, float32: 0 0 scaled @d1cb, float64: 0 0 scaled @f7f8}
            values/typical: {complex128: 2.3 1.6 scaled @4e6f, complex64: 3.1 1.8 scaled @5c96, float32: 0.36 0.18 scaled @2bdd, float64: 0.46 0.27 scaled @52db}
            values/whole-range: {complex128: 150 47 scaled @4ca7, complex64: 16 6.5 scaled @4986, float32: 0.53 0.27 scaled @fc34, float64: 0.96 0.32 scaled @6613}
        cases:
          eager:
            complex128: 07dd3 21825 434cd 44d91 581d1 68e84 acfa9 e7ab8 ead79 ec108 f4438 f6478
            complex64: 0cc08 233b6 24b24 2a881 3dc5d 515f3 8783d a5579 b57fe c07df f2095 f4814
            float32: 099b4 0ab15 12aaa 1b864 1d261 1edff 2811b 2c234 3190e 32844 328d2 40125 44bba 5ed0e 66dd0 799ee 7d06e 7d14a 7f7c9 80a1e 9737d a3103 a879b a96e8 bbdd5 c3fdf cd51c cf1d6 d6094
            float64: 0aa27 0be43 17943 28a23 2c740 2cf8b 3042a 7a595 82e0c ae984 b30e6 c9326
            int32: 099ae 10e80 43d29 459da 84c09 c3058 cdc89
            int64: 39285 713f5 76b1a 885a0 94e1d f0e27 f55a3
          tf.function:
            complex128: 0e0ea 434cd 68e84 e7ab8 ead79 f4438
            complex64: 233b6 24b24 a5579 b57fe eba19 f2095
            float32: 0ab15 1b864 328d2 7f7c9 a3103 bbdd5 ebe20
            float64: 0774b 0aa27 0be43 2cf8b 3042a 7a595 b30e6
            int32: 099ae 43d29 459da 84c09 c3058 cdc89 f4a74
            int64: 39285 4078c 713f5 76b1a 885a0 94e1d f0e27
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 330bb470d9b3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: forward-mode forward-twice special-values values
            float32: forward-mode forward-twice range-ends special-values unpromised-ways values ways
            int32 int64: special-values values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /empty /high-powers /long /narrow /special /typical /whole-range /zeros dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls illegal-n inputs-unchanged meaningless-calls method narrow output range-ends second-derivative signature special-values strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {complex128: 0.35 0.35 scaled @33bf, complex64: 0.16 0.16 scaled @01f1, float32: 0.23 0.23 scaled @40f0, float64: 0.077 0.077 scaled @92ce}
            forward-twice/typical: {complex128: 0.47 0.47 scaled @0220, complex64: 0.33 0.33 scaled @e705, float32: 0.3 0.3 scaled @98a0, float64: 0.1 0.1 scaled @131a}
            special-values/special: {float32: 0.31 0.12 scaled @f58d, float64: 0.6 0.18 scaled @4dcb}
            special-values/zeros: {complex128: 0 0 scaled @1c66, complex64: 0 0 scaled @79f6, float32: 0 0 scaled @d1cb, float64: 0 0 scaled @f7f8}
            values/high-powers: {complex128: 0.61 0.26 scaled @c524, complex64: 0.38 0.082 scaled @56ca, float32: 0.32 0.075 scaled @eaa4, float64: 0.5 0.22 scaled @77a4}
            values/long: {float32: 0.5 0.24 scaled @5461}
            values/typical: {complex128: 0.64 0.43 scaled @4e6f, complex64: 0.38 0.13 scaled @5c96, float32: 0.36 0.18 scaled @2bdd, float64: 0.59 0.32 scaled @52db}
            values/whole-range: {complex128: 0.54 0.33 scaled @4ca7, complex64: 0.37 0.19 scaled @4986, float32: 0.43 0.23 scaled @fc34, float64: 0.54 0.2 scaled @6613}
        cases:
          eager:
            complex128: 07dd3 21825 434cd 44d91 581d1 68e84 acfa9 e7ab8 ead79 ec108 f4438 f6478
            complex64: 0cc08 233b6 24b24 2a881 3dc5d 515f3 8783d a5579 b57fe c07df f2095 f4814
            float32: 099b4 0ab15 12aaa 1b864 1d261 1edff 2811b 2c234 3190e 32844 328d2 40125 44bba 5ed0e 66dd0 799ee 7d06e 7d14a 7f7c9 80a1e 9737d a3103 a879b a96e8 bbdd5 c3fdf cd51c cf1d6 d6094
            float64: 0aa27 0be43 17943 28a23 2c740 2cf8b 3042a 7a595 82e0c ae984 b30e6 c9326
            int32: 099ae 10e80 43d29 459da 84c09 c3058 cdc89
            int64: 39285 713f5 76b1a 885a0 94e1d f0e27 f55a3
