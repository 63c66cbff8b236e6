# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  mse_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c2503d3c007b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0.054 0.025 accumulated @da03, float64: 0.034 0.014 accumulated @8de4}
            second-derivative/typical: {float32: 0 0 accumulated @6153, float64: 0 0 accumulated @654d}
            special-values/special: {float32: 0.31 0.24 accumulated @20f3, float64: 0.53 0.4 accumulated @4aaa}
            values/long: {float32: 0.016 0.016 accumulated @c749, float64: 0.027 0.027 accumulated @b46c}
            values/spread: {float32: 0.37 0.028 accumulated @7f3b, float64: 0.35 0.066 accumulated @fcac}
            values/typical: {float32: 0.53 0.22 accumulated @c9bf, float64: 0.54 0.28 accumulated @3ff2}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @d2d7, float64: 0 0 accumulated @1ff4}
            special-values/special: {float32: 0.31 0.24 accumulated @20f3, float64: 0.53 0.4 accumulated @4aaa}
            values/spread: {float32: 0.37 0.028 accumulated @7f3b, float64: 0.35 0.066 accumulated @fcac}
            values/typical: {float32: 0.53 0.22 accumulated @dc34, float64: 0.54 0.28 accumulated @126e}
        cases:
          dynamic:
            float32: 128ed 130a0 230fc 304ed 445af 54305 5bbe7 60423 655c0 7d402 8b7c9 8cf5d 8eb05 92464 9ac97 9bacf 9ec64 a0920 a4ca9 bae95 c2300 e7ba8 eaab8 efb43 f5c0b fa67d fb614 fe3c4
            float64: 07f4e 1b6d4 1d9bd 25165 28b91 2a414 47b50 570ee 61dc5 6ca04 8b7ca 8d8da 8dbca a3500 a7b1b ae343 c384e ca5c0 d08ca d2417 e9df1 fbdbc
          static to_static:
            float32: 130a0 2b9d9 54305 6a236 713f0 7d9d3 8e509 8eb05 9b4bc 9ec64 a4ca2 bae95 f0e0b
            float64: 28b91 28e3e 48875 4f37b 64611 8d8da afede b6ed9 c9bb4 ca5c0 d08ca e9df1 f0077
        failing:
          illegal-calls/any: {dynamic: {float32: '@88625513 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUqaoZV1ByrqAVWUUssorUA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c2503d3c007b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways-gradient
        promised:
          eager:
            float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.004 0 accumulated @c0ea, float64: 0 0 accumulated @3118}
            forward-twice/typical: {float32: 0 0 accumulated @acb0, float64: 0 0 accumulated @e960}
            gradient/typical: {float32: 0.054 0.025 accumulated @da03, float64: 0.034 0.014 accumulated @8de4}
            second-derivative/typical: {float32: 0 0 accumulated @6153, float64: 0 0 accumulated @654d}
            special-values/special: {float32: 0.31 0.24 accumulated @20f3, float64: 0.53 0.4 accumulated @4aaa}
            values/long: {float32: 0 0 accumulated @c749, float64: 8.6e-05 8.6e-05 accumulated @b46c}
            values/spread: {float32: 0.37 0.028 accumulated @7f3b, float64: 0.35 0.066 accumulated @fcac}
            values/typical: {float32: 0.53 0.22 accumulated @c9bf, float64: 0.54 0.28 accumulated @3ff2}
        cases:
          eager:
            float32: 128ed 130a0 230fc 304ed 54305 5bbe7 60423 655c0 7d402 8b7c9 8cf5d 8eb05 92464 9ac97 9bacf 9ec64 a0920 a4ca9 bae95 c2300 e7ba8 eaab8 efb43 f5c0b fa67d fe3c4
            float64: 07f4e 1b6d4 1d9bd 25165 28b91 2a414 47b50 570ee 61dc5 6ca04 8b7ca 8dbca a3500 a7b1b ae343 c384e ca5c0 d08ca d2417 e9df1 fbdbc
