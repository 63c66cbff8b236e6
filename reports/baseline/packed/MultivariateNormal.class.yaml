# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  MultivariateNormal:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 62094f9d4716, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: entropy.batches entropy.dtypes entropy.extremes entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.output entropy.structure entropy.values kl_divergence.batches kl_divergence.dtypes kl_divergence.extremes kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values log_prob.batches log_prob.dtypes log_prob.extremes log_prob.gradient log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.output log_prob.structure log_prob.unpromised-ways log_prob.values log_prob_by_precision.dtypes log_prob_by_precision.extremes log_prob_by_precision.illegal-calls log_prob_by_precision.inputs-unchanged log_prob_by_precision.meaningless-calls log_prob_by_precision.output log_prob_by_precision.structure log_prob_by_precision.unpromised-ways log_prob_by_precision.values log_prob_by_scale_tril.dtypes log_prob_by_scale_tril.extremes log_prob_by_scale_tril.illegal-calls log_prob_by_scale_tril.inputs-unchanged log_prob_by_scale_tril.meaningless-calls log_prob_by_scale_tril.output log_prob_by_scale_tril.structure log_prob_by_scale_tril.unpromised-ways log_prob_by_scale_tril.values mean.batches mean.dtypes mean.extremes mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.output mean.signature mean.structure mean.values prob.batches prob.dtypes prob.extremes prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.output prob.structure prob.unpromised-ways prob.values projected_rsample.dtypes projected_rsample.extremes projected_rsample.illegal-calls projected_rsample.inputs-unchanged projected_rsample.meaningless-calls projected_rsample.output projected_rsample.seeded projected_rsample.structure projected_rsample.values sample.batches sample.dtypes sample.extremes sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.output sample.seeded sample.structure sample.values variance.batches variance.dtypes variance.extremes variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.output variance.structure variance.values variance_by_precision.dtypes variance_by_precision.extremes variance_by_precision.illegal-calls variance_by_precision.inputs-unchanged variance_by_precision.meaningless-calls variance_by_precision.output variance_by_precision.structure variance_by_precision.values
            float64: entropy.batches entropy.batches-tails entropy.dtypes entropy.extremes entropy.extremes-tails entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.batches kl_divergence.batches-tails kl_divergence.dtypes kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.batches log_prob.dtypes log_prob.extremes log_prob.gradient log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values log_prob_by_precision.dtypes log_prob_by_precision.extremes log_prob_by_precision.inputs-unchanged log_prob_by_precision.output log_prob_by_precision.structure log_prob_by_precision.values log_prob_by_scale_tril.dtypes log_prob_by_scale_tril.extremes log_prob_by_scale_tril.inputs-unchanged log_prob_by_scale_tril.output log_prob_by_scale_tril.structure log_prob_by_scale_tril.values mean.batches mean.dtypes mean.extremes mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.batches prob.dtypes prob.extremes prob.inputs-unchanged prob.output prob.structure prob.values projected_rsample.dtypes projected_rsample.extremes projected_rsample.inputs-unchanged projected_rsample.output projected_rsample.seeded projected_rsample.structure projected_rsample.values sample.batches sample.dtypes sample.extremes sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values variance.batches variance.dtypes variance.extremes variance.inputs-unchanged variance.output variance.structure variance.values variance_by_precision.dtypes variance_by_precision.extremes variance_by_precision.inputs-unchanged variance_by_precision.output variance_by_precision.structure variance_by_precision.values
          static to_static:
            float32: entropy.dtypes entropy.extremes entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values kl_divergence.dtypes kl_divergence.extremes kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values log_prob.dtypes log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values log_prob_by_precision.dtypes log_prob_by_precision.extremes log_prob_by_precision.graph log_prob_by_precision.inputs-unchanged log_prob_by_precision.output log_prob_by_precision.structure log_prob_by_precision.values log_prob_by_scale_tril.dtypes log_prob_by_scale_tril.extremes log_prob_by_scale_tril.graph log_prob_by_scale_tril.inputs-unchanged log_prob_by_scale_tril.output log_prob_by_scale_tril.structure log_prob_by_scale_tril.values mean.dtypes mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.extremes prob.graph prob.inputs-unchanged prob.output prob.structure prob.values variance.dtypes variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values variance_by_precision.dtypes variance_by_precision.extremes variance_by_precision.graph variance_by_precision.inputs-unchanged variance_by_precision.output variance_by_precision.structure variance_by_precision.values
            float64: entropy.dtypes entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.values log_prob_by_precision.dtypes log_prob_by_precision.extremes log_prob_by_precision.graph log_prob_by_precision.inputs-unchanged log_prob_by_precision.output log_prob_by_precision.values log_prob_by_scale_tril.dtypes log_prob_by_scale_tril.extremes log_prob_by_scale_tril.graph log_prob_by_scale_tril.inputs-unchanged log_prob_by_scale_tril.output log_prob_by_scale_tril.values mean.dtypes mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.extremes prob.graph prob.inputs-unchanged prob.output prob.values variance.dtypes variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values variance_by_precision.dtypes variance_by_precision.extremes variance_by_precision.graph variance_by_precision.inputs-unchanged variance_by_precision.output variance_by_precision.structure variance_by_precision.values
        promised:
          dynamic static to_static:
            float32 float64: /batches /large /many /moderate /small /tails /typical entropy.batches entropy.batches-tails entropy.dtypes entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.batches kl_divergence.batches-tails kl_divergence.dtypes kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.batches log_prob.dtypes log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways log_prob_by_precision.dtypes log_prob_by_precision.extremes log_prob_by_precision.graph log_prob_by_precision.illegal-calls log_prob_by_precision.inputs-unchanged log_prob_by_precision.meaningless-calls log_prob_by_precision.output log_prob_by_precision.structure log_prob_by_precision.unpromised-ways log_prob_by_precision.values log_prob_by_precision.ways log_prob_by_scale_tril.dtypes log_prob_by_scale_tril.extremes log_prob_by_scale_tril.graph log_prob_by_scale_tril.illegal-calls log_prob_by_scale_tril.inputs-unchanged log_prob_by_scale_tril.meaningless-calls log_prob_by_scale_tril.output log_prob_by_scale_tril.structure log_prob_by_scale_tril.unpromised-ways log_prob_by_scale_tril.values log_prob_by_scale_tril.ways mean.batches mean.dtypes mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.batches prob.dtypes prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.output prob.structure prob.unpromised-ways prob.values prob.ways projected_rsample.dtypes projected_rsample.extremes projected_rsample.graph projected_rsample.illegal-calls projected_rsample.inputs-unchanged projected_rsample.meaningless-calls projected_rsample.output projected_rsample.seeded projected_rsample.structure projected_rsample.unpromised-ways projected_rsample.values projected_rsample.ways sample.batches sample.dtypes sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.batches variance.dtypes variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.output variance.structure variance.unpromised-ways variance.values variance.ways variance_by_precision.dtypes variance_by_precision.extremes variance_by_precision.graph variance_by_precision.illegal-calls variance_by_precision.inputs-unchanged variance_by_precision.meaningless-calls variance_by_precision.output variance_by_precision.structure variance_by_precision.unpromised-ways variance_by_precision.values variance_by_precision.ways
        precision:
          dynamic:
            entropy.batches-tails/batches: {float64: 0.054 0.054 scaled @ec43}
            entropy.batches/batches: {float32: 0.22 0.22 scaled @7adf, float64: 0.38 0.38 scaled @3f25}
            entropy.extremes-tails/large: {float64: 0.28 0.28 scaled @1b48}
            entropy.extremes-tails/small: {float64: 0.48 0.48 scaled @c9ea}
            entropy.extremes-tails/tails: {float64: 0.43 0.43 scaled @2c4a}
            entropy.extremes/large: {float32: 0.47 0.47 scaled @8388, float64: 0.28 0.28 scaled @1b48}
            entropy.extremes/small: {float32: 0.17 0.17 scaled @c3b6, float64: 0.48 0.48 scaled @c9ea}
            entropy.extremes/tails: {float32: 0.28 0.24 scaled @797d, float64: 0.45 0.43 scaled @b2a7}
            entropy.values-tails/moderate: {float64: 0.32 0.32 scaled @f47d}
            entropy.values-tails/typical: {float64: 0.46 0.46 scaled @f6c4}
            entropy.values/moderate: {float32: 0.27 0.2 scaled @e36d, float64: 0.33 0.32 scaled @5727}
            entropy.values/typical: {float32: 0.35 0.35 scaled @fc11, float64: 0.46 0.46 scaled @f6c4}
            kl_divergence.batches-tails/batches: {float64: 0.058 0.058 scaled @ee4c}
            kl_divergence.batches/batches: {float32: 0.079 0.079 scaled @1f64, float64: 0.058 0.058 scaled @ee4c}
            kl_divergence.extremes-tails/large: {float64: 0.2 0.2 scaled @e775}
            kl_divergence.extremes-tails/small: {float64: 0.07 0.07 scaled @dfe5}
            kl_divergence.extremes-tails/tails: {float64: 0.31 0.31 scaled @0c0e}
            kl_divergence.extremes/large: {float32: 0.22 0.22 scaled @74d4, float64: 0.2 0.2 scaled @e775}
            kl_divergence.extremes/small: {float32: 0.2 0.2 scaled @329f, float64: 0.07 0.07 scaled @dfe5}
            kl_divergence.extremes/tails: {float32: 0.31 0.3 scaled @8a1b, float64: 0.31 0.22 scaled @e911}
            kl_divergence.values-tails/moderate: {float64: 0.47 0.47 scaled @f0b1}
            kl_divergence.values-tails/typical: {float64: 0.03 0.03 scaled @fca4}
            kl_divergence.values/moderate: {float32: 0.059 0.049 scaled @1700, float64: 0.47 0.13 scaled @ef84}
            kl_divergence.values/typical: {float32: 0.14 0.14 scaled @74e7, float64: 0.03 0.03 scaled @fca4}
            log_prob.batches/batches: {float32: 0.28 0.28 scaled @c2ed, float64: 0.33 0.33 scaled @8bae}
            log_prob.extremes/large: {float32: 0.26 0.26 scaled @54fe, float64: 0.22 0.22 scaled @16cc}
            log_prob.extremes/small: {float32: 0.15 0.15 scaled @e6ba, float64: 0.3 0.3 scaled @c42e}
            log_prob.extremes/tails: {float32: 0.37 0.27 scaled @1d63, float64: 0.34 0.26 scaled @dc1f}
            log_prob.gradient/typical: {float32: 0.18 0.18 scaled @1933, float64: 0.55 0.55 scaled @5d8e}
            log_prob.values/moderate: {float32: 0.28 0.21 scaled @90aa, float64: 0.21 0.2 scaled @4553}
            log_prob.values/typical: {float32: 0.076 0.076 scaled @6fd2, float64: 0.22 0.22 scaled @8c12}
            log_prob_by_precision.extremes/large: {float32: 0.076 0.076 scaled @67e9, float64: 0.12 0.12 scaled @8cae}
            log_prob_by_precision.extremes/small: {float32: 0.12 0.12 scaled @a041, float64: 0.067 0.067 scaled @8587}
            log_prob_by_precision.extremes/tails: {float32: 0.15 0.15 scaled @ea07, float64: 0.25 0.25 scaled @f84b}
            log_prob_by_precision.values/moderate: {float32: 0.34 0.23 scaled @f22f, float64: 0.43 0.3 scaled @2ff5}
            log_prob_by_precision.values/typical: {float32: 0.12 0.12 scaled @42cb, float64: 0.17 0.17 scaled @9f0d}
            log_prob_by_scale_tril.extremes/large: {float32: 0.094 0.094 scaled @0299, float64: 0.0093 0.0093 scaled @7609}
            log_prob_by_scale_tril.extremes/small: {float32: 0.11 0.11 scaled @63fd, float64: 0.23 0.23 scaled @93bc}
            log_prob_by_scale_tril.extremes/tails: {float32: 0.41 0.41 scaled @4c65, float64: 0.37 0.37 scaled @5a89}
            log_prob_by_scale_tril.values/moderate: {float32: 0.24 0.24 scaled @2321, float64: 0.23 0.13 scaled @062b}
            log_prob_by_scale_tril.values/typical: {float32: 0.15 0.15 scaled @777f, float64: 0.054 0.054 scaled @e5f2}
            mean.batches/batches: {float32: 0 0 scaled @7adf, float64: 0 0 scaled @3f25}
            mean.extremes/large: {float32: 0 0 scaled @8388, float64: 0 0 scaled @1b48}
            mean.extremes/small: {float32: 0 0 scaled @c3b6, float64: 0 0 scaled @c9ea}
            mean.extremes/tails: {float32: 0 0 scaled @797d, float64: 0 0 scaled @b2a7}
            mean.values/moderate: {float32: 0 0 scaled @e36d, float64: 0 0 scaled @5727}
            mean.values/typical: {float32: 0 0 scaled @fc11, float64: 0 0 scaled @f6c4}
            prob.batches/batches: {float32: 0.28 0.28 scaled @c2ed, float64: 0.27 0.27 scaled @8bae}
            prob.extremes/large: {float32: 0.26 0.26 scaled @54fe, float64: 0.21 0.21 scaled @16cc}
            prob.extremes/small: {float32: 0.15 0.15 scaled @e6ba, float64: 0.13 0.13 scaled @c42e}
            prob.extremes/tails: {float32: 0 0 scaled @1d63, float64: 0.051 0 scaled @dc1f}
            prob.values/moderate: {float32: 0.28 0.21 scaled @90aa, float64: 0.22 0.21 scaled @4553}
            prob.values/typical: {float32: 0.077 0.077 scaled @6fd2, float64: 0.076 0.076 scaled @8c12}
            variance.batches/batches: {float32: 0.43 0.43 scaled @7adf, float64: 0.75 0.75 scaled @3f25}
            variance.extremes/large: {float32: 0.46 0.46 scaled @8388, float64: 0.5 0.5 scaled @1b48}
            variance.extremes/small: {float32: 0.32 0.32 scaled @c3b6, float64: 0.5 0.5 scaled @c9ea}
            variance.extremes/tails: {float32: 0.46 0.42 scaled @797d, float64: 0.5 0.5 scaled @b2a7}
            variance.values/moderate: {float32: 0.64 0.43 scaled @e36d, float64: 0.67 0.67 scaled @5727}
            variance.values/typical: {float32: 0.29 0.29 scaled @fc11, float64: 0.5 0.5 scaled @f6c4}
            variance_by_precision.extremes/large: {float32: 0.25 0.25 scaled @fc0f, float64: 0.4 0.4 scaled @a03a}
            variance_by_precision.extremes/small: {float32: 0.35 0.35 scaled @124b, float64: 0.38 0.38 scaled @2d3d}
            variance_by_precision.extremes/tails: {float32: 0.43 0.29 scaled @6043, float64: 0.51 0.28 scaled @b358}
            variance_by_precision.values/moderate: {float32: 0.46 0.35 scaled @0656, float64: 0.49 0.27 scaled @cefc}
            variance_by_precision.values/typical: {float32: 0.28 0.28 scaled @6bc9, float64: 0.29 0.29 scaled @fd45}
          static to_static:
            entropy.extremes-tails/large: {float64: 5.7e+06 5.7e+06 scaled @1b48}
            entropy.extremes-tails/small: {float64: 6.1e+06 6.1e+06 scaled @c9ea}
            entropy.extremes/large: {float32: 0.47 0.47 scaled @8388, float64: 5.7e+06 5.7e+06 scaled @1b48}
            entropy.extremes/small: {float32: 0.17 0.17 scaled @c3b6, float64: 6.1e+06 6.1e+06 scaled @c9ea}
            entropy.values-tails/typical: {float64: 9.7e+07 9.7e+07 scaled @f6c4}
            entropy.values/typical: {float32: 0.35 0.35 scaled @fc11, float64: 9.7e+07 9.7e+07 scaled @f6c4}
            kl_divergence.extremes-tails/large: {float64: 0.2 0.2 scaled @e775}
            kl_divergence.extremes-tails/small: {float64: 0.07 0.07 scaled @dfe5}
            kl_divergence.extremes/large: {float32: 0.22 0.22 scaled @74d4, float64: 0.2 0.2 scaled @e775}
            kl_divergence.extremes/small: {float32: 0.2 0.2 scaled @329f, float64: 0.07 0.07 scaled @dfe5}
            kl_divergence.values-tails/typical: {float64: 0.03 0.03 scaled @fca4}
            kl_divergence.values/typical: {float32: 0.14 0.14 scaled @74e7, float64: 0.03 0.03 scaled @fca4}
            log_prob.extremes/large: {float32: 0.26 0.26 scaled @54fe, float64: 2e+06 2e+06 scaled @16cc}
            log_prob.extremes/small: {float32: 0.15 0.15 scaled @e6ba, float64: 2.1e+06 2.1e+06 scaled @c42e}
            log_prob.values/typical: {float32: 0.076 0.076 scaled @6fd2, float64: 1.7e+07 1.7e+07 scaled @8c12}
            log_prob_by_precision.extremes/large: {float32: 0.076 0.076 scaled @67e9, float64: 0.12 0.12 scaled @8cae}
            log_prob_by_precision.extremes/small: {float32: 0.12 0.12 scaled @a041, float64: 3.4e+07 3.4e+07 scaled @8587}
            log_prob_by_precision.values/typical: {float32: 0.12 0.12 scaled @42cb, float64: 6.4e+06 6.4e+06 scaled @9f0d}
            log_prob_by_scale_tril.extremes/large: {float32: 0.094 0.094 scaled @0299, float64: 0.0093 0.0093 scaled @7609}
            log_prob_by_scale_tril.extremes/small: {float32: 0.11 0.11 scaled @63fd, float64: 2.9e+07 2.9e+07 scaled @93bc}
            log_prob_by_scale_tril.values/typical: {float32: 0.15 0.15 scaled @777f, float64: 1.2e+07 1.2e+07 scaled @e5f2}
            mean.extremes/large: {float32: 0 0 scaled @8388, float64: 0 0 scaled @1b48}
            mean.extremes/small: {float32: 0 0 scaled @c3b6, float64: 0 0 scaled @c9ea}
            mean.values/typical: {float32: 0 0 scaled @fc11, float64: 0 0 scaled @f6c4}
            prob.extremes/large: {float32: 0.26 0.26 scaled @54fe, float64: 1.9e+06 1.9e+06 scaled @16cc}
            prob.extremes/small: {float32: 0.15 0.15 scaled @e6ba, float64: 2.1e+06 2.1e+06 scaled @c42e}
            prob.values/typical: {float32: 0.077 0.077 scaled @6fd2, float64: 1.6e+07 1.6e+07 scaled @8c12}
            variance.extremes/large: {float32: 0.46 0.46 scaled @8388, float64: 0.5 0.5 scaled @1b48}
            variance.extremes/small: {float32: 0.32 0.32 scaled @c3b6, float64: 0.5 0.5 scaled @c9ea}
            variance.values/typical: {float32: 0.29 0.29 scaled @fc11, float64: 0.5 0.5 scaled @f6c4}
            variance_by_precision.extremes/large: {float32: 0.25 0.25 scaled @fc0f, float64: 0.4 0.4 scaled @a03a}
            variance_by_precision.extremes/small: {float32: 0.35 0.35 scaled @124b, float64: 0.38 0.38 scaled @2d3d}
            variance_by_precision.values/typical: {float32: 0.28 0.28 scaled @6bc9, float64: 0.29 0.29 scaled @fd45}
        cases:
          dynamic:
            float32: 001e0 00305 006a3 019bb 09d95 0a2f7 0db53 0e343 0e987 0fa06 0fbe2 10961 10b40 11398 116a6 13e5e 15a52 18294 1a88e 1c2f3 1f22e 23e12 25b28 2666b 28ff8 2928c 294ad 2de86 2e156 31c81 33675 33d9d 33fdb 35a7b 36157 3699d 37128 37db9 397ab 3a1b8 3c69c 3c911 3e64f 3efa3 41832 42b58 48e5d 49396 4ab3f 4b5b8 50d2c 511cf 5278f 53997 542b1 54a7d 5819b 58622 5b398 5b874 5dcc4 5e1d0 5f241 60af3 61adc 6209c 6357b 637d7 6416e 64b02 661c0 66689 6753a 68e0b 6af54 6b525 6bb7d 6c114 6f5ee 6fc2e 70493 70827 70dd4 762e8 7819d 78631 7adc9 813f9 823c3 8246e 82db6 839f8 85faf 8944d 8c5c7 8d53e 8e043 8f25f 900cf 91484 915c2 91acc 928a9 949f0 9525f 95840 95b63 97a79 97ecf 98135 98791 997b6 9bde0 9cdbe 9da44 9e397 9f859 a0888 a0982 a1151 a30d9 a3473 a38db a940b ab4ec ab7ed ab8c4 ad123 ae255 ae797 b297a b3dd0 b4232 b5949 b5bba b652a b6ace b88eb b969c ba00c bf005 bf19e bfc39 c0073 c0528 c18a8 c25cd c4a11 c5e00 c788b c7edb c8c74 cb2af cc3d3 d0e5e d2e68 d3326 d33d3 d4410 d4f49 d6ab9 d925b d944e dba3e dd2a8 df2ec e2ef5 e367b e3985 e5147 e6e83 e81bc e8610 e9040 e9695 ebc5f ebf3a ec126 ed405 ed50d ed8ad f1ed6 f2264 f2e2b f41df f5e1b f7e4d f7f65 f8012 fad41 fb68d fc894 fe7be
            float64: 051e4 0bd01 0d740 0e249 109e4 11242 11470 1359a 1b62b 1bf26 1cbf3 1e022 1e187 1ea20 1eaef 2031d 20d67 21cf2 22611 24dc6 25b14 2b9bc 2d753 2d9d6 31e45 34aa0 34cc9 36321 39b8e 3d592 3f1b7 3fe68 4302a 44661 4600e 46292 477fa 48473 4eb4f 50977 51415 55669 55cb9 56a47 57f03 599d9 599f5 59cfc 5c645 5e4fb 5f3da 604d1 628f4 633da 649b6 66287 67314 681bc 68201 68221 689ce 68d3d 6b8b0 6c7ea 6ddec 6fc8f 72cdc 73fe1 75acc 791b8 7c39f 7e851 7fd14 80136 86563 876cf 87ad7 884b1 88c48 890dd 89b1c 8cd0e 90d2e 91dff 93282 96055 98b8e 9927f 9b001 9cc9f 9d1ac 9da10 9dfbd a0055 a0d35 a1f4d a4ba3 a57dc a66c9 a69c3 a7d94 a865e ab7d0 ad0fd ad9f1 ae9da b11bd b191f b251d b9abd ba82a bad5a bbfef bc05e bca60 be052 bf74b c0774 c1b5b c24b8 c8b4e ca7dc cc22c cc9c9 cdba4 ce298 cecb7 d021c d1760 d3e41 d5b95 d6000 d8ed5 d997d dd3b3 e4684 e55f5 e7855 e7d6b eafc5 ebc7a ebfe7 ece29 ef5b5 f2c6d f8cc7 ff459 ff93b
          static to_static:
            float32: 019bb 081c8 0a2f7 0e987 0fa06 11398 13e5e 15a52 18294 1975c 1c2f3 1f22e 1fad7 23e12 37db9 397ab 3e64f 42b58 4bba2 4f86f 50d2c 54943 56847 5819b 61adc 637d7 6a4aa 6bb7d 6c114 762e8 78631 7a2b3 7aaa7 7adc9 7e725 815f1 81e5f 823c3 82db6 839f8 88de5 8c5c7 8e043 900cf 91484 928a9 949f0 95b63 97a79 98791 98edd 997b6 9a49a 9bde0 9c2ea a940b ab7ed ab8c4 ae255 ae797 b5bba c18a8 c25cd c27f7 c3d2f c5e00 c788b c7edb c8c74 cc3d3 d0e5e d3326 d6ab9 d925b dd2a8 ddee0 e2f9b e5147 ebf3a f2264 f2e2b f4051 fe7be
            float64: 051e4 0d740 11242 11470 1b62b 1e022 1f6c8 2029c 2031d 21cf2 25b14 26f67 27dd3 2b9bc 2d753 2d9d6 2f612 3f1b7 4103e 4302a 46292 468a2 50977 52864 54378 55669 599d9 59cfc 633da 6455d 649b6 67354 679cb 68201 68d3d 6c7ea 6e8d5 6fc8f 72cdc 791b8 7fd14 87ad7 884b1 88c48 890dd 89b1c 8cd0e 90d2e 93282 9927f 9cc9f 9d1ac a0007 a1f4d a69c3 a6a70 a7d94 a865e ad0fd b251d b86c8 bad5a bbfef bc05e c0774 c24b8 c8b4e ca7dc cc22c cc2a6 ce298 d021c d1760 d2967 d3829 d5b95 dd3b3 e55f5 ebc7a f8cc7 f96a2
        failing:
          entropy.extremes/large: {static to_static: {float64: '@1b48c00b q1YyULKKjo7VqVbKLy0BMo10DHWUDI0tDJRia2NrAQ=='}}
          entropy.extremes/small: {static to_static: {float64: '@c9ea2c9e q1YyULKKjo7VqVbKLy0BMo10DHWUDI0tDJRia2NrAQ=='}}
          entropy.extremes-tails/large: {static to_static: {float64: '@1b48c00b q1YyULKKjo7VqVbKLy0BMo10DHWUDCwsDJRia2NrAQ=='}}
          entropy.extremes-tails/small: {static to_static: {float64: '@c9ea2c9e q1YyULKKjo7VqVbKLy0BMo10DHWUDCwsDJRia2NrAQ=='}}
          entropy.illegal-calls/any: {dynamic: {float32: '@965ccbfc dZA5DoAwEAP/snUKsl5xfSVKgQQtDVCgKH/nA0M7hT12s9HWUuw5r/vY9tdqar0mW5DmgXFm7IzFmEXyxHhmzN7O3s4mzibOJuJs8SfiTxSMfyp5vHh8cGXw+CCT/gE='}}
          entropy.meaningless-calls/any: {dynamic: {float32: '@27769ad4 q1YyU7KKjlZKLSrKL9LNSMxLycnMS1eK1amujdVRssQjZ2iEU7IWAA=='}}
          entropy.structure/small: {static to_static: {float64: '@565138cb q1YyULKKjo7VqVbKLy0BMo10DHWUDE0tDJRia2OBLFRZC1Nk6VoA'}}
          entropy.values/typical: {static to_static: {float64: '@f6c491f4 q1YyULKKjo7VqVbKLy0BMo10DHWUDM0tDJRia2NrAQ=='}}
          entropy.values-tails/typical: {static to_static: {float64: '@f6c491f4 q1YyULKKjo7VqVbKLy0BMo10DHWUDJItDJRia2NrAQ=='}}
          kl_divergence.batches/batches: {dynamic: {float32: '@c763487f q1YyVLKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@6eda7c69 q1YyVLKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          kl_divergence.illegal-calls/any: {dynamic: {float32: '@6cc04861 dZKxDYAwDAR3cZ2CxMSJWSWiQIKWBihQlN1Z4GivuP+X3SVWWVqT57zuY9tfWUMfa5DoiNPEODJOjNmt7FZ2K7tVEc/szjw+c0FjiXFBK4w50jiycGTJiCtLnCXOvd0Y8xz/eZ+J7jA+'}}
          kl_divergence.structure/empty: {dynamic: {float32: '@7cea7722 q1YyVLKKjlYqSswsTi1WiEotynfJLMsszszPcy0qyi9SitWpro3VUTIiQlUtAA==', float64: '@97231998 q1YyULKKjlYqSswsTi1WiEotynfJLMsszszPcy0qyi9SitWpro2tBQA='}}
          log_prob.extremes/large: {static to_static: {float64: '@16cc684b q1YyULKKjo7VqVbKLy0BMo10DHWUDA0tDJRia2NrAQ=='}}
          log_prob.extremes/small: {static to_static: {float64: '@c42e8dcd q1YyULKKjo7VqVbKLy0BMo10DHWUDA0tDJRia2NrAQ=='}}
          log_prob.illegal-calls/any: {dynamic: {float32: '@c1841f20 ddAxEkBAEETRu0wssGN6B1dRAlWkEgRKubsLfOmPXvdjpbNxmuzaj3Nb1tvm5nnnxkpwFufKOTF7y7lwds7sdnY7u53d/uPuOQ+Yg4HBwGBgMDAYKD5WfKz4WLFb7Ba7xW6xu/5k/rvy38lzkuckz0mekzTn/QA='}}
          log_prob.structure/empty: {dynamic: {float64: '@5cb475ca q1YyULKKjlYqSswsTi1WiEotynfJLMsszszPcy0qyi9SitWpro2tBQA='}}
          log_prob.structure/small: {static to_static: {float64: '@90488dc8 q1YyULKKjo7VqVbKLy0BMk0sdAx1lAxNLQwMTYAYRpsg8ZGxGZq4CZK4KZp+dDF0c9DNNsWjHtlcmH4gVoqtjQW6HtVLhsZGcD8h6QWprQUA'}}
          log_prob.values/typical: {static to_static: {float64: '@8c125188 q1YyULKKjo7VqVbKLy0BMo10DHWUDE0sDAxNLQyUYmtjawE='}}
          log_prob_by_precision.extremes/small: {static to_static: {float64: '@85877dc0 q1YyULKKjo7VqVbKLy0BMo10DHWUDM0sDAxNLQyUYmtjawE='}}
          log_prob_by_precision.illegal-calls/any: {dynamic: {float32: '@fab0cf05 dc87DoAgFAXRvbyaQi7P71YIBYm2NmphCHt3A2N7qplmMdmWsz3ndR91f62E1kuw6Mwj88Q8I2tgjsxi5m5xt7hb3K2f7oV5RU7MzvPO3c6BzoFOgf0D'}}
          log_prob_by_precision.structure/empty: {dynamic: {float32: '@44d694d5 q1YyULKKjlYqSswsTi1WiEotynfJLMsszszPcy0qyi9SitWpro3VUTIkQlUtAA==', float64: '@92f2da10 q1YyULKKjlYqSswsTi1WiEotynfJLMsszszPcy0qyi9SitWpro3VUTIkSpUREapqAQ=='}}
          log_prob_by_precision.structure/large: {static to_static: {float64: '@aaad5c30 bY6xDoAwCET/hbkDtGjUX2m6urro1PTfRQuGNA6XeyHHQQWELecSKhzXKbgiBgpAuCCxKIlIPYqe+eTm3B13ZdQcq7vMx2noMY6uJ6rsDroel395zLDbtXv+/79++um0/+fOUFppNw=='}}
          log_prob_by_precision.structure/small: {static to_static: {float64: '@106e7d81 q1YyULKKjo7VqVbKLy0BMg3NdAx1lAwNLQwM0iwMDA2g2BCJjYRR1CBhpdja2FoA'}}
          log_prob_by_precision.values/typical: {static to_static: {float64: '@9f0d9fbc q1YyULKKjo7VqVbKLy0BMo10DHWUDI0tDAzSLAyUYmtjawE='}}
          log_prob_by_scale_tril.extremes/small: {static to_static: {float64: '@93bc8d01 q1YyULKKjo7VqVbKLy0BMo10DHWUDE0tDJRia2NrAQ=='}}
          log_prob_by_scale_tril.illegal-calls/any: {dynamic: {float32: '@85815d1e dc87DoAgFAXRvbyaQi7P71YIBYm2NmphCHt3A2N7qplmMdmWsz3ndR91f62E1kuw6Mwj88Q8I2tgjsxi5m5xt7hb3K2f7oV5RU7MzvPO3c6BzoFOgf0D'}}
          log_prob_by_scale_tril.structure/empty: {dynamic: {float32: '@5eb84dcd q1YyULKKjlYqSswsTi1WiEotynfJLMsszszPcy0qyi9SitWpro3VUTIkQlUtAA==', float64: '@fd2d3de4 q1YyULKKjlYqSswsTi1WiEotynfJLMsszszPcy0qyi9SitWpro3VUTIkSpUREapqAQ=='}}
          log_prob_by_scale_tril.structure/large: {static to_static: {float64: '@2623ab0a q1YyULKKjo7VqVbKLy0BMi0NDHQMdZQMjS0MDE2B2BCIoWyDRCBtAmUnI7GTkNiWUDYQG6QgiSciiVtiMQeEDZDEU3GYj2xOEg41aQg2ipnJRJhvCfUvujuB9irF1sbWAgA='}}
          log_prob_by_scale_tril.structure/small: {static to_static: {float64: '@309bc2b5 q1YyULKKjo7VqVbKLy0BMg3NdAx1lAwNLQwMDYDYEAkboIkZYMFAcaXY2thaAA=='}}
          log_prob_by_scale_tril.values/typical: {static to_static: {float64: '@e5f2d1ff q1YyULKKjo7VqVbKLy0BMo10DHWUDFItDAxNLAyUYmtjawE='}}
          mean.illegal-calls/any: {dynamic: {float32: '@965ccbfc dZA5DoAwEAP/snUKsl5xfSVKgQQtDVCgKH/nA0M7hT12s9HWUuw5r/vY9tdqar0mW5DmgXFm7IzFmEXyxHhmzN7O3s4mzibOJuJs8SfiTxSMfyp5vHh8cGXw+CCT/gE='}}
          mean.meaningless-calls/any: {dynamic: {float32: '@27769ad4 q1YyU7KKjlZKLSrKL9LNSMxLycnMS1eK1amujdVRssQjZ2iEU7IWAA=='}}
          prob.extremes/large: {static to_static: {float64: '@16cc684b q1YyULKKjo7VqVbKLy0BMo10DHWUDA0tDJRia2NrAQ=='}}
          prob.extremes/small: {static to_static: {float64: '@c42e8dcd q1YyULKKjo7VqVbKLy0BMo10DHWUDA0tDJRia2NrAQ=='}}
          prob.illegal-calls/any: {dynamic: {float32: '@c1841f20 ddAxEkBAEETRu0wssGN6B1dRAlWkEgRKubsLfOmPXvdjpbNxmuzaj3Nb1tvm5nnnxkpwFufKOTF7y7lwds7sdnY7u53d/uPuOQ+Yg4HBwGBgMDAYKD5WfKz4WLFb7Ba7xW6xu/5k/rvy38lzkuckz0mekzTn/QA='}}
          prob.structure/empty: {dynamic: {float64: '@5cb475ca q1YyULKKjlYqSswsTi1WiEotynfJLMsszszPcy0qyi9SitWpro2tBQA='}}
          prob.structure/small: {static to_static: {float64: '@90488dc8 q1YyULKKjo7VqVbKLy0BMk0sdAx1lAxNLAzA2BRKI/ORsRmaODY1ML1meNSZYdGHbgYuc2H6oWYoxdbGAn2A6i1DYyOwv5D1G0PU1gIA'}}
          prob.values/typical: {static to_static: {float64: '@8c125188 q1YyULKKjo7VqVbKLy0BMo10DHWUDE0sDJRia2NrAQ=='}}
          projected_rsample.illegal-calls/any: {dynamic: {float32: '@789bf3df q1YyNFSyio5WKs0rLklNTKlUitWpro3VUTI0wi5sjF3YBLuwOXZhC+zClliFjQywC2N3txE2B9YCAA=='}}
          sample.illegal-calls/any: {dynamic: {float32: '@68285eed bdA7DoAwDIPhu2TuQOqI11WqDkhlZQEGVPXuXOBfP0WWnW4+2V6Kvdf9nEf7rKY+ajJ35sws5pl5YV6ZN+TMvTNni6/FK8UrxQXFBYNDgl8VATx+'}}
          variance.illegal-calls/any: {dynamic: {float32: '@965ccbfc bdA7DoAwDIPhu2TuQOqI11WqDkhlZQEGVPXuXOBfP0WWnW4+2V6Kvdf9nEf7rKY+ajJ35sws5pl5YV6ZN+TMvTNni6/FK8UrxQXFBYNDgl8VATx+'}}
          variance_by_precision.illegal-calls/any: {dynamic: {float32: '@61a282e4 q1YyNFCyio5WKs0rLklNTKlUitWpro3VUTI0xC5shF3YGLuwGXZhc+zCFtiFLbEKG2F3txF2s42wm22M3ZfG2H1pjM2XtQA='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 62094f9d4716, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: entropy.extremes entropy.values kl_divergence.extremes kl_divergence.unpromised-ways kl_divergence.values log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.unpromised-ways log_prob.values log_prob_by_precision.extremes log_prob_by_precision.unpromised-ways log_prob_by_precision.values log_prob_by_scale_tril.extremes log_prob_by_scale_tril.unpromised-ways log_prob_by_scale_tril.values mean.extremes mean.values projected_rsample.extremes projected_rsample.values sample.extremes sample.values variance.extremes variance.values variance_by_precision.extremes variance_by_precision.values
            float64: entropy.extremes entropy.extremes-tails entropy.values entropy.values-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.values kl_divergence.values-tails log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.values log_prob_by_precision.extremes log_prob_by_precision.values log_prob_by_scale_tril.extremes log_prob_by_scale_tril.values mean.extremes mean.values projected_rsample.extremes projected_rsample.values sample.extremes sample.values variance.extremes variance.values variance_by_precision.extremes variance_by_precision.values
        promised:
          eager:
            float32 float64: /batches /large /many /moderate /small /tails /typical entropy.batches entropy.batches-tails entropy.dtypes entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.batches kl_divergence.batches-tails kl_divergence.dtypes kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.batches log_prob.dtypes log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways log_prob_by_precision.dtypes log_prob_by_precision.extremes log_prob_by_precision.graph log_prob_by_precision.illegal-calls log_prob_by_precision.inputs-unchanged log_prob_by_precision.meaningless-calls log_prob_by_precision.output log_prob_by_precision.structure log_prob_by_precision.unpromised-ways log_prob_by_precision.values log_prob_by_precision.ways log_prob_by_scale_tril.dtypes log_prob_by_scale_tril.extremes log_prob_by_scale_tril.graph log_prob_by_scale_tril.illegal-calls log_prob_by_scale_tril.inputs-unchanged log_prob_by_scale_tril.meaningless-calls log_prob_by_scale_tril.output log_prob_by_scale_tril.structure log_prob_by_scale_tril.unpromised-ways log_prob_by_scale_tril.values log_prob_by_scale_tril.ways mean.batches mean.dtypes mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.batches prob.dtypes prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.output prob.structure prob.unpromised-ways prob.values prob.ways projected_rsample.dtypes projected_rsample.extremes projected_rsample.graph projected_rsample.illegal-calls projected_rsample.inputs-unchanged projected_rsample.meaningless-calls projected_rsample.output projected_rsample.seeded projected_rsample.structure projected_rsample.unpromised-ways projected_rsample.values projected_rsample.ways sample.batches sample.dtypes sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.batches variance.dtypes variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.output variance.structure variance.unpromised-ways variance.values variance.ways variance_by_precision.dtypes variance_by_precision.extremes variance_by_precision.graph variance_by_precision.illegal-calls variance_by_precision.inputs-unchanged variance_by_precision.meaningless-calls variance_by_precision.output variance_by_precision.structure variance_by_precision.unpromised-ways variance_by_precision.values variance_by_precision.ways
        precision:
          eager:
            entropy.extremes-tails/large: {float64: 0.28 0.28 scaled @1b48}
            entropy.extremes-tails/small: {float64: 0.48 0.48 scaled @c9ea}
            entropy.extremes-tails/tails: {float64: 0.43 0.43 scaled @2c4a}
            entropy.extremes/large: {float32: 0.47 0.47 scaled @8388, float64: 0.28 0.28 scaled @1b48}
            entropy.extremes/small: {float32: 0.17 0.17 scaled @c3b6, float64: 0.48 0.48 scaled @c9ea}
            entropy.extremes/tails: {float32: 0.28 0.24 scaled @797d, float64: 0.5 0.45 scaled @b2a7}
            entropy.values-tails/moderate: {float64: 0.32 0.32 scaled @f47d}
            entropy.values-tails/typical: {float64: 0.46 0.46 scaled @f6c4}
            entropy.values/moderate: {float32: 0.35 0.33 scaled @e36d, float64: 0.33 0.32 scaled @5727}
            entropy.values/typical: {float32: 0.35 0.35 scaled @fc11, float64: 0.46 0.46 scaled @f6c4}
            kl_divergence.extremes-tails/large: {float64: 0.2 0.2 scaled @e775}
            kl_divergence.extremes-tails/small: {float64: 0.07 0.07 scaled @dfe5}
            kl_divergence.extremes-tails/tails: {float64: 0.22 0.22 scaled @0c0e}
            kl_divergence.extremes/large: {float32: 0.22 0.22 scaled @74d4, float64: 0.2 0.2 scaled @e775}
            kl_divergence.extremes/small: {float32: 0.2 0.2 scaled @329f, float64: 0.07 0.07 scaled @dfe5}
            kl_divergence.extremes/tails: {float32: 0.31 0.3 scaled @8a1b, float64: 0.22 0.22 scaled @e911}
            kl_divergence.values-tails/moderate: {float64: 0.45 0.45 scaled @f0b1}
            kl_divergence.values-tails/typical: {float64: 0.057 0.057 scaled @fca4}
            kl_divergence.values/moderate: {float32: 0.13 0.09 scaled @1700, float64: 0.45 0.39 scaled @ef84}
            kl_divergence.values/typical: {float32: 0.052 0.052 scaled @74e7, float64: 0.057 0.057 scaled @fca4}
            log_prob.extremes/large: {float32: 0.26 0.26 scaled @54fe, float64: 0.22 0.22 scaled @16cc}
            log_prob.extremes/small: {float32: 0.15 0.15 scaled @e6ba, float64: 0.3 0.3 scaled @c42e}
            log_prob.extremes/tails: {float32: 0.37 0.27 scaled @1d63, float64: 0.34 0.26 scaled @dc1f}
            log_prob.forward-mode/typical: {float32: 0.41 0.41 scaled @609f, float64: 0.41 0.41 scaled @7377}
            log_prob.forward-twice/typical: {float32: 0.71 0.71 scaled @67ca, float64: 0.33 0.33 scaled @8338}
            log_prob.gradient/typical: {float32: 0.27 0.27 scaled @1933, float64: 0.48 0.48 scaled @5d8e}
            log_prob.second-derivative/typical: {float32: 0.35 0.35 scaled @7c38, float64: 0.51 0.51 scaled @751f}
            log_prob.values/moderate: {float32: 0.37 0.21 scaled @90aa, float64: 0.21 0.2 scaled @4553}
            log_prob.values/typical: {float32: 0.076 0.076 scaled @6fd2, float64: 0.22 0.22 scaled @8c12}
            log_prob_by_precision.extremes/large: {float32: 0.11 0.11 scaled @67e9, float64: 0.096 0.096 scaled @8cae}
            log_prob_by_precision.extremes/small: {float32: 0.019 0.019 scaled @a041, float64: 0.067 0.067 scaled @8587}
            log_prob_by_precision.extremes/tails: {float32: 0.15 0.15 scaled @ea07, float64: 0.25 0.25 scaled @f84b}
            log_prob_by_precision.values/moderate: {float32: 0.23 0.22 scaled @f22f, float64: 0.3 0.21 scaled @2ff5}
            log_prob_by_precision.values/typical: {float32: 0.055 0.055 scaled @42cb, float64: 0.17 0.17 scaled @9f0d}
            log_prob_by_scale_tril.extremes/large: {float32: 0.094 0.094 scaled @0299, float64: 0.0093 0.0093 scaled @7609}
            log_prob_by_scale_tril.extremes/small: {float32: 0.11 0.11 scaled @63fd, float64: 0.23 0.23 scaled @93bc}
            log_prob_by_scale_tril.extremes/tails: {float32: 0.41 0.41 scaled @4c65, float64: 0.37 0.37 scaled @5a89}
            log_prob_by_scale_tril.values/moderate: {float32: 0.24 0.24 scaled @2321, float64: 0.23 0.13 scaled @062b}
            log_prob_by_scale_tril.values/typical: {float32: 0.15 0.15 scaled @777f, float64: 0.054 0.054 scaled @e5f2}
            mean.extremes/large: {float32: 0 0 scaled @8388, float64: 0 0 scaled @1b48}
            mean.extremes/small: {float32: 0 0 scaled @c3b6, float64: 0 0 scaled @c9ea}
            mean.extremes/tails: {float32: 0 0 scaled @797d, float64: 0 0 scaled @b2a7}
            mean.values/moderate: {float32: 0 0 scaled @e36d, float64: 0 0 scaled @5727}
            mean.values/typical: {float32: 0 0 scaled @fc11, float64: 0 0 scaled @f6c4}
            variance.extremes/large: {float32: 0.46 0.46 scaled @8388, float64: 0.5 0.5 scaled @1b48}
            variance.extremes/small: {float32: 0.32 0.32 scaled @c3b6, float64: 0.5 0.5 scaled @c9ea}
            variance.extremes/tails: {float32: 0.49 0.42 scaled @797d, float64: 0.5 0.5 scaled @b2a7}
            variance.values/moderate: {float32: 0.64 0.43 scaled @e36d, float64: 0.67 0.67 scaled @5727}
            variance.values/typical: {float32: 0.29 0.29 scaled @fc11, float64: 0.5 0.5 scaled @f6c4}
            variance_by_precision.extremes/large: {float32: 0.25 0.25 scaled @fc0f, float64: 0.4 0.4 scaled @a03a}
            variance_by_precision.extremes/small: {float32: 0.35 0.35 scaled @124b, float64: 0.38 0.38 scaled @2d3d}
            variance_by_precision.extremes/tails: {float32: 0.3 0.21 scaled @6043, float64: 0.51 0.38 scaled @b358}
            variance_by_precision.values/moderate: {float32: 0.52 0.35 scaled @0656, float64: 0.49 0.27 scaled @cefc}
            variance_by_precision.values/typical: {float32: 0.28 0.28 scaled @6bc9, float64: 0.31 0.31 scaled @fd45}
        cases:
          eager:
            float32: 006a3 019bb 09d95 0a2f7 0e987 0fa06 10961 10b40 11398 13e5e 15a52 18294 1975c 1c2f3 1df8f 1f22e 25b28 2928c 294ad 30e39 31c81 33d9d 33fdb 35a7b 36157 37db9 397ab 3c69c 3c911 3e64f 3efa3 41832 42b58 4b5b8 4bba2 4f86f 50d2c 511cf 542b1 54943 56847 5819b 5dcc4 5e1d0 61adc 6357b 637d7 661c0 66689 68e0b 6a4aa 6bb7d 6f5ee 6fc2e 70493 70dd4 762e8 7819d 78631 7a2b3 7adc9 81e5f 823c3 82db6 839f8 8944d 8c5c7 8d53e 8e043 8f25f 900cf 91484 915c2 91acc 928a9 949f0 9525f 95840 95b63 97a79 98135 98791 997b6 9bde0 9c2ea 9cdbe 9e397 a1151 a3473 a38db a940b ab8c4 ad123 ae797 b297a b3dd0 b4232 b5949 b5bba b6ace b88eb ba00c bf005 bf19e c18a8 c25cd c27f7 c5e00 c788b c7edb c8c74 cb2af cc3d3 d0e5e d3326 d33d3 d4410 d4f49 d6ab9 d925b d944e daf2b ddee0 df2ec e2ef5 e5147 e6e83 e81bc e8610 e9040 ebc5f ebf3a ed405 ed50d f2e2b f5e1b f73c1 f7e4d f7f65 fc894 fe7be
            float64: 051e4 0bd01 0d740 0e249 11242 11470 1359a 1b62b 1bf26 1e022 1ea20 2031d 20d67 21cf2 24dc6 25b14 2b9bc 2d9d6 31e45 34aa0 39b8e 3d592 44661 4600e 46292 477fa 4eb4f 55669 57f03 599d9 59cfc 5c645 633da 649b6 66287 67314 68201 689ce 6b8b0 6fc8f 7fd14 80136 86563 876cf 87ad7 884b1 88c48 890dd 91dff 98b8e 9927f 9b001 9cc9f 9d1ac 9dfbd a1f4d a4ba3 a57dc a66c9 a69c3 ab7d0 ad0fd b251d ba82a bad5a bbfef bc05e bca60 be052 c0774 c1b5b c24b8 c8b4e ca7dc cc22c ce298 d021c d1760 d5b95 d6000 dd3b3 e4684 e55f5 eafc5 ebc7a
