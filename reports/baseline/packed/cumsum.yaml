# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cumsum:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 1a00a351af11, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long special-values structure structure-gradient values
            complex128: every-gradient forward-mode forward-twice gradient second-derivative values
            complex64: every-gradient forward-mode forward-twice gradient second-derivative structure values
            float32: forward-mode forward-twice gradient long range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient long second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16 float32 float64: gradient special-values structure structure-gradient values
            complex128: gradient values
            complex64: gradient structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /cast /columns /constant /flattened /heavy /long /offset /positive /special /typical /wide cast dtypes every-gradient flatten forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @cdbf, complex64: 0 0 accumulated @e09c}
            forward-mode/typical: {complex128: 0 0 accumulated @0083, complex64: 0 0 accumulated @d635, float32: 0 0 accumulated @2caa, float64: 0 0 accumulated @8db4}
            forward-twice/typical: {complex128: 0 0 accumulated @2e75, complex64: 0 0 accumulated @49e3, float32: 0 0 accumulated @63d9, float64: 0 0 accumulated @b5d5}
            gradient/columns: {bfloat16: 16 0 accumulated @ddb1, complex128: 0 0 accumulated @da3f, complex64: 0 0 accumulated @894d, float16: 0 0 accumulated @ce10, float32: 0 0 accumulated @678b, float64: 0 0 accumulated @a7cb}
            gradient/typical: {bfloat16: 0 0 accumulated @689c, complex128: 0 0 accumulated @fa59, complex64: 0 0 accumulated @6a6c, float16: 0 0 accumulated @0a9f, float32: 0 0 accumulated @a562, float64: 0 0 accumulated @8db8}
            long/columns: {bfloat16: 8800 630 accumulated @1180, float16: 650 69 accumulated @3aad, float32: 0.15 0.012 accumulated @6f6d, float64: 0.1 0.014 accumulated @617e}
            long/long: {bfloat16: 3500 31 accumulated @1999, float16: 110 5.1 accumulated @39b0, float32: 0.087 0.00071 accumulated @d564, float64: 0.078 0.00089 accumulated @f8d0}
            second-derivative/typical: {complex128: 0 0 accumulated @efb9, complex64: 0 0 accumulated @e139, float32: 0 0 accumulated @109d, float64: 0 0 accumulated @40b8}
            special-values/special: {bfloat16: 3800 820 accumulated @1fd7, float16: 110 39 accumulated @c9f2, float32: 0.075 0.012 accumulated @1f07, float64: 0.088 0.009 accumulated @530d}
            values/constant: {bfloat16: 11000 1800 accumulated @2665, complex128: 0.17 0.072 accumulated @b24f, complex64: 0.2 0.081 accumulated @4bed, float16: 670 250 accumulated @c891, float32: 0.18 0.081 accumulated @5c26, float64: 0.19 0.096 accumulated @d704}
            values/heavy: {bfloat16: 12000 1500 accumulated @73f5, complex128: 0.18 0.011 accumulated @8bec, complex64: 0.11 0.012 accumulated @6f18, float16: 360 75 accumulated @c09a, float32: 0.085 0.014 accumulated @eedc, float64: 0.078 0.013 accumulated @a85c}
            values/offset: {bfloat16: 13000 2200 accumulated @d9ff, complex128: 0.14 0.017 accumulated @2339, complex64: 0.096 0.014 accumulated @41b6, float16: 1400 360 accumulated @56a8, float32: 0.16 0.035 accumulated @894f, float64: 0.11 0.037 accumulated @e42d}
            values/positive: {bfloat16: 8700 2600 accumulated @4cac, complex128: 0.11 0.02 accumulated @8513, complex64: 0.14 0.021 accumulated @b76f, float16: 530 140 accumulated @a7ec, float32: 0.15 0.031 accumulated @aea0, float64: 0.15 0.033 accumulated @ef3b}
            values/typical: {bfloat16: 3600 560 accumulated @f5b2, complex128: 0.051 0.0088 accumulated @9ba6, complex64: 0.12 0.0098 accumulated @6754, float16: 140 52 accumulated @576b, float32: 0.07 0.01 accumulated @6632, float64: 0.045 0.0097 accumulated @1099}
            values/wide: {bfloat16: 5800 820 accumulated @0ba3, complex128: 0.057 0.0054 accumulated @ced0, complex64: 0.054 0.0069 accumulated @1e61, float16: 250 31 accumulated @75df, float32: 0.077 0.01 accumulated @9c85, float64: 0.073 0.01 accumulated @2e21}
          jit:
            gradient/typical: {bfloat16: 0 0 accumulated @689c, complex128: 0 0 accumulated @fa59, complex64: 0 0 accumulated @6a6c, float16: 0 0 accumulated @0a9f, float32: 0 0 accumulated @a562, float64: 0 0 accumulated @8db8}
            special-values/special: {bfloat16: 3800 820 accumulated @1fd7, float16: 110 39 accumulated @c9f2, float32: 0.075 0.012 accumulated @1f07, float64: 0.088 0.009 accumulated @530d}
            values/constant: {bfloat16: 11000 1800 accumulated @2665, complex128: 0.17 0.072 accumulated @b24f, complex64: 0.2 0.081 accumulated @4bed, float16: 670 250 accumulated @c891, float32: 0.18 0.081 accumulated @5c26, float64: 0.19 0.096 accumulated @d704}
            values/heavy: {bfloat16: 12000 1500 accumulated @73f5, complex128: 0.18 0.011 accumulated @8bec, complex64: 0.11 0.012 accumulated @6f18, float16: 360 75 accumulated @c09a, float32: 0.085 0.014 accumulated @eedc, float64: 0.078 0.013 accumulated @a85c}
            values/offset: {bfloat16: 6600 1900 accumulated @50ca, complex128: 0.12 0.016 accumulated @cd45, complex64: 0.091 0.014 accumulated @5988, float16: 920 360 accumulated @6011, float32: 0.11 0.033 accumulated @1fb1, float64: 0.082 0.037 accumulated @994c}
            values/positive: {bfloat16: 8700 2600 accumulated @4cac, complex128: 0.11 0.02 accumulated @8513, complex64: 0.14 0.021 accumulated @b76f, float16: 530 140 accumulated @a7ec, float32: 0.15 0.031 accumulated @aea0, float64: 0.15 0.033 accumulated @ef3b}
            values/typical: {bfloat16: 3600 560 accumulated @f5b2, complex128: 0.051 0.0088 accumulated @9ba6, complex64: 0.12 0.0098 accumulated @6754, float16: 140 52 accumulated @576b, float32: 0.07 0.01 accumulated @6632, float64: 0.045 0.0097 accumulated @1099}
            values/wide: {bfloat16: 5800 820 accumulated @0ba3, complex128: 0.057 0.0054 accumulated @ced0, complex64: 0.054 0.0069 accumulated @1e61, float16: 250 31 accumulated @75df, float32: 0.077 0.01 accumulated @9c85, float64: 0.073 0.01 accumulated @2e21}
        cases:
          eager:
            bfloat16: 0c23e 0f862 1dbff 53c20 57ff0 5e0db 5eca0 677db 784ad 7b63a 94661 a9a60 b205d c9598 c9be0 d7f55 e485f f47b5 f85e1
            complex128: 05fba 13076 2dffc 6515c 6a509 6a9e4 8d227 a0b6e a2036 a441a a5375 b643b c0716 d4815 f3f82 f9014
            complex64: 02ec0 0ea1c 102aa 1beb6 20124 40ef6 5ff2b 750eb 7cf4d 8080a 850cf a1423 a16fd a8a4f e4b89 ef4e9 f40c0 ffd4e
            float16: 22215 242ac 3e036 47f77 49ff8 53431 694f2 7fc85 80ac9 864a3 9ed3e ac57e b6a65 c382e c4953 e117b ebe07 f84ea
            float32: 034c3 34837 3bcb1 3cb0f 5ccfe 60144 68b75 6dbf3 72b75 8078b 80d4d 816d5 8c168 91a07 9533d 99984 9ac0b 9ee47 ad3f8 b3691 b8373 de61a e46c3 ead9e ec168 ff7af
            float64: 278f9 29940 36815 36c38 47c1a 4b637 4ca10 50691 552b2 5c82e 61b2c 7aba7 89458 8d389 8d6ec 9b072 a4aa2 afdd5 b8be0 d16ef db2d7 de746
          jit:
            bfloat16: 0f862 1dbff 53c20 57ff0 5eca0 6023b 677db 7b63a 94661 a9a60 b205d c9598 d18b9 f47b5 f85e1
            complex128: 6515c 6a9e4 a2036 a441a a5375 b48b7 d4815 e27e1 f3f82 f9014
            complex64: 011e1 0ea1c 102aa 20124 40ef6 5ff2b 820f6 a1423 a16fd e4b89 f40c0 ffd4e
            float16: 242ac 304cc 3e036 47f77 49ff8 694f2 71667 7fc85 80ac9 864a3 b6a65 c382e c4953 ebe07
            float32: 034c3 3bcb1 5ccfe 6dbf3 80d4d 8c168 9533d a8e9e ad3f8 b3691 e46c3 ead9e ec168 fd4b9
            float64: 278f9 29940 346a5 4ca10 50691 61b2c 7aba7 89458 9b072 a03d9 a4aa2 afdd5 b8be0 d16ef db2d7
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 1a00a351af11, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long special-values structure structure-gradient values
            complex64: every-gradient forward-mode forward-twice gradient second-derivative structure values
            float32: forward-mode forward-twice gradient long range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient long second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /cast /columns /constant /flattened /heavy /long /offset /positive /special /typical /wide cast dtypes every-gradient flatten forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @e09c}
            forward-mode/typical: {complex64: 0 0 accumulated @d635, float32: 0 0 accumulated @2caa, float64: 0 0 accumulated @8db4}
            forward-twice/typical: {complex64: 0 0 accumulated @49e3, float32: 0 0 accumulated @63d9, float64: 0 0 accumulated @b5d5}
            gradient/columns: {bfloat16: 1100 1000 accumulated @ddb1, complex64: 0 0 accumulated @894d, float16: 0 0 accumulated @ce10, float32: 0 0 accumulated @678b, float64: 0 0 accumulated @a7cb}
            gradient/typical: {bfloat16: 0 0 accumulated @689c, complex64: 0 0 accumulated @6a6c, float16: 0 0 accumulated @0a9f, float32: 0 0 accumulated @a562, float64: 0 0 accumulated @8db8}
            long/columns: {bfloat16: 130000 130000 accumulated @1180, float16: 2300 1200 accumulated @3aad, float32: 0.35 0.17 accumulated @6f6d, float64: 0.35 0.16 accumulated @617e}
            long/long: {bfloat16: 3500 360 accumulated @1999, float16: 170 36 accumulated @39b0, float32: 0.087 0.0042 accumulated @d564, float64: 0.078 0.0041 accumulated @f8d0}
            second-derivative/typical: {complex64: 0 0 accumulated @e139, float32: 0 0 accumulated @109d, float64: 0 0 accumulated @40b8}
            special-values/special: {bfloat16: 4600 1600 accumulated @1fd7, float16: 270 80 accumulated @c9f2, float32: 0.075 0.017 accumulated @1f07, float64: 0.088 0.014 accumulated @530d}
            values/constant: {bfloat16: 15000 12000 accumulated @2665, complex64: 0.21 0.13 accumulated @4bed, float16: 1800 1300 accumulated @c891, float32: 0.22 0.17 accumulated @5c26, float64: 0.21 0.16 accumulated @d704}
            values/heavy: {bfloat16: 13000 2400 accumulated @73f5, complex64: 0.11 0.023 accumulated @6f18, float16: 670 140 accumulated @c09a, float32: 0.15 0.026 accumulated @eedc, float64: 0.11 0.03 accumulated @a85c}
            values/offset: {bfloat16: 42000 14000 accumulated @d9ff, complex64: 0.14 0.052 accumulated @41b6, float16: 6200 1500 accumulated @56a8, float32: 0.28 0.1 accumulated @894f, float64: 0.21 0.089 accumulated @e42d}
            values/positive: {bfloat16: 19000 9800 accumulated @4cac, complex64: 0.3 0.11 accumulated @b76f, float16: 1700 890 accumulated @a7ec, float32: 0.25 0.13 accumulated @aea0, float64: 0.28 0.12 accumulated @ef3b}
            values/typical: {bfloat16: 3600 860 accumulated @f5b2, complex64: 0.12 0.019 accumulated @6754, float16: 330 68 accumulated @576b, float32: 0.07 0.019 accumulated @6632, float64: 0.074 0.02 accumulated @1099}
            values/wide: {bfloat16: 5800 820 accumulated @0ba3, complex64: 0.057 0.015 accumulated @1e61, float16: 330 77 accumulated @75df, float32: 0.077 0.015 accumulated @9c85, float64: 0.073 0.02 accumulated @2e21}
        cases:
          eager:
            bfloat16: 00e55 0c23e 1dbff 4c5f4 53c20 57ff0 5e0db 5eca0 677db 784ad 94661 a543d a9a60 b205d c4358 c9be0 d7f55 e485f e63d7 f47b5 f85e1
            complex64: 02ec0 0ea1c 102aa 1beb6 20124 3d7e4 5ff2b 750eb 7cf4d 8080a 850cf a1423 a16fd a8a4f c3a02 e8c9b ef4e9 f40c0 ffd4e
            float16: 22215 242ac 45fd9 47f77 49ff8 53431 5bec1 65321 694f2 79cf6 80ac9 864a3 9ed3e a4f93 ac57e b6a65 c1071 c382e e117b ebe07 f84ea
            float32: 034c3 06f35 26d9a 34837 3bcb1 3cb0f 60144 64fa3 68b75 72b75 8078b 80d4d 816d5 8c168 91a07 9681d 99984 9ac0b 9ee47 ad3f8 b3691 b8373 c491d d425c de61a e46c3 ead9e ec168 ff7af
            float64: 278f9 29940 36815 36c38 47c1a 4b637 50691 552b2 5c82e 61b2c 62e43 7aba7 83d54 89458 8a569 8d389 8d6ec 8ef3f 92025 afdd5 b8be0 d16ef db2d7 de746
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 1a00a351af11, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes every-gradient flatten gradient inputs-unchanged output strided values
            complex64: dtypes every-gradient flatten gradient inputs-unchanged output strided structure values
            float32: cast dtypes flatten gradient illegal-calls inputs-unchanged long meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: cast dtypes flatten gradient inputs-unchanged long output special-values strided structure structure-gradient values
          static to_static:
            complex128: dtypes flatten gradient graph inputs-unchanged output values
            complex64: dtypes flatten gradient graph inputs-unchanged output structure values
            float32 float64: dtypes flatten gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /cast /columns /constant /flattened /heavy /long /offset /positive /special /typical /wide cast dtypes every-gradient flatten forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            cast/cast: {float32: 0.18 0.069 accumulated @e3d3, float64: 0.22 0.09 accumulated @1ae9}
            every-gradient/typical: {complex128: 0 0 accumulated @cdbf, complex64: 0 0 accumulated @e09c}
            flatten/flattened: {complex128: 0.27 0.12 accumulated @5ed3, complex64: 0.22 0.14 accumulated @519d, float32: 0.16 0.12 accumulated @e8f9, float64: 0.21 0.11 accumulated @9efe}
            gradient/columns: {complex128: 0 0 accumulated @da3f, complex64: 0 0 accumulated @894d, float32: 0 0 accumulated @678b, float64: 0 0 accumulated @a7cb}
            gradient/typical: {complex128: 0 0 accumulated @fa59, complex64: 0 0 accumulated @6a6c, float32: 0 0 accumulated @a562, float64: 0 0 accumulated @8db8}
            long/columns: {float32: 0.35 0.17 accumulated @6f6d, float64: 0.35 0.16 accumulated @617e}
            long/long: {float32: 0.087 0.0042 accumulated @d564, float64: 0.078 0.0041 accumulated @f8d0}
            special-values/special: {float32: 0.075 0.017 accumulated @1f07, float64: 0.088 0.014 accumulated @530d}
            values/constant: {complex128: 0.23 0.14 accumulated @b24f, complex64: 0.21 0.13 accumulated @4bed, float32: 0.22 0.17 accumulated @5c26, float64: 0.21 0.16 accumulated @d704}
            values/heavy: {complex128: 0.17 0.02 accumulated @8bec, complex64: 0.11 0.023 accumulated @6f18, float32: 0.15 0.026 accumulated @eedc, float64: 0.11 0.03 accumulated @a85c}
            values/offset: {complex128: 0.25 0.07 accumulated @2339, complex64: 0.14 0.052 accumulated @41b6, float32: 0.28 0.1 accumulated @894f, float64: 0.21 0.089 accumulated @e42d}
            values/positive: {complex128: 0.25 0.088 accumulated @8513, complex64: 0.3 0.11 accumulated @b76f, float32: 0.25 0.13 accumulated @aea0, float64: 0.28 0.12 accumulated @ef3b}
            values/typical: {complex128: 0.07 0.017 accumulated @9ba6, complex64: 0.12 0.019 accumulated @6754, float32: 0.07 0.019 accumulated @6632, float64: 0.074 0.02 accumulated @1099}
            values/wide: {complex128: 0.057 0.011 accumulated @ced0, complex64: 0.057 0.015 accumulated @1e61, float32: 0.077 0.015 accumulated @9c85, float64: 0.073 0.02 accumulated @2e21}
          static to_static:
            flatten/flattened: {complex128: 0.27 0.12 accumulated @5ed3, complex64: 0.22 0.14 accumulated @519d, float32: 0.16 0.12 accumulated @e8f9, float64: 0.21 0.11 accumulated @9efe}
            gradient/typical: {complex128: 0 0 accumulated @fa59, complex64: 0 0 accumulated @6a6c, float32: 0 0 accumulated @a562, float64: 0 0 accumulated @8db8}
            special-values/special: {float32: 0.075 0.017 accumulated @1f07, float64: 0.088 0.014 accumulated @530d}
            values/constant: {complex128: 0.23 0.14 accumulated @b24f, complex64: 0.21 0.13 accumulated @4bed, float32: 0.22 0.17 accumulated @5c26, float64: 0.21 0.16 accumulated @d704}
            values/heavy: {complex128: 0.17 0.02 accumulated @8bec, complex64: 0.11 0.023 accumulated @6f18, float32: 0.15 0.026 accumulated @eedc, float64: 0.11 0.03 accumulated @a85c}
            values/offset: {complex128: 0.25 0.083 accumulated @cd45, complex64: 0.14 0.059 accumulated @5988, float32: 0.28 0.11 accumulated @1fb1, float64: 0.21 0.099 accumulated @994c}
            values/positive: {complex128: 0.25 0.088 accumulated @8513, complex64: 0.3 0.11 accumulated @b76f, float32: 0.25 0.13 accumulated @aea0, float64: 0.28 0.12 accumulated @ef3b}
            values/typical: {complex128: 0.07 0.017 accumulated @9ba6, complex64: 0.12 0.019 accumulated @6754, float32: 0.07 0.019 accumulated @6632, float64: 0.074 0.02 accumulated @1099}
            values/wide: {complex128: 0.057 0.011 accumulated @ced0, complex64: 0.057 0.015 accumulated @1e61, float32: 0.077 0.015 accumulated @9c85, float64: 0.073 0.02 accumulated @2e21}
        cases:
          dynamic:
            complex128: 05fba 13076 2dffc 53abd 6515c 6a509 6a9e4 745a2 8d227 a0b6e a2036 a441a a5375 b643b c0716 d4815 f3f82 f9014
            complex64: 02ec0 0ea1c 102aa 1beb6 20124 2ecdb 3d7e4 5ff2b 750eb 7cf4d 8080a 850cf a1423 a16fd a8a4f c3a02 c9d9d e8c9b ef4e9 f40c0 ffd4e
            float32: 034c3 06f35 26d9a 33031 34837 3bcb1 3cb0f 60144 64fa3 68b75 72b75 8078b 80d4d 816d5 8c168 91a07 9681d 99984 9ac0b 9ee47 ad3f8 af9cc b3691 b8373 c491d d425c de61a e46c3 ead9e ec168 ff7af
            float64: 04cf5 278f9 29940 36815 36c38 3a577 47c1a 4b637 50691 552b2 5c82e 61b2c 62e43 7aba7 83d54 89458 8a569 8d389 8d6ec 8ef3f 8fd9b 92025 afdd5 b8be0 d16ef db2d7 de746
          static to_static:
            complex128: 53abd 6515c 6a9e4 745a2 a2036 a441a a5375 b48b7 d4815 e27e1 f3f82 f9014
            complex64: 011e1 0ea1c 102aa 20124 2ecdb 40ef6 5ff2b 820f6 a1423 a16fd c9d9d e4b89 f40c0 ffd4e
            float32: 034c3 3bcb1 5ccfe 68b75 6dbf3 80d4d 816d5 8c168 9533d a8e9e ad3f8 b3691 e46c3 ead9e ec168 fd4b9
            float64: 04cf5 278f9 29940 346a5 3a577 4ca10 50691 61b2c 7aba7 89458 9b072 a03d9 a4aa2 afdd5 b8be0 d16ef db2d7
        failing:
          illegal-calls/any: {dynamic: {float32: '@37b396d9 q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 1a00a351af11, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: strided values
            complex64: strided structure values
            float16: long special-values structure values
            float32: long range-ends special-values strided structure unpromised-ways values
            float64: long special-values strided structure values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /cast /columns /constant /flattened /heavy /long /offset /positive /special /typical /wide cast dtypes every-gradient flatten forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            long/columns: {float16: 2300 1200 accumulated @3aad, float32: 0.35 0.17 accumulated @6f6d, float64: 0.35 0.16 accumulated @617e}
            long/long: {float16: 170 36 accumulated @39b0, float32: 0.087 0.0042 accumulated @d564, float64: 0.078 0.0041 accumulated @f8d0}
            special-values/special: {float16: 270 80 accumulated @c9f2, float32: 0.075 0.017 accumulated @1f07, float64: 0.088 0.014 accumulated @530d}
            values/constant: {complex128: 0.23 0.14 accumulated @b24f, complex64: 0.21 0.13 accumulated @4bed, float16: 1800 1300 accumulated @c891, float32: 0.22 0.17 accumulated @5c26, float64: 0.21 0.16 accumulated @d704}
            values/heavy: {complex128: 0.17 0.02 accumulated @8bec, complex64: 0.11 0.023 accumulated @6f18, float16: 670 140 accumulated @c09a, float32: 0.15 0.026 accumulated @eedc, float64: 0.11 0.03 accumulated @a85c}
            values/offset: {complex128: 0.25 0.07 accumulated @2339, complex64: 0.14 0.052 accumulated @41b6, float16: 6200 1500 accumulated @56a8, float32: 0.28 0.1 accumulated @894f, float64: 0.21 0.089 accumulated @e42d}
            values/positive: {complex128: 0.25 0.088 accumulated @8513, complex64: 0.3 0.11 accumulated @b76f, float16: 1700 890 accumulated @a7ec, float32: 0.25 0.13 accumulated @aea0, float64: 0.28 0.12 accumulated @ef3b}
            values/typical: {complex128: 0.07 0.017 accumulated @9ba6, complex64: 0.12 0.019 accumulated @6754, float16: 330 68 accumulated @576b, float32: 0.07 0.019 accumulated @6632, float64: 0.074 0.02 accumulated @1099}
            values/wide: {complex128: 0.057 0.011 accumulated @ced0, complex64: 0.057 0.015 accumulated @1e61, float16: 330 77 accumulated @75df, float32: 0.077 0.015 accumulated @9c85, float64: 0.073 0.02 accumulated @2e21}
        cases:
          eager:
            complex128: 05fba 13076 2dffc 6515c 6a509 6a9e4 8d227 a0b6e a2036 a441a a5375 b643b c0716 d4815 f3f82 f9014
            complex64: 02ec0 0ea1c 102aa 1beb6 20124 3d7e4 5ff2b 750eb 7cf4d 8080a 850cf a1423 a16fd a8a4f c3a02 e8c9b ef4e9 f40c0 ffd4e
            float16: 22215 242ac 45fd9 47f77 49ff8 53431 5bec1 65321 694f2 79cf6 80ac9 864a3 9ed3e a4f93 ac57e b6a65 c1071 c382e e117b ebe07 f84ea
            float32: 034c3 06f35 26d9a 34837 3bcb1 3cb0f 60144 64fa3 68b75 72b75 8078b 80d4d 816d5 8c168 91a07 9681d 99984 9ac0b 9ee47 ad3f8 b3691 b8373 c491d d425c de61a e46c3 ead9e ec168 ff7af
            float64: 278f9 29940 36815 36c38 47c1a 4b637 50691 552b2 5c82e 61b2c 62e43 7aba7 83d54 89458 8a569 8d389 8d6ec 8ef3f 92025 afdd5 b8be0 d16ef db2d7 de746
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 1a00a351af11, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long special-values structure structure-gradient values
            complex128: every-gradient forward-mode forward-twice gradient values
            complex64: every-gradient forward-mode forward-twice gradient structure values
            float32: forward-mode forward-twice gradient long range-ends special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient long special-values structure structure-gradient values
          tf.function:
            bfloat16: gradient special-values structure values
            complex128: gradient values
            complex64: gradient structure values
            float16 float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /cast /columns /constant /flattened /heavy /long /offset /positive /special /typical /wide cast dtypes every-gradient flatten forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @cdbf, complex64: 0 0 accumulated @e09c}
            forward-mode/typical: {complex128: 0 0 accumulated @0083, complex64: 0 0 accumulated @d635, float32: 0 0 accumulated @2caa, float64: 0 0 accumulated @8db4}
            forward-twice/typical: {complex128: 0 0 accumulated @2e75, complex64: 0 0 accumulated @49e3, float32: 0 0 accumulated @63d9, float64: 0 0 accumulated @b5d5}
            gradient/columns: {bfloat16: 1100 1000 accumulated @ddb1, complex128: 0 0 accumulated @da3f, complex64: 0 0 accumulated @894d, float16: 0 0 accumulated @ce10, float32: 0 0 accumulated @678b, float64: 0 0 accumulated @a7cb}
            gradient/typical: {bfloat16: 0 0 accumulated @689c, complex128: 0 0 accumulated @fa59, complex64: 0 0 accumulated @6a6c, float16: 0 0 accumulated @0a9f, float32: 0 0 accumulated @a562, float64: 0 0 accumulated @8db8}
            long/columns: {bfloat16: 130000 130000 accumulated @1180, float16: 2300 1200 accumulated @3aad, float32: 0.35 0.17 accumulated @6f6d, float64: 0.35 0.16 accumulated @617e}
            long/long: {bfloat16: 3500 360 accumulated @1999, float16: 170 36 accumulated @39b0, float32: 0.087 0.0042 accumulated @d564, float64: 0.078 0.0041 accumulated @f8d0}
            special-values/special: {bfloat16: 4600 1600 accumulated @1fd7, float16: 270 80 accumulated @c9f2, float32: 0.075 0.017 accumulated @1f07, float64: 0.088 0.014 accumulated @530d}
            values/constant: {bfloat16: 15000 12000 accumulated @2665, complex128: 0.23 0.14 accumulated @b24f, complex64: 0.21 0.13 accumulated @4bed, float16: 1800 1300 accumulated @c891, float32: 0.22 0.17 accumulated @5c26, float64: 0.21 0.16 accumulated @d704}
            values/heavy: {bfloat16: 13000 2400 accumulated @73f5, complex128: 0.17 0.02 accumulated @8bec, complex64: 0.11 0.023 accumulated @6f18, float16: 670 140 accumulated @c09a, float32: 0.15 0.026 accumulated @eedc, float64: 0.11 0.03 accumulated @a85c}
            values/offset: {bfloat16: 42000 14000 accumulated @d9ff, complex128: 0.25 0.07 accumulated @2339, complex64: 0.14 0.052 accumulated @41b6, float16: 6200 1500 accumulated @56a8, float32: 0.28 0.1 accumulated @894f, float64: 0.21 0.089 accumulated @e42d}
            values/positive: {bfloat16: 19000 9800 accumulated @4cac, complex128: 0.25 0.088 accumulated @8513, complex64: 0.3 0.11 accumulated @b76f, float16: 1700 890 accumulated @a7ec, float32: 0.25 0.13 accumulated @aea0, float64: 0.28 0.12 accumulated @ef3b}
            values/typical: {bfloat16: 3600 860 accumulated @f5b2, complex128: 0.07 0.017 accumulated @9ba6, complex64: 0.12 0.019 accumulated @6754, float16: 330 68 accumulated @576b, float32: 0.07 0.019 accumulated @6632, float64: 0.074 0.02 accumulated @1099}
            values/wide: {bfloat16: 5800 820 accumulated @0ba3, complex128: 0.057 0.011 accumulated @ced0, complex64: 0.057 0.015 accumulated @1e61, float16: 330 77 accumulated @75df, float32: 0.077 0.015 accumulated @9c85, float64: 0.073 0.02 accumulated @2e21}
          tf.function:
            gradient/typical: {bfloat16: 0 0 accumulated @689c, complex128: 0 0 accumulated @fa59, complex64: 0 0 accumulated @6a6c, float16: 0 0 accumulated @0a9f, float32: 0 0 accumulated @a562, float64: 0 0 accumulated @8db8}
            special-values/special: {bfloat16: 4600 1600 accumulated @1fd7, float16: 270 80 accumulated @c9f2, float32: 0.075 0.017 accumulated @1f07, float64: 0.088 0.014 accumulated @530d}
            values/constant: {bfloat16: 15000 12000 accumulated @2665, complex128: 0.23 0.14 accumulated @b24f, complex64: 0.21 0.13 accumulated @4bed, float16: 1800 1300 accumulated @c891, float32: 0.22 0.17 accumulated @5c26, float64: 0.21 0.16 accumulated @d704}
            values/heavy: {bfloat16: 13000 2400 accumulated @73f5, complex128: 0.17 0.02 accumulated @8bec, complex64: 0.11 0.023 accumulated @6f18, float16: 670 140 accumulated @c09a, float32: 0.15 0.026 accumulated @eedc, float64: 0.11 0.03 accumulated @a85c}
            values/offset: {bfloat16: 42000 20000 accumulated @50ca, complex128: 0.25 0.083 accumulated @cd45, complex64: 0.14 0.059 accumulated @5988, float16: 6200 2100 accumulated @6011, float32: 0.28 0.11 accumulated @1fb1, float64: 0.21 0.099 accumulated @994c}
            values/positive: {bfloat16: 19000 9800 accumulated @4cac, complex128: 0.25 0.088 accumulated @8513, complex64: 0.3 0.11 accumulated @b76f, float16: 1700 890 accumulated @a7ec, float32: 0.25 0.13 accumulated @aea0, float64: 0.28 0.12 accumulated @ef3b}
            values/typical: {bfloat16: 3600 860 accumulated @f5b2, complex128: 0.07 0.017 accumulated @9ba6, complex64: 0.12 0.019 accumulated @6754, float16: 330 68 accumulated @576b, float32: 0.07 0.019 accumulated @6632, float64: 0.074 0.02 accumulated @1099}
            values/wide: {bfloat16: 5800 820 accumulated @0ba3, complex128: 0.057 0.011 accumulated @ced0, complex64: 0.057 0.015 accumulated @1e61, float16: 330 77 accumulated @75df, float32: 0.077 0.015 accumulated @9c85, float64: 0.073 0.02 accumulated @2e21}
        cases:
          eager:
            bfloat16: 00e55 0c23e 1dbff 4c5f4 53c20 57ff0 5e0db 5eca0 677db 784ad 94661 a543d a9a60 b205d c4358 c9be0 d7f55 e485f e63d7 f47b5 f85e1
            complex128: 05fba 13076 2dffc 6515c 6a509 6a9e4 8d227 a0b6e a2036 a441a a5375 b643b c0716 d4815 f3f82 f9014
            complex64: 02ec0 0ea1c 102aa 1beb6 20124 3d7e4 5ff2b 750eb 7cf4d 8080a 850cf a1423 a16fd a8a4f c3a02 e8c9b ef4e9 f40c0 ffd4e
            float16: 22215 242ac 45fd9 47f77 49ff8 53431 5bec1 65321 694f2 79cf6 80ac9 864a3 9ed3e a4f93 ac57e b6a65 c1071 c382e e117b ebe07 f84ea
            float32: 034c3 06f35 26d9a 34837 3bcb1 3cb0f 60144 64fa3 68b75 72b75 8078b 80d4d 816d5 8c168 91a07 9681d 99984 9ac0b 9ee47 ad3f8 b3691 b8373 c491d d425c de61a e46c3 ead9e ec168 ff7af
            float64: 278f9 29940 36815 36c38 47c1a 4b637 50691 552b2 5c82e 61b2c 62e43 7aba7 83d54 89458 8a569 8d389 8d6ec 8ef3f 92025 afdd5 b8be0 d16ef db2d7 de746
          tf.function:
            bfloat16: 0f862 1dbff 53c20 57ff0 5eca0 6023b 677db 7b63a 94661 a9a60 b205d c9598 d18b9 f47b5 f85e1
            complex128: 6515c 6a9e4 a2036 a441a a5375 b48b7 d4815 e27e1 f3f82 f9014
            complex64: 011e1 0ea1c 102aa 20124 40ef6 5ff2b 820f6 a1423 a16fd e4b89 f40c0 ffd4e
            float16: 242ac 304cc 3e036 47f77 49ff8 694f2 71667 7fc85 80ac9 864a3 b6a65 c382e c4953 ebe07
            float32: 034c3 3bcb1 5ccfe 6dbf3 80d4d 8c168 9533d a8e9e ad3f8 b3691 e46c3 ead9e ec168 fd4b9
            float64: 278f9 29940 346a5 4ca10 50691 61b2c 7aba7 89458 9b072 a03d9 a4aa2 afdd5 b8be0 d16ef db2d7
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 1a00a351af11, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long special-values strided structure structure-gradient values
            complex128: every-gradient forward-mode gradient strided values
            complex64: every-gradient forward-mode gradient strided structure values
            float32: forward-mode gradient long range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient long special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /cast /columns /constant /flattened /heavy /long /offset /positive /special /typical /wide cast dtypes every-gradient flatten forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @cdbf, complex64: 0 0 accumulated @e09c}
            forward-mode/typical: {complex128: 0 0 accumulated @0083, complex64: 0 0 accumulated @d635, float32: 0 0 accumulated @2caa, float64: 0 0 accumulated @8db4}
            gradient/columns: {bfloat16: 0 0 accumulated @ddb1, complex128: 0 0 accumulated @da3f, complex64: 0 0 accumulated @894d, float16: 0 0 accumulated @ce10, float32: 0 0 accumulated @678b, float64: 0 0 accumulated @a7cb}
            gradient/typical: {bfloat16: 0 0 accumulated @689c, complex128: 0 0 accumulated @fa59, complex64: 0 0 accumulated @6a6c, float16: 0 0 accumulated @0a9f, float32: 0 0 accumulated @a562, float64: 0 0 accumulated @8db8}
            long/columns: {bfloat16: 0 0 accumulated @1180, float16: 0.052 0 accumulated @3aad, float32: 0 0 accumulated @6f6d, float64: 0.35 0.16 accumulated @617e}
            long/long: {bfloat16: 0.0001 0 accumulated @1999, float16: 0.00043 0 accumulated @39b0, float32: 0 0 accumulated @d564, float64: 0.078 0.0041 accumulated @f8d0}
            special-values/special: {bfloat16: 0 0 accumulated @1fd7, float16: 0 0 accumulated @c9f2, float32: 0 0 accumulated @1f07, float64: 0.088 0.014 accumulated @530d}
            values/constant: {bfloat16: 0 0 accumulated @2665, complex128: 0.23 0.14 accumulated @b24f, complex64: 0 0 accumulated @4bed, float16: 0 0 accumulated @c891, float32: 0 0 accumulated @5c26, float64: 0.21 0.16 accumulated @d704}
            values/heavy: {bfloat16: 0 0 accumulated @73f5, complex128: 0.17 0.02 accumulated @8bec, complex64: 0 0 accumulated @6f18, float16: 0 0 accumulated @c09a, float32: 0 0 accumulated @eedc, float64: 0.11 0.03 accumulated @a85c}
            values/offset: {bfloat16: 0 0 accumulated @d9ff, complex128: 0.25 0.07 accumulated @2339, complex64: 0 0 accumulated @41b6, float16: 0 0 accumulated @56a8, float32: 0 0 accumulated @894f, float64: 0.21 0.089 accumulated @e42d}
            values/positive: {bfloat16: 0 0 accumulated @4cac, complex128: 0.25 0.088 accumulated @8513, complex64: 0 0 accumulated @b76f, float16: 0 0 accumulated @a7ec, float32: 0 0 accumulated @aea0, float64: 0.28 0.12 accumulated @ef3b}
            values/typical: {bfloat16: 0 0 accumulated @f5b2, complex128: 0.07 0.017 accumulated @9ba6, complex64: 0 0 accumulated @6754, float16: 0 0 accumulated @576b, float32: 0 0 accumulated @6632, float64: 0.074 0.02 accumulated @1099}
            values/wide: {bfloat16: 0 0 accumulated @0ba3, complex128: 0.057 0.011 accumulated @ced0, complex64: 0 0 accumulated @1e61, float16: 0 0 accumulated @75df, float32: 0 0 accumulated @9c85, float64: 0.073 0.02 accumulated @2e21}
        cases:
          eager:
            bfloat16: 00e55 0c23e 1dbff 4c5f4 53c20 57ff0 5e0db 5eca0 677db 784ad 94661 a543d a9a60 b205d c4358 c9be0 d7f55 e485f e63d7 f47b5 f85e1
            complex128: 05fba 13076 2dffc 6515c 6a509 6a9e4 8d227 a0b6e a2036 a441a a5375 b643b c0716 d4815 f3f82 f9014
            complex64: 02ec0 0ea1c 102aa 1beb6 20124 3d7e4 5ff2b 750eb 7cf4d 8080a 850cf a1423 a16fd a8a4f c3a02 e8c9b ef4e9 f40c0 ffd4e
            float16: 22215 242ac 45fd9 47f77 49ff8 53431 5bec1 65321 694f2 79cf6 80ac9 864a3 9ed3e a4f93 ac57e b6a65 c1071 c382e e117b ebe07 f84ea
            float32: 034c3 06f35 26d9a 34837 3bcb1 3cb0f 60144 64fa3 68b75 72b75 8078b 80d4d 816d5 8c168 91a07 9681d 99984 9ac0b 9ee47 ad3f8 b3691 b8373 c491d d425c de61a e46c3 ead9e ec168 ff7af
            float64: 278f9 29940 36815 36c38 47c1a 4b637 50691 552b2 5c82e 61b2c 62e43 7aba7 83d54 89458 8a569 8d389 8d6ec 8ef3f 92025 afdd5 b8be0 d16ef db2d7 de746
