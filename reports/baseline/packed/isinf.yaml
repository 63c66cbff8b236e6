# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  isinf:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 3c2b9a4e7e10, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements scalar-path special-values structure values
            complex128 complex64: complex-special-values equal-elements scalar-path structure values
            float32: equal-elements scalar-path special-values structure unpromised-ways values
            int32 int64: scalar-path special-values structure values
          jit:
            bfloat16 float16 float32 float64 int32 int64: special-values structure values
            complex128 complex64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 065d4 08c7a 0f373 26d35 2a019 35baf 47f1b 8551c 94e6b b924b da784 ed439 f1a3f f400b fae34
            complex128: 0c508 0ec7f 14848 335f5 385db 647da 6f408 8bdab 9f48d bd486 c5366 da3f7 e864e
            complex64: 06234 066e2 08848 119b0 1635b 8cde7 a1633 bf517 cc2b8 cfafb d346f e4c26 f31ab fb0e9
            float16: 2d0a3 3aa64 4dc5a 5487a 56bf1 6ee67 883dd 98807 99cfc acf0a b1dcd c5888 cd36f d109b e06cc
            float32: 05a36 0821b 1d412 29523 3c40f 5f10f 7e57d 8769d 9651b 9f715 a469d be5e5 be6cf e399d e6d82 eacaa fafd7
            float64: 1cb57 1e560 276af 323bc 3c719 48d78 49978 4a18c 4e9e0 a4e07 a810f b0d0d b5b08 e5646 f2f12
            int32: 17207 325b5 42f9f 7001f 8b95b 97327 9c6dd 9f7ad aeed0 bee9f ebca2 efb55 f3e3f
            int64: 15156 2e3a1 49af0 530c1 53350 62ea2 7e4d9 86ebc 982b9 c8549 d9987 f4c77 f71d6
          jit:
            bfloat16: 065d4 0f373 2a019 35baf 4611c 47f1b 8551c b924b da784 f1a3f fae34
            complex128: 0c508 0ec7f 14848 6f408 9f48d b533e c5366 da3f7 e864e
            complex64: 06234 066e2 8cde7 bf517 c0e83 cc2b8 cfafb d346f e4c26 f31ab
            float16: 2d0a3 378f7 3aa64 4dc5a 56bf1 6ee67 98807 acf0a b1dcd d109b e06cc
            float32: 05a36 0821b 1d412 3c40f 5f10f 9651b 9f715 be5e5 e6d82 eacaa ebeca
            float64: 1cb57 1e560 276af 2c36b 323bc 3c719 4a18c 4e9e0 a810f b0d0d e5646
            int32: 17207 42f9f 7001f 97327 9c6dd 9c821 9f7ad bee9f efb55 f3e3f
            int64: 15156 2e3a1 49af0 530c1 53350 5a9ab 86ebc c8549 d9987 f71d6
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 3c2b9a4e7e10, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements scalar-path special-values structure values
            complex64: complex-special-values equal-elements scalar-path structure values
            float32: equal-elements scalar-path special-values structure unpromised-ways values
            int32 int64: scalar-path special-values structure values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 065d4 0708b 08c7a 200de 26d35 2a019 35baf 47f1b 94e6b b924b cecdd da784 ed439 f1a3f f400b f7a3e fae34
            complex64: 06234 066e2 08848 119b0 1635b 2de87 5cd1f 8a9d0 8cde7 a1633 bf517 cc2b8 d346f d982e f31ab fb0e9
            float16: 1313e 2d0a3 3aa64 4dc5a 5487a 6ee67 883dd 98807 99cfc acf0a add55 b077f c5888 c7115 cd36f d109b e06cc
            float32: 0398b 05a36 0821b 0bc07 29523 3c40f 55e6a 5f10f 7e57d 8769d 9651b 9f715 a469d be6cf cfc48 e399d e6d82 eacaa fafd7
            float64: 1cb57 276af 323bc 46429 48d78 49978 4a18c 4e9e0 6819e 86d0a a4e07 a6c75 a810f b0d0d b5b08 e5646 f2f12
            int32: 2a106 325b5 7001f 86771 8b95b 94361 97327 98703 9c6dd 9f7ad aeed0 bee9f ebca2 efb55 f3e3f
            int64: 15156 38d89 49af0 530c1 53350 5714c 62ea2 7e4d9 86ebc 8af51 982b9 be698 c8549 f4c77 f71d6
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3c2b9a4e7e10, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16 float64: dtypes equal-elements inputs-unchanged output scalar-path special-values strided structure values
            complex128 complex64: complex-special-values dtypes equal-elements inputs-unchanged output scalar-path strided structure values
            float32: dtypes equal-elements inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
            int32 int64: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            bfloat16 float16 float32 float64 int32 int64: dtypes graph inputs-unchanged output special-values structure values
            complex128 complex64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bfloat16: 065d4 0708b 08c7a 09afb 200de 26d35 2a019 35baf 47f1b 94e6b b924b cecdd da784 ed439 f1a3f f400b f7a3e fae34
            complex128: 0c508 0ec7f 14848 2d20b 335f5 385db 5e690 647da 6f408 8bdab 90092 9f48d bd486 c5366 da3f7 e2712 fd411
            complex64: 06234 066e2 08848 119b0 1635b 2097a 2de87 5cd1f 8a9d0 8cde7 a1633 bf517 cc2b8 d346f d982e f31ab fb0e9
            float16: 1313e 2d0a3 3aa64 4dc5a 5487a 6ee67 883dd 98807 99cfc acf0a add55 b077f c5888 c7115 cd36f d109b e06cc f6fb1
            float32: 0398b 05a36 0821b 0bc07 29523 3c40f 55e6a 5f10f 7e57d 8769d 9651b 9f715 a469d be6cf cfc48 e399d e6d82 eacaa fafd7
            float64: 1cb57 2097f 276af 323bc 46429 48d78 49978 4a18c 4e9e0 6819e 86d0a a4e07 a6c75 a810f b0d0d b5b08 e5646 f2f12
            int32: 2a106 325b5 7001f 86771 8b95b 94361 97327 98703 9c6dd 9f7ad aeed0 bee9f e560a ebca2 efb55 f3e3f
            int64: 15156 33497 38d89 49af0 530c1 53350 5714c 62ea2 7e4d9 86ebc 8af51 982b9 be698 c8549 f4c77 f71d6
          static to_static:
            bfloat16: 065d4 09afb 0f373 2a019 35baf 4611c 47f1b 8551c b924b da784 f1a3f fae34
            complex128: 0c508 0ec7f 14848 6f408 90092 9f48d b533e c5366 da3f7 e864e
            complex64: 06234 066e2 2097a 8cde7 bf517 c0e83 cc2b8 cfafb d346f e4c26 f31ab
            float16: 2d0a3 378f7 3aa64 4dc5a 56bf1 6ee67 98807 acf0a b1dcd d109b e06cc f6fb1
            float32: 05a36 0821b 1d412 3c40f 5f10f 9651b 9f715 be5e5 e399d e6d82 eacaa ebeca
            float64: 1cb57 1e560 2097f 276af 2c36b 323bc 3c719 4a18c 4e9e0 a810f b0d0d e5646
            int32: 17207 42f9f 7001f 97327 9c6dd 9c821 9f7ad bee9f e560a efb55 f3e3f
            int64: 15156 2e3a1 33497 49af0 530c1 53350 5a9ab 86ebc c8549 d9987 f71d6
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 3c2b9a4e7e10, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure values
            float16 float64: equal-elements scalar-path special-values strided structure values
            float32: equal-elements scalar-path special-values strided structure unpromised-ways values
            int32 int64: scalar-path special-values strided structure values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            complex128: 0c508 0ec7f 14848 2d20b 335f5 385db 5e690 647da 6f408 8bdab 9f48d bd486 c5366 da3f7 e2712 fd411
            complex64: 06234 066e2 08848 119b0 1635b 2de87 5cd1f 8a9d0 8cde7 a1633 bf517 cc2b8 d346f d982e f31ab fb0e9
            float16: 1313e 2d0a3 3aa64 4dc5a 5487a 6ee67 883dd 98807 99cfc acf0a add55 b077f c5888 c7115 cd36f d109b e06cc
            float32: 0398b 05a36 0821b 0bc07 29523 3c40f 55e6a 5f10f 7e57d 8769d 9651b 9f715 a469d be6cf cfc48 e399d e6d82 eacaa fafd7
            float64: 1cb57 276af 323bc 46429 48d78 49978 4a18c 4e9e0 6819e 86d0a a4e07 a6c75 a810f b0d0d b5b08 e5646 f2f12
            int32: 2a106 325b5 7001f 86771 8b95b 94361 97327 98703 9c6dd 9f7ad aeed0 bee9f ebca2 efb55 f3e3f
            int64: 15156 38d89 49af0 530c1 53350 5714c 62ea2 7e4d9 86ebc 8af51 982b9 be698 c8549 f4c77 f71d6
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 3c2b9a4e7e10, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32 float64: equal-elements scalar-path special-values structure values
          tf.function:
            bfloat16 float16 float32 float64: special-values structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 065d4 0708b 08c7a 200de 26d35 2a019 35baf 47f1b 94e6b b924b cecdd da784 ed439 f1a3f f400b f7a3e fae34
            float16: 1313e 2d0a3 3aa64 4dc5a 5487a 6ee67 883dd 98807 99cfc acf0a add55 b077f c5888 c7115 cd36f d109b e06cc
            float32: 0398b 05a36 0821b 0bc07 29523 3c40f 55e6a 5f10f 7e57d 8769d 9651b 9f715 a469d be6cf cfc48 e399d e6d82 eacaa fafd7
            float64: 1cb57 276af 323bc 46429 48d78 49978 4a18c 4e9e0 6819e 86d0a a4e07 a6c75 a810f b0d0d b5b08 e5646 f2f12
          tf.function:
            bfloat16: 065d4 0f373 2a019 35baf 4611c 47f1b 8551c b924b da784 f1a3f fae34
            float16: 2d0a3 378f7 3aa64 4dc5a 56bf1 6ee67 98807 acf0a b1dcd d109b e06cc
            float32: 05a36 0821b 1d412 3c40f 5f10f 9651b 9f715 be5e5 e6d82 eacaa ebeca
            float64: 1cb57 1e560 276af 2c36b 323bc 3c719 4a18c 4e9e0 a810f b0d0d e5646
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 3c2b9a4e7e10, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements scalar-path special-values strided structure values
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure values
            float32: equal-elements scalar-path special-values strided structure unpromised-ways values
            int32 int64: scalar-path special-values strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 065d4 0708b 08c7a 200de 26d35 2a019 35baf 47f1b 94e6b b924b cecdd da784 ed439 f1a3f f400b f7a3e fae34
            complex128: 0c508 0ec7f 14848 2d20b 335f5 385db 5e690 647da 6f408 8bdab 9f48d bd486 c5366 da3f7 e2712 fd411
            complex64: 06234 066e2 08848 119b0 1635b 2de87 5cd1f 8a9d0 8cde7 a1633 bf517 cc2b8 d346f d982e f31ab fb0e9
            float16: 1313e 2d0a3 3aa64 4dc5a 5487a 6ee67 883dd 98807 99cfc acf0a add55 b077f c5888 c7115 cd36f d109b e06cc
            float32: 0398b 05a36 0821b 0bc07 29523 3c40f 55e6a 5f10f 7e57d 8769d 9651b 9f715 a469d be6cf cfc48 e399d e6d82 eacaa fafd7
            float64: 1cb57 276af 323bc 46429 48d78 49978 4a18c 4e9e0 6819e 86d0a a4e07 a6c75 a810f b0d0d b5b08 e5646 f2f12
            int32: 2a106 325b5 7001f 86771 8b95b 94361 97327 98703 9c6dd 9f7ad aeed0 bee9f ebca2 efb55 f3e3f
            int64: 15156 38d89 49af0 530c1 53350 5714c 62ea2 7e4d9 86ebc 8af51 982b9 be698 c8549 f4c77 f71d6
