# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cumprod:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 0f74b97b9f9f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: gradient special-values structure-gradient values
            complex128: every-gradient forward-mode gradient values
            complex64: every-gradient forward-mode gradient structure values
            float16: gradient special-values structure structure-gradient values
            float32: forward-mode forward-twice gradient long-gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values
          jit:
            bfloat16: gradient special-values structure-gradient values
            complex128: gradient values
            complex64: gradient structure values
            float16 float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /long /special /typical /wide /zeros cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long-gradient meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.0024 0.00047 accumulated @2920, complex64: 0.0032 0.00037 accumulated @1a0f}
            forward-mode/typical: {complex128: 0.0084 0.002 accumulated @0560, complex64: 0.0069 0.0016 accumulated @91c8, float32: 0.013 0.0044 accumulated @c7ce, float64: 0.012 0.0049 accumulated @6734}
            forward-twice/typical: {float32: 0.012 0.0027 accumulated @f9b2, float64: 0.0055 0.0025 accumulated @1bb7}
            gradient/typical: {bfloat16: 1.3 0.37 accumulated @691c, complex128: 0.0024 0.0005 accumulated @d54e, complex64: 0.0033 0.00035 accumulated @fdad, float16: 1.2 0.2 accumulated @d117, float32: 0.012 0.0013 accumulated @7353, float64: 0.0089 0.0021 accumulated @a496}
            gradient/zeros: {bfloat16: 0.53 0.057 accumulated @8877, complex128: 0.0029 0.00012 accumulated @fdd2, complex64: 0.0044 0 accumulated @41ae, float16: 0.14 0.016 accumulated @4255, float32: 0.0052 0.00018 accumulated @b07d, float64: 0.0081 0.00098 accumulated @5559}
            long-gradient/long: {float32: 0.00041 0.00017 accumulated @5d06}
            second-derivative/typical: {float32: 0.0037 0.00041 accumulated @2acd, float64: 0.0039 0.0011 accumulated @11ae}
            special-values/special: {bfloat16: 10000 5800 accumulated @8b6c, float16: 86 56 accumulated @12cb, float32: 0.13 0.066 accumulated @21cb, float64: 0.13 0.056 accumulated @7fc5}
            values/typical: {bfloat16: 13000 5500 accumulated @aad6, complex128: 0.036 0.0095 accumulated @1c18, complex64: 0.028 0.0081 accumulated @0f09, float16: 120 46 accumulated @fdd1, float32: 0.18 0.076 accumulated @d6be, float64: 0.19 0.096 accumulated @d436}
            values/wide: {bfloat16: 19000 6700 accumulated @a212, complex128: 0.086 0.014 accumulated @ec24, complex64: 0.095 0.012 accumulated @d10a, float16: 160 9.6 accumulated @9133, float32: 0.33 0.11 accumulated @349c, float64: 0.36 0.11 accumulated @8d50}
            values/zeros: {bfloat16: 17000 5400 accumulated @c0c6, complex128: 0.032 0.0086 accumulated @b23e, complex64: 0.029 0 accumulated @04cb, float16: 44 2.9 accumulated @4795, float32: 0.089 0.0014 accumulated @a64e, float64: 0.19 0.025 accumulated @a2f5}
          jit:
            gradient/typical: {bfloat16: 1.3 0.37 accumulated @691c, complex128: 0.0024 0.00052 accumulated @d54e, complex64: 0.0033 0.00035 accumulated @fdad, float16: 1.2 0.2 accumulated @d117, float32: 0.012 0.0013 accumulated @7353, float64: 0.0089 0.0021 accumulated @a496}
            gradient/zeros: {bfloat16: 0.53 0.057 accumulated @8877, complex128: 0.0029 0.00012 accumulated @fdd2, complex64: 0.0044 0 accumulated @41ae, float16: 0.14 0.016 accumulated @4255, float32: 0.0052 0.0002 accumulated @b07d, float64: 0.0081 0.001 accumulated @5559}
            special-values/special: {bfloat16: 10000 5800 accumulated @8b6c, float16: 86 56 accumulated @12cb, float32: 0.13 0.066 accumulated @21cb, float64: 0.13 0.056 accumulated @7fc5}
            values/typical: {bfloat16: 13000 5500 accumulated @aad6, complex128: 0.036 0.0095 accumulated @1c18, complex64: 0.028 0.0081 accumulated @0f09, float16: 120 46 accumulated @fdd1, float32: 0.18 0.076 accumulated @d6be, float64: 0.19 0.096 accumulated @d436}
            values/wide: {bfloat16: 19000 6700 accumulated @a212, complex128: 0.086 0.014 accumulated @ec24, complex64: 0.095 0.012 accumulated @d10a, float16: 160 9.6 accumulated @9133, float32: 0.33 0.11 accumulated @349c, float64: 0.36 0.11 accumulated @8d50}
            values/zeros: {bfloat16: 17000 5400 accumulated @c0c6, complex128: 0.032 0.0086 accumulated @b23e, complex64: 0.029 0 accumulated @04cb, float16: 44 2.9 accumulated @4795, float32: 0.089 0.0014 accumulated @a64e, float64: 0.19 0.025 accumulated @a2f5}
        cases:
          eager:
            bfloat16: 04d1b 10cf7 289df 4aad1 61506 67152 6b635 6d763 856c9 b01f2 b8334 be2db e16aa f73b5
            complex128: 3a6dc 4883a 63ba8 66d60 6dd55 71e0f 87112 d9401 dd03e e493c f0ec3
            complex64: 0891f 0d71e 265d2 26720 29610 440c6 66dc5 6d0be 8d8ea b7c31 c9fc9 d8611
            float16: 06244 08dc4 0f0d3 5143d 61a67 6ab67 6f723 766a1 982e0 af09e c0a81 c70ce d0994
            float32: 09574 170b0 1d4ce 334b4 376c0 49fc7 521b4 66fb9 6988b 74fab 845d7 9510c a39eb a5742 aa8a0 adb5a afb30 bca25 c475c cc8af ccf58 cde9c ddf05 f9adc fc5f7
            float64: 0b3f9 185bd 1ee86 20c83 36eb2 3884b 4cdcb 4e031 657fb 66ddf 6c422 83d63 8d17e 916af aa284 ac721 b6755 cdca7
          jit:
            bfloat16: 04d1b 10cf7 289df 36be6 4aad1 61506 67152 6d763 856c9 b01f2 b8334 be2db ebfca f73b5
            complex128: 63ba8 66d60 6dd55 71e0f 84b9b b404b d9401 dd03e f0ec3
            complex64: 0d71e 265d2 26720 29610 440c6 6d0be 8d8ea b42b8 b7c31 bdf0d
            float16: 06244 08dc4 0f0d3 5143d 61a67 6414f 6ab67 6f723 766a1 982e0 acb73 c0a81 c70ce
            float32: 09574 170b0 27578 376c0 66fb9 74fab 845d7 8ea42 95d7c a5742 adb5a afb30 ccf58 cde9c f9adc fc5f7
            float64: 0b3f9 20c83 36eb2 3884b 4cdcb 4e031 66ddf 6c422 83d63 8d17e 916af a99ac ac721 c3860 c3d1f
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 0f74b97b9f9f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values structure structure-gradient values
            complex64: every-gradient gradient structure values
            float32: gradient long-gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: gradient second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /long /special /typical /wide /zeros cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long-gradient meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 8700 1800 accumulated @1a0f}
            gradient/typical: {bfloat16: 0.63 0.31 accumulated @691c, complex64: 8700 1800 accumulated @fdad, float16: 1.1 0.098 accumulated @d117, float32: 0.008 0.0015 accumulated @7353, float64: 0.0086 0.0016 accumulated @a496}
            gradient/zeros: {bfloat16: 0.64 0.042 accumulated @8877, complex64: 54000 0 accumulated @41ae, float16: 0.25 0.011 accumulated @4255, float32: 0.01 0.00055 accumulated @b07d, float64: 0.013 0.00093 accumulated @5559}
            long-gradient/long: {float32: 2.5e-05 1.4e-05 accumulated @5d06}
            second-derivative/typical: {float32: 0.0067 0.00046 accumulated @2acd, float64: 0.0049 0.0011 accumulated @11ae}
            special-values/special: {bfloat16: 10000 5500 accumulated @8b6c, float16: 36 18 accumulated @12cb, float32: 0.086 0.054 accumulated @21cb, float64: 0.13 0.075 accumulated @7fc5}
            values/typical: {bfloat16: 13000 5000 accumulated @aad6, complex64: 0.047 0.016 accumulated @0f09, float16: 140 26 accumulated @fdd1, float32: 0.18 0.051 accumulated @d6be, float64: 0.19 0.089 accumulated @d436}
            values/wide: {bfloat16: 19000 6700 accumulated @a212, complex64: 0.095 0.012 accumulated @d10a, float16: 160 9.6 accumulated @9133, float32: 0.33 0.11 accumulated @349c, float64: 0.36 0.11 accumulated @8d50}
            values/zeros: {bfloat16: 17000 2700 accumulated @c0c6, complex64: 0.057 0 accumulated @04cb, float16: 22 0.67 accumulated @4795, float32: 0.089 0 accumulated @a64e, float64: 0.19 0.024 accumulated @a2f5}
        cases:
          eager:
            bfloat16: 04d1b 0545c 10cf7 143c5 289df 3bf06 51c79 5896c 67152 6b635 6d763 74309 b01f2 b8334 be2db e16aa
            complex64: 0891f 0d71e 265d2 26720 29610 440c6 4450c 507c6 66dc5 8d8ea b7c31 c9fc9 d8611 dc719
            float16: 06244 2eb69 30f02 3755e 38c3d 5143d 61a67 6ab67 6f723 729e8 766a1 9e2a8 af09e c0a81 c70ce d0994
            float32: 09574 170b0 17505 2e110 334b4 380d0 49fc7 521b4 66fb9 68cb8 6988b 77f72 a39eb a5742 aa8a0 adb5a afb30 bca25 c475c cc8af ccf58 cde9c fb21c
            float64: 00dcd 0b3f9 1011d 185bd 1ee86 20c83 347e5 36eb2 3f744 4cdcb 4e031 66ddf 6c422 8d17e aa284 b6755 c0159 cdca7 f946e
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0f74b97b9f9f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes every-gradient gradient inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided structure values
            float32: cast.dtypes cast.inputs-unchanged cast.output cast.strided cast.values dtypes gradient illegal-calls inputs-unchanged long-gradient meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: cast.dtypes cast.inputs-unchanged cast.output cast.strided cast.values dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            complex128: dtypes gradient graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output structure values
            float32 float64: cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.values dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /long /special /typical /wide /zeros cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long-gradient meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            cast.values/typical: {float32: 0.14 0.069 accumulated @6105, float64: 0.19 0.065 accumulated @2ca7}
            every-gradient/typical: {complex128: 0.0023 0.00052 accumulated @2920, complex64: 0.0049 0.00053 accumulated @1a0f}
            gradient/typical: {complex128: 0.0023 0.00052 accumulated @d54e, complex64: 0.0049 0.00053 accumulated @fdad, float32: 0.008 0.0017 accumulated @7353, float64: 0.0086 0.0024 accumulated @a496}
            gradient/zeros: {complex128: 0.0042 0.00022 accumulated @fdd2, complex64: 0.0085 0 accumulated @41ae, float32: 0.01 0.00058 accumulated @b07d, float64: 0.013 0.0012 accumulated @5559}
            special-values/special: {float32: 0.086 0.054 accumulated @21cb, float64: 0.13 0.075 accumulated @7fc5}
            values/typical: {complex128: 0.044 0.016 accumulated @1c18, complex64: 0.047 0.016 accumulated @0f09, float32: 0.18 0.051 accumulated @d6be, float64: 0.19 0.089 accumulated @d436}
            values/wide: {complex128: 0.086 0.014 accumulated @ec24, complex64: 0.095 0.012 accumulated @d10a, float32: 0.33 0.11 accumulated @349c, float64: 0.36 0.11 accumulated @8d50}
            values/zeros: {complex128: 0.042 0.0029 accumulated @b23e, complex64: 0.057 0 accumulated @04cb, float32: 0.089 0 accumulated @a64e, float64: 0.19 0.024 accumulated @a2f5}
          static to_static:
            cast.values/typical: {float32: 0.14 0.059 accumulated @8d8e, float64: 0.19 0.089 accumulated @31fd}
            gradient/typical: {complex128: 0.0023 0.00052 accumulated @d54e, complex64: 0.0049 0.00053 accumulated @fdad, float32: 0.008 0.0017 accumulated @7353, float64: 0.0086 0.0024 accumulated @a496}
            gradient/zeros: {complex128: 0.0042 0.00022 accumulated @fdd2, complex64: 0.0085 0 accumulated @41ae, float32: 0.01 0.00058 accumulated @b07d, float64: 0.013 0.0012 accumulated @5559}
            special-values/special: {float32: 0.086 0.054 accumulated @21cb, float64: 0.13 0.075 accumulated @7fc5}
            values/typical: {complex128: 0.044 0.016 accumulated @1c18, complex64: 0.047 0.016 accumulated @0f09, float32: 0.18 0.051 accumulated @d6be, float64: 0.19 0.089 accumulated @d436}
            values/wide: {complex128: 0.086 0.014 accumulated @ec24, complex64: 0.095 0.012 accumulated @d10a, float32: 0.33 0.11 accumulated @349c, float64: 0.36 0.11 accumulated @8d50}
            values/zeros: {complex128: 0.042 0.0029 accumulated @b23e, complex64: 0.057 0 accumulated @04cb, float32: 0.089 0 accumulated @a64e, float64: 0.19 0.024 accumulated @a2f5}
        cases:
          dynamic:
            complex128: 3a6dc 4883a 63ba8 66d60 6dd55 71e0f 74c28 87112 d9401 dd03e e493c f0ec3
            complex64: 0891f 0d71e 265d2 26720 29610 440c6 4450c 507c6 52577 66dc5 8d8ea b7c31 c9fc9 d8611 dc719
            float32: 09574 170b0 17505 1d4ce 2e110 334b4 376c0 380d0 49fc7 521b4 66fb9 68cb8 6988b 77f72 a39eb a5742 aa8a0 adb5a af762 afb30 b5537 bca25 c475c cc8af ccf58 cde9c ddf05 fb21c fbddc fc5f7
            float64: 00dcd 0b3f9 1011d 185bd 1ee86 20c83 27501 339b1 347e5 36eb2 3f744 4cdcb 4e031 657fb 66ddf 6c422 83d63 8d17e 916af aa284 b0fcb b6755 c0159 cdca7 f946e
          static to_static:
            complex128: 63ba8 66d60 6dd55 71e0f 74c28 84b9b b404b d9401 dd03e f0ec3
            complex64: 0d71e 265d2 26720 29610 440c6 52577 6d0be 8d8ea b42b8 b7c31 bdf0d
            float32: 09574 170b0 27578 376c0 66fb9 74fab 845d7 8ea42 9510c 95d7c a39eb a5742 adb5a afb30 ccf58 cde9c ddf05 f9adc fc5f7
            float64: 0b3f9 20c83 27501 28389 339b1 36eb2 3884b 4cdcb 4e031 66ddf 6c422 83d63 8d17e 916af a99ac ac721 c3860 c3d1f
        failing:
          illegal-calls/any: {dynamic: {float32: '@65bddb0e q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          long-gradient/long: {dynamic: {float32: '@5d06c5fd q1YyULKKjlZKSyxJzFGK1amuja0FAA=='}}
          structure-gradient/large: {dynamic: {float32: '@36e5c312 q1YyNFKyio5WKs0rLklNTKlUitWpro2tBQA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 0f74b97b9f9f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: strided values
            complex64: strided structure values
            float16: special-values structure values
            float32: cast.strided range-ends special-values strided structure unpromised-ways values
            float64: cast.strided special-values strided structure values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /long /special /typical /wide /zeros cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long-gradient meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            special-values/special: {float16: 36 18 accumulated @12cb, float32: 0.086 0.054 accumulated @21cb, float64: 0.13 0.075 accumulated @7fc5}
            values/typical: {complex128: 0.044 0.016 accumulated @1c18, complex64: 0.047 0.016 accumulated @0f09, float16: 140 26 accumulated @fdd1, float32: 0.18 0.051 accumulated @d6be, float64: 0.19 0.089 accumulated @d436}
            values/wide: {complex128: 0.086 0.014 accumulated @ec24, complex64: 0.095 0.012 accumulated @d10a, float16: 160 9.6 accumulated @9133, float32: 0.33 0.11 accumulated @349c, float64: 0.36 0.11 accumulated @8d50}
            values/zeros: {complex128: 0.042 0.0029 accumulated @b23e, complex64: 0.057 0 accumulated @04cb, float16: 22 0.67 accumulated @4795, float32: 0.089 0 accumulated @a64e, float64: 0.19 0.024 accumulated @a2f5}
        cases:
          eager:
            complex128: 3a6dc 4883a 63ba8 66d60 6dd55 71e0f 87112 d9401 dd03e e493c f0ec3
            complex64: 0891f 0d71e 265d2 26720 29610 440c6 4450c 507c6 66dc5 8d8ea b7c31 c9fc9 d8611 dc719
            float16: 06244 2eb69 30f02 3755e 38c3d 5143d 61a67 6ab67 6f723 729e8 766a1 9e2a8 af09e c0a81 c70ce d0994
            float32: 09574 170b0 17505 1d4ce 2e110 334b4 376c0 380d0 49fc7 521b4 66fb9 68cb8 6988b 77f72 a39eb a5742 aa8a0 adb5a af762 afb30 bca25 c475c cc8af ccf58 cde9c ddf05 fb21c fc5f7
            float64: 00dcd 0b3f9 1011d 185bd 1ee86 20c83 347e5 36eb2 3f744 4cdcb 4e031 657fb 66ddf 6c422 83d63 8d17e 916af aa284 b6755 c0159 cdca7 f946e
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 0f74b97b9f9f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values structure structure-gradient values
            complex128: every-gradient forward-mode gradient values
            complex64: every-gradient forward-mode gradient structure values
            float32: forward-mode forward-twice gradient long-gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16: gradient special-values structure-gradient values
            complex128: gradient values
            complex64: gradient structure values
            float16 float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /long /special /typical /wide /zeros cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long-gradient meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 5.4e+12 8.7e+11 accumulated @2920, complex64: 8700 1800 accumulated @1a0f}
            forward-mode/typical: {complex128: 5.4e+13 5.6e+12 accumulated @0560, complex64: 110000 8300 accumulated @91c8, float32: 0.011 0.0067 accumulated @c7ce, float64: 0.017 0.0053 accumulated @6734}
            forward-twice/typical: {float32: 0.022 0.0065 accumulated @f9b2, float64: 0.045 0.0033 accumulated @1bb7}
            gradient/typical: {bfloat16: 0.63 0.31 accumulated @691c, complex128: 5.4e+12 8.7e+11 accumulated @d54e, complex64: 8700 1800 accumulated @fdad, float16: 1.1 0.098 accumulated @d117, float32: 0.008 0.0015 accumulated @7353, float64: 0.0086 0.0016 accumulated @a496}
            gradient/zeros: {bfloat16: 0.64 0.042 accumulated @8877, complex128: 2.4e+13 1.1e+11 accumulated @fdd2, complex64: 54000 0 accumulated @41ae, float16: 0.25 0.011 accumulated @4255, float32: 0.01 0.00055 accumulated @b07d, float64: 0.013 0.00093 accumulated @5559}
            long-gradient/long: {float32: 2.5e-05 1.4e-05 accumulated @5d06}
            second-derivative/typical: {float32: 0.0067 0.00046 accumulated @2acd, float64: 0.0049 0.0011 accumulated @11ae}
            special-values/special: {bfloat16: 10000 5500 accumulated @8b6c, float16: 36 18 accumulated @12cb, float32: 0.086 0.054 accumulated @21cb, float64: 0.13 0.075 accumulated @7fc5}
            values/typical: {bfloat16: 13000 5000 accumulated @aad6, complex128: 0.044 0.016 accumulated @1c18, complex64: 0.047 0.016 accumulated @0f09, float16: 140 26 accumulated @fdd1, float32: 0.18 0.051 accumulated @d6be, float64: 0.19 0.089 accumulated @d436}
            values/wide: {bfloat16: 19000 6700 accumulated @a212, complex128: 0.086 0.014 accumulated @ec24, complex64: 0.095 0.012 accumulated @d10a, float16: 160 9.6 accumulated @9133, float32: 0.33 0.11 accumulated @349c, float64: 0.36 0.11 accumulated @8d50}
            values/zeros: {bfloat16: 17000 2700 accumulated @c0c6, complex128: 0.042 0.0029 accumulated @b23e, complex64: 0.057 0 accumulated @04cb, float16: 22 0.67 accumulated @4795, float32: 0.089 0 accumulated @a64e, float64: 0.19 0.024 accumulated @a2f5}
          tf.function:
            gradient/typical: {bfloat16: 0.63 0.31 accumulated @691c, complex128: 5.4e+12 8.7e+11 accumulated @d54e, complex64: 8700 1800 accumulated @fdad, float16: 1.1 0.098 accumulated @d117, float32: 0.008 0.0015 accumulated @7353, float64: 0.0086 0.0016 accumulated @a496}
            gradient/zeros: {bfloat16: 0.64 0.042 accumulated @8877, complex128: 2.4e+13 1.1e+11 accumulated @fdd2, complex64: 54000 0 accumulated @41ae, float16: 0.25 0.011 accumulated @4255, float32: 0.01 0.00055 accumulated @b07d, float64: 0.013 0.00093 accumulated @5559}
            special-values/special: {bfloat16: 10000 5500 accumulated @8b6c, float16: 36 18 accumulated @12cb, float32: 0.086 0.054 accumulated @21cb, float64: 0.13 0.075 accumulated @7fc5}
            values/typical: {bfloat16: 13000 5000 accumulated @aad6, complex128: 0.044 0.016 accumulated @1c18, complex64: 0.047 0.016 accumulated @0f09, float16: 140 26 accumulated @fdd1, float32: 0.18 0.051 accumulated @d6be, float64: 0.19 0.089 accumulated @d436}
            values/wide: {bfloat16: 19000 6700 accumulated @a212, complex128: 0.086 0.014 accumulated @ec24, complex64: 0.095 0.012 accumulated @d10a, float16: 160 9.6 accumulated @9133, float32: 0.33 0.11 accumulated @349c, float64: 0.36 0.11 accumulated @8d50}
            values/zeros: {bfloat16: 17000 2700 accumulated @c0c6, complex128: 0.042 0.0029 accumulated @b23e, complex64: 0.057 0 accumulated @04cb, float16: 22 0.67 accumulated @4795, float32: 0.089 0 accumulated @a64e, float64: 0.19 0.024 accumulated @a2f5}
        cases:
          eager:
            bfloat16: 04d1b 0545c 10cf7 143c5 289df 3bf06 51c79 5896c 67152 6b635 6d763 74309 b01f2 b8334 be2db e16aa
            complex128: 3a6dc 4883a 63ba8 66d60 6dd55 71e0f 87112 d9401 dd03e e493c f0ec3
            complex64: 0891f 0d71e 265d2 26720 29610 440c6 4450c 507c6 66dc5 8d8ea b7c31 c9fc9 d8611 dc719
            float16: 06244 2eb69 30f02 3755e 38c3d 5143d 61a67 6ab67 6f723 729e8 766a1 9e2a8 af09e c0a81 c70ce d0994
            float32: 09574 170b0 17505 2e110 334b4 380d0 49fc7 521b4 66fb9 68cb8 6988b 77f72 a39eb a5742 aa8a0 adb5a afb30 bca25 c475c cc8af ccf58 cde9c fb21c
            float64: 00dcd 0b3f9 1011d 185bd 1ee86 20c83 347e5 36eb2 3f744 4cdcb 4e031 66ddf 6c422 8d17e aa284 b6755 c0159 cdca7 f946e
          tf.function:
            bfloat16: 04d1b 10cf7 289df 36be6 4aad1 61506 67152 6d763 856c9 b01f2 b8334 be2db ebfca f73b5
            complex128: 63ba8 66d60 6dd55 71e0f 84b9b b404b d9401 dd03e f0ec3
            complex64: 0d71e 265d2 26720 29610 440c6 6d0be 8d8ea b42b8 b7c31 bdf0d
            float16: 06244 08dc4 0f0d3 5143d 61a67 6414f 6ab67 6f723 766a1 982e0 acb73 c0a81 c70ce
            float32: 09574 170b0 27578 66fb9 74fab 845d7 8ea42 a5742 adb5a afb30 ccf58 cde9c f9adc
            float64: 0b3f9 20c83 36eb2 3884b 4cdcb 4e031 66ddf 6c422 8d17e ac721 c3860 c3d1f
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0f74b97b9f9f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values strided structure structure-gradient values
            complex128: every-gradient forward-mode gradient strided values
            complex64: every-gradient forward-mode gradient strided structure values
            float32: cast.strided forward-mode forward-twice gradient long-gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values
            float64: cast.strided forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /long /special /typical /wide /zeros cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long-gradient meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.003 0.00045 accumulated @2920, complex64: 0.00067 5.4e-05 accumulated @1a0f}
            forward-mode/typical: {complex128: 0.031 0.0018 accumulated @0560, complex64: 0.016 0.00066 accumulated @91c8, float32: 0.0053 0.0012 accumulated @c7ce, float64: 0.017 0.0053 accumulated @6734}
            forward-twice/typical: {float32: 0.02 0.0015 accumulated @f9b2, float64: 0.045 0.0033 accumulated @1bb7}
            gradient/typical: {bfloat16: 0.058 0.011 accumulated @691c, complex128: 0.003 0.00045 accumulated @d54e, complex64: 0.00067 5.4e-05 accumulated @fdad, float16: 0.06 0.028 accumulated @d117, float32: 0.00082 0.00021 accumulated @7353, float64: 0.0086 0.0016 accumulated @a496}
            gradient/zeros: {bfloat16: 0.048 0.00065 accumulated @8877, complex128: 0.0033 0.00026 accumulated @fdd2, complex64: 0.005 0 accumulated @41ae, float16: 0.069 0.0051 accumulated @4255, float32: 0.0026 0 accumulated @b07d, float64: 0.013 0.00093 accumulated @5559}
            long-gradient/long: {float32: 2.7e-06 7e-07 accumulated @5d06}
            second-derivative/typical: {float32: 0.0004 0.00015 accumulated @2acd, float64: 0.0049 0.0011 accumulated @11ae}
            special-values/special: {bfloat16: 0 0 accumulated @8b6c, float16: 0 0 accumulated @12cb, float32: 0 0 accumulated @21cb, float64: 0.13 0.075 accumulated @7fc5}
            values/typical: {bfloat16: 0 0 accumulated @aad6, complex128: 0.038 0.012 accumulated @1c18, complex64: 0 0 accumulated @0f09, float16: 0.0014 0 accumulated @fdd1, float32: 0 0 accumulated @d6be, float64: 0.19 0.089 accumulated @d436}
            values/wide: {bfloat16: 0 0 accumulated @a212, complex128: 0.086 0.014 accumulated @ec24, complex64: 0 0 accumulated @d10a, float16: 4.5e-05 0 accumulated @9133, float32: 0 0 accumulated @349c, float64: 0.36 0.11 accumulated @8d50}
            values/zeros: {bfloat16: 0 0 accumulated @c0c6, complex128: 0.028 0.0067 accumulated @b23e, complex64: 0 0 accumulated @04cb, float16: 0 0 accumulated @4795, float32: 0 0 accumulated @a64e, float64: 0.19 0.024 accumulated @a2f5}
        cases:
          eager:
            bfloat16: 04d1b 0545c 10cf7 143c5 289df 3bf06 51c79 5896c 67152 6b635 6d763 74309 b01f2 b8334 be2db e16aa
            complex128: 3a6dc 4883a 63ba8 66d60 6dd55 71e0f 87112 d9401 dd03e e493c f0ec3
            complex64: 0891f 0d71e 265d2 26720 29610 440c6 4450c 507c6 66dc5 8d8ea b7c31 c9fc9 d8611 dc719
            float16: 06244 2eb69 30f02 3755e 38c3d 5143d 61a67 6ab67 6f723 729e8 766a1 9e2a8 af09e c0a81 c70ce d0994
            float32: 09574 170b0 17505 1d4ce 2e110 334b4 376c0 380d0 49fc7 521b4 66fb9 68cb8 6988b 77f72 a39eb a5742 aa8a0 adb5a af762 afb30 bca25 c475c cc8af ccf58 cde9c ddf05 fb21c fc5f7
            float64: 00dcd 0b3f9 1011d 185bd 1ee86 20c83 347e5 36eb2 3f744 4cdcb 4e031 657fb 66ddf 6c422 83d63 8d17e 916af aa284 b6755 c0159 cdca7 f946e
