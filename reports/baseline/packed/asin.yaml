# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  asin:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 2b359887e0fb, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 1.8e+16 6.9e+15 @9153, complex64: 3.3e+07 1.2 @f012}
            complex-special-values/complex-special: {complex128: 1.2e+16 0.8 @fac2, complex64: 2.3e+07 0.53 @3421}
            every-gradient/typical: {complex128: 2 1.6 scaled @20f0, complex64: 1.8 1.2 scaled @dd97}
            forward-mode/moderate: {complex128: 2.3 1.8 scaled @375a, complex64: 2.4 1.6 scaled @a1b5, float32: 1.1 0.76 scaled @ee5a, float64: 1.3 1.1 scaled @e5a0}
            forward-mode/small: {complex128: 2.8 1 scaled @4275, complex64: 3 1.1 scaled @9ec5, float32: 1.2 0.91 scaled @82d2, float64: 1.2 0.82 scaled @bcbd}
            forward-mode/tails: {complex128: 2.6 1.9 scaled @777c, complex64: 3.2 1.8 scaled @09e5}
            forward-mode/typical: {complex128: 2 1.6 scaled @8cdf, complex64: 1.8 1.2 scaled @2df4, float32: 1.8 1.3 scaled @40fb, float64: 1.4 0.76 scaled @b2de}
            forward-mode/whole-range: {complex128: 9e+15 9e+15 scaled @19f6, complex64: 1.7e+07 1.7e+07 scaled @8cb9, float32: 1.1 0.16 scaled @8f1b, float64: 0.48 0 scaled @5112}
            forward-twice/moderate: {complex128: 3.7 2.3 scaled @7d37, complex64: 3.9 2.5 scaled @5688, float32: 1.8 1.4 scaled @74cd, float64: 1.6 1.6 scaled @1818}
            forward-twice/small: {complex128: 4.2 2.3 scaled @5a98, complex64: 3.5 1.7 scaled @14e9, float32: 2.7 1.5 scaled @5cbc, float64: 3.4 1.8 scaled @ccd3}
            forward-twice/tails: {complex128: 4.4 2.5 scaled @f522, complex64: 5.1 2.3 scaled @5a6a}
            forward-twice/typical: {complex128: 3 2 scaled @eba9, complex64: 2.2 1.9 scaled @3d0b, float32: 2.9 1.8 scaled @81e6, float64: 2.4 1.7 scaled @0781}
            gradient/landmarks: {complex128: 3 1.4 scaled @1449, complex64: 2 1.1 scaled @790a, float32: 0.97 0.084 scaled @5864, float64: 0.96 0.75 scaled @2499}
            gradient/moderate: {complex128: 2.3 1.8 scaled @b0c9, complex64: 2.4 1.6 scaled @78ba, float32: 1.1 0.76 scaled @2b5c, float64: 1.3 1.1 scaled @14c1}
            gradient/near-one: {complex128: 1.7 0.89 scaled @c7e5, complex64: 1.1 0.97 scaled @acf4, float32: 1.9 0.98 scaled @bb5d, float64: 1.6 0.71 scaled @e606}
            gradient/small: {complex128: 2.8 1 scaled @15e1, complex64: 3 1.1 scaled @8279, float32: 1.2 0.91 scaled @64f7, float64: 1.2 0.82 scaled @4c44}
            gradient/tails: {complex128: 2.6 1.9 scaled @6747, complex64: 3.2 1.8 scaled @0194}
            gradient/typical: {complex128: 2 1.6 scaled @2fe7, complex64: 1.8 1.2 scaled @cff8, float32: 1.8 1.3 scaled @390b, float64: 1.4 0.76 scaled @8912}
            gradient/unit: {complex128: 2.6 1.9 scaled @5f04, complex64: 2.6 1.7 scaled @b4f5, float32: 1.6 1 scaled @1f4d, float64: 1.9 1.1 scaled @d5c9}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @841d, complex64: 1.7e+07 1.7e+07 scaled @53c3, float32: 1.1 0.16 scaled @c98a, float64: 0.48 0 scaled @0321}
            half-gradient/landmarks: {bfloat16: 0.25 0.012 @0aec, float16: 0.41 0.031 @6fb3}
            half-gradient/moderate: {bfloat16: 0.65 0.57 @062d, float16: 0.94 0.57 @91d4}
            half-gradient/near-one: {bfloat16: 2.7 1 @4aac, float16: 5.5 4.1 @1d68}
            half-gradient/small: {bfloat16: 0.6 0.35 @177c, float16: 0.6 0.34 @8426}
            half-gradient/typical: {bfloat16: 0.76 0.44 @f651, float16: 0.95 0.64 @d5b2}
            half-gradient/unit: {bfloat16: 2.5 0.6 @c355, float16: 5.5 0.59 @a3dd}
            half-gradient/whole-range: {bfloat16: 0.17 2.4e-06 @3d2a, float16: 0.61 0.44 @991d}
            scalar-path/moderate: {bfloat16: 0.73 0.73 @9636, complex128: 0.87 0.48 @3960, complex64: 0.76 0.54 @4a00, float16: 0.39 0.39 @8f31, float32: 0.81 0.81 @33b4, float64: 0.49 0.49 @f360}
            scalar-path/special: {bfloat16: 0.062 0.062 @4244, float16: 0.5 0.5 @eac7, float32: 0.37 0.37 @e243, float64: 0.28 0.28 @6267}
            scalar-path/tails: {complex128: 0.63 0.45 @00d4, complex64: 0.74 0.51 @4a69}
            scalar-path/whole-range: {bfloat16: 0.0016 0.00013 @e62d, complex128: 0.96 0.81 @f808, complex64: 0.64 0.34 @8361, float16: 0.77 0.31 @2aa7, float32: 0.41 0.042 @15fa, float64: 0.51 0 @535d}
            second-derivative/moderate: {complex128: 3.5 2.4 scaled @95c0, complex64: 3.4 2.3 scaled @4171, float32: 1.8 1.4 scaled @9711, float64: 1.6 1.6 scaled @9883}
            second-derivative/small: {complex128: 4.2 2.4 scaled @1e9b, complex64: 3.5 1.7 scaled @ffd8, float32: 2.7 1.5 scaled @a7ec, float64: 3.4 1.8 scaled @f123}
            second-derivative/tails: {complex128: 4.4 2.5 scaled @4482, complex64: 5.1 2.3 scaled @d38f}
            second-derivative/typical: {complex128: 3 2.3 scaled @a97f, complex64: 2.2 1.8 scaled @4b54, float32: 2.9 1.8 scaled @ac40, float64: 2.4 1.7 scaled @6a66}
            special-values/special: {bfloat16: 0.062 0.062 @8e04, float16: 0.5 0.5 @9f55, float32: 0.37 0.37 @2a28, float64: 0.28 0.28 @c884}
            values/landmarks: {bfloat16: 0.65 0.01 @5e2b, complex128: 1.6 0.43 @bff6, complex64: 1 0.42 @996f, float16: 1 1 @6544, float32: 0.67 0.33 @754e, float64: 0.65 0.42 @d312}
            values/moderate: {bfloat16: 0.73 0.72 @73ec, complex128: 1.2 0.46 @9caf, complex64: 0.81 0.48 @9683, float16: 0.79 0.66 @8e53, float32: 0.87 0.81 @a0c8, float64: 0.66 0.53 @913e}
            values/near-one: {bfloat16: 1.1 0.6 @2888, complex128: 0.54 0.36 @2a5f, complex64: 0.8 0.43 @1c7d, float16: 0.93 0.67 @857b, float32: 1.2 0.75 @4a1f, float64: 0.89 0.63 @29bd}
            values/overflow-edge: {complex128: 0.96 0.57 @71ec, complex64: 0.69 0.46 @0ada}
            values/small: {bfloat16: 1.3 0.43 @0230, complex128: 1.8 0.78 @daa8, complex64: 1.4 0.83 @e33a, float16: 0.78 0.36 @336d, float32: 1.4 0.51 @7d0a, float64: 0.94 0.46 @bbe0}
            values/subnormal: {float16: 1 1 @7f13}
            values/tails: {complex128: 0.72 0.39 @e9a8, complex64: 0.81 0.47 @6220}
            values/typical: {bfloat16: 1.1 0.65 @dc34, complex128: 1.5 1 @3602, complex64: 1.5 1.1 @14db, float16: 0.99 0.74 @56f2, float32: 0.98 0.88 @d5e2, float64: 0.98 0.8 @1fe4}
            values/unit: {bfloat16: 1.3 0.66 @b4de, complex128: 2.1 0.96 @67db, complex64: 1.9 0.94 @023e, float16: 0.93 0.6 @5f46, float32: 1.1 0.74 @b9d1, float64: 1.1 0.67 @5a37}
            values/whole-range: {bfloat16: 0.38 1.2e-06 @48e7, complex128: 1.3 0.46 @b651, complex64: 1.3 0.49 @52c3, float16: 1 0.5 @609a, float32: 1.2 0.054 @5b8f, float64: 0.51 0 @0ee3}
          jit:
            branch-cuts/cuts: {complex128: 1.8e+16 6.9e+15 @9153, complex64: 3.3e+07 1.2 @f012}
            gradient/landmarks: {complex128: 3 1.4 scaled @1449, complex64: 2 1.1 scaled @790a, float32: 0.97 0.084 scaled @5864, float64: 0.96 0.75 scaled @2499}
            gradient/moderate: {complex128: 2.3 1.8 scaled @b0c9, complex64: 2.4 1.6 scaled @78ba, float32: 1.1 0.76 scaled @2b5c, float64: 1.3 1.1 scaled @14c1}
            gradient/near-one: {complex128: 1.7 0.89 scaled @c7e5, complex64: 1.1 0.97 scaled @acf4, float32: 1.9 0.98 scaled @bb5d, float64: 1.6 0.71 scaled @e606}
            gradient/small: {complex128: 2.8 1 scaled @15e1, complex64: 3 1.1 scaled @8279, float32: 1.2 0.91 scaled @64f7, float64: 1.2 0.82 scaled @4c44}
            gradient/tails: {complex128: 2.6 1.9 scaled @6747, complex64: 3.2 1.8 scaled @0194}
            gradient/typical: {complex128: 2 1.6 scaled @2fe7, complex64: 1.8 1.2 scaled @cff8, float32: 1.8 1.3 scaled @390b, float64: 1.4 0.76 scaled @8912}
            gradient/unit: {complex128: 2.6 1.9 scaled @5f04, complex64: 2.6 1.7 scaled @b4f5, float32: 1.6 1 scaled @1f4d, float64: 1.9 1.1 scaled @d5c9}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @841d, complex64: 1.7e+07 1.7e+07 scaled @53c3, float32: 1.1 0.16 scaled @c98a, float64: 0.48 0 scaled @0321}
            special-values/special: {bfloat16: 0.062 0.062 @8e04, float16: 0.5 0.5 @9f55, float32: 0.37 0.37 @2a28, float64: 0.28 0.28 @c884}
            values/landmarks: {bfloat16: 0.65 0.01 @5e2b, complex128: 1.6 0.43 @bff6, complex64: 1 0.42 @996f, float16: 1 1 @6544, float32: 0.67 0.33 @754e, float64: 0.65 0.42 @d312}
            values/moderate: {bfloat16: 0.73 0.72 @73ec, complex128: 1.2 0.46 @9caf, complex64: 0.81 0.48 @9683, float16: 0.79 0.66 @8e53, float32: 0.87 0.81 @a0c8, float64: 0.66 0.53 @913e}
            values/near-one: {bfloat16: 1.1 0.6 @2888, complex128: 0.54 0.36 @2a5f, complex64: 0.8 0.43 @1c7d, float16: 0.93 0.67 @857b, float32: 1.2 0.75 @4a1f, float64: 0.89 0.63 @29bd}
            values/overflow-edge: {complex128: 0.96 0.57 @71ec, complex64: 0.69 0.46 @0ada}
            values/small: {bfloat16: 1.3 0.43 @0230, complex128: 1.8 0.78 @daa8, complex64: 1.4 0.83 @e33a, float16: 0.78 0.36 @336d, float32: 1.4 0.51 @7d0a, float64: 0.94 0.46 @bbe0}
            values/subnormal: {float16: 1 1 @7f13}
            values/tails: {complex128: 0.72 0.39 @e9a8, complex64: 0.81 0.47 @6220}
            values/typical: {bfloat16: 1.1 0.65 @dc34, complex128: 1.5 1 @3602, complex64: 1.5 1.1 @14db, float16: 0.99 0.74 @56f2, float32: 0.98 0.88 @d5e2, float64: 0.98 0.8 @1fe4}
            values/unit: {bfloat16: 1.3 0.66 @b4de, complex128: 2.1 0.96 @67db, complex64: 1.9 0.94 @023e, float16: 0.93 0.6 @5f46, float32: 1.1 0.74 @b9d1, float64: 1.1 0.67 @5a37}
            values/whole-range: {bfloat16: 0.38 1.2e-06 @48e7, complex128: 1.3 0.46 @b651, complex64: 1.3 0.49 @52c3, float16: 1 0.5 @609a, float32: 1.2 0.054 @5b8f, float64: 0.51 0 @0ee3}
        cases:
          eager:
            bfloat16: 2147a 23108 2387c 25bba 26d35 2ba19 305d5 36344 3763b 6778d 6c2b2 8cabd 8e605 94e17 9845e 9917b a4586 a92f3 a9460 aebd1 b072c bd3d9 cf36a d1238 d1583 db92c df801 f8d94 f9b8c
            complex128: 07757 0c783 16f9c 18dbb 1e9e5 20d1f 278b4 2f58e 34bc3 368b5 376db 385db 40cc0 4392a 4b78b 4eb36 5c39e 5f189 634d9 686c0 7053d 7434a 784e6 874ce 88538 91fb1 93409 9512e 965d2 98fcd a69e7 ae42a af896 b3ff6 b7568 b95d5 baf76 bcc26 c6e36 c6f74 cb0f8 cdb1f d1aaa ec560 ef5ec fb0c9
            complex64: 07920 0c211 10d03 132ec 156ce 1635b 26db3 29c09 2dc55 30746 350ac 38551 4867f 4dbb9 59ffd 640a8 75e52 7cc80 8eb17 91204 92122 93436 956c9 98eed 9bca3 9e27e a0b98 a2177 a2656 b0dfd bffd0 c13a0 c320a cac47 cdb88 d5813 d7f26 da57a daaa1 daab5 e3801 e7020 e73ba f158a f2914 fe202
            float16: 001e5 036fe 085f9 2343a 2541f 35b5e 43b74 496ae 5c985 64a68 6bf55 825c3 838ec 91614 96da1 a7d1f a8df8 ac5ae aeb26 aef98 c02ff c3b28 c7022 cd36f d3f5f f6b95 f7d23 fb245 ff4ac
            float32: 01824 03ffc 0706e 183c8 1a960 24a5a 2ddc7 324d4 3cceb 3e86d 494be 5b3aa 71e83 72d16 7e57d 7e8fa 82f3d 87153 89a97 8df37 913e0 9acbf a18a5 a5785 aaf7e adea8 b1ca2 ba3b9 bddfa bed3f c078b ca915 ccd0c cd7ee cdea6 d88d2 e13df e48cc f58e5 f726c f920e fcb13 ffa21
            float64: 0cee1 15f4e 18777 19d28 1c20c 1df58 2155b 2258c 2df51 2e82c 43a4f 497ee 4a03e 4b5fe 5edc7 7005b 762a3 7a99e 8b738 9bcaa 9bf4f 9eae1 a5220 ac3e6 b5b08 b8e3e ba15e bf3a6 c15e0 c9835 d27df d4916 da051 dc9a3 e63fe ec558 f6540 f6571 f8c4d
          jit:
            bfloat16: 2147a 2387c 36344 3763b 5bfe3 6778d 6c2b2 8cabd 8e605 94e17 9917b a92f3 a9460 aebd1 bd3d9 cf36a
            complex128: 07757 0e071 18dbb 34bc3 40cc0 4392a 4b78b 4eb36 5f189 686c0 784e6 874ce 88538 91fb1 93409 9512e 965d2 a69e7 b7568 bcc26 c6f74 cb0f8 cdb1f e3c0d ec560 ef5ec
            complex64: 07920 0c211 10d03 132ec 156ce 1c4de 26db3 29c09 350ac 38551 640a8 8eb17 8f838 92122 93436 98eed a0b98 a2177 b0dfd c13a0 c320a cdb88 daaa1 daab5 e7020 fe202
            float16: 036fe 43b74 496ae 5c985 64a68 6bf55 825c3 838ec 91614 a8df8 aeb26 c02ff c7022 e0dcb f6b95 f7d23
            float32: 01824 0706e 1a960 24a5a 2ddc7 324d4 3cceb 494be 5b3aa 71e83 72d16 82f3d 87153 89a97 913e0 9f5c4 a5785 a87da aaf7e bddfa ca915 cdea6 e13df e48cc f58e5
            float64: 0cee1 18777 1c20c 1df58 2155b 2258c 2e82c 43a4f 4a03e 4b5fe 69902 7005b 7a99e 97548 9bf4f 9eae1 ba15e bf3a6 c9835 d27df e63fe f6540 f6571 f8c4d
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 2b359887e0fb, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex64: 1.4 0.57 @f012}
            complex-special-values/complex-special: {complex64: 0.95 0.53 @3421}
            every-gradient/typical: {complex64: 1.2 0.92 scaled @dd97}
            forward-mode/moderate: {complex64: 2 1.1 scaled @a1b5, float32: 4.4 1.8 scaled @ee5a, float64: 2.3 1.7 scaled @e5a0}
            forward-mode/small: {complex64: 1.7 1.4 scaled @9ec5, float32: 1.7 1.1 scaled @82d2, float64: 1.7 1 scaled @bcbd}
            forward-mode/tails: {complex64: 2 1.3 scaled @09e5}
            forward-mode/typical: {complex64: 1.2 0.92 scaled @2df4, float32: 0.97 0.8 scaled @40fb, float64: 2.1 1.5 scaled @b2de}
            forward-mode/whole-range: {complex64: 1.7e+07 1.7e+07 scaled @8cb9, float32: 0.89 0.16 scaled @8f1b, float64: 0.48 0 scaled @5112}
            forward-twice/moderate: {complex64: 3.8 1.9 scaled @5688, float32: 12 7.1 scaled @74cd, float64: 3.5 2.6 scaled @1818}
            forward-twice/small: {complex64: 2.9 1.8 scaled @14e9, float32: 3.4 1.9 scaled @5cbc, float64: 3.5 2 scaled @ccd3}
            forward-twice/tails: {complex64: 3.3 2.3 scaled @5a6a}
            forward-twice/typical: {complex64: 2.1 1.6 scaled @3d0b, float32: 1.7 1.2 scaled @81e6, float64: 2.5 2.3 scaled @0781}
            gradient/landmarks: {complex64: 1.4 0.79 scaled @790a, float32: 1.5 0.084 scaled @5864, float64: 1.6 0.96 scaled @2499}
            gradient/moderate: {complex64: 2 1.1 scaled @78ba, float32: 4.4 1.8 scaled @2b5c, float64: 2.3 1.7 scaled @14c1}
            gradient/near-one: {complex64: 1.6 0.56 scaled @acf4, float32: 0.84 0.49 scaled @bb5d, float64: 0.49 0.44 scaled @e606}
            gradient/small: {complex64: 1.7 1.4 scaled @8279, float32: 1.7 1.1 scaled @64f7, float64: 1.7 1 scaled @4c44}
            gradient/tails: {complex64: 2 1.3 scaled @0194}
            gradient/typical: {complex64: 1.2 0.92 scaled @cff8, float32: 0.97 0.8 scaled @390b, float64: 2.1 1.5 scaled @8912}
            gradient/unit: {complex64: 2.2 1.2 scaled @b4f5, float32: 14 1.3 scaled @1f4d, float64: 22 1.7 scaled @d5c9}
            gradient/whole-range: {complex64: 1.7e+07 1.7e+07 scaled @53c3, float32: 0.89 0.16 scaled @c98a, float64: 0.48 0 scaled @0321}
            half-gradient/landmarks: {bfloat16: 0.75 0.012 @0aec, float16: 0.41 0.031 @6fb3}
            half-gradient/moderate: {bfloat16: 0.7 0.65 @062d, float16: 0.94 0.78 @91d4}
            half-gradient/near-one: {bfloat16: 2.7 1.4 @4aac, float16: 5.5 4.1 @1d68}
            half-gradient/small: {bfloat16: 0.87 0.73 @177c, float16: 0.87 0.69 @8426}
            half-gradient/typical: {bfloat16: 1.1 0.69 @f651, float16: 0.77 0.54 @d5b2}
            half-gradient/unit: {bfloat16: 2.5 0.81 @c355, float16: 5.5 0.8 @a3dd}
            half-gradient/whole-range: {bfloat16: 0.17 2.4e-06 @3d2a, float16: 0.86 0.53 @991d}
            scalar-path/moderate: {bfloat16: 0.48 0.48 @9636, complex64: 0.85 0.46 @4a00, float16: 0.39 0.39 @8f31, float32: 0.53 0.53 @33b4, float64: 0.49 0.49 @f360}
            scalar-path/special: {bfloat16: 0.062 0.062 @4244, float16: 0.5 0.5 @eac7, float32: 0.37 0.37 @e243, float64: 0.28 0.28 @6267}
            scalar-path/tails: {complex64: 0.7 0.44 @4a69}
            scalar-path/whole-range: {bfloat16: 0.0016 0.00013 @e62d, complex64: 0.64 0.34 @8361, float16: 0.31 0.23 @2aa7, float32: 0.41 0.042 @15fa, float64: 0.49 0 @535d}
            second-derivative/moderate: {complex64: 3.8 1.9 scaled @4171, float32: 12 7.1 scaled @9711, float64: 3.5 2.6 scaled @9883}
            second-derivative/small: {complex64: 2.9 1.8 scaled @ffd8, float32: 3.4 1.9 scaled @a7ec, float64: 3.5 2 scaled @f123}
            second-derivative/tails: {complex64: 3.3 2.3 scaled @d38f}
            second-derivative/typical: {complex64: 2.1 1.6 scaled @4b54, float32: 1.7 1.2 scaled @ac40, float64: 2.5 2.3 scaled @6a66}
            special-values/special: {bfloat16: 0.062 0.062 @8e04, float16: 0.5 0.5 @9f55, float32: 0.37 0.37 @2a28, float64: 0.28 0.28 @c884}
            values/landmarks: {bfloat16: 0.35 0.01 @5e2b, complex64: 1.3 0.46 @996f, float16: 0.33 0.33 @6544, float32: 0.43 0.33 @754e, float64: 0.48 0.36 @d312}
            values/moderate: {bfloat16: 0.48 0.48 @73ec, complex64: 1.1 0.46 @9683, float16: 0.5 0.39 @8e53, float32: 0.69 0.54 @a0c8, float64: 0.49 0.47 @913e}
            values/near-one: {bfloat16: 0.48 0.45 @2888, complex64: 0.8 0.43 @1c7d, float16: 0.5 0.46 @857b, float32: 0.54 0.46 @4a1f, float64: 0.5 0.45 @29bd}
            values/overflow-edge: {complex64: 0.84 0.54 @0ada}
            values/small: {bfloat16: 0.49 0.34 @0230, complex64: 2.3 1 @e33a, float16: 0.48 0.32 @336d, float32: 0.52 0.39 @7d0a, float64: 0.49 0.4 @bbe0}
            values/subnormal: {bfloat16: 0 0 @8c32, complex64: 1.8e-32 1e-32 @54ea, float16: 5.5e-07 7.7e-08 @7f13, float32: 0 0 @2c00, float64: 0 0 @8ccf}
            values/tails: {complex64: 0.7 0.42 @6220}
            values/typical: {bfloat16: 0.49 0.47 @dc34, complex64: 1.2 0.8 @14db, float16: 0.49 0.45 @56f2, float32: 0.62 0.53 @d5e2, float64: 0.49 0.46 @1fe4}
            values/unit: {bfloat16: 0.5 0.45 @b4de, complex64: 1.7 0.88 @023e, float16: 0.5 0.45 @5f46, float32: 0.73 0.47 @b9d1, float64: 0.49 0.45 @5a37}
            values/whole-range: {bfloat16: 0.38 1.2e-06 @48e7, complex64: 2 0.55 @52c3, float16: 0.5 0.33 @609a, float32: 0.51 0.054 @5b8f, float64: 0.49 0 @0ee3}
        cases:
          eager:
            bfloat16: 0279e 2147a 23108 2387c 25bba 26d35 2ba19 2fbec 305d5 36344 3763b 6778d 6c2b2 7d0a7 94e17 9845e 9917b a4586 a92f3 a9460 aebd1 b072c bd3d9 cc882 cf36a d1238 d1583 db92c df801 f8d94 f9b8c
            complex64: 07920 0c211 10d03 132ec 15302 156ce 1635b 17fbf 26db3 29c09 2dc55 30746 350ac 38551 3c2e1 4867f 4dbb9 555f1 59ffd 640a8 75e52 771ed 7cc80 8be3f 8eb17 91204 92122 93436 956c9 98eed 9bca3 9e27e a0b98 a2177 a2656 b4918 bca80 bffd0 c13a0 cac47 cdb88 d5813 d7f26 da57a daaa1 e3801 e7020 e73ba f158a f2914 fe202
            float16: 001e5 036fe 085f9 1bcf3 2343a 2541f 35b5e 40144 43b74 496ae 5c985 64a68 6bf55 825c3 96da1 a7d1f a8df8 ac5ae aeb26 aef98 bc763 c02ff c3b28 c7022 cd36f d3f5f e9572 f6b95 f7d23 fb245 ff4ac
            float32: 01824 03ffc 0706e 183c8 1a960 24a5a 28fac 2ddc7 3cceb 3e86d 5b3aa 6ba7e 71e83 72d16 7e57d 7e8fa 82a01 82f3d 87153 89a97 8df37 913e0 9acbf a18a5 a3154 a5159 a5785 aaf7e adea8 b1ca2 b3164 b88cb ba3b9 bddfa bed3f c078b c7f70 ca915 ccd0c cd7ee d88d2 e13df e48cc f58e5 f726c f920e fcb13 ffa21
            float64: 05566 0bf35 0cee1 15f4e 18777 19d28 1df58 2155b 2258c 2df51 2e82c 35c15 497ee 4a03e 4b5fe 5edc7 65979 6c1f5 7005b 762a3 7a99e 88c48 8b738 9bcaa 9bf4f 9eae1 a5220 ac3e6 b4ae4 b5b08 b8e3e ba15e bf3a6 c15e0 c9835 d27df d4916 da051 dc9a3 e2b97 e63fe ec558 f6540 f6571 f8c4d
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 2b359887e0fb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: branch-cuts complex-special-values dtypes equal-elements every-gradient gradient inputs-unchanged output scalar-path strided structure structure-gradient unpromised-ways values
            float32 float64: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            complex128 complex64: branch-cuts dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            branch-cuts/cuts: {complex128: 1.7 0.56 @9153, complex64: 1.4 0.57 @f012}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @fac2, complex64: 0.95 0.53 @3421}
            every-gradient/typical: {complex128: 2.4 1.7 scaled @20f0, complex64: 1.8 1.4 scaled @dd97}
            gradient/landmarks: {complex128: 2.2 0.91 scaled @1449, complex64: 1.4 0.79 scaled @790a, float32: 1.5 0.084 scaled @5864, float64: 1.6 0.96 scaled @2499}
            gradient/moderate: {complex128: 2.3 1.6 scaled @b0c9, complex64: 2.3 1.5 scaled @78ba, float32: 2.5 2.1 scaled @2b5c, float64: 2.3 1.7 scaled @14c1}
            gradient/near-one: {complex128: 1.1 0.52 scaled @c7e5, complex64: 1.9 0.6 scaled @acf4, float32: 0.64 0.49 scaled @bb5d, float64: 0.49 0.44 scaled @e606}
            gradient/small: {complex128: 2.3 1.7 scaled @15e1, complex64: 1.7 1.3 scaled @8279, float32: 2.3 1.2 scaled @64f7, float64: 1.7 1 scaled @4c44}
            gradient/tails: {complex128: 2.3 1.7 scaled @6747, complex64: 2.4 1.4 scaled @0194}
            gradient/typical: {complex128: 2.4 1.7 scaled @2fe7, complex64: 1.8 1.4 scaled @cff8, float32: 2.3 1.9 scaled @390b, float64: 2.1 1.5 scaled @8912}
            gradient/unit: {complex128: 2.4 1.7 scaled @5f04, complex64: 2.4 1.4 scaled @b4f5, float32: 16 1.5 scaled @1f4d, float64: 22 1.7 scaled @d5c9}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @841d, complex64: 1.7e+07 1.7e+07 scaled @53c3, float32: 1.2 0.16 scaled @c98a, float64: 0.48 0 scaled @0321}
            scalar-path/moderate: {complex128: 0.69 0.53 @3960, complex64: 0.85 0.46 @4a00, float32: 0.53 0.53 @33b4, float64: 0.49 0.49 @f360}
            scalar-path/special: {float32: 0.37 0.37 @e243, float64: 0.28 0.28 @6267}
            scalar-path/tails: {complex128: 0.63 0.45 @00d4, complex64: 0.7 0.44 @4a69}
            scalar-path/whole-range: {complex128: 0.96 0.81 @f808, complex64: 0.64 0.34 @8361, float32: 0.41 0.042 @15fa, float64: 0.49 0 @535d}
            special-values/special: {float32: 0.37 0.37 @2a28, float64: 0.28 0.28 @c884}
            values/landmarks: {complex128: 2.3 0.44 @bff6, complex64: 1.3 0.46 @996f, float32: 0.43 0.33 @754e, float64: 0.48 0.36 @d312}
            values/moderate: {complex128: 1.3 0.46 @9caf, complex64: 1.1 0.46 @9683, float32: 0.69 0.54 @a0c8, float64: 0.49 0.47 @913e}
            values/near-one: {complex128: 0.51 0.35 @2a5f, complex64: 0.8 0.43 @1c7d, float32: 0.54 0.46 @4a1f, float64: 0.5 0.45 @29bd}
            values/overflow-edge: {complex128: 1.5 0.74 @71ec, complex64: 0.84 0.54 @0ada}
            values/small: {complex128: 2 0.94 @daa8, complex64: 2.3 1 @e33a, float32: 0.52 0.39 @7d0a, float64: 0.49 0.4 @bbe0}
            values/subnormal: {complex128: 1.5e-293 1.3e-293 @d562, complex64: 1.8e-32 1e-32 @54ea, float32: 0 0 @2c00, float64: 0 0 @8ccf}
            values/tails: {complex128: 0.87 0.39 @e9a8, complex64: 0.7 0.42 @6220}
            values/typical: {complex128: 1.5 1 @3602, complex64: 1.2 0.8 @14db, float32: 0.62 0.53 @d5e2, float64: 0.49 0.46 @1fe4}
            values/unit: {complex128: 2.6 0.89 @67db, complex64: 1.7 0.88 @023e, float32: 0.73 0.47 @b9d1, float64: 0.49 0.45 @5a37}
            values/whole-range: {complex128: 1.3 0.49 @b651, complex64: 2 0.55 @52c3, float32: 0.51 0.054 @5b8f, float64: 0.49 0 @0ee3}
          static to_static:
            branch-cuts/cuts: {complex128: 1.7 0.56 @9153, complex64: 1.4 0.57 @f012}
            gradient/landmarks: {complex128: 2.2 0.91 scaled @1449, complex64: 1.4 0.79 scaled @790a, float32: 1.5 0.084 scaled @5864, float64: 1.6 0.96 scaled @2499}
            gradient/moderate: {complex128: 2.3 1.6 scaled @b0c9, complex64: 2.3 1.5 scaled @78ba, float32: 2.5 2.1 scaled @2b5c, float64: 2.3 1.7 scaled @14c1}
            gradient/near-one: {complex128: 1.1 0.52 scaled @c7e5, complex64: 1.9 0.6 scaled @acf4, float32: 0.64 0.49 scaled @bb5d, float64: 0.49 0.44 scaled @e606}
            gradient/small: {complex128: 2.3 1.7 scaled @15e1, complex64: 1.7 1.3 scaled @8279, float32: 2.3 1.2 scaled @64f7, float64: 1.7 1 scaled @4c44}
            gradient/tails: {complex128: 2.3 1.7 scaled @6747, complex64: 2.4 1.4 scaled @0194}
            gradient/typical: {complex128: 2.4 1.7 scaled @2fe7, complex64: 1.8 1.4 scaled @cff8, float32: 2.3 1.9 scaled @390b, float64: 2.1 1.5 scaled @8912}
            gradient/unit: {complex128: 2.4 1.7 scaled @5f04, complex64: 2.4 1.4 scaled @b4f5, float32: 16 1.5 scaled @1f4d, float64: 22 1.7 scaled @d5c9}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @841d, complex64: 1.7e+07 1.7e+07 scaled @53c3, float32: 1.2 0.16 scaled @c98a, float64: 0.48 0 scaled @0321}
            special-values/special: {float32: 0.37 0.37 @2a28, float64: 0.28 0.28 @c884}
            values/landmarks: {complex128: 2.3 0.44 @bff6, complex64: 1.3 0.46 @996f, float32: 0.43 0.33 @754e, float64: 0.48 0.36 @d312}
            values/moderate: {complex128: 1.3 0.46 @9caf, complex64: 1.1 0.46 @9683, float32: 0.69 0.54 @a0c8, float64: 0.49 0.47 @913e}
            values/near-one: {complex128: 0.51 0.35 @2a5f, complex64: 0.8 0.43 @1c7d, float32: 0.54 0.46 @4a1f, float64: 0.5 0.45 @29bd}
            values/overflow-edge: {complex128: 1.5 0.74 @71ec, complex64: 0.84 0.54 @0ada}
            values/small: {complex128: 2 0.94 @daa8, complex64: 2.3 1 @e33a, float32: 0.52 0.39 @7d0a, float64: 0.49 0.4 @bbe0}
            values/subnormal: {complex128: 1.5e-293 1.3e-293 @d562, complex64: 1.8e-32 1e-32 @54ea, float32: 0 0 @2c00, float64: 0 0 @8ccf}
            values/tails: {complex128: 0.87 0.39 @e9a8, complex64: 0.7 0.42 @6220}
            values/typical: {complex128: 1.5 1 @3602, complex64: 1.2 0.8 @14db, float32: 0.62 0.53 @d5e2, float64: 0.49 0.46 @1fe4}
            values/unit: {complex128: 2.6 0.89 @67db, complex64: 1.7 0.88 @023e, float32: 0.73 0.47 @b9d1, float64: 0.49 0.45 @5a37}
            values/whole-range: {complex128: 1.3 0.49 @b651, complex64: 2 0.55 @52c3, float32: 0.51 0.054 @5b8f, float64: 0.49 0 @0ee3}
        cases:
          dynamic:
            complex128: 01d84 030c7 07757 0c783 16f9c 18dbb 1e9e5 20d1f 278b4 2f58e 34bc3 368b5 376db 385db 396ec 3bc43 40cc0 4392a 48852 4b78b 4eb36 54ab4 5c39e 5f189 634d9 686c0 7053d 7434a 874ce 88538 89d0a 91fb1 9512e 965d2 98fcd a69e7 ae42a af896 b3ff6 b7568 b95d5 baf76 bc25e bcc26 c6e36 c6f74 cb0f8 d0bd2 d1aaa ec560 ef5ec fb0c9
            complex64: 07920 0c211 10d03 132ec 15302 156ce 1635b 17fbf 26db3 29c09 2dc55 30746 350ac 38551 3c2e1 4867f 4dbb9 555f1 59ffd 640a8 75e52 771ed 7cc80 8be3f 8eb17 91204 92122 93436 956c9 98eed 9bca3 9e27e a0b98 a2177 a2656 b4918 bca80 bffd0 c13a0 cac47 cdb88 d5813 d684a d7f26 da57a daaa1 e3801 e7020 e73ba f158a f2914 fe202
            float32: 01824 03ffc 0706e 183c8 1a960 24a5a 28fac 2ddc7 3cceb 3e86d 5b3aa 6ba7e 71e83 72d16 7e57d 7e8fa 82a01 82f3d 87153 89a97 8df37 913e0 9acbf a18a5 a3154 a5159 a5785 aaf7e adea8 b1ca2 b3164 b88cb ba3b9 bddfa bed3f c078b c7f70 ca915 ccd0c cd7ee d88d2 e13df e48cc f58e5 f726c f920e fcb13 ffa21
            float64: 05566 0bf35 0cee1 15f4e 18777 19d28 1df58 2155b 2258c 2cd69 2df51 2e82c 35c15 497ee 4a03e 4b5fe 5edc7 65979 6c1f5 7005b 762a3 7a99e 88c48 8b738 9bcaa 9bf4f 9eae1 a5220 ac3e6 b4ae4 b5b08 b8e3e ba15e bf3a6 c15e0 c9835 d27df d4916 da051 dc9a3 e2b97 e63fe ec558 f6540 f6571 f8c4d
          static to_static:
            complex128: 07757 0e071 18dbb 34bc3 40cc0 4392a 48852 4b78b 4eb36 5f189 686c0 784e6 874ce 88538 91fb1 93409 9512e 965d2 a69e7 b7568 bcc26 c6f74 cb0f8 cdb1f e3c0d ec560 ef5ec
            complex64: 07920 0c211 10d03 132ec 156ce 1c4de 26db3 29c09 350ac 38551 640a8 8eb17 8f838 92122 93436 98eed a0b98 a2177 b0dfd c13a0 c320a cdb88 d684a daaa1 daab5 e7020 fe202
            float32: 01824 0706e 1a960 24a5a 2ddc7 324d4 3cceb 494be 5b3aa 71e83 72d16 82f3d 87153 89a97 913e0 9f5c4 a5785 a87da aaf7e bddfa ca915 cdea6 d88d2 e13df e48cc f58e5
            float64: 0cee1 18777 1c20c 1df58 2155b 2258c 2cd69 2e82c 43a4f 4a03e 4b5fe 69902 7005b 7a99e 97548 9bf4f 9eae1 ba15e bf3a6 c9835 d27df e63fe f6540 f6571 f8c4d
        failing:
          gradient/drawn-grad-out: {dynamic: {complex128: '@e4a52e21 hVBJCsAgDPxLzh4MQin9inj1DQXx79XCwBCiDgQm22RpcsmTcwlN3kE0adAgcaDWqNOiQdL7N/YtRw3M07J5zER+cq7x5lk9BvpXN5yAfu7Z/cSL2R34Ftbf/ZD3Oc2zcXv/StvTAJfSS/8A', complex64: '@c6cc190d fVBbCsAgDLtLv/2wbIyxq0h/PcNAvLvrRyGUzILYR5Iah1zytGZlyPslemjRInre1Y9H3BG57r1q9FmOnND1GWJxjjzcgXtRh70NsYFhuszHTj9H/gvsZ487f4z/p533Mn/BzziGYRyxaXMB'}}
          gradient/whole-range: {dynamic static to_static: {complex128: '@841d1961 hVBJCsAgDPxLzh4SvJR+Rbz6hoL499ZCYBiiDgQm22TponKXUlOX5yOWLVkS/dCa2jQlZLt+Q5+517hFWpz3mZ6fHGuieayH8P7VDSd4P/bsfhLFeAe8BfV3P8R9TvM4zvevtCMN51JHHS8=', complex64: '@53c30d54 fVA5CsAwDPuLZw8x7VD6leA1byiE/L31YBBGjSHEhyRHmdLk7t11yvMldpiaip1XixORd0atx2iWfZYjJ3VjhlicIw934F7UYW9DbGKYLvOx069R/wL71ePOH+P/ade9zF/yK45hGEd8+XoB'}}
          structure-gradient/large: {dynamic: {complex128: '@423dbc28 hVFBCoAwDPtLzzt0zKn4FdlVbwpeFMS/a9FCqHMGyrq0lDTdianr++R22q7ER2bnHfGDYWAffMsSCsz1L31Ysy9Ce7WOPVLDuu23KOmyvL66kwWlIzkKaEcVYo12lMZYmTmbctIwSmt8yf5D7iSqFWfaU9x2RLGD1mWeRrpcEap+U82bai11nA==', complex64: '@effcea53 jZLBDsIgDIbfpWcOVKcMX2XhOm8u8aLJsncXNE1+u5aMhDB+Stf/KytFuk1TCSu96wennAMHijB4GL+zN+Qc4/SdeY7cJu5x1bqX17qD8daZ5wFjqWwlEDcc9HoujztVKk06IaGhZmmEtFPtTjQdpyvEyjx6OnePjuQTTWqwKB/t6j+hM+JIl6uJQ37h2fIa2yuvZ9ezb1nSyL18WD/GSzt+ONL+wYx7KWtp+wA='}}
          structure-gradient/small: {dynamic: {complex128: '@4ac176df q1YyVLKKjlYqL8rPS1eK1amujdVRMsIUMsEUMgUJAdlKFUCGoYmBjqGOUlqagaGxoYUBLgCSQ5ZHZoP04tSIZgY+PsgcmDtw2UUKgOnDZZ5SLCg0zNADqBYA', complex64: '@5cd23ff5 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsYUMsEUMkMXqgUA'}, static to_static: {complex128: '@0b34e8d4 q1YyULKKjo7VqVaqADLMjHUMdZQMoMDY0AKFxicGwmlpBoYGSAAmDgIgOZg8shnIepDVw/Sgi6HbjUs/uh5k+2B6YOaDgFJsbWwtAA==', complex64: '@0ce16e16 q1YyULKKjo7VqVaqADIMzXUMdZQMTSwMiAUgtejqlWJrY2sB'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 2b359887e0fb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: branch-cuts complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 1.7 0.56 @9153, complex64: 1.4 0.57 @f012}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @fac2, complex64: 0.95 0.53 @3421}
            scalar-path/moderate: {complex128: 0.69 0.53 @3960, complex64: 0.85 0.46 @4a00, float16: 0.39 0.39 @8f31, float32: 0.83 0.83 @33b4, float64: 0.51 0.51 @f360}
            scalar-path/special: {float16: 0.5 0.5 @eac7, float32: 0.37 0.37 @e243, float64: 0.28 0.28 @6267}
            scalar-path/tails: {complex128: 0.63 0.45 @00d4, complex64: 0.7 0.44 @4a69}
            scalar-path/whole-range: {complex128: 0.96 0.81 @f808, complex64: 0.64 0.34 @8361, float16: 0.31 0.23 @2aa7, float32: 0.41 0.042 @15fa, float64: 0.49 0 @535d}
            special-values/special: {float16: 0.5 0.5 @9f55, float32: 0.37 0.37 @2a28, float64: 0.28 0.28 @c884}
            values/landmarks: {complex128: 2.3 0.44 @bff6, complex64: 1.3 0.46 @996f, float16: 0.33 0.33 @6544, float32: 1.1 0.33 @754e, float64: 0.48 0.36 @d312}
            values/moderate: {complex128: 1.3 0.46 @9caf, complex64: 1.1 0.46 @9683, float16: 0.5 0.39 @8e53, float32: 0.87 0.83 @a0c8, float64: 0.54 0.53 @913e}
            values/near-one: {complex128: 0.51 0.35 @2a5f, complex64: 0.8 0.43 @1c7d, float16: 0.5 0.46 @857b, float32: 0.87 0.78 @4a1f, float64: 0.5 0.45 @29bd}
            values/overflow-edge: {complex128: 1.5 0.74 @71ec, complex64: 0.84 0.54 @0ada}
            values/small: {complex128: 2 0.94 @daa8, complex64: 2.3 1 @e33a, float16: 0.48 0.32 @336d, float32: 0.52 0.39 @7d0a, float64: 0.64 0.4 @bbe0}
            values/subnormal: {complex128: 1.5e-293 1.3e-293 @d562, complex64: 1.8e-32 1e-32 @54ea, float16: 5.5e-07 7.7e-08 @7f13, float32: 0 0 @2c00, float64: 0 0 @8ccf}
            values/tails: {complex128: 0.87 0.39 @e9a8, complex64: 0.7 0.42 @6220}
            values/typical: {complex128: 1.5 1 @3602, complex64: 1.2 0.8 @14db, float16: 0.49 0.45 @56f2, float32: 2.6 1.4 @d5e2, float64: 0.56 0.46 @1fe4}
            values/unit: {complex128: 2.6 0.89 @67db, complex64: 1.7 0.88 @023e, float16: 0.5 0.45 @5f46, float32: 1.7 0.76 @b9d1, float64: 0.64 0.49 @5a37}
            values/whole-range: {complex128: 1.3 0.49 @b651, complex64: 2 0.55 @52c3, float16: 0.5 0.33 @609a, float32: 0.51 0.054 @5b8f, float64: 0.49 0 @0ee3}
        cases:
          eager:
            complex128: 01d84 030c7 07757 0c783 16f9c 18dbb 1e9e5 20d1f 278b4 2f58e 34bc3 368b5 376db 385db 396ec 3bc43 40cc0 4392a 4b78b 4eb36 54ab4 5c39e 5f189 634d9 686c0 7053d 7434a 874ce 88538 89d0a 91fb1 9512e 965d2 98fcd a69e7 ae42a af896 b3ff6 b7568 b95d5 baf76 bc25e bcc26 c6e36 c6f74 cb0f8 d0bd2 d1aaa ec560 ef5ec fb0c9
            complex64: 07920 0c211 10d03 132ec 15302 156ce 1635b 17fbf 26db3 29c09 2dc55 30746 350ac 38551 3c2e1 4867f 4dbb9 555f1 59ffd 640a8 75e52 771ed 7cc80 8be3f 8eb17 91204 92122 93436 956c9 98eed 9bca3 9e27e a0b98 a2177 a2656 b4918 bca80 bffd0 c13a0 cac47 cdb88 d5813 d7f26 da57a daaa1 e3801 e7020 e73ba f158a f2914 fe202
            float16: 001e5 036fe 085f9 1bcf3 2343a 2541f 35b5e 40144 43b74 496ae 5c985 64a68 6bf55 825c3 96da1 a7d1f a8df8 ac5ae aeb26 aef98 bc763 c02ff c3b28 c7022 cd36f d3f5f e9572 f6b95 f7d23 fb245 ff4ac
            float32: 01824 03ffc 0706e 183c8 1a960 24a5a 28fac 2ddc7 3cceb 3e86d 5b3aa 6ba7e 71e83 72d16 7e57d 7e8fa 82a01 82f3d 87153 89a97 8df37 913e0 9acbf a18a5 a3154 a5159 a5785 aaf7e adea8 b1ca2 b3164 b88cb ba3b9 bddfa bed3f c078b c7f70 ca915 ccd0c cd7ee d88d2 e13df e48cc f58e5 f726c f920e fcb13 ffa21
            float64: 05566 0bf35 0cee1 15f4e 18777 19d28 1df58 2155b 2258c 2df51 2e82c 35c15 497ee 4a03e 4b5fe 5edc7 65979 6c1f5 7005b 762a3 7a99e 88c48 8b738 9bcaa 9bf4f 9eae1 a5220 ac3e6 b4ae4 b5b08 b8e3e ba15e bf3a6 c15e0 c9835 d27df d4916 da051 dc9a3 e2b97 e63fe ec558 f6540 f6571 f8c4d
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 2b359887e0fb, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 1.7 0.56 @9153, complex64: 1.4 0.59 @f012}
            complex-special-values/complex-special: {complex128: 0.93 0.8 @fac2, complex64: 0.95 0.53 @3421}
            every-gradient/typical: {complex128: 2.4 1.7 scaled @20f0, complex64: 1.8 1.3 scaled @dd97}
            forward-mode/moderate: {complex128: 2.4 1.6 scaled @375a, complex64: 2 1.4 scaled @a1b5, float32: 4.4 1.8 scaled @ee5a, float64: 2.3 1.7 scaled @e5a0}
            forward-mode/small: {complex128: 2.3 1.7 scaled @4275, complex64: 1.7 1.3 scaled @9ec5, float32: 1.5 1.1 scaled @82d2, float64: 1.7 1 scaled @bcbd}
            forward-mode/tails: {complex128: 2.4 1.8 scaled @777c, complex64: 2.4 1.3 scaled @09e5}
            forward-mode/typical: {complex128: 2.4 1.7 scaled @8cdf, complex64: 1.8 1.3 scaled @2df4, float32: 1.9 1.3 scaled @40fb, float64: 2.1 1.5 scaled @b2de}
            forward-mode/whole-range: {complex128: 9e+15 9e+15 scaled @19f6, complex64: 1.7e+07 1.7e+07 scaled @8cb9, float32: 1.3 1 scaled @8f1b, float64: 0.48 0 scaled @5112}
            forward-twice/moderate: {complex128: 6.8 4.6 scaled @7d37, complex64: 7.5 4.5 scaled @5688, float32: 13 5.9 scaled @74cd, float64: 7.5 4.6 scaled @1818}
            forward-twice/small: {complex128: 5.6 3.5 scaled @5a98, complex64: 5.2 3.9 scaled @14e9, float32: 3.8 2.5 scaled @5cbc, float64: 5.2 2.5 scaled @ccd3}
            forward-twice/tails: {complex128: 8.4 4.8 scaled @f522, complex64: 7.4 4.2 scaled @5a6a}
            forward-twice/typical: {complex128: 5.6 3.9 scaled @eba9, complex64: 5.9 3.7 scaled @3d0b, float32: 5.7 3.3 scaled @81e6, float64: 4.4 3.8 scaled @0781}
            gradient/landmarks: {complex128: 2.5 0.93 scaled @1449, complex64: 1.7e+07 0.8 scaled @790a, float32: 1.1 1 scaled @5864, float64: 1.6 0.96 scaled @2499}
            gradient/moderate: {complex128: 2.4 1.6 scaled @b0c9, complex64: 2 1.4 scaled @78ba, float32: 4.4 1.8 scaled @2b5c, float64: 2.3 1.7 scaled @14c1}
            gradient/near-one: {complex128: 1.1 0.49 scaled @c7e5, complex64: 1.9 0.57 scaled @acf4, float32: 1.4 0.51 scaled @bb5d, float64: 0.49 0.44 scaled @e606}
            gradient/small: {complex128: 2.3 1.7 scaled @15e1, complex64: 1.7 1.3 scaled @8279, float32: 1.5 1.1 scaled @64f7, float64: 1.7 1 scaled @4c44}
            gradient/tails: {complex128: 2.4 1.8 scaled @6747, complex64: 2.4 1.3 scaled @0194}
            gradient/typical: {complex128: 2.4 1.7 scaled @2fe7, complex64: 1.8 1.3 scaled @cff8, float32: 1.9 1.3 scaled @390b, float64: 2.1 1.5 scaled @8912}
            gradient/unit: {complex128: 2.4 1.8 scaled @5f04, complex64: 2 1.4 scaled @b4f5, float32: 14 1.6 scaled @1f4d, float64: 22 1.7 scaled @d5c9}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @841d, complex64: 1.7e+07 1.7e+07 scaled @53c3, float32: 1.3 1 scaled @c98a, float64: 0.48 0 scaled @0321}
            half-gradient/landmarks: {bfloat16: 0.75 0.012 @0aec, float16: 0.41 0.031 @6fb3}
            half-gradient/moderate: {bfloat16: 0.7 0.65 @062d, float16: 0.94 0.78 @91d4}
            half-gradient/near-one: {bfloat16: 2.7 1.4 @4aac, float16: 5.5 4.1 @1d68}
            half-gradient/small: {bfloat16: 0.87 0.73 @177c, float16: 0.87 0.69 @8426}
            half-gradient/typical: {bfloat16: 1.1 0.69 @f651, float16: 0.77 0.54 @d5b2}
            half-gradient/unit: {bfloat16: 2.5 0.81 @c355, float16: 5.5 0.8 @a3dd}
            half-gradient/whole-range: {bfloat16: 0.17 2.4e-06 @3d2a, float16: 0.86 0.53 @991d}
            scalar-path/moderate: {bfloat16: 0.48 0.48 @9636, complex128: 0.69 0.53 @3960, complex64: 0.85 0.46 @4a00, float16: 0.39 0.39 @8f31, float32: 0.53 0.53 @33b4, float64: 0.49 0.49 @f360}
            scalar-path/special: {bfloat16: 0.062 0.062 @4244, float16: 0.5 0.5 @eac7, float32: 0.37 0.37 @e243, float64: 0.28 0.28 @6267}
            scalar-path/tails: {complex128: 0.63 0.45 @00d4, complex64: 0.7 0.44 @4a69}
            scalar-path/whole-range: {bfloat16: 0.0016 0.00013 @e62d, complex128: 0.96 0.81 @f808, complex64: 0.64 0.34 @8361, float16: 0.31 0.23 @2aa7, float32: 0.41 0.042 @15fa, float64: 0.49 0 @535d}
            second-derivative/moderate: {complex128: 7 4.5 scaled @95c0, complex64: 6.9 4.5 scaled @4171, float32: 13 4.7 scaled @9711, float64: 5.5 4.6 scaled @9883}
            second-derivative/small: {complex128: 6.4 3.7 scaled @1e9b, complex64: 6.2 4 scaled @ffd8, float32: 5.2 2.7 scaled @a7ec, float64: 5.2 3.6 scaled @f123}
            second-derivative/tails: {complex128: 8.4 5.2 scaled @4482, complex64: 9.3 4.2 scaled @d38f}
            second-derivative/typical: {complex128: 5.9 3.9 scaled @a97f, complex64: 7.6 3.3 scaled @4b54, float32: 3.9 3.3 scaled @ac40, float64: 4.5 4 scaled @6a66}
            special-values/special: {bfloat16: 0.062 0.062 @8e04, float16: 0.5 0.5 @9f55, float32: 1 1 @2a28, float64: 0.28 0.28 @c884}
            values/landmarks: {bfloat16: 0.35 0.01 @5e2b, complex128: 2.3 0.44 @bff6, complex64: 1.3 0.46 @996f, float16: 0.33 0.33 @6544, float32: 3.1 2 @754e, float64: 0.48 0.36 @d312}
            values/moderate: {bfloat16: 0.48 0.48 @73ec, complex128: 1.3 0.46 @9caf, complex64: 1.1 0.46 @9683, float16: 0.5 0.39 @8e53, float32: 1.9 1.3 @a0c8, float64: 0.49 0.47 @913e}
            values/near-one: {bfloat16: 0.48 0.45 @2888, complex128: 0.51 0.35 @2a5f, complex64: 0.8 0.43 @1c7d, float16: 0.5 0.46 @857b, float32: 1.6 0.82 @4a1f, float64: 0.5 0.45 @29bd}
            values/overflow-edge: {complex128: 1.5 0.74 @71ec, complex64: 0.84 0.54 @0ada}
            values/small: {bfloat16: 0.49 0.34 @0230, complex128: 2 0.94 @daa8, complex64: 2.3 1 @e33a, float16: 0.48 0.32 @336d, float32: 2.5 2 @7d0a, float64: 0.49 0.4 @bbe0}
            values/subnormal: {float16: 5.5e-07 7.7e-08 @7f13}
            values/tails: {complex128: 0.87 0.39 @e9a8, complex64: 0.7 0.42 @6220}
            values/typical: {bfloat16: 0.49 0.47 @dc34, complex128: 1.5 1 @3602, complex64: 1.2 0.8 @14db, float16: 0.49 0.45 @56f2, float32: 2.5 1.8 @d5e2, float64: 0.49 0.46 @1fe4}
            values/unit: {bfloat16: 0.5 0.45 @b4de, complex128: 2.6 0.89 @67db, complex64: 1.7 0.88 @023e, float16: 0.5 0.45 @5f46, float32: 2.7 1.6 @b9d1, float64: 0.49 0.45 @5a37}
            values/whole-range: {bfloat16: 0.38 1.2e-06 @48e7, complex128: 1.3 0.49 @b651, complex64: 2 0.56 @52c3, float16: 0.5 0.33 @609a, float32: 2.2 2 @5b8f, float64: 0.49 0 @0ee3}
          tf.function:
            branch-cuts/cuts: {complex128: 1.7 0.56 @9153, complex64: 1.4 0.59 @f012}
            gradient/landmarks: {complex128: 2.5 0.93 scaled @1449, complex64: 1.7e+07 0.8 scaled @790a, float32: 1.1 1 scaled @5864, float64: 1.6 0.96 scaled @2499}
            gradient/moderate: {complex128: 2.4 1.6 scaled @b0c9, complex64: 2 1.4 scaled @78ba, float32: 4.4 1.8 scaled @2b5c, float64: 2.3 1.7 scaled @14c1}
            gradient/near-one: {complex128: 1.1 0.49 scaled @c7e5, complex64: 1.9 0.57 scaled @acf4, float32: 1.4 0.51 scaled @bb5d, float64: 0.49 0.44 scaled @e606}
            gradient/small: {complex128: 2.3 1.7 scaled @15e1, complex64: 1.7 1.3 scaled @8279, float32: 1.5 1.1 scaled @64f7, float64: 1.7 1 scaled @4c44}
            gradient/tails: {complex128: 2.4 1.8 scaled @6747, complex64: 2.4 1.3 scaled @0194}
            gradient/typical: {complex128: 2.4 1.7 scaled @2fe7, complex64: 1.8 1.3 scaled @cff8, float32: 1.9 1.3 scaled @390b, float64: 2.1 1.5 scaled @8912}
            gradient/unit: {complex128: 2.4 1.8 scaled @5f04, complex64: 2 1.4 scaled @b4f5, float32: 14 1.6 scaled @1f4d, float64: 22 1.7 scaled @d5c9}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @841d, complex64: 1.7e+07 1.7e+07 scaled @53c3, float32: 1.3 1 scaled @c98a, float64: 0.48 0 scaled @0321}
            special-values/special: {bfloat16: 0.062 0.062 @8e04, float16: 0.5 0.5 @9f55, float32: 1 1 @2a28, float64: 0.28 0.28 @c884}
            values/landmarks: {bfloat16: 0.35 0.01 @5e2b, complex128: 2.3 0.44 @bff6, complex64: 1.3 0.46 @996f, float16: 0.33 0.33 @6544, float32: 3.1 2 @754e, float64: 0.48 0.36 @d312}
            values/moderate: {bfloat16: 0.48 0.48 @73ec, complex128: 1.3 0.46 @9caf, complex64: 1.1 0.46 @9683, float16: 0.5 0.39 @8e53, float32: 1.9 1.3 @a0c8, float64: 0.49 0.47 @913e}
            values/near-one: {bfloat16: 0.48 0.45 @2888, complex128: 0.51 0.35 @2a5f, complex64: 0.8 0.43 @1c7d, float16: 0.5 0.46 @857b, float32: 1.6 0.82 @4a1f, float64: 0.5 0.45 @29bd}
            values/overflow-edge: {complex128: 1.5 0.74 @71ec, complex64: 0.84 0.54 @0ada}
            values/small: {bfloat16: 0.49 0.34 @0230, complex128: 2 0.94 @daa8, complex64: 2.3 1 @e33a, float16: 0.48 0.32 @336d, float32: 2.5 2 @7d0a, float64: 0.49 0.4 @bbe0}
            values/subnormal: {float16: 5.5e-07 7.7e-08 @7f13}
            values/tails: {complex128: 0.87 0.39 @e9a8, complex64: 0.7 0.42 @6220}
            values/typical: {bfloat16: 0.49 0.47 @dc34, complex128: 1.5 1 @3602, complex64: 1.2 0.8 @14db, float16: 0.49 0.45 @56f2, float32: 2.5 1.8 @d5e2, float64: 0.49 0.46 @1fe4}
            values/unit: {bfloat16: 0.5 0.45 @b4de, complex128: 2.6 0.89 @67db, complex64: 1.7 0.88 @023e, float16: 0.5 0.45 @5f46, float32: 2.7 1.6 @b9d1, float64: 0.49 0.45 @5a37}
            values/whole-range: {bfloat16: 0.38 1.2e-06 @48e7, complex128: 1.3 0.49 @b651, complex64: 2 0.56 @52c3, float16: 0.5 0.33 @609a, float32: 2.2 2 @5b8f, float64: 0.49 0 @0ee3}
        cases:
          eager:
            bfloat16: 0279e 2147a 23108 2387c 25bba 26d35 2ba19 2fbec 305d5 36344 3763b 6778d 6c2b2 7d0a7 94e17 9845e 9917b a4586 a92f3 a9460 aebd1 b072c bd3d9 cc882 cf36a d1238 d1583 db92c df801 f8d94 f9b8c
            complex128: 01d84 030c7 07757 0c783 16f9c 18dbb 1e9e5 20d1f 278b4 2f58e 34bc3 368b5 376db 385db 396ec 3bc43 40cc0 4392a 4b78b 4eb36 54ab4 5c39e 5f189 634d9 686c0 7053d 7434a 874ce 88538 89d0a 91fb1 9512e 965d2 98fcd a69e7 ae42a af896 b3ff6 b7568 b95d5 baf76 bc25e bcc26 c6e36 c6f74 cb0f8 d0bd2 d1aaa ec560 ef5ec fb0c9
            complex64: 07920 0c211 10d03 132ec 15302 156ce 1635b 17fbf 26db3 29c09 2dc55 30746 350ac 38551 3c2e1 4867f 4dbb9 555f1 59ffd 640a8 75e52 771ed 7cc80 8be3f 8eb17 91204 92122 93436 956c9 98eed 9bca3 9e27e a0b98 a2177 a2656 b4918 bca80 bffd0 c13a0 cac47 cdb88 d5813 d7f26 da57a daaa1 e3801 e7020 e73ba f158a f2914 fe202
            float16: 001e5 036fe 085f9 1bcf3 2343a 2541f 35b5e 40144 43b74 496ae 5c985 64a68 6bf55 825c3 96da1 a7d1f a8df8 ac5ae aeb26 aef98 bc763 c02ff c3b28 c7022 cd36f d3f5f e9572 f6b95 f7d23 fb245 ff4ac
            float32: 01824 03ffc 0706e 183c8 1a960 24a5a 28fac 2ddc7 3cceb 3e86d 5b3aa 6ba7e 71e83 72d16 7e57d 7e8fa 82a01 82f3d 87153 89a97 8df37 913e0 9acbf a18a5 a3154 a5159 a5785 aaf7e adea8 b1ca2 b3164 b88cb ba3b9 bddfa bed3f c078b c7f70 ca915 ccd0c cd7ee d88d2 e13df e48cc f58e5 f726c f920e fcb13 ffa21
            float64: 05566 0bf35 0cee1 15f4e 18777 19d28 1df58 2155b 2258c 2df51 2e82c 35c15 497ee 4a03e 4b5fe 5edc7 65979 6c1f5 7005b 762a3 7a99e 88c48 8b738 9bcaa 9bf4f 9eae1 a5220 ac3e6 b4ae4 b5b08 b8e3e ba15e bf3a6 c15e0 c9835 d27df d4916 da051 dc9a3 e2b97 e63fe ec558 f6540 f6571 f8c4d
          tf.function:
            bfloat16: 2147a 2387c 36344 3763b 5bfe3 6778d 6c2b2 8cabd 8e605 94e17 9917b a92f3 a9460 aebd1 bd3d9 cf36a
            complex128: 07757 0e071 18dbb 34bc3 40cc0 4392a 4b78b 4eb36 5f189 686c0 784e6 874ce 88538 91fb1 93409 9512e 965d2 a69e7 b7568 bcc26 c6f74 cb0f8 cdb1f e3c0d ec560 ef5ec
            complex64: 07920 0c211 10d03 132ec 156ce 1c4de 26db3 29c09 350ac 38551 640a8 8eb17 8f838 92122 93436 98eed a0b98 a2177 b0dfd c13a0 c320a cdb88 daaa1 daab5 e7020 fe202
            float16: 036fe 43b74 496ae 5c985 64a68 6bf55 825c3 838ec 91614 a8df8 aeb26 c02ff c7022 e0dcb f6b95 f7d23
            float32: 01824 0706e 1a960 24a5a 2ddc7 324d4 3cceb 494be 5b3aa 71e83 72d16 82f3d 87153 89a97 913e0 9f5c4 a5785 a87da aaf7e bddfa ca915 cdea6 e13df e48cc f58e5
            float64: 0cee1 18777 1c20c 1df58 2155b 2258c 2e82c 43a4f 4a03e 4b5fe 69902 7005b 7a99e 97548 9bf4f 9eae1 ba15e bf3a6 c9835 d27df e63fe f6540 f6571 f8c4d
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 2b359887e0fb, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 1.7 0.56 @9153, complex64: 1.4 0.57 @f012}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @fac2, complex64: 0.95 0.53 @3421}
            every-gradient/typical: {complex128: 2.4 1.7 scaled @20f0, complex64: 1.8 1.4 scaled @dd97}
            forward-mode/moderate: {complex128: 2.3 1.6 scaled @375a, complex64: 2 1.4 scaled @a1b5, float32: 4.4 1.8 scaled @ee5a, float64: 2.3 1.7 scaled @e5a0}
            forward-mode/small: {complex128: 2.3 1.7 scaled @4275, complex64: 1.7 1.3 scaled @9ec5, float32: 1.7 1.1 scaled @82d2, float64: 1.7 1 scaled @bcbd}
            forward-mode/tails: {complex128: 2.3 1.7 scaled @777c, complex64: 2.4 1.3 scaled @09e5}
            forward-mode/typical: {complex128: 2.4 1.7 scaled @8cdf, complex64: 1.8 1.4 scaled @2df4, float32: 0.97 0.8 scaled @40fb, float64: 2.1 1.5 scaled @b2de}
            forward-mode/whole-range: {complex128: 9e+15 9e+15 scaled @19f6, complex64: 1.7e+07 1.7e+07 scaled @8cb9, float32: 0.89 0.16 scaled @8f1b, float64: 0.48 0 scaled @5112}
            forward-twice/moderate: {complex128: 7.4 4.3 scaled @7d37, complex64: 6.9 4.9 scaled @5688, float32: 13 4.7 scaled @74cd, float64: 5.5 4.6 scaled @1818}
            forward-twice/small: {complex128: 6.4 3.6 scaled @5a98, complex64: 6.2 4 scaled @14e9, float32: 5.4 3.3 scaled @5cbc, float64: 5.2 3.6 scaled @ccd3}
            forward-twice/tails: {complex128: 8.4 4.5 scaled @f522, complex64: 9.3 4.2 scaled @5a6a}
            forward-twice/typical: {complex128: 6.4 4.6 scaled @eba9, complex64: 7.6 4.3 scaled @3d0b, float32: 3.6 2.9 scaled @81e6, float64: 4.5 4 scaled @0781}
            gradient/landmarks: {complex128: 2.2 0.91 scaled @1449, complex64: 1.4 0.79 scaled @790a, float32: 1.5 0.084 scaled @5864, float64: 1.6 0.96 scaled @2499}
            gradient/moderate: {complex128: 2.3 1.6 scaled @b0c9, complex64: 2 1.4 scaled @78ba, float32: 4.4 1.8 scaled @2b5c, float64: 2.3 1.7 scaled @14c1}
            gradient/near-one: {complex128: 2.3 0.54 scaled @c7e5, complex64: 1.9 0.6 scaled @acf4, float32: 0.84 0.49 scaled @bb5d, float64: 0.49 0.44 scaled @e606}
            gradient/small: {complex128: 2.3 1.7 scaled @15e1, complex64: 1.7 1.3 scaled @8279, float32: 1.7 1.1 scaled @64f7, float64: 1.7 1 scaled @4c44}
            gradient/tails: {complex128: 2.3 1.7 scaled @6747, complex64: 2.4 1.3 scaled @0194}
            gradient/typical: {complex128: 2.4 1.7 scaled @2fe7, complex64: 1.8 1.4 scaled @cff8, float32: 0.97 0.8 scaled @390b, float64: 2.1 1.5 scaled @8912}
            gradient/unit: {complex128: 2.4 1.8 scaled @5f04, complex64: 2.1 1.4 scaled @b4f5, float32: 14 1.3 scaled @1f4d, float64: 22 1.7 scaled @d5c9}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @841d, complex64: 1.7e+07 1.7e+07 scaled @53c3, float32: 0.89 0.16 scaled @c98a, float64: 0.48 0 scaled @0321}
            half-gradient/landmarks: {bfloat16: 0.25 0.012 @0aec, float16: 0.41 0.031 @6fb3}
            half-gradient/moderate: {bfloat16: 0.65 0.57 @062d, float16: 0.94 0.57 @91d4}
            half-gradient/near-one: {bfloat16: 2.7 1 @4aac, float16: 5.5 4.1 @1d68}
            half-gradient/small: {bfloat16: 0.73 0.36 @177c, float16: 0.6 0.34 @8426}
            half-gradient/typical: {bfloat16: 0.76 0.44 @f651, float16: 0.95 0.58 @d5b2}
            half-gradient/unit: {bfloat16: 2.5 0.6 @c355, float16: 5.5 0.59 @a3dd}
            half-gradient/whole-range: {bfloat16: 0.17 2.4e-06 @3d2a, float16: 0.61 0.44 @991d}
            scalar-path/moderate: {bfloat16: 0.48 0.48 @9636, complex128: 0.69 0.53 @3960, complex64: 0.85 0.46 @4a00, float16: 0.39 0.39 @8f31, float32: 0.53 0.53 @33b4, float64: 0.51 0.51 @f360}
            scalar-path/special: {bfloat16: 0.062 0.062 @4244, float16: 0.5 0.5 @eac7, float32: 0.37 0.37 @e243, float64: 0.28 0.28 @6267}
            scalar-path/tails: {complex128: 0.63 0.45 @00d4, complex64: 0.7 0.44 @4a69}
            scalar-path/whole-range: {bfloat16: 0.0016 0.00013 @e62d, complex128: 0.96 0.81 @f808, complex64: 0.64 0.34 @8361, float16: 0.31 0.23 @2aa7, float32: 0.41 0.042 @15fa, float64: 0.49 0 @535d}
            second-derivative/moderate: {complex128: 7.4 4.3 scaled @95c0, complex64: 6.9 4.9 scaled @4171, float32: 13 4.7 scaled @9711, float64: 5.5 4.6 scaled @9883}
            second-derivative/small: {complex128: 6.4 3.6 scaled @1e9b, complex64: 6.2 4 scaled @ffd8, float32: 5.4 3.3 scaled @a7ec, float64: 5.2 3.6 scaled @f123}
            second-derivative/tails: {complex128: 8.4 4.5 scaled @4482, complex64: 9.3 4.2 scaled @d38f}
            second-derivative/typical: {complex128: 6.4 4.6 scaled @a97f, complex64: 7.6 4.3 scaled @4b54, float32: 3.6 2.9 scaled @ac40, float64: 4.5 4 scaled @6a66}
            special-values/special: {bfloat16: 0.062 0.062 @8e04, float16: 0.5 0.5 @9f55, float32: 0.37 0.37 @2a28, float64: 0.28 0.28 @c884}
            values/landmarks: {bfloat16: 0.35 0.01 @5e2b, complex128: 2.3 0.44 @bff6, complex64: 1.3 0.46 @996f, float16: 0.33 0.33 @6544, float32: 0.43 0.33 @754e, float64: 0.48 0.36 @d312}
            values/moderate: {bfloat16: 0.48 0.48 @73ec, complex128: 1.3 0.46 @9caf, complex64: 1.1 0.46 @9683, float16: 0.5 0.39 @8e53, float32: 0.53 0.51 @a0c8, float64: 0.54 0.53 @913e}
            values/near-one: {bfloat16: 0.48 0.45 @2888, complex128: 0.51 0.35 @2a5f, complex64: 0.8 0.43 @1c7d, float16: 0.5 0.46 @857b, float32: 0.51 0.46 @4a1f, float64: 0.5 0.45 @29bd}
            values/overflow-edge: {complex128: 1.5 0.74 @71ec, complex64: 0.84 0.54 @0ada}
            values/small: {bfloat16: 0.49 0.34 @0230, complex128: 2 0.94 @daa8, complex64: 2.3 1 @e33a, float16: 0.48 0.32 @336d, float32: 0.52 0.39 @7d0a, float64: 0.64 0.4 @bbe0}
            values/subnormal: {bfloat16: 0 0 @8c32, complex128: 1.5e-293 1.3e-293 @d562, complex64: 1.8e-32 1e-32 @54ea, float16: 5.5e-07 7.7e-08 @7f13, float32: 0 0 @2c00, float64: 0 0 @8ccf}
            values/tails: {complex128: 0.87 0.39 @e9a8, complex64: 0.7 0.42 @6220}
            values/typical: {bfloat16: 0.49 0.47 @dc34, complex128: 1.5 1 @3602, complex64: 1.2 0.8 @14db, float16: 0.49 0.45 @56f2, float32: 0.6 0.47 @d5e2, float64: 0.56 0.46 @1fe4}
            values/unit: {bfloat16: 0.5 0.45 @b4de, complex128: 2.6 0.89 @67db, complex64: 1.7 0.88 @023e, float16: 0.5 0.45 @5f46, float32: 0.7 0.47 @b9d1, float64: 0.64 0.49 @5a37}
            values/whole-range: {bfloat16: 0.38 1.2e-06 @48e7, complex128: 1.3 0.49 @b651, complex64: 2 0.55 @52c3, float16: 0.5 0.33 @609a, float32: 0.51 0.054 @5b8f, float64: 0.49 0 @0ee3}
        cases:
          eager:
            bfloat16: 0279e 2147a 23108 2387c 25bba 26d35 2ba19 2fbec 305d5 36344 3763b 6778d 6c2b2 7d0a7 94e17 9845e 9917b a4586 a92f3 a9460 aebd1 b072c bd3d9 cc882 cf36a d1238 d1583 db92c df801 f8d94 f9b8c
            complex128: 01d84 030c7 07757 0c783 16f9c 18dbb 1e9e5 20d1f 278b4 2f58e 34bc3 368b5 376db 385db 396ec 3bc43 40cc0 4392a 4b78b 4eb36 54ab4 5c39e 5f189 634d9 686c0 7053d 7434a 874ce 88538 89d0a 91fb1 9512e 965d2 98fcd a69e7 ae42a af896 b3ff6 b7568 b95d5 baf76 bc25e bcc26 c6e36 c6f74 cb0f8 d0bd2 d1aaa ec560 ef5ec fb0c9
            complex64: 07920 0c211 10d03 132ec 15302 156ce 1635b 17fbf 26db3 29c09 2dc55 30746 350ac 38551 3c2e1 4867f 4dbb9 555f1 59ffd 640a8 75e52 771ed 7cc80 8be3f 8eb17 91204 92122 93436 956c9 98eed 9bca3 9e27e a0b98 a2177 a2656 b4918 bca80 bffd0 c13a0 cac47 cdb88 d5813 d7f26 da57a daaa1 e3801 e7020 e73ba f158a f2914 fe202
            float16: 001e5 036fe 085f9 1bcf3 2343a 2541f 35b5e 40144 43b74 496ae 5c985 64a68 6bf55 825c3 96da1 a7d1f a8df8 ac5ae aeb26 aef98 bc763 c02ff c3b28 c7022 cd36f d3f5f e9572 f6b95 f7d23 fb245 ff4ac
            float32: 01824 03ffc 0706e 183c8 1a960 24a5a 28fac 2ddc7 3cceb 3e86d 5b3aa 6ba7e 71e83 72d16 7e57d 7e8fa 82a01 82f3d 87153 89a97 8df37 913e0 9acbf a18a5 a3154 a5159 a5785 aaf7e adea8 b1ca2 b3164 b88cb ba3b9 bddfa bed3f c078b c7f70 ca915 ccd0c cd7ee d88d2 e13df e48cc f58e5 f726c f920e fcb13 ffa21
            float64: 05566 0bf35 0cee1 15f4e 18777 19d28 1df58 2155b 2258c 2df51 2e82c 35c15 497ee 4a03e 4b5fe 5edc7 65979 6c1f5 7005b 762a3 7a99e 88c48 8b738 9bcaa 9bf4f 9eae1 a5220 ac3e6 b4ae4 b5b08 b8e3e ba15e bf3a6 c15e0 c9835 d27df d4916 da051 dc9a3 e2b97 e63fe ec558 f6540 f6571 f8c4d
