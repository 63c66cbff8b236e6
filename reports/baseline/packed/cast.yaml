# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cast:
    jax:
      cpu:
        recorded:
          eager jit:
            ? bfloat16 bool complex128 complex64 float16 float32 float4_e2m1fn float64 float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu int16 int32 int4 int64 int8 uint8
            : {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: f228fde40d37, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32: equal-elements gradient small-values structure values
            bool int16 int4 int8 uint8: small-values structure values
            complex128 complex64 float4_e2m1fn float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu: equal-elements small-values structure values
            float64: equal-elements gradient one-rounding small-values structure values
            int32 int64: one-rounding small-values structure values
          jit:
            bfloat16 float16 float32 float64: gradient structure values
            ? bool complex128 complex64 float4_e2m1fn float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu int16 int32 int4 int64 int8 uint8
            : structure values
        promised:
          eager jit:
            ? bfloat16 bool complex128 complex64 float16 float32 float4_e2m1fn float64 float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu int16 int32 int4 int64 int8 uint8
            : /complex-truth /double-ties /every-value /far-ties /narrow-special /narrowing /special /ties /truth /typical /whole-range /widening complex-truth dtypes equal-elements gradient graph inputs-unchanged one-rounding output small-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            bfloat16: 11b35 58825 58b8b 61760 62865 667d6 7bb70 85fe6 8b74c 99d54 a8099 bce7c dc22e e70d3 f5a50 fa5d4
            bool: 19acf 4487c 582ea 6ec99 7ff2b a7837 f74ad
            complex128: 14b4c 1956c 26483 87124 8891e 9d5c5 9f7ee a5e6b b06eb ccf6c e4b4d
            complex64: 03814 26d32 29757 2fa9c 40aa6 4217c 6a214 70381 c0c77 d9d5a fb744
            float16: 015da 03ad9 170ec 23d81 2b78c 2dadf 416a1 507e2 58919 625c9 639a7 6ae7f 74b64 8908c bb309 ff3f1
            float32: 21814 6208f 65783 65e77 7d4ab 9194b 9eb63 a0ec9 a1d4c aaeb8 b0ae1 b7331 c280e c462c ea9b4 ec1d5 ee33d f6b47
            float4_e2m1fn: 2219f 3bc05 54be6 66ab2 7a071 94f0d 9c091 a5128 e0c21
            float64: 039e8 0d1eb 0ea20 170c2 1a54b 2217b 26114 3a1ca 41294 47929 48e44 66ea0 7553f 8cdcb ce920 e04db f9683
            float8_e4m3fn: 96c2f 9d739 a4bc6 b1bf8 c28de d6a56 f081b f13c6 f8274
            float8_e4m3fnuz: 3201f 33873 928f9 b8017 bbfa9 d7420 ee5eb fcd75
            float8_e5m2: 139b4 17bbd 3f10f 6209d 6d0e7 a44c9 e539b e7309 fe63a
            float8_e5m2fnuz: 2b076 2c3bd 2cb4e 37fc6 56559 c1744 c4df0 ea957 fbf81
            float8_e8m0fnu: 19c5a 44c8f 468ec 53c02 7c068 b13d0 b41a9 ec886
            int16: 26ec5 3cc77 3ef1e 5ea61 63cbb 676bd b223f c138c c897d cf59e
            int32: 22031 2920b 35d84 3916f 3fff2 89455 a9a3e ae65a cbe45 e9830 faf1a
            int4: 0ae30 35114 3d5d5 7a102 a45ec c5720 e32ae f71dc
            int64: 02239 19032 2afff 438cf 77f67 77fb4 7a824 bc00d d03ad dd9cc e5164 eaea2
            int8: 09425 15172 198bc 5762d bae24 bb555 da47c ea9c2 f057e
            uint8: 14b26 4a7ad 51e4a 55f19 5fb26 6c899 d9e1c fb926
          jit:
            bfloat16: 4f8ca 58825 58b8b 5da09 62865 69872 79762 7bb70 85fe6 8b74c 99d54 cdb81
            bool: 19acf 6ec99 a7837 c64a1 ce1cf df59c
            complex128: 0a231 26483 425f4 887b8 99960 9d5c5 a5e6b e4b4d
            complex64: 03d25 26d32 2fa9c 5b115 64a1b 6a214 70381 b3ba3
            float16: 0a04e 23d81 2dadf 416a1 625c9 62ba8 639a7 74b64 a9d1e f6493 fdcee ff3f1
            float32: 0c18f 1affc 53057 6208f 627f9 65e77 9194b 9c726 a0ec9 b7331 ea9b4
            float4_e2m1fn: 2219f 3bc05 56570 66ab2 6c0ae 94f0d 9b738
            float64: 013b2 0ea20 1463e 1a54b 3a1ca 3ef5c 41294 47929 48b6f 646d7 c9092 f9683
            float8_e4m3fn: 66000 9d739 a199f b1bf8 ce9c5 d6a56 f13c6
            float8_e4m3fnuz: 1499f 956de b7fb1 bbfa9 d7420 ee5eb
            float8_e5m2: 139b4 3fc45 6d0e7 adfb8 e7309 f3bb1 fe63a
            float8_e5m2fnuz: 2b076 2cb4e 37fc6 58258 a25f9 db404 ea957
            float8_e8m0fnu: 1596b 19c5a 468ec 4ec11 b41a9 d4561
            int16: 3cc77 5ea61 676bd 961d7 97b1b c897d e1b45 ed86d
            int32: 3fff2 7db15 89455 affbe cbe45 d76d7 ec990 faf1a
            int4: 35114 3d181 7a102 86de8 a45ec de654 e32ae
            int64: 438cf 43cfa 4523d 59f32 77fb4 bc00d dd9cc de4df eaea2
            int8: 09425 198bc 5762d 5ddfd 954f5 ea9c2 fdd29
            uint8: 14b26 4a7ad 55f19 5fb26 df8cd e659d e7046
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex64 float16 float32 float64 int16 int32 int4 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: f228fde40d37, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32: equal-elements gradient small-values structure values
            bool int16 int4 int8 uint8: small-values structure values
            complex64: equal-elements small-values structure values
            float64: equal-elements gradient one-rounding small-values structure values
            int32 int64: one-rounding small-values structure values
        promised:
          eager:
            bfloat16 bool complex64 float16 float32 float64 int16 int32 int4 int64 int8 uint8: /complex-truth /double-ties /every-value /far-ties /narrow-special /narrowing /special /ties /truth /typical /whole-range /widening complex-truth dtypes equal-elements gradient graph inputs-unchanged one-rounding output small-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            bfloat16: 0ab15 11b35 4297a 58825 58b8b 59528 61760 62865 667d6 7bb70 85fe6 a8099 bce7c dc22e e70d3 f0196 f5a50 fa5d4
            bool: 19acf 4487c 582ea 6351f 6ec99 6f631 7ff2b a91ab e4ee5 f74ad
            complex64: 031ee 03814 29757 2fa9c 40aa6 4217c 6a214 6ffea b73ff c0c77 d9d5a fb744 fba20
            float16: 015da 03ad9 0bb06 170ec 23d81 2b78c 2dadf 416a1 507e2 58919 625c9 639a7 6ae7f 8908c a8030 aa988 bb309 ea453
            float32: 21814 6208f 65783 65e77 7d4ab 9194b 9eb63 a0ec9 a1d4c a489e aaeb8 b0ae1 ba172 c280e c462c dc47e ea9b4 ec1d5 ee33d f6b47 f8770
            float64: 039e8 0d1eb 170c2 1a54b 2217b 26114 3a1ca 41294 47929 48e44 66ea0 6f928 7553f 8cdcb a5f47 ce54a ce920 e04db f9683 fb979
            int16: 07215 0f784 12b12 26ec5 3cc77 3ef1e 5ea61 63cbb 676bd b223f c138c cefad cf59e
            int32: 1a8fd 22031 2920b 35d84 36228 3916f 3fff2 41a09 79a51 89455 a9a3e ae65a e9830 faf1a
            int4: 0ae30 0cd2d 35114 3c5f1 3d5d5 a45ec a9d3b c5720 e1838 f71dc
            int64: 02239 10b36 19032 2afff 438cf 77f67 77fb4 7a824 83af5 96745 b9d97 bc00d d03ad e5164
            int8: 09425 0f5cb 15172 198bc 39706 415ce 5d34d bae24 bb555 da47c f057e
            uint8: 3fcbc 51e4a 55f19 5fb26 6c899 7061c a09be b6be6 d9e1c fb926
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 bool complex128 complex64 float16 float32 float64 float8_e4m3fn float8_e5m2 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f228fde40d37, seed: 0, strict: false, effort: quick, dims: ''}
          static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f228fde40d37, seed: 0, strict: false, effort: quick, dims: ''}
          to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 float8_e4m3fn int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f228fde40d37, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes equal-elements gradient inputs-unchanged output small-values strided structure values
            bool int16 int8 uint8: dtypes inputs-unchanged output small-values strided structure values
            complex128 complex64: complex-truth dtypes equal-elements inputs-unchanged output small-values strided structure values
            float32: dtypes equal-elements gradient inputs-unchanged output small-values strided structure unpromised-ways values
            float64: dtypes equal-elements gradient inputs-unchanged one-rounding output small-values strided structure values
            float8_e4m3fn float8_e5m2: dtypes equal-elements inputs-unchanged output small-values strided structure values
            int32 int64: dtypes inputs-unchanged one-rounding output small-values strided structure values
          static:
            bfloat16 float16 float32 float64: dtypes gradient graph inputs-unchanged output structure values
            bool int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output structure values
            complex128 complex64: complex-truth dtypes graph inputs-unchanged output structure values
          to_static:
            bfloat16 float16 float32 float64: dtypes gradient graph inputs-unchanged output structure values
            bool float8_e4m3fn int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output structure values
            complex128 complex64: complex-truth dtypes graph inputs-unchanged output structure values
        promised:
          dynamic:
            bfloat16 bool complex128 complex64 float16 float32 float64 float8_e4m3fn float8_e5m2 int16 int32 int64 int8 uint8: /complex-truth /double-ties /every-value /far-ties /narrow-special /narrowing /special /ties /truth /typical /whole-range /widening complex-truth dtypes equal-elements gradient graph inputs-unchanged one-rounding output small-values strided structure structure-gradient unpromised-ways values ways ways-gradient
          static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-truth /double-ties /every-value /far-ties /narrow-special /narrowing /special /ties /truth /typical /whole-range /widening complex-truth dtypes equal-elements gradient graph inputs-unchanged one-rounding output small-values strided structure structure-gradient unpromised-ways values ways ways-gradient
          to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 float8_e4m3fn int16 int32 int64 int8 uint8: /complex-truth /double-ties /every-value /far-ties /narrow-special /narrowing /special /ties /truth /typical /whole-range /widening complex-truth dtypes equal-elements gradient graph inputs-unchanged one-rounding output small-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          dynamic:
            bfloat16: 0ab15 11b35 4297a 58825 58b8b 59528 61760 62865 667d6 7bb70 85fe6 a8099 b70de bce7c dc22e e70d3 f0196 f5a50 fa5d4
            bool: 19acf 4487c 582ea 6351f 6ec99 6f631 7ff2b a91ab bff21 e4ee5 f74ad
            complex128: 023aa 14b4c 1956c 26483 2bdc0 4e71b 87124 8891e 9d5c5 9f7ee b06eb b3272 b8788 ccf6c f9a89
            complex64: 031ee 03814 29757 2fa9c 40aa6 4217c 6a214 6ffea b52f7 b73ff c0c77 cbe84 d9d5a fb744 fba20
            float16: 015da 03ad9 0bb06 170ec 23d81 2b78c 2dadf 416a1 507e2 58919 625c9 639a7 63f76 6ae7f 8908c a8030 aa988 bb309 ea453
            float32: 21814 6208f 65783 65e77 7d4ab 9194b 9eb63 a0ec9 a1d4c a489e aaeb8 b0ae1 ba172 c280e c462c dc47e ea9b4 ec1d5 ee33d f6b47 f8770
            float64: 039e8 0d1eb 170c2 1a54b 2217b 26114 3a1ca 41294 47929 48e44 66ea0 6f928 7553f 8947b 8cdcb a5f47 ce54a ce920 e04db f9683 fb979
            float8_e4m3fn: 019c7 3be76 61c66 96c2f 9d739 a4bc6 c28de c34c6 d6a56 eb892 f081b f8274
            float8_e5m2: 020aa 17bbd 1aafe 3f10f 6209d 6b0b8 7628d 7b445 a44c9 e539b e7309 fe63a
            int16: 07215 0f784 12b12 26ec5 3cc77 3e9ab 3ef1e 5ea61 63cbb 676bd b223f c138c cefad cf59e
            int32: 1a8fd 22031 2920b 35d84 36007 36228 3916f 3fff2 41a09 79a51 89455 a9a3e ae65a e9830 faf1a
            int64: 02239 10b36 19032 2afff 3bade 438cf 77f67 77fb4 7a824 83af5 96745 b9d97 bc00d d03ad e5164
            int8: 04daa 09425 0f5cb 15172 198bc 39706 415ce 5d34d bae24 bb555 da47c f057e
            uint8: 3fcbc 51e4a 55f19 5fb26 6c899 7061c a09be b6be6 bcf38 d9e1c fb926
          static:
            bfloat16: 4f8ca 58825 58b8b 5da09 62865 69872 79762 7bb70 85fe6 8b74c 99d54 b70de cdb81
            bool: 19acf 6ec99 a7837 bff21 c64a1 ce1cf df59c
            complex128: 0a231 26483 425f4 887b8 99960 9d5c5 a5e6b b8788 e4b4d f9a89
            complex64: 03d25 26d32 2fa9c 5b115 64a1b 6a214 70381 b3ba3 b52f7 cbe84
            float16: 0a04e 23d81 2dadf 416a1 625c9 62ba8 639a7 63f76 74b64 a9d1e f6493 fdcee ff3f1
            float32: 0c18f 1affc 53057 6208f 627f9 65e77 9194b 9c726 a0ec9 b0ae1 b7331 ea9b4
            float64: 013b2 0ea20 1463e 1a54b 3a1ca 3ef5c 41294 47929 48b6f 646d7 8947b c9092 f9683
            int16: 3cc77 3e9ab 5ea61 676bd 961d7 97b1b c897d e1b45 ed86d
            int32: 36007 3fff2 7db15 89455 affbe cbe45 d76d7 ec990 faf1a
            int64: 3bade 438cf 43cfa 4523d 59f32 77fb4 bc00d dd9cc de4df eaea2
            int8: 04daa 09425 198bc 5762d 5ddfd 954f5 ea9c2 fdd29
            uint8: 14b26 4a7ad 55f19 5fb26 bcf38 df8cd e659d e7046
          to_static:
            bfloat16: 4f8ca 58825 58b8b 5da09 62865 69872 79762 7bb70 85fe6 8b74c 99d54 b70de cdb81
            bool: 19acf 6ec99 a7837 bff21 c64a1 ce1cf df59c
            complex128: 0a231 26483 425f4 887b8 99960 9d5c5 a5e6b b8788 e4b4d f9a89
            complex64: 03d25 26d32 2fa9c 5b115 64a1b 6a214 70381 b3ba3 b52f7 cbe84
            float16: 0a04e 23d81 2dadf 416a1 625c9 62ba8 639a7 63f76 74b64 a9d1e f6493 fdcee ff3f1
            float32: 0c18f 1affc 53057 6208f 627f9 65e77 9194b 9c726 a0ec9 b0ae1 b7331 ea9b4
            float64: 013b2 0ea20 1463e 1a54b 3a1ca 3ef5c 41294 47929 48b6f 646d7 8947b c9092 f9683
            float8_e4m3fn: 66000 9d739 a199f b1bf8 c34c6 ce9c5 d6a56 f13c6
            int16: 3cc77 3e9ab 5ea61 676bd 961d7 97b1b c897d e1b45 ed86d
            int32: 36007 3fff2 7db15 89455 affbe cbe45 d76d7 ec990 faf1a
            int64: 3bade 438cf 43cfa 4523d 59f32 77fb4 bc00d dd9cc de4df eaea2
            int8: 04daa 09425 198bc 5762d 5ddfd 954f5 ea9c2 fdd29
            uint8: 14b26 4a7ad 55f19 5fb26 bcf38 df8cd e659d e7046
        failing:
          one-rounding/far-ties: {dynamic: {float64: '@de4ad14f nVS7DoMwDPwXzxkSWKr+CsrK2qWdEP9OESAhy/ad8RT8vFwOL1LlPU29LPL5ff/HNrbSitTT5vlVte0+7Y/y7rGoDvW9zvc8pt7CYOFFccSF19PCYOVHPEXmzdd+Bqv0tRdpriYQLoY3xP3T2JNaTy9MT90DvT+Llam3Zmfwev8PU3NoZDA1EmHI+NkdE9Vl8hl+EV7G582IMDN4mL1qaYXZdcz7WLgOnYyuTtCd2PtkjNVaBo/uYfHNzmQts5f0N8NtZo5Xi3pftutk3QA=', int32: '@6da3b9d0 q1YyVLKKjo7VqVbKLy0BMg2NDXUMdZQMKARpaRaUGjEKqASUYmtjawE=', int64: '@f9dc22be q1YyVLKKjo7VqVbKLy0BMg2NDXUMdZQMRgEYpKVZDIjegQLIbgaxlWJrY2sB'}}
          small-values/every-value: {dynamic: {float8_e5m2: '@68eb44e2 q1YyUrKKjo7VqVbKLy0BMo1MLXUMdZQMgCAtzciAGoBa5tAKDIT7yLVzsIflYASjYUY6UIqtja0FAA=='}}
          small-values/narrow-special: {dynamic: {bfloat16: '@ff665654 q1YyUrKKjo7VqVbKLy0BMs3MdQx1lAyAIC3NyAAdKMXWxtYCAA==', float16: '@10cac141 q1YyUrKKjo7VqVbKLy0BMs3MdQx1lAygIC3NyAAZKMXWxtYCAA==', float32: '@e317d52f q1YyUrKKjo7VqVbKLy0BMs3MdQx1lAygIC3NyAAZKMXWxtYCAA==', float64: '@060e2dbb q1YyUrKKjo7VqVbKLy0BMs3MdQx1lAzQQFqaEZhWiq2NrQUA'}}
          small-values/narrowing: {dynamic: {bfloat16: '@a96d2802 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMBglIS7MYaCdgBbjcRU33KsXWxtYCAA==', complex128: '@e51e2242 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMkEBamoXBKBhZQCm2NlZHyYhg2hiKYDClZ1A41wIA', complex64: '@3231d9b1 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMRhhIS7OgqjpizaCGeZS4Qym2NrYWAA==', float32: '@a9be8e83 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMBiFIS7MYVGYrxdbG1gIA', float64: '@cef395b9 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMsIC0NAtswqNgGAGl2NrYWgA=', int32: '@d459d70e q1YyUrKKjo7VqVbKLy0BMg2NDXUMdZQMqAjS0iyoadwoIAIoxdbG6igZ0zxuR8HgBaB8B0oHtQA='}}
    reference:
      cpu:
        recorded:
          eager:
            ? bfloat16 bool complex128 complex64 float16 float32 float4_e2m1fn float64 float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu int16 int32 int4 int64 int8 uint8
            : {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: f228fde40d37, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32: dtypes equal-elements gradient inputs-unchanged output small-values strided structure values
            bool int16 int4 int8 uint8: dtypes inputs-unchanged output small-values strided structure values
            complex128 complex64: complex-truth dtypes equal-elements inputs-unchanged output small-values strided structure values
            float4_e2m1fn float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu: dtypes equal-elements inputs-unchanged output small-values strided structure values
            float64: dtypes equal-elements gradient inputs-unchanged one-rounding output small-values strided structure values
            int32 int64: dtypes inputs-unchanged one-rounding output small-values strided structure values
        promised:
          eager:
            ? bfloat16 bool complex128 complex64 float16 float32 float4_e2m1fn float64 float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu int16 int32 int4 int64 int8 uint8
            : /complex-truth /double-ties /every-value /far-ties /narrow-special /narrowing /special /ties /truth /typical /whole-range /widening complex-truth dtypes equal-elements gradient graph inputs-unchanged one-rounding output small-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            bfloat16: 0ab15 11b35 4297a 58825 58b8b 59528 61760 62865 667d6 7bb70 85fe6 a8099 b70de bce7c dc22e e70d3 f0196 f5a50 fa5d4
            bool: 19acf 4487c 582ea 6351f 6ec99 6f631 7ff2b a91ab bff21 e4ee5 f74ad
            complex128: 023aa 14b4c 1956c 26483 2bdc0 4e71b 87124 9d5c5 9f7ee b06eb b3272 b8788 ccf6c f9a89
            complex64: 031ee 03814 29757 2fa9c 40aa6 6a214 6ffea b52f7 b73ff c0c77 cbe84 d9d5a fb744 fba20
            float16: 015da 03ad9 0bb06 170ec 23d81 2b78c 2dadf 416a1 507e2 58919 625c9 639a7 63f76 6ae7f 8908c a8030 aa988 bb309 ea453
            float32: 21814 6208f 65783 65e77 7d4ab 9194b 9eb63 a0ec9 a489e aaeb8 b0ae1 ba172 c280e c462c dc47e ea9b4 ee33d f6b47 f8770
            float4_e2m1fn: 2219f 3bc05 54be6 56a7c 612a8 7943d 7a071 9c091 a5128 dde22 e0c21 e4f62
            float64: 039e8 0d1eb 170c2 1a54b 2217b 26114 3a1ca 41294 47929 48e44 66ea0 6f928 7553f 8947b 8cdcb a5f47 ce54a ce920 f9683 fb979
            float8_e4m3fn: 019c7 3be76 61c66 96c2f 9d739 a4bc6 c28de c34c6 d6a56 eb892 f081b f8274
            float8_e4m3fnuz: 3201f 33873 5468b 88569 8d049 928f9 ab930 b8017 d7420 dd353 ee5eb fcd75
            float8_e5m2: 020aa 17bbd 1aafe 3f10f 6209d 6b0b8 7628d 7b445 a44c9 e539b e7309 fe63a
            float8_e5m2fnuz: 2b076 2c3bd 2cb4e 56559 9f88c b2772 b48d3 c1744 c4df0 ea033 f3397 fbf81
            float8_e8m0fnu: 44c8f 468ec 53c02 7c068 85b7f 89c0a af011 b13d0 b41a9 bfdf7 cbed9 ec886
            int16: 07215 0f784 12b12 26ec5 3cc77 3e9ab 3ef1e 5ea61 63cbb 676bd b223f c138c cefad
            int32: 1a8fd 22031 2920b 35d84 36007 36228 3916f 3fff2 41a09 79a51 89455 a9a3e ae65a faf1a
            int4: 0ae30 0cd2d 35114 3c5f1 3d5d5 5e4bd a45ec a9d3b c5720 e1838 f71dc
            int64: 02239 10b36 19032 2afff 3bade 438cf 77fb4 7a824 83af5 96745 b9d97 bc00d d03ad e5164
            int8: 04daa 09425 0f5cb 15172 198bc 39706 415ce 5d34d bae24 bb555 f057e
            uint8: 3fcbc 51e4a 55f19 5fb26 6c899 7061c a09be b6be6 bcf38 d9e1c fb926
    scipy:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: f228fde40d37, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: small-values strided structure values
            complex128 complex64 float16 float32: equal-elements small-values strided structure values
            float64: equal-elements one-rounding small-values strided structure values
            int32 int64: one-rounding small-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-truth /double-ties /every-value /far-ties /narrow-special /narrowing /special /ties /truth /typical /whole-range /widening complex-truth dtypes equal-elements gradient graph inputs-unchanged one-rounding output small-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            bool: 19acf 4487c 582ea 6351f 6ec99 6f631 7ff2b a91ab e4ee5 f74ad
            complex128: 023aa 14b4c 1956c 26483 2bdc0 4e71b 87124 8891e 9d5c5 9f7ee b06eb b3272 ccf6c
            complex64: 031ee 03814 29757 2fa9c 40aa6 4217c 6a214 6ffea b73ff c0c77 d9d5a fb744 fba20
            float16: 015da 03ad9 0bb06 170ec 23d81 2b78c 2dadf 416a1 507e2 58919 625c9 639a7 6ae7f 8908c a8030 aa988 bb309 ea453
            float32: 21814 6208f 65783 65e77 7d4ab 9194b 9eb63 a0ec9 a1d4c a489e aaeb8 b0ae1 ba172 c280e c462c dc47e ea9b4 ec1d5 ee33d f6b47 f8770
            float64: 039e8 0d1eb 170c2 1a54b 2217b 26114 3a1ca 41294 47929 48e44 66ea0 6f928 7553f 8cdcb a5f47 ce54a ce920 e04db f9683 fb979
            int16: 07215 0f784 12b12 26ec5 3cc77 3ef1e 5ea61 63cbb 676bd b223f c138c cefad cf59e
            int32: 1a8fd 22031 2920b 35d84 36228 3916f 3fff2 41a09 79a51 89455 a9a3e ae65a e9830 faf1a
            int64: 02239 10b36 19032 2afff 438cf 77f67 77fb4 7a824 83af5 96745 b9d97 bc00d d03ad e5164
            int8: 09425 0f5cb 15172 198bc 39706 415ce 5d34d bae24 bb555 da47c f057e
            uint8: 3fcbc 51e4a 55f19 5fb26 6c899 7061c a09be b6be6 d9e1c fb926
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 bool complex128 complex64 float16 float32 float64 float8_e4m3fn float8_e5m2 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: f228fde40d37, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32: equal-elements gradient small-values structure values
            bool int16 int8 uint8: small-values structure values
            complex128 complex64 float8_e4m3fn float8_e5m2: equal-elements small-values structure values
            float64: equal-elements gradient one-rounding small-values structure values
            int32 int64: one-rounding small-values structure values
          tf.function:
            bfloat16 float16 float32 float64: gradient structure values
            bool complex128 complex64 float8_e4m3fn float8_e5m2 int16 int32 int64 int8 uint8: structure values
        promised:
          eager tf.function:
            bfloat16 bool complex128 complex64 float16 float32 float64 float8_e4m3fn float8_e5m2 int16 int32 int64 int8 uint8: /complex-truth /double-ties /every-value /far-ties /narrow-special /narrowing /special /ties /truth /typical /whole-range /widening complex-truth dtypes equal-elements gradient graph inputs-unchanged one-rounding output small-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            bfloat16: 0ab15 11b35 4297a 58825 58b8b 59528 61760 62865 667d6 7bb70 85fe6 a8099 bce7c dc22e e70d3 f0196 f5a50 fa5d4
            bool: 19acf 4487c 582ea 6351f 6ec99 6f631 7ff2b a91ab e4ee5 f74ad
            complex128: 023aa 14b4c 1956c 26483 2bdc0 4e71b 87124 8891e 9d5c5 9f7ee b06eb b3272 ccf6c
            complex64: 031ee 03814 29757 2fa9c 40aa6 4217c 6a214 6ffea b73ff c0c77 d9d5a fb744 fba20
            float16: 015da 03ad9 0bb06 170ec 23d81 2b78c 2dadf 416a1 507e2 58919 625c9 639a7 6ae7f 8908c a8030 aa988 bb309 ea453
            float32: 21814 6208f 65783 65e77 7d4ab 9194b 9eb63 a0ec9 a1d4c a489e aaeb8 b0ae1 ba172 c280e c462c dc47e ea9b4 ec1d5 ee33d f6b47 f8770
            float64: 039e8 0d1eb 170c2 1a54b 2217b 26114 3a1ca 41294 47929 48e44 66ea0 6f928 7553f 8cdcb a5f47 ce54a ce920 e04db f9683 fb979
            float8_e4m3fn: 019c7 3be76 61c66 96c2f 9d739 a4bc6 c28de d6a56 eb892 f081b f8274
            float8_e5m2: 020aa 17bbd 3f10f 6209d 6b0b8 7628d 7b445 a44c9 e539b e7309 fe63a
            int16: 07215 0f784 12b12 26ec5 3cc77 3ef1e 5ea61 63cbb 676bd b223f c138c cefad cf59e
            int32: 1a8fd 22031 2920b 35d84 36228 3916f 3fff2 41a09 79a51 89455 a9a3e ae65a e9830 faf1a
            int64: 02239 10b36 19032 2afff 438cf 77f67 77fb4 7a824 83af5 96745 b9d97 bc00d d03ad e5164
            int8: 09425 0f5cb 15172 198bc 39706 415ce 5d34d bae24 bb555 da47c f057e
            uint8: 3fcbc 51e4a 55f19 5fb26 6c899 7061c a09be b6be6 d9e1c fb926
          tf.function:
            bfloat16: 4f8ca 58825 58b8b 5da09 62865 69872 79762 7bb70 85fe6 8b74c 99d54 cdb81
            bool: 19acf 6ec99 a7837 c64a1 ce1cf df59c
            complex128: 0a231 26483 425f4 887b8 99960 9d5c5 a5e6b e4b4d
            complex64: 03d25 26d32 2fa9c 5b115 64a1b 6a214 70381 b3ba3
            float16: 0a04e 23d81 2dadf 416a1 625c9 62ba8 639a7 74b64 a9d1e f6493 fdcee ff3f1
            float32: 0c18f 1affc 53057 6208f 627f9 65e77 9194b 9c726 a0ec9 b7331 ea9b4
            float64: 013b2 0ea20 1463e 1a54b 3a1ca 3ef5c 41294 47929 48b6f 646d7 c9092 f9683
            float8_e4m3fn: 66000 9d739 a199f b1bf8 ce9c5 d6a56 f13c6
            float8_e5m2: 139b4 3fc45 6d0e7 adfb8 e7309 f3bb1 fe63a
            int16: 3cc77 5ea61 676bd 961d7 97b1b c897d e1b45 ed86d
            int32: 3fff2 7db15 89455 affbe cbe45 d76d7 ec990 faf1a
            int64: 438cf 43cfa 4523d 59f32 77fb4 bc00d dd9cc de4df eaea2
            int8: 09425 198bc 5762d 5ddfd 954f5 ea9c2 fdd29
            uint8: 14b26 4a7ad 55f19 5fb26 df8cd e659d e7046
    torch:
      cpu:
        recorded:
          eager:
            ? bfloat16 bool complex128 complex64 float16 float32 float64 float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu int16 int32 int4 int64 int8 uint8
            : {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f228fde40d37, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32: equal-elements gradient small-values strided structure values
            bool int16 int4 int8 uint8: small-values strided structure values
            complex128 complex64 float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu: equal-elements small-values strided structure values
            float64: equal-elements gradient one-rounding small-values strided structure values
            int32 int64: one-rounding small-values strided structure values
        promised:
          eager:
            ? bfloat16 bool complex128 complex64 float16 float32 float64 float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu int16 int32 int4 int64 int8 uint8
            : /complex-truth /double-ties /every-value /far-ties /narrow-special /narrowing /special /ties /truth /typical /whole-range /widening complex-truth dtypes equal-elements gradient graph inputs-unchanged one-rounding output small-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            bfloat16: 0ab15 11b35 4297a 58825 58b8b 59528 61760 62865 667d6 7bb70 85fe6 a8099 bce7c dc22e e70d3 f0196 f5a50 fa5d4
            bool: 19acf 4487c 582ea 6351f 6ec99 6f631 7ff2b a91ab e4ee5 f74ad
            complex128: 023aa 14b4c 1956c 26483 2bdc0 4e71b 87124 8891e 9d5c5 9f7ee b06eb b3272 ccf6c
            complex64: 031ee 03814 29757 2fa9c 40aa6 4217c 6a214 6ffea b73ff c0c77 d9d5a fb744 fba20
            float16: 015da 03ad9 0bb06 170ec 23d81 2b78c 2dadf 416a1 507e2 58919 625c9 639a7 6ae7f 8908c a8030 aa988 bb309 ea453
            float32: 21814 6208f 65783 65e77 7d4ab 9194b 9eb63 a0ec9 a1d4c a489e aaeb8 b0ae1 ba172 c280e c462c dc47e ea9b4 ec1d5 ee33d f6b47 f8770
            float64: 039e8 0d1eb 170c2 1a54b 2217b 26114 3a1ca 41294 47929 48e44 66ea0 6f928 7553f 8cdcb a5f47 ce54a ce920 e04db f9683 fb979
            float8_e4m3fn: 019c7 3be76 61c66 96c2f 9d739 a4bc6 c28de d6a56 eb892 f081b f8274
            float8_e4m3fnuz: 3201f 33873 5468b 88569 8d049 928f9 b8017 d7420 dd353 ee5eb fcd75
            float8_e5m2: 020aa 17bbd 3f10f 6209d 6b0b8 7628d 7b445 a44c9 e539b e7309 fe63a
            float8_e5m2fnuz: 2b076 2c3bd 2cb4e 56559 9f88c b2772 b48d3 c1744 c4df0 f3397 fbf81
            float8_e8m0fnu: 44c8f 468ec 53c02 7c068 85b7f 89c0a af011 b13d0 b41a9 cbed9 ec886
            int16: 07215 0f784 12b12 26ec5 3cc77 3ef1e 5ea61 63cbb 676bd b223f c138c cefad cf59e
            int32: 1a8fd 22031 2920b 35d84 36228 3916f 3fff2 41a09 79a51 89455 a9a3e ae65a e9830 faf1a
            int4: 0ae30 0cd2d 35114 3c5f1 3d5d5 a45ec a9d3b c5720 e1838 f71dc
            int64: 02239 10b36 19032 2afff 438cf 77f67 77fb4 7a824 83af5 96745 b9d97 bc00d d03ad e5164
            int8: 09425 0f5cb 15172 198bc 39706 415ce 5d34d bae24 bb555 da47c f057e
            uint8: 3fcbc 51e4a 55f19 5fb26 6c899 7061c a09be b6be6 d9e1c fb926
