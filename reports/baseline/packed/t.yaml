# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  t:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 1145bae6c969, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @a3ce}
            forward-mode/typical: {complex64: 0 0 accumulated @fc9b, float32: 0 0 accumulated @4dec, float64: 0 0 accumulated @2f4c}
            gradient/typical: {complex64: 0 0 accumulated @194b, float32: 0 0 accumulated @129c, float64: 0 0 accumulated @4c2e}
            values/spread: {bfloat16: 0 0 accumulated @5798, complex128: 0 0 accumulated @4510, complex64: 0 0 accumulated @f22c, float32: 0 0 accumulated @8d73, float64: 0 0 accumulated @88f9}
            values/typical: {bfloat16: 0 0 accumulated @8f42, complex128: 0 0 accumulated @5b53, complex64: 0 0 accumulated @22a4, float32: 0 0 accumulated @1306, float64: 0 0 accumulated @31e4}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @194b, float32: 0 0 accumulated @129c, float64: 0 0 accumulated @4c2e}
            values/spread: {bfloat16: 0 0 accumulated @5798, complex128: 0 0 accumulated @4510, complex64: 0 0 accumulated @f22c, float32: 0 0 accumulated @8d73, float64: 0 0 accumulated @88f9}
            values/typical: {bfloat16: 0 0 accumulated @8f42, complex128: 0 0 accumulated @5b53, complex64: 0 0 accumulated @22a4, float32: 0 0 accumulated @1306, float64: 0 0 accumulated @31e4}
        cases:
          dynamic:
            bfloat16: 2fbaf 31358 3f127 4ee57 af8d9 d8e61
            complex128: 13adb 14e2c 72405 9756a ad951 fcd38
            complex64: 04c3e 27c43 2a5a2 4b1a7 68a9f 76175 950ed 9a4a1 9b3c0 c9992
            float32: 0a1f8 0aa27 102b4 4bbd1 5d332 670ff 6770e 6890a 76073 7b49d 8013f 812f4 8fabc a2b2d a4a4d c61b7 c7492 c9b24 cb09d d81f8 dfd54 f98d1 fd735
            float64: 01591 07eb6 1221a 14db5 1d24f 4a03b 56a2f 6a5d8 6cd45 8df2b 91dc8 a06b7 a7335 d6cd6 e9d1d efa47 ffc63
            int64: 22574 2d2dd 3e255 5d504 8c8f1 96b1e 9abf2 b3cfd d2de0 fd83a
          static to_static:
            bfloat16: 31358 3f127 42ad4 4ee57 af8d9 d8e61
            complex128: 14e2c 72405 9756a ad951 e2f40 fcd38
            complex64: 04c3e 1ad1b 2a5a2 68a9f 76175 950ed 9b3c0 c9992
            float32: 102b4 4bbd1 6890a 69f58 87e5c a2a0a a49ab a4a4d c7492 cb09d d81f8
            float64: 0792a 07eb6 1221a 3ddf0 47325 4a03b 6a5d8 8df2b a7335 dfed7 e9d1d
            int64: 22574 2ab9f 5d504 8c8f1 96b1e b892b fd83a
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 1145bae6c969, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @a3ce}
            forward-mode/typical: {complex64: 0 0 accumulated @fc9b, float32: 0 0 accumulated @4dec, float64: 0 0 accumulated @2f4c}
            gradient/typical: {complex64: 0 0 accumulated @194b, float32: 0 0 accumulated @129c, float64: 0 0 accumulated @4c2e}
            values/spread: {bfloat16: 0 0 accumulated @5798, complex128: 0 0 accumulated @4510, complex64: 0 0 accumulated @f22c, float32: 0 0 accumulated @8d73, float64: 0 0 accumulated @88f9}
            values/typical: {bfloat16: 0 0 accumulated @8f42, complex128: 0 0 accumulated @5b53, complex64: 0 0 accumulated @22a4, float32: 0 0 accumulated @1306, float64: 0 0 accumulated @31e4}
        cases:
          eager:
            bfloat16: 2fbaf 31358 3f127 4ee57 d8e61
            complex128: 13adb 14e2c 72405 ad951 fcd38
            complex64: 04c3e 27c43 2a5a2 4b1a7 68a9f 76175 950ed 9a4a1 c9992
            float32: 0a1f8 0aa27 102b4 4bbd1 5d332 6770e 6890a 76073 7b49d 8013f 812f4 8fabc a2b2d a4a4d c61b7 c7492 c9b24 cb09d d81f8 dfd54 f98d1 fd735
            float64: 01591 07eb6 1221a 14db5 1d24f 4a03b 56a2f 6a5d8 6cd45 91dc8 a06b7 a7335 d6cd6 e9d1d efa47 ffc63
            int64: 22574 2d2dd 3e255 5d504 96b1e 9abf2 b3cfd d2de0 fd83a
