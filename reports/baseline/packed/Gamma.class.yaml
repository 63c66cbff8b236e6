# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  Gamma:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0be8a2a35c56, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: entropy.dtypes entropy.ends entropy.extremes entropy.extremes-tails entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.ends kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.structure log_prob.unpromised-ways log_prob.values mean.dtypes mean.ends mean.extremes mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values prob.dtypes prob.ends prob.extremes prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values rsample.dtypes rsample.ends rsample.extremes rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values sample.dtypes sample.ends sample.extremes sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values variance.dtypes variance.ends variance.extremes variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values
            float64: entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.inputs-unchanged prob.output prob.structure prob.values rsample.dtypes rsample.ends rsample.extremes rsample.inputs-unchanged rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.ends sample.extremes sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values variance.dtypes variance.ends variance.extremes variance.inputs-unchanged variance.output variance.structure variance.values
          static to_static:
            float32: entropy.dtypes entropy.ends entropy.extremes entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values kl_divergence.dtypes kl_divergence.ends kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.structure prob.values variance.dtypes variance.ends variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
            float64: entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.structure prob.values variance.dtypes variance.ends variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
        promised:
          dynamic static to_static:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          dynamic:
            entropy.ends-tails/ends: {float64: 0.38 0.38 scaled @52f8}
            entropy.ends/ends: {float32: 0.61 0.61 scaled @eef1, float64: 0.38 0.38 scaled @52f8}
            entropy.extremes-tails/large: {float32: 0 0 scaled @602b, float64: 0.54 0.23 scaled @977d}
            entropy.extremes-tails/small: {float64: 1.2 0.47 scaled @3b04}
            entropy.extremes-tails/subnormal: {float64: 0.56 0.33 scaled @8e5a}
            entropy.extremes-tails/tails: {float64: 0.6 0.3 scaled @4481}
            entropy.extremes-tails/wide: {float32: 0 0 scaled @8dc5, float64: 0.9 0.39 scaled @05a5}
            entropy.extremes/large: {float32: 0.26 0.087 scaled @602b, float64: 0.54 0.23 scaled @977d}
            entropy.extremes/small: {float32: 0.82 0.46 scaled @e54b, float64: 1.2 0.47 scaled @3b04}
            entropy.extremes/subnormal: {float32: 0.4 0.23 scaled @a28d, float64: 0.56 0.33 scaled @8e5a}
            entropy.extremes/tails: {float32: 0.76 0.3 scaled @c4ce, float64: 0.6 0.3 scaled @4481}
            entropy.extremes/wide: {float32: 0.71 0.21 scaled @8dc5, float64: 0.9 0.36 scaled @05a5}
            entropy.numbers/numbers: {float32: 0.29 0.29 scaled @6db0}
            entropy.values-tails/moderate: {float32: 0 0 scaled @00d8, float64: 0.91 0.3 scaled @1d88}
            entropy.values-tails/typical: {float64: 0.52 0.33 scaled @0478}
            entropy.values/moderate: {float32: 0.49 0.27 scaled @00d8, float64: 0.91 0.3 scaled @1d88}
            entropy.values/typical: {float32: 0.55 0.29 scaled @088d, float64: 0.52 0.33 scaled @0478}
            kl_divergence.ends-tails/ends: {float64: 0.22 0.22 scaled @d42f}
            kl_divergence.ends/ends: {float32: 0.55 0.55 scaled @232f, float64: 0.22 0.22 scaled @d42f}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @79e6, float64: 0.4 0.18 scaled @c823}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @fd55, float64: 0.72 0.33 scaled @e479}
            kl_divergence.extremes-tails/subnormal: {float32: 0 0 scaled @a132, float64: 0.34 0.16 scaled @237f}
            kl_divergence.extremes-tails/tails: {float32: 0 0 scaled @c213, float64: 0.56 0.19 scaled @c5e7}
            kl_divergence.extremes-tails/wide: {float32: 0 0 scaled @91ee, float64: 0.52 0.23 scaled @c7db}
            kl_divergence.extremes/large: {float32: 0.37 0.16 scaled @79e6, float64: 0.4 0.18 scaled @c823}
            kl_divergence.extremes/small: {float32: 0.52 0.31 scaled @fd55, float64: 0.72 0.33 scaled @e479}
            kl_divergence.extremes/subnormal: {float32: 0.34 0.18 scaled @a132, float64: 0.34 0.16 scaled @237f}
            kl_divergence.extremes/tails: {float32: 0.47 0.21 scaled @c213, float64: 0.56 0.19 scaled @c5e7}
            kl_divergence.extremes/wide: {float32: 0.4 0.18 scaled @91ee, float64: 0.52 0.23 scaled @c7db}
            kl_divergence.numbers/numbers: {float32: 0.15 0.15 scaled @65ef}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @0684, float64: 0.38 0.21 scaled @e41f}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @6d7d, float64: 0.32 0.19 scaled @89a0}
            kl_divergence.values/moderate: {float32: 0.47 0.16 scaled @0684, float64: 0.38 0.21 scaled @e41f}
            kl_divergence.values/typical: {float32: 0.22 0.13 scaled @6d7d, float64: 0.32 0.19 scaled @89a0}
            log_prob.ends/ends: {float32: 0.12 0.12 scaled @ad16, float64: 0.12 0.12 scaled @dd47}
            log_prob.extremes/large: {float32: 0.17 0 scaled @91d2, float64: 0.31 0.18 scaled @dd73}
            log_prob.extremes/small: {float32: 0.49 0.28 scaled @04c0, float64: 0.5 0.25 scaled @6b18}
            log_prob.extremes/subnormal: {float32: 0.25 0.18 scaled @ee2f, float64: 0.26 0.19 scaled @143a}
            log_prob.extremes/tails: {float32: 0.35 0.2 scaled @b855, float64: 0.48 0.27 scaled @8ce5}
            log_prob.extremes/wide: {float32: 0.42 0.23 scaled @2a69, float64: 0.87 0.27 scaled @ef4c}
            log_prob.forward-mode/typical: {float32: 7.8 0.2 scaled @3c2d, float64: 1.2 0.24 scaled @c4ac}
            log_prob.gradient/typical: {float32: 9.9 0.7 scaled @ba05, float64: 1.4 0.54 scaled @64d1}
            log_prob.numbers/numbers: {float32: 0.16 0.13 scaled @4bde}
            log_prob.values/moderate: {float32: 0.43 0.17 scaled @504d, float64: 0.31 0.19 scaled @c470}
            log_prob.values/typical: {float32: 0.16 0.13 scaled @8068, float64: 0.2 0.14 scaled @b067}
            mean.ends/ends: {float32: 0 0 scaled @eef1, float64: 0 0 scaled @52f8}
            mean.extremes/large: {float32: 0.31 0.24 scaled @602b, float64: 0.33 0.23 scaled @977d}
            mean.extremes/small: {float32: 0.31 0.23 scaled @e54b, float64: 0.28 0.23 scaled @3b04}
            mean.extremes/subnormal: {float32: 0.26 0.21 scaled @a28d, float64: 0.28 0.24 scaled @8e5a}
            mean.extremes/tails: {float32: 0.3 0.22 scaled @c4ce, float64: 0.3 0.22 scaled @4481}
            mean.extremes/wide: {float32: 0.32 0.23 scaled @8dc5, float64: 0.3 0.23 scaled @05a5}
            mean.numbers/numbers: {float32: 0.13 0.13 scaled @6db0}
            mean.values/moderate: {float32: 0.32 0.23 scaled @00d8, float64: 0.32 0.23 scaled @1d88}
            mean.values/typical: {float32: 0.25 0.23 scaled @088d, float64: 0.24 0.22 scaled @0478}
            prob.ends/ends: {float32: 4.2e+06 4.2e+06 scaled @ad16, float64: 2.2e+15 2.2e+15 scaled @dd47}
            prob.extremes/large: {float32: 0 0 scaled @91d2, float64: 0.31 0.18 scaled @dd73}
            prob.extremes/small: {float32: 0.48 0.28 scaled @04c0, float64: 0.47 0.24 scaled @6b18}
            prob.extremes/subnormal: {float32: 0.24 0.13 scaled @ee2f, float64: 0.19 0.074 scaled @143a}
            prob.extremes/tails: {float32: 0.33 0.13 scaled @b855, float64: 0.41 0.17 scaled @8ce5}
            prob.extremes/wide: {float32: 0.43 0.17 scaled @2a69, float64: 0.81 0.2 scaled @ef4c}
            prob.numbers/numbers: {float32: 0.17 0.14 scaled @4bde}
            prob.values/moderate: {float32: 0.37 0.16 scaled @504d, float64: 0.3 0.18 scaled @c470}
            prob.values/typical: {float32: 0.15 0.11 scaled @8068, float64: 0.25 0.12 scaled @b067}
            variance.ends/ends: {float32: 0 0 scaled @eef1, float64: 0 0 scaled @52f8}
            variance.extremes/large: {float32: 0.33 0.2 scaled @602b, float64: 0.47 0.31 scaled @977d}
            variance.extremes/small: {float32: 0.3 0.2 scaled @e54b, float64: 0.47 0.32 scaled @3b04}
            variance.extremes/subnormal: {float32: 0.29 0.19 scaled @a28d, float64: 0.42 0.28 scaled @8e5a}
            variance.extremes/tails: {float32: 0.29 0.19 scaled @c4ce, float64: 0.43 0.28 scaled @4481}
            variance.extremes/wide: {float32: 0.34 0.2 scaled @8dc5, float64: 0.44 0.31 scaled @05a5}
            variance.numbers/numbers: {float32: 0.16 0.16 scaled @6db0}
            variance.values/moderate: {float32: 0.27 0.19 scaled @00d8, float64: 0.45 0.31 scaled @1d88}
            variance.values/typical: {float32: 0.22 0.19 scaled @088d, float64: 0.33 0.16 scaled @0478}
          static to_static:
            entropy.ends-tails/ends: {float64: 0.38 0.38 scaled @52f8}
            entropy.ends/ends: {float32: 0.61 0.61 scaled @eef1, float64: 0.38 0.38 scaled @52f8}
            entropy.extremes-tails/subnormal: {float64: 0.56 0.33 scaled @8e5a}
            entropy.extremes/subnormal: {float32: 0.4 0.23 scaled @a28d, float64: 0.56 0.33 scaled @8e5a}
            entropy.values-tails/typical: {float64: 0.52 0.33 scaled @0478}
            entropy.values/typical: {float32: 0.55 0.29 scaled @088d, float64: 0.52 0.33 scaled @0478}
            kl_divergence.ends-tails/ends: {float64: 0.22 0.22 scaled @d42f}
            kl_divergence.ends/ends: {float32: 0.55 0.55 scaled @232f, float64: 0.22 0.22 scaled @d42f}
            kl_divergence.extremes-tails/subnormal: {float32: 0 0 scaled @a132, float64: 0.34 0.16 scaled @237f}
            kl_divergence.extremes/subnormal: {float32: 0.34 0.18 scaled @a132, float64: 0.34 0.16 scaled @237f}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @6d7d, float64: 0.32 0.19 scaled @89a0}
            kl_divergence.values/typical: {float32: 0.22 0.13 scaled @6d7d, float64: 0.32 0.19 scaled @89a0}
            log_prob.ends/ends: {float32: 0.12 0.12 scaled @ad16, float64: 0.12 0.12 scaled @dd47}
            log_prob.extremes/subnormal: {float32: 0.25 0.18 scaled @ee2f, float64: 0.26 0.19 scaled @143a}
            log_prob.values/typical: {float32: 0.16 0.13 scaled @8068, float64: 0.2 0.14 scaled @b067}
            mean.ends/ends: {float32: 0 0 scaled @eef1, float64: 0 0 scaled @52f8}
            mean.extremes/subnormal: {float32: 0.26 0.21 scaled @a28d, float64: 0.28 0.24 scaled @8e5a}
            mean.values/typical: {float32: 0.25 0.23 scaled @088d, float64: 0.24 0.22 scaled @0478}
            prob.ends/ends: {float32: 4.2e+06 4.2e+06 scaled @ad16, float64: 2.2e+15 2.2e+15 scaled @dd47}
            prob.extremes/subnormal: {float32: 0.24 0.13 scaled @ee2f, float64: 0.19 0.074 scaled @143a}
            prob.values/typical: {float32: 0.15 0.11 scaled @8068, float64: 0.25 0.12 scaled @b067}
            variance.ends/ends: {float32: 0 0 scaled @eef1, float64: 0 0 scaled @52f8}
            variance.extremes/subnormal: {float32: 0.29 0.19 scaled @a28d, float64: 0.42 0.28 scaled @8e5a}
            variance.values/typical: {float32: 0.22 0.19 scaled @088d, float64: 0.33 0.16 scaled @0478}
        cases:
          dynamic:
            float32: 0074c 00a25 00fc6 02ae6 055a0 0614c 07118 0bbf8 0bcfe 0c0c0 0c1c7 0ef8a 10629 122a5 12c0b 1311d 14021 15e31 1648d 1656d 1a412 1ee39 2071e 23f77 26cee 29739 299f5 2d8be 2f50f 2f66c 2f72f 3099d 30fdf 31a27 31a7b 32381 34533 346e7 38548 38f04 3b23b 3b256 3d94e 410a2 424ee 44c75 463c6 47567 4b884 4ca6c 4d179 4db8a 4e5db 50acd 5255d 55d03 58595 585f6 5c8f3 5e6b3 607a5 6218f 64363 65225 65ea1 66201 6b64e 6b85a 6b8c6 6c778 6ce3b 6d469 6d9d2 70a81 726aa 730d2 738a6 75286 75eac 76114 76b93 76c63 77f5f 78156 78d4f 78e2e 79767 7d05a 7d7d5 7e3e4 7e41d 7ed33 82260 82457 83482 85774 86765 87d9a 892ea 89328 8d2bf 8d73d 8ed7d 8f949 90541 90902 92726 93371 95391 968b5 980aa 9992a 99c11 99e5a 9e603 a1506 a4c3a a693b a74ca a7947 a8314 a8881 a88c3 a9044 aa394 aab21 ab287 ab68b ad0b7 ada4b b1252 b13e2 b27cb b3ba6 b3d94 b42fa b7e92 ba8bb bdc08 bec6b bf449 bf7db c0a05 c0ab5 c58ac c67b8 c9caf cc252 ccb92 cff8e cfff0 d25b0 d2b76 d3a80 d4a63 d7b19 d948c da7cf daf20 db7ea dba1a dd189 dd7fe e4ddd e649c e6939 e6b4a e9ee1 eb650 ebd68 ed92c ee7c3 eeb6a f0e0c f241e f3e24 f4b76 f65da f9af5 fa516 fa965 fd241 fee70
            float64: 02175 0571e 09fde 0c3ee 0d724 0e6d2 0eb0d 0f2bc 0f2da 0f479 10cb4 111e7 12950 14748 14b92 17b8b 1811b 18e8a 1aa4a 1c628 1cd47 1e3be 1f02b 1f1f5 1fd9c 20684 2079f 263d3 2892e 28a02 2a835 2da68 2ec0e 30d06 312d1 319b1 32356 32fba 34971 3508b 36cc3 3804a 385ec 3a82d 3d43b 3e84e 3ea5e 4065f 424fe 433e6 43cf3 43f3f 441ad 45eb4 46dc1 4d34f 4d9e0 4f22a 507eb 51f74 5581b 590b7 5cc68 5cd48 60ede 62c11 65796 6757c 678bb 6da7f 7423f 76bb5 782ec 7cd46 7ebbb 80a79 810a3 82410 8380c 882f8 89db6 8aaa6 8aeff 8b683 8b849 8ec51 95372 9658f 96989 97730 99df6 9a49c 9f799 a0cd3 a0ea4 a34b9 a402a a8a75 ade03 af1a4 af35d af58e b0fc7 b1f43 b2fd7 bcda0 c0285 c1245 c2132 c21f8 c6434 c8d5c ca3d6 cc454 cc7ea cf74a d382d d68b9 d7415 dc01a dc3fc e144f e230d e29bb e5c55 e6b65 e729d ea645 eafc9 ed190 eda7d f0e93 f307d f4f1a f5be2 f640b f861e fbb54 fe84f
          static to_static:
            float32: 00a25 00fc6 01677 02ae6 0614c 0c0c0 0d722 14021 1648d 1656d 18ec7 1ee39 21aef 23f77 29739 299f5 2f72f 3139c 32381 346e7 47567 4b884 4e5db 585f6 5c8d8 607a5 6d469 730d2 738a6 78156 78d4f 7d7d5 7ea7f 82260 89328 93371 99c11 9e603 a6978 a7947 a88c3 a9044 aab21 ab287 b3ba6 bb9c7 c0a05 c21e5 cc252 cc7e9 d09c0 db7ea de0b7 e9ee1 ebd68 f0da0 f65da f77d5
            float64: 0571e 091f3 09fde 14748 14b92 16be5 17b8b 1811b 18e8a 191b3 1a105 1aa4a 1c628 1fd9c 20684 312d1 34971 3a82d 46dc1 4cc75 4d9e0 5581b 5cc68 6757c 71bcd 744a8 74af7 76bb5 782ec 7cd46 80a60 80a79 8872f 89db6 8ec51 929fb 9658f 97730 99df6 a518b b377f b4101 bcda0 c0285 c2132 c6434 c82e4 cc454 cc7ea cf74a d68b9 d9d6c dc3fc e5c55 eda7d f00c4 f0e93 f307d f4f1a f5be2
        failing:
          entropy.illegal-calls/any: {dynamic: {float32: '@c328ff29 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          kl_divergence.illegal-calls/any: {dynamic: {float32: '@4929e7fe q1ayULKKjlYqzSsuSU1MqVSK1amujdVRssQqamiAXdgQi3AtAA=='}}
          log_prob.ends/ends: {dynamic static to_static: {float32: '@ad16df57 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxwgLQ0A0NsbKXY2thaAA==', float64: '@dd47bf85 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAIC3NwNAACpDZ2IBSbG1sLQA='}}
          log_prob.illegal-calls/any: {dynamic: {float32: '@bd5bce2b q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFFtBYA'}}
          mean.illegal-calls/any: {dynamic: {float32: '@c328ff29 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          prob.ends/ends: {dynamic static to_static: {float32: '@ad16df57 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAwNDIwgAdpKUZGCKzkdXQQr1SbG1sLQA=', float64: '@dd47bf85 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAIC3NwNAACkBsozQLGNcAmY2shlrqYUAptja2FgA='}}
          prob.illegal-calls/any: {dynamic: {float32: '@bd5bce2b q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFFtBYA'}}
          rsample.illegal-calls/any: {dynamic: {float32: '@ec7c29ac q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          rsample.structure/large: {dynamic: {float32: '@8a0331cb q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsIvbYJf2hyfdC0A', float64: '@2b526e20 q1YyVrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsEvbYpf2pCQvBk++VoA'}}
          rsample.structure/small: {dynamic: {float32: '@7b32eac5 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQvbYRf2hS/tCUBu/G6rRYA', float64: '@c92df0fe q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
          sample.illegal-calls/any: {dynamic: {float32: '@ec7c29ac q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          sample.structure/large: {dynamic: {float32: '@8a0331cb q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsIvbYJf2hyfdC0A', float64: '@2b526e20 q1YyVrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsEvbYpf2pCQvBk++VoA'}}
          sample.structure/small: {dynamic: {float32: '@7b32eac5 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQvbYRf2hS/tCUBu/G6rRYA', float64: '@c92df0fe q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
          variance.illegal-calls/any: {dynamic: {float32: '@c328ff29 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0be8a2a35c56, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: entropy.ends entropy.extremes entropy.extremes-tails entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails kl_divergence.ends kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.structure mean.unpromised-ways mean.values rsample.ends rsample.extremes rsample.unpromised-ways rsample.values sample.ends sample.extremes sample.unpromised-ways sample.values variance.ends variance.extremes variance.structure variance.unpromised-ways variance.values
            float64: entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.values entropy.values-tails kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.values mean.ends mean.extremes mean.structure mean.values rsample.ends rsample.extremes rsample.values sample.ends sample.extremes sample.values variance.ends variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            entropy.ends-tails/ends: {float64: 0.27 0.27 scaled @52f8}
            entropy.ends/ends: {float32: 0.7 0.7 scaled @eef1, float64: 0.27 0.27 scaled @52f8}
            entropy.extremes-tails/large: {float32: 0 0 scaled @602b, float64: 0.39 0.22 scaled @977d}
            entropy.extremes-tails/small: {float64: 1.4 0.52 scaled @3b04}
            entropy.extremes-tails/subnormal: {float64: 0.46 0.28 scaled @8e5a}
            entropy.extremes-tails/tails: {float64: 0.41 0.29 scaled @4481}
            entropy.extremes-tails/wide: {float32: 0 0 scaled @8dc5, float64: 0.93 0.41 scaled @05a5}
            entropy.extremes/large: {float32: 0.31 0.089 scaled @602b, float64: 0.39 0.22 scaled @977d}
            entropy.extremes/small: {float32: 0.82 0.48 scaled @e54b, float64: 1.4 0.52 scaled @3b04}
            entropy.extremes/subnormal: {float32: 0.39 0.26 scaled @a28d, float64: 0.46 0.28 scaled @8e5a}
            entropy.extremes/tails: {float32: 0.43 0.27 scaled @c4ce, float64: 0.41 0.29 scaled @4481}
            entropy.extremes/wide: {float32: 0.71 0.19 scaled @8dc5, float64: 0.93 0.39 scaled @05a5}
            entropy.values-tails/moderate: {float32: 0 0 scaled @00d8, float64: 0.91 0.28 scaled @1d88}
            entropy.values-tails/typical: {float64: 0.33 0.27 scaled @0478}
            entropy.values/moderate: {float32: 0.5 0.26 scaled @00d8, float64: 0.91 0.28 scaled @1d88}
            entropy.values/typical: {float32: 0.55 0.28 scaled @088d, float64: 0.33 0.27 scaled @0478}
            kl_divergence.ends-tails/ends: {float64: 0.15 0.15 scaled @d42f}
            kl_divergence.ends/ends: {float32: 0.55 0.55 scaled @232f, float64: 0.15 0.15 scaled @d42f}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @79e6, float64: 0.29 0.14 scaled @c823}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @fd55, float64: 0.41 0.25 scaled @e479}
            kl_divergence.extremes-tails/subnormal: {float32: 0 0 scaled @a132, float64: 0.23 0.15 scaled @237f}
            kl_divergence.extremes-tails/tails: {float32: 0 0 scaled @c213, float64: 0.33 0.16 scaled @c5e7}
            kl_divergence.extremes-tails/wide: {float32: 0 0 scaled @91ee, float64: 0.64 0.23 scaled @c7db}
            kl_divergence.extremes/large: {float32: 0.26 0.13 scaled @79e6, float64: 0.29 0.14 scaled @c823}
            kl_divergence.extremes/small: {float32: 0.43 0.22 scaled @fd55, float64: 0.41 0.25 scaled @e479}
            kl_divergence.extremes/subnormal: {float32: 0.27 0.18 scaled @a132, float64: 0.23 0.15 scaled @237f}
            kl_divergence.extremes/tails: {float32: 0.35 0.17 scaled @c213, float64: 0.33 0.16 scaled @c5e7}
            kl_divergence.extremes/wide: {float32: 0.4 0.18 scaled @91ee, float64: 0.64 0.23 scaled @c7db}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @0684, float64: 0.38 0.16 scaled @e41f}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @6d7d, float64: 0.21 0.18 scaled @89a0}
            kl_divergence.values/moderate: {float32: 0.47 0.16 scaled @0684, float64: 0.38 0.16 scaled @e41f}
            kl_divergence.values/typical: {float32: 0.3 0.19 scaled @6d7d, float64: 0.21 0.18 scaled @89a0}
            log_prob.ends/ends: {float32: 0.12 0.1 scaled @ad16, float64: 0.12 0.12 scaled @dd47}
            log_prob.extremes/large: {float32: 0.17 0 scaled @91d2, float64: 0.35 0.17 scaled @dd73}
            log_prob.extremes/small: {float32: 0.47 0.25 scaled @04c0, float64: 0.5 0.24 scaled @6b18}
            log_prob.extremes/subnormal: {float32: 0.25 0.18 scaled @ee2f, float64: 0.26 0.19 scaled @143a}
            log_prob.extremes/tails: {float32: 0.35 0.2 scaled @b855, float64: 0.48 0.27 scaled @8ce5}
            log_prob.extremes/wide: {float32: 0.42 0.22 scaled @2a69, float64: 0.69 0.26 scaled @ef4c}
            log_prob.forward-mode/typical: {float32: 8.1 0.78 scaled @a51a, float64: 1.7 0.32 scaled @46b9}
            log_prob.forward-twice/typical: {float32: 0.28 0.12 scaled @7bda, float64: 650000 310000 scaled @d1a9}
            log_prob.gradient/typical: {float32: 8.1 0.78 scaled @ba05, float64: 1.5 0.32 scaled @64d1}
            log_prob.second-derivative/typical: {float32: 0.28 0.074 scaled @9f0d, float64: 650000 72000 scaled @cef6}
            log_prob.values/moderate: {float32: 0.32 0.15 scaled @504d, float64: 0.31 0.19 scaled @c470}
            log_prob.values/typical: {float32: 0.16 0.13 scaled @8068, float64: 0.2 0.17 scaled @b067}
            mean.ends/ends: {float32: 0 0 scaled @eef1, float64: 0 0 scaled @52f8}
            mean.extremes/large: {float32: 0.31 0.24 scaled @602b, float64: 0.33 0.23 scaled @977d}
            mean.extremes/small: {float32: 0.31 0.23 scaled @e54b, float64: 0.28 0.23 scaled @3b04}
            mean.extremes/subnormal: {float32: 0.26 0.21 scaled @a28d, float64: 0.28 0.24 scaled @8e5a}
            mean.extremes/tails: {float32: 0.3 0.22 scaled @c4ce, float64: 0.3 0.22 scaled @4481}
            mean.extremes/wide: {float32: 0.32 0.23 scaled @8dc5, float64: 0.3 0.23 scaled @05a5}
            mean.values/moderate: {float32: 0.32 0.23 scaled @00d8, float64: 0.32 0.23 scaled @1d88}
            mean.values/typical: {float32: 0.25 0.23 scaled @088d, float64: 0.24 0.22 scaled @0478}
            variance.ends/ends: {float32: 0 0 scaled @eef1, float64: 0 0 scaled @52f8}
            variance.extremes/large: {float32: 0.31 0.19 scaled @602b, float64: 0.4 0.28 scaled @977d}
            variance.extremes/small: {float32: 0.3 0.19 scaled @e54b, float64: 0.4 0.29 scaled @3b04}
            variance.extremes/subnormal: {float32: 0.29 0.22 scaled @a28d, float64: 0.42 0.28 scaled @8e5a}
            variance.extremes/tails: {float32: 0.29 0.2 scaled @c4ce, float64: 0.42 0.26 scaled @4481}
            variance.extremes/wide: {float32: 0.34 0.2 scaled @8dc5, float64: 0.43 0.29 scaled @05a5}
            variance.values/moderate: {float32: 0.31 0.19 scaled @00d8, float64: 0.4 0.3 scaled @1d88}
            variance.values/typical: {float32: 0.22 0.19 scaled @088d, float64: 0.33 0.16 scaled @0478}
        cases:
          eager:
            float32: 0074c 00a25 00fc6 055a0 0614c 07118 0bcfe 0c1c7 0ef8a 10629 122a5 12c0b 1311d 14021 1648d 1656d 1a412 1ee39 2071e 23f77 26cee 29739 299f5 2d8be 2f66c 2f72f 3099d 31a27 32381 34533 346e7 38548 38f04 3b23b 3b256 3d94e 424ee 44c75 47567 4b884 4ca6c 4d179 4db8a 4e5db 50acd 55d03 58595 585f6 5c8f3 5e6b3 607a5 65225 66201 6b85a 6c778 6d469 70a81 726aa 730d2 75286 76b93 76c63 77f5f 78156 78d4f 78e2e 79767 7d05a 7d7d5 7e3e4 7e41d 7ed33 82260 85774 86765 87d9a 8af3b 8d2bf 8d73d 8ed7d 8f949 90541 90902 92726 93371 95391 968b5 980aa 9992a 99c11 99e5a 9e603 a1506 a693b a7947 a88c3 a9044 ab287 ab68b ad0b7 ada4b b13e2 b27cb b3d94 b42fa b7e92 ba8bb bec6b bf7db c0a05 c58ac c67b8 c9caf cc252 ccb92 cff8e d3a80 d7b19 d948c da7cf daf20 db7ea dba1a dd189 dd7fe e4ddd e532e e649c e6939 e6b4a e9ee1 eb650 ebd68 ed92c ee7c3 f0e0c f241e f3e24 f4b76 f65da f9af5 fa965
            float64: 02175 0571e 09fde 0e6d2 0f2da 0f479 10cb4 111e7 12950 14748 14b92 1aa4a 1c628 1cd47 1e3be 1f02b 1f1f5 1fd9c 2079f 263d3 2892e 28a02 2a835 2ec0e 312d1 319b1 34971 3508b 36cc3 3804a 385ec 3a82d 3d43b 3e84e 3ea5e 4065f 424fe 433e6 43cf3 43f3f 45eb4 4d34f 4d9e0 4f22a 507eb 51f74 5581b 590b7 5cc68 60ede 65796 6757c 678bb 7423f 76bb5 782ec 7ebbb 810a3 82410 882f8 89db6 8aaa6 8b849 8ec51 95372 9658f 96989 97730 9a49c 9f799 a0cd3 a0ea4 a402a a8a75 ade03 af1a4 af58e b0fc7 b1f43 b2fd7 bcda0 c0285 c1245 c2132 c21f8 c6434 c8d5c ca3d6 cc454 cf74a d382d d7415 dc01a e230d e729d ea645 eafc9 ed190 eda7d f0e93 f307d f4f1a f5be2 f640b f861e fe84f
