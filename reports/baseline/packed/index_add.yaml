# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  index_add:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7e9367f9e041, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output special-values strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0 0 accumulated @6608, float64: 0 0 accumulated @628d}
            gradient/typical: {float32: 0 0 accumulated @65b8, float64: 0 0 accumulated @b0de}
            special-values/special: {float32: 0.079 0 accumulated @9c2d, float64: 0.052 0.011 accumulated @17c0}
            values/spread: {float32: 0.03 0 accumulated @0897, float64: 0.054 0 accumulated @d6c6}
            values/typical: {float32: 0.037 0.0075 accumulated @628c, float64: 0.044 0 accumulated @dfdc}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @b16e, float64: 0 0 accumulated @2d92}
            special-values/special: {float32: 0.017 0 accumulated @e692, float64: 0.048 0.0036 accumulated @5f91}
            values/spread: {float32: 0.011 0 accumulated @c84d, float64: 0.018 0 accumulated @a0bf}
            values/typical: {float32: 0.026 0.0084 accumulated @e154, float64: 0.039 0 accumulated @8fa3}
        cases:
          dynamic:
            float32: 0b25f 17922 1c51d 1e7ac 2746b 32f39 34054 34eef 3506c 3cad6 5dd8e 5e4b4 715eb 8c88a 999ac 9edbf a6b97 abb78 af6f8 c1b68 c2c57 cbbce e4e84 f58a5 f66eb
            float64: 063ee 1ca95 2789c 30a6c 4dff2 7d329 82dd4 8771e 9746c a275e a35f0 a4b51 a9a15 af6ab ccd9e dadfd dc634 e0718 f43bd
          static to_static:
            float32: 03aa9 1c51d 23e99 2746b 49cc3 aa897 af6f8 ce36d e6424 edf18 f1a2f
            float64: 36334 429de 4be4d 7e584 9746c a35f0 a5fbf c10d0 c4dbc dc132 e0718
        failing:
          illegal-calls/any: {dynamic: {float32: '@fa1402cc q1YyVrKKjlYqzSsuSU1MqVSK1amujdVRMjTBLmyKXdgMi3AtAA=='}}
          meaningless-calls/any: {dynamic: {float32: '@e2e020b5 q1YyVrKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7e9367f9e041, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode gradient special-values strided structure structure-gradient values ways-gradient
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @6608, float64: 0 0 accumulated @628d}
            gradient/typical: {float32: 0 0 accumulated @65b8, float64: 0 0 accumulated @b0de}
            special-values/special: {float32: 0.079 0 accumulated @9c2d, float64: 0.052 0.011 accumulated @17c0}
            values/spread: {float32: 0.03 0 accumulated @0897, float64: 0.054 0 accumulated @d6c6}
            values/typical: {float32: 0.037 0.0075 accumulated @628c, float64: 0.044 0 accumulated @dfdc}
        cases:
          eager:
            float32: 0b25f 1c51d 1e7ac 2746b 32f39 34eef 3506c 3cad6 5dd8e 5e4b4 715eb 8c88a 999ac 9edbf a6b97 abb78 af6f8 c1b68 c2c57 cbbce e4e84 f58a5 f66eb
            float64: 063ee 1ca95 2789c 30a6c 4dff2 7d329 82dd4 8771e a275e a35f0 a4b51 a9a15 af6ab ccd9e dadfd dc634 e0718 f43bd
