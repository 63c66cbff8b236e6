# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ContinuousBernoulli:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0660e62212bb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: cdf.dtypes cdf.ends cdf.extremes cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.middle cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.illegal-calls entropy.inputs-unchanged entropy.middle entropy.middle-tails entropy.output entropy.structure entropy.values entropy.values-tails icdf.dtypes icdf.ends icdf.extremes icdf.illegal-calls icdf.inputs-unchanged icdf.meaningless-calls icdf.middle icdf.numbers icdf.output icdf.structure icdf.unpromised-ways icdf.values kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.middle kl_divergence.middle-tails kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.middle log_prob.numbers log_prob.output log_prob.structure log_prob.unpromised-ways log_prob.values mean.dtypes mean.ends mean.extremes mean.illegal-calls mean.inputs-unchanged mean.middle mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.middle prob.numbers prob.output prob.structure prob.unpromised-ways prob.values rsample.dtypes rsample.ends rsample.extremes rsample.illegal-calls rsample.inputs-unchanged rsample.middle rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.ends sample.extremes sample.illegal-calls sample.inputs-unchanged sample.middle sample.output sample.seeded sample.structure sample.values variance.dtypes variance.ends variance.extremes variance.illegal-calls variance.inputs-unchanged variance.middle variance.output variance.structure variance.values
            float64: cdf.dtypes cdf.ends cdf.extremes cdf.inputs-unchanged cdf.middle cdf.output cdf.structure cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.inputs-unchanged entropy.middle entropy.middle-tails entropy.output entropy.structure entropy.values entropy.values-tails icdf.dtypes icdf.ends icdf.extremes icdf.inputs-unchanged icdf.middle icdf.output icdf.structure icdf.values kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.inputs-unchanged kl_divergence.middle kl_divergence.middle-tails kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.inputs-unchanged log_prob.middle log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.inputs-unchanged mean.middle mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.inputs-unchanged prob.middle prob.output prob.structure prob.values rsample.dtypes rsample.ends rsample.extremes rsample.inputs-unchanged rsample.middle rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.ends sample.extremes sample.inputs-unchanged sample.middle sample.output sample.seeded sample.structure sample.values variance.dtypes variance.ends variance.extremes variance.inputs-unchanged variance.middle variance.output variance.structure variance.values
          static to_static:
            float32: cdf.dtypes cdf.ends cdf.graph cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values icdf.dtypes icdf.ends icdf.graph icdf.inputs-unchanged icdf.output icdf.structure icdf.values kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.graph prob.inputs-unchanged prob.output prob.structure prob.values variance.dtypes variance.ends variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
            float64: cdf.dtypes cdf.ends cdf.graph cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails icdf.dtypes icdf.ends icdf.graph icdf.inputs-unchanged icdf.output icdf.structure icdf.values kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.graph prob.inputs-unchanged prob.output prob.structure prob.values variance.dtypes variance.ends variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
        promised:
          dynamic static to_static:
            float32 float64: /ends /large /many /middle /moderate /numbers /small /tails /typical /wide cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.middle cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.middle entropy.middle-tails entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways icdf.dtypes icdf.ends icdf.extremes icdf.graph icdf.illegal-calls icdf.inputs-unchanged icdf.meaningless-calls icdf.middle icdf.numbers icdf.output icdf.structure icdf.unpromised-ways icdf.values icdf.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.middle kl_divergence.middle-tails kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.middle log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.middle mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.middle prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.middle rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.middle sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.middle variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          dynamic:
            cdf.ends/ends: {float32: 0.15 0.15 scaled @4f0f, float64: 0.53 0.092 scaled @4a50}
            cdf.extremes/large: {float32: 2100 34 scaled @ac90, float64: 3.6e+09 350000 scaled @7060}
            cdf.extremes/small: {float32: 0.43 0.27 scaled @6028, float64: 0.72 0.51 scaled @3a23}
            cdf.extremes/tails: {float32: 2.9e+06 1.8e+06 scaled @46c3, float64: 1.2e+15 1.1e+13 scaled @d9a1}
            cdf.extremes/wide: {float32: 210000 65000 scaled @a8ff, float64: 2.1e+12 1.1e+11 scaled @7ae6}
            cdf.middle/middle: {float32: 2500 750 scaled @9216, float64: 1.7e+12 2.4e+11 scaled @2275}
            cdf.numbers/numbers: {float32: 0.51 0.38 scaled @78f9}
            cdf.values/moderate: {float32: 1700 0.95 scaled @188a, float64: 1.7e+11 1.1 scaled @acec}
            cdf.values/typical: {float32: 1.1 0.54 scaled @ac8b, float64: 1.3 0.46 scaled @0b37}
            entropy.ends-tails/ends: {float32: 0 0 scaled @4fa5, float64: 0.17 0.17 scaled @fa16}
            entropy.ends/ends: {float32: 0.051 0.051 scaled @4fa5, float64: 0.17 0.17 scaled @fa16}
            entropy.extremes-tails/large: {float64: 0.74 0.42 scaled @b543}
            entropy.extremes-tails/small: {float64: 2.3e+12 4e+10 scaled @4dcc}
            entropy.extremes-tails/tails: {float64: 0.29 0.17 scaled @a24f}
            entropy.extremes-tails/wide: {float64: 2.4e+14 2.3e+14 scaled @6b5c}
            entropy.extremes/large: {float32: 0.65 0.38 scaled @2806, float64: 0.74 0.42 scaled @b543}
            entropy.extremes/small: {float32: 13000 2300 scaled @445c, float64: 2.3e+12 4e+10 scaled @4dcc}
            entropy.extremes/tails: {float32: 0.36 0.17 scaled @f551, float64: 0.29 0.17 scaled @a24f}
            entropy.extremes/wide: {float32: 1e+06 990000 scaled @c41c, float64: 2.4e+14 2.3e+14 scaled @6b5c}
            entropy.middle-tails/middle: {float32: 0 0 scaled @c09c, float64: 0.26 0.045 scaled @4c7b}
            entropy.middle/middle: {float32: 0 0 scaled @c09c, float64: 0.35 0.1 scaled @4c7b}
            entropy.values-tails/moderate: {float32: 0 0 scaled @0e11, float64: 0.61 0.23 scaled @bb29}
            entropy.values-tails/typical: {float64: 0.27 0.15 scaled @98e4}
            entropy.values/moderate: {float32: 0.54 0.18 scaled @0e11, float64: 0.61 0.23 scaled @bb29}
            entropy.values/typical: {float32: 0.34 0.17 scaled @fb35, float64: 0.27 0.15 scaled @98e4}
            icdf.ends/ends: {float32: 700000 1200 scaled @c051, float64: 1e+15 7.7e+14 scaled @734e}
            icdf.extremes/large: {float32: 830000 2900 scaled @40a3, float64: 5.4e+14 2.2e+14 scaled @fb12}
            icdf.extremes/small: {float32: 230000 0.89 scaled @12ee, float64: 1.3e+15 1.3e+15 scaled @6dc3}
            icdf.extremes/tails: {float32: 1.4e+06 16000 scaled @5b00, float64: 1.2e+15 9.9e+14 scaled @7798}
            icdf.extremes/wide: {float32: 4.8e+07 7.9e+06 scaled @d4d3, float64: 3.4e+15 1.3e+15 scaled @5c16}
            icdf.middle/middle: {float32: 270000 1700 scaled @5ed5, float64: 2e+14 1.6e+13 scaled @eea6}
            icdf.numbers/numbers: {float32: 0.96 0.33 scaled @0658}
            icdf.values/moderate: {float32: 1900 0.47 scaled @e854, float64: 1.9e+11 0.62 scaled @1687}
            icdf.values/typical: {float32: 0.63 0.32 scaled @ed3a, float64: 0.71 0.35 scaled @f1d1}
            kl_divergence.ends-tails/ends: {float32: 0 0 scaled @6c1f, float64: 0.12 0.12 scaled @d6e3}
            kl_divergence.ends/ends: {float32: 0.053 0.053 scaled @6c1f, float64: 0.12 0.12 scaled @d6e3}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @9ee8, float64: 0.52 0.24 scaled @799b}
            kl_divergence.extremes-tails/small: {float32: 2.4e+09 1.8e+07 scaled @b357, float64: 6.1e+11 6.6e+10 scaled @0b10}
            kl_divergence.extremes-tails/tails: {float32: 0 0 scaled @3d89, float64: 0.21 0.11 scaled @ebe7}
            kl_divergence.extremes-tails/wide: {float32: 1.7e+07 1.7e+07 scaled @d406, float64: 3.5e+13 2e+13 scaled @5073}
            kl_divergence.extremes/large: {float32: 0.36 0.17 scaled @9ee8, float64: 0.52 0.24 scaled @799b}
            kl_divergence.extremes/small: {float32: 2.4e+09 330000 scaled @b357, float64: 6.1e+11 6.6e+10 scaled @0b10}
            kl_divergence.extremes/tails: {float32: 0.22 0.11 scaled @3d89, float64: 0.21 0.11 scaled @ebe7}
            kl_divergence.extremes/wide: {float32: 1.7e+07 1.7e+07 scaled @d406, float64: 3.5e+13 2e+13 scaled @5073}
            kl_divergence.middle-tails/middle: {float32: 0 0 scaled @516c, float64: 0.17 0.064 scaled @7703}
            kl_divergence.middle/middle: {float32: 0 0 scaled @516c, float64: 0.17 0.063 scaled @7703}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @2644, float64: 0.39 0.14 scaled @b110}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @e0e9, float64: 0.17 0.14 scaled @9672}
            kl_divergence.values/moderate: {float32: 0.34 0.12 scaled @2644, float64: 0.39 0.14 scaled @b110}
            kl_divergence.values/typical: {float32: 0.17 0.14 scaled @e0e9, float64: 0.17 0.14 scaled @9672}
            log_prob.ends/ends: {float32: 0.053 0.046 scaled @4f0f, float64: 0.14 0.12 scaled @4a50}
            log_prob.extremes/large: {float32: 0.41 0.23 scaled @ac90, float64: 0.44 0.28 scaled @7060}
            log_prob.extremes/small: {float32: 3600 500 scaled @6028, float64: 5.2e+11 4.3e+09 scaled @3a23}
            log_prob.extremes/tails: {float32: 0.4 0.18 scaled @46c3, float64: 0.49 0.21 scaled @d9a1}
            log_prob.extremes/wide: {float32: 2.5e+06 2.3e+06 scaled @a8ff, float64: 8.2e+14 7.7e+14 scaled @7ae6}
            log_prob.forward-mode/typical: {float32: 0.09 0.037 scaled @bded, float64: 0.081 0.053 scaled @451e}
            log_prob.gradient/typical: {float32: 5.4 0.21 scaled @a1da, float64: 0.61 0.16 scaled @8c28}
            log_prob.middle/middle: {float32: 0.096 0 scaled @9216, float64: 0.51 0.22 scaled @2275}
            log_prob.numbers/numbers: {float32: 0.14 0.1 scaled @78f9}
            log_prob.values/moderate: {float32: 0.46 0.2 scaled @188a, float64: 0.4 0.21 scaled @acec}
            log_prob.values/typical: {float32: 0.29 0.17 scaled @ac8b, float64: 0.28 0.19 scaled @0b37}
            mean.ends/ends: {float32: 0.025 0.025 scaled @4fa5, float64: 0.31 0.31 scaled @fa16}
            mean.extremes/large: {float32: 0.47 0.39 scaled @2806, float64: 0.77 0.63 scaled @b543}
            mean.extremes/small: {float32: 29000 5200 scaled @445c, float64: 6.1e+12 1.1e+11 scaled @4dcc}
            mean.extremes/tails: {float32: 0.37 0.23 scaled @f551, float64: 0.4 0.29 scaled @a24f}
            mean.extremes/wide: {float32: 1.4e+07 1.3e+07 scaled @c41c, float64: 2e+15 1.8e+15 scaled @6b5c}
            mean.middle/middle: {float32: 0.67 0.67 scaled @c09c, float64: 12 0.67 scaled @4c7b}
            mean.values/moderate: {float32: 0.84 0.26 scaled @0e11, float64: 0.95 0.31 scaled @bb29}
            mean.values/typical: {float32: 0.43 0.3 scaled @fb35, float64: 0.36 0.29 scaled @98e4}
            prob.ends/ends: {float32: 0.13 0.13 scaled @4f0f, float64: 0.11 0.11 scaled @4a50}
            prob.extremes/large: {float32: 0.41 0.23 scaled @ac90, float64: 0.4 0.25 scaled @7060}
            prob.extremes/small: {float32: 3500 490 scaled @6028, float64: 5.1e+11 4.2e+09 scaled @3a23}
            prob.extremes/tails: {float32: 0.36 0.2 scaled @46c3, float64: 0.38 0.23 scaled @d9a1}
            prob.extremes/wide: {float32: 1.8e+24 1.1e+18 scaled @a8ff, float64: 7.6e+24 3.7e+21 scaled @7ae6}
            prob.middle/middle: {float32: 0.6 0.2 scaled @9216, float64: 0.57 0.27 scaled @2275}
            prob.numbers/numbers: {float32: 0.21 0.17 scaled @78f9}
            prob.values/moderate: {float32: 0.5 0.2 scaled @188a, float64: 0.48 0.21 scaled @acec}
            prob.values/typical: {float32: 0.3 0.21 scaled @ac8b, float64: 0.24 0.2 scaled @0b37}
            variance.ends/ends: {float32: 0.5 0.5 scaled @4fa5, float64: 0.5 0.5 scaled @fa16}
            variance.extremes/large: {float32: 0.73 0.44 scaled @2806, float64: 0.8 0.46 scaled @b543}
            variance.extremes/small: {float32: 0.88 0.42 scaled @445c, float64: 0.89 0.47 scaled @4dcc}
            variance.extremes/tails: {float32: 0.46 0.28 scaled @f551, float64: 0.65 0.27 scaled @a24f}
            variance.extremes/wide: {float32: 5.8e+07 5.1e+07 scaled @c41c, float64: 4.8e+15 4.1e+15 scaled @6b5c}
            variance.middle/middle: {float32: 2.3e+44 0.65 scaled @c09c, float64: 26000 210 scaled @4c7b}
            variance.values/moderate: {float32: 1.6e+45 0.32 scaled @0e11, float64: 28 0.46 scaled @bb29}
            variance.values/typical: {float32: 0.42 0.33 scaled @fb35, float64: 0.5 0.3 scaled @98e4}
          static to_static:
            cdf.ends/ends: {float32: 0.15 0.15 scaled @4f0f, float64: 0.53 0.092 scaled @4a50}
            cdf.values/typical: {float32: 1.1 0.54 scaled @ac8b, float64: 1.3 0.46 scaled @0b37}
            entropy.ends-tails/ends: {float32: 0 0 scaled @4fa5, float64: 0.17 0.17 scaled @fa16}
            entropy.ends/ends: {float32: 0.051 0.051 scaled @4fa5, float64: 0.17 0.17 scaled @fa16}
            entropy.values-tails/typical: {float64: 0.27 0.15 scaled @98e4}
            entropy.values/typical: {float32: 0.34 0.17 scaled @fb35, float64: 0.27 0.15 scaled @98e4}
            icdf.ends/ends: {float32: 700000 1200 scaled @c051, float64: 1e+15 7.7e+14 scaled @734e}
            icdf.values/typical: {float32: 0.63 0.32 scaled @ed3a, float64: 0.71 0.35 scaled @f1d1}
            kl_divergence.ends-tails/ends: {float32: 0 0 scaled @6c1f, float64: 0.12 0.12 scaled @d6e3}
            kl_divergence.ends/ends: {float32: 0.053 0.053 scaled @6c1f, float64: 0.12 0.12 scaled @d6e3}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @e0e9, float64: 0.17 0.14 scaled @9672}
            kl_divergence.values/typical: {float32: 0.17 0.14 scaled @e0e9, float64: 0.17 0.14 scaled @9672}
            log_prob.ends/ends: {float32: 0.053 0.046 scaled @4f0f, float64: 0.14 0.12 scaled @4a50}
            log_prob.values/typical: {float32: 0.29 0.17 scaled @ac8b, float64: 0.28 0.19 scaled @0b37}
            mean.ends/ends: {float32: 0.025 0.025 scaled @4fa5, float64: 0.31 0.31 scaled @fa16}
            mean.values/typical: {float32: 0.43 0.3 scaled @fb35, float64: 0.36 0.29 scaled @98e4}
            prob.ends/ends: {float32: 0.13 0.13 scaled @4f0f, float64: 0.11 0.11 scaled @4a50}
            prob.values/typical: {float32: 0.3 0.21 scaled @ac8b, float64: 0.24 0.2 scaled @0b37}
            variance.ends/ends: {float32: 0.5 0.5 scaled @4fa5, float64: 2.7e+08 2.7e+08 scaled @fa16}
            variance.values/typical: {float32: 0.42 0.33 scaled @fb35, float64: 0.5 0.3 scaled @98e4}
        cases:
          dynamic:
            float32: 02894 02a45 0309a 04163 04867 04893 04a7e 04fd7 05387 0694d 073ed 07443 0d970 0f21e 0fca8 0fd67 0fd6b 0fdc8 101bc 12d9f 165e0 16b37 18891 18a04 1c25f 1f291 244a0 24876 26a5c 2777e 293f8 2b388 2eb91 2f1a7 2f43e 3074c 32490 32a9e 362cd 3690a 39fc9 3aa11 3aea9 3b709 3d22c 3f115 3f282 3f5e6 3f7bb 41656 41c3e 43f8f 44120 474a2 47735 49b82 4bbbb 4cf44 4d31e 4deea 4f9ce 5016a 50cb8 50d05 59650 5ab88 5b889 5c5c6 5c681 5cce3 5d35c 5d817 605f3 6959d 6b237 6b334 6b568 6c626 700b5 72e10 746c0 74926 74a27 74d6d 7562f 759e1 76abb 784f9 78bad 78ed1 79a92 7bd41 7d9e1 8028c 80a25 80f77 83131 840f5 8423f 843bd 84f78 8626f 874c1 87fcd 89bd6 8ad4b 8cf84 8dd40 8e0c2 8e9b0 8ec68 8f1c3 8fb3d 9003b 9200e 93936 9534d 96439 96ff9 984dc 98fd9 9942e 99c0a 9a121 9b740 9df88 9e00e a068f a14db a1c95 a42b7 a5505 a6b1e a6ef4 a94ad a968d aa83b aaec4 afa7d afb24 b1d0f b2e1c b459a b5faa b63dd b6960 b72ef b7613 b7dfa b819f ba2c6 bbb03 bd2ab bd3fc be7e0 bfbf8 c1864 c2389 c6f2b c9e37 d08f1 d1370 d1bdc d4ca2 d5435 d5d7e d9052 daa05 dc393 dde13 de408 df1ad e0d2d e40d1 e5fbf e7dc2 e85ff e8682 eb590 eb978 ec14c ec5d9 ed42e ee130 eeedf ef855 f08f4 f0d14 f1ace f1f49 f2553 f27bc f4701 f4ab6 f6ef0 f7276 f802f f8ee8 fa217 faada fb8c9 fe14a feef2
            float64: 02bdf 030a4 039fe 03ac6 043f9 04d15 096c6 0d8ca 1086d 10c9c 1232f 1a50c 1a9fa 1c05d 1c429 1c8ee 1cd82 1d090 1df7f 204d1 236bc 25842 25b74 28c3d 290be 290c9 2b307 2bdcd 2c7a0 2e5c3 2f267 2fdbc 337c7 34726 37417 3835f 38828 3906a 392b8 39ea2 3a599 3a6b0 3b283 3b79a 3d0c8 3d338 3ec64 40989 4226c 4382c 486c2 4b75c 4d99f 4eb61 4f077 4fc80 53d11 5829f 5a33f 5c482 5dac7 5dc46 5e9d8 61872 63426 64925 66428 69250 698f9 6ba94 6c108 6c6f3 6cfde 6e3fe 6e6f9 6efc7 6f25b 6fb0f 6fdd6 71c8f 73477 74e71 752d7 77ac0 782a2 793e5 7c580 7c76e 7cf13 7d647 7f5ef 80116 8180a 829b1 84efb 84ff4 8c19d 8dc17 9275f 96868 975dc 99fcb 9b794 9bb5c 9bbbb 9e2d6 9e42f 9fa22 a03b9 a08db a1fc2 a283b a2b52 a3a4d a43ac a5bdc a659a a741d a7a57 aa4e0 aeacf aefb1 af4bb b51c5 b863d b9019 ba7b1 bb57b bb8bc bf251 bfa6b c1170 c154a c17d2 c57dd c6f10 c716b cae0d ce6fc d4129 d4cea d60aa d6494 d8f30 dc63e de502 dec69 e0af4 e248c e27e5 e5cba e6967 e781f e871c e8835 e8cd0 eacc3 eced7 eeee1 ef340 ef669 f236f f35e9 f5054 f5672 f5d04 f7203 f921c fce60 fed16 fee79
          static to_static:
            float32: 04893 04fd7 0694d 073ed 0aa09 0fd67 101bc 14466 18044 18a04 26894 26a5c 2719d 27cbd 293f8 2f1a7 39fc9 3aea9 3f5e6 4d31e 58e9c 5b889 605f3 6b237 6b568 6f2f2 759e1 784f9 78bad 79a92 7bd41 7d9e1 7e383 7ff65 8423f 843bd 85624 8a499 8ad4b 8dd40 8e0c2 8fb3d 9a121 9c358 9c9b0 9df88 9edb6 a4816 a6ef4 b63dd b6960 ba2da cac70 d1370 d92f8 de408 df413 e0d2d e85ff ec5d9 ee130 ef855 f024e f2f12 f39b0 f802f fb8c9 fe14a
            float64: 02bdf 043f9 04d15 08ffc 11a7f 1232f 17fad 1c429 25b74 27828 290be 35c74 3835f 3b79a 3d0c8 3d338 4382c 4c192 4d99f 4eb61 4fc80 541cb 59ab8 5c482 5dc46 63426 6efc7 711d7 752d7 7611c 77ac0 7c580 7cf13 99fcb 9bb5c 9bbbb a1fc2 a283b a43ac aa4e0 b206d b51c5 bb57b bb8bc c4212 c6926 c716b c83df ca38f cae0d ce6fc d0433 d43ed d60aa d7c87 dc63e e234c e248c eacc3 ef340 ef669 f5672 f5d04 fce60 ffaa4
        failing:
          cdf.extremes/large: {dynamic: {float32: '@ac904168 rZNfCsAgCIfv4nMP1VbErjI6w162p+juK4YQomt/+iA0M/EXlkDDsq5RJdiOvbjWeWUUaMSHy5qybNAsUxOfhRxaj8udyN4Qe8eTnB72hQ4j+FJNqq1HEPI9E+diCNebC7yP1F57+kcizdWX+/SdOR29WeHOpR5HzF0F+7bNf/uDpBvrCnog5phP', float64: '@706022eb fVNBEoIwDPxLzxy6xZbqVxwO4MDVi54c/26DCQ0R3Es7yTbJLuHlvLtcr33zcvfno1xDTA0a50/ZLxj51GhNbMgeFIs7XIuJOalyAfOOcvhyIf3lXcdnyUPupTe8qlFmX2sGnovqZRWjec8cPx/MTZx0kOsO/InKB+o3mHz7jUF6iwfK00VLyKuWBYPJE2Y+d+bHbSfm/2iZsiZ6sIcgDTP7pbxf382sQ+4HQKg1cDK8YHTY/ZJe1Id8yMabwDHtQ1Q127pPPwhGU9hyVs8S66P8qL5PV/nguWBqLDPHqg16JwalAbwHsrN781p9I+sWT6a8mWnzT6ZcdWhQTHtZ4Pp3//4A'}}
          cdf.extremes/tails: {dynamic: {float32: '@46c3afd9 fVNBDoQgDPwLZw7ACsH9iuGgRq972T0Z/75IbIVSaEJsZ7CdFjiEEu9pCvIQn983usY6qaVQYNajq7boj0+sdfQXEncMee+7+y8cuN6eZuxLTXk+rkb1v1YVl+tpcopoNf3+ilzu/i611mQrrx9zrO3Zc/3DuRX4Vds8uZCbO7PObWjfhWJmzFySRsB9Oesi11BjbH9Q0xJuy3rb43oRnYbvAfRRTRTjFhp3to5gI38vWxh9U+rWg/cJ4jnTs9dzST70HjWIcIbzDw==', float64: '@d9a1b6ae jVNBcsMgDPwLZx+QHFPcr2R8aFz32kt7yuTvlZAEWCWdaiZjQLDS7ir3EMPr9bpN9/D5/UVLXNIEU0DIkQOPHHGhdZK9BVAejnbnFO+yh5neXloOd9prDld6n+m36P6jw5j1LOZyr0a35ppgdd70/Nb6AV77vv4Rngvj2BlmV68+el6n4hF31izSW4jyHQXsv88hSQ+A6gNrtbg+VRtI516Rdbic77KuoFoBPvHQcClvs+B5lhnQPgoe+cF1S6/zAO8PP/A2yO3CE60u8YCXxgscLxJWcqu8KbqZHu5u7W8d6G18GS837tjxt9qMi7P4AjrD6Lwt2lp94gN9Tc8h6szZLEfBLl/O8cyPtO1qcT/Vz9T5Y2GeKSb7W/7jh3Dk/sP22B4/'}}
          cdf.extremes/wide: {dynamic: {float32: '@a8ff843d TU05DoAwDPtL5g6hQA++gjq0pTMLTIi/kwhXaiQrcWLHDzFt+57MQ+d9yegWMxniGphnwcTMVrpWkF4ETeDCzys0Wgd4hN5LX8O/b9gx/ilfgIp/3XfAp/l5yOm7iMw4cL35IcMP3owcC21BXoHf4V/3y0zpTe8H', float64: '@7ae6a587 LU83EsMwDPsLZw0g3eR8xafBdc0STz7/PaCoQQcWFOoRyGdZSnrke/9Yjn3SJDplqGVgJYKYiSdxIO58HWv2lbexZq8XsQ8OqDUNrc7s+cy1nGFqOnLNva9Wd417RG7NOiPH/bHH3H2taV2nud1ANObqEHvPwRZ+vtcjbq/5nrXGvf7PylfEzWOGlLe8fw=='}}
          cdf.illegal-calls/any: {dynamic: {float32: '@c59ebbbe q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          cdf.middle/middle: {dynamic: {float32: '@921613ee lZNBDsQgCEXv4tqFMopkrtJ4htnMrJrefWpSkx9Em7IChccH290F99626nf3+X1PlzL76F1AKxIe2+usoasuqnOLzTLey4O+ERgEvdOCcTdX43XtdPmdVxT/jpVBm85Nagf6Xsek8rrGCH2Q3c7wPXiitRjaVpZl3APySUY9GLdaNuoJfFEzYk6rsb4Raz7ckWahJbWD2VvwRC/GWgey0qIHy8hEy8bOVjOtGPC/uXrU4w8=', float64: '@22758f8a dVNLkoQwCL1L1i4Ajca5SpcLx892NjOrrr77QAJJ7I6UFhEIPB74dOC+Ho+le7qfv18+kh877ByYTAFgDHAn5Nm38rulGBwC4HaNj9+7+iEAkfpPjj0buQPbUe1e9TfrWc98n8yO/EwlBx5811ff4hsKPhraveB8tUt+wUmCty/4DR9hI89e6hhnMe+c+rS+UbT0vr7VVGyZE86BNfdix7d6xo3ltX5CyH18CGNEvRt766+Ys/SlT+Rzzl9haPFptYV3qx/j+iqWa4mN+ga+oLM2HqaK1zPN8+OeTzaZd9yBMeG1PkUL37ZXEddezrYzWR+VT+ZEihca/Z7VrCHtXOYA0s4DVXVvdjCK7q/xlne7+qfiHh33eSJOKhxFLraq/lr+xYtYPMe65bW8/gE='}}
          cdf.values/moderate: {dynamic: {float32: '@188a6b4d q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMRsHIAuYWeKWVYmtjawE=', float64: '@acec625a q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMRsGIB0ZGFgZKsbWxtQA='}}
          entropy.extremes/small: {dynamic: {float32: '@445c8aed hVNJDoMwDPxLzhwI2Zx+BXHoC3ppT4i/F6seZbCQagkFHNuzJOxhDo913aY9vD7v83UpdYpTmH1U+a35XJOMvNh3pZzWNHuK7UWaxf0ai1xn4V17O/V26iuW74bD2J63yBWHQ/GyYXludzmdgTnVtGUZONANHpH6E/XxfiP8SDnM7Y438HEWcrMPz/KNHvahEScfyHXT3BwXz+vpzktDTAPOi/2bXR044v6AK+tjL1EDjE4+VuLCfNCbbW78o12jWV2RgQVu2enxfU+nBfy9l+BVaD+Rl94zzUMDYycZnuEOwQPcRf//sR5bw3Zsxxc=', float64: '@4dcc0934 VVM5coQwEPwLMcG0QCD8lS0CYSB1Ykdb+3fP0VpYFZSuOXq6R89Ouq/HY+2f3c/fry5Tnnr0HWoRbEUE+mVdfxdJ0L2dzfrrwKDzoudJZ/0xxzqNtOWwtd1BbcV8NBZK+EJ0Vnsknuve8x28L7d8usZJuxyxErHZ3nFwYKTPrvMZsQy7++9xZziB2KPVZus98Fg8jzvc4tLXMEhmju3mazGHwAbWbfkx6V+JxX7dS2WsmfXmqBctjvnqPkncOa85NDHOPOdwcY12t5S3Nh6DvmBO52ak7RnaeY4luJSm+xJ8uW4WXwKPz4m8J2payTHr8bODtS9Rn/k5VpBL9oPHqdTl4P0UHHlN4y2v3OqjDobd/cerPzwG5GN4LZo/TbfeyFHLh12+tHjrk6nnzncxkSsbQ3DrfV7Jn/VXou1B/5P8U2M/P6kR4p04r3Jxfj0icsW30HoYLZew/wo5Py48jnkiv8bJxjdEDV2vSh9y2K2v9fUP'}}
          entropy.extremes/wide: {dynamic: {float32: '@c41cc878 q1YyULKKjo7VqVbKLy0BMs1MdAx1lAxSLAwM0iwMDA1wY5A8TA2yWoMkTHUo/FTsciA78dmHrgdsfyqaGWmYdhBjFjpWiq2NrQUA', float64: '@6b5cdc18 q1YyULKKjo7VqVbKLy0BMs1MdAx1lIySLQzAOBGIk6A4GQkji6HLWUDFLJHkEpHkE5HoRCzmorPRzU/EIo9sDsxeEyS3wNRZ4rEPyleKrY2tBQA='}}
          entropy.extremes-tails/small: {dynamic: {float64: '@4dcc0934 bVPLkoQgDPwXzh4IiuD+ypQHUbnuZeY0Nf++EDtDdE0VZcizE9q3sebn8Zi7t/l9PYvq/NhRZ2yOlmy0LEvRqZwRd5F43CnAvkbWaTrHsl58doeNytmge3xrDcK99uth31TPotOAuAW9gY1zgoqd4HflOygsVXfw1ZgRd8FbdM4JqFfrRpXv1Axisy2X+0q8zF17pnIydIXnW0PNS1JnBU7f8NJykyvYtU8wrGrWFE+7YRkuPUj5duxb3s2fvxwb/uP5So9Zd7ynv3BoV3Uy3qG/1NMz+Zv5CNgzagk/boR9pT8lxY07kZ6aewtyXfsvTrtKmC0rrgTE9uDR0OoSZmWbvJHsxqudX2VVXLONe7yDatuOndd9Cx7ulRrvZW/McTUD50wHJjN/5s8f'}}
          entropy.extremes-tails/wide: {dynamic: {float32: '@c41cc878 q1YyULKKjo7VqVbKLy0BMs1MdAx1lAyMTAwMjIHYFA82gWJTJBqEQcAETR2yPmMcckYE7EPXYwI1C5tdhNyOy21QrBRbG1sLAA==', float64: '@6b5cdc18 q1YyULKKjo7VqVbKLy0BMs1MdAx1lIwMLQxA2DANSBtAsSESRhZDkzNMgYgZpiLkwOYYorJBNLI4hlm4zE/DlEcxH2qvoSXCLXB1qXjsg/KVYmtjawE='}}
          entropy.illegal-calls/any: {dynamic: {float32: '@716f8ce6 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          icdf.ends/ends: {dynamic static to_static: {float32: '@c051ceda q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyQgKGBhYGBkYUBScAMqt4cSR8ONth8NKAUWxtbCwA=', float64: '@734e3fb5 q1YyULKKjo7VqVbKLy0BMo1NdQx1lIxSLQwIAWxqQGLI4sSYQwgoxdbG1gIA'}}
          icdf.extremes/large: {dynamic: {float32: '@40a340dc q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQM0EGihYGhgQWGMAowIyBPKbAAmp+CZIcJEjuZxnYnIplPyJ9obgGHWxKSmLEFQpwaIA3NHFMLkOEQkIRmN5L9SA4kHpgQ4WZzLGpgdpji0Y/uThiwsMC0G+RnbHGeiiQGSiuW0HQLsp+a6RM5HeLzkyUOOXS/JqLxcelDjzsqAaXY2thaAA==', float64: '@fb12673d hZIxDsMgDEXvwsxgLBGRXiViaErnLu0U5e5FtE4csMEL8Sf+2A82A+a2LNFu5vV550/0k3XWQA5MAdwaAB8BeOBa5Xm/1roxt56HT5J9EE69/oe8tB64rvmLdbPiJ/ROOt+r86ZfzUfgW9b049NjzTmNQuNIPUjn0B31aiUvUa84NOfTvAOOblJmRr1Gyy+aPxlcZhi89dH9lriP76kwyD3A8+RNTJz/r67P9siFd881ZAxN3OP+BQ=='}}
          icdf.extremes/small: {dynamic: {float32: '@12ee9056 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMQMDCwmDIgFQkt5pQ4O4UHHph4qYDGCaGA2f1gABzIsI6FYsafPFvRGL8kap+qAIzCzitFFsbWwsA', float64: '@6dc38d4d q1YyULKKjo7VqVbKLy0BMo1MzXQMdZSM0iwMyAWE9JJqNrp6GN/QyAKnWUYWFmS7hVruI0atYQrCD+g0Lr3I8nAxYzQ9ibjDBgyMsbvZyBy3W7CZZ5iK6X6cAOpXGAbrT4HqtcBhDzbxRCLjNAW3242whDsy28iSuDjA62egGYbGWOLBCH+YIusnFWBzlyFSeBkl4k9vRqYQtlJsbWwtAA=='}}
          icdf.extremes/tails: {dynamic: {float32: '@5b00bafc pVMxDsIwDPyL5wx2oSXwlSoD0LKywFT178QCI8tNmlS9yT3XsX06T4Bw6fvgJni+XzFs2s6RAzQg8og3b+kvL7ir+Lr8txpjodbmvfp+/OJmR3/GOVPfFd4dCnmfyLeRO2yYV2vL81Bl3cn0EB01b+cQPbmH1XTLzDld4i6EOzVF48M1yM4pjx0VJ5pYz2e8ubpD4m7+ujJqb0U8yXem65VXF3PITinfyVsREOYwfwA=', float64: '@7798429f lVJBDgIhDPwLZw4UA6l+ZcPBrHL1oqfN/l1ATVhaCpIQtmWmHTq7KaMuyxL0ph6vZ/q0zmvQygjL3lG6ZrHgP6eNPJfLZ26v16yGGtdyuDtwqeeN4lp9OZ6pR/TEI+YXFzymvaLMtyjOpebO6OlqP1E8rLS36JFHFlNiR3MjrTkP37kTPwQvuDqS9joH2H/rgRv/mPUVWY9GWkcYcx7/G23NMtPKJxX2sL8B'}}
          icdf.extremes/wide: {dynamic: {float32: '@d4d3ad0e VU4xDoAgDPxLZ4ZSkahfIQxqZHXRifB3C1atTS7t9e4KGRCmEKLJsJ8Hj94ZawDXAWvZbkDb87zevfJ3jwz79VaJ+yz77vM/marhwhhZI/GJt2Z/9x8oT8s4hpc3k2ikuLr1aiT/JwX3v4ub7JlDLLFc', float64: '@5c1643b4 XY6xDsMgDET/xTODTdLI7a9EDCGFtUs7Rfn3XMAopEhPdzZnw0ZMr3kObqPP7ws7jU4cyaTsMxjB20hgBU/g/3rNA16UBfV5bplkuWw+dmjNl5l2f+qjzpT/2H4vNStL92ZTm28qqvd9savXy5c8dODao7CH/QA='}}
          icdf.illegal-calls/any: {dynamic: {float32: '@3a29c9bf q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          icdf.middle/middle: {dynamic: {float32: '@5ed55a79 nVNBEoIwDPxLzxzaUkr0KwwHQb160RPD3yVjM8QlDI57IUnTpLsJk/Pu3HV9NbnH67mYsclVqJxnBP8BkTdRG/HGiAVVg8/1vRbyY/EHWm3BQNs8De5xgngu/pW2b847vATIJRo1fgHzT+UOf5Ez9xnJ1o7B+UH5YgvXCHoix0Tfugvv0dCKQC99pnvmMp9kvDn/oZPO1XzI2AOG7jvAOWtwKzHRStfgXndDJ8knZeOsxMd/QtdP8GbW8gKz2pu11K53NGzV/kiNoz1GfY6w7IXr535+Aw==', float64: '@eea65ba3 dVLLcoMwDPwXzhy0IoDpr2RyoG249tKeMvn3SrJsC0g0wwjbeuyu9Oio+7heb/2j+/n7lV8epx59R8VSMsdLIl7l+/Tzmj0oe9ryG9jfPa7avZ15SFbPciA5a6r1zOQd8PPoPb/37yz36gUAYWm4Kp6jeT5fzu+KRWvY/5d7qY+U8bHWDPhJ+/GbPoG3cZzlE24omINhblqZtlKTU+5nesyHeDjnYlvotZ7xQDBHvsrNMOlML40nFS4pxCqPsWFQ/BgP3Oi1npgktug4hT44BG5nTcy09hLugw4233mfZzNT7YY8sxo7tJmqFjrjevdmFnC8KPsWuFge9nnsO2I5ZfaSi8Db5uY6KQ6aXu+O1rLdD/ywhpplh8sORA3C/K0np6q51sN9z9t2PnIB1T3QPt3teXv+Aw=='}}
          icdf.values/moderate: {dynamic: {float32: '@e8544541 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMRsHIAuYWeKWVYmtjawE=', float64: '@1687150c q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMRsGIB0ZGFgZKsbWxtQA='}}
          kl_divergence.extremes/small: {dynamic: {float32: '@b357f4ef ZVM5csMwDPwLaxUCxQPJVzxqLNmtG6fy+O8hrYW4QTCDASDiWBx6hTl8Xy7r9AqPn2dTYy6TTGE2WvSQSYcd9Xyey6FL1uHbZTlYpMlM/pnsLhO45fzk2JAvIZ82FsRWijVdUavi+xX6QjUq4eoUyY7wtf4KdP6WKIdRPd4Np1DPH+YZRf3Xt8xuhlwfUuy7uvoC3qkek5BuNSMw+rkX6hF7OLFYrBI2He+iru4XYU06Zq9kR+wz6phLs2VxOKgn2Ug3TK13ichfcWe8d7+zQnfU5eKweeLd56H3fQtjsxvYkD+7muru/0b37efX+9nxLriRillk53vT0YPdave5I97ucae4ipnf//4H5+ybf1jf6/sX', float64: '@0b10a5f1 VVO7coQwDPwXagrJgDH5lRsKY85tmqS6uX+PHquDeMZjI+uxWi2vgYavx2MfX8P3749c05JHHgfeCunWxV3uR/Ezi63KKTtNchdbYtgWuZPs5GcsvesbF9mn2A/PRwWxkofpetc3s+t9xa5em5+IlxqkdWZgWxEjJ2XHpr5WJ2IqbLPXMx/F01B/g19DL5KPJ+9HbZrbzsNjaIb/BlzN/ZnBU3dcdtYbf1pn8ZqGd/EaZsvoBxwa3u61FK9xXsAZuDGuo3bgTMCV3dd6nT3WuNM8TI4PM9YZWq4KjlbUX8FhB7fg3npqwLyBE10Z/qefn7n3/7qwvAnzppsu9A36izlz5GrooQJH6LKBE8zacuTbbGL25JoxvgL7hFk2YJ0we+iO4BN64eAn8vbr23io4JzhW6D/p8/e8h7Qd8RM4KAAV7l0ztAZoY7ljX+zwqcjX+juhH42z2cxB/SzoY92+z8wI9O6fA/7e3//AQ=='}}
          kl_divergence.extremes/wide: {dynamic: {float32: '@d406f64c XY4xDoAgDEXv0pmhJsagVyEMBWF10Yl4d1up2kjy0l/6+bQBwhJCdA22Y2c5jW5wgNUjZmb1OIxfvbXcE1MUnmFi5Mis9v71FtXWK8zKqnnVeHPn/TN9/e1/sDuSVpsz/96R2T+ZfFKv7gjxjOcF', float64: '@50738380 TU05DsAgDPtLZgaOAKFfqdjauUs7If7etDJSBsuJndiDPG373t2g67l1LOyCo5jE/2Dx4VDOiqAQ8Kef0Cv0BGZoDf63R0WBHpEpuEnw1l82OQy/mZ5mstafAMXMFfDmpplOxn0Grw7Vqc8+Xw=='}}
          kl_divergence.extremes-tails/small: {dynamic: {float32: '@b357f4ef q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMSAWJFtjFzXCI4zLDEMq2JEHfQAKYOy1IdK8pEeqTCKgxItFOUt1ICKRQ0Tw8bjM0RJKDpTOQ382RxElJZ5QAUHwjxwuIb4mUbgkBYwuEPmwAFqcg/+BLI8Y45EzQ0iO2NGKCJgZUqxRbG1sLAA==', float64: '@0b10a5f1 VVO7csQgDPwX1y6EwRjnV26uiM+mTZNUN/fvQWIlZGYYsNBjdyW/J5q+Ho/n/J5+/n7bdVnzHOaJrkKy2wqpUKAiJx3dRrV9l3bntwzbd7uvbW/91CX39kZnsy/ISTg1dh3vUovt7PvCrr12iPDfEL93f/axXGwv3VfeosPM9xbD9cSHawTUV76h45V8BXyCe+sExrqQl22sSYZOCdhTx3/TTzkrXvARjowZGgqHVAan4uKhjeiL2oZvA59jxApvp53lQI+tV7x25I7gEMHDY62od6CW1ySif9H1Pd3nwmrTsOtc2Pxpn5HL+NViOGQ+tT/R5QcutcnJmu4dq2FXTRn/iZ5nN3cEbXVeatfS8ib3fbmeZviemCfF9kKPl3uMaRAQo73Svmmd7OpUzAq/LcnmTv4jzDTn4xjRuQw9xe7+D7FtHdP0/Dw//w=='}}
          kl_divergence.extremes-tails/wide: {dynamic: {float32: '@d406f64c q1YyULKKjo7VqVbKLy0BMs1MdAx1lAxMTAzgwNLCwMDIBEKDMAyAxGAYGcD0wtQaQ/Uao6lDByYmCHuQ7UbnY7MXpgZmjzEWc9Ddic18qBql2NrYWgA=', float64: '@50738380 TY07DsAgDEPvkpmh9AfpVSoGKMxd2glx94bKSBmenNj5VJroOM9gKt3vI+W+GmvIej/9sDALUdiFDO3+Av+C76EMryDvvRMSfIebGTMe2diL6g4jL+pPUbfGXgZJ1RfY1ExRPxnzETp+iE+hhfYB'}}
          kl_divergence.illegal-calls/any: {dynamic: {float32: '@027ccd9e q1YyNFCyio5WKs0rLklNTKlUitWpro3VUTI0xCJcCwA='}}
          log_prob.extremes/small: {dynamic: {float32: '@602870fc fVLLDoMwDPuXnjmsD1prv4L4hl22E+LfR0UtTNSSS0rqOHbo5l7uvSzrtLnP73scw5wnP7mXjYgzB9zr+fj2R56lXjEJZy3i6tV7Dd9ywXWuvBVXBJvlTM7cZo24qUPn2Ajo+wsDz6oh4cq5zUq4z+KZPBF3zoS+bu6xPMwPuO+l503xNmaM77hX8lcsBAfTg45W7mS0Q8VRL30zlJM83ujinqL4Ge3FN54n71pLgiud96b/Opk+GLy+b6uPuugpdPo01AP1+Yalzp43y5Wunbp1X/c/', float64: '@3a234417 bVPLbsMwDPuXnHOw8rKzXyl6iPO47rKdiv77TImKPWwGgtqyRJG0+upC9/F4PPtX9/n9VbbDvPTSdxJTkJQCloy2l7Oc1/LNjEv5Rd7F82w5gzCXC3uZyreUmATF0H2pDSdjwNjsrP12Yk9NP+Bn4yCDxbRXYk3bc2QN+AJrMXzFzawNqfa9qA05+Mod7tFH8xyXtZpLDuqT14rVqqaD/Pd0e4iY8gE/+hsm8kIONK7EoUd+B60De2rv1fq4bvcEWpVDNDzkok49iYat/IJx1Fr3e6u80F8O8vDcmV7R21tr4ntizYxlal+o4TC820t/10RvNnpDT4CjmoAV081V9Ul9B2Br/VDn47+ld5jPdjbGv7nac+LbUQ9i0KqzEXm/1bfw+dM79+/ieWd9rm+itdli3uf25mw8/0UsVE57M3uBM7DxvQ/iEkc83s5uph7/P0er0f9Tqe+e7+f7Bw=='}}
          log_prob.extremes/wide: {dynamic: {float32: '@a8ff843d q1YyULKKjo7VqVbKLy0BMs1MdAx1lAxSLQwMDYDYCIgNoRidbYAmDqUNUpD42NQZIJmDZJ5BGpIeIzT7cNmPbpYBklnY9GBjo4sBaaXY2thaAA==', float64: '@7ae6a587 q1YyULKKjo7VqVbKLy0BMs1MdAx1lIxSLAyMUoE4GYhToDgVCSOLocslQsWSkNQlI8knI9HJaPqxmYtuPrqbkM1HttcMyS3Icuj+QOIrxdbG1gIA'}}
          log_prob.illegal-calls/any: {dynamic: {float32: '@c59ebbbe q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          mean.extremes/small: {dynamic: {float32: '@445c8aed ZVNJjsQgDPwL5xwah8XMV1o5kA/MZebU6r8PTMqi4i4pguCl7DK8wiN8PZ/H9grfvz9jK7lscQsPj6rXWsaaxhdx3vBv9ok89qqXrcAmZE+0n9iRr+sVa3ln7EmxneIKzju4mDuu33/upneeCVsTOIt+1lbgz2czx64rd6UeG2pR6kNonyiO7Ur8oussI+/pejL+DO2b62tHjuj0MA6Ln1CqyWtjM+3oWVGLgecxcWIe4nxMI9G7fgybUdF1f6xWs/EsEvk0cHTSsVIt4vhs5g0265P9+D4r/IouLqst6/1eVarV9OJerH7VT/34Htq7EoplCPUQwVcRs9O7yKSBwO7fX3UcYw3H+3j/AQ==', float64: '@4dcc0934 VVM5jsMwDPyLaxekfMn7lSCF5Nhtmt0qyN+XQ45iR4BAQjxmeOjVSfdzu937V/f8+zU1TXOvfac1i25ZJJmc7T6yJNMFb9muHR1NFnuHHMxnNd1kmkK2A10tBjkFvo/wFWCoSfPXge9KvIP29YKH/EK/OXIlctPlG9PtkLvZJHiCewLeETbwVNS0n/iu445RF/LA75N3pw7fhrGxL5ZXp4gFN+T2uiX4wc918FmiPj+ZdS1Rr+NPrH0lZ/JAvZgJeuaY41m3NluJeJfrGavEdNvEmUlIx6jRS68N3Eu8Q3p+DT7es5F9HzjTyh7jrLSzVs8jEec7lJivXPLU6L3PJrE/C+c8EVeZv7DHnINzrOHndZB/w/nsoQTftJy74TO87I0RDsyZveN8fCcTZ7ORW9uFkfuX8rkLbe/bXsyccT1njHfnlIOrz3HgHyjf3IV9Vv6FtsPasNoel4hHXsev8Zc8bmdPOGP0wnlk8jq4Yxbf3d/39z8='}}
          mean.extremes/wide: {dynamic: {float32: '@c41cc878 q1YyULKKjo7VqVbKLy0BMs1MdAx1lAzSLAwMDYHYBIiNodgEiW8ClTeCso0QcgapSHwTJHNgepHNNUKYB7bTBAtGtt8YzU5DJDOQzTbAoQebWehiQFoptja2FgA=', float64: '@6b5cdc18 q1YyULKKjo7VqVbKLy0BMs1MdAx1lIxSLQyM0oA4BYhToTgNCSOLpaDJJUHlkpD0I6tJRqKT0cxOwWIuut3o4tjMB4mZAXEimrpkHGZBsVJsbWwtAA=='}}
          mean.illegal-calls/any: {dynamic: {float32: '@716f8ce6 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          prob.extremes/small: {dynamic: {float32: '@602870fc fVNJDoMwDPxLzhyahcTqVxBv6KU9If7eRGTExHKwhGyc8XhswuFe7r1t+3K4z+9bw7DmxS/upS3K5YOM+VzfffUr5RsmyZWLctfyOZvvvsgdN96GK4TNFIMz914zbujgPtqC2POFycysIcntc++VZOyFGDxRRs4ktm7oKg/9g4x7sWZjvLZV5mfYK/gbVggnqkYMrdjJbIeMg17cHxhzevKsC/uPNM9sL773eZqdc4lwxbhv/K2TqtN4vt9aH3RhpmDUaTz/d7FraQ/6WrNpLuirebef+/kH', float64: '@3a234417 bVO7bsRACPwX1y7Az738ysmFn22apDrdv2cHhl1HyUqWvcDAMOBXI83H87m0r+bz+yt/duPUatvonERTEhzt/VvPfH/kZ6Rd83vK9ov30WM6ZSwPvnXIT44VFcuBWMk15KQNOVa/W73d/cCVesi/OQft3Ga1EjH3mj0x4Ls7T+S3vBuxkmrdi70hBvmzD37UsbjIS6zFkoPpFFh1rPV0kP+eioawGR/wo74ykFfvulh9rRqFD712rGm1H14n+g5NbCZC7Og8gTNNZs9t/MQ5Gjb0XisvzEsPzi1iR2pFbUuvifPEGWnb2PvEuR2er2gZc03UZqU21AR5rCfkmlPhav1pnQO4G16l7Md/x3zYz/tu9H9jrebA2bEf2NAr9MG/Yf61ziL2z3yh38X7TvxWZ2LYzW1Rp2hz3jT/RUwqp+22e8IdWDnvg3mZR8N+392V/cT/PDvG/qeMb5b38v4B'}}
          prob.extremes/wide: {dynamic: {float32: '@a8ff843d RY47EsIwDETv4tqFfnEcrpJxERxoaaDK5O6sIjMUHq0l7VsdidJtXVs+0uvzhiyWOSd6VGKtpDPqs5LseEPzBL2gytjpqP53T61Ee2gpmBk0422VDDvSh2+Oufe5RJ/ANgmvgqM0sjn4qkODaRzZF8s5nnkPba5/3iWyfKZ+e48brzu24Mr03/W+gpHa2c4v', float64: '@7ae6a587 NU85EsMgDPwLNQUI2cH5iofCZ5smqTz+e1asXOyIWe0hrpDCe55bvMLn98Vz1JhjKENNZapJTswReHGqYFagAKbZgAQ+U6/gZKW+z+y6xLcq+IMZshM9z3rU+yzH8q1rYZae5HRyv3j24zu4M1425gjulcVvXXmD7XRnR+eeP8Cn1TPhCe1u9x8='}}
          prob.illegal-calls/any: {dynamic: {float32: '@c59ebbbe q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          rsample.illegal-calls/any: {dynamic: {float32: '@ba3e977f q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          sample.illegal-calls/any: {dynamic: {float32: '@ba3e977f q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          variance.ends/ends: {static to_static: {float64: '@fa16a0d5 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAwNDCAkQZKMXWxtYCAA=='}}
          variance.extremes/wide: {dynamic: {float32: '@c41cc878 bU1BCsAgDPtLzx5arTL2FfG48y7uJP59FToIskNImjbpIKaz1hYG3U83WTRIIOGDJRqKQQ3ZNc5rn9z72Hy+tkyE7PLEOXtOfcdwV+AmQ5duPwU6FH7JllHoRJ1+PGNqs80X', float64: '@6b5cdc18 q1YyULKKjo7VqVbKLy0BMs1MdAx1lIzSLAyMDSwMjFKAOA2CQXwYRhYzSoWKG0L5yVD5ZIgcmI2kBmQm3OwUVLNh6uHmGmKxOxXhBrhbUpHkYW42B+IkVPUgN8HcieJ2KFaKrY2tBQA='}}
          variance.illegal-calls/any: {dynamic: {float32: '@716f8ce6 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          variance.middle/middle: {dynamic: {float32: '@c09c33b3 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMaAAsUixoYewooCOwSBtacThQac7SgHJ7LVLJNwPmbwtLCwOl2NrYWgA=', float64: '@4c7b77e0 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMiAWWFkQrhQMTND2GpBthkEjAXlxmWhDhXkM088nxIzl2J1mQFxa4AMgsQm4n128wdxLSDwtHbH43tyAuPrABbPYak2AWsr1JePQlEqmOWIDublzxjS99GxFwB8hvIP3mWNQBxZVia2NrAQ=='}}
          variance.values/moderate: {dynamic: {float32: '@0e110552 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMaAgsjS1oafwoGAUjAijF1sbWAgA='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0660e62212bb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: cdf.ends cdf.extremes cdf.middle cdf.structure cdf.unpromised-ways cdf.values entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.middle entropy.middle-tails entropy.structure entropy.values entropy.values-tails icdf.ends icdf.extremes icdf.middle icdf.structure icdf.unpromised-ways icdf.values kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.middle kl_divergence.middle-tails kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.middle log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.middle mean.structure mean.values rsample.ends rsample.extremes rsample.middle rsample.values sample.ends sample.extremes sample.middle sample.values variance.ends variance.extremes variance.middle variance.structure variance.values
            float64: cdf.ends cdf.extremes cdf.middle cdf.structure cdf.values entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.middle entropy.middle-tails entropy.structure entropy.values entropy.values-tails icdf.ends icdf.extremes icdf.middle icdf.structure icdf.values kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.middle kl_divergence.middle-tails kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.middle log_prob.second-derivative log_prob.structure log_prob.values mean.ends mean.extremes mean.middle mean.structure mean.values rsample.ends rsample.extremes rsample.middle rsample.values sample.ends sample.extremes sample.middle sample.values variance.ends variance.extremes variance.middle variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /middle /moderate /numbers /small /tails /typical /wide cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.middle cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.middle entropy.middle-tails entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways icdf.dtypes icdf.ends icdf.extremes icdf.graph icdf.illegal-calls icdf.inputs-unchanged icdf.meaningless-calls icdf.middle icdf.numbers icdf.output icdf.structure icdf.unpromised-ways icdf.values icdf.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.middle kl_divergence.middle-tails kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.middle log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.middle mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.middle prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.middle rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.middle sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.middle variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            cdf.ends/ends: {float32: 0.15 0.15 scaled @4f0f, float64: 0.53 0.092 scaled @4a50}
            cdf.extremes/large: {float32: 2100 34 scaled @ac90, float64: 3.6e+09 350000 scaled @7060}
            cdf.extremes/small: {float32: 0.43 0.27 scaled @6028, float64: 0.72 0.51 scaled @3a23}
            cdf.extremes/tails: {float32: 2.9e+06 1.8e+06 scaled @46c3, float64: 1.2e+15 1.1e+13 scaled @d9a1}
            cdf.extremes/wide: {float32: 210000 65000 scaled @a8ff, float64: 2.1e+12 1.1e+11 scaled @7ae6}
            cdf.middle/middle: {float32: 2500 750 scaled @9216, float64: 1.7e+12 2.4e+11 scaled @2275}
            cdf.values/moderate: {float32: 1700 0.95 scaled @188a, float64: 1.7e+11 1.1 scaled @acec}
            cdf.values/typical: {float32: 1.1 0.54 scaled @ac8b, float64: 1.3 0.46 scaled @0b37}
            entropy.ends-tails/ends: {float32: 0 0 scaled @4fa5, float64: 0.17 0.17 scaled @fa16}
            entropy.ends/ends: {float32: 0.017 0.017 scaled @4fa5, float64: 0.17 0.17 scaled @fa16}
            entropy.extremes-tails/large: {float64: 0.76 0.43 scaled @b543}
            entropy.extremes-tails/small: {float64: 0.38 0.23 scaled @4dcc}
            entropy.extremes-tails/tails: {float64: 0.28 0.14 scaled @a24f}
            entropy.extremes-tails/wide: {float64: 2.4e+14 2.3e+14 scaled @6b5c}
            entropy.extremes/large: {float32: 0.69 0.41 scaled @2806, float64: 0.76 0.43 scaled @b543}
            entropy.extremes/small: {float32: 0.36 0.17 scaled @445c, float64: 0.38 0.23 scaled @4dcc}
            entropy.extremes/tails: {float32: 0.36 0.18 scaled @f551, float64: 0.28 0.14 scaled @a24f}
            entropy.extremes/wide: {float32: 1e+06 990000 scaled @c41c, float64: 2.4e+14 2.3e+14 scaled @6b5c}
            entropy.middle-tails/middle: {float32: 0 0 scaled @c09c, float64: 0.26 0.046 scaled @4c7b}
            entropy.middle/middle: {float32: 0 0 scaled @c09c, float64: 0.35 0.1 scaled @4c7b}
            entropy.values-tails/moderate: {float32: 0 0 scaled @0e11, float64: 0.61 0.2 scaled @bb29}
            entropy.values-tails/typical: {float64: 0.21 0.16 scaled @98e4}
            entropy.values/moderate: {float32: 0.35 0.17 scaled @0e11, float64: 0.61 0.2 scaled @bb29}
            entropy.values/typical: {float32: 0.34 0.2 scaled @fb35, float64: 0.21 0.16 scaled @98e4}
            icdf.ends/ends: {float32: 700000 2400 scaled @c051, float64: 1e+15 7.7e+14 scaled @734e}
            icdf.extremes/large: {float32: 830000 2900 scaled @40a3, float64: 5.4e+14 2.2e+14 scaled @fb12}
            icdf.extremes/small: {float32: 230000 0.89 scaled @12ee, float64: 1.3e+15 1.3e+15 scaled @6dc3}
            icdf.extremes/tails: {float32: 1.4e+06 16000 scaled @5b00, float64: 1.2e+15 9.9e+14 scaled @7798}
            icdf.extremes/wide: {float32: 4.8e+07 7.9e+06 scaled @d4d3, float64: 3.4e+15 1.3e+15 scaled @5c16}
            icdf.middle/middle: {float32: 270000 1600 scaled @5ed5, float64: 2e+14 1.6e+13 scaled @eea6}
            icdf.values/moderate: {float32: 1900 0.46 scaled @e854, float64: 1.9e+11 0.57 scaled @1687}
            icdf.values/typical: {float32: 0.63 0.36 scaled @ed3a, float64: 0.71 0.3 scaled @f1d1}
            kl_divergence.ends-tails/ends: {float32: 0 0 scaled @6c1f, float64: 0.086 0.086 scaled @d6e3}
            kl_divergence.ends/ends: {float32: 0.031 0.031 scaled @6c1f, float64: 0.086 0.086 scaled @d6e3}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @9ee8, float64: 0.36 0.21 scaled @799b}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @b357, float64: 0.26 0.14 scaled @0b10}
            kl_divergence.extremes-tails/tails: {float32: 0 0 scaled @3d89, float64: 0.26 0.11 scaled @ebe7}
            kl_divergence.extremes-tails/wide: {float32: 1.7e+07 1.7e+07 scaled @d406, float64: 3.5e+13 2e+13 scaled @5073}
            kl_divergence.extremes/large: {float32: 0.39 0.16 scaled @9ee8, float64: 0.36 0.21 scaled @799b}
            kl_divergence.extremes/small: {float32: 0.24 0.12 scaled @b357, float64: 0.26 0.14 scaled @0b10}
            kl_divergence.extremes/tails: {float32: 0.34 0.12 scaled @3d89, float64: 0.26 0.11 scaled @ebe7}
            kl_divergence.extremes/wide: {float32: 1.7e+07 1.7e+07 scaled @d406, float64: 3.5e+13 2e+13 scaled @5073}
            kl_divergence.middle-tails/middle: {float32: 0 0 scaled @516c, float64: 0.5 0.29 scaled @7703}
            kl_divergence.middle/middle: {float32: 0 0 scaled @516c, float64: 0.5 0.23 scaled @7703}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @2644, float64: 0.3 0.13 scaled @b110}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @e0e9, float64: 0.24 0.16 scaled @9672}
            kl_divergence.values/moderate: {float32: 0.22 0.11 scaled @2644, float64: 0.3 0.13 scaled @b110}
            kl_divergence.values/typical: {float32: 0.16 0.13 scaled @e0e9, float64: 0.24 0.16 scaled @9672}
            log_prob.ends/ends: {float32: 0.08 0.08 scaled @4f0f, float64: 0.23 0.23 scaled @4a50}
            log_prob.extremes/large: {float32: 0.51 0.26 scaled @ac90, float64: 0.56 0.3 scaled @7060}
            log_prob.extremes/small: {float32: 0.96 0.4 scaled @6028, float64: 0.92 0.32 scaled @3a23}
            log_prob.extremes/tails: {float32: 0.46 0.19 scaled @46c3, float64: 0.39 0.21 scaled @d9a1}
            log_prob.extremes/wide: {float32: 2.5e+06 2.3e+06 scaled @a8ff, float64: 8.2e+14 7.7e+14 scaled @7ae6}
            log_prob.forward-mode/typical: {float32: 31 0.18 scaled @b17e, float64: 0.27 0.18 scaled @625d}
            log_prob.forward-twice/typical: {float32: 2.4 0.58 scaled @fbf1, float64: 3 0.28 scaled @beec}
            log_prob.gradient/typical: {float32: 31 0.3 scaled @a1da, float64: 0.49 0.15 scaled @8c28}
            log_prob.middle/middle: {float32: 0.24 0 scaled @9216, float64: 0.56 0.34 scaled @2275}
            log_prob.second-derivative/typical: {float32: 6.3 0.24 scaled @9b4f, float64: 2.7 0.13 scaled @e7f5}
            log_prob.values/moderate: {float32: 0.35 0.22 scaled @188a, float64: 0.36 0.22 scaled @acec}
            log_prob.values/typical: {float32: 0.35 0.25 scaled @ac8b, float64: 0.24 0.2 scaled @0b37}
            mean.ends/ends: {float32: 0.025 0.025 scaled @4fa5, float64: 0.31 0.31 scaled @fa16}
            mean.extremes/large: {float32: 0.47 0.39 scaled @2806, float64: 0.77 0.63 scaled @b543}
            mean.extremes/small: {float32: 0.56 0.37 scaled @445c, float64: 0.61 0.42 scaled @4dcc}
            mean.extremes/tails: {float32: 0.42 0.28 scaled @f551, float64: 0.49 0.29 scaled @a24f}
            mean.extremes/wide: {float32: 1.4e+07 1.3e+07 scaled @c41c, float64: 2e+15 1.8e+15 scaled @6b5c}
            mean.middle/middle: {float32: 0.67 0.67 scaled @c09c, float64: 12 0.67 scaled @4c7b}
            mean.values/moderate: {float32: 0.5 0.3 scaled @0e11, float64: 0.54 0.34 scaled @bb29}
            mean.values/typical: {float32: 0.47 0.39 scaled @fb35, float64: 0.38 0.36 scaled @98e4}
            variance.ends/ends: {float32: 0.5 0.5 scaled @4fa5, float64: 0.5 0.5 scaled @fa16}
            variance.extremes/large: {float32: 0.73 0.44 scaled @2806, float64: 0.8 0.46 scaled @b543}
            variance.extremes/small: {float32: 0.81 0.41 scaled @445c, float64: 0.89 0.47 scaled @4dcc}
            variance.extremes/tails: {float32: 0.63 0.29 scaled @f551, float64: 0.65 0.27 scaled @a24f}
            variance.extremes/wide: {float32: 5.8e+07 5.1e+07 scaled @c41c, float64: 4.8e+15 4.1e+15 scaled @6b5c}
            variance.middle/middle: {float32: 8.6e+43 0.6 scaled @c09c, float64: 26000 210 scaled @4c7b}
            variance.values/moderate: {float32: 1.6e+45 0.31 scaled @0e11, float64: 28 0.47 scaled @bb29}
            variance.values/typical: {float32: 0.42 0.34 scaled @fb35, float64: 0.5 0.3 scaled @98e4}
        cases:
          eager:
            float32: 02894 02a45 04163 04867 04893 04a7e 04fd7 05387 0694d 073ed 07443 0d970 0f21e 0fca8 0fd67 0fd6b 101bc 12d9f 165e0 16b37 18891 18a04 1f291 244a0 24876 26a5c 2777e 293f8 2b388 2eb91 2f1a7 2f43e 32490 32a9e 362cd 3690a 39fc9 3aa11 3aea9 3b709 3d22c 3f115 3f282 3f5e6 3f7bb 41656 41c3e 43f8f 44120 474a2 4bbbb 4cf44 4d31e 4deea 4f9ce 5016a 50d05 59650 5ab88 5b889 5c681 5cce3 5d817 605f3 6959d 6b237 6b334 6b568 6c626 700b5 72e10 746c0 74926 74d6d 7562f 759e1 76abb 784f9 78bad 79a92 7bd41 7d9e1 8028c 80f77 840f5 8423f 84f78 874c1 87fcd 89bd6 8ad4b 8cf84 8dd40 8e0c2 8e9b0 8ec68 8f1c3 8fb3d 9003b 9200e 9534d 96439 96ff9 984dc 9942e 99c0a 9b740 9df88 9f871 a068f a14db a1c95 a42b7 a5505 a968d aa83b aaec4 ab6c6 ade27 afb24 b2e1c b459a b63dd b6960 b72ef b7dfa ba2c6 bbb03 bd2ab bd3fc bfbf8 c1864 c2389 c6f2b c9e37 d1370 d1bdc d4ca2 d5d7e d9052 daa05 de408 df1ad e0d2d e40d1 e7dc2 e8682 eb978 ec5d9 ed42e ee130 eeedf ef855 f08f4 f0d14 f183c f1ace f27bc f4701 f4ab6 f6ef0 f802f f8ee8 fa217 fe14a feef2
            float64: 02bdf 039fe 03ac6 04d15 096c6 0d8ca 10c9c 1232f 1c8ee 1cd82 1d090 1df7f 204d1 236bc 25842 25b74 28c3d 290c9 2b307 2c7a0 2e5c3 2f267 337c7 34726 37417 3835f 3906a 392b8 39ea2 3a599 3a6b0 3b283 3b79a 3d0c8 3d338 3ec64 40989 4226c 4382c 486c2 4b75c 4d99f 4eb61 4f077 4fc80 5829f 5a33f 5dac7 5dc46 5e9d8 61872 63426 64925 66428 69250 698f9 6ba94 6c6f3 6cfde 6e6f9 6efc7 6f25b 6fb0f 6fdd6 71c8f 73477 752d7 77ac0 782a2 793e5 7c580 7c76e 7d647 7f5ef 80116 8180a 829b1 84efb 8c19d 8dc17 9275f 96868 975dc 99fcb 9b794 9bb5c 9e2d6 9e42f 9fa22 a03b9 a08db a1fc2 a283b a2b52 a3a4d a43ac a659a a741d aa4e0 aefb1 af4bb b863d b9019 ba7b1 bb8bc bf251 c1170 c154a c17d2 c57dd c6f10 c716b d4129 d4cea d8f30 dc63e de502 dec69 e0af4 e248c e27e5 e5cba e6967 e781f e8835 e8cd0 eacc3 eced7 eeee1 ef340 f5054 f5672 f5d04 f7203 fed16 fee79
