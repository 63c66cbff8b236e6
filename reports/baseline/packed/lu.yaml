# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  lu:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c3d078cde3a0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64 float64: dtypes inputs-unchanged output strided structure values
            float32: dtypes illegal-calls inputs-unchanged output range-ends strided structure values
          static to_static:
            complex128 complex64 float32 float64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /graded /large /many /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            values/graded: {complex128: 0.59 0.44 scaled @5973, complex64: 0.43 0.41 scaled @8dbe, float32: 0.25 0.23 scaled @3bb6, float64: 0.2 0.17 scaled @59b5}
            values/large: {complex128: 0.24 0.24 scaled @92be, complex64: 0.29 0.29 scaled @ea55, float32: 0.29 0.29 scaled @f04a, float64: 0.21 0.21 scaled @a0e7}
            values/many: {complex128: 0.88 0.62 scaled @104c, complex64: 0.72 0.53 scaled @d87f, float32: 0.85 0.42 scaled @768f, float64: 0.89 0.45 scaled @9902}
            values/scaled: {complex128: 0.53 0.53 scaled @4bc4, complex64: 0.63 0.63 scaled @f105, float32: 0.42 0.42 scaled @9dec, float64: 0.51 0.51 scaled @a567}
            values/singular: {complex128: 0.4 0.056 scaled @95b7, complex64: 0.23 0.19 scaled @1335, float32: 0 0 scaled @e470, float64: 0.13 0.034 scaled @83f0}
            values/typical: {complex128: 0.72 0.69 scaled @08f5, complex64: 0.6 0.57 scaled @5351, float32: 0.65 0.48 scaled @bb92, float64: 0.6 0.57 scaled @3505}
          static to_static:
            values/graded: {complex128: 0.59 0.59 scaled @a9f6, complex64: 0.43 0.43 scaled @7584, float32: 0.23 0.23 scaled @dad6, float64: 0.16 0.16 scaled @4ddb}
            values/scaled: {complex128: 0.53 0.53 scaled @4bc4, complex64: 0.63 0.63 scaled @f105, float32: 0.42 0.42 scaled @9dec, float64: 0.51 0.51 scaled @a567}
            values/singular: {complex128: 0.4 0.056 scaled @95b7, complex64: 0.23 0.19 scaled @1335, float32: 0 0 scaled @e470, float64: 0.13 0.034 scaled @83f0}
            values/typical: {complex128: 0.72 0.69 scaled @08f5, complex64: 0.6 0.57 scaled @5351, float32: 0.65 0.48 scaled @bb92, float64: 0.6 0.57 scaled @3505}
        cases:
          dynamic:
            complex128: 1cf7b 2cf05 3a2aa 3d35d 41e86 5c98f aa21a c372e c47fd c4937 f5a68 faaf7 ff840
            complex64: 1dab6 3e50f 5e9e4 601d9 66c07 67096 6f648 70f6d 7e3e4 7f646 bf06a f7a9a fc52f
            float32: 05513 12ffe 1fe00 2136d 2f0e2 42ce1 49619 4a0de 4ef42 6e660 749bb 82488 84974 ba08f bc6b9 d287c d8d57
            float64: 3103d 4fb80 56a0a 5e5aa 69338 6f9c8 a0ac7 bdc82 c2a63 d8745 d9a94 ddc4f dfee0
          static to_static:
            complex128: 1cf7b 2cf05 3d35d 5c98f a2852 c323d c4937 da945 f5a68
            complex64: 1dab6 5e9e4 601d9 6f648 7a58b 8cce4 ab3c1 bf06a f9d5b fc52f
            float32: 1fe00 2136d 2f0e2 42ce1 4a0de 6e660 74e03 d7851 de6d1
            float64: 3103d 4fb80 56a0a 6885d 69338 69db1 b5f03 bdc82 dfee0
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c3d078cde3a0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 0.48 0.44 scaled @5973, complex64: 0.32 0.27 scaled @8dbe, float32: 0.25 0.23 scaled @3bb6, float64: 0.2 0.17 scaled @59b5}
            values/large: {complex128: 0.19 0.19 scaled @92be, complex64: 0.28 0.28 scaled @ea55, float32: 0.24 0.24 scaled @f04a, float64: 0.21 0.21 scaled @a0e7}
            values/many: {complex128: 0.96 0.58 scaled @104c, complex64: 0.63 0.51 scaled @d87f, float32: 0.85 0.42 scaled @768f, float64: 0.89 0.45 scaled @9902}
            values/scaled: {complex128: 0.79 0.79 scaled @4bc4, complex64: 0.54 0.54 scaled @f105, float32: 0.42 0.42 scaled @9dec, float64: 0.51 0.51 scaled @a567}
            values/singular: {complex128: 0.4 0.056 scaled @95b7, complex64: 0.23 0.19 scaled @1335, float32: 0 0 scaled @e470, float64: 0.13 0.034 scaled @83f0}
            values/typical: {complex128: 0.69 0.64 scaled @08f5, complex64: 0.6 0.53 scaled @5351, float32: 0.65 0.48 scaled @bb92, float64: 0.6 0.57 scaled @3505}
        cases:
          eager:
            complex128: 1cf7b 2cf05 3a2aa 41e86 5c98f aa21a c372e c47fd c4937 f5a68 faaf7 ff840
            complex64: 1dab6 3e50f 5e9e4 601d9 66c07 67096 6f648 70f6d 7e3e4 7f646 f7a9a fc52f
            float32: 05513 12ffe 1fe00 2136d 2f0e2 42ce1 49619 4a0de 4ef42 6e660 749bb 82488 84974 ba08f bc6b9 d8d57
            float64: 3103d 4fb80 56a0a 5e5aa 6f9c8 a0ac7 bdc82 c2a63 d8745 d9a94 ddc4f dfee0
