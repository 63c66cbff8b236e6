# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  leaky_relu:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 9339a7eb425f, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/moderate: {float32: 0.38 0.38 scaled @1140, float64: 0 0 scaled @a0bc}
            forward-mode/small: {float32: 0.38 0.38 scaled @0414, float64: 0 0 scaled @60a8}
            forward-mode/tails: {float32: 0.38 0.38 scaled @9dee, float64: 0 0 scaled @c0d0}
            forward-mode/typical: {float32: 0.38 0.38 scaled @d01a, float64: 0 0 scaled @bb0f}
            forward-mode/whole-range: {float32: 0.38 0.38 scaled @acc3, float64: 0 0 scaled @e596}
            forward-twice/moderate: {float32: 0 0 scaled @80e6, float64: 0 0 scaled @1bec}
            forward-twice/small: {float32: 0 0 scaled @a3c6, float64: 0 0 scaled @f1a6}
            forward-twice/tails: {float32: 0 0 scaled @6305, float64: 0 0 scaled @dbc3}
            forward-twice/typical: {float32: 0 0 scaled @4211, float64: 0 0 scaled @762e}
            gradient/landmarks: {float32: 0.38 0.38 scaled @9ea2, float64: 0 0 scaled @ec25}
            gradient/moderate: {float32: 0.38 0.38 scaled @60ae, float64: 0 0 scaled @2993}
            gradient/options: {float32: 0 0 scaled @1137, float64: 0 0 scaled @36ab}
            gradient/small: {float32: 0.38 0.38 scaled @66e9, float64: 0 0 scaled @f108}
            gradient/tails: {float32: 0.38 0.38 scaled @862a, float64: 0 0 scaled @a5b7}
            gradient/typical: {float32: 0.38 0.38 scaled @5d0b, float64: 0 0 scaled @6945}
            gradient/unit: {float32: 0.38 0.38 scaled @86d0, float64: 0 0 scaled @6d52}
            gradient/whole-range: {float32: 0.38 0.38 scaled @ed35, float64: 0 0 scaled @dd07}
            half-gradient/landmarks: {bfloat16: 0.16 0.16 @27e4, float16: 0.28 0.28 @fe2f}
            half-gradient/moderate: {bfloat16: 0.16 0.16 @b89f, float16: 0.28 0.28 @9ef3}
            half-gradient/options: {bfloat16: 0 0 @1a3e, float16: 0 0 @5d75}
            half-gradient/small: {bfloat16: 0.16 0.16 @694d, float16: 0.28 0.28 @a093}
            half-gradient/tails: {bfloat16: 0.16 0.16 @0327, float16: 0.28 0.28 @1426}
            half-gradient/typical: {bfloat16: 0.16 0.16 @ea6d, float16: 0.28 0.28 @21d9}
            half-gradient/unit: {bfloat16: 0.16 0.16 @fb81, float16: 0.28 0.28 @4d35}
            half-gradient/whole-range: {bfloat16: 0.16 0.16 @6090, float16: 0.28 0.28 @2588}
            scalar-path/moderate: {bfloat16: 0.68 0.6 @dfe9, float16: 0.68 0.36 @14eb, float32: 0.68 0.4 @b247, float64: 0.49 0.43 @dd50}
            scalar-path/special: {bfloat16: 0.2 0.2 @fdac, float16: 0.28 0.28 @0dfe, float32: 0.6 0.6 @0a44, float64: 0.36 0.36 @10ae}
            scalar-path/tails: {bfloat16: 0.64 0.4 @db65, float16: 0.88 0.52 @0367, float32: 0.8 0.64 @2947, float64: 0.42 0.34 @eda2}
            scalar-path/whole-range: {bfloat16: 0.68 0.52 @0277, float16: 0.72 0.64 @c7d7, float32: 0.8 0.68 @b388, float64: 0.5 0.47 @abc8}
            second-derivative/moderate: {float32: 0 0 scaled @bd6a, float64: 0 0 scaled @dafb}
            second-derivative/small: {float32: 0 0 scaled @ceac, float64: 0 0 scaled @6919}
            second-derivative/tails: {float32: 0 0 scaled @a8df, float64: 0 0 scaled @85a0}
            second-derivative/typical: {float32: 0 0 scaled @2e2b, float64: 0 0 scaled @54b7}
            special-values/special: {bfloat16: 0.2 0.2 @8698, float16: 0.28 0.28 @5571, float32: 0.6 0.6 @eec7, float64: 0.36 0.36 @3622}
            values/landmarks: {bfloat16: 0.68 0.44 @7ed8, float16: 0.84 0.56 @0e2d, float32: 0.84 0.52 @3608, float64: 0.5 0.28 @afb4}
            values/moderate: {bfloat16: 0.72 0.52 @fc7d, float16: 0.88 0.6 @5137, float32: 0.84 0.44 @fa1f, float64: 0.5 0.43 @9bbc}
            values/options: {bfloat16: 0.5 0.25 @15e7, float16: 0.5 0.25 @39c7, float32: 0.5 0.25 @209f, float64: 0.5 0 @d725}
            values/overflow-edge: {bfloat16: 0.72 0.6 @2e3a, float16: 0.88 0.64 @d183, float32: 0.84 0.6 @5506, float64: 0.5 0.41 @5c36}
            values/small: {bfloat16: 0.68 0.4 @a0fa, float16: 0.76 0.52 @4b4e, float32: 0.76 0.56 @81d2, float64: 0.5 0.4 @61b5}
            values/subnormal: {float16: 0.49 0.25 @5870}
            values/tails: {bfloat16: 0.72 0.48 @73c7, float16: 0.88 0.72 @3593, float32: 0.8 0.64 @bf9c, float64: 0.5 0.41 @0183}
            values/typical: {bfloat16: 0.64 0.44 @381a, float16: 0.88 0.64 @60a0, float32: 0.64 0.56 @0d47, float64: 0.47 0.29 @5f3a}
            values/unit: {bfloat16: 0.72 0.52 @2993, float16: 0.88 0.6 @2cc0, float32: 0.76 0.52 @bc97, float64: 0.49 0.36 @52d0}
            values/whole-range: {bfloat16: 0.72 0.52 @8b31, float16: 0.92 0.6 @f6da, float32: 0.84 0.6 @026d, float64: 0.5 0.42 @256b}
          jit:
            gradient/landmarks: {float32: 0.38 0.38 scaled @9ea2, float64: 0 0 scaled @ec25}
            gradient/moderate: {float32: 0.38 0.38 scaled @60ae, float64: 0 0 scaled @2993}
            gradient/small: {float32: 0.38 0.38 scaled @66e9, float64: 0 0 scaled @f108}
            gradient/tails: {float32: 0.38 0.38 scaled @862a, float64: 0 0 scaled @a5b7}
            gradient/typical: {float32: 0.38 0.38 scaled @5d0b, float64: 0 0 scaled @6945}
            gradient/unit: {float32: 0.38 0.38 scaled @86d0, float64: 0 0 scaled @6d52}
            gradient/whole-range: {float32: 0.38 0.38 scaled @ed35, float64: 0 0 scaled @dd07}
            special-values/special: {bfloat16: 0.2 0.2 @8698, float16: 0.28 0.28 @5571, float32: 0.6 0.6 @eec7, float64: 0.36 0.36 @3622}
            values/landmarks: {bfloat16: 0.68 0.44 @7ed8, float16: 0.84 0.56 @0e2d, float32: 0.84 0.52 @3608, float64: 0.5 0.28 @afb4}
            values/moderate: {bfloat16: 0.72 0.52 @fc7d, float16: 0.88 0.6 @5137, float32: 0.84 0.44 @fa1f, float64: 0.5 0.43 @9bbc}
            values/options: {bfloat16: 0 0 @3570, float16: 0 0 @78b6, float32: 0 0 @1654, float64: 0 0 @c357}
            values/overflow-edge: {bfloat16: 0.72 0.6 @2e3a, float16: 0.88 0.64 @d183, float32: 0.84 0.6 @5506, float64: 0.5 0.41 @5c36}
            values/small: {bfloat16: 0.68 0.4 @a0fa, float16: 0.76 0.52 @4b4e, float32: 0.76 0.56 @81d2, float64: 0.5 0.4 @61b5}
            values/subnormal: {float16: 0.49 0.25 @5870}
            values/tails: {bfloat16: 0.72 0.48 @73c7, float16: 0.88 0.72 @3593, float32: 0.8 0.64 @bf9c, float64: 0.5 0.41 @0183}
            values/typical: {bfloat16: 0.64 0.44 @381a, float16: 0.88 0.64 @60a0, float32: 0.64 0.56 @0d47, float64: 0.47 0.29 @5f3a}
            values/unit: {bfloat16: 0.72 0.52 @2993, float16: 0.88 0.6 @2cc0, float32: 0.76 0.52 @bc97, float64: 0.49 0.36 @52d0}
            values/whole-range: {bfloat16: 0.72 0.52 @8b31, float16: 0.92 0.6 @f6da, float32: 0.84 0.6 @026d, float64: 0.5 0.42 @256b}
        cases:
          eager:
            bfloat16: 0d8bd 20dcc 22748 26d35 27f1a 2b9cd 31fe4 3242c 33f4e 34555 34fc1 35e43 39c75 3b409 3c839 3f1fb 5249b 56078 72c20 76b14 897ed 8e253 98b0d 9ae3b a14b6 a6d44 b8b1a c1e7d ef9f1 fe8ba ff483
            float16: 010cf 02803 15f47 46d6c 4c1f1 5704c 5a353 7cdc6 7ed12 82f57 88aae 8f027 97c51 987c6 9df0d a2658 b0e57 b101d b19c4 b988f ba853 bb88b c7f8a cd36f ec645 ee72b f0203 f2674 f3c17 f478c fd4a7
            float32: 025e9 053d0 0818f 13340 23ea8 266ad 2c503 45552 4c725 4c7e7 4ea80 50280 574fb 58bee 5c921 64a48 67de1 697f1 6b359 711a4 77e60 7e57d 81221 8306b 883cc 8ca8c 91c4e 91fb1 92fa9 95524 9db8c a4cc2 aa4a9 b5f45 b98a4 bcb5e bf3a8 c1928 c326a c9ed9 cd696 db303 dd520 dfc7a e0d2b e904b edda6 f918a fbc0a fff75
            float64: 0038f 00a18 14fde 17dd9 1a32d 20f13 2127f 21edd 25f93 2f372 38616 41a5f 459c8 4d36d 57e06 59eec 5cee7 5f4d3 60771 67f6c 70f6e 7263d 74b8a 790bd 7fe15 84263 89b4c 8e4f5 9998b 9cb0d 9fc95 aafe9 ab315 b5b08 bc8ba c0b79 c283a c83be d6ade d8669 dde55 e0197 e2dc2 e2f57 e3b54 eed01 efcdf
          jit:
            bfloat16: 22748 27f1a 3242c 33f4e 34555 34fc1 5249b 52d9b 76b14 897ed 8e253 a14b6 b8b1a c1e7d f80b7 ff483
            float16: 010cf 02803 15f47 2f066 46d6c 4c1f1 7cdc6 82f57 8967a b101d b19c4 b988f ba853 ec645 f0203 f2674
            float32: 13340 1dd4b 23ea8 3c126 4447d 45552 4c725 4c7e7 4ea80 50280 574fb 58bee 697f1 77e60 8306b 95524 9db8c a4cc2 b98a4 bcb5e c1928 c326a cd696 db303 dfc7a e904b edda6
            float64: 044e5 14fde 1a32d 21edd 38616 459c8 59eec 5cee7 5f4d3 60771 67f6c 70f6e 790bd 79430 84263 89b4c 8e4f5 9fc95 ab315 c83be d6ade d8669 dde55 e0197 e2f57 e3b54 eb1a5
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 9339a7eb425f, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/moderate: {float32: 0.38 0.38 scaled @1140, float64: 0 0 scaled @a0bc}
            forward-mode/small: {float32: 0.38 0.38 scaled @0414, float64: 0 0 scaled @60a8}
            forward-mode/tails: {float32: 0.38 0.38 scaled @9dee, float64: 0 0 scaled @c0d0}
            forward-mode/typical: {float32: 0.38 0.38 scaled @d01a, float64: 0 0 scaled @bb0f}
            forward-mode/whole-range: {float32: 0.38 0.38 scaled @acc3, float64: 0 0 scaled @e596}
            forward-twice/moderate: {float32: 0 0 scaled @80e6, float64: 0 0 scaled @1bec}
            forward-twice/small: {float32: 0 0 scaled @a3c6, float64: 0 0 scaled @f1a6}
            forward-twice/tails: {float32: 0 0 scaled @6305, float64: 0 0 scaled @dbc3}
            forward-twice/typical: {float32: 0 0 scaled @4211, float64: 0 0 scaled @762e}
            gradient/landmarks: {float32: 0.38 0.38 scaled @9ea2, float64: 0 0 scaled @ec25}
            gradient/moderate: {float32: 0.38 0.38 scaled @60ae, float64: 0 0 scaled @2993}
            gradient/options: {float32: 0 0 scaled @1137, float64: 0 0 scaled @36ab}
            gradient/small: {float32: 0.38 0.38 scaled @66e9, float64: 0 0 scaled @f108}
            gradient/tails: {float32: 0.38 0.38 scaled @862a, float64: 0 0 scaled @a5b7}
            gradient/typical: {float32: 0.38 0.38 scaled @5d0b, float64: 0 0 scaled @6945}
            gradient/unit: {float32: 0.38 0.38 scaled @86d0, float64: 0 0 scaled @6d52}
            gradient/whole-range: {float32: 0.38 0.38 scaled @ed35, float64: 0 0 scaled @dd07}
            half-gradient/landmarks: {bfloat16: 0.16 0.16 @27e4, float16: 0.28 0.28 @fe2f}
            half-gradient/moderate: {bfloat16: 0.16 0.16 @b89f, float16: 0.28 0.28 @9ef3}
            half-gradient/options: {bfloat16: 0 0 @1a3e, float16: 0 0 @5d75}
            half-gradient/small: {bfloat16: 0.16 0.16 @694d, float16: 0.28 0.28 @a093}
            half-gradient/tails: {bfloat16: 0.16 0.16 @0327, float16: 0.28 0.28 @1426}
            half-gradient/typical: {bfloat16: 0.16 0.16 @ea6d, float16: 0.28 0.28 @21d9}
            half-gradient/unit: {bfloat16: 0.16 0.16 @fb81, float16: 0.28 0.28 @4d35}
            half-gradient/whole-range: {bfloat16: 0.16 0.16 @6090, float16: 0.28 0.28 @2588}
            scalar-path/moderate: {bfloat16: 0.68 0.6 @dfe9, float16: 0.68 0.36 @14eb, float32: 0.68 0.4 @b247, float64: 0.49 0.43 @dd50}
            scalar-path/special: {bfloat16: 0.28 0.28 @fdac, float16: 0.28 0.28 @0dfe, float32: 0.6 0.6 @0a44, float64: 0.36 0.039 @10ae}
            scalar-path/tails: {bfloat16: 0.64 0.4 @db65, float16: 0.88 0.52 @0367, float32: 0.8 0.64 @2947, float64: 0.42 0.34 @eda2}
            scalar-path/whole-range: {bfloat16: 0.68 0.52 @0277, float16: 0.72 0.64 @c7d7, float32: 0.8 0.64 @b388, float64: 0.5 0.47 @abc8}
            second-derivative/moderate: {float32: 0 0 scaled @bd6a, float64: 0 0 scaled @dafb}
            second-derivative/small: {float32: 0 0 scaled @ceac, float64: 0 0 scaled @6919}
            second-derivative/tails: {float32: 0 0 scaled @a8df, float64: 0 0 scaled @85a0}
            second-derivative/typical: {float32: 0 0 scaled @2e2b, float64: 0 0 scaled @54b7}
            special-values/special: {bfloat16: 0.28 0.28 @8698, float16: 0.28 0.28 @5571, float32: 0.6 0.6 @eec7, float64: 0.36 0.36 @3622}
            values/landmarks: {bfloat16: 0.68 0.44 @7ed8, float16: 0.84 0.56 @0e2d, float32: 0.84 0.52 @3608, float64: 0.5 0.28 @afb4}
            values/moderate: {bfloat16: 0.72 0.52 @fc7d, float16: 0.88 0.6 @5137, float32: 0.84 0.44 @fa1f, float64: 0.5 0.43 @9bbc}
            values/options: {bfloat16: 510 370 @15e7, float16: 4000 2900 @39c7, float32: 3.3e+07 2.4e+07 @209f, float64: 1.8e+16 1.3e+16 @d725}
            values/overflow-edge: {bfloat16: 0.72 0.6 @2e3a, float16: 0.88 0.64 @d183, float32: 0.84 0.6 @5506, float64: 0.5 0.41 @5c36}
            values/small: {bfloat16: 0.68 0.4 @a0fa, float16: 0.76 0.52 @4b4e, float32: 0.76 0.56 @81d2, float64: 0.5 0.4 @61b5}
            values/subnormal: {bfloat16: 0.5 0.27 @d2a6, float16: 0.49 0.25 @5870, float32: 0.5 0.38 @e7be, float64: 0.5 0.4 @a9b3}
            values/tails: {bfloat16: 0.72 0.48 @73c7, float16: 0.88 0.72 @3593, float32: 0.8 0.64 @bf9c, float64: 0.5 0.41 @0183}
            values/typical: {bfloat16: 0.64 0.44 @381a, float16: 0.88 0.64 @60a0, float32: 0.64 0.56 @0d47, float64: 0.47 0.29 @5f3a}
            values/unit: {bfloat16: 0.72 0.52 @2993, float16: 0.88 0.6 @2cc0, float32: 0.76 0.52 @bc97, float64: 0.49 0.36 @52d0}
            values/whole-range: {bfloat16: 0.72 0.52 @8b31, float16: 0.92 0.6 @f6da, float32: 0.84 0.6 @026d, float64: 0.5 0.42 @256b}
        cases:
          eager:
            bfloat16: 0d8bd 20dcc 22748 26d35 27f1a 2b9cd 31fe4 3242c 33f4e 34555 34fc1 35e43 39c75 3b409 3c839 3f1fb 5249b 56078 5ad78 69bdd 72c20 76b14 7d917 897ed 8e253 98b0d 9ae3b a14b6 a6d44 b8b1a bb4e0 c1e7d ef9f1 fe8ba
            float16: 010cf 02803 15f47 2af38 3f453 46d6c 4c1f1 5704c 5a353 5fb77 7cdc6 7ed12 82f57 88aae 8b917 8f027 97c51 987c6 9df0d a2658 b0e57 b101d b988f ba853 bb88b c7f8a cd36f ec645 ee72b f0203 f2674 f3c17 f478c fd4a7
            float32: 025e9 053d0 0818f 217b3 23ea8 266ad 2c503 45552 4731e 4c725 4c7e7 50280 574fb 58bee 5c921 64a48 67de1 697f1 6b359 711a4 77e60 7e57d 81221 8306b 8540b 883cc 8ca8c 91c4e 91fb1 92fa9 95524 9db8c a4bc7 a4cc2 a83f1 aa4a9 ab2ff b0f56 b5f45 b98a4 bcb5e bf3a8 c1928 c326a c9ed9 cd696 dd520 dfc7a e0d2b e904b ed59f f918a fbc0a fff75
            float64: 0038f 00a18 14fde 17dd9 1a32d 1a650 20f13 2127f 21bdf 21edd 25f93 2775f 2f372 38616 41a5f 459c8 4d36d 5657a 57e06 59eec 5cee7 5f4d3 60771 67f6c 6efea 70f6e 7263d 74b8a 790bd 7fe15 84263 9998b 9cb0d 9fc95 aafe9 ab315 b5b08 bc8ba bde05 c0b79 c283a c83be d6ade d8669 e0197 e2dc2 e3b54 eec45 eed01 efcdf f41f1
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9339a7eb425f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes equal-elements gradient inputs-unchanged limits output scalar-path special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes equal-elements gradient inputs-unchanged limits output scalar-path special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged limits output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/landmarks: {float32: 0.38 0.38 scaled @9ea2, float64: 0 0 scaled @ec25}
            gradient/moderate: {float32: 0.38 0.38 scaled @60ae, float64: 0 0 scaled @2993}
            gradient/options: {float32: 0 0 scaled @1137, float64: 0 0 scaled @36ab}
            gradient/small: {float32: 0.38 0.38 scaled @66e9, float64: 0 0 scaled @f108}
            gradient/tails: {float32: 0.38 0.38 scaled @862a, float64: 0 0 scaled @a5b7}
            gradient/typical: {float32: 0.38 0.38 scaled @5d0b, float64: 0 0 scaled @6945}
            gradient/unit: {float32: 0.38 0.38 scaled @86d0, float64: 0 0 scaled @6d52}
            gradient/whole-range: {float32: 0.38 0.38 scaled @ed35, float64: 0 0 scaled @dd07}
            scalar-path/moderate: {float32: 0.68 0.4 @b247, float64: 0.49 0.43 @dd50}
            scalar-path/special: {float32: 0.6 0.6 @0a44, float64: 0.36 0.039 @10ae}
            scalar-path/tails: {float32: 0.8 0.64 @2947, float64: 0.42 0.34 @eda2}
            scalar-path/whole-range: {float32: 0.8 0.64 @b388, float64: 0.5 0.47 @abc8}
            special-values/special: {float32: 0.6 0.6 @eec7, float64: 0.36 0.36 @3622}
            values/landmarks: {float32: 0.84 0.52 @3608, float64: 0.5 0.28 @afb4}
            values/moderate: {float32: 0.84 0.44 @fa1f, float64: 0.5 0.43 @9bbc}
            values/options: {float32: 0.5 0.25 @209f, float64: 0.5 0 @d725}
            values/overflow-edge: {float32: 0.84 0.6 @5506, float64: 0.5 0.41 @5c36}
            values/small: {float32: 0.76 0.56 @81d2, float64: 0.5 0.4 @61b5}
            values/subnormal: {float32: 0.5 0.38 @e7be, float64: 0.5 0.4 @a9b3}
            values/tails: {float32: 0.8 0.64 @bf9c, float64: 0.5 0.41 @0183}
            values/typical: {float32: 0.64 0.56 @0d47, float64: 0.47 0.29 @5f3a}
            values/unit: {float32: 0.76 0.52 @bc97, float64: 0.49 0.36 @52d0}
            values/whole-range: {float32: 0.84 0.6 @026d, float64: 0.5 0.42 @256b}
          static to_static:
            gradient/landmarks: {float32: 0.38 0.38 scaled @9ea2, float64: 0 0 scaled @ec25}
            gradient/moderate: {float32: 0.38 0.38 scaled @60ae, float64: 0 0 scaled @2993}
            gradient/small: {float32: 0.38 0.38 scaled @66e9, float64: 0 0 scaled @f108}
            gradient/tails: {float32: 0.38 0.38 scaled @862a, float64: 0 0 scaled @a5b7}
            gradient/typical: {float32: 0.38 0.38 scaled @5d0b, float64: 0 0 scaled @6945}
            gradient/unit: {float32: 0.38 0.38 scaled @86d0, float64: 0 0 scaled @6d52}
            gradient/whole-range: {float32: 0.38 0.38 scaled @ed35, float64: 0 0 scaled @dd07}
            special-values/special: {float32: 0.6 0.6 @eec7, float64: 0.36 0.36 @3622}
            values/landmarks: {float32: 0.84 0.52 @3608, float64: 0.5 0.28 @afb4}
            values/moderate: {float32: 0.84 0.44 @fa1f, float64: 0.5 0.43 @9bbc}
            values/options: {float32: 0 0 @1654, float64: 0 0 @c357}
            values/overflow-edge: {float32: 0.84 0.6 @5506, float64: 0.5 0.41 @5c36}
            values/small: {float32: 0.76 0.56 @81d2, float64: 0.5 0.4 @61b5}
            values/subnormal: {float32: 0.5 0.38 @e7be, float64: 0.5 0.4 @a9b3}
            values/tails: {float32: 0.8 0.64 @bf9c, float64: 0.5 0.41 @0183}
            values/typical: {float32: 0.64 0.56 @0d47, float64: 0.47 0.29 @5f3a}
            values/unit: {float32: 0.76 0.52 @bc97, float64: 0.49 0.36 @52d0}
            values/whole-range: {float32: 0.84 0.6 @026d, float64: 0.5 0.42 @256b}
        cases:
          dynamic:
            float32: 025e9 053d0 0818f 217b3 23ea8 266ad 2c503 45552 4731e 4c725 4c7e7 50280 574fb 58bee 5c921 64a48 67de1 697f1 6b359 711a4 77e60 7e57d 81221 8306b 8540b 883cc 8ca8c 91c4e 91fb1 92fa9 95524 9db8c a4bc7 a4cc2 a83f1 aa4a9 ab2ff b0f56 b5f45 b98a4 bcb5e bf3a8 c1928 c326a c9ed9 cd696 dd520 dfc7a e0d2b e904b ed59f f918a fbc0a fff75
            float64: 0038f 00a18 14fde 17dd9 1a32d 1a650 20f13 2127f 21bdf 21edd 25f93 2775f 2f372 38616 41a5f 459c8 4d36d 5657a 57e06 59eec 5cee7 5f4d3 60771 67f6c 6efea 70f6e 7263d 72711 74b8a 790bd 7fe15 84263 9998b 9cb0d 9fc95 aafe9 ab315 b5b08 bc8ba bde05 c0b79 c283a c83be d6ade d8669 e0197 e2dc2 e3b54 eec45 eed01 efcdf f41f1
          static to_static:
            float32: 053d0 13340 1dd4b 23ea8 3c126 4447d 45552 4c725 4c7e7 4ea80 50280 574fb 58bee 697f1 77e60 8306b 95524 9db8c a4cc2 b98a4 bcb5e c1928 c326a cd696 db303 dfc7a e904b edda6
            float64: 044e5 14fde 1a32d 21edd 38616 459c8 59eec 5cee7 5f4d3 60771 67f6c 70f6e 72711 790bd 79430 84263 89b4c 8e4f5 9fc95 ab315 c83be d6ade d8669 dde55 e0197 e2f57 e3b54 eb1a5
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 9339a7eb425f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: limits special-values structure values
            float32 float64: gradient limits special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 0.38 0.38 scaled @1140, float64: 2e+08 2e+08 scaled @a0bc}
            forward-mode/small: {float32: 0.38 0.38 scaled @0414, float64: 2e+08 2e+08 scaled @60a8}
            forward-mode/tails: {float32: 0.38 0.38 scaled @9dee, float64: 2e+08 2e+08 scaled @c0d0}
            forward-mode/typical: {float32: 0.38 0.38 scaled @d01a, float64: 2e+08 2e+08 scaled @bb0f}
            forward-mode/whole-range: {float32: 0.38 0.38 scaled @acc3, float64: 2e+08 2e+08 scaled @e596}
            forward-twice/moderate: {float32: 0 0 scaled @80e6, float64: 0 0 scaled @1bec}
            forward-twice/small: {float32: 0 0 scaled @a3c6, float64: 0 0 scaled @f1a6}
            forward-twice/tails: {float32: 0 0 scaled @6305, float64: 0 0 scaled @dbc3}
            forward-twice/typical: {float32: 0 0 scaled @4211, float64: 0 0 scaled @762e}
            gradient/landmarks: {float32: 0.38 0.38 scaled @9ea2, float64: 2e+08 2e+08 scaled @ec25}
            gradient/moderate: {float32: 0.38 0.38 scaled @60ae, float64: 2e+08 2e+08 scaled @2993}
            gradient/options: {float32: 0 0 scaled @1137, float64: 0 0 scaled @36ab}
            gradient/small: {float32: 0.38 0.38 scaled @66e9, float64: 2e+08 2e+08 scaled @f108}
            gradient/tails: {float32: 0.38 0.38 scaled @862a, float64: 2e+08 2e+08 scaled @a5b7}
            gradient/typical: {float32: 0.38 0.38 scaled @5d0b, float64: 2e+08 2e+08 scaled @6945}
            gradient/unit: {float32: 0.38 0.38 scaled @86d0, float64: 2e+08 2e+08 scaled @6d52}
            gradient/whole-range: {float32: 0.38 0.38 scaled @ed35, float64: 2e+08 2e+08 scaled @dd07}
            half-gradient/landmarks: {bfloat16: 0.16 0.16 @27e4, float16: 0.28 0.28 @fe2f}
            half-gradient/moderate: {bfloat16: 0.16 0.16 @b89f, float16: 0.28 0.28 @9ef3}
            half-gradient/options: {bfloat16: 0 0 @1a3e, float16: 0 0 @5d75}
            half-gradient/small: {bfloat16: 0.16 0.16 @694d, float16: 0.28 0.28 @a093}
            half-gradient/tails: {bfloat16: 0.16 0.16 @0327, float16: 0.28 0.28 @1426}
            half-gradient/typical: {bfloat16: 0.16 0.16 @ea6d, float16: 0.28 0.28 @21d9}
            half-gradient/unit: {bfloat16: 0.16 0.16 @fb81, float16: 0.28 0.28 @4d35}
            half-gradient/whole-range: {bfloat16: 0.16 0.16 @6090, float16: 0.28 0.28 @2588}
            scalar-path/moderate: {bfloat16: 0.68 0.6 @dfe9, float16: 0.68 0.36 @14eb, float32: 0.68 0.4 @b247, float64: 1.8e+08 1.7e+08 @dd50}
            scalar-path/special: {bfloat16: 0.2 0.2 @fdac, float16: 0.28 0.28 @0dfe, float32: 0.6 0.6 @0a44, float64: 1.3e+08 1.3e+08 @10ae}
            scalar-path/tails: {bfloat16: 0.64 0.4 @db65, float16: 0.88 0.52 @0367, float32: 0.8 0.64 @2947, float64: 1.9e+08 1.6e+08 @eda2}
            scalar-path/whole-range: {bfloat16: 0.68 0.52 @0277, float16: 0.72 0.64 @c7d7, float32: 0.8 0.68 @b388, float64: 2e+08 1.5e+08 @abc8}
            second-derivative/moderate: {float32: 0 0 scaled @bd6a, float64: 0 0 scaled @dafb}
            second-derivative/small: {float32: 0 0 scaled @ceac, float64: 0 0 scaled @6919}
            second-derivative/tails: {float32: 0 0 scaled @a8df, float64: 0 0 scaled @85a0}
            second-derivative/typical: {float32: 0 0 scaled @2e2b, float64: 0 0 scaled @54b7}
            special-values/special: {bfloat16: 0.2 0.2 @8698, float16: 0.28 0.28 @5571, float32: 0.6 0.6 @eec7, float64: 1.3e+08 1.3e+08 @3622}
            values/landmarks: {bfloat16: 0.68 0.44 @7ed8, float16: 0.84 0.56 @0e2d, float32: 0.84 0.52 @3608, float64: 2e+08 1.5e+08 @afb4}
            values/moderate: {bfloat16: 0.72 0.52 @fc7d, float16: 0.88 0.6 @5137, float32: 0.84 0.44 @fa1f, float64: 2e+08 1.8e+08 @9bbc}
            values/options: {bfloat16: 0.5 0.25 @15e7, float16: 0.5 0.25 @39c7, float32: 0.5 0.25 @209f, float64: 0.5 0 @d725}
            values/overflow-edge: {bfloat16: 0.72 0.6 @2e3a, float16: 0.88 0.64 @d183, float32: 0.84 0.6 @5506, float64: 1.9e+08 1.8e+08 @5c36}
            values/small: {bfloat16: 0.68 0.4 @a0fa, float16: 0.76 0.52 @4b4e, float32: 0.76 0.56 @81d2, float64: 2e+08 1.7e+08 @61b5}
            values/subnormal: {float16: 0.49 0.25 @5870}
            values/tails: {bfloat16: 0.72 0.48 @73c7, float16: 0.88 0.72 @3593, float32: 0.8 0.64 @bf9c, float64: 2e+08 1.7e+08 @0183}
            values/typical: {bfloat16: 0.64 0.44 @381a, float16: 0.88 0.64 @60a0, float32: 0.64 0.56 @0d47, float64: 2e+08 1.8e+08 @5f3a}
            values/unit: {bfloat16: 0.72 0.52 @2993, float16: 0.88 0.6 @2cc0, float32: 0.76 0.52 @bc97, float64: 2e+08 1.7e+08 @52d0}
            values/whole-range: {bfloat16: 0.72 0.52 @8b31, float16: 0.92 0.6 @f6da, float32: 0.84 0.6 @026d, float64: 2e+08 1.8e+08 @256b}
          tf.function:
            gradient/landmarks: {float32: 0.38 0.38 scaled @9ea2, float64: 2e+08 2e+08 scaled @ec25}
            gradient/moderate: {float32: 0.38 0.38 scaled @60ae, float64: 2e+08 2e+08 scaled @2993}
            gradient/small: {float32: 0.38 0.38 scaled @66e9, float64: 2e+08 2e+08 scaled @f108}
            gradient/tails: {float32: 0.38 0.38 scaled @862a, float64: 2e+08 2e+08 scaled @a5b7}
            gradient/typical: {float32: 0.38 0.38 scaled @5d0b, float64: 2e+08 2e+08 scaled @6945}
            gradient/unit: {float32: 0.38 0.38 scaled @86d0, float64: 2e+08 2e+08 scaled @6d52}
            gradient/whole-range: {float32: 0.38 0.38 scaled @ed35, float64: 2e+08 2e+08 scaled @dd07}
            special-values/special: {bfloat16: 0.2 0.2 @8698, float16: 0.28 0.28 @5571, float32: 0.6 0.6 @eec7, float64: 1.3e+08 1.3e+08 @3622}
            values/landmarks: {bfloat16: 0.68 0.44 @7ed8, float16: 0.84 0.56 @0e2d, float32: 0.84 0.52 @3608, float64: 2e+08 1.5e+08 @afb4}
            values/moderate: {bfloat16: 0.72 0.52 @fc7d, float16: 0.88 0.6 @5137, float32: 0.84 0.44 @fa1f, float64: 2e+08 1.8e+08 @9bbc}
            values/options: {bfloat16: 0 0 @3570, float16: 0 0 @78b6, float32: 0 0 @1654, float64: 0 0 @c357}
            values/overflow-edge: {bfloat16: 0.72 0.6 @2e3a, float16: 0.88 0.64 @d183, float32: 0.84 0.6 @5506, float64: 1.9e+08 1.8e+08 @5c36}
            values/small: {bfloat16: 0.68 0.4 @a0fa, float16: 0.76 0.52 @4b4e, float32: 0.76 0.56 @81d2, float64: 2e+08 1.7e+08 @61b5}
            values/subnormal: {float16: 0.49 0.25 @5870}
            values/tails: {bfloat16: 0.72 0.48 @73c7, float16: 0.88 0.72 @3593, float32: 0.8 0.64 @bf9c, float64: 2e+08 1.7e+08 @0183}
            values/typical: {bfloat16: 0.64 0.44 @381a, float16: 0.88 0.64 @60a0, float32: 0.64 0.56 @0d47, float64: 2e+08 1.8e+08 @5f3a}
            values/unit: {bfloat16: 0.72 0.52 @2993, float16: 0.88 0.6 @2cc0, float32: 0.76 0.52 @bc97, float64: 2e+08 1.7e+08 @52d0}
            values/whole-range: {bfloat16: 0.72 0.52 @8b31, float16: 0.92 0.6 @f6da, float32: 0.84 0.6 @026d, float64: 2e+08 1.8e+08 @256b}
        cases:
          eager:
            bfloat16: 0d8bd 20dcc 22748 26d35 27f1a 2b9cd 31fe4 3242c 33f4e 34555 34fc1 35e43 39c75 3b409 3c839 3f1fb 5249b 56078 5ad78 69bdd 72c20 76b14 7d917 897ed 8e253 98b0d 9ae3b a14b6 a6d44 b8b1a bb4e0 c1e7d ef9f1 fe8ba
            float16: 010cf 02803 15f47 2af38 3f453 46d6c 4c1f1 5704c 5a353 5fb77 7cdc6 7ed12 82f57 88aae 8b917 8f027 97c51 987c6 9df0d a2658 b0e57 b101d b988f ba853 bb88b c7f8a cd36f ec645 ee72b f0203 f2674 f3c17 f478c fd4a7
            float32: 025e9 053d0 0818f 217b3 23ea8 266ad 2c503 45552 4731e 4c725 4c7e7 50280 574fb 58bee 5c921 64a48 67de1 697f1 6b359 711a4 77e60 7e57d 81221 8306b 8540b 883cc 8ca8c 91c4e 91fb1 92fa9 95524 9db8c a4bc7 a4cc2 a83f1 aa4a9 ab2ff b0f56 b5f45 b98a4 bcb5e bf3a8 c1928 c326a c9ed9 cd696 dd520 dfc7a e0d2b e904b ed59f f918a fbc0a fff75
            float64: 0038f 00a18 14fde 17dd9 1a32d 1a650 20f13 2127f 21bdf 21edd 25f93 2775f 2f372 38616 41a5f 459c8 4d36d 5657a 57e06 59eec 5cee7 5f4d3 60771 67f6c 6efea 70f6e 7263d 74b8a 790bd 7fe15 84263 9998b 9cb0d 9fc95 aafe9 ab315 b5b08 bc8ba bde05 c0b79 c283a c83be d6ade d8669 e0197 e2dc2 e3b54 eec45 eed01 efcdf f41f1
          tf.function:
            bfloat16: 22748 27f1a 3242c 33f4e 34555 34fc1 5249b 52d9b 76b14 897ed 8e253 a14b6 b8b1a c1e7d f80b7 ff483
            float16: 010cf 02803 15f47 2f066 46d6c 4c1f1 7cdc6 82f57 8967a b101d b19c4 b988f ba853 ec645 f0203 f2674
            float32: 13340 1dd4b 23ea8 3c126 4447d 45552 4c725 4c7e7 4ea80 50280 574fb 58bee 697f1 77e60 8306b 95524 9db8c a4cc2 b98a4 bcb5e c1928 c326a cd696 db303 dfc7a e904b edda6
            float64: 044e5 14fde 1a32d 21edd 38616 459c8 59eec 5cee7 5f4d3 60771 67f6c 70f6e 790bd 79430 84263 89b4c 8e4f5 9fc95 ab315 c83be d6ade d8669 dde55 e0197 e2f57 e3b54 eb1a5
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9339a7eb425f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values strided structure values
            float32 float64: equal-elements forward-mode gradient limits scalar-path second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 0.38 0.38 scaled @1140, float64: 0 0 scaled @a0bc}
            forward-mode/small: {float32: 0.38 0.38 scaled @0414, float64: 0 0 scaled @60a8}
            forward-mode/tails: {float32: 0.38 0.38 scaled @9dee, float64: 0 0 scaled @c0d0}
            forward-mode/typical: {float32: 0.38 0.38 scaled @d01a, float64: 0 0 scaled @bb0f}
            forward-mode/whole-range: {float32: 0.38 0.38 scaled @acc3, float64: 0 0 scaled @e596}
            gradient/landmarks: {float32: 0.38 0.38 scaled @9ea2, float64: 0 0 scaled @ec25}
            gradient/moderate: {float32: 0.38 0.38 scaled @60ae, float64: 0 0 scaled @2993}
            gradient/options: {float32: 0 0 scaled @1137, float64: 0 0 scaled @36ab}
            gradient/small: {float32: 0.38 0.38 scaled @66e9, float64: 0 0 scaled @f108}
            gradient/tails: {float32: 0.38 0.38 scaled @862a, float64: 0 0 scaled @a5b7}
            gradient/typical: {float32: 0.38 0.38 scaled @5d0b, float64: 0 0 scaled @6945}
            gradient/unit: {float32: 0.38 0.38 scaled @86d0, float64: 0 0 scaled @6d52}
            gradient/whole-range: {float32: 0.38 0.38 scaled @ed35, float64: 0 0 scaled @dd07}
            half-gradient/landmarks: {bfloat16: 0.16 0.16 @27e4, float16: 0.28 0.28 @fe2f}
            half-gradient/moderate: {bfloat16: 0.16 0.16 @b89f, float16: 0.28 0.28 @9ef3}
            half-gradient/options: {bfloat16: 0 0 @1a3e, float16: 0 0 @5d75}
            half-gradient/small: {bfloat16: 0.16 0.16 @694d, float16: 0.28 0.28 @a093}
            half-gradient/tails: {bfloat16: 0.16 0.16 @0327, float16: 0.28 0.28 @1426}
            half-gradient/typical: {bfloat16: 0.16 0.16 @ea6d, float16: 0.28 0.28 @21d9}
            half-gradient/unit: {bfloat16: 0.16 0.16 @fb81, float16: 0.28 0.28 @4d35}
            half-gradient/whole-range: {bfloat16: 0.16 0.16 @6090, float16: 0.28 0.28 @2588}
            scalar-path/moderate: {bfloat16: 0.48 0.4 @dfe9, float16: 0.48 0.32 @14eb, float32: 0.68 0.4 @b247, float64: 0.49 0.43 @dd50}
            scalar-path/special: {bfloat16: 0.28 0.28 @fdac, float16: 0.28 0.28 @0dfe, float32: 0.6 0.6 @0a44, float64: 0.36 0.039 @10ae}
            scalar-path/tails: {bfloat16: 0.44 0.36 @db65, float16: 0.48 0.36 @0367, float32: 0.8 0.64 @2947, float64: 0.42 0.34 @eda2}
            scalar-path/whole-range: {bfloat16: 0.48 0.4 @0277, float16: 0.48 0.32 @c7d7, float32: 0.8 0.64 @b388, float64: 0.5 0.47 @abc8}
            second-derivative/moderate: {float32: 0 0 scaled @bd6a, float64: 0 0 scaled @dafb}
            second-derivative/small: {float32: 0 0 scaled @ceac, float64: 0 0 scaled @6919}
            second-derivative/tails: {float32: 0 0 scaled @a8df, float64: 0 0 scaled @85a0}
            second-derivative/typical: {float32: 0 0 scaled @2e2b, float64: 0 0 scaled @54b7}
            special-values/special: {bfloat16: 0.28 0.28 @8698, float16: 0.28 0.28 @5571, float32: 0.6 0.6 @eec7, float64: 0.36 0.36 @3622}
            values/landmarks: {bfloat16: 0.48 0.4 @7ed8, float16: 0.48 0.4 @0e2d, float32: 0.84 0.52 @3608, float64: 0.5 0.28 @afb4}
            values/moderate: {bfloat16: 0.48 0.4 @fc7d, float16: 0.48 0.4 @5137, float32: 0.84 0.44 @fa1f, float64: 0.5 0.43 @9bbc}
            values/options: {bfloat16: 0.5 0.25 @15e7, float16: 0.5 0.25 @39c7, float32: 0.5 0.25 @209f, float64: 0.5 0 @d725}
            values/overflow-edge: {bfloat16: 0.48 0.44 @2e3a, float16: 0.48 0.4 @d183, float32: 0.84 0.6 @5506, float64: 0.5 0.41 @5c36}
            values/small: {bfloat16: 0.48 0.36 @a0fa, float16: 0.48 0.44 @4b4e, float32: 0.76 0.56 @81d2, float64: 0.5 0.4 @61b5}
            values/subnormal: {bfloat16: 0.5 0.27 @d2a6, float16: 0.49 0.25 @5870, float32: 0.5 0.38 @e7be, float64: 0.5 0.4 @a9b3}
            values/tails: {bfloat16: 0.48 0.4 @73c7, float16: 0.48 0.4 @3593, float32: 0.8 0.64 @bf9c, float64: 0.5 0.41 @0183}
            values/typical: {bfloat16: 0.48 0.36 @381a, float16: 0.44 0.36 @60a0, float32: 0.64 0.56 @0d47, float64: 0.47 0.29 @5f3a}
            values/unit: {bfloat16: 0.48 0.4 @2993, float16: 0.48 0.4 @2cc0, float32: 0.76 0.52 @bc97, float64: 0.49 0.36 @52d0}
            values/whole-range: {bfloat16: 0.48 0.4 @8b31, float16: 0.48 0.36 @f6da, float32: 0.84 0.6 @026d, float64: 0.5 0.42 @256b}
        cases:
          eager:
            bfloat16: 0d8bd 20dcc 22748 26d35 27f1a 2b9cd 31fe4 3242c 33f4e 34555 34fc1 35e43 39c75 3b409 3c839 3f1fb 5249b 56078 5ad78 69bdd 72c20 76b14 7d917 897ed 8e253 98b0d 9ae3b a14b6 a6d44 b8b1a bb4e0 c1e7d ef9f1 fe8ba
            float16: 010cf 02803 15f47 2af38 3f453 46d6c 4c1f1 5704c 5a353 5fb77 7cdc6 7ed12 82f57 88aae 8b917 8f027 97c51 987c6 9df0d a2658 b0e57 b101d b988f ba853 bb88b c7f8a cd36f ec645 ee72b f0203 f2674 f3c17 f478c fd4a7
            float32: 025e9 053d0 0818f 217b3 23ea8 266ad 2c503 45552 4731e 4c725 4c7e7 50280 574fb 58bee 5c921 64a48 67de1 697f1 6b359 711a4 77e60 7e57d 81221 8306b 8540b 883cc 8ca8c 91c4e 91fb1 92fa9 95524 9db8c a4bc7 a4cc2 a83f1 aa4a9 ab2ff b0f56 b5f45 b98a4 bcb5e bf3a8 c1928 c326a c9ed9 cd696 dd520 dfc7a e0d2b e904b ed59f f918a fbc0a fff75
            float64: 0038f 00a18 14fde 17dd9 1a32d 1a650 20f13 2127f 21bdf 21edd 25f93 2775f 2f372 38616 41a5f 459c8 4d36d 5657a 57e06 59eec 5cee7 5f4d3 60771 67f6c 6efea 70f6e 7263d 74b8a 790bd 7fe15 84263 9998b 9cb0d 9fc95 aafe9 ab315 b5b08 bc8ba bde05 c0b79 c283a c83be d6ade d8669 e0197 e2dc2 e3b54 eec45 eed01 efcdf f41f1
