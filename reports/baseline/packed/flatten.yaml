# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  flatten:
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ed9f1ca1e75e, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            bfloat16 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ed9f1ca1e75e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16: dtypes graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            bfloat16 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @57e5}
            gradient/typical: {complex64: 0 0 accumulated @0fe8, float32: 0 0 accumulated @8f43, float64: 0 0 accumulated @eb08}
            values/spread: {bfloat16: 0 0 accumulated @54c7, complex128: 0 0 accumulated @e531, complex64: 0 0 accumulated @694f, float32: 0 0 accumulated @661a, float64: 0 0 accumulated @e671}
            values/typical: {bfloat16: 0 0 accumulated @10a8, complex128: 0 0 accumulated @1e94, complex64: 0 0 accumulated @d2a2, float32: 0 0 accumulated @c55a, float64: 0 0 accumulated @d581}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @23ea, float64: 0 0 accumulated @7108}
            values/spread: {bfloat16: 0 0 accumulated @f5e2, float32: 0 0 accumulated @b049, float64: 0 0 accumulated @254a}
            values/typical: {bfloat16: 0 0 accumulated @1b0c, float32: 0 0 accumulated @66c0, float64: 0 0 accumulated @8496}
        cases:
          dynamic:
            bfloat16: 0b60a 1a566 202cb 73515 d185d f0f68
            complex128: 76bed 7ba56 7c49e 7f1c4 9e6c0 e5d4c
            complex64: 097b1 13936 1d9ba 46839 5c374 76357 76ea9 7abcf 7cf02 faf24
            float32: 00696 08f56 0fa14 11ca4 2bc9f 31262 480e8 49f16 53b6a 73906 8cfba 8f963 8fe32 95f66 9716c 9b4b8 9f074 a9cb9 b0e8b b2cc8 e6236 ed8b0 faf22
            float64: 02966 0b8e1 104e6 3c575 50fe4 62adc 7bca0 858a3 a7e4e c41f5 d1de6 d1fa4 d559d ed242 f29a9 fae8c
            int64: 05916 1ee7b 561c3 6bfbe 76884 8fa4b a7146 b6407 c4e4f
          static to_static:
            bfloat16: 0b60a 18adf 202cb 2307f 6339a f0f68
            float32: 0f790 1fe14 2490b 2e297 40961 4441a 53b6a 73906 9352f 9716c b2cc8 cab0e
            float64: 349fb 3c575 3cb04 4067a 424bd 4ea7a 5fdc2 a7e4e aec8e e80de fae8c
            int64: 05916 1d728 1ee7b 76884 96ede c263c f4252
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ed9f1ca1e75e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways
            float64: forward-mode gradient strided structure structure-gradient values ways
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @57e5}
            forward-mode/typical: {complex64: 0 0 accumulated @e299, float32: 0 0 accumulated @4b02, float64: 0 0 accumulated @70d0}
            gradient/typical: {complex64: 0 0 accumulated @0fe8, float32: 0 0 accumulated @8f43, float64: 0 0 accumulated @eb08}
            values/spread: {bfloat16: 0 0 accumulated @54c7, complex128: 0 0 accumulated @e531, complex64: 0 0 accumulated @694f, float32: 0 0 accumulated @661a, float64: 0 0 accumulated @e671}
            values/typical: {bfloat16: 0 0 accumulated @10a8, complex128: 0 0 accumulated @1e94, complex64: 0 0 accumulated @d2a2, float32: 0 0 accumulated @c55a, float64: 0 0 accumulated @d581}
        cases:
          eager:
            bfloat16: 1a566 202cb 73515 d185d f0f68
            complex128: 76bed 7ba56 7c49e 7f1c4 e5d4c
            complex64: 097b1 1d9ba 46839 5c374 76357 76ea9 7abcf 7cf02 faf24
            float32: 08f56 0fa14 11ca4 2bc9f 31262 480e8 49f16 53b6a 73906 8cfba 8f963 8fe32 95f66 9716c 9b4b8 9f074 a9cb9 b0e8b b2cc8 e6236 ed8b0 faf22
            float64: 02966 0b8e1 104e6 3c575 50fe4 62adc 7bca0 858a3 a7e4e c41f5 d1de6 d1fa4 d559d ed242 f29a9
            int64: 05916 1ee7b 561c3 6bfbe 8fa4b a7146 b6407 c4e4f
