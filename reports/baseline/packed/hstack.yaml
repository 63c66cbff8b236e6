# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  hstack:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 5304d347d0c5, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @b2cb, complex64: 0 0 scaled @8756}
            forward-mode/typical: {float32: 0 0 scaled @fad3, float64: 0 0 scaled @9906}
            forward-twice/typical: {float32: 0 0 scaled @5867, float64: 0 0 scaled @7ef4}
            second-derivative/typical: {float32: 0 0 scaled @9dcc, float64: 0 0 scaled @40a7}
        cases:
          eager:
            complex128: 0b7c7 16ca3 18d7b 314da 4d350 4ffcb 8b090 cc27c ce0ae ebeb2
            complex64: 0fdbf 3b3b1 4daf4 5e697 7f553 945f2 a7ab2 bb9f6 e98a2 f27e1
            float32: 0f722 11004 176f5 2257e 23301 29c06 305c8 419ec 425a9 4d187 518e9 565b9 60fca 7b8a2 8a035 bd440 becce c9359 e490c e860c e8f4e edd1a ffd0a ffe3a
            float64: 085de 27427 28f5b 2e7f6 2f7a4 32441 58b42 778c5 8912f 8c011 ad807 b7e93 cc883
            int32: 1545e 4b713 5aaec 6190f af4cf dafc3
            int64: 05ced 2b4a2 65f53 87e97 9981b f5528
          jit:
            complex128: 0b7c7 4d350 6df22 8b090 b5ff1 cc27c
            complex64: 2c747 7f553 945f2 a7ab2 bb9f6 ee1c6
            float32: 11004 176f5 29c06 425a9 52006 b91a4
            float64: 27427 4613d 778c5 8ac88 b7e93 cc883
            int32: 388e7 4b713 5aaec 6190f
            int64: 05ced 65f53 87e97 c4db0
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 5304d347d0c5, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @b2cb, complex64: 0 0 scaled @8756}
        cases:
          dynamic:
            complex128: 01b02 0b7c7 16ca3 17133 18d7b 314da 4d350 4ffcb 6368d 63ad7 8b090 cc27c ce0ae e2946 ebeb2
            complex64: 0fdbf 342e3 3b3b1 4daf4 5e697 68de7 68f9a 705e9 7f553 945f2 a7ab2 bb9f6 d0a7b e98a2 f27e1
            float32: 0f722 11004 176f5 20d9a 23301 29c06 305c8 425a9 45d1c 46850 4babd 4d187 4f479 518e9 565b9 60fca 81492 8a035 ac399 aef15 bd440 becce c9359 e490c e860c e8f4e edd1a ffd0a ffe3a
            float64: 085de 27427 28f5b 2e7f6 2f7a4 32441 36263 39121 39129 58b42 778c5 7dc00 8912f 8c011 9ce6a a2641 a7a68 a7eb4 ad807 add2e b7e93 cc883 d4cb4 f0c81
            int32: 1545e 42f0c 4b713 4fed2 52233 54881 5aaec 6190f 63d5e 7a63e a7b37 af4cf dafc3 f6284
            int64: 05ced 1d919 2b4a2 43f91 4dd56 62e94 65f53 78e3c 87e97 9981b 9f42c dbc83 e8edd f5528
          static to_static:
            complex128: 0b7c7 17133 29d03 4d350 6df22 8b090 b5ff1 cc27c e2946
            complex64: 2c747 68bcd 68f9a 7f553 945f2 a7ab2 bb9f6 d0a7b ee1c6
            float32: 11004 176f5 2257e 29c06 419ec 425a9 52006 7b8a2 b8d8f b91a4 e860c ffd0a
            float64: 16102 27427 39129 3a3bf 4613d 50c16 770b6 778c5 7a4ce 7dc00 8ac88 b7e93 cc883
            int32: 388e7 4b713 4fed2 5aaec 5c988 6190f 929f3 f6284
            int64: 05ced 1d919 4dd56 65f53 87e97 b1d8a c4db0 ff9d2
        failing:
          illegal-calls/any: {dynamic: {float32: '@eeda9cd9 q1ayMFeyio5WKs0rLklNTKlUitWpro3VUbKwxCpsaYhd2Ai7sDF2YVMswrUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 5304d347d0c5, seed: 0, strict: false, effort: quick, dims: ''}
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
            complex128: 0b7c7 16ca3 18d7b 314da 4d350 4ffcb 8b090 cc27c ce0ae ebeb2
            complex64: 0fdbf 3b3b1 4daf4 5e697 7f553 945f2 a7ab2 bb9f6 e98a2 f27e1
            float32: 0f722 11004 176f5 2257e 23301 29c06 305c8 419ec 425a9 4d187 518e9 565b9 60fca 7b8a2 8a035 bd440 becce c9359 e490c e860c e8f4e edd1a ffd0a ffe3a
            float64: 085de 27427 28f5b 2e7f6 2f7a4 32441 58b42 778c5 8912f 8c011 ad807 b7e93 cc883
            int32: 1545e 4b713 5aaec 6190f af4cf dafc3
            int64: 05ced 2b4a2 65f53 87e97 9981b f5528
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 5304d347d0c5, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @b2cb, complex64: 0 0 scaled @8756}
            forward-mode/typical: {float32: 0 0 scaled @fad3, float64: 0 0 scaled @9906}
            forward-twice/typical: {float32: 0 0 scaled @5867, float64: 0 0 scaled @7ef4}
        cases:
          eager:
            complex128: 0b7c7 16ca3 18d7b 314da 4d350 4ffcb 8b090 cc27c ce0ae ebeb2
            complex64: 0fdbf 3b3b1 4daf4 5e697 7f553 945f2 a7ab2 bb9f6 e98a2 f27e1
            float32: 0f722 11004 176f5 2257e 23301 29c06 305c8 419ec 425a9 4d187 518e9 565b9 60fca 7b8a2 8a035 bd440 becce c9359 e490c e860c e8f4e edd1a ffd0a ffe3a
            float64: 085de 27427 28f5b 2e7f6 2f7a4 32441 58b42 778c5 8912f 8c011 ad807 b7e93 cc883
            int32: 1545e 4b713 5aaec 6190f af4cf dafc3
            int64: 05ced 2b4a2 65f53 87e97 9981b f5528
          tf.function:
            complex128: 0b7c7 4d350 6df22 8b090 b5ff1 cc27c
            complex64: 2c747 7f553 945f2 a7ab2 bb9f6 ee1c6
            float32: 11004 176f5 29c06 425a9 52006 b91a4
            float64: 27427 4613d 778c5 8ac88 b7e93 cc883
            int32: 388e7 4b713 5aaec 6190f
            int64: 05ced 65f53 87e97 c4db0
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 5304d347d0c5, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0 0 scaled @b2cb, complex64: 0 0 scaled @8756}
            forward-mode/typical: {float32: 0 0 scaled @fad3, float64: 0 0 scaled @9906}
        cases:
          eager:
            complex128: 0b7c7 16ca3 18d7b 314da 4d350 4ffcb 8b090 cc27c ce0ae ebeb2
            complex64: 0fdbf 3b3b1 4daf4 5e697 7f553 945f2 a7ab2 bb9f6 e98a2 f27e1
            float32: 0f722 11004 176f5 2257e 23301 29c06 305c8 419ec 425a9 4d187 518e9 565b9 60fca 7b8a2 8a035 bd440 becce c9359 e490c e860c e8f4e edd1a ffd0a ffe3a
            float64: 085de 27427 28f5b 2e7f6 2f7a4 32441 58b42 778c5 8912f 8c011 ad807 b7e93 cc883
            int32: 1545e 4b713 5aaec 6190f af4cf dafc3
            int64: 05ced 2b4a2 65f53 87e97 9981b f5528
