# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  addmm:
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: dc656c350bdc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long scalars special-values structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient long range-ends scalars second-derivative special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient long scalars second-derivative special-values structure structure-gradient values ways ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /addend /beta-zero /bias /constant /heavy /large /long /offset /positive /scalars /short /special /typical /wide beta-zero dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends scalars second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.029 0.0078 accumulated @156f, float64: 0.024 0.013 accumulated @b3a9}
            forward-twice/typical: {float32: 0 0 accumulated @6d63, float64: 0 0 accumulated @ec5e}
            gradient/bias: {bfloat16: 0 0 accumulated @cc71, float16: 0 0 accumulated @36ff, float32: 0.035 0.025 accumulated @fe1c, float64: 0.065 0.03 accumulated @51e8}
            gradient/positive: {bfloat16: 0 0 accumulated @34db, float16: 0 0 accumulated @dc38, float32: 0.073 0.017 accumulated @95a8, float64: 0.062 0.018 accumulated @5bb3}
            gradient/short: {bfloat16: 0 0 accumulated @3ecf, float16: 0 0 accumulated @fbb1, float32: 0.038 0.015 accumulated @3a0a, float64: 0.053 0.011 accumulated @9be7}
            gradient/typical: {bfloat16: 0 0 accumulated @572e, float16: 0 0 accumulated @b6e8, float32: 0.099 0.024 accumulated @f4c3, float64: 0.1 0.024 accumulated @eda0}
            long/large: {bfloat16: 0.00044 0 accumulated @0ff3, float16: 0.0071 0 accumulated @e825, float32: 0.07 0.01 accumulated @6e4b, float64: 0.078 0.01 accumulated @7c58}
            long/long: {bfloat16: 0 0 accumulated @5a8c, float16: 3.7e-06 0 accumulated @2e61, float32: 0.12 0.12 accumulated @06bc, float64: 0.14 0.12 accumulated @7747}
            scalars/scalars: {bfloat16: 0 0 accumulated @8c57, float16: 0 0 accumulated @087c, float32: 0.17 0.046 accumulated @0c2e, float64: 870000 730000 accumulated @df9a}
            second-derivative/typical: {float32: 0 0 accumulated @6a42, float64: 0 0 accumulated @8514}
            special-values/special: {bfloat16: 0 0 accumulated @0662, float16: 0 0 accumulated @2de7, float32: 0.028 0.019 accumulated @4f18, float64: 0.031 0.017 accumulated @58ad}
            values/addend: {bfloat16: 0 0 accumulated @2e94, float16: 0.00017 0 accumulated @c14d, float32: 0.25 0.05 accumulated @790a, float64: 0.33 0.016 accumulated @7956}
            values/bias: {bfloat16: 1.6e-05 0 accumulated @4a2b, float16: 0.00088 0 accumulated @7ab9, float32: 0.18 0.033 accumulated @e26b, float64: 0.17 0.033 accumulated @8f00}
            values/constant: {bfloat16: 0 0 accumulated @30b0, float16: 0 0 accumulated @64bc, float32: 0.81 0.33 accumulated @e557, float64: 0.81 0.35 accumulated @ac0a}
            values/heavy: {bfloat16: 0 0 accumulated @3f89, float16: 0.00076 0 accumulated @8b1b, float32: 0.12 0.032 accumulated @d72a, float64: 0.43 0.049 accumulated @0075}
            values/offset: {bfloat16: 0 0 accumulated @962e, float16: 0 0 accumulated @808e, float32: 0.034 0.015 accumulated @ca40, float64: 0.026 0.014 accumulated @385d}
            values/positive: {bfloat16: 0 0 accumulated @98a5, float16: 0 0 accumulated @b214, float32: 0.22 0.13 accumulated @ab23, float64: 0.21 0.13 accumulated @86f9}
            values/short: {bfloat16: 0 0 accumulated @875b, float16: 1.5e-05 0 accumulated @558c, float32: 0.12 0.044 accumulated @ee6a, float64: 0.1 0.05 accumulated @95a8}
            values/typical: {bfloat16: 0 0 accumulated @b049, float16: 0 0 accumulated @5059, float32: 0.048 0.019 accumulated @1399, float64: 0.049 0.019 accumulated @47ee}
            values/wide: {bfloat16: 0 0 accumulated @a1b4, float16: 0 0 accumulated @2048, float32: 0.11 0.046 accumulated @1597, float64: 0.089 0.035 accumulated @894e}
        cases:
          eager:
            bfloat16: 0234c 0b29d 0c61f 1f318 2154b 2aca6 2d11f 33b45 37326 48db4 4b886 505c7 52180 72cb2 7939c 7cae3 814fa 88b77 96a40 a08e6 a0ed5 b43b4 baa96 c00fc c4512 c5adf e27e3 ee53f f06f8
            float16: 030ee 067ad 099f1 1a94b 22489 350f5 38711 40991 43aab 44e11 48953 4c332 4e4c8 5a3c0 5d650 5f21f 6032b 68f72 6b9a2 850c8 93fe6 94ebc 99641 b6b5f c4e2f e02a6 ea49b ecd1e f7d70
            float32: 00d15 02397 06adf 15153 21f8f 29aa0 4288b 46227 4d0e1 5d42e 5e6ff 6021c 616a5 69468 6a4e1 6d879 74032 758be 7b755 7ea84 7eb6b a7e82 a955a ab89b ad4fe b253c c02c5 c15d3 cd422 cf3aa d5f04 d65fe d77aa df86c e04ab e2aa2 e6602 e7bb7 edcc5 effc1 f47b7 faf4f
            float64: 002e3 00fc1 03c35 088b9 0bdec 14f0e 2086a 2a611 308d1 31f9a 39ac8 3b067 4a9bb 4dbad 5ed82 61aa0 7c6ac 90ccc 973c2 9ba13 9daf3 9e29f a514a a67cb a70e0 a7434 b39ce c24b6 c7fee ce0c6 d4e93 f7b39 fc5ce fefae
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: dc656c350bdc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: beta-zero dtypes gradient illegal-calls inputs-unchanged long meaningless-calls output range-ends scalars special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: beta-zero dtypes gradient inputs-unchanged long output scalars special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /addend /beta-zero /bias /constant /heavy /large /long /offset /positive /scalars /short /special /typical /wide beta-zero dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends scalars second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            beta-zero/beta-zero: {float32: 0.032 0.015 accumulated @7b90, float64: 0.057 0.02 accumulated @ef9c}
            gradient/bias: {float32: 0.035 0.025 accumulated @fe1c, float64: 0.044 0.023 accumulated @51e8}
            gradient/positive: {float32: 0.073 0.017 accumulated @95a8, float64: 0.062 0.018 accumulated @5bb3}
            gradient/short: {float32: 0.038 0.015 accumulated @3a0a, float64: 0.047 0.009 accumulated @9be7}
            gradient/typical: {float32: 0.099 0.024 accumulated @f4c3, float64: 0.1 0.024 accumulated @eda0}
            long/large: {float32: 0.013 0.0033 accumulated @6e4b, float64: 0.073 0.01 accumulated @7c58}
            long/long: {float32: 0.12 0.12 accumulated @06bc, float64: 0.14 0.11 accumulated @7747}
            scalars/scalars: {float32: 0.08 0.013 accumulated @0c2e, float64: 870000 730000 accumulated @df9a}
            special-values/special: {float32: 0.024 0.011 accumulated @4f18, float64: 0.031 0.017 accumulated @58ad}
            values/addend: {float32: 0.25 0.02 accumulated @790a, float64: 0.33 0.016 accumulated @7956}
            values/bias: {float32: 0.14 0.032 accumulated @e26b, float64: 0.17 0.033 accumulated @8f00}
            values/constant: {float32: 0.26 0.11 accumulated @e557, float64: 0.81 0.35 accumulated @ac0a}
            values/heavy: {float32: 0.1 0.021 accumulated @d72a, float64: 0.43 0.049 accumulated @0075}
            values/offset: {float32: 0.025 0.014 accumulated @ca40, float64: 0.026 0.014 accumulated @385d}
            values/positive: {float32: 0.15 0.066 accumulated @ab23, float64: 0.21 0.13 accumulated @86f9}
            values/short: {float32: 0.093 0.023 accumulated @ee6a, float64: 0.1 0.048 accumulated @95a8}
            values/typical: {float32: 0.036 0.016 accumulated @1399, float64: 0.049 0.019 accumulated @47ee}
            values/wide: {float32: 0.077 0.034 accumulated @1597, float64: 0.089 0.035 accumulated @894e}
          static to_static:
            gradient/positive: {float32: 0.073 0.017 accumulated @95a8, float64: 0.062 0.018 accumulated @5bb3}
            gradient/typical: {float32: 0.099 0.024 accumulated @f4c3, float64: 0.1 0.024 accumulated @eda0}
            special-values/special: {float32: 0.024 0.011 accumulated @4f18, float64: 0.031 0.017 accumulated @58ad}
            values/addend: {float32: 0.25 0.02 accumulated @790a, float64: 0.33 0.016 accumulated @7956}
            values/constant: {float32: 0.26 0.11 accumulated @e557, float64: 0.81 0.35 accumulated @ac0a}
            values/heavy: {float32: 0.1 0.021 accumulated @d72a, float64: 0.43 0.049 accumulated @0075}
            values/offset: {float32: 0.025 0.014 accumulated @ca40, float64: 0.026 0.014 accumulated @385d}
            values/positive: {float32: 0.15 0.066 accumulated @ab23, float64: 0.21 0.13 accumulated @86f9}
            values/typical: {float32: 0.036 0.016 accumulated @1399, float64: 0.049 0.019 accumulated @47ee}
            values/wide: {float32: 0.077 0.034 accumulated @1597, float64: 0.089 0.035 accumulated @894e}
        cases:
          dynamic:
            float32: 00d15 02397 06adf 15153 21f8f 29aa0 3c4c2 4288b 46227 4d0e1 5d42e 5e6ff 6021c 616a5 69468 6a4e1 6d879 74032 758be 7b755 7ea84 7eb6b a7e82 a955a ab89b ad4fe b253c c0170 c02c5 c15d3 cd422 cf3aa d5f04 d65fe d77aa df86c e04ab e2aa2 e6602 e7bb7 edcc5 effc1 f47b7 faf4f
            float64: 002e3 00fc1 03c35 088b9 0bdec 14f0e 2086a 2a611 308d1 31f9a 39ac8 3b067 4a9bb 4dbad 5ed82 61aa0 7c6ac 90ccc 973c2 9ba13 9daf3 9e29f a4be5 a514a a67cb a70e0 a7434 b39ce c24b6 c7fee ce0c6 d4e93 e6847 f7b39 fc5ce fefae
          static to_static:
            float32: 00d15 01299 06adf 15153 29aa0 4288b 5e8f6 6a4e1 93a61 96f79 a955a ab89b b253c c15d3 cd422 e7bb7 f47b7
            float64: 002e3 23aec 31f9a 3b067 4dbad 5ed82 6dba9 77f99 90ccc 9daf3 a67cb a70e0 b39ce c24b6 d1eb0 e6847 fefae
        failing:
          scalars/scalars: {dynamic: {float64: '@df9ac925 dZE9DoAwCIXvwtwBWpoYr2J6BhedGu8uJg4vTxy+hAJ9/E1RWbdtlCn7eYRpVYsVsb6oeVCD/tLAzt5ONsJ5TvoOek76WUxBrya1GtViHYw16AV71ddXE61OmjxPAwxy+A/O0BN8+e7sbzbuj3cWyLhGXPf35k/8ugE='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: dc656c350bdc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long scalars special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float32: forward-mode forward-twice gradient long range-ends scalars second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient long scalars second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /addend /beta-zero /bias /constant /heavy /large /long /offset /positive /scalars /short /special /typical /wide beta-zero dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends scalars second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.029 0.0078 accumulated @156f, float64: 0.024 0.013 accumulated @b3a9}
            forward-twice/typical: {float32: 0 0 accumulated @a9ee, float64: 0 0 accumulated @c8be}
            gradient/bias: {bfloat16: 0 0 accumulated @cc71, float16: 0 0 accumulated @36ff, float32: 0.072 0.021 accumulated @fe1c, float64: 0.044 0.023 accumulated @51e8}
            gradient/positive: {bfloat16: 0 0 accumulated @34db, float16: 0 0 accumulated @dc38, float32: 0.073 0.017 accumulated @95a8, float64: 0.062 0.018 accumulated @5bb3}
            gradient/short: {bfloat16: 0 0 accumulated @3ecf, float16: 0 0 accumulated @fbb1, float32: 0.033 0.011 accumulated @3a0a, float64: 0.047 0.009 accumulated @9be7}
            gradient/typical: {bfloat16: 0 0 accumulated @572e, float16: 0 0 accumulated @b6e8, float32: 0.099 0.024 accumulated @f4c3, float64: 0.1 0.024 accumulated @eda0}
            long/large: {bfloat16: 1.8e-05 0 accumulated @0ff3, float16: 0.0056 0 accumulated @e825, float32: 0.019 0.0042 accumulated @6e4b, float64: 0.073 0.01 accumulated @7c58}
            long/long: {bfloat16: 0 0 accumulated @5a8c, float16: 3.7e-06 0 accumulated @2e61, float32: 0.12 0.12 accumulated @06bc, float64: 0.14 0.11 accumulated @7747}
            scalars/scalars: {bfloat16: 0 0 accumulated @8c57, float16: 0 0 accumulated @087c, float32: 0.17 0.042 accumulated @0c2e, float64: 0.17 0.043 accumulated @df9a}
            second-derivative/typical: {float32: 0 0 accumulated @054f, float64: 0 0 accumulated @24da}
            special-values/special: {bfloat16: 0 0 accumulated @0662, float16: 0 0 accumulated @2de7, float32: 0.028 0.019 accumulated @4f18, float64: 0.031 0.017 accumulated @58ad}
            values/addend: {bfloat16: 0 0 accumulated @2e94, float16: 0 0 accumulated @c14d, float32: 0.25 0.065 accumulated @790a, float64: 0.33 0.016 accumulated @7956}
            values/bias: {bfloat16: 1.6e-05 0 accumulated @4a2b, float16: 0.0003 0 accumulated @7ab9, float32: 0.15 0.032 accumulated @e26b, float64: 0.17 0.033 accumulated @8f00}
            values/constant: {bfloat16: 0 0 accumulated @30b0, float16: 0 0 accumulated @64bc, float32: 0.81 0.3 accumulated @e557, float64: 0.81 0.35 accumulated @ac0a}
            values/heavy: {bfloat16: 0 0 accumulated @3f89, float16: 0.00076 0 accumulated @8b1b, float32: 0.12 0.031 accumulated @d72a, float64: 0.43 0.049 accumulated @0075}
            values/offset: {bfloat16: 0 0 accumulated @962e, float16: 0 0 accumulated @808e, float32: 0.034 0.016 accumulated @ca40, float64: 0.026 0.014 accumulated @385d}
            values/positive: {bfloat16: 0 0 accumulated @98a5, float16: 0 0 accumulated @b214, float32: 0.22 0.13 accumulated @ab23, float64: 0.21 0.13 accumulated @86f9}
            values/short: {bfloat16: 0 0 accumulated @875b, float16: 1.5e-05 0 accumulated @558c, float32: 0.069 0.015 accumulated @ee6a, float64: 0.1 0.048 accumulated @95a8}
            values/typical: {bfloat16: 0 0 accumulated @b049, float16: 0 0 accumulated @5059, float32: 0.048 0.019 accumulated @1399, float64: 0.049 0.019 accumulated @47ee}
            values/wide: {bfloat16: 0 0 accumulated @a1b4, float16: 0 0 accumulated @2048, float32: 0.077 0.045 accumulated @1597, float64: 0.089 0.035 accumulated @894e}
        cases:
          eager:
            bfloat16: 0234c 0b29d 0c61f 1f318 2154b 2aca6 2d11f 33b45 37326 48db4 4b886 505c7 52180 72cb2 7939c 7cae3 814fa 88b77 96a40 a08e6 a0ed5 b43b4 baa96 c00fc c4512 c5adf e27e3 ee53f f06f8
            float16: 030ee 067ad 099f1 1a94b 22489 350f5 38711 40991 43aab 44e11 48953 4c332 4e4c8 5a3c0 5d650 5f21f 6032b 68f72 6b9a2 850c8 93fe6 94ebc 99641 b6b5f c4e2f e02a6 ea49b ecd1e f7d70
            float32: 00d15 02397 06adf 15153 21f8f 29aa0 4288b 46227 4d0e1 5d42e 5e6ff 6021c 616a5 69468 6a4e1 6d879 74032 758be 7b755 7ea84 7eb6b a7e82 a955a ab89b ad4fe b253c c02c5 c15d3 cd422 cf3aa d5f04 d65fe d77aa df86c e04ab e2aa2 e6602 e7bb7 edcc5 effc1 f47b7 faf4f
            float64: 002e3 00fc1 03c35 088b9 0bdec 14f0e 2086a 2a611 308d1 31f9a 39ac8 3b067 4a9bb 4dbad 5ed82 61aa0 7c6ac 90ccc 973c2 9ba13 9daf3 9e29f a514a a67cb a70e0 a7434 b39ce c24b6 c7fee ce0c6 d4e93 f7b39 fc5ce fefae
