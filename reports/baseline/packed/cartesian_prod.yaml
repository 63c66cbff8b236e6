# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cartesian_prod:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c3f1eaa2cd56, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes signature
            complex128 complex64: counts dtypes every-gradient gradient inputs-unchanged output signature strided structure structure-gradient values
            float32: counts dtypes forward-mode gradient illegal illegal-calls inputs-unchanged output signature strided structure structure-gradient unpromised-ways values ways
            float64: counts dtypes forward-mode gradient inputs-unchanged output signature strided structure structure-gradient values ways
            int32 int64: counts dtypes inputs-unchanged output signature strided structure values
          static to_static:
            bfloat16 float16: dtypes signature
            complex128 complex64 float32 float64: counts dtypes gradient graph inputs-unchanged output signature structure structure-gradient unknown-dims values
            int32 int64: counts dtypes graph inputs-unchanged output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /extreme /ranks /short /typical counts dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          dynamic static to_static:
            gradient/typical: {complex128: 0 0 scaled @dfdc, complex64: 0 0 scaled @3a1f, float32: 0 0 scaled @0aac, float64: 0 0 scaled @9394}
        cases:
          dynamic:
            bfloat16: 0208d 03d44 757c5 7c80d 8216f 8adaf a106b b1264 b7987 cb2d8 e970b eb3ce
            complex128: 02c5a 12919 1fca8 3f849 3fcdb 460dc 5bf19 5f54f 61216 61ded 86ed2 8b0f6 98e5f 9b6d0 a26da bc99c c4d73 c634e da8c7 f721c fc742
            complex64: 224bf 2ad24 329d6 3afe6 4a171 4a441 57761 58815 82114 9c106 a2791 a389c a5708 ba1e9 bb029 bfee1 cd463 d497c ee142 f694d f7749
            float16: 08322 1a3ae 27e72 34327 41488 58791 6c517 94eae 96faf b072b b1e7b f20f9
            float32: 0f80c 1b8dc 1f0e8 296b6 2a5f0 311c5 33840 4223e 48d4f 500c3 51350 5e42c 733ec 83e6e 845c7 8cf35 96397 97784 9f3b1 a67e7 aa38a aaa3a aefec b6257 bc2ca db9d6
            float64: 0171d 0b81b 0e352 1a697 1bc53 21fb4 23351 4c322 65a3a 77224 7b312 7bba9 a3550 a3a56 a75df b2b8c c9c91 cb4ca ceb4c de407 f991a
            int32: 068b4 1ea82 34273 69019 7c0c7 86b30 9efaf a2989 a2db7 a76c4 af435 f6acf
            int64: 0a586 3fa6f 5b200 79d87 a5c0b af7b0 b0fea bdf7c d7f95 d8d6f d8f65 db93f
          static to_static:
            bfloat16: 21b74 22a44 2adb5 757c5 7c80d 8216f 9a012 b1264 c0dff e970b f4fe7
            complex128: 1419f 3f849 41855 42532 626c2 830bb 86ed2 897c3 a26da bc99c c4d73 c634e da52b fc742
            complex64: 43393 4a171 4a441 57761 72cd2 9ffc6 a389c a7171 c4050 cd463 d6db4 d7e7f f694d f7749
            float16: 08322 154ba 1a3ae 2d5a4 361ed 421b5 48368 58791 94eae b1e7b
            float32: 0f80c 1b8dc 1f0e8 21a26 296b6 2e418 500c3 7a1a0 83e6e 8cf35 9edef a293a b996e fec9f
            float64: 0e352 1bc53 23351 31b03 62dbf 65a3a 738ed 83320 95617 a3550 b2b8c da9b1 de407
            int32: 068b4 0ec5b 1ea82 766eb 7ae43 9efaf ae778 af435 bdc40 cf3a8 f6acf
            int64: 16270 1f430 2aaf7 2c511 41115 5b200 79d87 a5c0b d8f65 db93f
        failing:
          dtypes/typical: {dynamic: {bfloat16: '@8a6cca39 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', float16: '@d9e9a24e q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {bfloat16: '@8a6cca39 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', float16: '@d9e9a24e q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          every-gradient/typical: {dynamic: {complex128: '@7d914207 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqagQWTUssScyBCNUCAA==', complex64: '@46408f00 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqagQWTUssScyBCNUCAA=='}}
          forward-mode/typical: {dynamic: {float32: '@f9a45d40 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqagQWTUssScyBCNUCAA==', float64: '@b4d588ae q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqagQWTUssScyBCNUCAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c3f1eaa2cd56, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 int32 int64: values
            complex128 complex64: every-gradient forward-mode gradient values
            float32: forward-mode gradient unpromised-ways values ways
            float64: forward-mode gradient values ways
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /extreme /ranks /short /typical counts dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @7d91, complex64: 0 0 scaled @4640}
            forward-mode/typical: {complex128: 0 0 scaled @c9e6, complex64: 0 0 scaled @6fa6, float32: 0 0 scaled @f9a4, float64: 0 0 scaled @b4d5}
            gradient/typical: {complex128: 0 0 scaled @dfdc, complex64: 0 0 scaled @3a1f, float32: 0 0 scaled @0aac, float64: 0 0 scaled @9394}
        cases:
          eager:
            bfloat16: 03d44 757c5 8216f e970b
            complex128: 12919 1fca8 3f849 3fcdb 5bf19 86ed2 9b6d0 bc99c c634e fc742
            complex64: 224bf 2ad24 4a171 4a441 58815 82114 cd463 ee142 f694d f7749
            float16: 08322 1a3ae 34327 b1e7b
            float32: 0f80c 1b8dc 1f0e8 21a26 296b6 2e418 33840 4223e 48d4f 500c3 51350 5e42c 83e6e 845c7 8cf35 96397 97784 9edef 9f3b1 aaa3a bc2ca db9d6
            float64: 0171d 0e352 1bc53 23351 77224 a3a56 b2b8c c9c91 ceb4c de407
            int32: 068b4 a2989 af435 f6acf
            int64: a5c0b d8d6f d8f65 db93f
