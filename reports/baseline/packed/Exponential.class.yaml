# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  Exponential:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a438125f19ee, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: cdf.dtypes cdf.ends cdf.extremes cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.illegal-calls entropy.inputs-unchanged entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails icdf.dtypes icdf.ends icdf.extremes icdf.illegal-calls icdf.inputs-unchanged icdf.meaningless-calls icdf.numbers icdf.output icdf.structure icdf.values kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values mean.dtypes mean.ends mean.extremes mean.illegal-calls mean.inputs-unchanged mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values prob.dtypes prob.ends prob.extremes prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values rsample.dtypes rsample.ends rsample.extremes rsample.illegal-calls rsample.inputs-unchanged rsample.numbers rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.ends sample.extremes sample.illegal-calls sample.inputs-unchanged sample.numbers sample.output sample.seeded sample.structure sample.values variance.dtypes variance.ends variance.extremes variance.illegal-calls variance.inputs-unchanged variance.numbers variance.output variance.structure variance.unpromised-ways variance.values
            float64: cdf.dtypes cdf.ends cdf.extremes cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails icdf.dtypes icdf.ends icdf.extremes icdf.inputs-unchanged icdf.output icdf.structure icdf.values kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.inputs-unchanged log_prob.output log_prob.second-derivative log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.inputs-unchanged prob.output prob.structure prob.values rsample.dtypes rsample.ends rsample.extremes rsample.inputs-unchanged rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.ends sample.extremes sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values variance.dtypes variance.ends variance.extremes variance.inputs-unchanged variance.output variance.structure variance.values
          static to_static:
            float32: cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails icdf.dtypes icdf.ends icdf.extremes icdf.graph icdf.inputs-unchanged icdf.output icdf.structure icdf.values kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.structure prob.values variance.dtypes variance.ends variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
            float64: cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails icdf.dtypes icdf.ends icdf.extremes icdf.graph icdf.inputs-unchanged icdf.output icdf.structure icdf.values kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.structure prob.values variance.dtypes variance.ends variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
        promised:
          dynamic static to_static:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways icdf.dtypes icdf.ends icdf.extremes icdf.graph icdf.illegal-calls icdf.inputs-unchanged icdf.meaningless-calls icdf.numbers icdf.output icdf.structure icdf.unpromised-ways icdf.values icdf.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          dynamic:
            cdf.ends/ends: {float32: 0.32 0.32 scaled @a7e6, float64: 0.065 0.065 scaled @740f}
            cdf.extremes/large: {float32: 2.6 1 scaled @1500, float64: 2.8 1.1 scaled @e14c}
            cdf.extremes/small: {float32: 3.8 1.2 scaled @03e3, float64: 2.3 0.98 scaled @73db}
            cdf.extremes/subnormal: {float32: 1.7e+07 1.7e+07 scaled @8465, float64: 1.6e+15 6.9e+14 scaled @9cf4}
            cdf.extremes/tails: {float32: 4.2e+06 4.2e+06 scaled @42af, float64: 2.3e+15 1.9e+12 scaled @73d2}
            cdf.numbers/numbers: {float32: 0.43 0.36 scaled @313f}
            cdf.values/moderate: {float32: 3.1 0.98 scaled @9380, float64: 2.9 0.9 scaled @d6ba}
            cdf.values/typical: {float32: 0.45 0.39 scaled @d411, float64: 0.66 0.4 scaled @8041}
            entropy.ends-tails/ends: {float32: 0 0 scaled @afab, float64: 0.1 0.1 scaled @55db}
            entropy.ends/ends: {float32: 0.016 0.016 scaled @afab, float64: 0.1 0.1 scaled @55db}
            entropy.extremes-tails/large: {float32: 0.48 0.33 scaled @efed, float64: 0.79 0.37 scaled @0801}
            entropy.extremes-tails/small: {float32: 0.68 0.38 scaled @6992, float64: 0.57 0.33 scaled @bcea}
            entropy.extremes-tails/subnormal: {float32: 0.45 0.4 scaled @0c88, float64: 0.92 0.44 scaled @27f3}
            entropy.extremes-tails/tails: {float32: 0.48 0.38 scaled @a33a, float64: 0.83 0.38 scaled @15dc}
            entropy.extremes/large: {float32: 0.48 0.33 scaled @efed, float64: 0.79 0.37 scaled @0801}
            entropy.extremes/small: {float32: 0.68 0.38 scaled @6992, float64: 0.57 0.33 scaled @bcea}
            entropy.extremes/subnormal: {float32: 0.45 0.4 scaled @0c88, float64: 0.92 0.44 scaled @27f3}
            entropy.extremes/tails: {float32: 0.48 0.31 scaled @a33a, float64: 0.83 0.38 scaled @15dc}
            entropy.numbers/numbers: {float32: 0.15 0.15 scaled @7998}
            entropy.values-tails/moderate: {float32: 0.71 0.36 scaled @6dac, float64: 0.84 0.55 scaled @45f0}
            entropy.values-tails/typical: {float32: 0.38 0.36 scaled @ec12, float64: 0.63 0.31 scaled @3dca}
            entropy.values/moderate: {float32: 0.71 0.35 scaled @6dac, float64: 0.84 0.55 scaled @45f0}
            entropy.values/typical: {float32: 0.38 0.34 scaled @ec12, float64: 0.63 0.31 scaled @3dca}
            icdf.ends/ends: {float32: 0.16 0.13 scaled @fefb, float64: 0.17 0.1 scaled @c268}
            icdf.extremes/large: {float32: 0.38 0.22 scaled @3b9a, float64: 0.54 0.16 scaled @e77c}
            icdf.extremes/small: {float32: 0.39 0.2 scaled @9765, float64: 0.46 0.2 scaled @e1b0}
            icdf.extremes/subnormal: {float32: 0.25 0.22 scaled @4821, float64: 0.43 0.14 scaled @2b23}
            icdf.extremes/tails: {float32: 0.37 0.2 scaled @c660, float64: 0.46 0.15 scaled @980a}
            icdf.numbers/numbers: {float32: 0.31 0.23 scaled @3b62}
            icdf.values/moderate: {float32: 0.43 0.23 scaled @2e8d, float64: 0.55 0.24 scaled @817d}
            icdf.values/typical: {float32: 0.37 0.23 scaled @1159, float64: 0.48 0.25 scaled @891d}
            kl_divergence.ends-tails/ends: {float32: 0 0 scaled @d1f3, float64: 0 0 scaled @e30b}
            kl_divergence.ends/ends: {float32: 0 0 scaled @d1f3, float64: 0 0 scaled @e30b}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @0989, float64: 0.12 0.016 scaled @73e9}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @761e, float64: 0.064 0.012 scaled @68ec}
            kl_divergence.extremes-tails/subnormal: {float64: 0.41 0.35 scaled @5929}
            kl_divergence.extremes-tails/tails: {float32: 0 0 scaled @d2a2, float64: 0.48 0.3 scaled @2884}
            kl_divergence.extremes/large: {float32: 0.1 0.045 scaled @0989, float64: 0.12 0.016 scaled @73e9}
            kl_divergence.extremes/small: {float32: 0.12 0.052 scaled @761e, float64: 0.064 0.012 scaled @68ec}
            kl_divergence.extremes/subnormal: {float32: 0.22 0.17 scaled @1d2a, float64: 0.41 0.35 scaled @5929}
            kl_divergence.extremes/tails: {float32: 0.36 0.19 scaled @d2a2, float64: 0.48 0.3 scaled @2884}
            kl_divergence.numbers/numbers: {float32: 0.034 0.034 scaled @5e2a}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @e1cf, float64: 0.32 0.14 scaled @6413}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @8d2f, float64: 0.19 0.17 scaled @a6c4}
            kl_divergence.values/moderate: {float32: 0.23 0.11 scaled @e1cf, float64: 0.32 0.14 scaled @6413}
            kl_divergence.values/typical: {float32: 0.18 0.12 scaled @8d2f, float64: 0.19 0.17 scaled @a6c4}
            log_prob.ends/ends: {float32: 0.2 0.2 scaled @a7e6, float64: 0.088 0.088 scaled @740f}
            log_prob.extremes/large: {float32: 0.73 0.45 scaled @1500, float64: 0.95 0.7 scaled @e14c}
            log_prob.extremes/small: {float32: 0.81 0.47 scaled @03e3, float64: 0.92 0.65 scaled @73db}
            log_prob.extremes/subnormal: {float32: 0.44 0.39 scaled @8465, float64: 0.46 0.43 scaled @9cf4}
            log_prob.extremes/tails: {float32: 0.39 0.22 scaled @42af, float64: 0.46 0.34 scaled @73d2}
            log_prob.forward-mode/typical: {float32: 1.2 0.24 scaled @52f2, float64: 0.43 0.14 scaled @cd3d}
            log_prob.gradient/typical: {float32: 1.2 0.24 scaled @ae5d, float64: 0.43 0.14 scaled @09fa}
            log_prob.numbers/numbers: {float32: 0.2 0.16 scaled @313f}
            log_prob.second-derivative/typical: {float32: 0.29 0.13 scaled @051d, float64: 0.42 0.1 scaled @ed8b}
            log_prob.values/moderate: {float32: 0.56 0.33 scaled @9380, float64: 0.86 0.4 scaled @d6ba}
            log_prob.values/typical: {float32: 0.27 0.25 scaled @d411, float64: 0.47 0.26 scaled @8041}
            mean.ends/ends: {float32: 0 0 scaled @afab, float64: 0 0 scaled @55db}
            mean.extremes/large: {float32: 0.49 0.33 scaled @efed, float64: 0.49 0.35 scaled @0801}
            mean.extremes/small: {float32: 0.45 0.34 scaled @6992, float64: 0.48 0.34 scaled @bcea}
            mean.extremes/subnormal: {float32: 0.42 0.29 scaled @0c88, float64: 0.43 0.33 scaled @27f3}
            mean.extremes/tails: {float32: 0.48 0.36 scaled @a33a, float64: 0.44 0.35 scaled @15dc}
            mean.numbers/numbers: {float32: 0.25 0.25 scaled @7998}
            mean.values/moderate: {float32: 0.46 0.33 scaled @6dac, float64: 0.49 0.36 scaled @45f0}
            mean.values/typical: {float32: 0.46 0.27 scaled @ec12, float64: 0.39 0.3 scaled @3dca}
            prob.ends/ends: {float32: 0.07 0.07 scaled @a7e6, float64: 0.12 0.12 scaled @740f}
            prob.extremes/large: {float32: 0.18 0.044 scaled @1500, float64: 0.086 0.012 scaled @e14c}
            prob.extremes/small: {float32: 0.096 0.038 scaled @03e3, float64: 0.083 0.014 scaled @73db}
            prob.extremes/subnormal: {float32: 4.4e-23 4.1e-24 scaled @8465, float64: 4.5e-23 3.9e-23 scaled @9cf4}
            prob.extremes/tails: {float32: 0.52 0.14 scaled @42af, float64: 0.95 0.19 scaled @73d2}
            prob.numbers/numbers: {float32: 0.38 0.17 scaled @313f}
            prob.values/moderate: {float32: 0.42 0.14 scaled @9380, float64: 0.63 0.17 scaled @d6ba}
            prob.values/typical: {float32: 0.29 0.16 scaled @d411, float64: 0.43 0.22 scaled @8041}
            variance.ends/ends: {float32: 0 0 scaled @afab, float64: 0 0 scaled @55db}
            variance.extremes/large: {float32: 0.19 0.14 scaled @efed, float64: 0.33 0.15 scaled @0801}
            variance.extremes/small: {float32: 0.2 0.14 scaled @6992, float64: 0.32 0.15 scaled @bcea}
            variance.extremes/subnormal: {float32: 0.17 0.14 scaled @0c88, float64: 0.32 0.29 scaled @27f3}
            variance.extremes/tails: {float32: 0.2 0.15 scaled @a33a, float64: 0.38 0.16 scaled @15dc}
            variance.numbers/numbers: {float32: 0.025 0.025 scaled @7998}
            variance.values/moderate: {float32: 0.19 0.14 scaled @6dac, float64: 0.34 0.17 scaled @45f0}
            variance.values/typical: {float32: 0.2 0.16 scaled @ec12, float64: 0.34 0.17 scaled @3dca}
          static to_static:
            cdf.ends/ends: {float32: 0.32 0.32 scaled @a7e6, float64: 0.065 0.065 scaled @740f}
            cdf.extremes/subnormal: {float32: 1.7e+07 1.7e+07 scaled @8465, float64: 1.6e+15 6.9e+14 scaled @9cf4}
            cdf.values/typical: {float32: 0.45 0.39 scaled @d411, float64: 0.66 0.4 scaled @8041}
            entropy.ends-tails/ends: {float32: 0 0 scaled @afab, float64: 0.1 0.1 scaled @55db}
            entropy.ends/ends: {float32: 0.016 0.016 scaled @afab, float64: 0.1 0.1 scaled @55db}
            entropy.extremes-tails/subnormal: {float32: 0.45 0.4 scaled @0c88, float64: 0.92 0.44 scaled @27f3}
            entropy.extremes/subnormal: {float32: 0.45 0.4 scaled @0c88, float64: 0.92 0.44 scaled @27f3}
            entropy.values-tails/typical: {float32: 0.38 0.36 scaled @ec12, float64: 0.63 0.31 scaled @3dca}
            entropy.values/typical: {float32: 0.38 0.34 scaled @ec12, float64: 0.63 0.31 scaled @3dca}
            icdf.ends/ends: {float32: 0.16 0.13 scaled @fefb, float64: 0.17 0.1 scaled @c268}
            icdf.extremes/subnormal: {float32: 0.25 0.22 scaled @4821, float64: 0.43 0.14 scaled @2b23}
            icdf.values/typical: {float32: 0.37 0.23 scaled @1159, float64: 0.48 0.25 scaled @891d}
            kl_divergence.ends-tails/ends: {float32: 0 0 scaled @d1f3, float64: 0 0 scaled @e30b}
            kl_divergence.ends/ends: {float32: 0 0 scaled @d1f3, float64: 0 0 scaled @e30b}
            kl_divergence.extremes-tails/subnormal: {float64: 0.41 0.35 scaled @5929}
            kl_divergence.extremes/subnormal: {float32: 0.22 0.17 scaled @1d2a, float64: 0.41 0.35 scaled @5929}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @8d2f, float64: 0.19 0.17 scaled @a6c4}
            kl_divergence.values/typical: {float32: 0.18 0.12 scaled @8d2f, float64: 0.19 0.17 scaled @a6c4}
            log_prob.ends/ends: {float32: 0.2 0.2 scaled @a7e6, float64: 0.088 0.088 scaled @740f}
            log_prob.extremes/subnormal: {float32: 0.44 0.39 scaled @8465, float64: 0.46 0.43 scaled @9cf4}
            log_prob.values/typical: {float32: 0.27 0.25 scaled @d411, float64: 0.47 0.26 scaled @8041}
            mean.ends/ends: {float32: 0 0 scaled @afab, float64: 0 0 scaled @55db}
            mean.extremes/subnormal: {float32: 0.42 0.29 scaled @0c88, float64: 0.43 0.33 scaled @27f3}
            mean.values/typical: {float32: 0.46 0.27 scaled @ec12, float64: 0.39 0.3 scaled @3dca}
            prob.ends/ends: {float32: 0.07 0.07 scaled @a7e6, float64: 0.12 0.12 scaled @740f}
            prob.extremes/subnormal: {float32: 4.4e-23 4.1e-24 scaled @8465, float64: 4.5e-23 3.9e-23 scaled @9cf4}
            prob.values/typical: {float32: 0.29 0.16 scaled @d411, float64: 0.43 0.22 scaled @8041}
            variance.ends/ends: {float32: 0 0 scaled @afab, float64: 0 0 scaled @55db}
            variance.extremes/subnormal: {float32: 0.17 0.14 scaled @0c88, float64: 0.32 0.29 scaled @27f3}
            variance.values/typical: {float32: 0.2 0.16 scaled @ec12, float64: 0.34 0.17 scaled @3dca}
        cases:
          dynamic:
            float32: 00634 00836 015ad 01e8f 036f6 04af9 06ff7 07471 074c3 09cf9 0b3f0 0c865 0dc2a 10001 1078e 1106d 12042 170a9 19b52 19ef8 1a034 1b960 1ba4b 1c0d7 1c3ad 1c613 1d940 1f0ca 1f4d7 206ad 24de6 25306 25664 2641d 268b6 26977 2b6b7 2c2bb 2cd19 2d707 2dd73 2e437 2e47a 2e5d0 2f9e2 3194c 3248e 34809 35978 36487 37ca7 389bb 3b9b0 3baff 3ede0 40baf 43142 44587 47f3b 48183 4819f 4829b 48618 48793 4ca81 4fe7c 5180a 532d6 55093 57d9e 59a36 59aa5 59f0b 5c290 5db03 5df58 5f22d 60a99 649a6 6507b 66dc4 6726a 68330 689d6 694d5 69d83 6ac85 6faa0 716f4 721b3 73fc6 764cd 7813f 7814a 7877d 78b51 78df7 795f7 7afcd 7bdde 7d531 7e637 7ec10 7eedc 7f0a0 80a7f 8105f 8388b 84268 8591e 85ca6 85efa 865cd 8882f 8a12f 8a3e7 8b89e 8c171 8cc51 8e043 90314 913de 930ef 95ab1 96c58 96f37 98a97 9a4c9 9a885 9c00e 9c028 9cd9a 9ef28 9f30a 9f6a5 9f78c a0763 a1063 a885f a8e20 aa2a1 ab748 af5e0 b1f66 b5f97 b7e9a b7f42 bba5e bdc6b bdd28 bfda6 c03be c0ef6 c1abb c39f0 c55e4 c7a00 cb870 cc561 cd272 cdab7 d1262 d1e6e d3cc2 d4d6f d4d95 d5cfd d613c d6620 d9533 db299 dbbfd dcc28 dd62f ddc0f de36a de39e df9f0 e08ff e231e e31ed e3818 e3a56 e4ae4 e5503 e59b8 e5d9c e8e94 e9859 eaa9a ec38a ee803 ef0d9 f2f53 f2fd1 f3628 f5560 f6464 f7109 f7258 f8e8d fb520 ff369
            float64: 00d3c 02ef5 04553 06db7 0893c 08a42 08cd3 095b1 09621 105d1 106b3 14fc6 15e30 16826 16cf1 17f80 18f09 19202 1958c 1dbf0 1e7bc 205e4 206cb 225b4 27032 2c6da 30409 32a83 32fe4 34362 36fc9 370c6 37439 37ead 3a2a7 3a8f5 3f0f1 409b6 42107 46bcd 472f2 4d142 4d682 4daef 4e6de 4f967 4fec5 5054d 50a92 57ced 58740 58c29 59f61 5b137 5b5f4 5c890 5d6ad 5ea4b 5f6e7 618ef 697c4 6ae5b 6b26b 6cc9e 6cf91 6fcfb 7129b 7328d 775a4 789ff 7900f 7ae97 7b5c8 7e703 7edff 81357 81468 858a2 86ef4 8d774 8d82f 9082b 90f8f 923a8 929c1 92c57 92da4 9451d 968e6 97172 98e55 9901a 9b377 9c268 9cdc8 9fe2c a0916 a0f9a a1937 a1df8 a2590 a25cb a2d36 a67cd a68e0 a69ab a81cb ab925 add67 aef1a afde3 b327d b4f7f b62c9 ba2de bb865 bfc0c c1123 c1f69 c39fa c5194 c528c c5acb c67b0 c8deb cb76e cd4a9 ce148 ce93b cf9a2 d16e4 d31e1 d33bd d5241 d82cf db42e dbc56 dd44a ddbf4 e151d e5e82 e707b e7586 e77e1 e837f e8926 eb193 ecb2c ed323 eddf4 ee34e f1d3e f4692 f6240 f733a f970a f9bd5 fc7de ffa26
          static to_static:
            float32: 05039 06ff7 09cf9 0dc2a 1106d 1b385 1b960 1cde4 1f4d7 2641d 2b6b7 2e437 2e5d0 36487 37ca7 389bb 3f08f 44587 47f3b 4829b 48618 4ca81 539da 55093 57d9e 59a36 5db03 649a6 65b78 66dc4 6726a 68330 694d5 6ac85 721b3 73fc6 764cd 7813f 7877d 78df7 7d531 7f0a0 8105f 85ca6 85efa 8a12f 8e043 91e14 9bea6 a1063 a5826 ab748 ae592 b5f97 bac96 bca4e c1abb c55e4 c7a00 cb8f3 cc561 d3cc2 dcc28 de36a dfd8d e08ff e4685 eaa9a ee803 f40db f7258
            float64: 06db7 0893c 08a42 105d1 19202 28e34 2c6da 30409 311cc 37ead 409b6 46bcd 4d142 4d682 4daef 4fec5 50a92 57ced 59245 59f61 5c890 5f6e7 623ba 6b26b 6b724 6d803 7328d 789ff 7ae97 7e703 7edff 81468 858a2 8a668 8d774 923a8 98e55 9c268 9fe2c a061e a1937 a2d36 a68e0 a89c2 a9d05 ac657 ad177 aef1a afde3 b4d64 b4f7f b62c9 ba2de ba3cc beaba c1123 c67b0 c8deb c930c cd4a9 ce148 ce93b d31e1 d33bd d3a28 d4962 dd44a de786 e5e82 e7586 e837f ecb2c f4692 f970a fe3df
        failing:
          cdf.extremes/subnormal: {dynamic static to_static: {float32: '@8465a51c q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxgIMXCwCDVwsDQxALCT4KwDQ2A/GQo2xAiZ2gEpC2BOA0iD5aDYoNENLXIckBzQOaCQRpUDGSnEQQrxdbG1gIA', float64: '@9cf4cf61 TYw7DoAgEETvsjXF7CqKXsVQ+G1ttCLc3SFQuMnLkN3hJYHMyxJdkvt9+Oy8Uyc2BqgGYCNt1AfY0PYcm1qyYxcx3nZmTwJhz/Dr86Yrd8VzVlB89Cj/61E9YKL41uqQmGP+AA=='}}
          cdf.extremes/tails: {dynamic: {float32: '@42af2ebe jVPBDoMgDP0XzhyoDG32K8bD1HndZTsZ/33ihNFSiC8hPtrHw7RlVUbd+37Qq3p93jttXKtBK7MDGjQRmHCO+Z8Di/RcglKcihLqvSxGXvWZ8ljQHWeZj+QBBsk9B56CjmuEWOrvOcnf8LcqkO7I4JB+O9qHiFHwcnkdLvWnAF5Xcn930TfoFvZPZ/0ODkIP53xOxP7y2WzPPea9AxD8uM7n+OzbQg/S/VLWiPoaRjZbYRZCnR6Ft+hzU/5WfVwN27B9AQ==', float64: '@73d23ed7 jZO7FoMgDIbfhdkhibfYV/E4WK1rl3by+O4lSjECeszEJXwkPz+zAfNo2y6bzfv7sUMqqwwzAwh7qDFVDDrCuY/nvk4NAzJH60jB2dzNm5hJbo0m3vYLBrIsgmMuqvm6Z++lIsEbVN500oPwwr0ywap5ZWjmoZ8/S3ToeWe8Lu7V9fUcaSL3oeOIjmhZlJ/zPEfyXR6OuzaozmJ/zZE+Vu2dNlgnNLE80e5K22SNCX2jcLrJWx/eP/CT9xworxHHb6pD+RMSeeL3yLd3YnQ1K91Sf8frNWxeCT1F0lOd9nTEsnUS36xV6lJ+NN3SLT8='}}
          cdf.illegal-calls/any: {dynamic: {float32: '@dc76a3f0 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          entropy.illegal-calls/any: {dynamic: {float32: '@5bdb7918 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          icdf.illegal-calls/any: {dynamic: {float32: '@963dd7f0 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          kl_divergence.illegal-calls/any: {dynamic: {float32: '@b3e4fa4d q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          log_prob.illegal-calls/any: {dynamic: {float32: '@dc76a3f0 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          mean.illegal-calls/any: {dynamic: {float32: '@5bdb7918 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          prob.illegal-calls/any: {dynamic: {float32: '@dc76a3f0 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          rsample.illegal-calls/any: {dynamic: {float32: '@7975a83c q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          sample.illegal-calls/any: {dynamic: {float32: '@7975a83c q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          variance.illegal-calls/any: {dynamic: {float32: '@5bdb7918 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          variance.unpromised-ways/integers: {dynamic: {float32: '@546a4376 q1YyUrKKjlZKSyxJzFGK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a438125f19ee, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: cdf.ends cdf.extremes cdf.structure cdf.unpromised-ways cdf.values entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails icdf.ends icdf.extremes icdf.structure icdf.unpromised-ways icdf.values kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.structure mean.unpromised-ways mean.values rsample.ends rsample.extremes rsample.values sample.ends sample.extremes sample.values variance.ends variance.extremes variance.structure variance.values
            float64: cdf.ends cdf.extremes cdf.structure cdf.values entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.values entropy.values-tails icdf.ends icdf.extremes icdf.structure icdf.values kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.values mean.ends mean.extremes mean.structure mean.values rsample.ends rsample.extremes rsample.values sample.ends sample.extremes sample.values variance.ends variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways icdf.dtypes icdf.ends icdf.extremes icdf.graph icdf.illegal-calls icdf.inputs-unchanged icdf.meaningless-calls icdf.numbers icdf.output icdf.structure icdf.unpromised-ways icdf.values icdf.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            cdf.ends/ends: {float32: 0.32 0.32 scaled @a7e6, float64: 0.065 0.065 scaled @740f}
            cdf.extremes/large: {float32: 2.6 0.86 scaled @1500, float64: 2.5 1 scaled @e14c}
            cdf.extremes/small: {float32: 2.7 0.97 scaled @03e3, float64: 2.2 0.93 scaled @73db}
            cdf.extremes/subnormal: {float32: 1.7e+07 1.7e+07 scaled @8465, float64: 1.6e+15 6.9e+14 scaled @9cf4}
            cdf.extremes/tails: {float32: 4.2e+06 4.2e+06 scaled @42af, float64: 2.3e+15 1.9e+12 scaled @73d2}
            cdf.values/moderate: {float32: 2.3 0.75 scaled @9380, float64: 2 0.76 scaled @d6ba}
            cdf.values/typical: {float32: 0.45 0.39 scaled @d411, float64: 0.66 0.4 scaled @8041}
            entropy.ends-tails/ends: {float32: 0 0 scaled @afab, float64: 0.1 0.1 scaled @55db}
            entropy.ends/ends: {float32: 0.016 0.016 scaled @afab, float64: 0.1 0.1 scaled @55db}
            entropy.extremes-tails/large: {float32: 0.5 0.33 scaled @efed, float64: 0.79 0.37 scaled @0801}
            entropy.extremes-tails/small: {float32: 0.68 0.38 scaled @6992, float64: 0.57 0.33 scaled @bcea}
            entropy.extremes-tails/subnormal: {float32: 0.45 0.4 scaled @0c88, float64: 0.92 0.44 scaled @27f3}
            entropy.extremes-tails/tails: {float32: 0.48 0.37 scaled @a33a, float64: 0.83 0.38 scaled @15dc}
            entropy.extremes/large: {float32: 0.5 0.33 scaled @efed, float64: 0.79 0.37 scaled @0801}
            entropy.extremes/small: {float32: 0.68 0.38 scaled @6992, float64: 0.57 0.33 scaled @bcea}
            entropy.extremes/subnormal: {float32: 0.45 0.4 scaled @0c88, float64: 0.92 0.44 scaled @27f3}
            entropy.extremes/tails: {float32: 0.48 0.31 scaled @a33a, float64: 0.83 0.38 scaled @15dc}
            entropy.values-tails/moderate: {float32: 0.71 0.36 scaled @6dac, float64: 0.84 0.55 scaled @45f0}
            entropy.values-tails/typical: {float32: 0.38 0.36 scaled @ec12, float64: 0.63 0.31 scaled @3dca}
            entropy.values/moderate: {float32: 0.71 0.35 scaled @6dac, float64: 0.84 0.55 scaled @45f0}
            entropy.values/typical: {float32: 0.38 0.34 scaled @ec12, float64: 0.63 0.31 scaled @3dca}
            icdf.ends/ends: {float32: 0.16 0.13 scaled @fefb, float64: 0.12 0.1 scaled @c268}
            icdf.extremes/large: {float32: 0.38 0.21 scaled @3b9a, float64: 0.43 0.17 scaled @e77c}
            icdf.extremes/small: {float32: 0.39 0.21 scaled @9765, float64: 0.47 0.2 scaled @e1b0}
            icdf.extremes/subnormal: {float32: 0.25 0.22 scaled @4821, float64: 0.37 0.13 scaled @2b23}
            icdf.extremes/tails: {float32: 0.37 0.19 scaled @c660, float64: 0.46 0.15 scaled @980a}
            icdf.values/moderate: {float32: 0.32 0.22 scaled @2e8d, float64: 0.45 0.3 scaled @817d}
            icdf.values/typical: {float32: 0.37 0.23 scaled @1159, float64: 0.48 0.35 scaled @891d}
            kl_divergence.ends-tails/ends: {float32: 0 0 scaled @d1f3, float64: 0 0 scaled @e30b}
            kl_divergence.ends/ends: {float32: 0 0 scaled @d1f3, float64: 0 0 scaled @e30b}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @0989, float64: 0.12 0.016 scaled @73e9}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @761e, float64: 0.064 0.012 scaled @68ec}
            kl_divergence.extremes-tails/subnormal: {float64: 0.41 0.35 scaled @5929}
            kl_divergence.extremes-tails/tails: {float32: 0 0 scaled @d2a2, float64: 0.48 0.3 scaled @2884}
            kl_divergence.extremes/large: {float32: 0.1 0.045 scaled @0989, float64: 0.12 0.016 scaled @73e9}
            kl_divergence.extremes/small: {float32: 0.12 0.05 scaled @761e, float64: 0.064 0.012 scaled @68ec}
            kl_divergence.extremes/subnormal: {float32: 0.22 0.17 scaled @1d2a, float64: 0.41 0.35 scaled @5929}
            kl_divergence.extremes/tails: {float32: 0.36 0.2 scaled @d2a2, float64: 0.48 0.3 scaled @2884}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @e1cf, float64: 0.32 0.14 scaled @6413}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @8d2f, float64: 0.19 0.17 scaled @a6c4}
            kl_divergence.values/moderate: {float32: 0.3 0.12 scaled @e1cf, float64: 0.32 0.14 scaled @6413}
            kl_divergence.values/typical: {float32: 0.24 0.12 scaled @8d2f, float64: 0.19 0.17 scaled @a6c4}
            log_prob.ends/ends: {float32: 0.2 0.2 scaled @a7e6, float64: 0.088 0.088 scaled @740f}
            log_prob.extremes/large: {float32: 0.73 0.45 scaled @1500, float64: 0.95 0.7 scaled @e14c}
            log_prob.extremes/small: {float32: 0.81 0.46 scaled @03e3, float64: 0.92 0.65 scaled @73db}
            log_prob.extremes/subnormal: {float32: 0.44 0.39 scaled @8465, float64: 0.46 0.43 scaled @9cf4}
            log_prob.extremes/tails: {float32: 0.39 0.23 scaled @42af, float64: 0.46 0.34 scaled @73d2}
            log_prob.forward-mode/typical: {float32: 1.2 0.24 scaled @52f2, float64: 0.43 0.14 scaled @cd3d}
            log_prob.forward-twice/typical: {float32: 0.2 0.12 scaled @1010, float64: 0.42 0.2 scaled @8348}
            log_prob.gradient/typical: {float32: 1.2 0.24 scaled @ae5d, float64: 0.43 0.14 scaled @09fa}
            log_prob.second-derivative/typical: {float32: 0.2 0.083 scaled @051d, float64: 0.42 0.096 scaled @ed8b}
            log_prob.values/moderate: {float32: 0.56 0.31 scaled @9380, float64: 0.86 0.4 scaled @d6ba}
            log_prob.values/typical: {float32: 0.27 0.25 scaled @d411, float64: 0.47 0.26 scaled @8041}
            mean.ends/ends: {float32: 0 0 scaled @afab, float64: 0 0 scaled @55db}
            mean.extremes/large: {float32: 0.49 0.33 scaled @efed, float64: 0.49 0.35 scaled @0801}
            mean.extremes/small: {float32: 0.45 0.34 scaled @6992, float64: 0.48 0.34 scaled @bcea}
            mean.extremes/subnormal: {float32: 0.42 0.29 scaled @0c88, float64: 0.43 0.33 scaled @27f3}
            mean.extremes/tails: {float32: 0.48 0.36 scaled @a33a, float64: 0.44 0.35 scaled @15dc}
            mean.values/moderate: {float32: 0.46 0.33 scaled @6dac, float64: 0.49 0.36 scaled @45f0}
            mean.values/typical: {float32: 0.46 0.27 scaled @ec12, float64: 0.39 0.3 scaled @3dca}
            variance.ends/ends: {float32: 0 0 scaled @afab, float64: 0 0 scaled @55db}
            variance.extremes/large: {float32: 0.28 0.21 scaled @efed, float64: 0.43 0.28 scaled @0801}
            variance.extremes/small: {float32: 0.26 0.18 scaled @6992, float64: 0.41 0.27 scaled @bcea}
            variance.extremes/subnormal: {float32: 0.25 0.17 scaled @0c88, float64: 0.42 0.36 scaled @27f3}
            variance.extremes/tails: {float32: 0.27 0.21 scaled @a33a, float64: 0.44 0.31 scaled @15dc}
            variance.values/moderate: {float32: 0.29 0.21 scaled @6dac, float64: 0.44 0.29 scaled @45f0}
            variance.values/typical: {float32: 0.28 0.21 scaled @ec12, float64: 0.38 0.31 scaled @3dca}
        cases:
          eager:
            float32: 00836 015ad 01e8f 036f6 06ff7 07471 074c3 09cf9 0b3f0 0dc2a 10001 1078e 1106d 19b52 19ef8 1b960 1ba4b 1c3ad 1d940 1f0ca 1f4d7 24de6 25306 25664 2641d 268b6 26977 2b6b7 2c2bb 2cd19 2dd73 2e437 2f9e2 3194c 3248e 34809 35978 36487 37ca7 3ede0 40baf 43142 44587 47f3b 48183 4819f 48618 48793 4fe7c 5180a 532d6 55093 57d9e 59a36 59aa5 5c290 5db03 5df58 5f22d 60a99 649a6 6507b 66dc4 6726a 68330 694d5 69d83 6ac85 6faa0 73fc6 764cd 7813f 7814a 7877d 78df7 795f7 7bdde 7d531 7e637 7ec10 7eedc 7f0a0 80a7f 8105f 8388b 84268 8591e 85ca6 85efa 8882f 8a12f 8a3e7 8b89e 8c171 8cc51 8df27 8e043 90314 90d16 913de 930ef 95ab1 96c58 98a97 9a4c9 9a885 9c028 9ef28 9f6a5 a1063 a885f a8e20 aa2a1 ab748 b5f97 b7f42 bba5e bdd28 bfda6 c03be c0ef6 c1abb c55e4 cb870 cc561 cd272 cdab7 d1262 d1e6e d3cc2 d4d6f d4d95 d5cfd d613c d6620 d9533 db299 dbbfd dcc28 dd62f ddc0f de36a de39e df9f0 e08ff e231e e3a56 e4ae4 e5503 e59b8 e5d9c e8e94 e9859 eaa9a ee803 f2f53 f2fd1 f3628 f5560 f6464 f7109 f7258 fb520 ff369
            float64: 00d3c 02ef5 04553 06db7 0893c 08cd3 095b1 09621 105d1 106b3 15e30 16826 16cf1 17f80 19202 1958c 1dbf0 1e7bc 205e4 206cb 225b4 27032 2c6da 30409 32a83 32fe4 36fc9 370c6 37ead 3a8f5 3f0f1 409b6 46bcd 472f2 4d142 4daef 4e6de 4f967 4fec5 5054d 50a92 57ced 58740 58c29 59f61 5b137 5b5f4 5c890 5d6ad 5ea4b 618ef 6b26b 6cc9e 6cf91 6fcfb 7129b 7328d 7900f 7ae97 7b5c8 7e703 7edff 858a2 86ef4 8d774 9082b 90f8f 923a8 929c1 92c57 92da4 9451d 968e6 97172 98e55 9901a 9b377 9c268 9cdc8 9fe2c a0916 a0f9a a2590 a2d36 a67cd a81cb ab925 add67 aef1a afde3 b327d b4f7f b62c9 bb865 bfc0c c1123 c1f69 c5acb c8deb ce148 ce93b cf9a2 d16e4 d31e1 d33bd d5241 d82cf db42e dbc56 ddbf4 e151d e5e82 e707b e77e1 e8926 eb193 ecb2c ed323 eddf4 ee34e f1d3e f4692 f6240 f9bd5 fc7de
