# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  log_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8e18fad24471, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            float32: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0.032 0.026 accumulated @8b8b}
            special-values/special: {float32: 0.25 0.16 accumulated @d1d9}
            values/spread: {float32: 0.28 0.14 accumulated @888a}
            values/typical: {float32: 0.24 0.13 accumulated @6fe3}
        cases:
          dynamic:
            float32: 052dc 12f87 14fd8 154f2 22a9f 2c451 4a074 532c5 6330e 69302 6f98b 7445f a0e6b a7939 c43ef c5356 c855e d705e ec7bc eedf7 f0342 f4a56 f68b0 f76e0 fe41a
          static to_static:
            float32: 154f2 1f274 22a9f 2c451 6330e b0866 b17be c5356 d9f0a f4a56 f68b0 f76e0
        failing:
          illegal-calls/any: {dynamic: {float32: '@4da012fe q1ayULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
