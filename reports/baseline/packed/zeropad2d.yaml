# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  zeropad2d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 832a17c03e5e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways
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
            every-gradient/typical: {complex64: 0 0 accumulated @ab93}
            gradient/typical: {complex64: 0 0 accumulated @2ac6, float32: 0 0 accumulated @8dbc, float64: 0 0 accumulated @6965}
            values/spread: {complex128: 0 0 accumulated @c1d5, complex64: 0 0 accumulated @e7be, float32: 0 0 accumulated @ff5e, float64: 0 0 accumulated @cabe}
            values/typical: {complex128: 0 0 accumulated @c311, complex64: 0 0 accumulated @a711, float32: 0 0 accumulated @66d6, float64: 0 0 accumulated @5fc0}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @2ac6, float32: 0 0 accumulated @8dbc, float64: 0 0 accumulated @6965}
            values/spread: {complex128: 0 0 accumulated @c1d5, complex64: 0 0 accumulated @e7be, float32: 0 0 accumulated @ff5e, float64: 0 0 accumulated @cabe}
            values/typical: {complex128: 0 0 accumulated @c311, complex64: 0 0 accumulated @a711, float32: 0 0 accumulated @66d6, float64: 0 0 accumulated @5fc0}
        cases:
          dynamic:
            complex128: 065aa 1d4a9 3e07c 5bcd0 d4b53 f6eb7
            complex64: 07408 208d5 23bad 80aa9 86dac 9fb32 a4493 cef86 e76e5 f6bea
            float32: 0385b 0469e 114d1 1cd80 3d128 622c3 65726 697ee 6c58c 6d08e 779d3 7a47b 8212e 91794 a1d03 a84bc bd961 c3c66 d20a8 d2b71 e3776 ebfee
            float64: 05766 06e9b 2773a 524d9 6bc9b 73bb4 8a125 95466 a05e4 a8f53 bb71d c9428 cb1d9 d1956 d4721 f84a8
            int64: 00af1 8a8c8 a816d ab4b7 c8d22 d019f d4d32 d71b2 dbb1b
          static to_static:
            complex128: 065aa 1d4a9 59a3b 5bcd0 d4b53 f6eb7
            complex64: 07408 208d5 23bad 80aa9 86dac a4493 cef86 ec529
            float32: 114d1 12925 6c58c 8212e aea85 bd961 d20a8 e3776 e7b03 e92ce ebfee
            float64: 05766 06e9b 351ae 4eb9a 524d9 8a125 9094d a8f53 c2003 c9428 cb1d9 ed0cd
            int64: 00af1 8a8c8 a816d d4d32 d852f dbb1b eafd9
        failing:
          illegal-calls/any: {dynamic: {float32: '@818d9ce2 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc2xilpgFbXE7gscnsPuO0Ps3jPE5r9aAA=='}}
