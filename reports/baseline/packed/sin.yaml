# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sin:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: b473f2ccde45, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.65 0.65 @662e, complex64: 0.66 0.53 @d675}
            every-gradient/typical: {complex128: 2.1 1.7 scaled @a9bd, complex64: 1.8 1.3 scaled @6bfe}
            forward-mode/moderate: {complex128: 2.3 1.7 scaled @64ea, complex64: 3.6 1.3 scaled @d631, float32: 0.94 0.58 scaled @4f35, float64: 0.86 0.55 scaled @6198}
            forward-mode/small: {complex128: 2 0.84 scaled @22cd, complex64: 1.8 0.74 scaled @dcc9, float32: 0.49 0.39 scaled @3eea, float64: 0.5 0.43 scaled @1bd8}
            forward-mode/tails: {complex128: 2.7 1.7 scaled @3692, complex64: 3.2 1.5 scaled @b490, float32: 1 0.61 scaled @3ed0, float64: 0.93 0.66 scaled @d748}
            forward-mode/typical: {complex128: 2.1 1.7 scaled @0bb7, complex64: 1.8 1.3 scaled @3610, float32: 0.61 0.56 scaled @4521, float64: 0.64 0.53 scaled @e7ac}
            forward-mode/whole-range: {complex128: 1.9 0.5 scaled @6f89, complex64: 2 0.51 scaled @6139, float32: 0.81 0.39 scaled @0c90, float64: 0.47 3e-22 scaled @9e07}
            forward-twice/moderate: {complex128: 2.6 1.6 scaled @fc79, complex64: 1.9 1.3 scaled @485a, float32: 0.89 0.6 scaled @26ff, float64: 0.9 0.55 scaled @2685}
            forward-twice/small: {complex128: 2.8 1.7 scaled @41a9, complex64: 4.8 1.9 scaled @5299, float32: 0.82 0.51 scaled @0552, float64: 0.81 0.61 scaled @95ea}
            forward-twice/tails: {complex128: 2.6 1.6 scaled @1c99, complex64: 2.2 1.4 scaled @f0c8, float32: 1 0.55 scaled @2a8f, float64: 1.2 0.55 scaled @7155}
            forward-twice/typical: {complex128: 1.8 1.7 scaled @ec92, complex64: 2.4 1.9 scaled @d189, float32: 0.85 0.7 scaled @97c1, float64: 0.76 0.66 scaled @60f8}
            gradient/landmarks: {complex128: 2.4 1.4 scaled @1d0c, complex64: 0.88 0.59 scaled @c5c2, float32: 0.88 0.54 scaled @417a, float64: 0.83 0.49 scaled @b6ec}
            gradient/moderate: {complex128: 2.3 1.7 scaled @3bae, complex64: 3.6 1.3 scaled @eb84, float32: 0.94 0.58 scaled @ff98, float64: 0.86 0.55 scaled @6d98}
            gradient/near-one: {complex128: 1.9 1.3 scaled @9c26, complex64: 2.7 1.2 scaled @146a, float32: 0.96 0.82 scaled @5b06, float64: 0.91 0.84 scaled @7301}
            gradient/small: {complex128: 2 0.84 scaled @545d, complex64: 1.8 0.74 scaled @deca, float32: 0.49 0.39 scaled @16c7, float64: 0.5 0.43 scaled @b5f3}
            gradient/tails: {complex128: 2.7 1.7 scaled @4b63, complex64: 3.2 1.5 scaled @39d3, float32: 1 0.61 scaled @9b96, float64: 0.93 0.66 scaled @747c}
            gradient/typical: {complex128: 2.1 1.7 scaled @1ed2, complex64: 1.8 1.3 scaled @e333, float32: 0.61 0.56 scaled @9d11, float64: 0.64 0.53 scaled @fb7f}
            gradient/unit: {complex128: 2.3 1.7 scaled @251c, complex64: 2.1 1.4 scaled @9155, float32: 0.76 0.54 scaled @25a5, float64: 0.83 0.57 scaled @1c98}
            gradient/whole-range: {complex128: 0.47 7.6e-37 scaled @693e, complex64: 2 0.51 scaled @8097, float32: 0.81 0.39 scaled @4bb4, float64: 0.47 3.2e-22 scaled @90a4}
            half-gradient/landmarks: {bfloat16: 0.5 0.46 @81f2, float16: 0.5 0.43 @5a3b}
            half-gradient/moderate: {bfloat16: 0.5 0.47 @bc21, float16: 0.49 0.44 @267f}
            half-gradient/near-one: {bfloat16: 0.5 0.45 @1163, float16: 0.5 0.44 @726a}
            half-gradient/small: {bfloat16: 0.49 0.38 @cc6f, float16: 0.5 0.38 @0dd4}
            half-gradient/tails: {bfloat16: 0.5 0.44 @854c, float16: 0.5 0.45 @14c4}
            half-gradient/typical: {bfloat16: 0.5 0.42 @5729, float16: 0.49 0.47 @7c52}
            half-gradient/unit: {bfloat16: 0.5 0.44 @a345, float16: 0.5 0.43 @b9af}
            half-gradient/whole-range: {bfloat16: 0.48 0.27 @b692, float16: 0.5 0.41 @146d}
            scalar-path/moderate: {bfloat16: 0.48 0.4 @6b3b, complex128: 1.5 0.87 @1a98, complex64: 1.6 0.94 @68e3, float16: 0.49 0.41 @2bc2, float32: 0.49 0.46 @8c54, float64: 0.47 0.45 @fa1f}
            scalar-path/special: {bfloat16: 0.42 0.42 @7646, float16: 0.43 0.43 @5867, float32: 0.47 0.47 @90a6, float64: 0.29 0.29 @874d}
            scalar-path/tails: {bfloat16: 0.49 0.44 @0824, complex128: 1.3 0.86 @81b9, complex64: 1.5 0.75 @3dbc, float16: 0.49 0.46 @4906, float32: 0.49 0.4 @b4a3, float64: 0.48 0.42 @172a}
            scalar-path/whole-range: {bfloat16: 0.47 0.4 @1fdd, complex128: 0.45 0.27 @e718, complex64: 0.99 0.44 @8602, float16: 0.42 0.27 @17db, float32: 0.41 0.33 @4e69, float64: 0.5 0.48 @8f32}
            second-derivative/moderate: {complex128: 2.6 1.6 scaled @51ba, complex64: 1.9 1.3 scaled @714c, float32: 0.89 0.6 scaled @2a43, float64: 0.9 0.55 scaled @1553}
            second-derivative/small: {complex128: 2.8 1.7 scaled @f90c, complex64: 4.8 1.9 scaled @526d, float32: 0.82 0.51 scaled @b69f, float64: 0.81 0.61 scaled @33e2}
            second-derivative/tails: {complex128: 2.6 1.6 scaled @8afd, complex64: 2.2 1.4 scaled @585e, float32: 1 0.55 scaled @7690, float64: 1.2 0.55 scaled @61c4}
            second-derivative/typical: {complex128: 1.8 1.7 scaled @733c, complex64: 2.4 1.9 scaled @6564, float32: 0.85 0.7 scaled @0b3b, float64: 0.76 0.66 scaled @7716}
            special-values/special: {bfloat16: 0.42 0.42 @1890, float16: 0.43 0.43 @1f9d, float32: 0.47 0.47 @a629, float64: 0.29 0.29 @2457}
            values/landmarks: {bfloat16: 0.49 0.43 @2df3, complex128: 1.4 0.5 @c6fa, complex64: 1.7 0.45 @e376, float16: 0.5 0.41 @2d61, float32: 0.5 0.43 @519b, float64: 0.5 0.43 @2216}
            values/many-turns: {bfloat16: 0.5 0.46 @5460, complex128: 2.2 0.92 @22bc, complex64: 3.1 0.88 @10fc, float16: 0.5 0.45 @f176, float32: 0.54 0.45 @8286, float64: 0.5 0.46 @b63c}
            values/moderate: {bfloat16: 0.5 0.42 @8646, complex128: 1.6 0.87 @bd20, complex64: 1.6 0.77 @d1c2, float16: 0.5 0.46 @1cd2, float32: 0.52 0.46 @5d11, float64: 0.49 0.43 @b9ca}
            values/near-one: {bfloat16: 0.49 0.45 @ff06, complex128: 1.4 0.62 @f34c, complex64: 1.7 0.54 @04e7, float16: 0.5 0.46 @cb22, float32: 0.5 0.44 @33a3, float64: 0.5 0.44 @aac4}
            values/overflow-edge: {bfloat16: 0.49 0.41 @c2c5, complex128: 2.9 0.83 @343f, complex64: 3.1 0.85 @e642, float16: 0.5 0.43 @9fd2, float32: 0.54 0.44 @8714, float64: 0.5 0.43 @e974}
            values/roots: {bfloat16: 0.49 0.42 @4c58, complex128: 2.5 0.62 @8bde, complex64: 2.8 0.59 @d46d, float16: 0.5 0.44 @b722, float32: 0.48 0.39 @6e5e, float64: 0.5 0.42 @d98e}
            values/small: {bfloat16: 0.49 0.35 @3a73, complex128: 1.9 0.59 @7c73, complex64: 4 0.96 @476f, float16: 0.49 0.3 @39af, float32: 0.54 0.39 @0012, float64: 0.5 0.42 @5f17}
            values/subnormal: {float16: 6.2e-07 7.9e-08 @1e93}
            values/tails: {bfloat16: 0.49 0.44 @4c5a, complex128: 2.4 0.8 @ca05, complex64: 2 0.86 @eb45, float16: 0.5 0.44 @1f62, float32: 0.53 0.43 @7e25, float64: 0.5 0.45 @e3cd}
            values/typical: {bfloat16: 0.49 0.47 @84af, complex128: 1.5 0.93 @be81, complex64: 3 1.2 @2827, float16: 0.5 0.46 @dbe5, float32: 0.52 0.45 @8a1b, float64: 0.5 0.46 @853a}
            values/unit: {bfloat16: 0.5 0.46 @3c3e, complex128: 2.2 0.82 @921a, complex64: 2.9 1.1 @81e1, float16: 0.49 0.46 @f24c, float32: 0.53 0.46 @21f1, float64: 0.5 0.44 @a78e}
            values/whole-range: {bfloat16: 0.5 0.42 @81fe, complex128: 0.84 0.31 @80a7, complex64: 1.9 0.41 @29e3, float16: 0.5 0.41 @d9f2, float32: 0.53 0.4 @4513, float64: 0.5 0.44 @762c}
          jit:
            gradient/landmarks: {complex128: 2.4 1.4 scaled @1d0c, complex64: 0.88 0.59 scaled @c5c2, float32: 0.88 0.54 scaled @417a, float64: 0.83 0.49 scaled @b6ec}
            gradient/moderate: {complex128: 2.3 1.7 scaled @3bae, complex64: 3.6 1.3 scaled @eb84, float32: 0.94 0.58 scaled @ff98, float64: 0.86 0.55 scaled @6d98}
            gradient/near-one: {complex128: 1.9 1.3 scaled @9c26, complex64: 2.7 1.2 scaled @146a, float32: 0.96 0.82 scaled @5b06, float64: 0.91 0.84 scaled @7301}
            gradient/small: {complex128: 2 0.84 scaled @545d, complex64: 1.8 0.74 scaled @deca, float32: 0.49 0.39 scaled @16c7, float64: 0.5 0.43 scaled @b5f3}
            gradient/tails: {complex128: 2.7 1.7 scaled @4b63, complex64: 3.2 1.5 scaled @39d3, float32: 1 0.61 scaled @9b96, float64: 0.93 0.66 scaled @747c}
            gradient/typical: {complex128: 2.1 1.7 scaled @1ed2, complex64: 1.8 1.3 scaled @e333, float32: 0.61 0.56 scaled @9d11, float64: 0.64 0.53 scaled @fb7f}
            gradient/unit: {complex128: 2.3 1.7 scaled @251c, complex64: 2.1 1.4 scaled @9155, float32: 0.76 0.54 scaled @25a5, float64: 0.83 0.57 scaled @1c98}
            gradient/whole-range: {complex128: 0.47 7.6e-37 scaled @693e, complex64: 2 0.51 scaled @8097, float32: 0.81 0.39 scaled @4bb4, float64: 0.47 3.2e-22 scaled @90a4}
            special-values/special: {bfloat16: 0.42 0.42 @1890, float16: 0.43 0.43 @1f9d, float32: 0.47 0.47 @a629, float64: 0.29 0.29 @2457}
            values/landmarks: {bfloat16: 0.49 0.43 @2df3, complex128: 1.4 0.5 @c6fa, complex64: 1.7 0.45 @e376, float16: 0.5 0.41 @2d61, float32: 0.5 0.43 @519b, float64: 0.5 0.43 @2216}
            values/many-turns: {bfloat16: 0.5 0.46 @5460, complex128: 2.2 0.92 @22bc, complex64: 3.1 0.88 @10fc, float16: 0.5 0.45 @f176, float32: 0.54 0.45 @8286, float64: 0.5 0.46 @b63c}
            values/moderate: {bfloat16: 0.5 0.42 @8646, complex128: 1.6 0.87 @bd20, complex64: 1.6 0.77 @d1c2, float16: 0.5 0.46 @1cd2, float32: 0.52 0.46 @5d11, float64: 0.49 0.43 @b9ca}
            values/near-one: {bfloat16: 0.49 0.45 @ff06, complex128: 1.4 0.62 @f34c, complex64: 1.7 0.54 @04e7, float16: 0.5 0.46 @cb22, float32: 0.5 0.44 @33a3, float64: 0.5 0.44 @aac4}
            values/overflow-edge: {bfloat16: 0.49 0.41 @c2c5, complex128: 2.9 0.83 @343f, complex64: 3.1 0.85 @e642, float16: 0.5 0.43 @9fd2, float32: 0.54 0.44 @8714, float64: 0.5 0.43 @e974}
            values/roots: {bfloat16: 0.49 0.42 @4c58, complex128: 2.5 0.62 @8bde, complex64: 2.8 0.59 @d46d, float16: 0.5 0.44 @b722, float32: 0.48 0.39 @6e5e, float64: 0.5 0.42 @d98e}
            values/small: {bfloat16: 0.49 0.35 @3a73, complex128: 1.9 0.59 @7c73, complex64: 4 0.96 @476f, float16: 0.49 0.3 @39af, float32: 0.54 0.39 @0012, float64: 0.5 0.42 @5f17}
            values/subnormal: {float16: 6.2e-07 7.9e-08 @1e93}
            values/tails: {bfloat16: 0.49 0.44 @4c5a, complex128: 2.4 0.8 @ca05, complex64: 2 0.86 @eb45, float16: 0.5 0.44 @1f62, float32: 0.53 0.43 @7e25, float64: 0.5 0.45 @e3cd}
            values/typical: {bfloat16: 0.49 0.47 @84af, complex128: 1.5 0.93 @be81, complex64: 3 1.2 @2827, float16: 0.5 0.46 @dbe5, float32: 0.52 0.45 @8a1b, float64: 0.5 0.46 @853a}
            values/unit: {bfloat16: 0.5 0.46 @3c3e, complex128: 2.2 0.82 @921a, complex64: 2.9 1.1 @81e1, float16: 0.49 0.46 @f24c, float32: 0.53 0.46 @21f1, float64: 0.5 0.44 @a78e}
            values/whole-range: {bfloat16: 0.5 0.42 @81fe, complex128: 0.84 0.31 @80a7, complex64: 1.9 0.41 @29e3, float16: 0.5 0.41 @d9f2, float32: 0.53 0.4 @4513, float64: 0.5 0.44 @762c}
        cases:
          eager:
            bfloat16: 15d6e 1aaf3 20861 216ec 26d35 29fe6 2c6a0 42779 48895 51c04 5dce5 5f2fe 649ac 6778d 6b55f 6f61e 75e42 81e8c 8589c 8a9f0 9486a 95ffc 99c54 9eb7f a77af b78c4 bf37b c5d99 c6903 c6cc8 eadfc f5e8f fa536
            complex128: 00b6a 0948c 0ae37 154ac 17252 18721 1e49e 20306 215c9 2b401 342ac 385db 4113f 44a95 44d7d 49250 4d71f 51399 5c9e0 5f0dc 62029 62517 62a62 69a9a 6fd32 70316 706d5 79c7a 7db5f 7e2bd 81a37 87f41 90231 992db a5f37 a6a1b a71d7 aa2e4 bd75c c77e0 c7ced cb8a3 ce4b2 d19d0 da414 e1cdb f6eac fe1e8
            complex64: 00225 02fc6 0da32 1635b 176c5 1e353 1fd22 23a8f 2d238 335cc 341dd 360d0 3878b 387f6 44e7f 51ad0 5ad27 5afa2 5bba0 5fae7 60cfc 61618 63e54 647cb 6ca41 8305b 93fea 9a96a 9fe0a adedb b6b42 b6f27 b7d15 bb5ff bc389 cb03b cc6d5 d0e65 d1be9 def20 df3f5 e0ddf e8f05 ef1e2 f0745 f5a86 f9439
            float16: 02bb6 055ba 059ae 2b3af 2dc5b 3c2fe 41004 44ee3 47f71 4998d 52730 52fb5 5dbaf 6608d 6bf55 6d7ff 7e8d3 81d61 98cbd 99b8e a1933 a9fb2 b2cc0 b8f19 bd358 cb860 cd36f de3f6 dfe77 eb37c eee70 f417a fd0dd
            float32: 16a49 17726 17a4c 1a960 216f5 2587d 29570 3b10d 3da31 415f0 4b22d 4bc04 55932 55a43 59332 5aa6d 6511e 6758d 67758 678d7 69bca 6b281 6cda2 7120f 76dc5 7e57d 7e5d5 7fd7b 81062 854c9 89143 8dcf2 97576 99817 a529c a9835 ba3b9 bbf93 bc0ae c1510 c85b9 d0b50 d27ef d2db6 da1c0 de7fb e0061 ef92c f2752 f50d6 f57f0
            float64: 06176 06e5b 0a872 1316a 138a8 275a3 32ac4 37015 430ee 45d4d 49342 4fe55 5567d 5658c 59c2b 5dc47 62b93 6635e 72d44 7836b 838ba 85d2a 86dcf 87a8d 8c01c 8c0b5 8ca01 9b9fb a0991 a3da4 a8a2f b02d6 b5b08 c61f4 d0a97 d8e55 d92c3 da7fd dae2c df7ea e3bbf ea9ec ef7b1 f36d9 fa0e9 fc431 fdb78 fdd1e
          jit:
            bfloat16: 15d6e 1aaf3 20861 216ec 42779 5dce5 649ac 6778d 6b55f 8589c 95ffc 99c54 9eb7f b78c4 bf37b c5c25 c5d99 c6cc8
            complex128: 00b6a 0948c 0ae37 154ac 17252 18721 215c9 2b401 342ac 3eb51 4113f 49250 4d71f 51399 5f0dc 62517 6fd32 7db5f 7e2bd 8fc9e 90231 992db c77e0 cb8a3 ce4b2 d19d0 e1cdb fe1e8
            complex64: 0da32 176c5 1e353 23a8f 2d238 341dd 5ad27 5bba0 5fae7 63e54 647cb 714cc 93fea 9fe0a adedb b6b42 b7d15 bb5ff bc389 c13fc cb03b d1be9 def20 e8f05 f0745 f5a86 f9439
            float16: 055ba 2dc5b 3c2fe 41004 44ee3 47f71 52fb5 5dbaf 6bf55 81d61 98cbd b2cc0 de3f6 dfe77 eb37c eee70 f3a35 f417a
            float32: 17726 1a960 2587d 29570 3da31 4b22d 5aa6d 650eb 6758d 67758 678d7 6a12c 6b281 6cda2 7120f 76dc5 7fd7b 81062 854c9 97576 99817 a529c a9835 bc0ae c1510 d27ef d2db6 e0061 f57f0
            float64: 06176 06e5b 32ac4 430ee 49342 5567d 5658c 59c2b 5dc47 5f6a9 62b93 72d44 85d2a 8c01c 8c0b5 8ca01 a0991 a3da4 b02d6 c61f4 d0a97 d8e55 da7fd df4bf ea9ec ef7b1 f36d9 fa0e9 fdb78
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: b473f2ccde45, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex64: 0.66 0.53 @d675}
            every-gradient/typical: {complex64: 1.4 1.2 scaled @6bfe}
            forward-mode/moderate: {complex64: 1.8 1.2 scaled @d631, float32: 1.6 0.85 scaled @4f35, float64: 0.86 0.55 scaled @6198}
            forward-mode/small: {complex64: 1.8 0.74 scaled @dcc9, float32: 0.49 0.39 scaled @3eea, float64: 0.5 0.43 scaled @1bd8}
            forward-mode/tails: {complex64: 2.7 1.2 scaled @b490, float32: 1.4 0.8 scaled @3ed0, float64: 0.93 0.66 scaled @d748}
            forward-mode/typical: {complex64: 1.4 1.2 scaled @3610, float32: 1.1 0.73 scaled @4521, float64: 0.64 0.53 scaled @e7ac}
            forward-mode/whole-range: {complex64: 0.83 0.48 scaled @6139, float32: 1.1 0.42 scaled @0c90, float64: 0.47 3e-22 scaled @9e07}
            forward-twice/moderate: {complex64: 1.9 1.3 scaled @485a, float32: 1.6 0.8 scaled @26ff, float64: 0.9 0.55 scaled @2685}
            forward-twice/small: {complex64: 1.5 0.71 scaled @5299, float32: 0.82 0.51 scaled @0552, float64: 0.81 0.61 scaled @95ea}
            forward-twice/tails: {complex64: 1.9 1.2 scaled @f0c8, float32: 1.6 0.71 scaled @2a8f, float64: 1.2 0.55 scaled @7155}
            forward-twice/typical: {complex64: 2 1.3 scaled @d189, float32: 0.88 0.76 scaled @97c1, float64: 0.76 0.66 scaled @60f8}
            gradient/landmarks: {complex64: 1.8 0.6 scaled @c5c2, float32: 1.3 0.71 scaled @417a, float64: 0.83 0.49 scaled @b6ec}
            gradient/moderate: {complex64: 1.8 1.2 scaled @eb84, float32: 1.6 0.85 scaled @ff98, float64: 0.86 0.55 scaled @6d98}
            gradient/near-one: {complex64: 2.6 1.1 scaled @146a, float32: 1.4 1.2 scaled @5b06, float64: 0.91 0.84 scaled @7301}
            gradient/small: {complex64: 1.8 0.74 scaled @deca, float32: 0.49 0.39 scaled @16c7, float64: 0.5 0.43 scaled @b5f3}
            gradient/tails: {complex64: 2.7 1.2 scaled @39d3, float32: 1.4 0.8 scaled @9b96, float64: 0.93 0.66 scaled @747c}
            gradient/typical: {complex64: 1.4 1.2 scaled @e333, float32: 1.1 0.73 scaled @9d11, float64: 0.64 0.53 scaled @fb7f}
            gradient/unit: {complex64: 2.1 1.3 scaled @9155, float32: 1.3 0.61 scaled @25a5, float64: 0.83 0.57 scaled @1c98}
            gradient/whole-range: {complex64: 0.83 0.42 scaled @8097, float32: 1.1 0.42 scaled @4bb4, float64: 0.47 3.2e-22 scaled @90a4}
            half-gradient/landmarks: {bfloat16: 0.5 0.46 @81f2, float16: 0.5 0.43 @5a3b}
            half-gradient/moderate: {bfloat16: 0.5 0.47 @bc21, float16: 0.49 0.44 @267f}
            half-gradient/near-one: {bfloat16: 0.5 0.45 @1163, float16: 0.5 0.44 @726a}
            half-gradient/small: {bfloat16: 0.49 0.38 @cc6f, float16: 0.5 0.38 @0dd4}
            half-gradient/tails: {bfloat16: 0.5 0.44 @854c, float16: 0.5 0.45 @14c4}
            half-gradient/typical: {bfloat16: 0.5 0.42 @5729, float16: 0.49 0.47 @7c52}
            half-gradient/unit: {bfloat16: 0.5 0.44 @a345, float16: 0.5 0.43 @b9af}
            half-gradient/whole-range: {bfloat16: 0.48 0.27 @b692, float16: 0.5 0.41 @146d}
            scalar-path/moderate: {bfloat16: 0.48 0.4 @6b3b, complex64: 1.6 0.94 @68e3, float16: 0.49 0.41 @2bc2, float32: 0.86 0.52 @8c54, float64: 0.47 0.45 @fa1f}
            scalar-path/special: {bfloat16: 0.42 0.42 @7646, float16: 0.43 0.43 @5867, float32: 0.47 0.47 @90a6, float64: 0.29 0.29 @874d}
            scalar-path/tails: {bfloat16: 0.49 0.44 @0824, complex64: 1.2 0.66 @3dbc, float16: 0.49 0.46 @4906, float32: 0.81 0.46 @b4a3, float64: 0.48 0.42 @172a}
            scalar-path/whole-range: {bfloat16: 0.47 0.4 @1fdd, complex64: 0.69 0.34 @8602, float16: 0.42 0.27 @17db, float32: 0.41 0.33 @4e69, float64: 0.5 0.48 @8f32}
            second-derivative/moderate: {complex64: 1.9 1.3 scaled @714c, float32: 1.6 0.8 scaled @2a43, float64: 0.9 0.55 scaled @1553}
            second-derivative/small: {complex64: 1.5 0.71 scaled @526d, float32: 0.82 0.51 scaled @b69f, float64: 0.81 0.61 scaled @33e2}
            second-derivative/tails: {complex64: 1.9 1.2 scaled @585e, float32: 1.6 0.71 scaled @7690, float64: 1.2 0.55 scaled @61c4}
            second-derivative/typical: {complex64: 2 1.3 scaled @6564, float32: 0.88 0.76 scaled @0b3b, float64: 0.76 0.66 scaled @7716}
            special-values/special: {bfloat16: 0.42 0.42 @1890, float16: 0.43 0.43 @1f9d, float32: 0.47 0.47 @a629, float64: 0.29 0.29 @2457}
            values/landmarks: {bfloat16: 0.49 0.43 @2df3, complex64: 1.7 0.43 @e376, float16: 0.5 0.41 @2d61, float32: 0.83 0.5 @519b, float64: 0.5 0.43 @2216}
            values/many-turns: {bfloat16: 0.5 0.46 @5460, complex64: 1.8 0.81 @10fc, float16: 0.5 0.45 @f176, float32: 2.1 0.6 @8286, float64: 0.5 0.46 @b63c}
            values/moderate: {bfloat16: 0.5 0.42 @8646, complex64: 1.6 0.78 @d1c2, float16: 0.5 0.46 @1cd2, float32: 0.86 0.53 @5d11, float64: 0.49 0.43 @b9ca}
            values/near-one: {bfloat16: 0.49 0.45 @ff06, complex64: 1.7 0.54 @04e7, float16: 0.5 0.46 @cb22, float32: 0.85 0.59 @33a3, float64: 0.5 0.44 @aac4}
            values/overflow-edge: {bfloat16: 0.49 0.41 @c2c5, complex64: 1.8 0.77 @e642, float16: 0.5 0.43 @9fd2, float32: 0.85 0.48 @8714, float64: 0.5 0.43 @e974}
            values/roots: {bfloat16: 0.49 0.42 @4c58, complex64: 0.84 0.38 @d46d, float16: 0.5 0.44 @b722, float32: 5.8 0.56 @6e5e, float64: 0.5 0.42 @d98e}
            values/small: {bfloat16: 0.49 0.35 @3a73, complex64: 1.3 0.39 @476f, float16: 0.49 0.3 @39af, float32: 0.54 0.39 @0012, float64: 0.5 0.42 @5f17}
            values/subnormal: {bfloat16: 0 0 @8a2c, complex64: 2.5e-32 1.5e-33 @b206, float16: 6.2e-07 7.9e-08 @1e93, float32: 0 0 @8e97, float64: 0 0 @b81d}
            values/tails: {bfloat16: 0.49 0.44 @4c5a, complex64: 1.9 0.75 @eb45, float16: 0.5 0.44 @1f62, float32: 0.84 0.52 @7e25, float64: 0.5 0.45 @e3cd}
            values/typical: {bfloat16: 0.49 0.47 @84af, complex64: 1.6 1 @2827, float16: 0.5 0.46 @dbe5, float32: 0.61 0.46 @8a1b, float64: 0.5 0.46 @853a}
            values/unit: {bfloat16: 0.5 0.46 @3c3e, complex64: 1.4 0.79 @81e1, float16: 0.49 0.46 @f24c, float32: 0.83 0.47 @21f1, float64: 0.5 0.44 @a78e}
            values/whole-range: {bfloat16: 0.5 0.42 @81fe, complex64: 1.4 0.38 @29e3, float16: 0.5 0.41 @d9f2, float32: 0.7 0.41 @4513, float64: 0.5 0.44 @762c}
        cases:
          eager:
            bfloat16: 15d6e 1aaf3 20861 216ec 26d35 29fe6 2c6a0 42779 48895 51c04 5dce5 5f2fe 649ac 6778d 6b55f 6f61e 75e42 81e8c 8589c 8a9f0 9486a 95ffc 99c54 a77af b78c4 bf37b c5690 c5d99 c6903 c6918 c6cc8 d1ae9 eadfc ecb20 f5e8f fa536
            complex64: 00225 02fc6 0da32 1635b 176c5 1e353 1fd22 23a8f 2d238 335cc 341dd 360d0 3878b 387f6 3d804 440b7 44e7f 4d92f 51ad0 5ad27 5afa2 5b277 5bba0 5fae7 60cfc 61618 63e54 647cb 6ca41 6fa67 754be 8305b 93fea 9a96a 9fe0a adedb b6b42 b6f27 b7d15 bc389 bca98 cb03b cc6d5 d0e65 d1be9 df068 df3f5 e0ddf e8f05 ef1e2 f0745 f5a86
            float16: 02bb6 055ba 059ae 13a92 23015 2b3af 2dc5b 3c2fe 41004 44ee3 47f71 4998d 52730 52fb5 58508 5dbaf 6608d 6bf55 6d7ff 7e8d3 8319b 98cbd 99b8e a1933 a9fb2 b2cc0 b8f19 bd358 cb860 cd36f de3f6 dfe77 eb37c eee70 f417a fd0dd
            float32: 16a49 17726 17a4c 1a960 216f5 2587d 3a597 3b10d 3da31 3f032 415f0 4b22d 4bc04 4e63b 534f9 55932 55a43 59332 5aa6d 6511e 67758 678d7 69bca 6b281 6cda2 7120f 76dc5 7e57d 7e5d5 7fd7b 81062 854c9 89143 8dcf2 90daa 90e7e 97576 99817 a529c a9835 ba3b9 bbf93 bc0ae c1510 c85b9 d0b50 d27ef d2db6 d4167 da1c0 de7fb ef87a ef92c f2752 f50d6 f57f0
            float64: 011c1 06176 06e5b 0a872 1316a 138a8 275a3 32ac4 37015 45d4d 49342 4b533 4fe55 5658c 59c2b 62b93 62d8f 6635e 6a37c 72d44 7836b 838ba 85d2a 8685d 86dcf 87a8d 8c01c 8c0b5 8ca01 9b9fb a0991 a297f a3da4 a8a2f b02d6 b5b08 b7d2e c61f4 d0a97 d8e55 d92c3 da7fd dae2c dd646 df7ea e3bbf ea9ec ef7b1 f36d9 fa0e9 fc431 fdb78 fdd1e
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: b473f2ccde45, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-special-values dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: dtypes equal-elements forward-mode gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            complex-special-values/complex-special: {complex128: 0.76 0.35 @662e, complex64: 0.66 0.53 @d675}
            every-gradient/typical: {complex128: 2.1 1.6 scaled @a9bd, complex64: 1.4 1.2 scaled @6bfe}
            forward-mode/moderate: {complex128: 2.3 1.7 scaled @64ea, complex64: 1.8 1.2 scaled @d631, float32: 1.6 0.85 scaled @4f35, float64: 0.86 0.55 scaled @6198}
            forward-mode/small: {complex128: 2 0.84 scaled @22cd, complex64: 1.8 0.74 scaled @dcc9, float32: 1 0.68 scaled @3eea, float64: 1.6 0.43 scaled @1bd8}
            forward-mode/tails: {complex128: 2.7 1.7 scaled @3692, complex64: 2.7 1.2 scaled @b490, float32: 2.1 1 scaled @3ed0, float64: 1.2 0.66 scaled @d748}
            forward-mode/typical: {complex128: 2.1 1.6 scaled @0bb7, complex64: 1.4 1.2 scaled @3610, float32: 1.1 1 scaled @4521, float64: 0.64 0.54 scaled @e7ac}
            forward-mode/whole-range: {complex128: 0.8 0.48 scaled @6f89, complex64: 0.83 0.48 scaled @6139, float32: 1.3 0.58 scaled @0c90, float64: 0.47 3e-22 scaled @9e07}
            gradient/landmarks: {complex128: 2.4 1.3 scaled @1d0c, complex64: 1.8 0.6 scaled @c5c2, float32: 1.8 0.94 scaled @417a, float64: 0.83 0.5 scaled @b6ec}
            gradient/moderate: {complex128: 2.3 1.7 scaled @3bae, complex64: 1.8 1.2 scaled @eb84, float32: 1.6 0.85 scaled @ff98, float64: 0.86 0.55 scaled @6d98}
            gradient/near-one: {complex128: 1.9 1.3 scaled @9c26, complex64: 2.6 1.1 scaled @146a, float32: 1.5 1.1 scaled @5b06, float64: 0.91 0.84 scaled @7301}
            gradient/small: {complex128: 2 0.84 scaled @545d, complex64: 1.8 0.74 scaled @deca, float32: 1 0.68 scaled @16c7, float64: 1.6 0.43 scaled @b5f3}
            gradient/tails: {complex128: 2.7 1.7 scaled @4b63, complex64: 2.7 1.2 scaled @39d3, float32: 2.1 1 scaled @9b96, float64: 1.2 0.66 scaled @747c}
            gradient/typical: {complex128: 2.1 1.6 scaled @1ed2, complex64: 1.4 1.2 scaled @e333, float32: 1.1 1 scaled @9d11, float64: 0.64 0.54 scaled @fb7f}
            gradient/unit: {complex128: 2.3 1.6 scaled @251c, complex64: 2.1 1.3 scaled @9155, float32: 1.5 0.84 scaled @25a5, float64: 0.83 0.57 scaled @1c98}
            gradient/whole-range: {complex128: 0.47 7.6e-37 scaled @693e, complex64: 0.83 0.42 scaled @8097, float32: 1.3 0.58 scaled @4bb4, float64: 0.47 3.2e-22 scaled @90a4}
            scalar-path/moderate: {complex128: 1.2 0.87 @1a98, complex64: 1.6 0.94 @68e3, float32: 0.86 0.61 @8c54, float64: 0.47 0.45 @fa1f}
            scalar-path/special: {float32: 0.47 0.47 @90a6, float64: 0.29 0.29 @874d}
            scalar-path/tails: {complex128: 1.3 0.76 @81b9, complex64: 1.2 0.66 @3dbc, float32: 1.3 0.81 @b4a3, float64: 0.48 0.42 @172a}
            scalar-path/whole-range: {complex128: 0.45 0.27 @e718, complex64: 0.69 0.34 @8602, float32: 0.7 0.34 @4e69, float64: 0.5 0.48 @8f32}
            second-derivative/moderate: {complex128: 1.8e+16 4e+15 scaled @51ba, complex64: 3.4e+07 8e+06 scaled @714c, float32: 1.7 0.93 scaled @2a43, float64: 0.9 0.55 scaled @1553}
            second-derivative/small: {complex128: 1.8e+16 1.8e+16 scaled @f90c, complex64: 3.4e+07 3.4e+07 scaled @526d, float32: 0.82 0.51 scaled @b69f, float64: 0.81 0.61 scaled @33e2}
            second-derivative/tails: {complex128: 2.9e+15 1.2e+15 scaled @8afd, complex64: 2.5e+07 3.5e+06 scaled @585e, float32: 1.6 0.94 scaled @7690, float64: 1.5 0.55 scaled @61c4}
            second-derivative/typical: {complex128: 1.7e+16 1.7e+16 scaled @733c, complex64: 3.2e+07 3e+07 scaled @6564, float32: 0.85 0.7 scaled @0b3b, float64: 1.2 0.66 scaled @7716}
            special-values/special: {float32: 0.47 0.47 @a629, float64: 0.29 0.29 @2457}
            values/landmarks: {complex128: 1.4 0.49 @c6fa, complex64: 1.7 0.43 @e376, float32: 1.3 0.62 @519b, float64: 0.56 0.43 @2216}
            values/many-turns: {complex128: 2.2 0.78 @22bc, complex64: 1.8 0.81 @10fc, float32: 1.2 0.74 @8286, float64: 0.51 0.46 @b63c}
            values/moderate: {complex128: 1.6 0.82 @bd20, complex64: 1.6 0.78 @d1c2, float32: 0.91 0.76 @5d11, float64: 0.52 0.43 @b9ca}
            values/near-one: {complex128: 1.4 0.62 @f34c, complex64: 1.7 0.54 @04e7, float32: 1 0.61 @33a3, float64: 0.53 0.44 @aac4}
            values/overflow-edge: {complex128: 1.9 0.75 @343f, complex64: 1.8 0.77 @e642, float32: 1.3 0.71 @8714, float64: 0.5 0.43 @e974}
            values/roots: {complex128: 0.94 0.34 @8bde, complex64: 0.84 0.38 @d46d, float32: 1 0.48 @6e5e, float64: 0.5 0.42 @d98e}
            values/small: {complex128: 1.2 0.44 @7c73, complex64: 1.3 0.39 @476f, float32: 0.54 0.39 @0012, float64: 0.5 0.42 @5f17}
            values/subnormal: {complex128: 1.3e-23 7.9e-31 @e491, complex64: 2.5e-32 1.5e-33 @b206, float32: 0 0 @8e97, float64: 0 0 @b81d}
            values/tails: {complex128: 2.3 0.76 @ca05, complex64: 1.9 0.75 @eb45, float32: 1.4 0.77 @7e25, float64: 0.55 0.46 @e3cd}
            values/typical: {complex128: 1.4 0.93 @be81, complex64: 1.6 1 @2827, float32: 0.52 0.45 @8a1b, float64: 0.5 0.46 @853a}
            values/unit: {complex128: 1.3 0.8 @921a, complex64: 1.4 0.79 @81e1, float32: 0.61 0.47 @21f1, float64: 0.5 0.44 @a78e}
            values/whole-range: {complex128: 0.89 0.31 @80a7, complex64: 1.4 0.38 @29e3, float32: 1.2 0.53 @4513, float64: 0.5 0.44 @762c}
          static to_static:
            gradient/landmarks: {complex128: 2.4 1.3 scaled @1d0c, complex64: 1.8 0.6 scaled @c5c2, float32: 1.8 0.94 scaled @417a, float64: 0.83 0.5 scaled @b6ec}
            gradient/moderate: {complex128: 2.3 1.7 scaled @3bae, complex64: 1.8 1.2 scaled @eb84, float32: 1.6 0.85 scaled @ff98, float64: 0.86 0.55 scaled @6d98}
            gradient/near-one: {complex128: 1.9 1.3 scaled @9c26, complex64: 2.6 1.1 scaled @146a, float32: 1.5 1.1 scaled @5b06, float64: 0.91 0.84 scaled @7301}
            gradient/small: {complex128: 2 0.84 scaled @545d, complex64: 1.8 0.74 scaled @deca, float32: 1 0.68 scaled @16c7, float64: 1.6 0.43 scaled @b5f3}
            gradient/tails: {complex128: 2.7 1.7 scaled @4b63, complex64: 2.7 1.2 scaled @39d3, float32: 2.1 1 scaled @9b96, float64: 1.2 0.66 scaled @747c}
            gradient/typical: {complex128: 2.1 1.6 scaled @1ed2, complex64: 1.4 1.2 scaled @e333, float32: 1.1 1 scaled @9d11, float64: 0.64 0.54 scaled @fb7f}
            gradient/unit: {complex128: 2.3 1.6 scaled @251c, complex64: 2.1 1.3 scaled @9155, float32: 1.5 0.84 scaled @25a5, float64: 0.83 0.57 scaled @1c98}
            gradient/whole-range: {complex128: 0.47 7.6e-37 scaled @693e, complex64: 0.83 0.42 scaled @8097, float32: 1.3 0.58 scaled @4bb4, float64: 0.47 3.2e-22 scaled @90a4}
            special-values/special: {float32: 0.47 0.47 @a629, float64: 0.29 0.29 @2457}
            values/landmarks: {complex128: 1.4 0.49 @c6fa, complex64: 1.7 0.43 @e376, float32: 1.3 0.62 @519b, float64: 0.56 0.43 @2216}
            values/many-turns: {complex128: 2.2 0.78 @22bc, complex64: 1.8 0.81 @10fc, float32: 1.2 0.74 @8286, float64: 0.51 0.46 @b63c}
            values/moderate: {complex128: 1.6 0.82 @bd20, complex64: 1.6 0.78 @d1c2, float32: 0.91 0.76 @5d11, float64: 0.52 0.43 @b9ca}
            values/near-one: {complex128: 1.4 0.62 @f34c, complex64: 1.7 0.54 @04e7, float32: 1 0.61 @33a3, float64: 0.53 0.44 @aac4}
            values/overflow-edge: {complex128: 1.9 0.75 @343f, complex64: 1.8 0.77 @e642, float32: 1.3 0.71 @8714, float64: 0.5 0.43 @e974}
            values/roots: {complex128: 0.94 0.34 @8bde, complex64: 0.84 0.38 @d46d, float32: 1 0.48 @6e5e, float64: 0.5 0.42 @d98e}
            values/small: {complex128: 1.2 0.44 @7c73, complex64: 1.3 0.39 @476f, float32: 0.54 0.39 @0012, float64: 0.5 0.42 @5f17}
            values/subnormal: {complex128: 1.3e-23 7.9e-31 @e491, complex64: 2.5e-32 1.5e-33 @b206, float32: 0 0 @8e97, float64: 0 0 @b81d}
            values/tails: {complex128: 2.3 0.76 @ca05, complex64: 1.9 0.75 @eb45, float32: 1.4 0.77 @7e25, float64: 0.55 0.46 @e3cd}
            values/typical: {complex128: 1.4 0.93 @be81, complex64: 1.6 1 @2827, float32: 0.52 0.45 @8a1b, float64: 0.5 0.46 @853a}
            values/unit: {complex128: 1.3 0.8 @921a, complex64: 1.4 0.79 @81e1, float32: 0.61 0.47 @21f1, float64: 0.5 0.44 @a78e}
            values/whole-range: {complex128: 0.89 0.31 @80a7, complex64: 1.4 0.38 @29e3, float32: 1.2 0.53 @4513, float64: 0.5 0.44 @762c}
        cases:
          dynamic:
            complex128: 00b6a 0ae37 13f8f 154ac 17252 18721 1e49e 20306 215c9 26096 2b401 342ac 385db 4113f 43a16 44a95 44d7d 49250 4d71f 5c9e0 5f0dc 62029 62517 62a62 64e76 69a9a 701dc 70316 706d5 79c7a 7db5f 7e2bd 81a37 87f41 90231 97078 992db a5f37 a6a1b a71d7 aa2e4 bd75c c7ced cb8a3 ce4b2 d19d0 da414 e1cdb e2069 e744f f6eac fcfcd fe1e8
            complex64: 00225 02fc6 0da32 1635b 176c5 1e353 1fd22 23a8f 2d238 335cc 341dd 360d0 3878b 387f6 3d804 440b7 44e7f 49f1a 4d92f 51ad0 5ad27 5afa2 5b277 5bba0 5fae7 60cfc 61618 63e54 647cb 6ca41 6fa67 754be 8305b 93fea 9a96a 9fe0a adedb b6b42 b6f27 b7d15 bc389 bca98 cb03b cc6d5 d0e65 d1be9 df068 df3f5 e0ddf e8f05 ef1e2 f0745 f5a86
            float32: 16a49 17726 17a4c 1a960 216f5 2587d 3a597 3b10d 3da31 3f032 415f0 4b22d 4bc04 4e63b 534f9 55932 55a43 59332 5aa6d 6511e 67758 678d7 69bca 6b281 6cda2 7120f 76dc5 7e57d 7e5d5 7fd7b 81062 854c9 89143 8dcf2 90daa 90e7e 97576 99817 a529c a9835 ba3b9 bbf93 bc0ae c1510 c85b9 d0b50 d27ef d2db6 d4167 da1c0 de7fb ef87a ef92c f2752 f50d6 f57f0
            float64: 011c1 06176 06e5b 0a872 1316a 138a8 275a3 32ac4 37015 45d4d 49342 4b533 4fe55 5658c 59c2b 62b93 62d8f 6635e 6a37c 72d44 7836b 838ba 85d2a 8685d 86dcf 87a8d 8c01c 8c0b5 8ca01 9b9fb a0991 a297f a3da4 a8a2f b02d6 b5b08 b7d2e c61f4 d0a97 d8e55 d92c3 da7fd dae2c dd646 df7ea e3bbf ea9ec ef7b1 f36d9 f8145 fa0e9 fc431 fdb78 fdd1e
          static to_static:
            complex128: 00b6a 0948c 0ae37 154ac 17252 18721 215c9 2b401 342ac 3eb51 4113f 49250 4d71f 51399 5f0dc 62517 64e76 6fd32 7db5f 7e2bd 8fc9e 90231 992db c77e0 cb8a3 ce4b2 d19d0 e1cdb fe1e8
            complex64: 0da32 176c5 1e353 23a8f 2d238 341dd 49f1a 5ad27 5bba0 5fae7 63e54 647cb 714cc 93fea 9fe0a adedb b6b42 b7d15 bb5ff bc389 c13fc cb03b d1be9 def20 e8f05 f0745 f5a86 f9439
            float32: 17726 1a960 2587d 29570 3da31 4b22d 55932 5aa6d 650eb 6758d 67758 678d7 6a12c 6b281 6cda2 7120f 76dc5 7fd7b 81062 854c9 97576 99817 a529c a9835 bc0ae c1510 d27ef d2db6 e0061 f57f0
            float64: 06176 06e5b 32ac4 430ee 49342 5567d 5658c 59c2b 5dc47 5f6a9 62b93 72d44 85d2a 8c01c 8c0b5 8ca01 a0991 a3da4 b02d6 c61f4 d0a97 d8e55 da7fd df4bf ea9ec ef7b1 f36d9 f8145 fa0e9 fdb78
        failing:
          second-derivative/moderate: {dynamic: {complex128: '@51ba3639 dVM5DsQgEPsLNQUkDdmvRBScb1gpyt+XRIzWOKEYAWaYw2MOZdRn370+1Ldt7Gq11WrJziyp2bWWZrGvGbAK59zPCd6x8V0BvO9XA7isoZkba7j9ascpxpCvdlzu0ScClghLFLNQXM4lHCXwkdqxFokrvhvFxfhcC85je+E50vsw4jdnOMfwMlfmpdWs/Om1sjOVyORn7HN1qJwNmED25A67xyng1Dhv+Mcd1BQhLzLKqshuVITUGyl/eMkbwBd5wN5ZRdxDcc8+ZwqRqfKv4jP3g7j0x78R31T3VJvk7rEulZw/', complex64: '@714c69f5 fVJLEsMgCL2L6yxAN5leJZNNTXKGzmRy9yoRCmizYPzw3hOenAHCa1nW6QyfssGEE04BYQaKOAMcZcWybvedOccW9ZxVvvGZw1oV5/cV3+HAahEmN47Lc9AdWl3R1Heoaj76twS7tzUrXRWUZx8cR/K+J1T+qd4kH2+eySmvuxqbdwbvfBGN/Hun7ukdXSPzk8KUCOu1lokYTIm4mZzK+/8P+L3uiJ32v0lVRseNls+/wXjfmURS7x0PdW0W2+UG2uT2bs9+EqTe7aerf6nzDcb1dT35Cdc9jjjxQRvtJEjt+zyc4Bp1Sq4v'}}
          second-derivative/small: {dynamic: {complex128: '@f90c5057 bVNBksQgCPyL5xyAjBuzX5nKITMmb9iqqfn7ikJE44GKQWigaT8O3O/zuU0f95cOOOOEkyMKQO8AM1SDGADPcqbZ+MM9FjHZkfw/Ji7l4l7/6WXiJY72Doe6+1QHVznr3Wnijy5/rb1BwkBfMIH9h8H0pq80G60tjp2jN8ZBzjk7v/zrzMB1lmSx+lA4AMOV7QUVy5c+aTF3r7Ye9HynewqVu6Y3mTPzE8UXxvO57btNDgcqudD2wgI97hvlacAg89a5c+gYZkYsg5nVs2KpEsjXL7OD77rF0ZQ5X1jLW1oqvm7uYmwfM9Bs5NGyzNh5M6rQUxSEJY/rWV5yTCycgDAPqmQazCC5jHfVVF5iUXV/rypWlXEP/PpsDCv8plgvvcf2hY8UfxkWY5V8/wE=', complex64: '@526d42fd hVNdDsIgDL4Lz3togbnpVcwehm5nMFm8u1AKFIZq0rTS9uvft0OBut3vy3ColzfQ4ICDQjNDEljZ1l5sFLh62aPk2OBHLxBtcOI94DxYb6wnjjUFJ/mq+qHOKPpIPdmIGXz0Zlk7EXcV8dDB3RnHcR7w+8b9hjmePJepbfo/nvs9+WzT0ybmnVibEpvjHtzXKma39c4pDzt7w0aLeJoLGX/mGffODKGW/6nlvXhGdFhCCHu5bL7mGDNbFnWriCudup07sU74NG+wzZPb1o1tBSPXMzszM+ZyHXq7fL90d5Z06bCHxDBmE+3C1V9W3pcuPcmdEPMsX07/6SGxCDp+bBic9nmJ81KdX9iuxk3MDSx5fwA='}}
          second-derivative/tails: {dynamic: {complex128: '@8afd2547 bZLBbsMgEET/hbMPIbYB91ciH8D0HypF+ffE7Tx1gnJAwM4yO+zOPVzC1+22T/fw8zrEOU5xCtdSLr/r0F51Pld+rU2xVXgz/Lx3y8nCm+InnhTPymnaN6sFh9dtVj9p581iWoviXW/I8br8sRl2mFbOXfno2Ib66ErK7TrXAS/GjQ50Lpa36k5uNg3FMPqMptl0JpsfOr3Pi+klvtm9/HOF/bFPIX5ySfwwbaaHM2Djp3S2WDVcUgfcnTe6hMngqDPne5h6N16wZFw4wbvrmrO6Wix/Nid04z2EtfI+Ofi8uziLnqALPnB3D85Idt+Get1wuKvVyLbT9zT8gf57LVw1/mPVqn8ueTwB', complex64: '@585e9058 bVNBEoMgDPwLZw7E9oD9iuNBILyhM45/r6KBDeXAgIFsNpt1N858lmW1u/meB3qRJWtc9I6cdy4/i88Vnhjfq57lTXr2CLHtjl9vZdU3/NwLVgK87d5LPLb6ao8Nu3wnwAFONZa84ijYlRPWl7PUwR7xjlttwUaNlD4M9SCv8gsdx6S1wT4Vlzf0EIBDgroJdMR4gNikZysYZj1Wa2jgEpwoTlaYEg1cIvfS7dy5J2vMcvbjydXpxKYGvQbqS+7WcZpBYVQpay7KueDmmsM6Bx1Rp0cdPvILg1yGb+wBJlkwLz0mmHj0yh2itep78Nf+OSa2t6UOwzt0bm4uOX4='}}
          second-derivative/typical: {dynamic: {complex128: '@733c3adf q1YyULKKjo7VqVaqADKMTXUMdZSMDSwMYNgoDRWjyxFi4xKDm5mKqVYptjZWR8kQu8OwGY7PYmphkKNqAQ==', complex64: '@65644c8e q1YyULKKjo7VqVaqADKMTXUMdZQMjSwMDI3RsBEONi41uNRhMweZBmKl2NpYoCuwOAybpfgchA8T6TiQY2oB'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: b473f2ccde45, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.76 0.35 @662e, complex64: 0.66 0.53 @d675}
            scalar-path/moderate: {complex128: 1.2 0.87 @1a98, complex64: 1.6 0.94 @68e3, float16: 0.49 0.41 @2bc2, float32: 0.86 0.57 @8c54, float64: 0.47 0.45 @fa1f}
            scalar-path/special: {float16: 0.43 0.43 @5867, float32: 0.53 0.53 @90a6, float64: 0.29 0.29 @874d}
            scalar-path/tails: {complex128: 1.3 0.76 @81b9, complex64: 1.2 0.66 @3dbc, float16: 0.49 0.46 @4906, float32: 0.81 0.51 @b4a3, float64: 0.48 0.42 @172a}
            scalar-path/whole-range: {complex128: 0.45 0.27 @e718, complex64: 0.69 0.34 @8602, float16: 0.42 0.27 @17db, float32: 0.41 0.33 @4e69, float64: 0.5 0.48 @8f32}
            special-values/special: {float16: 0.43 0.43 @1f9d, float32: 0.53 0.53 @a629, float64: 0.29 0.29 @2457}
            values/landmarks: {complex128: 1.4 0.49 @c6fa, complex64: 1.7 0.43 @e376, float16: 0.5 0.41 @2d61, float32: 1.3 0.49 @519b, float64: 0.5 0.43 @2216}
            values/many-turns: {complex128: 2.2 0.78 @22bc, complex64: 1.8 0.81 @10fc, float16: 0.5 0.45 @f176, float32: 1.1 0.52 @8286, float64: 0.5 0.46 @b63c}
            values/moderate: {complex128: 1.6 0.82 @bd20, complex64: 1.6 0.78 @d1c2, float16: 0.5 0.46 @1cd2, float32: 0.86 0.54 @5d11, float64: 0.49 0.43 @b9ca}
            values/near-one: {complex128: 1.4 0.62 @f34c, complex64: 1.7 0.54 @04e7, float16: 0.5 0.46 @cb22, float32: 0.71 0.55 @33a3, float64: 0.5 0.44 @aac4}
            values/overflow-edge: {complex128: 1.9 0.75 @343f, complex64: 1.8 0.77 @e642, float16: 0.5 0.43 @9fd2, float32: 0.85 0.47 @8714, float64: 0.5 0.43 @e974}
            values/roots: {complex128: 0.94 0.34 @8bde, complex64: 0.84 0.38 @d46d, float16: 0.5 0.44 @b722, float32: 0.98 0.48 @6e5e, float64: 0.5 0.42 @d98e}
            values/small: {complex128: 1.2 0.44 @7c73, complex64: 1.3 0.39 @476f, float16: 0.49 0.3 @39af, float32: 0.48 0.39 @0012, float64: 0.5 0.42 @5f17}
            values/subnormal: {complex128: 1.3e-23 7.9e-31 @e491, complex64: 2.5e-32 1.5e-33 @b206, float16: 6.2e-07 7.9e-08 @1e93, float32: 0 0 @8e97, float64: 0 0 @b81d}
            values/tails: {complex128: 2.3 0.76 @ca05, complex64: 1.9 0.75 @eb45, float16: 0.5 0.44 @1f62, float32: 0.81 0.52 @7e25, float64: 0.5 0.45 @e3cd}
            values/typical: {complex128: 1.4 0.93 @be81, complex64: 1.6 1 @2827, float16: 0.5 0.46 @dbe5, float32: 0.48 0.45 @8a1b, float64: 0.5 0.46 @853a}
            values/unit: {complex128: 1.3 0.8 @921a, complex64: 1.4 0.79 @81e1, float16: 0.49 0.46 @f24c, float32: 0.66 0.47 @21f1, float64: 0.5 0.44 @a78e}
            values/whole-range: {complex128: 0.89 0.31 @80a7, complex64: 1.4 0.38 @29e3, float16: 0.5 0.41 @d9f2, float32: 0.69 0.4 @4513, float64: 0.5 0.44 @762c}
        cases:
          eager:
            complex128: 00b6a 0ae37 13f8f 154ac 17252 18721 1e49e 20306 215c9 26096 2b401 342ac 385db 4113f 43a16 44a95 44d7d 49250 4d71f 5c9e0 5f0dc 62029 62517 62a62 69a9a 701dc 70316 706d5 79c7a 7db5f 7e2bd 81a37 87f41 90231 97078 992db a5f37 a6a1b a71d7 aa2e4 bd75c c7ced cb8a3 ce4b2 d19d0 da414 e1cdb e2069 e744f f6eac fcfcd fe1e8
            complex64: 00225 02fc6 0da32 1635b 176c5 1e353 1fd22 23a8f 2d238 335cc 341dd 360d0 3878b 387f6 3d804 440b7 44e7f 4d92f 51ad0 5ad27 5afa2 5b277 5bba0 5fae7 60cfc 61618 63e54 647cb 6ca41 6fa67 754be 8305b 93fea 9a96a 9fe0a adedb b6b42 b6f27 b7d15 bc389 bca98 cb03b cc6d5 d0e65 d1be9 df068 df3f5 e0ddf e8f05 ef1e2 f0745 f5a86
            float16: 02bb6 055ba 059ae 13a92 23015 2b3af 2dc5b 3c2fe 41004 44ee3 47f71 4998d 52730 52fb5 58508 5dbaf 6608d 6bf55 6d7ff 7e8d3 8319b 98cbd 99b8e a1933 a9fb2 b2cc0 b8f19 bd358 cb860 cd36f de3f6 dfe77 eb37c eee70 f417a fd0dd
            float32: 16a49 17726 17a4c 1a960 216f5 2587d 3a597 3b10d 3da31 3f032 415f0 4b22d 4bc04 4e63b 534f9 55932 55a43 59332 5aa6d 6511e 67758 678d7 69bca 6b281 6cda2 7120f 76dc5 7e57d 7e5d5 7fd7b 81062 854c9 89143 8dcf2 90daa 90e7e 97576 99817 a529c a9835 ba3b9 bbf93 bc0ae c1510 c85b9 d0b50 d27ef d2db6 d4167 da1c0 de7fb ef87a ef92c f2752 f50d6 f57f0
            float64: 011c1 06176 06e5b 0a872 1316a 138a8 275a3 32ac4 37015 45d4d 49342 4b533 4fe55 5658c 59c2b 62b93 62d8f 6635e 6a37c 72d44 7836b 838ba 85d2a 8685d 86dcf 87a8d 8c01c 8c0b5 8ca01 9b9fb a0991 a297f a3da4 a8a2f b02d6 b5b08 b7d2e c61f4 d0a97 d8e55 d92c3 da7fd dae2c dd646 df7ea e3bbf ea9ec ef7b1 f36d9 fa0e9 fc431 fdb78 fdd1e
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: b473f2ccde45, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.76 0.35 @662e, complex64: 0.66 0.53 @d675}
            every-gradient/typical: {complex128: 2.1 1.6 scaled @a9bd, complex64: 1.4 1.2 scaled @6bfe}
            forward-mode/moderate: {complex128: 2.3 1.7 scaled @64ea, complex64: 1.8 1.2 scaled @d631, float32: 1.6 0.85 scaled @4f35, float64: 0.86 0.55 scaled @6198}
            forward-mode/small: {complex128: 2 0.84 scaled @22cd, complex64: 1.8 0.74 scaled @dcc9, float32: 0.49 0.39 scaled @3eea, float64: 0.5 0.43 scaled @1bd8}
            forward-mode/tails: {complex128: 2.7 1.7 scaled @3692, complex64: 2.7 1.2 scaled @b490, float32: 1.5 0.74 scaled @3ed0, float64: 0.93 0.66 scaled @d748}
            forward-mode/typical: {complex128: 2.1 1.6 scaled @0bb7, complex64: 1.4 1.2 scaled @3610, float32: 1.1 0.66 scaled @4521, float64: 0.64 0.53 scaled @e7ac}
            forward-mode/whole-range: {complex128: 0.8 0.48 scaled @6f89, complex64: 0.83 0.48 scaled @6139, float32: 1.4 0.46 scaled @0c90, float64: 0.47 3e-22 scaled @9e07}
            forward-twice/moderate: {complex128: 2 1.6 scaled @fc79, complex64: 1.9 1.3 scaled @485a, float32: 1.6 0.81 scaled @26ff, float64: 0.9 0.55 scaled @2685}
            forward-twice/small: {complex128: 2.3 0.8 scaled @41a9, complex64: 1.5 0.71 scaled @5299, float32: 0.82 0.5 scaled @0552, float64: 0.81 0.61 scaled @95ea}
            forward-twice/tails: {complex128: 2.3 1.6 scaled @1c99, complex64: 1.9 1.2 scaled @f0c8, float32: 1.4 0.84 scaled @2a8f, float64: 1.2 0.55 scaled @7155}
            forward-twice/typical: {complex128: 1.7 1.4 scaled @ec92, complex64: 2 1.3 scaled @d189, float32: 1 0.79 scaled @97c1, float64: 0.76 0.66 scaled @60f8}
            gradient/landmarks: {complex128: 2.4 1.3 scaled @1d0c, complex64: 1.8 0.6 scaled @c5c2, float32: 1.3 0.71 scaled @417a, float64: 0.83 0.49 scaled @b6ec}
            gradient/moderate: {complex128: 2.3 1.7 scaled @3bae, complex64: 1.8 1.2 scaled @eb84, float32: 1.6 0.85 scaled @ff98, float64: 0.86 0.55 scaled @6d98}
            gradient/near-one: {complex128: 1.9 1.3 scaled @9c26, complex64: 2.6 1.1 scaled @146a, float32: 1.4 1.2 scaled @5b06, float64: 0.91 0.84 scaled @7301}
            gradient/small: {complex128: 2 0.84 scaled @545d, complex64: 1.8 0.74 scaled @deca, float32: 0.49 0.39 scaled @16c7, float64: 0.5 0.43 scaled @b5f3}
            gradient/tails: {complex128: 2.7 1.7 scaled @4b63, complex64: 2.7 1.2 scaled @39d3, float32: 1.5 0.74 scaled @9b96, float64: 0.93 0.66 scaled @747c}
            gradient/typical: {complex128: 2.1 1.6 scaled @1ed2, complex64: 1.4 1.2 scaled @e333, float32: 1.1 0.66 scaled @9d11, float64: 0.64 0.53 scaled @fb7f}
            gradient/unit: {complex128: 2.3 1.6 scaled @251c, complex64: 2.1 1.3 scaled @9155, float32: 1.2 0.61 scaled @25a5, float64: 0.83 0.57 scaled @1c98}
            gradient/whole-range: {complex128: 0.47 7.6e-37 scaled @693e, complex64: 0.83 0.42 scaled @8097, float32: 1.4 0.46 scaled @4bb4, float64: 0.47 3.2e-22 scaled @90a4}
            half-gradient/landmarks: {bfloat16: 0.5 0.46 @81f2, float16: 0.5 0.43 @5a3b}
            half-gradient/moderate: {bfloat16: 0.5 0.47 @bc21, float16: 0.49 0.44 @267f}
            half-gradient/near-one: {bfloat16: 0.5 0.45 @1163, float16: 0.5 0.44 @726a}
            half-gradient/small: {bfloat16: 0.49 0.38 @cc6f, float16: 0.5 0.38 @0dd4}
            half-gradient/tails: {bfloat16: 0.5 0.44 @854c, float16: 0.5 0.45 @14c4}
            half-gradient/typical: {bfloat16: 0.5 0.42 @5729, float16: 0.49 0.47 @7c52}
            half-gradient/unit: {bfloat16: 0.5 0.44 @a345, float16: 0.5 0.43 @b9af}
            half-gradient/whole-range: {bfloat16: 0.48 0.27 @b692, float16: 0.5 0.41 @146d}
            scalar-path/moderate: {bfloat16: 0.48 0.4 @6b3b, complex128: 1.2 0.87 @1a98, complex64: 1.6 0.94 @68e3, float16: 0.49 0.41 @2bc2, float32: 0.49 0.46 @8c54, float64: 0.47 0.45 @fa1f}
            scalar-path/special: {bfloat16: 0.42 0.42 @7646, float16: 0.43 0.43 @5867, float32: 0.47 0.47 @90a6, float64: 0.29 0.29 @874d}
            scalar-path/tails: {bfloat16: 0.49 0.44 @0824, complex128: 1.3 0.76 @81b9, complex64: 1.2 0.66 @3dbc, float16: 0.49 0.46 @4906, float32: 0.49 0.4 @b4a3, float64: 0.48 0.42 @172a}
            scalar-path/whole-range: {bfloat16: 0.47 0.4 @1fdd, complex128: 0.45 0.27 @e718, complex64: 0.69 0.34 @8602, float16: 0.42 0.27 @17db, float32: 0.41 0.33 @4e69, float64: 0.5 0.48 @8f32}
            second-derivative/moderate: {complex128: 2 1.6 scaled @51ba, complex64: 1.9 1.3 scaled @714c, float32: 1.6 0.81 scaled @2a43, float64: 0.9 0.55 scaled @1553}
            second-derivative/small: {complex128: 2.3 0.8 scaled @f90c, complex64: 1.5 0.71 scaled @526d, float32: 0.82 0.5 scaled @b69f, float64: 0.81 0.61 scaled @33e2}
            second-derivative/tails: {complex128: 2.3 1.6 scaled @8afd, complex64: 1.9 1.2 scaled @585e, float32: 1.4 0.84 scaled @7690, float64: 1.2 0.55 scaled @61c4}
            second-derivative/typical: {complex128: 1.7 1.4 scaled @733c, complex64: 2 1.3 scaled @6564, float32: 1 0.79 scaled @0b3b, float64: 0.76 0.66 scaled @7716}
            special-values/special: {bfloat16: 0.42 0.42 @1890, float16: 0.43 0.43 @1f9d, float32: 0.47 0.47 @a629, float64: 0.29 0.29 @2457}
            values/landmarks: {bfloat16: 0.49 0.43 @2df3, complex128: 1.4 0.49 @c6fa, complex64: 1.7 0.43 @e376, float16: 0.5 0.41 @2d61, float32: 0.84 0.54 @519b, float64: 0.5 0.43 @2216}
            values/many-turns: {bfloat16: 0.5 0.46 @5460, complex128: 2.2 0.78 @22bc, complex64: 1.8 0.81 @10fc, float16: 0.5 0.45 @f176, float32: 1.2 0.66 @8286, float64: 0.5 0.46 @b63c}
            values/moderate: {bfloat16: 0.5 0.42 @8646, complex128: 1.6 0.82 @bd20, complex64: 1.6 0.78 @d1c2, float16: 0.5 0.46 @1cd2, float32: 0.93 0.53 @5d11, float64: 0.49 0.43 @b9ca}
            values/near-one: {bfloat16: 0.49 0.45 @ff06, complex128: 1.4 0.62 @f34c, complex64: 1.7 0.54 @04e7, float16: 0.5 0.46 @cb22, float32: 0.8 0.63 @33a3, float64: 0.5 0.44 @aac4}
            values/overflow-edge: {bfloat16: 0.49 0.41 @c2c5, complex128: 1.9 0.75 @343f, complex64: 1.8 0.77 @e642, float16: 0.5 0.43 @9fd2, float32: 0.88 0.56 @8714, float64: 0.5 0.43 @e974}
            values/roots: {bfloat16: 0.49 0.42 @4c58, complex128: 0.94 0.34 @8bde, complex64: 0.84 0.38 @d46d, float16: 0.5 0.44 @b722, float32: 0.91 0.44 @6e5e, float64: 0.5 0.42 @d98e}
            values/small: {bfloat16: 0.49 0.35 @3a73, complex128: 1.2 0.44 @7c73, complex64: 1.3 0.39 @476f, float16: 0.49 0.3 @39af, float32: 0.48 0.39 @0012, float64: 0.5 0.42 @5f17}
            values/subnormal: {float16: 6.2e-07 7.9e-08 @1e93}
            values/tails: {bfloat16: 0.49 0.44 @4c5a, complex128: 2.3 0.76 @ca05, complex64: 1.9 0.75 @eb45, float16: 0.5 0.44 @1f62, float32: 1.3 0.54 @7e25, float64: 0.5 0.45 @e3cd}
            values/typical: {bfloat16: 0.49 0.47 @84af, complex128: 1.4 0.93 @be81, complex64: 1.6 1 @2827, float16: 0.5 0.46 @dbe5, float32: 0.72 0.48 @8a1b, float64: 0.5 0.46 @853a}
            values/unit: {bfloat16: 0.5 0.46 @3c3e, complex128: 1.3 0.8 @921a, complex64: 1.4 0.79 @81e1, float16: 0.49 0.46 @f24c, float32: 0.78 0.47 @21f1, float64: 0.5 0.44 @a78e}
            values/whole-range: {bfloat16: 0.5 0.42 @81fe, complex128: 0.89 0.31 @80a7, complex64: 1.4 0.38 @29e3, float16: 0.5 0.41 @d9f2, float32: 0.94 0.44 @4513, float64: 0.5 0.44 @762c}
          tf.function:
            gradient/landmarks: {complex128: 2.4 1.3 scaled @1d0c, complex64: 1.8 0.6 scaled @c5c2, float32: 1.3 0.71 scaled @417a, float64: 0.83 0.49 scaled @b6ec}
            gradient/moderate: {complex128: 2.3 1.7 scaled @3bae, complex64: 1.8 1.2 scaled @eb84, float32: 1.6 0.85 scaled @ff98, float64: 0.86 0.55 scaled @6d98}
            gradient/near-one: {complex128: 1.9 1.3 scaled @9c26, complex64: 2.6 1.1 scaled @146a, float32: 1.4 1.2 scaled @5b06, float64: 0.91 0.84 scaled @7301}
            gradient/small: {complex128: 2 0.84 scaled @545d, complex64: 1.8 0.74 scaled @deca, float32: 0.49 0.39 scaled @16c7, float64: 0.5 0.43 scaled @b5f3}
            gradient/tails: {complex128: 2.7 1.7 scaled @4b63, complex64: 2.7 1.2 scaled @39d3, float32: 1.5 0.74 scaled @9b96, float64: 0.93 0.66 scaled @747c}
            gradient/typical: {complex128: 2.1 1.6 scaled @1ed2, complex64: 1.4 1.2 scaled @e333, float32: 1.1 0.66 scaled @9d11, float64: 0.64 0.53 scaled @fb7f}
            gradient/unit: {complex128: 2.3 1.6 scaled @251c, complex64: 2.1 1.3 scaled @9155, float32: 1.2 0.61 scaled @25a5, float64: 0.83 0.57 scaled @1c98}
            gradient/whole-range: {complex128: 0.47 7.6e-37 scaled @693e, complex64: 0.83 0.42 scaled @8097, float32: 1.4 0.46 scaled @4bb4, float64: 0.47 3.2e-22 scaled @90a4}
            special-values/special: {bfloat16: 0.42 0.42 @1890, float16: 0.43 0.43 @1f9d, float32: 0.47 0.47 @a629, float64: 0.29 0.29 @2457}
            values/landmarks: {bfloat16: 0.49 0.43 @2df3, complex128: 1.4 0.49 @c6fa, complex64: 1.7 0.43 @e376, float16: 0.5 0.41 @2d61, float32: 0.84 0.54 @519b, float64: 0.5 0.43 @2216}
            values/many-turns: {bfloat16: 0.5 0.46 @5460, complex128: 2.2 0.78 @22bc, complex64: 1.8 0.81 @10fc, float16: 0.5 0.45 @f176, float32: 1.2 0.66 @8286, float64: 0.5 0.46 @b63c}
            values/moderate: {bfloat16: 0.5 0.42 @8646, complex128: 1.6 0.82 @bd20, complex64: 1.6 0.78 @d1c2, float16: 0.5 0.46 @1cd2, float32: 0.93 0.53 @5d11, float64: 0.49 0.43 @b9ca}
            values/near-one: {bfloat16: 0.49 0.45 @ff06, complex128: 1.4 0.62 @f34c, complex64: 1.7 0.54 @04e7, float16: 0.5 0.46 @cb22, float32: 0.8 0.63 @33a3, float64: 0.5 0.44 @aac4}
            values/overflow-edge: {bfloat16: 0.49 0.41 @c2c5, complex128: 1.9 0.75 @343f, complex64: 1.8 0.77 @e642, float16: 0.5 0.43 @9fd2, float32: 0.88 0.56 @8714, float64: 0.5 0.43 @e974}
            values/roots: {bfloat16: 0.49 0.42 @4c58, complex128: 0.94 0.34 @8bde, complex64: 0.84 0.38 @d46d, float16: 0.5 0.44 @b722, float32: 0.91 0.44 @6e5e, float64: 0.5 0.42 @d98e}
            values/small: {bfloat16: 0.49 0.35 @3a73, complex128: 1.2 0.44 @7c73, complex64: 1.3 0.39 @476f, float16: 0.49 0.3 @39af, float32: 0.48 0.39 @0012, float64: 0.5 0.42 @5f17}
            values/subnormal: {float16: 6.2e-07 7.9e-08 @1e93}
            values/tails: {bfloat16: 0.49 0.44 @4c5a, complex128: 2.3 0.76 @ca05, complex64: 1.9 0.75 @eb45, float16: 0.5 0.44 @1f62, float32: 1.3 0.54 @7e25, float64: 0.5 0.45 @e3cd}
            values/typical: {bfloat16: 0.49 0.47 @84af, complex128: 1.4 0.93 @be81, complex64: 1.6 1 @2827, float16: 0.5 0.46 @dbe5, float32: 0.72 0.48 @8a1b, float64: 0.5 0.46 @853a}
            values/unit: {bfloat16: 0.5 0.46 @3c3e, complex128: 1.3 0.8 @921a, complex64: 1.4 0.79 @81e1, float16: 0.49 0.46 @f24c, float32: 0.78 0.47 @21f1, float64: 0.5 0.44 @a78e}
            values/whole-range: {bfloat16: 0.5 0.42 @81fe, complex128: 0.89 0.31 @80a7, complex64: 1.4 0.38 @29e3, float16: 0.5 0.41 @d9f2, float32: 0.94 0.44 @4513, float64: 0.5 0.44 @762c}
        cases:
          eager:
            bfloat16: 15d6e 1aaf3 20861 216ec 26d35 29fe6 2c6a0 42779 48895 51c04 5dce5 5f2fe 649ac 6778d 6b55f 6f61e 75e42 81e8c 8589c 8a9f0 9486a 95ffc 99c54 a77af b78c4 bf37b c5690 c5d99 c6903 c6918 c6cc8 d1ae9 eadfc ecb20 f5e8f fa536
            complex128: 00b6a 0ae37 13f8f 154ac 17252 18721 1e49e 20306 215c9 26096 2b401 342ac 385db 4113f 43a16 44a95 44d7d 49250 4d71f 5c9e0 5f0dc 62029 62517 62a62 69a9a 701dc 70316 706d5 79c7a 7db5f 7e2bd 81a37 87f41 90231 97078 992db a5f37 a6a1b a71d7 aa2e4 bd75c c7ced cb8a3 ce4b2 d19d0 da414 e1cdb e2069 e744f f6eac fcfcd fe1e8
            complex64: 00225 02fc6 0da32 1635b 176c5 1e353 1fd22 23a8f 2d238 335cc 341dd 360d0 3878b 387f6 3d804 440b7 44e7f 4d92f 51ad0 5ad27 5afa2 5b277 5bba0 5fae7 60cfc 61618 63e54 647cb 6ca41 6fa67 754be 8305b 93fea 9a96a 9fe0a adedb b6b42 b6f27 b7d15 bc389 bca98 cb03b cc6d5 d0e65 d1be9 df068 df3f5 e0ddf e8f05 ef1e2 f0745 f5a86
            float16: 02bb6 055ba 059ae 13a92 23015 2b3af 2dc5b 3c2fe 41004 44ee3 47f71 4998d 52730 52fb5 58508 5dbaf 6608d 6bf55 6d7ff 7e8d3 8319b 98cbd 99b8e a1933 a9fb2 b2cc0 b8f19 bd358 cb860 cd36f de3f6 dfe77 eb37c eee70 f417a fd0dd
            float32: 16a49 17726 17a4c 1a960 216f5 2587d 3a597 3b10d 3da31 3f032 415f0 4b22d 4bc04 4e63b 534f9 55932 55a43 59332 5aa6d 6511e 67758 678d7 69bca 6b281 6cda2 7120f 76dc5 7e57d 7e5d5 7fd7b 81062 854c9 89143 8dcf2 90daa 90e7e 97576 99817 a529c a9835 ba3b9 bbf93 bc0ae c1510 c85b9 d0b50 d27ef d2db6 d4167 da1c0 de7fb ef87a ef92c f2752 f50d6 f57f0
            float64: 011c1 06176 06e5b 0a872 1316a 138a8 275a3 32ac4 37015 45d4d 49342 4b533 4fe55 5658c 59c2b 62b93 62d8f 6635e 6a37c 72d44 7836b 838ba 85d2a 8685d 86dcf 87a8d 8c01c 8c0b5 8ca01 9b9fb a0991 a297f a3da4 a8a2f b02d6 b5b08 b7d2e c61f4 d0a97 d8e55 d92c3 da7fd dae2c dd646 df7ea e3bbf ea9ec ef7b1 f36d9 fa0e9 fc431 fdb78 fdd1e
          tf.function:
            bfloat16: 15d6e 1aaf3 20861 216ec 42779 5dce5 649ac 6778d 6b55f 8589c 95ffc 99c54 9eb7f b78c4 bf37b c5c25 c5d99 c6cc8
            complex128: 00b6a 0948c 0ae37 154ac 17252 18721 215c9 2b401 342ac 3eb51 4113f 49250 4d71f 51399 5f0dc 62517 6fd32 7db5f 7e2bd 8fc9e 90231 992db c77e0 cb8a3 ce4b2 d19d0 e1cdb fe1e8
            complex64: 0da32 176c5 1e353 23a8f 2d238 341dd 5ad27 5bba0 5fae7 63e54 647cb 714cc 93fea 9fe0a adedb b6b42 b7d15 bb5ff bc389 c13fc cb03b d1be9 def20 e8f05 f0745 f5a86 f9439
            float16: 055ba 2dc5b 3c2fe 41004 44ee3 47f71 52fb5 5dbaf 6bf55 81d61 98cbd b2cc0 de3f6 dfe77 eb37c eee70 f3a35 f417a
            float32: 17726 1a960 2587d 29570 3da31 4b22d 5aa6d 650eb 6758d 67758 678d7 6a12c 6b281 6cda2 7120f 76dc5 7fd7b 81062 854c9 97576 99817 a529c a9835 bc0ae c1510 d27ef d2db6 e0061 f57f0
            float64: 06176 06e5b 32ac4 430ee 49342 5567d 5658c 59c2b 5dc47 5f6a9 62b93 72d44 85d2a 8c01c 8c0b5 8ca01 a0991 a3da4 b02d6 c61f4 d0a97 d8e55 da7fd df4bf ea9ec ef7b1 f36d9 fa0e9 fdb78
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: b473f2ccde45, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.76 0.35 @662e, complex64: 0.66 0.53 @d675}
            every-gradient/typical: {complex128: 2.1 1.6 scaled @a9bd, complex64: 1.4 1.2 scaled @6bfe}
            forward-mode/moderate: {complex128: 2.3 1.7 scaled @64ea, complex64: 1.8 1.2 scaled @d631, float32: 0.88 0.65 scaled @4f35, float64: 0.86 0.55 scaled @6198}
            forward-mode/small: {complex128: 2 0.84 scaled @22cd, complex64: 1.8 0.74 scaled @dcc9, float32: 0.57 0.39 scaled @3eea, float64: 0.5 0.43 scaled @1bd8}
            forward-mode/tails: {complex128: 2.7 1.7 scaled @3692, complex64: 2.7 1.2 scaled @b490, float32: 0.9 0.63 scaled @3ed0, float64: 0.93 0.66 scaled @d748}
            forward-mode/typical: {complex128: 2.1 1.6 scaled @0bb7, complex64: 1.4 1.2 scaled @3610, float32: 0.68 0.58 scaled @4521, float64: 0.64 0.53 scaled @e7ac}
            forward-mode/whole-range: {complex128: 0.8 0.48 scaled @6f89, complex64: 0.83 0.48 scaled @6139, float32: 0.81 0.39 scaled @0c90, float64: 0.47 3e-22 scaled @9e07}
            forward-twice/moderate: {complex128: 2 1.6 scaled @fc79, complex64: 1.9 1.3 scaled @485a, float32: 0.93 0.64 scaled @26ff, float64: 0.9 0.55 scaled @2685}
            forward-twice/small: {complex128: 2.3 0.8 scaled @41a9, complex64: 1.5 0.71 scaled @5299, float32: 0.82 0.51 scaled @0552, float64: 0.81 0.61 scaled @95ea}
            forward-twice/tails: {complex128: 2.3 1.6 scaled @1c99, complex64: 1.9 1.2 scaled @f0c8, float32: 0.9 0.6 scaled @2a8f, float64: 0.84 0.55 scaled @7155}
            forward-twice/typical: {complex128: 1.7 1.4 scaled @ec92, complex64: 2 1.3 scaled @d189, float32: 0.85 0.7 scaled @97c1, float64: 0.76 0.66 scaled @60f8}
            gradient/landmarks: {complex128: 2.4 1.3 scaled @1d0c, complex64: 1.8 0.6 scaled @c5c2, float32: 0.9 0.57 scaled @417a, float64: 0.83 0.49 scaled @b6ec}
            gradient/moderate: {complex128: 2.3 1.7 scaled @3bae, complex64: 1.8 1.2 scaled @eb84, float32: 0.88 0.65 scaled @ff98, float64: 0.86 0.55 scaled @6d98}
            gradient/near-one: {complex128: 1.9 1.3 scaled @9c26, complex64: 2.6 1.1 scaled @146a, float32: 1 0.82 scaled @5b06, float64: 0.91 0.84 scaled @7301}
            gradient/small: {complex128: 2 0.84 scaled @545d, complex64: 1.8 0.74 scaled @deca, float32: 0.57 0.39 scaled @16c7, float64: 0.5 0.43 scaled @b5f3}
            gradient/tails: {complex128: 2.7 1.7 scaled @4b63, complex64: 2.7 1.2 scaled @39d3, float32: 0.9 0.63 scaled @9b96, float64: 0.93 0.66 scaled @747c}
            gradient/typical: {complex128: 2.1 1.6 scaled @1ed2, complex64: 1.4 1.2 scaled @e333, float32: 0.68 0.58 scaled @9d11, float64: 0.64 0.53 scaled @fb7f}
            gradient/unit: {complex128: 2.3 1.6 scaled @251c, complex64: 2.1 1.3 scaled @9155, float32: 0.76 0.58 scaled @25a5, float64: 0.83 0.57 scaled @1c98}
            gradient/whole-range: {complex128: 0.47 7.6e-37 scaled @693e, complex64: 0.83 0.42 scaled @8097, float32: 0.81 0.39 scaled @4bb4, float64: 0.47 3.2e-22 scaled @90a4}
            half-gradient/landmarks: {bfloat16: 0.5 0.46 @81f2, float16: 0.5 0.43 @5a3b}
            half-gradient/moderate: {bfloat16: 0.5 0.47 @bc21, float16: 0.49 0.44 @267f}
            half-gradient/near-one: {bfloat16: 0.5 0.45 @1163, float16: 0.5 0.44 @726a}
            half-gradient/small: {bfloat16: 0.49 0.38 @cc6f, float16: 0.5 0.38 @0dd4}
            half-gradient/tails: {bfloat16: 0.5 0.44 @854c, float16: 0.5 0.45 @14c4}
            half-gradient/typical: {bfloat16: 0.5 0.42 @5729, float16: 0.49 0.47 @7c52}
            half-gradient/unit: {bfloat16: 0.5 0.44 @a345, float16: 0.5 0.43 @b9af}
            half-gradient/whole-range: {bfloat16: 0.48 0.27 @b692, float16: 0.5 0.41 @146d}
            scalar-path/moderate: {bfloat16: 0.48 0.4 @6b3b, complex128: 1.2 0.87 @1a98, complex64: 1.6 0.94 @68e3, float16: 0.49 0.41 @2bc2, float32: 0.56 0.46 @8c54, float64: 0.47 0.45 @fa1f}
            scalar-path/special: {bfloat16: 0.42 0.42 @7646, float16: 0.43 0.43 @5867, float32: 0.47 0.47 @90a6, float64: 0.29 0.29 @874d}
            scalar-path/tails: {bfloat16: 0.49 0.44 @0824, complex128: 1.3 0.76 @81b9, complex64: 1.2 0.66 @3dbc, float16: 0.49 0.46 @4906, float32: 0.51 0.4 @b4a3, float64: 0.48 0.42 @172a}
            scalar-path/whole-range: {bfloat16: 0.47 0.4 @1fdd, complex128: 0.45 0.27 @e718, complex64: 0.69 0.34 @8602, float16: 0.42 0.27 @17db, float32: 0.41 0.33 @4e69, float64: 0.5 0.48 @8f32}
            second-derivative/moderate: {complex128: 2 1.6 scaled @51ba, complex64: 1.9 1.3 scaled @714c, float32: 0.93 0.64 scaled @2a43, float64: 0.9 0.55 scaled @1553}
            second-derivative/small: {complex128: 2.3 0.8 scaled @f90c, complex64: 1.5 0.71 scaled @526d, float32: 0.82 0.51 scaled @b69f, float64: 0.81 0.61 scaled @33e2}
            second-derivative/tails: {complex128: 2.3 1.6 scaled @8afd, complex64: 1.9 1.2 scaled @585e, float32: 0.9 0.6 scaled @7690, float64: 0.84 0.55 scaled @61c4}
            second-derivative/typical: {complex128: 1.7 1.4 scaled @733c, complex64: 2 1.3 scaled @6564, float32: 0.85 0.7 scaled @0b3b, float64: 0.76 0.66 scaled @7716}
            special-values/special: {bfloat16: 0.42 0.42 @1890, float16: 0.43 0.43 @1f9d, float32: 0.47 0.47 @a629, float64: 0.29 0.29 @2457}
            values/landmarks: {bfloat16: 0.49 0.43 @2df3, complex128: 1.4 0.49 @c6fa, complex64: 1.7 0.43 @e376, float16: 0.5 0.41 @2d61, float32: 0.58 0.43 @519b, float64: 0.5 0.43 @2216}
            values/many-turns: {bfloat16: 0.5 0.46 @5460, complex128: 2.2 0.78 @22bc, complex64: 1.8 0.81 @10fc, float16: 0.5 0.45 @f176, float32: 0.56 0.45 @8286, float64: 0.5 0.46 @b63c}
            values/moderate: {bfloat16: 0.5 0.42 @8646, complex128: 1.6 0.82 @bd20, complex64: 1.6 0.78 @d1c2, float16: 0.5 0.46 @1cd2, float32: 0.56 0.46 @5d11, float64: 0.49 0.43 @b9ca}
            values/near-one: {bfloat16: 0.49 0.45 @ff06, complex128: 1.4 0.62 @f34c, complex64: 1.7 0.54 @04e7, float16: 0.5 0.46 @cb22, float32: 0.56 0.45 @33a3, float64: 0.5 0.44 @aac4}
            values/overflow-edge: {bfloat16: 0.49 0.41 @c2c5, complex128: 1.9 0.75 @343f, complex64: 1.8 0.77 @e642, float16: 0.5 0.43 @9fd2, float32: 0.58 0.45 @8714, float64: 0.5 0.43 @e974}
            values/roots: {bfloat16: 0.49 0.42 @4c58, complex128: 0.94 0.34 @8bde, complex64: 0.84 0.38 @d46d, float16: 0.5 0.44 @b722, float32: 0.48 0.39 @6e5e, float64: 0.5 0.42 @d98e}
            values/small: {bfloat16: 0.49 0.35 @3a73, complex128: 1.2 0.44 @7c73, complex64: 1.3 0.39 @476f, float16: 0.49 0.3 @39af, float32: 0.54 0.39 @0012, float64: 0.5 0.42 @5f17}
            values/subnormal: {bfloat16: 0 0 @8a2c, complex128: 1.3e-23 7.9e-31 @e491, complex64: 2.5e-32 1.5e-33 @b206, float16: 6.2e-07 7.9e-08 @1e93, float32: 0 0 @8e97, float64: 0 0 @b81d}
            values/tails: {bfloat16: 0.49 0.44 @4c5a, complex128: 2.3 0.76 @ca05, complex64: 1.9 0.75 @eb45, float16: 0.5 0.44 @1f62, float32: 0.57 0.44 @7e25, float64: 0.5 0.45 @e3cd}
            values/typical: {bfloat16: 0.49 0.47 @84af, complex128: 1.4 0.93 @be81, complex64: 1.6 1 @2827, float16: 0.5 0.46 @dbe5, float32: 0.52 0.45 @8a1b, float64: 0.5 0.46 @853a}
            values/unit: {bfloat16: 0.5 0.46 @3c3e, complex128: 1.3 0.8 @921a, complex64: 1.4 0.79 @81e1, float16: 0.49 0.46 @f24c, float32: 0.57 0.47 @21f1, float64: 0.5 0.44 @a78e}
            values/whole-range: {bfloat16: 0.5 0.42 @81fe, complex128: 0.89 0.31 @80a7, complex64: 1.4 0.38 @29e3, float16: 0.5 0.41 @d9f2, float32: 0.57 0.4 @4513, float64: 0.5 0.44 @762c}
        cases:
          eager:
            bfloat16: 15d6e 1aaf3 20861 216ec 26d35 29fe6 2c6a0 42779 48895 51c04 5dce5 5f2fe 649ac 6778d 6b55f 6f61e 75e42 81e8c 8589c 8a9f0 9486a 95ffc 99c54 a77af b78c4 bf37b c5690 c5d99 c6903 c6918 c6cc8 d1ae9 eadfc ecb20 f5e8f fa536
            complex128: 00b6a 0ae37 13f8f 154ac 17252 18721 1e49e 20306 215c9 26096 2b401 342ac 385db 4113f 43a16 44a95 44d7d 49250 4d71f 5c9e0 5f0dc 62029 62517 62a62 69a9a 701dc 70316 706d5 79c7a 7db5f 7e2bd 81a37 87f41 90231 97078 992db a5f37 a6a1b a71d7 aa2e4 bd75c c7ced cb8a3 ce4b2 d19d0 da414 e1cdb e2069 e744f f6eac fcfcd fe1e8
            complex64: 00225 02fc6 0da32 1635b 176c5 1e353 1fd22 23a8f 2d238 335cc 341dd 360d0 3878b 387f6 3d804 440b7 44e7f 4d92f 51ad0 5ad27 5afa2 5b277 5bba0 5fae7 60cfc 61618 63e54 647cb 6ca41 6fa67 754be 8305b 93fea 9a96a 9fe0a adedb b6b42 b6f27 b7d15 bc389 bca98 cb03b cc6d5 d0e65 d1be9 df068 df3f5 e0ddf e8f05 ef1e2 f0745 f5a86
            float16: 02bb6 055ba 059ae 13a92 23015 2b3af 2dc5b 3c2fe 41004 44ee3 47f71 4998d 52730 52fb5 58508 5dbaf 6608d 6bf55 6d7ff 7e8d3 8319b 98cbd 99b8e a1933 a9fb2 b2cc0 b8f19 bd358 cb860 cd36f de3f6 dfe77 eb37c eee70 f417a fd0dd
            float32: 16a49 17726 17a4c 1a960 216f5 2587d 3a597 3b10d 3da31 3f032 415f0 4b22d 4bc04 4e63b 534f9 55932 55a43 59332 5aa6d 6511e 67758 678d7 69bca 6b281 6cda2 7120f 76dc5 7e57d 7e5d5 7fd7b 81062 854c9 89143 8dcf2 90daa 90e7e 97576 99817 a529c a9835 ba3b9 bbf93 bc0ae c1510 c85b9 d0b50 d27ef d2db6 d4167 da1c0 de7fb ef87a ef92c f2752 f50d6 f57f0
            float64: 011c1 06176 06e5b 0a872 1316a 138a8 275a3 32ac4 37015 45d4d 49342 4b533 4fe55 5658c 59c2b 62b93 62d8f 6635e 6a37c 72d44 7836b 838ba 85d2a 8685d 86dcf 87a8d 8c01c 8c0b5 8ca01 9b9fb a0991 a297f a3da4 a8a2f b02d6 b5b08 b7d2e c61f4 d0a97 d8e55 d92c3 da7fd dae2c dd646 df7ea e3bbf ea9ec ef7b1 f36d9 fa0e9 fc431 fdb78 fdd1e
