# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  take_along_axis:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: c1024906cd36, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode gradient structure structure-gradient values
            int64: structure values
          jit:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @a959}
            forward-mode/typical: {complex64: 0 0 accumulated @2899, float32: 0 0 accumulated @40c1, float64: 0 0 accumulated @b332}
            forward-twice/typical: {float32: 0 0 accumulated @cf75}
            gradient/options: {complex64: 0 0 accumulated @8105, float32: 0 0 accumulated @60d4, float64: 0 0 accumulated @1f2a}
            gradient/typical: {complex64: 0 0 accumulated @aede, float32: 0 0 accumulated @a8f7, float64: 0 0 accumulated @c508}
            second-derivative/typical: {float32: 0 0 accumulated @7c99}
            values/options: {bfloat16: 0 0 accumulated @9cc1, complex128: 0 0 accumulated @7b6b, complex64: 0 0 accumulated @ef07, float32: 0 0 accumulated @dd4f, float64: 0 0 accumulated @c41f}
            values/spread: {bfloat16: 0 0 accumulated @f288, complex128: 0 0 accumulated @e075, complex64: 0 0 accumulated @461d, float32: 0 0 accumulated @783d, float64: 0 0 accumulated @f437}
            values/typical: {bfloat16: 0 0 accumulated @2df7, complex128: 0 0 accumulated @ae1d, complex64: 0 0 accumulated @a561, float32: 0 0 accumulated @b38f, float64: 0 0 accumulated @1840}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @aede, float32: 0 0 accumulated @a8f7, float64: 0 0 accumulated @c508}
            values/spread: {bfloat16: 0 0 accumulated @f288, complex128: 0 0 accumulated @e075, complex64: 0 0 accumulated @461d, float32: 0 0 accumulated @783d, float64: 0 0 accumulated @f437}
            values/typical: {bfloat16: 0 0 accumulated @2df7, complex128: 0 0 accumulated @ae1d, complex64: 0 0 accumulated @a561, float32: 0 0 accumulated @b38f, float64: 0 0 accumulated @1840}
        cases:
          eager:
            bfloat16: 28fb5 63951 671eb c8ea9 c8ee9 cf9b8
            complex128: 1265a 3640e 718d3 ad2d5 b52bc fdba6
            complex64: 3bee9 47123 6484b 94744 974c5 a9432 b301d b95b1 bf1ed f138a f840e
            float32: 26c25 2dafe 3a717 3aad0 4dc83 5c778 68a44 7f847 89c65 8f9fd 95e80 a6b10 a6e1b b61b9 b7932 c4827 e2332 ea0fc
            float64: 0b1ca 28da8 2b660 323de 3f71f 45194 4854c 88e3c 93ede a010f bb1f5 e751a f692b
            int64: 230ad 54606 5e08f 5f187 7e82d afa34 d22d0 efdf9
          jit:
            bfloat16: 28fb5 63951 c8ea9 c8ee9 cf413
            complex128: 1265a 718d3 88329 ad2d5 b52bc
            complex64: 19d45 6a8ae a9432 b301d b95b1 f138a f840e
            float32: 26c25 3a717 4dc83 74e51 7f847 95e80 b7932 ea0fc fdd7c
            float64: 0b1ca 28da8 323de 420f1 45194 4854c 51068 88e3c a010f e751a
            int64: 230ad 54606 58ca8 5e08f 7e82d d22d0 efdf9
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c1024906cd36, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0 0 accumulated @40c1, float64: 0 0 accumulated @b332}
            gradient/options: {float32: 0 0 accumulated @60d4, float64: 0 0 accumulated @1f2a}
            gradient/typical: {float32: 0 0 accumulated @a8f7, float64: 0 0 accumulated @c508}
            values/options: {float32: 0 0 accumulated @dd4f, float64: 0 0 accumulated @c41f}
            values/spread: {float32: 0 0 accumulated @783d, float64: 0 0 accumulated @f437}
            values/typical: {float32: 0 0 accumulated @b38f, float64: 0 0 accumulated @1840}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @a8f7, float64: 0 0 accumulated @c508}
            values/spread: {float32: 0 0 accumulated @783d, float64: 0 0 accumulated @f437}
            values/typical: {float32: 0 0 accumulated @b38f, float64: 0 0 accumulated @1840}
        cases:
          dynamic:
            float32: 182db 26c25 2dafe 3a717 3aad0 487df 4dc83 5c778 67ea6 685c2 68a44 7f847 89c65 8a482 8f9fd 913fb 95e80 a6b10 a6e1b b61b9 bb02f c4827 e2332 f0b25
            float64: 0b1ca 2b660 3e628 3f71f 45194 4854c 6554a 6c64f 93ede 9e84f a010f a46e9 b4ab9 bb1f5 e751a f51f8 f692b
            int64: 5b2c7 5e08f 5f187 7e82d 9da7d afa34 b4f2c d22d0 e22ea efdf9
          static to_static:
            float32: 26c25 3a717 4dc83 74e51 7f847 95e80 b7932 c4827 ea0fc fdd7c
            float64: 0b1ca 28da8 323de 420f1 45194 4854c 51068 88e3c a010f a46e9 e751a
            int64: 230ad 54606 58ca8 5e08f 7e82d b4f2c d22d0 efdf9
        failing:
          illegal-calls/any: {dynamic: {float32: '@75397dbe q1YyNFCyio5WKs0rLklNTKlUitWpro3VUTI0xCJcCwA='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c1024906cd36, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @a959}
            forward-mode/typical: {complex64: 0 0 accumulated @2899, float32: 0 0 accumulated @40c1, float64: 0 0 accumulated @b332}
            gradient/options: {complex64: 0 0 accumulated @8105, float32: 0 0 accumulated @60d4, float64: 0 0 accumulated @1f2a}
            gradient/typical: {complex64: 0 0 accumulated @aede, float32: 0 0 accumulated @a8f7, float64: 0 0 accumulated @c508}
            values/options: {bfloat16: 0 0 accumulated @9cc1, complex128: 0 0 accumulated @7b6b, complex64: 0 0 accumulated @ef07, float32: 0 0 accumulated @dd4f, float64: 0 0 accumulated @c41f}
            values/spread: {bfloat16: 0 0 accumulated @f288, complex128: 0 0 accumulated @e075, complex64: 0 0 accumulated @461d, float32: 0 0 accumulated @783d, float64: 0 0 accumulated @f437}
            values/typical: {bfloat16: 0 0 accumulated @2df7, complex128: 0 0 accumulated @ae1d, complex64: 0 0 accumulated @a561, float32: 0 0 accumulated @b38f, float64: 0 0 accumulated @1840}
        cases:
          eager:
            bfloat16: 28fb5 63951 671eb c8ea9 c8ee9 cf9b8
            complex128: 1265a 3640e 718d3 ad2d5 b52bc fdba6
            complex64: 3bee9 47123 6484b 94744 974c5 a9432 b301d b95b1 bf1ed f138a f840e
            float32: 26c25 2dafe 3a717 3aad0 487df 4dc83 5c778 67ea6 685c2 68a44 7f847 89c65 8a482 8f9fd 913fb 95e80 a6b10 a6e1b b61b9 bb02f c4827 e2332
            float64: 0b1ca 2b660 3e628 3f71f 45194 4854c 6554a 6c64f 93ede 9e84f a010f b4ab9 bb1f5 e751a f51f8 f692b
            int64: 5b2c7 5e08f 5f187 7e82d 9da7d afa34 d22d0 e22ea efdf9
