# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cholesky_inverse:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f9a28f762f6a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: degenerate dtypes empty ill-conditioned illegal-x inputs-unchanged output signature values
            float32: degenerate dtypes empty ill-conditioned illegal-calls illegal-x inputs-unchanged meaningless-calls method output range-ends signature strided structure values
            float64: degenerate dtypes empty ill-conditioned illegal-x inputs-unchanged method output signature strided structure values
          static to_static:
            complex128 complex64: dtypes empty graph ill-conditioned inputs-unchanged output signature values
            float32 float64: dtypes empty graph ill-conditioned inputs-unchanged method output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /empty /graded /nearly-singular /scaled /sizes /typical degenerate dtypes empty every-gradient forward-mode forward-twice gradient graph ill-conditioned illegal-calls illegal-x inputs-unchanged meaningless-calls method output range-ends second-derivative signature strided structure unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            ill-conditioned/graded: {complex128: 2.5e+15 2.5e+15 scaled @f03e, complex64: 4e+06 4e+06 scaled @3ea4, float32: 27000 27000 scaled @02e8, float64: 7.2e+09 7.2e+09 scaled @bf29}
            ill-conditioned/nearly-singular: {complex128: 1.2e+15 1.2e+15 scaled @362e, complex64: 2.9e+06 2.9e+06 scaled @a5d2, float32: 42 42 scaled @a039, float64: 2.6e+15 2.6e+15 scaled @9b96}
            values/scaled: {complex128: 1.2e+15 1.2e+15 scaled @e0db, complex64: 2.2e+06 2.2e+06 scaled @802a, float32: 0.45 0.45 scaled @0d31, float64: 1.4 1.4 scaled @ce63}
            values/sizes: {complex128: 2e+15 2e+15 scaled @305b, complex64: 2e+06 2e+06 scaled @7066, float32: 0.38 0.38 scaled @9d57, float64: 0.2 0.2 scaled @2047}
            values/typical: {complex128: 2.1e+15 2.1e+15 scaled @b97f, complex64: 2.5e+06 2.5e+06 scaled @4279, float32: 1 1 scaled @8eff, float64: 1.1 1.1 scaled @48de}
          static to_static:
            ill-conditioned/graded: {complex128: 2.5e+15 2.5e+15 scaled @f03e, complex64: 4e+06 4e+06 scaled @3ea4, float32: 27000 27000 scaled @02e8, float64: 7.2e+09 7.2e+09 scaled @bf29}
            values/typical: {complex128: 2.1e+15 2.1e+15 scaled @b97f, complex64: 2.5e+06 2.5e+06 scaled @4279, float32: 1 1 scaled @8eff, float64: 1.1 1.1 scaled @48de}
        cases:
          dynamic:
            complex128: 1b5aa 1fa5f 21106 23e3f 31c90 32909 4d87b 5573b 590af 6a9c0 6ddf1 829f8 967c7 9aecc aa3cc b46c5 d2dfd d590d e8ce7
            complex64: 15614 2a6dd 2de92 374c8 381ac 43a24 4ea64 5a38c 618ac 65e68 70aa4 88f9a 9f9a8 ad004 db10f eeb23 f5de4 fd433 fe135
            float32: 01f5b 0ea1f 154e6 16954 27202 2a0aa 2b616 2c6cc 2cc92 33cd5 34d05 4b150 5eccd 61a60 66565 68189 6a442 76a93 7ad7d 86898 88a9f 911d2 95242 a0157 a8f2d c14c7 c626d d3076 d785c e3eff ef342 eff6a f5952 fc9e9
            float64: 016d9 051e6 1835e 1aeaf 2077a 2abce 2b077 2b697 32221 34a97 36bf8 42fc8 55c92 64885 73bb1 7cb9a 8e39b 8fbe4 90de9 92068 97d5b b1d4f d23dd d4ec0 d7144 e699c e9191 eafdf
          static to_static:
            complex128: 15d88 21106 23e3f 31c90 4d87b 59f9e 6a9c0 aa820 b46c5 d2dfd
            complex64: 4eb44 5a38c 70aa4 79cb7 8e18e 9f9a8 ad004 db10f f5de4 fe135
            float32: 2c6cc 2cc92 2d7c9 33cd5 4cb69 5f0f3 760cb 86898 911d2 c626d c7a1e e3eff
            float64: 0457e 09fbf 1835e 32221 42fc8 92068 93a56 b4225 d1b1c d4ec0 d7144 e699c
        failing:
          ill-conditioned/graded: {dynamic static to_static: {complex128: '@f03e07f2 q1YyULKKjo7VqVbKLy0BMg11DHWUjNIsDJRia2N1lAyxyBobQGRrAQ==', complex64: '@3ea40953 q1YyULKKjo7VqVbKLy0BMg11DHWUDI0sDJRia2OBLDyytQA=', float32: '@02e819b4 q1YyULKKjo7VqVbKLy0BMg11DHWUDJIsDJRia2N1lAyxyRpDZGsB', float64: '@bf29c788 q1YyULKKjo7VqVbKLy0BMg11DHWUDFMsDJRia2OBLCyyBuYQ2VoA'}}
          ill-conditioned/nearly-singular: {dynamic: {complex128: '@362e2d37 q1YyULKKjo7VqVbKLy0BMg11DHWUjNIsDJRia2N1lAyxyaZCZGsB', complex64: '@a5d210d0 q1YyULKKjo7VqVbKLy0BMg11DHWUDI0sDJRia2OBLGyyhhDZWgA=', float32: '@a039d2a8 q1YyULKKjo7VqVbKLy0BMg11DHWUDIwsDJRia2NrAQ==', float64: '@9b96a788 q1YyVLKKjo7VqVbKLy0BMg11DHWUjA0sDJRia2NrAQ=='}}
          method/typical: {dynamic: {complex128: '@b97f5906 q1YyULKKjo7VqVbKLy0BMg11DHWUjNIsDJRia2N1lAzxyNYCAA==', complex64: '@4279604b q1YyULKKjo7VqVbKLy0BMg11DHWUDA0tDJRia2OBLGyyRhDZWgA='}, static to_static: {complex128: '@1b5e1e0a q1YyULKKjo7VqVbKLy0BMg11DHWUjNIsDJRia2NrAQ==', complex64: '@ceb97d7b q1YyULKKjo7VqVbKLy0BMg11DHWUDA0tDJRia2NrAQ=='}}
          range-ends/scaled: {dynamic: {float32: '@03562ad4 q1YyULKKjo7VqVbKLy0BMg11DHWU0tIMDJVia2NrAQ=='}}
          strided/typical: {dynamic: {complex128: '@6b1d7995 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsEUMkUXqgUA', complex64: '@754349e3 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsEUMkUXqgUA'}}
          structure/large: {dynamic: {float32: '@a82c2b54 q1YyVrKKjlYqL8rPS1eK1amujdVRsgAJAdlK+aUlQKahjqGOkoGphYFSbG1sLQA=', float64: '@bfe87d7e q1ayULKKjlYqL8rPS1eK1amuja0FAA=='}}
          structure/small: {dynamic: {float32: '@202f87fc q1YyUbKKjlYqL8rPS1eK1amuja0FAA==', float64: '@8e6ecc04 q1YyULKKjlYqL8rPS1eK1amujdVRMkYXqgUA'}, static to_static: {float32: '@3d4cc331 q1YyVLKKjo7VqVbKLy0BMg11DHWUDI0sDJRia2NrAQ==', float64: '@ff39fe8e q1YyVLKKjo7VqVbKLy0BMg11DHWUDCwsDJRia2NrAQ=='}}
          unknown-dims/typical: {static to_static: {float32: '@8effe02a q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA', float64: '@48dec77f q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
          values/scaled: {dynamic: {complex128: '@e0db2c46 q1YyULKKjo7VqVbKLy0BMg11DHWUjFItDJRia2N1lAyxyaZBZGsB', complex64: '@802aae5e q1YyULKKjo7VqVbKLy0BMg11DHWUDI0sDJRia2OBLGyyhhDZWgA='}}
          values/sizes: {dynamic: {complex128: '@305b1c57 q1YyVLKKjo7VqVbKLy0BMg11DHWUjNIsDJRia2NrAQ==', complex64: '@706612b4 q1YyVLKKjo7VqVbKLy0BMg11DHWUDA0tDJRia2NrAQ=='}}
          values/typical: {dynamic static to_static: {complex128: '@b97f5906 q1YyULKKjo7VqVbKLy0BMg11DHWUjNIsDJRia2N1lAzxyNYCAA==', complex64: '@4279604b q1YyULKKjo7VqVbKLy0BMg11DHWUDA0tDJRia2OBLGyyRhDZWgA='}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f9a28f762f6a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: ill-conditioned values
            float32: forward-mode forward-twice ill-conditioned range-ends unpromised-ways values
            float64: forward-mode forward-twice ill-conditioned unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /empty /graded /nearly-singular /scaled /sizes /typical degenerate dtypes empty every-gradient forward-mode forward-twice gradient graph ill-conditioned illegal-calls illegal-x inputs-unchanged meaningless-calls method output range-ends second-derivative signature strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 3.2e+06 3.2e+06 scaled @b054, float64: 2e+15 2e+15 scaled @b8a7}
            forward-twice/typical: {float32: 8.8e+06 8.8e+06 scaled @5053, float64: 4.1e+15 4.1e+15 scaled @ff62}
            ill-conditioned/graded: {complex128: 0.3 0.3 scaled @f03e, complex64: 0.24 0.24 scaled @3ea4, float32: 0.41 0.41 scaled @02e8, float64: 0.43 0.43 scaled @bf29}
            ill-conditioned/nearly-singular: {complex128: 0.44 0.44 scaled @362e, complex64: 0.27 0.27 scaled @a5d2, float32: 0.16 0.16 scaled @a039, float64: 0.18 0.18 scaled @9b96}
            values/scaled: {complex128: 0.15 0.15 scaled @e0db, complex64: 0.26 0.26 scaled @802a, float32: 0.59 0.59 scaled @0d31, float64: 0.3 0.3 scaled @ce63}
            values/sizes: {complex128: 0.64 0.64 scaled @305b, complex64: 0.28 0.28 scaled @7066, float32: 0.47 0.47 scaled @9d57, float64: 0.47 0.47 scaled @2047}
            values/typical: {complex128: 0.22 0.22 scaled @b97f, complex64: 0.45 0.45 scaled @4279, float32: 0.47 0.47 scaled @8eff, float64: 0.43 0.43 scaled @48de}
        cases:
          eager:
            complex128: 1fa5f 21106 23e3f 32909 4d87b 9aecc d2dfd
            complex64: 15614 374c8 5a38c 65e68 70aa4 9f9a8 f5de4
            float32: 01f5b 0ea1f 27202 2a0aa 2b616 2c6cc 2cc92 2d7c9 33cd5 4b150 5eccd 5f0f3 61a60 66565 68189 6a442 76a93 7ad7d 86898 911d2 95242 a0157 a8f2d c14c7 c626d d785c e3eff ef342 eff6a f5952 fc9e9
            float64: 1835e 1aeaf 2077a 32221 36bf8 42fc8 64885 73bb1 90de9 97d5b d23dd e699c e9191
