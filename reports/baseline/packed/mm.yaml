# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  mm:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 95ec4c1f900f, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 95ec4c1f900f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output second-derivative strided structure structure-gradient values ways-gradient
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0.066 0.019 accumulated @155a, complex64: 0.057 0.018 accumulated @f9fe}
            forward-mode/typical: {complex128: 0.061 0.013 accumulated @38f0, complex64: 0.03 0.013 accumulated @15b5, float32: 0.023 0.021 accumulated @e769, float64: 0.022 0.02 accumulated @41f3}
            gradient/typical: {complex128: 0.066 0.019 accumulated @e938, complex64: 0.057 0.018 accumulated @e0a9, float32: 0.078 0.021 accumulated @47dc, float64: 0.083 0.028 accumulated @abc1}
            second-derivative/typical: {complex128: 5.4e+14 1.4e+14 accumulated @0b07, complex64: 1e+06 260000 accumulated @04f2, float32: 0 0 accumulated @2bcf, float64: 0 0 accumulated @4b4b}
            values/spread: {complex128: 0.033 0.015 accumulated @2dd8, complex64: 0.12 0.055 accumulated @0004, float32: 0.022 0.017 accumulated @6a24, float64: 0.03 0.025 accumulated @86e1}
            values/typical: {complex128: 0.03 0.021 accumulated @8655, complex64: 0.049 0.022 accumulated @4984, float32: 0.08 0.04 accumulated @9b8d, float64: 0.055 0.038 accumulated @553c}
          static to_static:
            gradient/typical: {float32: 0.078 0.021 accumulated @47dc, float64: 0.083 0.028 accumulated @abc1}
            values/spread: {float32: 0.022 0.017 accumulated @6a24, float64: 0.03 0.025 accumulated @86e1}
            values/typical: {float32: 0.08 0.04 accumulated @9b8d, float64: 0.055 0.038 accumulated @553c}
        cases:
          dynamic:
            complex128: 01bc9 1865b 1db98 1e131 4add5 50e5e 79657 806a9 897ca 920fb 97801 98125 9c3a1 a4386 a6b7f a8482 b2605 c60a8 e9df3 f4147
            complex64: 178d0 1e623 2b76b 2e3da 40414 416e8 431b3 6c78d 74d36 7b004 8a1d2 a0b9c aa36c ad871 b4986 b5852 b9803 c88a4 f7602 fafd8
            float32: 01c9d 075ed 07f53 14d52 16aef 185f6 1e5df 3ab3d 3dee7 3ed7a 40a57 40c8d 40fc6 494c4 4c3be 65cb4 6cb94 77ca9 7967e ab442 ac41d ad96d b4cea be144 c18a4 c3162 d8a38 e4768 e77c1
            float64: 02df8 0984c 0d076 1dd4c 1f4f3 2ce0a 365af 38d11 39848 4fdf8 6ca4f 7ccf9 7d995 80e3c 8ec64 92125 bdf86 c6529 d1985 e817a ee361 f3976
          static to_static:
            float32: 075ed 40fc6 4c3be 4f1ec 64776 6f008 77ca9 be144 c18a4 c3162 e4768
            float64: 02df8 1dd4c 2ce0a 446a6 6ca4f 7d995 7ffd8 92125 a622f c6529 e3e49 ee361
        failing:
          illegal-calls/any: {dynamic: {float32: '@4d61394f q1YyVrKKjlYqzSsuSU1MqVSK1amujdVRMsEqao5FtBYA'}}
          second-derivative/typical: {dynamic: {complex128: '@7b885e3f q1YyVLKKjo7VqVaqBDJMDQx0DHWUDJCAsZEFCg0XN7QwUIqtjdVRMoaZUAFkmCFMQNc5So/SozQSbThKj9KjNDYaVLPUAgA=', complex64: '@4e3bd050 q1YyVLKKjo7VqVaqBDJMDQx0DHWUDJCAoakFCg0XN7EwUIqtjdVRMoaZUAFkmCFMQNc5So/SozQSbTJKj9KjNDYaVLPUAgA='}}
          unpromised-ways/integers: {dynamic: {float32: '@0f072b37 q1YyUbKKjo7VqVbKLy0BMo0NdAx1lNLSLAyUYmtjawE='}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 95ec4c1f900f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        promised:
          eager:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.066 0.019 accumulated @155a, complex64: 0.057 0.018 accumulated @f9fe}
            forward-mode/typical: {complex128: 0.061 0.013 accumulated @38f0, complex64: 0.03 0.013 accumulated @15b5, float32: 0.023 0.021 accumulated @e769, float64: 0.022 0.02 accumulated @41f3}
            forward-twice/typical: {complex128: 0 0 accumulated @1f3b, complex64: 0 0 accumulated @79df, float32: 0 0 accumulated @4b09, float64: 0 0 accumulated @0500}
            gradient/typical: {complex128: 0.066 0.019 accumulated @e938, complex64: 0.057 0.018 accumulated @e0a9, float32: 0.078 0.021 accumulated @47dc, float64: 0.083 0.028 accumulated @abc1}
            second-derivative/typical: {complex128: 0 0 accumulated @0b07, complex64: 0 0 accumulated @04f2, float32: 0 0 accumulated @2bcf, float64: 0 0 accumulated @4b4b}
            values/spread: {complex128: 0.033 0.015 accumulated @2dd8, complex64: 0.12 0.027 accumulated @0004, float32: 0.022 0.017 accumulated @6a24, float64: 0.03 0.025 accumulated @86e1}
            values/typical: {complex128: 0.03 0.021 accumulated @8655, complex64: 0.03 0.016 accumulated @4984, float32: 0.08 0.04 accumulated @9b8d, float64: 0.055 0.038 accumulated @553c}
        cases:
          eager:
            complex128: 01bc9 1865b 1db98 1e131 4add5 50e5e 806a9 897ca 920fb 97801 98125 9c3a1 a4386 a6b7f a8482 b2605 c60a8 e9df3 f4147
            complex64: 178d0 1e623 2e3da 40414 416e8 431b3 6c78d 74d36 7b004 8a1d2 a0b9c aa36c ad871 b4986 b5852 b9803 c88a4 f7602 fafd8
            float32: 01c9d 075ed 07f53 14d52 16aef 185f6 3ab3d 3dee7 3ed7a 40a57 40c8d 40fc6 494c4 4c3be 65cb4 6cb94 77ca9 7967e ac41d ad96d b4cea be144 c18a4 c3162 d8a38 e4768 e77c1
            float64: 02df8 0984c 0d076 1dd4c 1f4f3 2ce0a 365af 38d11 39848 4fdf8 6ca4f 7ccf9 7d995 80e3c 8ec64 92125 bdf86 d1985 e817a ee361 f3976
