# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  tensor_split:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 91bdb4f67248, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            complex128 complex64: every-gradient gradient values
            float32: forward-mode forward-twice gradient second-derivative unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative values
            int32 int64 uint8: values
          jit:
            bfloat16 complex128 complex64 float16 float32 float64: gradient values
            int32 int64 uint8: values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @1c0a, complex64: 0 0 scaled @4d78}
            forward-mode/typical: {float32: 0 0 scaled @0e0a, float64: 0 0 scaled @a400}
            forward-twice/typical: {float32: 0 0 scaled @4be1, float64: 0 0 scaled @b6e1}
            second-derivative/typical: {float32: 0 0 scaled @ea88, float64: 0 0 scaled @e2a0}
        cases:
          eager:
            bfloat16: 0efaf 22bbf 3f08a 50e1a afbcd d8081
            complex128: 20d9c 711f8 7644e 94a1e d0773 d2401 fc38a
            complex64: 17239 50ca7 5d469 73a5b 89a94 e546e ede4f
            float16: 401e7 5a543 96a15 b9ae1 c62fb f53e9
            float32: 06e65 0d288 18065 23992 28fd8 3dad0 4df01 5f9aa 65650 6fdc9 7accc 95ad8 97e0e afedb b1882 b3673 bec13 c2f5f d65ad defe2 e01ed ea638 f0b35 f919f fafbb
            float64: 45d1d 7a782 98915 a1c5a accb8 be357 bfd32 e3267 ff6c4
            int32: 15be0 51389 5c0d7 72aad
            int64: 2f559 66819 bd498 fb39e
            uint8: 0fd07 2c9be a08af c102e
          jit:
            bfloat16: 1621b 3f08a 71cd4 ad560 d8081 ebfa7
            complex128: 23707 7644e 9d86b b813f f3450 fc38a
            complex64: 408b9 50ca7 7aef9 c3902 cd6f2 ede4f
            float16: 1b634 310f5 5a543 984ca 9ce58 f53e9
            float32: 06e65 5004a 85324 a48e6 b1882 c43d2
            float64: 97c7d b59d7 be357 d0483 d8aa1 ff6c4
            int32: 2ebcf 51389 5c0d7 6a163
            int64: 18a83 a7ae1 bd498 fb39e
            uint8: 811d3 a08af b448c c102e
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 91bdb4f67248, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 91bdb4f67248, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 int32 int64 uint8: dtypes illegal inputs-unchanged method odd-cuts output signature strided structure values
            complex128 complex64: dtypes every-gradient gradient illegal inputs-unchanged method output signature strided values
            float16 float64: dtypes gradient illegal inputs-unchanged method odd-cuts output signature strided structure structure-gradient values
            float32: dtypes gradient illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output signature strided structure structure-gradient unpromised-ways values
          static to_static:
            bfloat16 float16 float32 float64: dtypes gradient graph inputs-unchanged method odd-cuts output signature structure structure-gradient unknown-dims values
            int32 int64 uint8: dtypes graph inputs-unchanged method odd-cuts output signature structure unknown-dims values
        promised:
          dynamic:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
          static to_static:
            bfloat16 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @1c0a, complex64: 0 0 scaled @4d78}
        cases:
          dynamic:
            bfloat16: 0efaf 171bc 22bbf 3a2ff 3f08a 46db0 4c3c0 50e1a 54199 607c3 69d02 7ec68 8db78 99574 a4a01 a60c0 afbcd bb53a d4587 d8081 e312c ea2cb f5125
            complex128: 20d9c 277bf 2dadf 321b4 711f8 7644e 94a1e a5ffa d0773 d2401 ddbb8 e906d ead4b eaf69 fc38a
            complex64: 04bd5 06f46 17239 3909b 50ca7 5d469 73a5b 89a94 9c9ce d1ec0 d89ef e51d6 e546e e6c6c ede4f
            float16: 0a0fd 170ca 2c6be 401e7 57b9c 5a543 6faf2 760ca 78c27 7d491 87500 8dd15 96a15 ab89a b1743 b9ae1 bf9f4 bfee8 c462b c62fb e21fd f0fb4 f53e9
            float32: 051db 06e65 13ae8 18065 3c23c 3cab4 3dad0 4989a 4df01 6fdc9 7accc 7e2e6 8136b 88bd3 95ad8 97e0e a1bb5 a342f afedb b1882 b3673 bec13 c2f5f cb075 d65ad e01ed e08a4 f0b35 fafbb
            float64: 026bd 0c6de 13892 33d92 35863 45d1d 527be 5435a 611bf 687c5 6ecf3 7a782 8170f 82ed9 98915 a1c5a accb8 bd3f5 be357 bfd32 c2103 d9cc7 dd4bf e3267 f8d4a ff6c4
            int32: 15be0 3132b 3494d 34a7e 3f28d 48d93 4f0bd 51389 5c0d7 65efc 6a27f 72aad 765d0 81238 851ed d0182 dc5c2 e1c74
            int64: 2444d 2f559 32ff9 5470b 66819 6e999 6f398 7fd4e 8d664 90314 a3950 a8d19 b4fd4 bd498 cf2e9 e54d2 e8dc0 fb39e
            uint8: 0fd07 1fe78 26937 2a83f 2c9be 4cdb0 63ae1 68880 7a7cf 9b1fb a08af a5974 ae8b9 b623f c102e c570c deb2f f7be7
          static to_static:
            bfloat16: 00c0c 1621b 3a2ff 3f08a 58cce 6da55 71cd4 8db78 8db8d ad560 c1271 d8081 e3e8c ebfa7 fb5ca
            float16: 1b634 1c07a 310f5 5a543 5de11 62370 78c27 7d491 984ca 9bb56 9ce58 abe5b d4d63 db895 f53e9
            float32: 06e65 0d288 18065 23992 28fd8 5004a 576a3 5f9aa 65650 85324 a48e6 b1882 c43d2 defe2 ea638 f919f fafbb
            float64: 53840 5435a 57ab2 6563e 687c5 94420 97c7d a9bfc b59d7 b8d89 bd456 be357 d0483 d8aa1 ed4d1 f87f6 ff6c4
            int32: 2ebcf 34964 48d93 51389 5658d 56cb2 5c0d7 6a163 6a27f 75348 933d6 9b540 b93e8
            int64: 18a83 2444d 42c8c 62568 8c4f7 9e19c a3950 a7ae1 bd498 ca856 f1059 f3de3 fb39e
            uint8: 43fb1 63ae1 78774 811d3 9683b 9b1fb 9dfb8 9e2a7 a08af a5d2e b448c c102e f2ee4
        failing:
          odd-cuts/many-pieces: {static to_static: {bfloat16: '@654ae88c q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', float16: '@d950ced7 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', float32: '@53c2d122 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', float64: '@04b9b494 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', int32: '@a8da2d5e q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', int64: '@cdd84c3b q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', uint8: '@daaa99c6 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA='}}
          unknown-dims/typical: {static to_static: {bfloat16: '@964a1af1 q1YyULKKjo7VqVYqzkgsSC0G8sx0DHWU0tIsDGBAKbY2VkfJEKQQokoJRb0lSL0BDgAyB6S/FgA=', float16: '@ae673755 q1YyULKKjo7VqVYqzkgsSC0G8sx0DHWU0tIsDGBAKbY2VkfJEKQQokoJRb0lSL0BDgAyB6S/FgA=', float32: '@33529166 q1YyULKKjo7VqVYqzkgsSC0G8sx0DHWU0tIsDGBAKbY2VkfJEKQQokoJRb0lSL0BDgAyB6S/FgA=', float64: '@cf809f81 q1YyULKKjo7VqVYqzkgsSC0G8sx0DHWU0tIsDGBAKbY2VkfJEKQQokoJRb0lSL0BDgAyB6S/FgA=', int32: '@02e32c52 q1YyULKKjo7VqVYqzkgsSC0G8sx0DHWU0tIsDGBAKbY2VkfJEKQQokoJRb0lSL0BDgAyB6S/FgA=', int64: '@20958186 q1YyULKKjo7VqVYqzkgsSC0G8sx0DHWU0tIsDGBAKbY2VkfJEKQQokoJRb0lSL0BDgAyB6S/FgA=', uint8: '@eaa6b19f q1YyULKKjo7VqVYqzkgsSC0G8sx0DHWU0tIsDGBAKbY2VkfJEKQQokoJRb0lSL0BDgAyB6S/FgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 91bdb4f67248, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128 complex64 float16 float64 int32 int64 uint8: values
            float32: unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0efaf 22bbf 3f08a 50e1a afbcd d8081
            complex128: 20d9c 711f8 7644e 94a1e d0773 d2401 fc38a
            complex64: 17239 50ca7 5d469 73a5b 89a94 e546e ede4f
            float16: 401e7 5a543 96a15 b9ae1 c62fb f53e9
            float32: 06e65 0d288 18065 23992 3c23c 3dad0 4df01 65650 6fdc9 7accc 7e2e6 95ad8 97e0e afedb b1882 b3673 bec13 c2f5f cb075 d65ad e01ed e08a4 ea638 f0b35 fafbb
            float64: 45d1d 7a782 98915 a1c5a accb8 be357 bfd32 e3267 ff6c4
            int32: 15be0 51389 5c0d7 72aad
            int64: 2f559 66819 bd498 fb39e
            uint8: 0fd07 2c9be a08af c102e
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 91bdb4f67248, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            complex128 complex64: every-gradient gradient values
            float32: forward-mode gradient unpromised-ways values
            float64: forward-mode gradient values
            int32 int64 uint8: values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @1c0a, complex64: 0 0 scaled @4d78}
            forward-mode/typical: {float32: 0 0 scaled @0e0a, float64: 0 0 scaled @a400}
        cases:
          eager:
            bfloat16: 0efaf 22bbf 3f08a 50e1a afbcd d8081
            complex128: 20d9c 711f8 7644e 94a1e d0773 d2401 fc38a
            complex64: 17239 50ca7 5d469 73a5b 89a94 e546e ede4f
            float16: 401e7 5a543 96a15 b9ae1 c62fb f53e9
            float32: 06e65 0d288 18065 23992 3c23c 3dad0 4df01 65650 6fdc9 7accc 7e2e6 95ad8 97e0e afedb b1882 b3673 bec13 c2f5f cb075 d65ad e01ed e08a4 ea638 f0b35 fafbb
            float64: 45d1d 7a782 98915 a1c5a accb8 be357 bfd32 e3267 ff6c4
            int32: 15be0 51389 5c0d7 72aad
            int64: 2f559 66819 bd498 fb39e
            uint8: 0fd07 2c9be a08af c102e
