# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  reciprocal:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 79dfd2d9476f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0 0 @61e4, complex64: 0 0 @5bd8}
            every-gradient/typical: {complex128: 2.2 1.7 scaled @9f34, complex64: 1.9 1.4 scaled @c2a0}
            forward-mode/moderate: {complex128: 2.4 1.5 scaled @c70e, complex64: 1.8 1.1 scaled @d3ff, float32: 1.3 0.99 scaled @bd1d, float64: 2.1 1.5 scaled @d2a4}
            forward-mode/small: {complex128: 3.6 1.9 scaled @7e57, complex64: 1.8 1.2 scaled @00a4, float32: 1.3 1 scaled @764e, float64: 2 1.5 scaled @fc47}
            forward-mode/tails: {complex128: 2.4 1.7 scaled @f980, complex64: 2 1.4 scaled @d974, float32: 1.2 1 scaled @ff7b, float64: 2.3 1.6 scaled @9e7a}
            forward-mode/typical: {complex128: 2.2 1.7 scaled @a1f0, complex64: 1.9 1.4 scaled @e050, float32: 1.2 1.1 scaled @cd85, float64: 2 1.7 scaled @9021}
            forward-mode/whole-range: {complex128: 2 1.1 scaled @5cc0, complex64: 1.3 0.81 scaled @36c8, float32: 1.3 0.92 scaled @ddba, float64: 2 1 scaled @c63a}
            forward-twice/moderate: {complex128: 2.4 1.9 scaled @81e3, complex64: 2.1 1.3 scaled @3be4, float32: 1.9 1.2 scaled @e270, float64: 2.4 1.7 scaled @7787}
            forward-twice/small: {complex128: 2.6 2 scaled @a414, complex64: 2.5 1.4 scaled @f868, float32: 1.8 1.2 scaled @9a14, float64: 2.3 1.6 scaled @3417}
            forward-twice/tails: {complex128: 2.6 1.7 scaled @1ddb, complex64: 2.7 1.5 scaled @7a9a, float32: 2 1.2 scaled @d42b, float64: 2.5 1.9 scaled @2595}
            forward-twice/typical: {complex128: 2.5 1.7 scaled @5e51, complex64: 2.1 1.4 scaled @f43a, float32: 1.7 1.4 scaled @08c1, float64: 2.2 1.8 scaled @3a56}
            gradient/landmarks: {complex128: 1.9 0.85 scaled @e414, complex64: 1.6 0.91 scaled @d8e2, float32: 1.4 0.9 scaled @f47f, float64: 2.1 0.65 scaled @822a}
            gradient/moderate: {complex128: 2.4 1.5 scaled @9fa2, complex64: 1.8 1.1 scaled @76fc, float32: 1.3 0.99 scaled @1bf8, float64: 2.1 1.5 scaled @6528}
            gradient/near-one: {complex128: 2.4 1.6 scaled @f4a4, complex64: 1.9 1.1 scaled @a059, float32: 1.3 1 scaled @6d83, float64: 2.4 1.1 scaled @d61e}
            gradient/small: {complex128: 3.6 1.9 scaled @18ea, complex64: 1.8 1.2 scaled @9e03, float32: 1.3 1 scaled @0940, float64: 2 1.5 scaled @a5c9}
            gradient/tails: {complex128: 2.4 1.7 scaled @5835, complex64: 2 1.4 scaled @b11b, float32: 1.2 1 scaled @33e9, float64: 2.3 1.6 scaled @0026}
            gradient/typical: {complex128: 2.2 1.7 scaled @458d, complex64: 1.9 1.4 scaled @97a3, float32: 1.2 1.1 scaled @a14f, float64: 2 1.7 scaled @934c}
            gradient/unit: {complex128: 2.1 1.7 scaled @1b56, complex64: 1.7 1.1 scaled @cd6d, float32: 1.4 0.99 scaled @03f6, float64: 2.4 0.88 scaled @a0e3}
            gradient/whole-range: {complex128: 2 0.9 scaled @15b9, complex64: 1.3 0.81 scaled @2827, float32: 1.3 0.92 scaled @1a42, float64: 2 1 scaled @08fc}
            half-gradient/landmarks: {bfloat16: 1.2 0.63 @f915, float16: 4 0.64 @2dbc}
            half-gradient/moderate: {bfloat16: 1.2 0.77 @af0d, float16: 1.3 0.74 @d80b}
            half-gradient/near-one: {bfloat16: 1.2 0.59 @4032, float16: 1.3 0.6 @e4f8}
            half-gradient/small: {bfloat16: 1.2 0.68 @ce21, float16: 2.5 1 @b9fe}
            half-gradient/tails: {bfloat16: 1.2 0.78 @4acd, float16: 1.2 0.78 @644e}
            half-gradient/typical: {bfloat16: 0.86 0.59 @6581, float16: 0.83 0.76 @e1ba}
            half-gradient/unit: {bfloat16: 1.2 0.7 @a930, float16: 1.2 0.71 @b2bb}
            half-gradient/whole-range: {bfloat16: 1.2 0.86 @a765, float16: 3.1 1.1 @546c}
            scalar-path/moderate: {bfloat16: 0.46 0.44 @c105, complex128: 1.2 0.62 @f60e, complex64: 1.1 0.65 @110f, float16: 0.48 0.43 @2670, float32: 0.5 0.36 @4b6b, float64: 0.5 0.47 @f7d4}
            scalar-path/special: {bfloat16: 0 0 @7111, float16: 0.13 0.13 @59d5, float32: 0 0 @10c0, float64: 0 0 @721e}
            scalar-path/tails: {bfloat16: 0.49 0.46 @aae7, complex128: 1.4 0.56 @abd8, complex64: 0.78 0.53 @8aa6, float16: 0.5 0.47 @c807, float32: 0.5 0.49 @16d5, float64: 0.49 0.41 @c91f}
            scalar-path/whole-range: {bfloat16: 0.5 0.44 @6639, complex128: 0.5 0.42 @e089, complex64: 0.53 0.46 @aafc, float16: 0.47 0.46 @c87e, float32: 0.46 0.44 @256c, float64: 0.5 0.48 @011c}
            second-derivative/moderate: {complex128: 2.4 1.9 scaled @6e6c, complex64: 2.1 1.3 scaled @587e, float32: 1.9 1.2 scaled @e6f9, float64: 2.4 1.7 scaled @654a}
            second-derivative/small: {complex128: 2.6 2 scaled @a35f, complex64: 2.5 1.4 scaled @df6e, float32: 1.8 1.2 scaled @0e77, float64: 2.3 1.6 scaled @12b9}
            second-derivative/tails: {complex128: 2.6 1.7 scaled @c656, complex64: 2.7 1.5 scaled @0450, float32: 2 1.2 scaled @dc28, float64: 2.5 1.9 scaled @cee8}
            second-derivative/typical: {complex128: 2.5 1.7 scaled @b27a, complex64: 2.1 1.4 scaled @2f93, float32: 1.7 1.4 scaled @f5b3, float64: 2.2 1.8 scaled @ae33}
            special-values/special: {bfloat16: 0 0 @ec01, float16: 0.13 0.13 @9bd1, float32: 0 0 @39b9, float64: 0 0 @8d41}
            values/landmarks: {bfloat16: 0.49 0.41 @b5e8, complex128: 0.95 0.33 @8f76, complex64: 0.94 0.42 @f213, float16: 0.5 0.45 @7b0e, float32: 0.49 0.43 @dcc5, float64: 0.5 0.4 @ef25}
            values/moderate: {bfloat16: 0.5 0.45 @7ad0, complex128: 1.2 0.67 @d744, complex64: 1.2 0.7 @27d5, float16: 0.5 0.45 @967a, float32: 0.5 0.43 @5fe5, float64: 0.5 0.47 @629c}
            values/near-one: {bfloat16: 0.48 0.45 @b8ff, complex128: 1.3 0.53 @457f, complex64: 1.5 0.5 @2b15, float16: 0.5 0.44 @a71b, float32: 0.5 0.5 @bf80, float64: 0.5 0.48 @fae2}
            values/overflow-edge: {bfloat16: 0.49 0.25 @f3d0, complex128: 0.93 0.6 @4008, complex64: 0.89 0.61 @cf0a, float16: 0.5 0.45 @f3ed, float32: 0.5 0.47 @f71e, float64: 0.5 0.45 @469c}
            values/small: {bfloat16: 0.49 0.44 @73e9, complex128: 1.3 0.52 @94e0, complex64: 1.4 0.56 @9297, float16: 0.5 0.46 @2166, float32: 0.5 0.45 @fd5f, float64: 0.5 0.44 @496b}
            values/subnormal: {float16: 0.47 0.44 @72d6}
            values/tails: {bfloat16: 0.49 0.45 @1b98, complex128: 1.4 0.62 @ddd5, complex64: 1.2 0.6 @9741, float16: 0.5 0.46 @04f6, float32: 0.5 0.45 @b8f4, float64: 0.49 0.44 @b6cc}
            values/typical: {bfloat16: 0.49 0.47 @4f09, complex128: 1.2 0.75 @fdd7, complex64: 0.94 0.68 @b7cb, float16: 0.47 0.44 @ccf1, float32: 0.49 0.46 @dc08, float64: 0.49 0.46 @301a}
            values/unit: {bfloat16: 0.5 0.44 @23ba, complex128: 1.2 0.56 @bd47, complex64: 1.3 0.65 @d0cf, float16: 0.5 0.46 @b3a8, float32: 0.5 0.43 @02cb, float64: 0.5 0.47 @05d7}
            values/whole-range: {bfloat16: 0.5 0.45 @0ff8, complex128: 0.5 0.43 @d0f9, complex64: 0.65 0.44 @4b91, float16: 0.5 0.46 @fe06, float32: 0.5 0.46 @e973, float64: 0.5 0.46 @716d}
          jit:
            gradient/landmarks: {complex128: 1.9 0.85 scaled @e414, complex64: 1.6 0.91 scaled @d8e2, float32: 1.4 0.9 scaled @f47f, float64: 2.1 0.65 scaled @822a}
            gradient/moderate: {complex128: 2.4 1.5 scaled @9fa2, complex64: 1.8 1.1 scaled @76fc, float32: 1.3 0.99 scaled @1bf8, float64: 2.1 1.5 scaled @6528}
            gradient/near-one: {complex128: 2.4 1.6 scaled @f4a4, complex64: 1.9 1.1 scaled @a059, float32: 1.3 1 scaled @6d83, float64: 2.4 1.1 scaled @d61e}
            gradient/small: {complex128: 3.6 1.9 scaled @18ea, complex64: 1.8 1.2 scaled @9e03, float32: 1.3 1 scaled @0940, float64: 2 1.5 scaled @a5c9}
            gradient/tails: {complex128: 2.4 1.7 scaled @5835, complex64: 2 1.4 scaled @b11b, float32: 1.2 1 scaled @33e9, float64: 2.3 1.6 scaled @0026}
            gradient/typical: {complex128: 2.2 1.7 scaled @458d, complex64: 1.9 1.4 scaled @97a3, float32: 1.2 1.1 scaled @a14f, float64: 2 1.7 scaled @934c}
            gradient/unit: {complex128: 2.1 1.7 scaled @1b56, complex64: 1.7 1.1 scaled @cd6d, float32: 1.4 0.99 scaled @03f6, float64: 2.4 0.88 scaled @a0e3}
            gradient/whole-range: {complex128: 2 0.9 scaled @15b9, complex64: 1.3 0.81 scaled @2827, float32: 1.3 0.92 scaled @1a42, float64: 2 1 scaled @08fc}
            special-values/special: {bfloat16: 0 0 @ec01, float16: 0.13 0.13 @9bd1, float32: 0 0 @39b9, float64: 0 0 @8d41}
            values/landmarks: {bfloat16: 0.49 0.41 @b5e8, complex128: 0.95 0.33 @8f76, complex64: 0.94 0.42 @f213, float16: 0.5 0.45 @7b0e, float32: 0.49 0.43 @dcc5, float64: 0.5 0.4 @ef25}
            values/moderate: {bfloat16: 0.5 0.45 @7ad0, complex128: 1.2 0.67 @d744, complex64: 1.2 0.7 @27d5, float16: 0.5 0.45 @967a, float32: 0.5 0.43 @5fe5, float64: 0.5 0.47 @629c}
            values/near-one: {bfloat16: 0.48 0.45 @b8ff, complex128: 1.3 0.53 @457f, complex64: 1.5 0.5 @2b15, float16: 0.5 0.44 @a71b, float32: 0.5 0.5 @bf80, float64: 0.5 0.48 @fae2}
            values/overflow-edge: {bfloat16: 0.49 0.25 @f3d0, complex128: 0.93 0.6 @4008, complex64: 0.89 0.61 @cf0a, float16: 0.5 0.45 @f3ed, float32: 0.5 0.47 @f71e, float64: 0.5 0.45 @469c}
            values/small: {bfloat16: 0.49 0.44 @73e9, complex128: 1.3 0.52 @94e0, complex64: 1.4 0.56 @9297, float16: 0.5 0.46 @2166, float32: 0.5 0.45 @fd5f, float64: 0.5 0.44 @496b}
            values/subnormal: {float16: 0.47 0.44 @72d6}
            values/tails: {bfloat16: 0.49 0.45 @1b98, complex128: 1.4 0.62 @ddd5, complex64: 1.2 0.6 @9741, float16: 0.5 0.46 @04f6, float32: 0.5 0.45 @b8f4, float64: 0.49 0.44 @b6cc}
            values/typical: {bfloat16: 0.49 0.47 @4f09, complex128: 1.2 0.75 @fdd7, complex64: 0.94 0.68 @b7cb, float16: 0.47 0.44 @ccf1, float32: 0.49 0.46 @dc08, float64: 0.49 0.46 @301a}
            values/unit: {bfloat16: 0.5 0.44 @23ba, complex128: 1.2 0.56 @bd47, complex64: 1.3 0.65 @d0cf, float16: 0.5 0.46 @b3a8, float32: 0.5 0.43 @02cb, float64: 0.5 0.47 @05d7}
            values/whole-range: {bfloat16: 0.5 0.45 @0ff8, complex128: 0.5 0.43 @d0f9, complex64: 0.65 0.44 @4b91, float16: 0.5 0.46 @fe06, float32: 0.5 0.46 @e973, float64: 0.5 0.46 @716d}
        cases:
          eager:
            bfloat16: 04aa0 098ab 19c60 26d35 299b3 32834 3648e 4718a 487ed 487fc 6778d 760cc 78ecb 8010a 8411e 8d978 9075e aee34 b6d53 c03c9 c2314 c3cd1 c4fef c7c6b d5474 d55f0 dadaf e615a e9ffb ef8ea f07a8 f56dc
            complex128: 05bc6 06a63 092b0 13ae5 18ad4 1e4b2 1e83e 28ef8 2aa31 32af3 385db 38817 47881 48b18 4b07b 4e2ce 5d707 64a50 6fb64 7863e 7c712 84bbf 96006 9724f 9de74 9fbf0 a2006 a2fff a6c9b a9c60 b03ff c372d c4063 c8b45 c9580 cd8d2 d051d d767c dcf08 e3074 ea561 eb835 f587a fbec9
            complex64: 09755 0b284 0d9e5 0e73b 0e907 15621 1635b 2267e 2d4f6 34ef7 3545a 37ab7 3ebac 3eec3 4375e 4a7be 519a8 5965d 62deb 67593 7e560 7e804 8b146 9501f 99fa2 9cf29 a8830 aa216 b3267 b809a c1d50 c8666 c90a1 ca403 ce9a6 d0fc0 d17b5 d5a7b e144a e46b6 ea13f f1184 f1725 f7fca ffeb4
            float16: 045e8 06df4 0e38b 0ec0e 15135 15bdd 19c09 1ccd2 1f26d 2a03f 2d7b1 34695 3cdb1 42c12 4b12c 586be 6bf55 70d9c 766c9 7aa5f 8c790 8da46 9495d a8407 bd492 bdb83 c9a13 cd36f dfb0f e1e37 e3239 e8298
            float32: 03756 0be06 0e4ea 10e1c 14766 18867 199f9 1a960 2a867 3bb0a 3d99d 4424f 447ec 4cbb7 51b47 5a1e1 6437d 6beb5 6d67f 6d873 6ff60 7c076 7e109 7e57d a504c a5ac3 a6c25 aa874 aab94 afec7 b376f b4615 b6002 b9c40 ba3b9 ba902 bad4b bc114 be550 c0e2a d757f dcfd1 df0c8 f502d f6981 f7095 faa74 fbf52 ff7ad
            float64: 0196f 09693 0b4d6 10f8a 12a6c 17c9c 1e829 21ce3 25596 4db6e 51b33 52cc5 535e0 551b7 5a2a6 5ac78 5cccf 5cfc8 60c13 61296 67a28 6d1ff 6e737 6ec5e 7802d 792bd 80493 855b8 888a3 90159 98989 acd42 afa5d b4d0d b4dcf b5b08 ca394 ded86 e15c3 e4b6c e63fe e96e1 ec511 f336c f66c7 fe042 fe4da
          jit:
            bfloat16: 19c60 299b3 3648e 4718a 6778d 760cc 8411e 8d978 9450f aee34 b6d53 c2314 c4fef d5474 d55f0 e615a f07a8
            complex128: 092b0 13ae5 18ad4 38817 48b18 4e2ce 5d707 75187 7863e 7c712 96006 9724f 9de74 9fbf0 a2fff c9580 d051d d767c db921 dcf08 e3074 ea561 eb835 fbec9
            complex64: 0b284 2267e 3545a 37ab7 4a7be 519a8 5965d 67593 745d5 7a84c 7e560 7e804 8b146 9501f 99fa2 a8830 b3267 b809a ce9a6 d0fc0 d5a7b e46b6 ea13f f1184 ffeb4
            float16: 0ec0e 15bdd 19c09 1ccd2 2d7b1 3cdb1 4b12c 6bf55 70d9c 766c9 7aa5f 8c790 8da46 a8407 b76e3 bd492 bdb83
            float32: 029f1 0e4ea 14766 18867 199f9 1a960 1d186 3bb0a 3d99d 4424f 51b47 5a1e1 6437d 6d67f 6d873 7c076 aab94 b376f b4615 bad4b bc114 be550 d757f dcfd1 df0c8 faa74 fbf52
            float64: 0e208 17c9c 1e829 21ce3 25596 4db6e 51b33 52cc5 535e0 5a2a6 5ac78 60c13 61296 67a28 6a5e5 792bd 80493 90159 98989 acd42 afa5d ca394 e4b6c e63fe ec511 f336c f66c7 fe042
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 79dfd2d9476f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex64: 0.12 0.12 @5bd8}
            every-gradient/typical: {complex64: 1.4 1 scaled @c2a0}
            forward-mode/moderate: {complex64: 1.8 0.94 scaled @d3ff, float32: 1.3 0.99 scaled @bd1d, float64: 2.1 1.5 scaled @d2a4}
            forward-mode/small: {complex64: 1.8 1 scaled @00a4, float32: 1.3 1 scaled @764e, float64: 2 1.5 scaled @fc47}
            forward-mode/tails: {complex64: 2 1.4 scaled @d974, float32: 1.2 1 scaled @ff7b, float64: 2.3 1.6 scaled @9e7a}
            forward-mode/typical: {complex64: 1.4 1 scaled @e050, float32: 1.2 1.1 scaled @cd85, float64: 2 1.7 scaled @9021}
            forward-mode/whole-range: {complex64: 5.3 1 scaled @36c8, float32: 18 1.1 scaled @ddba, float64: 2 1 scaled @c63a}
            forward-twice/moderate: {complex64: 3 1.7 scaled @3be4, float32: 2.6 1.7 scaled @e270, float64: 3.2 2.2 scaled @7787}
            forward-twice/small: {complex64: 3.3 2 scaled @f868, float32: 2.6 1.7 scaled @9a14, float64: 3.6 2.1 scaled @3417}
            forward-twice/tails: {complex64: 4 2.3 scaled @7a9a, float32: 2.5 1.5 scaled @d42b, float64: 2.6 2 scaled @2595}
            forward-twice/typical: {complex64: 2.3 1.8 scaled @f43a, float32: 1.9 1.6 scaled @08c1, float64: 2.3 1.9 scaled @3a56}
            gradient/landmarks: {complex64: 1.4 0.85 scaled @d8e2, float32: 1.4 0.9 scaled @f47f, float64: 2.1 0.65 scaled @822a}
            gradient/moderate: {complex64: 1.8 0.94 scaled @76fc, float32: 1.3 0.99 scaled @1bf8, float64: 2.1 1.5 scaled @6528}
            gradient/near-one: {complex64: 2.1 0.95 scaled @a059, float32: 1.3 1 scaled @6d83, float64: 2.4 1.1 scaled @d61e}
            gradient/small: {complex64: 1.8 1 scaled @9e03, float32: 1.3 1 scaled @0940, float64: 2 1.5 scaled @a5c9}
            gradient/tails: {complex64: 2 1.4 scaled @b11b, float32: 1.2 1 scaled @33e9, float64: 2.3 1.6 scaled @0026}
            gradient/typical: {complex64: 1.4 1 scaled @97a3, float32: 1.2 1.1 scaled @a14f, float64: 2 1.7 scaled @934c}
            gradient/unit: {complex64: 1.2 0.91 scaled @cd6d, float32: 1.4 0.99 scaled @03f6, float64: 2.4 0.88 scaled @a0e3}
            gradient/whole-range: {complex64: 6.2 1 scaled @2827, float32: 18 1.1 scaled @1a42, float64: 2 1 scaled @08fc}
            half-gradient/landmarks: {bfloat16: 4 0.65 @f915, float16: 4 0.64 @2dbc}
            half-gradient/moderate: {bfloat16: 1.2 0.77 @af0d, float16: 1.3 0.74 @d80b}
            half-gradient/near-one: {bfloat16: 1.2 0.59 @4032, float16: 1.3 0.6 @e4f8}
            half-gradient/small: {bfloat16: 1.2 0.68 @ce21, float16: 2.5 1 @b9fe}
            half-gradient/tails: {bfloat16: 1.2 0.78 @4acd, float16: 1.2 0.78 @644e}
            half-gradient/typical: {bfloat16: 0.86 0.59 @6581, float16: 0.83 0.76 @e1ba}
            half-gradient/unit: {bfloat16: 1.2 0.7 @a930, float16: 1.2 0.71 @b2bb}
            half-gradient/whole-range: {bfloat16: 1.2 0.86 @a765, float16: 3.1 1.1 @546c}
            scalar-path/moderate: {bfloat16: 0.46 0.44 @c105, complex64: 0.5 0.46 @110f, float16: 0.48 0.43 @2670, float32: 0.5 0.36 @4b6b, float64: 0.5 0.47 @f7d4}
            scalar-path/special: {bfloat16: 0.13 0.13 @7111, float16: 0.13 0.13 @59d5, float32: 0.12 0.12 @10c0, float64: 0.12 0.12 @721e}
            scalar-path/tails: {bfloat16: 0.49 0.46 @aae7, complex64: 0.5 0.42 @8aa6, float16: 0.5 0.47 @c807, float32: 0.5 0.49 @16d5, float64: 0.49 0.41 @c91f}
            scalar-path/whole-range: {bfloat16: 0.5 0.44 @6639, complex64: 0.47 0.46 @aafc, float16: 0.47 0.46 @c87e, float32: 0.46 0.44 @256c, float64: 0.5 0.48 @011c}
            second-derivative/moderate: {complex64: 3.3 1.9 scaled @587e, float32: 3 2 scaled @e6f9, float64: 3.2 2.2 scaled @654a}
            second-derivative/small: {complex64: 4.5 2.3 scaled @df6e, float32: 2.9 1.9 scaled @0e77, float64: 3.6 2.2 scaled @12b9}
            second-derivative/tails: {complex64: 4.1 2.5 scaled @0450, float32: 3 1.9 scaled @dc28, float64: 2.6 2.1 scaled @cee8}
            second-derivative/typical: {complex64: 3.5 1.9 scaled @2f93, float32: 2.5 1.9 scaled @f5b3, float64: 2.7 2.1 scaled @ae33}
            special-values/special: {bfloat16: 0.13 0.13 @ec01, float16: 0.13 0.13 @9bd1, float32: 0.12 0.12 @39b9, float64: 0.12 0.12 @8d41}
            values/landmarks: {bfloat16: 0.49 0.41 @b5e8, complex64: 0.5 0.37 @f213, float16: 0.5 0.45 @7b0e, float32: 0.49 0.43 @dcc5, float64: 0.5 0.4 @ef25}
            values/moderate: {bfloat16: 0.5 0.45 @7ad0, complex64: 0.5 0.42 @27d5, float16: 0.5 0.45 @967a, float32: 0.5 0.43 @5fe5, float64: 0.5 0.47 @629c}
            values/near-one: {bfloat16: 0.48 0.45 @b8ff, complex64: 0.5 0.39 @2b15, float16: 0.5 0.44 @a71b, float32: 0.5 0.5 @bf80, float64: 0.5 0.48 @fae2}
            values/overflow-edge: {bfloat16: 0.5 0.35 @f3d0, complex64: 0.49 0.41 @cf0a, float16: 0.5 0.45 @f3ed, float32: 0.5 0.45 @f71e, float64: 0.5 0.45 @469c}
            values/small: {bfloat16: 0.49 0.44 @73e9, complex64: 0.5 0.4 @9297, float16: 0.5 0.46 @2166, float32: 0.5 0.45 @fd5f, float64: 0.5 0.44 @496b}
            values/subnormal: {bfloat16: 0.49 0.47 @fec6, float16: 0.47 0.44 @72d6, float32: 0.43 0.41 @a91d, float64: 0.39 0.39 @9362}
            values/tails: {bfloat16: 0.49 0.45 @1b98, complex64: 0.5 0.39 @9741, float16: 0.5 0.46 @04f6, float32: 0.5 0.45 @b8f4, float64: 0.49 0.44 @b6cc}
            values/typical: {bfloat16: 0.49 0.47 @4f09, complex64: 0.49 0.43 @b7cb, float16: 0.47 0.44 @ccf1, float32: 0.49 0.46 @dc08, float64: 0.49 0.46 @301a}
            values/unit: {bfloat16: 0.5 0.44 @23ba, complex64: 0.5 0.44 @d0cf, float16: 0.5 0.46 @b3a8, float32: 0.5 0.43 @02cb, float64: 0.5 0.47 @05d7}
            values/whole-range: {bfloat16: 0.5 0.45 @0ff8, complex64: 0.5 0.43 @4b91, float16: 0.5 0.46 @fe06, float32: 0.5 0.46 @e973, float64: 0.5 0.46 @716d}
        cases:
          eager:
            bfloat16: 04aa0 098ab 19c60 26d35 299b3 32834 3648e 42305 4718a 487ed 487fc 6778d 6de0d 75592 760cc 78ecb 8010a 8411e 8d978 9075e 9615f aee34 b6d53 c03c9 c2314 c3cd1 c7c6b d5474 d55f0 dadaf e615a e9ffb ef8ea f56dc
            complex64: 09755 0b284 0d9e5 0e73b 0e907 1358b 14e66 15621 1635b 2267e 2d4f6 34ef7 3545a 37ab7 3ebac 3eec3 4375e 4a7be 519a8 58c01 5965d 5edfe 5f976 62deb 67593 7e560 7e804 8b146 9501f 99fa2 9cf29 a8830 aa216 aea88 b3267 c1d50 c8666 c90a1 ca403 ce9a6 d0fc0 d17b5 d5a7b e144a e46b6 ea594 f1725 f7fca ffeb4
            float16: 045e8 06df4 0e38b 0ec0e 15135 15bdd 19c09 1ccd2 1f26d 2a03f 2d7b1 34695 3cdb1 42c12 44261 4b12c 586be 6bf55 766c9 7aa5f 86cb0 8c790 9495d a8407 bd492 bdb83 c9a13 cd36f cedb2 d6092 dfb0f e1e37 e3239 e8298
            float32: 03756 0be06 0e4ea 10e1c 14766 18867 199f9 1a960 29429 2a867 2e002 306f4 3bb0a 3d99d 447ec 4cbb7 51b47 574ba 5a1e1 6437d 6beb5 6ccbf 6d67f 6d873 6ff60 7c076 7e109 7e57d a504c a5ac3 a60d5 a68cb a6c25 aa874 aab94 afec7 b376f b6002 b9c40 ba3b9 ba902 bad4b bc114 c0e2a d757f dcfd1 df0c8 f502d f6981 f7095 f8431 faa74 fbf52 ff7ad
            float64: 0196f 09693 0aa1a 0b4d6 10f8a 12a6c 17c9c 1e829 25596 33249 4b13a 4db6e 51b33 535e0 551b7 5726d 5a2a6 5ac78 5cccf 5cfc8 67a28 6d1ff 6e737 6ec5e 7802d 792bd 80493 855b8 877b9 888a3 8da38 90159 98989 acd42 afa5d b4d0d b4dcf b5b08 ba800 ca394 ded86 e15c3 e4b6c e63fe e96e1 ec511 f1139 f336c f66c7 fe042 fe4da
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 79dfd2d9476f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-special-values dtypes equal-elements every-gradient gradient inputs-unchanged output scalar-path strided structure structure-gradient values
            float32: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            complex-special-values/complex-special: {complex128: 0.12 0.12 @61e4, complex64: 0.12 0.12 @5bd8}
            every-gradient/typical: {complex128: 3 2.2 scaled @9f34, complex64: 3.2 2.5 scaled @c2a0}
            gradient/landmarks: {complex128: 3.2 1.9 scaled @e414, complex64: 2.5 1.5 scaled @d8e2, float32: 2.2 1.2 scaled @f47f, float64: 2.3 1.8 scaled @822a}
            gradient/moderate: {complex128: 3.6 2.5 scaled @9fa2, complex64: 3.9 2.4 scaled @76fc, float32: 2.4 1.5 scaled @1bf8, float64: 2.7 2 scaled @6528}
            gradient/near-one: {complex128: 4 2.4 scaled @f4a4, complex64: 3.4 2 scaled @a059, float32: 2.9 2 scaled @6d83, float64: 2.9 2 scaled @d61e}
            gradient/small: {complex128: 4.1 2.2 scaled @18ea, complex64: 3.6 2 scaled @9e03, float32: 2.3 1.6 scaled @0940, float64: 2.6 1.9 scaled @a5c9}
            gradient/tails: {complex128: 4.4 2.4 scaled @5835, complex64: 3.9 2.2 scaled @b11b, float32: 2.2 1.6 scaled @33e9, float64: 2.9 1.8 scaled @0026}
            gradient/typical: {complex128: 3 2.2 scaled @458d, complex64: 3.2 2.5 scaled @97a3, float32: 2.4 1.7 scaled @a14f, float64: 2.5 2 scaled @934c}
            gradient/unit: {complex128: 3.8 2.5 scaled @1b56, complex64: 3.3 2.3 scaled @cd6d, float32: 2.6 1.5 scaled @03f6, float64: 2.9 2.2 scaled @a0e3}
            gradient/whole-range: {complex128: 2.4 1.7 scaled @15b9, complex64: 2.6 1.5 scaled @2827, float32: 2.6 1.5 scaled @1a42, float64: 2.4 1.8 scaled @08fc}
            scalar-path/moderate: {complex128: 1.2 0.53 @f60e, complex64: 1.1 0.67 @110f, float32: 0.5 0.36 @4b6b, float64: 0.5 0.47 @f7d4}
            scalar-path/special: {float32: 0.12 0.12 @10c0, float64: 0.12 0.12 @721e}
            scalar-path/tails: {complex128: 1.4 0.56 @abd8, complex64: 0.78 0.53 @8aa6, float32: 0.5 0.49 @16d5, float64: 0.49 0.41 @c91f}
            scalar-path/whole-range: {complex128: 0.5 0.42 @e089, complex64: 0.53 0.46 @aafc, float32: 0.46 0.44 @256c, float64: 0.5 0.48 @011c}
            special-values/special: {float32: 0.12 0.12 @39b9, float64: 0.12 0.12 @8d41}
            values/landmarks: {complex128: 0.95 0.33 @8f76, complex64: 0.94 0.41 @f213, float32: 0.49 0.43 @dcc5, float64: 0.5 0.4 @ef25}
            values/moderate: {complex128: 1.6 0.66 @d744, complex64: 1.6 0.76 @27d5, float32: 0.5 0.43 @5fe5, float64: 0.5 0.47 @629c}
            values/near-one: {complex128: 1.3 0.53 @457f, complex64: 1.5 0.5 @2b15, float32: 0.5 0.5 @bf80, float64: 0.5 0.48 @fae2}
            values/overflow-edge: {complex128: 0.93 0.52 @4008, complex64: 0.89 0.56 @cf0a, float32: 0.5 0.45 @f71e, float64: 0.5 0.45 @469c}
            values/small: {complex128: 1.3 0.49 @94e0, complex64: 1.4 0.56 @9297, float32: 0.5 0.45 @fd5f, float64: 0.5 0.44 @496b}
            values/subnormal: {float32: 0.43 0.41 @a91d, float64: 0.39 0.39 @9362}
            values/tails: {complex128: 1.4 0.62 @ddd5, complex64: 1.2 0.59 @9741, float32: 0.5 0.45 @b8f4, float64: 0.49 0.44 @b6cc}
            values/typical: {complex128: 1.2 0.75 @fdd7, complex64: 1.3 0.98 @b7cb, float32: 0.49 0.46 @dc08, float64: 0.49 0.46 @301a}
            values/unit: {complex128: 1.3 0.61 @bd47, complex64: 1.3 0.68 @d0cf, float32: 0.5 0.43 @02cb, float64: 0.5 0.47 @05d7}
            values/whole-range: {complex128: 0.5 0.42 @d0f9, complex64: 0.65 0.43 @4b91, float32: 0.5 0.46 @e973, float64: 0.5 0.46 @716d}
          static to_static:
            gradient/landmarks: {complex128: 3.2 1.9 scaled @e414, complex64: 2.5 1.5 scaled @d8e2, float32: 2.2 1.2 scaled @f47f, float64: 2.3 1.8 scaled @822a}
            gradient/moderate: {complex128: 3.6 2.5 scaled @9fa2, complex64: 3.9 2.4 scaled @76fc, float32: 2.4 1.5 scaled @1bf8, float64: 2.7 2 scaled @6528}
            gradient/near-one: {complex128: 4 2.4 scaled @f4a4, complex64: 3.4 2 scaled @a059, float32: 2.9 2 scaled @6d83, float64: 2.9 2 scaled @d61e}
            gradient/small: {complex128: 4.1 2.2 scaled @18ea, complex64: 3.6 2 scaled @9e03, float32: 2.3 1.6 scaled @0940, float64: 2.6 1.9 scaled @a5c9}
            gradient/tails: {complex128: 4.4 2.4 scaled @5835, complex64: 3.9 2.2 scaled @b11b, float32: 2.2 1.6 scaled @33e9, float64: 2.9 1.8 scaled @0026}
            gradient/typical: {complex128: 3 2.2 scaled @458d, complex64: 3.2 2.5 scaled @97a3, float32: 2.4 1.7 scaled @a14f, float64: 2.5 2 scaled @934c}
            gradient/unit: {complex128: 3.8 2.5 scaled @1b56, complex64: 3.3 2.3 scaled @cd6d, float32: 2.6 1.5 scaled @03f6, float64: 2.9 2.2 scaled @a0e3}
            gradient/whole-range: {complex128: 2.4 1.7 scaled @15b9, complex64: 2.6 1.5 scaled @2827, float32: 2.6 1.5 scaled @1a42, float64: 2.4 1.8 scaled @08fc}
            special-values/special: {float32: 0.12 0.12 @39b9, float64: 0.12 0.12 @8d41}
            values/landmarks: {complex128: 0.95 0.33 @8f76, complex64: 0.94 0.41 @f213, float32: 0.49 0.43 @dcc5, float64: 0.5 0.4 @ef25}
            values/moderate: {complex128: 1.6 0.66 @d744, complex64: 1.6 0.76 @27d5, float32: 0.5 0.43 @5fe5, float64: 0.5 0.47 @629c}
            values/near-one: {complex128: 1.3 0.53 @457f, complex64: 1.5 0.5 @2b15, float32: 0.5 0.5 @bf80, float64: 0.5 0.48 @fae2}
            values/overflow-edge: {complex128: 0.93 0.52 @4008, complex64: 0.89 0.56 @cf0a, float32: 0.5 0.45 @f71e, float64: 0.5 0.45 @469c}
            values/small: {complex128: 1.3 0.49 @94e0, complex64: 1.4 0.56 @9297, float32: 0.5 0.45 @fd5f, float64: 0.5 0.44 @496b}
            values/subnormal: {float32: 0.43 0.41 @a91d, float64: 0.39 0.39 @9362}
            values/tails: {complex128: 1.4 0.62 @ddd5, complex64: 1.2 0.59 @9741, float32: 0.5 0.45 @b8f4, float64: 0.49 0.44 @b6cc}
            values/typical: {complex128: 1.2 0.75 @fdd7, complex64: 1.3 0.98 @b7cb, float32: 0.49 0.46 @dc08, float64: 0.49 0.46 @301a}
            values/unit: {complex128: 1.3 0.61 @bd47, complex64: 1.3 0.68 @d0cf, float32: 0.5 0.43 @02cb, float64: 0.5 0.47 @05d7}
            values/whole-range: {complex128: 0.5 0.42 @d0f9, complex64: 0.65 0.43 @4b91, float32: 0.5 0.46 @e973, float64: 0.5 0.46 @716d}
        cases:
          dynamic:
            complex128: 05bc6 065fe 06a63 092b0 13ae5 18ad4 1e4b2 1e83e 1ebd2 28ef8 2a4f2 2aa31 32af3 385db 38817 47881 48b18 4b07b 4e2ce 50f3a 5d707 64a50 68946 6fb64 7863e 7c712 83674 84bbf 9724f 9de74 9fbf0 a2006 a2fff a6c9b a9c60 b03ff c372d c4063 c8b45 c9580 cd8d2 ce040 d051d d767c db584 e3074 ea561 eb835 f587a f59a0
            complex64: 09755 0b284 0d9e5 0e73b 0e907 1358b 14e66 15621 1635b 2267e 2d4f6 34ef7 3545a 37ab7 3ebac 3eec3 4375e 43cb6 4a7be 519a8 58c01 5965d 5edfe 5f976 62deb 67593 7e560 7e804 8b146 9501f 99fa2 9cf29 a8830 aa216 aea88 b3267 c1d50 c8666 c90a1 ca403 ce9a6 d0fc0 d17b5 d5a7b e144a e46b6 ea594 f1725 f7fca ffeb4
            float32: 03756 0be06 0e4ea 10e1c 14766 18867 199f9 1a960 29429 2a867 2e002 306f4 3bb0a 3d99d 447ec 4cbb7 51b47 574ba 5a1e1 6437d 6beb5 6ccbf 6d67f 6d873 6ff60 7c076 7e109 7e57d a504c a5ac3 a60d5 a68cb a6c25 aa874 aab94 afec7 b376f b6002 b9c40 ba3b9 ba902 bad4b bc114 c0e2a d757f dcfd1 df0c8 f502d f6981 f7095 f8431 faa74 fbf52 ff7ad
            float64: 0196f 09693 0aa1a 0b4d6 10f8a 12a6c 17c9c 1e829 25596 33249 36318 4b13a 4db6e 51b33 535e0 551b7 5726d 5a2a6 5ac78 5cccf 5cfc8 67a28 6d1ff 6e737 6ec5e 7802d 792bd 80493 855b8 877b9 888a3 8da38 90159 98989 acd42 afa5d b4d0d b4dcf b5b08 ba800 ca394 ded86 e15c3 e4b6c e63fe e96e1 ec511 f1139 f336c f66c7 fe042 fe4da
          static to_static:
            complex128: 065fe 092b0 13ae5 18ad4 38817 48b18 4e2ce 5d707 75187 7863e 7c712 96006 9724f 9de74 9fbf0 a2fff c9580 d051d d767c db921 dcf08 e3074 ea561 eb835 fbec9
            complex64: 0b284 2267e 3545a 37ab7 43cb6 4a7be 519a8 5965d 67593 745d5 7a84c 7e560 7e804 8b146 9501f 99fa2 a8830 b3267 b809a ce9a6 d0fc0 d5a7b e46b6 ea13f f1184 ffeb4
            float32: 029f1 0e4ea 14766 18867 199f9 1a960 1d186 3bb0a 3d99d 4424f 51b47 5a1e1 6437d 6d67f 6d873 7c076 aab94 b376f b4615 ba902 bad4b bc114 be550 d757f dcfd1 df0c8 faa74 fbf52
            float64: 0e208 17c9c 1e829 21ce3 25596 36318 4db6e 51b33 52cc5 535e0 5a2a6 5ac78 60c13 61296 67a28 6a5e5 792bd 80493 90159 98989 acd42 afa5d ca394 e4b6c e63fe ec511 f336c f66c7 fe042
        failing:
          complex-special-values/complex-special: {dynamic: {complex128: '@61e49bb1 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMBglISzMwAeGBdgetwUjx51AD6PEyGk/0AUqxtbG1AA==', complex64: '@5bd8fa57 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMRgEYpKUZmIDwULN/oN09CkYBCJCbDpVia2NrAQ=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 79dfd2d9476f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.12 0.12 @61e4, complex64: 0.12 0.12 @5bd8}
            scalar-path/moderate: {complex128: 1.2 0.47 @f60e, complex64: 1.1 0.65 @110f, float16: 0.48 0.43 @2670, float32: 0.5 0.36 @4b6b, float64: 0.5 0.47 @f7d4}
            scalar-path/special: {float16: 0.13 0.13 @59d5, float32: 0.12 0.12 @10c0, float64: 0.12 0.12 @721e}
            scalar-path/tails: {complex128: 1.4 0.56 @abd8, complex64: 0.78 0.53 @8aa6, float16: 0.5 0.47 @c807, float32: 0.5 0.49 @16d5, float64: 0.49 0.41 @c91f}
            scalar-path/whole-range: {complex128: 0.5 0.42 @e089, complex64: 0.53 0.46 @aafc, float16: 0.47 0.46 @c87e, float32: 0.46 0.44 @256c, float64: 0.5 0.48 @011c}
            special-values/special: {float16: 0.13 0.13 @9bd1, float32: 0.12 0.12 @39b9, float64: 0.12 0.12 @8d41}
            values/landmarks: {complex128: 0.95 0.33 @8f76, complex64: 0.94 0.41 @f213, float16: 0.5 0.45 @7b0e, float32: 0.49 0.43 @dcc5, float64: 0.5 0.4 @ef25}
            values/moderate: {complex128: 1.2 0.63 @d744, complex64: 1.6 0.71 @27d5, float16: 0.5 0.45 @967a, float32: 0.5 0.43 @5fe5, float64: 0.5 0.47 @629c}
            values/near-one: {complex128: 1.3 0.53 @457f, complex64: 1.5 0.5 @2b15, float16: 0.5 0.44 @a71b, float32: 0.5 0.5 @bf80, float64: 0.5 0.48 @fae2}
            values/overflow-edge: {complex128: 0.93 0.52 @4008, complex64: 0.89 0.56 @cf0a, float16: 0.5 0.45 @f3ed, float32: 0.5 0.45 @f71e, float64: 0.5 0.45 @469c}
            values/small: {complex128: 1.3 0.49 @94e0, complex64: 1.4 0.56 @9297, float16: 0.5 0.46 @2166, float32: 0.5 0.45 @fd5f, float64: 0.5 0.44 @496b}
            values/subnormal: {float16: 0.47 0.44 @72d6, float32: 0.43 0.41 @a91d, float64: 0.39 0.39 @9362}
            values/tails: {complex128: 1.4 0.62 @ddd5, complex64: 1.2 0.59 @9741, float16: 0.5 0.46 @04f6, float32: 0.5 0.45 @b8f4, float64: 0.49 0.44 @b6cc}
            values/typical: {complex128: 1.2 0.75 @fdd7, complex64: 1.1 0.79 @b7cb, float16: 0.47 0.44 @ccf1, float32: 0.49 0.46 @dc08, float64: 0.49 0.46 @301a}
            values/unit: {complex128: 1 0.59 @bd47, complex64: 1.3 0.64 @d0cf, float16: 0.5 0.46 @b3a8, float32: 0.5 0.43 @02cb, float64: 0.5 0.47 @05d7}
            values/whole-range: {complex128: 0.5 0.42 @d0f9, complex64: 0.65 0.43 @4b91, float16: 0.5 0.46 @fe06, float32: 0.5 0.46 @e973, float64: 0.5 0.46 @716d}
        cases:
          eager:
            complex128: 05bc6 06a63 092b0 13ae5 18ad4 1e4b2 1e83e 1ebd2 28ef8 2a4f2 2aa31 32af3 385db 38817 47881 48b18 4b07b 4e2ce 50f3a 5d707 64a50 68946 6fb64 7863e 7c712 83674 84bbf 9724f 9de74 9fbf0 a2006 a2fff a6c9b a9c60 b03ff c372d c4063 c8b45 c9580 cd8d2 ce040 d051d d767c db584 e3074 ea561 eb835 f587a f59a0
            complex64: 09755 0b284 0d9e5 0e73b 0e907 1358b 14e66 15621 1635b 2267e 2d4f6 34ef7 3545a 37ab7 3ebac 3eec3 4375e 4a7be 519a8 58c01 5965d 5edfe 5f976 62deb 67593 7e560 7e804 8b146 9501f 99fa2 9cf29 a8830 aa216 aea88 b3267 c1d50 c8666 c90a1 ca403 ce9a6 d0fc0 d17b5 d5a7b e144a e46b6 ea594 f1725 f7fca ffeb4
            float16: 045e8 06df4 0e38b 0ec0e 15135 15bdd 19c09 1ccd2 1f26d 2a03f 2d7b1 34695 3cdb1 42c12 44261 4b12c 586be 6bf55 766c9 7aa5f 86cb0 8c790 9495d a8407 bd492 bdb83 c9a13 cd36f cedb2 d6092 dfb0f e1e37 e3239 e8298
            float32: 03756 0be06 0e4ea 10e1c 14766 18867 199f9 1a960 29429 2a867 2e002 306f4 3bb0a 3d99d 447ec 4cbb7 51b47 574ba 5a1e1 6437d 6beb5 6ccbf 6d67f 6d873 6ff60 7c076 7e109 7e57d a504c a5ac3 a60d5 a68cb a6c25 aa874 aab94 afec7 b376f b6002 b9c40 ba3b9 ba902 bad4b bc114 c0e2a d757f dcfd1 df0c8 f502d f6981 f7095 f8431 faa74 fbf52 ff7ad
            float64: 0196f 09693 0aa1a 0b4d6 10f8a 12a6c 17c9c 1e829 25596 33249 4b13a 4db6e 51b33 535e0 551b7 5726d 5a2a6 5ac78 5cccf 5cfc8 67a28 6d1ff 6e737 6ec5e 7802d 792bd 80493 855b8 877b9 888a3 8da38 90159 98989 acd42 afa5d b4d0d b4dcf b5b08 ba800 ca394 ded86 e15c3 e4b6c e63fe e96e1 ec511 f1139 f336c f66c7 fe042 fe4da
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 79dfd2d9476f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0 0 @61e4, complex64: 0 0 @5bd8}
            every-gradient/typical: {complex128: 3 2.2 scaled @9f34, complex64: 2.3 2.1 scaled @c2a0}
            forward-mode/moderate: {complex128: 2.9 2.3 scaled @c70e, complex64: 3.5 2.3 scaled @d3ff, float32: 3.8 2.5 scaled @bd1d, float64: 2.7 2 scaled @d2a4}
            forward-mode/small: {complex128: 4.1 2.2 scaled @7e57, complex64: 3.6 2 scaled @00a4, float32: 3.7 2.3 scaled @764e, float64: 2.6 1.9 scaled @fc47}
            forward-mode/tails: {complex128: 4.4 2.4 scaled @f980, complex64: 3.9 2.1 scaled @d974, float32: 3.9 2.3 scaled @ff7b, float64: 2.9 1.8 scaled @9e7a}
            forward-mode/typical: {complex128: 3 2.2 scaled @a1f0, complex64: 2.3 2.1 scaled @e050, float32: 2.8 2.2 scaled @cd85, float64: 2.5 2 scaled @9021}
            forward-mode/whole-range: {complex128: 2.4 1.7 scaled @5cc0, complex64: 1.8 1.2 scaled @36c8, float32: 4.1 1.9 scaled @ddba, float64: 2.4 1.8 scaled @c63a}
            forward-twice/moderate: {complex128: 6.5 3.2 scaled @81e3, complex64: 4.7 3.3 scaled @3be4, float32: 6 3.6 scaled @e270, float64: 3.6 2.5 scaled @7787}
            forward-twice/small: {complex128: 5.1 3.3 scaled @a414, complex64: 4.8 2.9 scaled @f868, float32: 5.5 3.4 scaled @9a14, float64: 3.8 2.3 scaled @3417}
            forward-twice/tails: {complex128: 4.6 3.6 scaled @1ddb, complex64: 5.4 3.4 scaled @7a9a, float32: 5.5 3.6 scaled @d42b, float64: 4.6 2.1 scaled @2595}
            forward-twice/typical: {complex128: 4.4 3 scaled @5e51, complex64: 4.1 3.4 scaled @f43a, float32: 3.7 3.1 scaled @08c1, float64: 4.5 2.3 scaled @3a56}
            gradient/landmarks: {complex128: 3.2 1.9 scaled @e414, complex64: 2.5 1.5 scaled @d8e2, float32: 4.5 2 scaled @f47f, float64: 2.3 1.8 scaled @822a}
            gradient/moderate: {complex128: 2.9 2.3 scaled @9fa2, complex64: 3.5 2.3 scaled @76fc, float32: 3.8 2.5 scaled @1bf8, float64: 2.7 2 scaled @6528}
            gradient/near-one: {complex128: 4 2.4 scaled @f4a4, complex64: 3.4 2 scaled @a059, float32: 3.6 2.3 scaled @6d83, float64: 2.9 2 scaled @d61e}
            gradient/small: {complex128: 4.1 2.2 scaled @18ea, complex64: 3.6 2 scaled @9e03, float32: 3.7 2.3 scaled @0940, float64: 2.6 1.9 scaled @a5c9}
            gradient/tails: {complex128: 4.4 2.4 scaled @5835, complex64: 3.9 2.1 scaled @b11b, float32: 3.9 2.3 scaled @33e9, float64: 2.9 1.8 scaled @0026}
            gradient/typical: {complex128: 3 2.2 scaled @458d, complex64: 2.3 2.1 scaled @97a3, float32: 2.8 2.2 scaled @a14f, float64: 2.5 2 scaled @934c}
            gradient/unit: {complex128: 3.6 2.3 scaled @1b56, complex64: 3.3 2.2 scaled @cd6d, float32: 4.2 2.7 scaled @03f6, float64: 2.9 2.2 scaled @a0e3}
            gradient/whole-range: {complex128: 2.4 1.7 scaled @15b9, complex64: 1.8 1.2 scaled @2827, float32: 4.1 1.9 scaled @1a42, float64: 2.4 1.8 scaled @08fc}
            half-gradient/landmarks: {bfloat16: 1.5 1.1 @f915, float16: 1.6 1.1 @2dbc}
            half-gradient/moderate: {bfloat16: 1.4 1 @af0d, float16: 1.6 1 @d80b}
            half-gradient/near-one: {bfloat16: 1.4 0.95 @4032, float16: 1.5 0.98 @e4f8}
            half-gradient/small: {bfloat16: 1.5 1.1 @ce21, float16: 1.6 1.2 @b9fe}
            half-gradient/tails: {bfloat16: 1.5 1.2 @4acd, float16: 1.6 1.1 @644e}
            half-gradient/typical: {bfloat16: 1.3 1.2 @6581, float16: 1.3 1.1 @e1ba}
            half-gradient/unit: {bfloat16: 1.5 1.1 @a930, float16: 1.6 1.2 @b2bb}
            half-gradient/whole-range: {bfloat16: 1.5 1.2 @a765, float16: 1.5 1.1 @546c}
            scalar-path/moderate: {bfloat16: 0.46 0.44 @c105, complex128: 1.2 0.47 @f60e, complex64: 1.1 0.65 @110f, float16: 0.48 0.43 @2670, float32: 0.5 0.36 @4b6b, float64: 0.5 0.47 @f7d4}
            scalar-path/special: {bfloat16: 0 0 @7111, float16: 0.13 0.13 @59d5, float32: 0 0 @10c0, float64: 0 0 @721e}
            scalar-path/tails: {bfloat16: 0.49 0.46 @aae7, complex128: 1.4 0.56 @abd8, complex64: 0.78 0.53 @8aa6, float16: 0.5 0.47 @c807, float32: 0.5 0.49 @16d5, float64: 0.49 0.41 @c91f}
            scalar-path/whole-range: {bfloat16: 0.5 0.44 @6639, complex128: 0.5 0.42 @e089, complex64: 0.53 0.46 @aafc, float16: 0.47 0.46 @c87e, float32: 0.46 0.44 @256c, float64: 0.5 0.48 @011c}
            second-derivative/moderate: {complex128: 6.5 3.2 scaled @6e6c, complex64: 4.7 3.3 scaled @587e, float32: 6 3.6 scaled @e6f9, float64: 3.6 2.5 scaled @654a}
            second-derivative/small: {complex128: 5.1 3.3 scaled @a35f, complex64: 4.8 2.9 scaled @df6e, float32: 5.5 3.4 scaled @0e77, float64: 3.8 2.3 scaled @12b9}
            second-derivative/tails: {complex128: 4.6 3.6 scaled @c656, complex64: 5.4 3.4 scaled @0450, float32: 5.5 3.6 scaled @dc28, float64: 4.6 2.1 scaled @cee8}
            second-derivative/typical: {complex128: 4.4 3 scaled @b27a, complex64: 4.1 3.4 scaled @2f93, float32: 3.7 3.1 scaled @f5b3, float64: 4.5 2.3 scaled @ae33}
            special-values/special: {bfloat16: 0 0 @ec01, float16: 0.13 0.13 @9bd1, float32: 0.5 0.5 @39b9, float64: 0 0 @8d41}
            values/landmarks: {bfloat16: 0.49 0.41 @b5e8, complex128: 0.95 0.33 @8f76, complex64: 0.94 0.42 @f213, float16: 0.5 0.45 @7b0e, float32: 1.3 1 @dcc5, float64: 0.5 0.4 @ef25}
            values/moderate: {bfloat16: 0.5 0.45 @7ad0, complex128: 1.2 0.63 @d744, complex64: 1.6 0.71 @27d5, float16: 0.5 0.45 @967a, float32: 1.4 0.77 @5fe5, float64: 0.5 0.47 @629c}
            values/near-one: {bfloat16: 0.48 0.45 @b8ff, complex128: 1.3 0.53 @457f, complex64: 1.5 0.5 @2b15, float16: 0.5 0.44 @a71b, float32: 1.5 1 @bf80, float64: 0.5 0.48 @fae2}
            values/overflow-edge: {bfloat16: 0.51 0.25 @f3d0, complex128: 0.93 0.6 @4008, complex64: 0.89 0.61 @cf0a, float16: 0.5 0.45 @f3ed, float32: 2000 1100 @f71e, float64: 0.5 0.45 @469c}
            values/small: {bfloat16: 0.49 0.44 @73e9, complex128: 1.3 0.49 @94e0, complex64: 1.4 0.56 @9297, float16: 0.5 0.46 @2166, float32: 1.6 0.81 @fd5f, float64: 0.5 0.44 @496b}
            values/subnormal: {float16: 0.47 0.44 @72d6}
            values/tails: {bfloat16: 0.49 0.45 @1b98, complex128: 1.4 0.62 @ddd5, complex64: 1.2 0.59 @9741, float16: 0.5 0.46 @04f6, float32: 1.4 0.81 @b8f4, float64: 0.49 0.44 @b6cc}
            values/typical: {bfloat16: 0.49 0.47 @4f09, complex128: 1.2 0.75 @fdd7, complex64: 1.1 0.79 @b7cb, float16: 0.47 0.44 @ccf1, float32: 1.5 0.69 @dc08, float64: 0.49 0.46 @301a}
            values/unit: {bfloat16: 0.5 0.44 @23ba, complex128: 1 0.59 @bd47, complex64: 1.3 0.64 @d0cf, float16: 0.5 0.46 @b3a8, float32: 1.6 0.81 @02cb, float64: 0.5 0.47 @05d7}
            values/whole-range: {bfloat16: 0.5 0.45 @0ff8, complex128: 0.5 0.43 @d0f9, complex64: 3 0.44 @4b91, float16: 0.5 0.46 @fe06, float32: 2800 0.96 @e973, float64: 0.5 0.46 @716d}
          tf.function:
            gradient/landmarks: {complex128: 3.2 1.9 scaled @e414, complex64: 2.5 1.5 scaled @d8e2, float32: 4.5 2 scaled @f47f, float64: 2.3 1.8 scaled @822a}
            gradient/moderate: {complex128: 2.9 2.3 scaled @9fa2, complex64: 3.5 2.3 scaled @76fc, float32: 3.8 2.5 scaled @1bf8, float64: 2.7 2 scaled @6528}
            gradient/near-one: {complex128: 4 2.4 scaled @f4a4, complex64: 3.4 2 scaled @a059, float32: 3.6 2.3 scaled @6d83, float64: 2.9 2 scaled @d61e}
            gradient/small: {complex128: 4.1 2.2 scaled @18ea, complex64: 3.6 2 scaled @9e03, float32: 3.7 2.3 scaled @0940, float64: 2.6 1.9 scaled @a5c9}
            gradient/tails: {complex128: 4.4 2.4 scaled @5835, complex64: 3.9 2.1 scaled @b11b, float32: 3.9 2.3 scaled @33e9, float64: 2.9 1.8 scaled @0026}
            gradient/typical: {complex128: 3 2.2 scaled @458d, complex64: 2.3 2.1 scaled @97a3, float32: 2.8 2.2 scaled @a14f, float64: 2.5 2 scaled @934c}
            gradient/unit: {complex128: 3.6 2.3 scaled @1b56, complex64: 3.3 2.2 scaled @cd6d, float32: 4.2 2.7 scaled @03f6, float64: 2.9 2.2 scaled @a0e3}
            gradient/whole-range: {complex128: 2.4 1.7 scaled @15b9, complex64: 1.8 1.2 scaled @2827, float32: 4.1 1.9 scaled @1a42, float64: 2.4 1.8 scaled @08fc}
            special-values/special: {bfloat16: 0 0 @ec01, float16: 0.13 0.13 @9bd1, float32: 0.5 0.5 @39b9, float64: 0 0 @8d41}
            values/landmarks: {bfloat16: 0.49 0.41 @b5e8, complex128: 0.95 0.33 @8f76, complex64: 0.94 0.42 @f213, float16: 0.5 0.45 @7b0e, float32: 1.3 1 @dcc5, float64: 0.5 0.4 @ef25}
            values/moderate: {bfloat16: 0.5 0.45 @7ad0, complex128: 1.2 0.63 @d744, complex64: 1.6 0.71 @27d5, float16: 0.5 0.45 @967a, float32: 1.4 0.77 @5fe5, float64: 0.5 0.47 @629c}
            values/near-one: {bfloat16: 0.48 0.45 @b8ff, complex128: 1.3 0.53 @457f, complex64: 1.5 0.5 @2b15, float16: 0.5 0.44 @a71b, float32: 1.5 1 @bf80, float64: 0.5 0.48 @fae2}
            values/overflow-edge: {bfloat16: 0.51 0.25 @f3d0, complex128: 0.93 0.6 @4008, complex64: 0.89 0.61 @cf0a, float16: 0.5 0.45 @f3ed, float32: 2000 1100 @f71e, float64: 0.5 0.45 @469c}
            values/small: {bfloat16: 0.49 0.44 @73e9, complex128: 1.3 0.49 @94e0, complex64: 1.4 0.56 @9297, float16: 0.5 0.46 @2166, float32: 1.6 0.81 @fd5f, float64: 0.5 0.44 @496b}
            values/subnormal: {float16: 0.47 0.44 @72d6}
            values/tails: {bfloat16: 0.49 0.45 @1b98, complex128: 1.4 0.62 @ddd5, complex64: 1.2 0.59 @9741, float16: 0.5 0.46 @04f6, float32: 1.4 0.81 @b8f4, float64: 0.49 0.44 @b6cc}
            values/typical: {bfloat16: 0.49 0.47 @4f09, complex128: 1.2 0.75 @fdd7, complex64: 1.1 0.79 @b7cb, float16: 0.47 0.44 @ccf1, float32: 1.5 0.69 @dc08, float64: 0.49 0.46 @301a}
            values/unit: {bfloat16: 0.5 0.44 @23ba, complex128: 1 0.59 @bd47, complex64: 1.3 0.64 @d0cf, float16: 0.5 0.46 @b3a8, float32: 1.6 0.81 @02cb, float64: 0.5 0.47 @05d7}
            values/whole-range: {bfloat16: 0.5 0.45 @0ff8, complex128: 0.5 0.43 @d0f9, complex64: 3 0.44 @4b91, float16: 0.5 0.46 @fe06, float32: 2800 0.96 @e973, float64: 0.5 0.46 @716d}
        cases:
          eager:
            bfloat16: 04aa0 098ab 19c60 26d35 299b3 32834 3648e 42305 4718a 487ed 487fc 6778d 6de0d 75592 760cc 78ecb 8010a 8411e 8d978 9075e 9615f aee34 b6d53 c03c9 c2314 c3cd1 c7c6b d5474 d55f0 dadaf e615a e9ffb ef8ea f56dc
            complex128: 05bc6 06a63 092b0 13ae5 18ad4 1e4b2 1e83e 1ebd2 28ef8 2a4f2 2aa31 32af3 385db 38817 47881 48b18 4b07b 4e2ce 50f3a 5d707 64a50 68946 6fb64 7863e 7c712 83674 84bbf 9724f 9de74 9fbf0 a2006 a2fff a6c9b a9c60 b03ff c372d c4063 c8b45 c9580 cd8d2 ce040 d051d d767c db584 e3074 ea561 eb835 f587a f59a0
            complex64: 09755 0b284 0d9e5 0e73b 0e907 1358b 14e66 15621 1635b 2267e 2d4f6 34ef7 3545a 37ab7 3ebac 3eec3 4375e 4a7be 519a8 58c01 5965d 5edfe 5f976 62deb 67593 7e560 7e804 8b146 9501f 99fa2 9cf29 a8830 aa216 aea88 b3267 c1d50 c8666 c90a1 ca403 ce9a6 d0fc0 d17b5 d5a7b e144a e46b6 ea594 f1725 f7fca ffeb4
            float16: 045e8 06df4 0e38b 0ec0e 15135 15bdd 19c09 1ccd2 1f26d 2a03f 2d7b1 34695 3cdb1 42c12 44261 4b12c 586be 6bf55 766c9 7aa5f 86cb0 8c790 9495d a8407 bd492 bdb83 c9a13 cd36f cedb2 d6092 dfb0f e1e37 e3239 e8298
            float32: 03756 0be06 0e4ea 10e1c 14766 18867 199f9 1a960 29429 2a867 2e002 306f4 3bb0a 3d99d 447ec 4cbb7 51b47 574ba 5a1e1 6437d 6beb5 6ccbf 6d67f 6d873 6ff60 7c076 7e109 7e57d a504c a5ac3 a60d5 a68cb a6c25 aa874 aab94 afec7 b376f b6002 b9c40 ba3b9 ba902 bad4b bc114 c0e2a d757f dcfd1 df0c8 f502d f6981 f7095 f8431 faa74 fbf52 ff7ad
            float64: 0196f 09693 0aa1a 0b4d6 10f8a 12a6c 17c9c 1e829 25596 33249 4b13a 4db6e 51b33 535e0 551b7 5726d 5a2a6 5ac78 5cccf 5cfc8 67a28 6d1ff 6e737 6ec5e 7802d 792bd 80493 855b8 877b9 888a3 8da38 90159 98989 acd42 afa5d b4d0d b4dcf b5b08 ba800 ca394 ded86 e15c3 e4b6c e63fe e96e1 ec511 f1139 f336c f66c7 fe042 fe4da
          tf.function:
            bfloat16: 19c60 299b3 3648e 4718a 6778d 760cc 8411e 8d978 9450f aee34 b6d53 c2314 c4fef d5474 d55f0 e615a f07a8
            complex128: 092b0 13ae5 18ad4 38817 48b18 4e2ce 5d707 75187 7863e 7c712 96006 9724f 9de74 9fbf0 a2fff c9580 d051d d767c db921 dcf08 e3074 ea561 eb835 fbec9
            complex64: 0b284 2267e 3545a 37ab7 4a7be 519a8 5965d 67593 745d5 7a84c 7e560 7e804 8b146 9501f 99fa2 a8830 b3267 b809a ce9a6 d0fc0 d5a7b e46b6 ea13f f1184 ffeb4
            float16: 0ec0e 15bdd 19c09 1ccd2 2d7b1 3cdb1 4b12c 6bf55 70d9c 766c9 7aa5f 8c790 8da46 a8407 b76e3 bd492 bdb83
            float32: 029f1 0e4ea 14766 18867 199f9 1a960 1d186 3bb0a 3d99d 4424f 51b47 5a1e1 6437d 6d67f 6d873 7c076 aab94 b376f b4615 bad4b bc114 be550 d757f dcfd1 df0c8 faa74 fbf52
            float64: 0e208 17c9c 1e829 21ce3 25596 4db6e 51b33 52cc5 535e0 5a2a6 5ac78 60c13 61296 67a28 6a5e5 792bd 80493 90159 98989 acd42 afa5d ca394 e4b6c e63fe ec511 f336c f66c7 fe042
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 79dfd2d9476f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.12 0.12 @61e4, complex64: 0.12 0.12 @5bd8}
            every-gradient/typical: {complex128: 3 2.1 scaled @9f34, complex64: 2.6 2.5 scaled @c2a0}
            forward-mode/moderate: {complex128: 3.6 2.5 scaled @c70e, complex64: 3.9 2.3 scaled @d3ff, float32: 2.4 1.5 scaled @bd1d, float64: 2.7 2 scaled @d2a4}
            forward-mode/small: {complex128: 4.1 2.3 scaled @7e57, complex64: 3.6 2 scaled @00a4, float32: 2.3 1.6 scaled @764e, float64: 2.6 1.9 scaled @fc47}
            forward-mode/tails: {complex128: 4.4 2.4 scaled @f980, complex64: 3.9 2.2 scaled @d974, float32: 2.2 1.6 scaled @ff7b, float64: 2.9 1.8 scaled @9e7a}
            forward-mode/typical: {complex128: 3 2.1 scaled @a1f0, complex64: 2.6 2.5 scaled @e050, float32: 2.4 1.7 scaled @cd85, float64: 2.5 2 scaled @9021}
            forward-mode/whole-range: {complex128: 2.4 1.7 scaled @5cc0, complex64: 2.6 1.5 scaled @36c8, float32: 2.6 1.5 scaled @ddba, float64: 2.4 1.8 scaled @c63a}
            forward-twice/moderate: {complex128: 6.5 3.1 scaled @81e3, complex64: 5.1 3.4 scaled @3be4, float32: 3.6 2.2 scaled @e270, float64: 3.6 2.5 scaled @7787}
            forward-twice/small: {complex128: 5.1 3.5 scaled @a414, complex64: 5 2.9 scaled @f868, float32: 3.8 2.3 scaled @9a14, float64: 3.8 2.3 scaled @3417}
            forward-twice/tails: {complex128: 4.6 3.6 scaled @1ddb, complex64: 5.4 3.5 scaled @7a9a, float32: 3.4 2.2 scaled @d42b, float64: 4.6 2.1 scaled @2595}
            forward-twice/typical: {complex128: 4.8 2.5 scaled @5e51, complex64: 4 3.6 scaled @f43a, float32: 3.4 2.5 scaled @08c1, float64: 4.5 2.3 scaled @3a56}
            gradient/landmarks: {complex128: 3.2 1.9 scaled @e414, complex64: 2.5 1.4 scaled @d8e2, float32: 2.2 1.3 scaled @f47f, float64: 2.3 1.8 scaled @822a}
            gradient/moderate: {complex128: 3.6 2.5 scaled @9fa2, complex64: 3.9 2.3 scaled @76fc, float32: 2.4 1.5 scaled @1bf8, float64: 2.7 2 scaled @6528}
            gradient/near-one: {complex128: 4 2.4 scaled @f4a4, complex64: 3.4 2 scaled @a059, float32: 2.9 2 scaled @6d83, float64: 2.9 2 scaled @d61e}
            gradient/small: {complex128: 4.1 2.3 scaled @18ea, complex64: 3.6 2 scaled @9e03, float32: 2.3 1.6 scaled @0940, float64: 2.6 1.9 scaled @a5c9}
            gradient/tails: {complex128: 4.4 2.4 scaled @5835, complex64: 3.9 2.2 scaled @b11b, float32: 2.2 1.6 scaled @33e9, float64: 2.9 1.8 scaled @0026}
            gradient/typical: {complex128: 3 2.1 scaled @458d, complex64: 2.6 2.5 scaled @97a3, float32: 2.4 1.7 scaled @a14f, float64: 2.5 2 scaled @934c}
            gradient/unit: {complex128: 3.6 2.4 scaled @1b56, complex64: 3 2.3 scaled @cd6d, float32: 2.6 1.5 scaled @03f6, float64: 2.9 2.2 scaled @a0e3}
            gradient/whole-range: {complex128: 2.4 1.7 scaled @15b9, complex64: 2.6 1.5 scaled @2827, float32: 2.6 1.5 scaled @1a42, float64: 2.4 1.8 scaled @08fc}
            half-gradient/landmarks: {bfloat16: 1.5 1.1 @f915, float16: 1.6 1.1 @2dbc}
            half-gradient/moderate: {bfloat16: 1.4 1 @af0d, float16: 1.6 1 @d80b}
            half-gradient/near-one: {bfloat16: 1.4 0.95 @4032, float16: 1.5 0.98 @e4f8}
            half-gradient/small: {bfloat16: 1.5 1.1 @ce21, float16: 1.6 1.2 @b9fe}
            half-gradient/tails: {bfloat16: 1.5 1.2 @4acd, float16: 1.6 1.1 @644e}
            half-gradient/typical: {bfloat16: 1.3 1.2 @6581, float16: 1.3 1.1 @e1ba}
            half-gradient/unit: {bfloat16: 1.5 1.1 @a930, float16: 1.6 1.2 @b2bb}
            half-gradient/whole-range: {bfloat16: 1.5 1.2 @a765, float16: 1.5 1.1 @546c}
            scalar-path/moderate: {bfloat16: 0.46 0.44 @c105, complex128: 1.2 0.62 @f60e, complex64: 1.1 0.65 @110f, float16: 0.48 0.43 @2670, float32: 0.5 0.36 @4b6b, float64: 0.5 0.47 @f7d4}
            scalar-path/special: {bfloat16: 0.13 0.13 @7111, float16: 0.13 0.13 @59d5, float32: 0.12 0.12 @10c0, float64: 0.12 0.12 @721e}
            scalar-path/tails: {bfloat16: 0.49 0.46 @aae7, complex128: 1.4 0.56 @abd8, complex64: 0.78 0.53 @8aa6, float16: 0.5 0.47 @c807, float32: 0.5 0.49 @16d5, float64: 0.49 0.41 @c91f}
            scalar-path/whole-range: {bfloat16: 0.5 0.44 @6639, complex128: 0.5 0.42 @e089, complex64: 0.53 0.46 @aafc, float16: 0.47 0.46 @c87e, float32: 0.46 0.44 @256c, float64: 0.5 0.48 @011c}
            second-derivative/moderate: {complex128: 6.5 3.1 scaled @6e6c, complex64: 5.1 3.4 scaled @587e, float32: 3.6 2.2 scaled @e6f9, float64: 3.6 2.5 scaled @654a}
            second-derivative/small: {complex128: 5.1 3.5 scaled @a35f, complex64: 5 2.9 scaled @df6e, float32: 3.8 2.3 scaled @0e77, float64: 3.8 2.3 scaled @12b9}
            second-derivative/tails: {complex128: 4.6 3.6 scaled @c656, complex64: 5.4 3.5 scaled @0450, float32: 3.4 2.2 scaled @dc28, float64: 4.6 2.1 scaled @cee8}
            second-derivative/typical: {complex128: 4.8 2.5 scaled @b27a, complex64: 4 3.6 scaled @2f93, float32: 3.4 2.5 scaled @f5b3, float64: 4.5 2.3 scaled @ae33}
            special-values/special: {bfloat16: 0.13 0.13 @ec01, float16: 0.13 0.13 @9bd1, float32: 0.12 0.12 @39b9, float64: 0.12 0.12 @8d41}
            values/landmarks: {bfloat16: 0.49 0.41 @b5e8, complex128: 0.95 0.33 @8f76, complex64: 0.94 0.41 @f213, float16: 0.5 0.45 @7b0e, float32: 0.49 0.43 @dcc5, float64: 0.5 0.4 @ef25}
            values/moderate: {bfloat16: 0.5 0.45 @7ad0, complex128: 1.6 0.67 @d744, complex64: 1.4 0.71 @27d5, float16: 0.5 0.45 @967a, float32: 0.5 0.43 @5fe5, float64: 0.5 0.47 @629c}
            values/near-one: {bfloat16: 0.48 0.45 @b8ff, complex128: 1.3 0.53 @457f, complex64: 1.5 0.5 @2b15, float16: 0.5 0.44 @a71b, float32: 0.5 0.5 @bf80, float64: 0.5 0.48 @fae2}
            values/overflow-edge: {bfloat16: 0.5 0.35 @f3d0, complex128: 0.93 0.52 @4008, complex64: 0.89 0.56 @cf0a, float16: 0.5 0.45 @f3ed, float32: 0.5 0.45 @f71e, float64: 0.5 0.45 @469c}
            values/small: {bfloat16: 0.49 0.44 @73e9, complex128: 1.3 0.52 @94e0, complex64: 1.4 0.56 @9297, float16: 0.5 0.46 @2166, float32: 0.5 0.45 @fd5f, float64: 0.5 0.44 @496b}
            values/subnormal: {bfloat16: 0.49 0.47 @fec6, float16: 0.47 0.44 @72d6, float32: 0.43 0.41 @a91d, float64: 0.39 0.39 @9362}
            values/tails: {bfloat16: 0.49 0.45 @1b98, complex128: 1.4 0.62 @ddd5, complex64: 1.2 0.6 @9741, float16: 0.5 0.46 @04f6, float32: 0.5 0.45 @b8f4, float64: 0.49 0.44 @b6cc}
            values/typical: {bfloat16: 0.49 0.47 @4f09, complex128: 1.2 0.75 @fdd7, complex64: 1.2 0.71 @b7cb, float16: 0.47 0.44 @ccf1, float32: 0.49 0.46 @dc08, float64: 0.49 0.46 @301a}
            values/unit: {bfloat16: 0.5 0.44 @23ba, complex128: 1.2 0.57 @bd47, complex64: 1.3 0.68 @d0cf, float16: 0.5 0.46 @b3a8, float32: 0.5 0.43 @02cb, float64: 0.5 0.47 @05d7}
            values/whole-range: {bfloat16: 0.5 0.45 @0ff8, complex128: 0.5 0.42 @d0f9, complex64: 0.65 0.43 @4b91, float16: 0.5 0.46 @fe06, float32: 0.5 0.46 @e973, float64: 0.5 0.46 @716d}
        cases:
          eager:
            bfloat16: 04aa0 098ab 19c60 26d35 299b3 32834 3648e 42305 4718a 487ed 487fc 6778d 6de0d 75592 760cc 78ecb 8010a 8411e 8d978 9075e 9615f aee34 b6d53 c03c9 c2314 c3cd1 c7c6b d5474 d55f0 dadaf e615a e9ffb ef8ea f56dc
            complex128: 05bc6 06a63 092b0 13ae5 18ad4 1e4b2 1e83e 1ebd2 28ef8 2a4f2 2aa31 32af3 385db 38817 47881 48b18 4b07b 4e2ce 50f3a 5d707 64a50 68946 6fb64 7863e 7c712 83674 84bbf 9724f 9de74 9fbf0 a2006 a2fff a6c9b a9c60 b03ff c372d c4063 c8b45 c9580 cd8d2 ce040 d051d d767c db584 e3074 ea561 eb835 f587a f59a0
            complex64: 09755 0b284 0d9e5 0e73b 0e907 1358b 14e66 15621 1635b 2267e 2d4f6 34ef7 3545a 37ab7 3ebac 3eec3 4375e 4a7be 519a8 58c01 5965d 5edfe 5f976 62deb 67593 7e560 7e804 8b146 9501f 99fa2 9cf29 a8830 aa216 aea88 b3267 c1d50 c8666 c90a1 ca403 ce9a6 d0fc0 d17b5 d5a7b e144a e46b6 ea594 f1725 f7fca ffeb4
            float16: 045e8 06df4 0e38b 0ec0e 15135 15bdd 19c09 1ccd2 1f26d 2a03f 2d7b1 34695 3cdb1 42c12 44261 4b12c 586be 6bf55 766c9 7aa5f 86cb0 8c790 9495d a8407 bd492 bdb83 c9a13 cd36f cedb2 d6092 dfb0f e1e37 e3239 e8298
            float32: 03756 0be06 0e4ea 10e1c 14766 18867 199f9 1a960 29429 2a867 2e002 306f4 3bb0a 3d99d 447ec 4cbb7 51b47 574ba 5a1e1 6437d 6beb5 6ccbf 6d67f 6d873 6ff60 7c076 7e109 7e57d a504c a5ac3 a60d5 a68cb a6c25 aa874 aab94 afec7 b376f b6002 b9c40 ba3b9 ba902 bad4b bc114 c0e2a d757f dcfd1 df0c8 f502d f6981 f7095 f8431 faa74 fbf52 ff7ad
            float64: 0196f 09693 0aa1a 0b4d6 10f8a 12a6c 17c9c 1e829 25596 33249 4b13a 4db6e 51b33 535e0 551b7 5726d 5a2a6 5ac78 5cccf 5cfc8 67a28 6d1ff 6e737 6ec5e 7802d 792bd 80493 855b8 877b9 888a3 8da38 90159 98989 acd42 afa5d b4d0d b4dcf b5b08 ba800 ca394 ded86 e15c3 e4b6c e63fe e96e1 ec511 f1139 f336c f66c7 fe042 fe4da
