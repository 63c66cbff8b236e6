# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  hfftn:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ad7b4d673e77, seed: 0, strict: false, effort: quick, dims: ''}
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
            gradient/options: {complex128: 0.023 0.0077 accumulated @3d94, complex64: 0.016 0.0068 accumulated @0c4a}
            gradient/typical: {complex128: 0.059 0.0028 accumulated @47fe, complex64: 0.03 0.0028 accumulated @aa65}
            primes/primes: {complex128: 0.055 0.013 accumulated @cc30, complex64: 0.077 0.013 accumulated @6a61}
            values/long: {complex128: 0.046 0.012 accumulated @2f09, complex64: 0.047 0.012 accumulated @51cf}
            values/options: {complex128: 0.048 0.021 accumulated @25b4, complex64: 0.041 0.02 accumulated @e481}
            values/spread: {complex128: 0.044 0.014 accumulated @0c1a, complex64: 0.029 0.017 accumulated @7c86}
            values/typical: {complex128: 0.053 0.017 accumulated @89fe, complex64: 0.033 0.017 accumulated @7557}
          static to_static:
            gradient/typical: {complex128: 0.059 7.1e-06 accumulated @170a, complex64: 0.03 0 accumulated @4466}
            values/spread: {complex128: 0.022 0.014 accumulated @b2c6, complex64: 0.029 0.017 accumulated @0a5d}
            values/typical: {complex128: 0.03 0.018 accumulated @8834, complex64: 0.03 0.018 accumulated @cb72}
        cases:
          dynamic:
            complex128: 00035 257d7 268f0 35986 3746a 3eccd 47694 67866 730ef 79ebc 821b3 82252 ae711 bcbbb c0509 c2aca d285d d7f59 f2e8e
            complex64: 059b3 0ed81 13fb3 2034f 2f30c 35033 3c6cf 3e81a 3feb8 45b6f 6c1f2 6f02e 89f76 981a4 9cd73 a123a c1c3f c216e c54c2 d7d01 f5f9e fdba6 ffdfb
          static to_static:
            complex128: 0664b 268f0 3eccd 3ffab 76220 7a03a b2307 c0509 c41e6 db0c0
            complex64: 03429 2f241 4fb9f 68c24 c1c3f d2aa9 d7d01 f05df f5f9e f81a1
        failing:
          illegal-calls/any: {dynamic: {complex64: '@405f39c7 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsMqao5V1NAQuzB2kw2NsQubYBGuBQA='}}
          range-ends/scaled: {dynamic: {complex64: '@e81a9065 q1YyULKKjo7VqVbKLy0BMg3NLHQMdZQMgCAtzcCQVGxAJgDqNaKGfSBzcJlPC/tI9SM2mlh5Uu3CYj5O92NTT459yGbA7EPyjyGaHpLCE2aOUmxtbC0A'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: ad7b4d673e77, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: primes strided structure values
            complex64: primes range-ends strided structure values ways
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {complex128: 0.055 0.013 accumulated @cc30, complex64: 0.077 0.013 accumulated @6a61}
            values/long: {complex128: 0.046 0.012 accumulated @2f09, complex64: 0.047 0.012 accumulated @51cf}
            values/options: {complex128: 0.048 0.021 accumulated @25b4, complex64: 0.041 0.02 accumulated @e481}
            values/spread: {complex128: 0.044 0.014 accumulated @0c1a, complex64: 0.029 0.017 accumulated @7c86}
            values/typical: {complex128: 0.053 0.017 accumulated @89fe, complex64: 0.033 0.017 accumulated @7557}
        cases:
          eager:
            complex128: 00035 257d7 268f0 35986 3746a 3eccd 47694 67866 730ef 79ebc 821b3 82252 ae711 bcbbb c2aca d285d d7f59 f2e8e
            complex64: 059b3 0ed81 13fb3 2034f 2f30c 35033 3c6cf 3e81a 3feb8 45b6f 6c1f2 6f02e 89f76 9cd73 a123a c1c3f c216e c54c2 d7d01 f5f9e fdba6 ffdfb
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ad7b4d673e77, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: forward-mode gradient primes strided structure structure-gradient values
            complex64: forward-mode gradient primes range-ends strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.025 0.0061 accumulated @472c, complex64: 0.021 0.006 accumulated @398a}
            gradient/options: {complex128: 0.028 0.0087 accumulated @3d94, complex64: 0.02 0.0086 accumulated @0c4a}
            gradient/typical: {complex128: 0.01 0.0023 accumulated @47fe, complex64: 0.015 0.0019 accumulated @aa65}
            primes/primes: {complex128: 0.078 0.026 accumulated @cc30, complex64: 0.081 0.014 accumulated @6a61}
            values/long: {complex128: 0.065 0.014 accumulated @2f09, complex64: 0.047 0.012 accumulated @51cf}
            values/options: {complex128: 0.049 0.024 accumulated @25b4, complex64: 0.054 0.022 accumulated @e481}
            values/spread: {complex128: 0.015 0.0095 accumulated @0c1a, complex64: 0.038 0.014 accumulated @7c86}
            values/typical: {complex128: 0.035 0.017 accumulated @89fe, complex64: 0.037 0.014 accumulated @7557}
        cases:
          eager:
            complex128: 00035 257d7 268f0 35986 3746a 3eccd 47694 67866 730ef 79ebc 821b3 82252 ae711 bcbbb c2aca d285d d7f59 f2e8e
            complex64: 059b3 0ed81 13fb3 2034f 2f30c 35033 3c6cf 3e81a 3feb8 45b6f 6c1f2 6f02e 89f76 9cd73 a123a c1c3f c216e c54c2 d7d01 f5f9e fdba6 ffdfb
