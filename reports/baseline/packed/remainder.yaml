# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  remainder:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 83e4cf069106, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure values
            int16 int8 uint8: scalar-path structure values
            int32: no-trap promotion python-numbers scalar-path structure values
            int64: promotion python-numbers scalar-path structure values
          jit:
            bfloat16 float16: special-values structure values
            float32 float64: gradient special-values structure values
            int16 int32 int64 int8 uint8: structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @21d9, float64: 0 0 scaled @14bd}
            forward-twice/typical: {float32: 0 0 scaled @1f1c, float64: 0 0 scaled @2884}
            gradient/typical: {float32: 0 0 scaled @9aba, float64: 0 0 scaled @d6f8}
            promotion/narrower: {float32: 0 0 @faad, float64: 0 0 @1fb8}
            scalar-path/moderate: {bfloat16: 0.45 0.25 @f3c8, float16: 0.5 0.38 @9043, float32: 0.5 0.2 @110d, float64: 0.5 0.25 @db91}
            scalar-path/special: {bfloat16: 7.5e-37 7.5e-37 @23ef, float16: 0.12 0.12 @3910}
            scalar-path/whole-range: {bfloat16: 0.0014 1e-14 @fc95, float16: 0.33 0.0032 @95f8, float32: 4.8e-30 1.2e-41 @eea0, float64: 7.1e-07 4.4e-180 @4257}
            second-derivative/typical: {float32: 0 0 scaled @d6d6, float64: 0 0 scaled @5d65}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @46f7, float16: 0.12 0.031 @a6f5, float32: 9.9e-32 4.9e-32 @71c1, float64: 1e-292 5e-293 @84fb}
            values/close: {bfloat16: 0 0 @85fb, float16: 0 0 @05e9, float32: 0 0 @5d8c, float64: 0 0 @fe28}
            values/huge: {bfloat16: 0.5 0 @31f8, float16: 0.5 0 @83e0, float32: 0.5 0 @3592, float64: 0.5 0 @68fc}
            values/moderate: {bfloat16: 0.5 0.25 @ac78, float16: 0.5 0.25 @1a3d, float32: 0.5 0.25 @49c5, float64: 0.5 0.25 @61d7}
            values/multiples: {bfloat16: 0 0 @bb26, float16: 0 0 @2c35, float32: 0 0 @b91a, float64: 0 0 @1cff}
            values/subnormal: {bfloat16: 140 140 @5c27, float16: 0.5 0 @fc25}
            values/typical: {bfloat16: 0 0 @1362, float16: 0 0 @d224, float32: 0 0 @3037, float64: 0 0 @572d}
            values/whole-range: {bfloat16: 160 1e-14 @97fa, float16: 0.5 0.16 @71ea, float32: 2.1e+07 5.1e-13 @9f83, float64: 0.25 2.3e-210 @8a91}
          jit:
            gradient/typical: {float32: 0 0 scaled @9aba, float64: 0 0 scaled @d6f8}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @46f7, float16: 0.12 0.031 @a6f5, float32: 9.9e-32 4.9e-32 @71c1, float64: 1e-292 5e-293 @84fb}
            values/close: {bfloat16: 0 0 @85fb, float16: 0 0 @05e9, float32: 0 0 @5d8c, float64: 0 0 @fe28}
            values/huge: {bfloat16: 0.5 0 @31f8, float16: 0.5 0 @83e0, float32: 0.5 0 @3592, float64: 0.5 0 @68fc}
            values/moderate: {bfloat16: 0.5 0.25 @ac78, float16: 0.5 0.25 @1a3d, float32: 0.5 0.25 @49c5, float64: 0.5 0.25 @61d7}
            values/multiples: {bfloat16: 0 0 @bb26, float16: 0 0 @2c35, float32: 0 0 @b91a, float64: 0 0 @1cff}
            values/subnormal: {bfloat16: 140 140 @5c27, float16: 0.5 0 @fc25}
            values/typical: {bfloat16: 0 0 @1362, float16: 0 0 @d224, float32: 0 0 @3037, float64: 0 0 @572d}
            values/whole-range: {bfloat16: 160 1e-14 @97fa, float16: 0.5 0.16 @71ea, float32: 2.1e+07 5.1e-13 @9f83, float64: 0.25 2.3e-210 @8a91}
        cases:
          eager:
            bfloat16: 0982b 1c543 21950 2d65a 312d1 44490 45f03 5270f 5de52 78888 80b7e 93737 9fc54 a589f c2161 c36dc e6df2 ec27f fe655
            float16: 01a7b 03ddb 097f0 0a47e 0dec1 11d51 3d125 3e5d5 44e31 62a18 698ba 73a76 759d6 7a648 8949f 9966c 9fab5 c408c
            float32: 04f09 2109c 299ac 2e7b1 45ddc 4becc 4cdc6 4d644 576b1 6e6f7 71d72 72184 7ec3b 84c6b 8a34f 8ef31 97ab2 9b5f6 9b8c2 a327c a63bf a7667 aefa7 b6c3c bb51d d094f e4c1d f2612 fdf56
            float64: 041e2 12c5a 1e832 334e0 4487e 5623c 5c261 5cad2 5e95e 603a8 6d450 73d7f 84519 8533d 871a0 98bba a30b3 a6896 b3b49 c02d8 cb329 cc7ae e5369 fdf34
            int16: 00399 0068d 059fa 19785 2469c 7ab1e 9302a a2590 cc2a5 e73ec ee3ef fcb95 fda14
            int32: 11051 1e4e4 268cd 37751 448d6 45780 4afce 7757e 7ef69 81969 87849 9903d a81a7 b8f86 c27a2 cf199 d8494
            int64: 13248 2cd77 320b8 3e9e8 5a1c2 679e3 70cf5 72751 79c33 84912 9ca5f ab469 b0cd3 c0c57 dc386
            int8: 21dff 2fb9a 41b20 62485 72bfe a5582 a5c1d a7643 a7ec7 cab7f e1928 e346e fc38d
            uint8: 04c7d 1d251 45279 500b5 6ef34 7a91b 7c11e 8c345 96651 a3125 e2e67 f2db2
          jit:
            bfloat16: 1c543 2d65a 312d1 3ce72 44490 5270f 78888 9fc54 a589f c2161 c36dc e6df2 ec27f
            float16: 01a7b 097f0 0a47e 0dec1 3d125 3e5d5 62a18 759d6 7a648 9966c bb41e c408c
            float32: 2109c 299ac 2cde2 4d644 72184 7ec3b 8a34f 97ab2 9b5f6 a63bf a7667 aefa7 f2612 fdf56
            float64: 041e2 1e832 334e0 4487e 5623c 5cad2 603a8 8533d 871a0 98bba a30b3 c02d8 e9f61 fdf34
            int16: 19785 2469c 367a4 7ab1e 9302a a2590 cc2a5 e73ec ee3ef fcb95
            int32: 11051 1e4e4 37751 7757e 7ef69 87849 9903d c27a2 ca346 cf199
            int64: 13248 5a1c2 679e3 70cf5 72751 84912 a23c3 ab469 b0cd3 c0c57
            int8: 0082e 21dff 41b20 62485 72bfe a5c1d a7643 cab7f e1928 e346e
            uint8: 1d251 298bf 6ef34 7a91b 7c11e 8c345 96651 e2e67 f2db2
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 83e4cf069106, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure values
            int16 int8 uint8: scalar-path structure values
            int32: no-trap promotion python-numbers scalar-path structure values
            int64: promotion python-numbers scalar-path structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @21d9, float64: 0 0 scaled @14bd}
            forward-twice/typical: {float32: 0 0 scaled @1f1c, float64: 0 0 scaled @2884}
            gradient/typical: {float32: 0 0 scaled @9aba, float64: 0 0 scaled @d6f8}
            promotion/narrower: {float32: 0 0 @faad, float64: 0 0 @1fb8}
            scalar-path/moderate: {bfloat16: 0.45 0.25 @f3c8, float16: 0.5 0.38 @9043, float32: 0.5 0.2 @110d, float64: 0.5 0.25 @db91}
            scalar-path/special: {bfloat16: 7.5e-37 7.5e-37 @23ef, float16: 0.12 0.12 @3910}
            scalar-path/whole-range: {bfloat16: 0.0014 1e-14 @fc95, float16: 0.33 0.0032 @95f8, float32: 4.8e-30 1.2e-41 @eea0, float64: 7.1e-07 4.4e-180 @4257}
            second-derivative/typical: {float32: 0 0 scaled @d6d6, float64: 0 0 scaled @5d65}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @46f7, float16: 0.12 0.031 @a6f5, float32: 9.9e-32 4.9e-32 @71c1, float64: 1e-292 5e-293 @84fb}
            values/close: {bfloat16: 0 0 @85fb, float16: 0 0 @05e9, float32: 0 0 @5d8c, float64: 0 0 @fe28}
            values/huge: {bfloat16: 0.5 0 @31f8, float16: 0.5 0 @83e0, float32: 0.5 0 @3592, float64: 0.5 0 @68fc}
            values/moderate: {bfloat16: 0.5 0.25 @ac78, float16: 0.5 0.25 @1a3d, float32: 0.5 0.25 @49c5, float64: 0.5 0.25 @61d7}
            values/multiples: {bfloat16: 0 0 @bb26, float16: 0 0 @2c35, float32: 0 0 @b91a, float64: 0 0 @1cff}
            values/subnormal: {bfloat16: 0.5 0 @5c27, float16: 0.5 0 @fc25, float32: 0 0 @ab88, float64: 0.5 0 @983e}
            values/typical: {bfloat16: 0 0 @1362, float16: 0 0 @d224, float32: 0 0 @3037, float64: 0 0 @572d}
            values/whole-range: {bfloat16: 0.36 1e-15 @97fa, float16: 0.5 0.16 @71ea, float32: 0.49 2.8e-14 @9f83, float64: 0.25 2.3e-210 @8a91}
        cases:
          eager:
            bfloat16: 0982b 0c758 1c543 21950 2d65a 312d1 45f03 4762e 4ade0 5270f 5568c 5de52 78888 80b7e 93737 9fc54 c2161 c36dc e6df2 ec27f fe655
            float16: 01a7b 03ddb 097f0 0a47e 0dec1 11d51 3d125 44e31 55652 62a18 698ba 73a76 759d6 7a648 8949f 9966c 9fab5 a8134 c408c d1a1c e0eca
            float32: 04f09 2109c 299ac 2e7b1 45ddc 4becc 4cdc6 576b1 6e6f7 71d72 72184 731c3 7ec3b 84c6b 8a34f 8dda7 8ef31 97ab2 9b5f6 9b8c2 a327c a63bf a7667 aefa7 b6c3c bb51d c12b9 d094f e4c1d f2612 fbef5 fdf56
            float64: 041e2 12c5a 334e0 4487e 5623c 5c261 5cad2 5e95e 603a8 6d450 73d7f 7df12 84519 84aba 8533d 871a0 98bba a30b3 a6896 b3b49 bbe30 c02d8 cb329 cc7ae dbf40 e5369 fdf34
            int16: 00399 0068d 059fa 19785 2469c 3609e 6e45a 7ab1e 9302a 93d14 a2590 e73ec f4a37 fcb95 fda14
            int32: 11051 1e4e4 268cd 37751 448d6 45780 4afce 4e7bf 7ef69 81969 87849 93f63 9760a 9e9e2 a81a7 b8f86 c27a2 cf199 d8494
            int64: 13248 1b2a5 2cd77 320b8 3e9e8 5a1c2 679e3 74b02 79c33 84912 9ca5f a6b09 ab469 b0cd3 c0c57 c5534 dc386
            int8: 1a4d3 1b8ed 21dff 2e5b3 2fb9a 4ad4b 62485 72bfe a5582 a5c1d a7643 a7ec7 e1928 e346e fc38d
            uint8: 04c7d 1d251 44c91 45279 500b5 51c73 7a91b 7c11e 899ca 8c345 96651 9e9ef a3125 e2e67 f2db2
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 83e4cf069106, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes equal-elements gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float64: dtypes equal-elements gradient inputs-unchanged output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            int32: dtypes inputs-unchanged no-trap output scalar-path strided structure unpromised-ways values
            int64: dtypes inputs-unchanged output scalar-path strided structure unpromised-ways values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure values
            int32 int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64 int32 int64: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          dynamic:
            gradient/typical: {float32: 0 0 scaled @9aba, float64: 0 0 scaled @d6f8}
            promotion/narrower: {float32: 0 0 @faad, float64: 0 0 @1fb8}
            scalar-path/moderate: {float32: 0.5 0.2 @110d, float64: 0.5 0.25 @db91}
            scalar-path/whole-range: {float32: 4.8e-30 1.2e-41 @eea0, float64: 7.1e-07 4.4e-180 @4257}
            special-values/special: {float32: 9.9e-32 4.9e-32 @71c1, float64: 1e-292 5e-293 @84fb}
            values/close: {float32: 0 0 @5d8c, float64: 0 0 @fe28}
            values/huge: {float32: 0.5 0 @3592, float64: 0.5 0 @68fc}
            values/moderate: {float32: 0.5 0.25 @49c5, float64: 0.5 0.25 @61d7}
            values/multiples: {float32: 0 0 @b91a, float64: 0 0 @1cff}
            values/subnormal: {float32: 0 0 @ab88, float64: 0.5 0 @983e}
            values/typical: {float32: 0 0 @3037, float64: 0 0 @572d}
            values/whole-range: {float32: 0.49 2.8e-14 @9f83, float64: 0.25 2.3e-210 @8a91}
          static to_static:
            gradient/typical: {float32: 0 0 scaled @9aba, float64: 0 0 scaled @d6f8}
            special-values/special: {float32: 9.9e-32 4.9e-32 @71c1, float64: 1e-292 5e-293 @84fb}
            values/close: {float32: 0 0 @5d8c, float64: 0 0 @fe28}
            values/huge: {float32: 0.5 0 @3592, float64: 0.5 0 @68fc}
            values/moderate: {float32: 0.5 0.25 @49c5, float64: 0.5 0.25 @61d7}
            values/multiples: {float32: 0 0 @b91a, float64: 0 0 @1cff}
            values/subnormal: {float32: 0 0 @ab88, float64: 0.5 0 @983e}
            values/typical: {float32: 0 0 @3037, float64: 0 0 @572d}
            values/whole-range: {float32: 0.49 2.8e-14 @9f83, float64: 0.25 2.3e-210 @8a91}
        cases:
          dynamic:
            float32: 04c48 04f09 2109c 299ac 2e7b1 45ddc 4becc 4cdc6 576b1 6e6f7 71d72 72184 731c3 7ec3b 84c6b 8a34f 8dda7 8ef31 97ab2 98330 9b5f6 9b8c2 a327c a63bf a7667 aefa7 b6c3c bb51d c12b9 d094f e4c1d f2612 fbef5 fdf56
            float64: 041e2 12c5a 334e0 4487e 5623c 5c261 5cad2 5e95e 603a8 6d450 73d7f 7df12 84519 84aba 8533d 871a0 886e8 98bba a30b3 a6896 b3b49 bbe30 c02d8 cb329 cc7ae dbf40 e5369 f5ce2 fdf34
            int32: 11051 1e4e4 268cd 37751 448d6 45780 4afce 4e7bf 7ef69 81969 87849 93f63 9760a 9e9e2 a81a7 b8f86 c27a2 cf199 d4708 d8494
            int64: 13248 1b2a5 2cd77 320b8 3e9e8 5a1c2 679e3 74b02 79c33 84912 9ca5f a6b09 ab469 b0cd3 bb1af c0c57 c5534 dc386
          static to_static:
            float32: 2109c 299ac 2cde2 4d644 72184 7ec3b 8a34f 97ab2 9b5f6 a327c a63bf a7667 aefa7 e4c1d f2612 fdf56
            float64: 041e2 1e832 334e0 4487e 5623c 5cad2 603a8 8533d 871a0 886e8 98bba a30b3 c02d8 e9f61 f5ce2 fdf34
            int32: 11051 1e4e4 37751 7757e 7ef69 87849 9903d c27a2 ca346 cf199 d4708
            int64: 13248 5a1c2 679e3 70cf5 72751 84912 a23c3 ab469 b0cd3 bb1af c0c57
        failing:
          no-trap/call-2: {dynamic: {int32: '@5a55368c q1YyULKKjlZKSyxJzFGK1amuja0FAA=='}}
          signed-zeros/zeros: {dynamic static to_static: {float32: '@5ca3d7d5 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcDEgAgAUgdTC6OVYmtjawE=', float64: '@83307088 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMiARpaQYmyBgmrhRbG1sLAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 83e4cf069106, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements python-numbers scalar-path special-values strided structure unpromised-ways values
            float32 float64: equal-elements promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int16 int8 uint8: scalar-path strided structure unpromised-ways values
            int32: no-trap promotion python-numbers scalar-path strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            promotion/narrower: {float32: 0 0 @faad, float64: 0 0 @1fb8}
            scalar-path/moderate: {float16: 0.5 0.38 @9043, float32: 0.5 0.2 @110d, float64: 0.5 0.25 @db91}
            scalar-path/special: {float16: 0.12 0.12 @3910}
            scalar-path/whole-range: {float16: 0.33 0.0032 @95f8, float32: 4.8e-30 1.2e-41 @eea0, float64: 7.1e-07 4.4e-180 @4257}
            special-values/special: {float16: 0.12 0.031 @a6f5, float32: 9.9e-32 4.9e-32 @71c1, float64: 1e-292 5e-293 @84fb}
            values/close: {float16: 0 0 @05e9, float32: 0 0 @5d8c, float64: 0 0 @fe28}
            values/huge: {float16: 0.5 0 @83e0, float32: 0.5 0 @3592, float64: 0.5 0 @68fc}
            values/moderate: {float16: 0.5 0.25 @1a3d, float32: 0.5 0.25 @49c5, float64: 0.5 0.25 @61d7}
            values/multiples: {float16: 0 0 @2c35, float32: 0 0 @b91a, float64: 0 0 @1cff}
            values/subnormal: {float16: 0.5 0 @fc25, float32: 0 0 @ab88, float64: 0.5 0 @983e}
            values/typical: {float16: 0 0 @d224, float32: 0 0 @3037, float64: 0 0 @572d}
            values/whole-range: {float16: 0.5 0.16 @71ea, float32: 0.49 2.8e-14 @9f83, float64: 0.25 2.3e-210 @8a91}
        cases:
          eager:
            float16: 01a7b 03ddb 097f0 0a47e 0dec1 11d51 3d125 44e31 55652 62a18 698ba 73a76 759d6 7a648 8949f 9966c 9fab5 a8134 c408c d1a1c e0eca
            float32: 04f09 2109c 299ac 2e7b1 45ddc 4becc 4cdc6 576b1 6e6f7 71d72 72184 731c3 7ec3b 84c6b 8a34f 8dda7 8ef31 97ab2 9b5f6 9b8c2 a327c a63bf a7667 aefa7 b6c3c bb51d c12b9 d094f e4c1d f2612 fbef5 fdf56
            float64: 041e2 12c5a 334e0 4487e 5623c 5c261 5cad2 5e95e 603a8 6d450 73d7f 7df12 84519 84aba 8533d 871a0 98bba a30b3 a6896 b3b49 bbe30 c02d8 cb329 cc7ae dbf40 e5369 fdf34
            int16: 00399 0068d 059fa 19785 2469c 3609e 6e45a 7ab1e 9302a 93d14 a2590 e73ec f4a37 fcb95 fda14
            int32: 11051 1e4e4 268cd 37751 448d6 45780 4afce 4e7bf 7ef69 81969 87849 93f63 9760a 9e9e2 a81a7 b8f86 c27a2 cf199 d8494
            int64: 13248 1b2a5 2cd77 320b8 3e9e8 5a1c2 679e3 74b02 79c33 84912 9ca5f a6b09 ab469 b0cd3 c0c57 c5534 dc386
            int8: 1a4d3 1b8ed 21dff 2e5b3 2fb9a 4ad4b 62485 72bfe a5582 a5c1d a7643 a7ec7 e1928 e346e fc38d
            uint8: 04c7d 1d251 44c91 45279 500b5 51c73 7a91b 7c11e 899ca 8c345 96651 9e9ef a3125 e2e67 f2db2
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 83e4cf069106, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient python-numbers scalar-path special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient python-numbers scalar-path special-values structure values
            int16 int8 uint8: scalar-path structure values
            int32: no-trap python-numbers scalar-path structure values
            int64: python-numbers scalar-path structure values
          tf.function:
            bfloat16 float16: special-values structure values
            float32 float64: gradient special-values structure values
            int16 int32 int64 int8 uint8: structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @21d9, float64: 0 0 scaled @14bd}
            forward-twice/typical: {float32: 0 0 scaled @1f1c, float64: 0 0 scaled @2884}
            gradient/typical: {float32: 0 0 scaled @9aba, float64: 0 0 scaled @d6f8}
            scalar-path/moderate: {bfloat16: 0.45 0.25 @f3c8, float16: 0.5 0.38 @9043, float32: 0.5 0.2 @110d, float64: 0.5 0.25 @db91}
            scalar-path/special: {bfloat16: 7.5e-37 7.5e-37 @23ef, float16: 0.12 0.12 @3910}
            scalar-path/whole-range: {bfloat16: 0.0014 1e-14 @fc95, float16: 0.33 0.0032 @95f8, float32: 4.8e-30 1.2e-41 @eea0, float64: 7.1e-07 4.4e-180 @4257}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @46f7, float16: 0.12 0.031 @a6f5, float32: 9.9e-32 4.9e-32 @71c1, float64: 1e-292 5e-293 @84fb}
            values/close: {bfloat16: 0 0 @85fb, float16: 0 0 @05e9, float32: 0 0 @5d8c, float64: 0 0 @fe28}
            values/huge: {bfloat16: 0.5 0 @31f8, float16: 0.5 0 @83e0, float32: 0.5 0 @3592, float64: 0.5 0 @68fc}
            values/moderate: {bfloat16: 0.5 0.25 @ac78, float16: 0.5 0.25 @1a3d, float32: 0.5 0.25 @49c5, float64: 0.5 0.25 @61d7}
            values/multiples: {bfloat16: 0 0 @bb26, float16: 0 0 @2c35, float32: 0 0 @b91a, float64: 0 0 @1cff}
            values/subnormal: {bfloat16: 140 140 @5c27, float16: 0.5 0 @fc25}
            values/typical: {bfloat16: 0 0 @1362, float16: 0 0 @d224, float32: 0 0 @3037, float64: 0 0 @572d}
            values/whole-range: {bfloat16: 160 1e-14 @97fa, float16: 0.5 0.16 @71ea, float32: 2.1e+07 5.1e-13 @9f83, float64: 0.25 2.3e-210 @8a91}
          tf.function:
            gradient/typical: {float32: 0 0 scaled @9aba, float64: 0 0 scaled @d6f8}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @46f7, float16: 0.12 0.031 @a6f5, float32: 9.9e-32 4.9e-32 @71c1, float64: 1e-292 5e-293 @84fb}
            values/close: {bfloat16: 0 0 @85fb, float16: 0 0 @05e9, float32: 0 0 @5d8c, float64: 0 0 @fe28}
            values/huge: {bfloat16: 0.5 0 @31f8, float16: 0.5 0 @83e0, float32: 0.5 0 @3592, float64: 0.5 0 @68fc}
            values/moderate: {bfloat16: 0.5 0.25 @ac78, float16: 0.5 0.25 @1a3d, float32: 0.5 0.25 @49c5, float64: 0.5 0.25 @61d7}
            values/multiples: {bfloat16: 0 0 @bb26, float16: 0 0 @2c35, float32: 0 0 @b91a, float64: 0 0 @1cff}
            values/subnormal: {bfloat16: 140 140 @5c27, float16: 0.5 0 @fc25}
            values/typical: {bfloat16: 0 0 @1362, float16: 0 0 @d224, float32: 0 0 @3037, float64: 0 0 @572d}
            values/whole-range: {bfloat16: 160 1e-14 @97fa, float16: 0.5 0.16 @71ea, float32: 2.1e+07 5.1e-13 @9f83, float64: 0.25 2.3e-210 @8a91}
        cases:
          eager:
            bfloat16: 0982b 0c758 1c543 21950 2d65a 312d1 45f03 4762e 4ade0 5270f 5568c 5de52 78888 80b7e 93737 9fc54 c2161 c36dc e6df2 ec27f fe655
            float16: 01a7b 03ddb 097f0 0a47e 0dec1 11d51 3d125 44e31 55652 62a18 698ba 73a76 759d6 7a648 8949f 9966c 9fab5 a8134 c408c d1a1c e0eca
            float32: 04f09 2109c 299ac 2e7b1 45ddc 4becc 4cdc6 576b1 6e6f7 71d72 72184 731c3 7ec3b 84c6b 8a34f 8dda7 8ef31 97ab2 9b5f6 9b8c2 a327c a63bf a7667 aefa7 b6c3c bb51d c12b9 d094f e4c1d f2612 fbef5 fdf56
            float64: 041e2 12c5a 334e0 4487e 5623c 5c261 5cad2 5e95e 603a8 6d450 73d7f 7df12 84519 84aba 8533d 871a0 98bba a30b3 a6896 b3b49 bbe30 c02d8 cb329 cc7ae dbf40 e5369 fdf34
            int16: 00399 0068d 059fa 19785 2469c 3609e 6e45a 7ab1e 9302a 93d14 a2590 e73ec f4a37 fcb95 fda14
            int32: 11051 1e4e4 268cd 37751 448d6 45780 4afce 4e7bf 7ef69 81969 87849 93f63 9760a 9e9e2 a81a7 b8f86 c27a2 cf199 d8494
            int64: 13248 1b2a5 2cd77 320b8 3e9e8 5a1c2 679e3 74b02 79c33 84912 9ca5f a6b09 ab469 b0cd3 c0c57 c5534 dc386
            int8: 1a4d3 1b8ed 21dff 2e5b3 2fb9a 4ad4b 62485 72bfe a5582 a5c1d a7643 a7ec7 e1928 e346e fc38d
            uint8: 04c7d 1d251 44c91 45279 500b5 51c73 7a91b 7c11e 899ca 8c345 96651 9e9ef a3125 e2e67 f2db2
          tf.function:
            bfloat16: 1c543 2d65a 312d1 3ce72 44490 5270f 78888 9fc54 a589f c2161 c36dc e6df2 ec27f
            float16: 01a7b 097f0 0a47e 0dec1 3d125 3e5d5 62a18 759d6 7a648 9966c bb41e c408c
            float32: 2109c 299ac 2cde2 4d644 72184 7ec3b 8a34f 97ab2 9b5f6 a63bf a7667 aefa7 f2612 fdf56
            float64: 041e2 1e832 334e0 4487e 5623c 5cad2 603a8 8533d 871a0 98bba a30b3 c02d8 e9f61 fdf34
            int16: 19785 2469c 367a4 7ab1e 9302a a2590 cc2a5 e73ec ee3ef fcb95
            int32: 11051 1e4e4 37751 7757e 7ef69 87849 9903d c27a2 ca346 cf199
            int64: 13248 5a1c2 679e3 70cf5 72751 84912 a23c3 ab469 b0cd3 c0c57
            int8: 0082e 21dff 41b20 62485 72bfe a5c1d a7643 cab7f e1928 e346e
            uint8: 1d251 298bf 6ef34 7a91b 7c11e 8c345 96651 e2e67 f2db2
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 83e4cf069106, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path special-values strided structure unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values strided structure unpromised-ways values
            int16 int8 uint8: scalar-path strided structure unpromised-ways values
            int32: no-trap promotion python-numbers scalar-path strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls no-trap output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @21d9, float64: 0 0 scaled @14bd}
            forward-twice/typical: {float32: 0 0 scaled @1f1c, float64: 0 0 scaled @2884}
            gradient/typical: {float32: 0 0 scaled @9aba, float64: 0 0 scaled @d6f8}
            promotion/narrower: {float32: 0 0 @faad, float64: 0 0 @1fb8}
            scalar-path/moderate: {bfloat16: 0.45 0.25 @f3c8, float16: 0.5 0.38 @9043, float32: 0.5 0.2 @110d, float64: 0.5 0.25 @db91}
            scalar-path/special: {bfloat16: 7.5e-37 7.5e-37 @23ef, float16: 0.12 0.12 @3910}
            scalar-path/whole-range: {bfloat16: 0.0014 1e-14 @fc95, float16: 0.33 0.0032 @95f8, float32: 4.8e-30 1.2e-41 @eea0, float64: 7.1e-07 4.4e-180 @4257}
            second-derivative/typical: {float32: 0 0 scaled @3043, float64: 0 0 scaled @f27b}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @46f7, float16: 0.12 0.031 @a6f5, float32: 9.9e-32 4.9e-32 @71c1, float64: 1e-292 5e-293 @84fb}
            values/close: {bfloat16: 0 0 @85fb, float16: 0 0 @05e9, float32: 0 0 @5d8c, float64: 0 0 @fe28}
            values/huge: {bfloat16: 0.5 0 @31f8, float16: 0.5 0 @83e0, float32: 0.5 0 @3592, float64: 0.5 0 @68fc}
            values/moderate: {bfloat16: 0.5 0.25 @ac78, float16: 0.5 0.25 @1a3d, float32: 0.5 0.25 @49c5, float64: 0.5 0.25 @61d7}
            values/multiples: {bfloat16: 0 0 @bb26, float16: 0 0 @2c35, float32: 0 0 @b91a, float64: 0 0 @1cff}
            values/subnormal: {bfloat16: 0.5 0 @5c27, float16: 0.5 0 @fc25, float32: 0 0 @ab88, float64: 0.5 0 @983e}
            values/typical: {bfloat16: 0 0 @1362, float16: 0 0 @d224, float32: 0 0 @3037, float64: 0 0 @572d}
            values/whole-range: {bfloat16: 0.36 2.7e-14 @97fa, float16: 0.5 0.16 @71ea, float32: 0.49 3.1e-11 @9f83, float64: 0.25 4.4e-180 @8a91}
        cases:
          eager:
            bfloat16: 0982b 0c758 1c543 21950 2d65a 312d1 45f03 4762e 4ade0 5270f 5568c 5de52 78888 80b7e 93737 9fc54 c2161 c36dc e6df2 ec27f fe655
            float16: 01a7b 03ddb 097f0 0a47e 0dec1 11d51 3d125 44e31 55652 62a18 698ba 73a76 759d6 7a648 8949f 9966c 9fab5 a8134 c408c d1a1c e0eca
            float32: 04f09 2109c 299ac 2e7b1 45ddc 4becc 4cdc6 576b1 6e6f7 71d72 72184 731c3 7ec3b 84c6b 8a34f 8dda7 8ef31 97ab2 9b5f6 9b8c2 a327c a63bf a7667 aefa7 b6c3c bb51d c12b9 d094f e4c1d f2612 fbef5 fdf56
            float64: 041e2 12c5a 334e0 4487e 5623c 5c261 5cad2 5e95e 603a8 6d450 73d7f 7df12 84519 84aba 8533d 871a0 98bba a30b3 a6896 b3b49 bbe30 c02d8 cb329 cc7ae dbf40 e5369 fdf34
            int16: 00399 0068d 059fa 19785 2469c 3609e 6e45a 7ab1e 9302a 93d14 a2590 e73ec f4a37 fcb95 fda14
            int32: 11051 1e4e4 268cd 37751 448d6 45780 4afce 4e7bf 7ef69 81969 87849 93f63 9760a 9e9e2 a81a7 b8f86 c27a2 cf199 d8494
            int64: 13248 1b2a5 2cd77 320b8 3e9e8 5a1c2 679e3 74b02 79c33 84912 9ca5f a6b09 ab469 b0cd3 c0c57 c5534 dc386
            int8: 1a4d3 1b8ed 21dff 2e5b3 2fb9a 4ad4b 62485 72bfe a5582 a5c1d a7643 a7ec7 e1928 e346e fc38d
            uint8: 04c7d 1d251 44c91 45279 500b5 51c73 7a91b 7c11e 899ca 8c345 96651 9e9ef a3125 e2e67 f2db2
