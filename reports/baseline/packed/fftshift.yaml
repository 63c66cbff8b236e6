# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  fftshift:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 75e90ab04907, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @216b}
            forward-mode/typical: {complex64: 0 0 accumulated @18e1, float32: 0 0 accumulated @f959, float64: 0 0 accumulated @db15}
            forward-twice/typical: {float32: 0 0 accumulated @2f89}
            gradient/typical: {complex64: 0 0 accumulated @405e, float32: 0 0 accumulated @2648, float64: 0 0 accumulated @0246}
            second-derivative/typical: {float32: 0 0 accumulated @bd1a}
            values/spread: {bfloat16: 0 0 accumulated @decb, complex128: 0 0 accumulated @017c, complex64: 0 0 accumulated @ae1c, float32: 0 0 accumulated @d8a7, float64: 0 0 accumulated @5ed2}
            values/typical: {bfloat16: 0 0 accumulated @bc2f, complex128: 0 0 accumulated @7df1, complex64: 0 0 accumulated @7c3b, float32: 0 0 accumulated @7f45, float64: 0 0 accumulated @6d61}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @e0c8, float32: 0 0 accumulated @8313, float64: 0 0 accumulated @688c}
            values/spread: {bfloat16: 0 0 accumulated @e057, complex128: 0 0 accumulated @7098, complex64: 0 0 accumulated @b2f6, float32: 0 0 accumulated @2dd1, float64: 0 0 accumulated @7813}
            values/typical: {bfloat16: 0 0 accumulated @7fd9, complex128: 0 0 accumulated @f30e, complex64: 0 0 accumulated @d5ed, float32: 0 0 accumulated @c41c, float64: 0 0 accumulated @698d}
        cases:
          eager:
            bfloat16: 14259 26775 7f1f5 d6b8d ef214
            complex128: 8e95d c902b dab90 fb7c0 fc87c
            complex64: 2de63 36afd 45b2f 8a33c 948e4 9f2fa cad05 d4515 fbac5
            float32: 05479 14391 29515 40148 40c88 4dd92 5051a 696a1 93a0f 958aa 97ac7 a3a05 a7665 b4446 beb8d c5598 c9cb9 e90b3
            float64: 0f880 2da4a 4fe53 702b1 8017e 965c1 9a23e a346d d7276 da734 eafa1
            int64: 05385 4cc89 55013 581bc 74218 9df72
          jit:
            bfloat16: 2aa6c 63ca4 d6b8d d90aa ef214
            complex128: 1dcbb 69e9d 6ac8f dab90 fb7c0
            complex64: 6bf5a 7ec40 8a33c 948e4 a2c55 ef6a1 fa7c8
            float32: 177b7 40fbf 4dd92 696a1 93a0f 958aa 97ac7 c1c0f c1d7f e2860 e90b3
            float64: 0f880 4fe53 702b1 965c1 99a65 ab496 d7276 d7e21 ec0f4 f09e7
            int64: 05385 4cc89 78508 9df72 bf380 c4fff
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 75e90ab04907, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values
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
            every-gradient/typical: {complex64: 0 0 accumulated @216b}
            gradient/typical: {complex64: 0 0 accumulated @405e, float32: 0 0 accumulated @2648, float64: 0 0 accumulated @0246}
            values/spread: {complex128: 0 0 accumulated @017c, complex64: 0 0 accumulated @ae1c, float32: 0 0 accumulated @d8a7, float64: 0 0 accumulated @5ed2}
            values/typical: {complex128: 0 0 accumulated @7df1, complex64: 0 0 accumulated @7c3b, float32: 0 0 accumulated @7f45, float64: 0 0 accumulated @6d61}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @e0c8, float32: 0 0 accumulated @8313, float64: 0 0 accumulated @688c}
            values/spread: {complex128: 0 0 accumulated @7098, complex64: 0 0 accumulated @b2f6, float32: 0 0 accumulated @2dd1, float64: 0 0 accumulated @7813}
            values/typical: {complex128: 0 0 accumulated @f30e, complex64: 0 0 accumulated @d5ed, float32: 0 0 accumulated @c41c, float64: 0 0 accumulated @698d}
        cases:
          dynamic:
            complex128: 8e95d c902b cec78 dab90 fb7c0 fc87c
            complex64: 2de63 35497 36afd 45b2f 8a33c 948e4 9f2fa cad05 d4515 fbac5
            float32: 05479 10ddc 14391 272bf 29515 31cc9 40148 40c88 447dd 46378 4dd92 5051a 6634a 6c50f 97ac7 a3a05 a7665 b4446 beb8d c5598 c9cb9 e3f9a
            float64: 2da4a 431fa 6189c 690f8 6c261 6c78d 702b1 8017e 965c1 9a23e a346d da734 dac95 eafa1 f6a70
            int64: 2a177 392ec 4cc89 55013 581bc 74218 9a26c 9df72 d87aa
          static to_static:
            complex128: 1dcbb 69e9d 6ac8f cec78 dab90 fb7c0
            complex64: 35497 6bf5a 7ec40 8a33c 948e4 a2c55 ef6a1 fa7c8
            float32: 177b7 40c88 40fbf 4dd92 696a1 93a0f 958aa 97ac7 c1c0f c1d7f e2860 e90b3
            float64: 0f880 4fe53 6189c 702b1 965c1 99a65 ab496 d7276 d7e21 ec0f4 f09e7
            int64: 05385 2a177 4cc89 78508 9df72 bf380 c4fff
        failing:
          illegal-calls/any: {dynamic: {float32: '@a8e20893 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          structure/empty: {dynamic: {float32: '@c3563944 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro2tBQA=', float64: '@706f99dd q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro2tBQA='}}
          structure/large: {dynamic: {float32: '@d0ffb157 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTIiIG9MQN6EgLwZAXlzAvIWBOQtCcgbEgoAQ0NCCggFkSH+MKoFAA==', float64: '@c147e65e q1YyUrKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTImIG9CQN6UgLw5AXkLAvKWBOQNDQgpwO+DWgA='}}
          structure/small: {dynamic: {float32: '@72826e29 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTIlIG9GQN4cr3wtAA==', float64: '@881d8e0f q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTIiIG+MLB+WmFOaiiJthld7LQA='}, static to_static: {float64: '@efcab05e q1YyVLKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          structure-gradient/empty: {dynamic: {float32: '@32a20987 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTJElg9LzClNRZKuBQA=', float64: '@cbb419f7 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro2tBQA='}, static to_static: {float32: '@ff2fa765 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          structure-gradient/large: {dynamic: {float32: '@fbb6a6a0 q1YyVLKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTIiIG9KQN6MgLw5AXlLAvKG+D1QCwA=', float64: '@851eda54 q1YyUrKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTImIG9CQN6UgLwZAXkLAvKWBOQNDQgpMCSkAH8Q1AIA'}}
          structure-gradient/small: {dynamic: {float32: '@984dd037 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMkSWDq4sLknNRZE3IiBvQkDelIC8GQF5cwLyFvi9Z4lPuhYA', float64: '@225c496a q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTIkIG+ELB+WmFOaiiJtTEC7CQF5M7zytQA='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 75e90ab04907, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @216b}
            forward-mode/typical: {complex64: 0 0 accumulated @18e1, float32: 0 0 accumulated @f959, float64: 0 0 accumulated @db15}
            gradient/typical: {complex64: 0 0 accumulated @405e, float32: 0 0 accumulated @2648, float64: 0 0 accumulated @0246}
            values/spread: {bfloat16: 0 0 accumulated @decb, complex128: 0 0 accumulated @017c, complex64: 0 0 accumulated @ae1c, float32: 0 0 accumulated @d8a7, float64: 0 0 accumulated @5ed2}
            values/typical: {bfloat16: 0 0 accumulated @bc2f, complex128: 0 0 accumulated @7df1, complex64: 0 0 accumulated @7c3b, float32: 0 0 accumulated @7f45, float64: 0 0 accumulated @6d61}
        cases:
          eager:
            bfloat16: 14259 26775 7f1f5 d6b8d ef214
            complex128: 8e95d c902b dab90 fb7c0 fc87c
            complex64: 2de63 36afd 45b2f 8a33c 948e4 9f2fa cad05 d4515 fbac5
            float32: 05479 10ddc 14391 29515 31cc9 40148 40c88 447dd 4dd92 5051a 6634a 6c50f 97ac7 a3a05 a7665 b4446 beb8d c5598 c9cb9 e3f9a
            float64: 2da4a 431fa 690f8 6c261 6c78d 702b1 8017e 965c1 9a23e a346d da734 dac95 eafa1 f6a70
            int64: 392ec 4cc89 55013 581bc 74218 9a26c 9df72 d87aa
