# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  mv:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: aba32bdaf3ea, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient values ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0.042 0 accumulated @01df, float64: 0.043 0 accumulated @89b0}
            values/spread: {float32: 0.058 0.037 accumulated @c38e, float64: 0.026 0.0097 accumulated @6c43}
            values/typical: {float32: 0.015 0.014 accumulated @1c2e, float64: 0.048 0.035 accumulated @d239}
        cases:
          dynamic:
            float32: 04997 08dae 1cdf4 1ebc0 3713a 3f3f9 40de8 46640 481e6 4ca2d 54b98 57c5f 700e9 8e1db ae223 b2048 c61db d6c95 d7785 d89be d963e e8118 e842e ea21f
            float64: 2a014 2b71b 3ba81 4d07e 52d4f 56018 5aa30 65957 68148 8d063 96594 9836b ba056 c7437 d44f4 d6936 f4259 f6ba6 f80ee
          static to_static:
            float32: 08dae 1cdf4 292cb 3f3f9 54b98 57c5f 9571a ae223 b2048 cb24b d6c95
            float64: 24aa0 2a014 52d4f 68148 6f022 82faf 9836b d6936 d74e6 f4259 f6ba6 f80ee f8c0e
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: aba32bdaf3ea, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways-gradient
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.026 0.017 accumulated @fdea, float64: 0.013 0.012 accumulated @1847}
            forward-twice/typical: {float32: 0 0 accumulated @54f6, float64: 0 0 accumulated @4494}
            gradient/typical: {float32: 0.042 0 accumulated @01df, float64: 0.043 0 accumulated @89b0}
            second-derivative/typical: {float32: 0 0 accumulated @c6d7, float64: 0 0 accumulated @9451}
            values/spread: {float32: 0.058 0.037 accumulated @c38e, float64: 0.026 0.0097 accumulated @6c43}
            values/typical: {float32: 0.015 0.014 accumulated @1c2e, float64: 0.048 0.035 accumulated @d239}
        cases:
          eager:
            float32: 04997 08dae 1cdf4 1ebc0 3713a 3f3f9 40de8 46640 481e6 4ca2d 54b98 57c5f 700e9 ae223 b2048 c61db d6c95 d7785 d89be d963e e842e ea21f
            float64: 2a014 2b71b 3ba81 4d07e 56018 5aa30 65957 68148 8d063 96594 9836b ba056 c7437 d44f4 d6936 f4259 f6ba6 f80ee
