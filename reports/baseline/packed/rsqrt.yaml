# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  rsqrt:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 5c97fa5b8a39, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 2.1 1.1 scaled @ce12, float64: 2.1 1.4 scaled @7171}
            forward-mode/small: {float32: 1.6 1.1 scaled @9465, float64: 2.1 1.4 scaled @e5a3}
            forward-mode/tails: {float32: 1.8 1.1 scaled @8370, float64: 2.3 1.3 scaled @b0d0}
            forward-mode/typical: {float32: 1.4 1.1 scaled @848e, float64: 2.2 1.7 scaled @6952}
            forward-mode/whole-range: {float32: 1.1 0.89 scaled @8b60, float64: 1.7 1.5 scaled @a66f}
            forward-twice/moderate: {float32: 2 1.4 scaled @c932, float64: 2.5 1.9 scaled @747c}
            forward-twice/small: {float32: 1.9 1.5 scaled @af31, float64: 2.2 1.7 scaled @b5e1}
            forward-twice/tails: {float32: 2.1 1.3 scaled @01d4, float64: 2.6 1.8 scaled @e842}
            forward-twice/typical: {float32: 1.9 1.6 scaled @5830, float64: 2 1.8 scaled @ea24}
            gradient/landmarks: {float32: 2.1 1.3 scaled @f339, float64: 1.9 1.1 scaled @8b31}
            gradient/moderate: {float32: 2.1 1.1 scaled @bfae, float64: 2.1 1.4 scaled @374d}
            gradient/near-one: {float32: 1.6 1.4 scaled @93b3, float64: 1.8 1.3 scaled @2304}
            gradient/small: {float32: 1.6 1.1 scaled @5b3d, float64: 2.1 1.4 scaled @989b}
            gradient/tails: {float32: 1.8 1.1 scaled @bc88, float64: 2.3 1.3 scaled @ed26}
            gradient/typical: {float32: 1.4 1.1 scaled @7aa2, float64: 2.2 1.7 scaled @2519}
            gradient/unit: {float32: 1.5 1.1 scaled @dcc4, float64: 2.3 1.5 scaled @ce19}
            gradient/whole-range: {float32: 1.1 0.89 scaled @a250, float64: 1.7 1.5 scaled @3795}
            half-gradient/landmarks: {bfloat16: 0.94 0.62 @dd7d, float16: 1.3 0.7 @d32b}
            half-gradient/moderate: {bfloat16: 0.98 0.7 @5245, float16: 0.99 0.69 @b588}
            half-gradient/near-one: {bfloat16: 0.9 0.72 @a19f, float16: 0.82 0.7 @45fd}
            half-gradient/small: {bfloat16: 0.94 0.67 @81d4, float16: 0.9 0.75 @fa21}
            half-gradient/tails: {bfloat16: 0.94 0.72 @cd92, float16: 1.2 0.76 @2ef2}
            half-gradient/typical: {bfloat16: 0.82 0.78 @46d8, float16: 0.92 0.76 @a6b8}
            half-gradient/unit: {bfloat16: 0.98 0.78 @fb97, float16: 1.1 0.72 @54d5}
            half-gradient/whole-range: {bfloat16: 0.98 0.73 @3ad0, float16: 1.3 0.88 @05a7}
            scalar-path/moderate: {bfloat16: 0.49 0.47 @c9f1, float16: 0.48 0.43 @c4e5, float32: 0.6 0.57 @e8f8, float64: 0.86 0.59 @847a}
            scalar-path/special: {bfloat16: 0 0 @923d, float16: 0.25 0.25 @4e42, float32: 0.25 0.25 @1038, float64: 0 0 @1683}
            scalar-path/tails: {bfloat16: 0.5 0.48 @8ec3, float16: 0.49 0.44 @c18f, float32: 0.71 0.59 @1f54, float64: 0.72 0.56 @ba70}
            scalar-path/whole-range: {bfloat16: 0.48 0.45 @9243, float16: 0.49 0.45 @45d2, float32: 0.82 0.66 @a287, float64: 0.63 0.63 @29fc}
            second-derivative/moderate: {float32: 2 1.5 scaled @c65f, float64: 2.5 1.9 scaled @a57a}
            second-derivative/small: {float32: 1.9 1.6 scaled @939c, float64: 2 1.5 scaled @8695}
            second-derivative/tails: {float32: 2.8 1.4 scaled @6dce, float64: 3.6 1.8 scaled @08a8}
            second-derivative/typical: {float32: 1.9 1.4 scaled @5c9e, float64: 2 1.7 scaled @638c}
            special-values/special: {bfloat16: 0.25 0.25 @0f5f, float16: 0.25 0.25 @312a, float32: 0.25 0.25 @cd54, float64: 0.25 0.25 @775a}
            values/landmarks: {bfloat16: 0.5 0.48 @8418, float16: 0.48 0.43 @c296, float32: 0.92 0.5 @997f, float64: 0.79 0.56 @c419}
            values/moderate: {bfloat16: 0.5 0.45 @ed11, float16: 0.49 0.44 @2d3d, float32: 0.83 0.6 @617b, float64: 0.86 0.57 @ef4b}
            values/near-one: {bfloat16: 0.5 0.44 @c2b1, float16: 0.5 0.48 @9966, float32: 1.2 0.58 @2b3d, float64: 0.61 0.49 @1e0b}
            values/overflow-edge: {bfloat16: 0.48 0.48 @2b01, float16: 0.49 0.45 @f305, float32: 0.69 0.5 @689c, float64: 0.6 0.5 @7c7c}
            values/small: {bfloat16: 0.5 0.45 @9ccf, float16: 0.5 0.38 @afb7, float32: 0.97 0.55 @513d, float64: 0.65 0.47 @8c12}
            values/subnormal: {float16: 0.48 0.42 @985a}
            values/tails: {bfloat16: 0.5 0.45 @c9cc, float16: 0.49 0.46 @2fbd, float32: 0.99 0.65 @9eb4, float64: 0.84 0.54 @7120}
            values/typical: {bfloat16: 0.47 0.42 @b453, float16: 0.49 0.43 @11b1, float32: 0.85 0.68 @cdd7, float64: 0.63 0.55 @ff3f}
            values/unit: {bfloat16: 0.5 0.46 @d34b, float16: 0.5 0.45 @ae65, float32: 0.79 0.54 @8572, float64: 0.64 0.51 @4f09}
            values/whole-range: {bfloat16: 0.5 0.45 @bd6b, float16: 0.5 0.44 @85e6, float32: 0.88 0.59 @5407, float64: 0.71 0.51 @a510}
          jit:
            gradient/landmarks: {float32: 2.1 1.3 scaled @f339, float64: 1.9 1.1 scaled @8b31}
            gradient/moderate: {float32: 2.1 1.1 scaled @bfae, float64: 2.1 1.4 scaled @374d}
            gradient/near-one: {float32: 1.6 1.4 scaled @93b3, float64: 1.8 1.3 scaled @2304}
            gradient/small: {float32: 1.6 1.1 scaled @5b3d, float64: 2.1 1.4 scaled @989b}
            gradient/tails: {float32: 1.8 1.1 scaled @bc88, float64: 2.3 1.3 scaled @ed26}
            gradient/typical: {float32: 1.4 1.1 scaled @7aa2, float64: 2.2 1.7 scaled @2519}
            gradient/unit: {float32: 1.5 1.1 scaled @dcc4, float64: 2.3 1.5 scaled @ce19}
            gradient/whole-range: {float32: 1.1 0.89 scaled @a250, float64: 1.7 1.5 scaled @3795}
            special-values/special: {bfloat16: 0.25 0.25 @0f5f, float16: 0.25 0.25 @312a, float32: 0.25 0.25 @cd54, float64: 0.25 0.25 @775a}
            values/landmarks: {bfloat16: 0.5 0.48 @8418, float16: 0.48 0.43 @c296, float32: 0.92 0.5 @997f, float64: 0.79 0.56 @c419}
            values/moderate: {bfloat16: 0.5 0.45 @ed11, float16: 0.49 0.44 @2d3d, float32: 0.83 0.6 @617b, float64: 0.86 0.57 @ef4b}
            values/near-one: {bfloat16: 0.5 0.44 @c2b1, float16: 0.5 0.48 @9966, float32: 1.2 0.58 @2b3d, float64: 0.61 0.49 @1e0b}
            values/overflow-edge: {bfloat16: 0.48 0.48 @2b01, float16: 0.49 0.45 @f305, float32: 0.69 0.5 @689c, float64: 0.6 0.5 @7c7c}
            values/small: {bfloat16: 0.5 0.45 @9ccf, float16: 0.5 0.38 @afb7, float32: 0.97 0.55 @513d, float64: 0.65 0.47 @8c12}
            values/subnormal: {float16: 0.48 0.42 @985a}
            values/tails: {bfloat16: 0.5 0.45 @c9cc, float16: 0.49 0.46 @2fbd, float32: 0.99 0.65 @9eb4, float64: 0.84 0.54 @7120}
            values/typical: {bfloat16: 0.47 0.42 @b453, float16: 0.49 0.43 @11b1, float32: 0.85 0.68 @cdd7, float64: 0.63 0.55 @ff3f}
            values/unit: {bfloat16: 0.5 0.46 @d34b, float16: 0.5 0.45 @ae65, float32: 0.79 0.54 @8572, float64: 0.64 0.51 @4f09}
            values/whole-range: {bfloat16: 0.5 0.45 @bd6b, float16: 0.5 0.44 @85e6, float32: 0.88 0.59 @5407, float64: 0.71 0.51 @a510}
        cases:
          eager:
            bfloat16: 06c9e 0cb4b 217ee 26d35 2be30 3ad65 505f7 53860 61d6a 631bf 64e5e 65606 6778d 757a1 78376 79e63 81522 b35f5 c2436 c9042 cdbbb d0741 d64a8 d8123 e1c7f e1ca6 e3a4b e57b3 f71a2 fca40 fd30c
            float16: 0099a 03f0a 06738 084ea 08aa3 08b10 0f019 0f4fe 15888 201cf 21920 34a57 35269 393d9 47dc7 639fc 6bf55 72181 75d13 75f88 8b8fc 9d1b0 a4030 a5597 a970b cbfb2 cd36f d5ae6 d8b45 dde73 edaf0 f815f
            float32: 024a3 0c5c2 0c9f7 15f27 16c39 1aaf9 1b1f3 1d8bc 1dac9 30293 3605d 3b6ae 3cf11 3ed69 3fb32 494b5 49f27 4a988 4c26d 51fa4 78ff7 7dd63 7e57d 800a2 815af 8ecdf 901bb 9467d 94c0f 96a71 97db7 a0bf8 a3f15 ac886 b5cef b7488 ba3b9 bc1c1 bc815 bdcf8 bf1f8 c5df6 ca888 cafc5 d3306 dd03f e25f9 ed689 ee31f f698f
            float64: 03150 07fab 0998a 12c37 1595c 18546 22006 272ec 2c312 35273 36273 38798 3bed1 4ee82 50a07 5894c 5b514 5dc39 6e419 6ee3c 6ee3e 7399a 7909e 8074a 8659f 8fa66 90f48 9e694 9fcc3 a0462 a111d a3926 a6c42 aee86 b251a b2fe1 b4ae3 b5b08 bcc43 c15fc c38a2 c7dd7 e2bdf e63fe e66e4 e9bc6
          jit:
            bfloat16: 06c9e 0cb4b 3ad65 61d6a 631bf 6778d 778eb 79e63 81522 c9042 cdbbb d64a8 e3a4b e57b3 f71a2 fd30c
            float16: 03f0a 084ea 08aa3 08b10 0f4fe 201cf 21920 47dc7 6bf55 75f88 8b8fc 9d1b0 cbfb2 cce01 d5ae6 d8b45 f815f
            float32: 024a3 0c9f7 17e63 1aaf9 1b1f3 1dac9 3410f 3605d 3ed69 3fb32 494b5 49f27 51fa4 7dd63 800a2 815af 901bb 9467d 96a71 97db7 a0bf8 a3f15 b7488 bdcf8 bf1f8 cafc5 e25f9 f698f
            float64: 03150 0998a 22006 27360 2c312 36273 3bed1 4ee82 5b514 6e419 6ee3c 6ee3e 8074a 90f48 9fcc3 a0462 a3926 a6c42 aee86 b251a b2fe1 bb22e c15fc c7dd7 e2bdf e63fe e66e4
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 5c97fa5b8a39, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 2.3 1.4 scaled @ce12, float64: 2.4 1.6 scaled @7171}
            forward-mode/small: {float32: 1.6 1.3 scaled @9465, float64: 2.4 1.8 scaled @e5a3}
            forward-mode/tails: {float32: 2.1 1.2 scaled @8370, float64: 2.3 1.6 scaled @b0d0}
            forward-mode/typical: {float32: 2 1.1 scaled @848e, float64: 2.2 1.7 scaled @6952}
            forward-mode/whole-range: {float32: 1.9 1.1 scaled @8b60, float64: 2.3 1.7 scaled @a66f}
            forward-twice/moderate: {float32: 2.8 1.5 scaled @c932, float64: 2.5 1.9 scaled @747c}
            forward-twice/small: {float32: 2.3 1.4 scaled @af31, float64: 2.5 1.9 scaled @b5e1}
            forward-twice/tails: {float32: 2.9 1.5 scaled @01d4, float64: 2.6 1.9 scaled @e842}
            forward-twice/typical: {float32: 1.9 1.8 scaled @5830, float64: 3 2.1 scaled @ea24}
            gradient/landmarks: {float32: 1.8 1 scaled @f339, float64: 2.1 2 scaled @8b31}
            gradient/moderate: {float32: 2.3 1.4 scaled @bfae, float64: 2.4 1.6 scaled @374d}
            gradient/near-one: {float32: 2.5 1.5 scaled @93b3, float64: 2.5 2 scaled @2304}
            gradient/small: {float32: 1.6 1.3 scaled @5b3d, float64: 2.4 1.8 scaled @989b}
            gradient/tails: {float32: 2.1 1.2 scaled @bc88, float64: 2.3 1.6 scaled @ed26}
            gradient/typical: {float32: 2 1.1 scaled @7aa2, float64: 2.2 1.7 scaled @2519}
            gradient/unit: {float32: 1.6 1.1 scaled @dcc4, float64: 1.9 1.5 scaled @ce19}
            gradient/whole-range: {float32: 1.9 1.1 scaled @a250, float64: 2.3 1.7 scaled @3795}
            half-gradient/landmarks: {bfloat16: 1.2 0.97 @dd7d, float16: 1.5 0.91 @d32b}
            half-gradient/moderate: {bfloat16: 1.5 0.9 @5245, float16: 1.3 0.82 @b588}
            half-gradient/near-one: {bfloat16: 1.3 0.94 @a19f, float16: 1.3 0.96 @45fd}
            half-gradient/small: {bfloat16: 1.3 0.97 @81d4, float16: 1.2 0.87 @fa21}
            half-gradient/tails: {bfloat16: 1.5 0.79 @cd92, float16: 1.3 0.88 @2ef2}
            half-gradient/typical: {bfloat16: 1.2 1.1 @46d8, float16: 1.5 1 @a6b8}
            half-gradient/unit: {bfloat16: 1.3 0.84 @fb97, float16: 1.2 0.77 @54d5}
            half-gradient/whole-range: {bfloat16: 1.2 0.79 @3ad0, float16: 1.1 0.93 @05a7}
            scalar-path/moderate: {bfloat16: 1.1 0.61 @c9f1, float16: 0.85 0.68 @c4e5, float32: 1 0.74 @e8f8, float64: 0.92 0.8 @847a}
            scalar-path/special: {bfloat16: 0 0 @923d, float16: 0.75 0.75 @4e42, float32: 0.75 0.75 @1038, float64: 0 0 @1683}
            scalar-path/tails: {bfloat16: 0.7 0.61 @8ec3, float16: 0.75 0.66 @c18f, float32: 0.93 0.71 @1f54, float64: 0.99 0.72 @ba70}
            scalar-path/whole-range: {bfloat16: 0.8 0.61 @9243, float16: 1.3 0.74 @45d2, float32: 0.78 0.62 @a287, float64: 1.3 0.75 @29fc}
            second-derivative/moderate: {float32: 2.8 1.5 scaled @c65f, float64: 2.5 1.8 scaled @a57a}
            second-derivative/small: {float32: 2.3 1.4 scaled @939c, float64: 3.4 2 scaled @8695}
            second-derivative/tails: {float32: 2.9 1.6 scaled @6dce, float64: 2.9 1.9 scaled @08a8}
            second-derivative/typical: {float32: 1.9 1.8 scaled @5c9e, float64: 2.4 2 scaled @638c}
            special-values/special: {bfloat16: 0.75 0.75 @0f5f, float16: 0.75 0.75 @312a, float32: 0.75 0.75 @cd54, float64: 0.75 0.75 @775a}
            values/landmarks: {bfloat16: 1.1 0.8 @8418, float16: 1 0.73 @c296, float32: 1.1 0.79 @997f, float64: 1.1 1 @c419}
            values/moderate: {bfloat16: 1.1 0.7 @ed11, float16: 0.99 0.73 @2d3d, float32: 1.2 0.67 @617b, float64: 0.92 0.7 @ef4b}
            values/near-one: {bfloat16: 0.99 0.86 @c2b1, float16: 1 0.96 @9966, float32: 1.4 1 @2b3d, float64: 1.2 1 @1e0b}
            values/overflow-edge: {bfloat16: 0.94 0.7 @2b01, float16: 1 0.76 @f305, float32: 1.1 0.82 @689c, float64: 0.81 0.55 @7c7c}
            values/small: {bfloat16: 0.86 0.71 @9ccf, float16: 1 0.79 @afb7, float32: 1.1 0.76 @513d, float64: 1.1 0.84 @8c12}
            values/subnormal: {bfloat16: 0.78 0.38 @7cff, float16: 0.85 0.55 @985a, float32: 1.2 0.8 @12ba, float64: 1.1 0.84 @38ad}
            values/tails: {bfloat16: 1.1 0.7 @c9cc, float16: 0.89 0.63 @2fbd, float32: 1.2 0.67 @9eb4, float64: 1.3 0.69 @7120}
            values/typical: {bfloat16: 0.94 0.68 @b453, float16: 0.86 0.73 @11b1, float32: 0.79 0.73 @cdd7, float64: 0.87 0.72 @ff3f}
            values/unit: {bfloat16: 1.1 0.63 @d34b, float16: 0.77 0.65 @ae65, float32: 0.86 0.63 @8572, float64: 1.1 0.69 @4f09}
            values/whole-range: {bfloat16: 1.1 0.7 @bd6b, float16: 1.3 0.8 @85e6, float32: 1.4 0.6 @5407, float64: 1.3 0.63 @a510}
        cases:
          eager:
            bfloat16: 06c9e 0cb4b 13cae 217ee 26d35 2be30 3ad65 505f7 53860 61d6a 64e5e 65606 6778d 6e71b 757a1 78376 79e63 81522 b35f5 b81a1 c2436 c9042 cdbbb d0741 d64a8 d8123 dbcd5 e1c7f e1ca6 e3a4b e57b3 f71a2 fca40 fd30c
            float16: 0099a 03f0a 06738 084ea 08aa3 0f019 0f4fe 15888 201cf 21920 34a57 35269 393d9 47dc7 639fc 6bf55 72181 75d13 75f88 8b8fc 8f587 8fcc6 a4030 a5597 a970b cbfb2 ccfba cd36f d5ae6 d8b45 da7f5 dde73 edaf0 f815f
            float32: 024a3 0c5c2 0c9f7 15f27 16c39 1aaf9 1b1f3 1d8bc 30293 3605d 3b6ae 3cf11 3d300 3ed69 3fb32 494b5 49f27 4a379 4a988 4c26d 51fa4 652ec 66b09 78ff7 7dd63 7e57d 800a2 815af 8ead4 8ecdf 901bb 94c0f 96a71 a0bf8 a3f15 a623c ac7b0 ac886 b5cef b7488 ba3b9 bc1c1 bc815 bdcf8 bf1f8 c5df6 ca888 d3306 dd03f e25f9 ec8c6 ed689 ee31f f698f
            float64: 03150 07fab 0998a 0a896 0e716 117ba 12c37 1595c 18546 22006 272ec 2c312 3472d 35273 36273 38798 3bed1 4ee82 50a07 5894c 5b514 5d8ad 5dc39 6ee3c 6ee3e 7399a 7909e 8074a 8659f 8fa66 90f48 953d5 9e694 9fcc3 a111d a3926 a6c42 aee86 b251a b2fe1 b4ae3 b5b08 bcc43 c15fc c38a2 c7dd7 d54a5 e2bdf e63fe e8f3c e9bc6
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 5c97fa5b8a39, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32 float64: dtypes equal-elements gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/landmarks: {float32: 6.1 4.7 scaled @f339, float64: 4.8 4 scaled @8b31}
            gradient/moderate: {float32: 6.7 3.4 scaled @bfae, float64: 4.4 3.4 scaled @374d}
            gradient/near-one: {float32: 5 3.1 scaled @93b3, float64: 4.7 4 scaled @2304}
            gradient/small: {float32: 7 3.8 scaled @5b3d, float64: 5.8 3.6 scaled @989b}
            gradient/tails: {float32: 6.5 3.7 scaled @bc88, float64: 5 3.3 scaled @ed26}
            gradient/typical: {float32: 6.5 3.2 scaled @7aa2, float64: 4 3.1 scaled @2519}
            gradient/unit: {float32: 4.8 3 scaled @dcc4, float64: 3.9 3.3 scaled @ce19}
            gradient/whole-range: {float32: 5 3.2 scaled @a250, float64: 4.3 2.6 scaled @3795}
            scalar-path/moderate: {float32: 1 0.74 @e8f8, float64: 0.92 0.8 @847a}
            scalar-path/special: {float32: 0.75 0.75 @1038, float64: 0 0 @1683}
            scalar-path/tails: {float32: 0.93 0.71 @1f54, float64: 0.99 0.72 @ba70}
            scalar-path/whole-range: {float32: 0.78 0.62 @a287, float64: 1.3 0.75 @29fc}
            second-derivative/moderate: {float32: 12 6.3 scaled @c65f, float64: 8.1 5.5 scaled @a57a}
            second-derivative/small: {float32: 12 6.7 scaled @939c, float64: 9.5 5.8 scaled @8695}
            second-derivative/tails: {float32: 10 6.3 scaled @6dce, float64: 9.6 4.6 scaled @08a8}
            second-derivative/typical: {float32: 11 5.4 scaled @5c9e, float64: 5.5 4.3 scaled @638c}
            special-values/special: {float32: 0.75 0.25 @cd54, float64: 0.75 0.75 @775a}
            values/landmarks: {float32: 1.2 0.93 @997f, float64: 1.1 1 @c419}
            values/moderate: {float32: 1.3 0.77 @617b, float64: 0.92 0.7 @ef4b}
            values/near-one: {float32: 1.6 1 @2b3d, float64: 1.2 1 @1e0b}
            values/overflow-edge: {float32: 1.5 0.77 @689c, float64: 0.81 0.55 @7c7c}
            values/small: {float32: 1.4 0.97 @513d, float64: 1.1 0.84 @8c12}
            values/subnormal: {float32: 0.39 0.39 @12ba, float64: 1.1 0.84 @38ad}
            values/tails: {float32: 1.3 0.89 @9eb4, float64: 1.3 0.69 @7120}
            values/typical: {float32: 1.8 0.79 @cdd7, float64: 0.87 0.72 @ff3f}
            values/unit: {float32: 1 0.63 @8572, float64: 1.1 0.69 @4f09}
            values/whole-range: {float32: 1.7 0.96 @5407, float64: 1.3 0.63 @a510}
          static to_static:
            gradient/landmarks: {float32: 6.1 4.7 scaled @f339, float64: 4.8 4 scaled @8b31}
            gradient/moderate: {float32: 6.7 3.4 scaled @bfae, float64: 4.4 3.4 scaled @374d}
            gradient/near-one: {float32: 5 3.1 scaled @93b3, float64: 4.7 4 scaled @2304}
            gradient/small: {float32: 7 3.8 scaled @5b3d, float64: 5.8 3.6 scaled @989b}
            gradient/tails: {float32: 6.5 3.7 scaled @bc88, float64: 5 3.3 scaled @ed26}
            gradient/typical: {float32: 6.5 3.2 scaled @7aa2, float64: 4 3.1 scaled @2519}
            gradient/unit: {float32: 4.8 3 scaled @dcc4, float64: 3.9 3.3 scaled @ce19}
            gradient/whole-range: {float32: 5 3.2 scaled @a250, float64: 4.3 2.6 scaled @3795}
            special-values/special: {float32: 0.75 0.25 @cd54, float64: 0.75 0.75 @775a}
            values/landmarks: {float32: 1.2 0.93 @997f, float64: 1.1 1 @c419}
            values/moderate: {float32: 1.3 0.77 @617b, float64: 0.92 0.7 @ef4b}
            values/near-one: {float32: 1.6 1 @2b3d, float64: 1.2 1 @1e0b}
            values/overflow-edge: {float32: 1.5 0.77 @689c, float64: 0.81 0.55 @7c7c}
            values/small: {float32: 1.4 0.97 @513d, float64: 1.1 0.84 @8c12}
            values/subnormal: {float32: 0.39 0.39 @12ba, float64: 1.1 0.84 @38ad}
            values/tails: {float32: 1.3 0.89 @9eb4, float64: 1.3 0.69 @7120}
            values/typical: {float32: 1.8 0.79 @cdd7, float64: 0.87 0.72 @ff3f}
            values/unit: {float32: 1 0.63 @8572, float64: 1.1 0.69 @4f09}
            values/whole-range: {float32: 1.7 0.96 @5407, float64: 1.3 0.63 @a510}
        cases:
          dynamic:
            float32: 024a3 0c5c2 0c9f7 15f27 16c39 1aaf9 1b1f3 1d8bc 30293 3605d 3b6ae 3cf11 3d300 3ed69 3fb32 494b5 49f27 4a379 4a988 4c26d 51fa4 652ec 66b09 78ff7 7dd63 7e57d 800a2 815af 8ead4 8ecdf 901bb 94c0f 96a71 a0bf8 a3f15 a623c ac7b0 ac886 b5cef b7488 ba3b9 bc1c1 bc815 bdcf8 bf1f8 c5df6 ca888 d3306 dd03f e25f9 ec8c6 ed689 ee31f f698f
            float64: 03150 07fab 0998a 0a896 0e716 117ba 12c37 1595c 18546 22006 272ec 2c312 3472d 35273 36273 38798 3bed1 4ee82 50a07 5894c 5b514 5d8ad 5dc39 6ee3c 6ee3e 7399a 7909e 8074a 8659f 8fa66 90f48 953d5 9e694 9fcc3 a111d a3926 a6c42 aee86 b251a b2fe1 b4ae3 b5b08 b9815 bcc43 c15fc c38a2 c7dd7 d54a5 e2bdf e63fe e8f3c e9bc6
          static to_static:
            float32: 024a3 0c9f7 17e63 1aaf9 1b1f3 1dac9 3410f 3605d 3ed69 3fb32 494b5 49f27 51fa4 7dd63 800a2 815af 901bb 9467d 96a71 97db7 a0bf8 a3f15 b7488 bdcf8 bf1f8 cafc5 e25f9 ee31f f698f
            float64: 03150 0998a 22006 27360 2c312 36273 3bed1 4ee82 5b514 6e419 6ee3c 6ee3e 8074a 90f48 9fcc3 a0462 a3926 a6c42 aee86 b251a b2fe1 b9815 bb22e c15fc c7dd7 e2bdf e63fe e66e4
        failing:
          values/subnormal: {dynamic static to_static: {float32: '@12bad50e q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gyMRvHIxQZIQCm2NrYWAA=='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 5c97fa5b8a39, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 5.3 3.3 scaled @ce12, float64: 4.4 3.4 scaled @7171}
            forward-mode/small: {float32: 4.4 2.8 scaled @9465, float64: 5.8 3.6 scaled @e5a3}
            forward-mode/tails: {float32: 6.5 3.2 scaled @8370, float64: 5 3.3 scaled @b0d0}
            forward-mode/typical: {float32: 3.8 2.9 scaled @848e, float64: 4 3.1 scaled @6952}
            forward-mode/whole-range: {float32: 5 2.8 scaled @8b60, float64: 4.3 2.6 scaled @a66f}
            forward-twice/moderate: {float32: 9.2 5.5 scaled @c932, float64: 7.5 5.4 scaled @747c}
            forward-twice/small: {float32: 7.8 5 scaled @af31, float64: 9.5 5.7 scaled @b5e1}
            forward-twice/tails: {float32: 11 5.4 scaled @01d4, float64: 9.6 4.9 scaled @e842}
            forward-twice/typical: {float32: 7.4 5.1 scaled @5830, float64: 5.6 5.2 scaled @ea24}
            gradient/landmarks: {float32: 4.7 3.8 scaled @f339, float64: 4.8 4 scaled @8b31}
            gradient/moderate: {float32: 5.3 3.3 scaled @bfae, float64: 4.4 3.4 scaled @374d}
            gradient/near-one: {float32: 4.5 2.5 scaled @93b3, float64: 4.7 4 scaled @2304}
            gradient/small: {float32: 4.4 2.8 scaled @5b3d, float64: 5.8 3.6 scaled @989b}
            gradient/tails: {float32: 6.5 3.2 scaled @bc88, float64: 5 3.3 scaled @ed26}
            gradient/typical: {float32: 3.8 2.9 scaled @7aa2, float64: 4 3.1 scaled @2519}
            gradient/unit: {float32: 4.8 2.7 scaled @dcc4, float64: 3.9 3.3 scaled @ce19}
            gradient/whole-range: {float32: 5 2.8 scaled @a250, float64: 4.3 2.6 scaled @3795}
            half-gradient/landmarks: {bfloat16: 2.5 1.5 @dd7d, float16: 2.6 1.7 @d32b}
            half-gradient/moderate: {bfloat16: 2.9 1.8 @5245, float16: 2 1.6 @b588}
            half-gradient/near-one: {bfloat16: 1.9 1.5 @a19f, float16: 2 1.5 @45fd}
            half-gradient/small: {bfloat16: 2.5 1.7 @81d4, float16: 1.8 1.3 @fa21}
            half-gradient/tails: {bfloat16: 2.5 1.6 @cd92, float16: 2.9 1.9 @2ef2}
            half-gradient/typical: {bfloat16: 2.3 1.8 @46d8, float16: 3.2 1.9 @a6b8}
            half-gradient/unit: {bfloat16: 2.5 1.8 @fb97, float16: 2.3 1.5 @54d5}
            half-gradient/whole-range: {bfloat16: 2.2 1.3 @3ad0, float16: 2 1.9 @05a7}
            scalar-path/moderate: {bfloat16: 1.1 0.61 @c9f1, float16: 0.85 0.68 @c4e5, float32: 1 0.74 @e8f8, float64: 0.92 0.8 @847a}
            scalar-path/special: {bfloat16: 0 0 @923d, float16: 0.75 0.75 @4e42, float32: 0.75 0.75 @1038, float64: 0 0 @1683}
            scalar-path/tails: {bfloat16: 0.7 0.61 @8ec3, float16: 0.75 0.66 @c18f, float32: 0.93 0.71 @1f54, float64: 0.99 0.72 @ba70}
            scalar-path/whole-range: {bfloat16: 0.8 0.61 @9243, float16: 1.3 0.74 @45d2, float32: 0.78 0.62 @a287, float64: 1.3 0.75 @29fc}
            second-derivative/moderate: {float32: 9.2 5.5 scaled @c65f, float64: 7.1 5.5 scaled @a57a}
            second-derivative/small: {float32: 7.8 5.2 scaled @939c, float64: 10 6.5 scaled @8695}
            second-derivative/tails: {float32: 10 5.4 scaled @6dce, float64: 9.3 5.2 scaled @08a8}
            second-derivative/typical: {float32: 7.4 5.1 scaled @5c9e, float64: 5.6 5.2 scaled @638c}
            special-values/special: {bfloat16: 0.25 0.25 @0f5f, float16: 0.25 0.25 @312a, float32: 0.75 0.25 @cd54, float64: 0.75 0.75 @775a}
            values/landmarks: {bfloat16: 0.58 0.48 @8418, float16: 0.85 0.43 @c296, float32: 0.92 0.91 @997f, float64: 1.1 1 @c419}
            values/moderate: {bfloat16: 1.1 0.46 @ed11, float16: 0.75 0.44 @2d3d, float32: 1.2 0.69 @617b, float64: 0.92 0.7 @ef4b}
            values/near-one: {bfloat16: 0.5 0.44 @c2b1, float16: 0.5 0.48 @9966, float32: 1.5 0.5 @2b3d, float64: 1.2 1 @1e0b}
            values/overflow-edge: {bfloat16: 0.58 0.48 @2b01, float16: 0.88 0.45 @f305, float32: 0.82 0.65 @689c, float64: 0.81 0.55 @7c7c}
            values/small: {bfloat16: 0.55 0.47 @9ccf, float16: 0.5 0.38 @afb7, float32: 1.1 0.74 @513d, float64: 1.1 0.84 @8c12}
            values/subnormal: {float16: 0.85 0.45 @985a}
            values/tails: {bfloat16: 0.5 0.45 @c9cc, float16: 0.73 0.46 @2fbd, float32: 1.2 0.71 @9eb4, float64: 1.3 0.69 @7120}
            values/typical: {bfloat16: 0.61 0.43 @b453, float16: 0.68 0.45 @11b1, float32: 0.85 0.78 @cdd7, float64: 0.87 0.72 @ff3f}
            values/unit: {bfloat16: 0.5 0.46 @d34b, float16: 0.5 0.45 @ae65, float32: 0.79 0.57 @8572, float64: 1.1 0.69 @4f09}
            values/whole-range: {bfloat16: 0.5 0.45 @bd6b, float16: 0.59 0.44 @85e6, float32: 1.1 0.66 @5407, float64: 1.3 0.63 @a510}
          tf.function:
            gradient/landmarks: {float32: 4.7 3.8 scaled @f339, float64: 4.8 4 scaled @8b31}
            gradient/moderate: {float32: 5.3 3.3 scaled @bfae, float64: 4.4 3.4 scaled @374d}
            gradient/near-one: {float32: 4.5 2.5 scaled @93b3, float64: 4.7 4 scaled @2304}
            gradient/small: {float32: 4.4 2.8 scaled @5b3d, float64: 5.8 3.6 scaled @989b}
            gradient/tails: {float32: 6.5 3.2 scaled @bc88, float64: 5 3.3 scaled @ed26}
            gradient/typical: {float32: 3.8 2.9 scaled @7aa2, float64: 4 3.1 scaled @2519}
            gradient/unit: {float32: 4.8 2.7 scaled @dcc4, float64: 3.9 3.3 scaled @ce19}
            gradient/whole-range: {float32: 5 2.8 scaled @a250, float64: 4.3 2.6 scaled @3795}
            special-values/special: {bfloat16: 0.25 0.25 @0f5f, float16: 0.25 0.25 @312a, float32: 0.75 0.25 @cd54, float64: 0.75 0.75 @775a}
            values/landmarks: {bfloat16: 0.58 0.48 @8418, float16: 0.85 0.43 @c296, float32: 0.92 0.91 @997f, float64: 1.1 1 @c419}
            values/moderate: {bfloat16: 1.1 0.46 @ed11, float16: 0.75 0.44 @2d3d, float32: 1.2 0.69 @617b, float64: 0.92 0.7 @ef4b}
            values/near-one: {bfloat16: 0.5 0.44 @c2b1, float16: 0.5 0.48 @9966, float32: 1.5 0.5 @2b3d, float64: 1.2 1 @1e0b}
            values/overflow-edge: {bfloat16: 0.58 0.48 @2b01, float16: 0.88 0.45 @f305, float32: 0.82 0.65 @689c, float64: 0.81 0.55 @7c7c}
            values/small: {bfloat16: 0.55 0.47 @9ccf, float16: 0.5 0.38 @afb7, float32: 1.1 0.74 @513d, float64: 1.1 0.84 @8c12}
            values/subnormal: {float16: 0.85 0.45 @985a}
            values/tails: {bfloat16: 0.5 0.45 @c9cc, float16: 0.73 0.46 @2fbd, float32: 1.2 0.71 @9eb4, float64: 1.3 0.69 @7120}
            values/typical: {bfloat16: 0.61 0.43 @b453, float16: 0.68 0.45 @11b1, float32: 0.85 0.78 @cdd7, float64: 0.87 0.72 @ff3f}
            values/unit: {bfloat16: 0.5 0.46 @d34b, float16: 0.5 0.45 @ae65, float32: 0.79 0.57 @8572, float64: 1.1 0.69 @4f09}
            values/whole-range: {bfloat16: 0.5 0.45 @bd6b, float16: 0.59 0.44 @85e6, float32: 1.1 0.66 @5407, float64: 1.3 0.63 @a510}
        cases:
          eager:
            bfloat16: 06c9e 0cb4b 13cae 217ee 26d35 2be30 3ad65 505f7 53860 61d6a 64e5e 65606 6778d 6e71b 757a1 78376 79e63 81522 b35f5 b81a1 c2436 c9042 cdbbb d0741 d64a8 d8123 dbcd5 e1c7f e1ca6 e3a4b e57b3 f71a2 fca40 fd30c
            float16: 0099a 03f0a 06738 084ea 08aa3 0f019 0f4fe 15888 201cf 21920 34a57 35269 393d9 47dc7 639fc 6bf55 72181 75d13 75f88 8b8fc 8f587 8fcc6 a4030 a5597 a970b cbfb2 ccfba cd36f d5ae6 d8b45 da7f5 dde73 edaf0 f815f
            float32: 024a3 0c5c2 0c9f7 15f27 16c39 1aaf9 1b1f3 1d8bc 30293 3605d 3b6ae 3cf11 3d300 3ed69 3fb32 494b5 49f27 4a379 4a988 4c26d 51fa4 652ec 66b09 78ff7 7dd63 7e57d 800a2 815af 8ead4 8ecdf 901bb 94c0f 96a71 a0bf8 a3f15 a623c ac7b0 ac886 b5cef b7488 ba3b9 bc1c1 bc815 bdcf8 bf1f8 c5df6 ca888 d3306 dd03f e25f9 ec8c6 ed689 ee31f f698f
            float64: 03150 07fab 0998a 0a896 0e716 117ba 12c37 1595c 18546 22006 272ec 2c312 3472d 35273 36273 38798 3bed1 4ee82 50a07 5894c 5b514 5d8ad 5dc39 6ee3c 6ee3e 7399a 7909e 8074a 8659f 8fa66 90f48 953d5 9e694 9fcc3 a111d a3926 a6c42 aee86 b251a b2fe1 b4ae3 b5b08 bcc43 c15fc c38a2 c7dd7 d54a5 e2bdf e63fe e8f3c e9bc6
          tf.function:
            bfloat16: 06c9e 0cb4b 3ad65 61d6a 631bf 6778d 778eb 79e63 81522 c9042 cdbbb d64a8 e3a4b e57b3 f71a2 fd30c
            float16: 03f0a 084ea 08aa3 08b10 0f4fe 201cf 21920 47dc7 6bf55 75f88 8b8fc 9d1b0 cbfb2 cce01 d5ae6 d8b45 f815f
            float32: 024a3 0c9f7 17e63 1aaf9 1b1f3 1dac9 3410f 3605d 3ed69 3fb32 494b5 49f27 51fa4 7dd63 800a2 815af 901bb 9467d 96a71 97db7 a0bf8 a3f15 b7488 bdcf8 bf1f8 cafc5 e25f9 f698f
            float64: 03150 0998a 22006 27360 2c312 36273 3bed1 4ee82 5b514 6e419 6ee3c 6ee3e 8074a 90f48 9fcc3 a0462 a3926 a6c42 aee86 b251a b2fe1 bb22e c15fc c7dd7 e2bdf e63fe e66e4
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 5c97fa5b8a39, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 4.3 3.1 scaled @ce12, float64: 4.4 3.4 scaled @7171}
            forward-mode/small: {float32: 4.6 3 scaled @9465, float64: 5.8 3.6 scaled @e5a3}
            forward-mode/tails: {float32: 4.5 3 scaled @8370, float64: 5 3.3 scaled @b0d0}
            forward-mode/typical: {float32: 4.2 3.3 scaled @848e, float64: 4 3.1 scaled @6952}
            forward-mode/whole-range: {float32: 4.1 2.3 scaled @8b60, float64: 4.3 2.6 scaled @a66f}
            forward-twice/moderate: {float32: 7.6 5 scaled @c932, float64: 7.5 5.4 scaled @747c}
            forward-twice/small: {float32: 7.7 5.2 scaled @af31, float64: 9.5 5.7 scaled @b5e1}
            forward-twice/tails: {float32: 7.8 5.4 scaled @01d4, float64: 9.6 4.9 scaled @e842}
            forward-twice/typical: {float32: 7.2 5.7 scaled @5830, float64: 5.6 5.2 scaled @ea24}
            gradient/landmarks: {float32: 4.7 3 scaled @f339, float64: 4.8 4 scaled @8b31}
            gradient/moderate: {float32: 4.3 3.1 scaled @bfae, float64: 4.4 3.4 scaled @374d}
            gradient/near-one: {float32: 4.5 3.1 scaled @93b3, float64: 4.7 4 scaled @2304}
            gradient/small: {float32: 4.6 3 scaled @5b3d, float64: 5.8 3.6 scaled @989b}
            gradient/tails: {float32: 4.5 3 scaled @bc88, float64: 5 3.3 scaled @ed26}
            gradient/typical: {float32: 4.2 3.3 scaled @7aa2, float64: 4 3.1 scaled @2519}
            gradient/unit: {float32: 3.9 3 scaled @dcc4, float64: 3.9 3.3 scaled @ce19}
            gradient/whole-range: {float32: 4.1 2.3 scaled @a250, float64: 4.3 2.6 scaled @3795}
            half-gradient/landmarks: {bfloat16: 2.5 1.5 @dd7d, float16: 2 1.5 @d32b}
            half-gradient/moderate: {bfloat16: 2.9 1.8 @5245, float16: 2.2 1.6 @b588}
            half-gradient/near-one: {bfloat16: 1.9 1.5 @a19f, float16: 1.6 1.5 @45fd}
            half-gradient/small: {bfloat16: 2.5 1.7 @81d4, float16: 1.9 1.4 @fa21}
            half-gradient/tails: {bfloat16: 2.5 1.6 @cd92, float16: 2.9 1.7 @2ef2}
            half-gradient/typical: {bfloat16: 2.3 1.8 @46d8, float16: 3.2 1.7 @a6b8}
            half-gradient/unit: {bfloat16: 2.5 1.8 @fb97, float16: 2.3 1.5 @54d5}
            half-gradient/whole-range: {bfloat16: 2.2 1.3 @3ad0, float16: 2 1.9 @05a7}
            scalar-path/moderate: {bfloat16: 1.1 0.61 @c9f1, float16: 0.85 0.68 @c4e5, float32: 1 0.74 @e8f8, float64: 0.92 0.8 @847a}
            scalar-path/special: {bfloat16: 0 0 @923d, float16: 0.75 0.75 @4e42, float32: 0.75 0.75 @1038, float64: 0 0 @1683}
            scalar-path/tails: {bfloat16: 0.7 0.61 @8ec3, float16: 0.75 0.66 @c18f, float32: 0.93 0.71 @1f54, float64: 0.99 0.72 @ba70}
            scalar-path/whole-range: {bfloat16: 0.8 0.61 @9243, float16: 1.3 0.74 @45d2, float32: 0.78 0.62 @a287, float64: 1.3 0.75 @29fc}
            second-derivative/moderate: {float32: 7.6 5 scaled @c65f, float64: 7.5 5.4 scaled @a57a}
            second-derivative/small: {float32: 7.7 5.2 scaled @939c, float64: 9.5 5.7 scaled @8695}
            second-derivative/tails: {float32: 7.8 5.4 scaled @6dce, float64: 9.6 4.9 scaled @08a8}
            second-derivative/typical: {float32: 7.2 5.7 scaled @5c9e, float64: 5.6 5.2 scaled @638c}
            special-values/special: {bfloat16: 0.25 0.25 @0f5f, float16: 0.25 0.25 @312a, float32: 0.75 0.75 @cd54, float64: 0.75 0.75 @775a}
            values/landmarks: {bfloat16: 0.58 0.48 @8418, float16: 0.85 0.43 @c296, float32: 1.1 0.79 @997f, float64: 1.1 1 @c419}
            values/moderate: {bfloat16: 1.1 0.46 @ed11, float16: 0.75 0.44 @2d3d, float32: 1.2 0.67 @617b, float64: 0.92 0.7 @ef4b}
            values/near-one: {bfloat16: 0.5 0.44 @c2b1, float16: 0.5 0.48 @9966, float32: 1.4 1 @2b3d, float64: 1.2 1 @1e0b}
            values/overflow-edge: {bfloat16: 0.58 0.48 @2b01, float16: 0.88 0.45 @f305, float32: 1.1 0.82 @689c, float64: 0.81 0.55 @7c7c}
            values/small: {bfloat16: 0.55 0.47 @9ccf, float16: 0.5 0.38 @afb7, float32: 1.1 0.76 @513d, float64: 1.1 0.84 @8c12}
            values/subnormal: {bfloat16: 0.46 0.36 @7cff, float16: 0.85 0.45 @985a, float32: 1.2 0.8 @12ba, float64: 1.1 0.84 @38ad}
            values/tails: {bfloat16: 0.5 0.45 @c9cc, float16: 0.73 0.46 @2fbd, float32: 1.2 0.67 @9eb4, float64: 1.3 0.69 @7120}
            values/typical: {bfloat16: 0.61 0.43 @b453, float16: 0.68 0.45 @11b1, float32: 0.79 0.73 @cdd7, float64: 0.87 0.72 @ff3f}
            values/unit: {bfloat16: 0.5 0.46 @d34b, float16: 0.5 0.45 @ae65, float32: 0.86 0.63 @8572, float64: 1.1 0.69 @4f09}
            values/whole-range: {bfloat16: 0.5 0.45 @bd6b, float16: 0.59 0.44 @85e6, float32: 1.4 0.6 @5407, float64: 1.3 0.63 @a510}
        cases:
          eager:
            bfloat16: 06c9e 0cb4b 13cae 217ee 26d35 2be30 3ad65 505f7 53860 61d6a 64e5e 65606 6778d 6e71b 757a1 78376 79e63 81522 b35f5 b81a1 c2436 c9042 cdbbb d0741 d64a8 d8123 dbcd5 e1c7f e1ca6 e3a4b e57b3 f71a2 fca40 fd30c
            float16: 0099a 03f0a 06738 084ea 08aa3 0f019 0f4fe 15888 201cf 21920 34a57 35269 393d9 47dc7 639fc 6bf55 72181 75d13 75f88 8b8fc 8f587 8fcc6 a4030 a5597 a970b cbfb2 ccfba cd36f d5ae6 d8b45 da7f5 dde73 edaf0 f815f
            float32: 024a3 0c5c2 0c9f7 15f27 16c39 1aaf9 1b1f3 1d8bc 30293 3605d 3b6ae 3cf11 3d300 3ed69 3fb32 494b5 49f27 4a379 4a988 4c26d 51fa4 652ec 66b09 78ff7 7dd63 7e57d 800a2 815af 8ead4 8ecdf 901bb 94c0f 96a71 a0bf8 a3f15 a623c ac7b0 ac886 b5cef b7488 ba3b9 bc1c1 bc815 bdcf8 bf1f8 c5df6 ca888 d3306 dd03f e25f9 ec8c6 ed689 ee31f f698f
            float64: 03150 07fab 0998a 0a896 0e716 117ba 12c37 1595c 18546 22006 272ec 2c312 3472d 35273 36273 38798 3bed1 4ee82 50a07 5894c 5b514 5d8ad 5dc39 6ee3c 6ee3e 7399a 7909e 8074a 8659f 8fa66 90f48 953d5 9e694 9fcc3 a111d a3926 a6c42 aee86 b251a b2fe1 b4ae3 b5b08 bcc43 c15fc c38a2 c7dd7 d54a5 e2bdf e63fe e8f3c e9bc6
