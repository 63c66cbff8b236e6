# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ihfftn:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 999a89b987bf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes every-gradient gradient illegal-calls inputs-unchanged output primes range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes every-gradient gradient inputs-unchanged output primes strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {float32: 0.014 0.0068 accumulated @94da, float64: 0.038 0.0095 accumulated @df1b}
            gradient/options: {float32: 0.022 0.011 accumulated @381d, float64: 0.02 0.011 accumulated @1bfe}
            gradient/typical: {float32: 0.015 0.0071 accumulated @b563, float64: 0.019 0.0073 accumulated @1dea}
            primes/primes: {float32: 0.27 0.013 accumulated @8485, float64: 0.34 0.013 accumulated @9a3a}
            values/long: {float32: 0.084 0.0092 accumulated @e726, float64: 0.091 0.01 accumulated @7d8f}
            values/options: {float32: 0.049 0.021 accumulated @9a12, float64: 0.037 0.019 accumulated @a476}
            values/spread: {float32: 0.027 0.014 accumulated @438b, float64: 0.034 0.012 accumulated @e9ad}
            values/typical: {float32: 0.032 0.01 accumulated @a9be, float64: 0.027 0.012 accumulated @87e5}
          static to_static:
            gradient/typical: {float32: 0.0077 0.0059 accumulated @4e3b, float64: 0.015 0.0077 accumulated @0db5}
            values/spread: {float32: 0.027 0.012 accumulated @8959, float64: 0.017 0.011 accumulated @f758}
            values/typical: {float32: 0.032 0.01 accumulated @0d76, float64: 0.022 0.012 accumulated @8f60}
        cases:
          dynamic:
            float32: 0b36f 1a46f 2d773 3472c 48fcc 552bc 5befa 63042 68a8d 7572f 78c27 7958d 83d45 84bd7 85163 89bde 9b471 aa5df ab059 ab398 b3acf b96d0 c0df2 d09a9 de2c6 eb838
            float64: 073ad 0a961 1fb6a 2c7b2 5065f 5f30e 66f4d 68aba 6b740 7cd28 81817 89a41 92295 9670a a4932 acd64 beb73 dac8e faa8c ffee7
          static to_static:
            float32: 13080 2a0a5 2addd 48fcc 49277 7b6fe 83d45 9c0a2 a0bfe ab398 f112f
            float64: 1c8aa 1fb6a 2e3fd 5065f 54d80 b6f38 bd64a beb73 ccde3 d2dbf
        failing:
          illegal-calls/any: {dynamic: {float32: '@05d4c88c q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqaoZV1ByrqAVWUUND7MLYXWGI3RmGJtiFTbEI1wIA'}}
          range-ends/scaled: {dynamic: {float32: '@fed7a48e q1YyULKKjo7VqVbKLy0BMg2NDHQMdZTS0gyMDIgAQHWGIEyEOiMi1Q2UeQTVkGreYFanFFsbWwsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 999a89b987bf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: primes range-ends strided structure unpromised-ways values ways
            float64: primes strided structure values
        promised:
          eager:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {float32: 0.27 0.013 accumulated @8485, float64: 0.34 0.013 accumulated @9a3a}
            values/long: {float32: 0.084 0.0092 accumulated @e726, float64: 0.091 0.01 accumulated @7d8f}
            values/options: {float32: 0.049 0.021 accumulated @9a12, float64: 0.037 0.019 accumulated @a476}
            values/spread: {float32: 0.027 0.014 accumulated @438b, float64: 0.034 0.012 accumulated @e9ad}
            values/typical: {float32: 0.032 0.01 accumulated @a9be, float64: 0.027 0.012 accumulated @87e5}
        cases:
          eager:
            float32: 0b36f 1a46f 2d773 3472c 48fcc 552bc 5befa 63042 68a8d 7572f 78c27 7958d 83d45 84bd7 85163 9b471 aa5df ab059 ab398 b3acf b96d0 c0df2 d09a9 de2c6 eb838
            float64: 073ad 0a961 1fb6a 2c7b2 5065f 5f30e 66f4d 68aba 6b740 7cd28 81817 89a41 92295 9670a a4932 acd64 dac8e faa8c ffee7
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 999a89b987bf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode gradient primes range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: every-gradient forward-mode gradient primes strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.029 0.0094 accumulated @94da, float64: 0.024 0.011 accumulated @df1b}
            forward-mode/typical: {float32: 0.053 0.0053 accumulated @c104, float64: 0.056 0.0051 accumulated @dfa7}
            gradient/options: {float32: 0.018 0.011 accumulated @381d, float64: 0.025 0.011 accumulated @1bfe}
            gradient/typical: {float32: 0.03 0.0073 accumulated @b563, float64: 0.025 0.0096 accumulated @1dea}
            primes/primes: {float32: 0.1 0.025 accumulated @8485, float64: 0.11 0.032 accumulated @9a3a}
            values/long: {float32: 0.084 0.01 accumulated @e726, float64: 0.17 0.012 accumulated @7d8f}
            values/options: {float32: 0.04 0.021 accumulated @9a12, float64: 0.043 0.021 accumulated @a476}
            values/spread: {float32: 0.061 0.017 accumulated @438b, float64: 0.033 0.011 accumulated @e9ad}
            values/typical: {float32: 0.032 0.012 accumulated @a9be, float64: 0.024 0.012 accumulated @87e5}
        cases:
          eager:
            float32: 0b36f 1a46f 2d773 3472c 48fcc 552bc 5befa 63042 68a8d 7572f 78c27 7958d 83d45 84bd7 85163 9b471 aa5df ab059 ab398 b3acf b96d0 c0df2 d09a9 de2c6 eb838
            float64: 073ad 0a961 1fb6a 2c7b2 5065f 5f30e 66f4d 68aba 6b740 7cd28 81817 89a41 92295 9670a a4932 acd64 dac8e faa8c ffee7
