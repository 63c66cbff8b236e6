# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ifft2:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: e21c7c403280, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0.018 0.0095 accumulated @22d2, complex64: 0.023 0.0079 accumulated @d5e1}
            forward-mode/typical: {complex128: 0.039 0.0066 accumulated @9c42, complex64: 0.047 0.0078 accumulated @158b}
            forward-twice/typical: {complex128: 0 0 accumulated @da3c, complex64: 0 0 accumulated @b6ed}
            gradient/options: {complex128: 0.023 0.016 accumulated @b3e9, complex64: 0.022 0.01 accumulated @2cf4}
            gradient/typical: {complex128: 0.018 0.0095 accumulated @90a4, complex64: 0.023 0.0079 accumulated @702f}
            primes/primes: {complex128: 0.16 0.013 accumulated @a022, complex64: 0.14 0.013 accumulated @f080}
            second-derivative/typical: {complex128: 0 0 accumulated @9927, complex64: 0 0 accumulated @65c4}
            values/long: {complex128: 0.059 0.01 accumulated @9134, complex64: 0.075 0.0092 accumulated @e648}
            values/options: {complex128: 0.04 0.016 accumulated @7aff, complex64: 0.045 0.017 accumulated @b27d}
            values/spread: {complex128: 0.054 0.014 accumulated @38ff, complex64: 0.034 0.01 accumulated @9acb}
            values/typical: {complex128: 0.044 0.02 accumulated @5c1d, complex64: 0.03 0.016 accumulated @ca15}
          jit:
            gradient/typical: {complex128: 0.018 0.0095 accumulated @28dd, complex64: 0.023 0.007 accumulated @8243}
            values/spread: {complex128: 0.054 0.016 accumulated @b5b6, complex64: 0.034 0.01 accumulated @04ac}
            values/typical: {complex128: 0.044 0.022 accumulated @b3f9, complex64: 0.03 0.016 accumulated @4b5c}
        cases:
          eager:
            complex128: 0152e 0b8e3 18074 280a5 28706 2b8ea 36617 3c32e 4dce6 5656c 64339 6c2ac 71de4 770d0 78ce4 8b273 91e8a 99a33 fbfde
            complex64: 11581 205a9 27006 286d2 2b2f5 3e49c 4e247 4fba0 550f8 58d1b 62bf8 69053 71c8a 76f34 7a2fb 7cbf5 b2a40 c0ba1 d322b d985b e0c2b f2f95
          jit:
            complex128: 0152e 2b8ea 3c32e 47135 4dce6 6c2ac 78ce4 a73e0 b6860 b83cc c61ef
            complex64: 1364c 17265 248b6 550f8 69053 71c8a 9325c c0ba1 d985b d9b63
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e21c7c403280, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0.021 0.0071 accumulated @22d2, complex64: 0.018 0.0094 accumulated @d5e1}
            gradient/options: {complex128: 0.036 0.0074 accumulated @b3e9, complex64: 0.032 0.012 accumulated @2cf4}
            gradient/typical: {complex128: 0.021 0.0071 accumulated @90a4, complex64: 0.018 0.0094 accumulated @702f}
            primes/primes: {complex128: 0.047 0.012 accumulated @a022, complex64: 0.063 0.012 accumulated @f080}
            values/long: {complex128: 0.047 0.01 accumulated @9134, complex64: 0.033 0.0092 accumulated @e648}
            values/options: {complex128: 0.033 0.017 accumulated @7aff, complex64: 0.038 0.017 accumulated @b27d}
            values/spread: {complex128: 0.022 0.01 accumulated @38ff, complex64: 0.052 0.021 accumulated @9acb}
            values/typical: {complex128: 0.035 0.015 accumulated @5c1d, complex64: 0.041 0.014 accumulated @ca15}
          static to_static:
            gradient/typical: {complex128: 0.021 0.0083 accumulated @28dd, complex64: 0.018 0.01 accumulated @8243}
            values/spread: {complex128: 0.022 0.0077 accumulated @b5b6, complex64: 0.052 0.021 accumulated @04ac}
            values/typical: {complex128: 0.035 0.015 accumulated @b3f9, complex64: 0.026 0.014 accumulated @4b5c}
        cases:
          dynamic:
            complex128: 0b8e3 18074 22889 280a5 28706 2b8ea 36617 55932 5656c 64339 6c2ac 71de4 770d0 8b273 91e8a 95983 99a33 a0ef7 f90be fbfde
            complex64: 11581 205a9 27006 286d2 2b2f5 31d77 3e49c 43a47 4e247 4fba0 550f8 58d1b 62bf8 6618d 69053 76f34 7a2fb 7cbf5 97e01 b2a40 d322b e0c2b e1c33 f2f95
          static to_static:
            complex128: 0152e 2b8ea 3c32e 47135 4dce6 55932 6c2ac 78ce4 a73e0 b6860 b83cc c61ef
            complex64: 1364c 17265 248b6 27006 550f8 69053 71c8a 9325c c0ba1 d985b d9b63
        failing:
          illegal-calls/any: {dynamic: {complex64: '@75dff4cd q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqaoZV1ByrqAVWUUND7MLYXWGI3RmGJtiFTbEI1wIA'}}
          range-ends/scaled: {dynamic: {complex64: '@e8d9fd65 q1YyULKKjo7VqVbKLy0BMg0tjXQMdZTS0gyMDCgAQP2GIDyA+o0G2H6K3U+uXpj+Ie7/AdWvFFsbWwsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: e21c7c403280, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: primes strided structure values
            complex64: primes range-ends strided structure values ways
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {complex128: 0.047 0.012 accumulated @a022, complex64: 0.063 0.012 accumulated @f080}
            values/long: {complex128: 0.047 0.01 accumulated @9134, complex64: 0.033 0.0092 accumulated @e648}
            values/options: {complex128: 0.033 0.017 accumulated @7aff, complex64: 0.038 0.017 accumulated @b27d}
            values/spread: {complex128: 0.022 0.01 accumulated @38ff, complex64: 0.052 0.021 accumulated @9acb}
            values/typical: {complex128: 0.035 0.015 accumulated @5c1d, complex64: 0.041 0.014 accumulated @ca15}
        cases:
          eager:
            complex128: 0b8e3 18074 22889 280a5 28706 2b8ea 36617 5656c 64339 6c2ac 71de4 770d0 8b273 91e8a 95983 99a33 a0ef7 f90be fbfde
            complex64: 11581 205a9 27006 286d2 2b2f5 31d77 3e49c 43a47 4e247 4fba0 550f8 58d1b 62bf8 69053 76f34 7a2fb 7cbf5 97e01 b2a40 d322b e0c2b e1c33 f2f95
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e21c7c403280, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: every-gradient forward-mode gradient primes strided structure structure-gradient values
            complex64: every-gradient forward-mode gradient primes range-ends strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.016 0.0083 accumulated @22d2, complex64: 0.016 0.0063 accumulated @d5e1}
            forward-mode/typical: {complex128: 0.018 0.0044 accumulated @9c42, complex64: 0.02 0.0037 accumulated @158b}
            gradient/options: {complex128: 0.036 0.014 accumulated @b3e9, complex64: 0.023 0.0093 accumulated @2cf4}
            gradient/typical: {complex128: 0.016 0.0083 accumulated @90a4, complex64: 0.016 0.0063 accumulated @702f}
            primes/primes: {complex128: 0.11 0.033 accumulated @a022, complex64: 0.14 0.024 accumulated @f080}
            values/long: {complex128: 0.089 0.011 accumulated @9134, complex64: 0.091 0.0088 accumulated @e648}
            values/options: {complex128: 0.044 0.02 accumulated @7aff, complex64: 0.047 0.02 accumulated @b27d}
            values/spread: {complex128: 0.027 0.0085 accumulated @38ff, complex64: 0.039 0.014 accumulated @9acb}
            values/typical: {complex128: 0.052 0.016 accumulated @5c1d, complex64: 0.04 0.017 accumulated @ca15}
        cases:
          eager:
            complex128: 0b8e3 18074 22889 280a5 28706 2b8ea 36617 5656c 64339 6c2ac 71de4 770d0 8b273 91e8a 95983 99a33 a0ef7 f90be fbfde
            complex64: 11581 205a9 27006 286d2 2b2f5 31d77 3e49c 43a47 4e247 4fba0 550f8 58d1b 62bf8 69053 76f34 7a2fb 7cbf5 97e01 b2a40 d322b e0c2b e1c33 f2f95
