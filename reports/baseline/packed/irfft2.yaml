# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  irfft2:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 7e182989baff, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: forward-mode forward-twice gradient primes second-derivative structure structure-gradient values
            complex64: forward-mode forward-twice gradient primes range-ends second-derivative structure structure-gradient values ways ways-gradient
          jit:
            complex128 complex64: gradient structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.041 0.0072 accumulated @9fa4, complex64: 0.024 0.0067 accumulated @8a6c}
            forward-twice/typical: {complex128: 0 0 accumulated @be6a, complex64: 0 0 accumulated @273d}
            gradient/options: {complex128: 0.028 0.013 accumulated @b42e, complex64: 0.028 0.0098 accumulated @6350}
            gradient/typical: {complex128: 0.055 0.0046 accumulated @7ba7, complex64: 0.028 0.0057 accumulated @3126}
            primes/primes: {complex128: 0.05 0.014 accumulated @3033, complex64: 0.07 0.012 accumulated @bfda}
            second-derivative/typical: {complex128: 0 0 accumulated @e257, complex64: 0 0 accumulated @c2c4}
            values/long: {complex128: 0.053 0.013 accumulated @2f3d, complex64: 0.045 0.012 accumulated @0043}
            values/options: {complex128: 0.053 0.025 accumulated @7297, complex64: 0.034 0.018 accumulated @30de}
            values/spread: {complex128: 0.081 0.035 accumulated @d3b9, complex64: 0.084 0.022 accumulated @9bb2}
            values/typical: {complex128: 0.058 0.026 accumulated @fe37, complex64: 0.037 0.02 accumulated @bae0}
          jit:
            gradient/typical: {complex128: 0.055 5.3e-05 accumulated @e30d, complex64: 0.028 0 accumulated @dff3}
            values/spread: {complex128: 0.081 0.041 accumulated @5f22, complex64: 0.049 0.017 accumulated @358c}
            values/typical: {complex128: 0.057 0.026 accumulated @421f, complex64: 0.037 0.019 accumulated @c4a3}
        cases:
          eager:
            complex128: 05992 076c9 09570 163e7 311bb 3b58a 685f4 7cf4c 9259c a0223 a9d51 ab22b acb8a b5f7a bd725 cfa6d fbf3c
            complex64: 1250a 2196b 28f01 33cd1 46ee5 610d8 64297 68199 7bc7a a602e b1d7b b56a5 b5d4c bdce7 c8f8e d1ecb d6448 d8aa8 e4742 e4edc fdb5e
          jit:
            complex128: 076c9 09570 163e7 5499b 751dc 808a5 8f1b7 a4265 bd725 cfa6d
            complex64: 03f8b 0c401 2196b 2661a 33cd1 ba54a babe4 d6448 e4742 fdb5e
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7e182989baff, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes gradient inputs-unchanged output primes strided structure structure-gradient values
            complex64: dtypes gradient illegal-calls inputs-unchanged output primes range-ends strided structure structure-gradient values ways ways-gradient
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {complex128: 0.023 0.0077 accumulated @b42e, complex64: 0.016 0.0068 accumulated @6350}
            gradient/typical: {complex128: 0.055 0.0083 accumulated @7ba7, complex64: 0.028 0.0041 accumulated @3126}
            primes/primes: {complex128: 0.05 0.014 accumulated @3033, complex64: 0.07 0.012 accumulated @bfda}
            values/long: {complex128: 0.053 0.013 accumulated @2f3d, complex64: 0.045 0.012 accumulated @0043}
            values/options: {complex128: 0.053 0.025 accumulated @7297, complex64: 0.032 0.016 accumulated @30de}
            values/spread: {complex128: 0.081 0.035 accumulated @d3b9, complex64: 0.084 0.022 accumulated @9bb2}
            values/typical: {complex128: 0.058 0.026 accumulated @fe37, complex64: 0.037 0.02 accumulated @bae0}
          static to_static:
            gradient/typical: {complex128: 0.055 0.0029 accumulated @e30d, complex64: 0.028 0 accumulated @dff3}
            values/spread: {complex128: 0.081 0.041 accumulated @5f22, complex64: 0.049 0.017 accumulated @358c}
            values/typical: {complex128: 0.057 0.026 accumulated @421f, complex64: 0.037 0.019 accumulated @c4a3}
        cases:
          dynamic:
            complex128: 05992 076c9 27740 311bb 3624a 3b58a 3c75f 419cc 685f4 7cf4c 9259c 98a7e a0223 a9d51 ab22b acb8a b5f7a bd725 fbf3c
            complex64: 05951 0f1a6 1250a 1f504 28f01 46ee5 4a297 610d8 64297 68199 7bc7a 7ea49 a602e b1d7b b56a5 b5d4c bdce7 c8f8e d1ecb d8aa8 e4742 e4edc fdb5e
          static to_static:
            complex128: 076c9 09570 163e7 3624a 5499b 751dc 808a5 8f1b7 a4265 bd725 cfa6d
            complex64: 03f8b 0c401 2196b 2661a 28f01 33cd1 ba54a babe4 d6448 e4742 fdb5e
        failing:
          illegal-calls/any: {dynamic: {complex64: '@0db1ef6f q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsMqao5V1NAQuzB2kw2NsQubYBGuBQA='}}
          range-ends/scaled: {dynamic: {complex64: '@ddfab103 q1YyULKKjo7VqVbKLy0BMg3NLHQMdZTS0gyMDIAASBuSQiMDmBmExIYDIORXaoQnNntoFZ4gc5HcjMLGpoYW9uPjK8XWxtYCAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 7e182989baff, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: primes strided structure values
            complex64: primes range-ends strided structure values ways
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {complex128: 0.05 0.014 accumulated @3033, complex64: 0.07 0.012 accumulated @bfda}
            values/long: {complex128: 0.053 0.013 accumulated @2f3d, complex64: 0.045 0.012 accumulated @0043}
            values/options: {complex128: 0.053 0.025 accumulated @7297, complex64: 0.032 0.016 accumulated @30de}
            values/spread: {complex128: 0.081 0.035 accumulated @d3b9, complex64: 0.084 0.022 accumulated @9bb2}
            values/typical: {complex128: 0.058 0.026 accumulated @fe37, complex64: 0.037 0.02 accumulated @bae0}
        cases:
          eager:
            complex128: 05992 076c9 27740 311bb 3b58a 3c75f 419cc 685f4 7cf4c 9259c 98a7e a0223 a9d51 ab22b acb8a b5f7a bd725 fbf3c
            complex64: 05951 0f1a6 1250a 28f01 46ee5 4a297 610d8 64297 68199 7bc7a 7ea49 a602e b1d7b b56a5 b5d4c bdce7 c8f8e d1ecb d8aa8 e4742 e4edc fdb5e
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7e182989baff, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: forward-mode gradient primes strided structure structure-gradient values
            complex64: forward-mode gradient primes range-ends strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.027 0.0098 accumulated @9fa4, complex64: 0.038 0.0084 accumulated @8a6c}
            gradient/options: {complex128: 0.033 0.0088 accumulated @b42e, complex64: 0.015 0.0067 accumulated @6350}
            gradient/typical: {complex128: 0.021 0.0045 accumulated @7ba7, complex64: 0.016 0.0031 accumulated @3126}
            primes/primes: {complex128: 0.089 0.025 accumulated @3033, complex64: 0.07 0.014 accumulated @bfda}
            values/long: {complex128: 0.048 0.013 accumulated @2f3d, complex64: 0.039 0.012 accumulated @0043}
            values/options: {complex128: 0.055 0.027 accumulated @7297, complex64: 0.048 0.017 accumulated @30de}
            values/spread: {complex128: 0.042 0.03 accumulated @d3b9, complex64: 0.079 0.034 accumulated @9bb2}
            values/typical: {complex128: 0.053 0.023 accumulated @fe37, complex64: 0.05 0.024 accumulated @bae0}
        cases:
          eager:
            complex128: 05992 076c9 27740 311bb 3b58a 3c75f 419cc 685f4 7cf4c 9259c 98a7e a0223 a9d51 ab22b acb8a b5f7a bd725 fbf3c
            complex64: 05951 0f1a6 1250a 28f01 46ee5 4a297 610d8 64297 68199 7bc7a 7ea49 a602e b1d7b b56a5 b5d4c bdce7 c8f8e d1ecb d8aa8 e4742 e4edc fdb5e
