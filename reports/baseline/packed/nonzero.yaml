# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  nonzero:
    jax:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: ca4da729f7db, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 bool complex64 float16 float64 int32 int64: structure values
            complex128: values
            float32: range-ends structure unpromised-ways values
        promised:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64: /special /typical as_tuple.dtypes as_tuple.graph as_tuple.inputs-unchanged as_tuple.output as_tuple.strided as_tuple.values dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0147e 0636d 0c311 596ab 5988f a5476 abba2 f2dfa
            bool: 01496 0997a 27eb2 3e4de 4fb09 7d1aa 89889 eca4e
            complex128: 613a9 654e0 691d5 f6ce1 fa640
            complex64: 03d53 63b91 8be9e 94d73 99434 b9bdd f2d81 fa744
            float16: 078c7 0bbdc 63c4f 8dbca a859b c0790 ce48b fddb4
            float32: 0d459 23e94 3744e 3b38e 4d755 76cea 7b5ec 89347 9586d c2edd d32b3
            float64: 0a732 0a93b 0bf86 330ce 4b67a 5722d 81c2a 9f3b1
            int32: 0a21a 28195 ad7dc b6010 bf55c e4090 e97b1 fd8df
            int64: 1c34a 22d5a 234ea 48421 84125 86a3f e5e37 f2940
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 bool complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ca4da729f7db, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ca4da729f7db, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 bool complex64 float64 int32 int64: dtypes inputs-unchanged output strided structure values
            complex128: dtypes inputs-unchanged output strided values
            float32: as_tuple.dtypes as_tuple.inputs-unchanged as_tuple.output as_tuple.strided as_tuple.values dtypes illegal-calls inputs-unchanged output range-ends strided structure unpromised-ways values
          static to_static:
            float32: as_tuple.dtypes as_tuple.graph as_tuple.inputs-unchanged as_tuple.output as_tuple.values dtypes graph inputs-unchanged output
        promised:
          dynamic:
            bfloat16 bool complex128 complex64 float32 float64 int32 int64: /special /typical as_tuple.dtypes as_tuple.graph as_tuple.inputs-unchanged as_tuple.output as_tuple.strided as_tuple.values dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
          static to_static:
            float32: /special /typical as_tuple.dtypes as_tuple.graph as_tuple.inputs-unchanged as_tuple.output as_tuple.strided as_tuple.values dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        cases:
          dynamic:
            bfloat16: 0147e 0636d 0c311 596ab 5988f 6fd12 a5476 abba2 f2dfa
            bool: 01496 0997a 27eb2 3e4de 4fb09 7d1aa 89889 d9e5b eca4e
            complex128: 35c61 613a9 654e0 691d5 f6ce1 fa640
            complex64: 03d53 618ab 63b91 8be9e 94d73 99434 b9bdd f2d81 fa744
            float32: 0d459 11ac2 23e94 362ec 3744e 3b38e 4d755 62ffd 76cea 7b5ec 89347 9586d 96981 9f4a6 ab73f c2edd d32b3
            float64: 0a732 0a93b 0bf86 330ce 4b67a 5722d 81c2a 9f3b1 f00c2
            int32: 0a21a 28195 3d939 ad7dc b6010 bf55c e4090 e97b1 fd8df
            int64: 1c34a 22d5a 234ea 48421 6b580 84125 86a3f e5e37 f2940
          static to_static:
            float32: 03d0d 362ec 365c8 3744e 62ffd 8a400 9586d 96981 c2edd
    scipy:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: ca4da729f7db, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool complex64 float16 float64 int32 int64: strided structure values
            complex128: strided values
            float32: as_tuple.strided as_tuple.values range-ends strided structure unpromised-ways values
        promised:
          eager:
            bool complex128 complex64 float16 float32 float64 int32 int64: /special /typical as_tuple.dtypes as_tuple.graph as_tuple.inputs-unchanged as_tuple.output as_tuple.strided as_tuple.values dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01496 0997a 27eb2 3e4de 4fb09 7d1aa 89889 eca4e
            complex128: 613a9 654e0 691d5 f6ce1 fa640
            complex64: 03d53 63b91 8be9e 94d73 99434 b9bdd f2d81 fa744
            float16: 078c7 0bbdc 63c4f 8dbca a859b c0790 ce48b fddb4
            float32: 0d459 11ac2 23e94 362ec 3744e 3b38e 4d755 62ffd 76cea 7b5ec 89347 9586d 96981 9f4a6 c2edd d32b3
            float64: 0a732 0a93b 0bf86 330ce 4b67a 5722d 81c2a 9f3b1
            int32: 0a21a 28195 ad7dc b6010 bf55c e4090 e97b1 fd8df
            int64: 1c34a 22d5a 234ea 48421 84125 86a3f e5e37 f2940
    tensorflow:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: ca4da729f7db, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 bool complex64 float64 int32 int64: structure values
            complex128: values
            float32: range-ends structure unpromised-ways values
        promised:
          eager:
            bfloat16 bool complex128 complex64 float32 float64 int32 int64: /special /typical as_tuple.dtypes as_tuple.graph as_tuple.inputs-unchanged as_tuple.output as_tuple.strided as_tuple.values dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0147e 0636d 0c311 596ab 5988f a5476 abba2 f2dfa
            bool: 01496 0997a 27eb2 3e4de 4fb09 7d1aa 89889 eca4e
            complex128: 613a9 654e0 691d5 f6ce1 fa640
            complex64: 03d53 63b91 8be9e 94d73 99434 b9bdd f2d81 fa744
            float32: 0d459 23e94 3744e 3b38e 4d755 76cea 7b5ec 89347 9586d c2edd d32b3
            float64: 0a732 0a93b 0bf86 330ce 4b67a 5722d 81c2a 9f3b1
            int32: 0a21a 28195 ad7dc b6010 bf55c e4090 e97b1 fd8df
            int64: 1c34a 22d5a 234ea 48421 84125 86a3f e5e37 f2940
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ca4da729f7db, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 bool complex64 float16 float64 int32 int64: strided structure values
            complex128: strided values
            float32: as_tuple.strided as_tuple.values range-ends strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64: /special /typical as_tuple.dtypes as_tuple.graph as_tuple.inputs-unchanged as_tuple.output as_tuple.strided as_tuple.values dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0147e 0636d 0c311 596ab 5988f a5476 abba2 f2dfa
            bool: 01496 0997a 27eb2 3e4de 4fb09 7d1aa 89889 eca4e
            complex128: 613a9 654e0 691d5 f6ce1 fa640
            complex64: 03d53 63b91 8be9e 94d73 99434 b9bdd f2d81 fa744
            float16: 078c7 0bbdc 63c4f 8dbca a859b c0790 ce48b fddb4
            float32: 0d459 11ac2 23e94 362ec 3744e 3b38e 4d755 62ffd 76cea 7b5ec 89347 9586d 96981 9f4a6 c2edd d32b3
            float64: 0a732 0a93b 0bf86 330ce 4b67a 5722d 81c2a 9f3b1
            int32: 0a21a 28195 ad7dc b6010 bf55c e4090 e97b1 fd8df
            int64: 1c34a 22d5a 234ea 48421 84125 86a3f e5e37 f2940
