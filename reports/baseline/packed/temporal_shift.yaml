# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  temporal_shift:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c65078591e0c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient values ways
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @8271, float64: 0 0 accumulated @123f}
            values/spread: {float32: 0 0 accumulated @5505, float64: 0 0 accumulated @77f5}
            values/typical: {float32: 0 0 accumulated @1334, float64: 0 0 accumulated @c9c6}
        cases:
          dynamic:
            float32: 11418 2fae6 336a2 33f10 3a882 55d68 84d28 896f5 912cc 935b4 9b6b4 9bcc1 a3884 ae853 b4438 bbc81 c6f45 c9cdc ca06e df624 f6c8f ff35d
            float64: 095ba 21cd2 2a3cd 49756 5b0f3 6002f 65b07 76290 7b8b0 82b7a 90a2e b5d33 b6434 c8682 d70df e6c6f
          static to_static:
            float32: 07652 11418 336a2 5883f 7af3e 90047 912cc a3884 ae853 f6c8f ff35d
            float64: 095ba 0e197 1a14c 24113 5b0f3 6002f 76290 7b8b0 b4c4b b6434 e6c6f
