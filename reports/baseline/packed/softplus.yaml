# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  softplus:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 683dbb7f5184, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            complex128 complex64: every-gradient forward-mode gradient values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure-gradient values
          jit:
            bfloat16 float16: limits special-values structure values
            complex128 complex64: gradient values
            float32: gradient limits special-values structure values
            float64: gradient limits special-values structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 2.7 2.5 scaled @73bd, complex64: 3.3 2.7 scaled @9ea9}
            forward-mode/moderate: {complex128: 7.2 6 scaled @53fa, complex64: 8.2 6.1 scaled @50e4, float32: 7.9 5.2 scaled @99a8, float64: 8.3 5.5 scaled @6887}
            forward-mode/small: {complex128: 2.7 2.1 scaled @8be7, complex64: 2.4 2 scaled @fd55, float32: 1.6 0.91 scaled @edd6, float64: 2.2 1.2 scaled @6528}
            forward-mode/tails: {complex128: 14 8.1 scaled @174e, complex64: 8.2 5.6 scaled @5a3a, float32: 8.4 6.4 scaled @97e7, float64: 14 7.7 scaled @b1a5}
            forward-mode/typical: {complex128: 2.7 2.5 scaled @dc78, complex64: 3.3 2.7 scaled @b063, float32: 2.5 1.4 scaled @7ce1, float64: 2.4 2.1 scaled @2846}
            forward-mode/whole-range: {float32: 3.3 0.69 scaled @2b77, float64: 1.6 2.7e-20 scaled @511b}
            forward-twice/moderate: {float32: 130000 4600 scaled @0427, float64: 92000 4600 scaled @d3eb}
            forward-twice/small: {float32: 1.4 1 scaled @592d, float64: 2.4 1 scaled @b0f9}
            forward-twice/tails: {float32: 2.1e+06 300000 scaled @c6b0, float64: 2e+08 4500 scaled @291f}
            forward-twice/typical: {float32: 1.6 1.3 scaled @d3ca, float64: 2.4 2.1 scaled @5624}
            gradient/landmarks: {float32: 8.4 1.5 scaled @2b9a, float64: 12 3.7 scaled @d7ac}
            gradient/moderate: {complex128: 17 8.4 scaled @428d, complex64: 17 10 scaled @8f2d, float32: 7.9 5.2 scaled @a4c3, float64: 8.3 5.5 scaled @7540}
            gradient/small: {complex128: 2.7 2.1 scaled @4d79, complex64: 2.4 2 scaled @362e, float32: 1.6 0.91 scaled @15f9, float64: 2.2 1.2 scaled @231a}
            gradient/tails: {complex128: 14 8.1 scaled @44be, complex64: 9.9 6.1 scaled @b644, float32: 8.4 5.8 scaled @cb7b, float64: 14 7.5 scaled @adf7}
            gradient/typical: {complex128: 2.7 2.5 scaled @2241, complex64: 3.3 2.7 scaled @c43e, float32: 2.5 1.4 scaled @c315, float64: 2.4 2.1 scaled @595d}
            gradient/unit: {complex128: 3.4 2.6 scaled @7107, complex64: 3.2 2.1 scaled @61f0, float32: 2 1.2 scaled @6cfd, float64: 2.7 1.7 scaled @4da4}
            gradient/whole-range: {float32: 3.3 0.24 scaled @67c4, float64: 1.6 0 scaled @062d}
            half-gradient/landmarks: {bfloat16: 2.8 0.35 @d65d, float16: 3.1 0.62 @3416}
            half-gradient/moderate: {bfloat16: 3.8 1.5 @96c3, float16: 3.9 2.4 @d928}
            half-gradient/small: {bfloat16: 1.2 0.63 @ccd8, float16: 1.2 0.66 @9a37}
            half-gradient/tails: {bfloat16: 0.5 0.39 @4da7, float16: 0.99 0.63 @9a21}
            half-gradient/typical: {bfloat16: 1 0.75 @feea, float16: 0.93 0.62 @073b}
            half-gradient/unit: {bfloat16: 1.2 0.84 @2c8a, float16: 1.1 0.77 @74e5}
            half-gradient/whole-range: {bfloat16: 0.84 0.054 @3d02, float16: 2.2 0.65 @0c27}
            scalar-path/moderate: {bfloat16: 0.6 0.44 @302e, float16: 0.85 0.48 @4609, float32: 0.84 0.71 @1e51, float64: 1 0.58 @a1d1}
            scalar-path/special: {bfloat16: 0.45 0.45 @f0f8, float16: 0.5 0.5 @0a7c, float32: 0.5 0.5 @04c3, float64: 0.45 0.21 @3427}
            scalar-path/tails: {bfloat16: 0.5 0.37 @3259, float16: 0.61 0.42 @dd09, float32: 0.72 0.56 @dd3e, float64: 0.75 0.61 @93ee}
            scalar-path/whole-range: {bfloat16: 0.46 0.45 @3826, float16: 0.87 0.67 @df65, float32: 0.4 0.31 @f3d8, float64: 0.74 0.21 @d936}
            second-derivative/moderate: {float32: 130000 4600 scaled @deb2, float64: 92000 4600 scaled @91bb}
            second-derivative/small: {float32: 0.52 0.38 scaled @f725, float64: 1.6 0.4 scaled @1caf}
            second-derivative/tails: {float32: 2.1e+06 300000 scaled @b9c8, float64: 2e+08 4500 scaled @1432}
            second-derivative/typical: {float32: 1.6 0.86 scaled @1f56, float64: 2.4 1.7 scaled @c8fd}
            special-values/special: {bfloat16: 0.45 0.45 @4e9e, float16: 0.5 0.5 @10c4, float32: 0.5 0.5 @32ef, float64: 0.45 0.45 @5194}
            values/landmarks: {bfloat16: 0.73 0.45 @3c3e, float16: 0.56 0.43 @f2d2, float32: 1 0.42 @785a, float64: 1.3 0.4 @7824}
            values/moderate: {bfloat16: 0.76 0.49 @a470, complex128: 230000 13000 @f774, complex64: 120000 5100 @164e, float16: 1 0.57 @680e, float32: 1.9 0.56 @accd, float64: 1.7 0.62 @2758}
            values/overflow-edge: {bfloat16: 0 0 @d3c3, float16: 0.49 0.32 @051e, float32: 0 0 @bf56, float64: 0 0 @4157}
            values/small: {bfloat16: 0.76 0.54 @2400, complex128: 2.1 1.6 @4a96, complex64: 2 1.5 @40fa, float16: 1 0.58 @27c9, float32: 1.3 0.76 @3840, float64: 1.3 0.73 @b674}
            values/subnormal: {float16: 0.49 0.45 @bc2f}
            values/tails: {bfloat16: 0.5 0.4 @7a01, complex128: 2.1e+15 3.3e+07 @f0d5, complex64: 3.4e+06 2000 @882d, float16: 0.61 0.44 @6f69, float32: 0.91 0.48 @7f07, float64: 1.3 0.56 @5c84}
            values/typical: {bfloat16: 0.93 0.61 @1e06, complex128: 4.2 2.3 @fff1, complex64: 4.1 3.2 @7afa, float16: 0.76 0.7 @5bb6, float32: 1.9 1.2 @85aa, float64: 2.3 1.2 @6b35}
            values/unit: {bfloat16: 0.93 0.63 @53d6, complex128: 4 1.9 @ad19, complex64: 4 1.8 @f450, float16: 0.99 0.69 @d9db, float32: 2.1 1 @76c7, float64: 1.9 0.99 @68b0}
            values/whole-range: {bfloat16: 0.5 0.45 @ae28, float16: 1.1 0.6 @84d9, float32: 1.3 0.3 @1cc7, float64: 0.74 0.21 @a27f}
          jit:
            gradient/landmarks: {float32: 8.4 1.5 scaled @2b9a, float64: 12 3.7 scaled @d7ac}
            gradient/moderate: {complex128: 17 8.4 scaled @428d, complex64: 17 10 scaled @8f2d, float32: 7.9 5.2 scaled @a4c3, float64: 8.3 5.5 scaled @7540}
            gradient/small: {complex128: 2.7 2.1 scaled @4d79, complex64: 2.4 2 scaled @362e, float32: 1.6 0.91 scaled @15f9, float64: 2.2 1.2 scaled @231a}
            gradient/tails: {complex128: 14 8.1 scaled @44be, complex64: 9.9 6.1 scaled @b644, float32: 8.4 5.8 scaled @cb7b, float64: 14 7.5 scaled @adf7}
            gradient/typical: {complex128: 2.7 2.5 scaled @2241, complex64: 3.3 2.7 scaled @c43e, float32: 2.5 1.4 scaled @c315, float64: 2.4 2.1 scaled @595d}
            gradient/unit: {complex128: 3.4 2.6 scaled @7107, complex64: 3.2 2.1 scaled @61f0, float32: 2 1.2 scaled @6cfd, float64: 2.7 1.7 scaled @4da4}
            gradient/whole-range: {float32: 3.3 0.24 scaled @67c4, float64: 1.6 0 scaled @062d}
            special-values/special: {bfloat16: 0.45 0.45 @4e9e, float16: 0.5 0.5 @10c4, float32: 0.5 0.5 @32ef, float64: 0.45 0.45 @5194}
            values/landmarks: {bfloat16: 0.73 0.45 @3c3e, float16: 0.56 0.43 @f2d2, float32: 1 0.42 @785a, float64: 1.3 0.4 @7824}
            values/moderate: {bfloat16: 0.76 0.49 @a470, complex128: 230000 13000 @f774, complex64: 120000 5100 @164e, float16: 1 0.57 @680e, float32: 1.9 0.56 @accd, float64: 1.7 0.62 @2758}
            values/overflow-edge: {bfloat16: 0 0 @d3c3, float16: 0.49 0.32 @051e, float32: 0 0 @bf56, float64: 0 0 @4157}
            values/small: {bfloat16: 0.76 0.54 @2400, complex128: 2.1 1.6 @4a96, complex64: 2 1.5 @40fa, float16: 1 0.58 @27c9, float32: 1.3 0.76 @3840, float64: 1.3 0.73 @b674}
            values/subnormal: {float16: 0.49 0.45 @bc2f}
            values/tails: {bfloat16: 0.5 0.4 @7a01, complex128: 2.1e+15 3.3e+07 @f0d5, complex64: 3.4e+06 2000 @882d, float16: 0.61 0.44 @6f69, float32: 0.91 0.48 @7f07, float64: 1.3 0.56 @5c84}
            values/typical: {bfloat16: 0.93 0.61 @1e06, complex128: 4.2 2.3 @fff1, complex64: 4.1 3.2 @7afa, float16: 0.76 0.7 @5bb6, float32: 1.9 1.2 @85aa, float64: 2.3 1.2 @6b35}
            values/unit: {bfloat16: 0.93 0.63 @53d6, complex128: 4 1.9 @ad19, complex64: 4 1.8 @f450, float16: 0.99 0.69 @d9db, float32: 2.1 1 @76c7, float64: 1.9 0.99 @68b0}
            values/whole-range: {bfloat16: 0.5 0.45 @ae28, float16: 1.1 0.6 @84d9, float32: 1.3 0.3 @1cc7, float64: 0.74 0.21 @a27f}
        cases:
          eager:
            bfloat16: 0b3ab 0fd20 153cc 16813 1784e 2006a 23d02 24e6a 2558d 26d35 2f15e 36d09 3f02e 41251 4a025 6ed3d 7ffce 811d0 82426 82574 8ea5d 92990 b7de0 c1113 c8d5a c905d ca81e cd633 d1f05 d91af e601b fe537
            complex128: 0453e 065fd 06696 0dc83 1d5fd 248a9 330e7 544f1 5cdef 7c4b0 8474b a9306 aa295 af80b c2cd9 c6ecd ca515 cdd16 d15fc e6af8 ef7b2
            complex64: 0290e 2915e 344d3 368af 4716d 4c8b8 4d508 55d31 649d3 80a95 8c9a1 9ed85 a09d2 a2385 a6d47 b5f9f c7841 dddcc f2c68 f365a fb423
            float16: 14a01 15f73 3089b 35168 3e869 48b64 56c3c 60555 66b24 69533 7729a 7aca7 8450c 86ed0 91949 a7463 aa271 ae672 b1cc0 b4a95 c390c c98f2 cc216 cd36f d060a d42a4 e38d1 e833b ec432 f4637 f5c1f
            float32: 00057 02f92 09904 0bf0f 0c8f3 0f21f 14658 216fa 2edff 2fa33 31d1b 32edf 33d65 3c44c 3eec3 3fa40 49a45 4a864 51564 5af05 5f360 65e28 68656 6a7aa 71db8 72251 7230b 79bdc 7e57d 83dd9 85194 8a50d 8fb65 924ee a0975 a31b5 a43cf a4a12 abdb7 ac8ae b19a5 b8463 b8484 bbb32 c1ccb d17d8 df64f e81a1 ecb46 f4f61 fd8c5
            float64: 011b2 018b8 06221 08c35 12014 12604 209da 2178a 22f72 25d5c 279a4 2f41d 33204 342e0 37cbd 3ace5 3af0b 44579 4468f 46c42 4d416 4fd25 59a30 651de 660e7 6e53f 6e697 758d4 76b0e 7a375 7e305 9b9e1 9c7e8 b5b08 b8dd0 be7a3 dac05 db48c e2257 e51b7 f694d f866e f8bed facd5 fc54e fe37a ff7ae
          jit:
            bfloat16: 0dc6d 0fd20 14e77 153cc 23d02 24e6a 2f15e 3f02e 41251 4a025 82426 8ea5d 92990 c905d cd633 d1f05 d91af
            complex128: 0453e 065fd 248a9 330e7 4ae8f 5e89b a9306 aa295 af80b c6ecd ca515 cdd16 d15fc e6af8 f1eb2
            complex64: 273ab 2915e 368af 4c8b8 4d508 55d31 6bd15 80a95 a09d2 a2385 a6d47 bd678 dddcc f365a fb423
            float16: 14a01 24c86 3089b 35168 3e869 48b64 66b24 7729a 7aca7 8450c 86ed0 91949 96aca b1cc0 d42a4 ec432
            float32: 0c8f3 0dade 0f21f 14658 2edff 2fa33 32edf 33d65 3eec3 49a45 4a864 51564 5af05 68656 71db8 79bdc 8fb65 924ee a0975 a0c3f a43cf b8463 b8484 c97b2 d17d8 ecb46
            float64: 011b2 018b8 06221 08c35 12014 12604 209da 2178a 25d5c 2f41d 3af0b 4fd25 6e53f 6e697 758d4 76b0e b4f87 b7efe b8dd0 dac05 e51b7 ebda0 f694d f866e f8bed fc54e fe37a
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 683dbb7f5184, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            complex64: values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 7.7 3.5 scaled @99a8, float64: 2.1 1.6 scaled @6887}
            forward-mode/small: {float32: 2.2 1.4 scaled @edd6, float64: 2.5 1.8 scaled @6528}
            forward-mode/tails: {float32: 1.6 1 scaled @97e7, float64: 2.2 1.4 scaled @b1a5}
            forward-mode/typical: {float32: 1.5 1.2 scaled @7ce1, float64: 2.5 1.3 scaled @2846}
            forward-mode/whole-range: {float32: 1.8 0.59 scaled @2b77, float64: 2.4 2.7e-20 scaled @511b}
            forward-twice/moderate: {float32: 4900 290 scaled @0427, float64: 6500 200 scaled @d3eb}
            forward-twice/small: {float32: 1.5 0.52 scaled @592d, float64: 1.6 0.45 scaled @b0f9}
            forward-twice/tails: {float32: 1e+06 11000 scaled @c6b0, float64: 6.8e+06 3600 scaled @291f}
            forward-twice/typical: {float32: 1.5 0.93 scaled @d3ca, float64: 1.7 0.64 scaled @5624}
            gradient/landmarks: {float32: 1.8 0.82 scaled @2b9a, float64: 2.7 0.86 scaled @d7ac}
            gradient/moderate: {float32: 7.7 3.5 scaled @a4c3, float64: 2.1 1.6 scaled @7540}
            gradient/small: {float32: 2.2 1.4 scaled @15f9, float64: 2.5 1.8 scaled @231a}
            gradient/tails: {float32: 1.6 0.97 scaled @cb7b, float64: 2.2 0.93 scaled @adf7}
            gradient/typical: {float32: 1.5 1.2 scaled @c315, float64: 2.5 1.3 scaled @595d}
            gradient/unit: {float32: 2 1.2 scaled @6cfd, float64: 2.8 1.7 scaled @4da4}
            gradient/whole-range: {float32: 1.8 0.12 scaled @67c4, float64: 2.4 0 scaled @062d}
            half-gradient/landmarks: {bfloat16: 1 0.47 @d65d, float16: 1 0.25 @3416}
            half-gradient/moderate: {bfloat16: 1.3 0.52 @96c3, float16: 1.1 0.51 @d928}
            half-gradient/small: {bfloat16: 0.73 0.55 @ccd8, float16: 0.78 0.59 @9a37}
            half-gradient/tails: {bfloat16: 4 0.54 @4da7, float16: 1 0.46 @9a21}
            half-gradient/typical: {bfloat16: 0.77 0.57 @feea, float16: 0.7 0.53 @073b}
            half-gradient/unit: {bfloat16: 0.75 0.5 @2c8a, float16: 0.72 0.51 @74e5}
            half-gradient/whole-range: {bfloat16: 0.57 0.054 @3d02, float16: 0.81 0.46 @0c27}
            scalar-path/moderate: {bfloat16: 0.6 0.44 @302e, float16: 0.85 0.48 @4609, float32: 3.9 3.1 @1e51, float64: 0.87 0.58 @a1d1}
            scalar-path/special: {bfloat16: 0.45 0.45 @f0f8, float16: 0.5 0.5 @0a7c, float32: 0.5 0.5 @04c3, float64: 0.55 0.21 @3427}
            scalar-path/tails: {bfloat16: 0.5 0.37 @3259, float16: 0.61 0.42 @dd09, float32: 25 20 @dd3e, float64: 0.75 0.55 @93ee}
            scalar-path/whole-range: {bfloat16: 0.46 0.45 @3826, float16: 0.87 0.67 @df65, float32: 0.69 0.34 @f3d8, float64: 0.26 0.21 @d936}
            second-derivative/moderate: {float32: 4900 290 scaled @deb2, float64: 6500 200 scaled @91bb}
            second-derivative/small: {float32: 1.5 0.52 scaled @f725, float64: 1.6 0.45 scaled @1caf}
            second-derivative/tails: {float32: 1e+06 11000 scaled @b9c8, float64: 6.8e+06 3600 scaled @1432}
            second-derivative/typical: {float32: 1.5 0.93 scaled @1f56, float64: 1.7 0.64 scaled @c8fd}
            special-values/special: {bfloat16: 0.45 0.45 @4e9e, float16: 0.5 0.5 @10c4, float32: 0.5 0.5 @32ef, float64: 0.55 0.55 @5194}
            values/landmarks: {bfloat16: 0.73 0.45 @3c3e, float16: 0.56 0.43 @f2d2, float32: 44 11 @785a, float64: 0.85 0.38 @7824}
            values/moderate: {bfloat16: 0.76 0.49 @a470, complex64: 1.5 0.75 @164e, float16: 1 0.57 @680e, float32: 5.8 2.8 @accd, float64: 0.87 0.5 @2758}
            values/overflow-edge: {bfloat16: 0 0 @d3c3, float16: 0.49 0.32 @051e, float32: 0 0 @bf56, float64: 0.49 0.24 @4157}
            values/small: {bfloat16: 0.76 0.54 @2400, complex64: 1.6 0.67 @40fa, float16: 1 0.58 @27c9, float32: 0.98 0.67 @3840, float64: 1.1 0.48 @b674}
            values/subnormal: {bfloat16: 0.45 0.45 @2a1b, float16: 0.49 0.45 @bc2f, float32: 0.032 0.032 @d5bc, float64: 0.21 0.21 @2ae0}
            values/tails: {bfloat16: 0.5 0.4 @7a01, complex64: 1.3 0.58 @882d, float16: 0.61 0.44 @6f69, float32: 43 18 @7f07, float64: 0.75 0.46 @5c84}
            values/typical: {bfloat16: 0.93 0.61 @1e06, complex64: 2.9 0.95 @7afa, float16: 0.76 0.7 @5bb6, float32: 0.94 0.7 @85aa, float64: 1.1 0.64 @6b35}
            values/unit: {bfloat16: 0.93 0.63 @53d6, complex64: 3.1 1 @f450, float16: 0.99 0.69 @d9db, float32: 1 0.66 @76c7, float64: 1.1 0.6 @68b0}
            values/whole-range: {bfloat16: 0.5 0.45 @ae28, float16: 1.1 0.6 @84d9, float32: 18 0.23 @1cc7, float64: 0.39 0.21 @a27f}
        cases:
          eager:
            bfloat16: 0b3ab 0fd20 153cc 16813 1784e 1c1f5 2006a 23d02 24e6a 2558d 26d35 36d09 3f02e 41251 4a025 4f93a 6ed3d 7cb71 7ddd0 7ffce 811d0 82426 82574 92990 b7de0 c1113 c8d5a c905d ca81e cd633 d1f05 d91af e601b fe537
            complex64: 0290e 2915e 344d3 368af 4716d 4c8b8 4d508 55d31 649d3 80a95 8c9a1 9ed85 a09d2 a2385 a6d47 b5f9f c7841 dddcc f2c68 f365a fb423
            float16: 10a78 14a01 15f73 3089b 35168 39cfb 3e869 56c3c 60555 66b24 69533 70294 7729a 7aca7 8450c 86ed0 91949 a7463 aa271 ade0e ae672 b1cc0 b4a95 c390c c98f2 cc216 cd36f d060a d42a4 e38d1 e833b ec432 f4637 f5c1f
            float32: 00057 02f92 09904 0bf0f 0c8f3 0f21f 1830f 216fa 2b41e 2d326 2edff 2fa33 31d1b 32edf 33d65 3c44c 3eec3 3fa40 49a45 51564 5af05 5f360 65e28 68656 6a7aa 6d6d7 71db8 72251 7230b 778b9 79bdc 7e57d 83dd9 85194 874fb 8a50d 8fb65 924ee a0975 a31b5 a43cf a4a12 abdb7 ac8ae b19a5 b8484 bbb32 c1ccb c3cce d17d8 d1d40 df64f e81a1 ecb46 f4f61 fd8c5
            float64: 0083d 011b2 05fb4 06221 08c35 12014 12604 13190 209da 2178a 22f72 23eae 279a4 2f41d 33204 342e0 37cbd 3ace5 3af0b 44579 4468f 46c42 4d416 4fd25 59a30 651de 660e7 6e53f 6e697 758d4 76716 7a375 7e305 9b9e1 9c7e8 af879 b5b08 b8dd0 be7a3 c47c0 dac05 db48c e2257 e51b7 f3eb7 f866e f8bed facd5 fc54e fe37a ff7ae
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 683dbb7f5184, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes every-gradient gradient inputs-unchanged output values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes equal-elements gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes equal-elements gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged limits output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 4.4e+08 2.2e+08 scaled @73bd, complex64: 1.9 1.3 scaled @9ea9}
            gradient/landmarks: {float32: 1.4 0.75 scaled @2b9a, float64: 2.1 0.76 scaled @d7ac}
            gradient/moderate: {complex128: 5.3e+08 4.5e+08 scaled @428d, complex64: 2.6 1.5 scaled @8f2d, float32: 1.9 1.1 scaled @a4c3, float64: 2.1 1.7 scaled @7540}
            gradient/options: {complex128: 7e+08 4.1e+08 scaled @6de9, complex64: 2.1 1.3 scaled @6e70, float32: 2.1 1.2 scaled @09c2, float64: 2.4 1.7 scaled @2c73}
            gradient/small: {complex128: 2.6e+08 1.8e+08 scaled @4d79, complex64: 1.8 1.2 scaled @362e, float32: 1.8 1.2 scaled @15f9, float64: 2.5 1.6 scaled @231a}
            gradient/tails: {complex128: 5.3e+08 4.4e+08 scaled @44be, complex64: 1.9 1.3 scaled @b644, float32: 15 1.4 scaled @cb7b, float64: 2.5 1.6 scaled @adf7}
            gradient/typical: {complex128: 4.4e+08 2.2e+08 scaled @2241, complex64: 1.9 1.3 scaled @c43e, float32: 1.6 1.2 scaled @c315, float64: 2.5 1.4 scaled @595d}
            gradient/unit: {complex128: 4.5e+08 3.2e+08 scaled @7107, complex64: 2.3 1.6 scaled @61f0, float32: 1.9 1.2 scaled @6cfd, float64: 2.2 1.5 scaled @4da4}
            gradient/whole-range: {float32: 1.8 0.12 scaled @67c4, float64: 2.4 0 scaled @062d}
            scalar-path/moderate: {float32: 46000 1800 @1e51, float64: 8100 2800 @a1d1}
            scalar-path/special: {float32: 0.99 0.99 @04c3, float64: 0.55 0.21 @3427}
            scalar-path/tails: {float32: 240000 28000 @dd3e, float64: 4.2e+14 1.7e+12 @93ee}
            scalar-path/whole-range: {float32: 1.3 0.34 @f3d8, float64: 0.74 0.21 @d936}
            second-derivative/moderate: {float32: 2.9 2 scaled @deb2, float64: 3.8 2.2 scaled @91bb}
            second-derivative/small: {float32: 2.7 2 scaled @f725, float64: 3.8 2.1 scaled @1caf}
            second-derivative/tails: {float32: 3.4 1.6 scaled @b9c8, float64: 2.9 1.8 scaled @1432}
            second-derivative/typical: {float32: 2.4 1.8 scaled @1f56, float64: 2.5 2.3 scaled @c8fd}
            special-values/special: {float32: 0.99 0.99 @32ef, float64: 0.55 0.55 @5194}
            values/landmarks: {float32: 7.2e+06 0.67 @785a, float64: 3.6e+14 3000 @7824}
            values/moderate: {complex128: 3.7e+09 1.3e+09 @f774, complex64: 31000 2100 @164e, float32: 46000 4100 @accd, float64: 49000 5800 @2758}
            values/options: {complex128: 8.7e+15 4.5e+09 @a771, complex64: 1.6e+07 250000 @eead, float32: 7.9e+06 67 @7775, float64: 2.7e+15 4e+07 @0def}
            values/overflow-edge: {float32: 0 0 @bf56, float64: 0 0 @4157}
            values/small: {complex128: 3.4e+08 1.1e+08 @4a96, complex64: 2 0.9 @40fa, float32: 2 1.1 @3840, float64: 2.1 1.2 @b674}
            values/subnormal: {float32: 0.032 0.032 @d5bc, float64: 0.21 0.21 @2ae0}
            values/tails: {complex128: 8.5e+15 2.8e+15 @f0d5, complex64: 1.6e+07 8.6e+06 @882d, float32: 7.5e+06 130000 @7f07, float64: 4.2e+14 7.2e+06 @5c84}
            values/typical: {complex128: 5.9e+08 3e+08 @fff1, complex64: 1.9 1.1 @7afa, float32: 2.7 1.7 @85aa, float64: 1.6 1.4 @6b35}
            values/unit: {complex128: 6.3e+08 2.3e+08 @ad19, complex64: 2.6 1.1 @f450, float32: 1.8 1.1 @76c7, float64: 2.1 1.1 @68b0}
            values/whole-range: {float32: 1.9 0.38 @1cc7, float64: 1.2 0.21 @a27f}
          static to_static:
            gradient/landmarks: {float32: 1.4 0.75 scaled @2b9a, float64: 2.1 0.76 scaled @d7ac}
            gradient/moderate: {complex128: 5.3e+08 4.5e+08 scaled @428d, complex64: 2.6 1.5 scaled @8f2d, float32: 1.9 1.1 scaled @a4c3, float64: 2.1 1.7 scaled @7540}
            gradient/small: {complex128: 2.6e+08 1.8e+08 scaled @4d79, complex64: 1.8 1.2 scaled @362e, float32: 1.8 1.2 scaled @15f9, float64: 2.5 1.6 scaled @231a}
            gradient/tails: {complex128: 5.3e+08 4.4e+08 scaled @44be, complex64: 1.9 1.3 scaled @b644, float32: 15 1.4 scaled @cb7b, float64: 2.5 1.6 scaled @adf7}
            gradient/typical: {complex128: 4.4e+08 2.2e+08 scaled @2241, complex64: 1.9 1.3 scaled @c43e, float32: 1.6 1.2 scaled @c315, float64: 2.5 1.4 scaled @595d}
            gradient/unit: {complex128: 4.5e+08 3.2e+08 scaled @7107, complex64: 2.3 1.6 scaled @61f0, float32: 1.9 1.2 scaled @6cfd, float64: 2.2 1.5 scaled @4da4}
            gradient/whole-range: {float32: 1.8 0.12 scaled @67c4, float64: 2.4 0 scaled @062d}
            special-values/special: {float32: 0.99 0.99 @32ef, float64: 0.55 0.55 @5194}
            values/landmarks: {float32: 7.2e+06 0.67 @785a, float64: 3.6e+14 3000 @7824}
            values/moderate: {complex128: 3.7e+09 1.3e+09 @f774, complex64: 31000 2100 @164e, float32: 46000 4100 @accd, float64: 49000 5800 @2758}
            values/options: {complex128: 2.1e+09 4e+08 @8aeb, complex64: 200 8.2 @498a, float32: 220 32 @bfb7, float64: 190 32 @632c}
            values/overflow-edge: {float32: 0 0 @bf56, float64: 0 0 @4157}
            values/small: {complex128: 3.4e+08 1.1e+08 @4a96, complex64: 2 0.9 @40fa, float32: 2 1.1 @3840, float64: 2.1 1.2 @b674}
            values/subnormal: {float32: 0.032 0.032 @d5bc, float64: 0.21 0.21 @2ae0}
            values/tails: {complex128: 8.5e+15 2.8e+15 @f0d5, complex64: 1.6e+07 8.6e+06 @882d, float32: 7.5e+06 130000 @7f07, float64: 4.2e+14 7.2e+06 @5c84}
            values/typical: {complex128: 5.9e+08 3e+08 @fff1, complex64: 1.9 1.1 @7afa, float32: 2.7 1.7 @85aa, float64: 1.6 1.4 @6b35}
            values/unit: {complex128: 6.3e+08 2.3e+08 @ad19, complex64: 2.6 1.1 @f450, float32: 1.8 1.1 @76c7, float64: 2.1 1.1 @68b0}
            values/whole-range: {float32: 1.9 0.38 @1cc7, float64: 1.2 0.21 @a27f}
        cases:
          dynamic:
            complex128: 0453e 065fd 06696 0dc83 1d5fd 248a9 330e7 544f1 5cdef 7c4b0 8474b a9306 aa295 af80b c2cd9 c6ecd ca515 cdd16 d15fc e6af8 ef7b2 fce8e
            complex64: 0290e 2915e 344d3 368af 4716d 49a34 4c8b8 4d508 55d31 649d3 80a95 8c9a1 9ed85 a09d2 a2385 a6d47 b5f9f c7841 dddcc f2c68 f365a fb423
            float32: 00057 02f92 09904 0bf0f 0c8f3 0f21f 1830f 216fa 2b41e 2d326 2edff 2fa33 31d1b 32edf 33d65 3c44c 3eec3 3fa40 49a45 51564 5af05 5f360 65e28 68656 6a7aa 6d6d7 71db8 72251 7230b 778b9 79bdc 7e57d 83dd9 85194 874fb 8a50d 8fb65 924ee a0975 a31b5 a43cf a4a12 abdb7 ac8ae b19a5 b8484 bbb32 c1ccb c3cce d17d8 d1d40 df64f e81a1 ecb46 f4f61 fd8c5
            float64: 0083d 011b2 05fb4 06221 08c35 12014 12604 13190 209da 2178a 22f72 23eae 279a4 2f41d 33204 342e0 37cbd 3ace5 3af0b 44579 4468f 46c42 4d416 4fd25 59a30 651de 660e7 6e53f 6e697 758d4 76716 7a375 7e305 9b9e1 9c7e8 a72cc af879 b5b08 b8dd0 be7a3 c47c0 dac05 db48c e2257 e51b7 f3eb7 f866e f8bed facd5 fc54e fe37a ff7ae
          static to_static:
            complex128: 0453e 065fd 248a9 330e7 4ae8f 5e89b a9306 aa295 af80b c6ecd ca515 cdd16 d15fc e6af8 f1eb2 fce8e
            complex64: 273ab 2915e 368af 49a34 4c8b8 4d508 55d31 6bd15 80a95 a09d2 a2385 a6d47 bd678 dddcc f365a fb423
            float32: 0c8f3 0dade 0f21f 14658 2edff 2fa33 32edf 33d65 3eec3 49a45 4a864 51564 5af05 68656 71db8 79bdc 8fb65 924ee a0975 a0c3f a43cf b8463 b8484 c97b2 d17d8 ecb46 f4f61
            float64: 011b2 018b8 06221 08c35 12014 12604 209da 2178a 25d5c 2f41d 3af0b 4fd25 6e53f 6e697 758d4 76b0e a72cc b4f87 b7efe b8dd0 dac05 e51b7 ebda0 f694d f866e f8bed fc54e fe37a
        failing:
          every-gradient/typical: {dynamic: {complex128: '@73bd55e5 q1YyULKKjo7VqVaqADKMTXUMdZQMzS0MDC2A2BKIYWwYNoViMyjfHMo2R1IPwoZIes3QzEHWa4GkB10OyFaKrY2tBQA='}}
          gradient/drawn-grad-out: {dynamic: {complex128: '@680d328a hVZbjuMgELyLv/MBxuD2XmWUj9lMcoaVRnP3NbgKyh2vFgkFcD+qi24631OYfn183G/f0599kfIt3qa4Woi2z22fXHNmC3XEgn39XvBL+Tqj6Bbo2Nh3XRMdEznYne4/9x2RgowpNpQbPHrv29ly+MLZgt8ZOhs8vvb5ECSqX2WDsLHbCL/BQrWbjnX7Htx+Gz7eWDL3bXPnOvE9fAKPfKvY2zoI68oLYwTmbuspmCkbHJ4AznhbHl8RHM+z74Yryc3irHLG+6g6lfcma7gD5WTBTANP1/ka/uvZkSXzVZZ4hnkLCetip/zrLHFmh8jEjjlZotcbV9a0rvJFBmTxmZ2tfKGvdVnk++J0PUaPXWtROfEZrLXL6WNY3drH7bHoWbb3WLz///nysjg7MiRdZciKHCxgDnXQaobRKtsJ03k6nq4wbgBvTzvWCH22FbFb5GwVX8JIWCAz26h54Gt1EVFLPEMmhoQ4Ky7KAlPQt26x8Xqvg4cAfto7VPd8WxBTx1UOzI2LMmwGjYtZxhoHZ208Dl8cvgN1jtPQb++CchHdfdFvjXUe2Bvux4jryJLlIksalF3i9ar+Q8/Tuuck4quzHg1yvtvBuuf9Zt0G/fjR5FHHfb/KTaj+NjCqbreBjKIs4/S++liGbmN9HphPccqLrjyw2q5iOmEQvvp4OFxS36fxOTjocXq7dmT96Y6eTi6/4zwyJP+r00iP7R1Dzxb51VdUO0AWXdaK2vbdZZW92tls9GCzc8chBv6niHbuhNneO6N/tWfos8Zok36KnWOmHP9naFzZ6Wq3oI7vzORwtvE/hfhY8+pbdRaRjSKjPGXExxgS9r4zF7EJ3zVLfv4C', complex64: '@1ba96af1 q1YyUbKKjo7VqVaqADIMjQ11DHWUDAYZSEszMBxoNxACuNxIqdvp5XeQPUqxtbG1AA=='}, static to_static: {complex128: '@af860336 q1YyULKKjo7VqVaqADKMTXUMdZQMzS0MDC2A2BKIYWwYNrUwAAFDMygfJG8GpWHqQdgQSa8ZVI8Fgg/Xa4GkxwJJHdRcpdja2FoA'}}
          gradient/moderate: {dynamic static to_static: {complex128: '@428dd78b XVFBEsMgCPyLZw9Y00T7lYyHtGnf0JlM/l7BNVIODBtYlg0ejtxjXYs/3LeCEIMP3oWcSGKusQDrnFqmHbUJ+YaZ3Dj0qfEa/L955hIwNOhZ8x26sWHpk/nOY4foaZ/J9LKp60CfNvhRPfYumMALqq//EZ4vrbfy3Llk/BBuNhu/Vr/rqd3iK0JrGTW+WX8PnuG7CzfhDfRNJkQcfq6ZfeznmitnOX8='}}
          gradient/options: {dynamic: {complex128: '@6de900ed XVFJDsQgDPsLZw6ENZ2vVBzmFyNV/XupZEseDlYW7ATDFVL4nOeMV/itxIpFi8Hck7WFsXAg1q1XJbqA5034FbGDw75Ln3tY65w3FtGw53KH70JeMNEPcLV2yQ8gQ+/Yw5nc0/3fM3kJufpqm5Z3HKKhf4JvmJGr/4Jad6umCteEo+/U4I8eCuq2/VuXmdgd5j3vBw=='}}
          gradient/small: {dynamic static to_static: {complex128: '@4d79ba5c XVFJDoMwDPxLzhzGJCRpv4I4tLR9QyXE35tljKNasrAHL+PJ4eDu67pNh/uWQLxMMjlJGfhkSCweiqN4LtiTWIll4be6p9c4Gd5M0PPQ/+HV8VaXOCcNfcuwwzNWLA27ovUgsGYmJsav7qs59gFLvR+ed1ZeWktONW/zQO5iPFUHUB88mN84nzddvGLn3LSINhPjXXHQO+RLs2Z736U2atz2qcbe+vHmnaqF/L2X7q23zsa98d7tLred2/kD'}}
          gradient/tails: {dynamic static to_static: {complex128: '@44be25cd bVBBDoQwCPxLzz3Arq50v2J6MMa+YRPj37e0Qi06CQkQGGbYHbjvPEe/u19O8I0evQPGQpASIKdIBPiptQSceOoJMFAJ5Tlz4eNaOOSORZkPdV7rKedj7k1mPzSN113lYP6BVJv4tLcUQ9uFLcerae58Mu/aey191peePXUaLv9SrEYXVf7bj5b2A/VpeXmHem3sp5sb7zpdPOLxBw==', complex64: '@b6449bb6 q1YyULKKjo7VqVaqADIMjQ11DHWUDAYZSEszMBxoNxACuNxIqdvp5XeQPUqxtbG1AA=='}}
          gradient/typical: {dynamic static to_static: {complex128: '@2241def7 q1YyULKKjo7VqVaqADKMTXUMdZQMzS0MDC2A2BKIYWwYNoViMyjfHMo2R1IPwoZIes3QzEHWa4GkB10OyFaKrY2tBQA='}}
          gradient/unit: {dynamic static to_static: {complex128: '@7107fd9d hVBBDoAwCPsL5x0kug38itk/TBb/riaQNPXgoRntgAJTFtmPY5Qp5xPoqkWLqNmi/YEHWvA14uQv3twKvAfPHlvE2cco10NLvYHm4OHR1yHXwbuCr4HG9QZo8L9RLc/Isxu8eJO8Gf+jL+/QKea9eRbUqn13Yf8/L84NTcY1rhs='}}
          scalar-path/moderate: {dynamic: {float32: '@1e51251c q1YyVLKKjo7VqVbKLy0BMg11DHWUDMwtDJRia2N1lEyxyVrAZC2wyZrAZA0NsElbwqWx2mwElzbHK22E1fBUuLQRNulkuDRWwxHSlngCpRYA', float64: '@a1d17c06 fdAxDsAgCAXQuzAzCFWrvYpxaC/QpZ2Md28XmH7cSF7yPzBI6Git86D7ff5RWJhCKoH67EwR6WWalpqRnqY70mxakKppRVpMBZ7k0aLLrQUetTnD7mis8GHerTC8Oq/C5wc='}}
          scalar-path/tails: {dynamic: {float32: '@dd3e5b64 fdIxDoAgDIXhu3RmaAsqehXCYgyri06Eu2tiMAzN20i+5X8NlZi2lLKrdN7X+xQnjniPTLllR97So2swVLjrbGgpHD5doEaoK1SxJg2smK3JA1ubB8ZpitNU4LkVlytO0wmzVc7x/wi43FvlndsD', float64: '@93ee066f fZIxCoAwDEXvkrlDklqrXqV0ELSri07i3RWk1eGTrfB44f+kJzFNKWV30nbsz1OcOCqFO8pXdqSAShj4pd50O5P2Jo0mHQDVUlONiMZKRczRgjrx3OyA8NKw3UrsWoqiyVqHKzrGz0bRVJttR1O0Ux6bjZb62R79orq16wY='}}
          strided/typical: {dynamic: {complex128: '@79f26800 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA'}}
          structure/large: {dynamic: {float32: '@748897ee q1YyU7KKjlYqL8rPS1eK1amuja0FAA=='}}
          structure/small: {dynamic: {float32: '@b72ba223 q1YyUbKKjlYqL8rPS1eK1amuja0FAA=='}}
          values/landmarks: {dynamic static to_static: {float32: '@785afbf1 pZIxDoAwCEXvwtwBYo3Eq5iOurro1Hh3dTBWW0qtTCR8fh8FDwj9MDjjYV6XI6WGDBnAIKYJLWbirIeat17qJ+I7t3xrR37otPe1CPlSnDn2GDqeV3tP8pc8aubVeEp7H9qOEdzmDJB4I6k/jOLwkXQls/7df4l3yS5qOcI+alnVZOtUz6Ld7Veuq3beyLYD', float64: '@78244d49 pZO9EoMgEITfhZqCPYxe8iqOhWNimyapHN89/kREPBxMrhGU/di7WTtl1K0sK92p5/s1LGGhoZUhNq5qbz0UBfux2tZku5dHlc0M5CsrlXH6Lg78F3v/f9X1N57fB+GYsZyN9Y6GDdk4Q9RZefYIOKrqK60g52Tx37LjEG31jp0J/rwshbqUPqLz+HLpwQYXmXsmR35mJt3AnJ5Clqa7kcZFwRsfyZ7ydd6xI+M3RLKOu6ynhs//X3bWjDnpPw=='}}
          values/moderate: {dynamic static to_static: {complex128: '@f7740933 rVMxDsMgDPyLZwaImuD0KxFDQzpnSacof29lLNRQQ2kFEhLCJ9/5OHbQcJ0mp3ZYH9vr2A2dMgr0n8sgajNjHW6swC11uIi3AW982K2XuSHtbH0p86Z10ortdX7wWlkXzWOF+zuS1mw//M1f4hFyQfclv/DsD83BGZN0i/0v4c1Ofb68U8Q1yhHx5ebvObM2yUVf+T88++HZG541ni1zFHJGuOGNf078GkMd3OGOJw==', complex64: '@164ed260 q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQM0IGpBYS2tMCQwgtSSFRPa2BIonojNPcnofHNBsh/6O5KRuMnkhlfMIDuT2KBOZXDw2KQpR9SQSKV3U/n/KQUWxtbCwA=', float32: '@accd7e73 dVG7DsMgDPwXzwymeV37KxFDmnTO0k5R/r1YwQom5CQLsI+7E2zE9BrH4DZaf9+49Y133hELPJ8YcKxP8AVt6gl/gu1PqZD6XTZ/F1qPeF5w3FPNBXau0Byaq8E5R0W3Tz3JUvoC1qeGHtb/Drn3p8KXuWTtUs0VTpnlLtucvam+Q67X4soXnmf7DyVftWJ+CnvY/w==', float64: '@2758dd38 hZDNDoMgEITfhTMHfiqd9lUMBwXPvbQn47tXAtSpQf0SAgy7s7vMQoln33s5i9fnvR611VJLoSodlBqRd4OsBfye1YP0xFTOI2l3/N8TAzb/27ocvZviyTlArhWR/RIWWa848omNmtwz9wbymyifMbuZW6Q5QpmnKzF6F5Pq2YN819Ad/VPEVjsc+J8xlN4qF7nCL375Ag=='}}
          values/options: {dynamic: {complex128: '@a7710ea5 lVW7bsMwDPwXzxks2pGl/kqRwbGdtUs7Ff33Ss6dc2JTFBUg0KT4OFKk/Nn13cvr6+X02b19vJdPi3YKpy7MqQ9T2deyI2gq+4xdz0fo1J1BZ+gt+M7OT3b2hfa3lm9oEv4sGKqfAX6r/xWyBVT1aR/vuv0GnSA4Nd8k9pQvwkfwtA2QjbD3eSfBm8X/ILF5nmBHOjsZ86nUJD5xUk/vTeuvdV+gS3vWNbg8mC/9nkF9vbPky7hV3uPM5Hxx+swjP7l/xmeOo+hPEof2vHf2pfbjnNr6Mw/tu0nkeg/Ui6mtN/uD+mfIovCzxFB9nZOqtyL2VfQGF1f7W+9lcnoj/BEr+0H7M4tc/dG/m/vu8nUpr8PzN2MT/MyryLj2s8IPNZ8b6JaOvvZr4P2s0C/9Y/2DWkhN7fzaMcTU8hlxS+6WgcfgPwAPZvvANz/3b6jXb2vHvj3BpW+LzM5xjhls9NmHk9MrZ7YBJ3atTc3HTPJZQQsmW+/8cT63dWrqf0vt28E3LD7kzT3xftcHz3xrfSu2v9agcyl13+VSb0Pf/6grbZl7Qr4LZNM9j8YuP2bC/P+LtV9dP28tHj+TB85RcMSf8f+7iO3ggdFurm8xN2FM7fvJPuB7wxzRI5wH3qlhjncZ6zejf/jvpo/k5n29vxlf3w==', complex64: '@eead021b tVS7DoMwDPyXzBni8BD0VxBby9qlnRD/XirhSFw4DKK9BRw754vtZHTB3bqu96N7vl/zb6yjF+/CVZTN2i6a7ThFbfjZ/ngyjwXVjbzVRf0WNF9F8stBHhYnhp/haj3/BdYP63zqZ/1FXuTDubbA9GBdkRf1oV/njenB/da6Ytbr+qn3TnbfBVnyy1KvZMf1ehZfrOdb8N60+/qyeMOP+nCd7c/iD+ZNX2tOiK5fI+tPAd+w5H8Y9bnDuXCuoZ/sXBJJf5S3hfmBPBpH+XF9OFfftJ/x41xjnZr9c5/uN+hP/VIb623cH+v9GoZQbvEnG96t71sxfQA=', float32: '@777521ac lVK7DsMgDPwXzww4BET7KxFD0zZrl3aK8u+No5CYh1F7UmQC9t1hPIOG6zAENcPr816XaFChAt15/RMMy0Mhp/dpNNm/ZRx0Rtq2oR91ajmcm/Lyezif7hlBR9pvQbonh9SjHNFjzMc/alsgT+SPohP6YNM3hbAEBVifE4Zp0j353uK4R8Kqg71P8o6zWHdJe4WN9z/qkdWzWHgijO33zDmihvRtRU82p3ff1Jf4C5/7GjXjM3JvIg/mc/7wJ2/H1jV/t7I3xX1dysF1aT6WLw==', float64: '@0def5394 pVLLEoMgDPwXzhwIoNL+SseDtnLtpT05/nt5RQPi2E5zCiS72Q3MTLDr7dbzmT3fL5eCAg6cCQxlxC5gf1WNo74a51kgBjmlO7dmu28IZ/OHZuytcWBos9V1oQu1fjPPe9AnusvAnl93KA/6FfGCmpM/1i89Z3D8P4gGa4UOYxwWc2jyuq95TMjHc/2QeqTd90rCDa4uk791tv8bjwLXmaipJdgxvlXA2U17sIc7s5GL1la/Di8JnxR1X3LK8dAlbyrqgXs6Dznec2c4yOu+BpcCM8R9ANEChuRTvoM1hjQL9+735+7AcSnIdQiyb/9Plg8='}, static to_static: {complex128: '@8aebcf96 bVO7DsIwDPyXzB2SPtKEX0EdQoCVBaaq/04i7qSrxWC5ds7nZ3fn3eV63YbdvT7v9jnGcQiDCyX5sDa5NYnQqckC6e8zMF0ydAGu4jsbnmzim/bPs33SSexFaug8E3g7/x2+Cq14xscf1j+ACVKn9psknv4qdoTN2ADfjHjbd5J6s/BPkpvvCXHUxfjYT9ej5GedxOnedP469wos4znXYPpgv+RdoO28s/TLvN3v8TbKezV49pH/7J/52eMs+FXyMJ57513qPZZ0nj/70Ltbxa97IC6m87x5H8Qv8EWxi+RQvP4nHXdH7pvgJpNX71v3shrcDD7WynvQ+8ziVz7ym//ebcd2fAE=', complex64: '@498a0791 tVIxDoAgDPxLZwZAMcSvEN7gohPx77J08OKlGuJNwLXXo20TL2sp1TXZjr0f4xJdcOJHMef7fcrPcYrF4Fl+/FjHgvpG3TTo34LWS6R+eKnD4oLBM4z28y+weVj/U57NF3VRD/faAvODfUVd9Ie87hvzg/nWu6L7lXrW8wI=', float32: '@bfb7d02b q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMjCwMiALGSOoMcagxsUCljdH4pkhmgORAdpvisR9mDzY1yGaD1KH7w8wCVcwYhz24xPEBXP5EBrjCCB3A3AhTb0iCXnwA5CaQ+0C0GY5wMEWNU6XY2thaAA==', float64: '@632ccc94 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMYMDYwgADGGIKYQW41GEzkxCA6YGZaQTkm1kgxE2RzDSlwM0wtdjMgAETC4S8CZq7YG4lxj6QH0wIuBsdwNSQGoZGONQbI/kF5mao/5Ria2NrAQ=='}}
          values/overflow-edge: {dynamic static to_static: {float32: '@bf56f5e1 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMkEBamoEJOh9dDB9AVovNLGLMhYnD1GDTR0gvLj8Q4xdizSbHLEJ6SDUTV1jg8jM29TAxpdja2FoA', float64: '@4157be17 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQM0EBamoEJMhuGccmj6ydGDt18QuqQzcOmHpcYLrOJNYMc+9DdiY2mhrvwqSMl7JVia2NrAQ=='}}
          values/small: {dynamic static to_static: {complex128: '@4a9629f3 bVM7loMwDLwLNYVsExB7lTwKE6BNs1vl5e5ryZItO1EjLOszozGvAYaf+30bX8Pz7zd9+tmPbhzcigAXgnPJY/KYv92czsmcTz6m85rPcEgcxS9Sg11c/S35U+6v2ueb51y1IHHC4aDiURyXydX6yfSPwkf6lvhUcQPFY4fDC07DT/kQBua7Sr8ovYPJj4Z/wg2Ee8pzeK80f5f6JdeWPQIWfMwP5Z76nGYfDyy4YG3nguyQ9TT8ILZ7K3y1j+6D5hNP3+WFemac2u/o5qPBSfZo3wNxtzrAYuaseTZpz/Wn0UffRmj7Mc9J8iM2/Vgvq0vAGp+FB81MHNwu2kq82JnrlFexfj92zmH0CV3e7TNftWez+0a5k3dDmnAf9fIey/+lc2ajj+55N3O93O/Yviuj17C9t/c/'}}
          values/tails: {dynamic static to_static: {complex128: '@f0d527dd pVPBDoMgDP0Xzh7asinuVxYPOud1l+1k/PeVAk5kDJM1aRAo7et7dVagLtdrV83q8XryJ9VUYaXAGxojPk1wsr6e343zlr1P73OmyQDVZt0ffYeDq5d7p5Hz4gcH7eIJeD8Z+NdCfq0532hA1iGf13KDjYvZxuX6Due5+1BP1tumv97plMRz37b3CI9O40o6SA+4yTM63dHXlbX2M3GAZzsHNi7wQ63bF3G0Lr5kybzu5iHBgzFPR/PLXPVeD8Yf+srib2Kd9noLr+xWT8IyHuHjy/8Z1fvRl/B/LtdR3dItbw==', complex64: '@882dbb8e q1YyULKKjo7VqVbKLy0BMo3MjHQMdZTS0gxMDLAAQ1MLCG1mgSKOrh5dHp2PYa4xfnmcwBK/PYZGFnjVkexOQwLyppTJw0Eq/vAl21xc+qH+htuThD3c4AAqDwtfQvFPyJ0Y/kvE7n+4OkLxDuOnkhifqWj+SSYtHkgFuNIhToAjPojVT677lWJrY2sB', float32: '@7f07495b q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMkiwMQCAtzcDEAApgbGQxOD/FAkIbGgCRBRjjAiB1WM1AkkOWNzSywGonLnOIkQO5D587DE2h7k+DqDM0tEBVk4g7fLD6EaQ+BTVM0N2K4mcTVPPRwwfFviRUcw2NcYeXgQWmubj8AANKsbWxtQA=', float64: '@5c84a5a9 hVG7DsMgDPwXzww2TdRrfyViiNSwdmmnKP9e6uZBDSiWEOZsn+1jJqb7MAQ30/P9Sq5cxImjGLnj1TY/x6SHvgVgG2vV5LE/fOVSLCa+CezTLXzg/gpLw3bGvGfN5xFFrXgcPA/su9kdtiMdqruezaK1EwpdWvrU+FUHjwJraa92+2lp++95Y/3/vkZhCcsH'}}
          values/typical: {dynamic static to_static: {complex128: '@fff1f140 q1YyULKKjo7VqVbKLy0BMs0NdAx1lAwtLAzAOBFKm0NxIhINw5ZofDOomBGS/iQgNkbjw9iWSGKWSHxzqFkmSPbC5BKRzDNF0gszF8Y3Q3IXzDxzJHtg4sj6QeYmY/pXKbY2thYA'}}
          values/unit: {dynamic static to_static: {complex128: '@ad19d7f5 dZM9DoMwDIXvkpmBnyZxehXEEHqALu2EuHuJZEsfhg5PMcZ+fraTLfThOc9Lt4X393OYYxq7oQtDlX4oQFQ0f9JTgPad1c6aI/BVZxfEZfC070ntiNgKRJc3qN10rU5z+/+A3grOIldtD61fkZ9d/Qq+Iud+/sW186WcGfUr8rzfZmL9JtRZoc98FufPVWF7K3LWPqLfu9mI5nMX5Jjk3KfI9W4QpqcgZr3h5mxMZ9Yd8b54UEfRPPbLHrn7u5qcewLIL3Ldm81dtH5yPPaOMnbndRhHBK/lcE7G5++RxfRyfpO819yrge/osMOyL/sP'}}
          values/whole-range: {dynamic static to_static: {float32: '@1cc70925 q1YyVLKKjo7VqVbKLy0BMg2NDXUMdZQMRsGQBGlpBiZKsbWxtQA=', float64: '@a27f3add q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMyARpaQYm5OodBbQFSrG1sbUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 683dbb7f5184, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float32 float64: equal-elements limits scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            scalar-path/moderate: {float16: 0.48 0.45 @4609, float32: 0.81 0.67 @1e51, float64: 0.87 0.58 @a1d1}
            scalar-path/special: {float16: 0.5 0.5 @0a7c, float32: 0.5 0.5 @04c3, float64: 0.55 0.21 @3427}
            scalar-path/tails: {float16: 0.48 0.39 @dd09, float32: 0.71 0.46 @dd3e, float64: 0.75 0.55 @93ee}
            scalar-path/whole-range: {float16: 0.45 0.36 @df65, float32: 0.69 0.34 @f3d8, float64: 0.26 0.21 @d936}
            special-values/special: {float16: 0.5 0.5 @10c4, float32: 0.5 0.5 @32ef, float64: 0.55 0.55 @5194}
            values/landmarks: {float16: 0.5 0.43 @f2d2, float32: 0.86 0.4 @785a, float64: 0.85 0.38 @7824}
            values/moderate: {float16: 0.49 0.45 @680e, float32: 0.82 0.54 @accd, float64: 0.87 0.5 @2758}
            values/overflow-edge: {float16: 0.49 0.32 @051e, float32: 0.46 0.41 @bf56, float64: 0.49 0.24 @4157}
            values/small: {float16: 0.49 0.42 @27c9, float32: 0.98 0.67 @3840, float64: 1.1 0.48 @b674}
            values/subnormal: {float16: 0.49 0.45 @bc2f, float32: 0.032 0.032 @d5bc, float64: 0.21 0.21 @2ae0}
            values/tails: {float16: 0.49 0.43 @6f69, float32: 0.91 0.46 @7f07, float64: 0.75 0.46 @5c84}
            values/typical: {float16: 0.49 0.45 @5bb6, float32: 0.94 0.52 @85aa, float64: 1.1 0.64 @6b35}
            values/unit: {float16: 0.5 0.44 @d9db, float32: 1 0.59 @76c7, float64: 1.1 0.6 @68b0}
            values/whole-range: {float16: 0.5 0.41 @84d9, float32: 1.1 0.23 @1cc7, float64: 0.39 0.21 @a27f}
        cases:
          eager:
            float16: 10a78 14a01 15f73 3089b 35168 39cfb 3e869 56c3c 60555 66b24 69533 70294 7729a 7aca7 8450c 86ed0 91949 a7463 aa271 ade0e ae672 b1cc0 b4a95 c390c c98f2 cc216 cd36f d060a d42a4 e38d1 e833b ec432 f4637 f5c1f
            float32: 00057 02f92 09904 0bf0f 0c8f3 0f21f 1830f 216fa 2b41e 2d326 2edff 2fa33 31d1b 32edf 33d65 3c44c 3eec3 3fa40 49a45 51564 5af05 5f360 65e28 68656 6a7aa 6d6d7 71db8 72251 7230b 778b9 79bdc 7e57d 83dd9 85194 874fb 8a50d 8fb65 924ee a0975 a31b5 a43cf a4a12 abdb7 ac8ae b19a5 b8484 bbb32 c1ccb c3cce d17d8 d1d40 df64f e81a1 ecb46 f4f61 fd8c5
            float64: 0083d 011b2 05fb4 06221 08c35 12014 12604 13190 209da 2178a 22f72 23eae 279a4 2f41d 33204 342e0 37cbd 3ace5 3af0b 44579 4468f 46c42 4d416 4fd25 59a30 651de 660e7 6e53f 6e697 758d4 76716 7a375 7e305 9b9e1 9c7e8 af879 b5b08 b8dd0 be7a3 c47c0 dac05 db48c e2257 e51b7 f3eb7 f866e f8bed facd5 fc54e fe37a ff7ae
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 683dbb7f5184, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32 float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: limits special-values structure values
            float32: gradient limits special-values structure values
            float64: gradient limits special-values structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 1.9 1.1 scaled @99a8, float64: 2.1 1.7 scaled @6887}
            forward-mode/small: {float32: 1.8 1.2 scaled @edd6, float64: 2.5 1.6 scaled @6528}
            forward-mode/tails: {float32: 1.8 1.4 scaled @97e7, float64: 2.5 1.7 scaled @b1a5}
            forward-mode/typical: {float32: 1.6 1.2 scaled @7ce1, float64: 2.5 1.4 scaled @2846}
            forward-mode/whole-range: {float32: 1.8 0.59 scaled @2b77, float64: 2.4 2.7e-20 scaled @511b}
            forward-twice/moderate: {float32: 1.9 1.3 scaled @0427, float64: 2.4 1.7 scaled @d3eb}
            forward-twice/small: {float32: 1.7 0.91 scaled @592d, float64: 2.4 1.2 scaled @b0f9}
            forward-twice/tails: {float32: 2.3 1.6 scaled @c6b0, float64: 2.5 1.7 scaled @291f}
            forward-twice/typical: {float32: 1.8 1.4 scaled @d3ca, float64: 2 1.6 scaled @5624}
            gradient/landmarks: {float32: 1.4 0.75 scaled @2b9a, float64: 2.1 1 scaled @d7ac}
            gradient/moderate: {float32: 1.9 1.1 scaled @a4c3, float64: 2.1 1.7 scaled @7540}
            gradient/small: {float32: 1.8 1.2 scaled @15f9, float64: 2.5 1.6 scaled @231a}
            gradient/tails: {float32: 1.8 1.1 scaled @cb7b, float64: 2.5 1.6 scaled @adf7}
            gradient/typical: {float32: 1.6 1.2 scaled @c315, float64: 2.5 1.4 scaled @595d}
            gradient/unit: {float32: 1.9 1.2 scaled @6cfd, float64: 2.2 1.5 scaled @4da4}
            gradient/whole-range: {float32: 1.8 0.12 scaled @67c4, float64: 2.4 0 scaled @062d}
            half-gradient/landmarks: {bfloat16: 1 0.54 @d65d, float16: 1.6 0.26 @3416}
            half-gradient/moderate: {bfloat16: 1.4 0.87 @96c3, float16: 1.6 0.84 @d928}
            half-gradient/small: {bfloat16: 1.7 0.96 @ccd8, float16: 1.6 0.97 @9a37}
            half-gradient/tails: {bfloat16: 1.1 0.52 @4da7, float16: 1 0.5 @9a21}
            half-gradient/typical: {bfloat16: 1.1 0.77 @feea, float16: 0.97 0.72 @073b}
            half-gradient/unit: {bfloat16: 1.7 0.78 @2c8a, float16: 1.2 0.79 @74e5}
            half-gradient/whole-range: {bfloat16: 1.3 0.054 @3d02, float16: 1.5 0.72 @0c27}
            scalar-path/moderate: {bfloat16: 2.4 0.56 @302e, float16: 0.85 0.54 @4609, float32: 0.76 0.61 @1e51, float64: 0.87 0.68 @a1d1}
            scalar-path/special: {bfloat16: 0.45 0.45 @f0f8, float16: 0.5 0.5 @0a7c, float32: 0.5 0.5 @04c3, float64: 0.55 0.21 @3427}
            scalar-path/tails: {bfloat16: 0.5 0.37 @3259, float16: 0.61 0.42 @dd09, float32: 0.71 0.46 @dd3e, float64: 3.6 0.66 @93ee}
            scalar-path/whole-range: {bfloat16: 0.46 0.45 @3826, float16: 0.8 0.64 @df65, float32: 0.4 0.31 @f3d8, float64: 0.26 0.21 @d936}
            second-derivative/moderate: {float32: 1.9 1.3 scaled @deb2, float64: 2.6 1.8 scaled @91bb}
            second-derivative/small: {float32: 2 0.93 scaled @f725, float64: 2.2 1.2 scaled @1caf}
            second-derivative/tails: {float32: 2.3 1.6 scaled @b9c8, float64: 2.5 1.7 scaled @1432}
            second-derivative/typical: {float32: 1.8 1.5 scaled @1f56, float64: 2.3 1.9 scaled @c8fd}
            special-values/special: {bfloat16: 0.45 0.45 @4e9e, float16: 0.5 0.5 @10c4, float32: 0.5 0.5 @32ef, float64: 0.45 0.45 @5194}
            values/landmarks: {bfloat16: 4 0.45 @3c3e, float16: 0.78 0.43 @f2d2, float32: 6.1 0.69 @785a, float64: 2.8 0.65 @7824}
            values/moderate: {bfloat16: 6.8 1.3 @a470, float16: 1 0.59 @680e, float32: 2.4 1.1 @accd, float64: 2 0.95 @2758}
            values/overflow-edge: {bfloat16: 0 0 @d3c3, float16: 0.49 0.32 @051e, float32: 0 0 @bf56, float64: 0 0 @4157}
            values/small: {bfloat16: 0.94 0.7 @2400, float16: 0.93 0.69 @27c9, float32: 1.4 0.97 @3840, float64: 1.6 0.89 @b674}
            values/subnormal: {float16: 0.49 0.45 @bc2f}
            values/tails: {bfloat16: 0.5 0.4 @7a01, float16: 0.61 0.44 @6f69, float32: 1.4 0.78 @7f07, float64: 4.6 0.66 @5c84}
            values/typical: {bfloat16: 0.93 0.61 @1e06, float16: 0.76 0.6 @5bb6, float32: 1.7 1 @85aa, float64: 1.5 1.2 @6b35}
            values/unit: {bfloat16: 0.93 0.58 @53d6, float16: 0.94 0.64 @d9db, float32: 2.2 1 @76c7, float64: 2.1 1.1 @68b0}
            values/whole-range: {bfloat16: 3.8 0.45 @ae28, float16: 0.97 0.64 @84d9, float32: 2.1 0.38 @1cc7, float64: 0.76 0.21 @a27f}
          tf.function:
            gradient/landmarks: {float32: 1.4 0.75 scaled @2b9a, float64: 2.1 1 scaled @d7ac}
            gradient/moderate: {float32: 1.9 1.1 scaled @a4c3, float64: 2.1 1.7 scaled @7540}
            gradient/small: {float32: 1.8 1.2 scaled @15f9, float64: 2.5 1.6 scaled @231a}
            gradient/tails: {float32: 1.8 1.1 scaled @cb7b, float64: 2.5 1.6 scaled @adf7}
            gradient/typical: {float32: 1.6 1.2 scaled @c315, float64: 2.5 1.4 scaled @595d}
            gradient/unit: {float32: 1.9 1.2 scaled @6cfd, float64: 2.2 1.5 scaled @4da4}
            gradient/whole-range: {float32: 1.8 0.12 scaled @67c4, float64: 2.4 0 scaled @062d}
            special-values/special: {bfloat16: 0.45 0.45 @4e9e, float16: 0.5 0.5 @10c4, float32: 0.5 0.5 @32ef, float64: 0.45 0.45 @5194}
            values/landmarks: {bfloat16: 4 0.45 @3c3e, float16: 0.78 0.43 @f2d2, float32: 6.1 0.69 @785a, float64: 2.8 0.65 @7824}
            values/moderate: {bfloat16: 6.8 1.3 @a470, float16: 1 0.59 @680e, float32: 2.4 1.1 @accd, float64: 2 0.95 @2758}
            values/overflow-edge: {bfloat16: 0 0 @d3c3, float16: 0.49 0.32 @051e, float32: 0 0 @bf56, float64: 0 0 @4157}
            values/small: {bfloat16: 0.94 0.7 @2400, float16: 0.93 0.69 @27c9, float32: 1.4 0.97 @3840, float64: 1.6 0.89 @b674}
            values/subnormal: {float16: 0.49 0.45 @bc2f}
            values/tails: {bfloat16: 0.5 0.4 @7a01, float16: 0.61 0.44 @6f69, float32: 1.4 0.78 @7f07, float64: 4.6 0.66 @5c84}
            values/typical: {bfloat16: 0.93 0.61 @1e06, float16: 0.76 0.6 @5bb6, float32: 1.7 1 @85aa, float64: 1.5 1.2 @6b35}
            values/unit: {bfloat16: 0.93 0.58 @53d6, float16: 0.94 0.64 @d9db, float32: 2.2 1 @76c7, float64: 2.1 1.1 @68b0}
            values/whole-range: {bfloat16: 3.8 0.45 @ae28, float16: 0.97 0.64 @84d9, float32: 2.1 0.38 @1cc7, float64: 0.76 0.21 @a27f}
        cases:
          eager:
            bfloat16: 0b3ab 0fd20 153cc 16813 1784e 1c1f5 2006a 23d02 24e6a 2558d 26d35 36d09 3f02e 41251 4a025 4f93a 6ed3d 7cb71 7ddd0 7ffce 811d0 82426 82574 92990 b7de0 c1113 c8d5a c905d ca81e cd633 d1f05 d91af e601b fe537
            float16: 10a78 14a01 15f73 3089b 35168 39cfb 3e869 56c3c 60555 66b24 69533 70294 7729a 7aca7 8450c 86ed0 91949 a7463 aa271 ade0e ae672 b1cc0 b4a95 c390c c98f2 cc216 cd36f d060a d42a4 e38d1 e833b ec432 f4637 f5c1f
            float32: 00057 02f92 09904 0bf0f 0c8f3 0f21f 1830f 216fa 2b41e 2d326 2edff 2fa33 31d1b 32edf 33d65 3c44c 3eec3 3fa40 49a45 51564 5af05 5f360 65e28 68656 6a7aa 6d6d7 71db8 72251 7230b 778b9 79bdc 7e57d 83dd9 85194 874fb 8a50d 8fb65 924ee a0975 a31b5 a43cf a4a12 abdb7 ac8ae b19a5 b8484 bbb32 c1ccb c3cce d17d8 d1d40 df64f e81a1 ecb46 f4f61 fd8c5
            float64: 0083d 011b2 05fb4 06221 08c35 12014 12604 13190 209da 2178a 22f72 23eae 279a4 2f41d 33204 342e0 37cbd 3ace5 3af0b 44579 4468f 46c42 4d416 4fd25 59a30 651de 660e7 6e53f 6e697 758d4 76716 7a375 7e305 9b9e1 9c7e8 af879 b5b08 b8dd0 be7a3 c47c0 dac05 db48c e2257 e51b7 f3eb7 f866e f8bed facd5 fc54e fe37a ff7ae
          tf.function:
            bfloat16: 0dc6d 0fd20 14e77 153cc 23d02 24e6a 2f15e 3f02e 41251 4a025 82426 8ea5d 92990 c905d cd633 d1f05 d91af
            float16: 14a01 24c86 3089b 35168 3e869 48b64 66b24 7729a 7aca7 8450c 86ed0 91949 96aca b1cc0 d42a4 ec432
            float32: 0c8f3 0dade 0f21f 14658 2edff 2fa33 32edf 33d65 3eec3 49a45 4a864 51564 5af05 68656 71db8 79bdc 8fb65 924ee a0975 a0c3f a43cf b8463 b8484 c97b2 d17d8 ecb46
            float64: 011b2 018b8 06221 08c35 12014 12604 209da 2178a 25d5c 2f41d 3af0b 4fd25 6e53f 6e697 758d4 76b0e b4f87 b7efe b8dd0 dac05 e51b7 ebda0 f694d f866e f8bed fc54e fe37a
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 683dbb7f5184, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values strided structure unpromised-ways values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 2.1 1 scaled @99a8, float64: 2.4 1.5 scaled @6887}
            forward-mode/small: {float32: 2.2 1.1 scaled @edd6, float64: 2.1 1.5 scaled @6528}
            forward-mode/tails: {float32: 2.2 0.88 scaled @97e7, float64: 1.8 0.76 scaled @b1a5}
            forward-mode/typical: {float32: 1 0.89 scaled @7ce1, float64: 2 1.4 scaled @2846}
            forward-mode/whole-range: {float32: 1.9 0.41 scaled @2b77, float64: 1.6 2.7e-20 scaled @511b}
            forward-twice/moderate: {float32: 13000 420 scaled @0427, float64: 11000 420 scaled @d3eb}
            forward-twice/small: {float32: 1.5 0.52 scaled @592d, float64: 1.6 0.45 scaled @b0f9}
            forward-twice/tails: {float32: 1e+06 11000 scaled @c6b0, float64: 2.3e+07 4500 scaled @291f}
            forward-twice/typical: {float32: 1.5 0.93 scaled @d3ca, float64: 1.7 1 scaled @5624}
            gradient/landmarks: {float32: 1.4 0.51 scaled @2b9a, float64: 2.1 0.67 scaled @d7ac}
            gradient/moderate: {float32: 2.1 1 scaled @a4c3, float64: 2.4 1.5 scaled @7540}
            gradient/options: {float32: 2.4 0.94 scaled @09c2, float64: 2.3 1.5 scaled @2c73}
            gradient/small: {float32: 2.2 1.1 scaled @15f9, float64: 2.1 1.5 scaled @231a}
            gradient/tails: {float32: 2.2 0.73 scaled @cb7b, float64: 1.8 0.65 scaled @adf7}
            gradient/typical: {float32: 1 0.89 scaled @c315, float64: 2 1.4 scaled @595d}
            gradient/unit: {float32: 2 1 scaled @6cfd, float64: 2 1.7 scaled @4da4}
            gradient/whole-range: {float32: 1.9 0.081 scaled @67c4, float64: 1.6 0 scaled @062d}
            half-gradient/landmarks: {bfloat16: 0.49 0.31 @d65d, float16: 0.43 0.25 @3416}
            half-gradient/moderate: {bfloat16: 0.5 0.44 @96c3, float16: 0.5 0.46 @d928}
            half-gradient/options: {bfloat16: 0.5 0.43 @54ba, float16: 0.49 0.45 @2edd}
            half-gradient/small: {bfloat16: 0.49 0.45 @ccd8, float16: 0.49 0.45 @9a37}
            half-gradient/tails: {bfloat16: 0.5 0.44 @4da7, float16: 0.5 0.43 @9a21}
            half-gradient/typical: {bfloat16: 0.48 0.44 @feea, float16: 0.5 0.47 @073b}
            half-gradient/unit: {bfloat16: 0.5 0.45 @2c8a, float16: 0.5 0.46 @74e5}
            half-gradient/whole-range: {bfloat16: 0.49 0.054 @3d02, float16: 0.5 0.41 @0c27}
            scalar-path/moderate: {bfloat16: 0.5 0.43 @302e, float16: 0.48 0.45 @4609, float32: 0.76 0.61 @1e51, float64: 0.87 0.68 @a1d1}
            scalar-path/special: {bfloat16: 0.45 0.45 @f0f8, float16: 0.5 0.5 @0a7c, float32: 0.5 0.5 @04c3, float64: 0.55 0.21 @3427}
            scalar-path/tails: {bfloat16: 0.5 0.37 @3259, float16: 0.48 0.39 @dd09, float32: 0.71 0.46 @dd3e, float64: 0.75 0.55 @93ee}
            scalar-path/whole-range: {bfloat16: 0.46 0.45 @3826, float16: 0.45 0.36 @df65, float32: 0.4 0.31 @f3d8, float64: 0.26 0.21 @d936}
            second-derivative/moderate: {float32: 13000 420 scaled @deb2, float64: 11000 420 scaled @91bb}
            second-derivative/small: {float32: 1.5 0.52 scaled @f725, float64: 1.6 0.45 scaled @1caf}
            second-derivative/tails: {float32: 1e+06 11000 scaled @b9c8, float64: 2.3e+07 4500 scaled @1432}
            second-derivative/typical: {float32: 1.5 0.93 scaled @1f56, float64: 1.7 1 scaled @c8fd}
            special-values/special: {bfloat16: 0.45 0.45 @4e9e, float16: 0.5 0.5 @10c4, float32: 0.5 0.5 @32ef, float64: 0.55 0.55 @5194}
            values/landmarks: {bfloat16: 0.5 0.45 @3c3e, float16: 0.5 0.43 @f2d2, float32: 1.5 0.4 @785a, float64: 0.95 0.43 @7824}
            values/moderate: {bfloat16: 0.5 0.43 @a470, float16: 0.49 0.45 @680e, float32: 1.2 0.56 @accd, float64: 1.1 0.56 @2758}
            values/options: {bfloat16: 0.49 0.44 @e8c8, float16: 0.5 0.43 @d8fb, float32: 1.1 0.53 @7775, float64: 1 0.63 @0def}
            values/overflow-edge: {bfloat16: 0.29 0.25 @d3c3, float16: 0.49 0.32 @051e, float32: 1.3 0.68 @bf56, float64: 1.3 0.99 @4157}
            values/small: {bfloat16: 0.49 0.45 @2400, float16: 0.49 0.42 @27c9, float32: 0.97 0.61 @3840, float64: 0.85 0.5 @b674}
            values/subnormal: {bfloat16: 0.45 0.45 @2a1b, float16: 0.49 0.45 @bc2f, float32: 0.032 0.032 @d5bc, float64: 0.21 0.21 @2ae0}
            values/tails: {bfloat16: 0.5 0.4 @7a01, float16: 0.49 0.43 @6f69, float32: 1.4 0.53 @7f07, float64: 0.75 0.48 @5c84}
            values/typical: {bfloat16: 0.49 0.47 @1e06, float16: 0.49 0.45 @5bb6, float32: 0.9 0.67 @85aa, float64: 0.65 0.5 @6b35}
            values/unit: {bfloat16: 0.5 0.44 @53d6, float16: 0.5 0.44 @d9db, float32: 1 0.6 @76c7, float64: 1.1 0.53 @68b0}
            values/whole-range: {bfloat16: 0.5 0.45 @ae28, float16: 0.5 0.41 @84d9, float32: 1.1 0.23 @1cc7, float64: 0.61 0.21 @a27f}
        cases:
          eager:
            bfloat16: 0b3ab 0fd20 153cc 16813 1784e 1c1f5 2006a 23d02 24e6a 2558d 26d35 36d09 3f02e 41251 4a025 4f93a 6ed3d 7cb71 7ddd0 7ffce 811d0 82426 82574 92990 b7de0 c1113 c8d5a c905d ca81e cd633 d1f05 d91af e601b fe537
            float16: 10a78 14a01 15f73 3089b 35168 39cfb 3e869 56c3c 60555 66b24 69533 70294 7729a 7aca7 8450c 86ed0 91949 a7463 aa271 ade0e ae672 b1cc0 b4a95 c390c c98f2 cc216 cd36f d060a d42a4 e38d1 e833b ec432 f4637 f5c1f
            float32: 00057 02f92 09904 0bf0f 0c8f3 0f21f 1830f 216fa 2b41e 2d326 2edff 2fa33 31d1b 32edf 33d65 3c44c 3eec3 3fa40 49a45 51564 5af05 5f360 65e28 68656 6a7aa 6d6d7 71db8 72251 7230b 778b9 79bdc 7e57d 83dd9 85194 874fb 8a50d 8fb65 924ee a0975 a31b5 a43cf a4a12 abdb7 ac8ae b19a5 b8484 bbb32 c1ccb c3cce d17d8 d1d40 df64f e81a1 ecb46 f4f61 fd8c5
            float64: 0083d 011b2 05fb4 06221 08c35 12014 12604 13190 209da 2178a 22f72 23eae 279a4 2f41d 33204 342e0 37cbd 3ace5 3af0b 44579 4468f 46c42 4d416 4fd25 59a30 651de 660e7 6e53f 6e697 758d4 76716 7a375 7e305 9b9e1 9c7e8 af879 b5b08 b8dd0 be7a3 c47c0 dac05 db48c e2257 e51b7 f3eb7 f866e f8bed facd5 fc54e fe37a ff7ae
