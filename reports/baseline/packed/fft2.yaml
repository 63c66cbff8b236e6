# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  fft2:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: e7672ca3bd07, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0.022 0.008 accumulated @8ec0, complex64: 0.015 0.0062 accumulated @c5ea}
            forward-mode/typical: {complex128: 0.014 0.0038 accumulated @2c2b, complex64: 0.024 0.0056 accumulated @153f}
            forward-twice/typical: {complex128: 0 0 accumulated @82d5, complex64: 0 0 accumulated @de80}
            gradient/options: {complex128: 0.038 0.013 accumulated @c4f1, complex64: 0.022 0.013 accumulated @18ec}
            gradient/typical: {complex128: 0.022 0.008 accumulated @cc34, complex64: 0.015 0.0062 accumulated @3b03}
            primes/primes: {complex128: 0.18 0.014 accumulated @2be8, complex64: 0.16 0.013 accumulated @12ce}
            second-derivative/typical: {complex128: 0 0 accumulated @a9ee, complex64: 0 0 accumulated @fb88}
            values/long: {complex128: 0.045 0.01 accumulated @d358, complex64: 0.057 0.009 accumulated @ec89}
            values/options: {complex128: 0.044 0.018 accumulated @8198, complex64: 0.047 0.019 accumulated @1a59}
            values/spread: {complex128: 0.016 0.0073 accumulated @98a5, complex64: 0.037 0.017 accumulated @75dc}
            values/typical: {complex128: 0.036 0.016 accumulated @b669, complex64: 0.045 0.015 accumulated @63ca}
          jit:
            gradient/typical: {complex128: 0.022 0.0073 accumulated @b0e4, complex64: 0.015 0.0057 accumulated @f94e}
            values/spread: {complex128: 0.016 0.0079 accumulated @d050, complex64: 0.037 0.014 accumulated @75a8}
            values/typical: {complex128: 0.036 0.016 accumulated @f4d2, complex64: 0.045 0.015 accumulated @8573}
        cases:
          eager:
            complex128: 36b12 52cb9 6c66f 830a0 992ff 99d05 a10f8 b6aaa ba82e c21fc c79fb ddbbd df7f7 e44b2 ebb1e ede55 f8fcb fede2
            complex64: 01f07 22466 29cd8 360ab 6a3fe 6d53a 7b02c 8003e 8c283 8f61c 981bb 9bf94 abebc b046a b17d0 c5e73 c9807 e14f9 e7ab9 ed089 f3335 ff656
          jit:
            complex128: 167d5 36b12 830a0 8abb2 8ec6e 992ff c3f95 ca781 ddbbd df7f7
            complex64: 0e0ba 6d53a 8f61c 93bc7 a1a61 b3c22 c1eb8 c5e73 e14f9 f3335
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e7672ca3bd07, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0.011 0.0045 accumulated @8ec0, complex64: 0.033 0.0051 accumulated @c5ea}
            gradient/options: {complex128: 0.036 0.0074 accumulated @c4f1, complex64: 0.032 0.012 accumulated @18ec}
            gradient/typical: {complex128: 0.011 0.0045 accumulated @cc34, complex64: 0.033 0.0051 accumulated @3b03}
            primes/primes: {complex128: 0.046 0.012 accumulated @2be8, complex64: 0.052 0.012 accumulated @12ce}
            values/long: {complex128: 0.04 0.0098 accumulated @d358, complex64: 0.029 0.0088 accumulated @ec89}
            values/options: {complex128: 0.038 0.017 accumulated @8198, complex64: 0.038 0.017 accumulated @1a59}
            values/spread: {complex128: 0.016 0.0073 accumulated @98a5, complex64: 0.033 0.014 accumulated @75dc}
            values/typical: {complex128: 0.034 0.015 accumulated @b669, complex64: 0.049 0.013 accumulated @63ca}
          static to_static:
            gradient/typical: {complex128: 0.011 0.0052 accumulated @b0e4, complex64: 0.033 0.0075 accumulated @f94e}
            values/spread: {complex128: 0.016 0.0085 accumulated @d050, complex64: 0.033 0.011 accumulated @75a8}
            values/typical: {complex128: 0.034 0.014 accumulated @f4d2, complex64: 0.049 0.013 accumulated @8573}
        cases:
          dynamic:
            complex128: 52cb9 6c66f 6dc0d 77d4b 7c326 830a0 992ff 99d05 a10f8 aaab6 b6aaa ba82e c21fc c702e c79fb e44b2 ebb1e ede55 f8fcb fede2
            complex64: 01f07 0909f 22466 29cd8 360ab 549d5 6a3fe 7b02c 8003e 8c283 981bb 9bf94 abebc b046a b17d0 c9807 d5a54 d74d2 e14f9 e7ab9 ed089 f3335 f658a ff656
          static to_static:
            complex128: 167d5 36b12 830a0 8abb2 8ec6e 992ff aaab6 c3f95 ca781 ddbbd df7f7
            complex64: 0e0ba 6d53a 8f61c 93bc7 a1a61 b3c22 c1eb8 c5e73 e14f9 e7ab9 f3335
        failing:
          illegal-calls/any: {dynamic: {complex64: '@865575ff q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqaoZV1ByrqAVWUUND7MLYXWGI3RmGJtiFTbEI1wIA'}}
          range-ends/scaled: {dynamic: {complex64: '@4f020ce6 q1YyULKKjo7VqVbKLy0BMg0tjXQMdZQMKARpaQZGIEyBfkMQptB+SvRTar8hJf6nFFBq/3AJf6XY2thaAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: e7672ca3bd07, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: primes strided structure values
            complex64: primes range-ends strided structure values ways
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {complex128: 0.046 0.012 accumulated @2be8, complex64: 0.052 0.012 accumulated @12ce}
            values/long: {complex128: 0.04 0.0098 accumulated @d358, complex64: 0.029 0.0088 accumulated @ec89}
            values/options: {complex128: 0.038 0.017 accumulated @8198, complex64: 0.038 0.017 accumulated @1a59}
            values/spread: {complex128: 0.016 0.0073 accumulated @98a5, complex64: 0.033 0.014 accumulated @75dc}
            values/typical: {complex128: 0.034 0.015 accumulated @b669, complex64: 0.049 0.013 accumulated @63ca}
        cases:
          eager:
            complex128: 52cb9 6c66f 6dc0d 77d4b 7c326 830a0 992ff 99d05 a10f8 b6aaa ba82e c21fc c702e c79fb e44b2 ebb1e ede55 f8fcb fede2
            complex64: 01f07 0909f 22466 29cd8 360ab 549d5 6a3fe 7b02c 8003e 8c283 981bb 9bf94 abebc b046a b17d0 c9807 d5a54 d74d2 e14f9 e7ab9 ed089 f3335 ff656
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e7672ca3bd07, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: every-gradient forward-mode gradient primes strided structure structure-gradient values
            complex64: every-gradient forward-mode gradient primes range-ends strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.02 0.0072 accumulated @8ec0, complex64: 0.016 0.0065 accumulated @c5ea}
            forward-mode/typical: {complex128: 0.018 0.0044 accumulated @2c2b, complex64: 0.02 0.0034 accumulated @153f}
            gradient/options: {complex128: 0.036 0.014 accumulated @c4f1, complex64: 0.023 0.0093 accumulated @18ec}
            gradient/typical: {complex128: 0.02 0.0072 accumulated @cc34, complex64: 0.016 0.0065 accumulated @3b03}
            primes/primes: {complex128: 0.11 0.034 accumulated @2be8, complex64: 0.12 0.023 accumulated @12ce}
            values/long: {complex128: 0.062 0.011 accumulated @d358, complex64: 0.045 0.0092 accumulated @ec89}
            values/options: {complex128: 0.053 0.021 accumulated @8198, complex64: 0.047 0.02 accumulated @1a59}
            values/spread: {complex128: 0.0073 0.0032 accumulated @98a5, complex64: 0.04 0.014 accumulated @75dc}
            values/typical: {complex128: 0.039 0.016 accumulated @b669, complex64: 0.036 0.014 accumulated @63ca}
        cases:
          eager:
            complex128: 52cb9 6c66f 6dc0d 77d4b 7c326 830a0 992ff 99d05 a10f8 b6aaa ba82e c21fc c702e c79fb e44b2 ebb1e ede55 f8fcb fede2
            complex64: 01f07 0909f 22466 29cd8 360ab 549d5 6a3fe 7b02c 8003e 8c283 981bb 9bf94 abebc b046a b17d0 c9807 d5a54 d74d2 e14f9 e7ab9 ed089 f3335 ff656
