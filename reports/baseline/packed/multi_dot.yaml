# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  multi_dot:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 5dc52d0936a0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient second-derivative structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values ways ways-gradient
          jit:
            float32 float64: gradient structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.035 0.016 accumulated @5a72, float64: 0.034 0.013 accumulated @78d2}
            forward-twice/typical: {float32: 0 0 accumulated @394f, float64: 0 0 accumulated @10f4}
            gradient/typical: {float32: 0.034 0.014 accumulated @78cf, float64: 0.058 0.019 accumulated @c75a}
            second-derivative/typical: {float32: 0.038 0.009 accumulated @4658, float64: 0.049 0.012 accumulated @5ee3}
            values/spread: {float32: 0.018 0.011 accumulated @4143, float64: 0.015 0.013 accumulated @13c0}
            values/typical: {float32: 0.055 0.015 accumulated @76f2, float64: 0.018 0.0096 accumulated @6dce}
          jit:
            gradient/typical: {float32: 0.03 0.012 accumulated @09ef, float64: 0.058 0.022 accumulated @59ef}
            values/spread: {float32: 0.018 0.015 accumulated @9b82, float64: 0.015 0.013 accumulated @b9b9}
            values/typical: {float32: 0.016 0.015 accumulated @ebe5, float64: 0.018 0.011 accumulated @59f1}
        cases:
          eager:
            float32: 15b40 1fbac 22e35 3e54e 45f6c 4bda4 51104 6034d 673e6 6c062 73e7a a5bcf b9267 c67bc c8b25 e319f eaf7a ecea6 faa67
            float64: 0b839 10d85 28caf 31265 4abb7 4dd23 575e8 62327 6577e 689ab 6d7cc 7047e 73c93 d2d27 e2466 e4d1d
          jit:
            float32: 15b40 37a5a 3bd1b 3e54e 45f6c 570e2 a5bcf c09d4 c8b25 ecf13
            float64: 0b839 10d85 28caf 31265 4abb7 4d848 6cec3 ca06a e4d1d f0603 f7329
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 5dc52d0936a0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0.049 0.017 accumulated @78cf, float64: 0.058 0.024 accumulated @c75a}
            values/spread: {float32: 0.022 0.013 accumulated @4143, float64: 0.022 0.016 accumulated @13c0}
            values/typical: {float32: 0.055 0.01 accumulated @76f2, float64: 0.023 0.011 accumulated @6dce}
          static to_static:
            gradient/typical: {float32: 0.038 0.017 accumulated @09ef, float64: 0.058 0.022 accumulated @59ef}
            values/spread: {float32: 0.022 0.014 accumulated @9b82, float64: 0.022 0.016 accumulated @b9b9}
            values/typical: {float32: 0.016 0.01 accumulated @ebe5, float64: 0.023 0.015 accumulated @59f1}
        cases:
          dynamic:
            float32: 03cf8 15b40 1fbac 22e35 384f9 45f6c 4bda4 51104 6034d 673e6 6a669 6c062 73e00 73e7a a54a4 a7752 b9267 c67bc d53b0 e319f e4bc8 eaf7a ecea6 faa67
            float64: 10d85 221fb 27da4 4abb7 4dd23 560d5 575e8 62327 6577e 689ab 6d7cc 7047e 73c93 7471e d2d27 d8837 e2466 f716b fc24e
          static to_static:
            float32: 15b40 37a5a 3bd1b 3e54e 45f6c 570e2 6c062 a5bcf c09d4 c8b25 ecf13
            float64: 0b839 10d85 28caf 31265 4abb7 4d848 6cec3 ca06a d8837 e4d1d f0603 f7329
        failing:
          illegal-calls/any: {dynamic: {float32: '@ef98858d q1YyNlayio5WKs0rLklNTKlUitWpro2tBQA='}}
          ways-gradient/frozen: {dynamic: {float32: '@bad53056 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQvbYRf2hi/tAl+aVP80mb4pc3xS1vgl7YkECyEgg1vuNUCAA==', float64: '@65b27335 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQvbYRf2hi/tAl+aVP80mb4pc3xS1vgl7YkECyEgg1vuNUCAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 5dc52d0936a0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.036 0.016 accumulated @5a72, float64: 0.036 0.019 accumulated @78d2}
            forward-twice/typical: {float32: 0 0 accumulated @394f, float64: 0 0 accumulated @10f4}
            gradient/typical: {float32: 0.049 0.017 accumulated @78cf, float64: 0.058 0.024 accumulated @c75a}
            second-derivative/typical: {float32: 0.038 0.01 accumulated @4658, float64: 0.038 0.0088 accumulated @5ee3}
            values/spread: {float32: 0.022 0.013 accumulated @4143, float64: 0.022 0.016 accumulated @13c0}
            values/typical: {float32: 0.055 0.01 accumulated @76f2, float64: 0.023 0.011 accumulated @6dce}
        cases:
          eager:
            float32: 03cf8 15b40 1fbac 22e35 384f9 45f6c 4bda4 51104 6034d 673e6 6c062 73e00 73e7a a54a4 b9267 c67bc d53b0 e319f e4bc8 eaf7a ecea6 faa67
            float64: 10d85 221fb 27da4 4abb7 4dd23 560d5 575e8 62327 6577e 689ab 6d7cc 7047e 73c93 7471e d2d27 e2466 f716b fc24e
