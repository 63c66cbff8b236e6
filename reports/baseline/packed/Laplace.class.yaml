# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  Laplace:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9c452c954ee5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: cdf.dtypes cdf.ends cdf.extremes cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails icdf.dtypes icdf.ends icdf.extremes icdf.illegal-calls icdf.inputs-unchanged icdf.meaningless-calls icdf.numbers icdf.output icdf.structure icdf.values kl_divergence.dtypes kl_divergence.ends kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.structure log_prob.unpromised-ways log_prob.values mean.dtypes mean.ends mean.extremes mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values prob.dtypes prob.ends prob.extremes prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values rsample.dtypes rsample.ends rsample.extremes rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.ends sample.extremes sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.values stddev.dtypes stddev.ends stddev.extremes stddev.illegal-calls stddev.inputs-unchanged stddev.meaningless-calls stddev.numbers stddev.output stddev.structure stddev.unpromised-ways stddev.values variance.dtypes variance.ends variance.extremes variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values
            float64: cdf.dtypes cdf.ends cdf.extremes cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails icdf.dtypes icdf.ends icdf.extremes icdf.inputs-unchanged icdf.output icdf.structure icdf.values kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.inputs-unchanged prob.output prob.structure prob.values rsample.dtypes rsample.ends rsample.extremes rsample.inputs-unchanged rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.ends sample.extremes sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values stddev.dtypes stddev.ends stddev.extremes stddev.inputs-unchanged stddev.output stddev.structure stddev.values variance.dtypes variance.ends variance.extremes variance.inputs-unchanged variance.output variance.structure variance.values
          static to_static:
            float32: cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails icdf.dtypes icdf.ends icdf.extremes icdf.graph icdf.inputs-unchanged icdf.output icdf.structure icdf.values kl_divergence.dtypes kl_divergence.ends kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.structure prob.values stddev.dtypes stddev.ends stddev.extremes stddev.graph stddev.inputs-unchanged stddev.output stddev.structure stddev.values variance.dtypes variance.ends variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
            float64: cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails icdf.dtypes icdf.ends icdf.extremes icdf.graph icdf.inputs-unchanged icdf.output icdf.structure icdf.values kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.structure prob.values stddev.dtypes stddev.ends stddev.extremes stddev.graph stddev.inputs-unchanged stddev.output stddev.values variance.dtypes variance.ends variance.extremes variance.graph variance.inputs-unchanged variance.output variance.values
        promised:
          dynamic static to_static:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways icdf.dtypes icdf.ends icdf.extremes icdf.graph icdf.illegal-calls icdf.inputs-unchanged icdf.meaningless-calls icdf.numbers icdf.output icdf.structure icdf.unpromised-ways icdf.values icdf.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways stddev.dtypes stddev.ends stddev.extremes stddev.graph stddev.illegal-calls stddev.inputs-unchanged stddev.meaningless-calls stddev.numbers stddev.output stddev.structure stddev.unpromised-ways stddev.values stddev.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          dynamic:
            cdf.ends/ends: {float32: 0.19 0.085 scaled @4b1a, float64: 0.62 0.5 scaled @c763}
            cdf.extremes/large: {float32: 0.71 0.45 scaled @16a4, float64: 1.6 0.5 scaled @e15a}
            cdf.extremes/small: {float32: 0.7 0.45 scaled @c236, float64: 1.6 0.48 scaled @ae0c}
            cdf.extremes/subnormal: {float32: 0.3 0.24 scaled @9cda, float64: 0.33 0.27 scaled @53b8}
            cdf.extremes/tails: {float32: 1.7e+07 47 scaled @996a, float64: 5.8e+13 9.6e+12 scaled @52b7}
            cdf.numbers/numbers: {float32: 0.39 0.26 scaled @5166}
            cdf.values/moderate: {float32: 0.7 0.46 scaled @f384, float64: 1.5 0.47 scaled @c818}
            cdf.values/typical: {float32: 0.52 0.36 scaled @4601, float64: 1.1 0.4 scaled @161f}
            entropy.ends-tails/ends: {float32: 0.011 0.011 scaled @84cb, float64: 0.27 0.27 scaled @7b65}
            entropy.ends/ends: {float32: 0.011 0.011 scaled @84cb, float64: 0.27 0.27 scaled @7b65}
            entropy.extremes-tails/large: {float32: 0.69 0.35 scaled @7124, float64: 0.63 0.33 scaled @00c6}
            entropy.extremes-tails/small: {float32: 0.45 0.33 scaled @940c, float64: 0.84 0.33 scaled @9f7c}
            entropy.extremes-tails/subnormal: {float32: 0.44 0.39 scaled @9e53, float64: 0.37 0.32 scaled @fab0}
            entropy.extremes-tails/tails: {float32: 0.56 0.45 scaled @ff20, float64: 0.68 0.56 scaled @3a3d}
            entropy.extremes/large: {float32: 0.69 0.35 scaled @7124, float64: 0.63 0.33 scaled @00c6}
            entropy.extremes/small: {float32: 0.45 0.33 scaled @940c, float64: 0.84 0.33 scaled @9f7c}
            entropy.extremes/subnormal: {float32: 0.44 0.39 scaled @9e53, float64: 0.37 0.32 scaled @fab0}
            entropy.extremes/tails: {float32: 0.56 0.44 scaled @ff20, float64: 0.68 0.56 scaled @3a3d}
            entropy.numbers/numbers: {float32: 0.011 0.011 scaled @1205}
            entropy.values-tails/moderate: {float32: 0.57 0.32 scaled @bf64, float64: 0.69 0.33 scaled @047b}
            entropy.values-tails/typical: {float32: 0.44 0.32 scaled @2776, float64: 0.64 0.59 scaled @fd70}
            entropy.values/moderate: {float32: 0.57 0.28 scaled @bf64, float64: 0.69 0.33 scaled @047b}
            entropy.values/typical: {float32: 0.44 0.32 scaled @2776, float64: 0.64 0.59 scaled @fd70}
            icdf.ends/ends: {float32: 27000 110 scaled @0cd3, float64: 3.2e+13 0.95 scaled @7fe0}
            icdf.extremes/large: {float32: 67000 430 scaled @a4ce, float64: 2.4e+13 490 scaled @9a49}
            icdf.extremes/small: {float32: 64000 1300 scaled @9351, float64: 3.2e+12 0.51 scaled @a7d2}
            icdf.extremes/subnormal: {float32: 18000 740 scaled @df1c, float64: 22000 0.47 scaled @b4dd}
            icdf.extremes/tails: {float32: 71000 220 scaled @2056, float64: 2.1e+12 10 scaled @5a93}
            icdf.numbers/numbers: {float32: 0.46 0.23 scaled @3e2d}
            icdf.values/moderate: {float32: 0.64 0.26 scaled @58b0, float64: 0.62 0.26 scaled @2e77}
            icdf.values/typical: {float32: 0.51 0.22 scaled @7257, float64: 0.58 0.17 scaled @4c14}
            kl_divergence.ends-tails/ends: {float64: 0.026 0.026 scaled @dbfe}
            kl_divergence.ends/ends: {float32: 0.0039 0.0039 scaled @c7c2, float64: 0.026 0.026 scaled @dbfe}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @92a4, float64: 0.098 0.019 scaled @e864}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @8e4a, float64: 0.085 0.025 scaled @e2f3}
            kl_divergence.extremes-tails/subnormal: {float32: 0 0 scaled @37a2, float64: 0.26 0.089 scaled @21b9}
            kl_divergence.extremes-tails/tails: {float64: 0.43 0.23 scaled @dc1d}
            kl_divergence.extremes/large: {float32: 0.14 0.057 scaled @92a4, float64: 0.098 0.019 scaled @e864}
            kl_divergence.extremes/small: {float32: 0.27 0.064 scaled @8e4a, float64: 0.085 0.025 scaled @e2f3}
            kl_divergence.extremes/subnormal: {float32: 0.17 0.079 scaled @37a2, float64: 0.26 0.089 scaled @21b9}
            kl_divergence.extremes/tails: {float32: 0.41 0.18 scaled @af5a, float64: 0.43 0.23 scaled @dc1d}
            kl_divergence.numbers/numbers: {float32: 0.19 0.13 scaled @8015}
            kl_divergence.values-tails/moderate: {float64: 0.36 0.14 scaled @926e}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @9aca, float64: 0.17 0.13 scaled @ecba}
            kl_divergence.values/moderate: {float32: 0.31 0.12 scaled @2af9, float64: 0.36 0.14 scaled @926e}
            kl_divergence.values/typical: {float32: 0.21 0.17 scaled @9aca, float64: 0.17 0.13 scaled @ecba}
            log_prob.ends/ends: {float32: 0.0094 0.0094 scaled @4b1a, float64: 0.1 0.1 scaled @c763}
            log_prob.extremes/large: {float32: 0.8 0.38 scaled @16a4, float64: 0.9 0.65 scaled @e15a}
            log_prob.extremes/small: {float32: 0.72 0.37 scaled @c236, float64: 0.87 0.65 scaled @ae0c}
            log_prob.extremes/subnormal: {float32: 0.73 0.46 scaled @9cda, float64: 0.91 0.36 scaled @53b8}
            log_prob.extremes/tails: {float32: 0.36 0.19 scaled @996a, float64: 0.49 0.32 scaled @52b7}
            log_prob.gradient/typical: {float32: 2.8 0.4 scaled @002c, float64: 2 0.46 scaled @5bce}
            log_prob.numbers/numbers: {float32: 0.29 0.22 scaled @5166}
            log_prob.values/moderate: {float32: 0.57 0.22 scaled @f384, float64: 0.53 0.32 scaled @c818}
            log_prob.values/typical: {float32: 0.31 0.22 scaled @4601, float64: 0.45 0.21 scaled @161f}
            mean.ends/ends: {float32: 0 0 scaled @84cb, float64: 0 0 scaled @7b65}
            mean.extremes/large: {float32: 0 0 scaled @7124, float64: 0 0 scaled @00c6}
            mean.extremes/small: {float32: 0 0 scaled @940c, float64: 0 0 scaled @9f7c}
            mean.extremes/subnormal: {float32: 0 0 scaled @9e53, float64: 0 0 scaled @fab0}
            mean.extremes/tails: {float32: 0 0 scaled @ff20, float64: 0 0 scaled @3a3d}
            mean.numbers/numbers: {float32: 0 0 scaled @1205}
            mean.values/moderate: {float32: 0 0 scaled @bf64, float64: 0 0 scaled @047b}
            mean.values/typical: {float32: 0 0 scaled @2776, float64: 0 0 scaled @fd70}
            prob.ends/ends: {float32: 0.044 0.044 scaled @4b1a, float64: 0.081 0.081 scaled @c763}
            prob.extremes/large: {float32: 0.78 0.37 scaled @16a4, float64: 0.77 0.46 scaled @e15a}
            prob.extremes/small: {float32: 0.73 0.35 scaled @c236, float64: 0.71 0.44 scaled @ae0c}
            prob.extremes/subnormal: {float32: 0.72 0.46 scaled @9cda, float64: 0.65 0.49 scaled @53b8}
            prob.extremes/tails: {float32: 0.35 0.16 scaled @996a, float64: 0.42 0.19 scaled @52b7}
            prob.numbers/numbers: {float32: 0.28 0.23 scaled @5166}
            prob.values/moderate: {float32: 0.52 0.21 scaled @f384, float64: 0.47 0.24 scaled @c818}
            prob.values/typical: {float32: 0.26 0.21 scaled @4601, float64: 0.29 0.24 scaled @161f}
            stddev.ends/ends: {float32: 0.096 0.096 scaled @84cb, float64: 0.21 0.21 scaled @7b65}
            stddev.extremes/large: {float32: 0.4 0.3 scaled @7124, float64: 0.69 0.6 scaled @00c6}
            stddev.extremes/small: {float32: 0.39 0.29 scaled @940c, float64: 0.7 0.6 scaled @9f7c}
            stddev.extremes/subnormal: {float32: 0.32 0.29 scaled @9e53, float64: 0.61 0.58 scaled @fab0}
            stddev.extremes/tails: {float32: 0.39 0.29 scaled @ff20, float64: 0.69 0.59 scaled @3a3d}
            stddev.numbers/numbers: {float32: 0.096 0.096 scaled @1205}
            stddev.values/moderate: {float32: 0.41 0.29 scaled @bf64, float64: 0.7 0.61 scaled @047b}
            stddev.values/typical: {float32: 0.36 0.29 scaled @2776, float64: 0.68 0.56 scaled @fd70}
            variance.ends/ends: {float32: 0.25 0.25 scaled @84cb, float64: 0.5 0 scaled @7b65}
            variance.extremes/large: {float32: 0.73 0.49 scaled @7124, float64: 1.1 0.64 scaled @00c6}
            variance.extremes/small: {float32: 0.76 0.46 scaled @940c, float64: 1 0.69 scaled @9f7c}
            variance.extremes/subnormal: {float32: 0 0 scaled @9e53, float64: 0 0 scaled @fab0}
            variance.extremes/tails: {float32: 0.81 0.45 scaled @ff20, float64: 1.1 0.62 scaled @3a3d}
            variance.numbers/numbers: {float32: 0.25 0.25 scaled @1205}
            variance.values/moderate: {float32: 0.86 0.49 scaled @bf64, float64: 1.1 0.64 scaled @047b}
            variance.values/typical: {float32: 0.67 0.49 scaled @2776, float64: 0.69 0.58 scaled @fd70}
          static to_static:
            cdf.ends/ends: {float32: 0.19 0.085 scaled @4b1a, float64: 0.62 0.5 scaled @c763}
            cdf.extremes/subnormal: {float32: 0.3 0.24 scaled @9cda, float64: 0.33 0.27 scaled @53b8}
            cdf.values/typical: {float32: 0.52 0.36 scaled @4601, float64: 1.1 0.4 scaled @161f}
            entropy.ends-tails/ends: {float32: 0.011 0.011 scaled @84cb, float64: 0.27 0.27 scaled @7b65}
            entropy.ends/ends: {float32: 0.011 0.011 scaled @84cb, float64: 0.27 0.27 scaled @7b65}
            entropy.extremes-tails/subnormal: {float32: 0.44 0.39 scaled @9e53, float64: 0.37 0.32 scaled @fab0}
            entropy.extremes/subnormal: {float32: 0.44 0.39 scaled @9e53, float64: 0.37 0.32 scaled @fab0}
            entropy.values-tails/typical: {float32: 0.44 0.32 scaled @2776, float64: 0.64 0.59 scaled @fd70}
            entropy.values/typical: {float32: 0.44 0.32 scaled @2776, float64: 0.64 0.59 scaled @fd70}
            icdf.ends/ends: {float32: 27000 110 scaled @0cd3, float64: 3.2e+13 0.95 scaled @7fe0}
            icdf.extremes/subnormal: {float32: 18000 740 scaled @df1c, float64: 22000 0.47 scaled @b4dd}
            icdf.values/typical: {float32: 0.51 0.22 scaled @7257, float64: 0.58 0.17 scaled @4c14}
            kl_divergence.ends-tails/ends: {float64: 0.026 0.026 scaled @dbfe}
            kl_divergence.ends/ends: {float32: 0.0039 0.0039 scaled @c7c2, float64: 0.026 0.026 scaled @dbfe}
            kl_divergence.extremes-tails/subnormal: {float32: 0 0 scaled @37a2, float64: 0.26 0.089 scaled @21b9}
            kl_divergence.extremes/subnormal: {float32: 0.17 0.079 scaled @37a2, float64: 0.26 0.089 scaled @21b9}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @9aca, float64: 0.17 0.13 scaled @ecba}
            kl_divergence.values/typical: {float32: 0.21 0.17 scaled @9aca, float64: 0.17 0.13 scaled @ecba}
            log_prob.ends/ends: {float32: 0.0094 0.0094 scaled @4b1a, float64: 0.1 0.1 scaled @c763}
            log_prob.extremes/subnormal: {float32: 0.73 0.46 scaled @9cda, float64: 0.91 0.36 scaled @53b8}
            log_prob.values/typical: {float32: 0.31 0.22 scaled @4601, float64: 0.45 0.21 scaled @161f}
            mean.ends/ends: {float32: 0 0 scaled @84cb, float64: 0 0 scaled @7b65}
            mean.extremes/subnormal: {float32: 0 0 scaled @9e53, float64: 0 0 scaled @fab0}
            mean.values/typical: {float32: 0 0 scaled @2776, float64: 0 0 scaled @fd70}
            prob.ends/ends: {float32: 0.044 0.044 scaled @4b1a, float64: 0.081 0.081 scaled @c763}
            prob.extremes/subnormal: {float32: 0.72 0.46 scaled @9cda, float64: 0.65 0.49 scaled @53b8}
            prob.values/typical: {float32: 0.26 0.21 scaled @4601, float64: 0.29 0.24 scaled @161f}
            stddev.ends/ends: {float32: 0.096 0.096 scaled @84cb, float64: 5.1e+07 5.1e+07 scaled @7b65}
            stddev.extremes/subnormal: {float32: 0.32 0.29 scaled @9e53, float64: 5.1e+07 5.1e+07 scaled @fab0}
            stddev.values/typical: {float32: 0.36 0.29 scaled @2776, float64: 5.1e+07 5.1e+07 scaled @fd70}
            variance.ends/ends: {float32: 0.25 0.25 scaled @84cb, float64: 7.7e+07 7.7e+07 scaled @7b65}
            variance.extremes/subnormal: {float32: 0 0 scaled @9e53, float64: 0 0 scaled @fab0}
            variance.values/typical: {float32: 0.67 0.49 scaled @2776, float64: 7.7e+07 7.7e+07 scaled @fd70}
        cases:
          dynamic:
            float32: 01ada 028ba 02bf2 02d08 03280 04123 042e7 04448 04a43 04e5c 04f31 0718c 075eb 07d35 09be9 09e7c 0a155 0bc53 0dd03 0f14a 0f5e8 10bb8 115c2 15902 1764e 186fa 18763 18b51 18bad 1a10b 1a83c 1afe8 1c308 1c579 1d197 1d739 1dd99 2109b 245df 25922 27bd2 282c6 283fa 285c6 2c483 2cd6e 306e6 312c2 329c8 32b4c 32e2b 32eee 33b05 347f7 36361 37581 37aca 3920a 3a16c 3af03 3b43c 3cea5 3e162 3f59e 40ac8 4190b 43634 44068 44253 4497b 49419 4a6b5 4bd1f 4beb8 4db3d 4e2c5 4ed04 4fe6e 503f7 52601 53aa8 54316 544e2 557c6 563e6 56c77 57553 58ea6 5a4ff 5aef7 5bc84 5e58c 5e5ce 5fa50 61be0 62b1d 62d10 631dd 63f3d 64362 64cb6 64e83 64e95 6a27d 6aab3 6ba86 6e5f2 6ef54 6fd8d 7108c 716c2 74590 7539c 754a1 763b7 77e10 7863c 787a2 79670 7b0e9 81151 81a9d 85bdc 86e25 878e2 88126 88567 89337 89db7 8bd1d 8e98c 8eb30 8f51e 8f610 905b3 90802 90b8f 90c8e 90d0b 92b73 95619 9660d 9848c 9b99d 9d9d6 9edf6 a17e1 a22c3 a2b08 a3d17 a43e8 a58b4 a6bb6 a7fd8 abfac ad53a af5a1 b02bd b30e3 b31ac b496c b7fed ba284 bb69d bd4bf c0599 c0c3d c1864 c3ad4 c4a9f c745c c7cd2 c83dd c8624 c9e53 ca5de cbb27 ce085 ce493 cf835 d03f7 d2215 d2aa5 d2aa7 d2b26 d2e32 d324d d5914 d64ae d64cf d68d9 d7a87 d9066 db1b1 db953 df0c9 e003b e4c55 e5a59 e64a6 e7550 e7eb4 e7ed5 ebb50 ec846 ec9b4 eca17 ecb1e ecf9f ed6fe ee959 ef003 efb84 f0e51 f2af5 f3bcf f3dad f44b2 f4dda f549a f668d f6d83 f6dd0 f8a94 fa76b fd78a fe650 ff287
            float64: 001e1 02a02 05bb0 08701 08c8f 09127 09232 0d4ab 0dfa9 0e6e4 1310c 1422a 17cca 196b1 19e18 1b4d4 1f000 220e5 22102 228f4 24b89 250ad 26ca0 2718b 277ef 27c88 28980 2a71b 2b475 2b9a0 2f80b 32e14 33c3b 34da6 39ab0 3cb71 3dc59 3e342 42a8b 42c58 45b26 46bb9 481a3 49ae5 4e9b7 4eb2d 5005c 503e0 53533 535c1 55db7 590dc 5a68c 5a80e 5c5b2 5d336 5d9a9 5e58f 60440 60c5e 6186a 62427 62c31 64c48 66e4b 66f41 676aa 692a9 6a9fa 6bc2f 6c626 6cfda 70cfb 72ace 736b0 7390d 73e3a 7428a 75d61 77269 77809 779da 7a01d 7be32 7d675 7e361 7e886 7fc57 82267 83a15 84689 84c9e 85692 8913a 897ca 8a87d 8d33f 8d876 8f591 8fffa 92453 92b70 92f70 9546a 980cc 98c5c 99643 99f77 9cc3c 9f9c0 a001e a06ea a129a a26f2 a31f5 a48dc a5a47 a94b4 a9a39 aa300 ac112 b0609 b19ab b4143 b54a2 b65ea b7432 ba585 bba47 be1f5 bf167 bf530 c1847 c1f9c c20b6 c22be c4a08 c4a3b c5306 c6e93 c7f3a caafa cb897 cbbc2 ce2ad ced2e d0c31 d1d4e d50d4 d73f5 d7421 d7a9a d8a14 d8d3c da627 ddbde dfd33 e0eed e3057 e3f4a e3f92 e506e e7dcd e8096 e8428 e999c e9bf5 eae0a ebca0 f2c2f f2cae fbd63 fdc43
          static to_static:
            float32: 028ba 04448 04a43 04f31 0718c 0f14a 1764e 1c579 2109b 2a6db 2cd6e 306e6 329c8 32e2b 37a93 3a16c 3b1d9 3cea5 3e162 3eff5 479bc 49419 4beb8 4db3d 557c6 56c77 5bc84 5e58c 5fa50 63f3d 64e95 6ef54 7376d 75cf1 78c7e 81a60 81a9d 85889 85bdc 86ac3 86e25 88567 89db7 8e98c 8eb30 8f51e 90b8f 92981 93fef 94bef 9848c 9b6f5 9edf6 a58b4 a6bb6 a7fd8 abac2 ad53a ade58 b496c b7fed ba613 bd4bf be008 c0c3d c3ad4 c7cd2 c7e24 c83dd ca5de cc29c cd74d d2e32 d5914 db1b1 e7ed5 efb84 f2af5 f44b2 f549a f668d f6d83 ff287
            float64: 008c3 02a02 05bb0 08701 09127 1422a 1584e 179e2 19e18 1b4d4 1bb10 1f000 22102 26ca0 27c88 2f80b 32e14 33c3b 34da6 3639f 3dc59 3e342 421bd 42a8b 4e9b7 503e0 590dc 5b6a5 5d9a9 5e58f 62427 66e4b 685f4 6a9fa 6cfda 72ace 736b0 77269 7a01d 7b34f 7d675 7e361 82267 83cd2 84689 84f57 868eb 86c3a 8913a 8c436 8d33f 8d876 92f70 9546a 96e24 99643 9cc3c 9dd4d 9f9c0 a48dc a94b4 aa300 b65ea b7432 bf167 c309a c4a08 c4a3b c6e93 caafa d1d4e d3d9a d8a14 d9427 e3f4a e3f92 e7506 e8428 ebca0 ec757 f15e4 f2c2f fdc43
        failing:
          cdf.extremes/tails: {dynamic: {float32: '@996a567a q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMQCDVwoAkkEJAPSF5dGCEpB6o19CERP3YgDHUDFL9hg1QwwxLKphBCKRYYGfjA6CwNyVCbSJUTTKS2mQc+ogJL3MahAc10jE2MVz+xAZg4URKGjY0oE4awwVwuF8ptja2FgA=', float64: '@52b7fbeb lVIxDsMgDPwLM4PtioT2KxEDrdq1SztF+XuBgAIFk+QkJAvOZ/vMLEDcpsnIWby/HxeSGiRKQVcNTSgNNLpj13fSDR6tnID79p5yIGrnNYrYlppBi+uHAds/x09z+NmymYhirM7phdyxnUN/NXZ1GJ8SELK7XPdyrIbXpKHkIp30z9b83g4Kjxmf3GAVlwU2asSZMNud18JnvNfrHvLeCbZ/i4/63+GrMSfXfwesNwd8D33t6TA1U68h7vgqzGKWHw=='}}
          cdf.illegal-calls/any: {dynamic: {float32: '@f6f48f77 q1YyU7KKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          entropy.illegal-calls/any: {dynamic: {float32: '@e995607b q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          icdf.ends/ends: {dynamic static to_static: {float32: '@0cd3746d q1YyULKKjo7VqVbKLy0BMo1NdQx1lAySLAxwgbQ0AyOckviAsQV2GgYSLbCarxRbG1sLAA==', float64: '@7fe0e603 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAIC3NwAiEDaAAzk6zQOWjsbHxcQF0dUaWFijySrG1sbUA'}}
          icdf.extremes/large: {dynamic: {float32: '@a4cefdfb q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMkEBamoERMt/A1MLAwNAAFSRaGOAEZnjksJlPQD0cWCKpM8KhJwkqbopF3piAPSYWEExNgOxOWBiC/JFEup/B4YauDzlMzFHlsKoHgRQCdluQEAbExh22cDWFhDdGegABkF+wxaEBjvSJrI9WgBi/4kqXIIAvXJHzFz4zcKVPUNpGz5MwtUlY8i8QKMXWxtYCAA==', float64: '@9a498037 jVPBDsIgDP0XzhzaKtr5KwsHzcbVi56W/buC2QIdRV6yULr2vbfCFgPmNo7eLub5fn1DcheL1sAGx2kJAQgy0JlBQtbU8nmMD973ctU4NK6mB6wx1nsQues7JGjgdt384/3nv6k7ZTMP5fyJj+fR0ok5nPt70n7QZ1PAlXV413UkCPs8Rc7eO6FxJEx1nl3H6X7wevw3tDOWefmu12/eUzu/TSd/NG81jRjTicH41a8f'}}
          icdf.extremes/small: {dynamic: {float32: '@935196eb q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQM0EGyBYKdBGUnWmAoMzDFIkZLgM0NIGCOQxyf+3CZRSRISzMwMjCzwG8/CBgisS2xhCupwBiPPksizbQgwt0gAHIjvnAyQZKDhbWRBaZbsLkL2R8wtgmaOjLiCBwvhMRhYQ9K54ZoCmFhgyt+8IU/NmCOFB5GWPSSmw5gADlsYeajuxHdj1A1SrG1sbUA', float64: '@a7d2de21 lVNBCsQgDPxLzh6iUAn7leJlW7z2snsq/fu2BbvWjhIHxDgJk0TjSkyvcQxmpeX72U03eGMNMUCM7I71J4Rv54RZrvictiJItgtJ89wnqfsA34phj2uucZqcWi1UnxZlHvuWB49szV21+kCx6X1L7VrPdpam/oXpOTeotxq0/vJucn/Jn/XvM+O8bqZhDQP+Pz2z050zg41y6+1YFLaw/QA='}}
          icdf.extremes/subnormal: {dynamic static to_static: {float32: '@df1c8798 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwIASMLBNscyE6C8g2R1CRaGJAFzCwMlGJrY2sB', float64: '@b4ddaabd q1YyULKKjo7VqVbKLy0BMo1NdQx1lAygIC3NwAiGDZAAOh8vSLJA4WIzD9lMZFoptja2FgA='}}
          icdf.extremes/tails: {dynamic: {float32: '@2056d4a5 pZIxDoAgDEXv0pkBURG9imEwMa4uOhnvrk1IbGrVqm+BQCn8/1nAQtO20SwwztM+daU3mQHrgj1RpbU8jXUaS6FWIrtYx/MF65EreyL+RS0lhEMTh7/HM81IJcypb+HmXT3bo97wuzlSNpRO8BP56hNHm7cWQc8wWPdYRzXif6H7b/VjrjTbTqFR+3cknjLU8rOP6PMOxDWuGw==', float64: '@5a9394f8 rVJLDoNACL0L61kAVoO9iplF09StG10Z795aPyXFQW1KMhkgvDcPmB4QrlUVQw9N175czotAAfAflstpSF0j61v7fDnP9zb+4DSvl/P0fOe38HRPayWSqZfHVMPznFKcR/Tp2JuhZ6kaF1vKpu7UnJfDLGa2exo9Tp1jtPumzO7DvJtZTZ4G7ROqHRZ2nyvBTcbi3R5//aerqV6O8o0xxCEOTw=='}}
          icdf.illegal-calls/any: {dynamic: {float32: '@3e299758 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMsciWgsA'}}
          kl_divergence.illegal-calls/any: {dynamic: {float32: '@b6a217be q1ayULKKjlYqzSsuSU1MqVSK1amujdVRssQiWgsA'}}
          log_prob.forward-mode/typical: {dynamic: {float32: '@0a7446e3 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqagQWTUssScyBCNUCAA==', float64: '@a05bf5d2 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqagQWTUssScyBCNUCAA=='}}
          log_prob.illegal-calls/any: {dynamic: {float32: '@f6f48f77 q1YyU7KKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          mean.illegal-calls/any: {dynamic: {float32: '@e995607b q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          prob.illegal-calls/any: {dynamic: {float32: '@f6f48f77 q1YyU7KKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          rsample.illegal-calls/any: {dynamic: {float32: '@cd7589a6 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          sample.illegal-calls/any: {dynamic: {float32: '@cd7589a6 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          stddev.ends/ends: {static to_static: {float64: '@7b65b730 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzNLAyUYmtjawE='}}
          stddev.extremes/subnormal: {static to_static: {float64: '@fab0ae08 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzNLAyUYmtjawE='}}
          stddev.illegal-calls/any: {dynamic: {float32: '@e995607b q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          stddev.structure/large: {static to_static: {float64: '@85c6f0af q1YyULKKjo7VqVbKLy0BMo0NjQx0DHWUDM0sDJRia2NrAQ=='}}
          stddev.values/typical: {static to_static: {float64: '@fd708d35 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzNLAyUYmtjawE='}}
          variance.ends/ends: {static to_static: {float64: '@7b65b730 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzNLQyUYmtjawE='}}
          variance.illegal-calls/any: {dynamic: {float32: '@e995607b q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          variance.structure/large: {static to_static: {float64: '@85c6f0af q1YyULKKjo7VqVbKLy0BMo0NjQx0DHWUDM0tDJRia2NrAQ=='}}
          variance.values/typical: {static to_static: {float64: '@fd708d35 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzNLQyUYmtjawE='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 9c452c954ee5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: cdf.ends cdf.extremes cdf.structure cdf.unpromised-ways cdf.values entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails icdf.ends icdf.extremes icdf.structure icdf.unpromised-ways icdf.values log_prob.ends log_prob.extremes log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.structure mean.unpromised-ways mean.values prob.ends prob.extremes prob.structure prob.unpromised-ways prob.values stddev.ends stddev.extremes stddev.structure stddev.unpromised-ways stddev.values variance.ends variance.extremes variance.structure variance.unpromised-ways variance.values
            float64: cdf.ends cdf.extremes cdf.structure cdf.values entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.values entropy.values-tails icdf.ends icdf.extremes icdf.structure icdf.values log_prob.ends log_prob.extremes log_prob.structure log_prob.values mean.ends mean.extremes mean.structure mean.values prob.ends prob.extremes prob.structure prob.values stddev.ends stddev.extremes stddev.structure stddev.values variance.ends variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways icdf.dtypes icdf.ends icdf.extremes icdf.graph icdf.illegal-calls icdf.inputs-unchanged icdf.meaningless-calls icdf.numbers icdf.output icdf.structure icdf.unpromised-ways icdf.values icdf.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways stddev.dtypes stddev.ends stddev.extremes stddev.graph stddev.illegal-calls stddev.inputs-unchanged stddev.meaningless-calls stddev.numbers stddev.output stddev.structure stddev.unpromised-ways stddev.values stddev.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            cdf.ends/ends: {float32: 0.085 0.07 scaled @4b1a, float64: 0.43 0.15 scaled @c763}
            cdf.extremes/large: {float32: 0.47 0.31 scaled @16a4, float64: 1.2 0.32 scaled @e15a}
            cdf.extremes/small: {float32: 0.48 0.29 scaled @c236, float64: 1.2 0.34 scaled @ae0c}
            cdf.extremes/subnormal: {float32: 0.3 0.24 scaled @9cda, float64: 0.43 0.34 scaled @53b8}
            cdf.extremes/tails: {float32: 0.44 0.18 scaled @996a, float64: 0.49 0.22 scaled @52b7}
            cdf.values/moderate: {float32: 0.46 0.31 scaled @f384, float64: 0.78 0.34 scaled @c818}
            cdf.values/typical: {float32: 0.33 0.29 scaled @4601, float64: 0.9 0.29 scaled @161f}
            entropy.ends-tails/ends: {float32: 0.011 0.011 scaled @84cb, float64: 0.27 0.27 scaled @7b65}
            entropy.ends/ends: {float32: 0.011 0.011 scaled @84cb, float64: 0.27 0.27 scaled @7b65}
            entropy.extremes-tails/large: {float32: 0.76 0.52 scaled @7124, float64: 1 0.44 scaled @00c6}
            entropy.extremes-tails/small: {float32: 0.81 0.55 scaled @940c, float64: 0.91 0.36 scaled @9f7c}
            entropy.extremes-tails/subnormal: {float32: 0.63 0.47 scaled @9e53, float64: 0.98 0.95 scaled @fab0}
            entropy.extremes-tails/tails: {float32: 0.48 0.35 scaled @ff20, float64: 0.77 0.65 scaled @3a3d}
            entropy.extremes/large: {float32: 0.76 0.52 scaled @7124, float64: 1 0.44 scaled @00c6}
            entropy.extremes/small: {float32: 0.81 0.55 scaled @940c, float64: 0.91 0.36 scaled @9f7c}
            entropy.extremes/subnormal: {float32: 0.63 0.47 scaled @9e53, float64: 0.98 0.95 scaled @fab0}
            entropy.extremes/tails: {float32: 0.48 0.35 scaled @ff20, float64: 0.77 0.65 scaled @3a3d}
            entropy.values-tails/moderate: {float32: 0.63 0.36 scaled @bf64, float64: 0.79 0.58 scaled @047b}
            entropy.values-tails/typical: {float32: 0.48 0.34 scaled @2776, float64: 0.74 0.62 scaled @fd70}
            entropy.values/moderate: {float32: 0.63 0.32 scaled @bf64, float64: 0.79 0.58 scaled @047b}
            entropy.values/typical: {float32: 0.48 0.34 scaled @2776, float64: 0.74 0.62 scaled @fd70}
            icdf.ends/ends: {float32: 0.19 0.15 scaled @0cd3, float64: 0.25 0.12 scaled @7fe0}
            icdf.extremes/large: {float32: 0.42 0.21 scaled @a4ce, float64: 0.57 0.23 scaled @9a49}
            icdf.extremes/small: {float32: 0.38 0.21 scaled @9351, float64: 0.61 0.25 scaled @a7d2}
            icdf.extremes/subnormal: {float32: 0.33 0.22 scaled @df1c, float64: 0.36 0.19 scaled @b4dd}
            icdf.extremes/tails: {float32: 0.49 0.16 scaled @2056, float64: 0.59 0.25 scaled @5a93}
            icdf.values/moderate: {float32: 0.42 0.21 scaled @58b0, float64: 0.48 0.22 scaled @2e77}
            icdf.values/typical: {float32: 0.17 0.12 scaled @7257, float64: 0.3 0.16 scaled @4c14}
            log_prob.ends/ends: {float32: 0.0094 0.0094 scaled @4b1a, float64: 0.46 0.46 scaled @c763}
            log_prob.extremes/large: {float32: 0.64 0.4 scaled @16a4, float64: 0.91 0.64 scaled @e15a}
            log_prob.extremes/small: {float32: 0.72 0.39 scaled @c236, float64: 0.9 0.65 scaled @ae0c}
            log_prob.extremes/subnormal: {float32: 0.62 0.46 scaled @9cda, float64: 0.92 0.7 scaled @53b8}
            log_prob.extremes/tails: {float32: 0.31 0.24 scaled @996a, float64: 0.5 0.37 scaled @52b7}
            log_prob.values/moderate: {float32: 0.58 0.22 scaled @f384, float64: 0.57 0.32 scaled @c818}
            log_prob.values/typical: {float32: 0.23 0.21 scaled @4601, float64: 0.43 0.29 scaled @161f}
            mean.ends/ends: {float32: 0 0 scaled @84cb, float64: 0 0 scaled @7b65}
            mean.extremes/large: {float32: 0 0 scaled @7124, float64: 0 0 scaled @00c6}
            mean.extremes/small: {float32: 0 0 scaled @940c, float64: 0 0 scaled @9f7c}
            mean.extremes/subnormal: {float32: 0 0 scaled @9e53, float64: 0 0 scaled @fab0}
            mean.extremes/tails: {float32: 0 0 scaled @ff20, float64: 0 0 scaled @3a3d}
            mean.values/moderate: {float32: 0 0 scaled @bf64, float64: 0 0 scaled @047b}
            mean.values/typical: {float32: 0 0 scaled @2776, float64: 0 0 scaled @fd70}
            prob.ends/ends: {float32: 0.044 0.044 scaled @4b1a, float64: 0.041 0.041 scaled @c763}
            prob.extremes/large: {float32: 0.15 0.045 scaled @16a4, float64: 0.052 0.017 scaled @e15a}
            prob.extremes/small: {float32: 0.14 0.051 scaled @c236, float64: 0.073 0.019 scaled @ae0c}
            prob.extremes/subnormal: {float32: 0.005 0.0046 scaled @9cda, float64: 0.0011 0.0009 scaled @53b8}
            prob.extremes/tails: {float32: 0.33 0.12 scaled @996a, float64: 0.31 0.15 scaled @52b7}
            prob.values/moderate: {float32: 0.25 0.12 scaled @f384, float64: 0.26 0.11 scaled @c818}
            prob.values/typical: {float32: 0.21 0.12 scaled @4601, float64: 0.21 0.15 scaled @161f}
            stddev.ends/ends: {float32: 0.096 0.096 scaled @84cb, float64: 0.21 0.21 scaled @7b65}
            stddev.extremes/large: {float32: 0.46 0.26 scaled @7124, float64: 0.56 0.23 scaled @00c6}
            stddev.extremes/small: {float32: 0.43 0.25 scaled @940c, float64: 0.57 0.36 scaled @9f7c}
            stddev.extremes/subnormal: {float32: 5.6e+06 5.6e+06 scaled @9e53, float64: 3e+15 3e+15 scaled @fab0}
            stddev.extremes/tails: {float32: 0.45 0.24 scaled @ff20, float64: 0.54 0.29 scaled @3a3d}
            stddev.values/moderate: {float32: 0.43 0.27 scaled @bf64, float64: 0.54 0.23 scaled @047b}
            stddev.values/typical: {float32: 0.38 0.24 scaled @2776, float64: 0.54 0.44 scaled @fd70}
            variance.ends/ends: {float32: 0 0 scaled @84cb, float64: 0 0 scaled @7b65}
            variance.extremes/large: {float32: 0.24 0.17 scaled @7124, float64: 0.23 0.17 scaled @00c6}
            variance.extremes/small: {float32: 0.24 0.17 scaled @940c, float64: 0.23 0.17 scaled @9f7c}
            variance.extremes/subnormal: {float32: 0 0 scaled @9e53, float64: 0 0 scaled @fab0}
            variance.extremes/tails: {float32: 0.24 0.16 scaled @ff20, float64: 0.25 0.17 scaled @3a3d}
            variance.values/moderate: {float32: 0.23 0.18 scaled @bf64, float64: 0.24 0.17 scaled @047b}
            variance.values/typical: {float32: 0.24 0.17 scaled @2776, float64: 0.22 0.16 scaled @fd70}
        cases:
          eager:
            float32: 028ba 02bf2 02d08 03280 04123 042e7 04448 04a43 04e5c 04f31 075eb 09be9 0a155 0dd03 0f14a 10bb8 15902 1764e 186fa 1a10b 1c579 1d197 1dd99 2109b 245df 27bd2 282c6 283fa 285c6 2c483 2cd6e 329c8 32e2b 33b05 347f7 37581 37aca 3920a 3a16c 3af03 3b43c 3cea5 3e162 3f59e 40ac8 4190b 43634 44253 4497b 49419 4a6b5 4beb8 4db3d 4e2c5 4ed04 503f7 53aa8 54316 544e2 557c6 56c77 57553 58ea6 5a4ff 5aef7 5e58c 5e5ce 5fa50 62b1d 63f3d 64362 64e95 6a27d 6aab3 6ba86 6ef54 6fd8d 74590 754a1 763b7 77e10 7863c 787a2 79670 81151 81a9d 86e25 88126 88567 89db7 8e98c 8eb30 8f51e 8f610 90b8f 95619 9660d 9848c 9b99d 9d9d6 9edf6 a17e1 a2b08 a3d17 a43e8 a58b4 a6bb6 a7fd8 abfac ad53a af5a1 b02bd b30e3 b31ac b496c b7fed bd4bf c0c3d c3ad4 c745c c7cd2 c83dd c9e53 ca5de cbb27 ce085 ce493 d03f7 d2215 d2aa5 d324d d5914 d64cf db1b1 db953 df0c9 e003b e4c55 e64a6 e7550 ebb50 ec846 ec9b4 ecf9f f2af5 f549a f6d83 f8a94 fa76b fd78a fe650 ff287
            float64: 001e1 05bb0 08701 08c8f 09127 0d4ab 1310c 1422a 17cca 1b4d4 220e5 22102 24b89 250ad 26ca0 27c88 28980 2a71b 2b475 2f80b 32e14 33c3b 3dc59 42a8b 42c58 45b26 46bb9 481a3 49ae5 4e9b7 4eb2d 503e0 535c1 55db7 590dc 5d336 5d9a9 60c5e 62427 62c31 64c48 66f41 692a9 6a9fa 6bc2f 6cfda 72ace 736b0 7390d 73e3a 7428a 779da 7a01d 7be32 7d675 82267 83a15 84689 84c9e 85692 897ca 8d876 8f591 8fffa 92f70 980cc 98c5c 99643 99f77 9f9c0 a129a a26f2 a31f5 a48dc a5a47 a94b4 a9a39 aa300 b0609 b19ab b54a2 b65ea b7432 ba585 bba47 be1f5 bf167 bf530 c1847 c20b6 c4a08 c4a3b c5306 c7f3a caafa cb897 cbbc2 d0c31 d50d4 d73f5 d7421 d7a9a d8a14 d8d3c da627 dfd33 e0eed e3f4a e7dcd e999c e9bf5 eae0a f2c2f f2cae fbd63 fdc43
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9c452c954ee5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: cdf.ends cdf.extremes cdf.structure cdf.unpromised-ways cdf.values entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails icdf.ends icdf.extremes icdf.structure icdf.unpromised-ways icdf.values kl_divergence.ends kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.structure mean.unpromised-ways mean.values rsample.ends rsample.extremes rsample.values sample.ends sample.extremes sample.values stddev.ends stddev.extremes stddev.structure stddev.unpromised-ways stddev.values variance.ends variance.extremes variance.structure variance.unpromised-ways variance.values
            float64: cdf.ends cdf.extremes cdf.structure cdf.values entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.values entropy.values-tails icdf.ends icdf.extremes icdf.structure icdf.values kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.values mean.ends mean.extremes mean.structure mean.values rsample.ends rsample.extremes rsample.values sample.ends sample.extremes sample.values stddev.ends stddev.extremes stddev.structure stddev.values variance.ends variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways icdf.dtypes icdf.ends icdf.extremes icdf.graph icdf.illegal-calls icdf.inputs-unchanged icdf.meaningless-calls icdf.numbers icdf.output icdf.structure icdf.unpromised-ways icdf.values icdf.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways stddev.dtypes stddev.ends stddev.extremes stddev.graph stddev.illegal-calls stddev.inputs-unchanged stddev.meaningless-calls stddev.numbers stddev.output stddev.structure stddev.unpromised-ways stddev.values stddev.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            cdf.ends/ends: {float32: 0.19 0.085 scaled @4b1a, float64: 0.5 0.38 scaled @c763}
            cdf.extremes/large: {float32: 0.71 0.49 scaled @16a4, float64: 1.6 0.61 scaled @e15a}
            cdf.extremes/small: {float32: 0.7 0.45 scaled @c236, float64: 1.6 0.48 scaled @ae0c}
            cdf.extremes/subnormal: {float32: 0.3 0.24 scaled @9cda, float64: 0.33 0.27 scaled @53b8}
            cdf.extremes/tails: {float32: 1.7e+07 47 scaled @996a, float64: 5.8e+13 9.6e+12 scaled @52b7}
            cdf.values/moderate: {float32: 0.7 0.47 scaled @f384, float64: 1.5 0.47 scaled @c818}
            cdf.values/typical: {float32: 0.52 0.35 scaled @4601, float64: 1.1 0.4 scaled @161f}
            entropy.ends-tails/ends: {float32: 0.011 0.011 scaled @84cb, float64: 0.27 0.27 scaled @7b65}
            entropy.ends/ends: {float32: 0.011 0.011 scaled @84cb, float64: 0.27 0.27 scaled @7b65}
            entropy.extremes-tails/large: {float32: 0.69 0.35 scaled @7124, float64: 0.63 0.33 scaled @00c6}
            entropy.extremes-tails/small: {float32: 0.45 0.33 scaled @940c, float64: 0.84 0.33 scaled @9f7c}
            entropy.extremes-tails/subnormal: {float32: 0.44 0.39 scaled @9e53, float64: 0.37 0.32 scaled @fab0}
            entropy.extremes-tails/tails: {float32: 0.54 0.43 scaled @ff20, float64: 0.68 0.56 scaled @3a3d}
            entropy.extremes/large: {float32: 0.69 0.35 scaled @7124, float64: 0.63 0.33 scaled @00c6}
            entropy.extremes/small: {float32: 0.45 0.33 scaled @940c, float64: 0.84 0.33 scaled @9f7c}
            entropy.extremes/subnormal: {float32: 0.44 0.39 scaled @9e53, float64: 0.37 0.32 scaled @fab0}
            entropy.extremes/tails: {float32: 0.54 0.43 scaled @ff20, float64: 0.68 0.56 scaled @3a3d}
            entropy.values-tails/moderate: {float32: 0.57 0.31 scaled @bf64, float64: 0.69 0.33 scaled @047b}
            entropy.values-tails/typical: {float32: 0.44 0.32 scaled @2776, float64: 0.64 0.59 scaled @fd70}
            entropy.values/moderate: {float32: 0.57 0.28 scaled @bf64, float64: 0.69 0.33 scaled @047b}
            entropy.values/typical: {float32: 0.44 0.32 scaled @2776, float64: 0.64 0.59 scaled @fd70}
            icdf.ends/ends: {float32: 27000 110 scaled @0cd3, float64: 3.2e+13 0.95 scaled @7fe0}
            icdf.extremes/large: {float32: 67000 430 scaled @a4ce, float64: 2.4e+13 490 scaled @9a49}
            icdf.extremes/small: {float32: 64000 1300 scaled @9351, float64: 3.2e+12 0.51 scaled @a7d2}
            icdf.extremes/subnormal: {float32: 18000 740 scaled @df1c, float64: 22000 0.47 scaled @b4dd}
            icdf.extremes/tails: {float32: 71000 220 scaled @2056, float64: 2.1e+12 10 scaled @5a93}
            icdf.values/moderate: {float32: 0.64 0.27 scaled @58b0, float64: 0.62 0.27 scaled @2e77}
            icdf.values/typical: {float32: 0.51 0.22 scaled @7257, float64: 0.33 0.16 scaled @4c14}
            kl_divergence.ends-tails/ends: {float64: 0.026 0.026 scaled @dbfe}
            kl_divergence.ends/ends: {float32: 0.0039 0.0039 scaled @c7c2, float64: 0.026 0.026 scaled @dbfe}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @92a4, float64: 0.2 0.02 scaled @e864}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @8e4a, float64: 0.085 0.023 scaled @e2f3}
            kl_divergence.extremes-tails/subnormal: {float32: 0 0 scaled @37a2, float64: 0.089 0.062 scaled @21b9}
            kl_divergence.extremes-tails/tails: {float64: 0.42 0.23 scaled @dc1d}
            kl_divergence.extremes/large: {float32: 0.15 0.061 scaled @92a4, float64: 0.2 0.02 scaled @e864}
            kl_divergence.extremes/small: {float32: 0.15 0.059 scaled @8e4a, float64: 0.085 0.023 scaled @e2f3}
            kl_divergence.extremes/subnormal: {float32: 0.11 0.079 scaled @37a2, float64: 0.089 0.062 scaled @21b9}
            kl_divergence.extremes/tails: {float32: 0.41 0.18 scaled @af5a, float64: 0.42 0.23 scaled @dc1d}
            kl_divergence.values-tails/moderate: {float64: 0.36 0.16 scaled @926e}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @9aca, float64: 0.19 0.15 scaled @ecba}
            kl_divergence.values/moderate: {float32: 0.32 0.13 scaled @2af9, float64: 0.36 0.16 scaled @926e}
            kl_divergence.values/typical: {float32: 0.17 0.12 scaled @9aca, float64: 0.19 0.15 scaled @ecba}
            log_prob.ends/ends: {float32: 0.0094 0.0094 scaled @4b1a, float64: 0.1 0.1 scaled @c763}
            log_prob.extremes/large: {float32: 0.8 0.37 scaled @16a4, float64: 0.9 0.65 scaled @e15a}
            log_prob.extremes/small: {float32: 0.72 0.37 scaled @c236, float64: 0.87 0.65 scaled @ae0c}
            log_prob.extremes/subnormal: {float32: 0.73 0.46 scaled @9cda, float64: 0.91 0.36 scaled @53b8}
            log_prob.extremes/tails: {float32: 0.36 0.19 scaled @996a, float64: 0.49 0.32 scaled @52b7}
            log_prob.forward-mode/typical: {float32: 2.8 0.4 scaled @0a74, float64: 2 0.46 scaled @a05b}
            log_prob.forward-twice/typical: {float32: 13 0.43 scaled @1ad6, float64: 36 0.5 scaled @a07e}
            log_prob.gradient/typical: {float32: 2.8 0.4 scaled @002c, float64: 2 0.46 scaled @5bce}
            log_prob.second-derivative/typical: {float32: 13 0.26 scaled @385b, float64: 94 0.34 scaled @0401}
            log_prob.values/moderate: {float32: 0.58 0.23 scaled @f384, float64: 0.53 0.32 scaled @c818}
            log_prob.values/typical: {float32: 0.23 0.21 scaled @4601, float64: 0.45 0.21 scaled @161f}
            mean.ends/ends: {float32: 0 0 scaled @84cb, float64: 0 0 scaled @7b65}
            mean.extremes/large: {float32: 0 0 scaled @7124, float64: 0 0 scaled @00c6}
            mean.extremes/small: {float32: 0 0 scaled @940c, float64: 0 0 scaled @9f7c}
            mean.extremes/subnormal: {float32: 0 0 scaled @9e53, float64: 0 0 scaled @fab0}
            mean.extremes/tails: {float32: 0 0 scaled @ff20, float64: 0 0 scaled @3a3d}
            mean.values/moderate: {float32: 0 0 scaled @bf64, float64: 0 0 scaled @047b}
            mean.values/typical: {float32: 0 0 scaled @2776, float64: 0 0 scaled @fd70}
            stddev.ends/ends: {float32: 0.096 0.096 scaled @84cb, float64: 0.21 0.21 scaled @7b65}
            stddev.extremes/large: {float32: 0.4 0.3 scaled @7124, float64: 0.69 0.6 scaled @00c6}
            stddev.extremes/small: {float32: 0.39 0.29 scaled @940c, float64: 0.7 0.6 scaled @9f7c}
            stddev.extremes/subnormal: {float32: 0.32 0.29 scaled @9e53, float64: 0.61 0.58 scaled @fab0}
            stddev.extremes/tails: {float32: 0.39 0.29 scaled @ff20, float64: 0.69 0.59 scaled @3a3d}
            stddev.values/moderate: {float32: 0.41 0.29 scaled @bf64, float64: 0.7 0.61 scaled @047b}
            stddev.values/typical: {float32: 0.36 0.29 scaled @2776, float64: 0.68 0.56 scaled @fd70}
            variance.ends/ends: {float32: 0 0 scaled @84cb, float64: 0 0 scaled @7b65}
            variance.extremes/large: {float32: 0.24 0.17 scaled @7124, float64: 0.23 0.17 scaled @00c6}
            variance.extremes/small: {float32: 0.24 0.17 scaled @940c, float64: 0.23 0.17 scaled @9f7c}
            variance.extremes/subnormal: {float32: 0 0 scaled @9e53, float64: 0 0 scaled @fab0}
            variance.extremes/tails: {float32: 0.24 0.16 scaled @ff20, float64: 0.25 0.17 scaled @3a3d}
            variance.values/moderate: {float32: 0.23 0.18 scaled @bf64, float64: 0.24 0.17 scaled @047b}
            variance.values/typical: {float32: 0.24 0.17 scaled @2776, float64: 0.22 0.16 scaled @fd70}
        cases:
          eager:
            float32: 028ba 02bf2 02d08 03280 04123 04448 04a43 04e5c 04f31 0718c 09be9 0a155 0dd03 0f14a 0f5e8 115c2 15902 1764e 186fa 18763 1a10b 1afe8 1c579 1d197 1d739 1dd99 2109b 245df 25922 27bd2 282c6 283fa 2c483 2cd6e 306e6 312c2 329c8 32e2b 32eee 33b05 347f7 37581 37aca 3920a 3a16c 3af03 3cea5 3e162 40ac8 4190b 43634 44068 44253 4497b 49419 4db3d 4e2c5 4ed04 503f7 52601 53aa8 54316 544e2 557c6 563e6 56c77 57553 58ea6 5a4ff 5bbb4 5bc84 5e5ce 5fa50 61be0 62b1d 62d10 63f3d 64362 64e83 64e95 6a27d 6aab3 6ba86 6e5f2 6ef54 6fd8d 7108c 754a1 763b7 77e10 7863c 787a2 79670 81151 85bdc 86e25 878e2 88126 88567 89db7 8bd1d 8e98c 8eb30 8f51e 8f610 905b3 90802 90b8f 90d0b 92b73 95619 9660d 9b99d 9edf6 a17e1 a2b08 a3d17 a43e8 a58b4 a6bb6 a7fd8 abfac ad53a b02bd b30e3 b31ac b496c b7fed bb69d bd4bf c0c3d c4a9f c745c c7cd2 c83dd ca5de cbb27 ce085 ce493 cf835 d03f7 d2215 d2aa5 d2e32 d324d d5914 d64cf d68d9 d9066 db1b1 db953 df0c9 e003b e4c55 e5a59 e64a6 e7550 e7eb4 e7ed5 e8504 ebb50 ec846 ec9b4 eca17 ecb1e ecf9f ef003 efb84 f0e51 f2af5 f3bcf f3dad f44b2 f4dda f549a f668d f6d83 f6dd0 f8a94 fa76b fd78a fe650
            float64: 001e1 02a02 05bb0 08701 08c8f 09127 09232 0d4ab 0dfa9 0e6e4 1310c 1422a 196b1 19e18 1f000 220e5 22102 228f4 24b89 250ad 26ca0 2718b 27c88 28980 2a71b 2b475 2b9a0 2f80b 32e14 33c3b 39ab0 3dc59 42a8b 42c58 45b26 46bb9 481a3 49ae5 4e9b7 4eb2d 503e0 53533 535c1 55db7 590dc 5c5b2 5d336 5d9a9 60c5e 6186a 62427 62c31 64c48 66e4b 66f41 676aa 692a9 6a9fa 6bc2f 6c626 6cfda 70cfb 72ace 736b0 7390d 73e3a 7428a 75d61 77269 77809 779da 7a01d 7be32 7d675 7e886 7fc57 83a15 84c9e 85692 897ca 8a87d 8d876 8f591 8fffa 92b70 92f70 9546a 980cc 98c5c 99643 99f77 9f9c0 a001e a06ea a129a a26f2 a31f5 a48dc a5a47 a9a39 aa300 b0609 b19ab b4143 b54a2 b65ea b7432 ba585 bf167 bf530 c1847 c1f9c c20b6 c22be c4a08 c4a3b c5306 c6e93 caafa cb897 d0c31 d1d4e d50d4 d73f5 d7421 d7a9a d8a14 d8d3c dfd33 e3057 e506e e7dcd e999c e9bf5 f2c2f f2cae fbd63 fdc43
