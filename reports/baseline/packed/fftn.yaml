# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  fftn:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 76d34ac89a5a, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0.02 0.0062 accumulated @4b7e, complex64: 0.012 0.0053 accumulated @c0a8}
            forward-mode/typical: {complex128: 0.014 0.0038 accumulated @1004, complex64: 0.02 0.005 accumulated @af3e}
            forward-twice/typical: {complex128: 0 0 accumulated @db4e, complex64: 0 0 accumulated @fb06}
            gradient/options: {complex128: 0.038 0.013 accumulated @2ee4, complex64: 0.022 0.013 accumulated @b5fb}
            gradient/typical: {complex128: 0.02 0.0062 accumulated @10e3, complex64: 0.012 0.0053 accumulated @4f97}
            primes/primes: {complex128: 0.22 0.014 accumulated @b9b8, complex64: 0.2 0.013 accumulated @7c72}
            second-derivative/typical: {complex128: 0 0 accumulated @4fed, complex64: 0 0 accumulated @c75c}
            values/long: {complex128: 0.091 0.01 accumulated @912d, complex64: 0.044 0.009 accumulated @0f10}
            values/options: {complex128: 0.039 0.018 accumulated @50ce, complex64: 0.03 0.015 accumulated @eaf8}
            values/spread: {complex128: 0.035 0.0083 accumulated @a9bb, complex64: 0.02 0.0096 accumulated @d905}
            values/typical: {complex128: 0.025 0.013 accumulated @31cb, complex64: 0.037 0.012 accumulated @67b5}
          jit:
            gradient/typical: {complex128: 0.015 0.0048 accumulated @9854, complex64: 0.012 0.0045 accumulated @21d3}
            values/spread: {complex128: 0.02 0.0068 accumulated @5f25, complex64: 0.02 0.01 accumulated @c363}
            values/typical: {complex128: 0.024 0.012 accumulated @b9e9, complex64: 0.037 0.012 accumulated @fdcb}
        cases:
          eager:
            complex128: 04312 0b794 0bb71 2f669 5234f 54364 5922a 5a8d8 68945 6ee46 754ce 75678 8722a 9fa62 a4e7b b9025 f2e46 f506b
            complex64: 0dff1 12e61 20516 3c5f5 3eaea 4501f 4f32c 632bf 7bc32 8b09c 951cd af3e7 b1446 c21ac c495d c8589 cb5dc de262 f0891 f1056 f1bdd f486a f9fbd
          jit:
            complex128: 0b2a8 54364 68945 6f3da a4e7b ead31 f2e46 f506b f57d2 fa0f8
            complex64: 1283a 132e8 3eaea 4501f 68b7f af3e7 b1446 bbd4c c3a45 f1056 f1bdd
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 76d34ac89a5a, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0.012 0.004 accumulated @4b7e, complex64: 0.018 0.0039 accumulated @c0a8}
            gradient/options: {complex128: 0.036 0.0074 accumulated @2ee4, complex64: 0.032 0.012 accumulated @b5fb}
            gradient/typical: {complex128: 0.012 0.004 accumulated @10e3, complex64: 0.018 0.0039 accumulated @4f97}
            primes/primes: {complex128: 0.044 0.012 accumulated @b9b8, complex64: 0.059 0.012 accumulated @7c72}
            values/long: {complex128: 0.035 0.01 accumulated @912d, complex64: 0.034 0.0089 accumulated @0f10}
            values/options: {complex128: 0.054 0.018 accumulated @50ce, complex64: 0.032 0.016 accumulated @eaf8}
            values/spread: {complex128: 0.027 0.0076 accumulated @a9bb, complex64: 0.038 0.012 accumulated @d905}
            values/typical: {complex128: 0.027 0.013 accumulated @31cb, complex64: 0.029 0.013 accumulated @67b5}
          static to_static:
            gradient/typical: {complex128: 0.012 0.0047 accumulated @9854, complex64: 0.018 0.0042 accumulated @21d3}
            values/spread: {complex128: 0.0099 0.0068 accumulated @5f25, complex64: 0.038 0.014 accumulated @c363}
            values/typical: {complex128: 0.023 0.01 accumulated @b9e9, complex64: 0.029 0.012 accumulated @fdcb}
        cases:
          dynamic:
            complex128: 04312 0b794 0bb71 150a3 26081 2f669 5234f 5922a 5a8d8 6ee46 754ce 75678 8722a 9fa62 a3e7f a4e7b b9025 cbfcd e3c97 f506b
            complex64: 0dff1 12e61 20516 2f9dd 3c5f5 41bd1 4501f 4f32c 632bf 7a1a7 7bc32 8b09c 951cd c21ac c495d c8589 cb5dc ccfd6 de262 ed5cc f0891 f1bdd f486a f9fbd
          static to_static:
            complex128: 0b2a8 54364 68945 6f3da a3e7f a4e7b ead31 f2e46 f506b f57d2 fa0f8
            complex64: 1283a 132e8 3eaea 4501f 68b7f 7bc32 af3e7 b1446 bbd4c c3a45 f1056 f1bdd
        failing:
          illegal-calls/any: {dynamic: {complex64: '@9e20109a q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqaoZV1ByrqAVWUUND7MLYXWGI3RmGJtiFTbEI1wIA'}}
          range-ends/scaled: {dynamic: {complex64: '@4588db5b q1YyULKKjo7VqVbKLy0BMg0tjXQMdZQMKARpaQaGIDyqn3z95Oqllv1AbDTU7VeKrY2tBQA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 76d34ac89a5a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: primes strided structure values
            complex64: primes range-ends strided structure values ways
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {complex128: 0.044 0.012 accumulated @b9b8, complex64: 0.059 0.012 accumulated @7c72}
            values/long: {complex128: 0.035 0.01 accumulated @912d, complex64: 0.034 0.0089 accumulated @0f10}
            values/options: {complex128: 0.054 0.018 accumulated @50ce, complex64: 0.032 0.016 accumulated @eaf8}
            values/spread: {complex128: 0.027 0.0076 accumulated @a9bb, complex64: 0.038 0.012 accumulated @d905}
            values/typical: {complex128: 0.027 0.013 accumulated @31cb, complex64: 0.029 0.013 accumulated @67b5}
        cases:
          eager:
            complex128: 04312 0b794 0bb71 150a3 26081 2f669 5234f 5922a 5a8d8 6ee46 754ce 75678 8722a 9fa62 a4e7b b9025 cbfcd e3c97 f506b
            complex64: 0dff1 12e61 20516 2f9dd 3c5f5 4501f 4f32c 632bf 7a1a7 7bc32 8b09c 951cd c21ac c495d c8589 cb5dc ccfd6 de262 ed5cc f0891 f1bdd f486a f9fbd
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 76d34ac89a5a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: every-gradient forward-mode gradient primes strided structure structure-gradient values
            complex64: every-gradient forward-mode gradient primes range-ends strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.011 0.0067 accumulated @4b7e, complex64: 0.011 0.0049 accumulated @c0a8}
            forward-mode/typical: {complex128: 0.015 0.0044 accumulated @1004, complex64: 0.02 0.0032 accumulated @af3e}
            gradient/options: {complex128: 0.036 0.014 accumulated @2ee4, complex64: 0.023 0.0093 accumulated @b5fb}
            gradient/typical: {complex128: 0.011 0.0067 accumulated @10e3, complex64: 0.011 0.0049 accumulated @4f97}
            primes/primes: {complex128: 0.13 0.033 accumulated @b9b8, complex64: 0.16 0.025 accumulated @7c72}
            values/long: {complex128: 0.055 0.011 accumulated @912d, complex64: 0.068 0.0091 accumulated @0f10}
            values/options: {complex128: 0.033 0.018 accumulated @50ce, complex64: 0.03 0.015 accumulated @eaf8}
            values/spread: {complex128: 0.035 0.0073 accumulated @a9bb, complex64: 0.016 0.0076 accumulated @d905}
            values/typical: {complex128: 0.027 0.012 accumulated @31cb, complex64: 0.038 0.014 accumulated @67b5}
        cases:
          eager:
            complex128: 04312 0b794 0bb71 150a3 26081 2f669 5234f 5922a 5a8d8 6ee46 754ce 75678 8722a 9fa62 a4e7b b9025 cbfcd e3c97 f506b
            complex64: 0dff1 12e61 20516 2f9dd 3c5f5 4501f 4f32c 632bf 7a1a7 7bc32 8b09c 951cd c21ac c495d c8589 cb5dc ccfd6 de262 ed5cc f0891 f1bdd f486a f9fbd
