# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  elu:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 60d7cd721a1f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16: limits special-values structure values
            float32 float64: gradient limits special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 8200 310 scaled @2ec7, float64: 4800 320 scaled @5a71}
            forward-mode/small: {float32: 0.58 0.4 scaled @cff2, float64: 1.5 0.42 scaled @57c4}
            forward-mode/tails: {float32: 1e+06 1e+06 scaled @4b22, float64: 2.8e+14 1.4e+14 scaled @f039}
            forward-mode/typical: {float32: 1.3 0.94 scaled @205c, float64: 1.9 1.3 scaled @2e29}
            forward-mode/whole-range: {float32: 25 2.3e-08 scaled @4c81, float64: 93 0 scaled @c120}
            forward-twice/moderate: {float32: 8200 310 scaled @19ae, float64: 4800 320 scaled @492c}
            forward-twice/small: {float32: 0.58 0.4 scaled @a60e, float64: 1.5 0.42 scaled @522e}
            forward-twice/tails: {float32: 1e+06 1e+06 scaled @e40f, float64: 2.8e+14 1.4e+14 scaled @4398}
            forward-twice/typical: {float32: 1.3 0.94 scaled @d555, float64: 1.9 1.3 scaled @7a6c}
            gradient/landmarks: {float32: 1e+06 520000 scaled @d512, float64: 2.8e+14 2.8e+14 scaled @d0a6}
            gradient/moderate: {float32: 8200 310 scaled @c97f, float64: 4800 320 scaled @61e1}
            gradient/options: {float32: 6300 370 scaled @33fc, float64: 6100 350 scaled @25ba}
            gradient/small: {float32: 0.58 0.4 scaled @e18d, float64: 1.5 0.42 scaled @4296}
            gradient/tails: {float32: 1e+06 1e+06 scaled @ea8d, float64: 2.8e+14 1.4e+14 scaled @99ae}
            gradient/typical: {float32: 1.3 0.94 scaled @6ad5, float64: 1.9 1.3 scaled @597a}
            gradient/unit: {float32: 2.1 0.91 scaled @b314, float64: 2.5 0.8 scaled @0593}
            gradient/whole-range: {float32: 25 2.3e-08 scaled @26c7, float64: 93 0 scaled @28df}
            half-gradient/landmarks: {bfloat16: 35 0.00012 @c986, float16: 650 0.031 @b75b}
            half-gradient/moderate: {bfloat16: 100 14 @f75e, float16: 840 55 @d50c}
            half-gradient/options: {bfloat16: 100 10 @b41d, float16: 880 55 @8b43}
            half-gradient/small: {bfloat16: 0.51 0.4 @460a, float16: 0.8 0.44 @254f}
            half-gradient/tails: {bfloat16: 0 0 @9ead, float16: 1000 0 @e3ef}
            half-gradient/typical: {bfloat16: 0.78 0.57 @b043, float16: 0.88 0.63 @4693}
            half-gradient/unit: {bfloat16: 0.91 0.61 @76a5, float16: 1.5 0.55 @1bcb}
            half-gradient/whole-range: {bfloat16: 0.37 2e-09 @7a29, float16: 660 0.37 @d5b6}
            limits/infinite: {bfloat16: 0 0 @be91, float16: 0 0 @5fb2, float32: 0 0 @7595, float64: 0 0 @7675}
            scalar-path/moderate: {bfloat16: 0.4 0.35 @bc49, float16: 0.39 0.35 @8d9c, float32: 0.45 0.37 @08c5, float64: 0.49 0.43 @55ca}
            scalar-path/special: {bfloat16: 0.18 0.18 @cadc, float16: 0.58 0.58 @746a, float32: 0.15 0.15 @d9ae, float64: 0.11 0.11 @f90b}
            scalar-path/tails: {bfloat16: 0.049 0.0014 @ea20, float16: 0.47 0.35 @3577, float32: 0.37 0.054 @2807, float64: 0.49 0.21 @d9e6}
            scalar-path/whole-range: {bfloat16: 0.0028 1.8e-09 @8222, float16: 1 0.45 @a0e4, float32: 1.5 0.01 @3aaa, float64: 2.5e-07 1.3e-23 @28db}
            second-derivative/moderate: {float32: 8200 310 scaled @e583, float64: 4800 320 scaled @fb0e}
            second-derivative/small: {float32: 0.58 0.4 scaled @7b51, float64: 1.5 0.42 scaled @480a}
            second-derivative/tails: {float32: 1e+06 1e+06 scaled @ab1f, float64: 2.8e+14 1.4e+14 scaled @a105}
            second-derivative/typical: {float32: 1.3 0.94 scaled @9a80, float64: 1.9 1.3 scaled @1d58}
            special-values/special: {bfloat16: 0.18 0.18 @8d8f, float16: 0.58 0.58 @2d72, float32: 0.15 0.15 @e167, float64: 0.11 0.11 @5104}
            values/landmarks: {bfloat16: 0.49 6.8e-05 @288b, float16: 1 0.12 @26df, float32: 2.7 0.078 @3175, float64: 1.7 0.32 @900f}
            values/moderate: {bfloat16: 0.49 0.35 @d5d9, float16: 0.82 0.39 @c924, float32: 1.9 0.44 @9c57, float64: 0.77 0.41 @e5d9}
            values/options: {bfloat16: 0.67 0.38 @3adb, float16: 0.86 0.41 @7ee7, float32: 2.1 0.46 @b129, float64: 1 0.47 @c2fa}
            values/overflow-edge: {bfloat16: 1.5e-36 7.5e-37 @b19f, float16: 0.081 0.049 @1ae7, float32: 7.4e-32 4.9e-32 @bb42, float64: 1.3e-23 1.3e-23 @c695}
            values/small: {bfloat16: 0.5 0.4 @91b8, float16: 1.3 0.51 @0b37, float32: 2.5 1.2 @6077, float64: 1.7 0.66 @50aa}
            values/subnormal: {float16: 1 1 @49ba}
            values/tails: {bfloat16: 0.076 0.0011 @52f8, float16: 0.49 0.26 @bfe3, float32: 0.48 0.2 @079b, float64: 0.49 0.22 @e319}
            values/typical: {bfloat16: 0.48 0.45 @1c89, float16: 0.75 0.62 @644f, float32: 1.8 0.98 @bc73, float64: 1.8 1.1 @9473}
            values/unit: {bfloat16: 0.5 0.41 @3204, float16: 0.9 0.65 @31c1, float32: 2.7 1.1 @d9a4, float64: 2.6 0.81 @0308}
            values/whole-range: {bfloat16: 0.5 4.9e-12 @fccd, float16: 1.2 0.39 @6f9e, float32: 2.4 2.6e-07 @b25d, float64: 0.94 1.3e-23 @182f}
          jit:
            gradient/landmarks: {float32: 1e+06 520000 scaled @d512, float64: 2.8e+14 2.8e+14 scaled @d0a6}
            gradient/moderate: {float32: 8200 310 scaled @c97f, float64: 4800 320 scaled @61e1}
            gradient/small: {float32: 0.58 0.4 scaled @e18d, float64: 1.5 0.42 scaled @4296}
            gradient/tails: {float32: 1e+06 1e+06 scaled @ea8d, float64: 2.8e+14 1.4e+14 scaled @99ae}
            gradient/typical: {float32: 1.3 0.94 scaled @6ad5, float64: 1.9 1.3 scaled @597a}
            gradient/unit: {float32: 2.1 0.91 scaled @b314, float64: 2.5 0.8 scaled @0593}
            gradient/whole-range: {float32: 25 2.3e-08 scaled @26c7, float64: 93 0 scaled @28df}
            limits/infinite: {bfloat16: 0 0 @be91, float16: 0 0 @5fb2, float32: 0 0 @7595, float64: 0 0 @7675}
            special-values/special: {bfloat16: 0.18 0.18 @8d8f, float16: 0.58 0.58 @2d72, float32: 0.15 0.15 @e167, float64: 0.11 0.11 @5104}
            values/landmarks: {bfloat16: 0.49 6.8e-05 @288b, float16: 1 0.12 @26df, float32: 2.7 0.078 @3175, float64: 1.7 0.32 @900f}
            values/moderate: {bfloat16: 0.49 0.35 @d5d9, float16: 0.82 0.39 @c924, float32: 1.9 0.44 @9c57, float64: 0.77 0.41 @e5d9}
            values/options: {bfloat16: 0.49 0.38 @7b6a, float16: 0.54 0.33 @ba12, float32: 1.1 0.45 @9378, float64: 0.98 0.43 @a80a}
            values/overflow-edge: {bfloat16: 1.5e-36 7.5e-37 @b19f, float16: 0.081 0.049 @1ae7, float32: 7.4e-32 4.9e-32 @bb42, float64: 1.3e-23 1.3e-23 @c695}
            values/small: {bfloat16: 0.5 0.4 @91b8, float16: 1.3 0.51 @0b37, float32: 2.5 1.2 @6077, float64: 1.7 0.66 @50aa}
            values/subnormal: {float16: 1 1 @49ba}
            values/tails: {bfloat16: 0.076 0.0011 @52f8, float16: 0.49 0.26 @bfe3, float32: 0.48 0.2 @079b, float64: 0.49 0.22 @e319}
            values/typical: {bfloat16: 0.48 0.45 @1c89, float16: 0.75 0.62 @644f, float32: 1.8 0.98 @bc73, float64: 1.8 1.1 @9473}
            values/unit: {bfloat16: 0.5 0.41 @3204, float16: 0.9 0.65 @31c1, float32: 2.7 1.1 @d9a4, float64: 2.6 0.81 @0308}
            values/whole-range: {bfloat16: 0.5 4.9e-12 @fccd, float16: 1.2 0.39 @6f9e, float32: 2.4 2.6e-07 @b25d, float64: 0.94 1.3e-23 @182f}
        cases:
          eager:
            bfloat16: 06be2 0aa04 12021 1749c 17992 17a60 1b560 26d35 29474 38c8d 40de1 4f946 5181c 6c5bd 74325 75d80 76616 7c936 87925 98610 a95cd a97e3 b5e07 bccf1 bfe3c c6d88 d1f05 e8d36 eb319 f07fc f40a4
            float16: 0006e 14a01 15081 220ee 2e914 32e48 3616e 54ea4 5ba8e 65e60 668d3 6c57d 75311 77e89 7f18b 807e5 8b783 904fc 908ce 94090 95b7e 970bf ab584 b3f26 c8fcc cd36f d0eaf e5d03 ea4c5 f6931 f9eda fe6c5
            float32: 0934d 14f10 174e9 18a5a 1a600 1fea5 25322 2766f 3bb06 41b69 526ce 5305d 5e59f 6e9c2 7007a 7d96f 7e2fd 7e57d 7e5c9 7ea70 80d08 8597c 86847 8b6f5 9366a 9f471 a0975 a0f2e a90b5 aa0b3 ab452 ad1d5 b546a b984a bb816 bcbdc c0cb9 c70bc c7f75 cf4a8 d79ed da95e dd01d dd867 df447 e1a52 e1e0c e3ce6 e5789 f07ec
            float64: 06cad 0bc41 1a4b7 1bf6d 1e383 20667 21246 21b98 31505 32585 35c19 3fa23 48800 49ed9 55108 57642 5eacc 5f312 6b13f 749d6 74f7b 7652f 77435 8c9f2 8f173 90e7a 9831b a811c a8bb1 b21d1 b4230 b5b08 bee9b c1092 c6a06 ccfc2 dac05 dbbd0 dc465 e5583 e87bb ee0e5 f2e5f f403c fa1ce fb9cf
          jit:
            bfloat16: 06be2 0aa04 12021 17a60 40de1 4f946 a5384 a95cd b5e07 bf7bc bfe3c d1f05 e8d36 eb319 f07fc f40a4
            float16: 0006e 14a01 15081 32e48 3616e 54ea4 5ba8e 77e89 7f18b 970bf ab584 b38e8 b3f26 d1ac6 ea4c5 f6931 f9eda
            float32: 0580c 0934d 14f10 174e9 18a5a 1fea5 25322 2766f 41b69 526ce 5305d 5e59f 7007a 7e2fd 7e5c9 7ea70 86847 9366a a0975 aa0b3 af09e af347 bb816 c0cb9 c70bc dd867 e5789
            float64: 03e28 0bc41 1bf6d 20667 21246 21b98 2ad5a 31505 32585 3fa23 55108 5f312 6b13f 74f7b 7652f 77435 90e7a a811c b21d1 b4230 c1092 dac05 dbbd0 dcd3c e5583 ee0e5
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 60d7cd721a1f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 8.8 4.2 scaled @2ec7, float64: 0.91 0.58 scaled @5a71}
            forward-mode/small: {float32: 0.58 0.4 scaled @cff2, float64: 0.5 0.42 scaled @57c4}
            forward-mode/tails: {float32: 1.6 0.77 scaled @4b22, float64: 0.89 0.57 scaled @f039}
            forward-mode/typical: {float32: 0.84 0.49 scaled @205c, float64: 0.8 0.6 scaled @2e29}
            forward-mode/whole-range: {float32: 1.1 2.2e-05 scaled @4c81, float64: 0.65 0 scaled @c120}
            forward-twice/moderate: {float32: 8.8 4.2 scaled @19ae, float64: 0.91 0.58 scaled @492c}
            forward-twice/small: {float32: 0.58 0.4 scaled @a60e, float64: 0.5 0.42 scaled @522e}
            forward-twice/tails: {float32: 74 18 scaled @e40f, float64: 0.89 0.57 scaled @4398}
            forward-twice/typical: {float32: 0.84 0.49 scaled @d555, float64: 0.8 0.6 scaled @7a6c}
            gradient/landmarks: {float32: 1.7 0.76 scaled @d512, float64: 0.67 0.42 scaled @d0a6}
            gradient/moderate: {float32: 8.8 4.2 scaled @c97f, float64: 0.91 0.58 scaled @61e1}
            gradient/options: {float32: 8.4 4.7 scaled @33fc, float64: 0.75 0.54 scaled @25ba}
            gradient/small: {float32: 0.58 0.4 scaled @e18d, float64: 0.5 0.42 scaled @4296}
            gradient/tails: {float32: 2.3 0.77 scaled @ea8d, float64: 0.89 0.57 scaled @99ae}
            gradient/typical: {float32: 0.84 0.49 scaled @6ad5, float64: 0.8 0.6 scaled @597a}
            gradient/unit: {float32: 1 0.6 scaled @b314, float64: 0.9 0.58 scaled @0593}
            gradient/whole-range: {float32: 1.1 2.2e-05 scaled @26c7, float64: 0.65 0 scaled @28df}
            half-gradient/landmarks: {bfloat16: 0.49 0.31 @c986, float16: 0.47 0.31 @b75b}
            half-gradient/moderate: {bfloat16: 0.5 0.38 @f75e, float16: 0.77 0.43 @d50c}
            half-gradient/options: {bfloat16: 0.49 0.42 @b41d, float16: 0.61 0.44 @8b43}
            half-gradient/small: {bfloat16: 0.49 0.4 @460a, float16: 0.5 0.42 @254f}
            half-gradient/tails: {bfloat16: 1.2 0.42 @9ead, float16: 0.98 0.5 @e3ef}
            half-gradient/typical: {bfloat16: 0.49 0.45 @b043, float16: 0.45 0.4 @4693}
            half-gradient/unit: {bfloat16: 0.5 0.42 @76a5, float16: 0.49 0.38 @1bcb}
            half-gradient/whole-range: {bfloat16: 0.37 7e-05 @7a29, float16: 0.49 0.38 @d5b6}
            limits/infinite: {bfloat16: 0 0 @be91, float16: 0 0 @5fb2, float32: 0 0 @7595, float64: 0 0 @7675}
            scalar-path/moderate: {bfloat16: 0.78 0.38 @bc49, float16: 1.3 0.38 @8d9c, float32: 0.45 0.37 @08c5, float64: 0.49 0.43 @55ca}
            scalar-path/special: {bfloat16: 0.18 0.18 @cadc, float16: 0.58 0.58 @746a, float32: 0.15 0.15 @d9ae, float64: 0.11 0.11 @f90b}
            scalar-path/tails: {bfloat16: 0.049 0.0014 @ea20, float16: 0.47 0.35 @3577, float32: 0.37 0.054 @2807, float64: 0.49 0.21 @d9e6}
            scalar-path/whole-range: {bfloat16: 3.8e-37 3.8e-37 @8222, float16: 240 24 @a0e4, float32: 400 0.57 @3aaa, float64: 1.3e-23 1.3e-23 @28db}
            second-derivative/moderate: {float32: 8.8 4.2 scaled @e583, float64: 0.91 0.58 scaled @fb0e}
            second-derivative/small: {float32: 0.58 0.4 scaled @7b51, float64: 0.5 0.42 scaled @480a}
            second-derivative/tails: {float32: 51 18 scaled @ab1f, float64: 0.89 0.57 scaled @a105}
            second-derivative/typical: {float32: 0.84 0.49 scaled @9a80, float64: 0.8 0.6 scaled @1d58}
            special-values/special: {bfloat16: 0.18 0.18 @8d8f, float16: 0.58 0.58 @2d72, float32: 0.15 0.15 @e167, float64: 0.11 0.11 @5104}
            values/landmarks: {bfloat16: 7.8 1.3e-07 @288b, float16: 24 0.029 @26df, float32: 15000 0.11 @3175, float64: 5.1e+08 0.5 @900f}
            values/moderate: {bfloat16: 0.78 0.35 @d5d9, float16: 3 0.41 @c924, float32: 2.9 0.45 @9c57, float64: 16 0.44 @e5d9}
            values/options: {bfloat16: 5.5 0.39 @3adb, float16: 1.4 0.41 @7ee7, float32: 6.9 0.45 @b129, float64: 15 0.48 @c2fa}
            values/overflow-edge: {bfloat16: 1.5e-36 7.5e-37 @b19f, float16: 0.081 0.049 @1ae7, float32: 7.4e-32 4.9e-32 @bb42, float64: 1.3e-23 1.3e-23 @c695}
            values/small: {bfloat16: 120 28 @91b8, float16: 990 130 @0b37, float32: 6.4e+06 200000 @6077, float64: 3.8e+15 2.2e+12 @50aa}
            values/subnormal: {bfloat16: 1 0 @e096, float16: 1 0 @49ba, float32: 8 1 @007d, float64: 7 0 @b325}
            values/tails: {bfloat16: 0.076 0.0011 @52f8, float16: 0.49 0.26 @bfe3, float32: 0.48 0.2 @079b, float64: 0.49 0.22 @e319}
            values/typical: {bfloat16: 1.9 0.93 @1c89, float16: 1.6 0.85 @644f, float32: 2 0.61 @bc73, float64: 2 0.9 @9473}
            values/unit: {bfloat16: 96 0.96 @3204, float16: 4.7 0.86 @31c1, float32: 23 1.6 @d9a4, float64: 59 1.1 @0308}
            values/whole-range: {bfloat16: 21 3.8e-37 @fccd, float16: 950 24 @6f9e, float32: 200000 2.5e-32 @b25d, float64: 7.4e+13 1.3e-23 @182f}
        cases:
          eager:
            bfloat16: 06be2 0aa04 12021 1749c 17992 1a91a 1b560 26d35 29474 308d2 38c8d 40de1 4f946 5181c 6c5bd 70caf 74325 75d80 76616 7c936 87925 98610 a95cd a97e3 b38cd b5e07 bccf1 bfe3c c6d88 d1f05 e8d36 eb319 f07fc f40a4
            float16: 0006e 0f239 14a01 15081 220ee 2e914 32e48 3616e 54ea4 5ba8e 65e60 668d3 6c57d 75311 77e89 7f18b 807e5 80c9d 8b783 8d506 904fc 908ce 94090 95b7e ab584 b3f26 c8fcc cd36f d0eaf d30f1 e5d03 f6931 f9eda fe6c5
            float32: 0934d 0afcd 14f10 174e9 18a5a 1a600 1fea5 25322 265e3 2766f 35bf0 3bb06 41b69 526ce 5305d 5c438 5c981 5e59f 6e9c2 7007a 7265b 7d96f 7e2fd 7e57d 80d08 8597c 86847 8b6f5 9366a 9f471 a0975 a0f2e a90b5 aa0b3 ab452 ad1d5 b546a b984a bcbdc c0cb9 c70bc c7f75 cf4a8 d79ed da95e dd01d dd867 df447 e1a52 e1e0c e3ce6 e6388 f07ec f8c76
            float64: 06cad 18c02 1a4b7 1bf6d 1e383 20667 21246 21b98 2fcbe 31505 32585 35c19 3fa23 48800 49ed9 55108 57642 5eacc 6b13f 72230 749d6 74f7b 7652f 77435 8c9f2 8f173 90e7a 9831b 9af48 a64aa a811c a8bb1 b21d1 b4230 b5b08 bee9b c1092 c4169 c6a06 ccfc2 dac05 dbbd0 dc465 e445c e5583 e87bb e8dd0 f2e5f f403c fa1ce fb9cf
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 60d7cd721a1f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes equal-elements gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes equal-elements gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged limits output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/landmarks: {float32: 1e+06 520000 scaled @d512, float64: 2.8e+14 2.8e+14 scaled @d0a6}
            gradient/moderate: {float32: 8200 310 scaled @c97f, float64: 4800 320 scaled @61e1}
            gradient/options: {float32: 6300 370 scaled @33fc, float64: 6100 350 scaled @25ba}
            gradient/small: {float32: 0.82 0.41 scaled @e18d, float64: 0.5 0.42 scaled @4296}
            gradient/tails: {float32: 1e+06 1e+06 scaled @ea8d, float64: 2.8e+14 1.4e+14 scaled @99ae}
            gradient/typical: {float32: 1.3 0.94 scaled @6ad5, float64: 1.9 1.2 scaled @597a}
            gradient/unit: {float32: 1.8 0.92 scaled @b314, float64: 2.5 0.75 scaled @0593}
            gradient/whole-range: {float32: 25 2.3e-08 scaled @26c7, float64: 93 0 scaled @28df}
            limits/infinite: {float32: 0 0 @7595, float64: 0 0 @7675}
            scalar-path/moderate: {float32: 0.45 0.37 @08c5, float64: 0.49 0.43 @55ca}
            scalar-path/special: {float32: 0.15 0.15 @d9ae, float64: 0.11 0.11 @f90b}
            scalar-path/tails: {float32: 0.37 0.054 @2807, float64: 0.49 0.21 @d9e6}
            scalar-path/whole-range: {float32: 400 0.57 @3aaa, float64: 1.3e-23 1.3e-23 @28db}
            second-derivative/moderate: {float32: 1.4 0.76 scaled @e583, float64: 1.6 0.65 scaled @fb0e}
            second-derivative/small: {float32: 0.82 0.41 scaled @7b51, float64: 0.5 0.42 scaled @480a}
            second-derivative/tails: {float32: 1.4 0.76 scaled @ab1f, float64: 1.5 0.59 scaled @a105}
            second-derivative/typical: {float32: 1.3 0.66 scaled @9a80, float64: 1.8 0.68 scaled @1d58}
            special-values/special: {float32: 0.15 0.15 @e167, float64: 0.11 0.11 @5104}
            values/landmarks: {float32: 15000 0.11 @3175, float64: 5.1e+08 0.5 @900f}
            values/moderate: {float32: 3.3 0.45 @9c57, float64: 16 0.44 @e5d9}
            values/options: {float32: 6.9 0.45 @b129, float64: 15 0.47 @c2fa}
            values/overflow-edge: {float32: 7.4e-32 4.9e-32 @bb42, float64: 1.3e-23 1.3e-23 @c695}
            values/small: {float32: 6.4e+06 200000 @6077, float64: 3.8e+15 2.2e+12 @50aa}
            values/subnormal: {float32: 8 1 @007d, float64: 7 0 @b325}
            values/tails: {float32: 0.48 0.2 @079b, float64: 0.49 0.22 @e319}
            values/typical: {float32: 3.8 1.3 @bc73, float64: 2.2 1.6 @9473}
            values/unit: {float32: 23 1.9 @d9a4, float64: 59 1.5 @0308}
            values/whole-range: {float32: 200000 2.5e-32 @b25d, float64: 7.4e+13 1.3e-23 @182f}
          static to_static:
            gradient/landmarks: {float32: 1e+06 520000 scaled @d512, float64: 2.8e+14 2.8e+14 scaled @d0a6}
            gradient/moderate: {float32: 8200 310 scaled @c97f, float64: 4800 320 scaled @61e1}
            gradient/small: {float32: 0.82 0.41 scaled @e18d, float64: 0.5 0.42 scaled @4296}
            gradient/tails: {float32: 1e+06 1e+06 scaled @ea8d, float64: 2.8e+14 1.4e+14 scaled @99ae}
            gradient/typical: {float32: 1.3 0.94 scaled @6ad5, float64: 1.9 1.2 scaled @597a}
            gradient/unit: {float32: 1.8 0.92 scaled @b314, float64: 2.5 0.75 scaled @0593}
            gradient/whole-range: {float32: 25 2.3e-08 scaled @26c7, float64: 93 0 scaled @28df}
            limits/infinite: {float32: 0 0 @7595, float64: 0 0 @7675}
            special-values/special: {float32: 0.15 0.15 @e167, float64: 0.11 0.11 @5104}
            values/landmarks: {float32: 15000 0.11 @3175, float64: 5.1e+08 0.5 @900f}
            values/moderate: {float32: 3.3 0.45 @9c57, float64: 16 0.44 @e5d9}
            values/options: {float32: 6.9 0.45 @9378, float64: 3.4 0.43 @a80a}
            values/overflow-edge: {float32: 7.4e-32 4.9e-32 @bb42, float64: 1.3e-23 1.3e-23 @c695}
            values/small: {float32: 6.4e+06 200000 @6077, float64: 3.8e+15 2.2e+12 @50aa}
            values/subnormal: {float32: 8 1 @007d, float64: 7 0 @b325}
            values/tails: {float32: 0.48 0.2 @079b, float64: 0.49 0.22 @e319}
            values/typical: {float32: 3.8 1.3 @bc73, float64: 2.2 1.6 @9473}
            values/unit: {float32: 23 1.9 @d9a4, float64: 59 1.5 @0308}
            values/whole-range: {float32: 200000 2.5e-32 @b25d, float64: 7.4e+13 1.3e-23 @182f}
        cases:
          dynamic:
            float32: 0934d 0afcd 14f10 174e9 18a5a 1a600 1fea5 25322 265e3 2766f 35bf0 3bb06 41b69 526ce 5305d 5c438 5c981 5e59f 6e9c2 7007a 7265b 7d96f 7e2fd 7e57d 80d08 8597c 86847 8b6f5 9366a 9f471 a0975 a0f2e a90b5 aa0b3 ab452 ad1d5 b546a b984a bcbdc c0cb9 c70bc c7f75 cf4a8 d79ed da95e dd01d dd867 df447 e1a52 e1e0c e3ce6 e6388 f07ec f8c76
            float64: 06cad 18c02 1a4b7 1bf6d 1e383 20667 21246 21b98 2fcbe 31505 32585 35c19 3fa23 48800 49ed9 55108 57642 5eacc 6b13f 72230 749d6 74f7b 7652f 77435 8c9f2 8f173 90e7a 9831b 9af48 a64aa a811c a8bb1 b21d1 b4230 b5b08 bee9b c1092 c4169 c6a06 ccfc2 d93eb dac05 dbbd0 dc465 e445c e5583 e87bb e8dd0 f2e5f f403c fa1ce fb9cf
          static to_static:
            float32: 0580c 0934d 14f10 174e9 18a5a 1fea5 25322 2766f 41b69 526ce 5305d 5e59f 7007a 7e2fd 7e5c9 7ea70 86847 9366a 9f471 a0975 aa0b3 af09e af347 bb816 c0cb9 c70bc dd867 e5789
            float64: 03e28 0bc41 1bf6d 20667 21246 21b98 2ad5a 31505 32585 3fa23 55108 5f312 6b13f 74f7b 7652f 77435 90e7a a811c b21d1 b4230 c1092 d93eb dac05 dbbd0 dcd3c e5583 ee0e5
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@0ff88a35 nVVLjsMwCL2L11mEcT54rlJlUTWdM4xU9e5TJ8HBGOx2nhTFNhgen5CHA/d9uSzdw/2+FuChg871EgHzPWKhosqGY+3F2Vi5/4X7Y8n4W54TQNzzQj6xPSocLURdbpvHIe+T7IpnHsj3pPgiu8HgM2M9N5wjhzdyZsAtz6VzQ6MroMftSXvATJbpgthr8p8Gu1f0pLf5BkN/VSr7Drj/O+Nzy/1xDok/j+eoehFj3MuKXvG8Q/7o7XefyU48x9JG4tUrPDUdEN1HsU6l/nZ+K/3tHTK1OsSqUF9mx9J5R+8jxCjXz21qXIovQOHKM59QmTNmvHdR1VD6TjLPZIPOO8PcmKUW1jK2vTPmWmfwSTj8o7qSHU1FaROYXLs/Vu5wyGq1ssNjkn+58fh+NT81SDs8JlprvGrzLwgeKPLI/0bRf2Czx/rDaIDTVuyO5x8=', float64: '@47c956d2 7VbBbsMgDP0XzjnEBBKyX6l66Mr+YVLVf18c4mBck7Bpp2lPigLG+NnGwXkYMG+Xy7V7mM9lAAN00JleYggvoipAzF14lUn4oI8RQewfQ/mW8jMOjMU2xDOHzE/gfqANviZzJGPGuTuIc1L80nScoueUeDSZBl+Jb+Mz1+e1M65SJdCHXdPesiU7s/k9eQ34Xk7Jbrr2nh4Y8nh9IrPznsYo59jl+OZcogpgzHqFf2Hj6pnsFvKpC3D+NTY+j9nnQr5wAoSde9eZWV5YLGSr4I0lbx9zHDtXDHvchS0ae5YDbZ2ANniOMD+e7fnIcdM54VqqEN9yj/zj72KgShhrd0XU6xyOuks8WGO21mc61iVOvBPkd7beXxX/anbO9Gp+avtsS0favnHo2zlbAJPuU032U6CtVCFTy11BGeGnGsRY9riznteS5d8E+Wsr/zAIlGOM1IcpBtor/wG+A/nPMW4djn9xXpFpqHTGAjy/TpzPmX2bquP5BQ=='}}
          gradient/landmarks: {dynamic static to_static: {float32: '@d5121218 q1YyULKKjo7VqVaqADIMjQ11DHWUDJCAoaGFAS5gaIBbDlkNMepIAmZA81JINxObW9DFsLkVFgYocsZkhEuqBYp5BpaYdsPljJHkTLC7GwWYo/GNiAyfFEy/KcXWxtYCAA==', float64: '@d0a6b977 q1YyULKKjo7VqVaqADIMjQ11DHWUDIDAMMXCAAaMkNiGxgg2BkjBI4dkFhib41cLs9PQzALFfjAwRxXDkMdiDiF1uNyJTZ+RERHmmEHdb0C8ncQAQ3PsbsIlRi4AmaUUWxtbCwA='}}
          gradient/moderate: {dynamic static to_static: {float32: '@c97fe41e fVBRDoAgCL0L335IlmFXcX50izbn3asVi0h6GxN4PEAqeFhyLq7CdjgY0KEDr5HoHRN9SrrcePtB5aYf/UCXWZx8dZ6BShcUH0VMnR0tnLWyt/yH1jO30nMHnh07s7hvMvaZ6f82ckeJYNzMAJRW2g4=', float64: '@61e1d321 jZBRDoAgCIbvwrMPkVjUVZz3aHPevdhqGWL1vQi/IPxmGGCNMbkM2xGgR4cOBo3nRuqCKiduNU1gOxZY9U/8PLX+NUO8jD/8LHzPv6j3kDfqO/1H2rPk9OJzNvayasioI8OPpVmEjr9zHqSSyg4='}}
          gradient/options: {dynamic: {float32: '@33fc1b62 jVBBDoAgDPvLzhyYSBx+xfAPE8LflQNhNoPY0xhr17WQp/O6sit0vwUHduzId+zizfovNuAc8u11TVb/Fj8uOBphwp9B3xRhtr2bnrVnBdTRN/Xa8iULrwl8COTIaq7tTzKyQF3MSIOHFuWa6wM=', float64: '@25bad901 q1YyULKKjo7VqVaqADIMjQ11DHWUDNCBkQWENrdAiFmgsU0sUPWg89GBIX5pqgOYe0F+QbbbDMmdIHGQH02hYjA/wPSaEvATPmBogBomIHstgdgYScwUixg2YEmEO4yQ1JigxQ8h84F6lWJrY2sB'}}
          gradient/tails: {dynamic static to_static: {float32: '@ea8d5e55 hU/RDoAgCPwXnn2QuYr1K82HZvUNba5/L20Shi02JxwHd0SwME6TNxH2K0GHBg1YEWgpP66Rql7FxVfd6m81pmIg5mVt/OAvAqefnTKk/ir8hFpPemD/8p6ONFZq9/Iz0zNT9Mrvbk3ek3DSO9iXbfhscVLeN27tNT/jQeuBP/xxAg==', float64: '@99ae62f1 bVFbDsQgCLyL336A3bp0r9L0o617h02a3n3BJySdxIAjzgheDtxnXTd/uR8nOKFH74CBQJDxJgh7zRlhUfuT44sAJUbma204y8Jp5HklpXOUXHiNzkvUXtHWYRx15n1UvUBxe9F6gvbPvel9Gm82PHsiUvfuNYuai+qlaRnfZH0hjT66V6Let9Fq+axm8HTeIBp6RjKfWd35jr7bP8mZ2+7t/gM='}}
          gradient/whole-range: {dynamic static to_static: {float64: '@28df7cca q1YyULKKjo7VqVaqADIMjQ11DHWUDEbByAHGFgZKsbWxtQA='}}
          scalar-path/special: {dynamic: {float32: '@d9ae1915 q1YyVLKKjo7VqVbKLy0BMg11DHWU0tIMTJRia2N1lMzwyhoZ45e2wCNdCwA=', float64: '@f90b9673 q1YyNFGyio6O1alWyi8tATINdQx1lNLSDEyUYmtjdZQMLfFI1wIA'}}
          scalar-path/whole-range: {dynamic: {float32: '@3aaad90f q1YyULKKjo7VqVbKLy0BMg11DHWU0tIMTJRia2N1lIzxyprhlTU0xS+NTbeBuYUBVNocr24jE/zuxuetWgA=', float64: '@28db7b00 q1YyVrKKjo7VqVbKLy0BMg11DHWU0tIMTJRia2N1lEzxyprjlTU0wC9thF8av9WGFvilLfFKG+F3mhF+u43w+9sIn921AA=='}}
          second-derivative/tails: {dynamic: {float32: '@ab1fbc18 q1YyULKKjo7VqVaqADIMjQ11DHWUDIAgLc3A0IACQKn+wQoGo79o5Sal2NrYWgA=', float64: '@a10529a4 q1YyULKKjo7VqVaqADIMjQ11DHWUDLCAtDQDQ2zio4C6AFs40yvslWJrY2sB'}}
          special-values/special: {dynamic static to_static: {float32: '@e167effe q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQM0EBamoEJuhgIKMXWxtYCAA==', float64: '@5104ef5a q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQM8IC0NAMTGFsptja2FgA='}}
          structure/large: {dynamic: {float32: '@af5661eb zZDLCoAgEEX/ZdYuRtOa+hVxW7uCKFpE/14iga8em6BZXY6DXs8KCI3Whq0wzNMROQrFOAOMpm1Rxiw3f9+7GzCbYcBDIVLUmBPyVcE/7TkhwgqBZRz6Dg4vFskUlSmqUkSh3FKpgq7s2kZ+qzPn2NtfJ3cocrmgZ1OCgk5xvzfv+2fObh1L2nY=', float64: '@c87ca05e q1YyUrKKjlYqL8rPS1eK1amujdVRMsYUMsEUMgUJAdlK+aUlQKaxpYGBgY6hjpIBFpCWZmACwuhiyHLo8qQAbGYTI0YpgJmnFAsKEXPMQLJADSQTS0sjjECitqNIdTy9zIMEkiV6INUCAA=='}, static to_static: {float32: '@ff3ebfa5 q1YyVLKKjo7VqVbKLy0BMg0NjEx1DHWUDLCAtDQDE2zixACQXhjGam6iBYZaXHwQMDS0MMAF0NXiczeynFJsbayOkhFxAUJsYAx2dfgAKEBqAQ=='}}
          structure/small: {dynamic: {float32: '@d975d492 q1YyVrKKjo7VqVbKLy0BMo1MTXQMdZQMiABpaQYm1FRHbUCq+5Ria2N1lExA4aFUXpSfl64EDBaQkBlqEBkaGGGEEcgMdPvQxWBsdHWGphZoDkLjkwGw+t2IsLnY3IjMBoVRLQA=', float64: '@f534d9f6 q1YyULKKjlYqL8rPS1eK1amujdVRMgQJAdlK+aUlQKaJpY6hjpIBEKSlGZgYUBEQax4x6pRiQU43wvSNMaaQCaoHDS1NYT6kh0sHkzpIqJliBpEZppA5ulAtAA=='}, static to_static: {float32: '@16c4acb7 q1YyVLKKjo7VqVbKLy0BMs1MdAx1lAwIgLQ0AxNixHDJw9nGFkTrJ8o8It0KkbAwUIqtjdVRMiIUBMQ6bairAwVHLQA=', float64: '@758138b9 q1YyVLKKjo7VqVbKLy0BMk0NTXQMdZQMkEBamoGJARqAiWGTw6ePHDWk6EUXI8UNSrG1sTpKRgTDg1I3UqKOngAUHrUA'}}
          structure/zero-dim: {dynamic: {float32: '@12581fd3 q1YyUrKKjo7VqVbKLy0BMg11DHWU0tIMTJRia2NrAQ=='}}
          structure-gradient/large: {dynamic: {float32: '@6e838019 q1YyVbKKjlYqL8rPS1eK1amujdVRskAXqgUA', float64: '@690b3066 q1YyNFCyio6O1alWqgAyzExNjc11DHWUDAYhMEq0oKn5SrG1sbUA'}}
          structure-gradient/small: {static to_static: {float32: '@8dc22d25 q1YyULKKjo7VqVaqADKMTHQMdZQMyAWpFgZKsbWxtQA='}}
          values/landmarks: {dynamic static to_static: {float32: '@31755491 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQM0EGyhYGBIYYoVpCWZmCCTFNDDylmkaTX0gK/ZhMc8kZ49OHSQ0OA7keiwwuHW0H6lWJrY3WUDIlLHwTcRkn8kQTICXu0uMTnVmLSJzn6SXUHPrNpklewhCssjdQCAA==', float64: '@900f2f03 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMSACGSRYGBiBMLWBJolnG5NudlmZggiJgQUV/UOIOdJBMprvMsOhLszAwNLWA26sUWxuro2RIcToAAxMC7iQ1btGBKQH9RmSaj24upenZkDhlBOMdZFQibdIkKN5rAQ=='}}
          values/moderate: {dynamic static to_static: {float64: '@e5d9bf3b q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQM8AEjC7zSo2DoAaXY2thaAA=='}}
          values/options: {dynamic: {float64: '@c2fa663e q1YyVLKKjo7VqVbKLy0BMg2NDXUMdZQMKAVGFhQbMQqoA5Ria2NrAQ=='}}
          values/small: {dynamic static to_static: {float32: '@6077f23d dVExDsMgDPwLMwMHbeL2K1GGpmnWLu0U5e/FgAtBcJJljM2djXdl1H2aZr2r9/fjj3DQ0AoXMgbmDxjKwerPtxS75B/ev7xdizoBc40UOZhTarZGrUB410qHsUQelFq+H9iiF+7P5jxcp68aA2Wt8cwfeDnP77ZoQLSgYbOXuxCjMydVOs9GXdEDz9ua47QbwUL9eEizyN9Kzqb9iUbasZqP+fgB', float64: '@50aa2293 bVBBEoMwCPxLzh6AxJb2K44HW+u1l/bk+PduTKKYykwGCCwsOzty967rm9m9vx+E7LnhxlFl0irJTfePhxL7nIfkWfWAYUE+4Y261SRiGMF17+UB9fGIJalys0fgI0a86Zn2eOWJmtDJjPou7BXGK3zGdCdfzLxB/3ZsVmpRn2Aw8Z5gcGX+s9LI3mA08Jxin3VY+ZXe6KG/rzRi9HDFUc44W2tzHfMKt/V+aCcvJdcv/fID'}}
          values/subnormal: {dynamic static to_static: {float32: '@007d2d70 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMoCAtzcAERmNjI6tDxuj6sfHR2bjMNcAD0O0lZDcuO7HZjc0ufGx0GpfdxPgTzDfE7m6c6kHAELdd+OIMmzuVYmtjawE=', float64: '@b325caf7 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMoCAtzcAEhA1wAGxyMD3Ictj4xKiHiaHwDQm7g1gzsZmBrI6QGWBgCNVriN0sXP7FFS64/ILNHHxsXGL4whZZTCm2NrYWAA=='}}
          values/unit: {dynamic static to_static: {float32: '@d9a436db q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMBiswHGgHUAiMLahjjhEWc4BiSrG1sbUA', float64: '@03080d71 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMyAHGFmRpowowxCJmQmf3YHPDIANKsbWxtQA='}}
          values/whole-range: {dynamic static to_static: {float32: '@b25d69a3 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gxMDGDA2MIAGcDlEi3AbEMDCA0XR1KPYg42M/Cw8eknF+AzD0POHLu/kf1KifuIMQNmFzXCBZsefGGvFFsbq6NkiDV9EGMPPjejhyWx4YnLTHxhRK00hNOcNAtMIXx2pljgjAsMcVP8ZmP1cxKO/EqE2/DlVxAGpYlaAA==', float64: '@182f48c1 rVK7DoAgDPyXzgxUHRp/hbAZVhedjP/uI8EQbAsaOh1H77iUbmBhdM6bDeZ1OSH2aNCATSoEO6Q4PUtcXtq9pNd8a/hSpi85ajLk+oi5vtZZOA0ivTSavpvowXhi8Ls3gMX9kLJIHDcXrh8t3XxHpGo5j7RPmn/p/S//zvXVVmu/kv+fDHGO107sBw=='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 60d7cd721a1f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32 float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: limits special-values structure values
            float32 float64: gradient limits special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 1.4 0.78 scaled @2ec7, float64: 1.6 0.65 scaled @5a71}
            forward-mode/small: {float32: 0.82 0.41 scaled @cff2, float64: 0.5 0.42 scaled @57c4}
            forward-mode/tails: {float32: 1.4 0.71 scaled @4b22, float64: 1.5 0.59 scaled @f039}
            forward-mode/typical: {float32: 1.3 0.94 scaled @205c, float64: 1.8 0.68 scaled @2e29}
            forward-mode/whole-range: {float32: 0.78 2.3e-08 scaled @4c81, float64: 1.3 0 scaled @c120}
            forward-twice/moderate: {float32: 1.4 0.78 scaled @19ae, float64: 1.6 0.65 scaled @492c}
            forward-twice/small: {float32: 0.82 0.41 scaled @a60e, float64: 0.5 0.42 scaled @522e}
            forward-twice/tails: {float32: 1.4 0.71 scaled @e40f, float64: 1.5 0.59 scaled @4398}
            forward-twice/typical: {float32: 1.3 0.94 scaled @d555, float64: 1.8 0.68 scaled @7a6c}
            gradient/landmarks: {float32: 1.4 0.56 scaled @d512, float64: 1.5 0.4 scaled @d0a6}
            gradient/moderate: {float32: 1.4 0.78 scaled @c97f, float64: 1.6 0.65 scaled @61e1}
            gradient/small: {float32: 0.82 0.41 scaled @e18d, float64: 0.5 0.42 scaled @4296}
            gradient/tails: {float32: 1.4 0.71 scaled @ea8d, float64: 1.5 0.59 scaled @99ae}
            gradient/typical: {float32: 1.3 0.94 scaled @6ad5, float64: 1.8 0.68 scaled @597a}
            gradient/unit: {float32: 1.7 0.64 scaled @b314, float64: 1.6 0.64 scaled @0593}
            gradient/whole-range: {float32: 0.78 2.3e-08 scaled @26c7, float64: 1.3 0 scaled @28df}
            half-gradient/landmarks: {bfloat16: 0.49 0.27 @c986, float16: 0.47 0.16 @b75b}
            half-gradient/moderate: {bfloat16: 0.5 0.38 @f75e, float16: 0.77 0.42 @d50c}
            half-gradient/small: {bfloat16: 0.49 0.4 @460a, float16: 0.5 0.42 @254f}
            half-gradient/tails: {bfloat16: 0.5 0.42 @9ead, float16: 0.98 0.49 @e3ef}
            half-gradient/typical: {bfloat16: 0.49 0.45 @b043, float16: 0.45 0.4 @4693}
            half-gradient/unit: {bfloat16: 0.5 0.42 @76a5, float16: 0.49 0.38 @1bcb}
            half-gradient/whole-range: {bfloat16: 0.37 5.1e-09 @7a29, float16: 0.49 0.37 @d5b6}
            limits/infinite: {bfloat16: 0 0 @be91, float16: 0 0 @5fb2, float32: 0 0 @7595, float64: 0 0 @7675}
            scalar-path/moderate: {bfloat16: 0.78 0.38 @bc49, float16: 1.3 0.38 @8d9c, float32: 0.45 0.37 @08c5, float64: 0.49 0.43 @55ca}
            scalar-path/special: {bfloat16: 0.18 0.18 @cadc, float16: 0.58 0.58 @746a, float32: 0.15 0.15 @d9ae, float64: 0.11 0.11 @f90b}
            scalar-path/tails: {bfloat16: 0.049 0.0014 @ea20, float16: 0.47 0.35 @3577, float32: 0.37 0.054 @2807, float64: 0.49 0.21 @d9e6}
            scalar-path/whole-range: {bfloat16: 3.8e-37 3.8e-37 @8222, float16: 240 24 @a0e4, float32: 400 0.57 @3aaa, float64: 1.3e-23 1.3e-23 @28db}
            second-derivative/moderate: {float32: 1.4 0.78 scaled @e583, float64: 1.6 0.65 scaled @fb0e}
            second-derivative/small: {float32: 0.82 0.41 scaled @7b51, float64: 0.5 0.42 scaled @480a}
            second-derivative/tails: {float32: 1.4 0.71 scaled @ab1f, float64: 1.5 0.59 scaled @a105}
            second-derivative/typical: {float32: 1.3 0.94 scaled @9a80, float64: 1.8 0.68 scaled @1d58}
            special-values/special: {bfloat16: 0.18 0.18 @8d8f, float16: 0.58 0.58 @2d72, float32: 0.15 0.15 @e167, float64: 0.11 0.11 @5104}
            values/landmarks: {bfloat16: 7.8 1.3e-07 @288b, float16: 24 0.029 @26df, float32: 15000 0.11 @3175, float64: 5.1e+08 0.5 @900f}
            values/moderate: {bfloat16: 0.78 0.35 @d5d9, float16: 3 0.41 @c924, float32: 3.3 0.45 @9c57, float64: 16 0.44 @e5d9}
            values/overflow-edge: {bfloat16: 1.5e-36 7.5e-37 @b19f, float16: 0.081 0.049 @1ae7, float32: 7.4e-32 4.9e-32 @bb42, float64: 1.3e-23 1.3e-23 @c695}
            values/small: {bfloat16: 120 28 @91b8, float16: 990 130 @0b37, float32: 6.4e+06 200000 @6077, float64: 3.8e+15 2.2e+12 @50aa}
            values/subnormal: {float16: 1 0 @49ba}
            values/tails: {bfloat16: 0.076 0.0011 @52f8, float16: 0.49 0.26 @bfe3, float32: 0.48 0.2 @079b, float64: 0.49 0.22 @e319}
            values/typical: {bfloat16: 1.9 0.93 @1c89, float16: 1.6 0.85 @644f, float32: 4.1 1.4 @bc73, float64: 2.2 1.6 @9473}
            values/unit: {bfloat16: 96 0.96 @3204, float16: 4.7 0.86 @31c1, float32: 23 1.9 @d9a4, float64: 59 1.5 @0308}
            values/whole-range: {bfloat16: 21 3.8e-37 @fccd, float16: 950 24 @6f9e, float32: 200000 2.5e-32 @b25d, float64: 7.4e+13 1.3e-23 @182f}
          tf.function:
            gradient/landmarks: {float32: 1.4 0.56 scaled @d512, float64: 1.5 0.4 scaled @d0a6}
            gradient/moderate: {float32: 1.4 0.78 scaled @c97f, float64: 1.6 0.65 scaled @61e1}
            gradient/small: {float32: 0.82 0.41 scaled @e18d, float64: 0.5 0.42 scaled @4296}
            gradient/tails: {float32: 1.4 0.71 scaled @ea8d, float64: 1.5 0.59 scaled @99ae}
            gradient/typical: {float32: 1.3 0.94 scaled @6ad5, float64: 1.8 0.68 scaled @597a}
            gradient/unit: {float32: 1.7 0.64 scaled @b314, float64: 1.6 0.64 scaled @0593}
            gradient/whole-range: {float32: 0.78 2.3e-08 scaled @26c7, float64: 1.3 0 scaled @28df}
            limits/infinite: {bfloat16: 0 0 @be91, float16: 0 0 @5fb2, float32: 0 0 @7595, float64: 0 0 @7675}
            special-values/special: {bfloat16: 0.18 0.18 @8d8f, float16: 0.58 0.58 @2d72, float32: 0.15 0.15 @e167, float64: 0.11 0.11 @5104}
            values/landmarks: {bfloat16: 7.8 1.3e-07 @288b, float16: 24 0.029 @26df, float32: 15000 0.11 @3175, float64: 5.1e+08 0.5 @900f}
            values/moderate: {bfloat16: 0.78 0.35 @d5d9, float16: 3 0.41 @c924, float32: 3.3 0.45 @9c57, float64: 16 0.44 @e5d9}
            values/overflow-edge: {bfloat16: 1.5e-36 7.5e-37 @b19f, float16: 0.081 0.049 @1ae7, float32: 7.4e-32 4.9e-32 @bb42, float64: 1.3e-23 1.3e-23 @c695}
            values/small: {bfloat16: 120 28 @91b8, float16: 990 130 @0b37, float32: 6.4e+06 200000 @6077, float64: 3.8e+15 2.2e+12 @50aa}
            values/subnormal: {float16: 1 0 @49ba}
            values/tails: {bfloat16: 0.076 0.0011 @52f8, float16: 0.49 0.26 @bfe3, float32: 0.48 0.2 @079b, float64: 0.49 0.22 @e319}
            values/typical: {bfloat16: 1.9 0.93 @1c89, float16: 1.6 0.85 @644f, float32: 4.1 1.4 @bc73, float64: 2.2 1.6 @9473}
            values/unit: {bfloat16: 96 0.96 @3204, float16: 4.7 0.86 @31c1, float32: 23 1.9 @d9a4, float64: 59 1.5 @0308}
            values/whole-range: {bfloat16: 21 3.8e-37 @fccd, float16: 950 24 @6f9e, float32: 200000 2.5e-32 @b25d, float64: 7.4e+13 1.3e-23 @182f}
        cases:
          eager:
            bfloat16: 06be2 0aa04 12021 1749c 17992 1a91a 1b560 26d35 29474 308d2 38c8d 40de1 4f946 5181c 6c5bd 70caf 74325 75d80 76616 7c936 87925 98610 a95cd a97e3 b38cd b5e07 bccf1 bfe3c c6d88 d1f05 e8d36 eb319 f07fc f40a4
            float16: 0006e 0f239 14a01 15081 220ee 2e914 32e48 3616e 54ea4 5ba8e 65e60 668d3 6c57d 75311 77e89 7f18b 807e5 80c9d 8b783 8d506 904fc 908ce 94090 95b7e ab584 b3f26 c8fcc cd36f d0eaf d30f1 e5d03 f6931 f9eda fe6c5
            float32: 0934d 0afcd 14f10 174e9 18a5a 1a600 1fea5 25322 265e3 2766f 35bf0 3bb06 41b69 526ce 5305d 5c438 5c981 5e59f 6e9c2 7007a 7265b 7d96f 7e2fd 7e57d 80d08 8597c 86847 8b6f5 9366a 9f471 a0975 a0f2e a90b5 aa0b3 ab452 ad1d5 b546a b984a bcbdc c0cb9 c70bc c7f75 cf4a8 d79ed da95e dd01d dd867 df447 e1a52 e1e0c e3ce6 e6388 f07ec f8c76
            float64: 06cad 18c02 1a4b7 1bf6d 1e383 20667 21246 21b98 2fcbe 31505 32585 35c19 3fa23 48800 49ed9 55108 57642 5eacc 6b13f 72230 749d6 74f7b 7652f 77435 8c9f2 8f173 90e7a 9831b 9af48 a64aa a811c a8bb1 b21d1 b4230 b5b08 bee9b c1092 c4169 c6a06 ccfc2 dac05 dbbd0 dc465 e445c e5583 e87bb e8dd0 f2e5f f403c fa1ce fb9cf
          tf.function:
            bfloat16: 06be2 0aa04 12021 17a60 40de1 4f946 a5384 a95cd b5e07 bf7bc bfe3c d1f05 e8d36 eb319 f07fc f40a4
            float16: 0006e 14a01 15081 32e48 3616e 54ea4 5ba8e 77e89 7f18b 970bf ab584 b38e8 b3f26 d1ac6 ea4c5 f6931 f9eda
            float32: 0580c 0934d 14f10 174e9 18a5a 1fea5 25322 2766f 41b69 526ce 5305d 5e59f 7007a 7e2fd 7e5c9 7ea70 86847 9366a a0975 aa0b3 af09e af347 bb816 c0cb9 c70bc dd867 e5789
            float64: 03e28 0bc41 1bf6d 20667 21246 21b98 2ad5a 31505 32585 3fa23 55108 5f312 6b13f 74f7b 7652f 77435 90e7a a811c b21d1 b4230 c1092 dac05 dbbd0 dcd3c e5583 ee0e5
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 60d7cd721a1f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values strided structure values
            float32 float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 1.2 0.51 scaled @2ec7, float64: 1.5 0.65 scaled @5a71}
            forward-mode/small: {float32: 0.58 0.4 scaled @cff2, float64: 0.5 0.42 scaled @57c4}
            forward-mode/tails: {float32: 0.98 0.63 scaled @4b22, float64: 1.4 0.54 scaled @f039}
            forward-mode/typical: {float32: 0.94 0.29 scaled @205c, float64: 0.8 0.56 scaled @2e29}
            forward-mode/whole-range: {float32: 0.43 2.3e-08 scaled @4c81, float64: 0.65 0 scaled @c120}
            forward-twice/moderate: {float32: 1.2 0.51 scaled @19ae, float64: 1.5 0.65 scaled @492c}
            forward-twice/small: {float32: 0.58 0.4 scaled @a60e, float64: 0.5 0.42 scaled @522e}
            forward-twice/tails: {float32: 0.98 0.63 scaled @e40f, float64: 1.4 0.54 scaled @4398}
            forward-twice/typical: {float32: 0.94 0.29 scaled @d555, float64: 0.8 0.56 scaled @7a6c}
            gradient/landmarks: {float32: 0.84 0.48 scaled @d512, float64: 1.5 0.4 scaled @d0a6}
            gradient/moderate: {float32: 1.2 0.51 scaled @c97f, float64: 1.5 0.65 scaled @61e1}
            gradient/options: {float32: 0.88 0.56 scaled @33fc, float64: 1.4 0.54 scaled @25ba}
            gradient/small: {float32: 0.58 0.4 scaled @e18d, float64: 0.5 0.42 scaled @4296}
            gradient/tails: {float32: 0.98 0.63 scaled @ea8d, float64: 1.4 0.54 scaled @99ae}
            gradient/typical: {float32: 0.94 0.29 scaled @6ad5, float64: 0.8 0.56 scaled @597a}
            gradient/unit: {float32: 0.94 0.59 scaled @b314, float64: 1.5 0.61 scaled @0593}
            gradient/whole-range: {float32: 0.43 2.3e-08 scaled @26c7, float64: 0.65 0 scaled @28df}
            half-gradient/landmarks: {bfloat16: 0.49 0.27 @c986, float16: 0.47 0.16 @b75b}
            half-gradient/moderate: {bfloat16: 0.5 0.38 @f75e, float16: 0.5 0.41 @d50c}
            half-gradient/options: {bfloat16: 0.49 0.42 @b41d, float16: 0.48 0.41 @8b43}
            half-gradient/small: {bfloat16: 0.49 0.4 @460a, float16: 0.5 0.42 @254f}
            half-gradient/tails: {bfloat16: 0.5 0.42 @9ead, float16: 0.5 0.42 @e3ef}
            half-gradient/typical: {bfloat16: 0.49 0.45 @b043, float16: 0.45 0.4 @4693}
            half-gradient/unit: {bfloat16: 0.5 0.42 @76a5, float16: 0.49 0.38 @1bcb}
            half-gradient/whole-range: {bfloat16: 0.37 5.1e-09 @7a29, float16: 0.49 0.37 @d5b6}
            limits/infinite: {bfloat16: 0 0 @be91, float16: 0 0 @5fb2, float32: 0 0 @7595, float64: 0 0 @7675}
            scalar-path/moderate: {bfloat16: 0.4 0.35 @bc49, float16: 0.39 0.35 @8d9c, float32: 0.45 0.37 @08c5, float64: 0.49 0.43 @55ca}
            scalar-path/special: {bfloat16: 0.18 0.18 @cadc, float16: 0.42 0.42 @746a, float32: 0.15 0.15 @d9ae, float64: 0.11 0.11 @f90b}
            scalar-path/tails: {bfloat16: 0.049 0.0014 @ea20, float16: 0.47 0.35 @3577, float32: 0.37 0.054 @2807, float64: 0.49 0.21 @d9e6}
            scalar-path/whole-range: {bfloat16: 0.0028 1.8e-09 @8222, float16: 0.45 0.36 @a0e4, float32: 0.57 0.01 @3aaa, float64: 2.5e-07 1.3e-23 @28db}
            second-derivative/moderate: {float32: 1.2 0.51 scaled @e583, float64: 1.5 0.65 scaled @fb0e}
            second-derivative/small: {float32: 0.58 0.4 scaled @7b51, float64: 0.5 0.42 scaled @480a}
            second-derivative/tails: {float32: 0.98 0.63 scaled @ab1f, float64: 1.4 0.54 scaled @a105}
            second-derivative/typical: {float32: 0.94 0.29 scaled @9a80, float64: 0.8 0.56 scaled @1d58}
            special-values/special: {bfloat16: 0.18 0.18 @8d8f, float16: 0.42 0.42 @2d72, float32: 0.15 0.15 @e167, float64: 0.11 0.11 @5104}
            values/landmarks: {bfloat16: 0.49 6.8e-05 @288b, float16: 0.5 0.0078 @26df, float32: 0.49 0.057 @3175, float64: 0.77 0.25 @900f}
            values/moderate: {bfloat16: 0.49 0.35 @d5d9, float16: 0.49 0.38 @c924, float32: 0.52 0.41 @9c57, float64: 0.49 0.41 @e5d9}
            values/options: {bfloat16: 0.49 0.37 @3adb, float16: 0.5 0.36 @7ee7, float32: 0.83 0.43 @b129, float64: 0.82 0.44 @c2fa}
            values/overflow-edge: {bfloat16: 1.5e-36 7.5e-37 @b19f, float16: 0.081 0.049 @1ae7, float32: 7.4e-32 4.9e-32 @bb42, float64: 1.3e-23 1.3e-23 @c695}
            values/small: {bfloat16: 0.5 0.4 @91b8, float16: 0.5 0.41 @0b37, float32: 0.5 0.41 @6077, float64: 0.75 0.42 @50aa}
            values/subnormal: {bfloat16: 7.5e-37 1.9e-37 @e096, float16: 0.027 0.00089 @49ba, float32: 4.9e-32 7.7e-34 @007d, float64: 0 0 @b325}
            values/tails: {bfloat16: 0.076 0.0011 @52f8, float16: 0.49 0.26 @bfe3, float32: 0.48 0.2 @079b, float64: 0.49 0.22 @e319}
            values/typical: {bfloat16: 0.48 0.45 @1c89, float16: 0.49 0.42 @644f, float32: 0.41 0.23 @bc73, float64: 0.46 0.45 @9473}
            values/unit: {bfloat16: 0.5 0.41 @3204, float16: 0.48 0.39 @31c1, float32: 0.5 0.41 @d9a4, float64: 0.49 0.38 @0308}
            values/whole-range: {bfloat16: 0.5 4.9e-12 @fccd, float16: 0.47 0.32 @6f9e, float32: 0.48 2.6e-07 @b25d, float64: 0.41 1.3e-23 @182f}
        cases:
          eager:
            bfloat16: 06be2 0aa04 12021 1749c 17992 1a91a 1b560 26d35 29474 308d2 38c8d 40de1 4f946 5181c 6c5bd 70caf 74325 75d80 76616 7c936 87925 98610 a95cd a97e3 b38cd b5e07 bccf1 bfe3c c6d88 d1f05 e8d36 eb319 f07fc f40a4
            float16: 0006e 0f239 14a01 15081 220ee 2e914 32e48 3616e 54ea4 5ba8e 65e60 668d3 6c57d 75311 77e89 7f18b 807e5 80c9d 8b783 8d506 904fc 908ce 94090 95b7e ab584 b3f26 c8fcc cd36f d0eaf d30f1 e5d03 f6931 f9eda fe6c5
            float32: 0934d 0afcd 14f10 174e9 18a5a 1a600 1fea5 25322 265e3 2766f 35bf0 3bb06 41b69 526ce 5305d 5c438 5c981 5e59f 6e9c2 7007a 7265b 7d96f 7e2fd 7e57d 80d08 8597c 86847 8b6f5 9366a 9f471 a0975 a0f2e a90b5 aa0b3 ab452 ad1d5 b546a b984a bcbdc c0cb9 c70bc c7f75 cf4a8 d79ed da95e dd01d dd867 df447 e1a52 e1e0c e3ce6 e6388 f07ec f8c76
            float64: 06cad 18c02 1a4b7 1bf6d 1e383 20667 21246 21b98 2fcbe 31505 32585 35c19 3fa23 48800 49ed9 55108 57642 5eacc 6b13f 72230 749d6 74f7b 7652f 77435 8c9f2 8f173 90e7a 9831b 9af48 a64aa a811c a8bb1 b21d1 b4230 b5b08 bee9b c1092 c4169 c6a06 ccfc2 dac05 dbbd0 dc465 e445c e5583 e87bb e8dd0 f2e5f f403c fa1ce fb9cf
