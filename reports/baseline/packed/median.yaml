# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  median:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 28a3f37fd76b, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 accumulated @770a, float64: 0 0 accumulated @f14a}
            forward-twice/typical: {float32: 0 0 accumulated @b323, float64: 0 0 accumulated @d07e}
            gradient/typical: {float32: 0 0 accumulated @f1a3, float64: 0 0 accumulated @fa3a}
            second-derivative/typical: {float32: 0 0 accumulated @46e6, float64: 0 0 accumulated @5133}
            special-values/special: {float32: 0 0 accumulated @a8d7, float64: 0 0 accumulated @7c25}
            values/spread: {float32: 0 0 accumulated @449c, float64: 0 0 accumulated @da12}
            values/typical: {float32: 0 0 accumulated @74f3, float64: 0 0 accumulated @4f7f}
          jit:
            gradient/typical: {float32: 0 0 accumulated @45b9, float64: 0 0 accumulated @be83}
            special-values/special: {float32: 0 0 accumulated @74c0, float64: 0 0 accumulated @581e}
            values/spread: {float32: 0 0 accumulated @b3a3, float64: 0 0 accumulated @2177}
            values/typical: {float32: 0 0 accumulated @c0c8, float64: 0 0 accumulated @bc4e}
        cases:
          eager:
            float32: 09ff6 288ff 4ec13 52090 53d44 64a02 6d697 77d81 8d7c5 91492 99b82 a466e adc79 b1941 b2917 cb500 d2081 ee5d3
            float64: 0dca1 2f2ec 3a145 43303 55b6b 82d99 9f824 b2d08 b4aba dcda7 e5bcd ec784 ed019
          jit:
            float32: 09ff6 288ff 318c9 3428b 39e8e 51e06 52090 53d44 64a02 6cf7c c02d4
            float64: 01ba3 3a145 43303 4d25f 6a3b7 82d99 b7104 c4f41 d147a ec784
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 28a3f37fd76b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0 0 accumulated @f1a3, float64: 0 0 accumulated @fa3a}
            special-values/special: {float32: 0 0 accumulated @a8d7, float64: 0 0 accumulated @7c25}
            values/spread: {float32: 0 0 accumulated @449c, float64: 0 0 accumulated @da12}
            values/typical: {float32: 0 0 accumulated @74f3, float64: 0 0 accumulated @4f7f}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @45b9, float64: 0 0 accumulated @be83}
            special-values/special: {float32: 0 0 accumulated @74c0, float64: 0 0 accumulated @581e}
            values/spread: {float32: 0 0 accumulated @b3a3, float64: 0 0 accumulated @2177}
            values/typical: {float32: 0 0 accumulated @c0c8, float64: 0 0 accumulated @bc4e}
        cases:
          dynamic:
            float32: 153ea 249f8 288ff 2e682 40b4c 4ec13 53d44 6d697 7628b 77d81 8d7c5 8f184 91492 99b82 a33a4 a466e adc79 b1941 b2917 c0057 cb500 d2081 ee5d3
            float64: 0dca1 1beb9 297e4 2f2ec 34f8d 43303 55b6b 6a883 722ae 82d99 83fda 8f5e3 9f824 b2d08 b4aba dcda7 e5bcd ed019
          static to_static:
            float32: 09ff6 288ff 318c9 3428b 39e8e 51e06 52090 53d44 64a02 6cf7c b1941 c02d4
            float64: 01ba3 3a145 43303 4d25f 6a3b7 82d99 83fda b7104 c4f41 d147a ec784
        failing:
          illegal-calls/any: {dynamic: {float32: '@33152c96 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 28a3f37fd76b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends special-values strided structure unpromised-ways values
            float64: special-values strided structure values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            special-values/special: {float32: 0 0 accumulated @a8d7, float64: 0 0 accumulated @7c25}
            values/spread: {float32: 0 0 accumulated @449c, float64: 0 0 accumulated @da12}
            values/typical: {float32: 0 0 accumulated @74f3, float64: 0 0 accumulated @4f7f}
        cases:
          eager:
            float32: 249f8 288ff 2e682 40b4c 4ec13 53d44 6d697 7628b 77d81 8d7c5 8f184 91492 99b82 a466e adc79 b1941 b2917 c0057 cb500 d2081 ee5d3
            float64: 0dca1 1beb9 297e4 2f2ec 34f8d 43303 55b6b 6a883 722ae 82d99 8f5e3 9f824 b2d08 b4aba dcda7 e5bcd ed019
