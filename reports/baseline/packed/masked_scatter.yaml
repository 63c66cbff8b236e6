# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  masked_scatter:
    paddle:
      cpu:
        recorded:
          dynamic:
            bool complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8a86b99c044f, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            bool float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8a86b99c044f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool int32 int64: dtypes inplace inplace-method inplace-strided inputs-unchanged method output signature strided structure values
            complex128 complex64: dtypes every-gradient gradient inplace inplace-method inplace-strided inputs-unchanged method output signature strided values
            float16: dtypes signature
            float32: dtypes forward-mode gradient illegal illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method output range-ends signature strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes forward-mode gradient inplace inplace-method inplace-strided inputs-unchanged method output signature strided structure structure-gradient values ways-gradient
          static to_static:
            bool int32 int64: dtypes graph inputs-unchanged method output signature structure unknown-dims values
            float16: dtypes signature
            float32 float64: dtypes gradient graph inputs-unchanged method output signature structure structure-gradient unknown-dims values
        promised:
          dynamic:
            bool complex128 complex64 float16 float32 float64 int32 int64: /extreme /fewer-axes /nothing /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
          static to_static:
            bool float16 float32 float64 int32 int64: /extreme /fewer-axes /nothing /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @5aec, complex64: 0 0 scaled @10bc}
            forward-mode/typical: {float32: 0 0 scaled @1eaf, float64: 0 0 scaled @a9dc}
        cases:
          dynamic:
            bool: 35d6b 59eae 5b8ae 5d015 5f2af 780d9 7c22f 90fca a0975 abc75 ae9b9 baf22 be43a c280e c6689 e292b ed3f4 f3162
            complex128: 38345 607b4 6c7c4 6ebd4 702cd 93f4d 959b6 a5575 a567c a5fd0 a9732 c8782 ce735 d82e9 d9798 e83c8 ebdff
            complex64: 047a4 30d40 33128 3ac3a 4e081 747fd 80261 83b05 865bf 9bc4d ad465 b066d c7324 c7685 df5b3 ec3b9 eec67
            float16: 006db 006ff 09e14 13f45 1934d 2227b 43a9f 4c0f7 4efde 5fcb9 79a20 79ca5 84770 8ffac 90519 90c0c 90ffa 91331 92757 92928 a2fb1 a79e4 bfe94 c069d f2158
            float32: 01466 07132 0ec05 0f0e5 10c14 2f491 440ec 4816e 4c65c 50756 60fe7 7441f 75627 7655c 8236e 85d78 880ff 8c0ca 8ff1f 960f5 a0f28 a4e63 a9b9d ace05 b35ea b4161 b715b c7346 ca153 ccf3c cd70a ce31e d5245 d8bfa e0f6b eb483 ef1df
            float64: 267ee 2b371 2ec3a 30a13 344fe 4d841 59384 822d8 85de8 8af66 8d267 9545d 98c93 9d2b1 af9e5 afc3d b3cf1 bdf22 c5e86 cb834 d79e0 dc763 df5bf e4a7c ebce2 eddf3 fad22
            int32: 09e4f 0b46c 0f129 15167 29597 353b9 4270e 65391 80961 8139d a56bf a5d55 b59c4 dcf26 e6e0c ef3a0 f4eb8
            int64: 1e205 38a75 47c6f 4e204 4f4e3 64d19 6d9b8 745e2 a08c6 bb0fb cf9d5 d36fb d546a db3b5 ebeed ed065 f4844
          static to_static:
            bool: 24f05 32df7 35d6b 509be 5639d 59eae 5f2af 780d9 8fc40 a0975 c280e
            float16: 0a5fd 37fbc 3fb0c 624ca 683ce 84770 8b8de 90c0c 90ffa 91331 a2fb1 a79e4 e23a7 f2158
            float32: 28621 3995b 440ec 53fa6 63bc2 7441f 7c95b 880ff 96f99 a0f28 a4506 a4ca5 cd70a d5245 d8a4f e0f6b
            float64: 12ce9 1f002 21f01 39e54 7ebfe 85de8 8d267 af9e5 b3cf1 bdf22 cacd4 e4a7c eddf3 f3691 f7a70
            int32: 15167 29597 353b9 4213a 4270e 55f7b 84cfe b59c4 cdebb e622d ef3a0 f2d06
            int64: 0eb5c 1e205 44cdc 4e204 6d9b8 94758 c7de4 d546a ebeed f4844 f82f8 fdca9
        failing:
          dtypes/typical: {dynamic: {float16: '@89cd8afa q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {float16: '@89cd8afa q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          illegal/call-1: {dynamic: {float32: '@beb74d30 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@993f0e1f q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUqaoFV1NAMu7A5dmFLrMJG2FUbYbfS2BCLcC0A'}}
          unpromised-ways/shared-memory: {dynamic: {float32: '@2a993ab9 q1YyULKKjlYqL8rPS1eK1amuja0FAA=='}}
          values/nothing: {dynamic: {bool: '@22d50130 q1YyVLKKjlZKSyxJzFGK1amuja0FAA==', complex128: '@bd89daca q1YyVLKKjlZKSyxJzFGK1amuja0FAA==', complex64: '@7709fd06 q1YyVLKKjlZKSyxJzFGK1amuja0FAA==', float32: '@53c42e71 q1YyVLKKjlZKSyxJzFGK1amuja0FAA==', float64: '@6505bcd3 q1YyVLKKjlZKSyxJzFGK1amuja0FAA==', int32: '@f7aeb048 q1YyVLKKjlZKSyxJzFGK1amuja0FAA==', int64: '@f897bd0d q1YyVLKKjlZKSyxJzFGK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8a86b99c044f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int32 int64: values
            complex128 complex64: every-gradient gradient values
            float16: gradient values ways-gradient
            float32: forward-mode gradient range-ends unpromised-ways values ways-gradient
            float64: forward-mode gradient values ways-gradient
        promised:
          eager:
            bool complex128 complex64 float16 float32 float64 int32 int64: /extreme /fewer-axes /nothing /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @5aec, complex64: 0 0 scaled @10bc}
            forward-mode/typical: {float32: 0 0 scaled @e947, float64: 0 0 scaled @37c7}
        cases:
          eager:
            bool: 35d6b 59eae 5f2af 7c22f baf22 e292b ed3f4
            complex128: 38345 607b4 6c7c4 702cd 93f4d 959b6 a567c a9732 c8782 d82e9
            complex64: 33128 3ac3a 4e081 865bf ad465 b066d c7324 c7685 df5b3 eec67
            float16: 1934d 4c0f7 4efde 5fcb9 84770 8ffac 90c0c 91331 92757 a2fb1 c069d
            float32: 07132 0ec05 0f0e5 10c14 28621 2f491 440ec 4c65c 50756 63bc2 7441f 75627 7655c 7c95b 85d78 880ff 8c0ca 8ff1f a0f28 a4506 a4e63 a9b9d b4161 b715b c7346 ccf3c cd70a ce31e d5245 d8bfa e0f6b eb483 ef1df
            float64: 267ee 344fe 59384 822d8 8af66 8d267 9545d af9e5 bdf22 d79e0 dc763 e4a7c ebce2 fad22
            int32: 29597 353b9 4270e a56bf a5d55 dcf26 e6e0c
            int64: 1e205 38a75 6d9b8 745e2 d36fb db3b5 f4844
