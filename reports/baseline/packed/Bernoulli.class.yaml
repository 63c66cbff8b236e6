# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  Bernoulli:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 70b670938e64, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: cdf.dtypes cdf.extremes cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values entropy.dtypes entropy.extremes entropy.extremes-tails entropy.illegal-calls entropy.inputs-unchanged entropy.numbers entropy.output entropy.structure entropy.values kl_divergence.dtypes kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.extremes log_prob.gradient log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.values mean.certain mean.dtypes mean.extremes mean.illegal-calls mean.inputs-unchanged mean.no-chance mean.numbers mean.output mean.signature mean.structure mean.values prob.dtypes prob.extremes prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.values rsample.dtypes rsample.extremes rsample.illegal-calls rsample.inputs-unchanged rsample.numbers rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.extremes sample.illegal-calls sample.inputs-unchanged sample.numbers sample.output sample.seeded sample.structure sample.values variance.dtypes variance.extremes variance.illegal-calls variance.inputs-unchanged variance.numbers variance.output variance.structure variance.values
            float64: cdf.dtypes cdf.extremes cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.extremes entropy.extremes-tails entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.extremes log_prob.gradient log_prob.inputs-unchanged log_prob.output log_prob.values mean.certain mean.dtypes mean.extremes mean.inputs-unchanged mean.no-chance mean.output mean.signature mean.structure mean.values prob.dtypes prob.extremes prob.inputs-unchanged prob.output prob.structure prob.values rsample.dtypes rsample.extremes rsample.inputs-unchanged rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.extremes sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values variance.dtypes variance.extremes variance.inputs-unchanged variance.output variance.structure variance.values
          static to_static:
            float32: cdf.dtypes cdf.graph cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values kl_divergence.dtypes kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.graph prob.inputs-unchanged prob.output prob.structure prob.values variance.dtypes variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
            float64: cdf.dtypes cdf.graph cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.graph prob.inputs-unchanged prob.output prob.structure prob.values variance.dtypes variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
        promised:
          dynamic static to_static:
            float32 float64: /large /many /moderate /numbers /small /subnormal /typical /wide cdf.dtypes cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.certain mean.dtypes mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.no-chance mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          dynamic:
            cdf.extremes/large: {float32: 0 0 scaled @fc23, float64: 0 0 scaled @5819}
            cdf.extremes/small: {float32: 0.48 0.32 scaled @5f6d, float64: 0.48 0.34 scaled @51c8}
            cdf.numbers/numbers: {float32: 0 0 scaled @b705}
            cdf.values/moderate: {float32: 0.5 0.38 scaled @c882, float64: 0.5 0.25 scaled @1028}
            cdf.values/typical: {float32: 0.5 0 scaled @746d, float64: 0.5 0 scaled @cfa9}
            entropy.extremes-tails/large: {float32: 0 0 scaled @02fe, float64: 0.78 0.52 scaled @5308}
            entropy.extremes-tails/small: {float64: 1.6e+13 4.7e+11 scaled @0d77}
            entropy.extremes/large: {float32: 0.56 0.34 scaled @02fe, float64: 0.78 0.54 scaled @5308}
            entropy.extremes/small: {float32: 32 22 scaled @3603, float64: 29 24 scaled @0d77}
            entropy.numbers/numbers: {float32: 0.066 0.066 scaled @5d33}
            entropy.values-tails/moderate: {float64: 1 0.54 scaled @77a2}
            entropy.values-tails/typical: {float64: 0.48 0.44 scaled @709d}
            entropy.values/moderate: {float32: 1 0.46 scaled @3f99, float64: 1 0.54 scaled @77a2}
            entropy.values/typical: {float32: 0.42 0.24 scaled @3884, float64: 0.48 0.44 scaled @709d}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @689b, float64: 0.054 0.035 scaled @eccb}
            kl_divergence.extremes-tails/small: {float32: 2.5e+08 2.5e+08 scaled @6c9a, float64: 6.5e+12 3.9e+08 scaled @b636}
            kl_divergence.extremes/large: {float32: 0.093 0 scaled @689b, float64: 0.054 0.031 scaled @eccb}
            kl_divergence.extremes/small: {float32: 32 21 scaled @6c9a, float64: 140000 7400 scaled @b636}
            kl_divergence.numbers/numbers: {float32: 0.011 0.011 scaled @939c}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @7051, float64: 0.67 0.29 scaled @47ff}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @fbfa, float64: 0.32 0.26 scaled @309d}
            kl_divergence.values/moderate: {float32: 0.67 0.27 scaled @7051, float64: 0.67 0.29 scaled @47ff}
            kl_divergence.values/typical: {float32: 0.38 0.19 scaled @fbfa, float64: 0.32 0.26 scaled @309d}
            log_prob.extremes/large: {float32: 0.98 0.41 scaled @a7b4, float64: 1 0.94 scaled @e288}
            log_prob.extremes/small: {float32: 1.1e+06 52000 scaled @9d98, float64: 4.7e+14 7.6e+11 scaled @752b}
            log_prob.numbers/numbers: {float32: 0.52 0.52 scaled @f0a3}
            log_prob.values/moderate: {float32: 3.1 1.2 scaled @c434, float64: 3.2 1.2 scaled @8b36}
            log_prob.values/typical: {float32: 1.8 0.59 scaled @e632, float64: 1.3 0.53 scaled @ab8a}
            mean.extremes/large: {float32: 0 0 scaled @02fe, float64: 0 0 scaled @5308}
            mean.extremes/small: {float32: 0 0 scaled @3603, float64: 0 0 scaled @0d77}
            mean.extremes/subnormal: {float32: 1.7e+38 1.7e+38 scaled @9b71, float64: 1e+300 1e+300 scaled @e624}
            mean.extremes/wide: {float32: 7.4e+37 1.2e+35 scaled @9af4, float64: 1e+300 1e+300 scaled @382b}
            mean.numbers/numbers: {float32: 0 0 scaled @5d33}
            mean.values/moderate: {float32: 0 0 scaled @3f99, float64: 0 0 scaled @77a2}
            mean.values/typical: {float32: 0 0 scaled @3884, float64: 0 0 scaled @709d}
            prob.extremes/large: {float32: 0.5 0.5 scaled @a7b4, float64: 1 0.5 scaled @e288}
            prob.extremes/small: {float32: 1.6 0.86 scaled @9d98, float64: 2.4 1.6 scaled @752b}
            prob.numbers/numbers: {float32: 0.54 0 scaled @f0a3}
            prob.values/moderate: {float32: 1.1 0.53 scaled @c434, float64: 1.3 0.53 scaled @8b36}
            prob.values/typical: {float32: 0.9 0.5 scaled @e632, float64: 1.1 0.49 scaled @ab8a}
            variance.extremes/large: {float32: 0.0041 0.00093 scaled @02fe, float64: 0.0046 0.00016 scaled @5308}
            variance.extremes/small: {float32: 0.39 0.27 scaled @3603, float64: 0.6 0.45 scaled @0d77}
            variance.extremes/subnormal: {float32: 1.7e+38 1.7e+38 scaled @9b71, float64: 1e+300 1e+300 scaled @e624}
            variance.extremes/wide: {float32: 2.9e+37 4.2e+34 scaled @9af4, float64: 1e+300 1e+300 scaled @382b}
            variance.numbers/numbers: {float32: 0 0 scaled @5d33}
            variance.values/moderate: {float32: 0.4 0.29 scaled @3f99, float64: 0.63 0.46 scaled @77a2}
            variance.values/typical: {float32: 0.38 0.28 scaled @3884, float64: 0.54 0.22 scaled @709d}
          static to_static:
            cdf.values/typical: {float32: 0.5 0 scaled @746d, float64: 0.5 0 scaled @cfa9}
            entropy.values-tails/typical: {float64: 0.48 0.44 scaled @709d}
            entropy.values/typical: {float32: 0.42 0.24 scaled @3884, float64: 0.48 0.44 scaled @709d}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @fbfa, float64: 0.32 0.26 scaled @309d}
            kl_divergence.values/typical: {float32: 0.38 0.19 scaled @fbfa, float64: 0.32 0.26 scaled @309d}
            log_prob.values/typical: {float32: 1.8 0.59 scaled @e632, float64: 1.3 0.53 scaled @ab8a}
            mean.extremes/subnormal: {float32: 1.7e+38 1.7e+38 scaled @9b71, float64: 1e+300 1e+300 scaled @e624}
            mean.values/typical: {float32: 0 0 scaled @3884, float64: 0 0 scaled @709d}
            prob.values/typical: {float32: 0.9 0.5 scaled @e632, float64: 1.1 0.49 scaled @ab8a}
            variance.extremes/subnormal: {float32: 1.7e+38 1.7e+38 scaled @9b71, float64: 1e+300 1e+300 scaled @e624}
            variance.values/typical: {float32: 0.38 0.28 scaled @3884, float64: 0.54 0.22 scaled @709d}
        cases:
          dynamic:
            float32: 00df0 021b7 037ac 07a3d 092df 0c0a6 0c320 0cb9b 0da1b 10a23 10ce1 10dd6 14a90 178f9 18070 1e677 2012b 2079c 2142b 2168e 21ad5 22161 22d05 23b56 23ed9 29808 2b814 2bea4 2e94b 31485 37d21 3a858 3b892 3f3bb 43d6c 44845 449a3 44d72 45251 4709f 47145 47839 498dc 4a163 4cc20 4f066 537fd 546ee 54b97 5687d 5839d 59939 5a79a 5aea2 5d737 5dd9b 61190 64d5a 66902 670ab 6726e 684cc 687db 68dff 743a7 74659 777b9 77e9f 7957e 7e6db 7e8c0 87ce5 89fe3 8a6da 8e1a1 8e535 8ef78 8f908 91ba4 921da 939e3 9448d 95451 95f8e 98c0c 9c014 9d94a a2027 a2daa a3b57 a5ee9 a6396 aa98f ac5e9 ac958 aec58 afc4e b02b5 b227c b2d68 b3848 b6456 b680e b6e25 b97ff b9cbd bcc0e bdaf7 bdc44 bfc70 c035b c059e c10c1 c19ea c238f c281b c3536 c3cf1 c49f5 c5f64 c892b cb7d0 cc915 d5b5a dbf3e dd066 dd381 dde3c de250 deb76 dfd9d e08c4 e27fa e40fd e474e e4cfd e648c e65c6 e81b0 e87e5 ebf3e ec689 ee234 ee305 ee3b6 ee9f6 efb29 f05ac f1b08 f708a f856e f8699 f9310 fa59c ff6df ff78c ff7c2
            float64: 0029e 0323c 0368c 03a62 05962 0699b 0b981 0cab7 0d8da 0e825 1298d 161ec 19431 1b2e6 1e7a1 27226 2e179 30597 30700 3323d 3480a 39cf6 3b72f 3c3ab 3c9f1 3e190 3e97f 40085 41719 420c9 42b59 442e1 46187 4a74b 4bb62 4fc0d 55b41 5896b 59a99 59f2b 5fc32 64a19 64b1c 666d7 670ad 6780b 686a2 6b48a 6bf71 6c6ec 6caf6 6d2fc 6f5f0 72101 72318 733ae 73e4b 740b4 74cd0 78aa0 79cc5 7ce46 7d263 7e0e7 7ff6e 804a6 83346 84b7d 87b88 88ead 894e6 8a519 8af12 8c256 91184 95061 95bba 9814c 98b01 99b52 9a989 9b6d7 9c06c 9cc56 9d111 a1521 a6f60 a8178 a948d a9b01 ab7cd aeb0c af59f b140b b192d b4fc4 b5021 b881e bd2b0 c1579 c17cd c6192 c62be c898a c935c cb6e4 cc0fd ce6ca d0347 d5ab2 df750 e163a e1dd7 e9a93 eacb4 eb981 eea8d ef6b1 f0d04 f2b92 f4f33 f5503 f5e51 f6c8c fd6a1 fe019
          static to_static:
            float32: 0c320 0cb9b 10dd6 127f7 132bd 2012b 21559 21ad5 22d05 2412a 25593 29808 3c6d7 3f3bb 435a3 4709f 4a163 54b97 59983 64d5a 6726e 74be7 8e1a1 96462 98a9d 9b7ee 9b821 a2027 b0b6c b6456 b7bd8 c10c1 c19ea c238f c3536 cc915 cf89c d0f83 dd381 dde3c deb05 deb76 e08c4 e474e e65c6 e87e5 eb4e1 ebf3e ec689 ee234 ee305 f05ac
            float64: 0029e 01225 0368c 06a62 0e825 1384a 161ec 19431 19b3e 2fccd 30700 3b3e1 3e97f 420c9 474e0 52b92 5896b 59a99 5fc32 62c28 73e4b 78aa0 804a6 84b7d 85ff9 8af12 949e5 98b01 99b52 9cc56 9d111 9eae8 a6f60 ab7cd b192d bbdc7 bd2b0 c898a ce6ca cff14 d0347 dd6d5 e1f88 eacb4 eb981 f14e4 f2b92 f6c8c fd6a1 fe019
        failing:
          cdf.illegal-calls/any: {dynamic: {float32: '@e39b9c58 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          entropy.extremes-tails/small: {dynamic: {float32: '@36030c29 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMRsEooDUwMhloF4w8AAxzpdja2FoA', float64: '@0d77f06f ZVM7ksMgDL2LaxcI2wT2KhkXxJ92m90qk7svEk9YZjXJRMSS3sfoPbjh6/lcx/fw/ftTUr+EkcbBcSzRuSlK6mKUMz1w5kgln825BIVSs199lPD8rP1a4wJy/OdKD9cS4Uxm5mQw0Oe2UjsD/9Vxao3ls+GsfPZaz7jEv9FgJvA6Yp2/IJdRZo6PjRfPI39h8qybRz1vronA3jFH+c/AO6AtQ1+6z1MuzbvJ9Guc/31s/blqEF83k+u8pfPURq76WEPzU3WDp/iRDW/ouPE+4bHxrnnvO+yM96T9yXik+AE6dmjauhnsQ7y4SjzMHPgo92W+9DVPA/Rl3Bdf+VB//7k3G90ce9UruxE6XopjdklrZB/MfggHvccR2g+zP9vlr3wz/FAei+m1+ASP8c6H9bN+/gA='}}
          entropy.illegal-calls/any: {dynamic: {float32: '@f04ad265 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          kl_divergence.extremes/small: {dynamic: {float64: '@b63641a1 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMEi0MSAYWROixJMFcQyS2GQn6kslwO6mAFH8MFpBEoptT0NSnQvmGmEppAswtMO0i1W5S/UwKoCQc6BWGZNqrFFsbWwsA'}}
          kl_divergence.extremes-tails/small: {dynamic: {float32: '@6c9a0660 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMqAVMLahmFN2A8RB0MyXAfBD7N2kQuw0ZDIZ0nmJhoBRbG1sLAA==', float64: '@b63641a1 jVLLEoMgDPwXzh6IVsX+iuPBB157aU+O/17QRBcGOt0ZhhBIslmyKa2efT8Um3p93s4s66agQmmP2mj9MPqyY0wJn8ea8FvnKyO/O1NjLjsAgT3CnfDwtRfgl4sVjtW5H/XcInemieMt9NjweXarg9xlwuY6RPcd2llOwsdGOeWNr11xfe8zmZwpbn+AxozWdahV3Ofhj7mI/i4ncfylQQd7y//l0bC+8UzFdWOgXmLPvK+nVlT90CI1w6l6mANijr4qc9f0WMJY8jMt9wa4GZh1RAvzLIA+qQ650CPs+9LawrzKu5F94+0/YnSCB8y6GvZh/wI='}}
          kl_divergence.illegal-calls/any: {dynamic: {float32: '@fcfd5c3e q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          log_prob.extremes/small: {dynamic: {float32: '@9d98e233 dZK5EsMgDET/hdqFwQeQX8m48EWbJqk8/vccI5HhJWyz5tBqtfgwrblcr1NzmNvj/vp0w9jYxrRv9OFD7S6sWGSt553wKhyFrRL2lR10RS/f36AfhEfUqU7Cucc9IqKf9hmEZ8y1VXwn3FcMZQ4Zc2WeBeuEffiu5feTj2LDHBE+Epj6OkdAHfsrHPzM5TzW4v9ayrzyu2i95rmijtA+famX59Zzj/ffoe+xDpX+ET49/Ab46P7nlH0E+F+RT+39d+xzHgddhfrqv/mY6ZzOJw==', float64: '@752bd096 hZM7csMwDETvwloFAYUylat4VPjbpkkqj+8eJcbjzCJF0FAEseDuQnyUWt6Px216lI+vz/3T2zLZVOoe9tbrb8Q69mvse+yJ9tr7NeVXxfvSpZ5zXxMuwj3lL1EPr1M6P0S+dqknqPdzrFX1WPB3+F21j1mcz7Ga9ve4fyfwipvivatP8LBZ77dV1+FvTfpd8RV/58QfvugHh/485+BV7//oI99TX/w8Jd6hw+gf50YePz35cNf/BP3oAjf6whP8Ic170Tn+8RHdl3SvKR/eBz7j7+BNfkn1RNN7qRvvAV5NccZ/fUv/c1O85feX5sf8wf/oLdtze34D'}}
          log_prob.gradient/drawn-grad-out: {dynamic: {float32: '@f4132abc q1YyULKKjlZKSyxJzFGK1amuja0FAA==', float64: '@355b8b32 q1YyULKKjlZKSyxJzFGK1amuja0FAA=='}}
          log_prob.gradient/typical: {dynamic: {float32: '@40b30eb8 q1YyULKKjlZKSyxJzFGK1amuja0FAA==', float64: '@e97aece0 q1YyULKKjlZKSyxJzFGK1amuja0FAA=='}}
          log_prob.illegal-calls/any: {dynamic: {float32: '@cb2c7346 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          mean.certain/call-1: {dynamic: {float32: '@f8c0ca76 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@bec85b73 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          mean.extremes/subnormal: {dynamic static to_static: {float32: '@9b71b2bf q1YyULKKjo7VqVbKLy0BMo1NdQx1lMwtLQzMk4DYGIhNgTgRygeJmwGxCZQPw4lofEMgNoKyQfrNkcyzQFOLjM2QzDKE0EqxtbG1AA==', float64: '@e62469bd q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAyUYmtjawE='}}
          mean.extremes/wide: {dynamic: {float32: '@9af49cd0 NZM9cisxDIPvsrWLpSRK8rtKxkUS222apMrk7g+fIBc7ErniHwD+Hufx7+3tdvk9vn6+dS3ZL3E56mOe5ZznuM6zpe5tnqn70FnLPLt89WOeoa9+6o2+8S7/U2ffJ7buVWfIDp1VOary9qkvHNtlV71r5FfeuMvXbPOW3DFU/+leuvIU+WqVPZw7qaW+inxJT/J15Wm6N+ag56vfd/mKzjI911AM8zbFlHRNfElt/Hf3nvjKfkNM+t1QnkzXW/MpZx/Gruh905sSxqtunFq4/sJRb5vmD7CVLxSX991TOn+VXWT3T+enJ97kw72s2d7dJ7y16RrZjB81hvwJljpjmseQnZsv+MVmhnJ1rYL/hfF0HDgxGzyBI3WZs+/Z6JWcBczCvZKfWGbsm7f+4gUsumdZMehp4xxpjcEts4DB4mDPXj72jJsbeF98wL/+j2ENwmUNa4MZV9zTvaAt9Le0Oq0ldM7s4IZ+yY2u4XFxWtwnOMXeldy40ht1scmD3rBHmGd4QB9gR0/9pc1mrMfeN3ZgxbSNT1r38ABO/IcDdLj0Ry9978Jj6+7hPULHxKIJtMGesEfsIfuxcgzvCzo9bn+3v/8=', float64: '@382b6d86 lVM7EoQgDL0LtQXKR9ir7Fjws91mt3K8+8YxBWJALTLBhMSXl8fCOHu931O3sM/vC8dB6a7v2DwbXpqX59hmNtFxZcBbMH2Mm0Dfp2wc2/l0s88Tc/r6TvL3egmLHKkiB/W6hSHuXhNYDPbUbveyNzwM+zlgzuG3Guj+EXdmK3PESp0R9+ZOOG/ggDOrCdtOcTYVz3XSXOgh06DgBTbgwYFeNNG3iRX16FFrseBcVPRNmSf+bXF++QCTyTCExntJlT0dOEWdRPQq49AXHArggE3rtP4B'}}
          mean.illegal-calls/any: {dynamic: {float32: '@f04ad265 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          mean.no-chance/call-1: {dynamic: {float32: '@8b810087 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@4cba269a q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          mean.no-chance/call-2: {dynamic: {float32: '@97f1a80b q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@8410cb50 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          mean.no-chance/call-3: {dynamic: {float32: '@34c33287 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@b12735a5 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          prob.illegal-calls/any: {dynamic: {float32: '@cb2c7346 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          rsample.illegal-calls/any: {dynamic: {float32: '@82481648 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          sample.illegal-calls/any: {dynamic: {float32: '@82481648 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          variance.extremes/subnormal: {dynamic static to_static: {float32: '@9b71b2bf q1YyULKKjo7VqVbKLy0BMo1NdQx1lMwtLAzMk4DYCIhNgNgSyjcHYlMgNobyYdgSjQ/ChlAapN8MyTxzLGphGGQ2zG4DCK0UWxtbCwA=', float64: '@e62469bd q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAyUYmtjawE='}}
          variance.extremes/wide: {dynamic: {float32: '@9af49cd0 NZM5cuMwFETvwlgBdkBzFZcCm6JSJ3bk8t2nH/o7YGHh33rBz5GOf29vj9vP8fn9pW3p45ZvR32ulF8rzblSayuVslLXfmqtaaVRtd4V8671QzFa59K98maPlXOLOOrpXFWjXLofqqf6VXld56q4pv9TdbPqDfVpxCqm6ZxVsz89y1C9Qt+s83DtTi+di76u/5Uep+eq4ND9AAuz6a5oLcO4+FeJVZ1SPR8428t3u7/qd2oLe2nuzczkwlFnLsVVMCp3dOMvim/ZKzzA1bx7pjKDn25cGW5H9KIWvTXPHJ6vnNFDd+10DJzsfspp8Mx3mZemnr0EBzoP3Xftk9Y8jAGu9+yX9d16wvsKnrjvwfFwHpyAmVw4RDd4J34GRnKo0UI/6mdyqnVCB/SfeClZjw7Gu2dswXNuxjQCCxygQ/mIePxTzTHaoDt8wQv6s0eLdtlLeGPPfbfv8BneQoOtxXAMPixP39fQfja/iT9N4R8Nt7cvYwUjs83oiY/w634Tr/DfyzPBXQ3825vFHNMHH/LG4AcPwAU4N+4/fZj9tB+2hst87bdwuh4Y0Ae/kIvv9rvKjucdwtmu0e0h3uTx+H38/gc=', float64: '@382b6d86 lVI5EoMwDPyLawob3/kKQ+ED2jRJxfD3iESFY2TiFBpsyVq0q90YZ7dpmoeN3Z8POI7aDGJg6+p4HXE8547wic5rA18Lob7zLtLvqbD6ur4s/Vi9EdTvN4vvw5IONZJVDfpNvpgBNTUEf2exhtiKO57E55ywFvCuBY2f8d8+NOqczrsG3kkf5BthP6boSXC3yE0TPlCmgYl7toUHx2r39uAN/abhx+asOEdErXOlufwDLxKcPPJXF/s+6Vx4MDV29J69Yx8KfZLRs7rQMFQaSuDO5n3eXw=='}}
          variance.illegal-calls/any: {dynamic: {float32: '@f04ad265 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 70b670938e64, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: cdf.extremes cdf.structure cdf.unpromised-ways cdf.values entropy.extremes entropy.extremes-tails entropy.values log_prob.extremes log_prob.structure log_prob.values mean.extremes mean.structure mean.values prob.extremes prob.structure prob.values variance.extremes variance.structure variance.values
            float64: cdf.extremes cdf.structure cdf.values entropy.extremes entropy.extremes-tails entropy.values entropy.values-tails log_prob.extremes log_prob.structure log_prob.values mean.extremes mean.structure mean.values prob.extremes prob.structure prob.values variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /large /many /moderate /numbers /small /subnormal /typical /wide cdf.dtypes cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.certain mean.dtypes mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.no-chance mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            cdf.extremes/large: {float32: 0 0 scaled @fc23, float64: 0 0 scaled @5819}
            cdf.extremes/small: {float32: 0.48 0.32 scaled @5f6d, float64: 0.48 0.34 scaled @51c8}
            cdf.values/moderate: {float32: 0.5 0.38 scaled @c882, float64: 0.5 0.25 scaled @1028}
            cdf.values/typical: {float32: 0.5 0 scaled @746d, float64: 0.5 0 scaled @cfa9}
            entropy.extremes-tails/large: {float32: 0 0 scaled @02fe, float64: 0.014 0.00021 scaled @5308}
            entropy.extremes-tails/small: {float64: 9.8e+12 1.8e+11 scaled @0d77}
            entropy.extremes/large: {float32: 0.0043 0.00076 scaled @02fe, float64: 0.014 0.00013 scaled @5308}
            entropy.extremes/small: {float32: 0.21 0.16 scaled @3603, float64: 31 23 scaled @0d77}
            entropy.values-tails/moderate: {float64: 0.77 0.4 scaled @77a2}
            entropy.values-tails/typical: {float64: 0.39 0.29 scaled @709d}
            entropy.values/moderate: {float32: 0.19 0.13 scaled @3f99, float64: 0.77 0.4 scaled @77a2}
            entropy.values/typical: {float32: 0.15 0.1 scaled @3884, float64: 0.39 0.29 scaled @709d}
            log_prob.extremes/large: {float32: 0.028 0.0022 scaled @a7b4, float64: 0.016 0.00022 scaled @e288}
            log_prob.extremes/small: {float32: 0.44 0.26 scaled @9d98, float64: 0.44 0.27 scaled @752b}
            log_prob.values/moderate: {float32: 0.38 0.16 scaled @c434, float64: 0.55 0.22 scaled @8b36}
            log_prob.values/typical: {float32: 0.27 0.15 scaled @e632, float64: 0.22 0.12 scaled @ab8a}
            mean.extremes/large: {float32: 0 0 scaled @02fe, float64: 0 0 scaled @5308}
            mean.extremes/small: {float32: 0 0 scaled @3603, float64: 0 0 scaled @0d77}
            mean.extremes/subnormal: {float32: 0 0 scaled @9b71, float64: 0 0 scaled @e624}
            mean.extremes/wide: {float32: 0 0 scaled @9af4, float64: 0 0 scaled @382b}
            mean.values/moderate: {float32: 0 0 scaled @3f99, float64: 0 0 scaled @77a2}
            mean.values/typical: {float32: 0 0 scaled @3884, float64: 0 0 scaled @709d}
            prob.extremes/large: {float32: 2.5e-32 2.8e-34 scaled @a7b4, float64: 0.019 1.5e-05 scaled @e288}
            prob.extremes/small: {float32: 0.49 0.37 scaled @9d98, float64: 57 14 scaled @752b}
            prob.values/moderate: {float32: 0.4 0.26 scaled @c434, float64: 3.1 1.3 scaled @8b36}
            prob.values/typical: {float32: 0.24 0.14 scaled @e632, float64: 0.41 0.33 scaled @ab8a}
            variance.extremes/large: {float32: 0.5 0.32 scaled @02fe, float64: 0.5 0.37 scaled @5308}
            variance.extremes/small: {float32: 0.3 0.23 scaled @3603, float64: 0.3 0.22 scaled @0d77}
            variance.extremes/subnormal: {float32: 3.8e-32 9e-34 scaled @9b71, float64: 1.6e-24 7.7e-27 scaled @e624}
            variance.extremes/wide: {float32: 0.31 0.00051 scaled @9af4, float64: 0.052 1.7e-23 scaled @382b}
            variance.values/moderate: {float32: 0.44 0.27 scaled @3f99, float64: 0.51 0.37 scaled @77a2}
            variance.values/typical: {float32: 0.44 0.37 scaled @3884, float64: 0.5 0.45 scaled @709d}
        cases:
          eager:
            float32: 00df0 092df 0c0a6 0c320 0cb9b 10a23 10ce1 10dd6 178f9 18070 2012b 21ad5 22161 22d05 23ed9 29808 2b814 31485 37d21 3f3bb 44845 449a3 44d72 4709f 47839 4a163 4cc20 4f066 537fd 54b97 5687d 5839d 5a79a 5d737 61190 64d5a 6726e 687db 68dff 743a7 74659 7957e 7e6db 87ce5 89fe3 8e1a1 8e535 8ef78 921da 939e3 95451 95f8e 98c0c 9c014 9d94a a2027 a2daa a6396 aa98f ac958 aec58 afc4e b02b5 b2d68 b6456 b6e25 b9cbd bcc0e bfc70 c035b c059e c19ea c238f c3536 c3cf1 c49f5 cb7d0 cc915 dbf3e de250 dfd9d e08c4 e27fa e40fd e474e e65c6 e81b0 e87e5 ebf3e ec689 ee234 ee305 ee9f6 f1b08 f708a f8699 ff6df ff7c2
            float64: 0029e 0368c 03a62 0cab7 0d8da 0e825 161ec 19431 1b2e6 1e7a1 3b72f 3c3ab 3c9f1 3e190 3e97f 40085 41719 420c9 4a74b 4bb62 59a99 5fc32 64b1c 666d7 670ad 6c6ec 6d2fc 72101 73e4b 740b4 74cd0 78aa0 79cc5 7ce46 7d263 804a6 83346 84b7d 87b88 88ead 894e6 8a519 8c256 95061 95bba 9814c 99b52 9b6d7 9c06c 9d111 a6f60 a8178 a948d a9b01 ab7cd aeb0c b140b b4fc4 b881e c1579 c17cd df750 e163a e1dd7 e9a93 eacb4 eb981 f0d04 f4f33 f5503 f5e51 f6c8c fd6a1
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 70b670938e64, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: entropy.extremes entropy.extremes-tails entropy.structure entropy.values kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.values mean.extremes mean.structure mean.values sample.extremes sample.values variance.extremes variance.structure variance.values
            float64: entropy.extremes entropy.extremes-tails entropy.structure entropy.values entropy.values-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.values kl_divergence.values-tails log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.values mean.extremes mean.structure mean.values sample.extremes sample.values variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /large /many /moderate /numbers /small /subnormal /typical /wide cdf.dtypes cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.certain mean.dtypes mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.no-chance mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            entropy.extremes-tails/large: {float32: 0 0 scaled @02fe, float64: 0.0017 0.00019 scaled @5308}
            entropy.extremes-tails/small: {float64: 7.8e+14 1.3e+13 scaled @0d77}
            entropy.extremes/large: {float32: 0.0063 0.001 scaled @02fe, float64: 0.0017 0.00013 scaled @5308}
            entropy.extremes/small: {float32: 29 20 scaled @3603, float64: 7.8e+14 6.2e+13 scaled @0d77}
            entropy.values-tails/moderate: {float64: 3.9 1.5 scaled @77a2}
            entropy.values-tails/typical: {float64: 1.2 0.32 scaled @709d}
            entropy.values/moderate: {float32: 4.5 1.2 scaled @3f99, float64: 3.9 1.5 scaled @77a2}
            entropy.values/typical: {float32: 1.7 0.31 scaled @3884, float64: 1.2 0.32 scaled @709d}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @689b, float64: 0.036 0.0004 scaled @eccb}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @6c9a, float64: 140000 8100 scaled @b636}
            kl_divergence.extremes/large: {float32: 0.0034 0 scaled @689b, float64: 0.036 0.0002 scaled @eccb}
            kl_divergence.extremes/small: {float32: 1.6 0.59 scaled @6c9a, float64: 140000 13 scaled @b636}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @7051, float64: 0.25 0.13 scaled @47ff}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @fbfa, float64: 0.13 0.12 scaled @309d}
            kl_divergence.values/moderate: {float32: 0.26 0.11 scaled @7051, float64: 0.25 0.13 scaled @47ff}
            kl_divergence.values/typical: {float32: 0.12 0.085 scaled @fbfa, float64: 0.13 0.12 scaled @309d}
            log_prob.extremes/large: {float32: 0.028 0.0053 scaled @a7b4, float64: 0.04 0.0012 scaled @e288}
            log_prob.extremes/small: {float32: 3.4e+06 530000 scaled @9d98, float64: 1.8e+15 9.4e+12 scaled @752b}
            log_prob.forward-mode/typical: {float32: 0.62 0.47 scaled @13ac, float64: 0.76 0.55 scaled @15f4}
            log_prob.forward-twice/typical: {float32: 4.2 1.6 scaled @fe58, float64: 2.1 0.89 scaled @5dc2}
            log_prob.gradient/typical: {float32: 0.83 0.73 scaled @4532, float64: 0.56 0.42 scaled @edc5}
            log_prob.second-derivative/typical: {float32: 1.8 1.1 scaled @6355, float64: 2.1 0.8 scaled @7c5e}
            log_prob.values/moderate: {float32: 7.3 2.5 scaled @c434, float64: 7.6 1.7 scaled @8b36}
            log_prob.values/typical: {float32: 3.4 0.54 scaled @e632, float64: 0.72 0.47 scaled @ab8a}
            mean.extremes/large: {float32: 0 0 scaled @02fe, float64: 0 0 scaled @5308}
            mean.extremes/small: {float32: 0 0 scaled @3603, float64: 0 0 scaled @0d77}
            mean.extremes/subnormal: {float32: 0 0 scaled @9b71, float64: 0 0 scaled @e624}
            mean.extremes/wide: {float32: 0 0 scaled @9af4, float64: 0 0 scaled @382b}
            mean.values/moderate: {float32: 0 0 scaled @3f99, float64: 0 0 scaled @77a2}
            mean.values/typical: {float32: 0 0 scaled @3884, float64: 0 0 scaled @709d}
            variance.extremes/large: {float32: 0.0041 0.00093 scaled @02fe, float64: 0.0046 0.00016 scaled @5308}
            variance.extremes/small: {float32: 0.39 0.27 scaled @3603, float64: 0.6 0.45 scaled @0d77}
            variance.extremes/subnormal: {float32: 3.8e-32 9e-34 scaled @9b71, float64: 1.6e-24 7.7e-27 scaled @e624}
            variance.extremes/wide: {float32: 0.32 0.00051 scaled @9af4, float64: 0.052 1.7e-23 scaled @382b}
            variance.values/moderate: {float32: 0.4 0.29 scaled @3f99, float64: 0.63 0.46 scaled @77a2}
            variance.values/typical: {float32: 0.38 0.28 scaled @3884, float64: 0.54 0.22 scaled @709d}
        cases:
          eager:
            float32: 037ac 07a3d 092df 0c0a6 0c320 0cb9b 0da1b 10a23 10ce1 178f9 1e677 2012b 2079c 22161 22d05 23ed9 29808 2b814 31485 37d21 3b892 3f3bb 449a3 47145 47839 4a163 4cc20 4f066 537fd 54b97 5839d 59939 5a79a 5aea2 61190 64d5a 66902 6726e 684cc 687db 743a7 74659 7957e 7e8c0 87ce5 89fe3 8a6da 8e1a1 8e535 8ef78 921da 939e3 95451 9c014 9d94a a2027 a2daa a5ee9 a6396 ac5e9 ac958 aec58 afc4e b02b5 b3848 b6456 b680e b6e25 b9cbd bcc0e bdaf7 bdc44 bfc70 c035b c10c1 c19ea c238f c49f5 c4ca0 c5f64 c892b cb7d0 dbf3e dd381 dde3c de250 deb76 dfd9d e08c4 e27fa e65c6 e87e5 ee234 ee305 ee9f6 f05ac f1b08 f708a f856e f9310
            float64: 0029e 03a62 0699b 0b981 0d8da 161ec 19431 1b2e6 1e7a1 27226 30597 39cf6 3b72f 3c3ab 3e190 40085 420c9 42b59 46187 4a74b 4fc0d 59a99 59f2b 5fc32 64b1c 666d7 670ad 6bf71 6c6ec 6d2fc 733ae 73e4b 740b4 78aa0 79cc5 7ce46 7d263 7e0e7 7ff6e 804a6 83346 84b7d 87b88 88ead 894e6 8a519 8af12 8c256 91184 95061 9814c 98b01 99b52 9b6d7 9c06c 9d111 a948d a9b01 ab7cd aeb0c b4fc4 b881e c62be cc0fd ce6ca d0347 df750 e163a e9a93 eea8d f5503 f5e51 f6c8c fd6a1
