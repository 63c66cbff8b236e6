# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ihfft2:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 09456e474cd5, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {float32: 0.014 0.0085 accumulated @032c, float64: 0.038 0.014 accumulated @d7f6}
            gradient/options: {float32: 0.022 0.011 accumulated @d68d, float64: 0.02 0.011 accumulated @b0db}
            gradient/typical: {float32: 0.024 0.0099 accumulated @19bb, float64: 0.019 0.0056 accumulated @c9e3}
            primes/primes: {float32: 0.27 0.013 accumulated @2b3b, float64: 0.22 0.012 accumulated @7004}
            values/long: {float32: 0.078 0.0095 accumulated @3ab6, float64: 0.11 0.01 accumulated @fedb}
            values/options: {float32: 0.038 0.017 accumulated @0f3b, float64: 0.031 0.017 accumulated @384c}
            values/spread: {float32: 0.037 0.016 accumulated @a5ee, float64: 0.031 0.017 accumulated @7a92}
            values/typical: {float32: 0.051 0.015 accumulated @74cb, float64: 0.04 0.017 accumulated @9f05}
          static to_static:
            gradient/typical: {float32: 0.024 0.0084 accumulated @3eb3, float64: 0.011 0.0042 accumulated @6327}
            values/spread: {float32: 0.032 0.014 accumulated @b5e6, float64: 0.031 0.019 accumulated @c639}
            values/typical: {float32: 0.051 0.01 accumulated @67db, float64: 0.031 0.016 accumulated @512f}
        cases:
          dynamic:
            float32: 04df4 06524 2d75b 34c7f 3f639 46ee2 526d1 5575b 56406 61d02 63bf1 70fd7 728ae 81c6a 99f29 9e212 9f639 b7cbf c2522 eac15 f1e15 f384e f75ec f8efb fc078 fe0a0
            float64: 029c8 0c177 10b89 116a1 1e3e0 28977 32be9 32ea9 35376 3b80d 5ab8e 660bf 71577 71d35 724b0 864d5 8dc19 a2028 bde25 d39e1
          static to_static:
            float32: 003e3 08190 2502c 3ecad 46ee2 4a8b2 9e212 b6351 cfe2e f384e f5a43
            float64: 22203 28977 35376 44ee6 49192 71577 91b2e 9e74c e0c3f e926e f8cac
        failing:
          illegal-calls/any: {dynamic: {float32: '@054d8804 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqaoZV1ByrqAVWUUND7MLYXWGI3RmGJtiFTbEI1wIA'}}
          range-ends/scaled: {dynamic: {float32: '@663aa0ae q1YyULKKjo7VqVbKLy0BMg2NDHQMdZQMRhhISzMwIlYdMWpJVGdIRfMMQeqUYmtjawE='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 09456e474cd5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: primes range-ends strided structure unpromised-ways values ways
            float64: primes strided structure values
        promised:
          eager:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {float32: 0.27 0.013 accumulated @2b3b, float64: 0.22 0.012 accumulated @7004}
            values/long: {float32: 0.078 0.0095 accumulated @3ab6, float64: 0.11 0.01 accumulated @fedb}
            values/options: {float32: 0.038 0.017 accumulated @0f3b, float64: 0.031 0.017 accumulated @384c}
            values/spread: {float32: 0.037 0.016 accumulated @a5ee, float64: 0.031 0.017 accumulated @7a92}
            values/typical: {float32: 0.051 0.015 accumulated @74cb, float64: 0.04 0.017 accumulated @9f05}
        cases:
          eager:
            float32: 04df4 06524 2d75b 34c7f 3f639 46ee2 526d1 5575b 56406 61d02 63bf1 70fd7 81c6a 99f29 9e212 9f639 b7cbf c2522 eac15 f1e15 f384e f75ec f8efb fc078 fe0a0
            float64: 029c8 0c177 10b89 116a1 1e3e0 28977 32be9 32ea9 35376 3b80d 5ab8e 660bf 71d35 724b0 864d5 8dc19 a2028 bde25 d39e1
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 09456e474cd5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode gradient primes range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: every-gradient forward-mode gradient primes strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.029 0.014 accumulated @032c, float64: 0.024 0.018 accumulated @d7f6}
            forward-mode/typical: {float32: 0.053 0.0056 accumulated @ddd2, float64: 0.056 0.0053 accumulated @7af5}
            gradient/options: {float32: 0.018 0.011 accumulated @d68d, float64: 0.025 0.011 accumulated @b0db}
            gradient/typical: {float32: 0.03 0.017 accumulated @19bb, float64: 0.025 0.0096 accumulated @c9e3}
            primes/primes: {float32: 0.13 0.025 accumulated @2b3b, float64: 0.23 0.032 accumulated @7004}
            values/long: {float32: 0.078 0.0099 accumulated @3ab6, float64: 0.082 0.012 accumulated @fedb}
            values/options: {float32: 0.032 0.016 accumulated @0f3b, float64: 0.065 0.016 accumulated @384c}
            values/spread: {float32: 0.062 0.017 accumulated @a5ee, float64: 0.033 0.015 accumulated @7a92}
            values/typical: {float32: 0.071 0.015 accumulated @74cb, float64: 0.036 0.016 accumulated @9f05}
        cases:
          eager:
            float32: 04df4 06524 2d75b 34c7f 3f639 46ee2 526d1 5575b 56406 61d02 63bf1 70fd7 81c6a 99f29 9e212 9f639 b7cbf c2522 eac15 f1e15 f384e f75ec f8efb fc078 fe0a0
            float64: 029c8 0c177 10b89 116a1 1e3e0 28977 32be9 32ea9 35376 3b80d 5ab8e 660bf 71d35 724b0 864d5 8dc19 a2028 bde25 d39e1
