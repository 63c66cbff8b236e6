# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  stft:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 74a2059cc715, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes every-gradient gradient inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes every-gradient gradient inputs-unchanged output strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: graph
        promised:
          dynamic static to_static:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {float32: 0.014 0.0063 accumulated @66c2, float64: 0.019 0.0059 accumulated @cd46}
            gradient/typical: {float32: 0.023 0.01 accumulated @7529, float64: 0.021 0.0085 accumulated @111d}
            values/spread: {float32: 0.077 0.02 accumulated @fc1b, float64: 0.062 0.009 accumulated @f2bd}
            values/typical: {float32: 0.053 0.017 accumulated @c472, float64: 0.07 0.022 accumulated @68ef}
        cases:
          dynamic:
            float32: 14dd8 15b58 1d67d 28e89 2ac6f 5b33c 737ed 7e9c0 80cee 8bc61 91978 977ca 99658 a0355 ab5dc ad967 bb2e8 c0c1b dbee7 dc684 e36d4 f4c06 f77e2
            float64: 06549 06783 102ee 24120 31526 4e83e 50f6e 5d0fe 5f828 73d85 757b2 834e5 90c9f 92541 bd5fe c6e89 efa50 f6d25
          static to_static:
            float32: 14dd8 1d67d 4a28c 54934 737ed 977ca 99658 dbee7 e76e8 f4c06
            float64: 102ee 1ff1b 50f6e 73d85 757b2 90c9f b11cf b1c87 c6e89 e2963 f6d25
        failing:
          graph/typical: {static to_static: {float32: '@c47239df q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', float64: '@68ef0401 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 74a2059cc715, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode forward-twice gradient range-ends second-derivative strided structure structure-gradient values ways ways-gradient
            float64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.014 0.0053 accumulated @66c2, float64: 0.02 0.0079 accumulated @cd46}
            forward-mode/typical: {float32: 0.04 0.011 accumulated @b78f, float64: 0.046 0.012 accumulated @1e4e}
            forward-twice/typical: {float32: 0 0 accumulated @0621, float64: 0 0 accumulated @c5c2}
            gradient/typical: {float32: 0.017 0.0078 accumulated @7529, float64: 0.022 0.0088 accumulated @111d}
            second-derivative/typical: {float32: 0.018 0.0055 accumulated @c7a6, float64: 0.015 0.0048 accumulated @7901}
            values/spread: {float32: 0.077 0.018 accumulated @fc1b, float64: 0.062 0.0089 accumulated @f2bd}
            values/typical: {float32: 0.053 0.017 accumulated @c472, float64: 0.07 0.021 accumulated @68ef}
        cases:
          eager:
            float32: 14dd8 15b58 1d67d 28e89 2ac6f 5b33c 737ed 7e9c0 80cee 8bc61 91978 977ca 99658 a0355 ab5dc ad967 bb2e8 c0c1b dbee7 dc684 e36d4 f4c06 f77e2
            float64: 06549 06783 24120 31526 4e83e 50f6e 5d0fe 5f828 73d85 757b2 834e5 90c9f 92541 bd5fe c6e89 efa50 f6d25
