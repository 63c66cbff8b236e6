# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  baddbmm:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ea5d3a1f549f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes signature
            float32: accumulator beta-zero broadcast cancellation dtypes empty gradient gradient-accumulator illegal-calls illegal-shapes inplace inputs-unchanged long meaningless-calls method output range-ends scalars signature special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: accumulator beta-zero broadcast cancellation dtypes empty gradient gradient-accumulator illegal-shapes inplace inputs-unchanged long method output scalars signature special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            bfloat16 float16: dtypes signature
            float32 float64: broadcast dtypes empty gradient graph inputs-unchanged method output scalars signature special-values structure structure-gradient unknown-dims values
        promised:
          dynamic static to_static:
            bfloat16 float16 float32 float64: /beta-zero /broadcast /cancelling /empty /long /model /one-matrix /scalars /special /typical /wide accumulator beta-zero broadcast cancellation dtypes empty every-gradient forward-mode forward-twice gradient gradient-accumulator graph illegal-calls illegal-shapes inplace inputs-unchanged long meaningless-calls method output range-ends scalars second-derivative signature special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            accumulator/model: {float32: 0.28 0.021 accumulated @51d5, float64: 0.34 0.11 accumulated @8ce0}
            beta-zero/beta-zero: {float32: 0.045 0.032 accumulated @bd04, float64: 0.11 0.036 accumulated @3463}
            broadcast/broadcast: {float32: 0.054 0.033 accumulated @74dc, float64: 0.057 0.017 accumulated @605d}
            cancellation/cancelling: {float32: 0.061 0.034 accumulated @a5d9, float64: 0.042 0.027 accumulated @666e}
            gradient-accumulator/model: {float32: 0.14 0.02 accumulated @7431, float64: 0.13 0.02 accumulated @07e1}
            gradient/broadcast: {float32: 0.051 0.019 accumulated @cfd8, float64: 0.05 0.015 accumulated @e1db}
            gradient/cancelling: {float32: 0.032 0.011 accumulated @852e, float64: 0.057 0.011 accumulated @a43f}
            gradient/one-matrix: {float32: 0.028 0.02 accumulated @bd66, float64: 0.055 0.033 accumulated @2cd2}
            gradient/typical: {float32: 0.042 0.021 accumulated @cd7a, float64: 0.045 0.014 accumulated @aca3}
            long/long: {float32: 0.22 0.16 accumulated @c1a6, float64: 0.13 0.13 accumulated @8bbb}
            scalars/scalars: {float32: 0.088 0.031 accumulated @5ea2, float64: 1e+07 1e+07 accumulated @5f0a}
            special-values/special: {float32: 0.031 0.003 accumulated @662c, float64: 0.013 0 accumulated @cfc3}
            values/one-matrix: {float32: 0.031 0.016 accumulated @706a, float64: 0.05 0.03 accumulated @3bf9}
            values/typical: {float32: 0.06 0.024 accumulated @ef1b, float64: 0.051 0.036 accumulated @516a}
            values/wide: {float32: 0.033 0.02 accumulated @bf51, float64: 0 0 accumulated @8982}
          static to_static:
            broadcast/broadcast: {float32: 0.054 0.033 accumulated @817b, float64: 0.025 0.013 accumulated @f700}
            gradient/typical: {float32: 0.039 0.025 accumulated @66b5, float64: 0.045 0.019 accumulated @0704}
            scalars/scalars: {float32: 0.088 0.04 accumulated @df72, float64: 7.7e+06 7.1e+06 accumulated @fe96}
            special-values/special: {float32: 0.031 0.003 accumulated @662c, float64: 0.013 0 accumulated @cfc3}
            values/one-matrix: {float32: 0.031 0.016 accumulated @a8d6, float64: 0.05 0.03 accumulated @80ce}
            values/typical: {float32: 0.06 0.024 accumulated @ef1b, float64: 0.051 0.036 accumulated @516a}
            values/wide: {float32: 0.033 0.02 accumulated @bf51, float64: 0 0 accumulated @8982}
        cases:
          dynamic:
            bfloat16: 141d5 1a963 24e16 40356 45801 578c5 64c52 6c1e4 7205d 7ead2 887a6 8a64f 8c7e9 9a039 9dafd a556b aa4fe af760 bd130 d19e1 dc9a7 dd54a ecb33 f8b80 fd849 ffe98
            float16: 05e68 0ec06 42616 43e13 521ce 5fbe5 629fb 66792 7c1df 7ec3b 80c27 856a5 9a4d7 9c2c5 9dc26 af8f9 b2312 b9564 c43aa c4a2a cd317 d510e d6efe dd19d ef990 f769a
            float32: 0109c 02bb2 04829 063c5 10007 13cf6 1b24b 1fcd2 223f4 3978e 3aabd 3abec 42d26 53210 60608 6b8a0 709b8 75eaa 76fd5 7a9a6 7bdfd 7c63e 81f37 82709 89508 8dd0f 8e2ce 94489 998b1 9b1de a26f1 a5ade a8b4a aff00 b1cce b338c b3aff b67b5 b8123 bef0d c4271 c6a41 ca6a3 cc878 d36da d5286 dc14f ee433 f039d f946b
            float64: 0aa4d 0b2c8 1265c 15e90 1b6b6 1d20b 205e9 25788 2a726 2c4eb 2ea64 312de 326a1 340e4 47f13 4ea2b 529fd 58a40 6123c 6cdc9 7dab7 8a80d 99b0c 9a4b0 9c019 a6b69 aa1f5 ad58e b6867 b9b2b b9efd cec64 d0c8e d9837 df2cf e59d8 e7165 ea555 ec411 f4a57 fa1d5 fc798
          static to_static:
            bfloat16: 1fac0 3d7c6 40e5f 578c5 622cc 6c0ee 7205d 95dc1 af760 b3eb9 be691 d19e1 d4ec1 dc9a7 dd54a ecb33
            float16: 05e68 09054 13ab6 1433a 17e8d 2d340 42616 50b7d 7c1df 95427 9dc26 b9564 c8d3d d510e d6efe f2bd9
            float32: 157ec 3b4fe 54cf2 62f88 633ec 76fd5 7d2e8 8e2ce 90e91 9816b 9b1de a5b29 b0d7b b1cce b8123 b9f49 cc878 de1b3 f039d
            float64: 038de 2c4eb 31c5e 31d86 3c5df 4ea2b 58a40 6123c 63b9a 79b64 7aee5 8a80d a572c ad58e cbc05 cc673 ec411 ecc54
        failing:
          dtypes/typical: {dynamic: {bfloat16: '@95aa4f44 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', float16: '@5a355363 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {bfloat16: '@95aa4f44 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', float16: '@5a355363 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          empty/empty: {dynamic: {float32: '@6170d602 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6N1VEyxK+gFgA=', float64: '@bde6644a q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6N1VEyxK+gFgA='}, static to_static: {float32: '@73f4f697 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', float64: '@4db4f9d4 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}}
          illegal-calls/any: {dynamic: {float32: '@6d2cb7b4 q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          illegal-shapes/call-4: {dynamic: {float32: '@97aa903c q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@073cdff1 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          meaningless-calls/any: {dynamic: {float32: '@cc2f4404 q1YyUrKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          scalars/scalars: {dynamic: {float64: '@5f0a6733 q1YyULKKjo7VqVbKLy0BMo0NdAx1lAxNLAwMTYHYAkrD2DBsDsRmUGyOpM4MSY0ZkloLNLY5mhooVoqtjQXajtVJlhDpWgA='}, static to_static: {float64: '@fe9623ef q1YyULKKjo7VqVbKLy0BMo0NdAx1lAxNLAwMTYHYAkrD2DBsDsRmUGyOpM4MSY0ZkloLNLY5mhooVoqtja0FAA=='}}
          structure/empty: {dynamic: {float32: '@3a4c6cb4 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6N1VEyJKTACL+CWgA=', float64: '@c8a61e3e q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6N1VEyxK+gFgA='}}
          structure-gradient/empty: {dynamic: {float32: '@559af82f q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6N1VEyJKTACL+CWgA=', float64: '@42161863 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6N1VEyJKTACL+CWgA='}, static to_static: {float32: '@52ff8fb2 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}}
          unpromised-ways/twice: {dynamic: {float32: '@609a8aab q1YyVLKKjlYqL8rPS1eK1amujdVRMsEUMkMXqgUA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ea5d3a1f549f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: accumulator gradient-accumulator scalars special-values unpromised-ways values
            float32: accumulator cancellation forward-mode forward-twice gradient gradient-accumulator long range-ends scalars second-derivative special-values unpromised-ways values ways ways-gradient
            float64: accumulator cancellation forward-mode forward-twice gradient gradient-accumulator long scalars second-derivative special-values unpromised-ways values ways ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /beta-zero /broadcast /cancelling /empty /long /model /one-matrix /scalars /special /typical /wide accumulator beta-zero broadcast cancellation dtypes empty every-gradient forward-mode forward-twice gradient gradient-accumulator graph illegal-calls illegal-shapes inplace inputs-unchanged long meaningless-calls method output range-ends scalars second-derivative signature special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            accumulator/model: {bfloat16: 0 0 accumulated @17aa, float16: 0.0029 0 accumulated @53b8, float32: 0.061 0.018 accumulated @51d5, float64: 0.34 0.11 accumulated @8ce0}
            cancellation/cancelling: {float32: 0.069 0.024 accumulated @a5d9, float64: 0.066 0.027 accumulated @666e}
            forward-mode/typical: {float32: 0.047 0.018 accumulated @b37c, float64: 0.043 0 accumulated @531a}
            forward-twice/typical: {float32: 0 0 accumulated @dea8, float64: 0 0 accumulated @e902}
            gradient-accumulator/model: {bfloat16: 0 0 accumulated @58b5, float16: 0 0 accumulated @f2a5, float32: 0.14 0.02 accumulated @7431, float64: 0.13 0.02 accumulated @07e1}
            gradient/broadcast: {float32: 0.051 0.018 accumulated @cfd8, float64: 0.05 0.014 accumulated @e1db}
            gradient/cancelling: {float32: 0.032 0.011 accumulated @852e, float64: 0.041 0.016 accumulated @a43f}
            gradient/one-matrix: {float32: 0.028 0.02 accumulated @bd66, float64: 0.055 0.03 accumulated @2cd2}
            gradient/typical: {float32: 0.042 0.021 accumulated @cd7a, float64: 0.039 0.011 accumulated @aca3}
            long/long: {float32: 0.22 0.16 accumulated @c1a6, float64: 0.13 0.13 accumulated @8bbb}
            scalars/scalars: {bfloat16: 0 0 accumulated @ea67, float16: 0 0 accumulated @ea77, float32: 0.057 0.032 accumulated @5ea2, float64: 0.04 0.026 accumulated @5f0a}
            second-derivative/typical: {float32: 0 0 accumulated @3aae, float64: 0 0 accumulated @aac8}
            special-values/special: {bfloat16: 0 0 accumulated @9098, float16: 0 0 accumulated @8626, float32: 0.058 0.01 accumulated @662c, float64: 0.049 0.013 accumulated @cfc3}
            values/one-matrix: {bfloat16: 0 0 accumulated @e169, float16: 0 0 accumulated @39b4, float32: 0.031 0.022 accumulated @706a, float64: 0.069 0.045 accumulated @3bf9}
            values/typical: {bfloat16: 0 0 accumulated @40b4, float16: 0 0 accumulated @4e8f, float32: 0.078 0.043 accumulated @ef1b, float64: 0.14 0.043 accumulated @516a}
            values/wide: {bfloat16: 0 0 accumulated @ea4f, float16: 0 0 accumulated @759b, float32: 0.033 0.02 accumulated @bf51, float64: 0 0 accumulated @8982}
        cases:
          eager:
            bfloat16: 1a963 7205d 7ead2 8c7e9 9a039 9dafd af760 dc9a7 dd54a ecb33
            float16: 0ec06 42616 43e13 5fbe5 7c1df 9a4d7 9dc26 af8f9 b9564 d6efe
            float32: 0109c 02bb2 04829 063c5 10007 13cf6 1b24b 223f4 3978e 3aabd 3abec 3b4fe 60608 633ec 6b8a0 709b8 76fd5 7a9a6 7bdfd 7c63e 7d2e8 81f37 82709 89508 8e2ce 94489 998b1 9b1de a26f1 a5ade aff00 b1cce b338c b67b5 b8123 bef0d c4271 c6a41 ca6a3 cc878 d5286 dc14f ee433 f039d f946b
            float64: 0b2c8 1265c 205e9 2a726 326a1 4ea2b 58a40 7dab7 8a80d 99b0c 9a4b0 a6b69 aa1f5 ad58e b6867 d0c8e df2cf e59d8 e7165 ec411 f4a57 fa1d5 fc798
