# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  atanh:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: eb06877bcc1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: branch-cuts gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 1.4 0.42 @b6f1, complex64: 1.7 0.64 @ce1f}
            complex-special-values/complex-special: {complex128: 1.4e+16 0.28 @a99f, complex64: 2.6e+07 0.37 @8e9b}
            every-gradient/typical: {complex128: 2.3 1.6 scaled @0c3d, complex64: 2.3 1.4 scaled @697a}
            forward-mode/moderate: {complex128: 2.8 1.9 scaled @a627, complex64: 2.5 1.6 scaled @5000, float32: 1.4 1.4 scaled @5bf1, float64: 2 0.68 scaled @1c00}
            forward-mode/small: {complex128: 4.1 2 scaled @e087, complex64: 2.5 2 scaled @0fb4, float32: 3.1 2 scaled @e543, float64: 2.3 2 scaled @76dd}
            forward-mode/tails: {complex128: 3.2 2 scaled @afc6, complex64: 2.5 1.6 scaled @4f0f}
            forward-mode/typical: {complex128: 3.5 1.9 scaled @476a, complex64: 3.1 2.3 scaled @2e97, float32: 1.8 1.4 scaled @6388, float64: 2.3 1.9 scaled @ee0c}
            forward-mode/whole-range: {complex128: 2.7 1.3 scaled @4083, complex64: 2.1 1.1 scaled @2ebf, float32: 2 0.85 scaled @4325, float64: 0.58 0 scaled @fd01}
            forward-twice/moderate: {complex128: 3.5 1.7 scaled @bae6, complex64: 3.1 1.6 scaled @dd6a, float32: 44 2.4 scaled @da6e, float64: 35 6.2 scaled @5bc2}
            forward-twice/small: {complex128: 8.4e+13 8.6e+10 scaled @2dcc, complex64: 5.4e+06 140000 scaled @1bf9, float32: 1.7e+07 2e+06 scaled @64fc, float64: 9e+15 1.2e+14 scaled @1e98}
            forward-twice/tails: {complex128: 2.7 1.9 scaled @60e6, complex64: 3.1 1.6 scaled @659a}
            forward-twice/typical: {complex128: 3.9 3.4 scaled @1570, complex64: 3.5 2.4 scaled @c755, float32: 5 3.2 scaled @b880, float64: 4 3.5 scaled @a771}
            gradient/landmarks: {complex128: 3.3 1.5 scaled @5f70, complex64: 2 0.94 scaled @361a, float32: 2 0.61 scaled @93d6, float64: 2 1 scaled @9c49}
            gradient/moderate: {complex128: 2.8 1.9 scaled @048b, complex64: 2.5 1.6 scaled @a4e4, float32: 1.4 1.4 scaled @874b, float64: 0.68 0.61 scaled @8433}
            gradient/near-one: {complex128: 2.6 2.3 scaled @57d8, complex64: 2.6 1.6 scaled @5ab1, float32: 1.8 1.3 scaled @ff87, float64: 1.9 1.6 scaled @0c2a}
            gradient/small: {complex128: 3.6 2 scaled @6d0f, complex64: 2.7 2 scaled @8169, float32: 2.3 2 scaled @ac7d, float64: 2.7 2 scaled @ab9a}
            gradient/tails: {complex128: 3.2 2 scaled @c71e, complex64: 3.8 1.6 scaled @8968}
            gradient/typical: {complex128: 2.3 1.6 scaled @81dd, complex64: 2.3 1.4 scaled @55a6, float32: 1.6 1.3 scaled @8ec1, float64: 2.3 1.7 scaled @3013}
            gradient/unit: {complex128: 2.5 1.8 scaled @a610, complex64: 2.4 1.5 scaled @69dd, float32: 2.1 1.3 scaled @707a, float64: 2.2 1.5 scaled @1a76}
            gradient/whole-range: {complex128: 4.1 0.7 scaled @4835, complex64: 2.9 0.7 scaled @54f7, float32: 2 0.75 scaled @886b, float64: 0.58 0 scaled @e01e}
            half-gradient/landmarks: {bfloat16: 0.99 0.28 @d9b7, float16: 1 0.00098 @5ae7}
            half-gradient/moderate: {bfloat16: 1 0.63 @82b8, float16: 0.77 0.74 @7aa0}
            half-gradient/near-one: {bfloat16: 1.2 0.74 @7438, float16: 1.3 0.8 @23f9}
            half-gradient/small: {bfloat16: 1 1 @c27a, float16: 1.2 1 @eb81}
            half-gradient/typical: {bfloat16: 1.4 0.88 @b63a, float16: 0.89 0.78 @f6b9}
            half-gradient/unit: {bfloat16: 1.2 0.82 @806c, float16: 1.4 0.78 @2324}
            half-gradient/whole-range: {bfloat16: 1 5.5e-06 @ae7a, float16: 1 0.96 @46e8}
            scalar-path/moderate: {bfloat16: 0.78 0.78 @bde5, complex128: 0.51 0.44 @b50e, complex64: 0.53 0.36 @2bf2, float16: 0.54 0.54 @933f, float32: 1.5 1.5 @3a70, float64: 56 56 @df11}
            scalar-path/special: {bfloat16: 3.8e-37 3.8e-37 @a8e2, float16: 1.3e-06 1.3e-06 @11f8, float32: 2.5e-32 2.5e-32 @228e, float64: 1.3e-23 1.3e-23 @7bdb}
            scalar-path/tails: {complex128: 0.48 0.37 @4e84, complex64: 0.48 0.42 @34e4}
            scalar-path/whole-range: {bfloat16: 0.35 0.21 @d227, complex128: 0.28 0.28 @f319, complex64: 0.4 0.37 @4f05, float16: 0.59 0.47 @e394, float32: 0.26 0.22 @ece1, float64: 3.8e-17 2.6e-23 @4a13}
            second-derivative/moderate: {complex128: 3.5 1.7 scaled @d961, complex64: 2.1 1.5 scaled @8bf2, float32: 30 3.2 scaled @cb2d, float64: 63 5.9 scaled @6269}
            second-derivative/small: {complex128: 8.4e+13 8.6e+10 scaled @293b, complex64: 5.4e+06 140000 scaled @8631, float32: 1.7e+07 2e+06 scaled @1221, float64: 9e+15 1.2e+14 scaled @8248}
            second-derivative/tails: {complex128: 2.6 1.9 scaled @2100, complex64: 2.5 1.5 scaled @7143}
            second-derivative/typical: {complex128: 5.4 2.7 scaled @7942, complex64: 2.6 2.3 scaled @1554, float32: 5 3.1 scaled @cdc1, float64: 4.6 3.3 scaled @9153}
            special-values/special: {bfloat16: 3.8e-37 3.8e-37 @459b, float16: 1.3e-06 1.3e-06 @8d59, float32: 2.5e-32 2.5e-32 @39bb, float64: 1.3e-23 1.3e-23 @1a84}
            values/landmarks: {bfloat16: 0.77 4.4e-05 @1183, complex128: 1.1 0.33 @5282, complex64: 1.2 0.37 @3b33, float16: 0.67 0.51 @7b65, float32: 0.38 0.17 @318e, float64: 0.8 0.35 @3866}
            values/moderate: {bfloat16: 0.78 0.76 @e5e2, complex128: 0.52 0.4 @3fef, complex64: 0.72 0.38 @9b8d, float16: 0.9 0.76 @b007, float32: 1.5 0.81 @8ac8, float64: 56 0.52 @b6f5}
            values/near-one: {bfloat16: 0.78 0.58 @4b8f, complex128: 0.55 0.38 @ada1, complex64: 0.61 0.42 @d8a4, float16: 1.1 0.66 @f70b, float32: 0.94 0.72 @2015, float64: 0.85 0.7 @7765}
            values/overflow-edge: {complex128: 0.49 0.33 @9275, complex64: 0.49 0.37 @ed32}
            values/small: {bfloat16: 1.1 0.53 @9f82, complex128: 1.9 0.84 @a249, complex64: 2.2 1 @621d, float16: 0.83 0.52 @7e30, float32: 0.84 0.47 @cd77, float64: 0.88 0.63 @f85b}
            values/subnormal: {float16: 1.1e-06 1.4e-07 @8ba4}
            values/tails: {complex128: 0.49 0.4 @4cdb, complex64: 0.5 0.42 @907c}
            values/typical: {bfloat16: 1.1 0.63 @7c82, complex128: 1.1 0.6 @ccce, complex64: 1.1 0.62 @b3c5, float16: 1.1 0.7 @e3b2, float32: 1.6 0.92 @8726, float64: 110 1.9 @50cd}
            values/unit: {bfloat16: 1.1 0.62 @4670, complex128: 1.2 0.48 @e9a9, complex64: 1.9 0.55 @4062, float16: 1.2 0.69 @0f90, float32: 1.1 0.72 @9993, float64: 120 1 @1ea0}
            values/whole-range: {bfloat16: 0.35 3.1e-06 @2dc2, complex128: 0.62 0.28 @2767, complex64: 1.3 0.37 @4e36, float16: 0.96 0.47 @7522, float32: 1.2 0.047 @74f1, float64: 0.35 2.6e-23 @707f}
          jit:
            branch-cuts/cuts: {complex128: 1.4 0.42 @b6f1, complex64: 1.7 0.64 @ce1f}
            gradient/landmarks: {complex128: 3.3 1.5 scaled @5f70, complex64: 2 0.94 scaled @361a, float32: 2 0.61 scaled @93d6, float64: 2 1 scaled @9c49}
            gradient/moderate: {complex128: 2.8 1.9 scaled @048b, complex64: 2.5 1.6 scaled @a4e4, float32: 1.4 1.4 scaled @874b, float64: 0.68 0.61 scaled @8433}
            gradient/near-one: {complex128: 2.6 2.3 scaled @57d8, complex64: 2.6 1.6 scaled @5ab1, float32: 1.8 1.3 scaled @ff87, float64: 1.9 1.6 scaled @0c2a}
            gradient/small: {complex128: 3.6 2 scaled @6d0f, complex64: 2.7 2 scaled @8169, float32: 2.3 2 scaled @ac7d, float64: 2.7 2 scaled @ab9a}
            gradient/tails: {complex128: 3.2 2 scaled @c71e, complex64: 3.8 1.6 scaled @8968}
            gradient/typical: {complex128: 2.3 1.6 scaled @81dd, complex64: 2.3 1.4 scaled @55a6, float32: 1.6 1.3 scaled @8ec1, float64: 2.3 1.7 scaled @3013}
            gradient/unit: {complex128: 2.5 1.8 scaled @a610, complex64: 2.4 1.5 scaled @69dd, float32: 2.1 1.3 scaled @707a, float64: 2.2 1.5 scaled @1a76}
            gradient/whole-range: {complex128: 4.1 0.7 scaled @4835, complex64: 2.9 0.7 scaled @54f7, float32: 2 0.75 scaled @886b, float64: 0.58 0 scaled @e01e}
            special-values/special: {bfloat16: 3.8e-37 3.8e-37 @459b, float16: 1.3e-06 1.3e-06 @8d59, float32: 2.5e-32 2.5e-32 @39bb, float64: 1.3e-23 1.3e-23 @1a84}
            values/landmarks: {bfloat16: 0.77 4.4e-05 @1183, complex128: 1.1 0.33 @5282, complex64: 1.2 0.37 @3b33, float16: 0.67 0.51 @7b65, float32: 0.38 0.17 @318e, float64: 0.8 0.35 @3866}
            values/moderate: {bfloat16: 0.78 0.76 @e5e2, complex128: 0.52 0.4 @3fef, complex64: 0.72 0.38 @9b8d, float16: 0.9 0.76 @b007, float32: 1.5 0.81 @8ac8, float64: 56 0.52 @b6f5}
            values/near-one: {bfloat16: 0.78 0.58 @4b8f, complex128: 0.55 0.38 @ada1, complex64: 0.61 0.42 @d8a4, float16: 1.1 0.66 @f70b, float32: 0.94 0.72 @2015, float64: 0.85 0.7 @7765}
            values/overflow-edge: {complex128: 0.49 0.33 @9275, complex64: 0.49 0.37 @ed32}
            values/small: {bfloat16: 1.1 0.53 @9f82, complex128: 1.9 0.84 @a249, complex64: 2.2 1 @621d, float16: 0.83 0.52 @7e30, float32: 0.84 0.47 @cd77, float64: 0.88 0.63 @f85b}
            values/subnormal: {float16: 1.1e-06 1.4e-07 @8ba4}
            values/tails: {complex128: 0.49 0.4 @4cdb, complex64: 0.5 0.42 @907c}
            values/typical: {bfloat16: 1.1 0.63 @7c82, complex128: 1.1 0.6 @ccce, complex64: 1.1 0.62 @b3c5, float16: 1.1 0.7 @e3b2, float32: 1.6 0.92 @8726, float64: 110 1.9 @50cd}
            values/unit: {bfloat16: 1.1 0.62 @4670, complex128: 1.2 0.48 @e9a9, complex64: 1.9 0.55 @4062, float16: 1.2 0.69 @0f90, float32: 1.1 0.72 @9993, float64: 120 1 @1ea0}
            values/whole-range: {bfloat16: 0.35 3.1e-06 @2dc2, complex128: 0.62 0.28 @2767, complex64: 1.3 0.37 @4e36, float16: 0.96 0.47 @7522, float32: 1.2 0.047 @74f1, float64: 0.35 2.6e-23 @707f}
        cases:
          eager:
            bfloat16: 00729 09834 19645 1d7fa 1fea5 22694 26d35 279ab 3a1f6 3dc41 4986d 515b6 6d25f 7738d 7b011 7ce98 83248 8aeb8 96bb4 99e34 a50e7 bc0d4 c4ca3 cb459 cb5e8 d146a dc64e ea721
            complex128: 05942 0d1fa 0feac 1949b 1ba72 233a8 2bbdd 2bfac 2db67 2f53d 385db 3c3b0 3e656 4739c 4bb26 4f091 5332f 650be 6c740 6dcea 7140b 76e53 7705e 7d11b 7ecc1 7f428 816bb 89314 8987c 8a1a8 9183e 95148 95f67 9b21f 9ee69 b1995 b511a bb349 c192f cc822 ce62d d4d79 ec13e ed0ea f43b9
            complex64: 08149 0a42b 0adac 0d1d2 1635b 1bfaf 25fcc 29b50 2ad55 3ebd1 3f007 40c7a 438ab 43d10 4a9f3 59ffb 5e679 6e14a 6e422 7ae09 81ca7 81e7b 89c39 951ae a5cf4 a987c aa01f af026 b2007 b38ad b71e1 bad76 bbf7f bc7d7 c21dc d50e6 d8d71 da04e dd648 e05a0 ea2a9 f10fe f5d48 f63bf f7511
            float16: 0fede 1004f 183b3 2261f 39252 41261 44e0d 53cbf 54bbb 55b71 5d6da 60fbe 6557f 7519b 7d4bc 86cbe 95d99 ab9da abcb4 af93e b8bb7 c4d2b ccd1f cd36f d061e d3d90 e7e5d f590c
            float32: 0411d 06640 0b506 0d933 11859 13cde 189af 1aae4 24e2a 2abe4 3dacd 3f1ac 472c8 4c4da 4cbed 4cedd 58462 5cb2d 71332 73b10 762ce 76761 7e57d 81bcc 8a2ce 924ab 9ba46 9c322 9c78d a4956 aacb4 afa20 b0c1a b3136 ba3b9 bf1f8 c1f3a c4ebd c4f86 c9075 cc4ae cd044 d9efe db9a7
            float64: 00474 04a18 05218 07ada 08ec1 1e17b 21222 25bd5 25c3f 3ce7f 461c1 48494 659eb 68a29 6d236 78f08 88e40 8ac5c 8e314 9440b 98bfd 99cde 9a8cf 9c066 a10a3 aa449 aae19 b1c59 b5b08 c1b5b c8c28 ccbec d0109 db69f e078f e37b9 e63fe eac79 fd3fb fe119
          jit:
            bfloat16: 19645 1fea5 22694 279ab 3dc41 4331d 4986d 6d25f 7b011 7ce98 83248 99e34 bc0d4 cb5e8 d146a
            complex128: 05942 0d1fa 1949b 23132 2bbdd 2bfac 3c3b0 3e656 4bb26 7140b 76e53 7705e 7d11b 7ecc1 7f428 89314 8a1a8 9183e 95f67 9b21f b1995 bb349 d4d79 ed0ea fac1f
            complex64: 08149 0adac 10a2c 25fcc 29b50 3ebd1 3f007 40c7a 5e679 6e14a 6e422 7ae09 81ca7 a987c af026 b38ad b71e1 bad76 bbf7f bc7d7 d8d71 dd648 ea2a9 ebf8d f10fe
            float16: 0fede 1004f 183b3 44e0d 54bbb 55b71 60fbe 7519b 86cbe 95d99 ab9da af93e ccd1f d061e d5a1a
            float32: 0b506 11859 189af 1aae4 3dacd 3f1ac 4c4da 4cedd 58462 71332 73b10 81bcc 8a2ce 924ab 9c322 9dc35 aacb4 afa20 b0c1a b3136 bf1f8 c4ebd c4f86 cd044 db9a7 f3297
            float64: 00474 04a18 05218 07ada 0fa6d 25bd5 25c3f 461c1 48494 659eb 68a29 78f08 8e314 9440b 98bfd 99cde 9a8cf 9c066 aae19 ccbec d07fb e63fe eac79 fd3fb fe119
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: eb06877bcc1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex64: 1.3 0.49 @ce1f}
            complex-special-values/complex-special: {complex64: 0.37 0.37 @8e9b}
            every-gradient/typical: {complex64: 1.4 1.1 scaled @697a}
            forward-mode/moderate: {complex64: 1.7 1 scaled @5000, float32: 4.7 1.2 scaled @5bf1, float64: 28 1.1 scaled @1c00}
            forward-mode/small: {complex64: 1.5 0.97 scaled @0fb4, float32: 1.5 1 scaled @e543, float64: 1.4 0.72 scaled @76dd}
            forward-mode/tails: {complex64: 1.6 1.2 scaled @4f0f}
            forward-mode/typical: {complex64: 1.4 1.1 scaled @2e97, float32: 1.5 1 scaled @6388, float64: 2.1 1.5 scaled @ee0c}
            forward-mode/whole-range: {complex64: 26 0.93 scaled @2ebf, float32: 1.3 0.058 scaled @4325, float64: 1.4 0 scaled @fd01}
            forward-twice/moderate: {complex64: 3.3 1.9 scaled @dd6a, float32: 9.6 2.9 scaled @da6e, float64: 58 1.9 scaled @5bc2}
            forward-twice/small: {complex64: 3 1.6 scaled @1bf9, float32: 1.6 0.98 scaled @64fc, float64: 2.2 1.5 scaled @1e98}
            forward-twice/tails: {complex64: 4.2 2.5 scaled @659a}
            forward-twice/typical: {complex64: 2.9 2.2 scaled @c755, float32: 2.8 1.9 scaled @b880, float64: 3.5 1.9 scaled @a771}
            gradient/landmarks: {complex64: 1.1 0.8 scaled @361a, float32: 0.91 0.17 scaled @93d6, float64: 1.1 0.12 scaled @9c49}
            gradient/moderate: {complex64: 1.7 1 scaled @a4e4, float32: 4.7 1.2 scaled @874b, float64: 28 1.1 scaled @8433}
            gradient/near-one: {complex64: 1.2 0.58 scaled @5ab1, float32: 1.5 0.49 scaled @ff87, float64: 0.61 0.48 scaled @0c2a}
            gradient/small: {complex64: 1.5 0.97 scaled @8169, float32: 1.5 1 scaled @ac7d, float64: 1.4 0.72 scaled @ab9a}
            gradient/tails: {complex64: 1.6 1.2 scaled @8968}
            gradient/typical: {complex64: 1.4 1.1 scaled @55a6, float32: 1.5 1 scaled @8ec1, float64: 2.1 1.5 scaled @3013}
            gradient/unit: {complex64: 2.4 1.3 scaled @69dd, float32: 9 1.8 scaled @707a, float64: 2 1.3 scaled @1a76}
            gradient/whole-range: {complex64: 24 0.93 scaled @54f7, float32: 1.3 0.058 scaled @886b, float64: 1.4 0 scaled @e01e}
            half-gradient/landmarks: {bfloat16: 0.72 0.013 @d9b7, float16: 0.016 0.00024 @5ae7}
            half-gradient/moderate: {bfloat16: 0.8 0.63 @82b8, float16: 1.3 1.2 @7aa0}
            half-gradient/near-one: {bfloat16: 4.3 3.2 @7438, float16: 12 8.1 @23f9}
            half-gradient/small: {bfloat16: 0.75 0.55 @c27a, float16: 0.73 0.46 @eb81}
            half-gradient/typical: {bfloat16: 1.2 0.71 @b63a, float16: 1.2 0.78 @f6b9}
            half-gradient/unit: {bfloat16: 4.3 1 @806c, float16: 5.4 1.3 @2324}
            half-gradient/whole-range: {bfloat16: 0.41 5.5e-06 @ae7a, float16: 0.74 0.6 @46e8}
            scalar-path/moderate: {bfloat16: 0.24 0.24 @bde5, complex64: 0.53 0.36 @2bf2, float16: 0.46 0.46 @933f, float32: 0.89 0.89 @3a70, float64: 0.99 0.99 @df11}
            scalar-path/special: {bfloat16: 3.8e-37 3.8e-37 @a8e2, float16: 1.3e-06 1.3e-06 @11f8, float32: 2.5e-32 2.5e-32 @228e, float64: 1.3e-23 1.3e-23 @7bdb}
            scalar-path/tails: {complex64: 0.48 0.42 @34e4}
            scalar-path/whole-range: {bfloat16: 0.35 0.21 @d227, complex64: 1 0.37 @4f05, float16: 0.47 0.41 @e394, float32: 0.26 0.22 @ece1, float64: 3.8e-17 2.6e-23 @4a13}
            second-derivative/moderate: {complex64: 3.3 2.1 scaled @8bf2, float32: 11 2.9 scaled @cb2d, float64: 58 1.9 scaled @6269}
            second-derivative/small: {complex64: 3.2 1.7 scaled @8631, float32: 2.2 0.98 scaled @1221, float64: 2.7 1.2 scaled @8248}
            second-derivative/tails: {complex64: 3.7 2.7 scaled @7143}
            second-derivative/typical: {complex64: 2.9 2.4 scaled @1554, float32: 2.8 1.9 scaled @cdc1, float64: 2.8 1.8 scaled @9153}
            special-values/special: {bfloat16: 3.8e-37 3.8e-37 @459b, float16: 1.3e-06 1.3e-06 @8d59, float32: 2.5e-32 2.5e-32 @39bb, float64: 1.3e-23 1.3e-23 @1a84}
            values/landmarks: {bfloat16: 0.32 4.4e-05 @1183, complex64: 2 0.37 @3b33, float16: 0.49 0.34 @7b65, float32: 1.3 0.33 @318e, float64: 0.8 0.35 @3866}
            values/moderate: {bfloat16: 0.42 0.4 @e5e2, complex64: 0.72 0.38 @9b8d, float16: 0.47 0.46 @b007, float32: 0.89 0.58 @8ac8, float64: 0.99 0.54 @b6f5}
            values/near-one: {bfloat16: 0.49 0.42 @4b8f, complex64: 0.8 0.42 @d8a4, float16: 0.49 0.45 @f70b, float32: 0.54 0.47 @2015, float64: 0.54 0.45 @7765}
            values/overflow-edge: {complex64: 0.49 0.37 @ed32}
            values/small: {bfloat16: 0.49 0.31 @9f82, complex64: 1.7 0.91 @621d, float16: 0.48 0.4 @7e30, float32: 0.9 0.57 @cd77, float64: 0.84 0.52 @f85b}
            values/subnormal: {bfloat16: 3.8e-37 3.8e-37 @5428, complex64: 4.9e-32 6.2e-33 @98a1, float16: 1.1e-06 1.4e-07 @8ba4, float32: 2.5e-32 1.5e-33 @c62e, float64: 1.3e-23 1.3e-26 @0995}
            values/tails: {complex64: 0.5 0.42 @907c}
            values/typical: {bfloat16: 0.47 0.41 @7c82, complex64: 1.1 0.55 @b3c5, float16: 0.49 0.46 @e3b2, float32: 0.78 0.61 @8726, float64: 1.2 0.89 @50cd}
            values/unit: {bfloat16: 0.5 0.44 @4670, complex64: 1.5 0.62 @4062, float16: 0.5 0.45 @0f90, float32: 1.1 0.62 @9993, float64: 0.87 0.63 @1ea0}
            values/whole-range: {bfloat16: 0.35 3.1e-06 @2dc2, complex64: 3.3 0.37 @4e36, float16: 0.5 0.39 @7522, float32: 0.54 0.047 @74f1, float64: 0.65 2.6e-23 @707f}
        cases:
          eager:
            bfloat16: 00729 09834 19645 1d7fa 1fea5 22694 26d35 279ab 3a1f6 3bcb7 3dc41 515b6 57c3e 6d25f 7738d 7b011 7ce98 83248 8aeb8 96bb4 99e34 a50e7 bc0d4 c4ca3 cb459 cb5e8 d146a dc64e e5635 ea721 ec766
            complex64: 08149 0a42b 0adac 0d1d2 1635b 1bfaf 25fcc 29b50 2ad55 3ebd1 3f007 40c7a 438ab 43d10 48839 4a9f3 59ffb 5e679 6e14a 6e422 737be 7759a 81e7b 873fd 89c39 951ae a5cf4 a987c aa01f ae751 af026 b2007 b38ad b71e1 bad76 bbf7f bc7d7 c21dc cdb5b d50e6 d8d71 d9e60 da04e dd648 e05a0 e79b4 ea2a9 f10fe f5d48 f63bf f7511
            float16: 0fede 1004f 183b3 2261f 39252 41261 44e0d 500e3 53cbf 54bbb 55b71 5d6da 60fbe 6557f 659e1 7519b 7b3f8 7d4bc 86cbe 95d99 ab9da abcb4 af93e b8bb7 c4d2b cd36f d061e d3d90 e7e5d f590c f7d07
            float32: 0411d 06640 0b506 0d933 11859 13cde 189af 1aae4 243b1 24e2a 2abe4 32072 3dacd 3f1ac 472c8 4c4da 4cbed 4cedd 4e6fa 58462 5ca86 5cb2d 71332 762ce 76761 77630 7e57d 81bcc 8a2ce 924ab 9ba46 9c322 9c78d a4956 afa20 b0c1a ba3b9 ba471 bf1f8 c1f3a c4f86 c9075 cc4ae cd044 d9efe db9a7 dec4f f35be
            float64: 00474 02051 07ada 08ec1 0cb5d 1e17b 21222 25bd5 3cc4c 3ce7f 461c1 48494 659eb 68a29 6d236 78f08 8612d 88e40 8ac5c 8e314 9440b 98bfd 99cde 9a8cf 9c066 a10a3 a5231 aa449 aae19 b1c59 b5b08 c1b5b c8c28 ccbec d0109 d8f82 db69f e078f e37b9 e63fe e8f6b eac79 fd3fb fd935 fe119
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: eb06877bcc1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: branch-cuts complex-special-values dtypes equal-elements every-gradient gradient inputs-unchanged output scalar-path strided structure structure-gradient unpromised-ways values
            float32 float64: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            complex128 complex64: branch-cuts dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            branch-cuts/cuts: {complex128: 2 0.42 @b6f1, complex64: 1.3 0.49 @ce1f}
            complex-special-values/complex-special: {complex128: 0.73 0.28 @a99f, complex64: 0.37 0.37 @8e9b}
            every-gradient/typical: {complex128: 2 1.7 scaled @0c3d, complex64: 2.1 1.5 scaled @697a}
            gradient/landmarks: {complex128: 5 0.87 scaled @5f70, complex64: 1.1 0.78 scaled @361a, float32: 0.91 0.17 scaled @93d6, float64: 1.1 0.12 scaled @9c49}
            gradient/moderate: {complex128: 2.6 1.6 scaled @048b, complex64: 1.8 1.2 scaled @a4e4, float32: 4.7 1.2 scaled @874b, float64: 28 1.1 scaled @8433}
            gradient/near-one: {complex128: 1.9 0.51 scaled @57d8, complex64: 1.2 0.64 scaled @5ab1, float32: 1.5 0.49 scaled @ff87, float64: 0.61 0.48 scaled @0c2a}
            gradient/small: {complex128: 2.2 1.5 scaled @6d0f, complex64: 1.5 0.99 scaled @8169, float32: 1.5 1 scaled @ac7d, float64: 1.4 0.72 scaled @ab9a}
            gradient/tails: {complex128: 2.3 1.9 scaled @c71e, complex64: 2.3 1.4 scaled @8968}
            gradient/typical: {complex128: 2 1.7 scaled @81dd, complex64: 2.1 1.5 scaled @55a6, float32: 1.5 1 scaled @8ec1, float64: 2.1 1.5 scaled @3013}
            gradient/unit: {complex128: 2.2 1.7 scaled @a610, complex64: 3.6 1.4 scaled @69dd, float32: 9 1.8 scaled @707a, float64: 2 1.3 scaled @1a76}
            gradient/whole-range: {complex128: 2.1 0.63 scaled @4835, complex64: 24 0.97 scaled @54f7, float32: 1.3 0.058 scaled @886b, float64: 1.4 0 scaled @e01e}
            scalar-path/moderate: {complex128: 0.51 0.44 @b50e, complex64: 0.53 0.36 @2bf2, float32: 0.89 0.89 @3a70, float64: 0.99 0.99 @df11}
            scalar-path/special: {float32: 2.5e-32 2.5e-32 @228e, float64: 1.3e-23 1.3e-23 @7bdb}
            scalar-path/tails: {complex128: 0.48 0.37 @4e84, complex64: 0.48 0.42 @34e4}
            scalar-path/whole-range: {complex128: 0.28 0.28 @f319, complex64: 1 0.37 @4f05, float32: 0.26 0.22 @ece1, float64: 3.8e-17 2.6e-23 @4a13}
            special-values/special: {float32: 2.5e-32 2.5e-32 @39bb, float64: 1.3e-23 1.3e-23 @1a84}
            values/landmarks: {complex128: 1.4 0.33 @5282, complex64: 2 0.37 @3b33, float32: 1.3 0.33 @318e, float64: 0.8 0.35 @3866}
            values/moderate: {complex128: 0.53 0.4 @3fef, complex64: 0.72 0.38 @9b8d, float32: 0.89 0.58 @8ac8, float64: 0.99 0.54 @b6f5}
            values/near-one: {complex128: 0.63 0.38 @ada1, complex64: 0.8 0.42 @d8a4, float32: 0.54 0.47 @2015, float64: 0.54 0.45 @7765}
            values/overflow-edge: {complex128: 0.49 0.28 @9275, complex64: 0.49 0.37 @ed32}
            values/small: {complex128: 2.3 0.91 @a249, complex64: 1.7 0.91 @621d, float32: 0.9 0.57 @cd77, float64: 0.84 0.52 @f85b}
            values/subnormal: {complex128: 2.6e-23 2.1e-25 @2a29, complex64: 4.9e-32 6.2e-33 @98a1, float32: 2.5e-32 1.5e-33 @c62e, float64: 1.3e-23 1.3e-26 @0995}
            values/tails: {complex128: 0.49 0.4 @4cdb, complex64: 0.5 0.42 @907c}
            values/typical: {complex128: 0.97 0.6 @ccce, complex64: 1.1 0.55 @b3c5, float32: 0.78 0.61 @8726, float64: 1.2 0.89 @50cd}
            values/unit: {complex128: 3.3 0.47 @e9a9, complex64: 1.5 0.62 @4062, float32: 1.1 0.62 @9993, float64: 0.87 0.63 @1ea0}
            values/whole-range: {complex128: 1.6 0.28 @2767, complex64: 3.3 0.37 @4e36, float32: 0.54 0.047 @74f1, float64: 0.65 2.6e-23 @707f}
          static to_static:
            branch-cuts/cuts: {complex128: 2 0.42 @b6f1, complex64: 1.3 0.49 @ce1f}
            gradient/landmarks: {complex128: 5 0.87 scaled @5f70, complex64: 1.1 0.78 scaled @361a, float32: 0.91 0.17 scaled @93d6, float64: 1.1 0.12 scaled @9c49}
            gradient/moderate: {complex128: 2.6 1.6 scaled @048b, complex64: 1.8 1.2 scaled @a4e4, float32: 4.7 1.2 scaled @874b, float64: 28 1.1 scaled @8433}
            gradient/near-one: {complex128: 1.9 0.51 scaled @57d8, complex64: 1.2 0.64 scaled @5ab1, float32: 1.5 0.49 scaled @ff87, float64: 0.61 0.48 scaled @0c2a}
            gradient/small: {complex128: 2.2 1.5 scaled @6d0f, complex64: 1.5 0.99 scaled @8169, float32: 1.5 1 scaled @ac7d, float64: 1.4 0.72 scaled @ab9a}
            gradient/tails: {complex128: 2.3 1.9 scaled @c71e, complex64: 2.3 1.4 scaled @8968}
            gradient/typical: {complex128: 2 1.7 scaled @81dd, complex64: 2.1 1.5 scaled @55a6, float32: 1.5 1 scaled @8ec1, float64: 2.1 1.5 scaled @3013}
            gradient/unit: {complex128: 2.2 1.7 scaled @a610, complex64: 3.6 1.4 scaled @69dd, float32: 9 1.8 scaled @707a, float64: 2 1.3 scaled @1a76}
            gradient/whole-range: {complex128: 2.1 0.63 scaled @4835, complex64: 24 0.97 scaled @54f7, float32: 1.3 0.058 scaled @886b, float64: 1.4 0 scaled @e01e}
            special-values/special: {float32: 2.5e-32 2.5e-32 @39bb, float64: 1.3e-23 1.3e-23 @1a84}
            values/landmarks: {complex128: 1.4 0.33 @5282, complex64: 2 0.37 @3b33, float32: 1.3 0.33 @318e, float64: 0.8 0.35 @3866}
            values/moderate: {complex128: 0.53 0.4 @3fef, complex64: 0.72 0.38 @9b8d, float32: 0.89 0.58 @8ac8, float64: 0.99 0.54 @b6f5}
            values/near-one: {complex128: 0.63 0.38 @ada1, complex64: 0.8 0.42 @d8a4, float32: 0.54 0.47 @2015, float64: 0.54 0.45 @7765}
            values/overflow-edge: {complex128: 0.49 0.28 @9275, complex64: 0.49 0.37 @ed32}
            values/small: {complex128: 2.3 0.91 @a249, complex64: 1.7 0.91 @621d, float32: 0.9 0.57 @cd77, float64: 0.84 0.52 @f85b}
            values/subnormal: {complex128: 2.6e-23 2.1e-25 @2a29, complex64: 4.9e-32 6.2e-33 @98a1, float32: 2.5e-32 1.5e-33 @c62e, float64: 1.3e-23 1.3e-26 @0995}
            values/tails: {complex128: 0.49 0.4 @4cdb, complex64: 0.5 0.42 @907c}
            values/typical: {complex128: 0.97 0.6 @ccce, complex64: 1.1 0.55 @b3c5, float32: 0.78 0.61 @8726, float64: 1.2 0.89 @50cd}
            values/unit: {complex128: 3.3 0.47 @e9a9, complex64: 1.5 0.62 @4062, float32: 1.1 0.62 @9993, float64: 0.87 0.63 @1ea0}
            values/whole-range: {complex128: 1.6 0.28 @2767, complex64: 3.3 0.37 @4e36, float32: 0.54 0.047 @74f1, float64: 0.65 2.6e-23 @707f}
        cases:
          dynamic:
            complex128: 05942 06bcf 080f4 0d1fa 0feac 1ba72 21d2e 233a8 2bbdd 2bfac 2db67 2f53d 385db 3c3b0 3e656 4739c 47ef8 4bb26 4f091 5332f 650be 6c740 6dcea 7140b 73de8 76e53 7705e 7d11b 7ecc1 7f428 816bb 89314 8987c 8a1a8 9183e 937cc 95148 95f67 9b21f 9ee69 a9791 b511a bb349 bd6ec c192f ca61c cc822 ce62d d4d79 ec13e ed0ea f43b9
            complex64: 08149 0a42b 0adac 0d1d2 1635b 1bfaf 25fcc 29b50 2ad55 3ebd1 3f007 40c7a 438ab 43d10 48839 4a9f3 59ffb 5e679 6e14a 6e422 737be 7759a 81e7b 873fd 89c39 951ae a5cf4 a987c aa01f ae751 af026 b2007 b38ad b71e1 bad76 bbf7f bc7d7 c21dc cdb5b d50e6 d8d71 d9e60 da04e dd648 dd672 e05a0 e79b4 ea2a9 f10fe f5d48 f63bf f7511
            float32: 0411d 06640 0b506 0d933 11859 13cde 189af 1aae4 243b1 24e2a 2abe4 32072 3dacd 3f1ac 472c8 4c4da 4cbed 4cedd 4e6fa 58462 5ca86 5cb2d 71332 762ce 76761 77630 7e57d 81bcc 8a2ce 924ab 9ba46 9c322 9c78d a4956 afa20 b0c1a ba3b9 ba471 bf1f8 c1f3a c4f86 c9075 cc4ae cd044 d9efe db9a7 dec4f f35be
            float64: 00474 02051 07ada 08ec1 0cb5d 1e17b 21222 25bd5 3cc4c 3ce7f 461c1 48494 659eb 68a29 6d236 78f08 8612d 88e40 8ac5c 8e314 9440b 98bfd 99cde 9a8cf 9c066 a10a3 a5231 aa449 aae19 b1c59 b5b08 c1b5b c8c28 ccbec d0109 d8f82 db69f e078f e37b9 e63fe e8f6b eac79 f02ba fd3fb fd935 fe119
          static to_static:
            complex128: 05942 0d1fa 1949b 23132 2bbdd 2bfac 3c3b0 3e656 4bb26 7140b 73de8 76e53 7705e 7d11b 7ecc1 7f428 89314 8a1a8 9183e 95f67 9b21f b1995 bb349 d4d79 ed0ea fac1f
            complex64: 08149 0adac 10a2c 25fcc 29b50 3ebd1 3f007 40c7a 5e679 6e14a 6e422 7ae09 81ca7 a987c af026 b38ad b71e1 bad76 bbf7f bc7d7 d8d71 dd648 dd672 ea2a9 ebf8d f10fe
            float32: 0b506 11859 189af 1aae4 3dacd 3f1ac 4c4da 4cedd 58462 71332 73b10 81bcc 8a2ce 924ab 9c322 9dc35 aacb4 afa20 b0c1a b3136 bf1f8 c4ebd c4f86 c9075 cd044 db9a7 f3297
            float64: 00474 04a18 05218 07ada 0fa6d 25bd5 25c3f 461c1 48494 659eb 68a29 78f08 8e314 9440b 98bfd 99cde 9a8cf 9c066 aae19 ccbec d07fb e63fe eac79 f02ba fd3fb fe119
        failing:
          gradient/drawn-grad-out: {dynamic: {complex128: '@18b757a4 q1YyU7KKjo7VqVaqADIMjQ11DHWUDIgEaWkGhrjEsMkRaya5egeD+eh2YaPR2bj0ESNGSTgrxdbG1gIA', complex64: '@18a6ab0a q1YyU7KKjo7VqVaqADIMjQ11DHWU0tIMDEHYAAqQ2cgAlzglarCpx2cGMeaTo5Ze5oMBki50M8g1E6aPbDdBgVJsbWwtAA=='}}
          gradient/whole-range: {dynamic static to_static: {complex128: '@4835df4a q1YyULKKjo7VqVaqADIMjQ11DHWUDIgEaWkGhrjEsMkRaya5egeD+eh2YaPR2bj0ESNGSTgrxdbG1gIA', complex64: '@54f797e1 q1YyULKKjo7VqVaqADIMjQ11DHWU0tIMDEHYAAqQ2cgAlzglarCpx2cGMeaTo5Ze5oMBki50M8g1E6aPbDdBgVJsbWwtAA=='}}
          structure-gradient/large: {dynamic: {complex128: '@48472778 tZQ9DsMgDIXv4pnBNEBIrxKxplsrdWmlKHcviKH8hIIR9RQZeHp8fmQHhOu6GrbD235wicg4Awxq25DjSaX90r4eLYru2TrVm1sHcxgGF4cDXs/H/QaWimtNESG15Ih6bbcgq2mmOi04wh7Fg0ckQh6TFrrIY8T9qEXR6JlBeM7zkHlkVN7SITUlpfiZotbp1CZf2tt6y5q3/hQtEY9ZfV/ViAef+mz1NiKBVA+eB49+xLPtcwfkX4ZGnxkZPgfk+AA=', complex64: '@03e5902a q1YyULKKjlYqL8rPS1eK1amujdVRMsIUMsEUMsUUMsMUssAUssQUMjQEiQE5ShVAhpmpqbG5jqGOkgEUpKUZGCKzkfm0Buh2U8McfHJKseAAwYiDWgA='}}
          structure-gradient/small: {dynamic: {complex128: '@3b8a55cb q1YyVLKKjlYqL8rPS1eK1amujdVRMgIJAdlKFUCGkamOoY6SARCkpRkYGlARwMxTigVZaoxsqbERzFJcmsi1DMaGWGqObKmZgQEuWwcboGZUIELDEj0p1AIA', complex64: '@94405b5b q1YyVrKKjlYqL8rPS1eK1amujdVRMgUJAdlKFUCGoZGFjqGOkgEOkJZmYIhLDh9A1keuGeQCkH3E2KkUWxtbCwA='}, static to_static: {complex128: '@7d3485ff q1YyVLKKjo7VqVaqADIMDYxMdAx1lAzwgLQ0A0NKxdHFcOnFZR4p6okFSrG1sbUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: eb06877bcc1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: branch-cuts complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 2 0.42 @b6f1, complex64: 1.3 0.49 @ce1f}
            complex-special-values/complex-special: {complex128: 0.73 0.28 @a99f, complex64: 0.37 0.37 @8e9b}
            scalar-path/moderate: {complex128: 0.51 0.44 @b50e, complex64: 0.53 0.36 @2bf2, float16: 0.46 0.46 @933f, float32: 0.49 0.49 @3a70, float64: 0.3 0.3 @df11}
            scalar-path/special: {float16: 1.3e-06 1.3e-06 @11f8, float32: 2.5e-32 2.5e-32 @228e, float64: 1.3e-23 1.3e-23 @7bdb}
            scalar-path/tails: {complex128: 0.48 0.37 @4e84, complex64: 0.48 0.42 @34e4}
            scalar-path/whole-range: {complex128: 0.28 0.28 @f319, complex64: 1 0.37 @4f05, float16: 0.47 0.41 @e394, float32: 0.26 0.22 @ece1, float64: 3.8e-17 2.6e-23 @4a13}
            special-values/special: {float16: 1.3e-06 1.3e-06 @8d59, float32: 2.5e-32 2.5e-32 @39bb, float64: 1.3e-23 1.3e-23 @1a84}
            values/landmarks: {complex128: 1.4 0.33 @5282, complex64: 2 0.37 @3b33, float16: 0.49 0.34 @7b65, float32: 0.38 0.17 @318e, float64: 0.47 0.33 @3866}
            values/moderate: {complex128: 0.53 0.4 @3fef, complex64: 0.72 0.38 @9b8d, float16: 0.47 0.46 @b007, float32: 0.49 0.48 @8ac8, float64: 0.48 0.46 @b6f5}
            values/near-one: {complex128: 0.63 0.38 @ada1, complex64: 0.8 0.42 @d8a4, float16: 0.49 0.45 @f70b, float32: 0.5 0.46 @2015, float64: 0.5 0.45 @7765}
            values/overflow-edge: {complex128: 0.49 0.28 @9275, complex64: 0.49 0.37 @ed32}
            values/small: {complex128: 2.3 0.91 @a249, complex64: 1.7 0.91 @621d, float16: 0.48 0.4 @7e30, float32: 1.1 1 @cd77, float64: 0.5 0.36 @f85b}
            values/subnormal: {complex128: 2.6e-23 2.1e-25 @2a29, complex64: 4.9e-32 6.2e-33 @98a1, float16: 1.1e-06 1.4e-07 @8ba4, float32: 2.5e-32 1.5e-33 @c62e, float64: 1.3e-23 1.3e-26 @0995}
            values/tails: {complex128: 0.49 0.4 @4cdb, complex64: 0.5 0.42 @907c}
            values/typical: {complex128: 0.97 0.6 @ccce, complex64: 1.1 0.55 @b3c5, float16: 0.49 0.46 @e3b2, float32: 0.49 0.43 @8726, float64: 0.49 0.46 @50cd}
            values/unit: {complex128: 3.3 0.47 @e9a9, complex64: 1.5 0.62 @4062, float16: 0.5 0.45 @0f90, float32: 0.49 0.46 @9993, float64: 0.49 0.44 @1ea0}
            values/whole-range: {complex128: 1.6 0.28 @2767, complex64: 3.3 0.37 @4e36, float16: 0.5 0.39 @7522, float32: 1 0.22 @74f1, float64: 0.35 2.6e-23 @707f}
        cases:
          eager:
            complex128: 05942 06bcf 080f4 0d1fa 0feac 1ba72 21d2e 233a8 2bbdd 2bfac 2db67 2f53d 385db 3c3b0 3e656 4739c 47ef8 4bb26 4f091 5332f 650be 6c740 6dcea 7140b 76e53 7705e 7d11b 7ecc1 7f428 816bb 89314 8987c 8a1a8 9183e 937cc 95148 95f67 9b21f 9ee69 a9791 b511a bb349 bd6ec c192f ca61c cc822 ce62d d4d79 ec13e ed0ea f43b9
            complex64: 08149 0a42b 0adac 0d1d2 1635b 1bfaf 25fcc 29b50 2ad55 3ebd1 3f007 40c7a 438ab 43d10 48839 4a9f3 59ffb 5e679 6e14a 6e422 737be 7759a 81e7b 873fd 89c39 951ae a5cf4 a987c aa01f ae751 af026 b2007 b38ad b71e1 bad76 bbf7f bc7d7 c21dc cdb5b d50e6 d8d71 d9e60 da04e dd648 e05a0 e79b4 ea2a9 f10fe f5d48 f63bf f7511
            float16: 0fede 1004f 183b3 2261f 39252 41261 44e0d 500e3 53cbf 54bbb 55b71 5d6da 60fbe 6557f 659e1 7519b 7b3f8 7d4bc 86cbe 95d99 ab9da abcb4 af93e b8bb7 c4d2b cd36f d061e d3d90 e7e5d f590c f7d07
            float32: 0411d 06640 0b506 0d933 11859 13cde 189af 1aae4 243b1 24e2a 2abe4 32072 3dacd 3f1ac 472c8 4c4da 4cbed 4cedd 4e6fa 58462 5ca86 5cb2d 71332 762ce 76761 77630 7e57d 81bcc 8a2ce 924ab 9ba46 9c322 9c78d a4956 afa20 b0c1a ba3b9 ba471 bf1f8 c1f3a c4f86 c9075 cc4ae cd044 d9efe db9a7 dec4f f35be
            float64: 00474 02051 07ada 08ec1 0cb5d 1e17b 21222 25bd5 3cc4c 3ce7f 461c1 48494 659eb 68a29 6d236 78f08 8612d 88e40 8ac5c 8e314 9440b 98bfd 99cde 9a8cf 9c066 a10a3 a5231 aa449 aae19 b1c59 b5b08 c1b5b c8c28 ccbec d0109 d8f82 db69f e078f e37b9 e63fe e8f6b eac79 fd3fb fd935 fe119
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: eb06877bcc1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: branch-cuts gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 2 0.42 @b6f1, complex64: 1.3 0.56 @ce1f}
            complex-special-values/complex-special: {complex128: 0.73 0.28 @a99f, complex64: 0.37 0.37 @8e9b}
            every-gradient/typical: {complex128: 2 1.7 scaled @0c3d, complex64: 2.1 1.5 scaled @697a}
            forward-mode/moderate: {complex128: 2.4 1.6 scaled @a627, complex64: 1.8 1.2 scaled @5000, float32: 4.7 1.6 scaled @5bf1, float64: 28 1.1 scaled @1c00}
            forward-mode/small: {complex128: 2.2 1.5 scaled @e087, complex64: 1.5 0.99 scaled @0fb4, float32: 2.6 1.2 scaled @e543, float64: 1.4 0.72 scaled @76dd}
            forward-mode/tails: {complex128: 2.3 1.9 scaled @afc6, complex64: 2.3 1.4 scaled @4f0f}
            forward-mode/typical: {complex128: 2 1.7 scaled @476a, complex64: 2.1 1.5 scaled @2e97, float32: 1.5 1.3 scaled @6388, float64: 2.1 1.5 scaled @ee0c}
            forward-mode/whole-range: {complex128: 2.1 0.52 scaled @4083, complex64: 2.3 0.88 scaled @2ebf, float32: 1.3 1 scaled @4325, float64: 1.4 0 scaled @fd01}
            forward-twice/moderate: {complex128: 4.7 3.1 scaled @bae6, complex64: 4 3 scaled @dd6a, float32: 9.6 3.4 scaled @da6e, float64: 56 3.5 scaled @5bc2}
            forward-twice/small: {complex128: 4 2.4 scaled @2dcc, complex64: 3.1 2.1 scaled @1bf9, float32: 5.3 2.6 scaled @64fc, float64: 4 2.1 scaled @1e98}
            forward-twice/tails: {complex128: 4.7 3.7 scaled @60e6, complex64: 4.3 3 scaled @659a}
            forward-twice/typical: {complex128: 3.3 2.9 scaled @1570, complex64: 3.9 2.9 scaled @c755, float32: 3.4 2.6 scaled @b880, float64: 3.6 2.6 scaled @a771}
            gradient/landmarks: {complex128: 5 0.87 scaled @5f70, complex64: 1.1 0.77 scaled @361a, float32: 1.3 1 scaled @93d6, float64: 1.1 0.12 scaled @9c49}
            gradient/moderate: {complex128: 2.4 1.6 scaled @048b, complex64: 1.8 1.2 scaled @a4e4, float32: 4.7 1.6 scaled @874b, float64: 28 1.1 scaled @8433}
            gradient/near-one: {complex128: 1.9 0.51 scaled @57d8, complex64: 1.2 0.63 scaled @5ab1, float32: 1.5 0.49 scaled @ff87, float64: 0.61 0.48 scaled @0c2a}
            gradient/small: {complex128: 2.2 1.5 scaled @6d0f, complex64: 1.5 0.99 scaled @8169, float32: 2.6 1.2 scaled @ac7d, float64: 1.4 0.72 scaled @ab9a}
            gradient/tails: {complex128: 2.3 1.9 scaled @c71e, complex64: 2.3 1.4 scaled @8968}
            gradient/typical: {complex128: 2 1.7 scaled @81dd, complex64: 2.1 1.5 scaled @55a6, float32: 1.5 1.3 scaled @8ec1, float64: 2.1 1.5 scaled @3013}
            gradient/unit: {complex128: 2.2 1.8 scaled @a610, complex64: 3.6 1.4 scaled @69dd, float32: 9 2 scaled @707a, float64: 2 1.3 scaled @1a76}
            gradient/whole-range: {complex128: 2.1 0.52 scaled @4835, complex64: 2.3 0.88 scaled @54f7, float32: 1.3 1 scaled @886b, float64: 1.4 0 scaled @e01e}
            half-gradient/landmarks: {bfloat16: 0.72 0.013 @d9b7, float16: 0.016 0.00024 @5ae7}
            half-gradient/moderate: {bfloat16: 0.8 0.63 @82b8, float16: 1.3 1.2 @7aa0}
            half-gradient/near-one: {bfloat16: 4.3 3.2 @7438, float16: 12 8.1 @23f9}
            half-gradient/small: {bfloat16: 0.75 0.55 @c27a, float16: 0.73 0.46 @eb81}
            half-gradient/typical: {bfloat16: 1.2 0.71 @b63a, float16: 1.2 0.78 @f6b9}
            half-gradient/unit: {bfloat16: 4.3 1 @806c, float16: 5.4 1.3 @2324}
            half-gradient/whole-range: {bfloat16: 0.41 5.5e-06 @ae7a, float16: 0.74 0.6 @46e8}
            scalar-path/moderate: {bfloat16: 0.24 0.24 @bde5, complex128: 0.51 0.44 @b50e, complex64: 0.53 0.36 @2bf2, float16: 0.46 0.46 @933f, float32: 0.89 0.89 @3a70, float64: 0.99 0.99 @df11}
            scalar-path/special: {bfloat16: 3.8e-37 3.8e-37 @a8e2, float16: 1.3e-06 1.3e-06 @11f8, float32: 2.5e-32 2.5e-32 @228e, float64: 1.3e-23 1.3e-23 @7bdb}
            scalar-path/tails: {complex128: 0.48 0.37 @4e84, complex64: 0.48 0.42 @34e4}
            scalar-path/whole-range: {bfloat16: 0.35 0.21 @d227, complex128: 0.28 0.28 @f319, complex64: 1 0.37 @4f05, float16: 0.47 0.41 @e394, float32: 0.26 0.22 @ece1, float64: 3.8e-17 2.6e-23 @4a13}
            second-derivative/moderate: {complex128: 4.7 3.1 scaled @d961, complex64: 4 3 scaled @8bf2, float32: 9.6 3.4 scaled @cb2d, float64: 56 3.5 scaled @6269}
            second-derivative/small: {complex128: 4 2.4 scaled @293b, complex64: 3.1 2.1 scaled @8631, float32: 5.3 2.6 scaled @1221, float64: 4 2.1 scaled @8248}
            second-derivative/tails: {complex128: 4.7 3.7 scaled @2100, complex64: 4.3 3 scaled @7143}
            second-derivative/typical: {complex128: 3.3 2.9 scaled @7942, complex64: 3.9 2.9 scaled @1554, float32: 3.4 2.6 scaled @cdc1, float64: 3.6 2.6 scaled @9153}
            special-values/special: {bfloat16: 3.8e-37 3.8e-37 @459b, float16: 1.3e-06 1.3e-06 @8d59, float32: 2.5e-32 2.5e-32 @39bb, float64: 1.3e-23 1.3e-23 @1a84}
            values/landmarks: {bfloat16: 0.32 4.4e-05 @1183, complex128: 1.4 0.33 @5282, complex64: 2 0.37 @3b33, float16: 0.49 0.34 @7b65, float32: 0.38 0.17 @318e, float64: 0.59 0.33 @3866}
            values/moderate: {bfloat16: 0.42 0.4 @e5e2, complex128: 0.53 0.4 @3fef, complex64: 0.72 0.38 @9b8d, float16: 0.47 0.46 @b007, float32: 0.66 0.55 @8ac8, float64: 0.76 0.62 @b6f5}
            values/near-one: {bfloat16: 0.49 0.42 @4b8f, complex128: 0.63 0.38 @ada1, complex64: 0.8 0.42 @d8a4, float16: 0.49 0.45 @f70b, float32: 0.87 0.55 @2015, float64: 1 0.65 @7765}
            values/overflow-edge: {complex128: 0.49 0.33 @9275, complex64: 0.49 0.37 @ed32}
            values/small: {bfloat16: 0.49 0.31 @9f82, complex128: 2.3 0.91 @a249, complex64: 1.7 0.91 @621d, float16: 0.48 0.4 @7e30, float32: 0.62 0.37 @cd77, float64: 0.5 0.36 @f85b}
            values/subnormal: {float16: 1.1e-06 1.4e-07 @8ba4}
            values/tails: {complex128: 0.49 0.4 @4cdb, complex64: 0.5 0.42 @907c}
            values/typical: {bfloat16: 0.47 0.41 @7c82, complex128: 0.97 0.6 @ccce, complex64: 1.1 0.55 @b3c5, float16: 0.49 0.46 @e3b2, float32: 0.78 0.61 @8726, float64: 1.1 0.82 @50cd}
            values/unit: {bfloat16: 0.5 0.44 @4670, complex128: 3.3 0.47 @e9a9, complex64: 1.5 0.62 @4062, float16: 0.5 0.45 @0f90, float32: 0.88 0.61 @9993, float64: 1.5 0.72 @1ea0}
            values/whole-range: {bfloat16: 0.35 3.1e-06 @2dc2, complex128: 1.6 0.28 @2767, complex64: 3.3 0.37 @4e36, float16: 0.5 0.39 @7522, float32: 0.86 0.047 @74f1, float64: 0.35 2.6e-23 @707f}
          tf.function:
            branch-cuts/cuts: {complex128: 2 0.42 @b6f1, complex64: 1.3 0.56 @ce1f}
            gradient/landmarks: {complex128: 5 0.87 scaled @5f70, complex64: 1.1 0.77 scaled @361a, float32: 1.3 1 scaled @93d6, float64: 1.1 0.12 scaled @9c49}
            gradient/moderate: {complex128: 2.4 1.6 scaled @048b, complex64: 1.8 1.2 scaled @a4e4, float32: 4.7 1.6 scaled @874b, float64: 28 1.1 scaled @8433}
            gradient/near-one: {complex128: 1.9 0.51 scaled @57d8, complex64: 1.2 0.63 scaled @5ab1, float32: 1.5 0.49 scaled @ff87, float64: 0.61 0.48 scaled @0c2a}
            gradient/small: {complex128: 2.2 1.5 scaled @6d0f, complex64: 1.5 0.99 scaled @8169, float32: 2.6 1.2 scaled @ac7d, float64: 1.4 0.72 scaled @ab9a}
            gradient/tails: {complex128: 2.3 1.9 scaled @c71e, complex64: 2.3 1.4 scaled @8968}
            gradient/typical: {complex128: 2 1.7 scaled @81dd, complex64: 2.1 1.5 scaled @55a6, float32: 1.5 1.3 scaled @8ec1, float64: 2.1 1.5 scaled @3013}
            gradient/unit: {complex128: 2.2 1.8 scaled @a610, complex64: 3.6 1.4 scaled @69dd, float32: 9 2 scaled @707a, float64: 2 1.3 scaled @1a76}
            gradient/whole-range: {complex128: 2.1 0.52 scaled @4835, complex64: 2.3 0.88 scaled @54f7, float32: 1.3 1 scaled @886b, float64: 1.4 0 scaled @e01e}
            special-values/special: {bfloat16: 3.8e-37 3.8e-37 @459b, float16: 1.3e-06 1.3e-06 @8d59, float32: 2.5e-32 2.5e-32 @39bb, float64: 1.3e-23 1.3e-23 @1a84}
            values/landmarks: {bfloat16: 0.32 4.4e-05 @1183, complex128: 1.4 0.33 @5282, complex64: 2 0.37 @3b33, float16: 0.49 0.34 @7b65, float32: 0.38 0.17 @318e, float64: 0.59 0.33 @3866}
            values/moderate: {bfloat16: 0.42 0.4 @e5e2, complex128: 0.53 0.4 @3fef, complex64: 0.72 0.38 @9b8d, float16: 0.47 0.46 @b007, float32: 0.66 0.55 @8ac8, float64: 0.76 0.62 @b6f5}
            values/near-one: {bfloat16: 0.49 0.42 @4b8f, complex128: 0.63 0.38 @ada1, complex64: 0.8 0.42 @d8a4, float16: 0.49 0.45 @f70b, float32: 0.87 0.55 @2015, float64: 1 0.65 @7765}
            values/overflow-edge: {complex128: 0.49 0.33 @9275, complex64: 0.49 0.37 @ed32}
            values/small: {bfloat16: 0.49 0.31 @9f82, complex128: 2.3 0.91 @a249, complex64: 1.7 0.91 @621d, float16: 0.48 0.4 @7e30, float32: 0.62 0.37 @cd77, float64: 0.5 0.36 @f85b}
            values/subnormal: {float16: 1.1e-06 1.4e-07 @8ba4}
            values/tails: {complex128: 0.49 0.4 @4cdb, complex64: 0.5 0.42 @907c}
            values/typical: {bfloat16: 0.47 0.41 @7c82, complex128: 0.97 0.6 @ccce, complex64: 1.1 0.55 @b3c5, float16: 0.49 0.46 @e3b2, float32: 0.78 0.61 @8726, float64: 1.1 0.82 @50cd}
            values/unit: {bfloat16: 0.5 0.44 @4670, complex128: 3.3 0.47 @e9a9, complex64: 1.5 0.62 @4062, float16: 0.5 0.45 @0f90, float32: 0.88 0.61 @9993, float64: 1.5 0.72 @1ea0}
            values/whole-range: {bfloat16: 0.35 3.1e-06 @2dc2, complex128: 1.6 0.28 @2767, complex64: 3.3 0.37 @4e36, float16: 0.5 0.39 @7522, float32: 0.86 0.047 @74f1, float64: 0.35 2.6e-23 @707f}
        cases:
          eager:
            bfloat16: 00729 09834 19645 1d7fa 1fea5 22694 26d35 279ab 3a1f6 3bcb7 3dc41 515b6 57c3e 6d25f 7738d 7b011 7ce98 83248 8aeb8 96bb4 99e34 a50e7 bc0d4 c4ca3 cb459 cb5e8 d146a dc64e e5635 ea721 ec766
            complex128: 05942 06bcf 080f4 0d1fa 0feac 1ba72 21d2e 233a8 2bbdd 2bfac 2db67 2f53d 385db 3c3b0 3e656 4739c 47ef8 4bb26 4f091 5332f 650be 6c740 6dcea 7140b 76e53 7705e 7d11b 7ecc1 7f428 816bb 89314 8987c 8a1a8 9183e 937cc 95148 95f67 9b21f 9ee69 a9791 b511a bb349 bd6ec c192f ca61c cc822 ce62d d4d79 ec13e ed0ea f43b9
            complex64: 08149 0a42b 0adac 0d1d2 1635b 1bfaf 25fcc 29b50 2ad55 3ebd1 3f007 40c7a 438ab 43d10 48839 4a9f3 59ffb 5e679 6e14a 6e422 737be 7759a 81e7b 873fd 89c39 951ae a5cf4 a987c aa01f ae751 af026 b2007 b38ad b71e1 bad76 bbf7f bc7d7 c21dc cdb5b d50e6 d8d71 d9e60 da04e dd648 e05a0 e79b4 ea2a9 f10fe f5d48 f63bf f7511
            float16: 0fede 1004f 183b3 2261f 39252 41261 44e0d 500e3 53cbf 54bbb 55b71 5d6da 60fbe 6557f 659e1 7519b 7b3f8 7d4bc 86cbe 95d99 ab9da abcb4 af93e b8bb7 c4d2b cd36f d061e d3d90 e7e5d f590c f7d07
            float32: 0411d 06640 0b506 0d933 11859 13cde 189af 1aae4 243b1 24e2a 2abe4 32072 3dacd 3f1ac 472c8 4c4da 4cbed 4cedd 4e6fa 58462 5ca86 5cb2d 71332 762ce 76761 77630 7e57d 81bcc 8a2ce 924ab 9ba46 9c322 9c78d a4956 afa20 b0c1a ba3b9 ba471 bf1f8 c1f3a c4f86 c9075 cc4ae cd044 d9efe db9a7 dec4f f35be
            float64: 00474 02051 07ada 08ec1 0cb5d 1e17b 21222 25bd5 3cc4c 3ce7f 461c1 48494 659eb 68a29 6d236 78f08 8612d 88e40 8ac5c 8e314 9440b 98bfd 99cde 9a8cf 9c066 a10a3 a5231 aa449 aae19 b1c59 b5b08 c1b5b c8c28 ccbec d0109 d8f82 db69f e078f e37b9 e63fe e8f6b eac79 fd3fb fd935 fe119
          tf.function:
            bfloat16: 19645 1fea5 22694 279ab 3dc41 4331d 4986d 6d25f 7b011 7ce98 83248 99e34 bc0d4 cb5e8 d146a
            complex128: 05942 0d1fa 1949b 23132 2bbdd 2bfac 3c3b0 3e656 4bb26 7140b 76e53 7705e 7d11b 7ecc1 7f428 89314 8a1a8 9183e 95f67 9b21f b1995 bb349 d4d79 ed0ea fac1f
            complex64: 08149 0adac 10a2c 25fcc 29b50 3ebd1 3f007 40c7a 5e679 6e14a 6e422 7ae09 81ca7 a987c af026 b38ad b71e1 bad76 bbf7f bc7d7 d8d71 dd648 ea2a9 ebf8d f10fe
            float16: 0fede 1004f 183b3 44e0d 54bbb 55b71 60fbe 7519b 86cbe 95d99 ab9da af93e ccd1f d061e d5a1a
            float32: 0b506 11859 189af 1aae4 3dacd 3f1ac 4c4da 4cedd 58462 71332 73b10 81bcc 8a2ce 924ab 9c322 9dc35 aacb4 afa20 b0c1a b3136 bf1f8 c4ebd c4f86 cd044 db9a7 f3297
            float64: 00474 04a18 05218 07ada 0fa6d 25bd5 25c3f 461c1 48494 659eb 68a29 78f08 8e314 9440b 98bfd 99cde 9a8cf 9c066 aae19 ccbec d07fb e63fe eac79 fd3fb fe119
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: eb06877bcc1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 2 0.42 @b6f1, complex64: 1.3 0.49 @ce1f}
            complex-special-values/complex-special: {complex128: 0.73 0.28 @a99f, complex64: 0.37 0.37 @8e9b}
            every-gradient/typical: {complex128: 2 1.7 scaled @0c3d, complex64: 2.1 1.4 scaled @697a}
            forward-mode/moderate: {complex128: 2.6 1.6 scaled @a627, complex64: 2 1.2 scaled @5000, float32: 4.7 1.2 scaled @5bf1, float64: 28 1.1 scaled @1c00}
            forward-mode/small: {complex128: 2.2 1.5 scaled @e087, complex64: 1.5 0.99 scaled @0fb4, float32: 1.5 1 scaled @e543, float64: 1.4 0.72 scaled @76dd}
            forward-mode/tails: {complex128: 2.3 1.9 scaled @afc6, complex64: 2.3 1.4 scaled @4f0f}
            forward-mode/typical: {complex128: 2 1.7 scaled @476a, complex64: 2.1 1.4 scaled @2e97, float32: 1.5 1 scaled @6388, float64: 2.1 1.5 scaled @ee0c}
            forward-mode/whole-range: {complex128: 2.1 0.84 scaled @4083, complex64: 2.3 0.98 scaled @2ebf, float32: 1.3 0.058 scaled @4325, float64: 1.4 0 scaled @fd01}
            forward-twice/moderate: {complex128: 4.5 2.8 scaled @bae6, complex64: 4.1 2.9 scaled @dd6a, float32: 9.6 2.9 scaled @da6e, float64: 58 2.1 scaled @5bc2}
            forward-twice/small: {complex128: 3.8 2.4 scaled @2dcc, complex64: 4.2 2.3 scaled @1bf9, float32: 2.4 1.2 scaled @64fc, float64: 3.6 1.7 scaled @1e98}
            forward-twice/tails: {complex128: 4.6 3.3 scaled @60e6, complex64: 4.2 3.1 scaled @659a}
            forward-twice/typical: {complex128: 3.9 3.4 scaled @1570, complex64: 5 3 scaled @c755, float32: 3.1 2 scaled @b880, float64: 3.5 2.4 scaled @a771}
            gradient/landmarks: {complex128: 5 0.87 scaled @5f70, complex64: 1.1 0.78 scaled @361a, float32: 0.91 0.17 scaled @93d6, float64: 1.1 0.12 scaled @9c49}
            gradient/moderate: {complex128: 2.6 1.6 scaled @048b, complex64: 2 1.2 scaled @a4e4, float32: 4.7 1.2 scaled @874b, float64: 28 1.1 scaled @8433}
            gradient/near-one: {complex128: 1.9 0.5 scaled @57d8, complex64: 1.2 0.63 scaled @5ab1, float32: 1.5 0.49 scaled @ff87, float64: 0.61 0.48 scaled @0c2a}
            gradient/small: {complex128: 2.2 1.5 scaled @6d0f, complex64: 1.5 0.99 scaled @8169, float32: 1.5 1 scaled @ac7d, float64: 1.4 0.72 scaled @ab9a}
            gradient/tails: {complex128: 2.3 1.9 scaled @c71e, complex64: 2.3 1.4 scaled @8968}
            gradient/typical: {complex128: 2 1.7 scaled @81dd, complex64: 2.1 1.4 scaled @55a6, float32: 1.5 1 scaled @8ec1, float64: 2.1 1.5 scaled @3013}
            gradient/unit: {complex128: 2.7 1.7 scaled @a610, complex64: 3.6 1.4 scaled @69dd, float32: 9 1.8 scaled @707a, float64: 2 1.3 scaled @1a76}
            gradient/whole-range: {complex128: 2.1 0.82 scaled @4835, complex64: 2.3 0.98 scaled @54f7, float32: 1.3 0.058 scaled @886b, float64: 1.4 0 scaled @e01e}
            half-gradient/landmarks: {bfloat16: 0.72 0.013 @d9b7, float16: 0.016 0.00024 @5ae7}
            half-gradient/moderate: {bfloat16: 0.8 0.63 @82b8, float16: 1.3 1.2 @7aa0}
            half-gradient/near-one: {bfloat16: 4.3 3.2 @7438, float16: 12 8.1 @23f9}
            half-gradient/small: {bfloat16: 0.75 0.55 @c27a, float16: 0.73 0.46 @eb81}
            half-gradient/typical: {bfloat16: 1.2 0.71 @b63a, float16: 1.2 0.78 @f6b9}
            half-gradient/unit: {bfloat16: 4.3 1 @806c, float16: 5.4 1.3 @2324}
            half-gradient/whole-range: {bfloat16: 0.41 5.5e-06 @ae7a, float16: 0.74 0.6 @46e8}
            scalar-path/moderate: {bfloat16: 0.24 0.24 @bde5, complex128: 0.51 0.44 @b50e, complex64: 0.53 0.36 @2bf2, float16: 0.46 0.46 @933f, float32: 0.89 0.89 @3a70, float64: 0.99 0.99 @df11}
            scalar-path/special: {bfloat16: 3.8e-37 3.8e-37 @a8e2, float16: 1.3e-06 1.3e-06 @11f8, float32: 2.5e-32 2.5e-32 @228e, float64: 1.3e-23 1.3e-23 @7bdb}
            scalar-path/tails: {complex128: 0.48 0.37 @4e84, complex64: 0.48 0.42 @34e4}
            scalar-path/whole-range: {bfloat16: 0.35 0.21 @d227, complex128: 0.28 0.28 @f319, complex64: 1 0.37 @4f05, float16: 0.47 0.41 @e394, float32: 0.26 0.22 @ece1, float64: 3.8e-17 2.6e-23 @4a13}
            second-derivative/moderate: {complex128: 4.5 2.9 scaled @d961, complex64: 4.1 3.1 scaled @8bf2, float32: 9.6 2.9 scaled @cb2d, float64: 58 1.9 scaled @6269}
            second-derivative/small: {complex128: 4 2.4 scaled @293b, complex64: 3.1 2.1 scaled @8631, float32: 3.5 1.9 scaled @1221, float64: 4 1.9 scaled @8248}
            second-derivative/tails: {complex128: 5.6 3.5 scaled @2100, complex64: 4.3 3 scaled @7143}
            second-derivative/typical: {complex128: 4.2 3.1 scaled @7942, complex64: 4 3.2 scaled @1554, float32: 3.1 1.9 scaled @cdc1, float64: 3.5 1.9 scaled @9153}
            special-values/special: {bfloat16: 3.8e-37 3.8e-37 @459b, float16: 1.3e-06 1.3e-06 @8d59, float32: 2.5e-32 2.5e-32 @39bb, float64: 1.3e-23 1.3e-23 @1a84}
            values/landmarks: {bfloat16: 0.32 4.4e-05 @1183, complex128: 1.4 0.33 @5282, complex64: 2 0.37 @3b33, float16: 0.49 0.34 @7b65, float32: 1 0.33 @318e, float64: 1 0.35 @3866}
            values/moderate: {bfloat16: 0.42 0.4 @e5e2, complex128: 0.53 0.4 @3fef, complex64: 0.72 0.38 @9b8d, float16: 0.47 0.46 @b007, float32: 0.49 0.48 @8ac8, float64: 0.54 0.48 @b6f5}
            values/near-one: {bfloat16: 0.49 0.42 @4b8f, complex128: 0.63 0.38 @ada1, complex64: 0.8 0.42 @d8a4, float16: 0.49 0.45 @f70b, float32: 0.5 0.46 @2015, float64: 0.5 0.45 @7765}
            values/overflow-edge: {complex128: 0.49 0.28 @9275, complex64: 0.49 0.37 @ed32}
            values/small: {bfloat16: 0.49 0.31 @9f82, complex128: 2.3 0.91 @a249, complex64: 1.7 0.91 @621d, float16: 0.48 0.4 @7e30, float32: 1 0.39 @cd77, float64: 1 0.37 @f85b}
            values/subnormal: {bfloat16: 3.8e-37 3.8e-37 @5428, complex128: 2.6e-23 2.1e-25 @2a29, complex64: 4.9e-32 6.2e-33 @98a1, float16: 1.1e-06 1.4e-07 @8ba4, float32: 2.5e-32 1.5e-33 @c62e, float64: 1.3e-23 1.3e-26 @0995}
            values/tails: {complex128: 0.49 0.4 @4cdb, complex64: 0.5 0.42 @907c}
            values/typical: {bfloat16: 0.47 0.41 @7c82, complex128: 0.97 0.6 @ccce, complex64: 1.1 0.55 @b3c5, float16: 0.49 0.46 @e3b2, float32: 0.49 0.43 @8726, float64: 1.1 0.48 @50cd}
            values/unit: {bfloat16: 0.5 0.44 @4670, complex128: 3.3 0.47 @e9a9, complex64: 1.5 0.62 @4062, float16: 0.5 0.45 @0f90, float32: 0.49 0.46 @9993, float64: 0.49 0.44 @1ea0}
            values/whole-range: {bfloat16: 0.35 3.1e-06 @2dc2, complex128: 1.6 0.28 @2767, complex64: 3.3 0.37 @4e36, float16: 0.5 0.39 @7522, float32: 1 0.14 @74f1, float64: 0.35 2.6e-23 @707f}
        cases:
          eager:
            bfloat16: 00729 09834 19645 1d7fa 1fea5 22694 26d35 279ab 3a1f6 3bcb7 3dc41 515b6 57c3e 6d25f 7738d 7b011 7ce98 83248 8aeb8 96bb4 99e34 a50e7 bc0d4 c4ca3 cb459 cb5e8 d146a dc64e e5635 ea721 ec766
            complex128: 05942 06bcf 080f4 0d1fa 0feac 1ba72 21d2e 233a8 2bbdd 2bfac 2db67 2f53d 385db 3c3b0 3e656 4739c 47ef8 4bb26 4f091 5332f 650be 6c740 6dcea 7140b 76e53 7705e 7d11b 7ecc1 7f428 816bb 89314 8987c 8a1a8 9183e 937cc 95148 95f67 9b21f 9ee69 a9791 b511a bb349 bd6ec c192f ca61c cc822 ce62d d4d79 ec13e ed0ea f43b9
            complex64: 08149 0a42b 0adac 0d1d2 1635b 1bfaf 25fcc 29b50 2ad55 3ebd1 3f007 40c7a 438ab 43d10 48839 4a9f3 59ffb 5e679 6e14a 6e422 737be 7759a 81e7b 873fd 89c39 951ae a5cf4 a987c aa01f ae751 af026 b2007 b38ad b71e1 bad76 bbf7f bc7d7 c21dc cdb5b d50e6 d8d71 d9e60 da04e dd648 e05a0 e79b4 ea2a9 f10fe f5d48 f63bf f7511
            float16: 0fede 1004f 183b3 2261f 39252 41261 44e0d 500e3 53cbf 54bbb 55b71 5d6da 60fbe 6557f 659e1 7519b 7b3f8 7d4bc 86cbe 95d99 ab9da abcb4 af93e b8bb7 c4d2b cd36f d061e d3d90 e7e5d f590c f7d07
            float32: 0411d 06640 0b506 0d933 11859 13cde 189af 1aae4 243b1 24e2a 2abe4 32072 3dacd 3f1ac 472c8 4c4da 4cbed 4cedd 4e6fa 58462 5ca86 5cb2d 71332 762ce 76761 77630 7e57d 81bcc 8a2ce 924ab 9ba46 9c322 9c78d a4956 afa20 b0c1a ba3b9 ba471 bf1f8 c1f3a c4f86 c9075 cc4ae cd044 d9efe db9a7 dec4f f35be
            float64: 00474 02051 07ada 08ec1 0cb5d 1e17b 21222 25bd5 3cc4c 3ce7f 461c1 48494 659eb 68a29 6d236 78f08 8612d 88e40 8ac5c 8e314 9440b 98bfd 99cde 9a8cf 9c066 a10a3 a5231 aa449 aae19 b1c59 b5b08 c1b5b c8c28 ccbec d0109 d8f82 db69f e078f e37b9 e63fe e8f6b eac79 fd3fb fd935 fe119
