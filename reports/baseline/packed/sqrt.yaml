# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sqrt:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: e0a847c74bc1, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 1.8e+16 0.69 @b131, complex64: 3.3e+07 0.75 @b185}
            complex-special-values/complex-special: {complex128: 1.8e+16 0.71 @95ae, complex64: 3.4e+07 0.5 @5f55}
            every-gradient/typical: {complex128: 2.7 1.6 scaled @2357, complex64: 1.7 1.2 scaled @b377}
            forward-mode/moderate: {complex128: 2.1 1.5 scaled @fd39, complex64: 2 1.3 scaled @2f66, float32: 1.4 1 scaled @1863, float64: 2 1.1 scaled @448c}
            forward-mode/small: {complex128: 2.5 1.6 scaled @63a1, complex64: 1.9 1.3 scaled @a62c, float32: 1.3 1 scaled @517d, float64: 2 1.4 scaled @d992}
            forward-mode/tails: {complex128: 2.1 1.5 scaled @f273, complex64: 2.3 1.1 scaled @1ae8, float32: 1.2 1 scaled @9941, float64: 1.8 1.5 scaled @a542}
            forward-mode/typical: {complex128: 2.7 1.6 scaled @7bd6, complex64: 1.7 1.2 scaled @d27e, float32: 1.2 0.87 scaled @2f28, float64: 2.1 1.6 scaled @6661}
            forward-mode/whole-range: {complex128: 1.8 1.5 scaled @bc25, complex64: 2 1.2 scaled @032e, float32: 1.3 1.1 scaled @4633, float64: 2.4 1.3 scaled @9f3a}
            forward-twice/moderate: {complex128: 6 3.6 scaled @674d, complex64: 5.2 3.6 scaled @a8f2, float32: 3.5 2.6 scaled @3924, float64: 4 2.6 scaled @601f}
            forward-twice/small: {complex128: 5.9 3.2 scaled @6566, complex64: 5.3 2.9 scaled @9125, float32: 3.6 2.7 scaled @a255, float64: 4 2.6 scaled @5333}
            forward-twice/tails: {complex128: 4.2 2.9 scaled @2d11, complex64: 4 3 scaled @1204, float32: 3.5 2.6 scaled @7909, float64: 4.3 2.6 scaled @7c73}
            forward-twice/typical: {complex128: 4.4 2.6 scaled @a538, complex64: 3.8 3 scaled @aab8, float32: 3.1 2.3 scaled @17a4, float64: 3.6 2.5 scaled @b6ae}
            gradient/landmarks: {complex128: 2.3 1.7 scaled @3641, complex64: 2.3 1 scaled @9331, float32: 1.2 1 scaled @6efb, float64: 2.1 2 scaled @dffd}
            gradient/moderate: {complex128: 2.1 1.5 scaled @1c6d, complex64: 2 1.3 scaled @9d9a, float32: 1.4 1 scaled @5e49, float64: 2 1.1 scaled @6ac4}
            gradient/near-one: {complex128: 2.3 2 scaled @cab6, complex64: 2.1 1.2 scaled @7f5e, float32: 1.5 1.1 scaled @d6b9, float64: 2 2 scaled @f8ba}
            gradient/small: {complex128: 2.5 1.6 scaled @78df, complex64: 1.9 1.3 scaled @6bfb, float32: 1.3 1 scaled @2c4e, float64: 2 1.4 scaled @b97b}
            gradient/tails: {complex128: 2.1 1.5 scaled @a62c, complex64: 2.3 1.1 scaled @1a37, float32: 1.2 1 scaled @a1cb, float64: 1.8 1.5 scaled @9519}
            gradient/typical: {complex128: 2.7 1.6 scaled @9883, complex64: 1.7 1.2 scaled @df99, float32: 1.2 0.87 scaled @a672, float64: 2.1 1.6 scaled @a4a1}
            gradient/unit: {complex128: 2.3 1.5 scaled @c050, complex64: 2.2 1.3 scaled @7f63, float32: 1.4 1 scaled @eedc, float64: 1.8 1.4 scaled @c576}
            gradient/whole-range: {complex128: 1.8 1.5 scaled @bc8a, complex64: 2 1.2 scaled @e15e, float32: 1.3 1.1 scaled @bda4, float64: 2.4 1.3 scaled @ade9}
            half-gradient/landmarks: {bfloat16: 1.1 0.8 @04d1, float16: 1 0.74 @d6ac}
            half-gradient/moderate: {bfloat16: 1.1 0.71 @45d9, float16: 1 0.75 @95f7}
            half-gradient/near-one: {bfloat16: 1.1 0.94 @340f, float16: 1 0.75 @eb57}
            half-gradient/small: {bfloat16: 1.1 0.66 @9e3a, float16: 0.93 0.67 @81c4}
            half-gradient/tails: {bfloat16: 1.1 0.71 @3e4d, float16: 0.76 0.61 @603e}
            half-gradient/typical: {bfloat16: 0.99 0.74 @bdc4, float16: 0.83 0.77 @dfcf}
            half-gradient/unit: {bfloat16: 1.1 0.74 @9b2d, float16: 1 0.73 @d4bb}
            half-gradient/whole-range: {bfloat16: 1.1 0.69 @8795, float16: 1.1 0.64 @a9f8}
            scalar-path/moderate: {bfloat16: 0.49 0.45 @d537, complex128: 0.88 0.52 @864c, complex64: 1.2 0.75 @55ab, float16: 0.5 0.45 @8c39, float32: 0.48 0.46 @8ca0, float64: 0.44 0.39 @6ee0}
            scalar-path/special: {bfloat16: 0.5 0.5 @63e7, float16: 0.5 0.5 @37d3, float32: 0.5 0.5 @26be, float64: 0.5 0.5 @3054}
            scalar-path/tails: {bfloat16: 0.49 0.44 @f199, complex128: 0.5 0.42 @2bd3, complex64: 0.61 0.43 @623f, float16: 0.44 0.4 @e5b5, float32: 0.5 0.44 @3968, float64: 0.5 0.44 @a74a}
            scalar-path/whole-range: {bfloat16: 0.47 0.45 @f370, complex128: 0.71 0.61 @213b, complex64: 0.83 0.62 @d44a, float16: 0.46 0.4 @ccca, float32: 0.47 0.46 @c812, float64: 0.49 0.46 @1837}
            second-derivative/moderate: {complex128: 6 3.3 scaled @b374, complex64: 5.2 3.5 scaled @461e, float32: 3.5 2.6 scaled @62d2, float64: 4 2.6 scaled @22f4}
            second-derivative/small: {complex128: 5.9 3.3 scaled @2d15, complex64: 5.6 3.1 scaled @d5db, float32: 3.6 2.7 scaled @4e79, float64: 4 2.6 scaled @8917}
            second-derivative/tails: {complex128: 4.2 2.9 scaled @091a, complex64: 4 3 scaled @a28f, float32: 3.5 2.6 scaled @82f1, float64: 4.3 2.6 scaled @5a64}
            second-derivative/typical: {complex128: 4.4 2.6 scaled @07a2, complex64: 3.4 2.8 scaled @2ec7, float32: 3.1 2.3 scaled @4dac, float64: 3.6 2.5 scaled @27be}
            special-values/special: {bfloat16: 0.5 0.5 @ee87, float16: 0.5 0.5 @9f74, float32: 0.5 0.5 @b579, float64: 0.5 0.5 @4e38}
            values/landmarks: {bfloat16: 0.5 0.49 @0d64, complex128: 0.95 0.44 @69c2, complex64: 0.76 0.44 @ba94, float16: 0.5 0.45 @c0f2, float32: 0.5 0.5 @5b8d, float64: 0.5 0.49 @b566}
            values/moderate: {bfloat16: 0.49 0.45 @368e, complex128: 1.2 0.66 @4510, complex64: 1.2 0.69 @5916, float16: 0.5 0.45 @cda1, float32: 0.5 0.46 @2c86, float64: 0.5 0.43 @449a}
            values/near-one: {bfloat16: 0.5 0.5 @2cb1, complex128: 1.1 0.46 @4d77, complex64: 0.91 0.48 @58b0, float16: 0.5 0.5 @ab99, float32: 0.5 0.5 @ba93, float64: 0.5 0.5 @f50a}
            values/overflow-edge: {bfloat16: 0.48 0.48 @29e3, complex128: 0.89 0.44 @8e03, complex64: 0.71 0.44 @9e41, float16: 0.49 0.45 @a2b9, float32: 0.49 0.42 @685b, float64: 0.5 0.44 @7c7f}
            values/small: {bfloat16: 0.49 0.46 @8c83, complex128: 1 0.54 @6928, complex64: 1.5 0.61 @7e68, float16: 0.49 0.45 @e8e9, float32: 0.48 0.46 @2679, float64: 0.49 0.44 @1550}
            values/subnormal: {float16: 0.49 0.39 @4c70}
            values/tails: {bfloat16: 0.5 0.44 @83a6, complex128: 0.7 0.42 @d6f0, complex64: 0.9 0.41 @af97, float16: 0.5 0.43 @c434, float32: 0.5 0.46 @c6c0, float64: 0.5 0.45 @9368}
            values/typical: {bfloat16: 0.5 0.45 @68f9, complex128: 0.92 0.53 @f152, complex64: 1.2 0.5 @b863, float16: 0.5 0.48 @96b1, float32: 0.5 0.43 @5074, float64: 0.5 0.48 @3392}
            values/unit: {bfloat16: 0.5 0.47 @0753, complex128: 0.94 0.61 @d66c, complex64: 1 0.59 @0b0e, float16: 0.5 0.48 @d20a, float32: 0.5 0.47 @9580, float64: 0.49 0.44 @a91c}
            values/whole-range: {bfloat16: 0.49 0.46 @0807, complex128: 0.76 0.55 @b8da, complex64: 0.84 0.57 @08ff, float16: 0.5 0.45 @1ab1, float32: 0.5 0.45 @4e13, float64: 0.5 0.44 @3d98}
          jit:
            branch-cuts/cuts: {complex128: 1.8e+16 0.69 @b131, complex64: 3.3e+07 0.75 @b185}
            gradient/landmarks: {complex128: 2.3 1.7 scaled @3641, complex64: 2.3 1 scaled @9331, float32: 1.7 1 scaled @6efb, float64: 1.3 0.7 scaled @dffd}
            gradient/moderate: {complex128: 2.1 1.5 scaled @1c6d, complex64: 2 1.3 scaled @9d9a, float32: 1.6 0.9 scaled @5e49, float64: 1.5 0.69 scaled @6ac4}
            gradient/near-one: {complex128: 2.3 2 scaled @cab6, complex64: 2.1 1.2 scaled @7f5e, float32: 1.3 1 scaled @d6b9, float64: 2 1 scaled @f8ba}
            gradient/small: {complex128: 2.5 1.6 scaled @78df, complex64: 1.9 1.3 scaled @6bfb, float32: 1.5 0.94 scaled @2c4e, float64: 1.7 0.68 scaled @b97b}
            gradient/tails: {complex128: 2.1 1.5 scaled @a62c, complex64: 2.3 1.1 scaled @1a37, float32: 1.9 0.85 scaled @a1cb, float64: 1.8 1.2 scaled @9519}
            gradient/typical: {complex128: 2.7 1.6 scaled @9883, complex64: 1.7 1.2 scaled @df99, float32: 1.4 0.88 scaled @a672, float64: 1.5 0.7 scaled @a4a1}
            gradient/unit: {complex128: 2.3 1.5 scaled @c050, complex64: 2.2 1.3 scaled @7f63, float32: 1.5 1.1 scaled @eedc, float64: 1.7 1.2 scaled @c576}
            gradient/whole-range: {complex128: 1.8 1.5 scaled @bc8a, complex64: 2 1.2 scaled @e15e, float32: 1.2 0.92 scaled @bda4, float64: 1.6 1.2 scaled @ade9}
            special-values/special: {bfloat16: 0.5 0.5 @ee87, float16: 0.5 0.5 @9f74, float32: 0.5 0.5 @b579, float64: 0.5 0.5 @4e38}
            values/landmarks: {bfloat16: 0.5 0.49 @0d64, complex128: 0.95 0.44 @69c2, complex64: 0.76 0.44 @ba94, float16: 0.5 0.45 @c0f2, float32: 0.5 0.5 @5b8d, float64: 0.5 0.49 @b566}
            values/moderate: {bfloat16: 0.49 0.45 @368e, complex128: 1.2 0.66 @4510, complex64: 1.2 0.69 @5916, float16: 0.5 0.45 @cda1, float32: 0.5 0.46 @2c86, float64: 0.5 0.43 @449a}
            values/near-one: {bfloat16: 0.5 0.5 @2cb1, complex128: 1.1 0.46 @4d77, complex64: 0.91 0.48 @58b0, float16: 0.5 0.5 @ab99, float32: 0.5 0.5 @ba93, float64: 0.5 0.5 @f50a}
            values/overflow-edge: {bfloat16: 0.48 0.48 @29e3, complex128: 0.89 0.44 @8e03, complex64: 0.71 0.44 @9e41, float16: 0.49 0.45 @a2b9, float32: 0.49 0.42 @685b, float64: 0.5 0.44 @7c7f}
            values/small: {bfloat16: 0.49 0.46 @8c83, complex128: 1 0.54 @6928, complex64: 1.5 0.61 @7e68, float16: 0.49 0.45 @e8e9, float32: 0.48 0.46 @2679, float64: 0.49 0.44 @1550}
            values/subnormal: {float16: 0.49 0.39 @4c70}
            values/tails: {bfloat16: 0.5 0.44 @83a6, complex128: 0.7 0.42 @d6f0, complex64: 0.9 0.41 @af97, float16: 0.5 0.43 @c434, float32: 0.5 0.46 @c6c0, float64: 0.5 0.45 @9368}
            values/typical: {bfloat16: 0.5 0.45 @68f9, complex128: 0.92 0.53 @f152, complex64: 1.2 0.5 @b863, float16: 0.5 0.48 @96b1, float32: 0.5 0.43 @5074, float64: 0.5 0.48 @3392}
            values/unit: {bfloat16: 0.5 0.47 @0753, complex128: 0.94 0.61 @d66c, complex64: 1 0.59 @0b0e, float16: 0.5 0.48 @d20a, float32: 0.5 0.47 @9580, float64: 0.49 0.44 @a91c}
            values/whole-range: {bfloat16: 0.49 0.46 @0807, complex128: 0.76 0.55 @b8da, complex64: 0.84 0.57 @08ff, float16: 0.5 0.45 @1ab1, float32: 0.5 0.45 @4e13, float64: 0.5 0.44 @3d98}
        cases:
          eager:
            bfloat16: 017f2 03075 05325 06017 259bc 26d35 29e96 30a6e 31ed7 33d5b 481c8 5daff 5e0f0 6778d 6d2e4 77961 86d4d 90363 95b25 9817a aca86 b0871 bc956 c6219 daeae ddc80 e1bee eba2d ed842 f4e83 f8234
            complex128: 08251 0b7c9 0c434 189e1 1a97e 1daaa 1e4dc 242f0 248b3 2e1aa 339a4 385db 3d9d2 43d4b 450e2 47d31 47f38 4c5f9 52359 5bae1 642ab 68d49 692f8 6b096 6b71a 6e765 721d4 78aa5 78bbb a08cc a1155 a7fa1 af7bc b01a1 b5943 bd273 c322c c53ee cac1c d7a9d e3610 e3a55 f012f f2ac2 f33b3 f63f7
            complex64: 00086 0f109 146a4 1635b 19991 1e844 1f419 2767e 32c6e 32cf7 37558 39a0c 39f9e 44071 51b43 55f4a 5723b 5a0eb 5a9f1 5c579 60ae1 611d9 654c9 74779 76794 869d3 87ac7 8c2d3 9bf6a 9ef28 a02a9 b0668 b8996 bbc9d ca5ad cb6c4 d2972 d5150 d5ba6 d77ed d8c97 dc476 dd52a e0b09 e91ca fd48f
            float16: 11785 1282f 1a2ef 1fc01 3573a 38bfe 3a4fe 452c4 48f16 4a55b 51b88 53217 5bf31 6bf55 75cef 813b6 81946 82923 8c83a 93e7a 9858a a3f9f a778a b2d33 b74c3 c4e5d cd36f e56ea eb391 f05ea fc1ac
            float32: 03da1 095d0 0d312 13201 13c44 1a960 33fe4 3b0e0 42b33 4728d 49bba 49f38 4c59f 4e657 4fe0d 57360 5b02d 5da5f 669fa 6f5c6 71256 71b8c 748e0 7be9c 7e57d 893c6 8a411 8a8bd 8d112 91405 96215 96511 9879d 9a66f 9b06d 9cc36 ab34b b696d b7818 b868d ba3b9 bfc17 cf33a d60c1 f0f36 f1921 f2c1f f3a79 f4abf fd950
            float64: 0310d 032f5 079d7 08107 0acc5 0b349 0ee09 166c3 1c326 24078 28d27 29190 3f146 43448 5c92a 652ea 71cbd 77607 7e206 7e3eb 813fa 8a2cf 8ee0e 8f0ac 971e6 983a5 9de1e a68b8 a9e3b b4c61 b5b08 b8223 b9a73 c0cce c2f6a c9670 cd756 d1597 d19fd d43fb d521a d8e55 da5c3 e54a8 e719b ea2f8 f1535
          jit:
            bfloat16: 03075 06017 30a6e 31ed7 33d5b 481c8 6778d 86d4d 90363 95b25 aca86 b0871 d7402 ddc80 eba2d f8234
            complex128: 0b7c9 0c434 1a97e 1daaa 1e4dc 248b3 2e1aa 3d9d2 423ef 47d31 4c5f9 52359 5bae1 642ab 6b096 6e765 721d4 78aa5 a7fa1 bd273 c53ee cac1c ebe76 f2ac2 f33b3 f63f7
            complex64: 146a4 1581d 19991 2767e 32c6e 32cf7 39a0c 39f9e 51b43 55f4a 5723b 5a0eb 5a9f1 74779 7ca88 869d3 8c2d3 9ef28 a02a9 b8996 d2972 d5150 d77ed d8c97 e0b09 fd48f
            float16: 11785 1282f 1fc01 452c4 48f16 53217 5bf31 6bf55 7fde6 813b6 81946 82923 8c83a 9858a a778a eb391
            float32: 03da1 095d0 0d312 1a960 33fe4 4728d 49bba 4c59f 4fe0d 71b8c 748e0 8a8bd 8d112 91405 96511 9879d 9a66f 9b06d 9cc36 b696d bfc17 cf33a dad01 f0f36 f1921 f2c1f f3a79 f3bac
            float64: 08107 0acc5 0ee09 1c326 24078 28d27 29190 3f146 43448 7e206 7e3eb 8a2cf 8f0ac 8f9a3 971e6 983a5 a68b8 b4c61 b8223 cd756 d1597 d43fb d8e55 e54a8 e719b ea2f8 f1535 f1a4c
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: e0a847c74bc1, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex64: 0.5 0.45 @b185}
            complex-special-values/complex-special: {complex64: 0.66 0.5 @5f55}
            every-gradient/typical: {complex64: 1.2 0.91 scaled @b377}
            forward-mode/moderate: {complex64: 1.7 1.1 scaled @2f66, float32: 1.4 1 scaled @1863, float64: 2 1.1 scaled @448c}
            forward-mode/small: {complex64: 1.6 1 scaled @a62c, float32: 1.3 1 scaled @517d, float64: 2 1.4 scaled @d992}
            forward-mode/tails: {complex64: 1.4 1.1 scaled @1ae8, float32: 1.2 1 scaled @9941, float64: 1.8 1.5 scaled @a542}
            forward-mode/typical: {complex64: 1.2 0.91 scaled @d27e, float32: 1.2 0.87 scaled @2f28, float64: 2.1 1.6 scaled @6661}
            forward-mode/whole-range: {complex64: 1.6 1.1 scaled @032e, float32: 1.3 1.1 scaled @4633, float64: 2.4 1.3 scaled @9f3a}
            forward-twice/moderate: {complex64: 5 3 scaled @a8f2, float32: 3.5 2.7 scaled @3924, float64: 3.7 2.5 scaled @601f}
            forward-twice/small: {complex64: 5 2.8 scaled @9125, float32: 3.3 2.5 scaled @a255, float64: 4 2.6 scaled @5333}
            forward-twice/tails: {complex64: 4.5 2.7 scaled @1204, float32: 3.1 2.5 scaled @7909, float64: 3.8 2.6 scaled @7c73}
            forward-twice/typical: {complex64: 3.4 2.4 scaled @aab8, float32: 3.1 2.3 scaled @17a4, float64: 3.6 2.3 scaled @b6ae}
            gradient/landmarks: {complex64: 1.3 1 scaled @9331, float32: 1.2 1 scaled @6efb, float64: 2.1 2 scaled @dffd}
            gradient/moderate: {complex64: 1.7 1.1 scaled @9d9a, float32: 1.4 1 scaled @5e49, float64: 2 1.1 scaled @6ac4}
            gradient/near-one: {complex64: 1.5 1.1 scaled @7f5e, float32: 1.5 1.1 scaled @d6b9, float64: 2 2 scaled @f8ba}
            gradient/small: {complex64: 1.6 1 scaled @6bfb, float32: 1.3 1 scaled @2c4e, float64: 2 1.4 scaled @b97b}
            gradient/tails: {complex64: 1.4 1.1 scaled @1a37, float32: 1.2 1 scaled @a1cb, float64: 1.8 1.5 scaled @9519}
            gradient/typical: {complex64: 1.2 0.91 scaled @df99, float32: 1.2 0.87 scaled @a672, float64: 2.1 1.6 scaled @a4a1}
            gradient/unit: {complex64: 1.6 0.97 scaled @7f63, float32: 1.4 1 scaled @eedc, float64: 1.8 1.4 scaled @c576}
            gradient/whole-range: {complex64: 1.6 1.1 scaled @e15e, float32: 1.3 1.1 scaled @bda4, float64: 2.4 1.3 scaled @ade9}
            half-gradient/landmarks: {bfloat16: 1.1 0.8 @04d1, float16: 1 0.74 @d6ac}
            half-gradient/moderate: {bfloat16: 1.1 0.71 @45d9, float16: 1 0.75 @95f7}
            half-gradient/near-one: {bfloat16: 1.1 0.94 @340f, float16: 1 0.75 @eb57}
            half-gradient/small: {bfloat16: 1.1 0.66 @9e3a, float16: 0.93 0.67 @81c4}
            half-gradient/tails: {bfloat16: 1.1 0.71 @3e4d, float16: 0.76 0.61 @603e}
            half-gradient/typical: {bfloat16: 0.99 0.74 @bdc4, float16: 0.83 0.77 @dfcf}
            half-gradient/unit: {bfloat16: 1.1 0.74 @9b2d, float16: 1 0.73 @d4bb}
            half-gradient/whole-range: {bfloat16: 1.1 0.69 @8795, float16: 1.1 0.64 @a9f8}
            scalar-path/moderate: {bfloat16: 0.49 0.45 @d537, complex64: 0.84 0.5 @55ab, float16: 0.5 0.45 @8c39, float32: 0.48 0.46 @8ca0, float64: 0.44 0.39 @6ee0}
            scalar-path/special: {bfloat16: 0.5 0.5 @63e7, float16: 0.5 0.5 @37d3, float32: 0.5 0.5 @26be, float64: 0.5 0.5 @3054}
            scalar-path/tails: {bfloat16: 0.49 0.44 @f199, complex64: 0.61 0.43 @623f, float16: 0.44 0.4 @e5b5, float32: 0.5 0.44 @3968, float64: 0.5 0.44 @a74a}
            scalar-path/whole-range: {bfloat16: 0.47 0.45 @f370, complex64: 0.75 0.5 @d44a, float16: 0.46 0.4 @ccca, float32: 0.47 0.46 @c812, float64: 0.49 0.46 @1837}
            second-derivative/moderate: {complex64: 4.2 3.2 scaled @461e, float32: 3.1 2.5 scaled @62d2, float64: 3.8 2.5 scaled @22f4}
            second-derivative/small: {complex64: 5 2.7 scaled @d5db, float32: 3.6 2.5 scaled @4e79, float64: 3.8 2.6 scaled @8917}
            second-derivative/tails: {complex64: 4.5 2.6 scaled @a28f, float32: 3.4 2.6 scaled @82f1, float64: 3.2 2.6 scaled @5a64}
            second-derivative/typical: {complex64: 3.4 2.5 scaled @2ec7, float32: 3.1 2.4 scaled @4dac, float64: 2.8 2.3 scaled @27be}
            special-values/special: {bfloat16: 0.5 0.5 @ee87, float16: 0.5 0.5 @9f74, float32: 0.5 0.5 @b579, float64: 0.5 0.5 @4e38}
            values/landmarks: {bfloat16: 0.5 0.49 @0d64, complex64: 0.74 0.44 @ba94, float16: 0.5 0.45 @c0f2, float32: 0.5 0.5 @5b8d, float64: 0.5 0.49 @b566}
            values/moderate: {bfloat16: 0.49 0.45 @368e, complex64: 0.94 0.59 @5916, float16: 0.5 0.45 @cda1, float32: 0.5 0.46 @2c86, float64: 0.5 0.43 @449a}
            values/near-one: {bfloat16: 0.5 0.5 @2cb1, complex64: 0.74 0.46 @58b0, float16: 0.5 0.5 @ab99, float32: 0.5 0.5 @ba93, float64: 0.5 0.5 @f50a}
            values/overflow-edge: {bfloat16: 0.48 0.48 @29e3, complex64: 0.77 0.44 @9e41, float16: 0.49 0.45 @a2b9, float32: 0.49 0.42 @685b, float64: 0.5 0.44 @7c7f}
            values/small: {bfloat16: 0.49 0.46 @8c83, complex64: 1.2 0.52 @7e68, float16: 0.49 0.45 @e8e9, float32: 0.48 0.46 @2679, float64: 0.49 0.44 @1550}
            values/subnormal: {bfloat16: 0.47 0.39 @2a9b, complex64: 0.8 0.47 @aaf2, float16: 0.49 0.39 @4c70, float32: 0.49 0.43 @1e8c, float64: 0.5 0.45 @5ff7}
            values/tails: {bfloat16: 0.5 0.44 @83a6, complex64: 0.78 0.41 @af97, float16: 0.5 0.43 @c434, float32: 0.5 0.46 @c6c0, float64: 0.5 0.45 @9368}
            values/typical: {bfloat16: 0.5 0.45 @68f9, complex64: 0.8 0.47 @b863, float16: 0.5 0.48 @96b1, float32: 0.5 0.43 @5074, float64: 0.5 0.48 @3392}
            values/unit: {bfloat16: 0.5 0.47 @0753, complex64: 0.85 0.46 @0b0e, float16: 0.5 0.48 @d20a, float32: 0.5 0.47 @9580, float64: 0.49 0.44 @a91c}
            values/whole-range: {bfloat16: 0.49 0.46 @0807, complex64: 0.85 0.56 @08ff, float16: 0.5 0.45 @1ab1, float32: 0.5 0.45 @4e13, float64: 0.5 0.44 @3d98}
        cases:
          eager:
            bfloat16: 017f2 03075 05325 06017 1100f 22023 259bc 26d35 29e96 30a6e 31ed7 33d5b 3b881 481c8 5daff 5e0f0 6778d 6d2e4 77961 86d4d 90363 95b25 9817a 987e5 aca86 bc956 c6219 daeae ddc80 e1bee eba2d ed842 f4e83 f8234
            complex64: 00086 0d17c 0f109 146a4 1635b 19991 1e844 1f419 2767e 32c6e 32cf7 37558 39a0c 39f9e 39fe5 3cee3 44071 51b43 55f4a 5723b 5a0eb 5a9f1 5c579 5f7e3 60ae1 611d9 654c9 74779 76794 85934 869d3 87ac7 8c2d3 9bf6a 9ef28 a02a9 aa0f2 b0668 b8996 bbc9d ca5ad cb6c4 d2972 d5150 d5ba6 d8334 d8c97 dc476 dd52a e91ca f6d33
            float16: 11785 1282f 1a2ef 1fc01 3573a 38bfe 3a4fe 452c4 48f16 4a55b 51b88 53217 5bf31 6bf55 75cef 7a850 813b6 82923 8c83a 90139 93e7a 9858a a3f9f a778a b2d33 b74c3 c4e5d cd36f e56ea eb391 f05ea f6a4d fc1ac fcd7f
            float32: 03da1 095d0 0d312 0e596 13201 13c44 1a960 34325 3b0e0 42b33 49f38 4c59f 4e657 4fe0d 52fc0 57360 58067 5b02d 5da5f 61780 669fa 6f5c6 71256 71b8c 748e0 7be9c 7e57d 893c6 8a411 8a8bd 8d112 91405 96215 96511 9879d 9a66f 9b06d 9cc36 a7354 ab34b b696d b7818 b868d ba3b9 c11ed cf33a d60c1 dfce6 f0f36 f1921 f2c1f f3a79 f4abf fd950
            float64: 01600 0310d 032f5 079d7 0acc5 0b349 0ee09 166c3 1c326 24078 28d27 29190 30d35 43448 500ab 5c92a 652ea 71cbd 77607 7d969 7e206 7e3eb 813fa 86064 8a2cf 8bc31 8ee0e 8f0ac 983a5 9de1e a68b8 a9e3b b4c61 b5b08 b8223 b9a73 c0cce c2f6a c9670 cd756 d1597 d19fd d43fb d521a d8e55 da5c3 e719b e71ea ea2f8 ee6a9 f1535
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e0a847c74bc1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: branch-cuts complex-special-values dtypes equal-elements every-gradient gradient inputs-unchanged output scalar-path strided structure structure-gradient unpromised-ways values
            float32 float64: dtypes equal-elements gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            complex128 complex64: branch-cuts dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            branch-cuts/cuts: {complex128: 0.5 0.44 @b131, complex64: 0.5 0.45 @b185}
            complex-special-values/complex-special: {complex128: 0.57 0.5 @95ae, complex64: 0.66 0.5 @5f55}
            every-gradient/typical: {complex128: 2.2 1.7 scaled @2357, complex64: 1.5 1.2 scaled @b377}
            gradient/landmarks: {complex128: 2.1 1.6 scaled @3641, complex64: 1.7 1 scaled @9331, float32: 2.8 1.3 scaled @6efb, float64: 2.1 2 scaled @dffd}
            gradient/moderate: {complex128: 2.1 1.5 scaled @1c6d, complex64: 2.5 1.4 scaled @9d9a, float32: 3.6 1.5 scaled @5e49, float64: 2 1.1 scaled @6ac4}
            gradient/near-one: {complex128: 2.3 2 scaled @cab6, complex64: 1.7 1.2 scaled @7f5e, float32: 2.7 1.3 scaled @d6b9, float64: 2 2 scaled @f8ba}
            gradient/small: {complex128: 2.5 1.6 scaled @78df, complex64: 2.2 1.3 scaled @6bfb, float32: 2.5 1.5 scaled @2c4e, float64: 2 1.4 scaled @b97b}
            gradient/tails: {complex128: 2.1 1.5 scaled @a62c, complex64: 2.3 1.1 scaled @1a37, float32: 1.9 1.3 scaled @a1cb, float64: 1.8 1.5 scaled @9519}
            gradient/typical: {complex128: 2.2 1.7 scaled @9883, complex64: 1.5 1.2 scaled @df99, float32: 1.8 1.3 scaled @a672, float64: 2.1 1.6 scaled @a4a1}
            gradient/unit: {complex128: 2.3 1.6 scaled @c050, complex64: 1.8 1.3 scaled @7f63, float32: 2.1 1.4 scaled @eedc, float64: 1.8 1.4 scaled @c576}
            gradient/whole-range: {complex128: 1.8 1.5 scaled @bc8a, complex64: 2 1.3 scaled @e15e, float32: 2.1 1.3 scaled @bda4, float64: 2.4 1.3 scaled @ade9}
            scalar-path/moderate: {complex128: 0.78 0.53 @864c, complex64: 0.84 0.5 @55ab, float32: 0.48 0.46 @8ca0, float64: 0.44 0.39 @6ee0}
            scalar-path/special: {float32: 0.5 0.5 @26be, float64: 0.5 0.5 @3054}
            scalar-path/tails: {complex128: 0.5 0.42 @2bd3, complex64: 0.61 0.43 @623f, float32: 0.5 0.44 @3968, float64: 0.5 0.44 @a74a}
            scalar-path/whole-range: {complex128: 0.71 0.61 @213b, complex64: 0.75 0.5 @d44a, float32: 0.47 0.46 @c812, float64: 0.49 0.46 @1837}
            second-derivative/moderate: {float32: 9.9 4.5 scaled @62d2, float64: 4.1 2.4 scaled @22f4}
            second-derivative/small: {float32: 6.4 4.3 scaled @4e79, float64: 3.2 2.4 scaled @8917}
            second-derivative/tails: {float32: 6.2 3.4 scaled @82f1, float64: 3.1 2.5 scaled @5a64}
            second-derivative/typical: {float32: 5.7 4.2 scaled @4dac, float64: 3.6 2.5 scaled @27be}
            special-values/special: {float32: 0.5 0.5 @b579, float64: 0.5 0.5 @4e38}
            values/landmarks: {complex128: 0.67 0.43 @69c2, complex64: 0.74 0.44 @ba94, float32: 1.6 1 @5b8d, float64: 0.5 0.49 @b566}
            values/moderate: {complex128: 1.2 0.57 @4510, complex64: 0.94 0.59 @5916, float32: 2.6 1 @2c86, float64: 0.5 0.43 @449a}
            values/near-one: {complex128: 0.78 0.42 @4d77, complex64: 0.74 0.46 @58b0, float32: 1.1 0.73 @ba93, float64: 0.5 0.5 @f50a}
            values/overflow-edge: {complex128: 0.75 0.44 @8e03, complex64: 0.77 0.44 @9e41, float32: 1.9 0.91 @685b, float64: 0.5 0.44 @7c7f}
            values/small: {complex128: 0.87 0.48 @6928, complex64: 1.2 0.52 @7e68, float32: 1.5 1 @2679, float64: 0.49 0.44 @1550}
            values/subnormal: {complex128: 0.79 0.5 @97f6, complex64: 0.8 0.47 @aaf2, float32: 0.26 0.26 @1e8c, float64: 0.5 0.45 @5ff7}
            values/tails: {complex128: 0.7 0.42 @d6f0, complex64: 0.78 0.41 @af97, float32: 1.9 0.95 @c6c0, float64: 0.5 0.45 @9368}
            values/typical: {complex128: 0.75 0.49 @f152, complex64: 0.8 0.47 @b863, float32: 1.4 0.83 @5074, float64: 0.5 0.48 @3392}
            values/unit: {complex128: 0.9 0.53 @d66c, complex64: 0.85 0.46 @0b0e, float32: 1.6 1.1 @9580, float64: 0.49 0.44 @a91c}
            values/whole-range: {complex128: 0.76 0.55 @b8da, complex64: 0.85 0.56 @08ff, float32: 2 0.96 @4e13, float64: 0.5 0.44 @3d98}
          static to_static:
            branch-cuts/cuts: {complex128: 0.5 0.44 @b131, complex64: 0.5 0.45 @b185}
            gradient/landmarks: {complex128: 2.1 1.6 scaled @3641, complex64: 1.7 1 scaled @9331, float32: 2.8 1.3 scaled @6efb, float64: 2.1 2 scaled @dffd}
            gradient/moderate: {complex128: 2.1 1.5 scaled @1c6d, complex64: 2.5 1.4 scaled @9d9a, float32: 3.6 1.5 scaled @5e49, float64: 2 1.1 scaled @6ac4}
            gradient/near-one: {complex128: 2.3 2 scaled @cab6, complex64: 1.7 1.2 scaled @7f5e, float32: 2.7 1.3 scaled @d6b9, float64: 2 2 scaled @f8ba}
            gradient/small: {complex128: 2.5 1.6 scaled @78df, complex64: 2.2 1.3 scaled @6bfb, float32: 2.5 1.5 scaled @2c4e, float64: 2 1.4 scaled @b97b}
            gradient/tails: {complex128: 2.1 1.5 scaled @a62c, complex64: 2.3 1.1 scaled @1a37, float32: 1.9 1.3 scaled @a1cb, float64: 1.8 1.5 scaled @9519}
            gradient/typical: {complex128: 2.2 1.7 scaled @9883, complex64: 1.5 1.2 scaled @df99, float32: 1.8 1.3 scaled @a672, float64: 2.1 1.6 scaled @a4a1}
            gradient/unit: {complex128: 2.3 1.6 scaled @c050, complex64: 1.8 1.3 scaled @7f63, float32: 2.1 1.4 scaled @eedc, float64: 1.8 1.4 scaled @c576}
            gradient/whole-range: {complex128: 1.8 1.5 scaled @bc8a, complex64: 2 1.3 scaled @e15e, float32: 2.1 1.3 scaled @bda4, float64: 2.4 1.3 scaled @ade9}
            special-values/special: {float32: 0.5 0.5 @b579, float64: 0.5 0.5 @4e38}
            values/landmarks: {complex128: 0.67 0.43 @69c2, complex64: 0.74 0.44 @ba94, float32: 1.6 1 @5b8d, float64: 0.5 0.49 @b566}
            values/moderate: {complex128: 1.2 0.57 @4510, complex64: 0.94 0.59 @5916, float32: 2.6 1 @2c86, float64: 0.5 0.43 @449a}
            values/near-one: {complex128: 0.78 0.42 @4d77, complex64: 0.74 0.46 @58b0, float32: 1.1 0.73 @ba93, float64: 0.5 0.5 @f50a}
            values/overflow-edge: {complex128: 0.75 0.44 @8e03, complex64: 0.77 0.44 @9e41, float32: 1.9 0.91 @685b, float64: 0.5 0.44 @7c7f}
            values/small: {complex128: 0.87 0.48 @6928, complex64: 1.2 0.52 @7e68, float32: 1.5 1 @2679, float64: 0.49 0.44 @1550}
            values/subnormal: {complex128: 0.79 0.5 @97f6, complex64: 0.8 0.47 @aaf2, float32: 0.26 0.26 @1e8c, float64: 0.5 0.45 @5ff7}
            values/tails: {complex128: 0.7 0.42 @d6f0, complex64: 0.78 0.41 @af97, float32: 1.9 0.95 @c6c0, float64: 0.5 0.45 @9368}
            values/typical: {complex128: 0.75 0.49 @f152, complex64: 0.8 0.47 @b863, float32: 1.4 0.83 @5074, float64: 0.5 0.48 @3392}
            values/unit: {complex128: 0.9 0.53 @d66c, complex64: 0.85 0.46 @0b0e, float32: 1.6 1.1 @9580, float64: 0.49 0.44 @a91c}
            values/whole-range: {complex128: 0.76 0.55 @b8da, complex64: 0.85 0.56 @08ff, float32: 2 0.96 @4e13, float64: 0.5 0.44 @3d98}
        cases:
          dynamic:
            complex128: 08251 0b7c9 0c434 14ce5 189e1 1a97e 1daaa 242f0 248b3 2633b 2e1aa 339a4 385db 3d9d2 43d4b 450e2 47d31 47f38 4c5f9 52359 56ea2 5bae1 642ab 68d49 692f8 6b096 6b71a 6d8ee 6e765 78aa5 78bbb 7a0a8 8f9c7 a08cc a1155 a3e5f a7fa1 af7bc b01a1 b5943 bd273 c322c c53ee cac1c cc3f2 d7a9d e3610 e3a55 ef455 f012f f33b3 f63f7
            complex64: 00086 0d17c 0f109 146a4 1635b 19991 1e844 1f419 2767e 32c6e 32cf7 37558 39a0c 39f9e 39fe5 3cee3 44071 51b43 55f4a 5723b 5a0eb 5a9f1 5c579 5f7e3 60ae1 611d9 654c9 74779 76794 85934 869d3 87ac7 8c2d3 9bf6a 9ef28 a02a9 aa0f2 ac6d4 b0668 b8996 bbc9d ca5ad cb6c4 d2972 d5150 d5ba6 d8334 d8c97 dc476 dd52a e91ca f6d33
            float32: 03da1 095d0 0d312 0e596 13201 13c44 1a960 34325 3b0e0 42b33 49f38 4c59f 4e657 4fe0d 52fc0 57360 58067 5b02d 5da5f 61780 669fa 6f5c6 71256 71b8c 748e0 7be9c 7e57d 893c6 8a411 8a8bd 8d112 91405 96215 96511 9879d 9a66f 9b06d 9cc36 a7354 ab34b b696d b7818 b868d ba3b9 c11ed cf33a d60c1 dfce6 f0f36 f1921 f2c1f f3a79 f4abf fd950
            float64: 01600 0310d 032f5 079d7 0acc5 0b349 0ee09 166c3 1c326 24078 28d27 29190 30d35 43448 500ab 5c92a 652ea 71cbd 77607 7d969 7e206 7e3eb 813fa 85bc2 86064 8a2cf 8bc31 8ee0e 8f0ac 983a5 9de1e a68b8 a9e3b b4c61 b5b08 b8223 b9a73 c0cce c2f6a c9670 cd756 d1597 d19fd d43fb d521a d8e55 da5c3 e719b e71ea ea2f8 ee6a9 f1535
          static to_static:
            complex128: 0b7c9 0c434 1a97e 1daaa 1e4dc 248b3 2e1aa 3d9d2 423ef 47d31 4c5f9 52359 5bae1 642ab 6b096 6e765 721d4 78aa5 a7fa1 bd273 c53ee cac1c ebe76 ef455 f2ac2 f33b3 f63f7
            complex64: 146a4 1581d 19991 2767e 32c6e 32cf7 39a0c 39f9e 51b43 55f4a 5723b 5a0eb 5a9f1 74779 7ca88 869d3 8c2d3 9ef28 a02a9 ac6d4 b8996 d2972 d5150 d77ed d8c97 e0b09 fd48f
            float32: 03da1 095d0 0d312 1a960 33fe4 4728d 49bba 4c59f 4fe0d 71b8c 748e0 8a8bd 8d112 91405 96511 9879d 9a66f 9b06d 9cc36 b696d b868d bfc17 cf33a dad01 f0f36 f1921 f2c1f f3a79 f3bac
            float64: 08107 0acc5 0ee09 1c326 24078 28d27 29190 3f146 43448 7e206 7e3eb 85bc2 8a2cf 8f0ac 8f9a3 971e6 983a5 a68b8 b4c61 b8223 cd756 d1597 d43fb d8e55 e54a8 e719b ea2f8 f1535 f1a4c
        failing:
          equal-elements/zeros: {dynamic: {float32: '@417fb18a q1YyVLKKjlYqS8wpTVVIVChKLS7NKVEoyUgsUUhJLUjNSylWyM9TyCwpVijISUxOVYrVqa6NrQUA'}}
          signed-zeros/zeros: {dynamic static to_static: {float32: '@46798f10 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcBklB65NAgoxdbG1gIA'}}
          special-values/special: {dynamic static to_static: {float32: '@b579e3b9 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMkEBamoGhAQGgFFsbWwsA'}}
          structure/large: {dynamic: {float32: '@5fb3ad65 q1YyULKKjo7VqVbKLy0BMo0MTCx1DHWUDAiAtDQDQ0Jqhpp6pdjaWB0lU1CAKJUX5eelKwHDBSRkjhpGJiYmBgaEAmkoeJgc9ZBAMjRED6VaAA=='}, static to_static: {float32: '@12717a6b q1YyUrKKjo7VqVbKLy0BMo0MTUx1DHWU0tIMDA1oCEg1n9bqQUAptja2FgA='}}
          structure/small: {dynamic: {float32: '@3cca4eee q1YyVLKKjo7VqVbKLy0BMg3NdAx1lAyIAGlpBoZKsbWxOkpmICOUyovy89KVgCbVxtYCAA=='}, static to_static: {float32: '@f1fee474 q1YyUrKKjo7VqVbKLy0BMk2MDHQMdZQM8IC0NANDfPJDVb1SbG1sLQA='}}
          values/subnormal: {dynamic static to_static: {float32: '@1e8c874a q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gyMoNgEipH5hMSNCOgnRQybPDY7sLkNn1vRzUA3Cxsflz4TAyDA4W9c4YTVDiRzsOknFGa4zMcXJtjMB/sHBpRia2NrAQ=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: e0a847c74bc1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: branch-cuts complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 0.5 0.44 @b131, complex64: 0.5 0.45 @b185}
            complex-special-values/complex-special: {complex128: 0.57 0.5 @95ae, complex64: 0.66 0.5 @5f55}
            scalar-path/moderate: {complex128: 0.78 0.53 @864c, complex64: 0.84 0.5 @55ab, float16: 0.5 0.45 @8c39, float32: 0.48 0.46 @8ca0, float64: 0.44 0.39 @6ee0}
            scalar-path/special: {float16: 0.5 0.5 @37d3, float32: 0.5 0.5 @26be, float64: 0.5 0.5 @3054}
            scalar-path/tails: {complex128: 0.5 0.42 @2bd3, complex64: 0.61 0.43 @623f, float16: 0.44 0.4 @e5b5, float32: 0.5 0.44 @3968, float64: 0.5 0.44 @a74a}
            scalar-path/whole-range: {complex128: 0.71 0.61 @213b, complex64: 0.75 0.5 @d44a, float16: 0.46 0.4 @ccca, float32: 0.47 0.46 @c812, float64: 0.49 0.46 @1837}
            special-values/special: {float16: 0.5 0.5 @9f74, float32: 0.5 0.5 @b579, float64: 0.5 0.5 @4e38}
            values/landmarks: {complex128: 0.67 0.43 @69c2, complex64: 0.74 0.44 @ba94, float16: 0.5 0.45 @c0f2, float32: 0.5 0.5 @5b8d, float64: 0.5 0.49 @b566}
            values/moderate: {complex128: 1.2 0.57 @4510, complex64: 0.94 0.59 @5916, float16: 0.5 0.45 @cda1, float32: 0.5 0.46 @2c86, float64: 0.5 0.43 @449a}
            values/near-one: {complex128: 0.78 0.42 @4d77, complex64: 0.74 0.46 @58b0, float16: 0.5 0.5 @ab99, float32: 0.5 0.5 @ba93, float64: 0.5 0.5 @f50a}
            values/overflow-edge: {complex128: 0.75 0.44 @8e03, complex64: 0.77 0.44 @9e41, float16: 0.49 0.45 @a2b9, float32: 0.49 0.42 @685b, float64: 0.5 0.44 @7c7f}
            values/small: {complex128: 0.87 0.48 @6928, complex64: 1.2 0.52 @7e68, float16: 0.49 0.45 @e8e9, float32: 0.48 0.46 @2679, float64: 0.49 0.44 @1550}
            values/subnormal: {complex128: 0.79 0.5 @97f6, complex64: 0.8 0.47 @aaf2, float16: 0.49 0.39 @4c70, float32: 0.49 0.43 @1e8c, float64: 0.5 0.45 @5ff7}
            values/tails: {complex128: 0.7 0.42 @d6f0, complex64: 0.78 0.41 @af97, float16: 0.5 0.43 @c434, float32: 0.5 0.46 @c6c0, float64: 0.5 0.45 @9368}
            values/typical: {complex128: 0.75 0.49 @f152, complex64: 0.8 0.47 @b863, float16: 0.5 0.48 @96b1, float32: 0.5 0.43 @5074, float64: 0.5 0.48 @3392}
            values/unit: {complex128: 0.9 0.53 @d66c, complex64: 0.85 0.46 @0b0e, float16: 0.5 0.48 @d20a, float32: 0.5 0.47 @9580, float64: 0.49 0.44 @a91c}
            values/whole-range: {complex128: 0.76 0.55 @b8da, complex64: 0.85 0.56 @08ff, float16: 0.5 0.45 @1ab1, float32: 0.5 0.45 @4e13, float64: 0.5 0.44 @3d98}
        cases:
          eager:
            complex128: 08251 0b7c9 0c434 14ce5 189e1 1a97e 1daaa 242f0 248b3 2633b 2e1aa 339a4 385db 3d9d2 43d4b 450e2 47d31 47f38 4c5f9 52359 56ea2 5bae1 642ab 68d49 692f8 6b096 6b71a 6d8ee 6e765 78aa5 78bbb 7a0a8 8f9c7 a08cc a1155 a3e5f a7fa1 af7bc b01a1 b5943 bd273 c322c c53ee cac1c cc3f2 d7a9d e3610 e3a55 f012f f33b3 f63f7
            complex64: 00086 0d17c 0f109 146a4 1635b 19991 1e844 1f419 2767e 32c6e 32cf7 37558 39a0c 39f9e 39fe5 3cee3 44071 51b43 55f4a 5723b 5a0eb 5a9f1 5c579 5f7e3 60ae1 611d9 654c9 74779 76794 85934 869d3 87ac7 8c2d3 9bf6a 9ef28 a02a9 aa0f2 b0668 b8996 bbc9d ca5ad cb6c4 d2972 d5150 d5ba6 d8334 d8c97 dc476 dd52a e91ca f6d33
            float16: 11785 1282f 1a2ef 1fc01 3573a 38bfe 3a4fe 452c4 48f16 4a55b 51b88 53217 5bf31 6bf55 75cef 7a850 813b6 82923 8c83a 90139 93e7a 9858a a3f9f a778a b2d33 b74c3 c4e5d cd36f e56ea eb391 f05ea f6a4d fc1ac fcd7f
            float32: 03da1 095d0 0d312 0e596 13201 13c44 1a960 34325 3b0e0 42b33 49f38 4c59f 4e657 4fe0d 52fc0 57360 58067 5b02d 5da5f 61780 669fa 6f5c6 71256 71b8c 748e0 7be9c 7e57d 893c6 8a411 8a8bd 8d112 91405 96215 96511 9879d 9a66f 9b06d 9cc36 a7354 ab34b b696d b7818 b868d ba3b9 c11ed cf33a d60c1 dfce6 f0f36 f1921 f2c1f f3a79 f4abf fd950
            float64: 01600 0310d 032f5 079d7 0acc5 0b349 0ee09 166c3 1c326 24078 28d27 29190 30d35 43448 500ab 5c92a 652ea 71cbd 77607 7d969 7e206 7e3eb 813fa 86064 8a2cf 8bc31 8ee0e 8f0ac 983a5 9de1e a68b8 a9e3b b4c61 b5b08 b8223 b9a73 c0cce c2f6a c9670 cd756 d1597 d19fd d43fb d521a d8e55 da5c3 e719b e71ea ea2f8 ee6a9 f1535
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: e0a847c74bc1, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 0.75 0.55 @b131, complex64: 1.8e+07 0.61 @b185}
            complex-special-values/complex-special: {complex128: 0.56 0.56 @95ae, complex64: 0.66 0.66 @5f55}
            every-gradient/typical: {complex128: 2.7 1.6 scaled @2357, complex64: 1.7 1.3 scaled @b377}
            forward-mode/moderate: {complex128: 2.1 1.5 scaled @fd39, complex64: 2.5 1.4 scaled @2f66, float32: 1.4 1 scaled @1863, float64: 2 1.1 scaled @448c}
            forward-mode/small: {complex128: 2.5 1.6 scaled @63a1, complex64: 1.9 1.3 scaled @a62c, float32: 1.3 1 scaled @517d, float64: 2 1.4 scaled @d992}
            forward-mode/tails: {complex128: 2.1 1.5 scaled @f273, complex64: 2.3 1.1 scaled @1ae8, float32: 1.2 1 scaled @9941, float64: 1.8 1.5 scaled @a542}
            forward-mode/typical: {complex128: 2.7 1.6 scaled @7bd6, complex64: 1.7 1.3 scaled @d27e, float32: 1.2 0.87 scaled @2f28, float64: 2.1 1.6 scaled @6661}
            forward-mode/whole-range: {complex128: 1.8 1.5 scaled @bc25, complex64: 2 1.2 scaled @032e, float32: 1.3 1.1 scaled @4633, float64: 2.4 1.3 scaled @9f3a}
            forward-twice/moderate: {complex128: 5.8 3.9 scaled @674d, complex64: 7.1 4.2 scaled @a8f2, float32: 4.5 2.7 scaled @3924, float64: 4.2 2.5 scaled @601f}
            forward-twice/small: {complex128: 8.1 3.8 scaled @6566, complex64: 5.2 3.3 scaled @9125, float32: 3.6 2.6 scaled @a255, float64: 4 2.5 scaled @5333}
            forward-twice/tails: {complex128: 4.5 2.9 scaled @2d11, complex64: 6 3.2 scaled @1204, float32: 3.9 2.7 scaled @7909, float64: 3.8 2.6 scaled @7c73}
            forward-twice/typical: {complex128: 5.9 3.9 scaled @a538, complex64: 5.4 3.9 scaled @aab8, float32: 3.9 2.7 scaled @17a4, float64: 3.6 2.5 scaled @b6ae}
            gradient/landmarks: {complex128: 2.3 1.7 scaled @3641, complex64: 2.3 1 scaled @9331, float32: 1.2 1 scaled @6efb, float64: 2.1 2 scaled @dffd}
            gradient/moderate: {complex128: 2.1 1.5 scaled @1c6d, complex64: 2.5 1.4 scaled @9d9a, float32: 1.4 1 scaled @5e49, float64: 2 1.1 scaled @6ac4}
            gradient/near-one: {complex128: 2.3 2 scaled @cab6, complex64: 2.1 1.4 scaled @7f5e, float32: 1.5 1.1 scaled @d6b9, float64: 2 2 scaled @f8ba}
            gradient/small: {complex128: 2.5 1.6 scaled @78df, complex64: 1.9 1.3 scaled @6bfb, float32: 1.3 1 scaled @2c4e, float64: 2 1.4 scaled @b97b}
            gradient/tails: {complex128: 2.1 1.5 scaled @a62c, complex64: 2.3 1.1 scaled @1a37, float32: 1.2 1 scaled @a1cb, float64: 1.8 1.5 scaled @9519}
            gradient/typical: {complex128: 2.7 1.6 scaled @9883, complex64: 1.7 1.3 scaled @df99, float32: 1.2 0.87 scaled @a672, float64: 2.1 1.6 scaled @a4a1}
            gradient/unit: {complex128: 2.3 1.6 scaled @c050, complex64: 2.1 1.3 scaled @7f63, float32: 1.4 1 scaled @eedc, float64: 1.8 1.4 scaled @c576}
            gradient/whole-range: {complex128: 1.8 1.5 scaled @bc8a, complex64: 2 1.2 scaled @e15e, float32: 1.3 1.1 scaled @bda4, float64: 2.4 1.3 scaled @ade9}
            half-gradient/landmarks: {bfloat16: 1.1 0.8 @04d1, float16: 1 0.74 @d6ac}
            half-gradient/moderate: {bfloat16: 1.1 0.71 @45d9, float16: 1 0.75 @95f7}
            half-gradient/near-one: {bfloat16: 1.1 0.94 @340f, float16: 1 0.75 @eb57}
            half-gradient/small: {bfloat16: 1.1 0.66 @9e3a, float16: 0.93 0.67 @81c4}
            half-gradient/tails: {bfloat16: 1.1 0.71 @3e4d, float16: 0.76 0.61 @603e}
            half-gradient/typical: {bfloat16: 0.99 0.74 @bdc4, float16: 0.83 0.77 @dfcf}
            half-gradient/unit: {bfloat16: 1.1 0.74 @9b2d, float16: 1 0.73 @d4bb}
            half-gradient/whole-range: {bfloat16: 1.1 0.69 @8795, float16: 1.1 0.64 @a9f8}
            scalar-path/moderate: {bfloat16: 0.49 0.45 @d537, complex128: 0.88 0.52 @864c, complex64: 1.2 0.75 @55ab, float16: 0.5 0.45 @8c39, float32: 0.48 0.46 @8ca0, float64: 0.44 0.39 @6ee0}
            scalar-path/special: {bfloat16: 0.5 0.5 @63e7, float16: 0.5 0.5 @37d3, float32: 0.5 0.5 @26be, float64: 0.5 0.5 @3054}
            scalar-path/tails: {bfloat16: 0.49 0.44 @f199, complex128: 0.5 0.42 @2bd3, complex64: 0.61 0.43 @623f, float16: 0.44 0.4 @e5b5, float32: 0.5 0.44 @3968, float64: 0.5 0.44 @a74a}
            scalar-path/whole-range: {bfloat16: 0.47 0.45 @f370, complex128: 0.71 0.61 @213b, complex64: 0.83 0.62 @d44a, float16: 0.46 0.4 @ccca, float32: 0.47 0.46 @c812, float64: 0.49 0.46 @1837}
            second-derivative/moderate: {complex128: 6.8 4.2 scaled @b374, complex64: 7.3 4.2 scaled @461e, float32: 4.6 3 scaled @62d2, float64: 4.4 2.8 scaled @22f4}
            second-derivative/small: {complex128: 6.1 4.3 scaled @2d15, complex64: 5.9 4 scaled @d5db, float32: 4 3.2 scaled @4e79, float64: 4.3 2.8 scaled @8917}
            second-derivative/tails: {complex128: 5.2 3.6 scaled @091a, complex64: 6 3.7 scaled @a28f, float32: 4.7 3.2 scaled @82f1, float64: 5.2 3.1 scaled @5a64}
            second-derivative/typical: {complex128: 5.7 4.1 scaled @07a2, complex64: 5 4 scaled @2ec7, float32: 3.9 3.4 scaled @4dac, float64: 4.5 3.7 scaled @27be}
            special-values/special: {bfloat16: 0.5 0.5 @ee87, float16: 0.5 0.5 @9f74, float32: 0.5 0.5 @b579, float64: 0.5 0.5 @4e38}
            values/landmarks: {bfloat16: 0.5 0.49 @0d64, complex128: 0.95 0.44 @69c2, complex64: 0.76 0.44 @ba94, float16: 0.5 0.45 @c0f2, float32: 0.5 0.5 @5b8d, float64: 0.5 0.49 @b566}
            values/moderate: {bfloat16: 0.49 0.45 @368e, complex128: 1.2 0.66 @4510, complex64: 1.2 0.69 @5916, float16: 0.5 0.45 @cda1, float32: 0.5 0.46 @2c86, float64: 0.5 0.43 @449a}
            values/near-one: {bfloat16: 0.5 0.5 @2cb1, complex128: 1.1 0.49 @4d77, complex64: 0.91 0.5 @58b0, float16: 0.5 0.5 @ab99, float32: 0.5 0.5 @ba93, float64: 0.5 0.5 @f50a}
            values/overflow-edge: {bfloat16: 0.48 0.48 @29e3, complex128: 0.89 0.44 @8e03, complex64: 0.71 0.41 @9e41, float16: 0.49 0.45 @a2b9, float32: 0.49 0.42 @685b, float64: 0.5 0.44 @7c7f}
            values/small: {bfloat16: 0.49 0.46 @8c83, complex128: 1.2 0.56 @6928, complex64: 1.5 0.6 @7e68, float16: 0.49 0.45 @e8e9, float32: 0.48 0.46 @2679, float64: 0.49 0.44 @1550}
            values/subnormal: {float16: 0.49 0.39 @4c70}
            values/tails: {bfloat16: 0.5 0.44 @83a6, complex128: 0.7 0.42 @d6f0, complex64: 0.9 0.41 @af97, float16: 0.5 0.43 @c434, float32: 0.5 0.46 @c6c0, float64: 0.5 0.45 @9368}
            values/typical: {bfloat16: 0.5 0.45 @68f9, complex128: 0.92 0.53 @f152, complex64: 1.2 0.5 @b863, float16: 0.5 0.48 @96b1, float32: 0.5 0.43 @5074, float64: 0.5 0.48 @3392}
            values/unit: {bfloat16: 0.5 0.47 @0753, complex128: 0.94 0.61 @d66c, complex64: 1 0.59 @0b0e, float16: 0.5 0.48 @d20a, float32: 0.5 0.47 @9580, float64: 0.49 0.44 @a91c}
            values/whole-range: {bfloat16: 0.49 0.46 @0807, complex128: 0.76 0.55 @b8da, complex64: 0.84 0.57 @08ff, float16: 0.5 0.45 @1ab1, float32: 0.5 0.45 @4e13, float64: 0.5 0.44 @3d98}
          tf.function:
            branch-cuts/cuts: {complex128: 0.75 0.55 @b131, complex64: 1.8e+07 0.61 @b185}
            gradient/landmarks: {complex128: 2.3 1.7 scaled @3641, complex64: 2.3 1 scaled @9331, float32: 1.2 1 scaled @6efb, float64: 2.1 2 scaled @dffd}
            gradient/moderate: {complex128: 2.1 1.5 scaled @1c6d, complex64: 2.5 1.4 scaled @9d9a, float32: 1.4 1 scaled @5e49, float64: 2 1.1 scaled @6ac4}
            gradient/near-one: {complex128: 2.3 2 scaled @cab6, complex64: 2.1 1.4 scaled @7f5e, float32: 1.5 1.1 scaled @d6b9, float64: 2 2 scaled @f8ba}
            gradient/small: {complex128: 2.5 1.6 scaled @78df, complex64: 1.9 1.3 scaled @6bfb, float32: 1.3 1 scaled @2c4e, float64: 2 1.4 scaled @b97b}
            gradient/tails: {complex128: 2.1 1.5 scaled @a62c, complex64: 2.3 1.1 scaled @1a37, float32: 1.2 1 scaled @a1cb, float64: 1.8 1.5 scaled @9519}
            gradient/typical: {complex128: 2.7 1.6 scaled @9883, complex64: 1.7 1.3 scaled @df99, float32: 1.2 0.87 scaled @a672, float64: 2.1 1.6 scaled @a4a1}
            gradient/unit: {complex128: 2.3 1.6 scaled @c050, complex64: 2.1 1.3 scaled @7f63, float32: 1.4 1 scaled @eedc, float64: 1.8 1.4 scaled @c576}
            gradient/whole-range: {complex128: 1.8 1.5 scaled @bc8a, complex64: 2 1.2 scaled @e15e, float32: 1.3 1.1 scaled @bda4, float64: 2.4 1.3 scaled @ade9}
            special-values/special: {bfloat16: 0.5 0.5 @ee87, float16: 0.5 0.5 @9f74, float32: 0.5 0.5 @b579, float64: 0.5 0.5 @4e38}
            values/landmarks: {bfloat16: 0.5 0.49 @0d64, complex128: 0.95 0.44 @69c2, complex64: 0.76 0.44 @ba94, float16: 0.5 0.45 @c0f2, float32: 0.5 0.5 @5b8d, float64: 0.5 0.49 @b566}
            values/moderate: {bfloat16: 0.49 0.45 @368e, complex128: 1.2 0.66 @4510, complex64: 1.2 0.69 @5916, float16: 0.5 0.45 @cda1, float32: 0.5 0.46 @2c86, float64: 0.5 0.43 @449a}
            values/near-one: {bfloat16: 0.5 0.5 @2cb1, complex128: 1.1 0.49 @4d77, complex64: 0.91 0.5 @58b0, float16: 0.5 0.5 @ab99, float32: 0.5 0.5 @ba93, float64: 0.5 0.5 @f50a}
            values/overflow-edge: {bfloat16: 0.48 0.48 @29e3, complex128: 0.89 0.44 @8e03, complex64: 0.71 0.41 @9e41, float16: 0.49 0.45 @a2b9, float32: 0.49 0.42 @685b, float64: 0.5 0.44 @7c7f}
            values/small: {bfloat16: 0.49 0.46 @8c83, complex128: 1.2 0.56 @6928, complex64: 1.5 0.6 @7e68, float16: 0.49 0.45 @e8e9, float32: 0.48 0.46 @2679, float64: 0.49 0.44 @1550}
            values/subnormal: {float16: 0.49 0.39 @4c70}
            values/tails: {bfloat16: 0.5 0.44 @83a6, complex128: 0.7 0.42 @d6f0, complex64: 0.9 0.41 @af97, float16: 0.5 0.43 @c434, float32: 0.5 0.46 @c6c0, float64: 0.5 0.45 @9368}
            values/typical: {bfloat16: 0.5 0.45 @68f9, complex128: 0.92 0.53 @f152, complex64: 1.2 0.5 @b863, float16: 0.5 0.48 @96b1, float32: 0.5 0.43 @5074, float64: 0.5 0.48 @3392}
            values/unit: {bfloat16: 0.5 0.47 @0753, complex128: 0.94 0.61 @d66c, complex64: 1 0.59 @0b0e, float16: 0.5 0.48 @d20a, float32: 0.5 0.47 @9580, float64: 0.49 0.44 @a91c}
            values/whole-range: {bfloat16: 0.49 0.46 @0807, complex128: 0.76 0.55 @b8da, complex64: 0.84 0.57 @08ff, float16: 0.5 0.45 @1ab1, float32: 0.5 0.45 @4e13, float64: 0.5 0.44 @3d98}
        cases:
          eager:
            bfloat16: 017f2 03075 05325 06017 1100f 22023 259bc 26d35 29e96 30a6e 31ed7 33d5b 3b881 481c8 5daff 5e0f0 6778d 6d2e4 77961 86d4d 90363 95b25 9817a 987e5 aca86 bc956 c6219 daeae ddc80 e1bee eba2d ed842 f4e83 f8234
            complex128: 08251 0b7c9 0c434 14ce5 189e1 1a97e 1daaa 242f0 248b3 2633b 2e1aa 339a4 385db 3d9d2 43d4b 450e2 47d31 47f38 4c5f9 52359 56ea2 5bae1 642ab 68d49 692f8 6b096 6b71a 6d8ee 6e765 78aa5 78bbb 7a0a8 8f9c7 a08cc a1155 a3e5f a7fa1 af7bc b01a1 b5943 bd273 c322c c53ee cac1c cc3f2 d7a9d e3610 e3a55 f012f f33b3 f63f7
            complex64: 00086 0d17c 0f109 146a4 1635b 19991 1e844 1f419 2767e 32c6e 32cf7 37558 39a0c 39f9e 39fe5 3cee3 44071 51b43 55f4a 5723b 5a0eb 5a9f1 5c579 5f7e3 60ae1 611d9 654c9 74779 76794 85934 869d3 87ac7 8c2d3 9bf6a 9ef28 a02a9 aa0f2 b0668 b8996 bbc9d ca5ad cb6c4 d2972 d5150 d5ba6 d8334 d8c97 dc476 dd52a e91ca f6d33
            float16: 11785 1282f 1a2ef 1fc01 3573a 38bfe 3a4fe 452c4 48f16 4a55b 51b88 53217 5bf31 6bf55 75cef 7a850 813b6 82923 8c83a 90139 93e7a 9858a a3f9f a778a b2d33 b74c3 c4e5d cd36f e56ea eb391 f05ea f6a4d fc1ac fcd7f
            float32: 03da1 095d0 0d312 0e596 13201 13c44 1a960 34325 3b0e0 42b33 49f38 4c59f 4e657 4fe0d 52fc0 57360 58067 5b02d 5da5f 61780 669fa 6f5c6 71256 71b8c 748e0 7be9c 7e57d 893c6 8a411 8a8bd 8d112 91405 96215 96511 9879d 9a66f 9b06d 9cc36 a7354 ab34b b696d b7818 b868d ba3b9 c11ed cf33a d60c1 dfce6 f0f36 f1921 f2c1f f3a79 f4abf fd950
            float64: 01600 0310d 032f5 079d7 0acc5 0b349 0ee09 166c3 1c326 24078 28d27 29190 30d35 43448 500ab 5c92a 652ea 71cbd 77607 7d969 7e206 7e3eb 813fa 86064 8a2cf 8bc31 8ee0e 8f0ac 983a5 9de1e a68b8 a9e3b b4c61 b5b08 b8223 b9a73 c0cce c2f6a c9670 cd756 d1597 d19fd d43fb d521a d8e55 da5c3 e719b e71ea ea2f8 ee6a9 f1535
          tf.function:
            bfloat16: 03075 06017 30a6e 31ed7 33d5b 481c8 6778d 86d4d 90363 95b25 aca86 b0871 d7402 ddc80 eba2d f8234
            complex128: 0b7c9 0c434 1a97e 1daaa 1e4dc 248b3 2e1aa 3d9d2 423ef 47d31 4c5f9 52359 5bae1 642ab 6b096 6e765 721d4 78aa5 a7fa1 bd273 c53ee cac1c ebe76 f2ac2 f33b3 f63f7
            complex64: 146a4 1581d 19991 2767e 32c6e 32cf7 39a0c 39f9e 51b43 55f4a 5723b 5a0eb 5a9f1 74779 7ca88 869d3 8c2d3 9ef28 a02a9 b8996 d2972 d5150 d77ed d8c97 e0b09 fd48f
            float16: 11785 1282f 1fc01 452c4 48f16 53217 5bf31 6bf55 7fde6 813b6 81946 82923 8c83a 9858a a778a eb391
            float32: 03da1 095d0 0d312 1a960 33fe4 4728d 49bba 4c59f 4fe0d 71b8c 748e0 8a8bd 8d112 91405 96511 9879d 9a66f 9b06d 9cc36 b696d bfc17 cf33a dad01 f0f36 f1921 f2c1f f3a79 f3bac
            float64: 08107 0acc5 0ee09 1c326 24078 28d27 29190 3f146 43448 7e206 7e3eb 8a2cf 8f0ac 8f9a3 971e6 983a5 a68b8 b4c61 b8223 cd756 d1597 d43fb d8e55 e54a8 e719b ea2f8 f1535 f1a4c
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e0a847c74bc1, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 0.5 0.44 @b131, complex64: 0.5 0.45 @b185}
            complex-special-values/complex-special: {complex128: 0.57 0.5 @95ae, complex64: 0.66 0.5 @5f55}
            every-gradient/typical: {complex128: 1.9 1.6 scaled @2357, complex64: 1.5 1.2 scaled @b377}
            forward-mode/moderate: {complex128: 2.1 1.4 scaled @fd39, complex64: 1.9 1.3 scaled @2f66, float32: 1.4 1.1 scaled @1863, float64: 2 1.2 scaled @448c}
            forward-mode/small: {complex128: 2.5 1.6 scaled @63a1, complex64: 2 1.3 scaled @a62c, float32: 1.5 1.1 scaled @517d, float64: 1.8 1.3 scaled @d992}
            forward-mode/tails: {complex128: 2.1 1.5 scaled @f273, complex64: 2.3 1.1 scaled @1ae8, float32: 1.5 1.1 scaled @9941, float64: 1.8 1.5 scaled @a542}
            forward-mode/typical: {complex128: 1.9 1.6 scaled @7bd6, complex64: 1.5 1.2 scaled @d27e, float32: 1.7 0.87 scaled @2f28, float64: 2.1 1.6 scaled @6661}
            forward-mode/whole-range: {complex128: 1.8 1.6 scaled @bc25, complex64: 2 1.3 scaled @032e, float32: 1.5 1.1 scaled @4633, float64: 2.4 1.3 scaled @9f3a}
            forward-twice/moderate: {complex128: 5 4.1 scaled @674d, complex64: 6.3 4.2 scaled @a8f2, float32: 4.1 2.9 scaled @3924, float64: 4.1 2.5 scaled @601f}
            forward-twice/small: {complex128: 6 3.9 scaled @6566, complex64: 6.4 4 scaled @9125, float32: 4.1 3.3 scaled @a255, float64: 4.3 2.6 scaled @5333}
            forward-twice/tails: {complex128: 5.2 3.7 scaled @2d11, complex64: 7.5 3.6 scaled @1204, float32: 4.7 3 scaled @7909, float64: 4.3 2.7 scaled @7c73}
            forward-twice/typical: {complex128: 4.6 4 scaled @a538, complex64: 4.4 3.9 scaled @aab8, float32: 4 3.4 scaled @17a4, float64: 4.5 3.7 scaled @b6ae}
            gradient/landmarks: {complex128: 2.1 1.6 scaled @3641, complex64: 1.7 1 scaled @9331, float32: 1.3 1 scaled @6efb, float64: 2.1 2 scaled @dffd}
            gradient/moderate: {complex128: 2.1 1.4 scaled @1c6d, complex64: 1.9 1.3 scaled @9d9a, float32: 1.4 1.1 scaled @5e49, float64: 2 1.2 scaled @6ac4}
            gradient/near-one: {complex128: 2.3 2 scaled @cab6, complex64: 1.7 1.2 scaled @7f5e, float32: 1.3 1.1 scaled @d6b9, float64: 2 2 scaled @f8ba}
            gradient/small: {complex128: 2.5 1.6 scaled @78df, complex64: 2 1.3 scaled @6bfb, float32: 1.5 1.1 scaled @2c4e, float64: 1.8 1.3 scaled @b97b}
            gradient/tails: {complex128: 2.1 1.5 scaled @a62c, complex64: 2.3 1.1 scaled @1a37, float32: 1.5 1.1 scaled @a1cb, float64: 1.8 1.5 scaled @9519}
            gradient/typical: {complex128: 1.9 1.6 scaled @9883, complex64: 1.5 1.2 scaled @df99, float32: 1.7 0.87 scaled @a672, float64: 2.1 1.6 scaled @a4a1}
            gradient/unit: {complex128: 2.3 1.5 scaled @c050, complex64: 1.8 1.3 scaled @7f63, float32: 1.5 1 scaled @eedc, float64: 1.9 1.6 scaled @c576}
            gradient/whole-range: {complex128: 1.8 1.5 scaled @bc8a, complex64: 2 1.3 scaled @e15e, float32: 1.5 1.1 scaled @bda4, float64: 2.4 1.3 scaled @ade9}
            half-gradient/landmarks: {bfloat16: 1.1 0.8 @04d1, float16: 1 0.74 @d6ac}
            half-gradient/moderate: {bfloat16: 1.1 0.71 @45d9, float16: 1 0.75 @95f7}
            half-gradient/near-one: {bfloat16: 1.1 0.94 @340f, float16: 1 0.75 @eb57}
            half-gradient/small: {bfloat16: 1.1 0.66 @9e3a, float16: 0.93 0.67 @81c4}
            half-gradient/tails: {bfloat16: 1.1 0.71 @3e4d, float16: 0.76 0.61 @603e}
            half-gradient/typical: {bfloat16: 0.99 0.74 @bdc4, float16: 0.83 0.77 @dfcf}
            half-gradient/unit: {bfloat16: 1.1 0.74 @9b2d, float16: 1 0.73 @d4bb}
            half-gradient/whole-range: {bfloat16: 1.1 0.69 @8795, float16: 1.1 0.64 @a9f8}
            scalar-path/moderate: {bfloat16: 0.49 0.45 @d537, complex128: 0.78 0.53 @864c, complex64: 0.84 0.5 @55ab, float16: 0.5 0.45 @8c39, float32: 0.65 0.59 @8ca0, float64: 0.44 0.39 @6ee0}
            scalar-path/special: {bfloat16: 0.5 0.5 @63e7, float16: 0.5 0.5 @37d3, float32: 0.5 0.5 @26be, float64: 0.5 0.5 @3054}
            scalar-path/tails: {bfloat16: 0.49 0.44 @f199, complex128: 0.5 0.42 @2bd3, complex64: 0.61 0.43 @623f, float16: 0.44 0.4 @e5b5, float32: 0.72 0.51 @3968, float64: 0.5 0.44 @a74a}
            scalar-path/whole-range: {bfloat16: 0.47 0.45 @f370, complex128: 0.71 0.61 @213b, complex64: 0.75 0.5 @d44a, float16: 0.46 0.4 @ccca, float32: 0.68 0.68 @c812, float64: 0.49 0.46 @1837}
            second-derivative/moderate: {complex128: 5.3 4.1 scaled @b374, complex64: 6.3 4.1 scaled @461e, float32: 4.1 2.8 scaled @62d2, float64: 4.1 2.4 scaled @22f4}
            second-derivative/small: {complex128: 5.6 3.9 scaled @2d15, complex64: 5.8 3.7 scaled @d5db, float32: 3.8 2.8 scaled @4e79, float64: 3.2 2.5 scaled @8917}
            second-derivative/tails: {complex128: 5.2 3.7 scaled @091a, complex64: 7.5 3.6 scaled @a28f, float32: 4.2 2.5 scaled @82f1, float64: 3.1 2.5 scaled @5a64}
            second-derivative/typical: {complex128: 5.1 4.2 scaled @07a2, complex64: 4.4 3.9 scaled @2ec7, float32: 4 3.1 scaled @4dac, float64: 3.6 2.3 scaled @27be}
            special-values/special: {bfloat16: 0.5 0.5 @ee87, float16: 0.5 0.5 @9f74, float32: 0.5 0.5 @b579, float64: 0.5 0.5 @4e38}
            values/landmarks: {bfloat16: 0.5 0.49 @0d64, complex128: 0.67 0.43 @69c2, complex64: 0.74 0.44 @ba94, float16: 0.5 0.45 @c0f2, float32: 0.69 0.5 @5b8d, float64: 0.51 0.49 @b566}
            values/moderate: {bfloat16: 0.49 0.45 @368e, complex128: 1.2 0.57 @4510, complex64: 0.94 0.59 @5916, float16: 0.5 0.45 @cda1, float32: 0.69 0.58 @2c86, float64: 0.5 0.43 @449a}
            values/near-one: {bfloat16: 0.5 0.5 @2cb1, complex128: 0.78 0.42 @4d77, complex64: 0.74 0.46 @58b0, float16: 0.5 0.5 @ab99, float32: 0.74 0.65 @ba93, float64: 0.5 0.5 @f50a}
            values/overflow-edge: {bfloat16: 0.48 0.48 @29e3, complex128: 0.75 0.44 @8e03, complex64: 0.77 0.44 @9e41, float16: 0.49 0.45 @a2b9, float32: 0.68 0.58 @685b, float64: 0.51 0.44 @7c7f}
            values/small: {bfloat16: 0.49 0.46 @8c83, complex128: 0.87 0.48 @6928, complex64: 1.2 0.52 @7e68, float16: 0.49 0.45 @e8e9, float32: 0.71 0.59 @2679, float64: 0.52 0.44 @1550}
            values/subnormal: {bfloat16: 0.47 0.39 @2a9b, complex128: 0.79 0.5 @97f6, complex64: 0.8 0.47 @aaf2, float16: 0.49 0.39 @4c70, float32: 0.49 0.43 @1e8c, float64: 0.5 0.45 @5ff7}
            values/tails: {bfloat16: 0.5 0.44 @83a6, complex128: 0.7 0.42 @d6f0, complex64: 0.78 0.41 @af97, float16: 0.5 0.43 @c434, float32: 0.74 0.54 @c6c0, float64: 0.51 0.45 @9368}
            values/typical: {bfloat16: 0.5 0.45 @68f9, complex128: 0.75 0.49 @f152, complex64: 0.8 0.47 @b863, float16: 0.5 0.48 @96b1, float32: 0.69 0.56 @5074, float64: 0.51 0.48 @3392}
            values/unit: {bfloat16: 0.5 0.47 @0753, complex128: 0.9 0.53 @d66c, complex64: 0.85 0.46 @0b0e, float16: 0.5 0.48 @d20a, float32: 0.7 0.6 @9580, float64: 0.51 0.44 @a91c}
            values/whole-range: {bfloat16: 0.49 0.46 @0807, complex128: 0.76 0.55 @b8da, complex64: 0.85 0.56 @08ff, float16: 0.5 0.45 @1ab1, float32: 0.72 0.57 @4e13, float64: 0.5 0.44 @3d98}
        cases:
          eager:
            bfloat16: 017f2 03075 05325 06017 1100f 22023 259bc 26d35 29e96 30a6e 31ed7 33d5b 3b881 481c8 5daff 5e0f0 6778d 6d2e4 77961 86d4d 90363 95b25 9817a 987e5 aca86 bc956 c6219 daeae ddc80 e1bee eba2d ed842 f4e83 f8234
            complex128: 08251 0b7c9 0c434 14ce5 189e1 1a97e 1daaa 242f0 248b3 2633b 2e1aa 339a4 385db 3d9d2 43d4b 450e2 47d31 47f38 4c5f9 52359 56ea2 5bae1 642ab 68d49 692f8 6b096 6b71a 6d8ee 6e765 78aa5 78bbb 7a0a8 8f9c7 a08cc a1155 a3e5f a7fa1 af7bc b01a1 b5943 bd273 c322c c53ee cac1c cc3f2 d7a9d e3610 e3a55 f012f f33b3 f63f7
            complex64: 00086 0d17c 0f109 146a4 1635b 19991 1e844 1f419 2767e 32c6e 32cf7 37558 39a0c 39f9e 39fe5 3cee3 44071 51b43 55f4a 5723b 5a0eb 5a9f1 5c579 5f7e3 60ae1 611d9 654c9 74779 76794 85934 869d3 87ac7 8c2d3 9bf6a 9ef28 a02a9 aa0f2 b0668 b8996 bbc9d ca5ad cb6c4 d2972 d5150 d5ba6 d8334 d8c97 dc476 dd52a e91ca f6d33
            float16: 11785 1282f 1a2ef 1fc01 3573a 38bfe 3a4fe 452c4 48f16 4a55b 51b88 53217 5bf31 6bf55 75cef 7a850 813b6 82923 8c83a 90139 93e7a 9858a a3f9f a778a b2d33 b74c3 c4e5d cd36f e56ea eb391 f05ea f6a4d fc1ac fcd7f
            float32: 03da1 095d0 0d312 0e596 13201 13c44 1a960 34325 3b0e0 42b33 49f38 4c59f 4e657 4fe0d 52fc0 57360 58067 5b02d 5da5f 61780 669fa 6f5c6 71256 71b8c 748e0 7be9c 7e57d 893c6 8a411 8a8bd 8d112 91405 96215 96511 9879d 9a66f 9b06d 9cc36 a7354 ab34b b696d b7818 b868d ba3b9 c11ed cf33a d60c1 dfce6 f0f36 f1921 f2c1f f3a79 f4abf fd950
            float64: 01600 0310d 032f5 079d7 0acc5 0b349 0ee09 166c3 1c326 24078 28d27 29190 30d35 43448 500ab 5c92a 652ea 71cbd 77607 7d969 7e206 7e3eb 813fa 86064 8a2cf 8bc31 8ee0e 8f0ac 983a5 9de1e a68b8 a9e3b b4c61 b5b08 b8223 b9a73 c0cce c2f6a c9670 cd756 d1597 d19fd d43fb d521a d8e55 da5c3 e719b e71ea ea2f8 ee6a9 f1535
