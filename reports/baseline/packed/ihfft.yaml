# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ihfft:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: fab3e016dc08, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {float32: 0.08 0.038 accumulated @1732, float64: 0.033 0.016 accumulated @0ec2}
            forward-mode/typical: {float32: 0.0087 0.0027 accumulated @0d1e, float64: 0.0087 0.0025 accumulated @9f1e}
            forward-twice/typical: {float32: 0 0 accumulated @daae, float64: 0 0 accumulated @3258}
            gradient/options: {float32: 0.019 0.0049 accumulated @24b5, float64: 0.046 0.031 accumulated @5b09}
            gradient/typical: {float32: 0.077 0.043 accumulated @750f, float64: 0.043 0.011 accumulated @2a22}
            primes/primes: {float32: 0.073 0.03 accumulated @d88d, float64: 0.085 0.034 accumulated @bffd}
            second-derivative/typical: {float32: 0 0 accumulated @e734, float64: 0 0 accumulated @277c}
            values/long: {float32: 0.036 0.014 accumulated @5000, float64: 0.05 0.013 accumulated @3d35}
            values/options: {float32: 0.037 0.029 accumulated @1090, float64: 0.065 0.035 accumulated @7c41}
            values/spread: {float32: 0.084 0.018 accumulated @16ba, float64: 0.025 0.016 accumulated @5007}
            values/typical: {float32: 0.05 0.023 accumulated @1b76, float64: 0.037 0.02 accumulated @764e}
          jit:
            gradient/typical: {float32: 0.027 0.02 accumulated @5aea, float64: 0.015 0.01 accumulated @2d2e}
            values/spread: {float32: 0.052 0.013 accumulated @8d0b, float64: 0.021 0.016 accumulated @ef14}
            values/typical: {float32: 0.023 0.015 accumulated @240c, float64: 0.02 0.012 accumulated @bae5}
        cases:
          eager:
            float32: 03088 1d381 215e1 2a101 2d81f 3ab92 3e17f 4de5e 55d27 5fd97 6046e 6f296 7397f 81a5a 83424 906ed a2841 bf63b bfdd8 caf82 cfa7b de663 e7e30 f8b52
            float64: 09e51 246b5 3c162 3f44b 4b2b4 4d4a2 5212d 74f22 7fcd7 a02f6 b489d bbd36 bc41a ca077 ca52f da22f dce25 e282c
          jit:
            float32: 1115b 1a6b2 344cc 3ab92 6046e 6f296 74402 77a64 83424 bfdd8
            float64: 246b5 4b2b4 4d4a2 6c067 7103d 7cb64 7fcd7 947ea ca077 ef757
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: fab3e016dc08, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes every-gradient gradient illegal-calls inputs-unchanged meaningless-calls output primes range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes every-gradient gradient inputs-unchanged output primes strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {float32: 0.035 0.015 accumulated @1732, float64: 0.046 0.013 accumulated @0ec2}
            gradient/options: {float32: 0.024 0.013 accumulated @24b5, float64: 0.046 0.016 accumulated @5b09}
            gradient/typical: {float32: 0.062 0.02 accumulated @750f, float64: 0.034 0.021 accumulated @2a22}
            primes/primes: {float32: 0.073 0.03 accumulated @d88d, float64: 0.085 0.034 accumulated @bffd}
            values/long: {float32: 0.039 0.013 accumulated @5000, float64: 0.05 0.012 accumulated @3d35}
            values/options: {float32: 0.037 0.028 accumulated @1090, float64: 0.076 0.036 accumulated @7c41}
            values/spread: {float32: 0.084 0.018 accumulated @16ba, float64: 0.025 0.016 accumulated @5007}
            values/typical: {float32: 0.05 0.023 accumulated @1b76, float64: 0.037 0.02 accumulated @764e}
          static to_static:
            gradient/typical: {float32: 0.04 0.012 accumulated @5aea, float64: 0.034 0.013 accumulated @2d2e}
            values/spread: {float32: 0.052 0.013 accumulated @8d0b, float64: 0.021 0.016 accumulated @ef14}
            values/typical: {float32: 0.023 0.015 accumulated @240c, float64: 0.02 0.012 accumulated @bae5}
        cases:
          dynamic:
            float32: 03088 1d381 215e1 2a101 2d81f 3ab92 3e17f 3ee39 4de5e 524a1 55d27 5fd97 7397f 77bc0 78e10 81a5a 83424 83a02 906ed a2841 bf63b caf82 cfa7b d94bf de663 e7e30 ed896 f3521 f8b52
            float64: 09e51 11123 27c1b 3c162 3f44b 4d4a2 5212d 60d3e 63c5b 74f22 82946 a02f6 b489d bbd36 bc41a c77e8 ca077 ca52f da22f dce25 e282c ff71f
          static to_static:
            float32: 1115b 1a6b2 1d381 344cc 3ab92 6046e 6f296 74402 77a64 83424 bfdd8
            float64: 246b5 4b2b4 4d4a2 6c067 7103d 7cb64 7fcd7 82946 947ea ca077 ef757
        failing:
          illegal-calls/any: {dynamic: {float32: '@91c944ce q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          range-ends/scaled: {dynamic: {float32: '@86405409 q1YyULKKjo7VqVbKLy0BMk1NdAx1lNLSDIwMqAAoNQemXym2NrYWAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: fab3e016dc08, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: primes range-ends strided structure unpromised-ways values ways
            float64: primes strided structure values
        promised:
          eager:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {float32: 0.073 0.03 accumulated @d88d, float64: 0.085 0.034 accumulated @bffd}
            values/long: {float32: 0.039 0.013 accumulated @5000, float64: 0.05 0.012 accumulated @3d35}
            values/options: {float32: 0.037 0.028 accumulated @1090, float64: 0.076 0.036 accumulated @7c41}
            values/spread: {float32: 0.084 0.018 accumulated @16ba, float64: 0.025 0.016 accumulated @5007}
            values/typical: {float32: 0.05 0.023 accumulated @1b76, float64: 0.037 0.02 accumulated @764e}
        cases:
          eager:
            float32: 03088 1d381 215e1 2a101 2d81f 3ab92 3e17f 4de5e 524a1 55d27 5fd97 7397f 77bc0 78e10 81a5a 83424 83a02 906ed a2841 bf63b caf82 cfa7b d94bf de663 e7e30 ed896 f8b52
            float64: 09e51 11123 27c1b 3c162 3f44b 4d4a2 5212d 60d3e 63c5b 74f22 a02f6 b489d bbd36 bc41a c77e8 ca077 ca52f da22f dce25 e282c ff71f
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: fab3e016dc08, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode gradient primes range-ends strided unpromised-ways values ways ways-gradient
            float64: every-gradient forward-mode gradient primes strided values
        promised:
          eager:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.025 0.013 accumulated @1732, float64: 0.062 0.013 accumulated @0ec2}
            forward-mode/typical: {float32: 0.0089 0.0021 accumulated @0d1e, float64: 0.026 0.0039 accumulated @9f1e}
            gradient/options: {float32: 0.024 0.013 accumulated @24b5, float64: 0.039 0.026 accumulated @5b09}
            gradient/typical: {float32: 0.044 0.02 accumulated @750f, float64: 0.032 0.012 accumulated @2a22}
            primes/primes: {float32: 0.094 0.028 accumulated @d88d, float64: 0.073 0.029 accumulated @bffd}
            values/long: {float32: 0.044 0.014 accumulated @5000, float64: 0.042 0.012 accumulated @3d35}
            values/options: {float32: 0.037 0.024 accumulated @1090, float64: 0.053 0.035 accumulated @7c41}
            values/spread: {float32: 0.084 0.018 accumulated @16ba, float64: 0.068 0.016 accumulated @5007}
            values/typical: {float32: 0.084 0.023 accumulated @1b76, float64: 0.077 0.024 accumulated @764e}
        cases:
          eager:
            float32: 03088 1d381 215e1 2a101 2d81f 3ab92 3e17f 4de5e 524a1 55d27 5fd97 7397f 77bc0 78e10 81a5a 83424 83a02 906ed a2841 bf63b caf82 cfa7b d94bf de663 e7e30 ed896 f8b52
            float64: 09e51 11123 27c1b 3c162 3f44b 4d4a2 5212d 60d3e 63c5b 74f22 a02f6 b489d bbd36 bc41a c77e8 ca077 ca52f da22f dce25 e282c ff71f
