# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  tanhshrink:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e2339afb2956, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32 float64: dtypes equal-elements gradient inputs-unchanged limits limits-tails output scalar-path special-values special-values-tails strided structure structure-gradient values values-tails
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged limits limits-tails output special-values special-values-tails structure structure-gradient values values-tails
        promised:
          dynamic static to_static:
            float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits limits-tails output scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          dynamic:
            gradient/landmarks: {float32: 5.3 0.67 scaled @b947, float64: 2.3 0.67 scaled @4712}
            gradient/moderate: {float32: 8.1 4.2 scaled @b9fc, float64: 3.5 1.9 scaled @eb91}
            gradient/small: {float32: 6.8 4.5 scaled @f99e, float64: 3.6 2.4 scaled @4666}
            gradient/tails: {float32: 6.7 0.051 scaled @82a2, float64: 2 0.33 scaled @fc0e}
            gradient/typical: {float32: 5.9 4.1 scaled @9e9a, float64: 4.3 3.5 scaled @8756}
            gradient/unit: {float32: 7.3 4 scaled @cc20, float64: 4.8 3.5 scaled @1392}
            gradient/whole-range: {float32: 5.6 0.67 scaled @6ae8, float64: 2.4 0.36 scaled @82f0}
            scalar-path/moderate: {float32: 2.5 0.89 @74b6, float64: 4.8 0.63 @8183}
            scalar-path/special: {float32: 1.4 1.4 @0e07, float64: 1.3 1.3 @f187}
            scalar-path/tails: {float32: 0.028 0.00048 @cdce, float64: 0.44 0.21 @ab1f}
            scalar-path/whole-range: {float32: 0.062 6.1e-05 @a970, float64: 2.9e-11 2.6e-23 @4ec2}
            special-values-tails/special: {float32: 1.4 1.4 scaled @06ea, float64: 2.4 2.4 scaled @c2b9}
            special-values/special: {float32: 1.4 1.4 @06ea, float64: 1.3 1.3 @c2b9}
            values-tails/landmarks: {float32: 1.1e+07 52 scaled @b956, float64: 6e+15 3.2e+15 scaled @4062}
            values-tails/moderate: {float32: 740 2.7 scaled @86c3, float64: 4600 1.3 scaled @c4e7}
            values-tails/overflow-edge: {float32: 5e-30 2.5e-31 scaled @1dff, float64: 5.2e-23 4.3e-23 scaled @417e}
            values-tails/small: {float32: 1.3e+07 1e+07 scaled @d117, float64: 4.3e+32 6e+15 scaled @78da}
            values-tails/subnormal: {float32: 5.7e-70 6.2e-72 scaled @cad6, float64: 0 0 scaled @832c}
            values-tails/tails: {float32: 0.47 0.0027 scaled @1a0d, float64: 0.89 0.33 scaled @28c4}
            values-tails/typical: {float32: 160 70 scaled @6b2f, float64: 54 28 scaled @5d3e}
            values-tails/unit: {float32: 74000 170 scaled @7b9b, float64: 2.7e+06 72 scaled @cb69}
            values-tails/whole-range: {float32: 1e+07 6.7e+06 scaled @14e4, float64: 5.8e+15 4.2e+15 scaled @006d}
            values/landmarks: {float32: 1.4 0.11 @9dcc, float64: 2 0.26 @b056}
            values/moderate: {float32: 5.8 1.2 @86c3, float64: 5.7 0.54 @c4e7}
            values/overflow-edge: {float32: 3.2e-30 2e-31 @1dff, float64: 2.6e-23 2.6e-23 @417e}
            values/small: {float32: 1.7 1.7 @d117}
            values/tails: {float32: 0.42 0.0016 @1a0d, float64: 0.49 0.22 @28c4}
            values/typical: {float32: 6.9 6.9 @6b2f, float64: 6.6 6.4 @5d3e}
            values/unit: {float32: 7.7 6.3 @7b9b, float64: 7.8 6 @cb69}
            values/whole-range: {float32: 5.8 0.0039 @d8e4, float64: 0.031 2.6e-23 @26a8}
          static to_static:
            gradient/landmarks: {float32: 5.3 0.67 scaled @b947, float64: 2.3 0.67 scaled @4712}
            gradient/moderate: {float32: 8.1 4.2 scaled @b9fc, float64: 3.5 1.9 scaled @eb91}
            gradient/small: {float32: 6.8 4.5 scaled @f99e, float64: 3.6 2.4 scaled @4666}
            gradient/tails: {float32: 6.7 0.051 scaled @82a2, float64: 2 0.33 scaled @fc0e}
            gradient/typical: {float32: 5.9 4.1 scaled @9e9a, float64: 4.3 3.5 scaled @8756}
            gradient/unit: {float32: 7.3 4 scaled @cc20, float64: 4.8 3.5 scaled @1392}
            gradient/whole-range: {float32: 5.6 0.67 scaled @6ae8, float64: 2.4 0.36 scaled @82f0}
            special-values-tails/special: {float32: 1.4 1.4 scaled @06ea, float64: 2.4 2.4 scaled @c2b9}
            special-values/special: {float32: 1.4 1.4 @06ea, float64: 1.3 1.3 @c2b9}
            values-tails/landmarks: {float32: 1.1e+07 52 scaled @b956, float64: 6e+15 3.2e+15 scaled @4062}
            values-tails/moderate: {float32: 740 2.7 scaled @86c3, float64: 4600 1.3 scaled @c4e7}
            values-tails/overflow-edge: {float32: 5e-30 2.5e-31 scaled @1dff, float64: 5.2e-23 4.3e-23 scaled @417e}
            values-tails/small: {float32: 1.3e+07 1e+07 scaled @d117, float64: 4.3e+32 6e+15 scaled @78da}
            values-tails/subnormal: {float32: 5.7e-70 6.2e-72 scaled @cad6, float64: 0 0 scaled @832c}
            values-tails/tails: {float32: 0.47 0.0027 scaled @1a0d, float64: 0.89 0.33 scaled @28c4}
            values-tails/typical: {float32: 160 70 scaled @6b2f, float64: 54 28 scaled @5d3e}
            values-tails/unit: {float32: 74000 170 scaled @7b9b, float64: 2.7e+06 72 scaled @cb69}
            values-tails/whole-range: {float32: 1e+07 6.7e+06 scaled @14e4, float64: 5.8e+15 4.2e+15 scaled @006d}
            values/landmarks: {float32: 1.4 0.11 @9dcc, float64: 2 0.26 @b056}
            values/moderate: {float32: 5.8 1.2 @86c3, float64: 5.7 0.54 @c4e7}
            values/overflow-edge: {float32: 3.2e-30 2e-31 @1dff, float64: 2.6e-23 2.6e-23 @417e}
            values/small: {float32: 1.7 1.7 @d117}
            values/tails: {float32: 0.42 0.0016 @1a0d, float64: 0.49 0.22 @28c4}
            values/typical: {float32: 6.9 6.9 @6b2f, float64: 6.6 6.4 @5d3e}
            values/unit: {float32: 7.7 6.3 @7b9b, float64: 7.8 6 @cb69}
            values/whole-range: {float32: 5.8 0.0039 @d8e4, float64: 0.031 2.6e-23 @26a8}
        cases:
          dynamic:
            float32: 03b29 058e4 15986 232cd 23806 2484e 2d14a 2dbb2 3048b 30dfd 32146 33238 3a56b 41518 41da5 47cfe 47e98 51305 574fb 5ebb3 5ecb3 6540a 6a0cb 6a908 728f2 7a052 7de9a 7e57d 815d7 88029 887c8 8a02b 8da9d 8f066 94dd5 97955 97b23 97c70 98486 99d92 9ccd1 a2608 a5344 b20d8 bb1b0 bb2e5 c4257 c5c16 d628f db3a0 dbefd df10d e1942 e5c26 f23e8 f2c3c f754f f7cba f8e46 fca19 fdcc4 fde9f feb1a
            float64: 03d44 09bb7 0bae0 10789 15359 1a8e8 1ac1e 1faa8 20007 27f6e 29167 29679 2c2ab 2d2ff 2f8e9 36619 4562c 4803a 5002f 50f81 51e5e 532a5 5bc39 5d684 5fc95 64194 67a72 6d547 779f7 7a414 7c3fc 7c76c 7f6b3 84f47 87726 88213 89ff0 8cda1 921af 951ef 96ab2 9ddfc 9e8dc a9da6 af03b b29ad b5b08 b806f ba54d be0f4 bfdd5 c567d ca387 ccf90 d7dea dac05 e0af0 e5532 ede51 fb455 fb781
          static to_static:
            float32: 03b29 058e4 23806 2484e 2d14a 2dbb2 30dfd 32146 33238 366aa 41518 41da5 47cfe 574fb 5ebb3 5ecb3 6a0cb 6a908 728f2 7cd0c 8f066 94dd5 97955 97c70 a2608 ac1e9 b20d8 bb1b0 c5c16 dd668 de066 e1942 e5c26 f0eba f23e8 f2c3c f754f f8e46
            float64: 09bb7 10789 15359 1a8e8 1faa8 2d2ff 2f8e9 36619 4562c 4803a 5002f 51e5e 532a5 55f2a 5bc39 67a72 779f7 7c3fc 84f47 921af 951ef 9a060 9ddfc 9e8dc b29ad b806f bfdd5 c567d ccf90 d7dea d7e24 dac05 e0af0 e72da ede51 fb781 fe67b
        failing:
          values-tails/landmarks: {dynamic static to_static: {float32: '@b956049b q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQM8AFLCwMDCwsE38IEUx4GTNHk0OUpAWB3mKC6gVpmIwN0/8GAOQ5xYs3EZS6x+omVQw8nEDbEpdcC4S+gOqXY2thaAA==', float64: '@40627d00 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgMDI1AJEGRiaQWgYAIkbGaCKIatH58NpMwtMdRZQO9Jw68UwF2gOGKOZi80N+NwHN98Mtx4M9WhqDVNw6DXCdDfcPhzhBAZJCLahOZbwwuEOXMDQBL86ZLNBatHjSCm2NrYWAA=='}}
          values-tails/small: {dynamic static to_static: {float32: '@d117e58d bVFBDsMgDPsLZw5As83dVyre0Mt2qvr3kUE2BzWSBYTYieEIKTy3rcYj7O9X2+YlxxxD0gBSWhsgHRp6vo+8Io+cNCzoHBgHnWN8BevZveXWcbZwGlPfMvrciCPU+6cxeNzLQrmPVlvYm5Bv+NkxzfedRagWnnu1sl/z6HqRxysvBf/3tpyQtmmA/sbqWD9Nd84T/UdDqGc9Pw==', float64: '@78da35c7 XVHLEoMgDPwXzh4SHhX7K46HqnDtpT05/ns3EAcsM5mN7BJ28TBknvO8DId5fz9o2fHAg7EhkhRtwEftpYLDHlbhFEtvwSVgVG13puj0mzNqVH760wLJVxSNLF7Ry/6uc+T+rGe86mVuUhQe5dF7p/dz9cnQ8lbn9N6LJjUf4aUebNPS2HieWibx5busl6a8Q5950nxR/Ye7j5I11zys+UqWy8uu86TWyllqd4bUvSGW54hn6DyJf+yR+FEUzlG8/yffZcR5s5zL+QM='}}
          values-tails/unit: {dynamic static to_static: {float32: '@7b9b07fd q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMhiIwssAubkhfZ+ADSrG1sbUA', float64: '@cb690d4c q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMRhIwtyBZi1JsbWwtAA=='}}
          values-tails/whole-range: {dynamic static to_static: {float32: '@14e48c5f q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMCAFLC4JKSAIWJsSrM7PAbr8FmpgRDjei68XnF3QzSQEgt+LSjyyOwiYyHLDpJUWOKP0mBkqxtbG1AA==', float64: '@006d84f5 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMsAAjUwtswgh5M+zy2PRhU4tTP5o4LnWEAMgdhPyAFZhjtx/ZHfjcRJadUDONDNDshppFMC5McYcZNrcaQu1Riq2NrQUA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e2339afb2956, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient limits limits-tails scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails
            float64: equal-elements forward-mode forward-twice gradient limits limits-tails scalar-path second-derivative special-values special-values-tails strided structure structure-gradient values values-tails
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits limits-tails output scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 20 1 scaled @5549, float64: 290 1.9 scaled @9050}
            forward-mode/small: {float32: 1.7e+07 1.5e+07 scaled @bd1d, float64: 9e+15 7.9e+15 scaled @ae6f}
            forward-mode/tails: {float32: 0.9 0.051 scaled @532c, float64: 2 0.33 scaled @6b21}
            forward-mode/typical: {float32: 6.4 3.8 scaled @0d9b, float64: 10 4 scaled @af61}
            forward-mode/whole-range: {float32: 1.7e+07 1.2e+07 scaled @358b, float64: 8.8e+15 7.2e+15 scaled @eaaf}
            forward-twice/moderate: {float32: 1e+06 1e+06 scaled @0780, float64: 1.8e+08 4.9e+06 scaled @dfac}
            forward-twice/small: {float32: 1.4 0.82 scaled @6ea7, float64: 2 1.1 scaled @f61d}
            forward-twice/tails: {float32: 1e+06 1e+06 scaled @1825, float64: 2.8e+14 2.8e+14 scaled @de96}
            forward-twice/typical: {float32: 1.2 0.82 scaled @1adc, float64: 1.7 1.5 scaled @68b8}
            gradient/landmarks: {float32: 1.7e+07 9.4e+06 scaled @b947, float64: 9e+15 4.5e+15 scaled @4712}
            gradient/moderate: {float32: 20 1 scaled @b9fc, float64: 290 1.9 scaled @eb91}
            gradient/small: {float32: 1.7e+07 1.5e+07 scaled @f99e, float64: 9e+15 7.9e+15 scaled @4666}
            gradient/tails: {float32: 0.9 0.051 scaled @82a2, float64: 2 0.33 scaled @fc0e}
            gradient/typical: {float32: 6.4 3.8 scaled @9e9a, float64: 10 4 scaled @8756}
            gradient/unit: {float32: 6300 10 scaled @cc20, float64: 950000 16 scaled @1392}
            gradient/whole-range: {float32: 1.7e+07 1.2e+07 scaled @6ae8, float64: 8.8e+15 7.2e+15 scaled @82f0}
            half-gradient/landmarks: {bfloat16: 2.6 6.9e-07 @fc89, float16: 1 0.0068 @71a3}
            half-gradient/moderate: {bfloat16: 2.2 0.8 @9f7b, float16: 1.5 0.73 @7896}
            half-gradient/small: {bfloat16: 4.5 4.2 @de6d, float16: 3.6 3.5 @ddac}
            half-gradient/tails: {bfloat16: 0.00012 6.9e-07 @07b4, float16: 0.00088 0.0004 @9f00}
            half-gradient/typical: {bfloat16: 3.8 2.1 @058e, float16: 3.1 2.5 @cccc}
            half-gradient/unit: {bfloat16: 4.2 2.8 @b889, float16: 3.9 2.9 @cee3}
            half-gradient/whole-range: {bfloat16: 2 0 @db3d, float16: 3.8 1.2 @11ab}
            scalar-path/moderate: {bfloat16: 14 0.19 @b34e, float16: 9.1 0.65 @b984, float32: 2.5 0.67 @74b6, float64: 4.8 0.95 @8183}
            scalar-path/special: {bfloat16: 0.13 0.13 @5c4b, float16: 1 1 @82ff, float32: 1.4 1.4 @0e07, float64: 1.3 1.3 @f187}
            scalar-path/tails: {bfloat16: 1.4e-06 6.6e-08 @b7ad, float16: 5.5e-05 2.8e-05 @9453, float32: 0.028 0.00048 @cdce, float64: 0.44 0.21 @ab1f}
            scalar-path/whole-range: {bfloat16: 0.031 0.031 @0050, float16: 58 30 @f696, float32: 0.062 6.1e-05 @a970, float64: 2.9e-11 2.6e-23 @4ec2}
            second-derivative/moderate: {float32: 1e+06 1e+06 scaled @1749, float64: 1.8e+08 4.9e+06 scaled @3e91}
            second-derivative/small: {float32: 1.4 0.82 scaled @bde0, float64: 2 1.1 scaled @fc4e}
            second-derivative/tails: {float32: 1e+06 1e+06 scaled @df7e, float64: 2.8e+14 2.8e+14 scaled @fa33}
            second-derivative/typical: {float32: 1.2 0.82 scaled @590c, float64: 1.7 1.5 scaled @9f22}
            special-values-tails/special: {float32: 1.4 1.4 scaled @06ea, float64: 2.4 2.4 scaled @c2b9}
            special-values/special: {bfloat16: 0.13 0.13 @9c46, float16: 1 1 @b2c1, float32: 1.4 1.4 @06ea, float64: 1.3 1.3 @c2b9}
            values-tails/landmarks: {float32: 1.1e+07 52 scaled @b956, float64: 6e+15 3.2e+15 scaled @4062}
            values-tails/moderate: {float32: 330 1.1 scaled @86c3, float64: 1400 1.3 scaled @c4e7}
            values-tails/overflow-edge: {float32: 5e-30 2.5e-31 scaled @1dff, float64: 5.2e-23 4.3e-23 scaled @417e}
            values-tails/small: {float32: 1.1e+07 1e+07 scaled @d117, float64: 6e+15 5.3e+15 scaled @78da}
            values-tails/subnormal: {float32: 5.7e-70 6.2e-72 scaled @cad6, float64: 0 0 scaled @832c}
            values-tails/tails: {float32: 0.47 0.0027 scaled @1a0d, float64: 0.89 0.33 scaled @28c4}
            values-tails/typical: {float32: 39 15 scaled @6b2f, float64: 36 16 scaled @5d3e}
            values-tails/unit: {float32: 34000 110 scaled @7b9b, float64: 2.7e+06 46 scaled @cb69}
            values-tails/whole-range: {float32: 1e+07 540000 scaled @14e4, float64: 5.8e+15 4.2e+15 scaled @006d}
            values/landmarks: {bfloat16: 81 0.031 @14f0, float16: 170 0.12 @b618, float32: 2.4 0.11 @9dcc, float64: 2 0.26 @b056}
            values/moderate: {bfloat16: 46 0.43 @69e0, float16: 100 0.65 @35ab, float32: 8 0.66 @86c3, float64: 4.8 0.57 @c4e7}
            values/overflow-edge: {bfloat16: 1.9e-34 3e-36 @bc67, float16: 0.5 0.12 @21f1, float32: 3.2e-30 2e-31 @1dff, float64: 2.6e-23 2.6e-23 @417e}
            values/small: {bfloat16: 120 94 @bd03, float16: 420 190 @2071, float32: 1.7 1.7 @d117, float64: 5.1 5.1 @78da}
            values/tails: {bfloat16: 7.2e-06 2.1e-08 @f1eb, float16: 5.5e-05 2.5e-05 @5359, float32: 0.42 0.0016 @1a0d, float64: 0.49 0.22 @28c4}
            values/typical: {bfloat16: 19 14 @3a82, float16: 25 11 @78b9, float32: 6.9 5.7 @6b2f, float64: 7.6 6 @5d3e}
            values/unit: {bfloat16: 78 24 @7ff7, float16: 430 43 @1fbd, float32: 8 5.8 @7b9b, float64: 7.7 5.9 @cb69}
            values/whole-range: {bfloat16: 18 0.002 @876b, float16: 250 24 @e68b, float32: 4 0.0039 @d8e4, float64: 0.031 2.6e-23 @26a8}
        cases:
          eager:
            bfloat16: 037f7 0f3b1 13158 159fd 26d35 29499 2c6ef 30d4a 354d0 37bb1 3d36b 4dac1 63995 6a48d 6f0a1 6fbc3 76a52 82eab 8ccdd 8f0e8 99ba6 9a807 9a930 b5237 b8560 cbe00 d1f05 d79e3 decbf e41c9 e502e fe518
            float16: 0715e 08376 0a10b 0df5b 36b80 3a543 41b77 43c9d 452fe 46075 56472 6ee98 7624a 864a9 8c14b 95d27 9f827 a00b0 a4614 b35d6 b3642 b988f bd5ba cb45d cb7e9 cd36f cef9e d1bf1 d7def e79e8 e9f5c f20c2
            float32: 03b29 058e4 15986 232cd 23806 2484e 2d14a 2dbb2 3048b 30dfd 32146 33238 3a56b 41518 41da5 47cfe 47e98 51305 574fb 5ebb3 5ecb3 6540a 6a0cb 6a908 728f2 7a052 7de9a 7e57d 815d7 88029 887c8 8a02b 8da9d 8f066 94dd5 97955 97b23 97c70 98486 99d92 9ccd1 a2608 a5344 b20d8 bb1b0 bb2e5 c4257 c5c16 d628f db3a0 dbefd df10d e1942 e5c26 f23e8 f2c3c f754f f7cba f8e46 fca19 fdcc4 fde9f feb1a
            float64: 03d44 09bb7 0bae0 10789 15359 1a8e8 1ac1e 1faa8 20007 27f6e 29167 29679 2c2ab 2f8e9 36619 4562c 4803a 5002f 50f81 51e5e 532a5 5bc39 5d684 5fc95 64194 67a72 6d547 779f7 7a414 7c3fc 7c76c 7f6b3 84f47 87726 88213 89ff0 8cda1 921af 951ef 96ab2 9ddfc 9e8dc a9da6 af03b b29ad b5b08 b806f ba54d be0f4 bfdd5 c567d ca387 ccf90 d7dea dac05 e0af0 e5532 ede51 fb455 fb781
