# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  allclose:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: ff6229f862f1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends special-values structure unpromised-ways values ways
            float64: special-values structure values
          jit:
            float32 float64: structure values
        promised:
          eager jit:
            float32 float64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            float32: 07614 39ff2 3be54 3c6ad 5db56 92011 97919 a1386 c126e ced2e d5ab3 db27c e7ae3 f694f
            float64: 1dfca 26dd0 6fad8 7047d 785ef b11b4 f2fb9 fc935
          jit:
            float32: 39ff2 5db56 84159 92011 db27c e7ae3 f694f
            float64: 1dfca 51284 6fad8 7047d b11b4 f2fb9 fc935
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ff6229f862f1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
            float64: dtypes inputs-unchanged output special-values strided structure values
          static to_static:
            float32 float64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 07614 32d90 33b50 39ff2 3be54 3c6ad 5db56 97919 9e26b a1386 ab4ab c126e ced2e d5ab3 e7ae3 ecc48 f694f f82d3
            float64: 1dfca 26dd0 3a474 4259c 56bd8 6fad8 785ef 8b65a b11b4 ea8d4 fc935
          static to_static:
            float32: 39ff2 5db56 84159 92011 d5ab3 db27c e7ae3 f694f
            float64: 1dfca 51284 56bd8 6fad8 7047d b11b4 f2fb9 fc935
        failing:
          illegal-calls/any: {dynamic: {float32: '@4af9db4b q1YyNFCyio5WKs0rLklNTKlUitWpro3VUTI0xCJcCwA='}}
