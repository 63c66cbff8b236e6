# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  rfft:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 8c23da1d4ec4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode forward-twice gradient primes range-ends second-derivative structure structure-gradient unpromised-ways values ways ways-gradient
            float64: every-gradient forward-mode forward-twice gradient primes second-derivative structure structure-gradient values
          jit:
            float32 float64: gradient structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.05 0.014 accumulated @1b90, float64: 0.044 0.018 accumulated @c956}
            forward-mode/typical: {float32: 0.0087 0.0022 accumulated @cc56, float64: 0.0087 0.0025 accumulated @2232}
            forward-twice/typical: {float32: 0 0 accumulated @9d35, float64: 0 0 accumulated @82c8}
            gradient/options: {float32: 0.019 0.0049 accumulated @be8e, float64: 0.046 0.031 accumulated @d290}
            gradient/typical: {float32: 0.062 0.026 accumulated @4ae5, float64: 0.026 0.013 accumulated @2331}
            primes/primes: {float32: 0.071 0.029 accumulated @6305, float64: 0.081 0.033 accumulated @666e}
            second-derivative/typical: {float32: 0 0 accumulated @07a4, float64: 0 0 accumulated @2cdb}
            values/long: {float32: 0.037 0.013 accumulated @1d9f, float64: 0.039 0.013 accumulated @1de6}
            values/options: {float32: 0.043 0.022 accumulated @2bc2, float64: 0.044 0.02 accumulated @0d67}
            values/spread: {float32: 0.059 0.022 accumulated @b681, float64: 0.06 0.01 accumulated @6827}
            values/typical: {float32: 0.049 0.023 accumulated @d796, float64: 0.051 0.03 accumulated @23b5}
          jit:
            gradient/typical: {float32: 0.029 0.021 accumulated @1343, float64: 0.016 0.011 accumulated @2dca}
            values/spread: {float32: 0.034 0.017 accumulated @e406, float64: 0.0084 0.0046 accumulated @913d}
            values/typical: {float32: 0.049 0.023 accumulated @ad6b, float64: 0.051 0.033 accumulated @5efb}
        cases:
          eager:
            float32: 1e9fb 251c4 2ee67 35852 3ce5a 5caf7 5db48 66975 69f11 6ac93 6bb7b 73cf9 973a8 ae7d0 b35ff b3ac6 bba03 bcda6 c15ca c4c14 d617f e47d2 f141f fdc07
            float64: 0fe8f 1f802 3350a 390b7 39b5f 3a64a 3b2ba 66d7b 79290 8b58a 8d864 8dd9d a847c c0814 da847 e5491 edb17 f07cd
          jit:
            float32: 06f14 6ac93 7132d b3ac6 bba03 bcb4a c15ca d2e49 d810e fdc07
            float64: 31932 6e4ce 79290 8dd9d a847c ba9e6 dd329 edb17 f07cd f2154
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8c23da1d4ec4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes every-gradient gradient illegal-calls inputs-unchanged meaningless-calls output primes range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes every-gradient gradient inputs-unchanged output primes strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {float32: 0.05 0.012 accumulated @1b90, float64: 0.051 0.014 accumulated @c956}
            gradient/options: {float32: 0.024 0.013 accumulated @be8e, float64: 0.046 0.016 accumulated @d290}
            gradient/typical: {float32: 0.062 0.013 accumulated @4ae5, float64: 0.036 0.016 accumulated @2331}
            primes/primes: {float32: 0.071 0.029 accumulated @6305, float64: 0.081 0.033 accumulated @666e}
            values/long: {float32: 0.037 0.012 accumulated @1d9f, float64: 0.039 0.012 accumulated @1de6}
            values/options: {float32: 0.043 0.022 accumulated @2bc2, float64: 0.044 0.02 accumulated @0d67}
            values/spread: {float32: 0.059 0.022 accumulated @b681, float64: 0.06 0.01 accumulated @6827}
            values/typical: {float32: 0.049 0.023 accumulated @d796, float64: 0.051 0.03 accumulated @23b5}
          static to_static:
            gradient/typical: {float32: 0.043 0.013 accumulated @1343, float64: 0.036 0.014 accumulated @2dca}
            values/spread: {float32: 0.034 0.017 accumulated @e406, float64: 0.0084 0.0046 accumulated @913d}
            values/typical: {float32: 0.049 0.023 accumulated @ad6b, float64: 0.051 0.033 accumulated @5efb}
        cases:
          dynamic:
            float32: 1e9fb 251c4 2ee67 35852 3ce5a 5caf7 5db48 66975 681e8 69f11 6ac93 6bb7b 72b4a 73cf9 8b5c7 973a8 9742b ae7d0 b35ff bba03 bcda6 c4c14 cb59c d0fff d617f e47d2 f141f fcb9e fdfe4
            float64: 0fe8f 1f802 2d8c1 3350a 33d9e 390b7 39b5f 3a64a 3b2ba 57290 66d7b 8319c 85d50 8a5bd 8b58a 8d864 8dd9d c0814 da847 e5491 f07cd f5e38
          static to_static:
            float32: 06f14 3ce5a 6ac93 7132d b3ac6 bba03 bcb4a c15ca d2e49 d810e fdc07
            float64: 2d8c1 31932 6e4ce 79290 8dd9d a847c ba9e6 dd329 edb17 f07cd f2154
        failing:
          illegal-calls/any: {dynamic: {float32: '@2c6c2917 q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          range-ends/scaled: {dynamic: {float32: '@b812e22d q1YyULKKjo7VqVbKLy0BMk1NdAx1lAwGCUhLMzCiljlKsbWxtQA='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 8c23da1d4ec4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: primes range-ends strided structure unpromised-ways values ways
            float64: primes strided structure values
        promised:
          eager:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {float32: 0.071 0.029 accumulated @6305, float64: 0.081 0.033 accumulated @666e}
            values/long: {float32: 0.037 0.012 accumulated @1d9f, float64: 0.039 0.012 accumulated @1de6}
            values/options: {float32: 0.043 0.022 accumulated @2bc2, float64: 0.044 0.02 accumulated @0d67}
            values/spread: {float32: 0.059 0.022 accumulated @b681, float64: 0.06 0.01 accumulated @6827}
            values/typical: {float32: 0.049 0.023 accumulated @d796, float64: 0.051 0.03 accumulated @23b5}
        cases:
          eager:
            float32: 1e9fb 251c4 2ee67 35852 3ce5a 5caf7 5db48 66975 681e8 69f11 6ac93 6bb7b 72b4a 73cf9 8b5c7 973a8 9742b ae7d0 b35ff bba03 bcda6 c4c14 d0fff d617f e47d2 f141f fdfe4
            float64: 0fe8f 1f802 3350a 33d9e 390b7 39b5f 3a64a 3b2ba 57290 66d7b 8319c 85d50 8a5bd 8b58a 8d864 8dd9d c0814 da847 e5491 f07cd f5e38
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8c23da1d4ec4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode gradient primes range-ends strided unpromised-ways values ways ways-gradient
            float64: every-gradient forward-mode gradient primes strided values
        promised:
          eager:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.02 0.0096 accumulated @1b90, float64: 0.044 0.014 accumulated @c956}
            forward-mode/typical: {float32: 0.0096 0.0019 accumulated @cc56, float64: 0.026 0.0039 accumulated @2232}
            gradient/options: {float32: 0.024 0.013 accumulated @be8e, float64: 0.039 0.026 accumulated @d290}
            gradient/typical: {float32: 0.023 0.013 accumulated @4ae5, float64: 0.013 0.0098 accumulated @2331}
            primes/primes: {float32: 0.079 0.027 accumulated @6305, float64: 0.093 0.028 accumulated @666e}
            values/long: {float32: 0.04 0.013 accumulated @1d9f, float64: 0.048 0.012 accumulated @1de6}
            values/options: {float32: 0.043 0.022 accumulated @2bc2, float64: 0.044 0.021 accumulated @0d67}
            values/spread: {float32: 0.034 0.017 accumulated @b681, float64: 0.073 0.0085 accumulated @6827}
            values/typical: {float32: 0.049 0.019 accumulated @d796, float64: 0.051 0.028 accumulated @23b5}
        cases:
          eager:
            float32: 1e9fb 251c4 2ee67 35852 3ce5a 5caf7 5db48 66975 681e8 69f11 6ac93 6bb7b 72b4a 73cf9 8b5c7 973a8 9742b ae7d0 b35ff bba03 bcda6 c4c14 d0fff d617f e47d2 f141f fdfe4
            float64: 0fe8f 1f802 3350a 33d9e 390b7 39b5f 3a64a 3b2ba 57290 66d7b 8319c 85d50 8a5bd 8b58a 8d864 8dd9d c0814 da847 e5491 f07cd f5e38
