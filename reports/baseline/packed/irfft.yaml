# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  irfft:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 6c6e2c5bac1d, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {complex128: 0.038 0.0079 accumulated @f4c0, complex64: 0.086 0.0093 accumulated @c609}
            forward-twice/typical: {complex128: 0 0 accumulated @f792, complex64: 0 0 accumulated @1d83}
            gradient/options: {complex128: 0.03 0.0075 accumulated @bbe1, complex64: 0.03 0.004 accumulated @3daa}
            gradient/typical: {complex128: 0.038 0.016 accumulated @616e, complex64: 0.034 0.017 accumulated @41cd}
            primes/primes: {complex128: 0.078 0.03 accumulated @07e5, complex64: 0.083 0.028 accumulated @93fc}
            second-derivative/typical: {complex128: 0 0 accumulated @a923, complex64: 0 0 accumulated @16b1}
            values/long: {complex128: 0.071 0.023 accumulated @4a83, complex64: 0.076 0.023 accumulated @bca1}
            values/options: {complex128: 0.085 0.05 accumulated @cc6f, complex64: 0.056 0.032 accumulated @d348}
            values/spread: {complex128: 0.069 0.03 accumulated @213d, complex64: 0.087 0.039 accumulated @c1e2}
            values/typical: {complex128: 0.063 0.031 accumulated @0fb2, complex64: 0.057 0.027 accumulated @ff6a}
          jit:
            gradient/typical: {complex128: 0.038 0.015 accumulated @0de8, complex64: 0.034 0.015 accumulated @684c}
            values/spread: {complex128: 0.069 0.029 accumulated @5c1c, complex64: 0.084 0.041 accumulated @0c1b}
            values/typical: {complex128: 0.063 0.031 accumulated @fab1, complex64: 0.057 0.033 accumulated @dc6c}
        cases:
          eager:
            complex128: 04d47 0ceb4 19f6d 32ddc 5a36a 65146 6bfab 71b32 79223 7a382 84cfe 8ca4a 8e0f6 9e61a a88d8 d6191 df6a0 e0764
            complex64: 0d4b6 0f28c 1bfd2 22c4f 232b2 406fd 47268 4f472 68e3b 6cce1 7904e 7cc71 7d0c7 94045 948a2 9692b aa134 aa94a cd2ba d5764 d5d5a fd271
          jit:
            complex128: 4eceb 6bfab 71b32 79223 7a382 9e61a a82bc a88d8 c951e e892e f7210
            complex64: 0d4b6 1bfd2 36a4a 58adc 7d0c7 948a2 9ca49 aa134 d5764 f18e5 fb25c
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6c6e2c5bac1d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes gradient inputs-unchanged output primes strided structure structure-gradient values
            complex64: dtypes gradient inputs-unchanged meaningless-calls output primes range-ends strided structure structure-gradient values ways ways-gradient
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {complex128: 0.03 0.0049 accumulated @bbe1, complex64: 0.022 0.0022 accumulated @3daa}
            gradient/typical: {complex128: 0.038 0.016 accumulated @616e, complex64: 0.034 0.017 accumulated @41cd}
            primes/primes: {complex128: 0.067 0.023 accumulated @07e5, complex64: 0.072 0.023 accumulated @93fc}
            values/long: {complex128: 0.067 0.017 accumulated @4a83, complex64: 0.057 0.015 accumulated @bca1}
            values/options: {complex128: 0.085 0.05 accumulated @cc6f, complex64: 0.056 0.025 accumulated @d348}
            values/spread: {complex128: 0.069 0.03 accumulated @213d, complex64: 0.087 0.039 accumulated @c1e2}
            values/typical: {complex128: 0.063 0.031 accumulated @0fb2, complex64: 0.057 0.027 accumulated @ff6a}
          static to_static:
            gradient/typical: {complex128: 0.038 0.015 accumulated @0de8, complex64: 0.034 0.015 accumulated @684c}
            values/spread: {complex128: 0.069 0.029 accumulated @5c1c, complex64: 0.084 0.041 accumulated @0c1b}
            values/typical: {complex128: 0.063 0.031 accumulated @fab1, complex64: 0.057 0.033 accumulated @dc6c}
        cases:
          dynamic:
            complex128: 03701 038b4 04d47 0ceb4 19f6d 32ddc 5a36a 65146 7a382 84cfe 8ca4a 8e0f6 9e6c5 a88d8 cb19d d6191 d6917 da9b7 df6a0 e0764 fd947
            complex64: 0f28c 1bfd2 1ef66 22c4f 232b2 3210f 406fd 47268 4f472 5d814 68e3b 6cce1 7904e 7b521 7cc71 82efd 94045 948a2 9692b aa94a ae63b c1cc9 cd2ba d5d5a e33ea fd271
          static to_static:
            complex128: 4eceb 6bfab 71b32 79223 7a382 9e61a a82bc a88d8 c951e da9b7 e892e f7210
            complex64: 0d4b6 1bfd2 232b2 36a4a 58adc 7d0c7 948a2 9ca49 aa134 d5764 f18e5 fb25c
        failing:
          range-ends/scaled: {dynamic: {complex64: '@cdf0907f q1YyULKKjo7VqVbKLy0BMi0NdAx1lNLSDIwMgAALbUhjcTCNDmDqaSg+IPYqxdbG1gIA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 6c6e2c5bac1d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: primes strided structure values
            complex64: primes range-ends strided structure values ways
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {complex128: 0.067 0.023 accumulated @07e5, complex64: 0.072 0.023 accumulated @93fc}
            values/long: {complex128: 0.067 0.017 accumulated @4a83, complex64: 0.057 0.015 accumulated @bca1}
            values/options: {complex128: 0.085 0.05 accumulated @cc6f, complex64: 0.056 0.025 accumulated @d348}
            values/spread: {complex128: 0.069 0.03 accumulated @213d, complex64: 0.087 0.039 accumulated @c1e2}
            values/typical: {complex128: 0.063 0.031 accumulated @0fb2, complex64: 0.057 0.027 accumulated @ff6a}
        cases:
          eager:
            complex128: 03701 038b4 04d47 0ceb4 19f6d 32ddc 5a36a 65146 7a382 84cfe 8ca4a 8e0f6 9e6c5 a88d8 cb19d d6191 d6917 df6a0 e0764 fd947
            complex64: 0f28c 1bfd2 1ef66 22c4f 232b2 406fd 47268 4f472 5d814 68e3b 6cce1 7904e 7b521 7cc71 82efd 94045 948a2 9692b aa94a c1cc9 cd2ba d5d5a e33ea fd271
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 6c6e2c5bac1d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: forward-mode gradient primes strided structure structure-gradient values
            complex64: forward-mode gradient primes range-ends strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.054 0.018 accumulated @f4c0, complex64: 0.054 0.013 accumulated @c609}
            gradient/options: {complex128: 0.022 0.0017 accumulated @bbe1, complex64: 0.022 0.0022 accumulated @3daa}
            gradient/typical: {complex128: 0.042 0.021 accumulated @616e, complex64: 0.023 0.015 accumulated @41cd}
            primes/primes: {complex128: 0.087 0.03 accumulated @07e5, complex64: 0.076 0.03 accumulated @93fc}
            values/long: {complex128: 0.077 0.028 accumulated @4a83, complex64: 0.079 0.024 accumulated @bca1}
            values/options: {complex128: 0.074 0.03 accumulated @cc6f, complex64: 0.056 0.025 accumulated @d348}
            values/spread: {complex128: 0.081 0.036 accumulated @213d, complex64: 0.093 0.041 accumulated @c1e2}
            values/typical: {complex128: 0.076 0.034 accumulated @0fb2, complex64: 0.1 0.033 accumulated @ff6a}
        cases:
          eager:
            complex128: 03701 038b4 04d47 0ceb4 19f6d 32ddc 5a36a 65146 7a382 84cfe 8ca4a 8e0f6 9e6c5 a88d8 cb19d d6191 d6917 df6a0 e0764 fd947
            complex64: 0f28c 1bfd2 1ef66 22c4f 232b2 406fd 47268 4f472 5d814 68e3b 6cce1 7904e 7b521 7cc71 82efd 94045 948a2 9692b aa94a c1cc9 cd2ba d5d5a e33ea fd271
