# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  combinations:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f646ab3977a8, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f646ab3977a8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged method none output signature strided values
            float16: dtypes signature
            float32: dtypes gradient illegal illegal-calls inputs-unchanged method none output range-ends signature strided structure structure-gradient values ways ways-gradient
            float64: dtypes gradient inputs-unchanged method none output signature strided structure structure-gradient values
            int32 int64: dtypes inputs-unchanged method none output signature strided structure values
          static to_static:
            float16: dtypes signature
            float32 float64: dtypes gradient graph inputs-unchanged method none output signature structure structure-gradient unknown-dims values
            int32 int64: dtypes graph inputs-unchanged method none output signature structure unknown-dims values
        promised:
          dynamic:
            complex128 complex64 float16 float32 float64 int32 int64: /extreme /large-r /long /none /singles /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method none output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
          static to_static:
            float16 float32 float64 int32 int64: /extreme /large-r /long /none /singles /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method none output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @0aba, complex64: 0 0 scaled @c53d}
            gradient/large-r: {complex128: 0 0 scaled @c536, complex64: 0 0 scaled @7d23, float32: 0 0 scaled @fc50, float64: 0 0 scaled @3d1a}
            gradient/singles: {float32: 0 0 scaled @ba5e}
            gradient/typical: {complex128: 0 0 scaled @1447, complex64: 0 0 scaled @18e3, float32: 0 0 scaled @50a5, float64: 0 0 scaled @8495}
          static to_static:
            gradient/typical: {float32: 0 0 scaled @50a5, float64: 0 0 scaled @8495}
        cases:
          dynamic:
            complex128: 07a96 20bf7 210cb 3dcec 41170 4bc7b 8a7b6 95489 a17c3 a3613 b609c da78d eb0ec fce45
            complex64: 08413 233aa 6b87a 6d3c5 73e59 77d58 86e93 86f66 ba6f8 bbcb1 bde34 c56c4 cbd5c e03cf
            float16: 08096 17036 26440 38d95 4ede1 58e07 7742c 8e3a6 a3cc6 d2d82 dbc74 dd95a
            float32: 07bf8 22d37 23187 24f79 2c0ba 2dccc 36725 4590f 4af3e 62ad2 6e330 71323 82401 84373 86fa4 87ed7 88f04 971e1 99965 a248d a69fa a7600 ae75c aeb5c b4efa b5b48 c00c9 c837b cc611 d4a13 e0e7b e4920
            float64: 036c3 03783 0bebb 0ff20 147c4 23397 3550a 5f283 66b2a 75417 7fb40 802a0 82219 a8579 ba4d4 cb349 ccd76 e451b ee7c6 ef915
            int32: 163a7 1f14a 3f13c 44750 62f9c 63139 801a7 84055 887eb a3487 aadf7 e5a7d
            int64: 03ea4 1345d 20dde 30d9f 37a07 4bf97 5e443 70536 7f784 817c9 8a5e8 a87eb d9dbc
          static to_static:
            float16: 08096 4ede1 58e07 6e2fa 8e3a6 a8259 d2d82 d64f8 dbc74 dd95a
            float32: 030e7 41d8a 4590f 51313 62ad2 84373 87d96 99965 a248d ae75c aeb5c cf954 d62f8 e0e7b
            float64: 07ca6 0bebb 0ff20 3ad10 75417 77765 7cfea 802a0 82219 864ac ba4d4 e451b ee7c6
            int32: 1f14a 3f13c 801a7 84055 887eb 95b74 a5083 aadf7 e2d31 e4531 e5a7d
            int64: 03ea4 20dde 37a07 5e443 7f784 817c9 a43c9 a87eb a91af f31cb
        failing:
          dtypes/typical: {dynamic: {float16: '@b6266769 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {float16: '@b6266769 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          unknown-dims/typical: {static to_static: {float32: '@ecf5e2e9 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@82658395 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int32: '@5f2ecbb2 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int64: '@ef04dba4 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f646ab3977a8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient gradient values
            float16 int32 int64: values
            float32: forward-mode gradient range-ends unpromised-ways values ways ways-gradient
            float64: forward-mode gradient values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int32 int64: /extreme /large-r /long /none /singles /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method none output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @0aba, complex64: 0 0 scaled @c53d}
            forward-mode/typical: {float32: 0 0 scaled @9f6e, float64: 0 0 scaled @2565}
            gradient/large-r: {complex128: 0 0 scaled @c536, complex64: 0 0 scaled @7d23, float32: 0 0 scaled @fc50, float64: 0 0 scaled @3d1a}
            gradient/singles: {float32: 0 0 scaled @ba5e}
            gradient/typical: {complex128: 0 0 scaled @1447, complex64: 0 0 scaled @18e3, float32: 0 0 scaled @50a5, float64: 0 0 scaled @8495}
        cases:
          eager:
            complex128: 07a96 20bf7 210cb 3dcec 41170 4bc7b 95489 a17c3 b609c
            complex64: 08413 233aa 6d3c5 77d58 86f66 bbcb1 bde34 cbd5c e03cf
            float16: 08096 17036 26440 58e07 d2d82
            float32: 030e7 07bf8 23187 24f79 2c0ba 2dccc 36725 41d8a 4590f 4af3e 62ad2 6e330 71323 84373 86fa4 87ed7 88f04 99965 a248d a69fa a7600 ae75c aeb5c b4efa b5b48 c00c9 c837b d4a13 d62f8 e0e7b
            float64: 036c3 03783 0bebb 147c4 5f283 66b2a 75417 802a0 ccd76 ee7c6 ef915
            int32: 1f14a 3f13c 44750 62f9c 84055
            int64: 03ea4 1345d 20dde 4bf97 5e443 8a5e8
