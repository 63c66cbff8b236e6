# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  searchsorted:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 2f47f849d150, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 int32: structure values
            float32: range-ends unpromised-ways unsorted.values values ways
            float64: values
            int64: structure unsorted.values values
          jit:
            bfloat16 float16 int32: structure values
            float32: unsorted.values values
            float64: values
            int64: structure unsorted.values values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64: /batch /close /ends /ties /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways unsorted.batch unsorted.dtypes unsorted.graph unsorted.inputs-unchanged unsorted.output unsorted.strided unsorted.values values ways
        cases:
          eager:
            bfloat16: 1b93c 402e5 7ce76 a67b8 b7b05 cc57d e0433 f4ee2
            float16: 01e2d 0c1ba 1740b 3473f 59f94 89436 8987f e7475 ec2b6
            float32: 14e42 1bedf 21688 29eca 35194 45146 5f7d0 65280 8ddb8 8e500 95ad5 a753d afcbb b60e1 c8d78 c9ccc ded18 ebd0d eca43
            float64: 19650 2c264 48df0 7da3c 97ecf a2a83 b6b28 bda7d
            int32: 2b017 4708d 57203 93790 9ad34 b129f e15c4 eaebc f8f9f
            int64: 07186 38219 4dbc0 4f4d5 7ef18 8a2ea 8da1d 967d8 c597e cc03a d3cc0 faa01
          jit:
            bfloat16: 1b93c 41fa3 7ce76 a67b8 b7b05 cc57d e0433 f4ee2
            float16: 01e2d 0c1ba 1740b 3473f 5736e 59f94 8987f e7475 ec2b6
            float32: 14e42 21688 3137f 35194 45146 54dff 65280 708b8 a753d c8d78 c9ccc eca43
            float64: 19650 2c264 47f28 48df0 97ecf a2a83 b6b28 bda7d
            int32: 2b017 4708d 57203 93790 937e6 9ad34 b129f e15c4 eaebc
            int64: 07186 38219 4dbc0 4f4d5 732aa 7ef18 8a2ea 8da1d 967d8 c597e ce13c dbbd8
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 2f47f849d150, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 int32 int64: structure values
            float32: range-ends unpromised-ways values ways
            float64: values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64: /batch /close /ends /ties /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways unsorted.batch unsorted.dtypes unsorted.graph unsorted.inputs-unchanged unsorted.output unsorted.strided unsorted.values values ways
        cases:
          eager:
            bfloat16: 1b93c 402e5 7ce76 9232e a67b8 cc57d e0433 e5ed7 f4ee2 fbd71
            float16: 0c1ba 1740b 590d2 59f94 89436 8987f d985d e5e99 e7475 ec2b6
            float32: 0a407 1bedf 21688 302b0 35194 45146 5f7d0 65280 8e500 afcbb b60e1 c9ccc ded18 eca43 faa86
            float64: 19650 48df0 4c3b6 55bdd 7da3c 97ecf a2a83 b6b28 bda7d ed911
            int32: 2b017 3fc94 57203 93790 9ad34 a158d a296f e15c4 eaebc f8f9f
            int64: 0c942 38219 4dbc0 7055e 7146c 8a2ea 8da1d 967d8 c597e faa01
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 2f47f849d150, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways unsorted.batch unsorted.dtypes unsorted.inputs-unchanged unsorted.output unsorted.strided unsorted.values values ways
            float64 int32: dtypes inputs-unchanged output strided structure values
            int64: dtypes inputs-unchanged output strided structure unsorted.batch unsorted.dtypes unsorted.inputs-unchanged unsorted.output unsorted.strided unsorted.values values
          static to_static:
            float32 int64: dtypes graph inputs-unchanged output structure unsorted.dtypes unsorted.graph unsorted.inputs-unchanged unsorted.output unsorted.values values
            float64 int32: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64 int32 int64: /batch /close /ends /ties /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways unsorted.batch unsorted.dtypes unsorted.graph unsorted.inputs-unchanged unsorted.output unsorted.strided unsorted.values values ways
        cases:
          dynamic:
            float32: 0a407 14e42 1bedf 21688 29eca 302b0 35194 45146 5f7d0 65280 8ddb8 8e500 95ad5 afcbb afcc4 b60e1 c8d78 c9ccc cf441 ded18 ebd0d eca43 faa86
            float64: 19650 48df0 4c3b6 55bdd 79e08 7da3c 97ecf a2a83 b6b28 bda7d ed911
            int32: 2b017 3fc94 57203 93790 9ad34 a158d a296f c4e3d e15c4 eaebc f8f9f
            int64: 07186 0c942 38219 4dbc0 7055e 7146c 79953 7ef18 8a2ea 8da1d 967d8 a6428 c597e cc03a d3cc0 e539d faa01
          static to_static:
            float32: 14e42 21688 3137f 35194 45146 54dff 65280 708b8 a753d c8d78 c9ccc ded18 ebd0d eca43
            float64: 19650 2c264 47f28 48df0 79e08 97ecf a2a83 b6b28 bda7d
            int32: 2b017 4708d 57203 93790 937e6 9ad34 b129f c4e3d e15c4 eaebc
            int64: 07186 38219 4dbc0 4f4d5 732aa 79953 7ef18 8a2ea 8da1d 967d8 c597e ce13c dbbd8 e539d
        failing:
          illegal-calls/any: {dynamic: {float32: '@758f7cb3 q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          values/ends: {dynamic static to_static: {float32: '@70550dd1 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzdAAmQYBpdjaWB0lQ5x60AFIL0hPLQA=', float64: '@da1076a6 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gwNQBgdKMXWxuooGWLVg6wOWS9ITy0A'}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 2f47f849d150, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 int32: strided structure values
            float32: range-ends strided unpromised-ways unsorted.strided unsorted.values values ways
            float64: strided values
            int64: strided structure unsorted.strided unsorted.values values
        promised:
          eager:
            float16 float32 float64 int32 int64: /batch /close /ends /ties /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways unsorted.batch unsorted.dtypes unsorted.graph unsorted.inputs-unchanged unsorted.output unsorted.strided unsorted.values values ways
        cases:
          eager:
            float16: 0c1ba 1740b 590d2 59f94 89436 8987f d985d e5e99 e7475 ec2b6
            float32: 0a407 14e42 1bedf 21688 29eca 302b0 35194 45146 5f7d0 65280 8ddb8 8e500 95ad5 afcbb b60e1 c8d78 c9ccc ded18 ebd0d eca43 faa86
            float64: 19650 48df0 4c3b6 55bdd 7da3c 97ecf a2a83 b6b28 bda7d ed911
            int32: 2b017 3fc94 57203 93790 9ad34 a158d a296f e15c4 eaebc f8f9f
            int64: 07186 0c942 38219 4dbc0 7055e 7146c 7ef18 8a2ea 8da1d 967d8 c597e cc03a d3cc0 faa01
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 2f47f849d150, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 int32 int64: structure values
            float32: range-ends unpromised-ways values ways
            float64: values
          tf.function:
            bfloat16 float16 float64 int32 int64: structure values
            float32: values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64: /batch /close /ends /ties /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways unsorted.batch unsorted.dtypes unsorted.graph unsorted.inputs-unchanged unsorted.output unsorted.strided unsorted.values values ways
        cases:
          eager:
            bfloat16: 1b93c 402e5 7ce76 9232e a67b8 cc57d e0433 e5ed7 f4ee2 fbd71
            float16: 0c1ba 1740b 590d2 59f94 89436 8987f d985d e5e99 e7475 ec2b6
            float32: 0a407 1bedf 21688 302b0 35194 45146 5f7d0 65280 8e500 afcbb b60e1 c9ccc ded18 eca43 faa86
            float64: 19650 48df0 4c3b6 55bdd 7da3c 97ecf a2a83 b6b28 bda7d ed911
            int32: 2b017 3fc94 57203 93790 9ad34 a158d a296f e15c4 eaebc f8f9f
            int64: 0c942 38219 4dbc0 7055e 7146c 8a2ea 8da1d 967d8 c597e faa01
          tf.function:
            bfloat16: 1b93c 41fa3 7ce76 a67b8 b7b05 cc57d e0433 f4ee2
            float16: 01e2d 0c1ba 1740b 3473f 5736e 59f94 8987f e7475 ec2b6
            float32: 21688 35194 45146 54dff 65280 a753d c9ccc eca43
            float64: 19650 2c264 47f28 48df0 97ecf a2a83 b6b28 bda7d
            int32: 2b017 4708d 57203 93790 937e6 9ad34 b129f e15c4 eaebc
            int64: 38219 4dbc0 4f4d5 8a2ea 8da1d 967d8 c597e ce13c
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 2f47f849d150, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64 int32: strided structure values
            float32: range-ends strided structure unpromised-ways unsorted.strided unsorted.values values ways
            int64: strided structure unsorted.strided unsorted.values values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64: /batch /close /ends /ties /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways unsorted.batch unsorted.dtypes unsorted.graph unsorted.inputs-unchanged unsorted.output unsorted.strided unsorted.values values ways
        cases:
          eager:
            bfloat16: 1b93c 402e5 7ce76 9232e a67b8 cc57d e0433 e5ed7 f4ee2 fbd71
            float16: 0c1ba 1740b 590d2 59f94 89436 8987f d985d e5e99 e7475 ec2b6
            float32: 0a407 14e42 1bedf 21688 29eca 302b0 35194 45146 5f7d0 65280 8ddb8 8e500 95ad5 afcbb b60e1 c8d78 c9ccc ded18 ebd0d eca43 faa86
            float64: 19650 48df0 4c3b6 55bdd 7da3c 97ecf a2a83 b6b28 bda7d ed911
            int32: 2b017 3fc94 57203 93790 9ad34 a158d a296f e15c4 eaebc f8f9f
            int64: 07186 0c942 38219 4dbc0 7055e 7146c 7ef18 8a2ea 8da1d 967d8 c597e cc03a d3cc0 faa01
