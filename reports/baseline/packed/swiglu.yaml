# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  swiglu:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 880d19fea4c3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient halves.dtypes halves.gradient halves.illegal-calls halves.inputs-unchanged halves.nan halves.output halves.strided halves.structure halves.structure-gradient halves.values illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes gradient halves.dtypes halves.gradient halves.inputs-unchanged halves.nan halves.output halves.strided halves.structure halves.structure-gradient halves.values inputs-unchanged nan output strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph halves.dtypes halves.gradient halves.graph halves.inputs-unchanged halves.nan halves.output halves.structure halves.structure-gradient halves.values inputs-unchanged nan output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /large /saturated /small /spread /typical /wide-value /with-nan dtypes every-gradient forward-mode forward-twice gradient graph halves.dtypes halves.every-gradient halves.forward-mode halves.forward-twice halves.gradient halves.graph halves.illegal-calls halves.inputs-unchanged halves.meaningless-calls halves.nan halves.output halves.second-derivative halves.strided halves.structure halves.structure-gradient halves.unpromised-ways halves.values halves.ways halves.ways-gradient illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/saturated: {float32: 0.11 0.0065 accumulated @e728, float64: 0.08 0.013 accumulated @6176}
            gradient/small: {float32: 0.081 0.016 accumulated @5cad, float64: 0.089 0 accumulated @03ce}
            gradient/spread: {float32: 0.098 0.029 accumulated @2d99, float64: 0.088 0.031 accumulated @f325}
            gradient/typical: {float32: 0.071 0.025 accumulated @2d0b, float64: 0.084 0.027 accumulated @6a7a}
            halves.gradient/small: {float32: 0.072 0.0096 accumulated @cfd2, float64: 0.054 0 accumulated @2364}
            halves.gradient/spread: {float32: 0.096 0.021 accumulated @394e, float64: 0.11 0.022 accumulated @d8df}
            halves.gradient/typical: {float32: 0.049 0.019 accumulated @d0b1, float64: 0.053 0.02 accumulated @06d4}
            halves.nan/with-nan: {float32: 0.084 0.033 accumulated @2811, float64: 0.077 0.03 accumulated @34ab}
            halves.values/large: {float32: 0 0 accumulated @2969, float64: 0 0 accumulated @baea}
            halves.values/small: {float32: 0.11 0.011 accumulated @9a0e, float64: 0.063 0 accumulated @83a1}
            halves.values/spread: {float32: 0.073 0.027 accumulated @645c, float64: 0.1 0.028 accumulated @70fc}
            halves.values/typical: {float32: 0.083 0.031 accumulated @9723, float64: 0.077 0.028 accumulated @5114}
            nan/with-nan: {float32: 0.1 0.034 accumulated @728e, float64: 0.079 0.033 accumulated @9c65}
            values/large: {float32: 4.6e-07 0 accumulated @7c49, float64: 0 0 accumulated @5971}
            values/saturated: {float32: 0.11 0.0029 accumulated @fea0, float64: 0.058 0.0069 accumulated @1037}
            values/small: {float32: 0.094 0.015 accumulated @0bea, float64: 0.06 0 accumulated @77d5}
            values/spread: {float32: 0.085 0.028 accumulated @712f, float64: 0.098 0.028 accumulated @e11e}
            values/typical: {float32: 0.078 0.03 accumulated @43bc, float64: 0.078 0.034 accumulated @d45f}
            values/wide-value: {float32: 0.084 0.025 accumulated @982e, float64: 0.085 0.03 accumulated @e2f8}
        cases:
          dynamic:
            float32: 06de5 09bae 1521c 1d7cd 1ded2 1f1e8 237fa 280b9 2c68d 2deb3 2e30a 333a4 36b9b 39c45 3cc98 3f574 4060a 4a66a 55c98 57023 6620c 67418 68d73 70507 74ac7 7ae22 7bcb8 89ab1 8c20b 93f71 99251 9a780 9c149 9f41f 9fd65 a5088 a92e0 ad626 b6473 bc96c be2e6 c820a c94e2 c9ff0 cba5b cf2ef d1d00 dfb82 e055a e17f3 e3abe e4906 ed060 f49e4 f798f ffc3b
            float64: 002be 0374a 07cac 1cf94 1f6cc 22c45 2740e 2a9ce 2cbfa 2ff47 3457d 352e3 36613 3997f 3ebbe 416c8 440a0 4a74d 4b9e1 5af0f 5fd91 64435 65ad0 6925d 6cee4 6fb16 710dc 7b0ac 84355 87fab 8d843 95969 9cb83 a7d7e bab62 bcd13 bf419 c6f04 c7ea7 cc744 d68d5 e167b e5865 eb6c7 ec6f1 fa735 faf91 fccf0
          static to_static:
            float32: 06de5 09bae 1ded2 253c2 280b9 2deb3 2e30a 39c45 3f574 6620c 70507 707c0 7bcb8 7e1c8 89ab1 8c20b 90ac0 9a780 9fd65 a1a45 a92e0 c7fe9 cf2ef d1d00 d9170 dfb82 e055a e17f3 e3abe e4906 e8a6c f0342 f798f ffc3b
            float64: 002be 0374a 05630 22c45 26bef 2740e 2ff47 33e50 3457d 352e3 36613 3997f 416c8 440a0 4a74d 57617 65ad0 6925d 6cee4 7c6d2 835f5 88d69 8d843 95969 a9626 bcd13 cc0bf cc744 d68d5 e167b e5865 ec6f1 fa735 faf91
        failing:
          illegal-calls/any: {dynamic: {float32: '@23e50e05 q1YyNFGyio5WKs0rLklNTKlUitWpro3VUTI0xSJcCwA='}}
