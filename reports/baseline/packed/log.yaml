# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  log:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 876dc2e0fa04, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 1.1 0.34 @5e14, complex64: 1.6 0.42 @ceba}
            complex-special-values/complex-special: {complex128: 0.45 0.28 @6519, complex64: 0.63 0.37 @7df4}
            every-gradient/typical: {complex128: 1.7 1.2 scaled @53d9, complex64: 1 0.98 scaled @e6a1}
            forward-mode/moderate: {complex128: 2.1 1.5 scaled @e411, complex64: 1.4 0.92 scaled @86b2, float32: 0.94 0.65 scaled @c4bd, float64: 0.86 0.66 scaled @8f9a}
            forward-mode/small: {complex128: 2 1.4 scaled @2d01, complex64: 1.3 0.88 scaled @d489, float32: 0.95 0.6 scaled @ac6e, float64: 0.84 0.65 scaled @9d0f}
            forward-mode/tails: {complex128: 1.4 0.7 scaled @4a8b, complex64: 1.2 0.75 scaled @4b34, float32: 0.88 0.63 scaled @10f1, float64: 0.9 0.68 scaled @038a}
            forward-mode/typical: {complex128: 1.7 1.2 scaled @8e86, complex64: 1 0.98 scaled @e451, float32: 0.87 0.6 scaled @6c1f, float64: 0.78 0.66 scaled @09cf}
            forward-mode/whole-range: {complex128: 0.93 0.67 scaled @2bf3, complex64: 1.2 0.68 scaled @cf1a, float32: 0.94 0.56 scaled @73ff, float64: 0.84 0.69 scaled @7a2f}
            forward-twice/moderate: {complex128: 2.5 1.6 scaled @c9ca, complex64: 2 1.2 scaled @b525, float32: 1.3 0.96 scaled @c4f4, float64: 2.2 1.5 scaled @cccb}
            forward-twice/small: {complex128: 2.4 1.7 scaled @1d5b, complex64: 2 1.2 scaled @a67c, float32: 1.4 0.95 scaled @1d46, float64: 1.9 1.5 scaled @f027}
            forward-twice/tails: {complex128: 2 1.4 scaled @023b, complex64: 1.7 1.1 scaled @d9b9, float32: 1.4 1.1 scaled @739f, float64: 2.1 1.5 scaled @0c39}
            forward-twice/typical: {complex128: 1.9 1.2 scaled @2cc7, complex64: 1.5 1.3 scaled @f6df, float32: 1.2 0.98 scaled @9291, float64: 1.8 1.5 scaled @051c}
            gradient/landmarks: {complex128: 2.1 0.75 scaled @74fe, complex64: 1.4 0.68 scaled @284e, float32: 0.75 0.63 scaled @cc79, float64: 0.93 0.54 scaled @c658}
            gradient/moderate: {complex128: 2.1 1.5 scaled @4efa, complex64: 1.4 0.92 scaled @df5a, float32: 0.94 0.65 scaled @e731, float64: 0.86 0.66 scaled @607a}
            gradient/near-one: {complex128: 2.2 1.5 scaled @3348, complex64: 1.3 0.91 scaled @1724, float32: 1 1 scaled @771b, float64: 1 1 scaled @82a8}
            gradient/small: {complex128: 2 1.4 scaled @333c, complex64: 1.3 0.88 scaled @3837, float32: 0.95 0.6 scaled @a767, float64: 0.84 0.65 scaled @4789}
            gradient/tails: {complex128: 1.4 0.7 scaled @b00d, complex64: 1.2 0.75 scaled @7e06, float32: 0.88 0.63 scaled @23a7, float64: 0.9 0.68 scaled @79ae}
            gradient/typical: {complex128: 1.7 1.2 scaled @f3a5, complex64: 1 0.98 scaled @1c9e, float32: 0.87 0.6 scaled @1986, float64: 0.78 0.66 scaled @40bc}
            gradient/unit: {complex128: 1.7 1.2 scaled @79d6, complex64: 1.3 1 scaled @bcf1, float32: 0.79 0.69 scaled @c11c, float64: 0.94 0.69 scaled @ef8f}
            gradient/whole-range: {complex128: 0.93 0.66 scaled @a5b8, complex64: 1.2 0.68 scaled @025e, float32: 0.94 0.56 scaled @2ab2, float64: 0.84 0.69 scaled @0af3}
            half-gradient/landmarks: {bfloat16: 0.47 0.44 @599c, float16: 0.5 0.45 @c28a}
            half-gradient/moderate: {bfloat16: 0.49 0.44 @05b1, float16: 0.5 0.45 @3ac6}
            half-gradient/near-one: {bfloat16: 0.49 0.46 @336b, float16: 0.5 0.48 @b81e}
            half-gradient/small: {bfloat16: 0.49 0.41 @fe1f, float16: 0.47 0.45 @a519}
            half-gradient/tails: {bfloat16: 0.5 0.45 @65f8, float16: 0.49 0.45 @f9f4}
            half-gradient/typical: {bfloat16: 0.47 0.45 @e347, float16: 0.45 0.44 @a9c7}
            half-gradient/unit: {bfloat16: 0.5 0.44 @68b3, float16: 0.5 0.45 @4bf6}
            half-gradient/whole-range: {bfloat16: 0.49 0.44 @27a2, float16: 0.49 0.45 @65b2}
            scalar-path/moderate: {bfloat16: 0.45 0.43 @98d5, complex128: 0.86 0.48 @2842, complex64: 0.84 0.54 @f7f9, float16: 0.46 0.39 @e618, float32: 0.52 0.45 @c533, float64: 0.5 0.49 @2ae2}
            scalar-path/special: {bfloat16: 0.33 0.33 @8433, float16: 0.5 0.5 @5021, float32: 0.04 0.04 @3ff6, float64: 0.24 0.24 @3675}
            scalar-path/tails: {bfloat16: 0.49 0.47 @ab37, complex128: 0.75 0.41 @d1d3, complex64: 0.48 0.42 @a7b6, float16: 0.5 0.43 @01a3, float32: 0.51 0.44 @5ff7, float64: 0.5 0.43 @8815}
            scalar-path/whole-range: {bfloat16: 0.44 0.44 @0c98, complex128: 0.49 0.39 @b872, complex64: 0.78 0.41 @8466, float16: 0.48 0.46 @0566, float32: 0.49 0.46 @734f, float64: 0.47 0.47 @3341}
            second-derivative/moderate: {complex128: 2.5 1.6 scaled @bb82, complex64: 2 1.2 scaled @c26c, float32: 1.3 0.96 scaled @afda, float64: 2.2 1.5 scaled @3613}
            second-derivative/small: {complex128: 2.4 1.7 scaled @e491, complex64: 2 1.2 scaled @f3da, float32: 1.4 0.95 scaled @afe7, float64: 1.9 1.5 scaled @b099}
            second-derivative/tails: {complex128: 2 1.4 scaled @e39b, complex64: 1.7 1.1 scaled @0cf3, float32: 1.4 1.1 scaled @6987, float64: 2.1 1.5 scaled @3066}
            second-derivative/typical: {complex128: 1.9 1.2 scaled @3e5b, complex64: 1.5 1.3 scaled @5858, float32: 1.2 0.98 scaled @3636, float64: 1.8 1.5 scaled @f9cd}
            special-values/special: {bfloat16: 0.44 0.44 @7911, float16: 0.5 0.5 @0a17, float32: 0.41 0.41 @7433, float64: 0.24 0.24 @9545}
            values/landmarks: {bfloat16: 0.5 0.42 @aa93, complex128: 0.92 0.43 @0403, complex64: 0.78 0.43 @48f7, float16: 0.49 0.43 @8745, float32: 0.55 0.46 @db16, float64: 0.5 0.47 @d41d}
            values/moderate: {bfloat16: 0.5 0.42 @6ba5, complex128: 0.86 0.49 @62f7, complex64: 0.92 0.55 @4867, float16: 0.5 0.45 @bcf5, float32: 0.88 0.47 @36a6, float64: 0.5 0.47 @5a24}
            values/near-one: {bfloat16: 0.5 0.42 @ba77, complex128: 0.72 0.41 @c076, complex64: 1.2 0.45 @078c, float16: 0.49 0.41 @25a2, float32: 0.99 0.6 @e838, float64: 0.5 0.45 @e963}
            values/overflow-edge: {bfloat16: 0.49 0.46 @015a, complex128: 0.93 0.46 @c7c8, complex64: 0.93 0.49 @adfc, float16: 0.5 0.47 @006c, float32: 0.51 0.45 @90f8, float64: 0.5 0.46 @baf5}
            values/small: {bfloat16: 0.49 0.45 @8efe, complex128: 0.98 0.43 @b3f8, complex64: 0.92 0.48 @a292, float16: 0.5 0.46 @f2a7, float32: 0.53 0.45 @220f, float64: 0.49 0.44 @7e35}
            values/subnormal: {float16: 0.48 0.41 @e828}
            values/tails: {bfloat16: 0.49 0.46 @b66f, complex128: 0.9 0.41 @ec64, complex64: 0.87 0.43 @d2a9, float16: 0.5 0.41 @1178, float32: 0.51 0.44 @6223, float64: 0.5 0.43 @2745}
            values/typical: {bfloat16: 0.49 0.45 @d8d9, complex128: 110 0.71 @6136, complex64: 1.9 0.76 @14a7, float16: 0.5 0.48 @ef7c, float32: 0.78 0.72 @35b2, float64: 0.49 0.46 @1133}
            values/unit: {bfloat16: 0.5 0.45 @322c, complex128: 4.5 0.47 @b73f, complex64: 1.7 0.56 @ceaa, float16: 0.49 0.43 @5964, float32: 0.7 0.54 @f6a3, float64: 0.5 0.46 @969c}
            values/whole-range: {bfloat16: 0.49 0.45 @2bd1, complex128: 0.56 0.4 @7f8a, complex64: 0.78 0.42 @74ac, float16: 0.49 0.45 @3656, float32: 0.52 0.46 @006a, float64: 0.5 0.46 @2147}
          jit:
            branch-cuts/cuts: {complex128: 1.1 0.34 @5e14, complex64: 1.6 0.42 @ceba}
            gradient/landmarks: {complex128: 2.1 0.75 scaled @74fe, complex64: 1.4 0.68 scaled @284e, float32: 0.75 0.63 scaled @cc79, float64: 0.93 0.54 scaled @c658}
            gradient/moderate: {complex128: 2.1 1.5 scaled @4efa, complex64: 1.4 0.92 scaled @df5a, float32: 0.94 0.65 scaled @e731, float64: 0.86 0.66 scaled @607a}
            gradient/near-one: {complex128: 2.2 1.5 scaled @3348, complex64: 1.3 0.91 scaled @1724, float32: 1 1 scaled @771b, float64: 1 1 scaled @82a8}
            gradient/small: {complex128: 2 1.4 scaled @333c, complex64: 1.3 0.88 scaled @3837, float32: 0.95 0.6 scaled @a767, float64: 0.84 0.65 scaled @4789}
            gradient/tails: {complex128: 1.4 0.7 scaled @b00d, complex64: 1.2 0.75 scaled @7e06, float32: 0.88 0.63 scaled @23a7, float64: 0.9 0.68 scaled @79ae}
            gradient/typical: {complex128: 1.7 1.2 scaled @f3a5, complex64: 1 0.98 scaled @1c9e, float32: 0.87 0.6 scaled @1986, float64: 0.78 0.66 scaled @40bc}
            gradient/unit: {complex128: 1.7 1.2 scaled @79d6, complex64: 1.3 1 scaled @bcf1, float32: 0.79 0.69 scaled @c11c, float64: 0.94 0.69 scaled @ef8f}
            gradient/whole-range: {complex128: 0.93 0.66 scaled @a5b8, complex64: 1.2 0.68 scaled @025e, float32: 0.94 0.56 scaled @2ab2, float64: 0.84 0.69 scaled @0af3}
            special-values/special: {bfloat16: 0.44 0.44 @7911, float16: 0.5 0.5 @0a17, float32: 0.41 0.41 @7433, float64: 0.24 0.24 @9545}
            values/landmarks: {bfloat16: 0.5 0.42 @aa93, complex128: 0.92 0.43 @0403, complex64: 0.78 0.43 @48f7, float16: 0.49 0.43 @8745, float32: 0.55 0.46 @db16, float64: 0.5 0.47 @d41d}
            values/moderate: {bfloat16: 0.5 0.42 @6ba5, complex128: 0.86 0.49 @62f7, complex64: 0.92 0.55 @4867, float16: 0.5 0.45 @bcf5, float32: 0.88 0.47 @36a6, float64: 0.5 0.47 @5a24}
            values/near-one: {bfloat16: 0.5 0.42 @ba77, complex128: 0.72 0.41 @c076, complex64: 1.2 0.45 @078c, float16: 0.49 0.41 @25a2, float32: 0.99 0.6 @e838, float64: 0.5 0.45 @e963}
            values/overflow-edge: {bfloat16: 0.49 0.46 @015a, complex128: 0.93 0.46 @c7c8, complex64: 0.93 0.49 @adfc, float16: 0.5 0.47 @006c, float32: 0.51 0.45 @90f8, float64: 0.5 0.46 @baf5}
            values/small: {bfloat16: 0.49 0.45 @8efe, complex128: 0.98 0.43 @b3f8, complex64: 0.92 0.48 @a292, float16: 0.5 0.46 @f2a7, float32: 0.53 0.45 @220f, float64: 0.49 0.44 @7e35}
            values/subnormal: {float16: 0.48 0.41 @e828}
            values/tails: {bfloat16: 0.49 0.46 @b66f, complex128: 0.9 0.41 @ec64, complex64: 0.87 0.43 @d2a9, float16: 0.5 0.41 @1178, float32: 0.51 0.44 @6223, float64: 0.5 0.43 @2745}
            values/typical: {bfloat16: 0.49 0.45 @d8d9, complex128: 110 0.71 @6136, complex64: 1.9 0.76 @14a7, float16: 0.5 0.48 @ef7c, float32: 0.78 0.72 @35b2, float64: 0.49 0.46 @1133}
            values/unit: {bfloat16: 0.5 0.45 @322c, complex128: 4.5 0.47 @b73f, complex64: 1.7 0.56 @ceaa, float16: 0.49 0.43 @5964, float32: 0.7 0.54 @f6a3, float64: 0.5 0.46 @969c}
            values/whole-range: {bfloat16: 0.49 0.45 @2bd1, complex128: 0.56 0.4 @7f8a, complex64: 0.78 0.42 @74ac, float16: 0.49 0.45 @3656, float32: 0.52 0.46 @006a, float64: 0.5 0.46 @2147}
        cases:
          eager:
            bfloat16: 00ae4 03cd7 18170 26d35 2cce8 2fdc0 30b93 36adc 37508 3c866 4829a 53bac 55401 556be 5f2fc 67d17 68c7c 6d18d 89cf9 8e4fd 93e57 99e34 9db64 a3efc a475d c199c c804c e1966 e55df e9bcc f114b fa531
            complex128: 022c0 16502 1aa91 1ee32 20f91 24930 260c9 27b1e 2c887 2e0ff 30222 34371 34981 385db 401be 413c5 433b5 4b327 4c4d1 5df8e 62269 68277 6cc36 7cbd7 82c09 84601 8be7e 99f26 a1e43 a56e7 a923b a9ad8 aad8f abb91 b05d7 b35b6 b739e c9338 d0977 d3bbd d69ea d8d05 d9df9 e1812 e43de f8aac
            complex64: 000fe 00492 08130 0a1f0 0e330 1635b 2509b 29c13 2cf3b 424d9 44124 4af6e 581bd 5c4ba 78acc 83a1b 85f06 87ecc 8b6b8 90d20 93f62 9a4e0 9b3ae a539e a8311 ac3e8 acd0b b1a59 b30b1 b56ee c1132 cca80 cec5a d0cd7 d1885 d1f91 da4f7 daef3 e0e4b e1ea2 e3ee7 ec025 f0657 f0718 f2fa7 f9487
            float16: 062a4 0c833 151ec 2f529 34f8d 4cf4c 55b71 55bfa 5773f 7e008 80318 81b08 8560c 8e871 9752c a9207 aab83 aacce adeb1 b3bff c16a9 c554b c7536 cd36f d79da d9854 db27b dec79 e00e0 eefc6 ef6c3
            float32: 06232 09565 0977e 11ead 1a960 1b707 263b5 288a1 31072 418cd 4199d 4a77a 51ee3 596c4 5c63f 5eadf 5f471 65a16 66c0c 66d19 6784d 6c81d 6d562 6f909 7673a 79e1d 7e57d 87da1 8b0fa b03e1 b8aff ba3b9 bc3ac c208b c42a2 cdc26 d1954 d78f7 e0a87 e2c85 e45fe e5999 e6cbf e9b9b eda43 f79f7 f99c6 fc113 ffb04 ffdf6
            float64: 02966 02b3a 0c1e4 1a61c 1ac42 1c047 1dab4 224fa 23fef 2d388 32bc4 34d92 3ba42 41036 48812 593d8 5a695 61232 7f0dd 8969d 8a31c 90e48 94a3c 95833 9ca66 ab615 b064c b1bf7 b5b08 bafeb bda76 bdfc6 be5a2 c06a1 c288d c8692 d648b d8e55 de05c dfa5f e031b e6923 ef3d6 f40ab f5c93 f6f42
          jit:
            bfloat16: 03cd7 18170 2617a 2cce8 2fdc0 37508 55401 5f2fc 6d18d 8e4fd 99e34 9db64 c199c e1966 e55df f114b fa531
            complex128: 022c0 16502 1ee32 24930 260c9 27b1e 2c887 2e0ff 34371 401be 413c5 4f90a 68277 6cc36 7cbd7 82c09 8be7e 99f26 a923b aad8f ace19 b35b6 b739e d0977 d3bbd e1812
            complex64: 000fe 00492 0e330 2509b 2cf3b 424d9 4af6e 69933 78acc 87ecc 8b6b8 9a4e0 9b3ae ac3e8 b1a59 cca80 cec5a d1885 d1f91 d383d e1ea2 e3ee7 f0657 f0718 f2fa7 f9487
            float16: 0c833 2f529 34f8d 4cf4c 55b71 7e008 81b08 8560c 9752c aab83 aacce adeb1 c0c75 c16a9 db27b e00e0
            float32: 06232 07dd5 09565 1a960 1b707 288a1 418cd 51ee3 596c4 5c63f 5eadf 65a16 6784d 6d562 79e1d 8b0fa b8aff bc3ac c42a2 c9660 d78f7 e0a87 e45fe e5999 e6cbf eda43 f79f7 ffb04
            float64: 02b3a 128ba 1a61c 1ac42 1c047 1dab4 23fef 2d388 32bc4 34d92 3ba42 41036 61232 7f0dd 8969d 92fe7 95833 9ca66 b064c be5a2 c06a1 c8692 d648b d8e55 de05c e6923 f40ab
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 876dc2e0fa04, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex64: 0.97 0.42 @ceba}
            complex-special-values/complex-special: {complex64: 0.63 0.37 @7df4}
            every-gradient/typical: {complex64: 0.77 0.58 scaled @e6a1}
            forward-mode/moderate: {complex64: 0.79 0.63 scaled @86b2, float32: 0.94 0.65 scaled @c4bd, float64: 0.86 0.66 scaled @8f9a}
            forward-mode/small: {complex64: 0.91 0.7 scaled @d489, float32: 0.95 0.6 scaled @ac6e, float64: 0.84 0.65 scaled @9d0f}
            forward-mode/tails: {complex64: 0.94 0.65 scaled @4b34, float32: 0.88 0.63 scaled @10f1, float64: 0.9 0.68 scaled @038a}
            forward-mode/typical: {complex64: 0.77 0.58 scaled @e451, float32: 0.87 0.6 scaled @6c1f, float64: 0.78 0.66 scaled @09cf}
            forward-mode/whole-range: {complex64: 0.92 0.68 scaled @cf1a, float32: 0.94 0.61 scaled @73ff, float64: 0.84 0.69 scaled @7a2f}
            forward-twice/moderate: {complex64: 1.7 1.1 scaled @b525, float32: 1.3 0.96 scaled @c4f4, float64: 2.2 1.5 scaled @cccb}
            forward-twice/small: {complex64: 1.6 1 scaled @a67c, float32: 1.4 0.95 scaled @1d46, float64: 1.9 1.5 scaled @f027}
            forward-twice/tails: {complex64: 2 1 scaled @d9b9, float32: 1.4 1.1 scaled @739f, float64: 2.1 1.5 scaled @0c39}
            forward-twice/typical: {complex64: 1.5 1.4 scaled @f6df, float32: 1.2 0.98 scaled @9291, float64: 1.8 1.5 scaled @051c}
            gradient/landmarks: {complex64: 1 0.53 scaled @284e, float32: 0.75 0.63 scaled @cc79, float64: 0.93 0.54 scaled @c658}
            gradient/moderate: {complex64: 0.79 0.63 scaled @df5a, float32: 0.94 0.65 scaled @e731, float64: 0.86 0.66 scaled @607a}
            gradient/near-one: {complex64: 1 0.72 scaled @1724, float32: 1 1 scaled @771b, float64: 1 1 scaled @82a8}
            gradient/small: {complex64: 0.91 0.7 scaled @3837, float32: 0.95 0.6 scaled @a767, float64: 0.84 0.65 scaled @4789}
            gradient/tails: {complex64: 0.94 0.65 scaled @7e06, float32: 0.88 0.63 scaled @23a7, float64: 0.9 0.68 scaled @79ae}
            gradient/typical: {complex64: 0.77 0.58 scaled @1c9e, float32: 0.87 0.6 scaled @1986, float64: 0.78 0.66 scaled @40bc}
            gradient/unit: {complex64: 0.93 0.7 scaled @bcf1, float32: 0.79 0.69 scaled @c11c, float64: 0.94 0.69 scaled @ef8f}
            gradient/whole-range: {complex64: 0.92 0.66 scaled @025e, float32: 0.94 0.61 scaled @2ab2, float64: 0.84 0.69 scaled @0af3}
            half-gradient/landmarks: {bfloat16: 0.47 0.44 @599c, float16: 0.5 0.45 @c28a}
            half-gradient/moderate: {bfloat16: 0.49 0.44 @05b1, float16: 0.5 0.45 @3ac6}
            half-gradient/near-one: {bfloat16: 0.49 0.46 @336b, float16: 0.5 0.48 @b81e}
            half-gradient/small: {bfloat16: 0.49 0.41 @fe1f, float16: 0.47 0.45 @a519}
            half-gradient/tails: {bfloat16: 0.5 0.45 @65f8, float16: 0.49 0.45 @f9f4}
            half-gradient/typical: {bfloat16: 0.47 0.45 @e347, float16: 0.45 0.44 @a9c7}
            half-gradient/unit: {bfloat16: 0.5 0.44 @68b3, float16: 0.5 0.45 @4bf6}
            half-gradient/whole-range: {bfloat16: 0.49 0.44 @27a2, float16: 0.49 0.45 @65b2}
            scalar-path/moderate: {bfloat16: 0.45 0.43 @98d5, complex64: 0.73 0.44 @f7f9, float16: 0.46 0.39 @e618, float32: 0.48 0.45 @c533, float64: 0.5 0.49 @2ae2}
            scalar-path/special: {bfloat16: 0.33 0.33 @8433, float16: 0.5 0.5 @5021, float32: 0.04 0.04 @3ff6, float64: 0.24 0.24 @3675}
            scalar-path/tails: {bfloat16: 0.49 0.47 @ab37, complex64: 0.48 0.42 @a7b6, float16: 0.5 0.43 @01a3, float32: 0.49 0.44 @5ff7, float64: 0.5 0.43 @8815}
            scalar-path/whole-range: {bfloat16: 0.44 0.44 @0c98, complex64: 0.48 0.38 @8466, float16: 0.48 0.46 @0566, float32: 0.49 0.46 @734f, float64: 0.47 0.47 @3341}
            second-derivative/moderate: {complex64: 1.7 1.1 scaled @c26c, float32: 1.3 0.96 scaled @afda, float64: 2.2 1.5 scaled @3613}
            second-derivative/small: {complex64: 1.6 1 scaled @f3da, float32: 1.4 0.95 scaled @afe7, float64: 1.9 1.5 scaled @b099}
            second-derivative/tails: {complex64: 2 1 scaled @0cf3, float32: 1.4 1.1 scaled @6987, float64: 2.1 1.5 scaled @3066}
            second-derivative/typical: {complex64: 1.5 1.4 scaled @5858, float32: 1.2 0.98 scaled @3636, float64: 1.8 1.5 scaled @f9cd}
            special-values/special: {bfloat16: 0.44 0.44 @7911, float16: 0.5 0.5 @0a17, float32: 0.41 0.41 @7433, float64: 0.24 0.24 @9545}
            values/landmarks: {bfloat16: 0.5 0.42 @aa93, complex64: 0.63 0.42 @48f7, float16: 0.49 0.43 @8745, float32: 0.49 0.46 @db16, float64: 0.5 0.47 @d41d}
            values/moderate: {bfloat16: 0.5 0.42 @6ba5, complex64: 0.73 0.44 @4867, float16: 0.5 0.45 @bcf5, float32: 0.49 0.45 @36a6, float64: 0.5 0.47 @5a24}
            values/near-one: {bfloat16: 0.5 0.42 @ba77, complex64: 2.2 0.48 @078c, float16: 0.49 0.41 @25a2, float32: 0.5 0.47 @e838, float64: 0.5 0.45 @e963}
            values/overflow-edge: {bfloat16: 0.49 0.46 @015a, complex64: 0.67 0.44 @adfc, float16: 0.5 0.47 @006c, float32: 0.5 0.45 @90f8, float64: 0.5 0.46 @baf5}
            values/small: {bfloat16: 0.49 0.45 @8efe, complex64: 0.55 0.4 @a292, float16: 0.5 0.46 @f2a7, float32: 0.5 0.45 @220f, float64: 0.49 0.44 @7e35}
            values/subnormal: {bfloat16: 0.49 0.44 @7294, complex64: 1 0.73 @a729, float16: 0.48 0.41 @e828, float32: 0.48 0.45 @567c, float64: 0.49 0.45 @995b}
            values/tails: {bfloat16: 0.49 0.46 @b66f, complex64: 0.69 0.39 @d2a9, float16: 0.5 0.41 @1178, float32: 0.49 0.44 @6223, float64: 0.5 0.43 @2745}
            values/typical: {bfloat16: 0.49 0.45 @d8d9, complex64: 1.3 0.76 @14a7, float16: 0.5 0.48 @ef7c, float32: 0.48 0.46 @35b2, float64: 0.49 0.46 @1133}
            values/unit: {bfloat16: 0.5 0.45 @322c, complex64: 1.2 0.56 @ceaa, float16: 0.49 0.43 @5964, float32: 0.49 0.46 @f6a3, float64: 0.5 0.46 @969c}
            values/whole-range: {bfloat16: 0.49 0.45 @2bd1, complex64: 0.61 0.42 @74ac, float16: 0.49 0.45 @3656, float32: 0.5 0.46 @006a, float64: 0.5 0.46 @2147}
        cases:
          eager:
            bfloat16: 00ae4 03cd7 18170 26d35 2fdc0 30b93 36adc 37508 3c866 4829a 53bac 556be 5973f 5f2fc 67d17 68c7c 6d18d 89cf9 89d48 8e4fd 93ada 93e57 99e34 9db64 a3efc a475d c199c c804c e1966 e55df e9bcc f114b f9000 fa531
            complex64: 00492 08130 0a1f0 0e330 1635b 2509b 29c13 2cf3b 34182 3908b 3f3f1 424d9 44124 4af6e 506b7 581bd 5c4ba 78acc 83a1b 85f06 87ecc 8b6b8 90d20 93f62 9a4e0 9b3ae a539e a7e05 a8311 ac3e8 acd0b b001c b1a59 b30b1 b56ee c1132 c4b0f c4c9d cca80 d0cd7 d1885 d1f91 da4f7 daef3 e0e4b e1ea2 e3ee7 ec025 f0718 f2fa7 f9487
            float16: 062a4 0c833 151ec 2f529 34f8d 49400 55b71 55bfa 5773f 7a6c2 7e008 80318 81b08 8560c 8e871 9752c a9207 aab83 aacce adeb1 b3bff b72b7 c16a9 c554b c7536 cc1da cd36f d79da d9854 db27b dec79 e00e0 eefc6 ef6c3
            float32: 06232 09565 0977e 11ead 1a960 1b707 263b5 288a1 31072 34dc9 365ff 418cd 4199d 4a77a 5c63f 5eadf 5f471 65a16 66c0c 66d19 6784d 6c81d 6d562 6f909 7673a 79e1d 7e57d 87da1 8b0fa 8c98a 96923 a5cd5 b03e1 b27fc b8aff ba3b9 bc3ac c208b c42a2 cdc26 d1954 d78f7 de027 e2c85 e45fe e5999 e6cbf e9b9b f79f7 f88c3 f99c6 fc113 ffb04 ffdf6
            float64: 02966 02b3a 0c1e4 0e53a 1a61c 1ac42 1c047 1dab4 1ddf2 224fa 23fef 29a01 2b81f 2d388 32bc4 34738 34d92 41036 48812 593d8 5a695 65077 7f0dd 8409c 8969d 8a31c 90e48 94a3c 9ca66 a37b9 ab615 b064c b1bf7 b5b08 bafeb bda76 bdfc6 be5a2 c06a1 c288d c8692 d648b d8e55 de05c dfa5f e031b e6923 ef3d6 f40ab f5c93 f6f42
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 876dc2e0fa04, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes equal-elements inputs-unchanged output scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: dtypes equal-elements forward-mode gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            bfloat16 float16: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            complex128 complex64: branch-cuts dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            branch-cuts/cuts: {complex128: 1.1 0.39 @5e14, complex64: 0.97 0.42 @ceba}
            complex-special-values/complex-special: {complex128: 0.45 0.28 @6519, complex64: 0.63 0.37 @7df4}
            every-gradient/typical: {complex128: 1.6 1.1 scaled @53d9, complex64: 1.6 1.4 scaled @e6a1}
            forward-mode/moderate: {complex128: 1.8e+16 1.8e+16 scaled @e411, complex64: 3.4e+07 3.4e+07 scaled @86b2, float32: 0.94 0.65 scaled @c4bd, float64: 0.86 0.66 scaled @8f9a}
            forward-mode/small: {complex128: 1.8e+16 1.8e+16 scaled @2d01, complex64: 3.4e+07 3.4e+07 scaled @d489, float32: 0.95 0.6 scaled @ac6e, float64: 0.84 0.65 scaled @9d0f}
            forward-mode/tails: {complex128: 1.4e+15 9.9e+07 scaled @4a8b, complex64: 1.1e+07 470000 scaled @4b34, float32: 0.88 0.63 scaled @10f1, float64: 0.9 0.68 scaled @038a}
            forward-mode/typical: {complex128: 1.7e+16 1.7e+16 scaled @8e86, complex64: 3.2e+07 3.1e+07 scaled @e451, float32: 0.87 0.6 scaled @6c1f, float64: 0.78 0.66 scaled @09cf}
            forward-mode/whole-range: {complex128: 1.8e+16 1.8e+16 scaled @2bf3, complex64: 3.4e+07 3.4e+07 scaled @cf1a, float32: 0.94 0.61 scaled @73ff, float64: 0.84 0.69 scaled @7a2f}
            gradient/landmarks: {complex128: 2.2 0.78 scaled @74fe, complex64: 1.4 0.68 scaled @284e, float32: 0.75 0.63 scaled @cc79, float64: 0.93 0.54 scaled @c658}
            gradient/moderate: {complex128: 2.1 1.5 scaled @4efa, complex64: 1.5 0.96 scaled @df5a, float32: 0.94 0.65 scaled @e731, float64: 0.86 0.66 scaled @607a}
            gradient/near-one: {complex128: 2.2 1.5 scaled @3348, complex64: 1.3 0.91 scaled @1724, float32: 1 1 scaled @771b, float64: 1 1 scaled @82a8}
            gradient/small: {complex128: 2 1.4 scaled @333c, complex64: 1.4 0.91 scaled @3837, float32: 0.95 0.6 scaled @a767, float64: 0.84 0.65 scaled @4789}
            gradient/tails: {complex128: 1.4 0.7 scaled @b00d, complex64: 1.3 0.75 scaled @7e06, float32: 0.88 0.63 scaled @23a7, float64: 0.9 0.68 scaled @79ae}
            gradient/typical: {complex128: 1.6 1.1 scaled @f3a5, complex64: 1.6 1.4 scaled @1c9e, float32: 0.87 0.6 scaled @1986, float64: 0.78 0.66 scaled @40bc}
            gradient/unit: {complex128: 2.4 1.2 scaled @79d6, complex64: 1.7 1.2 scaled @bcf1, float32: 0.79 0.69 scaled @c11c, float64: 0.94 0.69 scaled @ef8f}
            gradient/whole-range: {complex128: 0.93 0.66 scaled @a5b8, complex64: 1.2 0.68 scaled @025e, float32: 0.94 0.61 scaled @2ab2, float64: 0.84 0.69 scaled @0af3}
            scalar-path/moderate: {bfloat16: 0.45 0.43 @98d5, complex128: 0.81 0.45 @2842, complex64: 0.73 0.44 @f7f9, float16: 0.46 0.39 @e618, float32: 0.48 0.45 @c533, float64: 0.5 0.49 @2ae2}
            scalar-path/special: {bfloat16: 0.33 0.33 @8433, float16: 0.5 0.5 @5021, float32: 0.04 0.04 @3ff6, float64: 0.24 0.24 @3675}
            scalar-path/tails: {bfloat16: 0.49 0.47 @ab37, complex128: 0.5 0.4 @d1d3, complex64: 0.48 0.42 @a7b6, float16: 0.5 0.43 @01a3, float32: 0.49 0.44 @5ff7, float64: 0.5 0.43 @8815}
            scalar-path/whole-range: {bfloat16: 0.44 0.44 @0c98, complex128: 0.49 0.39 @b872, complex64: 0.48 0.38 @8466, float16: 0.48 0.46 @0566, float32: 0.49 0.46 @734f, float64: 0.47 0.47 @3341}
            second-derivative/moderate: {complex128: 1.8e+16 1.5e+16 scaled @bb82, complex64: 3.3e+07 2.8e+07 scaled @c26c, float32: 1.3 0.96 scaled @afda, float64: 2.2 1.5 scaled @3613}
            second-derivative/small: {complex128: 1.8e+16 1.5e+16 scaled @e491, complex64: 3.3e+07 2.9e+07 scaled @f3da, float32: 1.4 0.95 scaled @afe7, float64: 1.9 1.5 scaled @b099}
            second-derivative/tails: {complex128: 1.8e+16 1.5e+16 scaled @e39b, complex64: 3.4e+07 3e+07 scaled @0cf3, float32: 1.4 1.1 scaled @6987, float64: 2.1 1.5 scaled @3066}
            second-derivative/typical: {complex128: 1.7e+16 1.4e+16 scaled @3e5b, complex64: 3.1e+07 2.6e+07 scaled @5858, float32: 1.2 0.98 scaled @3636, float64: 1.8 1.5 scaled @f9cd}
            special-values/special: {bfloat16: 0.44 0.44 @7911, float16: 0.5 0.5 @0a17, float32: 0.41 0.41 @7433, float64: 0.24 0.24 @9545}
            values/landmarks: {bfloat16: 0.5 0.42 @aa93, complex128: 0.72 0.42 @0403, complex64: 0.63 0.42 @48f7, float16: 0.49 0.43 @8745, float32: 0.49 0.46 @db16, float64: 0.5 0.47 @d41d}
            values/moderate: {bfloat16: 0.5 0.42 @6ba5, complex128: 0.81 0.45 @62f7, complex64: 0.73 0.44 @4867, float16: 0.5 0.45 @bcf5, float32: 0.49 0.45 @36a6, float64: 0.5 0.47 @5a24}
            values/near-one: {bfloat16: 0.5 0.42 @ba77, complex128: 1.7 0.43 @c076, complex64: 2.2 0.48 @078c, float16: 0.49 0.41 @25a2, float32: 0.5 0.47 @e838, float64: 0.5 0.45 @e963}
            values/overflow-edge: {bfloat16: 0.49 0.46 @015a, complex128: 0.98 0.46 @c7c8, complex64: 0.67 0.44 @adfc, float16: 0.5 0.47 @006c, float32: 0.5 0.45 @90f8, float64: 0.5 0.46 @baf5}
            values/small: {bfloat16: 0.49 0.45 @8efe, complex128: 0.57 0.38 @b3f8, complex64: 0.55 0.4 @a292, float16: 0.5 0.46 @f2a7, float32: 0.5 0.45 @220f, float64: 0.49 0.44 @7e35}
            values/subnormal: {bfloat16: 0.49 0.44 @7294, complex128: 0.86 0.67 @7435, complex64: 1 0.73 @a729, float16: 0.48 0.41 @e828, float32: 0.48 0.45 @567c, float64: 0.49 0.45 @995b}
            values/tails: {bfloat16: 0.49 0.46 @b66f, complex128: 0.54 0.41 @ec64, complex64: 0.69 0.39 @d2a9, float16: 0.5 0.41 @1178, float32: 0.49 0.44 @6223, float64: 0.5 0.43 @2745}
            values/typical: {bfloat16: 0.49 0.45 @d8d9, complex128: 0.95 0.45 @6136, complex64: 1.3 0.76 @14a7, float16: 0.5 0.48 @ef7c, float32: 0.48 0.46 @35b2, float64: 0.49 0.46 @1133}
            values/unit: {bfloat16: 0.5 0.45 @322c, complex128: 0.82 0.45 @b73f, complex64: 1.2 0.56 @ceaa, float16: 0.49 0.43 @5964, float32: 0.49 0.46 @f6a3, float64: 0.5 0.46 @969c}
            values/whole-range: {bfloat16: 0.49 0.45 @2bd1, complex128: 0.5 0.4 @7f8a, complex64: 0.61 0.42 @74ac, float16: 0.49 0.45 @3656, float32: 0.5 0.46 @006a, float64: 0.5 0.46 @2147}
          static to_static:
            branch-cuts/cuts: {complex128: 1.1 0.39 @5e14, complex64: 0.97 0.42 @ceba}
            gradient/landmarks: {complex128: 2.2 0.78 scaled @74fe, complex64: 1.4 0.68 scaled @284e, float32: 0.75 0.63 scaled @cc79, float64: 0.93 0.54 scaled @c658}
            gradient/moderate: {complex128: 2.1 1.5 scaled @4efa, complex64: 1.5 0.96 scaled @df5a, float32: 0.94 0.65 scaled @e731, float64: 0.86 0.66 scaled @607a}
            gradient/near-one: {complex128: 2.2 1.5 scaled @3348, complex64: 1.3 0.91 scaled @1724, float32: 1 1 scaled @771b, float64: 1 1 scaled @82a8}
            gradient/small: {complex128: 2 1.4 scaled @333c, complex64: 1.4 0.91 scaled @3837, float32: 0.95 0.6 scaled @a767, float64: 0.84 0.65 scaled @4789}
            gradient/tails: {complex128: 1.4 0.7 scaled @b00d, complex64: 1.3 0.75 scaled @7e06, float32: 0.88 0.63 scaled @23a7, float64: 0.9 0.68 scaled @79ae}
            gradient/typical: {complex128: 1.6 1.1 scaled @f3a5, complex64: 1.6 1.4 scaled @1c9e, float32: 0.87 0.6 scaled @1986, float64: 0.78 0.66 scaled @40bc}
            gradient/unit: {complex128: 2.4 1.2 scaled @79d6, complex64: 1.7 1.2 scaled @bcf1, float32: 0.79 0.69 scaled @c11c, float64: 0.94 0.69 scaled @ef8f}
            gradient/whole-range: {complex128: 0.93 0.66 scaled @a5b8, complex64: 1.2 0.68 scaled @025e, float32: 0.94 0.61 scaled @2ab2, float64: 0.84 0.69 scaled @0af3}
            special-values/special: {bfloat16: 0.44 0.44 @7911, float16: 0.5 0.5 @0a17, float32: 0.41 0.41 @7433, float64: 0.24 0.24 @9545}
            values/landmarks: {bfloat16: 0.5 0.42 @aa93, complex128: 0.72 0.42 @0403, complex64: 0.63 0.42 @48f7, float16: 0.49 0.43 @8745, float32: 0.49 0.46 @db16, float64: 0.5 0.47 @d41d}
            values/moderate: {bfloat16: 0.5 0.42 @6ba5, complex128: 0.81 0.45 @62f7, complex64: 0.73 0.44 @4867, float16: 0.5 0.45 @bcf5, float32: 0.49 0.45 @36a6, float64: 0.5 0.47 @5a24}
            values/near-one: {bfloat16: 0.5 0.42 @ba77, complex128: 1.7 0.43 @c076, complex64: 2.2 0.48 @078c, float16: 0.49 0.41 @25a2, float32: 0.5 0.47 @e838, float64: 0.5 0.45 @e963}
            values/overflow-edge: {bfloat16: 0.49 0.46 @015a, complex128: 0.98 0.46 @c7c8, complex64: 0.67 0.44 @adfc, float16: 0.5 0.47 @006c, float32: 0.5 0.45 @90f8, float64: 0.5 0.46 @baf5}
            values/small: {bfloat16: 0.49 0.45 @8efe, complex128: 0.57 0.38 @b3f8, complex64: 0.55 0.4 @a292, float16: 0.5 0.46 @f2a7, float32: 0.5 0.45 @220f, float64: 0.49 0.44 @7e35}
            values/subnormal: {bfloat16: 0.49 0.44 @7294, complex128: 0.86 0.67 @7435, complex64: 1 0.73 @a729, float16: 0.48 0.41 @e828, float32: 0.48 0.45 @567c, float64: 0.49 0.45 @995b}
            values/tails: {bfloat16: 0.49 0.46 @b66f, complex128: 0.54 0.41 @ec64, complex64: 0.69 0.39 @d2a9, float16: 0.5 0.41 @1178, float32: 0.49 0.44 @6223, float64: 0.5 0.43 @2745}
            values/typical: {bfloat16: 0.49 0.45 @d8d9, complex128: 0.95 0.45 @6136, complex64: 1.3 0.76 @14a7, float16: 0.5 0.48 @ef7c, float32: 0.48 0.46 @35b2, float64: 0.49 0.46 @1133}
            values/unit: {bfloat16: 0.5 0.45 @322c, complex128: 0.82 0.45 @b73f, complex64: 1.2 0.56 @ceaa, float16: 0.49 0.43 @5964, float32: 0.49 0.46 @f6a3, float64: 0.5 0.46 @969c}
            values/whole-range: {bfloat16: 0.49 0.45 @2bd1, complex128: 0.5 0.4 @7f8a, complex64: 0.61 0.42 @74ac, float16: 0.49 0.45 @3656, float32: 0.5 0.46 @006a, float64: 0.5 0.46 @2147}
        cases:
          dynamic:
            bfloat16: 00ae4 03cd7 18170 26d35 2fdc0 30b93 36adc 37508 3c866 4829a 53bac 556be 5973f 5d2b7 5f2fc 67d17 68c7c 6d18d 89cf9 89d48 8e4fd 93ada 93e57 99e34 9db64 a3efc a475d c199c c804c e1966 e55df e9bcc f114b f9000 fa531
            complex128: 0fe3d 12c0b 16502 1aa91 1ee32 20f91 24930 260c9 27b1e 2c887 2e0ff 30222 34981 385db 401be 41175 413c5 433b5 4b327 4b3aa 4c4d1 52ea3 59532 5df8e 62269 68277 6bef7 7cbd7 82c09 84601 8be7e 93513 99f26 a1e43 a56e7 a923b a9ad8 aad8f abb91 b05d7 b35b6 b739e c9338 d0977 d3bbd d69ea d8d05 d9df9 e1812 e43de f8aac fafbd
            complex64: 00492 08130 0a1f0 0e330 1635b 2509b 29c13 2cf3b 34182 3908b 3f3f1 424d9 44124 4af6e 506b7 581bd 5c4ba 78acc 83a1b 85f06 87ecc 8b6b8 90d20 93f62 9a4e0 9b3ae a539e a7e05 a8311 ac3e8 acd0b b001c b1a59 b30b1 b56ee c1132 c4b0f c4c9d cca80 d0cd7 d1885 d1f91 da4f7 daef3 e0982 e0e4b e1ea2 e3ee7 ec025 f0718 f2fa7 f9487
            float16: 062a4 0c833 12209 151ec 2f529 34f8d 49400 55b71 55bfa 5773f 7a6c2 7e008 80318 81b08 8560c 8e871 9752c a9207 aab83 aacce adeb1 b3bff b72b7 c16a9 c554b c7536 cc1da cd36f d79da d9854 db27b dec79 e00e0 eefc6 ef6c3
            float32: 06232 09565 0977e 11ead 1a960 1b707 263b5 288a1 31072 34dc9 365ff 418cd 4199d 4a77a 5c63f 5eadf 5f471 65a16 66c0c 66d19 6784d 6c81d 6d562 6f909 7673a 79e1d 7e57d 87da1 8b0fa 8c98a 96923 a5cd5 b03e1 b27fc b8aff ba3b9 bc3ac c208b c42a2 cdc26 d1954 d78f7 de027 e2c85 e45fe e5999 e6cbf e9b9b f79f7 f88c3 f99c6 fc113 ffb04 ffdf6
            float64: 02966 02b3a 0c1e4 0e53a 1a61c 1ac42 1c047 1dab4 1ddf2 224fa 23fef 29a01 2b81f 2d388 32bc4 34738 34d92 41036 48812 537b3 593d8 5a695 65077 7f0dd 8409c 8969d 8a31c 90e48 94a3c 9ca66 a37b9 ab615 b064c b1bf7 b5b08 bafeb bda76 bdfc6 be5a2 c06a1 c288d c8692 d648b d8e55 de05c dfa5f e031b e6923 ef3d6 f40ab f5c93 f6f42
          static to_static:
            bfloat16: 03cd7 18170 2617a 2cce8 2fdc0 37508 55401 5d2b7 5f2fc 6d18d 8e4fd 99e34 9db64 c199c e1966 e55df f114b fa531
            complex128: 022c0 16502 1ee32 24930 260c9 27b1e 2c887 2e0ff 34371 401be 413c5 4b3aa 4f90a 68277 6cc36 7cbd7 82c09 8be7e 99f26 a923b aad8f ace19 b35b6 b739e d0977 d3bbd e1812
            complex64: 000fe 00492 0e330 2509b 2cf3b 424d9 4af6e 69933 78acc 87ecc 8b6b8 9a4e0 9b3ae ac3e8 b1a59 cca80 cec5a d1885 d1f91 d383d e0982 e1ea2 e3ee7 f0657 f0718 f2fa7 f9487
            float16: 0c833 12209 2f529 34f8d 4cf4c 55b71 7e008 81b08 8560c 9752c aab83 aacce adeb1 c0c75 c16a9 db27b e00e0
            float32: 06232 07dd5 09565 1a960 1b707 288a1 418cd 4199d 51ee3 596c4 5c63f 5eadf 65a16 6784d 6d562 79e1d 8b0fa b8aff bc3ac c42a2 c9660 d78f7 e0a87 e45fe e5999 e6cbf eda43 f79f7 ffb04
            float64: 02b3a 128ba 1a61c 1ac42 1c047 1dab4 23fef 2d388 32bc4 34d92 3ba42 41036 537b3 61232 7f0dd 8969d 92fe7 95833 9ca66 b064c be5a2 c06a1 c8692 d648b d8e55 de05c e6923 f40ab
        failing:
          forward-mode/moderate: {dynamic: {complex128: '@e4118395 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZSMjSwMjA2BGEgbpUFoODZA0EapWMTxYaCZRklQvSlI+gwJ6DNANQOFRrMX2U1wO2D8NCzuNISIo/gFh38J+g/ZXcT6hwj9GHFAhHuw6jFE8ics3PG4Vym2NlZHyXA0jYymEbxppBYA', complex64: '@86b27b56 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMTS0MCGIjNL4JDnUmaGxjJBqbOkM0cZh6dPtwYWMsZpODjdDMNKXAXBO0cDDCEi4wcXx2EBPGpMaZERYzTBBYKbY2FpgiRtPJaDohmE5qAQ=='}}
          forward-mode/small: {dynamic: {complex128: '@2d01250b 7VJBEoMgDPwLZw5ZmFHbrzgeFPHaS3ty/HujBEHKTD/gIZOQhN0NZFWknn0/6FW9Pm8OYaGhlWk6sqYjQ+KteBM8Fo7nEJeGiWuQ/klyWa958NmzReyOzUufC5zgHAkn7b1twrYRe8l4kTQed6ZfXTvPRadN2shJT5vNSRWM2rwj513ShZLHhzoixhxmOjF9hSPDMmN4MyuasKQZ99oRu4KzqfwNrrU4KxV6IxbkDdWwDVrh3pN7T/7uyfYF', complex64: '@d489ae9c 7VJBEoMgDPwLZw4BFGi/4njQCtde2pPj3xsk0Cid6Qd0ZgeIm+wmk1WAuA/DKFfxfL/wqoySSgrVe2igPEBELAj/je93e+SmGAREh2/A0+b8Wid9NtdLufAgjkF0pBNa/fSvaCUfVc8dPdTcpD2znInV455KrqFT/+if87pcd/e9UK+RYjHrVi8z80+5TV1z6gmYZ8c4ms3c0OxuiBIv/vSpXk++io/izzKuY9xAs0KvYtxG3IhrT649+bsn2wc='}}
          forward-mode/tails: {dynamic: {complex128: '@4a8b9518 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQM0IChiYWBYbIFujB2YApRZ2QB1JOCqccwDYtYogWKXlzA0Bwon0rYHSD34gXIbiDCPGKBkSXQrCRU8wwtiDQ/Eb86IyxhCRY3x6EPaK8R0G9GWMKbEDCEhomRoYWBUmxtrI6S4Wg6GU0nGAA9ndQCAA==', complex64: '@4b343d92 7VK7DoMwDPyXzBliwsP0VxADlLB2aSfEv9chZyWgSv0BLFmJ72Sfc8pmnHkMw2g38/q85UqeLFnjnuwcSy6SXrIIqqVuJUmKho8kknOV7DnxPWrlFLtGXWAT9ESbomYAR+D7NO/oaXIfVcA8tLqCozQvA4V2h77AGW/wNg3GPvWP3UPxJjrPPnQ1ZmgwZ80YPnlEjs8+qK5qqP8r9gyFN9HfCvcFnnMxK+6n/AQvWvTrXqrRXXZoE2bGfbSG7n9y/5O//2T/Ag=='}}
          forward-mode/typical: {dynamic: {complex128: '@8e868bf3 q1YyULKKjo7VqVbKLy0BMo1NdQx1lIyNLAyMDYHYCAmj85HFDYlQg02cAFaKrY3VUTIc7E6sBQA=', complex64: '@e45119e2 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQxIwiYUyJvgkAeKKcXWxgJdM9idWAsA'}}
          forward-mode/whole-range: {dynamic: {complex128: '@2bf3fb83 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMkICxkQUKNjRAsGHyyDQ6G1kMpBcXQDYTlzg2Gp2Nzx3Y1OCTw+Y3bPZjMxOfGD53EONPfG5C5hsa444rQhimTim2NlZHyXA0neCRo0c6waUOnz/x+Q2ZT610UgsA', complex64: '@cf1ab6fb 7VI7EsQgCL0LtQWMWYfJVTK2abfZVJncPV8UWZITxIaPvgcPmQGhH4YcZvhOv82lSIEC4HXow6eNfPiUuOSQr5zE+iRu8JqvcIrFGjf8ghGu1NaTvK3j+p2pgVVP4TZ8+l73Yt82Wm7m4emyd5ZDYzxNT/PA0ddley74+P+XOw7ykgPQuyPOLN8dqTuyrA=='}}
          second-derivative/moderate: {dynamic: {complex128: '@bb8253b9 q1YyVLKKjo7VqVaqADIMjQ11DHWUjA0sDJRia2NrAQ==', complex64: '@c26cda45 q1YyVLKKjo7VqVaqADIMjQ11DHWUDI0tDJRia2NrAQ=='}}
          second-derivative/small: {dynamic: {complex128: '@e491ed3a q1YyVLKKjo7VqVaqADIMjQ11DHWUjA0sDJRia2NrAQ==', complex64: '@f3da891c q1YyVLKKjo7VqVaqADIMjQ11DHWUDI0tDJRia2NrAQ=='}}
          second-derivative/tails: {dynamic: {complex128: '@e39b1bb8 q1YyVLKKjo7VqVaqADIMjQ11DHWUjA0sDJRia2NrAQ==', complex64: '@0cf384c7 q1YyVLKKjo7VqVaqADIMjQ11DHWUDI0tDJRia2NrAQ=='}}
          second-derivative/typical: {dynamic: {complex128: '@3e5b16d4 q1YyVLKKjo7VqVaqADKMTXUMdZSMDSwMlGJrY2sB', complex64: '@58581056 q1YyVLKKjo7VqVaqADKMTXUMdZQMjS0MlGJrY2sB'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 876dc2e0fa04, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: branch-cuts complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 1.1 0.39 @5e14, complex64: 0.97 0.42 @ceba}
            complex-special-values/complex-special: {complex128: 0.45 0.28 @6519, complex64: 0.63 0.37 @7df4}
            scalar-path/moderate: {complex128: 0.81 0.45 @2842, complex64: 0.73 0.44 @f7f9, float16: 0.46 0.39 @e618, float32: 0.95 0.52 @c533, float64: 0.5 0.49 @2ae2}
            scalar-path/special: {float16: 0.5 0.5 @5021, float32: 0.04 0.04 @3ff6, float64: 0.24 0.24 @3675}
            scalar-path/tails: {complex128: 0.5 0.4 @d1d3, complex64: 0.48 0.42 @a7b6, float16: 0.5 0.43 @01a3, float32: 0.53 0.44 @5ff7, float64: 0.5 0.43 @8815}
            scalar-path/whole-range: {complex128: 0.49 0.39 @b872, complex64: 0.48 0.38 @8466, float16: 0.48 0.46 @0566, float32: 0.49 0.46 @734f, float64: 0.47 0.47 @3341}
            special-values/special: {float16: 0.5 0.5 @0a17, float32: 0.41 0.41 @7433, float64: 0.24 0.24 @9545}
            values/landmarks: {complex128: 0.72 0.42 @0403, complex64: 0.63 0.42 @48f7, float16: 0.49 0.43 @8745, float32: 0.87 0.47 @db16, float64: 0.5 0.47 @d41d}
            values/moderate: {complex128: 0.81 0.45 @62f7, complex64: 0.73 0.44 @4867, float16: 0.5 0.45 @bcf5, float32: 0.95 0.49 @36a6, float64: 0.5 0.47 @5a24}
            values/near-one: {complex128: 1.7 0.43 @c076, complex64: 2.2 0.48 @078c, float16: 0.49 0.41 @25a2, float32: 1.3 0.8 @e838, float64: 0.5 0.45 @e963}
            values/overflow-edge: {complex128: 0.98 0.46 @c7c8, complex64: 0.67 0.44 @adfc, float16: 0.5 0.47 @006c, float32: 0.54 0.45 @90f8, float64: 0.5 0.46 @baf5}
            values/small: {complex128: 0.57 0.38 @b3f8, complex64: 0.55 0.4 @a292, float16: 0.5 0.46 @f2a7, float32: 0.78 0.45 @220f, float64: 0.49 0.44 @7e35}
            values/subnormal: {complex128: 0.86 0.67 @7435, complex64: 1 0.73 @a729, float16: 0.48 0.41 @e828, float32: 0.54 0.45 @567c, float64: 0.49 0.45 @995b}
            values/tails: {complex128: 0.54 0.41 @ec64, complex64: 0.69 0.39 @d2a9, float16: 0.5 0.41 @1178, float32: 0.53 0.44 @6223, float64: 0.5 0.43 @2745}
            values/typical: {complex128: 0.95 0.45 @6136, complex64: 1.3 0.76 @14a7, float16: 0.5 0.48 @ef7c, float32: 1.2 0.87 @35b2, float64: 0.49 0.46 @1133}
            values/unit: {complex128: 0.82 0.45 @b73f, complex64: 1.2 0.56 @ceaa, float16: 0.49 0.43 @5964, float32: 1.3 0.7 @f6a3, float64: 0.54 0.46 @969c}
            values/whole-range: {complex128: 0.5 0.4 @7f8a, complex64: 0.61 0.42 @74ac, float16: 0.49 0.45 @3656, float32: 0.84 0.46 @006a, float64: 0.5 0.46 @2147}
        cases:
          eager:
            complex128: 0fe3d 12c0b 16502 1aa91 1ee32 20f91 24930 260c9 27b1e 2c887 2e0ff 30222 34981 385db 401be 41175 413c5 433b5 4b327 4c4d1 52ea3 59532 5df8e 62269 68277 6bef7 7cbd7 82c09 84601 8be7e 93513 99f26 a1e43 a56e7 a923b a9ad8 aad8f abb91 b05d7 b35b6 b739e c9338 d0977 d3bbd d69ea d8d05 d9df9 e1812 e43de f8aac fafbd
            complex64: 00492 08130 0a1f0 0e330 1635b 2509b 29c13 2cf3b 34182 3908b 3f3f1 424d9 44124 4af6e 506b7 581bd 5c4ba 78acc 83a1b 85f06 87ecc 8b6b8 90d20 93f62 9a4e0 9b3ae a539e a7e05 a8311 ac3e8 acd0b b001c b1a59 b30b1 b56ee c1132 c4b0f c4c9d cca80 d0cd7 d1885 d1f91 da4f7 daef3 e0e4b e1ea2 e3ee7 ec025 f0718 f2fa7 f9487
            float16: 062a4 0c833 151ec 2f529 34f8d 49400 55b71 55bfa 5773f 7a6c2 7e008 80318 81b08 8560c 8e871 9752c a9207 aab83 aacce adeb1 b3bff b72b7 c16a9 c554b c7536 cc1da cd36f d79da d9854 db27b dec79 e00e0 eefc6 ef6c3
            float32: 06232 09565 0977e 11ead 1a960 1b707 263b5 288a1 31072 34dc9 365ff 418cd 4199d 4a77a 5c63f 5eadf 5f471 65a16 66c0c 66d19 6784d 6c81d 6d562 6f909 7673a 79e1d 7e57d 87da1 8b0fa 8c98a 96923 a5cd5 b03e1 b27fc b8aff ba3b9 bc3ac c208b c42a2 cdc26 d1954 d78f7 de027 e2c85 e45fe e5999 e6cbf e9b9b f79f7 f88c3 f99c6 fc113 ffb04 ffdf6
            float64: 02966 02b3a 0c1e4 0e53a 1a61c 1ac42 1c047 1dab4 1ddf2 224fa 23fef 29a01 2b81f 2d388 32bc4 34738 34d92 41036 48812 593d8 5a695 65077 7f0dd 8409c 8969d 8a31c 90e48 94a3c 9ca66 a37b9 ab615 b064c b1bf7 b5b08 bafeb bda76 bdfc6 be5a2 c06a1 c288d c8692 d648b d8e55 de05c dfa5f e031b e6923 ef3d6 f40ab f5c93 f6f42
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 876dc2e0fa04, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 1.3 0.55 @5e14, complex64: 1.1 0.42 @ceba}
            complex-special-values/complex-special: {complex128: 1 0.28 @6519, complex64: 0.63 0.37 @7df4}
            every-gradient/typical: {complex128: 1.6 1.1 scaled @53d9, complex64: 1.6 1 scaled @e6a1}
            forward-mode/moderate: {complex128: 2.1 1.5 scaled @e411, complex64: 1.4 0.92 scaled @86b2, float32: 1.9 1.2 scaled @c4bd, float64: 0.86 0.66 scaled @8f9a}
            forward-mode/small: {complex128: 2 1.4 scaled @2d01, complex64: 1.4 0.91 scaled @d489, float32: 1.7 1.2 scaled @ac6e, float64: 0.84 0.65 scaled @9d0f}
            forward-mode/tails: {complex128: 1.4 0.7 scaled @4a8b, complex64: 1.2 0.75 scaled @4b34, float32: 1.9 1.2 scaled @10f1, float64: 0.9 0.68 scaled @038a}
            forward-mode/typical: {complex128: 1.6 1.1 scaled @8e86, complex64: 1.6 1 scaled @e451, float32: 1.1 0.87 scaled @6c1f, float64: 0.78 0.66 scaled @09cf}
            forward-mode/whole-range: {complex128: 0.93 0.67 scaled @2bf3, complex64: 1.2 0.68 scaled @cf1a, float32: 1.6 1.1 scaled @73ff, float64: 0.84 0.69 scaled @7a2f}
            forward-twice/moderate: {complex128: 3.1 2.2 scaled @c9ca, complex64: 3.7 2.3 scaled @b525, float32: 3.5 2.4 scaled @c4f4, float64: 2.4 1.8 scaled @cccb}
            forward-twice/small: {complex128: 4 2.1 scaled @1d5b, complex64: 3.1 2.3 scaled @a67c, float32: 4.2 2.6 scaled @1d46, float64: 2.5 1.8 scaled @f027}
            forward-twice/tails: {complex128: 3.5 2.1 scaled @023b, complex64: 2.3 1.7 scaled @d9b9, float32: 4.4 2.4 scaled @739f, float64: 2.6 1.9 scaled @0c39}
            forward-twice/typical: {complex128: 3 2.2 scaled @2cc7, complex64: 3.3 2.3 scaled @f6df, float32: 2.2 1.9 scaled @9291, float64: 2.1 1.7 scaled @051c}
            gradient/landmarks: {complex128: 2.2 0.78 scaled @74fe, complex64: 1.4 0.68 scaled @284e, float32: 2.1 1 scaled @cc79, float64: 0.93 0.54 scaled @c658}
            gradient/moderate: {complex128: 2.1 1.5 scaled @4efa, complex64: 1.4 0.92 scaled @df5a, float32: 1.9 1.2 scaled @e731, float64: 0.86 0.66 scaled @607a}
            gradient/near-one: {complex128: 2.2 1.5 scaled @3348, complex64: 1.3 0.91 scaled @1724, float32: 2.2 1.1 scaled @771b, float64: 1 1 scaled @82a8}
            gradient/small: {complex128: 2 1.4 scaled @333c, complex64: 1.4 0.91 scaled @3837, float32: 1.7 1.2 scaled @a767, float64: 0.84 0.65 scaled @4789}
            gradient/tails: {complex128: 1.4 0.7 scaled @b00d, complex64: 1.2 0.75 scaled @7e06, float32: 1.9 1.2 scaled @23a7, float64: 0.9 0.68 scaled @79ae}
            gradient/typical: {complex128: 1.6 1.1 scaled @f3a5, complex64: 1.6 1 scaled @1c9e, float32: 1.1 0.87 scaled @1986, float64: 0.78 0.66 scaled @40bc}
            gradient/unit: {complex128: 1.9 1.2 scaled @79d6, complex64: 1.3 1 scaled @bcf1, float32: 1.7 1 scaled @c11c, float64: 0.94 0.69 scaled @ef8f}
            gradient/whole-range: {complex128: 0.93 0.66 scaled @a5b8, complex64: 1.2 0.68 scaled @025e, float32: 1.6 1.1 scaled @2ab2, float64: 0.84 0.69 scaled @0af3}
            half-gradient/landmarks: {bfloat16: 0.47 0.44 @599c, float16: 0.5 0.45 @c28a}
            half-gradient/moderate: {bfloat16: 0.49 0.44 @05b1, float16: 0.5 0.45 @3ac6}
            half-gradient/near-one: {bfloat16: 0.49 0.46 @336b, float16: 0.5 0.48 @b81e}
            half-gradient/small: {bfloat16: 0.49 0.41 @fe1f, float16: 0.47 0.45 @a519}
            half-gradient/tails: {bfloat16: 0.5 0.45 @65f8, float16: 0.49 0.45 @f9f4}
            half-gradient/typical: {bfloat16: 0.47 0.45 @e347, float16: 0.45 0.44 @a9c7}
            half-gradient/unit: {bfloat16: 0.5 0.44 @68b3, float16: 0.5 0.45 @4bf6}
            half-gradient/whole-range: {bfloat16: 0.49 0.44 @27a2, float16: 0.85 0.45 @65b2}
            scalar-path/moderate: {bfloat16: 0.45 0.43 @98d5, complex128: 0.81 0.45 @2842, complex64: 0.73 0.44 @f7f9, float16: 0.46 0.39 @e618, float32: 0.48 0.45 @c533, float64: 0.5 0.49 @2ae2}
            scalar-path/special: {bfloat16: 0.33 0.33 @8433, float16: 0.5 0.5 @5021, float32: 0.04 0.04 @3ff6, float64: 0.24 0.24 @3675}
            scalar-path/tails: {bfloat16: 0.49 0.47 @ab37, complex128: 0.5 0.4 @d1d3, complex64: 0.48 0.42 @a7b6, float16: 0.5 0.43 @01a3, float32: 0.49 0.44 @5ff7, float64: 0.5 0.43 @8815}
            scalar-path/whole-range: {bfloat16: 0.44 0.44 @0c98, complex128: 0.49 0.39 @b872, complex64: 0.48 0.38 @8466, float16: 0.48 0.46 @0566, float32: 0.49 0.46 @734f, float64: 0.47 0.47 @3341}
            second-derivative/moderate: {complex128: 3.1 2.2 scaled @bb82, complex64: 3.7 2.3 scaled @c26c, float32: 3.5 2.4 scaled @afda, float64: 2.4 1.8 scaled @3613}
            second-derivative/small: {complex128: 4 2.1 scaled @e491, complex64: 3.1 2.3 scaled @f3da, float32: 4.2 2.6 scaled @afe7, float64: 2.5 1.8 scaled @b099}
            second-derivative/tails: {complex128: 3.5 2.1 scaled @e39b, complex64: 2.3 1.7 scaled @0cf3, float32: 4.4 2.4 scaled @6987, float64: 2.6 1.9 scaled @3066}
            second-derivative/typical: {complex128: 3 2.2 scaled @3e5b, complex64: 3.3 2.3 scaled @5858, float32: 2.2 1.9 scaled @3636, float64: 2.1 1.7 scaled @f9cd}
            special-values/special: {bfloat16: 0.44 0.44 @7911, float16: 0.5 0.5 @0a17, float32: 0.41 0.41 @7433, float64: 0.24 0.24 @9545}
            values/landmarks: {bfloat16: 0.5 0.42 @aa93, complex128: 1.2 0.61 @0403, complex64: 0.89 0.47 @48f7, float16: 0.49 0.43 @8745, float32: 0.84 0.54 @db16, float64: 1.3 0.69 @d41d}
            values/moderate: {bfloat16: 0.5 0.42 @6ba5, complex128: 1.8 0.78 @62f7, complex64: 1.4 0.63 @4867, float16: 0.5 0.45 @bcf5, float32: 1.2 0.49 @36a6, float64: 1.2 0.81 @5a24}
            values/near-one: {bfloat16: 0.5 0.42 @ba77, complex128: 1.6e+07 430 @c076, complex64: 830 11 @078c, float16: 0.49 0.41 @25a2, float32: 1.6 0.89 @e838, float64: 0.84 0.45 @e963}
            values/overflow-edge: {bfloat16: 0.49 0.46 @015a, complex128: 0.58 0.35 @c7c8, complex64: 0.54 0.39 @adfc, float16: 0.5 0.47 @006c, float32: 0.9 0.53 @90f8, float64: 0.77 0.62 @baf5}
            values/small: {bfloat16: 0.49 0.45 @8efe, complex128: 1.1 0.61 @b3f8, complex64: 1 0.48 @a292, float16: 0.5 0.46 @f2a7, float32: 0.93 0.53 @220f, float64: 1.1 0.71 @7e35}
            values/subnormal: {float16: 0.48 0.41 @e828}
            values/tails: {bfloat16: 0.49 0.46 @b66f, complex128: 1.2 0.65 @ec64, complex64: 0.87 0.46 @d2a9, float16: 0.5 0.41 @1178, float32: 0.95 0.64 @6223, float64: 0.95 0.68 @2745}
            values/typical: {bfloat16: 0.49 0.45 @d8d9, complex128: 1.9 1.2 @6136, complex64: 2.2 1.1 @14a7, float16: 0.5 0.48 @ef7c, float32: 1.7 0.71 @35b2, float64: 0.69 0.63 @1133}
            values/unit: {bfloat16: 0.5 0.45 @322c, complex128: 2.9 0.85 @b73f, complex64: 3.3 0.85 @ceaa, float16: 0.49 0.43 @5964, float32: 1.2 0.83 @f6a3, float64: 0.95 0.51 @969c}
            values/whole-range: {bfloat16: 0.49 0.45 @2bd1, complex128: 1.2 0.44 @7f8a, complex64: 0.91 0.43 @74ac, float16: 0.49 0.45 @3656, float32: 0.93 0.63 @006a, float64: 1.1 0.85 @2147}
          tf.function:
            branch-cuts/cuts: {complex128: 1.3 0.55 @5e14, complex64: 1.1 0.42 @ceba}
            gradient/landmarks: {complex128: 2.2 0.78 scaled @74fe, complex64: 1.4 0.68 scaled @284e, float32: 2.1 1 scaled @cc79, float64: 0.93 0.54 scaled @c658}
            gradient/moderate: {complex128: 2.1 1.5 scaled @4efa, complex64: 1.4 0.92 scaled @df5a, float32: 1.9 1.2 scaled @e731, float64: 0.86 0.66 scaled @607a}
            gradient/near-one: {complex128: 2.2 1.5 scaled @3348, complex64: 1.3 0.91 scaled @1724, float32: 2.2 1.1 scaled @771b, float64: 1 1 scaled @82a8}
            gradient/small: {complex128: 2 1.4 scaled @333c, complex64: 1.4 0.91 scaled @3837, float32: 1.7 1.2 scaled @a767, float64: 0.84 0.65 scaled @4789}
            gradient/tails: {complex128: 1.4 0.7 scaled @b00d, complex64: 1.2 0.75 scaled @7e06, float32: 1.9 1.2 scaled @23a7, float64: 0.9 0.68 scaled @79ae}
            gradient/typical: {complex128: 1.6 1.1 scaled @f3a5, complex64: 1.6 1 scaled @1c9e, float32: 1.1 0.87 scaled @1986, float64: 0.78 0.66 scaled @40bc}
            gradient/unit: {complex128: 1.9 1.2 scaled @79d6, complex64: 1.3 1 scaled @bcf1, float32: 1.7 1 scaled @c11c, float64: 0.94 0.69 scaled @ef8f}
            gradient/whole-range: {complex128: 0.93 0.66 scaled @a5b8, complex64: 1.2 0.68 scaled @025e, float32: 1.6 1.1 scaled @2ab2, float64: 0.84 0.69 scaled @0af3}
            special-values/special: {bfloat16: 0.44 0.44 @7911, float16: 0.5 0.5 @0a17, float32: 0.41 0.41 @7433, float64: 0.24 0.24 @9545}
            values/landmarks: {bfloat16: 0.5 0.42 @aa93, complex128: 1.2 0.61 @0403, complex64: 0.89 0.47 @48f7, float16: 0.49 0.43 @8745, float32: 0.84 0.54 @db16, float64: 1.3 0.69 @d41d}
            values/moderate: {bfloat16: 0.5 0.42 @6ba5, complex128: 1.8 0.78 @62f7, complex64: 1.4 0.63 @4867, float16: 0.5 0.45 @bcf5, float32: 1.2 0.49 @36a6, float64: 1.2 0.81 @5a24}
            values/near-one: {bfloat16: 0.5 0.42 @ba77, complex128: 1.6e+07 430 @c076, complex64: 830 11 @078c, float16: 0.49 0.41 @25a2, float32: 1.6 0.89 @e838, float64: 0.84 0.45 @e963}
            values/overflow-edge: {bfloat16: 0.49 0.46 @015a, complex128: 0.58 0.35 @c7c8, complex64: 0.54 0.39 @adfc, float16: 0.5 0.47 @006c, float32: 0.9 0.53 @90f8, float64: 0.77 0.62 @baf5}
            values/small: {bfloat16: 0.49 0.45 @8efe, complex128: 1.1 0.61 @b3f8, complex64: 1 0.48 @a292, float16: 0.5 0.46 @f2a7, float32: 0.93 0.53 @220f, float64: 1.1 0.71 @7e35}
            values/subnormal: {float16: 0.48 0.41 @e828}
            values/tails: {bfloat16: 0.49 0.46 @b66f, complex128: 1.2 0.65 @ec64, complex64: 0.87 0.46 @d2a9, float16: 0.5 0.41 @1178, float32: 0.95 0.64 @6223, float64: 0.95 0.68 @2745}
            values/typical: {bfloat16: 0.49 0.45 @d8d9, complex128: 1.9 1.2 @6136, complex64: 2.2 1.1 @14a7, float16: 0.5 0.48 @ef7c, float32: 1.7 0.71 @35b2, float64: 0.69 0.63 @1133}
            values/unit: {bfloat16: 0.5 0.45 @322c, complex128: 2.9 0.85 @b73f, complex64: 3.3 0.85 @ceaa, float16: 0.49 0.43 @5964, float32: 1.2 0.83 @f6a3, float64: 0.95 0.51 @969c}
            values/whole-range: {bfloat16: 0.49 0.45 @2bd1, complex128: 1.2 0.44 @7f8a, complex64: 0.91 0.43 @74ac, float16: 0.49 0.45 @3656, float32: 0.93 0.63 @006a, float64: 1.1 0.85 @2147}
        cases:
          eager:
            bfloat16: 00ae4 03cd7 18170 26d35 2fdc0 30b93 36adc 37508 3c866 4829a 53bac 556be 5973f 5f2fc 67d17 68c7c 6d18d 89cf9 89d48 8e4fd 93ada 93e57 99e34 9db64 a3efc a475d c199c c804c e1966 e55df e9bcc f114b f9000 fa531
            complex128: 0fe3d 12c0b 16502 1aa91 1ee32 20f91 24930 260c9 27b1e 2c887 2e0ff 30222 34981 385db 401be 41175 413c5 433b5 4b327 4c4d1 52ea3 59532 5df8e 62269 68277 6bef7 7cbd7 82c09 84601 8be7e 93513 99f26 a1e43 a56e7 a923b a9ad8 aad8f abb91 b05d7 b35b6 b739e c9338 d0977 d3bbd d69ea d8d05 d9df9 e1812 e43de f8aac fafbd
            complex64: 00492 08130 0a1f0 0e330 1635b 2509b 29c13 2cf3b 34182 3908b 3f3f1 424d9 44124 4af6e 506b7 581bd 5c4ba 78acc 83a1b 85f06 87ecc 8b6b8 90d20 93f62 9a4e0 9b3ae a539e a7e05 a8311 ac3e8 acd0b b001c b1a59 b30b1 b56ee c1132 c4b0f c4c9d cca80 d0cd7 d1885 d1f91 da4f7 daef3 e0e4b e1ea2 e3ee7 ec025 f0718 f2fa7 f9487
            float16: 062a4 0c833 151ec 2f529 34f8d 49400 55b71 55bfa 5773f 7a6c2 7e008 80318 81b08 8560c 8e871 9752c a9207 aab83 aacce adeb1 b3bff b72b7 c16a9 c554b c7536 cc1da cd36f d79da d9854 db27b dec79 e00e0 eefc6 ef6c3
            float32: 06232 09565 0977e 11ead 1a960 1b707 263b5 288a1 31072 34dc9 365ff 418cd 4199d 4a77a 5c63f 5eadf 5f471 65a16 66c0c 66d19 6784d 6c81d 6d562 6f909 7673a 79e1d 7e57d 87da1 8b0fa 8c98a 96923 a5cd5 b03e1 b27fc b8aff ba3b9 bc3ac c208b c42a2 cdc26 d1954 d78f7 de027 e2c85 e45fe e5999 e6cbf e9b9b f79f7 f88c3 f99c6 fc113 ffb04 ffdf6
            float64: 02966 02b3a 0c1e4 0e53a 1a61c 1ac42 1c047 1dab4 1ddf2 224fa 23fef 29a01 2b81f 2d388 32bc4 34738 34d92 41036 48812 593d8 5a695 65077 7f0dd 8409c 8969d 8a31c 90e48 94a3c 9ca66 a37b9 ab615 b064c b1bf7 b5b08 bafeb bda76 bdfc6 be5a2 c06a1 c288d c8692 d648b d8e55 de05c dfa5f e031b e6923 ef3d6 f40ab f5c93 f6f42
          tf.function:
            bfloat16: 03cd7 18170 2617a 2cce8 2fdc0 37508 55401 5f2fc 6d18d 8e4fd 99e34 9db64 c199c e1966 e55df f114b fa531
            complex128: 022c0 16502 1ee32 24930 260c9 27b1e 2c887 2e0ff 34371 401be 413c5 4f90a 68277 6cc36 7cbd7 82c09 8be7e 99f26 a923b aad8f ace19 b35b6 b739e d0977 d3bbd e1812
            complex64: 000fe 00492 0e330 2509b 2cf3b 424d9 4af6e 69933 78acc 87ecc 8b6b8 9a4e0 9b3ae ac3e8 b1a59 cca80 cec5a d1885 d1f91 d383d e1ea2 e3ee7 f0657 f0718 f2fa7 f9487
            float16: 0c833 2f529 34f8d 4cf4c 55b71 7e008 81b08 8560c 9752c aab83 aacce adeb1 c0c75 c16a9 db27b e00e0
            float32: 06232 07dd5 09565 1a960 1b707 288a1 418cd 51ee3 596c4 5c63f 5eadf 65a16 6784d 6d562 79e1d 8b0fa b8aff bc3ac c42a2 c9660 d78f7 e0a87 e45fe e5999 e6cbf eda43 f79f7 ffb04
            float64: 02b3a 128ba 1a61c 1ac42 1c047 1dab4 23fef 2d388 32bc4 34d92 3ba42 41036 61232 7f0dd 8969d 92fe7 95833 9ca66 b064c be5a2 c06a1 c8692 d648b d8e55 de05c e6923 f40ab
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 876dc2e0fa04, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 1.1 0.39 @5e14, complex64: 0.97 0.42 @ceba}
            complex-special-values/complex-special: {complex128: 0.45 0.28 @6519, complex64: 0.63 0.37 @7df4}
            every-gradient/typical: {complex128: 1.7 1.4 scaled @53d9, complex64: 1.5 1 scaled @e6a1}
            forward-mode/moderate: {complex128: 2.1 1.5 scaled @e411, complex64: 1.4 0.96 scaled @86b2, float32: 0.94 0.65 scaled @c4bd, float64: 0.86 0.66 scaled @8f9a}
            forward-mode/small: {complex128: 2 1.4 scaled @2d01, complex64: 1.3 0.9 scaled @d489, float32: 0.95 0.6 scaled @ac6e, float64: 0.84 0.65 scaled @9d0f}
            forward-mode/tails: {complex128: 1.4 0.7 scaled @4a8b, complex64: 1.3 0.75 scaled @4b34, float32: 0.88 0.63 scaled @10f1, float64: 0.9 0.68 scaled @038a}
            forward-mode/typical: {complex128: 1.7 1.4 scaled @8e86, complex64: 1.5 1 scaled @e451, float32: 0.87 0.6 scaled @6c1f, float64: 0.78 0.66 scaled @09cf}
            forward-mode/whole-range: {complex128: 0.93 0.67 scaled @2bf3, complex64: 1.2 0.69 scaled @cf1a, float32: 0.94 0.61 scaled @73ff, float64: 0.84 0.69 scaled @7a2f}
            forward-twice/moderate: {complex128: 4 2.3 scaled @c9ca, complex64: 3.1 2.2 scaled @b525, float32: 1.6 0.98 scaled @c4f4, float64: 1.9 1.4 scaled @cccb}
            forward-twice/small: {complex128: 3.5 2.1 scaled @1d5b, complex64: 2.8 1.9 scaled @a67c, float32: 1.8 0.77 scaled @1d46, float64: 1.9 1.7 scaled @f027}
            forward-twice/tails: {complex128: 3.5 2.1 scaled @023b, complex64: 3.8 1.7 scaled @d9b9, float32: 1.4 0.97 scaled @739f, float64: 2 1.5 scaled @0c39}
            forward-twice/typical: {complex128: 3.1 2.4 scaled @2cc7, complex64: 3.3 2.4 scaled @f6df, float32: 1.2 0.97 scaled @9291, float64: 1.8 1.4 scaled @051c}
            gradient/landmarks: {complex128: 2.1 0.75 scaled @74fe, complex64: 1.4 0.68 scaled @284e, float32: 0.75 0.63 scaled @cc79, float64: 0.93 0.54 scaled @c658}
            gradient/moderate: {complex128: 2.1 1.5 scaled @4efa, complex64: 1.4 0.96 scaled @df5a, float32: 0.94 0.65 scaled @e731, float64: 0.86 0.66 scaled @607a}
            gradient/near-one: {complex128: 2.2 1.5 scaled @3348, complex64: 1.3 0.91 scaled @1724, float32: 1 1 scaled @771b, float64: 1 1 scaled @82a8}
            gradient/small: {complex128: 2 1.4 scaled @333c, complex64: 1.3 0.9 scaled @3837, float32: 0.95 0.6 scaled @a767, float64: 0.84 0.65 scaled @4789}
            gradient/tails: {complex128: 1.4 0.7 scaled @b00d, complex64: 1.3 0.75 scaled @7e06, float32: 0.88 0.63 scaled @23a7, float64: 0.9 0.68 scaled @79ae}
            gradient/typical: {complex128: 1.7 1.4 scaled @f3a5, complex64: 1.5 1 scaled @1c9e, float32: 0.87 0.6 scaled @1986, float64: 0.78 0.66 scaled @40bc}
            gradient/unit: {complex128: 1.9 1.2 scaled @79d6, complex64: 1.5 1 scaled @bcf1, float32: 0.79 0.69 scaled @c11c, float64: 0.94 0.69 scaled @ef8f}
            gradient/whole-range: {complex128: 0.93 0.66 scaled @a5b8, complex64: 1.2 0.68 scaled @025e, float32: 0.94 0.61 scaled @2ab2, float64: 0.84 0.69 scaled @0af3}
            half-gradient/landmarks: {bfloat16: 0.47 0.44 @599c, float16: 0.5 0.45 @c28a}
            half-gradient/moderate: {bfloat16: 0.49 0.44 @05b1, float16: 0.5 0.45 @3ac6}
            half-gradient/near-one: {bfloat16: 0.49 0.46 @336b, float16: 0.5 0.48 @b81e}
            half-gradient/small: {bfloat16: 0.49 0.41 @fe1f, float16: 0.47 0.45 @a519}
            half-gradient/tails: {bfloat16: 0.5 0.45 @65f8, float16: 0.49 0.45 @f9f4}
            half-gradient/typical: {bfloat16: 0.47 0.45 @e347, float16: 0.45 0.44 @a9c7}
            half-gradient/unit: {bfloat16: 0.5 0.44 @68b3, float16: 0.5 0.45 @4bf6}
            half-gradient/whole-range: {bfloat16: 0.49 0.44 @27a2, float16: 0.49 0.45 @65b2}
            scalar-path/moderate: {bfloat16: 0.45 0.43 @98d5, complex128: 0.81 0.45 @2842, complex64: 0.73 0.44 @f7f9, float16: 0.46 0.39 @e618, float32: 0.61 0.52 @c533, float64: 0.5 0.49 @2ae2}
            scalar-path/special: {bfloat16: 0.33 0.33 @8433, float16: 0.5 0.5 @5021, float32: 0.04 0.04 @3ff6, float64: 0.24 0.24 @3675}
            scalar-path/tails: {bfloat16: 0.49 0.47 @ab37, complex128: 0.5 0.4 @d1d3, complex64: 0.48 0.42 @a7b6, float16: 0.5 0.43 @01a3, float32: 0.51 0.44 @5ff7, float64: 0.5 0.43 @8815}
            scalar-path/whole-range: {bfloat16: 0.44 0.44 @0c98, complex128: 0.49 0.39 @b872, complex64: 0.48 0.38 @8466, float16: 0.48 0.46 @0566, float32: 0.49 0.46 @734f, float64: 0.47 0.47 @3341}
            second-derivative/moderate: {complex128: 4 2.3 scaled @bb82, complex64: 3.1 2.2 scaled @c26c, float32: 1.6 0.98 scaled @afda, float64: 1.9 1.4 scaled @3613}
            second-derivative/small: {complex128: 3.5 2.1 scaled @e491, complex64: 2.8 1.9 scaled @f3da, float32: 1.8 0.77 scaled @afe7, float64: 1.9 1.7 scaled @b099}
            second-derivative/tails: {complex128: 3.5 2.1 scaled @e39b, complex64: 3.8 1.7 scaled @0cf3, float32: 1.4 0.97 scaled @6987, float64: 2 1.5 scaled @3066}
            second-derivative/typical: {complex128: 3.1 2.4 scaled @3e5b, complex64: 3.3 2.4 scaled @5858, float32: 1.2 0.97 scaled @3636, float64: 1.8 1.4 scaled @f9cd}
            special-values/special: {bfloat16: 0.44 0.44 @7911, float16: 0.5 0.5 @0a17, float32: 0.41 0.41 @7433, float64: 0.24 0.24 @9545}
            values/landmarks: {bfloat16: 0.5 0.42 @aa93, complex128: 0.72 0.42 @0403, complex64: 0.63 0.42 @48f7, float16: 0.49 0.43 @8745, float32: 0.55 0.46 @db16, float64: 0.5 0.47 @d41d}
            values/moderate: {bfloat16: 0.5 0.42 @6ba5, complex128: 0.81 0.45 @62f7, complex64: 0.73 0.44 @4867, float16: 0.5 0.45 @bcf5, float32: 0.61 0.47 @36a6, float64: 0.5 0.47 @5a24}
            values/near-one: {bfloat16: 0.5 0.42 @ba77, complex128: 1.7 0.43 @c076, complex64: 2.2 0.48 @078c, float16: 0.49 0.41 @25a2, float32: 0.54 0.47 @e838, float64: 0.5 0.45 @e963}
            values/overflow-edge: {bfloat16: 0.49 0.46 @015a, complex128: 0.98 0.46 @c7c8, complex64: 0.67 0.44 @adfc, float16: 0.5 0.47 @006c, float32: 0.54 0.45 @90f8, float64: 0.5 0.46 @baf5}
            values/small: {bfloat16: 0.49 0.45 @8efe, complex128: 0.57 0.38 @b3f8, complex64: 0.55 0.4 @a292, float16: 0.5 0.46 @f2a7, float32: 0.5 0.45 @220f, float64: 0.49 0.44 @7e35}
            values/subnormal: {bfloat16: 0.49 0.44 @7294, complex128: 0.86 0.67 @7435, complex64: 1 0.73 @a729, float16: 0.48 0.41 @e828, float32: 0.48 0.45 @567c, float64: 0.49 0.45 @995b}
            values/tails: {bfloat16: 0.49 0.46 @b66f, complex128: 0.54 0.41 @ec64, complex64: 0.69 0.39 @d2a9, float16: 0.5 0.41 @1178, float32: 0.51 0.44 @6223, float64: 0.5 0.43 @2745}
            values/typical: {bfloat16: 0.49 0.45 @d8d9, complex128: 0.95 0.45 @6136, complex64: 1.3 0.76 @14a7, float16: 0.5 0.48 @ef7c, float32: 0.62 0.48 @35b2, float64: 0.49 0.46 @1133}
            values/unit: {bfloat16: 0.5 0.45 @322c, complex128: 0.82 0.45 @b73f, complex64: 1.2 0.56 @ceaa, float16: 0.49 0.43 @5964, float32: 0.62 0.54 @f6a3, float64: 0.5 0.46 @969c}
            values/whole-range: {bfloat16: 0.49 0.45 @2bd1, complex128: 0.5 0.4 @7f8a, complex64: 0.61 0.42 @74ac, float16: 0.49 0.45 @3656, float32: 0.84 0.46 @006a, float64: 0.5 0.46 @2147}
        cases:
          eager:
            bfloat16: 00ae4 03cd7 18170 26d35 2fdc0 30b93 36adc 37508 3c866 4829a 53bac 556be 5973f 5f2fc 67d17 68c7c 6d18d 89cf9 89d48 8e4fd 93ada 93e57 99e34 9db64 a3efc a475d c199c c804c e1966 e55df e9bcc f114b f9000 fa531
            complex128: 0fe3d 12c0b 16502 1aa91 1ee32 20f91 24930 260c9 27b1e 2c887 2e0ff 30222 34981 385db 401be 41175 413c5 433b5 4b327 4c4d1 52ea3 59532 5df8e 62269 68277 6bef7 7cbd7 82c09 84601 8be7e 93513 99f26 a1e43 a56e7 a923b a9ad8 aad8f abb91 b05d7 b35b6 b739e c9338 d0977 d3bbd d69ea d8d05 d9df9 e1812 e43de f8aac fafbd
            complex64: 00492 08130 0a1f0 0e330 1635b 2509b 29c13 2cf3b 34182 3908b 3f3f1 424d9 44124 4af6e 506b7 581bd 5c4ba 78acc 83a1b 85f06 87ecc 8b6b8 90d20 93f62 9a4e0 9b3ae a539e a7e05 a8311 ac3e8 acd0b b001c b1a59 b30b1 b56ee c1132 c4b0f c4c9d cca80 d0cd7 d1885 d1f91 da4f7 daef3 e0e4b e1ea2 e3ee7 ec025 f0718 f2fa7 f9487
            float16: 062a4 0c833 151ec 2f529 34f8d 49400 55b71 55bfa 5773f 7a6c2 7e008 80318 81b08 8560c 8e871 9752c a9207 aab83 aacce adeb1 b3bff b72b7 c16a9 c554b c7536 cc1da cd36f d79da d9854 db27b dec79 e00e0 eefc6 ef6c3
            float32: 06232 09565 0977e 11ead 1a960 1b707 263b5 288a1 31072 34dc9 365ff 418cd 4199d 4a77a 5c63f 5eadf 5f471 65a16 66c0c 66d19 6784d 6c81d 6d562 6f909 7673a 79e1d 7e57d 87da1 8b0fa 8c98a 96923 a5cd5 b03e1 b27fc b8aff ba3b9 bc3ac c208b c42a2 cdc26 d1954 d78f7 de027 e2c85 e45fe e5999 e6cbf e9b9b f79f7 f88c3 f99c6 fc113 ffb04 ffdf6
            float64: 02966 02b3a 0c1e4 0e53a 1a61c 1ac42 1c047 1dab4 1ddf2 224fa 23fef 29a01 2b81f 2d388 32bc4 34738 34d92 41036 48812 593d8 5a695 65077 7f0dd 8409c 8969d 8a31c 90e48 94a3c 9ca66 a37b9 ab615 b064c b1bf7 b5b08 bafeb bda76 bdfc6 be5a2 c06a1 c288d c8692 d648b d8e55 de05c dfa5f e031b e6923 ef3d6 f40ab f5c93 f6f42
