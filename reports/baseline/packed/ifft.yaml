# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ifft:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 2c534491fd8a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 float32: every-gradient forward-mode forward-twice gradient primes second-derivative structure structure-gradient values
            complex64: every-gradient forward-mode forward-twice gradient primes range-ends second-derivative structure structure-gradient values ways ways-gradient
          jit:
            complex128 complex64 float32: gradient structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.032 0.015 accumulated @2e7b, complex64: 0.063 0.019 accumulated @9a93, float32: 0.09 0.029 accumulated @b7e3}
            forward-mode/typical: {complex128: 0.0071 0.0035 accumulated @5c6e, complex64: 0.013 0.0056 accumulated @872a, float32: 0.015 0.0063 accumulated @0cd6}
            forward-twice/typical: {complex128: 0 0 accumulated @6e53, complex64: 0 0 accumulated @9ecd, float32: 0 0 accumulated @963b}
            gradient/options: {complex128: 0.039 0.011 accumulated @d815, complex64: 0.036 0.011 accumulated @70ad, float32: 0.043 0.012 accumulated @0e43}
            gradient/typical: {complex128: 0.032 0.015 accumulated @af22, complex64: 0.063 0.019 accumulated @709a, float32: 0.026 0.019 accumulated @a001}
            primes/primes: {complex128: 0.078 0.03 accumulated @02cc, complex64: 0.076 0.029 accumulated @fce1, float32: 0.077 0.031 accumulated @a9e7}
            second-derivative/typical: {complex128: 0 0 accumulated @97b6, complex64: 0 0 accumulated @0908, float32: 0 0 accumulated @b895}
            values/long: {complex128: 0.052 0.014 accumulated @87b8, complex64: 0.041 0.012 accumulated @2b21, float32: 0.036 0.011 accumulated @0ccd}
            values/options: {complex128: 0.084 0.035 accumulated @4bc3, complex64: 0.05 0.029 accumulated @82e9, float32: 0.077 0.029 accumulated @2921}
            values/spread: {complex128: 0.052 0.012 accumulated @0679, complex64: 0.093 0.021 accumulated @575c, float32: 0.085 0.046 accumulated @5e23}
            values/typical: {complex128: 0.068 0.019 accumulated @aba6, complex64: 0.048 0.026 accumulated @2774, float32: 0.099 0.028 accumulated @7bf8}
          jit:
            gradient/typical: {complex128: 0.025 0.01 accumulated @32ea, complex64: 0.044 0.016 accumulated @9277, float32: 0.023 0.019 accumulated @3075}
            values/spread: {complex128: 0.012 0.0092 accumulated @d16e, complex64: 0.032 0.017 accumulated @952a, float32: 0.05 0.015 accumulated @43d0}
            values/typical: {complex128: 0.031 0.016 accumulated @e610, complex64: 0.04 0.025 accumulated @3481, float32: 0.022 0.013 accumulated @f725}
        cases:
          eager:
            complex128: 0613c 0b8c9 1679b 1e59b 22715 41deb 5c451 5ef6d 60b47 68c65 72051 7d079 80d06 93fa2 b5087 c1308 dedf8 f6a96
            complex64: 0724a 10beb 1cc9b 2357c 29d84 32e8e 3c69c 3f40e 59501 5f66e 62d0e 9cb75 c33e6 d1cd6 e24b3 e426f e6ecb ea7ed eb0f0 f90ec f9f4d fc76b
            float32: 01512 23bbb 23bd5 3819e 4df57 5dac5 7205a 73177 93d84 9840f 9950b 9d28c a4dbd b5f9a b79a1 b7ad0 bec1e ebd8d f8564
          jit:
            complex128: 0b8c9 13bb0 1e59b 3ab8a 5c451 5ef6d 93fa2 9cb0c adbf6 f8aab
            complex64: 09234 09d6f 10beb 17fa2 1cc9b 25704 3c69c c33e8 e24b3 fc76b
            float32: 1d9be 3819e 573f1 5dac5 5ea11 73177 9950b b5f9a b79a1 bd1cc f1250
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 2c534491fd8a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 float32: dtypes every-gradient gradient inputs-unchanged output primes strided structure structure-gradient values
            complex64: dtypes every-gradient gradient illegal-calls inputs-unchanged meaningless-calls output primes range-ends strided structure structure-gradient values ways ways-gradient
          static to_static:
            complex128 complex64 float32: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0.032 0.015 accumulated @2e7b, complex64: 0.063 0.019 accumulated @9a93, float32: 0.09 0.029 accumulated @b7e3}
            gradient/options: {complex128: 0.039 0.012 accumulated @d815, complex64: 0.027 0.012 accumulated @70ad, float32: 0.023 0.013 accumulated @0e43}
            gradient/typical: {complex128: 0.032 0.015 accumulated @af22, complex64: 0.063 0.019 accumulated @709a, float32: 0.026 0.019 accumulated @a001}
            primes/primes: {complex128: 0.078 0.03 accumulated @02cc, complex64: 0.076 0.029 accumulated @fce1, float32: 0.08 0.031 accumulated @a9e7}
            values/long: {complex128: 0.052 0.013 accumulated @87b8, complex64: 0.04 0.012 accumulated @2b21, float32: 0.033 0.011 accumulated @0ccd}
            values/options: {complex128: 0.084 0.032 accumulated @4bc3, complex64: 0.05 0.029 accumulated @82e9, float32: 0.031 0.016 accumulated @2921}
            values/spread: {complex128: 0.052 0.012 accumulated @0679, complex64: 0.093 0.021 accumulated @575c, float32: 0.066 0.027 accumulated @5e23}
            values/typical: {complex128: 0.068 0.019 accumulated @aba6, complex64: 0.048 0.026 accumulated @2774, float32: 0.068 0.017 accumulated @7bf8}
          static to_static:
            gradient/typical: {complex128: 0.025 0.01 accumulated @32ea, complex64: 0.044 0.016 accumulated @9277, float32: 0.023 0.019 accumulated @3075}
            values/spread: {complex128: 0.012 0.0092 accumulated @d16e, complex64: 0.032 0.017 accumulated @952a, float32: 0.038 0.0098 accumulated @43d0}
            values/typical: {complex128: 0.031 0.016 accumulated @e610, complex64: 0.04 0.025 accumulated @3481, float32: 0.022 0.013 accumulated @f725}
        cases:
          dynamic:
            complex128: 026f0 0613c 1679b 1e59b 22715 32fce 38308 41deb 43d58 5e780 5ef6d 60b47 68c65 72051 7d079 80d06 9893f b5087 c1308 d1835 dedf8 f6a96
            complex64: 0724a 10beb 13a24 16050 2258d 2357c 29d84 32e8e 3f40e 49f53 517ec 571f9 59501 5f66e 62d0e 6bc56 9cb75 bd3ef c33e6 d1cd6 e24b3 e426f e6ecb ea7ed eb0f0 f90ec f9f4d
            float32: 01512 1fa8e 23bbb 23bd5 282ea 37320 4df57 5c2b1 7205a 73177 93d84 9840f 994d5 9d28c a4dbd b1982 b5f9a b7ad0 bec1e d0674 ebd8d f8564
          static to_static:
            complex128: 0b8c9 13bb0 1e59b 32fce 3ab8a 5c451 5ef6d 93fa2 9cb0c adbf6 f8aab
            complex64: 09234 09d6f 10beb 17fa2 1cc9b 2357c 25704 3c69c c33e8 e24b3 fc76b
            float32: 1d9be 37320 3819e 573f1 5dac5 5ea11 73177 9950b b5f9a b79a1 bd1cc f1250
        failing:
          illegal-calls/any: {dynamic: {complex64: '@996038ee q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          range-ends/scaled: {dynamic: {complex64: '@fcb26479 q1YyULKKjo7VqVbKLy0BMi3NdAx1lNLSDIwMKACj+g0MKdGvFFsbWwsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 2c534491fd8a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 float32: primes strided structure values
            complex64: primes range-ends strided structure values ways
        promised:
          eager:
            complex128 complex64 float32: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {complex128: 0.078 0.03 accumulated @02cc, complex64: 0.076 0.029 accumulated @fce1, float32: 0.08 0.031 accumulated @a9e7}
            values/long: {complex128: 0.052 0.013 accumulated @87b8, complex64: 0.04 0.012 accumulated @2b21, float32: 0.033 0.011 accumulated @0ccd}
            values/options: {complex128: 0.084 0.032 accumulated @4bc3, complex64: 0.05 0.029 accumulated @82e9, float32: 0.031 0.016 accumulated @2921}
            values/spread: {complex128: 0.052 0.012 accumulated @0679, complex64: 0.093 0.021 accumulated @575c, float32: 0.066 0.027 accumulated @5e23}
            values/typical: {complex128: 0.068 0.019 accumulated @aba6, complex64: 0.048 0.026 accumulated @2774, float32: 0.068 0.017 accumulated @7bf8}
        cases:
          eager:
            complex128: 026f0 0613c 1679b 1e59b 22715 38308 41deb 43d58 5e780 5ef6d 60b47 68c65 72051 7d079 80d06 9893f b5087 c1308 d1835 dedf8 f6a96
            complex64: 0724a 10beb 13a24 16050 2258d 2357c 29d84 32e8e 3f40e 49f53 517ec 59501 5f66e 62d0e 9cb75 bd3ef c33e6 d1cd6 e24b3 e426f e6ecb ea7ed eb0f0 f90ec f9f4d
            float32: 01512 1fa8e 23bbb 23bd5 282ea 4df57 5c2b1 7205a 73177 93d84 9840f 994d5 9d28c a4dbd b1982 b5f9a b7ad0 bec1e d0674 ebd8d f8564
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 2c534491fd8a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: every-gradient forward-mode gradient primes strided structure structure-gradient values
            complex64: every-gradient forward-mode gradient primes range-ends strided structure structure-gradient values ways ways-gradient
            float32: every-gradient forward-mode gradient primes strided values
        promised:
          eager:
            complex128 complex64 float32: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.054 0.018 accumulated @2e7b, complex64: 0.019 0.014 accumulated @9a93, float32: 0.021 0.015 accumulated @b7e3}
            forward-mode/typical: {complex128: 0.023 0.0036 accumulated @5c6e, complex64: 0.0079 0.0018 accumulated @872a, float32: 0.0089 0.0021 accumulated @0cd6}
            gradient/options: {complex128: 0.047 0.017 accumulated @d815, complex64: 0.027 0.012 accumulated @70ad, float32: 0.023 0.013 accumulated @0e43}
            gradient/typical: {complex128: 0.054 0.018 accumulated @af22, complex64: 0.019 0.014 accumulated @709a, float32: 0.02 0.016 accumulated @a001}
            primes/primes: {complex128: 0.093 0.026 accumulated @02cc, complex64: 0.094 0.028 accumulated @fce1, float32: 0.086 0.029 accumulated @a9e7}
            values/long: {complex128: 0.04 0.013 accumulated @87b8, complex64: 0.042 0.013 accumulated @2b21, float32: 0.043 0.012 accumulated @0ccd}
            values/options: {complex128: 0.06 0.032 accumulated @4bc3, complex64: 0.05 0.029 accumulated @82e9, float32: 0.046 0.018 accumulated @2921}
            values/spread: {complex128: 0.063 0.012 accumulated @0679, complex64: 0.049 0.023 accumulated @575c, float32: 0.066 0.027 accumulated @5e23}
            values/typical: {complex128: 0.087 0.026 accumulated @aba6, complex64: 0.057 0.023 accumulated @2774, float32: 0.044 0.017 accumulated @7bf8}
        cases:
          eager:
            complex128: 026f0 0613c 1679b 1e59b 22715 38308 41deb 43d58 5e780 5ef6d 60b47 68c65 72051 7d079 80d06 9893f b5087 c1308 d1835 dedf8 f6a96
            complex64: 0724a 10beb 13a24 16050 2258d 2357c 29d84 32e8e 3f40e 49f53 517ec 59501 5f66e 62d0e 9cb75 bd3ef c33e6 d1cd6 e24b3 e426f e6ecb ea7ed eb0f0 f90ec f9f4d
            float32: 01512 1fa8e 23bbb 23bd5 282ea 4df57 5c2b1 7205a 73177 93d84 9840f 994d5 9d28c a4dbd b1982 b5f9a b7ad0 bec1e d0674 ebd8d f8564
