# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  rms_norm:
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 85e212c63e2d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long nan structure structure-gradient values ways ways-gradient
            float32: forward-mode forward-twice gradient long nan range-ends second-derivative structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient long nan second-derivative structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /constant /epsilon /heavy /long /many-rows /offset /plain /typical /wide /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.081 0.037 accumulated @7da7, float64: 1.2e+08 5.9e+07 accumulated @3bfa}
            forward-twice/typical: {float32: 0.032 0.016 accumulated @7516, float64: 2.2e+07 1e+07 accumulated @f5d8}
            gradient/epsilon: {bfloat16: 0.22 0 accumulated @0ed0, float16: 0.21 0 accumulated @075b, float32: 0.11 0.034 accumulated @e56d, float64: 6.6e+07 2.7e+07 accumulated @3760}
            gradient/heavy: {bfloat16: 0.19 0 accumulated @f766, float16: 0.18 0 accumulated @46d5, float32: 0.11 0.045 accumulated @a337, float64: 7.2e+07 3e+07 accumulated @e77d}
            gradient/long: {bfloat16: 0.44 0.006 accumulated @31ad, float16: 0.39 0.013 accumulated @7291, float32: 0.092 0.076 accumulated @6515, float64: 6.7e+07 3.7e+07 accumulated @75ab}
            gradient/many-rows: {bfloat16: 0 0 accumulated @ccb2, float16: 4.8e-05 0 accumulated @8ad0, float32: 0.064 0.015 accumulated @6e2e, float64: 4.5e+07 1.4e+07 accumulated @5eeb}
            gradient/offset: {bfloat16: 0.12 0 accumulated @0440, float16: 0.16 0 accumulated @ab2f, float32: 0.037 0.017 accumulated @ce08, float64: 3e+07 1.5e+07 accumulated @bc7b}
            gradient/plain: {bfloat16: 0 0 accumulated @1785, float16: 1.3e-05 0 accumulated @0450, float32: 0.12 0.045 accumulated @345b, float64: 4e+07 1.8e+07 accumulated @da5f}
            gradient/typical: {bfloat16: 0.22 0 accumulated @38e0, float16: 0.18 0 accumulated @64b9, float32: 0.06 0.021 accumulated @c091, float64: 7.7e+07 3.1e+07 accumulated @6e3f}
            long/long: {bfloat16: 0.93 0.27 accumulated @d734, float16: 0.87 0.2 accumulated @eb21, float32: 0.11 0.093 accumulated @1f5d, float64: 7.7e+07 4.6e+07 accumulated @00fa}
            nan/with-nan: {bfloat16: 0.89 0.2 accumulated @9157, float16: 0.75 0.19 accumulated @194f, float32: 0.12 0.071 accumulated @dc31, float64: 9.7e+07 6.8e+07 accumulated @ea29}
            second-derivative/typical: {float32: 0.06 0.013 accumulated @4828, float64: 7e+07 2.1e+07 accumulated @d6cc}
            values/constant: {bfloat16: 0.85 0.042 accumulated @fd8e, float16: 0.85 0 accumulated @87b7, float32: 0.7 0.46 accumulated @615a, float64: 1.1e+08 8.4e+07 accumulated @6e17}
            values/epsilon: {bfloat16: 0.88 0.26 accumulated @4720, float16: 0.78 0.16 accumulated @138e, float32: 0.17 0.089 accumulated @34ac, float64: 1.2e+08 6e+07 accumulated @9ad1}
            values/heavy: {bfloat16: 0.9 0.28 accumulated @fabf, float16: 0.76 0.13 accumulated @939a, float32: 0.16 0.092 accumulated @9049, float64: 1e+08 5.3e+07 accumulated @72d4}
            values/offset: {bfloat16: 0.89 0.064 accumulated @5dd6, float16: 0.83 0.23 accumulated @3d2e, float32: 0.11 0.057 accumulated @8358, float64: 8.1e+07 5.3e+07 accumulated @230c}
            values/plain: {bfloat16: 0 0 accumulated @e818, float16: 0 0 accumulated @fc06, float32: 0.18 0.11 accumulated @34a2, float64: 8.1e+07 4.5e+07 accumulated @1653}
            values/typical: {bfloat16: 0.85 0.34 accumulated @3ee8, float16: 0.84 0.2 accumulated @4668, float32: 0.1 0.054 accumulated @9d65, float64: 1.2e+08 8.6e+07 accumulated @3d89}
            values/wide: {bfloat16: 0.88 0.27 accumulated @e371, float16: 0.72 0.18 accumulated @3431, float32: 0.24 0.088 accumulated @f899, float64: 9e+14 9e+14 accumulated @e918}
        cases:
          eager:
            bfloat16: 0504a 12f76 1bcfd 1ede2 23ae1 28333 3b739 40e29 47746 4c976 4f85b 54df3 57881 64b83 717e5 79fae 8263d 89096 90bb5 bca45 c0021 ca382 d7338 d90bf da0a7 db958 e747c f0a7e fb6e6
            float16: 15301 15510 2493a 2fdbc 35390 381c4 3a3ca 3cc22 48fc0 4f9df 572eb 5a406 5d7b2 693de 6c958 743ef 7ccd5 843fb 865f9 9612f 97aea 9eb4a b1f19 bd4e8 c23e4 dc7ee dfe90 f1c01 f2ec3
            float32: 06361 0a813 0b16a 0ffef 1919f 212a0 22f35 35cb5 39e18 3f709 40e29 4c52e 58d3d 59cf1 5f024 5f7b0 69e6c 6b99a 6f101 77c7e 953b0 9bee1 9d49e a25a5 a4b9e aa3b5 ad6ae add09 b04e8 b72f2 beff0 c8183 dd508 dfc7a ed449 ed9f2 f0815
            float64: 0078f 05209 1333b 171bc 1cda0 1ddfc 2631b 31542 319dc 45796 45d1b 465c0 4fc6b 54663 6cdd1 7585c 7c7ff 89a21 8e47e 909eb 91320 9845c 9fa38 a1cfa aa633 af8fe b05f3 c67e1 d415c da72e e6ba4 f61c7
    reference:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 85e212c63e2d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: dtypes gradient inputs-unchanged long nan output strided structure structure-gradient values ways ways-gradient
            float32: dtypes gradient illegal-calls inputs-unchanged long meaningless-calls nan output range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /constant /epsilon /heavy /long /many-rows /offset /plain /typical /wide /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            gradient/epsilon: {bfloat16: 0 0 accumulated @0ed0, float16: 0 0 accumulated @075b, float32: 0.072 0.018 accumulated @e56d, float64: 0.077 0.022 accumulated @3760}
            gradient/heavy: {bfloat16: 0 0 accumulated @f766, float16: 0 0 accumulated @46d5, float32: 0.046 0.02 accumulated @a337, float64: 0.052 0.018 accumulated @e77d}
            gradient/long: {bfloat16: 7e-06 0 accumulated @31ad, float16: 4.3e-05 0 accumulated @7291, float32: 0.023 0.0027 accumulated @6515, float64: 0.026 0.0017 accumulated @75ab}
            gradient/many-rows: {bfloat16: 8.2e-07 0 accumulated @ccb2, float16: 6.7e-05 0 accumulated @8ad0, float32: 0.062 0.014 accumulated @6e2e, float64: 0.055 0.013 accumulated @5eeb}
            gradient/offset: {bfloat16: 0 0 accumulated @0440, float16: 0.00034 0 accumulated @ab2f, float32: 0.036 0.013 accumulated @ce08, float64: 0.034 0.0084 accumulated @bc7b}
            gradient/plain: {bfloat16: 0 0 accumulated @1785, float16: 0 0 accumulated @0450, float32: 0.073 0.022 accumulated @345b, float64: 0.046 0.015 accumulated @da5f}
            gradient/typical: {bfloat16: 0 0 accumulated @38e0, float16: 1.7e-05 0 accumulated @64b9, float32: 0.057 0.012 accumulated @c091, float64: 0.041 0.01 accumulated @6e3f}
            long/long: {bfloat16: 5.1e-05 0 accumulated @d734, float16: 0.00036 0 accumulated @eb21, float32: 0.031 0.0074 accumulated @1f5d, float64: 0.034 0.004 accumulated @00fa}
            nan/with-nan: {bfloat16: 0 0 accumulated @9157, float16: 0 0 accumulated @194f, float32: 0.065 0.032 accumulated @dc31, float64: 0.059 0.021 accumulated @ea29}
            values/constant: {bfloat16: 0 0 accumulated @fd8e, float16: 0 0 accumulated @87b7, float32: 0.14 0.097 accumulated @615a, float64: 0.079 0.034 accumulated @6e17}
            values/epsilon: {bfloat16: 0 0 accumulated @4720, float16: 0 0 accumulated @138e, float32: 0.15 0.044 accumulated @34ac, float64: 0.16 0.053 accumulated @9ad1}
            values/heavy: {bfloat16: 0 0 accumulated @fabf, float16: 0.00023 0 accumulated @939a, float32: 0.082 0.036 accumulated @9049, float64: 0.081 0.031 accumulated @72d4}
            values/offset: {bfloat16: 0 0 accumulated @5dd6, float16: 0 0 accumulated @3d2e, float32: 0.099 0.044 accumulated @8358, float64: 0.085 0.03 accumulated @230c}
            values/plain: {bfloat16: 0 0 accumulated @e818, float16: 0 0 accumulated @fc06, float32: 0.097 0.053 accumulated @34a2, float64: 0.06 0.03 accumulated @1653}
            values/typical: {bfloat16: 0 0 accumulated @3ee8, float16: 0.00032 0 accumulated @4668, float32: 0.094 0.034 accumulated @9d65, float64: 0.068 0.028 accumulated @3d89}
            values/wide: {bfloat16: 0 0 accumulated @e371, float16: 2.4e-05 0 accumulated @3431, float32: 0.24 0.07 accumulated @f899, float64: 0.13 0.037 accumulated @e918}
        cases:
          eager:
            bfloat16: 0504a 12f76 1bcfd 1ede2 23ae1 28333 3b739 40e29 47746 4c976 4f85b 54df3 57881 64b83 717e5 79fae 8263d 89096 90bb5 aacb8 bca45 c0021 d7338 d90bf da0a7 db958 e747c f0a7e fb6e6
            float16: 15301 15510 2493a 2b3ea 2fdbc 35390 3a3ca 3cc22 48fc0 4f9df 572eb 5a406 5d7b2 693de 6c958 743ef 7ccd5 843fb 865f9 9612f 97aea 9eb4a b1f19 bd4e8 c23e4 dc7ee dfe90 f1c01 f2ec3
            float32: 06361 0a813 0b16a 0ffef 1919f 212a0 22f35 35cb5 39e18 3f709 40e29 4c52e 58d3d 59cf1 5f024 5f7b0 69e6c 6b99a 6f101 77c7e 953b0 9d49e a25a5 a4b9e ad6ae add09 b04e8 b72f2 beff0 c8183 dacec dd508 dfc7a ed449 ee677 f0815
            float64: 0078f 05209 1333b 1cda0 1ddfc 2631b 31542 319dc 45796 45d1b 465c0 4fc6b 54663 6cdd1 7585c 7c7ff 89a21 8e47e 909eb 91320 9845c 9fa38 a1cfa aa633 af8fe b05f3 c619d c67e1 d415c da72e e6ba4 f61c7
        failing:
          range-ends/scaled: {eager: {float32: '@8ba579bf 7daxCcAwDETRXVSrkIMDIasYzZAmqYx3dxZwLWF+8eAW+HBdTO7WXLs83/vPo5ppUSnnZQAWKoCl6D6BzKL7BDKL7hMAAGA30f8OyCy6TwAAgM2IDx8T'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 85e212c63e2d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long nan strided structure structure-gradient values ways ways-gradient
            float32: forward-mode forward-twice gradient long nan range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient long nan second-derivative strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /constant /epsilon /heavy /long /many-rows /offset /plain /typical /wide /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.061 0.021 accumulated @7da7, float64: 0.054 0.018 accumulated @3bfa}
            forward-twice/typical: {float32: 0.026 0.011 accumulated @7516, float64: 0.024 0.0078 accumulated @f5d8}
            gradient/epsilon: {bfloat16: 0 0 accumulated @0ed0, float16: 0 0 accumulated @075b, float32: 0.072 0.018 accumulated @e56d, float64: 0.08 0.02 accumulated @3760}
            gradient/heavy: {bfloat16: 0 0 accumulated @f766, float16: 0 0 accumulated @46d5, float32: 0.056 0.017 accumulated @a337, float64: 0.07 0.023 accumulated @e77d}
            gradient/long: {bfloat16: 1.5e-06 0 accumulated @31ad, float16: 7.9e-05 0 accumulated @7291, float32: 0.031 0.0027 accumulated @6515, float64: 0.025 0.0013 accumulated @75ab}
            gradient/many-rows: {bfloat16: 0 0 accumulated @ccb2, float16: 4.8e-05 0 accumulated @8ad0, float32: 0.086 0.015 accumulated @6e2e, float64: 0.063 0.013 accumulated @5eeb}
            gradient/offset: {bfloat16: 0 0 accumulated @0440, float16: 0.00034 0 accumulated @ab2f, float32: 0.023 0.0071 accumulated @ce08, float64: 0.034 0.0077 accumulated @bc7b}
            gradient/plain: {bfloat16: 0 0 accumulated @1785, float16: 0 0 accumulated @0450, float32: 0.039 0.013 accumulated @345b, float64: 0.061 0.02 accumulated @da5f}
            gradient/typical: {bfloat16: 0 0 accumulated @38e0, float16: 0 0 accumulated @64b9, float32: 0.06 0.014 accumulated @c091, float64: 0.047 0.012 accumulated @6e3f}
            long/long: {bfloat16: 1.3e-06 0 accumulated @d734, float16: 0.00036 0 accumulated @eb21, float32: 0.031 0.008 accumulated @1f5d, float64: 0.025 0.0028 accumulated @00fa}
            nan/with-nan: {bfloat16: 0 0 accumulated @9157, float16: 0 0 accumulated @194f, float32: 0.073 0.034 accumulated @dc31, float64: 0.059 0.021 accumulated @ea29}
            second-derivative/typical: {float32: 0.041 0.0063 accumulated @4828, float64: 0.034 0.0054 accumulated @d6cc}
            values/constant: {bfloat16: 0 0 accumulated @fd8e, float16: 0 0 accumulated @87b7, float32: 0.067 0.028 accumulated @615a, float64: 0.1 0.038 accumulated @6e17}
            values/epsilon: {bfloat16: 0 0 accumulated @4720, float16: 0 0 accumulated @138e, float32: 0.15 0.043 accumulated @34ac, float64: 0.16 0.048 accumulated @9ad1}
            values/heavy: {bfloat16: 0 0 accumulated @fabf, float16: 0.00023 0 accumulated @939a, float32: 0.091 0.029 accumulated @9049, float64: 0.11 0.039 accumulated @72d4}
            values/offset: {bfloat16: 0 0 accumulated @5dd6, float16: 0 0 accumulated @3d2e, float32: 0.066 0.029 accumulated @8358, float64: 0.085 0.03 accumulated @230c}
            values/plain: {bfloat16: 0 0 accumulated @e818, float16: 0 0 accumulated @fc06, float32: 0.062 0.033 accumulated @34a2, float64: 0.099 0.053 accumulated @1653}
            values/typical: {bfloat16: 0 0 accumulated @3ee8, float16: 0.00032 0 accumulated @4668, float32: 0.083 0.035 accumulated @9d65, float64: 0.077 0.032 accumulated @3d89}
            values/wide: {bfloat16: 0 0 accumulated @e371, float16: 2.4e-05 0 accumulated @3431, float32: 0.24 0.07 accumulated @f899, float64: 0.13 0.037 accumulated @e918}
        cases:
          eager:
            bfloat16: 0504a 12f76 1bcfd 1ede2 23ae1 28333 3b739 40e29 47746 4c976 4f85b 54df3 57881 64b83 717e5 79fae 8263d 89096 90bb5 bca45 c0021 ca382 d7338 d90bf da0a7 db958 e747c f0a7e fb6e6
            float16: 15301 15510 2493a 2fdbc 35390 381c4 3a3ca 3cc22 48fc0 4f9df 572eb 5a406 5d7b2 693de 6c958 743ef 7ccd5 843fb 865f9 9612f 97aea 9eb4a b1f19 bd4e8 c23e4 dc7ee dfe90 f1c01 f2ec3
            float32: 06361 0a813 0b16a 0ffef 1919f 212a0 22f35 35cb5 39e18 3f709 40e29 4c52e 58d3d 59cf1 5f024 5f7b0 69e6c 6b99a 6f101 77c7e 953b0 9bee1 9d49e a25a5 a4b9e aa3b5 ad6ae add09 b04e8 b72f2 beff0 c8183 dd508 dfc7a ed449 ed9f2 f0815
            float64: 0078f 05209 1333b 171bc 1cda0 1ddfc 2631b 31542 319dc 45796 45d1b 465c0 4fc6b 54663 6cdd1 7585c 7c7ff 89a21 8e47e 909eb 91320 9845c 9fa38 a1cfa aa633 af8fe b05f3 c67e1 d415c da72e e6ba4 f61c7
