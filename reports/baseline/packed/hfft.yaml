# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  hfft:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 49345ea2a976, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {complex128: 0.03 0.0084 accumulated @bddf, complex64: 0.09 0.011 accumulated @cff5}
            forward-twice/typical: {complex128: 0 0 accumulated @81de, complex64: 0 0 accumulated @3c06}
            gradient/options: {complex128: 0.03 0.0075 accumulated @9c9c, complex64: 0.03 0.004 accumulated @2838}
            gradient/typical: {complex128: 0.024 0.013 accumulated @da8b, complex64: 0.029 0.017 accumulated @d862}
            primes/primes: {complex128: 0.075 0.028 accumulated @a644, complex64: 0.077 0.028 accumulated @ea50}
            second-derivative/typical: {complex128: 0 0 accumulated @e576, complex64: 0 0 accumulated @a418}
            values/long: {complex128: 0.063 0.022 accumulated @6bb2, complex64: 0.073 0.022 accumulated @c492}
            values/options: {complex128: 0.11 0.053 accumulated @1246, complex64: 0.069 0.043 accumulated @0026}
            values/spread: {complex128: 0.042 0.016 accumulated @63f0, complex64: 0.11 0.026 accumulated @eb0f}
            values/typical: {complex128: 0.078 0.031 accumulated @a23f, complex64: 0.067 0.035 accumulated @5f9d}
          jit:
            gradient/typical: {complex128: 0.024 0.014 accumulated @1de7, complex64: 0.029 0.018 accumulated @a8db}
            values/spread: {complex128: 0.029 0.0063 accumulated @8b1b, complex64: 0.11 0.025 accumulated @8cd3}
            values/typical: {complex128: 0.071 0.016 accumulated @12ad, complex64: 0.067 0.036 accumulated @8e02}
        cases:
          eager:
            complex128: 01dd1 04715 0702b 1ce73 32ec3 3b223 3ed7a 48014 49f15 4b510 6213a 77bd0 953aa a09c2 a4702 c376f cfd10 e26a6
            complex64: 04792 0fba4 1a6e5 40900 443a5 5795b 685bb 8bca3 8c043 9122f a5e48 bb9e0 d6081 d7cf9 db812 e6e15 f1506 f31e4 f9b21 fd86d
          jit:
            complex128: 04715 1ffcc 3b223 48014 6213a 7415f 8d7d2 a7184 c376f cfd10 e5b9a
            complex64: 04792 10067 238d9 23d29 443a5 509f4 916dd e6e15 f31e4
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 49345ea2a976, seed: 0, strict: false, effort: quick, dims: ''}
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
            gradient/options: {complex128: 0.03 0.0049 accumulated @9c9c, complex64: 0.022 0.0022 accumulated @2838}
            gradient/typical: {complex128: 0.037 0.015 accumulated @da8b, complex64: 0.033 0.015 accumulated @d862}
            primes/primes: {complex128: 0.054 0.022 accumulated @a644, complex64: 0.056 0.023 accumulated @ea50}
            values/long: {complex128: 0.06 0.016 accumulated @6bb2, complex64: 0.049 0.014 accumulated @c492}
            values/options: {complex128: 0.067 0.044 accumulated @1246, complex64: 0.036 0.02 accumulated @0026}
            values/spread: {complex128: 0.04 0.013 accumulated @63f0, complex64: 0.074 0.025 accumulated @eb0f}
            values/typical: {complex128: 0.063 0.023 accumulated @a23f, complex64: 0.072 0.026 accumulated @5f9d}
          static to_static:
            gradient/typical: {complex128: 0.037 0.015 accumulated @1de7, complex64: 0.026 0.014 accumulated @a8db}
            values/spread: {complex128: 0.027 0.0063 accumulated @8b1b, complex64: 0.074 0.027 accumulated @8cd3}
            values/typical: {complex128: 0.036 0.015 accumulated @12ad, complex64: 0.072 0.031 accumulated @8e02}
        cases:
          dynamic:
            complex128: 01dd1 0587a 0702b 0ffb5 10298 1ce73 32ec3 3b223 3ed7a 49f15 4b510 6213a 77bd0 953aa 9605e a09c2 a4702 a6443 c290e e26a6 edb38
            complex64: 06ef6 0fba4 198b9 1a6e5 40900 443a5 5795b 6070c 685bb 79136 8bca3 8c043 9122f a5e48 ae65c b1f24 b255c bb9e0 d6081 d7cf9 db812 f1506 f31e4 f3d8c f9b21 fd86d
          static to_static:
            complex128: 04715 0587a 1ffcc 3b223 48014 6213a 7415f 8d7d2 a7184 c376f cfd10 e5b9a
            complex64: 04792 10067 238d9 23d29 443a5 509f4 916dd db812 e6e15 f31e4
        failing:
          range-ends/scaled: {dynamic: {complex64: '@eae7f0ca q1YyULKKjo7VqVbKLy0BMi0NdAx1lAxwgLQ0A0NaiivF1sbWAgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 49345ea2a976, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: primes strided structure values
            complex64: primes range-ends strided structure values ways
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {complex128: 0.054 0.022 accumulated @a644, complex64: 0.056 0.023 accumulated @ea50}
            values/long: {complex128: 0.06 0.016 accumulated @6bb2, complex64: 0.049 0.014 accumulated @c492}
            values/options: {complex128: 0.067 0.044 accumulated @1246, complex64: 0.036 0.02 accumulated @0026}
            values/spread: {complex128: 0.04 0.013 accumulated @63f0, complex64: 0.074 0.025 accumulated @eb0f}
            values/typical: {complex128: 0.063 0.023 accumulated @a23f, complex64: 0.072 0.026 accumulated @5f9d}
        cases:
          eager:
            complex128: 01dd1 0702b 0ffb5 10298 1ce73 32ec3 3b223 3ed7a 49f15 4b510 6213a 77bd0 953aa 9605e a09c2 a4702 a6443 c290e e26a6 edb38
            complex64: 0fba4 198b9 1a6e5 40900 443a5 5795b 6070c 685bb 8bca3 8c043 9122f a5e48 ae65c b1f24 b255c bb9e0 d6081 d7cf9 db812 f1506 f31e4 f3d8c f9b21 fd86d
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 49345ea2a976, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: forward-mode gradient primes strided structure structure-gradient values
            complex64: forward-mode gradient primes range-ends strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.055 0.017 accumulated @bddf, complex64: 0.029 0.0084 accumulated @cff5}
            gradient/options: {complex128: 0.022 0.0018 accumulated @9c9c, complex64: 0.022 0.0022 accumulated @2838}
            gradient/typical: {complex128: 0.044 0.02 accumulated @da8b, complex64: 0.026 0.014 accumulated @d862}
            primes/primes: {complex128: 0.07 0.028 accumulated @a644, complex64: 0.074 0.03 accumulated @ea50}
            values/long: {complex128: 0.077 0.027 accumulated @6bb2, complex64: 0.072 0.023 accumulated @c492}
            values/options: {complex128: 0.067 0.035 accumulated @1246, complex64: 0.036 0.02 accumulated @0026}
            values/spread: {complex128: 0.062 0.031 accumulated @63f0, complex64: 0.083 0.035 accumulated @eb0f}
            values/typical: {complex128: 0.073 0.032 accumulated @a23f, complex64: 0.062 0.027 accumulated @5f9d}
        cases:
          eager:
            complex128: 01dd1 0702b 0ffb5 10298 1ce73 32ec3 3b223 3ed7a 49f15 4b510 6213a 77bd0 953aa 9605e a09c2 a4702 a6443 c290e e26a6 edb38
            complex64: 0fba4 198b9 1a6e5 40900 443a5 5795b 6070c 685bb 8bca3 8c043 9122f a5e48 ae65c b1f24 b255c bb9e0 d6081 d7cf9 db812 f1506 f31e4 f3d8c f9b21 fd86d
