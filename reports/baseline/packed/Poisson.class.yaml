# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  Poisson:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8cfabf15f626, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: entropy.dtypes entropy.ends entropy.extremes entropy.extremes-tails entropy.illegal-calls entropy.inputs-unchanged entropy.output entropy.structure entropy.values kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.illegal-calls mean.inputs-unchanged mean.output mean.signature mean.structure mean.unpromised-ways mean.values prob.dtypes prob.ends prob.extremes prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.outside prob.structure prob.values sample.dtypes sample.ends sample.extremes sample.illegal-calls sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values variance.dtypes variance.ends variance.extremes variance.illegal-calls variance.inputs-unchanged variance.output variance.structure variance.unpromised-ways variance.values
            float64: entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.gradient log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.inputs-unchanged prob.output prob.outside prob.structure prob.values sample.dtypes sample.ends sample.extremes sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values variance.dtypes variance.ends variance.extremes variance.inputs-unchanged variance.output variance.structure variance.values
          static to_static:
            float32: entropy.dtypes entropy.ends entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.outside prob.structure prob.values variance.dtypes variance.ends variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
            float64: entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.outside prob.structure prob.values variance.dtypes variance.ends variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
        promised:
          dynamic static to_static:
            float32 float64: /ends /large /many /moderate /numbers /outside /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.outside prob.structure prob.unpromised-ways prob.values prob.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          dynamic:
            entropy.ends-tails/ends: {float64: 0.095 0.095 scaled @3321}
            entropy.ends/ends: {float32: 0.21 0.21 scaled @f2b0, float64: 0.095 0.095 scaled @3321}
            entropy.extremes-tails/large: {float32: 0 0 scaled @ed7e, float64: 0.21 0.19 scaled @661c}
            entropy.extremes-tails/small: {float64: 0.58 0.33 scaled @b159}
            entropy.extremes-tails/subnormal: {float64: 1.2e+13 1.2e+13 scaled @1149}
            entropy.extremes-tails/tails: {float64: 0.3 0.14 scaled @6e18}
            entropy.extremes-tails/wide: {float64: 1.9e+14 1.8e+14 scaled @61fe}
            entropy.extremes/large: {float32: 0.097 0.089 scaled @ed7e, float64: 0.21 0.19 scaled @661c}
            entropy.extremes/small: {float32: 0.58 0.31 scaled @d7df, float64: 0.58 0.33 scaled @b159}
            entropy.extremes/tails: {float32: 0.22 0.12 scaled @5fbe, float64: 0.3 0.14 scaled @6e18}
            entropy.extremes/wide: {float32: 0.54 0.41 scaled @9b12, float64: 1.9e+14 0.86 scaled @61fe}
            entropy.values-tails/moderate: {float64: 0.28 0.16 scaled @fabc}
            entropy.values-tails/typical: {float64: 0.21 0.14 scaled @76b8}
            entropy.values/moderate: {float32: 0.26 0.14 scaled @7e28, float64: 0.28 0.16 scaled @fabc}
            entropy.values/typical: {float32: 0.12 0.094 scaled @d4b7, float64: 0.21 0.14 scaled @76b8}
            kl_divergence.ends-tails/ends: {float32: 0 0 scaled @b370, float64: 0.32 0.32 scaled @03af}
            kl_divergence.ends/ends: {float32: 0.057 0.057 scaled @b370, float64: 0.32 0.32 scaled @03af}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @199f, float64: 0.45 0.45 scaled @9aa7}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @500f, float64: 0.4 0.21 scaled @4512}
            kl_divergence.extremes-tails/subnormal: {float64: 9.2e-24 8.6e-24 scaled @479e}
            kl_divergence.extremes-tails/tails: {float64: 0.28 0.2 scaled @7d24}
            kl_divergence.extremes-tails/wide: {float64: 0.21 0.16 scaled @3c7f}
            kl_divergence.extremes/large: {float32: 0.36 0.28 scaled @199f, float64: 0.45 0.45 scaled @9aa7}
            kl_divergence.extremes/small: {float32: 0.47 0.22 scaled @500f, float64: 0.4 0.21 scaled @4512}
            kl_divergence.extremes/subnormal: {float32: 1.7e-30 3.8e-31 scaled @329b, float64: 9.2e-24 8.6e-24 scaled @479e}
            kl_divergence.extremes/tails: {float32: 0.31 0.17 scaled @8141, float64: 0.28 0.2 scaled @7d24}
            kl_divergence.extremes/wide: {float32: 0.16 0.057 scaled @27fe, float64: 0.21 0.16 scaled @3c7f}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @60a6, float64: 0.53 0.23 scaled @ddac}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @85dc, float64: 0.098 0.084 scaled @c223}
            kl_divergence.values/moderate: {float32: 0.53 0.27 scaled @60a6, float64: 0.53 0.23 scaled @ddac}
            kl_divergence.values/typical: {float32: 0.13 0.088 scaled @85dc, float64: 0.098 0.084 scaled @c223}
            log_prob.ends/ends: {float32: 0.2 0.17 scaled @1e11, float64: 0.61 0.43 scaled @04df}
            log_prob.extremes/large: {float32: 0.49 0.12 scaled @963f, float64: 0.79 0.42 scaled @e04a}
            log_prob.extremes/small: {float32: 0.51 0.24 scaled @afe4, float64: 0.53 0.33 scaled @4fcc}
            log_prob.extremes/subnormal: {float32: 0.45 0.3 scaled @d6e0, float64: 0.39 0.32 scaled @ebfd}
            log_prob.extremes/tails: {float32: 0.98 0.5 scaled @4335, float64: 1.5 0.72 scaled @360c}
            log_prob.extremes/wide: {float32: 0.45 0.24 scaled @2b9d, float64: 0.58 0.27 scaled @3d64}
            log_prob.forward-mode/typical: {float32: 0.97 0.25 scaled @9d18, float64: 1.3 0.23 scaled @e4c0}
            log_prob.gradient/typical: {float32: 0.97 0.25 scaled @11f6, float64: 1.3 0.23 scaled @a0a3}
            log_prob.numbers/numbers: {float32: 0.11 0.096 scaled @afaa}
            log_prob.values/moderate: {float32: 0.56 0.23 scaled @aa90, float64: 0.56 0.27 scaled @069b}
            log_prob.values/typical: {float32: 0.24 0.15 scaled @6b51, float64: 0.68 0.44 scaled @1046}
            mean.ends/ends: {float32: 0 0 scaled @f2b0, float64: 0 0 scaled @3321}
            mean.extremes/large: {float32: 0 0 scaled @bab3, float64: 0 0 scaled @0e28}
            mean.extremes/small: {float32: 0 0 scaled @d7df, float64: 0 0 scaled @b159}
            mean.extremes/subnormal: {float32: 0 0 scaled @68cd, float64: 0 0 scaled @1149}
            mean.extremes/tails: {float32: 0 0 scaled @5fbe, float64: 0 0 scaled @6e18}
            mean.extremes/wide: {float32: 0 0 scaled @5cd4, float64: 0 0 scaled @7f44}
            mean.values/moderate: {float32: 0 0 scaled @7e28, float64: 0 0 scaled @fabc}
            mean.values/typical: {float32: 0 0 scaled @d4b7, float64: 0 0 scaled @76b8}
            prob.ends/ends: {float32: 0.19 0.17 scaled @1e11, float64: 0.5 0.29 scaled @04df}
            prob.extremes/large: {float32: 0.47 0 scaled @963f, float64: 0.8 0.42 scaled @e04a}
            prob.extremes/small: {float32: 0.92 0.47 scaled @afe4, float64: 0.51 0.37 scaled @4fcc}
            prob.extremes/subnormal: {float32: 1.5e-31 4.9e-32 scaled @d6e0, float64: 0 0 scaled @ebfd}
            prob.extremes/tails: {float32: 0.63 0.17 scaled @4335, float64: 0.95 0.43 scaled @360c}
            prob.extremes/wide: {float32: 0.91 0.19 scaled @2b9d, float64: 0.5 0.29 scaled @3d64}
            prob.numbers/numbers: {float32: 0.12 0.11 scaled @afaa}
            prob.outside/outside: {float32: 1.4e+45 1.4e+45 scaled @1e7d, float64: 1e+300 1e+300 scaled @da8a}
            prob.values/moderate: {float32: 0.73 0.38 scaled @aa90, float64: 1 0.33 scaled @069b}
            prob.values/typical: {float32: 0.23 0.15 scaled @6b51, float64: 0.5 0.35 scaled @1046}
            variance.ends/ends: {float32: 0 0 scaled @f2b0, float64: 0 0 scaled @3321}
            variance.extremes/large: {float32: 0 0 scaled @bab3, float64: 0 0 scaled @0e28}
            variance.extremes/small: {float32: 0 0 scaled @d7df, float64: 0 0 scaled @b159}
            variance.extremes/subnormal: {float32: 0 0 scaled @68cd, float64: 0 0 scaled @1149}
            variance.extremes/tails: {float32: 0 0 scaled @5fbe, float64: 0 0 scaled @6e18}
            variance.extremes/wide: {float32: 0 0 scaled @5cd4, float64: 0 0 scaled @7f44}
            variance.values/moderate: {float32: 0 0 scaled @7e28, float64: 0 0 scaled @fabc}
            variance.values/typical: {float32: 0 0 scaled @d4b7, float64: 0 0 scaled @76b8}
          static to_static:
            entropy.ends-tails/ends: {float64: 0.095 0.095 scaled @3321}
            entropy.ends/ends: {float32: 0.21 0.21 scaled @f2b0, float64: 0.095 0.095 scaled @3321}
            entropy.extremes-tails/subnormal: {float64: 1.2e+13 1.2e+13 scaled @1149}
            entropy.values-tails/typical: {float64: 0.21 0.14 scaled @76b8}
            entropy.values/typical: {float32: 0.12 0.094 scaled @d4b7, float64: 0.21 0.14 scaled @76b8}
            kl_divergence.ends-tails/ends: {float32: 0 0 scaled @b370, float64: 0.32 0.32 scaled @03af}
            kl_divergence.ends/ends: {float32: 0.057 0.057 scaled @b370, float64: 0.32 0.32 scaled @03af}
            kl_divergence.extremes-tails/subnormal: {float64: 9.2e-24 8.6e-24 scaled @479e}
            kl_divergence.extremes/subnormal: {float32: 1.7e-30 3.8e-31 scaled @329b, float64: 9.2e-24 8.6e-24 scaled @479e}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @85dc, float64: 0.098 0.084 scaled @c223}
            kl_divergence.values/typical: {float32: 0.13 0.088 scaled @85dc, float64: 0.098 0.084 scaled @c223}
            log_prob.ends/ends: {float32: 0.2 0.17 scaled @1e11, float64: 0.61 0.43 scaled @04df}
            log_prob.extremes/subnormal: {float32: 0.45 0.3 scaled @d6e0, float64: 0.39 0.32 scaled @ebfd}
            log_prob.values/typical: {float32: 0.24 0.15 scaled @6b51, float64: 0.68 0.44 scaled @1046}
            mean.ends/ends: {float32: 0 0 scaled @f2b0, float64: 0 0 scaled @3321}
            mean.extremes/subnormal: {float32: 0 0 scaled @68cd, float64: 0 0 scaled @1149}
            mean.values/typical: {float32: 0 0 scaled @d4b7, float64: 0 0 scaled @76b8}
            prob.ends/ends: {float32: 0.19 0.17 scaled @1e11, float64: 0.5 0.29 scaled @04df}
            prob.extremes/subnormal: {float32: 1.5e-31 4.9e-32 scaled @d6e0, float64: 0 0 scaled @ebfd}
            prob.outside/outside: {float32: 1.4e+45 1.4e+45 scaled @1e7d, float64: 1e+300 1e+300 scaled @da8a}
            prob.values/typical: {float32: 0.23 0.15 scaled @6b51, float64: 0.5 0.35 scaled @1046}
            variance.ends/ends: {float32: 0 0 scaled @f2b0, float64: 0 0 scaled @3321}
            variance.extremes/subnormal: {float32: 0 0 scaled @68cd, float64: 0 0 scaled @1149}
            variance.values/typical: {float32: 0 0 scaled @d4b7, float64: 0 0 scaled @76b8}
        cases:
          dynamic:
            float32: 00619 00dd4 00deb 01c8a 037b6 0610b 0ba23 0c1d3 1335a 14b2c 15535 19200 1acdb 1e6a9 20391 20865 21618 225a2 2de23 2f98a 30af0 31224 317bb 36998 37048 38d0c 39fa9 3a487 3dbbb 3e238 3e2d9 4ac24 4fc85 503d9 51d67 55b27 55b81 58408 58547 59715 5a136 5bd57 5d9bb 5ddf9 5f447 625b5 64719 64ea0 666ea 66cb1 68bb6 6af58 6cfad 6d7b3 6d884 6f794 6f873 70353 70721 7100e 71091 762f4 7745b 78b5c 7ce14 7d24a 7d24c 7da75 7ee25 7eeb5 7f815 8391a 84ac1 855a9 86ca3 875f8 878f5 88e00 8949c 90e6d 923c5 9242e 946fb 94858 94c47 9816c 99642 9bee5 9ff10 a56e6 a645c a696a a6ebe a7679 aa945 acb1c adac3 adcdd b0113 b1299 b1c37 b77f2 b896d ba438 be9d3 bf346 bfe58 c09f8 c1a99 c42f7 c4421 c5164 c6726 c7bca c829f c960d cac95 ce90a cf4cd cfb14 cfde5 d0adb d22c5 d45f6 d4dd2 d5f57 d6bee db3aa db44d dd3c1 de410 e14c6 e2bec e5275 e5c66 e6392 e8430 ea552 ece99 edb1d ee415 ee984 f0033 f2450 f313f f4c7d f5b16 f612c f90c8 fd012 ff6f2 ff7ed
            float64: 034a3 0638b 090c6 0fd42 18320 18e58 19bc7 1a5a9 1a96a 1c3f0 1c90a 25f34 26798 26d46 287b8 2a2de 2a82d 30277 31391 31ab7 325a9 3275f 32b10 359ed 37c7b 39468 39d52 3cf4e 3d672 3e5f9 3ef89 3f595 42b2e 4505f 4767f 47fd2 48847 4981b 4aae9 4b368 4bbbc 51003 51130 512a1 513a7 51a4c 52e96 5628f 567e9 5a55d 5ff9d 60567 6355e 67927 67be7 6fed3 70332 730d7 79e1e 7bfd7 7f335 86301 86a3b 87b13 892e3 8bdf9 8dfa5 90bfc 90cfb 9113b 92a94 935d8 971e4 99c4c 9a599 9a8d4 9b56a 9c3da 9ec12 a0aea a35fe a4391 a4a7c a5325 ad629 ae2f1 b23df b2c51 b8f72 b9950 bae7e bd589 bef7f c2a9d c2ec9 c3965 c8345 c901e cc6cf d0201 d2a10 d3033 d31c3 d4044 d43d5 d582b d63b6 d8cec db0ff dc4db dda1b e2550 e3b5c e4db2 e865d ee039 ee724 ef72a f2771 f3f6b f544b f7dd9 f7f96 fb09d fbab5 feb3e ff5e3
          static to_static:
            float32: 001c2 00dd4 127e7 1335a 15535 19200 1acdb 20391 273d2 2de23 2f9c5 317bb 38d0c 39c71 3a487 3dbbb 4290d 465d9 4832b 4ac24 58547 5d9bb 626e4 6af58 6f873 70721 7100e 762f4 7ba9f 7c423 7d24c 84ac1 855a9 875f8 88e00 8fcea 9242e 94c47 9816c 9bee5 9ff10 a645c a696a aa945 bd456 c6726 c960d cac95 ce90a d0adb d22c5 d2c09 d5f57 d6102 da09f dd3c1 e5c66 ece99 f612c f90c8
            float64: 01cbf 0638b 090c6 1445e 18e58 1d689 26798 2a2de 31ab7 37c7b 39d52 3f595 4171a 4805e 4981b 51130 513a7 52e96 5628f 5e03f 6355e 67be7 6fed3 730d7 7c370 86301 892e3 935d8 9a8d4 9c3da a0aea a35fe a4a7c a5325 ae2f1 b23df b81bd bf0f2 c2a9d c3965 c901e d3033 d4044 d43d5 d582b dc4db e3ced e4db2 e81d0 ee039 ef72a f03a2 f2771 f3f6b f544b ff5e3
        failing:
          entropy.extremes/wide: {dynamic: {float64: '@61fe15af q1YyULKKjo7VqVbKLy0BMs1MdAx1lAxIAEbJFljZtAAw89FpYoBSbG1sLQA='}}
          entropy.extremes-tails/subnormal: {dynamic static to_static: {float32: '@68cde87b q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyMTAzg2BiK0dm41CCLoasjUk4ptja2FgA=', float64: '@1149a6a2 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxTLAyUYmtjawE='}}
          entropy.extremes-tails/wide: {dynamic: {float32: '@9b12d9e8 q1YyULKKjo7VqVbKLy0BMs1MdAx1lAxgwMTEACsbnxghNTA+Lr3EmIlPHyn6QWphGAiUYmtjawE=', float64: '@61fe15af q1YyULKKjo7VqVbKLy0BMs1MdAx1lAzwACNDCww+TAybHDZxfObhUwOzixhziTFTKbY2thYA'}}
          entropy.illegal-calls/any: {dynamic: {float32: '@97d3b4e7 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          entropy.structure/empty: {dynamic: {float32: '@55feca2f q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA', float64: '@f60126d7 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}, static to_static: {float32: '@7749463a q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          kl_divergence.illegal-calls/any: {dynamic: {float32: '@c3e3dbd9 q1YyNFCyio5WKs0rLklNTKlUitWpro3VUTI0xCJcCwA='}}
          kl_divergence.structure/empty: {dynamic: {float32: '@fbc6d40a q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@046292dc q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQvbYRPuhYA'}, static to_static: {float32: '@fbc6d40a q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          log_prob.illegal-calls/any: {dynamic: {float32: '@c9e2536c q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          mean.illegal-calls/any: {dynamic: {float32: '@97d3b4e7 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          prob.illegal-calls/any: {dynamic: {float32: '@c9e2536c q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          prob.outside/outside: {dynamic static to_static: {float32: '@1e7de363 q1YyULKKjo7VqVbKLy0BMo1NdQx1lCyNLAyUYmtjawE=', float64: '@da8a6186 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAyUYmtjawE='}}
          sample.illegal-calls/any: {dynamic: {float32: '@8b2cfb02 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          variance.illegal-calls/any: {dynamic: {float32: '@97d3b4e7 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 8cfabf15f626, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: entropy.ends entropy.extremes entropy.extremes-tails entropy.unpromised-ways entropy.values log_prob.ends log_prob.extremes log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.structure mean.unpromised-ways mean.values prob.ends prob.extremes prob.outside prob.structure prob.unpromised-ways prob.values variance.ends variance.extremes variance.structure variance.unpromised-ways variance.values
            float64: entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.structure log_prob.values mean.ends mean.extremes mean.structure mean.values prob.ends prob.extremes prob.outside prob.structure prob.values variance.ends variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /outside /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.outside prob.structure prob.unpromised-ways prob.values prob.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            entropy.ends-tails/ends: {float64: 0.094 0.094 scaled @3321}
            entropy.ends/ends: {float32: 0.01 0.01 scaled @f2b0, float64: 0.094 0.094 scaled @3321}
            entropy.extremes-tails/large: {float32: 0 0 scaled @ed7e, float64: 0.18 0.17 scaled @661c}
            entropy.extremes-tails/small: {float64: 120 33 scaled @b159}
            entropy.extremes-tails/subnormal: {float64: 1.8e+10 1.8e+10 scaled @1149}
            entropy.extremes-tails/tails: {float64: 0.15 0.083 scaled @6e18}
            entropy.extremes-tails/wide: {float64: 4.6e+12 4e+12 scaled @61fe}
            entropy.extremes/large: {float32: 0.0002 8.1e-05 scaled @ed7e, float64: 0.18 0.17 scaled @661c}
            entropy.extremes/small: {float32: 0.052 0.039 scaled @d7df, float64: 25 12 scaled @b159}
            entropy.extremes/tails: {float32: 0.063 0.028 scaled @5fbe, float64: 0.15 0.083 scaled @6e18}
            entropy.extremes/wide: {float32: 7.8 1.4 scaled @9b12, float64: 30 30 scaled @61fe}
            entropy.values-tails/moderate: {float64: 0.17 0.11 scaled @fabc}
            entropy.values-tails/typical: {float64: 0.099 0.077 scaled @76b8}
            entropy.values/moderate: {float32: 0.059 0.032 scaled @7e28, float64: 0.17 0.11 scaled @fabc}
            entropy.values/typical: {float32: 0.031 0.022 scaled @d4b7, float64: 0.099 0.077 scaled @76b8}
            log_prob.ends/ends: {float32: 0.14 0.053 scaled @1e11, float64: 0.4 0.26 scaled @04df}
            log_prob.extremes/large: {float32: 0.0034 0.00031 scaled @963f, float64: 0.7 0.4 scaled @e04a}
            log_prob.extremes/small: {float32: 0.23 0.15 scaled @afe4, float64: 0.53 0.34 scaled @4fcc}
            log_prob.extremes/subnormal: {float32: 0.23 0.14 scaled @d6e0, float64: 0.39 0.32 scaled @ebfd}
            log_prob.extremes/tails: {float32: 0.45 0.27 scaled @4335, float64: 1.7 0.84 scaled @360c}
            log_prob.extremes/wide: {float32: 0.3 0.16 scaled @2b9d, float64: 0.43 0.22 scaled @3d64}
            log_prob.values/moderate: {float32: 0.15 0.051 scaled @aa90, float64: 0.51 0.26 scaled @069b}
            log_prob.values/typical: {float32: 0.15 0.086 scaled @6b51, float64: 0.45 0.24 scaled @1046}
            mean.ends/ends: {float32: 0 0 scaled @f2b0, float64: 0 0 scaled @3321}
            mean.extremes/large: {float32: 0 0 scaled @bab3, float64: 0 0 scaled @0e28}
            mean.extremes/small: {float32: 0 0 scaled @d7df, float64: 0 0 scaled @b159}
            mean.extremes/subnormal: {float32: 0 0 scaled @68cd, float64: 0 0 scaled @1149}
            mean.extremes/tails: {float32: 0 0 scaled @5fbe, float64: 0 0 scaled @6e18}
            mean.extremes/wide: {float32: 0 0 scaled @5cd4, float64: 0 0 scaled @7f44}
            mean.values/moderate: {float32: 0 0 scaled @7e28, float64: 0 0 scaled @fabc}
            mean.values/typical: {float32: 0 0 scaled @d4b7, float64: 0 0 scaled @76b8}
            prob.ends/ends: {float32: 0.083 0.039 scaled @1e11, float64: 0.41 0.24 scaled @04df}
            prob.extremes/large: {float32: 0.00038 0 scaled @963f, float64: 0.7 0.4 scaled @e04a}
            prob.extremes/small: {float32: 0.5 0.37 scaled @afe4, float64: 0.56 0.37 scaled @4fcc}
            prob.extremes/subnormal: {float32: 1.5e-31 4.9e-32 scaled @d6e0, float64: 0 0 scaled @ebfd}
            prob.extremes/tails: {float32: 0.013 0.0025 scaled @4335, float64: 1 0.43 scaled @360c}
            prob.extremes/wide: {float32: 0.47 0.011 scaled @2b9d, float64: 0.58 0.28 scaled @3d64}
            prob.outside/outside: {float32: 0 0 scaled @1e7d, float64: 0 0 scaled @da8a}
            prob.values/moderate: {float32: 0.42 0.2 scaled @aa90, float64: 0.51 0.3 scaled @069b}
            prob.values/typical: {float32: 0.074 0.044 scaled @6b51, float64: 0.36 0.23 scaled @1046}
            variance.ends/ends: {float32: 0 0 scaled @f2b0, float64: 0 0 scaled @3321}
            variance.extremes/large: {float32: 0 0 scaled @bab3, float64: 0 0 scaled @0e28}
            variance.extremes/small: {float32: 0 0 scaled @d7df, float64: 0 0 scaled @b159}
            variance.extremes/subnormal: {float32: 0 0 scaled @68cd, float64: 0 0 scaled @1149}
            variance.extremes/tails: {float32: 0 0 scaled @5fbe, float64: 0 0 scaled @6e18}
            variance.extremes/wide: {float32: 0 0 scaled @5cd4, float64: 0 0 scaled @7f44}
            variance.values/moderate: {float32: 0 0 scaled @7e28, float64: 0 0 scaled @fabc}
            variance.values/typical: {float32: 0 0 scaled @d4b7, float64: 0 0 scaled @76b8}
        cases:
          eager:
            float32: 00dd4 01c8a 037b6 0610b 0ba23 1335a 15535 19200 1acdb 20391 20865 225a2 2f98a 30af0 317bb 37048 38d0c 39fa9 3a487 3dbbb 3e238 3e2d9 4ac24 51d67 55b81 58408 58547 5d9bb 5ddf9 5f447 64ea0 666ea 66cb1 68bb6 6cfad 6d884 6f873 70353 70721 7100e 7d24a 7d24c 7ee25 7eeb5 8391a 855a9 875f8 878f5 88e00 8949c 923c5 946fb 94858 94c47 9816c 9bee5 9ff10 a645c a696a aa945 acb1c adac3 b0113 b1299 b1c37 b896d be9d3 bfe58 c09f8 c42f7 c5164 c7bca c829f cac95 cf4cd cfb14 d0adb d22c5 d45f6 d4dd2 d5f57 db44d dd3c1 e14c6 e2bec e5275 e6392 e8430 ea552 ece99 edb1d ee415 ee984 f0033 f2450 f313f f4c7d f612c f90c8 fd012 ff6f2 ff7ed
            float64: 0638b 18320 18e58 19bc7 1a5a9 1a96a 1c3f0 1c90a 26d46 287b8 2a2de 31391 325a9 3275f 359ed 37c7b 39468 3ef89 3f595 4505f 4981b 4aae9 4b368 4bbbc 51130 512a1 52e96 5628f 567e9 5ff9d 60567 67927 6fed3 70332 730d7 7bfd7 7f335 87b13 892e3 8dfa5 90bfc 92a94 935d8 971e4 99c4c 9a599 9a8d4 9b56a 9c3da a0aea a35fe a4391 a4a7c a5325 b2c51 b8f72 b9950 bae7e bd589 bef7f c2ec9 c3965 c8345 c901e cc6cf d0201 d2a10 d3033 dc4db e2550 e3b5c e865d ee039 ee724 ef72a f2771 f3f6b f544b f7dd9 f7f96 fb09d fbab5 feb3e ff5e3
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8cfabf15f626, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.structure mean.unpromised-ways mean.values sample.ends sample.extremes sample.values variance.ends variance.extremes variance.structure variance.unpromised-ways variance.values
            float64: kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.values mean.ends mean.extremes mean.structure mean.values sample.ends sample.extremes sample.values variance.ends variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /outside /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.outside prob.structure prob.unpromised-ways prob.values prob.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            kl_divergence.ends-tails/ends: {float32: 0 0 scaled @b370, float64: 0.027 0.027 scaled @03af}
            kl_divergence.ends/ends: {float32: 0.0082 0.0082 scaled @b370, float64: 0.027 0.027 scaled @03af}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @199f, float64: 0.025 0.0099 scaled @9aa7}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @500f, float64: 0.18 0.093 scaled @4512}
            kl_divergence.extremes-tails/subnormal: {float64: 9.2e-24 8.6e-24 scaled @479e}
            kl_divergence.extremes-tails/tails: {float64: 0.14 0.071 scaled @7d24}
            kl_divergence.extremes-tails/wide: {float64: 0.16 0.14 scaled @3c7f}
            kl_divergence.extremes/large: {float32: 0.008 0.0066 scaled @199f, float64: 0.025 0.0099 scaled @9aa7}
            kl_divergence.extremes/small: {float32: 0.18 0.097 scaled @500f, float64: 0.18 0.093 scaled @4512}
            kl_divergence.extremes/subnormal: {float32: 1.7e-30 3.8e-31 scaled @329b, float64: 9.2e-24 8.6e-24 scaled @479e}
            kl_divergence.extremes/tails: {float32: 0.13 0.059 scaled @8141, float64: 0.14 0.071 scaled @7d24}
            kl_divergence.extremes/wide: {float32: 0.12 0.06 scaled @27fe, float64: 0.16 0.14 scaled @3c7f}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @60a6, float64: 0.16 0.065 scaled @ddac}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @85dc, float64: 0.084 0.064 scaled @c223}
            kl_divergence.values/moderate: {float32: 0.13 0.062 scaled @60a6, float64: 0.16 0.065 scaled @ddac}
            kl_divergence.values/typical: {float32: 0.083 0.056 scaled @85dc, float64: 0.084 0.064 scaled @c223}
            log_prob.ends/ends: {float32: 0.2 0.17 scaled @1e11, float64: 0.4 0.26 scaled @04df}
            log_prob.extremes/large: {float32: 0.45 0.12 scaled @963f, float64: 0.64 0.32 scaled @e04a}
            log_prob.extremes/small: {float32: 0.51 0.24 scaled @afe4, float64: 0.53 0.33 scaled @4fcc}
            log_prob.extremes/subnormal: {float32: 0.45 0.3 scaled @d6e0, float64: 0.39 0.32 scaled @ebfd}
            log_prob.extremes/tails: {float32: 0.62 0.38 scaled @4335, float64: 1 0.58 scaled @360c}
            log_prob.extremes/wide: {float32: 0.45 0.24 scaled @2b9d, float64: 0.58 0.27 scaled @3d64}
            log_prob.forward-mode/typical: {float32: 0.97 0.25 scaled @ab4f, float64: 1.3 0.21 scaled @ebaf}
            log_prob.forward-twice/typical: {float32: 0.33 0.18 scaled @b986, float64: 0.49 0.17 scaled @1223}
            log_prob.gradient/typical: {float32: 0.97 0.25 scaled @11f6, float64: 1.3 0.21 scaled @a0a3}
            log_prob.second-derivative/typical: {float32: 0.33 0.18 scaled @f36f, float64: 0.49 0.17 scaled @6854}
            log_prob.values/moderate: {float32: 0.47 0.21 scaled @aa90, float64: 0.41 0.21 scaled @069b}
            log_prob.values/typical: {float32: 0.24 0.15 scaled @6b51, float64: 0.45 0.24 scaled @1046}
            mean.ends/ends: {float32: 0 0 scaled @f2b0, float64: 0 0 scaled @3321}
            mean.extremes/large: {float32: 0 0 scaled @bab3, float64: 0 0 scaled @0e28}
            mean.extremes/small: {float32: 0 0 scaled @d7df, float64: 0 0 scaled @b159}
            mean.extremes/subnormal: {float32: 0 0 scaled @68cd, float64: 0 0 scaled @1149}
            mean.extremes/tails: {float32: 0 0 scaled @5fbe, float64: 0 0 scaled @6e18}
            mean.extremes/wide: {float32: 0 0 scaled @5cd4, float64: 0 0 scaled @7f44}
            mean.values/moderate: {float32: 0 0 scaled @7e28, float64: 0 0 scaled @fabc}
            mean.values/typical: {float32: 0 0 scaled @d4b7, float64: 0 0 scaled @76b8}
            variance.ends/ends: {float32: 0 0 scaled @f2b0, float64: 0 0 scaled @3321}
            variance.extremes/large: {float32: 0 0 scaled @bab3, float64: 0 0 scaled @0e28}
            variance.extremes/small: {float32: 0 0 scaled @d7df, float64: 0 0 scaled @b159}
            variance.extremes/subnormal: {float32: 0 0 scaled @68cd, float64: 0 0 scaled @1149}
            variance.extremes/tails: {float32: 0 0 scaled @5fbe, float64: 0 0 scaled @6e18}
            variance.extremes/wide: {float32: 0 0 scaled @5cd4, float64: 0 0 scaled @7f44}
            variance.values/moderate: {float32: 0 0 scaled @7e28, float64: 0 0 scaled @fabc}
            variance.values/typical: {float32: 0 0 scaled @d4b7, float64: 0 0 scaled @76b8}
        cases:
          eager:
            float32: 00619 00dd4 00deb 037b6 0610b 1335a 14b2c 15535 1acdb 20865 21618 23f9a 2de23 2f98a 36998 37048 39fa9 3a487 4ac24 4fc85 51d67 55b27 55b81 5bd57 5d9bb 5ddf9 5f447 625b5 64719 68bb6 6af58 6cfad 6d884 6f794 70353 70721 762f4 7745b 78b5c 7ce14 7d24a 7da75 7ee25 7f815 8391a 84ac1 855a9 875f8 88e00 8949c 90e6d 923c5 9242e 94c47 9816c 9bee5 a645c a7679 acb1c adcdd b1299 b1c37 b64a9 b77f2 b896d ba438 bfe58 c09f8 c1a99 c4421 c5164 c6726 c7bca c829f c960d ce90a cfb14 cfde5 d0adb d45f6 d4dd2 d5f57 d6bee db3aa de410 e5275 e5c66 e6392 edb1d f0033 f313f f4c7d f612c f90c8 fd012 ff7ed
            float64: 034a3 0638b 19bc7 1a5a9 1a96a 1c3f0 25f34 26798 287b8 2a2de 2a82d 30277 31391 31ab7 3275f 32b10 359ed 37c7b 39d52 3cf4e 3d672 3e5f9 3ef89 3f595 42b2e 4505f 4767f 47fd2 48847 4b368 4bbbc 51003 513a7 51a4c 5628f 567e9 5a55d 5ff9d 6fed3 70332 730d7 79e1e 7bfd7 892e3 90cfb 92a94 935d8 971e4 9a599 9a8d4 9b56a 9c3da 9ec12 a4391 a4a7c a5325 ad629 ae2f1 b2c51 b8f72 b9950 bef7f c2a9d c3965 d2a10 d3033 d31c3 d4044 d582b db0ff dda1b e2550 e865d f7dd9 f7f96 fb09d feb3e
