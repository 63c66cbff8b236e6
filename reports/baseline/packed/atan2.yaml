# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  atan2:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 1731e98cf97f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 1.7 0.97 scaled @6814, float64: 2.1 1.4 scaled @8b61}
            forward-twice/typical: {float32: 2.4 2 scaled @63fe, float64: 4.5 2.6 scaled @6074}
            gradient/close: {float32: 1.7e+07 340000 scaled @1566, float64: 9e+15 9e+15 scaled @2ba0}
            gradient/moderate: {float32: 1.9 1.1 scaled @2179, float64: 2.5 1.5 scaled @b4c7}
            gradient/typical: {float32: 1.7 0.97 scaled @5de2, float64: 2.1 1.4 scaled @1e0c}
            gradient/whole-range: {float32: 1.7e+07 1.7e+07 scaled @6311, float64: 9e+15 9e+15 scaled @9fee}
            half-gradient/close: {bfloat16: 1.2 0.76 @26f9, float16: 110 1.1 @121c}
            half-gradient/moderate: {bfloat16: 1.5 0.8 @27bc, float16: 1.8 0.83 @8602}
            half-gradient/typical: {bfloat16: 1.3 0.91 @b49e, float16: 1.6 1.1 @b4fc}
            half-gradient/whole-range: {bfloat16: 1.1 0.65 @813d, float16: 330 2.7 @ef90}
            promotion/narrower: {float32: 0.65 0.52 @9832, float64: 0.49 0.45 @7721}
            scalar-path/moderate: {bfloat16: 0.49 0.43 @e85a, float16: 0.49 0.43 @38ad, float32: 0.64 0.43 @36ea, float64: 0.49 0.48 @d1a3}
            scalar-path/special: {bfloat16: 0.2 0.2 @40a8, float16: 0.5 0.5 @e634, float32: 0.63 0.63 @1297, float64: 0.28 0.28 @698b}
            scalar-path/whole-range: {bfloat16: 0.44 0.34 @8936, float16: 0.49 0.43 @5ece, float32: 0.63 0.63 @a05d, float64: 0.48 0.36 @b67f}
            second-derivative/typical: {float32: 82 3.9 scaled @9383, float64: 20 6.2 scaled @7f7b}
            signed-zeros/zeros: {bfloat16: 0.2 0.2 @41e4, float16: 0.5 0.5 @f3b1, float32: 0.37 0.37 @d852, float64: 0.28 0.28 @14cb}
            special-values/special: {bfloat16: 0.2 0.2 @879e, float16: 0.5 0.5 @5288, float32: 0.63 0.37 @5965, float64: 0.28 0.28 @7a3d}
            values/close: {bfloat16: 0.5 0.42 @08b5, float16: 0.5 0.5 @c8b1, float32: 0.86 0.49 @e2aa, float64: 0.5 0.4 @71df}
            values/huge: {bfloat16: 0.5 0.46 @c9fb, float16: 0.5 0.46 @d0aa, float32: 0.92 0.65 @f02c, float64: 0.5 0.46 @d0e1}
            values/moderate: {bfloat16: 0.5 0.45 @4838, float16: 0.5 0.45 @e48e, float32: 0.78 0.56 @08d0, float64: 0.5 0.46 @e05a}
            values/subnormal: {bfloat16: 0.46 0.46 @59f4, float16: 0.5 0.41 @ba2c, float32: 0.043 0.043 @b8d3}
            values/typical: {bfloat16: 0.5 0.45 @10b7, float16: 0.49 0.47 @b467, float32: 0.94 0.72 @3d57, float64: 0.49 0.47 @f1f3}
            values/whole-range: {bfloat16: 0.49 0.28 @eec3, float16: 0.5 0.5 @284f, float32: 0.79 0.63 @b568, float64: 0.5 0.33 @ce31}
          jit:
            gradient/typical: {float32: 1.7 0.97 scaled @5de2, float64: 2.1 1.4 scaled @1e0c}
            signed-zeros/zeros: {bfloat16: 0.2 0.2 @41e4, float16: 0.5 0.5 @f3b1, float32: 0.37 0.37 @d852, float64: 0.28 0.28 @14cb}
            special-values/special: {bfloat16: 0.2 0.2 @879e, float16: 0.5 0.5 @5288, float32: 0.63 0.37 @5965, float64: 0.28 0.28 @7a3d}
            values/close: {bfloat16: 0.5 0.42 @08b5, float16: 0.5 0.5 @c8b1, float32: 0.86 0.49 @e2aa, float64: 0.5 0.4 @71df}
            values/huge: {bfloat16: 0.5 0.46 @c9fb, float16: 0.5 0.46 @d0aa, float32: 0.92 0.65 @f02c, float64: 0.5 0.46 @d0e1}
            values/moderate: {bfloat16: 0.5 0.45 @4838, float16: 0.5 0.45 @e48e, float32: 0.78 0.56 @08d0, float64: 0.5 0.46 @e05a}
            values/subnormal: {bfloat16: 0.46 0.46 @59f4, float16: 0.5 0.41 @ba2c, float32: 0.043 0.043 @b8d3}
            values/typical: {bfloat16: 0.5 0.45 @10b7, float16: 0.49 0.47 @b467, float32: 0.94 0.72 @3d57, float64: 0.49 0.47 @f1f3}
            values/whole-range: {bfloat16: 0.49 0.28 @eec3, float16: 0.5 0.5 @284f, float32: 0.79 0.63 @b568, float64: 0.5 0.33 @ce31}
        cases:
          eager:
            bfloat16: 08796 09920 0f90c 12b93 20af7 37348 3f551 3fa78 4a845 4ae9e 4d63a 50c42 62323 6f9dd 80b7e 82bee a0e16 be100 c931f d8d6d dac5b dc21f fe6c2 fff9a
            float16: 085c0 086a6 11d51 1ec60 290a4 29678 2e329 32181 3f4ae 61e52 63804 689bb 70512 9c1b2 a15ea a6f94 be168 bfd18 c1764 c74a6 d961b dab13 e4aa3
            float32: 06294 0f1a9 1051d 223f3 29e52 2cae7 35d19 3c8d3 3e412 408da 41a06 4be9a 52e0f 620e6 62c2b 68369 69c2e 6bd34 6cc9d 7ba72 7e601 84c6b 91a03 9f58f 9ffb6 ad390 af392 af78d b6aa4 bdece c150a c7dec dd372 e8e20 e910e ed914
            float64: 03b67 0e5a9 116a4 1229f 16346 1eae7 210b0 233a3 32f48 40980 56509 5b19a 5e48a 5e95e 712f3 72503 78468 7a3c8 b0f62 b198a b2608 b2d33 b4654 bb28d d03aa ddd72 e3796 e80f1 f17ba f57c8 f68de fe5c2
          jit:
            bfloat16: 08796 37348 3bb95 3f551 4a845 4ae9e 82bee be100 d8d6d dac5b dc21f fe6c2 fff9a
            float16: 018b4 086a6 1ec60 29678 32181 3f4ae 63804 a6f94 bfd18 c1764 d961b e4aa3
            float32: 29e52 3c8d3 3dab4 3e412 408da 41a06 620e6 7e601 8b022 9ffb6 af392 af78d b6aa4 c150a dd372 ed914
            float64: 03b67 0e5a9 1eae7 233a3 24a8f 40980 5b19a 78468 7a3c8 b198a b2d33 b4654 bb28d d03aa e5646 f57c8
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 1731e98cf97f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 1.7 1.1 scaled @6814, float64: 2.1 1.8 scaled @8b61}
            forward-twice/typical: {float32: 2.1 1.9 scaled @63fe, float64: 3.5 2.5 scaled @6074}
            gradient/close: {float32: 1.7e+07 1.7e+07 scaled @1566, float64: 9e+15 9e+15 scaled @2ba0}
            gradient/moderate: {float32: 2.1 1.3 scaled @2179, float64: 2.6 1.8 scaled @b4c7}
            gradient/typical: {float32: 2 1.2 scaled @5de2, float64: 2.5 2 scaled @1e0c}
            gradient/whole-range: {float32: 1.7e+07 1.7e+07 scaled @6311, float64: 9e+15 9e+15 scaled @9fee}
            half-gradient/close: {bfloat16: 1.4 0.94 @26f9, float16: 1.6 0.91 @121c}
            half-gradient/moderate: {bfloat16: 2 0.82 @27bc, float16: 1.4 0.97 @8602}
            half-gradient/typical: {bfloat16: 1.3 1.1 @b49e, float16: 1.4 1.1 @b4fc}
            half-gradient/whole-range: {bfloat16: 1.8 0.96 @813d, float16: 4.4 1.1 @ef90}
            promotion/narrower: {float32: 0.65 0.52 @9832, float64: 0.49 0.45 @7721}
            scalar-path/moderate: {bfloat16: 0.49 0.43 @e85a, float16: 0.49 0.43 @38ad, float32: 0.64 0.43 @36ea, float64: 0.49 0.48 @d1a3}
            scalar-path/special: {bfloat16: 0.2 0.2 @40a8, float16: 0.5 0.5 @e634, float32: 0.63 0.63 @1297, float64: 0.28 0.28 @698b}
            scalar-path/whole-range: {bfloat16: 0.44 0.34 @8936, float16: 0.49 0.43 @5ece, float32: 0.63 0.63 @a05d, float64: 0.48 0.36 @b67f}
            second-derivative/typical: {float32: 82 3.5 scaled @9383, float64: 39 6.3 scaled @7f7b}
            signed-zeros/zeros: {bfloat16: 0.2 0.2 @41e4, float16: 0.5 0.5 @f3b1, float32: 0.37 0.37 @d852, float64: 0.28 0.28 @14cb}
            special-values/special: {bfloat16: 0.2 0.2 @879e, float16: 0.5 0.5 @5288, float32: 0.63 0.37 @5965, float64: 0.28 0.28 @7a3d}
            values/close: {bfloat16: 0.5 0.42 @08b5, float16: 0.5 0.5 @c8b1, float32: 0.86 0.49 @e2aa, float64: 0.5 0.4 @71df}
            values/huge: {bfloat16: 0.5 0.46 @c9fb, float16: 0.5 0.46 @d0aa, float32: 0.92 0.65 @f02c, float64: 0.5 0.46 @d0e1}
            values/moderate: {bfloat16: 0.5 0.45 @4838, float16: 0.5 0.45 @e48e, float32: 0.78 0.56 @08d0, float64: 0.5 0.46 @e05a}
            values/subnormal: {bfloat16: 0.5 0.45 @59f4, float16: 0.5 0.41 @ba2c, float32: 0.81 0.5 @b8d3, float64: 0.49 0.42 @86af}
            values/typical: {bfloat16: 0.5 0.45 @10b7, float16: 0.49 0.47 @b467, float32: 0.94 0.72 @3d57, float64: 0.49 0.47 @f1f3}
            values/whole-range: {bfloat16: 0.49 0.28 @eec3, float16: 0.5 0.5 @284f, float32: 0.79 0.63 @b568, float64: 0.5 0.35 @ce31}
        cases:
          eager:
            bfloat16: 08796 09920 0f90c 12b93 20af7 37348 3f551 3fa78 4ae9e 4d63a 50c42 52d23 62323 6f9dd 805a3 80b7e a0e16 baf75 be100 c931f d8d6d dac5b dc21f e4632 fe6c2 fff9a
            float16: 085c0 086a6 11d51 1ec60 290a4 29678 2e329 32181 60f36 61e52 63804 689bb 70512 7b2f0 9c1b2 a15ea a3b7d a6f94 be168 bfd18 c1764 c74a6 d961b dab13 e4aa3 fa5f3
            float32: 06294 0f1a9 1051d 223f3 2cae7 35d19 3c8d3 408da 4145d 41a06 4be9a 52e0f 620e6 62c2b 68369 69c2e 6bd34 6cc9d 6e28c 7ba72 7e601 84c6b 89b7e 91a03 932b0 9f58f 9ffb6 ad390 af392 af78d b6aa4 bdece c150a c7ad3 c7dec d722a e8e20 e910e ed914 edb60 f6bab
            float64: 09551 0e5a9 116a4 1229f 141fd 16346 1eae7 210b0 233a3 29c64 32f48 4bd98 4fb60 56509 5b19a 5e48a 5e95e 712f3 72503 78468 7a3c8 b0f62 b198a b2608 b2d33 bb28d cb1bc cf1d8 d03aa d22f4 ddd72 e3796 e80f1 f17ba f57c8 f68de fe5c2
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 1731e98cf97f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float16: dtypes equal-elements half-gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure values
            float32: broadcast-gradient dtypes equal-elements gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient dtypes equal-elements gradient inputs-unchanged output promotion python-numbers scalar-path signed-zeros special-values strided structure structure-gradient values ways-gradient
          static to_static:
            float16: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float16 float32 float64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/close: {float32: 1.7e+07 1.7e+07 scaled @1566, float64: 9e+15 9e+15 scaled @2ba0}
            gradient/moderate: {float32: 1.9 1.2 scaled @2179, float64: 2.5 1.6 scaled @b4c7}
            gradient/typical: {float32: 1.7 1.1 scaled @5de2, float64: 2.1 1.8 scaled @1e0c}
            gradient/whole-range: {float32: 1.7e+07 1.7e+07 scaled @6311, float64: 9e+15 9e+15 scaled @9fee}
            half-gradient/close: {float16: 0.5 0.47 @121c}
            half-gradient/moderate: {float16: 0.5 0.46 @8602}
            half-gradient/typical: {float16: 0.44 0.43 @b4fc}
            half-gradient/whole-range: {float16: 0.5 0.44 @ef90}
            promotion/narrower: {float32: 0.65 0.52 @9832, float64: 0.49 0.45 @7721}
            scalar-path/moderate: {float16: 0.49 0.43 @38ad, float32: 0.64 0.43 @36ea, float64: 0.49 0.48 @d1a3}
            scalar-path/special: {float16: 0.5 0.5 @e634, float32: 0.63 0.63 @1297, float64: 0.28 0.28 @698b}
            scalar-path/whole-range: {float16: 0.49 0.43 @5ece, float32: 0.63 0.63 @a05d, float64: 0.48 0.36 @b67f}
            signed-zeros/zeros: {float16: 0.5 0.5 @f3b1, float32: 0.37 0.37 @d852, float64: 0.28 0.28 @14cb}
            special-values/special: {float16: 0.5 0.5 @5288, float32: 0.63 0.37 @5965, float64: 0.28 0.28 @7a3d}
            values/close: {float16: 0.5 0.5 @c8b1, float32: 0.86 0.49 @e2aa, float64: 0.5 0.4 @71df}
            values/huge: {float16: 0.5 0.46 @d0aa, float32: 0.92 0.65 @f02c, float64: 0.5 0.46 @d0e1}
            values/moderate: {float16: 0.5 0.45 @e48e, float32: 0.78 0.56 @08d0, float64: 0.5 0.46 @e05a}
            values/subnormal: {float16: 0.5 0.41 @ba2c, float32: 0.81 0.5 @b8d3, float64: 0.49 0.42 @86af}
            values/typical: {float16: 0.49 0.47 @b467, float32: 0.94 0.72 @3d57, float64: 0.49 0.47 @f1f3}
            values/whole-range: {float16: 0.5 0.5 @284f, float32: 0.79 0.63 @b568, float64: 0.5 0.35 @ce31}
          static to_static:
            gradient/typical: {float32: 1.7 1.1 scaled @5de2, float64: 2.1 1.8 scaled @1e0c}
            signed-zeros/zeros: {float16: 0.5 0.5 @f3b1, float32: 0.37 0.37 @d852, float64: 0.28 0.28 @14cb}
            special-values/special: {float16: 0.5 0.5 @5288, float32: 0.63 0.37 @5965, float64: 0.28 0.28 @7a3d}
            values/close: {float16: 0.5 0.5 @c8b1, float32: 0.86 0.49 @e2aa, float64: 0.5 0.4 @71df}
            values/huge: {float16: 0.5 0.46 @d0aa, float32: 0.92 0.65 @f02c, float64: 0.5 0.46 @d0e1}
            values/moderate: {float16: 0.5 0.45 @e48e, float32: 0.78 0.56 @08d0, float64: 0.5 0.46 @e05a}
            values/subnormal: {float16: 0.5 0.41 @ba2c, float32: 0.81 0.5 @b8d3, float64: 0.49 0.42 @86af}
            values/typical: {float16: 0.49 0.47 @b467, float32: 0.94 0.72 @3d57, float64: 0.49 0.47 @f1f3}
            values/whole-range: {float16: 0.5 0.5 @284f, float32: 0.79 0.63 @b568, float64: 0.5 0.35 @ce31}
        cases:
          dynamic:
            float16: 085c0 086a6 11d51 1ec60 290a4 29678 2e329 32181 60f36 61e52 63804 6871a 689bb 70512 7b2f0 9c1b2 a15ea a3b7d a6f94 be168 bfd18 c1764 c74a6 d961b dab13 e4aa3 fa5f3
            float32: 06294 0f1a9 1051d 223f3 2cae7 35d19 3c8d3 408da 4145d 41a06 4be9a 52e0f 620e6 62c2b 68369 69c2e 6bd34 6cc9d 6e28c 7ba72 7e601 84c6b 89b7e 91a03 932b0 9c91f 9f58f 9ffb6 ad390 af392 af78d b3871 b6aa4 bdece c150a c7ad3 c7dec d722a e8e20 e910e ed914 edb60 f6bab
            float64: 09551 0e5a9 116a4 1229f 141fd 16346 1eae7 210b0 233a3 25362 29c64 32f48 4bd98 4fb60 56509 5b19a 5e48a 5e95e 712f3 72503 78468 7a3c8 b0f62 b198a b2608 b2d33 bb28d cb1bc cf1d8 d03aa d22f4 ddd72 e3796 e80f1 f17ba f57c8 f68de fe5c2
          static to_static:
            float16: 018b4 086a6 1ec60 29678 32181 3f4ae 63804 6871a a6f94 bfd18 c1764 d961b e4aa3
            float32: 29e52 3c8d3 3dab4 3e412 408da 41a06 620e6 7e601 8b022 9ffb6 af392 af78d b6aa4 c150a dd372 e8e20 ed914
            float64: 03b67 0e5a9 1eae7 233a3 24a8f 25362 40980 5b19a 78468 7a3c8 b198a b2d33 b4654 bb28d d03aa e5646 f57c8
        failing:
          gradient/close: {dynamic: {float32: '@18fb62ee q1YyULKKjo7VqVaqADIMjQ11DHWUDKAgLc3ACIQNyACGJhZY+cjmoatBthcbG10PNv245LHZT4rfQGrR7cMmZpCIaQ+6HmQ2PjcQ4z5cYYjPTJAeXPEDA0qxOkqVo0kCHxh5SaI2thYA', float64: '@1a8e4d1a q1YyULKKjo7VqVaqADIMjQ11DHWUDKAgLc3AyIBIAFJrbGhBUB+yOhBAZhOyF5dadDOR1WIzC5t6bGYi68enHh8gJkyw2U9IDGQuDGOzD10fLvfjEleK1VGqHE0S6GYi6x95SaI2thYA'}}
          gradient/drawn-grad-out: {dynamic: {float32: '@ac2b1967 7VQxDoMwDPxL5gwJqaqqX0EZuvCGIpS/l0h1cZyzoaytJYQh9vmMDy9ucPdxzH5xz9WJKfroXXjbNIWhXuGExcsNPnM8GcPrIl/moHztHNX/prcaK+uhd+HR15E53Lc4HOGnfUMLs+Zo8yFz2bv5LwnLfk8SZRVFAgsjpi0bIUn2e1NCZrGr9dGXR5zghIx4zT441y0HxVDPnWoTq5VaVUqOxOfoZK0eERfNOC/iIe/El2LE4rBGzc+OLAHtrKOZdHoalow7K9EGB4yNyxBJQ4unvs4uX8La6xH9olJ+mo9wW2mUXF4=', float64: '@134e4946 7VRBCsQgDPxLzh60Xsp+pfTaN7SU/n0VVgjZmajn3UCpymQmxDG3LPLatj3ccpZFyimkIPETxxGXOBgVm9PazdO4Gnrd02VYy6mxiAvhEafO9/BejPQE6ffOKm/7kJ7NY/Wzc9mDXH9LWE6d/3uWeIopMhgYuhKm7qmhqlulXn6OK93b27J6I7U2fagNcr0zjwPlzjieaWkO745Y6H6OvkozOGZMzlptMU3aXr/lQe2tf2qNwvdlKTKYRtrZe4is3lYLixlbehx2be3Ts6yHRc+uDpDnDQ=='}}
          gradient/whole-range: {dynamic: {float32: '@1bac537a nZNBDoMwDAT/4nMOcYMq1K+gXHlDK8Tf2xyWLsYOCF8c5M1mLJtFsrymqaZF3r+DFk2aRMuYdRhzi5ZxtjHP+QGNjehOVOfv9n7zjjTM5Ol6+ig2n+f/jqdBz8jMvL1VqJfh2At4zpgObJ36FR/mAofN4IVGapIPrUZn1Fxjix6662cxS4wXeVnd3RXd+Thj4zX0ViPSo6+ro4v4znr0flG7ftHZ892vxlrXLw==', float64: '@81aa9ceb lVNBCoAwDPtLzzu07iJ+RXb1DYr4dxUslNh2WpBt3ZqENu7ENM1zKzut10aqFCm0LDzwE1VGtqFnzNt7/TBu3Ky+8hieVZPVZvm+aFV+l9upzXIZhleLuiPejMtiZDOKwvYzmg/mqBXafGt06YJW4xulxvEjjtfeew2tceG9LCV+C760M7JXT69qieKPLTMM3KN9epbN3nq/HbWjHSc='}}
          structure-gradient/large: {dynamic: {float32: '@ebc2dfbe q1YyVrKKjo7VqVaqADKMjEwMdAx1lAyAIC3NwMgAGVhagClDEwsDYgAhdejyhNRjuAdVzpBcd8CAUqyOUuUAhQHM/SA+Lj0gcXxhQIo7cNmhFFsLDAUzUJJQKi/Kz0sHBkp1bWwtAA==', float64: '@e570bd2c 7ZoxDoMwDEXv4jlDgLJwlYiVbq3Upa0i7l7YKgoSqWI7hv8mFMxPXixFGYjkqQuhd5Fe00NTtd5Vjjwjw+Arzbzv+txr2TOnRh6cbTofFY3eaAPnczhrYeF8zA2c0+qtOnOBO4p8HpxtOnOB3sjnwdmmMxcl9UYKOMvnHcGZi5J6Y/V8hHNavVVnLrTXecbewPkczlpYOB9zA+e0eqvOXOCOIp8HZ5vOXKA38nlwtunMRUm9kQLO8nlHcOaipN5YPR/hnFZv0Zl6R2/qQl23W79wL6f7Z/qtjNTs+f3aN2vje9dF/ThtQjP/0U7Px/12nfYkzkOX36F2OTR+AA=='}}
          structure-gradient/small: {dynamic: {float32: '@d68c9177 q1YyUbKKjo7VqVaqADIsDHUMdZTS0gyMDE0sDHABdDmQekJsXOoNDDHNA/FhatDNwGUmPrci60G2C5mtFKujVDnCQ6AWGAbmyMnB0MgCFBrYVKPbQIrLYOrRaWQz0MVgMYIeurjsJCX2sAFYehjRQQBKEIaGyCnCxMAUmj8MCeofQgCbf9DFYCkCGgSEtNPaebjkaekWaIoAVxlK5UX5eenAQKmuja0FAA==', float64: '@3d424baa q1ayVLKKjlYqL8rPS1eK1amujdVRMjQGiQE5ShVAhrGRjqGOkgEWkJZmYIiPjUseBIB2KVUCTTczx2k8OQBkDbpV9ASj9o/aP2r/qP2j9o/aP2r/wNhPjj6l2NrYWgA='}, static to_static: {float32: '@8a74314a q1YyULKKjo7VqVaqADKMDHUMdZQMsIC0NAMjZL6hiQUKDZMH0UqxOkqVVDStNrYWAA=='}}
          unpromised-ways/integers: {dynamic: {float32: '@7bde0d70 q1YyUrKKjo7VqVbKLy0BMo1NdQx1lAwTLQwMzYDYAoiToHQiFFtC6SQobQ7FyPJJSHwLNDFLNNoMSS2aHUqxtbE6SsaD34kmWJ1oClVmiVs7mEZ2ehKSM5KQsCXUCyDaFE0vNjuSUO0CObMWAA=='}}
          ways-gradient/frozen: {dynamic: {float32: '@26c62bbc q1YyUrKKjo7VqVaqADLMTM0MDHQMdZQMTSwMqA3S0gwM0cXA9phbGMDsA9HIbGQam35SAbqZyEAptjZWR8kYFh6VyOFBqb0wtxPyA7bwgOnD53Z0e4gVx2cWKDxqAQ==', float64: '@a78190ee q1YyUrKKjo7VqVaqADLMTE2NLXQMdZQMsIC0NANDZLaxoYUBCIMAjMYH0NUgm4dsFi57keXR3QKijZIsUPhA2giZxgVA8iCsFFsbq6NkDAuPSkLhgc1/uMIDm9/xhRk54YluPiw8YHxc4YEcljB5WHjUAgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 1731e98cf97f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            promotion/narrower: {float32: 0.83 0.77 @9832, float64: 0.49 0.45 @7721}
            scalar-path/moderate: {float16: 0.49 0.43 @38ad, float32: 1.3 0.77 @36ea, float64: 0.62 0.48 @d1a3}
            scalar-path/special: {float16: 0.5 0.5 @e634, float32: 0.37 0.37 @1297, float64: 0.28 0.28 @698b}
            scalar-path/whole-range: {float16: 0.49 0.43 @5ece, float32: 0.92 0.63 @a05d, float64: 0.48 0.36 @b67f}
            signed-zeros/zeros: {float16: 0.5 0.5 @f3b1, float32: 0.63 0.63 @d852, float64: 0.28 0.28 @14cb}
            special-values/special: {float16: 0.5 0.5 @5288, float32: 0.63 0.37 @5965, float64: 0.28 0.28 @7a3d}
            values/close: {float16: 0.5 0.5 @c8b1, float32: 1.1 0.63 @e2aa, float64: 0.5 0.4 @71df}
            values/huge: {float16: 0.5 0.46 @d0aa, float32: 0.5 0.46 @f02c, float64: 0.5 0.46 @d0e1}
            values/moderate: {float16: 0.5 0.45 @e48e, float32: 1.3 0.79 @08d0, float64: 0.66 0.48 @e05a}
            values/subnormal: {float16: 0.5 0.41 @ba2c, float32: 0.5 0.45 @b8d3, float64: 0.49 0.42 @86af}
            values/typical: {float16: 0.49 0.47 @b467, float32: 1.7 0.95 @3d57, float64: 0.57 0.48 @f1f3}
            values/whole-range: {float16: 0.5 0.5 @284f, float32: 1.2 0.46 @b568, float64: 0.52 0.35 @ce31}
        cases:
          eager:
            float16: 085c0 086a6 11d51 1ec60 290a4 29678 2e329 32181 60f36 61e52 63804 689bb 70512 7b2f0 9c1b2 a15ea a3b7d a6f94 be168 bfd18 c1764 c74a6 d961b dab13 e4aa3 fa5f3
            float32: 06294 0f1a9 1051d 223f3 2cae7 35d19 3c8d3 408da 4145d 41a06 4be9a 52e0f 620e6 62c2b 68369 69c2e 6bd34 6cc9d 6e28c 7ba72 7e601 84c6b 89b7e 91a03 932b0 9f58f 9ffb6 ad390 af392 af78d b6aa4 bdece c150a c7ad3 c7dec d722a e8e20 e910e ed914 edb60 f6bab
            float64: 09551 0e5a9 116a4 1229f 141fd 16346 1eae7 210b0 233a3 29c64 32f48 4bd98 4fb60 56509 5b19a 5e48a 5e95e 712f3 72503 78468 7a3c8 b0f62 b198a b2608 b2d33 bb28d cb1bc cf1d8 d03aa d22f4 ddd72 e3796 e80f1 f17ba f57c8 f68de fe5c2
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 1731e98cf97f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 1.7 1.1 scaled @6814, float64: 2.1 1.8 scaled @8b61}
            forward-twice/typical: {float32: 3.8 1.7 scaled @63fe, float64: 3.5 2.5 scaled @6074}
            gradient/close: {float32: 1.7e+07 1.7e+07 scaled @1566, float64: 9e+15 9e+15 scaled @2ba0}
            gradient/moderate: {float32: 2.1 1.3 scaled @2179, float64: 2.6 1.8 scaled @b4c7}
            gradient/typical: {float32: 2 1.2 scaled @5de2, float64: 2.5 2 scaled @1e0c}
            gradient/whole-range: {float32: 1.7e+07 1.7e+07 scaled @6311, float64: 9e+15 9e+15 scaled @9fee}
            half-gradient/close: {bfloat16: 1.4 0.94 @26f9, float16: 1.6 0.91 @121c}
            half-gradient/moderate: {bfloat16: 2 0.82 @27bc, float16: 1.4 0.97 @8602}
            half-gradient/typical: {bfloat16: 1.3 1.1 @b49e, float16: 1.4 1.1 @b4fc}
            half-gradient/whole-range: {bfloat16: 1.5 0.96 @813d, float16: 4.4 1.1 @ef90}
            scalar-path/moderate: {bfloat16: 0.49 0.43 @e85a, float16: 0.49 0.43 @38ad, float32: 0.64 0.43 @36ea, float64: 0.49 0.48 @d1a3}
            scalar-path/special: {bfloat16: 0.2 0.2 @40a8, float16: 0.5 0.5 @e634, float32: 0.63 0.63 @1297, float64: 0.28 0.28 @698b}
            scalar-path/whole-range: {bfloat16: 0.44 0.34 @8936, float16: 0.49 0.43 @5ece, float32: 0.63 0.63 @a05d, float64: 0.48 0.36 @b67f}
            second-derivative/typical: {float32: 82 5.3 scaled @9383, float64: 20 5.8 scaled @7f7b}
            signed-zeros/zeros: {bfloat16: 0.2 0.2 @41e4, float16: 0.5 0.5 @f3b1, float32: 0.63 0.63 @d852, float64: 0.72 0.72 @14cb}
            special-values/special: {bfloat16: 0.2 0.2 @879e, float16: 0.5 0.5 @5288, float32: 0.63 0.63 @5965, float64: 0.72 0.28 @7a3d}
            values/close: {bfloat16: 0.5 0.42 @08b5, float16: 0.5 0.5 @c8b1, float32: 1.9 1.4 @e2aa, float64: 1.5 1.2 @71df}
            values/huge: {bfloat16: 0.5 0.46 @c9fb, float16: 0.5 0.46 @d0aa, float32: 2.9 0.85 @f02c, float64: 2.3 0.93 @d0e1}
            values/moderate: {bfloat16: 0.5 0.45 @4838, float16: 0.5 0.45 @e48e, float32: 2.2 0.82 @08d0, float64: 2.6 0.83 @e05a}
            values/subnormal: {bfloat16: 0.46 0.46 @59f4, float16: 0.5 0.41 @ba2c, float32: 0.043 0.043 @b8d3}
            values/typical: {bfloat16: 0.5 0.45 @10b7, float16: 0.49 0.47 @b467, float32: 2.2 1.1 @3d57, float64: 0.95 0.83 @f1f3}
            values/whole-range: {bfloat16: 0.49 0.28 @eec3, float16: 0.5 0.5 @284f, float32: 2 0.48 @b568, float64: 0.64 0.33 @ce31}
          tf.function:
            gradient/typical: {float32: 2 1.2 scaled @5de2, float64: 2.5 2 scaled @1e0c}
            signed-zeros/zeros: {bfloat16: 0.2 0.2 @41e4, float16: 0.5 0.5 @f3b1, float32: 0.63 0.63 @d852, float64: 0.72 0.72 @14cb}
            special-values/special: {bfloat16: 0.2 0.2 @879e, float16: 0.5 0.5 @5288, float32: 0.63 0.63 @5965, float64: 0.72 0.28 @7a3d}
            values/close: {bfloat16: 0.5 0.42 @08b5, float16: 0.5 0.5 @c8b1, float32: 1.9 1.4 @e2aa, float64: 1.5 1.2 @71df}
            values/huge: {bfloat16: 0.5 0.46 @c9fb, float16: 0.5 0.46 @d0aa, float32: 2.9 0.85 @f02c, float64: 2.3 0.93 @d0e1}
            values/moderate: {bfloat16: 0.5 0.45 @4838, float16: 0.5 0.45 @e48e, float32: 2.2 0.82 @08d0, float64: 2.6 0.83 @e05a}
            values/subnormal: {bfloat16: 0.46 0.46 @59f4, float16: 0.5 0.41 @ba2c, float32: 0.043 0.043 @b8d3}
            values/typical: {bfloat16: 0.5 0.45 @10b7, float16: 0.49 0.47 @b467, float32: 2.2 1.1 @3d57, float64: 0.95 0.83 @f1f3}
            values/whole-range: {bfloat16: 0.49 0.28 @eec3, float16: 0.5 0.5 @284f, float32: 2 0.48 @b568, float64: 0.64 0.33 @ce31}
        cases:
          eager:
            bfloat16: 08796 09920 0f90c 12b93 20af7 37348 3f551 3fa78 4ae9e 4d63a 50c42 52d23 62323 6f9dd 805a3 80b7e a0e16 baf75 be100 c931f d8d6d dac5b dc21f e4632 fe6c2 fff9a
            float16: 085c0 086a6 11d51 1ec60 290a4 29678 2e329 32181 60f36 61e52 63804 689bb 70512 7b2f0 9c1b2 a15ea a3b7d a6f94 be168 bfd18 c1764 c74a6 d961b dab13 e4aa3 fa5f3
            float32: 06294 0f1a9 1051d 223f3 2cae7 35d19 3c8d3 408da 4145d 41a06 4be9a 52e0f 620e6 62c2b 68369 69c2e 6bd34 6cc9d 6e28c 7ba72 7e601 84c6b 89b7e 91a03 932b0 9f58f 9ffb6 ad390 af392 af78d b6aa4 bdece c150a c7ad3 c7dec d722a e8e20 e910e ed914 edb60 f6bab
            float64: 09551 0e5a9 116a4 1229f 141fd 16346 1eae7 210b0 233a3 29c64 32f48 4bd98 4fb60 56509 5b19a 5e48a 5e95e 712f3 72503 78468 7a3c8 b0f62 b198a b2608 b2d33 bb28d cb1bc cf1d8 d03aa d22f4 ddd72 e3796 e80f1 f17ba f57c8 f68de fe5c2
          tf.function:
            bfloat16: 08796 37348 3bb95 3f551 4a845 4ae9e 82bee be100 d8d6d dac5b dc21f fe6c2 fff9a
            float16: 018b4 086a6 1ec60 29678 32181 3f4ae 63804 a6f94 bfd18 c1764 d961b e4aa3
            float32: 29e52 3c8d3 3dab4 3e412 408da 41a06 620e6 7e601 8b022 9ffb6 af392 af78d b6aa4 c150a dd372 ed914
            float64: 03b67 0e5a9 1eae7 233a3 24a8f 40980 5b19a 78468 7a3c8 b198a b2d33 b4654 bb28d d03aa e5646 f57c8
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 1731e98cf97f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 1.7 1.1 scaled @6814, float64: 2.1 1.8 scaled @8b61}
            forward-twice/typical: {float32: 2.6 2 scaled @63fe, float64: 4.5 2.5 scaled @6074}
            gradient/close: {float32: 1.7e+07 1.7e+07 scaled @1566, float64: 9e+15 9e+15 scaled @2ba0}
            gradient/moderate: {float32: 2.1 1.3 scaled @2179, float64: 2.6 1.8 scaled @b4c7}
            gradient/typical: {float32: 2 1.2 scaled @5de2, float64: 2.5 2 scaled @1e0c}
            gradient/whole-range: {float32: 1.7e+07 1.7e+07 scaled @6311, float64: 9e+15 9e+15 scaled @9fee}
            half-gradient/close: {bfloat16: 1.4 0.94 @26f9, float16: 1.6 0.91 @121c}
            half-gradient/moderate: {bfloat16: 2 0.82 @27bc, float16: 1.4 0.97 @8602}
            half-gradient/typical: {bfloat16: 1.3 1.1 @b49e, float16: 1.4 1.1 @b4fc}
            half-gradient/whole-range: {bfloat16: 1.8 0.96 @813d, float16: 4.4 1.1 @ef90}
            promotion/narrower: {float32: 0.53 0.44 @9832, float64: 0.49 0.45 @7721}
            scalar-path/moderate: {bfloat16: 0.49 0.43 @e85a, float16: 0.49 0.43 @38ad, float32: 0.64 0.43 @36ea, float64: 0.49 0.48 @d1a3}
            scalar-path/special: {bfloat16: 0.2 0.2 @40a8, float16: 0.5 0.5 @e634, float32: 0.63 0.63 @1297, float64: 0.28 0.28 @698b}
            scalar-path/whole-range: {bfloat16: 0.44 0.34 @8936, float16: 0.49 0.43 @5ece, float32: 0.63 0.63 @a05d, float64: 0.48 0.36 @b67f}
            second-derivative/typical: {float32: 82 5.3 scaled @9383, float64: 39 6.2 scaled @7f7b}
            signed-zeros/zeros: {bfloat16: 0.2 0.2 @41e4, float16: 0.5 0.5 @f3b1, float32: 0.63 0.63 @d852, float64: 0.28 0.28 @14cb}
            special-values/special: {bfloat16: 0.2 0.2 @879e, float16: 0.5 0.5 @5288, float32: 0.63 0.37 @5965, float64: 0.28 0.28 @7a3d}
            values/close: {bfloat16: 0.5 0.42 @08b5, float16: 0.5 0.5 @c8b1, float32: 0.73 0.63 @e2aa, float64: 0.57 0.4 @71df}
            values/huge: {bfloat16: 0.5 0.46 @c9fb, float16: 0.5 0.46 @d0aa, float32: 0.74 0.47 @f02c, float64: 0.54 0.46 @d0e1}
            values/moderate: {bfloat16: 0.5 0.45 @4838, float16: 0.5 0.45 @e48e, float32: 0.67 0.44 @08d0, float64: 0.72 0.48 @e05a}
            values/subnormal: {bfloat16: 0.5 0.45 @59f4, float16: 0.5 0.41 @ba2c, float32: 0.5 0.45 @b8d3, float64: 0.49 0.42 @86af}
            values/typical: {bfloat16: 0.5 0.45 @10b7, float16: 0.49 0.47 @b467, float32: 0.51 0.43 @3d57, float64: 0.51 0.47 @f1f3}
            values/whole-range: {bfloat16: 0.49 0.28 @eec3, float16: 0.5 0.5 @284f, float32: 0.79 0.41 @b568, float64: 0.5 0.35 @ce31}
        cases:
          eager:
            bfloat16: 08796 09920 0f90c 12b93 20af7 37348 3f551 3fa78 4ae9e 4d63a 50c42 52d23 62323 6f9dd 805a3 80b7e a0e16 baf75 be100 c931f d8d6d dac5b dc21f e4632 fe6c2 fff9a
            float16: 085c0 086a6 11d51 1ec60 290a4 29678 2e329 32181 60f36 61e52 63804 689bb 70512 7b2f0 9c1b2 a15ea a3b7d a6f94 be168 bfd18 c1764 c74a6 d961b dab13 e4aa3 fa5f3
            float32: 06294 0f1a9 1051d 223f3 2cae7 35d19 3c8d3 408da 4145d 41a06 4be9a 52e0f 620e6 62c2b 68369 69c2e 6bd34 6cc9d 6e28c 7ba72 7e601 84c6b 89b7e 91a03 932b0 9f58f 9ffb6 ad390 af392 af78d b6aa4 bdece c150a c7ad3 c7dec d722a e8e20 e910e ed914 edb60 f6bab
            float64: 09551 0e5a9 116a4 1229f 141fd 16346 1eae7 210b0 233a3 29c64 32f48 4bd98 4fb60 56509 5b19a 5e48a 5e95e 712f3 72503 78468 7a3c8 b0f62 b198a b2608 b2d33 bb28d cb1bc cf1d8 d03aa d22f4 ddd72 e3796 e80f1 f17ba f57c8 f68de fe5c2
