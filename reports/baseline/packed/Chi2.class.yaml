# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  Chi2:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9334e85d376c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: entropy.dtypes entropy.ends entropy.extremes entropy.extremes-tails entropy.illegal-calls entropy.inputs-unchanged entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.structure log_prob.unpromised-ways log_prob.values mean.dtypes mean.ends mean.extremes mean.illegal-calls mean.inputs-unchanged mean.numbers mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values sample.dtypes sample.ends sample.extremes sample.illegal-calls sample.inputs-unchanged sample.numbers sample.output sample.seeded sample.structure sample.values variance.dtypes variance.ends variance.extremes variance.illegal-calls variance.inputs-unchanged variance.numbers variance.output variance.structure variance.values
            float64: entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.inputs-unchanged prob.output prob.structure prob.values sample.dtypes sample.ends sample.extremes sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values variance.dtypes variance.ends variance.extremes variance.inputs-unchanged variance.output variance.structure variance.values
          static to_static:
            float32: entropy.dtypes entropy.ends entropy.extremes entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.structure prob.values variance.dtypes variance.ends variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
            float64: entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.structure prob.values variance.dtypes variance.ends variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
        promised:
          dynamic static to_static:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          dynamic:
            entropy.ends-tails/ends: {float64: 0.22 0.22 scaled @b6d5}
            entropy.ends/ends: {float32: 0.39 0.39 scaled @fd37, float64: 0.22 0.22 scaled @b6d5}
            entropy.extremes-tails/large: {float32: 0 0 scaled @6367, float64: 0.28 0.17 scaled @ca44}
            entropy.extremes-tails/small: {float64: 0.94 0.4 scaled @a32e}
            entropy.extremes-tails/subnormal: {float64: 0.26 0.23 scaled @3bc5}
            entropy.extremes-tails/tails: {float64: 0.36 0.24 scaled @aee8}
            entropy.extremes-tails/wide: {float32: 0 0 scaled @5438, float64: 0.75 0.32 scaled @2147}
            entropy.extremes/large: {float32: 0.2 0 scaled @6367, float64: 0.28 0.17 scaled @ca44}
            entropy.extremes/small: {float32: 0.89 0.41 scaled @c517, float64: 0.94 0.4 scaled @a32e}
            entropy.extremes/subnormal: {float32: 0.3 0.18 scaled @d371, float64: 0.26 0.23 scaled @3bc5}
            entropy.extremes/tails: {float32: 0.34 0.19 scaled @d69c, float64: 0.36 0.24 scaled @aee8}
            entropy.extremes/wide: {float32: 0.79 0.17 scaled @5438, float64: 0.75 0.31 scaled @2147}
            entropy.numbers/numbers: {float32: 0.041 0.041 scaled @b135}
            entropy.values-tails/moderate: {float32: 0 0 scaled @d71f, float64: 0.49 0.22 scaled @c5c4}
            entropy.values-tails/typical: {float64: 0.29 0.25 scaled @adf6}
            entropy.values/moderate: {float32: 0.59 0.22 scaled @d71f, float64: 0.49 0.22 scaled @c5c4}
            entropy.values/typical: {float32: 0.21 0.18 scaled @9f03, float64: 0.29 0.25 scaled @adf6}
            log_prob.ends/ends: {float32: 0.087 0.087 scaled @2801, float64: 0.077 0.077 scaled @b580}
            log_prob.extremes/large: {float32: 0.21 0.0063 scaled @4bc6, float64: 0.31 0.16 scaled @42d6}
            log_prob.extremes/small: {float32: 0.63 0.25 scaled @dfbf, float64: 1 0.27 scaled @fc22}
            log_prob.extremes/subnormal: {float32: 0.19 0.14 scaled @cc8f, float64: 0.26 0.17 scaled @b1a3}
            log_prob.extremes/tails: {float32: 0.36 0.16 scaled @3b37, float64: 0.45 0.23 scaled @5622}
            log_prob.extremes/wide: {float32: 0.64 0.3 scaled @f0c3, float64: 0.83 0.37 scaled @9935}
            log_prob.forward-mode/typical: {float32: 0.48 0.16 scaled @8c88, float64: 0.41 0.14 scaled @7cf3}
            log_prob.gradient/typical: {float32: 3.7 1.1 scaled @4e9c, float64: 1.5 0.56 scaled @0304}
            log_prob.numbers/numbers: {float32: 0.11 0.11 scaled @f9b9}
            log_prob.values/moderate: {float32: 0.25 0.13 scaled @a9b1, float64: 0.34 0.15 scaled @622a}
            log_prob.values/typical: {float32: 0.22 0.13 scaled @7bb5, float64: 0.21 0.15 scaled @dbbb}
            mean.ends/ends: {float32: 0 0 scaled @fd37, float64: 0 0 scaled @b6d5}
            mean.extremes/large: {float32: 0 0 scaled @6367, float64: 0 0 scaled @ca44}
            mean.extremes/small: {float32: 0 0 scaled @c517, float64: 0 0 scaled @a32e}
            mean.extremes/subnormal: {float32: 0 0 scaled @d371, float64: 0 0 scaled @3bc5}
            mean.extremes/tails: {float32: 0 0 scaled @d69c, float64: 0 0 scaled @aee8}
            mean.extremes/wide: {float32: 0 0 scaled @5438, float64: 0 0 scaled @2147}
            mean.numbers/numbers: {float32: 0 0 scaled @b135}
            mean.values/moderate: {float32: 0 0 scaled @d71f, float64: 0 0 scaled @c5c4}
            mean.values/typical: {float32: 0 0 scaled @9f03, float64: 0 0 scaled @adf6}
            prob.ends/ends: {float32: 4.2e+06 4.2e+06 scaled @2801, float64: 2.2e+15 2.2e+15 scaled @b580}
            prob.extremes/large: {float32: 0 0 scaled @4bc6, float64: 0.31 0.16 scaled @42d6}
            prob.extremes/small: {float32: 0.6 0.24 scaled @dfbf, float64: 0.93 0.25 scaled @fc22}
            prob.extremes/subnormal: {float32: 0.15 0.076 scaled @cc8f, float64: 0.12 0.069 scaled @b1a3}
            prob.extremes/tails: {float32: 0.3 0.088 scaled @3b37, float64: 0.3 0.15 scaled @5622}
            prob.extremes/wide: {float32: 0.62 0.27 scaled @f0c3, float64: 0.75 0.29 scaled @9935}
            prob.numbers/numbers: {float32: 0.1 0.08 scaled @f9b9}
            prob.values/moderate: {float32: 0.23 0.13 scaled @a9b1, float64: 0.27 0.16 scaled @622a}
            prob.values/typical: {float32: 0.21 0.15 scaled @7bb5, float64: 0.19 0.12 scaled @dbbb}
            variance.ends/ends: {float32: 0 0 scaled @fd37, float64: 0 0 scaled @b6d5}
            variance.extremes/large: {float32: 0 0 scaled @6367, float64: 0 0 scaled @ca44}
            variance.extremes/small: {float32: 0 0 scaled @c517, float64: 0 0 scaled @a32e}
            variance.extremes/subnormal: {float32: 0 0 scaled @d371, float64: 0 0 scaled @3bc5}
            variance.extremes/tails: {float32: 0 0 scaled @d69c, float64: 0 0 scaled @aee8}
            variance.extremes/wide: {float32: 0 0 scaled @5438, float64: 0 0 scaled @2147}
            variance.numbers/numbers: {float32: 0 0 scaled @b135}
            variance.values/moderate: {float32: 0 0 scaled @d71f, float64: 0 0 scaled @c5c4}
            variance.values/typical: {float32: 0 0 scaled @9f03, float64: 0 0 scaled @adf6}
          static to_static:
            entropy.ends-tails/ends: {float64: 0.22 0.22 scaled @b6d5}
            entropy.ends/ends: {float32: 0.39 0.39 scaled @fd37, float64: 0.22 0.22 scaled @b6d5}
            entropy.extremes-tails/subnormal: {float64: 0.26 0.23 scaled @3bc5}
            entropy.extremes/subnormal: {float32: 0.3 0.18 scaled @d371, float64: 0.26 0.23 scaled @3bc5}
            entropy.values-tails/typical: {float64: 0.29 0.25 scaled @adf6}
            entropy.values/typical: {float32: 0.21 0.18 scaled @9f03, float64: 0.29 0.25 scaled @adf6}
            log_prob.ends/ends: {float32: 0.087 0.087 scaled @2801, float64: 0.077 0.077 scaled @b580}
            log_prob.extremes/subnormal: {float32: 0.19 0.14 scaled @cc8f, float64: 0.26 0.17 scaled @b1a3}
            log_prob.values/typical: {float32: 0.22 0.13 scaled @7bb5, float64: 0.21 0.15 scaled @dbbb}
            mean.ends/ends: {float32: 0 0 scaled @fd37, float64: 0 0 scaled @b6d5}
            mean.extremes/subnormal: {float32: 0 0 scaled @d371, float64: 0 0 scaled @3bc5}
            mean.values/typical: {float32: 0 0 scaled @9f03, float64: 0 0 scaled @adf6}
            prob.ends/ends: {float32: 4.2e+06 4.2e+06 scaled @2801, float64: 2.2e+15 2.2e+15 scaled @b580}
            prob.extremes/subnormal: {float32: 0.15 0.076 scaled @cc8f, float64: 0.12 0.069 scaled @b1a3}
            prob.values/typical: {float32: 0.21 0.15 scaled @7bb5, float64: 0.19 0.12 scaled @dbbb}
            variance.ends/ends: {float32: 0 0 scaled @fd37, float64: 0 0 scaled @b6d5}
            variance.extremes/subnormal: {float32: 0 0 scaled @d371, float64: 0 0 scaled @3bc5}
            variance.values/typical: {float32: 0 0 scaled @9f03, float64: 0 0 scaled @adf6}
        cases:
          dynamic:
            float32: 016dd 016ed 01bc9 0305e 03323 050f9 06beb 070ab 09b75 09e88 0ab93 0b14b 0c0fa 0cd06 10632 11737 127c8 1636d 18354 196b4 19c54 1b005 1bd16 1ccf4 1e45f 2107c 23e33 24618 24f71 29553 2a416 2a46e 2b043 2b1aa 2b597 2fce8 327bc 34384 35f3f 3608a 3aaf7 3c9cf 3ef97 3f286 42da7 4418d 45b6c 48f7c 494ce 4b5b3 53755 544df 5f12e 60583 61fc5 62660 660df 66393 69f0c 6d936 6ef10 6f23c 776d6 77a70 78361 7a9b5 7c273 8036a 81c63 820ac 821a2 83544 83b24 84654 8b5cf 8bee8 8d5d3 8e010 8e0dd 8fe81 90677 90b33 91bfc 95fe8 96e57 9d77c 9f979 a9418 ab423 ab81f adb9d ae51e af0a1 af118 b0929 b1e31 b5883 b6a78 b7448 b98b3 bd393 bd9dc bffbf c337a c3fcc c47da c9834 c9906 cd866 ce13c cefc0 cfa44 d0007 d4d9e d800c d9189 de51f e4d27 e87bf e8c63 ead80 ed722 ee833 f6229 f7368 fa098 fe632 fe7ac fefc2
            float64: 02166 021f9 0271c 03356 0654a 08d6f 0b960 0bbd2 0ef54 0eff1 0fbf4 12d1a 16849 19485 199d2 21924 2363d 261de 28220 29806 2e218 355c8 35ff6 36a30 3b15d 3c8dd 3d12a 44374 457d6 45b7f 46351 48802 4a0f8 50e68 58e05 5cbd2 5d6b0 5e048 5e39a 5fc5f 61a1a 71a87 74970 752fa 77593 7a3c8 7bdfc 7c5a3 7ddb0 7ea3f 8c3ce 8c8ce 8f894 9002e 9110a 94713 95476 97032 98a68 98ad8 9a463 9be45 a04d9 a1662 a32c0 ac38d b1a44 b2ffd b4aaa b51e7 ba5ba beeb3 c00d7 c0493 c1d3e c5007 c5a66 c6fff c72a7 c8250 d0430 d312f d3522 d5df7 dbbfc dc026 dc2ab dd969 ddcff dff9b e6a44 ea8f9 eaba8 eee26 ef14b f1447 f1829 f5c9e f6530 f9076 fa223 fc6a9 fe523
          static to_static:
            float32: 05e49 070ab 070c7 09b75 0d6d7 127c8 18354 19c54 1b005 1bd16 23e33 28edf 35f3f 3ef97 42da7 4f852 53755 57342 660df 66393 69f0c 776d6 7a9b5 7da02 81c63 83544 88c82 8e0dd 91031 96d2a a9418 b1e31 b6a78 b7448 b98b3 b9a2c bd9dc bffbf c3fcc c47da c9834 c9906 eafd5 ed722 f7368 fefc2
            float64: 03356 0654a 0b960 0bbd2 0ef54 0fbf4 16849 28fbd 355c8 383f5 3b15d 3c8dd 46d9a 50e68 5422a 59600 5d6b0 5e39a 71263 752fa 769c9 7a3c8 7c5a3 7ea3f 8c3ce 9002e 93b17 94713 95476 98ad8 9ea87 a04d9 a1662 b2ffd ba5ba c13ea c72a7 c8250 d312f d5df7 dc2ab f9076 fa223 fc6a9
        failing:
          entropy.unpromised-ways/integers: {dynamic: {float32: '@a1161333 q1YyUrKKjo7VqVbKLy0BMo1NdQx1lNLSDIyUYmtjdZSM8UnXAgA='}}
          log_prob.ends/ends: {dynamic static to_static: {float32: '@2801a838 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAywgLQ0A0Ol2NrYWgA=', float64: '@b580b1e2 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDAwNCABkNUqxtbG1AA=='}}
          log_prob.illegal-calls/any: {dynamic: {float32: '@71286909 q1YyVbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          prob.ends/ends: {dynamic static to_static: {float32: '@2801a838 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAwNDIwgAZpKUZGCrF1sbWAgA=', float64: '@b580b1e2 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDAwN0IBRmgUKG1kNtdWDgFJsbWwtAA=='}}
          prob.illegal-calls/any: {dynamic: {float32: '@71286909 q1YyVbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          prob.structure/large: {dynamic: {float32: '@c681112d q1YyUrKKjo7VqVbKLy0BMo0MTM10DHWUDHAAQyMLXFJ45YnRh4wJmY+uBlkfshwhs5DllWJrY3WUjNECxNDCEleA4HIsPseRA9A9hkzjYuNyCykAFCC1AA==', float64: '@527c5f3e q1ayULKKjlYqL8rPS1eK1amuja0FAA=='}, static to_static: {float32: '@11b06b69 q1YyULKKjo7VqVbKLy0BMo0MLSx1DHWUDLAAQyMLMMYmTow6YgFMLzYaFxuXW0gBSrG1sbUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 9334e85d376c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: entropy.ends entropy.extremes entropy.extremes-tails entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.structure mean.unpromised-ways mean.values prob.ends prob.extremes prob.structure prob.unpromised-ways prob.values variance.ends variance.extremes variance.structure variance.unpromised-ways variance.values
            float64: entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.structure log_prob.values mean.ends mean.extremes mean.structure mean.values prob.ends prob.extremes prob.structure prob.values variance.ends variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            entropy.ends-tails/ends: {float64: 0.064 0.064 scaled @b6d5}
            entropy.ends/ends: {float32: 0.11 0.11 scaled @fd37, float64: 0.064 0.064 scaled @b6d5}
            entropy.extremes-tails/large: {float32: 0 0 scaled @6367, float64: 0.19 0.0013 scaled @ca44}
            entropy.extremes-tails/small: {float64: 0.51 0.29 scaled @a32e}
            entropy.extremes-tails/subnormal: {float64: 0.25 0.17 scaled @3bc5}
            entropy.extremes-tails/tails: {float64: 0.31 0.17 scaled @aee8}
            entropy.extremes-tails/wide: {float32: 0 0 scaled @5438, float64: 0.46 0.25 scaled @2147}
            entropy.extremes/large: {float32: 0.00065 0 scaled @6367, float64: 0.19 0.0013 scaled @ca44}
            entropy.extremes/small: {float32: 0.15 0.099 scaled @c517, float64: 0.51 0.29 scaled @a32e}
            entropy.extremes/subnormal: {float32: 0.086 0.063 scaled @d371, float64: 0.25 0.17 scaled @3bc5}
            entropy.extremes/tails: {float32: 0.12 0.064 scaled @d69c, float64: 0.31 0.17 scaled @aee8}
            entropy.extremes/wide: {float32: 0.15 0.089 scaled @5438, float64: 0.46 0.23 scaled @2147}
            entropy.values-tails/moderate: {float32: 0 0 scaled @d71f, float64: 0.52 0.2 scaled @c5c4}
            entropy.values-tails/typical: {float64: 0.28 0.16 scaled @adf6}
            entropy.values/moderate: {float32: 0.1 0.044 scaled @d71f, float64: 0.52 0.2 scaled @c5c4}
            entropy.values/typical: {float32: 0.1 0.06 scaled @9f03, float64: 0.28 0.16 scaled @adf6}
            log_prob.ends/ends: {float32: 0.087 0.087 scaled @2801, float64: 0.3 0.3 scaled @b580}
            log_prob.extremes/large: {float32: 0.05 9.4e-05 scaled @4bc6, float64: 0.33 0.18 scaled @42d6}
            log_prob.extremes/small: {float32: 0.52 0.17 scaled @dfbf, float64: 0.73 0.32 scaled @fc22}
            log_prob.extremes/subnormal: {float32: 0.087 0.053 scaled @cc8f, float64: 0.26 0.17 scaled @b1a3}
            log_prob.extremes/tails: {float32: 0.2 0.11 scaled @3b37, float64: 0.56 0.27 scaled @5622}
            log_prob.extremes/wide: {float32: 0.51 0.26 scaled @f0c3, float64: 1.1 0.43 scaled @9935}
            log_prob.values/moderate: {float32: 0.21 0.074 scaled @a9b1, float64: 0.46 0.16 scaled @622a}
            log_prob.values/typical: {float32: 0.12 0.066 scaled @7bb5, float64: 0.19 0.14 scaled @dbbb}
            mean.ends/ends: {float32: 0 0 scaled @fd37, float64: 0 0 scaled @b6d5}
            mean.extremes/large: {float32: 0 0 scaled @6367, float64: 0 0 scaled @ca44}
            mean.extremes/small: {float32: 0 0 scaled @c517, float64: 0 0 scaled @a32e}
            mean.extremes/subnormal: {float32: 0 0 scaled @d371, float64: 0 0 scaled @3bc5}
            mean.extremes/tails: {float32: 0 0 scaled @d69c, float64: 0 0 scaled @aee8}
            mean.extremes/wide: {float32: 0 0 scaled @5438, float64: 0 0 scaled @2147}
            mean.values/moderate: {float32: 0 0 scaled @d71f, float64: 0 0 scaled @c5c4}
            mean.values/typical: {float32: 0 0 scaled @9f03, float64: 0 0 scaled @adf6}
            prob.ends/ends: {float32: 0.061 0.061 scaled @2801, float64: 0.18 0.18 scaled @b580}
            prob.extremes/large: {float32: 0 0 scaled @4bc6, float64: 0.33 0.18 scaled @42d6}
            prob.extremes/small: {float32: 0.32 0.13 scaled @dfbf, float64: 0.66 0.27 scaled @fc22}
            prob.extremes/subnormal: {float32: 0.0049 0.0017 scaled @cc8f, float64: 0.12 0.069 scaled @b1a3}
            prob.extremes/tails: {float32: 0.018 0.0049 scaled @3b37, float64: 0.51 0.17 scaled @5622}
            prob.extremes/wide: {float32: 0.37 0.18 scaled @f0c3, float64: 1 0.31 scaled @9935}
            prob.values/moderate: {float32: 0.14 0.056 scaled @a9b1, float64: 0.44 0.17 scaled @622a}
            prob.values/typical: {float32: 0.05 0.03 scaled @7bb5, float64: 0.21 0.16 scaled @dbbb}
            variance.ends/ends: {float32: 0 0 scaled @fd37, float64: 0 0 scaled @b6d5}
            variance.extremes/large: {float32: 0 0 scaled @6367, float64: 0 0 scaled @ca44}
            variance.extremes/small: {float32: 0 0 scaled @c517, float64: 0 0 scaled @a32e}
            variance.extremes/subnormal: {float32: 0 0 scaled @d371, float64: 0 0 scaled @3bc5}
            variance.extremes/tails: {float32: 0 0 scaled @d69c, float64: 0 0 scaled @aee8}
            variance.extremes/wide: {float32: 0 0 scaled @5438, float64: 0 0 scaled @2147}
            variance.values/moderate: {float32: 0 0 scaled @d71f, float64: 0 0 scaled @c5c4}
            variance.values/typical: {float32: 0 0 scaled @9f03, float64: 0 0 scaled @adf6}
        cases:
          eager:
            float32: 016dd 016ed 0305e 03323 050f9 06beb 070ab 09b75 09e88 0b14b 10632 127c8 1636d 18354 196b4 19c54 1b005 1bd16 1ccf4 2107c 23e33 24618 24f71 2a416 2a46e 2b043 2b1aa 2b597 2fce8 327bc 34384 35f3f 3aaf7 3c9cf 3ef97 3f286 42da7 4418d 48f7c 494ce 53755 544df 5f12e 61fc5 660df 66393 69f0c 6ef10 6f23c 776d6 77a70 78361 7a9b5 7c273 8036a 81c63 821a2 83544 83b24 84654 8b5cf 8e010 8e0dd 8fe81 90677 91bfc 95fe8 96e57 9d77c 9f979 a9418 ab423 ab81f adb9d ae51e af0a1 af118 b1e31 b6a78 b7448 b98b3 bd9dc bffbf c337a c3fcc c47da c9834 c9906 cd866 cefc0 cfa44 d0007 d4d9e d800c d9189 e4d27 e87bf e8c63 ead80 ed722 f6229 f7368 fa098 fe632 fe7ac fefc2
            float64: 02166 021f9 0271c 08d6f 0b960 0bbd2 0ef54 0eff1 0fbf4 12d1a 16849 19485 199d2 2363d 261de 29806 355c8 35ff6 3b15d 3c8dd 3d12a 457d6 45b7f 46351 48802 4a0f8 50e68 58e05 5d6b0 5e39a 5fc5f 71a87 74970 752fa 77593 7a3c8 7bdfc 7c5a3 7ea3f 8c3ce 8c8ce 8f894 9110a 94713 95476 98a68 9a463 9be45 a04d9 a1662 ac38d b1a44 b2ffd b4aaa b51e7 ba5ba beeb3 c00d7 c0493 c1d3e c5007 c5a66 c6fff c72a7 c8250 d3522 d5df7 dbbfc dc026 dd969 ddcff dff9b e6a44 eaba8 eee26 ef14b f1829 f5c9e f6530 f9076 fa223 fc6a9 fe523
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9334e85d376c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: entropy.ends entropy.extremes entropy.extremes-tails entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.structure mean.unpromised-ways mean.values sample.ends sample.extremes sample.values variance.ends variance.extremes variance.structure variance.unpromised-ways variance.values
            float64: entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.values mean.ends mean.extremes mean.structure mean.values sample.ends sample.extremes sample.values variance.ends variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            entropy.ends-tails/ends: {float64: 0.12 0.12 scaled @b6d5}
            entropy.ends/ends: {float32: 0.45 0.45 scaled @fd37, float64: 0.12 0.12 scaled @b6d5}
            entropy.extremes-tails/large: {float32: 0 0 scaled @6367, float64: 0.28 0.17 scaled @ca44}
            entropy.extremes-tails/small: {float64: 0.97 0.43 scaled @a32e}
            entropy.extremes-tails/subnormal: {float64: 0.31 0.21 scaled @3bc5}
            entropy.extremes-tails/tails: {float64: 0.37 0.23 scaled @aee8}
            entropy.extremes-tails/wide: {float32: 0 0 scaled @5438, float64: 1 0.35 scaled @2147}
            entropy.extremes/large: {float32: 0.23 0 scaled @6367, float64: 0.28 0.17 scaled @ca44}
            entropy.extremes/small: {float32: 0.89 0.43 scaled @c517, float64: 0.97 0.43 scaled @a32e}
            entropy.extremes/subnormal: {float32: 0.2 0.16 scaled @d371, float64: 0.31 0.21 scaled @3bc5}
            entropy.extremes/tails: {float32: 0.28 0.17 scaled @d69c, float64: 0.37 0.23 scaled @aee8}
            entropy.extremes/wide: {float32: 0.79 0.17 scaled @5438, float64: 1 0.33 scaled @2147}
            entropy.values-tails/moderate: {float32: 0 0 scaled @d71f, float64: 0.52 0.2 scaled @c5c4}
            entropy.values-tails/typical: {float64: 0.26 0.17 scaled @adf6}
            entropy.values/moderate: {float32: 0.66 0.21 scaled @d71f, float64: 0.52 0.2 scaled @c5c4}
            entropy.values/typical: {float32: 0.33 0.19 scaled @9f03, float64: 0.26 0.17 scaled @adf6}
            log_prob.ends/ends: {float32: 0.087 0.087 scaled @2801, float64: 0.3 0.3 scaled @b580}
            log_prob.extremes/large: {float32: 0.21 0.0063 scaled @4bc6, float64: 0.26 0.13 scaled @42d6}
            log_prob.extremes/small: {float32: 0.52 0.23 scaled @dfbf, float64: 0.66 0.26 scaled @fc22}
            log_prob.extremes/subnormal: {float32: 0.19 0.14 scaled @cc8f, float64: 0.26 0.17 scaled @b1a3}
            log_prob.extremes/tails: {float32: 0.36 0.17 scaled @3b37, float64: 0.45 0.23 scaled @5622}
            log_prob.extremes/wide: {float32: 0.51 0.28 scaled @f0c3, float64: 0.83 0.31 scaled @9935}
            log_prob.forward-mode/typical: {float32: 3.2 0.77 scaled @26d4, float64: 0.86 0.5 scaled @0353}
            log_prob.forward-twice/typical: {float32: 0.35 0.12 scaled @310f, float64: 670000 490000 scaled @96a1}
            log_prob.gradient/typical: {float32: 10 0.84 scaled @4e9c, float64: 1.2 0.5 scaled @0304}
            log_prob.second-derivative/typical: {float32: 0.35 0.088 scaled @edf4, float64: 670000 290000 scaled @aecc}
            log_prob.values/moderate: {float32: 0.22 0.12 scaled @a9b1, float64: 0.34 0.13 scaled @622a}
            log_prob.values/typical: {float32: 0.22 0.16 scaled @7bb5, float64: 0.21 0.12 scaled @dbbb}
            mean.ends/ends: {float32: 0 0 scaled @fd37, float64: 0 0 scaled @b6d5}
            mean.extremes/large: {float32: 0 0 scaled @6367, float64: 0 0 scaled @ca44}
            mean.extremes/small: {float32: 0 0 scaled @c517, float64: 0 0 scaled @a32e}
            mean.extremes/subnormal: {float32: 0 0 scaled @d371, float64: 0 0 scaled @3bc5}
            mean.extremes/tails: {float32: 0 0 scaled @d69c, float64: 0 0 scaled @aee8}
            mean.extremes/wide: {float32: 0 0 scaled @5438, float64: 0 0 scaled @2147}
            mean.values/moderate: {float32: 0 0 scaled @d71f, float64: 0 0 scaled @c5c4}
            mean.values/typical: {float32: 0 0 scaled @9f03, float64: 0 0 scaled @adf6}
            variance.ends/ends: {float32: 0 0 scaled @fd37, float64: 0 0 scaled @b6d5}
            variance.extremes/large: {float32: 0 0 scaled @6367, float64: 0 0 scaled @ca44}
            variance.extremes/small: {float32: 0 0 scaled @c517, float64: 0 0 scaled @a32e}
            variance.extremes/subnormal: {float32: 0 0 scaled @d371, float64: 0 0 scaled @3bc5}
            variance.extremes/tails: {float32: 0 0 scaled @d69c, float64: 0 0 scaled @aee8}
            variance.extremes/wide: {float32: 0 0 scaled @5438, float64: 0 0 scaled @2147}
            variance.values/moderate: {float32: 0 0 scaled @d71f, float64: 0 0 scaled @c5c4}
            variance.values/typical: {float32: 0 0 scaled @9f03, float64: 0 0 scaled @adf6}
        cases:
          eager:
            float32: 016ed 01bc9 03323 050f9 06beb 070ab 09b75 09e88 0b14b 0cd06 10632 127c8 15af0 1636d 196b4 1b005 1bd16 1ccf4 2107c 23e33 24f71 29553 2a416 2a46e 2b1aa 2b597 2fce8 327bc 35f3f 3aaf7 3c9cf 42da7 4418d 494ce 4b5b3 53755 544df 5f12e 60583 61fc5 62660 66393 6d936 6ef10 6f23c 776d6 77a70 78361 7a9b5 7c273 81c63 820ac 821a2 83544 84654 8b5cf 8e010 8fe81 90677 91bfc 95fe8 96e57 9d77c a9418 ab81f ac51c adb9d ae51e af0a1 af118 b1e31 b6a78 b7448 b98b3 bd9dc bffbf c337a c3fcc c47da c9834 c9906 cd866 ce13c cfa44 d0007 d4d9e d800c d9189 de51f e4d27 e87bf e8c63 ead80 ed722 ee833 f6229 f7368 fa098 fe7ac fefc2
            float64: 02166 021f9 0271c 08d6f 0b960 0ef54 0eff1 0fbf4 12d1a 16849 19485 199d2 21924 261de 28220 29806 2e218 355c8 3c8dd 3d12a 44374 457d6 45b7f 46351 48802 4a0f8 50e68 58e05 5d6b0 5e048 5e39a 5fc5f 74970 77593 7a3c8 7bdfc 7ea3f 8c3ce 8c8ce 9110a 94713 95476 98a68 9a463 9be45 a04d9 a32c0 b1a44 b2ffd b4aaa ba5ba c00d7 c0493 c1d3e c5007 c5a66 c72a7 c8250 d0430 d3522 d5df7 dbbfc dc026 dd969 ddcff dff9b e6a44 eaba8 eee26 ef14b f1447 f1829 f6530 f9076 fa223 fc6a9 fe523
