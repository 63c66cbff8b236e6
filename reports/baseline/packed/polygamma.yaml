# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  polygamma:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 88ca42ee92e2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: digamma equal-elements forward-mode forward-twice gradient negative-x second-derivative sizes special-values structure structure-gradient unpromised-ways values
            float64: digamma equal-elements forward-mode forward-twice gradient negative-x second-derivative sizes special-values structure structure-gradient values
          jit:
            float32 float64: digamma gradient negative-x special-values structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /every-order /half-integers /high-order /huge /landmarks /mixed /moderate /near-landmarks /near-poles /negative /negative-high-order /negative-huge /negative-large /order-zero /overflow-edge /poles /positive /roots /special /subnormal /tiny /typical /underflow-edge digamma dtypes empty equal-elements every-gradient forward-mode forward-twice gradient gradient-shapes gradient-strided graph illegal-calls illegal-n illegal-x inputs-unchanged long-input method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            digamma/order-zero: {float32: 7.4 2.1 @b55a, float64: 7.9 1.8 @1cac}
            digamma/roots: {float32: 7.4 5.7 @683d, float64: 7.9 6.8 @5c0e}
            forward-mode/typical: {float32: 18 16 scaled @3eaf, float64: 8.2 7.6 scaled @f763}
            forward-twice/typical: {float32: 20 18 scaled @5e82, float64: 14 12 scaled @2529}
            gradient/every-order: {float32: 1.9e+06 24 @8fa0, float64: 120 100 @827b}
            gradient/high-order: {float64: 570 500 @1cfe}
            gradient/huge: {float32: 16 11 @7000, float64: 5.9 4 @fe20}
            gradient/landmarks: {float32: 2 0.94 @8fbf, float64: 2.3 0.98 @0e26}
            gradient/moderate: {float32: 19 14 @7c89, float64: 13 9.6 @e112}
            gradient/near-poles: {float32: 6e+38 1.3e+07 @6fa8, float64: 2.1e+298 5.6e+77 @9109}
            gradient/negative: {float32: 2.9e+37 5.7e+08 @2ad8, float64: 1.7e+62 3.3e+17 @efd4}
            gradient/order-zero: {float32: 2.7 1.1 @e437, float64: 3.5 1.2 @6786}
            gradient/positive: {float32: 18 14 @e3d5, float64: 14 9.6 @d174}
            gradient/tiny: {float32: 15 11 @c143, float64: 5.4 4.2 @bcbe}
            gradient/typical: {float32: 15 13 @f5e5, float64: 7.5 5.8 @e1bd}
            negative-x/half-integers: {float32: 7.8 3.3 @5248, float64: 7.1 5.3 @84cf}
            negative-x/near-poles: {float32: 5.1e+40 6.9 @d36a, float64: 5.5e+282 6.1e+15 @d37a}
            negative-x/negative: {float32: 7e+36 1.5e+07 @8eed, float64: 2.2e+54 8.4e+15 @404f}
            negative-x/negative-high-order: {float32: 6.8e+30 3e+16 @6cdf, float64: 2.3e+52 6.1e+26 @e606}
            negative-x/negative-huge: {float32: 1.7e+07 1.4e+07 @0a62, float64: 8.8e+15 7.1e+15 @b2d2}
            negative-x/negative-large: {float32: 1.7e+07 1.5e+07 @4853, float64: 9e+15 7.7e+15 @71f2}
            second-derivative/typical: {float32: 20 18 scaled @4c21, float64: 14 12 scaled @f1e1}
            special-values/mixed: {float32: 5 1.4 @63ac, float64: 2.1e+08 6.5 @0df9}
            special-values/special: {float32: 4.9 4.9 @e7ce, float64: 7.2 7.2 @279d}
            values/every-order: {float32: 27 25 @c02f, float64: 12 8 @4de8}
            values/high-order: {float64: 180 160 @3df4}
            values/huge: {float32: 5.5 3 @73b0, float64: 12 8.1 @ddea}
            values/landmarks: {float32: 5.6 1.3 @5014, float64: 9.3 2.8 @2132}
            values/moderate: {float32: 17 13 @f6e0, float64: 7.3 4.8 @a049}
            values/near-landmarks: {float32: 7.7 4.3 @a4c7, float64: 14 9.9 @db78}
            values/overflow-edge: {float32: 17 15 @82aa, float64: 6.9 5.6 @e8d2}
            values/positive: {float32: 16 13 @4e95, float64: 9.2 4.7 @a775}
            values/tiny: {float32: 4.4 2.8 @8da5, float64: 11 7.9 @0b1c}
            values/typical: {float32: 7.8 4.8 @62ca, float64: 12 9.4 @f75c}
          jit:
            digamma/order-zero: {float32: 7.4 2.1 @b55a, float64: 7.9 1.8 @1cac}
            digamma/roots: {float32: 7.4 5.7 @683d, float64: 7.9 6.8 @5c0e}
            gradient/every-order: {float32: 13 10 @c1a2, float64: 21 19 @f747}
            gradient/huge: {float32: 16 15 @0c47, float64: 8.9 7.9 @6398}
            gradient/landmarks: {float32: 17 15 @8fbf, float64: 9.6 7.5 @0e26}
            gradient/moderate: {float32: 10 7.9 @fcd7, float64: 9.1 6.9 @0186}
            gradient/near-poles: {float32: 6e+38 1.3e+07 @ecf9, float64: 2.1e+298 2e+113 @45f6}
            gradient/negative: {float32: 1.7e+34 7.9e+07 @a465, float64: 1.7e+62 1e+17 @e37d}
            gradient/order-zero: {float32: 17 15 @e437, float64: 9.9 7.7 @6786}
            gradient/positive: {float32: 9.6 7.6 @1938, float64: 9.8 6.8 @bcec}
            gradient/tiny: {float32: 16 15 @65fa, float64: 8.5 7.4 @4a98}
            gradient/typical: {float32: 16 16 @5191, float64: 11 9.1 @3775}
            negative-x/half-integers: {float32: 7.8 3.3 @5248, float64: 7.1 5.3 @84cf}
            negative-x/near-poles: {float32: 5.1e+40 9.2 @d36a, float64: 5.5e+282 6.1e+15 @d37a}
            negative-x/negative: {float32: 7e+36 1.5e+07 @8eed, float64: 2.2e+54 8.4e+15 @404f}
            negative-x/negative-high-order: {float32: 6.8e+30 4.1e+12 @6cdf, float64: 2.3e+52 6.1e+26 @e606}
            negative-x/negative-huge: {float32: 1.7e+07 1.4e+07 @0a62, float64: 8.8e+15 7.1e+15 @b2d2}
            negative-x/negative-large: {float32: 1.7e+07 1.5e+07 @4853, float64: 9e+15 7.7e+15 @71f2}
            special-values/mixed: {float32: 15 12 @63ac, float64: 2.1e+08 7.7 @0df9}
            special-values/special: {float32: 5.8 5.8 @e7ce, float64: 5 5 @279d}
            values/every-order: {float32: 37 33 @c02f, float64: 56 49 @4de8}
            values/high-order: {float64: 180 160 @3df4}
            values/huge: {float32: 9.1 5.4 @73b0, float64: 7.7 5.1 @ddea}
            values/landmarks: {float32: 5.6 1.3 @5014, float64: 9.3 2.8 @2132}
            values/moderate: {float32: 18 15 @f6e0, float64: 10 7.6 @a049}
            values/near-landmarks: {float32: 9.8 7.5 @a4c7, float64: 14 6.6 @db78}
            values/overflow-edge: {float32: 16 14 @82aa, float64: 31 25 @e8d2}
            values/positive: {float32: 17 15 @4e95, float64: 11 7.7 @a775}
            values/tiny: {float32: 8.3 5.5 @8da5, float64: 7.4 5.1 @0b1c}
            values/typical: {float32: 8.4 6.6 @62ca, float64: 8 6.4 @f75c}
        cases:
          eager:
            float32: 00573 05619 056c4 0cf54 0d81d 124f1 19cfc 1c4a6 1df27 24371 25885 26d32 2b128 31695 38250 3840a 38b61 3dd8d 431d4 46342 4c3ed 5051d 547f5 5687b 5cfab 5eb98 6540a 67527 6d028 6e066 740c6 7f9d7 7ff02 82269 8253e 859c1 8901c 8e305 90241 9a7e9 9b93b 9e4d1 9f216 9fb0c 9fb28 a2d55 a5638 ae836 af903 b1750 b2a4f b41e3 b78dd b7a06 b8feb be3d4 c7eca cc243 d3a4b df18b df3bc eac08 f303d fb672 fcc55
            float64: 01464 060aa 0b5f0 143f3 2452c 25beb 29774 31009 3f4f4 45673 4712b 4aafc 51e33 59a92 5bec7 5e47f 60824 655d2 66a00 6a18b 6fa71 70380 73e94 764c4 7befe 7d76a 8516c 8f79f 8fd94 9bd60 9d3d1 b4333 b723d baceb bbb6c c13e0 c2da5 c377e cfdc4 d54ee e7985 e838f eb622 ec202 f53b1 f76eb
          jit:
            float32: 00573 056c4 1c4a6 24141 24371 25885 2b128 338e6 38250 3dd8d 4c3ed 55228 61114 6132f 67527 6e066 740c6 822d8 859c1 8901c 8e305 90241 9a7e9 9fb0c 9fb28 a2d55 a5638 ae836 b1750 b2a4f b41e3 b7a06 b8feb be3d4 d3a4b db5b0 df57f e0d46 f2649 fb672
            float64: 01464 08040 0af0d 0b5f0 143f3 2452c 25beb 29774 3bcc9 3f4f4 45673 4712b 51e33 59a92 5bec7 66a00 6f7b4 6fa71 70380 764c4 7d76a 8f79f 8fd94 9d3d1 9d8d1 b37af b4333 b723d bbb6c c13e0 cfdc4 d3a7a e7985 e838f eb622 ec202 f3d8f f53b1 f6ea3 fd14f
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 88ca42ee92e2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: digamma dtypes empty equal-elements gradient gradient-shapes gradient-strided illegal-calls illegal-n illegal-x inputs-unchanged long-input method negative-x output signature sizes special-values strided structure structure-gradient unpromised-ways values zero-dim
            float64: digamma dtypes empty equal-elements gradient gradient-shapes gradient-strided illegal-n illegal-x inputs-unchanged long-input method negative-x output signature sizes special-values strided structure structure-gradient values zero-dim
          static to_static:
            float32 float64: digamma dtypes empty gradient graph illegal-n illegal-x inputs-unchanged method negative-x output signature special-values structure structure-gradient unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /every-order /half-integers /high-order /huge /landmarks /mixed /moderate /near-landmarks /near-poles /negative /negative-high-order /negative-huge /negative-large /order-zero /overflow-edge /poles /positive /roots /special /subnormal /tiny /typical /underflow-edge digamma dtypes empty equal-elements every-gradient forward-mode forward-twice gradient gradient-shapes gradient-strided graph illegal-calls illegal-n illegal-x inputs-unchanged long-input method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic:
            digamma/order-zero: {float32: 6.7 1.4 @b55a, float64: 8 1.5 @1cac}
            digamma/roots: {float32: 7.6 5.4 @683d, float64: 7.5 6.8 @5c0e}
            gradient/every-order: {float32: 28000 37 @8fa0, float64: 13 11 @827b}
            gradient/high-order: {float64: 1.7e+14 54 @1cfe}
            gradient/huge: {float32: 4.1e+06 4500 @7000, float64: 3.1e+13 0.95 @fe20}
            gradient/landmarks: {float32: 7.5 1.2 @8fbf, float64: 2.6 1.3 @0e26}
            gradient/moderate: {float32: 5.3 1.8 @7c89, float64: 6.8 2.3 @e112}
            gradient/near-poles: {float32: 9.6e+17 1.1e+07 @6fa8, float64: 4.1 1.5 @9109}
            gradient/negative: {float32: 1.8e+24 1.5e+07 @2ad8, float64: 7.2 2.7 @efd4}
            gradient/order-zero: {float32: 7.3 1.5 @e437, float64: 5.1 1.7 @6786}
            gradient/positive: {float32: 8.3e+06 1.9 @e3d5, float64: 5.6 1.9 @d174}
            gradient/tiny: {float32: 1.7 0.51 @c143, float64: 2.8 0.58 @bcbe}
            gradient/typical: {float32: 2.9 1.5 @f5e5, float64: 4.2 2.7 @e1bd}
            negative-x/half-integers: {float32: 4.3 3.2 @5248, float64: 7.8 2.9 @84cf}
            negative-x/near-poles: {float32: 5.4 0.96 @d36a, float64: 3.1 1 @d37a}
            negative-x/negative: {float32: 7.6 2.2 @8eed, float64: 7.8 2.4 @404f}
            negative-x/negative-high-order: {float32: 36 30 @6cdf, float64: 17 14 @e606}
            negative-x/negative-huge: {float32: 3.7 1.7 @0a62}
            negative-x/negative-large: {float32: 7.7 1.8 @4853, float64: 5.8 2.2 @71f2}
            special-values/mixed: {float32: 1.9 1.1 @63ac, float64: 5.5 1.6 @0df9}
            special-values/special: {float32: 4.1 4.1 @e7ce, float64: 5 5 @279d}
            values/every-order: {float32: 370 24 @c02f, float64: 12 8.6 @4de8}
            values/high-order: {float64: 2.4e+14 300 @3df4}
            values/huge: {float32: 7.4e+06 1.3 @73b0, float64: 1.6e+15 0.5 @ddea}
            values/landmarks: {float32: 6.1 1.1 @5014, float64: 5.9 0.91 @2132}
            values/moderate: {float32: 5.1 1.6 @f6e0, float64: 4.5 1.9 @a049}
            values/near-landmarks: {float32: 7 1.6 @a4c7, float64: 8 1.7 @db78}
            values/overflow-edge: {float32: 2 1.2 @82aa, float64: 3.2 1.8 @e8d2}
            values/positive: {float32: 16 1.5 @4e95, float64: 3.8 1.7 @a775}
            values/subnormal: {float32: 0.84 0.62 @998d, float64: 0.5 0.5 @e3e1}
            values/tiny: {float32: 2.2 0.62 @8da5, float64: 2.5 0.55 @0b1c}
            values/typical: {float32: 7.8 2.4 @62ca, float64: 5 2.6 @f75c}
            values/underflow-edge: {float32: 1.1e+07 6.2 @d209, float64: 7.4 5.9 @ef97}
          static to_static:
            digamma/order-zero: {float32: 6.7 1.4 @b55a, float64: 8 1.5 @1cac}
            digamma/roots: {float32: 7.6 5.4 @683d, float64: 7.5 6.8 @5c0e}
            gradient/every-order: {float32: 11 7.6 @c1a2, float64: 13 12 @f747}
            gradient/huge: {float32: 3.4e+06 4500 @0c47, float64: 3.1e+13 0.84 @6398}
            gradient/landmarks: {float32: 7.5 1.2 @8fbf, float64: 2.6 1.3 @0e26}
            gradient/moderate: {float32: 3.3 1.6 @fcd7, float64: 4 1.8 @0186}
            gradient/near-poles: {float32: 9.6e+17 1.5e+07 @ecf9, float64: 4.1 1.8 @45f6}
            gradient/negative: {float32: 1.8e+24 1.7e+07 @a465, float64: 4.3 2.2 @e37d}
            gradient/order-zero: {float32: 7.3 1.5 @e437, float64: 5.1 1.7 @6786}
            gradient/positive: {float32: 18 1.7 @1938, float64: 3.6 1.6 @bcec}
            gradient/tiny: {float32: 1.7 0.46 @65fa, float64: 2.8 0.49 @4a98}
            gradient/typical: {float32: 2.9 1.3 @5191, float64: 4.2 2.8 @3775}
            negative-x/half-integers: {float32: 4.3 3.2 @5248, float64: 7.8 2.9 @84cf}
            negative-x/near-poles: {float32: 5.4 0.96 @d36a, float64: 3.1 1 @d37a}
            negative-x/negative: {float32: 7.6 2.2 @8eed, float64: 7.8 2.4 @404f}
            negative-x/negative-high-order: {float32: 36 30 @6cdf, float64: 17 14 @e606}
            negative-x/negative-huge: {float32: 3.7 1.7 @0a62}
            negative-x/negative-large: {float32: 7.7 1.8 @4853, float64: 5.8 2.2 @71f2}
            special-values/mixed: {float32: 1.9 1.1 @63ac, float64: 5.5 1.6 @0df9}
            special-values/special: {float32: 4.1 4.1 @e7ce, float64: 5 5 @279d}
            values/every-order: {float32: 370 24 @c02f, float64: 12 8.6 @4de8}
            values/high-order: {float64: 2.4e+14 300 @3df4}
            values/huge: {float32: 7.4e+06 1.3 @73b0, float64: 1.6e+15 0.5 @ddea}
            values/landmarks: {float32: 6.1 1.1 @5014, float64: 5.9 0.91 @2132}
            values/moderate: {float32: 5.1 1.6 @f6e0, float64: 4.5 1.9 @a049}
            values/near-landmarks: {float32: 7 1.6 @a4c7, float64: 8 1.7 @db78}
            values/overflow-edge: {float32: 2 1.2 @82aa, float64: 3.2 1.8 @e8d2}
            values/positive: {float32: 16 1.5 @4e95, float64: 3.8 1.7 @a775}
            values/subnormal: {float32: 0.84 0.62 @998d, float64: 0.5 0.5 @e3e1}
            values/tiny: {float32: 2.2 0.62 @8da5, float64: 2.5 0.55 @0b1c}
            values/typical: {float32: 7.8 2.4 @62ca, float64: 5 2.6 @f75c}
            values/underflow-edge: {float32: 1.1e+07 6.2 @d209, float64: 7.4 5.9 @ef97}
        cases:
          dynamic:
            float32: 00573 05619 056c4 0bfa8 0d81d 124f1 19cfc 1c4a6 1df27 22e9c 24371 25885 26d32 28f73 2b128 2c93d 31695 38250 3840a 38b61 3dd8d 42a35 431d4 46342 4c3ed 4e5de 5051d 547f5 5687b 5eb98 6540a 67527 6d028 6e066 740c6 7f21b 7ff02 82269 8253e 859c1 874a1 8e305 8ec81 90241 9a7e9 9b93b 9e4d1 9f216 9fa5c 9fb0c 9fb28 a5638 ae836 af903 b1750 b2a4f b41e3 b78dd b7a06 b8feb be3d4 c7eca c8092 cc243 d9477 df18b df3bc eac08 f303d fb672 fcc55
            float64: 01464 060aa 08b99 0982c 143f3 1de10 25beb 29774 2b431 2eab0 31009 33bd3 3f4f4 42233 45673 4712b 47f87 4aafc 51e33 59a92 5bec7 5e47f 60824 655d2 66a00 6a18b 6fa71 70380 7259d 73e94 746ab 764c4 794a3 7befe 7d76a 8516c 8e490 8fd94 9a733 9a817 9bd60 9c61d 9d3d1 9e2ab aa7a1 b4333 b6811 b723d baceb bbb6c c13e0 c2da5 c377e cb383 cfdc4 d54ee df7c9 e242e e7985 e838f eb622 ec202 f3b3b f53b1 f7423 f76eb f993e
          static to_static:
            float32: 00573 056c4 0cf54 1c4a6 24141 24371 25885 2b128 31695 338e6 38250 3dd8d 4c3ed 5051d 55228 5687b 5cfab 61114 6132f 67527 6e066 740c6 7f9d7 82269 822d8 859c1 8901c 8e305 90241 9a7e9 9fb0c 9fb28 a2d55 a5638 ac7a5 ae836 b1750 b2a4f b41e3 b7a06 b8feb be3d4 cc243 d3a4b db5b0 df57f e0d46 f2649 fb672
            float64: 01464 08040 0af0d 0b5f0 143f3 1534c 2452c 25beb 29774 2b431 33bd3 3bcc9 3f4f4 42233 45673 4712b 47f87 51e33 59a92 5bec7 66a00 6f7b4 6fa71 70380 7259d 764c4 7d76a 8f79f 8fd94 9d3d1 9d8d1 a7d7f b37af b4333 b723d bab3e bbb6c c13e0 cfdc4 d3a7a e7985 e838f eb622 ec202 f3d8f f53b1 f6ea3 fd14f fd3b0
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@3a6674ec 7VhdbsMgDL5LnvuACWnJrlL1oUmXM0yqeveFJFBjbGimtsq0WUIBYz7/4ia9Vqb6OB5Pu2v1NU50s9/BrlKYQMmU29sCbd2+d9PW4kHtcWttX6trazF4FxXiWp1up13VlLrBM+mvZuKffhe9qiM9meYbvGdu8DAoIw130j0BZi8p36NTfm5PDfeIcefo+Uf0cnvROUjPTRPfZYyNsGBcq87KNrmstzbC4uSkeJZ8jGxsbBFbEcryrIxXwp7WJq2FKZTaprxmyXVPzgxWrBkpzw4jyPVp7GeFaE505vyNeCg+6pLW6qNx42SkWi/VPrZN0ulrmPMJlE3judDcGazw2w57G4arRD839fiEhY/ksAzeW7QCXvunJ+jva7jwOG6MOJpi1KOH9RwB7fljuCIZrA9jh/3z/DSHVKc2vD3UFrzviJ5jffJ+d2nMuDgGjA6tDzF23aa+BjICnvOzT3lwiM9T20X73NoWfCc6ElulXPm8o1hEuJk65DBFuxi+I593GO+B+ZTloOUxgz3Dki9AubOFmCoV/FO1oJfMtc37OPHGHLgbutQ1zJ2hZToDl6UJoeP5WuBLOPV5pXwjyB/W4cBKvav5lyfh9AV58vWkYSV++2K/nhXnUhxezYeV8lvhG+EeaUGe3K+5M4DCraHW0zuD/x4CNBR5Yj7l4X95uH9lOFw0XywD/kNHu7aGhkYD/OsJ2gNBXtqn/EQe4VN9CU5mD35ghyTzCI4kE/iLrY/ojHAZHxMdXqYQD/F8ji9gU9u0MHAOI98FW6VakGqGPV+KA2MPV2tc/HO6JYw1tZa1j+IjOSkXoTGQuCe++aZ1+wY=', float64: '@4b21bd24 lVTbDoMwCP2XPveB4mbqfsX4skS/YYnx3+etGUOg2KSRwimc02Ln0IZX3w9xDp/VwGcbUwywjmmCxzbhHGVNffjOl1iJc5t/tanVsrBAhpVD0+WxpZjHX9PH+Ul5pfwezZp+6Uwt3h7NtZimRcNZ52px0/bszi5fMWMW+aXu5/fo8J6dxbfW21JdPDV5e0DDYTr0hmEZYkhAn4UG91cBV0SCY252mcXH/RJe2uuInayS9FjREqncHr1J8uU2n1IMBL+Vw1tH4qbhgOnja8x1jTzu0WDtp3aTbbxWX+JxhxfAf77SB022c3n0W9wkv4WlvwLlqdXmd83xvBbPZfH09ogndjeHt7eobkXL9iQsXw=='}}
          gradient/every-order: {dynamic: {float32: '@8fa0a3e2 q1YyULKKjo7VqVaqADKMjXQMdZQMjCwMwMAQimHAEE0MnY1LDQigm4nLHCBQiq2N1VEyxOKwFKAhJlBsjIVGxiZo4jB2IpHqkcWgGOSwWgA=', float64: '@827b7931 q1YyULKKjo7VqVaqADKMjXQMdZQMjCwMDAwNDMA0MsYmhk0OxEZXC+Mj08gYKKYUWxtbCwA='}, static to_static: {float32: '@c1a20fca q1YyULKKjo7VqVaqADKMjXQMdZQMjCwMwMAQimHAEE0MnY1LDQigm4nLHCBQiq2NrQUA', float64: '@f747eeb1 q1YyULKKjo7VqVaqADKMjXQMdZQMjCwMDAwNDMA0MsYmhk0OxEZXC+Mj08gYKKYUWxtbCwA='}}
          gradient/high-order: {dynamic: {float32: '@82abfb2a tVRBCsQgDPxLzh5U2D3sV4rXvqFQ+vd1ZbekMaNRukKgmHEyJmN38vRaluR22vJHfDxdcLSuPuYILCKLsufzYrkA8Cgv9ys845f1Kp5GLkzoQBgLD8Kc+1+tlpoXXuWOVY0fptMPeL61D7iltgiCz/Byd6AVeQF5Rj3f64OiR/Oa1v9WbcQx4rWmPsnPcGgWBcNz4EzBUTqSo6D/GbpKpFPQFHovXHK1punZstQacEfvFU3hLHcZ5R+NWd1an/+lceYumm9GvGbxm0XLHT26q8+aJo3r8/KPNw==', float64: '@1cfe2914 nVRRDoMgDL0L33wUmAvZVYwfLptnWGK8+2QJiqUtZSaN8Ox77aPE1YB5jONkV/PZF364W2cNOIBLAHpLayoAaWA9QHgKH2VtqiepH6rfXCNjaQ/FuqXJecTaEofDQqR7lDzhHrRR8rgaIV7zWv6p3LynzkY6i9Y9lDzjXM0stTOW9LkarRwgcjCmvY+cb0q/yDXTNlnjqD/DbZ8cFenJ63DiPp7YssAtBcV3L0b3z+DqlL1JnIq/KOoOaD/X2oeu0Edv31QNyj93JhXO1Ko8dJyPyGW8anJxTosjfS+/uWf/bC58f2I/vHN+6e0LjmNq+rfgI+hne9SZ5f7Sn2H7Ag=='}}
          gradient/huge: {dynamic: {float32: '@70005fa3 pVVJDoMwDPxLzhxsCtTqVxCHgpo3VEL8vQkiKIudRR0JQRzvnoRdgXrN89Lt6ms++nHqsFNawyA9YGDfiATu25fDhVie2wNtfKFsF9vXxOX2AjtM7Xw9GCjwhWYNK8k59Wb/TYEvTk/qZ6nGIMeRir4hQlZGsr+S73M9pFywsBxJZJeu7WVgo0nkjDRn2DybNe19UscWxszVG8i8/sCHgr2WvnE6EtdL3L/fTxJjOg5zNbnZcDmr5Vg6hczNkOsUC6zSavIpMfzERKwYHqm8ugaHi2HnSc/kJm429IKLUbodSjndJ+8PnL78XlLkEyNdCX3K2pKNdKPX2vnr5tkLMdDNifiTVj3zDKdKObAn32IVOKTTXKv6Yf469mY4fg==', float64: '@fe20534a rVRdDsIgDL5Ln3mgRA16lYUHzdwZTJbd3U23OKEtBdaErOvv9zXQESzcui6YEV6z4s4XgwbsLMNgT8uxq2z/e5t7+MS3+WM9/nKH6yXF2p1INTheGp3yaew5fjE+qi5VX8OZ40/NVMKt4ZzzcVy4OGmuEjYu52O8+jTm6Ul86H92DQ/t7CS8ubtN9XUrJ+0d4OIcfvlCmIIBZLYChyKR+/9m4FhoapXUOEKkF1OSdzSW0vo18U0csC6tdW4t+TUbCnt6Y9T0apk5ujoce1le+/QG'}, static to_static: {float32: '@0c47a08d lVJRDsMgCL2L335AYzeyqzR+rE09w5Kmd58udREF3UiMCryH4DsMmMeyeHuYVzxM882iNSGA0xZESzsiQT6Xfris9vdiECIX6rga/0tdKcZw2OLKPHDEuDDeYSX9TVOMP4lxSXnaPEc9sjfONOSGyro+0vlG3J+7a7WQLGmk8V25aZYME0jVjPbPsBWYtZ1908fGa/b6Zb5iPrATi/0zNylH0/pI+9/9TmrNrGGpp/w30puNP/35Bg==', float64: '@63989d96 jZJfCoAgDIfvsmcfplRYVxFfgjxDIN29f0Zh29xAnNucv2+YAWEKIZoM6+G4fjDWAB6WEnbnwmLP+Rtzs//lnnzt1zu3uLekWvyY1IPj0vhUThNv8dX6qL5Ufw0zx0/NVNKtYW7lOBauTpqrpI27cwVH/69ZPKnP+jeu4dDOTtLb+tvUu64waf8AV+fszQtxi9sO'}}
          gradient/near-poles: {dynamic: {float32: '@6fa897b5 q1YyULKKjo7VqVaqADKMTM10DHWUDM0sDEAYHRgmYRc3wiFuaIpd3DgRh3oc9hqb4FBvTpq9hrjsxaUeVzjgEk+hkvnJpKk3MiTRfEsS3YnLX7jMJzF+SU1vON1JrXiEiRvS2HxKxXG5B0d+MTYizhyl2NrYWgA='}, static to_static: {float32: '@ecf93a87 q1YyULKKjo7VqVaqADKMTM10DHWUDM0sDEAYHRgmYRc3wiFuaIpd3DgRh3oc9hqb4FBvTpq9hrjsxaUeVzjgEk+hkvnJpKk3MiTRfEsS3YnLX7jMJzF+SU1vON1JrXiEiRvS2HxKxXG5B0d+MTYizhyl2NrYWgA='}}
          gradient/negative: {dynamic: {float32: '@2ad8ea34 hVNRDoMgDL0L3360goq7yuLH5uIZlhjvPjopVijapIG28NrXwmrAPJ7PqVnNN2zarm+wMRAEe58U3LF3NqwY/eIcdP58J8ZIlgVQ2ryy4HzY+NFxSANOm2NY8GDdHmO/g/MZmU9ip/hrX91Q5mydXk9ei4yT5PdUTsz7XfZM62PCmMu8rHYsuSbpKnjE8wJT4snaq/WR7W+4sw56ruqseO7sz3qHF++wxk+tS/GT8Nwx/AO31M/hqGOmeuJdi2J2/qanZMd3BbaSN9u3/prj3xdmQD80vms00zZtPw=='}, static to_static: {float32: '@a4659367 hVNRDoMgDL0L3360goq7yuLH5uIZlhjvPjopVijapIG28NrXwmrAPJ7PqVnNN2zarm+wMRAEe58U3LF3NqwY/eIcdP58J8ZIlgVQ2ryy4HzY+NFxSANOm2NY8GDdHmO/g/MZmU9ip/hrX91Q5mydXk9ei4yT5PdUTsz7XfZM62PCmMu8rHYsuSbpKnjE8wJT4snaq/WR7W+4sw56ruqseO7sz3qHF++wxk+tS/GT8Nwx/AO31M/hqGOmeuJdi2J2/qanZMd3BbaSN9u3/prj3xdmQD80vms00zZtPw=='}}
          gradient/positive: {dynamic: {float32: '@e3d518a2 q1YyULKKjo7VqVaqADKMTM10DHWUDIgFhkSrHBgw0O4baPvRwWBzDzowNKCdG40sEHbQAgz2sDW2MFCKrY3VUTKkJMcjgyQL3HJpeOSQgKExcepIAkaoZhoaWOCUw6vXnES3WdDAL4SAJZKdiWj+JuRXkBpTKrmZHHOSLQjHBy6AnG7wpTUTqBwue0iwH2d4mlAx3lMsIH4zQzOT3HBCBzBzUiGlQS0A'}, static to_static: {float32: '@19381e1f q1YyULKKjo7VqVaqADKMTM10DHWUDIgFhkSrHBgw0O4baPvRwWBzDzowNKCdG40sEHbQAgz2sDW2MFCKrY2tBQA='}}
          long-input/positive: {dynamic: {float32: '@61195075 q1YyULKKjo7VqVbKLy0BMs0NDAwMdQx1lAxGwfAEhgPtgAEEI9nvIGBkQbRSpdjaWB0lw5FQOuBLFYRSDAkhOgqoAIjNwejqiI0nmD5c6qlRglC7FMLmVmqlSxxuBZUOtQA='}}
          negative-x/negative-high-order: {dynamic static to_static: {float32: '@6cdff750 q1YyVLKKjo7VqVbKLy0BMo2NdAx1lAyMLQywYhMc4oTksMgrxdbG1gIA', float64: '@e606f509 q1YyVLKKjo7VqVbKLy0BMo2NdAx1lAyMLQwMjAYOK8XWxtYCAA=='}}
          negative-x/negative-huge: {dynamic: {float64: '@b2d22fe9 q1YyVLKKjlZKSyxJzFGK1amuja0FAA=='}}
          special-values/special: {dynamic static to_static: {float32: '@e7ce019e q1YyVLKKjo7VqVbKLy0BMo2NdAx1lAxwgLQ0A0Ns4kqxtbG1AA==', float64: '@279d1786 q1YyVLKKjo7VqVbKLy0BMo2NdAx1lAzQQFqagSG6GDJQiq2NrQUA'}}
          structure/large: {dynamic: {float32: '@2c152869 q1YyVbKKjo7VqVbKLy0BMi0MLY11DHWUDIwsDFCAIRrb0AA3AOk1xMJGAmlpBiYYZkHZcDmYfmR16PLoACZvgaQPn7uR3KcUWxuro2SBGiDGxkAF4BBBdzkxwNiCsBoCAJt9JLkBGQB9aoges3jsBIVILQA=', float64: '@b7613935 q1ayULKKjo7VqVbKLy0BMk0sjQwMdAx1lNLSDEyQsQESwCWOLIdNHJcYshwhvaTK43IPuryRkYWBUmxtrI6SJWqImJmaGpuDQsQAqAKMjaE0MsYmhi5vTEAvLjPQ5XGZQYwbSLEXHiKGRqAgUSovys9LVwKGTG1sLQA='}, static to_static: {float64: '@47e61ee5 q1YyUbKKjo7VqVbKLy0BMo0NjUx1DHWUDJBAWpqBCTY2IQBSi009sWYYGVuQpB7FvkQLrPK49IFopdjaWB0lMxwBYgI0EISNoTS1MLXNo9RcJH2gAKkFAA=='}}
          structure/small: {dynamic: {float32: '@59e7dc28 hVK7DoMwDPwXzxnsiIfVX0FZOtCtSIiqA+LfS1wBjhPAyzlR7nw+ZQYPj66D7zi8XxDcvAQHdbxaexg+09r6ih05QMKjdK/OfY+VxuzNxvOca5SKFNr5N3zxEOec6Rb2sb4hxDwak0fdSh5bPRmJWLjCpzSH/d56K/Tak+ZqDcJ0J5v5FVqtsxmCzJnPfx6t/TLLDw==', float64: '@57219749 q1YyVrKKjlYqL8rPS1eK1amuja0FAA=='}, static to_static: {float32: '@2aef6837 nVPBDoMgDP0Xzhwogi77FeNphusu28n47xNotWDVRZKmr6Xtqy84qUY9+37Qk3p/PwsE6zVoZW6eEIz7Jx9jNcyDVu42/xHXWR3Hmb+V+ZuHSWYXA5M9xQZjypF16KFagPey/swPtlzAG7MTgAZIxzJCK9TUy8BJDlh8VA9MRPZBRa7uFzDAXigUpLkWhM6RKHjiUmTFBWz3pwPYjJoLLrilOWvQXfTifiiIlwVhT29dEDHF5MFh7biY2/LJh7KHXluKEaf+iF+5P2KwbC5ZW/0WDIOX900vQcivFjYcBZl/'}}
          structure-gradient/large: {dynamic: {float32: '@95b849e6 lVFJDsIwDPyLzzk4S0nCV6oeiqpyA4kLSFX/TtwmNEtLYCTL2zi2JhMgnNu2YxO8XMBRNIwzQGEQpTOC8D7COKIqigfcArLC+bJ3qYmsH2ox3+fJnZX3oJs7BjKWQ6E9LXJUENbsynIxu1y0P0gVz/Asb8zhNxx+zx9Y5WhiOaS2YtGDu91cb/dTHnwwgho8ZzAJ5zOnfMwxmUt6+Qzxsl4w2Tvfl7rG8wShTPlmuG+nt+mhSQ94Pu63KzhZqGTz0vwG', float64: '@33bc5975 q1ayULKKjlYqL8rPS1eK1amujdVRMjQBiQE5ShVAhpm5hYmFjqGOkgENQVqagclAmYtPjVJsbWwtAA=='}}
          structure-gradient/small: {dynamic: {float32: '@26cbafd4 q1YyVbKKjo7VqVaqADIMTUx0DHWUDKDA0MgCSBhgB7jEcYC0NAMTYtQQo45cO3DKW1oYKMXWxtYCAA==', float64: '@b1674bb6 q1YyVrKKjlYqL8rPS1eK1amujdVRMsEUMgMJAdlKFUCGqaGRjqGOkgEVQFqagQlJGiwt6G8nElCKrY2tBQA='}}
          values/every-order: {dynamic static to_static: {float32: '@c02f4dc3 q1YyVLKKjo7VqVbKLy0BMo2NdAx1lAzMLQwMjKHYCIqN0bARDhqGTfDI4zITipVia2NrAQ==', float64: '@4de81ecf q1YyVLKKjo7VqVbKLy0BMo2NdAx1lAwMDQwMjCwMwDQyNjDAFEMWB+mBYXQ1MDFsclBxpdja2FoA'}}
          values/high-order: {dynamic static to_static: {float32: '@c095be3c tVQxDsMgDPwLMwMgtUO/ErFm7dJOUf4eitrKNT5sUIpkKbLN+Wwf2Vxwt2XJfnP356N8psvVR+/WNaRikVgiVn2hHBKLIB/Fub/JJ/i8XoPTicUJHijHgoNyvv43VwveD67QY1Pjk6PMQ+Lbm1NvL5xbAgZrAq6oZg+rua/NgexC8kv9WGpLepVmq+oR8eP4VFOAe82hMXCn5rm8Z+8i+jeoXLgO0R60N86xevsM5FhqDehDe0dTeZZeRvFHbZa3NOd/cZzpRdLNiNYserNwOWNGZ81Z4iRhvd7+fgA=', float64: '@3df47f84 pVQ7EoJADL3L1hQEhEWv4lBYQGujFcPdZUfQbHhJGGUmswmbl89LYApluFyvfTGF+/OxqFXTFlSEMj1VV5oPGTaB86g/Ei23PFFdnh+60+rU3vE6vThWb9ze+Jc1S6zG8b/zkTm1erQcm51wJGyE0fJ7OS1/by7WDqB+vdos25ujFfcIR7/4KrjQz30RCP8b2oWXJHEVqbe5TrevPY7lKUnms2LpDOJFES+CuxbrlVab9GfyqW3TObbx8TuJInZkOVAPqG/EAcqzSDW8z4xnhsnesbtPr0b93G/XQ5LO5nqHPbBD2q5wXfp4/CJeEJZQL87ss9xoFtosFY6yb2IA/aQ9r5Vdkxyi7wpwSnWn9pxipX/D/AI='}}
          values/huge: {dynamic static to_static: {float32: '@73b0afdc jZOxEoMwCIbfhTkD2OqlfRUvQ6+eaxedPN+9US8eBojJRODjlwAuQPDu++AW+M1TNJu2c+QACY8zeLTOOOKzJmZxmp/7qPFI5E9/ill5uz/mlOri7B23aZn1DvI72j3vA3/DbpPOX7S+sQ8PfQ6ld9T2ocSYOqSAGp+4irnwXHM3vEcrLsUUtlD33aG0D5mGNkfNtnwWr/XitLdaOrkTYqavjPkcd2rlf8X1Iaxh/QM=', float64: '@ddead7f9 q1YyVLKKjo7VqVbKLy0BMo1MzXQMdZQMgCAtzcDEgADApYag3kQLvGpBYsji6GrQ5ckFRgYWqPxECxwqUYGhkQVOd+PSQ6wcOpsa/sTlBmLNRneHsaEFin6YPLXcS8gMbPZgC0Nc6nC5k5TwIFYvJWaSqo+QG4ixQym2NrYWAA=='}}
          values/positive: {dynamic static to_static: {float32: '@4e9518bd q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMRsHwBIYD7YABBCPZ7yBgZGGgFFsbq6NkOPzzPL64JpQOgOE0CugIiM2X6OqIjSeYPlzqqVEuULtsweZWaqVLoFtB5UAtAA=='}}
          values/underflow-edge: {dynamic static to_static: {float32: '@d209a0a6 xVTBDsIgDP2Xnjm8Gl2Mv7Jw3dWLnpb9u7IEnQq0BTKXNAPaktfX8mYCXcbRu5mu99tzeTgNjh1NE45gIPyjAZ/7GBPPU/6cbWOlPO29Lxwa3JVYxVguc2TNbcFkwd2S09tyGFYS+T1r0gyV5tJaZ+sMpO6Q4rD59uI4GPnFO+K8LiDdgxrOSpz8+Aw6YdGXPbjV9DGpHUbsPJy71rpqV3xzCl39no+Sr7YvPd+uxperW+LDqjuS/v9bm4MuLA8=', float64: '@ef97835e q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0gxMkLEBEBAjRiqmhhlgcwwR5qCbiSxHTTup7c+BcNdgd9NAxhW5duNLi7SykxI3KsXWxuooGRJVDhAbV6T6g5wwI2QOvdIJuerI8Sc+PUSVMVQOn4EuHwazX6iZp4mtfwnFL0gPKL/XAgA='}}
    reference:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 88ca42ee92e2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: digamma dtypes empty equal-elements gradient gradient-shapes gradient-strided illegal-calls illegal-n inputs-unchanged long-input negative-x output signature sizes special-values strided structure structure-gradient values zero-dim
            float64: digamma dtypes empty equal-elements gradient gradient-shapes gradient-strided illegal-n inputs-unchanged long-input negative-x output signature sizes special-values strided structure structure-gradient values zero-dim
        promised:
          eager:
            float32 float64: /every-order /half-integers /high-order /huge /landmarks /mixed /moderate /near-landmarks /near-poles /negative /negative-high-order /negative-huge /negative-large /order-zero /overflow-edge /poles /positive /roots /special /subnormal /tiny /typical /underflow-edge digamma dtypes empty equal-elements every-gradient forward-mode forward-twice gradient gradient-shapes gradient-strided graph illegal-calls illegal-n illegal-x inputs-unchanged long-input method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            digamma/order-zero: {float32: 0.5 0.45 @b55a, float64: 0.5 0.44 @1cac}
            digamma/roots: {float32: 0.5 0.45 @683d, float64: 0.5 0.45 @5c0e}
            gradient/every-order: {float32: 0.49 0.45 @8fa0, float64: 0.48 0.44 @827b}
            gradient/high-order: {float32: 0.5 0.44 @82ab, float64: 0.5 0.45 @1cfe}
            gradient/huge: {float32: 0.5 0.44 @7000, float64: 0.89 0.46 @fe20}
            gradient/landmarks: {float32: 0.5 0.45 @8fbf, float64: 0.5 0.44 @0e26}
            gradient/moderate: {float32: 0.5 0.44 @7c89, float64: 0.5 0.45 @e112}
            gradient/near-poles: {float32: 0.5 0.44 @6fa8, float64: 0.5 0.45 @9109}
            gradient/negative: {float32: 0.5 0.46 @2ad8, float64: 0.5 0.45 @efd4}
            gradient/order-zero: {float32: 0.5 0.46 @e437, float64: 0.5 0.45 @6786}
            gradient/positive: {float32: 0.5 0.46 @e3d5, float64: 0.5 0.45 @d174}
            gradient/tiny: {float32: 0.5 0.46 @c143, float64: 0.5 0.46 @bcbe}
            gradient/typical: {float32: 0.5 0.48 @f5e5, float64: 0.49 0.4 @e1bd}
            negative-x/half-integers: {float32: 0.5 0.45 @5248, float64: 0.49 0.44 @84cf}
            negative-x/near-poles: {float32: 0.5 0.44 @d36a, float64: 0.5 0.44 @d37a}
            negative-x/negative: {float32: 0.5 0.45 @8eed, float64: 0.5 0.45 @404f}
            negative-x/negative-high-order: {float32: 0.5 0.45 @6cdf, float64: 0.49 0.46 @e606}
            negative-x/negative-huge: {float32: 0.5 0.44 @0a62, float64: 0.48 0.44 @b2d2}
            negative-x/negative-large: {float32: 0.5 0.45 @4853, float64: 0.5 0.46 @71f2}
            special-values/mixed: {float32: 0.5 0.44 @63ac, float64: 0.49 0.46 @0df9}
            special-values/special: {float32: 0.15 0.15 @e7ce, float64: 0.22 0.22 @279d}
            values/every-order: {float32: 0.49 0.37 @c02f, float64: 0.5 0.45 @4de8}
            values/high-order: {float32: 0.5 0.43 @c095, float64: 0.5 0.45 @3df4}
            values/huge: {float32: 0.5 0.44 @73b0, float64: 0.5 0.45 @ddea}
            values/landmarks: {float32: 0.49 0.44 @5014, float64: 0.5 0.44 @2132}
            values/moderate: {float32: 0.5 0.44 @f6e0, float64: 0.5 0.45 @a049}
            values/near-landmarks: {float32: 0.5 0.44 @a4c7, float64: 0.5 0.44 @db78}
            values/overflow-edge: {float32: 0.5 0.46 @82aa, float64: 0.49 0.44 @e8d2}
            values/positive: {float32: 0.5 0.45 @4e95, float64: 0.5 0.45 @a775}
            values/subnormal: {float32: 0.48 0.38 @998d, float64: 0.5 0.5 @e3e1}
            values/tiny: {float32: 0.5 0.45 @8da5, float64: 0.5 0.46 @0b1c}
            values/typical: {float32: 0.48 0.46 @62ca, float64: 0.49 0.41 @f75c}
            values/underflow-edge: {float32: 0.5 0.46 @d209, float64: 0.72 0.45 @ef97}
        cases:
          eager:
            float32: 00573 05619 056c4 0bfa8 0d81d 19cfc 1c4a6 1df27 22e9c 24371 25885 28f73 2b128 2c93d 31695 38250 3840a 38b61 3dd8d 42a35 431d4 4c3ed 4e5de 5051d 547f5 5687b 5eb98 6540a 67527 6d028 6e066 740c6 7f21b 7ff02 82269 8253e 859c1 874a1 8e305 8ec81 90241 9a7e9 9b93b 9e4d1 9f216 9fa5c 9fb0c 9fb28 a5638 ae836 b1750 b2a4f b41e3 b78dd b7a06 b8feb be3d4 c7eca c8092 cc243 d9477 df18b df3bc eac08 f303d fb672 fcc55
            float64: 01464 060aa 08b99 0982c 143f3 1de10 25beb 29774 2b431 2eab0 31009 33bd3 3f4f4 42233 45673 4712b 47f87 4aafc 51e33 59a92 5bec7 5e47f 60824 655d2 66a00 6a18b 6fa71 70380 7259d 73e94 746ab 764c4 794a3 7d76a 8516c 8e490 8fd94 9a733 9a817 9bd60 9c61d 9d3d1 9e2ab aa7a1 b4333 b6811 b723d baceb bbb6c c13e0 c2da5 c377e cb383 cfdc4 d54ee df7c9 e242e e7985 e838f eb622 ec202 f3b3b f53b1 f7423 f76eb f993e
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 88ca42ee92e2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: digamma equal-elements negative-x sizes special-values structure unpromised-ways values
            float64: digamma equal-elements negative-x sizes special-values structure values
        promised:
          eager:
            float32 float64: /every-order /half-integers /high-order /huge /landmarks /mixed /moderate /near-landmarks /near-poles /negative /negative-high-order /negative-huge /negative-large /order-zero /overflow-edge /poles /positive /roots /special /subnormal /tiny /typical /underflow-edge digamma dtypes empty equal-elements every-gradient forward-mode forward-twice gradient gradient-shapes gradient-strided graph illegal-calls illegal-n illegal-x inputs-unchanged long-input method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            digamma/order-zero: {float32: 0.5 0.45 @b55a, float64: 1.4 0.84 @1cac}
            digamma/roots: {float32: 0.5 0.45 @683d, float64: 11 2.5 @5c0e}
            negative-x/half-integers: {float32: 0.5 0.45 @5248, float64: 4.8 2.5 @84cf}
            negative-x/near-poles: {float32: 0.5 0.44 @d36a, float64: 2.8e+15 3.1e+06 @d37a}
            negative-x/negative: {float32: 0.5 0.45 @8eed, float64: 210 3.2 @404f}
            negative-x/negative-high-order: {float32: 0.5 0.45 @6cdf, float64: 3 1.6 @e606}
            negative-x/negative-huge: {float32: 0.5 0.44 @0a62}
            negative-x/negative-large: {float32: 0.5 0.45 @4853, float64: 180 2.9 @71f2}
            special-values/mixed: {float32: 0.5 0.44 @63ac, float64: 2.9 1.2 @0df9}
            special-values/special: {float32: 0.15 0.15 @e7ce, float64: 1.2 1.2 @279d}
            values/every-order: {float32: 0.49 0.37 @c02f, float64: 4.9 3.2 @4de8}
            values/high-order: {float32: 0.5 0.43 @c095, float64: 2.4e+14 2.1 @3df4}
            values/huge: {float32: 0.5 0.44 @73b0, float64: 1.4 0.46 @ddea}
            values/landmarks: {float32: 0.49 0.44 @5014, float64: 1.3 0.77 @2132}
            values/moderate: {float32: 0.5 0.44 @f6e0, float64: 4.5 1.9 @a049}
            values/near-landmarks: {float32: 0.5 0.44 @a4c7, float64: 4.8 1.4 @db78}
            values/overflow-edge: {float32: 0.5 0.46 @82aa, float64: 1.2 0.6 @e8d2}
            values/positive: {float32: 0.5 0.45 @4e95, float64: 3.8 1.7 @a775}
            values/subnormal: {float32: 0.48 0.38 @998d, float64: 0.5 0.5 @e3e1}
            values/tiny: {float32: 0.5 0.45 @8da5, float64: 1 0.54 @0b1c}
            values/typical: {float32: 0.48 0.46 @62ca, float64: 2.6 1.7 @f75c}
            values/underflow-edge: {float32: 0.5 0.46 @d209, float64: 60 47 @ef97}
        cases:
          eager:
            float32: 00573 05619 056c4 0bfa8 0d81d 124f1 19cfc 1c4a6 1df27 22e9c 24371 25885 26d32 28f73 2b128 2c93d 31695 38250 3840a 38b61 3dd8d 42a35 431d4 46342 4c3ed 4e5de 5051d 547f5 5687b 5eb98 6540a 67527 6d028 6e066 740c6 7f21b 7ff02 82269 8253e 859c1 8e305 8ec81 90241 9a7e9 9b93b 9e4d1 9f216 9fa5c 9fb0c 9fb28 a5638 ae836 af903 b1750 b2a4f b41e3 b78dd b7a06 b8feb be3d4 c7eca c8092 cc243 d9477 df18b df3bc eac08 f303d fb672 fcc55
            float64: 01464 060aa 143f3 1de10 25beb 29774 31009 3f4f4 45673 4712b 4aafc 51e33 59a92 5bec7 5e47f 60824 655d2 66a00 6a18b 6fa71 70380 73e94 746ab 764c4 794a3 7befe 7d76a 8516c 8e490 8fd94 9bd60 9d3d1 9e2ab b4333 b6811 b723d baceb bbb6c c13e0 c2da5 c377e cfdc4 d54ee df7c9 e242e e7985 e838f eb622 ec202 f53b1 f76eb
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 88ca42ee92e2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: digamma equal-elements forward-mode forward-twice gradient negative-x second-derivative sizes special-values structure structure-gradient values
          tf.function:
            float32 float64: digamma gradient negative-x special-values structure structure-gradient values
        promised:
          eager tf.function:
            float32 float64: /every-order /half-integers /high-order /huge /landmarks /mixed /moderate /near-landmarks /near-poles /negative /negative-high-order /negative-huge /negative-large /order-zero /overflow-edge /poles /positive /roots /special /subnormal /tiny /typical /underflow-edge digamma dtypes empty equal-elements every-gradient forward-mode forward-twice gradient gradient-shapes gradient-strided graph illegal-calls illegal-n illegal-x inputs-unchanged long-input method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            digamma/order-zero: {float32: 6.7 1.4 @b55a, float64: 8 1.5 @1cac}
            digamma/roots: {float32: 7.6 5.4 @683d, float64: 7.5 6.8 @5c0e}
            forward-mode/typical: {float32: 3.9 2.2 scaled @3eaf, float64: 4.5 3.7 scaled @f763}
            forward-twice/typical: {float32: 4 3 scaled @5e82, float64: 6.3 3.6 scaled @2529}
            gradient/every-order: {float32: 1.9e+06 36 @8fa0, float64: 13 11 @827b}
            gradient/high-order: {float64: 2.9e+12 54 @1cfe}
            gradient/huge: {float32: 18 2.6 @7000, float64: 3.4 0.71 @fe20}
            gradient/landmarks: {float32: 7.5 1.2 @8fbf, float64: 2.6 1.3 @0e26}
            gradient/moderate: {float32: 5.3 1.8 @7c89, float64: 6.8 2.3 @e112}
            gradient/near-poles: {float32: 9.6e+17 1.5e+07 @6fa8, float64: 4.1 1.5 @9109}
            gradient/negative: {float32: 1.8e+24 2e+07 @2ad8, float64: 7.2 2.7 @efd4}
            gradient/order-zero: {float32: 7.3 1.5 @e437, float64: 5.1 1.7 @6786}
            gradient/positive: {float32: 29 1.5 @e3d5, float64: 5.6 1.9 @d174}
            gradient/tiny: {float32: 1.7 0.51 @c143, float64: 2.8 0.58 @bcbe}
            gradient/typical: {float32: 2.9 1.5 @f5e5, float64: 4.2 2.7 @e1bd}
            negative-x/half-integers: {float32: 4.3 3.2 @5248, float64: 7.8 2.9 @84cf}
            negative-x/near-poles: {float32: 1.1e+10 1e+07 @d36a, float64: 3.7 1 @d37a}
            negative-x/negative: {float32: 7.3e+24 1.5e+07 @8eed, float64: 7.8 2.4 @404f}
            negative-x/negative-high-order: {float32: 1.1e+24 1.6e+07 @6cdf, float64: 17 14 @e606}
            negative-x/negative-huge: {float32: 1.7e+07 1.4e+07 @0a62}
            negative-x/negative-large: {float32: 1.7e+07 1.5e+07 @4853, float64: 5.8 2.2 @71f2}
            second-derivative/typical: {float32: 4 3 scaled @4c21, float64: 6.3 3.6 scaled @f1e1}
            special-values/mixed: {float32: 39000 1.6 @63ac, float64: 5.5 1.6 @0df9}
            special-values/special: {float32: 4.1 4.1 @e7ce, float64: 5 5 @279d}
            values/every-order: {float32: 6400 24 @c02f, float64: 12 8.6 @4de8}
            values/high-order: {float64: 1.6e+12 300 @3df4}
            values/huge: {float32: 11 0.48 @73b0, float64: 0.95 0.49 @ddea}
            values/landmarks: {float32: 6.1 1.1 @5014, float64: 5.9 0.91 @2132}
            values/moderate: {float32: 5.1 1.6 @f6e0, float64: 4.5 1.9 @a049}
            values/near-landmarks: {float32: 7 1.6 @a4c7, float64: 8 1.7 @db78}
            values/overflow-edge: {float32: 2 1.2 @82aa, float64: 3.2 1.8 @e8d2}
            values/positive: {float32: 16 1.6 @4e95, float64: 3.8 1.7 @a775}
            values/tiny: {float32: 2.2 0.62 @8da5, float64: 2.5 0.55 @0b1c}
            values/typical: {float32: 7.8 2.4 @62ca, float64: 5 2.6 @f75c}
          tf.function:
            digamma/order-zero: {float32: 6.7 1.4 @b55a, float64: 8 1.5 @1cac}
            digamma/roots: {float32: 7.6 5.4 @683d, float64: 7.5 6.8 @5c0e}
            gradient/every-order: {float32: 11 7.6 @c1a2, float64: 13 12 @f747}
            gradient/huge: {float32: 3.8 0.85 @0c47, float64: 3.4 0.67 @6398}
            gradient/landmarks: {float32: 7.5 1.2 @8fbf, float64: 2.6 1.3 @0e26}
            gradient/moderate: {float32: 3.3 1.6 @fcd7, float64: 4 1.8 @0186}
            gradient/near-poles: {float32: 9.6e+17 1.5e+07 @ecf9, float64: 4.1 1.8 @45f6}
            gradient/negative: {float32: 1.8e+24 1.7e+07 @a465, float64: 4.3 2.2 @e37d}
            gradient/order-zero: {float32: 7.3 1.5 @e437, float64: 5.1 1.7 @6786}
            gradient/positive: {float32: 18 1.8 @1938, float64: 3.6 1.6 @bcec}
            gradient/tiny: {float32: 1.7 0.46 @65fa, float64: 2.8 0.49 @4a98}
            gradient/typical: {float32: 2.9 1.3 @5191, float64: 4.2 2.8 @3775}
            negative-x/half-integers: {float32: 4.3 3.2 @5248, float64: 7.8 2.9 @84cf}
            negative-x/near-poles: {float32: 1.1e+10 1e+07 @d36a, float64: 3.7 1 @d37a}
            negative-x/negative: {float32: 7.3e+24 1.5e+07 @8eed, float64: 7.8 2.4 @404f}
            negative-x/negative-high-order: {float32: 1.1e+24 1.6e+07 @6cdf, float64: 17 14 @e606}
            negative-x/negative-huge: {float32: 1.7e+07 1.4e+07 @0a62}
            negative-x/negative-large: {float32: 1.7e+07 1.5e+07 @4853, float64: 5.8 2.2 @71f2}
            special-values/mixed: {float32: 39000 1.6 @63ac, float64: 5.5 1.6 @0df9}
            special-values/special: {float32: 4.1 4.1 @e7ce, float64: 5 5 @279d}
            values/every-order: {float32: 6400 24 @c02f, float64: 12 8.6 @4de8}
            values/high-order: {float64: 1.6e+12 300 @3df4}
            values/huge: {float32: 11 0.48 @73b0, float64: 0.95 0.49 @ddea}
            values/landmarks: {float32: 6.1 1.1 @5014, float64: 5.9 0.91 @2132}
            values/moderate: {float32: 5.1 1.6 @f6e0, float64: 4.5 1.9 @a049}
            values/near-landmarks: {float32: 7 1.6 @a4c7, float64: 8 1.7 @db78}
            values/overflow-edge: {float32: 2 1.2 @82aa, float64: 3.2 1.8 @e8d2}
            values/positive: {float32: 16 1.6 @4e95, float64: 3.8 1.7 @a775}
            values/tiny: {float32: 2.2 0.62 @8da5, float64: 2.5 0.55 @0b1c}
            values/typical: {float32: 7.8 2.4 @62ca, float64: 5 2.6 @f75c}
        cases:
          eager:
            float32: 00573 05619 056c4 0bfa8 0d81d 124f1 19cfc 1c4a6 1df27 22e9c 24371 25885 26d32 28f73 2b128 2c93d 31695 38250 3840a 38b61 3dd8d 42a35 431d4 46342 4c3ed 4e5de 5051d 547f5 5687b 5eb98 6540a 67527 6d028 6e066 740c6 7f21b 7ff02 82269 8253e 859c1 8e305 8ec81 90241 9a7e9 9b93b 9e4d1 9f216 9fa5c 9fb0c 9fb28 a5638 ae836 af903 b1750 b2a4f b41e3 b78dd b7a06 b8feb be3d4 c7eca c8092 cc243 d9477 df18b df3bc eac08 f303d fb672 fcc55
            float64: 01464 060aa 143f3 1de10 25beb 29774 31009 3f4f4 45673 4712b 4aafc 51e33 59a92 5bec7 5e47f 60824 655d2 66a00 6a18b 6fa71 70380 73e94 746ab 764c4 794a3 7befe 7d76a 8516c 8e490 8fd94 9bd60 9d3d1 9e2ab b4333 b6811 b723d baceb bbb6c c13e0 c2da5 c377e cfdc4 d54ee df7c9 e242e e7985 e838f eb622 ec202 f53b1 f76eb
          tf.function:
            float32: 00573 056c4 1c4a6 24141 24371 25885 2b128 338e6 38250 3dd8d 4c3ed 55228 61114 6132f 67527 6e066 740c6 822d8 859c1 8901c 8e305 90241 9a7e9 9fb0c 9fb28 a2d55 a5638 ae836 b1750 b2a4f b41e3 b7a06 b8feb be3d4 d3a4b db5b0 df57f e0d46 f2649 fb672
            float64: 01464 08040 0af0d 0b5f0 143f3 2452c 25beb 29774 3bcc9 3f4f4 45673 4712b 51e33 59a92 5bec7 66a00 6f7b4 6fa71 70380 764c4 7d76a 8f79f 8fd94 9d3d1 9d8d1 b37af b4333 b723d bbb6c c13e0 cfdc4 d3a7a e7985 e838f eb622 ec202 f3d8f f53b1 f6ea3 fd14f
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 88ca42ee92e2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: digamma equal-elements forward-mode forward-twice gradient negative-x second-derivative sizes special-values structure structure-gradient unpromised-ways values
        promised:
          eager:
            float32 float64: /every-order /half-integers /high-order /huge /landmarks /mixed /moderate /near-landmarks /near-poles /negative /negative-high-order /negative-huge /negative-large /order-zero /overflow-edge /poles /positive /roots /special /subnormal /tiny /typical /underflow-edge digamma dtypes empty equal-elements every-gradient forward-mode forward-twice gradient gradient-shapes gradient-strided graph illegal-calls illegal-n illegal-x inputs-unchanged long-input method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            digamma/order-zero: {float32: 6.8 1.2 @b55a, float64: 6.4 1.4 @1cac}
            digamma/roots: {float32: 7.9 5.6 @683d, float64: 10 2.6 @5c0e}
            forward-mode/typical: {float32: 2.4 1.6 scaled @3eaf, float64: 4.3e+06 3.4e+06 scaled @f763}
            forward-twice/typical: {float32: 1.8 1 scaled @5e82, float64: 6.3 3.6 scaled @2529}
            gradient/every-order: {float32: 550 37 @8fa0, float64: 13 11 @827b}
            gradient/high-order: {float64: 1.7e+14 54 @1cfe}
            gradient/huge: {float32: 5.3 0.62 @7000, float64: 1.8e+09 0.48 @fe20}
            gradient/landmarks: {float32: 3.5 1.2 @8fbf, float64: 3.8e+06 65000 @0e26}
            gradient/moderate: {float32: 1.3 0.6 @7c89, float64: 6.8 2.3 @e112}
            gradient/near-poles: {float32: 2.3e+07 180000 @6fa8, float64: 5.9e+15 7.4e+11 @9109}
            gradient/negative: {float32: 6800 77 @2ad8, float64: 290000 2100 @efd4}
            gradient/order-zero: {float32: 3.3 1.3 @e437, float64: 3.9e+06 730000 @6786}
            gradient/positive: {float32: 1.7 0.66 @e3d5, float64: 5.6 1.9 @d174}
            gradient/tiny: {float32: 3.1 1.2 @c143, float64: 2.5 1.1 @bcbe}
            gradient/typical: {float32: 1.5 1.1 @f5e5, float64: 3.8e+06 2.6e+06 @e1bd}
            negative-x/half-integers: {float32: 6.8 2.2 @5248, float64: 5.6 2.5 @84cf}
            negative-x/near-poles: {float32: 2.3 0.63 @d36a, float64: 2.8e+15 5.6e+06 @d37a}
            negative-x/negative: {float32: 5.9 1.1 @8eed, float64: 210 3.7 @404f}
            negative-x/negative-high-order: {float32: 36 30 @6cdf, float64: 17 14 @e606}
            negative-x/negative-huge: {float32: 1.2e+07 350000 @0a62, float64: 1.3e+14 2.2e+12 @b2d2}
            negative-x/negative-large: {float32: 7.7 0.83 @4853, float64: 180 2.9 @71f2}
            second-derivative/typical: {float32: 1.8 1 scaled @4c21, float64: 6.3 3.6 scaled @f1e1}
            special-values/mixed: {float32: 740 1.9 @63ac, float64: 3.9e+06 150000 @0df9}
            special-values/special: {float32: 4.1 4.1 @e7ce, float64: 1.2 1.2 @279d}
            values/every-order: {float32: 29 24 @c02f, float64: 12 8.6 @4de8}
            values/high-order: {float64: 2.4e+14 300 @3df4}
            values/huge: {float32: 0.93 0.46 @73b0, float64: 1.6e+15 0.5 @ddea}
            values/landmarks: {float32: 7.1 0.96 @5014, float64: 3.2 0.86 @2132}
            values/moderate: {float32: 3.5 0.99 @f6e0, float64: 4.2e+06 410000 @a049}
            values/near-landmarks: {float32: 7.5 0.97 @a4c7, float64: 4.8 1.6 @db78}
            values/overflow-edge: {float32: 2 1.3 @82aa, float64: 3.2 1.9 @e8d2}
            values/positive: {float32: 5.1 1.1 @4e95, float64: 3.9e+06 1700 @a775}
            values/subnormal: {float32: 0.48 0.38 @998d, float64: 0.5 0.5 @e3e1}
            values/tiny: {float32: 2.2 0.47 @8da5, float64: 2.5 0.55 @0b1c}
            values/typical: {float32: 6 2.1 @62ca, float64: 6 2.6 @f75c}
            values/underflow-edge: {float32: 60 43 @d209, float64: 7.4 5.9 @ef97}
        cases:
          eager:
            float32: 00573 05619 056c4 0bfa8 0d81d 124f1 19cfc 1c4a6 1df27 22e9c 24371 25885 26d32 28f73 2b128 2c93d 31695 38250 3840a 38b61 3dd8d 42a35 431d4 46342 4c3ed 4e5de 5051d 547f5 5687b 5eb98 6540a 67527 6d028 6e066 740c6 7f21b 7ff02 82269 8253e 859c1 8e305 8ec81 90241 9a7e9 9b93b 9e4d1 9f216 9fa5c 9fb0c 9fb28 a5638 ae836 af903 b1750 b2a4f b41e3 b78dd b7a06 b8feb be3d4 c7eca c8092 cc243 d9477 df18b df3bc eac08 f303d fb672 fcc55
            float64: 01464 060aa 143f3 1de10 25beb 29774 31009 3f4f4 45673 4712b 4aafc 51e33 59a92 5bec7 5e47f 60824 655d2 66a00 6a18b 6fa71 70380 73e94 746ab 764c4 794a3 7befe 7d76a 8516c 8e490 8fd94 9bd60 9d3d1 9e2ab b4333 b6811 b723d baceb bbb6c c13e0 c2da5 c377e cfdc4 d54ee df7c9 e242e e7985 e838f eb622 ec202 f53b1 f76eb
