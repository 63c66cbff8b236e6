# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  binary_cross_entropy:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 5384fd4142ba, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: clamp dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: clamp dtypes gradient inputs-unchanged output strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: clamp dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /certain /long /sure /typical /weighted clamp dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            clamp/certain: {float32: 0.49 0.012 accumulated @d2fa, float64: 0.46 0 accumulated @7d0d}
            gradient/sure: {float32: 0.1 0.011 accumulated @a712, float64: 0.061 0.017 accumulated @9f7f}
            gradient/typical: {float32: 0.11 0.02 accumulated @1bf2, float64: 0.13 0.031 accumulated @54d9}
            gradient/weighted: {float32: 0.13 0.029 accumulated @64c2, float64: 0.13 0.037 accumulated @dc8b}
            values/long: {float32: 0.028 0.028 accumulated @c8f3, float64: 0.0071 0.0071 accumulated @ae6e}
            values/sure: {float32: 0.49 0.055 accumulated @4b60, float64: 0.5 0.056 accumulated @3bdc}
            values/typical: {float32: 0.38 0.087 accumulated @2250, float64: 0.4 0.087 accumulated @c95a}
            values/weighted: {float32: 0.34 0.094 accumulated @36df, float64: 0.39 0.095 accumulated @c762}
          static to_static:
            clamp/certain: {float32: 0.49 0.012 accumulated @d2fa, float64: 0.46 0 accumulated @7d0d}
            gradient/sure: {float32: 0.1 0.011 accumulated @a712, float64: 0.061 0.017 accumulated @9f7f}
            gradient/typical: {float32: 0.11 0.02 accumulated @1bf2, float64: 0.13 0.031 accumulated @54d9}
            values/sure: {float32: 0.49 0.055 accumulated @4b60, float64: 0.5 0.056 accumulated @3bdc}
            values/typical: {float32: 0.38 0.087 accumulated @2250, float64: 0.4 0.087 accumulated @c95a}
        cases:
          dynamic:
            float32: 00670 05666 0c922 18f72 1923b 2597d 2badd 33f2f 47c7e 5bd87 5f4a8 5f995 6b06e 6e564 78017 7949c 90ab1 9599a 99fb1 9f4c1 a4b0f b1be9 b3ea6 d72ff d981c f0b4d f2f3a fe27b
            float64: 029ad 06207 08ce6 22478 24b00 28f07 31985 3a08c 3cfe0 499e7 4b327 68669 71393 71772 76206 77bd8 8e7d8 aefcb b1027 c6135 d2c07 d4935 e6058 f96f9
          static to_static:
            float32: 00670 0c422 35d75 5f4a8 74396 7949c b3ea6 c8729 d981c f0b4d f17b8 f2f3a fe27b
            float64: 029ad 06207 289e1 4b327 68669 71393 76206 8b885 8e7d8 b1027 ef77d
        failing:
          illegal-calls/any: {dynamic: {float32: '@a8df306d q1YyNFWyio5WKs0rLklNTKlUitWpro2tBQA='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 5384fd4142ba, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: gradient strided structure structure-gradient values ways
            float16: gradient strided structure structure-gradient values ways ways-gradient
            float32: every-gradient forward-mode forward-twice gradient range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /certain /long /sure /typical /weighted clamp dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.062 0.022 accumulated @ec8b, float64: 0.06 0.021 accumulated @cd79}
            forward-mode/typical: {float32: 0.092 0.018 accumulated @a345, float64: 0.11 0.018 accumulated @9679}
            forward-twice/typical: {float32: 27 0.057 accumulated @22c3, float64: 44000 6700 accumulated @1806}
            gradient/sure: {bfloat16: 2300 0 accumulated @dd7a, float16: 440 0.29 accumulated @dfa3, float32: 0.1 0.011 accumulated @a712, float64: 0.061 0.017 accumulated @9f7f}
            gradient/typical: {bfloat16: 4800 1.3 accumulated @36f2, float16: 110 0.074 accumulated @0d11, float32: 0.11 0.02 accumulated @1bf2, float64: 0.13 0.02 accumulated @54d9}
            gradient/weighted: {bfloat16: 5300 68 accumulated @d1fa, float16: 260 0.28 accumulated @6483, float32: 0.13 0.028 accumulated @64c2, float64: 0.12 0.03 accumulated @dc8b}
            second-derivative/typical: {float32: 28 0.13 accumulated @4bd9, float64: 46000 11000 accumulated @29d6}
            values/long: {bfloat16: 0 0 accumulated @2093, float16: 0 0 accumulated @0a07, float32: 0 0 accumulated @c8f3, float64: 0 0 accumulated @ae6e}
            values/sure: {bfloat16: 13000 1400 accumulated @f452, float16: 42 2.4 accumulated @8a85, float32: 0.23 0.037 accumulated @4b60, float64: 0.21 0.032 accumulated @3bdc}
            values/typical: {bfloat16: 15000 2200 accumulated @95f5, float16: 19 1.2 accumulated @73f3, float32: 0.22 0.037 accumulated @2250, float64: 0.24 0.029 accumulated @c95a}
            values/weighted: {bfloat16: 19000 3900 accumulated @3141, float16: 51 6.5 accumulated @4a9a, float32: 0.23 0.056 accumulated @36df, float64: 0.23 0.057 accumulated @c762}
        cases:
          eager:
            bfloat16: 0f2f6 17922 3c513 3ecd4 42eb9 591b4 66ad2 6949b 7259a 79320 7998b a0297 a6335 be88b c335d d0ca5 da3bb edfd1
            float16: 05f81 2d527 3a860 4a8bb 4d344 57a54 5e51c 60fc1 7dee2 890d0 93886 a1bbe b5968 c3317 d4335 ec4c8 f1e62 f36ba
            float32: 00670 05666 0c922 18f72 1923b 2597d 2badd 33f2f 47c7e 5bd87 5f4a8 5f995 6b06e 6e564 78017 7949c 9599a 99fb1 9f4c1 a4b0f b3ea6 d72ff d981c f0b4d f2f3a fe27b
            float64: 06207 08ce6 22478 24b00 28f07 31985 3a08c 3cfe0 499e7 4b327 71393 71772 76206 77bd8 8e7d8 aefcb b1027 c6135 d2c07 d4935 e6058 f96f9
