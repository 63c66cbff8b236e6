# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  square:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: e14bcec40d6b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.3e-23 1.3e-23 @7dfd, complex64: 2.5e-32 2.5e-32 @5e13}
            every-gradient/typical: {complex128: 0 0 scaled @30ca, complex64: 0 0 scaled @0e48}
            forward-mode/moderate: {complex128: 0 0 scaled @80ae, complex64: 0 0 scaled @7a20, float32: 0 0 scaled @1674, float64: 0 0 scaled @ac00}
            forward-mode/small: {complex128: 0 0 scaled @9ebe, complex64: 0 0 scaled @342a, float32: 0 0 scaled @7353, float64: 0 0 scaled @c847}
            forward-mode/tails: {complex128: 0 0 scaled @d035, complex64: 0 0 scaled @e817, float32: 0 0 scaled @8837, float64: 0 0 scaled @8ed2}
            forward-mode/typical: {complex128: 0 0 scaled @e54f, complex64: 0 0 scaled @142e, float32: 0 0 scaled @f914, float64: 0 0 scaled @12db}
            forward-mode/whole-range: {complex128: 5.6e-13 4.4e-114 scaled @80ae, complex64: 6.1e-18 0 scaled @e4c4, float32: 0 0 scaled @a805, float64: 0 0 scaled @39fe}
            forward-twice/moderate: {complex128: 0 0 scaled @9975, complex64: 0 0 scaled @54c2, float32: 0 0 scaled @b701, float64: 0 0 scaled @dedb}
            forward-twice/small: {complex128: 0 0 scaled @1c77, complex64: 0 0 scaled @93b8, float32: 0 0 scaled @e313, float64: 0 0 scaled @d052}
            forward-twice/tails: {complex128: 0 0 scaled @d2e3, complex64: 0 0 scaled @1aa2, float32: 0 0 scaled @bdf5, float64: 0 0 scaled @e8b8}
            forward-twice/typical: {complex128: 0 0 scaled @3762, complex64: 0 0 scaled @9ec6, float32: 0 0 scaled @85ed, float64: 0 0 scaled @bcfa}
            gradient/landmarks: {complex128: 1.8e-08 5.6e-16 scaled @be3e, complex64: 1.3e-16 2.4e-24 scaled @2957, float32: 0 0 scaled @6e99, float64: 0 0 scaled @e970}
            gradient/moderate: {complex128: 0 0 scaled @8150, complex64: 0 0 scaled @c994, float32: 0 0 scaled @874f, float64: 0 0 scaled @4cf4}
            gradient/small: {complex128: 0 0 scaled @ab20, complex64: 0 0 scaled @6634, float32: 0 0 scaled @5cf5, float64: 0 0 scaled @8339}
            gradient/tails: {complex128: 0 0 scaled @4c1b, complex64: 0 0 scaled @e811, float32: 0 0 scaled @7dcc, float64: 0 0 scaled @9407}
            gradient/typical: {complex128: 0 0 scaled @00e1, complex64: 0 0 scaled @67ab, float32: 0 0 scaled @f2e6, float64: 0 0 scaled @beb3}
            gradient/unit: {complex128: 0 0 scaled @1b80, complex64: 0 0 scaled @d5ac, float32: 0 0 scaled @3ab6, float64: 0 0 scaled @26dd}
            gradient/whole-range: {complex128: 5.6e-13 6.2e-70 scaled @a93f, complex64: 6.1e-18 4e-22 scaled @4059, float32: 0 0 scaled @bace, float64: 0 0 scaled @5774}
            half-gradient/landmarks: {bfloat16: 0 0 @1f24, float16: 0 0 @f721}
            half-gradient/moderate: {bfloat16: 0 0 @232e, float16: 0 0 @a855}
            half-gradient/small: {bfloat16: 0 0 @4d9e, float16: 0 0 @59e3}
            half-gradient/tails: {bfloat16: 0 0 @0ef9, float16: 0 0 @5893}
            half-gradient/typical: {bfloat16: 0 0 @3cf6, float16: 0 0 @8db3}
            half-gradient/unit: {bfloat16: 0 0 @706a, float16: 0 0 @e18d}
            half-gradient/whole-range: {bfloat16: 0 0 @3153, float16: 0 0 @e0bb}
            scalar-path/moderate: {bfloat16: 0.49 0.4 @1fb1, complex128: 0.76 0.42 @17d6, complex64: 1.3 0.36 @5d2c, float16: 0.5 0.46 @a62b, float32: 0.49 0.45 @4bdb, float64: 0.47 0.45 @ddd3}
            scalar-path/special: {bfloat16: 0 0 @1cc0, float32: 0 0 @a5c3, float64: 0 0 @6168}
            scalar-path/tails: {bfloat16: 0.5 0.49 @6684, complex128: 1.4 0.41 @4a83, complex64: 1.2 0.4 @31cc, float16: 0.47 0.44 @656a, float32: 0.5 0.47 @b08e, float64: 0.49 0.43 @b284}
            scalar-path/whole-range: {bfloat16: 0.5 0.4 @0463, complex128: 0.49 0.47 @4371, complex64: 0.49 0.39 @94c5, float16: 0.5 0.47 @0b6a, float32: 0.48 0.43 @2061, float64: 0.48 0.32 @723b}
            second-derivative/moderate: {complex128: 0 0 scaled @ae35, complex64: 0 0 scaled @aa6e, float32: 0 0 scaled @4400, float64: 0 0 scaled @ec4e}
            second-derivative/small: {complex128: 0 0 scaled @42c6, complex64: 0 0 scaled @dc89, float32: 0 0 scaled @9c24, float64: 0 0 scaled @ac41}
            second-derivative/tails: {complex128: 0 0 scaled @67d2, complex64: 0 0 scaled @e542, float32: 0 0 scaled @c876, float64: 0 0 scaled @19b6}
            second-derivative/typical: {complex128: 0 0 scaled @a9d5, complex64: 0 0 scaled @f74f, float32: 0 0 scaled @668a, float64: 0 0 scaled @69fb}
            special-values/special: {bfloat16: 0 0 @6d49, float16: 0 0 @346b, float32: 0 0 @1725, float64: 0 0 @78df}
            values/landmarks: {bfloat16: 0.5 0.43 @73fb, complex128: 1.3 0.38 @a9f3, complex64: 0.71 0.31 @8a53, float16: 0.5 0.44 @d12a, float32: 0.5 0.38 @114f, float64: 0.5 0.44 @aa90}
            values/moderate: {bfloat16: 0.5 0.46 @8224, complex128: 0.87 0.45 @5bc9, complex64: 1.3 0.46 @0b2f, float16: 0.5 0.46 @6ffa, float32: 0.5 0.46 @0d1f, float64: 0.49 0.45 @6f20}
            values/overflow-edge: {bfloat16: 0.47 0.47 @0e64, complex128: 0.49 0.38 @a4d9, complex64: 0.48 0.44 @de9c, float16: 0.5 0.44 @ecd4, float32: 0.5 0.45 @1c6f, float64: 0.48 0.45 @cb53}
            values/small: {bfloat16: 0.5 0.47 @65ac, complex128: 1 0.42 @4c34, complex64: 1.1 0.44 @39ac, float16: 0.5 0.44 @2f2d, float32: 0.5 0.46 @55a7, float64: 0.5 0.45 @70e3}
            values/tails: {bfloat16: 0.5 0.48 @52ab, complex128: 1.4 0.43 @b8b9, complex64: 1.3 0.4 @4f5a, float16: 0.5 0.45 @1df0, float32: 0.5 0.45 @6707, float64: 0.49 0.43 @773e}
            values/typical: {bfloat16: 0.5 0.39 @fc86, complex128: 0.98 0.46 @66c4, complex64: 0.97 0.5 @4a80, float16: 0.49 0.47 @512a, float32: 0.5 0.43 @33a2, float64: 0.47 0.43 @64fb}
            values/unit: {bfloat16: 0.5 0.46 @cca8, complex128: 0.77 0.44 @fab4, complex64: 0.99 0.46 @42ce, float16: 0.5 0.44 @ab1f, float32: 0.5 0.44 @ec6b, float64: 0.5 0.46 @6b59}
            values/whole-range: {bfloat16: 0.5 0.48 @2b64, complex128: 0.5 0.38 @61c5, complex64: 0.96 0.38 @d93b, float16: 0.5 0.47 @cf57, float32: 0.5 0.45 @cbbc, float64: 0.49 0.44 @88da}
          jit:
            gradient/landmarks: {complex128: 1.8e-08 5.6e-16 scaled @be3e, complex64: 1.3e-16 2.4e-24 scaled @2957, float32: 0 0 scaled @6e99, float64: 0 0 scaled @e970}
            gradient/moderate: {complex128: 0 0 scaled @8150, complex64: 0 0 scaled @c994, float32: 0 0 scaled @874f, float64: 0 0 scaled @4cf4}
            gradient/small: {complex128: 0 0 scaled @ab20, complex64: 0 0 scaled @6634, float32: 0 0 scaled @5cf5, float64: 0 0 scaled @8339}
            gradient/tails: {complex128: 0 0 scaled @4c1b, complex64: 0 0 scaled @e811, float32: 0 0 scaled @7dcc, float64: 0 0 scaled @9407}
            gradient/typical: {complex128: 0 0 scaled @00e1, complex64: 0 0 scaled @67ab, float32: 0 0 scaled @f2e6, float64: 0 0 scaled @beb3}
            gradient/unit: {complex128: 0 0 scaled @1b80, complex64: 0 0 scaled @d5ac, float32: 0 0 scaled @3ab6, float64: 0 0 scaled @26dd}
            gradient/whole-range: {complex128: 5.6e-13 6.2e-70 scaled @a93f, complex64: 6.1e-18 4e-22 scaled @4059, float32: 0 0 scaled @bace, float64: 0 0 scaled @5774}
            special-values/special: {bfloat16: 0 0 @6d49, float16: 0 0 @346b, float32: 0 0 @1725, float64: 0 0 @78df}
            values/landmarks: {bfloat16: 0.5 0.43 @73fb, complex128: 1.3 0.38 @a9f3, complex64: 0.71 0.31 @8a53, float16: 0.5 0.44 @d12a, float32: 0.5 0.38 @114f, float64: 0.5 0.44 @aa90}
            values/moderate: {bfloat16: 0.5 0.46 @8224, complex128: 0.87 0.45 @5bc9, complex64: 1.3 0.46 @0b2f, float16: 0.5 0.46 @6ffa, float32: 0.5 0.46 @0d1f, float64: 0.49 0.45 @6f20}
            values/overflow-edge: {bfloat16: 0.47 0.47 @0e64, complex128: 0.49 0.38 @a4d9, complex64: 0.48 0.44 @de9c, float16: 0.5 0.44 @ecd4, float32: 0.5 0.45 @1c6f, float64: 0.48 0.45 @cb53}
            values/small: {bfloat16: 0.5 0.47 @65ac, complex128: 1 0.42 @4c34, complex64: 1.1 0.44 @39ac, float16: 0.5 0.44 @2f2d, float32: 0.5 0.46 @55a7, float64: 0.5 0.45 @70e3}
            values/tails: {bfloat16: 0.5 0.48 @52ab, complex128: 1.4 0.43 @b8b9, complex64: 1.3 0.4 @4f5a, float16: 0.5 0.45 @1df0, float32: 0.5 0.45 @6707, float64: 0.49 0.43 @773e}
            values/typical: {bfloat16: 0.5 0.39 @fc86, complex128: 0.98 0.46 @66c4, complex64: 0.97 0.5 @4a80, float16: 0.49 0.47 @512a, float32: 0.5 0.43 @33a2, float64: 0.47 0.43 @64fb}
            values/unit: {bfloat16: 0.5 0.46 @cca8, complex128: 0.77 0.44 @fab4, complex64: 0.99 0.46 @42ce, float16: 0.5 0.44 @ab1f, float32: 0.5 0.44 @ec6b, float64: 0.5 0.46 @6b59}
            values/whole-range: {bfloat16: 0.5 0.48 @2b64, complex128: 0.5 0.38 @61c5, complex64: 0.96 0.38 @d93b, float16: 0.5 0.47 @cf57, float32: 0.5 0.45 @cbbc, float64: 0.49 0.44 @88da}
        cases:
          eager:
            bfloat16: 1f732 26d35 331ea 41c3f 44496 51948 5742b 609e7 70c7e 7b86b 7bd85 7dcc5 7f198 89825 908ff 958cc 99e34 9a03b b07f1 b096c b9bc0 c68e3 cbaac d3da2 da810 e16da e4caa eb3b8 fcab9
            complex128: 06f96 14418 19b7f 1bc3d 1df21 1fbd1 24381 26032 2ab19 2e500 311a8 36105 3612c 36d9d 385db 3f041 41a9c 45943 46e41 49c05 5021c 5f568 606ab 67708 69fa4 752da 7aa29 8901a 95803 9dd4f a96bd ad08d baf1d bd44b ce408 dd918 df0cf e7520 e8109 eaa79 f2bf3 fd0d0 ff1d5 ffd55
            complex64: 0ba5b 1635b 26570 2af15 2b600 3e2db 3f248 43db6 447fa 5219b 57c66 5bd54 6865c 74db1 759de 75d6c 78120 79f49 7b2f7 7d0e9 7d78c 7e2b6 86613 957f3 995ec a3209 a4d09 acf39 b0760 b16b2 b8310 b95b8 bc378 c1b9d c354c c3d61 c65f4 cd00b d23b9 d650a dd29e ef4d0 f362f fef3c
            float16: 032fd 0db96 272b9 32b97 33702 33fde 3519d 3e309 42d1f 439c2 4973e 55b71 7b0cf 84562 8a584 9a790 a99c5 b4138 b7fe8 c1262 c47c4 c7050 c7262 cc0d0 cd36f e1091 e72f4 ee794 f8083
            float32: 089d5 0a9bf 1a960 22a98 2e3f0 37c6d 384e5 3c10b 3ecce 41109 465b3 48fc9 4f34d 5278f 5b14b 5fb41 6e4b9 6ec19 78368 7a80b 7e57d 806a5 8aac5 9395b 962bd 977cb 97c87 a0deb acc26 b142a b2612 b52b3 b8546 bd3ef bda9a bf118 c04ad c314a ca6b1 cfefa e162f e647e ea9f8 ebfd4 efc8a fd321
            float64: 08ae9 0d109 1f151 20b89 238d7 27397 2a5d3 2b771 2b910 3754c 3de6f 4c18d 4d522 4db36 4f3d4 5c1bb 60083 61deb 62de7 6a822 76b85 7d6a6 7f903 86c7f 8b48c 9e503 9efd6 a5822 ace2c b27ae b5b08 beca0 c1641 c91b5 c9904 d6548 d8e55 da474 dffa5 ed29c ee76d f0d17 f2223 f976d fcecc
            int16: 00cc1 0d847 10799 21cba 3a351 443d6 4d170 7c3f3 8bad3 8fb6e 9d4e3 a73e1 b60b2 cb40c da545 deafb ff503 ffe83
            int32: 0ee5f 10a82 175e1 2fa70 3eaff 61ec6 6264d 73c52 8b94a 9df0a a762f bbd64 c27ce c8eb2 dcb49 e1cf3 e4e11
            int64: 3e34b 51a96 5a35c 5de6c 5ed2e 6b9c3 7aa80 80fd6 87930 93c2a 97835 9a930 a93ed bc690 cedc0 e82c4 e9950 fb7dd
            int8: 0608a 249dc 2b905 3d5bc 4eb68 4f6c4 54149 67216 6b8f8 6de8c 8478d 8711c 93f1d b34b0 bf4e2 db053 ddcac e776f
            uint8: 06a3f 0b0a3 1a7f2 1f7dd 224c8 3d4c0 4376e 54e92 5b55d 5f5bb 6d8ab 7ab78 87215 b56e5 c6e64 d7e85 ec94a f4e75
          jit:
            bfloat16: 1f732 331ea 44496 70c7e 7b86b 7bd85 7dcc5 7f198 89825 99e34 9a03b b096c c68c7 e16da eb3b8
            complex128: 06f96 1df21 1fbd1 26032 2ab19 2e500 311a8 36105 3f041 41a9c 45943 5f568 7aa29 baf1d bd44b ce408 ce57b dd918 df0cf e8109 eaa79 f2bf3 f7ed5 ff1d5
            complex64: 0ba5b 2af15 3f248 5219b 5bd54 6865c 74db1 75d6c 76b64 79f49 7b0eb 7b2f7 7d0e9 7d78c 7e2b6 957f3 a4d09 acf39 b16b2 c1b9d c354c d23b9 ef4d0 fef3c
            float16: 33702 33fde 36bad 3e309 55b71 7b0cf 84562 8a584 c1262 c7050 c7262 cc0d0 e72f4 ee794 f8083
            float32: 0a9bf 1a960 3c10b 465b3 4f34d 5278f 5b14b 5fb41 6e4b9 78368 7a80b 962bd 977cb a0deb b142a b8546 bda9a c04ad c314a c755b cfefa d8f37 e162f efc8a
            float64: 1f4b0 238d7 2a5d3 3754c 3de6f 4d522 4db36 4f3d4 61deb 6a822 76b85 8570f 9e503 9efd6 a5822 ace2c beca0 c91b5 d6548 d8e55 da474 dffa5 ed29c f0d17 f2223 f976d
            int16: 00cc1 0d847 21cba 3a351 443d6 8fb6e a73e1 cb40c d475a da545 deafb ff503 ffe83
            int32: 0ee5f 175e1 3eaff 61ec6 6264d 73c52 7f67e 9df0a c27ce c8eb2 e1cf3 e4e11
            int64: 5ed2e 66dd4 7aa80 80fd6 87930 93c2a 9a930 a93ed bc690 cedc0 e82c4 e9950 fb7dd
            int8: 249dc 2b905 4eb68 4f6c4 54149 56dcb 67216 6b8f8 8478d 8711c 93f1d bf4e2 e776f
            uint8: 0b0a3 1a7f2 1f7dd 54e92 5b55d 6d8ab 7ab78 87215 b5ba2 c6e64 d7e85 ec94a f4e75
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: e14bcec40d6b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex64: 2.5e-32 2.5e-32 @5e13}
            every-gradient/typical: {complex64: 0 0 scaled @0e48}
            forward-mode/moderate: {complex64: 0 0 scaled @7a20, float32: 0 0 scaled @1674, float64: 0 0 scaled @ac00}
            forward-mode/small: {complex64: 0 0 scaled @342a, float32: 0 0 scaled @7353, float64: 0 0 scaled @c847}
            forward-mode/tails: {complex64: 0 0 scaled @e817, float32: 0 0 scaled @8837, float64: 0 0 scaled @8ed2}
            forward-mode/typical: {complex64: 0 0 scaled @142e, float32: 0 0 scaled @f914, float64: 0 0 scaled @12db}
            forward-mode/whole-range: {complex64: 6.1e-18 0 scaled @e4c4, float32: 0 0 scaled @a805, float64: 0 0 scaled @39fe}
            forward-twice/moderate: {complex64: 0 0 scaled @54c2, float32: 0 0 scaled @b701, float64: 0 0 scaled @dedb}
            forward-twice/small: {complex64: 0 0 scaled @93b8, float32: 0 0 scaled @e313, float64: 0 0 scaled @d052}
            forward-twice/tails: {complex64: 0 0 scaled @1aa2, float32: 0 0 scaled @bdf5, float64: 0 0 scaled @e8b8}
            forward-twice/typical: {complex64: 0 0 scaled @9ec6, float32: 0 0 scaled @85ed, float64: 0 0 scaled @bcfa}
            gradient/landmarks: {complex64: 1.3e-16 2.4e-24 scaled @2957, float32: 0 0 scaled @6e99, float64: 0 0 scaled @e970}
            gradient/moderate: {complex64: 0 0 scaled @c994, float32: 0 0 scaled @874f, float64: 0 0 scaled @4cf4}
            gradient/small: {complex64: 0 0 scaled @6634, float32: 0 0 scaled @5cf5, float64: 0 0 scaled @8339}
            gradient/tails: {complex64: 0 0 scaled @e811, float32: 0 0 scaled @7dcc, float64: 0 0 scaled @9407}
            gradient/typical: {complex64: 0 0 scaled @67ab, float32: 0 0 scaled @f2e6, float64: 0 0 scaled @beb3}
            gradient/unit: {complex64: 0 0 scaled @d5ac, float32: 0 0 scaled @3ab6, float64: 0 0 scaled @26dd}
            gradient/whole-range: {complex64: 6.1e-18 4e-22 scaled @4059, float32: 0 0 scaled @bace, float64: 0 0 scaled @5774}
            half-gradient/landmarks: {bfloat16: 0 0 @1f24, float16: 0 0 @f721}
            half-gradient/moderate: {bfloat16: 0 0 @232e, float16: 0 0 @a855}
            half-gradient/small: {bfloat16: 0 0 @4d9e, float16: 0 0 @59e3}
            half-gradient/tails: {bfloat16: 0 0 @0ef9, float16: 0 0 @5893}
            half-gradient/typical: {bfloat16: 0 0 @3cf6, float16: 0 0 @8db3}
            half-gradient/unit: {bfloat16: 0 0 @706a, float16: 0 0 @e18d}
            half-gradient/whole-range: {bfloat16: 0 0 @3153, float16: 0 0 @e0bb}
            scalar-path/moderate: {bfloat16: 0.49 0.4 @1fb1, complex64: 0.89 0.44 @5d2c, float16: 0.5 0.46 @a62b, float32: 0.49 0.45 @4bdb, float64: 0.47 0.45 @ddd3}
            scalar-path/special: {bfloat16: 0 0 @1cc0, float32: 0 0 @a5c3, float64: 0 0 @6168}
            scalar-path/tails: {bfloat16: 0.5 0.49 @6684, complex64: 0.96 0.49 @31cc, float16: 0.47 0.44 @656a, float32: 0.5 0.47 @b08e, float64: 0.49 0.43 @b284}
            scalar-path/whole-range: {bfloat16: 0.5 0.4 @0463, complex64: 0.58 0.39 @94c5, float16: 0.5 0.47 @0b6a, float32: 0.48 0.43 @2061, float64: 0.48 0.37 @723b}
            second-derivative/moderate: {complex64: 0 0 scaled @aa6e, float32: 0 0 scaled @4400, float64: 0 0 scaled @ec4e}
            second-derivative/small: {complex64: 0 0 scaled @dc89, float32: 0 0 scaled @9c24, float64: 0 0 scaled @ac41}
            second-derivative/tails: {complex64: 0 0 scaled @e542, float32: 0 0 scaled @c876, float64: 0 0 scaled @19b6}
            second-derivative/typical: {complex64: 0 0 scaled @f74f, float32: 0 0 scaled @668a, float64: 0 0 scaled @69fb}
            special-values/special: {bfloat16: 0 0 @6d49, float16: 0 0 @346b, float32: 0 0 @1725, float64: 0 0 @78df}
            values/landmarks: {bfloat16: 0.5 0.43 @73fb, complex64: 0.88 0.31 @8a53, float16: 0.5 0.44 @d12a, float32: 0.5 0.38 @114f, float64: 0.5 0.44 @aa90}
            values/moderate: {bfloat16: 0.5 0.46 @8224, complex64: 1 0.51 @0b2f, float16: 0.5 0.46 @6ffa, float32: 0.5 0.46 @0d1f, float64: 0.49 0.45 @6f20}
            values/overflow-edge: {bfloat16: 0.47 0.47 @0e64, complex64: 0.92 0.55 @de9c, float16: 0.5 0.44 @ecd4, float32: 0.5 0.45 @1c6f, float64: 0.48 0.45 @cb53}
            values/small: {bfloat16: 0.5 0.47 @65ac, complex64: 0.86 0.51 @39ac, float16: 0.5 0.44 @2f2d, float32: 0.5 0.46 @55a7, float64: 0.5 0.45 @70e3}
            values/tails: {bfloat16: 0.5 0.48 @52ab, complex64: 0.96 0.49 @4f5a, float16: 0.5 0.45 @1df0, float32: 0.5 0.45 @6707, float64: 0.49 0.43 @773e}
            values/typical: {bfloat16: 0.5 0.39 @fc86, complex64: 0.86 0.5 @4a80, float16: 0.49 0.47 @512a, float32: 0.5 0.43 @33a2, float64: 0.47 0.43 @64fb}
            values/unit: {bfloat16: 0.5 0.46 @cca8, complex64: 0.98 0.56 @42ce, float16: 0.5 0.44 @ab1f, float32: 0.5 0.44 @ec6b, float64: 0.5 0.46 @6b59}
            values/whole-range: {bfloat16: 0.5 0.48 @2b64, complex64: 0.76 0.38 @d93b, float16: 0.5 0.47 @cf57, float32: 0.5 0.45 @cbbc, float64: 0.49 0.44 @88da}
        cases:
          eager:
            bfloat16: 00c83 1f732 26d35 331ea 3c8d4 41c3f 44496 51948 5742b 609e7 70c7e 79c10 7b86b 7bd85 7dcc5 87ab7 89825 908ff 958cc 99e34 9a03b b07f1 b096c b9bc0 c68e3 cbaac d3da2 da810 e16da e4caa eb3b8 fcab9
            complex64: 0ba5b 1635b 19a4f 26570 2af15 2b600 3e2db 3e680 3f248 43db6 447fa 49da4 5219b 57c66 5bd54 74db1 759de 75d6c 78120 7987f 79f49 7b2f7 7d0e9 86613 957f3 995ec a3209 a4d09 acf39 b0760 b16b2 b48c8 b8310 b95b8 bc378 c1b9d c354c c3d61 c65f4 cca8e cd00b d23b9 d650a dd29e dee68 eb9a4 f362f fef3c
            float16: 032fd 0db96 272b9 32b97 33702 33fde 3519d 3e309 42d1f 439c2 4973e 55b71 74d2c 7b0cf 84562 8a584 9a790 a4ee6 a99c5 b4138 b7fe8 bd1f1 c1262 c47c4 c7050 c7262 cc0d0 cd36f d0147 e1091 e72f4 f8083
            float32: 06e00 089d5 0a9bf 14f72 1a960 22a98 2e3f0 37c6d 384e5 3c10b 3ecce 41109 465b3 48fc9 4f34d 5278f 5b14b 5fb41 60b1b 6e4b9 6ec19 717d6 72edd 78368 7e57d 806a5 81b33 8aac5 9395b 962bd 977cb 97c87 9e97b a0deb acc26 ae67e b142a b2612 b52b3 b8546 bd3ef bf118 c04ad c314a ca6b1 cfefa e162f e647e ea9f8 ebfd4 efc8a fd321
            float64: 08ae9 0d109 179e8 1f151 20b89 238d7 27397 2a5d3 2b771 2b910 36149 36bcc 3754c 40e33 4c18d 4d522 4db36 5c1bb 5ece9 60083 61deb 62de7 6a822 76b85 7d6a6 7f903 86c7f 8b48c 9e503 9efd6 a5822 b27ae b5b08 ba9b7 beca0 c1641 c9904 d6548 d8e55 da474 dffa5 ed29c ed65f ee76d f0d17 f2223 f9003 f976d fcecc
            int16: 10799 21cba 2d3ad 3a351 443d6 4d170 7a7ca 7c3f3 8bad3 8fb6e 9d4e3 a73e1 b60b2 cb40c da545 deafb eacfc ec347 ff503 ffe83
            int32: 0ee5f 10a82 175e1 2fa70 3096c 3eaff 6264d 73c52 8a397 8b94a 9df0a a762f bbd64 c27ce c8eb2 dcb49 e1cf3 e41fb e4e11 f1a78
            int64: 2a20e 3e34b 51a96 5a35c 5de6c 5ed2e 6b9c3 7aa80 80fd6 87930 93c2a 97835 a93ed bc690 c6c49 cedc0 e3b4e e82c4 e9950 f1d3c
            int8: 0608a 249dc 2b905 2fb0a 3d5bc 4f6c4 67216 6b8f8 6de8c 8478d 869d5 8711c 93f1d b34b0 bf4e2 d1627 d8951 db053 ddcac e776f
            uint8: 06a3f 0b0a3 1a7f2 1f7dd 224c8 3d4c0 4376e 54e92 5f5bb 63fb4 6d8ab 7ab78 8fcef ad454 aeb98 b56e5 c6e64 d7e85 ec94a f4e75
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e14bcec40d6b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-special-values dtypes equal-elements every-gradient gradient inputs-unchanged output scalar-path second-derivative strided structure structure-gradient values
            float32: dtypes equal-elements gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes equal-elements gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient values
            int32 int64: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
            int32 int64: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: /complex-special /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            complex-special-values/complex-special: {complex128: 1.3e-23 1.3e-23 @7dfd, complex64: 2.5e-32 2.5e-32 @5e13}
            every-gradient/typical: {complex128: 0 0 scaled @30ca, complex64: 0 0 scaled @0e48}
            gradient/landmarks: {complex128: 1.8e-08 5.6e-16 scaled @be3e, complex64: 1.3e-16 2.4e-24 scaled @2957, float32: 0 0 scaled @6e99, float64: 0 0 scaled @e970}
            gradient/moderate: {complex128: 0 0 scaled @8150, complex64: 0 0 scaled @c994, float32: 0 0 scaled @874f, float64: 0 0 scaled @4cf4}
            gradient/small: {complex128: 0 0 scaled @ab20, complex64: 0 0 scaled @6634, float32: 0 0 scaled @5cf5, float64: 0 0 scaled @8339}
            gradient/tails: {complex128: 0 0 scaled @4c1b, complex64: 0 0 scaled @e811, float32: 0 0 scaled @7dcc, float64: 0 0 scaled @9407}
            gradient/typical: {complex128: 0 0 scaled @00e1, complex64: 0 0 scaled @67ab, float32: 0 0 scaled @f2e6, float64: 0 0 scaled @beb3}
            gradient/unit: {complex128: 0 0 scaled @1b80, complex64: 0 0 scaled @d5ac, float32: 0 0 scaled @3ab6, float64: 0 0 scaled @26dd}
            gradient/whole-range: {complex128: 5.6e-13 6.2e-70 scaled @a93f, complex64: 6.1e-18 4e-22 scaled @4059, float32: 0 0 scaled @bace, float64: 0 0 scaled @5774}
            scalar-path/moderate: {complex128: 0.82 0.46 @17d6, complex64: 0.89 0.44 @5d2c, float32: 0.49 0.45 @4bdb, float64: 0.47 0.45 @ddd3}
            scalar-path/special: {float32: 0 0 @a5c3, float64: 0 0 @6168}
            scalar-path/tails: {complex128: 0.89 0.57 @4a83, complex64: 0.96 0.49 @31cc, float32: 0.5 0.47 @b08e, float64: 0.49 0.43 @b284}
            scalar-path/whole-range: {complex128: 0.74 0.48 @4371, complex64: 0.58 0.39 @94c5, float32: 0.48 0.43 @2061, float64: 0.48 0.37 @723b}
            second-derivative/moderate: {complex128: 1.8e+16 1.8e+16 scaled @ae35, complex64: 3.4e+07 3.4e+07 scaled @aa6e, float32: 0 0 scaled @4400, float64: 0 0 scaled @ec4e}
            second-derivative/small: {complex128: 1.8e+16 1.8e+16 scaled @42c6, complex64: 3.4e+07 3.4e+07 scaled @dc89, float32: 0 0 scaled @9c24, float64: 0 0 scaled @ac41}
            second-derivative/tails: {complex128: 1.8e+16 1.8e+16 scaled @67d2, complex64: 3.4e+07 3.4e+07 scaled @e542, float32: 0 0 scaled @c876, float64: 0 0 scaled @19b6}
            second-derivative/typical: {complex128: 1.8e+16 1.8e+16 scaled @a9d5, complex64: 3.4e+07 3.4e+07 scaled @f74f, float32: 0 0 scaled @668a, float64: 0 0 scaled @69fb}
            special-values/special: {float32: 0 0 @1725, float64: 0 0 @78df}
            values/landmarks: {complex128: 0.96 0.34 @a9f3, complex64: 0.88 0.31 @8a53, float32: 0.5 0.38 @114f, float64: 0.5 0.44 @aa90}
            values/moderate: {complex128: 0.9 0.48 @5bc9, complex64: 1 0.51 @0b2f, float32: 0.5 0.46 @0d1f, float64: 0.49 0.45 @6f20}
            values/overflow-edge: {complex128: 0.92 0.49 @a4d9, complex64: 0.92 0.55 @de9c, float32: 0.5 0.45 @1c6f, float64: 0.48 0.45 @cb53}
            values/small: {complex128: 0.92 0.53 @4c34, complex64: 0.86 0.51 @39ac, float32: 0.5 0.46 @55a7, float64: 0.5 0.45 @70e3}
            values/tails: {complex128: 0.89 0.57 @b8b9, complex64: 0.96 0.49 @4f5a, float32: 0.5 0.45 @6707, float64: 0.49 0.43 @773e}
            values/typical: {complex128: 1.1 0.46 @66c4, complex64: 0.86 0.5 @4a80, float32: 0.5 0.43 @33a2, float64: 0.47 0.43 @64fb}
            values/unit: {complex128: 0.93 0.49 @fab4, complex64: 0.98 0.56 @42ce, float32: 0.5 0.44 @ec6b, float64: 0.5 0.46 @6b59}
            values/whole-range: {complex128: 0.74 0.39 @61c5, complex64: 0.76 0.38 @d93b, float32: 0.5 0.45 @cbbc, float64: 0.49 0.44 @88da}
          static to_static:
            gradient/landmarks: {complex128: 1.8e-08 5.6e-16 scaled @be3e, complex64: 1.3e-16 2.4e-24 scaled @2957, float32: 0 0 scaled @6e99, float64: 0 0 scaled @e970}
            gradient/moderate: {complex128: 0 0 scaled @8150, complex64: 0 0 scaled @c994, float32: 0 0 scaled @874f, float64: 0 0 scaled @4cf4}
            gradient/small: {complex128: 0 0 scaled @ab20, complex64: 0 0 scaled @6634, float32: 0 0 scaled @5cf5, float64: 0 0 scaled @8339}
            gradient/tails: {complex128: 0 0 scaled @4c1b, complex64: 0 0 scaled @e811, float32: 0 0 scaled @7dcc, float64: 0 0 scaled @9407}
            gradient/typical: {complex128: 0 0 scaled @00e1, complex64: 0 0 scaled @67ab, float32: 0 0 scaled @f2e6, float64: 0 0 scaled @beb3}
            gradient/unit: {complex128: 0 0 scaled @1b80, complex64: 0 0 scaled @d5ac, float32: 0 0 scaled @3ab6, float64: 0 0 scaled @26dd}
            gradient/whole-range: {complex128: 5.6e-13 6.2e-70 scaled @a93f, complex64: 6.1e-18 4e-22 scaled @4059, float32: 0 0 scaled @bace, float64: 0 0 scaled @5774}
            special-values/special: {float32: 0 0 @1725, float64: 0 0 @78df}
            values/landmarks: {complex128: 0.96 0.34 @a9f3, complex64: 0.88 0.31 @8a53, float32: 0.5 0.38 @114f, float64: 0.5 0.44 @aa90}
            values/moderate: {complex128: 0.9 0.48 @5bc9, complex64: 1 0.51 @0b2f, float32: 0.5 0.46 @0d1f, float64: 0.49 0.45 @6f20}
            values/overflow-edge: {complex128: 0.92 0.49 @a4d9, complex64: 0.92 0.55 @de9c, float32: 0.5 0.45 @1c6f, float64: 0.48 0.45 @cb53}
            values/small: {complex128: 0.92 0.53 @4c34, complex64: 0.86 0.51 @39ac, float32: 0.5 0.46 @55a7, float64: 0.5 0.45 @70e3}
            values/tails: {complex128: 0.89 0.57 @b8b9, complex64: 0.96 0.49 @4f5a, float32: 0.5 0.45 @6707, float64: 0.49 0.43 @773e}
            values/typical: {complex128: 1.1 0.46 @66c4, complex64: 0.86 0.5 @4a80, float32: 0.5 0.43 @33a2, float64: 0.47 0.43 @64fb}
            values/unit: {complex128: 0.93 0.49 @fab4, complex64: 0.98 0.56 @42ce, float32: 0.5 0.44 @ec6b, float64: 0.5 0.46 @6b59}
            values/whole-range: {complex128: 0.74 0.39 @61c5, complex64: 0.76 0.38 @d93b, float32: 0.5 0.45 @cbbc, float64: 0.49 0.44 @88da}
        cases:
          dynamic:
            complex128: 06f96 08572 129ad 14418 19b7f 1bc3d 1df21 24381 26032 2a2a5 2ab19 2e500 311a8 36105 3612c 36d9d 385db 45943 46e41 49c05 4a3cf 5021c 56d39 5f568 606ab 67708 69fa4 752da 7aa29 8901a 95803 9dd4f a344c a96bd ad08d ad5ae baf1d bd44b c51d9 ce408 df0cf e7520 e8109 e951a eaa79 f2bf3 fd0d0 ff1d5 ffd55
            complex64: 0ba5b 1635b 19a4f 26570 2af15 2b600 36923 3e2db 3e680 3f248 43db6 447fa 49da4 5219b 57c66 5bd54 74db1 759de 75d6c 78120 7987f 79f49 7b2f7 7d0e9 86613 957f3 995ec a3209 a4d09 acf39 b0760 b16b2 b48c8 b8310 b95b8 bc378 c1b9d c354c c3d61 c65f4 cca8e cd00b d23b9 d650a dd29e dee68 eb9a4 f362f fef3c
            float32: 06e00 089d5 0a9bf 14f72 1a960 22a98 2e3f0 37c6d 384e5 3c10b 3ecce 41109 465b3 48fc9 4f34d 5278f 5b14b 5fb41 60b1b 6e4b9 6ec19 717d6 72edd 78368 7e57d 806a5 81b33 8aac5 9395b 962bd 977cb 97c87 9e97b a0deb acc26 ae67e b142a b2612 b52b3 b8546 bd3ef bf118 c04ad c314a ca6b1 cfefa e162f e647e ea9f8 ebfd4 efc8a fd321
            float64: 08ae9 0d109 179e8 1f151 20b89 238d7 27397 2a5d3 2b771 2b910 36149 36bcc 3754c 40e33 4c18d 4d522 4db36 5c1bb 5ece9 60083 61deb 62de7 6a822 6fb85 76b85 7d6a6 7f903 86c7f 8b48c 9e503 9efd6 a5822 b27ae b5b08 ba9b7 beca0 c1641 c9904 d6548 d8e55 da474 dffa5 ed29c ed65f ee76d f0d17 f2223 f9003 f976d fcecc
            int32: 0ee5f 10a82 175e1 2fa70 3096c 3eaff 6264d 73c52 8a397 8b94a 9df0a 9e054 a762f bbd64 c27ce c8eb2 dcb49 e1cf3 e41fb e4e11 f1a78
            int64: 2a20e 3e34b 46036 51a96 5a35c 5de6c 5ed2e 6b9c3 7aa80 80fd6 87930 93c2a 97835 a93ed bc690 c6c49 cedc0 e3b4e e82c4 e9950 f1d3c
          static to_static:
            complex128: 06f96 1df21 1fbd1 26032 2ab19 2e500 311a8 36105 3f041 41a9c 45943 5f568 7aa29 baf1d bd44b ce408 ce57b dd918 df0cf e8109 e951a eaa79 f2bf3 f7ed5 ff1d5
            complex64: 0ba5b 2af15 36923 3f248 5219b 5bd54 6865c 74db1 75d6c 76b64 79f49 7b0eb 7b2f7 7d0e9 7d78c 7e2b6 957f3 a4d09 acf39 b16b2 c1b9d c354c d23b9 ef4d0 fef3c
            float32: 0a9bf 1a960 3c10b 465b3 4f34d 5278f 5b14b 5fb41 6e4b9 78368 7a80b 962bd 977cb a0deb b142a b8546 bda9a c04ad c314a c755b cfefa d8f37 e162f efc8a fd321
            float64: 1f4b0 238d7 2a5d3 3754c 3de6f 4d522 4db36 4f3d4 61deb 6a822 6fb85 76b85 8570f 9e503 9efd6 a5822 ace2c beca0 c91b5 d6548 d8e55 da474 dffa5 ed29c f0d17 f2223 f976d
            int32: 0ee5f 175e1 3eaff 61ec6 6264d 73c52 7f67e 9df0a 9e054 c27ce c8eb2 e1cf3 e4e11
            int64: 46036 5ed2e 66dd4 7aa80 80fd6 87930 93c2a 9a930 a93ed bc690 cedc0 e82c4 e9950 fb7dd
        failing:
          complex-special-values/complex-special: {dynamic: {complex128: '@7dfda586 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMCIC0NANDQmpGAfXAYA9vXO4b7O4eBYMTKMXWxtYCAA==', complex64: '@5e13b211 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMBgikpRkYDpTdyIBe7hgs/h0F1AGj8UkdoBRbG1sLAA=='}}
          second-derivative/moderate: {dynamic: {complex128: '@ae35745e q1YyVLKKjo7VqVaqADIMjQ11DHWUjA0sDJRia2NrAQ==', complex64: '@aa6e2672 q1YyVLKKjo7VqVaqADIMjQ11DHWUDI0tDJRia2NrAQ=='}}
          second-derivative/small: {dynamic: {complex128: '@42c64015 q1YyVLKKjo7VqVaqADIMjQ11DHWUjA0sDJRia2NrAQ==', complex64: '@dc89b55f q1YyVLKKjo7VqVaqADIMjQ11DHWUDI0tDJRia2NrAQ=='}}
          second-derivative/tails: {dynamic: {complex128: '@67d22722 q1YyVLKKjo7VqVaqADIMjQ11DHWUjA0sDJRia2NrAQ==', complex64: '@e542769f q1YyVLKKjo7VqVaqADIMjQ11DHWUDI0tDJRia2NrAQ=='}}
          second-derivative/typical: {dynamic: {complex128: '@a9d58a6b q1YyVLKKjo7VqVaqADKMTXUMdZSMDSwMlGJrY2sB', complex64: '@f74f137d q1YyVLKKjo7VqVaqADKMTXUMdZQMjS0MlGJrY2sB'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: e14bcec40d6b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.3e-23 1.3e-23 @7dfd, complex64: 2.5e-32 2.5e-32 @5e13}
            scalar-path/moderate: {complex128: 0.94 0.46 @17d6, complex64: 0.89 0.36 @5d2c, float16: 0.5 0.46 @a62b, float32: 0.49 0.45 @4bdb, float64: 0.47 0.45 @ddd3}
            scalar-path/special: {float32: 0 0 @a5c3, float64: 0 0 @6168}
            scalar-path/tails: {complex128: 0.49 0.41 @4a83, complex64: 0.49 0.39 @31cc, float16: 0.47 0.44 @656a, float32: 0.5 0.47 @b08e, float64: 0.49 0.43 @b284}
            scalar-path/whole-range: {complex128: 0.74 0.48 @4371, complex64: 0.58 0.39 @94c5, float16: 0.5 0.47 @0b6a, float32: 0.48 0.43 @2061, float64: 0.48 0.37 @723b}
            special-values/special: {float16: 0 0 @346b, float32: 0 0 @1725, float64: 0 0 @78df}
            values/landmarks: {complex128: 0.5 0.34 @a9f3, complex64: 0.78 0.3 @8a53, float16: 0.5 0.44 @d12a, float32: 0.5 0.38 @114f, float64: 0.5 0.44 @aa90}
            values/moderate: {complex128: 0.94 0.45 @5bc9, complex64: 0.89 0.46 @0b2f, float16: 0.5 0.46 @6ffa, float32: 0.5 0.46 @0d1f, float64: 0.49 0.45 @6f20}
            values/overflow-edge: {complex128: 0.49 0.38 @a4d9, complex64: 0.48 0.44 @de9c, float16: 0.5 0.44 @ecd4, float32: 0.5 0.45 @1c6f, float64: 0.48 0.45 @cb53}
            values/small: {complex128: 0.8 0.45 @4c34, complex64: 0.78 0.44 @39ac, float16: 0.5 0.44 @2f2d, float32: 0.5 0.46 @55a7, float64: 0.5 0.45 @70e3}
            values/tails: {complex128: 0.5 0.41 @b8b9, complex64: 0.5 0.39 @4f5a, float16: 0.5 0.45 @1df0, float32: 0.5 0.45 @6707, float64: 0.49 0.43 @773e}
            values/typical: {complex128: 1.1 0.45 @66c4, complex64: 0.58 0.45 @4a80, float16: 0.49 0.47 @512a, float32: 0.5 0.43 @33a2, float64: 0.47 0.43 @64fb}
            values/unit: {complex128: 0.89 0.46 @fab4, complex64: 0.89 0.47 @42ce, float16: 0.5 0.44 @ab1f, float32: 0.5 0.44 @ec6b, float64: 0.5 0.46 @6b59}
            values/whole-range: {complex128: 0.74 0.39 @61c5, complex64: 0.76 0.38 @d93b, float16: 0.5 0.47 @cf57, float32: 0.5 0.45 @cbbc, float64: 0.49 0.44 @88da}
        cases:
          eager:
            complex128: 06f96 08572 129ad 14418 19b7f 1bc3d 1df21 24381 26032 2a2a5 2ab19 2e500 311a8 36105 3612c 36d9d 385db 45943 46e41 49c05 4a3cf 5021c 56d39 5f568 606ab 67708 69fa4 752da 7aa29 8901a 95803 9dd4f a344c a96bd ad08d ad5ae baf1d bd44b c51d9 ce408 df0cf e7520 e8109 eaa79 f2bf3 fd0d0 ff1d5 ffd55
            complex64: 0ba5b 1635b 19a4f 26570 2af15 2b600 3e2db 3e680 3f248 43db6 447fa 49da4 5219b 57c66 5bd54 74db1 759de 75d6c 78120 7987f 79f49 7b2f7 7d0e9 86613 957f3 995ec a3209 a4d09 acf39 b0760 b16b2 b48c8 b8310 b95b8 bc378 c1b9d c354c c3d61 c65f4 cca8e cd00b d23b9 d650a dd29e dee68 eb9a4 f362f fef3c
            float16: 032fd 0db96 272b9 32b97 33702 33fde 3519d 3e309 42d1f 439c2 4973e 55b71 74d2c 7b0cf 84562 8a584 9a790 a4ee6 a99c5 b4138 b7fe8 bd1f1 c1262 c47c4 c7050 c7262 cc0d0 cd36f d0147 e1091 e72f4 f8083
            float32: 06e00 089d5 0a9bf 14f72 1a960 22a98 2e3f0 37c6d 384e5 3c10b 3ecce 41109 465b3 48fc9 4f34d 5278f 5b14b 5fb41 60b1b 6e4b9 6ec19 717d6 72edd 78368 7e57d 806a5 81b33 8aac5 9395b 962bd 977cb 97c87 9e97b a0deb acc26 ae67e b142a b2612 b52b3 b8546 bd3ef bf118 c04ad c314a ca6b1 cfefa e162f e647e ea9f8 ebfd4 efc8a fd321
            float64: 08ae9 0d109 179e8 1f151 20b89 238d7 27397 2a5d3 2b771 2b910 36149 36bcc 3754c 40e33 4c18d 4d522 4db36 5c1bb 5ece9 60083 61deb 62de7 6a822 76b85 7d6a6 7f903 86c7f 8b48c 9e503 9efd6 a5822 b27ae b5b08 ba9b7 beca0 c1641 c9904 d6548 d8e55 da474 dffa5 ed29c ed65f ee76d f0d17 f2223 f9003 f976d fcecc
            int16: 10799 21cba 2d3ad 3a351 443d6 4d170 7a7ca 7c3f3 8bad3 8fb6e 9d4e3 a73e1 b60b2 cb40c da545 deafb eacfc ec347 ff503 ffe83
            int32: 0ee5f 10a82 175e1 2fa70 3096c 3eaff 6264d 73c52 8a397 8b94a 9df0a a762f bbd64 c27ce c8eb2 dcb49 e1cf3 e41fb e4e11 f1a78
            int64: 2a20e 3e34b 51a96 5a35c 5de6c 5ed2e 6b9c3 7aa80 80fd6 87930 93c2a 97835 a93ed bc690 c6c49 cedc0 e3b4e e82c4 e9950 f1d3c
            int8: 0608a 249dc 2b905 2fb0a 3d5bc 4f6c4 67216 6b8f8 6de8c 8478d 869d5 8711c 93f1d b34b0 bf4e2 d1627 d8951 db053 ddcac e776f
            uint8: 06a3f 0b0a3 1a7f2 1f7dd 224c8 3d4c0 4376e 54e92 5f5bb 63fb4 6d8ab 7ab78 8fcef ad454 aeb98 b56e5 c6e64 d7e85 ec94a f4e75
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: e14bcec40d6b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.3e-23 1.3e-23 @7dfd, complex64: 2.5e-32 2.5e-32 @5e13}
            every-gradient/typical: {complex128: 0 0 scaled @30ca, complex64: 0 0 scaled @0e48}
            forward-mode/moderate: {complex128: 0 0 scaled @80ae, complex64: 0 0 scaled @7a20, float32: 0 0 scaled @1674, float64: 0 0 scaled @ac00}
            forward-mode/small: {complex128: 0 0 scaled @9ebe, complex64: 0 0 scaled @342a, float32: 0 0 scaled @7353, float64: 0 0 scaled @c847}
            forward-mode/tails: {complex128: 0 0 scaled @d035, complex64: 0 0 scaled @e817, float32: 0 0 scaled @8837, float64: 0 0 scaled @8ed2}
            forward-mode/typical: {complex128: 0 0 scaled @e54f, complex64: 0 0 scaled @142e, float32: 0 0 scaled @f914, float64: 0 0 scaled @12db}
            forward-mode/whole-range: {complex128: 5.6e-13 4.4e-114 scaled @80ae, complex64: 6.1e-18 0 scaled @e4c4, float32: 0 0 scaled @a805, float64: 0 0 scaled @39fe}
            forward-twice/moderate: {complex128: 0 0 scaled @9975, complex64: 0 0 scaled @54c2, float32: 0 0 scaled @b701, float64: 0 0 scaled @dedb}
            forward-twice/small: {complex128: 0 0 scaled @1c77, complex64: 0 0 scaled @93b8, float32: 0 0 scaled @e313, float64: 0 0 scaled @d052}
            forward-twice/tails: {complex128: 0 0 scaled @d2e3, complex64: 0 0 scaled @1aa2, float32: 0 0 scaled @bdf5, float64: 0 0 scaled @e8b8}
            forward-twice/typical: {complex128: 0 0 scaled @3762, complex64: 0 0 scaled @9ec6, float32: 0 0 scaled @85ed, float64: 0 0 scaled @bcfa}
            gradient/landmarks: {complex128: 1.8e-08 5.6e-16 scaled @be3e, complex64: 1.3e-16 2.4e-24 scaled @2957, float32: 0 0 scaled @6e99, float64: 0 0 scaled @e970}
            gradient/moderate: {complex128: 0 0 scaled @8150, complex64: 0 0 scaled @c994, float32: 0 0 scaled @874f, float64: 0 0 scaled @4cf4}
            gradient/small: {complex128: 0 0 scaled @ab20, complex64: 0 0 scaled @6634, float32: 0 0 scaled @5cf5, float64: 0 0 scaled @8339}
            gradient/tails: {complex128: 0 0 scaled @4c1b, complex64: 0 0 scaled @e811, float32: 0 0 scaled @7dcc, float64: 0 0 scaled @9407}
            gradient/typical: {complex128: 0 0 scaled @00e1, complex64: 0 0 scaled @67ab, float32: 0 0 scaled @f2e6, float64: 0 0 scaled @beb3}
            gradient/unit: {complex128: 0 0 scaled @1b80, complex64: 0 0 scaled @d5ac, float32: 0 0 scaled @3ab6, float64: 0 0 scaled @26dd}
            gradient/whole-range: {complex128: 5.6e-13 6.2e-70 scaled @a93f, complex64: 6.1e-18 4e-22 scaled @4059, float32: 0 0 scaled @bace, float64: 0 0 scaled @5774}
            half-gradient/landmarks: {bfloat16: 0 0 @1f24, float16: 0 0 @f721}
            half-gradient/moderate: {bfloat16: 0 0 @232e, float16: 0 0 @a855}
            half-gradient/small: {bfloat16: 0 0 @4d9e, float16: 0 0 @59e3}
            half-gradient/tails: {bfloat16: 0 0 @0ef9, float16: 0 0 @5893}
            half-gradient/typical: {bfloat16: 0 0 @3cf6, float16: 0 0 @8db3}
            half-gradient/unit: {bfloat16: 0 0 @706a, float16: 0 0 @e18d}
            half-gradient/whole-range: {bfloat16: 0 0 @3153, float16: 0 0 @e0bb}
            scalar-path/moderate: {bfloat16: 0.49 0.4 @1fb1, complex128: 0.82 0.46 @17d6, complex64: 0.89 0.44 @5d2c, float16: 0.5 0.46 @a62b, float32: 0.49 0.45 @4bdb, float64: 0.47 0.45 @ddd3}
            scalar-path/special: {bfloat16: 0 0 @1cc0, float32: 0 0 @a5c3, float64: 0 0 @6168}
            scalar-path/tails: {bfloat16: 0.5 0.49 @6684, complex128: 0.89 0.57 @4a83, complex64: 0.96 0.49 @31cc, float16: 0.47 0.44 @656a, float32: 0.5 0.47 @b08e, float64: 0.49 0.43 @b284}
            scalar-path/whole-range: {bfloat16: 0.5 0.4 @0463, complex128: 0.74 0.48 @4371, complex64: 0.58 0.39 @94c5, float16: 0.5 0.47 @0b6a, float32: 0.48 0.43 @2061, float64: 0.48 0.32 @723b}
            second-derivative/moderate: {complex128: 0 0 scaled @ae35, complex64: 0 0 scaled @aa6e, float32: 0 0 scaled @4400, float64: 0 0 scaled @ec4e}
            second-derivative/small: {complex128: 0 0 scaled @42c6, complex64: 0 0 scaled @dc89, float32: 0 0 scaled @9c24, float64: 0 0 scaled @ac41}
            second-derivative/tails: {complex128: 0 0 scaled @67d2, complex64: 0 0 scaled @e542, float32: 0 0 scaled @c876, float64: 0 0 scaled @19b6}
            second-derivative/typical: {complex128: 0 0 scaled @a9d5, complex64: 0 0 scaled @f74f, float32: 0 0 scaled @668a, float64: 0 0 scaled @69fb}
            special-values/special: {bfloat16: 0 0 @6d49, float16: 0 0 @346b, float32: 0 0 @1725, float64: 0 0 @78df}
            values/landmarks: {bfloat16: 0.5 0.43 @73fb, complex128: 0.96 0.34 @a9f3, complex64: 33000 0.31 @8a53, float16: 0.5 0.44 @d12a, float32: 0.5 0.38 @114f, float64: 0.5 0.44 @aa90}
            values/moderate: {bfloat16: 0.5 0.46 @8224, complex128: 0.9 0.48 @5bc9, complex64: 1 0.51 @0b2f, float16: 0.5 0.46 @6ffa, float32: 0.5 0.46 @0d1f, float64: 0.49 0.45 @6f20}
            values/overflow-edge: {bfloat16: 0.47 0.47 @0e64, complex128: 0.92 0.49 @a4d9, complex64: 0.92 0.55 @de9c, float16: 0.5 0.44 @ecd4, float32: 0.5 0.45 @1c6f, float64: 0.48 0.45 @cb53}
            values/small: {bfloat16: 0.5 0.47 @65ac, complex128: 0.92 0.53 @4c34, complex64: 0.86 0.51 @39ac, float16: 0.5 0.44 @2f2d, float32: 0.5 0.46 @55a7, float64: 0.5 0.45 @70e3}
            values/tails: {bfloat16: 0.5 0.48 @52ab, complex128: 0.89 0.57 @b8b9, complex64: 0.96 0.49 @4f5a, float16: 0.5 0.45 @1df0, float32: 0.5 0.45 @6707, float64: 0.49 0.43 @773e}
            values/typical: {bfloat16: 0.5 0.39 @fc86, complex128: 1.1 0.46 @66c4, complex64: 0.86 0.5 @4a80, float16: 0.49 0.47 @512a, float32: 0.5 0.43 @33a2, float64: 0.47 0.43 @64fb}
            values/unit: {bfloat16: 0.5 0.46 @cca8, complex128: 0.93 0.49 @fab4, complex64: 0.98 0.56 @42ce, float16: 0.5 0.44 @ab1f, float32: 0.5 0.44 @ec6b, float64: 0.5 0.46 @6b59}
            values/whole-range: {bfloat16: 0.5 0.48 @2b64, complex128: 0.74 0.39 @61c5, complex64: 0.76 0.38 @d93b, float16: 0.5 0.47 @cf57, float32: 0.5 0.45 @cbbc, float64: 0.49 0.44 @88da}
          tf.function:
            gradient/landmarks: {complex128: 1.8e-08 5.6e-16 scaled @be3e, complex64: 1.3e-16 2.4e-24 scaled @2957, float32: 0 0 scaled @6e99, float64: 0 0 scaled @e970}
            gradient/moderate: {complex128: 0 0 scaled @8150, complex64: 0 0 scaled @c994, float32: 0 0 scaled @874f, float64: 0 0 scaled @4cf4}
            gradient/small: {complex128: 0 0 scaled @ab20, complex64: 0 0 scaled @6634, float32: 0 0 scaled @5cf5, float64: 0 0 scaled @8339}
            gradient/tails: {complex128: 0 0 scaled @4c1b, complex64: 0 0 scaled @e811, float32: 0 0 scaled @7dcc, float64: 0 0 scaled @9407}
            gradient/typical: {complex128: 0 0 scaled @00e1, complex64: 0 0 scaled @67ab, float32: 0 0 scaled @f2e6, float64: 0 0 scaled @beb3}
            gradient/unit: {complex128: 0 0 scaled @1b80, complex64: 0 0 scaled @d5ac, float32: 0 0 scaled @3ab6, float64: 0 0 scaled @26dd}
            gradient/whole-range: {complex128: 5.6e-13 6.2e-70 scaled @a93f, complex64: 6.1e-18 4e-22 scaled @4059, float32: 0 0 scaled @bace, float64: 0 0 scaled @5774}
            special-values/special: {bfloat16: 0 0 @6d49, float16: 0 0 @346b, float32: 0 0 @1725, float64: 0 0 @78df}
            values/landmarks: {bfloat16: 0.5 0.43 @73fb, complex128: 0.96 0.34 @a9f3, complex64: 33000 0.31 @8a53, float16: 0.5 0.44 @d12a, float32: 0.5 0.38 @114f, float64: 0.5 0.44 @aa90}
            values/moderate: {bfloat16: 0.5 0.46 @8224, complex128: 0.9 0.48 @5bc9, complex64: 1 0.51 @0b2f, float16: 0.5 0.46 @6ffa, float32: 0.5 0.46 @0d1f, float64: 0.49 0.45 @6f20}
            values/overflow-edge: {bfloat16: 0.47 0.47 @0e64, complex128: 0.92 0.49 @a4d9, complex64: 0.92 0.55 @de9c, float16: 0.5 0.44 @ecd4, float32: 0.5 0.45 @1c6f, float64: 0.48 0.45 @cb53}
            values/small: {bfloat16: 0.5 0.47 @65ac, complex128: 0.92 0.53 @4c34, complex64: 0.86 0.51 @39ac, float16: 0.5 0.44 @2f2d, float32: 0.5 0.46 @55a7, float64: 0.5 0.45 @70e3}
            values/tails: {bfloat16: 0.5 0.48 @52ab, complex128: 0.89 0.57 @b8b9, complex64: 0.96 0.49 @4f5a, float16: 0.5 0.45 @1df0, float32: 0.5 0.45 @6707, float64: 0.49 0.43 @773e}
            values/typical: {bfloat16: 0.5 0.39 @fc86, complex128: 1.1 0.46 @66c4, complex64: 0.86 0.5 @4a80, float16: 0.49 0.47 @512a, float32: 0.5 0.43 @33a2, float64: 0.47 0.43 @64fb}
            values/unit: {bfloat16: 0.5 0.46 @cca8, complex128: 0.93 0.49 @fab4, complex64: 0.98 0.56 @42ce, float16: 0.5 0.44 @ab1f, float32: 0.5 0.44 @ec6b, float64: 0.5 0.46 @6b59}
            values/whole-range: {bfloat16: 0.5 0.48 @2b64, complex128: 0.74 0.39 @61c5, complex64: 0.76 0.38 @d93b, float16: 0.5 0.47 @cf57, float32: 0.5 0.45 @cbbc, float64: 0.49 0.44 @88da}
        cases:
          eager:
            bfloat16: 00c83 1f732 26d35 331ea 3c8d4 41c3f 44496 51948 5742b 609e7 70c7e 79c10 7b86b 7bd85 7dcc5 87ab7 89825 908ff 958cc 99e34 9a03b b07f1 b096c b9bc0 c68e3 cbaac d3da2 da810 e16da e4caa eb3b8 fcab9
            complex128: 06f96 08572 129ad 14418 19b7f 1bc3d 1df21 24381 26032 2a2a5 2ab19 2e500 311a8 36105 3612c 36d9d 385db 45943 46e41 49c05 4a3cf 5021c 56d39 5f568 606ab 67708 69fa4 752da 7aa29 8901a 95803 9dd4f a344c a96bd ad08d ad5ae baf1d bd44b c51d9 ce408 df0cf e7520 e8109 eaa79 f2bf3 fd0d0 ff1d5 ffd55
            complex64: 0ba5b 1635b 19a4f 26570 2af15 2b600 3e2db 3e680 3f248 43db6 447fa 49da4 5219b 57c66 5bd54 74db1 759de 75d6c 78120 7987f 79f49 7b2f7 7d0e9 86613 957f3 995ec a3209 a4d09 acf39 b0760 b16b2 b48c8 b8310 b95b8 bc378 c1b9d c354c c3d61 c65f4 cca8e cd00b d23b9 d650a dd29e dee68 eb9a4 f362f fef3c
            float16: 032fd 0db96 272b9 32b97 33702 33fde 3519d 3e309 42d1f 439c2 4973e 55b71 74d2c 7b0cf 84562 8a584 9a790 a4ee6 a99c5 b4138 b7fe8 bd1f1 c1262 c47c4 c7050 c7262 cc0d0 cd36f d0147 e1091 e72f4 f8083
            float32: 06e00 089d5 0a9bf 14f72 1a960 22a98 2e3f0 37c6d 384e5 3c10b 3ecce 41109 465b3 48fc9 4f34d 5278f 5b14b 5fb41 60b1b 6e4b9 6ec19 717d6 72edd 78368 7e57d 806a5 81b33 8aac5 9395b 962bd 977cb 97c87 9e97b a0deb acc26 ae67e b142a b2612 b52b3 b8546 bd3ef bf118 c04ad c314a ca6b1 cfefa e162f e647e ea9f8 ebfd4 efc8a fd321
            float64: 08ae9 0d109 179e8 1f151 20b89 238d7 27397 2a5d3 2b771 2b910 36149 36bcc 3754c 40e33 4c18d 4d522 4db36 5c1bb 5ece9 60083 61deb 62de7 6a822 76b85 7d6a6 7f903 86c7f 8b48c 9e503 9efd6 a5822 b27ae b5b08 ba9b7 beca0 c1641 c9904 d6548 d8e55 da474 dffa5 ed29c ed65f ee76d f0d17 f2223 f9003 f976d fcecc
            int16: 10799 21cba 2d3ad 3a351 443d6 4d170 7a7ca 7c3f3 8bad3 8fb6e 9d4e3 a73e1 b60b2 cb40c da545 deafb eacfc ec347 ff503 ffe83
            int32: 0ee5f 10a82 175e1 2fa70 3096c 3eaff 6264d 73c52 8a397 8b94a 9df0a a762f bbd64 c27ce c8eb2 dcb49 e1cf3 e41fb e4e11 f1a78
            int64: 2a20e 3e34b 51a96 5a35c 5de6c 5ed2e 6b9c3 7aa80 80fd6 87930 93c2a 97835 a93ed bc690 c6c49 cedc0 e3b4e e82c4 e9950 f1d3c
            int8: 0608a 249dc 2b905 2fb0a 3d5bc 4f6c4 67216 6b8f8 6de8c 8478d 869d5 8711c 93f1d b34b0 bf4e2 d1627 d8951 db053 ddcac e776f
            uint8: 06a3f 0b0a3 1a7f2 1f7dd 224c8 3d4c0 4376e 54e92 5f5bb 63fb4 6d8ab 7ab78 8fcef ad454 aeb98 b56e5 c6e64 d7e85 ec94a f4e75
          tf.function:
            bfloat16: 1f732 331ea 44496 70c7e 7b86b 7bd85 7dcc5 7f198 89825 99e34 9a03b b096c c68c7 e16da eb3b8
            complex128: 06f96 1df21 1fbd1 26032 2ab19 2e500 311a8 36105 3f041 41a9c 45943 5f568 7aa29 baf1d bd44b ce408 ce57b dd918 df0cf e8109 eaa79 f2bf3 f7ed5 ff1d5
            complex64: 0ba5b 2af15 3f248 5219b 5bd54 6865c 74db1 75d6c 76b64 79f49 7b0eb 7b2f7 7d0e9 7d78c 7e2b6 957f3 a4d09 acf39 b16b2 c1b9d c354c d23b9 ef4d0 fef3c
            float16: 33702 33fde 36bad 3e309 55b71 7b0cf 84562 8a584 c1262 c7050 c7262 cc0d0 e72f4 ee794 f8083
            float32: 0a9bf 1a960 3c10b 465b3 4f34d 5278f 5b14b 5fb41 6e4b9 78368 7a80b 962bd 977cb a0deb b142a b8546 bda9a c04ad c314a c755b cfefa d8f37 e162f efc8a
            float64: 1f4b0 238d7 2a5d3 3754c 3de6f 4d522 4db36 4f3d4 61deb 6a822 76b85 8570f 9e503 9efd6 a5822 ace2c beca0 c91b5 d6548 d8e55 da474 dffa5 ed29c f0d17 f2223 f976d
            int16: 00cc1 0d847 21cba 3a351 443d6 8fb6e a73e1 cb40c d475a da545 deafb ff503 ffe83
            int32: 0ee5f 175e1 3eaff 61ec6 6264d 73c52 7f67e 9df0a c27ce c8eb2 e1cf3 e4e11
            int64: 5ed2e 66dd4 7aa80 80fd6 87930 93c2a 9a930 a93ed bc690 cedc0 e82c4 e9950 fb7dd
            int8: 249dc 2b905 4eb68 4f6c4 54149 56dcb 67216 6b8f8 8478d 8711c 93f1d bf4e2 e776f
            uint8: 0b0a3 1a7f2 1f7dd 54e92 5b55d 6d8ab 7ab78 87215 b5ba2 c6e64 d7e85 ec94a f4e75
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e14bcec40d6b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.3e-23 1.3e-23 @7dfd, complex64: 2.5e-32 2.5e-32 @5e13}
            every-gradient/typical: {complex128: 0 0 scaled @30ca, complex64: 0 0 scaled @0e48}
            forward-mode/moderate: {complex128: 0 0 scaled @80ae, complex64: 0 0 scaled @7a20, float32: 0 0 scaled @1674, float64: 0 0 scaled @ac00}
            forward-mode/small: {complex128: 0 0 scaled @9ebe, complex64: 0 0 scaled @342a, float32: 0 0 scaled @7353, float64: 0 0 scaled @c847}
            forward-mode/tails: {complex128: 0 0 scaled @d035, complex64: 0 0 scaled @e817, float32: 0 0 scaled @8837, float64: 0 0 scaled @8ed2}
            forward-mode/typical: {complex128: 0 0 scaled @e54f, complex64: 0 0 scaled @142e, float32: 0 0 scaled @f914, float64: 0 0 scaled @12db}
            forward-mode/whole-range: {complex128: 5.6e-13 4.4e-114 scaled @80ae, complex64: 6.1e-18 0 scaled @e4c4, float32: 0 0 scaled @a805, float64: 0 0 scaled @39fe}
            forward-twice/moderate: {complex128: 0 0 scaled @9975, complex64: 0 0 scaled @54c2, float32: 0 0 scaled @b701, float64: 0 0 scaled @dedb}
            forward-twice/small: {complex128: 0 0 scaled @1c77, complex64: 0 0 scaled @93b8, float32: 0 0 scaled @e313, float64: 0 0 scaled @d052}
            forward-twice/tails: {complex128: 0 0 scaled @d2e3, complex64: 0 0 scaled @1aa2, float32: 0 0 scaled @bdf5, float64: 0 0 scaled @e8b8}
            forward-twice/typical: {complex128: 0 0 scaled @3762, complex64: 0 0 scaled @9ec6, float32: 0 0 scaled @85ed, float64: 0 0 scaled @bcfa}
            gradient/landmarks: {complex128: 1.8e-08 5.6e-16 scaled @be3e, complex64: 1.3e-16 2.4e-24 scaled @2957, float32: 0 0 scaled @6e99, float64: 0 0 scaled @e970}
            gradient/moderate: {complex128: 0 0 scaled @8150, complex64: 0 0 scaled @c994, float32: 0 0 scaled @874f, float64: 0 0 scaled @4cf4}
            gradient/small: {complex128: 0 0 scaled @ab20, complex64: 0 0 scaled @6634, float32: 0 0 scaled @5cf5, float64: 0 0 scaled @8339}
            gradient/tails: {complex128: 0 0 scaled @4c1b, complex64: 0 0 scaled @e811, float32: 0 0 scaled @7dcc, float64: 0 0 scaled @9407}
            gradient/typical: {complex128: 0 0 scaled @00e1, complex64: 0 0 scaled @67ab, float32: 0 0 scaled @f2e6, float64: 0 0 scaled @beb3}
            gradient/unit: {complex128: 0 0 scaled @1b80, complex64: 0 0 scaled @d5ac, float32: 0 0 scaled @3ab6, float64: 0 0 scaled @26dd}
            gradient/whole-range: {complex128: 5.6e-13 6.2e-70 scaled @a93f, complex64: 6.1e-18 4e-22 scaled @4059, float32: 0 0 scaled @bace, float64: 0 0 scaled @5774}
            half-gradient/landmarks: {bfloat16: 0 0 @1f24, float16: 0 0 @f721}
            half-gradient/moderate: {bfloat16: 0 0 @232e, float16: 0 0 @a855}
            half-gradient/small: {bfloat16: 0 0 @4d9e, float16: 0 0 @59e3}
            half-gradient/tails: {bfloat16: 0 0 @0ef9, float16: 0 0 @5893}
            half-gradient/typical: {bfloat16: 0 0 @3cf6, float16: 0 0 @8db3}
            half-gradient/unit: {bfloat16: 0 0 @706a, float16: 0 0 @e18d}
            half-gradient/whole-range: {bfloat16: 0 0 @3153, float16: 0 0 @e0bb}
            scalar-path/moderate: {bfloat16: 0.49 0.4 @1fb1, complex128: 0.94 0.46 @17d6, complex64: 0.89 0.36 @5d2c, float16: 0.5 0.46 @a62b, float32: 0.49 0.45 @4bdb, float64: 0.47 0.45 @ddd3}
            scalar-path/special: {bfloat16: 0 0 @1cc0, float32: 0 0 @a5c3, float64: 0 0 @6168}
            scalar-path/tails: {bfloat16: 0.5 0.49 @6684, complex128: 0.49 0.41 @4a83, complex64: 0.49 0.39 @31cc, float16: 0.47 0.44 @656a, float32: 0.5 0.47 @b08e, float64: 0.49 0.43 @b284}
            scalar-path/whole-range: {bfloat16: 0.5 0.4 @0463, complex128: 0.74 0.48 @4371, complex64: 0.58 0.39 @94c5, float16: 0.5 0.47 @0b6a, float32: 0.48 0.43 @2061, float64: 0.48 0.37 @723b}
            second-derivative/moderate: {complex128: 0 0 scaled @ae35, complex64: 0 0 scaled @aa6e, float32: 0 0 scaled @4400, float64: 0 0 scaled @ec4e}
            second-derivative/small: {complex128: 0 0 scaled @42c6, complex64: 0 0 scaled @dc89, float32: 0 0 scaled @9c24, float64: 0 0 scaled @ac41}
            second-derivative/tails: {complex128: 0 0 scaled @67d2, complex64: 0 0 scaled @e542, float32: 0 0 scaled @c876, float64: 0 0 scaled @19b6}
            second-derivative/typical: {complex128: 0 0 scaled @a9d5, complex64: 0 0 scaled @f74f, float32: 0 0 scaled @668a, float64: 0 0 scaled @69fb}
            special-values/special: {bfloat16: 0 0 @6d49, float16: 0 0 @346b, float32: 0 0 @1725, float64: 0 0 @78df}
            values/landmarks: {bfloat16: 0.5 0.43 @73fb, complex128: 0.96 0.34 @a9f3, complex64: 0.88 0.31 @8a53, float16: 0.5 0.44 @d12a, float32: 0.5 0.38 @114f, float64: 0.5 0.44 @aa90}
            values/moderate: {bfloat16: 0.5 0.46 @8224, complex128: 0.9 0.48 @5bc9, complex64: 1 0.5 @0b2f, float16: 0.5 0.46 @6ffa, float32: 0.5 0.46 @0d1f, float64: 0.49 0.45 @6f20}
            values/overflow-edge: {bfloat16: 0.47 0.47 @0e64, complex128: 0.92 0.49 @a4d9, complex64: 0.92 0.52 @de9c, float16: 0.5 0.44 @ecd4, float32: 0.5 0.45 @1c6f, float64: 0.48 0.45 @cb53}
            values/small: {bfloat16: 0.5 0.47 @65ac, complex128: 0.92 0.53 @4c34, complex64: 0.86 0.51 @39ac, float16: 0.5 0.44 @2f2d, float32: 0.5 0.46 @55a7, float64: 0.5 0.45 @70e3}
            values/tails: {bfloat16: 0.5 0.48 @52ab, complex128: 0.89 0.57 @b8b9, complex64: 0.96 0.49 @4f5a, float16: 0.5 0.45 @1df0, float32: 0.5 0.45 @6707, float64: 0.49 0.43 @773e}
            values/typical: {bfloat16: 0.5 0.39 @fc86, complex128: 1.1 0.46 @66c4, complex64: 0.86 0.5 @4a80, float16: 0.49 0.47 @512a, float32: 0.5 0.43 @33a2, float64: 0.47 0.43 @64fb}
            values/unit: {bfloat16: 0.5 0.46 @cca8, complex128: 0.89 0.49 @fab4, complex64: 0.98 0.55 @42ce, float16: 0.5 0.44 @ab1f, float32: 0.5 0.44 @ec6b, float64: 0.5 0.46 @6b59}
            values/whole-range: {bfloat16: 0.5 0.48 @2b64, complex128: 0.74 0.39 @61c5, complex64: 0.76 0.38 @d93b, float16: 0.5 0.47 @cf57, float32: 0.5 0.45 @cbbc, float64: 0.49 0.44 @88da}
        cases:
          eager:
            bfloat16: 00c83 1f732 26d35 331ea 3c8d4 41c3f 44496 51948 5742b 609e7 70c7e 79c10 7b86b 7bd85 7dcc5 87ab7 89825 908ff 958cc 99e34 9a03b b07f1 b096c b9bc0 c68e3 cbaac d3da2 da810 e16da e4caa eb3b8 fcab9
            complex128: 06f96 08572 129ad 14418 19b7f 1bc3d 1df21 24381 26032 2a2a5 2ab19 2e500 311a8 36105 3612c 36d9d 385db 45943 46e41 49c05 4a3cf 5021c 56d39 5f568 606ab 67708 69fa4 752da 7aa29 8901a 95803 9dd4f a344c a96bd ad08d ad5ae baf1d bd44b c51d9 ce408 df0cf e7520 e8109 eaa79 f2bf3 fd0d0 ff1d5 ffd55
            complex64: 0ba5b 1635b 19a4f 26570 2af15 2b600 3e2db 3e680 3f248 43db6 447fa 49da4 5219b 57c66 5bd54 74db1 759de 75d6c 78120 7987f 79f49 7b2f7 7d0e9 86613 957f3 995ec a3209 a4d09 acf39 b0760 b16b2 b48c8 b8310 b95b8 bc378 c1b9d c354c c3d61 c65f4 cca8e cd00b d23b9 d650a dd29e dee68 eb9a4 f362f fef3c
            float16: 032fd 0db96 272b9 32b97 33702 33fde 3519d 3e309 42d1f 439c2 4973e 55b71 74d2c 7b0cf 84562 8a584 9a790 a4ee6 a99c5 b4138 b7fe8 bd1f1 c1262 c47c4 c7050 c7262 cc0d0 cd36f d0147 e1091 e72f4 f8083
            float32: 06e00 089d5 0a9bf 14f72 1a960 22a98 2e3f0 37c6d 384e5 3c10b 3ecce 41109 465b3 48fc9 4f34d 5278f 5b14b 5fb41 60b1b 6e4b9 6ec19 717d6 72edd 78368 7e57d 806a5 81b33 8aac5 9395b 962bd 977cb 97c87 9e97b a0deb acc26 ae67e b142a b2612 b52b3 b8546 bd3ef bf118 c04ad c314a ca6b1 cfefa e162f e647e ea9f8 ebfd4 efc8a fd321
            float64: 08ae9 0d109 179e8 1f151 20b89 238d7 27397 2a5d3 2b771 2b910 36149 36bcc 3754c 40e33 4c18d 4d522 4db36 5c1bb 5ece9 60083 61deb 62de7 6a822 76b85 7d6a6 7f903 86c7f 8b48c 9e503 9efd6 a5822 b27ae b5b08 ba9b7 beca0 c1641 c9904 d6548 d8e55 da474 dffa5 ed29c ed65f ee76d f0d17 f2223 f9003 f976d fcecc
            int16: 10799 21cba 2d3ad 3a351 443d6 4d170 7a7ca 7c3f3 8bad3 8fb6e 9d4e3 a73e1 b60b2 cb40c da545 deafb eacfc ec347 ff503 ffe83
            int32: 0ee5f 10a82 175e1 2fa70 3096c 3eaff 6264d 73c52 8a397 8b94a 9df0a a762f bbd64 c27ce c8eb2 dcb49 e1cf3 e41fb e4e11 f1a78
            int64: 2a20e 3e34b 51a96 5a35c 5de6c 5ed2e 6b9c3 7aa80 80fd6 87930 93c2a 97835 a93ed bc690 c6c49 cedc0 e3b4e e82c4 e9950 f1d3c
            int8: 0608a 249dc 2b905 2fb0a 3d5bc 4f6c4 67216 6b8f8 6de8c 8478d 869d5 8711c 93f1d b34b0 bf4e2 d1627 d8951 db053 ddcac e776f
            uint8: 06a3f 0b0a3 1a7f2 1f7dd 224c8 3d4c0 4376e 54e92 5f5bb 63fb4 6d8ab 7ab78 8fcef ad454 aeb98 b56e5 c6e64 d7e85 ec94a f4e75
