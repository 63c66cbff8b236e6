# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  std:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 6d0d0bc69bdf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long offset special-values structure structure-gradient values
            float32: forward-mode forward-twice gradient long offset range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient long offset second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16 float32 float64: gradient offset special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /axes /biased /columns /constant /heavy /long /millions /offset /special /typical /wide /with-nan axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls offset output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.00097 0.00091 accumulated @8fcb, float64: 0.0011 0.0011 accumulated @889c}
            forward-twice/typical: {float32: 0.014 0.013 accumulated @02b3, float64: 0.0072 0.0049 accumulated @254c}
            gradient/biased: {bfloat16: 0.64 0.17 accumulated @b0b3, float16: 0.13 0.02 accumulated @de67, float32: 0.013 0.003 accumulated @d94b, float64: 0.015 0.0043 accumulated @3c0d}
            gradient/columns: {bfloat16: 0.71 0.059 accumulated @edfa, float16: 0.48 0.0014 accumulated @6346, float32: 0.011 0.0015 accumulated @517b, float64: 0.013 0.00046 accumulated @9327}
            gradient/heavy: {bfloat16: 0.57 0.14 accumulated @628f, float16: 0.3 0.014 accumulated @81fd, float32: 0.031 0.0059 accumulated @1a48, float64: 0.038 0.006 accumulated @0d9d}
            gradient/offset: {bfloat16: 0.62 0.099 accumulated @0c83, float16: 0.29 0.0087 accumulated @530d, float32: 0.0017 0.00011 accumulated @b67b, float64: 0.0013 0.00015 accumulated @de5b}
            gradient/typical: {bfloat16: 0.59 0.19 accumulated @cd49, float16: 0.12 0.022 accumulated @aa85, float32: 0.016 0.0047 accumulated @6655, float64: 0.013 0.0039 accumulated @9db2}
            long/columns: {bfloat16: 650 92 accumulated @2b1f, float16: 0.35 0.17 accumulated @9ef3, float32: 0.014 0.0024 accumulated @562f, float64: 0.014 0.0032 accumulated @fa01}
            long/long: {bfloat16: 35 35 accumulated @0310, float16: 1.5 1.5 accumulated @fba6, float32: 0.0018 0.0018 accumulated @9c51, float64: 0.00055 0.00055 accumulated @8fa8}
            long/millions: {bfloat16: 0.31 0.31 accumulated @a95b, float16: 0 0 accumulated @f58a, float32: 0 0 accumulated @c7c2, float64: 0 0 accumulated @eeb9}
            offset/constant: {bfloat16: 0.38 0.06 accumulated @335c, float16: 0.17 0.014 accumulated @c35e, float32: 0.15 0.12 accumulated @0f95, float64: 0.19 0.17 accumulated @c9cc}
            offset/offset: {bfloat16: 32 2.3 accumulated @ecd4, float16: 0.17 0.052 accumulated @e82d, float32: 0.001 0.00025 accumulated @4c90, float64: 0.0012 0.00035 accumulated @cefc}
            second-derivative/typical: {float32: 0.0051 0.0019 accumulated @8f14, float64: 0.0044 0.0013 accumulated @5892}
            special-values/special: {bfloat16: 640 290 accumulated @dc20, float16: 2.5 0.9 accumulated @b185, float32: 0.016 0.00096 accumulated @ff5b, float64: 0.011 0.0039 accumulated @a295}
            special-values/with-nan: {bfloat16: 160 160 accumulated @8d0f, float16: 1.3 1.3 accumulated @ee18, float32: 0.0087 0.0087 accumulated @c50f, float64: 0.013 0.013 accumulated @f278}
            values/biased: {bfloat16: 270 0 accumulated @e136, float16: 0 0 accumulated @9d6f, float32: 0.006 0.0051 accumulated @2437, float64: 0.015 0.011 accumulated @bde6}
            values/heavy: {bfloat16: 540 23 accumulated @6be3, float16: 24 4 accumulated @6e26, float32: 0.032 0.018 accumulated @e57d, float64: 0.061 0.027 accumulated @e18d}
            values/typical: {bfloat16: 340 74 accumulated @a0da, float16: 1.4 0 accumulated @bf10, float32: 0.017 0.0096 accumulated @164c, float64: 0.011 0.0069 accumulated @0cf2}
            values/wide: {bfloat16: 470 34 accumulated @b807, float16: 0.47 0.29 accumulated @604b, float32: 0.019 0.0087 accumulated @0ca9, float64: 0.02 0.014 accumulated @f26c}
          jit:
            gradient/heavy: {bfloat16: 0.57 0.14 accumulated @628f, float16: 0.3 0.0044 accumulated @81fd, float32: 0.039 0.0059 accumulated @1a48, float64: 0.029 0.0053 accumulated @0d9d}
            gradient/offset: {bfloat16: 0.34 0.084 accumulated @ea9d, float16: 0.036 0.0019 accumulated @4a8d, float32: 0.00044 3.1e-05 accumulated @af87, float64: 0.0011 0.00015 accumulated @badd}
            gradient/typical: {bfloat16: 0.59 0.19 accumulated @cd49, float16: 0.1 0.012 accumulated @aa85, float32: 0.016 0.0047 accumulated @6655, float64: 0.011 0.0032 accumulated @9db2}
            offset/constant: {bfloat16: 0.38 0.06 accumulated @335c, float16: 0.17 0.014 accumulated @c35e, float32: 0.15 0.12 accumulated @0f95, float64: 0.19 0.17 accumulated @c9cc}
            offset/offset: {bfloat16: 0.27 0.19 accumulated @9b29, float16: 0.1 0 accumulated @b376, float32: 0.0005 4.9e-05 accumulated @cf23, float64: 0.0005 0.00025 accumulated @1f27}
            special-values/special: {bfloat16: 640 290 accumulated @dc20, float16: 2.5 0.9 accumulated @b185, float32: 0.016 0.0052 accumulated @ff5b, float64: 0.011 0.0039 accumulated @a295}
            special-values/with-nan: {bfloat16: 160 160 accumulated @8d0f, float16: 1.3 1.3 accumulated @ee18, float32: 0.0087 0.0087 accumulated @c50f, float64: 0.013 0.013 accumulated @f278}
            values/heavy: {bfloat16: 540 23 accumulated @6be3, float16: 24 4 accumulated @6e26, float32: 0.032 0.018 accumulated @e57d, float64: 0.061 0.014 accumulated @e18d}
            values/typical: {bfloat16: 340 74 accumulated @a0da, float16: 1.4 0 accumulated @bf10, float32: 0.017 0.0096 accumulated @164c, float64: 0.011 0.0069 accumulated @0cf2}
            values/wide: {bfloat16: 470 34 accumulated @b807, float16: 0.47 0.29 accumulated @604b, float32: 0.019 0.007 accumulated @0ca9, float64: 0.02 0.014 accumulated @f26c}
        cases:
          eager:
            bfloat16: 0d38b 2ddb1 36e95 415db 48a0a 4fd8a 6d4aa 71866 7c358 81626 915d8 9a8f9 9afb7 9b1a7 a1531 a5ecb acbe8 af2a2 d3b51 dafc8 db666 f196e f34de
            float16: 0979d 15f6a 28483 2fa18 3f320 3ffcf 4c9a3 530d3 59b90 5b9bf 648dd 71c7e 73bf7 7b33a 8dea3 a33e3 b20ff b2e45 d7753 db5b6 df450 ec97f fb002 fca7d
            float32: 01f4d 02fa5 07334 0a82e 0c432 0c4c5 0f245 2cbca 2f2bd 34cb7 3eb47 40648 55f1f 5d5b6 687ee 6d7fe 71a57 74bcd 7d2df 9ab68 a60ca b1161 b7757 c0a33 c1e2a c578c c9ac1 cadf5 cd8f7 cdc9a f6da5 f743e
            float64: 0025e 0b35f 0dadb 12893 173a5 18dd4 1cfae 22b0f 577dd 7d8db 9960a a3a6a a3f2e a4578 a4907 b2998 bafb5 c27b1 d926b e2aea e8c77 e9f06 f2e89 f4171 f78c7
          jit:
            bfloat16: 0d38b 2ddb1 415db 48a0a 4fd8a 6afc5 71866 7c358 7d631 915d8 9b1a7 b5eec d3b51 db666 f196e f34de
            float16: 15f6a 28483 2fa18 3f320 492ef 530d3 5b9bf 648dd 71c7e 73bf7 7b33a b20ff b2e45 d6b54 d7753 db10c fca7d
            float32: 01f4d 02fa5 0c432 2f2bd 34cb7 48d1c 55f1f 687ee a60ca ac4bd b1161 b7757 bf1eb c1e2a cdc9a f6da5
            float64: 0dadb 18dd4 577dd 6051e 6d715 9960a 99a47 a3a6a a4578 a4907 b2998 bafb5 d926b e2aea e9f06
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 6d0d0bc69bdf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long offset special-values structure structure-gradient values
            float32: forward-mode forward-twice gradient long offset range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient long offset second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /axes /biased /columns /constant /heavy /long /millions /offset /special /typical /wide /with-nan axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls offset output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.002 0.00075 accumulated @8fcb, float64: 0.0056 0.0021 accumulated @889c}
            forward-twice/typical: {float32: 0.0089 0.0053 accumulated @02b3, float64: 0.065 0.055 accumulated @254c}
            gradient/biased: {bfloat16: 1.3 0.41 accumulated @b0b3, float16: 0.19 0.051 accumulated @de67, float32: 0.031 0.0099 accumulated @d94b, float64: 0.021 0.0074 accumulated @3c0d}
            gradient/columns: {bfloat16: 0.75 0.16 accumulated @edfa, float16: 0.54 0.0017 accumulated @6346, float32: 0.016 0.008 accumulated @517b, float64: 0.026 0.015 accumulated @9327}
            gradient/heavy: {bfloat16: 1 0.27 accumulated @628f, float16: 0.29 0.017 accumulated @81fd, float32: 0.041 0.011 accumulated @1a48, float64: 0.066 0.012 accumulated @0d9d}
            gradient/offset: {bfloat16: 24 12 accumulated @0c83, float16: 16 0.85 accumulated @530d, float32: 0.0029 0.0002 accumulated @b67b, float64: 0.0028 0.00018 accumulated @de5b}
            gradient/typical: {bfloat16: 1.2 0.35 accumulated @cd49, float16: 0.21 0.032 accumulated @aa85, float32: 0.027 0.01 accumulated @6655, float64: 0.027 0.0095 accumulated @9db2}
            long/columns: {bfloat16: 650 92 accumulated @2b1f, float16: 0.94 0.34 accumulated @9ef3, float32: 0.039 0.02 accumulated @562f, float64: 0.069 0.023 accumulated @fa01}
            long/long: {bfloat16: 35 35 accumulated @0310, float16: 1.5 1.5 accumulated @fba6, float32: 0.084 0.084 accumulated @9c51, float64: 0.12 0.12 accumulated @8fa8}
            long/millions: {bfloat16: 0.31 0.31 accumulated @a95b, float32: 0.16 0.16 accumulated @c7c2, float64: 0.04 0.04 accumulated @eeb9}
            offset/constant: {bfloat16: 290 180 accumulated @335c, float16: 65 10 accumulated @c35e, float32: 0.21 0.21 accumulated @0f95, float64: 0.21 0.18 accumulated @c9cc}
            offset/offset: {bfloat16: 800 340 accumulated @ecd4, float16: 63 36 accumulated @e82d, float32: 0.0041 0.00027 accumulated @4c90, float64: 0.0012 0.00038 accumulated @cefc}
            second-derivative/typical: {float32: 0.0067 0.0032 accumulated @8f14, float64: 0.0073 0.0035 accumulated @5892}
            special-values/special: {bfloat16: 710 640 accumulated @dc20, float16: 2.5 0.29 accumulated @b185, float32: 0.055 0.049 accumulated @ff5b, float64: 0.057 0.05 accumulated @a295}
            special-values/with-nan: {bfloat16: 76 76 accumulated @8d0f, float16: 1.3 1.3 accumulated @ee18, float32: 0.11 0.11 accumulated @c50f, float64: 0.07 0.07 accumulated @f278}
            values/biased: {bfloat16: 270 0 accumulated @e136, float16: 3.9 1.5 accumulated @9d6f, float32: 0.043 0.036 accumulated @2437, float64: 0.039 0.036 accumulated @bde6}
            values/heavy: {bfloat16: 1000 540 accumulated @6be3, float16: 24 1.5 accumulated @6e26, float32: 0.098 0.06 accumulated @e57d, float64: 0.16 0.096 accumulated @e18d}
            values/typical: {bfloat16: 500 350 accumulated @a0da, float16: 0 0 accumulated @bf10, float32: 0.054 0.053 accumulated @164c, float64: 0.047 0.041 accumulated @0cf2}
            values/wide: {bfloat16: 470 34 accumulated @b807, float16: 0.13 0 accumulated @604b, float32: 0.043 0.038 accumulated @0ca9, float64: 0.068 0.029 accumulated @f26c}
        cases:
          eager:
            bfloat16: 0d38b 0e923 192e7 25876 2ddb1 36e95 415db 48a0a 494eb 4fd8a 6ba7d 6c069 6d4aa 71866 7c358 81626 915d8 9a8f9 9afb7 a1531 a5ecb acbe8 af2a2 d3b51 dafc8 f196e
            float16: 0979d 15811 15f6a 2082b 28483 2fa18 3f320 3ffcf 493ca 4c9a3 530d3 59b90 5b9bf 648dd 73bf7 7b33a 8dea3 a33e3 ace0f b20ff b515c db5b6 df450 ec97f f5ad3 fb002
            float32: 01f4d 02fa5 07334 0a82e 0c432 0c4c5 0f245 2cbca 2f2bd 34cb7 3eb47 40648 4a491 5d5b6 687ee 71a57 74bcd 77c69 7d2df 91dfd 9ab68 9d446 a00cb a39f6 af067 b7757 c0a33 c1e2a c578c c9ac1 cadf5 cd8f7 cdc9a f6da5 f743e
            float64: 0025e 06ec2 0b35f 0dadb 0ffcf 12893 173a5 18dd4 1cfae 22b0f 55d27 7d8db 92a1a 9960a a3a6a a3f2e a4578 a4907 b2998 c27b1 d926b e0b30 e2aea e8c77 e9f06 f2e89 f4171 f58f5 f78c7
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6d0d0bc69bdf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: axes dtypes gradient illegal-calls inputs-unchanged long meaningless-calls offset output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: axes dtypes gradient inputs-unchanged long offset output second-derivative special-values strided structure structure-gradient values
          static to_static:
            float32 float64: axes dtypes gradient graph inputs-unchanged offset output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /axes /biased /columns /constant /heavy /long /millions /offset /special /typical /wide /with-nan axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls offset output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            axes/axes: {float32: 0.055 0.055 accumulated @26ef, float64: 0.06 0.06 accumulated @7c49}
            gradient/biased: {float32: 0.03 0.01 accumulated @d94b, float64: 0.02 0.0061 accumulated @3c0d}
            gradient/columns: {float32: 0.018 0.0086 accumulated @517b, float64: 0.026 0.015 accumulated @9327}
            gradient/heavy: {float32: 0.044 0.013 accumulated @1a48, float64: 0.066 0.014 accumulated @0d9d}
            gradient/offset: {float32: 0.0029 0.00024 accumulated @b67b, float64: 0.0028 0.00027 accumulated @de5b}
            gradient/typical: {float32: 0.027 0.0099 accumulated @6655, float64: 0.027 0.0095 accumulated @9db2}
            long/columns: {float32: 0.039 0.021 accumulated @562f, float64: 0.069 0.023 accumulated @fa01}
            long/long: {float32: 0.084 0.084 accumulated @9c51, float64: 0.12 0.12 accumulated @8fa8}
            long/millions: {float32: 0.16 0.16 accumulated @c7c2, float64: 0.04 0.04 accumulated @eeb9}
            offset/constant: {float32: 0.21 0.21 accumulated @0f95, float64: 0.21 0.18 accumulated @c9cc}
            offset/offset: {float32: 0.0041 0.0009 accumulated @4c90, float64: 0.0032 0.00076 accumulated @cefc}
            second-derivative/typical: {float32: 0.0067 0.0032 accumulated @8f14, float64: 0.0073 0.0034 accumulated @5892}
            special-values/special: {float32: 0.059 0.057 accumulated @ff5b, float64: 0.057 0.05 accumulated @a295}
            special-values/with-nan: {float32: 0.088 0.088 accumulated @c50f, float64: 0.07 0.07 accumulated @f278}
            values/biased: {float32: 0.066 0.036 accumulated @2437, float64: 0.039 0.036 accumulated @bde6}
            values/heavy: {float32: 0.098 0.071 accumulated @e57d, float64: 0.16 0.096 accumulated @e18d}
            values/typical: {float32: 0.054 0.045 accumulated @164c, float64: 0.047 0.041 accumulated @0cf2}
            values/wide: {float32: 0.043 0.038 accumulated @0ca9, float64: 0.068 0.029 accumulated @f26c}
          static to_static:
            axes/axes: {float32: 0 0 accumulated @5692, float64: 0.0011 0.0011 accumulated @5f45}
            gradient/heavy: {float32: 0.044 0.013 accumulated @1a48, float64: 0.066 0.014 accumulated @0d9d}
            gradient/offset: {float32: 0.0029 0.0002 accumulated @af87, float64: 0.0024 0.00028 accumulated @badd}
            gradient/typical: {float32: 0.027 0.0099 accumulated @6655, float64: 0.027 0.0095 accumulated @9db2}
            offset/constant: {float32: 0.21 0.21 accumulated @0f95, float64: 0.21 0.18 accumulated @c9cc}
            offset/offset: {float32: 0.0041 0.0005 accumulated @cf23, float64: 0.0032 0.0012 accumulated @1f27}
            special-values/special: {float32: 0.059 0.057 accumulated @ff5b, float64: 0.057 0.05 accumulated @a295}
            special-values/with-nan: {float32: 0.088 0.088 accumulated @c50f, float64: 0.07 0.07 accumulated @f278}
            values/heavy: {float32: 0.098 0.071 accumulated @e57d, float64: 0.16 0.096 accumulated @e18d}
            values/typical: {float32: 0.054 0.045 accumulated @164c, float64: 0.047 0.041 accumulated @0cf2}
            values/wide: {float32: 0.043 0.038 accumulated @0ca9, float64: 0.068 0.029 accumulated @f26c}
        cases:
          dynamic:
            float32: 01f4d 02fa5 07334 0a82e 0c432 0c4c5 0f245 1ca46 2cbca 2f2bd 34cb7 3eb47 40648 4a491 5d5b6 687ee 71a57 74bcd 77c69 7d2df 91dfd 9ab68 9d446 a00cb a3618 a39f6 af067 b7757 c0a33 c1e2a c578c c9ac1 cadf5 cd8f7 cdc9a f6da5 f743e
            float64: 0025e 06ec2 0b35f 0dadb 0ffcf 12893 173a5 18dd4 1cfae 22b0f 55d27 63513 7d8db 92a1a 9960a a3a6a a3f2e a4578 a4907 b2998 bf9ed c27b1 d926b e0b30 e2aea e8c77 e9f06 f2e89 f4171 f58f5 f78c7
          static to_static:
            float32: 01f4d 02fa5 0c432 2f2bd 34cb7 48d1c 55f1f 687ee 6d7fe 7d2df a60ca ac4bd b1161 b7757 bf1eb c1e2a cdc9a f6da5
            float64: 0bd29 0dadb 18dd4 577dd 6051e 6d715 9960a 99a47 a3a6a a4578 a4907 b2998 bafb5 bf9ed d926b e2aea e9f06
        failing:
          illegal-calls/any: {dynamic: {float32: '@7a2d09ef q1YyVrKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          range-ends/scaled: {dynamic: {float32: '@e960b2a6 q1YyULKKjo7VqVbKLy0BMg2NdAx1lNLSDAwJYCNkrBRbG6ujZIjNKENjCwOQdC0A'}}
          unpromised-ways/integers: {dynamic: {float32: '@0e95bd15 q1YyUrKKjo7VqVbKLy0BMg2NdAx1lAwNLAzg2NDCwCANSBtBaBgbWV4ptjZWR8mYWkbVAgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 6d0d0bc69bdf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float64: long offset special-values strided structure values
            float32: long offset range-ends special-values strided structure unpromised-ways values ways
        promised:
          eager:
            float16 float32 float64: /axes /biased /columns /constant /heavy /long /millions /offset /special /typical /wide /with-nan axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls offset output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            long/columns: {float16: 140 120 accumulated @9ef3, float32: 0.039 0.014 accumulated @562f, float64: 0.069 0.023 accumulated @fa01}
            long/long: {float16: 1.5 1.5 accumulated @fba6, float32: 0 0 accumulated @9c51, float64: 0.00062 0.00062 accumulated @8fa8}
            long/millions: {float32: 0 0 accumulated @c7c2, float64: 0 0 accumulated @eeb9}
            offset/constant: {float16: 19 0.15 accumulated @c35e, float32: 0.041 0.032 accumulated @0f95, float64: 0.07 0.055 accumulated @c9cc}
            offset/offset: {float16: 63 36 accumulated @e82d, float32: 0.0011 0.00025 accumulated @4c90, float64: 0.00076 6.1e-05 accumulated @cefc}
            special-values/special: {float16: 2.5 0.29 accumulated @b185, float32: 0.018 0.007 accumulated @ff5b, float64: 0.0079 0.0045 accumulated @a295}
            special-values/with-nan: {float16: 1.3 1.3 accumulated @ee18, float32: 0.017 0.017 accumulated @c50f, float64: 0.002 0.002 accumulated @f278}
            values/biased: {float16: 3.9 0 accumulated @9d6f, float32: 0.0049 0.00067 accumulated @2437, float64: 0.016 0.0053 accumulated @bde6}
            values/heavy: {float16: 24 1.5 accumulated @6e26, float32: 0.018 0.014 accumulated @e57d, float64: 0.032 0.018 accumulated @e18d}
            values/typical: {float16: 0 0 accumulated @bf10, float32: 0.0092 0.0057 accumulated @164c, float64: 0.012 0.0025 accumulated @0cf2}
            values/wide: {float16: 0.13 0 accumulated @604b, float32: 0.0015 0 accumulated @0ca9, float64: 0.0057 0.0022 accumulated @f26c}
        cases:
          eager:
            float16: 0979d 15811 15f6a 2082b 28483 2fa18 3f320 3ffcf 493ca 4c9a3 530d3 59b90 5b9bf 648dd 73bf7 7b33a 8dea3 a33e3 ace0f b20ff b515c db5b6 df450 ec97f f5ad3 fb002
            float32: 01f4d 02fa5 07334 0a82e 0c432 0c4c5 0f245 2cbca 2f2bd 34cb7 3eb47 40648 4a491 5d5b6 687ee 71a57 74bcd 77c69 7d2df 91dfd 9ab68 9d446 a00cb a39f6 af067 b7757 c0a33 c1e2a c578c c9ac1 cadf5 cd8f7 cdc9a f6da5 f743e
            float64: 0025e 06ec2 0b35f 0dadb 0ffcf 12893 173a5 18dd4 1cfae 22b0f 55d27 7d8db 92a1a 9960a a3a6a a3f2e a4578 a4907 b2998 c27b1 d926b e0b30 e2aea e8c77 e9f06 f2e89 f4171 f58f5 f78c7
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 6d0d0bc69bdf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long offset special-values strided structure structure-gradient values
            float32: forward-mode forward-twice gradient long offset range-ends second-derivative special-values strided structure structure-gradient values ways ways-gradient
            float64: forward-mode forward-twice gradient long offset second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /axes /biased /columns /constant /heavy /long /millions /offset /special /typical /wide /with-nan axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls offset output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.002 0.0017 accumulated @8fcb, float64: 0.0056 0.0051 accumulated @889c}
            forward-twice/typical: {float32: 0.0043 0.0033 accumulated @02b3, float64: 0.014 0.014 accumulated @254c}
            gradient/biased: {bfloat16: 0.66 0.23 accumulated @b0b3, float16: 0.23 0.039 accumulated @de67, float32: 0.01 0.0032 accumulated @d94b, float64: 0.027 0.012 accumulated @3c0d}
            gradient/columns: {bfloat16: 1.7 0.46 accumulated @edfa, float16: 0.89 0.0054 accumulated @6346, float32: 0.02 0.0019 accumulated @517b, float64: 0.031 0.01 accumulated @9327}
            gradient/heavy: {bfloat16: 1 0.22 accumulated @628f, float16: 0.29 0.017 accumulated @81fd, float32: 0.023 0.0046 accumulated @1a48, float64: 0.042 0.0069 accumulated @0d9d}
            gradient/offset: {bfloat16: 70 33 accumulated @0c83, float16: 69 11 accumulated @530d, float32: 0.03 0.014 accumulated @b67b, float64: 0.028 0.015 accumulated @de5b}
            gradient/typical: {bfloat16: 0.78 0.31 accumulated @cd49, float16: 0.21 0.031 accumulated @aa85, float32: 0.0096 0.0022 accumulated @6655, float64: 0.026 0.0084 accumulated @9db2}
            long/columns: {bfloat16: 0 0 accumulated @2b1f, float16: 0 0 accumulated @9ef3, float32: 0 0 accumulated @562f, float64: 0.06 0.016 accumulated @fa01}
            long/long: {bfloat16: 0 0 accumulated @0310, float16: 0 0 accumulated @fba6, float32: 0 0 accumulated @9c51, float64: 0.058 0.058 accumulated @8fa8}
            long/millions: {bfloat16: 0 0 accumulated @a95b, float16: 0 0 accumulated @f58a, float32: 0 0 accumulated @c7c2, float64: 0.04 0.04 accumulated @eeb9}
            offset/constant: {bfloat16: 0 0 accumulated @335c, float16: 0 0 accumulated @c35e, float32: 0 0 accumulated @0f95, float64: 0.024 0.012 accumulated @c9cc}
            offset/offset: {bfloat16: 0 0 accumulated @ecd4, float16: 0 0 accumulated @e82d, float32: 0 0 accumulated @4c90, float64: 0.029 0.018 accumulated @cefc}
            second-derivative/typical: {float32: 0.0097 0.0053 accumulated @8f14, float64: 0.013 0.0077 accumulated @5892}
            special-values/special: {bfloat16: 0 0 accumulated @dc20, float16: 0 0 accumulated @b185, float32: 0 0 accumulated @ff5b, float64: 0.067 0.029 accumulated @a295}
            special-values/with-nan: {bfloat16: 0 0 accumulated @8d0f, float16: 0 0 accumulated @ee18, float32: 0 0 accumulated @c50f, float64: 0.053 0.053 accumulated @f278}
            values/biased: {bfloat16: 0 0 accumulated @e136, float16: 0 0 accumulated @9d6f, float32: 0 0 accumulated @2437, float64: 0.061 0.044 accumulated @bde6}
            values/heavy: {bfloat16: 0 0 accumulated @6be3, float16: 0 0 accumulated @6e26, float32: 0 0 accumulated @e57d, float64: 0.069 0.05 accumulated @e18d}
            values/typical: {bfloat16: 0 0 accumulated @a0da, float16: 0 0 accumulated @bf10, float32: 0 0 accumulated @164c, float64: 0.052 0.028 accumulated @0cf2}
            values/wide: {bfloat16: 0 0 accumulated @b807, float16: 0 0 accumulated @604b, float32: 0 0 accumulated @0ca9, float64: 0.077 0.049 accumulated @f26c}
        cases:
          eager:
            bfloat16: 0d38b 0e923 192e7 25876 2ddb1 36e95 415db 48a0a 494eb 4fd8a 6ba7d 6c069 6d4aa 71866 7c358 81626 915d8 9a8f9 9afb7 a1531 a5ecb acbe8 af2a2 d3b51 dafc8 f196e
            float16: 0979d 15811 15f6a 2082b 28483 2fa18 3f320 3ffcf 493ca 4c9a3 530d3 59b90 5b9bf 648dd 73bf7 7b33a 8dea3 a33e3 ace0f b20ff b515c db5b6 df450 ec97f f5ad3 fb002
            float32: 01f4d 02fa5 07334 0a82e 0c432 0c4c5 0f245 2cbca 2f2bd 34cb7 3eb47 40648 4a491 5d5b6 687ee 71a57 74bcd 77c69 7d2df 91dfd 9ab68 9d446 a00cb a39f6 af067 b7757 c0a33 c1e2a c578c c9ac1 cadf5 cd8f7 cdc9a f6da5 f743e
            float64: 0025e 06ec2 0b35f 0dadb 0ffcf 12893 173a5 18dd4 1cfae 22b0f 55d27 7d8db 92a1a 9960a a3a6a a3f2e a4578 a4907 b2998 c27b1 d926b e0b30 e2aea e8c77 e9f06 f2e89 f4171 f58f5 f78c7
