# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  Cauchy:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 303b05b9cc52, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: cdf.dtypes cdf.ends cdf.extremes cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.gradient log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.structure log_prob.unpromised-ways log_prob.values prob.dtypes prob.ends prob.extremes prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.signature prob.structure prob.unpromised-ways prob.values rsample.dtypes rsample.ends rsample.extremes rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.ends sample.extremes sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.values
            float64: cdf.dtypes cdf.ends cdf.extremes cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.gradient log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values prob.dtypes prob.ends prob.extremes prob.inputs-unchanged prob.output prob.signature prob.structure prob.values rsample.dtypes rsample.ends rsample.extremes rsample.inputs-unchanged rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.ends sample.extremes sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values
          static to_static:
            float32: cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.inputs-unchanged cdf.output cdf.structure cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.signature prob.structure prob.values
            float64: cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.inputs-unchanged cdf.output cdf.values entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.graph log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values prob.dtypes prob.ends prob.extremes prob.graph prob.inputs-unchanged prob.output prob.signature prob.structure prob.values
        promised:
          dynamic static to_static:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.signature prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways
        precision:
          dynamic:
            cdf.ends/ends: {float32: 0.26 0.16 scaled @51ef, float64: 0.24 0.077 scaled @387a}
            cdf.extremes/large: {float32: 0.89 0.31 scaled @905b, float64: 0.76 0.5 scaled @4cec}
            cdf.extremes/small: {float32: 0.68 0.32 scaled @8a4f, float64: 0.78 0.54 scaled @2b4d}
            cdf.extremes/subnormal: {float32: 0.94 0.47 scaled @7829, float64: 0.99 0.95 scaled @00e4}
            cdf.extremes/tails: {float32: 2.1e+06 2.1e+06 scaled @c539, float64: 1.1e+15 4.4e+10 scaled @d4f8}
            cdf.numbers/numbers: {float32: 0.59 0.29 scaled @5e0a}
            cdf.values/moderate: {float32: 0.62 0.29 scaled @a9ed, float64: 0.8 0.57 scaled @41ef}
            cdf.values/typical: {float32: 0.51 0.41 scaled @4af1, float64: 0.7 0.49 scaled @398c}
            entropy.ends-tails/ends: {float32: 0.081 0.081 scaled @e908, float64: 0.084 0.084 scaled @8b34}
            entropy.ends/ends: {float32: 0.081 0.081 scaled @e908, float64: 0.084 0.084 scaled @8b34}
            entropy.extremes-tails/large: {float32: 0.69 0.44 scaled @99ec, float64: 0.88 0.69 scaled @01e7}
            entropy.extremes-tails/small: {float32: 0.64 0.49 scaled @8558, float64: 1.1 0.76 scaled @09b8}
            entropy.extremes-tails/subnormal: {float32: 0.78 0.66 scaled @e81a, float64: 0.36 0.26 scaled @8ae0}
            entropy.extremes-tails/tails: {float32: 0.41 0.32 scaled @b487, float64: 0.59 0.27 scaled @d1f3}
            entropy.extremes/large: {float32: 0.69 0.44 scaled @99ec, float64: 0.88 0.69 scaled @01e7}
            entropy.extremes/small: {float32: 0.68 0.5 scaled @8558, float64: 1.1 0.76 scaled @09b8}
            entropy.extremes/subnormal: {float32: 0.78 0.66 scaled @e81a, float64: 0.36 0.26 scaled @8ae0}
            entropy.extremes/tails: {float32: 0.41 0.32 scaled @b487, float64: 0.59 0.27 scaled @d1f3}
            entropy.numbers/numbers: {float32: 0.062 0.062 scaled @a3ef}
            entropy.values-tails/moderate: {float32: 0.51 0.42 scaled @29cf, float64: 0.75 0.44 scaled @7cad}
            entropy.values-tails/typical: {float32: 0.41 0.4 scaled @24c6, float64: 0.58 0.26 scaled @4b25}
            entropy.values/moderate: {float32: 0.51 0.38 scaled @29cf, float64: 0.75 0.44 scaled @7cad}
            entropy.values/typical: {float32: 0.41 0.4 scaled @24c6, float64: 0.58 0.26 scaled @4b25}
            kl_divergence.ends-tails/ends: {float32: 0 0 scaled @28dc, float64: 0.2 0.2 scaled @922e}
            kl_divergence.ends/ends: {float32: 0.047 0.047 scaled @28dc, float64: 0.2 0.2 scaled @922e}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @190f, float64: 0.87 0.46 scaled @6680}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @e78a, float64: 0.9 0.46 scaled @7b45}
            kl_divergence.extremes-tails/subnormal: {float32: 0 0 scaled @06b0, float64: 0.3 0.15 scaled @5e4c}
            kl_divergence.extremes-tails/tails: {float32: 0.67 0.44 scaled @868b, float64: 0.84 0.5 scaled @52e3}
            kl_divergence.extremes/large: {float32: 0.69 0.44 scaled @190f, float64: 0.87 0.46 scaled @6680}
            kl_divergence.extremes/small: {float32: 0.86 0.45 scaled @e78a, float64: 0.9 0.46 scaled @7b45}
            kl_divergence.extremes/subnormal: {float32: 0.15 0.11 scaled @06b0, float64: 0.3 0.15 scaled @5e4c}
            kl_divergence.extremes/tails: {float32: 0.67 0.38 scaled @868b, float64: 0.84 0.5 scaled @52e3}
            kl_divergence.numbers/numbers: {float32: 0.2 0.17 scaled @de9f}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @0bba, float64: 0.51 0.29 scaled @0169}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @2e67, float64: 0.34 0.24 scaled @1eaf}
            kl_divergence.values/moderate: {float32: 0.58 0.25 scaled @0bba, float64: 0.51 0.29 scaled @0169}
            kl_divergence.values/typical: {float32: 0.26 0.18 scaled @2e67, float64: 0.34 0.24 scaled @1eaf}
            log_prob.ends/ends: {float32: 0.17 0.17 scaled @51ef, float64: 0.22 0.22 scaled @387a}
            log_prob.extremes/large: {float32: 0.46 0.34 scaled @905b, float64: 0.74 0.48 scaled @4cec}
            log_prob.extremes/small: {float32: 0.51 0.31 scaled @8a4f, float64: 0.84 0.57 scaled @2b4d}
            log_prob.extremes/subnormal: {float32: 0.3 0.24 scaled @7829, float64: 0.29 0.17 scaled @00e4}
            log_prob.extremes/tails: {float32: 0.49 0.28 scaled @c539, float64: 0.57 0.38 scaled @d4f8}
            log_prob.gradient/typical: {float32: 15 0.71 scaled @8743, float64: 24 0.71 scaled @bb82}
            log_prob.numbers/numbers: {float32: 0.36 0.2 scaled @5e0a}
            log_prob.values/moderate: {float32: 0.56 0.26 scaled @a9ed, float64: 0.59 0.26 scaled @41ef}
            log_prob.values/typical: {float32: 0.51 0.27 scaled @4af1, float64: 0.71 0.33 scaled @398c}
            prob.ends/ends: {float32: 0.21 0.21 scaled @51ef, float64: 0.4 0.34 scaled @387a}
            prob.extremes/large: {float32: 0.46 0.34 scaled @905b, float64: 0.66 0.44 scaled @4cec}
            prob.extremes/small: {float32: 0.5 0.3 scaled @8a4f, float64: 0.78 0.41 scaled @2b4d}
            prob.extremes/subnormal: {float32: 0.3 0.24 scaled @7829, float64: 0.45 0.3 scaled @00e4}
            prob.extremes/tails: {float32: 0.46 0.29 scaled @c539, float64: 0.53 0.28 scaled @d4f8}
            prob.numbers/numbers: {float32: 0.34 0.23 scaled @5e0a}
            prob.values/moderate: {float32: 0.53 0.25 scaled @a9ed, float64: 0.48 0.22 scaled @41ef}
            prob.values/typical: {float32: 0.43 0.27 scaled @4af1, float64: 0.39 0.28 scaled @398c}
          static to_static:
            cdf.ends/ends: {float32: 0.39 0.14 scaled @51ef, float64: 1e+300 1e+300 scaled @387a}
            cdf.extremes/subnormal: {float32: 0.94 0.47 scaled @7829, float64: 1.2e+07 18000 scaled @00e4}
            cdf.values/typical: {float32: 0.51 0.41 scaled @4af1, float64: 1.2e+08 5.8e+07 scaled @398c}
            entropy.ends-tails/ends: {float32: 0.081 0.081 scaled @e908, float64: 0.084 0.084 scaled @8b34}
            entropy.ends/ends: {float32: 0.081 0.081 scaled @e908, float64: 0.084 0.084 scaled @8b34}
            entropy.extremes-tails/subnormal: {float32: 0.78 0.66 scaled @e81a, float64: 0.36 0.26 scaled @8ae0}
            entropy.extremes/subnormal: {float32: 0.78 0.66 scaled @e81a, float64: 0.36 0.26 scaled @8ae0}
            entropy.values-tails/typical: {float32: 0.41 0.4 scaled @24c6, float64: 0.58 0.26 scaled @4b25}
            entropy.values/typical: {float32: 0.41 0.4 scaled @24c6, float64: 0.58 0.26 scaled @4b25}
            kl_divergence.ends-tails/ends: {float32: 0 0 scaled @28dc, float64: 0.2 0.2 scaled @922e}
            kl_divergence.ends/ends: {float32: 0.047 0.047 scaled @28dc, float64: 0.2 0.2 scaled @922e}
            kl_divergence.extremes-tails/subnormal: {float32: 0 0 scaled @06b0, float64: 0.3 0.15 scaled @5e4c}
            kl_divergence.extremes/subnormal: {float32: 0.15 0.11 scaled @06b0, float64: 0.3 0.15 scaled @5e4c}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @2e67, float64: 0.34 0.24 scaled @1eaf}
            kl_divergence.values/typical: {float32: 0.26 0.18 scaled @2e67, float64: 0.34 0.24 scaled @1eaf}
            log_prob.ends/ends: {float32: 0.17 0.17 scaled @51ef, float64: 0.22 0.22 scaled @387a}
            log_prob.extremes/subnormal: {float32: 0.3 0.24 scaled @7829, float64: 0.29 0.17 scaled @00e4}
            log_prob.values/typical: {float32: 0.51 0.27 scaled @4af1, float64: 0.71 0.33 scaled @398c}
            prob.ends/ends: {float32: 0.21 0.21 scaled @51ef, float64: 0.4 0.34 scaled @387a}
            prob.extremes/subnormal: {float32: 0.3 0.24 scaled @7829, float64: 0.45 0.3 scaled @00e4}
            prob.values/typical: {float32: 0.43 0.27 scaled @4af1, float64: 0.39 0.28 scaled @398c}
        cases:
          dynamic:
            float32: 002df 003a2 03576 03ad8 08962 0b1f0 0b805 0b8b8 0bb8b 0bcc2 0c925 0e0b1 1320e 13ed7 14b06 173b9 1854c 19efa 1c348 1df3c 22f40 23993 241ac 269eb 288fd 28e48 2d946 30c21 31a21 31b50 32faa 36b71 37d7d 380ad 3cb07 3cffa 3fd26 40329 4452c 4b5cc 4c3a5 4e9d0 4eca5 51c77 57545 598e6 5ba85 5c690 5d235 5e872 5f120 5ffd0 60616 639aa 6485e 66273 66f8d 672ad 6823c 688e1 68f90 6ac23 6b1dc 6cc93 6edc9 7240a 73c13 73c8d 73fe0 7981b 7b1e8 7d0d4 81649 82901 8325d 85654 86801 88402 8b6f9 8c4d4 8d7fd 8fffa 90cb3 98c97 99029 99179 9e809 9eef4 a1061 a157d a1acf a227a a2d86 a315e a3619 a5a11 a878b a9d81 ab5cc abc7d abf79 b07c1 b0b36 b0e5b b15ac b3adb b3bba b5bf5 b62f6 b77bc b847c b8c48 b8e5b babe4 bac0c be03c c10c5 c135c c1b24 c2bec c5875 c7a12 c804a cb01b d1382 d2142 d318b d4f8c d5226 d607a da891 da8f0 ddde7 dde7b e1f51 e25f3 e5300 e63d4 e6c6b eacc5 ec6ac ed879 ef8fa f588e f7db7 fc1b4 fc45a fe3f0 ffffd
            float64: 008b7 0339e 0a904 11e06 125b2 13739 16c90 173d1 19872 1adad 1d0c7 23657 30d95 3498b 361bb 36792 37597 38f57 3e6a1 3e6dc 3fc60 422e4 43e66 45a57 46401 48a29 48c38 4b1fb 4d423 4d4a4 50a89 50c7f 5283d 547e0 55ed0 58d7d 5b146 5d876 636fd 68767 6a694 6be54 6c6cf 6d587 6e5c6 6e9c8 7314f 74835 77dd6 7b5da 7cf66 811be 8258f 82a25 86c8b 8b2cb 8b480 8c15a 8da4e 8f702 911fc 935a7 94cc2 94d2d 95d75 a02df a1886 a18a1 a4c66 a4c82 a6394 a88c0 af43a afa30 b17e0 b40e0 b59ce ba052 ba6e3 bbe21 bf579 bf7f3 c0c2c c0d92 c2a23 c4cf8 c71ae cc3cf ccbad cf7ec d1b38 d1ce9 d1f76 d2ead d4c0a d5644 d832d d88eb d90ab dfba0 e0eba e1bdb e3206 e8358 ed0e2 ed5a6 ed7c4 eebb9 eee91 f002d f1fa6 f3d50 f424c f4c46 f563f fa06b feb5b
          static to_static:
            float32: 00b2d 03576 08962 0d02d 0e0b1 173b9 19efa 1ec81 22f40 23993 269eb 32faa 37d7d 3cb07 3cffa 3ddbb 4452c 46989 4a3f1 4e9d0 4eca5 51c77 53f93 57545 5d235 682e8 6c079 85654 8a71e 8c4d4 8d7fd 98c97 99029 a1061 a878b a9d81 abf79 b07c1 b0b36 b847c bac0c d1382 d607a da891 da8f0 ddde7 ddf43 f588e
            float64: 1148a 11e06 13739 154ea 16c90 1874c 19872 1a9db 1d0c7 1e61d 37597 422e4 43e66 45a57 48a29 48c38 4b1fb 50a89 547e0 58d7d 68aef 6be54 6d587 73867 74835 7b5da 935a7 94cc2 96598 a4c66 ba052 bbe21 bdf37 cc3cf d1b38 d1ce9 d4c0a d88eb d90ab e0e10 e0eba e1bdb e8358 f3d50 f4c46 f563f fa06b
        failing:
          cdf.ends/ends: {static to_static: {float64: '@387a7425 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwtLAxAAEQbmkFwWpqFAVwcKgYCIHGl2NrYWgA='}}
          cdf.extremes/subnormal: {static to_static: {float64: '@00e44e6a q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxAwNwCTBkYWSDYxAALoNokqHpTJDNAIAnJHKCZhiZIfGM0O1IsDJRia2NrAQ=='}}
          cdf.extremes/tails: {dynamic: {float32: '@c539ac4e q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMTC0MYMDQEDsblzwh9bjUoYsRC5D1Yeg3tsBQC6eNcbjNwALGQIAkJLVY9IHNswTiVOzuIMQnB+ALWxS34wJmOMKMgPko8pZY1Bij2W9OhN9N0MSM8KcziAAWMSz6cAJ0/YZo9iTjjkuC9qZiqoGlK7A4tjAxxpMm8eQNnGnfCHtexGYWOl8ptja2FgA=', float64: '@d4f8ddf8 jVNBEoMgDPwLZw8koqX9iuPBqr320p4c/95ERAONtplhxCWwmyVMxppb07TFZJ7vF02xqgsojI0BVg0s/Z4CYY7jjsV9iAEDR18U60dR+TD+yVX0wEPsU86A6zeGw47JGvC+ntn5oJ+xWteV8EbMCY+IA4mb+UH6FH3hQZ6hpXUr9vWpF0B1AmmAVRuKXHSp/9grmsZwXqwTVz8kp/QAvI5v2hnvdJ+B79EFrmWeRcKzapV8v4K140mfJDVZJW84uFPu3ahD9D9clDMY83v/Q+65cgenUab5kP1buveog+uDWH/Gs9V+9H5J8/JmxHvgd8z9wZymndv5Aw=='}}
          cdf.illegal-calls/any: {dynamic: {float32: '@67b06fcd q1YyU7KKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          cdf.structure/large: {static to_static: {float64: '@03f13cde 1VjLcoMwDPwXzhxwsIH2VzL5hl7aUyb/3pApM+pm9XAJpDl4ChN5tVrJssq56Zr34/HUnpuPr8/rYzoMXZvaJg1Td1vjdZWfZ1xF2LB3ZovPbEm8rOzVfC17EGsQWBY/LV7mD7kxfpF4BwcTVwfxWfkpk8+pJ3pl8T4CHubbyvVBiRG1LAoeyy++92Qfs50Itpfr5Znlxatzq3aY7Tjdc8oEj/lNRj7kPsQrkCOZf7QdiW+WDy2/HjcLm9WltMO93jvWG+qeAtzZeWK9B3uS/K0P+IksVhMWZzzXyCOqZ02ux8k/C4n413qDFZuFreXO0tazl5zZmUV+rLZZ3cx/D8H4NZ9ev472RQ2XxVjDb9HM0jgyh2i/Yf1YPdqrDdYXUUupi9d3rBkiUjtsWfzYfuvetWYIFt+8OgO/doaY7dgMYfH3OK6ZITSdlucM+6TeGLuFtdRS7ewYzTXjgH0GNWF7stjLaicT3xqe1E/eK1rtafPTmlrw+Hl7td7hYUl7No9j38D5JHL/WzaR+YTVkNYnavxbMwTTxNOPzcJRftF7wrqvtH4amTmKg63hWXr3YBv5n4L5x55tzScRfixu9ts03XPS6lGLj9lG+UVnCG+P5FdzD7DasbCt+K3Y2d0Q+R6Beni9qPYbB9M7Op8si/WxyHcI7b589AwRnfmAX3O6nNom/f6I15e3dPuIVxxyrFC0xqnZadje5WgJI4eoCMca7OJgRzXxsD29o0PNHnpvyTs72I+qk2h9R/xvzfuZdbJXLi1shu+d+TXn8pk1GNXEy+WWfXCNJmtzWVsne/Xv/1qDnt6v1Kv+0r9fIZdbzhB79apK7HkQvXwD'}}
          cdf.values/typical: {static to_static: {float64: '@398c8b4d q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzNLAwMTYHYDAeGyRkDsTkUm2KRx2YGLjkTCwOl2NrYWgA='}}
          entropy.illegal-calls/any: {dynamic: {float32: '@6a616e0e q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          kl_divergence.illegal-calls/any: {dynamic: {float32: '@7f6b6f96 q1ayULKKjlYqzSsuSU1MqVSK1amujdVRssQiWgsA'}}
          log_prob.illegal-calls/any: {dynamic: {float32: '@67b06fcd q1YyU7KKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          prob.illegal-calls/any: {dynamic: {float32: '@67b06fcd q1YyU7KKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          rsample.illegal-calls/any: {dynamic: {float32: '@c287160f q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          sample.illegal-calls/any: {dynamic: {float32: '@c287160f q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 303b05b9cc52, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: cdf.ends cdf.extremes cdf.structure cdf.unpromised-ways cdf.values entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.structure log_prob.unpromised-ways log_prob.values prob.ends prob.extremes prob.structure prob.unpromised-ways prob.values
            float64: cdf.ends cdf.extremes cdf.structure cdf.values entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.structure log_prob.values prob.ends prob.extremes prob.structure prob.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.signature prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways
        precision:
          eager:
            cdf.ends/ends: {float32: 0.14 0.022 scaled @51ef, float64: 0.24 0.077 scaled @387a}
            cdf.extremes/large: {float32: 0.67 0.19 scaled @905b, float64: 1.2 0.6 scaled @4cec}
            cdf.extremes/small: {float32: 0.57 0.19 scaled @8a4f, float64: 0.86 0.61 scaled @2b4d}
            cdf.extremes/subnormal: {float32: 0.94 0.47 scaled @7829, float64: 2.3 1 scaled @00e4}
            cdf.extremes/tails: {float32: 0.26 0.16 scaled @c539, float64: 0.92 0.69 scaled @d4f8}
            cdf.values/moderate: {float32: 0.36 0.18 scaled @a9ed, float64: 0.88 0.66 scaled @41ef}
            cdf.values/typical: {float32: 0.51 0.3 scaled @4af1, float64: 1.2 0.85 scaled @398c}
            entropy.ends-tails/ends: {float32: 0.081 0.081 scaled @e908, float64: 0.084 0.084 scaled @8b34}
            entropy.ends/ends: {float32: 0.081 0.081 scaled @e908, float64: 0.084 0.084 scaled @8b34}
            entropy.extremes-tails/large: {float32: 0.69 0.47 scaled @99ec, float64: 0.88 0.69 scaled @01e7}
            entropy.extremes-tails/small: {float32: 0.64 0.48 scaled @8558, float64: 1.1 0.76 scaled @09b8}
            entropy.extremes-tails/subnormal: {float32: 0.78 0.66 scaled @e81a, float64: 0.36 0.26 scaled @8ae0}
            entropy.extremes-tails/tails: {float32: 0.39 0.26 scaled @b487, float64: 0.59 0.27 scaled @d1f3}
            entropy.extremes/large: {float32: 0.69 0.47 scaled @99ec, float64: 0.88 0.69 scaled @01e7}
            entropy.extremes/small: {float32: 0.64 0.49 scaled @8558, float64: 1.1 0.76 scaled @09b8}
            entropy.extremes/subnormal: {float32: 0.78 0.66 scaled @e81a, float64: 0.36 0.26 scaled @8ae0}
            entropy.extremes/tails: {float32: 0.39 0.26 scaled @b487, float64: 0.59 0.27 scaled @d1f3}
            entropy.values-tails/moderate: {float32: 0.51 0.4 scaled @29cf, float64: 0.75 0.44 scaled @7cad}
            entropy.values-tails/typical: {float32: 0.3 0.26 scaled @24c6, float64: 0.58 0.26 scaled @4b25}
            entropy.values/moderate: {float32: 0.51 0.37 scaled @29cf, float64: 0.75 0.44 scaled @7cad}
            entropy.values/typical: {float32: 0.3 0.26 scaled @24c6, float64: 0.58 0.26 scaled @4b25}
            log_prob.ends/ends: {float32: 0.17 0.17 scaled @51ef, float64: 0.3 0.3 scaled @387a}
            log_prob.extremes/large: {float32: 0.46 0.28 scaled @905b, float64: 0.62 0.46 scaled @4cec}
            log_prob.extremes/small: {float32: 0.44 0.3 scaled @8a4f, float64: 0.64 0.44 scaled @2b4d}
            log_prob.extremes/subnormal: {float32: 0.3 0.24 scaled @7829, float64: 0.5 0.19 scaled @00e4}
            log_prob.extremes/tails: {float32: 0.29 0.19 scaled @c539, float64: 0.75 0.48 scaled @d4f8}
            log_prob.values/moderate: {float32: 0.32 0.19 scaled @a9ed, float64: 0.5 0.31 scaled @41ef}
            log_prob.values/typical: {float32: 0.25 0.18 scaled @4af1, float64: 0.4 0.33 scaled @398c}
            prob.ends/ends: {float32: 0.16 0.16 scaled @51ef, float64: 0.13 0.13 scaled @387a}
            prob.extremes/large: {float32: 0.054 0.02 scaled @905b, float64: 0.058 0.011 scaled @4cec}
            prob.extremes/small: {float32: 0.078 0.023 scaled @8a4f, float64: 0.04 0.0092 scaled @2b4d}
            prob.extremes/subnormal: {float32: 0.0036 0.003 scaled @7829, float64: 0.00091 0.00077 scaled @00e4}
            prob.extremes/tails: {float32: 0.097 0.055 scaled @c539, float64: 0.18 0.065 scaled @d4f8}
            prob.values/moderate: {float32: 0.17 0.069 scaled @a9ed, float64: 0.37 0.12 scaled @41ef}
            prob.values/typical: {float32: 0.13 0.12 scaled @4af1, float64: 0.33 0.28 scaled @398c}
        cases:
          eager:
            float32: 03576 03ad8 0b1f0 0bcc2 0e0b1 1320e 14b06 173b9 1854c 19efa 1df3c 22f40 23993 241ac 269eb 28e48 2d946 30c21 31b50 36b71 37d7d 3cb07 3cffa 3fd26 4452c 4b5cc 4e9d0 4eca5 51c77 598e6 5ba85 5c690 5f120 5ffd0 6485e 672ad 6823c 68f90 7240a 73c13 7981b 7b1e8 81649 88402 8c4d4 8d7fd 90cb3 98c97 99029 99179 a1061 a2d86 a5a11 a878b a9d81 abc7d abf79 b07c1 b0b36 b0e5b b3adb b5bf5 b62f6 b77bc b847c b8c48 b8e5b be03c c10c5 c135c c2bec c7a12 d1382 d4f8c d607a da891 e1f51 ec6ac ef8fa fc1b4 fe3f0
            float64: 0339e 0a904 11e06 13739 16c90 173d1 1adad 23657 3498b 361bb 37597 38f57 3e6dc 3fc60 422e4 43e66 45a57 48a29 48c38 4d423 50a89 50c7f 547e0 55ed0 68767 6a694 7314f 77dd6 82a25 8b2cb 8da4e 8f702 911fc 935a7 94cc2 94d2d a18a1 a4c66 af43a afa30 b17e0 ba052 ba6e3 bf7f3 c0c2c ccbad cf7ec d1b38 d5644 d832d d88eb d90ab dfba0 e0eba e1bdb e3206 ed0e2 eee91 f002d f1fa6 f3d50 f563f fa06b feb5b
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 303b05b9cc52, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: cdf.ends cdf.extremes cdf.structure cdf.unpromised-ways cdf.values entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values rsample.ends rsample.extremes rsample.values sample.ends sample.extremes sample.values
            float64: cdf.ends cdf.extremes cdf.structure cdf.values entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.values entropy.values-tails kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.structure kl_divergence.values kl_divergence.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.values rsample.ends rsample.extremes rsample.values sample.ends sample.extremes sample.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical cdf.dtypes cdf.ends cdf.extremes cdf.graph cdf.illegal-calls cdf.inputs-unchanged cdf.meaningless-calls cdf.numbers cdf.output cdf.structure cdf.unpromised-ways cdf.values cdf.ways entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways kl_divergence.dtypes kl_divergence.ends kl_divergence.ends-tails kl_divergence.extremes kl_divergence.extremes-tails kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.numbers kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.values-tails kl_divergence.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.signature prob.structure prob.unpromised-ways prob.values prob.ways rsample.dtypes rsample.ends rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.numbers rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways
        precision:
          eager:
            cdf.ends/ends: {float32: 0.26 0.16 scaled @51ef, float64: 0.24 0.077 scaled @387a}
            cdf.extremes/large: {float32: 0.89 0.33 scaled @905b, float64: 0.81 0.48 scaled @4cec}
            cdf.extremes/small: {float32: 0.68 0.32 scaled @8a4f, float64: 0.78 0.54 scaled @2b4d}
            cdf.extremes/subnormal: {float32: 0.94 0.47 scaled @7829, float64: 0.99 0.95 scaled @00e4}
            cdf.extremes/tails: {float32: 8e+06 2.1e+06 scaled @c539, float64: 1.1e+15 4.4e+10 scaled @d4f8}
            cdf.values/moderate: {float32: 0.62 0.28 scaled @a9ed, float64: 0.8 0.57 scaled @41ef}
            cdf.values/typical: {float32: 0.51 0.41 scaled @4af1, float64: 0.7 0.25 scaled @398c}
            entropy.ends-tails/ends: {float32: 0.081 0.081 scaled @e908, float64: 0.084 0.084 scaled @8b34}
            entropy.ends/ends: {float32: 0.081 0.081 scaled @e908, float64: 0.084 0.084 scaled @8b34}
            entropy.extremes-tails/large: {float32: 0.69 0.44 scaled @99ec, float64: 0.88 0.69 scaled @01e7}
            entropy.extremes-tails/small: {float32: 0.64 0.49 scaled @8558, float64: 1.1 0.76 scaled @09b8}
            entropy.extremes-tails/subnormal: {float32: 0.78 0.66 scaled @e81a, float64: 0.36 0.26 scaled @8ae0}
            entropy.extremes-tails/tails: {float32: 0.41 0.32 scaled @b487, float64: 0.59 0.27 scaled @d1f3}
            entropy.extremes/large: {float32: 0.69 0.44 scaled @99ec, float64: 0.88 0.69 scaled @01e7}
            entropy.extremes/small: {float32: 0.68 0.5 scaled @8558, float64: 1.1 0.76 scaled @09b8}
            entropy.extremes/subnormal: {float32: 0.78 0.66 scaled @e81a, float64: 0.36 0.26 scaled @8ae0}
            entropy.extremes/tails: {float32: 0.41 0.32 scaled @b487, float64: 0.59 0.27 scaled @d1f3}
            entropy.values-tails/moderate: {float32: 0.58 0.42 scaled @29cf, float64: 0.75 0.44 scaled @7cad}
            entropy.values-tails/typical: {float32: 0.41 0.4 scaled @24c6, float64: 0.58 0.26 scaled @4b25}
            entropy.values/moderate: {float32: 0.58 0.39 scaled @29cf, float64: 0.75 0.44 scaled @7cad}
            entropy.values/typical: {float32: 0.41 0.4 scaled @24c6, float64: 0.58 0.26 scaled @4b25}
            kl_divergence.ends-tails/ends: {float32: 0 0 scaled @28dc, float64: 0.2 0.2 scaled @922e}
            kl_divergence.ends/ends: {float32: 0.047 0.047 scaled @28dc, float64: 0.2 0.2 scaled @922e}
            kl_divergence.extremes-tails/large: {float32: 0 0 scaled @190f, float64: 0.87 0.46 scaled @6680}
            kl_divergence.extremes-tails/small: {float32: 0 0 scaled @e78a, float64: 0.9 0.46 scaled @7b45}
            kl_divergence.extremes-tails/subnormal: {float32: 0 0 scaled @06b0, float64: 0.3 0.15 scaled @5e4c}
            kl_divergence.extremes-tails/tails: {float32: 0.67 0.44 scaled @868b, float64: 0.84 0.5 scaled @52e3}
            kl_divergence.extremes/large: {float32: 0.68 0.44 scaled @190f, float64: 0.87 0.46 scaled @6680}
            kl_divergence.extremes/small: {float32: 0.86 0.44 scaled @e78a, float64: 0.9 0.46 scaled @7b45}
            kl_divergence.extremes/subnormal: {float32: 0.16 0.13 scaled @06b0, float64: 0.3 0.15 scaled @5e4c}
            kl_divergence.extremes/tails: {float32: 0.67 0.38 scaled @868b, float64: 0.84 0.5 scaled @52e3}
            kl_divergence.values-tails/moderate: {float32: 0 0 scaled @0bba, float64: 0.51 0.29 scaled @0169}
            kl_divergence.values-tails/typical: {float32: 0 0 scaled @2e67, float64: 0.34 0.24 scaled @1eaf}
            kl_divergence.values/moderate: {float32: 0.58 0.25 scaled @0bba, float64: 0.51 0.29 scaled @0169}
            kl_divergence.values/typical: {float32: 0.26 0.2 scaled @2e67, float64: 0.34 0.24 scaled @1eaf}
            log_prob.ends/ends: {float32: 0.17 0.17 scaled @51ef, float64: 0.22 0.22 scaled @387a}
            log_prob.extremes/large: {float32: 0.46 0.34 scaled @905b, float64: 0.74 0.48 scaled @4cec}
            log_prob.extremes/small: {float32: 0.51 0.31 scaled @8a4f, float64: 0.84 0.57 scaled @2b4d}
            log_prob.extremes/subnormal: {float32: 0.3 0.24 scaled @7829, float64: 0.29 0.17 scaled @00e4}
            log_prob.extremes/tails: {float32: 0.49 0.28 scaled @c539, float64: 0.57 0.37 scaled @d4f8}
            log_prob.forward-mode/typical: {float32: 14 0.71 scaled @0401, float64: 29 0.67 scaled @4ff5}
            log_prob.forward-twice/typical: {float32: 38 3 scaled @afe3, float64: 9.5 1.6 scaled @2e48}
            log_prob.gradient/typical: {float32: 15 0.71 scaled @8743, float64: 29 0.67 scaled @bb82}
            log_prob.second-derivative/typical: {float32: 49 1.7 scaled @cc56, float64: 80 1 scaled @e6b7}
            log_prob.values/moderate: {float32: 0.53 0.26 scaled @a9ed, float64: 0.59 0.26 scaled @41ef}
            log_prob.values/typical: {float32: 0.51 0.27 scaled @4af1, float64: 0.71 0.33 scaled @398c}
        cases:
          eager:
            float32: 002df 003a2 03ad8 08962 0b1f0 0b805 0bb8b 0bcc2 0e0b1 1320e 14b06 1854c 19efa 1df3c 22f40 23993 241ac 269eb 288fd 28e48 2d946 31b50 32faa 36b71 37d7d 3cb07 3fd26 4c3a5 4e9d0 4eca5 51c77 57545 5ba85 5d235 5e872 5f120 5ffd0 60616 66f8d 672ad 6823c 688e1 68f90 6b1dc 6cc93 6edc9 7240a 73c13 73c8d 7981b 7b1e8 81649 82901 8325d 85654 86801 88402 8b6f9 8d7fd 8fffa 90cb3 99179 a1061 a157d a1acf a227a a2d86 a315e a5a11 a5c7c a878b a9d81 ab5cc abf79 b07c1 b0b36 b0e5b b15ac b3bba b5bf5 b62f6 b77bc b847c b8e5b babe4 bac0c be03c c135c c2bec c5875 c7a12 cb01b d1382 d2142 d5226 d607a da891 da8f0 dad8e ddde7 e1f51 e25f3 e63d4 ec6ac ed879 f588e f7db7 fc1b4 fc45a fe3f0 ffffd
            float64: 008b7 0339e 0a904 11e06 125b2 16c90 19872 1adad 23657 30d95 3498b 36792 38f57 3e6dc 422e4 43e66 45a57 46401 48a29 4d423 50a89 50c7f 5283d 547e0 55ed0 58d7d 5b146 5d876 68767 6be54 6c6cf 6d587 6e9c8 7314f 74835 77dd6 7b5da 811be 8258f 82a25 8b480 8c15a 8da4e 8f702 911fc 935a7 94cc2 94d2d 95d75 a02df a18a1 a4c66 a6394 a88c0 afa30 b17e0 b40e0 b59ce ba052 ba6e3 bbe21 bf579 bf7f3 c0c2c c2a23 c4cf8 c71ae ccbad cf7ec d1b38 d1f76 d5644 d832d d88eb dfba0 e0eba e1bdb e3206 ed0e2 eebb9 f002d f1fa6 f3d50 f424c f4c46 f563f
