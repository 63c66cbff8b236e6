# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  dice_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: eab6004c5dcf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient values ways
            float64: dtypes gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient values ways
          static to_static:
            float32: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
            float64: dtypes gradient graph inputs-unchanged output special-values structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0.025 0.025 accumulated @cbd9, float64: 0.063 0.039 accumulated @3385}
            second-derivative/typical: {float32: 0.021 0.0059 accumulated @e9b4, float64: 0.05 0.023 accumulated @aaa5}
            values/spread: {float32: 0 0 accumulated @b9da, float64: 0.0057 0.0057 accumulated @33e8}
            values/typical: {float32: 0 0 accumulated @dd56, float64: 0.02 0.02 accumulated @ca27}
          static to_static:
            gradient/typical: {float32: 0.025 0.025 accumulated @cbd9, float64: 19 19 accumulated @3385}
            values/spread: {float32: 0 0 accumulated @b9da, float64: 0.0057 0.0057 accumulated @33e8}
            values/typical: {float32: 0 0 accumulated @dd56, float64: 4.1 4.1 accumulated @ca27}
        cases:
          dynamic:
            float32: 057fe 15df6 1b2a1 328c7 380ce 3c4c8 5912f 59bab 6cf51 7d5fb 8f67b a345a a7abd b1945 b6634 c2d9f cc3af d3d79 d5de0 dae8b e2369 f50b0
            float64: 33e6b 3bd86 47815 595f6 5b4fc 610cd 686a9 6c5bd 71701 84af2 962bf af377 bab5d c8c9f cb9a2 e1deb ffb63
          static to_static:
            float32: 0c830 17030 1b2a1 328c7 5912f 827d8 8f67b a345a a97bd b6634 c2d9f d3d79
            float64: 3bd86 686a9 6c5bd 6e695 84af2 95af6 acf66 bab5d cb9a2 e1deb ffb63
        failing:
          gradient/drawn-grad-out: {static to_static: {float64: '@4f30b400 q1YyULKKjo7VqVbKzCsoLQFyjE11DHWUDEwtDHBiMzSMTQwbJsVMJHOVYmtjawE='}}
          gradient/typical: {static to_static: {float64: '@3385d8f0 q1YyULKKjo7VqVbKzCsoLQFyjE11DHWUDEwtDHBiMzSMTQwbJsVMJHOVYmtjawE='}}
          illegal-calls/any: {dynamic: {float32: '@fd75f563 q1ayULKKjlYqzSsuSU1MqVSK1amujdVRMjTAKmxkhl3YHLuwJRbhWgA='}}
          range-ends/scaled: {dynamic: {float32: '@383b15f3 q1YyULKKjo7VqVbKLy0BMg11DHWUDI0tDJRia2NrAQ=='}}
          structure/small: {static to_static: {float64: '@451307ad q1YyULKKjo7VqVbKLy0BMg11DHWUDE0sDJRia2OBLCyyBsYQ2VoA'}}
          structure-gradient/small: {static to_static: {float64: '@90e2596a q1YyULKKjo7VqVbKzCsoLQFyLHQMdZQMjS0MDA2h2BiKjRC0UmxtbC0A'}}
          values/typical: {static to_static: {float64: '@ca277dde q1YyULKKjo7VqVbKLy0BMg11DHWUDEwsDJRia2NrAQ=='}}
