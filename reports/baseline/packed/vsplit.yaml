# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  vsplit:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: ac7578d3197d, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @c26b, complex64: 0 0 scaled @3317}
            forward-mode/typical: {float32: 0 0 scaled @b24c, float64: 0 0 scaled @8a75}
            forward-twice/typical: {float32: 0 0 scaled @b68d, float64: 0 0 scaled @e5da}
            second-derivative/typical: {float32: 0 0 scaled @6247, float64: 0 0 scaled @2caa}
        cases:
          eager:
            bfloat16: 1ad5a 77a49 9c53a b5a13 ee997 f6eb1
            complex128: 398cf 46b35 6011c 64aa3 ab9fb aed7a e590a
            complex64: 0a4eb 1a587 2a3a7 3011d 85d0f ace07 d95e6
            float16: 0da5d 56899 5b59b 9fb34 d478f e3e2f
            float32: 0b9ac 30bef 3a24b 3a2c2 46ad0 51b48 5e63d 63f8e 66780 7de9e 89d8c 95916 a0f6d a7614 af0c7 b2584 bbcb0 bf019 c3aa1 c67d0 cb2fe e77fb f67e3 fe61d
            float64: 1426d 469ca 49b80 51a94 58d83 b75d9 c2920 dc92e e4f86
            int32: 75555 a7c77 ca9de d8f74
            int64: 764cb 81fa0 90518 9ea09
            uint8: 09293 a3be9 c3804 e84e4
          jit:
            bfloat16: 4091f 74538 9854d 9c53a b5a13 c3e26 e3db8
            complex128: 3f379 46b35 53599 64aa3 be98e c1778 d5b9b
            complex64: 23cfc 2a3a7 40d3e a5b72 b3142 d65f0 d95e6
            float16: 0dd89 127ae 24faa 36327 9fb34 c3d7d d478f
            float32: 18087 32485 63f8e 6af8d a48d1 eaa3a f67e3
            float64: 13315 37592 3fc50 50c70 bd5a1 c2920 e4f86
            int32: 4bc50 75555 ca9de ea6bb fa33a
            int64: 3a49b 764cb 793b2 81fa0 a0a63
            uint8: 09293 1e3a3 36741 825a4 c3804
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ac7578d3197d, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ac7578d3197d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 int32 int64 uint8: dtypes illegal inputs-unchanged method odd-cuts output signature strided structure values
            complex128 complex64: dtypes every-gradient gradient illegal inputs-unchanged method output signature strided values
            float16 float64: dtypes gradient illegal inputs-unchanged method odd-cuts output signature strided structure structure-gradient values
            float32: dtypes gradient illegal illegal-calls inputs-unchanged method odd-cuts output signature strided structure structure-gradient unpromised-ways values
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
            every-gradient/typical: {complex128: 0 0 scaled @c26b, complex64: 0 0 scaled @3317}
        cases:
          dynamic:
            bfloat16: 0a28a 0aeff 10193 1ad5a 2bb03 38221 38295 54090 5efa2 71104 77a49 77acb 7abc0 7dcfa 88ef7 90982 9c53a b5a13 bdbc3 ee997 f1d5e f6af8 f6eb1
            complex128: 398cf 46b35 5066e 6011c 62db7 64aa3 6ce37 7e693 a6461 ab9fb aed7a c366b e3408 e4a56 e590a
            complex64: 06c26 0a4eb 16877 1a587 21fd4 2a3a7 3011d 4955c 497d0 85d0f 9f52d ace07 d6b69 d95e6 f2523
            float16: 01ae1 01e5d 0da5d 147f3 28dfb 3f6f2 3ff0b 5331a 56899 5b59b 62985 6539d 66536 81c35 8326d 96fd9 97fbf 9b55b 9fb34 c2883 d478f e3e2f f2616
            float32: 0a67a 0b9ac 27801 2e4bb 30bc0 3a2c2 46ad0 49aee 503b1 5e63d 63f8e 66780 89d8c 95916 a0f6d a25d9 a7614 af0c7 b5313 bbcb0 bf019 c3aa1 c8bb5 e73b4 e77fb ea650 f67e3 fe61d
            float64: 0a75a 1426d 1d5a5 1d959 1dcc3 3510c 397f3 3ab67 469ca 49b80 4cc72 51a94 51bb7 56407 58d83 7c346 7e4aa 8885d 90aa1 9aaf4 a4a1f b75d9 c2920 dc92e e154a e4f86
            int32: 02406 03f72 3d080 5ef1a 75555 841a6 842fa 87a91 87bf6 99096 9ef7c a4335 a6aac a7c77 c76be ca9de d8f74 ff768
            int64: 027a2 03169 0a77d 1d530 2b1ef 3de4a 49cff 5287c 6d93b 747df 764cb 81fa0 90518 9ea09 a0cee c1786 c985c f1803
            uint8: 01e99 09293 1a1be 2e3fb 3bf59 662b4 82395 845b9 87a3a 8a93c 8f99b 98959 9ba00 a29a2 a3be9 a963d c3804 e84e4
          static to_static:
            bfloat16: 04176 27f23 2dd5f 38221 391a5 4091f 74538 77acb 7b814 9854d 9c53a b409c b5a13 c2696 c3e26 dff99 e3db8
            float16: 01ae1 0283d 0b24f 0d74e 0dd89 127ae 24faa 31095 36327 53bcf 59c67 5b235 64b9f 66536 9fb34 c3d7d d478f
            float32: 0b9ac 18087 30bef 32485 3a24b 46ad0 51b48 63f8e 6a15d 6af8d 7de9e a48d1 b2584 c67d0 cb2fe eaa3a f67e3
            float64: 13315 199be 37592 3fc50 4d7dd 50c70 56407 6783b 6ce44 70df2 8a2a4 9542d a4a1f bd5a1 c2920 e4f86 f2445 f7807
            int32: 3d080 4bc50 75555 8aeff 9e2e8 a4335 a8e63 b1e5b ca9de ea6bb f3d0e f44a8 fa33a
            int64: 027a2 1d83d 2b1ef 3a49b 764cb 793b2 81fa0 9b77d 9b861 a0a63 a2d06 cccfe d7d51 d7f4c
            uint8: 09293 1e3a3 36741 48594 487b7 575f1 825a4 98959 a963d c3804 dd4be df5c7 e1565 f12a9
        failing:
          odd-cuts/many-pieces: {static to_static: {bfloat16: '@c3b4eb1a q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', float16: '@2da4423a q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', float32: '@456d82b3 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', float64: '@36ff077c q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', int32: '@11c91586 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', int64: '@2c50a7f2 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', uint8: '@7e281595 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA='}}
          structure/large: {static to_static: {int64: '@b751a2e0 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIkpKQWAA=='}}
          structure/small: {static to_static: {bfloat16: '@9654d697 q1YyUrKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTImpKQWAA==', float64: '@ecf3c215 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIkpKQWAA=='}}
          unknown-dims/typical: {static to_static: {bfloat16: '@5e69b2d4 q1YyULKKjo7VqVYqzkgsSC0G8sx0DHWU0tIsDGBAKbY2VkfJEKQQokoJRb0lSL0BDgAyB6S/FgA=', float16: '@f5ecb3c7 q1YyULKKjo7VqVYqzkgsSC0G8sx0DHWU0tIsDGBAKbY2VkfJEKQQokoJRb0lSL0BDgAyB6S/FgA=', float32: '@0e13c543 q1YyULKKjo7VqVYqzkgsSC0G8sx0DHWU0tIsDGBAKbY2VkfJEKQQokoJRb0lSL0BDgAyB6S/FgA=', float64: '@c24d56fc q1YyULKKjo7VqVYqzkgsSC0G8sx0DHWU0tIsDGBAKbY2VkfJEKQQokoJRb0lSL0BDgAyB6S/FgA=', int32: '@f7062896 q1YyULKKjo7VqVYqzkgsSC0G8sx0DHWU0tIsDGBAKbY2VkfJEKQQokoJRb0lSL0BDgAyB6S/FgA=', int64: '@c598dc40 q1YyULKKjo7VqVYqzkgsSC0G8sx0DHWU0tIsDGBAKbY2VkfJEKQQokoJRb0lSL0BDgAyB6S/FgA=', uint8: '@17f298ea q1YyULKKjo7VqVYqzkgsSC0G8sx0DHWU0tIsDGBAKbY2VkfJEKQQokoJRb0lSL0BDgAyB6S/FgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: ac7578d3197d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128 complex64 float16 float64 int32 int64 uint8: values
            float32: unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        cases:
          eager:
            bfloat16: 1ad5a 77a49 9c53a b5a13 ee997 f6eb1
            complex128: 398cf 46b35 6011c 64aa3 ab9fb aed7a e590a
            complex64: 0a4eb 1a587 2a3a7 3011d 85d0f ace07 d95e6
            float16: 0da5d 56899 5b59b 9fb34 d478f e3e2f
            float32: 0a67a 0b9ac 27801 3a24b 3a2c2 46ad0 49aee 503b1 5e63d 63f8e 66780 7de9e 89d8c 95916 a0f6d a7614 af0c7 bbcb0 bf019 c3aa1 cb2fe e77fb f67e3 fe61d
            float64: 1426d 469ca 49b80 51a94 58d83 b75d9 c2920 dc92e e4f86
            int32: 75555 a7c77 ca9de d8f74
            int64: 764cb 81fa0 90518 9ea09
            uint8: 09293 a3be9 c3804 e84e4
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: ac7578d3197d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            complex128 complex64: every-gradient gradient values
            float32: forward-mode forward-twice gradient unpromised-ways values
            float64: forward-mode forward-twice gradient values
            int32 int64 uint8: values
          tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: gradient values
            int32 int64 uint8: values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @c26b, complex64: 0 0 scaled @3317}
            forward-mode/typical: {float32: 0 0 scaled @b24c, float64: 0 0 scaled @8a75}
            forward-twice/typical: {float32: 0 0 scaled @b68d, float64: 0 0 scaled @e5da}
        cases:
          eager:
            bfloat16: 1ad5a 77a49 9c53a b5a13 ee997 f6eb1
            complex128: 398cf 46b35 6011c 64aa3 ab9fb aed7a e590a
            complex64: 0a4eb 1a587 2a3a7 3011d 85d0f ace07 d95e6
            float16: 0da5d 56899 5b59b 9fb34 d478f e3e2f
            float32: 0a67a 0b9ac 27801 3a24b 3a2c2 46ad0 49aee 503b1 5e63d 63f8e 66780 7de9e 89d8c 95916 a0f6d a7614 af0c7 bbcb0 bf019 c3aa1 cb2fe e77fb f67e3 fe61d
            float64: 1426d 469ca 49b80 51a94 58d83 b75d9 c2920 dc92e e4f86
            int32: 75555 a7c77 ca9de d8f74
            int64: 764cb 81fa0 90518 9ea09
            uint8: 09293 a3be9 c3804 e84e4
          tf.function:
            bfloat16: 4091f 74538 9854d 9c53a b5a13 c3e26 e3db8
            complex128: 3f379 46b35 53599 64aa3 be98e c1778 d5b9b
            complex64: 23cfc 2a3a7 40d3e a5b72 b3142 d65f0 d95e6
            float16: 0dd89 127ae 24faa 36327 9fb34 c3d7d d478f
            float32: 18087 32485 63f8e 6af8d a48d1 eaa3a f67e3
            float64: 13315 37592 3fc50 50c70 bd5a1 c2920 e4f86
            int32: 4bc50 75555 ca9de ea6bb fa33a
            int64: 3a49b 764cb 793b2 81fa0 a0a63
            uint8: 09293 1e3a3 36741 825a4 c3804
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ac7578d3197d, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @c26b, complex64: 0 0 scaled @3317}
            forward-mode/typical: {float32: 0 0 scaled @b24c, float64: 0 0 scaled @8a75}
        cases:
          eager:
            bfloat16: 1ad5a 77a49 9c53a b5a13 ee997 f6eb1
            complex128: 398cf 46b35 6011c 64aa3 ab9fb aed7a e590a
            complex64: 0a4eb 1a587 2a3a7 3011d 85d0f ace07 d95e6
            float16: 0da5d 56899 5b59b 9fb34 d478f e3e2f
            float32: 0a67a 0b9ac 27801 3a24b 3a2c2 46ad0 49aee 503b1 5e63d 63f8e 66780 7de9e 89d8c 95916 a0f6d a7614 af0c7 bbcb0 bf019 c3aa1 cb2fe e77fb f67e3 fe61d
            float64: 1426d 469ca 49b80 51a94 58d83 b75d9 c2920 dc92e e4f86
            int32: 75555 a7c77 ca9de d8f74
            int64: 764cb 81fa0 90518 9ea09
            uint8: 09293 a3be9 c3804 e84e4
