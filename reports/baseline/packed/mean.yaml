# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  mean:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 0d628085d675, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient in-parts long special-values structure structure-gradient values
            complex128: every-gradient forward-mode forward-twice gradient second-derivative values
            complex64: every-gradient forward-mode forward-twice gradient second-derivative structure values
            float32: forward-mode forward-twice gradient in-parts long range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient in-parts long second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16 float32 float64: gradient special-values structure structure-gradient values
            complex128: gradient values
            complex64: gradient structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /axes /columns /constant /equal-millions /heavy /long /millions /offset /positive /special /typical /wide axes cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @6386, complex64: 0 0 accumulated @35b0}
            forward-mode/typical: {complex128: 0 0 accumulated @cf32, complex64: 0 0 accumulated @d663, float32: 0 0 accumulated @c6a3, float64: 0 0 accumulated @9c44}
            forward-twice/typical: {complex128: 0 0 accumulated @e3a5, complex64: 0 0 accumulated @2487, float32: 0 0 accumulated @ddaf, float64: 0 0 accumulated @e0e3}
            gradient/columns: {bfloat16: 0 0 accumulated @ce47, complex128: 0 0 accumulated @4bc5, complex64: 0 0 accumulated @19a6, float16: 0 0 accumulated @53b4, float32: 0 0 accumulated @2a36, float64: 0 0 accumulated @e8e2}
            gradient/typical: {bfloat16: 0 0 accumulated @b983, complex128: 0 0 accumulated @9ab8, complex64: 0 0 accumulated @3a2d, float16: 0 0 accumulated @c111, float32: 0 0 accumulated @6c5b, float64: 0 0 accumulated @2857}
            in-parts/equal-millions: {bfloat16: 0 0 accumulated @1035, float16: 0 0 accumulated @b9c8, float32: 0 0 accumulated @658f, float64: 0 0 accumulated @b009}
            long/columns: {bfloat16: 0 0 accumulated @23d2, float16: 0 0 accumulated @76c9, float32: 0.074 0.04 accumulated @184e, float64: 0.074 0.038 accumulated @8ed2}
            long/long: {bfloat16: 0 0 accumulated @33ef, float16: 0 0 accumulated @6cf4, float32: 0.00051 0.00051 accumulated @ab82, float64: 0.00024 0.00024 accumulated @6bce}
            long/millions: {bfloat16: 0 0 accumulated @fe06, float16: 0 0 accumulated @0aad, float32: 0 0 accumulated @c476, float64: 0.00041 0.00041 accumulated @2281}
            second-derivative/typical: {complex128: 0 0 accumulated @15a4, complex64: 0 0 accumulated @6c99, float32: 0 0 accumulated @8f04, float64: 0 0 accumulated @fe2f}
            special-values/special: {bfloat16: 0 0 accumulated @1422, float16: 0 0 accumulated @f58e, float32: 0.008 0.0064 accumulated @032c, float64: 0.007 0.0055 accumulated @89c0}
            values/constant: {bfloat16: 0 0 accumulated @e250, complex128: 0.17 0.099 accumulated @3217, complex64: 0.17 0.13 accumulated @5baf, float16: 0 0 accumulated @2e1f, float32: 0.15 0.12 accumulated @ccbe, float64: 0.17 0.13 accumulated @37d5}
            values/heavy: {bfloat16: 0 0 accumulated @8612, complex128: 0.014 0.0083 accumulated @0353, complex64: 0.039 0.011 accumulated @de86, float16: 0 0 accumulated @21cb, float32: 0.023 0.017 accumulated @1609, float64: 0.025 0.013 accumulated @189a}
            values/offset: {bfloat16: 0 0 accumulated @285d, complex128: 0.12 0.027 accumulated @e974, complex64: 0.08 0.032 accumulated @4614, float16: 0 0 accumulated @24f6, float32: 0.08 0.063 accumulated @0788, float64: 0.075 0.053 accumulated @57aa}
            values/positive: {bfloat16: 0 0 accumulated @1f9d, complex128: 0.042 0.02 accumulated @f817, complex64: 0.048 0.016 accumulated @e41c, float16: 0 0 accumulated @0d36, float32: 0.021 0.015 accumulated @df79, float64: 0.03 0.029 accumulated @e72a}
            values/typical: {bfloat16: 0 0 accumulated @7033, complex128: 0.015 0.0092 accumulated @f8f8, complex64: 0.011 0.0052 accumulated @29db, float16: 0 0 accumulated @9588, float32: 0.016 0.0065 accumulated @f08a, float64: 0.0045 0.0024 accumulated @7b05}
            values/wide: {bfloat16: 0 0 accumulated @bd43, complex128: 0.0074 0.0049 accumulated @37a6, complex64: 0.008 0.0064 accumulated @fba7, float16: 0 0 accumulated @da25, float32: 0.0042 0.003 accumulated @9043, float64: 0.0095 0.0087 accumulated @f41c}
          jit:
            gradient/typical: {bfloat16: 0 0 accumulated @b983, complex128: 0 0 accumulated @9ab8, complex64: 0 0 accumulated @3a2d, float16: 0 0 accumulated @c111, float32: 0 0 accumulated @6c5b, float64: 0 0 accumulated @2857}
            special-values/special: {bfloat16: 0 0 accumulated @1422, float16: 0 0 accumulated @f58e, float32: 0.008 0.0064 accumulated @032c, float64: 0.007 0.0055 accumulated @89c0}
            values/constant: {bfloat16: 0 0 accumulated @e250, complex128: 0.17 0.099 accumulated @3217, complex64: 0.17 0.13 accumulated @5baf, float16: 0 0 accumulated @2e1f, float32: 0.15 0.12 accumulated @ccbe, float64: 0.17 0.13 accumulated @37d5}
            values/heavy: {bfloat16: 0 0 accumulated @8612, complex128: 0.014 0.0083 accumulated @0353, complex64: 0.039 0.011 accumulated @de86, float16: 0 0 accumulated @21cb, float32: 0.023 0.017 accumulated @1609, float64: 0.025 0.013 accumulated @189a}
            values/offset: {bfloat16: 0 0 accumulated @e0f8, complex128: 0.049 0.018 accumulated @7731, complex64: 0.036 0.025 accumulated @1f53, float16: 0 0 accumulated @5442, float32: 0.03 0.025 accumulated @8733, float64: 0.011 0.006 accumulated @27f4}
            values/positive: {bfloat16: 0 0 accumulated @1f9d, complex128: 0.042 0.02 accumulated @f817, complex64: 0.048 0.016 accumulated @e41c, float16: 0 0 accumulated @0d36, float32: 0.021 0.015 accumulated @df79, float64: 0.03 0.029 accumulated @e72a}
            values/typical: {bfloat16: 0 0 accumulated @7033, complex128: 0.015 0.0092 accumulated @f8f8, complex64: 0.011 0.0052 accumulated @29db, float16: 0 0 accumulated @9588, float32: 0.016 0.0065 accumulated @f08a, float64: 0.0045 0.0024 accumulated @7b05}
            values/wide: {bfloat16: 0 0 accumulated @bd43, complex128: 0.0074 0.0049 accumulated @37a6, complex64: 0.008 0.0064 accumulated @fba7, float16: 0 0 accumulated @da25, float32: 0.0042 0.003 accumulated @9043, float64: 0.0095 0.0087 accumulated @f41c}
        cases:
          eager:
            bfloat16: 2e255 37a55 3ae76 4a03a 4ef8f 5f650 65375 6b956 87186 962ea 97300 973df 999fe a6541 a657e a90fc c25fa d93fd d9d2b ff80b
            complex128: 031b2 04e05 0aab2 12d01 1e7b9 206b2 2a96a 2d6b5 4b93e 59ef7 6df97 924a1 ade21 f46ad ff0b5 ff819
            complex64: 010d5 15a02 20284 20fd3 212d3 36643 5371f 57562 65304 65e18 6924b 7cd73 9cebb a89a5 c9fca cd422 fb635
            float16: 07977 11d95 19710 21e35 2a26a 42c4a 4ae7d 52588 56a59 5c49c 5c4c7 6d051 82054 82ece 8ddd8 a56dd b5c8b b645d c6a3f ce14a f8ab0
            float32: 00b7e 07651 0c485 12aca 1acc8 2b9b6 3d0cb 54141 56d0c 57d8f 67f64 75789 86916 93507 98c79 9ad99 9b80b 9bba5 9fcd1 a8261 aaec6 ac07d ad55a ade80 b38a5 d6813 d97d2 e0ca3 e64c0 e8de2 f6fa6 fbed4
            float64: 0b2fb 1414a 26e26 3e632 3ecb0 462b9 4794b 497e5 4bd6a 4cf21 55bd9 610c1 6b28a 71b41 76093 7f529 998d2 9a017 ab562 bf757 e3c03 e8198 eb355 f523c f6610 f7250 fc733
          jit:
            bfloat16: 2e255 37a55 3ae76 3b4cf 4a03a 5f650 672fb 962ea 97300 973df a6541 a657e a90fc d9d2b
            complex128: 0aab2 12d01 2a96a 2d6b5 59ef7 6303a 6df97 924a1 e4eed ff0b5
            complex64: 010d5 08715 20284 20fd3 212d3 57562 65304 7cd73 9cebb 9f240 c9fca
            float16: 07977 21e35 3f37d 46605 52588 56a59 5c49c 5c4c7 6d051 82054 8ddd8 a56dd b5c8b c6a3f ce14a
            float32: 00b7e 0c485 12aca 1acc8 2b9b6 57d8f 86916 93507 9b80b ac07d ade80 ae436 b38a5 e1c19 e64c0 f6fa6 f9431
            float64: 3ecb0 4794b 497e5 4bd6a 55bd9 6997d 6b28a 76093 7f529 998d2 b1736 bf5b0 bf757 eb355 f523c f6610 f7250 fc733
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 0d628085d675, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient in-parts long special-values structure structure-gradient values
            complex64: every-gradient forward-mode forward-twice gradient second-derivative structure values
            float32: forward-mode forward-twice gradient in-parts long range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient in-parts long second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /axes /columns /constant /equal-millions /heavy /long /millions /offset /positive /special /typical /wide axes cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @35b0}
            forward-mode/typical: {complex64: 0 0 accumulated @d663, float32: 0 0 accumulated @c6a3, float64: 0 0 accumulated @9c44}
            forward-twice/typical: {complex64: 0 0 accumulated @2487, float32: 0 0 accumulated @ddaf, float64: 0 0 accumulated @e0e3}
            gradient/columns: {bfloat16: 0 0 accumulated @ce47, complex64: 0 0 accumulated @19a6, float16: 0 0 accumulated @53b4, float32: 0 0 accumulated @2a36, float64: 0 0 accumulated @e8e2}
            gradient/typical: {bfloat16: 0 0 accumulated @b983, complex64: 0 0 accumulated @3a2d, float16: 0 0 accumulated @c111, float32: 0 0 accumulated @6c5b, float64: 0 0 accumulated @2857}
            in-parts/equal-millions: {bfloat16: 3.9 3.9 accumulated @1035, float16: 2.5 2.5 accumulated @b9c8, float32: 4.8 4.8 accumulated @658f, float64: 2.8 2.8 accumulated @b009}
            long/columns: {bfloat16: 4900 2500 accumulated @23d2, float16: 3.4 0.99 accumulated @76c9, float32: 0.11 0.074 accumulated @184e, float64: 0.18 0.081 accumulated @8ed2}
            long/long: {bfloat16: 0 0 accumulated @33ef, float16: 0 0 accumulated @6cf4, float32: 0.0045 0.0045 accumulated @ab82, float64: 0.0084 0.0084 accumulated @6bce}
            long/millions: {bfloat16: 0 0 accumulated @fe06, float32: 0.089 0.089 accumulated @c476, float64: 0.08 0.08 accumulated @2281}
            second-derivative/typical: {complex64: 0 0 accumulated @6c99, float32: 0 0 accumulated @8f04, float64: 0 0 accumulated @fe2f}
            special-values/special: {bfloat16: 48 16 accumulated @1422, float16: 0.23 0.086 accumulated @f58e, float32: 0.024 0.019 accumulated @032c, float64: 0.024 0.01 accumulated @89c0}
            values/constant: {bfloat16: 240 180 accumulated @e250, complex64: 0.85 0.65 accumulated @5baf, float16: 17 6.1 accumulated @2e1f, float32: 0.88 0.64 accumulated @ccbe, float64: 0.88 0.75 accumulated @37d5}
            values/heavy: {bfloat16: 370 59 accumulated @8612, complex64: 0.06 0.032 accumulated @de86, float16: 3.7 0.51 accumulated @21cb, float32: 0.14 0.043 accumulated @1609, float64: 0.074 0.041 accumulated @189a}
            values/offset: {bfloat16: 90 0 accumulated @285d, complex64: 0.25 0.061 accumulated @4614, float16: 68 0 accumulated @24f6, float32: 0.12 0.07 accumulated @0788, float64: 0.17 0.075 accumulated @57aa}
            values/positive: {bfloat16: 840 390 accumulated @1f9d, complex64: 0.2 0.11 accumulated @e41c, float16: 3.9 1.6 accumulated @0d36, float32: 0.21 0.095 accumulated @df79, float64: 0.23 0.18 accumulated @e72a}
            values/typical: {bfloat16: 20 18 accumulated @7033, complex64: 0.015 0.015 accumulated @29db, float16: 0.41 0.29 accumulated @9588, float32: 0.017 0.0092 accumulated @f08a, float64: 0.025 0.015 accumulated @7b05}
            values/wide: {bfloat16: 33 12 accumulated @bd43, complex64: 0.014 0.008 accumulated @fba7, float16: 0.75 0.39 accumulated @da25, float32: 0.041 0.0091 accumulated @9043, float64: 0.012 0.011 accumulated @f41c}
        cases:
          eager:
            bfloat16: 2e255 37a55 44311 4a03a 4ef8f 525fa 5f650 65375 6b956 7e10f 87186 962ea 97300 973df 999fe a60e5 a657e a86b6 a90fc c25fa d93fd deeb4 e32ee e857d ff80b
            complex64: 010d5 11e04 15a02 20284 20fd3 212d3 36643 5371f 57562 65304 65e18 6924b 7cbcf 7cd73 a0669 a89a5 c5c42 c9fca cd422 fb635
            float16: 07977 11d95 19710 2a26a 42c4a 4ae7d 4ea87 52588 56a59 6d051 7ed8f 82054 82ece 8ddd8 a56dd a909f a9e81 b645d c26b5 c6a3f ce14a ed2e5 f72f3 f8ab0 fe6d4
            float32: 00309 00b7e 07651 0c485 0cf9e 10ca4 1acc8 2825c 2858b 3d0cb 56d0c 60dd9 67f64 75789 86916 9376f 9ad99 9bba5 9fcd1 a8261 aaec6 ac07d ad55a ade80 b38a5 d6813 d9432 d97d2 db376 e64c0 f6fa6 fbed4
            float64: 0719c 0b2fb 0c343 0d65b 114db 1414a 26e26 3e632 462b9 4794b 497e5 4cf21 55bd9 610c1 6b28a 71b41 76093 9a017 9c73a a2a74 ab562 d0910 e3c03 e46aa eb355 f523c f6610 f7250
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0d628085d675, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: axes dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            complex64: axes dtypes every-gradient forward-mode gradient inputs-unchanged output strided structure values
            float32: axes cast.dtypes cast.inputs-unchanged cast.output cast.strided cast.values dtypes forward-mode gradient illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: axes cast.dtypes cast.inputs-unchanged cast.output cast.strided cast.values dtypes forward-mode gradient in-parts inputs-unchanged long output special-values strided structure structure-gradient values
          static to_static:
            complex128: axes dtypes gradient graph inputs-unchanged output values
            complex64: axes dtypes gradient graph inputs-unchanged output structure values
            float32 float64: axes cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.values dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /axes /columns /constant /equal-millions /heavy /long /millions /offset /positive /special /typical /wide axes cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            axes/axes: {complex128: 0.13 0.12 accumulated @26ff, complex64: 0.07 0.042 accumulated @484d, float32: 0.21 0.21 accumulated @3854, float64: 0.13 0.13 accumulated @40c9}
            cast.values/typical: {float32: 0.012 0.0074 accumulated @a4b7, float64: 0.02 0.017 accumulated @cda3}
            every-gradient/typical: {complex128: 0 0 accumulated @6386, complex64: 0 0 accumulated @35b0}
            forward-mode/typical: {complex128: 0 0 accumulated @cf32, complex64: 0 0 accumulated @d663, float32: 0 0 accumulated @c6a3, float64: 0 0 accumulated @9c44}
            gradient/columns: {complex128: 0 0 accumulated @4bc5, complex64: 0 0 accumulated @19a6, float32: 0 0 accumulated @2a36, float64: 0 0 accumulated @e8e2}
            gradient/typical: {complex128: 0 0 accumulated @9ab8, complex64: 0 0 accumulated @3a2d, float32: 0 0 accumulated @6c5b, float64: 0 0 accumulated @2857}
            in-parts/equal-millions: {float32: 4.8 4.8 accumulated @658f, float64: 2.8 2.8 accumulated @b009}
            long/columns: {float32: 0.11 0.072 accumulated @184e, float64: 0.18 0.1 accumulated @8ed2}
            long/long: {float32: 0.0045 0.0045 accumulated @ab82, float64: 0.0084 0.0084 accumulated @6bce}
            long/millions: {float32: 0.089 0.089 accumulated @c476, float64: 0.08 0.08 accumulated @2281}
            special-values/special: {float32: 0.019 0.015 accumulated @032c, float64: 0.024 0.01 accumulated @89c0}
            values/constant: {complex128: 0.88 0.69 accumulated @3217, complex64: 0.85 0.65 accumulated @5baf, float32: 0.88 0.67 accumulated @ccbe, float64: 0.88 0.75 accumulated @37d5}
            values/heavy: {complex128: 0.048 0.022 accumulated @0353, complex64: 0.06 0.032 accumulated @de86, float32: 0.14 0.043 accumulated @1609, float64: 0.06 0.041 accumulated @189a}
            values/offset: {complex128: 0.12 0.036 accumulated @e974, complex64: 0.25 0.061 accumulated @4614, float32: 0.12 0.07 accumulated @0788, float64: 0.17 0.075 accumulated @57aa}
            values/positive: {complex128: 0.21 0.13 accumulated @f817, complex64: 0.2 0.11 accumulated @e41c, float32: 0.21 0.1 accumulated @df79, float64: 0.23 0.17 accumulated @e72a}
            values/typical: {complex128: 0.023 0.011 accumulated @f8f8, complex64: 0.015 0.015 accumulated @29db, float32: 0.021 0.0048 accumulated @f08a, float64: 0.02 0.019 accumulated @7b05}
            values/wide: {complex128: 0.018 0.014 accumulated @37a6, complex64: 0.014 0.008 accumulated @fba7, float32: 0.041 0.0062 accumulated @9043, float64: 0.013 0.011 accumulated @f41c}
          static to_static:
            axes/axes: {complex128: 0.13 0.13 accumulated @91c9, complex64: 0.042 0.042 accumulated @d5c6, float32: 0 0 accumulated @ffb1, float64: 0 0 accumulated @42bf}
            cast.values/typical: {float32: 0 0 accumulated @2e30, float64: 0.02 0.019 accumulated @0c5d}
            gradient/typical: {complex128: 0 0 accumulated @9ab8, complex64: 0 0 accumulated @3a2d, float32: 0 0 accumulated @6c5b, float64: 0 0 accumulated @2857}
            special-values/special: {float32: 0.019 0.015 accumulated @032c, float64: 0.024 0.01 accumulated @89c0}
            values/constant: {complex128: 0.88 0.69 accumulated @3217, complex64: 0.85 0.65 accumulated @5baf, float32: 0.88 0.67 accumulated @ccbe, float64: 0.88 0.75 accumulated @37d5}
            values/heavy: {complex128: 0.048 0.022 accumulated @0353, complex64: 0.06 0.032 accumulated @de86, float32: 0.14 0.043 accumulated @1609, float64: 0.06 0.041 accumulated @189a}
            values/offset: {complex128: 0.12 0.052 accumulated @7731, complex64: 0.25 0.13 accumulated @1f53, float32: 0.12 0.11 accumulated @8733, float64: 0.17 0.16 accumulated @27f4}
            values/positive: {complex128: 0.21 0.13 accumulated @f817, complex64: 0.2 0.11 accumulated @e41c, float32: 0.21 0.1 accumulated @df79, float64: 0.23 0.17 accumulated @e72a}
            values/typical: {complex128: 0.023 0.011 accumulated @f8f8, complex64: 0.015 0.015 accumulated @29db, float32: 0.021 0.0048 accumulated @f08a, float64: 0.02 0.019 accumulated @7b05}
            values/wide: {complex128: 0.018 0.014 accumulated @37a6, complex64: 0.014 0.008 accumulated @fba7, float32: 0.041 0.0062 accumulated @9043, float64: 0.013 0.011 accumulated @f41c}
        cases:
          dynamic:
            complex128: 031b2 04e05 0aab2 12d01 1e7b9 206b2 2a96a 2d6b5 4b93e 59ef7 6df97 924a1 ad3c9 ade21 b346b f46ad ff0b5 ff819
            complex64: 010d5 11e04 15a02 20284 20fd3 212d3 2bab4 33857 36643 5371f 57562 65304 65e18 6924b 7cbcf 7cd73 a0669 a89a5 c5c42 c9fca cd422 fb635
            float32: 00309 00b7e 07651 0c485 0cf9e 10ca4 1acc8 2825c 2858b 2b9b6 3d0cb 56d0c 60dd9 67f64 75789 7757f 86916 93507 9376f 9ad99 9bba5 9fcd1 a8261 aaec6 ac07d ad55a ad64d ade80 b38a5 d6813 d9432 d97d2 db376 e0ca3 e64c0 e8de2 efcf1 f6fa6 fbed4
            float64: 0719c 0b2fb 0c343 0d65b 114db 1414a 26e26 3e632 462b9 4794b 497e5 4cf21 55bd9 610c1 6b28a 71b41 76093 7f529 9a017 9c73a a2a74 aabdd ab562 bf757 c1291 d0910 dc3ce e3c03 e46aa e8198 eb355 f523c f6610 f7250 f9ef3
          static to_static:
            complex128: 0aab2 12d01 2a96a 2d6b5 59ef7 6303a 6df97 924a1 a520b ad3c9 e4eed ff0b5
            complex64: 010d5 0276e 08715 20284 20fd3 212d3 2bab4 57562 65304 7cd73 9cebb 9f240 c9fca
            float32: 00b7e 0c485 12aca 1acc8 2b9b6 54141 57d8f 86916 93507 98c79 9b80b a8261 ac07d ade80 ae436 b38a5 e0ca3 e1c19 e64c0 f6fa6 f9431
            float64: 3ecb0 4794b 497e5 4bd6a 50b07 55bd9 6997d 6b28a 76093 7f529 998d2 b1736 b731c bf5b0 bf757 dc3ce eb355 f523c f6610 f7250 f9ef3 fc733
        failing:
          illegal-calls/any: {dynamic: {float32: '@853c7878 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          in-parts/equal-millions: {dynamic: {float32: '@658f9d3a q1YyULKKjo7VqVbKLy0BMg11DHWUDEwsDJRia2NrAQ==', float64: '@b009a33c q1YyULKKjo7VqVbKLy0BMg11DHWUDIwtDJRia2NrAQ=='}}
          range-ends/scaled: {dynamic: {float32: '@6f86b63a q1YyULKKjo7VqVbKLy0BMg2NdAx1lNLSDIyUYmtjawE='}}
          unpromised-ways/integers: {dynamic: {float32: '@449308d5 q1YyUbKKjo7VqVbKLy0BMg2NdAx1lNLSLAxgGAbQ2TC+UmxtbC0A'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 0d628085d675, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: strided values
            complex64: strided structure values
            float16: in-parts long special-values strided structure values
            float32: cast.strided in-parts long range-ends special-values strided structure unpromised-ways values
            float64: cast.strided in-parts long special-values strided structure values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /axes /columns /constant /equal-millions /heavy /long /millions /offset /positive /special /typical /wide axes cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            in-parts/equal-millions: {float16: 0 0 accumulated @b9c8, float32: 0 0 accumulated @658f, float64: 0 0 accumulated @b009}
            long/columns: {float16: 0 0 accumulated @76c9, float32: 0.11 0.072 accumulated @184e, float64: 0.18 0.1 accumulated @8ed2}
            long/long: {float16: 0 0 accumulated @6cf4, float32: 0.00049 0.00049 accumulated @ab82, float64: 0.00013 0.00013 accumulated @6bce}
            long/millions: {float16: 0 0 accumulated @0aad, float32: 0 0 accumulated @c476, float64: 0.00027 0.00027 accumulated @2281}
            special-values/special: {float16: 0 0 accumulated @f58e, float32: 0.01 0.0058 accumulated @032c, float64: 0.0055 0.0047 accumulated @89c0}
            values/constant: {complex128: 0.066 0.024 accumulated @3217, complex64: 0.046 0.018 accumulated @5baf, float16: 0 0 accumulated @2e1f, float32: 0.025 0.024 accumulated @ccbe, float64: 0.041 0.024 accumulated @37d5}
            values/heavy: {complex128: 0.022 0.0075 accumulated @0353, complex64: 0.011 0.005 accumulated @de86, float16: 0 0 accumulated @21cb, float32: 0.014 0.012 accumulated @1609, float64: 0.016 0.0085 accumulated @189a}
            values/offset: {complex128: 0.035 0.0078 accumulated @e974, complex64: 0.035 0.0087 accumulated @4614, float16: 0 0 accumulated @24f6, float32: 0.031 0.012 accumulated @0788, float64: 0.043 0.024 accumulated @57aa}
            values/positive: {complex128: 0.025 0.02 accumulated @f817, complex64: 0.028 0.0092 accumulated @e41c, float16: 0 0 accumulated @0d36, float32: 0.021 0.017 accumulated @df79, float64: 0.025 0.0069 accumulated @e72a}
            values/typical: {complex128: 0.0056 0.0045 accumulated @f8f8, complex64: 0.0075 0.0044 accumulated @29db, float16: 0 0 accumulated @9588, float32: 0.0081 0.0048 accumulated @f08a, float64: 0.0046 0.0024 accumulated @7b05}
            values/wide: {complex128: 0.0083 0.005 accumulated @37a6, complex64: 0.011 0.0063 accumulated @fba7, float16: 0 0 accumulated @da25, float32: 0.0058 0.0053 accumulated @9043, float64: 0.0037 0.0035 accumulated @f41c}
        cases:
          eager:
            complex128: 031b2 04e05 0aab2 12d01 1e7b9 206b2 2a96a 2d6b5 4b93e 59ef7 6df97 924a1 ade21 f46ad ff0b5 ff819
            complex64: 010d5 11e04 15a02 20284 20fd3 212d3 36643 5371f 57562 65304 65e18 6924b 7cbcf 7cd73 a0669 a89a5 c5c42 c9fca cd422 fb635
            float16: 07977 11d95 19710 2a26a 42c4a 4ae7d 4ea87 52588 56a59 6d051 7ed8f 82054 82ece 8ddd8 a56dd a909f a9e81 b645d c26b5 c6a3f ce14a ed2e5 f72f3 f8ab0 fe6d4
            float32: 00309 00b7e 07651 0c485 0cf9e 10ca4 1acc8 2825c 2858b 2b9b6 3d0cb 56d0c 60dd9 67f64 75789 7757f 86916 93507 9376f 9ad99 9bba5 9fcd1 a8261 aaec6 ac07d ad55a ade80 b38a5 d6813 d9432 d97d2 db376 e0ca3 e64c0 e8de2 f6fa6 fbed4
            float64: 0719c 0b2fb 0c343 0d65b 114db 1414a 26e26 3e632 462b9 4794b 497e5 4cf21 55bd9 610c1 6b28a 71b41 76093 7f529 9a017 9c73a a2a74 ab562 bf757 d0910 e3c03 e46aa e8198 eb355 f523c f6610 f7250
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 0d628085d675, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient in-parts long special-values structure structure-gradient values
            complex128: every-gradient forward-mode forward-twice gradient values
            complex64: every-gradient forward-mode forward-twice gradient structure values
            float32: forward-mode forward-twice gradient in-parts long range-ends special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient in-parts long special-values structure structure-gradient values
          tf.function:
            bfloat16 float16 float32 float64: gradient special-values structure structure-gradient values
            complex128: gradient values
            complex64: gradient structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /axes /columns /constant /equal-millions /heavy /long /millions /offset /positive /special /typical /wide axes cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @6386, complex64: 0 0 accumulated @35b0}
            forward-mode/typical: {complex128: 0.021 0.021 accumulated @cf32, complex64: 0 0 accumulated @d663, float32: 0 0 accumulated @c6a3, float64: 0.027 0.027 accumulated @9c44}
            forward-twice/typical: {complex128: 0 0 accumulated @e3a5, complex64: 0 0 accumulated @2487, float32: 0 0 accumulated @ddaf, float64: 0 0 accumulated @e0e3}
            gradient/columns: {bfloat16: 0 0 accumulated @ce47, complex128: 0 0 accumulated @4bc5, complex64: 0 0 accumulated @19a6, float16: 0 0 accumulated @53b4, float32: 0 0 accumulated @2a36, float64: 0 0 accumulated @e8e2}
            gradient/typical: {bfloat16: 0 0 accumulated @b983, complex128: 0 0 accumulated @9ab8, complex64: 0 0 accumulated @3a2d, float16: 0 0 accumulated @c111, float32: 0 0 accumulated @6c5b, float64: 0 0 accumulated @2857}
            in-parts/equal-millions: {bfloat16: 0 0 accumulated @1035, float16: 140 140 accumulated @b9c8, float32: 0.004 0.004 accumulated @658f, float64: 0.0019 0.0019 accumulated @b009}
            long/columns: {bfloat16: 0 0 accumulated @23d2, float16: 78 5.6 accumulated @76c9, float32: 0.072 0.04 accumulated @184e, float64: 0.11 0.045 accumulated @8ed2}
            long/long: {bfloat16: 0 0 accumulated @33ef, float16: 0.5 0.5 accumulated @6cf4, float32: 0.0007 0.0007 accumulated @ab82, float64: 0.0009 0.0009 accumulated @6bce}
            long/millions: {bfloat16: 0 0 accumulated @fe06, float32: 0 0 accumulated @c476, float64: 0.00027 0.00027 accumulated @2281}
            special-values/special: {bfloat16: 0 0 accumulated @1422, float16: 1.3 1 accumulated @f58e, float32: 0.0058 0.0046 accumulated @032c, float64: 0.0055 0.0045 accumulated @89c0}
            values/constant: {bfloat16: 0 0 accumulated @e250, complex128: 0.14 0.085 accumulated @3217, complex64: 0.06 0.045 accumulated @5baf, float16: 27 19 accumulated @2e1f, float32: 0.025 0.023 accumulated @ccbe, float64: 0.061 0.041 accumulated @37d5}
            values/heavy: {bfloat16: 0 0 accumulated @8612, complex128: 0.02 0.0075 accumulated @0353, complex64: 0.026 0.0092 accumulated @de86, float16: 12 6 accumulated @21cb, float32: 0.027 0.019 accumulated @1609, float64: 0.023 0.013 accumulated @189a}
            values/offset: {bfloat16: 0 0 accumulated @285d, complex128: 0.055 0.017 accumulated @e974, complex64: 0.032 0.011 accumulated @4614, float16: 160 0 accumulated @24f6, float32: 0.038 0.019 accumulated @0788, float64: 0.033 0.027 accumulated @57aa}
            values/positive: {bfloat16: 0 0 accumulated @1f9d, complex128: 0.02 0.0038 accumulated @f817, complex64: 0.033 0.017 accumulated @e41c, float16: 3.1 2.6 accumulated @0d36, float32: 0.013 0.0063 accumulated @df79, float64: 0.016 0.0058 accumulated @e72a}
            values/typical: {bfloat16: 0 0 accumulated @7033, complex128: 0.007 0.006 accumulated @f8f8, complex64: 0.0087 0.0061 accumulated @29db, float16: 1 0.64 accumulated @9588, float32: 0.0081 0.0038 accumulated @f08a, float64: 0.0081 0.0035 accumulated @7b05}
            values/wide: {bfloat16: 0 0 accumulated @bd43, complex128: 0.01 0.0036 accumulated @37a6, complex64: 0.0047 0.0043 accumulated @fba7, float16: 7.6 1.9 accumulated @da25, float32: 0.006 0.0056 accumulated @9043, float64: 0.0073 0.0052 accumulated @f41c}
          tf.function:
            gradient/typical: {bfloat16: 0 0 accumulated @b983, complex128: 0 0 accumulated @9ab8, complex64: 0 0 accumulated @3a2d, float16: 0 0 accumulated @c111, float32: 0 0 accumulated @6c5b, float64: 0 0 accumulated @2857}
            special-values/special: {bfloat16: 0 0 accumulated @1422, float16: 1.3 1 accumulated @f58e, float32: 0.0058 0.0046 accumulated @032c, float64: 0.0055 0.0045 accumulated @89c0}
            values/constant: {bfloat16: 0 0 accumulated @e250, complex128: 0.14 0.085 accumulated @3217, complex64: 0.06 0.045 accumulated @5baf, float16: 27 19 accumulated @2e1f, float32: 0.025 0.023 accumulated @ccbe, float64: 0.061 0.041 accumulated @37d5}
            values/heavy: {bfloat16: 0 0 accumulated @8612, complex128: 0.02 0.0075 accumulated @0353, complex64: 0.026 0.0092 accumulated @de86, float16: 12 6 accumulated @21cb, float32: 0.027 0.019 accumulated @1609, float64: 0.023 0.013 accumulated @189a}
            values/offset: {bfloat16: 0 0 accumulated @e0f8, complex128: 0.045 0.018 accumulated @7731, complex64: 0.028 0.011 accumulated @1f53, float16: 0 0 accumulated @5442, float32: 0.038 0.009 accumulated @8733, float64: 0.013 0.013 accumulated @27f4}
            values/positive: {bfloat16: 0 0 accumulated @1f9d, complex128: 0.02 0.0038 accumulated @f817, complex64: 0.033 0.017 accumulated @e41c, float16: 3.1 2.6 accumulated @0d36, float32: 0.013 0.0063 accumulated @df79, float64: 0.016 0.0058 accumulated @e72a}
            values/typical: {bfloat16: 0 0 accumulated @7033, complex128: 0.007 0.006 accumulated @f8f8, complex64: 0.0087 0.0061 accumulated @29db, float16: 1 0.64 accumulated @9588, float32: 0.0081 0.0038 accumulated @f08a, float64: 0.0081 0.0035 accumulated @7b05}
            values/wide: {bfloat16: 0 0 accumulated @bd43, complex128: 0.01 0.0036 accumulated @37a6, complex64: 0.0047 0.0043 accumulated @fba7, float16: 7.6 1.9 accumulated @da25, float32: 0.006 0.0056 accumulated @9043, float64: 0.0073 0.0052 accumulated @f41c}
        cases:
          eager:
            bfloat16: 2e255 37a55 44311 4a03a 4ef8f 525fa 5f650 65375 6b956 7e10f 87186 962ea 97300 973df 999fe a60e5 a657e a86b6 a90fc c25fa d93fd deeb4 e32ee e857d ff80b
            complex128: 031b2 04e05 0aab2 12d01 1e7b9 206b2 2a96a 2d6b5 4b93e 59ef7 6df97 924a1 ade21 f46ad ff0b5 ff819
            complex64: 010d5 11e04 15a02 20284 20fd3 212d3 36643 5371f 57562 65304 65e18 6924b 7cbcf 7cd73 a0669 a89a5 c5c42 c9fca cd422 fb635
            float16: 07977 11d95 19710 2a26a 42c4a 4ae7d 4ea87 52588 56a59 6d051 7ed8f 82054 82ece 8ddd8 a56dd a909f a9e81 b645d c26b5 c6a3f ce14a ed2e5 f72f3 f8ab0 fe6d4
            float32: 00309 00b7e 07651 0c485 0cf9e 10ca4 1acc8 2825c 2858b 3d0cb 56d0c 60dd9 67f64 75789 86916 9376f 9ad99 9bba5 9fcd1 a8261 aaec6 ac07d ad55a ade80 b38a5 d6813 d9432 d97d2 db376 e64c0 f6fa6 fbed4
            float64: 0719c 0b2fb 0c343 0d65b 114db 1414a 26e26 3e632 462b9 4794b 497e5 4cf21 55bd9 610c1 6b28a 71b41 76093 9a017 9c73a a2a74 ab562 d0910 e3c03 e46aa eb355 f523c f6610 f7250
          tf.function:
            bfloat16: 2e255 37a55 3ae76 3b4cf 4a03a 5f650 672fb 962ea 97300 973df a6541 a657e a90fc d9d2b
            complex128: 0aab2 12d01 2a96a 2d6b5 59ef7 6303a 6df97 924a1 e4eed ff0b5
            complex64: 010d5 08715 20284 20fd3 212d3 57562 65304 7cd73 9cebb 9f240 c9fca
            float16: 07977 21e35 3f37d 46605 52588 56a59 5c49c 5c4c7 6d051 82054 8ddd8 a56dd b5c8b c6a3f ce14a
            float32: 00b7e 0c485 12aca 1acc8 57d8f 86916 9b80b ac07d ade80 ae436 b38a5 e64c0 f6fa6 f9431
            float64: 3ecb0 4794b 497e5 4bd6a 55bd9 6997d 6b28a 76093 998d2 b1736 eb355 f523c f6610 f7250 fc733
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0d628085d675, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient in-parts long special-values strided structure structure-gradient values
            complex128: every-gradient forward-mode gradient strided values
            complex64: every-gradient forward-mode gradient strided structure values
            float32: cast.strided forward-mode gradient in-parts long range-ends special-values strided structure structure-gradient values
            float64: cast.strided forward-mode gradient in-parts long special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /axes /columns /constant /equal-millions /heavy /long /millions /offset /positive /special /typical /wide axes cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @6386, complex64: 0 0 accumulated @35b0}
            forward-mode/typical: {complex128: 0 0 accumulated @cf32, complex64: 0 0 accumulated @d663, float32: 0 0 accumulated @c6a3, float64: 0 0 accumulated @9c44}
            gradient/columns: {bfloat16: 0 0 accumulated @ce47, complex128: 0 0 accumulated @4bc5, complex64: 0 0 accumulated @19a6, float16: 0 0 accumulated @53b4, float32: 0 0 accumulated @2a36, float64: 0 0 accumulated @e8e2}
            gradient/typical: {bfloat16: 0 0 accumulated @b983, complex128: 0 0 accumulated @9ab8, complex64: 0 0 accumulated @3a2d, float16: 0 0 accumulated @c111, float32: 0 0 accumulated @6c5b, float64: 0 0 accumulated @2857}
            in-parts/equal-millions: {bfloat16: 0 0 accumulated @1035, float16: 0 0 accumulated @b9c8, float32: 0.00027 0.00027 accumulated @658f, float64: 0 0 accumulated @b009}
            long/columns: {bfloat16: 0 0 accumulated @23d2, float16: 0 0 accumulated @76c9, float32: 0.072 0.04 accumulated @184e, float64: 0.11 0.023 accumulated @8ed2}
            long/long: {bfloat16: 0 0 accumulated @33ef, float16: 0 0 accumulated @6cf4, float32: 0.00051 0.00051 accumulated @ab82, float64: 0.00039 0.00039 accumulated @6bce}
            long/millions: {bfloat16: 0 0 accumulated @fe06, float16: 0 0 accumulated @0aad, float32: 0 0 accumulated @c476, float64: 0.00027 0.00027 accumulated @2281}
            special-values/special: {bfloat16: 0 0 accumulated @1422, float16: 0 0 accumulated @f58e, float32: 0.0032 0.0027 accumulated @032c, float64: 0.0045 0.0043 accumulated @89c0}
            values/constant: {bfloat16: 0 0 accumulated @e250, complex128: 0.066 0.026 accumulated @3217, complex64: 0.077 0.025 accumulated @5baf, float16: 0 0 accumulated @2e1f, float32: 0.053 0.025 accumulated @ccbe, float64: 0.061 0.041 accumulated @37d5}
            values/heavy: {bfloat16: 0 0 accumulated @8612, complex128: 0.03 0.0077 accumulated @0353, complex64: 0.026 0.011 accumulated @de86, float16: 0 0 accumulated @21cb, float32: 0.032 0.0094 accumulated @1609, float64: 0.03 0.0096 accumulated @189a}
            values/offset: {bfloat16: 0 0 accumulated @285d, complex128: 0.055 0.015 accumulated @e974, complex64: 0.036 0.013 accumulated @4614, float16: 0 0 accumulated @24f6, float32: 0.075 0.041 accumulated @0788, float64: 0.056 0.025 accumulated @57aa}
            values/positive: {bfloat16: 0 0 accumulated @1f9d, complex128: 0.052 0.02 accumulated @f817, complex64: 0.032 0.017 accumulated @e41c, float16: 0 0 accumulated @0d36, float32: 0.024 0.013 accumulated @df79, float64: 0.026 0.0058 accumulated @e72a}
            values/typical: {bfloat16: 0 0 accumulated @7033, complex128: 0.0049 0.0043 accumulated @f8f8, complex64: 0.0087 0.0049 accumulated @29db, float16: 0 0 accumulated @9588, float32: 0.0048 0.0032 accumulated @f08a, float64: 0.0038 0.0035 accumulated @7b05}
            values/wide: {bfloat16: 0 0 accumulated @bd43, complex128: 0.0059 0.0046 accumulated @37a6, complex64: 0.0047 0.0034 accumulated @fba7, float16: 0 0 accumulated @da25, float32: 0.0075 0.0049 accumulated @9043, float64: 0.004 0.0036 accumulated @f41c}
        cases:
          eager:
            bfloat16: 2e255 37a55 44311 4a03a 4ef8f 525fa 5f650 65375 6b956 7e10f 87186 962ea 97300 973df 999fe a60e5 a657e a86b6 a90fc c25fa d93fd deeb4 e32ee e857d ff80b
            complex128: 031b2 04e05 0aab2 12d01 1e7b9 206b2 2a96a 2d6b5 4b93e 59ef7 6df97 924a1 ade21 f46ad ff0b5 ff819
            complex64: 010d5 11e04 15a02 20284 20fd3 212d3 36643 5371f 57562 65304 65e18 6924b 7cbcf 7cd73 a0669 a89a5 c5c42 c9fca cd422 fb635
            float16: 07977 11d95 19710 2a26a 42c4a 4ae7d 4ea87 52588 56a59 6d051 7ed8f 82054 82ece 8ddd8 a56dd a909f a9e81 b645d c26b5 c6a3f ce14a ed2e5 f72f3 f8ab0 fe6d4
            float32: 00309 00b7e 07651 0c485 0cf9e 10ca4 1acc8 2825c 2858b 2b9b6 3d0cb 56d0c 60dd9 67f64 75789 7757f 86916 93507 9376f 9ad99 9bba5 9fcd1 a8261 aaec6 ac07d ad55a ade80 b38a5 d6813 d9432 d97d2 db376 e0ca3 e64c0 e8de2 f6fa6 fbed4
            float64: 0719c 0b2fb 0c343 0d65b 114db 1414a 26e26 3e632 462b9 4794b 497e5 4cf21 55bd9 610c1 6b28a 71b41 76093 7f529 9a017 9c73a a2a74 ab562 bf757 d0910 e3c03 e46aa e8198 eb355 f523c f6610 f7250
