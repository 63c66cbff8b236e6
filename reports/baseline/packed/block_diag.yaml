# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  block_diag:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 0c2eccce5636, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient gradient values
            float32: forward-mode forward-twice gradient second-derivative unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative values
            int32 int64: values
          jit:
            complex128 complex64 float32 float64: gradient values
            int32 int64: values
        promised:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: /extreme /long /ranks /short /typical counts dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @fa30, complex64: 0 0 scaled @dcc8}
            forward-mode/typical: {float32: 0 0 scaled @c624, float64: 0 0 scaled @296b}
            forward-twice/typical: {float32: 0 0 scaled @a1e8, float64: 0 0 scaled @11e3}
            second-derivative/typical: {float32: 0 0 scaled @9155, float64: 0 0 scaled @53ae}
        cases:
          eager:
            complex128: 00295 4eb29 68992 6e4af 70dd1 7f49d b3d4a bdd0b e235f
            complex64: 0f8ce 19f62 2b8e9 3a26e 8a548 9a1e3 a0bec afc17 e72e7
            float32: 0fb99 18331 1ac2b 282bb 31f32 38335 38ae1 3b946 4e8e6 4f7b8 58d6d 6fd3a 7ebd9 8f631 9783d 9e639 a1970 bf25f c5fac f37b3 f57bd f8ce4 fd2f1
            float64: 1b181 21c1d 482a0 6197c 64bb7 ca66d cfcd8 d85e6 dc3f2 e62b2 f0a4a
            int32: 123e9 36edc 3f42e ac572 d3928
            int64: 2c42c 753ac bc421 d29ba e99cb
          jit:
            complex128: 074d8 57566 68992 70dd1 bdd0b e235f
            complex64: 23c9c 3a26e 9a1e3 a0bec e710f e72e7
            float32: 282bb 58d6d 6fd3a 71962 bf25f f83e2
            float64: 64bb7 94e5a ca66d cfcd8 d85e6 d980c
            int32: 123e9 36edc ac572 f4d01
            int64: 1f5a1 2c42c 753ac bc421
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0c2eccce5636, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: counts dtypes every-gradient gradient inputs-unchanged output signature strided values
            float32: counts dtypes gradient illegal illegal-calls inputs-unchanged output signature strided structure structure-gradient unpromised-ways values
            float64: counts dtypes gradient inputs-unchanged output signature strided structure structure-gradient values
            int32 int64: counts dtypes inputs-unchanged output signature strided structure values
          static to_static:
            complex128 complex64: counts dtypes gradient graph inputs-unchanged output signature values
            float32 float64: counts dtypes gradient graph inputs-unchanged output signature structure structure-gradient unknown-dims values
            int32 int64: counts dtypes graph inputs-unchanged output signature structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: /extreme /long /ranks /short /typical counts dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @fa30, complex64: 0 0 scaled @dcc8}
        cases:
          dynamic:
            complex128: 00295 440ca 4eb29 5d33d 5f7e8 68992 6e4af 70dd1 7f49d b3d4a bdd0b d4186 e235f
            complex64: 0f8ce 19f62 21e4a 2b8e9 3a26e 49fd7 8a548 8b654 91a6a 9a1e3 a0bec afc17 e72e7
            float32: 0fb99 1ac2b 282bb 31f32 397b7 3b946 3fd9a 4a1f1 4e8e6 4f7b8 58d6d 6fd3a 7ebd9 8a27b 8f631 9783d 9e639 a1970 bf25f c5fac d6db3 e8f83 eff8c f37b3 f57bd f8ce4 fd2f1
            float64: 1b181 219da 21c1d 24399 2a220 482a0 6197c 64bb7 80061 8e801 a7af7 b31e1 c1d19 c8a2b ca66d cfcd8 d85e6 dc3f2 e62b2 f0a4a
            int32: 0bbf1 123e9 31c7d 33d43 36edc 3f42e 6b526 6bae9 7a559 ac572 ba815 d3928
            int64: 1013f 2c42c 48552 56ce8 7350e 753ac 95082 ba48c bc421 d29ba df22f e99cb
          static to_static:
            complex128: 074d8 57566 5d33d 68992 70dd1 9b786 9f65b bdd0b d4186 e235f
            complex64: 21e4a 23c9c 37da3 3a26e 49fd7 9a1e3 a0bec e710f e72e7 fdad6
            float32: 18331 1ac2b 282bb 38335 38ae1 58d6d 6fd3a 71962 a82c1 bf25f f37b3 f83e2
            float64: 219da 273ae 377aa 39264 64bb7 94e5a b31e1 c1e2c ca66d cfcd8 d85e6 d980c ef234
            int32: 123e9 33d43 36edc 4bcf3 6b526 ac572 add0f df37c f4d01
            int64: 1f5a1 2160c 2c42c 753ac 95082 bc421 be3c7 df22f ea6cb
        failing:
          illegal-calls/any: {dynamic: {float32: '@e6202b6a dc+rDYBAFAXRXp5ewb38aWWDIAGLAQTZbO80MNijZko0seQcz3ndx7a/saZS1xRCbVE71AF1RJ254SeN28Rx4jr1zFwtztbEzDvmHZuZd8w75h3TTv0A'}}
          unknown-dims/typical: {static to_static: {float32: '@96617248 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@c92ccd40 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 0c2eccce5636, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64 int32 int64: values
            float32: unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /extreme /long /ranks /short /typical counts dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        cases:
          eager:
            complex128: 00295 4eb29 68992 6e4af 70dd1 7f49d b3d4a bdd0b e235f
            complex64: 0f8ce 19f62 2b8e9 3a26e 8a548 9a1e3 a0bec afc17 e72e7
            float32: 0fb99 1ac2b 282bb 31f32 38335 38ae1 3b946 4e8e6 4f7b8 58d6d 6fd3a 7ebd9 8a27b 8f631 9783d 9e639 a1970 bf25f c5fac f37b3 f57bd f8ce4 fd2f1
            float64: 1b181 21c1d 482a0 6197c 64bb7 ca66d cfcd8 d85e6 dc3f2 e62b2 f0a4a
            int32: 123e9 36edc 3f42e ac572 d3928
            int64: 2c42c 753ac bc421 d29ba e99cb
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0c2eccce5636, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient gradient values
            float32: forward-mode gradient unpromised-ways values
            float64: forward-mode gradient values
            int32 int64: values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /extreme /long /ranks /short /typical counts dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @fa30, complex64: 0 0 scaled @dcc8}
            forward-mode/typical: {float32: 0 0 scaled @c624, float64: 0 0 scaled @296b}
        cases:
          eager:
            complex128: 00295 4eb29 68992 6e4af 70dd1 7f49d b3d4a bdd0b e235f
            complex64: 0f8ce 19f62 2b8e9 3a26e 8a548 9a1e3 a0bec afc17 e72e7
            float32: 0fb99 1ac2b 282bb 31f32 38335 38ae1 3b946 4e8e6 4f7b8 58d6d 6fd3a 7ebd9 8a27b 8f631 9783d 9e639 a1970 bf25f c5fac f37b3 f57bd f8ce4 fd2f1
            float64: 1b181 21c1d 482a0 6197c 64bb7 ca66d cfcd8 d85e6 dc3f2 e62b2 f0a4a
            int32: 123e9 36edc 3f42e ac572 d3928
            int64: 2c42c 753ac bc421 d29ba e99cb
