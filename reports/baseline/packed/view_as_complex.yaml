# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  view_as_complex:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 32292a8dcf87, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes every-gradient forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient values
            float64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {float32: 0 0 accumulated @3ea0, float64: 0 0 accumulated @5e38}
            forward-mode/typical: {float32: 0 0 accumulated @c057, float64: 0 0 accumulated @27e4}
            gradient/typical: {float32: 0 0 accumulated @8bdf, float64: 0 0 accumulated @4c8e}
            values/spread: {float32: 0 0 accumulated @17bb, float64: 0 0 accumulated @6cc7}
            values/typical: {float32: 0 0 accumulated @426f, float64: 0 0 accumulated @4808}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @8bdf, float64: 0 0 accumulated @4c8e}
            values/spread: {float32: 0 0 accumulated @17bb, float64: 0 0 accumulated @6cc7}
            values/typical: {float32: 0 0 accumulated @426f, float64: 0 0 accumulated @4808}
        cases:
          dynamic:
            float32: 02f1a 0c024 0c2b2 0f54a 1a5ce 232ef 36bb1 3812a 382d7 46721 4ef8d 6f192 98e57 a237a a9359 afcc6 b5b2d b7834 bb830 d2723 e7a71 f403f
            float64: 184ed 1bab6 1d0e6 1e96d 532d4 5344f 64b44 7487c 75778 80022 8d5aa 9ede3 dec10 df65c eb522 f02d4
          static to_static:
            float32: 0c52b 36bb1 3812a 382d7 3f37c 46721 877ce 98e57 a9359 b7834 cb2e8
            float64: 1bab6 1d0e6 5344f 7487c 75778 9ede3 9f418 cedb6 df65c e7512 ea669
