# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  fft:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: eed2cdf1adc8, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0.034 0.016 accumulated @295d, complex64: 0.047 0.018 accumulated @f300, float32: 0.047 0.023 accumulated @b350}
            forward-mode/typical: {complex128: 0.0071 0.0035 accumulated @9822, complex64: 0.0068 0.0018 accumulated @77a0, float32: 0.0077 0.0021 accumulated @cee0}
            forward-twice/typical: {complex128: 0 0 accumulated @87cb, complex64: 0 0 accumulated @7cb1, float32: 0 0 accumulated @9558}
            gradient/options: {complex128: 0.062 0.018 accumulated @9cfb, complex64: 0.027 0.0045 accumulated @f48d, float32: 0.028 0.018 accumulated @c0b8}
            gradient/typical: {complex128: 0.034 0.016 accumulated @8550, complex64: 0.047 0.018 accumulated @d424, float32: 0.024 0.02 accumulated @3d97}
            primes/primes: {complex128: 0.09 0.033 accumulated @5563, complex64: 0.084 0.03 accumulated @6d05, float32: 0.073 0.027 accumulated @f6ad}
            second-derivative/typical: {complex128: 0 0 accumulated @bfcb, complex64: 0 0 accumulated @7810, float32: 0 0 accumulated @4ba0}
            values/long: {complex128: 0.073 0.014 accumulated @f6d9, complex64: 0.041 0.012 accumulated @65be, float32: 0.039 0.012 accumulated @08da}
            values/options: {complex128: 0.055 0.029 accumulated @9ddd, complex64: 0.044 0.023 accumulated @68c2, float32: 0.05 0.022 accumulated @f15e}
            values/spread: {complex128: 0.04 0.015 accumulated @2d4b, complex64: 0.069 0.033 accumulated @11f4, float32: 0.068 0.021 accumulated @3232}
            values/typical: {complex128: 0.042 0.017 accumulated @d85e, complex64: 0.051 0.022 accumulated @8cf6, float32: 0.052 0.025 accumulated @d78f}
          jit:
            gradient/typical: {complex128: 0.027 0.011 accumulated @f8b7, complex64: 0.047 0.017 accumulated @5761, float32: 0.024 0.02 accumulated @2ee6}
            values/spread: {complex128: 0.016 0.015 accumulated @6b58, complex64: 0.06 0.02 accumulated @2554, float32: 0.028 0.0059 accumulated @9562}
            values/typical: {complex128: 0.042 0.014 accumulated @2764, complex64: 0.046 0.018 accumulated @8676, float32: 0.052 0.027 accumulated @cd3b}
        cases:
          eager:
            complex128: 19320 1a239 1b313 20b73 3223f 33c4e 3e2ac 4d9e4 57061 7081a 9a3ba bc03b d04e3 d2331 ecb13 f5d2e ff602
            complex64: 02144 1b74a 243bb 3ae48 421e7 4e451 57d93 77aad 780e3 7e58c 7eca7 895e9 8bfea 9af2d b3e34 b7b48 b9241 baa78 c28db de861 ec144 f60a1 fea31
            float32: 15518 29fb6 2adc7 49144 5a954 69c29 6a498 71a9e 78f21 86941 878ea 8ff3c a5410 cf787 dae44 e0af3 e72b8 ec797
          jit:
            complex128: 14a6e 1b313 1b521 1f5a6 20b73 2d274 4d9e4 7b415 d2331
            complex64: 1dcc1 3ae48 421e7 4d35b 7725f 780e3 9af2d b3e34 e1f7b f342a f60a1
            float32: 2adc7 3e777 49144 6e439 790e5 86941 9f3aa a5410 c022c e0af3
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: eed2cdf1adc8, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0.034 0.016 accumulated @295d, complex64: 0.047 0.018 accumulated @f300, float32: 0.047 0.023 accumulated @b350}
            gradient/options: {complex128: 0.039 0.012 accumulated @9cfb, complex64: 0.027 0.012 accumulated @f48d, float32: 0.023 0.013 accumulated @c0b8}
            gradient/typical: {complex128: 0.034 0.016 accumulated @8550, complex64: 0.047 0.018 accumulated @d424, float32: 0.024 0.02 accumulated @3d97}
            primes/primes: {complex128: 0.09 0.033 accumulated @5563, complex64: 0.084 0.03 accumulated @6d05, float32: 0.073 0.026 accumulated @f6ad}
            values/long: {complex128: 0.049 0.014 accumulated @f6d9, complex64: 0.035 0.012 accumulated @65be, float32: 0.038 0.012 accumulated @08da}
            values/options: {complex128: 0.055 0.029 accumulated @9ddd, complex64: 0.044 0.023 accumulated @68c2, float32: 0.043 0.022 accumulated @f15e}
            values/spread: {complex128: 0.04 0.015 accumulated @2d4b, complex64: 0.069 0.033 accumulated @11f4, float32: 0.029 0.014 accumulated @3232}
            values/typical: {complex128: 0.042 0.017 accumulated @d85e, complex64: 0.051 0.022 accumulated @8cf6, float32: 0.052 0.024 accumulated @d78f}
          static to_static:
            gradient/typical: {complex128: 0.027 0.011 accumulated @f8b7, complex64: 0.047 0.017 accumulated @5761, float32: 0.024 0.02 accumulated @2ee6}
            values/spread: {complex128: 0.016 0.015 accumulated @6b58, complex64: 0.06 0.02 accumulated @2554, float32: 0.028 0.0059 accumulated @9562}
            values/typical: {complex128: 0.042 0.014 accumulated @2764, complex64: 0.046 0.018 accumulated @8676, float32: 0.052 0.028 accumulated @cd3b}
        cases:
          dynamic:
            complex128: 0b973 19320 1a239 20b73 26e94 3223f 33c4e 3e2ac 57061 596c3 7081a 7cc24 9a3ba bc03b bd3ff d04e3 d2331 ecb13 f5d2e f6fe5 ff602 ff917
            complex64: 02144 13009 1b74a 22e10 243bb 3ae48 4e451 57d93 6139a 69656 77aad 780e3 7e58c 7eca7 8812d 895e9 8bfea 94b43 a0dd5 a9cc2 b7b48 b9241 baa78 c28db de861 ec144 fea31
            float32: 15518 29fb6 2adc7 418dd 49144 5a954 69c29 6a377 6a498 71a9e 78f21 878ea 88b5a 8ddf3 8ff3c 948c2 a883f cf787 d2c77 dae44 e72b8 ec797
          static to_static:
            complex128: 14a6e 1b313 1b521 1f5a6 20b73 2d274 4d9e4 7b415 d2331 ff917
            complex64: 1dcc1 3ae48 421e7 4d35b 7725f 780e3 8bfea 9af2d b3e34 e1f7b f342a f60a1
            float32: 2adc7 3e777 49144 6e439 790e5 86941 9f3aa a5410 c022c d2c77 e0af3
        failing:
          illegal-calls/any: {dynamic: {complex64: '@5b1a08a9 q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          range-ends/scaled: {dynamic: {complex64: '@93c7943a q1YyULKKjo7VqVbKLy0BMi3NdAx1lAyGOEhLMzAaYPsNlWJrY2sB'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: eed2cdf1adc8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 float32: primes strided structure values
            complex64: primes range-ends strided structure values ways
        promised:
          eager:
            complex128 complex64 float32: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {complex128: 0.09 0.033 accumulated @5563, complex64: 0.084 0.03 accumulated @6d05, float32: 0.073 0.026 accumulated @f6ad}
            values/long: {complex128: 0.049 0.014 accumulated @f6d9, complex64: 0.035 0.012 accumulated @65be, float32: 0.038 0.012 accumulated @08da}
            values/options: {complex128: 0.055 0.029 accumulated @9ddd, complex64: 0.044 0.023 accumulated @68c2, float32: 0.043 0.022 accumulated @f15e}
            values/spread: {complex128: 0.04 0.015 accumulated @2d4b, complex64: 0.069 0.033 accumulated @11f4, float32: 0.029 0.014 accumulated @3232}
            values/typical: {complex128: 0.042 0.017 accumulated @d85e, complex64: 0.051 0.022 accumulated @8cf6, float32: 0.052 0.024 accumulated @d78f}
        cases:
          eager:
            complex128: 0b973 19320 1a239 20b73 26e94 3223f 33c4e 3e2ac 57061 596c3 7081a 7cc24 9a3ba bc03b bd3ff d04e3 d2331 ecb13 f5d2e f6fe5 ff602
            complex64: 02144 1b74a 22e10 243bb 3ae48 4e451 57d93 6139a 69656 77aad 780e3 7e58c 7eca7 8812d 895e9 8bfea 94b43 a9cc2 b7b48 b9241 baa78 c28db de861 ec144 fea31
            float32: 15518 29fb6 2adc7 418dd 49144 5a954 69c29 6a377 6a498 71a9e 78f21 878ea 88b5a 8ddf3 8ff3c 948c2 a883f cf787 dae44 e72b8 ec797
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: eed2cdf1adc8, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0.044 0.019 accumulated @295d, complex64: 0.023 0.012 accumulated @f300, float32: 0.025 0.014 accumulated @b350}
            forward-mode/typical: {complex128: 0.023 0.005 accumulated @9822, complex64: 0.0085 0.0018 accumulated @77a0, float32: 0.0096 0.002 accumulated @cee0}
            gradient/options: {complex128: 0.047 0.017 accumulated @9cfb, complex64: 0.027 0.012 accumulated @f48d, float32: 0.023 0.013 accumulated @c0b8}
            gradient/typical: {complex128: 0.044 0.019 accumulated @8550, complex64: 0.023 0.012 accumulated @d424, float32: 0.023 0.013 accumulated @3d97}
            primes/primes: {complex128: 0.095 0.03 accumulated @5563, complex64: 0.084 0.029 accumulated @6d05, float32: 0.092 0.025 accumulated @f6ad}
            values/long: {complex128: 0.049 0.014 accumulated @f6d9, complex64: 0.042 0.013 accumulated @65be, float32: 0.04 0.013 accumulated @08da}
            values/options: {complex128: 0.082 0.03 accumulated @9ddd, complex64: 0.044 0.023 accumulated @68c2, float32: 0.039 0.022 accumulated @f15e}
            values/spread: {complex128: 0.033 0.0084 accumulated @2d4b, complex64: 0.033 0.0064 accumulated @11f4, float32: 0.034 0.013 accumulated @3232}
            values/typical: {complex128: 0.047 0.021 accumulated @d85e, complex64: 0.046 0.023 accumulated @8cf6, float32: 0.052 0.023 accumulated @d78f}
        cases:
          eager:
            complex128: 0b973 19320 1a239 20b73 26e94 3223f 33c4e 3e2ac 57061 596c3 7081a 7cc24 9a3ba bc03b bd3ff d04e3 d2331 ecb13 f5d2e f6fe5 ff602
            complex64: 02144 1b74a 22e10 243bb 3ae48 4e451 57d93 6139a 69656 77aad 780e3 7e58c 7eca7 8812d 895e9 8bfea 94b43 a9cc2 b7b48 b9241 baa78 c28db de861 ec144 fea31
            float32: 15518 29fb6 2adc7 418dd 49144 5a954 69c29 6a377 6a498 71a9e 78f21 878ea 88b5a 8ddf3 8ff3c 948c2 a883f cf787 dae44 e72b8 ec797
