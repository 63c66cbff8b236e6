# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  Gumbel:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: b267150e9686, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: cdf.dtypes cdf.ends cdf.extremes cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values entropy.dtypes entropy.ends entropy.extremes entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.structure log_prob.unpromised-ways log_prob.values mean.dtypes mean.ends mean.extremes mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values rsample.dtypes rsample.ends rsample.extremes rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.ends sample.extremes sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.values stddev.dtypes stddev.ends stddev.extremes stddev.illegal-calls stddev.inputs-unchanged stddev.meaningless-calls stddev.numbers stddev.output stddev.structure stddev.unpromised-ways stddev.values variance.dtypes variance.ends variance.extremes variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values
            float64: cdf.dtypes cdf.ends cdf.extremes cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.inputs-unchanged prob.output prob.structure prob.values rsample.dtypes rsample.ends rsample.extremes rsample.inputs-unchanged rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.ends sample.extremes sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values stddev.dtypes stddev.ends stddev.extremes stddev.inputs-unchanged stddev.output stddev.structure stddev.values variance.dtypes variance.ends variance.extremes variance.inputs-unchanged variance.output variance.structure variance.values
          static to_static:
            float32: cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.ends entropy.extremes entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.structure prob.values stddev.dtypes stddev.ends stddev.graph stddev.inputs-unchanged stddev.output stddev.structure stddev.values variance.dtypes variance.ends variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
            float64: cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.values entropy.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.structure prob.values stddev.dtypes stddev.ends stddev.graph stddev.inputs-unchanged stddev.output stddev.values variance.dtypes variance.ends variance.extremes variance.graph variance.inputs-unchanged variance.output variance.values
        promised:
          dynamic static to_static:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways stddev.dtypes stddev.ends stddev.extremes stddev.graph stddev.illegal-calls stddev.inputs-unchanged stddev.meaningless-calls stddev.numbers stddev.output stddev.structure stddev.unpromised-ways stddev.values stddev.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          dynamic:
            cdf.ends/ends: {float32: 4.2e+06 4.2e+06 scaled @c4a1, float64: 2.2e+15 2.2e+15 scaled @4b17}
            cdf.extremes/large: {float32: 0.78 0.43 scaled @a1ab, float64: 1.4 0.36 scaled @043e}
            cdf.extremes/small: {float32: 0.81 0.45 scaled @7bb4, float64: 1.1 0.32 scaled @4b1c}
            cdf.extremes/subnormal: {float32: 0.69 0.5 scaled @77dd, float64: 1 0.77 scaled @6f07}
            cdf.extremes/tails: {float32: 0.47 0.079 scaled @cc14, float64: 0.48 0.066 scaled @32da}
            cdf.numbers/numbers: {float32: 0.67 0.45 scaled @04e9}
            cdf.values/moderate: {float32: 0.83 0.36 scaled @1b55, float64: 1.3 0.32 scaled @e68e}
            cdf.values/typical: {float32: 0.57 0.37 scaled @53a0, float64: 0.68 0.49 scaled @2c48}
            entropy.ends-tails/ends: {float64: 0.23 0.23 scaled @39e3}
            entropy.ends/ends: {float32: 0.027 0.027 scaled @795a, float64: 0.23 0.23 scaled @39e3}
            entropy.extremes-tails/large: {float64: 0.56 0.27 scaled @569c}
            entropy.extremes-tails/small: {float64: 0.69 0.4 scaled @02bf}
            entropy.extremes-tails/subnormal: {float64: 0.32 0.3 scaled @de0a}
            entropy.extremes-tails/tails: {float64: 0.75 0.58 scaled @1d41}
            entropy.extremes/large: {float32: 0.71 0.41 scaled @866e, float64: 0.56 0.27 scaled @569c}
            entropy.extremes/small: {float32: 0.52 0.37 scaled @565e, float64: 0.69 0.4 scaled @02bf}
            entropy.extremes/subnormal: {float32: 0.39 0.3 scaled @8d36, float64: 0.32 0.3 scaled @de0a}
            entropy.extremes/tails: {float32: 0.48 0.28 scaled @3e6b, float64: 0.75 0.58 scaled @1d41}
            entropy.numbers/numbers: {float32: 0.023 0.023 scaled @92a8}
            entropy.values-tails/moderate: {float64: 0.71 0.33 scaled @dfd2}
            entropy.values-tails/typical: {float64: 0.69 0.64 scaled @0999}
            entropy.values/moderate: {float32: 0.51 0.28 scaled @531b, float64: 0.71 0.33 scaled @dfd2}
            entropy.values/typical: {float32: 0.39 0.27 scaled @be9c, float64: 0.69 0.64 scaled @0999}
            log_prob.ends/ends: {float32: 270000 270000 scaled @c4a1, float64: 0.5 0.5 scaled @4b17}
            log_prob.extremes/large: {float32: 0.42 0.25 scaled @a1ab, float64: 0.47 0.33 scaled @043e}
            log_prob.extremes/small: {float32: 0.36 0.24 scaled @7bb4, float64: 0.61 0.29 scaled @4b1c}
            log_prob.extremes/subnormal: {float32: 0.41 0.35 scaled @77dd, float64: 0.37 0.36 scaled @6f07}
            log_prob.extremes/tails: {float32: 2.8e+06 2.8e+06 scaled @cc14, float64: 1.5e+15 1.5e+15 scaled @32da}
            log_prob.gradient/typical: {float32: 2 0.51 scaled @3d2e, float64: 15 1.1 scaled @aca4}
            log_prob.numbers/numbers: {float32: 0.23 0.15 scaled @04e9}
            log_prob.values/moderate: {float32: 0.39 0.2 scaled @1b55, float64: 0.4 0.21 scaled @e68e}
            log_prob.values/typical: {float32: 0.4 0.21 scaled @53a0, float64: 0.5 0.36 scaled @2c48}
            mean.ends/ends: {float32: 0.048 0.048 scaled @795a, float64: 0.29 0.29 scaled @39e3}
            mean.extremes/large: {float32: 0.43 0.27 scaled @866e, float64: 0.65 0.37 scaled @569c}
            mean.extremes/small: {float32: 0.43 0.28 scaled @565e, float64: 0.57 0.35 scaled @02bf}
            mean.extremes/subnormal: {float32: 0.34 0.21 scaled @8d36, float64: 0.42 0.37 scaled @de0a}
            mean.extremes/tails: {float32: 0.37 0.23 scaled @3e6b, float64: 0.59 0.33 scaled @1d41}
            mean.numbers/numbers: {float32: 0.35 0.2 scaled @92a8}
            mean.values/moderate: {float32: 0.46 0.3 scaled @531b, float64: 0.6 0.35 scaled @dfd2}
            mean.values/typical: {float32: 0.39 0.37 scaled @be9c, float64: 0.52 0.25 scaled @0999}
            prob.ends/ends: {float32: 0.096 0.096 scaled @c4a1, float64: 0.14 0.14 scaled @4b17}
            prob.extremes/large: {float32: 0.21 0.073 scaled @a1ab, float64: 0.11 0.027 scaled @043e}
            prob.extremes/small: {float32: 0.27 0.072 scaled @7bb4, float64: 0.089 0.026 scaled @4b1c}
            prob.extremes/subnormal: {float32: 0.0097 0.0073 scaled @77dd, float64: 0.0016 0.0013 scaled @6f07}
            prob.extremes/tails: {float32: 0.23 0.06 scaled @cc14, float64: 0.22 0.071 scaled @32da}
            prob.numbers/numbers: {float32: 0.23 0.12 scaled @04e9}
            prob.values/moderate: {float32: 0.26 0.14 scaled @1b55, float64: 0.31 0.13 scaled @e68e}
            prob.values/typical: {float32: 0.28 0.16 scaled @53a0, float64: 0.38 0.26 scaled @2c48}
            stddev.ends/ends: {float32: 0.073 0.073 scaled @795a, float64: 0.023 0.023 scaled @39e3}
            stddev.extremes/large: {float32: 0.54 0.29 scaled @866e, float64: 0.41 0.24 scaled @569c}
            stddev.extremes/small: {float32: 0.42 0.3 scaled @565e, float64: 0.4 0.24 scaled @02bf}
            stddev.extremes/tails: {float32: 0.57 0.29 scaled @3e6b, float64: 0.34 0.23 scaled @1d41}
            stddev.numbers/numbers: {float32: 0.073 0.073 scaled @92a8}
            stddev.values/moderate: {float32: 0.44 0.3 scaled @531b, float64: 0.4 0.26 scaled @dfd2}
            stddev.values/typical: {float32: 0.45 0.33 scaled @be9c, float64: 0.37 0.27 scaled @0999}
            variance.ends/ends: {float32: 0.011 0.011 scaled @795a, float64: 0.021 0.021 scaled @39e3}
            variance.extremes/large: {float32: 0.27 0.18 scaled @866e, float64: 0.38 0.2 scaled @569c}
            variance.extremes/small: {float32: 0.31 0.18 scaled @565e, float64: 0.33 0.2 scaled @02bf}
            variance.extremes/subnormal: {float32: 0 0 scaled @8d36, float64: 0 0 scaled @de0a}
            variance.extremes/tails: {float32: 0.28 0.17 scaled @3e6b, float64: 0.31 0.2 scaled @1d41}
            variance.numbers/numbers: {float32: 0.011 0.011 scaled @92a8}
            variance.values/moderate: {float32: 0.26 0.17 scaled @531b, float64: 0.31 0.21 scaled @dfd2}
            variance.values/typical: {float32: 0.23 0.14 scaled @be9c, float64: 0.35 0.21 scaled @0999}
          static to_static:
            cdf.ends/ends: {float32: 4.2e+06 4.2e+06 scaled @c4a1, float64: 2.2e+15 2.2e+15 scaled @4b17}
            cdf.extremes/subnormal: {float32: 0.69 0.5 scaled @77dd, float64: 1 0.77 scaled @6f07}
            cdf.values/typical: {float32: 0.57 0.37 scaled @53a0, float64: 0.68 0.49 scaled @2c48}
            entropy.ends-tails/ends: {float64: 1.4e+07 1.4e+07 scaled @39e3}
            entropy.ends/ends: {float32: 0.027 0.027 scaled @795a, float64: 1.4e+07 1.4e+07 scaled @39e3}
            entropy.extremes-tails/subnormal: {float64: 29000 29000 scaled @de0a}
            entropy.extremes/subnormal: {float32: 0.39 0.3 scaled @8d36, float64: 29000 29000 scaled @de0a}
            entropy.values-tails/typical: {float64: 1.4e+07 1.3e+07 scaled @0999}
            entropy.values/typical: {float32: 0.39 0.27 scaled @be9c, float64: 1.4e+07 1.3e+07 scaled @0999}
            log_prob.ends/ends: {float32: 270000 270000 scaled @c4a1, float64: 0.5 0.5 scaled @4b17}
            log_prob.extremes/subnormal: {float32: 0.41 0.35 scaled @77dd, float64: 0.37 0.36 scaled @6f07}
            log_prob.values/typical: {float32: 0.4 0.21 scaled @53a0, float64: 0.5 0.36 scaled @2c48}
            mean.ends/ends: {float32: 0.048 0.048 scaled @795a, float64: 2.6e+07 2.6e+07 scaled @39e3}
            mean.extremes/subnormal: {float32: 0.34 0.21 scaled @8d36, float64: 2.6e+07 2.6e+07 scaled @de0a}
            mean.values/typical: {float32: 0.39 0.37 scaled @be9c, float64: 2.6e+07 2.6e+07 scaled @0999}
            prob.ends/ends: {float32: 0.096 0.096 scaled @c4a1, float64: 0.14 0.14 scaled @4b17}
            prob.extremes/subnormal: {float32: 0.0097 0.0073 scaled @77dd, float64: 0.0016 0.0013 scaled @6f07}
            prob.values/typical: {float32: 0.28 0.16 scaled @53a0, float64: 0.38 0.26 scaled @2c48}
            stddev.ends/ends: {float32: 0.073 0.073 scaled @795a, float64: 2.7e+07 2.7e+07 scaled @39e3}
            stddev.values/typical: {float32: 0.45 0.32 scaled @be9c, float64: 2.7e+07 2.7e+07 scaled @0999}
            variance.ends/ends: {float32: 0.011 0.011 scaled @795a, float64: 3.4e+07 3.4e+07 scaled @39e3}
            variance.extremes/subnormal: {float32: 0 0 scaled @8d36, float64: 0 0 scaled @de0a}
            variance.values/typical: {float32: 0.21 0.15 scaled @be9c, float64: 3.4e+07 3.4e+07 scaled @0999}
        cases:
          dynamic:
            float32: 00083 00c64 03a1c 03cfb 04f1b 05135 052fc 054a2 068d6 06bad 0738e 09159 0db1c 1095e 10f3c 1186e 13e3b 13f3b 1467d 1626d 168e3 17b03 17eb8 1a35b 1eb70 1fe87 1fed1 20de1 24a54 24c4e 26b67 27446 27b02 27e3a 29679 2ca98 2e400 2e429 2e6b7 319f9 32729 3277e 34402 35d42 36b7f 38f4d 3971e 3c0d9 3d1b0 3eada 41368 44964 4744d 475db 48285 484ca 4938f 495d3 49ad1 4aa6a 4ac8f 4d2d8 4fed7 501af 50cf4 51e7f 56140 57062 57388 59d79 5b7d8 5ccd4 5dc4b 5de2f 5f656 63f3f 64257 65095 662fc 68a96 6dd9c 74209 764de 76746 78a6f 78dd9 78e07 7c6e9 7d219 7de00 7ecc9 7fe0d 81ea4 82679 8366d 85003 87272 888c7 888dc 898e0 8b3f4 8b8d4 8decb 8e6af 8e781 8fab3 90493 908e2 90bf5 91108 922b3 93e6e 95c91 96bcb 99757 9ba5f 9be61 9cc0f 9d722 a1c9b a38ae a4453 a7766 a8618 ae634 af44d b1695 b7940 b8e6c bb898 bcb04 bf46e bf50e c1147 c167c c1f42 c33ad c6707 c7258 c7a54 c82ae c875d cd93b d08fe d1326 d22c2 d3ffc d4fa9 d65cc d6d3b d6f57 d87db d980f daccc ddf28 de526 dfb6c e113b e14eb e1ec1 e40d7 e426e e5451 e93de e96df ed04f ee7b1 ef1e4 efc61 f1a39 f3e0b f4c1a f5bd6 f8222 fa2b3 fb1a6 fe1df
            float64: 0240f 032c2 040bc 06627 071b3 07d26 0b9dc 0c7a4 12d82 1590d 1a331 1bf3d 1c831 1f2d9 1fdbb 20325 20ff0 219c8 234c3 254d5 28e27 2a322 2a908 2b6c0 2c459 31324 33ad2 35629 35e8d 3c2b9 3d839 3fee5 41871 429d5 43324 49ad8 4a1e0 4a521 4a92d 4f049 5009a 531ff 53ed3 556b2 576d8 57c25 5944f 5a401 5b734 5e6dd 5feb8 5ffff 60a18 60ecf 61dc4 63815 67519 69221 6a5db 6a903 73482 73636 74001 745f0 7738a 77c86 78b70 7b04f 7bc81 7db1a 7e093 862a0 87011 8a73a 8cf31 8d582 8e730 8ecac 90cc6 91e0b 91f67 92c3c 94569 95a89 99454 9bd0b 9c316 9e96a 9f3b6 9fd65 a0723 a09e7 a3f6d a40d8 a464b a4e49 a961a a9db4 aa474 acc85 aeafc b146d b1be6 b46f1 b8810 ba382 befc4 bf734 c048f c090d c7e09 c84d9 c903e cab2e d068d d15de d160d d1f87 d339b d43c6 d507c d6af8 d83f3 d86eb d9f05 dc386 e41fb e5025 e6c6a e8a93 e9e69 eccd2 f1e6b f7c44 fe33d fec38 ff5cf
          static to_static:
            float32: 00083 00c64 03a1c 052fc 13e3b 1fe87 250f7 26b67 27446 27e3a 2ca98 319f9 32729 36b7f 38f4d 397a0 3d1b0 44357 44964 484ca 4ac8f 4c3d5 501af 56140 57062 57388 5b7d8 5dc4b 67a99 6cf12 6dd9c 6f066 73659 78a6f 7dbac 7de00 7ecc9 7fe0d 888c7 8e6af 96bcb a1da0 a4453 a7766 ae634 b45b4 b8e6c bf46e c1147 c6707 c7258 d87db de526 e59d1 e96df eb41b f5859 fa2b3 fb1a6
            float64: 03d9b 040bc 04317 049aa 12d82 1da37 1f2d9 20ff0 2a322 2a908 31324 345ce 35629 35e8d 429d5 4a521 4a92d 50771 57c25 5e6dd 5feb8 60ecf 61dc4 63815 67519 6a5db 745f0 752ff 76ed2 78b70 7b04f 7bc81 7cebf 7e093 862a0 87011 8cf31 8d582 8eae3 94569 95a89 97018 99ee1 9f3b6 9fd65 a3f6d a40d8 a464b aae60 b4b46 bb325 c20f3 d068d d160d d83f3 e5025 e9e69 eccd2 f1e6b f7c44 fec38 ffc9c
        failing:
          cdf.ends/ends: {dynamic static to_static: {float32: '@c4a190ef q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAwNDIwgAdKMXWxtYCAA==', float64: '@4b179ace q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAwCjNwgAdKMXWxtYCAA=='}}
          cdf.illegal-calls/any: {dynamic: {float32: '@d5952568 q1YyU7KKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          entropy.ends/ends: {static to_static: {float64: '@39e3e21f q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLAyUYmtjawE='}}
          entropy.ends-tails/ends: {static to_static: {float64: '@39e3e21f q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwsLQyUYmtjawE='}}
          entropy.extremes/subnormal: {static to_static: {float64: '@de0ae009 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAySLAyUYmtjawE='}}
          entropy.illegal-calls/any: {dynamic: {float32: '@c88a2be4 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          entropy.structure/small: {static to_static: {float64: '@a65d9751 q1YyULKKjo7VqVbKLy0BMi10DHWUDE0sDJRia2NrAQ=='}}
          entropy.values/typical: {static to_static: {float64: '@0999a843 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLAyUYmtjawE='}}
          entropy.values-tails/typical: {static to_static: {float64: '@0999a843 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwsLQyUYmtjawE='}}
          log_prob.ends/ends: {dynamic static to_static: {float32: '@c4a190ef q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxwgTQLrMJKsbWxtQA='}}
          log_prob.extremes/tails: {dynamic: {float32: '@cc149306 dVJBDoMwDPtLzxxSpE3VvoI4TNBed9lOiL+vlCZ1UkBCtMFxbLebI/eapnnY3Of3zcvx8Rz84CgFohjIj/mbn5QolPWSa3TWpVZxXOM6r7mfceW/P3mZn9b6XdpMfGQW96wNg1oOXtZyeMAe5FX6gR81S6/VmrQO6Yn3npVG2DMOX+UzNVw3D7LhTNGHmH33viz2yrviilo/ZiqzksHU/D21jNGXnYk1zLLsU8tN+K/uygL3Nmpt6MueuT0XPAfkvcJiJvb8hSPe54zZHbji1fec0kNaJ979gql3xGbcnYs3/3yQnNy8z/sf', float64: '@32da0a01 fVPLDoMgEPwXzh4sSevaXzEegMi1l/Zk/Pe6yGNntSUhKwsLszPjanrznKa5W83r894/7f3R3TpjB+pt2Gfc55CjOyIPjjH2ZAlz1uf8jxxHuc+D170YfL68V/bLGcbyr77iGhTOHOV96R3CfMFascfMw0jnu0dx1jc8doF26nu6D41f5tI6CO5841njg5rYcKY613STPBTdqk6egBeJB/R8oN6a/5P2EfkE/C5jGanypvFDr4EqplJ70pQuPOPUu0H0OiBW7k/6Bvbc4QPICV6TR0bhA9c8rDmrkYTHgrjr6n4v/EDNk2kuSvfYsIAXPHKb/m2POvM5M2/z9gU='}}
          log_prob.forward-mode/typical: {dynamic: {float32: '@b1f5ef88 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@c1eece82 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          log_prob.illegal-calls/any: {dynamic: {float32: '@d5952568 q1YyU7KKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          mean.ends/ends: {static to_static: {float64: '@39e3e21f q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQzA2BhCK8XWxtYCAA=='}}
          mean.extremes/subnormal: {static to_static: {float64: '@de0ae009 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQzIxsYU6DWxMFCKrY2tBQA='}}
          mean.illegal-calls/any: {dynamic: {float32: '@c88a2be4 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          mean.structure/small: {static to_static: {float64: '@a65d9751 q1YyULKKjo7VqVbKLy0BMi10DHWUDE0tDJRia2NrAQ=='}}
          mean.values/typical: {static to_static: {float64: '@0999a843 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQwMTYDYlAAmRg0ZWCm2NrYWAA=='}}
          prob.illegal-calls/any: {dynamic: {float32: '@d5952568 q1YyU7KKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          rsample.illegal-calls/any: {dynamic: {float32: '@38652a37 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          sample.illegal-calls/any: {dynamic: {float32: '@38652a37 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          stddev.ends/ends: {static to_static: {float64: '@39e3e21f q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQyUYmtjawE='}}
          stddev.illegal-calls/any: {dynamic: {float32: '@c88a2be4 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          stddev.structure/small: {static to_static: {float64: '@a65d9751 q1YyULKKjo7VqVbKLy0BMi10DHWUDE0tDJRia2NrAQ=='}}
          stddev.unpromised-ways/integers: {dynamic: {float32: '@69d43ae3 q1YyUrKKjo7VqVbKLy0BMo1NdQx1lAxSLQyUYmtjdZSM8UnXAgA='}}
          stddev.values/typical: {static to_static: {float64: '@0999a843 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQyUYmtjawE='}}
          variance.ends/ends: {static to_static: {float64: '@39e3e21f q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQyUYmtjawE='}}
          variance.illegal-calls/any: {dynamic: {float32: '@c88a2be4 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          variance.structure/small: {static to_static: {float64: '@a65d9751 q1YyULKKjo7VqVbKLy0BMi10DHWUDM0sDMDYFIKVYmtjawE='}}
          variance.unpromised-ways/integers: {dynamic: {float32: '@69d43ae3 q1YyUrKKjo7VqVbKLy0BMo1NdQx1lAxSLQyUYmtjdZSM8UnXAgA='}}
          variance.values/typical: {static to_static: {float64: '@0999a843 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQxQsBkaHxs2w6GOGL3Y1AH5SrG1sbUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: b267150e9686, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: cdf.ends cdf.extremes cdf.structure cdf.unpromised-ways cdf.values entropy.ends entropy.extremes entropy.structure entropy.unpromised-ways entropy.values log_prob.ends log_prob.extremes log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.structure mean.unpromised-ways mean.values prob.ends prob.extremes prob.structure prob.unpromised-ways prob.values stddev.ends stddev.extremes stddev.structure stddev.unpromised-ways stddev.values variance.ends variance.extremes variance.structure variance.unpromised-ways variance.values
            float64: cdf.ends cdf.extremes cdf.structure cdf.values entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.structure log_prob.values mean.ends mean.extremes mean.structure mean.values prob.ends prob.extremes prob.structure prob.values stddev.ends stddev.extremes stddev.structure stddev.values variance.ends variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways stddev.dtypes stddev.ends stddev.extremes stddev.graph stddev.illegal-calls stddev.inputs-unchanged stddev.meaningless-calls stddev.numbers stddev.output stddev.structure stddev.unpromised-ways stddev.values stddev.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            cdf.ends/ends: {float32: 0.23 0.21 scaled @c4a1, float64: 0.15 0.15 scaled @4b17}
            cdf.extremes/large: {float32: 0.45 0.3 scaled @a1ab, float64: 0.66 0.35 scaled @043e}
            cdf.extremes/small: {float32: 0.43 0.31 scaled @7bb4, float64: 0.6 0.31 scaled @4b1c}
            cdf.extremes/subnormal: {float32: 0.34 0.29 scaled @77dd, float64: 1 0.8 scaled @6f07}
            cdf.extremes/tails: {float32: 0.47 0.079 scaled @cc14, float64: 0.56 0.066 scaled @32da}
            cdf.values/moderate: {float32: 0.43 0.28 scaled @1b55, float64: 0.62 0.31 scaled @e68e}
            cdf.values/typical: {float32: 0.27 0.24 scaled @53a0, float64: 0.68 0.37 scaled @2c48}
            entropy.ends-tails/ends: {float64: 0.23 0.23 scaled @39e3}
            entropy.ends/ends: {float32: 0.027 0.027 scaled @795a, float64: 0.23 0.23 scaled @39e3}
            entropy.extremes-tails/large: {float64: 0.54 0.26 scaled @569c}
            entropy.extremes-tails/small: {float64: 0.69 0.4 scaled @02bf}
            entropy.extremes-tails/subnormal: {float64: 0.32 0.3 scaled @de0a}
            entropy.extremes-tails/tails: {float64: 0.63 0.4 scaled @1d41}
            entropy.extremes/large: {float32: 0.53 0.4 scaled @866e, float64: 0.54 0.26 scaled @569c}
            entropy.extremes/small: {float32: 0.52 0.37 scaled @565e, float64: 0.69 0.4 scaled @02bf}
            entropy.extremes/subnormal: {float32: 0.39 0.3 scaled @8d36, float64: 0.32 0.3 scaled @de0a}
            entropy.extremes/tails: {float32: 0.47 0.29 scaled @3e6b, float64: 0.63 0.4 scaled @1d41}
            entropy.values-tails/moderate: {float64: 0.71 0.4 scaled @dfd2}
            entropy.values-tails/typical: {float64: 0.58 0.4 scaled @0999}
            entropy.values/moderate: {float32: 0.51 0.28 scaled @531b, float64: 0.71 0.4 scaled @dfd2}
            entropy.values/typical: {float32: 0.39 0.29 scaled @be9c, float64: 0.58 0.4 scaled @0999}
            log_prob.ends/ends: {float32: 0.093 0.093 scaled @c4a1, float64: 0.25 0.25 scaled @4b17}
            log_prob.extremes/large: {float32: 0.71 0.33 scaled @a1ab, float64: 0.89 0.64 scaled @043e}
            log_prob.extremes/small: {float32: 0.58 0.33 scaled @7bb4, float64: 0.88 0.6 scaled @4b1c}
            log_prob.extremes/subnormal: {float32: 0.41 0.35 scaled @77dd, float64: 0.69 0.36 scaled @6f07}
            log_prob.extremes/tails: {float32: 0.31 0.19 scaled @cc14, float64: 0.35 0.25 scaled @32da}
            log_prob.values/moderate: {float32: 0.37 0.21 scaled @1b55, float64: 0.59 0.28 scaled @e68e}
            log_prob.values/typical: {float32: 0.17 0.13 scaled @53a0, float64: 0.29 0.19 scaled @2c48}
            mean.ends/ends: {float32: 0.048 0.048 scaled @795a, float64: 0.29 0.29 scaled @39e3}
            mean.extremes/large: {float32: 0.43 0.27 scaled @866e, float64: 0.65 0.37 scaled @569c}
            mean.extremes/small: {float32: 0.43 0.28 scaled @565e, float64: 0.57 0.35 scaled @02bf}
            mean.extremes/subnormal: {float32: 0.34 0.21 scaled @8d36, float64: 0.42 0.37 scaled @de0a}
            mean.extremes/tails: {float32: 0.37 0.23 scaled @3e6b, float64: 0.59 0.33 scaled @1d41}
            mean.values/moderate: {float32: 0.46 0.3 scaled @531b, float64: 0.6 0.35 scaled @dfd2}
            mean.values/typical: {float32: 0.39 0.37 scaled @be9c, float64: 0.52 0.25 scaled @0999}
            prob.ends/ends: {float32: 0.083 0.083 scaled @c4a1, float64: 0.061 0.061 scaled @4b17}
            prob.extremes/large: {float32: 0.19 0.059 scaled @a1ab, float64: 0.11 0.025 scaled @043e}
            prob.extremes/small: {float32: 0.24 0.062 scaled @7bb4, float64: 0.13 0.027 scaled @4b1c}
            prob.extremes/subnormal: {float32: 0.006 0.0045 scaled @77dd, float64: 0.0017 0.0014 scaled @6f07}
            prob.extremes/tails: {float32: 0.21 0.059 scaled @cc14, float64: 0.31 0.073 scaled @32da}
            prob.values/moderate: {float32: 0.23 0.12 scaled @1b55, float64: 0.23 0.13 scaled @e68e}
            prob.values/typical: {float32: 0.11 0.066 scaled @53a0, float64: 0.28 0.23 scaled @2c48}
            stddev.ends/ends: {float32: 0.073 0.073 scaled @795a, float64: 0.023 0.023 scaled @39e3}
            stddev.extremes/large: {float32: 0.27 0.16 scaled @866e, float64: 0.37 0.23 scaled @569c}
            stddev.extremes/small: {float32: 0.3 0.16 scaled @565e, float64: 0.34 0.24 scaled @02bf}
            stddev.extremes/tails: {float32: 0.29 0.18 scaled @3e6b, float64: 0.37 0.17 scaled @1d41}
            stddev.values/moderate: {float32: 0.31 0.17 scaled @531b, float64: 0.37 0.21 scaled @dfd2}
            stddev.values/typical: {float32: 0.16 0.15 scaled @be9c, float64: 0.35 0.2 scaled @0999}
            variance.ends/ends: {float32: 0.011 0.011 scaled @795a, float64: 0.021 0.021 scaled @39e3}
            variance.extremes/large: {float32: 0.2 0.12 scaled @866e, float64: 0.25 0.15 scaled @569c}
            variance.extremes/small: {float32: 0.18 0.12 scaled @565e, float64: 0.25 0.15 scaled @02bf}
            variance.extremes/subnormal: {float32: 0 0 scaled @8d36, float64: 0 0 scaled @de0a}
            variance.extremes/tails: {float32: 0.19 0.13 scaled @3e6b, float64: 0.24 0.18 scaled @1d41}
            variance.values/moderate: {float32: 0.19 0.12 scaled @531b, float64: 0.28 0.18 scaled @dfd2}
            variance.values/typical: {float32: 0.17 0.091 scaled @be9c, float64: 0.23 0.18 scaled @0999}
        cases:
          eager:
            float32: 00083 00c64 03a1c 03cfb 04f1b 052fc 068d6 06bad 0738e 09159 0db1c 1095e 1186e 13e3b 13f3b 1467d 17eb8 1a35b 1fe87 1fed1 20de1 24a54 24c4e 26b67 27446 27e3a 29679 2ca98 2e400 2e429 2e6b7 319f9 32729 34402 35d42 36b7f 38f4d 3971e 3c0d9 3d1b0 3eada 41368 44964 48285 484ca 4938f 49ad1 4aa6a 4ac8f 4d2d8 501af 56140 57062 57388 59d79 5b7d8 5ccd4 5dc4b 5f656 63f3f 662fc 6dd9c 74209 78a6f 78dd9 7d219 7de00 7ecc9 7fe0d 81ea4 82679 85003 87272 888c7 888dc 8b3f4 8b8d4 8decb 8e6af 8e781 8fab3 90493 908e2 90bf5 922b3 95c91 96bcb 99757 9be61 9d722 a38ae a4453 a7766 ae634 af44d b1695 b7940 b8e6c bcb04 bf46e bf50e c1147 c1f42 c33ad c6707 c7258 c7a54 c82ae cd93b d22c2 d65cc d6d3b d87db ddf28 de526 dfb6c e113b e14eb e1ec1 e40d7 e5451 e96df ed04f efc61 f3e0b f4c1a f5bd6 fa2b3 fb1a6 fe1df
            float64: 040bc 071b3 07d26 0b9dc 0c7a4 12d82 1a331 1bf3d 1f2d9 1fdbb 20325 254d5 28e27 2a322 2b6c0 2c459 31324 33ad2 35629 35e8d 3c2b9 3d839 3fee5 41871 43324 4a1e0 4a521 4a92d 4f049 5009a 531ff 53ed3 576d8 57c25 5944f 5a401 5e6dd 5feb8 60a18 60ecf 61dc4 63815 67519 69221 6a5db 6a903 73636 74001 745f0 7738a 77c86 7b04f 7bc81 7e093 862a0 87011 8cf31 8d582 8ecac 90cc6 91f67 92c3c 94569 95a89 99454 9bd0b 9c316 9e96a a3f6d a40d8 a464b a4e49 a961a aa474 acc85 aeafc b146d b1be6 b46f1 ba382 befc4 bf734 c048f c7e09 c84d9 c903e d15de d160d d43c6 d6af8 d83f3 d86eb dc386 e6c6a e8a93 e9e69 eccd2 f1e6b f7c44 fe33d fec38 ff5cf
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: b267150e9686, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: cdf.ends cdf.extremes cdf.structure cdf.unpromised-ways cdf.values entropy.ends entropy.extremes entropy.structure entropy.values log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.structure mean.values rsample.ends rsample.extremes rsample.values sample.ends sample.extremes sample.values stddev.ends stddev.extremes stddev.structure stddev.values variance.ends variance.extremes variance.structure variance.values
            float64: cdf.ends cdf.extremes cdf.structure cdf.values entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.values mean.ends mean.extremes mean.structure mean.values rsample.ends rsample.extremes rsample.values sample.ends sample.extremes sample.values stddev.ends stddev.extremes stddev.structure stddev.values variance.ends variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways stddev.dtypes stddev.ends stddev.extremes stddev.graph stddev.illegal-calls stddev.inputs-unchanged stddev.meaningless-calls stddev.numbers stddev.output stddev.structure stddev.unpromised-ways stddev.values stddev.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            cdf.extremes/large: {float32: 65000 4.6 scaled @a1ab, float64: 160000 3.2 scaled @043e}
            cdf.extremes/small: {float32: 66000 2.2 scaled @7bb4, float64: 98000 3.4 scaled @4b1c}
            cdf.extremes/subnormal: {float32: 1.1 0.94 scaled @77dd, float64: 1.2 1.2 scaled @6f07}
            cdf.values/moderate: {float32: 68000 5.1 scaled @1b55, float64: 180000 4.9 scaled @e68e}
            cdf.values/typical: {float32: 1.3 0.93 scaled @53a0, float64: 22 1.1 scaled @2c48}
            entropy.ends-tails/ends: {float64: 0.23 0.23 scaled @39e3}
            entropy.ends/ends: {float32: 0.027 0.027 scaled @795a, float64: 0.23 0.23 scaled @39e3}
            entropy.extremes-tails/large: {float64: 0.54 0.26 scaled @569c}
            entropy.extremes-tails/small: {float64: 0.69 0.4 scaled @02bf}
            entropy.extremes-tails/subnormal: {float64: 0.32 0.3 scaled @de0a}
            entropy.extremes-tails/tails: {float64: 0.63 0.4 scaled @1d41}
            entropy.extremes/large: {float32: 0.53 0.39 scaled @866e, float64: 0.54 0.26 scaled @569c}
            entropy.extremes/small: {float32: 0.52 0.37 scaled @565e, float64: 0.69 0.4 scaled @02bf}
            entropy.extremes/subnormal: {float32: 0.39 0.3 scaled @8d36, float64: 0.32 0.3 scaled @de0a}
            entropy.extremes/tails: {float32: 0.47 0.28 scaled @3e6b, float64: 0.63 0.4 scaled @1d41}
            entropy.values-tails/moderate: {float64: 0.71 0.4 scaled @dfd2}
            entropy.values-tails/typical: {float64: 0.58 0.4 scaled @0999}
            entropy.values/moderate: {float32: 0.51 0.28 scaled @531b, float64: 0.71 0.4 scaled @dfd2}
            entropy.values/typical: {float32: 0.43 0.33 scaled @be9c, float64: 0.58 0.4 scaled @0999}
            log_prob.ends/ends: {float32: 0.093 0.093 scaled @c4a1, float64: 0.25 0.25 scaled @4b17}
            log_prob.extremes/large: {float32: 0.67 0.33 scaled @a1ab, float64: 0.89 0.64 scaled @043e}
            log_prob.extremes/small: {float32: 0.59 0.33 scaled @7bb4, float64: 0.88 0.6 scaled @4b1c}
            log_prob.extremes/subnormal: {float32: 0.41 0.35 scaled @77dd, float64: 0.69 0.36 scaled @6f07}
            log_prob.extremes/tails: {float32: 0.31 0.18 scaled @cc14, float64: 0.35 0.25 scaled @32da}
            log_prob.forward-mode/typical: {float32: 2.5 0.65 scaled @b1f5, float64: 23 1.7 scaled @c1ee}
            log_prob.forward-twice/typical: {float32: 8.7 0.47 scaled @00f4, float64: 1.6 0.45 scaled @9f78}
            log_prob.gradient/typical: {float32: 12 0.45 scaled @3d2e, float64: 15 1.1 scaled @aca4}
            log_prob.second-derivative/typical: {float32: 12 0.33 scaled @c556, float64: 7.8 0.41 scaled @2e28}
            log_prob.values/moderate: {float32: 0.39 0.22 scaled @1b55, float64: 0.59 0.28 scaled @e68e}
            log_prob.values/typical: {float32: 0.22 0.16 scaled @53a0, float64: 0.36 0.21 scaled @2c48}
            mean.ends/ends: {float32: 0.048 0.048 scaled @795a, float64: 0.29 0.29 scaled @39e3}
            mean.extremes/large: {float32: 0.43 0.27 scaled @866e, float64: 0.65 0.37 scaled @569c}
            mean.extremes/small: {float32: 0.43 0.28 scaled @565e, float64: 0.57 0.35 scaled @02bf}
            mean.extremes/subnormal: {float32: 0.34 0.21 scaled @8d36, float64: 0.42 0.37 scaled @de0a}
            mean.extremes/tails: {float32: 0.37 0.23 scaled @3e6b, float64: 0.59 0.33 scaled @1d41}
            mean.values/moderate: {float32: 0.46 0.3 scaled @531b, float64: 0.6 0.35 scaled @dfd2}
            mean.values/typical: {float32: 0.39 0.37 scaled @be9c, float64: 0.52 0.25 scaled @0999}
            stddev.ends/ends: {float32: 0.073 0.073 scaled @795a, float64: 0.023 0.023 scaled @39e3}
            stddev.extremes/large: {float32: 0.26 0.18 scaled @866e, float64: 0.25 0.13 scaled @569c}
            stddev.extremes/small: {float32: 0.24 0.19 scaled @565e, float64: 0.27 0.14 scaled @02bf}
            stddev.extremes/tails: {float32: 0.26 0.19 scaled @3e6b, float64: 0.25 0.13 scaled @1d41}
            stddev.values/moderate: {float32: 0.26 0.18 scaled @531b, float64: 0.26 0.14 scaled @dfd2}
            stddev.values/typical: {float32: 0.21 0.15 scaled @be9c, float64: 0.13 0.11 scaled @0999}
            variance.ends/ends: {float32: 0.14 0.14 scaled @795a, float64: 0.021 0.021 scaled @39e3}
            variance.extremes/large: {float32: 0.35 0.23 scaled @866e, float64: 0.32 0.22 scaled @569c}
            variance.extremes/small: {float32: 0.35 0.26 scaled @565e, float64: 0.35 0.23 scaled @02bf}
            variance.extremes/subnormal: {float32: 0 0 scaled @8d36, float64: 0 0 scaled @de0a}
            variance.extremes/tails: {float32: 0.42 0.26 scaled @3e6b, float64: 0.32 0.24 scaled @1d41}
            variance.values/moderate: {float32: 0.38 0.27 scaled @531b, float64: 0.41 0.23 scaled @dfd2}
            variance.values/typical: {float32: 0.31 0.24 scaled @be9c, float64: 0.27 0.23 scaled @0999}
        cases:
          eager:
            float32: 00083 00c64 03a1c 03cfb 05135 068d6 06bad 0738e 09159 0db1c 1095e 1186e 13e3b 13f3b 1467d 1626d 1a35b 1fe87 1fed1 20de1 24a54 24c4e 26b67 27446 27b02 27e3a 29679 2ca98 2e400 2e429 2e6b7 319f9 32729 34402 35d42 36b7f 38f4d 3c0d9 3d1b0 3e63a 3eada 41368 44964 475db 48285 484ca 4938f 49ad1 4aa6a 4d2d8 4fed7 501af 50cf4 56140 57388 59d79 5b7d8 5dc4b 5f656 6010a 63f3f 64257 65095 662fc 6dd9c 78a6f 78dd9 78e07 7c6e9 7d219 7de00 7fe0d 81ea4 82679 87272 888c7 888dc 8b8d4 8decb 8e6af 8e781 8fab3 90493 908e2 90bf5 91108 922b3 93e6e 95c91 96bcb 99757 9ba5f 9be61 9d722 a1c9b a4453 a7766 ae634 af44d b7940 b8e6c bb6bd bcb04 bf50e c1147 c167c c1cc6 c1f42 c33ad c7258 c7a54 cd93b d08fe d1326 d22c2 d3ffc d4fa9 d65cc d6d3b d6f57 d87db ddf28 de526 dfb6c e113b e14eb e1ec1 e5451 e96df ed04f efc61 f4c1a f5bd6 f8222 fa2b3 fb1a6 fe1df
            float64: 0240f 032c2 040bc 06627 071b3 07d26 0b9dc 0c7a4 12d82 1590d 1a331 1bf3d 1c831 1f2d9 1fdbb 20325 234c3 254d5 28e27 2a322 2b6c0 2c459 31324 33ad2 35629 35e8d 3c2b9 3fee5 41871 43324 49ad8 4a521 4a92d 4f049 5009a 531ff 53ed3 576d8 57c25 5944f 5a401 5e6dd 5feb8 5ffff 60a18 60ecf 61dc4 63815 67519 69221 6a5db 73636 74001 745f0 7738a 77c86 7b04f 7bc81 7e093 862a0 8a73a 8cf31 8ecac 91f67 94569 99454 9bd0b 9c316 9e96a a09e7 a3f6d a40d8 a464b a4e49 a961a a9db4 aa474 acc85 aeafc b1be6 b46f1 ba382 befc4 c048f c7e09 c84d9 c903e cab2e d15de d1f87 d43c6 d6af8 d83f3 d86eb d9f05 dc386 e41fb e6c6a e8a93 e9e69 eccd2 f1e6b fec38 ff5cf
