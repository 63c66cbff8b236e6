# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  unstack:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a1d624976962, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a1d624976962, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic:
            complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @1b08}
            gradient/typical: {complex64: 0 0 accumulated @ea4c, float32: 0 0 accumulated @2e4a, float64: 0 0 accumulated @53aa}
            values/spread: {complex128: 0 0 accumulated @e794, complex64: 0 0 accumulated @cb8a, float32: 0 0 accumulated @db07, float64: 0 0 accumulated @cd2b}
            values/typical: {complex128: 0 0 accumulated @0ba3, complex64: 0 0 accumulated @2a09, float32: 0 0 accumulated @cae5, float64: 0 0 accumulated @de69}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @808a, float64: 0 0 accumulated @eb81}
            values/spread: {float32: 0 0 accumulated @1c2e, float64: 0 0 accumulated @f86a}
            values/typical: {float32: 0 0 accumulated @d2ec, float64: 0 0 accumulated @71b7}
        cases:
          dynamic:
            complex128: 25583 33b2a 8665b ac216 be6d7 e22df
            complex64: 10d69 14e43 15927 2cce9 552fa 72c02 82930 c9422 de8de ea979
            float32: 069d9 0ddd0 14eab 191fb 41fea 47644 47b24 58b2f 59ee8 5ae2a 61df6 75518 87e44 a3183 a472a b7fa8 c9c54 cb36a d0530 d8d75 f70bc
            float64: 0bc69 18143 266fd 2b507 3995c 3efb3 4864c 556f6 56340 666d3 6deaa 71c0f 77cbe 96211 9c56b
            int64: 01cd0 10d8e 22b62 351e9 65de1 7720f a6ee1 ba2b5 bae5f
          static to_static:
            float32: 069d9 1565b 36167 56ab5 573ba 61df6 684fb 9c27d d0530 ee5fa
            float64: 2b507 3cc24 3fc3e 666d3 6cd57 6d146 77cbe 7afbc 803ee 943ac 95d8e 9fbc2
            int64: 10d8e 22b62 34a7e 351e9 523dd a6ee1 c5db9 ec6a4
        failing:
          illegal-calls/any: {dynamic: {float32: '@95522d34 q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: a1d624976962, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient structure structure-gradient unpromised-ways values
            float64: forward-mode gradient structure structure-gradient values
            int64: structure values
          tf.function:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @1b08}
            forward-mode/typical: {complex64: 0 0 accumulated @ee94, float32: 0 0 accumulated @f9f9, float64: 0 0 accumulated @eca4}
            forward-twice/typical: {float32: 0 0 accumulated @b2e9}
            gradient/typical: {complex64: 0 0 accumulated @ea4c, float32: 0 0 accumulated @2e4a, float64: 0 0 accumulated @53aa}
            values/spread: {bfloat16: 0 0 accumulated @aecd, complex128: 0 0 accumulated @e794, complex64: 0 0 accumulated @cb8a, float32: 0 0 accumulated @db07, float64: 0 0 accumulated @cd2b}
            values/typical: {bfloat16: 0 0 accumulated @63a7, complex128: 0 0 accumulated @0ba3, complex64: 0 0 accumulated @2a09, float32: 0 0 accumulated @cae5, float64: 0 0 accumulated @de69}
          tf.function:
            gradient/typical: {complex64: 0 0 accumulated @a54d, float32: 0 0 accumulated @808a, float64: 0 0 accumulated @eb81}
            values/spread: {bfloat16: 0 0 accumulated @889a, complex128: 0 0 accumulated @bf63, complex64: 0 0 accumulated @b047, float32: 0 0 accumulated @1c2e, float64: 0 0 accumulated @f86a}
            values/typical: {bfloat16: 0 0 accumulated @5981, complex128: 0 0 accumulated @e783, complex64: 0 0 accumulated @4530, float32: 0 0 accumulated @d2ec, float64: 0 0 accumulated @71b7}
        cases:
          eager:
            bfloat16: 58386 6d343 74107 7ab33 df0bc
            complex128: 25583 33b2a 8665b ac216 e22df
            complex64: 10d69 14e43 15927 2cce9 552fa 82930 c9422 de8de ea979
            float32: 069d9 0ddd0 14eab 191fb 47644 47b24 58b2f 59ee8 5ae2a 61df6 75518 87e44 a472a b7fa8 c9c54 cb36a d0530 d8d75 f70bc
            float64: 0bc69 18143 266fd 2b507 3995c 3efb3 4864c 556f6 56340 6deaa 71c0f 77cbe 96211 9c56b
            int64: 01cd0 22b62 351e9 65de1 7720f a6ee1 ba2b5 bae5f
          tf.function:
            bfloat16: 2e68b 34502 4a56a 74107 7ab33
            complex128: 0f479 25583 829e0 ac216 e90b3
            complex64: 10d69 47a9d 552fa 64cee bc651 c761b f9d31
            float32: 1565b 36167 56ab5 573ba 61df6 684fb 9c27d d0530 ee5fa
            float64: 2b507 3cc24 3fc3e 6cd57 6d146 77cbe 7afbc 803ee 943ac 95d8e 9fbc2
            int64: 22b62 34a7e 351e9 523dd a6ee1 c5db9 ec6a4
