# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  multi_label_soft_margin_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 1678b446cf83, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: confident dtypes every-gradient forward-mode gradient illegal-calls inputs-unchanged layer.confident layer.dtypes layer.gradient layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends signature special-values strided structure structure-gradient unknown-reduction unpromised-ways values ways ways-gradient
            float64: confident dtypes every-gradient forward-mode gradient inputs-unchanged layer.confident layer.dtypes layer.gradient layer.inputs-unchanged layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.values layer.ways layer.ways-gradient output signature special-values strided structure structure-gradient unknown-reduction values ways ways-gradient
          static to_static:
            float32 float64: confident dtypes gradient graph inputs-unchanged layer.confident layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.values output signature special-values structure structure-gradient unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64: /confident /long /options /scaled /special /typical /weighted confident dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged layer.confident layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unknown-reduction unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            confident/confident: {float32: 350000 300000 accumulated @1f5f, float64: 6.2e+12 6.2e+10 accumulated @97e4}
            every-gradient/typical: {float32: 0.057 0.028 accumulated @01f7, float64: 0.075 0.03 accumulated @b02a}
            forward-mode/typical: {float32: 0.021 0.0081 accumulated @7ca5, float64: 0.013 0.011 accumulated @bd09}
            gradient/options: {float32: 0.07 0.03 accumulated @6c07, float64: 0.039 0.022 accumulated @15c6}
            gradient/scaled: {float32: 0.037 0 accumulated @6f01, float64: 0.013 0 accumulated @0fee}
            gradient/typical: {float32: 0.048 0.023 accumulated @c788, float64: 0.054 0.019 accumulated @897e}
            gradient/weighted: {float32: 0.065 0.03 accumulated @b796, float64: 0.064 0.027 accumulated @0e67}
            layer.confident/confident: {float32: 350000 300000 accumulated @1f5f, float64: 6.2e+12 6.2e+10 accumulated @97e4}
            layer.gradient/options: {float32: 0.07 0.03 accumulated @6c07, float64: 0.039 0.022 accumulated @15c6}
            layer.gradient/scaled: {float32: 0.037 0 accumulated @6f01, float64: 0.013 0 accumulated @0fee}
            layer.gradient/typical: {float32: 0.048 0.023 accumulated @c788, float64: 0.054 0.019 accumulated @897e}
            layer.gradient/weighted: {float32: 0.065 0.03 accumulated @b796, float64: 0.064 0.027 accumulated @0e67}
            layer.special-values/special: {float32: 0.066 0.05 accumulated @8e38, float64: 0.045 0.041 accumulated @e6c5}
            layer.values/options: {float32: 0.065 0.054 accumulated @4f59, float64: 0.028 0.023 accumulated @93c1}
            layer.values/scaled: {float32: 0.068 0.021 accumulated @bd6c, float64: 0.05 0.023 accumulated @8739}
            layer.values/typical: {float32: 0.037 0.029 accumulated @0452, float64: 0.077 0.033 accumulated @1eb7}
            layer.values/weighted: {float32: 0.058 0.043 accumulated @442d, float64: 0.062 0.045 accumulated @a261}
            special-values/special: {float32: 0.066 0.05 accumulated @8e38, float64: 0.045 0.041 accumulated @e6c5}
            values/long: {float32: 0.051 0.051 accumulated @4c44, float64: 0.063 0.063 accumulated @94a5}
            values/options: {float32: 0.065 0.054 accumulated @4f59, float64: 0.028 0.023 accumulated @93c1}
            values/scaled: {float32: 0.068 0.021 accumulated @bd6c, float64: 0.05 0.023 accumulated @8739}
            values/typical: {float32: 0.037 0.029 accumulated @0452, float64: 0.077 0.033 accumulated @1eb7}
            values/weighted: {float32: 0.058 0.043 accumulated @442d, float64: 0.062 0.045 accumulated @a261}
          static to_static:
            confident/confident: {float32: 350000 300000 accumulated @1f5f, float64: 6.2e+12 6.2e+10 accumulated @97e4}
            gradient/options: {float32: 0.07 0.03 accumulated @6c07, float64: 0.039 0.022 accumulated @15c6}
            gradient/scaled: {float32: 0.037 0 accumulated @6f01, float64: 0.013 0 accumulated @0fee}
            gradient/typical: {float32: 0.048 0.026 accumulated @c705, float64: 0.031 0.02 accumulated @8376}
            layer.confident/confident: {float32: 350000 300000 accumulated @1f5f, float64: 6.2e+12 6.2e+10 accumulated @97e4}
            layer.gradient/options: {float32: 0.07 0.03 accumulated @6c07, float64: 0.039 0.022 accumulated @15c6}
            layer.gradient/scaled: {float32: 0.037 0 accumulated @6f01, float64: 0.013 0 accumulated @0fee}
            layer.gradient/typical: {float32: 0.048 0.026 accumulated @c705, float64: 0.031 0.02 accumulated @8376}
            layer.special-values/special: {float32: 0.066 0.05 accumulated @8e38, float64: 0.045 0.041 accumulated @e6c5}
            layer.values/options: {float32: 0.065 0.054 accumulated @4f59, float64: 0.028 0.023 accumulated @93c1}
            layer.values/scaled: {float32: 0.068 0.021 accumulated @bd6c, float64: 0.05 0.023 accumulated @8739}
            layer.values/typical: {float32: 0.037 0.029 accumulated @0452, float64: 0.077 0.033 accumulated @1eb7}
            special-values/special: {float32: 0.066 0.05 accumulated @8e38, float64: 0.045 0.041 accumulated @e6c5}
            values/options: {float32: 0.065 0.054 accumulated @4f59, float64: 0.028 0.023 accumulated @93c1}
            values/scaled: {float32: 0.068 0.021 accumulated @bd6c, float64: 0.05 0.023 accumulated @8739}
            values/typical: {float32: 0.037 0.029 accumulated @0452, float64: 0.077 0.033 accumulated @1eb7}
        cases:
          dynamic:
            float32: 0524a 0949e 0c3f4 150f4 15420 158b6 1d03f 1d927 2000e 22e29 28259 364ef 37d04 3df7f 4517e 4c9e2 4ff18 54fdf 589b4 597be 5d722 634e2 651a3 67775 706ec 71ee2 72a2b 74222 77909 7d4eb 8750f 8a85d 8c9c3 a1d1f a41f9 a5958 ae4fc b2406 b5894 ba5e2 bb3aa c04df c3204 c72f0 c832f c9bd1 cc207 cd44b d2814 d559b dfb08 e05ff e144b e1c45 e7140 e95c1 ea30d ede50 ef8f2 f1228 f78f5 f91c0 f96cf fb7a0 fce1c
            float64: 0182e 02dd5 04db6 0b1de 0c723 1abec 1f24b 244bd 244cc 26911 2b6e1 2f3bc 2f4bf 32213 3590f 3885b 3c9cb 4b3a9 519e1 5d690 5f86e 65a61 660aa 69cf7 6f871 6fc69 723ca 78ddf 7bc2d 831e7 84f93 87016 87452 8ed35 8fd6a 9382d 9383c a14dd b118d b3f44 b5d49 b6117 b678d b9e29 ba327 bc0d4 c042d d5cbf d6772 e7adb e9462 f15e8 fc8a6 fd52b
          static to_static:
            float32: 01a8e 0c3f4 116c4 150f4 158b6 2000e 364ef 4c9e2 55189 634e2 651a3 67775 6a9d4 6d44d 77909 7d4eb 7d587 7f5dd 8750f 902a0 94518 a5958 b2406 b5894 bb3aa c832f c9bd1 d559b d6c63 dd387 df346 dfb08 e144b e1c45 ff570
            float64: 04db6 0b1de 0c723 16e2b 1f24b 244bd 26911 280bb 2f4bf 3c9cb 58d6a 5f86e 5fb4e 65a61 6f871 6fc69 78327 78ddf 7bc2d 87016 8fd6a 9382d 9383c a14dd a77c4 a928c acf12 b9e29 c042d c2b6c d4d65 d5cbf d9815 e9afd f5532
        failing:
          confident/confident: {dynamic static to_static: {float32: '@1f5f4176 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAxNLAwM0oAYCAyNgHQiEFtaGIDFLYDYCMoGYqXY2thaAA==', float64: '@97e4c87b q1YyULKKjo7VqVbKLy0BMg2NdAx1lAxNLQzAwBhIGxoYGCVbGBgaAdlAccNEIA1ipwLZSRYGRkAxpdja2FoA'}}
          illegal-calls/any: {dynamic: {float32: '@e0c3af68 q1YyNFGyio5WKs0rLklNTKlUitWpro3VUTI0xSpsZIFd2BKrsIkRFuFaAA=='}}
          layer.confident/confident: {dynamic static to_static: {float32: '@1f5f4176 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAxNLAwM0oAYCAyNgHQiEFtaGIDFLYDYCMoGYqXY2thaAA==', float64: '@97e4c87b q1YyULKKjo7VqVbKLy0BMg2NdAx1lAxNLQzAwBhIGxoYGCVbGBgaAdlAccNEIA1ipwLZSRYGRkAxpdja2FoA'}}
          layer.illegal-calls/any: {dynamic: {float32: '@e0c3af68 q1YyNFGyio5WKs0rLklNTKlUitWpro3VUTI0xSpsZIFd2BKrsIkRFuFaAA=='}}
          layer.special-values/special: {dynamic static to_static: {float32: '@8e38a6f2 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyAIC3NwNAADSjF1sbqKBni0oILIBsFYoOMqQUA', float64: '@e6c52441 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyAIC3NwNAAC4CJK8XWxtYCAA=='}}
          special-values/special: {dynamic static to_static: {float32: '@8e38a6f2 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyAIC3NwNAADSjF1sbqKBni0oILIBsFYoOMqQUA', float64: '@e6c52441 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyAIC3NwNAAC4CJK8XWxtYCAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 1678b446cf83, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: confident every-gradient forward-mode forward-twice gradient layer.confident layer.gradient layer.special-values layer.unpromised-ways layer.values layer.ways layer.ways-gradient range-ends second-derivative special-values unpromised-ways values ways ways-gradient
            float64: confident every-gradient forward-mode forward-twice gradient layer.confident layer.gradient layer.special-values layer.values layer.ways layer.ways-gradient second-derivative special-values values ways ways-gradient
        promised:
          eager:
            float32 float64: /confident /long /options /scaled /special /typical /weighted confident dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged layer.confident layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unknown-reduction unpromised-ways values ways ways-gradient
        precision:
          eager:
            confident/confident: {float32: 0.027 0.024 accumulated @1f5f, float64: 0.03 0.025 accumulated @97e4}
            every-gradient/typical: {float32: 0.065 0.033 accumulated @01f7, float64: 0.049 0.019 accumulated @b02a}
            forward-mode/typical: {float32: 0.012 0.0066 accumulated @40d6, float64: 0.011 0.0065 accumulated @8950}
            forward-twice/typical: {float32: 0.013 0.0056 accumulated @aadd, float64: 0.011 0.0058 accumulated @c8cf}
            gradient/options: {float32: 0.042 0.027 accumulated @6c07, float64: 0.051 0.029 accumulated @15c6}
            gradient/scaled: {float32: 0.033 0 accumulated @6f01, float64: 0.027 0 accumulated @0fee}
            gradient/typical: {float32: 0.036 0.024 accumulated @c788, float64: 0.054 0.019 accumulated @897e}
            gradient/weighted: {float32: 0.047 0.028 accumulated @b796, float64: 0.06 0.028 accumulated @0e67}
            layer.confident/confident: {float32: 0.027 0.024 accumulated @1f5f, float64: 0.03 0.025 accumulated @97e4}
            layer.gradient/options: {float32: 0.042 0.027 accumulated @6c07, float64: 0.051 0.029 accumulated @15c6}
            layer.gradient/scaled: {float32: 0.033 0 accumulated @6f01, float64: 0.027 0 accumulated @0fee}
            layer.gradient/typical: {float32: 0.036 0.024 accumulated @c788, float64: 0.054 0.019 accumulated @897e}
            layer.gradient/weighted: {float32: 0.047 0.028 accumulated @b796, float64: 0.06 0.028 accumulated @0e67}
            layer.special-values/special: {float32: 0.066 0.051 accumulated @8e38, float64: 0.041 0.035 accumulated @e6c5}
            layer.values/options: {float32: 0.025 0.02 accumulated @4f59, float64: 0.028 0.023 accumulated @93c1}
            layer.values/scaled: {float32: 0.037 0.021 accumulated @bd6c, float64: 0.048 0.034 accumulated @8739}
            layer.values/typical: {float32: 0.052 0.027 accumulated @0452, float64: 0.044 0.026 accumulated @1eb7}
            layer.values/weighted: {float32: 0.077 0.037 accumulated @442d, float64: 0.043 0.034 accumulated @a261}
            second-derivative/typical: {float32: 0.047 0.014 accumulated @0111, float64: 0.032 0.013 accumulated @f81a}
            special-values/special: {float32: 0.066 0.051 accumulated @8e38, float64: 0.041 0.035 accumulated @e6c5}
            values/long: {float32: 0.0022 0.0022 accumulated @4c44, float64: 0.0019 0.0019 accumulated @94a5}
            values/options: {float32: 0.025 0.02 accumulated @4f59, float64: 0.028 0.023 accumulated @93c1}
            values/scaled: {float32: 0.037 0.021 accumulated @bd6c, float64: 0.048 0.034 accumulated @8739}
            values/typical: {float32: 0.052 0.027 accumulated @0452, float64: 0.044 0.026 accumulated @1eb7}
            values/weighted: {float32: 0.077 0.037 accumulated @442d, float64: 0.043 0.034 accumulated @a261}
        cases:
          eager:
            float32: 0949e 0c3f4 116c4 150f4 15420 158b6 1d927 2000e 28259 364ef 37d04 3df7f 4c9e2 4ff18 54fdf 55189 5d722 634e2 651a3 67775 74222 77909 7d4eb 8750f 8a85d 8c9c3 94518 a5958 b2406 b5894 ba5e2 bb3aa c04df c3204 c832f c9bd1 cc207 d2814 d559b d6c63 df346 dfb08 e144b e1c45 e7140 e95c1 ea30d ede50 ef8f2 f1228 f78f5 f91c0 f96cf fb7a0 ff570
            float64: 0182e 02dd5 0c723 1abec 1f24b 244bd 26911 2b6e1 2f3bc 2f4bf 3590f 3c9cb 4b3a9 519e1 5d690 5f86e 65a61 69cf7 6f871 6fc69 723ca 78ddf 7bc2d 831e7 84f93 87016 9382d 9383c a14dd b3f44 b6117 b9e29 c042d d6772 f15e8
