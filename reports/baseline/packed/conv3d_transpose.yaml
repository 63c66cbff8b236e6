# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  conv3d_transpose:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 4fc1649b738a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /more-options /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0 0 accumulated @5968, float64: 0 0 accumulated @ac40}
            gradient/more-options: {float32: 0.04 0.016 accumulated @9721, float64: 0.059 0.019 accumulated @9942}
            gradient/options: {float32: 0.04 0.025 accumulated @59a3, float64: 0.077 0.018 accumulated @4c47}
            gradient/typical: {float32: 0.069 0.019 accumulated @5759, float64: 0.073 0.02 accumulated @64eb}
            special-values/special: {float32: 0.048 0.017 accumulated @38bd, float64: 0.049 0.015 accumulated @d5d4}
            values/more-options: {float32: 0.058 0 accumulated @2933, float64: 0.064 0 accumulated @6580}
            values/options: {float32: 0.073 0.019 accumulated @8ece, float64: 0.078 0.013 accumulated @5a55}
            values/spread: {float32: 0.11 0.017 accumulated @3382, float64: 0.048 0.0063 accumulated @02c6}
            values/typical: {float32: 0.073 0.023 accumulated @5087, float64: 0.073 0.019 accumulated @8349}
          static to_static:
            gradient/typical: {float32: 0.069 0.019 accumulated @5759, float64: 0.073 0.02 accumulated @64eb}
            special-values/special: {float32: 0.048 0.017 accumulated @38bd, float64: 0.049 0.015 accumulated @d5d4}
            values/spread: {float32: 0.11 0.017 accumulated @3382, float64: 0.048 0.0063 accumulated @02c6}
            values/typical: {float32: 0.073 0.023 accumulated @5087, float64: 0.073 0.019 accumulated @8349}
        cases:
          dynamic:
            float32: 06f3a 0eaed 115e2 20106 25d0d 269ab 2c71f 2d2de 50ea3 53c08 5fd8d 6120c 628fc 65198 6a37b 6bbbd 757a3 7e1e5 8387f 89ba0 92a7b 9b7da 9f46d b0d05 b0d0c bdd73 d11c0 d2f53 d83ab d94aa e8c7d
            float64: 0ee9a 14bde 1f9e6 200e5 20cd5 24e8f 436a2 4ed43 544b1 6ca5d 72686 76b14 7b2f7 8d01d 94670 9ca11 a9321 b1873 baaf1 c8833 d0ca9 db176 e643f e7002 ebe9f fc8d3
          static to_static:
            float32: 06f3a 115e2 20106 65198 6a37b 8798b 96812 9b7da b0d05 b2a1c cdb31 d7247 f2c3f
            float64: 20cd5 24e8f 436a2 46488 4dcd2 72686 94670 aba9e c1872 cf898 d0ca9 db176
        failing:
          illegal-calls/any: {dynamic: {float32: '@79ed7c1e q1YyNFKyio5WKs0rLklNTKlUitWpro3VUTI0xy5sgV3YEquwkQF2YUPswthdYmSMVdgYu0tMsKs2McEubIZdGLvnTXBYic3ztQA='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 4fc1649b738a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values strided structure structure-gradient values ways ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /more-options /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.06 0.013 accumulated @545f, float64: 0.053 0.013 accumulated @a753}
            forward-twice/typical: {float32: 0 0 accumulated @d67b, float64: 0 0 accumulated @cb10}
            gradient/typical: {bfloat16: 0 0 accumulated @7519, float16: 0.078 0 accumulated @2acc, float32: 0.061 0.02 accumulated @5759, float64: 0.073 0.02 accumulated @64eb}
            second-derivative/typical: {float32: 0 0 accumulated @771d, float64: 0 0 accumulated @60c1}
            special-values/special: {bfloat16: 0 0 accumulated @a37b, float16: 0.69 0.21 accumulated @7387, float32: 0.075 0.015 accumulated @38bd, float64: 0.049 0.015 accumulated @d5d4}
            values/spread: {bfloat16: 1.4e-05 0 accumulated @eb54, float16: 0.71 0.19 accumulated @dc3c, float32: 0.075 0.013 accumulated @3382, float64: 0.048 0.0063 accumulated @02c6}
            values/typical: {bfloat16: 0 0 accumulated @cf32, float16: 0.78 0.23 accumulated @eb25, float32: 0.074 0.018 accumulated @5087, float64: 0.073 0.019 accumulated @8349}
        cases:
          eager:
            bfloat16: 0b530 0e14e 12889 14e31 23fc2 2acce 2c492 4007f 5d23f 91348 96a50 9a0b4 a76e1 a9c07 c4cfe c7ef2 cfae8 e0f01 e928a f7fb8 fa2eb
            float16: 03a62 3207d 3658a 3d386 43c78 4d703 53adf 5b3d6 746db 8b98e 90e90 92ee8 9c7be a3eb7 ae9bc bd58b cd229 de499 e418b e5442 f6abf
            float32: 06f3a 0eaed 115e2 20106 25d0d 269ab 2c71f 2d2de 50ea3 53c08 5fd8d 6120c 628fc 65198 6a37b 6bbbd 757a3 7e1e5 8387f 89ba0 92a7b 9b7da b0d05 b0d0c bdd73 d11c0 d2f53 d83ab d94aa e8c7d
            float64: 0ee9a 14bde 1f9e6 200e5 20cd5 436a2 4ed43 544b1 6ca5d 72686 76b14 7b2f7 8d01d 94670 9ca11 a9321 b1873 baaf1 c8833 d0ca9 db176 e643f e7002 ebe9f fc8d3
