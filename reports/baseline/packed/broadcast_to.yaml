# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  broadcast_to:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 89f87e124819, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @3a1a}
            forward-mode/typical: {complex64: 0 0 accumulated @4f7a, float32: 0 0 accumulated @1b50, float64: 0 0 accumulated @13f8}
            gradient/typical: {complex64: 0 0 accumulated @7695, float32: 0 0 accumulated @4d3c, float64: 0 0 accumulated @4e51}
            values/spread: {bfloat16: 0 0 accumulated @8c4f, complex128: 0 0 accumulated @02cf, complex64: 0 0 accumulated @bdb9, float32: 0 0 accumulated @4487, float64: 0 0 accumulated @e3b4}
            values/typical: {bfloat16: 0 0 accumulated @cc83, complex128: 0 0 accumulated @21a6, complex64: 0 0 accumulated @4250, float32: 0 0 accumulated @4d5c, float64: 0 0 accumulated @ad3e}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @7695, float32: 0 0 accumulated @4d3c, float64: 0 0 accumulated @4e51}
            values/spread: {bfloat16: 0 0 accumulated @8c4f, complex128: 0 0 accumulated @02cf, complex64: 0 0 accumulated @bdb9, float32: 0 0 accumulated @4487, float64: 0 0 accumulated @e3b4}
            values/typical: {bfloat16: 0 0 accumulated @cc83, complex128: 0 0 accumulated @21a6, complex64: 0 0 accumulated @4250, float32: 0 0 accumulated @4d5c, float64: 0 0 accumulated @ad3e}
        cases:
          dynamic:
            bfloat16: 3695e 3e9e1 a2d18 cbf10 d4fc0 dd6d1
            complex128: 0571a 25950 31a8b 86d87 88131 89ef6
            complex64: 21781 40ba6 58f8b 64391 74156 a0898 a2c15 a9438 c8919 fb50a
            float32: 116f6 2e178 3a230 4dbd3 4fdec 59646 59f17 661c1 69663 7264f 8861e 926a6 999ce 9de08 a189b b00f4 b0eae bab9f c4c19 d34c4 d84a8 e76cb fcecb
            float64: 2265c 418b5 5b1cc 5d2fa 6019d 6dab9 7394a 79e8e 7fa82 8a899 950d7 9d764 9e829 a4ee5 ad29e e8e63 f4fa8
            int64: 17dfe 5d9ef 7bcf9 8f33c 8f472 bcf86 e1c37 f1994 fa12a fb277
          static to_static:
            bfloat16: 2a32b 3695e 3e9e1 a2d18 cbf10 dd6d1
            complex128: 0571a 25950 31a8b 5a32f 88131 89ef6
            complex64: 21781 58f8b 64391 6e1b0 74156 a0898 c8919 fb50a
            float32: 4dbd3 69663 8861e 8b5cf a189b acab0 b0eae c4c19 ce704 e76cb
            float64: 1a1e5 26d15 3c074 418b5 68cfc 6dab9 7394a 79e8e 9d764 a4ee5 ad29e
            int64: 00ece 3cfa9 5d9ef 69466 7bcf9 8f472 bcf86 fb277
        failing:
          illegal-calls/any: {dynamic: {float32: '@e30b29db q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 89f87e124819, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @3a1a}
            forward-mode/typical: {complex64: 0 0 accumulated @4f7a, float32: 0 0 accumulated @1b50, float64: 0 0 accumulated @13f8}
            gradient/typical: {complex64: 0 0 accumulated @7695, float32: 0 0 accumulated @4d3c, float64: 0 0 accumulated @4e51}
            values/spread: {bfloat16: 0 0 accumulated @8c4f, complex128: 0 0 accumulated @02cf, complex64: 0 0 accumulated @bdb9, float32: 0 0 accumulated @4487, float64: 0 0 accumulated @e3b4}
            values/typical: {bfloat16: 0 0 accumulated @cc83, complex128: 0 0 accumulated @21a6, complex64: 0 0 accumulated @4250, float32: 0 0 accumulated @4d5c, float64: 0 0 accumulated @ad3e}
        cases:
          eager:
            bfloat16: 3695e 3e9e1 cbf10 d4fc0 dd6d1
            complex128: 0571a 25950 31a8b 86d87 89ef6
            complex64: 21781 40ba6 58f8b 74156 a0898 a2c15 a9438 c8919 fb50a
            float32: 116f6 2e178 3a230 4dbd3 59646 59f17 661c1 69663 7264f 8861e 926a6 999ce 9de08 a189b b00f4 b0eae bab9f c4c19 d34c4 d84a8 e76cb fcecb
            float64: 2265c 418b5 5b1cc 5d2fa 6019d 6dab9 79e8e 7fa82 8a899 950d7 9d764 9e829 a4ee5 ad29e e8e63 f4fa8
            int64: 17dfe 5d9ef 7bcf9 8f33c 8f472 bcf86 e1c37 f1994 fa12a
