# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  scatter_nd_add:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3eab26c63c85, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @323d, float64: 0 0 accumulated @0a69}
            special-values/special: {float32: 0.012 0 accumulated @48d0, float64: 0 0 accumulated @5e8c}
            values/spread: {float32: 0 0 accumulated @10f2, float64: 0.028 0 accumulated @cc25}
            values/typical: {float32: 0 0 accumulated @3d36, float64: 0 0 accumulated @e0d9}
        cases:
          dynamic:
            float32: 013d0 09cf7 0bd6d 14a8a 2fbeb 368d0 448e4 51c48 63939 668d9 67119 80336 839e5 948d0 978ee 9c342 a70a8 ad7b5 c4820 cdfd9 e3b4f e6596 ea7a0 ea8d4 ee5cd f00b5
            float64: 0135a 03422 1cc68 2f989 52b47 582da 60588 66348 691cb 6ea2c 79936 82058 926dc b2893 c082f d43dc db494 de865 f5bf5 f9f08
          static to_static:
            float32: 013d0 3abf8 7dfb9 839e5 978ee a70a8 ad7b5 c4820 de639 e6596 ee5cd
            float64: 1cc68 335cd 52b47 60588 79936 82058 a78d1 af877 d43dc db494 f9f08
        failing:
          illegal-calls/any: {dynamic: {float32: '@de1ad964 q1YytFCyio5WKs0rLklNTKlUitWpro3VUTK0xCpsZIBV2MQEu7ApdmEzLMK1AA=='}}
          structure/empty: {dynamic: {float32: '@93ac1036 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQvbYRf2hifdC0A', float64: '@eda9d641 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          structure-gradient/empty: {dynamic: {float32: '@f4eb0ac0 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@2ecf3d10 q1YyULKKjo7VqVaqADKMdAx1lNLSLAyUYmtjdZQMQXJKRYmZxanFCmGJOaWprkVF+UVKQOUgaSP80sYoJpvCjEbGIIAuRoo8zKm1AA=='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 3eab26c63c85, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient special-values structure structure-gradient values ways ways-gradient
          tf.function:
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager tf.function:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @43cc, float64: 0 0 accumulated @5606}
            forward-twice/typical: {float32: 0 0 accumulated @1d3e, float64: 0 0 accumulated @f3d7}
            gradient/typical: {float32: 0 0 accumulated @323d, float64: 0 0 accumulated @0a69}
            special-values/special: {float32: 0.012 0 accumulated @48d0, float64: 0 0 accumulated @5e8c}
            values/spread: {float32: 0 0 accumulated @10f2, float64: 0.028 0 accumulated @cc25}
            values/typical: {float32: 0 0 accumulated @3d36, float64: 0 0 accumulated @e0d9}
          tf.function:
            gradient/typical: {float32: 0 0 accumulated @323d, float64: 0 0 accumulated @0a69}
            special-values/special: {float32: 0.012 0 accumulated @48d0, float64: 0 0 accumulated @5e8c}
            values/spread: {float32: 0 0 accumulated @10f2, float64: 0.028 0 accumulated @cc25}
            values/typical: {float32: 0 0 accumulated @3d36, float64: 0 0 accumulated @e0d9}
        cases:
          eager:
            float32: 013d0 09cf7 0bd6d 2fbeb 368d0 448e4 51c48 63939 668d9 67119 80336 839e5 948d0 978ee a70a8 ad7b5 c4820 cdfd9 e3b4f e6596 ea7a0 ea8d4 ee5cd f00b5
            float64: 0135a 03422 1cc68 2f989 582da 60588 66348 691cb 6ea2c 79936 82058 926dc b2893 c082f d43dc db494 de865 f5bf5 f9f08
          tf.function:
            float32: 013d0 3abf8 7dfb9 839e5 a70a8 ad7b5 c4820 de639 e6596 ee5cd
            float64: 1cc68 335cd 60588 79936 82058 a78d1 af877 d43dc db494 f9f08
