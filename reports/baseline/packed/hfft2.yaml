# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  hfft2:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0fe3a0c12e7d, seed: 0, strict: false, effort: quick, dims: ''}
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
            gradient/options: {complex128: 0.023 0.0077 accumulated @6928, complex64: 0.016 0.0068 accumulated @5977}
            gradient/typical: {complex128: 0.059 0.0048 accumulated @9379, complex64: 0.03 0.005 accumulated @1caa}
            primes/primes: {complex128: 0.056 0.014 accumulated @6063, complex64: 0.072 0.012 accumulated @b2c1}
            values/long: {complex128: 0.054 0.013 accumulated @e097, complex64: 0.046 0.012 accumulated @3800}
            values/options: {complex128: 0.03 0.016 accumulated @2160, complex64: 0.051 0.026 accumulated @fd57}
            values/spread: {complex128: 0.043 0.016 accumulated @8a5b, complex64: 0.027 0.014 accumulated @073f}
            values/typical: {complex128: 0.061 0.021 accumulated @5edd, complex64: 0.039 0.021 accumulated @ab2b}
          static to_static:
            gradient/typical: {complex128: 0.059 6e-05 accumulated @a250, complex64: 0.03 0 accumulated @e50a}
            values/spread: {complex128: 0.043 0.018 accumulated @354b, complex64: 0.027 0.015 accumulated @02c9}
            values/typical: {complex128: 0.035 0.022 accumulated @80da, complex64: 0.039 0.021 accumulated @984a}
        cases:
          dynamic:
            complex128: 1803b 1c3d5 2a893 3823b 3bff8 3fc4b 46c09 62c85 6a073 936e9 9995c 9a2bf 9edbb cc698 cf388 dd4e1 ddbef ecd77 f957e
            complex64: 01244 01673 08ae5 129a8 15a84 15d4d 23649 273c4 2b250 2ea1b 52f7d 53073 81af8 879ee 9119e 982d4 a5291 a90fe cafe2 dc4bc e4211 ef4ea fb651
          static to_static:
            complex128: 222bf 3883c 4ad31 54f6b 7b126 a1974 b8c5d cf388 dd4e1 ddbef f10e8 f1a30
            complex64: 02e5e 15603 15bc1 28ff1 4180f 6ccaf 6f9a9 8ce13 9119e e4211 f9a07 fb651
        failing:
          illegal-calls/any: {dynamic: {complex64: '@9e2fbefb q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsMqao5V1NAQuzB2kw2NsQubYBGuBQA='}}
          range-ends/scaled: {dynamic: {complex64: '@bdbe0555 q1YyULKKjo7VqVbKLy0BMg3NLHQMdZQMoCAtzcCQFBodAMWNsIkPd4DL35SG50gHSrG1sbUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 0fe3a0c12e7d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: primes strided structure values
            complex64: primes range-ends strided structure values ways
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {complex128: 0.056 0.014 accumulated @6063, complex64: 0.072 0.012 accumulated @b2c1}
            values/long: {complex128: 0.054 0.013 accumulated @e097, complex64: 0.046 0.012 accumulated @3800}
            values/options: {complex128: 0.03 0.016 accumulated @2160, complex64: 0.051 0.026 accumulated @fd57}
            values/spread: {complex128: 0.043 0.016 accumulated @8a5b, complex64: 0.027 0.014 accumulated @073f}
            values/typical: {complex128: 0.061 0.021 accumulated @5edd, complex64: 0.039 0.021 accumulated @ab2b}
        cases:
          eager:
            complex128: 1803b 1c3d5 2a893 3823b 3bff8 3fc4b 46c09 62c85 6a073 936e9 9995c 9a2bf 9edbb cc698 cf388 dd4e1 ecd77 f957e
            complex64: 01673 08ae5 129a8 15a84 15d4d 23649 273c4 2b250 2ea1b 52f7d 53073 81af8 879ee 9119e 982d4 a5291 a90fe cafe2 dc4bc e4211 ef4ea fb651
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0fe3a0c12e7d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: forward-mode gradient primes strided structure structure-gradient values
            complex64: forward-mode gradient primes range-ends strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.031 0.0073 accumulated @5de8, complex64: 0.018 0.007 accumulated @2759}
            gradient/options: {complex128: 0.028 0.0087 accumulated @6928, complex64: 0.02 0.0086 accumulated @5977}
            gradient/typical: {complex128: 0.012 0.0024 accumulated @9379, complex64: 0.015 0.0022 accumulated @1caa}
            primes/primes: {complex128: 0.095 0.026 accumulated @6063, complex64: 0.074 0.013 accumulated @b2c1}
            values/long: {complex128: 0.062 0.014 accumulated @e097, complex64: 0.044 0.012 accumulated @3800}
            values/options: {complex128: 0.054 0.027 accumulated @2160, complex64: 0.058 0.026 accumulated @fd57}
            values/spread: {complex128: 0.037 0.023 accumulated @8a5b, complex64: 0.031 0.012 accumulated @073f}
            values/typical: {complex128: 0.047 0.025 accumulated @5edd, complex64: 0.032 0.017 accumulated @ab2b}
        cases:
          eager:
            complex128: 1803b 1c3d5 2a893 3823b 3bff8 3fc4b 46c09 62c85 6a073 936e9 9995c 9a2bf 9edbb cc698 cf388 dd4e1 ecd77 f957e
            complex64: 01673 08ae5 129a8 15a84 15d4d 23649 273c4 2b250 2ea1b 52f7d 53073 81af8 879ee 9119e 982d4 a5291 a90fe cafe2 dc4bc e4211 ef4ea fb651
