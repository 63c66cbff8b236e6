# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  irfftn:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: bc8fab6c6cbc, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {complex128: 0.027 0.0063 accumulated @79e0, complex64: 0.024 0.0053 accumulated @af95}
            forward-twice/typical: {complex128: 0 0 accumulated @0496, complex64: 0 0 accumulated @ca69}
            gradient/options: {complex128: 0.028 0.013 accumulated @9dc0, complex64: 0.028 0.0098 accumulated @62f3}
            gradient/typical: {complex128: 0.055 0.0028 accumulated @c784, complex64: 0.028 0.0052 accumulated @2d92}
            primes/primes: {complex128: 0.047 0.014 accumulated @8762, complex64: 0.074 0.012 accumulated @c1bc}
            second-derivative/typical: {complex128: 0 0 accumulated @1792, complex64: 0 0 accumulated @83f8}
            values/long: {complex128: 0.052 0.013 accumulated @c01c, complex64: 0.048 0.012 accumulated @57b9}
            values/options: {complex128: 0.051 0.02 accumulated @1fc2, complex64: 0.042 0.021 accumulated @9f81}
            values/spread: {complex128: 0.047 0.014 accumulated @2250, complex64: 0.05 0.019 accumulated @34f4}
            values/typical: {complex128: 0.055 0.021 accumulated @48dc, complex64: 0.044 0.018 accumulated @53b7}
          jit:
            gradient/typical: {complex128: 0.055 9.1e-06 accumulated @6804, complex64: 0.028 0 accumulated @0bc4}
            values/spread: {complex128: 0.019 0.0064 accumulated @748d, complex64: 0.05 0.014 accumulated @321f}
            values/typical: {complex128: 0.055 0.021 accumulated @aa1f, complex64: 0.035 0.016 accumulated @a291}
        cases:
          eager:
            complex128: 02ece 0ddf0 2fcf6 33812 725d0 8f8b9 96fc0 a2b0c a9aeb ad222 b9579 bf3f7 d5104 d7aa5 dc654 df4d8 e5c2e
            complex64: 08d2f 19a9c 3796c 48388 49f03 52a05 6c1d2 707ab 74a76 782c0 7e806 81a90 83f20 8df35 c3a57 c5efa d6e0e de4a7 e20db f578d f9e7a
          jit:
            complex128: 0179e 2fcf6 5b5e6 725d0 73c2e 80274 a2b0c a642a b9579 d5104
            complex64: 2bae8 3796c 3bd25 45214 707ab 782c0 7f637 d0441 de4a7 e20db
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: bc8fab6c6cbc, seed: 0, strict: false, effort: quick, dims: ''}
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
            gradient/options: {complex128: 0.023 0.0077 accumulated @9dc0, complex64: 0.016 0.0068 accumulated @62f3}
            gradient/typical: {complex128: 0.055 0.0035 accumulated @c784, complex64: 0.028 0.0037 accumulated @2d92}
            primes/primes: {complex128: 0.047 0.014 accumulated @8762, complex64: 0.074 0.012 accumulated @c1bc}
            values/long: {complex128: 0.052 0.013 accumulated @c01c, complex64: 0.048 0.012 accumulated @57b9}
            values/options: {complex128: 0.051 0.021 accumulated @1fc2, complex64: 0.042 0.023 accumulated @9f81}
            values/spread: {complex128: 0.047 0.014 accumulated @2250, complex64: 0.05 0.019 accumulated @34f4}
            values/typical: {complex128: 0.055 0.021 accumulated @48dc, complex64: 0.044 0.018 accumulated @53b7}
          static to_static:
            gradient/typical: {complex128: 0.055 9.4e-06 accumulated @6804, complex64: 0.028 0 accumulated @0bc4}
            values/spread: {complex128: 0.019 0.0064 accumulated @748d, complex64: 0.05 0.014 accumulated @321f}
            values/typical: {complex128: 0.055 0.021 accumulated @aa1f, complex64: 0.035 0.016 accumulated @a291}
        cases:
          dynamic:
            complex128: 02ece 0ddf0 16730 1b58a 2d375 2fcf6 33812 48457 8f8b9 96fc0 a9aeb ad222 b9579 be2a1 bf3f7 d7aa5 dc654 df4d8 e5c2e
            complex64: 08d2f 19a9c 2eb42 3221a 48388 49f03 4d0ee 52a05 6c1d2 707ab 74a76 782c0 7e806 81a90 83f20 84320 8df35 980af c3a57 c5efa d6e0e f578d f9e7a
          static to_static:
            complex128: 0179e 16730 2fcf6 5b5e6 725d0 73c2e 80274 a2b0c a642a b9579 d5104
            complex64: 2bae8 3796c 3bd25 45214 707ab 782c0 7e806 7f637 d0441 de4a7 e20db
        failing:
          illegal-calls/any: {dynamic: {complex64: '@eb83c075 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsMqao5V1NAQuzB2kw2NsQubYBGuBQA='}}
          range-ends/scaled: {dynamic: {complex64: '@07ef8a9d q1YyULKKjo7VqVbKLy0BMg3NLHQMdZTS0gyMgNiQVGwABCC9UBrOh2E0cXR5suxDNgPNfgwaDVPqP5zmY5NHdiuy/9EBNnli/IZuF57wxxUeON2LrgeHe7Gah88scv2nFFsbWwsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: bc8fab6c6cbc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: primes strided structure values
            complex64: primes range-ends strided structure values ways
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {complex128: 0.047 0.014 accumulated @8762, complex64: 0.074 0.012 accumulated @c1bc}
            values/long: {complex128: 0.052 0.013 accumulated @c01c, complex64: 0.048 0.012 accumulated @57b9}
            values/options: {complex128: 0.051 0.021 accumulated @1fc2, complex64: 0.042 0.023 accumulated @9f81}
            values/spread: {complex128: 0.047 0.014 accumulated @2250, complex64: 0.05 0.019 accumulated @34f4}
            values/typical: {complex128: 0.055 0.021 accumulated @48dc, complex64: 0.044 0.018 accumulated @53b7}
        cases:
          eager:
            complex128: 02ece 0ddf0 1b58a 2d375 2fcf6 33812 48457 8f8b9 96fc0 a9aeb ad222 b9579 be2a1 bf3f7 d7aa5 dc654 df4d8 e5c2e
            complex64: 08d2f 19a9c 3221a 48388 49f03 4d0ee 52a05 6c1d2 707ab 74a76 782c0 7e806 81a90 83f20 84320 8df35 980af c3a57 c5efa d6e0e f578d f9e7a
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: bc8fab6c6cbc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: forward-mode gradient primes strided structure structure-gradient values
            complex64: forward-mode gradient primes range-ends strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.025 0.0074 accumulated @79e0, complex64: 0.024 0.0057 accumulated @af95}
            gradient/options: {complex128: 0.033 0.0088 accumulated @9dc0, complex64: 0.015 0.0067 accumulated @62f3}
            gradient/typical: {complex128: 0.017 0.0036 accumulated @c784, complex64: 0.016 0.0031 accumulated @2d92}
            primes/primes: {complex128: 0.092 0.027 accumulated @8762, complex64: 0.075 0.014 accumulated @c1bc}
            values/long: {complex128: 0.054 0.013 accumulated @c01c, complex64: 0.051 0.012 accumulated @57b9}
            values/options: {complex128: 0.044 0.025 accumulated @1fc2, complex64: 0.052 0.026 accumulated @9f81}
            values/spread: {complex128: 0.028 0.018 accumulated @2250, complex64: 0.034 0.017 accumulated @34f4}
            values/typical: {complex128: 0.068 0.021 accumulated @48dc, complex64: 0.044 0.021 accumulated @53b7}
        cases:
          eager:
            complex128: 02ece 0ddf0 1b58a 2d375 2fcf6 33812 48457 8f8b9 96fc0 a9aeb ad222 b9579 be2a1 bf3f7 d7aa5 dc654 df4d8 e5c2e
            complex64: 08d2f 19a9c 3221a 48388 49f03 4d0ee 52a05 6c1d2 707ab 74a76 782c0 7e806 81a90 83f20 84320 8df35 980af c3a57 c5efa d6e0e f578d f9e7a
