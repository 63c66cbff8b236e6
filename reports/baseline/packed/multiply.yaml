# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  multiply:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float4_e2m1fn float64 float8_e4m3fn int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: aa01f05bc345, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-range equal-elements every-gradient forward-mode forward-twice gradient no-overflow promotion python-numbers scalar-path second-derivative structure structure-gradient values ways-gradient
            float32: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float4_e2m1fn float8_e4m3fn: equal-elements scalar-path structure values
            float64: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
            int16 int8 uint8: scalar-path special-values structure values
            int32 int64: promotion python-numbers scalar-path special-values structure values
          jit:
            bfloat16 float16: correctly-rounded signed-zeros special-values structure values
            complex128 complex64: complex-range gradient no-overflow structure structure-gradient values
            float32 float64: correctly-rounded gradient signed-zeros special-values structure structure-gradient values
            float4_e2m1fn float8_e4m3fn: structure values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float4_e2m1fn float64 float8_e4m3fn int16 int32 int64 int8 uint8: /close /complex-extremes /complex-range /every-pair /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient complex-range correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls no-overflow output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-range/complex-range: {complex128: 0.5 0.39 @3080, complex64: 0.71 0.39 @9a51}
            correctly-rounded/moderate: {bfloat16: 0.5 0.44 @5700, float16: 0.5 0.44 @640e, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            correctly-rounded/typical: {bfloat16: 0.5 0.47 @cb28, float16: 0.5 0.42 @a0f8, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            every-gradient/typical: {complex128: 0 0 scaled @73e7, complex64: 0 0 scaled @934a}
            forward-mode/typical: {complex128: 0 0 scaled @ede6, complex64: 0 0 scaled @292f, float32: 0 0 scaled @6627, float64: 0 0 scaled @354d}
            forward-twice/typical: {complex128: 0 0 scaled @2c45, complex64: 0 0 scaled @2b4d, float32: 0 0 scaled @fa84, float64: 0 0 scaled @14dd}
            gradient/close: {complex128: 0 0 scaled @c10e, complex64: 0 0 scaled @b5e8, float32: 0 0 scaled @b8d3, float64: 0 0 scaled @cd54}
            gradient/moderate: {complex128: 0 0 scaled @548a, complex64: 0 0 scaled @25a7, float32: 0 0 scaled @4216, float64: 0 0 scaled @bf03}
            gradient/typical: {complex128: 0 0 scaled @a7f0, complex64: 0 0 scaled @c874, float32: 0 0 scaled @9bc9, float64: 0 0 scaled @b0db}
            gradient/whole-range: {float32: 0 0 scaled @13af, float64: 0 0 scaled @ac03}
            half-gradient/close: {bfloat16: 0 0 @1776, float16: 0 0 @0dd6}
            half-gradient/moderate: {bfloat16: 0 0 @d4f5, float16: 0 0 @3f94}
            half-gradient/typical: {bfloat16: 0 0 @7eaa, float16: 0 0 @12c4}
            half-gradient/whole-range: {bfloat16: 0 0 @7475, float16: 0 0 @1d1d}
            no-overflow/complex-extremes: {complex128: 0.5 0.39 @7693, complex64: 0.67 0.38 @e550}
            promotion/narrower: {complex128: 0.49 0.42 @65f3, complex64: 0.47 0.42 @a78f, float32: 0.5 0.46 @59ae, float64: 0.5 0.48 @1892}
            scalar-path/moderate: {bfloat16: 0.5 0.45 @d16c, complex128: 0.89 0.62 @5dfc, complex64: 0.63 0.36 @29c8, float16: 0.5 0.44 @5e7d, float32: 0.49 0.4 @8cd3, float4_e2m1fn: 0.5 0 @05c9, float64: 0.48 0.42 @7640, float8_e4m3fn: 0.5 0.5 @6549}
            scalar-path/special: {bfloat16: 0 0 @d2e0, float16: 0 0 @97bc, float64: 0 0 @b3b0}
            scalar-path/whole-range: {bfloat16: 0.38 0.36 @cb04, float16: 0.5 0.47 @ad62, float32: 0.48 0.46 @4360, float64: 0.5 0.48 @071e}
            second-derivative/typical: {complex128: 0 0 scaled @e62c, complex64: 0 0 scaled @1cf3, float32: 0 0 scaled @e3e9, float64: 0 0 scaled @1376}
            signed-zeros/zeros: {bfloat16: 0 0 @95a5, float16: 0 0 @8dfc, float32: 0 0 @22be, float64: 0 0 @9c48}
            special-values/special: {bfloat16: 0 0 @05a9, float16: 0 0 @4376, float32: 0 0 @bc47, float64: 0 0 @057e}
            values/close: {bfloat16: 0.5 0.47 @1c1e, complex128: 0.94 0.48 @9309, complex64: 0.99 0.47 @1f8f, float16: 0.5 0.43 @bfb9, float32: 0.5 0.44 @2bc6, float4_e2m1fn: 0.25 0 @0a0f, float64: 0.5 0.46 @4a8c, float8_e4m3fn: 0.5 0.38 @04e6}
            values/every-pair: {float4_e2m1fn: 0.5 0.25 @7a1f, float8_e4m3fn: 0.5 0.44 @26a8}
            values/moderate: {bfloat16: 0.5 0.44 @5700, complex128: 0.96 0.47 @493a, complex64: 0.94 0.47 @9e8e, float16: 0.5 0.44 @640e, float32: 0.5 0.45 @dd5f, float4_e2m1fn: 0.5 0 @835d, float64: 0.5 0.46 @863d, float8_e4m3fn: 0.5 0.5 @59dd}
            values/subnormal: {float16: 0.44 0.44 @a48f}
            values/typical: {bfloat16: 0.5 0.47 @cb28, complex128: 0.61 0.47 @34dc, complex64: 0.62 0.46 @dbe1, float16: 0.5 0.42 @a0f8, float32: 0.44 0.41 @3150, float4_e2m1fn: 0 0 @9213, float64: 0.45 0.42 @e80e, float8_e4m3fn: 0.5 0.5 @aa1e}
            values/whole-range: {bfloat16: 0.5 0.43 @b67b, float16: 0.5 0.45 @85b7, float32: 0.49 0.44 @3928, float64: 0.5 0.46 @377f}
          jit:
            complex-range/complex-range: {complex128: 0.5 0.39 @3080, complex64: 0.71 0.39 @9a51}
            correctly-rounded/moderate: {bfloat16: 0.5 0.44 @5700, float16: 0.5 0.44 @640e, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            correctly-rounded/typical: {bfloat16: 0.5 0.47 @cb28, float16: 0.5 0.42 @a0f8, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            gradient/typical: {complex128: 0 0 scaled @a7f0, complex64: 0 0 scaled @c874, float32: 0 0 scaled @9bc9, float64: 0 0 scaled @b0db}
            no-overflow/complex-extremes: {complex128: 0.5 0.39 @7693, complex64: 0.67 0.38 @e550}
            signed-zeros/zeros: {bfloat16: 0 0 @95a5, float16: 0 0 @8dfc, float32: 0 0 @22be, float64: 0 0 @9c48}
            special-values/special: {bfloat16: 0 0 @05a9, float16: 0 0 @4376, float32: 0 0 @bc47, float64: 0 0 @057e}
            values/close: {bfloat16: 0.5 0.47 @1c1e, complex128: 0.94 0.48 @9309, complex64: 0.99 0.47 @1f8f, float16: 0.5 0.43 @bfb9, float32: 0.5 0.44 @2bc6, float4_e2m1fn: 0.25 0 @0a0f, float64: 0.5 0.46 @4a8c, float8_e4m3fn: 0.5 0.38 @04e6}
            values/every-pair: {float4_e2m1fn: 0.5 0.25 @7a1f, float8_e4m3fn: 0.5 0.44 @26a8}
            values/moderate: {bfloat16: 0.5 0.44 @5700, complex128: 0.96 0.47 @493a, complex64: 0.94 0.47 @9e8e, float16: 0.5 0.44 @640e, float32: 0.5 0.45 @dd5f, float4_e2m1fn: 0.5 0 @835d, float64: 0.5 0.46 @863d, float8_e4m3fn: 0.5 0.5 @59dd}
            values/subnormal: {float16: 0.44 0.44 @a48f}
            values/typical: {bfloat16: 0.5 0.47 @cb28, complex128: 0.61 0.47 @34dc, complex64: 0.62 0.46 @dbe1, float16: 0.5 0.42 @a0f8, float32: 0.44 0.41 @3150, float4_e2m1fn: 0 0 @9213, float64: 0.45 0.42 @e80e, float8_e4m3fn: 0.5 0.5 @aa1e}
            values/whole-range: {bfloat16: 0.5 0.43 @b67b, float16: 0.5 0.45 @85b7, float32: 0.49 0.44 @3928, float64: 0.5 0.46 @377f}
        cases:
          eager:
            bfloat16: 0540b 0ab30 28ae1 31849 44d2b 53942 59d77 5a48f 64610 73179 7731b 80b7e 83412 85853 99466 9f929 b71c9 c090c c3e70 c924b cc282 ce1c0 d8773 f0bf4 fc2f6
            complex128: 1235c 123f8 1712f 2dd0c 328ae 3a830 3b27f 3d53b 44bd6 4883a 4cac1 4d4dd 4ee12 59292 5fe7d 9119d 9747a ac3e8 b39f9 b5916 bcaa7 c36de db39c dc1bf ff249
            complex64: 17916 1fa62 261b3 3021c 3144c 4a552 601d7 6682f 6a3da 7909e 7d07c 7f87f 851cb 8d610 8e862 99b3d a41f6 a61d4 a697e a8802 ab798 b5332 d0db8 d40b8 fb2b1 fd493
            float16: 02048 08c05 11d51 1e961 2a7b4 2c2cd 38f75 3cbfb 4e656 4ff75 53840 5450d 673ce 6baba 82d54 8d021 8d3fc 8e74c 97c17 aecc5 b5eec b5f93 bf9e9 c4bd5 c7b4a fdc26
            float32: 0723b 15f0c 16a28 16e7c 1a729 20f7e 23fad 360b8 372e1 4107b 4af79 4e600 51c11 53b12 55b94 57aee 5a303 71ff3 72be3 84c6b 917ac ac07b ace19 af092 b2753 b61df c913e ca4b8 d1b2f d9b51 e21da e36a9 e7fdc e9fa7 ea3aa f1726 f47d5 f6f44
            float4_e2m1fn: 2cdb2 2df02 36536 6aee9 92c83 b8595 cc5fa ce058 d7c88 e3e56 e428a e9619
            float64: 1cb76 1ccaf 1e81b 20745 241b6 4026e 4a696 5411f 546fb 59a49 5e95e 66436 69b7e 7163f 7b78b 7dc6f 81923 8603a 87c3c 92d90 9c2cc a4a26 a5647 b0506 b6327 bae52 bebb7 c10c9 c4995 c9851 cf354 d076b d2cd8 f03e1 fa3df
            float8_e4m3fn: 2253f 5088f 70661 76c5e 9b950 a07b0 a587a b58a2 b7abc d366f e869f
            int16: 07745 33b84 374a4 3a1a5 3a38a 676d3 681cd 6e2a0 7e402 87309 a4661 dacbd db25b f59dd
            int32: 1030a 19bdb 30559 3b38f 639bc 6de5b 71626 888e6 8ac74 a7805 b7e15 bdbce be48e c35e2 cf1c2
            int64: 04e09 09020 15a22 196a4 1c472 1c8a6 31a23 483c7 65023 70ef6 71243 8cdb0 c99a4 ce7a4 e8073
            int8: 01205 103c5 11eee 3cc0d 4a58b 578bf 5ddfe 69a2d 76e8c 81703 912a0 92cdb 96fa0 d2f5e
            uint8: 3a41f 4e17b 61ecf 792f2 7c2d0 874c7 8acf7 9731f a20ed cd216 e2e93 ec156 ee2c1 f8fdb
          jit:
            bfloat16: 28ae1 44d2b 83412 85853 99466 9f929 b71c9 c3e70 c7b6a c924b cc282 ce1c0 d8773 fc2f6
            complex128: 21550 328ae 3b27f 3d53b 44bd6 4d4dd 59292 5fe7d 9747a ac3e8 b39f9 ec661 ff249
            complex64: 3021c 3cab0 4a552 6682f 6df1d 7909e 7f87f 99b3d a61d4 a697e a8802 ab798 d40b8 fd493
            float16: 08c05 1e961 2a7b4 38f75 3cbfb 4d764 4e656 4ff75 673ce 82d54 8d021 8d3fc 97c17 b5f93 c7b4a
            float32: 15f0c 16e7c 372e1 4107b 4af79 51c11 57aee 917ac 92a6b ac07b b61df ca4b8 d1b2f d645a e21da e36a9 e7fdc f47d5
            float4_e2m1fn: 2cdb2 36536 92c83 b8595 cc5fa cee3f d7c88 e428a e9619
            float64: 1ccaf 1e81b 4026e 4a696 5411f 66436 703b3 81923 8603a 92d90 a4a26 a5647 b6327 bae52 c10c9 c4995 d076b d2cd8 e5360
            float8_e4m3fn: 2253f 70661 87a3b 9b950 a587a b7abc d366f e869f
            int16: 07745 33b84 3a1a5 3a38a 676d3 681cd a4661 dacbd f0363 f59dd
            int32: 30559 328c2 639bc 6de5b 888e6 a7805 be48e c35e2 cf1c2
            int64: 04e09 09020 0ca7b 15a22 1c472 1c8a6 31a23 8cdb0 c99a4
            int8: 103c5 11eee 3cc0d 4a58b 69a2d 81703 912a0 92cdb d2f5e e06b9
            uint8: 43e81 4e17b 61ecf 874c7 8acf7 9731f a20ed cd216 ec156 f8fdb
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: aa01f05bc345, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex64: complex-range equal-elements every-gradient forward-mode forward-twice gradient no-overflow promotion python-numbers scalar-path second-derivative structure structure-gradient values ways-gradient
            float32: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
            int16 int8 uint8: scalar-path special-values structure values
            int32 int64: promotion python-numbers scalar-path special-values structure values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /complex-extremes /complex-range /every-pair /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient complex-range correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls no-overflow output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-range/complex-range: {complex64: 0.96 0.4 @9a51}
            correctly-rounded/moderate: {bfloat16: 0.5 0.44 @5700, float16: 0.5 0.44 @640e, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            correctly-rounded/typical: {bfloat16: 0.5 0.47 @cb28, float16: 0.5 0.42 @a0f8, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            every-gradient/typical: {complex64: 0 0 scaled @934a}
            forward-mode/typical: {complex64: 0 0 scaled @292f, float32: 0 0 scaled @6627, float64: 0 0 scaled @354d}
            forward-twice/typical: {complex64: 0 0 scaled @2b4d, float32: 0 0 scaled @fa84, float64: 0 0 scaled @14dd}
            gradient/close: {complex64: 0 0 scaled @b5e8, float32: 0 0 scaled @b8d3, float64: 0 0 scaled @cd54}
            gradient/moderate: {complex64: 0 0 scaled @25a7, float32: 0 0 scaled @4216, float64: 0 0 scaled @bf03}
            gradient/typical: {complex64: 0 0 scaled @c874, float32: 0 0 scaled @9bc9, float64: 0 0 scaled @b0db}
            gradient/whole-range: {float32: 0 0 scaled @13af, float64: 0 0 scaled @ac03}
            half-gradient/close: {bfloat16: 0 0 @1776, float16: 0 0 @0dd6}
            half-gradient/moderate: {bfloat16: 0 0 @d4f5, float16: 0 0 @3f94}
            half-gradient/typical: {bfloat16: 0 0 @7eaa, float16: 0 0 @12c4}
            half-gradient/whole-range: {bfloat16: 0 0 @7475, float16: 0 0 @1d1d}
            no-overflow/complex-extremes: {complex64: 0.67 0.38 @e550}
            promotion/narrower: {complex64: 0.47 0.42 @a78f, float32: 0.5 0.46 @59ae, float64: 0.5 0.48 @1892}
            scalar-path/moderate: {bfloat16: 0.5 0.45 @d16c, complex64: 0.81 0.54 @29c8, float16: 0.5 0.44 @5e7d, float32: 0.49 0.4 @8cd3, float64: 0.48 0.42 @7640}
            scalar-path/special: {bfloat16: 0 0 @d2e0, float16: 0 0 @97bc, float64: 0 0 @b3b0}
            scalar-path/whole-range: {bfloat16: 0.38 0.36 @cb04, float16: 0.5 0.47 @ad62, float32: 0.48 0.46 @4360, float64: 0.5 0.48 @071e}
            second-derivative/typical: {complex64: 0 0 scaled @1cf3, float32: 0 0 scaled @e3e9, float64: 0 0 scaled @1376}
            signed-zeros/zeros: {bfloat16: 0 0 @95a5, float16: 0 0 @8dfc, float32: 0 0 @22be, float64: 0 0 @9c48}
            special-values/special: {bfloat16: 0 0 @05a9, float16: 0 0 @4376, float32: 0 0 @bc47, float64: 0 0 @057e}
            values/close: {bfloat16: 0.5 0.47 @1c1e, complex64: 1.1 0.68 @1f8f, float16: 0.5 0.43 @bfb9, float32: 0.5 0.44 @2bc6, float64: 0.5 0.46 @4a8c}
            values/moderate: {bfloat16: 0.5 0.44 @5700, complex64: 0.94 0.58 @9e8e, float16: 0.5 0.44 @640e, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            values/subnormal: {float16: 0.44 0.44 @a48f}
            values/typical: {bfloat16: 0.5 0.47 @cb28, complex64: 1 0.61 @dbe1, float16: 0.5 0.42 @a0f8, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            values/whole-range: {bfloat16: 0.5 0.43 @b67b, float16: 0.5 0.45 @85b7, float32: 0.49 0.44 @3928, float64: 0.5 0.46 @377f}
        cases:
          eager:
            bfloat16: 0540b 0ab30 25b83 28ae1 31849 44d2b 53942 5745c 59d77 5a48f 64610 73179 7731b 80b7e 83412 85853 99466 b71c9 c090c c3e70 c8100 c924b cc282 ce1c0 d8773 f0bf4 f9a23 fc2f6
            complex64: 04bbe 17916 1fa62 261b3 3144c 407be 45882 4a552 601d7 6a3da 7909e 7c79a 7d07c 7f87f 835ec 851cb 8d610 8e862 99b3d a41f6 a5486 a697e ab798 b5332 d0db8 d40b8 d78eb dc7e3 fb2b1 fd493
            float16: 02048 0422a 08c05 11d51 1e961 2a7b4 2c2cd 38f75 3f25f 4ff75 53840 5450d 673ce 6baba 82d54 8d021 8d3fc 8e74c 97c17 aecc5 b5eec b5f93 b9d8b bd397 bf9e9 c4bd5 c7b4a fdc26
            float32: 0723b 16a28 16e7c 1a729 20f7e 22445 23fad 2f51f 360b8 372e1 4107b 4af79 4e600 51c11 53b12 55b94 57aee 5a303 5a40d 71ff3 72be3 81efa 84c6b 8b226 94c70 ac07b ace19 ad385 af092 b2753 bbf8f c913e ca4b8 d1b2f d9b51 e21da e36a9 e7fdc e9fa7 ea3aa f1726 f47d5 f6f44
            float64: 0e22a 186f3 1cb76 1ccaf 1e81b 20745 241b6 29835 39af2 4026e 4a696 546fb 59a49 5e95e 66436 69b7e 6f035 7163f 7b78b 7dc6f 81923 8603a 87c3c 918a9 9c2cc a4a26 a5647 b0506 b6327 bae52 bebb7 c10c9 c4995 c9851 cf354 d6c19 da17d f03e1 fa3df
            int16: 07745 33b84 374a4 3a1a5 3a38a 50b13 64c56 681cd 6e2a0 7e402 849b0 87309 dacbd db25b f59dd fb1c9
            int32: 1030a 19bdb 30559 3b38f 4b869 60a10 639bc 71626 8035d 888e6 8ac74 a7805 b7e15 bdbce be48e bfaea c35e2 cf1c2
            int64: 04e09 09020 14769 196a4 1c472 1c8a6 31a23 483c7 65023 70ef6 71243 758c7 8cdb0 a035c a1a30 c99a4 ce7a4 e8073
            int8: 01205 103c5 11eee 46c2b 4a58b 578bf 5ddfe 69a2d 6e96b 70fe2 76e8c 81703 912a0 92cdb 96fa0 aad81
            uint8: 06477 3a41f 5ec72 61ecf 792f2 7c2d0 7e4e0 8acf7 9731f a20ed cd216 daa2e e2e93 ec156 ee2c1 f8fdb
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: aa01f05bc345, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16: correctly-rounded dtypes equal-elements half-gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: complex-range dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged no-overflow output promotion scalar-path second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
            float32: broadcast-gradient correctly-rounded dtypes equal-elements forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient correctly-rounded dtypes equal-elements forward-mode gradient inputs-unchanged output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            int32 int64: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
          static to_static:
            bfloat16: correctly-rounded dtypes graph inputs-unchanged output signed-zeros special-values structure values
            complex128 complex64: complex-range dtypes gradient graph inputs-unchanged no-overflow output structure structure-gradient values
            float32 float64: correctly-rounded dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
            int32 int64: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int32 int64: /close /complex-extremes /complex-range /every-pair /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient complex-range correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls no-overflow output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            complex-range/complex-range: {complex128: 0.5 0.39 @3080, complex64: 0.96 0.4 @9a51}
            correctly-rounded/moderate: {bfloat16: 0.5 0.44 @5700, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            correctly-rounded/typical: {bfloat16: 0.5 0.47 @cb28, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            every-gradient/typical: {complex128: 0 0 scaled @73e7, complex64: 0 0 scaled @934a}
            forward-mode/typical: {complex128: 0 0 scaled @ede6, complex64: 0 0 scaled @292f, float32: 0 0 scaled @6627, float64: 0 0 scaled @354d}
            gradient/close: {complex128: 0 0 scaled @c10e, complex64: 0 0 scaled @b5e8, float32: 0 0 scaled @b8d3, float64: 0 0 scaled @cd54}
            gradient/moderate: {complex128: 0 0 scaled @548a, complex64: 0 0 scaled @25a7, float32: 0 0 scaled @4216, float64: 0 0 scaled @bf03}
            gradient/typical: {complex128: 0 0 scaled @a7f0, complex64: 0 0 scaled @c874, float32: 0 0 scaled @9bc9, float64: 0 0 scaled @b0db}
            gradient/whole-range: {float32: 0 0 scaled @13af, float64: 0 0 scaled @ac03}
            half-gradient/close: {bfloat16: 0 0 @1776}
            half-gradient/moderate: {bfloat16: 0 0 @d4f5}
            half-gradient/typical: {bfloat16: 0 0 @7eaa}
            half-gradient/whole-range: {bfloat16: 0 0 @7475}
            no-overflow/complex-extremes: {complex128: 0.5 0.39 @7693, complex64: 0.67 0.38 @e550}
            promotion/narrower: {complex128: 0.79 0.62 @65f3, complex64: 0.47 0.42 @a78f, float32: 0.5 0.46 @59ae, float64: 0.5 0.48 @1892}
            scalar-path/moderate: {bfloat16: 0.5 0.45 @d16c, complex128: 0.89 0.64 @5dfc, complex64: 0.81 0.54 @29c8, float32: 0.49 0.4 @8cd3, float64: 0.48 0.42 @7640}
            scalar-path/special: {bfloat16: 0 0 @d2e0, float64: 0 0 @b3b0}
            scalar-path/whole-range: {bfloat16: 0.38 0.36 @cb04, float32: 0.48 0.46 @4360, float64: 0.5 0.48 @071e}
            second-derivative/typical: {complex128: 1.8e+16 1.8e+16 scaled @e62c, complex64: 3.4e+07 3.4e+07 scaled @1cf3, float32: 0 0 scaled @e3e9, float64: 0 0 scaled @1376}
            signed-zeros/zeros: {bfloat16: 0 0 @95a5, float32: 0 0 @22be, float64: 0 0 @9c48}
            special-values/special: {bfloat16: 0 0 @05a9, float32: 0 0 @bc47, float64: 0 0 @057e}
            values/close: {bfloat16: 0.5 0.47 @1c1e, complex128: 0.99 0.61 @9309, complex64: 1.1 0.68 @1f8f, float32: 0.5 0.44 @2bc6, float64: 0.5 0.46 @4a8c}
            values/moderate: {bfloat16: 0.5 0.44 @5700, complex128: 0.96 0.62 @493a, complex64: 0.94 0.58 @9e8e, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            values/typical: {bfloat16: 0.5 0.47 @cb28, complex128: 1 0.58 @34dc, complex64: 1 0.61 @dbe1, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            values/whole-range: {bfloat16: 0.5 0.43 @b67b, float32: 0.49 0.44 @3928, float64: 0.5 0.46 @377f}
          static to_static:
            complex-range/complex-range: {complex128: 0.5 0.39 @3080, complex64: 0.96 0.4 @9a51}
            correctly-rounded/moderate: {bfloat16: 0.5 0.44 @5700, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            correctly-rounded/typical: {bfloat16: 0.5 0.47 @cb28, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            gradient/typical: {complex128: 0 0 scaled @a7f0, complex64: 0 0 scaled @c874, float32: 0 0 scaled @9bc9, float64: 0 0 scaled @b0db}
            no-overflow/complex-extremes: {complex128: 0.5 0.39 @7693, complex64: 0.67 0.38 @e550}
            signed-zeros/zeros: {bfloat16: 0 0 @95a5, float32: 0 0 @22be, float64: 0 0 @9c48}
            special-values/special: {bfloat16: 0 0 @05a9, float32: 0 0 @bc47, float64: 0 0 @057e}
            values/close: {bfloat16: 0.5 0.47 @1c1e, complex128: 0.99 0.61 @9309, complex64: 1.1 0.68 @1f8f, float32: 0.5 0.44 @2bc6, float64: 0.5 0.46 @4a8c}
            values/moderate: {bfloat16: 0.5 0.44 @5700, complex128: 0.96 0.62 @493a, complex64: 0.94 0.58 @9e8e, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            values/typical: {bfloat16: 0.5 0.47 @cb28, complex128: 1 0.58 @34dc, complex64: 1 0.61 @dbe1, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            values/whole-range: {bfloat16: 0.5 0.43 @b67b, float32: 0.49 0.44 @3928, float64: 0.5 0.46 @377f}
        cases:
          dynamic:
            bfloat16: 0540b 0ab30 25b83 28ae1 31849 44d2b 53942 5745c 59d77 5a48f 64610 73179 7731b 80b7e 83412 85853 99466 b71c9 c090c c3e70 c8100 c924b cc282 ce1c0 d8773 ddb34 f0bf4 f9a23 fc2f6
            complex128: 064d0 1235c 123f8 1712f 2dd0c 328ae 33426 3a830 3b27f 3d53b 4883a 4cac1 4ee12 57db5 59292 5a06c 5bc16 78c7f 81d5b 9119d 9747a ac3e8 b39f9 b5916 bcaa7 c36de d3945 db39c dc1bf e532f ff249
            complex64: 04bbe 17916 1fa62 26194 261b3 3144c 407be 45882 4a552 601d7 6a3da 7909e 7c79a 7d07c 7f87f 835ec 851cb 8d610 8e862 99b3d a41f6 a5486 a697e ab798 b5332 d0db8 d40b8 d78eb dc7e3 fb2b1 fd493
            float32: 0723b 16a28 16e7c 1a729 20f7e 22445 23fad 2f51f 360b8 372e1 4107b 41b91 4af79 4e600 51c11 53b12 55b94 57aee 5a303 5a40d 71ff3 72be3 81efa 84c6b 8b226 94c70 ac07b ace19 ad385 af092 b2753 bbf8f c913e ca4b8 d1b2f d9b51 e21da e36a9 e7fdc e9fa7 ea3aa ee897 f1726 f47d5 f6f44
            float64: 0e22a 186f3 1cb76 1ccaf 1e81b 20745 241b6 29835 39af2 4026e 4a696 546fb 59a49 5e95e 66436 69b7e 6f035 7163f 7b78b 7dc6f 81923 82c87 8603a 87c3c 918a9 9c2cc a4a26 a5647 b0506 b6327 bae52 bebb7 c10c9 c4995 c9851 cf354 d6c19 da17d f03e1 fa3df
            int32: 1030a 15dbb 19bdb 30559 3b38f 4b869 60a10 639bc 71626 8035d 888e6 8ac74 a7805 b7e15 bdbce be48e bfaea c35e2 cf1c2
            int64: 04e09 09020 14769 196a4 1c472 1c8a6 31a23 4570e 483c7 65023 70ef6 71243 758c7 8cdb0 a035c a1a30 c99a4 ce7a4 e8073
          static to_static:
            bfloat16: 28ae1 44d2b 83412 85853 99466 9f929 b71c9 c3e70 c7b6a c924b cc282 ce1c0 d8773 ddb34 fc2f6
            complex128: 21550 328ae 3b27f 3d53b 44bd6 4d4dd 57db5 59292 5fe7d 9747a ac3e8 b39f9 ec661 ff249
            complex64: 26194 3021c 3cab0 4a552 6682f 6df1d 7909e 7f87f 99b3d a61d4 a697e a8802 ab798 d40b8 fd493
            float32: 15f0c 16e7c 372e1 4107b 4af79 51c11 57aee 917ac 92a6b ac07b af092 b61df ca4b8 d1b2f d645a e21da e36a9 e7fdc f47d5
            float64: 1ccaf 1e81b 4026e 4a696 5411f 66436 703b3 81923 82c87 8603a 92d90 a4a26 a5647 b6327 bae52 c10c9 c4995 d076b d2cd8 e5360
            int32: 15dbb 30559 328c2 639bc 6de5b 888e6 a7805 be48e c35e2 cf1c2
            int64: 04e09 09020 0ca7b 15a22 1c472 1c8a6 31a23 4570e 8cdb0 c99a4
        failing:
          no-overflow/complex-extremes: {dynamic static to_static: {complex128: '@76937a03 q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMBhCkpRkYDqT9o2AUDGagFFsbWwsA', complex64: '@e5502460 q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMyABpaQaG5OgbBaNgFOAHSrG1sbUA'}}
          second-derivative/typical: {dynamic: {complex128: '@8d7559cd q1YyVLKKjo7VqVaqBDKMTXUMdZSMDSwMlGJrY4EsmGQFhmQtAA==', complex64: '@37360733 q1YyVLKKjo7VqVaqBDKMTXUMdZQMjS0MlGJrY3WUjGGSFRiStQA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: aa01f05bc345, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-range equal-elements no-overflow promotion python-numbers scalar-path strided structure unpromised-ways values
            float16: correctly-rounded equal-elements python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: correctly-rounded equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /complex-extremes /complex-range /every-pair /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient complex-range correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls no-overflow output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-range/complex-range: {complex128: 0.5 0.39 @3080, complex64: 0.71 0.39 @9a51}
            correctly-rounded/moderate: {float16: 0.5 0.44 @640e, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            correctly-rounded/typical: {float16: 0.5 0.42 @a0f8, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            no-overflow/complex-extremes: {complex128: 0.5 0.39 @7693, complex64: 0.5 0.38 @e550}
            promotion/narrower: {complex128: 0.49 0.42 @65f3, complex64: 0.47 0.42 @a78f, float32: 0.5 0.46 @59ae, float64: 0.5 0.48 @1892}
            scalar-path/moderate: {complex128: 0.89 0.61 @5dfc, complex64: 0.63 0.36 @29c8, float16: 0.5 0.44 @5e7d, float32: 0.49 0.4 @8cd3, float64: 0.48 0.42 @7640}
            scalar-path/special: {float16: 0 0 @97bc, float64: 0 0 @b3b0}
            scalar-path/whole-range: {float16: 0.5 0.47 @ad62, float32: 0.48 0.46 @4360, float64: 0.5 0.48 @071e}
            signed-zeros/zeros: {float16: 0 0 @8dfc, float32: 0 0 @22be, float64: 0 0 @9c48}
            special-values/special: {float16: 0 0 @4376, float32: 0 0 @bc47, float64: 0 0 @057e}
            values/close: {complex128: 0.94 0.48 @9309, complex64: 0.99 0.47 @1f8f, float16: 0.5 0.43 @bfb9, float32: 0.5 0.44 @2bc6, float64: 0.5 0.46 @4a8c}
            values/moderate: {complex128: 0.96 0.47 @493a, complex64: 0.89 0.46 @9e8e, float16: 0.5 0.44 @640e, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            values/subnormal: {float16: 0.44 0.44 @a48f}
            values/typical: {complex128: 0.79 0.51 @34dc, complex64: 0.69 0.46 @dbe1, float16: 0.5 0.42 @a0f8, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            values/whole-range: {float16: 0.5 0.45 @85b7, float32: 0.49 0.44 @3928, float64: 0.5 0.46 @377f}
        cases:
          eager:
            complex128: 064d0 1235c 123f8 1712f 2dd0c 328ae 33426 3a830 3b27f 3d53b 4883a 4cac1 4ee12 59292 5a06c 5bc16 78c7f 81d5b 9119d 9747a ac3e8 b39f9 b5916 bcaa7 c36de d3945 db39c dc1bf e532f ff249
            complex64: 04bbe 17916 1fa62 261b3 3144c 407be 45882 4a552 601d7 6a3da 7909e 7c79a 7d07c 7f87f 835ec 851cb 8d610 8e862 99b3d a41f6 a5486 a697e ab798 b5332 d0db8 d40b8 d78eb dc7e3 fb2b1 fd493
            float16: 02048 0422a 08c05 11d51 1e961 2a7b4 2c2cd 38f75 3f25f 4ff75 53840 5450d 673ce 6baba 82d54 8d021 8d3fc 8e74c 97c17 aecc5 b5eec b5f93 b9d8b bd397 bf9e9 c4bd5 c7b4a fdc26
            float32: 0723b 16a28 16e7c 1a729 20f7e 22445 23fad 2f51f 360b8 372e1 4107b 4af79 4e600 51c11 53b12 55b94 57aee 5a303 5a40d 71ff3 72be3 81efa 84c6b 8b226 94c70 ac07b ace19 ad385 af092 b2753 bbf8f c913e ca4b8 d1b2f d9b51 e21da e36a9 e7fdc e9fa7 ea3aa f1726 f47d5 f6f44
            float64: 0e22a 186f3 1cb76 1ccaf 1e81b 20745 241b6 29835 39af2 4026e 4a696 546fb 59a49 5e95e 66436 69b7e 6f035 7163f 7b78b 7dc6f 81923 8603a 87c3c 918a9 9c2cc a4a26 a5647 b0506 b6327 bae52 bebb7 c10c9 c4995 c9851 cf354 d6c19 da17d f03e1 fa3df
            int16: 07745 33b84 374a4 3a1a5 3a38a 50b13 64c56 681cd 6e2a0 7e402 849b0 87309 dacbd db25b f59dd fb1c9
            int32: 1030a 19bdb 30559 3b38f 4b869 60a10 639bc 71626 8035d 888e6 8ac74 a7805 b7e15 bdbce be48e bfaea c35e2 cf1c2
            int64: 04e09 09020 14769 196a4 1c472 1c8a6 31a23 483c7 65023 70ef6 71243 758c7 8cdb0 a035c a1a30 c99a4 ce7a4 e8073
            int8: 01205 103c5 11eee 46c2b 4a58b 578bf 5ddfe 69a2d 6e96b 70fe2 76e8c 81703 912a0 92cdb 96fa0 aad81
            uint8: 06477 3a41f 5ec72 61ecf 792f2 7c2d0 7e4e0 8acf7 9731f a20ed cd216 daa2e e2e93 ec156 ee2c1 f8fdb
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: aa01f05bc345, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-range equal-elements every-gradient forward-mode forward-twice gradient no-overflow python-numbers scalar-path second-derivative structure structure-gradient values ways-gradient
            float32: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
            int16 int8 uint8: scalar-path special-values structure values
            int32 int64: python-numbers scalar-path special-values structure values
          tf.function:
            bfloat16 float16: correctly-rounded signed-zeros special-values structure values
            complex128 complex64: complex-range gradient no-overflow structure structure-gradient values
            float32 float64: correctly-rounded gradient signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /complex-extremes /complex-range /every-pair /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient complex-range correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls no-overflow output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-range/complex-range: {complex128: 0.5 0.39 @3080, complex64: 0.96 0.4 @9a51}
            correctly-rounded/moderate: {bfloat16: 0.5 0.44 @5700, float16: 0.5 0.44 @640e, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            correctly-rounded/typical: {bfloat16: 0.5 0.47 @cb28, float16: 0.5 0.42 @a0f8, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            every-gradient/typical: {complex128: 0 0 scaled @73e7, complex64: 0 0 scaled @934a}
            forward-mode/typical: {complex128: 0 0 scaled @ede6, complex64: 0 0 scaled @292f, float32: 0 0 scaled @6627, float64: 0 0 scaled @354d}
            forward-twice/typical: {complex128: 0 0 scaled @2c45, complex64: 0 0 scaled @2b4d, float32: 0 0 scaled @fa84, float64: 0 0 scaled @14dd}
            gradient/close: {complex128: 0 0 scaled @c10e, complex64: 0 0 scaled @b5e8, float32: 0 0 scaled @b8d3, float64: 0 0 scaled @cd54}
            gradient/moderate: {complex128: 0 0 scaled @548a, complex64: 0 0 scaled @25a7, float32: 0 0 scaled @4216, float64: 0 0 scaled @bf03}
            gradient/typical: {complex128: 0 0 scaled @a7f0, complex64: 0 0 scaled @c874, float32: 0 0 scaled @9bc9, float64: 0 0 scaled @b0db}
            gradient/whole-range: {float32: 0 0 scaled @13af, float64: 0 0 scaled @ac03}
            half-gradient/close: {bfloat16: 0 0 @1776, float16: 0 0 @0dd6}
            half-gradient/moderate: {bfloat16: 0 0 @d4f5, float16: 0 0 @3f94}
            half-gradient/typical: {bfloat16: 0 0 @7eaa, float16: 0 0 @12c4}
            half-gradient/whole-range: {bfloat16: 0 0 @7475, float16: 0 0 @1d1d}
            no-overflow/complex-extremes: {complex128: 0.5 0.39 @7693, complex64: 0.67 0.38 @e550}
            scalar-path/moderate: {bfloat16: 0.5 0.45 @d16c, complex128: 0.89 0.64 @5dfc, complex64: 0.81 0.54 @29c8, float16: 0.5 0.44 @5e7d, float32: 0.49 0.4 @8cd3, float64: 0.48 0.42 @7640}
            scalar-path/special: {bfloat16: 0 0 @d2e0, float16: 0 0 @97bc, float64: 0 0 @b3b0}
            scalar-path/whole-range: {bfloat16: 0.38 0.36 @cb04, float16: 0.5 0.47 @ad62, float32: 0.48 0.46 @4360, float64: 0.5 0.48 @071e}
            second-derivative/typical: {complex128: 0 0 scaled @e62c, complex64: 0 0 scaled @1cf3, float32: 0 0 scaled @e3e9, float64: 0 0 scaled @1376}
            signed-zeros/zeros: {bfloat16: 0 0 @95a5, float16: 0 0 @8dfc, float32: 0 0 @22be, float64: 0 0 @9c48}
            special-values/special: {bfloat16: 0 0 @05a9, float16: 0 0 @4376, float32: 0 0 @bc47, float64: 0 0 @057e}
            values/close: {bfloat16: 0.5 0.47 @1c1e, complex128: 0.99 0.61 @9309, complex64: 1.1 0.68 @1f8f, float16: 0.5 0.43 @bfb9, float32: 0.5 0.44 @2bc6, float64: 0.5 0.46 @4a8c}
            values/moderate: {bfloat16: 0.5 0.44 @5700, complex128: 0.96 0.62 @493a, complex64: 0.94 0.58 @9e8e, float16: 0.5 0.44 @640e, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            values/subnormal: {float16: 0.44 0.44 @a48f}
            values/typical: {bfloat16: 0.5 0.47 @cb28, complex128: 1 0.58 @34dc, complex64: 1 0.61 @dbe1, float16: 0.5 0.42 @a0f8, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            values/whole-range: {bfloat16: 0.5 0.43 @b67b, float16: 0.5 0.45 @85b7, float32: 0.49 0.44 @3928, float64: 0.5 0.46 @377f}
          tf.function:
            complex-range/complex-range: {complex128: 0.5 0.39 @3080, complex64: 0.96 0.4 @9a51}
            correctly-rounded/moderate: {bfloat16: 0.5 0.44 @5700, float16: 0.5 0.44 @640e, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            correctly-rounded/typical: {bfloat16: 0.5 0.47 @cb28, float16: 0.5 0.42 @a0f8, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            gradient/typical: {complex128: 0 0 scaled @a7f0, complex64: 0 0 scaled @c874, float32: 0 0 scaled @9bc9, float64: 0 0 scaled @b0db}
            no-overflow/complex-extremes: {complex128: 0.5 0.39 @7693, complex64: 0.67 0.38 @e550}
            signed-zeros/zeros: {bfloat16: 0 0 @95a5, float16: 0 0 @8dfc, float32: 0 0 @22be, float64: 0 0 @9c48}
            special-values/special: {bfloat16: 0 0 @05a9, float16: 0 0 @4376, float32: 0 0 @bc47, float64: 0 0 @057e}
            values/close: {bfloat16: 0.5 0.47 @1c1e, complex128: 0.99 0.61 @9309, complex64: 1.1 0.68 @1f8f, float16: 0.5 0.43 @bfb9, float32: 0.5 0.44 @2bc6, float64: 0.5 0.46 @4a8c}
            values/moderate: {bfloat16: 0.5 0.44 @5700, complex128: 0.96 0.62 @493a, complex64: 0.94 0.58 @9e8e, float16: 0.5 0.44 @640e, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            values/subnormal: {float16: 0.44 0.44 @a48f}
            values/typical: {bfloat16: 0.5 0.47 @cb28, complex128: 1 0.58 @34dc, complex64: 1 0.61 @dbe1, float16: 0.5 0.42 @a0f8, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            values/whole-range: {bfloat16: 0.5 0.43 @b67b, float16: 0.5 0.45 @85b7, float32: 0.49 0.44 @3928, float64: 0.5 0.46 @377f}
        cases:
          eager:
            bfloat16: 0540b 0ab30 25b83 28ae1 31849 44d2b 53942 5745c 59d77 5a48f 64610 73179 7731b 80b7e 83412 85853 99466 b71c9 c090c c3e70 c8100 c924b cc282 ce1c0 d8773 f0bf4 f9a23 fc2f6
            complex128: 064d0 1235c 123f8 1712f 2dd0c 328ae 33426 3a830 3b27f 3d53b 4883a 4cac1 4ee12 59292 5a06c 5bc16 78c7f 81d5b 9119d 9747a ac3e8 b39f9 b5916 bcaa7 c36de d3945 db39c dc1bf e532f ff249
            complex64: 04bbe 17916 1fa62 261b3 3144c 407be 45882 4a552 601d7 6a3da 7909e 7c79a 7d07c 7f87f 835ec 851cb 8d610 8e862 99b3d a41f6 a5486 a697e ab798 b5332 d0db8 d40b8 d78eb dc7e3 fb2b1 fd493
            float16: 02048 0422a 08c05 11d51 1e961 2a7b4 2c2cd 38f75 3f25f 4ff75 53840 5450d 673ce 6baba 82d54 8d021 8d3fc 8e74c 97c17 aecc5 b5eec b5f93 b9d8b bd397 bf9e9 c4bd5 c7b4a fdc26
            float32: 0723b 16a28 16e7c 1a729 20f7e 22445 23fad 2f51f 360b8 372e1 4107b 4af79 4e600 51c11 53b12 55b94 57aee 5a303 5a40d 71ff3 72be3 81efa 84c6b 8b226 94c70 ac07b ace19 ad385 af092 b2753 bbf8f c913e ca4b8 d1b2f d9b51 e21da e36a9 e7fdc e9fa7 ea3aa f1726 f47d5 f6f44
            float64: 0e22a 186f3 1cb76 1ccaf 1e81b 20745 241b6 29835 39af2 4026e 4a696 546fb 59a49 5e95e 66436 69b7e 6f035 7163f 7b78b 7dc6f 81923 8603a 87c3c 918a9 9c2cc a4a26 a5647 b0506 b6327 bae52 bebb7 c10c9 c4995 c9851 cf354 d6c19 da17d f03e1 fa3df
            int16: 07745 33b84 374a4 3a1a5 3a38a 50b13 64c56 681cd 6e2a0 7e402 849b0 87309 dacbd db25b f59dd fb1c9
            int32: 1030a 19bdb 30559 3b38f 4b869 60a10 639bc 71626 8035d 888e6 8ac74 a7805 b7e15 bdbce be48e bfaea c35e2 cf1c2
            int64: 04e09 09020 14769 196a4 1c472 1c8a6 31a23 483c7 65023 70ef6 71243 758c7 8cdb0 a035c a1a30 c99a4 ce7a4 e8073
            int8: 01205 103c5 11eee 46c2b 4a58b 578bf 5ddfe 69a2d 6e96b 70fe2 76e8c 81703 912a0 92cdb 96fa0 aad81
            uint8: 06477 3a41f 5ec72 61ecf 792f2 7c2d0 7e4e0 8acf7 9731f a20ed cd216 daa2e e2e93 ec156 ee2c1 f8fdb
          tf.function:
            bfloat16: 28ae1 44d2b 83412 85853 99466 9f929 b71c9 c3e70 c7b6a c924b cc282 ce1c0 d8773 fc2f6
            complex128: 21550 328ae 3b27f 3d53b 44bd6 4d4dd 59292 5fe7d 9747a ac3e8 b39f9 ec661 ff249
            complex64: 3021c 3cab0 4a552 6682f 6df1d 7909e 7f87f 99b3d a61d4 a697e a8802 ab798 d40b8 fd493
            float16: 08c05 1e961 2a7b4 38f75 3cbfb 4d764 4e656 4ff75 673ce 82d54 8d021 8d3fc 97c17 b5f93 c7b4a
            float32: 15f0c 16e7c 372e1 4107b 4af79 51c11 57aee 917ac 92a6b ac07b b61df ca4b8 d1b2f d645a e21da e36a9 e7fdc f47d5
            float64: 1ccaf 1e81b 4026e 4a696 5411f 66436 703b3 81923 8603a 92d90 a4a26 a5647 b6327 bae52 c10c9 c4995 d076b d2cd8 e5360
            int16: 07745 33b84 3a1a5 3a38a 676d3 681cd a4661 dacbd f0363 f59dd
            int32: 30559 328c2 639bc 6de5b 888e6 a7805 be48e c35e2 cf1c2
            int64: 04e09 09020 0ca7b 15a22 1c472 1c8a6 31a23 8cdb0 c99a4
            int8: 103c5 11eee 3cc0d 4a58b 69a2d 81703 912a0 92cdb d2f5e e06b9
            uint8: 43e81 4e17b 61ecf 874c7 8acf7 9731f a20ed cd216 ec156 f8fdb
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 float8_e4m3fn int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: aa01f05bc345, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: complex-range equal-elements every-gradient forward-mode forward-twice gradient no-overflow promotion python-numbers scalar-path second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
            float32 float64: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float8_e4m3fn: equal-elements strided structure unpromised-ways values
            int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 float8_e4m3fn int16 int32 int64 int8 uint8: /close /complex-extremes /complex-range /every-pair /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient complex-range correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls no-overflow output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-range/complex-range: {complex128: 0.5 0.39 @3080, complex64: 0.96 0.4 @9a51}
            correctly-rounded/moderate: {bfloat16: 0.5 0.44 @5700, float16: 0.5 0.44 @640e, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d}
            correctly-rounded/typical: {bfloat16: 0.5 0.47 @cb28, float16: 0.5 0.42 @a0f8, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e}
            every-gradient/typical: {complex128: 0 0 scaled @73e7, complex64: 0 0 scaled @934a}
            forward-mode/typical: {complex128: 0 0 scaled @ede6, complex64: 0 0 scaled @292f, float32: 0 0 scaled @6627, float64: 0 0 scaled @354d}
            forward-twice/typical: {complex128: 0 0 scaled @2c45, complex64: 0 0 scaled @2b4d, float32: 0 0 scaled @fa84, float64: 0 0 scaled @14dd}
            gradient/close: {complex128: 0 0 scaled @c10e, complex64: 0 0 scaled @b5e8, float32: 0 0 scaled @b8d3, float64: 0 0 scaled @cd54}
            gradient/moderate: {complex128: 0 0 scaled @548a, complex64: 0 0 scaled @25a7, float32: 0 0 scaled @4216, float64: 0 0 scaled @bf03}
            gradient/typical: {complex128: 0 0 scaled @a7f0, complex64: 0 0 scaled @c874, float32: 0 0 scaled @9bc9, float64: 0 0 scaled @b0db}
            gradient/whole-range: {float32: 0 0 scaled @13af, float64: 0 0 scaled @ac03}
            half-gradient/close: {bfloat16: 0 0 @1776, float16: 0 0 @0dd6}
            half-gradient/moderate: {bfloat16: 0 0 @d4f5, float16: 0 0 @3f94}
            half-gradient/typical: {bfloat16: 0 0 @7eaa, float16: 0 0 @12c4}
            half-gradient/whole-range: {bfloat16: 0 0 @7475, float16: 0 0 @1d1d}
            no-overflow/complex-extremes: {complex128: 0.5 0.39 @7693, complex64: 0.67 0.38 @e550}
            promotion/narrower: {complex128: 0.79 0.62 @65f3, complex64: 0.47 0.42 @a78f, float32: 0.5 0.46 @59ae, float64: 0.5 0.48 @1892}
            scalar-path/moderate: {bfloat16: 0.5 0.45 @d16c, complex128: 0.89 0.61 @5dfc, complex64: 0.81 0.54 @29c8, float16: 0.5 0.44 @5e7d, float32: 0.49 0.4 @8cd3, float64: 0.48 0.42 @7640}
            scalar-path/special: {bfloat16: 0 0 @d2e0, float16: 0 0 @97bc, float64: 0 0 @b3b0}
            scalar-path/whole-range: {bfloat16: 0.38 0.36 @cb04, float16: 0.5 0.47 @ad62, float32: 0.48 0.46 @4360, float64: 0.5 0.48 @071e}
            second-derivative/typical: {complex128: 0 0 scaled @e62c, complex64: 0 0 scaled @1cf3, float32: 0 0 scaled @e3e9, float64: 0 0 scaled @1376}
            signed-zeros/zeros: {bfloat16: 0 0 @95a5, float16: 0 0 @8dfc, float32: 0 0 @22be, float64: 0 0 @9c48}
            special-values/special: {bfloat16: 0 0 @05a9, float16: 0 0 @4376, float32: 0 0 @bc47, float64: 0 0 @057e}
            values/close: {bfloat16: 0.5 0.47 @1c1e, complex128: 0.99 0.61 @9309, complex64: 1.1 0.68 @1f8f, float16: 0.5 0.43 @bfb9, float32: 0.5 0.44 @2bc6, float64: 0.5 0.46 @4a8c, float8_e4m3fn: 0.5 0.25 @04e6}
            values/every-pair: {float8_e4m3fn: 0.5 0.44 @26a8}
            values/moderate: {bfloat16: 0.5 0.44 @5700, complex128: 0.96 0.62 @493a, complex64: 0.94 0.57 @9e8e, float16: 0.5 0.44 @640e, float32: 0.5 0.45 @dd5f, float64: 0.5 0.46 @863d, float8_e4m3fn: 0.5 0.5 @59dd}
            values/subnormal: {float16: 0.44 0.44 @a48f}
            values/typical: {bfloat16: 0.5 0.47 @cb28, complex128: 1 0.6 @34dc, complex64: 1 0.61 @dbe1, float16: 0.5 0.42 @a0f8, float32: 0.44 0.41 @3150, float64: 0.45 0.42 @e80e, float8_e4m3fn: 0.5 0.5 @aa1e}
            values/whole-range: {bfloat16: 0.5 0.43 @b67b, float16: 0.5 0.45 @85b7, float32: 0.49 0.44 @3928, float64: 0.5 0.46 @377f}
        cases:
          eager:
            bfloat16: 0540b 0ab30 25b83 28ae1 31849 44d2b 53942 5745c 59d77 5a48f 64610 73179 7731b 80b7e 83412 85853 99466 b71c9 c090c c3e70 c8100 c924b cc282 ce1c0 d8773 f0bf4 f9a23 fc2f6
            complex128: 064d0 1235c 123f8 1712f 2dd0c 328ae 33426 3a830 3b27f 3d53b 4883a 4cac1 4ee12 59292 5a06c 5bc16 78c7f 81d5b 9119d 9747a ac3e8 b39f9 b5916 bcaa7 c36de d3945 db39c dc1bf e532f ff249
            complex64: 04bbe 17916 1fa62 261b3 3144c 407be 45882 4a552 601d7 6a3da 7909e 7c79a 7d07c 7f87f 835ec 851cb 8d610 8e862 99b3d a41f6 a5486 a697e ab798 b5332 d0db8 d40b8 d78eb dc7e3 fb2b1 fd493
            float16: 02048 0422a 08c05 11d51 1e961 2a7b4 2c2cd 38f75 3f25f 4ff75 53840 5450d 673ce 6baba 82d54 8d021 8d3fc 8e74c 97c17 aecc5 b5eec b5f93 b9d8b bd397 bf9e9 c4bd5 c7b4a fdc26
            float32: 0723b 16a28 16e7c 1a729 20f7e 22445 23fad 2f51f 360b8 372e1 4107b 4af79 4e600 51c11 53b12 55b94 57aee 5a303 5a40d 71ff3 72be3 81efa 84c6b 8b226 94c70 ac07b ace19 ad385 af092 b2753 bbf8f c913e ca4b8 d1b2f d9b51 e21da e36a9 e7fdc e9fa7 ea3aa f1726 f47d5 f6f44
            float64: 0e22a 186f3 1cb76 1ccaf 1e81b 20745 241b6 29835 39af2 4026e 4a696 546fb 59a49 5e95e 66436 69b7e 6f035 7163f 7b78b 7dc6f 81923 8603a 87c3c 918a9 9c2cc a4a26 a5647 b0506 b6327 bae52 bebb7 c10c9 c4995 c9851 cf354 d6c19 da17d f03e1 fa3df
            float8_e4m3fn: 2253f 2eedc 495fc 5088f 70661 76c5e 9b950 a07b0 a587a a5c98 b58a2 b7abc e3738 e869f
            int16: 07745 33b84 374a4 3a1a5 3a38a 50b13 64c56 681cd 6e2a0 7e402 849b0 87309 dacbd db25b f59dd fb1c9
            int32: 1030a 19bdb 30559 3b38f 4b869 60a10 639bc 71626 8035d 888e6 8ac74 a7805 b7e15 bdbce be48e bfaea c35e2 cf1c2
            int64: 04e09 09020 14769 196a4 1c472 1c8a6 31a23 483c7 65023 70ef6 71243 758c7 8cdb0 a035c a1a30 c99a4 ce7a4 e8073
            int8: 01205 103c5 11eee 46c2b 4a58b 578bf 5ddfe 69a2d 6e96b 70fe2 76e8c 81703 912a0 92cdb 96fa0 aad81
            uint8: 06477 3a41f 5ec72 61ecf 792f2 7c2d0 7e4e0 8acf7 9731f a20ed cd216 daa2e e2e93 ec156 ee2c1 f8fdb
