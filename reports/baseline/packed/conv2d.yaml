# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  conv2d:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 404c9251b50e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long named-padding special-values values ways ways-gradient
            float32: forward-mode forward-twice gradient long named-padding range-ends second-derivative special-values structure structure-gradient uneven-gradient uneven-padding unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient long named-padding second-derivative special-values structure uneven-gradient uneven-padding values ways ways-gradient
          jit:
            bfloat16 float16: gradient named-padding special-values values
            float32: gradient named-padding special-values structure structure-gradient values
            float64: gradient named-padding special-values structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /biased /channels-last-sides /each-side /grouped /heavy /large /long /named /positive /same-dilated /same-strided /special /strided /typical /wide dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls named-padding output range-ends second-derivative special-values strided structure structure-gradient uneven-gradient uneven-padding unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.041 0.017 accumulated @55e2, float64: 0.071 0.019 accumulated @57f7}
            forward-twice/typical: {float32: 0 0 accumulated @00c9, float64: 0 0 accumulated @8c15}
            gradient/grouped: {bfloat16: 0 0 accumulated @d328, float16: 0 0 accumulated @98ea, float32: 0.046 0.014 accumulated @eab6, float64: 0.074 0.016 accumulated @758e}
            gradient/named: {bfloat16: 0 0 accumulated @f0de, float16: 0 0 accumulated @5617, float32: 0.072 0.022 accumulated @5ee8, float64: 0.046 0.017 accumulated @72e4}
            gradient/strided: {bfloat16: 0 0 accumulated @d7fa, float16: 0 0 accumulated @a9fe, float32: 0.1 0.018 accumulated @f2cd, float64: 0.091 0.018 accumulated @f066}
            gradient/typical: {bfloat16: 0 0 accumulated @63cb, float16: 0 0 accumulated @287e, float32: 0.1 0.021 accumulated @29fa, float64: 0.11 0.03 accumulated @22e7}
            long/long: {bfloat16: 0 0 accumulated @0fde, float16: 0 0 accumulated @239d, float32: 0.052 0.032 accumulated @bb3a, float64: 0.21 0.14 accumulated @3a5b}
            named-padding/named: {bfloat16: 0 0 accumulated @d490, float16: 0 0 accumulated @1a22, float32: 0.071 0.024 accumulated @ccde, float64: 0.084 0.025 accumulated @22c6}
            named-padding/same-dilated: {bfloat16: 0 0 accumulated @923e, float16: 0.0024 0 accumulated @33c1, float32: 0.078 0.028 accumulated @f795, float64: 0.099 0.03 accumulated @5261}
            second-derivative/typical: {float32: 0 0 accumulated @fd9e, float64: 0 0 accumulated @a0c8}
            special-values/special: {bfloat16: 0 0 accumulated @d639, float16: 0 0 accumulated @c66d, float32: 0.035 0.015 accumulated @bd63, float64: 0.073 0.021 accumulated @acad}
            uneven-gradient/each-side: {float32: 0.093 0.013 accumulated @0bec, float64: 0.05 0.012 accumulated @8618}
            uneven-gradient/same-strided: {float32: 0.061 0.014 accumulated @3191, float64: 0.063 0.017 accumulated @8fb9}
            uneven-padding/each-side: {float32: 0.09 0.03 accumulated @8622, float64: 0.078 0.028 accumulated @5122}
            uneven-padding/same-strided: {float32: 0.051 0.019 accumulated @f4a9, float64: 0.052 0.024 accumulated @f568}
            values/grouped: {bfloat16: 0 0 accumulated @b9d2, float16: 0 0 accumulated @3546, float32: 0.12 0.029 accumulated @f5e3, float64: 0.15 0.029 accumulated @661a}
            values/heavy: {bfloat16: 0 0 accumulated @a55b, float16: 0.029 0 accumulated @65cd, float32: 0.23 0.03 accumulated @a00d, float64: 0.22 0.035 accumulated @0b36}
            values/positive: {bfloat16: 0 0 accumulated @59dd, float16: 0.011 0 accumulated @3555, float32: 0.22 0.064 accumulated @d603, float64: 0.32 0.11 accumulated @965d}
            values/strided: {bfloat16: 0 0 accumulated @5827, float16: 0 0 accumulated @89ff, float32: 0.051 0.02 accumulated @defa, float64: 0.047 0.018 accumulated @fb7b}
            values/typical: {bfloat16: 0 0 accumulated @9c7f, float16: 0 0 accumulated @38ed, float32: 0.054 0.016 accumulated @dbcf, float64: 0.063 0.021 accumulated @f515}
            values/wide: {bfloat16: 0 0 accumulated @29e4, float16: 0.00033 0 accumulated @9bec, float32: 0.066 0.015 accumulated @a12a, float64: 0.064 0.021 accumulated @dc0b}
          jit:
            gradient/typical: {bfloat16: 0 0 accumulated @63cb, float16: 0 0 accumulated @287e, float32: 0.1 0.021 accumulated @29fa, float64: 0.11 0.03 accumulated @22e7}
            named-padding/named: {bfloat16: 0 0 accumulated @dc0b, float16: 0 0 accumulated @e3ff, float32: 0.071 0.025 accumulated @781d, float64: 0.077 0.026 accumulated @ed65}
            special-values/special: {bfloat16: 0 0 accumulated @d639, float16: 0 0 accumulated @c66d, float32: 0.035 0.015 accumulated @bd63, float64: 0.073 0.021 accumulated @acad}
            values/heavy: {bfloat16: 0 0 accumulated @a55b, float16: 0.029 0 accumulated @65cd, float32: 0.23 0.03 accumulated @a00d, float64: 0.22 0.035 accumulated @0b36}
            values/positive: {bfloat16: 0 0 accumulated @59dd, float16: 0.011 0 accumulated @3555, float32: 0.22 0.064 accumulated @d603, float64: 0.32 0.11 accumulated @965d}
            values/typical: {bfloat16: 0 0 accumulated @9c7f, float16: 0 0 accumulated @38ed, float32: 0.054 0.016 accumulated @dbcf, float64: 0.063 0.021 accumulated @f515}
            values/wide: {bfloat16: 0 0 accumulated @29e4, float16: 0.00033 0 accumulated @9bec, float32: 0.066 0.015 accumulated @a12a, float64: 0.064 0.021 accumulated @dc0b}
        cases:
          eager:
            bfloat16: 0d0b5 141f2 224e4 23aec 413b5 42dd9 57c88 69959 6a1de 6cbe4 6e91d 7badf 7d2fa 8e8a6 918bb 98e25 9c5f0 a002e aa5b8 b66a4 cffab d03bf d1029 d1cf8 dc525 e1ffe f25d3 f88c5 f951e
            float16: 0b0a0 0b528 2368e 25a4f 305c8 31056 32de7 33762 40d13 44a4b 5cc28 657f0 78411 80b47 883a7 8e17d 96624 98e11 a1290 b6ed6 c54bc cd25f d27ec d405e d5120 d821d e04dc e0bc2 ebe78
            float32: 031f4 0a99a 143b4 171b4 1aeff 279dc 28ebd 2d15e 305f8 38a58 3df0d 3f9aa 42a04 4b10c 4df9c 588e5 5f8a0 5fecb 65236 66bd9 67c96 6dc4f 779ba 8c474 99e66 9d1c6 a87ef aa389 b309f b394d b4819 b6a14 bb6a7 bf7fa c07d4 cd912 e06b3 e137b e23e1 e2df4 e5119 ec6d9 ef4ac efe78 fb162 fc2be
            float64: 0bc7b 11cc7 18229 221e1 273a1 30b47 38f9c 454e2 45ad3 47644 59ced 5abc4 66a9b 690db 69664 6f592 7f17d 81dfd 86e20 89fe9 8d0f8 8f59f 8faf8 9b61d 9c310 a820b ab683 ac180 b62d2 c6594 c719f c8e4c ce54c dda0c e3672 efd20 f6aad f8d28 fbbe8
          jit:
            bfloat16: 141f2 3769f 413b5 42dd9 7badf 7d2fa 8e8a6 aa5b8 b2699 d03bf d1cf8 e1ffe f25d3 f88c5
            float16: 2368e 25a4f 31056 33762 3d509 5cc28 b6ed6 c54bc c5650 cd25f d405e e04dc e0bc2 ebe78
            float32: 031f4 1aeff 279dc 5f8a0 9a749 9d1c6 a87ef b4819 c07d4 cd912 d05ff e2df4 ef4ac fc2be
            float64: 0bc7b 11cc7 365fd 690db 6ede7 81dfd 8faf8 c6594 c719f dda0c e3672 fbbe8
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 404c9251b50e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged long named-padding output range-ends second-derivative special-values strided structure structure-gradient uneven-gradient uneven-padding values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged long named-padding output second-derivative special-values strided structure structure-gradient uneven-gradient uneven-padding values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged named-padding output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /biased /channels-last-sides /each-side /grouped /heavy /large /long /named /positive /same-dilated /same-strided /special /strided /typical /wide dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls named-padding output range-ends second-derivative special-values strided structure structure-gradient uneven-gradient uneven-padding unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0.048 0.015 accumulated @da9f, float64: 0.042 0.017 accumulated @fff7}
            gradient/biased: {float32: 0.065 0.012 accumulated @01a5, float64: 0.044 0.012 accumulated @64c1}
            gradient/grouped: {float32: 0.057 0.014 accumulated @eab6, float64: 0.054 0.015 accumulated @758e}
            gradient/large: {float32: 0.031 0.012 accumulated @41d6, float64: 0.056 0.015 accumulated @ec02}
            gradient/named: {float32: 0.049 0.016 accumulated @5ee8, float64: 0.03 0.01 accumulated @72e4}
            gradient/strided: {float32: 0.061 0.014 accumulated @f2cd, float64: 0.091 0.015 accumulated @f066}
            gradient/typical: {float32: 0.041 0.012 accumulated @29fa, float64: 0.052 0.014 accumulated @22e7}
            long/large: {float32: 0.12 0.026 accumulated @4be5, float64: 0.13 0.027 accumulated @c4f8}
            long/long: {float32: 0.27 0.17 accumulated @bb3a, float64: 0.27 0.14 accumulated @3a5b}
            named-padding/named: {float32: 0.1 0.029 accumulated @ccde, float64: 0.084 0.026 accumulated @22c6}
            named-padding/same-dilated: {float32: 1.5e+06 670000 accumulated @f795, float64: 8.2e+14 3.9e+14 accumulated @5261}
            second-derivative/typical: {float32: 0 0 accumulated @fd9e, float64: 0 0 accumulated @a0c8}
            special-values/special: {float32: 0.075 0.02 accumulated @bd63, float64: 0.072 0.022 accumulated @acad}
            uneven-gradient/channels-last-sides: {float32: 0.045 0.015 accumulated @29c5, float64: 0.035 0.015 accumulated @3935}
            uneven-gradient/each-side: {float32: 0.035 0.014 accumulated @0bec, float64: 0.043 0.011 accumulated @8618}
            uneven-gradient/same-strided: {float32: 0.033 0.014 accumulated @3191, float64: 0.035 0.016 accumulated @8fb9}
            uneven-padding/channels-last-sides: {float32: 0.093 0.029 accumulated @e41a, float64: 0.089 0.027 accumulated @d4bc}
            uneven-padding/each-side: {float32: 0.07 0.025 accumulated @8622, float64: 0.064 0.029 accumulated @5122}
            uneven-padding/same-strided: {float32: 0.05 0.026 accumulated @8088, float64: 0.051 0.028 accumulated @f711}
            values/biased: {float32: 0.066 0.018 accumulated @9f11, float64: 0.095 0.018 accumulated @e713}
            values/grouped: {float32: 0.13 0.033 accumulated @f5e3, float64: 0.15 0.034 accumulated @661a}
            values/heavy: {float32: 0.27 0.038 accumulated @a00d, float64: 0.2 0.035 accumulated @0b36}
            values/positive: {float32: 0.36 0.11 accumulated @d603, float64: 0.28 0.11 accumulated @965d}
            values/strided: {float32: 0.048 0.019 accumulated @defa, float64: 0.078 0.023 accumulated @fb7b}
            values/typical: {float32: 0.087 0.02 accumulated @dbcf, float64: 0.051 0.02 accumulated @f515}
            values/wide: {float32: 0.07 0.02 accumulated @a12a, float64: 0.098 0.021 accumulated @dc0b}
          static to_static:
            gradient/typical: {float32: 0.041 0.012 accumulated @29fa, float64: 0.052 0.014 accumulated @22e7}
            named-padding/named: {float32: 0.1 0.029 accumulated @781d, float64: 0.062 0.026 accumulated @ed65}
            special-values/special: {float32: 0.075 0.02 accumulated @bd63, float64: 0.072 0.022 accumulated @acad}
            values/heavy: {float32: 0.27 0.038 accumulated @a00d, float64: 0.2 0.035 accumulated @0b36}
            values/positive: {float32: 0.36 0.11 accumulated @d603, float64: 0.28 0.11 accumulated @965d}
            values/typical: {float32: 0.087 0.02 accumulated @dbcf, float64: 0.051 0.02 accumulated @f515}
            values/wide: {float32: 0.07 0.02 accumulated @a12a, float64: 0.098 0.021 accumulated @dc0b}
        cases:
          dynamic:
            float32: 031f4 0885b 0a99a 143b4 171b4 1aeff 279dc 28ebd 2d15e 305f8 38a58 3df0d 3f9aa 42a04 4b10c 4df9c 588e5 5f8a0 5fecb 65236 66bd9 67c96 6dc4f 73d77 779ba 8c474 99e66 9b159 9d1c6 a87ef aa389 b309f b394d b6a14 bb6a7 bba97 bd058 bf7fa c07d4 cd912 db6c7 e06b3 e137b e23e1 e5119 ec6d9 ee897 efe78 fb162
            float64: 0bc7b 18229 221e1 273a1 2a866 30b47 384e5 38f9c 3df6d 454e2 45ad3 47644 494fc 59ced 5abc4 5b604 66a9b 690db 69664 6f592 7bf87 7f17d 81dfd 86e20 89fe9 8d0f8 8f59f 8faf8 9b61d 9c310 a820b ab683 ac180 b62d2 c719f c8e4c ce54c dda0c e3672 efd20 f1b40 f6aad f8d28 fbbe8
          static to_static:
            float32: 031f4 1aeff 279dc 5f8a0 5fecb 9a749 9d1c6 a87ef b4819 c07d4 cd912 d05ff e2df4 ef4ac fc2be
            float64: 0bc7b 11cc7 365fd 3df6d 690db 6ede7 81dfd 8faf8 c6594 c719f dda0c e3672 fbbe8
        failing:
          illegal-calls/any: {dynamic: {float32: '@8f778f9e q1YyNFSyio5WKs0rLklNTKlUitWpro3VUTI0xi5silXYyBKrsDF2s42xmV0LAA=='}}
          named-padding/same-dilated: {dynamic: {float32: '@f7957b87 dVMxDsMgDPwLcwbbBIT6lShDValrl3aK8veiCrfHFQYLAufz+WKOIOGybftyhMfrWbdWyqJL0FxErUassdZILbR9r3QX4dwgNxLO82WCNeLmsN9ebnXNA7zrSXS2tvqod7YqcLguKf96HG/QWxrgHBsHuWvp9Vrb2yBPiXPkM/Nr6XV6H4nyMc8mNQX0ISf7zfq4j4qVe/8/Ox/Q90g1U9PBM5MGdTxf+trfcD+oh4+2OOEc+YWcGXiuVBd9xzdhdI+c3kcuv/nFeXYNGXhQt/uFXvK8eU8CvD43WnqvPdcg8G0y1jnQgwwYvqtr2M/9fAM=', float64: '@5261bbc0 bZM7EoMwDETv4prCFg2TqzA0iaFNk1RM7h5+lp+EC4811iLtrsQaYniM49St4f39bKEMQ5e6IMsQ99PH8z7itB3ZTo9Yrvx8vfkjZ409PjCM5byP2lKxBSf5qgEOrKG5uXJVPovrHyu+4PTe+TyBKbyyxSrPVDVoX+rt0T+Bj6DfYjl5v8nZe8vaBi+OB2cEL4tH5GH8gofmux33sjo4A62drx3xXscGz6Ipu9m5GRudDR8OXsXrudZj7vYduWGmyo+c3U4bHGv5PV8aO4l3ztjMIDW8iC6fB7ubzAt0S+V844DZqybuaAJ//qvQqTtCXWX+vevB/9jvUK4awvSbfn8='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 404c9251b50e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: gradient long named-padding special-values structure values ways ways-gradient
            float16: gradient long named-padding special-values values ways ways-gradient
            float32: forward-mode forward-twice gradient long named-padding range-ends second-derivative special-values structure uneven-gradient uneven-padding unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient long named-padding second-derivative special-values structure uneven-gradient uneven-padding values ways ways-gradient
          tf.function:
            bfloat16: gradient named-padding special-values values
            float16 float32 float64: gradient named-padding special-values structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /biased /channels-last-sides /each-side /grouped /heavy /large /long /named /positive /same-dilated /same-strided /special /strided /typical /wide dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls named-padding output range-ends second-derivative special-values strided structure structure-gradient uneven-gradient uneven-padding unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.053 0.02 accumulated @55e2, float64: 0.034 0.011 accumulated @57f7}
            forward-twice/typical: {float32: 0 0 accumulated @00c9, float64: 0 0 accumulated @8c15}
            gradient/named: {bfloat16: 0 0 accumulated @f0de, float16: 170 40 accumulated @5617, float32: 0.049 0.019 accumulated @5ee8, float64: 0.047 0.014 accumulated @72e4}
            gradient/strided: {bfloat16: 3700 980 accumulated @ecda, float16: 310 40 accumulated @b5e9, float32: 0.086 0.021 accumulated @a044, float64: 0.059 0.018 accumulated @102d}
            gradient/typical: {bfloat16: 2300 840 accumulated @63cb, float16: 200 59 accumulated @287e, float32: 0.048 0.015 accumulated @29fa, float64: 0.043 0.013 accumulated @22e7}
            long/long: {bfloat16: 0 0 accumulated @0fde, float16: 0 0 accumulated @239d, float32: 0.24 0.15 accumulated @bb3a, float64: 0.021 0.0063 accumulated @3a5b}
            named-padding/named: {bfloat16: 0 0 accumulated @d490, float16: 0 0 accumulated @1a22, float32: 0.071 0.024 accumulated @ccde, float64: 0.069 0.025 accumulated @22c6}
            named-padding/same-dilated: {bfloat16: 0 0 accumulated @923e, float16: 0.0024 0 accumulated @33c1, float32: 0.078 0.028 accumulated @f795, float64: 0.055 0.021 accumulated @5261}
            second-derivative/typical: {float32: 0 0 accumulated @fd9e, float64: 0 0 accumulated @a0c8}
            special-values/special: {bfloat16: 0 0 accumulated @d639, float16: 0 0 accumulated @c66d, float32: 0.088 0.02 accumulated @bd63, float64: 0.036 0.011 accumulated @acad}
            uneven-gradient/each-side: {float32: 0.036 0.014 accumulated @0bec, float64: 0.042 0.013 accumulated @8618}
            uneven-gradient/same-strided: {float32: 0.048 0.015 accumulated @3191, float64: 0.03 0.016 accumulated @8fb9}
            uneven-padding/each-side: {float32: 0.074 0.025 accumulated @8622, float64: 0.046 0.021 accumulated @5122}
            uneven-padding/same-strided: {float32: 0.051 0.019 accumulated @8088, float64: 0.054 0.02 accumulated @f711}
            values/heavy: {bfloat16: 0 0 accumulated @a55b, float16: 0.029 0 accumulated @65cd, float32: 0.24 0.036 accumulated @a00d, float64: 0.091 0.019 accumulated @0b36}
            values/positive: {bfloat16: 0 0 accumulated @59dd, float16: 0.011 0 accumulated @3555, float32: 0.29 0.11 accumulated @d603, float64: 0.083 0.027 accumulated @965d}
            values/strided: {bfloat16: 0 0 accumulated @5827, float16: 0 0 accumulated @89ff, float32: 0.051 0.02 accumulated @defa, float64: 0.043 0.016 accumulated @fb7b}
            values/typical: {bfloat16: 0 0 accumulated @9c7f, float16: 0 0 accumulated @38ed, float32: 0.059 0.02 accumulated @dbcf, float64: 0.029 0.011 accumulated @f515}
            values/wide: {bfloat16: 0 0 accumulated @29e4, float16: 0.00033 0 accumulated @9bec, float32: 0.081 0.019 accumulated @a12a, float64: 0.033 0.011 accumulated @dc0b}
          tf.function:
            gradient/typical: {bfloat16: 2300 840 accumulated @63cb, float16: 200 59 accumulated @287e, float32: 0.048 0.015 accumulated @29fa, float64: 0.043 0.013 accumulated @22e7}
            named-padding/named: {bfloat16: 0 0 accumulated @dc0b, float16: 0 0 accumulated @e3ff, float32: 0.071 0.025 accumulated @781d, float64: 0.069 0.025 accumulated @ed65}
            special-values/special: {bfloat16: 0 0 accumulated @d639, float16: 0 0 accumulated @c66d, float32: 0.088 0.02 accumulated @bd63, float64: 0.036 0.011 accumulated @acad}
            values/heavy: {bfloat16: 0 0 accumulated @a55b, float16: 0.029 0 accumulated @65cd, float32: 0.24 0.036 accumulated @a00d, float64: 0.091 0.019 accumulated @0b36}
            values/positive: {bfloat16: 0 0 accumulated @59dd, float16: 0.011 0 accumulated @3555, float32: 0.29 0.11 accumulated @d603, float64: 0.083 0.027 accumulated @965d}
            values/typical: {bfloat16: 0 0 accumulated @9c7f, float16: 0 0 accumulated @38ed, float32: 0.059 0.02 accumulated @dbcf, float64: 0.029 0.011 accumulated @f515}
            values/wide: {bfloat16: 0 0 accumulated @29e4, float16: 0.00033 0 accumulated @9bec, float32: 0.081 0.019 accumulated @a12a, float64: 0.033 0.011 accumulated @dc0b}
        cases:
          eager:
            bfloat16: 0d0b5 131fb 141f2 224e4 23aec 25314 4dde3 52194 57c88 69959 6a1de 6cbe4 6e91d 7badf 7d2fa 8e8a6 918bb 98e25 9c5f0 a002e aa5b8 b66a4 cffab d03bf d1029 d1cf8 da7d9 dc525 f25d3 f6f9c f951e
            float16: 0b0a0 0b528 0db57 21cc2 23604 2368e 25a4f 305c8 32de7 33762 40d13 44a4b 5cc28 657f0 78411 80b47 883a7 8e17d 96624 98e11 99232 a1290 a596b c54bc cd25f d27ec d405e d5120 d821d d91ee e0bc2
            float32: 031f4 0885b 0a99a 143b4 171b4 1aeff 279dc 28ebd 2d15e 305f8 38a58 3df0d 3f9aa 42a04 4b10c 4df9c 588e5 5f8a0 5fecb 65236 66bd9 67c96 6dc4f 73d77 779ba 8c474 99e66 9b159 9d1c6 a87ef aa389 b309f b394d b6a14 bb6a7 bba97 bd058 bf7fa c07d4 cd912 e06b3 e137b e23e1 e5119 ec6d9 ee897 efe78 fb162
            float64: 0bc7b 18229 221e1 273a1 2a866 30b47 384e5 38f9c 454e2 45ad3 47644 494fc 59ced 5abc4 5b604 66a9b 690db 69664 6f592 7bf87 7f17d 81dfd 86e20 89fe9 8d0f8 8f59f 8faf8 9b61d 9c310 a820b ab683 ac180 b62d2 c719f c8e4c ce54c dda0c e3672 efd20 f1b40 f6aad f8d28 fbbe8
          tf.function:
            bfloat16: 141f2 3769f 413b5 42dd9 7badf 7d2fa 8e8a6 aa5b8 b2699 d03bf d1cf8 e1ffe f25d3 f88c5
            float16: 2368e 25a4f 31056 33762 3d509 5cc28 b6ed6 c54bc c5650 cd25f d405e e04dc e0bc2 ebe78
            float32: 031f4 1aeff 279dc 5f8a0 9a749 9d1c6 a87ef b4819 c07d4 cd912 d05ff e2df4 ef4ac fc2be
            float64: 0bc7b 11cc7 365fd 690db 6ede7 81dfd 8faf8 c6594 c719f dda0c e3672 fbbe8
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 404c9251b50e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long named-padding special-values strided structure structure-gradient values ways ways-gradient
            float32: forward-mode forward-twice gradient long named-padding range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient long named-padding second-derivative special-values strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /biased /channels-last-sides /each-side /grouped /heavy /large /long /named /positive /same-dilated /same-strided /special /strided /typical /wide dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls named-padding output range-ends second-derivative special-values strided structure structure-gradient uneven-gradient uneven-padding unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.053 0.02 accumulated @55e2, float64: 0.081 0.017 accumulated @57f7}
            forward-twice/typical: {float32: 0 0 accumulated @00c9, float64: 0 0 accumulated @8c15}
            gradient/biased: {bfloat16: 0 0 accumulated @93a4, float16: 0.7 0.17 accumulated @914c, float32: 0.068 0.022 accumulated @01a5, float64: 0.044 0.012 accumulated @64c1}
            gradient/grouped: {bfloat16: 0 0 accumulated @d328, float16: 77 25 accumulated @98ea, float32: 0.057 0.014 accumulated @eab6, float64: 0.054 0.015 accumulated @758e}
            gradient/large: {bfloat16: 0 0 accumulated @b088, float16: 0.78 0.24 accumulated @c385, float32: 0.052 0.018 accumulated @41d6, float64: 0.056 0.015 accumulated @ec02}
            gradient/named: {bfloat16: 0 0 accumulated @f0de, float16: 87 32 accumulated @5617, float32: 0.068 0.019 accumulated @5ee8, float64: 0.03 0.01 accumulated @72e4}
            gradient/strided: {bfloat16: 0 0 accumulated @d7fa, float16: 150 7.7 accumulated @a9fe, float32: 0.08 0.015 accumulated @f2cd, float64: 0.091 0.015 accumulated @f066}
            gradient/typical: {bfloat16: 0 0 accumulated @63cb, float16: 86 30 accumulated @287e, float32: 0.099 0.023 accumulated @29fa, float64: 0.052 0.014 accumulated @22e7}
            long/large: {bfloat16: 0 0 accumulated @38b9, float16: 0.0037 0 accumulated @0089, float32: 0.093 0.02 accumulated @4be5, float64: 0.14 0.029 accumulated @c4f8}
            long/long: {bfloat16: 0 0 accumulated @0fde, float16: 0 0 accumulated @239d, float32: 0.021 0.011 accumulated @bb3a, float64: 0.27 0.14 accumulated @3a5b}
            named-padding/named: {bfloat16: 0 0 accumulated @d490, float16: 0 0 accumulated @1a22, float32: 0.071 0.024 accumulated @ccde, float64: 0.084 0.026 accumulated @22c6}
            named-padding/same-dilated: {bfloat16: 0 0 accumulated @923e, float16: 0.0024 0 accumulated @33c1, float32: 0.078 0.028 accumulated @f795, float64: 0.069 0.03 accumulated @5261}
            second-derivative/typical: {float32: 0 0 accumulated @fd9e, float64: 0 0 accumulated @a0c8}
            special-values/special: {bfloat16: 0 0 accumulated @d639, float16: 0 0 accumulated @c66d, float32: 0.088 0.02 accumulated @bd63, float64: 0.072 0.022 accumulated @acad}
            values/biased: {bfloat16: 0 0 accumulated @8c53, float16: 0 0 accumulated @0cb4, float32: 0.058 0.017 accumulated @9f11, float64: 0.095 0.024 accumulated @e713}
            values/grouped: {bfloat16: 0 0 accumulated @b9d2, float16: 0 0 accumulated @3546, float32: 0.1 0.027 accumulated @f5e3, float64: 0.15 0.034 accumulated @661a}
            values/heavy: {bfloat16: 0 0 accumulated @a55b, float16: 0.0042 0 accumulated @65cd, float32: 0.24 0.036 accumulated @a00d, float64: 0.2 0.035 accumulated @0b36}
            values/positive: {bfloat16: 0 0 accumulated @59dd, float16: 0.011 0 accumulated @3555, float32: 0.29 0.11 accumulated @d603, float64: 0.28 0.11 accumulated @965d}
            values/strided: {bfloat16: 0 0 accumulated @5827, float16: 0 0 accumulated @89ff, float32: 0.051 0.02 accumulated @defa, float64: 0.078 0.023 accumulated @fb7b}
            values/typical: {bfloat16: 0 0 accumulated @9c7f, float16: 0 0 accumulated @38ed, float32: 0.059 0.02 accumulated @dbcf, float64: 0.051 0.02 accumulated @f515}
            values/wide: {bfloat16: 0 0 accumulated @29e4, float16: 6.3e-05 0 accumulated @9bec, float32: 0.081 0.019 accumulated @a12a, float64: 0.098 0.021 accumulated @dc0b}
        cases:
          eager:
            bfloat16: 0d0b5 131fb 141f2 224e4 23aec 25314 4dde3 52194 57c88 69959 6a1de 6cbe4 6e91d 7badf 7d2fa 8e8a6 918bb 98e25 9c5f0 a002e aa5b8 b66a4 cffab d03bf d1029 d1cf8 da7d9 dc525 f25d3 f6f9c f951e
            float16: 0b0a0 0b528 0db57 21cc2 23604 2368e 25a4f 305c8 32de7 33762 40d13 44a4b 5cc28 657f0 78411 80b47 883a7 8e17d 96624 98e11 99232 a1290 a596b c54bc cd25f d27ec d405e d5120 d821d d91ee e0bc2
            float32: 031f4 0885b 0a99a 143b4 171b4 1aeff 279dc 28ebd 2d15e 305f8 38a58 3df0d 3f9aa 42a04 4b10c 4df9c 588e5 5f8a0 5fecb 65236 66bd9 67c96 6dc4f 73d77 779ba 8c474 99e66 9b159 9d1c6 a87ef aa389 b309f b394d b6a14 bb6a7 bba97 bd058 bf7fa c07d4 cd912 e06b3 e137b e23e1 e5119 ec6d9 ee897 efe78 fb162
            float64: 0bc7b 18229 221e1 273a1 2a866 30b47 384e5 38f9c 454e2 45ad3 47644 494fc 59ced 5abc4 5b604 66a9b 690db 69664 6f592 7bf87 7f17d 81dfd 86e20 89fe9 8d0f8 8f59f 8faf8 9b61d 9c310 a820b ab683 ac180 b62d2 c719f c8e4c ce54c dda0c e3672 efd20 f1b40 f6aad f8d28 fbbe8
