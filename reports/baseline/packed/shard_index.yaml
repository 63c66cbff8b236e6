# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  shard_index:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a9906941d876, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            int32: dtypes inputs-unchanged output strided structure values
            int64: dtypes illegal-calls inputs-unchanged output strided structure values ways
          static to_static:
            int32 int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            int32 int64: /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        cases:
          dynamic:
            int32: 215cf 25f3d 3ccc1 5ae1d 8efcd 904f9 b420c c9a70
            int64: 108b8 23662 32aab 51930 67234 87ec8 8ccf7 8ed36 c7bb6 cbe51
          static to_static:
            int32: 0daf9 35b63 3a576 3ccc1 5ae1d 8efcd
            int64: 03c71 3a8f7 67234 682aa 8ed36 c7bb6
        failing:
          illegal-calls/any: {dynamic: {int64: '@2d0cbd61 q1YyVbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
