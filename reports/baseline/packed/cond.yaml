# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cond:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 9bfbc251271e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: structure values
            float32: gradient range-ends structure unpromised-ways values
            float64: gradient structure values
          jit:
            complex128 complex64: structure values
            float32 float64: gradient structure values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /graded /large /scaled /typical dtypes gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            gradient/typical: {float32: 1 1 scaled @5f89, float64: 0.65 0.65 scaled @980e}
            values/graded: {complex128: 0.32 0.32 scaled @34d8, complex64: 0.57 0.57 scaled @5306, float32: 0.57 0.57 scaled @8610, float64: 0.17 0.17 scaled @c476}
            values/large: {complex128: 0.0068 0.0068 scaled @ccf0, complex64: 0.016 0.016 scaled @568f, float32: 0.012 0.012 scaled @e7ed, float64: 0.14 0.14 scaled @13c8}
            values/scaled: {complex128: 1.1 1.1 scaled @6323, complex64: 0.6 0.6 scaled @56ea, float32: 0.83 0.83 scaled @41c7, float64: 0.95 0.95 scaled @645d}
            values/typical: {complex128: 0.89 0.89 scaled @1962, complex64: 0.97 0.97 scaled @46d5, float32: 0.3 0.3 scaled @cc2c, float64: 0.77 0.77 scaled @fd3f}
          jit:
            gradient/typical: {float32: 1 1 scaled @5f89, float64: 0.65 0.65 scaled @980e}
            values/scaled: {complex128: 1.1 1.1 scaled @6323, complex64: 0.6 0.6 scaled @56ea, float32: 0.83 0.83 scaled @41c7, float64: 0.95 0.95 scaled @645d}
            values/typical: {complex128: 0.89 0.89 scaled @1962, complex64: 0.97 0.97 scaled @46d5, float32: 0.3 0.3 scaled @cc2c, float64: 0.77 0.77 scaled @fd3f}
        cases:
          eager:
            complex128: 05512 1e97a 3de19 64e24 6893c 696cd 8d4f1 99a5d bce21
            complex64: 07856 249f2 67acf 840ba 971a8 cdfad d7dbb fd229
            float32: 038e5 0c04f 10051 12a60 1eb40 2576b 33e9f 5a06a aa30c b906e d9390 dc9c2 eb6c3 fe599
            float64: 2a1c4 458a5 6451a 6530b 85641 881b2 97ad8 a00ab ad2e9 b7de1
          jit:
            complex128: 05512 26b17 3de19 64e24 6893c 696cd bce21
            complex64: 07856 238c7 67acf cdfad d7dbb fd229
            float32: 038e5 0c04f 1eb40 2576b 33e9f 7cc2d b906e eb6c3
            float64: 2a1c4 458a5 6530b 881b2 97ad8 a00ab ad2e9 d6f7a
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9bfbc251271e, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9bfbc251271e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes inputs-unchanged output strided structure values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure values
            float64: dtypes gradient inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure values
        promised:
          dynamic:
            complex128 complex64 float32 float64: /graded /large /scaled /typical dtypes gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
          static to_static:
            float32 float64: /graded /large /scaled /typical dtypes gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            gradient/typical: {float32: 0.86 0.86 scaled @5f89, float64: 1 1 scaled @980e}
            values/graded: {complex128: 0.38 0.38 scaled @34d8, complex64: 0.65 0.65 scaled @5306, float32: 0.61 0.61 scaled @8610, float64: 0.073 0.073 scaled @c476}
            values/large: {complex128: 0.44 0.44 scaled @ccf0, complex64: 0.016 0.016 scaled @568f, float32: 0.086 0.086 scaled @e7ed, float64: 0.26 0.26 scaled @13c8}
            values/scaled: {complex128: 0.85 0.85 scaled @6323, complex64: 0.61 0.61 scaled @56ea, float32: 1.4 1.4 scaled @41c7, float64: 1.7 1.7 scaled @645d}
            values/typical: {complex128: 0.41 0.41 scaled @1962, complex64: 0.34 0.34 scaled @46d5, float32: 1.3 1.3 scaled @cc2c, float64: 0.5 0.5 scaled @fd3f}
          static to_static:
            gradient/typical: {float32: 0.86 0.86 scaled @5f89, float64: 1 1 scaled @980e}
            values/scaled: {float32: 1.4 1.4 scaled @41c7, float64: 1.7 1.7 scaled @645d}
            values/typical: {float32: 1.3 1.3 scaled @cc2c, float64: 0.5 0.5 scaled @fd3f}
        cases:
          dynamic:
            complex128: 05512 1e97a 32c42 6893c 696cd 7f2a8 8d4f1 99a5d bce21 c7a76 fe857
            complex64: 07856 249f2 602b4 65658 840ba 86f1b 971a8 b66d2 cdfad d7dbb fd229
            float32: 00c7d 038e5 0c04f 10051 12a60 2576b 33e9f 4c5c8 5a06a 6657f 7655f aa30c b906e d2eb6 d9390 dc9c2 eb6c3 fe599
            float64: 17153 2a1c4 342d3 458a5 6451a 6530b 7cd3b 85641 881b2 97ad8 ad2e9 b7de1 d7e7f
          static to_static:
            float32: 038e5 0c04f 1eb40 2576b 33e9f 7cc2d b906e eb6c3 fe599
            float64: 2a1c4 458a5 6530b 7cd3b 881b2 97ad8 a00ab ad2e9 d6f7a
        failing:
          illegal-calls/any: {dynamic: {float32: '@1674e93d q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoJFtBYA'}}
          meaningless-calls/any: {dynamic: {float32: '@8c62c49c q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amujdVRMsQpVwsA'}}
          structure/empty: {dynamic: {complex128: '@5605f85c q1YyULKKjlZKKaksSFWK1amuja0FAA==', complex64: '@03ef6a30 q1YyULKKjlZKKaksSFWK1amujdVRMsQUMkIXqgUA'}}
          structure/small: {dynamic: {complex128: '@b87e5c45 q1YyULKKjlZKKaksSFWK1alWyi8tAYoYGugY6igZG1gYGKVZGBgbArEBKgaJw+SUYmtjawE=', complex64: '@25c8ac2a q1YyVbKKjlZKKaksSFXSUSovys9LV4rVqa6N1VEyxyVVCwA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 9bfbc251271e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /scaled /typical dtypes gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 0.32 0.32 scaled @34d8, complex64: 0.11 0.11 scaled @5306, float32: 0.067 0.067 scaled @8610, float64: 0.17 0.17 scaled @c476}
            values/large: {complex128: 0.0068 0.0068 scaled @ccf0, complex64: 0.016 0.016 scaled @568f, float32: 0.012 0.012 scaled @e7ed, float64: 0.14 0.14 scaled @13c8}
            values/scaled: {complex128: 1.1 1.1 scaled @6323, complex64: 0.3 0.3 scaled @56ea, float32: 0.19 0.19 scaled @41c7, float64: 0.95 0.95 scaled @645d}
            values/typical: {complex128: 0.89 0.89 scaled @1962, complex64: 0.17 0.17 scaled @46d5, float32: 0.19 0.19 scaled @cc2c, float64: 0.77 0.77 scaled @fd3f}
        cases:
          eager:
            complex128: 05512 1e97a 32c42 6893c 696cd 7f2a8 8d4f1 99a5d bce21 fe857
            complex64: 07856 249f2 602b4 65658 840ba 86f1b 971a8 cdfad d7dbb fd229
            float32: 038e5 0c04f 10051 12a60 2576b 33e9f 4c5c8 5a06a 6657f 7655f aa30c b906e d9390 dc9c2 eb6c3 fe599
            float64: 17153 2a1c4 342d3 458a5 6451a 6530b 85641 881b2 97ad8 ad2e9 b7de1 d7e7f
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9bfbc251271e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: strided structure values
            float32: gradient range-ends strided structure values
            float64: gradient strided structure values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /scaled /typical dtypes gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            gradient/typical: {float32: 1 1 scaled @5f89, float64: 0.81 0.81 scaled @980e}
            values/graded: {complex128: 0.22 0.22 scaled @34d8, complex64: 0.54 0.54 scaled @5306, float32: 0.46 0.46 scaled @8610, float64: 0.12 0.12 scaled @c476}
            values/large: {complex128: 0.0068 0.0068 scaled @ccf0, complex64: 0.098 0.098 scaled @568f, float32: 0.14 0.14 scaled @e7ed, float64: 0.14 0.14 scaled @13c8}
            values/scaled: {complex128: 1 1 scaled @6323, complex64: 0.6 0.6 scaled @56ea, float32: 0.83 0.83 scaled @41c7, float64: 0.95 0.95 scaled @645d}
            values/typical: {complex128: 0.41 0.41 scaled @1962, complex64: 0.68 0.68 scaled @46d5, float32: 0.3 0.3 scaled @cc2c, float64: 0.77 0.77 scaled @fd3f}
        cases:
          eager:
            complex128: 05512 1e97a 32c42 6893c 696cd 7f2a8 8d4f1 99a5d bce21 fe857
            complex64: 07856 249f2 602b4 65658 840ba 86f1b 971a8 cdfad d7dbb fd229
            float32: 038e5 0c04f 10051 12a60 2576b 33e9f 4c5c8 5a06a 6657f 7655f aa30c b906e d9390 dc9c2 eb6c3 fe599
            float64: 17153 2a1c4 342d3 458a5 6451a 6530b 85641 881b2 97ad8 ad2e9 b7de1 d7e7f
