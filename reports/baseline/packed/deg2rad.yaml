# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  deg2rad:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 0d25c457c85d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values
          jit:
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @6f91, float64: 0 0 accumulated @2557}
            forward-twice/typical: {float32: 0 0 accumulated @cf15, float64: 0 0 accumulated @dde8}
            gradient/typical: {float32: 0 0 accumulated @c996, float64: 0 0 accumulated @0bf2}
            second-derivative/typical: {float32: 0 0 accumulated @5354, float64: 0 0 accumulated @82a7}
            special-values/special: {float32: 0.03 0 accumulated @4949, float64: 0 0 accumulated @266e}
            values/spread: {float32: 0.038 0 accumulated @43db, float64: 0 0 accumulated @07ac}
            values/typical: {float32: 0.039 0.017 accumulated @5802, float64: 0 0 accumulated @37d8}
          jit:
            gradient/typical: {float32: 0 0 accumulated @c996, float64: 0 0 accumulated @0bf2}
            special-values/special: {float32: 0.03 0 accumulated @4949, float64: 0 0 accumulated @266e}
            values/spread: {float32: 0.038 0 accumulated @43db, float64: 0 0 accumulated @07ac}
            values/typical: {float32: 0.039 0.017 accumulated @5802, float64: 0 0 accumulated @37d8}
        cases:
          eager:
            float32: 05760 169e5 19d25 3c266 691dc 6e6e7 96ad0 983f3 a91f3 b875d c70e3 cbcd4 d0ba4 d9a25 f469e f5068 f7d96
            float64: 08dad 1c14a 1cff8 25bef 36e9b 5fa68 885f6 88b37 b17d4 c38f2 c5e9b c90b2 cc058 d6093 f7ec5
          jit:
            float32: 05760 169e5 3c266 691dc 6e6e7 8bca8 96ad0 b875d cbcd4 f7d96
            float64: 08dad 1c14a 1cff8 25bef 36e9b 5fa68 6e53c 88b37 c38f2 c5e9b cc058 f7ec5
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0d25c457c85d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient inputs-unchanged output range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0 0 accumulated @6f91, float64: 0 0 accumulated @2557}
            gradient/typical: {float32: 0 0 accumulated @c996, float64: 0 0 accumulated @0bf2}
            special-values/special: {float32: 0.03 0 accumulated @4949, float64: 0 0 accumulated @266e}
            values/spread: {float32: 0.038 0 accumulated @43db, float64: 0 0 accumulated @07ac}
            values/typical: {float32: 0.039 0.017 accumulated @5802, float64: 0 0 accumulated @37d8}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @c996, float64: 1.7e+07 1.7e+07 accumulated @0bf2}
            special-values/special: {float32: 0.03 0 accumulated @4949, float64: 2.3e+07 2.3e+07 accumulated @266e}
            values/spread: {float32: 0.038 0 accumulated @43db, float64: 2.3e+07 2.3e+07 accumulated @07ac}
            values/typical: {float32: 0.039 0.017 accumulated @5802, float64: 2.3e+07 2.3e+07 accumulated @37d8}
        cases:
          dynamic:
            float32: 05760 169e5 19d25 3c266 6e69a 6e6e7 6ed65 74c9c 84379 8b069 96ad0 983f3 a91f3 c70e3 cbcd4 d0ba4 d0faf d2df3 d9a25 e7b81 f469e f5068 f7d96
            float64: 06e84 08dad 0b3a1 15617 1c14a 1cff8 36e9b 4b963 4ea0b 5b9b2 63386 7642e 885f6 afd08 b17d4 c38f2 c5e9b c90b2 d6093 f7ec5
          static to_static:
            float32: 05760 169e5 3c266 691dc 6e6e7 8bca8 96ad0 a91f3 b875d cbcd4 f7d96
            float64: 08dad 1c14a 1cff8 25bef 36e9b 4b963 5fa68 6e53c 88b37 c38f2 c5e9b cc058 f7ec5
        failing:
          gradient/drawn-grad-out: {static to_static: {float64: '@df49012b q1YyULKKjo7VqVaqADIMjQ11DHWUDBMtDEAARJOKydVHT0yOGwnpGUz+RnYLCCjF1sbWAgA='}}
          gradient/typical: {static to_static: {float64: '@0bf2c86e q1YyULKKjo7VqVaqADIMjQ11DHWUDBMtDJRia2NrAQ=='}}
          special-values/special: {static to_static: {float64: '@266eb7ff q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMEy0McGEQwCePrpYU9aRgfOYSayeyOmL0oKshx2+k6sHmRmqGqVJsbWwtAA=='}}
          structure/large: {static to_static: {float64: '@8bead944 q1YyULKKjo7VqVbKLy0BMo0NzI10DHWUDBMtDJRia2NrAQ=='}}
          structure-gradient/small: {static to_static: {float64: '@1b3b550d q1YyULKKjo7VqVaqADIMTU11DHWUDBMtDCjFIECOHLX0kGPHUDITpo8eYYlLj1JsbWwtAA=='}}
          values/spread: {static to_static: {float64: '@07ac3f37 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMEy0MYADERse4xPFhmB5kGl0Mm/n45LC5ExufGLOQAbF+wWYnujnY/IvP/fjsxBZehMKHkBtw+QUElGJrY2sB'}}
          values/typical: {static to_static: {float64: '@37d88c08 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMEy0MlGJrY2sB'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 0d25c457c85d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends special-values strided structure unpromised-ways values
            float64: special-values strided structure values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            special-values/special: {float32: 0.03 0 accumulated @4949, float64: 0 0 accumulated @266e}
            values/spread: {float32: 0.038 0 accumulated @43db, float64: 0 0 accumulated @07ac}
            values/typical: {float32: 0.039 0.017 accumulated @5802, float64: 0 0 accumulated @37d8}
        cases:
          eager:
            float32: 05760 169e5 19d25 3c266 6e69a 6e6e7 6ed65 74c9c 84379 8b069 96ad0 983f3 a91f3 c70e3 cbcd4 d0ba4 d0faf d2df3 d9a25 e7b81 f469e f5068 f7d96
            float64: 06e84 08dad 0b3a1 15617 1c14a 1cff8 36e9b 4ea0b 5b9b2 63386 7642e 885f6 afd08 b17d4 c38f2 c5e9b c90b2 d6093 f7ec5
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0d25c457c85d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @6f91, float64: 0 0 accumulated @2557}
            gradient/typical: {float32: 0 0 accumulated @c996, float64: 0 0 accumulated @0bf2}
            special-values/special: {float32: 0.03 0 accumulated @4949, float64: 0 0 accumulated @266e}
            values/spread: {float32: 0.038 0 accumulated @43db, float64: 0 0 accumulated @07ac}
            values/typical: {float32: 0.039 0.017 accumulated @5802, float64: 0 0 accumulated @37d8}
        cases:
          eager:
            float32: 05760 169e5 19d25 3c266 6e69a 6e6e7 6ed65 74c9c 84379 8b069 96ad0 983f3 a91f3 c70e3 cbcd4 d0ba4 d0faf d2df3 d9a25 e7b81 f469e f5068 f7d96
            float64: 06e84 08dad 0b3a1 15617 1c14a 1cff8 36e9b 4ea0b 5b9b2 63386 7642e 885f6 afd08 b17d4 c38f2 c5e9b c90b2 d6093 f7ec5
