# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  rfft2:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 582ae601b715, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode forward-twice gradient primes range-ends second-derivative structure structure-gradient unpromised-ways values ways ways-gradient
            float64: every-gradient forward-mode forward-twice gradient primes second-derivative structure structure-gradient values
          jit:
            float32 float64: gradient structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.027 0.0082 accumulated @169e, float64: 0.046 0.017 accumulated @00bd}
            forward-mode/typical: {float32: 0.025 0.0067 accumulated @cea3, float64: 0.018 0.0051 accumulated @c791}
            forward-twice/typical: {float32: 0 0 accumulated @c4a7, float64: 0 0 accumulated @4858}
            gradient/options: {float32: 0.015 0.012 accumulated @ce22, float64: 0.027 0.014 accumulated @4f12}
            gradient/typical: {float32: 0.017 0.0082 accumulated @9725, float64: 0.028 0.013 accumulated @ab6a}
            primes/primes: {float32: 0.19 0.012 accumulated @02ad, float64: 0.14 0.013 accumulated @929f}
            second-derivative/typical: {float32: 0 0 accumulated @8cd2, float64: 0 0 accumulated @2661}
            values/long: {float32: 0.16 0.0089 accumulated @a6e7, float64: 0.062 0.01 accumulated @430f}
            values/options: {float32: 0.046 0.018 accumulated @a180, float64: 0.045 0.017 accumulated @bbac}
            values/spread: {float32: 0.039 0.015 accumulated @3d03, float64: 0.024 0.0069 accumulated @6537}
            values/typical: {float32: 0.04 0.016 accumulated @6632, float64: 0.042 0.015 accumulated @c6f1}
          jit:
            gradient/typical: {float32: 0.017 0.0082 accumulated @22bf, float64: 0.017 0.0097 accumulated @5299}
            values/spread: {float32: 0.039 0.01 accumulated @08c5, float64: 0.024 0.01 accumulated @b19e}
            values/typical: {float32: 0.04 0.013 accumulated @241a, float64: 0.042 0.014 accumulated @cff7}
        cases:
          eager:
            float32: 04b97 0e846 1392a 14099 17e8b 3bf75 4a46b 68596 6e6b1 75a71 78c54 7f6e9 821de 8fa95 968e3 9c737 a47d2 a8d62 b4c11 c3431 c36f4 e46ed eaadb f0c22 ffeef
            float64: 1454a 174bd 1acda 2ba6f 32a7e 39af5 3fa72 45023 6ff4b 8aee6 986e6 a5799 ac5d7 b635c b8566 c2d61 e57ed fc4d5
          jit:
            float32: 04b97 4082a 4a46b 5642c 8fa95 a47d2 c36f4 c3b38 ce79c e46ed fc0d9
            float64: 08e8b 1454a 28d3a 32a7e 3fa72 437e0 4f85b a5799 bf16e fc4d5
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 582ae601b715, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes every-gradient gradient illegal-calls inputs-unchanged output primes range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes every-gradient gradient inputs-unchanged output primes strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {float32: 0.027 0.0073 accumulated @169e, float64: 0.026 0.017 accumulated @00bd}
            gradient/options: {float32: 0.022 0.011 accumulated @ce22, float64: 0.02 0.011 accumulated @4f12}
            gradient/typical: {float32: 0.017 0.0082 accumulated @9725, float64: 0.017 0.0064 accumulated @ab6a}
            primes/primes: {float32: 0.19 0.012 accumulated @02ad, float64: 0.14 0.013 accumulated @929f}
            values/long: {float32: 0.16 0.0089 accumulated @a6e7, float64: 0.062 0.01 accumulated @430f}
            values/options: {float32: 0.027 0.018 accumulated @a180, float64: 0.041 0.018 accumulated @bbac}
            values/spread: {float32: 0.039 0.015 accumulated @3d03, float64: 0.024 0.0069 accumulated @6537}
            values/typical: {float32: 0.04 0.016 accumulated @6632, float64: 0.042 0.015 accumulated @c6f1}
          static to_static:
            gradient/typical: {float32: 0.017 0.008 accumulated @22bf, float64: 0.017 0.0036 accumulated @5299}
            values/spread: {float32: 0.039 0.01 accumulated @08c5, float64: 0.024 0.01 accumulated @b19e}
            values/typical: {float32: 0.04 0.013 accumulated @241a, float64: 0.042 0.014 accumulated @cff7}
        cases:
          dynamic:
            float32: 04b97 0e846 11459 12330 1392a 14099 17e8b 3bf75 4ee72 68596 6e6b1 75a71 78c54 7f6e9 821de 968e3 9c737 9ecab a47d2 a8d62 b4c11 c3431 eaadb f0c22 ff909 ffeef
            float64: 1454a 174bd 1acda 2ba6f 32a7e 39af5 45023 5927c 61100 6ff4b 74cf7 8aee6 986e6 a367b ac5d7 b635c b8566 c2d61 c3f49 e57ed
          static to_static:
            float32: 04b97 4082a 4a46b 5642c 68596 8fa95 a47d2 c36f4 c3b38 ce79c e46ed fc0d9
            float64: 08e8b 1454a 28d3a 32a7e 3fa72 437e0 4f85b 61100 a5799 bf16e fc4d5
        failing:
          illegal-calls/any: {dynamic: {float32: '@a18f5209 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqaoZV1ByrqAVWUUND7MLYXWGI3RmGJtiFTbEI1wIA'}}
          range-ends/scaled: {dynamic: {float32: '@0bd3d750 q1YyULKKjo7VqVbKLy0BMg2NDHQMdZQMCIC0NAMjKG0IwsSqg/GJMQ+bWmLMA4mRah4hgGQGIf8SVAd1H051yG6ihnno7lOKrY2tBQA='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 582ae601b715, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: primes range-ends strided structure unpromised-ways values ways
            float64: primes strided structure values
        promised:
          eager:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {float32: 0.19 0.012 accumulated @02ad, float64: 0.14 0.013 accumulated @929f}
            values/long: {float32: 0.16 0.0089 accumulated @a6e7, float64: 0.062 0.01 accumulated @430f}
            values/options: {float32: 0.027 0.018 accumulated @a180, float64: 0.041 0.018 accumulated @bbac}
            values/spread: {float32: 0.039 0.015 accumulated @3d03, float64: 0.024 0.0069 accumulated @6537}
            values/typical: {float32: 0.04 0.016 accumulated @6632, float64: 0.042 0.015 accumulated @c6f1}
        cases:
          eager:
            float32: 04b97 0e846 11459 12330 1392a 14099 17e8b 3bf75 4ee72 68596 6e6b1 75a71 78c54 7f6e9 821de 968e3 9c737 9ecab a47d2 a8d62 b4c11 c3431 eaadb f0c22 ffeef
            float64: 1454a 174bd 1acda 2ba6f 32a7e 39af5 45023 5927c 6ff4b 74cf7 8aee6 986e6 a367b ac5d7 b635c b8566 c2d61 c3f49 e57ed
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 582ae601b715, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode gradient primes range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: every-gradient forward-mode gradient primes strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.015 0.0045 accumulated @169e, float64: 0.02 0.0059 accumulated @00bd}
            forward-mode/typical: {float32: 0.027 0.0042 accumulated @cea3, float64: 0.054 0.0072 accumulated @c791}
            gradient/options: {float32: 0.022 0.0074 accumulated @ce22, float64: 0.027 0.011 accumulated @4f12}
            gradient/typical: {float32: 0.018 0.0091 accumulated @9725, float64: 0.018 0.0081 accumulated @ab6a}
            primes/primes: {float32: 0.078 0.025 accumulated @02ad, float64: 0.14 0.029 accumulated @929f}
            values/long: {float32: 0.041 0.0096 accumulated @a6e7, float64: 0.091 0.012 accumulated @430f}
            values/options: {float32: 0.021 0.015 accumulated @a180, float64: 0.052 0.021 accumulated @bbac}
            values/spread: {float32: 0.025 0.01 accumulated @3d03, float64: 0.021 0.0058 accumulated @6537}
            values/typical: {float32: 0.031 0.015 accumulated @6632, float64: 0.039 0.018 accumulated @c6f1}
        cases:
          eager:
            float32: 04b97 0e846 11459 12330 1392a 14099 17e8b 3bf75 4ee72 68596 6e6b1 75a71 78c54 7f6e9 821de 968e3 9c737 9ecab a47d2 a8d62 b4c11 c3431 eaadb f0c22 ffeef
            float64: 1454a 174bd 1acda 2ba6f 32a7e 39af5 45023 5927c 6ff4b 74cf7 8aee6 986e6 a367b ac5d7 b635c b8566 c2d61 c3f49 e57ed
