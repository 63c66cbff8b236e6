# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  logical_and:
    jax:
      cpu:
        recorded:
          eager jit:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: aacf20e4b334, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values structure unpromised-ways values
            complex128 complex64: python-numbers special-values values
            float32 float64: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            int16 int8: special-values values
            int32: python-numbers scalar-path special-values structure unpromised-ways values
            int64: python-numbers scalar-path special-values structure values
          jit:
            bool int32 int64: special-values structure values
            complex128 complex64 int16 int8: special-values values
            float32 float64: signed-zeros special-values structure values
        promised:
          eager jit:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 09577 1905f 1ada8 2bf82 401d8 764f6 847a6 8766a 899c7 8de73 9d4ff bddcd d4c76 ea97e f5149 fa1c7 fdd74
            complex128: 15c99 38009 923d4 a402d b5cef b8203 c0e79 e451b e920e f215e
            complex64: 14039 51b3c 594e4 60fa4 7f23c 8cfbb 8fa54 bd9dc bf959 f8660
            float32: 03fe9 0a37a 1e58c 42da1 448f1 4c5cd 5968d 6d84b 84c6b 8a4aa ae4c4 c192e c9c33 e0fba ec7bc f76e1 f8e8d
            float64: 1f55b 22145 239ba 42afa 46506 47549 4abb2 5e95e 68aa4 79cc0 85592 97a96 9f566 a15e2 ca149 cd256 ee2cf fab4d
            int16: 6cd5a 96586 99fc7 a490c b398f d59af d98b4 f6945
            int32: 12929 26e94 31e1d 6232f 8d25f 965f3 a14ac b7e15 d91c5 dacc9 f8374 f96b5 fbfee feb32
            int64: 06356 18800 2308f 267d2 494a1 50266 55ed5 6f632 c3555 e242d ebac7 eff0f f4105
            int8: 3d757 612f5 a3492 bc99f c679b ca00c d1eb2 e4e71
          jit:
            bool: 09577 1ada8 401d8 899c7 8f602 9d4ff d4c76 ea97e f5149 fa1c7
            complex128: 15c99 38009 923d4 a402d b5cef c0e79 e920e f215e f6953
            complex64: 14039 51b3c 594e4 8cfbb 8fa54 bd9dc bf959 dafad f8660
            float32: 03fe9 42da1 448f1 5968d 6d84b 8a4aa ae4c4 bfa6a e0fba ec7bc f76e1 f8e8d
            float64: 1f55b 239ba 42afa 46506 4abb2 68aa4 79cc0 9f566 a15e2 a3a97 ca149 ee2cf fab4d
            int16: 45fa5 6cd5a 99fc7 a490c b398f d59af d98b4 f6945
            int32: 12929 31e1d 6232f 8d25f 965f3 a14ac ca4e5 d91c5 f8374
            int64: 18800 2308f 267d2 494a1 50266 55ed5 c3555 ebac7 f7552
            int8: 3d757 5598d a3492 bc99f c679b ca00c d1eb2 e4e71
    mlx:
      cpu:
        recorded:
          eager:
            bool complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: aacf20e4b334, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values structure unpromised-ways values
            complex64: python-numbers special-values values
            float32 float64: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            int16 int8: special-values values
            int32: python-numbers scalar-path special-values structure unpromised-ways values
            int64: python-numbers scalar-path special-values structure values
        promised:
          eager:
            bool complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 09577 0f57c 1905f 1ada8 2bf82 401d8 4ded4 511c4 764f6 847a6 8766a 899c7 8de73 9d4ff bddcd ea97e f75ef fa1c7 fdd74
            complex64: 14039 51b3c 594e4 60fa4 7f23c 8cfbb 8fa54 bd9dc bf959 f8660
            float32: 03fe9 0a37a 1e4d3 1e58c 2520e 42da1 448f1 4c5cd 556e7 5968d 84c6b 8a4aa ae4c4 c192e c9c33 e0fba ec7bc f76e1 f8e8d f8eee
            float64: 1f55b 22145 42afa 46506 47549 5e95e 68aa4 79cc0 85592 97a96 9f566 a15e2 b924a ca149 cc9c6 cd16e cd256 ee2cf eefc0 fab4d
            int16: 6cd5a 96586 99fc7 a490c b398f d59af d98b4 f6945
            int32: 124c7 12929 1b66c 26e94 31e1d 58542 6232f 8d25f 94e41 965f3 a14ac b7e15 d91c5 dacc9 f96b5 fbfee feb32
            int64: 06356 18800 2308f 243e6 267d2 494a1 55ed5 6f632 90fb4 95712 ade44 c3555 e242d ebac7 eff0f f4105
            int8: 3d757 612f5 a3492 bc99f c679b ca00c d1eb2 e4e71
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: aacf20e4b334, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool: dtypes illegal-calls inputs-unchanged meaningless-calls output scalar-path special-values strided structure unpromised-ways values
            complex128 complex64 int16 int8: dtypes inputs-unchanged output special-values strided values
            float32 float64: dtypes equal-elements inputs-unchanged output scalar-path signed-zeros special-values strided structure values
            int32 int64: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            bool int32 int64: dtypes graph inputs-unchanged output special-values structure values
            complex128 complex64 int16 int8: dtypes graph inputs-unchanged output special-values values
            float32 float64: dtypes graph inputs-unchanged output signed-zeros special-values structure values
        promised:
          dynamic static to_static:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bool: 09577 0f57c 1905f 1ada8 2bf82 3d5b4 401d8 4ded4 511c4 764f6 847a6 8766a 899c7 8de73 9d4ff a36bd bddcd ea97e f75ef fa1c7 fdd74
            complex128: 15c99 37293 38009 923d4 a402d b5cef b8203 c0e79 e451b e920e f215e
            complex64: 14039 51b3c 594e4 60fa4 7f23c 8cfbb 8fa54 bd289 bd9dc bf959 f8660
            float32: 03fe9 0a37a 1e4d3 1e58c 2520e 42da1 448f1 4c5cd 556e7 5968d 84c6b 8a4aa ae4c4 c192e c4eb6 c9c33 e0fba ec7bc f76e1 f8e8d f8eee
            float64: 1f55b 22145 42afa 46506 47549 5e95e 68aa4 79cc0 801fe 85592 97a96 9f566 a15e2 b924a ca149 cc9c6 cd16e cd256 ee2cf eefc0 fab4d
            int16: 6cd5a 7c8c4 96586 99fc7 a490c b398f d59af d98b4 f6945
            int32: 124c7 12929 1b66c 26e94 31e1d 58542 6232f 8bcce 8d25f 94e41 965f3 a14ac b7e15 d91c5 dacc9 f96b5 fbfee feb32
            int64: 06356 18800 2308f 243e6 267d2 26fbb 494a1 55ed5 6f632 90fb4 95712 ade44 c3555 e242d ebac7 eff0f f4105
            int8: 3b32b 3d757 612f5 a3492 bc99f c679b ca00c d1eb2 e4e71
          static to_static:
            bool: 09577 1905f 1ada8 401d8 899c7 8f602 9d4ff d4c76 ea97e f5149 fa1c7
            complex128: 15c99 37293 38009 923d4 a402d b5cef c0e79 e920e f215e f6953
            complex64: 14039 51b3c 594e4 8cfbb 8fa54 bd289 bd9dc bf959 dafad f8660
            float32: 03fe9 42da1 448f1 5968d 6d84b 8a4aa ae4c4 bfa6a c4eb6 e0fba ec7bc f76e1 f8e8d
            float64: 1f55b 239ba 42afa 46506 4abb2 68aa4 79cc0 801fe 9f566 a15e2 a3a97 ca149 ee2cf fab4d
            int16: 45fa5 6cd5a 7c8c4 99fc7 a490c b398f d59af d98b4 f6945
            int32: 12929 31e1d 6232f 8bcce 8d25f 965f3 a14ac ca4e5 d91c5 f8374
            int64: 18800 2308f 267d2 26fbb 494a1 50266 55ed5 c3555 ebac7 f7552
            int8: 3b32b 3d757 5598d a3492 bc99f c679b ca00c d1eb2 e4e71
    scipy:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: aacf20e4b334, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values strided structure unpromised-ways values
            complex128 complex64: python-numbers special-values strided values
            float32 float64: equal-elements python-numbers scalar-path signed-zeros special-values strided structure values
            int16 int8: special-values strided values
            int32: python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: python-numbers scalar-path special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 09577 0f57c 1905f 1ada8 2bf82 401d8 4ded4 511c4 764f6 847a6 8766a 899c7 8de73 9d4ff bddcd ea97e f75ef fa1c7 fdd74
            complex128: 15c99 38009 923d4 a402d b5cef b8203 c0e79 e451b e920e f215e
            complex64: 14039 51b3c 594e4 60fa4 7f23c 8cfbb 8fa54 bd9dc bf959 f8660
            float32: 03fe9 0a37a 1e4d3 1e58c 2520e 42da1 448f1 4c5cd 556e7 5968d 84c6b 8a4aa ae4c4 c192e c9c33 e0fba ec7bc f76e1 f8e8d f8eee
            float64: 1f55b 22145 42afa 46506 47549 5e95e 68aa4 79cc0 85592 97a96 9f566 a15e2 b924a ca149 cc9c6 cd16e cd256 ee2cf eefc0 fab4d
            int16: 6cd5a 96586 99fc7 a490c b398f d59af d98b4 f6945
            int32: 124c7 12929 1b66c 26e94 31e1d 58542 6232f 8d25f 94e41 965f3 a14ac b7e15 d91c5 dacc9 f96b5 fbfee feb32
            int64: 06356 18800 2308f 243e6 267d2 494a1 55ed5 6f632 90fb4 95712 ade44 c3555 e242d ebac7 eff0f f4105
            int8: 3d757 612f5 a3492 bc99f c679b ca00c d1eb2 e4e71
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bool: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: aacf20e4b334, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values structure unpromised-ways values
          tf.function:
            bool: special-values structure values
        promised:
          eager tf.function:
            bool: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 09577 0f57c 1905f 1ada8 2bf82 401d8 4ded4 511c4 764f6 847a6 8766a 899c7 8de73 9d4ff bddcd ea97e f75ef fa1c7 fdd74
          tf.function:
            bool: 09577 1ada8 401d8 899c7 8f602 9d4ff d4c76 ea97e f5149 fa1c7
    torch:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: aacf20e4b334, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values strided structure unpromised-ways values
            complex128 complex64 int16 int8: special-values strided values
            float32 float64: equal-elements scalar-path signed-zeros special-values strided structure values
            int32 int64: scalar-path special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 09577 0f57c 1905f 1ada8 2bf82 401d8 4ded4 511c4 764f6 847a6 8766a 899c7 8de73 9d4ff bddcd ea97e f75ef fa1c7 fdd74
            complex128: 15c99 38009 923d4 a402d b5cef b8203 c0e79 e451b e920e f215e
            complex64: 14039 51b3c 594e4 60fa4 7f23c 8cfbb 8fa54 bd9dc bf959 f8660
            float32: 03fe9 0a37a 1e4d3 1e58c 2520e 42da1 448f1 4c5cd 556e7 5968d 84c6b 8a4aa ae4c4 c192e c9c33 e0fba ec7bc f76e1 f8e8d f8eee
            float64: 1f55b 22145 42afa 46506 47549 5e95e 68aa4 79cc0 85592 97a96 9f566 a15e2 b924a ca149 cc9c6 cd16e cd256 ee2cf eefc0 fab4d
            int16: 6cd5a 96586 99fc7 a490c b398f d59af d98b4 f6945
            int32: 124c7 12929 1b66c 26e94 31e1d 58542 6232f 8d25f 94e41 965f3 a14ac b7e15 d91c5 dacc9 f96b5 fbfee feb32
            int64: 06356 18800 2308f 243e6 267d2 494a1 55ed5 6f632 90fb4 95712 ade44 c3555 e242d ebac7 eff0f f4105
            int8: 3d757 612f5 a3492 bc99f c679b ca00c d1eb2 e4e71
