# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  hinge_embedding_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a0c79d4cb1af, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0 0 accumulated @b302, float64: 0 0 accumulated @ae87}
            special-values/special: {float32: 0 0 accumulated @747c, float64: 0 0 accumulated @d930}
            values/long: {float32: 0 0 accumulated @3d80, float64: 3e-06 3e-06 accumulated @6045}
            values/spread: {float32: 0 0 accumulated @2b6c, float64: 0 0 accumulated @bcb8}
            values/typical: {float32: 0.0015 0 accumulated @f751, float64: 0 0 accumulated @14bd}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @3a14, float64: 0 0 accumulated @879e}
            special-values/special: {float32: 0 0 accumulated @747c, float64: 0 0 accumulated @d930}
            values/spread: {float32: 0 0 accumulated @2b6c, float64: 0 0 accumulated @bcb8}
            values/typical: {float32: 0 0 accumulated @1a27, float64: 0 0 accumulated @fc03}
        cases:
          dynamic:
            float32: 04f54 05a79 084e9 0e44a 20a93 23f3c 2a593 32450 32530 34741 3a638 3b3fd 53dd8 6aef3 6f8b0 71127 74fda 88e78 9325c a6cf5 ac1d2 b2f4d b56fb bb12b bd915 dcb6d e0951 ee7bd fe8e7
            float64: 04a40 13c57 1b4f4 3186f 39946 3fc1c 4a2ec 513b1 54d8e 58816 7b5cb 81822 8ae04 90f8b 9dc4d 9ee2b ad739 dc727 e4dc6 e72d5 ee031 fee8b
          static to_static:
            float32: 04f54 34741 6f8b0 70530 92a4e 9325c 9d6b2 d0f66 fb8d2 fe8e7 ffdc2
            float64: 0c840 1848b 39946 4cf7c 58816 6d83b 77a54 8ae04 8c041 90f8b 9138f ad739 ed64e
        failing:
          illegal-calls/any: {dynamic: {float32: '@86b4a97e q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUqaoZV1ByrqAVWUUusooYGWIRrAQ=='}}
          special-values/special: {dynamic static to_static: {float32: '@747c36fd q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxoBNLSDEyUYmtjawE='}}
          structure/small: {static to_static: {float64: '@1d80258d q1YyULKKjo7VqVbKLy0BMi11DHWUDKDAMNXCABkYJlnAaaXY2thaAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a0c79d4cb1af, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @7aa3, float64: 0 0 accumulated @e77c}
            gradient/typical: {float32: 0 0 accumulated @b302, float64: 0 0 accumulated @ae87}
            special-values/special: {float32: 0 0 accumulated @747c, float64: 0 0 accumulated @d930}
            values/long: {float32: 0 0 accumulated @3d80, float64: 0 0 accumulated @6045}
            values/spread: {float32: 0 0 accumulated @2b6c, float64: 0 0 accumulated @bcb8}
            values/typical: {float32: 0.03 0 accumulated @f751, float64: 0 0 accumulated @14bd}
        cases:
          eager:
            float32: 04f54 05a79 084e9 0e44a 20a93 23f3c 2a593 32450 32530 34741 3a638 3b3fd 53dd8 6aef3 6f8b0 71127 74fda 9325c a6cf5 ac1d2 b2f4d b56fb bb12b bd915 dcb6d e0951 fe8e7
            float64: 04a40 13c57 1b4f4 3186f 39946 3fc1c 4a2ec 513b1 54d8e 7b5cb 81822 8ae04 90f8b 9dc4d 9ee2b ad739 dc727 e4dc6 e72d5 ee031 fee8b
