# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  LogNormal:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8d88a6869524, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: entropy.dtypes entropy.ends entropy.extremes entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.values kl_divergence.dtypes kl_divergence.ends kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.structure log_prob.unpromised-ways log_prob.values mean.dtypes mean.ends mean.extremes mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values rsample.dtypes rsample.ends rsample.extremes rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.ends sample.extremes sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.values variance.dtypes variance.ends variance.extremes variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values
            float64: entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.inputs-unchanged prob.output prob.structure prob.values rsample.dtypes rsample.ends rsample.extremes rsample.inputs-unchanged rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.ends sample.extremes sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values variance.dtypes variance.ends variance.extremes variance.inputs-unchanged variance.output variance.structure variance.values
          static to_static:
            float32: entropy.dtypes entropy.ends entropy.extremes entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values kl_divergence.dtypes kl_divergence.ends kl_divergence.extremes kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.structure prob.values variance.dtypes variance.ends variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
            float64: entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.values mean.dtypes mean.ends mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.values variance.dtypes variance.ends variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
        promised:
          dynamic static to_static:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          dynamic:
            entropy.ends-tails/ends: {float64: 0.18 0.18 scaled @a990}
            entropy.ends/ends: {float32: 0.3 0.3 scaled @1256, float64: 0.18 0.18 scaled @a990}
            entropy.extremes-tails/large: {float64: 0.55 0.27 scaled @4b3b}
            entropy.extremes-tails/small: {float64: 0.8 0.52 scaled @7619}
            entropy.extremes-tails/subnormal: {float64: 0.23 0.2 scaled @27ad}
            entropy.extremes-tails/tails: {float64: 0.66 0.39 scaled @944e}
            entropy.extremes-tails/wide: {float64: 0.78 0.45 scaled @87c1}
            entropy.extremes/large: {float32: 0.7 0.26 scaled @db92, float64: 0.55 0.27 scaled @4b3b}
            entropy.extremes/small: {float32: 0.46 0.29 scaled @dc40, float64: 0.8 0.52 scaled @7619}
            entropy.extremes/subnormal: {float32: 0.23 0.23 scaled @03c6, float64: 0.23 0.2 scaled @27ad}
            entropy.extremes/tails: {float32: 0.54 0.33 scaled @c52f, float64: 0.66 0.39 scaled @944e}
            entropy.extremes/wide: {float32: 0.56 0.27 scaled @cfc5, float64: 0.78 0.45 scaled @87c1}
            entropy.numbers/numbers: {float32: 0.008 0.008 scaled @1edc}
            entropy.values-tails/moderate: {float64: 0.9 0.37 scaled @02b9}
            entropy.values-tails/typical: {float64: 0.49 0.41 scaled @f792}
            entropy.values/moderate: {float32: 0.62 0.35 scaled @8fbc, float64: 0.9 0.37 scaled @02b9}
            entropy.values/typical: {float32: 0.39 0.27 scaled @99e6, float64: 0.49 0.41 scaled @f792}
            kl_divergence.ends-tails/ends: {float64: 0.033 0.033 scaled @68eb}
            kl_divergence.ends/ends: {float32: 0.0013 0.0013 scaled @cc9e, float64: 0.033 0.033 scaled @68eb}
            kl_divergence.extremes-tails/large: {float64: 0.31 0.14 scaled @6c7d}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @fe16, float64: 0.19 0.091 scaled @57c5}
            kl_divergence.extremes-tails/subnormal: {float64: 0.27 0.18 scaled @8058}
            kl_divergence.extremes-tails/tails: {float64: 0.67 0.3 scaled @2b6f}
            kl_divergence.extremes-tails/wide: {float32: 3900 3900 scaled @de2d, float64: 0.65 0.2 scaled @7dd2}
            kl_divergence.extremes/large: {float32: 0.27 0.12 scaled @e459, float64: 0.31 0.14 scaled @6c7d}
            kl_divergence.extremes/small: {float32: 0.2 0.071 scaled @fe16, float64: 0.19 0.091 scaled @57c5}
            kl_divergence.extremes/subnormal: {float32: 0.21 0.16 scaled @c049, float64: 0.27 0.18 scaled @8058}
            kl_divergence.extremes/tails: {float32: 0.43 0.23 scaled @1584, float64: 0.67 0.3 scaled @2b6f}
            kl_divergence.extremes/wide: {float32: 3900 0.17 scaled @de2d, float64: 0.65 0.2 scaled @7dd2}
            kl_divergence.numbers/numbers: {float32: 0.001 0.001 scaled @ca52}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @6c3e, float64: 0.41 0.17 scaled @6f71}
            kl_divergence.values-tails/typical: {float64: 0.13 0.095 scaled @62e9}
            kl_divergence.values/moderate: {float32: 0.44 0.13 scaled @6c3e, float64: 0.41 0.17 scaled @6f71}
            kl_divergence.values/typical: {float32: 0.15 0.1 scaled @961b, float64: 0.13 0.095 scaled @62e9}
            log_prob.ends/ends: {float32: 0.035 0.035 scaled @7de6, float64: 0.17 0.17 scaled @8316}
            log_prob.extremes/large: {float32: 0.4 0.2 scaled @cb87, float64: 0.52 0.38 scaled @aa42}
            log_prob.extremes/small: {float32: 0.16 0.013 scaled @9715, float64: 0.23 0.047 scaled @3329}
            log_prob.extremes/subnormal: {float32: 0.22 0.13 scaled @23c7, float64: 0.32 0.17 scaled @e834}
            log_prob.extremes/tails: {float32: 0.33 0.21 scaled @8baa, float64: 0.34 0.19 scaled @4ea2}
            log_prob.extremes/wide: {float32: 0.41 0.21 scaled @def3, float64: 0.66 0.31 scaled @8ec0}
            log_prob.gradient/typical: {float32: 1.8 0.38 scaled @414a, float64: 1.7 0.38 scaled @2702}
            log_prob.numbers/numbers: {float32: 0.29 0.23 scaled @2b94}
            log_prob.values/moderate: {float32: 0.31 0.16 scaled @7156, float64: 0.54 0.21 scaled @2289}
            log_prob.values/typical: {float32: 0.28 0.21 scaled @7af9, float64: 0.37 0.24 scaled @8781}
            mean.ends/ends: {float32: 0.15 0.15 scaled @1256, float64: 0.11 0.11 scaled @a990}
            mean.extremes/large: {float32: 0.39 0.23 scaled @db92, float64: 0.36 0.19 scaled @4b3b}
            mean.extremes/small: {float32: 1.7 0.9 scaled @dc40, float64: 0.99 0.78 scaled @7619}
            mean.extremes/subnormal: {float32: 0 0 scaled @03c6, float64: 0 0 scaled @27ad}
            mean.extremes/tails: {float32: 0.64 0.35 scaled @c52f, float64: 0.94 0.39 scaled @944e}
            mean.extremes/wide: {float32: 1.7 0.27 scaled @cfc5, float64: 0.97 0.3 scaled @87c1}
            mean.numbers/numbers: {float32: 0.061 0.061 scaled @1edc}
            mean.values/moderate: {float32: 1.6 0.61 scaled @8fbc, float64: 1.1 0.69 scaled @02b9}
            mean.values/typical: {float32: 0.38 0.29 scaled @99e6, float64: 0.67 0.44 scaled @f792}
            prob.ends/ends: {float32: 0.063 0.063 scaled @7de6, float64: 0.13 0.13 scaled @8316}
            prob.extremes/large: {float32: 0.4 0.2 scaled @cb87, float64: 0.45 0.22 scaled @aa42}
            prob.extremes/small: {float32: 0.17 0.021 scaled @9715, float64: 0.23 0.046 scaled @3329}
            prob.extremes/subnormal: {float32: 0.22 0.13 scaled @23c7, float64: 0.2 0.2 scaled @e834}
            prob.extremes/tails: {float32: 0.21 0.049 scaled @8baa, float64: 0.24 0 scaled @4ea2}
            prob.extremes/wide: {float32: 0.41 0.18 scaled @def3, float64: 0.6 0.22 scaled @8ec0}
            prob.numbers/numbers: {float32: 0.24 0.21 scaled @2b94}
            prob.values/moderate: {float32: 0.31 0.17 scaled @7156, float64: 0.4 0.21 scaled @2289}
            prob.values/typical: {float32: 0.25 0.19 scaled @7af9, float64: 0.35 0.26 scaled @8781}
            variance.ends/ends: {float32: 0.088 0.088 scaled @1256, float64: 0.19 0.045 scaled @a990}
            variance.extremes/large: {float32: 0.32 0.19 scaled @db92, float64: 0.33 0.2 scaled @4b3b}
            variance.extremes/small: {float32: 0.58 0.24 scaled @dc40, float64: 0.47 0.31 scaled @7619}
            variance.extremes/subnormal: {float32: 0 0 scaled @03c6, float64: 0 0 scaled @27ad}
            variance.extremes/tails: {float32: 0.33 0.19 scaled @c52f, float64: 0.38 0.21 scaled @944e}
            variance.extremes/wide: {float32: 0.46 0.17 scaled @cfc5, float64: 0.31 0.16 scaled @87c1}
            variance.numbers/numbers: {float32: 0.0079 0.0079 scaled @1edc}
            variance.values/moderate: {float32: 0.5 0.24 scaled @8fbc, float64: 0.39 0.26 scaled @02b9}
            variance.values/typical: {float32: 0.25 0.17 scaled @99e6, float64: 0.33 0.22 scaled @f792}
          static to_static:
            entropy.ends-tails/ends: {float64: 3.7e+07 3.7e+07 scaled @a990}
            entropy.ends/ends: {float32: 0.3 0.3 scaled @1256, float64: 3.7e+07 3.7e+07 scaled @a990}
            entropy.extremes-tails/subnormal: {float64: 66000 66000 scaled @27ad}
            entropy.extremes/subnormal: {float32: 0.23 0.23 scaled @03c6, float64: 66000 66000 scaled @27ad}
            entropy.values-tails/typical: {float64: 3.5e+07 3.4e+07 scaled @f792}
            entropy.values/typical: {float32: 0.39 0.27 scaled @99e6, float64: 3.5e+07 3.4e+07 scaled @f792}
            kl_divergence.ends-tails/ends: {float64: 0.033 0.033 scaled @68eb}
            kl_divergence.ends/ends: {float32: 0.0013 0.0013 scaled @cc9e, float64: 0.033 0.033 scaled @68eb}
            kl_divergence.extremes-tails/subnormal: {float64: 0.27 0.18 scaled @8058}
            kl_divergence.extremes/subnormal: {float32: 0.21 0.16 scaled @c049, float64: 0.27 0.18 scaled @8058}
            kl_divergence.values-tails/typical: {float64: 0.13 0.095 scaled @62e9}
            kl_divergence.values/typical: {float32: 0.15 0.1 scaled @961b, float64: 0.13 0.095 scaled @62e9}
            log_prob.ends/ends: {float32: 0.035 0.035 scaled @7de6, float64: 3.7e+07 3.7e+07 scaled @8316}
            log_prob.extremes/subnormal: {float32: 0.22 0.13 scaled @23c7, float64: 62000 50000 scaled @e834}
            log_prob.values/typical: {float32: 0.28 0.21 scaled @7af9, float64: 2.4e+07 2.1e+07 scaled @8781}
            mean.ends/ends: {float32: 0.15 0.15 scaled @1256, float64: 0.11 0.11 scaled @a990}
            mean.extremes/subnormal: {float32: 0 0 scaled @03c6, float64: 0 0 scaled @27ad}
            mean.values/typical: {float32: 0.38 0.29 scaled @99e6, float64: 0.67 0.44 scaled @f792}
            prob.ends/ends: {float32: 0.063 0.063 scaled @7de6, float64: 2.9e+07 2.9e+07 scaled @8316}
            prob.extremes/subnormal: {float32: 0.22 0.13 scaled @23c7, float64: 15000 15000 scaled @e834}
            prob.values/typical: {float32: 0.25 0.19 scaled @7af9, float64: 2.1e+07 1.8e+07 scaled @8781}
            variance.ends/ends: {float32: 0.088 0.088 scaled @1256, float64: 0.19 0.045 scaled @a990}
            variance.extremes/subnormal: {float32: 0 0 scaled @03c6, float64: 0 0 scaled @27ad}
            variance.values/typical: {float32: 0.25 0.17 scaled @99e6, float64: 0.33 0.22 scaled @f792}
        cases:
          dynamic:
            float32: 007b8 00f6a 02555 03cba 07a49 07a9f 0981c 0b149 0eb3c 11cc7 11e16 13bf9 16407 180aa 19117 194e9 19afd 1d769 1e162 21ae4 2417d 242f6 28202 294b1 2950e 2c0a2 32b5d 34d0f 35583 356af 39add 39fa6 3ad3a 3c31e 3d254 3f2d5 3f42e 40655 41b0d 45313 4643e 484c8 49f30 4a416 4a490 4ce3b 4f966 50656 51892 549f8 54c26 578b5 57930 57f86 5819a 5864f 59a1c 5ad66 5b57f 5c27e 5d1ab 5da6e 5ddb0 5ee45 5efc7 62dcb 6395e 63a4e 64c07 651d7 65f5c 67cab 68856 68f3d 69a7a 6b1e1 6ced0 70c61 70e5d 7200d 74b55 7567a 75db1 76896 769e4 7a8a8 7c945 7ee07 8035d 8047e 83c31 84082 89c7e 8b710 8b967 8c0fb 8c260 8d292 9220c 92e18 9332b 959bb 990e4 99396 9b3d5 9c092 9d1e5 9d9f6 a073f a0ad3 a2fbb a664e a7b12 a7ca9 a873e a88d9 a8e19 a9224 ab7e5 ad930 adadf adb69 b12e0 b1815 b1e5c b2884 b2bbf b316c b3890 b4741 b7d48 baa0a babe4 be1e8 bf260 c2f8f c4fb0 c68a6 c73de c7b3e c8520 c8595 cb9bd cbfa5 cdd1e d0a27 d32a5 d500e d8671 d89c3 d90d1 d924b da2bf db667 dc5af e13ab e1485 e2e1e e430b e48e4 e641e e697b e6d14 e732b eb359 ed514 ef444 f2475 f32e1 f5739 f5b92 f8df5 fb413 fba34 fc40c feed4 ffacd
            float64: 0038f 02121 026ca 0430a 05164 05895 083e4 09e3a 0c8b2 0fba4 1338a 1365c 13b36 17301 1897f 1afb3 1c421 1cc72 1f366 2625f 27f6d 289b1 29362 2c2ec 326bd 333d2 35efd 38444 3af7c 3b6be 3c598 3c679 3eef0 4121e 41a6c 41ccf 422c3 424b0 45868 469a8 46bf7 47a0d 49b5c 4a238 4b335 4ebe2 54e77 55e21 5932d 5955d 5a4c7 5c064 5c81d 64ada 67f5f 6c047 6d4be 6d5b8 6db85 70943 70fad 723fb 73bcf 75f29 76be4 788b5 790a0 7b77b 7cbeb 7da21 7da42 7fd87 80a88 81520 81f90 834cc 836f5 83bbd 89376 8abc2 8e808 95b0f 96c88 9ce75 a3277 a3837 a59f5 a5b19 a690e a73a5 a7b2f a833f ab5dd aba4e afcbd b650a ba627 bfd0c bfdc8 bff07 c0398 c2bf7 c49dd c4f06 c50fe c578a c5b87 cbd34 d1132 d2e59 d31f1 d5716 d6cff d7c85 d8935 dac2f dacba dde00 deb84 e0e88 e8d10 e8ec0 e9de1 ebb2d edae4 edcd8 ee169 ee27d f0854 f53bf fb2a9 fba91 fba92 fe005 fe502 ff531
          static to_static:
            float32: 0195a 02555 03cba 05b0a 0bc5f 11cc7 13f1d 194e9 1fde6 21ae4 27ecc 2950e 2c0a2 2c0d2 34d0f 35583 3f42e 4643e 484c8 49f30 505c8 57930 5b57f 5ee45 63a4e 64c07 68327 69a7a 6b3e2 717db 7200d 8b710 8b967 8c0fb a664e a873e a9224 b1815 b2884 b3890 c4360 c4fb0 c68a6 c8595 d8671 d89c3 da2bf db667 e3272 e4ec0 e6d14 eb359 ed514 f32e1 fb413 fc40c fed5f feed4
            float64: 026ca 0ba6a 0fba4 1338a 1365c 1c421 1f366 2625f 289b1 29362 2c2ec 2d574 326bd 333d2 38444 388e3 3a074 3b6be 3c679 41a6c 41ccf 424b0 469a8 49b5c 4a238 4b335 54e77 55e21 59c91 5a4c7 6d4be 6d5b8 6db85 80a88 82a2e 8d3b7 94ad8 96c88 9ce75 a3277 a59f5 aba4e ba627 bdad6 bfd0c bff07 c2bf7 c49dd c4f06 cbd34 d06fb d2000 d31f1 e458e fba91 fccf6
        failing:
          entropy.ends/ends: {static to_static: {float64: '@a990e619 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQwMzYDYGIiBbKXY2thaAA=='}}
          entropy.ends-tails/ends: {static to_static: {float64: '@a990e619 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwSLQwMkoDYAoiBbKXY2thaAA=='}}
          entropy.extremes/subnormal: {static to_static: {float64: '@27adb311 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxSLAyUYmtjawE='}}
          entropy.extremes-tails/subnormal: {static to_static: {float64: '@27adb311 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyMLAyUYmtjawE='}}
          entropy.illegal-calls/any: {dynamic: {float32: '@4d97efde q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          entropy.structure/large: {static to_static: {float64: '@912a5a74 q1YyULKKjo7VqVbKLy0BMk0MLM11DHWUDE0tDJRia2NrAQ=='}}
          entropy.values/typical: {static to_static: {float64: '@f7923acc q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQwwsBkWMVxy+NQSMsMMgpVia2NrAQ=='}}
          entropy.values-tails/typical: {static to_static: {float64: '@f7923acc q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwSLQwwcBIWMVxy+NQSMiMJgpVia2NrAQ=='}}
          kl_divergence.extremes/wide: {dynamic: {float32: '@de2d0425 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQM6AkM6WCHhQUdLCEfpKUZGFFTDznmDQUw2P01YO4ztzBQiq2NrQUA'}}
          kl_divergence.extremes-tails/wide: {dynamic: {float32: '@de2d0425 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMRgFdQVqagRE19ZBj3lAAg91fIPcpxdbG1gIA'}}
          kl_divergence.illegal-calls/any: {dynamic: {float32: '@88bf45e0 q1ayULKKjlYqzSsuSU1MqVSK1amujdVRssQiWgsA'}}
          log_prob.ends/ends: {static to_static: {float64: '@83160d2b q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLAwMzYDYCIiBbKXY2thaAA=='}}
          log_prob.extremes/subnormal: {static to_static: {float64: '@e834d0d1 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAySLQwMEoE4CYiTkehkJH4SkjhMbSIaTkYST0ISS0bTjyyXiCqvFFsbWwsA'}}
          log_prob.forward-mode/typical: {dynamic: {float32: '@73683b27 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@d6473e45 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          log_prob.illegal-calls/any: {dynamic: {float32: '@4b9b15fc q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMsciWgsA'}}
          log_prob.structure/small: {static to_static: {float64: '@f1c59ac4 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyNLQwMTaDYEIiNoRjEN0KSA2FTCwOl2NrYWgA='}}
          log_prob.unpromised-ways/integers: {dynamic: {float32: '@7a252873 q1YyUrKKjo7VqVbKLy0BMo1NdQx1lAySLQxgwNDAAozhIA3KTkQSg6rDACkWCD0wNohOhWIQSEXSB2KD1CZZwPUoxdbG6igZDwVn1gIA'}}
          log_prob.values/typical: {static to_static: {float64: '@87815741 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLAwMjYEYRhtC2aZQDBIzgtIwMSMkPaZoGNkMYyQxE6g+ZD5MDVSdUmxtbC0A'}}
          mean.illegal-calls/any: {dynamic: {float32: '@4d97efde q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          prob.ends/ends: {static to_static: {float64: '@83160d2b q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyNLQwMTYHYCIhNLAyUYmtjawE='}}
          prob.extremes/subnormal: {static to_static: {float64: '@e834d0d1 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxIBYkWqDSp8mhqlGJrY2sB'}}
          prob.illegal-calls/any: {dynamic: {float32: '@4b9b15fc q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMsciWgsA'}}
          prob.structure/small: {static to_static: {float64: '@f1c59ac4 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyNLQwMTaDYEIiNoRjEN0KSg2Kl2NrYWgA='}}
          prob.unpromised-ways/integers: {dynamic: {float32: '@7a252873 q1YyUrKKjo7VqVbKLy0BMo1NdQx1lAySLQxgwNDAAozhIA3KTkQSg6rDACkWCD0wNohOhWIQSEXSB2KD1CZB7QSqVYqtjdVRMh4KzqwFAA=='}}
          prob.values/typical: {static to_static: {float64: '@87815741 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyNLQzA2ARKG0LZpkhiRkhqTND4pkgY3QxjqLgxkj4YH9lOqDql2NrYWgA='}}
          rsample.illegal-calls/any: {dynamic: {float32: '@80146ce8 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          rsample.structure/small: {dynamic: {float32: '@d69b04a5 q1YyVLKKjlYqS8wpTVVISS1IzUtJzStRSClKLC9WitWpro2tBQA=', float64: '@e5bcad77 q1YyUrKKjlYqS8wpTVVISS1IzUtJzStRSClKLC9WitWpro2tBQA='}}
          sample.illegal-calls/any: {dynamic: {float32: '@80146ce8 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          variance.illegal-calls/any: {dynamic: {float32: '@4d97efde q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8d88a6869524, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: entropy.ends entropy.extremes entropy.structure entropy.unpromised-ways entropy.values kl_divergence.ends kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.structure mean.unpromised-ways mean.values rsample.ends rsample.extremes rsample.values sample.ends sample.extremes sample.values variance.ends variance.extremes variance.structure variance.unpromised-ways variance.values
            float64: entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.values entropy.values-tails kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.values mean.ends mean.extremes mean.structure mean.values rsample.ends rsample.extremes rsample.values sample.ends sample.extremes sample.values variance.ends variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            entropy.ends-tails/ends: {float64: 0.18 0.18 scaled @a990}
            entropy.ends/ends: {float32: 0.3 0.3 scaled @1256, float64: 0.18 0.18 scaled @a990}
            entropy.extremes-tails/large: {float64: 0.55 0.27 scaled @4b3b}
            entropy.extremes-tails/small: {float64: 0.8 0.52 scaled @7619}
            entropy.extremes-tails/subnormal: {float64: 0.23 0.2 scaled @27ad}
            entropy.extremes-tails/tails: {float64: 0.58 0.33 scaled @944e}
            entropy.extremes-tails/wide: {float64: 0.78 0.45 scaled @87c1}
            entropy.extremes/large: {float32: 0.7 0.26 scaled @db92, float64: 0.55 0.27 scaled @4b3b}
            entropy.extremes/small: {float32: 0.46 0.29 scaled @dc40, float64: 0.8 0.52 scaled @7619}
            entropy.extremes/subnormal: {float32: 0.23 0.23 scaled @03c6, float64: 0.23 0.2 scaled @27ad}
            entropy.extremes/tails: {float32: 0.51 0.33 scaled @c52f, float64: 0.58 0.33 scaled @944e}
            entropy.extremes/wide: {float32: 0.56 0.27 scaled @cfc5, float64: 0.78 0.45 scaled @87c1}
            entropy.values-tails/moderate: {float64: 0.9 0.37 scaled @02b9}
            entropy.values-tails/typical: {float64: 0.49 0.37 scaled @f792}
            entropy.values/moderate: {float32: 0.62 0.34 scaled @8fbc, float64: 0.9 0.37 scaled @02b9}
            entropy.values/typical: {float32: 0.39 0.27 scaled @99e6, float64: 0.49 0.37 scaled @f792}
            kl_divergence.ends-tails/ends: {float64: 0.033 0.033 scaled @68eb}
            kl_divergence.ends/ends: {float32: 0.0013 0.0013 scaled @cc9e, float64: 0.033 0.033 scaled @68eb}
            kl_divergence.extremes-tails/large: {float64: 0.25 0.14 scaled @6c7d}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @fe16, float64: 0.19 0.088 scaled @57c5}
            kl_divergence.extremes-tails/subnormal: {float64: 0.27 0.18 scaled @8058}
            kl_divergence.extremes-tails/tails: {float64: 0.49 0.23 scaled @2b6f}
            kl_divergence.extremes-tails/wide: {float32: 3900 3900 scaled @de2d, float64: 0.65 0.2 scaled @7dd2}
            kl_divergence.extremes/large: {float32: 0.22 0.13 scaled @e459, float64: 0.25 0.14 scaled @6c7d}
            kl_divergence.extremes/small: {float32: 0.2 0.067 scaled @fe16, float64: 0.19 0.088 scaled @57c5}
            kl_divergence.extremes/subnormal: {float32: 0.21 0.16 scaled @c049, float64: 0.27 0.18 scaled @8058}
            kl_divergence.extremes/tails: {float32: 0.43 0.24 scaled @1584, float64: 0.49 0.23 scaled @2b6f}
            kl_divergence.extremes/wide: {float32: 3900 0.17 scaled @de2d, float64: 0.65 0.2 scaled @7dd2}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @6c3e, float64: 0.45 0.16 scaled @6f71}
            kl_divergence.values-tails/typical: {float64: 0.13 0.1 scaled @62e9}
            kl_divergence.values/moderate: {float32: 0.27 0.12 scaled @6c3e, float64: 0.45 0.16 scaled @6f71}
            kl_divergence.values/typical: {float32: 0.19 0.13 scaled @961b, float64: 0.13 0.1 scaled @62e9}
            log_prob.ends/ends: {float32: 0.035 0.035 scaled @7de6, float64: 0.29 0.29 scaled @8316}
            log_prob.extremes/large: {float32: 0.4 0.19 scaled @cb87, float64: 0.54 0.38 scaled @aa42}
            log_prob.extremes/small: {float32: 0.16 0.013 scaled @9715, float64: 0.23 0.047 scaled @3329}
            log_prob.extremes/subnormal: {float32: 0.22 0.13 scaled @23c7, float64: 0.32 0.17 scaled @e834}
            log_prob.extremes/tails: {float32: 0.33 0.21 scaled @8baa, float64: 0.33 0.19 scaled @4ea2}
            log_prob.extremes/wide: {float32: 0.48 0.2 scaled @def3, float64: 0.66 0.31 scaled @8ec0}
            log_prob.forward-mode/typical: {float32: 4 0.32 scaled @7368, float64: 1.7 0.37 scaled @d647}
            log_prob.forward-twice/typical: {float32: 2.1 0.45 scaled @6601, float64: 6.7 0.4 scaled @0a37}
            log_prob.gradient/typical: {float32: 1.6 0.29 scaled @414a, float64: 1.7 0.39 scaled @2702}
            log_prob.second-derivative/typical: {float32: 11 0.29 scaled @e162, float64: 2.2 0.34 scaled @6c25}
            log_prob.values/moderate: {float32: 0.32 0.17 scaled @7156, float64: 0.52 0.21 scaled @2289}
            log_prob.values/typical: {float32: 0.22 0.16 scaled @7af9, float64: 0.24 0.2 scaled @8781}
            mean.ends/ends: {float32: 0.15 0.15 scaled @1256, float64: 0.11 0.11 scaled @a990}
            mean.extremes/large: {float32: 0.4 0.23 scaled @db92, float64: 0.36 0.17 scaled @4b3b}
            mean.extremes/small: {float32: 1 0.8 scaled @dc40, float64: 0.99 0.77 scaled @7619}
            mean.extremes/subnormal: {float32: 0 0 scaled @03c6, float64: 0 0 scaled @27ad}
            mean.extremes/tails: {float32: 0.43 0.25 scaled @c52f, float64: 0.61 0.35 scaled @944e}
            mean.extremes/wide: {float32: 0.82 0.25 scaled @cfc5, float64: 0.97 0.3 scaled @87c1}
            mean.values/moderate: {float32: 0.97 0.48 scaled @8fbc, float64: 0.95 0.55 scaled @02b9}
            mean.values/typical: {float32: 0.35 0.25 scaled @99e6, float64: 0.59 0.32 scaled @f792}
            variance.ends/ends: {float32: 0.058 0.058 scaled @1256, float64: 0.068 0.068 scaled @a990}
            variance.extremes/large: {float32: 0.32 0.19 scaled @db92, float64: 0.33 0.19 scaled @4b3b}
            variance.extremes/small: {float32: 0.29 0.2 scaled @dc40, float64: 0.47 0.31 scaled @7619}
            variance.extremes/subnormal: {float32: 0 0 scaled @03c6, float64: 0 0 scaled @27ad}
            variance.extremes/tails: {float32: 0.31 0.18 scaled @c52f, float64: 0.33 0.2 scaled @944e}
            variance.extremes/wide: {float32: 0.46 0.14 scaled @cfc5, float64: 0.31 0.16 scaled @87c1}
            variance.values/moderate: {float32: 0.3 0.2 scaled @8fbc, float64: 0.39 0.22 scaled @02b9}
            variance.values/typical: {float32: 0.25 0.15 scaled @99e6, float64: 0.28 0.18 scaled @f792}
        cases:
          eager:
            float32: 007b8 02555 03cba 07a49 07a9f 0981c 0991e 0b149 0eb3c 11e16 16407 19117 194e9 19afd 1d769 2417d 242f6 26cfd 28202 294b1 2950e 2c0a2 32b5d 34d0f 35583 356af 39add 3f2d5 40655 41b0d 45313 4643e 49f30 4a490 4ce3b 4f966 50656 549f8 54c26 57930 57f86 5819a 5ad66 5b57f 5c27e 5d1ab 5ddb0 5ee45 5efc7 62dcb 63a4e 64c07 67cab 68856 6b1e1 6ced0 70c61 7200d 74b55 7567a 75db1 76896 769e4 7a8a8 7c945 7ee07 8035d 8047e 83c31 84082 89c7e 8b710 8b967 8c0fb 8c260 8d292 9220c 92e18 9332b 959bb 990e4 99396 9b3d5 9d1e5 9d9f6 a0ad3 a2fbb a664e a7b12 a7ca9 a873e a8e19 a9224 ad930 adadf adb69 b12e0 b1815 b1e5c b2884 b316c b3890 b4741 b7d48 be1e8 bf260 c2f8f c4fb0 c68a6 c73de c7b3e c8520 c8595 cb9bd cbfa5 d8671 d89c3 d90d1 d924b da2bf db667 e1485 e2e1e e48e4 e641e e697b e6d14 eb359 ed514 ef444 f32e1 f5739 fba34 fc40c feed4 ffacd
            float64: 02121 026ca 05164 05895 0c8b2 1338a 1365c 13b36 1897f 1afb3 1cc72 1f366 27f6d 289b1 29362 2c2ec 326bd 333d2 38444 3af7c 3b6be 3c598 3c679 3eef0 4121e 41ccf 422c3 45868 469a8 46bf7 47a0d 4a238 4ebe2 54e77 55e21 5955d 5a4c7 5c064 5c81d 67f5f 6c047 6d4be 6db85 70943 73bcf 75f29 76be4 788b5 790a0 7b77b 7cbeb 7da21 7fd87 80a88 81520 81f90 836f5 83bbd 89376 8e808 95b0f 96c88 9ce75 a3277 a3837 a59f5 a5b19 a7b2f a833f ab5dd b650a bfd0c bfdc8 c2bf7 c49dd c4f06 c50fe c578a cbd34 d1132 d2e59 d5716 d7c85 d8935 dac2f dacba dde00 deb84 e0e88 e8d10 e9de1 ebb2d edae4 edcd8 ee169 ee27d f0854 f53bf fb2a9 fba91 fba92 fe005 fe502 ff531
