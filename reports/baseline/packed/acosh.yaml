# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  acosh:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 49cde150aa5d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure values
            complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128: branch-cuts gradient structure values
            complex64: branch-cuts gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 1.7e+16 0.75 @1d82, complex64: 3.3e+07 2.5e+07 @81b7}
            complex-special-values/complex-special: {complex128: 1.4e+16 0.69 @772d, complex64: 2.6e+07 0.48 @2aa7}
            every-gradient/typical: {complex128: 2.1 2 scaled @6a92, complex64: 2 1.5 scaled @62cd}
            forward-mode/moderate: {complex128: 1.8e+16 1.8e+16 scaled @47b4, complex64: 3.4e+07 3.4e+07 scaled @cd61, float32: 1.2 0.96 scaled @f4e8, float64: 1.8 0.86 scaled @8051}
            forward-mode/small: {complex128: 1.8e+16 1.8e+16 scaled @7550, complex64: 3.4e+07 3.4e+07 scaled @f027}
            forward-mode/tails: {complex128: 1.8e+16 1.8e+16 scaled @5b38, complex64: 3.4e+07 3.4e+07 scaled @6e41, float32: 1.2 0.65 scaled @511c, float64: 2 1.5 scaled @9ee9}
            forward-mode/typical: {complex128: 2.1 2 scaled @8c9a, complex64: 2 1.5 scaled @74c7, float32: 1 0.9 scaled @28c6, float64: 1.6 0.76 scaled @87ab}
            forward-mode/whole-range: {complex128: 1.8e+16 1.8e+16 scaled @f5c3, complex64: 3.4e+07 3.4e+07 scaled @943c, float32: 1.7e+07 1.7e+07 scaled @ac66, float64: 9e+15 9e+15 scaled @3fb6}
            forward-twice/moderate: {complex128: 1.8e+16 1.4e+16 scaled @6bb6, complex64: 3.4e+07 2.8e+07 scaled @66fd, float32: 2.3 1.8 scaled @267e, float64: 2.4 1.8 scaled @8cd6}
            forward-twice/small: {complex128: 1.8e+16 1.8e+16 scaled @016a, complex64: 3.4e+07 3.4e+07 scaled @4d20}
            forward-twice/tails: {complex128: 1.7e+16 1.6e+16 scaled @fbd5, complex64: 3.3e+07 2.9e+07 scaled @3f33, float32: 2 1.3 scaled @e0fe, float64: 2.3 2 scaled @77bb}
            forward-twice/typical: {complex128: 4.2 2.6 scaled @2766, complex64: 2.6 2.4 scaled @7817, float32: 2.2 1.7 scaled @d52b, float64: 2.6 2.1 scaled @2c51}
            gradient/landmarks: {complex128: 1.8e+16 1.8e+16 scaled @917d, complex64: 3.4e+07 3.4e+07 scaled @189f, float32: 1.2 0.81 scaled @93a3, float64: 1.7 1.1 scaled @2337}
            gradient/moderate: {complex128: 1.8e+16 1.8e+16 scaled @a1e7, complex64: 3.4e+07 3.4e+07 scaled @5258, float32: 1.2 0.96 scaled @907f, float64: 1.8 0.86 scaled @2730}
            gradient/near-one: {complex128: 1.8e+16 8e+14 scaled @bb95, complex64: 3.4e+07 8.9e+06 scaled @a445, float32: 0.88 0.75 scaled @5f03, float64: 1.2 0.76 scaled @bd06}
            gradient/small: {complex128: 1.8e+16 1.8e+16 scaled @2590, complex64: 3.4e+07 3.4e+07 scaled @3ea1}
            gradient/tails: {complex128: 1.8e+16 1.8e+16 scaled @5349, complex64: 3.4e+07 3.4e+07 scaled @c6e5, float32: 1.2 0.65 scaled @d4d1, float64: 2 1.5 scaled @ae16}
            gradient/typical: {complex128: 2.1 2 scaled @45f2, complex64: 2 1.5 scaled @d23a, float32: 1 0.9 scaled @4d4f, float64: 1.6 0.76 scaled @7917}
            gradient/unit: {complex128: 1.8e+16 1.8e+16 scaled @371a, complex64: 3.4e+07 3.4e+07 scaled @fb21}
            gradient/whole-range: {complex128: 1.8e+16 1.8e+16 scaled @9bce, complex64: 3.4e+07 3.4e+07 scaled @0370, float32: 1.7e+07 1.7e+07 scaled @e85c, float64: 9e+15 9e+15 scaled @1fb0}
            half-gradient/landmarks: {bfloat16: 0.85 0.44 @bfb8, float16: 0.8 0.5 @10a3}
            half-gradient/moderate: {bfloat16: 2.2 0.53 @d2e3, float16: 0.82 0.56 @7764}
            half-gradient/near-one: {bfloat16: 3.1 2 @346c, float16: 6 5.5 @d4d5}
            half-gradient/tails: {bfloat16: 0.93 0.48 @5f03, float16: 0.89 0.49 @0206}
            half-gradient/typical: {bfloat16: 0.7 0.61 @2689, float16: 0.59 0.58 @7971}
            half-gradient/whole-range: {bfloat16: 0.76 0.62 @484a, float16: 1.1 0.53 @70b8}
            scalar-path/moderate: {bfloat16: 0.75 0.7 @78ef, complex128: 0.92 0.47 @9259, complex64: 0.85 0.54 @5c9f, float16: 0.59 0.37 @3873, float32: 0.83 0.62 @f002, float64: 0.98 0.67 @4b75}
            scalar-path/special: {bfloat16: 0.82 0.82 @9ae4, float32: 0.15 0.15 @a5a5}
            scalar-path/tails: {bfloat16: 1 0.61 @9c12, complex128: 0.55 0.47 @b80d, complex64: 0.57 0.43 @ab92, float16: 0.56 0.55 @d3a9, float32: 0.93 0.67 @5671, float64: 0.45 0.43 @90af}
            scalar-path/whole-range: {bfloat16: 0.45 0.45 @ceae, complex128: 0.94 0.45 @c0be, complex64: 0.77 0.49 @1c21, float16: 0.35 0.35 @6e31, float32: 0.49 0.47 @0ae2, float64: 0.33 0.33 @c4f4}
            second-derivative/moderate: {complex128: 1.8e+16 1.4e+16 scaled @9304, complex64: 3.4e+07 2.8e+07 scaled @e559, float32: 2.3 1.8 scaled @17bb, float64: 2.4 1.8 scaled @3880}
            second-derivative/small: {complex128: 1.8e+16 1.8e+16 scaled @9488, complex64: 3.4e+07 3.4e+07 scaled @790d}
            second-derivative/tails: {complex128: 1.7e+16 1.6e+16 scaled @9c93, complex64: 3.3e+07 2.9e+07 scaled @e380, float32: 2 1.3 scaled @3bd1, float64: 2.3 2 scaled @9a73}
            second-derivative/typical: {complex128: 4.2 2.6 scaled @945b, complex64: 2.6 2.4 scaled @9849, float32: 2.2 1.7 scaled @5b4a, float64: 2.6 2.1 scaled @97f0}
            special-values/special: {bfloat16: 0.82 0.82 @c57c, float16: 0.77 0.77 @0af8, float32: 0.15 0.15 @52c0, float64: 0.69 0.69 @1151}
            values/landmarks: {bfloat16: 0.77 0.5 @50ff, complex128: 1.1 0.39 @a0fe, complex64: 0.88 0.47 @54f6, float16: 0.72 0.54 @8aea, float32: 0.87 0.53 @8db9, float64: 0.99 0.49 @a431}
            values/moderate: {bfloat16: 1.6 0.7 @6f37, complex128: 0.92 0.49 @f5a8, complex64: 0.93 0.51 @91c0, float16: 0.97 0.67 @78ca, float32: 0.83 0.65 @f148, float64: 0.98 0.67 @b81d}
            values/near-one: {bfloat16: 1.1 0.91 @b901, complex128: 2 0.71 @2bb1, complex64: 1.8 0.65 @674c, float16: 1.2 0.95 @aa83, float32: 1.8 1.4 @6058, float64: 1.9 1.2 @7edd}
            values/overflow-edge: {bfloat16: 0.87 0.51 @0378, complex128: 0.98 0.7 @c18d, complex64: 0.65 0.47 @b25a, float16: 0.75 0.55 @b9cd, float32: 0.63 0.54 @40c5, float64: 0.86 0.59 @c5a0}
            values/small: {complex128: 0.49 0.42 @f886, complex64: 0.75 0.44 @4d18}
            values/tails: {bfloat16: 1 0.58 @0cbe, complex128: 0.76 0.46 @1070, complex64: 0.99 0.44 @3e68, float16: 0.76 0.55 @82e8, float32: 0.93 0.58 @b4ee, float64: 0.75 0.5 @ec7d}
            values/typical: {bfloat16: 1.1 0.61 @f3ea, complex128: 0.91 0.62 @d20c, complex64: 0.89 0.73 @ef97, float16: 1.1 0.87 @f473, float32: 1.1 0.9 @5575, float64: 1 0.88 @d63a}
            values/unit: {complex128: 1.3 0.53 @7b71, complex64: 1.6 0.62 @3fcf}
            values/whole-range: {bfloat16: 0.75 0.43 @9137, complex128: 1.4 0.45 @a380, complex64: 0.84 0.58 @dd5c, float16: 0.84 0.52 @3b47, float32: 0.49 0.45 @2538, float64: 0.5 0.46 @f069}
          jit:
            branch-cuts/cuts: {complex128: 1.7e+16 0.75 @1d82, complex64: 3.3e+07 2.5e+07 @81b7}
            gradient/landmarks: {complex128: 1.8e+16 1.8e+16 scaled @917d, complex64: 3.4e+07 3.4e+07 scaled @189f, float32: 1.2 0.81 scaled @93a3, float64: 1.7 1.1 scaled @2337}
            gradient/moderate: {complex128: 1.8e+16 1.8e+16 scaled @a1e7, complex64: 3.4e+07 3.4e+07 scaled @5258, float32: 1.2 0.96 scaled @907f, float64: 1.8 0.86 scaled @2730}
            gradient/near-one: {complex128: 1.8e+16 8e+14 scaled @bb95, complex64: 3.4e+07 8.9e+06 scaled @a445, float32: 0.88 0.75 scaled @5f03, float64: 1.2 0.76 scaled @bd06}
            gradient/small: {complex128: 1.8e+16 1.8e+16 scaled @2590, complex64: 3.4e+07 3.4e+07 scaled @3ea1}
            gradient/tails: {complex128: 1.8e+16 1.8e+16 scaled @5349, complex64: 3.4e+07 3.4e+07 scaled @c6e5, float32: 1.2 0.65 scaled @d4d1, float64: 2 1.5 scaled @ae16}
            gradient/typical: {complex128: 2.1 2 scaled @45f2, complex64: 2 1.5 scaled @d23a, float32: 1 0.9 scaled @4d4f, float64: 1.6 0.76 scaled @7917}
            gradient/unit: {complex128: 1.8e+16 1.8e+16 scaled @371a, complex64: 3.4e+07 3.4e+07 scaled @fb21}
            gradient/whole-range: {complex128: 1.8e+16 1.8e+16 scaled @9bce, complex64: 3.4e+07 3.4e+07 scaled @0370, float32: 1.7e+07 1.7e+07 scaled @e85c, float64: 9e+15 9e+15 scaled @1fb0}
            special-values/special: {bfloat16: 0.82 0.82 @c57c, float16: 0.77 0.77 @0af8, float32: 0.15 0.15 @52c0, float64: 0.69 0.69 @1151}
            values/landmarks: {bfloat16: 0.77 0.5 @50ff, complex128: 1.1 0.39 @a0fe, complex64: 0.88 0.47 @54f6, float16: 0.72 0.54 @8aea, float32: 0.87 0.53 @8db9, float64: 0.99 0.49 @a431}
            values/moderate: {bfloat16: 1.6 0.7 @6f37, complex128: 0.92 0.49 @f5a8, complex64: 0.93 0.51 @91c0, float16: 0.97 0.67 @78ca, float32: 0.83 0.65 @f148, float64: 0.98 0.67 @b81d}
            values/near-one: {bfloat16: 1.1 0.91 @b901, complex128: 2 0.71 @2bb1, complex64: 1.8 0.65 @674c, float16: 1.2 0.95 @aa83, float32: 1.8 1.4 @6058, float64: 1.9 1.2 @7edd}
            values/overflow-edge: {bfloat16: 0.87 0.51 @0378, complex128: 0.98 0.7 @c18d, complex64: 0.65 0.47 @b25a, float16: 0.75 0.55 @b9cd, float32: 0.63 0.54 @40c5, float64: 0.86 0.59 @c5a0}
            values/small: {complex128: 0.49 0.42 @f886, complex64: 0.75 0.44 @4d18}
            values/tails: {bfloat16: 1 0.58 @0cbe, complex128: 0.76 0.46 @1070, complex64: 0.99 0.44 @3e68, float16: 0.76 0.55 @82e8, float32: 0.93 0.58 @b4ee, float64: 0.75 0.5 @ec7d}
            values/typical: {bfloat16: 1.1 0.61 @f3ea, complex128: 0.91 0.62 @d20c, complex64: 0.89 0.73 @ef97, float16: 1.1 0.87 @f473, float32: 1.1 0.9 @5575, float64: 1 0.88 @d63a}
            values/unit: {complex128: 1.3 0.53 @7b71, complex64: 1.6 0.62 @3fcf}
            values/whole-range: {bfloat16: 0.75 0.43 @9137, complex128: 1.4 0.45 @a380, complex64: 0.84 0.58 @dd5c, float16: 0.84 0.52 @3b47, float32: 0.49 0.45 @2538, float64: 0.5 0.46 @f069}
        cases:
          eager:
            bfloat16: 01f7a 1206a 12790 1d856 20ee6 2333f 26d35 28fd6 31565 4ac68 4b071 4b0a8 52f88 6778d 766c8 89aa4 aa415 ae00a af8a5 bcab1 d1a0c dacf3 ddebb e1684 e5a5b e63f3 f1485
            complex128: 05150 0c8a7 0e395 10052 1ee62 2352d 23fe6 3456c 34666 385db 38854 3d89d 43628 47807 4c742 635d8 6385e 663e8 66bb1 78aaa 7d525 82ebb 8bef7 8f17b 9aef2 a1d2c a418b ab9db b9feb bc7f6 bf198 bf65c c1354 ce14d d35ad d481b d87b1 dec6b e896a ec74f eccb7 ef018 ef694 efab9 f17e9 ff3fa
            complex64: 003fb 00679 00ae3 03388 07fe6 10410 11e21 1635b 1cf5c 1ff8c 20dca 2121b 27158 2baca 2d242 2e34b 31bc3 3926e 41004 4ac14 4db06 52e8d 5c797 66d71 6df58 6f943 753a4 75995 81373 872ba 87a5e 8d370 90ddc b4474 b50ea b9570 bd2a4 bdd83 c1949 c4b22 ca750 e0efd eb194 f6d9e fce31
            float16: 01975 0639b 12376 1f8a8 29c3e 3d2e7 3fb18 413db 4570b 4d434 4dc9b 54d15 55b71 5d0c3 6e143 6f67a 7dae4 83cb8 8f58c 997fa ad031 af590 b9dc7 bca2e cd36f cf528 e15f8 ea888
            float32: 0751a 099d6 0d207 13742 1a960 232ce 2e99e 2ff15 33385 3fbcb 42772 48509 490e9 5624e 58481 58b9d 5c94d 5fcd9 6722f 6a9e5 74bab 7e57d 806b3 8929c 90fd4 957e3 98bda 99156 9d265 a42f0 a93c6 afc82 b03fb be104 bebd3 cb93e d41d9 dad75 dd3ec eaa9c eb709 f1169 fd324
            float64: 075b6 08f30 13fb5 144c2 1c586 1ccc7 254aa 2744f 2e752 36cfe 4197e 49ee3 4b0e6 5765a 58407 5c004 6841d 70a20 71e8d 7acaf 7c027 7de2e 7e6f2 7e7e7 7ebea 942d8 9836e 9e13d a1483 a3cbb a50fc b1a27 b519a b5600 b5b08 cb3d3 e63fe e710d edf9b efae0
          jit:
            bfloat16: 01f7a 28fd6 31565 4ac68 4b071 6778d 766c8 89aa4 aa415 ae00a af8a5 d22e1 dacf3 ddebb
            complex128: 006d5 1ee62 2352d 3456c 38854 3d89d 43628 47807 4ad6a 4c742 6385e 7d525 82ebb 8bef7 9aef2 ab9db bf65c c1354 d35ad d481b d87b1 dec6b eccb7 ef018 efab9 ff3fa
            complex64: 003fb 03388 10410 11e21 2121b 27158 2d242 2e34b 31bc3 3926e 4db06 52e8d 6df58 6f943 753a4 81373 87a5e 8d370 90ddc c4b22 ca750 cad91 eb194 fba5b fce31
            float16: 0639b 12376 1f8a8 29c3e 413db 4d434 54d15 55b71 5d0c3 7dae4 83cb8 ad031 bca2e cf528 eaa7f
            float32: 099d6 1a960 232ce 3fbcb 42772 4d75a 5624e 58481 5c94d 5fcd9 6722f 6a9e5 7046d 74bab 806b3 8929c 957e3 a42f0 afc82 b03fb cb93e d41d9 eaa9c f1169
            float64: 075b6 13fb5 144c2 1c586 254aa 2744f 49ee3 4b0e6 5c004 6841d 70a20 7e6f2 7e7e7 7ebea 9e13d a1483 a50fc cb3d3 cf22d e1e7f e63fe e710d edf9b efae0
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 49cde150aa5d, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex64: 1.1 0.4 @81b7}
            complex-special-values/complex-special: {complex64: 0.63 0.37 @2aa7}
            every-gradient/typical: {complex64: 2.1 1.5 scaled @62cd}
            forward-mode/moderate: {complex64: 2.6 1.7 scaled @cd61, float32: 1.6 1.1 scaled @f4e8, float64: 2.4 1.5 scaled @8051}
            forward-mode/small: {complex64: 2.5 2 scaled @f027}
            forward-mode/tails: {complex64: 3.3 1.7 scaled @6e41, float32: 1.5 1.1 scaled @511c, float64: 2.4 1.8 scaled @9ee9}
            forward-mode/typical: {complex64: 2.1 1.5 scaled @74c7, float32: 1.3 0.98 scaled @28c6, float64: 2.1 1.6 scaled @87ab}
            forward-mode/whole-range: {complex64: 2.8 2 scaled @943c, float32: 1.7e+07 1.7e+07 scaled @ac66, float64: 9e+15 9e+15 scaled @3fb6}
            forward-twice/moderate: {complex64: 3.1 1.8 scaled @66fd, float32: 2.6 2 scaled @267e, float64: 3.5 2.3 scaled @8cd6}
            forward-twice/small: {complex64: 3.8e+06 39000 scaled @4d20}
            forward-twice/tails: {complex64: 3.6 1.9 scaled @3f33, float32: 2.2 1.7 scaled @e0fe, float64: 2.9 2.2 scaled @77bb}
            forward-twice/typical: {complex64: 2.9 1.8 scaled @7817, float32: 2.2 1.8 scaled @d52b, float64: 3.2 2.4 scaled @2c51}
            gradient/landmarks: {complex64: 2.9 2 scaled @189f, float32: 1.6 0.79 scaled @93a3, float64: 2 1.3 scaled @2337}
            gradient/moderate: {complex64: 2.6 1.7 scaled @5258, float32: 1.6 1.1 scaled @907f, float64: 2.4 1.5 scaled @2730}
            gradient/near-one: {complex64: 3.7 2 scaled @a445, float32: 0.46 0.42 scaled @5f03, float64: 1.1 0.47 scaled @bd06}
            gradient/small: {complex64: 2.5 2 scaled @3ea1}
            gradient/tails: {complex64: 3.3 1.7 scaled @c6e5, float32: 1.5 1.1 scaled @d4d1, float64: 2.4 1.8 scaled @ae16}
            gradient/typical: {complex64: 2.1 1.5 scaled @d23a, float32: 1.3 0.98 scaled @4d4f, float64: 2.1 1.6 scaled @7917}
            gradient/unit: {complex64: 2.9 1.8 scaled @fb21}
            gradient/whole-range: {complex64: 2.8 2 scaled @0370, float32: 1.7e+07 1.7e+07 scaled @e85c, float64: 9e+15 9e+15 scaled @1fb0}
            half-gradient/landmarks: {bfloat16: 0.77 0.45 @bfb8, float16: 1.2 1 @10a3}
            half-gradient/moderate: {bfloat16: 2.2 0.77 @d2e3, float16: 1 0.95 @7764}
            half-gradient/near-one: {bfloat16: 3.1 2 @346c, float16: 6 5.5 @d4d5}
            half-gradient/tails: {bfloat16: 1.2 0.56 @5f03, float16: 1.4 0.82 @0206}
            half-gradient/typical: {bfloat16: 1.3 0.78 @2689, float16: 1.4 0.59 @7971}
            half-gradient/whole-range: {bfloat16: 0.57 0.44 @484a, float16: 0.77 0.73 @70b8}
            scalar-path/moderate: {bfloat16: 0.46 0.45 @78ef, complex64: 0.78 0.55 @5c9f, float16: 0.41 0.37 @3873, float32: 0.83 0.6 @f002, float64: 0.62 0.55 @4b75}
            scalar-path/special: {bfloat16: 0.18 0.18 @9ae4, float32: 0.15 0.15 @a5a5}
            scalar-path/tails: {bfloat16: 0.42 0.41 @9c12, complex64: 0.67 0.48 @ab92, float16: 0.47 0.45 @d3a9, float32: 0.54 0.51 @5671, float64: 0.45 0.43 @90af}
            scalar-path/whole-range: {bfloat16: 0.45 0.45 @ceae, complex64: 0.64 0.47 @1c21, float16: 0.35 0.35 @6e31, float32: 0.54 0.51 @0ae2, float64: 0.7 0.7 @c4f4}
            second-derivative/moderate: {complex64: 3.1 1.8 scaled @e559, float32: 2.6 2 scaled @17bb, float64: 3.5 2.3 scaled @3880}
            second-derivative/small: {complex64: 3.8e+06 39000 scaled @790d}
            second-derivative/tails: {complex64: 3.6 1.9 scaled @e380, float32: 2.2 1.7 scaled @3bd1, float64: 2.9 2.2 scaled @9a73}
            second-derivative/typical: {complex64: 2.9 1.8 scaled @9849, float32: 2.2 1.8 scaled @5b4a, float64: 3.2 2.4 scaled @97f0}
            special-values/special: {bfloat16: 0.18 0.18 @c57c, float16: 0.23 0.23 @0af8, float32: 0.15 0.15 @52c0, float64: 0.69 0.69 @1151}
            values/landmarks: {bfloat16: 0.5 0.44 @50ff, complex64: 0.88 0.51 @54f6, float16: 0.49 0.45 @8aea, float32: 0.85 0.52 @8db9, float64: 0.97 0.59 @a431}
            values/moderate: {bfloat16: 0.49 0.45 @6f37, complex64: 1.5 0.51 @91c0, float16: 0.49 0.45 @78ca, float32: 0.83 0.55 @f148, float64: 0.66 0.52 @b81d}
            values/near-one: {bfloat16: 0.49 0.43 @b901, complex64: 2.2 0.77 @674c, float16: 0.47 0.46 @aa83, float32: 0.91 0.8 @6058, float64: 0.82 0.59 @7edd}
            values/overflow-edge: {bfloat16: 0.49 0.45 @0378, complex64: 0.86 0.46 @b25a, float16: 0.49 0.46 @b9cd, float32: 0.63 0.58 @40c5, float64: 0.94 0.7 @c5a0}
            values/small: {complex64: 0.76 0.44 @4d18}
            values/subnormal: {complex64: 0.63 0.63 @c1b0}
            values/tails: {bfloat16: 0.48 0.45 @0cbe, complex64: 0.83 0.45 @3e68, float16: 0.49 0.44 @82e8, float32: 0.54 0.49 @b4ee, float64: 0.5 0.43 @ec7d}
            values/typical: {bfloat16: 0.49 0.46 @f3ea, complex64: 1.4 0.62 @ef97, float16: 0.48 0.46 @f473, float32: 0.79 0.41 @5575, float64: 0.68 0.57 @d63a}
            values/unit: {complex64: 1.2 0.64 @3fcf}
            values/whole-range: {bfloat16: 0.47 0.41 @9137, complex64: 0.84 0.6 @dd5c, float16: 0.49 0.46 @3b47, float32: 0.84 0.72 @2538, float64: 0.94 0.53 @f069}
        cases:
          eager:
            bfloat16: 01f7a 1206a 12790 1d856 20ee6 2333f 26d35 28fd6 31565 4b071 4b0a8 4b115 52f88 64fbb 6778d 766c8 89aa4 9b38a aa415 ae00a af8a5 bcab1 c70ec d1a0c dacf3 ddebb e1684 e5a5b e63f3 f1485
            complex64: 003fb 00679 00ae3 03388 07fe6 10410 10c8f 11e21 15029 1635b 1cf5c 1ff8c 20dca 2121b 27158 2baca 2d242 2e34b 2fb59 31bc3 3926e 41004 4ac14 4db06 52e8d 5c797 66d71 6f943 753a4 75995 81373 872ba 87a5e 8d370 90ddc b19e2 b4474 b4e35 b50ea b9570 bd2a4 bdd83 c1949 c4b22 c6c0d ca750 cff10 e0efd eb194 f6d9e f9454
            float16: 01975 0639b 12376 1f8a8 29c3e 3d2e7 3fb18 413db 4570b 4d434 4dc9b 54d15 55b71 59e24 5d0c3 6e143 6f67a 83cb8 8c25c 8f58c 997fa ad031 af590 b9dc7 c6d04 cd36f cf528 e15f8 e9246 ea888
            float32: 0751a 0d207 1103a 13742 13e41 1a960 232ce 2acb9 2e99e 2ff15 33385 3fbcb 42772 48509 490e9 5624e 58481 58b9d 5c94d 5fcd9 63fcf 6722f 6a9e5 74bab 74bf3 78b6e 7e57d 806b3 90fd4 957e3 98bda 99156 9d265 a42f0 a93c6 b03fb be104 bebd3 c82c7 d41d9 d53b1 dad75 dd3ec eaa9c eb709 f1169 fd324
            float64: 075b6 08f30 13fb5 144c2 1ccc7 254aa 2744f 2e752 36cfe 4197e 49ee3 4b0e6 5765a 58407 6841d 6d09a 70a20 71e8d 7341a 7acaf 7c027 7de2e 7ebea 942d8 953ee 96707 9836e 9e13d a1483 a3cbb a50fc a551c add88 b1a27 b519a b5600 b5b08 cb3d3 e11c4 e63fe e710d edf9b efae0 fa2f9
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 49cde150aa5d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: branch-cuts complex-special-values dtypes equal-elements every-gradient gradient inputs-unchanged output scalar-path strided structure structure-gradient unpromised-ways values
            float32 float64: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            complex128: branch-cuts dtypes gradient graph inputs-unchanged output structure values
            complex64: branch-cuts dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            branch-cuts/cuts: {complex128: 0.87 0.44 @1d82, complex64: 1.1 0.4 @81b7}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @772d, complex64: 0.63 0.37 @2aa7}
            every-gradient/typical: {complex128: 2.4 1.8 scaled @6a92, complex64: 2 1.4 scaled @62cd}
            gradient/landmarks: {complex128: 1.8e+16 1.8e+16 scaled @917d, complex64: 3.4e+07 3.4e+07 scaled @189f, float32: 1.6 1.1 scaled @93a3, float64: 2 1.3 scaled @2337}
            gradient/moderate: {complex128: 1.8e+16 1.8e+16 scaled @a1e7, complex64: 3.4e+07 3.4e+07 scaled @5258, float32: 2.7 1.3 scaled @907f, float64: 2.4 1.5 scaled @2730}
            gradient/near-one: {complex128: 1.8e+16 8e+14 scaled @bb95, complex64: 3.4e+07 8.9e+06 scaled @a445, float32: 0.59 0.44 scaled @5f03, float64: 1.1 0.47 scaled @bd06}
            gradient/small: {complex128: 1.8e+16 1.8e+16 scaled @2590, complex64: 3.4e+07 3.4e+07 scaled @3ea1}
            gradient/tails: {complex128: 1.8e+16 1.8e+16 scaled @5349, complex64: 3.4e+07 3.4e+07 scaled @c6e5, float32: 2.1 1.4 scaled @d4d1, float64: 2.4 1.8 scaled @ae16}
            gradient/typical: {complex128: 2.4 1.8 scaled @45f2, complex64: 2 1.4 scaled @d23a, float32: 2.2 1.4 scaled @4d4f, float64: 2.1 1.6 scaled @7917}
            gradient/unit: {complex128: 1.8e+16 1.8e+16 scaled @371a, complex64: 3.4e+07 3.4e+07 scaled @fb21}
            gradient/whole-range: {complex128: 1.8e+16 1.8e+16 scaled @9bce, complex64: 3.4e+07 3.4e+07 scaled @0370, float32: 2.2 1.3 scaled @e85c, float64: 9e+15 9e+15 scaled @1fb0}
            scalar-path/moderate: {complex128: 0.73 0.47 @9259, complex64: 0.78 0.55 @5c9f, float32: 0.83 0.6 @f002, float64: 0.62 0.55 @4b75}
            scalar-path/special: {float32: 0.15 0.15 @a5a5}
            scalar-path/tails: {complex128: 0.61 0.48 @b80d, complex64: 0.67 0.48 @ab92, float32: 0.54 0.51 @5671, float64: 0.45 0.43 @90af}
            scalar-path/whole-range: {complex128: 0.94 0.45 @c0be, complex64: 0.64 0.47 @1c21, float32: 0.54 0.51 @0ae2, float64: 0.7 0.7 @c4f4}
            special-values/special: {float32: 0.15 0.15 @52c0, float64: 0.69 0.69 @1151}
            values/landmarks: {complex128: 0.75 0.39 @a0fe, complex64: 0.88 0.51 @54f6, float32: 0.85 0.52 @8db9, float64: 0.97 0.59 @a431}
            values/moderate: {complex128: 0.86 0.47 @f5a8, complex64: 1.5 0.51 @91c0, float32: 0.83 0.55 @f148, float64: 0.66 0.52 @b81d}
            values/near-one: {complex128: 1.9 0.79 @2bb1, complex64: 2.2 0.77 @674c, float32: 0.91 0.8 @6058, float64: 0.82 0.59 @7edd}
            values/overflow-edge: {complex128: 1.4 0.88 @c18d, complex64: 0.86 0.46 @b25a, float32: 0.63 0.58 @40c5, float64: 0.94 0.7 @c5a0}
            values/small: {complex128: 0.49 0.42 @f886, complex64: 0.76 0.44 @4d18}
            values/subnormal: {complex128: 0.28 0.28 @f73f, complex64: 0.63 0.63 @c1b0}
            values/tails: {complex128: 0.72 0.47 @1070, complex64: 0.83 0.45 @3e68, float32: 0.54 0.49 @b4ee, float64: 0.5 0.43 @ec7d}
            values/typical: {complex128: 0.97 0.84 @d20c, complex64: 1.4 0.62 @ef97, float32: 0.79 0.41 @5575, float64: 0.68 0.57 @d63a}
            values/unit: {complex128: 1.3 0.53 @7b71, complex64: 1.2 0.64 @3fcf}
            values/whole-range: {complex128: 0.97 0.45 @a380, complex64: 0.84 0.6 @dd5c, float32: 0.84 0.72 @2538, float64: 0.94 0.53 @f069}
          static to_static:
            branch-cuts/cuts: {complex128: 0.87 0.44 @1d82, complex64: 1.1 0.4 @81b7}
            gradient/landmarks: {complex128: 1.8e+16 1.8e+16 scaled @917d, complex64: 3.4e+07 3.4e+07 scaled @189f, float32: 1.6 1.1 scaled @93a3, float64: 2 1.3 scaled @2337}
            gradient/moderate: {complex128: 1.8e+16 1.8e+16 scaled @a1e7, complex64: 3.4e+07 3.4e+07 scaled @5258, float32: 2.7 1.3 scaled @907f, float64: 2.4 1.5 scaled @2730}
            gradient/near-one: {complex128: 1.8e+16 8e+14 scaled @bb95, complex64: 3.4e+07 8.9e+06 scaled @a445, float32: 0.59 0.44 scaled @5f03, float64: 1.1 0.47 scaled @bd06}
            gradient/small: {complex128: 1.8e+16 1.8e+16 scaled @2590, complex64: 3.4e+07 3.4e+07 scaled @3ea1}
            gradient/tails: {complex128: 1.8e+16 1.8e+16 scaled @5349, complex64: 3.4e+07 3.4e+07 scaled @c6e5, float32: 2.1 1.4 scaled @d4d1, float64: 2.4 1.8 scaled @ae16}
            gradient/typical: {complex128: 2.4 1.8 scaled @45f2, complex64: 2 1.4 scaled @d23a, float32: 2.2 1.4 scaled @4d4f, float64: 2.1 1.6 scaled @7917}
            gradient/unit: {complex128: 1.8e+16 1.8e+16 scaled @371a, complex64: 3.4e+07 3.4e+07 scaled @fb21}
            gradient/whole-range: {complex128: 1.8e+16 1.8e+16 scaled @9bce, complex64: 3.4e+07 3.4e+07 scaled @0370, float32: 2.2 1.3 scaled @e85c, float64: 9e+15 9e+15 scaled @1fb0}
            special-values/special: {float32: 0.15 0.15 @52c0, float64: 0.69 0.69 @1151}
            values/landmarks: {complex128: 0.75 0.39 @a0fe, complex64: 0.88 0.51 @54f6, float32: 0.85 0.52 @8db9, float64: 0.97 0.59 @a431}
            values/moderate: {complex128: 0.86 0.47 @f5a8, complex64: 1.5 0.51 @91c0, float32: 0.83 0.55 @f148, float64: 0.66 0.52 @b81d}
            values/near-one: {complex128: 1.9 0.79 @2bb1, complex64: 2.2 0.77 @674c, float32: 0.91 0.8 @6058, float64: 0.82 0.59 @7edd}
            values/overflow-edge: {complex128: 1.4 0.88 @c18d, complex64: 0.86 0.46 @b25a, float32: 0.63 0.58 @40c5, float64: 0.94 0.7 @c5a0}
            values/small: {complex128: 0.49 0.42 @f886, complex64: 0.76 0.44 @4d18}
            values/subnormal: {complex128: 0.28 0.28 @f73f, complex64: 0.63 0.63 @c1b0}
            values/tails: {complex128: 0.72 0.47 @1070, complex64: 0.83 0.45 @3e68, float32: 0.54 0.49 @b4ee, float64: 0.5 0.43 @ec7d}
            values/typical: {complex128: 0.97 0.84 @d20c, complex64: 1.4 0.62 @ef97, float32: 0.79 0.41 @5575, float64: 0.68 0.57 @d63a}
            values/unit: {complex128: 1.3 0.53 @7b71, complex64: 1.2 0.64 @3fcf}
            values/whole-range: {complex128: 0.97 0.45 @a380, complex64: 0.84 0.6 @dd5c, float32: 0.84 0.72 @2538, float64: 0.94 0.53 @f069}
        cases:
          dynamic:
            complex128: 05150 0c8a7 0e395 10052 16a8f 1ee62 2352d 23fe6 3456c 34666 385db 38854 3d89d 43628 47807 4c742 4f22c 635d8 6385e 663e8 66bb1 6e403 78aaa 79129 7d525 82ebb 8da74 8f17b a1841 a1ce6 a1d2c a418b ab9db b9feb bc7f6 bcc32 bf198 bf65c c1354 ce14d d35ad d87b1 dec6b e896a ec74f eccb7 ef018 ef694 efab9 f17e9 fb540 ff3fa
            complex64: 003fb 00679 00ae3 03388 07fe6 10410 10c8f 11e21 15029 1635b 1cf5c 1ff8c 20dca 2121b 27158 2baca 2d242 2e34b 2fb59 31bc3 3926e 41004 4ac14 4db06 52e8d 5c797 66d71 6f943 753a4 75995 81373 872ba 87a5e 8d370 90ddc b19e2 b4474 b4e35 b50ea b9570 bd2a4 bdd83 bddf3 c1949 c4b22 c6c0d ca750 cff10 e0efd eb194 f6d9e f9454
            float32: 0751a 0d207 1103a 13742 13e41 1a960 232ce 2acb9 2e99e 2ff15 33385 3fbcb 42772 48509 490e9 5624e 58481 58b9d 5c94d 5fcd9 63fcf 6722f 6a9e5 74bab 74bf3 78b6e 7e57d 806b3 90fd4 957e3 98bda 99156 9d265 a42f0 a93c6 b03fb be104 bebd3 c82c7 d41d9 d53b1 dad75 dd3ec eaa9c eb709 f1169 fd324
            float64: 075b6 08f30 13fb5 144c2 1ccc7 254aa 2744f 2e752 36cfe 4197e 49ee3 4b0e6 5765a 58407 64084 6841d 6d09a 70a20 71e8d 7341a 7acaf 7c027 7de2e 7ebea 942d8 953ee 96707 9836e 9e13d a1483 a3cbb a50fc a551c add88 b1a27 b519a b5600 b5b08 cb3d3 e11c4 e63fe e710d edf9b efae0 fa2f9
          static to_static:
            complex128: 006d5 1ee62 2352d 3456c 38854 3d89d 43628 47807 4ad6a 4c742 4f22c 6385e 7d525 82ebb 8bef7 9aef2 ab9db bf65c c1354 d35ad d481b d87b1 dec6b eccb7 ef018 efab9 ff3fa
            complex64: 003fb 03388 10410 11e21 2121b 27158 2d242 2e34b 31bc3 3926e 4db06 52e8d 6df58 6f943 753a4 81373 87a5e 8d370 90ddc bddf3 c4b22 ca750 cad91 eb194 fba5b fce31
            float32: 0751a 099d6 1a960 232ce 3fbcb 42772 4d75a 5624e 58481 5c94d 5fcd9 6722f 6a9e5 7046d 74bab 806b3 8929c 957e3 a42f0 afc82 b03fb cb93e d41d9 eaa9c f1169
            float64: 075b6 13fb5 144c2 1c586 254aa 2744f 49ee3 4b0e6 5c004 64084 6841d 70a20 7e6f2 7e7e7 7ebea 9e13d a1483 a50fc cb3d3 cf22d e1e7f e63fe e710d edf9b efae0
        failing:
          gradient/drawn-grad-out: {dynamic: {complex128: '@02ec5172 rVVRbsMwCL1LvvMRnCbtdpWqH9XanGFS1btvXowLGAipZimy4zzgAS/2o4Pu83y+9I/u+3cBI/TQdwMZYzrVxxoUI7GaHe55dvS7ZrfFz8JqnKQP613j7vnTcrDy3hPLs7Vy1nhamPx0l+el75KhDq8TVhUiI1IZS1Ge0iRnq3IWFw3zbg0iCrLsLRv3G9jq8rh58blKRkUlno7fefcqG8H+Rwesb1vK8nh6XZG8on+XV6+9uVt1iNQ3j1Uhh8A5ElHCVjaWCqJq8Sq6VRlPeValIvaeajWM1RlPyRFuEhtRkBUnP6syJkUZaVq9peIVruUd57nsFxwg7sDZoF0+AZn9R5kPnHUayv4i8F9lnrg/QD+3E7Ov/u5l/1TwM+cJN2GPcYHbyQFHXoea3+R3QXZL8pf+4c7nym/kedT6zIJ/8TsOws+V+8E8MY/KY0aVzNoNk+81fOQ/Au38pzt44XC9LAPktZxx5HfmK7U+mjuW2DMMjZnaNbVBP9Su/ncgzgzB18LIejX5G+egjNPUj+BqvWQvkshF9o7wRU5N/oQntV9VcnRuGe+2oHusC4FbInov7jmxLa4W3hqRnOS3SEwNr+1r8bzcPL9eLA9Hb5vnDw==', complex64: '@056d1257 jVZLjsIwDL1L1120NA1oroJYDJ+eYSTE3aeFONjPz4FIVRLXfv7Gyb0bu5/j8dTfu791MU5jP/bdOB+G7dvGc53faxlCkzXuq6z6DL/QQVbLIc3xiJ7scfS+6svelzrng6OxYfhBr/ND8zB9mesxfkSxA55If+RPlFON0Z0ep77bkQph2gx6EEG0tGYFPWKRJLwsm8ajIFu06rBiSFYRm0WPVi85EdovGpvAR6qPnT6IGbUnOH04aL7W71Uh04cK+eQZGy5KgbfohesD0Gda2UebaN+AjH3qXa3Kxn4UyWI/pnYweuQrq6RGj0F/v6rIWh2pUR0uAo2O2LoxMLrMUhrdQCdmHtfMLirXqLLw3LKeEthIcYNbifYB7EckTsw+1sfNTHQZnUXuVSFzUCHDuSDcCuquzGOZh/L/UuYF+MSCX9jfgJ7KPiUrP9j/qH/IyfJNhX6wOLKvfkzAv+c41d65yEs8zlYO41P9Ensz6LuCXWfYY1wuEIcEcVwA/2Ltr/yCf7VylX8H9t2kh2RSIcuyJoL0hCd91bh9ev38ZqDPli7DnK3kzyDimSgX+qYD+SUqYgPDqnNS/mSiB3uO+q/xq05lk/M/+7X2RdvG/NnwKmZ+6zJ8Kr5ol8Zm9gm+i5fpI/uoj4im6O5lN0WwxwyYCgzuffpGgBuN8ensol6KqzHZ2wBmg6krjN2W8KZi41t6683E9OK7gsk5XwBzq5DHPw==', float32: '@a5f55180 q1YyUbKKjo7VqVaqADIMjQ11DHWU0tIMDA2wAGziIDFc6rHpJaSWGLNIUYvLffj0kuIGYgC6GwiFBbXsRzcHmxsIAaXY2thaAA==', float64: '@4a0057cd q1YyUbKKjo7VqVaqADIMjQ11DHWUDKgAjA0tyFZLil5aAmLdhUsdseLUcAMp5mAzA91tIFoptja2FgA='}}
          gradient/landmarks: {dynamic static to_static: {complex128: '@917d0e6c q1YyULKKjo7VqVaqADIMjQ11DHWUDIDA2MgCjtH56GLIAF0dslps5iLLYVOHbi4+OVx24LMPHRDjJ3Q5YuzEph6bODb78PkNn7n47MKnDiavFFsbWwsA', complex64: '@189f8e22 q1YyULKKjo7VqVaqADIMjQ11DHWUDKDA0NTCwNDMwgAbH4ONjW+KpBeLHEgMRQ2SHmRxDH3I6sxQ1cHE0OXRaXS16HrQ3YHVLyB1JoT9jM0/pIpjuBstrNDthfsLXY6IeIHxlWJrY2sB'}}
          gradient/moderate: {dynamic static to_static: {complex128: '@a1e7fc38 q1YyULKKjo7VqVaqADIMjQ11DHWUDJCAsZEFHOMCyGrQ1WLTBxPDpw9ZHps+Qu7DpRabm9DNwMXH5nZ85mHzAy5/k2IXPr24/IzNnbjUgLBSbG1sLQA=', complex64: '@5258104d dVFBCsAgDPtLzx4sQxn7iviPgfj36ZhdW9uCGKNtEmwQ4Sqlhgb3AHhgwACYzjjXrBfnH69a3ML6zHk+j/iP072kmXZOnFkf6TiehF6SWWjP+51V4r3S9Txas63cVlbeq7Nsngx9L4/3p9wT1F77Aw=='}}
          gradient/near-one: {dynamic static to_static: {complex128: '@bb950b66 bVBBDoMwDPtLzj3Uzdp1+wrqAQ14AxLi72MiiZRouRgi27VzUKb3NI100H59gJGQqNSef1PKjZjlX7HJXnhQ3uNGDjpG0L8Eha9Tsuy3wP8IVu8H9Vm605vfKvsu/OZzYgl6fRdeFwdPfwfrV//zdfQudp+QP/pj9Wj52Pew+7SQX3w5B5/Z+2hP7WE5Lj8a5zi/', complex64: '@a4459582 bVBJDoMwDPyLzznYxFDUr6AcSIA3VEL8vbQYSx6Ry8TLjO3Ziek9TSXt9Dk/kiVJIv69Ov6B1wulMxRDtnoz3KCvt/wM8Qp5tVg18jnWcT4PGvuy5ceoc8d+R4b+17OO79sb//ajRh7643eBDz5vgb0qxOhLAx8UfNxAv8FcBf0l8ry/g/1OfSpHOb4='}}
          gradient/small: {dynamic static to_static: {complex128: '@259061bb q1YyULKKjo7VqVaqADIMjQ11DHWUjI0sDEAYBJBpdHFi+cjiyHLofFxqcdHoYugA3SxscrjcS4w7sbkDm9uxsXG5HV94kep3XOFATPiCgFJsbWwtAA==', complex64: '@3ea10f8c dVBbCsAgDLtLv/2wDEV2FfEeA/Huc8ON9GFBqrFJ03aKdNbaQqdrXvjgwIHiDM4lvjmtnP3sxcNB/vdGfFsL/4KrjtBwPP39UH9hXi/s53lz9ZWu4OZicNyl8OHhu1mTnd14VjvFWTS+80tttHED'}}
          gradient/tails: {dynamic static to_static: {complex128: '@534989e0 q1YyULKKjo7VqVaqADIMjQ11DHWUDIDA2MjCAEbDMD4+DOBTj44J6UdXh0wjq8fFx2UWPn2k6MfmNnxqsNmPzWx0QMht6GqxuY0YANOnFFsbWwsA', complex64: '@c6e53753 dY9hCsAgCIXv4u9+JMMRu0p0j0F097UYzewpiArPz2elSFfOJVS6e8MHBw4Ue/CZZo5Z/t7G0EnadpBOs5b5y6kVn7Xdk4QZ9ge9B/5BOuTd4yPWxgWe9M2FYX7S3r17Vg+rw9Ae36DSSnsA'}}
          gradient/unit: {dynamic static to_static: {complex128: '@371a5959 q1YyULKKjo7VqVaqADIMjQ11DHWUDIDA2MjCAJmGsXHxkcXxAZgedIwuh0sfNnF0Ni6z8bkFmxpywwDdHbjsx6YGlx68coaYZhDjNnz2w7BSbG1sLQA=', complex64: '@fb219414 dZBRCgAhCETv4ncfyWLEXiW6x0J0942g0pqE0NJeMxXy9KaUXaGvFfywY0e+BYfob8GCe+Nc575CNLyd3ftqbvRnlrVHHH0PvTe1hJNjeGJrs9d8OfUbv9o/8AAzYGo/0LOsGajn8g97GP3KI+Wa6w8='}}
          gradient/whole-range: {dynamic static to_static: {complex128: '@9bce4222 dVFBDsAgCPsLZw+CF7OvGK++YYnx7xtLdBU2EkNRCgU7RTpKqaHTeQNOHDhQ4hzXkRzVlmfv9W3FgFuLrNj6aRpvtcTXsBqQv+VgT/EYObMO8p47eWfGGPX+5dh9ufntHsX3/dwf5K192b8QM4v9O9A7Nbn5QSfyqY46Lg==', complex64: '@03709284 fVBBDsAgCPsLZw+SqVn2FePVNyxZ/PvUiavTjIQAFUrxIk2H90FddOaEN1asKEbNbHdd3T1erOIm19lLXjCpa2/DsZYoJlx9FvhXfDgjuOzG/prbf209GrjHjvNDdLMO5O87QdPy/jaHt05vFnDQU/g6p3t3DX3wv/jPqEHsq0/4h/8CnRRSSDc=', float32: '@e85cf47d q1YyULKKjo7VqVaqADIMjQ11DHWU0tIMDA2wAGziIDFc6rHpJaSWGLNIUYvLffj0kuIGYgC6GwiFBbXsRzcHmxsIAaXY2thaAA==', float64: '@1fb08986 q1YyULKKjo7VqVaqADIMjQ11DHWUDKgAjA0tyFZLil5aAmLdhUsdseLUcAMp5mAzA91tIFoptja2FgA='}}
          structure-gradient/large: {dynamic: {complex128: '@ca6d3f45 fZLNDsIwCMffhXMPQN1HfJVlV71p4kWTZe/umGP+R6skDYxCBz+YiOk8DPR83G9XGtM0j4nEXItNr8XoGuYkibL2fLmwMIh9Z+nZ7lzM3o9sR0Fv7/id56xavtr/5T63a2e/0/4Qj/6ajX14TdgHjYZDEYeodq3xqHGIDGoS49bcEFvwkR9vadlPnBHGHeYkYUZhFjHO5MMjlxtzKl1N6WoRZNNpVl+sf6AQUBwwLtpebFwIDUtWW0CIRSgFxM3v+bXaUGP92KeBnN8=', complex64: '@2ff7057e bY9NCoAgEIXvMmsXCk5ZVxG3titoUyDePUcYlbEH4uN786MJLOzew3Nf5wFBpRwU4IyWGa0zcoSKh7cYuxlEZRToIoNO19u6dphzxmrZTw2xGLWpM7DnxMZ+rhvntBz7G9jLflkv/yCzcS8JQg75Aw==', float32: '@60975252 rZTBDoMgDIbfpWcOrbgw9iqGq962ZJctMb77IMZEoc4W/S+QtpT2S2EEhEfXBTPCN26o8WjIAGbqe6Tc9k+a+CU2X4/y5D7NOc4PYQoGmjWOFr3jcGikRXc2P4dRU9Pim3HYhAM+79dzgEglmW6lyZUmv+Zo7y1Wz1UNQOksSO47W+MMkjbvzHrkgVylvYIk06HNzeUSAKFyaGjz+lyMpT1IRw3WNCM9y/0gVwJNSpCmHw==', float64: '@69d38661 q1YyVLKKjlYqL8rPS1eK1amujdVRMsIUMscUssAUssQUMjRAF6sFAA=='}, static to_static: {float64: '@72d32439 q1YyULKKjo7VqVaqADKMDcxNdQx1lAyAwNjQwoASQKl+Su3CZT9IHJucUmxtbC0A'}}
          structure-gradient/small: {dynamic: {complex128: '@27ee25ad q1YyULKKjlYqL8rPS1eK1amujdVRMsIUMsMUskQXqgUA', complex64: '@84568fe8 ZVC7DsMgDPwXzww4D6Xtr0SsyZZKXVoJ8e/FBJOLsWRhDvs4XyRPr3Wl7+d97BRcTMERC5Rr+uViZMcZmh5eE2PbPPN8vbW6nvJeesychvZhUBARQ69rQl3MgwgrJJWgkGFWAfauwlHATTzw4XybgcWaCThXuZTDLqqY7b0Zg1xgkPx1GjT3Bi099LRQ+gM=', float32: '@995d93a6 q1YyUrKKjlYqL8rPS1eK1amujdVRMgYJAdlKFUCGsZGOoY6SARSkpRkYGuAA2OTwqScGKMWCHGSC7sZaAA==', float64: '@14b2cea7 q1YyVrKKjo7VqVaqADLMTHUMdZQMyADGhhY01wNTj00fOWYpxdbG6iiZgAJAqbwoPy9dCRgOICFzdKFaAA=='}, static to_static: {complex128: '@b14af41b dVBBDsAgCPsLZw+AWWb2FePVNyxZ/PvmopPVjcQEWoHSg5i2GJM7aL8SUXbiiFt4Cew1jLzVHbtxDYPrvO3Dfhl4fTmz2P927sOBji/+V4/VZGrcS6kkR2Ld0GWd3LAXgLKvS1DZhEE/OoCu9B2/s/XtBgY6M81sO6sb5QQ=', complex64: '@1be5ddd4 q1YyULKKjo7VqVaqADKMDHUMdZTS0gwMQdjQ1MIARBtAAYhvaAIRA9EwPgoNxGC1MHVQvlJsbWwtAA==', float32: '@a0b3099f q1YyULKKjo7VqVaqADKMLHQMdZQMkEBamoGhAR6ALk9IPQwYmljAaaXY2thaAA=='}}
          structure-gradient/zero-dim: {dynamic: {complex128: '@ce7ba91a q1YyULKKjo7VqVaqADIMdQx1lIyNLAyUYmtjdZQMMeUMIXK1AA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 49cde150aa5d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: branch-cuts complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 0.87 0.44 @1d82, complex64: 1.1 0.4 @81b7}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @772d, complex64: 0.63 0.37 @2aa7}
            scalar-path/moderate: {complex128: 0.73 0.47 @9259, complex64: 0.78 0.55 @5c9f, float16: 0.41 0.37 @3873, float32: 0.53 0.47 @f002, float64: 0.49 0.48 @4b75}
            scalar-path/special: {float32: 0.15 0.15 @a5a5}
            scalar-path/tails: {complex128: 0.61 0.48 @b80d, complex64: 0.67 0.48 @ab92, float16: 0.47 0.45 @d3a9, float32: 0.51 0.5 @5671, float64: 0.45 0.43 @90af}
            scalar-path/whole-range: {complex128: 0.94 0.45 @c0be, complex64: 0.64 0.47 @1c21, float16: 0.35 0.35 @6e31, float32: 0.49 0.47 @0ae2, float64: 0.33 0.33 @c4f4}
            special-values/special: {float16: 0.23 0.23 @0af8, float32: 0.15 0.15 @52c0, float64: 0.31 0.31 @1151}
            values/landmarks: {complex128: 0.75 0.39 @a0fe, complex64: 0.88 0.51 @54f6, float16: 0.49 0.45 @8aea, float32: 0.5 0.45 @8db9, float64: 0.49 0.42 @a431}
            values/moderate: {complex128: 0.86 0.47 @f5a8, complex64: 1.5 0.51 @91c0, float16: 0.49 0.45 @78ca, float32: 0.53 0.47 @f148, float64: 0.49 0.48 @b81d}
            values/near-one: {complex128: 1.9 0.79 @2bb1, complex64: 2.2 0.77 @674c, float16: 0.47 0.46 @aa83, float32: 0.8 0.53 @6058, float64: 0.5 0.44 @7edd}
            values/overflow-edge: {complex128: 1.4 0.88 @c18d, complex64: 0.86 0.46 @b25a, float16: 0.49 0.46 @b9cd, float32: 0.5 0.43 @40c5, float64: 0.5 0.46 @c5a0}
            values/small: {complex128: 0.49 0.42 @f886, complex64: 0.76 0.44 @4d18}
            values/subnormal: {complex128: 0.28 0.28 @f73f, complex64: 0.63 0.63 @c1b0}
            values/tails: {complex128: 0.72 0.47 @1070, complex64: 0.83 0.45 @3e68, float16: 0.49 0.44 @82e8, float32: 0.53 0.47 @b4ee, float64: 0.5 0.43 @ec7d}
            values/typical: {complex128: 0.97 0.84 @d20c, complex64: 1.4 0.62 @ef97, float16: 0.48 0.46 @f473, float32: 0.41 0.37 @5575, float64: 0.49 0.45 @d63a}
            values/unit: {complex128: 1.3 0.53 @7b71, complex64: 1.2 0.64 @3fcf}
            values/whole-range: {complex128: 0.97 0.45 @a380, complex64: 0.84 0.6 @dd5c, float16: 0.49 0.46 @3b47, float32: 0.49 0.45 @2538, float64: 0.5 0.46 @f069}
        cases:
          eager:
            complex128: 05150 0c8a7 0e395 10052 16a8f 1ee62 2352d 23fe6 3456c 34666 385db 38854 3d89d 43628 47807 4c742 635d8 6385e 663e8 66bb1 6e403 78aaa 79129 7d525 82ebb 8da74 8f17b a1841 a1ce6 a1d2c a418b ab9db b9feb bc7f6 bcc32 bf198 bf65c c1354 ce14d d35ad d87b1 dec6b e896a ec74f eccb7 ef018 ef694 efab9 f17e9 fb540 ff3fa
            complex64: 003fb 00679 00ae3 03388 07fe6 10410 10c8f 11e21 15029 1635b 1cf5c 1ff8c 20dca 2121b 27158 2baca 2d242 2e34b 2fb59 31bc3 3926e 41004 4ac14 4db06 52e8d 5c797 66d71 6f943 753a4 75995 81373 872ba 87a5e 8d370 90ddc b19e2 b4474 b4e35 b50ea b9570 bd2a4 bdd83 c1949 c4b22 c6c0d ca750 cff10 e0efd eb194 f6d9e f9454
            float16: 01975 0639b 12376 1f8a8 29c3e 3d2e7 3fb18 413db 4570b 4d434 4dc9b 54d15 55b71 59e24 5d0c3 6e143 6f67a 83cb8 8c25c 8f58c 997fa ad031 af590 b9dc7 c6d04 cd36f cf528 e15f8 e9246 ea888
            float32: 0751a 0d207 1103a 13742 13e41 1a960 232ce 2acb9 2e99e 2ff15 33385 3fbcb 42772 48509 490e9 5624e 58481 58b9d 5c94d 5fcd9 63fcf 6722f 6a9e5 74bab 74bf3 78b6e 7e57d 806b3 90fd4 957e3 98bda 99156 9d265 a42f0 a93c6 b03fb be104 bebd3 c82c7 d41d9 d53b1 dad75 dd3ec eaa9c eb709 f1169 fd324
            float64: 075b6 08f30 13fb5 144c2 1ccc7 254aa 2744f 2e752 36cfe 4197e 49ee3 4b0e6 5765a 58407 6841d 6d09a 70a20 71e8d 7341a 7acaf 7c027 7de2e 7ebea 942d8 953ee 96707 9836e 9e13d a1483 a3cbb a50fc a551c add88 b1a27 b519a b5600 b5b08 cb3d3 e11c4 e63fe e710d edf9b efae0 fa2f9
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 49cde150aa5d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128: branch-cuts gradient structure values
            complex64: branch-cuts gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 0.87 0.44 @1d82, complex64: 1.1 0.43 @81b7}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @772d, complex64: 0.63 0.48 @2aa7}
            every-gradient/typical: {complex128: 4.6 3.8 scaled @6a92, complex64: 2.9 2 scaled @62cd}
            forward-mode/moderate: {complex128: 4.1 2.9 scaled @47b4, complex64: 3.7 2.8 scaled @cd61, float32: 3.8 2.9 scaled @f4e8, float64: 3.8 2.7 scaled @8051}
            forward-mode/small: {complex128: 2.4 1.8 scaled @7550, complex64: 2.4 1.2 scaled @f027}
            forward-mode/tails: {complex128: 7.2 4.4 scaled @5b38, complex64: 6.6 4 scaled @6e41, float32: 5.4 3.9 scaled @511c, float64: 4.9 3.5 scaled @9ee9}
            forward-mode/typical: {complex128: 4.6 3.8 scaled @8c9a, complex64: 2.9 2 scaled @74c7, float32: 2.5 1.6 scaled @28c6, float64: 3.8 2.7 scaled @87ab}
            forward-mode/whole-range: {complex128: 980 510 scaled @f5c3, complex64: 66 35 scaled @943c, float32: 85 50 scaled @ac66, float64: 960 540 scaled @3fb6}
            forward-twice/moderate: {complex128: 10 7.1 scaled @6bb6, complex64: 9.9 7 scaled @66fd, float32: 7.7 7 scaled @267e, float64: 9.6 5.6 scaled @8cd6}
            forward-twice/small: {complex128: 8.7e+13 4.7e+10 scaled @016a, complex64: 3.6e+06 81000 scaled @4d20}
            forward-twice/tails: {complex128: 16 9.7 scaled @fbd5, complex64: 13 9.4 scaled @3f33, float32: 13 9.1 scaled @e0fe, float64: 12 8 scaled @77bb}
            forward-twice/typical: {complex128: 9 7.5 scaled @2766, complex64: 6.4 5.1 scaled @7817, float32: 7.2 4 scaled @d52b, float64: 9 6.1 scaled @2c51}
            gradient/landmarks: {complex128: 49 9.2 scaled @917d, complex64: 30 10 scaled @189f, float32: 54 24 scaled @93a3, float64: 44 28 scaled @2337}
            gradient/moderate: {complex128: 4.1 2.9 scaled @a1e7, complex64: 3.7 2.8 scaled @5258, float32: 3.8 2.9 scaled @907f, float64: 3.8 2.7 scaled @2730}
            gradient/near-one: {complex128: 1.9 0.53 scaled @bb95, complex64: 3.8 0.96 scaled @a445, float32: 2.3 1.2 scaled @5f03, float64: 1.9 1.2 scaled @bd06}
            gradient/small: {complex128: 2.4 1.8 scaled @2590, complex64: 2.4 1.2 scaled @3ea1}
            gradient/tails: {complex128: 7.2 4.4 scaled @5349, complex64: 6.6 4 scaled @c6e5, float32: 5.4 3.9 scaled @d4d1, float64: 4.9 3.5 scaled @ae16}
            gradient/typical: {complex128: 4.6 3.8 scaled @45f2, complex64: 2.9 2 scaled @d23a, float32: 2.5 1.6 scaled @4d4f, float64: 3.8 2.7 scaled @7917}
            gradient/unit: {complex128: 4.4 2.1 scaled @371a, complex64: 4.7 2.2 scaled @fb21}
            gradient/whole-range: {complex128: 980 510 scaled @9bce, complex64: 66 35 scaled @0370, float32: 85 50 scaled @e85c, float64: 960 540 scaled @1fb0}
            half-gradient/landmarks: {bfloat16: 32 8.4 @bfb8, float16: 2.3 2 @10a3}
            half-gradient/moderate: {bfloat16: 2 1.5 @d2e3, float16: 2.2 1.7 @7764}
            half-gradient/near-one: {bfloat16: 1.5 0.77 @346c, float16: 1.1 1 @d4d5}
            half-gradient/tails: {bfloat16: 3.9 2.7 @5f03, float16: 2.2 1.7 @0206}
            half-gradient/typical: {bfloat16: 1.4 1 @2689, float16: 1.6 1.3 @7971}
            half-gradient/whole-range: {bfloat16: 45 23 @484a, float16: 6.2 3.8 @70b8}
            scalar-path/moderate: {bfloat16: 0.46 0.45 @78ef, complex128: 0.73 0.47 @9259, complex64: 0.78 0.55 @5c9f, float16: 0.41 0.37 @3873, float32: 0.83 0.6 @f002, float64: 0.62 0.55 @4b75}
            scalar-path/special: {bfloat16: 0.18 0.18 @9ae4, float32: 0.15 0.15 @a5a5}
            scalar-path/tails: {bfloat16: 0.42 0.41 @9c12, complex128: 0.61 0.48 @b80d, complex64: 0.67 0.48 @ab92, float16: 0.47 0.45 @d3a9, float32: 0.54 0.51 @5671, float64: 0.45 0.43 @90af}
            scalar-path/whole-range: {bfloat16: 0.45 0.45 @ceae, complex128: 0.94 0.45 @c0be, complex64: 0.64 0.47 @1c21, float16: 0.35 0.35 @6e31, float32: 0.54 0.51 @0ae2, float64: 0.7 0.7 @c4f4}
            second-derivative/moderate: {complex128: 10 7.2 scaled @9304, complex64: 9.9 6.8 scaled @e559, float32: 7.7 6.8 scaled @17bb, float64: 8.4 5.2 scaled @3880}
            second-derivative/small: {complex128: 8.7e+13 4.7e+10 scaled @9488, complex64: 3.6e+06 81000 scaled @790d}
            second-derivative/tails: {complex128: 16 9.2 scaled @9c93, complex64: 13 8.5 scaled @e380, float32: 12 9.6 scaled @3bd1, float64: 12 7.6 scaled @9a73}
            second-derivative/typical: {complex128: 10 8.9 scaled @945b, complex64: 5.4 5 scaled @9849, float32: 7.2 3.8 scaled @5b4a, float64: 8.3 5.9 scaled @97f0}
            special-values/special: {bfloat16: 0.18 0.18 @c57c, float16: 0.23 0.23 @0af8, float32: 0.15 0.15 @52c0, float64: 0.69 0.69 @1151}
            values/landmarks: {bfloat16: 0.5 0.44 @50ff, complex128: 0.75 0.39 @a0fe, complex64: 0.88 0.51 @54f6, float16: 0.49 0.45 @8aea, float32: 0.85 0.52 @8db9, float64: 0.97 0.59 @a431}
            values/moderate: {bfloat16: 0.49 0.45 @6f37, complex128: 0.86 0.47 @f5a8, complex64: 1.5 0.51 @91c0, float16: 0.49 0.45 @78ca, float32: 0.83 0.55 @f148, float64: 0.66 0.52 @b81d}
            values/near-one: {bfloat16: 0.49 0.43 @b901, complex128: 1.9 0.79 @2bb1, complex64: 2.2 0.77 @674c, float16: 0.47 0.46 @aa83, float32: 0.91 0.8 @6058, float64: 0.82 0.59 @7edd}
            values/overflow-edge: {bfloat16: 0.49 0.45 @0378, complex128: 1.4 0.9 @c18d, complex64: 0.86 0.47 @b25a, float16: 0.49 0.46 @b9cd, float32: 0.63 0.58 @40c5, float64: 0.94 0.7 @c5a0}
            values/small: {complex128: 0.49 0.42 @f886, complex64: 0.76 0.44 @4d18}
            values/tails: {bfloat16: 0.48 0.45 @0cbe, complex128: 0.72 0.47 @1070, complex64: 0.83 0.45 @3e68, float16: 0.49 0.44 @82e8, float32: 0.54 0.49 @b4ee, float64: 0.5 0.43 @ec7d}
            values/typical: {bfloat16: 0.49 0.46 @f3ea, complex128: 0.97 0.84 @d20c, complex64: 1.4 0.62 @ef97, float16: 0.48 0.46 @f473, float32: 0.79 0.41 @5575, float64: 0.68 0.57 @d63a}
            values/unit: {complex128: 1.3 0.53 @7b71, complex64: 1.2 0.64 @3fcf}
            values/whole-range: {bfloat16: 0.47 0.41 @9137, complex128: 0.97 0.45 @a380, complex64: 0.84 0.6 @dd5c, float16: 0.49 0.46 @3b47, float32: 0.84 0.72 @2538, float64: 0.94 0.53 @f069}
          tf.function:
            branch-cuts/cuts: {complex128: 0.87 0.44 @1d82, complex64: 1.1 0.43 @81b7}
            gradient/landmarks: {complex128: 49 9.2 scaled @917d, complex64: 30 10 scaled @189f, float32: 54 24 scaled @93a3, float64: 44 28 scaled @2337}
            gradient/moderate: {complex128: 4.1 2.9 scaled @a1e7, complex64: 3.7 2.8 scaled @5258, float32: 3.8 2.9 scaled @907f, float64: 3.8 2.7 scaled @2730}
            gradient/near-one: {complex128: 1.9 0.53 scaled @bb95, complex64: 3.8 0.96 scaled @a445, float32: 2.3 1.2 scaled @5f03, float64: 1.9 1.2 scaled @bd06}
            gradient/small: {complex128: 2.4 1.8 scaled @2590, complex64: 2.4 1.2 scaled @3ea1}
            gradient/tails: {complex128: 7.2 4.4 scaled @5349, complex64: 6.6 4 scaled @c6e5, float32: 5.4 3.9 scaled @d4d1, float64: 4.9 3.5 scaled @ae16}
            gradient/typical: {complex128: 4.6 3.8 scaled @45f2, complex64: 2.9 2 scaled @d23a, float32: 2.5 1.6 scaled @4d4f, float64: 3.8 2.7 scaled @7917}
            gradient/unit: {complex128: 4.4 2.1 scaled @371a, complex64: 4.7 2.2 scaled @fb21}
            gradient/whole-range: {complex128: 980 510 scaled @9bce, complex64: 66 35 scaled @0370, float32: 85 50 scaled @e85c, float64: 960 540 scaled @1fb0}
            special-values/special: {bfloat16: 0.18 0.18 @c57c, float16: 0.23 0.23 @0af8, float32: 0.15 0.15 @52c0, float64: 0.69 0.69 @1151}
            values/landmarks: {bfloat16: 0.5 0.44 @50ff, complex128: 0.75 0.39 @a0fe, complex64: 0.88 0.51 @54f6, float16: 0.49 0.45 @8aea, float32: 0.85 0.52 @8db9, float64: 0.97 0.59 @a431}
            values/moderate: {bfloat16: 0.49 0.45 @6f37, complex128: 0.86 0.47 @f5a8, complex64: 1.5 0.51 @91c0, float16: 0.49 0.45 @78ca, float32: 0.83 0.55 @f148, float64: 0.66 0.52 @b81d}
            values/near-one: {bfloat16: 0.49 0.43 @b901, complex128: 1.9 0.79 @2bb1, complex64: 2.2 0.77 @674c, float16: 0.47 0.46 @aa83, float32: 0.91 0.8 @6058, float64: 0.82 0.59 @7edd}
            values/overflow-edge: {bfloat16: 0.49 0.45 @0378, complex128: 1.4 0.9 @c18d, complex64: 0.86 0.47 @b25a, float16: 0.49 0.46 @b9cd, float32: 0.63 0.58 @40c5, float64: 0.94 0.7 @c5a0}
            values/small: {complex128: 0.49 0.42 @f886, complex64: 0.76 0.44 @4d18}
            values/tails: {bfloat16: 0.48 0.45 @0cbe, complex128: 0.72 0.47 @1070, complex64: 0.83 0.45 @3e68, float16: 0.49 0.44 @82e8, float32: 0.54 0.49 @b4ee, float64: 0.5 0.43 @ec7d}
            values/typical: {bfloat16: 0.49 0.46 @f3ea, complex128: 0.97 0.84 @d20c, complex64: 1.4 0.62 @ef97, float16: 0.48 0.46 @f473, float32: 0.79 0.41 @5575, float64: 0.68 0.57 @d63a}
            values/unit: {complex128: 1.3 0.53 @7b71, complex64: 1.2 0.64 @3fcf}
            values/whole-range: {bfloat16: 0.47 0.41 @9137, complex128: 0.97 0.45 @a380, complex64: 0.84 0.6 @dd5c, float16: 0.49 0.46 @3b47, float32: 0.84 0.72 @2538, float64: 0.94 0.53 @f069}
        cases:
          eager:
            bfloat16: 01f7a 1206a 12790 1d856 20ee6 2333f 26d35 28fd6 31565 4b071 4b0a8 4b115 52f88 64fbb 6778d 766c8 89aa4 9b38a aa415 ae00a af8a5 bcab1 c70ec d1a0c dacf3 ddebb e1684 e5a5b e63f3 f1485
            complex128: 05150 0c8a7 0e395 10052 16a8f 1ee62 2352d 23fe6 3456c 34666 385db 38854 3d89d 43628 47807 4c742 635d8 6385e 663e8 66bb1 6e403 78aaa 79129 7d525 82ebb 8da74 8f17b a1841 a1ce6 a1d2c a418b ab9db b9feb bc7f6 bcc32 bf198 bf65c c1354 ce14d d35ad d87b1 dec6b e896a ec74f eccb7 ef018 ef694 efab9 f17e9 fb540 ff3fa
            complex64: 003fb 00679 00ae3 03388 07fe6 10410 10c8f 11e21 15029 1635b 1cf5c 1ff8c 20dca 2121b 27158 2baca 2d242 2e34b 2fb59 31bc3 3926e 41004 4ac14 4db06 52e8d 5c797 66d71 6f943 753a4 75995 81373 872ba 87a5e 8d370 90ddc b19e2 b4474 b4e35 b50ea b9570 bd2a4 bdd83 c1949 c4b22 c6c0d ca750 cff10 e0efd eb194 f6d9e f9454
            float16: 01975 0639b 12376 1f8a8 29c3e 3d2e7 3fb18 413db 4570b 4d434 4dc9b 54d15 55b71 59e24 5d0c3 6e143 6f67a 83cb8 8c25c 8f58c 997fa ad031 af590 b9dc7 c6d04 cd36f cf528 e15f8 e9246 ea888
            float32: 0751a 0d207 1103a 13742 13e41 1a960 232ce 2acb9 2e99e 2ff15 33385 3fbcb 42772 48509 490e9 5624e 58481 58b9d 5c94d 5fcd9 63fcf 6722f 6a9e5 74bab 74bf3 78b6e 7e57d 806b3 90fd4 957e3 98bda 99156 9d265 a42f0 a93c6 b03fb be104 bebd3 c82c7 d41d9 d53b1 dad75 dd3ec eaa9c eb709 f1169 fd324
            float64: 075b6 08f30 13fb5 144c2 1ccc7 254aa 2744f 2e752 36cfe 4197e 49ee3 4b0e6 5765a 58407 6841d 6d09a 70a20 71e8d 7341a 7acaf 7c027 7de2e 7ebea 942d8 953ee 96707 9836e 9e13d a1483 a3cbb a50fc a551c add88 b1a27 b519a b5600 b5b08 cb3d3 e11c4 e63fe e710d edf9b efae0 fa2f9
          tf.function:
            bfloat16: 01f7a 28fd6 31565 4ac68 4b071 6778d 766c8 89aa4 aa415 ae00a af8a5 d22e1 dacf3 ddebb
            complex128: 006d5 1ee62 2352d 3456c 38854 3d89d 43628 47807 4ad6a 4c742 6385e 7d525 82ebb 8bef7 9aef2 ab9db bf65c c1354 d35ad d481b d87b1 dec6b eccb7 ef018 efab9 ff3fa
            complex64: 003fb 03388 10410 11e21 2121b 27158 2d242 2e34b 31bc3 3926e 4db06 52e8d 6df58 6f943 753a4 81373 87a5e 8d370 90ddc c4b22 ca750 cad91 eb194 fba5b fce31
            float16: 0639b 12376 1f8a8 29c3e 413db 4d434 54d15 55b71 5d0c3 7dae4 83cb8 ad031 bca2e cf528 eaa7f
            float32: 099d6 1a960 232ce 3fbcb 42772 4d75a 5624e 58481 5c94d 5fcd9 6722f 6a9e5 7046d 74bab 806b3 8929c 957e3 a42f0 afc82 b03fb cb93e d41d9 eaa9c f1169
            float64: 075b6 13fb5 144c2 1c586 254aa 2744f 49ee3 4b0e6 5c004 6841d 70a20 7e6f2 7e7e7 7ebea 9e13d a1483 a50fc cb3d3 cf22d e1e7f e63fe e710d edf9b efae0
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 49cde150aa5d, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 0.87 0.44 @1d82, complex64: 1.1 0.4 @81b7}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @772d, complex64: 0.63 0.37 @2aa7}
            every-gradient/typical: {complex128: 3.3 2.5 scaled @6a92, complex64: 2.5 1.7 scaled @62cd}
            forward-mode/moderate: {complex128: 3.3 2.2 scaled @47b4, complex64: 4.4 2.1 scaled @cd61, float32: 1.6 1.1 scaled @f4e8, float64: 2.4 1.5 scaled @8051}
            forward-mode/small: {complex128: 5.1 2.2 scaled @7550, complex64: 4 2.2 scaled @f027}
            forward-mode/tails: {complex128: 3.6 2.2 scaled @5b38, complex64: 2.9 2 scaled @6e41, float32: 1.5 1.1 scaled @511c, float64: 2.4 1.8 scaled @9ee9}
            forward-mode/typical: {complex128: 3.3 2.5 scaled @8c9a, complex64: 2.5 1.7 scaled @74c7, float32: 1.3 0.98 scaled @28c6, float64: 2.1 1.6 scaled @87ab}
            forward-mode/whole-range: {complex128: 2.9 2.3 scaled @f5c3, complex64: 3.7 2 scaled @943c, float32: 1.7e+07 1.7e+07 scaled @ac66, float64: 9e+15 9e+15 scaled @3fb6}
            forward-twice/moderate: {complex128: 6.7 4 scaled @6bb6, complex64: 6.9 4.3 scaled @66fd, float32: 5.1 3.7 scaled @267e, float64: 5.5 4.2 scaled @8cd6}
            forward-twice/small: {complex128: 9e+13 3.7e+10 scaled @016a, complex64: 7.9e+06 69000 scaled @4d20}
            forward-twice/tails: {complex128: 6.7 4.2 scaled @fbd5, complex64: 5.8 3.6 scaled @3f33, float32: 4.9 3.8 scaled @e0fe, float64: 4.3 3.9 scaled @77bb}
            forward-twice/typical: {complex128: 4.7 3.5 scaled @2766, complex64: 4.9 4.2 scaled @7817, float32: 3.1 2.9 scaled @d52b, float64: 6.2 4.3 scaled @2c51}
            gradient/landmarks: {complex128: 3.5 2 scaled @917d, complex64: 2.9 2 scaled @189f, float32: 1.6 0.79 scaled @93a3, float64: 2 1.3 scaled @2337}
            gradient/moderate: {complex128: 3.3 2.2 scaled @a1e7, complex64: 4.4 2.1 scaled @5258, float32: 1.6 1.1 scaled @907f, float64: 2.4 1.5 scaled @2730}
            gradient/near-one: {complex128: 3.1 2 scaled @bb95, complex64: 2.9 1.9 scaled @a445, float32: 0.46 0.42 scaled @5f03, float64: 1.1 0.47 scaled @bd06}
            gradient/small: {complex128: 5.1 2.2 scaled @2590, complex64: 4 2.2 scaled @3ea1}
            gradient/tails: {complex128: 3.6 2.2 scaled @5349, complex64: 2.9 2 scaled @c6e5, float32: 1.5 1.1 scaled @d4d1, float64: 2.4 1.8 scaled @ae16}
            gradient/typical: {complex128: 3.3 2.5 scaled @45f2, complex64: 2.5 1.7 scaled @d23a, float32: 1.3 0.98 scaled @4d4f, float64: 2.1 1.6 scaled @7917}
            gradient/unit: {complex128: 3.6 2.5 scaled @371a, complex64: 4.3 2 scaled @fb21}
            gradient/whole-range: {complex128: 2.9 2.3 scaled @9bce, complex64: 3.7 2 scaled @0370, float32: 1.7e+07 1.7e+07 scaled @e85c, float64: 9e+15 9e+15 scaled @1fb0}
            half-gradient/landmarks: {bfloat16: 0.85 0.44 @bfb8, float16: 0.8 0.54 @10a3}
            half-gradient/moderate: {bfloat16: 2.2 0.53 @d2e3, float16: 0.82 0.66 @7764}
            half-gradient/near-one: {bfloat16: 3.1 2 @346c, float16: 6 5.5 @d4d5}
            half-gradient/tails: {bfloat16: 0.93 0.48 @5f03, float16: 0.89 0.49 @0206}
            half-gradient/typical: {bfloat16: 1.3 0.65 @2689, float16: 0.59 0.58 @7971}
            half-gradient/whole-range: {bfloat16: 0.76 0.62 @484a, float16: 1.1 0.53 @70b8}
            scalar-path/moderate: {bfloat16: 0.46 0.45 @78ef, complex128: 0.73 0.47 @9259, complex64: 0.78 0.55 @5c9f, float16: 0.41 0.37 @3873, float32: 0.83 0.6 @f002, float64: 0.62 0.55 @4b75}
            scalar-path/special: {bfloat16: 0.18 0.18 @9ae4, float32: 0.15 0.15 @a5a5}
            scalar-path/tails: {bfloat16: 0.42 0.41 @9c12, complex128: 0.61 0.48 @b80d, complex64: 0.67 0.48 @ab92, float16: 0.47 0.45 @d3a9, float32: 0.54 0.51 @5671, float64: 0.45 0.43 @90af}
            scalar-path/whole-range: {bfloat16: 0.45 0.45 @ceae, complex128: 0.94 0.45 @c0be, complex64: 0.64 0.47 @1c21, float16: 0.35 0.35 @6e31, float32: 0.54 0.51 @0ae2, float64: 0.7 0.7 @c4f4}
            second-derivative/moderate: {complex128: 6.7 4 scaled @9304, complex64: 6.9 4.3 scaled @e559, float32: 5.1 3.7 scaled @17bb, float64: 5.5 4.2 scaled @3880}
            second-derivative/small: {complex128: 9e+13 3.7e+10 scaled @9488, complex64: 7.9e+06 69000 scaled @790d}
            second-derivative/tails: {complex128: 6.7 4.2 scaled @9c93, complex64: 5.8 3.6 scaled @e380, float32: 4.9 3.8 scaled @3bd1, float64: 4.3 3.9 scaled @9a73}
            second-derivative/typical: {complex128: 4.7 3.5 scaled @945b, complex64: 4.9 4.2 scaled @9849, float32: 3.1 2.9 scaled @5b4a, float64: 6.2 4.3 scaled @97f0}
            special-values/special: {bfloat16: 0.18 0.18 @c57c, float16: 0.23 0.23 @0af8, float32: 0.15 0.15 @52c0, float64: 0.69 0.69 @1151}
            values/landmarks: {bfloat16: 0.5 0.44 @50ff, complex128: 0.75 0.39 @a0fe, complex64: 0.88 0.51 @54f6, float16: 0.49 0.45 @8aea, float32: 0.85 0.52 @8db9, float64: 0.97 0.59 @a431}
            values/moderate: {bfloat16: 0.49 0.45 @6f37, complex128: 0.86 0.47 @f5a8, complex64: 1.5 0.51 @91c0, float16: 0.49 0.45 @78ca, float32: 0.83 0.55 @f148, float64: 0.66 0.52 @b81d}
            values/near-one: {bfloat16: 0.49 0.43 @b901, complex128: 1.9 0.79 @2bb1, complex64: 2.2 0.77 @674c, float16: 0.47 0.46 @aa83, float32: 0.91 0.8 @6058, float64: 0.82 0.59 @7edd}
            values/overflow-edge: {bfloat16: 0.49 0.45 @0378, complex128: 1.4 0.88 @c18d, complex64: 0.86 0.46 @b25a, float16: 0.49 0.46 @b9cd, float32: 0.63 0.58 @40c5, float64: 0.94 0.7 @c5a0}
            values/small: {complex128: 0.49 0.42 @f886, complex64: 0.76 0.44 @4d18}
            values/subnormal: {complex128: 0.28 0.28 @f73f, complex64: 0.63 0.63 @c1b0}
            values/tails: {bfloat16: 0.48 0.45 @0cbe, complex128: 0.72 0.47 @1070, complex64: 0.83 0.45 @3e68, float16: 0.49 0.44 @82e8, float32: 0.54 0.49 @b4ee, float64: 0.5 0.43 @ec7d}
            values/typical: {bfloat16: 0.49 0.46 @f3ea, complex128: 0.97 0.84 @d20c, complex64: 1.4 0.62 @ef97, float16: 0.48 0.46 @f473, float32: 0.79 0.41 @5575, float64: 0.68 0.57 @d63a}
            values/unit: {complex128: 1.3 0.53 @7b71, complex64: 1.2 0.64 @3fcf}
            values/whole-range: {bfloat16: 0.47 0.41 @9137, complex128: 0.97 0.45 @a380, complex64: 0.84 0.6 @dd5c, float16: 0.49 0.46 @3b47, float32: 0.84 0.72 @2538, float64: 0.94 0.53 @f069}
        cases:
          eager:
            bfloat16: 01f7a 1206a 12790 1d856 20ee6 2333f 26d35 28fd6 31565 4b071 4b0a8 4b115 52f88 64fbb 6778d 766c8 89aa4 9b38a aa415 ae00a af8a5 bcab1 c70ec d1a0c dacf3 ddebb e1684 e5a5b e63f3 f1485
            complex128: 05150 0c8a7 0e395 10052 16a8f 1ee62 2352d 23fe6 3456c 34666 385db 38854 3d89d 43628 47807 4c742 635d8 6385e 663e8 66bb1 6e403 78aaa 79129 7d525 82ebb 8da74 8f17b a1841 a1ce6 a1d2c a418b ab9db b9feb bc7f6 bcc32 bf198 bf65c c1354 ce14d d35ad d87b1 dec6b e896a ec74f eccb7 ef018 ef694 efab9 f17e9 fb540 ff3fa
            complex64: 003fb 00679 00ae3 03388 07fe6 10410 10c8f 11e21 15029 1635b 1cf5c 1ff8c 20dca 2121b 27158 2baca 2d242 2e34b 2fb59 31bc3 3926e 41004 4ac14 4db06 52e8d 5c797 66d71 6f943 753a4 75995 81373 872ba 87a5e 8d370 90ddc b19e2 b4474 b4e35 b50ea b9570 bd2a4 bdd83 c1949 c4b22 c6c0d ca750 cff10 e0efd eb194 f6d9e f9454
            float16: 01975 0639b 12376 1f8a8 29c3e 3d2e7 3fb18 413db 4570b 4d434 4dc9b 54d15 55b71 59e24 5d0c3 6e143 6f67a 83cb8 8c25c 8f58c 997fa ad031 af590 b9dc7 c6d04 cd36f cf528 e15f8 e9246 ea888
            float32: 0751a 0d207 1103a 13742 13e41 1a960 232ce 2acb9 2e99e 2ff15 33385 3fbcb 42772 48509 490e9 5624e 58481 58b9d 5c94d 5fcd9 63fcf 6722f 6a9e5 74bab 74bf3 78b6e 7e57d 806b3 90fd4 957e3 98bda 99156 9d265 a42f0 a93c6 b03fb be104 bebd3 c82c7 d41d9 d53b1 dad75 dd3ec eaa9c eb709 f1169 fd324
            float64: 075b6 08f30 13fb5 144c2 1ccc7 254aa 2744f 2e752 36cfe 4197e 49ee3 4b0e6 5765a 58407 6841d 6d09a 70a20 71e8d 7341a 7acaf 7c027 7de2e 7ebea 942d8 953ee 96707 9836e 9e13d a1483 a3cbb a50fc a551c add88 b1a27 b519a b5600 b5b08 cb3d3 e11c4 e63fe e710d edf9b efae0 fa2f9
