# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  slice_scatter:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 5eb9a2c996ec, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: backwards backwards-gradient dtypes every-gradient from-the-end gradient inputs-unchanged method output several signature strided values
            float32: backwards backwards-gradient dtypes from-the-end gradient illegal-calls inputs-unchanged meaningless-calls method no-stride output range-ends several signature strided structure structure-gradient unpromised-ways values ways
            float64: backwards backwards-gradient dtypes from-the-end gradient inputs-unchanged method output several signature strided structure structure-gradient values
            int32 int64: backwards dtypes from-the-end inputs-unchanged method output several signature strided structure values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged method output several signature unknown-dims values
            float32 float64: dtypes gradient graph inputs-unchanged method output several signature structure structure-gradient unknown-dims values
            int32 int64: dtypes graph inputs-unchanged method output several signature structure unknown-dims values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: /backwards /broadcast /extreme /from-the-end /several /typical backwards backwards-gradient dtypes every-gradient forward-mode forward-twice from-the-end gradient graph illegal-calls inputs-unchanged meaningless-calls method no-stride output range-ends second-derivative several signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @95ca, complex64: 0 0 scaled @822d}
        cases:
          dynamic:
            complex128: 065a9 1b3b6 22162 2f4f2 4f246 4f73a 5a197 851ac 8df94 8f273 9f646 b2407 c41d6 d2b10 e24d6 f6744 feecc
            complex64: 02d4f 0fcd9 26259 263d7 27a49 4a61e 53a41 55264 58595 643b6 6cd9c 71b8f 99da8 afae8 d2131 e4f68 e63cc
            float32: 06846 1a4fe 1bf3d 24fef 35cfd 496d5 4e843 50002 55c0b 564f5 5d200 64e41 7599b 7635d 7976a 7f968 81c6b 8b873 9178e 96794 a50ea a76a7 ac35d c8570 cb79b ce0b1 d6faf d7739 db6f3 dcfb3 dd72f ddf27 e278a e9620 ee386 f71ed f76b6
            float64: 05add 12134 136a1 14497 15702 16a05 185d5 1e7d4 3429d 42036 6089e 639e3 6a2ce 7c3e1 8693a 877a7 9a706 ab81b bf579 cc420 d4a95 d9345 d95a7 d9679 eedea f0520
            int32: 1147a 34453 380ba 3bb00 3bf9f 453e5 4a690 7bd4c 86b1f 871ce 88f93 995a2 c618b d85d9 e9358 fdcfe
            int64: 0f272 177b6 2d4ba 382fc 3b468 44b4b 4785d 64c38 68d58 7fb78 8234d 933ff a6dbe b57f5 d9a7f f2a1e
          static to_static:
            complex128: 1b291 4f246 5369c 82d1f a08ff a21df a4d48 ad3af bf150 d2b10 f6744 feecc
            complex64: 50702 570b9 58595 71b8f 7d3df a6e5e c9468 cef63 cfc26 d2131 e4f68 f31e3
            float32: 24fef 6f2a0 7b52c 7e9e6 83a40 8de8f 93b3a af074 c48a6 c779b c8587 d6faf e278a ea062 f76b6 fca7b
            float64: 02532 05add 16a05 1e7d4 1f644 59c58 931e4 985da d2e90 d4a95 d9334 e0c21 e5018 e5525
            int32: 0e880 1a9b5 1d04d 2b8b6 3081c 3bb00 7bd4c 871ce cd394 e9142 fdcfe
            int64: 0f272 16296 2027f 231cb 282e6 30c98 382fc 6c07d 766e1 853cc a6dbe f2a1e
        failing:
          from-the-end/from-the-end: {dynamic: {complex128: '@cd83b86f q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@7bd472fa q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@17132802 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@35536a8c q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', int32: '@a496a231 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', int64: '@0f7b7019 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@572ec18b q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFV1BKrqKEhFuFaAA=='}}
          no-stride/call-2: {dynamic: {float32: '@e922c819 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          structure/empty: {dynamic: {float32: '@ca36920c q1YyVrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsEvbYpPuhYA'}}
          structure-gradient/empty: {dynamic: {float32: '@c0ae32ba q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@6a0789bd q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 5eb9a2c996ec, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: values
            float32: forward-mode gradient range-ends unpromised-ways values ways
            float64: forward-mode gradient unpromised-ways values
            int32 int64: unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /backwards /broadcast /extreme /from-the-end /several /typical backwards backwards-gradient dtypes every-gradient forward-mode forward-twice from-the-end gradient graph illegal-calls inputs-unchanged meaningless-calls method no-stride output range-ends second-derivative several signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @4ffe, float64: 0 0 scaled @07aa}
        cases:
          eager:
            complex128: 1b3b6 4f73a 8df94 8f273 c41d6 f6744 feecc
            complex64: 02d4f 263d7 4a61e 55264 6cd9c 71b8f e4f68
            float32: 06846 1a4fe 1bf3d 24fef 35cfd 496d5 55c0b 564f5 5d200 64e41 7635d 7976a 7b52c 7e9e6 7f968 81c6b 8b873 9178e 93b3a ac35d c8570 c8587 cb79b ce0b1 d6faf d7739 db6f3 dd72f e278a e9620 ee386 f71ed f76b6
            float64: 05add 12134 185d5 639e3 6a2ce 7c3e1 8693a d4a95 d9679 eedea
            int32: 1147a 380ba 3bb00 e9358 fdcfe
            int64: 0f272 177b6 382fc 8234d 933ff
