# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  tan:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: c232ec5bd167, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient gradient-tails signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.3 0.83 @427a, complex64: 0.35 0.34 @28bc}
            every-gradient/typical: {complex128: 3.9 2.3 scaled @06e6, complex64: 2.9 1.8 scaled @63fe}
            forward-mode/moderate: {complex128: 31 14 scaled @4b2c, complex64: 31 25 scaled @ceb9, float32: 1.9 1.2 scaled @cbae, float64: 2.3 1.6 scaled @9676}
            forward-mode/small: {complex128: 1.5 0.79 scaled @04b5, complex64: 0.99 0.61 scaled @ad3e, float32: 0.99 0.8 scaled @1036, float64: 0.99 0.81 scaled @5ee3}
            forward-mode/tails: {complex128: 30 24 scaled @dd9a, complex64: 31 19 scaled @4ba1, float32: 1.8 1 scaled @8553, float64: 2.3 1.4 scaled @7102}
            forward-mode/typical: {complex128: 3.9 2.3 scaled @3adf, complex64: 2.9 1.8 scaled @ab2a, float32: 0.93 0.79 scaled @19fa, float64: 1.6 0.83 scaled @359b}
            forward-mode/whole-range: {complex128: 4.3 0.8 scaled @a1fd, complex64: 5.2 0.71 scaled @9bcc, float32: 1.3 0.62 scaled @25fb, float64: 0.7 7.7e-31 scaled @1c04}
            forward-twice/moderate: {complex128: 130 58 scaled @c270, complex64: 120 81 scaled @ea94, float32: 2.8 1.8 scaled @8112, float64: 4 2 scaled @725d}
            forward-twice/small: {complex128: 4.2 2.5 scaled @e211, complex64: 3.9 2.3 scaled @62ab, float32: 1.8 1 scaled @b028, float64: 2.5 1.5 scaled @4239}
            forward-twice/tails: {complex128: 130 50 scaled @ceac, complex64: 130 64 scaled @ff53, float32: 2.8 1.5 scaled @1996, float64: 3.4 2.2 scaled @d617}
            forward-twice/typical: {complex128: 6.2 3.6 scaled @7c26, complex64: 5.1 2.7 scaled @f956, float32: 1.9 1.2 scaled @ded5, float64: 2.4 1.5 scaled @432f}
            gradient-tails/landmarks: {float32: 1.5 0.83 scaled @344e, float64: 2 0.95 scaled @7015}
            gradient-tails/moderate: {float32: 1.9 1.2 scaled @3a52, float64: 2.3 1.6 scaled @7c4c}
            gradient-tails/near-one: {float32: 1.8 1 scaled @c8fb, float64: 2.3 1.5 scaled @e9c7}
            gradient-tails/small: {float32: 0.99 0.8 scaled @2945, float64: 0.99 0.81 scaled @75eb}
            gradient-tails/tails: {float32: 1.8 1 scaled @9a3b, float64: 2.3 1.4 scaled @6bfa}
            gradient-tails/typical: {float32: 0.93 0.79 scaled @3f7d, float64: 1.6 0.83 scaled @40e4}
            gradient-tails/unit: {float32: 1.5 0.83 scaled @b58a, float64: 1.9 1.3 scaled @87a8}
            gradient-tails/whole-range: {float32: 1.3 0.62 scaled @d61e, float64: 0.7 0 scaled @e45e}
            gradient/landmarks: {complex128: 23 1.4 scaled @0870, complex64: 6.1 1.5 scaled @62e4, float32: 1.5 0.83 scaled @344e, float64: 2 0.95 scaled @7015}
            gradient/moderate: {complex128: 31 14 scaled @91a8, complex64: 31 25 scaled @f1cc, float32: 1.9 1.2 scaled @3a52, float64: 2.3 1.6 scaled @7c4c}
            gradient/near-one: {complex128: 4.4 2.5 scaled @b45d, complex64: 4.4 2.3 scaled @7cf0, float32: 1.8 1 scaled @c8fb, float64: 2.3 1.5 scaled @e9c7}
            gradient/small: {complex128: 1.5 0.79 scaled @fe0f, complex64: 0.99 0.61 scaled @eb46, float32: 0.99 0.8 scaled @2945, float64: 0.99 0.81 scaled @75eb}
            gradient/tails: {complex128: 30 24 scaled @81df, complex64: 31 19 scaled @3278, float32: 1.8 1 scaled @9a3b, float64: 2.3 1.4 scaled @6bfa}
            gradient/typical: {complex128: 3.9 2.3 scaled @2583, complex64: 2.9 1.8 scaled @9c9a, float32: 0.93 0.79 scaled @3f7d, float64: 1.6 0.83 scaled @40e4}
            gradient/unit: {complex128: 6.1 3 scaled @7741, complex64: 5.9 3.1 scaled @3792, float32: 1.5 0.83 scaled @b58a, float64: 1.9 1.3 scaled @87a8}
            gradient/whole-range: {complex128: 0.012 2.1e-63 scaled @9334, complex64: 1.2 0.46 scaled @bf4a, float32: 1.3 0.62 scaled @d61e, float64: 0.7 0 scaled @e45e}
            half-gradient/landmarks: {bfloat16: 1.3 0.65 @8479, float16: 1.2 0.66 @6ecf}
            half-gradient/moderate: {bfloat16: 1.7 0.75 @2619, float16: 1.5 0.78 @da96}
            half-gradient/near-one: {bfloat16: 1.3 1 @29cd, float16: 1.3 0.84 @b25e}
            half-gradient/small: {bfloat16: 0.5 0.38 @2eb7, float16: 0.52 0.38 @f346}
            half-gradient/tails: {bfloat16: 1.6 0.82 @681b, float16: 1.3 0.71 @9dfb}
            half-gradient/typical: {bfloat16: 0.85 0.5 @4f8f, float16: 0.68 0.5 @2bb7}
            half-gradient/unit: {bfloat16: 1.1 0.76 @34e7, float16: 1 0.55 @decb}
            half-gradient/whole-range: {bfloat16: 1.2 0.42 @972a, float16: 1.5 0.49 @539b}
            scalar-path/moderate: {bfloat16: 0.48 0.43 @5a48, complex128: 2.2 1.3 @2763, complex64: 1.2 0.72 @2158, float16: 0.49 0.46 @3b28, float32: 0.51 0.47 @6036, float64: 0.49 0.4 @f181}
            scalar-path/special: {bfloat16: 0.35 0.35 @8d13, float16: 0.21 0.21 @7641, float32: 0.35 0.35 @3219, float64: 0.28 0.28 @ef7b}
            scalar-path/tails: {bfloat16: 0.49 0.45 @a123, complex128: 1.7 0.94 @116e, complex64: 2.5 1 @7fd2, float16: 0.49 0.45 @2078, float32: 0.59 0.5 @8f76, float64: 0.48 0.43 @22df}
            scalar-path/whole-range: {bfloat16: 0.5 0.45 @4952, complex128: 1.3 0.44 @6fef, complex64: 2.2 0.7 @3b27, float16: 0.49 0.43 @0dcf, float32: 0.52 0.39 @4119, float64: 0.48 0.37 @3e7e}
            second-derivative/moderate: {complex128: 120 58 scaled @f036, complex64: 120 81 scaled @e348, float32: 2.8 1.8 scaled @201c, float64: 4 2 scaled @b3ae}
            second-derivative/small: {complex128: 4.1 2.5 scaled @2293, complex64: 3.9 2.4 scaled @b56e, float32: 1.8 1 scaled @352b, float64: 2.5 1.5 scaled @7b3c}
            second-derivative/tails: {complex128: 130 50 scaled @8d56, complex64: 130 64 scaled @bd0c, float32: 2.8 1.5 scaled @13fa, float64: 3.4 2.2 scaled @033a}
            second-derivative/typical: {complex128: 7.2 3.5 scaled @e363, complex64: 5.1 2.7 scaled @d7dd, float32: 1.9 1.2 scaled @0418, float64: 2.4 1.5 scaled @59e1}
            special-values/special: {bfloat16: 0.35 0.35 @d786, float16: 0.21 0.21 @9ac5, float32: 0.35 0.35 @93e7, float64: 0.28 0.28 @91f1}
            values/landmarks: {bfloat16: 0.49 0.44 @8c5b, complex128: 11 0.78 @35f0, complex64: 2.7 0.96 @9127, float16: 0.5 0.46 @23cf, float32: 0.57 0.46 @a15e, float64: 0.49 0.42 @8fd5}
            values/many-turns: {bfloat16: 0.5 0.44 @84ac, complex128: 2.9 1.1 @8b79, complex64: 4.6 0.99 @9f88, float16: 0.5 0.45 @122d, float32: 0.69 0.45 @9bc4, float64: 0.5 0.45 @2279}
            values/moderate: {bfloat16: 0.5 0.43 @1ec3, complex128: 2.2 0.81 @4fe2, complex64: 1.9 0.72 @a22c, float16: 0.5 0.45 @0e5f, float32: 0.57 0.46 @1ab7, float64: 0.5 0.45 @4507}
            values/near-one: {bfloat16: 0.5 0.43 @a19e, complex128: 2.2 0.97 @ce6a, complex64: 2.2 0.93 @f80f, float16: 0.5 0.47 @dcfc, float32: 0.63 0.43 @4aa0, float64: 0.49 0.44 @6f0d}
            values/overflow-edge: {bfloat16: 0.49 0.4 @457f, complex128: 1.8 0.82 @0255, complex64: 6.1 0.96 @8c5f, float16: 0.5 0.46 @fdf4, float32: 0.61 0.45 @4ae7, float64: 0.49 0.45 @ca77}
            values/roots: {bfloat16: 0.5 0.45 @91c8, complex128: 1e+14 4.7e+10 @bc29, complex64: 1.2e+06 4300 @4e36, float16: 0.5 0.45 @f3dc, float32: 1.1 0.61 @8d85, float64: 0.68 0.44 @b772}
            values/small: {bfloat16: 0.5 0.3 @a558, complex128: 3.1 0.99 @6b33, complex64: 3 1 @38f5, float16: 0.5 0.36 @aeed, float32: 0.49 0.39 @f850, float64: 0.5 0.37 @d439}
            values/subnormal: {float16: 1.1e-06 1.6e-07 @f45e}
            values/tails: {bfloat16: 0.5 0.45 @d257, complex128: 2.5 0.92 @0913, complex64: 2.5 1 @5753, float16: 0.5 0.45 @cbd9, float32: 0.63 0.48 @c55f, float64: 0.49 0.44 @e307}
            values/typical: {bfloat16: 0.49 0.38 @e765, complex128: 2.4 1.1 @55fd, complex64: 1.4 1.1 @f296, float16: 0.49 0.43 @074f, float32: 0.55 0.49 @668e, float64: 0.5 0.45 @f838}
            values/unit: {bfloat16: 0.5 0.42 @ddd8, complex128: 2.4 1.1 @4a48, complex64: 2.8 1.2 @235c, float16: 0.5 0.47 @2d9e, float32: 0.63 0.5 @5a66, float64: 0.5 0.44 @c8a9}
            values/whole-range: {bfloat16: 0.5 0.42 @2fc8, complex128: 1.9 0.39 @12de, complex64: 2.2 0.39 @4d1e, float16: 0.5 0.43 @f6b4, float32: 0.68 0.43 @a04a, float64: 0.5 0.42 @3d58}
          jit:
            gradient-tails/landmarks: {float32: 1.5 0.83 scaled @344e, float64: 2 0.95 scaled @7015}
            gradient-tails/moderate: {float32: 1.9 1.2 scaled @3a52, float64: 2.3 1.6 scaled @7c4c}
            gradient-tails/near-one: {float32: 1.8 1 scaled @c8fb, float64: 2.3 1.5 scaled @e9c7}
            gradient-tails/small: {float32: 0.99 0.8 scaled @2945, float64: 0.99 0.81 scaled @75eb}
            gradient-tails/tails: {float32: 1.8 1 scaled @9a3b, float64: 2.3 1.4 scaled @6bfa}
            gradient-tails/typical: {float32: 0.93 0.79 scaled @3f7d, float64: 1.6 0.83 scaled @40e4}
            gradient-tails/unit: {float32: 1.5 0.83 scaled @b58a, float64: 1.9 1.3 scaled @87a8}
            gradient-tails/whole-range: {float32: 1.3 0.62 scaled @d61e, float64: 0.7 0 scaled @e45e}
            gradient/landmarks: {complex128: 23 1.4 scaled @0870, complex64: 6.1 1.5 scaled @62e4, float32: 1.5 0.83 scaled @344e, float64: 2 0.95 scaled @7015}
            gradient/moderate: {complex128: 31 14 scaled @91a8, complex64: 31 25 scaled @f1cc, float32: 1.9 1.2 scaled @3a52, float64: 2.3 1.6 scaled @7c4c}
            gradient/near-one: {complex128: 4.4 2.5 scaled @b45d, complex64: 4.4 2.3 scaled @7cf0, float32: 1.8 1 scaled @c8fb, float64: 2.3 1.5 scaled @e9c7}
            gradient/small: {complex128: 1.5 0.79 scaled @fe0f, complex64: 0.99 0.61 scaled @eb46, float32: 0.99 0.8 scaled @2945, float64: 0.99 0.81 scaled @75eb}
            gradient/tails: {complex128: 30 24 scaled @81df, complex64: 31 19 scaled @3278, float32: 1.8 1 scaled @9a3b, float64: 2.3 1.4 scaled @6bfa}
            gradient/typical: {complex128: 3.9 2.3 scaled @2583, complex64: 2.9 1.8 scaled @9c9a, float32: 0.93 0.79 scaled @3f7d, float64: 1.6 0.83 scaled @40e4}
            gradient/unit: {complex128: 6.1 3 scaled @7741, complex64: 5.9 3.1 scaled @3792, float32: 1.5 0.83 scaled @b58a, float64: 1.9 1.3 scaled @87a8}
            gradient/whole-range: {complex128: 0.012 2.1e-63 scaled @9334, complex64: 1.2 0.46 scaled @bf4a, float32: 1.3 0.62 scaled @d61e, float64: 0.7 0 scaled @e45e}
            special-values/special: {bfloat16: 0.35 0.35 @d786, float16: 0.21 0.21 @9ac5, float32: 0.35 0.35 @93e7, float64: 0.28 0.28 @91f1}
            values/landmarks: {bfloat16: 0.49 0.44 @8c5b, complex128: 11 0.78 @35f0, complex64: 2.7 0.96 @9127, float16: 0.5 0.46 @23cf, float32: 0.57 0.46 @a15e, float64: 0.49 0.42 @8fd5}
            values/many-turns: {bfloat16: 0.5 0.44 @84ac, complex128: 2.9 1.1 @8b79, complex64: 4.6 0.99 @9f88, float16: 0.5 0.45 @122d, float32: 0.69 0.45 @9bc4, float64: 0.5 0.45 @2279}
            values/moderate: {bfloat16: 0.5 0.43 @1ec3, complex128: 2.2 0.81 @4fe2, complex64: 1.9 0.72 @a22c, float16: 0.5 0.45 @0e5f, float32: 0.57 0.46 @1ab7, float64: 0.5 0.45 @4507}
            values/near-one: {bfloat16: 0.5 0.43 @a19e, complex128: 2.2 0.97 @ce6a, complex64: 2.2 0.93 @f80f, float16: 0.5 0.47 @dcfc, float32: 0.63 0.43 @4aa0, float64: 0.49 0.44 @6f0d}
            values/overflow-edge: {bfloat16: 0.49 0.4 @457f, complex128: 1.8 0.82 @0255, complex64: 6.1 0.96 @8c5f, float16: 0.5 0.46 @fdf4, float32: 0.61 0.45 @4ae7, float64: 0.49 0.45 @ca77}
            values/roots: {bfloat16: 0.5 0.45 @91c8, complex128: 1e+14 4.7e+10 @bc29, complex64: 1.2e+06 4300 @4e36, float16: 0.5 0.45 @f3dc, float32: 1.1 0.61 @8d85, float64: 0.68 0.44 @b772}
            values/small: {bfloat16: 0.5 0.3 @a558, complex128: 3.1 0.99 @6b33, complex64: 3 1 @38f5, float16: 0.5 0.36 @aeed, float32: 0.49 0.39 @f850, float64: 0.5 0.37 @d439}
            values/subnormal: {float16: 1.1e-06 1.6e-07 @f45e}
            values/tails: {bfloat16: 0.5 0.45 @d257, complex128: 2.5 0.92 @0913, complex64: 2.5 1 @5753, float16: 0.5 0.45 @cbd9, float32: 0.63 0.48 @c55f, float64: 0.49 0.44 @e307}
            values/typical: {bfloat16: 0.49 0.38 @e765, complex128: 2.4 1.1 @55fd, complex64: 1.4 1.1 @f296, float16: 0.49 0.43 @074f, float32: 0.55 0.49 @668e, float64: 0.5 0.45 @f838}
            values/unit: {bfloat16: 0.5 0.42 @ddd8, complex128: 2.4 1.1 @4a48, complex64: 2.8 1.2 @235c, float16: 0.5 0.47 @2d9e, float32: 0.63 0.5 @5a66, float64: 0.5 0.44 @c8a9}
            values/whole-range: {bfloat16: 0.5 0.42 @2fc8, complex128: 1.9 0.39 @12de, complex64: 2.2 0.39 @4d1e, float16: 0.5 0.43 @f6b4, float32: 0.68 0.43 @a04a, float64: 0.5 0.42 @3d58}
        cases:
          eager:
            bfloat16: 26d35 2ca02 3415d 35d48 3a5f9 3b47f 3bbfa 3ee3a 3f245 3fc42 46d35 50d73 5e981 642d5 6778d 6ec51 850a9 9533a 966ae 98454 a0ac9 a5a7a b6336 bc434 bd60f cc628 d3f65 d4a6b f2d82 f7280 f839b fa9f6 fcb44 fd10e
            complex128: 06a3e 10d38 135aa 1594d 15e44 1e37e 1f3a2 20b6e 22eb0 277d9 2ecee 34051 385db 3a457 3fb21 53ac5 63c9d 6dfe9 7f503 807ca 80dd1 83116 8b0f3 8fe22 95e78 9d4e9 9e22d a0290 b4a92 b56e1 b902b bb645 c18ec c1f45 d8487 dbeb7 dedc3 def19 e1476 e1b0d e230a e8e70 ed2cd ef3d5 f66fb f9c82 fb609 fb8a1
            complex64: 051e1 0aa16 0dccb 1139c 12e5c 1635b 1878d 19e1b 1cd51 21827 221c5 24342 31453 31a04 31e0f 343c9 38d54 43a81 45295 47957 67c51 68d7e 6ceb7 6d456 6e4e3 70fab 79a8d 7c364 7c415 7d683 7f030 84136 999cd 9c84b 9d31e 9dbb8 a0393 aad74 b48f5 b71ed b7be6 b8b83 d5adb d9279 ecddf f0693 fe8b3
            float16: 16fe1 37078 37dee 4367a 46f6a 4b5a3 52b4d 53663 55b71 5d3a7 63bc1 6a9b3 73123 90571 91a67 97f46 99f70 ab4a5 abfe4 b09fc b3538 b8644 bd633 bf0c7 bf334 c6cc1 cbb4f cca58 cd36f cd728 d064b d75e9 def48 eff15
            float32: 03c6e 063c1 075f7 199b2 1ad9c 1c769 1cc70 25a13 2b0b7 35974 37819 3795a 38c3c 3e56e 3e99c 3f6c4 4a788 54459 5787c 5b16a 5cb59 5e93e 5f776 5fb95 67d62 6bba0 6c030 6d695 7422f 74cc1 76881 77148 77c86 7e57d 80af0 822e1 85e08 8a804 8ff7d 9bdb9 a22ff a3703 a71a6 a74c8 a8c5c aecfe afe3f b5f52 ba3b9 bd893 bf073 bf1f8 c2449 c2fba c7997 cb091 cef82 e09a2 e727d f34e4 fb1c7
            float64: 0be84 0d050 170cc 18543 19d16 2187d 21b47 2e321 3103f 3500b 36860 3f8c3 400a7 4831f 4ec32 53b80 59f6d 5efeb 6167e 6337c 6894d 6cf80 75258 7dfb2 7ec56 81aab 83005 841d2 88b07 8f06d 992a2 9e05c a1c28 a641c a89bc b4731 b5b08 b8ee2 be3bb bf39c bf722 c5ddb c86c9 ceb4c d03aa d0461 d0523 d131d d8353 d98e2 dad33 e04a3 e1e50 e3a6f e63fe ee541 f51d0 fd6fe
          jit:
            bfloat16: 2ca02 35d48 35d68 3a5f9 3b47f 3ee3a 3fc42 50d73 5e981 6778d 9533a 98454 a0ac9 a5a7a bc434 cc628 f2d82 f839b fd10e
            complex128: 06a3e 10d38 15e44 1f3a2 22eb0 2ecee 34051 50023 807ca 80dd1 8b0f3 8fe22 95e78 9d4e9 9e22d a0290 b4a92 b56e1 c1f45 c254e dbeb7 def19 e1b0d e8e70 ed2cd ef3d5 f9c82 fb8a1
            complex64: 051e1 0aa16 1139c 12e5c 1878d 21d92 24342 31e0f 343c9 38d54 3e7f3 43a81 45295 67c51 6ceb7 70fab 79a8d 7c364 7d683 7f030 999cd 9c84b b48f5 b8b83 d5adb f0693 fe8b3
            float16: 16fe1 4367a 52b4d 55b71 5d3a7 6a9b3 765bc 91a67 99f70 b09fc b8644 bf0c7 bf334 c6cc1 cd728 d064b d75e9 def48 eff15
            float32: 063c1 199b2 1ad9c 1cc70 2b0b7 327ea 37819 3795a 38c3c 3e56e 4a788 5787c 5cb59 5fb95 67d62 6a6ac 6bba0 6d695 7422f 77148 77c86 80af0 9bdb9 a22ff a3703 a71a6 a74c8 a8c5c aecfe b5f52 bf073 bf1f8 c2449 c2fba c7997 e09a2 f34e4 fb1c7
            float64: 18543 21b47 3103f 323f4 3500b 35a9d 36860 3f8c3 4831f 4ec32 5efeb 6167e 6cf80 75258 7dfb2 7ec56 841d2 992a2 9e05c a1c28 a641c a89bc b8ee2 be3bb bf39c bf722 c5ddb d03aa d0461 d0523 d131d d8353 d98e2 dad33 e04a3 e1e50 e63fe f51d0
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: c232ec5bd167, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex64: 1.2 0.66 @28bc}
            every-gradient/typical: {complex64: 5 3.1 scaled @63fe}
            forward-mode/moderate: {complex64: 4.6 2.7 scaled @ceb9, float32: 2.8 2 scaled @cbae, float64: 2.7 2 scaled @9676}
            forward-mode/small: {complex64: 4 1.9 scaled @ad3e, float32: 2.1 0.93 scaled @1036, float64: 2.2 0.99 scaled @5ee3}
            forward-mode/tails: {complex64: 4.1 2.4 scaled @4ba1, float32: 3.1 2 scaled @8553, float64: 2.5 1.9 scaled @7102}
            forward-mode/typical: {complex64: 5 3.1 scaled @ab2a, float32: 2 1.3 scaled @19fa, float64: 2.1 1.7 scaled @359b}
            forward-mode/whole-range: {complex64: 2.4 1.3 scaled @9bcc, float32: 2.2 0.73 scaled @25fb, float64: 0.7 7.7e-31 scaled @1c04}
            forward-twice/moderate: {complex64: 8.4 4.3 scaled @ea94, float32: 4.5 3.3 scaled @8112, float64: 4.8 2.6 scaled @725d}
            forward-twice/small: {complex64: 6 2.8 scaled @62ab, float32: 3.7 1.6 scaled @b028, float64: 2.9 2.1 scaled @4239}
            forward-twice/tails: {complex64: 6.9 4 scaled @ff53, float32: 5 3.1 scaled @1996, float64: 4.6 2.6 scaled @d617}
            forward-twice/typical: {complex64: 6.6 4.6 scaled @f956, float32: 3.3 2.7 scaled @ded5, float64: 4.6 3.2 scaled @432f}
            gradient-tails/landmarks: {float32: 3.3 1.7 scaled @344e, float64: 2.3 2 scaled @7015}
            gradient-tails/moderate: {float32: 2.8 2 scaled @3a52, float64: 2.7 2 scaled @7c4c}
            gradient-tails/near-one: {float32: 3.2 2.4 scaled @c8fb, float64: 3.4 2.2 scaled @e9c7}
            gradient-tails/small: {float32: 2.1 0.93 scaled @2945, float64: 2.2 0.99 scaled @75eb}
            gradient-tails/tails: {float32: 3.1 2 scaled @9a3b, float64: 2.5 1.9 scaled @6bfa}
            gradient-tails/typical: {float32: 2 1.3 scaled @3f7d, float64: 2.1 1.7 scaled @40e4}
            gradient-tails/unit: {float32: 2.9 1.8 scaled @b58a, float64: 2.6 1.9 scaled @87a8}
            gradient-tails/whole-range: {float32: 2.2 0.73 scaled @d61e, float64: 0.7 0 scaled @e45e}
            gradient/landmarks: {complex64: 3.1 1.9 scaled @62e4, float32: 3.3 1.7 scaled @344e, float64: 2.3 2 scaled @7015}
            gradient/moderate: {complex64: 4.6 2.7 scaled @f1cc, float32: 2.8 2 scaled @3a52, float64: 2.7 2 scaled @7c4c}
            gradient/near-one: {complex64: 4.7 2.6 scaled @7cf0, float32: 3.2 2.4 scaled @c8fb, float64: 3.4 2.2 scaled @e9c7}
            gradient/small: {complex64: 4 1.9 scaled @eb46, float32: 2.1 0.93 scaled @2945, float64: 2.2 0.99 scaled @75eb}
            gradient/tails: {complex64: 4.1 2.4 scaled @3278, float32: 3.1 2 scaled @9a3b, float64: 2.5 1.9 scaled @6bfa}
            gradient/typical: {complex64: 5 3.1 scaled @9c9a, float32: 2 1.3 scaled @3f7d, float64: 2.1 1.7 scaled @40e4}
            gradient/unit: {complex64: 4 2.8 scaled @3792, float32: 2.9 1.8 scaled @b58a, float64: 2.6 1.9 scaled @87a8}
            gradient/whole-range: {complex64: 2.4 1.3 scaled @bf4a, float32: 2.2 0.73 scaled @d61e, float64: 0.7 0 scaled @e45e}
            half-gradient/landmarks: {bfloat16: 2 0.93 @8479, float16: 1.5 1 @6ecf}
            half-gradient/moderate: {bfloat16: 1.7 1.1 @2619, float16: 1.7 1.2 @da96}
            half-gradient/near-one: {bfloat16: 2.1 1.5 @29cd, float16: 2.2 1.3 @b25e}
            half-gradient/small: {bfloat16: 0.86 0.41 @2eb7, float16: 0.99 0.4 @f346}
            half-gradient/tails: {bfloat16: 2 1.1 @681b, float16: 2.1 1 @9dfb}
            half-gradient/typical: {bfloat16: 1.3 0.99 @4f8f, float16: 1.1 0.98 @2bb7}
            half-gradient/unit: {bfloat16: 1.7 0.85 @34e7, float16: 1.9 1.2 @decb}
            half-gradient/whole-range: {bfloat16: 1.2 0.57 @972a, float16: 1.6 0.95 @539b}
            scalar-path/moderate: {bfloat16: 0.48 0.43 @5a48, complex64: 2.2 1.2 @2158, float16: 0.49 0.46 @3b28, float32: 0.51 0.47 @6036, float64: 0.49 0.4 @f181}
            scalar-path/special: {bfloat16: 0.35 0.35 @8d13, float16: 0.21 0.21 @7641, float32: 0.35 0.35 @3219, float64: 0.28 0.28 @ef7b}
            scalar-path/tails: {bfloat16: 0.49 0.45 @a123, complex64: 2.4 1.2 @7fd2, float16: 0.49 0.45 @2078, float32: 0.59 0.5 @8f76, float64: 0.48 0.43 @22df}
            scalar-path/whole-range: {bfloat16: 0.5 0.45 @4952, complex64: 1.3 0.7 @3b27, float16: 0.49 0.43 @0dcf, float32: 0.52 0.39 @4119, float64: 0.48 0.37 @3e7e}
            second-derivative/moderate: {complex64: 7.2 4.4 scaled @e348, float32: 5.6 3.3 scaled @201c, float64: 4.8 3.1 scaled @b3ae}
            second-derivative/small: {complex64: 5.6 2.8 scaled @b56e, float32: 3.7 1.9 scaled @352b, float64: 3.6 2 scaled @7b3c}
            second-derivative/tails: {complex64: 6.3 4.3 scaled @bd0c, float32: 4.4 3.2 scaled @13fa, float64: 4.6 3.1 scaled @033a}
            second-derivative/typical: {complex64: 5.5 4.4 scaled @d7dd, float32: 4.3 2.7 scaled @0418, float64: 4.3 2.6 scaled @59e1}
            special-values/special: {bfloat16: 0.35 0.35 @d786, float16: 0.21 0.21 @9ac5, float32: 0.35 0.35 @93e7, float64: 0.28 0.28 @91f1}
            values/landmarks: {bfloat16: 0.49 0.44 @8c5b, complex64: 2.7 0.9 @9127, float16: 0.5 0.46 @23cf, float32: 0.57 0.46 @a15e, float64: 0.49 0.42 @8fd5}
            values/many-turns: {bfloat16: 0.5 0.44 @84ac, complex64: 2.5 1 @9f88, float16: 0.5 0.45 @122d, float32: 0.69 0.45 @9bc4, float64: 0.5 0.45 @2279}
            values/moderate: {bfloat16: 0.5 0.43 @1ec3, complex64: 3.1 1 @a22c, float16: 0.5 0.45 @0e5f, float32: 0.57 0.46 @1ab7, float64: 0.5 0.45 @4507}
            values/near-one: {bfloat16: 0.5 0.43 @a19e, complex64: 2.2 0.96 @f80f, float16: 0.5 0.47 @dcfc, float32: 0.63 0.43 @4aa0, float64: 0.49 0.44 @6f0d}
            values/overflow-edge: {bfloat16: 0.49 0.4 @457f, complex64: 1.8 1 @8c5f, float16: 0.5 0.46 @fdf4, float32: 0.61 0.45 @4ae7, float64: 0.49 0.45 @ca77}
            values/roots: {bfloat16: 0.5 0.45 @91c8, complex64: 2.5 0.81 @4e36, float16: 0.5 0.45 @f3dc, float32: 1.1 0.61 @8d85, float64: 0.68 0.44 @b772}
            values/small: {bfloat16: 0.5 0.3 @a558, complex64: 2.3 0.75 @38f5, float16: 0.5 0.36 @aeed, float32: 0.49 0.39 @f850, float64: 0.5 0.37 @d439}
            values/subnormal: {bfloat16: 0 0 @c970, complex64: 2.5e-32 6.2e-33 @b269, float16: 1.1e-06 1.6e-07 @f45e, float32: 0 0 @c7c1, float64: 0 0 @b0c6}
            values/tails: {bfloat16: 0.5 0.45 @d257, complex64: 3.6 1.3 @5753, float16: 0.5 0.45 @cbd9, float32: 0.63 0.48 @c55f, float64: 0.49 0.44 @e307}
            values/typical: {bfloat16: 0.49 0.38 @e765, complex64: 2.8 1.1 @f296, float16: 0.49 0.43 @074f, float32: 0.55 0.49 @668e, float64: 0.5 0.45 @f838}
            values/unit: {bfloat16: 0.5 0.42 @ddd8, complex64: 2.5 1 @235c, float16: 0.5 0.47 @2d9e, float32: 0.63 0.5 @5a66, float64: 0.5 0.44 @c8a9}
            values/whole-range: {bfloat16: 0.5 0.42 @2fc8, complex64: 2.5 0.39 @4d1e, float16: 0.5 0.43 @f6b4, float32: 0.68 0.43 @a04a, float64: 0.5 0.42 @3d58}
        cases:
          eager:
            bfloat16: 21953 26d35 2ca02 3415d 35d48 3a5f9 3b47f 3bbfa 3ee3a 3f245 3fc42 46d35 5e981 642d5 6778d 6852c 6ec51 81cc5 850a9 9212a 9533a 966ae 98454 a0ac9 a5a7a b6336 bc434 bd60f d3f65 d4a6b f2d82 f7280 f839b fa9f6 fcb44 fd10e
            complex64: 051e1 0aa16 0dccb 12e5c 1635b 1878d 19e1b 1cd51 21827 221c5 24342 31453 31a04 31e0f 343c9 38d54 45295 47957 5d471 67c51 68d7e 6ceb7 6d456 6e4e3 705b4 70fab 79a8d 7c364 7c415 7d683 7f030 84136 84cb5 9552d 999cd 9c84b 9d31e 9dbb8 a0393 aad74 b48f5 b71ed b7be6 b8b83 c6915 d5adb d9279 ecddf f0693 f79f7 fe16e fe8b3
            float16: 16fe1 1823e 37078 37dee 4367a 46f6a 4b5a3 52b4d 53663 55b71 595aa 5d3a7 63bc1 6a9b3 73123 90571 90f4f 91a67 97f46 99f70 ab4a5 abfe4 b09fc b3538 b8644 bd633 bf334 c6cc1 cbb4f cca58 cd36f cd728 d064b d75e9 def48 eba41
            float32: 03c6e 063c1 075f7 199b2 1ad9c 1c769 1cc70 24575 25a13 2b0b7 35974 37819 3795a 38c3c 3e56e 3e99c 3f6c4 4370e 46c9c 4a788 54459 5787c 5b16a 5cb59 5e93e 5f776 5fb95 6bba0 6c030 6d695 7422f 74cc1 76881 77148 77c86 7e57d 822e1 82793 85e08 8a804 8ff7d 935ae 9bdb9 a22ff a3703 a71a6 a74c8 a8c5c afe3f b5f52 ba3b9 bd893 bf073 bf1f8 c2449 c2fba c46cf c7997 cb091 cef82 e09a2 e5c15 e727d f2d9a f34e4
            float64: 0be84 0d050 170cc 18543 19d16 2187d 21b47 2e321 3500b 3506c 3d7bd 3f8c3 400a7 4831f 4ec32 53b80 59f6d 5efeb 5fce9 6167e 6337c 6894d 6cf80 75258 7dfb2 7ec56 81aab 83005 841d2 88b07 8f06d 9e05c a1c28 a641c a6ed7 a89bc b4731 b5b08 b8ee2 be3bb bf39c bf722 c5ddb c86c9 c9304 ceb4c d03aa d0461 d0523 d131d d8353 d98e2 dad28 dad33 db1e4 e04a3 e1e50 e3a6f e63fe ee541 f7f06 fd6fe
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c232ec5bd167, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-special-values dtypes equal-elements every-gradient gradient inputs-unchanged output scalar-path strided structure structure-gradient values
            float32: dtypes equal-elements gradient gradient-tails inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes equal-elements gradient gradient-tails inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient gradient-tails graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            complex-special-values/complex-special: {complex128: 1.3 0.72 @427a, complex64: 1.2 0.66 @28bc}
            every-gradient/typical: {complex128: 5.4 3 scaled @06e6, complex64: 4.3 2.6 scaled @63fe}
            gradient-tails/landmarks: {float32: 2.8 1.8 scaled @344e, float64: 2.3 2 scaled @7015}
            gradient-tails/moderate: {float32: 3.8 2.4 scaled @3a52, float64: 2.7 2 scaled @7c4c}
            gradient-tails/near-one: {float32: 3.1 2.1 scaled @c8fb, float64: 3.4 2.2 scaled @e9c7}
            gradient-tails/small: {float32: 3.1 1.7 scaled @2945, float64: 1.9 0.99 scaled @75eb}
            gradient-tails/tails: {float32: 3.5 2.1 scaled @9a3b, float64: 2.5 1.9 scaled @6bfa}
            gradient-tails/typical: {float32: 2.6 2 scaled @3f7d, float64: 2.1 1.7 scaled @40e4}
            gradient-tails/unit: {float32: 3.5 2.2 scaled @b58a, float64: 2.6 1.9 scaled @87a8}
            gradient-tails/whole-range: {float32: 3.7 1.5 scaled @d61e, float64: 0.7 0 scaled @e45e}
            gradient/landmarks: {complex128: 3.7 2.1 scaled @0870, complex64: 3.1 1.9 scaled @62e4, float32: 2.8 1.8 scaled @344e, float64: 2.3 2 scaled @7015}
            gradient/moderate: {complex128: 5.2 2.7 scaled @91a8, complex64: 4.6 2.9 scaled @f1cc, float32: 3.8 2.4 scaled @3a52, float64: 2.7 2 scaled @7c4c}
            gradient/near-one: {complex128: 4.6 2.5 scaled @b45d, complex64: 4.7 2.7 scaled @7cf0, float32: 3.1 2.1 scaled @c8fb, float64: 3.4 2.2 scaled @e9c7}
            gradient/small: {complex128: 6.1 2.3 scaled @fe0f, complex64: 4 1.9 scaled @eb46, float32: 3.1 1.7 scaled @2945, float64: 1.9 0.99 scaled @75eb}
            gradient/tails: {complex128: 4.3 3 scaled @81df, complex64: 4.9 2.8 scaled @3278, float32: 3.5 2.1 scaled @9a3b, float64: 2.5 1.9 scaled @6bfa}
            gradient/typical: {complex128: 5.4 3 scaled @2583, complex64: 4.3 2.6 scaled @9c9a, float32: 2.6 2 scaled @3f7d, float64: 2.1 1.7 scaled @40e4}
            gradient/unit: {complex128: 4.4 3 scaled @7741, complex64: 4.9 2.8 scaled @3792, float32: 3.5 2.2 scaled @b58a, float64: 2.6 1.9 scaled @87a8}
            gradient/whole-range: {complex128: 2.2 1.1e-22 scaled @9334, complex64: 2.4 1.5 scaled @bf4a, float32: 3.7 1.5 scaled @d61e, float64: 0.7 0 scaled @e45e}
            scalar-path/moderate: {complex128: 2.2 1.4 @2763, complex64: 2.2 1.2 @2158, float32: 0.51 0.47 @6036, float64: 0.49 0.4 @f181}
            scalar-path/special: {float32: 0.35 0.35 @3219, float64: 0.28 0.28 @ef7b}
            scalar-path/tails: {complex128: 1.6 0.94 @116e, complex64: 2.4 1.2 @7fd2, float32: 0.59 0.5 @8f76, float64: 0.48 0.43 @22df}
            scalar-path/whole-range: {complex128: 1.3 0.44 @6fef, complex64: 1.3 0.7 @3b27, float32: 0.52 0.39 @4119, float64: 0.48 0.37 @3e7e}
            special-values/special: {float32: 0.35 0.35 @93e7, float64: 0.28 0.28 @91f1}
            values/landmarks: {complex128: 2.2 0.76 @35f0, complex64: 2.7 0.9 @9127, float32: 0.57 0.46 @a15e, float64: 0.49 0.42 @8fd5}
            values/many-turns: {complex128: 2.9 1.1 @8b79, complex64: 2.5 1 @9f88, float32: 0.69 0.45 @9bc4, float64: 0.5 0.45 @2279}
            values/moderate: {complex128: 3.1 1.1 @4fe2, complex64: 3.1 1 @a22c, float32: 0.57 0.46 @1ab7, float64: 0.5 0.45 @4507}
            values/near-one: {complex128: 2.2 0.97 @ce6a, complex64: 2.2 0.96 @f80f, float32: 0.63 0.43 @4aa0, float64: 0.49 0.44 @6f0d}
            values/overflow-edge: {complex128: 1.8 1 @0255, complex64: 1.8 1 @8c5f, float32: 0.61 0.45 @4ae7, float64: 0.49 0.45 @ca77}
            values/roots: {complex128: 2 0.85 @bc29, complex64: 2.5 0.81 @4e36, float32: 1.1 0.61 @8d85, float64: 0.68 0.44 @b772}
            values/small: {complex128: 1.6 0.74 @6b33, complex64: 2.3 0.75 @38f5, float32: 0.49 0.39 @f850, float64: 0.5 0.37 @d439}
            values/subnormal: {complex128: 1.3e-23 1.3e-26 @9493, complex64: 2.5e-32 6.2e-33 @b269, float32: 0 0 @c7c1, float64: 0 0 @b0c6}
            values/tails: {complex128: 4 0.94 @0913, complex64: 3.6 1.3 @5753, float32: 0.63 0.48 @c55f, float64: 0.49 0.44 @e307}
            values/typical: {complex128: 2.4 1.2 @55fd, complex64: 2.8 1.1 @f296, float32: 0.55 0.49 @668e, float64: 0.5 0.45 @f838}
            values/unit: {complex128: 2.2 1.1 @4a48, complex64: 2.5 1 @235c, float32: 0.63 0.5 @5a66, float64: 0.5 0.44 @c8a9}
            values/whole-range: {complex128: 1.9 0.39 @12de, complex64: 2.5 0.39 @4d1e, float32: 0.68 0.43 @a04a, float64: 0.5 0.42 @3d58}
          static to_static:
            gradient-tails/landmarks: {float32: 2.8 1.8 scaled @344e, float64: 2.3 2 scaled @7015}
            gradient-tails/moderate: {float32: 3.8 2.4 scaled @3a52, float64: 2.7 2 scaled @7c4c}
            gradient-tails/near-one: {float32: 3.1 2.1 scaled @c8fb, float64: 3.4 2.2 scaled @e9c7}
            gradient-tails/small: {float32: 3.1 1.7 scaled @2945, float64: 1.9 0.99 scaled @75eb}
            gradient-tails/tails: {float32: 3.5 2.1 scaled @9a3b, float64: 2.5 1.9 scaled @6bfa}
            gradient-tails/typical: {float32: 2.6 2 scaled @3f7d, float64: 2.1 1.7 scaled @40e4}
            gradient-tails/unit: {float32: 3.5 2.2 scaled @b58a, float64: 2.6 1.9 scaled @87a8}
            gradient-tails/whole-range: {float32: 3.7 1.5 scaled @d61e, float64: 0.7 0 scaled @e45e}
            gradient/landmarks: {complex128: 3.7 2.1 scaled @0870, complex64: 3.1 1.9 scaled @62e4, float32: 2.8 1.8 scaled @344e, float64: 2.3 2 scaled @7015}
            gradient/moderate: {complex128: 5.2 2.7 scaled @91a8, complex64: 4.6 2.9 scaled @f1cc, float32: 3.8 2.4 scaled @3a52, float64: 2.7 2 scaled @7c4c}
            gradient/near-one: {complex128: 4.6 2.5 scaled @b45d, complex64: 4.7 2.7 scaled @7cf0, float32: 3.1 2.1 scaled @c8fb, float64: 3.4 2.2 scaled @e9c7}
            gradient/small: {complex128: 6.1 2.3 scaled @fe0f, complex64: 4 1.9 scaled @eb46, float32: 3.1 1.7 scaled @2945, float64: 1.9 0.99 scaled @75eb}
            gradient/tails: {complex128: 4.3 3 scaled @81df, complex64: 4.9 2.8 scaled @3278, float32: 3.5 2.1 scaled @9a3b, float64: 2.5 1.9 scaled @6bfa}
            gradient/typical: {complex128: 5.4 3 scaled @2583, complex64: 4.3 2.6 scaled @9c9a, float32: 2.6 2 scaled @3f7d, float64: 2.1 1.7 scaled @40e4}
            gradient/unit: {complex128: 4.4 3 scaled @7741, complex64: 4.9 2.8 scaled @3792, float32: 3.5 2.2 scaled @b58a, float64: 2.6 1.9 scaled @87a8}
            gradient/whole-range: {complex128: 2.2 1.1e-22 scaled @9334, complex64: 2.4 1.5 scaled @bf4a, float32: 3.7 1.5 scaled @d61e, float64: 0.7 0 scaled @e45e}
            special-values/special: {float32: 0.35 0.35 @93e7, float64: 0.28 0.28 @91f1}
            values/landmarks: {complex128: 2.2 0.76 @35f0, complex64: 2.7 0.9 @9127, float32: 0.57 0.46 @a15e, float64: 0.49 0.42 @8fd5}
            values/many-turns: {complex128: 2.9 1.1 @8b79, complex64: 2.5 1 @9f88, float32: 0.69 0.45 @9bc4, float64: 0.5 0.45 @2279}
            values/moderate: {complex128: 3.1 1.1 @4fe2, complex64: 3.1 1 @a22c, float32: 0.57 0.46 @1ab7, float64: 0.5 0.45 @4507}
            values/near-one: {complex128: 2.2 0.97 @ce6a, complex64: 2.2 0.96 @f80f, float32: 0.63 0.43 @4aa0, float64: 0.49 0.44 @6f0d}
            values/overflow-edge: {complex128: 1.8 1 @0255, complex64: 1.8 1 @8c5f, float32: 0.61 0.45 @4ae7, float64: 0.49 0.45 @ca77}
            values/roots: {complex128: 2 0.85 @bc29, complex64: 2.5 0.81 @4e36, float32: 1.1 0.61 @8d85, float64: 0.68 0.44 @b772}
            values/small: {complex128: 1.6 0.74 @6b33, complex64: 2.3 0.75 @38f5, float32: 0.49 0.39 @f850, float64: 0.5 0.37 @d439}
            values/subnormal: {complex128: 1.3e-23 1.3e-26 @9493, complex64: 2.5e-32 6.2e-33 @b269, float32: 0 0 @c7c1, float64: 0 0 @b0c6}
            values/tails: {complex128: 4 0.94 @0913, complex64: 3.6 1.3 @5753, float32: 0.63 0.48 @c55f, float64: 0.49 0.44 @e307}
            values/typical: {complex128: 2.4 1.2 @55fd, complex64: 2.8 1.1 @f296, float32: 0.55 0.49 @668e, float64: 0.5 0.45 @f838}
            values/unit: {complex128: 2.2 1.1 @4a48, complex64: 2.5 1 @235c, float32: 0.63 0.5 @5a66, float64: 0.5 0.44 @c8a9}
            values/whole-range: {complex128: 1.9 0.39 @12de, complex64: 2.5 0.39 @4d1e, float32: 0.68 0.43 @a04a, float64: 0.5 0.42 @3d58}
        cases:
          dynamic:
            complex128: 06282 06a3e 10d38 135aa 1594d 15e44 1e37e 1f3a2 20b6e 22eb0 277d9 2ecee 385db 3a457 3fb21 53ac5 60962 63c9d 6dfe9 6f755 715c9 7f503 807ca 80dd1 83116 8b03b 8b0f3 8fe22 9268f 95e78 9e22d 9fdf5 a0290 af1c0 b56e1 b902b bb645 c18ec c1f45 d8487 dbeb7 dedc3 def19 e1476 e1b0d e230a e8e70 ed2cd ef3d5 f66fb f7a99 f9c82 fb609
            complex64: 051e1 0aa16 0dccb 12e5c 1635b 1878d 19e1b 1cd51 21827 221c5 24342 31453 31a04 31e0f 343c9 38d54 45295 47957 5d471 67c51 68d7e 6ceb7 6d456 6e4e3 705b4 70fab 79a8d 7c364 7c415 7d683 7f030 84136 84cb5 9552d 999cd 9c84b 9d31e 9dbb8 9fd74 a0393 aad74 b48f5 b71ed b7be6 b8b83 c6915 d5adb d9279 ecddf f0693 f79f7 fe16e fe8b3
            float32: 03c6e 063c1 075f7 199b2 1ad9c 1c769 1cc70 24575 25a13 2b0b7 35974 37819 3795a 38c3c 3e56e 3e99c 3f6c4 4370e 46c9c 4a788 54459 5787c 5b16a 5cb59 5e93e 5f776 5fb95 6bba0 6c030 6d695 7422f 74cc1 76881 77148 77c86 7e57d 822e1 82793 85e08 8a804 8ff7d 935ae 9bdb9 a22ff a3703 a71a6 a74c8 a8c5c afe3f b5f52 ba3b9 bd893 bf073 bf1f8 c2449 c2fba c46cf c7997 cb091 cef82 e09a2 e5c15 e727d f2d9a f34e4
            float64: 0be84 0d050 170cc 18543 19d16 2187d 21b47 2e321 3500b 3506c 3d7bd 3f8c3 400a7 4831f 4ec32 53b80 59f6d 5efeb 5fce9 6167e 6337c 6894d 6cf80 75258 7dfb2 7ec56 81aab 83005 841d2 88b07 8f06d 9e05c a1c28 a641c a6ed7 a89bc b4731 b5b08 b8ee2 be3bb bf39c bf722 c5ddb c86c9 c9304 ceb4c d03aa d0461 d0523 d131d d8353 d98e2 dad28 dad33 db1e4 e04a3 e1e50 e3a6f e63fe ec5cd ee541 f7f06 fd6fe
          static to_static:
            complex128: 06a3e 10d38 15e44 1f3a2 22eb0 2ecee 34051 50023 60962 807ca 80dd1 8b0f3 8fe22 95e78 9d4e9 9e22d a0290 b4a92 b56e1 c1f45 c254e dbeb7 def19 e1b0d e8e70 ed2cd ef3d5 f9c82 fb8a1
            complex64: 051e1 0aa16 1139c 12e5c 1878d 21d92 24342 31e0f 343c9 38d54 3e7f3 43a81 45295 67c51 6ceb7 70fab 79a8d 7c364 7d683 7f030 999cd 9c84b 9fd74 b48f5 b8b83 d5adb f0693 fe8b3
            float32: 063c1 199b2 1ad9c 1cc70 2b0b7 327ea 37819 3795a 38c3c 3e56e 4a788 5787c 5cb59 5fb95 67d62 6a6ac 6bba0 6d695 7422f 77148 77c86 80af0 8a804 9bdb9 a22ff a3703 a71a6 a74c8 a8c5c aecfe b5f52 bf073 bf1f8 c2449 c2fba c7997 e09a2 f34e4 fb1c7
            float64: 18543 21b47 3103f 323f4 3500b 35a9d 36860 3f8c3 4831f 4ec32 5efeb 6167e 6cf80 75258 7dfb2 7ec56 841d2 992a2 9e05c a1c28 a641c a89bc b8ee2 be3bb bf39c bf722 c5ddb d03aa d0461 d0523 d131d d8353 d98e2 dad33 e04a3 e1e50 e63fe ec5cd f51d0
        failing:
          gradient/drawn-grad-out: {dynamic: {complex128: '@c870b37a q1YyU7KKjo7VqVaqADIMjQ11DHWUDIAgLc3AEIQNkACMjy6Hrg6fGDZxXADZPkLmY3MPuXYR0k/IPfjsxRd2uOwlJayxmYHNPHxxCxNTiq2NrQUA', complex64: '@7ba20d9b q1YyU7KKjo7VqVaqADIMjQ11DHWUDLCAtDQDQxDGJodLPSXy1ALk2DNY3E4r+3HpV4qtja0FAA=='}}
          gradient/whole-range: {dynamic static to_static: {complex128: '@933415c1 q1YyULKKjo7VqVaqADIMjQ11DHWUDIAgLc3AEIQNkACMjy6Hrg6fGDZxXADZPkLmY3MPuXYR0k/IPfjsxRd2uOwlJayxmYHNPHxxCxNTiq2NrQUA', complex64: '@bf4a86fb q1YyULKKjo7VqVaqADIMjQ11DHWUDLCAtDQDQxDGJodLPSXy1ALk2DNY3E4r+3HpV4qtja0FAA=='}}
          structure-gradient/large: {dynamic: {complex128: '@92a5143d q1YyVLKKjo7VqVaqADKMDY0MdAx1lAyAIC3NwBAbjQxwiWETJ6SPWPW49BJjJj41SrG1sTpKRqDgUCovys9LVwKGCkjI0ACLGEqwmZobmxrCwo0Yt8DCiJRwwqYemzypYUsIEDIPFG61AA==', complex64: '@a1281879 q1YyULKKjlYqL8rPS1eK1amujdVRMgIJAdlKFUCGiYGBgY6hjpIBFKSlGRiCsMEQBMS6G6ZOKRYUHOaYIWRogBxEpuYmqGFES7cNFMDlPlAY1QIA'}}
          structure-gradient/small: {dynamic: {complex128: '@51783d70 q1YyULKKjlYqL8rPS1eK1amujdVRMsYUMsEUMgMJAdlKFUCGmYmBjqGOUlqagaEBFCCz8QGYOhCNSw8hOWLEcNlHrDtxAaXY2thaAA==', complex64: '@6651f523 q1YyVrKKjo7VqVaqADIMjXQMdZQMCIC0NANDpdjaWB0lM5BmpfKi/Lx0JaAZtbG1AA=='}, static to_static: {complex128: '@6812e85c q1YyULKKjo7VqVaqADLMTAx0DHWU0tIMDA2gAJmND8DUgWhcegjJESOGyz5i3YkLKMXWxtYCAA==', complex64: '@dc95cbdc q1YyULKKjo7VqVaqADLMzSx0DHWUDKAgLc3AUCm2NrYWAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: c232ec5bd167, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.3 0.72 @427a, complex64: 1.2 0.66 @28bc}
            scalar-path/moderate: {complex128: 2.2 1.4 @2763, complex64: 2.2 1.2 @2158, float16: 0.49 0.46 @3b28, float32: 0.84 0.66 @6036, float64: 0.49 0.4 @f181}
            scalar-path/special: {float16: 0.21 0.21 @7641, float32: 0.35 0.35 @3219, float64: 0.28 0.28 @ef7b}
            scalar-path/tails: {complex128: 1.6 0.94 @116e, complex64: 2.4 1.2 @7fd2, float16: 0.49 0.45 @2078, float32: 0.9 0.58 @8f76, float64: 0.48 0.43 @22df}
            scalar-path/whole-range: {complex128: 1.3 0.44 @6fef, complex64: 1.3 0.7 @3b27, float16: 0.49 0.43 @0dcf, float32: 0.76 0.52 @4119, float64: 0.48 0.37 @3e7e}
            special-values/special: {float16: 0.21 0.21 @9ac5, float32: 0.35 0.35 @93e7, float64: 0.28 0.28 @91f1}
            values/landmarks: {complex128: 2.2 0.76 @35f0, complex64: 2.7 0.9 @9127, float16: 0.5 0.46 @23cf, float32: 1.2 0.57 @a15e, float64: 0.49 0.42 @8fd5}
            values/many-turns: {complex128: 2.9 1.1 @8b79, complex64: 2.5 1 @9f88, float16: 0.5 0.45 @122d, float32: 1.6 0.68 @9bc4, float64: 0.5 0.45 @2279}
            values/moderate: {complex128: 3.1 1.1 @4fe2, complex64: 3.1 1 @a22c, float16: 0.5 0.45 @0e5f, float32: 0.92 0.71 @1ab7, float64: 0.5 0.45 @4507}
            values/near-one: {complex128: 2.2 0.97 @ce6a, complex64: 2.2 0.96 @f80f, float16: 0.5 0.47 @dcfc, float32: 0.81 0.47 @4aa0, float64: 0.51 0.44 @6f0d}
            values/overflow-edge: {complex128: 1.8 1 @0255, complex64: 1.8 1 @8c5f, float16: 0.5 0.46 @fdf4, float32: 1.1 0.68 @4ae7, float64: 0.49 0.45 @ca77}
            values/roots: {complex128: 2 0.85 @bc29, complex64: 2.5 0.81 @4e36, float16: 0.5 0.45 @f3dc, float32: 1.9 1 @8d85, float64: 0.5 0.44 @b772}
            values/small: {complex128: 1.6 0.74 @6b33, complex64: 2.3 0.75 @38f5, float16: 0.5 0.36 @aeed, float32: 0.89 0.39 @f850, float64: 0.5 0.37 @d439}
            values/subnormal: {complex128: 1.3e-23 1.3e-26 @9493, complex64: 2.5e-32 6.2e-33 @b269, float16: 1.1e-06 1.6e-07 @f45e, float32: 0 0 @c7c1, float64: 0 0 @b0c6}
            values/tails: {complex128: 4 0.94 @0913, complex64: 3.6 1.3 @5753, float16: 0.5 0.45 @cbd9, float32: 0.9 0.64 @c55f, float64: 0.51 0.44 @e307}
            values/typical: {complex128: 2.4 1.2 @55fd, complex64: 2.8 1.1 @f296, float16: 0.49 0.43 @074f, float32: 0.8 0.68 @668e, float64: 0.5 0.45 @f838}
            values/unit: {complex128: 2.2 1.1 @4a48, complex64: 2.5 1 @235c, float16: 0.5 0.47 @2d9e, float32: 1 0.65 @5a66, float64: 0.5 0.44 @c8a9}
            values/whole-range: {complex128: 1.9 0.39 @12de, complex64: 2.5 0.39 @4d1e, float16: 0.5 0.43 @f6b4, float32: 1.1 0.53 @a04a, float64: 0.5 0.42 @3d58}
        cases:
          eager:
            complex128: 06282 06a3e 10d38 135aa 1594d 15e44 1e37e 1f3a2 20b6e 22eb0 277d9 2ecee 385db 3a457 3fb21 53ac5 63c9d 6dfe9 6f755 715c9 7f503 807ca 80dd1 83116 8b03b 8b0f3 8fe22 9268f 95e78 9e22d 9fdf5 a0290 af1c0 b56e1 b902b bb645 c18ec c1f45 d8487 dbeb7 dedc3 def19 e1476 e1b0d e230a e8e70 ed2cd ef3d5 f66fb f7a99 f9c82 fb609
            complex64: 051e1 0aa16 0dccb 12e5c 1635b 1878d 19e1b 1cd51 21827 221c5 24342 31453 31a04 31e0f 343c9 38d54 45295 47957 5d471 67c51 68d7e 6ceb7 6d456 6e4e3 705b4 70fab 79a8d 7c364 7c415 7d683 7f030 84136 84cb5 9552d 999cd 9c84b 9d31e 9dbb8 a0393 aad74 b48f5 b71ed b7be6 b8b83 c6915 d5adb d9279 ecddf f0693 f79f7 fe16e fe8b3
            float16: 16fe1 1823e 37078 37dee 4367a 46f6a 4b5a3 52b4d 53663 55b71 595aa 5d3a7 63bc1 6a9b3 73123 90571 90f4f 91a67 97f46 99f70 ab4a5 abfe4 b09fc b3538 b8644 bd633 bf334 c6cc1 cbb4f cca58 cd36f cd728 d064b d75e9 def48 eba41
            float32: 03c6e 063c1 075f7 199b2 1ad9c 1c769 1cc70 24575 25a13 2b0b7 35974 37819 3795a 38c3c 3e56e 3e99c 3f6c4 4370e 46c9c 4a788 54459 5787c 5b16a 5cb59 5e93e 5f776 5fb95 6bba0 6c030 6d695 7422f 74cc1 76881 77148 77c86 7e57d 822e1 82793 85e08 8a804 8ff7d 935ae 9bdb9 a22ff a3703 a71a6 a74c8 a8c5c afe3f b5f52 ba3b9 bd893 bf073 bf1f8 c2449 c2fba c46cf c7997 cb091 cef82 e09a2 e5c15 e727d f2d9a f34e4
            float64: 0be84 0d050 170cc 18543 19d16 2187d 21b47 2e321 3500b 3506c 3d7bd 3f8c3 400a7 4831f 4ec32 53b80 59f6d 5efeb 5fce9 6167e 6337c 6894d 6cf80 75258 7dfb2 7ec56 81aab 83005 841d2 88b07 8f06d 9e05c a1c28 a641c a6ed7 a89bc b4731 b5b08 b8ee2 be3bb bf39c bf722 c5ddb c86c9 c9304 ceb4c d03aa d0461 d0523 d131d d8353 d98e2 dad28 dad33 db1e4 e04a3 e1e50 e3a6f e63fe ee541 f7f06 fd6fe
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: c232ec5bd167, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient gradient-tails signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.3 0.72 @427a, complex64: 1.2 0.66 @28bc}
            every-gradient/typical: {complex128: 4 3.4 scaled @06e6, complex64: 6.7 4 scaled @63fe}
            forward-mode/moderate: {complex128: 5 3.3 scaled @4b2c, complex64: 5 3.4 scaled @ceb9, float32: 5.6 2.8 scaled @cbae, float64: 3.7 2.4 scaled @9676}
            forward-mode/small: {complex128: 4.1 2.4 scaled @04b5, complex64: 4 2.6 scaled @ad3e, float32: 4.8 2.5 scaled @1036, float64: 3 2 scaled @5ee3}
            forward-mode/tails: {complex128: 5.2 3.4 scaled @dd9a, complex64: 5.4 3.4 scaled @4ba1, float32: 5.8 2.9 scaled @8553, float64: 3.7 2.4 scaled @7102}
            forward-mode/typical: {complex128: 4 3.4 scaled @3adf, complex64: 6.7 4 scaled @ab2a, float32: 3.8 2.9 scaled @19fa, float64: 3.1 2.3 scaled @359b}
            forward-mode/whole-range: {complex128: 2.5 0.8 scaled @a1fd, complex64: 2.6 1.7 scaled @9bcc, float32: 2.4 2 scaled @25fb, float64: 2.7 7.7e-31 scaled @1c04}
            forward-twice/moderate: {complex128: 7.9 5.1 scaled @c270, complex64: 7.3 5 scaled @ea94, float32: 7.6 5 scaled @8112, float64: 5.9 4 scaled @725d}
            forward-twice/small: {complex128: 6.2 3.7 scaled @e211, complex64: 5.6 3.9 scaled @62ab, float32: 7.4 4 scaled @b028, float64: 4.5 3.1 scaled @4239}
            forward-twice/tails: {complex128: 7.4 5.3 scaled @ceac, complex64: 7.5 5.5 scaled @ff53, float32: 8.2 4.5 scaled @1996, float64: 6.5 3.6 scaled @d617}
            forward-twice/typical: {complex128: 6.3 5.3 scaled @7c26, complex64: 7.1 6.6 scaled @f956, float32: 6.6 4.6 scaled @ded5, float64: 4.4 3.6 scaled @432f}
            gradient-tails/landmarks: {float32: 4.4 2.9 scaled @344e, float64: 3.5 2.3 scaled @7015}
            gradient-tails/moderate: {float32: 5.6 2.8 scaled @3a52, float64: 3.7 2.4 scaled @7c4c}
            gradient-tails/near-one: {float32: 5.2 2.8 scaled @c8fb, float64: 3.1 2.1 scaled @e9c7}
            gradient-tails/small: {float32: 4.8 2.5 scaled @2945, float64: 3 2 scaled @75eb}
            gradient-tails/tails: {float32: 5.8 2.9 scaled @9a3b, float64: 3.7 2.4 scaled @6bfa}
            gradient-tails/typical: {float32: 3.8 2.9 scaled @3f7d, float64: 3.1 2.3 scaled @40e4}
            gradient-tails/unit: {float32: 4.7 3 scaled @b58a, float64: 3.1 2.3 scaled @87a8}
            gradient-tails/whole-range: {float32: 2.4 2 scaled @d61e, float64: 2.7 0 scaled @e45e}
            gradient/landmarks: {complex128: 4.1 2.5 scaled @0870, complex64: 3.5 2.3 scaled @62e4, float32: 4.4 2.9 scaled @344e, float64: 3.5 2.3 scaled @7015}
            gradient/moderate: {complex128: 5 3.3 scaled @91a8, complex64: 5 3.4 scaled @f1cc, float32: 5.6 2.8 scaled @3a52, float64: 3.7 2.4 scaled @7c4c}
            gradient/near-one: {complex128: 5.6 2.6 scaled @b45d, complex64: 5.3 2.9 scaled @7cf0, float32: 5.2 2.8 scaled @c8fb, float64: 3.1 2.1 scaled @e9c7}
            gradient/small: {complex128: 4.1 2.4 scaled @fe0f, complex64: 4 2.6 scaled @eb46, float32: 4.8 2.5 scaled @2945, float64: 3 2 scaled @75eb}
            gradient/tails: {complex128: 5.2 3.4 scaled @81df, complex64: 5.4 3.4 scaled @3278, float32: 5.8 2.9 scaled @9a3b, float64: 3.7 2.4 scaled @6bfa}
            gradient/typical: {complex128: 4 3.4 scaled @2583, complex64: 6.7 4 scaled @9c9a, float32: 3.8 2.9 scaled @3f7d, float64: 3.1 2.3 scaled @40e4}
            gradient/unit: {complex128: 6.6 3.4 scaled @7741, complex64: 6 3.2 scaled @3792, float32: 4.7 3 scaled @b58a, float64: 3.1 2.3 scaled @87a8}
            gradient/whole-range: {complex128: 2 2.1e-63 scaled @9334, complex64: 2.4 1.3 scaled @bf4a, float32: 2.4 2 scaled @d61e, float64: 2.7 0 scaled @e45e}
            half-gradient/landmarks: {bfloat16: 2.4 1.4 @8479, float16: 1.8 1.2 @6ecf}
            half-gradient/moderate: {bfloat16: 2.3 1.4 @2619, float16: 2.1 1.5 @da96}
            half-gradient/near-one: {bfloat16: 2.5 1.5 @29cd, float16: 2.8 1.7 @b25e}
            half-gradient/small: {bfloat16: 1.5 0.94 @2eb7, float16: 1.5 0.94 @f346}
            half-gradient/tails: {bfloat16: 2.7 1.4 @681b, float16: 2.1 1.4 @9dfb}
            half-gradient/typical: {bfloat16: 1.6 1.3 @4f8f, float16: 2.1 1.7 @2bb7}
            half-gradient/unit: {bfloat16: 2.1 1.3 @34e7, float16: 2 1.4 @decb}
            half-gradient/whole-range: {bfloat16: 2.2 0.8 @972a, float16: 2.4 1.2 @539b}
            scalar-path/moderate: {bfloat16: 0.48 0.43 @5a48, complex128: 2.2 1.4 @2763, complex64: 2.2 1.2 @2158, float16: 0.49 0.46 @3b28, float32: 0.51 0.47 @6036, float64: 0.49 0.4 @f181}
            scalar-path/special: {bfloat16: 0.35 0.35 @8d13, float16: 0.21 0.21 @7641, float32: 0.35 0.35 @3219, float64: 0.28 0.28 @ef7b}
            scalar-path/tails: {bfloat16: 0.49 0.45 @a123, complex128: 1.6 0.94 @116e, complex64: 2.4 1.2 @7fd2, float16: 0.49 0.45 @2078, float32: 0.59 0.5 @8f76, float64: 0.48 0.43 @22df}
            scalar-path/whole-range: {bfloat16: 0.5 0.45 @4952, complex128: 1.3 0.44 @6fef, complex64: 1.3 0.7 @3b27, float16: 0.49 0.43 @0dcf, float32: 0.52 0.39 @4119, float64: 0.48 0.37 @3e7e}
            second-derivative/moderate: {complex128: 8.2 5.3 scaled @f036, complex64: 7.2 4.9 scaled @e348, float32: 7.5 4.7 scaled @201c, float64: 6.9 3.7 scaled @b3ae}
            second-derivative/small: {complex128: 6.2 3.7 scaled @2293, complex64: 6.1 3.9 scaled @b56e, float32: 6.8 3.9 scaled @352b, float64: 5.2 3.1 scaled @7b3c}
            second-derivative/tails: {complex128: 7.8 5.1 scaled @8d56, complex64: 6.9 5.1 scaled @bd0c, float32: 8.2 4.5 scaled @13fa, float64: 5.6 3.2 scaled @033a}
            second-derivative/typical: {complex128: 6.2 4.9 scaled @e363, complex64: 8.8 6.7 scaled @d7dd, float32: 6.6 4.4 scaled @0418, float64: 6.3 3.7 scaled @59e1}
            special-values/special: {bfloat16: 0.35 0.35 @d786, float16: 0.21 0.21 @9ac5, float32: 0.35 0.35 @93e7, float64: 0.28 0.28 @91f1}
            values/landmarks: {bfloat16: 0.49 0.44 @8c5b, complex128: 2.2 0.76 @35f0, complex64: 2.7 0.9 @9127, float16: 0.5 0.46 @23cf, float32: 1.6 0.95 @a15e, float64: 0.49 0.42 @8fd5}
            values/many-turns: {bfloat16: 0.5 0.44 @84ac, complex128: 2.9 1.1 @8b79, complex64: 2.5 1 @9f88, float16: 0.5 0.45 @122d, float32: 2.3 0.99 @9bc4, float64: 0.5 0.45 @2279}
            values/moderate: {bfloat16: 0.5 0.43 @1ec3, complex128: 3.1 1.1 @4fe2, complex64: 3.1 1 @a22c, float16: 0.5 0.45 @0e5f, float32: 2.8 1.2 @1ab7, float64: 0.5 0.45 @4507}
            values/near-one: {bfloat16: 0.5 0.43 @a19e, complex128: 2.2 0.97 @ce6a, complex64: 2.2 0.96 @f80f, float16: 0.5 0.47 @dcfc, float32: 1.9 1.3 @4aa0, float64: 0.49 0.44 @6f0d}
            values/overflow-edge: {bfloat16: 0.49 0.4 @457f, complex128: 1.8 1 @0255, complex64: 1.8 1 @8c5f, float16: 0.5 0.46 @fdf4, float32: 1.6 1 @4ae7, float64: 0.49 0.45 @ca77}
            values/roots: {bfloat16: 0.5 0.45 @91c8, complex128: 2 0.85 @bc29, complex64: 2.5 0.81 @4e36, float16: 0.5 0.45 @f3dc, float32: 1.1 0.64 @8d85, float64: 0.68 0.44 @b772}
            values/small: {bfloat16: 0.5 0.3 @a558, complex128: 1.6 0.74 @6b33, complex64: 2.3 0.75 @38f5, float16: 0.5 0.36 @aeed, float32: 1.2 0.49 @f850, float64: 0.5 0.37 @d439}
            values/subnormal: {float16: 1.1e-06 1.6e-07 @f45e}
            values/tails: {bfloat16: 0.5 0.45 @d257, complex128: 4 0.94 @0913, complex64: 3.6 1.3 @5753, float16: 0.5 0.45 @cbd9, float32: 2 1.1 @c55f, float64: 0.49 0.44 @e307}
            values/typical: {bfloat16: 0.49 0.38 @e765, complex128: 2.4 1.2 @55fd, complex64: 2.8 1.1 @f296, float16: 0.49 0.43 @074f, float32: 1.5 0.68 @668e, float64: 0.5 0.45 @f838}
            values/unit: {bfloat16: 0.5 0.42 @ddd8, complex128: 2.2 1.1 @4a48, complex64: 2.5 1 @235c, float16: 0.5 0.47 @2d9e, float32: 1.8 0.87 @5a66, float64: 0.5 0.44 @c8a9}
            values/whole-range: {bfloat16: 0.5 0.42 @2fc8, complex128: 1.9 0.39 @12de, complex64: 2.5 0.39 @4d1e, float16: 0.5 0.43 @f6b4, float32: 1.9 0.85 @a04a, float64: 0.5 0.42 @3d58}
          tf.function:
            gradient-tails/landmarks: {float32: 4.4 2.9 scaled @344e, float64: 3.5 2.3 scaled @7015}
            gradient-tails/moderate: {float32: 5.6 2.8 scaled @3a52, float64: 3.7 2.4 scaled @7c4c}
            gradient-tails/near-one: {float32: 5.2 2.8 scaled @c8fb, float64: 3.1 2.1 scaled @e9c7}
            gradient-tails/small: {float32: 4.8 2.5 scaled @2945, float64: 3 2 scaled @75eb}
            gradient-tails/tails: {float32: 5.8 2.9 scaled @9a3b, float64: 3.7 2.4 scaled @6bfa}
            gradient-tails/typical: {float32: 3.8 2.9 scaled @3f7d, float64: 3.1 2.3 scaled @40e4}
            gradient-tails/unit: {float32: 4.7 3 scaled @b58a, float64: 3.1 2.3 scaled @87a8}
            gradient-tails/whole-range: {float32: 2.4 2 scaled @d61e, float64: 2.7 0 scaled @e45e}
            gradient/landmarks: {complex128: 4.1 2.5 scaled @0870, complex64: 3.5 2.3 scaled @62e4, float32: 4.4 2.9 scaled @344e, float64: 3.5 2.3 scaled @7015}
            gradient/moderate: {complex128: 5 3.3 scaled @91a8, complex64: 5 3.4 scaled @f1cc, float32: 5.6 2.8 scaled @3a52, float64: 3.7 2.4 scaled @7c4c}
            gradient/near-one: {complex128: 5.6 2.6 scaled @b45d, complex64: 5.3 2.9 scaled @7cf0, float32: 5.2 2.8 scaled @c8fb, float64: 3.1 2.1 scaled @e9c7}
            gradient/small: {complex128: 4.1 2.4 scaled @fe0f, complex64: 4 2.6 scaled @eb46, float32: 4.8 2.5 scaled @2945, float64: 3 2 scaled @75eb}
            gradient/tails: {complex128: 5.2 3.4 scaled @81df, complex64: 5.4 3.4 scaled @3278, float32: 5.8 2.9 scaled @9a3b, float64: 3.7 2.4 scaled @6bfa}
            gradient/typical: {complex128: 4 3.4 scaled @2583, complex64: 6.7 4 scaled @9c9a, float32: 3.8 2.9 scaled @3f7d, float64: 3.1 2.3 scaled @40e4}
            gradient/unit: {complex128: 6.6 3.4 scaled @7741, complex64: 6 3.2 scaled @3792, float32: 4.7 3 scaled @b58a, float64: 3.1 2.3 scaled @87a8}
            gradient/whole-range: {complex128: 2 2.1e-63 scaled @9334, complex64: 2.4 1.3 scaled @bf4a, float32: 2.4 2 scaled @d61e, float64: 2.7 0 scaled @e45e}
            special-values/special: {bfloat16: 0.35 0.35 @d786, float16: 0.21 0.21 @9ac5, float32: 0.35 0.35 @93e7, float64: 0.28 0.28 @91f1}
            values/landmarks: {bfloat16: 0.49 0.44 @8c5b, complex128: 2.2 0.76 @35f0, complex64: 2.7 0.9 @9127, float16: 0.5 0.46 @23cf, float32: 1.6 0.95 @a15e, float64: 0.49 0.42 @8fd5}
            values/many-turns: {bfloat16: 0.5 0.44 @84ac, complex128: 2.9 1.1 @8b79, complex64: 2.5 1 @9f88, float16: 0.5 0.45 @122d, float32: 2.3 0.99 @9bc4, float64: 0.5 0.45 @2279}
            values/moderate: {bfloat16: 0.5 0.43 @1ec3, complex128: 3.1 1.1 @4fe2, complex64: 3.1 1 @a22c, float16: 0.5 0.45 @0e5f, float32: 2.8 1.2 @1ab7, float64: 0.5 0.45 @4507}
            values/near-one: {bfloat16: 0.5 0.43 @a19e, complex128: 2.2 0.97 @ce6a, complex64: 2.2 0.96 @f80f, float16: 0.5 0.47 @dcfc, float32: 1.9 1.3 @4aa0, float64: 0.49 0.44 @6f0d}
            values/overflow-edge: {bfloat16: 0.49 0.4 @457f, complex128: 1.8 1 @0255, complex64: 1.8 1 @8c5f, float16: 0.5 0.46 @fdf4, float32: 1.6 1 @4ae7, float64: 0.49 0.45 @ca77}
            values/roots: {bfloat16: 0.5 0.45 @91c8, complex128: 2 0.85 @bc29, complex64: 2.5 0.81 @4e36, float16: 0.5 0.45 @f3dc, float32: 1.1 0.64 @8d85, float64: 0.68 0.44 @b772}
            values/small: {bfloat16: 0.5 0.3 @a558, complex128: 1.6 0.74 @6b33, complex64: 2.3 0.75 @38f5, float16: 0.5 0.36 @aeed, float32: 1.2 0.49 @f850, float64: 0.5 0.37 @d439}
            values/subnormal: {float16: 1.1e-06 1.6e-07 @f45e}
            values/tails: {bfloat16: 0.5 0.45 @d257, complex128: 4 0.94 @0913, complex64: 3.6 1.3 @5753, float16: 0.5 0.45 @cbd9, float32: 2 1.1 @c55f, float64: 0.49 0.44 @e307}
            values/typical: {bfloat16: 0.49 0.38 @e765, complex128: 2.4 1.2 @55fd, complex64: 2.8 1.1 @f296, float16: 0.49 0.43 @074f, float32: 1.5 0.68 @668e, float64: 0.5 0.45 @f838}
            values/unit: {bfloat16: 0.5 0.42 @ddd8, complex128: 2.2 1.1 @4a48, complex64: 2.5 1 @235c, float16: 0.5 0.47 @2d9e, float32: 1.8 0.87 @5a66, float64: 0.5 0.44 @c8a9}
            values/whole-range: {bfloat16: 0.5 0.42 @2fc8, complex128: 1.9 0.39 @12de, complex64: 2.5 0.39 @4d1e, float16: 0.5 0.43 @f6b4, float32: 1.9 0.85 @a04a, float64: 0.5 0.42 @3d58}
        cases:
          eager:
            bfloat16: 21953 26d35 2ca02 3415d 35d48 3a5f9 3b47f 3bbfa 3ee3a 3f245 3fc42 46d35 5e981 642d5 6778d 6852c 6ec51 81cc5 850a9 9212a 9533a 966ae 98454 a0ac9 a5a7a b6336 bc434 bd60f d3f65 d4a6b f2d82 f7280 f839b fa9f6 fcb44 fd10e
            complex128: 06282 06a3e 10d38 135aa 1594d 15e44 1e37e 1f3a2 20b6e 22eb0 277d9 2ecee 385db 3a457 3fb21 53ac5 63c9d 6dfe9 6f755 715c9 7f503 807ca 80dd1 83116 8b03b 8b0f3 8fe22 9268f 95e78 9e22d 9fdf5 a0290 af1c0 b56e1 b902b bb645 c18ec c1f45 d8487 dbeb7 dedc3 def19 e1476 e1b0d e230a e8e70 ed2cd ef3d5 f66fb f7a99 f9c82 fb609
            complex64: 051e1 0aa16 0dccb 12e5c 1635b 1878d 19e1b 1cd51 21827 221c5 24342 31453 31a04 31e0f 343c9 38d54 45295 47957 5d471 67c51 68d7e 6ceb7 6d456 6e4e3 705b4 70fab 79a8d 7c364 7c415 7d683 7f030 84136 84cb5 9552d 999cd 9c84b 9d31e 9dbb8 a0393 aad74 b48f5 b71ed b7be6 b8b83 c6915 d5adb d9279 ecddf f0693 f79f7 fe16e fe8b3
            float16: 16fe1 1823e 37078 37dee 4367a 46f6a 4b5a3 52b4d 53663 55b71 595aa 5d3a7 63bc1 6a9b3 73123 90571 90f4f 91a67 97f46 99f70 ab4a5 abfe4 b09fc b3538 b8644 bd633 bf334 c6cc1 cbb4f cca58 cd36f cd728 d064b d75e9 def48 eba41
            float32: 03c6e 063c1 075f7 199b2 1ad9c 1c769 1cc70 24575 25a13 2b0b7 35974 37819 3795a 38c3c 3e56e 3e99c 3f6c4 4370e 46c9c 4a788 54459 5787c 5b16a 5cb59 5e93e 5f776 5fb95 6bba0 6c030 6d695 7422f 74cc1 76881 77148 77c86 7e57d 822e1 82793 85e08 8a804 8ff7d 935ae 9bdb9 a22ff a3703 a71a6 a74c8 a8c5c afe3f b5f52 ba3b9 bd893 bf073 bf1f8 c2449 c2fba c46cf c7997 cb091 cef82 e09a2 e5c15 e727d f2d9a f34e4
            float64: 0be84 0d050 170cc 18543 19d16 2187d 21b47 2e321 3500b 3506c 3d7bd 3f8c3 400a7 4831f 4ec32 53b80 59f6d 5efeb 5fce9 6167e 6337c 6894d 6cf80 75258 7dfb2 7ec56 81aab 83005 841d2 88b07 8f06d 9e05c a1c28 a641c a6ed7 a89bc b4731 b5b08 b8ee2 be3bb bf39c bf722 c5ddb c86c9 c9304 ceb4c d03aa d0461 d0523 d131d d8353 d98e2 dad28 dad33 db1e4 e04a3 e1e50 e3a6f e63fe ee541 f7f06 fd6fe
          tf.function:
            bfloat16: 2ca02 35d48 35d68 3a5f9 3b47f 3ee3a 3fc42 50d73 5e981 6778d 9533a 98454 a0ac9 a5a7a bc434 cc628 f2d82 f839b fd10e
            complex128: 06a3e 10d38 15e44 1f3a2 22eb0 2ecee 34051 50023 807ca 80dd1 8b0f3 8fe22 95e78 9d4e9 9e22d a0290 b4a92 b56e1 c1f45 c254e dbeb7 def19 e1b0d e8e70 ed2cd ef3d5 f9c82 fb8a1
            complex64: 051e1 0aa16 1139c 12e5c 1878d 21d92 24342 31e0f 343c9 38d54 3e7f3 43a81 45295 67c51 6ceb7 70fab 79a8d 7c364 7d683 7f030 999cd 9c84b b48f5 b8b83 d5adb f0693 fe8b3
            float16: 16fe1 4367a 52b4d 55b71 5d3a7 6a9b3 765bc 91a67 99f70 b09fc b8644 bf0c7 bf334 c6cc1 cd728 d064b d75e9 def48 eff15
            float32: 063c1 199b2 1ad9c 1cc70 2b0b7 327ea 37819 3795a 38c3c 3e56e 4a788 5787c 5cb59 5fb95 67d62 6a6ac 6bba0 6d695 7422f 77148 77c86 80af0 9bdb9 a22ff a3703 a71a6 a74c8 a8c5c aecfe b5f52 bf073 bf1f8 c2449 c2fba c7997 e09a2 f34e4 fb1c7
            float64: 18543 21b47 3103f 323f4 3500b 35a9d 36860 3f8c3 4831f 4ec32 5efeb 6167e 6cf80 75258 7dfb2 7ec56 841d2 992a2 9e05c a1c28 a641c a89bc b8ee2 be3bb bf39c bf722 c5ddb d03aa d0461 d0523 d131d d8353 d98e2 dad33 e04a3 e1e50 e63fe f51d0
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c232ec5bd167, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient gradient-tails scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient gradient-tails graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.3 0.72 @427a, complex64: 1.2 0.66 @28bc}
            every-gradient/typical: {complex128: 5.2 3.1 scaled @06e6, complex64: 3.2 2.4 scaled @63fe}
            forward-mode/moderate: {complex128: 22 20 scaled @4b2c, complex64: 24 19 scaled @ceb9, float32: 2.6 1.4 scaled @cbae, float64: 2.3 1.6 scaled @9676}
            forward-mode/small: {complex128: 1 0.75 scaled @04b5, complex64: 0.99 0.61 scaled @ad3e, float32: 0.99 0.8 scaled @1036, float64: 0.99 0.81 scaled @5ee3}
            forward-mode/tails: {complex128: 27 18 scaled @dd9a, complex64: 31 20 scaled @4ba1, float32: 2 1.3 scaled @8553, float64: 2.3 1.6 scaled @7102}
            forward-mode/typical: {complex128: 5.2 3.1 scaled @3adf, complex64: 3.2 2.4 scaled @ab2a, float32: 1.1 0.9 scaled @19fa, float64: 2.1 1.6 scaled @359b}
            forward-mode/whole-range: {complex128: 4.3 1.2 scaled @a1fd, complex64: 4.4 0.73 scaled @9bcc, float32: 1.4 0.69 scaled @25fb, float64: 0.7 7.7e-31 scaled @1c04}
            forward-twice/moderate: {complex128: 110 66 scaled @c270, complex64: 110 81 scaled @ea94, float32: 3.7 2.2 scaled @8112, float64: 4 2.2 scaled @725d}
            forward-twice/small: {complex128: 3.3 2.2 scaled @e211, complex64: 2.7 1.6 scaled @62ab, float32: 1.8 1 scaled @b028, float64: 2.5 1.5 scaled @4239}
            forward-twice/tails: {complex128: 120 68 scaled @ceac, complex64: 130 52 scaled @ff53, float32: 3 2.2 scaled @1996, float64: 3.4 2.2 scaled @d617}
            forward-twice/typical: {complex128: 7.2 3.6 scaled @7c26, complex64: 4.8 3.4 scaled @f956, float32: 2 1.6 scaled @ded5, float64: 2.6 1.8 scaled @432f}
            gradient-tails/landmarks: {float32: 2.6 0.98 scaled @344e, float64: 2.2 0.95 scaled @7015}
            gradient-tails/moderate: {float32: 2.6 1.4 scaled @3a52, float64: 2.3 1.6 scaled @7c4c}
            gradient-tails/near-one: {float32: 2.1 0.98 scaled @c8fb, float64: 2.3 1.5 scaled @e9c7}
            gradient-tails/small: {float32: 0.99 0.8 scaled @2945, float64: 0.99 0.81 scaled @75eb}
            gradient-tails/tails: {float32: 2 1.3 scaled @9a3b, float64: 2.3 1.6 scaled @6bfa}
            gradient-tails/typical: {float32: 1.1 0.9 scaled @3f7d, float64: 2.1 1.6 scaled @40e4}
            gradient-tails/unit: {float32: 2 1.1 scaled @b58a, float64: 2.3 1.4 scaled @87a8}
            gradient-tails/whole-range: {float32: 1.4 0.69 scaled @d61e, float64: 0.7 0 scaled @e45e}
            gradient/landmarks: {complex128: 8.5 1.6 scaled @0870, complex64: 9.3 1.6 scaled @62e4, float32: 2.6 0.98 scaled @344e, float64: 2.2 0.95 scaled @7015}
            gradient/moderate: {complex128: 22 20 scaled @91a8, complex64: 24 19 scaled @f1cc, float32: 2.6 1.4 scaled @3a52, float64: 2.3 1.6 scaled @7c4c}
            gradient/near-one: {complex128: 4.4 2.4 scaled @b45d, complex64: 4 2.4 scaled @7cf0, float32: 2.1 0.98 scaled @c8fb, float64: 2.3 1.5 scaled @e9c7}
            gradient/small: {complex128: 1 0.75 scaled @fe0f, complex64: 0.99 0.61 scaled @eb46, float32: 0.99 0.8 scaled @2945, float64: 0.99 0.81 scaled @75eb}
            gradient/tails: {complex128: 27 18 scaled @81df, complex64: 31 20 scaled @3278, float32: 2 1.3 scaled @9a3b, float64: 2.3 1.6 scaled @6bfa}
            gradient/typical: {complex128: 5.2 3.1 scaled @2583, complex64: 3.2 2.4 scaled @9c9a, float32: 1.1 0.9 scaled @3f7d, float64: 2.1 1.6 scaled @40e4}
            gradient/unit: {complex128: 5.3 3.2 scaled @7741, complex64: 6.7 2.7 scaled @3792, float32: 2 1.1 scaled @b58a, float64: 2.3 1.4 scaled @87a8}
            gradient/whole-range: {complex128: 2.2 2.1e-63 scaled @9334, complex64: 1.2 0.46 scaled @bf4a, float32: 1.4 0.69 scaled @d61e, float64: 0.7 0 scaled @e45e}
            half-gradient/landmarks: {bfloat16: 1.3 0.65 @8479, float16: 1.2 0.66 @6ecf}
            half-gradient/moderate: {bfloat16: 1.7 0.75 @2619, float16: 1.5 0.78 @da96}
            half-gradient/near-one: {bfloat16: 1.3 1 @29cd, float16: 1.3 0.84 @b25e}
            half-gradient/small: {bfloat16: 0.5 0.38 @2eb7, float16: 0.52 0.38 @f346}
            half-gradient/tails: {bfloat16: 1.6 0.82 @681b, float16: 1.3 0.71 @9dfb}
            half-gradient/typical: {bfloat16: 0.85 0.5 @4f8f, float16: 0.68 0.5 @2bb7}
            half-gradient/unit: {bfloat16: 1.1 0.76 @34e7, float16: 1 0.55 @decb}
            half-gradient/whole-range: {bfloat16: 1.2 0.42 @972a, float16: 1.5 0.49 @539b}
            scalar-path/moderate: {bfloat16: 0.48 0.43 @5a48, complex128: 2.2 1.4 @2763, complex64: 2.2 1.2 @2158, float16: 0.49 0.46 @3b28, float32: 0.66 0.6 @6036, float64: 0.49 0.4 @f181}
            scalar-path/special: {bfloat16: 0.35 0.35 @8d13, float16: 0.21 0.21 @7641, float32: 0.35 0.35 @3219, float64: 0.28 0.28 @ef7b}
            scalar-path/tails: {bfloat16: 0.49 0.45 @a123, complex128: 1.6 0.94 @116e, complex64: 2.4 1.2 @7fd2, float16: 0.49 0.45 @2078, float32: 0.9 0.68 @8f76, float64: 0.48 0.43 @22df}
            scalar-path/whole-range: {bfloat16: 0.5 0.45 @4952, complex128: 1.3 0.44 @6fef, complex64: 1.3 0.7 @3b27, float16: 0.49 0.43 @0dcf, float32: 0.48 0.39 @4119, float64: 0.48 0.37 @3e7e}
            second-derivative/moderate: {complex128: 110 66 scaled @f036, complex64: 110 81 scaled @e348, float32: 3.7 2.2 scaled @201c, float64: 4 2.2 scaled @b3ae}
            second-derivative/small: {complex128: 3.3 2.2 scaled @2293, complex64: 2.7 1.6 scaled @b56e, float32: 1.8 1 scaled @352b, float64: 2.5 1.5 scaled @7b3c}
            second-derivative/tails: {complex128: 120 68 scaled @8d56, complex64: 130 52 scaled @bd0c, float32: 3 2.2 scaled @13fa, float64: 3.4 2.2 scaled @033a}
            second-derivative/typical: {complex128: 7 3.6 scaled @e363, complex64: 4.8 3.4 scaled @d7dd, float32: 2 1.6 scaled @0418, float64: 2.6 1.8 scaled @59e1}
            special-values/special: {bfloat16: 0.35 0.35 @d786, float16: 0.21 0.21 @9ac5, float32: 0.35 0.35 @93e7, float64: 0.28 0.28 @91f1}
            values/landmarks: {bfloat16: 0.49 0.44 @8c5b, complex128: 2.2 0.76 @35f0, complex64: 2.7 0.9 @9127, float16: 0.5 0.46 @23cf, float32: 0.88 0.5 @a15e, float64: 0.49 0.42 @8fd5}
            values/many-turns: {bfloat16: 0.5 0.44 @84ac, complex128: 2.9 1.1 @8b79, complex64: 2.5 1 @9f88, float16: 0.5 0.45 @122d, float32: 0.88 0.47 @9bc4, float64: 0.5 0.45 @2279}
            values/moderate: {bfloat16: 0.5 0.43 @1ec3, complex128: 3.1 1.1 @4fe2, complex64: 3.1 1 @a22c, float16: 0.5 0.45 @0e5f, float32: 0.81 0.64 @1ab7, float64: 0.5 0.45 @4507}
            values/near-one: {bfloat16: 0.5 0.43 @a19e, complex128: 2.2 0.97 @ce6a, complex64: 2.2 0.96 @f80f, float16: 0.5 0.47 @dcfc, float32: 0.67 0.44 @4aa0, float64: 0.49 0.44 @6f0d}
            values/overflow-edge: {bfloat16: 0.49 0.4 @457f, complex128: 1.8 1 @0255, complex64: 1.8 1 @8c5f, float16: 0.5 0.46 @fdf4, float32: 0.71 0.48 @4ae7, float64: 0.49 0.45 @ca77}
            values/roots: {bfloat16: 0.5 0.45 @91c8, complex128: 2 0.85 @bc29, complex64: 2.5 0.81 @4e36, float16: 0.5 0.45 @f3dc, float32: 0.5 0.46 @8d85, float64: 0.5 0.44 @b772}
            values/small: {bfloat16: 0.5 0.3 @a558, complex128: 1.6 0.74 @6b33, complex64: 2.3 0.75 @38f5, float16: 0.5 0.36 @aeed, float32: 0.53 0.39 @f850, float64: 0.5 0.37 @d439}
            values/subnormal: {bfloat16: 0 0 @c970, complex128: 1.3e-23 1.3e-26 @9493, complex64: 2.5e-32 6.2e-33 @b269, float16: 1.1e-06 1.6e-07 @f45e, float32: 0 0 @c7c1, float64: 0 0 @b0c6}
            values/tails: {bfloat16: 0.5 0.45 @d257, complex128: 4 0.94 @0913, complex64: 3.6 1.3 @5753, float16: 0.5 0.45 @cbd9, float32: 0.9 0.6 @c55f, float64: 0.49 0.44 @e307}
            values/typical: {bfloat16: 0.49 0.38 @e765, complex128: 2.4 1.2 @55fd, complex64: 2.8 1.1 @f296, float16: 0.49 0.43 @074f, float32: 0.82 0.55 @668e, float64: 0.5 0.45 @f838}
            values/unit: {bfloat16: 0.5 0.42 @ddd8, complex128: 2.2 1.1 @4a48, complex64: 2.5 1 @235c, float16: 0.5 0.47 @2d9e, float32: 0.83 0.58 @5a66, float64: 0.5 0.44 @c8a9}
            values/whole-range: {bfloat16: 0.5 0.42 @2fc8, complex128: 1.9 0.39 @12de, complex64: 2.5 0.39 @4d1e, float16: 0.5 0.43 @f6b4, float32: 0.55 0.42 @a04a, float64: 0.5 0.42 @3d58}
        cases:
          eager:
            bfloat16: 21953 26d35 2ca02 3415d 35d48 3a5f9 3b47f 3bbfa 3ee3a 3f245 3fc42 46d35 5e981 642d5 6778d 6852c 6ec51 81cc5 850a9 9212a 9533a 966ae 98454 a0ac9 a5a7a b6336 bc434 bd60f d3f65 d4a6b f2d82 f7280 f839b fa9f6 fcb44 fd10e
            complex128: 06282 06a3e 10d38 135aa 1594d 15e44 1e37e 1f3a2 20b6e 22eb0 277d9 2ecee 385db 3a457 3fb21 53ac5 63c9d 6dfe9 6f755 715c9 7f503 807ca 80dd1 83116 8b03b 8b0f3 8fe22 9268f 95e78 9e22d 9fdf5 a0290 af1c0 b56e1 b902b bb645 c18ec c1f45 d8487 dbeb7 dedc3 def19 e1476 e1b0d e230a e8e70 ed2cd ef3d5 f66fb f7a99 f9c82 fb609
            complex64: 051e1 0aa16 0dccb 12e5c 1635b 1878d 19e1b 1cd51 21827 221c5 24342 31453 31a04 31e0f 343c9 38d54 45295 47957 5d471 67c51 68d7e 6ceb7 6d456 6e4e3 705b4 70fab 79a8d 7c364 7c415 7d683 7f030 84136 84cb5 9552d 999cd 9c84b 9d31e 9dbb8 a0393 aad74 b48f5 b71ed b7be6 b8b83 c6915 d5adb d9279 ecddf f0693 f79f7 fe16e fe8b3
            float16: 16fe1 1823e 37078 37dee 4367a 46f6a 4b5a3 52b4d 53663 55b71 595aa 5d3a7 63bc1 6a9b3 73123 90571 90f4f 91a67 97f46 99f70 ab4a5 abfe4 b09fc b3538 b8644 bd633 bf334 c6cc1 cbb4f cca58 cd36f cd728 d064b d75e9 def48 eba41
            float32: 03c6e 063c1 075f7 199b2 1ad9c 1c769 1cc70 24575 25a13 2b0b7 35974 37819 3795a 38c3c 3e56e 3e99c 3f6c4 4370e 46c9c 4a788 54459 5787c 5b16a 5cb59 5e93e 5f776 5fb95 6bba0 6c030 6d695 7422f 74cc1 76881 77148 77c86 7e57d 822e1 82793 85e08 8a804 8ff7d 935ae 9bdb9 a22ff a3703 a71a6 a74c8 a8c5c afe3f b5f52 ba3b9 bd893 bf073 bf1f8 c2449 c2fba c46cf c7997 cb091 cef82 e09a2 e5c15 e727d f2d9a f34e4
            float64: 0be84 0d050 170cc 18543 19d16 2187d 21b47 2e321 3500b 3506c 3d7bd 3f8c3 400a7 4831f 4ec32 53b80 59f6d 5efeb 5fce9 6167e 6337c 6894d 6cf80 75258 7dfb2 7ec56 81aab 83005 841d2 88b07 8f06d 9e05c a1c28 a641c a6ed7 a89bc b4731 b5b08 b8ee2 be3bb bf39c bf722 c5ddb c86c9 c9304 ceb4c d03aa d0461 d0523 d131d d8353 d98e2 dad28 dad33 db1e4 e04a3 e1e50 e3a6f e63fe ee541 f7f06 fd6fe
