# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cov:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a51419d46bc9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes every-gradient gradient illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes every-gradient gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: graph
        promised:
          dynamic static to_static:
            float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {float32: 0.0029 0.0018 accumulated @6675, float64: 0.0042 0.0028 accumulated @4cd3}
            gradient/options: {float32: 0.011 0.0072 accumulated @c868, float64: 0.014 0.0085 accumulated @c219}
            gradient/typical: {float32: 0.0084 0.0042 accumulated @1ced, float64: 0.017 0.0051 accumulated @d32c}
            second-derivative/typical: {float32: 0.012 0.0074 accumulated @7029, float64: 0.0044 0.0029 accumulated @d86f}
            special-values/special: {float32: 0.016 0.011 accumulated @f491, float64: 0.012 0.012 accumulated @9f88}
            values/options: {float32: 4.2 3.8 accumulated @4cd2, float64: 5.3 4.7 accumulated @2595}
            values/spread: {float32: 0.04 0.012 accumulated @08a1, float64: 0.014 0.0087 accumulated @897f}
            values/typical: {float32: 0.0075 0.007 accumulated @48eb, float64: 0.018 0.0085 accumulated @aaa2}
        cases:
          dynamic:
            float32: 0534c 19a6f 1d747 1db9b 3c4ff 516cf 51a50 69670 8c97b 8cc33 989db 9abdc 9fae6 a4e5f a8443 b14d0 b8011 b9991 baaab bad0a c9cb6 d4db9 e1a15 ef212 f1884 ffe7e
            float64: 0c1dd 184dd 1bac9 387c2 3e842 448ba 642db 6c799 77966 7c01c 87f9e 92964 94500 99d8c ae1a0 b79f7 c1133 d4268 e5090 eb40e f1506
          static to_static:
            float32: 0534c 1db9b 365c2 3b0a5 3c4ff 516cf 80e4e 8c97b a8443 b14d0 bad0a cbf75 d4db9 ed04e
            float64: 095e4 387c2 448ba 46f53 642db 7c01c 92964 94500 b79f7 b9184 c1133 e52d1 eb40e
        failing:
          graph/typical: {static to_static: {float32: '@48eb9d24 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', float64: '@aaa2c20c q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          illegal-calls/any: {dynamic: {float32: '@f7096ea6 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMjTAKmxkhkW4FgA='}}
          range-ends/scaled: {dynamic: {float32: '@62e043ca q1YyULKKjo7VqVbKLy0BMo1MdQx1lNLSDIyQsQEQkCsGE4cBpdja2FoA'}}
          special-values/special: {dynamic: {float32: '@f491ef94 q1YyULKKjo7VqVbKLy0BMo1MdQx1lAyAIC3NwMiACIBNHbqYUmxtbC0A'}}
          structure/large: {dynamic: {float64: '@50b70920 q1YyULKKjlYqL8rPS1eK1amuja0FAA=='}}
          structure/small: {dynamic: {float64: '@69e4c876 q1YyVbKKjlYqL8rPS1eK1amujdVRskQXqgUA'}}
          structure-gradient/large: {dynamic: {float32: '@4f2e40d8 q1YyU7KKjlYqL8rPS1eK1amuja0FAA=='}}
          structure-gradient/small: {dynamic: {float32: '@0742cb00 q1YyNFayio5WKi/Kz0tXitWpro2tBQA=', float64: '@e6d21f31 q1YyNFKyio5WKi/Kz0tXitWpro2tBQA='}}
          values/options: {dynamic: {float32: '@4cd2eb6f q1YyULKKjo7VqVbKLy0BMo1MdQx1lAwMDQwwsJEFdgyTg9HGUGyCxMaiTym2NrYWAA==', float64: '@259503ca q1YyULKKjo7VqVbKLy0BMo1MdQx1lAywASMLVGyIJGdogODD5I2R1JpgYqXY2thaAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a51419d46bc9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: every-gradient forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.0039 0.0035 accumulated @6675, float64: 0.0042 0.0016 accumulated @4cd3}
            forward-mode/typical: {float32: 0.0061 0.0038 accumulated @efc4, float64: 0.0098 0.0045 accumulated @6577}
            forward-twice/typical: {float32: 0.0068 0.0042 accumulated @3b90, float64: 0.0054 0.0028 accumulated @fb69}
            gradient/options: {float32: 0.00016 4.7e-05 accumulated @c868, float64: 0.00015 7.1e-05 accumulated @c219}
            gradient/typical: {float32: 0.016 0.0085 accumulated @1ced, float64: 0.0074 0.0052 accumulated @d32c}
            second-derivative/typical: {float32: 0.006 0.0031 accumulated @7029, float64: 0.0035 0.0017 accumulated @d86f}
            special-values/special: {float32: 0.026 0.008 accumulated @f491, float64: 0.014 0.014 accumulated @9f88}
            values/options: {float32: 0.00014 4.3e-05 accumulated @4cd2, float64: 0.0003 0.00015 accumulated @2595}
            values/spread: {float32: 0.047 0.04 accumulated @08a1, float64: 0.03 0.018 accumulated @897f}
            values/typical: {float32: 0.0072 0.0055 accumulated @48eb, float64: 0.016 0.014 accumulated @aaa2}
        cases:
          eager:
            float32: 0534c 19a6f 1d747 1db9b 3c4ff 516cf 51a50 69670 8c97b 8cc33 989db 9abdc 9fae6 a4e5f a8443 b14d0 b8011 baaab bad0a c9cb6 d4db9 e1a15 ef212 ffe7e
            float64: 0c1dd 184dd 1bac9 387c2 3e842 448ba 6c799 77966 7c01c 87f9e 92964 94500 99d8c ae1a0 b79f7 c1133 d4268 e5090 eb40e f1506
