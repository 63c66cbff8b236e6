# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  einsum:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 81cc5b189540, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values ways ways-gradient
          jit:
            complex128 complex64 float32 float64: gradient structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.043 0.015 accumulated @cb23, complex64: 0.049 0.023 accumulated @d26e}
            forward-mode/typical: {complex128: 0.017 0.0094 accumulated @ec6f, complex64: 0.026 0.013 accumulated @5775, float32: 0.06 0.029 accumulated @b391, float64: 0.066 0.028 accumulated @fc90}
            forward-twice/typical: {complex128: 0 0 accumulated @fcbe, complex64: 0 0 accumulated @4c0c, float32: 0 0 accumulated @40fd, float64: 0 0 accumulated @6f53}
            gradient/options: {complex128: 0.032 0 accumulated @2a32, complex64: 0.035 0 accumulated @94fd, float32: 0 0 accumulated @ab24, float64: 0 0 accumulated @d80f}
            gradient/typical: {complex128: 0.043 0.015 accumulated @7a76, complex64: 0.049 0.023 accumulated @62e1, float32: 0.063 0.032 accumulated @710a, float64: 0.033 0.024 accumulated @9fdd}
            second-derivative/typical: {complex128: 0 0 accumulated @ab74, complex64: 0 0 accumulated @b453, float32: 0 0 accumulated @78a2, float64: 0 0 accumulated @f6ea}
            values/options: {complex128: 0.18 0.05 accumulated @21a0, complex64: 0.074 0.017 accumulated @e924, float32: 0 0 accumulated @6041, float64: 0 0 accumulated @adc4}
            values/spread: {complex128: 0.055 0.014 accumulated @2cbd, complex64: 0.076 0.03 accumulated @2b4f, float32: 0.046 0.0092 accumulated @2596, float64: 0.029 0.02 accumulated @f408}
            values/typical: {complex128: 0.062 0.033 accumulated @396c, complex64: 0.06 0.04 accumulated @cb33, float32: 0.079 0.041 accumulated @f514, float64: 0.064 0.037 accumulated @ff3b}
          jit:
            gradient/typical: {complex128: 0.043 0.015 accumulated @7a76, complex64: 0.049 0.023 accumulated @62e1, float32: 0.063 0.032 accumulated @710a, float64: 0.033 0.024 accumulated @9fdd}
            values/spread: {complex128: 0.055 0.014 accumulated @2cbd, complex64: 0.076 0.03 accumulated @2b4f, float32: 0.046 0.0092 accumulated @2596, float64: 0.029 0.02 accumulated @f408}
            values/typical: {complex128: 0.062 0.033 accumulated @396c, complex64: 0.06 0.04 accumulated @cb33, float32: 0.079 0.041 accumulated @f514, float64: 0.064 0.037 accumulated @ff3b}
        cases:
          eager:
            complex128: 0e5d5 1d1cd 31a66 45fa1 471a5 53897 5a1f6 89813 93ce9 98524 a0bd7 a1b93 adaef e624c e65ce ec604
            complex64: 1bcda 26744 28ef5 29cb8 2a08b 360e0 38bf2 57c1a 5efab 60994 6ad81 93db5 9a35e a624a aeb26 e9f1c fc2dd ff62e
            float32: 02549 0f082 1301b 174fc 2a32b 2c92b 307d5 31fd9 3d809 3d94d 3e729 54974 60e12 6fa81 793e3 8f97b e3dbe e9bc1 ea691 ea699 f4fb3 fc4ad
            float64: 0cc31 140b8 33d73 40cb8 426ff 483b2 6efd0 8bebd 92d6b 9a05d aac1c b6fd4 b9715 dc149 de892 f9c5a
          jit:
            complex128: 0e5d5 1be23 1d1cd 53897 93ce9 9f688 a0bd7 a1b93 e65ce
            complex64: 1069e 28ef5 2a08b 360e0 38bf2 4014a 60994 a624a e9f1c fc2dd ff62e
            float32: 2a32b 307d5 3e729 54974 60e12 c58b0 e9bc1 ea691 eac51 fc4ad
            float64: 0cc31 40cb8 6efd0 8a7f6 92d6b 9a05d aac1c e1b6e f9c5a
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 81cc5b189540, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output strided structure structure-gradient values ways-gradient
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways ways-gradient
          static to_static:
            complex128 complex64 float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0.043 0.015 accumulated @cb23, complex64: 0.049 0.022 accumulated @d26e}
            gradient/options: {complex128: 0.032 0 accumulated @2a32, complex64: 0.035 0 accumulated @94fd, float32: 0 0 accumulated @ab24, float64: 0 0 accumulated @d80f}
            gradient/typical: {complex128: 0.043 0.015 accumulated @7a76, complex64: 0.049 0.022 accumulated @62e1, float32: 0.063 0.032 accumulated @710a, float64: 0.033 0.024 accumulated @9fdd}
            values/options: {complex128: 0.33 0.04 accumulated @21a0, complex64: 0.076 0.044 accumulated @e924, float32: 0 0 accumulated @6041, float64: 0 0 accumulated @adc4}
            values/spread: {complex128: 0.036 0.015 accumulated @2cbd, complex64: 0.091 0.063 accumulated @2b4f, float32: 0.085 0.03 accumulated @2596, float64: 0.029 0.02 accumulated @f408}
            values/typical: {complex128: 0.057 0.039 accumulated @396c, complex64: 0.088 0.04 accumulated @cb33, float32: 0.1 0.049 accumulated @f514, float64: 0.064 0.037 accumulated @ff3b}
          static to_static:
            gradient/typical: {complex128: 0.043 0.015 accumulated @7a76, complex64: 0.049 0.022 accumulated @62e1, float32: 0.063 0.032 accumulated @710a, float64: 0.033 0.024 accumulated @9fdd}
            values/spread: {complex128: 0.036 0.015 accumulated @2cbd, complex64: 0.091 0.063 accumulated @2b4f, float32: 0.085 0.03 accumulated @2596, float64: 0.029 0.02 accumulated @f408}
            values/typical: {complex128: 0.057 0.039 accumulated @396c, complex64: 0.088 0.04 accumulated @cb33, float32: 0.1 0.049 accumulated @f514, float64: 0.064 0.037 accumulated @ff3b}
        cases:
          dynamic:
            complex128: 04273 0e5d5 31a66 32673 419ef 45fa1 471a5 4d737 53897 5a1f6 89813 98524 a0bd7 a1b93 adaef be51c c5167 d1091 e624c e65ce ec604
            complex64: 1bcda 26744 28ef5 29cb8 2a08b 321c0 4550c 57c1a 5efab 6ad81 93db5 9a35e 9f0b9 a624a a7c36 aeb26 b5a68 c727f e1622 e9f1c fc2dd
            float32: 02549 0f082 1301b 174fc 2a32b 2c92b 31fd9 393f0 3d809 3d94d 3e729 3f82a 4b0b8 54974 67d64 6fa81 793e3 834ab 8f97b d7d5c e3a50 e3dbe ea691 ea699 f4b41 f4fb3 fc4ad
            float64: 0cc31 140b8 2533a 27d48 33d73 3c2ef 426ff 483b2 6efd0 8bebd 92d6b a02f2 aac1c b0e72 b6fd4 b9715 bfb7f dc149 de892 f0a1a f9c5a
          static to_static:
            complex128: 0e5d5 1be23 1d1cd 32673 53897 93ce9 9f688 a0bd7 a1b93 e65ce
            complex64: 1069e 28ef5 2a08b 360e0 38bf2 4014a 4550c 60994 a624a e9f1c fc2dd ff62e
            float32: 0f082 2a32b 307d5 3e729 54974 60e12 c58b0 e9bc1 ea691 eac51 fc4ad
            float64: 0cc31 40cb8 6efd0 8a7f6 92d6b 9a05d aac1c e1b6e f0a1a f9c5a
        failing:
          illegal-calls/any: {dynamic: {float32: '@af4c07f8 q1YyNlSyio5WKs0rLklNTKlUitWpro3VUTI2wi5sjF3YFLuwGXZhcyzCtQA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 81cc5b189540, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: strided structure values
            float32: range-ends strided structure unpromised-ways values ways
            float64: strided structure values ways
        promised:
          eager:
            complex128 complex64 float32 float64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            values/options: {complex128: 0.33 0.021 accumulated @21a0, complex64: 0.076 0.044 accumulated @e924, float32: 0.0008 0 accumulated @6041, float64: 0.0077 0 accumulated @adc4}
            values/spread: {complex128: 0.036 0.015 accumulated @2cbd, complex64: 0.091 0.063 accumulated @2b4f, float32: 0.085 0.03 accumulated @2596, float64: 0.029 0.02 accumulated @f408}
            values/typical: {complex128: 0.057 0.039 accumulated @396c, complex64: 0.088 0.04 accumulated @cb33, float32: 0.1 0.049 accumulated @f514, float64: 0.064 0.037 accumulated @ff3b}
        cases:
          eager:
            complex128: 04273 0e5d5 31a66 419ef 45fa1 471a5 4d737 53897 5a1f6 89813 98524 a0bd7 a1b93 adaef be51c c5167 d1091 e624c e65ce ec604
            complex64: 1bcda 26744 28ef5 29cb8 2a08b 321c0 57c1a 5efab 6ad81 93db5 9a35e 9f0b9 a624a a7c36 aeb26 b5a68 c727f e1622 e9f1c fc2dd
            float32: 02549 0f082 1301b 174fc 2a32b 2c92b 31fd9 393f0 3d809 3d94d 3e729 3f82a 54974 67d64 6fa81 793e3 834ab 8f97b e3a50 e3dbe ea691 ea699 f4b41 f4fb3 fc4ad
            float64: 0cc31 140b8 2533a 27d48 33d73 3c2ef 426ff 483b2 6efd0 8bebd 92d6b a02f2 aac1c b0e72 b6fd4 b9715 bfb7f dc149 de892 f9c5a
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 81cc5b189540, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values ways ways-gradient
          tf.function:
            complex128 complex64 float32 float64: gradient structure structure-gradient values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.043 0.015 accumulated @cb23, complex64: 0.049 0.023 accumulated @d26e}
            forward-mode/typical: {complex128: 0.017 0.0094 accumulated @ec6f, complex64: 0.026 0.013 accumulated @5775, float32: 0.06 0.029 accumulated @b391, float64: 0.066 0.028 accumulated @fc90}
            forward-twice/typical: {complex128: 0 0 accumulated @fcbe, complex64: 0 0 accumulated @4c0c, float32: 0 0 accumulated @40fd, float64: 0 0 accumulated @6f53}
            gradient/options: {complex128: 0.032 0 accumulated @2a32, complex64: 0.035 0 accumulated @94fd, float32: 0 0 accumulated @ab24, float64: 0 0 accumulated @d80f}
            gradient/typical: {complex128: 0.043 0.015 accumulated @7a76, complex64: 0.049 0.023 accumulated @62e1, float32: 0.063 0.032 accumulated @710a, float64: 0.033 0.024 accumulated @9fdd}
            second-derivative/typical: {complex128: 0 0 accumulated @ab74, complex64: 0 0 accumulated @b453, float32: 0 0 accumulated @78a2, float64: 0 0 accumulated @f6ea}
            values/options: {complex128: 0.33 0.04 accumulated @21a0, complex64: 0.076 0.044 accumulated @e924, float32: 0 0 accumulated @6041, float64: 0 0 accumulated @adc4}
            values/spread: {complex128: 0.055 0.014 accumulated @2cbd, complex64: 0.076 0.03 accumulated @2b4f, float32: 0.046 0.0092 accumulated @2596, float64: 0.029 0.02 accumulated @f408}
            values/typical: {complex128: 0.062 0.033 accumulated @396c, complex64: 0.06 0.04 accumulated @cb33, float32: 0.079 0.041 accumulated @f514, float64: 0.064 0.037 accumulated @ff3b}
          tf.function:
            gradient/typical: {complex128: 0.043 0.015 accumulated @7a76, complex64: 0.049 0.023 accumulated @62e1, float32: 0.063 0.032 accumulated @710a, float64: 0.033 0.024 accumulated @9fdd}
            values/spread: {complex128: 0.055 0.014 accumulated @2cbd, complex64: 0.076 0.03 accumulated @2b4f, float32: 0.046 0.0092 accumulated @2596, float64: 0.029 0.02 accumulated @f408}
            values/typical: {complex128: 0.062 0.033 accumulated @396c, complex64: 0.06 0.04 accumulated @cb33, float32: 0.079 0.041 accumulated @f514, float64: 0.064 0.037 accumulated @ff3b}
        cases:
          eager:
            complex128: 04273 0e5d5 31a66 419ef 45fa1 471a5 4d737 53897 5a1f6 89813 98524 a0bd7 a1b93 adaef be51c c5167 d1091 e624c e65ce ec604
            complex64: 1bcda 26744 28ef5 29cb8 2a08b 321c0 57c1a 5efab 6ad81 93db5 9a35e 9f0b9 a624a a7c36 aeb26 b5a68 c727f e1622 e9f1c fc2dd
            float32: 02549 0f082 1301b 174fc 2a32b 2c92b 31fd9 393f0 3d809 3d94d 3e729 3f82a 54974 67d64 6fa81 793e3 834ab 8f97b e3a50 e3dbe ea691 ea699 f4b41 f4fb3 fc4ad
            float64: 0cc31 140b8 2533a 27d48 33d73 3c2ef 426ff 483b2 6efd0 8bebd 92d6b a02f2 aac1c b0e72 b6fd4 b9715 bfb7f dc149 de892 f9c5a
          tf.function:
            complex128: 0e5d5 1be23 1d1cd 53897 93ce9 9f688 a0bd7 a1b93 e65ce
            complex64: 1069e 28ef5 2a08b 360e0 38bf2 4014a 60994 a624a e9f1c fc2dd ff62e
            float32: 2a32b 307d5 3e729 54974 60e12 c58b0 e9bc1 ea691 eac51 fc4ad
            float64: 0cc31 40cb8 6efd0 8a7f6 92d6b 9a05d aac1c e1b6e f9c5a
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 81cc5b189540, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64 float32 float64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.043 0.015 accumulated @cb23, complex64: 0.049 0.022 accumulated @d26e}
            forward-mode/typical: {complex128: 0.017 0.0094 accumulated @ec6f, complex64: 0.026 0.013 accumulated @5775, float32: 0.06 0.029 accumulated @b391, float64: 0.066 0.028 accumulated @fc90}
            forward-twice/typical: {complex128: 0 0 accumulated @fcbe, complex64: 0 0 accumulated @4c0c, float32: 0 0 accumulated @40fd, float64: 0 0 accumulated @6f53}
            gradient/options: {complex128: 0.032 0 accumulated @2a32, complex64: 0.035 0 accumulated @94fd, float32: 0 0 accumulated @ab24, float64: 0 0 accumulated @d80f}
            gradient/typical: {complex128: 0.043 0.015 accumulated @7a76, complex64: 0.049 0.022 accumulated @62e1, float32: 0.063 0.032 accumulated @710a, float64: 0.033 0.024 accumulated @9fdd}
            second-derivative/typical: {complex128: 0 0 accumulated @ab74, complex64: 0 0 accumulated @b453, float32: 0 0 accumulated @78a2, float64: 0 0 accumulated @f6ea}
            values/options: {complex128: 0.33 0.04 accumulated @21a0, complex64: 0.076 0.044 accumulated @e924, float32: 0 0 accumulated @6041, float64: 0 0 accumulated @adc4}
            values/spread: {complex128: 0.036 0.015 accumulated @2cbd, complex64: 0.091 0.063 accumulated @2b4f, float32: 0.085 0.03 accumulated @2596, float64: 0.029 0.02 accumulated @f408}
            values/typical: {complex128: 0.057 0.039 accumulated @396c, complex64: 0.088 0.04 accumulated @cb33, float32: 0.1 0.049 accumulated @f514, float64: 0.064 0.037 accumulated @ff3b}
        cases:
          eager:
            complex128: 04273 0e5d5 31a66 419ef 45fa1 471a5 4d737 53897 5a1f6 89813 98524 a0bd7 a1b93 adaef be51c c5167 d1091 e624c e65ce ec604
            complex64: 1bcda 26744 28ef5 29cb8 2a08b 321c0 57c1a 5efab 6ad81 93db5 9a35e 9f0b9 a624a a7c36 aeb26 b5a68 c727f e1622 e9f1c fc2dd
            float32: 02549 0f082 1301b 174fc 2a32b 2c92b 31fd9 393f0 3d809 3d94d 3e729 3f82a 54974 67d64 6fa81 793e3 834ab 8f97b e3a50 e3dbe ea691 ea699 f4b41 f4fb3 fc4ad
            float64: 0cc31 140b8 2533a 27d48 33d73 3c2ef 426ff 483b2 6efd0 8bebd 92d6b a02f2 aac1c b0e72 b6fd4 b9715 bfb7f dc149 de892 f9c5a
