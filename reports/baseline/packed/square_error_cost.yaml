# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  square_error_cost:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 23db9cbfb493, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0 0 accumulated @eb79, float64: 0 0 accumulated @248a}
            second-derivative/typical: {float32: 0 0 accumulated @4e6f, float64: 0 0 accumulated @b9c5}
            special-values/special: {float32: 0.46 0.19 accumulated @f532, float64: 0.45 0.24 accumulated @2203}
            values/spread: {float32: 0.3 0.14 accumulated @4503, float64: 0.34 0.047 accumulated @9191}
            values/typical: {float32: 0.37 0.24 accumulated @967a, float64: 0.52 0.25 accumulated @42d7}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @eb79, float64: 0 0 accumulated @248a}
            special-values/special: {float32: 0.46 0.19 accumulated @f532, float64: 0.45 0.24 accumulated @2203}
            values/spread: {float32: 0.3 0.14 accumulated @4503, float64: 0.34 0.047 accumulated @9191}
            values/typical: {float32: 0.37 0.24 accumulated @967a, float64: 0.52 0.25 accumulated @42d7}
        cases:
          dynamic:
            float32: 01d75 196a9 1a1c3 37051 3d35c 4a683 5b7cb 5c985 7008d 71392 729e7 75568 8267e 9066f 907ad 90c1f 92132 96166 a4f91 a5a77 abd6f b12ea baf35 bcf37 d18f5 f75fe fc856
            float64: 02f73 0e05c 0e765 3b82e 3d6e7 45304 5d038 6eeb3 6fd01 7fd8b 800f6 8c192 a33ae a6a9d b614b de4b2 edb78 f1364 f4dc1 fa7fd fe2aa
          static to_static:
            float32: 00038 1a1c3 21276 4a683 5b7cb 729e7 90c1f 92132 ce4ad d0b19 f75fe fc856
            float64: 02f73 0e05c 176a6 3a7a6 3d6e7 45304 77175 7d76b 8c192 b614b fa7fd fe2aa
        failing:
          illegal-calls/any: {dynamic: {float32: '@52909374 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUqaoZV1ByrqAVWUUssorUA'}}
