# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  pdist:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ca240d906f8b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes empty every-gradient illegal-x inputs-unchanged negative-p output signature strided values
            float32: any-order dtypes empty gradient illegal-calls illegal-x inputs-unchanged method negative-p no-overflow order-zero output range-ends signature special-values strided structure values
            float64: any-order dtypes empty gradient illegal-x inputs-unchanged method negative-p no-overflow order-zero output signature special-values strided structure values
          static to_static:
            complex128 complex64: dtypes empty graph inputs-unchanged output signature values
            float32 float64: dtypes empty graph inputs-unchanged method no-overflow output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /close /empty /extreme /high-order /inexact-order /order-zero /orders /special /typical any-order dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inputs-unchanged meaningless-calls method negative-p no-overflow order-zero output range-ends second-derivative signature special-values strided structure unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            any-order/inexact-order: {float32: 1.5 1.1 @b694, float64: 4.4e+08 4e+08 @7624}
            every-gradient/typical: {complex128: 1000 650 scaled @9c90, complex64: 31 5 scaled @a33f}
            gradient/typical: {float32: 2.1 2.1 scaled @d5bb, float64: 1200 1200 scaled @de92}
            no-overflow/extreme: {float32: 78 78 @9194}
            no-overflow/high-order: {float64: 0.83 0.81 @e49e}
            order-zero/order-zero: {float32: 0 0 @16c7, float64: 0 0 @d6e8}
            special-values/special: {float32: 0.72 0.72 @937b, float64: 0.62 0.62 @0496}
            values/close: {complex128: 0.97 0.55 @9188, complex64: 1.1 0.56 @87d0, float32: 1.1 0.5 @e69e, float64: 1 0.6 @c109}
            values/orders: {complex128: 7.3e+08 5.9e+08 @d5af, complex64: 2.1 1.4 @de37, float32: 1.3 1.2 @1e99, float64: 5.3e+08 5.3e+08 @17b7}
            values/typical: {complex128: 1.1 1.1 @b384, complex64: 1.1 1.1 @f1fa, float32: 1.2 1.2 @894d, float64: 1.1 1.1 @ac50}
          static to_static:
            no-overflow/extreme: {float32: 78 78 @9194}
            values/orders: {complex128: 7.3e+08 5.9e+08 @d5af, complex64: 2.1 1.4 @de37, float32: 1.3 1.2 @1e99, float64: 5.3e+08 5.3e+08 @17b7}
            values/typical: {complex128: 1.1 1.1 @b384, complex64: 1.1 1.1 @f1fa, float32: 1.2 1.2 @894d, float64: 1.1 1.1 @ac50}
        cases:
          dynamic:
            complex128: 0312c 07424 2657b 2f79e 4b1ce 5fcf4 74c34 8bba9 93b8e 94e1a a7f2c afdcb ba2a5 be77d c1c6a c1d1a e774f e8e84
            complex64: 062a2 07304 168bd 18c02 20d5f 27265 2b3fd 4086c 49272 56325 6829f 79131 904de 99a46 9f0e0 b0829 b9b20 bd134
            float32: 00433 0cc8a 0faab 2b6c8 3ef38 42216 47368 4b437 51ae4 52594 532f6 63b5b 66c9d 687d4 72b94 8ae53 99477 9db0a a1f82 aee34 b0e6f b68e0 ba29d bc2cd bc3db bdf30 c2116 ce5b2 d70d0 f749a f97c5
            float64: 13259 14177 2142a 2a56d 33434 36e74 371a3 4388d 457c9 55e49 58e0b 5cce8 5da09 62e0f 65df7 6ab2a 6b07e 797f3 7b277 95f6f 96e38 b906c c5d82 d7473 e786a fb90a ff4d6
          static to_static:
            complex128: 0312c 07424 2657b 4b1ce 74c34 8bba9 a0050 c1c6a d177f fd44d
            complex64: 20d5f 27265 56325 6829f 69b46 79131 834ac 8bed7 99a46 b9b20
            float32: 0faab 18c19 371f2 47368 63b11 66c9d 687d4 72b94 8cc2e a1f82 d4e79 f749a f97c5
            float64: 13259 2142a 33434 4388d 5fc97 65df7 797f3 9826b 9fab3 b906c eef81 fb90a
        failing:
          any-order/inexact-order: {dynamic: {float64: '@76242c62 q1YyULKKjo7VqVbKLy0BMg0NdAx1lAwTLQwMLaE4EQlbImil2NpYoEqc2tGUo7CRjKgFAA=='}}
          every-gradient/typical: {dynamic: {complex128: '@9c90dd75 q1YyULKKjo7VqVaqADKMDXQMdZQMQMDUAoJN0Gh0NgibIdFmUHl0NegYJG9uAbbKwBBin1JsbWwtAA=='}}
          gradient/drawn-grad-out: {dynamic: {float64: '@a78b2322 q1YyULKKjo7VqVaqADIMTXUMdZQM0IGpBSobmQ8ChgYGSrG1sbUA'}}
          gradient/typical: {dynamic: {float64: '@de927734 q1YyULKKjo7VqVaqADIMTXUMdZQMzC0MDMzQsCkUI/OhbKXY2thaAA=='}}
          illegal-calls/any: {dynamic: {float32: '@9a6ba480 q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          method/typical: {dynamic static to_static: {float32: '@894d6f72 q1YyULKKjlYqSswsTi1WcCwpKcpMKi1JdS0qyi9SitWpro2tBQA=', float64: '@ac5005b5 q1YyULKKjlYqSswsTi1WcCwpKcpMKi1JdS0qyi9SitWpro2tBQA='}}
          no-overflow/extreme: {dynamic static to_static: {float32: '@9194de6a q1YyULKKjo7VqVbKLy0BMg0NdAx1lNLSDExg2MDEwgDONoKwQTRIXCm2NlZHyRCHEUYg6VoA', float64: '@2dda62be q1YyULKKjo7VqVbKLy0BMg0NdAx1lNLSDEyUYmtjdZQMcUgbgaRrAQ=='}}
          no-overflow/high-order: {dynamic: {float32: '@dd061121 q1YyULKKjo7VqVbKLy0BMg0NdAx1lNLSDIyUYmtjdZQMcUibgKRrAQ=='}}
          range-ends/scaled: {dynamic: {float32: '@439cef4e q1YyULKKjo7VqVbKLy0BMg0NdAx1lNLSDIyUYmtjdZQMcUibgKRrAQ=='}}
          structure/small: {dynamic: {float64: '@cd4a367a q1YyNFOyio5WKi/Kz0tXitWpro2tBQA='}}
          unknown-dims/typical: {static to_static: {float32: '@894d6f72 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@ac5005b5 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          values/orders: {dynamic static to_static: {complex128: '@d5af4441 q1YyULKKjo7VqVbKLy0BMg0NdAx1lAwTLQzAOAkLDcVKsbWxtQA=', float64: '@17b7d1d1 q1YyULKKjo7VqVbKLy0BMg0NdAx1lAwTLQwMLYE4ETdWiq2NrQUA'}}
    reference:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: ca240d906f8b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: any-order dtypes empty illegal-calls illegal-x inputs-unchanged negative-p no-overflow order-zero output range-ends signature special-values strided structure values
            float64: any-order dtypes empty illegal-x inputs-unchanged negative-p no-overflow order-zero output signature special-values strided structure values
        promised:
          eager:
            float32 float64: /close /empty /extreme /high-order /inexact-order /order-zero /orders /special /typical any-order dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inputs-unchanged meaningless-calls method negative-p no-overflow order-zero output range-ends second-derivative signature special-values strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            any-order/inexact-order: {float32: 0.5 0.49 @b694, float64: 1 0.98 @7624}
            no-overflow/extreme: {float32: 0.44 0.39 @9194, float64: 1 1 @2dda}
            no-overflow/high-order: {float32: 0.5 0.48 @dd06, float64: 1.2 1.1 @e49e}
            order-zero/order-zero: {float32: 0 0 @16c7, float64: 0 0 @d6e8}
            special-values/special: {float32: 0.47 0.47 @937b, float64: 0.62 0.62 @0496}
            values/close: {float32: 0.5 0.43 @e69e, float64: 1.2 0.83 @c109}
            values/orders: {float32: 0.38 0.38 @1e99, float64: 1.2 1 @17b7}
            values/typical: {float32: 0.48 0.48 @894d, float64: 0.88 0.88 @ac50}
        cases:
          eager:
            float32: 00433 0cc8a 0faab 2b6c8 3ef38 42216 47368 4b437 51ae4 52594 532f6 63b5b 66c9d 687d4 72b94 8ae53 99477 9db0a a1f82 aee34 b68e0 ba29d bc2cd bc3db c2116 ce5b2 d70d0 f749a f97c5
            float64: 13259 14177 2142a 2a56d 33434 36e74 371a3 4388d 457c9 55e49 58e0b 5cce8 5da09 62e0f 65df7 6ab2a 6b07e 797f3 7b277 95f6f 96e38 b906c c5d82 d7473 e786a fb90a ff4d6
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: ca240d906f8b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: any-order no-overflow range-ends special-values unpromised-ways values
            float64: any-order no-overflow special-values values
        promised:
          eager:
            float32 float64: /close /empty /extreme /high-order /inexact-order /order-zero /orders /special /typical any-order dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inputs-unchanged meaningless-calls method negative-p no-overflow order-zero output range-ends second-derivative signature special-values strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            any-order/inexact-order: {float32: 0.5 0.49 @b694, float64: 2.6 2 @7624}
            no-overflow/extreme: {float32: 0.44 0.39 @9194}
            no-overflow/high-order: {float32: 0.5 0.48 @dd06, float64: 0.83 0.81 @e49e}
            special-values/special: {float32: 0.47 0.47 @937b, float64: 0.62 0.62 @0496}
            values/close: {float32: 0.5 0.43 @e69e, float64: 1.2 0.55 @c109}
            values/orders: {float32: 0.38 0.38 @1e99, float64: 1.4 1.3 @17b7}
            values/typical: {float32: 0.48 0.48 @894d, float64: 1.1 1.1 @ac50}
        cases:
          eager:
            float32: 00433 0cc8a 0faab 2b6c8 3ef38 42216 47368 4b437 52594 532f6 63b11 63b5b 66c9d 687d4 72b94 8ae53 8cc2e 99477 9db0a a1f82 aee34 b0e6f b68e0 ba29d bc2cd bdf30 d70d0 f749a f97c5
            float64: 13259 2142a 371a3 457c9 55e49 58e0b 65df7 6b07e 797f3 7b277 96e38 b906c e786a ff4d6
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ca240d906f8b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: any-order gradient no-overflow range-ends special-values values
            float64: any-order gradient no-overflow special-values values
        promised:
          eager:
            float32 float64: /close /empty /extreme /high-order /inexact-order /order-zero /orders /special /typical any-order dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inputs-unchanged meaningless-calls method negative-p no-overflow order-zero output range-ends second-derivative signature special-values strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            any-order/inexact-order: {float32: 1.5 1.1 @b694, float64: 2.6 2 @7624}
            gradient/typical: {float32: 2.1 2.1 scaled @d5bb, float64: 6.6 4.1 scaled @de92}
            no-overflow/extreme: {float32: 78 78 @9194}
            no-overflow/high-order: {float64: 0.83 0.81 @e49e}
            special-values/special: {float32: 0.72 0.72 @937b, float64: 0.62 0.62 @0496}
            values/close: {float32: 1.1 0.48 @e69e, float64: 1.2 0.55 @c109}
            values/orders: {float32: 0.84 0.66 @1e99, float64: 1.4 1.3 @17b7}
            values/typical: {float32: 1.2 1.2 @894d, float64: 1.1 1.1 @ac50}
        cases:
          eager:
            float32: 00433 0cc8a 0faab 2b6c8 3ef38 42216 47368 4b437 52594 532f6 63b11 63b5b 66c9d 687d4 72b94 8ae53 8cc2e 99477 9db0a a1f82 aee34 b0e6f b68e0 ba29d bc2cd bdf30 d70d0 f749a f97c5
            float64: 13259 2142a 371a3 457c9 55e49 58e0b 65df7 6b07e 797f3 7b277 96e38 b906c e786a ff4d6
