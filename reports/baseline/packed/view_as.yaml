# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  view_as:
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 35bdd35daedd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
        promised:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @4ce9}
            forward-mode/typical: {complex64: 0 0 accumulated @c88f, float32: 0 0 accumulated @5337, float64: 0 0 accumulated @ada2}
            gradient/typical: {complex64: 0 0 accumulated @afcb, float32: 0 0 accumulated @a23a, float64: 0 0 accumulated @4eb1}
            values/spread: {bfloat16: 0 0 accumulated @e075, complex128: 0 0 accumulated @cb37, complex64: 0 0 accumulated @06fc, float32: 0 0 accumulated @13f8, float64: 0 0 accumulated @fac7}
            values/typical: {bfloat16: 0 0 accumulated @5df3, complex128: 0 0 accumulated @d568, complex64: 0 0 accumulated @608e, float32: 0 0 accumulated @6d1f, float64: 0 0 accumulated @7264}
        cases:
          dynamic:
            bfloat16: 01d4b 35d70 7e095 7e6d3 e73c7 fc4f1
            complex128: 46062 5aa6d 74223 91a4c a469d fa444
            complex64: 0cf28 4332a 9c366 b1513 c55a8 c9cb9 e02a1 ee0d3 f07e0 f38c8
            float32: 021ce 0c0e9 3dc70 42760 46de1 4b6c8 53d70 55492 668b5 69d36 6bbb7 71220 82a94 86ecb 965c1 9b5a8 9e240 a3a5a ada69 af304 beafb f1c7a fd910 ffdc7
            float64: 3c0dd 4f306 53f73 54a4a 57dd0 5b987 78fbc 8626c a5ab5 b5365 b99ce bd123 d40f7 d669f f30fa fa39f
            int64: 1367a 22862 455de 8d80d a5e30 a6a4d c85cf cb8db e0251
        failing:
          structure/empty: {dynamic: {float32: '@5a3386ff q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6N1VEyJKTAiJACY/wKagE=', float64: '@25548bea q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6N1VEyJKTACL+CWgA='}}
          structure-gradient/empty: {dynamic: {float32: '@1c2a3823 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6N1VEyJKTACL+CWgA=', float64: '@780a50d8 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6N1VEyJKTAiJACY0IKTAgpMMWvoBYA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 35bdd35daedd, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @4ce9}
            forward-mode/typical: {complex64: 0 0 accumulated @c88f, float32: 0 0 accumulated @5337, float64: 0 0 accumulated @ada2}
            gradient/typical: {complex64: 0 0 accumulated @afcb, float32: 0 0 accumulated @a23a, float64: 0 0 accumulated @4eb1}
            values/spread: {bfloat16: 0 0 accumulated @e075, complex128: 0 0 accumulated @cb37, complex64: 0 0 accumulated @06fc, float32: 0 0 accumulated @13f8, float64: 0 0 accumulated @fac7}
            values/typical: {bfloat16: 0 0 accumulated @5df3, complex128: 0 0 accumulated @d568, complex64: 0 0 accumulated @608e, float32: 0 0 accumulated @6d1f, float64: 0 0 accumulated @7264}
        cases:
          eager:
            bfloat16: 01d4b 7e095 7e6d3 e73c7 fc4f1
            complex128: 5aa6d 74223 91a4c a469d fa444
            complex64: 0cf28 4332a 9c366 b1513 c9cb9 e02a1 ee0d3 f07e0 f38c8
            float32: 021ce 0c0e9 3dc70 42760 46de1 4b6c8 53d70 55492 668b5 69d36 71220 82a94 86ecb 965c1 9b5a8 9e240 a3a5a ada69 beafb f1c7a fd910 ffdc7
            float64: 3c0dd 53f73 54a4a 57dd0 5b987 78fbc 8626c a5ab5 b5365 b99ce bd123 d40f7 d669f f30fa fa39f
            int64: 1367a 455de 8d80d a5e30 a6a4d c85cf cb8db e0251
