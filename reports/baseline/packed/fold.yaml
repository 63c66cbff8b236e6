# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  fold:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 2b8b21d5109e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output strided structure structure-gradient values
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends special-values strided structure structure-gradient values
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 accumulated @98ae, complex64: 0 0 accumulated @5df8}
            gradient/typical: {complex128: 0 0 accumulated @35f3, complex64: 0 0 accumulated @65c6, float32: 0 0 accumulated @4cb5, float64: 0 0 accumulated @044f}
            special-values/special: {float32: 0.034 0 accumulated @0375, float64: 0.06 0 accumulated @71f2}
            values/spread: {complex128: 0.031 0 accumulated @8d49, complex64: 0.035 0 accumulated @84d4, float32: 0.0014 0 accumulated @3844, float64: 0 0 accumulated @27a6}
            values/typical: {complex128: 0.083 0 accumulated @e175, complex64: 0.07 0 accumulated @0b26, float32: 0.036 0.0056 accumulated @1184, float64: 0.079 0 accumulated @46c3}
          static to_static:
            gradient/typical: {complex128: 0 0 accumulated @35f3, complex64: 0 0 accumulated @65c6, float32: 0 0 accumulated @4cb5, float64: 0 0 accumulated @044f}
            special-values/special: {float32: 0.034 0 accumulated @0375, float64: 0.06 0 accumulated @71f2}
            values/spread: {complex128: 0.031 0 accumulated @8d49, complex64: 0.035 0 accumulated @84d4, float32: 0.0014 0 accumulated @3844, float64: 0 0 accumulated @27a6}
            values/typical: {complex128: 0.083 0 accumulated @e175, complex64: 0.07 0 accumulated @0b26, float32: 0.036 0.0056 accumulated @1184, float64: 0.079 0 accumulated @46c3}
        cases:
          dynamic:
            complex128: 09f37 1284e 1a495 4303b 5843b 5f5ed 69635 6ecb0 7d5b1 90263 a6c87 a9f84 ae0a3 b0f94 be6c2 cbf1a ccc8d f1f8d
            complex64: 04c69 183e5 1b67b 26254 34201 599ab 5c64c 5cf7b 644b6 6816b 6debc 7f210 93018 b0b64 b3d6a e17ca e32af ffb64
            float32: 0c853 0f6ed 302bd 3374c 58da4 5b05d 5e53d 5e56c 63cee 696f5 73447 75b2e 8058b 8b404 8bcf1 9d13e c9de8 e8d88 e8db3 f048d f8b0c fe75c
            float64: 0a587 12675 1fba2 27c40 32fe7 3c219 45115 6d766 7e60a 80794 88c18 8af80 929d3 9579e 97a7b bc686 bea23 e8754
          static to_static:
            complex128: 1284e 1c1ce 2ca08 4303b 47c05 5843b 69635 a9f84 ae0a3 e6ca0 e773b f1f8d
            complex64: 04c69 183e5 4332d 51737 599ab 644b6 7f210 b3d6a ba662 c768e d6f62 ffb64
            float32: 0c853 27e27 50370 5b05d 5c0ab 5e56c 75b2e 8bcf1 c5a14 c6279 e8d88 e8db3 f8b0c
            float64: 0a587 164dd 1fba2 27c40 49bda 7e60a 80794 88c18 8af80 97a7b a446b ba7a1 fd779
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 2b8b21d5109e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode gradient strided structure structure-gradient values
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient special-values strided structure structure-gradient values
        promised:
          eager:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @98ae, complex64: 0 0 accumulated @5df8}
            forward-mode/typical: {complex128: 0 0 accumulated @9788, complex64: 0 0 accumulated @a060, float32: 0 0 accumulated @1016, float64: 0 0 accumulated @d8b0}
            gradient/typical: {complex128: 0 0 accumulated @35f3, complex64: 0 0 accumulated @65c6, float32: 0 0 accumulated @4cb5, float64: 0 0 accumulated @044f}
            special-values/special: {float32: 0.034 0 accumulated @0375, float64: 0.06 0 accumulated @71f2}
            values/spread: {complex128: 0.031 0 accumulated @8d49, complex64: 0.035 0 accumulated @84d4, float32: 0.0014 0 accumulated @3844, float64: 0 0 accumulated @27a6}
            values/typical: {complex128: 0.083 0 accumulated @e175, complex64: 0.07 0 accumulated @0b26, float32: 0.036 0.0056 accumulated @1184, float64: 0.079 0 accumulated @46c3}
        cases:
          eager:
            complex128: 09f37 1284e 1a495 4303b 5843b 5f5ed 69635 6ecb0 7d5b1 90263 a6c87 ae0a3 b0f94 be6c2 cbf1a ccc8d f1f8d
            complex64: 04c69 183e5 1b67b 26254 34201 599ab 5c64c 5cf7b 644b6 6816b 6debc 7f210 93018 b0b64 e17ca e32af ffb64
            float32: 0c853 0f6ed 302bd 3374c 58da4 5b05d 5e53d 5e56c 63cee 696f5 73447 75b2e 8058b 8bcf1 9d13e c9de8 e8d88 e8db3 f048d f8b0c fe75c
            float64: 12675 1fba2 27c40 32fe7 3c219 45115 6d766 7e60a 80794 88c18 8af80 929d3 9579e 97a7b bc686 bea23 e8754
