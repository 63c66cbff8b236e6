# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  dstack:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 74aada2c09bb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient gradient values
            float32: forward-mode forward-twice gradient second-derivative unpromised-ways values ways
            float64: forward-mode forward-twice gradient second-derivative values ways
            int32 int64: values
          jit:
            complex128 complex64 float32 float64: gradient values
            int32 int64: values
        promised:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: /extreme /ranks /short /typical disagreeing dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @cbc8, complex64: 0 0 scaled @d352}
            forward-mode/typical: {float32: 0 0 scaled @6ade, float64: 0 0 scaled @85fe}
            forward-twice/typical: {float32: 0 0 scaled @38fb, float64: 0 0 scaled @d887}
            second-derivative/typical: {float32: 0 0 scaled @07f4, float64: 0 0 scaled @e5ba}
        cases:
          eager:
            complex128: 0dd9f 2569b 295eb 7370d 87a35 889ec ddac8 e948b e976d fdf28
            complex64: 159a8 31ea9 36fa5 45e97 61969 81a9a 8b4ef a0aa0 ea616 fee20
            float32: 001be 15ce7 1e908 2100b 210ca 3a318 3bfd1 41a94 4cac3 51a8d 5689f 63e63 690ce 7cb21 8b6ef 97c75 9bdfe 9e0c9 9e2a1 b1be9 b7353 caf70 cff92 de754 f1e15
            float64: 124ac 12c1e 25880 2fa2d 4b5a5 86b2f b2fbe c7d65 d9e97 dd469 f8cb9 f9107 fb4ae
            int32: 1cb4d 41b19 52749 6132e 6ebe0 709bc
            int64: 2ddf9 5b5b7 68a4e 8b537 98040 b3d65
          jit:
            complex128: 06a65 295eb 7370d ddac8 e5c2b e976d
            complex64: 159a8 5b940 7b52d a0aa0 ea616 fee20
            float32: 0f72b 41a94 5689f 58270 cff92 de754
            float64: 124ac 25880 a7ff6 b2fbe ba6cc c7d65
            int32: 1cb4d 6132e 709bc f3c86
            int64: 5b5b7 98040 b1966 b3d65
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 74aada2c09bb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: disagreeing dtypes every-gradient gradient inputs-unchanged output signature strided values
            float32: disagreeing dtypes gradient illegal-calls inputs-unchanged meaningless-calls output signature strided structure structure-gradient unpromised-ways values ways
            float64: disagreeing dtypes gradient inputs-unchanged output signature strided structure structure-gradient values ways
            int32 int64: disagreeing dtypes inputs-unchanged output signature strided structure values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output signature unknown-dims values
            float32 float64: dtypes gradient graph inputs-unchanged output signature structure structure-gradient unknown-dims values
            int32 int64: dtypes graph inputs-unchanged output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: /extreme /ranks /short /typical disagreeing dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @cbc8, complex64: 0 0 scaled @d352}
        cases:
          dynamic:
            complex128: 05614 0dd9f 13051 2569b 295eb 5c1b9 7370d 87a35 889ec a4b86 afb83 ddac8 e948b e976d fdf28
            complex64: 03190 159a8 2a7b8 31ea9 36fa5 45e97 531c8 59bfb 61969 81a9a 8b4ef a0aa0 a2e84 ea616 fee20
            float32: 001be 1e908 2100b 210ca 299b9 2b5eb 3a318 3bfd1 41a94 4cac3 51a8d 5689f 5a893 625ca 63e63 6748e 690ce 7cb21 9bdfe 9e0c9 9e2a1 b1be9 b72bd ca7b5 caf70 cff92 d94ef de754 f1e15
            float64: 124ac 12c1e 1395c 25880 2fa2d 3a498 3e914 43d0f 4b5a5 4e728 6951a 7a06c 86b2f a23e4 a6ce1 b2fbe c7279 c7d65 c96f0 d9e97 dd469 f8cb9 f9107 fb4ae
            int32: 1cb4d 26a3e 30e5b 39c9f 41b19 52749 5fe0f 6132e 6ebe0 709bc 838c5 b8ac5 c958a caa88
            int64: 27f2f 2839d 2c40e 2ddf9 5b5b7 68a4e 6ea04 8b537 8eb0b 98040 b3d65 d088d e1848 f7fce
          static to_static:
            complex128: 05614 06a65 295eb 7370d afb83 d5999 ddac8 e5c2b e976d
            complex64: 03190 159a8 531c8 5b940 5e9b3 7b52d a0aa0 ea616 fee20
            float32: 0f72b 15ce7 3a318 41a94 444f5 5689f 58270 7cb21 8b6ef 97c75 b7353 cff92 de754
            float64: 124ac 1395c 25880 27a38 4e728 81f76 8213f a7ff6 b2fbe ba6cc c7d65 df466
            int32: 1cb4d 26a3e 5d2af 6132e 709bc 7751d 99259 c958a f3c86
            int64: 27f2f 2c40e 5b5b7 5c2f7 761df 98040 b1966 b3d65 e2817
        failing:
          illegal-calls/any: {dynamic: {float32: '@a78c09b0 q1YyMVOyio5WKs0rLklNTKlUitWpro3VUTI1wC6MXbUZNtW1AA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 74aada2c09bb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 int32 int64: values
            float32: unpromised-ways values ways
            float64: values ways
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /extreme /ranks /short /typical disagreeing dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        cases:
          eager:
            complex128: 0dd9f 2569b 295eb 7370d 87a35 889ec ddac8 e948b e976d fdf28
            complex64: 159a8 31ea9 36fa5 45e97 61969 81a9a 8b4ef a0aa0 ea616 fee20
            float32: 001be 15ce7 1e908 2100b 210ca 3a318 3bfd1 41a94 4cac3 51a8d 5689f 63e63 690ce 7cb21 8b6ef 97c75 9bdfe 9e0c9 9e2a1 b1be9 b7353 caf70 cff92 de754 f1e15
            float64: 124ac 12c1e 25880 2fa2d 4b5a5 86b2f b2fbe c7d65 d9e97 dd469 f8cb9 f9107 fb4ae
            int32: 1cb4d 41b19 52749 6132e 6ebe0 709bc
            int64: 2ddf9 5b5b7 68a4e 8b537 98040 b3d65
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 74aada2c09bb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient gradient values
            float32: forward-mode forward-twice gradient unpromised-ways values ways
            float64: forward-mode forward-twice gradient values ways
            int32 int64: values
          tf.function:
            complex128 complex64 float32 float64: gradient values
            int32 int64: values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64 int32 int64: /extreme /ranks /short /typical disagreeing dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @cbc8, complex64: 0 0 scaled @d352}
            forward-mode/typical: {float32: 0 0 scaled @6ade, float64: 0 0 scaled @85fe}
            forward-twice/typical: {float32: 0 0 scaled @38fb, float64: 0 0 scaled @d887}
        cases:
          eager:
            complex128: 0dd9f 2569b 295eb 7370d 87a35 889ec ddac8 e948b e976d fdf28
            complex64: 159a8 31ea9 36fa5 45e97 61969 81a9a 8b4ef a0aa0 ea616 fee20
            float32: 001be 15ce7 1e908 2100b 210ca 3a318 3bfd1 41a94 4cac3 51a8d 5689f 63e63 690ce 7cb21 8b6ef 97c75 9bdfe 9e0c9 9e2a1 b1be9 b7353 caf70 cff92 de754 f1e15
            float64: 124ac 12c1e 25880 2fa2d 4b5a5 86b2f b2fbe c7d65 d9e97 dd469 f8cb9 f9107 fb4ae
            int32: 1cb4d 41b19 52749 6132e 6ebe0 709bc
            int64: 2ddf9 5b5b7 68a4e 8b537 98040 b3d65
          tf.function:
            complex128: 06a65 295eb 7370d ddac8 e5c2b e976d
            complex64: 159a8 5b940 7b52d a0aa0 ea616 fee20
            float32: 0f72b 41a94 5689f 58270 cff92 de754
            float64: 124ac 25880 a7ff6 b2fbe ba6cc c7d65
            int32: 1cb4d 6132e 709bc f3c86
            int64: 5b5b7 98040 b1966 b3d65
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 74aada2c09bb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient gradient values
            float32: forward-mode gradient unpromised-ways values ways
            float64: forward-mode gradient values ways
            int32 int64: values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /extreme /ranks /short /typical disagreeing dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @cbc8, complex64: 0 0 scaled @d352}
            forward-mode/typical: {float32: 0 0 scaled @6ade, float64: 0 0 scaled @85fe}
        cases:
          eager:
            complex128: 0dd9f 2569b 295eb 7370d 87a35 889ec ddac8 e948b e976d fdf28
            complex64: 159a8 31ea9 36fa5 45e97 61969 81a9a 8b4ef a0aa0 ea616 fee20
            float32: 001be 15ce7 1e908 2100b 210ca 3a318 3bfd1 41a94 4cac3 51a8d 5689f 63e63 690ce 7cb21 8b6ef 97c75 9bdfe 9e0c9 9e2a1 b1be9 b7353 caf70 cff92 de754 f1e15
            float64: 124ac 12c1e 25880 2fa2d 4b5a5 86b2f b2fbe c7d65 d9e97 dd469 f8cb9 f9107 fb4ae
            int32: 1cb4d 41b19 52749 6132e 6ebe0 709bc
            int64: 2ddf9 5b5b7 68a4e 8b537 98040 b3d65
