# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  log_sigmoid:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 30712698183a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            complex128 complex64: every-gradient forward-mode gradient values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16: limits special-values structure values
            complex128 complex64: gradient values
            float32 float64: gradient limits special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 2.9 2.3 scaled @39ae, complex64: 2.8 2 scaled @80d8}
            forward-mode/moderate: {complex128: 7.9 6.8 scaled @e615, complex64: 7.8 6.8 scaled @1308, float32: 8.6 6.5 scaled @0fbd, float64: 8.5 6.3 scaled @a4b4}
            forward-mode/small: {complex128: 2.9 2.1 scaled @a9e3, complex64: 2.4 1.8 scaled @a19e, float32: 1.6 0.97 scaled @efb0, float64: 2.2 1.4 scaled @36bc}
            forward-mode/tails: {complex128: 21 7.8 scaled @2bc2, complex64: 6.4 4.5 scaled @99b0, float32: 7.9 5 scaled @55b5, float64: 27 7.7 scaled @d879}
            forward-mode/typical: {complex128: 2.9 2.3 scaled @efef, complex64: 2.8 2 scaled @15c7, float32: 1.6 1.4 scaled @820e, float64: 2 1.7 scaled @f23c}
            forward-mode/whole-range: {float32: 2 0.17 scaled @9bc3, float64: 0.82 8.6e-65 scaled @2522}
            forward-twice/moderate: {float32: 120000 6500 scaled @5716, float64: 43000 6800 scaled @dc56}
            forward-twice/small: {float32: 1.4 1 scaled @05c5, float64: 2.4 1 scaled @9f2a}
            forward-twice/tails: {float32: 2.1e+06 1e+06 scaled @c400, float64: 2.8e+14 1.4e+14 scaled @4df3}
            forward-twice/typical: {float32: 1.1 1 scaled @8423, float64: 2.4 1.9 scaled @6047}
            gradient/landmarks: {float32: 8.3 1.1 scaled @3caa, float64: 26 7.5 scaled @b0b1}
            gradient/moderate: {complex128: 7.9 6.8 scaled @0f32, complex64: 7.8 6.8 scaled @e291, float32: 8.6 6.5 scaled @fe9c, float64: 8.5 6.3 scaled @ca26}
            gradient/small: {complex128: 2.9 2.1 scaled @8ae0, complex64: 2.4 1.8 scaled @5b3c, float32: 1.6 0.97 scaled @c372, float64: 2.2 1.4 scaled @9763}
            gradient/tails: {complex128: 21 7.8 scaled @4d01, complex64: 6.4 4.5 scaled @164f, float32: 7.9 5 scaled @6597, float64: 27 7.7 scaled @e5e1}
            gradient/typical: {complex128: 2.9 2.3 scaled @71a0, complex64: 2.8 2 scaled @8fb9, float32: 1.6 1.4 scaled @5c7c, float64: 2 1.7 scaled @a104}
            gradient/unit: {complex128: 3.1 2.4 scaled @244f, complex64: 3.3 2.2 scaled @7c28, float32: 2 1.4 scaled @6738, float64: 3.3 1.6 scaled @40fd}
            gradient/whole-range: {float32: 2 0.17 scaled @ba26, float64: 0.82 7.8e-137 scaled @ba00}
            half-gradient/landmarks: {bfloat16: 2 0.37 @8863, float16: 3.2 0.51 @6b1e}
            half-gradient/moderate: {bfloat16: 3.9 1.6 @1189, float16: 4 2.2 @9ba9}
            half-gradient/small: {bfloat16: 1.2 0.7 @7b5a, float16: 1.5 0.59 @7ce8}
            half-gradient/tails: {bfloat16: 0.48 0.39 @8212, float16: 1 0.61 @91d5}
            half-gradient/typical: {bfloat16: 0.96 0.77 @4f4c, float16: 0.97 0.77 @5b33}
            half-gradient/unit: {bfloat16: 1.3 0.84 @a015, float16: 1.1 0.84 @bf38}
            half-gradient/whole-range: {bfloat16: 3.8 0.0042 @5626, float16: 3.3 0.73 @a8d4}
            scalar-path/moderate: {bfloat16: 0.51 0.37 @387a, float16: 0.83 0.44 @8d5c, float32: 0.97 0.55 @0ee5, float64: 1.7 0.68 @f0f5}
            scalar-path/special: {bfloat16: 0.45 0.45 @b2d5, float16: 0.5 0.5 @58cc, float32: 0.5 0.5 @9dd2, float64: 0.45 0.45 @c529}
            scalar-path/tails: {bfloat16: 0.48 0.39 @b5c4, float16: 0.49 0.4 @80ea, float32: 0.65 0.43 @7eb0, float64: 0.86 0.62 @9a5c}
            scalar-path/whole-range: {bfloat16: 0.45 0.45 @0c9e, float16: 0.61 0.47 @c26f, float32: 0.55 0.38 @1167, float64: 0.53 0.21 @721c}
            second-derivative/moderate: {float32: 120000 6500 scaled @0df4, float64: 43000 6800 scaled @fe64}
            second-derivative/small: {float32: 0.64 0.4 scaled @7bcd, float64: 1.6 0.4 scaled @8af5}
            second-derivative/tails: {float32: 2.1e+06 1e+06 scaled @f4ce, float64: 2.8e+14 1.4e+14 scaled @d268}
            second-derivative/typical: {float32: 1.1 0.93 scaled @621c, float64: 2.3 1.6 scaled @6b6c}
            special-values/special: {bfloat16: 0.45 0.45 @6f56, float16: 0.5 0.5 @2491, float32: 0.5 0.5 @26bc, float64: 0.45 0.45 @79dc}
            values/landmarks: {bfloat16: 0.57 0.45 @f979, float16: 0.94 0.43 @18c1, float32: 1 0.47 @e368, float64: 0.84 0.48 @5a3a}
            values/moderate: {bfloat16: 0.92 0.42 @7fb7, complex128: 120000 1100 @23ee, complex64: 61000 4800 @1aa8, float16: 0.83 0.45 @0139, float32: 1.9 0.59 @5b63, float64: 1.7 0.6 @bf80}
            values/overflow-edge: {bfloat16: 0 0 @db02, float16: 0.49 0.34 @7b21, float32: 0 0 @3f5c, float64: 0 0 @467e}
            values/small: {bfloat16: 0.73 0.54 @0e4f, complex128: 2 1.7 @5902, complex64: 2 1.5 @204e, float16: 1.2 0.64 @3403, float32: 1.4 0.73 @7638, float64: 1.5 0.75 @72ac}
            values/subnormal: {float16: 0.49 0.45 @c1a8}
            values/tails: {bfloat16: 0.48 0.39 @edee, complex128: 2.7e+13 5800 @e701, complex64: 2.9e+06 0.96 @f902, float16: 0.64 0.4 @770d, float32: 0.78 0.43 @8de4, float64: 0.96 0.49 @bf78}
            values/typical: {bfloat16: 0.97 0.77 @609f, complex128: 3.8 1.9 @d9e5, complex64: 2.4 1.6 @fe8b, float16: 1.2 0.73 @05b1, float32: 1.8 0.91 @8c9c, float64: 1.9 1.2 @f7a3}
            values/unit: {bfloat16: 0.96 0.71 @0974, complex128: 4 1.9 @05c8, complex64: 4.9 1.9 @2c65, float16: 1 0.62 @6c4e, float32: 2.5 0.97 @ab9a, float64: 2.1 1.1 @b481}
            values/whole-range: {bfloat16: 0.55 0.45 @0811, float16: 0.75 0.52 @5a47, float32: 1.4 0.14 @833c, float64: 0.69 0.21 @f965}
          jit:
            gradient/landmarks: {float32: 8.3 1.1 scaled @3caa, float64: 26 7.5 scaled @b0b1}
            gradient/moderate: {complex128: 7.9 6.8 scaled @0f32, complex64: 7.8 6.8 scaled @e291, float32: 8.6 6.5 scaled @fe9c, float64: 8.5 6.3 scaled @ca26}
            gradient/small: {complex128: 2.9 2.1 scaled @8ae0, complex64: 2.4 1.8 scaled @5b3c, float32: 1.6 0.97 scaled @c372, float64: 2.2 1.4 scaled @9763}
            gradient/tails: {complex128: 21 7.8 scaled @4d01, complex64: 6.4 4.5 scaled @164f, float32: 7.9 5 scaled @6597, float64: 27 7.7 scaled @e5e1}
            gradient/typical: {complex128: 2.9 2.3 scaled @71a0, complex64: 2.8 2 scaled @8fb9, float32: 1.6 1.4 scaled @5c7c, float64: 2 1.7 scaled @a104}
            gradient/unit: {complex128: 3.1 2.4 scaled @244f, complex64: 3.3 2.2 scaled @7c28, float32: 2 1.4 scaled @6738, float64: 3.3 1.6 scaled @40fd}
            gradient/whole-range: {float32: 2 0.17 scaled @ba26, float64: 0.82 7.8e-137 scaled @ba00}
            special-values/special: {bfloat16: 0.45 0.45 @6f56, float16: 0.5 0.5 @2491, float32: 0.5 0.5 @26bc, float64: 0.45 0.45 @79dc}
            values/landmarks: {bfloat16: 0.57 0.45 @f979, float16: 0.94 0.43 @18c1, float32: 1 0.47 @e368, float64: 0.84 0.48 @5a3a}
            values/moderate: {bfloat16: 0.92 0.42 @7fb7, complex128: 120000 1100 @23ee, complex64: 61000 4800 @1aa8, float16: 0.83 0.45 @0139, float32: 1.9 0.59 @5b63, float64: 1.7 0.6 @bf80}
            values/overflow-edge: {bfloat16: 0 0 @db02, float16: 0.49 0.34 @7b21, float32: 0 0 @3f5c, float64: 0 0 @467e}
            values/small: {bfloat16: 0.73 0.54 @0e4f, complex128: 2 1.7 @5902, complex64: 2 1.5 @204e, float16: 1.2 0.64 @3403, float32: 1.4 0.73 @7638, float64: 1.5 0.75 @72ac}
            values/subnormal: {float16: 0.49 0.45 @c1a8}
            values/tails: {bfloat16: 0.48 0.39 @edee, complex128: 2.7e+13 5800 @e701, complex64: 2.9e+06 0.96 @f902, float16: 0.64 0.4 @770d, float32: 0.78 0.43 @8de4, float64: 0.96 0.49 @bf78}
            values/typical: {bfloat16: 0.97 0.77 @609f, complex128: 3.8 1.9 @d9e5, complex64: 2.4 1.6 @fe8b, float16: 1.2 0.73 @05b1, float32: 1.8 0.91 @8c9c, float64: 1.9 1.2 @f7a3}
            values/unit: {bfloat16: 0.96 0.71 @0974, complex128: 4 1.9 @05c8, complex64: 4.9 1.9 @2c65, float16: 1 0.62 @6c4e, float32: 2.5 0.97 @ab9a, float64: 2.1 1.1 @b481}
            values/whole-range: {bfloat16: 0.55 0.45 @0811, float16: 0.75 0.52 @5a47, float32: 1.4 0.14 @833c, float64: 0.69 0.21 @f965}
        cases:
          eager:
            bfloat16: 10bb4 1192e 14285 2177d 22318 22abc 26d35 30194 3da39 41592 44a7f 4f433 53026 728e9 7508e 760f6 7bc96 9008e 909d5 98f87 9a22a a235e a6f6d c0161 d1f05 d6083 e05c6 e1385 ed096 f20bf
            complex128: 0a286 168ff 24a74 55688 5877f 593d5 62dcc 6ead5 78ecf 89a4e b3228 c1e93 c44eb c94a1 cf506 cfe56 d987f e263b e7901
            complex64: 0a78c 0abce 11b2b 1789a 2a9a3 30ad1 337d2 4a1ac 555d2 6eb70 6f831 75d24 7d86c a1070 a3379 bde22 cba40 d3d02 f3d2c
            float16: 0bf7b 14a01 16f20 1ba49 254a4 2f47e 3f88b 4525e 46ce0 4a921 4ff8f 5e209 60a46 6cbab 76d5a 7cc9b 7dbc1 7ec4f 7f965 89850 8c454 909a4 970fd ae3a4 b151e be20e c3cd3 cd36f dbd1e
            float32: 0a05d 0ba19 113f4 1ddc3 220d9 22de0 35a10 3cd82 400a2 4bc56 4fafc 574fb 58b2f 5ea5b 63b0a 6e26d 70257 70acd 7e57d 82392 8735f 88449 88961 97607 99b6e 9a317 9dbf4 9e035 a0182 a2d80 a6700 a6b52 aae92 abfde b1002 b1c53 b8f04 ba6b8 baca7 c98e4 cc707 d229e d2ed9 dfe6b f73b7 fa02e fe37d ffdbb
            float64: 0322d 08951 092fb 1880f 1b380 277b7 3ccd9 3ec32 3ec37 4ace0 4fcc5 51300 5ac76 5ce89 628b5 641c9 64233 7440b 894fd 8f22e 96016 98f2e a3dc4 a5d16 adb8e b153e b1c09 b5b08 bb5ef bddc6 bdfbb bee9a c3633 c8dab d1f29 d4742 d50f0 da999 dac05 dae08 e4861 eae58 fa8e8 fc539
          jit:
            bfloat16: 10bb4 1192e 22318 22abc 30194 7508e 760f6 7bc96 9008e 98f87 a235e c0161 d1f05 e1385 f20bf fa717
            complex128: 5877f 593d5 62dcc 6ead5 78ecf 98daa b3228 c1e93 c94a1 cfe56 d987f e171c e263b e7901
            complex64: 0a78c 0abce 11b2b 1789a 2a9a3 337d2 4a1ac 7d86c 802cd 81db4 a1070 bde22 d3d02 f3d2c
            float16: 0bf7b 14a01 16f20 1ba49 2f47e 60a46 76d5a 7cc9b 7ec4f 8c454 909a4 9283f 970fd c3cd3 dbd1e
            float32: 0ba19 113f4 220d9 400a2 574fb 58b2f 5b074 5ea5b 6e26d 70257 70acd 97607 a0182 a2d80 a6700 abfde b1c53 baca7 c98e4 cc707 d229e d645e dfe6b f73b7 fa02e ffdbb
            float64: 08951 1880f 1b380 277b7 3ccd9 4ace0 4fcc5 51300 5609a 5ce89 628b5 64233 7440b 7ce9f 894fd a5d16 bb5ef bddc6 bee9a c3633 d1f29 d50f0 da999 dac05 dae08
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 30712698183a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            complex64: values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 8.7 4.4 scaled @0fbd, float64: 1.9 1.1 scaled @a4b4}
            forward-mode/small: {float32: 1.9 1.4 scaled @efb0, float64: 2.5 1.9 scaled @36bc}
            forward-mode/tails: {float32: 1.5 0.81 scaled @55b5, float64: 4.5 1.4 scaled @d879}
            forward-mode/typical: {float32: 1.9 1.4 scaled @820e, float64: 1.9 1.5 scaled @f23c}
            forward-mode/whole-range: {float32: 1 0.22 scaled @9bc3, float64: 1.7 8.6e-65 scaled @2522}
            forward-twice/moderate: {float32: 3300 300 scaled @5716, float64: 3400 530 scaled @dc56}
            forward-twice/small: {float32: 1.4 0.88 scaled @05c5, float64: 2.4 0.79 scaled @9f2a}
            forward-twice/tails: {float32: 1e+06 1e+06 scaled @c400, float64: 2.8e+14 9.2e+13 scaled @4df3}
            forward-twice/typical: {float32: 1.6 1.2 scaled @8423, float64: 2.4 1.6 scaled @6047}
            gradient/landmarks: {float32: 1.8 0.67 scaled @3caa, float64: 2.7 1 scaled @b0b1}
            gradient/moderate: {float32: 8.7 4.4 scaled @fe9c, float64: 1.9 1.1 scaled @ca26}
            gradient/small: {float32: 1.9 1.4 scaled @c372, float64: 2.5 1.9 scaled @9763}
            gradient/tails: {float32: 1.5 0.81 scaled @6597, float64: 4.5 1.4 scaled @e5e1}
            gradient/typical: {float32: 1.9 1.4 scaled @5c7c, float64: 1.9 1.5 scaled @a104}
            gradient/unit: {float32: 1.9 1.2 scaled @6738, float64: 2.3 1.5 scaled @40fd}
            gradient/whole-range: {float32: 1 0.22 scaled @ba26, float64: 1.7 7.8e-137 scaled @ba00}
            half-gradient/landmarks: {bfloat16: 0.94 0.41 @8863, float16: 2.3 0.4 @6b1e}
            half-gradient/moderate: {bfloat16: 0.94 0.49 @1189, float16: 1.3 0.6 @9ba9}
            half-gradient/small: {bfloat16: 0.82 0.53 @7b5a, float16: 0.79 0.55 @7ce8}
            half-gradient/tails: {bfloat16: 4 0.53 @8212, float16: 1.2 0.61 @91d5}
            half-gradient/typical: {bfloat16: 0.55 0.51 @4f4c, float16: 0.63 0.56 @5b33}
            half-gradient/unit: {bfloat16: 0.78 0.55 @a015, float16: 0.75 0.55 @bf38}
            half-gradient/whole-range: {bfloat16: 0.32 0.0042 @5626, float16: 0.7 0.51 @a8d4}
            scalar-path/moderate: {bfloat16: 0.51 0.37 @387a, float16: 0.83 0.44 @8d5c, float32: 5 3.9 @0ee5, float64: 0.74 0.49 @f0f5}
            scalar-path/special: {bfloat16: 0.45 0.45 @b2d5, float16: 0.5 0.5 @58cc, float32: 0.5 0.5 @9dd2, float64: 0.55 0.55 @c529}
            scalar-path/tails: {bfloat16: 0.48 0.39 @b5c4, float16: 0.49 0.4 @80ea, float32: 18 5.4 @7eb0, float64: 0.74 0.5 @9a5c}
            scalar-path/whole-range: {bfloat16: 0.45 0.45 @0c9e, float16: 0.61 0.47 @c26f, float32: 0.62 0.55 @1167, float64: 0.53 0.21 @721c}
            second-derivative/moderate: {float32: 3300 300 scaled @0df4, float64: 3400 530 scaled @fe64}
            second-derivative/small: {float32: 1.4 0.88 scaled @7bcd, float64: 2.4 0.79 scaled @8af5}
            second-derivative/tails: {float32: 1e+06 1e+06 scaled @f4ce, float64: 2.8e+14 9.2e+13 scaled @d268}
            second-derivative/typical: {float32: 1.6 1.2 scaled @621c, float64: 2.4 1.6 scaled @6b6c}
            special-values/special: {bfloat16: 0.45 0.45 @6f56, float16: 0.5 0.5 @2491, float32: 0.5 0.5 @26bc, float64: 0.55 0.55 @79dc}
            values/landmarks: {bfloat16: 0.57 0.45 @f979, float16: 0.94 0.43 @18c1, float32: 48 7.1 @e368, float64: 0.9 0.46 @5a3a}
            values/moderate: {bfloat16: 0.92 0.42 @7fb7, complex64: 1.3 0.77 @1aa8, float16: 0.83 0.45 @0139, float32: 7.6 3.6 @5b63, float64: 0.9 0.54 @bf80}
            values/overflow-edge: {bfloat16: 0.3 0 @db02, float16: 0.49 0.34 @7b21, float32: 0 0 @3f5c, float64: 0.46 0.36 @467e}
            values/small: {bfloat16: 0.73 0.54 @0e4f, complex64: 1.8 0.62 @204e, float16: 1.2 0.64 @3403, float32: 1.1 0.62 @7638, float64: 0.74 0.54 @72ac}
            values/subnormal: {bfloat16: 0.45 0.45 @87ef, float16: 0.49 0.45 @c1a8, float32: 0.032 0.032 @4407, float64: 0.21 0.21 @7b18}
            values/tails: {bfloat16: 0.48 0.39 @edee, complex64: 1.5 0.49 @f902, float16: 0.64 0.4 @770d, float32: 41 11 @8de4, float64: 0.74 0.42 @bf78}
            values/typical: {bfloat16: 0.97 0.77 @609f, complex64: 2 1.4 @fe8b, float16: 1.2 0.73 @05b1, float32: 1.1 0.47 @8c9c, float64: 0.92 0.75 @f7a3}
            values/unit: {bfloat16: 0.96 0.71 @0974, complex64: 1.7 0.94 @2c65, float16: 1 0.62 @6c4e, float32: 1.4 0.63 @ab9a, float64: 1.1 0.64 @b481}
            values/whole-range: {bfloat16: 0.55 0.45 @0811, float16: 0.75 0.52 @5a47, float32: 4.6 0.14 @833c, float64: 0.55 0.21 @f965}
        cases:
          eager:
            bfloat16: 1192e 14285 2177d 22318 22abc 26d35 2c021 30194 3da39 41592 44a7f 4f433 53026 728e9 7508e 760f6 7bc96 890a6 9008e 909d5 91829 98f87 9a087 9a22a a235e a6f6d c0161 d1f05 d6083 e05c6 ed096 f20bf
            complex64: 0a78c 0abce 11b2b 1789a 2a9a3 30ad1 337d2 4a1ac 555d2 6eb70 6f831 75d24 7d86c a1070 a3379 bde22 cba40 d3d02 f3d2c
            float16: 0bf7b 14a01 15ff2 16f20 1ba49 254a4 2f47e 3f88b 4525e 46ce0 4a921 4ff8f 5e209 60a46 645ed 6cbab 76d5a 7cc9b 7dbc1 7ec4f 7f965 89850 8c454 8e13e 909a4 ae3a4 b151e be20e c1094 c3cd3 cd36f dbd1e
            float32: 0a05d 113f4 1ddc3 1f246 220d9 22de0 2dcff 35a10 3aefa 3cd82 400a2 44ca4 4bc56 4fafc 574fb 58b2f 59c84 5ea5b 63b0a 70257 70acd 7e57d 82392 8735f 88449 88961 962b6 99b6e 9a317 9dbf4 9e035 a0182 a2d80 a6700 a6b52 aae92 abfde aca1f acfbb b1002 b1c53 b8f04 ba6b8 baca7 c98e4 cc707 d2ed9 dfe6b f73b7 fa02e fe37d ffdbb
            float64: 0322d 08951 092fb 1880f 196e6 1b380 39b5b 3ccd9 3ec32 3ec37 43bd7 4523f 4ace0 4fcc5 51300 5ac76 5ce89 628b5 641c9 64233 7440b 806b8 894fd 8f22e 96016 98f2e 9f0df a3dc4 a5d16 adb8e b153e b1c09 b5b08 bb5ef bddc6 bdfbb bee9a c8dab d1f29 d4742 d744f da999 dac05 dae08 e4861 eae58 f45eb fa8e8 fc539
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 30712698183a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes every-gradient gradient inputs-unchanged output values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32 float64: dtypes equal-elements gradient inputs-unchanged limits output scalar-path special-values strided structure structure-gradient values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged limits output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 3.6e+08 3.2e+08 scaled @39ae, complex64: 2.1 1.8 scaled @80d8}
            gradient/landmarks: {float32: 1.2 0.53 scaled @3caa, float64: 2.1 0.78 scaled @b0b1}
            gradient/moderate: {complex128: 5.3e+08 4.3e+08 scaled @0f32, complex64: 3 1.5 scaled @e291, float32: 1.9 1.4 scaled @fe9c, float64: 2.3 1.8 scaled @ca26}
            gradient/small: {complex128: 2.7e+08 1.5e+08 scaled @8ae0, complex64: 3.2 1.4 scaled @5b3c, float32: 1.5 0.98 scaled @c372, float64: 2 1.1 scaled @9763}
            gradient/tails: {complex128: 1.4e+14 7e+13 scaled @4d01, complex64: 2.5 1.3 scaled @164f, float32: 2.3 0.86 scaled @6597, float64: 2 1.6 scaled @e5e1}
            gradient/typical: {complex128: 3.6e+08 3.2e+08 scaled @71a0, complex64: 2.1 1.8 scaled @8fb9, float32: 1.4 0.95 scaled @5c7c, float64: 1.7 1.6 scaled @a104}
            gradient/unit: {complex128: 4.9e+08 3.4e+08 scaled @244f, complex64: 2.5 2 scaled @7c28, float32: 1.7 1.1 scaled @6738, float64: 2.1 1.4 scaled @40fd}
            gradient/whole-range: {float32: 0.92 0.079 scaled @ba26, float64: 0.82 4.8e-59 scaled @ba00}
            scalar-path/moderate: {float32: 7400 3000 @0ee5, float64: 54000 15000 @f0f5}
            scalar-path/special: {float32: 0.99 0.99 @9dd2, float64: 0.55 0.55 @c529}
            scalar-path/tails: {float32: 2e+06 180 @7eb0, float64: 1.2e+09 3.1e+07 @9a5c}
            scalar-path/whole-range: {float32: 0.55 0.38 @1167, float64: 0.53 0.21 @721c}
            special-values/special: {float32: 0.99 0.99 @26bc, float64: 0.55 0.55 @79dc}
            values/landmarks: {float32: 3.7e+06 7.3 @e368, float64: 3.3e+15 1.8e+07 @5a3a}
            values/moderate: {complex128: 4.3e+09 1.2e+09 @23ee, complex64: 10000 560 @1aa8, float32: 110000 6300 @5b63, float64: 60000 5800 @bf80}
            values/overflow-edge: {float32: 0 0 @3f5c, float64: 0 0 @467e}
            values/small: {complex128: 2.7e+08 1.1e+08 @5902, complex64: 1.9 0.83 @204e, float32: 1.3 0.73 @7638, float64: 1.5 0.75 @72ac}
            values/subnormal: {float32: 0.032 0.032 @4407, float64: 0.21 0.21 @7b18}
            values/tails: {complex128: 8.1e+15 3.8e+13 @e701, complex64: 1.6e+07 3.9e+06 @f902, float32: 2e+06 29000 @8de4, float64: 5.8e+13 7.5e+06 @bf78}
            values/typical: {complex128: 4.5e+08 2.6e+08 @d9e5, complex64: 1.8 0.74 @fe8b, float32: 2.3 1.4 @8c9c, float64: 2.2 1.1 @f7a3}
            values/unit: {complex128: 5.5e+08 2.7e+08 @05c8, complex64: 1.9 0.91 @2c65, float32: 2.2 1.3 @ab9a, float64: 1.5 1.1 @b481}
            values/whole-range: {float32: 16000 0.21 @833c, float64: 0.69 0.21 @f965}
          static to_static:
            gradient/landmarks: {float32: 1.2 0.53 scaled @3caa, float64: 2.1 0.78 scaled @b0b1}
            gradient/moderate: {complex128: 5.3e+08 4.3e+08 scaled @0f32, complex64: 3 1.5 scaled @e291, float32: 1.9 1.4 scaled @fe9c, float64: 2.3 1.8 scaled @ca26}
            gradient/small: {complex128: 2.7e+08 1.5e+08 scaled @8ae0, complex64: 3.2 1.4 scaled @5b3c, float32: 1.5 0.98 scaled @c372, float64: 2 1.1 scaled @9763}
            gradient/tails: {complex128: 1.4e+14 7e+13 scaled @4d01, complex64: 2.5 1.3 scaled @164f, float32: 2.3 0.86 scaled @6597, float64: 2 1.6 scaled @e5e1}
            gradient/typical: {complex128: 3.6e+08 3.2e+08 scaled @71a0, complex64: 2.1 1.8 scaled @8fb9, float32: 1.4 0.95 scaled @5c7c, float64: 1.7 1.6 scaled @a104}
            gradient/unit: {complex128: 4.9e+08 3.4e+08 scaled @244f, complex64: 2.5 2 scaled @7c28, float32: 1.7 1.1 scaled @6738, float64: 2.1 1.4 scaled @40fd}
            gradient/whole-range: {float32: 0.92 0.079 scaled @ba26, float64: 0.82 4.8e-59 scaled @ba00}
            special-values/special: {float32: 0.99 0.99 @26bc, float64: 0.55 0.55 @79dc}
            values/landmarks: {float32: 3.7e+06 7.3 @e368, float64: 3.3e+15 1.8e+07 @5a3a}
            values/moderate: {complex128: 4.3e+09 1.2e+09 @23ee, complex64: 10000 560 @1aa8, float32: 110000 6300 @5b63, float64: 60000 5800 @bf80}
            values/overflow-edge: {float32: 0 0 @3f5c, float64: 0 0 @467e}
            values/small: {complex128: 2.7e+08 1.1e+08 @5902, complex64: 1.9 0.83 @204e, float32: 1.3 0.73 @7638, float64: 1.5 0.75 @72ac}
            values/subnormal: {float32: 0.032 0.032 @4407, float64: 0.21 0.21 @7b18}
            values/tails: {complex128: 8.1e+15 3.8e+13 @e701, complex64: 1.6e+07 3.9e+06 @f902, float32: 2e+06 29000 @8de4, float64: 5.8e+13 7.5e+06 @bf78}
            values/typical: {complex128: 4.5e+08 2.6e+08 @d9e5, complex64: 1.8 0.74 @fe8b, float32: 2.3 1.4 @8c9c, float64: 2.2 1.1 @f7a3}
            values/unit: {complex128: 5.5e+08 2.7e+08 @05c8, complex64: 1.9 0.91 @2c65, float32: 2.2 1.3 @ab9a, float64: 1.5 1.1 @b481}
            values/whole-range: {float32: 16000 0.21 @833c, float64: 0.69 0.21 @f965}
        cases:
          dynamic:
            complex128: 0a286 168ff 24a74 55688 5877f 593d5 62dcc 6ead5 78ecf 89a4e a8ff4 b3228 c1e93 c44eb c94a1 cf506 cfe56 d987f e263b e7901
            complex64: 0a78c 0abce 11b2b 1789a 2a9a3 30ad1 337d2 4a1ac 555d2 6eb70 6f831 75d24 7d86c 8e21b a1070 a3379 bde22 cba40 d3d02 f3d2c
            float32: 0a05d 113f4 1ddc3 1f246 220d9 22de0 2dcff 35a10 3aefa 3cd82 400a2 44ca4 4bc56 4fafc 574fb 58b2f 59c84 5ea5b 63b0a 70257 70acd 7e57d 82392 8735f 88449 88961 962b6 99b6e 9a317 9dbf4 9e035 a0182 a2d80 a6700 a6b52 aae92 abfde aca1f acfbb b1002 b1c53 b8f04 ba6b8 baca7 c98e4 cc707 d2ed9 dfe6b f73b7 fa02e fe37d ffdbb
            float64: 0322d 08951 092fb 1880f 196e6 1b380 39b5b 3a624 3ccd9 3ec32 3ec37 43bd7 4523f 4ace0 4fcc5 51300 5ac76 5ce89 628b5 641c9 64233 7440b 806b8 894fd 8f22e 96016 98f2e 9f0df a3dc4 a5d16 adb8e b153e b1c09 b5b08 bb5ef bddc6 bdfbb bee9a c8dab d1f29 d4742 d744f da999 dac05 dae08 e4861 eae58 f45eb fa8e8 fc539
          static to_static:
            complex128: 5877f 593d5 62dcc 6ead5 78ecf 98daa a8ff4 b3228 c1e93 c94a1 cfe56 d987f e171c e263b e7901
            complex64: 0a78c 0abce 11b2b 1789a 2a9a3 337d2 4a1ac 7d86c 802cd 81db4 8e21b a1070 bde22 d3d02 f3d2c
            float32: 0ba19 113f4 220d9 400a2 574fb 58b2f 5b074 5ea5b 6e26d 70257 70acd 97607 9dbf4 a0182 a2d80 a6700 abfde b1c53 baca7 c98e4 cc707 d229e d645e dfe6b f73b7 fa02e ffdbb
            float64: 08951 1880f 1b380 277b7 3a624 3ccd9 4ace0 4fcc5 51300 5609a 5ce89 628b5 64233 7440b 7ce9f 894fd a5d16 bb5ef bddc6 bee9a c3633 d1f29 d50f0 da999 dac05 dae08
        failing:
          every-gradient/typical: {dynamic: {complex128: '@39ae7ec4 q1YyULKKjo7VqVaqADKMTXUMdZQMzS0MDC2B2AKKQXwzJLYpkjyMj67GHI0N41uimQ3DyHqhtFJsbWwtAA=='}}
          gradient/drawn-grad-out: {dynamic: {complex128: '@ec3f616a jVVJbsMwDPyLzzlosRb3K0EOSRq/oUCQv1cLKY1opY0AQRtnSFFD+7mo5et8vpyey0+aWHfSp0WHqPSWeqSe1x7mDs55LW1S58brcrbVXvYj+EAsjcvldUnRYIDa6hxhY966l7aXolH7cf9d03bCgdFvk/kf/DMb9DFwuw/inPhCjranPrz39wQb/8fN+IfXdJM83dJ4n+eyrO2R79DuVR2DHSm0KsRMFFIsVtJbAH0G0BvOvdA84jZx5mEfebY3PE5gsXaiwOPoxVzWo8SHOK8lxOJ+hFq2MGI8khtquNW9jHGbcGAsmM8gOOR3xAscxoP+8Y0h/1UhdqaQjFaCMddV1qwmnbEyOIqkKOXrqHWaE7bU1ApcDnTvugLyXF2JI1SbknFDNaTj0Wfoa/WoNTjYWOL3PX7GKN5fKaYH3JOzRjko8dMdC3aveRh8BcDfwS/E2nKyg8JcvWOrSr4PKKP4Yu4r5CTWWJXteW/55G+Bp3Pmc3FUF8fGb2p7nnKrKlknKtn35JC0LpshfZvUsx3bGuq55T22z3Nzje0rxzY8l/vZduDwYxwNn/aZ19x6Zoq/GBte+uc6wVZsHWHwzxe6j9KAg+/O/AUb4PUwVgv3pLpmvyV/pr8K87Sz0POitxGHucL74nr2l8M/jiGVMH/D0Tqr5PUL', complex64: '@3a74767b q1YyUbKKjo7VqVaqADIMjQ11DHWUDEbBsAFpaQaGSrG1sbUA'}, static to_static: {complex128: '@12016d00 q1YyULKKjo7VqVaqADKMTXUMdZQMzS0MDC2B2AKKQXwzJLYpkjyMj64GiGEAxgfLWUIwWNwCyQ5kvVBaKbY2thYA'}}
          gradient/moderate: {dynamic static to_static: {complex128: '@0f32663d q1YyULKKjo7VqVaqADIMjQ11DHWUDKDA0NLCAB0YmgLF0jDFcQFDYyxmmCPEkO2As/GYj00Nsh0oZpsS4U4sdiGbARczINLfKVj0WhDWh818kF9h/kX2CzwMkoB0MvawBPONMc3DAED9hmZo6swh9irF1sbWAgA='}}
          gradient/small: {dynamic static to_static: {complex128: '@8ae0d16e ZVFBEoMgDPwLZw+JoNB+xfFgrbyhM45/byCBxJaZHQIkm81yOnDPZVmH030oQI8DDg6nBAiESEiyE+BFQKgL56QoOYHeZt4RKZZaeBOC4SJu2BOTTHyueeV+E47IOegJI+cWzr+eUc9wEPJPjhf+WfW3Gmj3QTQdZs6HxOJB1S8z1trMPtx6RVO/m75Ga/ckqxcVo9QGM0/jS9KrcW/Gk8Rawavv3U8AndUbfdP9T7u29qdefSrLrdd6fQE='}}
          gradient/tails: {dynamic static to_static: {complex128: '@4d011a55 XVBBDsQgCPyLZw9C04r7lcbD7qFv2KTp3xdYUZTEiMjAzNwhhdd51niHLyewQYQYrisBFEqwU1oDiev8h3ykz3qxHQmpWb/k+P5jFF/GTMnXuvROM46ZR8dz3ebih28aOOFo+HW/6qJZl/buDeP4QR47NNwM027zFZvbPy1aN6dT/DsGV/UPSXd1Ltl5m4cvUGac98rr9e9Vq/HvfhJNOjuuvUN96vMD', complex64: '@164fad8b q1YyULKKjo7VqVaqADIMjQ11DHWUDEbBsAFpaQaGSrG1sbUA'}}
          gradient/typical: {dynamic static to_static: {complex128: '@71a0fb20 q1YyULKKjo7VqVaqADKMTXUMdZQMzS0MDC2B2AKKQXwzJLYpkjyMj67GHI0N41uimQ3DyHqhtFJsbWwtAA=='}}
          gradient/unit: {dynamic static to_static: {complex128: '@244fae4e dVFbCsMwDLuLv/NR082PXqXkHoPSuy8DB1SRfRg5jiUrziWbHOfZ2yWfkeiuTZuox6avETnCK6wwFrlVb1QgL+nOoI46+UfnTdx574RJaJQH9NuC79TL56B6lLffjB0Q/bD2rM93zT3gnFxooBfcp5OGx9O/EQ/94Hz8Y9i/9LvfXw=='}}
          limits/infinite: {dynamic static to_static: {float32: '@b85f8214 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcBQKbY2thYA', float64: '@7675d34a q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gwMDYBAKbY2thYA'}}
          scalar-path/moderate: {dynamic: {float32: '@0ee5ed44 hdA9DoAgDAXgu3TuQMuPxqsQBrmAi06Eu+sgdXnBjeQL7XttJLTlXLjRcZ3PU1iYnK6OSi9MHmkcGpCGoQnpPlQcYm88zyWKOBlHxNUYRjNW2Np6KaxtyRXu/n7/7F6mV/Pwau/wfgM=', float64: '@f0f5e4f5 fc87DoAwDAPQu2TO0K8oXKXqwmdmganq3WGgZrG6RXpK7FQxsuRctMp5X+9o1aqYLRkprahYpmvXwDR2jUOdmXrk0loTmPbawW78lGccwLT4v50YJzB9DNuOVjvANPs73h4='}}
          scalar-path/tails: {dynamic: {float32: '@7eb076f7 q1YyULKKjo7VqVbKLy0BMg11DHWUDBItDJRia2N1lIyxyKalGZhAZM3wyppjkTU0hplsaIlXsxFWd8F1GxlikzaDSxvhN9wCj3QtAA==', float64: '@9a5cffbd fdExDoAgDAXQu3RmaFEEvQphUllddCLcXRMDYWj+RvLy4bcUYtpiTKbQ9dzfUYwYyplnSjUZsoqKC/yrV5T3pkHL+qaiPcxnZ4G9RC0mPb3gtFZ8YLX50S9f8cq0agPPmB1mPJjFg03os+sL'}}
          strided/typical: {dynamic: {complex128: '@58402f56 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA'}}
          structure/large: {dynamic: {float32: '@af54cc06 q1ayULKKjlYqL8rPS1eK1amuja0FAA==', float64: '@d51eb8c8 q1YyV7KKjlYqL8rPS1eK1amuja0FAA=='}}
          structure/small: {dynamic: {float32: '@f885aff6 q1ayULKKjlYqL8rPS1eK1amuja0FAA=='}}
          values/landmarks: {dynamic static to_static: {float32: '@e368d439 rVO7EoMgEPyXqynY6CSQX3FoLGhtYuX47zEKTBA4r/AamL1j97jHQprew+DUQtP82a7ooKBI12w0x2mP03vdV+OCr+VPOHgOqSWtmN9ObYo4dDnG5SjRLEBbanJvJNpZzKvkvzX/aKEv5FanCPL5OPEnja0v51q37gU25n9Gz9dYwi15J+XN/vXrjzVZHB7Xu8L5qzjqHECojWdq9Az5NWb1aqd3nb89inOyfgE=', float64: '@5a3ae264 lVM7DoMwDL1L5gy2g0roVVAGWpq1Szsh7l5cGiBf0idFgP3y/GUSIK59b+Qknu/X8ooKJUoBC2jQ/ABroYEEcvYj8KY3Hmld5Drexr/vfLJ7LgS+DlFa1+ngJfbX1IStrqoxwmO9x6ekQVjubw61fJdD5GjjflDn29w9YWYjBWZ3hHHsbxgvnDm25ZopkVuS1/kx/+2hi4PKnw+OGrD5+Xg+Q762nC30fznjqsN7vO23Le9t+B3OqCYXtqnM/3Gq0ZzH48M7Mn8A'}}
          values/moderate: {dynamic static to_static: {complex128: '@23eed575 tVPBDoMgDP0XzhysmRX3K4YDOs+7bCfjvw+KRiJ0QJY1MZjy0tf2PVbRiPs4armK5/tlf1tsJUjRXAIeir5cgLE4VP5UeXxtwFBWF2aLm2Ic5Wcmv5x5xwFdff+OM9wT9XtL8Lkd9Ym88btL5vH3fZbqQvOX4NDjqG5inr/1x+hbzYdeH+L9ovfhf9Iz1Jfpl3xgLj7oFKuj817ov+g+sxe6T/g6wg37+5z8LCzu6HWvK/Smtw8=', complex64: '@1aa80608 q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMki0MsAILHOLEgiSofhMKzRmuIGmAwoVUe41IVG9MZX+Z0yicEukc/qT6w5JG7jMjzlyl2NrYWgA=', float32: '@5b6337cd fVC7EsMgDPsXzwwQQqH9lRwD9LF2aadc/r3xnZ1Tqa+ebAnJMit5uixLdSs936+9DTG44MiPNRXve/mBj0rCBZlnmZvoGI+gZ5w10fC8/tmjpboZ3nLGM8wnw2cSrAxcgpxaXfwi3Ma6Bn8x5s+Dh+a4G1mSgeE9GXZ3417EtW+GJ2e+GThj7PcQPpdvbs9NdavbBw==', float64: '@bf804ea1 lVG7DsMgDPwXzwy45EH7KxFDXnOXZIry78WSUS4WGWrJ4nz4zkYc5OkzDMkd9N23DDmwY0d+jv4WU66XCifZK98pbnK2ptfW/0YwepnzUo6VW5QblS9vKFrZa4Z77Cl4zfkGTrzXyu7iEQ0vegZc2xv1Hrx7M/Mp7MynQA/RBHhX+Ytozg6822svSmc6fw=='}}
          values/overflow-edge: {dynamic static to_static: {float32: '@3f5cdc6c q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMsIC0NAMTbOIwOXzylKglxgx0dbjkCfmBkJ2E3IqM0d2BTQzdXGx24HMXIb343I/LPKXY2thaAA==', float64: '@467e2c8a q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gxMQNgACGA0DKDzCYmTqgabHmS3IPORzSTkTmx2EyOGTw26Wwi5H58aXOYSG2a43IkeVrjcgy6mFFsbWwsA'}}
          values/small: {dynamic static to_static: {complex128: '@5902633a bVM7lsMgDLyLaxfIGBv2Knku/Mm22yRVXu6+SIywTEIzRpjRaCRenet+brelf3V/z0f+HKahp76jOTpeNABTxnt0tJ57crHEKQeOEncjEIti3k9RkEJBt4GHMZ85/o7g5T1ze/AkxFfk+UV8Mro8+LJW1c1aOS53eGk9GbkmrUPjbgdGw6s8vA/Atj7OMaMurVeR3MWvj3NGB6Qo3kl8AMIvziH5N9TnER/jqfP4nqfWbfyVvs1N/tTwbSbui2fSl4Seqf/ryXvJQ+DxZ5y0vmT8SqX/VTfmqvo+lXzy/9340fgqczKaOJWZqvu5wRHnOses/7j2UXprdPHskc7qgP6mRsd+8osGzF+dt828EzK+eaNvRx69862vAXOQSi/ruda3wifzTlmP8AbTZ+WPeBfBzNOE/zbUm1e3vJf3Pw=='}}
          values/tails: {dynamic static to_static: {complex128: '@e701e555 fVO7ksMgDPwXahcgO458v5JxASRur0mqTP79kMSb+DyjAYweuyvxVlr93G779Fa/r2fYwgqTmdRxaACHep5Rm0dct2A2mEGdPoPhfC3nELeQsf+B+Zzy8bqGfDDcs1V5AGxVh2pfYjyWOAhYzH2sn+MIry7+VJPszP8rDqxwWOFrXMu7j8/1FmSNMt6r6Jnv7wN+5t3otp3fwyJ8CJd+SG7jJSfvqT9rhz/p6DDzSXlTP9n6OIdNf0FX97PkzWeXeZa+W/zOz0ccacaiZv/2dRN8zNONfvwfseVry/zw/KV59p2+Htt5q+NmyTvUc6d9BOpR9rPCL9Xp57yJ28ra6Oq697cKVrako23x9O+Aefixn8O7i/NEetFbU/tn//wB', complex64: '@f902f6e2 nVMxDsMgDPyLZwabphHtVyIGooq1SztF+Xu7YBWXi9XeAsL2+cDHRkzXZclho/vz8d7GOQYJJFPiEUTAOcjX+Jy6lW/H+bXyNKwDvIr1mBfqcvQjfZD3Rz6tO/d1rY/X70tX6nkar8dj+1k9f6MAnsv43L1vMb4A/HIa+6fNB/lKYfyE/I+A7uH6x7570flFrh8x8I+8f6PzZVAP5k55z/sL', float32: '@8de48a18 fVA5DsNACPwL9RaD1opQvmJt4SPbpkkqy3+PL2QvZoOEGK4ZxESgZ9umMNH7+1kgRw4cCJ0gZzSrIwtW2/AlKmYWt4dhrzME1pRb5znK5oUNR97vUXkKja7Ofc1tv8BN5X7NR7nV76LOTDS8j/P+mp7V/Supu73zFzPj6rzMPVncXUpzmn8=', float64: '@bf7842d1 fVFBEsIwCPwL5xzY2Fb0K50c1NqrFz11+nebGXEgWLlA2AUWshDTeRxLWujxem4hDkhINM/c8WbqbVw9euEMcXlchGve8kL9zeOK1bw1HP078O8StLXzAM9puT/7tr2uUa/ugSlq+M7ujf6T38X21xl7eyoHg7n1JA7L3c7NB8/7p8Hi+fNHVNayvgE='}}
          values/typical: {dynamic static to_static: {complex128: '@d9e517b5 bY8xCsAgDEXvktlBodWkVxGHeoEu7STevaF8IYQOjyQ/+X4cFOmotYVB13NrW2JIgRJz/Oioopxg9UXZsV8zQ8uYu9lneDdzK4BdDhu9GF2cz3sFmd1lL382/2BD/3n7dDkKtdnmCw=='}}
          values/unit: {dynamic static to_static: {complex128: '@05c8005a hVK7DsIwDPyXzB36ShzzK1WHBImVBaaq/05APrgaIQYrqXt3PjveQh9Oy7J2W7jeb+06prEbujBo7l8hLaYWtUVpkS2vdueIhgFOLNT4jHvmZssn0gQf+eLqVfovdh/tjMea/cXVZT2c9YN/98k+ivGq6SenA7wSjvk8H+6D9dFTJL/goqfyRxNzUMqL+/b14dn7ncmX9y3OnxJWXU4cTwxXrQb6Re/RsHhPzJP7gU/sD3zgBP5MNYU0KvHASfn7LbhPzcf9Rz/sBW+FPfn1XpgJ83CfqC7vVXS8ZJjJeUj5OAvU473g/YKmEJb9q9Nv/8O6r/sD'}}
          values/whole-range: {dynamic static to_static: {float32: '@833c3736 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMhisws6CZ0UqxtbE6SobUC89k2rl1FFAHgOK8FgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 30712698183a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float32 float64: equal-elements limits scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            scalar-path/moderate: {float16: 0.48 0.39 @8d5c, float32: 0.97 0.55 @0ee5, float64: 0.74 0.49 @f0f5}
            scalar-path/special: {float16: 0.5 0.5 @58cc, float32: 0.5 0.5 @9dd2, float64: 0.55 0.55 @c529}
            scalar-path/tails: {float16: 0.49 0.4 @80ea, float32: 0.64 0.43 @7eb0, float64: 0.74 0.5 @9a5c}
            scalar-path/whole-range: {float16: 0.47 0.43 @c26f, float32: 0.55 0.38 @1167, float64: 0.53 0.21 @721c}
            special-values/special: {float16: 0.5 0.5 @2491, float32: 0.5 0.5 @26bc, float64: 0.55 0.55 @79dc}
            values/landmarks: {float16: 0.5 0.43 @18c1, float32: 0.81 0.43 @e368, float64: 0.9 0.46 @5a3a}
            values/moderate: {float16: 0.49 0.43 @0139, float32: 0.97 0.58 @5b63, float64: 0.9 0.54 @bf80}
            values/overflow-edge: {float16: 0.49 0.34 @7b21, float32: 0.49 0.39 @3f5c, float64: 0.46 0.36 @467e}
            values/small: {float16: 0.5 0.41 @3403, float32: 1.1 0.62 @7638, float64: 0.74 0.54 @72ac}
            values/subnormal: {float16: 0.49 0.45 @c1a8, float32: 0.032 0.032 @4407, float64: 0.21 0.21 @7b18}
            values/tails: {float16: 0.49 0.4 @770d, float32: 0.78 0.43 @8de4, float64: 0.74 0.42 @bf78}
            values/typical: {float16: 0.49 0.37 @05b1, float32: 1.1 0.47 @8c9c, float64: 0.92 0.75 @f7a3}
            values/unit: {float16: 0.5 0.45 @6c4e, float32: 1.2 0.61 @ab9a, float64: 1.1 0.64 @b481}
            values/whole-range: {float16: 0.5 0.43 @5a47, float32: 0.77 0.14 @833c, float64: 0.55 0.21 @f965}
        cases:
          eager:
            float16: 0bf7b 14a01 15ff2 16f20 1ba49 254a4 2f47e 3f88b 4525e 46ce0 4a921 4ff8f 5e209 60a46 645ed 6cbab 76d5a 7cc9b 7dbc1 7ec4f 7f965 89850 8c454 8e13e 909a4 ae3a4 b151e be20e c1094 c3cd3 cd36f dbd1e
            float32: 0a05d 113f4 1ddc3 1f246 220d9 22de0 2dcff 35a10 3aefa 3cd82 400a2 44ca4 4bc56 4fafc 574fb 58b2f 59c84 5ea5b 63b0a 70257 70acd 7e57d 82392 8735f 88449 88961 962b6 99b6e 9a317 9dbf4 9e035 a0182 a2d80 a6700 a6b52 aae92 abfde aca1f acfbb b1002 b1c53 b8f04 ba6b8 baca7 c98e4 cc707 d2ed9 dfe6b f73b7 fa02e fe37d ffdbb
            float64: 0322d 08951 092fb 1880f 196e6 1b380 39b5b 3ccd9 3ec32 3ec37 43bd7 4523f 4ace0 4fcc5 51300 5ac76 5ce89 628b5 641c9 64233 7440b 806b8 894fd 8f22e 96016 98f2e 9f0df a3dc4 a5d16 adb8e b153e b1c09 b5b08 bb5ef bddc6 bdfbb bee9a c8dab d1f29 d4742 d744f da999 dac05 dae08 e4861 eae58 f45eb fa8e8 fc539
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 30712698183a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32 float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: limits special-values structure values
            float32 float64: gradient limits special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 1.5 1 scaled @0fbd, float64: 2.2 1.7 scaled @a4b4}
            forward-mode/small: {float32: 1.5 1.4 scaled @efb0, float64: 2.5 1.7 scaled @36bc}
            forward-mode/tails: {float32: 2 1.2 scaled @55b5, float64: 2.2 1.7 scaled @d879}
            forward-mode/typical: {float32: 1.5 1.1 scaled @820e, float64: 1.9 1.6 scaled @f23c}
            forward-mode/whole-range: {float32: 1 0.26 scaled @9bc3, float64: 1.7 8.6e-65 scaled @2522}
            forward-twice/moderate: {float32: 1.8 1.3 scaled @5716, float64: 2.6 1.8 scaled @dc56}
            forward-twice/small: {float32: 1.6 1 scaled @05c5, float64: 2.5 1.3 scaled @9f2a}
            forward-twice/tails: {float32: 2.1 1.4 scaled @c400, float64: 2.3 1.6 scaled @4df3}
            forward-twice/typical: {float32: 1.5 1.2 scaled @8423, float64: 2.4 2.1 scaled @6047}
            gradient/landmarks: {float32: 1.3 0.74 scaled @3caa, float64: 2.4 1.5 scaled @b0b1}
            gradient/moderate: {float32: 1.5 1 scaled @fe9c, float64: 2.2 1.7 scaled @ca26}
            gradient/small: {float32: 1.5 1.4 scaled @c372, float64: 2.5 1.7 scaled @9763}
            gradient/tails: {float32: 2 1.2 scaled @6597, float64: 2.2 1.7 scaled @e5e1}
            gradient/typical: {float32: 1.5 1.1 scaled @5c7c, float64: 1.9 1.6 scaled @a104}
            gradient/unit: {float32: 2.2 1.3 scaled @6738, float64: 2.3 1.4 scaled @40fd}
            gradient/whole-range: {float32: 1 0.26 scaled @ba26, float64: 1.7 7.8e-137 scaled @ba00}
            half-gradient/landmarks: {bfloat16: 0.94 0.45 @8863, float16: 2.3 0.5 @6b1e}
            half-gradient/moderate: {bfloat16: 1.2 0.72 @1189, float16: 1.2 0.8 @9ba9}
            half-gradient/small: {bfloat16: 1.7 1.1 @7b5a, float16: 1.8 1.2 @7ce8}
            half-gradient/tails: {bfloat16: 0.96 0.48 @8212, float16: 0.81 0.58 @91d5}
            half-gradient/typical: {bfloat16: 1.2 0.73 @4f4c, float16: 0.86 0.67 @5b33}
            half-gradient/unit: {bfloat16: 1.5 0.79 @a015, float16: 1.5 0.68 @bf38}
            half-gradient/whole-range: {bfloat16: 0.32 0.0042 @5626, float16: 1.4 0.82 @a8d4}
            scalar-path/moderate: {bfloat16: 1.6 0.9 @387a, float16: 1 0.45 @8d5c, float32: 0.97 0.55 @0ee5, float64: 0.74 0.49 @f0f5}
            scalar-path/special: {bfloat16: 0.45 0.45 @b2d5, float16: 0.5 0.5 @58cc, float32: 0.5 0.5 @9dd2, float64: 0.55 0.55 @c529}
            scalar-path/tails: {bfloat16: 0.48 0.39 @b5c4, float16: 0.49 0.4 @80ea, float32: 1.6 0.44 @7eb0, float64: 0.74 0.5 @9a5c}
            scalar-path/whole-range: {bfloat16: 0.45 0.45 @0c9e, float16: 0.61 0.55 @c26f, float32: 0.55 0.38 @1167, float64: 0.53 0.21 @721c}
            second-derivative/moderate: {float32: 2 1.4 scaled @0df4, float64: 2.6 1.6 scaled @fe64}
            second-derivative/small: {float32: 2 1.2 scaled @7bcd, float64: 2.2 1.6 scaled @8af5}
            second-derivative/tails: {float32: 2.1 1.4 scaled @f4ce, float64: 2.3 1.6 scaled @d268}
            second-derivative/typical: {float32: 1.7 1.3 scaled @621c, float64: 2.3 2 scaled @6b6c}
            special-values/special: {bfloat16: 0.45 0.45 @6f56, float16: 0.5 0.5 @2491, float32: 0.5 0.5 @26bc, float64: 0.55 0.45 @79dc}
            values/landmarks: {bfloat16: 4.9 0.45 @f979, float16: 0.94 0.43 @18c1, float32: 2.3 0.53 @e368, float64: 3.2 0.67 @5a3a}
            values/moderate: {bfloat16: 6.2 1.4 @7fb7, float16: 1 0.45 @0139, float32: 1.9 1.3 @5b63, float64: 1.8 0.93 @bf80}
            values/overflow-edge: {bfloat16: 0 0 @db02, float16: 0.49 0.34 @7b21, float32: 0 0 @3f5c, float64: 0 0 @467e}
            values/small: {bfloat16: 0.93 0.78 @0e4f, float16: 0.92 0.71 @3403, float32: 1.4 0.77 @7638, float64: 1.6 0.93 @72ac}
            values/subnormal: {float16: 0.49 0.45 @c1a8}
            values/tails: {bfloat16: 0.48 0.39 @edee, float16: 0.64 0.4 @770d, float32: 5.6 0.75 @8de4, float64: 1.5 0.6 @bf78}
            values/typical: {bfloat16: 0.81 0.64 @609f, float16: 0.77 0.57 @05b1, float32: 2.1 1.1 @8c9c, float64: 1.9 1.2 @f7a3}
            values/unit: {bfloat16: 0.93 0.62 @0974, float16: 0.81 0.61 @6c4e, float32: 1.7 1.2 @ab9a, float64: 1.9 0.97 @b481}
            values/whole-range: {bfloat16: 0.53 0.45 @0811, float16: 0.97 0.58 @5a47, float32: 1 0.2 @833c, float64: 1.2 0.21 @f965}
          tf.function:
            gradient/landmarks: {float32: 1.3 0.74 scaled @3caa, float64: 2.4 1.5 scaled @b0b1}
            gradient/moderate: {float32: 1.5 1 scaled @fe9c, float64: 2.2 1.7 scaled @ca26}
            gradient/small: {float32: 1.5 1.4 scaled @c372, float64: 2.5 1.7 scaled @9763}
            gradient/tails: {float32: 2 1.2 scaled @6597, float64: 2.2 1.7 scaled @e5e1}
            gradient/typical: {float32: 1.5 1.1 scaled @5c7c, float64: 1.9 1.6 scaled @a104}
            gradient/unit: {float32: 2.2 1.3 scaled @6738, float64: 2.3 1.4 scaled @40fd}
            gradient/whole-range: {float32: 1 0.26 scaled @ba26, float64: 1.7 7.8e-137 scaled @ba00}
            special-values/special: {bfloat16: 0.45 0.45 @6f56, float16: 0.5 0.5 @2491, float32: 0.5 0.5 @26bc, float64: 0.55 0.45 @79dc}
            values/landmarks: {bfloat16: 4.9 0.45 @f979, float16: 0.94 0.43 @18c1, float32: 2.3 0.53 @e368, float64: 3.2 0.67 @5a3a}
            values/moderate: {bfloat16: 6.2 1.4 @7fb7, float16: 1 0.45 @0139, float32: 1.9 1.3 @5b63, float64: 1.8 0.93 @bf80}
            values/overflow-edge: {bfloat16: 0 0 @db02, float16: 0.49 0.34 @7b21, float32: 0 0 @3f5c, float64: 0 0 @467e}
            values/small: {bfloat16: 0.93 0.78 @0e4f, float16: 0.92 0.71 @3403, float32: 1.4 0.77 @7638, float64: 1.6 0.93 @72ac}
            values/subnormal: {float16: 0.49 0.45 @c1a8}
            values/tails: {bfloat16: 0.48 0.39 @edee, float16: 0.64 0.4 @770d, float32: 5.6 0.75 @8de4, float64: 1.5 0.6 @bf78}
            values/typical: {bfloat16: 0.81 0.64 @609f, float16: 0.77 0.57 @05b1, float32: 2.1 1.1 @8c9c, float64: 1.9 1.2 @f7a3}
            values/unit: {bfloat16: 0.93 0.62 @0974, float16: 0.81 0.61 @6c4e, float32: 1.7 1.2 @ab9a, float64: 1.9 0.97 @b481}
            values/whole-range: {bfloat16: 0.53 0.45 @0811, float16: 0.97 0.58 @5a47, float32: 1 0.2 @833c, float64: 1.2 0.21 @f965}
        cases:
          eager:
            bfloat16: 1192e 14285 2177d 22318 22abc 26d35 2c021 30194 3da39 41592 44a7f 4f433 53026 728e9 7508e 760f6 7bc96 890a6 9008e 909d5 91829 98f87 9a087 9a22a a235e a6f6d c0161 d1f05 d6083 e05c6 ed096 f20bf
            float16: 0bf7b 14a01 15ff2 16f20 1ba49 254a4 2f47e 3f88b 4525e 46ce0 4a921 4ff8f 5e209 60a46 645ed 6cbab 76d5a 7cc9b 7dbc1 7ec4f 7f965 89850 8c454 8e13e 909a4 ae3a4 b151e be20e c1094 c3cd3 cd36f dbd1e
            float32: 0a05d 113f4 1ddc3 1f246 220d9 22de0 2dcff 35a10 3aefa 3cd82 400a2 44ca4 4bc56 4fafc 574fb 58b2f 59c84 5ea5b 63b0a 70257 70acd 7e57d 82392 8735f 88449 88961 962b6 99b6e 9a317 9dbf4 9e035 a0182 a2d80 a6700 a6b52 aae92 abfde aca1f acfbb b1002 b1c53 b8f04 ba6b8 baca7 c98e4 cc707 d2ed9 dfe6b f73b7 fa02e fe37d ffdbb
            float64: 0322d 08951 092fb 1880f 196e6 1b380 39b5b 3ccd9 3ec32 3ec37 43bd7 4523f 4ace0 4fcc5 51300 5ac76 5ce89 628b5 641c9 64233 7440b 806b8 894fd 8f22e 96016 98f2e 9f0df a3dc4 a5d16 adb8e b153e b1c09 b5b08 bb5ef bddc6 bdfbb bee9a c8dab d1f29 d4742 d744f da999 dac05 dae08 e4861 eae58 f45eb fa8e8 fc539
          tf.function:
            bfloat16: 10bb4 1192e 22318 22abc 30194 7508e 760f6 7bc96 9008e 98f87 a235e c0161 d1f05 e1385 f20bf fa717
            float16: 0bf7b 14a01 16f20 1ba49 2f47e 60a46 76d5a 7cc9b 7ec4f 8c454 909a4 9283f 970fd c3cd3 dbd1e
            float32: 0ba19 113f4 220d9 400a2 574fb 58b2f 5b074 5ea5b 6e26d 70257 70acd 97607 a0182 a2d80 a6700 abfde b1c53 baca7 c98e4 cc707 d229e d645e dfe6b f73b7 fa02e ffdbb
            float64: 08951 1880f 1b380 277b7 3ccd9 4ace0 4fcc5 51300 5609a 5ce89 628b5 64233 7440b 7ce9f 894fd a5d16 bb5ef bddc6 bee9a c3633 d1f29 d50f0 da999 dac05 dae08
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 30712698183a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values strided structure unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 2 1.2 scaled @0fbd, float64: 2.1 1.5 scaled @a4b4}
            forward-mode/small: {float32: 1.9 1.1 scaled @efb0, float64: 2 1.6 scaled @36bc}
            forward-mode/tails: {float32: 1.6 0.75 scaled @55b5, float64: 1.9 0.64 scaled @d879}
            forward-mode/typical: {float32: 1.6 0.99 scaled @820e, float64: 1.7 1.5 scaled @f23c}
            forward-mode/whole-range: {float32: 1.2 0.064 scaled @9bc3, float64: 1.5 8.6e-65 scaled @2522}
            forward-twice/moderate: {float32: 15000 920 scaled @5716, float64: 14000 780 scaled @dc56}
            forward-twice/small: {float32: 1.4 0.62 scaled @05c5, float64: 2.5 1.1 scaled @9f2a}
            forward-twice/tails: {float32: 1e+06 520000 scaled @c400, float64: 2.8e+14 1.4e+14 scaled @4df3}
            forward-twice/typical: {float32: 1.5 1.1 scaled @8423, float64: 2.3 1.6 scaled @6047}
            gradient/landmarks: {float32: 1.6 0.46 scaled @3caa, float64: 1.6 0.6 scaled @b0b1}
            gradient/moderate: {float32: 2 1.2 scaled @fe9c, float64: 2.1 1.5 scaled @ca26}
            gradient/small: {float32: 1.9 1.1 scaled @c372, float64: 2 1.6 scaled @9763}
            gradient/tails: {float32: 1.6 0.67 scaled @6597, float64: 1.9 0.64 scaled @e5e1}
            gradient/typical: {float32: 1.6 0.99 scaled @5c7c, float64: 1.7 1.5 scaled @a104}
            gradient/unit: {float32: 1.7 0.97 scaled @6738, float64: 2.1 1.5 scaled @40fd}
            gradient/whole-range: {float32: 1.2 0.064 scaled @ba26, float64: 1.5 7.8e-137 scaled @ba00}
            half-gradient/landmarks: {bfloat16: 0.59 0.36 @8863, float16: 0.57 0.34 @6b1e}
            half-gradient/moderate: {bfloat16: 0.76 0.47 @1189, float16: 0.92 0.6 @9ba9}
            half-gradient/small: {bfloat16: 0.73 0.58 @7b5a, float16: 0.73 0.58 @7ce8}
            half-gradient/tails: {bfloat16: 0.48 0.39 @8212, float16: 1 0.54 @91d5}
            half-gradient/typical: {bfloat16: 0.65 0.55 @4f4c, float16: 0.73 0.56 @5b33}
            half-gradient/unit: {bfloat16: 0.77 0.55 @a015, float16: 0.78 0.49 @bf38}
            half-gradient/whole-range: {bfloat16: 0.32 0.0042 @5626, float16: 1 0.54 @a8d4}
            scalar-path/moderate: {bfloat16: 0.49 0.37 @387a, float16: 0.48 0.39 @8d5c, float32: 0.97 0.55 @0ee5, float64: 0.74 0.49 @f0f5}
            scalar-path/special: {bfloat16: 0.45 0.45 @b2d5, float16: 0.5 0.5 @58cc, float32: 0.5 0.5 @9dd2, float64: 0.55 0.55 @c529}
            scalar-path/tails: {bfloat16: 0.48 0.39 @b5c4, float16: 0.49 0.4 @80ea, float32: 0.65 0.43 @7eb0, float64: 0.74 0.5 @9a5c}
            scalar-path/whole-range: {bfloat16: 0.45 0.45 @0c9e, float16: 0.47 0.43 @c26f, float32: 0.55 0.38 @1167, float64: 0.53 0.21 @721c}
            second-derivative/moderate: {float32: 15000 920 scaled @0df4, float64: 14000 780 scaled @fe64}
            second-derivative/small: {float32: 1.4 0.62 scaled @7bcd, float64: 2.5 1.1 scaled @8af5}
            second-derivative/tails: {float32: 1e+06 520000 scaled @f4ce, float64: 2.8e+14 1.4e+14 scaled @d268}
            second-derivative/typical: {float32: 1.5 1.1 scaled @621c, float64: 2.3 1.6 scaled @6b6c}
            special-values/special: {bfloat16: 0.45 0.45 @6f56, float16: 0.5 0.5 @2491, float32: 0.5 0.5 @26bc, float64: 0.55 0.55 @79dc}
            values/landmarks: {bfloat16: 0.49 0.45 @f979, float16: 0.5 0.43 @18c1, float32: 0.81 0.47 @e368, float64: 0.9 0.46 @5a3a}
            values/moderate: {bfloat16: 0.5 0.4 @7fb7, float16: 0.49 0.43 @0139, float32: 0.97 0.56 @5b63, float64: 0.99 0.54 @bf80}
            values/overflow-edge: {bfloat16: 0.3 0.25 @db02, float16: 0.49 0.34 @7b21, float32: 1.4 0.77 @3f5c, float64: 1.3 0.74 @467e}
            values/small: {bfloat16: 0.5 0.46 @0e4f, float16: 0.5 0.41 @3403, float32: 1.1 0.62 @7638, float64: 0.74 0.54 @72ac}
            values/subnormal: {bfloat16: 0.45 0.45 @87ef, float16: 0.49 0.45 @c1a8, float32: 0.032 0.032 @4407, float64: 0.21 0.21 @7b18}
            values/tails: {bfloat16: 0.48 0.39 @edee, float16: 0.49 0.4 @770d, float32: 1.2 0.44 @8de4, float64: 1.1 0.42 @bf78}
            values/typical: {bfloat16: 0.48 0.43 @609f, float16: 0.49 0.37 @05b1, float32: 0.91 0.62 @8c9c, float64: 0.92 0.64 @f7a3}
            values/unit: {bfloat16: 0.49 0.44 @0974, float16: 0.5 0.45 @6c4e, float32: 0.87 0.59 @ab9a, float64: 1.1 0.67 @b481}
            values/whole-range: {bfloat16: 0.49 0.45 @0811, float16: 0.5 0.43 @5a47, float32: 0.67 0.14 @833c, float64: 0.55 0.21 @f965}
        cases:
          eager:
            bfloat16: 1192e 14285 2177d 22318 22abc 26d35 2c021 30194 3da39 41592 44a7f 4f433 53026 728e9 7508e 760f6 7bc96 890a6 9008e 909d5 91829 98f87 9a087 9a22a a235e a6f6d c0161 d1f05 d6083 e05c6 ed096 f20bf
            float16: 0bf7b 14a01 15ff2 16f20 1ba49 254a4 2f47e 3f88b 4525e 46ce0 4a921 4ff8f 5e209 60a46 645ed 6cbab 76d5a 7cc9b 7dbc1 7ec4f 7f965 89850 8c454 8e13e 909a4 ae3a4 b151e be20e c1094 c3cd3 cd36f dbd1e
            float32: 0a05d 113f4 1ddc3 1f246 220d9 22de0 2dcff 35a10 3aefa 3cd82 400a2 44ca4 4bc56 4fafc 574fb 58b2f 59c84 5ea5b 63b0a 70257 70acd 7e57d 82392 8735f 88449 88961 962b6 99b6e 9a317 9dbf4 9e035 a0182 a2d80 a6700 a6b52 aae92 abfde aca1f acfbb b1002 b1c53 b8f04 ba6b8 baca7 c98e4 cc707 d2ed9 dfe6b f73b7 fa02e fe37d ffdbb
            float64: 0322d 08951 092fb 1880f 196e6 1b380 39b5b 3ccd9 3ec32 3ec37 43bd7 4523f 4ace0 4fcc5 51300 5ac76 5ce89 628b5 641c9 64233 7440b 806b8 894fd 8f22e 96016 98f2e 9f0df a3dc4 a5d16 adb8e b153e b1c09 b5b08 bb5ef bddc6 bdfbb bee9a c8dab d1f29 d4742 d744f da999 dac05 dae08 e4861 eae58 f45eb fa8e8 fc539
