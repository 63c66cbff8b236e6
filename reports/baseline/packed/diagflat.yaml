# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  diagflat:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 7c58b25b3a8e, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16 complex128 complex64 float32 float64 int64: /more-options /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @8071}
            forward-mode/typical: {complex64: 0 0 accumulated @add6, float32: 0 0 accumulated @9fb7, float64: 0 0 accumulated @682c}
            forward-twice/typical: {float32: 0 0 accumulated @c889}
            gradient/more-options: {float32: 0 0 accumulated @205a}
            gradient/options: {complex64: 0 0 accumulated @128a, float32: 0 0 accumulated @e7cd, float64: 0 0 accumulated @2d33}
            gradient/typical: {complex64: 0 0 accumulated @4315, float32: 0 0 accumulated @45cf, float64: 0 0 accumulated @51f6}
            second-derivative/typical: {float32: 0 0 accumulated @8491}
            values/more-options: {float32: 0 0 accumulated @4977}
            values/options: {bfloat16: 0 0 accumulated @4180, complex128: 0 0 accumulated @0f87, complex64: 0 0 accumulated @387b, float32: 0 0 accumulated @088b, float64: 0 0 accumulated @5903}
            values/spread: {bfloat16: 0 0 accumulated @9fb5, complex128: 0 0 accumulated @0840, complex64: 0 0 accumulated @f3ac, float32: 0 0 accumulated @f17b, float64: 0 0 accumulated @fa19}
            values/typical: {bfloat16: 0 0 accumulated @ed03, complex128: 0 0 accumulated @af33, complex64: 0 0 accumulated @e623, float32: 0 0 accumulated @bf9d, float64: 0 0 accumulated @1fc7}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @4658, float32: 0 0 accumulated @0a1c, float64: 0 0 accumulated @73d2}
            values/spread: {bfloat16: 0 0 accumulated @d798, complex128: 0 0 accumulated @d7e3, complex64: 0 0 accumulated @40ff, float32: 0 0 accumulated @b650, float64: 0 0 accumulated @7e84}
            values/typical: {bfloat16: 0 0 accumulated @f6aa, complex128: 0 0 accumulated @452e, complex64: 0 0 accumulated @506a, float32: 0 0 accumulated @761a, float64: 0 0 accumulated @1cd0}
        cases:
          eager:
            bfloat16: 253dd 2cde3 54ded df3b3 f1078 f57f5
            complex128: 42a7e 60f8e 75b65 96434 b3c36 c76a9
            complex64: 0e853 1b1cf 1fc24 39d9c 42959 46c06 663d8 8207f 8b082 8e139 ab186
            float32: 02b6c 0693e 0921b 107ee 2b8ce 321ee 3273b 4d859 61f59 75676 93d1c 9caad a4085 abb02 ba4b3 bcf01 c1e1a c6df5 d274b da28e ece94
            float64: 22a84 37719 44305 4442b 63a05 71995 87adc 93bbf b9df6 d1e98 d6004 f255d
            int64: 104f5 64feb 6ed53 8addd 9e003 e074e e1f4c
          jit:
            bfloat16: 14407 54ded 7b49e bf050 f1078
            complex128: 400fa 703b4 75b65 96434 a1a99
            complex64: 0e062 0e853 1b1cf 58983 a2819 c3f9d ff2c5
            float32: 43aaa 75676 765da 82691 ba4b3 bcf01 da28e ebfdd ece94 fcad0
            float64: 22a84 297cf 37719 484cf 71995 9ffde b9df6 cc48d d9f74
            int64: 104f5 11dfa 24685 4ba7e 9e003 e1f4c
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7c58b25b3a8e, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7c58b25b3a8e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic:
            complex128 complex64 float32 float64 int64: /more-options /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            float32 float64 int64: /more-options /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @8071}
            gradient/more-options: {float32: 0 0 accumulated @205a}
            gradient/options: {complex64: 0 0 accumulated @128a, float32: 0 0 accumulated @e7cd, float64: 0 0 accumulated @2d33}
            gradient/typical: {complex64: 0 0 accumulated @4315, float32: 0 0 accumulated @45cf, float64: 0 0 accumulated @51f6}
            values/more-options: {float32: 0 0 accumulated @4977}
            values/options: {complex128: 0 0 accumulated @0f87, complex64: 0 0 accumulated @387b, float32: 0 0 accumulated @088b, float64: 0 0 accumulated @5903}
            values/spread: {complex128: 0 0 accumulated @0840, complex64: 0 0 accumulated @f3ac, float32: 0 0 accumulated @f17b, float64: 0 0 accumulated @fa19}
            values/typical: {complex128: 0 0 accumulated @af33, complex64: 0 0 accumulated @e623, float32: 0 0 accumulated @bf9d, float64: 0 0 accumulated @1fc7}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @0a1c, float64: 0 0 accumulated @73d2}
            values/spread: {float32: 0 0 accumulated @b650, float64: 0 0 accumulated @7e84}
            values/typical: {float32: 0 0 accumulated @761a, float64: 0 0 accumulated @1cd0}
        cases:
          dynamic:
            complex128: 42a7e 60f8e 75b65 962ea 96434 b3c36 c76a9
            complex64: 0e853 1b1cf 1fc24 39d9c 3d43f 42959 46c06 663d8 8207f 8b082 8e139 ab186
            float32: 010d5 02b6c 0693e 0921b 107ee 2b8ce 321ee 3273b 4770d 4d859 588f5 61f59 93d1c 9caad a4085 abb02 ba4b3 c1e1a c6df5 d274b d87f9 d9333 ece94 edd49
            float64: 019a4 025c7 22a84 37719 44305 4442b 639da 63a05 67ebe 6cba0 7f90d 87adc 93bbf b2383 d1e98 d6004 f255d
            int64: 0b4e9 104f5 26aef 64feb 6517c 6ed53 8addd 9e003 b5632 e074e
          static to_static:
            float32: 43aaa 75676 765da 82691 ba4b3 bcf01 c6df5 da28e ebfdd ece94 fcad0
            float64: 22a84 297cf 37719 484cf 6cba0 71995 9ffde b9df6 cc48d d9f74
            int64: 104f5 11dfa 24685 4ba7e 9e003 b5632 e1f4c
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7c58b25b3a8e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /more-options /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @8071}
            forward-mode/typical: {complex64: 0 0 accumulated @add6, float32: 0 0 accumulated @9fb7, float64: 0 0 accumulated @682c}
            gradient/more-options: {float32: 0 0 accumulated @205a}
            gradient/options: {complex64: 0 0 accumulated @128a, float32: 0 0 accumulated @e7cd, float64: 0 0 accumulated @2d33}
            gradient/typical: {complex64: 0 0 accumulated @4315, float32: 0 0 accumulated @45cf, float64: 0 0 accumulated @51f6}
            values/more-options: {float32: 0 0 accumulated @4977}
            values/options: {bfloat16: 0 0 accumulated @4180, complex128: 0 0 accumulated @0f87, complex64: 0 0 accumulated @387b, float32: 0 0 accumulated @088b, float64: 0 0 accumulated @5903}
            values/spread: {bfloat16: 0 0 accumulated @9fb5, complex128: 0 0 accumulated @0840, complex64: 0 0 accumulated @f3ac, float32: 0 0 accumulated @f17b, float64: 0 0 accumulated @fa19}
            values/typical: {bfloat16: 0 0 accumulated @ed03, complex128: 0 0 accumulated @af33, complex64: 0 0 accumulated @e623, float32: 0 0 accumulated @bf9d, float64: 0 0 accumulated @1fc7}
        cases:
          eager:
            bfloat16: 253dd 2cde3 54ded df3b3 f1078 f57f5
            complex128: 42a7e 60f8e 75b65 96434 b3c36 c76a9
            complex64: 0e853 1b1cf 1fc24 39d9c 42959 46c06 663d8 8207f 8b082 8e139 ab186
            float32: 010d5 02b6c 0693e 0921b 107ee 2b8ce 321ee 3273b 4770d 4d859 588f5 61f59 93d1c 9caad a4085 abb02 ba4b3 c1e1a c6df5 d274b d87f9 d9333 ece94 edd49
            float64: 019a4 025c7 22a84 37719 44305 4442b 639da 63a05 67ebe 7f90d 87adc 93bbf b2383 d1e98 d6004 f255d
            int64: 0b4e9 104f5 26aef 64feb 6517c 6ed53 8addd 9e003 e074e
