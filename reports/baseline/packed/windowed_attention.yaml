# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  windowed_attention:
    jax:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 12720fa04746, seed: 0, strict: false, effort: quick, dims: ''}
          jit:
            bfloat16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 12720fa04746, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient masks nan structure values ways-gradient
            float32: forward-mode forward-twice gradient masks nan range-ends second-derivative structure unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient masks nan second-derivative values
          jit:
            bfloat16 float32: gradient nan structure values
            float64: gradient nan values
        promised:
          eager:
            bfloat16 float16 float32 float64: /capped /causal /long /offset /scaled /spread /tiles /typical /uniform /wide-heads /windows /with-nan cached.dtypes cached.every-gradient cached.forward-mode cached.forward-twice cached.gradient cached.graph cached.illegal-calls cached.inputs-unchanged cached.long cached.masks cached.meaningless-calls cached.nan cached.output cached.second-derivative cached.softcap cached.strided cached.structure cached.structure-gradient cached.unpromised-ways cached.values cached.ways cached.ways-gradient dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged masks meaningless-calls nan output range-ends second-derivative softcap strided structure structure-gradient unpromised-ways values ways ways-gradient
          jit:
            bfloat16 float32 float64: /capped /causal /long /offset /scaled /spread /tiles /typical /uniform /wide-heads /windows /with-nan cached.dtypes cached.every-gradient cached.forward-mode cached.forward-twice cached.gradient cached.graph cached.illegal-calls cached.inputs-unchanged cached.long cached.masks cached.meaningless-calls cached.nan cached.output cached.second-derivative cached.softcap cached.strided cached.structure cached.structure-gradient cached.unpromised-ways cached.values cached.ways cached.ways-gradient dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged masks meaningless-calls nan output range-ends second-derivative softcap strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.036 0.0082 accumulated @a590, float64: 1.2e+07 4.6e+06 accumulated @ba09}
            forward-twice/typical: {float32: 0.014 0.0029 accumulated @6b8d, float64: 4.8e+06 1.5e+06 accumulated @b208}
            gradient/causal: {bfloat16: 0.089 0.014 accumulated @6c73, float16: 0.092 0.015 accumulated @3e0f, float32: 0.019 0.0036 accumulated @29d0, float64: 9.7e+06 2.1e+06 accumulated @a30d}
            gradient/scaled: {bfloat16: 0.064 0.011 accumulated @1c50, float16: 0.043 0.011 accumulated @871a, float32: 0.013 0.004 accumulated @5b65, float64: 6.9e+06 2.7e+06 accumulated @294b}
            gradient/spread: {bfloat16: 0.12 0.0073 accumulated @701d, float16: 0.1 0.01 accumulated @68fb, float32: 0.027 0.0027 accumulated @4ee0, float64: 6.1e+06 1.2e+06 accumulated @2023}
            gradient/tiles: {bfloat16: 0.099 0.011 accumulated @f15b, float16: 0.085 0.013 accumulated @09a5, float32: 0.024 0.0047 accumulated @e548, float64: 5.6e+06 1.5e+06 accumulated @6f86}
            gradient/typical: {bfloat16: 0.078 0.01 accumulated @9208, float16: 0.066 0.012 accumulated @2063, float32: 0.013 0.0032 accumulated @aa4b, float64: 4e+06 1.5e+06 accumulated @5229}
            gradient/windows: {bfloat16: 0 0 accumulated @107d, float16: 0 0 accumulated @b8a1, float32: 0 0 accumulated @3507, float64: 0 0 accumulated @52aa}
            masks/causal: {bfloat16: 0.53 0.15 accumulated @defb, float16: 0.35 0.13 accumulated @0459, float32: 0.029 0.012 accumulated @4ca8, float64: 1.3e+07 6e+06 accumulated @637f}
            masks/tiles: {bfloat16: 0.42 0.087 accumulated @89cc, float16: 0.32 0.075 accumulated @5a2f, float32: 0.035 0.01 accumulated @4e55, float64: 7.6e+06 2.8e+06 accumulated @4ef6}
            masks/windows: {bfloat16: 0 0 accumulated @3cc6, float16: 0 0 accumulated @a452, float32: 0 0 accumulated @36c5, float64: 0 0 accumulated @7ff3}
            nan/with-nan: {bfloat16: 0.5 0.15 accumulated @9228, float16: 0.33 0.12 accumulated @c62e, float32: 0.03 0.015 accumulated @9881, float64: 1.3e+07 6.1e+06 accumulated @6930}
            second-derivative/typical: {float32: 0.0055 0.0014 accumulated @1ce1, float64: 2.6e+06 690000 accumulated @bb36}
            values/offset: {bfloat16: 0.37 0.086 accumulated @7b5d, float16: 0.14 0.024 accumulated @fc60, float32: 0.044 0.013 accumulated @4a85, float64: 1e+07 3.5e+06 accumulated @3798}
            values/scaled: {bfloat16: 0.36 0.13 accumulated @88eb, float16: 0.39 0.11 accumulated @a9c8, float32: 0.058 0.019 accumulated @ed33, float64: 1.8e+07 9.2e+06 accumulated @6d80}
            values/spread: {bfloat16: 0.26 0.044 accumulated @f83e, float16: 0.28 0.042 accumulated @5faa, float32: 0.04 0.0081 accumulated @3874, float64: 1.6e+07 4.5e+06 accumulated @2da4}
            values/typical: {bfloat16: 0.45 0.14 accumulated @ae7b, float16: 0.33 0.12 accumulated @61d5, float32: 0.034 0.014 accumulated @e2dd, float64: 1.3e+07 5.4e+06 accumulated @2306}
            values/uniform: {bfloat16: 0.24 0.2 accumulated @57e3, float16: 0.21 0.091 accumulated @59ed, float32: 0.053 0.022 accumulated @01e4, float64: 6.3e+06 6.3e+06 accumulated @460d}
            values/wide-heads: {bfloat16: 0.57 0.11 accumulated @b8fb, float16: 0.65 0.095 accumulated @8e67, float32: 0.012 0.0035 accumulated @6af4, float64: 3.1e+06 1e+06 accumulated @2851}
          jit:
            gradient/spread: {bfloat16: 0.12 0.0073 accumulated @701d, float32: 0.023 0.0024 accumulated @4ee0, float64: 6.1e+06 1.2e+06 accumulated @2023}
            gradient/typical: {bfloat16: 0.078 0.01 accumulated @9208, float32: 0.011 0.0029 accumulated @aa4b, float64: 4e+06 1.5e+06 accumulated @5229}
            nan/with-nan: {bfloat16: 0.5 0.15 accumulated @9228, float32: 0.035 0.015 accumulated @9881, float64: 1.3e+07 6.1e+06 accumulated @6930}
            values/offset: {bfloat16: 0.37 0.086 accumulated @7b5d, float32: 0.043 0.011 accumulated @4a85, float64: 1e+07 3.5e+06 accumulated @3798}
            values/spread: {bfloat16: 0.26 0.044 accumulated @f83e, float32: 0.038 0.0082 accumulated @3874, float64: 1.6e+07 4.5e+06 accumulated @2da4}
            values/typical: {bfloat16: 0.45 0.14 accumulated @ae7b, float32: 0.034 0.014 accumulated @e2dd, float64: 1.3e+07 5.4e+06 accumulated @2306}
            values/uniform: {bfloat16: 0.24 0.2 accumulated @57e3, float32: 0.053 0.022 accumulated @01e4, float64: 6.3e+06 6.3e+06 accumulated @460d}
        cases:
          eager:
            bfloat16: 04af1 0bb32 0bc00 3cf79 40064 4fbee 503a4 5f116 66f7d 78825 891d4 9bda7 9c9f1 a0774 aafdc abf9a b2418 baff1 c3e98 c5207 c5271 d6d50 dc2f8 e8936 ebf01 f01a1
            float16: 0fd14 1fe92 26156 2d924 31280 31ce5 35f6b 3fd5b 457a7 45f64 6e466 6fabb 78931 7bb95 83df9 8d99d 93e46 b0483 b5839 bab57 bb67f bd3dc c27f9 d74ea f0b83
            float32: 02e20 05de4 0ad3a 0edf2 18fb5 28d67 2cd88 2fe5b 311c9 337a9 33a2d 41565 47b6f 4e6dc 55903 566b7 5d0ed 6948a 71b89 79cb9 7c353 827ab 8eac5 910b5 9e1c4 9ef17 b29db bc6f7 be49c c47ce d0ac8 d940e db82b dbe73 e289d f0208 f4cd3
            float64: 0be19 156cd 17bc1 25b62 25ff2 27c65 51dfc 5442b 65bfe 65f78 6bb00 74591 7df89 7e086 88ea4 8fb85 a21e2 b460a b84e8 bb168 bf7f7 cf8e7 d04fe d1575 d4031 e8466 e88d4 fef05
          jit:
            bfloat16: 04af1 0bb32 3cc49 4fbee 64d1d 9bda7 abf9a c5207 c5271 d6d50 dc2f8 e8936 f01a1
            float32: 311c9 4e6dc 55903 6948a 6d2eb 9ef17 bc6f7 c8a3b d0ac8 d940e db82b dbe73
            float64: 0be19 25b62 25ff2 4c6fd 51dfc 5442b 88ea4 8fb85 ace23 b84e8 bf7f7 cf8e7
