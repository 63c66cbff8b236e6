# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ifftn:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 256a74cbea6a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: every-gradient forward-mode forward-twice gradient primes second-derivative structure structure-gradient values
            complex64: every-gradient forward-mode forward-twice gradient primes range-ends second-derivative structure structure-gradient values ways ways-gradient
          jit:
            complex128 complex64: gradient structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.014 0.0073 accumulated @7e8e, complex64: 0.014 0.0066 accumulated @b35b}
            forward-mode/typical: {complex128: 0.039 0.0063 accumulated @3c1a, complex64: 0.047 0.0057 accumulated @7c5a}
            forward-twice/typical: {complex128: 0 0 accumulated @15f1, complex64: 0 0 accumulated @e188}
            gradient/options: {complex128: 0.023 0.016 accumulated @86f2, complex64: 0.022 0.01 accumulated @d456}
            gradient/typical: {complex128: 0.014 0.0073 accumulated @267e, complex64: 0.014 0.0066 accumulated @e1dd}
            primes/primes: {complex128: 0.21 0.013 accumulated @39e7, complex64: 0.17 0.013 accumulated @9512}
            second-derivative/typical: {complex128: 0 0 accumulated @2c19, complex64: 0 0 accumulated @4a19}
            values/long: {complex128: 0.092 0.011 accumulated @5cff, complex64: 0.055 0.009 accumulated @563d}
            values/options: {complex128: 0.04 0.018 accumulated @911c, complex64: 0.039 0.016 accumulated @3a55}
            values/spread: {complex128: 0.021 0.0075 accumulated @e51d, complex64: 0.06 0.016 accumulated @38e0}
            values/typical: {complex128: 0.042 0.015 accumulated @a60c, complex64: 0.044 0.012 accumulated @665b}
          jit:
            gradient/typical: {complex128: 0.014 0.0073 accumulated @6f67, complex64: 0.014 0.0059 accumulated @f385}
            values/spread: {complex128: 0.021 0.0062 accumulated @5284, complex64: 0.029 0.013 accumulated @1292}
            values/typical: {complex128: 0.024 0.013 accumulated @079c, complex64: 0.028 0.01 accumulated @b7cf}
        cases:
          eager:
            complex128: 070db 1cef3 212ca 37569 467fc 502cb 5ec77 745de 82fb0 858ac 8d432 93041 d1df3 d45fc f2c6a f7307 f7fbd faaa0
            complex64: 1caa8 22120 257fd 3a64a 433cf 43a1f 45ade 6914e 6dee3 7cd2a 834d0 84829 a6fe1 ac678 b7e52 ca854 d2cbc dc895 e2f0d e4147 f4228 f7c17
          jit:
            complex128: 1af52 1cef3 37569 502cb 52497 8d853 93041 ca323 cc7e0 d45fc
            complex64: 02a50 07458 5cd46 6696f 6dee3 834d0 ca854 d2cbc d446f e2f0d
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 256a74cbea6a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes every-gradient gradient inputs-unchanged output primes strided structure structure-gradient values
            complex64: dtypes every-gradient gradient illegal-calls inputs-unchanged output primes range-ends strided structure structure-gradient values ways ways-gradient
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0.013 0.0061 accumulated @7e8e, complex64: 0.015 0.0046 accumulated @b35b}
            gradient/options: {complex128: 0.036 0.0074 accumulated @86f2, complex64: 0.032 0.012 accumulated @d456}
            gradient/typical: {complex128: 0.013 0.0061 accumulated @267e, complex64: 0.015 0.0046 accumulated @e1dd}
            primes/primes: {complex128: 0.048 0.012 accumulated @39e7, complex64: 0.066 0.011 accumulated @9512}
            values/long: {complex128: 0.045 0.01 accumulated @5cff, complex64: 0.038 0.0091 accumulated @563d}
            values/options: {complex128: 0.04 0.018 accumulated @911c, complex64: 0.032 0.015 accumulated @3a55}
            values/spread: {complex128: 0.017 0.0085 accumulated @e51d, complex64: 0.027 0.0072 accumulated @38e0}
            values/typical: {complex128: 0.031 0.015 accumulated @a60c, complex64: 0.033 0.013 accumulated @665b}
          static to_static:
            gradient/typical: {complex128: 0.013 0.0078 accumulated @6f67, complex64: 0.013 0.0052 accumulated @f385}
            values/spread: {complex128: 0.017 0.0054 accumulated @5284, complex64: 0.011 0.0019 accumulated @1292}
            values/typical: {complex128: 0.03 0.012 accumulated @079c, complex64: 0.021 0.012 accumulated @b7cf}
        cases:
          dynamic:
            complex128: 044c4 070db 0cc06 19766 212ca 37569 467fc 48db3 5ec77 745de 82fb0 858ac 8d432 d1df3 d45fc e31a7 f2c6a f7307 f7fbd faaa0
            complex64: 1caa8 22120 257fd 2cf74 3a64a 433cf 43a1f 45ade 6590a 6914e 7cd2a 80ed1 84829 a4969 a6fe1 ac678 b7e52 d2cbc d7a12 dc895 e2f0d e4147 f4228 f7c17
          static to_static:
            complex128: 0cc06 1af52 1cef3 37569 502cb 52497 8d853 93041 ca323 cc7e0 d45fc
            complex64: 02a50 07458 3a64a 5cd46 6696f 6dee3 834d0 ca854 d2cbc d446f e2f0d
        failing:
          illegal-calls/any: {dynamic: {complex64: '@cf636d11 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqaoZV1ByrqAVWUUND7MLYXWGI3RmGJtiFTbEI1wIA'}}
          range-ends/scaled: {dynamic: {complex64: '@18734d2c q1YyULKKjo7VqVbKLy0BMg0tjXQMdZTS0gyMDCgAQP2GIDyqn3z95Oqllv0jWb9SbG1sLQA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 256a74cbea6a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: primes strided structure values
            complex64: primes range-ends strided structure values ways
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {complex128: 0.048 0.012 accumulated @39e7, complex64: 0.066 0.011 accumulated @9512}
            values/long: {complex128: 0.045 0.01 accumulated @5cff, complex64: 0.038 0.0091 accumulated @563d}
            values/options: {complex128: 0.04 0.018 accumulated @911c, complex64: 0.032 0.015 accumulated @3a55}
            values/spread: {complex128: 0.017 0.0085 accumulated @e51d, complex64: 0.027 0.0072 accumulated @38e0}
            values/typical: {complex128: 0.031 0.015 accumulated @a60c, complex64: 0.033 0.013 accumulated @665b}
        cases:
          eager:
            complex128: 044c4 070db 19766 212ca 37569 467fc 48db3 5ec77 745de 82fb0 858ac 8d432 d1df3 d45fc e31a7 f2c6a f7307 f7fbd faaa0
            complex64: 1caa8 22120 257fd 2cf74 3a64a 433cf 43a1f 45ade 6590a 6914e 7cd2a 80ed1 84829 a4969 a6fe1 ac678 b7e52 d2cbc dc895 e2f0d e4147 f4228 f7c17
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 256a74cbea6a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: every-gradient forward-mode gradient primes strided structure structure-gradient values
            complex64: every-gradient forward-mode gradient primes range-ends strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.01 0.0063 accumulated @7e8e, complex64: 0.012 0.006 accumulated @b35b}
            forward-mode/typical: {complex128: 0.014 0.0043 accumulated @3c1a, complex64: 0.028 0.0036 accumulated @7c5a}
            gradient/options: {complex128: 0.036 0.014 accumulated @86f2, complex64: 0.023 0.0093 accumulated @d456}
            gradient/typical: {complex128: 0.01 0.0063 accumulated @267e, complex64: 0.012 0.006 accumulated @e1dd}
            primes/primes: {complex128: 0.1 0.032 accumulated @39e7, complex64: 0.093 0.023 accumulated @9512}
            values/long: {complex128: 0.055 0.011 accumulated @5cff, complex64: 0.055 0.0091 accumulated @563d}
            values/options: {complex128: 0.056 0.018 accumulated @911c, complex64: 0.037 0.014 accumulated @3a55}
            values/spread: {complex128: 0.021 0.0065 accumulated @e51d, complex64: 0.037 0.015 accumulated @38e0}
            values/typical: {complex128: 0.03 0.014 accumulated @a60c, complex64: 0.028 0.012 accumulated @665b}
        cases:
          eager:
            complex128: 044c4 070db 19766 212ca 37569 467fc 48db3 5ec77 745de 82fb0 858ac 8d432 d1df3 d45fc e31a7 f2c6a f7307 f7fbd faaa0
            complex64: 1caa8 22120 257fd 2cf74 3a64a 433cf 43a1f 45ade 6590a 6914e 7cd2a 80ed1 84829 a4969 a6fe1 ac678 b7e52 d2cbc dc895 e2f0d e4147 f4228 f7c17
