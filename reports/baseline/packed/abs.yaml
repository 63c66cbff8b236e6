# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  abs:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 201908069a22, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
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
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.44 0.44 @b3fd, complex64: 0.2 0.2 @b5d8}
            forward-mode/typical: {complex128: 2.1 1.7 scaled @8e29, complex64: 1.8 1.4 scaled @dc4e, float32: 0 0 scaled @6aac, float64: 0 0 scaled @38e2}
            forward-twice/typical: {complex128: 80 12 scaled @3ca5, complex64: 100 8.2 scaled @4135, float32: 0 0 scaled @4dde, float64: 0 0 scaled @941c}
            gradient/landmarks: {complex128: 2.4 1.6 scaled @8233, complex64: 1.1 0.31 scaled @75d5, float32: 0 0 scaled @576d, float64: 0 0 scaled @fd36}
            gradient/moderate: {complex128: 3 1.9 scaled @fb82, complex64: 2.4 1.3 scaled @86f3, float32: 0 0 scaled @cb03, float64: 0 0 scaled @4107}
            gradient/typical: {complex128: 2.2 1.6 scaled @753b, complex64: 1.6 1.3 scaled @d26f, float32: 0 0 scaled @8fc3, float64: 0 0 scaled @d209}
            gradient/whole-range: {complex128: 2.5 4.5e-15 scaled @8c05, complex64: 1.5 0.16 scaled @7034, float32: 0 0 scaled @567f, float64: 0 0 scaled @e4d8}
            half-gradient/landmarks: {bfloat16: 0 0 @9120, float16: 0 0 @f00f}
            half-gradient/moderate: {bfloat16: 0 0 @64ed, float16: 0 0 @e20f}
            half-gradient/typical: {bfloat16: 0 0 @d047, float16: 0 0 @159a}
            half-gradient/whole-range: {bfloat16: 0 0 @e472, float16: 0 0 @c99b}
            scalar-path/moderate: {bfloat16: 0 0 @2e7d, complex128: 1.2 0.86 @82df, complex64: 1.2 0.83 @db0a, float16: 0 0 @db93, float32: 0 0 @a0be, float64: 0 0 @9637}
            scalar-path/special: {bfloat16: 0 0 @bf28, float16: 0 0 @c079, float32: 0 0 @114c, float64: 0 0 @4153}
            scalar-path/whole-range: {bfloat16: 0 0 @dd77, complex128: 0.00023 7.9e-23 @b1af, complex64: 0.55 0.17 @21f0, float16: 0 0 @ff17, float32: 0 0 @1b84, float64: 0 0 @645e}
            second-derivative/typical: {complex128: 14 5.5 scaled @1347, complex64: 13 5 scaled @7abd, float32: 0 0 scaled @85c9, float64: 0 0 scaled @46cc}
            special-values/special: {bfloat16: 0 0 @cf17, float16: 0 0 @8aa6, float32: 0 0 @7913, float64: 0 0 @7ab6}
            values/landmarks: {bfloat16: 0 0 @2f32, complex128: 1.3 0.5 @d579, complex64: 1.1 0.16 @9e6b, float16: 0 0 @ea2e, float32: 0 0 @26fa, float64: 0 0 @0fd0}
            values/moderate: {bfloat16: 0 0 @f910, complex128: 1.6 0.94 @e2d0, complex64: 1.3 0.9 @d4db, float16: 0 0 @01f4, float32: 0 0 @c3d0, float64: 0 0 @f742}
            values/subnormal: {float16: 0 0 @9d4e}
            values/typical: {bfloat16: 0 0 @442f, complex128: 0.92 0.66 @ea8a, complex64: 1.1 0.81 @d076, float16: 0 0 @5298, float32: 0 0 @3d92, float64: 0 0 @5c97}
            values/whole-range: {bfloat16: 0 0 @aaa7, complex128: 1.4 0 @b406, complex64: 1.2 0.089 @a286, float16: 0 0 @1795, float32: 0 0 @d23a, float64: 0 0 @3a4d}
          jit:
            gradient/landmarks: {complex128: 2.4 1.6 scaled @8233, complex64: 1.1 0.31 scaled @75d5, float32: 0 0 scaled @576d, float64: 0 0 scaled @fd36}
            gradient/moderate: {complex128: 3 1.9 scaled @fb82, complex64: 2.4 1.3 scaled @86f3, float32: 0 0 scaled @cb03, float64: 0 0 scaled @4107}
            gradient/typical: {complex128: 2.2 1.6 scaled @753b, complex64: 1.6 1.3 scaled @d26f, float32: 0 0 scaled @8fc3, float64: 0 0 scaled @d209}
            gradient/whole-range: {complex128: 2.5 4.5e-15 scaled @8c05, complex64: 1.5 0.16 scaled @7034, float32: 0 0 scaled @567f, float64: 0 0 scaled @e4d8}
            special-values/special: {bfloat16: 0 0 @cf17, float16: 0 0 @8aa6, float32: 0 0 @7913, float64: 0 0 @7ab6}
            values/landmarks: {bfloat16: 0 0 @2f32, complex128: 1.3 0.5 @d579, complex64: 1.1 0.16 @9e6b, float16: 0 0 @ea2e, float32: 0 0 @26fa, float64: 0 0 @0fd0}
            values/moderate: {bfloat16: 0 0 @f910, complex128: 1.6 0.94 @e2d0, complex64: 1.3 0.9 @d4db, float16: 0 0 @01f4, float32: 0 0 @c3d0, float64: 0 0 @f742}
            values/subnormal: {float16: 0 0 @9d4e}
            values/typical: {bfloat16: 0 0 @442f, complex128: 0.92 0.66 @ea8a, complex64: 1.1 0.81 @d076, float16: 0 0 @5298, float32: 0 0 @3d92, float64: 0 0 @5c97}
            values/whole-range: {bfloat16: 0 0 @aaa7, complex128: 1.4 0 @b406, complex64: 1.2 0.089 @a286, float16: 0 0 @1795, float32: 0 0 @d23a, float64: 0 0 @3a4d}
        cases:
          eager:
            bfloat16: 26d35 31252 3396a 4e845 52664 556a4 5d0f6 66269 8b200 99e34 a3326 ab20c b54f5 beac4 c9f92 cf321 d17cc d5aa2 e00c8 e8a2d f14fd ff4ab
            complex128: 0d294 2ee79 30682 385db 388fd 3c5a1 481d6 51bbd 5ce36 7025f 73a34 74253 7e1cf 8212d 9db26 9e15b 9e9a3 b1cfa baca7 bea7e ca884 db29a eab71 ef10c
            complex64: 09b1f 0a3c8 10d12 1635b 2b32a 32b6a 3b1cd 40f5a 46587 49f59 4cb38 52b54 850ca c49fa c4e06 cb49e d6255 d8a02 d93f7 df81e e1a9e e4ca6 ecec3 f00f7
            float16: 00932 08298 0899f 0d393 2b71a 3700e 3e993 41f87 55b71 70842 70f12 738e8 848f2 8fbfd 9800e aa90a cd36f ea399 eca4e efef7 f7eda
            float32: 02260 0ad28 0eadd 12c07 1a960 22847 237a7 2a64a 381c0 3daf9 43776 49505 49980 4a195 5c823 6684c 6a227 7e57d 850f5 9064f 9b05c 9ec16 b632b baa6a d9fa0 dbe93 dd10d dff92 ff099
            float64: 03003 2157e 2c9c1 39fce 472e3 50bc8 66791 687ec 6cebe 74d6e 88832 9c3d1 b56aa b5b08 b823f b83e5 b90c5 c3811 d26ac d29d8 d6001 d8e55 e05c6 e2f64 f81aa f8949
            int16: 171bd 41c15 53cf0 566ee 585e7 5ab98 691d8 7846f 81eb8 8dc09 95eb2 cfaad e0977
            int32: 2e1bc 4a376 4cdfe 6c4e7 6e672 85bef 891ae 9c229 b7bc6 d5f0c e25a5 e772a eeb5a f7039
            int64: 0169b 04622 31691 4bf70 59829 59b9c 7b3df 82fba 96e46 a9f08 ae973 cd05f e6e5e ea03d
            int8: 05a0d 2f70d 4e479 69d79 7b502 82eb6 9540b 97d03 a4cd5 b7e0d df76f ec8ca ed339 fb5a7
            uint8: 22961 315cc 3d3e2 3d57c 3f96d 612e8 6cad8 84de4 8f8f5 920b9 a07e2 c7119 fab6e fe458
          jit:
            bfloat16: 3396a 5d0f6 8a600 8b200 99e34 ab20c beac4 cf321 d17cc d5aa2 e8a2d f14fd
            complex128: 02225 0d294 30682 3c5a1 468cb 481d6 51bbd 7025f 73a34 8212d 9e15b 9e9a3 b1cfa bea7e db29a eab71 ef10c
            complex64: 09b1f 0a3c8 0bd95 10d12 2c935 32b6a 40f5a 49f59 52b54 850ca c49fa c4e06 df81e e1a9e e4ca6 ecec3 f00f7
            float16: 0899f 28815 3700e 3e993 41f87 55b71 848f2 8fbfd aa90a ea399 efef7
            float32: 0eadd 12c07 1a960 22847 2a64a 381c0 3ae48 3daf9 43776 49505 49980 4a195 6a227 9ec16 b632b c556a d9fa0 dff92
            float64: 03003 2c9c1 39fce 50bc8 5e146 66791 8846f 9c3d1 b56aa b823f c3811 d26ac d6001 d8e55 e05c6 e2f64 f81aa f8949
            int16: 171bd 41c15 53cf0 7846f 81eb8 95eb2 c69ee cfaad e0977
            int32: 4cdfe 6c4e7 85bef 9c229 b7bc6 d5f0c e25a5 e772a ea537 f7039
            int64: 0169b 04622 31691 59829 59b9c 82fba 894b3 96e46 a9f08 ae973
            int8: 05a0d 69d79 7b502 82eb6 924df 9540b b7e0d df76f ec8ca ed339
            uint8: 22961 315cc 3d57c 3f96d 4b370 6cad8 8f8f5 a07e2 c7119 fe458
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 201908069a22, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex64: complex-special-values equal-elements forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex64: 0.2 0.2 @b5d8}
            forward-mode/typical: {complex64: 1.3 1.1 scaled @dc4e, float32: 0 0 scaled @6aac, float64: 0 0 scaled @38e2}
            forward-twice/typical: {complex64: 1.7e+07 1.7e+07 scaled @4135, float32: 0 0 scaled @4dde, float64: 0 0 scaled @941c}
            gradient/landmarks: {complex64: 0.92 0.29 scaled @75d5, float32: 0 0 scaled @576d, float64: 0 0 scaled @fd36}
            gradient/moderate: {complex64: 1.1 0.79 scaled @86f3, float32: 0 0 scaled @cb03, float64: 0 0 scaled @4107}
            gradient/typical: {complex64: 1.1 0.97 scaled @d26f, float32: 0 0 scaled @8fc3, float64: 0 0 scaled @d209}
            gradient/whole-range: {complex64: 1.2 0.15 scaled @7034, float32: 0 0 scaled @567f, float64: 0 0 scaled @e4d8}
            half-gradient/landmarks: {bfloat16: 0 0 @9120, float16: 0 0 @f00f}
            half-gradient/moderate: {bfloat16: 0 0 @64ed, float16: 0 0 @e20f}
            half-gradient/typical: {bfloat16: 0 0 @d047, float16: 0 0 @159a}
            half-gradient/whole-range: {bfloat16: 0 0 @e472, float16: 0 0 @c99b}
            scalar-path/moderate: {bfloat16: 0 0 @2e7d, complex64: 0.48 0.42 @db0a, float16: 0 0 @db93, float32: 0 0 @a0be, float64: 0 0 @9637}
            scalar-path/special: {bfloat16: 0 0 @bf28, float16: 0 0 @c079, float32: 0 0 @114c, float64: 0 0 @4153}
            scalar-path/whole-range: {bfloat16: 0 0 @dd77, complex64: 0.45 0.17 @21f0, float16: 0 0 @ff17, float32: 0 0 @1b84, float64: 0 0 @645e}
            second-derivative/typical: {complex64: 1.7e+07 1.7e+07 scaled @7abd, float32: 0 0 scaled @85c9, float64: 0 0 scaled @46cc}
            special-values/special: {bfloat16: 0 0 @cf17, float16: 0 0 @8aa6, float32: 0 0 @7913, float64: 0 0 @7ab6}
            values/landmarks: {bfloat16: 0 0 @2f32, complex64: 0.5 0.13 @9e6b, float16: 0 0 @ea2e, float32: 0 0 @26fa, float64: 0 0 @0fd0}
            values/moderate: {bfloat16: 0 0 @f910, complex64: 0.49 0.44 @d4db, float16: 0 0 @01f4, float32: 0 0 @c3d0, float64: 0 0 @f742}
            values/subnormal: {bfloat16: 0 0 @0bfa, complex64: 0.5 0.44 @5dfb, float16: 0 0 @9d4e, float32: 0 0 @e6b6, float64: 0 0 @ead2}
            values/typical: {bfloat16: 0 0 @442f, complex64: 0.49 0.47 @d076, float16: 0 0 @5298, float32: 0 0 @3d92, float64: 0 0 @5c97}
            values/whole-range: {bfloat16: 0 0 @aaa7, complex64: 0.49 0.089 @a286, float16: 0 0 @1795, float32: 0 0 @d23a, float64: 0 0 @3a4d}
        cases:
          eager:
            bfloat16: 26d35 31252 3396a 41a41 4e845 52664 556a4 5d0f6 66269 8d6f5 99e34 a3326 ab20c b54f5 beac4 c9f92 cd081 cf321 d17cc e00c8 e8a2d ef755 f14fd ff4ab
            complex64: 09b1f 0a3c8 10d12 1635b 26c7e 2b32a 32b6a 3b1cd 40f5a 46587 49f59 4cb38 52b54 84e03 9c35e ac9f1 ad737 cb49e cf6e9 d6255 d8a02 d93f7 e166f e1a9e e4ca6 ecec3 f00f7 f4c9e
            float16: 00932 08298 0899f 0d393 2b71a 3700e 3e993 41f87 55b71 70842 70f12 738e8 740a8 848f2 910f5 9800e aa90a c2810 c4e1b cd36f ea399 eca4e efef7 f7eda
            float32: 02260 0ad28 0eadd 12c07 1a960 22847 237a7 2a64a 31038 43776 49505 49980 4a195 4c180 50c60 59451 5c823 6684c 6a227 7e57d 850f5 9064f 9238f 9945a 9b05c 9ec16 baa6a d9fa0 dbe93 dc030 dd10d dff92 e11b5 ff099
            float64: 08817 2157e 25669 2c9c1 472e3 50bc8 66791 6796c 687ec 6cebe 6f004 74d6e 88832 9522c 9a05e 9c3d1 b56aa b5b08 b823f b83e5 b90c5 c2871 c3811 d26ac d29d8 d6001 d8e55 e05c6 e2f64 e8f3c f81aa
            int16: 171bd 41c15 4566b 566ee 585e7 5ab98 691d8 7846f 81eb8 8dc09 907e7 95eb2 9e88c cfaad e0977 e868b
            int32: 0e525 2e1bc 4a376 4cdfe 6c4e7 6e672 85bef 891ae 8f9de 9c229 af600 d1151 d5f0c e772a eeb5a f7039
            int64: 0169b 04622 1092b 31691 36993 4bf70 528ee 59829 59b9c 7b3df 82fba ae973 cd05f e6e5e e82cc ea03d
            int8: 05a0d 1ce3a 2a056 2f70d 39c32 4e479 69d79 7b502 82eb6 97d03 a4cd5 b741a b7e0d df76f ed339 fb5a7
            uint8: 315cc 3d3e2 3f96d 5a884 612e8 6cad8 84de4 8f8f5 920b9 a07e2 b50f5 c7119 d6df3 e5a42 fab6e fe458
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 201908069a22, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-special-values dtypes equal-elements gradient inputs-unchanged output scalar-path strided structure structure-gradient values
            float32 float64: dtypes equal-elements forward-mode gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
            int32 int64: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
            int32 int64: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            complex-special-values/complex-special: {complex128: 0.44 0.44 @b3fd, complex64: 0.2 0.2 @b5d8}
            forward-mode/typical: {float32: 0 0 scaled @6aac, float64: 0 0 scaled @38e2}
            gradient/landmarks: {complex128: 2.2 1 scaled @8233, complex64: 1.4 0.45 scaled @75d5, float32: 0 0 scaled @576d, float64: 0 0 scaled @fd36}
            gradient/moderate: {complex128: 2.3 1.5 scaled @fb82, complex64: 1.6 1 scaled @86f3, float32: 0 0 scaled @cb03, float64: 0 0 scaled @4107}
            gradient/typical: {complex128: 1.9 1.6 scaled @753b, complex64: 1.4 0.97 scaled @d26f, float32: 0 0 scaled @8fc3, float64: 0 0 scaled @d209}
            gradient/whole-range: {complex128: 1.8 1 scaled @8c05, complex64: 1.4 1 scaled @7034, float32: 0 0 scaled @567f, float64: 0 0 scaled @e4d8}
            scalar-path/moderate: {complex128: 0.49 0.47 @82df, complex64: 0.48 0.42 @db0a, float32: 0 0 @a0be, float64: 0 0 @9637}
            scalar-path/special: {float32: 0 0 @114c, float64: 0 0 @4153}
            scalar-path/whole-range: {complex128: 0.00023 7.9e-23 @b1af, complex64: 0.45 0.17 @21f0, float32: 0 0 @1b84, float64: 0 0 @645e}
            special-values/special: {float32: 0 0 @7913, float64: 0 0 @7ab6}
            values/landmarks: {complex128: 0.5 0.33 @d579, complex64: 0.5 0.13 @9e6b, float32: 0 0 @26fa, float64: 0 0 @0fd0}
            values/moderate: {complex128: 0.49 0.44 @e2d0, complex64: 0.49 0.44 @d4db, float32: 0 0 @c3d0, float64: 0 0 @f742}
            values/subnormal: {complex128: 0.5 0.41 @7f1a, complex64: 0.5 0.44 @5dfb, float32: 0 0 @e6b6, float64: 0 0 @ead2}
            values/typical: {complex128: 0.49 0.46 @ea8a, complex64: 0.49 0.47 @d076, float32: 0 0 @3d92, float64: 0 0 @5c97}
            values/whole-range: {complex128: 0.49 0 @b406, complex64: 0.49 0.089 @a286, float32: 0 0 @d23a, float64: 0 0 @3a4d}
          static to_static:
            gradient/landmarks: {complex128: 2.2 1 scaled @8233, complex64: 1.4 0.45 scaled @75d5, float32: 0 0 scaled @576d, float64: 0 0 scaled @fd36}
            gradient/moderate: {complex128: 2.3 1.5 scaled @fb82, complex64: 1.6 1 scaled @86f3, float32: 0 0 scaled @cb03, float64: 0 0 scaled @4107}
            gradient/typical: {complex128: 1.9 1.6 scaled @753b, complex64: 1.4 0.97 scaled @d26f, float32: 0 0 scaled @8fc3, float64: 0 0 scaled @d209}
            gradient/whole-range: {complex128: 1.8 1 scaled @8c05, complex64: 1.4 1 scaled @7034, float32: 0 0 scaled @567f, float64: 0 0 scaled @e4d8}
            special-values/special: {float32: 0 0 @7913, float64: 0 0 @7ab6}
            values/landmarks: {complex128: 0.5 0.33 @d579, complex64: 0.5 0.13 @9e6b, float32: 0 0 @26fa, float64: 0 0 @0fd0}
            values/moderate: {complex128: 0.49 0.44 @e2d0, complex64: 0.49 0.44 @d4db, float32: 0 0 @c3d0, float64: 0 0 @f742}
            values/subnormal: {complex128: 0.5 0.41 @7f1a, complex64: 0.5 0.44 @5dfb, float32: 0 0 @e6b6, float64: 0 0 @ead2}
            values/typical: {complex128: 0.49 0.46 @ea8a, complex64: 0.49 0.47 @d076, float32: 0 0 @3d92, float64: 0 0 @5c97}
            values/whole-range: {complex128: 0.49 0 @b406, complex64: 0.49 0.089 @a286, float32: 0 0 @d23a, float64: 0 0 @3a4d}
        cases:
          dynamic:
            complex128: 0d294 1e927 2750e 29bef 2b9b7 2ee79 385db 388fd 3c5a1 481d6 5b520 5ce36 6827b 7025f 73a34 74253 7e1cf 9db26 9e9a3 b1525 b1cfa b6db6 baca7 bea7e c166f ca884 db29a eab71 ef10c
            complex64: 0931e 09b1f 0a3c8 10d12 1635b 26c7e 2b32a 32b6a 3b1cd 40f5a 46587 49f59 4cb38 52b54 84e03 9c35e ac9f1 ad737 cb49e cf6e9 d6255 d8a02 d93f7 e166f e1a9e e4ca6 ecec3 f00f7 f4c9e
            float32: 02260 0ad28 0eadd 12c07 1a960 22847 237a7 2a64a 31038 43776 49505 49980 4a195 4c180 50c60 59451 5c823 6684c 6a227 7e57d 850f5 9064f 9238f 9945a 9b05c 9ec16 baa6a d9fa0 dbe93 dc030 dd10d dff92 e11b5 ff099
            float64: 08817 2157e 25669 2c9c1 472e3 50bc8 66791 6796c 687ec 6cebe 6f004 74d6e 88832 8d8d8 9522c 9a05e 9c3d1 b56aa b5b08 b823f b83e5 b90c5 c2871 c3811 d26ac d29d8 d6001 d8e55 e05c6 e2f64 e8f3c f81aa
            int32: 0e525 2e1bc 44033 4a376 4cdfe 6c4e7 6e672 85bef 891ae 8f9de 9c229 af600 d1151 d5f0c e772a eeb5a f7039
            int64: 0169b 04622 1092b 31691 36993 496c9 4bf70 528ee 59829 59b9c 7b3df 82fba ae973 cd05f e6e5e e82cc ea03d
          static to_static:
            complex128: 02225 0d294 30682 3c5a1 468cb 481d6 51bbd 7025f 73a34 8212d 9e15b 9e9a3 b1cfa bea7e c166f db29a eab71 ef10c
            complex64: 0931e 09b1f 0a3c8 0bd95 10d12 2c935 32b6a 40f5a 49f59 52b54 850ca c49fa c4e06 df81e e1a9e e4ca6 ecec3 f00f7
            float32: 0eadd 12c07 1a960 22847 2a64a 381c0 3ae48 3daf9 43776 49505 49980 4a195 6a227 9ec16 b632b c556a d9fa0 dd10d dff92
            float64: 03003 2c9c1 39fce 50bc8 5e146 66791 8846f 8d8d8 9c3d1 b56aa b823f c3811 d26ac d6001 d8e55 e05c6 e2f64 f81aa f8949
            int32: 44033 4cdfe 6c4e7 85bef 9c229 b7bc6 d5f0c e25a5 e772a ea537 f7039
            int64: 0169b 04622 31691 496c9 59829 59b9c 82fba 894b3 96e46 a9f08 ae973
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 201908069a22, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.44 0.44 @b3fd, complex64: 0.2 0.2 @b5d8}
            scalar-path/moderate: {complex128: 1.2 0.86 @82df, complex64: 1.2 0.83 @db0a, float16: 0 0 @db93, float32: 0 0 @a0be, float64: 0 0 @9637}
            scalar-path/special: {float16: 0 0 @c079, float32: 0 0 @114c, float64: 0 0 @4153}
            scalar-path/whole-range: {complex128: 0.00023 7.9e-23 @b1af, complex64: 0.55 0.17 @21f0, float16: 0 0 @ff17, float32: 0 0 @1b84, float64: 0 0 @645e}
            special-values/special: {float16: 0 0 @8aa6, float32: 0 0 @7913, float64: 0 0 @7ab6}
            values/landmarks: {complex128: 1.3 0.5 @d579, complex64: 1.1 0.16 @9e6b, float16: 0 0 @ea2e, float32: 0 0 @26fa, float64: 0 0 @0fd0}
            values/moderate: {complex128: 1.6 0.94 @e2d0, complex64: 1.3 0.9 @d4db, float16: 0 0 @01f4, float32: 0 0 @c3d0, float64: 0 0 @f742}
            values/subnormal: {complex128: 0.5 0.41 @7f1a, complex64: 0.54 0.44 @5dfb, float16: 0 0 @9d4e, float32: 0 0 @e6b6, float64: 0 0 @ead2}
            values/typical: {complex128: 0.92 0.66 @ea8a, complex64: 1.1 0.81 @d076, float16: 0 0 @5298, float32: 0 0 @3d92, float64: 0 0 @5c97}
            values/whole-range: {complex128: 1.4 0 @b406, complex64: 1.2 0.089 @a286, float16: 0 0 @1795, float32: 0 0 @d23a, float64: 0 0 @3a4d}
        cases:
          eager:
            complex128: 0d294 1e927 2750e 29bef 2b9b7 2ee79 385db 388fd 3c5a1 481d6 5b520 5ce36 6827b 7025f 73a34 74253 7e1cf 9db26 9e9a3 b1525 b1cfa b6db6 baca7 bea7e ca884 db29a eab71 ef10c
            complex64: 09b1f 0a3c8 10d12 1635b 26c7e 2b32a 32b6a 3b1cd 40f5a 46587 49f59 4cb38 52b54 84e03 9c35e ac9f1 ad737 cb49e cf6e9 d6255 d8a02 d93f7 e166f e1a9e e4ca6 ecec3 f00f7 f4c9e
            float16: 00932 08298 0899f 0d393 2b71a 3700e 3e993 41f87 55b71 70842 70f12 738e8 740a8 848f2 910f5 9800e aa90a c2810 c4e1b cd36f ea399 eca4e efef7 f7eda
            float32: 02260 0ad28 0eadd 12c07 1a960 22847 237a7 2a64a 31038 43776 49505 49980 4a195 4c180 50c60 59451 5c823 6684c 6a227 7e57d 850f5 9064f 9238f 9945a 9b05c 9ec16 baa6a d9fa0 dbe93 dc030 dd10d dff92 e11b5 ff099
            float64: 08817 2157e 25669 2c9c1 472e3 50bc8 66791 6796c 687ec 6cebe 6f004 74d6e 88832 9522c 9a05e 9c3d1 b56aa b5b08 b823f b83e5 b90c5 c2871 c3811 d26ac d29d8 d6001 d8e55 e05c6 e2f64 e8f3c f81aa
            int16: 171bd 41c15 4566b 566ee 585e7 5ab98 691d8 7846f 81eb8 8dc09 907e7 95eb2 9e88c cfaad e0977 e868b
            int32: 0e525 2e1bc 4a376 4cdfe 6c4e7 6e672 85bef 891ae 8f9de 9c229 af600 d1151 d5f0c e772a eeb5a f7039
            int64: 0169b 04622 1092b 31691 36993 4bf70 528ee 59829 59b9c 7b3df 82fba ae973 cd05f e6e5e e82cc ea03d
            int8: 05a0d 1ce3a 2a056 2f70d 39c32 4e479 69d79 7b502 82eb6 97d03 a4cd5 b741a b7e0d df76f ed339 fb5a7
            uint8: 315cc 3d3e2 3f96d 5a884 612e8 6cad8 84de4 8f8f5 920b9 a07e2 b50f5 c7119 d6df3 e5a42 fab6e fe458
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 201908069a22, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8: scalar-path special-values structure values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8: special-values structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.44 0.44 @b3fd, complex64: 0.2 0.2 @b5d8}
            forward-mode/typical: {complex128: 2.2 1.7 scaled @8e29, complex64: 1.5 1.2 scaled @dc4e, float32: 0 0 scaled @6aac, float64: 0 0 scaled @38e2}
            forward-twice/typical: {complex128: 66 6.4 scaled @3ca5, complex64: 34 5.5 scaled @4135, float32: 0 0 scaled @4dde, float64: 0 0 scaled @941c}
            gradient/landmarks: {complex128: 2.2 0.75 scaled @8233, complex64: 0.92 0.29 scaled @75d5, float32: 0 0 scaled @576d, float64: 0 0 scaled @fd36}
            gradient/moderate: {complex128: 1.9 1.5 scaled @fb82, complex64: 1.1 0.79 scaled @86f3, float32: 0 0 scaled @cb03, float64: 0 0 scaled @4107}
            gradient/typical: {complex128: 1.9 1.6 scaled @753b, complex64: 1.1 0.97 scaled @d26f, float32: 0 0 scaled @8fc3, float64: 0 0 scaled @d209}
            gradient/whole-range: {complex128: 9e+15 0.34 scaled @8c05, complex64: 1.7e+07 0.25 scaled @7034, float32: 0 0 scaled @567f, float64: 0 0 scaled @e4d8}
            half-gradient/landmarks: {bfloat16: 0 0 @9120, float16: 0 0 @f00f}
            half-gradient/moderate: {bfloat16: 0 0 @64ed, float16: 0 0 @e20f}
            half-gradient/typical: {bfloat16: 0 0 @d047, float16: 0 0 @159a}
            half-gradient/whole-range: {bfloat16: 0 0 @e472, float16: 0 0 @c99b}
            scalar-path/moderate: {bfloat16: 0 0 @2e7d, complex128: 0.49 0.47 @82df, complex64: 0.48 0.42 @db0a, float16: 0 0 @db93, float32: 0 0 @a0be, float64: 0 0 @9637}
            scalar-path/special: {bfloat16: 0 0 @bf28, float16: 0 0 @c079, float32: 0 0 @114c, float64: 0 0 @4153}
            scalar-path/whole-range: {bfloat16: 0 0 @dd77, complex128: 0.00023 7.9e-23 @b1af, complex64: 0.45 0.17 @21f0, float16: 0 0 @ff17, float32: 0 0 @1b84, float64: 0 0 @645e}
            second-derivative/typical: {complex128: 8.6 4.7 scaled @1347, complex64: 6.8 4.1 scaled @7abd, float32: 0 0 scaled @85c9, float64: 0 0 scaled @46cc}
            special-values/special: {bfloat16: 0 0 @cf17, float16: 0 0 @8aa6, float32: 0 0 @7913, float64: 0 0 @7ab6}
            values/landmarks: {bfloat16: 0 0 @2f32, complex128: 0.5 0.33 @d579, complex64: 0.5 0.13 @9e6b, float16: 0 0 @ea2e, float32: 0 0 @26fa, float64: 0 0 @0fd0}
            values/moderate: {bfloat16: 0 0 @f910, complex128: 0.49 0.44 @e2d0, complex64: 0.49 0.44 @d4db, float16: 0 0 @01f4, float32: 0 0 @c3d0, float64: 0 0 @f742}
            values/subnormal: {float16: 0 0 @9d4e}
            values/typical: {bfloat16: 0 0 @442f, complex128: 0.49 0.46 @ea8a, complex64: 0.49 0.47 @d076, float16: 0 0 @5298, float32: 0 0 @3d92, float64: 0 0 @5c97}
            values/whole-range: {bfloat16: 0 0 @aaa7, complex128: 0.49 0 @b406, complex64: 0.49 0.089 @a286, float16: 0 0 @1795, float32: 0 0 @d23a, float64: 0 0 @3a4d}
          tf.function:
            gradient/landmarks: {complex128: 2.2 0.75 scaled @8233, complex64: 0.92 0.29 scaled @75d5, float32: 0 0 scaled @576d, float64: 0 0 scaled @fd36}
            gradient/moderate: {complex128: 1.9 1.5 scaled @fb82, complex64: 1.1 0.79 scaled @86f3, float32: 0 0 scaled @cb03, float64: 0 0 scaled @4107}
            gradient/typical: {complex128: 1.9 1.6 scaled @753b, complex64: 1.1 0.97 scaled @d26f, float32: 0 0 scaled @8fc3, float64: 0 0 scaled @d209}
            gradient/whole-range: {complex128: 9e+15 0.34 scaled @8c05, complex64: 1.7e+07 0.25 scaled @7034, float32: 0 0 scaled @567f, float64: 0 0 scaled @e4d8}
            special-values/special: {bfloat16: 0 0 @cf17, float16: 0 0 @8aa6, float32: 0 0 @7913, float64: 0 0 @7ab6}
            values/landmarks: {bfloat16: 0 0 @2f32, complex128: 0.5 0.33 @d579, complex64: 0.5 0.13 @9e6b, float16: 0 0 @ea2e, float32: 0 0 @26fa, float64: 0 0 @0fd0}
            values/moderate: {bfloat16: 0 0 @f910, complex128: 0.49 0.44 @e2d0, complex64: 0.49 0.44 @d4db, float16: 0 0 @01f4, float32: 0 0 @c3d0, float64: 0 0 @f742}
            values/subnormal: {float16: 0 0 @9d4e}
            values/typical: {bfloat16: 0 0 @442f, complex128: 0.49 0.46 @ea8a, complex64: 0.49 0.47 @d076, float16: 0 0 @5298, float32: 0 0 @3d92, float64: 0 0 @5c97}
            values/whole-range: {bfloat16: 0 0 @aaa7, complex128: 0.49 0 @b406, complex64: 0.49 0.089 @a286, float16: 0 0 @1795, float32: 0 0 @d23a, float64: 0 0 @3a4d}
        cases:
          eager:
            bfloat16: 26d35 31252 3396a 41a41 4e845 52664 556a4 5d0f6 66269 8d6f5 99e34 a3326 ab20c b54f5 beac4 c9f92 cd081 cf321 d17cc e00c8 e8a2d ef755 f14fd ff4ab
            complex128: 0d294 1e927 2750e 29bef 2b9b7 2ee79 385db 388fd 3c5a1 481d6 5b520 5ce36 6827b 7025f 73a34 74253 7e1cf 9db26 9e9a3 b1525 b1cfa b6db6 baca7 bea7e ca884 db29a eab71 ef10c
            complex64: 09b1f 0a3c8 10d12 1635b 26c7e 2b32a 32b6a 3b1cd 40f5a 46587 49f59 4cb38 52b54 84e03 9c35e ac9f1 ad737 cb49e cf6e9 d6255 d8a02 d93f7 e166f e1a9e e4ca6 ecec3 f00f7 f4c9e
            float16: 00932 08298 0899f 0d393 2b71a 3700e 3e993 41f87 55b71 70842 70f12 738e8 740a8 848f2 910f5 9800e aa90a c2810 c4e1b cd36f ea399 eca4e efef7 f7eda
            float32: 02260 0ad28 0eadd 12c07 1a960 22847 237a7 2a64a 31038 43776 49505 49980 4a195 4c180 50c60 59451 5c823 6684c 6a227 7e57d 850f5 9064f 9238f 9945a 9b05c 9ec16 baa6a d9fa0 dbe93 dc030 dd10d dff92 e11b5 ff099
            float64: 08817 2157e 25669 2c9c1 472e3 50bc8 66791 6796c 687ec 6cebe 6f004 74d6e 88832 9522c 9a05e 9c3d1 b56aa b5b08 b823f b83e5 b90c5 c2871 c3811 d26ac d29d8 d6001 d8e55 e05c6 e2f64 e8f3c f81aa
            int16: 171bd 41c15 4566b 566ee 585e7 5ab98 691d8 7846f 81eb8 8dc09 907e7 95eb2 9e88c cfaad e0977 e868b
            int32: 0e525 2e1bc 4a376 4cdfe 6c4e7 6e672 85bef 891ae 8f9de 9c229 af600 d1151 d5f0c e772a eeb5a f7039
            int64: 0169b 04622 1092b 31691 36993 4bf70 528ee 59829 59b9c 7b3df 82fba ae973 cd05f e6e5e e82cc ea03d
            int8: 05a0d 1ce3a 2a056 2f70d 39c32 4e479 69d79 7b502 82eb6 97d03 a4cd5 b741a b7e0d df76f ed339 fb5a7
          tf.function:
            bfloat16: 3396a 5d0f6 8a600 8b200 99e34 ab20c beac4 cf321 d17cc d5aa2 e8a2d f14fd
            complex128: 02225 0d294 30682 3c5a1 468cb 481d6 51bbd 7025f 73a34 8212d 9e15b 9e9a3 b1cfa bea7e db29a eab71 ef10c
            complex64: 09b1f 0a3c8 0bd95 10d12 2c935 32b6a 40f5a 49f59 52b54 850ca c49fa c4e06 df81e e1a9e e4ca6 ecec3 f00f7
            float16: 0899f 28815 3700e 3e993 41f87 55b71 848f2 8fbfd aa90a ea399 efef7
            float32: 0eadd 12c07 1a960 22847 2a64a 381c0 3ae48 3daf9 43776 49505 49980 4a195 6a227 9ec16 b632b c556a d9fa0 dff92
            float64: 03003 2c9c1 39fce 50bc8 5e146 66791 8846f 9c3d1 b56aa b823f c3811 d26ac d6001 d8e55 e05c6 e2f64 f81aa f8949
            int16: 171bd 41c15 53cf0 7846f 81eb8 95eb2 c69ee cfaad e0977
            int32: 4cdfe 6c4e7 85bef 9c229 b7bc6 d5f0c e25a5 e772a ea537 f7039
            int64: 0169b 04622 31691 59829 59b9c 82fba 894b3 96e46 a9f08 ae973
            int8: 05a0d 69d79 7b502 82eb6 924df 9540b b7e0d df76f ec8ca ed339
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 201908069a22, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: complex-special-values equal-elements forward-mode forward-twice gradient scalar-path second-derivative strided structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.44 0.44 @b3fd, complex64: 0.2 0.2 @b5d8}
            forward-mode/typical: {complex128: 2 1.5 scaled @8e29, complex64: 1.3 1.1 scaled @dc4e, float32: 0 0 scaled @6aac, float64: 0 0 scaled @38e2}
            forward-twice/typical: {complex128: 24 8.5 scaled @3ca5, complex64: 12 2.7 scaled @4135, float32: 0 0 scaled @4dde, float64: 0 0 scaled @941c}
            gradient/landmarks: {complex128: 2.2 0.75 scaled @8233, complex64: 1 0.31 scaled @75d5, float32: 0 0 scaled @576d, float64: 0 0 scaled @fd36}
            gradient/moderate: {complex128: 2.2 1.5 scaled @fb82, complex64: 1.5 0.8 scaled @86f3, float32: 0 0 scaled @cb03, float64: 0 0 scaled @4107}
            gradient/typical: {complex128: 1.9 1.6 scaled @753b, complex64: 1 0.91 scaled @d26f, float32: 0 0 scaled @8fc3, float64: 0 0 scaled @d209}
            gradient/whole-range: {complex128: 1.8 4.5e-15 scaled @8c05, complex64: 1.2 0.16 scaled @7034, float32: 0 0 scaled @567f, float64: 0 0 scaled @e4d8}
            half-gradient/landmarks: {bfloat16: 0 0 @9120, float16: 0 0 @f00f}
            half-gradient/moderate: {bfloat16: 0 0 @64ed, float16: 0 0 @e20f}
            half-gradient/typical: {bfloat16: 0 0 @d047, float16: 0 0 @159a}
            half-gradient/whole-range: {bfloat16: 0 0 @e472, float16: 0 0 @c99b}
            scalar-path/moderate: {bfloat16: 0 0 @2e7d, complex128: 0.49 0.47 @82df, complex64: 0.48 0.42 @db0a, float16: 0 0 @db93, float32: 0 0 @a0be, float64: 0 0 @9637}
            scalar-path/special: {bfloat16: 0 0 @bf28, float16: 0 0 @c079, float32: 0 0 @114c, float64: 0 0 @4153}
            scalar-path/whole-range: {bfloat16: 0 0 @dd77, complex128: 0.00023 7.9e-23 @b1af, complex64: 0.45 0.17 @21f0, float16: 0 0 @ff17, float32: 0 0 @1b84, float64: 0 0 @645e}
            second-derivative/typical: {complex128: 5 3.4 scaled @1347, complex64: 3.2 2.6 scaled @7abd, float32: 0 0 scaled @85c9, float64: 0 0 scaled @46cc}
            special-values/special: {bfloat16: 0 0 @cf17, float16: 0 0 @8aa6, float32: 0 0 @7913, float64: 0 0 @7ab6}
            values/landmarks: {bfloat16: 0 0 @2f32, complex128: 0.5 0.33 @d579, complex64: 0.5 0.13 @9e6b, float16: 0 0 @ea2e, float32: 0 0 @26fa, float64: 0 0 @0fd0}
            values/moderate: {bfloat16: 0 0 @f910, complex128: 0.49 0.44 @e2d0, complex64: 0.49 0.44 @d4db, float16: 0 0 @01f4, float32: 0 0 @c3d0, float64: 0 0 @f742}
            values/subnormal: {bfloat16: 0 0 @0bfa, complex128: 0.5 0.41 @7f1a, complex64: 0.75 0.45 @5dfb, float16: 0 0 @9d4e, float32: 0 0 @e6b6, float64: 0 0 @ead2}
            values/typical: {bfloat16: 0 0 @442f, complex128: 0.49 0.46 @ea8a, complex64: 0.49 0.47 @d076, float16: 0 0 @5298, float32: 0 0 @3d92, float64: 0 0 @5c97}
            values/whole-range: {bfloat16: 0 0 @aaa7, complex128: 0.49 0 @b406, complex64: 0.49 0.089 @a286, float16: 0 0 @1795, float32: 0 0 @d23a, float64: 0 0 @3a4d}
        cases:
          eager:
            bfloat16: 26d35 31252 3396a 41a41 4e845 52664 556a4 5d0f6 66269 8d6f5 99e34 a3326 ab20c b54f5 beac4 c9f92 cd081 cf321 d17cc e00c8 e8a2d ef755 f14fd ff4ab
            complex128: 0d294 1e927 2750e 29bef 2b9b7 2ee79 385db 388fd 3c5a1 481d6 5b520 5ce36 6827b 7025f 73a34 74253 7e1cf 9db26 9e9a3 b1525 b1cfa b6db6 baca7 bea7e ca884 db29a eab71 ef10c
            complex64: 09b1f 0a3c8 10d12 1635b 26c7e 2b32a 32b6a 3b1cd 40f5a 46587 49f59 4cb38 52b54 84e03 9c35e ac9f1 ad737 cb49e cf6e9 d6255 d8a02 d93f7 e166f e1a9e e4ca6 ecec3 f00f7 f4c9e
            float16: 00932 08298 0899f 0d393 2b71a 3700e 3e993 41f87 55b71 70842 70f12 738e8 740a8 848f2 910f5 9800e aa90a c2810 c4e1b cd36f ea399 eca4e efef7 f7eda
            float32: 02260 0ad28 0eadd 12c07 1a960 22847 237a7 2a64a 31038 43776 49505 49980 4a195 4c180 50c60 59451 5c823 6684c 6a227 7e57d 850f5 9064f 9238f 9945a 9b05c 9ec16 baa6a d9fa0 dbe93 dc030 dd10d dff92 e11b5 ff099
            float64: 08817 2157e 25669 2c9c1 472e3 50bc8 66791 6796c 687ec 6cebe 6f004 74d6e 88832 9522c 9a05e 9c3d1 b56aa b5b08 b823f b83e5 b90c5 c2871 c3811 d26ac d29d8 d6001 d8e55 e05c6 e2f64 e8f3c f81aa
            int16: 171bd 41c15 4566b 566ee 585e7 5ab98 691d8 7846f 81eb8 8dc09 907e7 95eb2 9e88c cfaad e0977 e868b
            int32: 0e525 2e1bc 4a376 4cdfe 6c4e7 6e672 85bef 891ae 8f9de 9c229 af600 d1151 d5f0c e772a eeb5a f7039
            int64: 0169b 04622 1092b 31691 36993 4bf70 528ee 59829 59b9c 7b3df 82fba ae973 cd05f e6e5e e82cc ea03d
            int8: 05a0d 1ce3a 2a056 2f70d 39c32 4e479 69d79 7b502 82eb6 97d03 a4cd5 b741a b7e0d df76f ed339 fb5a7
            uint8: 315cc 3d3e2 3f96d 5a884 612e8 6cad8 84de4 8f8f5 920b9 a07e2 b50f5 c7119 d6df3 e5a42 fab6e fe458
