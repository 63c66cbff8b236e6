# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  kron:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 691b31b339ab, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values ways ways-gradient
          jit:
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.033 0.029 accumulated @1749, complex64: 0.029 0.016 accumulated @c096}
            forward-mode/typical: {complex128: 0 0 accumulated @8b96, complex64: 0 0 accumulated @8c51, float32: 0 0 accumulated @c479, float64: 0 0 accumulated @277f}
            forward-twice/typical: {complex128: 0 0 accumulated @5244, complex64: 0 0 accumulated @48c0, float32: 0 0 accumulated @2269, float64: 0 0 accumulated @cccb}
            gradient/typical: {complex128: 0.033 0.029 accumulated @cd3f, complex64: 0.029 0.016 accumulated @0aa7, float32: 0.0042 0 accumulated @38ce, float64: 0.04 0.04 accumulated @237b}
            second-derivative/typical: {complex128: 0 0 accumulated @d902, complex64: 0 0 accumulated @d2d4, float32: 0 0 accumulated @c9cd, float64: 0 0 accumulated @1cc4}
            special-values/special: {float32: 0 0 accumulated @f4ee, float64: 0 0 accumulated @c15d}
            values/spread: {complex128: 0.2 0.03 accumulated @ba32, complex64: 0.16 0 accumulated @775f, float32: 0 0 accumulated @837c, float64: 0 0 accumulated @9c24}
            values/typical: {complex128: 0.29 0.086 accumulated @383f, complex64: 0.34 0.085 accumulated @fce4, float32: 0 0 accumulated @c729, float64: 0 0 accumulated @b7c1}
          jit:
            gradient/typical: {complex128: 0.033 0.029 accumulated @cd3f, complex64: 0.029 0.016 accumulated @0aa7, float32: 0.0042 0 accumulated @38ce, float64: 0.04 0.04 accumulated @237b}
            special-values/special: {float32: 0 0 accumulated @f4ee, float64: 0 0 accumulated @c15d}
            values/spread: {complex128: 0.2 0.03 accumulated @ba32, complex64: 0.16 0 accumulated @775f, float32: 0 0 accumulated @837c, float64: 0 0 accumulated @9c24}
            values/typical: {complex128: 0.29 0.086 accumulated @383f, complex64: 0.34 0.085 accumulated @fce4, float32: 0 0 accumulated @c729, float64: 0 0 accumulated @b7c1}
        cases:
          eager:
            complex128: 0dac6 23bec 24492 37c9d 3ae84 5d2c5 866cc 8e538 b8698 c782a e0cf3 e3b36 f99f4 ff6ff
            complex64: 0e9ab 1f70a 3466d 482f3 6c733 84d27 8848d 928f0 93b3b 9756f cf20c d0217 ddea5 f392e
            float32: 001ec 0a207 0bf13 231ea 310d2 3fb32 4c275 4f2cf 649c3 86974 8aa20 8d982 91afc a4831 b044f b9f15 c2b0c dd4bb ea3e8 ef6f7 f5023
            float64: 004b8 04ba7 0628b 27161 27e6f 311ed 42f1b 4604e 51534 76683 8227f 98bab ace47 ae160 b9299 c23ef f2a74
          jit:
            complex128: 0dac6 23bec 31343 5d2c5 866cc b8698 e0cf3 e3b36 f99f4
            complex64: 0e9ab 3466d 6c733 84d27 928f0 9756f c2103 d0217 ddea5
            float32: 0a207 0bf13 231ea 3fb32 4c275 649c3 86974 8aa20 8d982 a4831 f3d1a
            float64: 004b8 04ba7 0628b 311ed 4604e 76683 98bab ace47 ae160 b9299 c23ef cb4b3
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 691b31b339ab, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output strided structure structure-gradient values ways-gradient
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0.033 0.029 accumulated @1749, complex64: 0.029 0.016 accumulated @c096}
            gradient/typical: {complex128: 0.033 0.029 accumulated @cd3f, complex64: 0.029 0.016 accumulated @0aa7, float32: 0.047 0.035 accumulated @38ce, float64: 0.023 0.023 accumulated @237b}
            special-values/special: {float32: 0 0 accumulated @f4ee, float64: 0 0 accumulated @c15d}
            values/spread: {complex128: 0.22 0.041 accumulated @ba32, complex64: 0.36 0.029 accumulated @775f, float32: 0 0 accumulated @837c, float64: 0 0 accumulated @9c24}
            values/typical: {complex128: 0.51 0.25 accumulated @383f, complex64: 0.56 0.15 accumulated @fce4, float32: 0 0 accumulated @c729, float64: 0 0 accumulated @b7c1}
          static to_static:
            gradient/typical: {complex128: 0.033 0.029 accumulated @cd3f, complex64: 0.029 0.016 accumulated @0aa7, float32: 0.047 0.035 accumulated @38ce, float64: 0.023 0.023 accumulated @237b}
            special-values/special: {float32: 0 0 accumulated @f4ee, float64: 0 0 accumulated @c15d}
            values/spread: {complex128: 0.22 0.041 accumulated @ba32, complex64: 0.36 0.029 accumulated @775f, float32: 0 0 accumulated @837c, float64: 0 0 accumulated @9c24}
            values/typical: {complex128: 0.51 0.25 accumulated @383f, complex64: 0.56 0.15 accumulated @fce4, float32: 0 0 accumulated @c729, float64: 0 0 accumulated @b7c1}
        cases:
          dynamic:
            complex128: 08d19 09795 0dac6 1352d 1477f 23bec 24492 37c9d 3ae84 40de8 5d2c5 82c0f 866cc 8e538 a0143 c782a e3b36 f99f4 ff6ff
            complex64: 1f70a 20146 24918 3466d 482f3 48641 49473 695bf 6c733 84d27 8848d 928f0 93b3b 9756f a4ee0 cf20c d0217 f392e ff4cf
            float32: 001ec 0a207 0bf13 2030b 231ea 310d2 4c275 4cf8d 4f2cf 5af21 649c3 86974 89806 8aa20 91afc 94037 a3c8d b044f b9f15 c2b0c dd4bb e3149 ea3e8 ef6f7 f5023
            float64: 004b8 02496 0628b 27161 27e6f 2efa0 311ed 42f1b 4604e 468b8 49871 51534 8227f 98bab a14b3 ace47 ae160 b5b08 e7e48 f2a74
          static to_static:
            complex128: 08d19 0dac6 23bec 31343 5d2c5 866cc b8698 e0cf3 e3b36 f99f4
            complex64: 0e9ab 3466d 6c733 84d27 928f0 9756f a4ee0 c2103 d0217 ddea5
            float32: 0a207 0bf13 231ea 3fb32 4c275 649c3 86974 8aa20 8d982 a4831 ef6f7 f3d1a
            float64: 004b8 04ba7 0628b 311ed 4604e 76683 98bab ace47 ae160 b5b08 b9299 c23ef cb4b3
        failing:
          illegal-calls/any: {dynamic: {float32: '@9a7bbb1b q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc2xilpgFbXE7gtsnqsFAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 691b31b339ab, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: strided structure values
            float32: range-ends special-values strided structure unpromised-ways values ways
            float64: special-values strided structure values ways
        promised:
          eager:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            special-values/special: {float32: 0 0 accumulated @f4ee, float64: 0 0 accumulated @c15d}
            values/spread: {complex128: 0.16 0.0059 accumulated @ba32, complex64: 0.36 0.027 accumulated @775f, float32: 0 0 accumulated @837c, float64: 0 0 accumulated @9c24}
            values/typical: {complex128: 0.25 0 accumulated @383f, complex64: 0.34 0.065 accumulated @fce4, float32: 0 0 accumulated @c729, float64: 0 0 accumulated @b7c1}
        cases:
          eager:
            complex128: 09795 0dac6 1352d 1477f 23bec 24492 37c9d 3ae84 40de8 5d2c5 82c0f 866cc 8e538 a0143 c782a e3b36 f99f4 ff6ff
            complex64: 1f70a 20146 24918 3466d 482f3 48641 49473 695bf 6c733 84d27 8848d 928f0 93b3b 9756f cf20c d0217 f392e ff4cf
            float32: 001ec 0a207 0bf13 2030b 231ea 310d2 4c275 4cf8d 4f2cf 5af21 649c3 86974 8aa20 91afc 94037 a3c8d b044f b9f15 c2b0c dd4bb e3149 ea3e8 ef6f7 f5023
            float64: 004b8 02496 0628b 27161 27e6f 2efa0 311ed 42f1b 4604e 468b8 49871 51534 8227f 98bab a14b3 ace47 ae160 e7e48 f2a74
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 691b31b339ab, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure values ways ways-gradient
        promised:
          eager:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.033 0.014 accumulated @1749, complex64: 0.018 0.0096 accumulated @c096}
            forward-mode/typical: {complex128: 0 0 accumulated @8b96, complex64: 0 0 accumulated @8c51, float32: 0 0 accumulated @c479, float64: 0 0 accumulated @277f}
            forward-twice/typical: {complex128: 0 0 accumulated @5244, complex64: 0 0 accumulated @48c0, float32: 0 0 accumulated @2269, float64: 0 0 accumulated @cccb}
            gradient/typical: {complex128: 0.033 0.014 accumulated @cd3f, complex64: 0.018 0.0096 accumulated @0aa7, float32: 0.0042 0 accumulated @38ce, float64: 0.04 0.04 accumulated @237b}
            second-derivative/typical: {complex128: 0 0 accumulated @d902, complex64: 0 0 accumulated @d2d4, float32: 0 0 accumulated @c9cd, float64: 0 0 accumulated @1cc4}
            special-values/special: {float32: 0 0 accumulated @f4ee, float64: 0 0 accumulated @c15d}
            values/spread: {complex128: 0.16 0.0059 accumulated @ba32, complex64: 0.36 0.029 accumulated @775f, float32: 0 0 accumulated @837c, float64: 0 0 accumulated @9c24}
            values/typical: {complex128: 0.25 0 accumulated @383f, complex64: 0.56 0.15 accumulated @fce4, float32: 0 0 accumulated @c729, float64: 0 0 accumulated @b7c1}
        cases:
          eager:
            complex128: 09795 0dac6 1352d 1477f 23bec 24492 37c9d 3ae84 40de8 5d2c5 82c0f 866cc 8e538 a0143 c782a e3b36 f99f4 ff6ff
            complex64: 1f70a 20146 24918 3466d 482f3 48641 49473 695bf 6c733 84d27 8848d 928f0 93b3b 9756f cf20c d0217 f392e ff4cf
            float32: 001ec 0a207 0bf13 2030b 231ea 310d2 4c275 4cf8d 4f2cf 5af21 649c3 86974 8aa20 91afc 94037 a3c8d b044f b9f15 c2b0c dd4bb e3149 ea3e8 ef6f7 f5023
            float64: 004b8 02496 0628b 27161 27e6f 2efa0 311ed 42f1b 4604e 468b8 49871 51534 8227f 98bab a14b3 ace47 ae160 e7e48 f2a74
