# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  copysign:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 2096f9b30025, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: equal-elements gradient python-numbers sign-bit structure structure-gradient values ways-gradient
            bool int16 int32 int64 int8 uint8: python-numbers structure values
            float16: equal-elements gradient python-numbers sign-bit sizes structure structure-gradient values ways-gradient
            float32: equal-elements forward-mode forward-twice gradient python-numbers second-derivative sign-bit sizes structure structure-gradient unpromised-ways values ways-gradient
            float64: equal-elements forward-mode forward-twice gradient python-numbers second-derivative sign-bit structure structure-gradient values ways-gradient
          jit:
            bfloat16 float16 float32 float64: gradient sign-bit structure structure-gradient values
            bool int16 int32 int64 int8 uint8: structure values
        promised:
          eager jit:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: /number /row /small-number /special /subnormal /typical /whole-range broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inplace inplace-method inplace-strided inputs-unchanged integers meaningless-calls method mismatched-shapes number output python-numbers second-derivative sign-bit signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @813a, float64: 0 0 scaled @ba97}
            forward-twice/typical: {float32: 0 0 scaled @df88, float64: 0 0 scaled @9824}
            second-derivative/typical: {float32: 0 0 scaled @129b, float64: 0 0 scaled @10a4}
        cases:
          eager:
            bfloat16: 076d6 125a2 23f5f 56325 5884a 5d8d6 6732b 6904a 6cf16 70ddd 80b7e 87229 96bf8 b1935 ce72e f0ad4
            bool: 14642 284e2 2cb03 54935 8b23e aaba5 e37c3
            float16: 053c4 0f372 11d51 3002e 39507 40ab7 47198 6071d 63786 8f84f 9d5fc 9ef2b c0882 c8566 e0c09 e580f eb860
            float32: 0282f 168dd 17a98 1b95b 2faea 356c8 39e23 3e0db 4acf4 4e792 4f3e3 54e5d 66071 6ad64 6bfa2 6ee7c 719d9 82609 84c6b 86999 8e3f8 8f155 970e4 a2600 a6558 aa845 ad81c b7b50 c3f89 cf24b cf5fb d96f1 da6e2 dafc2 de2c8 eec11 fc2c2 fc8f9 ffccc
            float64: 1544a 1a017 1ca4f 2ba91 3498c 357f3 400fa 45ae8 5ddbb 5e95e 76f8b a33c8 be2a2 c18e5 e7579 e8a2f ecf9d f95b6
            int16: 05b88 078b8 1741d 1ca21 6ecc2 f1d67 fe634
            int32: 008d0 2e78b 4e0dc 8bb3f a0b74 a26c9 b70af
            int64: 09dc0 102a9 155c1 4ed85 6b76f 73117 8517d
            int8: 21b13 3cb1a 78301 7a18f 97dc8 ac68e b7d24 c7c6c
            uint8: 6d3ba 83c73 8a8d4 9ca78 caddb eb365 f6bc5
          jit:
            bfloat16: 076d6 23f5f 5d8d6 6904a 6cf16 70ddd 77e05 87229 8a52a 96bf8 ce72e f0ad4
            bool: 1d9ee 284e2 54935 8b23e aaba5 e37c3
            float16: 0f372 3002e 47198 5f011 63786 8f84f 9d5fc ac71b c0882 c8566 e0c09 eb860
            float32: 0282f 39e23 3e0db 6ad64 6bfa2 749c1 79e7c 8e3f8 a6558 aa845 b7b50 d96f1
            float64: 1544a 1a017 2e199 3498c 5ddbb 76f8b a33c8 a8ebe c18e5 e7579 f95b6
            int16: 00f4c 05b88 078b8 1ca21 6ecc2 f1d67
            int32: 008d0 2e78b 4d7b3 4e0dc a0b74 a26c9
            int64: 09dc0 0a84c 102a9 155c1 4ed85 6b76f
            int8: 21b13 3cb1a 97dc8 c7c6c f327a
            uint8: 52595 6d3ba 83c73 caddb eb365 f6bc5
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 2096f9b30025, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16: broadcast dtypes empty equal-elements gradient inplace inplace-method inplace-strided inputs-unchanged method output python-numbers sign-bit signature strided structure structure-gradient values ways-gradient zero-dim
            bool int16 int64 int8 uint8: broadcast dtypes empty inplace inplace-method inplace-strided inputs-unchanged integers method output python-numbers signature strided structure values zero-dim
            float16: broadcast dtypes empty equal-elements gradient inplace inplace-method inplace-strided inputs-unchanged method output python-numbers sign-bit signature sizes strided structure structure-gradient values ways-gradient zero-dim
            float32: broadcast broadcast-gradient dtypes empty equal-elements gradient illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method mismatched-shapes number output python-numbers sign-bit signature sizes strided structure structure-gradient unpromised-ways values ways-gradient zero-dim
            float64: broadcast broadcast-gradient dtypes empty equal-elements gradient inplace inplace-method inplace-strided inputs-unchanged method number output python-numbers sign-bit signature strided structure structure-gradient values ways-gradient zero-dim
            int32: broadcast dtypes empty inplace inplace-method inplace-strided inputs-unchanged integers method number output python-numbers signature strided structure values zero-dim
          static to_static:
            bfloat16 float16: broadcast dtypes empty gradient graph inputs-unchanged method output sign-bit signature structure structure-gradient unknown-dims values zero-dim
            bool int16 int64 int8 uint8: broadcast dtypes empty graph inputs-unchanged integers method output signature structure unknown-dims values zero-dim
            float32: broadcast dtypes empty gradient graph inputs-unchanged method mismatched-shapes number output sign-bit signature structure structure-gradient unknown-dims values zero-dim
            float64: broadcast dtypes empty gradient graph inputs-unchanged method number output sign-bit signature structure structure-gradient unknown-dims values zero-dim
            int32: broadcast dtypes empty graph inputs-unchanged integers method number output signature structure unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: /number /row /small-number /special /subnormal /typical /whole-range broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inplace inplace-method inplace-strided inputs-unchanged integers meaningless-calls method mismatched-shapes number output python-numbers second-derivative sign-bit signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        cases:
          dynamic:
            bfloat16: 05d90 076d6 0d838 125a2 17c2d 23f5f 24a4d 2bbf7 44107 51c68 53c59 56325 5884a 5d8d6 615a2 6732b 6904a 6d372 74edf 7a48f 7f57f 80b7e 87229 96bf8 a62fb b1935 b403a b8644 c6726 c8294 e50bf f0ad4 f0fa9
            bool: 14642 19148 284e2 2cb03 3f8f5 54935 5d2aa 690cd 6f647 7803f 7abc2 7e781 8bc13 98a2c 995d7 a9463 aaba5 b27e7 bc70e c9634 f5a07 fc92f fda92
            float16: 016d9 053c4 107ae 11d51 19bf4 20c70 23225 3002e 39507 39dc3 40ab7 47198 53393 54259 6071d 63786 8cb0b 8f84f 9d5fc 9ef2b a8a4f b202f b3242 b519f c2e15 c8566 c8dbe cde9b cf687 d5185 de9ee e580f eb860 fa06f
            float32: 09dd3 168dd 17a98 1b95b 1bced 2a98e 2faea 356c8 39e23 3e0db 42d15 4acf4 4c064 4e792 4f3e3 5253f 54e5d 606e6 66071 665b0 6bfa2 6ee7c 719d9 82609 82eb9 84c6b 86999 89ec3 8f155 970e4 a2600 a6558 aa845 ad81c b7b50 c3f89 cf24b cf5fb d1f87 d5bdb d96f1 dafc2 de2c8 fc2c2 fc8f9 ffccc
            float64: 07e3f 0c794 1544a 19924 1a017 1ca4f 1cfe1 211b3 2ba91 3498c 357f3 35fb1 400fa 42622 44b8f 45ae8 49c86 5cbcc 5ddbb 5e95e 6247c 76f8b 7c7d1 7e44c 8cbd6 9f7d3 a2f5c a7f11 bc38c be2a2 c18e5 c43a4 ca124 daaf0 e8a2f ecf9d efe36 f490b f95b6 ff530
            int16: 03bde 05b88 078b8 1741d 1b27b 1e396 392bd 4bc61 4ece2 6558a 6ecc2 8e169 a954b ac68e b1182 b1bc6 bc2d3 d6c25 defef ed797 edf9d f4f61 fe634
            int32: 00237 07565 11525 26c31 2e78b 4d260 4e0dc 52923 86d0d 88db7 89d27 8bb3f 8c253 8fddc 934d7 98a3a 9cde0 a0b74 a33a8 aff1c b70af bb9d1 c8c82 eedca f28a7
            int64: 09dc0 0aa54 0b484 102a9 11bd5 11f10 19712 4ed85 50e22 56194 73117 751fc 773e2 77a05 8517d 98f0e a4412 b9404 c18a6 ca1a2 dd22c f9907 fc1a5
            int8: 1b5ae 21b13 2d6e8 2e9f8 32dde 5749b 5db27 71317 76e01 78301 7a18f 89524 8a0f1 96320 97dc8 9ddb3 ac68e b7d24 c7c6c cabcb d4480 e564c fbc9b
            uint8: 022b0 08772 17762 37d20 42302 559ab 6610e 667f3 6d3ba 737fe 83c73 89501 8a8d4 9ca78 9f282 a48c7 b60d0 c3d54 ce58e dddd5 e38f8 eb365 f7a92
          static to_static:
            bfloat16: 076d6 0d838 17c2d 23f5f 24a4d 53c59 5d8d6 5ee28 6904a 6cf16 70ddd 77e05 87229 8a52a 96bf8 a62fb ce72e f0ad4 f0fa9
            bool: 1d9ee 284e2 54935 690cd 7803f 7abc2 8b23e 995d7 a9463 aaba5 c9634 cabb3 e37c3 fc92f fda92
            float16: 0f372 3002e 39dc3 47198 5f011 63786 88418 8cb0b 8f84f 9d5fc a8a4f ac71b c0882 c8566 cde9b cf687 de9ee e0c09 eb860
            float32: 0282f 17a98 2faea 39e23 3e0db 4acf4 6ad64 6bfa2 749c1 79e7c 8e3f8 8f155 970e4 a6558 aa845 b7b50 c31f8 d96f1 da6e2 de2c8 eec11 fc8f9
            float64: 1544a 1a017 1cfe1 2e199 3498c 3bd83 44b8f 499ba 4dc5f 5ddbb 6247c 76f8b 8cbd6 a2f5c a33c8 a7f11 a8ebe c18e5 e7579 f95b6
            int16: 00f4c 05b88 078b8 1ca21 1e396 4bc61 4ece2 6558a 6ecc2 77d47 ac68e b1182 d6c25 defef f1d67
            int32: 008d0 07565 2e78b 4d260 4d7b3 4e0dc 52923 542d7 81c5f 86d0d 88db7 8fddc a0b74 a26c9 e07e4 eedca f28a7
            int64: 09dc0 0a84c 0b484 102a9 11bd5 11f10 155c1 4ed85 50e22 6b76f b9404 c18a6 ca1a2 efb25 f9907
            int8: 1b5ae 1bb94 21b13 3cb1a 71317 78301 8a0f1 97dc8 ac68e c7c6c cabcb e564c f327a fbc9b
            uint8: 42302 52595 667f3 6d3ba 737fe 83c73 89501 a48c7 caddb ce58e da259 e38f8 eb365 f6bc5 f7a92
        failing:
          inplace/special: {dynamic: {int64: '@4c224f31 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMgCAtzQKO0YFSbG1sLQA='}}
          integers/special: {dynamic static to_static: {int64: '@4c224f31 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMgCAtzQKO0YFSbG1sLQA='}}
          integers/whole-range: {dynamic static to_static: {int64: '@a013757a q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMKABpaRZ4+dQGIPMJ2UGOG3DpgYmT6y98+mkdVtQC+NyOLEdN/2BLV9jsIif9EYprUvRR4mdy3YENKMXWxuooGRKdv6kRV6SYQQ219MwvlMQ1Je4nNV/hyhfk2EkpICb/UFqO4hPDx6ekfCc2TPHFHSG/kxouuPwGYoPKgloA'}}
          number/small-number: {dynamic: {int32: '@6e3aadfa q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAyUYmtjdZQM8UnXAgA='}, static to_static: {float32: '@822344b0 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAyUYmtjawE=', float64: '@04a637e6 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAyUYmtjawE=', int32: '@9d9be62d q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAyUYmtjawE='}}
          python-numbers/any: {dynamic: {int64: '@d91b66cd q1YyVLKKjo7VqVbKLy0BMo0sdAx1lAzwgLQ0C6LkcKkDiYOwUmxtrI6SES7r0bXD+DCttQA='}}
          structure/large: {dynamic: {int64: '@41bfcb1d q1YyUrKKjlYqL8rPS1eK1amujdVRMgYJAdlK+aUlQKaFiYWhjqGOUlqahQEyAPGRxYajvFJsbWwtAA=='}, static to_static: {int64: '@1465a626 q1YyVLKKjo7VqVbKLy0BMg3NLY10DHWUDIgAaWkWZKlRiq2N1VEywm4xTAM2jSAxSuRBFtcCAA=='}}
          structure/small: {dynamic: {int64: '@798256e7 q1YyUbKKjo7VqVbKLy0BMo2NdQx1lAyAIC3NwgAZIPPR5bABfPqxAaXY2lgdJVOQc5TKi/Lz0pWArgIJGRqii9UCAA=='}, static to_static: {int64: '@fa86bbf1 q1YyVLKKjo7VqVbKLy0BMk0sdQx1lAygIC3NwgAdYBOjJgCZT8gOZHlsbBCtFFsbq6NkhMt7+IwAaa0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 2096f9b30025, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float64: equal-elements python-numbers sign-bit structure unpromised-ways values
            bool int16 int32 int64 int8 uint8: python-numbers structure values
            float16 float32: equal-elements python-numbers sign-bit sizes structure unpromised-ways values
        promised:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: /number /row /small-number /special /subnormal /typical /whole-range broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inplace inplace-method inplace-strided inputs-unchanged integers meaningless-calls method mismatched-shapes number output python-numbers second-derivative sign-bit signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        cases:
          eager:
            bfloat16: 05d90 076d6 125a2 23f5f 2bbf7 44107 51c68 56325 5884a 5d8d6 6732b 6904a 6d372 7f57f 80b7e 87229 96bf8 b1935 c8294 e50bf f0ad4
            bool: 14642 284e2 2cb03 3f8f5 54935 5d2aa 98a2c aaba5 bc70e
            float16: 053c4 107ae 11d51 19bf4 3002e 39507 40ab7 47198 53393 54259 6071d 63786 8f84f 9d5fc 9ef2b b202f b3242 c2e15 c8566 e580f eb860 fa06f
            float32: 168dd 17a98 1b95b 1bced 2a98e 2faea 356c8 39e23 3e0db 42d15 4acf4 4c064 4e792 4f3e3 54e5d 606e6 66071 665b0 6bfa2 6ee7c 719d9 82609 82eb9 84c6b 86999 89ec3 8f155 970e4 a2600 a6558 aa845 ad81c b7b50 c3f89 cf24b cf5fb d1f87 d5bdb d96f1 dafc2 de2c8 fc2c2 fc8f9 ffccc
            float64: 07e3f 1544a 19924 1a017 1ca4f 211b3 2ba91 3498c 357f3 400fa 42622 45ae8 49c86 5ddbb 5e95e 76f8b 7e44c 9f7d3 be2a2 c18e5 e8a2f ecf9d f490b f95b6
            int16: 05b88 078b8 1741d 6ecc2 8e169 b1bc6 edf9d f4f61 fe634
            int32: 11525 2e78b 4e0dc 8bb3f 934d7 9cde0 a0b74 b70af c8c82
            int64: 09dc0 0aa54 102a9 19712 4ed85 56194 73117 8517d fc1a5
            int8: 21b13 2e9f8 5db27 78301 7a18f 96320 97dc8 9ddb3 ac68e b7d24 c7c6c
            uint8: 022b0 08772 6d3ba 83c73 8a8d4 9ca78 b60d0 c3d54 eb365
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 2096f9b30025, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: equal-elements gradient python-numbers sign-bit structure structure-gradient unpromised-ways values ways-gradient
            bool int32 int8: python-numbers structure values
            float16: equal-elements gradient python-numbers sign-bit sizes structure structure-gradient unpromised-ways values ways-gradient
            float32: equal-elements forward-mode forward-twice gradient python-numbers second-derivative sign-bit sizes structure structure-gradient unpromised-ways values ways-gradient
            float64: equal-elements forward-mode forward-twice gradient python-numbers second-derivative sign-bit structure structure-gradient unpromised-ways values ways-gradient
            int16 int64 uint8: python-numbers values
        promised:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: /number /row /small-number /special /subnormal /typical /whole-range broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls inplace inplace-method inplace-strided inputs-unchanged integers meaningless-calls method mismatched-shapes number output python-numbers second-derivative sign-bit signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @2212, float64: 0 0 scaled @410c}
            forward-twice/typical: {float32: 0 0 scaled @b6a3, float64: 0 0 scaled @8f57}
            second-derivative/typical: {float32: 0 0 scaled @de86, float64: 0 0 scaled @2b87}
        cases:
          eager:
            bfloat16: 05d90 076d6 125a2 23f5f 2bbf7 44107 51c68 56325 5884a 5d8d6 6732b 6904a 6d372 7f57f 80b7e 87229 96bf8 b1935 c8294 e50bf f0ad4
            bool: 14642 284e2 2cb03 3f8f5 54935 5d2aa 98a2c aaba5 bc70e
            float16: 053c4 107ae 11d51 19bf4 3002e 39507 40ab7 47198 53393 54259 6071d 63786 8f84f 9d5fc 9ef2b b202f b3242 c2e15 c8566 e580f eb860 fa06f
            float32: 168dd 17a98 1b95b 1bced 2a98e 2faea 356c8 39e23 3e0db 42d15 4acf4 4c064 4e792 4f3e3 54e5d 606e6 66071 665b0 6bfa2 6ee7c 719d9 82609 82eb9 84c6b 86999 89ec3 8f155 970e4 a2600 a6558 aa845 ad81c b7b50 c3f89 cf24b cf5fb d1f87 d5bdb d96f1 dafc2 de2c8 fc2c2 fc8f9 ffccc
            float64: 07e3f 1544a 19924 1a017 1ca4f 211b3 2ba91 3498c 357f3 400fa 42622 45ae8 49c86 5ddbb 5e95e 76f8b 7e44c 9f7d3 be2a2 c18e5 e8a2f ecf9d f490b f95b6
            int16: 05b88 078b8 1741d 6ecc2 8e169 b1bc6 edf9d f4f61 fe634
            int32: 11525 2e78b 4e0dc 8bb3f 934d7 9cde0 a0b74 b70af c8c82
            int64: 09dc0 0aa54 102a9 19712 4ed85 56194 73117 8517d fc1a5
            int8: 21b13 2e9f8 5db27 78301 7a18f 96320 97dc8 9ddb3 ac68e b7d24 c7c6c
            uint8: 022b0 08772 6d3ba 83c73 8a8d4 9ca78 b60d0 c3d54 eb365
