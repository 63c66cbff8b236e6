# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  diag:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: fc4cbda11c53, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode gradient structure structure-gradient values
            int64: structure values
          jit:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @389b}
            forward-mode/typical: {complex64: 0 0 accumulated @27a4, float32: 0 0 accumulated @1abb, float64: 0 0 accumulated @a0ab}
            forward-twice/typical: {float32: 0 0 accumulated @3f03}
            gradient/typical: {complex64: 0 0 accumulated @9bcf, float32: 0 0 accumulated @3f98, float64: 0 0 accumulated @fe17}
            second-derivative/typical: {float32: 0 0 accumulated @9627}
            values/spread: {bfloat16: 0 0 accumulated @59d1, complex128: 0 0 accumulated @370e, complex64: 0 0 accumulated @a02c, float32: 0 0 accumulated @b96d, float64: 0 0 accumulated @e61f}
            values/typical: {bfloat16: 0 0 accumulated @a03c, complex128: 0 0 accumulated @3a83, complex64: 0 0 accumulated @eaa1, float32: 0 0 accumulated @143b, float64: 0 0 accumulated @503e}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @7cef, float32: 0 0 accumulated @78df, float64: 0 0 accumulated @adc2}
            values/spread: {bfloat16: 0 0 accumulated @f02d, complex128: 0 0 accumulated @5704, complex64: 0 0 accumulated @074d, float32: 0 0 accumulated @75eb, float64: 0 0 accumulated @35d0}
            values/typical: {bfloat16: 0 0 accumulated @0842, complex128: 0 0 accumulated @1549, complex64: 0 0 accumulated @3a5f, float32: 0 0 accumulated @7a19, float64: 0 0 accumulated @0a6d}
        cases:
          eager:
            bfloat16: 5349a 53e14 66fb4 9b58a 9fd7c
            complex128: 053f0 0ec18 21d76 33b59 6c20d
            complex64: 0e0eb 2409d 513e6 734a7 78048 cdfcd d3fcc db538 ec783
            float32: 0cdcf 0f79e 295da 531e9 667f8 6afe2 71b54 77ddf 7e25e 82661 9f2d8 ac398 b85aa d58e6 e23c7 ea3f4 ed208 f0af5 f60f3
            float64: 1169a 18d8f 36bf4 56598 76ebf 9deb7 b8c97 d4687 ddd94 e4234 e6ccb
            int64: 09603 1bb4d 67a15 9ba32 c0763 e0c26
          jit:
            bfloat16: 66fb4 66fcb 9dc82 9fd7c d77a9
            complex128: 0398a 053f0 21d76 4e273 7a747
            complex64: 2409d 3cb7f 51592 6efc3 78048 ea306 eb204
            float32: 0cdcf 0f79e 295da 4dea6 6ac69 7e25e 99796 a1efd db15f e23c7
            float64: 1169a 66ffd 678cb a0cc7 c8d8c d4687 ddd94 e4234 e6ccb f87d7
            int64: 3b12b 9ba32 ae879 c0763 e0c26 f3184
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: fc4cbda11c53, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @389b}
            gradient/typical: {complex64: 0 0 accumulated @9bcf, float32: 0 0 accumulated @3f98, float64: 0 0 accumulated @fe17}
            values/spread: {complex128: 0 0 accumulated @370e, complex64: 0 0 accumulated @a02c, float32: 0 0 accumulated @b96d, float64: 0 0 accumulated @e61f}
            values/typical: {complex128: 0 0 accumulated @3a83, complex64: 0 0 accumulated @eaa1, float32: 0 0 accumulated @143b, float64: 0 0 accumulated @503e}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @7cef, float32: 0 0 accumulated @78df, float64: 0 0 accumulated @adc2}
            values/spread: {complex128: 0 0 accumulated @5704, complex64: 0 0 accumulated @074d, float32: 0 0 accumulated @75eb, float64: 0 0 accumulated @35d0}
            values/typical: {complex128: 0 0 accumulated @1549, complex64: 0 0 accumulated @3a5f, float32: 0 0 accumulated @7a19, float64: 0 0 accumulated @0a6d}
        cases:
          dynamic:
            complex128: 053f0 0ec18 21d76 313c9 33b59 6c20d
            complex64: 0e0eb 2409d 513e6 734a7 78048 7e53f cdfcd d3fcc db538 ec783
            float32: 0196d 0f79e 15cc3 295da 45106 531e9 667f8 6afe2 71b54 77ddf 82661 9b76b 9f2d8 ac398 b85aa d58e6 dbe26 ea3f4 ed208 f0af5 f60f3 f646f ff5a6
            float64: 18d8f 21f54 2d5b9 36bf4 3a52f 56598 63b8d 76ebf 9deb7 9f73b b8c97 ca259 d4687 e6ccb e898e
            int64: 09603 1bb4d 56aab 61051 67a15 9ba32 da32b e0c26 ed02e
          static to_static:
            complex128: 0398a 053f0 21d76 313c9 4e273 7a747
            complex64: 2409d 3cb7f 51592 6efc3 78048 7e53f ea306 eb204
            float32: 0cdcf 0f79e 295da 4dea6 6ac69 7e25e 99796 9f2d8 a1efd db15f e23c7
            float64: 1169a 3a52f 66ffd 678cb a0cc7 c8d8c d4687 ddd94 e4234 e6ccb f87d7
            int64: 3b12b 61051 9ba32 ae879 c0763 e0c26 f3184
        failing:
          illegal-calls/any: {dynamic: {float32: '@56e2d67b q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: fc4cbda11c53, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @389b}
            forward-mode/typical: {complex64: 0 0 accumulated @27a4, float32: 0 0 accumulated @1abb, float64: 0 0 accumulated @a0ab}
            gradient/typical: {complex64: 0 0 accumulated @9bcf, float32: 0 0 accumulated @3f98, float64: 0 0 accumulated @fe17}
            values/spread: {bfloat16: 0 0 accumulated @59d1, complex128: 0 0 accumulated @370e, complex64: 0 0 accumulated @a02c, float32: 0 0 accumulated @b96d, float64: 0 0 accumulated @e61f}
            values/typical: {bfloat16: 0 0 accumulated @a03c, complex128: 0 0 accumulated @3a83, complex64: 0 0 accumulated @eaa1, float32: 0 0 accumulated @143b, float64: 0 0 accumulated @503e}
        cases:
          eager:
            bfloat16: 5349a 53e14 66fb4 9b58a 9fd7c
            complex128: 053f0 0ec18 21d76 33b59 6c20d
            complex64: 0e0eb 2409d 513e6 734a7 78048 cdfcd d3fcc db538 ec783
            float32: 0196d 0f79e 15cc3 295da 45106 531e9 667f8 6afe2 71b54 77ddf 82661 9b76b 9f2d8 ac398 b85aa d58e6 dbe26 ea3f4 ed208 f0af5 f60f3 f646f
            float64: 18d8f 21f54 2d5b9 36bf4 56598 63b8d 76ebf 9deb7 9f73b b8c97 ca259 d4687 e6ccb e898e
            int64: 09603 1bb4d 56aab 67a15 9ba32 da32b e0c26 ed02e
