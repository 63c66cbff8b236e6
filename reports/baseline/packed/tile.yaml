# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  tile:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 09ed35daa876, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @0f22}
            forward-mode/typical: {complex64: 0 0 accumulated @b1f8, float32: 0 0 accumulated @c04e, float64: 0 0 accumulated @3677}
            forward-twice/typical: {float32: 0 0 accumulated @5c4a}
            gradient/typical: {complex64: 0 0 accumulated @37d1, float32: 0 0 accumulated @6bc6, float64: 0 0 accumulated @136c}
            second-derivative/typical: {float32: 0 0 accumulated @05ba}
            values/spread: {bfloat16: 0 0 accumulated @e89a, complex128: 0 0 accumulated @7cde, complex64: 0 0 accumulated @a604, float32: 0 0 accumulated @4b6e, float64: 0 0 accumulated @9e5c}
            values/typical: {bfloat16: 0 0 accumulated @5686, complex128: 0 0 accumulated @746d, complex64: 0 0 accumulated @30e8, float32: 0 0 accumulated @23ce, float64: 0 0 accumulated @b968}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @cd98, float32: 0 0 accumulated @7eb4, float64: 0 0 accumulated @b1b8}
            values/spread: {bfloat16: 0 0 accumulated @2a22, complex128: 0 0 accumulated @bd4e, complex64: 0 0 accumulated @77ee, float32: 0 0 accumulated @1386, float64: 0 0 accumulated @888c}
            values/typical: {bfloat16: 0 0 accumulated @99fb, complex128: 0 0 accumulated @705c, complex64: 0 0 accumulated @ccbd, float32: 0 0 accumulated @96c3, float64: 0 0 accumulated @5dee}
        cases:
          eager:
            bfloat16: 16fa3 183df 6f96d bc4f1 ec4dd
            complex128: 49fe8 6eece 75fbb cc112 d808c
            complex64: 1ecd5 3e7e7 548da 6a29d 6b79b 97f99 a9612 ad5ec f3da4
            float32: 02d77 075c1 1325a 2ac6a 2f93d 30043 50deb 623bf 79d67 863ee 8d383 98778 a9414 d2ec5 d549b d57c4 f964a fabbc
            float64: 02e4f 161d5 1ee4f 212c4 2c74c 2d0be 627be 66d51 a7fa3 a9a2d b444b
            int64: 0cb7b 18883 27822 53fa5 64fc7 72b54 ca595
          jit:
            bfloat16: 0b753 183df 1c450 b274a bc4f1
            complex128: 1b94f 75fbb 7e5a1 c68a6 cc112
            complex64: 3e7e7 42b27 7bcf5 a1837 a9612 dfb3f f20c6
            float32: 075c1 0bbe2 30043 623bf 9d1cf a0aea a49f5 a9414 b1b6e d2ec5 fabbc
            float64: 1ee4f 2c74c 2d0be 3c7c0 5ddf7 a9a2d af3fb b444b e9ec7 f9659
            int64: 1e3a1 27822 64fc7 72b54 72cb3 798ec ca595
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 09ed35daa876, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @0f22}
            forward-mode/typical: {complex64: 0 0 accumulated @b1f8, float32: 0 0 accumulated @c04e, float64: 0 0 accumulated @3677}
            gradient/typical: {complex64: 0 0 accumulated @37d1, float32: 0 0 accumulated @6bc6, float64: 0 0 accumulated @136c}
            values/spread: {complex128: 0 0 accumulated @7cde, complex64: 0 0 accumulated @a604, float32: 0 0 accumulated @4b6e, float64: 0 0 accumulated @9e5c}
            values/typical: {complex128: 0 0 accumulated @746d, complex64: 0 0 accumulated @30e8, float32: 0 0 accumulated @23ce, float64: 0 0 accumulated @b968}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @cd98, float32: 0 0 accumulated @7eb4, float64: 0 0 accumulated @b1b8}
            values/spread: {complex128: 0 0 accumulated @bd4e, complex64: 0 0 accumulated @77ee, float32: 0 0 accumulated @1386, float64: 0 0 accumulated @888c}
            values/typical: {complex128: 0 0 accumulated @705c, complex64: 0 0 accumulated @ccbd, float32: 0 0 accumulated @96c3, float64: 0 0 accumulated @5dee}
        cases:
          dynamic:
            complex128: 1fede 49fe8 6eece 75fbb cc112 d808c
            complex64: 1ecd5 3e7e7 426a8 548da 6a29d 6b79b 97f99 a9612 ad5ec f3da4
            float32: 02d77 075c1 1325a 1b3fc 2494a 2ac6a 2df56 2f93d 3c618 3f0fc 50deb 5277a 79d67 863ee 8d383 98778 a9414 d549b d57c4 dd7b2 f964a fabbc
            float64: 00374 02e4f 161d5 1ee4f 212c4 268de 36670 428a2 627be 66d51 7d031 a7fa3 b444b b49b0 bf621 caf9b dc71b
            int64: 0cb7b 0fb12 18883 53fa5 64fc7 95fd8 aa720 ca595 d9576 e57b2
          static to_static:
            complex128: 1b94f 1fede 75fbb 7e5a1 c68a6 cc112
            complex64: 3e7e7 426a8 42b27 7bcf5 a1837 a9612 dfb3f f20c6
            float32: 075c1 0bbe2 1325a 30043 623bf 9d1cf a0aea a49f5 a9414 b1b6e d2ec5 fabbc
            float64: 1ee4f 2c74c 2d0be 3c7c0 5ddf7 a9a2d af3fb b444b dc71b e9ec7 f9659
            int64: 1e3a1 27822 64fc7 72b54 72cb3 798ec ca595 e57b2
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 09ed35daa876, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @0f22}
            forward-mode/typical: {complex64: 0 0 accumulated @b1f8, float32: 0 0 accumulated @c04e, float64: 0 0 accumulated @3677}
            gradient/typical: {complex64: 0 0 accumulated @37d1, float32: 0 0 accumulated @6bc6, float64: 0 0 accumulated @136c}
            values/spread: {bfloat16: 0 0 accumulated @e89a, complex128: 0 0 accumulated @7cde, complex64: 0 0 accumulated @a604, float32: 0 0 accumulated @4b6e, float64: 0 0 accumulated @9e5c}
            values/typical: {bfloat16: 0 0 accumulated @5686, complex128: 0 0 accumulated @746d, complex64: 0 0 accumulated @30e8, float32: 0 0 accumulated @23ce, float64: 0 0 accumulated @b968}
        cases:
          eager:
            bfloat16: 16fa3 183df 6f96d bc4f1 ec4dd
            complex128: 49fe8 6eece 75fbb cc112 d808c
            complex64: 1ecd5 3e7e7 548da 6a29d 6b79b 97f99 a9612 ad5ec f3da4
            float32: 02d77 075c1 1325a 1b3fc 2494a 2ac6a 2df56 2f93d 3c618 3f0fc 50deb 5277a 79d67 863ee 8d383 98778 a9414 d549b d57c4 dd7b2 f964a fabbc
            float64: 00374 02e4f 161d5 1ee4f 212c4 268de 36670 428a2 627be 66d51 7d031 a7fa3 b444b b49b0 bf621 caf9b
            int64: 0cb7b 0fb12 18883 53fa5 64fc7 95fd8 aa720 ca595 d9576
