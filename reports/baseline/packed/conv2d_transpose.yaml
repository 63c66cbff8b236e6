# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  conv2d_transpose:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 571cacf82adb, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 accumulated @a4dd, float64: 0 0 accumulated @c479}
            gradient/more-options: {float32: 0.09 0.027 accumulated @1d23, float64: 0.06 0.019 accumulated @7884}
            gradient/options: {float32: 0.027 0.022 accumulated @0c70, float64: 0.056 0.036 accumulated @2952}
            gradient/typical: {float32: 0.049 0.017 accumulated @c875, float64: 0.052 0.023 accumulated @ecb5}
            special-values/special: {float32: 0.05 0.021 accumulated @a359, float64: 0.053 0.016 accumulated @e257}
            values/more-options: {float32: 0.054 0.0057 accumulated @bf6b, float64: 0.036 0.0049 accumulated @77f1}
            values/options: {float32: 0.075 0.019 accumulated @9233, float64: 0.069 0.018 accumulated @f925}
            values/spread: {float32: 0.059 0.017 accumulated @0425, float64: 0.039 0.0037 accumulated @ac6d}
            values/typical: {float32: 0.059 0.023 accumulated @4357, float64: 0.058 0.018 accumulated @2768}
          static to_static:
            gradient/typical: {float32: 0.049 0.017 accumulated @c875, float64: 0.052 0.023 accumulated @ecb5}
            special-values/special: {float32: 0.05 0.021 accumulated @a359, float64: 0.053 0.016 accumulated @e257}
            values/spread: {float32: 0.059 0.017 accumulated @0425, float64: 0.039 0.0037 accumulated @ac6d}
            values/typical: {float32: 0.059 0.023 accumulated @4357, float64: 0.058 0.018 accumulated @2768}
        cases:
          dynamic:
            float32: 0472b 05430 098fc 118ff 14c40 1d3bf 20c9a 212b9 2ad0a 5553e 57026 60d17 6120e 669ff 6984a 699c0 74aae 7a155 7a34b 836c2 9c1d2 af2e0 b2b57 ca788 cdf6c d3209 dd4ec df26e e1d1c ea79a ebe4b
            float64: 0ccd4 0fafc 1af89 1c2a4 201a4 236e6 27524 438f7 44ec3 51b9f 5d51b 72830 74c5a 843b1 909af 92c28 97feb 995aa 9d078 a68bb c0434 c421a e305d ed91f f00d2 f74db
          static to_static:
            float32: 118ff 5553e 64c15 72a7d 7a155 7a721 836c2 86049 9b75b af2e0 b45e7 cdf6c df26e
            float64: 236e6 44ec3 51b9f 5734d 72830 843b1 9400a 97feb 9d078 aa948 e5da0
        failing:
          illegal-calls/any: {dynamic: {float32: '@4a6d32c7 q1YyNFCyio5WKs0rLklNTKlUitWpro3VUTI0xS5shl3YHLuwBXZhS6zCxkbYhbGbbYzdbGPsZptg96WJIRbhWgA='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 571cacf82adb, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0.051 0.015 accumulated @8a9d, float64: 0.051 0.011 accumulated @b600}
            forward-twice/typical: {float32: 0 0 accumulated @5516, float64: 0 0 accumulated @b639}
            gradient/typical: {bfloat16: 0 0 accumulated @89be, float16: 0.073 0 accumulated @2f9f, float32: 0.05 0.024 accumulated @c875, float64: 0.052 0.023 accumulated @ecb5}
            second-derivative/typical: {float32: 0 0 accumulated @d608, float64: 0 0 accumulated @b9d4}
            special-values/special: {bfloat16: 0 0 accumulated @408a, float16: 0.59 0.23 accumulated @390a, float32: 0.068 0.016 accumulated @a359, float64: 0.053 0.016 accumulated @e257}
            values/spread: {bfloat16: 7.7e-07 0 accumulated @0567, float16: 0.77 0.24 accumulated @09b8, float32: 0.061 0.014 accumulated @0425, float64: 0.039 0.0037 accumulated @ac6d}
            values/typical: {bfloat16: 0 0 accumulated @2710, float16: 0.66 0.23 accumulated @728d, float32: 0.048 0.017 accumulated @4357, float64: 0.058 0.018 accumulated @2768}
        cases:
          eager:
            bfloat16: 2b1ad 35334 3fb1a 498a0 49cec 540bb 568a3 5af5e 6b81d 728ac 7b3ed 7c523 7dd46 844b2 8c2fc 91f58 a7408 b1279 b375b ba305 cb577
            float16: 041f7 0557a 06d91 1c0c2 40e31 41a58 457ac 46d2b 5fd1b 74a15 7929b 811d2 81d68 84621 a17de a3ca4 ab56a b478d cb329 e6575 e7f2e
            float32: 0472b 05430 098fc 118ff 14c40 1d3bf 20c9a 212b9 2ad0a 5553e 57026 60d17 6120e 669ff 6984a 699c0 7a155 7a34b 836c2 9c1d2 af2e0 b2b57 ca788 cdf6c d3209 dd4ec df26e e1d1c ea79a ebe4b
            float64: 0ccd4 0fafc 1af89 1c2a4 201a4 27524 438f7 44ec3 51b9f 5d51b 72830 74c5a 843b1 909af 92c28 97feb 995aa 9d078 a68bb c0434 c421a e305d ed91f f00d2 f74db
