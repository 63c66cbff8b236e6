# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  permute:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: fea6e8167de7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values ways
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
            every-gradient/typical: {complex64: 0 0 accumulated @0510}
            forward-mode/typical: {complex64: 0 0 accumulated @9165, float32: 0 0 accumulated @a3a0, float64: 0 0 accumulated @a597}
            gradient/typical: {complex64: 0 0 accumulated @302c, float32: 0 0 accumulated @d638, float64: 0 0 accumulated @0581}
            values/spread: {bfloat16: 0 0 accumulated @a87c, complex128: 0 0 accumulated @8539, complex64: 0 0 accumulated @67c8, float32: 0 0 accumulated @549d, float64: 0 0 accumulated @0631}
            values/typical: {bfloat16: 0 0 accumulated @2b80, complex128: 0 0 accumulated @0281, complex64: 0 0 accumulated @272c, float32: 0 0 accumulated @af14, float64: 0 0 accumulated @f798}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @302c, float32: 0 0 accumulated @d638, float64: 0 0 accumulated @0581}
            values/spread: {bfloat16: 0 0 accumulated @a87c, complex128: 0 0 accumulated @8539, complex64: 0 0 accumulated @67c8, float32: 0 0 accumulated @549d, float64: 0 0 accumulated @0631}
            values/typical: {bfloat16: 0 0 accumulated @2b80, complex128: 0 0 accumulated @0281, complex64: 0 0 accumulated @272c, float32: 0 0 accumulated @af14, float64: 0 0 accumulated @f798}
        cases:
          dynamic:
            bfloat16: 0120a 2cce5 34d14 5e99e 7ac07 b9eb5
            complex128: 19f73 56bc8 75efd a73fa a9dff cd8d0
            complex64: 0287f 03ce9 68226 6d8e0 6fbf4 7b384 a1ab8 de8e8 df0b7 e5925
            float32: 0ecfb 2424b 29921 3a655 47234 51f56 55e43 5eb29 7030a 70be0 7783a 98fdf 9c786 9f07c a1ece b4702 b5e65 b7bf2 b9963 c06af c81fb fc6a1
            float64: 14f12 179e2 19865 221b4 458f1 7a176 7f6d0 87d23 8fe31 961d9 9f3e5 af999 bb51c e0333 eefeb f8873
            int64: 02f5e 05a80 20fd7 21f3f 24823 4ab26 5e29f db244 f16ac
          static to_static:
            bfloat16: 0120a 2cce5 5e99e 7ac07 836a9 b9eb5
            complex128: 5308f 56bc8 75efd a73fa a9dff cd8d0
            complex64: 0287f 03ce9 41e87 68226 7b384 a1ab8 de8e8 e5925
            float32: 29921 4287b 47234 55e43 7030a 70be0 87b59 c06af c81fb e5356 f6954
            float64: 14f12 19865 20c4b 221b4 87d23 961d9 9f3e5 abfb8 af999 b46d7 f5f0f
            int64: 02f5e 21f3f 24823 4ab26 81354 af656 db244
        failing:
          illegal-calls/any: {dynamic: {float32: '@31df6d9d q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsMiWgsA'}}
