# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  svdvals:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 1ce5eba6f38a, seed: 0, strict: false, effort: quick, dims: ''}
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
            gradient/typical: {float32: 1.7 1.7 scaled @f9d7, float64: 1 1 scaled @9244}
            values/graded: {complex128: 1.3 1.3 scaled @afd1, complex64: 0.87 0.87 scaled @92f6, float32: 0.68 0.68 scaled @fbaa, float64: 0.78 0.78 scaled @9be0}
            values/large: {complex128: 0.54 0.54 scaled @faf2, complex64: 0.47 0.47 scaled @35db, float32: 0.4 0.4 scaled @1ca1, float64: 0.58 0.58 scaled @1ab8}
            values/scaled: {complex128: 1.2 1.2 scaled @50a8, complex64: 1.1 1.1 scaled @418d, float32: 1.9 1.9 scaled @9ccd, float64: 2 2 scaled @2166}
            values/typical: {complex128: 1.4 1.4 scaled @2b53, complex64: 1.1 1.1 scaled @f873, float32: 0.82 0.82 scaled @91bb, float64: 1 1 scaled @ab34}
          jit:
            gradient/typical: {float32: 1.7 1.7 scaled @f9d7, float64: 1 1 scaled @9244}
            values/scaled: {complex128: 1.2 1.2 scaled @50a8, complex64: 1.1 1.1 scaled @418d, float32: 1.9 1.9 scaled @9ccd, float64: 2 2 scaled @2166}
            values/typical: {complex128: 1.4 1.4 scaled @2b53, complex64: 1.1 1.1 scaled @f873, float32: 0.82 0.82 scaled @91bb, float64: 1 1 scaled @ab34}
        cases:
          eager:
            complex128: 0315f 169b2 1c4c3 2c94f 34754 34ccc 48834 5e168 972de
            complex64: 15dde 287c7 541bf 549f1 7a690 95e15 c606d db0f3 e724a
            float32: 14fa2 15678 303e0 31329 3c33e 6026b 6ae6f 8a9c1 8ef92 9afa0 9b8f5 b4b8c bbea6 d711e
            float64: 2f48e 37ac5 7d66c 7ea67 8357e 8d766 93e5a a1e67 c2a26 c8320
          jit:
            complex128: 169b2 2c94f 34ccc 48834 4e7b2 5e168 972de
            complex64: 15dde 549f1 7a690 92e1a 95e15 db0f3 e724a
            float32: 03d78 14fa2 303e0 31329 3c33e 6026b 8ef92 9b8f5
            float64: 2f48e 37ac5 7d66c 8357e 8cdeb 93e5a a1e67 c8320
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 1ce5eba6f38a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends strided structure values
            float64: dtypes gradient inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64: /graded /large /scaled /typical dtypes gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            gradient/typical: {float32: 1.8 1.8 scaled @f9d7, float64: 0.97 0.97 scaled @9244}
            values/graded: {float32: 0.84 0.84 scaled @fbaa, float64: 0.78 0.78 scaled @9be0}
            values/large: {float32: 0.56 0.56 scaled @1ca1, float64: 0.72 0.72 scaled @1ab8}
            values/scaled: {float32: 1.9 1.9 scaled @9ccd, float64: 2 2 scaled @2166}
            values/typical: {float32: 0.82 0.82 scaled @91bb, float64: 1 1 scaled @ab34}
          static to_static:
            gradient/typical: {float32: 1.8 1.8 scaled @f9d7, float64: 0.97 0.97 scaled @9244}
            values/scaled: {float32: 1.9 1.9 scaled @9ccd, float64: 2 2 scaled @2166}
            values/typical: {float32: 0.82 0.82 scaled @91bb, float64: 1 1 scaled @ab34}
        cases:
          dynamic:
            float32: 14fa2 15678 303e0 346d8 3c33e 6026b 6ae6f 7697a 8a9c1 8ef92 9afa0 9b8f5 b4b8c b8368 bbea6 d711e fded1
            float64: 2f48e 37ac5 7ea67 8357e 8beb2 8d766 93e5a a1e67 ba11b c2a26 c8320 cb376 f609d
          static to_static:
            float32: 03d78 14fa2 303e0 31329 3c33e 6026b 8ef92 9b8f5 bbea6
            float64: 2f48e 37ac5 7d66c 8357e 8cdeb 93e5a a1e67 c8320 f609d
        failing:
          illegal-calls/any: {dynamic: {float32: '@1d8731f5 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
          structure/large: {dynamic: {float32: '@e422ecfe q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMsUUMkMXqgUA', float64: '@10acbd8b q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMkEXqgUA'}}
          structure/small: {dynamic: {float32: '@4164d3ca q1YyVrKKjlYqzkgsSFWK1amujdVRssAUssQUMjTAImaIRcwIixgWWw1N0cVqAQ==', float64: '@6a78d7ba q1YyVLKKjlYqzkgsSFWK1amujdVRMsYUMsUUMsMUMjTAIobFAkMjLGImWMSwWGuIzV5zdLFaAA=='}, static to_static: {float32: '@e2d448c3 q1YyVLKKjlYqzkgsSFWK1amuja0FAA==', float64: '@9bc86972 q1YyVLKKjlYqzkgsSFWK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 1ce5eba6f38a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /scaled /typical dtypes gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 1.3 1.3 scaled @afd1, complex64: 0.15 0.15 scaled @92f6, float32: 0.11 0.11 scaled @fbaa, float64: 0.78 0.78 scaled @9be0}
            values/large: {complex128: 0.54 0.54 scaled @faf2, complex64: 0.081 0.081 scaled @35db, float32: 0.075 0.075 scaled @1ca1, float64: 0.58 0.58 scaled @1ab8}
            values/scaled: {complex128: 1.2 1.2 scaled @50a8, complex64: 0.26 0.26 scaled @418d, float32: 0.27 0.27 scaled @9ccd, float64: 2 2 scaled @2166}
            values/typical: {complex128: 1.4 1.4 scaled @2b53, complex64: 0.3 0.3 scaled @f873, float32: 0.15 0.15 scaled @91bb, float64: 1 1 scaled @ab34}
        cases:
          eager:
            complex128: 0315f 169b2 1c4c3 2c94f 34754 34ccc 81383 972de a7684 c559b
            complex64: 02418 15dde 287c7 541bf 549f1 8f5cb bcb14 c606d db0f3 e724a
            float32: 14fa2 15678 303e0 346d8 3c33e 6026b 6ae6f 8a9c1 8ef92 9afa0 9b8f5 b4b8c b8368 bbea6 d711e fded1
            float64: 2f48e 37ac5 7ea67 8357e 8beb2 8d766 93e5a a1e67 ba11b c2a26 c8320 cb376
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 1ce5eba6f38a, seed: 0, strict: false, effort: quick, dims: ''}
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
            gradient/typical: {float32: 1.3 1.3 scaled @f9d7, float64: 0.97 0.97 scaled @9244}
            values/graded: {complex128: 1.7 1.7 scaled @afd1, complex64: 1.3 1.3 scaled @92f6, float32: 1.1 1.1 scaled @fbaa, float64: 1.1 1.1 scaled @9be0}
            values/large: {complex128: 0.42 0.42 scaled @faf2, complex64: 0.41 0.41 scaled @35db, float32: 0.46 0.46 scaled @1ca1, float64: 0.58 0.58 scaled @1ab8}
            values/scaled: {complex128: 1.2 1.2 scaled @50a8, complex64: 0.85 0.85 scaled @418d, float32: 1.9 1.9 scaled @9ccd, float64: 2 2 scaled @2166}
            values/typical: {complex128: 1.5 1.5 scaled @2b53, complex64: 0.91 0.91 scaled @f873, float32: 0.77 0.77 scaled @91bb, float64: 1 1 scaled @ab34}
        cases:
          eager:
            complex128: 0315f 169b2 1c4c3 2c94f 34754 34ccc 81383 972de a7684 c559b
            complex64: 02418 15dde 287c7 541bf 549f1 8f5cb bcb14 c606d db0f3 e724a
            float32: 14fa2 15678 303e0 346d8 3c33e 6026b 6ae6f 8a9c1 8ef92 9afa0 9b8f5 b4b8c b8368 bbea6 d711e fded1
            float64: 2f48e 37ac5 7ea67 8357e 8beb2 8d766 93e5a a1e67 ba11b c2a26 c8320 cb376
