# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sigmoid:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: e3aab9971ca3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            complex128 complex64: every-gradient forward-mode gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient gradient-tails limits scalar-path second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16: limits special-values structure values
            complex128 complex64: gradient values
            float32 float64: gradient gradient-tails limits special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 2.2 1.6 scaled @9cc4, complex64: 1.8 1.2 scaled @3f1b}
            forward-mode/moderate: {complex128: 24 5.1 scaled @ea68, complex64: 30 3 scaled @6580, float32: 31 8.9 scaled @c517, float64: 29 7.4 scaled @efe7}
            forward-mode/small: {complex128: 2.5 0.98 scaled @d3c2, complex64: 1.7 0.98 scaled @ee20, float32: 1.4 0.49 scaled @7030, float64: 2.5 1.5 scaled @0c1f}
            forward-mode/tails: {complex128: 3.3 1.9 scaled @f28e, complex64: 3.7 1.6 scaled @f01f, float32: 17 1.1 scaled @bf4a, float64: 1.9 1.5 scaled @ac0b}
            forward-mode/typical: {complex128: 2.2 1.6 scaled @6abe, complex64: 1.8 1.2 scaled @a310, float32: 1.6 1.1 scaled @bedd, float64: 2.5 1.2 scaled @4f5c}
            forward-mode/whole-range: {float32: 1.1 0.014 scaled @fc41, float64: 0.45 0 scaled @884b}
            forward-twice/moderate: {float32: 130 22 scaled @9ab1, float64: 120 23 scaled @9bf3}
            forward-twice/small: {float32: 110 94 scaled @ef84, float64: 81 71 scaled @409d}
            forward-twice/tails: {float32: 15 1.3 scaled @b75d, float64: 2.8 1.7 scaled @af6e}
            forward-twice/typical: {float32: 10 4.9 scaled @eb79, float64: 11 5.7 scaled @14d8}
            gradient-tails/landmarks: {float32: 4.5 0.27 scaled @184a, float64: 2.8e+14 5.6e+09 scaled @48b1}
            gradient-tails/moderate: {float32: 13 4.3 scaled @9d96, float64: 15000 980 scaled @ff85}
            gradient-tails/small: {float32: 1.4 0.49 scaled @085e, float64: 2.5 1.5 scaled @aab1}
            gradient-tails/tails: {float64: 2.8e+14 2.8e+14 scaled @0fbd}
            gradient-tails/typical: {float32: 1.6 1.1 scaled @0c48, float64: 2.5 1.2 scaled @3e52}
            gradient-tails/unit: {float32: 2.1 1.1 scaled @f8b0, float64: 2.3 1.5 scaled @ce92}
            gradient-tails/whole-range: {float32: 1.1 0.00012 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            gradient/landmarks: {float32: 28 0.79 scaled @184a, float64: 16 1.3 scaled @48b1}
            gradient/moderate: {complex128: 24 5.1 scaled @e982, complex64: 30 3 scaled @6f17, float32: 31 8.9 scaled @9d96, float64: 29 7.4 scaled @ff85}
            gradient/small: {complex128: 2.5 0.98 scaled @09aa, complex64: 1.7 0.98 scaled @0020, float32: 1.4 0.49 scaled @085e, float64: 2.5 1.5 scaled @aab1}
            gradient/tails: {complex128: 3.3 1.9 scaled @7de2, complex64: 3.7 1.6 scaled @73cc, float32: 17 1.1 scaled @27bf, float64: 1.9 1.5 scaled @0fbd}
            gradient/typical: {complex128: 2.2 1.6 scaled @fea8, complex64: 1.8 1.2 scaled @66d8, float32: 1.6 1.1 scaled @0c48, float64: 2.5 1.2 scaled @3e52}
            gradient/unit: {complex128: 3.2 2 scaled @dfa3, complex64: 2.5 1.4 scaled @3636, float32: 2.1 1.1 scaled @f8b0, float64: 2.3 1.5 scaled @ce92}
            gradient/whole-range: {float32: 1.1 0.014 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            half-gradient/landmarks: {bfloat16: 1.1 0.65 @dd60, float16: 4.1 0.69 @671b}
            half-gradient/moderate: {bfloat16: 3.3 1.1 @7533, float16: 3.2 1.2 @b6e7}
            half-gradient/small: {bfloat16: 0.92 0.42 @5105, float16: 1.5 0.64 @fcfa}
            half-gradient/tails: {bfloat16: 1.3 0.68 @335d, float16: 1.8 0.97 @a1e4}
            half-gradient/typical: {bfloat16: 1.6 1.3 @a7ad, float16: 1.5 1.2 @9c8b}
            half-gradient/unit: {bfloat16: 1.3 0.87 @03a9, float16: 1.6 0.91 @b9a8}
            half-gradient/whole-range: {bfloat16: 0.82 0.0015 @10a5, float16: 1.8 0.88 @5ff4}
            limits/infinite: {bfloat16: 0 0 @0d34, float16: 0 0 @2e90, float32: 0 0 @b85f, float64: 0 0 @c496}
            scalar-path/moderate: {bfloat16: 2 0.89 @644c, float16: 1.6 0.78 @4b02, float32: 1.1 0.82 @a685, float64: 1.3 0.86 @c1f2}
            scalar-path/special: {bfloat16: 0.3 0.15 @b0ba, float16: 0.58 0.21 @4eca, float32: 0.36 0.32 @0017, float64: 0.3 0.3 @0b69}
            scalar-path/tails: {bfloat16: 0.94 0.41 @6fb7, float16: 1.2 0.72 @fb03, float32: 1.2 0.71 @91cf, float64: 0.86 0.65 @7221}
            scalar-path/whole-range: {bfloat16: 0.61 0.17 @eda9, float16: 1.7 0.95 @3459, float32: 0.58 0.45 @8e0c, float64: 4.3e-07 0 @6cb8}
            second-derivative/moderate: {float32: 130 20 scaled @61ef, float64: 120 23 scaled @69ca}
            second-derivative/small: {float32: 110 110 scaled @0a2c, float64: 120 120 scaled @9619}
            second-derivative/tails: {float32: 8.7 1.3 scaled @0b1f, float64: 2.8 1.7 scaled @b9a0}
            second-derivative/typical: {float32: 10 7.1 scaled @1d33, float64: 8.8 5.5 scaled @b106}
            special-values/special: {bfloat16: 0.3 0.3 @66da, float16: 0.58 0.58 @db59, float32: 0.36 0.36 @4f69, float64: 0.3 0.3 @21d4}
            values/landmarks: {bfloat16: 1.2 0.5 @912c, float16: 1 0.34 @6ed8, float32: 1.6 0.52 @b495, float64: 1.4 0.86 @353f}
            values/moderate: {bfloat16: 2 0.73 @6065, complex128: 2.3 0.86 @fbda, complex64: 1.8 0.91 @92b3, float16: 1.6 0.86 @8629, float32: 1.3 0.82 @00a5, float64: 1.4 0.98 @58f4}
            values/overflow-edge: {bfloat16: 7.5e-37 7.5e-37 @c000, float16: 0.63 0.37 @82e0, float32: 4.9e-32 0 @8548, float64: 0 0 @635d}
            values/small: {bfloat16: 1.7 1 @3298, complex128: 1.6 0.73 @e655, complex64: 1.8 0.9 @1e44, float16: 1.8 1 @b9c0, float32: 1.5 1 @19c5, float64: 1.8 1.3 @d354}
            values/subnormal: {bfloat16: 7.5e-37 7.5e-37 @fae5, float16: 0.059 0.022 @18f5}
            values/tails: {bfloat16: 1.3 0.51 @9743, complex128: 1.7 0.75 @b42d, complex64: 1.9 0.67 @0d01, float16: 1.2 0.56 @079d, float32: 1.2 0.6 @680b, float64: 1.3 0.66 @01ba}
            values/typical: {bfloat16: 1.3 1 @c32f, complex128: 1 0.79 @89bc, complex64: 1.1 0.56 @871a, float16: 1.1 0.69 @0c38, float32: 1.1 0.81 @06aa, float64: 1.1 0.81 @69f7}
            values/unit: {bfloat16: 1.7 0.89 @3942, complex128: 1.5 0.8 @16ac, complex64: 1.9 0.77 @1c34, float16: 1.4 0.79 @4eef, float32: 1.5 0.81 @7fc5, float64: 1.5 0.71 @4406}
            values/whole-range: {bfloat16: 1.5 0.0017 @8ad2, float16: 1.7 0.83 @f409, float32: 1.3 0.22 @7952, float64: 1.2 0 @2c8d}
          jit:
            gradient-tails/landmarks: {float32: 4.5 0.27 scaled @184a, float64: 2.8e+14 5.6e+09 scaled @48b1}
            gradient-tails/moderate: {float32: 13 4.3 scaled @9d96, float64: 15000 980 scaled @ff85}
            gradient-tails/small: {float32: 1.4 0.49 scaled @085e, float64: 2.5 1.5 scaled @aab1}
            gradient-tails/tails: {float64: 2.8e+14 2.8e+14 scaled @0fbd}
            gradient-tails/typical: {float32: 1.6 1.1 scaled @0c48, float64: 2.5 1.2 scaled @3e52}
            gradient-tails/unit: {float32: 2.1 1.1 scaled @f8b0, float64: 2.3 1.5 scaled @ce92}
            gradient-tails/whole-range: {float32: 1.1 0.00012 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            gradient/landmarks: {float32: 28 0.79 scaled @184a, float64: 16 1.3 scaled @48b1}
            gradient/moderate: {complex128: 24 5.1 scaled @e982, complex64: 30 3 scaled @6f17, float32: 31 8.9 scaled @9d96, float64: 29 7.4 scaled @ff85}
            gradient/small: {complex128: 2.5 0.98 scaled @09aa, complex64: 1.7 0.98 scaled @0020, float32: 1.4 0.49 scaled @085e, float64: 2.5 1.5 scaled @aab1}
            gradient/tails: {complex128: 3.3 1.9 scaled @7de2, complex64: 3.7 1.6 scaled @73cc, float32: 17 1.1 scaled @27bf, float64: 1.9 1.5 scaled @0fbd}
            gradient/typical: {complex128: 2.2 1.6 scaled @fea8, complex64: 1.8 1.2 scaled @66d8, float32: 1.6 1.1 scaled @0c48, float64: 2.5 1.2 scaled @3e52}
            gradient/unit: {complex128: 3.2 2 scaled @dfa3, complex64: 2.5 1.4 scaled @3636, float32: 2.1 1.1 scaled @f8b0, float64: 2.3 1.5 scaled @ce92}
            gradient/whole-range: {float32: 1.1 0.014 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            limits/infinite: {bfloat16: 0 0 @0d34, float16: 0 0 @2e90, float32: 0 0 @b85f, float64: 0 0 @c496}
            special-values/special: {bfloat16: 0.3 0.3 @66da, float16: 0.58 0.58 @db59, float32: 0.36 0.36 @4f69, float64: 0.3 0.3 @21d4}
            values/landmarks: {bfloat16: 1.2 0.5 @912c, float16: 1 0.34 @6ed8, float32: 1.6 0.52 @b495, float64: 1.4 0.86 @353f}
            values/moderate: {bfloat16: 2 0.73 @6065, complex128: 2.3 0.86 @fbda, complex64: 1.8 0.91 @92b3, float16: 1.6 0.86 @8629, float32: 1.3 0.82 @00a5, float64: 1.4 0.98 @58f4}
            values/overflow-edge: {bfloat16: 7.5e-37 7.5e-37 @c000, float16: 0.63 0.37 @82e0, float32: 4.9e-32 0 @8548, float64: 0 0 @635d}
            values/small: {bfloat16: 1.7 1 @3298, complex128: 1.6 0.73 @e655, complex64: 1.8 0.9 @1e44, float16: 1.8 1 @b9c0, float32: 1.5 1 @19c5, float64: 1.8 1.3 @d354}
            values/subnormal: {bfloat16: 7.5e-37 7.5e-37 @fae5, float16: 0.059 0.022 @18f5}
            values/tails: {bfloat16: 1.3 0.51 @9743, complex128: 1.7 0.75 @b42d, complex64: 1.9 0.67 @0d01, float16: 1.2 0.56 @079d, float32: 1.2 0.6 @680b, float64: 1.3 0.66 @01ba}
            values/typical: {bfloat16: 1.3 1 @c32f, complex128: 1 0.79 @89bc, complex64: 1.1 0.56 @871a, float16: 1.1 0.69 @0c38, float32: 1.1 0.81 @06aa, float64: 1.1 0.81 @69f7}
            values/unit: {bfloat16: 1.7 0.89 @3942, complex128: 1.5 0.8 @16ac, complex64: 1.9 0.77 @1c34, float16: 1.4 0.79 @4eef, float32: 1.5 0.81 @7fc5, float64: 1.5 0.71 @4406}
            values/whole-range: {bfloat16: 1.5 0.0017 @8ad2, float16: 1.7 0.83 @f409, float32: 1.3 0.22 @7952, float64: 1.2 0 @2c8d}
        cases:
          eager:
            bfloat16: 01682 01da0 0b455 1688a 1ce21 212af 22468 24e20 26d35 27bd4 2e313 32b87 33f4e 35aa9 3c3fe 3f945 63a31 672f1 71b73 77c34 7a7e3 7b156 81f61 91fe2 9692c 9c11a d78f2 f61a9 f66a9 f86a9
            complex128: 20282 21acf 22700 2f5c8 3ff5b 448fa 4f5e6 618bb 66ab9 71760 76b51 7fee0 8d649 95f8e a492d ac98f c96c5 e0620 e8619
            complex64: 11baa 1682e 211fa 33e7b 40564 4db28 8a06d 9d7e5 a7563 a8540 a97dc b4133 b53ec c4c2c c4e8d cd026 ceedf edc22 f2f4c
            float16: 01c35 0b844 11286 121cc 13da5 17399 5516d 5b1e0 67b09 72413 7325d 73900 75f2e 7852f 8ef13 8fb46 9cf02 a90b7 aa082 ad590 b988f c78e1 c9685 c991b cd36f d2054 decf0 ee956 f837e fed4b
            float32: 06212 099fb 10aa0 17d49 190ca 19688 21205 23010 24f84 27506 29c07 2b0f8 38491 3a02e 3adb5 43a40 4a6e9 4aa43 4b037 4d265 574fb 646bc 663bb 66765 72be1 7cada 7e57d 8280c 8d6f5 92928 92d7e 94a50 9563c 99a08 9c806 9ecb1 a2bd7 a5696 a61f3 a6efe a8897 b042a b6eb1 be1b0 cd68f d0cbd d1621 d5790 d8b97 d9a94 dc585 e5e0e e9db6 f348b
            float64: 02118 05892 05bf0 1228b 139a0 166e2 175f5 1abb0 26359 2a2d8 2c65f 2cf6d 2e11e 30e31 38616 4e266 55ef3 58473 5f9ad 5fd81 61ae9 7282e 76872 7a16f 7a23d 7ef5b 7f895 8b655 8de09 98217 a04ab a17a1 a18c7 abec3 ae9f0 b380b b435f b46f3 b5b08 bac4e c07a8 c0cf3 c155a c3551 c4fd8 c5357 cde50 d5469 e3f02 e63c1 f6500 fcceb
          jit:
            bfloat16: 01682 24e20 27bd4 32b87 33f4e 35aa9 3c3fe 53106 63a31 672f1 71b73 77c34 7a7e3 91fe2 f61a9 f66a9
            complex128: 21acf 22700 2f5c8 448fa 4cfe8 4f5e6 618bb 66ab9 71760 76651 76b51 95f8e a492d c96c5
            complex64: 11baa 1682e 211fa 33e7b 40564 4db28 8a06d a97dc c4c2c c4e8d cd026 ea8d7 edc22 f8559
            float16: 0b844 121cc 13da5 14508 67b09 72413 73900 75f2e 9cf02 a90b7 aa082 b988f c78e1 c9685 c991b ee956
            float32: 06212 099fb 10aa0 190ca 21205 23010 24f84 2c967 38491 38de4 43a40 4a6e9 574fb 646bc 66765 8280c 8d6f5 94a50 99a08 9c806 9ecb1 a2bd7 a6efe a8897 be1b0 d0cbd d1621 d5790 e5e0e e9db6 f348b
            float64: 02118 05bf0 1228b 139a0 175f5 26359 2c65f 2cf6d 38616 4e266 58473 5951e 5f9ad 5fd81 7282e 743e4 7a16f 7ef5b 7f895 8de09 abec3 ae9f0 b435f b46f3 bac4e c155a c3551 c4fd8 c5357 d5469 f6500 fcceb
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: e3aab9971ca3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient gradient-tails limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient gradient-tails limits scalar-path second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 31 12 scaled @c517, float64: 29 3.6 scaled @efe7}
            forward-mode/small: {float32: 1.4 0.55 scaled @7030, float64: 2.5 1.5 scaled @0c1f}
            forward-mode/tails: {float32: 29 25 scaled @bf4a, float64: 1.9 1.6 scaled @ac0b}
            forward-mode/typical: {float32: 1.6 1.1 scaled @bedd, float64: 2.5 1.2 scaled @4f5c}
            forward-mode/whole-range: {float32: 7.2 0.0016 scaled @fc41, float64: 0.45 0 scaled @884b}
            forward-twice/moderate: {float32: 130 18 scaled @9ab1, float64: 120 28 scaled @9bf3}
            forward-twice/small: {float32: 120 90 scaled @ef84, float64: 110 87 scaled @409d}
            forward-twice/tails: {float32: 94 28 scaled @b75d, float64: 3.3 2.1 scaled @af6e}
            forward-twice/typical: {float32: 14 6.7 scaled @eb79, float64: 13 8.8 scaled @14d8}
            gradient-tails/landmarks: {float32: 4.5 0.27 scaled @184a, float64: 2.8e+14 5.6e+09 scaled @48b1}
            gradient-tails/moderate: {float32: 51000 3700 scaled @9d96, float64: 52000 2900 scaled @ff85}
            gradient-tails/small: {float32: 1.4 0.55 scaled @085e, float64: 2.5 1.5 scaled @aab1}
            gradient-tails/tails: {float64: 2.8e+14 2.8e+14 scaled @0fbd}
            gradient-tails/typical: {float32: 1.6 1.1 scaled @0c48, float64: 2.5 1.2 scaled @3e52}
            gradient-tails/unit: {float32: 1.9 1.1 scaled @f8b0, float64: 2.3 1.5 scaled @ce92}
            gradient-tails/whole-range: {float32: 1.4 0.00012 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            gradient/landmarks: {float32: 30 14 scaled @184a, float64: 16 1.3 scaled @48b1}
            gradient/moderate: {float32: 31 12 scaled @9d96, float64: 29 3.6 scaled @ff85}
            gradient/small: {float32: 1.4 0.55 scaled @085e, float64: 2.5 1.5 scaled @aab1}
            gradient/tails: {float32: 29 25 scaled @27bf, float64: 1.9 1.6 scaled @0fbd}
            gradient/typical: {float32: 1.6 1.1 scaled @0c48, float64: 2.5 1.2 scaled @3e52}
            gradient/unit: {float32: 1.9 1.1 scaled @f8b0, float64: 2.3 1.5 scaled @ce92}
            gradient/whole-range: {float32: 7.2 0.0016 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            half-gradient/landmarks: {bfloat16: 1.1 0.65 @dd60, float16: 4.1 1 @671b}
            half-gradient/moderate: {bfloat16: 4 1 @7533, float16: 3.2 1.1 @b6e7}
            half-gradient/small: {bfloat16: 1 0.99 @5105, float16: 1.5 1 @fcfa}
            half-gradient/tails: {bfloat16: 1.3 0.68 @335d, float16: 0.99 0.78 @a1e4}
            half-gradient/typical: {bfloat16: 1.3 0.86 @a7ad, float16: 1.3 1.1 @9c8b}
            half-gradient/unit: {bfloat16: 1.3 0.87 @03a9, float16: 1.5 0.8 @b9a8}
            half-gradient/whole-range: {bfloat16: 1 0.018 @10a5, float16: 1.6 1 @5ff4}
            limits/infinite: {bfloat16: 0 0 @0d34, float16: 0 0 @2e90, float32: 0 0 @b85f, float64: 0 0 @c496}
            scalar-path/moderate: {bfloat16: 1 0.51 @644c, float16: 0.76 0.57 @4b02, float32: 12 4.7 @a685, float64: 0.88 0.8 @c1f2}
            scalar-path/special: {bfloat16: 0.3 0.15 @b0ba, float16: 0.58 0.21 @4eca, float32: 0.36 0.32 @0017, float64: 0.3 0.3 @0b69}
            scalar-path/tails: {bfloat16: 0.94 0.41 @6fb7, float16: 0.7 0.5 @fb03, float32: 21 14 @91cf, float64: 0.76 0.51 @7221}
            scalar-path/whole-range: {bfloat16: 0.57 0.17 @eda9, float16: 0.74 0.66 @3459, float32: 4.5 0.45 @8e0c, float64: 4.3e-07 0 @6cb8}
            second-derivative/moderate: {float32: 130 20 scaled @61ef, float64: 120 28 scaled @69ca}
            second-derivative/small: {float32: 110 100 scaled @0a2c, float64: 120 120 scaled @9619}
            second-derivative/tails: {float32: 55 28 scaled @0b1f, float64: 2.8 1.8 scaled @b9a0}
            second-derivative/typical: {float32: 12 7.1 scaled @1d33, float64: 8.8 7.8 scaled @b106}
            special-values/special: {bfloat16: 0.3 0.3 @66da, float16: 0.58 0.58 @db59, float32: 0.36 0.36 @4f69, float64: 0.3 0.3 @21d4}
            values/landmarks: {bfloat16: 1.2 0.39 @912c, float16: 1 0.19 @6ed8, float32: 44 11 @b495, float64: 1.4 0.67 @353f}
            values/moderate: {bfloat16: 1 0.6 @6065, float16: 1.2 0.51 @8629, float32: 12 3.3 @00a5, float64: 1.1 0.67 @58f4}
            values/overflow-edge: {bfloat16: 7.5e-37 0 @c000, float16: 0.63 0.37 @82e0, float32: 4.9e-32 0 @8548, float64: 0 0 @635d}
            values/small: {bfloat16: 0.73 0.49 @3298, float16: 0.8 0.52 @b9c0, float32: 1.5 1.1 @19c5, float64: 1.8 1.3 @d354}
            values/subnormal: {bfloat16: 7.5e-37 0 @fae5, float16: 0.059 0.022 @18f5, float32: 4.9e-32 0 @2e63, float64: 0 0 @3d3a}
            values/tails: {bfloat16: 1.3 0.51 @9743, float16: 0.86 0.49 @079d, float32: 41 15 @680b, float64: 0.81 0.56 @01ba}
            values/typical: {bfloat16: 0.57 0.47 @c32f, float16: 0.65 0.41 @0c38, float32: 1.1 0.81 @06aa, float64: 1.1 0.85 @69f7}
            values/unit: {bfloat16: 0.8 0.55 @3942, float16: 0.83 0.49 @4eef, float32: 1.5 0.92 @7fc5, float64: 1.5 0.73 @4406}
            values/whole-range: {bfloat16: 0.94 0.0017 @8ad2, float16: 0.79 0.45 @f409, float32: 7.6 0.37 @7952, float64: 1.2 0 @2c8d}
        cases:
          eager:
            bfloat16: 01682 01da0 0b455 1688a 1ce21 212af 22468 24e20 26d35 2e313 33f4e 35aa9 3c3fe 3f945 4ba69 4f924 63a31 672f1 704c7 71b73 77c34 7a7e3 7b156 81f61 91fe2 9692c 9c11a d631f d78f2 f61a9 f66a9 f86a9
            float16: 01c35 0b844 11286 121cc 13da5 17399 24d2f 5516d 55cb1 5b1e0 67b09 72413 7325d 73900 75f2e 7852f 80756 8ef13 8fb46 9a53f 9cf02 aa082 ad590 b988f c78e1 c9685 cd36f d2054 decf0 ee956 f837e fed4b
            float32: 00457 06212 099fb 10aa0 17d49 190ca 19688 21205 24f84 27506 29c07 2b0f8 38491 3a02e 3adb5 43a40 4a6e9 4aa43 4b037 4d265 574fb 646bc 663bb 66765 72be1 78124 7cada 7e57d 8280c 8d6f5 92928 92d7e 94a50 9563c 99a08 9c806 9ecb1 a2aa4 a2bd7 a5696 a61f3 a6efe a8897 b042a b6eb1 b73ef be1b0 cd68f d0cbd d1034 d1621 d5790 d8b97 d9a94 dc585 dd3f5 e9db6 ec29f f348b fb182
            float64: 02118 05892 05bf0 139a0 166e2 175f5 1abb0 1d15a 26359 2a2d8 2c65f 2cf6d 2e11e 30d35 30e31 38616 3c7be 4653d 4e266 54878 55ef3 5f9ad 61ae9 7282e 76872 7a16f 7a23d 7ef5b 7f895 84fad 8b655 8de09 98217 a04ab a17a1 a18c7 abec3 ae9f0 b380b b435f b46f3 b5b08 b9781 bac4e c07a8 c0cf3 c155a c3551 c4fd8 c5357 cde50 d5469 e3f02 e63c1 ee81f f6500 fcceb
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e3aab9971ca3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes every-gradient forward-mode gradient inputs-unchanged output values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32 float64: dtypes equal-elements forward-mode gradient gradient-tails inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient gradient-tails graph inputs-unchanged limits output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 2.8e+08 2e+08 scaled @9cc4, complex64: 1.8 1.4 scaled @3f1b}
            forward-mode/moderate: {complex128: 5.9e+08 4.6e+08 scaled @ea68, complex64: 29 3 scaled @6580, float32: 31 8.9 scaled @c517, float64: 29 7.4 scaled @efe7}
            forward-mode/small: {complex128: 3.7e+07 3.5e+06 scaled @d3c2, complex64: 1.7 1 scaled @ee20, float32: 1.4 0.49 scaled @7030, float64: 2.5 1.5 scaled @0c1f}
            forward-mode/tails: {complex128: 5.4e+08 5.1e+08 scaled @f28e, complex64: 5.3 1.6 scaled @f01f, float32: 2.2 1.3 scaled @bf4a, float64: 1.9 1.6 scaled @ac0b}
            forward-mode/typical: {complex128: 2.8e+08 2e+08 scaled @6abe, complex64: 1.8 1.4 scaled @a310, float32: 1.6 1.1 scaled @bedd, float64: 2.5 1.2 scaled @4f5c}
            forward-mode/whole-range: {float32: 1.1 0.0016 scaled @fc41, float64: 0.45 0 scaled @884b}
            gradient-tails/landmarks: {float32: 4.5 0.27 scaled @184a, float64: 2.8e+14 5.6e+09 scaled @48b1}
            gradient-tails/moderate: {float32: 13 4.3 scaled @9d96, float64: 15000 980 scaled @ff85}
            gradient-tails/small: {float32: 1.4 0.49 scaled @085e, float64: 2.5 1.5 scaled @aab1}
            gradient-tails/tails: {float64: 2.8e+14 2.8e+14 scaled @0fbd}
            gradient-tails/typical: {float32: 1.6 1.1 scaled @0c48, float64: 2.5 1.2 scaled @3e52}
            gradient-tails/unit: {float32: 2.1 1.1 scaled @f8b0, float64: 2.3 1.5 scaled @ce92}
            gradient-tails/whole-range: {float32: 1.1 0.00012 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            gradient/landmarks: {float32: 28 0.79 scaled @184a, float64: 16 1.3 scaled @48b1}
            gradient/moderate: {complex128: 5.9e+08 4.6e+08 scaled @e982, complex64: 29 3 scaled @6f17, float32: 31 8.9 scaled @9d96, float64: 29 7.4 scaled @ff85}
            gradient/small: {complex128: 3.7e+07 4.5e+06 scaled @09aa, complex64: 1.7 1 scaled @0020, float32: 1.4 0.49 scaled @085e, float64: 2.5 1.5 scaled @aab1}
            gradient/tails: {complex128: 5.4e+08 5.1e+08 scaled @7de2, complex64: 2.7 1.6 scaled @73cc, float32: 2.2 1.3 scaled @27bf, float64: 1.9 1.6 scaled @0fbd}
            gradient/typical: {complex128: 2.8e+08 2e+08 scaled @fea8, complex64: 1.8 1.4 scaled @66d8, float32: 1.6 1.1 scaled @0c48, float64: 2.5 1.2 scaled @3e52}
            gradient/unit: {complex128: 5.1e+08 2.4e+08 scaled @dfa3, complex64: 2.8 1.5 scaled @3636, float32: 2.1 1.1 scaled @f8b0, float64: 2.3 1.5 scaled @ce92}
            gradient/whole-range: {float32: 1.1 0.0016 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            limits/infinite: {float32: 0 0 @b85f, float64: 0 0 @c496}
            scalar-path/moderate: {float32: 1.1 0.82 @a685, float64: 1.3 0.85 @c1f2}
            scalar-path/special: {float32: 0.36 0.32 @0017, float64: 0.3 0.3 @0b69}
            scalar-path/tails: {float32: 1.2 0.57 @91cf, float64: 0.85 0.53 @7221}
            scalar-path/whole-range: {float32: 0.58 0.45 @8e0c, float64: 4.3e-07 0 @6cb8}
            second-derivative/moderate: {float32: 130 22 scaled @61ef, float64: 120 18 scaled @69ca}
            second-derivative/small: {float32: 110 85 scaled @0a2c, float64: 120 110 scaled @9619}
            second-derivative/tails: {float32: 2.1 1.4 scaled @0b1f, float64: 2.3 1.7 scaled @b9a0}
            second-derivative/typical: {float32: 9 6.5 scaled @1d33, float64: 7.7 5.5 scaled @b106}
            special-values/special: {float32: 0.36 0.36 @4f69, float64: 0.3 0.3 @21d4}
            values/landmarks: {float32: 1.6 0.62 @b495, float64: 1.4 0.86 @353f}
            values/moderate: {complex128: 5.2e+09 1.9e+09 @fbda, complex64: 2 0.85 @92b3, float32: 1.3 0.82 @00a5, float64: 1.4 0.98 @58f4}
            values/overflow-edge: {float32: 4.9e-32 0 @8548, float64: 0 0 @635d}
            values/small: {complex128: 2.8e+08 7.3e+07 @e655, complex64: 1.8 0.9 @1e44, float32: 1.6 1 @19c5, float64: 1.8 1.3 @d354}
            values/subnormal: {float32: 4.9e-32 0 @2e63, float64: 0 0 @3d3a}
            values/tails: {complex128: 1.9e+10 2.4e+09 @b42d, complex64: 1.9 0.66 @0d01, float32: 1.6 0.82 @680b, float64: 1.3 0.66 @01ba}
            values/typical: {complex128: 3e+08 2.1e+08 @89bc, complex64: 1.1 0.64 @871a, float32: 1.2 0.81 @06aa, float64: 1.1 0.81 @69f7}
            values/unit: {complex128: 4e+08 1.7e+08 @16ac, complex64: 2.2 0.77 @1c34, float32: 1.9 0.92 @7fc5, float64: 1.5 0.71 @4406}
            values/whole-range: {float32: 1.3 0.22 @7952, float64: 1.2 0 @2c8d}
          static to_static:
            gradient-tails/landmarks: {float32: 4.5 0.27 scaled @184a, float64: 2.8e+14 5.6e+09 scaled @48b1}
            gradient-tails/moderate: {float32: 13 4.3 scaled @9d96, float64: 15000 980 scaled @ff85}
            gradient-tails/small: {float32: 1.4 0.49 scaled @085e, float64: 2.5 1.5 scaled @aab1}
            gradient-tails/tails: {float64: 2.8e+14 2.8e+14 scaled @0fbd}
            gradient-tails/typical: {float32: 1.6 1.1 scaled @0c48, float64: 2.5 1.2 scaled @3e52}
            gradient-tails/unit: {float32: 2.1 1.1 scaled @f8b0, float64: 2.3 1.5 scaled @ce92}
            gradient-tails/whole-range: {float32: 1.1 0.00012 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            gradient/landmarks: {float32: 28 0.79 scaled @184a, float64: 16 1.3 scaled @48b1}
            gradient/moderate: {complex128: 5.9e+08 4.6e+08 scaled @e982, complex64: 29 3 scaled @6f17, float32: 31 8.9 scaled @9d96, float64: 29 7.4 scaled @ff85}
            gradient/small: {complex128: 3.7e+07 4.5e+06 scaled @09aa, complex64: 1.7 1 scaled @0020, float32: 1.4 0.49 scaled @085e, float64: 2.5 1.5 scaled @aab1}
            gradient/tails: {complex128: 5.4e+08 5.1e+08 scaled @7de2, complex64: 2.7 1.6 scaled @73cc, float32: 2.2 1.3 scaled @27bf, float64: 1.9 1.6 scaled @0fbd}
            gradient/typical: {complex128: 2.8e+08 2e+08 scaled @fea8, complex64: 1.8 1.4 scaled @66d8, float32: 1.6 1.1 scaled @0c48, float64: 2.5 1.2 scaled @3e52}
            gradient/unit: {complex128: 5.1e+08 2.4e+08 scaled @dfa3, complex64: 2.8 1.5 scaled @3636, float32: 2.1 1.1 scaled @f8b0, float64: 2.3 1.5 scaled @ce92}
            gradient/whole-range: {float32: 1.1 0.0016 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            limits/infinite: {float32: 0 0 @b85f, float64: 0 0 @c496}
            special-values/special: {float32: 0.36 0.36 @4f69, float64: 0.3 0.3 @21d4}
            values/landmarks: {float32: 1.6 0.62 @b495, float64: 1.4 0.86 @353f}
            values/moderate: {complex128: 5.2e+09 1.9e+09 @fbda, complex64: 2 0.85 @92b3, float32: 1.3 0.82 @00a5, float64: 1.4 0.98 @58f4}
            values/overflow-edge: {float32: 4.9e-32 0 @8548, float64: 0 0 @635d}
            values/small: {complex128: 2.8e+08 7.3e+07 @e655, complex64: 1.8 0.9 @1e44, float32: 1.6 1 @19c5, float64: 1.8 1.3 @d354}
            values/subnormal: {float32: 4.9e-32 0 @2e63, float64: 0 0 @3d3a}
            values/tails: {complex128: 1.9e+10 2.4e+09 @b42d, complex64: 1.9 0.66 @0d01, float32: 1.6 0.82 @680b, float64: 1.3 0.66 @01ba}
            values/typical: {complex128: 3e+08 2.1e+08 @89bc, complex64: 1.1 0.64 @871a, float32: 1.2 0.81 @06aa, float64: 1.1 0.81 @69f7}
            values/unit: {complex128: 4e+08 1.7e+08 @16ac, complex64: 2.2 0.77 @1c34, float32: 1.9 0.92 @7fc5, float64: 1.5 0.71 @4406}
            values/whole-range: {float32: 1.3 0.22 @7952, float64: 1.2 0 @2c8d}
        cases:
          dynamic:
            complex128: 20282 21acf 22700 2f5c8 3ff5b 448fa 4f5e6 618bb 66ab9 71760 76b51 7fee0 8d649 95f8e a492d ac98f c96c5 d69ba e0620 e8619
            complex64: 11baa 1682e 211fa 33e7b 40564 4db28 8a06d 9d7e5 a7563 a8540 a97dc b4133 b53ec c4c2c c4e8d cd026 ceedf d7d55 edc22 f2f4c
            float32: 00457 06212 099fb 10aa0 17d49 190ca 19688 21205 24f84 27506 29c07 2b0f8 38491 3a02e 3adb5 43a40 4a6e9 4aa43 4b037 4d265 574fb 646bc 663bb 66765 72be1 78124 7cada 7e57d 8280c 8d6f5 92928 92d7e 94a50 9563c 99a08 9c806 9ecb1 a2aa4 a2bd7 a5696 a61f3 a6efe a8897 b042a b6eb1 b73ef be1b0 cd68f d0cbd d1034 d1621 d5790 d8b97 d9a94 dc585 dd3f5 e9db6 ec29f f348b fb182
            float64: 02118 05892 05bf0 139a0 166e2 175f5 1abb0 1d15a 26359 2a2d8 2c65f 2cf6d 2e11e 30d35 30e31 38616 3c7be 4653d 4e266 54878 55ef3 5f9ad 61ae9 7282e 750c9 76872 7a16f 7a23d 7ef5b 7f895 84fad 8b655 8de09 98217 a04ab a17a1 a18c7 abec3 ae9f0 b380b b435f b46f3 b5b08 b9781 bac4e c07a8 c0cf3 c155a c3551 c4fd8 c5357 cde50 d5469 e3f02 e63c1 ee81f f6500 fcceb
          static to_static:
            complex128: 21acf 22700 2f5c8 448fa 4cfe8 4f5e6 618bb 66ab9 71760 76651 76b51 95f8e a492d c96c5 d69ba
            complex64: 11baa 1682e 211fa 33e7b 40564 4db28 8a06d a97dc c4c2c c4e8d cd026 d7d55 ea8d7 edc22 f8559
            float32: 06212 099fb 10aa0 190ca 21205 23010 24f84 2c967 38491 38de4 43a40 4a6e9 574fb 646bc 66765 8280c 8d6f5 94a50 99a08 9c806 9ecb1 a2bd7 a6efe a8897 b042a be1b0 d0cbd d1621 d5790 e5e0e e9db6 f348b
            float64: 02118 05bf0 1228b 139a0 175f5 26359 2c65f 2cf6d 38616 4e266 58473 5951e 5f9ad 5fd81 7282e 743e4 750c9 7a16f 7ef5b 7f895 8de09 abec3 ae9f0 b435f b46f3 bac4e c155a c3551 c4fd8 c5357 d5469 f6500 fcceb
        failing:
          every-gradient/typical: {dynamic: {complex128: '@9cc4ed38 q1YyULKKjo7VqVaqADKMTXUMdZQMzS0MDC2g2BwNWyDRJljUmSFhdD2mULYxmh4LNHNB2BJCK8XWxtYCAA=='}}
          forward-mode/moderate: {dynamic: {complex128: '@ea6827ce 7VIxDoAwCPwLcweJkVK/Yjr4AhedGv9uTTQhJ+oHOlygpBwHuUIdjdOUQ6FlW2vKPQcOxEk7jhXJQE20OGuDyT3MTn96eXuzsIZRTK84PPFjnz8NCAW+ezcBLgGOCHNEnxrfZuOO3g1RH3JYPd5/vOnFQXnP1RHNJ80nvz7ZDw=='}}
          forward-mode/small: {dynamic: {complex128: '@d3c28a94 7VI7DsMgDL0LMwMuDaW9SsRAP6xd2inK3WuDSQxJbxBLCGPee/7IkzLqNo5BT+r9/aALFjRoZciSL4fsyTfZtfhgOfYSf/Xt8ERvABjrBMZ1eKlPHLvzz7pVz9xXfOZeBCd2fKr3gdyh3NXgLHzZi4yD0Eq+nQP6cGr1CJ9jpOPbnmU+aX/7lbNI3AO/wfgN1gwc82JOtd69+cR1lrW2rIu5Fn3kqzAHreDYk76XY082ezL/AA=='}}
          forward-mode/tails: {dynamic: {complex128: '@f28e89ae 7VIxDoAwCPwLc4cSE61+peng4uqik/HvioaWYjU+oCQkcIXrQdjAwuB9MBvM63KG2KBBA9g7SzZNFskpR5cwq4zeNK5z7n/jKOGluqhpvP8kbbJOxjyHjLmf6xhnnhKud/GlW/LzzNgm7tKu/lrG3T/3GbV3T43SSMPlikPqgrCH8xLqfdT7yLg5p/vYDw==', complex64: '@f01f81b3 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMhgBISzMwpEQvJfrxAaXY2lgdJcPRcKUyAIVrLQA='}}
          forward-mode/typical: {dynamic: {complex128: '@6abed0d6 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzNLQwMLaDYHA1bINEmWNSZIWF0PaZQtjGaHgs0c0HYEkIrxdbGAl00FJxZCwA='}}
          gradient/drawn-grad-out: {dynamic: {complex128: '@671554bc jVVRcoQgDL2L337Aqhh6lZ39sHU9Q2d29u41SOT5xLbMZICQvLzEgK/GNR/3+6N9Nd/rohta3zZuHV7EpXkscxKBuZeDXZIAwj5DXndFh7EOceNm0zzej7bxSNJ3XlkmC0WNIAIzSoTo8UKmin+82NdisY7nAL6hgmPVqsX4iwOLEJ7lFggrEMZIcYKcOV7F5hxrNWR+jIF8avZc04yxdcmt1iUDeOrcQRTsTevPQUrvYgfZeZRjb0c4C7BHf74TPZ2Pcr4/uK/Z6+wgLnf8AP44C635azGfSPjIaSAc9LvRud37njgYFnYf1pP5YNf2tL/6dvnmb13SVbokPTmLbKJjLi+Si/lF6rLuCWe2X6M6vWM+2waw0XVPPoY/ScHl8Sx47rPYJ98RfCbyV75fW9Y67y8rcDjkgnoPWIsc6zBvXxXx1D7pFEeOOXvOmWPzwFosOYe8105nWzdknUCdjG+tPlOppXFLuIsU/Nm6pL/44yRyi/Mqdm9Md8p0PWM97/HfV8Oo6Wt2O6dpi6nc0A7Xlgeuzd/sTG84NT3X4jfeiL//40PBrtXqv+OAHc/13LmPF51ntYA/FmPbXrvj/QM=', complex64: '@317e2683 q1YyUbKKjo7VqVaqADIMjQ11DHWUDIYASEszMKRELyX68QGl2NrYWgA='}, static to_static: {complex128: '@14c7da8f q1YyULKKjo7VqVaqADKMTXUMdZQMgMDQwsIATJsjaDC2QKJNLFDUgbEZEkbXYwplGyPEkO1CsdcSokYptja2FgA='}}
          gradient/moderate: {dynamic static to_static: {complex128: '@e982a357 hVBJCsAgDPxLzh4MpTH2K+KhvyiIf6+FFsI0tochMZhZ0ijSVkoNjY7R8MKBA3HWyGkgG6ipFtdsNb2H3dnPk7enhTOsYnbF4Ukfef48IBT4nmwCXAIcCXRE3x5n2pjRuyH6Qw7rx/uPN705qPbaTw=='}}
          gradient/small: {dynamic static to_static: {complex128: '@09aa52aa dVBbEsMgCLyL335AbSztVTL5sA/P0JlM7l5QTDBNmHFE3F1gZwfuMY6Tn92XEwzo0TuQyFSPxFtviXvNMWjtY/7aO/JJBIiKjQYTd3irL5xw8K+6TQ+eG75wb4aTdnyZ98Xcod4t8Gryk13WfhKZeh84x0uvJ/hSEx3qd7b9uh5n+1ovsu6gbwT6w8KgNTI+tXmP/Embl222osu9Vn3mu2mZlh8='}}
          gradient/tails: {dynamic static to_static: {complex128: '@7de25991 jVDRCoAgDPyXPfvgCEr7FfGhF78hEP+9VkzXtOhgsJ3beVsGC2sI0WTYzwQnNGgAvbOElCxSUI2ucVaB3jSva55/0xjxo77qabv/JG+yT+a8h8x5nvuYZ50Rr2/x5Vvq8844N+3Rrf7ioe37e1bvS+9RgjxcoTSkL4gllgM=', complex64: '@73cc0833 q1YyULKKjo7VqVaqADIMjQ11DHWUDIYASEszMKRELyX68QGl2NrYWgA='}}
          gradient/typical: {dynamic static to_static: {complex128: '@fea86c32 q1YyULKKjo7VqVaqADKMTXUMdZQMzS0MDC2g2BwNWyDRJljUmSFhdD2mULYxmh4LNHNB2BJCK8XWxtYCAA=='}}
          gradient/unit: {dynamic static to_static: {complex128: '@dfa300c1 dZFBCsUgDETv4tqFaU0ae5XiPQqld//KjzAMdPEY4yQx6pNKOq+r5yfdYyG7ZMlJ1Iscgxa6D2zgES+daGDgOeRo9DGoaeAZxFhvwNyv5B+AUX/7yJ9a4FwnFOpRndYt4Lvi/Yy8NZNSH6zbyPd4+0ozrF4NcvE9eR6H/Urx19/pX1N/+/sD'}}
          gradient-tails/drawn-grad-out: {dynamic: {float32: '@8f038041 7VRBDsQgCPwLZw+1hT3sVxr/0aTp3ytp2BACrvbazkUyCIxmdAeE77qWtMNWg7zklBNMC04/SEyKE1gOnT29ec79q4/6sUatmTri1rk0yOjimNTcqMbjolnSn9c50IsBL2hp6blXVQ/lKAnIc8aLZ6C65nLBx3MBKb+OAJ03Z3vIP+Dxjsrh2aP79Flb80a03K2x/5CNrfYZ49wdmB7skOME', float64: '@a9f01de4 lVJLEoMgDL0LaxZ5apX2Ko4bqz1DZxzvXoPQhohWM8MkhMfLdzKVebRtZyfzXgyUsLCGbo5Y8Fp1QUEXQjfBRqrlPy0SGzm9PN2XG9XPr+NKiTFY87s/5BKsvjNW5oY+2FU+390aGrfh4jjex7UsGIwqrvIlnJT6Y000CP89/99zjyEXVXvEJ3NbODGEfmHLF/tIWDlMN3fW1LktuSgY/nS53p/2hosn1u/jznBkeTMdOeLNbqbOqzxRz0G+8k3HA13Y3As9YSxPfv4A'}}
          gradient-tails/landmarks: {dynamic static to_static: {float32: '@184a15a7 q1YyULKKjo7VqVaqADIMjQ11DHWUDExNDMDABEoTC2DqTU0wxZD5MIxNLzIwJcF+Yt2Krg7Zr/jsI8Ut5OoxwRFuJjjiw8gEtxw5AM0Mpdja2FoA', float64: '@48b1610a q1YyULKKjo7VqVaqADIMjQ11DHWUDEgEhikW+BWYQeSNjAioA5llAlSThFsdMWZgNdcQvz50c7HZY4juLmMi/IPHvchy6PYZGhDvT1LCBKRWKbY2thYA'}}
          gradient-tails/tails: {dynamic static to_static: {float32: '@27bf61a6 q1YyULKKjo7VqVaqADIMjQ11DHWUDIxNDOAAxjZFEoMBdDETLGqIlQfJEdKPyzyQG5HdbEoEG5+/kIEpmrtAbFMke3HpwSaGyy6Y+SDaCId7TXCIwwA+txATrkj6lWJrY2sB', float64: '@0fbdbc4f dVHRDoMgDPyXPvPQcy6y/YrhZdN9g4nx36VIt1JdE3LlOK4trMT0HMcUVlpyghsCAvE9sgQ+B3ZcsTM41Bwt2ns+rFY9S7zj1xv9j/d1bWgNQTkvi2Oj9XvR2t7wqnl/3e/fGYZ48pI6hZNZsgazq+u4xpNbXmfiyfCP6/vFe669uNlV3/xb9sRU3wtnP31HxuFBaUvbDg=='}}
          gradient-tails/whole-range: {dynamic static to_static: {float32: '@6cf36459 q1YyULKKjo7VqVaqADIMjQ11DHWUDEbByACmJgZKsbWxtQA='}}
          strided/typical: {dynamic: {complex128: '@b571250e q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA'}}
          values/moderate: {dynamic static to_static: {complex128: '@fbda1663 bVI7dsMgELyLahV8JZSr+KkAgds0SeXnuwdWs/ZESTEP2O/ssI/JTB+32z4/ps/vr351i5vtPNmSjM3JmKOfpiOdb7XLez39ppB9YORY5GlO6HAdFdB6luwFueXybpf3uG+9bz/NHX0akM6YYR9+8Y0eCzhwDeUViJfy3zBfQ62MOTGX2Ee8Bw6qvVzmLOB2R12NXXHXGVk3zVcurEWDZh58tU7Fff3LUyExDTHlt0+05L+sxA+ayzwWZyQ+G8UHaJDP/hLnSf8K/oF2CdyE70F6O0B5OOizXbQM6KP/l068/qmRhpnq4Z+Fn+6iJf9/OTm99ll4RuRY2gfV0JNO0Fh0jm+NxOfBk3sU0rXRqfdKO8l7fRAf1UJ9Hn0j5g7pvaOFekT4wEd3ZNqf+/MH'}}
          values/small: {dynamic static to_static: {complex128: '@e6557393 bVPBkoMwCP2XnD2ARsX9lY4Hq+51L+2p03/fkAAhtcw4MQk8Hg/yChB+bre1e4W/5yP99lPfYRfgIICZANPHhlv6x3YP9/RNZQ+jnJOsvaxLimEfvWdMoBLPFmVFaON15djf5J/iGRMHx2esfNTQ5Wn2SBd85mFxfJ5q1nvOme0sNWo98IVf5sX19EUzy3sWTNPL109t/ayTraOraZf/+cq/wVU9h8rL9I+COVC9p6Kl6cL+e9EUNsebY6nwNQ3Y2CfKGUmPD3ev+e+COzts7cckuJPot8sq+XLflxpjfY3i5+eTsbHWbXOlcV5fqPOR9UCns87L4PyPki/Py/aBo3vmu9BVf+2lauPzH8LfzbDhEpn2nm/zLlQvttPxWujKD7/j5Dcs53ke5F3nnkSZYQTrR1jf6/sf'}}
          values/tails: {dynamic static to_static: {complex128: '@b42d299d lVNLEoMgDL0LaxeEthZ7FccFVt12064c796EAAMixWbmjUB+Lx9XIcWj74dmFa/PG4+qVQ00AmYtCV6WRUIMkKibEB3intvJisCI8Z86s4flOG/Qow/5Brmk+Yt+GFchZwWMIEqf4p3Fm3c8dnbB/qYtx3A3eI/qtvUQJkaJh9WT3a4/9u3HnJI8o/P3+ejb8lvG2wvV6Gbld8KeDSPzo1mYvC+1ftb4y2sa1+bXB/m7tL9VIv+Ki5jM46B/oe8z60t1+n6W9px2Np7vaXH/JoCD4ZmXeAQ+E9smPCI/MWzD9gU=', complex64: '@0d0148d8 q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMRgFVQFqagSEID5S9A2U/uUAptja2FgA='}}
          values/typical: {dynamic static to_static: {complex128: '@89bc05aa XU6xDcAgDPslM0NQVUL6CmKgQ9cu7YT4vSAFyWWw7ESOnUpMR0rZVbrfp0th5x15jexDR+xQQwE99mJ6Nw7mmTw8p83Du9lelhzUCF14avnf8QUdM3/85OEPhV7sKEtPAW+B2XIot9w+'}}
          values/unit: {dynamic static to_static: {complex128: '@16ac9885 bVMxEoMwDPtLZgaSkGD6FY4hue5d2onj74ViXRXD4AvEtmTLzup695jnpVvd6/PeP0MOne+cH6X3sttxTrsVPQ8b1JL+Rz2Rc1imPGBk9SUTy9+Iq/qP/KL3o+ZXvRPlF8MxybVe5iqKAT/uE/UKvqz3coNd1Ad/vPEH8qNm2z/0K+SDxoOZAeJZH/DFk69/Evagcf6M+fm4TsYFN/eQSQu7E5g1cupNfZPBHCgXlqTdm0q5wcypGB1ZJ8yL6xKqi2cELE/xyMdcWaNi+LK0OvEceW9G+e9zIjx+F1x3krZH1svOJ8t1J6L830uRtifmQf+Mxe8NGLQrbtmW7Qs='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: e3aab9971ca3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float32 float64: equal-elements limits scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            limits/infinite: {float16: 0 0 @2e90, float32: 0 0 @b85f, float64: 0 0 @c496}
            scalar-path/moderate: {float16: 0.48 0.44 @4b02, float32: 1.1 0.82 @a685, float64: 1.3 0.85 @c1f2}
            scalar-path/special: {float16: 0.42 0.21 @4eca, float32: 0.36 0.32 @0017, float64: 0.3 0.3 @0b69}
            scalar-path/tails: {float16: 0.5 0.44 @fb03, float32: 1.2 0.57 @91cf, float64: 0.85 0.53 @7221}
            scalar-path/whole-range: {float16: 0.48 0.39 @3459, float32: 0.58 0.45 @8e0c, float64: 4.3e-07 0 @6cb8}
            special-values/special: {float16: 0.42 0.42 @db59, float32: 0.36 0.36 @4f69, float64: 0.3 0.3 @21d4}
            values/landmarks: {float16: 0.5 0.25 @6ed8, float32: 1.6 0.51 @b495, float64: 1.4 0.82 @353f}
            values/moderate: {float16: 0.5 0.45 @8629, float32: 1.3 0.77 @00a5, float64: 1.4 0.97 @58f4}
            values/overflow-edge: {float16: 0.5 0.37 @82e0, float32: 4.9e-32 0 @8548, float64: 0 0 @635d}
            values/small: {float16: 0.49 0.44 @b9c0, float32: 1.5 1 @19c5, float64: 1.8 1.3 @d354}
            values/subnormal: {float16: 0.059 0.022 @18f5, float32: 4.9e-32 0 @2e63, float64: 0 0 @3d3a}
            values/tails: {float16: 0.5 0.44 @079d, float32: 1.2 0.6 @680b, float64: 1.3 0.66 @01ba}
            values/typical: {float16: 0.48 0.39 @0c38, float32: 1.1 0.81 @06aa, float64: 1.1 0.81 @69f7}
            values/unit: {float16: 0.49 0.43 @4eef, float32: 1.5 0.85 @7fc5, float64: 1.5 0.7 @4406}
            values/whole-range: {float16: 0.5 0.4 @f409, float32: 1.3 0.22 @7952, float64: 1.2 0 @2c8d}
        cases:
          eager:
            float16: 01c35 0b844 11286 121cc 13da5 17399 24d2f 5516d 55cb1 5b1e0 67b09 72413 7325d 73900 75f2e 7852f 80756 8ef13 8fb46 9a53f 9cf02 aa082 ad590 b988f c78e1 c9685 cd36f d2054 decf0 ee956 f837e fed4b
            float32: 00457 06212 099fb 10aa0 17d49 190ca 19688 21205 24f84 27506 29c07 2b0f8 38491 3a02e 3adb5 43a40 4a6e9 4aa43 4b037 4d265 574fb 646bc 663bb 66765 72be1 78124 7cada 7e57d 8280c 8d6f5 92928 92d7e 94a50 9563c 99a08 9c806 9ecb1 a2aa4 a2bd7 a5696 a61f3 a6efe a8897 b042a b6eb1 b73ef be1b0 cd68f d0cbd d1034 d1621 d5790 d8b97 d9a94 dc585 dd3f5 e9db6 ec29f f348b fb182
            float64: 02118 05892 05bf0 139a0 166e2 175f5 1abb0 1d15a 26359 2a2d8 2c65f 2cf6d 2e11e 30d35 30e31 38616 3c7be 4653d 4e266 54878 55ef3 5f9ad 61ae9 7282e 76872 7a16f 7a23d 7ef5b 7f895 84fad 8b655 8de09 98217 a04ab a17a1 a18c7 abec3 ae9f0 b380b b435f b46f3 b5b08 b9781 bac4e c07a8 c0cf3 c155a c3551 c4fd8 c5357 cde50 d5469 e3f02 e63c1 ee81f f6500 fcceb
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: e3aab9971ca3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            complex128 complex64: every-gradient forward-mode gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient gradient-tails limits scalar-path second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: limits special-values structure values
            complex128 complex64: gradient values
            float32 float64: gradient gradient-tails limits special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 2.4 2 scaled @9cc4, complex64: 1.6 1.2 scaled @3f1b}
            forward-mode/moderate: {complex128: 24 8.4 scaled @ea68, complex64: 29 7 scaled @6580, float32: 31 10 scaled @c517, float64: 29 5.8 scaled @efe7}
            forward-mode/small: {complex128: 2.4 1.1 scaled @d3c2, complex64: 1.6 1 scaled @ee20, float32: 1.3 0.55 scaled @7030, float64: 2.5 1 scaled @0c1f}
            forward-mode/tails: {complex128: 1e+300 0.15 scaled @f28e, complex64: 4.6 1.7 scaled @f01f, float32: 17 4.5 scaled @bf4a, float64: 2.5 1.5 scaled @ac0b}
            forward-mode/typical: {complex128: 2.4 2 scaled @6abe, complex64: 1.6 1.2 scaled @a310, float32: 2.8 1.1 scaled @bedd, float64: 2.3 1.9 scaled @4f5c}
            forward-mode/whole-range: {float32: 1.6 0.13 scaled @fc41, float64: 0.45 0 scaled @884b}
            forward-twice/moderate: {float32: 130 25 scaled @9ab1, float64: 120 27 scaled @9bf3}
            forward-twice/small: {float32: 110 73 scaled @ef84, float64: 30 27 scaled @409d}
            forward-twice/tails: {float32: 15 4.7 scaled @b75d, float64: 2.6 1.6 scaled @af6e}
            forward-twice/typical: {float32: 16 13 scaled @eb79, float64: 8.8 5.6 scaled @14d8}
            gradient-tails/landmarks: {float32: 4.5 0.27 scaled @184a, float64: 2.8e+14 5.6e+09 scaled @48b1}
            gradient-tails/moderate: {float32: 51000 3700 scaled @9d96, float64: 52000 2900 scaled @ff85}
            gradient-tails/small: {float32: 1.3 0.55 scaled @085e, float64: 2.5 1 scaled @aab1}
            gradient-tails/tails: {float64: 2.8e+14 2.8e+14 scaled @0fbd}
            gradient-tails/typical: {float32: 2.8 1.1 scaled @0c48, float64: 2.3 1.9 scaled @3e52}
            gradient-tails/unit: {float32: 2.8 1.4 scaled @f8b0, float64: 2.2 1.5 scaled @ce92}
            gradient-tails/whole-range: {float32: 1.6 0.014 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            gradient/landmarks: {float32: 28 2.2 scaled @184a, float64: 16 1 scaled @48b1}
            gradient/moderate: {complex128: 24 8.4 scaled @e982, complex64: 29 7 scaled @6f17, float32: 31 10 scaled @9d96, float64: 29 5.8 scaled @ff85}
            gradient/small: {complex128: 2.4 1.1 scaled @09aa, complex64: 1.6 1 scaled @0020, float32: 1.3 0.55 scaled @085e, float64: 2.5 1 scaled @aab1}
            gradient/tails: {complex128: 1e+300 0.15 scaled @7de2, complex64: 4.6 1.7 scaled @73cc, float32: 17 4.5 scaled @27bf, float64: 2.5 1.5 scaled @0fbd}
            gradient/typical: {complex128: 2.4 2 scaled @fea8, complex64: 1.6 1.2 scaled @66d8, float32: 2.8 1.1 scaled @0c48, float64: 2.3 1.9 scaled @3e52}
            gradient/unit: {complex128: 6.3 1.7 scaled @dfa3, complex64: 2.8 1.7 scaled @3636, float32: 2.8 1.4 scaled @f8b0, float64: 2.2 1.5 scaled @ce92}
            gradient/whole-range: {float32: 1.6 0.13 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            half-gradient/landmarks: {bfloat16: 1.5 0.37 @dd60, float16: 4.1 1 @671b}
            half-gradient/moderate: {bfloat16: 4 1.3 @7533, float16: 3.2 1.2 @b6e7}
            half-gradient/small: {bfloat16: 1.4 1 @5105, float16: 1.5 1 @fcfa}
            half-gradient/tails: {bfloat16: 0.52 0.42 @335d, float16: 0.99 0.81 @a1e4}
            half-gradient/typical: {bfloat16: 1.5 1.3 @a7ad, float16: 1.3 1.1 @9c8b}
            half-gradient/unit: {bfloat16: 1.5 1 @03a9, float16: 1.5 0.87 @b9a8}
            half-gradient/whole-range: {bfloat16: 1 0.018 @10a5, float16: 1.6 1 @5ff4}
            limits/infinite: {bfloat16: 0 0 @0d34, float16: 0 0 @2e90, float32: 0 0 @b85f, float64: 0 0 @c496}
            scalar-path/moderate: {bfloat16: 1 0.61 @644c, float16: 1.2 0.79 @4b02, float32: 1.3 0.96 @a685, float64: 1.1 0.82 @c1f2}
            scalar-path/special: {bfloat16: 0.3 0.15 @b0ba, float16: 0.58 0.21 @4eca, float32: 0.36 0.32 @0017, float64: 0.3 0.3 @0b69}
            scalar-path/tails: {bfloat16: 0.46 0.33 @6fb7, float16: 0.66 0.47 @fb03, float32: 0.57 0.49 @91cf, float64: 1.1 0.5 @7221}
            scalar-path/whole-range: {bfloat16: 0.43 0.17 @eda9, float16: 0.81 0.74 @3459, float32: 0.55 0.42 @8e0c, float64: 4.3e-07 0 @6cb8}
            second-derivative/moderate: {float32: 130 21 scaled @61ef, float64: 120 26 scaled @69ca}
            second-derivative/small: {float32: 120 110 scaled @0a2c, float64: 120 91 scaled @9619}
            second-derivative/tails: {float32: 8.7 4.7 scaled @0b1f, float64: 2.6 1.6 scaled @b9a0}
            second-derivative/typical: {float32: 20 12 scaled @1d33, float64: 8.8 4.2 scaled @b106}
            special-values/special: {bfloat16: 0.3 0.3 @66da, float16: 0.58 0.58 @db59, float32: 0.68 0.68 @4f69, float64: 0.3 0.3 @21d4}
            values/landmarks: {bfloat16: 0.87 0.36 @912c, float16: 1.3 0.31 @6ed8, float32: 4.3 1.6 @b495, float64: 1.2 0.55 @353f}
            values/moderate: {bfloat16: 1.2 0.72 @6065, complex128: 2.5 1 @fbda, complex64: 1.9 0.89 @92b3, float16: 1.2 0.73 @8629, float32: 4.8 2.4 @00a5, float64: 1.4 0.78 @58f4}
            values/overflow-edge: {bfloat16: 7.5e-37 7.5e-37 @c000, float16: 0.5 0.37 @82e0, float32: 4.9e-32 0 @8548, float64: 0 0 @635d}
            values/small: {bfloat16: 1.1 0.67 @3298, complex128: 1.6 0.65 @e655, complex64: 1.7 0.68 @1e44, float16: 1.1 0.73 @b9c0, float32: 1.4 0.68 @19c5, float64: 1.1 0.69 @d354}
            values/subnormal: {bfloat16: 7.5e-37 7.5e-37 @fae5, float16: 0.059 0.022 @18f5}
            values/tails: {bfloat16: 0.51 0.35 @9743, complex128: 1.6 0.58 @b42d, complex64: 1.5 0.58 @0d01, float16: 0.67 0.46 @079d, float32: 3.9 2.3 @680b, float64: 1.3 0.57 @01ba}
            values/typical: {bfloat16: 1 0.85 @c32f, complex128: 1.7 0.89 @89bc, complex64: 1.6 0.81 @871a, float16: 0.91 0.53 @0c38, float32: 2.6 2.1 @06aa, float64: 1.1 0.65 @69f7}
            values/unit: {bfloat16: 1.1 0.77 @3942, complex128: 2.3 0.83 @16ac, complex64: 1.8 0.8 @1c34, float16: 1.2 0.7 @4eef, float32: 2.7 1.6 @7fc5, float64: 1 0.69 @4406}
            values/whole-range: {bfloat16: 0.52 0.0017 @8ad2, float16: 1.2 0.65 @f409, float32: 2.3 0.26 @7952, float64: 0.74 0 @2c8d}
          tf.function:
            gradient-tails/landmarks: {float32: 4.5 0.27 scaled @184a, float64: 2.8e+14 5.6e+09 scaled @48b1}
            gradient-tails/moderate: {float32: 51000 3700 scaled @9d96, float64: 52000 2900 scaled @ff85}
            gradient-tails/small: {float32: 1.3 0.55 scaled @085e, float64: 2.5 1 scaled @aab1}
            gradient-tails/tails: {float64: 2.8e+14 2.8e+14 scaled @0fbd}
            gradient-tails/typical: {float32: 2.8 1.1 scaled @0c48, float64: 2.3 1.9 scaled @3e52}
            gradient-tails/unit: {float32: 2.8 1.4 scaled @f8b0, float64: 2.2 1.5 scaled @ce92}
            gradient-tails/whole-range: {float32: 1.6 0.014 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            gradient/landmarks: {float32: 28 2.2 scaled @184a, float64: 16 1 scaled @48b1}
            gradient/moderate: {complex128: 24 8.4 scaled @e982, complex64: 29 7 scaled @6f17, float32: 31 10 scaled @9d96, float64: 29 5.8 scaled @ff85}
            gradient/small: {complex128: 2.4 1.1 scaled @09aa, complex64: 1.6 1 scaled @0020, float32: 1.3 0.55 scaled @085e, float64: 2.5 1 scaled @aab1}
            gradient/tails: {complex128: 1e+300 0.15 scaled @7de2, complex64: 4.6 1.7 scaled @73cc, float32: 17 4.5 scaled @27bf, float64: 2.5 1.5 scaled @0fbd}
            gradient/typical: {complex128: 2.4 2 scaled @fea8, complex64: 1.6 1.2 scaled @66d8, float32: 2.8 1.1 scaled @0c48, float64: 2.3 1.9 scaled @3e52}
            gradient/unit: {complex128: 6.3 1.7 scaled @dfa3, complex64: 2.8 1.7 scaled @3636, float32: 2.8 1.4 scaled @f8b0, float64: 2.2 1.5 scaled @ce92}
            gradient/whole-range: {float32: 1.6 0.13 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            limits/infinite: {bfloat16: 0 0 @0d34, float16: 0 0 @2e90, float32: 0 0 @b85f, float64: 0 0 @c496}
            special-values/special: {bfloat16: 0.3 0.3 @66da, float16: 0.58 0.58 @db59, float32: 0.68 0.68 @4f69, float64: 0.3 0.3 @21d4}
            values/landmarks: {bfloat16: 0.87 0.36 @912c, float16: 1.3 0.31 @6ed8, float32: 4.3 1.6 @b495, float64: 1.2 0.55 @353f}
            values/moderate: {bfloat16: 1.2 0.72 @6065, complex128: 2.5 1 @fbda, complex64: 1.9 0.89 @92b3, float16: 1.2 0.73 @8629, float32: 4.8 2.4 @00a5, float64: 1.4 0.78 @58f4}
            values/overflow-edge: {bfloat16: 7.5e-37 7.5e-37 @c000, float16: 0.5 0.37 @82e0, float32: 4.9e-32 0 @8548, float64: 0 0 @635d}
            values/small: {bfloat16: 1.1 0.67 @3298, complex128: 1.6 0.65 @e655, complex64: 1.7 0.68 @1e44, float16: 1.1 0.73 @b9c0, float32: 1.4 0.68 @19c5, float64: 1.1 0.69 @d354}
            values/subnormal: {bfloat16: 7.5e-37 7.5e-37 @fae5, float16: 0.059 0.022 @18f5}
            values/tails: {bfloat16: 0.51 0.35 @9743, complex128: 1.6 0.58 @b42d, complex64: 1.5 0.58 @0d01, float16: 0.67 0.46 @079d, float32: 3.9 2.3 @680b, float64: 1.3 0.57 @01ba}
            values/typical: {bfloat16: 1 0.85 @c32f, complex128: 1.7 0.89 @89bc, complex64: 1.6 0.81 @871a, float16: 0.91 0.53 @0c38, float32: 2.6 2.1 @06aa, float64: 1.1 0.65 @69f7}
            values/unit: {bfloat16: 1.1 0.77 @3942, complex128: 2.3 0.83 @16ac, complex64: 1.8 0.8 @1c34, float16: 1.2 0.7 @4eef, float32: 2.7 1.6 @7fc5, float64: 1 0.69 @4406}
            values/whole-range: {bfloat16: 0.52 0.0017 @8ad2, float16: 1.2 0.65 @f409, float32: 2.3 0.26 @7952, float64: 0.74 0 @2c8d}
        cases:
          eager:
            bfloat16: 01682 01da0 0b455 1688a 1ce21 212af 22468 24e20 26d35 2e313 33f4e 35aa9 3c3fe 3f945 4ba69 4f924 63a31 672f1 704c7 71b73 77c34 7a7e3 7b156 81f61 91fe2 9692c 9c11a d631f d78f2 f61a9 f66a9 f86a9
            complex128: 20282 21acf 22700 2f5c8 3ff5b 448fa 4f5e6 618bb 66ab9 71760 76b51 7fee0 8d649 95f8e a492d ac98f c96c5 e0620 e8619
            complex64: 11baa 1682e 211fa 33e7b 40564 4db28 8a06d 9d7e5 a7563 a8540 a97dc b4133 b53ec c4c2c c4e8d cd026 ceedf edc22 f2f4c
            float16: 01c35 0b844 11286 121cc 13da5 17399 24d2f 5516d 55cb1 5b1e0 67b09 72413 7325d 73900 75f2e 7852f 80756 8ef13 8fb46 9a53f 9cf02 aa082 ad590 b988f c78e1 c9685 cd36f d2054 decf0 ee956 f837e fed4b
            float32: 00457 06212 099fb 10aa0 17d49 190ca 19688 21205 24f84 27506 29c07 2b0f8 38491 3a02e 3adb5 43a40 4a6e9 4aa43 4b037 4d265 574fb 646bc 663bb 66765 72be1 78124 7cada 7e57d 8280c 8d6f5 92928 92d7e 94a50 9563c 99a08 9c806 9ecb1 a2aa4 a2bd7 a5696 a61f3 a6efe a8897 b042a b6eb1 b73ef be1b0 cd68f d0cbd d1034 d1621 d5790 d8b97 d9a94 dc585 dd3f5 e9db6 ec29f f348b fb182
            float64: 02118 05892 05bf0 139a0 166e2 175f5 1abb0 1d15a 26359 2a2d8 2c65f 2cf6d 2e11e 30d35 30e31 38616 3c7be 4653d 4e266 54878 55ef3 5f9ad 61ae9 7282e 76872 7a16f 7a23d 7ef5b 7f895 84fad 8b655 8de09 98217 a04ab a17a1 a18c7 abec3 ae9f0 b380b b435f b46f3 b5b08 b9781 bac4e c07a8 c0cf3 c155a c3551 c4fd8 c5357 cde50 d5469 e3f02 e63c1 ee81f f6500 fcceb
          tf.function:
            bfloat16: 01682 24e20 27bd4 32b87 33f4e 35aa9 3c3fe 53106 63a31 672f1 71b73 77c34 7a7e3 91fe2 f61a9 f66a9
            complex128: 21acf 22700 2f5c8 448fa 4cfe8 4f5e6 618bb 66ab9 71760 76651 76b51 95f8e a492d c96c5
            complex64: 11baa 1682e 211fa 33e7b 40564 4db28 8a06d a97dc c4c2c c4e8d cd026 ea8d7 edc22 f8559
            float16: 0b844 121cc 13da5 14508 67b09 72413 73900 75f2e 9cf02 a90b7 aa082 b988f c78e1 c9685 c991b ee956
            float32: 06212 099fb 10aa0 190ca 21205 23010 24f84 2c967 38491 38de4 43a40 4a6e9 574fb 646bc 66765 8280c 8d6f5 94a50 99a08 9c806 9ecb1 a2bd7 a6efe a8897 be1b0 d0cbd d1621 d5790 e5e0e e9db6 f348b
            float64: 02118 05bf0 1228b 139a0 175f5 26359 2c65f 2cf6d 38616 4e266 58473 5951e 5f9ad 5fd81 7282e 743e4 7a16f 7ef5b 7f895 8de09 abec3 ae9f0 b435f b46f3 bac4e c155a c3551 c4fd8 c5357 d5469 f6500 fcceb
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e3aab9971ca3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values strided structure unpromised-ways values
            complex128 complex64: every-gradient forward-mode gradient strided values
            float32 float64: equal-elements forward-mode forward-twice gradient gradient-tails limits scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 2.4 2.2 scaled @9cc4, complex64: 1.8 1.4 scaled @3f1b}
            forward-mode/moderate: {complex128: 24 5.1 scaled @ea68, complex64: 29 3 scaled @6580, float32: 31 8.9 scaled @c517, float64: 29 7.4 scaled @efe7}
            forward-mode/small: {complex128: 2.5 1 scaled @d3c2, complex64: 1.7 1 scaled @ee20, float32: 1.4 0.49 scaled @7030, float64: 2.5 1.5 scaled @0c1f}
            forward-mode/tails: {complex128: 2.3 1.9 scaled @f28e, complex64: 5.3 1.6 scaled @f01f, float32: 2 1.1 scaled @bf4a, float64: 1.9 1.6 scaled @ac0b}
            forward-mode/typical: {complex128: 2.4 2.2 scaled @6abe, complex64: 1.8 1.4 scaled @a310, float32: 1.6 1.1 scaled @bedd, float64: 2.5 1.2 scaled @4f5c}
            forward-mode/whole-range: {float32: 1.1 0.0016 scaled @fc41, float64: 0.45 0 scaled @884b}
            forward-twice/moderate: {float32: 130 20 scaled @9ab1, float64: 120 19 scaled @9bf3}
            forward-twice/small: {float32: 110 85 scaled @ef84, float64: 120 110 scaled @409d}
            forward-twice/tails: {float32: 94 1.2 scaled @b75d, float64: 2.3 1.5 scaled @af6e}
            forward-twice/typical: {float32: 9 7.1 scaled @eb79, float64: 6.8 5.3 scaled @14d8}
            gradient-tails/landmarks: {float32: 4.5 0.27 scaled @184a, float64: 2.8e+14 5.6e+09 scaled @48b1}
            gradient-tails/moderate: {float32: 13 4.3 scaled @9d96, float64: 15000 980 scaled @ff85}
            gradient-tails/small: {float32: 1.4 0.49 scaled @085e, float64: 2.5 1.5 scaled @aab1}
            gradient-tails/tails: {float64: 2.8e+14 2.8e+14 scaled @0fbd}
            gradient-tails/typical: {float32: 1.6 1.1 scaled @0c48, float64: 2.5 1.2 scaled @3e52}
            gradient-tails/unit: {float32: 2.1 1.1 scaled @f8b0, float64: 2.3 1.5 scaled @ce92}
            gradient-tails/whole-range: {float32: 1.1 0.00012 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            gradient/landmarks: {float32: 28 0.79 scaled @184a, float64: 16 1.3 scaled @48b1}
            gradient/moderate: {complex128: 24 5.1 scaled @e982, complex64: 29 3 scaled @6f17, float32: 31 8.9 scaled @9d96, float64: 29 7.4 scaled @ff85}
            gradient/small: {complex128: 2.5 1 scaled @09aa, complex64: 1.7 1 scaled @0020, float32: 1.4 0.49 scaled @085e, float64: 2.5 1.5 scaled @aab1}
            gradient/tails: {complex128: 2.3 1.9 scaled @7de2, complex64: 2.7 1.6 scaled @73cc, float32: 2 1.1 scaled @27bf, float64: 1.9 1.6 scaled @0fbd}
            gradient/typical: {complex128: 2.4 2.2 scaled @fea8, complex64: 1.8 1.4 scaled @66d8, float32: 1.6 1.1 scaled @0c48, float64: 2.5 1.2 scaled @3e52}
            gradient/unit: {complex128: 2.9 1.9 scaled @dfa3, complex64: 2.8 1.5 scaled @3636, float32: 2.1 1.1 scaled @f8b0, float64: 2.3 1.5 scaled @ce92}
            gradient/whole-range: {float32: 1.1 0.0016 scaled @6cf3, float64: 0.45 0 scaled @58cc}
            half-gradient/landmarks: {bfloat16: 0.66 0.37 @dd60, float16: 4.1 1 @671b}
            half-gradient/moderate: {bfloat16: 4 0.83 @7533, float16: 3.2 1.1 @b6e7}
            half-gradient/small: {bfloat16: 0.56 0.36 @5105, float16: 1.5 1 @fcfa}
            half-gradient/tails: {bfloat16: 0.49 0.42 @335d, float16: 0.99 0.85 @a1e4}
            half-gradient/typical: {bfloat16: 0.87 0.56 @a7ad, float16: 1.3 0.85 @9c8b}
            half-gradient/unit: {bfloat16: 1 0.57 @03a9, float16: 1.5 0.83 @b9a8}
            half-gradient/whole-range: {bfloat16: 0.7 0.0015 @10a5, float16: 1.6 1 @5ff4}
            limits/infinite: {bfloat16: 0 0 @0d34, float16: 0 0 @2e90, float32: 0 0 @b85f, float64: 0 0 @c496}
            scalar-path/moderate: {bfloat16: 0.5 0.39 @644c, float16: 0.48 0.44 @4b02, float32: 1.1 0.82 @a685, float64: 1.3 0.85 @c1f2}
            scalar-path/special: {bfloat16: 0.3 0.15 @b0ba, float16: 0.42 0.21 @4eca, float32: 0.36 0.32 @0017, float64: 0.3 0.3 @0b69}
            scalar-path/tails: {bfloat16: 0.46 0.33 @6fb7, float16: 0.5 0.44 @fb03, float32: 1.2 0.57 @91cf, float64: 0.85 0.53 @7221}
            scalar-path/whole-range: {bfloat16: 0.43 0.17 @eda9, float16: 0.48 0.39 @3459, float32: 0.58 0.45 @8e0c, float64: 4.3e-07 0 @6cb8}
            second-derivative/moderate: {float32: 130 22 scaled @61ef, float64: 120 19 scaled @69ca}
            second-derivative/small: {float32: 110 84 scaled @0a2c, float64: 120 110 scaled @9619}
            second-derivative/tails: {float32: 1.9 1.1 scaled @0b1f, float64: 2.3 1.5 scaled @b9a0}
            second-derivative/typical: {float32: 10 7.1 scaled @1d33, float64: 6.8 5.3 scaled @b106}
            special-values/special: {bfloat16: 0.3 0.3 @66da, float16: 0.42 0.42 @db59, float32: 0.36 0.36 @4f69, float64: 0.3 0.3 @21d4}
            values/landmarks: {bfloat16: 0.5 0.35 @912c, float16: 0.5 0.25 @6ed8, float32: 1.6 0.52 @b495, float64: 1.4 0.82 @353f}
            values/moderate: {bfloat16: 0.5 0.45 @6065, complex128: 2.3 0.86 @fbda, complex64: 2 0.89 @92b3, float16: 0.5 0.45 @8629, float32: 1.3 0.77 @00a5, float64: 1.4 1 @58f4}
            values/overflow-edge: {bfloat16: 7.5e-37 0 @c000, float16: 0.5 0.37 @82e0, float32: 4.9e-32 0 @8548, float64: 0 0 @635d}
            values/small: {bfloat16: 0.49 0.43 @3298, complex128: 1.6 0.73 @e655, complex64: 1.8 0.9 @1e44, float16: 0.49 0.44 @b9c0, float32: 1.5 1 @19c5, float64: 1.8 1.3 @d354}
            values/subnormal: {bfloat16: 7.5e-37 0 @fae5, float16: 0.059 0.022 @18f5, float32: 4.9e-32 0 @2e63, float64: 0 0 @3d3a}
            values/tails: {bfloat16: 0.49 0.35 @9743, complex128: 1.6 0.75 @b42d, complex64: 1.9 0.55 @0d01, float16: 0.5 0.44 @079d, float32: 1.2 0.63 @680b, float64: 1.3 0.66 @01ba}
            values/typical: {bfloat16: 0.48 0.43 @c32f, complex128: 1 0.79 @89bc, complex64: 1.1 0.59 @871a, float16: 0.48 0.39 @0c38, float32: 1.1 0.81 @06aa, float64: 1.1 0.81 @69f7}
            values/unit: {bfloat16: 0.5 0.46 @3942, complex128: 1.5 0.8 @16ac, complex64: 2.2 0.79 @1c34, float16: 0.49 0.43 @4eef, float32: 1.5 0.81 @7fc5, float64: 1.5 0.73 @4406}
            values/whole-range: {bfloat16: 0.49 0.0017 @8ad2, float16: 0.5 0.4 @f409, float32: 1.3 0.22 @7952, float64: 1.2 0 @2c8d}
        cases:
          eager:
            bfloat16: 01682 01da0 0b455 1688a 1ce21 212af 22468 24e20 26d35 2e313 33f4e 35aa9 3c3fe 3f945 4ba69 4f924 63a31 672f1 704c7 71b73 77c34 7a7e3 7b156 81f61 91fe2 9692c 9c11a d631f d78f2 f61a9 f66a9 f86a9
            complex128: 20282 21acf 22700 2f5c8 3ff5b 448fa 4f5e6 618bb 66ab9 71760 76b51 7fee0 8d649 95f8e a492d ac98f c96c5 e0620 e8619
            complex64: 11baa 1682e 211fa 33e7b 40564 4db28 8a06d 9d7e5 a7563 a8540 a97dc b4133 b53ec c4c2c c4e8d cd026 ceedf edc22 f2f4c
            float16: 01c35 0b844 11286 121cc 13da5 17399 24d2f 5516d 55cb1 5b1e0 67b09 72413 7325d 73900 75f2e 7852f 80756 8ef13 8fb46 9a53f 9cf02 aa082 ad590 b988f c78e1 c9685 cd36f d2054 decf0 ee956 f837e fed4b
            float32: 00457 06212 099fb 10aa0 17d49 190ca 19688 21205 24f84 27506 29c07 2b0f8 38491 3a02e 3adb5 43a40 4a6e9 4aa43 4b037 4d265 574fb 646bc 663bb 66765 72be1 78124 7cada 7e57d 8280c 8d6f5 92928 92d7e 94a50 9563c 99a08 9c806 9ecb1 a2aa4 a2bd7 a5696 a61f3 a6efe a8897 b042a b6eb1 b73ef be1b0 cd68f d0cbd d1034 d1621 d5790 d8b97 d9a94 dc585 dd3f5 e9db6 ec29f f348b fb182
            float64: 02118 05892 05bf0 139a0 166e2 175f5 1abb0 1d15a 26359 2a2d8 2c65f 2cf6d 2e11e 30d35 30e31 38616 3c7be 4653d 4e266 54878 55ef3 5f9ad 61ae9 7282e 76872 7a16f 7a23d 7ef5b 7f895 84fad 8b655 8de09 98217 a04ab a17a1 a18c7 abec3 ae9f0 b380b b435f b46f3 b5b08 b9781 bac4e c07a8 c0cf3 c155a c3551 c4fd8 c5357 cde50 d5469 e3f02 e63c1 ee81f f6500 fcceb
