# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  conv1d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 5b036c623200, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends second-derivative special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0.042 0.014 accumulated @4b64, float64: 0.047 0.011 accumulated @8539}
            gradient/options: {float32: 0.051 0.015 accumulated @44da, float64: 0.035 0.016 accumulated @eb36}
            gradient/typical: {float32: 0.039 0.018 accumulated @10ac, float64: 0.025 0.019 accumulated @1b44}
            second-derivative/typical: {float32: 0 0 accumulated @4235, float64: 0 0 accumulated @cad5}
            special-values/special: {float32: 0.054 0.03 accumulated @49e5, float64: 0.1 0.038 accumulated @e0f0}
            values/options: {float32: 0.12 0.036 accumulated @98d5, float64: 0.053 0.033 accumulated @c24a}
            values/spread: {float32: 0.14 0.037 accumulated @5c36, float64: 0.057 0.011 accumulated @76b1}
            values/typical: {float32: 0.09 0.032 accumulated @d94b, float64: 0.071 0.035 accumulated @0d79}
          static to_static:
            gradient/typical: {float32: 0.039 0.018 accumulated @10ac, float64: 0.025 0.019 accumulated @1b44}
            special-values/special: {float32: 0.054 0.03 accumulated @49e5, float64: 0.1 0.038 accumulated @e0f0}
            values/spread: {float32: 0.14 0.037 accumulated @5c36, float64: 0.057 0.011 accumulated @76b1}
            values/typical: {float32: 0.09 0.032 accumulated @d94b, float64: 0.071 0.035 accumulated @0d79}
        cases:
          dynamic:
            float32: 135ea 1e26c 2281b 2bb81 38aee 42655 4e92c 545c8 558a4 58057 61914 68ec2 6b155 6f123 73b2c 77c05 7d26a 7f631 86437 a770c b25f5 b776f ddef5 e23fc e7644 f2596 f27bf f3106 f473b fdf9e
            float64: 107da 213a2 28c8a 48a5b 4ddfb 50109 51486 59e44 6e187 79b5f 83ccc 8b383 8b3e8 8e403 9364a b5c53 c0f0b c3a37 c6f22 c8ac1 dc10c dd5bc de2f7 e3941 fa10a
          static to_static:
            float32: 545c8 58057 68ec2 6b155 7f631 8a22b 9f86e b25f5 bc7fa c52ef cbc77 eef59 f473b
            float64: 1c5c0 25797 360e6 6e187 83ccc 8b383 9364a 9663b dc10c de2f7 e3941 f4a3d
        failing:
          illegal-calls/any: {dynamic: {float32: '@80d12e37 q1ayULKKjlYqzSsuSU1MqVSK1amujdVRMjTEKmxkgl3YHItwLQA='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 5b036c623200, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values strided structure structure-gradient values ways ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.074 0.017 accumulated @6ab4, float64: 0.067 0.021 accumulated @5535}
            forward-twice/typical: {float32: 0 0 accumulated @7f4d, float64: 0 0 accumulated @03f0}
            gradient/options: {bfloat16: 0 0 accumulated @1836, float16: 0.65 0.34 accumulated @0302, float32: 0.077 0.026 accumulated @44da, float64: 0.035 0.016 accumulated @eb36}
            gradient/typical: {bfloat16: 0 0 accumulated @15b9, float16: 0.34 0.17 accumulated @b4c6, float32: 0.071 0.013 accumulated @10ac, float64: 0.025 0.019 accumulated @1b44}
            second-derivative/typical: {float32: 0 0 accumulated @4235, float64: 0 0 accumulated @cad5}
            special-values/special: {bfloat16: 0 0 accumulated @f081, float16: 0 0 accumulated @d157, float32: 0.049 0.022 accumulated @49e5, float64: 0.095 0.027 accumulated @e0f0}
            values/options: {bfloat16: 0 0 accumulated @919e, float16: 0 0 accumulated @ab05, float32: 0.12 0.031 accumulated @98d5, float64: 0.097 0.03 accumulated @c24a}
            values/spread: {bfloat16: 0 0 accumulated @2f00, float16: 0 0 accumulated @7246, float32: 0.078 0.033 accumulated @5c36, float64: 0.041 0.016 accumulated @76b1}
            values/typical: {bfloat16: 0 0 accumulated @c05d, float16: 0 0 accumulated @04c2, float32: 0.092 0.024 accumulated @d94b, float64: 0.063 0.028 accumulated @0d79}
        cases:
          eager:
            bfloat16: 12cc9 33a63 53bb0 58654 65ed0 70d28 7184d 7c1bf 8752c 87c6b 8abee b4ade ce0e8 d68a8 d9db7 eafec f3b01 f74db f94fd
            float16: 17c35 3788e 3aef4 3f365 45eca 468b9 5e060 6d4cf 77e6e 7a566 7eabc 82bbd a0669 abee0 b0c04 dd53c f5ced f6616 f775b
            float32: 135ea 1e26c 2281b 2bb81 38aee 42655 4e92c 545c8 558a4 58057 61914 68ec2 6b155 6f123 73b2c 77c05 7d26a 7f631 86437 b25f5 b776f ddef5 e23fc e7644 f2596 f27bf f3106 f473b fdf9e
            float64: 107da 213a2 28c8a 48a5b 4ddfb 50109 51486 59e44 6e187 79b5f 8b383 8b3e8 8e403 9364a b5c53 c0f0b c3a37 c6f22 c8ac1 dc10c dd5bc de2f7 e3941 fa10a
