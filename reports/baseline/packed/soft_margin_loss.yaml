# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  soft_margin_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: caf05a69c1cf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: confident dtypes every-gradient forward-mode gradient illegal-calls inputs-unchanged labels layer.confident layer.dtypes layer.gradient layer.illegal-calls layer.inputs-unchanged layer.labels layer.meaningless-calls layer.mistaken layer.output layer.shapes layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values meaningless-calls mistaken output range-ends second-derivative shapes signature special-values strided structure structure-gradient unknown-reduction unpromised-ways values
            float64: confident dtypes every-gradient forward-mode gradient inputs-unchanged labels layer.confident layer.dtypes layer.gradient layer.inputs-unchanged layer.labels layer.mistaken layer.output layer.shapes layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.values mistaken output second-derivative shapes signature special-values strided structure structure-gradient unknown-reduction values
          static to_static:
            float32: confident dtypes gradient graph inputs-unchanged labels layer.confident layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.labels layer.mistaken layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.values mistaken output signature special-values structure structure-gradient unknown-dims values
            float64: confident dtypes gradient graph inputs-unchanged layer.confident layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.mistaken layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.values mistaken output signature special-values structure structure-gradient unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64: /confident /labels /long /mistaken /scaled /special /typical confident dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged labels layer.confident layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.labels layer.meaningless-calls layer.mistaken layer.output layer.shapes layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls mistaken output range-ends second-derivative shapes signature special-values strided structure structure-gradient unknown-dims unknown-reduction unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            confident/confident: {float32: 390000 280000 accumulated @ab20, float64: 1e+14 9.1e+13 accumulated @993c}
            every-gradient/typical: {float32: 0.061 0.037 accumulated @cfbf, float64: 0.058 0.027 accumulated @a0cf}
            forward-mode/typical: {float32: 0.04 0.0076 accumulated @6af1, float64: 0.027 0.011 accumulated @cd25}
            gradient/confident: {float32: 0.0074 0.0013 accumulated @838f, float64: 0.02 0.0052 accumulated @2bd6}
            gradient/mistaken: {float64: 0 0 accumulated @886b}
            gradient/scaled: {float32: 0.04 0 accumulated @fc51, float64: 0.047 0 accumulated @205b}
            gradient/typical: {float32: 0.041 0.031 accumulated @0754, float64: 0.04 0.025 accumulated @60c3}
            labels/labels: {float32: 0.24 0.14 accumulated @0d02, float64: 0.35 0.18 accumulated @310b}
            layer.confident/confident: {float32: 390000 280000 accumulated @ab20, float64: 1e+14 9.1e+13 accumulated @993c}
            layer.gradient/confident: {float32: 0.0074 0.0013 accumulated @838f, float64: 0.02 0.0052 accumulated @2bd6}
            layer.gradient/mistaken: {float64: 0 0 accumulated @886b}
            layer.gradient/scaled: {float32: 0.04 0 accumulated @fc51, float64: 0.047 0 accumulated @205b}
            layer.gradient/typical: {float32: 0.041 0.031 accumulated @0754, float64: 0.04 0.025 accumulated @60c3}
            layer.labels/labels: {float32: 0.24 0.14 accumulated @0d02, float64: 0.35 0.18 accumulated @310b}
            layer.mistaken/mistaken: {float64: 0 0 accumulated @62f4}
            layer.special-values/special: {float32: 0.28 0.17 accumulated @2ad4, float64: 0.25 0.15 accumulated @1a87}
            layer.values/scaled: {float32: 0.096 0.0083 accumulated @7726, float64: 0.14 0 accumulated @1f51}
            layer.values/typical: {float32: 0.2 0.15 accumulated @9433, float64: 0.2 0.11 accumulated @3fd2}
            mistaken/mistaken: {float64: 0 0 accumulated @62f4}
            second-derivative/typical: {float32: 0.078 0.033 accumulated @04cc, float64: 0.093 0.032 accumulated @2a0d}
            special-values/special: {float32: 0.28 0.17 accumulated @2ad4, float64: 0.25 0.15 accumulated @1a87}
            values/long: {float32: 0.0024 0.0024 accumulated @d9c6, float64: 0.071 0.071 accumulated @208d}
            values/scaled: {float32: 0.096 0.0083 accumulated @7726, float64: 0.14 0 accumulated @1f51}
            values/typical: {float32: 0.2 0.15 accumulated @9433, float64: 0.2 0.11 accumulated @3fd2}
          static to_static:
            confident/confident: {float32: 390000 280000 accumulated @ab20, float64: 1e+14 9.1e+13 accumulated @993c}
            gradient/confident: {float32: 0.0074 0.0013 accumulated @838f, float64: 0.02 0.0052 accumulated @2bd6}
            gradient/mistaken: {float64: 0 0 accumulated @886b}
            gradient/scaled: {float32: 0.04 0 accumulated @fc51, float64: 0.047 0 accumulated @205b}
            gradient/typical: {float32: 0.036 0.023 accumulated @07e0, float64: 0.04 0.0099 accumulated @ee81}
            labels/labels: {float32: 0.21 0.14 accumulated @7f88}
            layer.confident/confident: {float32: 390000 280000 accumulated @ab20, float64: 1e+14 9.1e+13 accumulated @993c}
            layer.gradient/confident: {float32: 0.0074 0.0013 accumulated @838f, float64: 0.02 0.0052 accumulated @2bd6}
            layer.gradient/mistaken: {float64: 0 0 accumulated @886b}
            layer.gradient/scaled: {float32: 0.04 0 accumulated @fc51, float64: 0.047 0 accumulated @205b}
            layer.gradient/typical: {float32: 0.036 0.023 accumulated @07e0, float64: 0.04 0.0099 accumulated @ee81}
            layer.labels/labels: {float32: 0.21 0.14 accumulated @7f88}
            layer.mistaken/mistaken: {float64: 0 0 accumulated @62f4}
            layer.special-values/special: {float32: 0.28 0.17 accumulated @2ad4, float64: 0.25 0.15 accumulated @1a87}
            layer.values/scaled: {float32: 0.096 0.0083 accumulated @7726, float64: 0.14 0 accumulated @1f51}
            layer.values/typical: {float32: 0.2 0.15 accumulated @9433, float64: 0.2 0.11 accumulated @3fd2}
            mistaken/mistaken: {float64: 0 0 accumulated @62f4}
            special-values/special: {float32: 0.28 0.17 accumulated @2ad4, float64: 0.25 0.15 accumulated @1a87}
            values/scaled: {float32: 0.096 0.0083 accumulated @7726, float64: 0.14 0 accumulated @1f51}
            values/typical: {float32: 0.2 0.15 accumulated @9433, float64: 0.2 0.11 accumulated @3fd2}
        cases:
          dynamic:
            float32: 03c51 07195 0d7ca 114ec 14826 2333a 24c17 2def4 31369 3401d 3b55d 44c06 45257 4a9f6 4bd4c 4be15 4c165 52a8c 531b5 559ca 58562 5dc67 5eaaf 5f458 6bf89 6dbc6 6e466 76e45 7b25c 7eb9a 80b6a 86224 889b9 8ce7e 8dd9f 8e385 95a64 95d58 991d9 9aa4f a2fa6 a62a3 abc87 abc8e ae25d b0a1b b2c3d b37d6 b48d3 b5a0f bca08 c3856 cfd79 d3bdc d5415 d79cf d900c f0dca f5a45 f722b fd3e3 fda44 fdffb fe242 ffc68
            float64: 026d1 027bb 03549 06f16 13d68 14226 2491d 25219 279b5 2832b 297d7 29c33 2c6d5 3072a 30d7d 3654f 403f0 44528 4a98e 519cb 556ce 5ca31 618c9 65d7f 6644b 78319 78c88 7ac3b 7e2c5 80330 83293 88182 8b452 8c07c 8e649 945f8 9613e 9be9c 9c344 9f9fb a1e9f af5cb b00ee b9bb0 c1480 cae72 cb28e d0303 d0da9 d364e d579f d63ff de372 e8433 eca8c fd76b
          static to_static:
            float32: 0c190 0fc71 114ec 145f0 189ed 2def4 30662 31369 3ddca 58562 5eaaf 5f150 6e466 76e45 7b25c 7eb9a 80b6a 824ea 8e385 a2fa6 abc8e ae7f8 b2c3d b48d3 b802c bca08 c2322 c27f9 c56c8 c7014 cfd79 d3270 d5415 d79cf d900c e1968 f722b f9b4d fd3e3 fdffb fe242
            float64: 0592a 17aa6 23549 2491d 2832b 297d7 29c33 3072a 30d7d 55c54 5d4c0 5fcc2 618c9 7ac3b 7ba4e 80330 83293 8b452 8c07c 8e649 a1e9f b9bb0 bc87a c1480 cb28e ccdf5 d0303 d0da9 d364e d579f de372 e735f e8433 eca8c f63e1
        failing:
          confident/confident: {dynamic static to_static: {float32: '@ab2025a5 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLAwMjYHYAIiNoBgqZmAJlUMSQ8YGMLYJVI0xgjYwRxJDNh/NHINkIE6E0EqxtbG1AA==', float64: '@993c6a61 TU05DoAwDPtL5g5OWyDwlaobsLLAVPXvpJcgkmXLluNEoC2EaBJdz63STYYN2VPgICiMvekCzM0b+YD1jVm+vHb1Khcs6lmF/Hrq86GsG+g/rG6w79kqoJhjfgE='}}
          gradient/drawn-grad-out: {dynamic: {float32: '@18b518a7 q1YyUbKKjo7VqVbKzCsoLQFyjE11DHWU0tIMDJVia2NrAQ==', float64: '@970c44ea q1YyUbKKjo7VqVbKzCsoLQFyjE11DHWU0tIMDA2AAJ2GsWEYFx9drQESwGcWurxSbG1sLQA='}}
          gradient/mistaken: {dynamic static to_static: {float32: '@ea80b3c0 q1YyULKKjo7VqVbKzCsoLQFyjE11DHWU0tIMDJVia2NrAQ==', float64: '@886b11fe q1YyULKKjo7VqVbKzCsoLQFyjE11DHWU0tIMDA2AAJ2GsWEYFx9drQESwGcWurxSbG1sLQA='}}
          illegal-calls/any: {dynamic: {float32: '@cfcd695a q1YyNFCyio5WKs0rLklNTKlUitWpro2tBQA='}}
          layer.confident/confident: {dynamic static to_static: {float32: '@ab2025a5 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLAwMjYHYAIiNoBgqZmAJlUMSQ8YGMLYJVI0xgjYwRxJDNh/NHINkIE6E0EqxtbG1AA==', float64: '@993c6a61 TU05DoAwDPtL5g5OWyDwlaobsLLAVPXvpJcgkmXLluNEoC2EaBJdz63STYYN2VPgICiMvekCzM0b+YD1jVm+vHb1Khcs6lmF/Hrq86GsG+g/rG6w79kqoJhjfgE='}}
          layer.gradient/drawn-grad-out: {dynamic: {float32: '@679c1edf q1YyUbKKjo7VqVbKzCsoLQFyjE11DHWU0tIMDJVia2NrAQ==', float64: '@912ee668 q1YyUbKKjo7VqVbKzCsoLQFyjE11DHWU0tIMDA2AAJ2GsWEYFx9drQESwGcWurxSbG1sLQA='}}
          layer.gradient/mistaken: {dynamic static to_static: {float32: '@ea80b3c0 q1YyULKKjo7VqVbKzCsoLQFyjE11DHWU0tIMDJVia2NrAQ==', float64: '@886b11fe q1YyULKKjo7VqVbKzCsoLQFyjE11DHWU0tIMDA2AAJ2GsWEYFx9drQESwGcWurxSbG1sLQA='}}
          layer.illegal-calls/any: {dynamic: {float32: '@cfcd695a q1YyNFCyio5WKs0rLklNTKlUitWpro2tBQA='}}
          layer.mistaken/mistaken: {dynamic static to_static: {float32: '@112b8f5c q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDIyUYmtjawE=', float64: '@62f45bb1 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDIwMgACdhrFhGBcfXa0BEsBnFrq8UmxtbC0A'}}
          mistaken/mistaken: {dynamic static to_static: {float32: '@112b8f5c q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDIyUYmtjawE=', float64: '@62f45bb1 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDIwMgACdhrFhGBcfXa0BEsBnFrq8UmxtbC0A'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: caf05a69c1cf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: confident forward-mode gradient layer.confident layer.gradient layer.mistaken layer.special-values layer.unpromised-ways layer.values mistaken range-ends second-derivative special-values unpromised-ways values
            float64: confident forward-mode gradient layer.confident layer.gradient layer.mistaken layer.special-values layer.values mistaken second-derivative special-values values
        promised:
          eager:
            float32 float64: /confident /labels /long /mistaken /scaled /special /typical confident dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged labels layer.confident layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.labels layer.meaningless-calls layer.mistaken layer.output layer.shapes layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls mistaken output range-ends second-derivative shapes signature special-values strided structure structure-gradient unknown-dims unknown-reduction unpromised-ways values ways ways-gradient
        precision:
          eager:
            confident/confident: {float32: 0.022 6e-05 accumulated @ab20, float64: 0.0062 0.00018 accumulated @993c}
            forward-mode/typical: {float32: 0.012 0.0063 accumulated @0102, float64: 0.01 0.0068 accumulated @d06f}
            gradient/confident: {float32: 0.0074 0 accumulated @838f, float64: 0.014 0.0045 accumulated @2bd6}
            gradient/mistaken: {float64: 0 0 accumulated @886b}
            gradient/scaled: {float32: 0.00017 0 accumulated @fc51, float64: 0 0 accumulated @205b}
            gradient/typical: {float32: 0.036 0.014 accumulated @0754, float64: 0.037 0.012 accumulated @60c3}
            layer.confident/confident: {float32: 0.022 6e-05 accumulated @ab20, float64: 0.0062 0.00018 accumulated @993c}
            layer.gradient/confident: {float32: 0.0074 0 accumulated @838f, float64: 0.014 0.0045 accumulated @2bd6}
            layer.gradient/mistaken: {float64: 0 0 accumulated @886b}
            layer.gradient/scaled: {float32: 0.00017 0 accumulated @fc51, float64: 0 0 accumulated @205b}
            layer.gradient/typical: {float32: 0.036 0.014 accumulated @0754, float64: 0.037 0.012 accumulated @60c3}
            layer.mistaken/mistaken: {float64: 0 0 accumulated @62f4}
            layer.special-values/special: {float32: 0.017 0 accumulated @2ad4, float64: 0.023 0.019 accumulated @1a87}
            layer.values/scaled: {float32: 0.033 0 accumulated @7726, float64: 0.014 0 accumulated @1f51}
            layer.values/typical: {float32: 0.053 0.03 accumulated @9433, float64: 0.08 0.015 accumulated @3fd2}
            mistaken/mistaken: {float64: 0 0 accumulated @62f4}
            second-derivative/typical: {float32: 0.024 0.013 accumulated @04cc, float64: 0.019 0.013 accumulated @2a0d}
            special-values/special: {float32: 0.017 0 accumulated @2ad4, float64: 0.023 0.019 accumulated @1a87}
            values/long: {float32: 0.00067 0.00067 accumulated @d9c6, float64: 0 0 accumulated @208d}
            values/scaled: {float32: 0.033 0 accumulated @7726, float64: 0.014 0 accumulated @1f51}
            values/typical: {float32: 0.053 0.03 accumulated @9433, float64: 0.08 0.015 accumulated @3fd2}
        cases:
          eager:
            float32: 07195 0d7ca 114ec 145f0 14826 2333a 2def4 31369 3401d 3ddca 44c06 4c165 531b5 58562 5dc67 5eaaf 5f150 5f458 6dbc6 6e466 76e45 7b25c 7eb9a 80b6a 824ea 8ce7e 8e385 95d58 991d9 9aa4f a2fa6 abc87 abc8e ae25d b0a1b b2c3d b48d3 b5a0f b802c bca08 c27f9 c3856 c56c8 cfd79 d5415 d79cf d900c f722b f9b4d fd3e3 fda44 fdffb fe242
            float64: 13d68 2491d 297d7 29c33 3072a 4a98e 519cb 556ce 618c9 6644b 78c88 7ac3b 80330 83293 88182 8b452 8c07c 8e649 9613e 9c344 a1e9f b9bb0 c1480 cb28e d0303 d0da9 d364e d579f eca8c
