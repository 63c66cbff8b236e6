# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  strided_slice:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6f54745ee9fb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways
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
            every-gradient/typical: {complex64: 0 0 accumulated @af9e}
            gradient/typical: {complex64: 0 0 accumulated @e307, float32: 0 0 accumulated @5743, float64: 0 0 accumulated @8b1e}
            values/spread: {bfloat16: 0 0 accumulated @c2a0, complex128: 0 0 accumulated @d6df, complex64: 0 0 accumulated @bab5, float32: 0 0 accumulated @70cd, float64: 0 0 accumulated @5f8f}
            values/typical: {bfloat16: 0 0 accumulated @514e, complex128: 0 0 accumulated @ab54, complex64: 0 0 accumulated @7611, float32: 0 0 accumulated @5cb0, float64: 0 0 accumulated @b08c}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @e307, float32: 0 0 accumulated @5743, float64: 0 0 accumulated @8b1e}
            values/spread: {bfloat16: 0 0 accumulated @c2a0, complex128: 0 0 accumulated @d6df, complex64: 0 0 accumulated @bab5, float32: 0 0 accumulated @70cd, float64: 0 0 accumulated @5f8f}
            values/typical: {bfloat16: 0 0 accumulated @514e, complex128: 0 0 accumulated @ab54, complex64: 0 0 accumulated @7611, float32: 0 0 accumulated @5cb0, float64: 0 0 accumulated @b08c}
        cases:
          dynamic:
            bfloat16: 3abbc 74c4d 7e0a5 93ffc 9ec4c b2551
            complex128: 5b0c6 5e82e 68ce1 6deed c7e6d de2fb
            complex64: 0747a 07a42 2bd5d 38d93 442b7 4bd5c 59d14 cb2f1 da268 edcfd
            float32: 13050 181dd 198ad 19cc9 429c1 4822b 4ed2a 5bc88 64539 6a0bc 6fa19 78906 79a8f 8329f 87e89 8e8b7 95846 98cf2 a3922 d34a6 f0cf9 fc32d
            float64: 0ca98 1576a 2efe9 38a9d 39a56 3cc38 49845 63efb 69aa9 70ad4 a5674 ba565 bebc1 c0103 c9911 fc4b5
            int64: 01006 2cf15 663be 8b61d 9f314 aef05 cab73 ecc23 f1827
          static to_static:
            bfloat16: 3abbc 5e234 7e0a5 93ffc 9ec4c b2551
            complex128: 5e82e 68ce1 6deed b596b c7e6d de2fb
            complex64: 0747a 07a42 1a033 2bd5d 38d93 4bd5c 59d14 da268
            float32: 0fea2 13050 19cc9 219c5 4f39e 87e89 8e8b7 95846 98cf2 dda8d e149d fc32d
            float64: 0ca98 1576a 2c087 49845 56806 70ad4 9e11c a5674 ba565 c0103 c3f40 c9911
            int64: 01006 1f083 663be 8b61d 9833c cab73 ecc23
        failing:
          illegal-calls/any: {dynamic: {float32: '@3055b8b0 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsMqao5V1NAQi3AtAA=='}}
