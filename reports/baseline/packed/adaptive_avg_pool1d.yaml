# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  adaptive_avg_pool1d:
    paddle:
      cpu:
        recorded:
          dynamic:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e4d0cf61e9a3, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e4d0cf61e9a3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float16 float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic:
            float16 float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {float16: 0.26 0.16 accumulated @e1a3, float32: 0.019 0.012 accumulated @cb2b, float64: 1.8e+07 1.8e+07 accumulated @48da}
            gradient/typical: {float16: 0.048 0 accumulated @f9c4, float32: 0.051 0 accumulated @4257, float64: 2.9e+07 2.9e+07 accumulated @1459}
            special-values/special: {float16: 0 0 accumulated @7861, float32: 0.04 0.03 accumulated @f5cc, float64: 0.046 0.039 accumulated @7f5a}
            values/options: {float16: 0 0 accumulated @8f2a, float32: 0.035 0.0069 accumulated @a248, float64: 0.044 0 accumulated @6f62}
            values/spread: {float16: 0 0 accumulated @e02a, float32: 0.072 0.03 accumulated @2836, float64: 0.034 0.011 accumulated @02ce}
            values/typical: {float16: 0 0 accumulated @083d, float32: 0.054 0.034 accumulated @c530, float64: 0.04 0.022 accumulated @ce15}
          static to_static:
            gradient/typical: {float32: 0.00038 0 accumulated @0d9e, float64: 1.9e+07 1.9e+07 accumulated @9a3b}
            special-values/special: {float32: 0.03 0.021 accumulated @ba71, float64: 0.046 0.044 accumulated @3662}
            values/spread: {float32: 0.021 0.0089 accumulated @7142, float64: 0.034 0.011 accumulated @e16b}
            values/typical: {float32: 0.035 0.021 accumulated @cae1, float64: 0.033 0.022 accumulated @b88c}
        cases:
          dynamic:
            float16: 09d30 0a4d8 0c6e5 51d14 61fe0 a3b4e a8155 ae640 ae6c4 aedf5 b2b99 b7696 b91b4 bb03e bdcc2 da651 fab9f
            float32: 07161 071db 131e8 16502 184b6 1fa69 3429b 410bf 734f0 7cd0f 8a461 8fedc 917c7 9b5a6 a184a b8a23 c03a0 c48d7 c6269 cac90 cda7d e5c68 f7e8b
            float64: 14ea8 1dd18 25933 30b0a 40dff 44bc2 56adb 67122 69016 7a568 85488 9911c 9981e a8ad7 b0b03 c073c d4c6b d5148 ebaef f647b
          static to_static:
            float32: 410bf 56fd1 66b1c 734f0 7b218 85b3c 9b5a6 adae9 b2915 b5e50 d1c1a d8a97
            float64: 09d30 153bb 1633e 1dd18 21a82 23648 44bc2 8662a 8ec75 96053 ebaef ef2da fbb21
        failing:
          gradient/drawn-grad-out: {dynamic: {float64: '@47f1f88c q1YyULKKjo7VqVaqADIMDU10DHWUDC0tDDBwIpEYm15kbEGkOWZkmmVKhptI8SM1zQJidECuWUqxtbHAmMMWm3BZIxxxDZKtBQA='}, static to_static: {float64: '@d100dc82 q1YyULKKjo7VqVaqADIMDU10DHWUDC0tDDBwIpEYm15kbEGkOWZkmmVKhptI8SM1zQJidECuWUqxtbG1AA=='}}
          gradient/options: {dynamic: {float64: '@48da2e19 q1YyULKKjo7VqVaqADIMDU10DHWUDC0tDJRia2OBLCyyBlBgaGFhYJgIxEDVcLYFGtsSuzg6wKUOLo7LDkssZuFQR4wb8ZpFohtx+hGPX3C5kSg/EulGUMzWAgA='}}
          gradient/typical: {dynamic: {float64: '@1459e915 q1YyULKKjo7VqVaqADIMDU10DHWUDC0tDFCwBRAnomIQQBcDq0PXS4RZWDEhc0DYHIs+bOYTY5Ylke4yI8IcMyqahc1d2PwIDAul2NpYYOxhi1F8oYxFHGvskouJDVlamUVN+6mIcYaxJSQmawE='}, static to_static: {float64: '@9a3bffa2 q1YyULKKjo7VqVaqADIMDU10DHWUDC0tDFCwBRAnomIQQBcDq0PXS4RZWDEhc0DYHIs+bOYTY5Ylke4yI8IcMyqahc1d2PwIDAul2NrYWgA='}}
          illegal-calls/any: {dynamic: {float32: '@41d62886 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          structure-gradient/large: {dynamic: {float64: '@bee5eb6c 7dzBaoNAEADQf9mzB5e2ifZXgpdeekuglxZC/r2aXlpCwRZjZjdv4EEQDKPurjsm6zG16Xm3G5pj+hg/5Lbrm9yk/NK1wP/9JW6dK5ROfyMabRJYWxpOw1jFTaVden877F/TWOFNmzaXm7rvBeDjw3ZzLgD78YsAAAAAgKsTQgghhBBlxa3njwAAAABwD74WRfSXKyBy/rEEosvteQlEN+7GerYBcijEYo+mAxwLXFPVfSXimPkUIAeAX4S7J0Qcx5ktXHsCZovYfyPmBBNt03mqmvl40SL2u3A5LdjGwx0bUDb34HJFvHYRc2IevykCE+M4EJjnIUBI5k8sSXviDpjTAcxnzARqrxGMc1CwysenqkW8dhFzYnVVzwuC/ier6nMe0PRardMn'}}
          structure-gradient/small: {dynamic: {float64: '@45da44c0 q1YyVrKKjlYqL8rPS1eK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e4d0cf61e9a3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values strided structure structure-gradient values
            float32: forward-mode gradient range-ends second-derivative special-values strided structure structure-gradient values
            float64: forward-mode gradient second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @04cf, float64: 0 0 accumulated @d196}
            gradient/options: {bfloat16: 0.29 0.18 accumulated @f9cc, float16: 0.26 0.16 accumulated @e1a3, float32: 0.019 0.012 accumulated @cb2b, float64: 0.019 0.012 accumulated @48da}
            gradient/typical: {bfloat16: 0.0057 0 accumulated @9804, float16: 0.048 0 accumulated @f9c4, float32: 0.051 0 accumulated @4257, float64: 0.028 0 accumulated @1459}
            second-derivative/typical: {float32: 0 0 accumulated @bfe4, float64: 0 0 accumulated @67d3}
            special-values/special: {bfloat16: 0 0 accumulated @117e, float16: 0 0 accumulated @7861, float32: 0.04 0.03 accumulated @f5cc, float64: 0.046 0.039 accumulated @7f5a}
            values/options: {bfloat16: 0 0 accumulated @2929, float16: 0 0 accumulated @8f2a, float32: 0.035 0.011 accumulated @a248, float64: 0.044 0 accumulated @6f62}
            values/spread: {bfloat16: 0 0 accumulated @e9c2, float16: 0 0 accumulated @e02a, float32: 0.072 0.03 accumulated @2836, float64: 0.034 0.011 accumulated @02ce}
            values/typical: {bfloat16: 0 0 accumulated @0fea, float16: 0 0 accumulated @083d, float32: 0.054 0.034 accumulated @c530, float64: 0.04 0.022 accumulated @ce15}
        cases:
          eager:
            bfloat16: 03c2f 05cc5 3993a 3b010 44120 6c7a1 75f54 7861d 8e1ef 8f637 96a9d 972b9 9ca87 a88fd e4e65 ecb78
            float16: 09d30 0a4d8 0c6e5 51d14 61fe0 a3b4e a8155 ae640 aedf5 b2b99 b7696 b91b4 bb03e bdcc2 da651 fab9f
            float32: 07161 071db 131e8 16502 184b6 1fa69 3429b 410bf 734f0 7cd0f 8a461 8fedc 917c7 9b5a6 a184a b8a23 c03a0 c6269 cac90 cda7d e5c68 f7e8b
            float64: 14ea8 1dd18 25933 30b0a 40dff 44bc2 56adb 67122 69016 7a568 85488 9911c 9981e a8ad7 b0b03 c073c d4c6b d5148 f647b
