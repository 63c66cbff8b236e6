# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sum:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 203756eec92f, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16 complex128 complex64 float16 float32 float64: /axes /cast /columns /constant /equal-millions /heavy /long /millions /offset /positive /special /typical /wide axes cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @b2e3, complex64: 0 0 accumulated @c339}
            forward-mode/typical: {complex128: 0 0 accumulated @ba25, complex64: 0 0 accumulated @1ba8, float32: 0 0 accumulated @4592, float64: 0 0 accumulated @07b7}
            forward-twice/typical: {complex128: 0 0 accumulated @c03c, complex64: 0 0 accumulated @f809, float32: 0 0 accumulated @f8e1, float64: 0 0 accumulated @72cd}
            gradient/columns: {bfloat16: 0 0 accumulated @cf8b, complex128: 0 0 accumulated @5c32, complex64: 0 0 accumulated @fdfb, float16: 0 0 accumulated @65cc, float32: 0 0 accumulated @eb51, float64: 0 0 accumulated @14bb}
            gradient/typical: {bfloat16: 0 0 accumulated @07d3, complex128: 0 0 accumulated @2d9b, complex64: 0 0 accumulated @e9fa, float16: 0 0 accumulated @0768, float32: 0 0 accumulated @d318, float64: 0 0 accumulated @36e9}
            in-parts/equal-millions: {bfloat16: 0 0 accumulated @1035, float16: 0 0 accumulated @b9c8, float32: 0 0 accumulated @658f, float64: 0 0 accumulated @b009}
            long/columns: {bfloat16: 0 0 accumulated @adc4, float16: 0 0 accumulated @35c7, float32: 0.056 0.013 accumulated @f6a5, float64: 0.068 0.016 accumulated @2cda}
            long/long: {bfloat16: 0 0 accumulated @92da, float16: 0 0 accumulated @91db, float32: 0.00027 0.00027 accumulated @21ba, float64: 0.00025 0.00025 accumulated @52ed}
            long/millions: {bfloat16: 0 0 accumulated @f7a9, float16: 0 0 accumulated @d2f7, float32: 0 0 accumulated @943e, float64: 0 0 accumulated @505f}
            second-derivative/typical: {complex128: 0 0 accumulated @2ee6, complex64: 0 0 accumulated @6c75, float32: 0 0 accumulated @590a, float64: 0 0 accumulated @387d}
            special-values/special: {bfloat16: 0 0 accumulated @239b, float16: 0 0 accumulated @e6ca, float32: 0.0071 0.0063 accumulated @e04b, float64: 0.011 0.0065 accumulated @8b97}
            values/constant: {bfloat16: 0 0 accumulated @298f, complex128: 0.16 0.088 accumulated @4576, complex64: 0.14 0.1 accumulated @4d71, float16: 0 0 accumulated @27bf, float32: 0.14 0.12 accumulated @66a5, float64: 0.13 0.12 accumulated @d556}
            values/heavy: {bfloat16: 0 0 accumulated @94a9, complex128: 0.024 0.0095 accumulated @c498, complex64: 0.015 0.0067 accumulated @63d5, float16: 0 0 accumulated @f6d0, float32: 0.042 0.022 accumulated @f016, float64: 0.033 0.014 accumulated @5f6b}
            values/offset: {bfloat16: 0 0 accumulated @d387, complex128: 0.091 0.041 accumulated @2d87, complex64: 0.086 0.021 accumulated @821a, float16: 0 0 accumulated @a8c6, float32: 0.13 0.074 accumulated @5397, float64: 0.083 0.054 accumulated @0da0}
            values/positive: {bfloat16: 0 0 accumulated @9736, complex128: 0.027 0.015 accumulated @aefc, complex64: 0.027 0.0094 accumulated @f080, float16: 0 0 accumulated @dcac, float32: 0.025 0.024 accumulated @4a88, float64: 0.064 0.026 accumulated @ccc9}
            values/typical: {bfloat16: 0 0 accumulated @6765, complex128: 0.022 0.011 accumulated @3d0c, complex64: 0.011 0.0042 accumulated @a0e6, float16: 0 0 accumulated @791b, float32: 0.0071 0.0063 accumulated @7bdf, float64: 0.0081 0.0051 accumulated @1eb5}
            values/wide: {bfloat16: 0 0 accumulated @d9d4, complex128: 0.0092 0.0024 accumulated @bc52, complex64: 0.013 0.0019 accumulated @24d4, float16: 0 0 accumulated @8f1f, float32: 0.0069 0.0039 accumulated @923f, float64: 0.0068 0.0047 accumulated @75d2}
          jit:
            gradient/typical: {bfloat16: 0 0 accumulated @07d3, complex128: 0 0 accumulated @2d9b, complex64: 0 0 accumulated @e9fa, float16: 0 0 accumulated @0768, float32: 0 0 accumulated @d318, float64: 0 0 accumulated @36e9}
            special-values/special: {bfloat16: 0 0 accumulated @239b, float16: 0 0 accumulated @e6ca, float32: 0.0071 0.0063 accumulated @e04b, float64: 0.011 0.0065 accumulated @8b97}
            values/constant: {bfloat16: 0 0 accumulated @298f, complex128: 0.16 0.088 accumulated @4576, complex64: 0.14 0.1 accumulated @4d71, float16: 0 0 accumulated @27bf, float32: 0.14 0.12 accumulated @66a5, float64: 0.13 0.12 accumulated @d556}
            values/heavy: {bfloat16: 0 0 accumulated @94a9, complex128: 0.024 0.0095 accumulated @c498, complex64: 0.015 0.0067 accumulated @63d5, float16: 0 0 accumulated @f6d0, float32: 0.042 0.022 accumulated @f016, float64: 0.033 0.014 accumulated @5f6b}
            values/offset: {bfloat16: 0 0 accumulated @7632, complex128: 0.03 0.0077 accumulated @297e, complex64: 0.023 0.0029 accumulated @4110, float16: 0 0 accumulated @78c8, float32: 0.037 0.017 accumulated @2c0f, float64: 0.026 0.0034 accumulated @f85d}
            values/positive: {bfloat16: 0 0 accumulated @9736, complex128: 0.027 0.015 accumulated @aefc, complex64: 0.027 0.0094 accumulated @f080, float16: 0 0 accumulated @dcac, float32: 0.025 0.024 accumulated @4a88, float64: 0.064 0.026 accumulated @ccc9}
            values/typical: {bfloat16: 0 0 accumulated @6765, complex128: 0.022 0.011 accumulated @3d0c, complex64: 0.011 0.0042 accumulated @a0e6, float16: 0 0 accumulated @791b, float32: 0.0071 0.0063 accumulated @7bdf, float64: 0.0081 0.0051 accumulated @1eb5}
            values/wide: {bfloat16: 0 0 accumulated @d9d4, complex128: 0.0092 0.0024 accumulated @bc52, complex64: 0.013 0.0019 accumulated @24d4, float16: 0 0 accumulated @8f1f, float32: 0.0069 0.0039 accumulated @923f, float64: 0.0068 0.0047 accumulated @75d2}
        cases:
          eager:
            bfloat16: 067d4 0c3b9 16889 1a5af 209d0 3e49b 40a76 4236d 4ef8f 54fc3 59031 69df5 6d98f 8782d a0337 ac629 ae3c4 b1c23 d3df0 f769c
            complex128: 00522 10abe 1a921 28aba 541e2 7d3f3 96aec a81c7 b8eca b980d bf7fb c34bf d1b7c ead7d f0be6 fc43c
            complex64: 0c3fa 1d2ed 20bfa 3515e 3a5e7 49cf9 4a0e0 65148 6d995 71cfa 72c1b 7dcb7 a1977 d9add e45cd e4799 ecb0a f9e1e
            float16: 02b5d 08c55 14451 1b923 2f7e8 434a6 4ae7d 6547b 73dd7 7699e 7a5b3 8833c 9281a a1e74 ac5ea b6e18 d158c e0677 e0e0d e6466 e69c0
            float32: 0cb39 100c9 16a62 2bd24 2efad 352db 4091c 48dcc 56e7b 5889c 5919c 5e0aa 6236a 637b9 69322 6e769 75789 7eb82 86735 98fa7 99847 9cb13 a1d5e a8578 b7e01 bf578 c2917
            float64: 061a8 0dc21 12317 191a7 4a646 4e1ea 4efea 5122c 5f146 68800 6c84d 8c906 91723 9362a ac382 cdb7c d6fc2 ddd0e e3c03 e568d ed796 f41cb
          jit:
            bfloat16: 05e17 0c3b9 16889 1a5af 40a76 445fe 54fc3 59031 6d98f 8782d a0337 ac629 ae3c4 f769c
            complex128: 541e2 96aec 99bde 9dbb3 a81c7 bf7fb c34bf d1b7c ead7d fc43c
            complex64: 0c3fa 2ba2b 3515e 3a5e7 65148 6d995 72c1b 7dcb7 a1977 e45cd ea58e f9e1e
            float16: 02b5d 14451 1b923 2f7e8 40940 41f40 434a6 6547b 73dd7 a1e74 ac5ea d158c e0e0d e6466 e69c0
            float32: 0cb39 2bd24 2efad 352db 5889c 5e0aa 6e769 98fa7 99847 a8578 bf578 c8985 f59ce
            float64: 0dc21 12317 2fae9 4a646 4e1ea 5626b 68800 6c84d ac382 d6fc2 ddd0e e568d ed796
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 203756eec92f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient in-parts long special-values structure structure-gradient values
            complex64: every-gradient forward-mode forward-twice gradient second-derivative structure values
            float32: forward-mode forward-twice gradient in-parts long range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient in-parts long second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /axes /cast /columns /constant /equal-millions /heavy /long /millions /offset /positive /special /typical /wide axes cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @c339}
            forward-mode/typical: {complex64: 0 0 accumulated @1ba8, float32: 0 0 accumulated @4592, float64: 0 0 accumulated @07b7}
            forward-twice/typical: {complex64: 0 0 accumulated @f809, float32: 0 0 accumulated @f8e1, float64: 0 0 accumulated @72cd}
            gradient/columns: {bfloat16: 0 0 accumulated @cf8b, complex64: 0 0 accumulated @fdfb, float16: 0 0 accumulated @65cc, float32: 0 0 accumulated @eb51, float64: 0 0 accumulated @14bb}
            gradient/typical: {bfloat16: 0 0 accumulated @07d3, complex64: 0 0 accumulated @e9fa, float16: 0 0 accumulated @0768, float32: 0 0 accumulated @d318, float64: 0 0 accumulated @36e9}
            in-parts/equal-millions: {bfloat16: 4.2 4.2 accumulated @1035, float16: 4.7 4.7 accumulated @b9c8, float32: 4.8 4.8 accumulated @658f, float64: 2.8 2.8 accumulated @b009}
            long/columns: {bfloat16: 0 0 accumulated @adc4, float16: 0 0 accumulated @35c7, float32: 0.21 0.089 accumulated @f6a5, float64: 0.15 0.068 accumulated @2cda}
            long/long: {bfloat16: 0 0 accumulated @92da, float16: 0 0 accumulated @91db, float32: 0.0076 0.0076 accumulated @21ba, float64: 0.0057 0.0057 accumulated @52ed}
            long/millions: {bfloat16: 0 0 accumulated @f7a9, float16: 0.049 0.049 accumulated @d2f7, float32: 0.085 0.085 accumulated @943e, float64: 0.61 0.61 accumulated @505f}
            second-derivative/typical: {complex64: 0 0 accumulated @6c75, float32: 0 0 accumulated @590a, float64: 0 0 accumulated @387d}
            special-values/special: {bfloat16: 0 0 accumulated @239b, float16: 0 0 accumulated @e6ca, float32: 0.017 0.013 accumulated @e04b, float64: 0.024 0.019 accumulated @8b97}
            values/constant: {bfloat16: 0 0 accumulated @298f, complex64: 0.86 0.41 accumulated @4d71, float16: 0 0 accumulated @27bf, float32: 0.21 0.2 accumulated @66a5, float64: 0.23 0.21 accumulated @d556}
            values/heavy: {bfloat16: 0 0 accumulated @94a9, complex64: 0.07 0.018 accumulated @63d5, float16: 0 0 accumulated @f6d0, float32: 0.15 0.029 accumulated @f016, float64: 0.068 0.047 accumulated @5f6b}
            values/offset: {bfloat16: 0 0 accumulated @d387, complex64: 0.14 0.044 accumulated @821a, float16: 0 0 accumulated @a8c6, float32: 0.13 0.1 accumulated @5397, float64: 0.16 0.076 accumulated @0da0}
            values/positive: {bfloat16: 0 0 accumulated @9736, complex64: 0.2 0.12 accumulated @f080, float16: 0 0 accumulated @dcac, float32: 0.32 0.12 accumulated @4a88, float64: 0.24 0.11 accumulated @ccc9}
            values/typical: {bfloat16: 0 0 accumulated @6765, complex64: 0.026 0.022 accumulated @a0e6, float16: 0 0 accumulated @791b, float32: 0.039 0.015 accumulated @7bdf, float64: 0.027 0.026 accumulated @1eb5}
            values/wide: {bfloat16: 0 0 accumulated @d9d4, complex64: 0.025 0.016 accumulated @24d4, float16: 0 0 accumulated @8f1f, float32: 0.0099 0.0047 accumulated @923f, float64: 0.016 0.0073 accumulated @75d2}
        cases:
          eager:
            bfloat16: 020f1 067d4 0c3b9 16889 1a5af 209d0 3e49b 40a76 4236d 4ef8f 52ee2 557fa 69df5 6d98f 6e111 a0337 ac629 ae3c4 b1c23 bfff4 d3df0 e91b4 f769c fd3a3 ffdea
            complex64: 0c3fa 1d2ed 20bfa 3515e 3a5e7 49cf9 4a0e0 65148 6d995 71cfa 72c1b a1977 a5ca9 d9add d9d5c db5d0 e45cd e4799 ecb0a edc67
            float16: 08c55 1b923 2f7e8 434a6 4ae7d 4bc4e 5ec10 6547b 6b460 73dd7 7699e 7a5b3 7bfa6 8833c 9281a a1e74 a43d7 ac5ea b6e18 cbb59 d158c e0677 e5f47 e69c0 ff532
            float32: 0723e 0cb39 100c9 16a62 2aa18 2bd24 2efad 352db 4091c 48dcc 48f7a 4f664 56e7b 5e0aa 6236a 637b9 67497 69322 6a0d7 6e769 75789 7eb82 8051d 86735 923d3 99847 9cb13 a1d5e a8578 b7e01 bf578 c2917 f9634
            float64: 061a8 0dc21 12317 191a7 1f4ef 4a646 4d564 4e1ea 4efea 5122c 5edb4 5f146 6c84d 7aa99 8c906 91723 93444 9362a a7f06 ac382 b9b6c bbd80 cdb7c d6fc2 ddd0e e3c03 e568d f41cb
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 203756eec92f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: axes cast dtypes gradient in-parts inputs-unchanged long output special-values strided structure structure-gradient values
            complex128: axes dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            complex64: axes dtypes every-gradient forward-mode gradient inputs-unchanged output strided structure values
            float32: axes cast dtypes forward-mode gradient illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: axes cast dtypes forward-mode gradient in-parts inputs-unchanged long output special-values strided structure structure-gradient values
          static to_static:
            bfloat16 float16 float32 float64: axes dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
            complex128: axes dtypes gradient graph inputs-unchanged output values
            complex64: axes dtypes gradient graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64: /axes /cast /columns /constant /equal-millions /heavy /long /millions /offset /positive /special /typical /wide axes cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            axes/axes: {bfloat16: 0 0 accumulated @7cdb, complex128: 0.16 0.073 accumulated @313d, complex64: 0.12 0.11 accumulated @5797, float16: 0 0 accumulated @177a, float32: 0.11 0.11 accumulated @1701, float64: 0.13 0.13 accumulated @8de8}
            cast/cast: {bfloat16: 8.4e+06 0 accumulated @da16, float16: 1.8e+07 9.5e+06 accumulated @316d, float32: 0.16 0.054 accumulated @6943, float64: 0.2 0.15 accumulated @458d}
            every-gradient/typical: {complex128: 0 0 accumulated @b2e3, complex64: 0 0 accumulated @c339}
            forward-mode/typical: {complex128: 0 0 accumulated @ba25, complex64: 0 0 accumulated @1ba8, float32: 0 0 accumulated @4592, float64: 0 0 accumulated @07b7}
            gradient/columns: {bfloat16: 0 0 accumulated @cf8b, complex128: 0 0 accumulated @5c32, complex64: 0 0 accumulated @fdfb, float16: 0 0 accumulated @65cc, float32: 0 0 accumulated @eb51, float64: 0 0 accumulated @14bb}
            gradient/typical: {bfloat16: 0 0 accumulated @07d3, complex128: 0 0 accumulated @2d9b, complex64: 0 0 accumulated @e9fa, float16: 0 0 accumulated @0768, float32: 0 0 accumulated @d318, float64: 0 0 accumulated @36e9}
            in-parts/equal-millions: {bfloat16: 4.2 4.2 accumulated @1035, float16: 4.7 4.7 accumulated @b9c8, float32: 4.8 4.8 accumulated @658f, float64: 2.8 2.8 accumulated @b009}
            long/columns: {bfloat16: 0 0 accumulated @adc4, float16: 0 0 accumulated @35c7, float32: 0.21 0.089 accumulated @f6a5, float64: 0.15 0.068 accumulated @2cda}
            long/long: {bfloat16: 0 0 accumulated @92da, float16: 0 0 accumulated @91db, float32: 0.0076 0.0076 accumulated @21ba, float64: 0.0057 0.0057 accumulated @52ed}
            long/millions: {bfloat16: 0 0 accumulated @f7a9, float16: 0.049 0.049 accumulated @d2f7, float32: 0.085 0.085 accumulated @943e, float64: 0.61 0.61 accumulated @505f}
            special-values/special: {bfloat16: 0 0 accumulated @239b, float16: 0 0 accumulated @e6ca, float32: 0.017 0.013 accumulated @e04b, float64: 0.024 0.019 accumulated @8b97}
            values/constant: {bfloat16: 0 0 accumulated @298f, complex128: 0.19 0.14 accumulated @4576, complex64: 0.86 0.41 accumulated @4d71, float16: 0 0 accumulated @27bf, float32: 0.21 0.2 accumulated @66a5, float64: 0.23 0.21 accumulated @d556}
            values/heavy: {bfloat16: 0 0 accumulated @94a9, complex128: 0.075 0.015 accumulated @c498, complex64: 0.07 0.018 accumulated @63d5, float16: 0 0 accumulated @f6d0, float32: 0.15 0.029 accumulated @f016, float64: 0.068 0.047 accumulated @5f6b}
            values/offset: {bfloat16: 0 0 accumulated @d387, complex128: 0.15 0.051 accumulated @2d87, complex64: 0.14 0.044 accumulated @821a, float16: 0 0 accumulated @a8c6, float32: 0.13 0.1 accumulated @5397, float64: 0.16 0.076 accumulated @0da0}
            values/positive: {bfloat16: 0 0 accumulated @9736, complex128: 0.17 0.11 accumulated @aefc, complex64: 0.2 0.12 accumulated @f080, float16: 0 0 accumulated @dcac, float32: 0.32 0.12 accumulated @4a88, float64: 0.24 0.11 accumulated @ccc9}
            values/typical: {bfloat16: 0 0 accumulated @6765, complex128: 0.022 0.012 accumulated @3d0c, complex64: 0.026 0.022 accumulated @a0e6, float16: 0 0 accumulated @791b, float32: 0.039 0.015 accumulated @7bdf, float64: 0.027 0.026 accumulated @1eb5}
            values/wide: {bfloat16: 0 0 accumulated @d9d4, complex128: 0.048 0.023 accumulated @bc52, complex64: 0.025 0.016 accumulated @24d4, float16: 0 0 accumulated @8f1f, float32: 0.0099 0.0047 accumulated @923f, float64: 0.016 0.0073 accumulated @75d2}
          static to_static:
            axes/axes: {bfloat16: 0 0 accumulated @d05a, complex128: 0.0058 0.0058 accumulated @557b, complex64: 0.023 0.023 accumulated @c101, float16: 0 0 accumulated @4a1b, float32: 0 0 accumulated @f9a5, float64: 0.006 0.006 accumulated @eb76}
            gradient/typical: {bfloat16: 0 0 accumulated @07d3, complex128: 0 0 accumulated @2d9b, complex64: 0 0 accumulated @e9fa, float16: 0 0 accumulated @0768, float32: 0 0 accumulated @d318, float64: 0 0 accumulated @36e9}
            special-values/special: {bfloat16: 0 0 accumulated @239b, float16: 0 0 accumulated @e6ca, float32: 0.017 0.013 accumulated @e04b, float64: 0.024 0.019 accumulated @8b97}
            values/constant: {bfloat16: 0 0 accumulated @298f, complex128: 0.19 0.14 accumulated @4576, complex64: 0.86 0.41 accumulated @4d71, float16: 0 0 accumulated @27bf, float32: 0.21 0.2 accumulated @66a5, float64: 0.23 0.21 accumulated @d556}
            values/heavy: {bfloat16: 0 0 accumulated @94a9, complex128: 0.075 0.015 accumulated @c498, complex64: 0.07 0.018 accumulated @63d5, float16: 0 0 accumulated @f6d0, float32: 0.15 0.029 accumulated @f016, float64: 0.068 0.047 accumulated @5f6b}
            values/offset: {bfloat16: 0 0 accumulated @7632, complex128: 0.15 0.091 accumulated @297e, complex64: 0.14 0.081 accumulated @4110, float16: 0 0 accumulated @78c8, float32: 0.12 0.12 accumulated @2c0f, float64: 0.16 0.14 accumulated @f85d}
            values/positive: {bfloat16: 0 0 accumulated @9736, complex128: 0.17 0.11 accumulated @aefc, complex64: 0.2 0.12 accumulated @f080, float16: 0 0 accumulated @dcac, float32: 0.32 0.12 accumulated @4a88, float64: 0.24 0.11 accumulated @ccc9}
            values/typical: {bfloat16: 0 0 accumulated @6765, complex128: 0.022 0.012 accumulated @3d0c, complex64: 0.026 0.022 accumulated @a0e6, float16: 0 0 accumulated @791b, float32: 0.039 0.015 accumulated @7bdf, float64: 0.027 0.026 accumulated @1eb5}
            values/wide: {bfloat16: 0 0 accumulated @d9d4, complex128: 0.048 0.023 accumulated @bc52, complex64: 0.025 0.016 accumulated @24d4, float16: 0 0 accumulated @8f1f, float32: 0.0099 0.0047 accumulated @923f, float64: 0.016 0.0073 accumulated @75d2}
        cases:
          dynamic:
            bfloat16: 020f1 067d4 0c3b9 16889 1a5af 209d0 3e49b 40a76 4236d 4ef8f 52ee2 557fa 69df5 6d98f 6e111 a0337 a3e4b a696a ac629 ae3c4 b1c23 bfff4 d3df0 e2913 e91b4 f769c fd3a3 ffdea
            complex128: 00522 10abe 1a921 28aba 2ce51 541e2 7d3f3 96aec a81c7 b8eca b980d bf7fb c34bf d1b7c de36c ead7d f0be6 fc43c
            complex64: 0c3fa 1d2ed 20bfa 3515e 3a5e7 49cf9 4a0e0 65148 6d995 71cfa 72c1b 7901f a1977 a5ca9 d9add d9d5c db5d0 e45cd e4799 e7a9a ecb0a edc67
            float16: 08c55 1b923 2f7e8 434a6 4ae7d 4bc4e 4ee76 5ec10 6547b 6b460 6cb63 73dd7 7699e 7a5b3 7bfa6 8833c 9281a a1e74 a43d7 ac5ea b6e18 cbb59 d158c e0677 e5f47 e69c0 fb308 ff532
            float32: 0723e 0cb39 100c9 16a62 1ec26 2aa18 2bd24 2efad 352db 4091c 48dcc 48f7a 4f664 56e7b 5e0aa 6236a 637b9 67497 69322 6a0d7 6e769 75789 79707 7eb82 8051d 86735 923d3 99847 9cb13 a1d5e a8578 b7e01 bf578 c2917 f9634
            float64: 061a8 0dc21 12317 191a7 1de9e 1e031 1f4ef 4a646 4d564 4e1ea 4efea 5122c 5edb4 5f146 6c84d 70baa 7aa99 8c906 91723 93444 9362a a7f06 ac382 b9b6c bbd80 cdb7c d6fc2 ddd0e e3c03 e568d f41cb
          static to_static:
            bfloat16: 05e17 0c3b9 16889 1a5af 40a76 445fe 54fc3 59031 64863 6d98f 8782d a0337 a696a ac629 ae3c4 f769c
            complex128: 2ce51 541e2 96aec 99bde 9dbb3 a81c7 bf7fb c34bf d1b7c ead7d f7c6d fc43c
            complex64: 0c3fa 2ba2b 3515e 3a5e7 65148 6d995 72c1b 7901f 7dcb7 a1977 b3cd0 e45cd ea58e f9e1e
            float16: 02b5d 14451 1b923 2f7e8 40940 41f40 434a6 6547b 73dd7 a1e74 ac5ea c6519 d158c e0e0d e6466 e69c0 fb308
            float32: 0cb39 2bd24 2efad 352db 5889c 5919c 5e0aa 6e769 98fa7 99847 9cb13 a8578 bf578 c8985 f59ce
            float64: 0dc21 12317 2fae9 4a646 4e1ea 5626b 5a7dd 68800 6c84d 70baa ac382 d6fc2 ddd0e e568d ed796
        failing:
          cast/cast: {dynamic: {bfloat16: '@da162987 q1YyVLKKjo7VqVbKLy0BMg2NdAx1lAzQgKGFBRjDgFJsbWwtAA==', float16: '@316dbe8f q1YyVLKKjo7VqVbKLy0BMg2NdAx1lAwtLAzA2NLCAATgNEgsEcGGAaXY2thaAA=='}}
          in-parts/equal-millions: {dynamic: {bfloat16: '@1035b05c q1YyULKKjo7VqVbKLy0BMg11DHWUDEwsDJRia2NrAQ==', float16: '@b9c83150 q1YyULKKjo7VqVbKLy0BMg11DHWUDEwsDJRia2NrAQ==', float32: '@658f9d3a q1YyULKKjo7VqVbKLy0BMg11DHWUDEwsDJRia2NrAQ==', float64: '@b009a33c q1YyULKKjo7VqVbKLy0BMg11DHWUDIwtDJRia2NrAQ=='}}
    reference:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 203756eec92f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: axes cast dtypes gradient in-parts inputs-unchanged long output special-values strided structure structure-gradient values
            float32: axes cast dtypes gradient illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /axes /cast /columns /constant /equal-millions /heavy /long /millions /offset /positive /special /typical /wide axes cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            axes/axes: {bfloat16: 0 0 accumulated @7cdb, float16: 0 0 accumulated @177a, float32: 0.019 0.019 accumulated @1701, float64: 0.022 0.022 accumulated @8de8}
            cast/cast: {bfloat16: 0 0 accumulated @da16, float16: 0.0042 0 accumulated @316d, float32: 0.071 0.016 accumulated @6943, float64: 0.081 0.049 accumulated @458d}
            gradient/columns: {bfloat16: 0 0 accumulated @cf8b, float16: 0 0 accumulated @65cc, float32: 0 0 accumulated @eb51, float64: 0 0 accumulated @14bb}
            gradient/typical: {bfloat16: 0 0 accumulated @07d3, float16: 0 0 accumulated @0768, float32: 0 0 accumulated @d318, float64: 0 0 accumulated @36e9}
            in-parts/equal-millions: {bfloat16: 0 0 accumulated @1035, float16: 0 0 accumulated @b9c8, float32: 0.0034 0.0034 accumulated @658f, float64: 0.0018 0.0018 accumulated @b009}
            long/columns: {bfloat16: 0 0 accumulated @adc4, float16: 0 0 accumulated @35c7, float32: 0.056 0.013 accumulated @f6a5, float64: 0.068 0.016 accumulated @2cda}
            long/long: {bfloat16: 0 0 accumulated @92da, float16: 0 0 accumulated @91db, float32: 0.0014 0.0014 accumulated @21ba, float64: 0.001 0.001 accumulated @52ed}
            long/millions: {bfloat16: 0 0 accumulated @f7a9, float16: 0 0 accumulated @d2f7, float32: 0.00034 0.00034 accumulated @943e, float64: 0.00021 0.00021 accumulated @505f}
            special-values/special: {bfloat16: 0 0 accumulated @239b, float16: 0 0 accumulated @e6ca, float32: 0.0054 0.0041 accumulated @e04b, float64: 0.0068 0.0065 accumulated @8b97}
            values/constant: {bfloat16: 0 0 accumulated @298f, float16: 0 0 accumulated @27bf, float32: 0.12 0.1 accumulated @66a5, float64: 0.054 0.046 accumulated @d556}
            values/heavy: {bfloat16: 0 0 accumulated @94a9, float16: 0 0 accumulated @f6d0, float32: 0.042 0.02 accumulated @f016, float64: 0.028 0.0069 accumulated @5f6b}
            values/offset: {bfloat16: 0 0 accumulated @d387, float16: 0 0 accumulated @a8c6, float32: 0.055 0.037 accumulated @5397, float64: 0.039 0.019 accumulated @0da0}
            values/positive: {bfloat16: 0 0 accumulated @9736, float16: 0 0 accumulated @dcac, float32: 0.034 0.027 accumulated @4a88, float64: 0.013 0.0075 accumulated @ccc9}
            values/typical: {bfloat16: 0 0 accumulated @6765, float16: 0 0 accumulated @791b, float32: 0.0053 0.0046 accumulated @7bdf, float64: 0.0046 0.004 accumulated @1eb5}
            values/wide: {bfloat16: 0 0 accumulated @d9d4, float16: 0 0 accumulated @8f1f, float32: 0.0026 0.0026 accumulated @923f, float64: 0.003 0.003 accumulated @75d2}
        cases:
          eager:
            bfloat16: 020f1 067d4 0c3b9 16889 1a5af 209d0 3e49b 40a76 4236d 4ef8f 52ee2 557fa 69df5 6d98f 6e111 a0337 a3e4b a696a ac629 ae3c4 b1c23 bfff4 d3df0 e2913 e91b4 f769c fd3a3 ffdea
            float16: 08c55 1b923 2f7e8 434a6 4ae7d 4bc4e 4ee76 5ec10 6547b 6b460 6cb63 73dd7 7699e 7a5b3 7bfa6 8833c 9281a a1e74 a43d7 ac5ea b6e18 cbb59 d158c e0677 e5f47 e69c0 fb308 ff532
            float32: 0723e 0cb39 100c9 16a62 1ec26 2aa18 2bd24 2efad 352db 4091c 48dcc 48f7a 4f664 56e7b 5e0aa 6236a 637b9 67497 69322 6a0d7 6e769 75789 79707 7eb82 8051d 86735 923d3 99847 9cb13 a1d5e a8578 b7e01 bf578 f9634
            float64: 061a8 0dc21 12317 191a7 1de9e 1e031 1f4ef 4a646 4d564 4e1ea 4efea 5122c 5edb4 5f146 6c84d 70baa 7aa99 8c906 91723 93444 9362a a7f06 ac382 b9b6c bbd80 cdb7c d6fc2 ddd0e e3c03 e568d f41cb
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 203756eec92f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: strided values
            complex64: strided structure values
            float16 float64: in-parts long special-values strided structure values
            float32: in-parts long range-ends special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /axes /cast /columns /constant /equal-millions /heavy /long /millions /offset /positive /special /typical /wide axes cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            in-parts/equal-millions: {float16: 0 0 accumulated @b9c8, float32: 0 0 accumulated @658f, float64: 0 0 accumulated @b009}
            long/columns: {float16: 1900 250 accumulated @35c7, float32: 0.21 0.089 accumulated @f6a5, float64: 0.15 0.068 accumulated @2cda}
            long/long: {float16: 0 0 accumulated @91db, float32: 0.0005 0.0005 accumulated @21ba, float64: 0.00052 0.00052 accumulated @52ed}
            long/millions: {float16: 0 0 accumulated @d2f7, float32: 0 0 accumulated @943e, float64: 0 0 accumulated @505f}
            special-values/special: {float16: 0 0 accumulated @e6ca, float32: 0.0071 0.006 accumulated @e04b, float64: 0.0042 0.0034 accumulated @8b97}
            values/constant: {complex128: 0.058 0.034 accumulated @4576, complex64: 0.088 0.038 accumulated @4d71, float16: 0 0 accumulated @27bf, float32: 0.062 0.059 accumulated @66a5, float64: 0.054 0.046 accumulated @d556}
            values/heavy: {complex128: 0.017 0.004 accumulated @c498, complex64: 0.025 0.0038 accumulated @63d5, float16: 0 0 accumulated @f6d0, float32: 0.019 0.0077 accumulated @f016, float64: 0.01 0.0089 accumulated @5f6b}
            values/offset: {complex128: 0.049 0.016 accumulated @2d87, complex64: 0.043 0.0099 accumulated @821a, float16: 0 0 accumulated @a8c6, float32: 0.051 0.022 accumulated @5397, float64: 0.041 0.022 accumulated @0da0}
            values/positive: {complex128: 0.021 0.01 accumulated @aefc, complex64: 0.02 0.0066 accumulated @f080, float16: 0 0 accumulated @dcac, float32: 0.025 0.01 accumulated @4a88, float64: 0.014 0.0076 accumulated @ccc9}
            values/typical: {complex128: 0.0064 0.003 accumulated @3d0c, complex64: 0.0069 0.006 accumulated @a0e6, float16: 0 0 accumulated @791b, float32: 0.007 0.0046 accumulated @7bdf, float64: 0.003 0.0029 accumulated @1eb5}
            values/wide: {complex128: 0.003 0.00074 accumulated @bc52, complex64: 0.005 0.0036 accumulated @24d4, float16: 0 0 accumulated @8f1f, float32: 0.0062 0.0036 accumulated @923f, float64: 0.0035 0.003 accumulated @75d2}
        cases:
          eager:
            complex128: 00522 10abe 1a921 28aba 541e2 7d3f3 96aec a81c7 b8eca b980d bf7fb c34bf d1b7c ead7d f0be6 fc43c
            complex64: 0c3fa 1d2ed 20bfa 3515e 3a5e7 49cf9 4a0e0 65148 6d995 71cfa 72c1b a1977 a5ca9 d9add d9d5c db5d0 e45cd e4799 ecb0a edc67
            float16: 08c55 1b923 2f7e8 434a6 4ae7d 4bc4e 5ec10 6547b 6b460 73dd7 7699e 7a5b3 7bfa6 8833c 9281a a1e74 a43d7 ac5ea b6e18 cbb59 d158c e0677 e5f47 e69c0 ff532
            float32: 0723e 0cb39 100c9 16a62 2aa18 2bd24 2efad 352db 4091c 48dcc 48f7a 4f664 56e7b 5e0aa 6236a 637b9 67497 69322 6a0d7 6e769 75789 7eb82 8051d 86735 923d3 99847 9cb13 a1d5e a8578 b7e01 bf578 c2917 f9634
            float64: 061a8 0dc21 12317 191a7 1f4ef 4a646 4d564 4e1ea 4efea 5122c 5edb4 5f146 6c84d 7aa99 8c906 91723 93444 9362a a7f06 ac382 b9b6c bbd80 cdb7c d6fc2 ddd0e e3c03 e568d f41cb
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 203756eec92f, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16 complex128 complex64 float16 float32 float64: /axes /cast /columns /constant /equal-millions /heavy /long /millions /offset /positive /special /typical /wide axes cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @b2e3, complex64: 0 0 accumulated @c339}
            forward-mode/typical: {complex128: 0 0 accumulated @ba25, complex64: 0 0 accumulated @1ba8, float32: 0 0 accumulated @4592, float64: 0 0 accumulated @07b7}
            forward-twice/typical: {complex128: 0 0 accumulated @c03c, complex64: 0 0 accumulated @f809, float32: 0 0 accumulated @f8e1, float64: 0 0 accumulated @72cd}
            gradient/columns: {bfloat16: 0 0 accumulated @cf8b, complex128: 0 0 accumulated @5c32, complex64: 0 0 accumulated @fdfb, float16: 0 0 accumulated @65cc, float32: 0 0 accumulated @eb51, float64: 0 0 accumulated @14bb}
            gradient/typical: {bfloat16: 0 0 accumulated @07d3, complex128: 0 0 accumulated @2d9b, complex64: 0 0 accumulated @e9fa, float16: 0 0 accumulated @0768, float32: 0 0 accumulated @d318, float64: 0 0 accumulated @36e9}
            in-parts/equal-millions: {bfloat16: 0 0 accumulated @1035, float16: 0.055 0.055 accumulated @b9c8, float32: 0.0039 0.0039 accumulated @658f, float64: 0.0018 0.0018 accumulated @b009}
            long/columns: {bfloat16: 0 0 accumulated @adc4, float16: 440 190 accumulated @35c7, float32: 0.056 0.029 accumulated @f6a5, float64: 0.068 0.042 accumulated @2cda}
            long/long: {bfloat16: 0 0 accumulated @92da, float16: 3.8 3.8 accumulated @91db, float32: 0.0011 0.0011 accumulated @21ba, float64: 0.001 0.001 accumulated @52ed}
            long/millions: {bfloat16: 0 0 accumulated @f7a9, float16: 0.049 0.049 accumulated @d2f7, float32: 0 0 accumulated @943e, float64: 0 0 accumulated @505f}
            special-values/special: {bfloat16: 0 0 accumulated @239b, float16: 59 20 accumulated @e6ca, float32: 0.0097 0.0075 accumulated @e04b, float64: 0.006 0.0035 accumulated @8b97}
            values/constant: {bfloat16: 0 0 accumulated @298f, complex128: 0.12 0.078 accumulated @4576, complex64: 0.078 0.047 accumulated @4d71, float16: 37 31 accumulated @27bf, float32: 0.023 0.018 accumulated @66a5, float64: 0.087 0.061 accumulated @d556}
            values/heavy: {bfloat16: 0 0 accumulated @94a9, complex128: 0.014 0.0041 accumulated @c498, complex64: 0.013 0.01 accumulated @63d5, float16: 160 58 accumulated @f6d0, float32: 0.025 0.019 accumulated @f016, float64: 0.03 0.013 accumulated @5f6b}
            values/offset: {bfloat16: 0 0 accumulated @d387, complex128: 0.049 0.012 accumulated @2d87, complex64: 0.048 0 accumulated @821a, float16: 130 0 accumulated @a8c6, float32: 0.044 0.029 accumulated @5397, float64: 0.048 0.022 accumulated @0da0}
            values/positive: {bfloat16: 0 0 accumulated @9736, complex128: 0.039 0.027 accumulated @aefc, complex64: 0.033 0.0091 accumulated @f080, float16: 51 30 accumulated @dcac, float32: 0.02 0.014 accumulated @4a88, float64: 0.023 0.009 accumulated @ccc9}
            values/typical: {bfloat16: 0 0 accumulated @6765, complex128: 0.0089 0.0084 accumulated @3d0c, complex64: 0.0086 0.0062 accumulated @a0e6, float16: 31 24 accumulated @791b, float32: 0.0063 0.002 accumulated @7bdf, float64: 0.0081 0.0069 accumulated @1eb5}
            values/wide: {bfloat16: 0 0 accumulated @d9d4, complex128: 0.0075 0.0044 accumulated @bc52, complex64: 0.01 0.0037 accumulated @24d4, float16: 25 25 accumulated @8f1f, float32: 0.0047 0.003 accumulated @923f, float64: 0.006 0.0052 accumulated @75d2}
          tf.function:
            gradient/typical: {bfloat16: 0 0 accumulated @07d3, complex128: 0 0 accumulated @2d9b, complex64: 0 0 accumulated @e9fa, float16: 0 0 accumulated @0768, float32: 0 0 accumulated @d318, float64: 0 0 accumulated @36e9}
            special-values/special: {bfloat16: 0 0 accumulated @239b, float16: 59 20 accumulated @e6ca, float32: 0.0097 0.0075 accumulated @e04b, float64: 0.006 0.0035 accumulated @8b97}
            values/constant: {bfloat16: 0 0 accumulated @298f, complex128: 0.12 0.078 accumulated @4576, complex64: 0.078 0.047 accumulated @4d71, float16: 37 31 accumulated @27bf, float32: 0.023 0.018 accumulated @66a5, float64: 0.087 0.061 accumulated @d556}
            values/heavy: {bfloat16: 0 0 accumulated @94a9, complex128: 0.014 0.0041 accumulated @c498, complex64: 0.013 0.01 accumulated @63d5, float16: 160 58 accumulated @f6d0, float32: 0.025 0.019 accumulated @f016, float64: 0.03 0.013 accumulated @5f6b}
            values/offset: {bfloat16: 0 0 accumulated @7632, complex128: 0.012 0.0046 accumulated @297e, complex64: 0.0061 0.003 accumulated @4110, float16: 5.1 5.1 accumulated @78c8, float32: 0.013 0.003 accumulated @2c0f, float64: 0.014 0.01 accumulated @f85d}
            values/positive: {bfloat16: 0 0 accumulated @9736, complex128: 0.039 0.027 accumulated @aefc, complex64: 0.033 0.0091 accumulated @f080, float16: 51 30 accumulated @dcac, float32: 0.02 0.014 accumulated @4a88, float64: 0.023 0.009 accumulated @ccc9}
            values/typical: {bfloat16: 0 0 accumulated @6765, complex128: 0.0089 0.0084 accumulated @3d0c, complex64: 0.0086 0.0062 accumulated @a0e6, float16: 31 24 accumulated @791b, float32: 0.0063 0.002 accumulated @7bdf, float64: 0.0081 0.0069 accumulated @1eb5}
            values/wide: {bfloat16: 0 0 accumulated @d9d4, complex128: 0.0075 0.0044 accumulated @bc52, complex64: 0.01 0.0037 accumulated @24d4, float16: 25 25 accumulated @8f1f, float32: 0.0047 0.003 accumulated @923f, float64: 0.006 0.0052 accumulated @75d2}
        cases:
          eager:
            bfloat16: 020f1 067d4 0c3b9 16889 1a5af 209d0 3e49b 40a76 4236d 4ef8f 52ee2 557fa 69df5 6d98f 6e111 a0337 ac629 ae3c4 b1c23 bfff4 d3df0 e91b4 f769c fd3a3 ffdea
            complex128: 00522 10abe 1a921 28aba 541e2 7d3f3 96aec a81c7 b8eca b980d bf7fb c34bf d1b7c ead7d f0be6 fc43c
            complex64: 0c3fa 1d2ed 20bfa 3515e 3a5e7 49cf9 4a0e0 65148 6d995 71cfa 72c1b a1977 a5ca9 d9add d9d5c db5d0 e45cd e4799 ecb0a edc67
            float16: 08c55 1b923 2f7e8 434a6 4ae7d 4bc4e 5ec10 6547b 6b460 73dd7 7699e 7a5b3 7bfa6 8833c 9281a a1e74 a43d7 ac5ea b6e18 cbb59 d158c e0677 e5f47 e69c0 ff532
            float32: 0723e 0cb39 100c9 16a62 2aa18 2bd24 2efad 352db 4091c 48dcc 48f7a 4f664 56e7b 5e0aa 6236a 637b9 67497 69322 6a0d7 6e769 75789 7eb82 8051d 86735 923d3 99847 9cb13 a1d5e a8578 b7e01 bf578 c2917 f9634
            float64: 061a8 0dc21 12317 191a7 1f4ef 4a646 4d564 4e1ea 4efea 5122c 5edb4 5f146 6c84d 7aa99 8c906 91723 93444 9362a a7f06 ac382 b9b6c bbd80 cdb7c d6fc2 ddd0e e3c03 e568d f41cb
          tf.function:
            bfloat16: 05e17 0c3b9 16889 1a5af 40a76 445fe 54fc3 59031 6d98f 8782d a0337 ac629 ae3c4 f769c
            complex128: 541e2 96aec 99bde 9dbb3 a81c7 bf7fb c34bf d1b7c ead7d fc43c
            complex64: 0c3fa 2ba2b 3515e 3a5e7 65148 6d995 72c1b 7dcb7 a1977 e45cd ea58e f9e1e
            float16: 02b5d 14451 1b923 2f7e8 40940 41f40 434a6 6547b 73dd7 a1e74 ac5ea d158c e0e0d e6466 e69c0
            float32: 0cb39 2bd24 2efad 352db 5889c 5e0aa 6e769 98fa7 99847 a8578 bf578 c8985 f59ce
            float64: 0dc21 12317 2fae9 4a646 4e1ea 5626b 68800 6c84d ac382 d6fc2 ddd0e e568d ed796
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 203756eec92f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient in-parts long special-values strided structure structure-gradient values
            complex128: every-gradient forward-mode gradient strided values
            complex64: every-gradient forward-mode gradient strided structure values
            float32: forward-mode gradient in-parts long range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient in-parts long special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /axes /cast /columns /constant /equal-millions /heavy /long /millions /offset /positive /special /typical /wide axes cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls in-parts inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @b2e3, complex64: 0 0 accumulated @c339}
            forward-mode/typical: {complex128: 0 0 accumulated @ba25, complex64: 0 0 accumulated @1ba8, float32: 0 0 accumulated @4592, float64: 0 0 accumulated @07b7}
            gradient/columns: {bfloat16: 0 0 accumulated @cf8b, complex128: 0 0 accumulated @5c32, complex64: 0 0 accumulated @fdfb, float16: 0 0 accumulated @65cc, float32: 0 0 accumulated @eb51, float64: 0 0 accumulated @14bb}
            gradient/typical: {bfloat16: 0 0 accumulated @07d3, complex128: 0 0 accumulated @2d9b, complex64: 0 0 accumulated @e9fa, float16: 0 0 accumulated @0768, float32: 0 0 accumulated @d318, float64: 0 0 accumulated @36e9}
            in-parts/equal-millions: {bfloat16: 0 0 accumulated @1035, float16: 0 0 accumulated @b9c8, float32: 0.00014 0.00014 accumulated @658f, float64: 0 0 accumulated @b009}
            long/columns: {bfloat16: 0 0 accumulated @adc4, float16: 0 0 accumulated @35c7, float32: 0.056 0.013 accumulated @f6a5, float64: 0.068 0.016 accumulated @2cda}
            long/long: {bfloat16: 0 0 accumulated @92da, float16: 0 0 accumulated @91db, float32: 0.00043 0.00043 accumulated @21ba, float64: 0.00047 0.00047 accumulated @52ed}
            long/millions: {bfloat16: 0 0 accumulated @f7a9, float16: 0.049 0.049 accumulated @d2f7, float32: 0 0 accumulated @943e, float64: 0 0 accumulated @505f}
            special-values/special: {bfloat16: 0 0 accumulated @239b, float16: 0 0 accumulated @e6ca, float32: 0.006 0.0045 accumulated @e04b, float64: 0.0065 0.006 accumulated @8b97}
            values/constant: {bfloat16: 0 0 accumulated @298f, complex128: 0.058 0.032 accumulated @4576, complex64: 0.088 0.064 accumulated @4d71, float16: 0 0 accumulated @27bf, float32: 0.037 0.029 accumulated @66a5, float64: 0.087 0.054 accumulated @d556}
            values/heavy: {bfloat16: 0 0 accumulated @94a9, complex128: 0.014 0.0045 accumulated @c498, complex64: 0.02 0.007 accumulated @63d5, float16: 0 0 accumulated @f6d0, float32: 0.025 0.015 accumulated @f016, float64: 0.028 0.014 accumulated @5f6b}
            values/offset: {bfloat16: 0 0 accumulated @d387, complex128: 0.049 0.019 accumulated @2d87, complex64: 0.044 0.0099 accumulated @821a, float16: 0 0 accumulated @a8c6, float32: 0.054 0.037 accumulated @5397, float64: 0.053 0.025 accumulated @0da0}
            values/positive: {bfloat16: 0 0 accumulated @9736, complex128: 0.018 0.006 accumulated @aefc, complex64: 0.029 0.0075 accumulated @f080, float16: 0 0 accumulated @dcac, float32: 0.042 0.027 accumulated @4a88, float64: 0.045 0.026 accumulated @ccc9}
            values/typical: {bfloat16: 0 0 accumulated @6765, complex128: 0.0069 0.004 accumulated @3d0c, complex64: 0.0088 0.0059 accumulated @a0e6, float16: 0 0 accumulated @791b, float32: 0.0084 0.0048 accumulated @7bdf, float64: 0.0081 0.0047 accumulated @1eb5}
            values/wide: {bfloat16: 0 0 accumulated @d9d4, complex128: 0.0073 0.0047 accumulated @bc52, complex64: 0.0064 0.0016 accumulated @24d4, float16: 0 0 accumulated @8f1f, float32: 0.0018 0.0018 accumulated @923f, float64: 0.0052 0.0052 accumulated @75d2}
        cases:
          eager:
            bfloat16: 020f1 067d4 0c3b9 16889 1a5af 209d0 3e49b 40a76 4236d 4ef8f 52ee2 557fa 69df5 6d98f 6e111 a0337 ac629 ae3c4 b1c23 bfff4 d3df0 e91b4 f769c fd3a3 ffdea
            complex128: 00522 10abe 1a921 28aba 541e2 7d3f3 96aec a81c7 b8eca b980d bf7fb c34bf d1b7c ead7d f0be6 fc43c
            complex64: 0c3fa 1d2ed 20bfa 3515e 3a5e7 49cf9 4a0e0 65148 6d995 71cfa 72c1b a1977 a5ca9 d9add d9d5c db5d0 e45cd e4799 ecb0a edc67
            float16: 08c55 1b923 2f7e8 434a6 4ae7d 4bc4e 5ec10 6547b 6b460 73dd7 7699e 7a5b3 7bfa6 8833c 9281a a1e74 a43d7 ac5ea b6e18 cbb59 d158c e0677 e5f47 e69c0 ff532
            float32: 0723e 0cb39 100c9 16a62 2aa18 2bd24 2efad 352db 4091c 48dcc 48f7a 4f664 56e7b 5e0aa 6236a 637b9 67497 69322 6a0d7 6e769 75789 7eb82 8051d 86735 923d3 99847 9cb13 a1d5e a8578 b7e01 bf578 c2917 f9634
            float64: 061a8 0dc21 12317 191a7 1f4ef 4a646 4d564 4e1ea 4efea 5122c 5edb4 5f146 6c84d 7aa99 8c906 91723 93444 9362a a7f06 ac382 b9b6c bbd80 cdb7c d6fc2 ddd0e e3c03 e568d f41cb
