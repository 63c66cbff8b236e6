# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  tanh:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 586a34bf25b8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient gradient-tails signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.3 0.83 @6486, complex64: 0.35 0.34 @8b0b}
            every-gradient/typical: {complex128: 3.7 2.1 scaled @bbc8, complex64: 4.1 2.6 scaled @f220}
            forward-mode/moderate: {complex128: 28 21 scaled @a638, complex64: 20 18 scaled @a264, float32: 19 13 scaled @1fd0, float64: 31 27 scaled @95e9}
            forward-mode/small: {complex128: 2.5 1.8 scaled @0d98, complex64: 2 1.2 scaled @feb0, float32: 1.5 1 scaled @9f96, float64: 2.2 1.5 scaled @d043}
            forward-mode/tails: {complex128: 2.4e-09 5.4e-32 scaled @6964, complex64: 2.9 0.0069 scaled @f96f, float32: 30 0.012 scaled @d304, float64: 7.3e-06 1.5e-23 scaled @4d83}
            forward-mode/typical: {complex128: 3.7 2.2 scaled @acfa, complex64: 4.8 2.5 scaled @0c3c, float32: 1.8 1.2 scaled @e67e, float64: 3.2 2.5 scaled @0550}
            forward-mode/whole-range: {complex128: 3.2 0.67 scaled @4202, complex64: 3.4 1.2 scaled @e19f, float32: 25 6.5e-06 scaled @4665, float64: 0.37 0 scaled @9b71}
            forward-twice/moderate: {complex128: 61 26 scaled @0ef5, complex64: 120 80 scaled @12b6, float32: 110 43 scaled @e490, float64: 75 64 scaled @984d}
            forward-twice/small: {complex128: 89 66 scaled @d2f5, complex64: 120 82 scaled @6045, float32: 130 70 scaled @7a25, float64: 120 90 scaled @3b93}
            forward-twice/tails: {complex128: 2.4e-09 2.7e-32 scaled @a5d5, complex64: 68 0.046 scaled @0d08, float32: 61 0.034 scaled @2cc3, float64: 7.3e-06 7.4e-24 scaled @260a}
            forward-twice/typical: {complex128: 5.1 3.5 scaled @6b8d, complex64: 6.7 3.8 scaled @637f, float32: 5.6 3.8 scaled @8d7b, float64: 4.1 2.6 scaled @9677}
            gradient-tails/landmarks: {float32: 1 0.0027 scaled @bff8, float64: 3.2e+15 1.4e+14 scaled @a726}
            gradient-tails/moderate: {float32: 8 5.8 scaled @3a7a, float64: 2e+09 3.9e+07 scaled @3de1}
            gradient-tails/near-one: {float32: 7.2 4.9 scaled @c863, float64: 6.4 4.5 scaled @385f}
            gradient-tails/small: {float32: 1.3 0.98 scaled @0814, float64: 2 1.6 scaled @c956}
            gradient-tails/tails: {float64: 1.2e+16 2.8e+14 scaled @a2c6}
            gradient-tails/typical: {float32: 2.1 1.6 scaled @b49e, float64: 3.2 2 scaled @7cb0}
            gradient-tails/unit: {float32: 6.1 2.1 scaled @75cd, float64: 6.5 2.5 scaled @4b50}
            gradient-tails/whole-range: {float32: 2700 6.5e-06 scaled @d5f3, float64: 0.37 0 scaled @947b}
            gradient/landmarks: {complex128: 17 0.67 scaled @8813, complex64: 18 0.91 scaled @7739, float32: 6.2 0.17 scaled @bff8, float64: 11 0.5 scaled @a726}
            gradient/moderate: {complex128: 28 15 scaled @47df, complex64: 31 23 scaled @c524, float32: 32 15 scaled @3a7a, float64: 31 22 scaled @3de1}
            gradient/near-one: {complex128: 6.7 4.4 scaled @9088, complex64: 9.4 4.2 scaled @a99d, float32: 7.2 4.9 scaled @c863, float64: 6.4 4.5 scaled @385f}
            gradient/small: {complex128: 2.3 1.2 scaled @2231, complex64: 1.4 1 scaled @c591, float32: 1.3 0.98 scaled @0814, float64: 2 1.6 scaled @c956}
            gradient/tails: {complex128: 4.7e-09 1.1e-31 scaled @b2b6, complex64: 2.9 0.014 scaled @b789, float32: 15 0.012 scaled @0de7, float64: 1.5e-05 3e-23 scaled @a2c6}
            gradient/typical: {complex128: 3.7 2.1 scaled @fc50, complex64: 4.1 2.6 scaled @ba3a, float32: 2.1 1.6 scaled @b49e, float64: 3.2 2 scaled @7cb0}
            gradient/unit: {complex128: 7.4 2.8 scaled @4b2a, complex64: 6.2 2.8 scaled @983e, float32: 6.1 2.1 scaled @75cd, float64: 6.5 2.5 scaled @4b50}
            gradient/whole-range: {complex128: 0.22 8.8e-51 scaled @8619, complex64: 2.5 0.45 scaled @d415, float32: 0.98 2.7e-08 scaled @d5f3, float64: 0.37 0 scaled @947b}
            half-gradient/landmarks: {bfloat16: 2.7 0.02 @b512, float16: 1.7 0.5 @e507}
            half-gradient/moderate: {bfloat16: 4.1 2.5 @92f2, float16: 4.4 4 @83f4}
            half-gradient/near-one: {bfloat16: 3 2.1 @82dd, float16: 3.1 2 @a879}
            half-gradient/small: {bfloat16: 1.3 1 @88e5, float16: 1.4 0.9 @82aa}
            half-gradient/tails: {float16: 4.3 3.2 @8bae}
            half-gradient/typical: {bfloat16: 1 0.76 @34ec, float16: 1.2 0.97 @7752}
            half-gradient/unit: {bfloat16: 2.5 0.97 @9472, float16: 3.5 1.1 @4cd1}
            half-gradient/whole-range: {bfloat16: 2.5 7e-05 @a21d, float16: 3.8 0.96 @975f}
            scalar-path/moderate: {bfloat16: 0.48 0.32 @1d56, complex128: 2.1 0.82 @8daf, complex64: 2.2 0.62 @3678, float16: 0.47 0.41 @14f9, float32: 1.9 1.1 @7751, float64: 3.1 1.8 @fd4a}
            scalar-path/special: {bfloat16: 0.032 0.032 @924f, float16: 0.26 0.26 @f267, float32: 0.34 0.34 @b330, float64: 0.33 0.33 @06a2}
            scalar-path/tails: {bfloat16: 5.4e-06 4.1e-08 @abba, complex128: 0.46 0.026 @be10, complex64: 0.54 0.00022 @f694, float16: 0.00041 0.00028 @3140, float32: 3.5 0.014 @1f45, float64: 3.4 0.44 @b930}
            scalar-path/whole-range: {bfloat16: 0.19 2e-07 @5bb2, complex128: 0.61 0.16 @6087, complex64: 1.5 0.55 @f5d9, float16: 0.47 0.37 @56f5, float32: 1.4 1.6e-15 @8acc, float64: 1.1e-19 1.3e-23 @0a33}
            second-derivative/moderate: {complex128: 80 57 scaled @3509, complex64: 120 79 scaled @c4f2, float32: 120 95 scaled @0695, float64: 94 74 scaled @7654}
            second-derivative/small: {complex128: 110 68 scaled @4ce2, complex64: 120 84 scaled @c68c, float32: 110 59 scaled @7038, float64: 110 78 scaled @3f12}
            second-derivative/tails: {complex128: 4.7e-09 2.5e-31 scaled @67bc, complex64: 68 0.093 scaled @b6a6, float32: 59 0.068 scaled @442c, float64: 1.5e-05 1.5e-23 scaled @44b2}
            second-derivative/typical: {complex128: 5.4 3.5 scaled @5032, complex64: 4.4 3.5 scaled @98d9, float32: 3 2.4 scaled @73a9, float64: 3.2 2.5 scaled @f8bf}
            special-values/special: {bfloat16: 0.032 0.032 @dc04, float16: 0.26 0.26 @e5bd, float32: 0.34 0.34 @f939, float64: 0.33 0.33 @6b5d}
            values/landmarks: {bfloat16: 0.32 8.8e-06 @4d8f, complex128: 3.4 0.51 @3be4, complex64: 3.7 0.083 @f623, float16: 0.5 0.1 @f548, float32: 3.8 0.16 @795c, float64: 6.4 0.83 @7d1b}
            values/moderate: {bfloat16: 0.5 0.39 @a665, complex128: 2.2 0.98 @2f06, complex64: 2.4 0.62 @6d2c, float16: 0.5 0.39 @8d61, float32: 3.3 1.6 @c2f1, float64: 3.1 1.8 @788b}
            values/near-one: {bfloat16: 0.49 0.44 @7ed3, complex128: 1.7 1 @837a, complex64: 1.9 0.86 @5082, float16: 0.49 0.42 @ca03, float32: 1.7 1.2 @ee12, float64: 1.9 1.2 @563d}
            values/overflow-edge: {bfloat16: 3.8e-37 3.8e-37 @34c2, complex128: 1.3e-23 1.3e-23 @47ad, complex64: 2.5e-32 2.5e-32 @d035, float16: 7e-06 3.1e-06 @95cf, float32: 2.5e-32 2.5e-32 @27a6, float64: 1.3e-23 1.3e-23 @6f59}
            values/small: {bfloat16: 0.49 0.3 @3d74, complex128: 2.6 0.92 @6634, complex64: 4.8 1 @0fe8, float16: 0.5 0.39 @959d, float32: 2.9 1.7 @c4a3, float64: 1.6 0.7 @32ae}
            values/subnormal: {float16: 1.2e-06 1.5e-07 @9262}
            values/tails: {bfloat16: 5.1e-05 4.4e-07 @954a, complex128: 2 0.038 @6161, complex64: 1.8 0.00022 @46bf, float16: 0.00045 0.00019 @d449, float32: 3.5 0.028 @6dc5, float64: 4.8 0.98 @34be}
            values/typical: {bfloat16: 0.48 0.42 @a514, complex128: 2 1 @c673, complex64: 2.4 1.1 @f802, float16: 0.5 0.49 @8508, float32: 1.8 1.4 @ab91, float64: 1.5 1.2 @81c3}
            values/unit: {bfloat16: 0.49 0.45 @57fc, complex128: 1.9 0.97 @1ac5, complex64: 3.4 1 @26e8, float16: 0.5 0.45 @2ec1, float32: 2.4 1.3 @a632, float64: 2.1 1.3 @10f4}
            values/whole-range: {bfloat16: 0.44 8.4e-12 @8bf3, complex128: 1.5 0.34 @7b99, complex64: 1.6 0.54 @f676, float16: 0.5 0.35 @bdd5, float32: 2.3 9.2e-08 @5328, float64: 1.1 1.3e-23 @a0f8}
          jit:
            gradient-tails/landmarks: {float32: 1 0.0027 scaled @bff8, float64: 3.2e+15 1.4e+14 scaled @a726}
            gradient-tails/moderate: {float32: 8 6.5 scaled @3a7a, float64: 2e+09 3.8e+07 scaled @3de1}
            gradient-tails/near-one: {float32: 9.3 4.1 scaled @c863, float64: 7.5 4.4 scaled @385f}
            gradient-tails/small: {float32: 1.3 0.99 scaled @0814, float64: 2 1.6 scaled @c956}
            gradient-tails/tails: {float64: 1.2e+16 2.8e+14 scaled @a2c6}
            gradient-tails/typical: {float32: 2.1 1.4 scaled @b49e, float64: 3.2 2.3 scaled @7cb0}
            gradient-tails/unit: {float32: 6.1 2.4 scaled @75cd, float64: 5.5 2.6 scaled @4b50}
            gradient-tails/whole-range: {float32: 2300 6.5e-06 scaled @d5f3, float64: 0.37 0 scaled @947b}
            gradient/landmarks: {complex128: 17 0.67 scaled @8813, complex64: 18 0.91 scaled @7739, float32: 6.2 0.17 scaled @bff8, float64: 31 0.5 scaled @a726}
            gradient/moderate: {complex128: 28 15 scaled @47df, complex64: 31 23 scaled @c524, float32: 19 13 scaled @3a7a, float64: 32 27 scaled @3de1}
            gradient/near-one: {complex128: 6.7 4.4 scaled @9088, complex64: 9.4 4.2 scaled @a99d, float32: 9.3 4.1 scaled @c863, float64: 7.5 4.4 scaled @385f}
            gradient/small: {complex128: 2.3 1.2 scaled @2231, complex64: 1.4 1 scaled @c591, float32: 1.3 0.99 scaled @0814, float64: 2 1.6 scaled @c956}
            gradient/tails: {complex128: 4.7e-09 1.1e-31 scaled @b2b6, complex64: 2.9 0.014 scaled @b789, float32: 15 0.012 scaled @0de7, float64: 1.5e-05 3e-23 scaled @a2c6}
            gradient/typical: {complex128: 3.7 2.1 scaled @fc50, complex64: 4.1 2.6 scaled @ba3a, float32: 2.1 1.4 scaled @b49e, float64: 3.2 2.3 scaled @7cb0}
            gradient/unit: {complex128: 7.4 2.8 scaled @4b2a, complex64: 6.2 2.8 scaled @983e, float32: 6.1 2.4 scaled @75cd, float64: 5.5 2.6 scaled @4b50}
            gradient/whole-range: {complex128: 0.22 8.8e-51 scaled @8619, complex64: 2.5 0.45 scaled @d415, float32: 0.98 2.7e-08 scaled @d5f3, float64: 0.37 0 scaled @947b}
            special-values/special: {bfloat16: 0.032 0.032 @dc04, float16: 0.26 0.26 @e5bd, float32: 0.34 0.34 @f939, float64: 0.33 0.33 @6b5d}
            values/landmarks: {bfloat16: 0.32 8.8e-06 @4d8f, complex128: 3.4 0.51 @3be4, complex64: 3.7 0.083 @f623, float16: 0.5 0.1 @f548, float32: 3.8 0.16 @795c, float64: 6.4 0.83 @7d1b}
            values/moderate: {bfloat16: 0.5 0.39 @a665, complex128: 2.2 0.98 @2f06, complex64: 2.4 0.62 @6d2c, float16: 0.5 0.39 @8d61, float32: 3.3 1.6 @c2f1, float64: 3.1 1.8 @788b}
            values/near-one: {bfloat16: 0.49 0.44 @7ed3, complex128: 1.7 1 @837a, complex64: 1.9 0.86 @5082, float16: 0.49 0.42 @ca03, float32: 1.7 1.2 @ee12, float64: 1.9 1.2 @563d}
            values/overflow-edge: {bfloat16: 3.8e-37 3.8e-37 @34c2, complex128: 1.3e-23 1.3e-23 @47ad, complex64: 2.5e-32 2.5e-32 @d035, float16: 7e-06 3.1e-06 @95cf, float32: 2.5e-32 2.5e-32 @27a6, float64: 1.3e-23 1.3e-23 @6f59}
            values/small: {bfloat16: 0.49 0.3 @3d74, complex128: 2.6 0.92 @6634, complex64: 4.8 1 @0fe8, float16: 0.5 0.39 @959d, float32: 2.9 1.7 @c4a3, float64: 1.6 0.7 @32ae}
            values/subnormal: {float16: 1.2e-06 1.5e-07 @9262}
            values/tails: {bfloat16: 5.1e-05 4.4e-07 @954a, complex128: 2 0.038 @6161, complex64: 1.8 0.00022 @46bf, float16: 0.00045 0.00019 @d449, float32: 3.5 0.028 @6dc5, float64: 4.8 0.98 @34be}
            values/typical: {bfloat16: 0.48 0.42 @a514, complex128: 2 1 @c673, complex64: 2.4 1.1 @f802, float16: 0.5 0.49 @8508, float32: 1.8 1.4 @ab91, float64: 1.5 1.2 @81c3}
            values/unit: {bfloat16: 0.49 0.45 @57fc, complex128: 1.9 0.97 @1ac5, complex64: 3.4 1 @26e8, float16: 0.5 0.45 @2ec1, float32: 2.4 1.3 @a632, float64: 2.1 1.3 @10f4}
            values/whole-range: {bfloat16: 0.44 8.4e-12 @8bf3, complex128: 1.5 0.34 @7b99, complex64: 1.6 0.54 @f676, float16: 0.5 0.35 @bdd5, float32: 2.3 9.2e-08 @5328, float64: 1.1 1.3e-23 @a0f8}
        cases:
          eager:
            bfloat16: 01a78 17363 1ed79 26d35 2e293 2e4e6 3582e 3c6b0 3d937 51ce6 566d4 59650 5b381 5bd5c 5e0dd 5f2e8 6c228 6f4f7 73139 81f3e 8a72f 96957 99e34 b4209 b4a76 b5796 bd5f0 bed05 bfd41 c46c1 d9734 ef3f7
            complex128: 029f2 06ce4 19343 1de48 1ebf6 21be5 21f6a 283b2 2fef0 385db 4003a 4127f 57d6c 59d48 6c889 6e94c 79f4e 7ec53 80aa1 89bd7 9619d 973e8 99300 9947f a4622 a9389 aa302 af406 b3e68 bc82b bf628 c6e54 cc682 cd6c9 d48cd d4fbc d90de de751 df862 e8979 e9fc5 eca74 efd9c f9c45 fe195
            complex64: 02a26 129ba 1635b 1a215 24b71 26f42 27750 2886f 2b2d9 35a70 39716 3b267 4990d 4f5a9 505c4 51b58 65440 6aa40 6b275 6ed34 743ee 74942 74b08 7a860 7c8d9 7e639 7e9c2 7f97c 80d47 86913 8aa88 8d052 9ac2e a7a39 a839c c4b26 c6e68 ca2c2 d6c03 d71eb d9037 e08ae e7906 e858c ede90 f28b6
            float16: 0781c 13fbd 2510b 31db4 4294c 55b71 58264 5b7be 60eda 61953 65446 6a61b 6aebe 817b6 873b3 943ea 99ca2 9fd74 a8a74 b0e82 b8452 b9fb2 c2547 c957c cc8e2 cd36f d4a42 d624e dedff e28a8 e3b3f f4e19
            float32: 002be 058a0 08943 0cef7 1a938 1a960 1bddc 1ddfd 1f0b7 20e3f 28ad9 2d278 30b02 33861 358fe 3ba6b 3bec4 3f8eb 41d94 435af 48d16 4c943 4d998 4dcd8 57f32 5cb65 648df 64a5c 6a385 6a3a0 6b44b 74ef7 7e57d 86206 8cb21 8d6ce 8ff59 921db 95b92 9767b 9eaaa a7de0 a90ea a9cec abe36 b8b75 ba3b9 c1a03 cd510 d3557 d648c da102 e0e12 edfa0 f13bd f8789 fa369 fc41d fe505
            float64: 00186 08fb2 14bcc 1be52 1c31e 218d2 229f9 400e8 42cf5 45b00 48dcd 5610d 59d3e 5b483 5ef79 610bc 62260 63fe7 70f00 7232e 73da8 74f53 787fc 7c9e9 7d8a2 81985 822d5 8f28e 8f817 91856 92966 95ad5 9b10e a7122 a860b b1583 b5b08 b6f89 bc7e7 bccb8 c1dac c2969 c428b c668f ca5fc cb95e d538a d7497 d8e55 d9ac5 dc23a dcd6e dd82a f0426 f7678 fd73c
          jit:
            bfloat16: 01a78 1191c 2e293 3d937 51ce6 566d4 59650 5e0dd 5f2e8 6c228 6f4f7 73139 81f3e 96957 99e34 d9734 ef3f7
            complex128: 19343 1de48 1ebf6 21f6a 2345b 283b2 2fef0 57d6c 6c889 6e94c 9e721 a4622 aa302 b3e68 bc82b bf628 cc682 cd6c9 d4fbc d90de df862 e8979 efd9c f9c45 fe195
            complex64: 02a26 1a215 26f42 27750 2886f 2b2d9 35a70 4f5a9 51b58 65440 6aa40 6ed34 74b08 7a860 7c8d9 80d47 81c1d 86913 8aa88 8d052 c4a6b ca2c2 d6c03 d71eb e08ae ede90
            float16: 13fbd 4294c 55b71 5b7be 65446 6aa45 6aebe 817b6 943ea 99ca2 9fd74 a8a74 b0e82 c2547 cc8e2 d4a42 d624e
            float32: 002be 058a0 08943 0cef7 1a960 1bddc 1ddfd 28ad9 2d278 3ba6b 3bec4 48d16 4c943 4dcd8 57f32 5cb65 6a385 74ef7 86206 8cb21 8ff59 921db 95b92 a7de0 abe36 aedec b8b75 cd510 d3557 da102 e65ff edfa0 f13bd f8789 fc41d fe505
            float64: 08fb2 1be52 1c31e 218d2 29062 400e8 42cf5 48dcd 5610d 59d3e 5ef79 610bc 62260 70f00 74f53 787fc 7d8a2 81985 8f28e 91856 92966 9b10e a7122 a860b b1583 b1952 b6f89 bc7e7 bccb8 c428b cb95e d8e55 dc23a dcd6e f0426 fd73c
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 586a34bf25b8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex64: 1.2 0.66 @8b0b}
            every-gradient/typical: {complex64: 3.9 2.6 scaled @f220}
            forward-mode/moderate: {complex64: 4.7 2.5 scaled @a264, float32: 3.7 1.9 scaled @1fd0, float64: 4.1 2.3 scaled @95e9}
            forward-mode/small: {complex64: 3.8 1.7 scaled @feb0, float32: 2.5 1.7 scaled @9f96, float64: 3.5 1.9 scaled @d043}
            forward-mode/tails: {complex64: 6.3 2.6 scaled @f96f, float32: 3.1 1.6 scaled @d304, float64: 3.7 2 scaled @4d83}
            forward-mode/typical: {complex64: 3.9 2.6 scaled @0c3c, float32: 2.6 1.9 scaled @e67e, float64: 3.7 2 scaled @0550}
            forward-mode/whole-range: {complex64: 2.8 1.2 scaled @e19f, float32: 2.3 6.5e-06 scaled @4665, float64: 2.4 0 scaled @9b71}
            forward-twice/moderate: {complex64: 6.6 3.8 scaled @12b6, float32: 6 3.2 scaled @e490, float64: 6 3.5 scaled @984d}
            forward-twice/small: {complex64: 7.2 2.8 scaled @6045, float32: 4.2 2.6 scaled @7a25, float64: 5.9 3.3 scaled @3b93}
            forward-twice/tails: {complex64: 7.1 3.1 scaled @0d08, float32: 4.3 2.3 scaled @2cc3, float64: 5.3 2.3 scaled @260a}
            forward-twice/typical: {complex64: 6.7 4.5 scaled @637f, float32: 4.5 3.6 scaled @8d7b, float64: 5.7 3.7 scaled @9677}
            gradient-tails/landmarks: {float32: 32000 1.4 scaled @bff8, float64: 2.9 1.9 scaled @a726}
            gradient-tails/moderate: {float32: 3.7 1.9 scaled @3a7a, float64: 4.1 2.3 scaled @3de1}
            gradient-tails/near-one: {float32: 3.5 1.9 scaled @c863, float64: 3.4 2.1 scaled @385f}
            gradient-tails/small: {float32: 2.5 1.7 scaled @0814, float64: 3.5 1.9 scaled @c956}
            gradient-tails/tails: {float32: 43000 1.6 scaled @0de7, float64: 1300 2.1 scaled @a2c6}
            gradient-tails/typical: {float32: 2.6 1.9 scaled @b49e, float64: 3.7 2 scaled @7cb0}
            gradient-tails/unit: {float32: 3.3 2.2 scaled @75cd, float64: 3.5 2.5 scaled @4b50}
            gradient-tails/whole-range: {float32: 2.3 6.5e-06 scaled @d5f3, float64: 2.4 0 scaled @947b}
            gradient/landmarks: {complex64: 20 1.7 scaled @7739, float32: 11 1.3 scaled @bff8, float64: 2.9 1.9 scaled @a726}
            gradient/moderate: {complex64: 4.7 2.5 scaled @c524, float32: 3.7 1.9 scaled @3a7a, float64: 4.1 2.3 scaled @3de1}
            gradient/near-one: {complex64: 3.8 2.2 scaled @a99d, float32: 3.5 1.9 scaled @c863, float64: 3.4 2.1 scaled @385f}
            gradient/small: {complex64: 3.8 1.7 scaled @c591, float32: 2.5 1.7 scaled @0814, float64: 3.5 1.9 scaled @c956}
            gradient/tails: {complex64: 25 2.6 scaled @b789, float32: 12 1.6 scaled @0de7, float64: 3.7 2 scaled @a2c6}
            gradient/typical: {complex64: 3.9 2.6 scaled @ba3a, float32: 2.6 1.9 scaled @b49e, float64: 3.7 2 scaled @7cb0}
            gradient/unit: {complex64: 4.5 2.9 scaled @983e, float32: 3.3 2.2 scaled @75cd, float64: 3.5 2.5 scaled @4b50}
            gradient/whole-range: {complex64: 2.8 0.52 scaled @d415, float32: 2.3 6.5e-06 scaled @d5f3, float64: 2.4 0 scaled @947b}
            half-gradient/landmarks: {bfloat16: 2.1 1.3 @b512, float16: 1.3 0.87 @e507}
            half-gradient/moderate: {bfloat16: 2.3 1.3 @92f2, float16: 4.4 1.9 @83f4}
            half-gradient/near-one: {bfloat16: 1.6 1.5 @82dd, float16: 2.2 1.3 @a879}
            half-gradient/small: {bfloat16: 1.9 1.3 @88e5, float16: 2.5 1.5 @82aa}
            half-gradient/tails: {bfloat16: 2.4 1.3 @aff7, float16: 4.3 3.2 @8bae}
            half-gradient/typical: {bfloat16: 1.7 1.4 @34ec, float16: 2.5 1.6 @7752}
            half-gradient/unit: {bfloat16: 2.1 1.6 @9472, float16: 2.5 1.5 @4cd1}
            half-gradient/whole-range: {bfloat16: 0.65 0.0071 @a21d, float16: 2 1.3 @975f}
            scalar-path/moderate: {bfloat16: 0.48 0.32 @1d56, complex64: 2.2 0.91 @3678, float16: 0.47 0.41 @14f9, float32: 0.49 0.43 @7751, float64: 0.68 0.46 @fd4a}
            scalar-path/special: {bfloat16: 0.032 0.032 @924f, float16: 0.26 0.26 @f267, float32: 0.34 0.34 @b330, float64: 0.33 0.33 @06a2}
            scalar-path/tails: {bfloat16: 5.4e-06 4.1e-08 @abba, complex64: 2 0.012 @f694, float16: 0.00041 0.00028 @3140, float32: 0.48 0.014 @1f45, float64: 0.44 0.21 @b930}
            scalar-path/whole-range: {bfloat16: 0.19 2e-07 @5bb2, complex64: 1.5 0.68 @f5d9, float16: 0.47 0.37 @56f5, float32: 1 1.6e-15 @8acc, float64: 1.1e-19 1.3e-23 @0a33}
            second-derivative/moderate: {complex64: 7.4 4 scaled @c4f2, float32: 6 3.5 scaled @0695, float64: 7.5 4.1 scaled @7654}
            second-derivative/small: {complex64: 6 2.9 scaled @c68c, float32: 4.1 2.7 scaled @7038, float64: 5.9 2.8 scaled @3f12}
            second-derivative/tails: {complex64: 25 3.8 scaled @b6a6, float32: 12 2.4 scaled @442c, float64: 5.3 2.5 scaled @44b2}
            second-derivative/typical: {complex64: 7.4 4.4 scaled @98d9, float32: 4.5 2.9 scaled @73a9, float64: 5.7 3.4 scaled @f8bf}
            special-values/special: {bfloat16: 0.032 0.032 @dc04, float16: 0.26 0.26 @e5bd, float32: 0.34 0.34 @f939, float64: 0.33 0.33 @6b5d}
            values/landmarks: {bfloat16: 0.32 8.8e-06 @4d8f, complex64: 2.1 0.069 @f623, float16: 0.5 0.1 @f548, float32: 1.3 0.16 @795c, float64: 0.98 0.22 @7d1b}
            values/moderate: {bfloat16: 0.5 0.39 @a665, complex64: 2.6 1.1 @6d2c, float16: 0.5 0.39 @8d61, float32: 1.3 0.44 @c2f1, float64: 1.2 0.45 @788b}
            values/near-one: {bfloat16: 0.49 0.44 @7ed3, complex64: 2.1 0.92 @5082, float16: 0.49 0.42 @ca03, float32: 1.4 1 @ee12, float64: 1.4 0.89 @563d}
            values/overflow-edge: {bfloat16: 3.8e-37 3.8e-37 @34c2, complex64: 2.5e-32 2.5e-32 @d035, float16: 7e-06 3.1e-06 @95cf, float32: 2.5e-32 2.5e-32 @27a6, float64: 1.3e-23 1.3e-23 @6f59}
            values/small: {bfloat16: 0.49 0.3 @3d74, complex64: 1.9 0.84 @0fe8, float16: 0.5 0.39 @959d, float32: 1.3 1 @c4a3, float64: 1.2 0.75 @32ae}
            values/subnormal: {bfloat16: 3.8e-37 3.8e-37 @2180, complex64: 2.5e-32 6.2e-33 @47ef, float16: 1.2e-06 1.5e-07 @9262, float32: 2.5e-32 3.1e-33 @488a, float64: 0 0 @de86}
            values/tails: {bfloat16: 5.1e-05 4.4e-07 @954a, complex64: 3.5 0.00038 @46bf, float16: 0.00045 0.00019 @d449, float32: 0.48 0.023 @6dc5, float64: 0.47 0.21 @34be}
            values/typical: {bfloat16: 0.48 0.42 @a514, complex64: 1.9 0.96 @f802, float16: 0.5 0.49 @8508, float32: 1.5 1.1 @ab91, float64: 1.4 1 @81c3}
            values/unit: {bfloat16: 0.49 0.45 @57fc, complex64: 3.1 0.93 @26e8, float16: 0.5 0.45 @2ec1, float32: 1.6 1 @a632, float64: 1.5 1.1 @10f4}
            values/whole-range: {bfloat16: 0.44 8.4e-12 @8bf3, complex64: 2.1 0.53 @f676, float16: 0.5 0.35 @bdd5, float32: 1.2 6.9e-07 @5328, float64: 1 1.3e-23 @a0f8}
        cases:
          eager:
            bfloat16: 01a78 17363 1ed79 26d35 2ad85 2e4e6 3582e 3c6b0 3d937 51ce6 566d4 59650 5b381 5bd5c 5e0dd 5f2e8 6c228 6f4f7 73139 81f3e 8a72f 96370 99e34 ab123 b4209 b4a76 b5796 bd5f0 bed05 bfd41 c46c1 ceb98 d9734 ef3f7
            complex64: 129ba 1635b 198b2 24b71 27750 2886f 29115 35a70 39716 3b267 4990d 4f5a9 505c4 51b58 5b5b3 65440 6aa40 6b275 6ed34 72018 743ee 74942 74b08 7a3a5 7a860 7c8d9 7db4d 7e639 7e9c2 7f97c 80d47 82eef 86913 8aa88 8d052 9ac2e a7a39 a839c ab43f c4b26 c6e68 ca2c2 d6c03 d71eb d9037 e08ae e7906 e858c ede90 f28b6
            float16: 02a83 0781c 2510b 31db4 36f09 4294c 55b71 58264 595b6 5b7be 60eda 61953 65446 6a61b 6aebe 817b6 873b3 943ea 99ca2 9fd74 a8a74 b0e82 b8452 b9fb2 c2547 c957c cd36f d4a42 d624e d6df0 dedff e28a8 e3b3f f4e19
            float32: 002be 058a0 08943 0cef7 18d2f 1a938 1a960 1bddc 1ddfd 1f0b7 20e3f 28ad9 2d278 2f805 30b02 33861 358fe 3ba6b 3bec4 3f8eb 41d94 435af 48d16 4d998 4dcd8 57f32 5cb65 648df 64a5c 6a385 6a3a0 6afdc 6b44b 74ef7 7e57d 81066 86206 8d6ce 8ff59 921db 95b92 9767b 9eaaa a7de0 a90ea a9cec abe36 b8b75 b9469 ba3b9 c1a03 cd510 d648c d6dc6 da102 dc718 e0e12 edfa0 f13bd f8789 fa071 fa369 fe505
            float64: 00186 08fb2 14bcc 184f4 1be52 1c31e 218d2 229f9 26384 26b31 2c1a2 400e8 45b00 48dcd 5610d 5b483 5ef79 610bc 61435 62260 63fe7 70f00 7232e 73aed 73da8 74f53 787fc 7c9e9 7d8a2 81985 822d5 8f28e 8f817 91856 95ad5 9b10e a7122 a860b b1583 b5b08 b6f89 bc7e7 bccb8 c1dac c2969 c428b c668f ca5fc cb95e d538a d7497 d8e55 d9ac5 dc23a dcd6e dd82a ec1ba f0426 f7678 fd73c
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 586a34bf25b8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-special-values dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: dtypes equal-elements forward-mode gradient gradient-tails inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient gradient-tails graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            complex-special-values/complex-special: {complex128: 1.3 0.72 @6486, complex64: 1.2 0.66 @8b0b}
            every-gradient/typical: {complex128: 6.3 2.9 scaled @bbc8, complex64: 4.1 2.3 scaled @f220}
            forward-mode/moderate: {complex128: 25 20 scaled @a638, complex64: 29 21 scaled @a264, float32: 32 26 scaled @1fd0, float64: 31 26 scaled @95e9}
            forward-mode/small: {complex128: 1.1 0.69 scaled @0d98, complex64: 0.99 0.77 scaled @feb0, float32: 0.79 0.39 scaled @9f96, float64: 0.49 0.4 scaled @d043}
            forward-mode/tails: {complex128: 2.7e-09 2.1e-33 scaled @6964, complex64: 2.1 0.013 scaled @f96f, float32: 3.1 0.014 scaled @d304, float64: 2.7e-07 9.8e-35 scaled @4d83}
            forward-mode/typical: {complex128: 6.3 2.9 scaled @acfa, complex64: 4.1 2.3 scaled @0c3c, float32: 1.9 1.2 scaled @e67e, float64: 3.7 2.1 scaled @0550}
            forward-mode/whole-range: {complex128: 4.7 0.57 scaled @4202, complex64: 3.4 1.2 scaled @e19f, float32: 0.51 2.7e-08 scaled @4665, float64: 0.37 0 scaled @9b71}
            gradient-tails/landmarks: {float32: 0.33 0.0027 scaled @bff8, float64: 2.8e+14 1.4e+14 scaled @a726}
            gradient-tails/moderate: {float32: 17 7.9 scaled @3a7a, float64: 3.4e+08 1.3e+07 scaled @3de1}
            gradient-tails/near-one: {float32: 8.7 5.3 scaled @c863, float64: 5.9 4 scaled @385f}
            gradient-tails/small: {float32: 0.79 0.39 scaled @0814, float64: 0.49 0.4 scaled @c956}
            gradient-tails/tails: {float64: 2.8e+14 2.8e+14 scaled @a2c6}
            gradient-tails/typical: {float32: 1.9 1.2 scaled @b49e, float64: 3.7 2.1 scaled @7cb0}
            gradient-tails/unit: {float32: 7.2 1.8 scaled @75cd, float64: 5.4 2.2 scaled @4b50}
            gradient-tails/whole-range: {float32: 0.51 2.7e-08 scaled @d5f3, float64: 0.37 0 scaled @947b}
            gradient/landmarks: {complex128: 31 0.5 scaled @8813, complex64: 20 0.34 scaled @7739, float32: 25 0.17 scaled @bff8, float64: 11 0.2 scaled @a726}
            gradient/moderate: {complex128: 25 20 scaled @47df, complex64: 29 21 scaled @c524, float32: 32 26 scaled @3a7a, float64: 31 26 scaled @3de1}
            gradient/near-one: {complex128: 7.3 4.6 scaled @9088, complex64: 8 4.2 scaled @a99d, float32: 8.7 5.3 scaled @c863, float64: 5.9 4 scaled @385f}
            gradient/small: {complex128: 1.1 0.69 scaled @2231, complex64: 0.99 0.77 scaled @c591, float32: 0.79 0.39 scaled @0814, float64: 0.49 0.4 scaled @c956}
            gradient/tails: {complex128: 2.7e-09 2.1e-33 scaled @b2b6, complex64: 5.4 0.026 scaled @b789, float32: 12 0.027 scaled @0de7, float64: 5.3e-07 4.9e-35 scaled @a2c6}
            gradient/typical: {complex128: 6.3 2.9 scaled @fc50, complex64: 4.1 2.3 scaled @ba3a, float32: 1.9 1.2 scaled @b49e, float64: 3.7 2.1 scaled @7cb0}
            gradient/unit: {complex128: 7.4 3 scaled @4b2a, complex64: 6.1 3 scaled @983e, float32: 7.2 1.8 scaled @75cd, float64: 5.4 2.2 scaled @4b50}
            gradient/whole-range: {complex128: 0.22 3.9e-38 scaled @8619, complex64: 2.5 0.097 scaled @d415, float32: 0.51 2.7e-08 scaled @d5f3, float64: 0.37 0 scaled @947b}
            scalar-path/moderate: {complex128: 3 0.97 @8daf, complex64: 2.2 0.91 @3678, float32: 2.9 1.7 @7751, float64: 0.68 0.46 @fd4a}
            scalar-path/special: {float32: 0.34 0.34 @b330, float64: 0.33 0.33 @06a2}
            scalar-path/tails: {complex128: 2.1 0.026 @be10, complex64: 2 0.012 @f694, float32: 3.5 0.014 @1f45, float64: 0.44 0.21 @b930}
            scalar-path/whole-range: {complex128: 0.61 0.16 @6087, complex64: 1.5 0.68 @f5d9, float32: 0.61 1.6e-15 @8acc, float64: 1.1e-19 1.3e-23 @0a33}
            second-derivative/moderate: {complex128: 1.8e+16 2.3e+15 scaled @3509, complex64: 3.2e+07 6.4e+06 scaled @c4f2, float32: 98 71 scaled @0695, float64: 120 42 scaled @7654}
            second-derivative/small: {complex128: 1.8e+16 1.8e+16 scaled @4ce2, complex64: 3.4e+07 3.4e+07 scaled @c68c, float32: 4 2.6 scaled @7038, float64: 2.4 1.6 scaled @3f12}
            second-derivative/tails: {complex128: 1.1e+15 1.1e+15 scaled @67bc, complex64: 48 0.026 scaled @b6a6, float32: 12 0.054 scaled @442c, float64: 5.3e-07 0 scaled @44b2}
            second-derivative/typical: {complex128: 1.8e+16 1.7e+16 scaled @5032, complex64: 3.3e+07 3.2e+07 scaled @98d9, float32: 2.2 1.6 scaled @73a9, float64: 1.7 1.6 scaled @f8bf}
            special-values/special: {float32: 0.34 0.34 @f939, float64: 0.33 0.33 @6b5d}
            values/landmarks: {complex128: 2.4 0.67 @3be4, complex64: 2.1 0.069 @f623, float32: 3.8 0.17 @795c, float64: 0.98 0.22 @7d1b}
            values/moderate: {complex128: 3.1 1.2 @2f06, complex64: 2.6 1.1 @6d2c, float32: 3.3 1.8 @c2f1, float64: 1.2 0.45 @788b}
            values/near-one: {complex128: 2.2 0.87 @837a, complex64: 2.1 0.92 @5082, float32: 2 1.3 @ee12, float64: 1.4 0.89 @563d}
            values/overflow-edge: {complex128: 1.3e-23 1.3e-23 @47ad, complex64: 2.5e-32 2.5e-32 @d035, float32: 2.5e-32 2.5e-32 @27a6, float64: 1.3e-23 1.3e-23 @6f59}
            values/small: {complex128: 2.7 0.79 @6634, complex64: 1.9 0.84 @0fe8, float32: 2.9 1.7 @c4a3, float64: 1.2 0.75 @32ae}
            values/subnormal: {complex128: 1.3e-23 1.3e-26 @60a8, complex64: 2.5e-32 6.2e-33 @47ef, float32: 2.5e-32 3.1e-33 @488a, float64: 0 0 @de86}
            values/tails: {complex128: 2.1 0.026 @6161, complex64: 3.5 0.00038 @46bf, float32: 3.5 0.028 @6dc5, float64: 0.47 0.21 @34be}
            values/typical: {complex128: 3 1.3 @c673, complex64: 1.9 0.96 @f802, float32: 1.8 1.4 @ab91, float64: 1.4 1 @81c3}
            values/unit: {complex128: 2.5 1.1 @1ac5, complex64: 3.1 0.93 @26e8, float32: 2.4 1.4 @a632, float64: 1.5 1.1 @10f4}
            values/whole-range: {complex128: 1.5 0.34 @7b99, complex64: 2.1 0.53 @f676, float32: 2.4 9.2e-08 @5328, float64: 1 1.3e-23 @a0f8}
          static to_static:
            gradient-tails/landmarks: {float32: 0.33 0.0027 scaled @bff8, float64: 2.8e+14 1.4e+14 scaled @a726}
            gradient-tails/moderate: {float32: 17 7.9 scaled @3a7a, float64: 3.4e+08 1.3e+07 scaled @3de1}
            gradient-tails/near-one: {float32: 8.7 5.3 scaled @c863, float64: 5.9 4 scaled @385f}
            gradient-tails/small: {float32: 0.79 0.39 scaled @0814, float64: 0.49 0.4 scaled @c956}
            gradient-tails/tails: {float64: 2.8e+14 2.8e+14 scaled @a2c6}
            gradient-tails/typical: {float32: 1.9 1.2 scaled @b49e, float64: 3.7 2.1 scaled @7cb0}
            gradient-tails/unit: {float32: 7.2 1.8 scaled @75cd, float64: 5.4 2.2 scaled @4b50}
            gradient-tails/whole-range: {float32: 0.51 2.7e-08 scaled @d5f3, float64: 0.37 0 scaled @947b}
            gradient/landmarks: {complex128: 31 0.5 scaled @8813, complex64: 20 0.34 scaled @7739, float32: 25 0.17 scaled @bff8, float64: 11 0.2 scaled @a726}
            gradient/moderate: {complex128: 25 20 scaled @47df, complex64: 29 21 scaled @c524, float32: 32 26 scaled @3a7a, float64: 31 26 scaled @3de1}
            gradient/near-one: {complex128: 7.3 4.6 scaled @9088, complex64: 8 4.2 scaled @a99d, float32: 8.7 5.3 scaled @c863, float64: 5.9 4 scaled @385f}
            gradient/small: {complex128: 1.1 0.69 scaled @2231, complex64: 0.99 0.77 scaled @c591, float32: 0.79 0.39 scaled @0814, float64: 0.49 0.4 scaled @c956}
            gradient/tails: {complex128: 2.7e-09 2.1e-33 scaled @b2b6, complex64: 5.4 0.026 scaled @b789, float32: 12 0.027 scaled @0de7, float64: 5.3e-07 4.9e-35 scaled @a2c6}
            gradient/typical: {complex128: 6.3 2.9 scaled @fc50, complex64: 4.1 2.3 scaled @ba3a, float32: 1.9 1.2 scaled @b49e, float64: 3.7 2.1 scaled @7cb0}
            gradient/unit: {complex128: 7.4 3 scaled @4b2a, complex64: 6.1 3 scaled @983e, float32: 7.2 1.8 scaled @75cd, float64: 5.4 2.2 scaled @4b50}
            gradient/whole-range: {complex128: 0.22 3.9e-38 scaled @8619, complex64: 2.5 0.097 scaled @d415, float32: 0.51 2.7e-08 scaled @d5f3, float64: 0.37 0 scaled @947b}
            special-values/special: {float32: 0.34 0.34 @f939, float64: 0.33 0.33 @6b5d}
            values/landmarks: {complex128: 2.4 0.67 @3be4, complex64: 2.1 0.069 @f623, float32: 3.8 0.17 @795c, float64: 0.98 0.22 @7d1b}
            values/moderate: {complex128: 3.1 1.2 @2f06, complex64: 2.6 1.1 @6d2c, float32: 3.3 1.8 @c2f1, float64: 1.2 0.45 @788b}
            values/near-one: {complex128: 2.2 0.87 @837a, complex64: 2.1 0.92 @5082, float32: 2 1.3 @ee12, float64: 1.4 0.89 @563d}
            values/overflow-edge: {complex128: 1.3e-23 1.3e-23 @47ad, complex64: 2.5e-32 2.5e-32 @d035, float32: 2.5e-32 2.5e-32 @27a6, float64: 1.3e-23 1.3e-23 @6f59}
            values/small: {complex128: 2.7 0.79 @6634, complex64: 1.9 0.84 @0fe8, float32: 2.9 1.7 @c4a3, float64: 1.2 0.75 @32ae}
            values/subnormal: {complex128: 1.3e-23 1.3e-26 @60a8, complex64: 2.5e-32 6.2e-33 @47ef, float32: 2.5e-32 3.1e-33 @488a, float64: 0 0 @de86}
            values/tails: {complex128: 2.1 0.026 @6161, complex64: 3.5 0.00038 @46bf, float32: 3.5 0.028 @6dc5, float64: 0.47 0.21 @34be}
            values/typical: {complex128: 3 1.3 @c673, complex64: 1.9 0.96 @f802, float32: 1.8 1.4 @ab91, float64: 1.4 1 @81c3}
            values/unit: {complex128: 2.5 1.1 @1ac5, complex64: 3.1 0.93 @26e8, float32: 2.4 1.4 @a632, float64: 1.5 1.1 @10f4}
            values/whole-range: {complex128: 1.5 0.34 @7b99, complex64: 2.1 0.53 @f676, float32: 2.4 9.2e-08 @5328, float64: 1 1.3e-23 @a0f8}
        cases:
          dynamic:
            complex128: 029f2 06ce4 1662d 187ab 19343 1de48 1ebf6 21be5 283b2 2fef0 385db 3f82c 4003a 4127f 57d6c 59d48 6c889 6e94c 79f4e 7ec53 80aa1 89bd7 9619d 973e8 99300 9947f a4622 a9389 af406 b3e68 bc82b bf628 c6e54 cc682 cd6c9 d48cd d4fbc d5d9f d719c d90de dd87a de751 df862 e9fc5 eca74 efd9c f97cc f9c45 fb210 fc091 fe195
            complex64: 129ba 1635b 198b2 24b71 27750 2886f 29115 35a70 39716 3b267 45e43 4990d 4f5a9 505c4 51b58 5b5b3 65440 6aa40 6b275 6ed34 72018 743ee 74942 74b08 7a3a5 7a860 7c8d9 7db4d 7e639 7e9c2 7f97c 80d47 82eef 86913 8aa88 8d052 9ac2e a7a39 a839c ab43f c4b26 c6e68 ca2c2 d6c03 d71eb d9037 e08ae e7906 e858c ede90 f28b6
            float32: 002be 058a0 08943 0cef7 18d2f 1a938 1a960 1bddc 1ddfd 1f0b7 20e3f 28ad9 2d278 2f805 30b02 33861 358fe 3ba6b 3bec4 3f8eb 41d94 435af 48d16 4d998 4dcd8 57f32 5cb65 648df 64a5c 6a385 6a3a0 6afdc 6b44b 74ef7 7e57d 81066 86206 8d6ce 8ff59 921db 95b92 9767b 9eaaa a7de0 a90ea a9cec abe36 b8b75 b9469 ba3b9 c1a03 cd510 d648c d6dc6 da102 dc718 e0e12 edfa0 f13bd f8789 fa071 fa369 fe505
            float64: 00186 08fb2 14bcc 184f4 1be52 1c31e 218d2 229f9 26384 26b31 2c1a2 400e8 45b00 48dcd 5610d 5b483 5ef79 610bc 61435 62260 63fe7 70f00 7232e 73aed 73da8 74f53 787fc 7c9e9 7d8a2 81985 822d5 8f28e 8f817 91856 95ad5 9b10e a7122 a860b b1583 b5b08 b6f89 bc7e7 bccb8 c1dac c2969 c428b c668f ca5fc cb95e d538a d7497 d8e55 d9ac5 dc23a dcd6e dd82a ec1ba f0426 f7678 fb60b fd73c
          static to_static:
            complex128: 19343 1de48 1ebf6 21f6a 2345b 283b2 2fef0 3f82c 57d6c 6c889 6e94c 9e721 a4622 aa302 b3e68 bc82b bf628 cc682 cd6c9 d4fbc d90de df862 e8979 efd9c f9c45 fe195
            complex64: 02a26 1a215 26f42 27750 2886f 2b2d9 35a70 45e43 4f5a9 51b58 65440 6aa40 6ed34 74b08 7a860 7c8d9 80d47 81c1d 86913 8aa88 8d052 c4a6b ca2c2 d6c03 d71eb e08ae ede90
            float32: 002be 058a0 08943 0cef7 1a960 1bddc 1ddfd 28ad9 2d278 3ba6b 3bec4 3f8eb 48d16 4c943 4dcd8 57f32 5cb65 6a385 74ef7 86206 8cb21 8ff59 921db 95b92 a7de0 abe36 aedec b8b75 cd510 d3557 da102 e65ff edfa0 f13bd f8789 fc41d fe505
            float64: 08fb2 1be52 1c31e 218d2 29062 400e8 42cf5 48dcd 5610d 59d3e 5ef79 610bc 62260 70f00 74f53 787fc 7d8a2 81985 8f28e 91856 92966 9b10e a7122 a860b b1583 b1952 b6f89 bc7e7 bccb8 c428b cb95e d8e55 dc23a dcd6e f0426 fb60b fd73c
        failing:
          gradient-tails/drawn-grad-out: {dynamic: {float32: '@513b98ca 3VVJDoMwEPtLzjlAxrRSv4L4RyXE3wsFJGNmIKceainKNouZJYypTa++H/KY3vOitTa3OTUdmu8o87BtvWA/XwZIZr/juYgOg/ds07Oj+iof4e7exIY5PEqlD4/jjuKcWyB7x73Gn+73NYK4eXuSS8M05ISoShjAcV7AUTaqGtCXgEYn9wjYG866gB9hzSz75jPWUZ4cKa0Sj6sn35EPkB7z87JkOM7MjX0ZzvFQPRNOmiu1xa+AF7NNb62Sh1cl/wKujh9jje4ziq4yM8nPFbx+UVtafzW+tJdq/Ot7YlKjVxlgGa/HItkI+m7dIXqx1b/2zpUs63h/IhxjvFTJ9AE=', float64: '@64fedd71 lVRbjsMgDLwL3/nA5IG7V6n60XS7Z1ip6t03DjYMJOxqLaHwsMfjweHlyH1cr7fh5b63CY000OC82J29Z07fMyOYh45Pzwxzbr6IN+kew9yMYT3q/MKFF3KeTnzPuLT5zRZOw2z9R61zo1/kxNPw5AxzWQ22F5szrOWhsRGwJB/ei9izw3eGXBOX3Gutnbu9b4Obzrpku4Ug0V/saRuBUmTw+g26b2viMrRCOTdf2SfivOcVkz4Bw6e12R4neS4QOxfsPW5TiEbOvrKHQ/xIVBo1X9A1cM5rX/hZfPbzyY9WjVFc1Ab57T5R/azm5ZgvaxmVM+hnvoYhc9Pd6t99mSvudsuGL12zn3Hhnut9pi7O2ll+wEhdEjtvCTK2dfW1bliKCq1vVsGYUFH/L0MMNApc4wOfNu8BM5SbzV1yr28G37U2T49TmyP7h1qzqg59Fyj2fc447Db9ci901KfV5jSHvXnw90uHvH8A'}}
          gradient-tails/landmarks: {dynamic static to_static: {float32: '@bff879e7 q1YyULKKjo7VqVaqADIMjQ11DHWUDEDA2MQABcD4Jmji2ICpCaoedAASN8ajBpddyGrxuQPZflMsZoDETAi4EdkOZPeamGC3mxjzkN2DTx0MoLsd3S50dfjcRY7ZQLZSbG1sLQA=', float64: '@a726dc26 fVFJDoAgDPxLzxw6dSN+xXDwwhtMjH9XsaiAOAlh6TCdtisxjdPkzErLcUADA0N8QGBZxHLEeU92jaFXTl9yIw/zpRU0+Yn94a3xBlSn8JW/S/k/ePHqQ1f0dmt1lTpgq57yHDdf0p4ldbTav6HO+fIQ0P7MBWV/8t585pg17p8ZkdvctgM='}}
          gradient-tails/moderate: {dynamic static to_static: {float32: '@3a7a8848 jVBBCgAhCPyL5w6l7WW/Ev5jIfr71rKCiFIDkqOjDnXIcLfGqcMzk0IllQT5qvkLnEF/viD1FVVppKdfNDMamuud3h47b/URdn0yO8jxgYc3PI8CdOoUaHfeT+5ZLnkN/s3jSgc8eLw=', float64: '@3de1e10d lVFBDsMgDPtLzhxgheH1KxWHdtofJlX9+4YgqovgUEsoIQmxE3axMi9LMrt8/46bnHFGbMYKa4Fie3DkPwY1I2jP0Fju52sM5CtA96n6L5y6WLPv1Pa0tPyKJ8pRbDdmDc3+IopO7ZdzzKUzaCw2OZ7lXd9G6pX5+F8yPgO9gbg8Tu7tujtJRzp+'}}
          gradient-tails/tails: {dynamic static to_static: {float32: '@0de78815 dVFBDsAgCPsLZw8a4LKvGP+xxPj3aTKS2jkvoG2hYJcsV60tdblnUrSkkiS75e2Y7XEdnXnwVm7vPTiRG2CIY3SqxVojnD041eQ31LDP4LPuz+uJ79DDQIf+eE6cBbU4e/RQ++6DdUqe+K+4Fu/ztMeJSRttPA==', float64: '@a2c68975 ZVBBDgIhDPwLZw5tiVL9yoaDG/UNJpv9uy22UCIJoQzT6TBHgnTftpaP9JECC2bMCZiBiAHeDCibUGpZBHaS4X5Hnpt+mL47V3FEHhiYJj6Dhpz4snfv0zm30HuZ2r2vCl54cBWLW3lds9g8mjPc77jD9Of9g2fecLce043ZRH+dU43nf77+zxtZVvMc8nOua2jtufv/O5d58Q77qg9o3nh6X/J+hOx8ftBI7WznFw=='}}
          gradient-tails/whole-range: {dynamic static to_static: {float32: '@d5f37b62 q1YyULKKjo7VqVaqADIMjQ11DHWUDIYLMDYZMKuVYmtjawE='}}
          second-derivative/moderate: {dynamic: {complex128: '@35097549 hVJBjsMgDPwL5xxiwjZkv1LlEAK8oVLVv6+xTXBZ1EayMsHjGdvhaWbze7/v09M8EMACE0wGsp/1Y4/2DYgh+dmuGCcHcRziiLmA4TEQ28S5eka41IhefcPKerDJO7V8qbVSa2+IN8Gh6VE/J3uW3skvCN44Dz+eeq91b/NZzhNe1KyO+yFcerupXrCmcmERj4M55Cs7tOCJq7UL5/L2PJOtGpKjPYQ2a+EUTeIXTcdcmsup/wCy/1POXdu93hvpeNnT+t4f+WxcZ/bXjjdicEvq378idd9RIvPWL07sInc19V31wiCX/3sts/Kotcegl9jp6XyP+3k+zapxGpxr7fRFrz+r/DzwiooTBv49f9RX30/+kIt8K15/', complex64: '@c4f27c8f hVNLDoQgDL0LaxZUF9a5inEx/s4wifHuI0xBeNTxJQb6ef1Rd+PMaxhGu5vPeaGWLFnjNCxcyuspT/w736xSVPTCAxDpMagBPXKZQ20Ff+XLhr4d13rE+mDHfnE2Hr0yr4jtJv6c6WOf2myl5wpT9hZykgO/Tt5M40MtZjxGa+hhQ1KGDTo8v2BbWPdBvtyDPPN1j7aGU9zE8zna0jdtTFaD3458k4Iseqwb9dUEs9xFv7keY2IerC/WH3UNbPQGPbrLflef9kcVPKpnjDX9hfj5LTm+'}}
          second-derivative/small: {dynamic: {complex128: '@4ce20e3b dVNRDoMgDL0L335QcIq7yuLHpvMMS4x3Hy10rZWZNEChfa+vdXfe3R+PudvdJ28gQgediz55mJLHNSxl5Y/2W/av2WJ9E8uZ78Oz+LUBpNMdxyIO5UJL2bYz3i8nyB3dL7LHnGHMubYGbvXBWzg0c4zCn86vcg698EEf3SHXScVGyUHrUDFT5Z0MrsLRRphrqUfXbuMA37yv/hBUrr74YTjrabmQdqvw13108zF3DhoTAhzNU3K7VvPPuIvYGVb9N1lm1Sqfujq2u0wxVUk7tVotn/nCIp3Tb3AiMT+8BEvXR6oGgx8V/qD8upZFpocn2vLCWFB/ANaCHaQupbYWPKWB8TXXqeDqztNU9qYnt2tOq53Fh6ozTsnxBQ==', complex64: '@c68c85e4 fVNJDsMgDPwL5xxsQiXoV6ocmqp5Q6Uofy9QTMfUqaUoxPEyHg+7I3e93ZZpd6984JknnhzPkZgiKduyb479XJ9sEldz2kPPqL4lj9n2i1WfN/49jLgwxAkeD/2CxjPi7PlrqwG4S8+CF3MqBwFqeY1TnT3MQvGLmTVvlD79e/3y/w51glE/tdqsOVCzD9yiT/EWzrkp5pZjyYowVGJ1+csyxiFSMjYmtrZNjEqSmPVXCag26VUZGzGx7tPVFyAP5lKzle1djNlEaTzk4Y0YtiTx9Z10XWtjZ1x0v3Ujt5ObhTsJhn+DnKTxV/4a1qKS4w0='}}
          second-derivative/tails: {dynamic: {complex128: '@67bc9e78 q1YyULKKjo7VqVaqADIMjQ11DHWUDEbBsAaGJhYGSrG1sTpKhjhi3yjZAkUHIT42QIwaQvrwmQGTw+c2XGqwmpdEunvJCRdSzCNFDy69uNyISz0oZdQCAA=='}}
          second-derivative/typical: {dynamic: {complex128: '@5032dc0c q1YyULKKjo7VqVaqADKMTXUMdZSMDSwMQNgoDUFjYyNjmLhRKhI7Dbc4hj4cWCm2NlZHyRC3I9Edi00Mm6OR5dD1gyytBQA=', complex64: '@98d9b81b q1YyULKKjo7VqVaqADKMTXUMdZQMjSwMULAxGh+bGDY12OQNoWx86qFqlGJrY4GuweFAYyTD0C0iF6Prx8Y3QjiuFgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 586a34bf25b8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.3 0.72 @6486, complex64: 1.2 0.66 @8b0b}
            scalar-path/moderate: {complex128: 3 0.97 @8daf, complex64: 2.2 0.91 @3678, float16: 0.47 0.41 @14f9, float32: 0.87 0.68 @7751, float64: 0.8 0.69 @fd4a}
            scalar-path/special: {float16: 0.26 0.26 @f267, float32: 0.34 0.34 @b330, float64: 0.33 0.33 @06a2}
            scalar-path/tails: {complex128: 2.1 0.026 @be10, complex64: 2 0.012 @f694, float16: 0.00041 0.00028 @3140, float32: 0.91 0.014 @1f45, float64: 0.44 0.21 @b930}
            scalar-path/whole-range: {complex128: 0.61 0.16 @6087, complex64: 1.5 0.68 @f5d9, float16: 0.47 0.37 @56f5, float32: 0.39 1.6e-15 @8acc, float64: 1.1e-19 1.3e-23 @0a33}
            special-values/special: {float16: 0.26 0.26 @e5bd, float32: 0.34 0.34 @f939, float64: 0.33 0.33 @6b5d}
            values/landmarks: {complex128: 2.4 0.67 @3be4, complex64: 2.1 0.069 @f623, float16: 0.5 0.1 @f548, float32: 0.93 0.099 @795c, float64: 0.97 0.22 @7d1b}
            values/moderate: {complex128: 3.1 1.2 @2f06, complex64: 2.6 1.1 @6d2c, float16: 0.5 0.39 @8d61, float32: 0.92 0.83 @c2f1, float64: 0.8 0.61 @788b}
            values/near-one: {complex128: 2.2 0.87 @837a, complex64: 2.1 0.92 @5082, float16: 0.49 0.42 @ca03, float32: 0.92 0.7 @ee12, float64: 0.78 0.53 @563d}
            values/overflow-edge: {complex128: 1.3e-23 1.3e-23 @47ad, complex64: 2.5e-32 2.5e-32 @d035, float16: 7e-06 3.1e-06 @95cf, float32: 2.5e-32 2.5e-32 @27a6, float64: 1.3e-23 1.3e-23 @6f59}
            values/small: {complex128: 2.7 0.79 @6634, complex64: 1.9 0.84 @0fe8, float16: 0.5 0.39 @959d, float32: 0.94 0.41 @c4a3, float64: 0.87 0.56 @32ae}
            values/subnormal: {complex128: 1.3e-23 1.3e-26 @60a8, complex64: 2.5e-32 6.2e-33 @47ef, float16: 1.2e-06 1.5e-07 @9262, float32: 2.5e-32 3.1e-33 @488a, float64: 0 0 @de86}
            values/tails: {complex128: 2.1 0.026 @6161, complex64: 3.5 0.00038 @46bf, float16: 0.00045 0.00019 @d449, float32: 0.91 0.023 @6dc5, float64: 0.69 0.21 @34be}
            values/typical: {complex128: 3 1.3 @c673, complex64: 1.9 0.96 @f802, float16: 0.5 0.49 @8508, float32: 1.1 0.65 @ab91, float64: 0.86 0.64 @81c3}
            values/unit: {complex128: 2.5 1.1 @1ac5, complex64: 3.1 0.93 @26e8, float16: 0.5 0.45 @2ec1, float32: 1.2 0.78 @a632, float64: 0.93 0.71 @10f4}
            values/whole-range: {complex128: 1.5 0.34 @7b99, complex64: 2.1 0.53 @f676, float16: 0.5 0.35 @bdd5, float32: 0.85 9.2e-08 @5328, float64: 0.58 1.3e-23 @a0f8}
        cases:
          eager:
            complex128: 029f2 06ce4 1662d 187ab 19343 1de48 1ebf6 21be5 283b2 2fef0 385db 4003a 4127f 57d6c 59d48 6c889 6e94c 79f4e 7ec53 80aa1 89bd7 9619d 973e8 99300 9947f a4622 a9389 af406 b3e68 bc82b bf628 c6e54 cc682 cd6c9 d48cd d4fbc d5d9f d719c d90de dd87a de751 df862 e9fc5 eca74 efd9c f97cc f9c45 fb210 fc091 fe195
            complex64: 129ba 1635b 198b2 24b71 27750 2886f 29115 35a70 39716 3b267 4990d 4f5a9 505c4 51b58 5b5b3 65440 6aa40 6b275 6ed34 72018 743ee 74942 74b08 7a3a5 7a860 7c8d9 7db4d 7e639 7e9c2 7f97c 80d47 82eef 86913 8aa88 8d052 9ac2e a7a39 a839c ab43f c4b26 c6e68 ca2c2 d6c03 d71eb d9037 e08ae e7906 e858c ede90 f28b6
            float16: 02a83 0781c 2510b 31db4 36f09 4294c 55b71 58264 595b6 5b7be 60eda 61953 65446 6a61b 6aebe 817b6 873b3 943ea 99ca2 9fd74 a8a74 b0e82 b8452 b9fb2 c2547 c957c cd36f d4a42 d624e d6df0 dedff e28a8 e3b3f f4e19
            float32: 002be 058a0 08943 0cef7 18d2f 1a938 1a960 1bddc 1ddfd 1f0b7 20e3f 28ad9 2d278 2f805 30b02 33861 358fe 3ba6b 3bec4 3f8eb 41d94 435af 48d16 4d998 4dcd8 57f32 5cb65 648df 64a5c 6a385 6a3a0 6afdc 6b44b 74ef7 7e57d 81066 86206 8d6ce 8ff59 921db 95b92 9767b 9eaaa a7de0 a90ea a9cec abe36 b8b75 b9469 ba3b9 c1a03 cd510 d648c d6dc6 da102 dc718 e0e12 edfa0 f13bd f8789 fa071 fa369 fe505
            float64: 00186 08fb2 14bcc 184f4 1be52 1c31e 218d2 229f9 26384 26b31 2c1a2 400e8 45b00 48dcd 5610d 5b483 5ef79 610bc 61435 62260 63fe7 70f00 7232e 73aed 73da8 74f53 787fc 7c9e9 7d8a2 81985 822d5 8f28e 8f817 91856 95ad5 9b10e a7122 a860b b1583 b5b08 b6f89 bc7e7 bccb8 c1dac c2969 c428b c668f ca5fc cb95e d538a d7497 d8e55 d9ac5 dc23a dcd6e dd82a ec1ba f0426 f7678 fd73c
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 586a34bf25b8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient gradient-tails signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.3 0.72 @6486, complex64: 1.2 0.66 @8b0b}
            every-gradient/typical: {complex128: 6.3 2.9 scaled @bbc8, complex64: 4.1 2.3 scaled @f220}
            forward-mode/moderate: {complex128: 25 20 scaled @a638, complex64: 29 21 scaled @a264, float32: 31 19 scaled @1fd0, float64: 31 26 scaled @95e9}
            forward-mode/small: {complex128: 1.1 0.69 scaled @0d98, complex64: 0.99 0.77 scaled @feb0, float32: 0.47 0.37 scaled @9f96, float64: 0.49 0.4 scaled @d043}
            forward-mode/tails: {complex128: 2.4e-09 5.4e-32 scaled @6964, complex64: 2.9 0.0069 scaled @f96f, float32: 30 0.012 scaled @d304, float64: 7.3e-06 1.5e-23 scaled @4d83}
            forward-mode/typical: {complex128: 6.3 2.9 scaled @acfa, complex64: 4.1 2.3 scaled @0c3c, float32: 1.8 1.2 scaled @e67e, float64: 3.2 1.8 scaled @0550}
            forward-mode/whole-range: {complex128: 4.7 0.57 scaled @4202, complex64: 3.4 1.2 scaled @e19f, float32: 25 1.9e-07 scaled @4665, float64: 0.37 0 scaled @9b71}
            forward-twice/moderate: {complex128: 100 26 scaled @0ef5, complex64: 120 77 scaled @12b6, float32: 120 100 scaled @e490, float64: 120 96 scaled @984d}
            forward-twice/small: {complex128: 4 2.3 scaled @d2f5, complex64: 3.1 1.9 scaled @6045, float32: 2.3 1.3 scaled @7a25, float64: 2.7 1.6 scaled @3b93}
            forward-twice/tails: {complex128: 2.4e-09 2.7e-32 scaled @a5d5, complex64: 68 0.046 scaled @0d08, float32: 61 0.034 scaled @2cc3, float64: 7.3e-06 7.4e-24 scaled @260a}
            forward-twice/typical: {complex128: 8.7 3.8 scaled @6b8d, complex64: 4.8 3.4 scaled @637f, float32: 2.2 1.3 scaled @8d7b, float64: 2.2 1.7 scaled @9677}
            gradient-tails/landmarks: {float32: 0.33 0.0027 scaled @bff8, float64: 2.8 1.1 scaled @a726}
            gradient-tails/moderate: {float32: 10 8.5 scaled @3a7a, float64: 4.1 2.4 scaled @3de1}
            gradient-tails/near-one: {float32: 8.3 4.2 scaled @c863, float64: 2.6 2.1 scaled @385f}
            gradient-tails/small: {float32: 0.47 0.37 scaled @0814, float64: 2.4 2 scaled @c956}
            gradient-tails/tails: {float64: 2.1 1.4 scaled @a2c6}
            gradient-tails/typical: {float32: 1.8 1.2 scaled @b49e, float64: 2.5 2 scaled @7cb0}
            gradient-tails/unit: {float32: 2.9 1.3 scaled @75cd, float64: 3.5 2.2 scaled @4b50}
            gradient-tails/whole-range: {float32: 340 6.5e-06 scaled @d5f3, float64: 2.1 0 scaled @947b}
            gradient/landmarks: {complex128: 31 0.5 scaled @8813, complex64: 15 0.32 scaled @7739, float32: 9.7 0.14 scaled @bff8, float64: 2.8 1.1 scaled @a726}
            gradient/moderate: {complex128: 25 20 scaled @47df, complex64: 29 21 scaled @c524, float32: 31 19 scaled @3a7a, float64: 4.1 2.4 scaled @3de1}
            gradient/near-one: {complex128: 7.3 4.6 scaled @9088, complex64: 8 4.2 scaled @a99d, float32: 8.3 4.2 scaled @c863, float64: 2.6 2.1 scaled @385f}
            gradient/small: {complex128: 1.1 0.69 scaled @2231, complex64: 0.99 0.77 scaled @c591, float32: 0.47 0.37 scaled @0814, float64: 2.4 2 scaled @c956}
            gradient/tails: {complex128: 4.7e-09 1.1e-31 scaled @b2b6, complex64: 2.9 0.014 scaled @b789, float32: 15 0.012 scaled @0de7, float64: 2.1 1.4 scaled @a2c6}
            gradient/typical: {complex128: 6.3 2.9 scaled @fc50, complex64: 4.1 2.3 scaled @ba3a, float32: 1.8 1.2 scaled @b49e, float64: 2.5 2 scaled @7cb0}
            gradient/unit: {complex128: 7.4 3 scaled @4b2a, complex64: 6.1 3 scaled @983e, float32: 2.9 1.3 scaled @75cd, float64: 3.5 2.2 scaled @4b50}
            gradient/whole-range: {complex128: 0.22 8.8e-51 scaled @8619, complex64: 2.5 0.097 scaled @d415, float32: 0.51 2.7e-08 scaled @d5f3, float64: 2.1 0 scaled @947b}
            half-gradient/landmarks: {bfloat16: 0.69 0.013 @b512, float16: 1.9 0.39 @e507}
            half-gradient/moderate: {bfloat16: 4.4 2.7 @92f2, float16: 4.4 3.6 @83f4}
            half-gradient/near-one: {bfloat16: 3.7 1.9 @82dd, float16: 4.1 1.9 @a879}
            half-gradient/small: {bfloat16: 0.53 0.41 @88e5, float16: 0.51 0.41 @82aa}
            half-gradient/tails: {float16: 4.3 3.2 @8bae}
            half-gradient/typical: {bfloat16: 1.2 0.72 @34ec, float16: 0.98 0.69 @7752}
            half-gradient/unit: {bfloat16: 2.3 0.92 @9472, float16: 2.2 0.79 @4cd1}
            half-gradient/whole-range: {bfloat16: 0.65 7e-05 @a21d, float16: 1.7 0.51 @975f}
            scalar-path/moderate: {bfloat16: 0.48 0.32 @1d56, complex128: 3 0.97 @8daf, complex64: 2.2 0.91 @3678, float16: 0.47 0.41 @14f9, float32: 3.4 2 @7751, float64: 0.68 0.46 @fd4a}
            scalar-path/special: {bfloat16: 0.032 0.032 @924f, float16: 0.26 0.26 @f267, float32: 0.34 0.34 @b330, float64: 0.33 0.33 @06a2}
            scalar-path/tails: {bfloat16: 5.4e-06 4.1e-08 @abba, complex128: 2.1 0.026 @be10, complex64: 2 0.012 @f694, float16: 0.00041 0.00028 @3140, float32: 3.5 0.014 @1f45, float64: 0.44 0.21 @b930}
            scalar-path/whole-range: {bfloat16: 0.19 2e-07 @5bb2, complex128: 0.61 0.16 @6087, complex64: 1.5 0.68 @f5d9, float16: 0.47 0.37 @56f5, float32: 0.39 1.6e-15 @8acc, float64: 1.1e-19 1.3e-23 @0a33}
            second-derivative/moderate: {complex128: 100 26 scaled @3509, complex64: 120 77 scaled @c4f2, float32: 120 100 scaled @0695, float64: 16 2.5 scaled @7654}
            second-derivative/small: {complex128: 4 2.3 scaled @4ce2, complex64: 3.1 1.9 scaled @c68c, float32: 2.3 1.3 scaled @7038, float64: 100 68 scaled @3f12}
            second-derivative/tails: {complex128: 4.7e-09 2.5e-31 scaled @67bc, complex64: 68 0.093 scaled @b6a6, float32: 59 0.068 scaled @442c, float64: 2.4 1.4 scaled @44b2}
            second-derivative/typical: {complex128: 8.7 3.8 scaled @5032, complex64: 4.8 3.4 scaled @98d9, float32: 2.2 1.3 scaled @73a9, float64: 8.2 3.7 scaled @f8bf}
            special-values/special: {bfloat16: 0.032 0.032 @dc04, float16: 0.26 0.26 @e5bd, float32: 0.34 0.34 @f939, float64: 0.33 0.33 @6b5d}
            values/landmarks: {bfloat16: 0.32 8.8e-06 @4d8f, complex128: 2.4 0.67 @3be4, complex64: 2.1 0.069 @f623, float16: 0.5 0.1 @f548, float32: 3.8 0.17 @795c, float64: 3.3 0.86 @7d1b}
            values/moderate: {bfloat16: 0.5 0.39 @a665, complex128: 3.1 1.2 @2f06, complex64: 2.6 1.1 @6d2c, float16: 0.5 0.39 @8d61, float32: 3.4 1.9 @c2f1, float64: 5 2.1 @788b}
            values/near-one: {bfloat16: 0.49 0.44 @7ed3, complex128: 2.2 0.87 @837a, complex64: 2.1 0.92 @5082, float16: 0.49 0.42 @ca03, float32: 1.5 1 @ee12, float64: 1.7 1 @563d}
            values/overflow-edge: {bfloat16: 3.8e-37 3.8e-37 @34c2, complex128: 1.3e-23 1.3e-23 @47ad, complex64: 2.5e-32 2.5e-32 @d035, float16: 7e-06 3.1e-06 @95cf, float32: 2.5e-32 2.5e-32 @27a6, float64: 1.3e-23 1.3e-23 @6f59}
            values/small: {bfloat16: 0.49 0.3 @3d74, complex128: 2.7 0.79 @6634, complex64: 1.9 0.84 @0fe8, float16: 0.5 0.39 @959d, float32: 1.4 0.77 @c4a3, float64: 1.1 0.66 @32ae}
            values/subnormal: {float16: 1.2e-06 1.5e-07 @9262}
            values/tails: {bfloat16: 5.1e-05 4.4e-07 @954a, complex128: 2.1 0.026 @6161, complex64: 3.5 0.00058 @46bf, float16: 0.00045 0.00019 @d449, float32: 3.5 0.028 @6dc5, float64: 4.8 0.79 @34be}
            values/typical: {bfloat16: 0.48 0.42 @a514, complex128: 3 1.3 @c673, complex64: 1.9 0.96 @f802, float16: 0.5 0.49 @8508, float32: 1.4 1.1 @ab91, float64: 1.5 1 @81c3}
            values/unit: {bfloat16: 0.49 0.45 @57fc, complex128: 2.5 1.1 @1ac5, complex64: 3.1 0.93 @26e8, float16: 0.5 0.45 @2ec1, float32: 1.2 0.94 @a632, float64: 2.1 1.1 @10f4}
            values/whole-range: {bfloat16: 0.44 8.4e-12 @8bf3, complex128: 1.5 0.34 @7b99, complex64: 2.1 0.53 @f676, float16: 0.5 0.35 @bdd5, float32: 1.3 9.2e-08 @5328, float64: 0.92 1.3e-23 @a0f8}
          tf.function:
            gradient-tails/landmarks: {float32: 0.33 0.0027 scaled @bff8, float64: 2.8 1.1 scaled @a726}
            gradient-tails/moderate: {float32: 10 8.5 scaled @3a7a, float64: 4.1 2.4 scaled @3de1}
            gradient-tails/near-one: {float32: 8.3 4.2 scaled @c863, float64: 2.6 2.1 scaled @385f}
            gradient-tails/small: {float32: 0.47 0.37 scaled @0814, float64: 2.4 2 scaled @c956}
            gradient-tails/tails: {float64: 2.1 1.4 scaled @a2c6}
            gradient-tails/typical: {float32: 1.8 1.2 scaled @b49e, float64: 2.5 2 scaled @7cb0}
            gradient-tails/unit: {float32: 2.9 1.3 scaled @75cd, float64: 3.5 2.2 scaled @4b50}
            gradient-tails/whole-range: {float32: 340 6.5e-06 scaled @d5f3, float64: 2.1 0 scaled @947b}
            gradient/landmarks: {complex128: 31 0.5 scaled @8813, complex64: 15 0.32 scaled @7739, float32: 9.7 0.14 scaled @bff8, float64: 2.8 1.1 scaled @a726}
            gradient/moderate: {complex128: 25 20 scaled @47df, complex64: 29 21 scaled @c524, float32: 31 19 scaled @3a7a, float64: 4.1 2.4 scaled @3de1}
            gradient/near-one: {complex128: 7.3 4.6 scaled @9088, complex64: 8 4.2 scaled @a99d, float32: 8.3 4.2 scaled @c863, float64: 2.6 2.1 scaled @385f}
            gradient/small: {complex128: 1.1 0.69 scaled @2231, complex64: 0.99 0.77 scaled @c591, float32: 0.47 0.37 scaled @0814, float64: 2.4 2 scaled @c956}
            gradient/tails: {complex128: 4.7e-09 1.1e-31 scaled @b2b6, complex64: 2.9 0.014 scaled @b789, float32: 15 0.012 scaled @0de7, float64: 2.1 1.4 scaled @a2c6}
            gradient/typical: {complex128: 6.3 2.9 scaled @fc50, complex64: 4.1 2.3 scaled @ba3a, float32: 1.8 1.2 scaled @b49e, float64: 2.5 2 scaled @7cb0}
            gradient/unit: {complex128: 7.4 3 scaled @4b2a, complex64: 6.1 3 scaled @983e, float32: 2.9 1.3 scaled @75cd, float64: 3.5 2.2 scaled @4b50}
            gradient/whole-range: {complex128: 0.22 8.8e-51 scaled @8619, complex64: 2.5 0.097 scaled @d415, float32: 0.51 2.7e-08 scaled @d5f3, float64: 2.1 0 scaled @947b}
            special-values/special: {bfloat16: 0.032 0.032 @dc04, float16: 0.26 0.26 @e5bd, float32: 0.34 0.34 @f939, float64: 0.33 0.33 @6b5d}
            values/landmarks: {bfloat16: 0.32 8.8e-06 @4d8f, complex128: 2.4 0.67 @3be4, complex64: 2.1 0.069 @f623, float16: 0.5 0.1 @f548, float32: 3.8 0.17 @795c, float64: 3.3 0.86 @7d1b}
            values/moderate: {bfloat16: 0.5 0.39 @a665, complex128: 3.1 1.2 @2f06, complex64: 2.6 1.1 @6d2c, float16: 0.5 0.39 @8d61, float32: 3.4 1.9 @c2f1, float64: 5 2.1 @788b}
            values/near-one: {bfloat16: 0.49 0.44 @7ed3, complex128: 2.2 0.87 @837a, complex64: 2.1 0.92 @5082, float16: 0.49 0.42 @ca03, float32: 1.5 1 @ee12, float64: 1.7 1 @563d}
            values/overflow-edge: {bfloat16: 3.8e-37 3.8e-37 @34c2, complex128: 1.3e-23 1.3e-23 @47ad, complex64: 2.5e-32 2.5e-32 @d035, float16: 7e-06 3.1e-06 @95cf, float32: 2.5e-32 2.5e-32 @27a6, float64: 1.3e-23 1.3e-23 @6f59}
            values/small: {bfloat16: 0.49 0.3 @3d74, complex128: 2.7 0.79 @6634, complex64: 1.9 0.84 @0fe8, float16: 0.5 0.39 @959d, float32: 1.4 0.77 @c4a3, float64: 1.1 0.66 @32ae}
            values/subnormal: {float16: 1.2e-06 1.5e-07 @9262}
            values/tails: {bfloat16: 5.1e-05 4.4e-07 @954a, complex128: 2.1 0.026 @6161, complex64: 3.5 0.00058 @46bf, float16: 0.00045 0.00019 @d449, float32: 3.5 0.028 @6dc5, float64: 4.8 0.79 @34be}
            values/typical: {bfloat16: 0.48 0.42 @a514, complex128: 3 1.3 @c673, complex64: 1.9 0.96 @f802, float16: 0.5 0.49 @8508, float32: 1.4 1.1 @ab91, float64: 1.5 1 @81c3}
            values/unit: {bfloat16: 0.49 0.45 @57fc, complex128: 2.5 1.1 @1ac5, complex64: 3.1 0.93 @26e8, float16: 0.5 0.45 @2ec1, float32: 1.2 0.94 @a632, float64: 2.1 1.1 @10f4}
            values/whole-range: {bfloat16: 0.44 8.4e-12 @8bf3, complex128: 1.5 0.34 @7b99, complex64: 2.1 0.53 @f676, float16: 0.5 0.35 @bdd5, float32: 1.3 9.2e-08 @5328, float64: 0.92 1.3e-23 @a0f8}
        cases:
          eager:
            bfloat16: 01a78 17363 1ed79 26d35 2ad85 2e4e6 3582e 3c6b0 3d937 51ce6 566d4 59650 5b381 5bd5c 5e0dd 5f2e8 6c228 6f4f7 73139 81f3e 8a72f 96370 99e34 ab123 b4209 b4a76 b5796 bd5f0 bed05 bfd41 c46c1 ceb98 d9734 ef3f7
            complex128: 029f2 06ce4 1662d 187ab 19343 1de48 1ebf6 21be5 283b2 2fef0 385db 4003a 4127f 57d6c 59d48 6c889 6e94c 79f4e 7ec53 80aa1 89bd7 9619d 973e8 99300 9947f a4622 a9389 af406 b3e68 bc82b bf628 c6e54 cc682 cd6c9 d48cd d4fbc d5d9f d719c d90de dd87a de751 df862 e9fc5 eca74 efd9c f97cc f9c45 fb210 fc091 fe195
            complex64: 129ba 1635b 198b2 24b71 27750 2886f 29115 35a70 39716 3b267 4990d 4f5a9 505c4 51b58 5b5b3 65440 6aa40 6b275 6ed34 72018 743ee 74942 74b08 7a3a5 7a860 7c8d9 7db4d 7e639 7e9c2 7f97c 80d47 82eef 86913 8aa88 8d052 9ac2e a7a39 a839c ab43f c4b26 c6e68 ca2c2 d6c03 d71eb d9037 e08ae e7906 e858c ede90 f28b6
            float16: 02a83 0781c 2510b 31db4 36f09 4294c 55b71 58264 595b6 5b7be 60eda 61953 65446 6a61b 6aebe 817b6 873b3 943ea 99ca2 9fd74 a8a74 b0e82 b8452 b9fb2 c2547 c957c cd36f d4a42 d624e d6df0 dedff e28a8 e3b3f f4e19
            float32: 002be 058a0 08943 0cef7 18d2f 1a938 1a960 1bddc 1ddfd 1f0b7 20e3f 28ad9 2d278 2f805 30b02 33861 358fe 3ba6b 3bec4 3f8eb 41d94 435af 48d16 4d998 4dcd8 57f32 5cb65 648df 64a5c 6a385 6a3a0 6afdc 6b44b 74ef7 7e57d 81066 86206 8d6ce 8ff59 921db 95b92 9767b 9eaaa a7de0 a90ea a9cec abe36 b8b75 b9469 ba3b9 c1a03 cd510 d648c d6dc6 da102 dc718 e0e12 edfa0 f13bd f8789 fa071 fa369 fe505
            float64: 00186 08fb2 14bcc 184f4 1be52 1c31e 218d2 229f9 26384 26b31 2c1a2 400e8 45b00 48dcd 5610d 5b483 5ef79 610bc 61435 62260 63fe7 70f00 7232e 73aed 73da8 74f53 787fc 7c9e9 7d8a2 81985 822d5 8f28e 8f817 91856 95ad5 9b10e a7122 a860b b1583 b5b08 b6f89 bc7e7 bccb8 c1dac c2969 c428b c668f ca5fc cb95e d538a d7497 d8e55 d9ac5 dc23a dcd6e dd82a ec1ba f0426 f7678 fd73c
          tf.function:
            bfloat16: 01a78 1191c 2e293 3d937 51ce6 566d4 59650 5e0dd 5f2e8 6c228 6f4f7 73139 81f3e 96957 99e34 d9734 ef3f7
            complex128: 19343 1de48 1ebf6 21f6a 2345b 283b2 2fef0 57d6c 6c889 6e94c 9e721 a4622 aa302 b3e68 bc82b bf628 cc682 cd6c9 d4fbc d90de df862 e8979 efd9c f9c45 fe195
            complex64: 02a26 1a215 26f42 27750 2886f 2b2d9 35a70 4f5a9 51b58 65440 6aa40 6ed34 74b08 7a860 7c8d9 80d47 81c1d 86913 8aa88 8d052 c4a6b ca2c2 d6c03 d71eb e08ae ede90
            float16: 13fbd 4294c 55b71 5b7be 65446 6aa45 6aebe 817b6 943ea 99ca2 9fd74 a8a74 b0e82 c2547 cc8e2 d4a42 d624e
            float32: 002be 058a0 08943 0cef7 1a960 1bddc 1ddfd 28ad9 2d278 3ba6b 3bec4 48d16 4c943 4dcd8 57f32 5cb65 6a385 74ef7 86206 8cb21 8ff59 921db 95b92 a7de0 abe36 aedec b8b75 cd510 d3557 da102 e65ff edfa0 f13bd f8789 fc41d fe505
            float64: 08fb2 1be52 1c31e 218d2 29062 400e8 42cf5 48dcd 5610d 59d3e 5ef79 610bc 62260 70f00 74f53 787fc 7d8a2 81985 8f28e 91856 92966 9b10e a7122 a860b b1583 b1952 b6f89 bc7e7 bccb8 c428b cb95e d8e55 dc23a dcd6e f0426 fd73c
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 586a34bf25b8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.3 0.72 @6486, complex64: 1.2 0.66 @8b0b}
            every-gradient/typical: {complex128: 6.3 2.9 scaled @bbc8, complex64: 4.1 2.3 scaled @f220}
            forward-mode/moderate: {complex128: 25 20 scaled @a638, complex64: 29 21 scaled @a264, float32: 26 11 scaled @1fd0, float64: 22 11 scaled @95e9}
            forward-mode/small: {complex128: 1.1 0.69 scaled @0d98, complex64: 0.99 0.77 scaled @feb0, float32: 0.47 0.37 scaled @9f96, float64: 0.49 0.4 scaled @d043}
            forward-mode/tails: {complex128: 2.7e-09 2.1e-33 scaled @6964, complex64: 2.1 0.013 scaled @f96f, float32: 3.1 0.014 scaled @d304, float64: 2.7e-07 9.8e-35 scaled @4d83}
            forward-mode/typical: {complex128: 6.3 2.9 scaled @acfa, complex64: 4.1 2.3 scaled @0c3c, float32: 0.99 0.66 scaled @e67e, float64: 1.8 1.4 scaled @0550}
            forward-mode/whole-range: {complex128: 4.7 0.57 scaled @4202, complex64: 3.4 1.2 scaled @e19f, float32: 0.5 2.7e-08 scaled @4665, float64: 0.37 0 scaled @9b71}
            forward-twice/moderate: {complex128: 100 26 scaled @0ef5, complex64: 120 77 scaled @12b6, float32: 94 43 scaled @e490, float64: 110 75 scaled @984d}
            forward-twice/small: {complex128: 4 2.3 scaled @d2f5, complex64: 3.1 1.9 scaled @6045, float32: 1.6 0.89 scaled @7a25, float64: 1.8 1.4 scaled @3b93}
            forward-twice/tails: {complex128: 1.1e-08 8.3e-33 scaled @a5d5, complex64: 4.1 0.013 scaled @0d08, float32: 5.5 0.027 scaled @2cc3, float64: 2.7e-07 3.9e-34 scaled @260a}
            forward-twice/typical: {complex128: 8.7 3.5 scaled @6b8d, complex64: 4.8 3.4 scaled @637f, float32: 1.1 0.97 scaled @8d7b, float64: 1.9 1.5 scaled @9677}
            gradient-tails/landmarks: {float32: 0.33 0.0027 scaled @bff8, float64: 2.8e+14 1.4e+14 scaled @a726}
            gradient-tails/moderate: {float32: 3.2 1.6 scaled @3a7a, float64: 3.4e+08 1.3e+07 scaled @3de1}
            gradient-tails/near-one: {float32: 3.3 1.9 scaled @c863, float64: 3.2 2.1 scaled @385f}
            gradient-tails/small: {float32: 0.47 0.37 scaled @0814, float64: 0.49 0.4 scaled @c956}
            gradient-tails/tails: {float64: 2.8e+14 2.8e+14 scaled @a2c6}
            gradient-tails/typical: {float32: 0.99 0.66 scaled @b49e, float64: 1.8 1.4 scaled @7cb0}
            gradient-tails/unit: {float32: 1.7 0.89 scaled @75cd, float64: 2.6 1.3 scaled @4b50}
            gradient-tails/whole-range: {float32: 0.5 2.7e-08 scaled @d5f3, float64: 0.37 0 scaled @947b}
            gradient/landmarks: {complex128: 31 0.5 scaled @8813, complex64: 20 0.34 scaled @7739, float32: 11 0.17 scaled @bff8, float64: 31 0.12 scaled @a726}
            gradient/moderate: {complex128: 25 20 scaled @47df, complex64: 29 21 scaled @c524, float32: 26 11 scaled @3a7a, float64: 22 11 scaled @3de1}
            gradient/near-one: {complex128: 7.3 4.6 scaled @9088, complex64: 8 4.2 scaled @a99d, float32: 3.3 1.9 scaled @c863, float64: 3.2 2.1 scaled @385f}
            gradient/small: {complex128: 1.1 0.69 scaled @2231, complex64: 0.99 0.77 scaled @c591, float32: 0.47 0.37 scaled @0814, float64: 0.49 0.4 scaled @c956}
            gradient/tails: {complex128: 2.7e-09 2.1e-33 scaled @b2b6, complex64: 5.4 0.026 scaled @b789, float32: 12 0.027 scaled @0de7, float64: 5.3e-07 4.9e-35 scaled @a2c6}
            gradient/typical: {complex128: 6.3 2.9 scaled @fc50, complex64: 4.1 2.3 scaled @ba3a, float32: 0.99 0.66 scaled @b49e, float64: 1.8 1.4 scaled @7cb0}
            gradient/unit: {complex128: 7.4 3 scaled @4b2a, complex64: 6.1 3 scaled @983e, float32: 1.7 0.89 scaled @75cd, float64: 2.6 1.3 scaled @4b50}
            gradient/whole-range: {complex128: 0.22 3.9e-38 scaled @8619, complex64: 2.5 0.097 scaled @d415, float32: 0.5 2.7e-08 scaled @d5f3, float64: 0.37 0 scaled @947b}
            half-gradient/landmarks: {bfloat16: 3.7 0.79 @b512, float16: 1.7 0.39 @e507}
            half-gradient/moderate: {bfloat16: 4.4 3.7 @92f2, float16: 4.4 4 @83f4}
            half-gradient/near-one: {bfloat16: 3 1.4 @82dd, float16: 3.1 1.7 @a879}
            half-gradient/small: {bfloat16: 0.5 0.41 @88e5, float16: 0.51 0.41 @82aa}
            half-gradient/tails: {bfloat16: 1.3 1.3 @aff7, float16: 4.3 3.2 @8bae}
            half-gradient/typical: {bfloat16: 0.8 0.61 @34ec, float16: 1.1 0.65 @7752}
            half-gradient/unit: {bfloat16: 1.5 0.82 @9472, float16: 1.9 0.68 @4cd1}
            half-gradient/whole-range: {bfloat16: 2.5 7e-05 @a21d, float16: 3.8 0.57 @975f}
            scalar-path/moderate: {bfloat16: 0.48 0.32 @1d56, complex128: 3 0.97 @8daf, complex64: 2.2 0.91 @3678, float16: 0.47 0.41 @14f9, float32: 0.49 0.43 @7751, float64: 0.5 0.45 @fd4a}
            scalar-path/special: {bfloat16: 0.032 0.032 @924f, float16: 0.26 0.26 @f267, float32: 0.34 0.34 @b330, float64: 0.33 0.33 @06a2}
            scalar-path/tails: {bfloat16: 5.4e-06 4.1e-08 @abba, complex128: 2.1 0.026 @be10, complex64: 2 0.012 @f694, float16: 0.00041 0.00028 @3140, float32: 0.48 0.014 @1f45, float64: 0.44 0.21 @b930}
            scalar-path/whole-range: {bfloat16: 0.19 2e-07 @5bb2, complex128: 0.61 0.16 @6087, complex64: 1.5 0.68 @f5d9, float16: 0.47 0.37 @56f5, float32: 0.39 1.6e-15 @8acc, float64: 1.1e-19 1.3e-23 @0a33}
            second-derivative/moderate: {complex128: 100 26 scaled @3509, complex64: 120 77 scaled @c4f2, float32: 94 43 scaled @0695, float64: 110 75 scaled @7654}
            second-derivative/small: {complex128: 4 2.3 scaled @4ce2, complex64: 3.1 1.9 scaled @c68c, float32: 1.6 0.89 scaled @7038, float64: 1.8 1.4 scaled @3f12}
            second-derivative/tails: {complex128: 1.1e-08 0 scaled @67bc, complex64: 8.3 0.026 scaled @b6a6, float32: 12 0.054 scaled @442c, float64: 5.3e-07 0 scaled @44b2}
            second-derivative/typical: {complex128: 8.7 3.5 scaled @5032, complex64: 4.8 3.4 scaled @98d9, float32: 1.1 0.97 scaled @73a9, float64: 1.9 1.5 scaled @f8bf}
            special-values/special: {bfloat16: 0.032 0.032 @dc04, float16: 0.26 0.26 @e5bd, float32: 0.34 0.34 @f939, float64: 0.33 0.33 @6b5d}
            values/landmarks: {bfloat16: 0.32 8.8e-06 @4d8f, complex128: 2.4 0.67 @3be4, complex64: 2.1 0.069 @f623, float16: 0.5 0.1 @f548, float32: 0.49 0.083 @795c, float64: 0.6 0.22 @7d1b}
            values/moderate: {bfloat16: 0.5 0.39 @a665, complex128: 3.1 1.2 @2f06, complex64: 2.6 1.1 @6d2c, float16: 0.5 0.39 @8d61, float32: 0.49 0.43 @c2f1, float64: 0.64 0.45 @788b}
            values/near-one: {bfloat16: 0.49 0.44 @7ed3, complex128: 2.2 0.87 @837a, complex64: 2.1 0.92 @5082, float16: 0.49 0.42 @ca03, float32: 0.5 0.45 @ee12, float64: 0.49 0.45 @563d}
            values/overflow-edge: {bfloat16: 3.8e-37 3.8e-37 @34c2, complex128: 1.3e-23 1.3e-23 @47ad, complex64: 2.5e-32 2.5e-32 @d035, float16: 7e-06 3.1e-06 @95cf, float32: 2.5e-32 2.5e-32 @27a6, float64: 1.3e-23 1.3e-23 @6f59}
            values/small: {bfloat16: 0.49 0.3 @3d74, complex128: 2.7 0.79 @6634, complex64: 1.9 0.84 @0fe8, float16: 0.5 0.39 @959d, float32: 0.5 0.33 @c4a3, float64: 0.66 0.41 @32ae}
            values/subnormal: {bfloat16: 3.8e-37 3.8e-37 @2180, complex128: 1.3e-23 1.3e-26 @60a8, complex64: 2.5e-32 6.2e-33 @47ef, float16: 1.2e-06 1.5e-07 @9262, float32: 2.5e-32 3.1e-33 @488a, float64: 0 0 @de86}
            values/tails: {bfloat16: 5.1e-05 4.4e-07 @954a, complex128: 2.1 0.026 @6161, complex64: 3.5 0.00038 @46bf, float16: 0.00045 0.00019 @d449, float32: 0.48 0.023 @6dc5, float64: 0.47 0.21 @34be}
            values/typical: {bfloat16: 0.48 0.42 @a514, complex128: 3 1.3 @c673, complex64: 1.9 0.96 @f802, float16: 0.5 0.49 @8508, float32: 0.49 0.48 @ab91, float64: 0.5 0.45 @81c3}
            values/unit: {bfloat16: 0.49 0.45 @57fc, complex128: 2.5 1.1 @1ac5, complex64: 3.1 0.93 @26e8, float16: 0.5 0.45 @2ec1, float32: 0.49 0.42 @a632, float64: 0.59 0.46 @10f4}
            values/whole-range: {bfloat16: 0.44 8.4e-12 @8bf3, complex128: 1.5 0.34 @7b99, complex64: 2.1 0.53 @f676, float16: 0.5 0.35 @bdd5, float32: 0.45 9.2e-08 @5328, float64: 0.42 1.3e-23 @a0f8}
        cases:
          eager:
            bfloat16: 01a78 17363 1ed79 26d35 2ad85 2e4e6 3582e 3c6b0 3d937 51ce6 566d4 59650 5b381 5bd5c 5e0dd 5f2e8 6c228 6f4f7 73139 81f3e 8a72f 96370 99e34 ab123 b4209 b4a76 b5796 bd5f0 bed05 bfd41 c46c1 ceb98 d9734 ef3f7
            complex128: 029f2 06ce4 1662d 187ab 19343 1de48 1ebf6 21be5 283b2 2fef0 385db 4003a 4127f 57d6c 59d48 6c889 6e94c 79f4e 7ec53 80aa1 89bd7 9619d 973e8 99300 9947f a4622 a9389 af406 b3e68 bc82b bf628 c6e54 cc682 cd6c9 d48cd d4fbc d5d9f d719c d90de dd87a de751 df862 e9fc5 eca74 efd9c f97cc f9c45 fb210 fc091 fe195
            complex64: 129ba 1635b 198b2 24b71 27750 2886f 29115 35a70 39716 3b267 4990d 4f5a9 505c4 51b58 5b5b3 65440 6aa40 6b275 6ed34 72018 743ee 74942 74b08 7a3a5 7a860 7c8d9 7db4d 7e639 7e9c2 7f97c 80d47 82eef 86913 8aa88 8d052 9ac2e a7a39 a839c ab43f c4b26 c6e68 ca2c2 d6c03 d71eb d9037 e08ae e7906 e858c ede90 f28b6
            float16: 02a83 0781c 2510b 31db4 36f09 4294c 55b71 58264 595b6 5b7be 60eda 61953 65446 6a61b 6aebe 817b6 873b3 943ea 99ca2 9fd74 a8a74 b0e82 b8452 b9fb2 c2547 c957c cd36f d4a42 d624e d6df0 dedff e28a8 e3b3f f4e19
            float32: 002be 058a0 08943 0cef7 18d2f 1a938 1a960 1bddc 1ddfd 1f0b7 20e3f 28ad9 2d278 2f805 30b02 33861 358fe 3ba6b 3bec4 3f8eb 41d94 435af 48d16 4d998 4dcd8 57f32 5cb65 648df 64a5c 6a385 6a3a0 6afdc 6b44b 74ef7 7e57d 81066 86206 8d6ce 8ff59 921db 95b92 9767b 9eaaa a7de0 a90ea a9cec abe36 b8b75 b9469 ba3b9 c1a03 cd510 d648c d6dc6 da102 dc718 e0e12 edfa0 f13bd f8789 fa071 fa369 fe505
            float64: 00186 08fb2 14bcc 184f4 1be52 1c31e 218d2 229f9 26384 26b31 2c1a2 400e8 45b00 48dcd 5610d 5b483 5ef79 610bc 61435 62260 63fe7 70f00 7232e 73aed 73da8 74f53 787fc 7c9e9 7d8a2 81985 822d5 8f28e 8f817 91856 95ad5 9b10e a7122 a860b b1583 b5b08 b6f89 bc7e7 bccb8 c1dac c2969 c428b c668f ca5fc cb95e d538a d7497 d8e55 d9ac5 dc23a dcd6e dd82a ec1ba f0426 f7678 fd73c
