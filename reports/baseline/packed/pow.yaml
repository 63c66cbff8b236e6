# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  pow:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 82f849215b5f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex128 complex64: equal-elements every-gradient forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative structure structure-gradient values ways-gradient
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
            int32 int64: promotion python-numbers structure values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
            int32 int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /moderate /narrower /near-one /special /subnormal /typical /whole-powers /whole-range /zeros broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 2.2 1.2 scaled @c828, complex64: 2.1 1.4 scaled @fe68}
            forward-mode/typical: {complex128: 2.2 1.2 scaled @a55d, complex64: 2.1 1.4 scaled @56b8, float32: 1.7 1.1 scaled @ca5e, float64: 1.8 1.6 scaled @ce62}
            forward-twice/typical: {complex128: 1.9 1.2 scaled @df3d, complex64: 3 1.6 scaled @49b8, float32: 2.3 1.7 scaled @f486, float64: 3.9 1.9 scaled @30ff}
            gradient/moderate: {complex128: 5.7 1.3 scaled @9c98, complex64: 2.2 1.1 scaled @bbed, float32: 27 1.4 scaled @5532, float64: 28 1.7 scaled @9dc0}
            gradient/typical: {complex128: 2.2 1.2 scaled @5949, complex64: 2.1 1.4 scaled @3047, float32: 1.7 1.1 scaled @2435, float64: 1.8 1.6 scaled @3016}
            gradient/whole-powers: {complex128: 4 1.1 scaled @f0f5, complex64: 9.5 1.1 scaled @0654, float32: 1.4 0.77 scaled @e193, float64: 2.2 0.74 scaled @9d1c}
            gradient/whole-range: {float32: 28 0.97 scaled @450b, float64: 3.9 0.42 scaled @db54}
            half-gradient/moderate: {bfloat16: 15 0.88 @e72c, float16: 9.6 1.9 @d0a2}
            half-gradient/typical: {bfloat16: 1.4 0.86 @caa1, float16: 1.2 0.83 @5307}
            half-gradient/whole-powers: {bfloat16: 1.3 0.5 @523a, float16: 1.4 0.59 @a38e}
            half-gradient/whole-range: {bfloat16: 75 0.8 @0781, float16: 7.2 2.4 @6f4b}
            promotion/narrower: {complex128: 2.7 1.1 @98f3, complex64: 1.4 0.72 @f0a9, float32: 0.48 0.42 @d83d, float64: 0.48 0.43 @4a41}
            scalar-path/moderate: {bfloat16: 0.48 0.43 @9931, complex128: 0.68 0.47 @84de, complex64: 0.99 0.78 @87ca, float16: 0.49 0.44 @123b, float32: 0.5 0.44 @8855, float64: 0.49 0.46 @c33a}
            scalar-path/special: {bfloat16: 0 0 @d47e, float16: 0.15 0 @a59f, float32: 0 0 @afce, float64: 0.44 0 @8053}
            scalar-path/whole-range: {bfloat16: 0.47 0.24 @4b96, float16: 0.49 0.42 @e8a1, float32: 0.42 0.34 @eaff, float64: 0.47 0.4 @7a8c}
            second-derivative/typical: {complex128: 2 1.2 scaled @98f4, complex64: 3 1.4 scaled @28e8, float32: 2.3 1.5 scaled @c9df, float64: 3.9 1.9 scaled @1a15}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @6ac9, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {bfloat16: 0.019 0 @02a6, float16: 0.15 0 @4cb8, float32: 0.2 0 @5974, float64: 0.44 0 @2871}
            values/moderate: {bfloat16: 0.5 0.45 @def8, complex128: 7.5 0.69 @9b04, complex64: 3.3 0.64 @c188, float16: 0.49 0.45 @6ac6, float32: 0.5 0.45 @7b32, float64: 0.49 0.46 @4c7a}
            values/near-one: {bfloat16: 0.5 0.45 @8dea, float16: 0.49 0.45 @4252, float32: 0.49 0.45 @5d24, float64: 0.5 0.44 @76b3}
            values/subnormal: {bfloat16: 4.3e-34 4.3e-34 @597c, float16: 0.5 0.4 @1859, float64: 0 0 @b2ec}
            values/typical: {bfloat16: 0.49 0.37 @afb2, complex128: 1.8 0.7 @7b3c, complex64: 1.9 1 @672d, float16: 0.48 0.45 @5ce6, float32: 0.5 0.44 @0795, float64: 0.5 0.42 @9558}
            values/whole-powers: {bfloat16: 0.5 0.4 @87e7, complex128: 2.8 0.66 @9591, complex64: 9.9 0.75 @36d1, float16: 0.49 0.37 @4023, float32: 0.5 0.36 @b394, float64: 0.49 0.4 @e36f}
            values/whole-range: {bfloat16: 0.5 0.43 @b9cf, float16: 0.5 0.42 @c6b1, float32: 0.5 0.43 @55af, float64: 0.47 0.42 @40a9}
          jit:
            gradient/typical: {complex128: 2.2 1.2 scaled @5949, complex64: 2.1 1.4 scaled @3047, float32: 1.7 1.1 scaled @2435, float64: 1.8 1.6 scaled @3016}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @6ac9, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {bfloat16: 0.019 0 @02a6, float16: 0.15 0 @4cb8, float32: 0.2 0 @5974, float64: 0.44 0 @2871}
            values/moderate: {bfloat16: 0.5 0.45 @def8, complex128: 7.5 0.69 @9b04, complex64: 3.3 0.64 @c188, float16: 0.49 0.45 @6ac6, float32: 0.5 0.45 @7b32, float64: 0.49 0.46 @4c7a}
            values/near-one: {bfloat16: 0.5 0.45 @8dea, float16: 0.49 0.45 @4252, float32: 0.49 0.45 @5d24, float64: 0.5 0.44 @76b3}
            values/subnormal: {bfloat16: 4.3e-34 4.3e-34 @597c, float16: 0.5 0.4 @1859, float64: 0 0 @b2ec}
            values/typical: {bfloat16: 0.49 0.37 @afb2, complex128: 1.8 0.7 @7b3c, complex64: 1.9 1 @672d, float16: 0.48 0.45 @5ce6, float32: 0.5 0.44 @0795, float64: 0.5 0.42 @9558}
            values/whole-powers: {bfloat16: 0.5 0.4 @87e7, complex128: 2.8 0.66 @9591, complex64: 9.9 0.75 @36d1, float16: 0.49 0.37 @4023, float32: 0.5 0.36 @b394, float64: 0.49 0.4 @e36f}
            values/whole-range: {bfloat16: 0.5 0.43 @b9cf, float16: 0.5 0.42 @c6b1, float32: 0.5 0.43 @55af, float64: 0.47 0.42 @40a9}
        cases:
          eager:
            bfloat16: 03feb 10560 1816e 25fa4 387b6 389b7 38a24 3d04e 569c5 6530d 6d1cf 7fc84 80b7e 8f05f a513b b0fc6 b3407 b6a82 c74c1 cd81b d36a5 ecf8e f92f9
            complex128: 16bba 28fca 29317 36d91 3785a 3a830 3d789 456be 4695e 4835b 4bfbc 693d7 6c626 74415 7990d 88e0a 891d3 95b31 a15ee a9fc3 adc83 ae197 b8fd1 d153e e0b27
            complex64: 05c66 0c11d 1357d 30431 3ad17 4d143 58825 59bae 65e81 69052 75834 82429 8d610 9ca49 a0c2a a9243 aa99b adf75 b33d3 beb04 c797e cd320 d54b2 efa49
            float16: 0f95f 11d51 148c2 1dbd4 1f8a7 38161 451c2 4f356 53bd8 55ec4 56d4e 639c3 6a6c2 7c60a 95d81 9e71c 9ef3b aabf4 b8b1e c0403 e4e66 ec97b f350f
            float32: 1013d 185b1 1ad31 298a9 2df62 3055f 33cb4 3852e 3e641 407ab 463d9 47228 49ca3 4d793 52749 58f81 5fe71 6ff12 75d35 82de5 84c6b 8c80a 8f045 92c5c 98f47 af640 b6785 bf54c c9499 cadb2 cdc0c d2949 dd87a e5e27 fc47f
            float64: 09522 1fb8e 1fd4c 2c699 309c2 33600 36911 394ff 3ea1e 46c4f 4e330 55ea3 5e95e 7b322 7d476 92287 9c02e 9de8f a1c11 b28e6 badaa c287c c41c4 c626f d9bd0 da345 dfbd9 f05fc f1c62 f4f42 f642f
            int32: 075e6 09ae3 74278 76973 955b7 9f209 b2185 c0cd3 cd73b eab9e
            int64: 04c1e 1bf39 36468 47d1a 709bd 95790 d417c e3383 f937c
          jit:
            bfloat16: 10560 1816e 387b6 6530d 6d1cf 8f05f b0fc6 b6a82 c74c1 d30ad d36a5 f92f9
            complex128: 16bba 28fca 29317 39bb0 456be 4695e 4bfbc 5e2c9 74415 88e0a 95b31 a15ee adc83
            complex64: 0c11d 3ad17 58825 65e81 75834 87a81 a895b aa99b b33d3 c797e cd320 efa49
            float16: 26405 38161 451c2 55ec4 56d4e 7c60a 95d81 9e71c aabf4 b8b1e ec97b f350f
            float32: 185b1 1ad31 33cb4 49ca3 4d793 58f81 59ba6 5fe71 75d35 8c80a af640 cadb2 e5e27 f0dcc fc47f
            float64: 13fed 1fb8e 1fd4c 33600 394ff 46c4f b28e6 b9a6c badaa c287c c41c4 da345 dfbd9 f05fc f642f
            int32: 075e6 09ae3 76973 9f209 b2185 b9c43 cd73b
            int64: 048ab 1bf39 47d1a 709bd 95790 f937c
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 82f849215b5f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex64: equal-elements every-gradient forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative structure structure-gradient values ways-gradient
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
            int32 int64: promotion python-numbers structure values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int32 int64: /moderate /narrower /near-one /special /subnormal /typical /whole-powers /whole-range /zeros broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 2.4 1.3 scaled @fe68}
            forward-mode/typical: {complex64: 2.4 1.3 scaled @56b8, float32: 1.7 1.1 scaled @ca5e, float64: 1.8 1.6 scaled @ce62}
            forward-twice/typical: {complex64: 3 1.4 scaled @49b8, float32: 2.3 1.6 scaled @f486, float64: 3.9 1.9 scaled @30ff}
            gradient/moderate: {complex64: 3.1 1.4 scaled @bbed, float32: 27 1.3 scaled @5532, float64: 28 1.7 scaled @9dc0}
            gradient/typical: {complex64: 2.4 1.3 scaled @3047, float32: 1.7 1.1 scaled @2435, float64: 1.8 1.6 scaled @3016}
            gradient/whole-powers: {complex64: 2.1 0.96 scaled @0654, float32: 1.4 0.75 scaled @e193, float64: 2.2 0.74 scaled @9d1c}
            gradient/whole-range: {float32: 28 1 scaled @450b, float64: 3.9 0.42 scaled @db54}
            half-gradient/moderate: {bfloat16: 15 0.88 @e72c, float16: 9.6 1.9 @d0a2}
            half-gradient/typical: {bfloat16: 1.4 0.86 @caa1, float16: 1.2 0.83 @5307}
            half-gradient/whole-powers: {bfloat16: 1.3 0.5 @523a, float16: 1.4 0.59 @a38e}
            half-gradient/whole-range: {bfloat16: 75 0.8 @0781, float16: 7.2 2.4 @6f4b}
            promotion/narrower: {complex64: 1.6 0.9 @f0a9, float32: 0.48 0.42 @d83d, float64: 0.48 0.43 @4a41}
            scalar-path/moderate: {bfloat16: 0.48 0.43 @9931, complex64: 1 0.88 @87ca, float16: 0.49 0.44 @123b, float32: 0.5 0.44 @8855, float64: 0.49 0.46 @c33a}
            scalar-path/special: {bfloat16: 0 0 @d47e, float16: 0.15 0 @a59f, float32: 0 0 @afce, float64: 0.44 0 @8053}
            scalar-path/whole-range: {bfloat16: 0.47 0.24 @4b96, float16: 0.49 0.42 @e8a1, float32: 0.42 0.34 @eaff, float64: 0.47 0.4 @7a8c}
            second-derivative/typical: {complex64: 3 1.3 scaled @28e8, float32: 2.3 1.4 scaled @c9df, float64: 3.9 1.9 scaled @1a15}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @6ac9, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {bfloat16: 0.019 0 @02a6, float16: 0.15 0 @4cb8, float32: 0.2 0 @5974, float64: 0.44 0 @2871}
            values/moderate: {bfloat16: 0.5 0.45 @def8, complex64: 1.6 0.8 @c188, float16: 0.49 0.45 @6ac6, float32: 0.5 0.45 @7b32, float64: 0.49 0.46 @4c7a}
            values/near-one: {bfloat16: 0.5 0.45 @8dea, float16: 0.49 0.45 @4252, float32: 0.49 0.45 @5d24, float64: 0.5 0.44 @76b3}
            values/subnormal: {bfloat16: 5.2e-34 2.5e-34 @597c, complex64: 3.3e-29 9.9e-31 @3d47, float16: 0.5 0.4 @1859, float32: 2.2e-29 4.3e-30 @184d, float64: 0 0 @b2ec}
            values/typical: {bfloat16: 0.49 0.37 @afb2, complex64: 1.7 0.82 @672d, float16: 0.48 0.45 @5ce6, float32: 0.5 0.44 @0795, float64: 0.5 0.42 @9558}
            values/whole-powers: {bfloat16: 0.5 0.4 @87e7, complex64: 1.2 0.64 @36d1, float16: 0.49 0.37 @4023, float32: 0.5 0.36 @b394, float64: 0.49 0.4 @e36f}
            values/whole-range: {bfloat16: 0.5 0.43 @b9cf, float16: 0.5 0.42 @c6b1, float32: 0.5 0.43 @55af, float64: 0.47 0.42 @40a9}
        cases:
          eager:
            bfloat16: 03feb 10560 1816e 25fa4 337d2 36543 387b6 389b7 38a24 3d04e 569c5 6d1cf 7fc84 80b7e 8f05f a513b b0fc6 b3407 b6a82 c74c1 c84ca cd81b d36a5 e6e42 ecf8e f92f9
            complex64: 05c66 0c11d 1357d 1bf2f 2f845 2f9a5 30431 3ad17 4d143 59bae 65e81 69052 75834 82429 8d610 9ca49 a0c2a a9243 adf75 b33d3 beb04 cb2e6 cd320 d1f97 d54b2 d54b3 dca82 e79a9 efa49
            float16: 01228 0d7db 0f95f 11d51 148c2 1dbd4 1f8a7 2364b 38161 451c2 4f356 53bd8 55ec4 56d4e 5b013 639c3 6a6c2 7c60a 95d81 9e71c 9ef3b b8b1e c0403 e4e66 ec97b f350f
            float32: 1013d 185b1 298a9 29d67 2df62 3055f 34c90 36d62 36dac 3852e 39cf1 3e641 407ab 463d9 47228 49ca3 4d793 52749 58f81 5fe71 6ff12 75d35 82de5 84c6b 8c80a 8f045 92c5c 9382c 98f47 9faac af640 b6785 bf54c c0e1e c9499 cadb2 cdc0c d2949 dd87a e5e27 fc47f
            float64: 09522 1fb8e 295e8 2c699 309c2 33600 36911 394ff 3ea1e 46c4f 4e330 55ea3 5e95e 63b6e 7b322 7d476 8be86 92287 9c02e 9de8f a1c11 ae405 b28e6 be956 c287c c41c4 c626f d46e8 d9bd0 da345 dfbd9 e4665 edd1e f05fc f1c62 f4f42 f642f
            int32: 068c7 075e6 09ae3 378e8 6ab45 74278 94fd3 955b7 9f209 c0cd3 cd73b eab9e
            int64: 04c1e 0a4b3 1bf39 36468 430c5 709bd 95790 d417c e3383 f937c fecc3 ff458
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 82f849215b5f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16: dtypes equal-elements half-gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: dtypes equal-elements every-gradient gradient inputs-unchanged output promotion python-numbers scalar-path strided structure structure-gradient unpromised-ways values ways-gradient
            float32: broadcast-gradient dtypes equal-elements gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient dtypes equal-elements gradient inputs-unchanged output promotion python-numbers scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            int32 int64: dtypes inputs-unchanged output python-numbers strided structure unpromised-ways values
          static to_static:
            bfloat16: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
            int32 int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int32 int64: /moderate /narrower /near-one /special /subnormal /typical /whole-powers /whole-range /zeros broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 1.1e+16 7.2e+15 scaled @c828, complex64: 2.1e+07 1.4e+07 scaled @fe68}
            gradient/moderate: {complex128: 2.4 1.3 scaled @9c98, complex64: 3.1 1.4 scaled @bbed, float32: 27 1.3 scaled @5532, float64: 28 1.7 scaled @9dc0}
            gradient/typical: {complex128: 2.4 1.7 scaled @5949, complex64: 2.4 1.3 scaled @3047, float32: 1.7 1.1 scaled @2435, float64: 1.8 1.6 scaled @3016}
            gradient/whole-powers: {complex128: 2.1 1 scaled @f0f5, complex64: 2.1 0.96 scaled @0654, float32: 1.4 0.75 scaled @e193, float64: 2.2 0.74 scaled @9d1c}
            gradient/whole-range: {float32: 28 1 scaled @450b, float64: 3.9 0.44 scaled @db54}
            half-gradient/moderate: {bfloat16: 0.5 0.45 @e72c}
            half-gradient/typical: {bfloat16: 0.46 0.43 @caa1}
            half-gradient/whole-powers: {bfloat16: 0.5 0.45 @523a}
            half-gradient/whole-range: {bfloat16: 0.48 0.44 @0781}
            promotion/narrower: {complex128: 1.7 0.88 @98f3, complex64: 1.6 0.9 @f0a9, float32: 0.54 0.42 @d83d, float64: 0.48 0.43 @4a41}
            scalar-path/moderate: {bfloat16: 0.48 0.43 @9931, complex128: 1.8 0.74 @84de, complex64: 1 0.88 @87ca, float32: 0.53 0.44 @8855, float64: 0.53 0.46 @c33a}
            scalar-path/special: {bfloat16: 0 0 @d47e, float32: 0 0 @afce, float64: 0.56 0 @8053}
            scalar-path/whole-range: {bfloat16: 0.47 0.24 @4b96, float32: 0.42 0.34 @eaff, float64: 0.47 0.4 @7a8c}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {bfloat16: 0.019 0 @02a6, float32: 0.2 0 @5974, float64: 0.56 0 @2871}
            values/moderate: {bfloat16: 0.5 0.45 @def8, complex128: 1.8 0.71 @9b04, complex64: 1.6 0.8 @c188, float32: 0.56 0.45 @7b32, float64: 0.56 0.46 @4c7a}
            values/near-one: {bfloat16: 0.5 0.45 @8dea, float32: 0.49 0.45 @5d24, float64: 0.5 0.44 @76b3}
            values/subnormal: {bfloat16: 5.2e-34 2.5e-34 @597c, complex128: 2.4e-305 2.2e-308 @08ef, complex64: 3.3e-29 9.9e-31 @3d47, float32: 2.2e-29 4.3e-30 @184d, float64: 0 0 @b2ec}
            values/typical: {bfloat16: 0.49 0.37 @afb2, complex128: 1.2 0.83 @7b3c, complex64: 1.7 0.82 @672d, float32: 0.5 0.44 @0795, float64: 0.5 0.42 @9558}
            values/whole-powers: {bfloat16: 0.5 0.4 @87e7, complex128: 1.4 0.62 @9591, complex64: 1.2 0.64 @36d1, float32: 0.55 0.36 @b394, float64: 0.51 0.4 @e36f}
            values/whole-range: {bfloat16: 0.5 0.43 @b9cf, float32: 0.51 0.43 @55af, float64: 0.58 0.43 @40a9}
          static to_static:
            gradient/typical: {complex128: 2.4 1.7 scaled @5949, complex64: 2.4 1.3 scaled @3047, float32: 1.7 1.1 scaled @2435, float64: 1.8 1.6 scaled @3016}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {bfloat16: 0.019 0 @02a6, float32: 0.2 0 @5974, float64: 0.56 0 @2871}
            values/moderate: {bfloat16: 0.5 0.45 @def8, complex128: 1.8 0.71 @9b04, complex64: 1.6 0.8 @c188, float32: 0.56 0.45 @7b32, float64: 0.56 0.46 @4c7a}
            values/near-one: {bfloat16: 0.5 0.45 @8dea, float32: 0.49 0.45 @5d24, float64: 0.5 0.44 @76b3}
            values/subnormal: {bfloat16: 5.2e-34 2.5e-34 @597c, complex128: 2.4e-305 2.2e-308 @08ef, complex64: 3.3e-29 9.9e-31 @3d47, float32: 2.2e-29 4.3e-30 @184d, float64: 0 0 @b2ec}
            values/typical: {bfloat16: 0.49 0.37 @afb2, complex128: 1.2 0.83 @7b3c, complex64: 1.7 0.82 @672d, float32: 0.5 0.44 @0795, float64: 0.5 0.42 @9558}
            values/whole-powers: {bfloat16: 0.5 0.4 @87e7, complex128: 1.4 0.62 @9591, complex64: 1.2 0.64 @36d1, float32: 0.55 0.36 @b394, float64: 0.51 0.4 @e36f}
            values/whole-range: {bfloat16: 0.5 0.43 @b9cf, float32: 0.51 0.43 @55af, float64: 0.58 0.43 @40a9}
        cases:
          dynamic:
            bfloat16: 03feb 10560 1816e 25fa4 337d2 36543 387b6 389b7 38a24 3d04e 4cbed 569c5 6d1cf 7fc84 80b7e 8f05f a513b b0fc6 b3407 b6a82 c74c1 c84ca cd81b d36a5 e6e42 ecf8e f92f9
            complex128: 03e6c 16bba 259e0 29317 36d91 3785a 397fc 3a830 3d789 456be 4695e 4835b 4bfbc 58261 693d7 6c626 74415 7990d 88e0a 891d3 a15ee a9fc3 ae197 af277 b8fd1 babac bdc0d d153e e0b27 e1480
            complex64: 05c66 0c11d 1357d 1bf2f 2f845 2f9a5 30431 3ad17 4d143 59bae 65e81 69052 75834 769d5 82429 8d610 9ca49 a0c2a a9243 adf75 b33d3 beb04 cb2e6 cd320 d1f97 d54b2 d54b3 dca82 e79a9 efa49
            float32: 1013d 185b1 298a9 29d67 2df62 3055f 34c90 36d62 36dac 3852e 39cf1 3e641 407ab 463d9 47228 49ca3 4d793 52749 58f81 5fe71 6ff12 75d35 7dd7e 80339 82de5 84c6b 8c80a 8f045 92c5c 9382c 98f47 9faac af640 b6785 bf54c c0e1e c9499 cadb2 cdc0c d2949 dd87a e5e27 fc47f
            float64: 09522 1fb8e 224e7 295e8 2c699 309c2 33600 36911 394ff 3ea1e 46c4f 4e330 55ea3 5e95e 63b6e 7b322 7d476 8be86 92287 9c02e 9de8f a1c11 ae405 b28e6 be956 c287c c41c4 c626f d46e8 d9bd0 da345 dfbd9 e4665 edd1e f05fc f1c62 f4f42 f642f
            int32: 068c7 075e6 09ae3 378e8 6ab45 74278 878df 94fd3 955b7 9f209 c0cd3 cd73b eab9e
            int64: 04c1e 0a4b3 1bf39 36468 430c5 709bd 95790 c8806 d417c e3383 f937c fecc3 ff458
          static to_static:
            bfloat16: 10560 1816e 387b6 4cbed 6530d 6d1cf 8f05f b0fc6 b6a82 c74c1 d30ad d36a5 f92f9
            complex128: 16bba 28fca 29317 39bb0 456be 4695e 4bfbc 58261 5e2c9 74415 88e0a 95b31 a15ee adc83
            complex64: 0c11d 3ad17 58825 65e81 75834 769d5 87a81 a895b aa99b b33d3 c797e cd320 efa49
            float32: 185b1 1ad31 33cb4 47228 49ca3 4d793 58f81 59ba6 5fe71 75d35 8c80a af640 cadb2 e5e27 f0dcc fc47f
            float64: 13fed 1fb8e 1fd4c 224e7 33600 394ff 46c4f b28e6 b9a6c badaa c287c c41c4 da345 dfbd9 f05fc f642f
            int32: 075e6 09ae3 76973 878df 9f209 b2185 b9c43 cd73b
            int64: 048ab 1bf39 47d1a 709bd 95790 c8806 f937c
        failing:
          every-gradient/typical: {dynamic: {complex128: '@c82875b6 q1YyULKKjo7VqVaqADKMTXUMdZSMDSwMjA2B2AALNkTCuOSMkPjocrjMMsQuphRbG6ujZAhzZCVxjiRGDp8HsJmDx/EgR9YCAA==', complex64: '@fe68b043 q1YyULKKjo7VqVaqADKMTXUMdZQMTS0MDI2B2ASKjZFodIxN3BSHXhMs5hqjiaGJK8XWxgJdBHNkJcKR2AwjxZG49Jjg0YfHkbUA'}}
          gradient/drawn-grad-out: {dynamic: {float32: '@55d17978 q1YyVrKKjo7VqVaqADIMjQ11DHWUDKgJDMnXmpZmYEQ9h4wcoBRbG1sLAA==', float64: '@45b89b73 q1YyVrKKjo7VqVaqBDIMjQ11DHWUDGgA0tIMDGlhLrXBUHEnJQCbH0FiSrG1sbUA'}}
          gradient/whole-range: {dynamic: {float32: '@407e9c36 q1YyULKKjo7VqVaqADIMjQ11DHWUDKgJDMnXmpZmYEQ9h4wcoBRbG1sLAA==', float64: '@9cc752bb q1YyULKKjo7VqVaqBDIMjQ11DHWUDGgA0tIMDGlhLrXBUHEnJQCbH0FiSrG1sbUA'}}
          python-numbers/any: {dynamic: {int32: '@b2d02369 q1YyVrKKjlZKSyxJzFGK1amuja0FAA==', int64: '@d9b0f3d9 q1YyVLKKjlZKSyxJzFGK1amuja0FAA=='}}
          structure/large: {dynamic: {int64: '@fcdd0f33 7dS9agJhEIXhe/nqLVYNQXIrsq3pIoQEC9l7j3aBCMIExjlz3qf62Gp+zuxlzOPtcBjnz9PH+1imy7pMY3v7dH2P0/fX9bl52e1ep8005l+Ox/2MPKrzVq27I9dduPaNODID1MAt5lKdt2rdHbnuwrVvxJEZoAZuMZfqvFXr7sh1F659I47MADVwi38xkzpcd+HaN+LIDFADt5hLdd6qdXfkugvXvhFHZoAauMVcqvNWrbsj11249o04MgPUwC3mUp33s+pWndd/ufaNODID1MAt5lKdt2rdHbnuwrVvxJEZoAZuMZfqvFXr7sh1F659I47MADVwi7lU561ad0fsAveQC6AGbjGX6rxV6+7IdReufSOOzAA1cIu5VOetWndHrrtw7RtxZAaogVvMpTpv1bo7ct2Fa98AtPCvyqU6b9W6O3LdhWvfiCMzQA3cYi7VeavW3ZHrLlz7RhyZAWrgFnOpzlu17o5cd+HaN+LIDJ6B3OVSnbdq3R257sK1b8SRGaAGbjGX6rxV6+7IdReufSOOzAA1cIu5VOetWndHrrtw7RtxZAboT/XOVevuyHUXrn0jjswANXCLuVTnrVp3R667cO0bcWQGqIFbzKU6b9W6O3LdhWvfiCMzQA3c4mNjWZf1Bw=='}}
          structure-gradient/large: {dynamic: {complex128: '@63b970ad q1YyVrKKjo7VqVaqADJMTA1NdQx1lAyGCUhLMzAkVq1SbG1sLQA=', float32: '@9c5f2347 q1YyVrKKjlYqL8rPS1eK1amuja0FAA==', float64: '@ab4ef45d q1YyULKKjlYqL8rPS1eK1amujdVRMsYUMgEJAdlKlUCGiaWpgYGOoY6SAR1AWpqBIT3sIRYoxdbG1gIA'}}
          structure-gradient/small: {dynamic: {float32: '@94f6a7d4 q1YyU7KKjlYqL8rPS1eK1amujdVRMgcJAdlKFUCGhaGOoY6SARJISzMwNCAAiFFDDBgMdinFggLFAjlQDI0s0EOF1oBavqQUQELD0Ag5OMzMkEODWnGGTQ26GD5zSAkxbGpBPq0FAA==', float64: '@d1103cbd q1ayVLKKjo7VqVaqADIMzXUMdZQMyABpaQaGSrG1sTpKhsYgE5XKi/Lz0pWABtfG1gIA'}}
          values/whole-powers: {dynamic static to_static: {int64: '@2fdcac35 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMRsGQAmlpFgZKsbWxtQA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 82f849215b5f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: equal-elements promotion python-numbers scalar-path strided structure unpromised-ways values
            float16: equal-elements python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            int32 int64: promotion python-numbers strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int32 int64: /moderate /narrower /near-one /special /subnormal /typical /whole-powers /whole-range /zeros broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            promotion/narrower: {complex128: 1.7 0.88 @98f3, complex64: 1.6 0.9 @f0a9, float32: 0.67 0.61 @d83d, float64: 0.56 0.43 @4a41}
            scalar-path/moderate: {complex128: 1.8 0.74 @84de, complex64: 1 0.88 @87ca, float16: 0.49 0.44 @123b, float32: 0.78 0.6 @8855, float64: 0.49 0.46 @c33a}
            scalar-path/special: {float16: 0.15 0 @a59f, float32: 0 0 @afce, float64: 0.44 0 @8053}
            scalar-path/whole-range: {float16: 0.49 0.42 @e8a1, float32: 0.8 0.42 @eaff, float64: 0.47 0.4 @7a8c}
            signed-zeros/zeros: {float16: 0 0 @6ac9, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {float16: 0.15 0 @4cb8, float32: 0.2 0 @5974, float64: 0.44 0 @2871}
            values/moderate: {complex128: 1.8 0.71 @9b04, complex64: 1.6 0.8 @c188, float16: 0.49 0.45 @6ac6, float32: 0.94 0.64 @7b32, float64: 0.57 0.47 @4c7a}
            values/near-one: {float16: 0.49 0.45 @4252, float32: 0.88 0.58 @5d24, float64: 0.66 0.45 @76b3}
            values/subnormal: {complex128: 2.4e-305 2.2e-308 @08ef, complex64: 3.3e-29 9.9e-31 @3d47, float16: 0.5 0.4 @1859, float32: 2.2e-29 4.3e-30 @184d, float64: 0 0 @b2ec}
            values/typical: {complex128: 1.2 0.83 @7b3c, complex64: 1.7 0.82 @672d, float16: 0.48 0.45 @5ce6, float32: 0.94 0.77 @0795, float64: 0.5 0.42 @9558}
            values/whole-powers: {complex128: 2.6 0.16 @9591, complex64: 3.2 0.19 @36d1, float16: 0.49 0.37 @4023, float32: 0.93 0.42 @b394, float64: 0.57 0.4 @e36f}
            values/whole-range: {float16: 0.5 0.42 @c6b1, float32: 0.87 0.5 @55af, float64: 0.56 0.42 @40a9}
        cases:
          eager:
            complex128: 03e6c 16bba 259e0 29317 36d91 3785a 397fc 3a830 3d789 456be 4695e 4835b 4bfbc 693d7 6c626 74415 7990d 88e0a 891d3 a15ee a9fc3 ae197 af277 b8fd1 babac bdc0d d153e e0b27 e1480
            complex64: 05c66 0c11d 1357d 1bf2f 2f845 2f9a5 30431 3ad17 4d143 59bae 65e81 69052 75834 82429 8d610 9ca49 a0c2a a9243 adf75 b33d3 beb04 cb2e6 cd320 d1f97 d54b2 d54b3 dca82 e79a9 efa49
            float16: 01228 0d7db 0f95f 11d51 148c2 1dbd4 1f8a7 2364b 38161 451c2 4f356 53bd8 55ec4 56d4e 5b013 639c3 6a6c2 7c60a 95d81 9e71c 9ef3b b8b1e c0403 e4e66 ec97b f350f
            float32: 1013d 185b1 298a9 29d67 2df62 3055f 34c90 36d62 36dac 3852e 39cf1 3e641 407ab 463d9 47228 49ca3 4d793 52749 58f81 5fe71 6ff12 75d35 82de5 84c6b 8c80a 8f045 92c5c 9382c 98f47 9faac af640 b6785 bf54c c0e1e c9499 cadb2 cdc0c d2949 dd87a e5e27 fc47f
            float64: 09522 1fb8e 295e8 2c699 309c2 33600 36911 394ff 3ea1e 46c4f 4e330 55ea3 5e95e 63b6e 7b322 7d476 8be86 92287 9c02e 9de8f a1c11 ae405 b28e6 be956 c287c c41c4 c626f d46e8 d9bd0 da345 dfbd9 e4665 edd1e f05fc f1c62 f4f42 f642f
            int32: 068c7 075e6 09ae3 378e8 6ab45 74278 94fd3 955b7 9f209 c0cd3 cd73b eab9e
            int64: 04c1e 0a4b3 1bf39 36468 430c5 709bd 95790 d417c e3383 f937c fecc3 ff458
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 82f849215b5f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex128 complex64: equal-elements every-gradient forward-mode forward-twice gradient python-numbers scalar-path second-derivative structure structure-gradient values ways-gradient
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
            int32 int64: python-numbers structure values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
            int32 int64: structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /moderate /narrower /near-one /special /subnormal /typical /whole-powers /whole-range /zeros broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 2.3 1.6 scaled @c828, complex64: 1.8 1.3 scaled @fe68}
            forward-mode/typical: {complex128: 2.3 1.6 scaled @a55d, complex64: 1.8 1.3 scaled @56b8, float32: 1.8 1.4 scaled @ca5e, float64: 2.1 1.6 scaled @ce62}
            forward-twice/typical: {complex128: 4.9 1.8 scaled @df3d, complex64: 2.1 1.5 scaled @49b8, float32: 2.7 1.8 scaled @f486, float64: 3.3 2.2 scaled @30ff}
            gradient/moderate: {complex128: 7.4 1.3 scaled @9c98, complex64: 3.1 1.4 scaled @bbed, float32: 27 1.5 scaled @5532, float64: 28 2.1 scaled @9dc0}
            gradient/typical: {complex128: 2.3 1.6 scaled @5949, complex64: 1.8 1.3 scaled @3047, float32: 1.8 1.4 scaled @2435, float64: 2.1 1.6 scaled @3016}
            gradient/whole-powers: {complex128: 3.7 1 scaled @f0f5, complex64: 32 0.99 scaled @0654, float32: 2.8 1.1 scaled @e193, float64: 2.6 0.82 scaled @9d1c}
            gradient/whole-range: {float32: 27 1.4 scaled @450b, float64: 3.9 0.46 scaled @db54}
            half-gradient/moderate: {bfloat16: 15 0.88 @e72c, float16: 8.6 1.9 @d0a2}
            half-gradient/typical: {bfloat16: 1.4 0.86 @caa1, float16: 1.2 0.83 @5307}
            half-gradient/whole-powers: {bfloat16: 1.3 0.5 @523a, float16: 1.4 0.59 @a38e}
            half-gradient/whole-range: {bfloat16: 75 0.8 @0781, float16: 7.2 2.4 @6f4b}
            scalar-path/moderate: {bfloat16: 0.48 0.43 @9931, complex128: 1.8 0.74 @84de, complex64: 1 0.88 @87ca, float16: 0.49 0.44 @123b, float32: 0.5 0.44 @8855, float64: 0.49 0.46 @c33a}
            scalar-path/special: {bfloat16: 0 0 @d47e, float16: 0.15 0 @a59f, float32: 0 0 @afce, float64: 0.44 0 @8053}
            scalar-path/whole-range: {bfloat16: 0.47 0.24 @4b96, float16: 0.49 0.42 @e8a1, float32: 0.42 0.34 @eaff, float64: 0.47 0.4 @7a8c}
            second-derivative/typical: {complex128: 4.9 1.5 scaled @98f4, complex64: 2.1 1.4 scaled @28e8, float32: 2.7 1.8 scaled @c9df, float64: 3.3 1.9 scaled @1a15}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @6ac9, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {bfloat16: 0.019 0 @02a6, float16: 0.15 0 @4cb8, float32: 0.2 0 @5974, float64: 0.44 0 @2871}
            values/moderate: {bfloat16: 0.5 0.45 @def8, complex128: 1.8 0.71 @9b04, complex64: 1.6 0.8 @c188, float16: 0.49 0.45 @6ac6, float32: 1.1 0.73 @7b32, float64: 3.1 1 @4c7a}
            values/near-one: {bfloat16: 0.5 0.45 @8dea, float16: 0.49 0.45 @4252, float32: 1 0.77 @5d24, float64: 250 0.56 @76b3}
            values/subnormal: {bfloat16: 4.3e-34 4.3e-34 @597c, float16: 0.5 0.4 @1859, float64: 0 0 @b2ec}
            values/typical: {bfloat16: 0.49 0.37 @afb2, complex128: 1.2 0.83 @7b3c, complex64: 1.7 0.82 @672d, float16: 0.48 0.45 @5ce6, float32: 0.8 0.64 @0795, float64: 0.58 0.42 @9558}
            values/whole-powers: {bfloat16: 0.5 0.4 @87e7, complex128: 1.4 0.62 @9591, complex64: 1.2 0.64 @36d1, float16: 0.49 0.37 @4023, float32: 0.93 0.55 @b394, float64: 1.7 0.64 @e36f}
            values/whole-range: {bfloat16: 0.5 0.43 @b9cf, float16: 0.5 0.42 @c6b1, float32: 1 0.49 @55af, float64: 0.82 0.47 @40a9}
          tf.function:
            gradient/typical: {complex128: 2.3 1.6 scaled @5949, complex64: 1.8 1.3 scaled @3047, float32: 1.8 1.4 scaled @2435, float64: 2.1 1.6 scaled @3016}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @6ac9, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {bfloat16: 0.019 0 @02a6, float16: 0.15 0 @4cb8, float32: 0.2 0 @5974, float64: 0.44 0 @2871}
            values/moderate: {bfloat16: 0.5 0.45 @def8, complex128: 1.8 0.71 @9b04, complex64: 1.6 0.8 @c188, float16: 0.49 0.45 @6ac6, float32: 1.1 0.73 @7b32, float64: 3.1 1 @4c7a}
            values/near-one: {bfloat16: 0.5 0.45 @8dea, float16: 0.49 0.45 @4252, float32: 1 0.77 @5d24, float64: 250 0.56 @76b3}
            values/subnormal: {bfloat16: 4.3e-34 4.3e-34 @597c, float16: 0.5 0.4 @1859, float64: 0 0 @b2ec}
            values/typical: {bfloat16: 0.49 0.37 @afb2, complex128: 1.2 0.83 @7b3c, complex64: 1.7 0.82 @672d, float16: 0.48 0.45 @5ce6, float32: 0.8 0.64 @0795, float64: 0.58 0.42 @9558}
            values/whole-powers: {bfloat16: 0.5 0.4 @87e7, complex128: 1.4 0.62 @9591, complex64: 1.2 0.64 @36d1, float16: 0.49 0.37 @4023, float32: 0.93 0.55 @b394, float64: 1.7 0.64 @e36f}
            values/whole-range: {bfloat16: 0.5 0.43 @b9cf, float16: 0.5 0.42 @c6b1, float32: 1 0.49 @55af, float64: 0.82 0.47 @40a9}
        cases:
          eager:
            bfloat16: 03feb 10560 1816e 25fa4 337d2 36543 387b6 389b7 38a24 3d04e 569c5 6d1cf 7fc84 80b7e 8f05f a513b b0fc6 b3407 b6a82 c74c1 c84ca cd81b d36a5 e6e42 ecf8e f92f9
            complex128: 03e6c 16bba 259e0 29317 36d91 3785a 397fc 3a830 3d789 456be 4695e 4835b 4bfbc 693d7 6c626 74415 7990d 88e0a 891d3 a15ee a9fc3 ae197 af277 b8fd1 babac bdc0d d153e e0b27 e1480
            complex64: 05c66 0c11d 1357d 1bf2f 2f845 2f9a5 30431 3ad17 4d143 59bae 65e81 69052 75834 82429 8d610 9ca49 a0c2a a9243 adf75 b33d3 beb04 cb2e6 cd320 d1f97 d54b2 d54b3 dca82 e79a9 efa49
            float16: 01228 0d7db 0f95f 11d51 148c2 1dbd4 1f8a7 2364b 38161 451c2 4f356 53bd8 55ec4 56d4e 5b013 639c3 6a6c2 7c60a 95d81 9e71c 9ef3b b8b1e c0403 e4e66 ec97b f350f
            float32: 1013d 185b1 298a9 29d67 2df62 3055f 34c90 36d62 36dac 3852e 39cf1 3e641 407ab 463d9 47228 49ca3 4d793 52749 58f81 5fe71 6ff12 75d35 82de5 84c6b 8c80a 8f045 92c5c 9382c 98f47 9faac af640 b6785 bf54c c0e1e c9499 cadb2 cdc0c d2949 dd87a e5e27 fc47f
            float64: 09522 1fb8e 295e8 2c699 309c2 33600 36911 394ff 3ea1e 46c4f 4e330 55ea3 5e95e 63b6e 7b322 7d476 8be86 92287 9c02e 9de8f a1c11 ae405 b28e6 be956 c287c c41c4 c626f d46e8 d9bd0 da345 dfbd9 e4665 edd1e f05fc f1c62 f4f42 f642f
            int32: 068c7 075e6 09ae3 378e8 6ab45 74278 94fd3 955b7 9f209 c0cd3 cd73b eab9e
            int64: 04c1e 0a4b3 1bf39 36468 430c5 709bd 95790 d417c e3383 f937c fecc3 ff458
          tf.function:
            bfloat16: 10560 1816e 387b6 6530d 6d1cf 8f05f b0fc6 b6a82 c74c1 d30ad d36a5 f92f9
            complex128: 16bba 28fca 29317 39bb0 456be 4695e 4bfbc 5e2c9 74415 88e0a 95b31 a15ee adc83
            complex64: 0c11d 3ad17 58825 65e81 75834 87a81 a895b aa99b b33d3 c797e cd320 efa49
            float16: 26405 38161 451c2 55ec4 56d4e 7c60a 95d81 9e71c aabf4 b8b1e ec97b f350f
            float32: 185b1 1ad31 33cb4 49ca3 4d793 58f81 59ba6 5fe71 75d35 8c80a af640 cadb2 e5e27 f0dcc fc47f
            float64: 13fed 1fb8e 1fd4c 33600 394ff 46c4f b28e6 b9a6c badaa c287c c41c4 da345 dfbd9 f05fc f642f
            int32: 075e6 09ae3 76973 9f209 b2185 b9c43 cd73b
            int64: 048ab 1bf39 47d1a 709bd 95790 f937c
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 82f849215b5f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: equal-elements every-gradient forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
            float32 float64: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            int32 int64: promotion python-numbers strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /moderate /narrower /near-one /special /subnormal /typical /whole-powers /whole-range /zeros broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 2.4 1.7 scaled @c828, complex64: 2.4 1.3 scaled @fe68}
            forward-mode/typical: {complex128: 2.4 1.7 scaled @a55d, complex64: 2.4 1.3 scaled @56b8, float32: 1.7 1.2 scaled @ca5e, float64: 1.8 1.6 scaled @ce62}
            forward-twice/typical: {complex128: 2.9 1.8 scaled @df3d, complex64: 3 1.4 scaled @49b8, float32: 2.3 1.7 scaled @f486, float64: 3.9 1.9 scaled @30ff}
            gradient/moderate: {complex128: 2.4 1.3 scaled @9c98, complex64: 3.1 1.4 scaled @bbed, float32: 27 1.4 scaled @5532, float64: 28 1.7 scaled @9dc0}
            gradient/typical: {complex128: 2.4 1.7 scaled @5949, complex64: 2.4 1.3 scaled @3047, float32: 1.7 1.2 scaled @2435, float64: 1.8 1.6 scaled @3016}
            gradient/whole-powers: {complex128: 2.1 1 scaled @f0f5, complex64: 2.1 0.96 scaled @0654, float32: 1.8 0.77 scaled @e193, float64: 2.2 0.73 scaled @9d1c}
            gradient/whole-range: {float32: 28 1.1 scaled @450b, float64: 3.9 0.44 scaled @db54}
            half-gradient/moderate: {bfloat16: 15 0.88 @e72c, float16: 9.6 1.9 @d0a2}
            half-gradient/typical: {bfloat16: 1.4 0.86 @caa1, float16: 1.2 0.83 @5307}
            half-gradient/whole-powers: {bfloat16: 1.3 0.5 @523a, float16: 1.4 0.59 @a38e}
            half-gradient/whole-range: {bfloat16: 75 0.8 @0781, float16: 7.2 2.4 @6f4b}
            promotion/narrower: {complex128: 1.7 0.88 @98f3, complex64: 1.6 0.9 @f0a9, float32: 0.48 0.42 @d83d, float64: 0.48 0.43 @4a41}
            scalar-path/moderate: {bfloat16: 0.48 0.43 @9931, complex128: 1.8 0.74 @84de, complex64: 1 0.88 @87ca, float16: 0.49 0.44 @123b, float32: 0.5 0.44 @8855, float64: 0.49 0.46 @c33a}
            scalar-path/special: {bfloat16: 0 0 @d47e, float16: 0.15 0 @a59f, float32: 0 0 @afce, float64: 0.44 0 @8053}
            scalar-path/whole-range: {bfloat16: 0.47 0.24 @4b96, float16: 0.49 0.42 @e8a1, float32: 0.42 0.34 @eaff, float64: 0.47 0.4 @7a8c}
            second-derivative/typical: {complex128: 2.9 1.3 scaled @98f4, complex64: 3 1.3 scaled @28e8, float32: 2.3 1.5 scaled @c9df, float64: 3.9 1.9 scaled @1a15}
            signed-zeros/zeros: {bfloat16: 0 0 @6282, float16: 0 0 @6ac9, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {bfloat16: 0.019 0 @02a6, float16: 0.15 0 @4cb8, float32: 0.2 0 @5974, float64: 0.56 0 @2871}
            values/moderate: {bfloat16: 0.5 0.45 @def8, complex128: 1.8 0.71 @9b04, complex64: 1.6 0.8 @c188, float16: 0.49 0.45 @6ac6, float32: 0.56 0.45 @7b32, float64: 0.56 0.46 @4c7a}
            values/near-one: {bfloat16: 0.5 0.45 @8dea, float16: 0.49 0.45 @4252, float32: 0.49 0.45 @5d24, float64: 0.5 0.44 @76b3}
            values/subnormal: {bfloat16: 5.2e-34 2.5e-34 @597c, complex128: 2.4e-305 2.2e-308 @08ef, complex64: 3.3e-29 9.9e-31 @3d47, float16: 0.5 0.4 @1859, float32: 2.2e-29 4.3e-30 @184d, float64: 0 0 @b2ec}
            values/typical: {bfloat16: 0.49 0.37 @afb2, complex128: 1.2 0.83 @7b3c, complex64: 1.7 0.82 @672d, float16: 0.48 0.45 @5ce6, float32: 0.5 0.44 @0795, float64: 0.5 0.42 @9558}
            values/whole-powers: {bfloat16: 0.5 0.4 @87e7, complex128: 1.4 0.62 @9591, complex64: 1.2 0.64 @36d1, float16: 0.49 0.37 @4023, float32: 0.55 0.36 @b394, float64: 0.51 0.4 @e36f}
            values/whole-range: {bfloat16: 0.5 0.43 @b9cf, float16: 0.5 0.42 @c6b1, float32: 0.51 0.43 @55af, float64: 0.58 0.43 @40a9}
        cases:
          eager:
            bfloat16: 03feb 10560 1816e 25fa4 337d2 36543 387b6 389b7 38a24 3d04e 569c5 6d1cf 7fc84 80b7e 8f05f a513b b0fc6 b3407 b6a82 c74c1 c84ca cd81b d36a5 e6e42 ecf8e f92f9
            complex128: 03e6c 16bba 259e0 29317 36d91 3785a 397fc 3a830 3d789 456be 4695e 4835b 4bfbc 693d7 6c626 74415 7990d 88e0a 891d3 a15ee a9fc3 ae197 af277 b8fd1 babac bdc0d d153e e0b27 e1480
            complex64: 05c66 0c11d 1357d 1bf2f 2f845 2f9a5 30431 3ad17 4d143 59bae 65e81 69052 75834 82429 8d610 9ca49 a0c2a a9243 adf75 b33d3 beb04 cb2e6 cd320 d1f97 d54b2 d54b3 dca82 e79a9 efa49
            float16: 01228 0d7db 0f95f 11d51 148c2 1dbd4 1f8a7 2364b 38161 451c2 4f356 53bd8 55ec4 56d4e 5b013 639c3 6a6c2 7c60a 95d81 9e71c 9ef3b b8b1e c0403 e4e66 ec97b f350f
            float32: 1013d 185b1 298a9 29d67 2df62 3055f 34c90 36d62 36dac 3852e 39cf1 3e641 407ab 463d9 47228 49ca3 4d793 52749 58f81 5fe71 6ff12 75d35 82de5 84c6b 8c80a 8f045 92c5c 9382c 98f47 9faac af640 b6785 bf54c c0e1e c9499 cadb2 cdc0c d2949 dd87a e5e27 fc47f
            float64: 09522 1fb8e 295e8 2c699 309c2 33600 36911 394ff 3ea1e 46c4f 4e330 55ea3 5e95e 63b6e 7b322 7d476 8be86 92287 9c02e 9de8f a1c11 ae405 b28e6 be956 c287c c41c4 c626f d46e8 d9bd0 da345 dfbd9 e4665 edd1e f05fc f1c62 f4f42 f642f
            int32: 068c7 075e6 09ae3 378e8 6ab45 74278 94fd3 955b7 9f209 c0cd3 cd73b eab9e
            int64: 04c1e 0a4b3 1bf39 36468 430c5 709bd 95790 d417c e3383 f937c fecc3 ff458
