# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  frexp:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 489adf20b818, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements every-gradient forward-mode forward-twice gradient second-derivative sizes special-values structure unpromised-ways values
            float64: equal-elements every-gradient forward-mode forward-twice gradient second-derivative sizes special-values structure values
          jit:
            float32 float64: special-values structure values
        promised:
          eager jit:
            float32 float64: /extremes /powers-of-two /special /subnormal /typical /whole-range /zeros dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature signed-zero sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            every-gradient/typical: {float32: 0 0 scaled @f2ec, float64: 0 0 scaled @dcb0}
            forward-mode/typical: {float32: 0 0 scaled @6ba3, float64: 4 4 scaled @1a61}
            forward-twice/typical: {float32: 0 0 scaled @98f6, float64: 0 0 scaled @ae4b}
            second-derivative/typical: {float32: 0 0 scaled @8565, float64: 0 0 scaled @c8b9}
        cases:
          eager:
            float32: 0a329 0addc 2b56d 3dea8 47534 4a34e 4c101 5448d 58421 5e312 5ee38 75d61 79d33 7e57d 8e4c7 95f60 97524 9ec2e a8930 b3b0a b7d1d bea2f c4287 ce5c3 d7fc3 f0042 f4461 fb292
            float64: 0ff64 11e66 14a16 1816a 2b535 32504 396d5 4092e 54441 71a8e 76e17 7ede0 84aa6 85b40 a5c09 a5c23 b5b08 e4207
          jit:
            float32: 2b56d 3dea8 47534 5ee38 8e4c7 97524 99c1e b3b0a bea2f c4287 f0042
            float64: 11e66 14a16 1816a 32504 396d5 4092e 71a8e 85b40 a5c09 a5c23 e2ab5
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 489adf20b818, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32 float64: dtypes empty equal-elements every-gradient gradient illegal-x inputs-unchanged method output signature signed-zero sizes special-values strided structure values zero-dim
          static to_static:
            float32 float64: dtypes empty graph illegal-x inputs-unchanged method output signature signed-zero special-values structure unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /extremes /powers-of-two /special /subnormal /typical /whole-range /zeros dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature signed-zero sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          dynamic:
            every-gradient/typical: {float32: 0 0 scaled @f2ec, float64: 0 0 scaled @dcb0}
        cases:
          dynamic:
            float32: 0a329 0addc 2b56d 2d648 3dea8 47534 4a34e 4c101 5448d 58421 5e312 5ee38 61cf6 75d61 79d33 7e57d 850dd 8e4c7 95f60 97524 9ec2e a8930 b3b0a b7d1d ce5c3 d7fc3 e3562 f0042 f4461 fb292
            float64: 0ff64 14a16 1816a 2b535 30335 32504 396d5 3e771 4092e 47580 54441 74100 76e17 7c7d8 7ede0 84aa6 85b40 91e34 a5c09 a5c23 a64fa ab983 b5b08 bed70 e1dc0 e4207 e8f3c f08c0
          static to_static:
            float32: 0a329 0addc 2b56d 3dea8 47534 4a34e 5448d 5ee38 8e4c7 97524 99c1e a8930 a93e7 b3b0a bea2f c4287 d7fc3 f0042 fb292
            float64: 04e2f 11e66 14a16 1816a 30335 32504 396d5 4092e 47580 71a8e 7c7d8 85b40 91e34 a5c09 a5c23 ab983 bed70 e1dc0 e2ab5
        failing:
          signed-zero/zeros: {dynamic static to_static: {float32: '@2e9605a7 q1YyULKKjo7VqVbKTcwrySwuTgTyjU11DHWU0tIsDEBAKbY2thYA', float64: '@fd0cd61b q1YyULKKjo7VqVbKTcwrySwuTgTyjU11DHWU0tIsDEBAKbY2thYA'}}
          structure/large: {dynamic: {float32: '@f52adfcb q1YyVbKKjo7VqVbKTcwrySwuTgTyLY0MzXQMdZQMKARpaRYoNKXm0EofsjuVYmtjawE=', float64: '@48de3abf q1YyUbKKjo7VqVbKTcwrySwuTgTyzQxNTHQMdZQMcIC0NAusfHRxXOqJNZdU+wjxiQFKsbWxOkqmoFBRKi/Kz0tXAgYOSMjQEF2sFgA='}, static to_static: {float64: '@995e28bf q1YyVrKKjo7VqVbKTcwrySwuTgTyTQwszXQMdZQMoCAtzQIrjS6Pi48LEKuO1uYi61OKrY3VUTLDEyq4QgNEwzAueVrQ6L7GJo/sLnQxYswHhUotAA=='}}
          structure/small: {dynamic: {float32: '@3223d068 q1YyVrKKjlYqL8rPS1eK1amujdVRMscUssAUsgQJAdlKuYl5JZnFxYlAvpmlsY6hjlJamoUBCKDTMIBLHpmGYUrNIcd8ZHuwqcNmv1JsbWwtAA==', float64: '@46a7794f q1YyVrKKjlYqL8rPS1eK1amujdVRMscUskAXqgUA'}, static to_static: {float32: '@72d57a5b q1YyVrKKjo7VqVbKTcwrySwuTgTyTYyNdAx1lAwIgLQ0C7x8UgFMPy5zyTUflz5s9ijF1sbqKJnhDhR0x4wEGhQotQA='}}
          structure/zero-dim: {dynamic: {float64: '@04996f48 q1YyULKKjo7VqVbKTcwrySwuTgTyDXUMdZTS0iwMlGJrY2sB'}, static to_static: {float32: '@20a7df57 q1YyU7KKjo7VqVbKTcwrySwuTgTyDXUMdZTS0iwMlGJrY2sB'}}
          values/extremes: {dynamic static to_static: {float32: '@26fafa40 q1YyULKKjo7VqVbKTcwrySwuTgTyjUzNdAx1lAwIgLQ0C7w0ujpc+ogFhOwh1nxSxUl1H6X6yQ0fegFS3UkoPRBSR6l+Uu2hVTqgVJzc/IYLKMXWxtYCAA==', float64: '@1236d95c q1YyULKKjo7VqVbKTcwrySwuTgTyjUzNdAx1lAzQQFqaBboQSQCXfnRxYvnkmkes+yj1L6nmE/IPoXAgVj+p/iLXXnLNxcUnVR0he6mVnumdvsgNJ3SgFFsbWwsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 489adf20b818, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements sizes special-values structure unpromised-ways values
            float64: equal-elements sizes special-values structure values
        promised:
          eager:
            float32 float64: /extremes /powers-of-two /special /subnormal /typical /whole-range /zeros dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature signed-zero sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            float32: 0a329 0addc 2b56d 2d648 3dea8 47534 4a34e 4c101 5448d 58421 5e312 5ee38 61cf6 75d61 79d33 7e57d 850dd 8e4c7 95f60 97524 9ec2e a8930 b3b0a b7d1d ce5c3 d7fc3 e3562 f0042 f4461 fb292
            float64: 0ff64 14a16 1816a 2b535 32504 396d5 4092e 54441 74100 76e17 7ede0 84aa6 85b40 a5c09 a5c23 a64fa b5b08 e4207 e8f3c f08c0
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 489adf20b818, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode gradient sizes special-values structure unpromised-ways values
            float64: equal-elements forward-mode gradient sizes special-values structure values
        promised:
          eager:
            float32 float64: /extremes /powers-of-two /special /subnormal /typical /whole-range /zeros dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature signed-zero sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @6ba3, float64: 0 0 scaled @1a61}
        cases:
          eager:
            float32: 0a329 0addc 2b56d 2d648 3dea8 47534 4a34e 4c101 5448d 58421 5e312 5ee38 61cf6 75d61 79d33 7e57d 850dd 8e4c7 95f60 97524 9ec2e a8930 b3b0a b7d1d ce5c3 d7fc3 e3562 f0042 f4461 fb292
            float64: 0ff64 14a16 1816a 2b535 32504 396d5 4092e 54441 74100 76e17 7ede0 84aa6 85b40 a5c09 a5c23 a64fa b5b08 e4207 e8f3c f08c0
