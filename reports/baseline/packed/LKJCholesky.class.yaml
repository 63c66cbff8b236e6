# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  LKJCholesky:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8863a8da3774, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: log_prob.dtypes log_prob.every-gradient log_prob.extremes log_prob.gradient log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.signature log_prob.structure log_prob.values sample.dtypes sample.extremes sample.illegal-calls sample.inputs-unchanged sample.numbers sample.output sample.seeded sample.structure sample.values sample.ways
            float64: log_prob.dtypes log_prob.every-gradient log_prob.extremes log_prob.gradient log_prob.inputs-unchanged log_prob.output log_prob.signature log_prob.structure log_prob.values sample.dtypes sample.extremes sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values
          static to_static:
            float32 float64: log_prob.dtypes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.signature log_prob.structure log_prob.values
        promised:
          dynamic static to_static:
            float32 float64: /large /many /moderate /numbers /small /tails /typical log_prob.dtypes log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.signature log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways sample.dtypes sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways
        precision:
          dynamic:
            log_prob.every-gradient/typical: {float32: 0.031 0.031 scaled @cb5c, float64: 0.045 0.045 scaled @d67b}
            log_prob.extremes/large: {float32: 0.18 0.12 scaled @3b5e, float64: 0.27 0.22 scaled @a99c}
            log_prob.extremes/small: {float32: 48000 6600 scaled @da14, float64: 1.7e+06 200000 scaled @cebd}
            log_prob.extremes/tails: {float32: 0.21 0.21 scaled @773c, float64: 0.13 0.13 scaled @5722}
            log_prob.gradient/typical: {float32: 0.042 0.042 scaled @10a5, float64: 0.29 0.29 scaled @0170}
            log_prob.numbers/numbers: {float32: 0.003 0.003 scaled @9a30}
            log_prob.values/moderate: {float32: 0.19 0.14 scaled @5549, float64: 0.19 0.16 scaled @fb6e}
            log_prob.values/typical: {float32: 0.039 0.039 scaled @ce9c, float64: 0.055 0.055 scaled @9486}
          static to_static:
            log_prob.values/typical: {float32: 0.039 0.039 scaled @ce9c, float64: 3.2e+06 3.2e+06 scaled @9486}
        cases:
          dynamic:
            float32: 07b45 09857 09fa0 0f011 12920 17316 1ec9b 24065 2523f 26f8a 4167b 45bd6 4a0b9 4fc09 51766 592d9 5f973 64e51 6938d 741cb 7f233 83159 9108f 95904 98086 9ff2e a2aed ab77b b4868 ba76b bcc86 c8dae cec48 d4806 eaa32 ee103 f67d1 f6d9c f7f69
            float64: 03df7 3613f 36314 36c5b 45b51 5570e 58898 5b1a2 6112b 67eb6 6efa1 70b9e 7501c 8ad46 99bea 9a07e 9b63f ab46b bc112 bdef4 c5180 c6b02 c7e35 cbe6e d4c34 d8943 e8219 e9c45 eac61 efadc f26bd
          static to_static:
            float32: 17316 1ec9b 39149 45bd6 6906c 741cb 7f233 fa89b
            float64: 18683 36c5b 495a8 67eb6 c7e35 cbe6e ea834 eac61
        failing:
          log_prob.extremes/small: {dynamic: {float32: '@da14fc37 q1YyULKKjo7VqVbKLy0BMg3NdAx1lAwMDRDAzMIgLc3AyMDSwsAgGYiNLQxQgDlUHgjAtIWFgVJsbWwtAA==', float64: '@cebd4fda q1YyULKKjo7VqVbKLy0BMg3NdAx1lAxAwMTCAAWYAvmpFgaGhkA6CSpnBhEDA2MgnWxhoBRbG1sLAA=='}}
          log_prob.illegal-calls/any: {dynamic: {float32: '@e343af1d q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFV1BKrqKEBdmFj7MIm2IVNsQtjd7SRIXZhI+zC2AypBQA='}}
          log_prob.meaningless-calls/any: {dynamic: {float32: '@9d23dd32 q1YyU7KKjlZKLSrKL9LNSMxLycnMS1eK1amujdVRMscjZ4FHzhKnXC0A'}}
          log_prob.structure/empty: {dynamic: {float32: '@506365cb q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@ab58cd98 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}, static to_static: {float64: '@ab58cd98 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          log_prob.structure/small: {static to_static: {float64: '@59f5c239 q1YyULKKjo7VqVbKLy0BMo10DHWUDI0sDAwNLQyUYmtjawE='}}
          log_prob.values/typical: {static to_static: {float64: '@9486b3e2 q1YyULKKjo7VqVbKLy0BMo10DHWUDA0tDAyNLAyUYmtjawE='}}
          sample.extremes/large: {dynamic: {float32: '@738f88c6 q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6NrQUA', float64: '@8d689681 q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6NrQUA'}}
          sample.extremes/small: {dynamic: {float32: '@c29e4800 q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6N1VEyxCNbCwA=', float64: '@66321d31 q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6N1VEyxCNbCwA='}}
          sample.illegal-calls/any: {dynamic: {float32: '@44cbeb5c q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          sample.numbers/numbers: {dynamic: {float32: '@a5a49b49 q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6N1VEyxCNbCwA='}}
          sample.structure/empty: {dynamic: {float32: '@10f1f9cc q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQvbYRf2hifdC0A', float64: '@f2438c43 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
          sample.structure/large: {dynamic: {float32: '@4e99af90 q1YyVLKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRssAnXQsA'}}
          sample.structure/small: {dynamic: {float64: '@5a6138f7 q1YyU7KKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          sample.values/many: {dynamic: {float32: '@af553993 q1YyVLKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6NrQUA', float64: '@1c6aad99 q1YyVLKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6NrQUA'}}
          sample.values/moderate: {dynamic: {float32: '@cf79649b q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6N1VEyxCNbCwA=', float64: '@dde40bcd q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6N1VEyxCNbCwA='}}
          sample.ways/option-pairs: {dynamic: {float32: '@62acdece q1YyVLKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8863a8da3774, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.values sample.extremes sample.values
        promised:
          eager:
            float32 float64: /large /many /moderate /numbers /small /tails /typical log_prob.dtypes log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.signature log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways sample.dtypes sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways
        precision:
          eager:
            log_prob.every-gradient/typical: {float32: 0.022 0.022 scaled @cb5c, float64: 0.045 0.045 scaled @d67b}
            log_prob.extremes/large: {float32: 0.18 0.11 scaled @3b5e, float64: 0.24 0.17 scaled @a99c}
            log_prob.extremes/small: {float32: 48000 6600 scaled @da14, float64: 1.7e+06 200000 scaled @cebd}
            log_prob.extremes/tails: {float32: 0.21 0.21 scaled @773c, float64: 0.13 0.13 scaled @5722}
            log_prob.forward-mode/typical: {float32: 0.13 0.13 scaled @b890, float64: 0.21 0.21 scaled @b69f}
            log_prob.forward-twice/typical: {float32: 0.18 0.18 scaled @1b13, float64: 160000 160000 scaled @c3a0}
            log_prob.gradient/typical: {float32: 0.13 0.13 scaled @10a5, float64: 0.21 0.21 scaled @0170}
            log_prob.second-derivative/typical: {float32: 0.18 0.18 scaled @a832, float64: 160000 160000 scaled @3680}
            log_prob.values/moderate: {float32: 0.18 0.11 scaled @5549, float64: 0.18 0.13 scaled @fb6e}
            log_prob.values/typical: {float32: 0.042 0.042 scaled @ce9c, float64: 0.055 0.055 scaled @9486}
        cases:
          eager:
            float32: 07b45 09857 09fa0 0f011 12920 17316 1ec9b 24065 2523f 26f8a 39149 45bd6 4a0b9 51766 5f973 64e51 6906c 6938d 72e49 741cb 7f233 83159 9108f 95904 98086 9ff2e a2aed ab77b c8dae d4806 eaa32 eda95 f67d1
            float64: 03df7 36314 45b51 5570e 5b1a2 6efa1 70b9e 8ad46 9b63f ab46b bc112 bdef4 c5180 c6b02 c7e35 cbe6e d4c34 e8219 eac61 efadc
