# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  bucketize:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 63b6c3a3f424, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged output range-ends special-values strided structure unpromised-ways values
            float64: dtypes inputs-unchanged output special-values strided structure values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes graph inputs-unchanged output special-values structure values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64 int64: /special /spread /ties /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 0b940 1e54f 27d57 30d6c 4eb31 4ee48 6c561 73541 75683 88c34 acb12 c4285 d104d e37f5 f37b4
            float64: 328a4 4419a 703ce 75239 75a11 b2b03 b8d4b bf48f c09d6 c4c73 c892d
            int64: 2f7b6 5ae79 5be86 69957 916ec a4a11 ade7c dc2a2 e01fe fc284
          static to_static:
            float32: 11804 1f475 53a6d 63753 73541 737ce 88c34 a099e a126f e37f5
            float64: 05e2d 2ae52 328a4 3989d 54b9d 703ce 75239 a1b4f c5626 ff46b
            int64: 5691b 6c643 6f212 8ee49 94e8f a4a11 ade7c dc2a2
        failing:
          special-values/special: {dynamic: {float32: '@57afa0b7 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDA1gQCm2NlZHyZAYZbUA', float64: '@de95786a q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDA1gQCm2NlZHyRCbMpgSkHKQsloA'}, static to_static: {float32: '@f68eeb05 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDA1gQCm2NrYWAA==', float64: '@766ec80d q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDA1gQCm2NrYWAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 63b6c3a3f424, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends special-values strided structure unpromised-ways values
            float64: special-values strided structure values
            int64: strided structure values
        promised:
          eager:
            float32 float64 int64: /special /spread /ties /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            float32: 0b940 1e54f 27d57 30d6c 4eb31 6c561 73541 75683 88c34 acb12 c4285 d104d e37f5 f37b4
            float64: 328a4 4419a 703ce 75a11 b2b03 b8d4b bf48f c09d6 c4c73 c892d
            int64: 2f7b6 5ae79 5be86 69957 916ec a4a11 dc2a2 e01fe fc284
