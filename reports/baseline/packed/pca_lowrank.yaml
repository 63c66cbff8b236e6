# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  pca_lowrank:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: fbdb3bf1ff6a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes illegal-arguments inputs-unchanged output signature values
            float32: dtypes illegal-arguments illegal-calls inputs-unchanged output signature strided structure values ways
            float64: dtypes illegal-arguments inputs-unchanged output signature strided structure values
          static to_static:
            complex128 complex64: dtypes graph inputs-unchanged output signature values
            float32 float64: dtypes graph inputs-unchanged output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /full-rank /graded /scaled /shifted /typical /zeros dtypes graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls output signature strided structure unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            values/full-rank: {complex128: 4.2 4.2 scaled @a5d2, complex64: 4.1 4.1 scaled @32d6, float32: 3.2 3.2 scaled @be13, float64: 6 6 scaled @b2e4}
            values/graded: {complex128: 5.9e+15 5.9e+15 scaled @6880, complex64: 1e+07 1e+07 scaled @2380, float32: 1.9 1.9 scaled @855d, float64: 2.1 2.1 scaled @6655}
            values/shifted: {complex128: 2.2e+15 2.2e+15 scaled @edf7, complex64: 4.2e+06 4.2e+06 scaled @61b9, float32: 2 2 scaled @672c, float64: 3.1 3.1 scaled @4edf}
            values/typical: {complex128: 4.4e+15 4.4e+15 scaled @47b8, complex64: 9.9e+06 9.9e+06 scaled @1e2f, float32: 2.2 2.2 scaled @46a1, float64: 1.7 1.7 scaled @a78f}
            values/zeros: {complex128: 2e+15 1.7e+15 scaled @bc25, complex64: 8.4e+06 3.1e+06 scaled @2d59, float32: 2.2 1.8 scaled @05a3, float64: 1.8 1.6 scaled @4e9d}
          static to_static:
            values/typical: {float32: 2.2 2.2 scaled @46a1, float64: 1.7 1.7 scaled @a78f}
        cases:
          dynamic:
            complex128: 069ad 1e35e 2e869 336b6 6b452 7fa60 87c25 8efdb a80b5 c7061 c7b38 e31e3 f5d92 f88ec
            complex64: 03c7f 20ee2 6772d 81bf1 8cdbc 9dea8 b46f2 c16dc cdd40 d1b97 ed0c9 f1839 f6c2b fd48c
            float32: 02ea9 2b537 2c66b 429e5 44f5e 480ee 4f6d8 53f7a 67b55 6aefc 70fca 82fb9 98fca 9aef3 9da65 a3837 aa72d ab123 b0755 e4ab8 f5319
            float64: 01786 084a7 0c9d9 3f6d3 5d959 6a5f7 80c8b 92b08 a07cc a23ed a453f aa603 c6bec ca822 f87b1 f93f9 fcefa
          static to_static:
            complex128: 2e869 52f1f 7fa60 8efdb d3f9e e31e3 f5d92
            complex64: 03c7f 12cbf 4fe69 6772d 8cdbc 9dea8 cdd40
            float32: 2b537 4f6d8 52c19 6c530 98fca a3837 b49c1 d5ae1 e4ab8
            float64: 16efe 26076 7e2da 92b08 a07cc a23ed ca822 eb3c3 f93f9
        failing:
          strided/typical: {dynamic: {complex128: '@f4407696 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA', complex64: '@69fa0039 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA'}}
          unknown-dims/typical: {static to_static: {complex128: '@67b31836 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@ba202274 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          values/graded: {dynamic: {complex128: '@df839d76 q1YyULKKjo7VqVYqKMpPKU0uAXKNdAx1lIwNLQyUYmtjdZQMMVUYglUYQFTUAgA=', complex64: '@462190b3 q1YyULKKjo7VqVYqKMpPKU0uAXKNdAx1lAxNLAwMjS0MlGJrY4E8TFWGYFUGEBW1AA=='}}
          values/scaled: {dynamic: {float32: '@1d6dbd2b q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1alWcgAJZ+alA5VY6BjqKBmAgKEBAiCxgRqUCoryU0qTS1CUw1VaQGhDC6DS2thaAA==', float64: '@61e2c2c7 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1alWcgAJZ+alA5VY6BjqKBnAgCEqDVSsVFCUn1KaXIKs1CjNwgAbUIqtja0FAA=='}}
          values/shifted: {dynamic: {complex128: '@1e7d2bb4 q1YyULKKjo7VqVYqKMpPKU0uAXKNdAx1lIzSLAyUYmtjdZQMMVUYglWkQlTUAgA=', complex64: '@e49e08d0 q1YyULKKjo7VqVYqKMpPKU0uAXKNdAx1lAyNLQwMDS0MlGJrY4E8TFWGYFUGEBW1AA=='}}
          values/typical: {dynamic: {complex128: '@67b31836 q1YyULKKjo7VqVYqKMpPKU0uAXKNdAx1lIwNLAyUYmtjawE=', complex64: '@ba202274 q1YyULKKjo7VqVYqKMpPKU0uAXKNdAx1lAyNLQwMTSwMlGJrY2sB'}, static to_static: {complex128: '@67b31836 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@ba202274 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          values/zeros: {dynamic: {complex128: '@d311e57b q1YyVLKKjo7VqVYqKMpPKU0uAXKNdAx1lIzSLAyUYmtjawE=', complex64: '@b23f50ea q1YyVLKKjo7VqVYqKMpPKU0uAXKNdAx1lAxNLAwMjSwMlGJrY2sB'}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: fbdb3bf1ff6a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: values
            float32: values ways
        promised:
          eager:
            complex128 complex64 float32 float64: /full-rank /graded /scaled /shifted /typical /zeros dtypes graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls output signature strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            values/full-rank: {complex128: 3 3 scaled @a5d2, complex64: 4.2 4.2 scaled @32d6, float32: 2.3 2.3 scaled @be13, float64: 6 6 scaled @b2e4}
            values/graded: {complex128: 2.3 2.3 scaled @6880, complex64: 2.3 2.3 scaled @2380, float32: 3 3 scaled @855d, float64: 2.3 2.3 scaled @6655}
            values/scaled: {complex128: 4.2 2.5 scaled @80f6, complex64: 2.4 1.9 scaled @4681, float32: 3.4 2.2 scaled @82cc, float64: 2.7 2.2 scaled @9bf3}
            values/shifted: {complex128: 1.6 1.6 scaled @edf7, complex64: 1.6 1.6 scaled @61b9, float32: 1.9 1.9 scaled @672c, float64: 2.5 2.5 scaled @4edf}
            values/typical: {complex128: 2.8 2.8 scaled @47b8, complex64: 2.3 2.3 scaled @1e2f, float32: 2.9 2.9 scaled @46a1, float64: 2.2 2.2 scaled @a78f}
            values/zeros: {complex128: 2.3 1.9 scaled @bc25, complex64: 2.7 1.8 scaled @2d59, float32: 1.8 1.5 scaled @05a3, float64: 2.4 1.7 scaled @4e9d}
        cases:
          eager:
            complex128: 069ad 1e35e 2e869 336b6 7fa60 c7061 f5d92 f88ec
            complex64: 03c7f 20ee2 81bf1 9dea8 c16dc cdd40 f1839 fd48c
            float32: 02ea9 2b537 2c66b 480ee 4f6d8 53f7a 67b55 6aefc 6c530 70fca 82fb9 98fca 9aef3 9da65 a3837 ab123 b0755 d5ae1 e4ab8
            float64: 01786 084a7 3f6d3 80c8b a07cc a23ed aa603 ca822
