# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  subtract:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 3d6c0543b30b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex128 complex64: equal-elements every-gradient forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure structure-gradient values ways-gradient
            float32: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
            int16 int8 uint8: scalar-path special-values structure values
            int32 int64: promotion python-numbers scalar-path special-values structure values
          jit:
            bfloat16 float16: correctly-rounded signed-zeros special-values structure values
            complex128 complex64: gradient special-values structure structure-gradient values
            float32 float64: correctly-rounded gradient signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /fractions /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros alpha.dtypes alpha.gradient alpha.graph alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            correctly-rounded/moderate: {bfloat16: 0.5 0.5 @32e9, float16: 0.5 0.49 @04a0, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            correctly-rounded/typical: {bfloat16: 0.5 0.5 @5c73, float16: 0.5 0.5 @f5d2, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            every-gradient/typical: {complex128: 0 0 scaled @727d, complex64: 0 0 scaled @cdb8}
            forward-mode/typical: {complex128: 0 0 scaled @a25f, complex64: 0 0 scaled @fff5, float32: 0 0 scaled @a44c, float64: 0 0 scaled @a66f}
            forward-twice/typical: {complex128: 0 0 scaled @8afe, complex64: 0 0 scaled @70cb, float32: 0 0 scaled @e8d1, float64: 0 0 scaled @143c}
            gradient/close: {complex128: 0 0 scaled @462d, complex64: 0 0 scaled @029e, float32: 0 0 scaled @2997, float64: 0 0 scaled @c6f8}
            gradient/moderate: {complex128: 0 0 scaled @a5e7, complex64: 0 0 scaled @627e, float32: 0 0 scaled @9132, float64: 0 0 scaled @f96f}
            gradient/typical: {complex128: 0 0 scaled @c8ab, complex64: 0 0 scaled @6126, float32: 0 0 scaled @38f1, float64: 0 0 scaled @746a}
            gradient/whole-range: {complex128: 0 0 scaled @174f, complex64: 0 0 scaled @0b0e, float32: 0 0 scaled @d4ae, float64: 0 0 scaled @0d12}
            half-gradient/close: {bfloat16: 0 0 @2d2f, float16: 0 0 @75f3}
            half-gradient/moderate: {bfloat16: 0 0 @3c5e, float16: 0 0 @1a51}
            half-gradient/typical: {bfloat16: 0 0 @5b06, float16: 0 0 @23de}
            half-gradient/whole-range: {bfloat16: 0 0 @91a4, float16: 0 0 @a4ae}
            promotion/narrower: {complex128: 0.5 0 @ce66, complex64: 0.45 0.39 @0b68, float32: 0 0 @5740, float64: 0.5 0 @640b}
            scalar-path/moderate: {bfloat16: 0.5 0.5 @c48d, complex128: 0.5 0.5 @0bcf, complex64: 0.5 0.47 @628e, float16: 0.5 0.5 @12c1, float32: 0.5 0.5 @2aa4, float64: 0.5 0.5 @7b2e}
            scalar-path/special: {bfloat16: 1.5e-36 1.5e-36 @6601, complex128: 2.6e-23 2.6e-23 @55c0, complex64: 9.9e-32 4.9e-32 @086e, float16: 0.12 0.062 @e80a, float32: 9.9e-32 9.9e-32 @9f5d, float64: 2.6e-23 2.6e-23 @72e3}
            scalar-path/whole-range: {bfloat16: 0.5 0.12 @7fd2, complex128: 0.27 2.6e-23 @c808, complex64: 0.35 0.22 @4dc0, float16: 0.5 0.5 @14f8, float32: 0.5 0.2 @d015, float64: 0.24 4.5e-11 @7f19}
            second-derivative/typical: {complex128: 0 0 scaled @96a8, complex64: 0 0 scaled @4a6d, float32: 0 0 scaled @37c4, float64: 0 0 scaled @2587}
            signed-zeros/zeros: {bfloat16: 0 0 @a89a, float16: 0 0 @5ada, float32: 0 0 @613c, float64: 0 0 @bb8f}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @4c5b, complex128: 2.6e-23 2.6e-23 @6d85, complex64: 9.9e-32 9.9e-32 @2311, float16: 0.12 0.062 @80ea, float32: 9.9e-32 9.9e-32 @cfc7, float64: 2.6e-23 2.6e-23 @1fdd}
            values/close: {bfloat16: 0 0 @110a, complex128: 0 0 @0566, complex64: 0 0 @96ce, float16: 0 0 @5f59, float32: 0 0 @c52d, float64: 0 0 @6831}
            values/huge: {bfloat16: 0.5 0.5 @3d2f, float16: 0.5 0.5 @5300, float32: 0.5 0.5 @726e, float64: 0.5 0.5 @c92b}
            values/moderate: {bfloat16: 0.5 0.5 @32e9, complex128: 0.5 0.5 @be72, complex64: 0.5 0.48 @46ad, float16: 0.5 0.49 @04a0, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            values/subnormal: {bfloat16: 0 0 @02ca, float16: 0.5 0 @28a5, float32: 0 0 @8ec5}
            values/typical: {bfloat16: 0.5 0.5 @5c73, complex128: 0.5 0.5 @4b60, complex64: 0.5 0.5 @978a, float16: 0.5 0.5 @f5d2, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            values/whole-range: {bfloat16: 0.5 0.0036 @8221, complex128: 0.5 2.9e-22 @afb7, complex64: 0.5 0.23 @47c9, float16: 0.5 0.48 @7385, float32: 0.5 0.22 @5b5d, float64: 0.45 1.6e-18 @e9d0}
          jit:
            correctly-rounded/moderate: {bfloat16: 0.5 0.5 @32e9, float16: 0.5 0.49 @04a0, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            correctly-rounded/typical: {bfloat16: 0.5 0.5 @5c73, float16: 0.5 0.5 @f5d2, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            gradient/typical: {complex128: 0 0 scaled @c8ab, complex64: 0 0 scaled @6126, float32: 0 0 scaled @38f1, float64: 0 0 scaled @746a}
            signed-zeros/zeros: {bfloat16: 0 0 @a89a, float16: 0 0 @5ada, float32: 0 0 @613c, float64: 0 0 @bb8f}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @4c5b, complex128: 2.6e-23 2.6e-23 @6d85, complex64: 9.9e-32 9.9e-32 @2311, float16: 0.12 0.062 @80ea, float32: 9.9e-32 9.9e-32 @cfc7, float64: 2.6e-23 2.6e-23 @1fdd}
            values/close: {bfloat16: 0 0 @110a, complex128: 0 0 @0566, complex64: 0 0 @96ce, float16: 0 0 @5f59, float32: 0 0 @c52d, float64: 0 0 @6831}
            values/huge: {bfloat16: 0.5 0.5 @3d2f, float16: 0.5 0.5 @5300, float32: 0.5 0.5 @726e, float64: 0.5 0.5 @c92b}
            values/moderate: {bfloat16: 0.5 0.5 @32e9, complex128: 0.5 0.5 @be72, complex64: 0.5 0.48 @46ad, float16: 0.5 0.49 @04a0, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            values/subnormal: {bfloat16: 0 0 @02ca, float16: 0.5 0 @28a5, float32: 0 0 @8ec5}
            values/typical: {bfloat16: 0.5 0.5 @5c73, complex128: 0.5 0.5 @4b60, complex64: 0.5 0.5 @978a, float16: 0.5 0.5 @f5d2, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            values/whole-range: {bfloat16: 0.5 0.0036 @8221, complex128: 0.5 2.9e-22 @afb7, complex64: 0.5 0.23 @47c9, float16: 0.5 0.48 @7385, float32: 0.5 0.22 @5b5d, float64: 0.45 1.6e-18 @e9d0}
        cases:
          eager:
            bfloat16: 013e1 3062b 33caa 387b9 428d4 52347 5c267 63a8a 726c1 7624a 77ceb 80b7e 83867 87140 9a75d a42a9 a60ed a9ad3 ab3a9 b460c c7ac8 df856 e1775 f8182 f9f28 fe2f4
            complex128: 057da 1ba93 1f713 1f84f 23727 28815 3a830 3d0cd 52fdd 54211 5a2a8 6a1a1 716fb 73ede 7555d 76bef 815c7 8430a 8f397 946c9 975d5 9db8e 9eb98 ba41e bef4f c5f13 e063f e2c49 f53bb f843f
            complex64: 00142 075c0 0bba4 1dced 2bc67 493ef 50269 59d65 59f88 5a00a 5cc34 73e22 7f7fd 8d610 9ce02 a09f1 a4215 ad03e afbcd b015d b27d6 cb3bf d7aa3 d82d9 db01d dc6e7 dde74 e3a7c e799e e903f
            float16: 0beee 11d51 18c02 22d8d 3e87c 60e1d 63add 6b44a 7cfa5 7d9c2 81591 88268 88e0c 89c9d 92b8b 9453d a1ed8 aa04b aa530 aad29 aaff4 ab309 b86ca cb116 f5be9
            float32: 0271b 05410 0b0bd 13ff4 1bc94 1c446 1c5d3 1e5d7 279d9 293ce 41930 419c2 484e7 50839 55082 60317 69ac8 76370 77f13 7d647 84c6b 857d5 9c742 ab110 b3c5e b7c46 b966b baca5 c28f8 cd80c d322e e5cc6 edc90 f1aa3 f388d f6fbe fb471 fd568
            float64: 02b28 038e7 04b23 0b0b0 13ae6 15ffc 1f55b 1faed 2eb1c 34fe3 384fb 38a2a 3c7c5 4cc2f 4fa27 522c5 5c8a8 5e95e 62a62 7b0bf 7e224 89a18 8ba34 942f7 94b54 97c23 9aacb b41f2 b48a0 b80d3 c489d ca2bd d0ac1 d2646 d8cb6
            int16: 08f5e 19b8f 2e840 42bb9 62b0f 6b22c 7982e 79bb1 7f615 99a39 a309c b59f9 e4e07 f0474
            int32: 004c6 11861 12e23 597e9 6380a 7fe92 806b5 80987 8f672 b3b15 b5a5b c329b c51d0 c8321 d8027
            int64: 05c71 15efd 16728 28861 2cba9 3fba4 72438 729ab 89d12 a8dee b7f76 c74e4 dc46c e06d3 e1057
            int8: 0dd17 42f29 484bd 54f4f 65f63 684d6 7167c 81f10 96aa6 993dd b04cc b1cb3 b9823
            uint8: 11ccd 20508 31b91 35f48 3b4c9 46f04 54755 68af0 6c688 869e7 a73d0 e0cab efbd7
          jit:
            bfloat16: 3062b 33caa 428d4 52347 63a8a 726c1 7624a 77ceb 87140 8cc28 a60ed a9ad3 ab3a9 df856 f9f28
            complex128: 1f84f 23727 3d0cd 52fdd 716fb 7555d 7ac5d 815c7 8430a 95acf 975d5 9db8e 9eb98 ba41e bef4f
            complex64: 1dced 4ee84 50269 59f88 5a00a 5cc34 7f7fd 94c8f a4215 ad03e b015d b27d6 dde74 e799e e903f
            float16: 22d8d 4c7c3 60e1d 63add 6b44a 7cfa5 7d9c2 81591 88268 92b8b 9453d a1ed8 aa04b aa530
            float32: 0271b 0b0bd 13ff4 1e5d7 279d9 419c2 50839 60317 69ac8 72396 7d647 b3c5e baca5 ce82b d322e e5cc6 f388d fb471
            float64: 15ffc 1f55b 1faed 384fb 38a2a 4fa27 522c5 62a62 79793 7b0bf 8ba34 91d9d 942f7 94b54 b41f2 b48a0 ca2bd d0ac1 d8cb6
            int16: 08f5e 2e840 42bb9 7982e 79bb1 7f615 99a39 b59f9 c13d3 f0474
            int32: 004c6 11861 12e23 57d32 8f672 b3b15 c329b c51d0 d8027
            int64: 05c71 15efd 1719c 3fba4 72438 729ab 89d12 b7f76 e06d3
            int8: 0dd17 11868 484bd 54f4f 684d6 81f10 b04cc b1cb3 b9823
            uint8: 11ccd 31b91 35f48 46f04 68af0 869e7 9448d a73d0 efbd7
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 3d6c0543b30b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex64: equal-elements every-gradient forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure structure-gradient values ways-gradient
            float32: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
            int16 int8 uint8: scalar-path special-values structure values
            int32 int64: promotion python-numbers scalar-path special-values structure values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /fractions /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros alpha.dtypes alpha.gradient alpha.graph alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            correctly-rounded/moderate: {bfloat16: 0.5 0.5 @32e9, float16: 0.5 0.49 @04a0, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            correctly-rounded/typical: {bfloat16: 0.5 0.5 @5c73, float16: 0.5 0.5 @f5d2, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            every-gradient/typical: {complex64: 0 0 scaled @cdb8}
            forward-mode/typical: {complex64: 0 0 scaled @fff5, float32: 0 0 scaled @a44c, float64: 0 0 scaled @a66f}
            forward-twice/typical: {complex64: 0 0 scaled @70cb, float32: 0 0 scaled @e8d1, float64: 0 0 scaled @143c}
            gradient/close: {complex64: 0 0 scaled @029e, float32: 0 0 scaled @2997, float64: 0 0 scaled @c6f8}
            gradient/moderate: {complex64: 0 0 scaled @627e, float32: 0 0 scaled @9132, float64: 0 0 scaled @f96f}
            gradient/typical: {complex64: 0 0 scaled @6126, float32: 0 0 scaled @38f1, float64: 0 0 scaled @746a}
            gradient/whole-range: {complex64: 0 0 scaled @0b0e, float32: 0 0 scaled @d4ae, float64: 0 0 scaled @0d12}
            half-gradient/close: {bfloat16: 0 0 @2d2f, float16: 0 0 @75f3}
            half-gradient/moderate: {bfloat16: 0 0 @3c5e, float16: 0 0 @1a51}
            half-gradient/typical: {bfloat16: 0 0 @5b06, float16: 0 0 @23de}
            half-gradient/whole-range: {bfloat16: 0 0 @91a4, float16: 0 0 @a4ae}
            promotion/narrower: {complex64: 0.45 0.39 @0b68, float32: 0 0 @5740, float64: 0.5 0 @640b}
            scalar-path/moderate: {bfloat16: 0.5 0.5 @c48d, complex64: 0.5 0.47 @628e, float16: 0.5 0.5 @12c1, float32: 0.5 0.5 @2aa4, float64: 0.5 0.5 @7b2e}
            scalar-path/special: {bfloat16: 1.5e-36 1.5e-36 @6601, complex64: 9.9e-32 4.9e-32 @086e, float16: 0.12 0.062 @e80a, float32: 9.9e-32 9.9e-32 @9f5d, float64: 2.6e-23 2.6e-23 @72e3}
            scalar-path/whole-range: {bfloat16: 0.5 0.12 @7fd2, complex64: 0.35 0.22 @4dc0, float16: 0.5 0.5 @14f8, float32: 0.5 0.2 @d015, float64: 0.24 4.5e-11 @7f19}
            second-derivative/typical: {complex64: 0 0 scaled @4a6d, float32: 0 0 scaled @37c4, float64: 0 0 scaled @2587}
            signed-zeros/zeros: {bfloat16: 0 0 @a89a, float16: 0 0 @5ada, float32: 0 0 @613c, float64: 0 0 @bb8f}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @4c5b, complex64: 9.9e-32 9.9e-32 @2311, float16: 0.12 0.062 @80ea, float32: 9.9e-32 9.9e-32 @cfc7, float64: 2.6e-23 2.6e-23 @1fdd}
            values/close: {bfloat16: 0 0 @110a, complex64: 0 0 @96ce, float16: 0 0 @5f59, float32: 0 0 @c52d, float64: 0 0 @6831}
            values/huge: {bfloat16: 0.5 0.5 @3d2f, float16: 0.5 0.5 @5300, float32: 0.5 0.5 @726e, float64: 0.5 0.5 @c92b}
            values/moderate: {bfloat16: 0.5 0.5 @32e9, complex64: 0.5 0.48 @46ad, float16: 0.5 0.49 @04a0, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            values/subnormal: {bfloat16: 0.5 0.5 @02ca, complex64: 0.5 0 @908e, float16: 0.5 0 @28a5, float32: 0.5 0 @8ec5, float64: 0.5 0 @6b73}
            values/typical: {bfloat16: 0.5 0.5 @5c73, complex64: 0.5 0.5 @978a, float16: 0.5 0.5 @f5d2, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            values/whole-range: {bfloat16: 0.5 0.0036 @8221, complex64: 0.5 0.23 @47c9, float16: 0.5 0.48 @7385, float32: 0.5 0.22 @5b5d, float64: 0.45 1.6e-18 @e9d0}
        cases:
          eager:
            bfloat16: 013e1 214ec 3062b 33caa 387b9 3c29f 428d4 52347 5c267 63a8a 726c1 7624a 788a5 80b7e 83867 87140 9a75d a42a9 a60ed a9ad3 ab3a9 b460c c7ac8 df856 e1775 f8182 fa198 fe2f4
            complex64: 00142 075c0 0bba4 12aad 1dced 1fbca 2bc67 38a2d 493ef 58d48 59d65 59f88 5a00a 6f6db 73e22 7f7fd 88ad3 8d610 9aeab 9ce02 a09f1 a4215 ad03e afbcd b015d b27d6 cb3bf d7aa3 d82d9 db01d dc6e7 e38e4 e3a7c e799e
            float16: 0899e 0beee 11d51 18c02 20816 22d8d 3e87c 543f0 60e1d 63add 6b44a 7cfa5 7d9c2 81591 88268 88e0c 89c9d 92b8b 9453d aa04b aa530 aad29 aaff4 ab309 b86ca c14c7 cb116 f5be9
            float32: 05410 0b0bd 13ff4 1bc94 1c446 1c5d3 1e5d7 2199f 279d9 293ce 403ca 41930 419c2 484e7 50839 55082 55bc8 60317 60579 69ac8 76370 77f13 82c67 84c6b 857d5 9c742 ab110 b3c5e b7c46 b966b baca5 be44b c28f8 cd80c d322e e3d2c e5cc6 edc90 f1aa3 f388d f6fbe fb471 fd568
            float64: 02b28 038e7 04b23 07cb9 0b0b0 13ae6 15ffc 1f55b 1faed 2eb1c 34fe3 384fb 38a2a 3c7c5 4cc2f 4fa27 51337 522c5 5c8a8 5e95e 62a62 79cfb 7e224 89a18 8ba34 942f7 94b54 97c23 9aacb b41f2 b80d3 bd291 c489d c9f0a ca2bd d0ac1 d2646 f492c fd21f
            int16: 030bc 08f5e 19b8f 1a8af 42bb9 60eaf 62b0f 6b22c 7982e 79bb1 99a39 a309c b59f9 b9d3f e4e07 f0474
            int32: 004c6 11861 12e23 32577 597e9 6380a 73de4 7fe92 806b5 80987 82e08 8f672 b3b15 b5a5b c329b c8321 d8027 e713b
            int64: 05c71 15efd 16728 28861 2cba9 3fba4 72438 729ab 89d12 a8dee b9d1a c74e4 d5197 d96ce dc46c e06d3 e1057 f4ee7
            int8: 2b6b1 410a4 42f29 484bd 54f4f 65f63 684d6 7167c 72eb9 81f10 96aa6 993dd aac7a b04cc b1cb3 b9823
            uint8: 11ccd 20508 2f105 30a27 30e6b 31b91 35f48 3b4c9 46f04 54755 68af0 6c688 869e7 b8cc7 e0cab efbd7
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int16 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3d6c0543b30b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16: correctly-rounded dtypes equal-elements half-gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128: dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output promotion scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            complex64: alpha.dtypes alpha.gradient alpha.inputs-unchanged alpha.output alpha.strided alpha.values dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output promotion scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float32: alpha.dtypes alpha.gradient alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: alpha.dtypes alpha.gradient alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements forward-mode gradient inputs-unchanged output promotion python-numbers scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            int16 int32: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
            int64: alpha.dtypes alpha.inputs-unchanged alpha.output alpha.strided alpha.values dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
          static to_static:
            bfloat16: correctly-rounded dtypes graph inputs-unchanged output signed-zeros special-values structure values
            complex128: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
            complex64: alpha.dtypes alpha.graph alpha.inputs-unchanged alpha.output alpha.values dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
            float32 float64: alpha.dtypes alpha.graph alpha.inputs-unchanged alpha.output alpha.values correctly-rounded dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
            int16 int32: dtypes graph inputs-unchanged output special-values structure values
            int64: alpha.dtypes alpha.graph alpha.inputs-unchanged alpha.output alpha.values dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int16 int32 int64: /close /fractions /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros alpha.dtypes alpha.gradient alpha.graph alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            alpha.gradient/typical: {complex64: 0 0 accumulated @7bf5, float32: 0 0 accumulated @d3c7, float64: 0 0 accumulated @3187}
            alpha.values/fractions: {complex64: 0.36 0.036 accumulated @f13d, float32: 0.35 0.036 accumulated @ec42, float64: 0.23 0 accumulated @1842}
            alpha.values/typical: {complex64: 0.28 0.13 accumulated @b762, float32: 0.4 0.14 accumulated @3a3f, float64: 0.2 0.13 accumulated @a348}
            correctly-rounded/moderate: {bfloat16: 0.5 0.5 @32e9, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            correctly-rounded/typical: {bfloat16: 0.5 0.5 @5c73, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            every-gradient/typical: {complex128: 0 0 scaled @727d, complex64: 0 0 scaled @cdb8}
            forward-mode/typical: {complex128: 0 0 scaled @a25f, complex64: 0 0 scaled @fff5, float32: 0 0 scaled @a44c, float64: 0 0 scaled @a66f}
            gradient/close: {complex128: 0 0 scaled @462d, complex64: 0 0 scaled @029e, float32: 0 0 scaled @2997, float64: 0 0 scaled @c6f8}
            gradient/moderate: {complex128: 0 0 scaled @a5e7, complex64: 0 0 scaled @627e, float32: 0 0 scaled @9132, float64: 0 0 scaled @f96f}
            gradient/typical: {complex128: 0 0 scaled @c8ab, complex64: 0 0 scaled @6126, float32: 0 0 scaled @38f1, float64: 0 0 scaled @746a}
            gradient/whole-range: {complex128: 0 0 scaled @174f, complex64: 0 0 scaled @0b0e, float32: 0 0 scaled @d4ae, float64: 0 0 scaled @0d12}
            half-gradient/close: {bfloat16: 0 0 @2d2f}
            half-gradient/moderate: {bfloat16: 0 0 @3c5e}
            half-gradient/typical: {bfloat16: 0 0 @5b06}
            half-gradient/whole-range: {bfloat16: 0 0 @91a4}
            promotion/narrower: {complex128: 0.5 0 @ce66, complex64: 0.45 0.39 @0b68, float32: 0 0 @5740, float64: 0.5 0 @640b}
            scalar-path/moderate: {bfloat16: 0.5 0.5 @c48d, complex128: 0.5 0.5 @0bcf, complex64: 0.5 0.47 @628e, float32: 0.5 0.5 @2aa4, float64: 0.5 0.5 @7b2e}
            scalar-path/special: {bfloat16: 1.5e-36 1.5e-36 @6601, complex128: 2.6e-23 2.6e-23 @55c0, complex64: 9.9e-32 4.9e-32 @086e, float32: 9.9e-32 9.9e-32 @9f5d, float64: 2.6e-23 2.6e-23 @72e3}
            scalar-path/whole-range: {bfloat16: 0.5 0.12 @7fd2, complex128: 0.27 2.6e-23 @c808, complex64: 0.35 0.22 @4dc0, float32: 0.5 0.2 @d015, float64: 0.24 4.5e-11 @7f19}
            signed-zeros/zeros: {bfloat16: 0 0 @a89a, float32: 0 0 @613c, float64: 0 0 @bb8f}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @4c5b, complex128: 2.6e-23 2.6e-23 @6d85, complex64: 9.9e-32 9.9e-32 @2311, float32: 9.9e-32 9.9e-32 @cfc7, float64: 2.6e-23 2.6e-23 @1fdd}
            values/close: {bfloat16: 0 0 @110a, complex128: 0 0 @0566, complex64: 0 0 @96ce, float32: 0 0 @c52d, float64: 0 0 @6831}
            values/huge: {bfloat16: 0.5 0.5 @3d2f, float32: 0.5 0.5 @726e, float64: 0.5 0.5 @c92b}
            values/moderate: {bfloat16: 0.5 0.5 @32e9, complex128: 0.5 0.5 @be72, complex64: 0.5 0.48 @46ad, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            values/subnormal: {bfloat16: 0.5 0.5 @02ca, complex128: 0.5 0 @d97f, complex64: 0.5 0 @908e, float32: 0.5 0 @8ec5, float64: 0.5 0 @6b73}
            values/typical: {bfloat16: 0.5 0.5 @5c73, complex128: 0.5 0.5 @4b60, complex64: 0.5 0.5 @978a, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            values/whole-range: {bfloat16: 0.5 0.0036 @8221, complex128: 0.5 2.9e-22 @afb7, complex64: 0.5 0.23 @47c9, float32: 0.5 0.22 @5b5d, float64: 0.45 1.6e-18 @e9d0}
          static to_static:
            alpha.values/typical: {complex64: 0.28 0.19 accumulated @af11, float32: 0.4 0.18 accumulated @4b14, float64: 0.17 0.12 accumulated @0252}
            correctly-rounded/moderate: {bfloat16: 0.5 0.5 @32e9, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            correctly-rounded/typical: {bfloat16: 0.5 0.5 @5c73, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            gradient/typical: {complex128: 0 0 scaled @c8ab, complex64: 0 0 scaled @6126, float32: 0 0 scaled @38f1, float64: 0 0 scaled @746a}
            signed-zeros/zeros: {bfloat16: 0 0 @a89a, float32: 0 0 @613c, float64: 0 0 @bb8f}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @4c5b, complex128: 2.6e-23 2.6e-23 @6d85, complex64: 9.9e-32 9.9e-32 @2311, float32: 9.9e-32 9.9e-32 @cfc7, float64: 2.6e-23 2.6e-23 @1fdd}
            values/close: {bfloat16: 0 0 @110a, complex128: 0 0 @0566, complex64: 0 0 @96ce, float32: 0 0 @c52d, float64: 0 0 @6831}
            values/huge: {bfloat16: 0.5 0.5 @3d2f, float32: 0.5 0.5 @726e, float64: 0.5 0.5 @c92b}
            values/moderate: {bfloat16: 0.5 0.5 @32e9, complex128: 0.5 0.5 @be72, complex64: 0.5 0.48 @46ad, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            values/subnormal: {bfloat16: 0.5 0.5 @02ca, complex128: 0.5 0 @d97f, complex64: 0.5 0 @908e, float32: 0.5 0 @8ec5, float64: 0.5 0 @6b73}
            values/typical: {bfloat16: 0.5 0.5 @5c73, complex128: 0.5 0.5 @4b60, complex64: 0.5 0.5 @978a, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            values/whole-range: {bfloat16: 0.5 0.0036 @8221, complex128: 0.5 2.9e-22 @afb7, complex64: 0.5 0.23 @47c9, float32: 0.5 0.22 @5b5d, float64: 0.45 1.6e-18 @e9d0}
        cases:
          dynamic:
            bfloat16: 013e1 214ec 3062b 31307 33caa 387b9 3c29f 428d4 52347 5c267 63a8a 726c1 7624a 788a5 80b7e 83867 87140 9a75d a42a9 a60ed a9ad3 ab3a9 b460c c7ac8 df856 e1775 f8182 fa198 fe2f4
            complex128: 057da 08466 1ba93 1f713 1f84f 23727 28815 3a830 3d0cd 52fdd 54211 54934 59de5 5a2a8 6a1a1 716fb 7233a 73ede 76bef 815c7 8f397 946c9 965da 975d5 9db8e a7b17 ac59d b9425 bef4f c5f13 cad91 e063f e2c49 f53bb f843f
            complex64: 00142 075c0 0bba4 12aad 1dced 1f046 1fbca 2bc67 35c55 36ebd 38a2d 3f261 428c3 493ef 4b29f 58d48 59d65 59f88 5a00a 6f6db 73e22 7f7fd 88ad3 8d610 9aeab 9ce02 a09f1 a4215 ad03e afbcd b015d b27d6 b2f7e c6b6d cb3bf d7aa3 d82d9 db01d dc6e7 e38e4 e3a7c e799e fc634
            float32: 01413 05410 0b0bd 13ff4 179ad 1bc94 1c446 1c5d3 1e5d7 2199f 279d9 293ce 403ca 4075f 41930 419c2 484e7 50839 55082 55bc8 60317 60579 69ac8 76370 77f13 7da04 82c67 84c6b 857d5 88c8d 8e0f3 9c742 a545c ab110 b1c0f b3c5e b7347 b7c46 b966b baca5 be44b c28f8 cd80c d0355 d322e e3d2c e5cc6 edc90 f1aa3 f388d f6fbe fb471 fd568
            float64: 00598 02b28 038e7 04b23 07cb9 0b0b0 13ae6 15ffc 17776 1f55b 1faed 2eb1c 2f93f 34fe3 384fb 38a2a 3c7c5 4cc2f 4d0b4 4fa27 51337 522c5 5c8a8 5e95e 602a3 62a62 79cfb 7e224 89a18 8ba34 942f7 94b54 97c23 9aacb ac3d1 b41f2 b80d3 bd291 c489d c9f0a ca2bd d0ac1 d1218 d2646 e9cff f492c fd21f fe038
            int16: 030bc 08f5e 1123e 19b8f 1a8af 42bb9 60eaf 62b0f 6b22c 7982e 79bb1 99a39 a309c b59f9 b9d3f e4e07 f0474
            int32: 004c6 0f8ce 11861 12e23 32577 597e9 6380a 73de4 7fe92 806b5 80987 82e08 8f672 b3b15 b5a5b c329b c8321 d8027 e713b
            int64: 05c71 09672 0e072 15efd 16728 28861 2cba9 3fba4 44367 72438 729ab 89d12 98be6 a8dee b1395 b9d1a c74e4 d5197 d96ce dc46c dd718 e06d3 e1057 f4ee7
          static to_static:
            bfloat16: 3062b 31307 33caa 428d4 52347 63a8a 726c1 7624a 77ceb 87140 8cc28 a60ed a9ad3 ab3a9 df856 f9f28
            complex128: 1f84f 23727 3d0cd 52fdd 716fb 7555d 7ac5d 815c7 8430a 95acf 975d5 9db8e 9eb98 a7b17 ba41e bef4f
            complex64: 1dced 1f046 36ebd 428c3 4ee84 50269 59f88 5a00a 5cc34 7accb 7f598 7f7fd 94c8f a4215 ad03e b015d b27d6 dde74 e799e e903f fc634
            float32: 01413 0271b 0b0bd 13ff4 179ad 1e5d7 279d9 3731b 419c2 50839 60317 65c66 69ac8 72396 7d647 7da04 857d5 b3c5e baca5 ce82b d322e e5cc6 f388d fb471
            float64: 15ffc 17776 1f55b 1faed 2f93f 30edf 384fb 38a2a 4fa27 522c5 62a62 79793 7b0bf 81574 8ba34 91d9d 942f7 94b54 b41f2 b48a0 ca2bd d0ac1 d1218 d8cb6 e9cff
            int16: 08f5e 1123e 2e840 42bb9 7982e 79bb1 7f615 99a39 b59f9 c13d3 f0474
            int32: 004c6 0f8ce 11861 12e23 57d32 8f672 b3b15 c329b c51d0 d8027
            int64: 05c71 09672 15efd 1719c 3fba4 72438 729ab 89d12 98be6 a7d93 b1395 b7f76 dc4fc dd718 e06d3
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 3d6c0543b30b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: equal-elements promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            float16: correctly-rounded equal-elements python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: correctly-rounded equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /fractions /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros alpha.dtypes alpha.gradient alpha.graph alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            correctly-rounded/moderate: {float16: 0.5 0.49 @04a0, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            correctly-rounded/typical: {float16: 0.5 0.5 @f5d2, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            promotion/narrower: {complex128: 0.5 0 @ce66, complex64: 0.45 0.39 @0b68, float32: 0 0 @5740, float64: 0.5 0 @640b}
            scalar-path/moderate: {complex128: 0.5 0.5 @0bcf, complex64: 0.5 0.47 @628e, float16: 0.5 0.5 @12c1, float32: 0.5 0.5 @2aa4, float64: 0.5 0.5 @7b2e}
            scalar-path/special: {complex128: 2.6e-23 2.6e-23 @55c0, complex64: 9.9e-32 4.9e-32 @086e, float16: 0.12 0.062 @e80a, float32: 9.9e-32 9.9e-32 @9f5d, float64: 2.6e-23 2.6e-23 @72e3}
            scalar-path/whole-range: {complex128: 0.27 2.6e-23 @c808, complex64: 0.35 0.22 @4dc0, float16: 0.5 0.5 @14f8, float32: 0.5 0.2 @d015, float64: 0.24 4.5e-11 @7f19}
            signed-zeros/zeros: {float16: 0 0 @5ada, float32: 0 0 @613c, float64: 0 0 @bb8f}
            special-values/special: {complex128: 2.6e-23 2.6e-23 @6d85, complex64: 9.9e-32 9.9e-32 @2311, float16: 0.12 0.062 @80ea, float32: 9.9e-32 9.9e-32 @cfc7, float64: 2.6e-23 2.6e-23 @1fdd}
            values/close: {complex128: 0 0 @0566, complex64: 0 0 @96ce, float16: 0 0 @5f59, float32: 0 0 @c52d, float64: 0 0 @6831}
            values/huge: {float16: 0.5 0.5 @5300, float32: 0.5 0.5 @726e, float64: 0.5 0.5 @c92b}
            values/moderate: {complex128: 0.5 0.5 @be72, complex64: 0.5 0.48 @46ad, float16: 0.5 0.49 @04a0, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            values/subnormal: {complex128: 0.5 0 @d97f, complex64: 0.5 0 @908e, float16: 0.5 0 @28a5, float32: 0.5 0 @8ec5, float64: 0.5 0 @6b73}
            values/typical: {complex128: 0.5 0.5 @4b60, complex64: 0.5 0.5 @978a, float16: 0.5 0.5 @f5d2, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            values/whole-range: {complex128: 0.5 2.9e-22 @afb7, complex64: 0.5 0.23 @47c9, float16: 0.5 0.48 @7385, float32: 0.5 0.22 @5b5d, float64: 0.45 1.6e-18 @e9d0}
        cases:
          eager:
            complex128: 057da 08466 1ba93 1f713 1f84f 23727 28815 3a830 3d0cd 52fdd 54211 54934 59de5 5a2a8 6a1a1 716fb 7233a 73ede 76bef 815c7 8f397 946c9 965da 975d5 9db8e ac59d b9425 bef4f c5f13 cad91 e063f e2c49 f53bb f843f
            complex64: 00142 075c0 0bba4 12aad 1dced 1fbca 2bc67 38a2d 493ef 58d48 59d65 59f88 5a00a 6f6db 73e22 7f7fd 88ad3 8d610 9aeab 9ce02 a09f1 a4215 ad03e afbcd b015d b27d6 cb3bf d7aa3 d82d9 db01d dc6e7 e38e4 e3a7c e799e
            float16: 0899e 0beee 11d51 18c02 20816 22d8d 3e87c 543f0 60e1d 63add 6b44a 7cfa5 7d9c2 81591 88268 88e0c 89c9d 92b8b 9453d aa04b aa530 aad29 aaff4 ab309 b86ca c14c7 cb116 f5be9
            float32: 05410 0b0bd 13ff4 1bc94 1c446 1c5d3 1e5d7 2199f 279d9 293ce 403ca 41930 419c2 484e7 50839 55082 55bc8 60317 60579 69ac8 76370 77f13 82c67 84c6b 857d5 9c742 ab110 b3c5e b7c46 b966b baca5 be44b c28f8 cd80c d322e e3d2c e5cc6 edc90 f1aa3 f388d f6fbe fb471 fd568
            float64: 02b28 038e7 04b23 07cb9 0b0b0 13ae6 15ffc 1f55b 1faed 2eb1c 34fe3 384fb 38a2a 3c7c5 4cc2f 4fa27 51337 522c5 5c8a8 5e95e 62a62 79cfb 7e224 89a18 8ba34 942f7 94b54 97c23 9aacb b41f2 b80d3 bd291 c489d c9f0a ca2bd d0ac1 d2646 f492c fd21f
            int16: 030bc 08f5e 19b8f 1a8af 42bb9 60eaf 62b0f 6b22c 7982e 79bb1 99a39 a309c b59f9 b9d3f e4e07 f0474
            int32: 004c6 11861 12e23 32577 597e9 6380a 73de4 7fe92 806b5 80987 82e08 8f672 b3b15 b5a5b c329b c8321 d8027 e713b
            int64: 05c71 15efd 16728 28861 2cba9 3fba4 72438 729ab 89d12 a8dee b9d1a c74e4 d5197 d96ce dc46c e06d3 e1057 f4ee7
            int8: 2b6b1 410a4 42f29 484bd 54f4f 65f63 684d6 7167c 72eb9 81f10 96aa6 993dd aac7a b04cc b1cb3 b9823
            uint8: 11ccd 20508 2f105 30a27 30e6b 31b91 35f48 3b4c9 46f04 54755 68af0 6c688 869e7 b8cc7 e0cab efbd7
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 3d6c0543b30b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex128 complex64: equal-elements every-gradient forward-mode forward-twice gradient python-numbers scalar-path special-values structure structure-gradient values ways-gradient
            float32: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient python-numbers scalar-path signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient python-numbers scalar-path signed-zeros special-values structure structure-gradient values ways-gradient
            int16 int8 uint8: scalar-path special-values structure values
            int32 int64: python-numbers scalar-path special-values structure values
          tf.function:
            bfloat16 float16: correctly-rounded signed-zeros special-values structure values
            complex128 complex64: gradient special-values structure structure-gradient values
            float32 float64: correctly-rounded gradient signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /fractions /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros alpha.dtypes alpha.gradient alpha.graph alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            correctly-rounded/moderate: {bfloat16: 0.5 0.5 @32e9, float16: 0.5 0.49 @04a0, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            correctly-rounded/typical: {bfloat16: 0.5 0.5 @5c73, float16: 0.5 0.5 @f5d2, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            every-gradient/typical: {complex128: 0 0 scaled @727d, complex64: 0 0 scaled @cdb8}
            forward-mode/typical: {complex128: 0 0 scaled @a25f, complex64: 0 0 scaled @fff5, float32: 0 0 scaled @a44c, float64: 0 0 scaled @a66f}
            forward-twice/typical: {complex128: 0 0 scaled @8afe, complex64: 0 0 scaled @70cb, float32: 0 0 scaled @e8d1, float64: 0 0 scaled @143c}
            gradient/close: {complex128: 0 0 scaled @462d, complex64: 0 0 scaled @029e, float32: 0 0 scaled @2997, float64: 0 0 scaled @c6f8}
            gradient/moderate: {complex128: 0 0 scaled @a5e7, complex64: 0 0 scaled @627e, float32: 0 0 scaled @9132, float64: 0 0 scaled @f96f}
            gradient/typical: {complex128: 0 0 scaled @c8ab, complex64: 0 0 scaled @6126, float32: 0 0 scaled @38f1, float64: 0 0 scaled @746a}
            gradient/whole-range: {complex128: 0 0 scaled @174f, complex64: 0 0 scaled @0b0e, float32: 0 0 scaled @d4ae, float64: 0 0 scaled @0d12}
            half-gradient/close: {bfloat16: 0 0 @2d2f, float16: 0 0 @75f3}
            half-gradient/moderate: {bfloat16: 0 0 @3c5e, float16: 0 0 @1a51}
            half-gradient/typical: {bfloat16: 0 0 @5b06, float16: 0 0 @23de}
            half-gradient/whole-range: {bfloat16: 0 0 @91a4, float16: 0 0 @a4ae}
            scalar-path/moderate: {bfloat16: 0.5 0.5 @c48d, complex128: 0.5 0.5 @0bcf, complex64: 0.5 0.47 @628e, float16: 0.5 0.5 @12c1, float32: 0.5 0.5 @2aa4, float64: 0.5 0.5 @7b2e}
            scalar-path/special: {bfloat16: 1.5e-36 1.5e-36 @6601, complex128: 2.6e-23 2.6e-23 @55c0, complex64: 9.9e-32 4.9e-32 @086e, float16: 0.12 0.062 @e80a, float32: 9.9e-32 9.9e-32 @9f5d, float64: 2.6e-23 2.6e-23 @72e3}
            scalar-path/whole-range: {bfloat16: 0.5 0.12 @7fd2, complex128: 0.27 2.6e-23 @c808, complex64: 0.35 0.22 @4dc0, float16: 0.5 0.5 @14f8, float32: 0.5 0.2 @d015, float64: 0.24 4.5e-11 @7f19}
            signed-zeros/zeros: {bfloat16: 0 0 @a89a, float16: 0 0 @5ada, float32: 0 0 @613c, float64: 0 0 @bb8f}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @4c5b, complex128: 2.6e-23 2.6e-23 @6d85, complex64: 9.9e-32 9.9e-32 @2311, float16: 0.12 0.062 @80ea, float32: 9.9e-32 9.9e-32 @cfc7, float64: 2.6e-23 2.6e-23 @1fdd}
            values/close: {bfloat16: 0 0 @110a, complex128: 0 0 @0566, complex64: 0 0 @96ce, float16: 0 0 @5f59, float32: 0 0 @c52d, float64: 0 0 @6831}
            values/huge: {bfloat16: 0.5 0.5 @3d2f, float16: 0.5 0.5 @5300, float32: 0.5 0.5 @726e, float64: 0.5 0.5 @c92b}
            values/moderate: {bfloat16: 0.5 0.5 @32e9, complex128: 0.5 0.5 @be72, complex64: 0.5 0.48 @46ad, float16: 0.5 0.49 @04a0, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            values/subnormal: {bfloat16: 0 0 @02ca, float16: 0.5 0 @28a5, float32: 0 0 @8ec5}
            values/typical: {bfloat16: 0.5 0.5 @5c73, complex128: 0.5 0.5 @4b60, complex64: 0.5 0.5 @978a, float16: 0.5 0.5 @f5d2, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            values/whole-range: {bfloat16: 0.5 0.0036 @8221, complex128: 0.5 2.9e-22 @afb7, complex64: 0.5 0.23 @47c9, float16: 0.5 0.48 @7385, float32: 0.5 0.22 @5b5d, float64: 0.45 1.6e-18 @e9d0}
          tf.function:
            correctly-rounded/moderate: {bfloat16: 0.5 0.5 @32e9, float16: 0.5 0.49 @04a0, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            correctly-rounded/typical: {bfloat16: 0.5 0.5 @5c73, float16: 0.5 0.5 @f5d2, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            gradient/typical: {complex128: 0 0 scaled @c8ab, complex64: 0 0 scaled @6126, float32: 0 0 scaled @38f1, float64: 0 0 scaled @746a}
            signed-zeros/zeros: {bfloat16: 0 0 @a89a, float16: 0 0 @5ada, float32: 0 0 @613c, float64: 0 0 @bb8f}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @4c5b, complex128: 2.6e-23 2.6e-23 @6d85, complex64: 9.9e-32 9.9e-32 @2311, float16: 0.12 0.062 @80ea, float32: 9.9e-32 9.9e-32 @cfc7, float64: 2.6e-23 2.6e-23 @1fdd}
            values/close: {bfloat16: 0 0 @110a, complex128: 0 0 @0566, complex64: 0 0 @96ce, float16: 0 0 @5f59, float32: 0 0 @c52d, float64: 0 0 @6831}
            values/huge: {bfloat16: 0.5 0.5 @3d2f, float16: 0.5 0.5 @5300, float32: 0.5 0.5 @726e, float64: 0.5 0.5 @c92b}
            values/moderate: {bfloat16: 0.5 0.5 @32e9, complex128: 0.5 0.5 @be72, complex64: 0.5 0.48 @46ad, float16: 0.5 0.49 @04a0, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            values/subnormal: {bfloat16: 0 0 @02ca, float16: 0.5 0 @28a5, float32: 0 0 @8ec5}
            values/typical: {bfloat16: 0.5 0.5 @5c73, complex128: 0.5 0.5 @4b60, complex64: 0.5 0.5 @978a, float16: 0.5 0.5 @f5d2, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            values/whole-range: {bfloat16: 0.5 0.0036 @8221, complex128: 0.5 2.9e-22 @afb7, complex64: 0.5 0.23 @47c9, float16: 0.5 0.48 @7385, float32: 0.5 0.22 @5b5d, float64: 0.45 1.6e-18 @e9d0}
        cases:
          eager:
            bfloat16: 013e1 214ec 3062b 33caa 387b9 3c29f 428d4 52347 5c267 63a8a 726c1 7624a 788a5 80b7e 83867 87140 9a75d a42a9 a60ed a9ad3 ab3a9 b460c c7ac8 df856 e1775 f8182 fa198 fe2f4
            complex128: 057da 08466 1ba93 1f713 1f84f 23727 28815 3a830 3d0cd 52fdd 54211 54934 59de5 5a2a8 6a1a1 716fb 7233a 73ede 76bef 815c7 8f397 946c9 965da 975d5 9db8e ac59d b9425 bef4f c5f13 cad91 e063f e2c49 f53bb f843f
            complex64: 00142 075c0 0bba4 12aad 1dced 1fbca 2bc67 38a2d 493ef 58d48 59d65 59f88 5a00a 6f6db 73e22 7f7fd 88ad3 8d610 9aeab 9ce02 a09f1 a4215 ad03e afbcd b015d b27d6 cb3bf d7aa3 d82d9 db01d dc6e7 e38e4 e3a7c e799e
            float16: 0899e 0beee 11d51 18c02 20816 22d8d 3e87c 543f0 60e1d 63add 6b44a 7cfa5 7d9c2 81591 88268 88e0c 89c9d 92b8b 9453d aa04b aa530 aad29 aaff4 ab309 b86ca c14c7 cb116 f5be9
            float32: 05410 0b0bd 13ff4 1bc94 1c446 1c5d3 1e5d7 2199f 279d9 293ce 403ca 41930 419c2 484e7 50839 55082 55bc8 60317 60579 69ac8 76370 77f13 82c67 84c6b 857d5 9c742 ab110 b3c5e b7c46 b966b baca5 be44b c28f8 cd80c d322e e3d2c e5cc6 edc90 f1aa3 f388d f6fbe fb471 fd568
            float64: 02b28 038e7 04b23 07cb9 0b0b0 13ae6 15ffc 1f55b 1faed 2eb1c 34fe3 384fb 38a2a 3c7c5 4cc2f 4fa27 51337 522c5 5c8a8 5e95e 62a62 79cfb 7e224 89a18 8ba34 942f7 94b54 97c23 9aacb b41f2 b80d3 bd291 c489d c9f0a ca2bd d0ac1 d2646 f492c fd21f
            int16: 030bc 08f5e 19b8f 1a8af 42bb9 60eaf 62b0f 6b22c 7982e 79bb1 99a39 a309c b59f9 b9d3f e4e07 f0474
            int32: 004c6 11861 12e23 32577 597e9 6380a 73de4 7fe92 806b5 80987 82e08 8f672 b3b15 b5a5b c329b c8321 d8027 e713b
            int64: 05c71 15efd 16728 28861 2cba9 3fba4 72438 729ab 89d12 a8dee b9d1a c74e4 d5197 d96ce dc46c e06d3 e1057 f4ee7
            int8: 2b6b1 410a4 42f29 484bd 54f4f 65f63 684d6 7167c 72eb9 81f10 96aa6 993dd aac7a b04cc b1cb3 b9823
            uint8: 11ccd 20508 2f105 30a27 30e6b 31b91 35f48 3b4c9 46f04 54755 68af0 6c688 869e7 b8cc7 e0cab efbd7
          tf.function:
            bfloat16: 3062b 33caa 428d4 52347 63a8a 726c1 7624a 77ceb 87140 8cc28 a60ed a9ad3 ab3a9 df856 f9f28
            complex128: 1f84f 23727 3d0cd 52fdd 716fb 7555d 7ac5d 815c7 8430a 95acf 975d5 9db8e 9eb98 ba41e bef4f
            complex64: 1dced 4ee84 50269 59f88 5a00a 5cc34 7f7fd 94c8f a4215 ad03e b015d b27d6 dde74 e799e e903f
            float16: 22d8d 4c7c3 60e1d 63add 6b44a 7cfa5 7d9c2 81591 88268 92b8b 9453d a1ed8 aa04b aa530
            float32: 0271b 0b0bd 13ff4 1e5d7 279d9 419c2 50839 60317 69ac8 72396 7d647 b3c5e baca5 ce82b d322e e5cc6 f388d fb471
            float64: 15ffc 1f55b 1faed 384fb 38a2a 4fa27 522c5 62a62 79793 7b0bf 8ba34 91d9d 942f7 94b54 b41f2 b48a0 ca2bd d0ac1 d8cb6
            int16: 08f5e 2e840 42bb9 7982e 79bb1 7f615 99a39 b59f9 c13d3 f0474
            int32: 004c6 11861 12e23 57d32 8f672 b3b15 c329b c51d0 d8027
            int64: 05c71 15efd 1719c 3fba4 72438 729ab 89d12 b7f76 e06d3
            int8: 0dd17 11868 484bd 54f4f 684d6 81f10 b04cc b1cb3 b9823
            uint8: 11ccd 31b91 35f48 46f04 68af0 869e7 9448d a73d0 efbd7
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 3d6c0543b30b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128: equal-elements every-gradient forward-mode gradient promotion python-numbers scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            complex64: alpha.gradient alpha.strided alpha.values equal-elements every-gradient forward-mode gradient promotion python-numbers scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float32 float64: alpha.gradient alpha.strided alpha.values broadcast-gradient correctly-rounded equal-elements forward-mode gradient promotion python-numbers scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: alpha.strided alpha.values promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /fractions /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros alpha.dtypes alpha.gradient alpha.graph alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            alpha.gradient/typical: {complex64: 0 0 accumulated @7bf5, float32: 0 0 accumulated @d3c7, float64: 0 0 accumulated @3187}
            alpha.values/fractions: {complex64: 0.36 0.036 accumulated @f13d, float32: 0.19 0 accumulated @ec42, float64: 0 0 accumulated @1842}
            alpha.values/typical: {complex64: 0.28 0.13 accumulated @b762, float32: 0 0 accumulated @3a3f, float64: 0 0 accumulated @a348}
            correctly-rounded/moderate: {bfloat16: 0.5 0.5 @32e9, float16: 0.5 0.49 @04a0, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            correctly-rounded/typical: {bfloat16: 0.5 0.5 @5c73, float16: 0.5 0.5 @f5d2, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            every-gradient/typical: {complex128: 0 0 scaled @727d, complex64: 0 0 scaled @cdb8}
            forward-mode/typical: {complex128: 0 0 scaled @a25f, complex64: 0 0 scaled @fff5, float32: 0 0 scaled @a44c, float64: 0 0 scaled @a66f}
            gradient/close: {complex128: 0 0 scaled @462d, complex64: 0 0 scaled @029e, float32: 0 0 scaled @2997, float64: 0 0 scaled @c6f8}
            gradient/moderate: {complex128: 0 0 scaled @a5e7, complex64: 0 0 scaled @627e, float32: 0 0 scaled @9132, float64: 0 0 scaled @f96f}
            gradient/typical: {complex128: 0 0 scaled @c8ab, complex64: 0 0 scaled @6126, float32: 0 0 scaled @38f1, float64: 0 0 scaled @746a}
            gradient/whole-range: {complex128: 0 0 scaled @174f, complex64: 0 0 scaled @0b0e, float32: 0 0 scaled @d4ae, float64: 0 0 scaled @0d12}
            half-gradient/close: {bfloat16: 0 0 @2d2f, float16: 0 0 @75f3}
            half-gradient/moderate: {bfloat16: 0 0 @3c5e, float16: 0 0 @1a51}
            half-gradient/typical: {bfloat16: 0 0 @5b06, float16: 0 0 @23de}
            half-gradient/whole-range: {bfloat16: 0 0 @91a4, float16: 0 0 @a4ae}
            promotion/narrower: {complex128: 0.5 0 @ce66, complex64: 0.45 0.39 @0b68, float32: 0 0 @5740, float64: 0.5 0 @640b}
            scalar-path/moderate: {bfloat16: 0.5 0.5 @c48d, complex128: 0.5 0.5 @0bcf, complex64: 0.5 0.47 @628e, float16: 0.5 0.5 @12c1, float32: 0.5 0.5 @2aa4, float64: 0.5 0.5 @7b2e}
            scalar-path/special: {bfloat16: 1.5e-36 1.5e-36 @6601, complex128: 2.6e-23 2.6e-23 @55c0, complex64: 9.9e-32 4.9e-32 @086e, float16: 0.12 0.062 @e80a, float32: 9.9e-32 9.9e-32 @9f5d, float64: 2.6e-23 2.6e-23 @72e3}
            scalar-path/whole-range: {bfloat16: 0.5 0.12 @7fd2, complex128: 0.27 2.6e-23 @c808, complex64: 0.35 0.22 @4dc0, float16: 0.5 0.5 @14f8, float32: 0.5 0.2 @d015, float64: 0.24 4.5e-11 @7f19}
            signed-zeros/zeros: {bfloat16: 0 0 @a89a, float16: 0 0 @5ada, float32: 0 0 @613c, float64: 0 0 @bb8f}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @4c5b, complex128: 2.6e-23 2.6e-23 @6d85, complex64: 9.9e-32 9.9e-32 @2311, float16: 0.12 0.062 @80ea, float32: 9.9e-32 9.9e-32 @cfc7, float64: 2.6e-23 2.6e-23 @1fdd}
            values/close: {bfloat16: 0 0 @110a, complex128: 0 0 @0566, complex64: 0 0 @96ce, float16: 0 0 @5f59, float32: 0 0 @c52d, float64: 0 0 @6831}
            values/huge: {bfloat16: 0.5 0.5 @3d2f, float16: 0.5 0.5 @5300, float32: 0.5 0.5 @726e, float64: 0.5 0.5 @c92b}
            values/moderate: {bfloat16: 0.5 0.5 @32e9, complex128: 0.5 0.5 @be72, complex64: 0.5 0.48 @46ad, float16: 0.5 0.49 @04a0, float32: 0.5 0.5 @ef7e, float64: 0.5 0.5 @04c5}
            values/subnormal: {bfloat16: 0.5 0.5 @02ca, complex128: 0.5 0 @d97f, complex64: 0.5 0 @908e, float16: 0.5 0 @28a5, float32: 0.5 0 @8ec5, float64: 0.5 0 @6b73}
            values/typical: {bfloat16: 0.5 0.5 @5c73, complex128: 0.5 0.5 @4b60, complex64: 0.5 0.5 @978a, float16: 0.5 0.5 @f5d2, float32: 0.5 0.5 @3422, float64: 0.5 0.5 @446b}
            values/whole-range: {bfloat16: 0.5 0.0036 @8221, complex128: 0.5 2.9e-22 @afb7, complex64: 0.5 0.23 @47c9, float16: 0.5 0.48 @7385, float32: 0.5 0.22 @5b5d, float64: 0.45 1.6e-18 @e9d0}
        cases:
          eager:
            bfloat16: 013e1 214ec 3062b 33caa 387b9 3c29f 428d4 52347 5c267 63a8a 726c1 7624a 788a5 80b7e 83867 87140 9a75d a42a9 a60ed a9ad3 ab3a9 b460c c7ac8 df856 e1775 f8182 fa198 fe2f4
            complex128: 057da 08466 1ba93 1f713 1f84f 23727 28815 3a830 3d0cd 52fdd 54211 54934 59de5 5a2a8 6a1a1 716fb 7233a 73ede 76bef 815c7 8f397 946c9 965da 975d5 9db8e ac59d b9425 bef4f c5f13 cad91 e063f e2c49 f53bb f843f
            complex64: 00142 075c0 0bba4 12aad 1dced 1fbca 2bc67 35c55 36ebd 38a2d 3f261 428c3 493ef 4b29f 58d48 59d65 59f88 5a00a 6f6db 73e22 7f7fd 88ad3 8d610 9aeab 9ce02 a09f1 a4215 ad03e afbcd b015d b27d6 b2f7e c6b6d cb3bf d7aa3 d82d9 db01d dc6e7 e38e4 e3a7c e799e
            float16: 0899e 0beee 11d51 18c02 20816 22d8d 3e87c 543f0 60e1d 63add 6b44a 7cfa5 7d9c2 81591 88268 88e0c 89c9d 92b8b 9453d aa04b aa530 aad29 aaff4 ab309 b86ca c14c7 cb116 f5be9
            float32: 01413 05410 0b0bd 13ff4 179ad 1bc94 1c446 1c5d3 1e5d7 2199f 279d9 293ce 403ca 4075f 41930 419c2 484e7 50839 55082 55bc8 60317 60579 69ac8 76370 77f13 7da04 82c67 84c6b 857d5 88c8d 9c742 a545c ab110 b1c0f b3c5e b7347 b7c46 b966b baca5 be44b c28f8 cd80c d322e e3d2c e5cc6 edc90 f1aa3 f388d f6fbe fb471 fd568
            float64: 00598 02b28 038e7 04b23 07cb9 0b0b0 13ae6 15ffc 1f55b 1faed 2eb1c 2f93f 34fe3 384fb 38a2a 3c7c5 4cc2f 4d0b4 4fa27 51337 522c5 5c8a8 5e95e 602a3 62a62 79cfb 7e224 89a18 8ba34 942f7 94b54 97c23 9aacb ac3d1 b41f2 b80d3 bd291 c489d c9f0a ca2bd d0ac1 d2646 e9cff f492c fd21f fe038
            int16: 030bc 08f5e 19b8f 1a8af 42bb9 60eaf 62b0f 6b22c 7982e 79bb1 99a39 a309c b59f9 b9d3f e4e07 f0474
            int32: 004c6 11861 12e23 32577 597e9 6380a 73de4 7fe92 806b5 80987 82e08 8f672 b3b15 b5a5b c329b c8321 d8027 e713b
            int64: 05c71 09672 0e072 15efd 16728 28861 2cba9 3fba4 44367 72438 729ab 89d12 98be6 a8dee b9d1a c74e4 d5197 d96ce dc46c e06d3 e1057 f4ee7
            int8: 2b6b1 410a4 42f29 484bd 54f4f 65f63 684d6 7167c 72eb9 81f10 96aa6 993dd aac7a b04cc b1cb3 b9823
            uint8: 11ccd 20508 2f105 30a27 30e6b 31b91 35f48 3b4c9 46f04 54755 68af0 6c688 869e7 b8cc7 e0cab efbd7
