# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  vstack:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 597c4ec0fd55, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @3c2b, complex64: 0 0 scaled @30e9}
            forward-mode/typical: {float32: 0 0 scaled @9f30, float64: 0 0 scaled @7153}
            forward-twice/typical: {float32: 0 0 scaled @da7f, float64: 0 0 scaled @a394}
            second-derivative/typical: {float32: 0 0 scaled @f908, float64: 0 0 scaled @a0ab}
        cases:
          eager:
            complex128: 2ba12 54308 8cd7d a4546 aafdd bc266 c2bc8 c3c9b e1c6e f9b10
            complex64: 1f6c8 36483 73815 91134 aacc4 bd69d cdc2a e5579 f176a fe5eb
            float32: 03215 0561b 06525 1c5b5 23739 2ceaf 2e160 419c0 5c09b 5d2c7 6b19d 754c6 7a8a4 854bb 8b324 8c735 ae359 b0277 b33d0 c4d58 c738a d02e7 e7f16 ec495 f7d26
            float64: 1a50b 253ca 37eb2 42dc2 45112 56221 9467b 9dcd8 b05cc c0633 c271a c4e99 fceed
            int32: 2429c 452e7 4ad24 791d6 b6ee2 ead30
            int64: 0fbc3 126e3 3738d 70635 a3085 ecc51
          jit:
            complex128: 1522c 54308 7d8ec 8cd7d bc266 c2bc8
            complex64: 02fa8 36483 73815 8e2eb 91134 fe5eb
            float32: 06525 2ceaf 5c09b aff34 ec495 f0037
            float64: 7c868 9dcd8 b05cc c271a c4e99 f0894
            int32: 791d6 b6ee2 c57a7 ead30
            int64: 126e3 267f8 3738d a3085
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 597c4ec0fd55, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @3c2b, complex64: 0 0 scaled @30e9}
        cases:
          dynamic:
            complex128: 20d49 2ba12 54308 8cd7d a4546 aafdd b15e3 b5419 bc266 c2bc8 c3c9b d364a e1c6e e5646 f9b10
            complex64: 05cfc 1f179 1f6c8 36483 533ab 73815 91134 aacc4 bd69d cdc2a e18bd e5579 f176a f67d6 fe5eb
            float32: 03215 0561b 06525 075c1 1c4d1 1c5b5 23739 2ceaf 2e160 3ca55 419c0 4b644 5b153 5c09b 6b19d 7a8a4 8b324 8c735 99d79 9cbc2 ae359 b0277 b33a6 b33d0 c4d58 d02e7 e7f16 ec495 f7d26
            float64: 092a2 0cb26 1a50b 253ca 26365 37eb2 4198c 42dc2 45112 56221 5cd7c 9467b 9dcd8 b05cc c0633 c271a c2fc3 c4e99 c5616 cdd91 d1973 ef544 f763b fceed
            int32: 02789 0b57b 1b4fb 1db2b 2429c 24a5f 452e7 4ad24 791d6 886f5 b2ec1 b6ee2 d5605 ead30
            int64: 0fbc3 11bff 126e3 3738d 4c8a2 5aa98 6b27d 70635 753d5 8f2ac a3085 b6a20 d0282 ecc51
          static to_static:
            complex128: 1522c 1df3c 54308 7d8ec 8cd7d b15e3 b5419 bc266 c2bc8
            complex64: 02fa8 1f179 36483 533ab 73815 787bf 8e2eb 91134 fe5eb
            float32: 0561b 06525 1b042 2ceaf 5c09b 5d2c7 754c6 854bb ae359 aff34 c738a ec495 f0037
            float64: 0cb26 26365 304b2 6e780 7c868 9dcd8 b05cc c271a c4e99 e90b9 f0894 f90fd ff213
            int32: 0c122 1db2b 6eba7 791d6 886f5 b6ee2 c57a7 ead30 fe1ef
            int64: 126e3 267f8 3738d 5aa98 8f2ac a125f a3085 bee31
        failing:
          illegal-calls/any: {dynamic: {float32: '@cfc2c25d q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMscqamiAXdgIuzAOQyyxChthN8TIDLswdrONsJttjN3dptiFzbG7xBKblbUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 597c4ec0fd55, seed: 0, strict: false, effort: quick, dims: ''}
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
            complex128: 2ba12 54308 8cd7d a4546 aafdd bc266 c2bc8 c3c9b e1c6e f9b10
            complex64: 1f6c8 36483 73815 91134 aacc4 bd69d cdc2a e5579 f176a fe5eb
            float32: 03215 0561b 06525 1c5b5 23739 2ceaf 2e160 419c0 5c09b 5d2c7 6b19d 754c6 7a8a4 854bb 8b324 8c735 ae359 b0277 b33d0 c4d58 c738a d02e7 e7f16 ec495 f7d26
            float64: 1a50b 253ca 37eb2 42dc2 45112 56221 9467b 9dcd8 b05cc c0633 c271a c4e99 fceed
            int32: 2429c 452e7 4ad24 791d6 b6ee2 ead30
            int64: 0fbc3 126e3 3738d 70635 a3085 ecc51
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 597c4ec0fd55, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @3c2b, complex64: 0 0 scaled @30e9}
            forward-mode/typical: {float32: 0 0 scaled @9f30, float64: 0 0 scaled @7153}
            forward-twice/typical: {float32: 0 0 scaled @da7f, float64: 0 0 scaled @a394}
        cases:
          eager:
            complex128: 2ba12 54308 8cd7d a4546 aafdd bc266 c2bc8 c3c9b e1c6e f9b10
            complex64: 1f6c8 36483 73815 91134 aacc4 bd69d cdc2a e5579 f176a fe5eb
            float32: 03215 0561b 06525 1c5b5 23739 2ceaf 2e160 419c0 5c09b 5d2c7 6b19d 754c6 7a8a4 854bb 8b324 8c735 ae359 b0277 b33d0 c4d58 c738a d02e7 e7f16 ec495 f7d26
            float64: 1a50b 253ca 37eb2 42dc2 45112 56221 9467b 9dcd8 b05cc c0633 c271a c4e99 fceed
            int32: 2429c 452e7 4ad24 791d6 b6ee2 ead30
            int64: 0fbc3 126e3 3738d 70635 a3085 ecc51
          tf.function:
            complex128: 1522c 54308 7d8ec 8cd7d bc266 c2bc8
            complex64: 02fa8 36483 73815 8e2eb 91134 fe5eb
            float32: 06525 2ceaf 5c09b aff34 ec495 f0037
            float64: 7c868 9dcd8 b05cc c271a c4e99 f0894
            int32: 791d6 b6ee2 c57a7 ead30
            int64: 126e3 267f8 3738d a3085
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 597c4ec0fd55, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @3c2b, complex64: 0 0 scaled @30e9}
            forward-mode/typical: {float32: 0 0 scaled @9f30, float64: 0 0 scaled @7153}
        cases:
          eager:
            complex128: 2ba12 54308 8cd7d a4546 aafdd bc266 c2bc8 c3c9b e1c6e f9b10
            complex64: 1f6c8 36483 73815 91134 aacc4 bd69d cdc2a e5579 f176a fe5eb
            float32: 03215 0561b 06525 1c5b5 23739 2ceaf 2e160 419c0 5c09b 5d2c7 6b19d 754c6 7a8a4 854bb 8b324 8c735 ae359 b0277 b33d0 c4d58 c738a d02e7 e7f16 ec495 f7d26
            float64: 1a50b 253ca 37eb2 42dc2 45112 56221 9467b 9dcd8 b05cc c0633 c271a c4e99 fceed
            int32: 2429c 452e7 4ad24 791d6 b6ee2 ead30
            int64: 0fbc3 126e3 3738d 70635 a3085 ecc51
