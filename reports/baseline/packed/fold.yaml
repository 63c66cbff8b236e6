# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  fold:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d0eacd48dbd8, seed: 0, strict: false, effort: quick, dims: ''}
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
            complex128: 09f37 0fede 1284e 14adf 1a495 41628 4303b 5843b 593a2 5f5ed 69635 90263 a9f84 ae0a3 b0f94 b52aa ec46f f1f8d
            complex64: 04c69 0e9a1 162b3 183e5 1b67b 34201 3ead4 48e7a 599ab 644b6 67485 7f210 93018 b3d6a e17ca e32af e7547 ffb64
            float32: 06afa 0c853 0f6ed 13f9c 23aa9 3374c 3a1b1 4c138 58da4 5b05d 5e53d 5e56c 73447 75b2e 8058b 89c82 8bcf1 bf6cc e8d88 e8db3 f048d f8b0c
            float64: 0a587 12675 18f30 1fba2 27c40 3c219 6d766 6d9ff 7cf87 7e60a 80794 88c18 8af80 8f692 90a9a 929d3 97a7b b5b8d
          static to_static:
            complex128: 02830 1284e 26b75 4303b 5843b 69635 722a4 96f54 a9f84 ae0a3 e6ca0 f1f8d
            complex64: 04c69 183e5 4332d 4ad45 599ab 644b6 75ca1 7f210 b1c45 b3d6a d8d72 ffb64
            float32: 0c853 2c28c 55810 5b05d 5e56c 73ed8 75b2e 8353e 8bcf1 c6279 e8d88 e8db3 f8b0c
            float64: 0a587 1fba2 27c40 2c3d2 4ad5c 4f032 7e60a 80794 88c18 8af80 97a7b a446b
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d0eacd48dbd8, seed: 0, strict: false, effort: quick, dims: ''}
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
            complex128: 09f37 0fede 1284e 14adf 1a495 41628 4303b 5843b 593a2 5f5ed 69635 90263 ae0a3 b0f94 b52aa ec46f f1f8d
            complex64: 04c69 0e9a1 162b3 183e5 1b67b 34201 3ead4 48e7a 599ab 644b6 67485 7f210 93018 e17ca e32af e7547 ffb64
            float32: 06afa 0c853 0f6ed 13f9c 23aa9 3374c 4c138 58da4 5b05d 5e53d 5e56c 73447 75b2e 8058b 89c82 8bcf1 bf6cc e8d88 e8db3 f048d f8b0c
            float64: 12675 18f30 1fba2 27c40 3c219 6d766 6d9ff 7cf87 7e60a 80794 88c18 8af80 8f692 90a9a 929d3 97a7b b5b8d
