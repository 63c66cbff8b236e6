# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  Binomial:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: b90a838b89e8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_of_other_counts.dtypes kl_of_other_counts.ends kl_of_other_counts.extremes kl_of_other_counts.illegal-calls kl_of_other_counts.inputs-unchanged kl_of_other_counts.meaningless-calls kl_of_other_counts.output kl_of_other_counts.structure kl_of_other_counts.unpromised-ways kl_of_other_counts.values log_prob.dtypes log_prob.ends log_prob.extremes log_prob.gradient log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.structure log_prob.unpromised-ways log_prob.values mean.dtypes mean.ends mean.extremes mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values prob.dtypes prob.ends prob.extremes prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.outside prob.structure prob.unpromised-ways prob.values sample.dtypes sample.ends sample.extremes sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.values variance.dtypes variance.ends variance.extremes variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values
            float64: entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails kl_of_other_counts.dtypes kl_of_other_counts.ends kl_of_other_counts.extremes kl_of_other_counts.inputs-unchanged kl_of_other_counts.output kl_of_other_counts.structure kl_of_other_counts.values log_prob.dtypes log_prob.ends log_prob.extremes log_prob.gradient log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.inputs-unchanged prob.output prob.outside prob.structure prob.values sample.dtypes sample.ends sample.extremes sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values variance.dtypes variance.ends variance.extremes variance.inputs-unchanged variance.output variance.structure variance.values
          static to_static:
            float32: entropy.dtypes entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values kl_divergence.dtypes kl_divergence.extremes kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails kl_of_other_counts.dtypes kl_of_other_counts.graph kl_of_other_counts.inputs-unchanged kl_of_other_counts.output kl_of_other_counts.values log_prob.dtypes log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.extremes prob.graph prob.inputs-unchanged prob.output prob.outside prob.structure prob.values variance.dtypes variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
            float64: entropy.dtypes entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails kl_of_other_counts.dtypes kl_of_other_counts.graph kl_of_other_counts.inputs-unchanged kl_of_other_counts.output kl_of_other_counts.values log_prob.dtypes log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.extremes prob.graph prob.inputs-unchanged prob.output prob.outside prob.structure prob.values variance.dtypes variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
        promised:
          dynamic static to_static:
            float32 float64: /ends /large /many /moderate /numbers /outside /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways kl_of_other_counts.dtypes kl_of_other_counts.ends kl_of_other_counts.extremes kl_of_other_counts.graph kl_of_other_counts.illegal-calls kl_of_other_counts.inputs-unchanged kl_of_other_counts.meaningless-calls kl_of_other_counts.output kl_of_other_counts.structure kl_of_other_counts.unpromised-ways kl_of_other_counts.values kl_of_other_counts.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.outside prob.structure prob.unpromised-ways prob.values prob.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          dynamic:
            entropy.ends-tails/ends: {float32: 1.3e+40 1.3e+40 scaled @3784, float64: 1e+300 1e+300 scaled @11b4}
            entropy.ends/ends: {float32: 1.3e+40 1.3e+40 scaled @3784, float64: 1e+300 1e+300 scaled @11b4}
            entropy.extremes-tails/large: {float32: 0 0 scaled @f537, float64: 0.57 0.27 scaled @6659}
            entropy.extremes-tails/small: {float32: 120000 0 scaled @1677, float64: 270 72 scaled @7262}
            entropy.extremes-tails/subnormal: {float32: 0 0 scaled @6a20, float64: 3e+14 3e+14 scaled @4b53}
            entropy.extremes-tails/tails: {float32: 1.6e+08 0 scaled @5079, float64: 6.6e+16 890 scaled @1ad0}
            entropy.extremes/large: {float32: 0 0 scaled @f537, float64: 0.57 0.27 scaled @6659}
            entropy.extremes/small: {float32: 120000 89 scaled @1677, float64: 270 72 scaled @7262}
            entropy.extremes/subnormal: {float32: 0 0 scaled @6a20, float64: 0 0 scaled @4b53}
            entropy.extremes/tails: {float32: 6.7e+16 1.3e+07 scaled @5079, float64: 6.6e+16 280 scaled @1ad0}
            entropy.numbers/numbers: {float32: 0.052 0.037 scaled @eebf}
            entropy.values-tails/moderate: {float32: 0 0 scaled @21fa, float64: 500 83 scaled @f309}
            entropy.values-tails/typical: {float64: 0.24 0.18 scaled @c8bf}
            entropy.values/moderate: {float32: 450 94 scaled @21fa, float64: 500 83 scaled @f309}
            entropy.values/typical: {float32: 0.2 0.17 scaled @ab55, float64: 0.24 0.18 scaled @c8bf}
            kl_divergence.ends-tails/ends: {float32: 0 0 scaled @ec08, float64: 14 14 scaled @728c}
            kl_divergence.ends/ends: {float32: 6.6 6.5 scaled @ec08, float64: 14 14 scaled @728c}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @263e, float64: 0.98 0.39 scaled @07ae}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @23dd, float64: 0.61 0.31 scaled @7143}
            kl_divergence.extremes-tails/subnormal: {float64: 6.6 6 scaled @eb89}
            kl_divergence.extremes-tails/tails: {float32: 1.5e+07 0 scaled @b3b0, float64: 2.5e+14 0.43 scaled @156d}
            kl_divergence.extremes/large: {float32: 0.38 0.027 scaled @263e, float64: 0.98 0.39 scaled @07ae}
            kl_divergence.extremes/small: {float32: 0.27 0.16 scaled @23dd, float64: 0.61 0.31 scaled @7143}
            kl_divergence.extremes/subnormal: {float32: 3.4 2.9 scaled @8ea4, float64: 6.6 6 scaled @eb89}
            kl_divergence.extremes/tails: {float32: 1.5e+07 320000 scaled @b3b0, float64: 7.5e+13 0.16 scaled @156d}
            kl_divergence.numbers/numbers: {float32: 0.14 0.11 scaled @7abe}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @7264, float64: 1 0.35 scaled @8727}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @7462, float64: 0.42 0.18 scaled @c647}
            kl_divergence.values/moderate: {float32: 0.68 0.29 scaled @7264, float64: 1 0.35 scaled @8727}
            kl_divergence.values/typical: {float32: 0.16 0.099 scaled @7462, float64: 0.42 0.18 scaled @c647}
            kl_of_other_counts.ends/ends: {float32: 3.6e+07 6.2e+06 scaled @a697, float64: 1.6e+16 4.3e+15 scaled @4af1}
            kl_of_other_counts.extremes/large: {float32: 7.8e+09 5.2e+08 scaled @3aab, float64: 1.5e+14 2.4e+13 scaled @d9a5}
            kl_of_other_counts.extremes/small: {float32: 3.6e+13 1.1e+13 scaled @30bd, float64: 1.2e+17 6.7e+16 scaled @8bb4}
            kl_of_other_counts.extremes/tails: {float32: 2.2e+14 4.8e+13 scaled @ea29, float64: 1.2e+32 1.1e+17 scaled @bbb8}
            kl_of_other_counts.values/moderate: {float32: 2e+12 2.8e+09 scaled @aa3e, float64: 4.8e+16 1.8e+16 scaled @aae2}
            kl_of_other_counts.values/typical: {float32: 1.4e+10 3.7e+06 scaled @060f, float64: 4.7e+15 2.4e+15 scaled @43bd}
            log_prob.ends/ends: {float32: 1.7e+38 0.0072 scaled @4fab, float64: 1e+300 0.047 scaled @9215}
            log_prob.extremes/large: {float32: 0.56 0 scaled @4c25, float64: 1.2 0.51 scaled @efe9}
            log_prob.extremes/small: {float32: 0.38 0.16 scaled @9e64, float64: 0.93 0.38 scaled @a7f8}
            log_prob.extremes/subnormal: {float32: 2.3e+06 2.3e+06 scaled @5f23, float64: 1.7e+15 1.4e+15 scaled @541e}
            log_prob.extremes/tails: {float32: 5.2e+16 1.5e+06 scaled @e433, float64: 3.3e+16 0.32 scaled @b0bf}
            log_prob.extremes/wide: {float32: 0.82 0.37 scaled @49f4, float64: 0.76 0.48 scaled @5651}
            log_prob.gradient/typical: {float32: 1.9 0.097 scaled @c9bb, float64: 1.8 0.13 scaled @b020}
            log_prob.numbers/numbers: {float32: 0.18 0.16 scaled @dc7b}
            log_prob.values/moderate: {float32: 1.8 0.27 scaled @2f06, float64: 3.5 0.38 scaled @923f}
            log_prob.values/typical: {float32: 0.2 0.15 scaled @f5fc, float64: 0.49 0.34 scaled @bac4}
            mean.ends/ends: {float32: 0 0 scaled @3784, float64: 0 0 scaled @11b4}
            mean.extremes/large: {float32: 0.44 0.32 scaled @29bb, float64: 0.47 0.34 scaled @f975}
            mean.extremes/small: {float32: 0.48 0.33 scaled @1682, float64: 0.39 0.28 scaled @e350}
            mean.extremes/subnormal: {float32: 0.19 0.086 scaled @6a20, float64: 0.27 0.18 scaled @4b53}
            mean.extremes/tails: {float32: 0.42 0.32 scaled @5079, float64: 0.49 0.32 scaled @1ad0}
            mean.extremes/wide: {float32: 0.47 0.33 scaled @48ff, float64: 0.49 0.32 scaled @9407}
            mean.numbers/numbers: {float32: 0.5 0.31 scaled @eebf}
            mean.values/moderate: {float32: 0.49 0.32 scaled @21fa, float64: 0.5 0.3 scaled @f309}
            mean.values/typical: {float32: 0.49 0.28 scaled @ab55, float64: 0.44 0.41 scaled @c8bf}
            prob.ends/ends: {float32: 1.7e+38 2e+31 scaled @4fab, float64: 1e+300 1e+300 scaled @9215}
            prob.extremes/large: {float32: 0 0 scaled @4c25, float64: 1.2 0.51 scaled @efe9}
            prob.extremes/small: {float32: 0.37 0.23 scaled @9e64, float64: 0.93 0.38 scaled @a7f8}
            prob.extremes/subnormal: {float32: 1.7e+39 3.7e+38 scaled @5f23, float64: 1e+300 1e+300 scaled @541e}
            prob.extremes/tails: {float32: 1.4e+26 3.9e+10 scaled @e433, float64: 2.4e+29 0.26 scaled @b0bf}
            prob.extremes/wide: {float32: 0 0 scaled @49f4, float64: 0.25 0 scaled @5651}
            prob.numbers/numbers: {float32: 0.18 0.16 scaled @dc7b}
            prob.outside/outside: {float32: 1.4e+45 1.4e+45 scaled @1e09, float64: 1e+300 1e+300 scaled @fce1}
            prob.values/moderate: {float32: 0.99 0.24 scaled @2f06, float64: 0.6 0.34 scaled @923f}
            prob.values/typical: {float32: 0.2 0.15 scaled @f5fc, float64: 0.46 0.33 scaled @bac4}
            variance.ends/ends: {float32: 0 0 scaled @3784, float64: 0 0 scaled @11b4}
            variance.extremes/large: {float32: 0.37 0.17 scaled @29bb, float64: 0.5 0.19 scaled @f975}
            variance.extremes/small: {float32: 0.45 0.27 scaled @1682, float64: 0.57 0.38 scaled @e350}
            variance.extremes/subnormal: {float32: 0.13 0.057 scaled @6a20, float64: 0.27 0.13 scaled @4b53}
            variance.extremes/tails: {float32: 0.32 0.16 scaled @5079, float64: 0.55 0.21 scaled @1ad0}
            variance.extremes/wide: {float32: 0.4 0.23 scaled @48ff, float64: 0.54 0.32 scaled @9407}
            variance.numbers/numbers: {float32: 0.34 0.26 scaled @eebf}
            variance.values/moderate: {float32: 0.42 0.27 scaled @21fa, float64: 0.55 0.37 scaled @f309}
            variance.values/typical: {float32: 0.42 0.21 scaled @ab55, float64: 0.48 0.35 scaled @c8bf}
          static to_static:
            entropy.extremes-tails/subnormal: {float32: 0 0 scaled @6a20, float64: 3e+14 3e+14 scaled @4b53}
            entropy.extremes/subnormal: {float32: 0 0 scaled @6a20, float64: 0 0 scaled @4b53}
            entropy.values-tails/typical: {float64: 0.24 0.18 scaled @c8bf}
            entropy.values/typical: {float32: 0.2 0.17 scaled @ab55, float64: 0.24 0.18 scaled @c8bf}
            kl_divergence.extremes-tails/subnormal: {float64: 6.6 6 scaled @eb89}
            kl_divergence.extremes/subnormal: {float32: 3.4 2.9 scaled @8ea4, float64: 6.6 6 scaled @eb89}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @7462, float64: 0.42 0.18 scaled @c647}
            kl_divergence.values/typical: {float32: 0.16 0.099 scaled @7462, float64: 0.42 0.18 scaled @c647}
            kl_of_other_counts.values/typical: {float32: 1.4e+10 3.7e+06 scaled @060f, float64: 4.7e+15 2.4e+15 scaled @43bd}
            log_prob.extremes/subnormal: {float32: 2.3e+06 2.3e+06 scaled @5f23, float64: 1.7e+15 1.4e+15 scaled @541e}
            log_prob.values/typical: {float32: 0.2 0.15 scaled @f5fc, float64: 0.49 0.34 scaled @bac4}
            mean.extremes/subnormal: {float32: 0.19 0.086 scaled @6a20, float64: 0.27 0.18 scaled @4b53}
            mean.values/typical: {float32: 0.49 0.28 scaled @ab55, float64: 0.44 0.41 scaled @c8bf}
            prob.extremes/subnormal: {float32: 1.7e+39 3.7e+38 scaled @5f23, float64: 1e+300 1e+300 scaled @541e}
            prob.outside/outside: {float32: 1.4e+45 1.4e+45 scaled @1e09, float64: 1e+300 1e+300 scaled @fce1}
            prob.values/typical: {float32: 0.2 0.15 scaled @f5fc, float64: 0.46 0.33 scaled @bac4}
            variance.extremes/subnormal: {float32: 0.13 0.057 scaled @6a20, float64: 0.27 0.13 scaled @4b53}
            variance.values/typical: {float32: 0.42 0.21 scaled @ab55, float64: 0.48 0.35 scaled @c8bf}
        cases:
          dynamic:
            float32: 00302 00def 0b856 0d3ba 0d4a6 0d9ca 10f8a 134b0 16da8 18cfb 19863 1a049 1df94 1e0c3 1fddd 219b5 2314c 24f04 260c8 279d3 296d6 2beb0 2c093 2d067 2dd2d 2fdfa 33128 3346c 35e84 36a11 36ccd 37e7c 387fc 392dd 3a4be 3a556 3b5e0 3dc6d 3e796 3f4e8 3f526 41d1a 46865 46aae 495ca 523a5 53dde 540cc 54746 55651 56ebf 57b21 591d0 594d0 5b348 5d6cd 60df4 64387 6673c 6756d 67bd5 68a69 690ff 69a10 6bb4c 6cfca 6d38d 6d520 6d5cd 72fb3 73769 73bd9 74422 7472c 77e88 79676 79cdd 7a1ab 7c0c2 7dd16 7e60f 7ea11 7f3b8 7f4db 7f6e8 7fd4e 80414 82231 8228c 84875 854d0 85783 86609 88119 8876e 8b250 8c520 8f21e 900a2 93bb7 94f1c 962df 9927d 99871 9aa86 9d2e4 9eca7 a187e a2b10 a2f10 a38cc a401a a4dbc a65ca a6aad a895f a9df6 ac9d8 b189c b1fdb b3b64 b9984 b9e67 ba8a4 ba8d2 bcf2c bdc30 c1d0d c39a4 c5086 c5507 c7240 ca019 cb6c1 cc923 d0c05 d243f d3de3 d44a1 d8f0f db069 e2082 e392d e3972 e5d7b e5f10 e70cb e9a16 ea984 eae09 ebb98 ee7cd eec8c f0552 f0aa7 f1516 f19a4 f2be0 f340b f351b f4d12 f4ebc f869a f86fa fa56c fa59b fbbcc fbd23 fbf49 fc9b3 fd151 fda40 fdb3b
            float64: 0027a 00542 0054c 056ce 07a4d 08ab8 08f35 09574 098ea 0aba6 0b70e 0c071 0da20 0f08b 104c2 11044 11d74 16edc 18413 198ae 1a563 1bf7e 1ef8a 1f723 24f34 26366 29180 29e8c 29f14 2cba3 2d75b 2edd3 2f4d3 2fa78 307b1 30fa4 31f5f 32a0a 32db8 37eb6 3c71e 3d118 3fd3d 401a6 41075 43d04 443c0 4517b 4786b 48a99 4ba00 4c25f 4cd6c 4f3a6 520dd 5255f 53ecb 54f14 561fa 58d50 5a20c 5a937 5b039 5bc01 676eb 68626 6a53a 6a92b 6c5ad 6e4e7 71273 72450 73b4c 74d1a 78b85 7c1f7 7c769 7cb88 7d262 7e143 7f998 7fa55 847fb 87591 884ee 89140 8c5a4 938d8 94a73 95abb 9bed8 9d5d1 9f5c8 9fdd8 a2dff a60e2 a7884 a7964 a7bd0 a8d15 ab664 b0435 b1d79 b8dfc b8e7f ba52f c0764 c3b18 c463a c6af7 ca043 caf97 cd627 cec40 cfafe d0705 d0912 d46d4 d5f6e def22 e1449 e7930 e7a61 e90a5 ee504 eeb18 f0d1c f594a f807a f85ed f965c fc67f
          static to_static:
            float32: 00def 0795d 088eb 0d3ba 0d9ca 0fb78 0ff91 1a049 215df 24f04 2b4e0 2beb0 387fc 3b6fc 3d406 3df90 3f4e8 41d1a 44ede 566ab 56ebf 591d0 5b348 5fdf6 64387 690ff 6bb4c 7489a 7e60f 84875 854d0 86609 88119 8c520 93bb7 950c5 a2b10 a6aad a895f b9984 b9e67 bcf2c c1d0d c39a4 c5988 ca019 cb6c1 d243f d44a1 e5f10 ea984 ee7cd eec8c fa56c fbd23
            float64: 0027a 04892 056ce 08ab8 098ea 0aba6 0b70e 0ca4e 104c2 11044 15f7f 1a563 1bf7e 1db31 1e55f 29180 2d75b 30fa4 32a0a 32db8 3c2c5 4786b 4cd6c 4f3a6 519f2 5255f 561fa 5789e 5a422 5a937 5bc01 71273 7f998 87591 89140 8c849 94867 94a73 9a2de 9d5d1 a2dff a5b35 a60e2 a7964 b1d79 b8dfc ba52f bf2da c85f9 ce91f def22 e1449 e7a61 ec4dd f0d1c f3c9b f594a f807a
        failing:
          entropy.ends/ends: {dynamic: {float32: '@378457cb q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMgMDCyMIABiwMIGyYmIWhBVwMrgZJDFkdCCjF1sbWAgA=', float64: '@11b4e31e q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0iwMcGEQwMfHpl4ptja2FgA='}}
          entropy.ends-tails/ends: {dynamic: {float32: '@378457cb q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTMjS0MzM2BGEiDgLkphA0TMzezgIuB5dHEkNWBgFJsbWwtAA==', float64: '@11b4e31e q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0iwMcGEQwMfHpl4ptja2FgA='}}
          entropy.extremes/small: {dynamic: {float32: '@1677f268 q1YyULKKjo7VqVbKLy0BMs1MdAx1lAxAwMTCAA6MkdggYATlGxpgAnS16GahA5BZRljkDdHYyHxsdqDrS8GjBtlN6HYD9SvF1sbWAgA=', float64: '@7262ba24 q1YyULKKjo7VqVbKLy0BMs1MdAx1lAyQgaEBKjC2QOWbQPlGFhAM4psiqUHXjyxmjKQXlxpcAJe5MDfgAyA1yPqNIXyl2NrYWgA='}}
          entropy.extremes/tails: {dynamic: {float32: '@50794958 rVI7DsMgDL0LM4NtmsTqVSKGEqlrl3aKcvdCiFQSDCFS3wLYz7+HZwXqPo5Wz+r1efsrdb1GrcCDgAGeDObGUIWLfuKch0IsCrwMvi5gGhQPGljMQVjOicPB53tCEPiYm/4JYypz088nabbaa/Epr9t4U5lPGwe9znjU7kQHaR+w57XvkO+0v1CP+JretM8raUSOi9pl9dO3K8RQQ64wd8M+7/oK2k9xfnokduG/sr+50F+2941QdrHLFw==', float64: '@1ad00e8d rVI7DsIwDL1L5gy20xaLq1QZkICVBaaqdyeUBByTpBl4UiS3tt/zbzFgjvPs7WJuj3swaZwsWgMCeGWAKTzHkAGhDu0b+TdG8ykfccO/p59ohIYbeHvFOmhHqweBA89fHjq9bQfh/4W76s3qIDFzjHtQwEHx1vrQ2q1+YyyWdqZpXj3GuM1u8OKhwUciN/VdmxeKnITWLf0LpXlQ514jnNjnJ18j+ZKevp3OW5W3n+XLPgbOv8MOjV/9+gQ='}}
          entropy.extremes-tails/small: {dynamic: {float32: '@1677f268 q1YyULKKjo7VqVbKLy0BMs1MdAx1lAyGAzCyMFCKrY2tBQA='}}
          entropy.extremes-tails/subnormal: {dynamic static to_static: {float64: '@4b533a46 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyQgJGRBRijA5gYNjlcaokFSrG1sbUA'}}
          entropy.extremes-tails/tails: {dynamic: {float32: '@50794958 pZKxDsMgDET/xTODDxlE+isRQ5qoa5d2ivLvpWk6NDLBVd4CEsZ3HJ6J6dL32c10fz7K1ofo4IgLCMIswr4TtoBJqdPuTqndTPQajFu/nRaiooNtHZWzYPBQA+0SDZ9sOXJX8ZaMnod2HYaPF5T/ZS27A9R5uKbV99qvRTyR/RclI89Sz+5AH/zf+394v9syzxVfuDW0z2Slzb0BykteXg==', float64: '@1ad00e8d q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMkIChiYXBQADDFMrtNbJAmGFkaQHGtASGRgjzDdMgbCNTCwNDY8rtxRoPtPRPImGzYX5EZ2MFyQOTjpCBkeHAugE5PRINyEw7pNqlFFsbWwsA'}}
          entropy.illegal-calls/any: {dynamic: {float32: '@37a15056 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          entropy.structure/empty: {dynamic: {float32: '@8501b65d q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@c31e78ea q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQvbYRPuhYA'}}
          entropy.structure/large: {dynamic: {float32: '@3aba71da q1YyVbKKjlYqL8rPS1eK1amuja0FAA==', float64: '@5c8e1294 q1YyVLKKjlYqL8rPS1eK1amujdVRMgIJAdlK+aUlQKaJgYWFjqGOkgEekJZmAcaEADFq0NVhM5uQObjUk+pOpdja2FoA'}}
          entropy.structure/small: {dynamic: {float32: '@8d6d08e2 q1YyVLKKjlYqL8rPS1eK1amujdVRMsYUMgEJAdlK+aUlQKaxmY6hjpIBGrAwtsDKBvONLNCVY1WPrg8fUIqtja0FAA==', float64: '@d726af73 rVXNCoMwDH6XnHuowlzdq0iv7jZhbOwgvvusm9Bm+aMuIKZtUr98+XGGFi7DAK/7dLtCdPMSHZzS1qrD9Hysat+5xoH/yjiG7cHrfY97U/b4jLtT8sP7nA2HhRPqG5yNFrMUlyTJDmJKSVempOlCnhMJt2YjnWtxcDYWvizYKP3Dx7nko/V+50OqNy1GKy5OLPXF1SbGquEo+Qi/XdwjisJGEdWuWgtJsKRSOEJlrZ82drCer/8VXy12i59UttQYknKa21B312LmsFt9LHng2par2xyP9Is4KrWjVaszjRepb7FuxWqV/J40jpY3'}, static to_static: {float64: '@99de27b5 q1YyULKKjo7VqVbKLy0BMo2MTHQMdZTS0iwMcGFCAJ8aZDOQ1RFrH7JeXPZgMx+fO8j1CzbzCPkD3c+E9GJTh8+dlPqZlHgnJZ5JTUuDLZ6J8QMx8UyMG5Ria2NrAQ=='}}
          entropy.values/moderate: {dynamic: {float32: '@21fa4487 lVJRCsMwCL2L3/mIJhmhVyk5w362r9K7L4UIYtVtD4JpfRp9ekCGbd9HOuD5fs0rtUfCBPkC9Zxx2rIsg4zvss6vQOMfOfFXXv2mF8scqxbZj/Rz/W2eGtTwDahsFMOcGujGPWk/9fu9qf4ldE9FxURoS7O6ZuDNSCPicY3yfTT8pPzR/P9FlKs4uns82Yelqd5NL08ES8/a/R3RPHRyGDsL4xznBw==', float64: '@f309ed70 jVLLDsMgDPuXnDnwnFB/peIbdtlOVf99RSuTZyW0lhAQXDuOuomXZV2b2+T5fh3HWB4uOPG5+h/CsSLcO1L91hHMYaT6vzPYx+IN7gza+1V/WcnYUaBuaQTa73jgDNlb68N6Q89xjmdd+zZe5Bk1/gcYfS6c5w40/1JtDt4DrBmYk4zMlo6VJUEfFoezsCd6d+5441loOqyZoR/W1vqeaQCk7W3/AA=='}}
          kl_divergence.ends/ends: {dynamic: {float32: '@ec08dd89 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMgCAtzcACmUYHIHGl2NrYWgA=', float64: '@728c8083 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQM0EBamoEFNjaMj00Mma0UWxtbCwA='}}
          kl_divergence.ends-tails/ends: {dynamic: {float32: '@ec08dd89 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMgCAtzcACmUYHIHGl2NrYWgA=', float64: '@728c8083 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQM0EBamoEFNjaMj00Mma0UWxtbCwA='}}
          kl_divergence.extremes/tails: {dynamic: {float32: '@b3b03108 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMYCDNwoAskIymL4V4cwxNLMAYDlKBfAMkfiKRZqG7nYBfUOwgB+AzPxWHXBphf2G4ywIRPihyaGEOl8NlBy73gsLbyALi5jQcZpIIsOpLQ3MfeprBBXCFJS7zQcCCMnejpMckKoYBCOCKdxM08VQi4gLmZ3xhBMuLaGGiFFsbWwsA', float64: '@156df4de q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMsABDCwtswmQDw2TKzDNKoq57hhMY8LBJo679RmbkmWdkBNFnZG5hYGgMYRvCxEyxm2lkghA3tKTcH0bGgy+dGiH5Sym2NrYWAA=='}}
          kl_divergence.extremes-tails/tails: {dynamic: {float32: '@b3b03108 pZNJDoAgDEXv0jWLqsXpKoQzuNGV8e5KpIlpKKi8hDC2/ZSyA8LsnDc7LNt6DVvbm8YAMkSIHeFvKNq2H3xM492YYGujPfdSU0ojUX4usRX3LPnXcljSFEjp4vzkNPOeFkNbD1qH8e7lmb85StlRQZ/G23qsqVuGdT/rsdbXW2RMeZ9cTlNvxyh/EfzhjxM=', float64: '@156df4de q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMsIEUC6zC5AJDQwLmGeGXNzIgzT1GhOyjMkDxXyJ97SY1bKgOTKicVpLIM8/QHKLPMBlIW0DNgInhiBNDSyTxVMr9YWgxwHGBBRgi+Usptja2FgA='}}
          kl_divergence.illegal-calls/any: {dynamic: {float32: '@1aa1bd66 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFFtBYA'}}
          kl_divergence.structure/empty: {dynamic: {float32: '@c3616271 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@d7a9e822 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
          kl_divergence.structure/large: {dynamic: {float32: '@52d15e38 7VzNbsIwDH6Xnjm0wDTYqyCu221I06YdEO8+yigKJj+2YzdO6SehRqlx8sWp47iBY9M2b7td8/t1+Pxo9ovjab9o1n3Vudwcfr7PxeVq3S66RfP+3m7aM4ZrrIxBLw91unVSGHTCNuDHxwPLmdznDlxLItYHYv9846Bh0xs0xm+p01UxhDhbmEtMxJ7N6BeVOKeee7cu5MNCPgd+T7rPofLlipg7GM6XwvCc+J6Xc12MM8b/UseI7JcVnxcMZ802Yd0NBM6+uS0JiWejSEwCx5Axj0zGJDEIcC4FsZjEImeLfaKA0/+R4jN2TJIC02aTjUky9MTqQnpMxyQpdM7HrSP0xVxMQtQ3xyRPlCfRAHfNjK07xDVJLCbBovY4gQNLeZKY3ybuyYartu++ITKOk41JJPMkiP6Yjkms5EmEnuciMUnG/rnamGTOk9hcdwN9Gj0mCSE1ZoZzBmqwOI+uUItJ5jzJnCfhYs6T2MuTgPEvEpNwAeL+qmISLgysOSEf1uz7g0ovj2eXNvdnl1btZt2fXcLol/K7QXQ4WYyuXN8QKz/oJsSLmDa5ukQ4X88lwHpROyNlzdlZoA9qnIlrt5ubwrbrykn6Xw07X+Q9Y6LOGbmPUuOcqJ+knRP1Jjk786Qaztc+l/DbUjGw+x0Tfjsl7xlzdc6UOCyx7sx2prX5LJwvEForTXEW2hOqcY6MuZqdqbFp4r4JOwshi3PAlmZ8GHOPwZEvMbcxfludc6Yus5xjczviT6rmzJQdkzNHZ6m9ZI7OWxnMw6fgzGz3KTgj3tFI9k9DZ+7c5sizfVjgPBkVKTtT57iErPYew43DfPVVcc5sf+bM1yPZJw39vrJ2+6k+3UHobFVVnFNg5H5G5Zy5x2Ahkes1aWeh9xhkzkbiMMreFcrn2nlUzhlxWLWcUzJIHzEpzil5z7ujHM7k9jNhYW5z2+dChHMg16vGOTOmmu1Mk8/dY0TvW3+PEZApYWfXx0q1Oxpn5jnJ0ewcyIcVs3Omjpi8VM4ABeR5Eg1QOD9A4F1+dZyF2x8Lk+XM2GOEZDj4/x3B9vF3BF13/0OCdbt9Hf4E1XUisJPuB8qE7sMrlPENhk/GpwfeS7Xvq+sH6fQH', float64: '@1587882e vVg7bsMwDL2LZg+WvLi5SuA13RogaNHByN1bo1ZK0/zLyVsiiRbNJ37MaE45nc7nqZvT9evzd1jy+NblLvUBXC79uFss61L+k2+eyfs94jwDARxDDKNNjkE9nwU9lH0VZdzIWc6Z1rGZV12c3dheasztpXQX/T0k57yVu/yK51WXhbMXQd0iZyq2iT2P+fpuUuersPg5Ettgv8gZx7bG2ZuXESyclfjWfLLjPIz/ewrNka1h0bzk+AfPyu1nyJnRodUIVqadiba/jiN+ru/WYtviZ6vd0vOa77DuFs5aDcOcqW9XRr9WWM6I091SwzTOmCPl9yfmJXsuLZx7Z0/C9CiqjZStlv6NguFb7eZcnDUM9LHuvNQAdVdEOUt9mLffbslLDd4zWiHW2EGp23gu1TAJnpi3rCu+Fv2scWb6LrZuR/NSq1VYb4QzkrOxbeFcIfkymJek7tY+rHf+x9DqNgcttj15++r/kkxf9pB58xLutcpb/XzEPQnoY915ieUYULfleco+DKrfht9nSx+m3fug95F2e++UIv229c4Ac5Ri2/B/x2M3aW8dH30fJvm5tfd05mUUh/aeGmdvXhqQpvvUpbJcBKfv2/XjPU3dvCwNeOn+Aw=='}, static to_static: {float32: '@a57632ce q1YyULKKjo7VqVbKLy0BMk0MLM11DHWU0tIMLEDYAAiQ2ch8XGpwyaPT6GqQ5fGpwWYOuhwh+7GJKcXWxtYCAA=='}}
          kl_divergence.structure/small: {dynamic: {float32: '@c56d2827 q1YyVrKKjlYqL8rPS1eK1amuja0FAA==', float64: '@fe4c43f8 xVe7bsMwDPwXzR5EByiE/ErgNd0aoGjRIfC/N25tVaaOD9kOykk6UjSPoUjlHl7C+XIJX++3t9cwdPdx6AJFgPUAO03YYxNunx+PJcWYOurC9RpTLIX+lpWOC6233D7vT7obzUfG0LcUbFqXvqT1j1icqUJE+7xXzlh5y1hp16dfjOWS8/pXzgCTakg7o2I0Y32CNiJnJW+SlPlUOc++XZynuIXYWzAXZ63OSh2rBRdnWmNVzCwnVr2hXgFrm2qdJmLdb+EsiXbXFT8WluPiuUT9VMgbjHPuJbs4O2QXZ08sLbMKfEeMi+cbyZJvby8v7nzuYSh+hz+PDtms5gf5f5/qzmyZXwCT6vlwzkXch84qR9zeWt6kY7/lllmLeFhnIOaYxx5/og7U4C7OjWcgJvSfph5W+GmaaUu+jb5vve0qfY9DOKxvT/4p2j3W8d73xIVEqvlW327ODT0d+eazyXyH8Tyhvifwb+phfap1wltoF+cyflDvLfd5iduyE9+aBPLxDM58P/9vWLAwjMP4DQ=='}}
          kl_of_other_counts.ends/ends: {dynamic: {float32: '@a697f1e7 jZMxDoMwDEXvkjlDHANCvQrKVmVlaSfE3WsXFdxPlIQlxg4v399hc8E9liX5za3vl4RxnDx5R3EOOYc5yKMrkYT5ytGxhLM+HrVf/bsnXjn9Hnn2DOIOHhkeA0/e7Rk3HjX0IW+AfqmDZ/Whf8JTz879GXhDQx/ytN+pMo+SPq70K3ybu+njAi809Jl+td7kcYWn/j8r/Zb8s/qGxv1Dfa35on/071/X/avpk9DmuuZrefi/MfSLPJiHS3vaPw==', float64: '@4af16b29 lVIxDsMgDPwLM4ND1Ar1KxFD2uK1SzpF+XtDCwQM1ITlInM532GvAsRtmoxcxeu97J/qcpWDFLAfZTUggh6Vx+GHQI6rpTyFHp863jsM/7t6ymvppTpftLlerD+8P+jTC7zCX6jPR7+/ejb3N0Ij770vb+qrphfnAX15Y39s+IPcHztf0tfxa/5iP0aPvl8xX3vSX+W9q3mxb77FPGheuk+cnsp5dP+Kfef2JejNTN7O/Uv7C7OZ7QM='}}
          kl_of_other_counts.extremes/large: {dynamic: {float32: '@3aabe942 q1YyULKKjo7VqVbKLy0BMg3NdAx1lAxSLAwMzYAYRFsAsbmFgUEShJ2WZmAB5kMBiA+WMwViS4hapdja2FoA', float64: '@d9a50219 q1YyULKKjo7VqVbKLy0BMg3NdAx1lIzMLQyMLCEYBMB8CwuDtDQDsACIDcYmUNocipMh6pVia2NrAQ=='}}
          kl_of_other_counts.extremes/small: {dynamic: {float32: '@30bdae37 TY47DgMxCETvQu0C8De5yspFmm3TJNVq7x7GsMpaGpnPA+Ygpue2zXTQ+/uxsJUkiTQPlmESUx2s3VRMyJtLH/aX6HH0m89drCJWk+3AW+xwbuXXPuvvO3vRHu4ix5wEs+ZunOSo5VB1P9JvTA0vPbz3PwcGWvfBvNwHYprnPH8=', float64: '@8bb4f708 XU87DsAgCL0LswMCNqZXMa5du7ST8e71Q9XWhIDvI88ECHsI0SQ476uMmxhrgMkjc6nancfjQM9YZlEctcuC1bLdU8/wuM4NjKZu9TSt7boP/+4jzSHK0U+vO9qdZ77hkeVN0Vz04/VfEHPMDw=='}}
          kl_of_other_counts.extremes/tails: {dynamic: {float32: '@ea29e8f3 TVO7csQgDPwX1y4AY4zzKzdXnB27TZNUN/fvkVYrgBlGAvRYrcR7CtPX4/Gc39PP36+oaS1znKd01BBkp5ds1bniWkMscj5FRr5V0bPsTfSLtiLjIvpNm2+R6ic7nXbvK1U7q31M8r4xntpny4P7g74vSjkDT7Qz3j3XbjEUf6yWC/FX0+87VLVzHTnlXbGoxPtFDONa+aa5g+key+/HpTbAGDqfGhM4TvqQV+C5eLeZneOBn9rsFktrUzvlBRzuxgt01qg14e6urV7lCj3ZyWvpcXDOzOfvrhfDB9vM/nnPsvHfainWL9jQD3Ed10HfPMSgj+PzOfIZ05pTJh/BeGjzozVuxqdzitjXEPMkb6nX7by3mSoDPu9fqm0+dM4Ru5g95Ep8C+fOZzL0njWOF8YnJ4kz0P4IZxF93+2u5Ttr/1PDDLX5Jx8+k/4n4HsbFv+XbVZr58AlfEVOz8/z8w8=', float64: '@bbb8614c VVPLksIwDPuXnnuIE0jb/RWGQyn0upfdE8O/ryTblGUm0zxk2ZbFcyjD1+VyHZ/D9+8PtvXcRxsH63Op81z02+fScG4T1hmrxD1+dsJ+jfPmXzPEIsaA33eA14jHKg/HiIcL8daAvzlvy31zPOMr+Rh3BxZcFXkqYyu+d+cTDm+9OFZnYNgHcczVox7m1Dt47Oz1Nwvu5eiNMcmvvm7O8+YH3qJn1Yh3fu3uvVOvd7+T9yoM43bPKX0eXqNw1e+pPfeZRzp1j+0tZjBF7uJn1lepX3Kc/I41ci9NqUnxvjkn9bMduZlPNZEX+HKL3EvENNdE/W7+lr1Jn6gpNVbOqCfnK+7t/zf7Zy/SaDlmr/eoVXNiDTFX+uwTw3qlE+/LMW95qruH0nd1PbzDGdjDZ5tzV2zoVMg5hUfCl9mP8LvPLPNRr+SX91t4OOcVfuvhAc6spnbN99KC/guv24d/xRO1vv03Hb7OGcoXqQd4bY7+m/s08/E/ToziwTtcX9fXHw=='}}
          kl_of_other_counts.illegal-calls/any: {dynamic: {float32: '@5e1f641b q1ayULKKjlYqzSsuSU1MqVSK1amujdVRssQqamiAXdgQu7ARdmFj7MIm2IVNsQubYxfG7hsj7O42wu5uI+zuNsLm7loA'}}
          kl_of_other_counts.structure/empty: {dynamic: {float32: '@82ef72d1 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQvbYRf2hifdC0A', float64: '@c676c21b q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
          kl_of_other_counts.structure/large: {dynamic: {float32: '@c337046d bVNBjsMwCPyLzzkASbZuv1LlUrnZ21ZabdVD1b/XZsFgu5Esk4Hg8Qx5Bgin8zk8fm8/32Gbnq9tCjhCNELzCC0jtBYox+F2/8shrUAT5iMwAlwjIOW9PHuOBStxxWaL61Nw+M/xjrJDtBxYPb/vkiOpJzl7t8XvKQKt1rfykr6UY4KO88VxVv5X9530DVsR5GvU6DBCsZVtgeOhyObp9LT99fh4aGs8HZVP6zinUjm59Cq8ktSgu77v1dlUe4lNKgnX7mZR7ZfMumrprLIdP4zpp9HFTjjEOm/VczdjjKMjp6TcXPJKJlAzn/08uW/0otWM5OqhXdz7YvzUVBZP+6vIJZ+coUvHoxEOh1/39QY=', float64: '@c6bbcd40 bVPNbsMgDH4XzjlAkrZkr1LlUKDebZWqTjtUffeBwcZAkCyD8e9n+620+rpe1d/z8fOt9un92SdlRtE8ipYkinf1+H3F67xqPZlJ6XjmYPV8j3QrHCI5qxcd+VZkknwkm+9JB32QPFTOviH7wTcUnVDt0Zbs7kKP7q7Nq5G7Ni7nEmzLKb9Yo9oTIOuI0WkUnVvY1phugo3TEaVgKqESHf73ByWF6od1gyjVZ45/vvJECJ3vYkEtk/yzX7KRsQl2EK0obx6J4jPDdhkxsj1G25kxCtlH43sT2EEdD3w7UTvVfas10LgxDq7LGboYhKHt6ipxmtGlPznWshcgbILooxi9jJE5WElzsJNmGZC7IHL9RGy189R1zhAOEBDLmg7aFD+MakEY/6B0mnSoE2Ix5bTJhWwmT3bQiwlyAmlnhzqSLCH3+Qc='}, static to_static: {float32: '@76ea39fb VU47DoAgDL1LZ4YWSUSvQhhM1NVFJ8LdpaUINiH0834JENYQoklwPXdpHS6zIQNEHgk94qk/l/Zkh10pnqV2vU/+jy1acqO6l5vu8KhP9BizVX7THH2EZ5XvuteY6cvd8OonXqrXMMy1tueCmGN+AQ==', float64: '@42bfa8ef XU8xDoAgDPxLZ4aCS/UrhAFFVhedCH+XYivGS0jL9e6gBRAW74MpcFxna51FNNaAi4QMlwjd3k4mnFC4TSrzOucax13BPtZ3PkkveS+308jkjPWTr9r88QjXNatk5t8b+h/1zeKjtod95gzeqWe0GYQa6g0='}}
          kl_of_other_counts.structure/small: {dynamic: {float32: '@5b28202d ZVJND4MwCP0vnHsAug+zv2I8Wd1tJsuWHYz/fS2CRW1CSp8PeLw4A8KjbeH3nl5P6MK8dAHoDPEZigXKOUzfT06J74EyERukEtygnCHfo2K45obJSZp7Tj5EilENwdnhrHhaQ+qp9vB800JJ60pEre+V01cN0qPXPQad7eeaznxDV/y4HPy4YfHDODILnUbTqb1tf9llcHp579NWbzlXTGbFqnHzVfmWb7PMZ63b+TVWzTv//HfvlXuvflyPv8zyBw==', float64: '@8a169372 ZVLLDoMgEPyXPXNArIb2V4wH5NFbTZo2PRj/vbIsLCLJRpydnXEnbiDhMU2z2GD9fo7rTXQClNFS+aMWLeOBeZ8FdJEJv/f6esIxECF1hfordDtbqFFGkyis3GES2AzvjspT2fQR8YkVuB9PLwknbtF0pLmwRvE0qV+we+WZtap59PBpDvm+8rDUD6wZ+4hlf9oxBTk0kQ+YR5kxjZbl+bwzYqbSzhxzzga5ptktaM4s51VXYM2yq+NZxDS9L00GeYfMrzOz53w4j7H9ZfY/'}, static to_static: {float32: '@423df5c3 TU85DsAgDPtLZoYkHYr6FcQE7dqlnRB/L6RGYMlKZNk5CjEdIURX6H6f1oruThwpe5ZO9Ww4W72g8d8PzZDRr54GEWgyabouukLPPy0vc8bqH7dIRq5zQz7Bk+YNNiPhjxO7173jzlYp1lg/', float64: '@2d4c3395 XY8xDoAgDEXv0pmhoibEqxgGEFhddCLcXSytEEl+Qn/fLyUDwrbvVmU476telxXVpEBHgzMa1K4qVQWD79EH17Hp817Oc08Y13LCETt4wtE7Byv8lPpMykf2OUue4dr3Hs2UPwgf207fzmGYWQW22PIA'}}
          kl_of_other_counts.values/moderate: {dynamic: {float32: '@aa3ec31d XVO7ksMwCPwX1S4QkjxOfiXj4pJY7TWXKpN/P/ESOJlxwAjBwq7fCdL1dtuXd/p9/Q0X27rkJeV1g5zH08YzfPrlMvyqsWGxaLyppTPYoPfx9zNiD82vUgu6nCGc8+FQSzEUS3ncv3h/68VP1lrDUj2Ode9FdXiGJrU5pnHUmtwDfUays+9T84vWqoKf/eJ9sMo731vDXF39VfNbwFUCnlVrGa4iFg2/2YEHnpI7cQcchjGeYZM7stBt8sQ5oHfAOSK++Kw7j8yHzaIcGl64yx3YxM8l7Kto74ta04LtogZej8CV8aU6+J6Z+mM945v6Ovwe13goDrOXoCPjrISdNI8Zn1G7XMd0kc9zGAdWxzTA84JrwfbHus0+K3E1Z9b9M4dfWp77j99FF73MfaDuwrRhGqzOJeVyvn2f7azhtH/2zz8=', float64: '@aae29cfc bVO7bsMwDPwXzx4oKmnk/krgwQ957dJOQf69EsUjiaIGBDs0ebw7X14TTZ/P5zq/pq+f7/bI9485zVO+FeKrnbNQvzK3563QdVHhUijnMmrXqOWkfe3Oezu1nUMx6qh1zEzjLjitLv2HYvDAFfzkPYJ3Opb17TpHyodGD3j8e8j7BFNxpc6q6TF+Q5dpWHSPauWb6kpjDj7JzKa4WhfeyhMc+4Ud4G8HOOpv9wicoA/zwm9xfcI17JPaEXCxK7lmwdHvJvjkvG0nq1+b9xl/8v3ox3cVj8AhK+4SckGeDWQiapPd6jtyJ72nc4XemA97dxTTEXPb5y0X2efN04fns2sWPGSYfE48Wf54ziETSXexc5GZqr3w5ArfvbqX5oHm1vzO+v4MmvawHzncvA//JXhoO2rITXs3re/1/Qs='}}
          kl_of_other_counts.values/typical: {dynamic static to_static: {float32: '@060f6768 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxSLQwMUiwMDA0QGAySgTRQztAIKm4EETc0tABjsJwBlA0SNwGyjaHihkh6QPxUqJlpSHakIOwC2wHESrG1sbUA', float64: '@43bd6fd1 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAwCjFwsAo0QLENDA2tADzwWwDIDsNiJMt4GrAYqlQfipUDiafjCRmCWGjqE9DqIHbCxRTiq2NrQUA'}}
          log_prob.ends/ends: {dynamic: {float32: '@4fab5c3f q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMgCAtzcDCAArMkyBMZDF0AJKDqUMWw6WWGDF89mJzH7Icuh5sYjCgFFsbWwsA', float64: '@9215aa30 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMgCAtzcAiLc3CgBgAUosphqkXpg6benzqIG7BbQc2c/HZge43pdja2FoA'}}
          log_prob.extremes/subnormal: {dynamic static to_static: {float32: '@5f23d1ee q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyNLAxAAJkmhJHVEasHQ60hqpxSbG1sLQA=', float64: '@541e04fd q1YyULKKjo7VqVbKLy0BMo1NdQx1lIzSLAxAAEQjYxhAF8eHcaknxhyl2NrYWgA='}}
          log_prob.extremes/tails: {dynamic: {float32: '@e4333aa2 nVO7DsMgDPwXZgablhT1VyKGKo+1SztF+fcGWhJjDK16UhSDfeZyOIsCde17rxd1fz620NhOo1aIDnB2EBBi+MQcCMe+caQ+YXD5muUDP63jmb/WdnKdyN+0U51i/0nO/wvpPK6tysVDL+1D94ucFKOsI8BY4tfQ1sV1n871b0PuI5+bqbzjb9h7A/EFmS/0adx1lp9zj7nXBZ/N6t6zwhPj5Mfl/TY3cratz3/Ls5gbBS75R2J/YcaptxTKr359AQ==', float64: '@b0bf4d3f q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMoMDI0sJgKAOjJIT7jZJp7xdDcyT7TC0MjBKpbyfMT6C4MTSgr/9wAeRwHswAFh9GFgPjXrLSAxF5EFv4GxtbEFSDAUwsDJRia2NrAQ=='}}
          log_prob.illegal-calls/any: {dynamic: {float32: '@359cbbdf q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFFtBYA'}}
          log_prob.structure/large: {dynamic: {float64: '@f0324c73 5VW7DsMgDPwXZgbolPZXItasXdopyr83lRopQvgJDW7qKcH2cSfDMbvobuOY/Ozuz8f6eYnD1UfvwhrTFIbwiff3/p8bW0+pN8eHciUsiguGzeWp1YztK9XMyUPcpXy3PitzhvLQfpK+fO1IzRTWtzT3vM9SLKxGq5nLS8OTuxcXC8PuPWeIF1QvOdvUGodnrW9T/Kx6GK4ADylm7Zwl2qA+ax52Rt/WetiZfVt7L3trls55n2t9tqFaK7595H3maqG4a3M9fBvihwX3bHNyZ3+rtJop7F/zsBb3WcLTwpw5+VrfzrFqNFM5q28VVkthSD2MwvpHD5PsV/M+t9ZcqsO4SXwbwsI0u7Sk5QU='}}
          mean.illegal-calls/any: {dynamic: {float32: '@37a15056 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          prob.ends/ends: {dynamic: {float32: '@4fab5c3f q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMgMDIwMIAHWATgwEzU0w5bGIgYJ6MKY5NDJ+9hNyCbh42MRhQiq2NrQUA', float64: '@9215aa30 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMgCAtzcKAWECsWpg6QurR1YFofHqwmUuMehhQiq2NrQUA'}}
          prob.extremes/subnormal: {dynamic static to_static: {float32: '@5f23d1ee NUwxEoAgDPtLZ4YKAtWveAwKuLroxPF3i6256yVN2jRAWLctmQbXc7N03kwG3E444IqwJeUg/COehGHhOTSPrPU3VkJrCUdXLOKPHj/znpk9Z1luP100q+pZ+YHUU38B', float64: '@541e04fd q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAxAAEQjYxhAF8eHcaknxhyl2NrYWgA='}}
          prob.extremes/tails: {dynamic: {float32: '@e4333aa2 rVO7DsIwDPwXzxl8zkOBX6kyUFBXFpiq/jvmIRGppY5ob4oi3/n8Gonp2HXFjXS93/QpMTk44gqeM/+Ny5yL6k8q7eDX82DILLIcg/NvLrDB/46Qoc2HaC2I71gJX44/tfHRt9eLRk0LrbXtBX+Y55OUORqzDrpvdU+fQPr0ekFzTefF0Z1FtnmWLzFuLFq3oTPfdKcKKlOZHg==', float64: '@b0bf4d3f q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMoMA40cJgKAOjNIT7jQ3o7xfjpKEdfsQCY8Oh4U9jc4g7jSwHxr1GNEoPJkSEv2kqYTVKsbWxtQA='}}
          prob.illegal-calls/any: {dynamic: {float32: '@359cbbdf q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFFtBYA'}}
          prob.outside/outside: {dynamic static to_static: {float32: '@1e0968d0 q1YyULKKjo7VqVbKLy0BMo1NdQx1lCyNLAyUYmtjawE=', float64: '@fce1b764 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAyUYmtjawE='}}
          prob.structure/large: {dynamic: {float64: '@f0324c73 5VW7DsMgDPwXZobQKe2vRKxZu7RTlH9vOkSKEDZ+kOBSTwk25zsZjsUF95im6Bf3fL+2z1sY7z54N2wxz+Owx/f7+E+NfU9ub4oP5XJYJS4YNpWnVDPWl6uZkoe4S8LSnKE81I+zL127UnMJ6yzNLe8zFwurkWqm8pLwpPaiYmHYrecM8YLqOWe7tEbhqfVtrE+OlxUP0wQXUztnjjZonzUP69G3pR7Ws29L72Vrzdw5H3O1zzZUa8W3r7zPkuB6M5Zr4duSoJ5tSq73t0qquYT9ax5W4z5zeFqYMyWv9e0US6O5lLP6VklC6mElrH/0ME4/zftcW3OuDuPG8W0IC9Ps4hrXDw=='}}
          sample.illegal-calls/any: {dynamic: {float32: '@09476bd4 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          variance.illegal-calls/any: {dynamic: {float32: '@37a15056 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: b90a838b89e8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.unpromised-ways entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.structure mean.unpromised-ways mean.values prob.ends prob.extremes prob.outside prob.structure prob.unpromised-ways prob.values variance.ends variance.extremes variance.structure variance.unpromised-ways variance.values
            float64: entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.structure log_prob.values mean.ends mean.extremes mean.structure mean.values prob.ends prob.extremes prob.outside prob.structure prob.values variance.ends variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /outside /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways kl_of_other_counts.dtypes kl_of_other_counts.ends kl_of_other_counts.extremes kl_of_other_counts.graph kl_of_other_counts.illegal-calls kl_of_other_counts.inputs-unchanged kl_of_other_counts.meaningless-calls kl_of_other_counts.output kl_of_other_counts.structure kl_of_other_counts.unpromised-ways kl_of_other_counts.values kl_of_other_counts.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.outside prob.structure prob.unpromised-ways prob.values prob.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            entropy.ends-tails/ends: {float32: 0 0 scaled @3784, float64: 0.11 0.043 scaled @11b4}
            entropy.ends/ends: {float32: 0.011 0.0025 scaled @3784, float64: 0.11 0.043 scaled @11b4}
            entropy.extremes-tails/large: {float32: 0 0 scaled @f537, float64: 0.00074 0.00072 scaled @6659}
            entropy.extremes-tails/small: {float32: 0 0 scaled @1677, float64: 0.52 0.059 scaled @7262}
            entropy.extremes-tails/subnormal: {float32: 0 0 scaled @6a20}
            entropy.extremes-tails/tails: {float32: 0 0 scaled @5079, float64: 1.2e+15 1.2 scaled @1ad0}
            entropy.extremes/large: {float32: 0 0 scaled @f537, float64: 0.00074 0.00072 scaled @6659}
            entropy.extremes/small: {float32: 0.019 0.0038 scaled @1677, float64: 0.52 0.059 scaled @7262}
            entropy.extremes/subnormal: {float32: 0 0 scaled @6a20}
            entropy.extremes/tails: {float32: 3.1 0.00087 scaled @5079, float64: 17 0.38 scaled @1ad0}
            entropy.values-tails/moderate: {float32: 0 0 scaled @21fa, float64: 3.4 0.29 scaled @f309}
            entropy.values-tails/typical: {float64: 0.067 0.042 scaled @c8bf}
            entropy.values/moderate: {float32: 0.072 0.024 scaled @21fa, float64: 3.4 0.29 scaled @f309}
            entropy.values/typical: {float32: 0.013 0.0094 scaled @ab55, float64: 0.067 0.042 scaled @c8bf}
            log_prob.ends/ends: {float32: 0.0072 0.0055 scaled @4fab, float64: 0.047 0.036 scaled @9215}
            log_prob.extremes/large: {float32: 0.21 0 scaled @4c25, float64: 1 0.55 scaled @efe9}
            log_prob.extremes/small: {float32: 0.19 0.099 scaled @9e64, float64: 0.9 0.43 scaled @a7f8}
            log_prob.extremes/subnormal: {float32: 0.16 0.1 scaled @5f23, float64: 0.3 0.22 scaled @541e}
            log_prob.extremes/tails: {float32: 0.19 0.098 scaled @e433, float64: 0.58 0.24 scaled @b0bf}
            log_prob.extremes/wide: {float32: 0.48 0.17 scaled @49f4, float64: 0.94 0.51 scaled @5651}
            log_prob.values/moderate: {float32: 0.2 0.13 scaled @2f06, float64: 0.8 0.36 scaled @923f}
            log_prob.values/typical: {float32: 0.17 0.12 scaled @f5fc, float64: 0.27 0.18 scaled @bac4}
            mean.ends/ends: {float32: 0 0 scaled @3784, float64: 0 0 scaled @11b4}
            mean.extremes/large: {float32: 0.44 0.32 scaled @29bb, float64: 0.47 0.34 scaled @f975}
            mean.extremes/small: {float32: 0.48 0.33 scaled @1682, float64: 0.39 0.28 scaled @e350}
            mean.extremes/subnormal: {float32: 0.19 0.086 scaled @6a20, float64: 0.27 0.18 scaled @4b53}
            mean.extremes/tails: {float32: 0.42 0.32 scaled @5079, float64: 0.49 0.32 scaled @1ad0}
            mean.extremes/wide: {float32: 0.47 0.33 scaled @48ff, float64: 0.49 0.32 scaled @9407}
            mean.values/moderate: {float32: 0.49 0.32 scaled @21fa, float64: 0.5 0.3 scaled @f309}
            mean.values/typical: {float32: 0.49 0.28 scaled @ab55, float64: 0.44 0.41 scaled @c8bf}
            prob.ends/ends: {float32: 6.4e-33 0 scaled @4fab, float64: 0.29 3.4e-24 scaled @9215}
            prob.extremes/large: {float32: 0 0 scaled @4c25, float64: 0.0096 0.00025 scaled @efe9}
            prob.extremes/small: {float32: 0.023 0.006 scaled @9e64, float64: 0.27 0.025 scaled @a7f8}
            prob.extremes/subnormal: {float32: 4.3e-32 1.8e-32 scaled @5f23}
            prob.extremes/tails: {float32: 0.42 0.0024 scaled @e433, float64: 17 0.042 scaled @b0bf}
            prob.extremes/wide: {float32: 0 0 scaled @49f4, float64: 0.0016 0 scaled @5651}
            prob.outside/outside: {float32: 0 0 scaled @1e09, float64: 0 0 scaled @fce1}
            prob.values/moderate: {float32: 0.32 0.022 scaled @2f06, float64: 2.9 0.24 scaled @923f}
            prob.values/typical: {float32: 0.016 0.013 scaled @f5fc, float64: 0.96 0.18 scaled @bac4}
            variance.ends/ends: {float32: 0 0 scaled @3784, float64: 0 0 scaled @11b4}
            variance.extremes/large: {float32: 1.6 0.7 scaled @29bb, float64: 1.5 0.87 scaled @f975}
            variance.extremes/small: {float32: 0.44 0.25 scaled @1682, float64: 0.48 0.33 scaled @e350}
            variance.extremes/subnormal: {float32: 0.13 0.057 scaled @6a20, float64: 0.27 0.13 scaled @4b53}
            variance.extremes/tails: {float32: 1 0.3 scaled @5079, float64: 1.7 0.6 scaled @1ad0}
            variance.extremes/wide: {float32: 1.2 0.42 scaled @48ff, float64: 1.2 0.49 scaled @9407}
            variance.values/moderate: {float32: 1.6 0.3 scaled @21fa, float64: 0.75 0.37 scaled @f309}
            variance.values/typical: {float32: 0.54 0.36 scaled @ab55, float64: 0.91 0.48 scaled @c8bf}
        cases:
          eager:
            float32: 0b856 0d3ba 0d9ca 18cfb 19863 1a049 1e0c3 1fddd 24f04 260c8 2c093 2dd2d 2fdfa 35e84 36a11 36ccd 37e7c 387fc 3a4be 3b5e0 3e796 3f4e8 3f526 41d1a 46865 53dde 54746 55651 56ebf 591d0 5b348 5d6cd 6756d 67bd5 690ff 69a10 6d38d 6d5cd 72fb3 7472c 79676 79cdd 7a1ab 7c0c2 7dd16 7ea11 7f4db 7fd4e 80414 82231 8228c 854d0 85783 86609 8c520 900a2 94f1c 9927d a187e a2b10 a2f10 a38cc a401a a4dbc a65ca a895f ac9d8 b189c b1fdb b3b64 b9e67 bcf2c c1d0d c39a4 c5086 c5507 ca019 cb6c1 d243f d44a1 db069 e392d e5d7b e5f10 e70cb e9a16 ea984 ee7cd eec8c f0aa7 f1516 f19a4 f2be0 f340b f4d12 f4ebc f869a f86fa fa56c fbbcc fc9b3 fda40
            float64: 00542 0054c 07a4d 08ab8 09574 0aba6 0b70e 0da20 11d74 1a563 1bf7e 1f723 24f34 26366 29180 2cba3 2edd3 2fa78 30fa4 31f5f 32a0a 32db8 37eb6 3c71e 3fd3d 43d04 4517b 48a99 4ba00 4f3a6 520dd 5255f 53ecb 54f14 5a20c 5b039 5bc01 68626 6a53a 6a92b 6e4e7 72450 73b4c 74d1a 78b85 7c1f7 7d262 7e143 7f998 7fa55 87591 884ee 938d8 94a73 9bed8 9f5c8 a2dff a60e2 a7884 a7964 a8d15 b0435 b8dfc b8e7f ba52f c0764 c3b18 c6af7 caf97 cd627 d0912 d46d4 d5f6e def22 e7930 f0d1c f807a f85ed f965c
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: b90a838b89e8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.structure mean.unpromised-ways mean.values sample.ends sample.extremes sample.values variance.ends variance.extremes variance.structure variance.unpromised-ways variance.values
            float64: kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.values mean.ends mean.extremes mean.structure mean.values sample.ends sample.extremes sample.values variance.ends variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /outside /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways kl_of_other_counts.dtypes kl_of_other_counts.ends kl_of_other_counts.extremes kl_of_other_counts.graph kl_of_other_counts.illegal-calls kl_of_other_counts.inputs-unchanged kl_of_other_counts.meaningless-calls kl_of_other_counts.output kl_of_other_counts.structure kl_of_other_counts.unpromised-ways kl_of_other_counts.values kl_of_other_counts.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.outside prob.structure prob.unpromised-ways prob.values prob.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            kl_divergence.ends-tails/ends: {float32: 0 0 scaled @ec08, float64: 0.04 0.04 scaled @728c}
            kl_divergence.ends/ends: {float32: 0.0062 0.0062 scaled @ec08, float64: 0.04 0.04 scaled @728c}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @263e, float64: 0.0052 0.0039 scaled @07ae}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @23dd, float64: 0.018 0.0077 scaled @7143}
            kl_divergence.extremes-tails/subnormal: {float64: 0.035 0.026 scaled @eb89}
            kl_divergence.extremes-tails/tails: {float32: 1.5e+07 0 scaled @b3b0, float64: 7.5e+13 0.31 scaled @156d}
            kl_divergence.extremes/large: {float32: 0.0021 0.0018 scaled @263e, float64: 0.0052 0.0039 scaled @07ae}
            kl_divergence.extremes/small: {float32: 0.05 0.018 scaled @23dd, float64: 0.018 0.0077 scaled @7143}
            kl_divergence.extremes/subnormal: {float32: 0.039 0.022 scaled @8ea4, float64: 0.035 0.026 scaled @eb89}
            kl_divergence.extremes/tails: {float32: 1.5e+07 320000 scaled @b3b0, float64: 7.5e+13 0.31 scaled @156d}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @7264, float64: 0.22 0.069 scaled @8727}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @7462, float64: 0.12 0.059 scaled @c647}
            kl_divergence.values/moderate: {float32: 0.17 0.044 scaled @7264, float64: 0.22 0.069 scaled @8727}
            kl_divergence.values/typical: {float32: 0.082 0.039 scaled @7462, float64: 0.12 0.059 scaled @c647}
            log_prob.ends/ends: {float32: 1.7e+38 0.0072 scaled @4fab, float64: 1e+300 0.047 scaled @9215}
            log_prob.extremes/large: {float32: 0.44 0 scaled @4c25, float64: 0.96 0.4 scaled @efe9}
            log_prob.extremes/small: {float32: 0.57 0.2 scaled @9e64, float64: 0.66 0.32 scaled @a7f8}
            log_prob.extremes/subnormal: {float32: 2.3e+06 2.3e+06 scaled @5f23, float64: 1.7e+15 1.4e+15 scaled @541e}
            log_prob.extremes/tails: {float32: 5.2e+16 1.5e+06 scaled @e433, float64: 3.3e+16 1.2 scaled @b0bf}
            log_prob.extremes/wide: {float32: 0.71 0.39 scaled @49f4, float64: 0.92 0.39 scaled @5651}
            log_prob.forward-mode/typical: {float32: 0.98 0.17 scaled @c302, float64: 1.8 0.42 scaled @d1a4}
            log_prob.forward-twice/typical: {float32: 0.28 0.15 scaled @e854, float64: 0.23 0.14 scaled @aa52}
            log_prob.gradient/typical: {float32: 1.3 0.25 scaled @c9bb, float64: 9 0.33 scaled @b020}
            log_prob.second-derivative/typical: {float32: 0.17 0.11 scaled @17dc, float64: 0.26 0.13 scaled @80d4}
            log_prob.values/moderate: {float32: 0.56 0.26 scaled @2f06, float64: 0.95 0.34 scaled @923f}
            log_prob.values/typical: {float32: 0.39 0.25 scaled @f5fc, float64: 0.29 0.24 scaled @bac4}
            mean.ends/ends: {float32: 0 0 scaled @3784, float64: 0 0 scaled @11b4}
            mean.extremes/large: {float32: 0.44 0.32 scaled @29bb, float64: 0.47 0.34 scaled @f975}
            mean.extremes/small: {float32: 0.48 0.33 scaled @1682, float64: 0.39 0.28 scaled @e350}
            mean.extremes/subnormal: {float32: 0.19 0.086 scaled @6a20, float64: 0.27 0.18 scaled @4b53}
            mean.extremes/tails: {float32: 0.42 0.32 scaled @5079, float64: 0.49 0.32 scaled @1ad0}
            mean.extremes/wide: {float32: 0.47 0.33 scaled @48ff, float64: 0.49 0.32 scaled @9407}
            mean.values/moderate: {float32: 0.49 0.32 scaled @21fa, float64: 0.5 0.3 scaled @f309}
            mean.values/typical: {float32: 0.49 0.28 scaled @ab55, float64: 0.44 0.41 scaled @c8bf}
            variance.ends/ends: {float32: 0 0 scaled @3784, float64: 0 0 scaled @11b4}
            variance.extremes/large: {float32: 0.37 0.17 scaled @29bb, float64: 0.5 0.19 scaled @f975}
            variance.extremes/small: {float32: 0.45 0.27 scaled @1682, float64: 0.57 0.38 scaled @e350}
            variance.extremes/subnormal: {float32: 0.13 0.057 scaled @6a20, float64: 0.27 0.13 scaled @4b53}
            variance.extremes/tails: {float32: 0.32 0.16 scaled @5079, float64: 0.55 0.21 scaled @1ad0}
            variance.extremes/wide: {float32: 0.4 0.23 scaled @48ff, float64: 0.54 0.32 scaled @9407}
            variance.values/moderate: {float32: 0.42 0.27 scaled @21fa, float64: 0.55 0.37 scaled @f309}
            variance.values/typical: {float32: 0.42 0.21 scaled @ab55, float64: 0.48 0.35 scaled @c8bf}
        cases:
          eager:
            float32: 00def 0d3ba 10f8a 134b0 1df94 1e0c3 24f04 260c8 2c093 2d067 2dd2d 2fdfa 33128 3346c 35e84 36a11 37e7c 387fc 392dd 39a96 3a4be 3b5e0 3e796 3f526 46aae 54746 55651 57b21 591d0 594d0 5d6cd 64387 67bd5 68a69 690ff 6bb4c 6d38d 72fb3 74422 7c0c2 7ea11 7fd4e 80414 82231 84875 854d0 86609 88119 8b250 8f21e 93bb7 94f1c 9927d 99871 9aa86 9d2e4 a2b10 a2f10 a401a a4dbc a65ca a895f a9df6 ac9d8 b189c b3b64 b9e67 ba8a4 ba8d2 bcf2c c1d0d c5086 c7240 ca019 cb6c1 cc923 d0c05 d3de3 e2082 e392d e3972 e5d7b e5f10 e70cb e9a16 ebb98 eec8c f0aa7 f19a4 f340b f4d12 fa59b fbd23 fbf49 fc9b3 fda40
            float64: 0054c 07a4d 08ab8 0b70e 0da20 104c2 11044 11d74 16edc 198ae 1bf7e 1f723 24f34 29e8c 2cba3 2d75b 2edd3 2fa78 31f5f 3d118 3fd3d 41075 43d04 443c0 48a99 4c25f 4f3a6 520dd 5255f 53ecb 54f14 561fa 58d50 5a20c 5b039 68626 72450 73b4c 74d1a 78b85 7c1f7 7c769 7cb88 7f998 847fb 884ee 8c5a4 94a73 95abb 9fdd8 a2dff a60e2 a7884 a7bd0 ab664 b8dfc ba52f c0764 c3b18 ca043 cd627 cec40 d0705 d0912 d5f6e e7930 e7a61 e90a5 ee504 eeb18 f594a f807a f965c
