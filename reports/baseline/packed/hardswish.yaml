# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  hardswish:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 3cfb8f1a18a0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16: limits special-values structure values
            float32 float64: gradient limits special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 4.6 0.73 scaled @18cf, float64: 6.4 0.48 scaled @4266}
            forward-mode/small: {float32: 1.9 1.5 scaled @4488, float64: 2 1.7 scaled @8fc4}
            forward-mode/tails: {float32: 0 0 scaled @10c9, float64: 0 0 scaled @511d}
            forward-mode/typical: {float32: 1.6 1.2 scaled @2dbb, float64: 2.5 1.6 scaled @8974}
            forward-mode/whole-range: {float32: 1.9 0.13 scaled @9fd2, float64: 2 0 scaled @af86}
            forward-twice/moderate: {float32: 0.5 0.5 scaled @2cee, float64: 0.5 0.5 scaled @7ed7}
            forward-twice/small: {float32: 0.5 0.5 scaled @9e0e, float64: 0.5 0.5 scaled @7670}
            forward-twice/tails: {float32: 0 0 scaled @8622, float64: 0 0 scaled @9bc5}
            forward-twice/typical: {float32: 0.5 0.5 scaled @0643, float64: 0.5 0.5 scaled @50c2}
            gradient/landmarks: {float32: 2.3 0.33 scaled @c73d, float64: 1.7 0.67 scaled @dd5f}
            gradient/moderate: {float32: 4.6 0.73 scaled @c888, float64: 6.4 0.48 scaled @6b83}
            gradient/small: {float32: 1.9 1.5 scaled @860d, float64: 2 1.7 scaled @5f60}
            gradient/tails: {float32: 0 0 scaled @0e06, float64: 0 0 scaled @76ea}
            gradient/typical: {float32: 1.6 1.2 scaled @8728, float64: 2.5 1.6 scaled @0a50}
            gradient/unit: {float32: 2.3 1.7 scaled @2776, float64: 2.5 1.5 scaled @928f}
            gradient/whole-range: {float32: 1.9 0.13 scaled @d94d, float64: 2 0 scaled @cc37}
            half-gradient/landmarks: {bfloat16: 1 0.021 @834f, float16: 510 0.33 @1fdd}
            half-gradient/moderate: {bfloat16: 1.3 0.67 @f41f, float16: 1.7 0.67 @84dc}
            half-gradient/small: {bfloat16: 1 0.81 @1106, float16: 1.6 0.98 @905f}
            half-gradient/tails: {bfloat16: 0 0 @30a4, float16: 0 0 @d99c}
            half-gradient/typical: {bfloat16: 1 0.67 @80b4, float16: 1.3 1 @de92}
            half-gradient/unit: {bfloat16: 2 1 @3b27, float16: 2.3 1.2 @3a8a}
            half-gradient/whole-range: {bfloat16: 0.67 8.5e-05 @c8b0, float16: 1.5 0.83 @4059}
            scalar-path/moderate: {bfloat16: 0.47 0.38 @6797, float16: 1 0.87 @6c6a, float32: 1.2 0.25 @ad25, float64: 0.47 0.39 @f522}
            scalar-path/special: {bfloat16: 0.33 0.33 @0976, float16: 0.33 0.33 @0fd6, float32: 0.33 0.33 @5406, float64: 0.33 0.33 @e588}
            scalar-path/tails: {bfloat16: 0 0 @0a67, float16: 0 0 @fb09, float32: 0 0 @c80a, float64: 0 0 @a3b3}
            scalar-path/whole-range: {bfloat16: 0.16 3.8e-14 @d4a3, float16: 1.2 0.6 @8407, float32: 1.1 0.18 @4a89, float64: 0.34 5.3e-23 @672c}
            second-derivative/moderate: {float32: 0.5 0.5 scaled @99c3, float64: 0.5 0.5 scaled @2d5d}
            second-derivative/small: {float32: 0.5 0.5 scaled @7d6a, float64: 0.5 0.5 scaled @16f8}
            second-derivative/tails: {float32: 0 0 scaled @6115, float64: 0 0 scaled @14aa}
            second-derivative/typical: {float32: 0.5 0.5 scaled @6515, float64: 0.5 0.5 scaled @8b67}
            special-values/special: {bfloat16: 0.33 0.33 @5de9, float16: 0.33 0.33 @1c9b, float32: 0.33 0.33 @fa57, float64: 0.33 0.33 @0094}
            values/landmarks: {bfloat16: 0.67 0.0026 @aa81, float16: 1 0.53 @7bd9, float32: 1 0.33 @dbda, float64: 1.1 0.67 @7132}
            values/moderate: {bfloat16: 1.2 0.47 @596c, float16: 1.1 0.77 @f269, float32: 1.3 0.76 @8698, float64: 1.2 0.47 @b5a0}
            values/overflow-edge: {bfloat16: 0 0 @52d5, float16: 0 0 @b0a5, float32: 0 0 @6313, float64: 0 0 @8d72}
            values/small: {bfloat16: 1.2 0.73 @c13d, float16: 1.4 0.96 @2108, float32: 2 0.92 @0c8e, float64: 1.7 1.1 @2ed6}
            values/subnormal: {float16: 0.51 0.5 @9287}
            values/tails: {bfloat16: 0 0 @d2a1, float16: 0 0 @b060, float32: 0 0 @3d0b, float64: 0 0 @8599}
            values/typical: {bfloat16: 1 0.83 @73f6, float16: 1.2 0.92 @a285, float32: 1.5 1.1 @ed29, float64: 1.6 0.89 @f047}
            values/unit: {bfloat16: 1.4 0.77 @61cf, float16: 1.5 1 @ff37, float32: 1.8 0.98 @fb01, float64: 1.4 0.98 @c152}
            values/whole-range: {bfloat16: 0.98 0.00081 @0551, float16: 1.4 0.79 @593e, float32: 1.8 0.27 @d739, float64: 0.64 5.3e-23 @d09a}
          jit:
            gradient/landmarks: {float32: 2.3 0.33 scaled @c73d, float64: 1.7 0.67 scaled @dd5f}
            gradient/moderate: {float32: 4.6 0.73 scaled @c888, float64: 6.4 0.48 scaled @6b83}
            gradient/small: {float32: 1.9 1.5 scaled @860d, float64: 2 1.7 scaled @5f60}
            gradient/tails: {float32: 0 0 scaled @0e06, float64: 0 0 scaled @76ea}
            gradient/typical: {float32: 1.6 1.2 scaled @8728, float64: 2.5 1.6 scaled @0a50}
            gradient/unit: {float32: 2.3 1.7 scaled @2776, float64: 2.5 1.5 scaled @928f}
            gradient/whole-range: {float32: 1.9 0.13 scaled @d94d, float64: 2 0 scaled @cc37}
            special-values/special: {bfloat16: 0.33 0.33 @5de9, float16: 0.33 0.33 @1c9b, float32: 0.33 0.33 @fa57, float64: 0.33 0.33 @0094}
            values/landmarks: {bfloat16: 0.67 0.0026 @aa81, float16: 1 0.53 @7bd9, float32: 1 0.33 @dbda, float64: 1.1 0.67 @7132}
            values/moderate: {bfloat16: 1.2 0.47 @596c, float16: 1.1 0.77 @f269, float32: 1.3 0.76 @8698, float64: 1.2 0.47 @b5a0}
            values/overflow-edge: {bfloat16: 0 0 @52d5, float16: 0 0 @b0a5, float32: 0 0 @6313, float64: 0 0 @8d72}
            values/small: {bfloat16: 1.2 0.73 @c13d, float16: 1.4 0.96 @2108, float32: 2 0.92 @0c8e, float64: 1.7 1.1 @2ed6}
            values/subnormal: {float16: 0.51 0.5 @9287}
            values/tails: {bfloat16: 0 0 @d2a1, float16: 0 0 @b060, float32: 0 0 @3d0b, float64: 0 0 @8599}
            values/typical: {bfloat16: 1 0.83 @73f6, float16: 1.2 0.92 @a285, float32: 1.5 1.1 @ed29, float64: 1.6 0.89 @f047}
            values/unit: {bfloat16: 1.4 0.77 @61cf, float16: 1.5 1 @ff37, float32: 1.8 0.98 @fb01, float64: 1.4 0.98 @c152}
            values/whole-range: {bfloat16: 0.98 0.00081 @0551, float16: 1.4 0.79 @593e, float32: 1.8 0.27 @d739, float64: 0.64 5.3e-23 @d09a}
        cases:
          eager:
            bfloat16: 051ac 056a5 06ba5 0e31a 1147d 166f6 25d47 2606e 26d35 31165 32bdf 41c9d 4280c 4b7ba 6eaf2 70a2a 8a6c3 929d4 992e6 99401 a048b b51b4 c2a13 cf1c1 d1f05 d8a96 e1ec2 eb70c ed969 f7eb2
            float16: 14a01 233d3 234ed 2d30b 2ea3a 331da 39722 3ced6 3e43a 46e3e 4d45d 69048 6b5e6 78ab3 7c3ef 7eb21 86eb8 881cb 93541 a3326 a3bb2 a5680 ba050 c2e9f c9468 cbcda cce04 cd36f fcf7b
            float32: 011a5 12397 16ba4 1a8b4 1fe9c 24822 257fc 26287 27406 2f080 30cbd 3248e 325f9 38f4e 39301 3ab38 4b910 4bcc2 574fb 5fabc 60ff4 67606 6a193 6e602 75c04 7ac45 7d19f 7e57d 81921 849a3 87918 89f36 94ba6 98f70 9962c 9b339 b2d3d bd76f bf49a c7481 cba28 cbf8d d1bd4 e9088 e9e5a ea455 ea954 f0a52
            float64: 07c33 0b0f1 112d7 14fc5 166bf 17870 189ab 202bb 2e8b2 38616 3b4ce 3ffbc 466ae 539d6 5415a 5c86d 6032d 6257d 6e057 723fe 7a5b2 7c9b3 80873 91e65 92a5b 98257 9b754 a9df4 aa53b aad22 b5b08 bb8ea bfb74 c083f c4232 c51a9 c64fd c93bb d3793 d953b e0e91 e5691 e8b40 fc0b0
          jit:
            bfloat16: 051ac 0e31a 1147d 2606e 31165 4280c 4b7ba 4ea94 992e6 a048b b51b4 c2a13 d1f05 d8a96 eb70c ed969
            float16: 14a01 2d30b 2ea3a 331da 39722 3e43a 4d45d 69048 6b5e6 93541 a3bb2 a5680 ba050 c2e9f cd6ca
            float32: 011a5 12397 1a8b4 1fe9c 257fc 26287 27406 2f080 30cbd 3248e 39301 4b910 4bcc2 574fb 60ff4 81921 87918 9b339 b2d3d bd76f bf49a c3dc2 d1bd4 e5bc1 ea455 ea954
            float64: 07c33 0b0f1 14fc5 166bf 202bb 38616 539d6 5415a 6032d 6257d 6b81a 723fe 7a5b2 7c9b3 a9df4 bb8ea c083f c4232 c51a9 c64fd c93bb e0e91 e5691 f2814 fc0b0
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 3cfb8f1a18a0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 1.8 0.58 scaled @18cf, float64: 0.66 0.37 scaled @4266}
            forward-mode/small: {float32: 2 1.3 scaled @4488, float64: 2.4 1.9 scaled @8fc4}
            forward-mode/tails: {float32: 0 0 scaled @10c9, float64: 0 0 scaled @511d}
            forward-mode/typical: {float32: 2.3 1.4 scaled @2dbb, float64: 2 1.5 scaled @8974}
            forward-mode/whole-range: {float32: 1.9 0.12 scaled @9fd2, float64: 0.24 0 scaled @af86}
            forward-twice/moderate: {float32: 0.5 0.5 scaled @2cee, float64: 0.5 0.5 scaled @7ed7}
            forward-twice/small: {float32: 0.5 0.5 scaled @9e0e, float64: 0.5 0.5 scaled @7670}
            forward-twice/tails: {float32: 0 0 scaled @8622, float64: 0 0 scaled @9bc5}
            forward-twice/typical: {float32: 0.5 0.5 scaled @0643, float64: 0.5 0.5 scaled @50c2}
            gradient/landmarks: {float32: 2.3 0.33 scaled @c73d, float64: 1.7 0.67 scaled @dd5f}
            gradient/moderate: {float32: 4.6 0.73 scaled @c888, float64: 6.4 0.48 scaled @6b83}
            gradient/small: {float32: 1.9 1.5 scaled @860d, float64: 2 1.7 scaled @5f60}
            gradient/tails: {float32: 0 0 scaled @0e06, float64: 0 0 scaled @76ea}
            gradient/typical: {float32: 1.6 1.2 scaled @8728, float64: 2.5 1.6 scaled @0a50}
            gradient/unit: {float32: 2.3 1.7 scaled @2776, float64: 2.5 1.5 scaled @928f}
            gradient/whole-range: {float32: 1.9 0.13 scaled @d94d, float64: 2 0 scaled @cc37}
            half-gradient/landmarks: {bfloat16: 1 0.021 @834f, float16: 510 0.33 @1fdd}
            half-gradient/moderate: {bfloat16: 2.7 0.67 @f41f, float16: 1.7 0.67 @84dc}
            half-gradient/small: {bfloat16: 1.3 0.92 @1106, float16: 1.6 0.98 @905f}
            half-gradient/tails: {bfloat16: 0 0 @30a4, float16: 0 0 @d99c}
            half-gradient/typical: {bfloat16: 2 0.92 @80b4, float16: 1.3 1 @de92}
            half-gradient/unit: {bfloat16: 2.3 1 @3b27, float16: 2.3 1.2 @3a8a}
            half-gradient/whole-range: {bfloat16: 0.67 8.5e-05 @c8b0, float16: 1.5 0.83 @4059}
            scalar-path/moderate: {bfloat16: 1 0.62 @6797, float16: 0.6 0.33 @6c6a, float32: 1 0.75 @ad25, float64: 1 0.47 @f522}
            scalar-path/special: {bfloat16: 0.33 0.33 @0976, float16: 0.33 0.33 @0fd6, float32: 0.33 0.33 @5406, float64: 0.33 0.33 @e588}
            scalar-path/tails: {bfloat16: 1 1 @0a67, float16: 1 1 @fb09, float32: 1 1 @c80a, float64: 1 1 @a3b3}
            scalar-path/whole-range: {bfloat16: 1 1 @d4a3, float16: 1 0.59 @8407, float32: 1.1 1 @4a89, float64: 1 1 @672c}
            second-derivative/moderate: {float32: 0.5 0.5 scaled @99c3, float64: 0.5 0.5 scaled @2d5d}
            second-derivative/small: {float32: 0.5 0.5 scaled @7d6a, float64: 0.5 0.5 scaled @16f8}
            second-derivative/tails: {float32: 0 0 scaled @6115, float64: 0 0 scaled @14aa}
            second-derivative/typical: {float32: 0.5 0.5 scaled @6515, float64: 0.5 0.5 scaled @8b67}
            special-values/special: {bfloat16: 0.33 0.33 @5de9, float16: 0.33 0.33 @1c9b, float32: 0.33 0.33 @fa57, float64: 0.33 0.33 @0094}
            values/landmarks: {bfloat16: 1.1 1 @aa81, float16: 1 0.5 @7bd9, float32: 1.7 1 @dbda, float64: 1.1 0.67 @7132}
            values/moderate: {bfloat16: 1.2 0.68 @596c, float16: 1 0.94 @f269, float32: 1.2 0.89 @8698, float64: 1 0.58 @b5a0}
            values/overflow-edge: {bfloat16: 1 1 @52d5, float16: 1 0 @b0a5, float32: 1 1 @6313, float64: 1 1 @8d72}
            values/small: {bfloat16: 1.3 0.66 @c13d, float16: 1.1 0.69 @2108, float32: 1.4 0.8 @0c8e, float64: 1.6 0.82 @2ed6}
            values/subnormal: {bfloat16: 0.5 0.5 @7a60, float16: 0.51 0.5 @9287, float32: 0.5 0.5 @0bf2, float64: 0.5 0.5 @448d}
            values/tails: {bfloat16: 1 1 @d2a1, float16: 1 1 @b060, float32: 1 0 @3d0b, float64: 1 1 @8599}
            values/typical: {bfloat16: 1.2 0.69 @73f6, float16: 1.3 0.8 @a285, float32: 1.5 0.86 @ed29, float64: 1.2 0.82 @f047}
            values/unit: {bfloat16: 1.4 0.76 @61cf, float16: 1.4 0.83 @ff37, float32: 1.5 0.78 @fb01, float64: 1.5 0.76 @c152}
            values/whole-range: {bfloat16: 1 1 @0551, float16: 1.4 0.96 @593e, float32: 1.3 1 @d739, float64: 1 1 @d09a}
        cases:
          eager:
            bfloat16: 051ac 056a5 06ba5 0e31a 1147d 166f6 25d47 2606e 26d35 31165 32bdf 41c9d 4b7ba 6eaf2 70a2a 752e0 89de5 8a6c3 929d4 992e6 99401 a048b b0da8 c2a13 c3737 cf1c1 d1f05 d8a96 e1ec2 eb70c ed969 f7eb2
            float16: 14a01 233d3 234ed 2d30b 2ea3a 331da 39722 3ced6 3e43a 46e3e 4d45d 69048 6b5e6 78ab3 7c3ef 7eb21 86eb8 881cb 8fa9f a3326 a3bb2 a5680 b5936 ba050 c2e9f c9468 cbcda cce04 cd36f d342b f58e7 fcf7b
            float32: 011a5 12397 16ba4 1b108 1fe9c 24822 257fc 26287 27406 2f080 30cbd 3248e 325f9 38f4e 39301 3ab38 3d06b 4b910 53159 574fb 5fabc 60ff4 67606 6a193 6e602 75c04 78de8 7ac45 7d19f 7e57d 812f4 81921 849a3 89f36 94ba6 98f70 9962c 9b339 b2d3d bd76f bda7f c7481 cba28 cbf8d d1bd4 e306d e9088 e9e5a ea455 ea954 ece1e f0a52
            float64: 07c33 112d7 1669b 166bf 17870 189ab 202bb 277ff 2e8b2 38616 3b4ce 3ffbc 466ae 539d6 5415a 58d13 5c86d 6032d 6257d 6a627 6e057 723fe 7a5b2 7c9b3 80873 91e65 92a5b 93b92 98257 9b754 a1d5e a9df4 aa53b aad22 b5b08 b6ba1 bb8ea bfb74 c083f c4232 c51a9 c64fd c93bb d3793 d953b e0e91 e302c e8b40 fc0b0
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3cfb8f1a18a0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32 float64: dtypes equal-elements gradient inputs-unchanged limits output scalar-path special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged limits output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/landmarks: {float32: 1.2 0.33 scaled @c73d, float64: 1.7 0.67 scaled @dd5f}
            gradient/moderate: {float32: 1.4 0.55 scaled @c888, float64: 0.66 0.37 scaled @6b83}
            gradient/small: {float32: 1.3 0.98 scaled @860d, float64: 1.9 1.2 scaled @5f60}
            gradient/tails: {float32: 0 0 scaled @0e06, float64: 0 0 scaled @76ea}
            gradient/typical: {float32: 1.4 0.89 scaled @8728, float64: 2 1.5 scaled @0a50}
            gradient/unit: {float32: 1.4 0.93 scaled @2776, float64: 2 0.62 scaled @928f}
            gradient/whole-range: {float32: 1.3 0.13 scaled @d94d, float64: 0.24 0 scaled @cc37}
            scalar-path/moderate: {float32: 1 0.75 @ad25, float64: 1 0.47 @f522}
            scalar-path/special: {float32: 0.33 0.33 @5406, float64: 0.33 0.33 @e588}
            scalar-path/tails: {float32: 1 1 @c80a, float64: 1 1 @a3b3}
            scalar-path/whole-range: {float32: 1.1 1 @4a89, float64: 1 1 @672c}
            special-values/special: {float32: 0.33 0.33 @fa57, float64: 0.33 0.33 @0094}
            values/landmarks: {float32: 1.7 1 @dbda, float64: 1.1 0.67 @7132}
            values/moderate: {float32: 1.2 0.89 @8698, float64: 1 0.58 @b5a0}
            values/overflow-edge: {float32: 1 1 @6313, float64: 1 1 @8d72}
            values/small: {float32: 1.4 0.8 @0c8e, float64: 1.6 0.82 @2ed6}
            values/subnormal: {float32: 0.5 0.5 @0bf2, float64: 0.5 0.5 @448d}
            values/tails: {float32: 1 0 @3d0b, float64: 1 1 @8599}
            values/typical: {float32: 1.5 0.86 @ed29, float64: 1.2 0.82 @f047}
            values/unit: {float32: 1.5 0.78 @fb01, float64: 1.5 0.76 @c152}
            values/whole-range: {float32: 1.3 1 @d739, float64: 1 1 @d09a}
          static to_static:
            gradient/landmarks: {float32: 1.2 0.33 scaled @c73d, float64: 1.7 0.67 scaled @dd5f}
            gradient/moderate: {float32: 1.4 0.55 scaled @c888, float64: 0.66 0.37 scaled @6b83}
            gradient/small: {float32: 1.3 0.98 scaled @860d, float64: 1.9 1.2 scaled @5f60}
            gradient/tails: {float32: 0 0 scaled @0e06, float64: 0 0 scaled @76ea}
            gradient/typical: {float32: 1.4 0.89 scaled @8728, float64: 2 1.5 scaled @0a50}
            gradient/unit: {float32: 1.4 0.93 scaled @2776, float64: 2 0.62 scaled @928f}
            gradient/whole-range: {float32: 1.3 0.13 scaled @d94d, float64: 0.24 0 scaled @cc37}
            special-values/special: {float32: 0.33 0.33 @fa57, float64: 0.33 0.33 @0094}
            values/landmarks: {float32: 1.7 1 @dbda, float64: 1.1 0.67 @7132}
            values/moderate: {float32: 1.2 0.89 @8698, float64: 1 0.58 @b5a0}
            values/overflow-edge: {float32: 1 1 @6313, float64: 1 1 @8d72}
            values/small: {float32: 1.4 0.8 @0c8e, float64: 1.6 0.82 @2ed6}
            values/subnormal: {float32: 0.5 0.5 @0bf2, float64: 0.5 0.5 @448d}
            values/tails: {float32: 1 0 @3d0b, float64: 1 1 @8599}
            values/typical: {float32: 1.5 0.86 @ed29, float64: 1.2 0.82 @f047}
            values/unit: {float32: 1.5 0.78 @fb01, float64: 1.5 0.76 @c152}
            values/whole-range: {float32: 1.3 1 @d739, float64: 1 1 @d09a}
        cases:
          dynamic:
            float32: 011a5 12397 16ba4 1b108 1fe9c 24822 257fc 26287 27406 2f080 30cbd 3248e 325f9 38f4e 39301 3ab38 3d06b 4b910 53159 574fb 5fabc 60ff4 67606 6a193 6e602 75c04 78de8 7ac45 7d19f 7e57d 812f4 81921 849a3 89f36 94ba6 98f70 9962c 9b339 b2d3d bd76f bda7f c7481 cba28 cbf8d d1bd4 e306d e9088 e9e5a ea455 ea954 ece1e f0a52
            float64: 07c33 112d7 1669b 166bf 16fe0 17870 189ab 202bb 277ff 2e8b2 38616 3b4ce 3ffbc 466ae 539d6 5415a 58d13 5c86d 6032d 6257d 6a627 6e057 723fe 7a5b2 7c9b3 80873 91e65 92a5b 93b92 98257 9b754 a1d5e a9df4 aa53b aad22 b5b08 b6ba1 bb8ea bfb74 c083f c4232 c51a9 c64fd c93bb d3793 d953b e0e91 e302c e8b40 fc0b0
          static to_static:
            float32: 011a5 12397 1a8b4 1fe9c 257fc 26287 27406 2f080 30cbd 3248e 39301 4b910 4bcc2 574fb 60ff4 81921 87918 94ba6 9b339 b2d3d bd76f bf49a c3dc2 d1bd4 e5bc1 ea455 ea954
            float64: 07c33 0b0f1 14fc5 166bf 16fe0 202bb 38616 539d6 5415a 6032d 6257d 6b81a 723fe 7a5b2 7c9b3 a9df4 bb8ea c083f c4232 c51a9 c64fd c93bb e0e91 e5691 f2814 fc0b0
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@d26b2ccc q1YyVbKKjo7VqVaqADIMjQ11DHWUDEbBkAdpaQaGSrG1sbUA'}}
          gradient/whole-range: {dynamic static to_static: {float32: '@d94d1be1 q1YyULKKjo7VqVaqADIMjQ11DHWUDEbBkAdpaQaGSrG1sbUA'}}
          limits/infinite: {dynamic static to_static: {float32: '@b85f8214 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcBQKbY2thYA', float64: '@c4964888 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcBQKbY2thYA'}}
          structure/large: {dynamic: {float32: '@7fe063d6 q1YyV7KKjo7VqVbKLy0BMs1MTU1MdAx1lAwGKUhLMzCildlKsbWxtQA='}}
          structure-gradient/large: {dynamic: {float32: '@7ede66dd q1YyUrKKjo7VqVaqADIsDC2NdQx1lAwIgLQ0A0NCaoYaUIqtjdVRMgEFh1J5UX5euhIwVGpjawE='}}
          structure-gradient/small: {static to_static: {float32: '@3306e015 q1YyULKKjo7VqVaqADLMDHQMdZQMBglISzMwVIqtja0FAA=='}}
          values/overflow-edge: {dynamic static to_static: {float32: '@631368a6 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcDIAAqQ2fgATB06TYpeZD4u/djEcdmJy03kug2XO7GZS8hNpLoD2T5i9ZJqPjJQiq2NrQUA', float64: '@8d72f11f q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMoCAtzcDIAA9AloexCekhZA4hO2AYn35seoi1nxj78NmJK0zICRdCbiYUbsSEFQgoxdbG1gIA'}}
          values/whole-range: {dynamic static to_static: {float32: '@d73954ac q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMhilISzMwQhdTiq2N1VEyHFHhQC8ACm9Q+NYCAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 3cfb8f1a18a0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values strided structure values
            float32 float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 9.2 0.82 scaled @18cf, float64: 12 0.53 scaled @4266}
            forward-mode/small: {float32: 0.98 0.79 scaled @4488, float64: 0.99 0.72 scaled @8fc4}
            forward-mode/tails: {float32: 0 0 scaled @10c9, float64: 0 0 scaled @511d}
            forward-mode/typical: {float32: 1.3 1.1 scaled @2dbb, float64: 1.5 1.5 scaled @8974}
            forward-mode/whole-range: {float32: 0.69 0.12 scaled @9fd2, float64: 0.24 0 scaled @af86}
            forward-twice/moderate: {float32: 0.5 0.5 scaled @2cee, float64: 0.5 0.5 scaled @7ed7}
            forward-twice/small: {float32: 0.5 0.5 scaled @9e0e, float64: 0.5 0.5 scaled @7670}
            forward-twice/tails: {float32: 0 0 scaled @8622, float64: 0 0 scaled @9bc5}
            forward-twice/typical: {float32: 0.5 0.5 scaled @0643, float64: 0.5 0.5 scaled @50c2}
            gradient/landmarks: {float32: 1.1 0.33 scaled @c73d, float64: 0.97 0.66 scaled @dd5f}
            gradient/moderate: {float32: 9.2 0.82 scaled @c888, float64: 12 0.53 scaled @6b83}
            gradient/small: {float32: 0.98 0.79 scaled @860d, float64: 0.99 0.72 scaled @5f60}
            gradient/tails: {float32: 0 0 scaled @0e06, float64: 0 0 scaled @76ea}
            gradient/typical: {float32: 1.3 1.1 scaled @8728, float64: 1.5 1.5 scaled @0a50}
            gradient/unit: {float32: 1.3 0.9 scaled @2776, float64: 1.7 1.4 scaled @928f}
            gradient/whole-range: {float32: 0.69 0.12 scaled @d94d, float64: 0.24 0 scaled @cc37}
            half-gradient/landmarks: {bfloat16: 0.33 0.0013 @834f, float16: 0.5 0.33 @1fdd}
            half-gradient/moderate: {bfloat16: 0.5 0.33 @f41f, float16: 0.5 0.33 @84dc}
            half-gradient/small: {bfloat16: 0.5 0.46 @1106, float16: 0.5 0.46 @905f}
            half-gradient/tails: {bfloat16: 0 0 @30a4, float16: 0 0 @d99c}
            half-gradient/typical: {bfloat16: 0.5 0.33 @80b4, float16: 0.42 0.33 @de92}
            half-gradient/unit: {bfloat16: 0.5 0.33 @3b27, float16: 0.5 0.33 @3a8a}
            half-gradient/whole-range: {bfloat16: 0.46 0.00026 @c8b0, float16: 0.5 0.42 @4059}
            scalar-path/moderate: {bfloat16: 0.47 0.38 @6797, float16: 0.4 0.33 @6c6a, float32: 1 0.75 @ad25, float64: 1 0.47 @f522}
            scalar-path/special: {bfloat16: 0.33 0.33 @0976, float16: 0.33 0.33 @0fd6, float32: 0.33 0.33 @5406, float64: 0.33 0.33 @e588}
            scalar-path/tails: {bfloat16: 0 0 @0a67, float16: 0 0 @fb09, float32: 1 1 @c80a, float64: 1 1 @a3b3}
            scalar-path/whole-range: {bfloat16: 0.16 3.8e-14 @d4a3, float16: 0.49 0.45 @8407, float32: 1.1 1 @4a89, float64: 1 1 @672c}
            second-derivative/moderate: {float32: 0.5 0.5 scaled @99c3, float64: 0.5 0.5 scaled @2d5d}
            second-derivative/small: {float32: 0.5 0.5 scaled @7d6a, float64: 0.5 0.5 scaled @16f8}
            second-derivative/tails: {float32: 0 0 scaled @6115, float64: 0 0 scaled @14aa}
            second-derivative/typical: {float32: 0.5 0.5 scaled @6515, float64: 0.5 0.5 scaled @8b67}
            special-values/special: {bfloat16: 0.33 0.33 @5de9, float16: 0.33 0.33 @1c9b, float32: 0.33 0.33 @fa57, float64: 0.33 0.33 @0094}
            values/landmarks: {bfloat16: 0.5 0.0026 @aa81, float16: 0.5 0.47 @7bd9, float32: 1.7 1 @dbda, float64: 1.1 0.67 @7132}
            values/moderate: {bfloat16: 0.49 0.33 @596c, float16: 0.45 0.33 @f269, float32: 1.2 0.89 @8698, float64: 1 0.58 @b5a0}
            values/overflow-edge: {bfloat16: 0 0 @52d5, float16: 0 0 @b0a5, float32: 1 1 @6313, float64: 1 1 @8d72}
            values/small: {bfloat16: 0.49 0.47 @c13d, float16: 0.49 0.45 @2108, float32: 1.4 0.8 @0c8e, float64: 1.6 0.82 @2ed6}
            values/subnormal: {bfloat16: 0.5 0.5 @7a60, float16: 0.5 0.5 @9287, float32: 0.5 0.5 @0bf2, float64: 0.5 0.5 @448d}
            values/tails: {bfloat16: 0 0 @d2a1, float16: 0 0 @b060, float32: 1 0 @3d0b, float64: 1 1 @8599}
            values/typical: {bfloat16: 0.5 0.49 @73f6, float16: 0.49 0.47 @a285, float32: 1.5 0.86 @ed29, float64: 1.2 0.82 @f047}
            values/unit: {bfloat16: 0.5 0.47 @61cf, float16: 0.5 0.44 @ff37, float32: 1.5 0.78 @fb01, float64: 1.5 0.76 @c152}
            values/whole-range: {bfloat16: 0.49 0.00081 @0551, float16: 0.5 0.42 @593e, float32: 1.3 1 @d739, float64: 1 1 @d09a}
        cases:
          eager:
            bfloat16: 051ac 056a5 06ba5 0e31a 1147d 166f6 25d47 2606e 26d35 31165 32bdf 41c9d 4b7ba 6eaf2 70a2a 752e0 89de5 8a6c3 929d4 992e6 99401 a048b b0da8 c2a13 c3737 cf1c1 d1f05 d8a96 e1ec2 eb70c ed969 f7eb2
            float16: 14a01 233d3 234ed 2d30b 2ea3a 331da 39722 3ced6 3e43a 46e3e 4d45d 69048 6b5e6 78ab3 7c3ef 7eb21 86eb8 881cb 8fa9f a3326 a3bb2 a5680 b5936 ba050 c2e9f c9468 cbcda cce04 cd36f d342b f58e7 fcf7b
            float32: 011a5 12397 16ba4 1b108 1fe9c 24822 257fc 26287 27406 2f080 30cbd 3248e 325f9 38f4e 39301 3ab38 3d06b 4b910 53159 574fb 5fabc 60ff4 67606 6a193 6e602 75c04 78de8 7ac45 7d19f 7e57d 812f4 81921 849a3 89f36 94ba6 98f70 9962c 9b339 b2d3d bd76f bda7f c7481 cba28 cbf8d d1bd4 e306d e9088 e9e5a ea455 ea954 ece1e f0a52
            float64: 07c33 112d7 1669b 166bf 17870 189ab 202bb 277ff 2e8b2 38616 3b4ce 3ffbc 466ae 539d6 5415a 58d13 5c86d 6032d 6257d 6a627 6e057 723fe 7a5b2 7c9b3 80873 91e65 92a5b 93b92 98257 9b754 a1d5e a9df4 aa53b aad22 b5b08 b6ba1 bb8ea bfb74 c083f c4232 c51a9 c64fd c93bb d3793 d953b e0e91 e302c e8b40 fc0b0
