# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  var:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: aff5ed31bddd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long offset special-values structure structure-gradient values
            float32: correction.gradient correction.values forward-mode forward-twice gradient long offset range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: correction.gradient correction.values forward-mode forward-twice gradient long offset second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16: gradient offset special-values structure structure-gradient values
            float32 float64: correction.values gradient offset special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /axes /biased /columns /constant /heavy /long /millions /offset /special /typical /wide /with-nan axes correction.dtypes correction.gradient correction.graph correction.inputs-unchanged correction.output correction.strided correction.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls offset output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            correction.gradient/typical: {float32: 0.019 0.0035 accumulated @1ea3, float64: 0.023 0.0043 accumulated @beb8}
            correction.values/typical: {float32: 0.013 0.011 accumulated @4205, float64: 0.024 0.01 accumulated @69a2}
            forward-mode/typical: {float32: 0.0014 0.0013 accumulated @36f9, float64: 0.001 0.00078 accumulated @70b2}
            forward-twice/typical: {float32: 0.011 0.011 accumulated @e0d0, float64: 0.0033 0.0033 accumulated @180b}
            gradient/biased: {bfloat16: 0 0 accumulated @4391, float16: 0.00036 0 accumulated @68fb, float32: 0.016 0.003 accumulated @7244, float64: 0.014 0.0026 accumulated @df35}
            gradient/columns: {bfloat16: 0 0 accumulated @1590, float16: 0.00046 0.00013 accumulated @b939, float32: 0.0087 0.0016 accumulated @c973, float64: 0.018 7.1e-06 accumulated @44f2}
            gradient/heavy: {bfloat16: 0 0 accumulated @f7e6, float16: 0.00026 0 accumulated @6e9f, float32: 0.018 0.0041 accumulated @8f04, float64: 0.026 0.0056 accumulated @1561}
            gradient/offset: {bfloat16: 0 0 accumulated @0dff, float16: 0 0 accumulated @30c0, float32: 0.0035 4.2e-05 accumulated @4a6a, float64: 0.0003 3.6e-06 accumulated @7da9}
            gradient/typical: {bfloat16: 0 0 accumulated @70b9, float16: 0.00037 0 accumulated @c2ef, float32: 0.0085 0.0025 accumulated @6c60, float64: 0.012 0.0024 accumulated @6044}
            long/columns: {bfloat16: 0 0 accumulated @2928, float16: 0 0 accumulated @df19, float32: 0.021 0.0074 accumulated @6a75, float64: 0.025 0.012 accumulated @4f7e}
            long/long: {bfloat16: 0 0 accumulated @9eb9, float16: 0 0 accumulated @e0d3, float32: 0.0032 0.0032 accumulated @64a1, float64: 0.0033 0.0033 accumulated @75c9}
            long/millions: {bfloat16: 0 0 accumulated @bffa, float16: 0 0 accumulated @d9d6, float32: 3.1e-05 3.1e-05 accumulated @fa5e, float64: 0 0 accumulated @a197}
            offset/constant: {bfloat16: 0 0 accumulated @276f, float16: 0.00048 0.00033 accumulated @d91c, float32: 0.034 0.011 accumulated @fcb7, float64: 0.034 0.026 accumulated @20aa}
            offset/offset: {bfloat16: 0 0 accumulated @f012, float16: 0 0 accumulated @baa0, float32: 0.0033 0.00041 accumulated @482e, float64: 0.0028 0.001 accumulated @81f5}
            second-derivative/typical: {float32: 0 0 accumulated @b272, float64: 0 0 accumulated @fc20}
            special-values/special: {bfloat16: 0 0 accumulated @29dd, float16: 0 0 accumulated @ec05, float32: 0.013 0.013 accumulated @06fa, float64: 0.015 0.011 accumulated @11d9}
            special-values/with-nan: {bfloat16: 0 0 accumulated @ea87, float16: 0 0 accumulated @85a9, float32: 0.0073 0.0073 accumulated @df4d, float64: 0.007 0.007 accumulated @2e9b}
            values/biased: {bfloat16: 0 0 accumulated @5afc, float16: 0 0 accumulated @804c, float32: 0.017 0.017 accumulated @950f, float64: 0.008 0.0072 accumulated @027e}
            values/heavy: {bfloat16: 0 0 accumulated @e0a7, float16: 0 0 accumulated @55ab, float32: 0.024 0.016 accumulated @5bfa, float64: 0.043 0.028 accumulated @31d3}
            values/typical: {bfloat16: 0 0 accumulated @090b, float16: 0 0 accumulated @e4b1, float32: 0.02 0.0027 accumulated @7f39, float64: 0.015 0.011 accumulated @af30}
            values/wide: {bfloat16: 0 0 accumulated @67d4, float16: 0 0 accumulated @35a6, float32: 0.011 0.011 accumulated @21c2, float64: 0.027 0.0098 accumulated @c9e0}
          jit:
            correction.values/typical: {float32: 0.013 0.011 accumulated @d33f, float64: 0.016 0.016 accumulated @cd1e}
            gradient/heavy: {bfloat16: 0 0 accumulated @f7e6, float16: 0.00026 0 accumulated @6e9f, float32: 0.018 0.0041 accumulated @8f04, float64: 0.026 0.0056 accumulated @1561}
            gradient/offset: {bfloat16: 0 0 accumulated @6951, float16: 0 0 accumulated @4369, float32: 0.0003 7.6e-06 accumulated @981b, float64: 0.0002 1.9e-06 accumulated @335f}
            gradient/typical: {bfloat16: 0 0 accumulated @70b9, float16: 0.00037 0 accumulated @c2ef, float32: 0.0085 0.0025 accumulated @6c60, float64: 0.012 0.0024 accumulated @6044}
            offset/constant: {bfloat16: 0 0 accumulated @276f, float16: 0.00048 0.00033 accumulated @d91c, float32: 0.034 0.011 accumulated @fcb7, float64: 0.034 0.026 accumulated @20aa}
            offset/offset: {bfloat16: 0 0 accumulated @122b, float16: 0 0 accumulated @1891, float32: 5.2e-05 4.7e-05 accumulated @4c8b, float64: 0.0015 0.00021 accumulated @7105}
            special-values/special: {bfloat16: 0 0 accumulated @29dd, float16: 0 0 accumulated @ec05, float32: 0.013 0.013 accumulated @06fa, float64: 0.015 0.011 accumulated @11d9}
            special-values/with-nan: {bfloat16: 0 0 accumulated @ea87, float16: 0 0 accumulated @85a9, float32: 0.0041 0.0041 accumulated @df4d, float64: 0.0047 0.0047 accumulated @2e9b}
            values/heavy: {bfloat16: 0 0 accumulated @e0a7, float16: 0 0 accumulated @55ab, float32: 0.034 0.016 accumulated @5bfa, float64: 0.043 0.028 accumulated @31d3}
            values/typical: {bfloat16: 0 0 accumulated @090b, float16: 0 0 accumulated @e4b1, float32: 0.02 0.015 accumulated @7f39, float64: 0.015 0.011 accumulated @af30}
            values/wide: {bfloat16: 0 0 accumulated @67d4, float16: 0 0 accumulated @35a6, float32: 0.011 0.01 accumulated @21c2, float64: 0.027 0.004 accumulated @c9e0}
        cases:
          eager:
            bfloat16: 0420d 04342 162aa 22ddc 30a47 359a0 430f4 5dde3 658a3 683fd 6df50 9c1cb a1879 aaac7 b501a c68e2 ccc08 ce118 d8a13 daa34 e5e78 ffe4f
            float16: 09beb 0acc3 17407 2cd4f 4102f 44157 4822a 5d827 66163 6a465 6bec2 745aa 8c3d5 9a33b a670f bea2a c117f cebb4 e8bd4 ef5dc f36b8 f4218 fa676
            float32: 024a3 07a3d 0bb39 1ad3f 22e8f 23049 36d8a 41c5e 491a5 4c3c6 51d5c 586b5 59bfc 5c844 63887 65a7f 6e998 728ef 782af 78ab6 7dc9a 84132 8df06 8fe08 a004a abdea af497 b43b5 b7b5a bdaf3 c0e5a c2b18 d696b dbe4c e2d26 e6fcf f125f f51ae f9cc9
            float64: 0389c 04001 0ca51 0d3da 1a4f4 1b969 1c9a2 24d83 287e1 2dfea 3c79d 3e685 460f9 4931e 4aba5 4ad9e 4c1a2 4d96a 607af 651f7 67e2e 6a222 7894f bf31e c5db5 cbc94 dff26 e5d97 e8beb ecf4e f48e9
          jit:
            bfloat16: 0420d 22ddc 28b36 30a47 359a0 41cc8 430f4 5dde3 683fd 74083 9c1cb a1879 c68e2 ccc08 d8a13
            float16: 09beb 17407 2cd4f 4102f 579f2 66163 6bec2 745aa 8c3d5 9e20c a670f bea2a c24a5 cebb4 ef5dc f4218
            float32: 024a3 0bb39 1ad3f 1be86 1de27 36d8a 586b5 59bfc 63887 6e998 782af 78ab6 7dc9a 80536 8103d 8fe08 af497 b43b5 b5f72 e2d26 e6fcf
            float64: 0389c 0ca51 0d3da 1a4f4 1b969 1c9a2 287e1 31db9 460f9 4a77d 4ad9e 4c1a2 651f7 7894f 81512 99823 c5db5 ecf4e ef2a5 f48e9
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: aff5ed31bddd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long offset special-values structure structure-gradient values
            float32: correction.gradient correction.values forward-mode forward-twice gradient long offset range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: correction.gradient correction.values forward-mode forward-twice gradient long offset second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /axes /biased /columns /constant /heavy /long /millions /offset /special /typical /wide /with-nan axes correction.dtypes correction.gradient correction.graph correction.inputs-unchanged correction.output correction.strided correction.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls offset output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            correction.gradient/typical: {float32: 0.01 0.003 accumulated @7c49, float64: 0.019 0.0058 accumulated @01a8}
            correction.values/typical: {float32: 0.064 0.038 accumulated @d33f, float64: 0.044 0.038 accumulated @cd1e}
            forward-mode/typical: {float32: 0.0013 0.00092 accumulated @36f9, float64: 0.004 0.0032 accumulated @70b2}
            forward-twice/typical: {float32: 0 0 accumulated @e0d0, float64: 0.067 0.067 accumulated @180b}
            gradient/biased: {bfloat16: 0.79 0.21 accumulated @4391, float16: 0.27 0.034 accumulated @68fb, float32: 0.015 0.0036 accumulated @7244, float64: 0.015 0.003 accumulated @df35}
            gradient/columns: {bfloat16: 0.5 0.0082 accumulated @1590, float16: 0.46 0.00045 accumulated @b939, float32: 0.015 0.0019 accumulated @c973, float64: 0.02 0.00053 accumulated @44f2}
            gradient/heavy: {bfloat16: 1.1 0.28 accumulated @f7e6, float16: 0.47 0.05 accumulated @6e9f, float32: 0.022 0.0078 accumulated @8f04, float64: 0.026 0.0067 accumulated @1561}
            gradient/offset: {bfloat16: 1.1 0.42 accumulated @0dff, float16: 0.46 0.047 accumulated @30c0, float32: 0.0039 8.6e-05 accumulated @4a6a, float64: 0.0012 4.8e-05 accumulated @7da9}
            gradient/typical: {bfloat16: 1 0.26 accumulated @70b9, float16: 0.24 0.039 accumulated @c2ef, float32: 0.011 0.0033 accumulated @6c60, float64: 0.012 0.0028 accumulated @6044}
            long/columns: {bfloat16: 710 560 accumulated @2928, float16: 0.63 0.32 accumulated @df19, float32: 0.063 0.026 accumulated @6a75, float64: 0.057 0.023 accumulated @4f7e}
            long/long: {bfloat16: 0 0 accumulated @9eb9, float16: 1 1 accumulated @e0d3, float32: 0.072 0.072 accumulated @64a1, float64: 0.082 0.082 accumulated @75c9}
            long/millions: {bfloat16: 0 0 accumulated @bffa, float32: 0.16 0.16 accumulated @fa5e, float64: 0.029 0.029 accumulated @a197}
            offset/constant: {bfloat16: 140000 310 accumulated @276f, float16: 870 16 accumulated @d91c, float32: 0.47 0.47 accumulated @fcb7, float64: 0.86 0.72 accumulated @20aa}
            offset/offset: {bfloat16: 2300 720 accumulated @f012, float16: 110 31 accumulated @baa0, float32: 0.0031 0.0015 accumulated @482e, float64: 0.0066 0.0014 accumulated @81f5}
            second-derivative/typical: {float32: 0 0 accumulated @b272, float64: 0 0 accumulated @fc20}
            special-values/special: {bfloat16: 160 62 accumulated @29dd, float16: 4.6 4.2 accumulated @ec05, float32: 0.074 0.061 accumulated @06fa, float64: 0.079 0.062 accumulated @11d9}
            special-values/with-nan: {bfloat16: 200 200 accumulated @ea87, float16: 0.81 0.81 accumulated @85a9, float32: 0.064 0.064 accumulated @df4d, float64: 0.08 0.08 accumulated @2e9b}
            values/biased: {bfloat16: 420 370 accumulated @5afc, float16: 5.8 1.3 accumulated @804c, float32: 0.071 0.065 accumulated @950f, float64: 0.049 0.041 accumulated @027e}
            values/heavy: {bfloat16: 970 400 accumulated @e0a7, float16: 170 25 accumulated @55ab, float32: 0.15 0.11 accumulated @5bfa, float64: 0.24 0.098 accumulated @31d3}
            values/typical: {bfloat16: 0 0 accumulated @090b, float16: 0.52 0 accumulated @e4b1, float32: 0.073 0.043 accumulated @7f39, float64: 0.042 0.041 accumulated @af30}
            values/wide: {bfloat16: 190 80 accumulated @67d4, float16: 46 7 accumulated @35a6, float32: 0.065 0.057 accumulated @21c2, float64: 0.062 0.055 accumulated @c9e0}
        cases:
          eager:
            bfloat16: 023ba 0420d 04342 162aa 28f72 30a47 430f4 5dde3 658a3 683fd 6df50 6f7db 86121 886ae 9c1cb a1879 aaac7 b501a c68e2 ccc08 ce118 d8a13 daa34 e12d0 e5e78 ffe4f
            float16: 09beb 0acc3 160ed 1ce96 2cd4f 4102f 44157 4822a 5d827 6a465 6bec2 86a4c 8b80d 8c3d5 9a33b 9d0ff a670f bea2a c117f cebb4 db382 e8bd4 ef5dc f36b8 f4218 fa676
            float32: 024a3 07a3d 09c95 0bb39 22e8f 23049 36d8a 41c5e 45041 491a5 4c3c6 51d5c 586b5 59bfc 5c844 63887 65a7f 70e06 728ef 78ab6 7dc9a 84132 8c412 8df06 a004a a2de6 abdea ae2b4 af497 b43b5 b7b5a bdaf3 c0e5a d696b dbe4c e2d26 e6fcf ee67e f125f f51ae f9cc9
            float64: 0389c 04001 0d3da 12408 1a4f4 1b969 1c9a2 21a13 24d83 2dfea 3c79d 3e685 44d3e 460f9 4931e 4aba5 4ad9e 4d96a 54ef9 607af 651f7 67e2e 6a222 7894f 87371 bf31e c5db5 cbc94 dff26 e5d97 e8beb ecf4e f48e9 f955c
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: aff5ed31bddd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: axes correction.dtypes correction.gradient correction.inputs-unchanged correction.output correction.strided correction.values dtypes gradient illegal-calls inputs-unchanged long meaningless-calls offset output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: axes correction.dtypes correction.gradient correction.inputs-unchanged correction.output correction.strided correction.values dtypes gradient inputs-unchanged long offset output second-derivative special-values strided structure structure-gradient values
          static to_static:
            float32 float64: axes correction.dtypes correction.graph correction.inputs-unchanged correction.output correction.values dtypes gradient graph inputs-unchanged offset output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /axes /biased /columns /constant /heavy /long /millions /offset /special /typical /wide /with-nan axes correction.dtypes correction.gradient correction.graph correction.inputs-unchanged correction.output correction.strided correction.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls offset output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            axes/axes: {float32: 0.031 0.031 accumulated @64df, float64: 0.069 0.069 accumulated @c973}
            correction.gradient/typical: {float32: 0.019 0.0043 accumulated @1ea3, float64: 0.019 0.0046 accumulated @beb8}
            correction.values/typical: {float32: 0.13 0.064 accumulated @4205, float64: 0.09 0.045 accumulated @69a2}
            gradient/biased: {float32: 0.015 0.0037 accumulated @7244, float64: 0.015 0.003 accumulated @df35}
            gradient/columns: {float32: 0.015 0.0019 accumulated @c973, float64: 0.018 0.00054 accumulated @44f2}
            gradient/heavy: {float32: 0.022 0.0076 accumulated @8f04, float64: 0.026 0.0064 accumulated @1561}
            gradient/offset: {float32: 0.0039 6.8e-05 accumulated @4a6a, float64: 0.0012 4.2e-05 accumulated @7da9}
            gradient/typical: {float32: 0.011 0.0033 accumulated @6c60, float64: 0.012 0.0028 accumulated @6044}
            long/columns: {float32: 0.063 0.026 accumulated @6a75, float64: 0.057 0.023 accumulated @4f7e}
            long/long: {float32: 0.072 0.072 accumulated @64a1, float64: 0.082 0.082 accumulated @75c9}
            long/millions: {float32: 0.16 0.16 accumulated @fa5e, float64: 0.029 0.029 accumulated @a197}
            offset/constant: {float32: 0.51 0.51 accumulated @fcb7, float64: 0.86 0.72 accumulated @20aa}
            offset/offset: {float32: 0.0031 0.0015 accumulated @482e, float64: 0.0066 0.0014 accumulated @81f5}
            second-derivative/typical: {float32: 0 0 accumulated @b272, float64: 0 0 accumulated @fc20}
            special-values/special: {float32: 0.074 0.061 accumulated @06fa, float64: 0.079 0.062 accumulated @11d9}
            special-values/with-nan: {float32: 0.064 0.064 accumulated @df4d, float64: 0.08 0.08 accumulated @2e9b}
            values/biased: {float32: 0.071 0.065 accumulated @950f, float64: 0.049 0.042 accumulated @027e}
            values/heavy: {float32: 0.15 0.11 accumulated @5bfa, float64: 0.24 0.1 accumulated @31d3}
            values/typical: {float32: 0.073 0.043 accumulated @7f39, float64: 0.042 0.041 accumulated @af30}
            values/wide: {float32: 0.065 0.057 accumulated @21c2, float64: 0.062 0.054 accumulated @c9e0}
          static to_static:
            axes/axes: {float32: 0 0 accumulated @5dbf, float64: 0.002 0.002 accumulated @6bc1}
            correction.values/typical: {float32: 0.064 0.038 accumulated @d33f, float64: 0.045 0.044 accumulated @cd1e}
            gradient/heavy: {float32: 0.022 0.0076 accumulated @8f04, float64: 0.026 0.0064 accumulated @1561}
            gradient/offset: {float32: 0.00044 3.7e-05 accumulated @981b, float64: 0.00056 3.7e-05 accumulated @335f}
            gradient/typical: {float32: 0.011 0.0033 accumulated @6c60, float64: 0.012 0.0028 accumulated @6044}
            offset/constant: {float32: 0.51 0.51 accumulated @fcb7, float64: 0.86 0.72 accumulated @20aa}
            offset/offset: {float32: 0.002 0.0016 accumulated @4c8b, float64: 0.0066 0.0026 accumulated @7105}
            special-values/special: {float32: 0.074 0.061 accumulated @06fa, float64: 0.079 0.062 accumulated @11d9}
            special-values/with-nan: {float32: 0.064 0.064 accumulated @df4d, float64: 0.08 0.08 accumulated @2e9b}
            values/heavy: {float32: 0.15 0.11 accumulated @5bfa, float64: 0.24 0.1 accumulated @31d3}
            values/typical: {float32: 0.073 0.043 accumulated @7f39, float64: 0.042 0.041 accumulated @af30}
            values/wide: {float32: 0.065 0.057 accumulated @21c2, float64: 0.062 0.054 accumulated @c9e0}
        cases:
          dynamic:
            float32: 024a3 07a3d 09c95 0bb39 22e8f 23049 36d8a 41c5e 45041 491a5 4c3c6 51d5c 586b5 59bfc 5c844 62252 63887 65a7f 70e06 728ef 78ab6 7dc9a 84132 8c412 8df06 a004a a2de6 abdea ae2b4 af497 b3b0b b43b5 b7b5a bdaf3 c0e5a d696b dbe4c e2d26 e6fcf ee67e f125f f51ae f9cc9
            float64: 0389c 04001 0d3da 12408 1a4f4 1b969 1c9a2 21a13 24d83 2dfea 3c79d 3e685 44d3e 460f9 4931e 4aba5 4ad9e 4d96a 54ef9 607af 651f7 67e2e 6a222 7894f 87371 88973 9dcdb bf31e c5db5 cbc94 dc3b4 dff26 e5d97 e8beb ecf4e f48e9 f955c
          static to_static:
            float32: 024a3 0bb39 1ad3f 1be86 1de27 36d8a 586b5 59bfc 63887 6e998 782af 78ab6 7dc9a 80536 8103d 8fe08 af497 b43b5 b5f72 c2b18 d696b e2d26 e6fcf f51ae
            float64: 0389c 0ca51 0d3da 1a4f4 1b969 1c9a2 287e1 31db9 460f9 4a77d 4ad9e 4c1a2 651f7 7894f 81512 88973 99823 9dcdb c5db5 ecf4e ef2a5 f297d f48e9
        failing:
          illegal-calls/any: {dynamic: {float32: '@7dddb0b3 q1YyVrKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          unpromised-ways/integers: {dynamic: {float32: '@cdc70522 q1YyUbKKjo7VqVbKLy0BMg2NdAx1lNLSLAyUYmtjawE='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: aff5ed31bddd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: long offset special-values strided structure values
            float32: correction.strided correction.values long offset range-ends special-values strided structure unpromised-ways values ways
            float64: correction.strided correction.values long offset special-values strided structure values
        promised:
          eager:
            float16 float32 float64: /axes /biased /columns /constant /heavy /long /millions /offset /special /typical /wide /with-nan axes correction.dtypes correction.gradient correction.graph correction.inputs-unchanged correction.output correction.strided correction.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls offset output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            correction.values/typical: {float32: 0.015 0.0073 accumulated @4205, float64: 0.0059 0.0045 accumulated @69a2}
            long/columns: {float16: 74 63 accumulated @df19, float32: 0.063 0.026 accumulated @6a75, float64: 0.057 0.023 accumulated @4f7e}
            long/long: {float16: 1 1 accumulated @e0d3, float32: 0.0078 0.0078 accumulated @64a1, float64: 0.0015 0.0015 accumulated @75c9}
            long/millions: {float32: 3.1e-05 3.1e-05 accumulated @fa5e, float64: 0 0 accumulated @a197}
            offset/constant: {float16: 1 0.24 accumulated @d91c, float32: 0.0058 0.0022 accumulated @fcb7, float64: 0.0062 0.0025 accumulated @20aa}
            offset/offset: {float16: 110 31 accumulated @baa0, float32: 0.00049 8.6e-05 accumulated @482e, float64: 0.0028 0.00048 accumulated @81f5}
            special-values/special: {float16: 4.6 4.2 accumulated @ec05, float32: 0.013 0.0093 accumulated @06fa, float64: 0.0086 0.0032 accumulated @11d9}
            special-values/with-nan: {float16: 0.81 0.81 accumulated @85a9, float32: 0.00056 0.00056 accumulated @df4d, float64: 0.007 0.007 accumulated @2e9b}
            values/biased: {float16: 3.3 1.3 accumulated @804c, float32: 0.0046 0.0028 accumulated @950f, float64: 0.0093 0.0062 accumulated @027e}
            values/heavy: {float16: 170 25 accumulated @55ab, float32: 0.034 0.031 accumulated @5bfa, float64: 0.028 0.024 accumulated @31d3}
            values/typical: {float16: 0.52 0 accumulated @e4b1, float32: 0.014 0.0083 accumulated @7f39, float64: 0.004 0.0031 accumulated @af30}
            values/wide: {float16: 46 7 accumulated @35a6, float32: 0.008 0.0056 accumulated @21c2, float64: 0.0098 0.0036 accumulated @c9e0}
        cases:
          eager:
            float16: 09beb 0acc3 160ed 1ce96 2cd4f 4102f 44157 4822a 5d827 6a465 6bec2 86a4c 8b80d 8c3d5 9a33b 9d0ff a670f bea2a c117f cebb4 db382 e8bd4 ef5dc f36b8 f4218 fa676
            float32: 024a3 07a3d 09c95 0bb39 22e8f 23049 36d8a 41c5e 45041 491a5 4c3c6 51d5c 586b5 59bfc 5c844 63887 65a7f 70e06 728ef 78ab6 7dc9a 84132 8c412 8df06 a004a a2de6 abdea ae2b4 af497 b43b5 b7b5a bdaf3 c0e5a d696b dbe4c e2d26 e6fcf ee67e f125f f51ae f9cc9
            float64: 0389c 04001 0d3da 12408 1a4f4 1b969 1c9a2 21a13 24d83 2dfea 3c79d 3e685 44d3e 460f9 4931e 4aba5 4ad9e 4d96a 54ef9 607af 651f7 67e2e 6a222 7894f 87371 bf31e c5db5 cbc94 dff26 e5d97 e8beb ecf4e f48e9 f955c
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: aff5ed31bddd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long offset special-values structure structure-gradient values
            float32: forward-mode forward-twice gradient long offset range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways
            float64: forward-mode forward-twice gradient long offset second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16 float16 float32: gradient offset special-values structure structure-gradient values
            float64: gradient offset special-values structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /axes /biased /columns /constant /heavy /long /millions /offset /special /typical /wide /with-nan axes correction.dtypes correction.gradient correction.graph correction.inputs-unchanged correction.output correction.strided correction.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls offset output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.0011 0.0011 accumulated @36f9, float64: 0.0009 0.00078 accumulated @70b2}
            forward-twice/typical: {float32: 0 0 accumulated @e0d0, float64: 0 0 accumulated @180b}
            gradient/biased: {bfloat16: 0.79 0.21 accumulated @4391, float16: 0.27 0.034 accumulated @68fb, float32: 0.015 0.0032 accumulated @7244, float64: 0.012 0.0023 accumulated @df35}
            gradient/columns: {bfloat16: 0.46 0.0082 accumulated @1590, float16: 0.46 0.00055 accumulated @b939, float32: 0.015 0.0019 accumulated @c973, float64: 0.018 0.00046 accumulated @44f2}
            gradient/heavy: {bfloat16: 1.1 0.28 accumulated @f7e6, float16: 0.47 0.074 accumulated @6e9f, float32: 0.018 0.0033 accumulated @8f04, float64: 0.026 0.0047 accumulated @1561}
            gradient/offset: {bfloat16: 1.1 0.24 accumulated @0dff, float16: 0.46 0.052 accumulated @30c0, float32: 0.0039 6.7e-05 accumulated @4a6a, float64: 0.0013 3.4e-05 accumulated @7da9}
            gradient/typical: {bfloat16: 0.97 0.26 accumulated @70b9, float16: 0.24 0.038 accumulated @c2ef, float32: 0.0089 0.0025 accumulated @6c60, float64: 0.012 0.0021 accumulated @6044}
            long/columns: {bfloat16: 730 420 accumulated @2928, float16: 65 11 accumulated @df19, float32: 0.063 0.013 accumulated @6a75, float64: 0.025 0.011 accumulated @4f7e}
            long/long: {bfloat16: 0 0 accumulated @9eb9, float16: 7.3 7.3 accumulated @e0d3, float32: 0.0032 0.0032 accumulated @64a1, float64: 0.0037 0.0037 accumulated @75c9}
            long/millions: {bfloat16: 0 0 accumulated @bffa, float32: 0 0 accumulated @fa5e, float64: 0 0 accumulated @a197}
            offset/constant: {bfloat16: 3.9 2.2 accumulated @276f, float16: 29 1 accumulated @d91c, float32: 0.0014 0.00071 accumulated @fcb7, float64: 0.009 0.0058 accumulated @20aa}
            offset/offset: {bfloat16: 1400 640 accumulated @f012, float16: 240 31 accumulated @baa0, float32: 0.0014 0.00013 accumulated @482e, float64: 0.0037 0.00021 accumulated @81f5}
            second-derivative/typical: {float32: 0 0 accumulated @b272, float64: 0.00041 0.00041 accumulated @fc20}
            special-values/special: {bfloat16: 160 62 accumulated @29dd, float16: 5.1 3.1 accumulated @ec05, float32: 0.0093 0.0072 accumulated @06fa, float64: 0.018 0.011 accumulated @11d9}
            special-values/with-nan: {bfloat16: 200 200 accumulated @ea87, float16: 0.81 0.81 accumulated @85a9, float32: 0.002 0.002 accumulated @df4d, float64: 0.014 0.014 accumulated @2e9b}
            values/biased: {bfloat16: 5.9 0 accumulated @5afc, float16: 6 4.1 accumulated @804c, float32: 0.0054 0.0045 accumulated @950f, float64: 0.0072 0.0067 accumulated @027e}
            values/heavy: {bfloat16: 970 400 accumulated @e0a7, float16: 240 47 accumulated @55ab, float32: 0.031 0.02 accumulated @5bfa, float64: 0.059 0.027 accumulated @31d3}
            values/typical: {bfloat16: 0 0 accumulated @090b, float16: 4.8 0.52 accumulated @e4b1, float32: 0.014 0.0068 accumulated @7f39, float64: 0.0084 0.0068 accumulated @af30}
            values/wide: {bfloat16: 320 190 accumulated @67d4, float16: 41 7 accumulated @35a6, float32: 0.011 0.0078 accumulated @21c2, float64: 0.025 0.008 accumulated @c9e0}
          tf.function:
            gradient/heavy: {bfloat16: 1.1 0.28 accumulated @f7e6, float16: 0.47 0.074 accumulated @6e9f, float32: 0.018 0.0033 accumulated @8f04, float64: 0.026 0.0047 accumulated @1561}
            gradient/offset: {bfloat16: 0.67 0.095 accumulated @6951, float16: 0.19 0.03 accumulated @4369, float32: 0.0008 2.2e-05 accumulated @981b, float64: 0.00079 2e-05 accumulated @335f}
            gradient/typical: {bfloat16: 0.97 0.26 accumulated @70b9, float16: 0.24 0.038 accumulated @c2ef, float32: 0.0089 0.0025 accumulated @6c60, float64: 0.012 0.0021 accumulated @6044}
            offset/constant: {bfloat16: 3.9 2.5 accumulated @276f, float16: 29 1 accumulated @d91c, float32: 0.0014 0.00071 accumulated @fcb7, float64: 0.009 0.0058 accumulated @20aa}
            offset/offset: {bfloat16: 51 24 accumulated @122b, float16: 1.8 1.8 accumulated @1891, float32: 5.2e-05 0 accumulated @4c8b, float64: 4.1e-05 2e-05 accumulated @7105}
            special-values/special: {bfloat16: 610 550 accumulated @29dd, float16: 3.1 2.8 accumulated @ec05, float32: 0.0093 0.0022 accumulated @06fa, float64: 0.018 0.011 accumulated @11d9}
            special-values/with-nan: {bfloat16: 0 0 accumulated @ea87, float16: 3.3 3.3 accumulated @85a9, float32: 0.002 0.002 accumulated @df4d, float64: 0.014 0.014 accumulated @2e9b}
            values/heavy: {bfloat16: 2000 970 accumulated @e0a7, float16: 240 170 accumulated @55ab, float32: 0.034 0.025 accumulated @5bfa, float64: 0.06 0.028 accumulated @31d3}
            values/typical: {bfloat16: 520 500 accumulated @090b, float16: 4.2 2.2 accumulated @e4b1, float32: 0.0068 0.0044 accumulated @7f39, float64: 0.0084 0.0068 accumulated @af30}
            values/wide: {bfloat16: 490 370 accumulated @67d4, float16: 15 4 accumulated @35a6, float32: 0.0056 0 accumulated @21c2, float64: 0.025 0.008 accumulated @c9e0}
        cases:
          eager:
            bfloat16: 023ba 0420d 04342 162aa 28f72 30a47 430f4 5dde3 658a3 683fd 6df50 6f7db 86121 886ae 9c1cb a1879 aaac7 b501a c68e2 ccc08 ce118 d8a13 daa34 e12d0 e5e78 ffe4f
            float16: 09beb 0acc3 160ed 1ce96 2cd4f 4102f 44157 4822a 5d827 6a465 6bec2 86a4c 8b80d 8c3d5 9a33b 9d0ff a670f bea2a c117f cebb4 db382 e8bd4 ef5dc f36b8 f4218 fa676
            float32: 024a3 09c95 0bb39 22e8f 23049 41c5e 45041 491a5 4c3c6 51d5c 586b5 59bfc 5c844 65a7f 70e06 728ef 78ab6 7dc9a 8c412 8df06 a004a a2de6 abdea ae2b4 af497 b43b5 b7b5a bdaf3 c0e5a d696b dbe4c e2d26 e6fcf ee67e f125f
            float64: 0389c 04001 0d3da 12408 1a4f4 1b969 1c9a2 21a13 24d83 3c79d 3e685 44d3e 460f9 4931e 4aba5 4ad9e 54ef9 651f7 67e2e 6a222 87371 bf31e c5db5 cbc94 dff26 e5d97 e8beb f48e9 f955c
          tf.function:
            bfloat16: 0420d 22ddc 28b36 30a47 359a0 41cc8 430f4 5dde3 683fd 74083 9c1cb a1879 c68e2 ccc08 d8a13
            float16: 09beb 17407 2cd4f 4102f 579f2 66163 6bec2 745aa 8c3d5 9e20c a670f bea2a c24a5 cebb4 ef5dc f4218
            float32: 024a3 0bb39 1ad3f 1de27 586b5 59bfc 6e998 782af 78ab6 7dc9a 8103d 8fe08 af497 b43b5 b5f72 e2d26 e6fcf
            float64: 0389c 0ca51 0d3da 1a4f4 1b969 1c9a2 287e1 460f9 4a77d 4ad9e 4c1a2 651f7 81512 99823 c5db5 f48e9
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: aff5ed31bddd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long offset special-values strided structure structure-gradient values
            float32: correction.gradient correction.strided correction.values forward-mode forward-twice gradient long offset range-ends second-derivative special-values strided structure structure-gradient values ways ways-gradient
            float64: correction.gradient correction.strided correction.values forward-mode forward-twice gradient long offset second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /axes /biased /columns /constant /heavy /long /millions /offset /special /typical /wide /with-nan axes correction.dtypes correction.gradient correction.graph correction.inputs-unchanged correction.output correction.strided correction.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls offset output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            correction.gradient/typical: {float32: 0.019 0.0032 accumulated @1ea3, float64: 0.019 0.004 accumulated @beb8}
            correction.values/typical: {float32: 0 0 accumulated @4205, float64: 0.062 0.046 accumulated @69a2}
            forward-mode/typical: {float32: 0.0057 0.0032 accumulated @36f9, float64: 0.0042 0.0037 accumulated @70b2}
            forward-twice/typical: {float32: 0.0023 0.0023 accumulated @e0d0, float64: 0.01 0.01 accumulated @180b}
            gradient/biased: {bfloat16: 0.79 0.14 accumulated @4391, float16: 0.27 0.031 accumulated @68fb, float32: 0.015 0.0029 accumulated @7244, float64: 0.012 0.0021 accumulated @df35}
            gradient/columns: {bfloat16: 1.5 0.41 accumulated @1590, float16: 1.1 0.0014 accumulated @b939, float32: 0.039 0.0038 accumulated @c973, float64: 0.044 0.0042 accumulated @44f2}
            gradient/heavy: {bfloat16: 1.1 0.24 accumulated @f7e6, float16: 0.47 0.05 accumulated @6e9f, float32: 0.018 0.0045 accumulated @8f04, float64: 0.026 0.0036 accumulated @1561}
            gradient/offset: {bfloat16: 110 44 accumulated @0dff, float16: 130 31 accumulated @30c0, float32: 0.047 0.031 accumulated @4a6a, float64: 0.047 0.027 accumulated @7da9}
            gradient/typical: {bfloat16: 0.97 0.24 accumulated @70b9, float16: 0.24 0.035 accumulated @c2ef, float32: 0.0089 0.0022 accumulated @6c60, float64: 0.012 0.0017 accumulated @6044}
            long/columns: {bfloat16: 0 0 accumulated @2928, float16: 0 0 accumulated @df19, float32: 0 0 accumulated @6a75, float64: 0.061 0.037 accumulated @4f7e}
            long/long: {bfloat16: 0 0 accumulated @9eb9, float16: 0 0 accumulated @e0d3, float32: 0 0 accumulated @64a1, float64: 0.098 0.098 accumulated @75c9}
            long/millions: {bfloat16: 0 0 accumulated @bffa, float16: 0 0 accumulated @d9d6, float32: 0 0 accumulated @fa5e, float64: 0.57 0.57 accumulated @a197}
            offset/constant: {bfloat16: 0 0 accumulated @276f, float16: 0.00048 0.00033 accumulated @d91c, float32: 0 0 accumulated @fcb7, float64: 0.0029 0.0012 accumulated @20aa}
            offset/offset: {bfloat16: 0 0 accumulated @f012, float16: 0 0 accumulated @baa0, float32: 0 0 accumulated @482e, float64: 0.043 0.022 accumulated @81f5}
            second-derivative/typical: {float32: 0.0027 0.0027 accumulated @b272, float64: 0.008 0.008 accumulated @fc20}
            special-values/special: {bfloat16: 0 0 accumulated @29dd, float16: 0 0 accumulated @ec05, float32: 0 0 accumulated @06fa, float64: 0.11 0.066 accumulated @11d9}
            special-values/with-nan: {bfloat16: 0 0 accumulated @ea87, float16: 0 0 accumulated @85a9, float32: 0 0 accumulated @df4d, float64: 0.061 0.061 accumulated @2e9b}
            values/biased: {bfloat16: 0 0 accumulated @5afc, float16: 0 0 accumulated @804c, float32: 0 0 accumulated @950f, float64: 0.051 0.043 accumulated @027e}
            values/heavy: {bfloat16: 0 0 accumulated @e0a7, float16: 0 0 accumulated @55ab, float32: 0 0 accumulated @5bfa, float64: 0.15 0.11 accumulated @31d3}
            values/typical: {bfloat16: 0 0 accumulated @090b, float16: 0 0 accumulated @e4b1, float32: 0 0 accumulated @7f39, float64: 0.04 0.035 accumulated @af30}
            values/wide: {bfloat16: 0 0 accumulated @67d4, float16: 0 0 accumulated @35a6, float32: 0 0 accumulated @21c2, float64: 0.079 0.057 accumulated @c9e0}
        cases:
          eager:
            bfloat16: 023ba 0420d 04342 162aa 28f72 30a47 430f4 5dde3 658a3 683fd 6df50 6f7db 86121 886ae 9c1cb a1879 aaac7 b501a c68e2 ccc08 ce118 d8a13 daa34 e12d0 e5e78 ffe4f
            float16: 09beb 0acc3 160ed 1ce96 2cd4f 4102f 44157 4822a 5d827 6a465 6bec2 86a4c 8b80d 8c3d5 9a33b 9d0ff a670f bea2a c117f cebb4 db382 e8bd4 ef5dc f36b8 f4218 fa676
            float32: 024a3 07a3d 09c95 0bb39 22e8f 23049 36d8a 41c5e 45041 491a5 4c3c6 51d5c 586b5 59bfc 5c844 63887 65a7f 70e06 728ef 78ab6 7dc9a 84132 8c412 8df06 a004a a2de6 abdea ae2b4 af497 b43b5 b7b5a bdaf3 c0e5a d696b dbe4c e2d26 e6fcf ee67e f125f f51ae f9cc9
            float64: 0389c 04001 0d3da 12408 1a4f4 1b969 1c9a2 21a13 24d83 2dfea 3c79d 3e685 44d3e 460f9 4931e 4aba5 4ad9e 4d96a 54ef9 607af 651f7 67e2e 6a222 7894f 87371 bf31e c5db5 cbc94 dff26 e5d97 e8beb ecf4e f48e9 f955c
