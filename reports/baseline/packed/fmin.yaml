# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  fmin:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: a22f101b1fd7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: equal-elements half-gradient python-numbers scalar-path special-values structure values
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure structure-gradient values ways-gradient
            int64: promotion python-numbers scalar-path special-values structure values
          jit:
            bfloat16 int64: special-values structure values
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float32 float64 int64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @97cb, float64: 0 0 scaled @189e}
            forward-twice/typical: {float32: 0 0 scaled @497d, float64: 0 0 scaled @6874}
            gradient/close: {float32: 0 0 scaled @0b6d, float64: 0 0 scaled @353e}
            gradient/moderate: {float32: 0 0 scaled @ba20, float64: 0 0 scaled @e080}
            gradient/typical: {float32: 0 0 scaled @28bd, float64: 0 0 scaled @f7a9}
            gradient/whole-range: {float32: 0 0 scaled @9fef, float64: 0 0 scaled @ad7a}
            half-gradient/close: {bfloat16: 0 0 @a976}
            half-gradient/moderate: {bfloat16: 0 0 @a4be}
            half-gradient/typical: {bfloat16: 0 0 @b411}
            half-gradient/whole-range: {bfloat16: 0 0 @7c79}
            second-derivative/typical: {float32: 0 0 scaled @bf2c, float64: 0 0 scaled @157b}
          jit:
            gradient/typical: {float32: 0 0 scaled @28bd, float64: 0 0 scaled @f7a9}
        cases:
          eager:
            bfloat16: 08265 0fe1c 10ecd 171de 1d954 2db6c 2e7c9 30554 40d84 4e2a1 522bd 66a99 67a8e 69a43 6ac74 6ef73 80489 80b7e 945e8 c338b ce2ea fdf51
            float32: 028e8 07058 0879e 08b55 18f0a 1f25a 20c29 32f5b 436fc 4d789 576a5 584ef 59599 670c1 684d7 6c4a8 6ca9c 77790 7aac6 7bb25 83bed 84c6b 89e3b 9b9a0 b19f9 b41fb b460b c4580 c4b36 ce2dc e870c ed2d5 f3744 f67e2 f767c f88e7 fb3cc
            float64: 02432 049dd 080ce 19f43 1c9ea 2d62f 40610 48868 5396c 5e95e 6b16e 70716 7e33a 7e529 8de3d 91103 93fc9 a63d8 a9534 af4b1 b815f bf802 c31e2 c645c cabd9 cfdcf d3100 d4e29 d8bbf f03f4 f696a
            int64: 0c492 11db9 25540 27d57 3266b 381f9 5a3df 5dc34 6a75a 700c9 90cad 91c51 b309a d1775 d22d7 e652d
          jit:
            bfloat16: 08265 30554 522bd 66a99 67a8e 69a43 6ef73 80489 945e8 c338b e3da9
            float32: 07058 0879e 08b55 18f0a 1f25a 436fc 684d7 6c4a8 77790 7c707 83bed a6349 b19f9 b41fb f3744 fb3cc
            float64: 080ce 2d62f 48868 6b16e 708ec 91103 a63d8 af4b1 b815f bf802 c645c c950e cabd9 cfdcf f03f4
            int64: 0740c 25540 27d57 3266b 5a3df 5dc34 6a75a 700c9 90cad d1775
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a22f101b1fd7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: broadcast-gradient dtypes equal-elements gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient dtypes equal-elements gradient inputs-unchanged output promotion python-numbers scalar-path special-values strided structure structure-gradient values ways-gradient
            int64: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
            int64: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            float32 float64 int64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/close: {float32: 0 0 scaled @0b6d, float64: 0 0 scaled @353e}
            gradient/moderate: {float32: 0 0 scaled @ba20, float64: 0 0 scaled @e080}
            gradient/typical: {float32: 0 0 scaled @28bd, float64: 0 0 scaled @f7a9}
            gradient/whole-range: {float32: 0 0 scaled @9fef, float64: 0 0 scaled @ad7a}
          static to_static:
            gradient/typical: {float32: 0 0 scaled @28bd, float64: 0 0 scaled @f7a9}
        cases:
          dynamic:
            float32: 028e8 07058 18f0a 1b25c 1f25a 20c29 32f5b 3ab25 436fc 4d789 576a5 584ef 59599 59646 670c1 684d7 6a1d9 6ca9c 77790 7aac6 7bb25 83bed 84c6b 89869 89e3b 9b9a0 9d8b9 ab737 b19f9 b460b b528f c4580 c4b36 ce2dc e870c ed2d5 f3744 f38ae f67e2 f754f f767c f88e7 fb3cc
            float64: 02432 049dd 080ce 0af96 19f43 1c9ea 2d62f 2fc48 40610 5246a 5396c 5aeb7 5e95e 6b16e 70716 7e33a 7e529 8de3d 91103 93fc9 a2145 a63d8 a9534 af4b1 b815f bf802 c31e2 cabd9 cacfc cfdcf d3100 d4114 d4e29 d8bbf e098d f696a fc03c
            int64: 000ce 0c492 11db9 1531b 25540 27d57 381f9 388ad 5dc34 6a75a 6c6eb 700c9 90a44 90cad 91c51 b309a d1775 d22d7 e652d
          static to_static:
            float32: 07058 0879e 08b55 18f0a 1f25a 436fc 670c1 684d7 6c4a8 77790 7c707 83bed a6349 b19f9 b41fb f3744 fb3cc
            float64: 080ce 0af96 2d62f 48868 6b16e 708ec 91103 a63d8 af4b1 b815f bf802 c645c c950e cabd9 cfdcf f03f4
            int64: 0740c 25540 27d57 3266b 388ad 5a3df 5dc34 6a75a 700c9 90cad d1775
        failing:
          scalar-path/whole-range: {dynamic: {int64: '@309fcf8a q1YyUbKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lCzwylrilTU0wi+N32wjfNK1AA=='}}
          special-values/special: {dynamic static to_static: {int64: '@fb470cd1 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMoCAtzcKAEoBPP0gOFybWfnR5QvqJNV8ptja2FgA='}}
          structure/large: {dynamic: {int64: '@aa73988f 7VrNDoIwDH6XnXdg+AP6Koar3jQxGg/Ed1c0BtxgbdcVLv0SEtOu3dcK3XdYawqzPxwa25rL/fb+WW7qwjprigGOx/rzTCHmgwDF/vxT66i8oFoo3LCxY3tK9XO431T9nD0g3py6Ujhh64lxo+7r55KseVgf5R3CAPNfxnqWWnfOnuTIjZ0JlNkB7U15hzB+TKzETOB8d1A8d0ZhckvNBAy/FD/nXOFCOjdn3kC5U/25ZtWYjfvtUJBz3nDOLN9PBfecVx1Lg+pYWmwqJ9Wx6VAd29vm1rGSuVUjw/GqkeO+JTSy6thwnepY+t6qY2ncsLGqY+FYDiep3KqR06EaubfNrZFVx8LxqmPjPtWx/Ngpv+pY2ZkgmXu4xjTPxhrXXWgwj+vlfDKNbTvTOjRtQtP2/ybEypVFcBUileocyHmsfFtZeR0pq+0O2xEMk6W75vOI8fl2ZBe+Ns67QVO9F7uxKzQYJlx0LJ8v'}}
          structure/small: {dynamic: {int64: '@e9ba36b4 q1YyVLKKjlYqL8rPS1eK1amujdVRMgcJAdlK+aUlQKahkYmOoY6SARVAWpoFNYwZFHaCzEXGlNipFFsbWwsA'}, static to_static: {int64: '@102eea90 q1YyVLKKjo7VqVbKLy0BMs1MdAx1lAwoAGlpFpRoBwOl2NpYHSUjbE5DNx7Gh9EgrbUA'}}
          values/close: {dynamic static to_static: {int64: '@0b3bd5d5 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMCIC0NAuCcvjUkGomNfVQYhY17SMHUMN+pdja2FoA'}}
          values/whole-range: {dynamic static to_static: {int64: '@248330f4 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMoCAtzcKAHIBNH0gMWRyf2ehyxOoj5AZqAJi5tDIfl3301qsUWxuro2SINX2gxyU17ad2uBJKZwMZj9S0mxrm41KPzxxQOqkFAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: a22f101b1fd7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            float32 float64 int64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            float32: 028e8 07058 18f0a 1b25c 1f25a 20c29 32f5b 436fc 4d789 576a5 584ef 59599 59646 670c1 684d7 6ca9c 77790 7aac6 7bb25 83bed 84c6b 89869 89e3b 9b9a0 9d8b9 ab737 b19f9 b460b b528f c4580 c4b36 ce2dc e870c ed2d5 f3744 f38ae f67e2 f754f f767c f88e7 fb3cc
            float64: 02432 049dd 080ce 19f43 1c9ea 2d62f 2fc48 40610 5246a 5396c 5aeb7 5e95e 6b16e 70716 7e33a 7e529 8de3d 91103 93fc9 a2145 a63d8 a9534 af4b1 b815f bf802 c31e2 cabd9 cacfc cfdcf d3100 d4114 d4e29 d8bbf e098d f696a fc03c
            int64: 000ce 0c492 11db9 1531b 25540 27d57 381f9 5dc34 6a75a 6c6eb 700c9 90a44 90cad 91c51 b309a d1775 d22d7 e652d
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a22f101b1fd7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: equal-elements half-gradient scalar-path special-values strided structure unpromised-ways values
            float32 float64: broadcast-gradient equal-elements forward-mode gradient promotion python-numbers scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            int64: promotion scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 float32 float64 int64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @97cb, float64: 0 0 scaled @189e}
            gradient/close: {float32: 0 0 scaled @0b6d, float64: 0 0 scaled @353e}
            gradient/moderate: {float32: 0 0 scaled @ba20, float64: 0 0 scaled @e080}
            gradient/typical: {float32: 0 0 scaled @28bd, float64: 0 0 scaled @f7a9}
            gradient/whole-range: {float32: 0 0 scaled @9fef, float64: 0 0 scaled @ad7a}
            half-gradient/close: {bfloat16: 0 0 @a976}
            half-gradient/moderate: {bfloat16: 0 0 @a4be}
            half-gradient/typical: {bfloat16: 0 0 @b411}
            half-gradient/whole-range: {bfloat16: 0 0 @7c79}
        cases:
          eager:
            bfloat16: 08265 0fe1c 10ecd 16add 171de 1d954 2db6c 2e7c9 30554 40d84 4e2a1 522bd 66a99 69a43 6ac74 6ef73 80489 80b7e 827c1 945e8 9fa05 abef8 c338b ce2ea fdf51
            float32: 028e8 07058 18f0a 1b25c 1f25a 20c29 32f5b 436fc 4d789 576a5 584ef 59599 59646 670c1 684d7 6ca9c 77790 7aac6 7bb25 83bed 84c6b 89869 89e3b 9b9a0 9d8b9 ab737 b19f9 b460b b528f c4580 c4b36 ce2dc e870c ed2d5 f3744 f38ae f67e2 f754f f767c f88e7 fb3cc
            float64: 02432 049dd 080ce 19f43 1c9ea 2d62f 2fc48 40610 5246a 5396c 5aeb7 5e95e 6b16e 70716 7e33a 7e529 8de3d 91103 93fc9 a2145 a63d8 a9534 af4b1 b815f bf802 c31e2 cabd9 cacfc cfdcf d3100 d4114 d4e29 d8bbf e098d f696a fc03c
            int64: 000ce 0c492 11db9 1531b 25540 27d57 381f9 5dc34 6a75a 6c6eb 700c9 90a44 90cad 91c51 b309a d1775 d22d7 e652d
