# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  prelu:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 072f593c4e53, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0.031 0 accumulated @1d21, float64: 0.013 0 accumulated @4fea}
            special-values/special: {float32: 0 0 accumulated @77e9, float64: 0 0 accumulated @ef3f}
            values/spread: {float32: 0 0 accumulated @8c47, float64: 0 0 accumulated @b316}
            values/typical: {float32: 0 0 accumulated @40af, float64: 0 0 accumulated @098c}
        cases:
          dynamic:
            float32: 17367 17883 1ac2c 1d313 2099b 308e4 35159 43a63 642a1 6d888 8fdcc 9d950 a50e9 a6f9d a8417 ade8a c06e8 d1dc8 d5c5b d9da7 dab13 e6b74 e94a4 f58e8 fc02e
            float64: 03a8d 08268 2380a 3043b 3cc97 3f1a5 4f3de 52c63 54266 5f976 88a7a 90238 93712 9ae9c 9b44e a6d6d af843 b988f e1332 e1afb
          static to_static:
            float32: 1ac2c 2099b 6d888 9b040 a8417 a8738 ade8a e6b74 f32a4 f58e8 fc02e
            float64: 08268 0c722 321d2 3cc97 54266 60330 90238 9b44e a6d6d b988f c6768 e1afb
        failing:
          forward-mode/typical: {dynamic: {float32: '@6abffaa9 q1YyVLKKjlZKSyxJzFGK1amuja0FAA==', float64: '@ac2ec0cd q1YyVLKKjlZKSyxJzFGK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@27b570b8 dc8xDoAgEADBv1xNIXB3RL9CKEy0tVELQvi7H1jbLSbZIUW2WuW97ufcjy4tjNmCRMecOOeFc+ScOa+YlW1lWxNmY8QYMUacEWfEfxCed4U8Pw=='}}
          ways-gradient/frozen: {dynamic: {float32: '@99fd76ed q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgaLpiWWJOZAhGoB', float64: '@8f744967 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgaLpiWWJOZAhGoB'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 072f593c4e53, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @6abf, float64: 0 0 accumulated @ac2e}
            forward-twice/typical: {float32: 0 0 accumulated @4226, float64: 0 0 accumulated @29a4}
            gradient/typical: {float32: 0.012 0 accumulated @1d21, float64: 0.0033 0 accumulated @4fea}
            second-derivative/typical: {float32: 0 0 accumulated @cd12, float64: 0 0 accumulated @6595}
            special-values/special: {float32: 0 0 accumulated @77e9, float64: 0 0 accumulated @ef3f}
            values/spread: {float32: 0 0 accumulated @8c47, float64: 0 0 accumulated @b316}
            values/typical: {float32: 0 0 accumulated @40af, float64: 0 0 accumulated @098c}
        cases:
          eager:
            float32: 17367 17883 1ac2c 1d313 2099b 308e4 43a63 642a1 6d888 8fdcc 9d950 a50e9 a6f9d a8417 ade8a c06e8 d5c5b d9da7 dab13 e6b74 e94a4 f58e8 fc02e
            float64: 03a8d 08268 2380a 3043b 3cc97 3f1a5 4f3de 52c63 5f976 88a7a 90238 93712 9ae9c 9b44e a6d6d af843 b988f e1332 e1afb
