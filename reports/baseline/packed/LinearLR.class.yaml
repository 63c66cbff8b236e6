# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  LinearLR:
    paddle:
      cpu:
        recorded:
          dynamic:
            float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9d3d6f642810, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float64: dtypes illegal-calls illegal-settings inputs-unchanged jumping long-runs output restored resumed signature structure values
        promised:
          dynamic:
            float64: /jumping /long /options /restored /resumed /short /typical dtypes graph illegal-calls illegal-settings inputs-unchanged jumping long-runs meaningless-calls output restored resumed signature structure unpromised-ways values ways
        precision:
          dynamic:
            jumping/jumping: {float64: 6.1e+14 0.22 scaled @35b4}
            long-runs/long: {float64: 0.71 0.035 scaled @44e6}
            restored/restored: {float64: 0.27 0.18 scaled @06f4}
            resumed/resumed: {float64: 4.6e+16 1.1e+16 scaled @4044}
            values/options: {float64: 0.048 0.048 scaled @0bea}
            values/short: {float64: 2.9e-23 2.9e-23 scaled @a347}
            values/typical: {float64: 0.27 0.18 scaled @ad41}
        cases:
          dynamic:
            float64: 0055e 006dc 1c363 1f2e1 5a08f 63b30 7622e 76b41 7bfcc 7cdb1 90e58 96d67 a2c22 a5876 b4e77 be72c d4eb8 d53f2 e0d4c ed978
        failing:
          illegal-calls/any: {dynamic: {float64: '@5e7d1023 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          jumping/jumping: {dynamic: {float64: '@35b45fde q1YyVLKKjo7VqVbKLy0BMk10DHWUDIDA2MDCwCgNgpVia2NrAQ=='}}
          resumed/resumed: {dynamic: {float64: '@40448a76 q1YyULKKjo7VqVbKLy0BMo0tdQx1lIzNLAyMTZGwCRo2JgIb0QYrxdbG6igZojrbyALsbAOgEjzYKI26GOSUWgA='}}
          structure/small: {dynamic: {float64: '@7b89c517 7ZTBCgIhEIbfZc4exnHNsVdZPNRS1y51Wvbdc53NUIwOQVuwwgfC/Cjy/TgCwr7vgxrhcrvGrUZUWgHGRQMLx421gTAFBea1K8cCb6yNuNqVrmw2NRsdnkjalenOzPEU4e+V7POCamo21HSMxkQooivwPXT+L5rvWN77C2uRZRsV7TC7rBpM3ieXNgdcUzadcsCXAbaPVsucdHVDOp/yuP7u0vgg4+kO'}}
    torch:
      cpu:
        recorded:
          eager:
            float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9d3d6f642810, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float64: values
        promised:
          eager:
            float64: /jumping /long /options /restored /resumed /short /typical dtypes graph illegal-calls illegal-settings inputs-unchanged jumping long-runs meaningless-calls output restored resumed signature structure unpromised-ways values ways
        precision:
          eager:
            values/options: {float64: 0.048 0.048 scaled @0bea}
            values/short: {float64: 2.9e-23 2.9e-23 scaled @a347}
            values/typical: {float64: 0.27 0.18 scaled @ad41}
        cases:
          eager:
            float64: 006dc 1c363 1f2e1 557eb 5a08f 63b30 7622e 76b41 7bfcc 7cdb1 90e58 96d67 a2c22 a5876 b4e77 be72c d4eb8 e0d4c ed978
