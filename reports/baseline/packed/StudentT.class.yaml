# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  StudentT:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6b4791c425fe, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: entropy.dtypes entropy.ends entropy.extremes entropy.extremes-tails entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.gradient log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.structure log_prob.unpromised-ways log_prob.values mean.dtypes mean.ends mean.extremes mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values prob.dtypes prob.ends prob.extremes prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values sample.dtypes sample.ends sample.extremes sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values variance.dtypes variance.ends variance.extremes variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values
            float64: entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.inputs-unchanged entropy.output entropy.structure entropy.values entropy.values-tails log_prob.dtypes log_prob.ends log_prob.extremes log_prob.gradient log_prob.inputs-unchanged log_prob.output log_prob.structure log_prob.values mean.dtypes mean.ends mean.extremes mean.inputs-unchanged mean.output mean.signature mean.structure mean.values prob.dtypes prob.ends prob.extremes prob.inputs-unchanged prob.output prob.structure prob.values sample.dtypes sample.ends sample.extremes sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values variance.dtypes variance.ends variance.extremes variance.inputs-unchanged variance.output variance.structure variance.values
          static to_static:
            float32 float64: entropy.graph log_prob.graph mean.graph mean.signature prob.graph variance.graph
        promised:
          dynamic static to_static:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          dynamic:
            entropy.ends-tails/ends: {float64: 0.29 0.29 scaled @9c82}
            entropy.ends/ends: {float32: 0.23 0.21 scaled @3ffa, float64: 0.29 0.29 scaled @9c82}
            entropy.extremes-tails/large: {float32: 0 0 scaled @92bd, float64: 0.28 0.18 scaled @f817}
            entropy.extremes-tails/small: {float64: 0.54 0.31 scaled @b00b}
            entropy.extremes-tails/subnormal: {float64: 0.48 0.39 scaled @8863}
            entropy.extremes-tails/tails: {float64: 0.48 0.26 scaled @d3fd}
            entropy.extremes-tails/wide: {float32: 0 0 scaled @5f97, float64: 0.59 0.27 scaled @d4a1}
            entropy.extremes/large: {float32: 0.27 0.087 scaled @92bd, float64: 0.28 0.18 scaled @f817}
            entropy.extremes/small: {float32: 0.42 0.24 scaled @8f14, float64: 0.54 0.31 scaled @b00b}
            entropy.extremes/subnormal: {float32: 0.44 0.23 scaled @270c, float64: 0.48 0.39 scaled @8863}
            entropy.extremes/tails: {float32: 0.47 0.25 scaled @678e, float64: 0.48 0.26 scaled @d3fd}
            entropy.extremes/wide: {float32: 0.56 0.16 scaled @5f97, float64: 0.59 0.26 scaled @d4a1}
            entropy.numbers/numbers: {float32: 0.24 0.19 scaled @7b1a}
            entropy.values-tails/moderate: {float32: 0 0 scaled @23fb, float64: 0.81 0.24 scaled @bb22}
            entropy.values-tails/typical: {float64: 0.31 0.27 scaled @1ca9}
            entropy.values/moderate: {float32: 0.49 0.21 scaled @23fb, float64: 0.81 0.24 scaled @bb22}
            entropy.values/typical: {float32: 0.35 0.26 scaled @4001, float64: 0.31 0.27 scaled @1ca9}
            log_prob.ends/ends: {float32: 0.11 0.086 scaled @c0d7, float64: 0.22 0.14 scaled @7f67}
            log_prob.extremes/large: {float32: 0.28 0.12 scaled @cd50, float64: 0.38 0.22 scaled @cc4c}
            log_prob.extremes/small: {float32: 0.52 0.24 scaled @6d3b, float64: 0.65 0.41 scaled @19fa}
            log_prob.extremes/subnormal: {float32: 0.47 0.35 scaled @9476, float64: 0.52 0.39 scaled @f3ea}
            log_prob.extremes/tails: {float32: 0.37 0.16 scaled @b6ca, float64: 0.42 0.24 scaled @f788}
            log_prob.extremes/wide: {float32: 0.35 0.16 scaled @f618, float64: 0.39 0.26 scaled @6c03}
            log_prob.gradient/typical: {float32: 15 5.4 scaled @6ddd, float64: 30 5.4 scaled @42c1}
            log_prob.numbers/numbers: {float32: 0.17 0.078 scaled @8fb3}
            log_prob.values/moderate: {float32: 0.4 0.15 scaled @7776, float64: 0.29 0.18 scaled @f069}
            log_prob.values/typical: {float32: 0.12 0.088 scaled @90c3, float64: 0.15 0.085 scaled @552b}
            mean.ends/ends: {float32: 0 0 scaled @3ffa, float64: 0 0 scaled @9c82}
            mean.extremes/large: {float32: 0 0 scaled @92bd, float64: 0 0 scaled @f817}
            mean.extremes/small: {float32: 0 0 scaled @8f14, float64: 0 0 scaled @b00b}
            mean.extremes/subnormal: {float32: 0 0 scaled @270c, float64: 0 0 scaled @8863}
            mean.extremes/tails: {float32: 0 0 scaled @678e, float64: 0 0 scaled @d3fd}
            mean.extremes/wide: {float32: 0 0 scaled @5f97, float64: 0 0 scaled @d4a1}
            mean.numbers/numbers: {float32: 0 0 scaled @7b1a}
            mean.values/moderate: {float32: 0 0 scaled @23fb, float64: 0 0 scaled @bb22}
            mean.values/typical: {float32: 0 0 scaled @4001, float64: 0 0 scaled @1ca9}
            prob.ends/ends: {float32: 0.12 0.1 scaled @c0d7, float64: 0.15 0.15 scaled @7f67}
            prob.extremes/large: {float32: 0.17 0.041 scaled @cd50, float64: 0.38 0.22 scaled @cc4c}
            prob.extremes/small: {float32: 0.52 0.23 scaled @6d3b, float64: 0.49 0.38 scaled @19fa}
            prob.extremes/subnormal: {float32: 0.48 0.35 scaled @9476, float64: 0.54 0.48 scaled @f3ea}
            prob.extremes/tails: {float32: 0.34 0.11 scaled @b6ca, float64: 0.35 0.17 scaled @f788}
            prob.extremes/wide: {float32: 0.34 0.19 scaled @f618, float64: 0.33 0.19 scaled @6c03}
            prob.numbers/numbers: {float32: 0.16 0.083 scaled @8fb3}
            prob.values/moderate: {float32: 0.4 0.15 scaled @7776, float64: 0.28 0.17 scaled @f069}
            prob.values/typical: {float32: 0.13 0.084 scaled @90c3, float64: 0.13 0.11 scaled @552b}
            variance.ends/ends: {float32: 6.4e-08 6.4e-08 scaled @3ffa, float64: 1.2e-16 1.2e-16 scaled @9c82}
            variance.extremes/large: {float32: 0.27 0.15 scaled @92bd, float64: 0.31 0.2 scaled @f817}
            variance.extremes/small: {float32: 0.084 0.064 scaled @8f14, float64: 0.2 0.11 scaled @b00b}
            variance.extremes/subnormal: {float32: 0 0 scaled @270c, float64: 0 0 scaled @8863}
            variance.extremes/tails: {float32: 0.24 0.14 scaled @678e, float64: 0.27 0.19 scaled @d3fd}
            variance.extremes/wide: {float32: 0.26 0.14 scaled @5f97, float64: 0.3 0.21 scaled @d4a1}
            variance.numbers/numbers: {float32: 0.12 0.11 scaled @7b1a}
            variance.values/moderate: {float32: 0.26 0.13 scaled @23fb, float64: 0.34 0.19 scaled @bb22}
            variance.values/typical: {float32: 0.2 0.17 scaled @4001, float64: 0.24 0.15 scaled @1ca9}
        cases:
          dynamic:
            float32: 00884 04cb7 05d15 06eff 09daa 0bb21 0bcd7 0c8af 0fb02 12d32 14cd8 16104 1a010 1ac0e 1dbd6 21db2 2289c 24a9a 2600f 26257 26aa8 2785a 27afc 286cf 29a9c 2a822 3061c 311f3 356f8 359cd 37a79 383a8 39688 3b474 3dedf 3ef9e 406eb 4712e 4a631 4bbd9 4be77 4e633 52c60 54524 559c7 5620e 5802c 58a16 5c396 5e5c7 5f59a 604e7 614ed 63f83 66507 6832b 6a2e5 6b10d 6e37e 6e7bb 74c1e 74d5e 75aef 76878 77783 77b7d 78a8b 79c64 79ef5 7a553 7c336 7d634 7e156 7efd0 7f2a0 7f714 7f772 7fe3b 81cab 81e22 829d9 88e7d 89ab2 8a818 8ad58 8ee44 8f017 8fa24 9197c 95115 976a3 a1035 a82ed abfbd af15f b4e9c b58d5 b5ef8 b612f b7558 b7f19 b8bd3 b8c16 bf2bf c1f94 c4379 c49bd c546a ca671 cd493 d418f d707a d72fb d96a0 d9b6c d9d7b da403 ddde3 ddea3 de58c df212 e0b04 e1683 e765a ec554 ee62f ef74c f0627 f24ab f4dea f5309 f6cfc f7554 f7fdc f9e29
            float64: 013d8 015ca 025ee 02954 0b189 0c0c5 0ceb4 0d296 12891 13b73 14275 14b62 14ef0 154db 17195 1cf3d 225a5 25c32 25d13 25dc4 264c9 286f3 29329 3065a 30b72 3978b 3ccdc 3cf81 3ddb6 3e17e 3e1d4 479f7 48393 48b8a 48dd0 48e0c 4ca29 510f9 53ae4 53c41 54d3a 58724 5a7da 5b5ad 5c37b 5daae 608d7 65a67 69fff 6d8d3 70995 70fbf 71c3e 7399d 73a8a 747e7 76491 76bb8 774cb 79c6e 82dd8 89a39 8a183 8b9a7 8d6fe 8e7fd 8f359 97a08 9abf4 a8468 acfc8 af90c b2834 b3c0f b51b3 b7e7d bbc18 bd8f6 c16ae c745b c9017 c9771 d33a2 d61f7 d89b0 d9f1d dcbba ddd20 e0beb e140e e150b e4f3e e90cb eb9aa ee3ec ef837 f0cd8 f80bb f90cf f9deb fdcf9 fdddc fed63
          static to_static:
            float32: 00884 04cb7 06eff 0bcd7 0cbe4 14cd8 16104 188d5 2289c 24a9a 2785a 2a822 311f3 3c354 41567 4950d 4be77 4e633 54524 604e7 63f83 66507 6b10d 6e37e 74c1e 7f714 81e22 85980 88ab6 89ab2 8a818 8fa24 9197c 9ddac a1035 c1f94 cd493 cf960 de58c df212 ef74c f3e3c f6cfc f9e29 fa19a fc7e2
            float64: 0c0c5 0d296 13b73 154db 17195 17edc 21ce2 225a5 264c9 286f3 30b72 33a69 3424e 34d93 3978b 3cf81 3e0a5 3e1f0 479f7 4e501 5c37b 65a67 6cc18 6d8d3 70fbf 7399d 747e7 774cb 79c6e 85e4e 89a39 8a183 8d632 8f359 97a08 9eb00 a1858 a8468 acfc8 b5d1e c745b c9771 d9f1d ddd20 e0beb e140e e36d5 ef837 f9deb
        failing:
          entropy.graph/typical: {static to_static: {float32: '@4001d08b q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', float64: '@1ca97f91 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          log_prob.graph/typical: {static to_static: {float32: '@90c36d79 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', float64: '@552be3db q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          mean.graph/typical: {static to_static: {float32: '@4001d08b q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', float64: '@1ca97f91 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          prob.graph/typical: {static to_static: {float32: '@90c36d79 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', float64: '@552be3db q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          variance.graph/typical: {static to_static: {float32: '@4001d08b q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', float64: '@1ca97f91 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 6b4791c425fe, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: entropy.ends entropy.extremes entropy.extremes-tails entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.structure log_prob.unpromised-ways log_prob.values prob.ends prob.extremes prob.structure prob.unpromised-ways prob.values
            float64: entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.structure log_prob.values prob.ends prob.extremes prob.structure prob.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            entropy.ends-tails/ends: {float64: 0.13 0.11 scaled @9c82}
            entropy.ends/ends: {float32: 0.046 0.034 scaled @3ffa, float64: 0.13 0.11 scaled @9c82}
            entropy.extremes-tails/large: {float32: 0 0 scaled @92bd, float64: 0.16 0.0066 scaled @f817}
            entropy.extremes-tails/small: {float64: 0.38 0.25 scaled @b00b}
            entropy.extremes-tails/subnormal: {float64: 0.34 0.3 scaled @8863}
            entropy.extremes-tails/tails: {float64: 0.19 0.12 scaled @d3fd}
            entropy.extremes-tails/wide: {float32: 0 0 scaled @5f97, float64: 0.47 0.22 scaled @d4a1}
            entropy.extremes/large: {float32: 0.017 0.00072 scaled @92bd, float64: 0.16 0.0066 scaled @f817}
            entropy.extremes/small: {float32: 0.28 0.15 scaled @8f14, float64: 0.38 0.25 scaled @b00b}
            entropy.extremes/subnormal: {float32: 0.24 0.2 scaled @270c, float64: 0.34 0.3 scaled @8863}
            entropy.extremes/tails: {float32: 0.045 0.023 scaled @678e, float64: 0.19 0.12 scaled @d3fd}
            entropy.extremes/wide: {float32: 0.11 0.066 scaled @5f97, float64: 0.47 0.21 scaled @d4a1}
            entropy.values-tails/moderate: {float32: 0 0 scaled @23fb, float64: 0.24 0.13 scaled @bb22}
            entropy.values-tails/typical: {float64: 0.17 0.11 scaled @1ca9}
            entropy.values/moderate: {float32: 0.16 0.044 scaled @23fb, float64: 0.24 0.13 scaled @bb22}
            entropy.values/typical: {float32: 0.039 0.025 scaled @4001, float64: 0.17 0.11 scaled @1ca9}
            log_prob.ends/ends: {float32: 0.063 0.05 scaled @c0d7, float64: 0.15 0.14 scaled @7f67}
            log_prob.extremes/large: {float32: 0.019 0.0018 scaled @cd50, float64: 0.33 0.16 scaled @cc4c}
            log_prob.extremes/small: {float32: 0.24 0.16 scaled @6d3b, float64: 0.37 0.27 scaled @19fa}
            log_prob.extremes/subnormal: {float32: 0.3 0.16 scaled @9476, float64: 0.36 0.25 scaled @f3ea}
            log_prob.extremes/tails: {float32: 0.2 0.11 scaled @b6ca, float64: 0.43 0.26 scaled @f788}
            log_prob.extremes/wide: {float32: 0.25 0.14 scaled @f618, float64: 0.55 0.3 scaled @6c03}
            log_prob.values/moderate: {float32: 0.17 0.067 scaled @7776, float64: 0.35 0.16 scaled @f069}
            log_prob.values/typical: {float32: 0.091 0.049 scaled @90c3, float64: 0.15 0.087 scaled @552b}
            prob.ends/ends: {float32: 0.081 0.056 scaled @c0d7, float64: 0.17 0.15 scaled @7f67}
            prob.extremes/large: {float32: 0.015 0.0012 scaled @cd50, float64: 0.33 0.16 scaled @cc4c}
            prob.extremes/small: {float32: 0.069 0.022 scaled @6d3b, float64: 0.084 0.013 scaled @19fa}
            prob.extremes/subnormal: {float32: 0.0042 0.0029 scaled @9476, float64: 0.0011 0.00099 scaled @f3ea}
            prob.extremes/tails: {float32: 0.13 0.043 scaled @b6ca, float64: 0.38 0.17 scaled @f788}
            prob.extremes/wide: {float32: 0.16 0.13 scaled @f618, float64: 0.4 0.23 scaled @6c03}
            prob.values/moderate: {float32: 0.1 0.044 scaled @7776, float64: 0.35 0.15 scaled @f069}
            prob.values/typical: {float32: 0.083 0.044 scaled @90c3, float64: 0.098 0.074 scaled @552b}
        cases:
          eager:
            float32: 04cb7 0bcd7 0c8af 0fb02 1ac0e 2289c 24a9a 27afc 29a9c 2a822 3061c 311f3 356f8 359cd 37a79 383a8 39688 3dedf 3ef9e 4a631 4bbd9 4be77 4e633 559c7 5c396 66507 6b10d 6e37e 75aef 77783 79ef5 7a553 7c336 7d634 7efd0 7f2a0 7f714 7f772 7fe3b 81cab 81e22 829d9 89ab2 8a818 8ad58 8ee44 8f017 9197c 95115 b612f b7f19 bf2bf ca671 cd493 d418f d707a d9b6c d9d7b ddde3 ddea3 de58c ef74c f0627 f5309 f6cfc f7554 f7fdc f9e29
            float64: 013d8 015ca 025ee 0c0c5 0d296 12891 13b73 14ef0 154db 17195 1cf3d 25c32 25dc4 29329 3065a 3cf81 3ddb6 3e17e 3e1d4 479f7 48b8a 48dd0 48e0c 510f9 5b5ad 5daae 69fff 6d8d3 70995 7399d 73a8a 76491 76bb8 79c6e 89a39 8a183 8d6fe af90c b3c0f b7e7d bbc18 c16ae c745b c9771 d33a2 d61f7 dcbba ddd20 e140e eb9aa ee3ec ef837 f80bb f9deb fdcf9
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 6b4791c425fe, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: entropy.ends entropy.extremes entropy.extremes-tails entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values mean.ends mean.extremes mean.structure mean.unpromised-ways mean.values sample.ends sample.extremes sample.unpromised-ways sample.values variance.ends variance.extremes variance.structure variance.unpromised-ways variance.values
            float64: entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.structure entropy.values entropy.values-tails log_prob.ends log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.second-derivative log_prob.structure log_prob.values mean.ends mean.extremes mean.structure mean.values sample.ends sample.extremes sample.values variance.ends variance.extremes variance.structure variance.values
        promised:
          eager:
            float32 float64: /ends /large /many /moderate /numbers /small /subnormal /tails /typical /wide entropy.dtypes entropy.ends entropy.ends-tails entropy.extremes entropy.extremes-tails entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.numbers entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.values-tails entropy.ways log_prob.dtypes log_prob.ends log_prob.every-gradient log_prob.extremes log_prob.forward-mode log_prob.forward-twice log_prob.gradient log_prob.graph log_prob.illegal-calls log_prob.inputs-unchanged log_prob.meaningless-calls log_prob.numbers log_prob.output log_prob.second-derivative log_prob.structure log_prob.unpromised-ways log_prob.values log_prob.ways mean.dtypes mean.ends mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.numbers mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways prob.dtypes prob.ends prob.extremes prob.graph prob.illegal-calls prob.inputs-unchanged prob.meaningless-calls prob.numbers prob.output prob.structure prob.unpromised-ways prob.values prob.ways sample.dtypes sample.ends sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.numbers sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.ends variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.numbers variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          eager:
            entropy.ends-tails/ends: {float64: 0.23 0.18 scaled @9c82}
            entropy.ends/ends: {float32: 0.32 0.23 scaled @3ffa, float64: 0.23 0.18 scaled @9c82}
            entropy.extremes-tails/large: {float32: 0 0 scaled @92bd, float64: 0.36 0.19 scaled @f817}
            entropy.extremes-tails/small: {float64: 0.54 0.32 scaled @b00b}
            entropy.extremes-tails/subnormal: {float64: 0.48 0.39 scaled @8863}
            entropy.extremes-tails/tails: {float64: 0.42 0.22 scaled @d3fd}
            entropy.extremes-tails/wide: {float32: 0 0 scaled @5f97, float64: 0.59 0.28 scaled @d4a1}
            entropy.extremes/large: {float32: 0.47 0.099 scaled @92bd, float64: 0.36 0.19 scaled @f817}
            entropy.extremes/small: {float32: 0.42 0.22 scaled @8f14, float64: 0.54 0.32 scaled @b00b}
            entropy.extremes/subnormal: {float32: 0.44 0.23 scaled @270c, float64: 0.48 0.39 scaled @8863}
            entropy.extremes/tails: {float32: 0.38 0.2 scaled @678e, float64: 0.42 0.22 scaled @d3fd}
            entropy.extremes/wide: {float32: 0.56 0.19 scaled @5f97, float64: 0.59 0.27 scaled @d4a1}
            entropy.values-tails/moderate: {float32: 0 0 scaled @23fb, float64: 0.71 0.24 scaled @bb22}
            entropy.values-tails/typical: {float64: 0.25 0.2 scaled @1ca9}
            entropy.values/moderate: {float32: 0.49 0.2 scaled @23fb, float64: 0.71 0.24 scaled @bb22}
            entropy.values/typical: {float32: 0.27 0.22 scaled @4001, float64: 0.25 0.2 scaled @1ca9}
            log_prob.ends/ends: {float32: 0.11 0.086 scaled @c0d7, float64: 0.22 0.14 scaled @7f67}
            log_prob.extremes/large: {float32: 0.25 0.089 scaled @cd50, float64: 0.31 0.15 scaled @cc4c}
            log_prob.extremes/small: {float32: 0.52 0.23 scaled @6d3b, float64: 0.65 0.41 scaled @19fa}
            log_prob.extremes/subnormal: {float32: 0.47 0.35 scaled @9476, float64: 0.52 0.39 scaled @f3ea}
            log_prob.extremes/tails: {float32: 0.37 0.16 scaled @b6ca, float64: 0.42 0.24 scaled @f788}
            log_prob.extremes/wide: {float32: 0.35 0.16 scaled @f618, float64: 0.39 0.22 scaled @6c03}
            log_prob.forward-mode/typical: {float32: 15 4.3 scaled @f823, float64: 25 3.2 scaled @cd26}
            log_prob.forward-twice/typical: {float32: 83 1.6 scaled @645f, float64: 5.8e+06 830000 scaled @367a}
            log_prob.gradient/typical: {float32: 22 4.1 scaled @6ddd, float64: 30 4.1 scaled @42c1}
            log_prob.second-derivative/typical: {float32: 44 0.73 scaled @e13b, float64: 3e+06 0.94 scaled @6e99}
            log_prob.values/moderate: {float32: 0.27 0.1 scaled @7776, float64: 0.29 0.13 scaled @f069}
            log_prob.values/typical: {float32: 0.096 0.064 scaled @90c3, float64: 0.12 0.082 scaled @552b}
            mean.ends/ends: {float32: 0 0 scaled @3ffa, float64: 0 0 scaled @9c82}
            mean.extremes/large: {float32: 0 0 scaled @92bd, float64: 0 0 scaled @f817}
            mean.extremes/small: {float32: 0 0 scaled @8f14, float64: 0 0 scaled @b00b}
            mean.extremes/subnormal: {float32: 0 0 scaled @270c, float64: 0 0 scaled @8863}
            mean.extremes/tails: {float32: 0 0 scaled @678e, float64: 0 0 scaled @d3fd}
            mean.extremes/wide: {float32: 0 0 scaled @5f97, float64: 0 0 scaled @d4a1}
            mean.values/moderate: {float32: 0 0 scaled @23fb, float64: 0 0 scaled @bb22}
            mean.values/typical: {float32: 0 0 scaled @4001, float64: 0 0 scaled @1ca9}
            variance.ends/ends: {float32: 6.4e-08 6.4e-08 scaled @3ffa, float64: 1.2e-16 1.2e-16 scaled @9c82}
            variance.extremes/large: {float32: 0.23 0.14 scaled @92bd, float64: 0.31 0.2 scaled @f817}
            variance.extremes/small: {float32: 0.084 0.064 scaled @8f14, float64: 0.2 0.11 scaled @b00b}
            variance.extremes/subnormal: {float32: 0 0 scaled @270c, float64: 0 0 scaled @8863}
            variance.extremes/tails: {float32: 0.24 0.14 scaled @678e, float64: 0.27 0.18 scaled @d3fd}
            variance.extremes/wide: {float32: 0.26 0.14 scaled @5f97, float64: 0.3 0.19 scaled @d4a1}
            variance.values/moderate: {float32: 0.26 0.13 scaled @23fb, float64: 0.29 0.19 scaled @bb22}
            variance.values/typical: {float32: 0.2 0.17 scaled @4001, float64: 0.24 0.15 scaled @1ca9}
        cases:
          eager:
            float32: 00884 05d15 06eff 09daa 0bb21 0bcd7 0fb02 12d32 14cd8 16104 1a010 21db2 2289c 24a9a 2600f 26257 2785a 27afc 286cf 29a9c 2a822 3061c 359cd 37a79 383a8 39688 3b474 3dedf 3ef9e 406eb 4712e 4bbd9 4be77 4e633 52c60 54524 559c7 5620e 58a16 5e5c7 604e7 614ed 63f83 66507 6832b 6a2e5 6b10d 6e37e 6e7bb 74c1e 74d5e 75aef 77b7d 79c64 79ef5 7a553 7c336 7e156 7efd0 7f2a0 7f714 7f772 7fe3b 81cab 829d9 88e7d 89ab2 8a818 8ad58 8ee44 8f017 8fa24 9197c 95115 a1035 a82ed abfbd b58d5 b7558 b7f19 bf2bf c1f94 c4379 c49bd c546a ca671 d96a0 d9b6c d9d7b da403 ddde3 ddea3 df212 e0b04 e765a ea006 ee62f ef74c f0627 f24ab f6cfc f7554
            float64: 013d8 025ee 0c0c5 0ceb4 0d296 12891 14275 14b62 17195 1cf3d 225a5 25c32 25d13 25dc4 286f3 29329 3065a 30b72 3cf81 3ddb6 3e17e 48393 48e0c 4ca29 510f9 53ae4 53c41 54d3a 58724 5a7da 5b5ad 5daae 608d7 65a67 69fff 6d8d3 70fbf 71c3e 7399d 747e7 76491 76bb8 82dd8 89a39 8a183 8b9a7 8d6fe 8e7fd 8f359 97a08 9abf4 a8468 b3c0f b51b3 b7e7d bbc18 bd8f6 c16ae c745b c9771 d33a2 d89b0 dcbba ddd20 e0beb e150b e90cb eb9aa ee3ec ef837 f0cd8 f80bb f90cf f9deb fdcf9 fdddc fed63
