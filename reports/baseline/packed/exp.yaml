# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  exp:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 10ec8a5c5988, seed: 0, strict: false, effort: quick, dims: ''}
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
            complex-special-values/complex-special: {complex128: 0.78 0.67 @2c32, complex64: 0.49 0.49 @2c46}
            every-gradient/typical: {complex128: 2.3 1.5 scaled @eb17, complex64: 1.4 0.93 scaled @5334}
            forward-mode/moderate: {complex128: 2.4 1.7 scaled @4474, complex64: 2.2 1.1 scaled @b56d, float32: 1 0.81 scaled @26c2, float64: 1.9 0.84 scaled @c917}
            forward-mode/small: {complex128: 2.2 1 scaled @640a, complex64: 2.1 0.88 scaled @5d28, float32: 1 0.77 scaled @31eb, float64: 1 0.75 scaled @10dd}
            forward-mode/tails: {complex128: 2.1 1.3 scaled @518d, complex64: 1.5 1.1 scaled @82b7, float32: 1.2 0.7 scaled @09b6, float64: 1.8 0.75 scaled @d5d7}
            forward-mode/typical: {complex128: 2.3 1.5 scaled @4ddc, complex64: 1.4 0.93 scaled @5aed, float32: 0.92 0.82 scaled @1c7a, float64: 1.7 1.5 scaled @4a54}
            forward-mode/whole-range: {complex128: 0.56 0.4 scaled @1761, complex64: 0.87 0.49 scaled @d9d0, float32: 0.69 0.22 scaled @753b, float64: 0.76 0 scaled @9752}
            forward-twice/moderate: {complex128: 2.4 1.7 scaled @1b64, complex64: 2.2 1.1 scaled @e23e, float32: 1 0.81 scaled @5d5c, float64: 1.9 0.84 scaled @d49f}
            forward-twice/small: {complex128: 2.2 1 scaled @d480, complex64: 2.1 0.88 scaled @95e4, float32: 1 0.77 scaled @021a, float64: 1 0.75 scaled @2ee2}
            forward-twice/tails: {complex128: 2.1 1.3 scaled @7d0d, complex64: 1.5 1.1 scaled @2f8d, float32: 1.2 0.7 scaled @6dd9, float64: 1.8 0.75 scaled @2795}
            forward-twice/typical: {complex128: 2.3 1.5 scaled @2c33, complex64: 1.4 0.93 scaled @f176, float32: 0.92 0.82 scaled @4a1d, float64: 1.7 1.5 scaled @9ceb}
            gradient/landmarks: {complex128: 2 1.4 scaled @85ae, complex64: 1.3 0.77 scaled @a8fb, float32: 1 0.67 scaled @9600, float64: 1.6 0.7 scaled @6408}
            gradient/moderate: {complex128: 2.4 1.7 scaled @8a53, complex64: 2.2 1.1 scaled @e526, float32: 1 0.81 scaled @2250, float64: 1.9 0.84 scaled @d5b3}
            gradient/near-one: {complex128: 2.2 1.4 scaled @b7cd, complex64: 1.6 0.93 scaled @38b8, float32: 0.99 0.83 scaled @17ad, float64: 1.9 1.4 scaled @e328}
            gradient/small: {complex128: 2.2 1 scaled @b9bb, complex64: 2.1 0.88 scaled @57da, float32: 1 0.77 scaled @f542, float64: 1 0.75 scaled @2600}
            gradient/tails: {complex128: 2.1 1.3 scaled @28d5, complex64: 1.5 1.1 scaled @0f7d, float32: 1.2 0.7 scaled @6642, float64: 1.8 0.75 scaled @3fde}
            gradient/typical: {complex128: 2.3 1.5 scaled @6c5a, complex64: 1.4 0.93 scaled @61ab, float32: 0.92 0.82 scaled @e683, float64: 1.7 1.5 scaled @39bf}
            gradient/unit: {complex128: 2.8 1.6 scaled @fb0f, complex64: 1.8 1.2 scaled @19c0, float32: 1 0.7 scaled @584a, float64: 2.3 0.83 scaled @9661}
            gradient/whole-range: {complex128: 0.45 0.0052 scaled @04b5, complex64: 0.87 0.58 scaled @a8c3, float32: 0.69 0.22 scaled @e39e, float64: 0.76 0 scaled @6d55}
            half-gradient/landmarks: {bfloat16: 0.49 0.42 @3230, float16: 0.5 0.33 @8c7a}
            half-gradient/moderate: {bfloat16: 0.5 0.45 @1e77, float16: 1 0.46 @0c03}
            half-gradient/near-one: {bfloat16: 0.5 0.43 @42d5, float16: 0.49 0.44 @c19c}
            half-gradient/small: {bfloat16: 0.5 0.47 @f1a0, float16: 0.5 0.47 @e24c}
            half-gradient/tails: {bfloat16: 0.5 0.45 @4551, float16: 0.99 0.52 @2b71}
            half-gradient/typical: {bfloat16: 0.47 0.43 @202a, float16: 0.5 0.46 @ee89}
            half-gradient/unit: {bfloat16: 0.5 0.45 @c7ae, float16: 0.5 0.45 @770e}
            half-gradient/whole-range: {bfloat16: 0.44 0.1 @3812, float16: 0.64 0.47 @6d38}
            scalar-path/moderate: {bfloat16: 0.5 0.48 @3b04, complex128: 1.1 0.55 @5baf, complex64: 1.2 0.59 @fa62, float16: 0.46 0.44 @ec85, float32: 0.69 0.46 @8c81, float64: 0.75 0.56 @3362}
            scalar-path/special: {bfloat16: 0.35 0.35 @7235, float16: 0.24 0.24 @9fd6, float32: 0.35 0.35 @49d6, float64: 0.78 0.78 @0eed}
            scalar-path/tails: {bfloat16: 0.5 0.46 @16f4, complex128: 1.2 0.62 @9232, complex64: 1 0.76 @13fe, float16: 0.5 0.48 @22ea, float32: 0.57 0.45 @9b99, float64: 0.59 0.44 @6d78}
            scalar-path/whole-range: {bfloat16: 0.15 0.0027 @05a1, complex128: 0.43 0.32 @a156, complex64: 0.41 0.35 @48b4, float16: 0.48 0.47 @ad2b, float32: 0.31 0.13 @2668, float64: 2e-11 7.2e-18 @ccff}
            second-derivative/moderate: {complex128: 2.4 1.7 scaled @61e7, complex64: 2.2 1.1 scaled @0650, float32: 1 0.81 scaled @c350, float64: 1.9 0.84 scaled @0af7}
            second-derivative/small: {complex128: 2.2 1 scaled @9cf8, complex64: 2.1 0.88 scaled @b650, float32: 1 0.77 scaled @82ab, float64: 1 0.75 scaled @1ae6}
            second-derivative/tails: {complex128: 2.1 1.3 scaled @6fe2, complex64: 1.5 1.1 scaled @849c, float32: 1.2 0.7 scaled @d869, float64: 1.8 0.75 scaled @7673}
            second-derivative/typical: {complex128: 2.3 1.5 scaled @dabd, complex64: 1.4 0.93 scaled @fb2d, float32: 0.92 0.82 scaled @d626, float64: 1.7 1.5 scaled @4b77}
            signed-zeros/zeros: {bfloat16: 0 0 @5c0f, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @098c}
            special-values/special: {bfloat16: 0.35 0.35 @f06b, float16: 0.24 0.24 @647a, float32: 0.35 0.35 @ceb7, float64: 0.78 0.78 @75f1}
            values/landmarks: {bfloat16: 0.5 0.44 @11dd, complex128: 1.2 0.48 @0d83, complex64: 1.1 0.44 @a143, float16: 0.49 0.33 @2915, float32: 0.68 0.48 @13b0, float64: 0.89 0.49 @7083}
            values/moderate: {bfloat16: 0.5 0.45 @99e2, complex128: 1.3 0.73 @c7f5, complex64: 1.5 0.7 @864e, float16: 0.5 0.46 @7d5d, float32: 0.69 0.49 @24e9, float64: 0.99 0.54 @0184}
            values/near-one: {bfloat16: 0.5 0.43 @91e9, complex128: 1.4 0.65 @8be0, complex64: 1.2 0.53 @3a2e, float16: 0.49 0.44 @3198, float32: 0.73 0.57 @8c3c, float64: 1 0.71 @a9a3}
            values/overflow-edge: {bfloat16: 0.49 0.49 @a077, complex128: 1.1 0.84 @2266, complex64: 2.2 0.87 @10fd, float16: 0.5 0.46 @b4d3, float32: 3.8 2.2 @b06c, float64: 0.6 0.51 @b088}
            values/small: {bfloat16: 0.5 0.47 @7958, complex128: 1.2 0.45 @92d5, complex64: 1.2 0.49 @8533, float16: 0.5 0.47 @cd81, float32: 0.5 0.46 @2bc7, float64: 0.5 0.44 @91bf}
            values/subnormal: {float16: 0.1 0.046 @58fb}
            values/tails: {bfloat16: 0.5 0.45 @c839, complex128: 1.2 0.63 @325b, complex64: 1.1 0.74 @deab, float16: 0.5 0.46 @b69f, float32: 0.88 0.47 @a311, float64: 0.98 0.5 @77f7}
            values/typical: {bfloat16: 0.47 0.43 @f442, complex128: 1.4 0.74 @e41e, complex64: 1.1 0.67 @d3e3, float16: 0.5 0.46 @cc00, float32: 0.57 0.47 @a560, float64: 0.78 0.58 @0e93}
            values/unit: {bfloat16: 0.5 0.45 @2488, complex128: 1.7 0.83 @9ad1, complex64: 1.5 0.75 @23bd, float16: 0.5 0.45 @5005, float32: 0.69 0.48 @2ec8, float64: 1.2 0.51 @5209}
            values/whole-range: {bfloat16: 0.47 0.15 @35bf, complex128: 0.95 0.35 @5e50, complex64: 0.72 0.38 @55a6, float16: 0.5 0.45 @c92b, float32: 0.61 0.16 @b0d2, float64: 0.49 2e-11 @60cb}
          jit:
            gradient/landmarks: {complex128: 2 1.4 scaled @85ae, complex64: 1.3 0.77 scaled @a8fb, float32: 1 0.67 scaled @9600, float64: 1.6 0.7 scaled @6408}
            gradient/moderate: {complex128: 2.4 1.7 scaled @8a53, complex64: 2.2 1.1 scaled @e526, float32: 1 0.81 scaled @2250, float64: 1.9 0.84 scaled @d5b3}
            gradient/near-one: {complex128: 2.2 1.4 scaled @b7cd, complex64: 1.6 0.93 scaled @38b8, float32: 0.99 0.83 scaled @17ad, float64: 1.9 1.4 scaled @e328}
            gradient/small: {complex128: 2.2 1 scaled @b9bb, complex64: 2.1 0.88 scaled @57da, float32: 1 0.77 scaled @f542, float64: 1 0.75 scaled @2600}
            gradient/tails: {complex128: 2.1 1.3 scaled @28d5, complex64: 1.5 1.1 scaled @0f7d, float32: 1.2 0.7 scaled @6642, float64: 1.8 0.75 scaled @3fde}
            gradient/typical: {complex128: 2.3 1.5 scaled @6c5a, complex64: 1.4 0.93 scaled @61ab, float32: 0.92 0.82 scaled @e683, float64: 1.7 1.5 scaled @39bf}
            gradient/unit: {complex128: 2.8 1.6 scaled @fb0f, complex64: 1.8 1.2 scaled @19c0, float32: 1 0.7 scaled @584a, float64: 2.3 0.83 scaled @9661}
            gradient/whole-range: {complex128: 0.45 0.0052 scaled @04b5, complex64: 0.87 0.58 scaled @a8c3, float32: 0.69 0.22 scaled @e39e, float64: 0.76 0 scaled @6d55}
            signed-zeros/zeros: {bfloat16: 0 0 @5c0f, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @098c}
            special-values/special: {bfloat16: 0.35 0.35 @f06b, float16: 0.24 0.24 @647a, float32: 0.35 0.35 @ceb7, float64: 0.78 0.78 @75f1}
            values/landmarks: {bfloat16: 0.5 0.44 @11dd, complex128: 1.2 0.48 @0d83, complex64: 1.1 0.44 @a143, float16: 0.49 0.33 @2915, float32: 0.68 0.48 @13b0, float64: 0.89 0.49 @7083}
            values/moderate: {bfloat16: 0.5 0.45 @99e2, complex128: 1.3 0.73 @c7f5, complex64: 1.5 0.7 @864e, float16: 0.5 0.46 @7d5d, float32: 0.69 0.49 @24e9, float64: 0.99 0.54 @0184}
            values/near-one: {bfloat16: 0.5 0.43 @91e9, complex128: 1.4 0.65 @8be0, complex64: 1.2 0.53 @3a2e, float16: 0.49 0.44 @3198, float32: 0.73 0.57 @8c3c, float64: 1 0.71 @a9a3}
            values/overflow-edge: {bfloat16: 0.49 0.49 @a077, complex128: 1.1 0.84 @2266, complex64: 2.2 0.87 @10fd, float16: 0.5 0.46 @b4d3, float32: 3.8 2.2 @b06c, float64: 0.6 0.51 @b088}
            values/small: {bfloat16: 0.5 0.47 @7958, complex128: 1.2 0.45 @92d5, complex64: 1.2 0.49 @8533, float16: 0.5 0.47 @cd81, float32: 0.5 0.46 @2bc7, float64: 0.5 0.44 @91bf}
            values/subnormal: {float16: 0.1 0.046 @58fb}
            values/tails: {bfloat16: 0.5 0.45 @c839, complex128: 1.2 0.63 @325b, complex64: 1.1 0.74 @deab, float16: 0.5 0.46 @b69f, float32: 0.88 0.47 @a311, float64: 0.98 0.5 @77f7}
            values/typical: {bfloat16: 0.47 0.43 @f442, complex128: 1.4 0.74 @e41e, complex64: 1.1 0.67 @d3e3, float16: 0.5 0.46 @cc00, float32: 0.57 0.47 @a560, float64: 0.78 0.58 @0e93}
            values/unit: {bfloat16: 0.5 0.45 @2488, complex128: 1.7 0.83 @9ad1, complex64: 1.5 0.75 @23bd, float16: 0.5 0.45 @5005, float32: 0.69 0.48 @2ec8, float64: 1.2 0.51 @5209}
            values/whole-range: {bfloat16: 0.47 0.15 @35bf, complex128: 0.95 0.35 @5e50, complex64: 0.72 0.38 @55a6, float16: 0.5 0.45 @c92b, float32: 0.61 0.16 @b0d2, float64: 0.49 2e-11 @60cb}
        cases:
          eager:
            bfloat16: 03e3b 0afa8 0ee14 186e7 1951b 24a12 26d35 2b5fc 34ea2 3c1ed 3fc40 4fce4 5b47b 5e8cf 6b337 80206 8613a 9084b 95a7e 99e34 b5732 bf36c cbd03 d0afa da051 da81c dbe8c e21bc e836e efa1f f1b4f f3984
            complex128: 090f3 0979f 0f389 1731a 1f0a9 29c0e 303a2 385db 3c2dc 3e85b 41280 44bc4 4608e 4bbfd 51790 561c7 58752 5adaf 5bee9 5e69f 6188e 62a55 65188 678db 67b69 682e1 6c478 6ce5e 71905 74efe 76a21 7b9f1 90a52 9536a 964ea 98168 9a184 9c5e7 a2a6c a5561 c5b99 c9008 e0785 e8b08 f1132 f7b26
            complex64: 0086d 05cb6 07914 1230f 1635b 1b8e3 1d7d2 1dc0a 25162 2e7dc 2f02b 3538b 3ea56 4001d 408ef 45c5d 45f5c 46cef 47761 477ff 47918 49c31 500cb 517af 53f57 5e816 5f540 646bf 656d5 757ec 80028 8eec1 98a0a 9a3be 9e930 9ef52 9ffee c1547 c1aa3 d5689 d65e2 d9a0d e4d6c eb6f2 ee004 eec6d
            float16: 0afdc 0b4dc 0c87a 1084e 123b4 18e16 22045 3ac6b 3dd7f 4144d 49bf5 55b71 5c2c7 5f440 6dac5 7c8fb 88af6 96edd 9ff9c a21d6 c37d7 cbe2a cd36f d3504 d3b3d d4e9b d79fd db569 dd094 dfbe5 f7580 fa02c
            float32: 05228 05d20 0f4af 1aada 219dc 26d37 2c9ef 31739 345d7 34b5f 387c3 3b420 43e6f 44566 4f8d9 5662d 61f93 66394 6aecb 6b8ea 6bd3f 6d1fb 70ae0 74051 76b90 78295 7b6aa 7e57d 7e5d1 80f89 84329 88cf9 89e8f 94941 a1b75 a9482 ba3b9 bf1f8 bf88f c4823 c96f8 cb6ae d4e26 dc450 df00f e0bb7 e66ac ec7d9 ecf40 f3c5d
            float64: 07a2a 08107 0a0cc 0d046 0d216 25367 26fa3 31964 33826 51243 517d5 534d7 559bd 576d5 5a326 6b858 6cced 6ef65 73fb5 7b0af 844df 849e6 84b81 8ed3c 90250 91471 92777 a2899 a5031 a6189 aa9ea aabcf af72d b5b08 bcad2 c253b c51d8 c9d93 ce3b7 d15e2 dd4c4 ddae2 e4909 e63fe e716d f43d4 f4dfe
          jit:
            bfloat16: 186e7 24a12 34ea2 3c1ed 4fce4 5e8cf 95a7e 99e34 9fe15 b5732 cbd03 da051 da81c dbe8c e21bc f1b4f f3984
            complex128: 090f3 0979f 0f389 303a2 41280 51790 576a4 5bee9 5e69f 65188 6c478 6ce5e 71905 7b9f1 82121 90a52 98168 9a184 9c5e7 a2a6c c5b99 c9008 e0785 e8b08 f1132 f7b26
            complex64: 0086d 05cb6 07914 1230f 1b8e3 1d7d2 25162 2e7dc 3538b 3ea56 40258 408ef 45c5d 46cef 47761 47918 49c31 517af 5e816 87558 98a0a 9a3be 9ffee d65e2 d9a0d ee004
            float16: 0afdc 0b4dc 18e16 4144d 55b71 5c2c7 5f440 6dac5 7c8fb cbe2a cde2e d3504 d3b3d d4e9b db569 f7580 fa02c
            float32: 05228 1aada 2c9ef 31739 345d7 34b5f 3b420 43e6f 5662d 63c02 6bd3f 74051 76b90 78295 84329 94941 a1b75 a2942 a9482 bf1f8 bf88f c4823 c96f8 cb6ae dc450 df00f ec7d9 f3c5d
            float64: 08107 31964 51243 517d5 559bd 5a326 6b858 6cced 6ef65 73fb5 7b0af 844df 849e6 84b81 86774 8ed3c 9392a a5031 a6189 aa9ea aabcf bcad2 ce3b7 ddae2 e4909 e63fe f43d4 f4dfe
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 10ec8a5c5988, seed: 0, strict: false, effort: quick, dims: ''}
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
            complex-special-values/complex-special: {complex64: 0.49 0.49 @2c46}
            every-gradient/typical: {complex64: 1.1 0.89 scaled @5334}
            forward-mode/moderate: {complex64: 1.4 1.1 scaled @b56d, float32: 13 5.9 scaled @26c2, float64: 0.92 0.72 scaled @c917}
            forward-mode/small: {complex64: 2.1 0.88 scaled @5d28, float32: 1 0.77 scaled @31eb, float64: 1 0.75 scaled @10dd}
            forward-mode/tails: {complex64: 1.5 1.1 scaled @82b7, float32: 1.8 1.2 scaled @09b6, float64: 0.9 0.68 scaled @d5d7}
            forward-mode/typical: {complex64: 1.1 0.89 scaled @5aed, float32: 0.92 0.69 scaled @1c7a, float64: 0.92 0.68 scaled @4a54}
            forward-mode/whole-range: {complex64: 0.87 0.49 scaled @d9d0, float32: 8.2 0.32 scaled @753b, float64: 0.76 0 scaled @9752}
            forward-twice/moderate: {complex64: 1.4 1.1 scaled @e23e, float32: 13 5.9 scaled @5d5c, float64: 0.92 0.72 scaled @d49f}
            forward-twice/small: {complex64: 2.1 0.88 scaled @95e4, float32: 1 0.77 scaled @021a, float64: 1 0.75 scaled @2ee2}
            forward-twice/tails: {complex64: 1.5 1.1 scaled @2f8d, float32: 51 29 scaled @6dd9, float64: 0.9 0.68 scaled @2795}
            forward-twice/typical: {complex64: 1.1 0.89 scaled @f176, float32: 0.92 0.69 scaled @4a1d, float64: 0.92 0.68 scaled @9ceb}
            gradient/landmarks: {complex64: 1.4 0.77 scaled @a8fb, float32: 1.7 0.89 scaled @9600, float64: 0.97 0.68 scaled @6408}
            gradient/moderate: {complex64: 1.4 1.1 scaled @e526, float32: 13 5.9 scaled @2250, float64: 0.92 0.72 scaled @d5b3}
            gradient/near-one: {complex64: 1.5 0.84 scaled @38b8, float32: 1.6 1.1 scaled @17ad, float64: 0.72 0.64 scaled @e328}
            gradient/small: {complex64: 2.1 0.88 scaled @57da, float32: 1 0.77 scaled @f542, float64: 1 0.75 scaled @2600}
            gradient/tails: {complex64: 1.5 1.1 scaled @0f7d, float32: 1.8 1.2 scaled @6642, float64: 0.9 0.68 scaled @3fde}
            gradient/typical: {complex64: 1.1 0.89 scaled @61ab, float32: 0.92 0.69 scaled @e683, float64: 0.92 0.68 scaled @39bf}
            gradient/unit: {complex64: 1.5 1.1 scaled @19c0, float32: 1.6 0.82 scaled @584a, float64: 0.9 0.68 scaled @9661}
            gradient/whole-range: {complex64: 0.87 0.58 scaled @a8c3, float32: 8.2 0.32 scaled @e39e, float64: 0.76 0 scaled @6d55}
            half-gradient/landmarks: {bfloat16: 0.49 0.42 @3230, float16: 0.5 0.33 @8c7a}
            half-gradient/moderate: {bfloat16: 0.5 0.45 @1e77, float16: 1 0.46 @0c03}
            half-gradient/near-one: {bfloat16: 0.5 0.43 @42d5, float16: 0.49 0.44 @c19c}
            half-gradient/small: {bfloat16: 0.5 0.47 @f1a0, float16: 0.5 0.47 @e24c}
            half-gradient/tails: {bfloat16: 3.3 0.45 @4551, float16: 0.99 0.52 @2b71}
            half-gradient/typical: {bfloat16: 0.47 0.43 @202a, float16: 0.5 0.46 @ee89}
            half-gradient/unit: {bfloat16: 0.5 0.45 @c7ae, float16: 0.5 0.45 @770e}
            half-gradient/whole-range: {bfloat16: 0.44 0.1 @3812, float16: 0.64 0.47 @6d38}
            scalar-path/moderate: {bfloat16: 0.5 0.48 @3b04, complex64: 1.2 0.75 @fa62, float16: 0.46 0.44 @ec85, float32: 7 5.2 @8c81, float64: 0.5 0.4 @3362}
            scalar-path/special: {bfloat16: 0.35 0.35 @7235, float16: 0.24 0.24 @9fd6, float32: 0.35 0.35 @49d6, float64: 0.33 0.33 @0eed}
            scalar-path/tails: {bfloat16: 0.5 0.46 @16f4, complex64: 0.99 0.73 @13fe, float16: 0.5 0.48 @22ea, float32: 26 22 @9b99, float64: 0.48 0.42 @6d78}
            scalar-path/whole-range: {bfloat16: 0.15 0.0027 @05a1, complex64: 0.41 0.35 @48b4, float16: 0.48 0.47 @ad2b, float32: 0.31 0.13 @2668, float64: 2e-11 7.2e-18 @ccff}
            second-derivative/moderate: {complex64: 1.4 1.1 scaled @0650, float32: 13 5.9 scaled @c350, float64: 0.92 0.72 scaled @0af7}
            second-derivative/small: {complex64: 2.1 0.88 scaled @b650, float32: 1 0.77 scaled @82ab, float64: 1 0.75 scaled @1ae6}
            second-derivative/tails: {complex64: 1.5 1.1 scaled @849c, float32: 51 29 scaled @d869, float64: 0.9 0.68 scaled @7673}
            second-derivative/typical: {complex64: 1.1 0.89 scaled @fb2d, float32: 0.92 0.69 scaled @d626, float64: 0.92 0.68 scaled @4b77}
            signed-zeros/zeros: {bfloat16: 0 0 @5c0f, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @098c}
            special-values/special: {bfloat16: 0.35 0.35 @f06b, float16: 0.24 0.24 @647a, float32: 0.35 0.35 @ceb7, float64: 0.33 0.33 @75f1}
            values/landmarks: {bfloat16: 0.5 0.44 @11dd, complex64: 1 0.43 @a143, float16: 0.49 0.33 @2915, float32: 48 22 @13b0, float64: 0.5 0.44 @7083}
            values/moderate: {bfloat16: 0.5 0.45 @99e2, complex64: 1.4 0.68 @864e, float16: 0.5 0.46 @7d5d, float32: 10 4.6 @24e9, float64: 0.5 0.46 @0184}
            values/near-one: {bfloat16: 0.5 0.43 @91e9, complex64: 1.1 0.47 @3a2e, float16: 0.49 0.44 @3198, float32: 1.3 0.73 @8c3c, float64: 0.5 0.45 @a9a3}
            values/overflow-edge: {bfloat16: 0.49 0.49 @a077, complex64: 1.5 0.7 @10fd, float16: 0.5 0.46 @b4d3, float32: 45 45 @b06c, float64: 0.49 0.45 @b088}
            values/small: {bfloat16: 0.5 0.47 @7958, complex64: 1.2 0.49 @8533, float16: 0.5 0.47 @cd81, float32: 0.52 0.46 @2bc7, float64: 0.5 0.44 @91bf}
            values/subnormal: {bfloat16: 1.5e-36 7.5e-37 @3a98, complex64: 9.9e-32 1.8e-71 @893b, float16: 0.1 0.046 @58fb, float32: 4.9e-32 2.5e-32 @f384, float64: 0 0 @f7c9}
            values/tails: {bfloat16: 0.5 0.45 @c839, complex64: 1.1 0.73 @deab, float16: 0.5 0.46 @b69f, float32: 42 24 @a311, float64: 0.5 0.44 @77f7}
            values/typical: {bfloat16: 0.47 0.43 @f442, complex64: 1.1 0.67 @d3e3, float16: 0.5 0.46 @cc00, float32: 0.53 0.47 @a560, float64: 0.49 0.46 @0e93}
            values/unit: {bfloat16: 0.5 0.45 @2488, complex64: 1.4 0.69 @23bd, float16: 0.5 0.45 @5005, float32: 0.84 0.55 @2ec8, float64: 0.5 0.43 @5209}
            values/whole-range: {bfloat16: 0.47 0.15 @35bf, complex64: 0.72 0.38 @55a6, float16: 0.5 0.45 @c92b, float32: 20 0.25 @b0d2, float64: 0.49 2e-11 @60cb}
        cases:
          eager:
            bfloat16: 03e3b 0afa8 0ee14 186e7 1951b 24a12 26d35 2b5fc 34ea2 3c1ed 3fc40 4fce4 5b47b 6b337 6e94a 80206 8613a 8ccdd 9084b 95a7e 99e34 b5732 bdc92 bf36c d0afa da051 da81c db7a1 dbe8c e21bc e836e efa1f f1b4f f3984
            complex64: 0086d 00b34 05cb6 075e0 07914 1230f 1595e 1635b 1b8e3 1dc0a 25162 2e7dc 2f02b 3538b 3ea56 4001d 408ef 44835 45a2e 45c5d 45f5c 46cef 47761 477ff 49c31 500cb 517af 53f57 5e816 5f540 6119d 646bf 656d5 757ec 80028 8eec1 98a0a 9e930 9ef52 a5353 bc70f c1547 c1aa3 d5689 d65e2 d9a0d e4d6c eb6f2 ee004 eec6d
            float16: 09220 0b4dc 0c87a 1084e 123b4 18e16 22045 3ac6b 3dd7f 4144d 49bf5 55b71 56682 5c2c7 5f440 6dac5 7b688 7c8fb 88af6 96edd 9ff9c a21d6 c37d7 cbe2a cd36f d3504 d3b3d d4e9b d79fd db569 dd094 dfbe5 e152b f7580
            float32: 05228 05d20 0f4af 1aada 219dc 26d37 2c9ef 31739 345d7 34b5f 387c3 3b420 43e6f 44566 4f8d9 54d0f 5662d 56a23 61f93 66394 6aecb 6b8ea 6bd3f 6d1fb 70ae0 72a8d 74051 76b90 7b6aa 7e57d 7e5d1 80225 80f89 84329 88cf9 89e8f 94941 a0ddf a1b75 a9482 ba3b9 bd7a3 bf1f8 bf88f c4823 c96f8 cb6ae d4e26 d51fc e0bb7 e66ac e9cc5 ecf40 f3c5d
            float64: 07a2a 0a0cc 0d046 0d216 25367 26fa3 31964 33826 4d39d 517d5 534d7 559bd 576d5 5a326 5c410 61f26 6b858 6cced 6ef65 73fb5 7595b 7b0af 844df 849e6 84b81 8ed3c 90250 91471 92777 a2899 a5031 a6189 aa9ea aabcf af72d b5b08 ba5fd bbd16 bcad2 c253b c51d8 c9d93 ce3b7 ceca8 d15e2 dd4c4 ddae2 e4909 e63fe e716d f43d4
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 10ec8a5c5988, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: complex-special-values dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output scalar-path second-derivative structure structure-gradient values
            complex64: complex-special-values dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float16: dtypes equal-elements inputs-unchanged output scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: dtypes equal-elements forward-mode gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            complex128: dtypes gradient graph inputs-unchanged output structure-gradient values
            complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float16: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            complex-special-values/complex-special: {complex128: 3.3e+08 2.6e+08 @2c32, complex64: 0.49 0.49 @2c46}
            every-gradient/typical: {complex128: 6.7e+08 5.5e+08 scaled @eb17, complex64: 1.1 0.89 scaled @5334}
            forward-mode/moderate: {complex128: 9e+08 4.8e+08 scaled @4474, complex64: 1.4 1.1 scaled @b56d, float32: 1.3 0.94 scaled @26c2, float64: 1.9 0.84 scaled @c917}
            forward-mode/small: {complex128: 4.9e+08 3.2e+08 scaled @640a, complex64: 2.1 0.88 scaled @5d28, float32: 1.5 0.92 scaled @31eb, float64: 1 0.75 scaled @10dd}
            forward-mode/tails: {complex128: 1.4e+14 7e+13 scaled @518d, complex64: 1.5 1.1 scaled @82b7, float32: 1.7 1 scaled @09b6, float64: 1.8 0.75 scaled @d5d7}
            forward-mode/typical: {complex128: 6.7e+08 5.5e+08 scaled @4ddc, complex64: 1.1 0.89 scaled @5aed, float32: 1.6 1 scaled @1c7a, float64: 1.6 1.3 scaled @4a54}
            forward-mode/whole-range: {complex128: 1.8e+08 100 scaled @1761, complex64: 0.87 0.49 scaled @d9d0, float32: 1.3 0.31 scaled @753b, float64: 0.76 1.4e-17 scaled @9752}
            gradient/landmarks: {complex128: 5.6e+08 1.5e+08 scaled @85ae, complex64: 1.4 0.77 scaled @a8fb, float32: 1.2 0.83 scaled @9600, float64: 1.6 0.73 scaled @6408}
            gradient/moderate: {complex128: 9e+08 4.8e+08 scaled @8a53, complex64: 1.4 1.1 scaled @e526, float32: 1.3 0.94 scaled @2250, float64: 1.9 0.84 scaled @d5b3}
            gradient/near-one: {complex128: 6.8e+08 4.8e+08 scaled @b7cd, complex64: 1.5 0.84 scaled @38b8, float32: 1.5 0.69 scaled @17ad, float64: 1.9 1.4 scaled @e328}
            gradient/small: {complex128: 4.9e+08 3.2e+08 scaled @b9bb, complex64: 2.1 0.88 scaled @57da, float32: 1.5 0.92 scaled @f542, float64: 1 0.75 scaled @2600}
            gradient/tails: {complex128: 1.4e+14 7e+13 scaled @28d5, complex64: 1.5 1.1 scaled @0f7d, float32: 1.7 1 scaled @6642, float64: 1.8 0.75 scaled @3fde}
            gradient/typical: {complex128: 6.7e+08 5.5e+08 scaled @6c5a, complex64: 1.1 0.89 scaled @61ab, float32: 1.6 1 scaled @e683, float64: 1.6 1.3 scaled @39bf}
            gradient/unit: {complex128: 7.5e+08 5.4e+08 scaled @fb0f, complex64: 1.5 1.1 scaled @19c0, float32: 1.8 0.83 scaled @584a, float64: 2.3 0.83 scaled @9661}
            gradient/whole-range: {complex128: 1.8e+08 0.0052 scaled @04b5, complex64: 0.87 0.58 scaled @a8c3, float32: 1.3 0.31 scaled @e39e, float64: 0.76 1.4e-17 scaled @6d55}
            scalar-path/moderate: {complex128: 4.1e+09 2.6e+09 @5baf, complex64: 1.2 0.75 @fa62, float16: 0.46 0.44 @ec85, float32: 0.5 0.46 @8c81, float64: 0.5 0.4 @3362}
            scalar-path/special: {float16: 0.24 0.24 @9fd6, float32: 0.35 0.35 @49d6, float64: 0.33 0.33 @0eed}
            scalar-path/tails: {complex128: 6.4e+13 3.2e+10 @9232, complex64: 0.99 0.72 @13fe, float16: 0.5 0.48 @22ea, float32: 0.49 0.43 @9b99, float64: 0.48 0.42 @6d78}
            scalar-path/whole-range: {complex128: 1.3e+16 7.5e+15 @a156, complex64: 0.41 0.35 @48b4, float16: 390 0.48 @ad2b, float32: 0.31 0.13 @2668, float64: 2e-11 7.2e-18 @ccff}
            second-derivative/moderate: {complex128: 1.8e+16 4.4e+15 scaled @61e7, complex64: 3.4e+07 7.5e+06 scaled @0650, float32: 1.3 0.94 scaled @c350, float64: 1.9 0.84 scaled @0af7}
            second-derivative/small: {complex128: 1.8e+16 1.8e+16 scaled @9cf8, complex64: 3.4e+07 3.4e+07 scaled @b650, float32: 1.5 0.92 scaled @82ab, float64: 1 0.75 scaled @1ae6}
            second-derivative/tails: {complex128: 2.3e+15 1.1e+15 scaled @6fe2, complex64: 4.2e+06 4.1e+06 scaled @849c, float32: 1.7 1 scaled @d869, float64: 1.8 0.75 scaled @7673}
            second-derivative/typical: {complex128: 1.8e+16 1.8e+16 scaled @dabd, complex64: 3.4e+07 3.4e+07 scaled @fb2d, float32: 1.6 1 scaled @d626, float64: 1.6 1.3 scaled @4b77}
            signed-zeros/zeros: {float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @098c}
            special-values/special: {float16: 0.24 0.24 @647a, float32: 2.1e+06 2.1e+06 @ceb7, float64: 1.1e+15 1.1e+15 @75f1}
            values/landmarks: {complex128: 5.3e+08 2.2e+08 @0d83, complex64: 1 0.43 @a143, float16: 1800 0.48 @2915, float32: 2.1e+06 2.1e+06 @13b0, float64: 1.1e+15 1.1e+15 @7083}
            values/moderate: {complex128: 4.2e+09 2.4e+09 @c7f5, complex64: 1.4 0.68 @864e, float16: 0.5 0.46 @7d5d, float32: 1 0.61 @24e9, float64: 0.99 0.54 @0184}
            values/near-one: {complex128: 4.6e+08 2.5e+08 @8be0, complex64: 1.1 0.47 @3a2e, float16: 0.49 0.44 @3198, float32: 1 0.49 @8c3c, float64: 1 0.71 @a9a3}
            values/overflow-edge: {complex64: 1.2 0.68 @10fd, float16: 0.5 0.46 @b4d3, float32: 2.1e+06 2.1e+06 @b06c, float64: 1.1e+15 1.1e+15 @b088}
            values/small: {complex128: 3.6e+08 2e+08 @92d5, complex64: 1.2 0.49 @8533, float16: 0.5 0.47 @cd81, float32: 0.9 0.52 @2bc7, float64: 0.5 0.44 @91bf}
            values/subnormal: {complex128: 9.6e-293 6.6e-296 @5c2f, complex64: 9.9e-32 1.8e-71 @893b, float16: 0.1 0.046 @58fb, float32: 4.9e-32 2.5e-32 @f384, float64: 0 0 @f7c9}
            values/tails: {complex128: 3e+14 9.5e+09 @325b, complex64: 1.1 0.73 @deab, float16: 0.5 0.46 @b69f, float32: 2.1e+06 0.79 @a311, float64: 1.1e+15 0.56 @77f7}
            values/typical: {complex128: 5.7e+08 3.8e+08 @e41e, complex64: 1.1 0.67 @d3e3, float16: 0.5 0.46 @cc00, float32: 1.1 0.65 @a560, float64: 0.69 0.54 @0e93}
            values/unit: {complex128: 7.1e+08 3.5e+08 @9ad1, complex64: 1.4 0.69 @23bd, float16: 0.5 0.45 @5005, float32: 0.94 0.59 @2ec8, float64: 1.2 0.5 @5209}
            values/whole-range: {complex128: 1.6e+16 1.8e+11 @5e50, complex64: 0.72 0.38 @55a6, float16: 390 0.46 @c92b, float32: 2.1e+06 2.1e+06 @b0d2, float64: 1.1e+15 1.1e+15 @60cb}
          static to_static:
            gradient/landmarks: {complex128: 5.6e+08 1.5e+08 scaled @85ae, complex64: 1.4 0.77 scaled @a8fb, float32: 1.2 0.83 scaled @9600, float64: 1.6 0.73 scaled @6408}
            gradient/moderate: {complex128: 9e+08 4.8e+08 scaled @8a53, complex64: 1.4 1.1 scaled @e526, float32: 1.3 0.94 scaled @2250, float64: 1.9 0.84 scaled @d5b3}
            gradient/near-one: {complex128: 6.8e+08 4.8e+08 scaled @b7cd, complex64: 1.5 0.84 scaled @38b8, float32: 1.5 0.69 scaled @17ad, float64: 1.9 1.4 scaled @e328}
            gradient/small: {complex128: 4.9e+08 3.2e+08 scaled @b9bb, complex64: 2.1 0.88 scaled @57da, float32: 1.5 0.92 scaled @f542, float64: 1 0.75 scaled @2600}
            gradient/tails: {complex128: 1.4e+14 7e+13 scaled @28d5, complex64: 1.5 1.1 scaled @0f7d, float32: 1.7 1 scaled @6642, float64: 1.8 0.75 scaled @3fde}
            gradient/typical: {complex128: 6.7e+08 5.5e+08 scaled @6c5a, complex64: 1.1 0.89 scaled @61ab, float32: 1.6 1 scaled @e683, float64: 1.6 1.3 scaled @39bf}
            gradient/unit: {complex128: 7.5e+08 5.4e+08 scaled @fb0f, complex64: 1.5 1.1 scaled @19c0, float32: 1.8 0.83 scaled @584a, float64: 2.3 0.83 scaled @9661}
            gradient/whole-range: {complex128: 1.8e+08 0.0052 scaled @04b5, complex64: 0.87 0.58 scaled @a8c3, float32: 1.3 0.31 scaled @e39e, float64: 0.76 1.4e-17 scaled @6d55}
            signed-zeros/zeros: {float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @098c}
            special-values/special: {float16: 0.24 0.24 @647a, float32: 2.1e+06 2.1e+06 @ceb7, float64: 1.1e+15 1.1e+15 @75f1}
            values/landmarks: {complex128: 5.3e+08 2.2e+08 @0d83, complex64: 1 0.43 @a143, float16: 1800 0.48 @2915, float32: 2.1e+06 2.1e+06 @13b0, float64: 1.1e+15 1.1e+15 @7083}
            values/moderate: {complex128: 4.2e+09 2.4e+09 @c7f5, complex64: 1.4 0.68 @864e, float16: 0.5 0.46 @7d5d, float32: 1 0.61 @24e9, float64: 0.99 0.54 @0184}
            values/near-one: {complex128: 4.6e+08 2.5e+08 @8be0, complex64: 1.1 0.47 @3a2e, float16: 0.49 0.44 @3198, float32: 1 0.49 @8c3c, float64: 1 0.71 @a9a3}
            values/overflow-edge: {complex64: 1.2 0.68 @10fd, float16: 0.5 0.46 @b4d3, float32: 2.1e+06 2.1e+06 @b06c, float64: 1.1e+15 1.1e+15 @b088}
            values/small: {complex128: 3.6e+08 2e+08 @92d5, complex64: 1.2 0.49 @8533, float16: 0.5 0.47 @cd81, float32: 0.9 0.52 @2bc7, float64: 0.5 0.44 @91bf}
            values/subnormal: {complex128: 9.6e-293 6.6e-296 @5c2f, complex64: 9.9e-32 1.8e-71 @893b, float16: 0.1 0.046 @58fb, float32: 4.9e-32 2.5e-32 @f384, float64: 0 0 @f7c9}
            values/tails: {complex128: 3e+14 9.5e+09 @325b, complex64: 1.1 0.73 @deab, float16: 0.5 0.46 @b69f, float32: 2.1e+06 0.79 @a311, float64: 1.1e+15 0.56 @77f7}
            values/typical: {complex128: 5.7e+08 3.8e+08 @e41e, complex64: 1.1 0.67 @d3e3, float16: 0.5 0.46 @cc00, float32: 1.1 0.65 @a560, float64: 0.69 0.54 @0e93}
            values/unit: {complex128: 7.1e+08 3.5e+08 @9ad1, complex64: 1.4 0.69 @23bd, float16: 0.5 0.45 @5005, float32: 0.94 0.59 @2ec8, float64: 1.2 0.5 @5209}
            values/whole-range: {complex128: 1.6e+16 1.8e+11 @5e50, complex64: 0.72 0.38 @55a6, float16: 390 0.46 @c92b, float32: 2.1e+06 2.1e+06 @b0d2, float64: 1.1e+15 1.1e+15 @60cb}
        cases:
          dynamic:
            complex128: 090f3 0979f 1731a 1f0a9 29c0e 303a2 385db 39242 3c2dc 3e85b 41280 44bc4 4608e 4bbfd 4e05e 51790 561c7 58752 5adaf 5bee9 5e69f 6188e 62a55 65188 678db 67b69 682e1 6c478 6ce5e 71905 734b4 74efe 76a21 7b9f1 90a52 9536a 964ea 9a184 9be39 9db0f a2a6c a5561 be196 c5b99 c9008 d2f98 e0785 e23d1 e859b e8b08 f1132
            complex64: 0086d 00b34 05cb6 075e0 07914 1230f 1595e 1635b 1b8e3 1dc0a 25162 2e7dc 2f02b 3538b 3ea56 4001d 408ef 44835 45a2e 45c5d 45f5c 46cef 47761 477ff 49c31 4e714 500cb 517af 53f57 5e816 5f540 6119d 646bf 656d5 757ec 80028 8eec1 98a0a 9e930 9ef52 a5353 bc70f c1547 c1aa3 d5689 d65e2 d9a0d e4d6c eb6f2 ee004 eec6d
            float16: 09220 0b4dc 0c87a 1084e 123b4 18e16 22045 25e0d 3ac6b 3dd7f 4144d 49bf5 55b71 56682 5c2c7 5f440 6dac5 7b688 7c8fb 88af6 96edd 9ff9c a21d6 c37d7 cbe2a cd36f d3504 d3b3d d4e9b d79fd db569 dd094 dfbe5 e152b f7580
            float32: 05228 05d20 0f4af 1aada 219dc 26d37 2c9ef 31739 345d7 34b5f 387c3 3b420 43e6f 44566 4f8d9 54d0f 5662d 56a23 61f93 66394 6aecb 6b8ea 6bd3f 6d1fb 70ae0 72a8d 74051 76b90 7b6aa 7e57d 7e5d1 80225 80f89 84329 88cf9 89e8f 94941 a0ddf a1b75 a9482 ba3b9 bd7a3 bf1f8 bf88f c4823 c96f8 cb6ae d4e26 d51fc e0bb7 e66ac e9cc5 ecf40 f3c5d
            float64: 07a2a 0a0cc 0d046 0d216 188bc 25367 26fa3 31964 33826 4d39d 517d5 534d7 559bd 576d5 5a326 5c410 61f26 6b858 6cced 6ef65 73fb5 7595b 7b0af 844df 849e6 84b81 8ed3c 90250 91471 92777 a2899 a5031 a6189 aa9ea aabcf af72d b5b08 ba5fd bbd16 bcad2 c253b c51d8 c9d93 ce3b7 ceca8 d15e2 dd4c4 ddae2 e4909 e63fe e716d f43d4
          static to_static:
            complex128: 090f3 0979f 0f389 303a2 41280 51790 576a4 5bee9 5e69f 65188 6c478 6ce5e 71905 7b9f1 82121 90a52 98168 9a184 9c5e7 a2a6c be196 c5b99 c9008 e0785 e8b08 f1132 f7b26
            complex64: 0086d 05cb6 07914 1230f 1b8e3 1d7d2 25162 2e7dc 3538b 3ea56 40258 408ef 45c5d 46cef 47761 47918 49c31 4e714 517af 5e816 87558 98a0a 9a3be 9ffee d65e2 d9a0d ee004
            float16: 0afdc 0b4dc 18e16 25e0d 4144d 55b71 5c2c7 5f440 6dac5 7c8fb cbe2a cde2e d3504 d3b3d d4e9b db569 f7580 fa02c
            float32: 05228 1aada 2c9ef 31739 345d7 34b5f 3b420 43e6f 44566 5662d 63c02 6bd3f 74051 76b90 78295 84329 94941 a1b75 a2942 a9482 bf1f8 bf88f c4823 c96f8 cb6ae dc450 df00f ec7d9 f3c5d
            float64: 08107 188bc 31964 51243 517d5 559bd 5a326 6b858 6cced 6ef65 73fb5 7b0af 844df 849e6 84b81 86774 8ed3c 9392a a5031 a6189 aa9ea aabcf bcad2 ce3b7 ddae2 e4909 e63fe f43d4 f4dfe
        failing:
          complex-special-values/complex-special: {dynamic: {complex128: '@2c3225d1 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMoCAtzcAQhGFsAyQAk0PGBiQCw0QLMEbmYxPHZj82gMs92MzD664kCzBGNweXXwmZjWw/qeGETz02t5Djb1zxhxwfpOjHl26IsRfdfmS1WN0JjS/09INLPanixMqTog49vLDpJxg+lkB/WqDmH5i/YXxi7EfXj+4GQv6CuQNdLz7/4vObUmxtbC0A', complex64: '@2c466cef q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMkEBamoEhMj2UAMjNpLibGLXoasg1n9bhORTji1RAavzSGlDbLQPlP+Q8T+v8j81cpdja2FoA'}}
          every-gradient/typical: {dynamic: {complex128: '@eb172841 q1YyULKKjo7VqVaqADKMTXUMdZQMLS0MDC2AOBGILZFomDiyPIg2g4qZQ9nIYhZIGN0McyS+OZoY0Gyl2NrYWgA='}}
          forward-mode/moderate: {dynamic: {complex128: '@44746659 7VI5DoNAEPvL1FswQskYvoK24AVpoEL8nUUCaWQ5yQcoLO0cnmu9WWfjNNWy2Wdd2tN7L17MB3SOhoHwJhsUA8VC8EFgXubfNSDsM2cWPbnWLGL4ka/2i2vOoP7fOJFm4xtA1FVxiP1OvMTc+ZbqLvxXkfKyjznNZ3WvTRGPTh6d/NXJfgA='}}
          forward-mode/small: {dynamic: {complex128: '@640a9db2 7VK7DoMwDPyXzBnsBkjoryCGPtcu7YT49zrOWXGn/gBIls3lcj6Dt0DhvCxr3MLr85aSE0eOgVIhLoXoInGVOktMDeNBYhZcHh4lGz6Dl/uZ4sYBj56SE3QL8uy0kQn9K/dHs+qN8DA1nIzzgJbpmbfiPBZwayZ3Bu/qKcMn3vnU76qn0jyoJzebevJaE/gDaqaGp47pHVfrOfe56O5mml2f2ttmzNAzbfOA2ejm5hI9cv9Pv0HuuhqmJRHWfY2Bjz059uTvnuxf'}}
          forward-mode/tails: {dynamic: {complex128: '@518dbfaa 7VI5EsMgDPyLagpEDki+4nFhF27TJJXHfw8LSIg0+YA9o5EAaVcraydPz2ma3U6vzzuHfGHHjnz++JHUwpJ9zD7H2+YZhhyJSx7eU80vd2nMZ/vWPPJLTTQ8qRkw7xVDz7HGoWFrjakt+LHz4l5jownY2rs1wYOJpoYx1EfT1zJqE07b9y9XMB4cMnOdPTTe+jysFtVpuTCrtWuTmbLBlvzhv1x776hX3LXqovmYHfG5J+ee/N2T4ws=', complex64: '@82b761a6 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMBhikpRkYDrQbBgooxdbG6igZjsbLIAOgeKkFAA=='}}
          forward-mode/typical: {dynamic: {complex128: '@4ddc4578 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwtLQwMLYA4EYgtkWiYOLI8iDaDiplD2chiFkgY3QxzJL45mhjQbKXY2ligawa7E2sB'}}
          forward-mode/whole-range: {dynamic: {complex128: '@1761d239 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gwMDUwtDEA0OjZAAsh8fHLEAkMDC1S+BcINMDOxuQMbwOYedHNwyRPyA6n2kxMWhMKWkNvQ1aCrNzSzwO9GY0hcKMXWxuooGWJNJ/jcTEuALZ2gu4PYdDLUAbl+JDZ9gtIJXgBMJ6A0UgsA'}}
          gradient/drawn-grad-out: {dynamic: {complex128: '@1ddd69d9 xVbbjtwgDP2XPM8DlyQ4/ZXVPMzs7HxDpdX+e4HYcPCaqVSpbSQEMeb42BjD5+KWH29v18vn8jMP4nbxl8Uf5DzldsvtgF7kOF/6nWWJXPkGGZ2tyjVGgv+kMDL2cv26ZjZI0Ec/MDxU29U/qTlSc8lYT6rpdbheMMj4l8hpmxrrZszRC33Lv8Q8k7I/W5OAm44BGbjWPGYAzm8Gb4ylFRe9Vwn0UKbXJMmS8CpL0LLeedzxGRtkNGOKc3hu9Nm5Gfra/q6yQtueZVCi79lkZZXOsFn2WS0Z+LIzUAearzcazvZvMzyRzQFjYp0wUrZAfmZINDLExVPDZW13p57vZeV6ItVqlHPaYR3gcyZzVS46rOeeuY+MS9wfgM29Y/tFd8AseBtz2E+5E50PtZO6bkHmFHzv1G5xBF1inhLR0Nc6jmDhUDmBb5UTYu2sv/LYu1Meu6yugXGd990v91A7LnbwRkmMJ9iq/rp38CvjOdi/GgNdQwSr1ZHVyhK8u3ILnGchj59P50srOjIW7wJbqjIa9T3OcV/0A5z3gLnNZyDoqs9rAnKDtRU/dbtF3sbqfDXuRm0pukF8YoxhvT6T4JvYRN7aVoA+wHuhxb74CDcL+tL8RFslVvfuG9YV3M+iP+zL2rmX9Q33TvAm2Wa3jVV5Z7eAroAbsF2Neasqa52oduRgXDmb2j5W7dkt8eofZfpmm3G09CHDB97oB75ZEH+j8Y1m1UH9JtkYbyObp8gC6Fk3l5X97cbZJ7UEP6kdf/sr1W/4p/Ff8v9f8fmf35/6iOteYfidZlPnFyVDklVHVq5QvqPUs4tnduXme466MOZ1vQuZScMMcB9GwFGMm55gxrNpD+uc1JXCxfE7R94MsduXt43I5Q53UrfCyEOvRR+Ej/BsmBC7Nt4BX+oqAQaBLtaJbZTXXmL7gNgdYGcDru/UbrohuB/M+XHGq8WCbVes43zjlSz5+gU='}, static to_static: {complex128: '@1d92ceb4 q1YyULKKjo7VqVaqADKMTXUMdZQMLS0MDC2AOBGILZFomDiyPIg2g4qZWxiAAIqYBQSDxdHNMEfim6OZATRbKbY2thYA'}}
          gradient/landmarks: {dynamic static to_static: {complex128: '@85ae5637 XVBJDsMgDPwL5xwwEOr0KxGHtGneUCnK32uDDU6RrDFexqM5nXfPdS3T6b6UQIQJJgcJPT+AhjWnGmwUKJEkaAYCxYNmGeeWM/qdMGPfrxgEeS4anjxu3eaUM7bo/Wx4eH8RLZ7qL7nP/TjuV426H0Un91H4w13H/27/h6FHdXZO413Ps+FPxkPlQDM7m/58r1e03qp3i7mj/vPeu+XHQbbYd4jmXTxTL+R25WLOD3pXrnL9AA=='}}
          gradient/moderate: {dynamic static to_static: {complex128: '@8a539bbc fVFbCoAwDLtLv/dhEW30KrIPbyEM7+4EhRKiH4G1adLHmg22blstzY7+8NGLF/MFg6NjIcwUgzgQF0IPAuuy/vWAiO+aXfRkr11w+KlX+8UzZ1D/L02k2fgGEL6Kh9jvxiTmzrdUd+G/ilSXc6zpOatnPS8='}}
          gradient/near-one: {dynamic static to_static: {complex128: '@b7cd9c3f fVBBDoAgDPvLzhxEBIZfMRz4hQnx7xozkjqnhwa2Nl23ThOt21Zdp/36+OCdd+QLTzdYoQmQb/KiPkqdLiwGz+CBXqgJwGV5o8xbjPks87SX3uWrxl7jdz4ro6UfmqRy4x5Z3a2ALv3ca9wWe1H8Its5R28GneZRl599qkc9Tg=='}}
          gradient/small: {dynamic static to_static: {complex128: '@b9bb38d5 VVFbDoMwDLtLv/lIVqDproL4YK8zTELcfWnqqBlSlOC6jg1nonTftn0601cHzjzxlCgLsQjRofXQuWitHeNZqyquDy/aHa/glXFmuHPAo4/2DF1Br0EbnbC/cf80m94CD2vHyTlvaLmee5PgUcBtncIZvJunAp9459u4a56kezBPIZt5ilor+DNmpo7ngdmdMNs5j1z0Cplq2NN2e8YCPdd2D8hGz5BL9Sj8P/sGZehauZZW2q/9+gE='}}
          gradient/tails: {dynamic static to_static: {complex128: '@28d5978f XVFJDsQgDPsLZw6EWWDmK1UP7aFvGKnq3wcDCaaVogRw7Dg9XXDfZVn96X6lkId48S6UTz7ZIm4lp5JLfRxBEMBoXXF4zw1f7/KMF37rGfjak0gn9wDnu3HYObU6dm7rod7Kn4Yu7q0mT+C22TmUD6GeOsfUn2iubfammjz3XStShobu3HYPj6+xD/ZiPlkLu9qHN92pELfip//yHLOj33j35sut13r9AQ==', complex64: '@0f7d97f7 q1YyULKKjo7VqVaqADIMjQ11DHWUDAYYpKUZGA60GwYLUIqtja0FAA=='}}
          gradient/typical: {dynamic static to_static: {complex128: '@6c5ae1fb q1YyULKKjo7VqVaqADKMTXUMdZQMLS0MDC2AOBGILZFomDiyPIg2g4qZQ9nIYhZIGN0McyS+OZoY0Gyl2NrYWgA='}}
          gradient/unit: {dynamic static to_static: {complex128: '@fb0fc359 dVBBCsAgDPtLzx5WBrbuK+LBXwyGf58DhZDpoZC2adL2kUOunEt45O5ATw0aRJMf6iNijzTiy23gCJxEHMxt07PFXB24AuYe1tg/As8X3rzb5BrNsbb7/wZf6LL+6g+obfTjmc/7jeo7X9ZHX/wJ6lTQQC+oS2mlvQ=='}}
          gradient/whole-range: {dynamic static to_static: {complex128: '@04b5278a q1YyULKKjo7VqVaqADIMjQ11DHWUDNBAWpqBIboYLYChgQUq3wKVD3IHDNPDPQMJyPUjsj58ZhiaWeCSggBjCwOl2NrYWgA='}}
          scalar-path/moderate: {dynamic: {complex128: '@5baf70fe hZIxDsMgDEXvwsyAoWmhV4kYEsrcpZ2i3L1EDRBLH3lL5Bd/+zmbMuo5z1Fv6v39lEerSSt6eUOLNyrusbwholQP6k9YRORChEq4UUquxA0R65WYEJEKsVbiLvZ4iD38aJe2bRB7EJSaWhkaPWx0BCpl0gk67R2g0P41tNk8EVQZWD50uVyvTlAmX1S2aaFNdhIrG7Ujo2cZ2uQh0CgfdfSPnmVoNbMxodXAQqDVxEaFVtt1HTTaApxkc/8B'}}
          scalar-path/tails: {dynamic: {complex128: '@92322350 fZNBEsIgDEXvwpoFCVXBq3RYONpu3eiq07sL0rTofLLrzH9pyCMshsx1HJNdzPP9yp9syZp5doNJa7KGcco19SClOTim4CoxqPUnNT2jv9+CKx0qcUHEPRNBiAAIdpJGVD/l+ocQ5FQ9pNsjXR8hf02M5JWjlRE3BBn8ItOOII3NEZHD5gxI4F8DaDG2FrljcWvCHYsSI4vlEo9FYLiJ0w+CbHI2yXFHOvsobwEu5DFkx6RUw1XcHwojiyU+JvC6Ra/t4voB', complex64: '@13feba17 q1ayULKKjo7VqVbKLy0BMo10DHWU0tIMjJRia2NrAQ=='}}
          scalar-path/whole-range: {dynamic: {complex128: '@a156b55c hZI7DoAgEETvsjXFflDRqxBaWxutDHeXwsRINgMVyZsw+8jexLTlXMJNx3W2qwYJtO8sVGoJJJBGSBOkK+4djIXnEsXYMMZaMmHsaXM7X0SxnHpy3QueYBfBkupJWkxslviNzOOSBZfgFVBvB/4Fhr6qPg==', float16: '@ad2b87a3 q1YyVbKKjo7VqVbKLy0BMg11DHWUDBItDJRia2NrAQ=='}}
          second-derivative/moderate: {dynamic: {complex128: '@61e7f944 hVJJDsMgEPsLZw4QygT1KxE34A2Vovy9EFFp5DjpwQowtmfJ7MaZ97Zlu5tPP/jgrbfGr8l56VgBL7gLxARikegFgDqt/3kIuQ9OIjnRK5GYPPBZf3HWGSH/nSaq2nAGQnxZXEh/A4HUrWfJ5oL/KiqefkNNfzP5yH0jyJYsNbmlTNSJpu6FnMvkTH5woEcNfhH16nnhQE1nTqyzPeSs4N0gP9OycwXtnUdRdf6bJfO8mxX0RP0J9+SxvPNtbMjxBQ==', complex64: '@06509772 q1YyVLKKjo7VqVaqADIMjQ11DHWUDA0tDAwNoNgQCRugYXR1hOSMsIgRaxe6GmS+EZq4MR534DMf3Rx8bsClB90OXDQ+c7H5EZtabP5GNsMYqsYIi/nY7MFil1JsbWwtAA=='}}
          second-derivative/small: {dynamic: {complex128: '@9cf869d0 jVJbDoMwDLtLv/lIgBa2q0x87MHOMAlx96XBXTPUjiFFKa7r2NDFkTtfLlOzuJcsuOOGG0dMxGEkGqVOI7GX6kfFuJUaBJeHO+kJH8DzeU/xxAGPHtIZugF9MNrohPmR+6UZ9Tp46Ddc/UbOHVpJL3kLxmOAXtSfzR68qycPn3hnymfVU9g86GiTTT1ZrR78FmvafGomYHrGrNXbM+eim8k0mDlEOaOHXtIOxnv0ejW5RI/s/5sNN81ocwY3rVPjuHBLOpn0KULZtcX2eIlncd5V6UxJt6ZT0vzX+1Gv+arN/pW1pnPEq32fkseS5tF3O9iLt2R9Aw==', complex64: '@b6507a34 q1YyVLKKjo7VqVaqADIMjQ11DHWUDI0tDMDYBEqjs9ExujoTNDY6xqUWm5n49KCrx6YOm1uwmU/IjYTcQ8gMbDQ+P2Gzj5C9+MIfX5xisUMptja2FgA='}}
          second-derivative/tails: {dynamic: {complex128: '@6fe210bd dVJBDsMgDPsL5x4KGx3bV6YeWlDfMGna30dCEkylTopCibHjLF83u9f7vU5f96kHf/OTn9xcf/6RLEKqOdZcz8cxewrC6JlxVF8anu+WEe+xJpnw/CaCziJBnPfGYd+xnYNw2xt4y/yx69K9ncETcVvvGMpHoZ6EY3gfoa80elNN7PusFSCThs7cZk8eb30e6MV8ohbN6tm96Uw9cCt++F9C753eG++z+XLrb52cv9iSUCpyr5GFeb/ekrBJnZwVUSwjnr+1lsctYQ3Voax8m0xR+yhyt8B9gpy79tWWGNfee+E75VbfD9AqfUusjtg8elNNrmNN8Tv0D1tCWM02B5xbOs0PtXL7Z62frQdzas+nLVEN3BLkoi35/QE=', complex64: '@849c7413 zVJBDsQgCPwLZw+SXsx+pfGmvGGTpn9ftSsdiNlrl4SoIzMgeFCk177ncNC7bXjjwIHiwyYS+eka/sUonzkQr6ZUUxwuqbXrWocXhzfrq8YUi89YxVFjpf/Fx5Tg3H2Zx++djnI8X2583k2ej9PYArkq5ME65/vk6gFqmlpLMj3VnN2q01tgRgP4+FbD+dVDyGNmB7/k/AA='}}
          second-derivative/typical: {dynamic: {complex128: '@dabd6995 dU5bCsAgDLtLv/1ocdWyq4j3GIh3Xx0OSsY+Qh6lIYOYztZ6GnS5yJokkVRjKQ5z1MBvHu+Lj53p1jErAdihwStk3k19dl/zHZjF+AEDo45ZBP7+9eAN/Bo4bw==', complex64: '@fb2d7c8f q1YyVLKKjo7VqVaqADKMTXUMdZQMjS0MwNgED42M8ak1RtODbjYetUqxtbG1AA=='}}
          special-values/special: {dynamic static to_static: {float32: '@ceb7723c q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMjS0MkAE6Hx0oxdbG1gIA', float64: '@75f11f96 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZSMDSwMQABGEwJKsbWxtQA='}}
          strided/typical: {dynamic: {complex128: '@6997bd70 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA'}}
          structure/large: {dynamic: {complex128: '@f9798864 pVXLbsQgDPwXzjkAeWD6K6sckq3SW1eqWvWw2n8vJFgyk5AgFckKDDCMwbGfSqu32039fj0+P9TYPF9jo0yEQl89fr5Dt+09NSbAM2nTB4tfH2wK5pJRGrPN0JfzTuyn1PdijxO4E/Ne8Ayp3wseSutZXyc4PeWaeTykNQ74HJznxZc5Z8p1SX68gwn2OOCNdoc7cUkP92fwh3Xj/aGPEucx4swdzlZjDAKbB0E36DUIdGrLok00XWhX89ZQtq5kyFfCcU1pX815R98aPUf+xgutaSWekt84Hx9RL/uzSjqv+LYgaPMgIONtDIKzx0W8JkjQVmfer505eRQbDfGSjit9tX7996e42lfzExytv8JLbQuCbl8h+j007CG3h2gP+YMCpPO4M63RpNcaJHObzKEk8hlBruO6MEBenSH3Ocrzr+RzlNenSXANQhNycv5mjdGsqD3ML3Mx1j7M+15wY33CWoV1h8R5ss7OJzxo6Cfqxn2yNtLBPOsQd7xFnjEHsWERe/0B', complex64: '@317f5d24 q1YyV7KKjlYqL8rPS1eK1amuja0FAA==', float16: '@52567375 q1YyU7KKjlYqL8rPS1eK1amuja0FAA==', float32: '@e985472a 7dCxbsJADADQf/F8Q9IkFPiV6GY2IiEQQ5R/72WDBtIiplbPUiTLd3bueYwq9n0f19NwPERO45RT1MvSx7LUzqWSx3A5l3Rb75pUp6hK1M22Wovv53/9fuR5Id1yR5tl6fN+bV3TbOrUlqWXma98t295p/fRjJ/mvtp7W1vrZWZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZv5/5jkiTznFNvZ9H9fTcDxETuNc2s2lksdwOZd003VtldoUa49+FGt3n2F+0/vKv9/pvb3LzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMfH8eecop6ir2fR/X03A8RE7jlKcv', float64: '@ec082762 q1YyVLKKjlYqL8rPS1eK1amujdVRMsIUMgEJAdlK+aUlQKahuaWRgY6hjpIBAWBsYIFXHJc8Pv3oYsh8QurJsQ9dTikWFCJmmIFkgRpIJqZAxeiBRIpjhrJ6SCBZYgaSIZYEZ4iR4moB'}, static to_static: {complex128: '@7f40ace3 rVLBCsMgDP0Xzx60m03crxQPddDrLtup9N+nkEAa1G0w4WFizMtLdDfO3JYl2d08Xs9iXkJE663xGZ0PBXWPBWsBEJB8Rla2jIPIR7KjyAFxDiIeBc9MdhA8SPdZ31VwRjxrZn+mO6D4QNWLYmfOjGddkl/PYFU5oHgr7momQHrYzqof1q3np3uU5+zrc+YutU06Unnt9ifYNucrXGNxrIVeXOf2OH+pJepNk0NX0as7Wj19n/R/wz/SPer/X/PraeBY/QTHGw=='}}
          structure/small: {dynamic: {complex128: '@491829fe nVTLjsIwDPyXnHtoSkkTfgX10CDBbZFWu9oD4t9xhF1Nh3ZbiGSlcezxo+PcXO0Ox2Nf3dz190c+mxgrXzmfYu33IllkENmJJDgn2u07igS16+DO7pPqPfh2gIu2WXfDy4qPcSPoLGY5t7pnuGPfYSYuxx4ozl5jnCD3CHYBzkGF8bAWjo95ZvK1WNZX67fVyv8kA34EDKjT9fde/vaUA20MhQP1m+t8rn2RrfqlezuzbPXbGnctn0/w3snXdDO+zSf5r/Vryf7JgaZwwP19X78uTqhQVLspLQTw+TZk4JZwyNbLzCjvltbISeYt8jQAPs9mAl5HygNnXWdgbY3vDM4LztkwxRnnF+cz0z3mS/0a7RL1MVA9NNOsn8Wz/ndQD9n/6x/sbWiZF/cH', float32: '@9c2066b1 q1YyUrKKjlYqL8rPS1eK1amujdVRMgEJAdlK+aUlQKaRsaGOoY6SARowNLbAyycECKkn1XxK1RMDRv086mdy9FNqPrq8Uiwon5piZl1zdKFaAA==', float64: '@9dd1da4e q1YyULKKjlYqL8rPS1eK1amujdVRMgQJAdlK+aUlQKaRiY6hjpIBEjA2sDCgFCjFgqwywrTdGFPIFNVBxgYG6C7CBkCuhGFyXU+MXmLNJ2QvsjwutaBQqwUA'}, static to_static: {complex128: '@4bdb3c95 nVJLDoMgEL0LaxbQtPLoVQwLNHHrpl0Z714BMThCoE7ywgwzb36wMMHefW/4wubvZ1Of6LjkTGoIqSCieBsbBgTdwRJ/FzgeMRY7XiHe+5w+Bj+VI0YnJ0idtC/nm3DmA9m4U54h0z9IXU38NpnfJnNit8ckXhH+mHAVyRP5GufdqcJ+LJljuNrHG9E5uvBOUZhZzfba2T9wKV6RaRLSofW+5I82RSuvtW6tnzv5/uk33mW4jzv91/ZVind/YP0B', float32: '@c48623f3 q1YyVLKKjo7VqVbKLy0BMk0NjXUMdZQMiACGxhY4+SA2ujypAJ8Z+OzGxidkDwgoxdbG6igZkRQexNiDHi7UVk8r94DCoxYA', float64: '@0bf03540 q1YyVLKKjo7VqVbKLy0BMo1MdAx1lIwNLAzIBeh6YXyl2NpYHSUjbNaRahzIqFoA'}}
          structure/zero-dim: {dynamic: {complex128: '@400b2109 q1YyULKKjo7VqVbKLy0BMo10DHWUDC0tDAzNLAyUYmtjgTxsKpKAKhJhKoyxqQDKgswBqagFAA=='}}
          structure-gradient/large: {dynamic: {complex128: '@a0fc8b27 rVTBDoMgDP0Xzh5aFSj7FePBi7ttyS5bYvz3iaymAjKzjIRYXmkfPPKcFKhL16nn4367qr6a5r5S6KElVq8lqEFDhQtIBH7gQOBjdNH0mP18hygn1zbMtZcTvbhWro+4Yl4X+h32lLHZ123nlpgJ3Kr3ctSpQk0KtSmkU8hIadE01HptxxGQzy/j3OB3KO5x+T1HOPN+4/7nCNraVCJKISdVazRZ7VU7w1K60VHujMK/cq79dbk/1+deJKiGIAVpwdSaLbqzkJw2gxnaLlyyVmJNmR9E7jO3nmwts69d81xvMnzS9hTtlznNFkXM/MUyvsXEuPMb'}}
          structure-gradient/small: {dynamic: {complex128: '@480622ba 5ZBLDoAgDETv0jWL1m/1KoYt7jRxo4nx7lpELXAESRqmD6ZNZgeEfhhgXeZpBGv2wxqgHBU5KgVdGrZLUIGGDODPjnNIYCWNKg+o1gGV+AZEHUdDqGVfr+ag63A/vfIJk95X8Dzv4vOc1f+kj+aw2qnmZDv1vo5jlvLm890BNWlAxwk='}, static to_static: {complex128: '@4c37ed78 q1YyULKKjo7VqVaqADLMDXQMdZQM0EBamoEhuhgtAMwedPsI2U8N9ynF1sbWAgA='}}
          values/landmarks: {dynamic static to_static: {complex128: '@0d8333bb jVVLksQgCL1L1lmoSUecq3Rl0b9sZzOz6uq7jxoQRK2aVFkG/ACPB74nM31dr/v8nr5/f+Kv29xs58luYORnXZRdrcv626mzdzhHlK0B1tMcom6F854jzgvr87ee95NsIc4b32NeqE86z36U8ySDkr3y4wbVvjw/27jK+eSXFXIQ8QYc8Q6Nl8ankp81PhmXDe9xaO8h1q2IV8en8B3ZL36SPwGa9SIv43sq2QPnXdnO9izm0/O6zpeOi/CR+pTDjK/Me7SZOGEvyn9QcdHs0R9aR241cQkc5HrhEdT4NPlQ9gtvk7xCjbO2e8McAXOhy/+oOw7j0uiCmfYZhTOddwIvD2xX8lHEVPzGc9P+2WN36PcMr3JkhC3HNVL1DNdimfepGsnzcmJvF+4f+XPCdwNsV3Jf9i4v/DItV4aYrshFqlHSB+RK6GAsz2tukF7W4KF87fjX1Cz0/R71hN6+zI/7wA72IKrBJi4/8BegejOa/Kue0/BCrl/+0ZMs11ClF29T8UvaH+UpxdXBNuPhcQh8h72tl+9H5947YixwqngV2K9cA3DGa/RbTX4QD1eBI8ZX1d2A9/l++Vbr3opcoDn2ozUNzZ/UMz5/', float16: '@2915f2ae q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMCIFEC4JKiAKmVDKHXsBwoB1AfaAUWxuro2RIXjqgFkimYjoglDbNofKWJNppgkd9ElTOmAJ/IKctM+LNAcVfLQA=', float32: '@13b04010 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMSASGxhZEiSGLk6KHEneQow4kT4waYsyk1E+4zKSWucjmgNhKsbWxOkqGBNMFuj5ccvjswyZHjF5y/I7PvaS4gRR7iJGj1C5apC9cAJQ2agE=', float64: '@70835511 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZSMDSwMSAHI6knVS8g8aqmlhruItQeGCbmBmHAjxhxygFJsbayOkiHW+CekF2Y/LreREifk+gWfG6hhL7XSC6XmIPuTFnkLlA5qAQ=='}}
          values/moderate: {dynamic static to_static: {complex128: '@c7f56747 bVO7DoNADPuXmxmASjT0VxBD7jF3aaeKfy+VYsm4N5yS3CVOcMwnjemxbfvwSc/363TnZR6mIU3VxsnP87MlbAv/Lm9rxJnyWtwXqnPyK+Vkqc9xWtzfoyZTTiHfCcOlnjExq0k9ZmLbpA49LXoUeuOcTHGR2hvN6/LGczMeeMZMPVzmRrmvsifFZlzmHHaNXHDWpKcLLlveVRVf9wi+3f41gNioXw+T8Va7cud21UdPo7xvtawXnFX6Yo+qL/TjOYG70LyqNeityn2Py2bXXeJb8Q+oLptd+er1cMoNvLQf+/EF'}}
          values/near-one: {dynamic static to_static: {complex128: '@8be0dc79 hVI7ssMgDLwLtQsgGMS7SsaFyadNk1SZ3P0ZvCRCkImbtY20Wu3yVFr9HY/L9FS3x317td5OZlImkc7PG1dg3PBMn+8NjaG9bgUa9EXUOSDOTWj7OyTUOFYXgJ7xztToMprN+cYv98mYoNuiD/yFb+77i7bswwH75Dov+N3eW84P1M+PDHMtsTlG4PzDr4puMKfux/V70l2+USDrN5Z63xLz+wK/qk7X5iJzKvkOcsgedPeq5k4sH9yHxlcSfHlOGM/RJ+gd3a/McxU+RqErDPys3/x+rvTxk5+f2H8PHYn59yvnK+rt7kHJN8KPwOqS4MO+jW8SpY8iT7W8ltc/'}}
          values/overflow-edge: {dynamic static to_static: {complex128: '@22665f1e nZLBCoAwCIbfxfMOS6JDrxK77tqlTrF3L2KEif9mCcKUqd+/eVCkeVlSOGjdt+vIE4chUM5xrM7V7zhWc8QchelY5mV/NA+ZqHvqUV+Zt7gQo6XD0tvibtQ1dWpe0BNyezRJDjRPv7PmQ/mejl6dpce5jyzdMfeJLe4f+4j27dPeOLg//a+e6+B63aNUUjkB', complex64: '@10fd3bf2 q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMcIC0NAMjUsRpCcixcyDcSQ2Az91D1U/IANkP1PQPyKzhED64AK38phRbG1sLAA==', float32: '@b06c4b5b q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMjSwMSAEg9YaGQGwMwXBxND6KHmP86nHpheszgtKGqPrhaozw60fXg64fr38N0cwwQNWH4g4DiFtQ9Bth9zs+u2H+RA8fnOGEIw7R1RKKL6XY2thaAA==', float64: '@b088fc82 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgMAozcIAFwDJGRtY4FQDkoPRMGyUjNs8bHqJAUYpELVGSQj7iDUX2e3I7iXGDUapFnC78dmFLRxwuQNdLTob5EdwOKZiyuHTh0sOV/wh61OKrY2tBQA='}}
          values/small: {dynamic static to_static: {complex128: '@92d56ae8 dVNLjsMgDL0L6ywMCcXMVaosSNNuZzOzqnr3wcaAQRlLyIDN8/OHtwHzdb/vy9t8//7krbu5xS4GPAKJjUXDY9R0b21eKOeU9yEv389ayMaCo90eyJgc59Hx2rvb5C9nIDwn/sSF4m+FE/sJDziRY7LdY+eflF6LjbCZR8Qep+ZxiP8m/v/xJF4Uc+LNeW+FM8tUXws9j1aXU+WFoqPCTWIHHM6tjq7cEZdWl4qXpvgR2xr6ZAWX4jt5R36rwqv1D1LfrfOCMNWJcL3wSzj2gaTyQcVLzRnj26neJOuUj1cahX+QeJvqT5jmocZ1I+/aL3hezI/0i3kmVSeddyq1YB6g/o2Xeapzp/4Pz6Tu96r6c6p7mXGWl+yPi//3VHMQL/h7HP/ZC8c+5Duzf/bPHw=='}}
          values/tails: {dynamic static to_static: {complex128: '@325baef6 fVM7DsMgDL0LcwZAVUV6lSgDBLx2aacody9/bCCNZAWD/Xh+Nifj7LVt+3Ky9/fjl/IpF7Ewnj/hFBfGG6i0Dv9DcQD+CCas923zvUlsBaffDzhSpFycH+9I+CnO/MeP+UfGwXk6cUWxD2wxR+U8GOuRvFmt3XQ8LT2rOlG+KR7oPRHXIbyj+ol/8LUadLvTgeAWTnaii2t9jLE2+bVWdBas4oY9d98nsr92HBzqETSN4n+terV+urHfcV9nrKJ3XxfGh44/p/oXI3Puz6uvaQ3S3yXXPDOlFjOdL8KH8J/McaxDI13z+6rzWe4X+b1ANzfQzmf1De+lzOlN/0icG/Vj+7VfPw==', complex64: '@deab856e q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMRjhISzMwAuGBdscoGFxAKbY2thYA', float32: '@a311a5a9 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMiASGxhbEKh3SgNr+NDSwoIm5pACl2NrYWgA=', float64: '@77f7ae65 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMRsGIAMYGFgZKsbWxtQA='}}
          values/typical: {dynamic static to_static: {complex128: '@e41e19dd XY8xCsAgDEXvktlBKdSkVxEH2wN0aSfx7jWQ0I/DIz/8nxg7RTpKqaHT/T5T5hhSoNQ4pnOidTftvXsZekWWqjDkGWayIeaJ+cq2ZDJk/B4BGO5z3ZY5hnnc5W+6xt2evf5/UR11fA=='}}
          values/unit: {dynamic static to_static: {complex128: '@9ad18feb dZM9DoMwDIXvkpkBUgimV0EMSaSuXdoJcfeSKhYfFgwWjv/9/Fhd657zvDSre38/u+qDb7rGdVHav0z4FpFdQrUVSdUmR1z7qnaN76GX71hjxfTob/x8a52E3IQaCXkR8ZxXY/1NjWLPyMvwRfT2yEvwq119mhtMnQfyeuyXq31AniDX6tyVc1AUMxWBrTdYTXK+N3ewXLAc0XslE5fNLe3sfNsbBswdgcsgB194P6nYXvH3jsfkMPvxjnZfy8toal7tae9DbLXPgDf5pbuOFU/icPVfatxk+gj8Rbc8FjnjDAzdsi3bDw=='}}
          values/whole-range: {dynamic static to_static: {complex128: '@5e5020f3 rVTNDsIgDH4XzhxKQVN9lWUHo9nVi56WvbvsTxmjFBZJmg1a2q9fW3oF6to0re7V8/3yv3hGbbTqOjCj4IMA7wTrXhKIVkof2nH3a/1zew5LfG6Qsn7Njf6Cd7HFI7zl9KV1kXCn8NbYxbbr3lqCSWD+ruccrpSflK7UT2xXEic8t+6HO8fHUttkfWvqKMXheNj1LZEHT+xcSPMCJ5/zkvvIgWqHViuTfDO4fOLcS2t3dNYkTo7W5quw27cgvF/aiznu/ZlL4eDuSzLVzvg+uHhx+x6O40u+vzS4eZ5relfivSbPQD/NHMdXLs84rsRLuNDnj7DhMzn7kr/SOub6POdXyq/GTw73+DYMHw==', complex64: '@55a6e7dd q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMRsGQB2lpBkYD7QZkoBRbG1sLAA==', float16: '@c92b31b3 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMqA0SLahu5CjADpRia2NrAQ==', float32: '@b0d260e7 pVI7DsAgCL0LM4PEpelVjGdwaSfj3aubMfysb5HIA574KgS4U8pYobxPDykSEkLooHiF+eTA5eY7Kdb4Vk8NnnlS3cq36ucaD3eNuXkezStP2+vJLgcgt4xArEe4d3DadvVJOPGJ9r/S3/z13K7nrd6WlpOcpc+rc/ikfQ==', float64: '@60cbe4e5 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZSMDSwMQJhUgKwHxkY3i5C5yPpIkUO2i5A6Qvajm0OMe3Hxkc0kRpxYO4kNR0LuIgSUYmtjdZQMsaYTXO4hJvzJTWOUmIctfZAaLuj+xJdW8MUBMfkDl9nE2EmKu4gF2PSB0kctAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 10ec8a5c5988, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.66 0.43 @2c32, complex64: 0.49 0.49 @2c46}
            scalar-path/moderate: {complex128: 1.1 0.55 @5baf, complex64: 1.2 0.75 @fa62, float16: 0.46 0.44 @ec85, float32: 1.1 0.79 @8c81, float64: 0.56 0.4 @3362}
            scalar-path/special: {float16: 0.24 0.24 @9fd6, float32: 0.69 0.69 @49d6, float64: 0.33 0.33 @0eed}
            scalar-path/tails: {complex128: 0.84 0.62 @9232, complex64: 0.99 0.73 @13fe, float16: 0.5 0.48 @22ea, float32: 1.2 0.87 @9b99, float64: 0.56 0.42 @6d78}
            scalar-path/whole-range: {complex128: 0.43 0.32 @a156, complex64: 0.41 0.35 @48b4, float16: 0.48 0.47 @ad2b, float32: 0.31 0.13 @2668, float64: 2e-11 7.2e-18 @ccff}
            signed-zeros/zeros: {float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @098c}
            special-values/special: {float16: 0.24 0.24 @647a, float32: 0.69 0.69 @ceb7, float64: 0.33 0.33 @75f1}
            values/landmarks: {complex128: 1.2 0.45 @0d83, complex64: 1 0.43 @a143, float16: 0.49 0.33 @2915, float32: 1.6 0.92 @13b0, float64: 0.59 0.44 @7083}
            values/moderate: {complex128: 1.2 0.72 @c7f5, complex64: 1.4 0.68 @864e, float16: 0.5 0.46 @7d5d, float32: 1.5 1.1 @24e9, float64: 0.56 0.47 @0184}
            values/near-one: {complex128: 0.95 0.46 @8be0, complex64: 1.1 0.47 @3a2e, float16: 0.49 0.44 @3198, float32: 1.7 1.1 @8c3c, float64: 0.57 0.45 @a9a3}
            values/overflow-edge: {complex128: 1.4 0.63 @2266, complex64: 1.5 0.7 @10fd, float16: 0.5 0.46 @b4d3, float32: 1.3 0.95 @b06c, float64: 0.51 0.45 @b088}
            values/small: {complex128: 1.2 0.45 @92d5, complex64: 1.2 0.49 @8533, float16: 0.5 0.47 @cd81, float32: 1.6 0.9 @2bc7, float64: 0.64 0.47 @91bf}
            values/subnormal: {complex128: 0 0 @5c2f, complex64: 9.9e-32 1.8e-71 @893b, float16: 0.1 0.046 @58fb, float32: 4.9e-32 2.5e-32 @f384, float64: 0 0 @f7c9}
            values/tails: {complex128: 1.3 0.62 @325b, complex64: 1.1 0.73 @deab, float16: 0.5 0.46 @b69f, float32: 1.8 0.95 @a311, float64: 0.56 0.44 @77f7}
            values/typical: {complex128: 1.8 0.75 @e41e, complex64: 1.1 0.67 @d3e3, float16: 0.5 0.46 @cc00, float32: 1.6 1.1 @a560, float64: 0.49 0.46 @0e93}
            values/unit: {complex128: 1.2 0.69 @9ad1, complex64: 1.4 0.69 @23bd, float16: 0.5 0.45 @5005, float32: 1.7 0.89 @2ec8, float64: 0.52 0.43 @5209}
            values/whole-range: {complex128: 0.95 0.35 @5e50, complex64: 0.72 0.38 @55a6, float16: 0.5 0.45 @c92b, float32: 1.5 0.31 @b0d2, float64: 0.55 2e-11 @60cb}
        cases:
          eager:
            complex128: 090f3 0979f 1731a 1f0a9 29c0e 303a2 385db 39242 3c2dc 3e85b 41280 44bc4 4608e 4bbfd 4e05e 51790 561c7 58752 5adaf 5bee9 5e69f 6188e 62a55 65188 678db 67b69 682e1 6c478 6ce5e 71905 734b4 74efe 76a21 7b9f1 90a52 9536a 964ea 9a184 9be39 9db0f a2a6c a5561 c5b99 c9008 d2f98 e0785 e23d1 e859b e8b08 f1132
            complex64: 0086d 00b34 05cb6 075e0 07914 1230f 1595e 1635b 1b8e3 1dc0a 25162 2e7dc 2f02b 3538b 3ea56 4001d 408ef 44835 45a2e 45c5d 45f5c 46cef 47761 477ff 49c31 500cb 517af 53f57 5e816 5f540 6119d 646bf 656d5 757ec 80028 8eec1 98a0a 9e930 9ef52 a5353 bc70f c1547 c1aa3 d5689 d65e2 d9a0d e4d6c eb6f2 ee004 eec6d
            float16: 09220 0b4dc 0c87a 1084e 123b4 18e16 22045 3ac6b 3dd7f 4144d 49bf5 55b71 56682 5c2c7 5f440 6dac5 7b688 7c8fb 88af6 96edd 9ff9c a21d6 c37d7 cbe2a cd36f d3504 d3b3d d4e9b d79fd db569 dd094 dfbe5 e152b f7580
            float32: 05228 05d20 0f4af 1aada 219dc 26d37 2c9ef 31739 345d7 34b5f 387c3 3b420 43e6f 44566 4f8d9 54d0f 5662d 56a23 61f93 66394 6aecb 6b8ea 6bd3f 6d1fb 70ae0 72a8d 74051 76b90 7b6aa 7e57d 7e5d1 80225 80f89 84329 88cf9 89e8f 94941 a0ddf a1b75 a9482 ba3b9 bd7a3 bf1f8 bf88f c4823 c96f8 cb6ae d4e26 d51fc e0bb7 e66ac e9cc5 ecf40 f3c5d
            float64: 07a2a 0a0cc 0d046 0d216 25367 26fa3 31964 33826 4d39d 517d5 534d7 559bd 576d5 5a326 5c410 61f26 6b858 6cced 6ef65 73fb5 7595b 7b0af 844df 849e6 84b81 8ed3c 90250 91471 92777 a2899 a5031 a6189 aa9ea aabcf af72d b5b08 ba5fd bbd16 bcad2 c253b c51d8 c9d93 ce3b7 ceca8 d15e2 dd4c4 ddae2 e4909 e63fe e716d f43d4
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 10ec8a5c5988, seed: 0, strict: false, effort: quick, dims: ''}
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
            complex-special-values/complex-special: {complex128: 0.98 0.98 @2c32, complex64: 0.49 0.49 @2c46}
            every-gradient/typical: {complex128: 2.3 1.9 scaled @eb17, complex64: 1.6 1.5 scaled @5334}
            forward-mode/moderate: {complex128: 5.8 4 scaled @4474, complex64: 1.8 1.2 scaled @b56d, float32: 1.3 0.95 scaled @26c2, float64: 1.9 0.84 scaled @c917}
            forward-mode/small: {complex128: 2.4 1.7 scaled @640a, complex64: 2.1 1.2 scaled @5d28, float32: 1.5 0.92 scaled @31eb, float64: 1 0.75 scaled @10dd}
            forward-mode/tails: {complex128: 2.5 2.1 scaled @518d, complex64: 2.3 1.4 scaled @82b7, float32: 1.7 1.1 scaled @09b6, float64: 1.8 0.75 scaled @d5d7}
            forward-mode/typical: {complex128: 2.3 1.9 scaled @4ddc, complex64: 1.6 1.5 scaled @5aed, float32: 1.6 1 scaled @1c7a, float64: 1.6 1.3 scaled @4a54}
            forward-mode/whole-range: {complex128: 0.71 0.41 scaled @1761, complex64: 1.5 0.62 scaled @d9d0, float32: 1.3 0.22 scaled @753b, float64: 0.76 0 scaled @9752}
            forward-twice/moderate: {complex128: 5.8 4 scaled @1b64, complex64: 1.8 1.2 scaled @e23e, float32: 1.3 0.95 scaled @5d5c, float64: 1.9 0.84 scaled @d49f}
            forward-twice/small: {complex128: 2.4 1.7 scaled @d480, complex64: 2.1 1.2 scaled @95e4, float32: 1.5 0.92 scaled @021a, float64: 1 0.75 scaled @2ee2}
            forward-twice/tails: {complex128: 2.5 2.1 scaled @7d0d, complex64: 2.3 1.4 scaled @2f8d, float32: 1.7 1.1 scaled @6dd9, float64: 1.8 0.75 scaled @2795}
            forward-twice/typical: {complex128: 2.3 1.9 scaled @2c33, complex64: 1.6 1.5 scaled @f176, float32: 1.6 1 scaled @4a1d, float64: 1.6 1.3 scaled @9ceb}
            gradient/landmarks: {complex128: 3 1.8 scaled @85ae, complex64: 2.1 0.97 scaled @a8fb, float32: 1.2 0.83 scaled @9600, float64: 1.6 0.7 scaled @6408}
            gradient/moderate: {complex128: 5.8 4 scaled @8a53, complex64: 1.8 1.2 scaled @e526, float32: 1.3 0.95 scaled @2250, float64: 1.9 0.84 scaled @d5b3}
            gradient/near-one: {complex128: 3.1 1.6 scaled @b7cd, complex64: 1.5 0.96 scaled @38b8, float32: 1.5 0.69 scaled @17ad, float64: 1.9 1.4 scaled @e328}
            gradient/small: {complex128: 2.4 1.7 scaled @b9bb, complex64: 2.1 1.2 scaled @57da, float32: 1.5 0.92 scaled @f542, float64: 1 0.75 scaled @2600}
            gradient/tails: {complex128: 2.5 2.1 scaled @28d5, complex64: 2.3 1.4 scaled @0f7d, float32: 1.7 1.1 scaled @6642, float64: 1.8 0.75 scaled @3fde}
            gradient/typical: {complex128: 2.3 1.9 scaled @6c5a, complex64: 1.6 1.5 scaled @61ab, float32: 1.6 1 scaled @e683, float64: 1.6 1.3 scaled @39bf}
            gradient/unit: {complex128: 3 1.9 scaled @fb0f, complex64: 2.2 1.3 scaled @19c0, float32: 1.8 0.87 scaled @584a, float64: 2.3 0.83 scaled @9661}
            gradient/whole-range: {complex128: 0.45 0.0052 scaled @04b5, complex64: 1.5 0.67 scaled @a8c3, float32: 1.3 0.22 scaled @e39e, float64: 0.76 0 scaled @6d55}
            half-gradient/landmarks: {bfloat16: 0.49 0.42 @3230, float16: 0.5 0.33 @8c7a}
            half-gradient/moderate: {bfloat16: 0.5 0.45 @1e77, float16: 1 0.46 @0c03}
            half-gradient/near-one: {bfloat16: 0.5 0.43 @42d5, float16: 0.49 0.44 @c19c}
            half-gradient/small: {bfloat16: 0.5 0.47 @f1a0, float16: 0.5 0.47 @e24c}
            half-gradient/tails: {bfloat16: 0.5 0.45 @4551, float16: 0.99 0.52 @2b71}
            half-gradient/typical: {bfloat16: 0.47 0.43 @202a, float16: 0.5 0.46 @ee89}
            half-gradient/unit: {bfloat16: 0.5 0.45 @c7ae, float16: 0.5 0.45 @770e}
            half-gradient/whole-range: {bfloat16: 0.44 0.1 @3812, float16: 0.64 0.47 @6d38}
            scalar-path/moderate: {bfloat16: 0.5 0.48 @3b04, complex128: 1.1 0.55 @5baf, complex64: 1.2 0.75 @fa62, float16: 0.46 0.44 @ec85, float32: 0.5 0.46 @8c81, float64: 0.5 0.4 @3362}
            scalar-path/special: {bfloat16: 0.35 0.35 @7235, float16: 0.24 0.24 @9fd6, float32: 0.35 0.35 @49d6, float64: 0.33 0.33 @0eed}
            scalar-path/tails: {bfloat16: 0.5 0.46 @16f4, complex128: 0.84 0.62 @9232, complex64: 0.99 0.73 @13fe, float16: 0.5 0.48 @22ea, float32: 0.49 0.43 @9b99, float64: 0.48 0.42 @6d78}
            scalar-path/whole-range: {bfloat16: 0.15 0.0027 @05a1, complex128: 0.43 0.32 @a156, complex64: 0.41 0.35 @48b4, float16: 0.48 0.47 @ad2b, float32: 0.31 0.13 @2668, float64: 2e-11 7.2e-18 @ccff}
            second-derivative/moderate: {complex128: 5.8 4 scaled @61e7, complex64: 1.8 1.2 scaled @0650, float32: 1.3 0.95 scaled @c350, float64: 1.9 0.84 scaled @0af7}
            second-derivative/small: {complex128: 2.4 1.7 scaled @9cf8, complex64: 2.1 1.2 scaled @b650, float32: 1.5 0.92 scaled @82ab, float64: 1 0.75 scaled @1ae6}
            second-derivative/tails: {complex128: 2.5 2.1 scaled @6fe2, complex64: 2.3 1.4 scaled @849c, float32: 1.7 1.1 scaled @d869, float64: 1.8 0.75 scaled @7673}
            second-derivative/typical: {complex128: 2.3 1.9 scaled @dabd, complex64: 1.6 1.5 scaled @fb2d, float32: 1.6 1 scaled @d626, float64: 1.6 1.3 scaled @4b77}
            signed-zeros/zeros: {bfloat16: 0 0 @5c0f, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @098c}
            special-values/special: {bfloat16: 0.35 0.35 @f06b, float16: 0.24 0.24 @647a, float32: 0.35 0.35 @ceb7, float64: 0.78 0.78 @75f1}
            values/landmarks: {bfloat16: 0.5 0.44 @11dd, complex128: 1.8 0.62 @0d83, complex64: 1.5 0.52 @a143, float16: 0.49 0.33 @2915, float32: 1 0.57 @13b0, float64: 0.89 0.48 @7083}
            values/moderate: {bfloat16: 0.5 0.45 @99e2, complex128: 5 2.5 @c7f5, complex64: 1.8 0.79 @864e, float16: 0.5 0.46 @7d5d, float32: 1 0.63 @24e9, float64: 0.99 0.54 @0184}
            values/near-one: {bfloat16: 0.5 0.43 @91e9, complex128: 2.1 0.74 @8be0, complex64: 1.1 0.49 @3a2e, float16: 0.49 0.44 @3198, float32: 1.1 0.49 @8c3c, float64: 1 0.71 @a9a3}
            values/overflow-edge: {bfloat16: 0.49 0.49 @a077, complex128: 1.5 1.1 @2266, complex64: 1.2 0.83 @10fd, float16: 0.5 0.46 @b4d3, float32: 0.61 0.49 @b06c, float64: 0.6 0.51 @b088}
            values/small: {bfloat16: 0.5 0.47 @7958, complex128: 1.9 0.71 @92d5, complex64: 1.2 0.6 @8533, float16: 0.5 0.47 @cd81, float32: 0.9 0.52 @2bc7, float64: 0.5 0.44 @91bf}
            values/subnormal: {float16: 0.1 0.046 @58fb}
            values/tails: {bfloat16: 0.5 0.45 @c839, complex128: 2.9 1.2 @325b, complex64: 2.2 0.98 @deab, float16: 0.5 0.46 @b69f, float32: 1.1 0.75 @a311, float64: 0.98 0.5 @77f7}
            values/typical: {bfloat16: 0.47 0.43 @f442, complex128: 1.5 1 @e41e, complex64: 1.5 0.88 @d3e3, float16: 0.5 0.46 @cc00, float32: 1.1 0.65 @a560, float64: 0.69 0.54 @0e93}
            values/unit: {bfloat16: 0.5 0.45 @2488, complex128: 2.7 1.1 @9ad1, complex64: 1.7 0.9 @23bd, float16: 0.5 0.45 @5005, float32: 1 0.59 @2ec8, float64: 1.2 0.5 @5209}
            values/whole-range: {bfloat16: 0.47 0.15 @35bf, complex128: 1.1 0.38 @5e50, complex64: 0.78 0.42 @55a6, float16: 0.5 0.45 @c92b, float32: 0.82 0.16 @b0d2, float64: 0.49 2e-11 @60cb}
          tf.function:
            gradient/landmarks: {complex128: 3 1.8 scaled @85ae, complex64: 2.1 0.97 scaled @a8fb, float32: 1.2 0.83 scaled @9600, float64: 1.6 0.7 scaled @6408}
            gradient/moderate: {complex128: 5.8 4 scaled @8a53, complex64: 1.8 1.2 scaled @e526, float32: 1.3 0.95 scaled @2250, float64: 1.9 0.84 scaled @d5b3}
            gradient/near-one: {complex128: 3.1 1.6 scaled @b7cd, complex64: 1.5 0.96 scaled @38b8, float32: 1.5 0.69 scaled @17ad, float64: 1.9 1.4 scaled @e328}
            gradient/small: {complex128: 2.4 1.7 scaled @b9bb, complex64: 2.1 1.2 scaled @57da, float32: 1.5 0.92 scaled @f542, float64: 1 0.75 scaled @2600}
            gradient/tails: {complex128: 2.5 2.1 scaled @28d5, complex64: 2.3 1.4 scaled @0f7d, float32: 1.7 1.1 scaled @6642, float64: 1.8 0.75 scaled @3fde}
            gradient/typical: {complex128: 2.3 1.9 scaled @6c5a, complex64: 1.6 1.5 scaled @61ab, float32: 1.6 1 scaled @e683, float64: 1.6 1.3 scaled @39bf}
            gradient/unit: {complex128: 3 1.9 scaled @fb0f, complex64: 2.2 1.3 scaled @19c0, float32: 1.8 0.87 scaled @584a, float64: 2.3 0.83 scaled @9661}
            gradient/whole-range: {complex128: 0.45 0.0052 scaled @04b5, complex64: 1.5 0.67 scaled @a8c3, float32: 1.3 0.22 scaled @e39e, float64: 0.76 0 scaled @6d55}
            signed-zeros/zeros: {bfloat16: 0 0 @5c0f, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @098c}
            special-values/special: {bfloat16: 0.35 0.35 @f06b, float16: 0.24 0.24 @647a, float32: 0.35 0.35 @ceb7, float64: 0.78 0.78 @75f1}
            values/landmarks: {bfloat16: 0.5 0.44 @11dd, complex128: 1.8 0.62 @0d83, complex64: 1.5 0.52 @a143, float16: 0.49 0.33 @2915, float32: 1 0.57 @13b0, float64: 0.89 0.48 @7083}
            values/moderate: {bfloat16: 0.5 0.45 @99e2, complex128: 5 2.5 @c7f5, complex64: 1.8 0.79 @864e, float16: 0.5 0.46 @7d5d, float32: 1 0.63 @24e9, float64: 0.99 0.54 @0184}
            values/near-one: {bfloat16: 0.5 0.43 @91e9, complex128: 2.1 0.74 @8be0, complex64: 1.1 0.49 @3a2e, float16: 0.49 0.44 @3198, float32: 1.1 0.49 @8c3c, float64: 1 0.71 @a9a3}
            values/overflow-edge: {bfloat16: 0.49 0.49 @a077, complex128: 1.5 1.1 @2266, complex64: 1.2 0.83 @10fd, float16: 0.5 0.46 @b4d3, float32: 0.61 0.49 @b06c, float64: 0.6 0.51 @b088}
            values/small: {bfloat16: 0.5 0.47 @7958, complex128: 1.9 0.71 @92d5, complex64: 1.2 0.6 @8533, float16: 0.5 0.47 @cd81, float32: 0.9 0.52 @2bc7, float64: 0.5 0.44 @91bf}
            values/subnormal: {float16: 0.1 0.046 @58fb}
            values/tails: {bfloat16: 0.5 0.45 @c839, complex128: 2.9 1.2 @325b, complex64: 2.2 0.98 @deab, float16: 0.5 0.46 @b69f, float32: 1.1 0.75 @a311, float64: 0.98 0.5 @77f7}
            values/typical: {bfloat16: 0.47 0.43 @f442, complex128: 1.5 1 @e41e, complex64: 1.5 0.88 @d3e3, float16: 0.5 0.46 @cc00, float32: 1.1 0.65 @a560, float64: 0.69 0.54 @0e93}
            values/unit: {bfloat16: 0.5 0.45 @2488, complex128: 2.7 1.1 @9ad1, complex64: 1.7 0.9 @23bd, float16: 0.5 0.45 @5005, float32: 1 0.59 @2ec8, float64: 1.2 0.5 @5209}
            values/whole-range: {bfloat16: 0.47 0.15 @35bf, complex128: 1.1 0.38 @5e50, complex64: 0.78 0.42 @55a6, float16: 0.5 0.45 @c92b, float32: 0.82 0.16 @b0d2, float64: 0.49 2e-11 @60cb}
        cases:
          eager:
            bfloat16: 03e3b 0afa8 0ee14 186e7 1951b 24a12 26d35 2b5fc 34ea2 3c1ed 3fc40 4fce4 5b47b 6b337 6e94a 80206 8613a 8ccdd 9084b 95a7e 99e34 b5732 bdc92 bf36c d0afa da051 da81c db7a1 dbe8c e21bc e836e efa1f f1b4f f3984
            complex128: 090f3 0979f 1731a 1f0a9 29c0e 303a2 385db 39242 3c2dc 3e85b 41280 44bc4 4608e 4bbfd 4e05e 51790 561c7 58752 5adaf 5bee9 5e69f 6188e 62a55 65188 678db 67b69 682e1 6c478 6ce5e 71905 734b4 74efe 76a21 7b9f1 90a52 9536a 964ea 9a184 9be39 9db0f a2a6c a5561 c5b99 c9008 d2f98 e0785 e23d1 e859b e8b08 f1132
            complex64: 0086d 00b34 05cb6 075e0 07914 1230f 1595e 1635b 1b8e3 1dc0a 25162 2e7dc 2f02b 3538b 3ea56 4001d 408ef 44835 45a2e 45c5d 45f5c 46cef 47761 477ff 49c31 500cb 517af 53f57 5e816 5f540 6119d 646bf 656d5 757ec 80028 8eec1 98a0a 9e930 9ef52 a5353 bc70f c1547 c1aa3 d5689 d65e2 d9a0d e4d6c eb6f2 ee004 eec6d
            float16: 09220 0b4dc 0c87a 1084e 123b4 18e16 22045 3ac6b 3dd7f 4144d 49bf5 55b71 56682 5c2c7 5f440 6dac5 7b688 7c8fb 88af6 96edd 9ff9c a21d6 c37d7 cbe2a cd36f d3504 d3b3d d4e9b d79fd db569 dd094 dfbe5 e152b f7580
            float32: 05228 05d20 0f4af 1aada 219dc 26d37 2c9ef 31739 345d7 34b5f 387c3 3b420 43e6f 44566 4f8d9 54d0f 5662d 56a23 61f93 66394 6aecb 6b8ea 6bd3f 6d1fb 70ae0 72a8d 74051 76b90 7b6aa 7e57d 7e5d1 80225 80f89 84329 88cf9 89e8f 94941 a0ddf a1b75 a9482 ba3b9 bd7a3 bf1f8 bf88f c4823 c96f8 cb6ae d4e26 d51fc e0bb7 e66ac e9cc5 ecf40 f3c5d
            float64: 07a2a 0a0cc 0d046 0d216 25367 26fa3 31964 33826 4d39d 517d5 534d7 559bd 576d5 5a326 5c410 61f26 6b858 6cced 6ef65 73fb5 7595b 7b0af 844df 849e6 84b81 8ed3c 90250 91471 92777 a2899 a5031 a6189 aa9ea aabcf af72d b5b08 ba5fd bbd16 bcad2 c253b c51d8 c9d93 ce3b7 ceca8 d15e2 dd4c4 ddae2 e4909 e63fe e716d f43d4
          tf.function:
            bfloat16: 186e7 24a12 34ea2 3c1ed 4fce4 5e8cf 95a7e 99e34 9fe15 b5732 cbd03 da051 da81c dbe8c e21bc f1b4f f3984
            complex128: 090f3 0979f 0f389 303a2 41280 51790 576a4 5bee9 5e69f 65188 6c478 6ce5e 71905 7b9f1 82121 90a52 98168 9a184 9c5e7 a2a6c c5b99 c9008 e0785 e8b08 f1132 f7b26
            complex64: 0086d 05cb6 07914 1230f 1b8e3 1d7d2 25162 2e7dc 3538b 3ea56 40258 408ef 45c5d 46cef 47761 47918 49c31 517af 5e816 87558 98a0a 9a3be 9ffee d65e2 d9a0d ee004
            float16: 0afdc 0b4dc 18e16 4144d 55b71 5c2c7 5f440 6dac5 7c8fb cbe2a cde2e d3504 d3b3d d4e9b db569 f7580 fa02c
            float32: 05228 1aada 2c9ef 31739 345d7 34b5f 3b420 43e6f 5662d 63c02 6bd3f 74051 76b90 78295 84329 94941 a1b75 a2942 a9482 bf1f8 bf88f c4823 c96f8 cb6ae dc450 df00f ec7d9 f3c5d
            float64: 08107 31964 51243 517d5 559bd 5a326 6b858 6cced 6ef65 73fb5 7b0af 844df 849e6 84b81 86774 8ed3c 9392a a5031 a6189 aa9ea aabcf bcad2 ce3b7 ddae2 e4909 e63fe f43d4 f4dfe
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 10ec8a5c5988, seed: 0, strict: false, effort: quick, dims: ''}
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
            complex-special-values/complex-special: {complex128: 0.66 0.43 @2c32, complex64: 0.49 0.49 @2c46}
            every-gradient/typical: {complex128: 2.3 1.5 scaled @eb17, complex64: 1.1 0.89 scaled @5334}
            forward-mode/moderate: {complex128: 2.1 1.5 scaled @4474, complex64: 1.4 1.1 scaled @b56d, float32: 0.91 0.68 scaled @26c2, float64: 0.92 0.72 scaled @c917}
            forward-mode/small: {complex128: 2.2 0.99 scaled @640a, complex64: 2.1 0.88 scaled @5d28, float32: 1 0.77 scaled @31eb, float64: 1 0.75 scaled @10dd}
            forward-mode/tails: {complex128: 1.9 1.3 scaled @518d, complex64: 1.5 1.1 scaled @82b7, float32: 1 0.61 scaled @09b6, float64: 0.9 0.68 scaled @d5d7}
            forward-mode/typical: {complex128: 2.3 1.5 scaled @4ddc, complex64: 1.1 0.89 scaled @5aed, float32: 0.92 0.69 scaled @1c7a, float64: 0.92 0.68 scaled @4a54}
            forward-mode/whole-range: {complex128: 0.56 0.4 scaled @1761, complex64: 0.87 0.49 scaled @d9d0, float32: 0.69 0.22 scaled @753b, float64: 0.76 0 scaled @9752}
            forward-twice/moderate: {complex128: 2.1 1.5 scaled @1b64, complex64: 1.4 1.1 scaled @e23e, float32: 0.91 0.68 scaled @5d5c, float64: 0.92 0.72 scaled @d49f}
            forward-twice/small: {complex128: 2.2 0.99 scaled @d480, complex64: 2.1 0.88 scaled @95e4, float32: 1 0.77 scaled @021a, float64: 1 0.75 scaled @2ee2}
            forward-twice/tails: {complex128: 1.9 1.3 scaled @7d0d, complex64: 1.5 1.1 scaled @2f8d, float32: 2 0.61 scaled @6dd9, float64: 0.9 0.68 scaled @2795}
            forward-twice/typical: {complex128: 2.3 1.5 scaled @2c33, complex64: 1.1 0.89 scaled @f176, float32: 0.92 0.69 scaled @4a1d, float64: 0.92 0.68 scaled @9ceb}
            gradient/landmarks: {complex128: 2 0.95 scaled @85ae, complex64: 1.4 0.77 scaled @a8fb, float32: 0.9 0.61 scaled @9600, float64: 0.97 0.68 scaled @6408}
            gradient/moderate: {complex128: 2.1 1.5 scaled @8a53, complex64: 1.4 1.1 scaled @e526, float32: 0.91 0.68 scaled @2250, float64: 0.92 0.72 scaled @d5b3}
            gradient/near-one: {complex128: 1.9 0.67 scaled @b7cd, complex64: 1.5 0.84 scaled @38b8, float32: 0.75 0.65 scaled @17ad, float64: 0.72 0.64 scaled @e328}
            gradient/small: {complex128: 2.2 0.99 scaled @b9bb, complex64: 2.1 0.88 scaled @57da, float32: 1 0.77 scaled @f542, float64: 1 0.75 scaled @2600}
            gradient/tails: {complex128: 1.9 1.3 scaled @28d5, complex64: 1.5 1.1 scaled @0f7d, float32: 1 0.61 scaled @6642, float64: 0.9 0.68 scaled @3fde}
            gradient/typical: {complex128: 2.3 1.5 scaled @6c5a, complex64: 1.1 0.89 scaled @61ab, float32: 0.92 0.69 scaled @e683, float64: 0.92 0.68 scaled @39bf}
            gradient/unit: {complex128: 1.9 1.4 scaled @fb0f, complex64: 1.5 1.1 scaled @19c0, float32: 0.85 0.64 scaled @584a, float64: 1.2 0.68 scaled @9661}
            gradient/whole-range: {complex128: 0.45 0.0052 scaled @04b5, complex64: 0.87 0.58 scaled @a8c3, float32: 0.69 0.22 scaled @e39e, float64: 0.76 0 scaled @6d55}
            half-gradient/landmarks: {bfloat16: 0.49 0.42 @3230, float16: 0.5 0.33 @8c7a}
            half-gradient/moderate: {bfloat16: 0.5 0.45 @1e77, float16: 1 0.46 @0c03}
            half-gradient/near-one: {bfloat16: 0.5 0.43 @42d5, float16: 0.49 0.44 @c19c}
            half-gradient/small: {bfloat16: 0.5 0.47 @f1a0, float16: 0.5 0.47 @e24c}
            half-gradient/tails: {bfloat16: 0.5 0.45 @4551, float16: 0.99 0.52 @2b71}
            half-gradient/typical: {bfloat16: 0.47 0.43 @202a, float16: 0.5 0.46 @ee89}
            half-gradient/unit: {bfloat16: 0.5 0.45 @c7ae, float16: 0.5 0.45 @770e}
            half-gradient/whole-range: {bfloat16: 0.44 0.1 @3812, float16: 0.64 0.47 @6d38}
            scalar-path/moderate: {bfloat16: 0.5 0.48 @3b04, complex128: 1.1 0.55 @5baf, complex64: 1.2 0.75 @fa62, float16: 0.46 0.44 @ec85, float32: 0.5 0.46 @8c81, float64: 0.5 0.4 @3362}
            scalar-path/special: {bfloat16: 0.35 0.35 @7235, float16: 0.24 0.24 @9fd6, float32: 0.35 0.35 @49d6, float64: 0.33 0.33 @0eed}
            scalar-path/tails: {bfloat16: 0.5 0.46 @16f4, complex128: 0.84 0.62 @9232, complex64: 0.99 0.73 @13fe, float16: 0.5 0.48 @22ea, float32: 0.51 0.43 @9b99, float64: 0.48 0.42 @6d78}
            scalar-path/whole-range: {bfloat16: 0.15 0.0027 @05a1, complex128: 0.43 0.32 @a156, complex64: 0.41 0.35 @48b4, float16: 0.48 0.47 @ad2b, float32: 0.31 0.13 @2668, float64: 2e-11 7.2e-18 @ccff}
            second-derivative/moderate: {complex128: 2.1 1.5 scaled @61e7, complex64: 1.4 1.1 scaled @0650, float32: 0.91 0.68 scaled @c350, float64: 0.92 0.72 scaled @0af7}
            second-derivative/small: {complex128: 2.2 0.99 scaled @9cf8, complex64: 2.1 0.88 scaled @b650, float32: 1 0.77 scaled @82ab, float64: 1 0.75 scaled @1ae6}
            second-derivative/tails: {complex128: 1.9 1.3 scaled @6fe2, complex64: 1.5 1.1 scaled @849c, float32: 2 0.61 scaled @d869, float64: 0.9 0.68 scaled @7673}
            second-derivative/typical: {complex128: 2.3 1.5 scaled @dabd, complex64: 1.1 0.89 scaled @fb2d, float32: 0.92 0.69 scaled @d626, float64: 0.92 0.68 scaled @4b77}
            signed-zeros/zeros: {bfloat16: 0 0 @5c0f, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @098c}
            special-values/special: {bfloat16: 0.35 0.35 @f06b, float16: 0.24 0.24 @647a, float32: 0.35 0.35 @ceb7, float64: 0.33 0.33 @75f1}
            values/landmarks: {bfloat16: 0.5 0.44 @11dd, complex128: 1.2 0.45 @0d83, complex64: 1 0.43 @a143, float16: 0.49 0.33 @2915, float32: 0.51 0.44 @13b0, float64: 0.5 0.44 @7083}
            values/moderate: {bfloat16: 0.5 0.45 @99e2, complex128: 1.2 0.72 @c7f5, complex64: 1.4 0.68 @864e, float16: 0.5 0.46 @7d5d, float32: 0.5 0.46 @24e9, float64: 0.5 0.46 @0184}
            values/near-one: {bfloat16: 0.5 0.43 @91e9, complex128: 0.95 0.46 @8be0, complex64: 1.1 0.47 @3a2e, float16: 0.49 0.44 @3198, float32: 0.51 0.46 @8c3c, float64: 0.5 0.45 @a9a3}
            values/overflow-edge: {bfloat16: 0.49 0.49 @a077, complex128: 1.4 0.63 @2266, complex64: 1.5 0.7 @10fd, float16: 0.5 0.46 @b4d3, float32: 0.5 0.47 @b06c, float64: 0.51 0.45 @b088}
            values/small: {bfloat16: 0.5 0.47 @7958, complex128: 1.2 0.45 @92d5, complex64: 1.2 0.49 @8533, float16: 0.5 0.47 @cd81, float32: 0.5 0.46 @2bc7, float64: 0.5 0.44 @91bf}
            values/subnormal: {bfloat16: 1.5e-36 7.5e-37 @3a98, complex128: 0 0 @5c2f, complex64: 9.9e-32 1.8e-71 @893b, float16: 0.1 0.046 @58fb, float32: 4.9e-32 2.5e-32 @f384, float64: 0 0 @f7c9}
            values/tails: {bfloat16: 0.5 0.45 @c839, complex128: 1.3 0.62 @325b, complex64: 1.1 0.73 @deab, float16: 0.5 0.46 @b69f, float32: 0.52 0.42 @a311, float64: 0.5 0.44 @77f7}
            values/typical: {bfloat16: 0.47 0.43 @f442, complex128: 1.8 0.75 @e41e, complex64: 1.1 0.67 @d3e3, float16: 0.5 0.46 @cc00, float32: 0.48 0.47 @a560, float64: 0.49 0.46 @0e93}
            values/unit: {bfloat16: 0.5 0.45 @2488, complex128: 1.2 0.69 @9ad1, complex64: 1.4 0.69 @23bd, float16: 0.5 0.45 @5005, float32: 0.54 0.46 @2ec8, float64: 0.5 0.43 @5209}
            values/whole-range: {bfloat16: 0.47 0.15 @35bf, complex128: 0.95 0.35 @5e50, complex64: 0.72 0.38 @55a6, float16: 0.5 0.45 @c92b, float32: 0.49 0.16 @b0d2, float64: 0.49 2e-11 @60cb}
        cases:
          eager:
            bfloat16: 03e3b 0afa8 0ee14 186e7 1951b 24a12 26d35 2b5fc 34ea2 3c1ed 3fc40 4fce4 5b47b 6b337 6e94a 80206 8613a 8ccdd 9084b 95a7e 99e34 b5732 bdc92 bf36c d0afa da051 da81c db7a1 dbe8c e21bc e836e efa1f f1b4f f3984
            complex128: 090f3 0979f 1731a 1f0a9 29c0e 303a2 385db 39242 3c2dc 3e85b 41280 44bc4 4608e 4bbfd 4e05e 51790 561c7 58752 5adaf 5bee9 5e69f 6188e 62a55 65188 678db 67b69 682e1 6c478 6ce5e 71905 734b4 74efe 76a21 7b9f1 90a52 9536a 964ea 9a184 9be39 9db0f a2a6c a5561 c5b99 c9008 d2f98 e0785 e23d1 e859b e8b08 f1132
            complex64: 0086d 00b34 05cb6 075e0 07914 1230f 1595e 1635b 1b8e3 1dc0a 25162 2e7dc 2f02b 3538b 3ea56 4001d 408ef 44835 45a2e 45c5d 45f5c 46cef 47761 477ff 49c31 500cb 517af 53f57 5e816 5f540 6119d 646bf 656d5 757ec 80028 8eec1 98a0a 9e930 9ef52 a5353 bc70f c1547 c1aa3 d5689 d65e2 d9a0d e4d6c eb6f2 ee004 eec6d
            float16: 09220 0b4dc 0c87a 1084e 123b4 18e16 22045 3ac6b 3dd7f 4144d 49bf5 55b71 56682 5c2c7 5f440 6dac5 7b688 7c8fb 88af6 96edd 9ff9c a21d6 c37d7 cbe2a cd36f d3504 d3b3d d4e9b d79fd db569 dd094 dfbe5 e152b f7580
            float32: 05228 05d20 0f4af 1aada 219dc 26d37 2c9ef 31739 345d7 34b5f 387c3 3b420 43e6f 44566 4f8d9 54d0f 5662d 56a23 61f93 66394 6aecb 6b8ea 6bd3f 6d1fb 70ae0 72a8d 74051 76b90 7b6aa 7e57d 7e5d1 80225 80f89 84329 88cf9 89e8f 94941 a0ddf a1b75 a9482 ba3b9 bd7a3 bf1f8 bf88f c4823 c96f8 cb6ae d4e26 d51fc e0bb7 e66ac e9cc5 ecf40 f3c5d
            float64: 07a2a 0a0cc 0d046 0d216 25367 26fa3 31964 33826 4d39d 517d5 534d7 559bd 576d5 5a326 5c410 61f26 6b858 6cced 6ef65 73fb5 7595b 7b0af 844df 849e6 84b81 8ed3c 90250 91471 92777 a2899 a5031 a6189 aa9ea aabcf af72d b5b08 ba5fd bbd16 bcad2 c253b c51d8 c9d93 ce3b7 ceca8 d15e2 dd4c4 ddae2 e4909 e63fe e716d f43d4
