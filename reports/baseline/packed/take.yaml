# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  take:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: e9e2ed2ed134, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient gradient modes values
            float32: forward-mode forward-twice gradient modes range-ends second-derivative unpromised-ways values ways
            float64: forward-mode forward-twice gradient modes second-derivative values ways
            int32 int64: modes values
          jit:
            complex128 complex64 float32 float64: gradient modes values
            int32 int64: modes values
        promised:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: /clipped /extreme /far /narrow /repeated /typical /wrapped dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method modes narrow output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @02e7, complex64: 0 0 scaled @8612}
            forward-mode/typical: {float32: 0 0 scaled @c277, float64: 0 0 scaled @0887}
            forward-twice/typical: {float32: 0 0 scaled @4d86, float64: 0 0 scaled @c39e}
            second-derivative/typical: {float32: 0 0 scaled @e70c, float64: 0 0 scaled @3d62}
        cases:
          eager:
            complex128: 1592f 33697 34852 4cfc6 63dbc 65f74 700b6 7a124 8564f 8d7e9 ba0ea c478d c83be
            complex64: 12268 42ca8 45a9d 63b1e 6b7db 7df72 89cac a5a02 c070e cc985 d6d43 e11f5 feb6f
            float32: 06a2c 09a0a 0bf79 113f9 19090 1b2be 22b66 259d8 3d0e8 4b9ad 53bd9 5a568 69c98 6a755 6e76e 76156 7bbd3 7c00a 8ca94 8eea8 977b0 9a54f a060c b1196 bc05e bc115 be46f bfe05 d9ab5 d9b83 dbf8a e4002 e6f28 f63b7 f7a64 fff09
            float64: 0e6b5 0e9c3 1f9cf 32fa3 38c46 4c9bf 52712 6742f 69cd0 81628 9d2cf 9f525 a5436 b2fd6 d5601 ecc22 f7b2d
            int32: 07148 10600 14441 6a43a 72c31 91e1d dd3fa
            int64: 14f60 2c0a0 3b123 91121 a0305 ca7d8 da3d9
          jit:
            complex128: 1180c 4cfc6 63dbc 700b6 7408f 8564f 8d7e9 c478d e3eb4 f31b2
            complex64: 2e54f 42ca8 45a9d 6347a 7c90c 7df72 83823 cc985 d6d43 e11f5
            float32: 22b66 41e7e 5af73 5ffaa 6e76e 7c00a 94a89 977b0 a060c f63b7 f97be
            float64: 32fa3 38c46 5d0cf 78dc2 81628 99911 b0b02 b2fd6 ecc22 f7b2d
            int32: 10600 14441 25cd1 91e1d dd3fa e7b15 f6a3b
            int64: 14f60 2b561 8c9da 91121 a0305 da3d9 f6a4d
    mlx:
      cpu:
        recorded:
          eager:
            complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: e9e2ed2ed134, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex64: every-gradient gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative unpromised-ways values ways
            float64: forward-mode forward-twice gradient second-derivative values ways
            int32 int64: values
        promised:
          eager:
            complex64 float32 float64 int32 int64: /clipped /extreme /far /narrow /repeated /typical /wrapped dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method modes narrow output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 scaled @8612}
            forward-mode/typical: {float32: 0 0 scaled @c277, float64: 0 0 scaled @0887}
            forward-twice/typical: {float32: 0 0 scaled @4d86, float64: 0 0 scaled @c39e}
            second-derivative/typical: {float32: 0 0 scaled @e70c, float64: 0 0 scaled @3d62}
        cases:
          eager:
            complex64: 12268 42ca8 45a9d 63b1e 6b7db 7df72 89cac a5a02 c070e cc985 d6d43 e11f5 feb6f
            float32: 06a2c 09a0a 0bf79 113f9 19090 1b2be 22b66 259d8 3d0e8 4b9ad 53bd9 5a568 69c98 6a755 6e76e 76156 7bbd3 7c00a 8ca94 8eea8 977b0 9a54f a060c b1196 bc05e bc115 be46f bfe05 d22e3 d9b83 dbf8a e4002 e6f28 f63b7 f7a64 fff09
            float64: 0e6b5 0e9c3 1f9cf 32fa3 38c46 4c9bf 52712 6742f 69cd0 81628 9d2cf 9f525 a5436 b2fd6 d5601 ecc22 f7b2d
            int32: 07148 10600 14441 6a43a 72c31 91e1d dd3fa
            int64: 14f60 2c0a0 3b123 91121 a0305 ca7d8 da3d9
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e9e2ed2ed134, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e9e2ed2ed134, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged method modes narrow output signature strided values
            float32: dtypes gradient illegal illegal-calls inputs-unchanged method modes narrow output range-ends signature strided structure structure-gradient unpromised-ways values ways
            float64: dtypes gradient inputs-unchanged method modes narrow output signature strided structure structure-gradient values ways
            int32 int64: dtypes inputs-unchanged method modes narrow output signature strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged method modes narrow output signature structure structure-gradient unknown-dims values
            int32 int64: dtypes graph inputs-unchanged method modes narrow output signature structure unknown-dims values
        promised:
          dynamic:
            complex128 complex64 float32 float64 int32 int64: /clipped /extreme /far /narrow /repeated /typical /wrapped dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method modes narrow output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
          static to_static:
            float32 float64 int32 int64: /clipped /extreme /far /narrow /repeated /typical /wrapped dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method modes narrow output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @02e7, complex64: 0 0 scaled @8612}
        cases:
          dynamic:
            complex128: 078c2 1592f 2a9c4 33697 34852 4cfc6 63dbc 65f74 700b6 7a124 8564f 8d7e9 ac41c ba0ea c478d c83be cb129 e7998
            complex64: 12268 1dd77 2e51d 3886f 42ca8 45a9d 63b1e 6b7db 7df72 89cac a5a02 ae1f1 c070e cc985 d6d43 e11f5 fb932 feb6f
            float32: 06a2c 09a0a 19090 1b2be 22b66 259d8 3d0e8 4b9ad 53bd9 5a568 69c98 6a755 6e76e 76156 7bbd3 7c00a 8ca94 8eea8 977b0 9a54f a060c a71a3 ab8a5 b1196 bc05e bc115 be46f bfe05 cb0b4 d22e3 d4cc6 d6076 d9b83 dbf8a e4002 e93e9 ead84 f3638 f63b7 f7a64 fff09
            float64: 00148 0e6b5 0e9c3 1edcb 1f9cf 27189 32fa3 38c46 3c248 4c9bf 51166 52712 6742f 69cd0 79a1b 81628 9d2cf 9f525 a5436 b2fd6 b453b ca0be ccabe d5601 ecc22 f5811 f7b2d f8a57
            int32: 0167b 07148 10600 14441 2ac50 5a2fe 6a43a 72c31 733f1 91e1d 98e85 9cd91 ac2c3 c6cee dd3fa f52a3
            int64: 14f60 2c0a0 3b123 46d79 5e3c1 84035 91121 91a86 9fe86 a0305 a12f9 ca7d8 da3d9 e464f eb81f
          static to_static:
            float32: 0bf79 113f9 22b66 41e7e 5af73 5ffaa 63ecf 6e76e 7bbd3 7c00a 94a89 977b0 a060c d9ab5 dbf8a e4002 e6f28 f63b7 f97be
            float64: 1ba90 22296 32fa3 38c46 5d0cf 78dc2 81628 99911 ae356 af1a4 b0b02 b2fd6 b453b c1f81 ca0be ecc22 f7b2d f8a57
            int32: 0276b 10600 14441 25cd1 5a2fe 5e966 733f1 8f040 91e1d c6cee dd3fa e7b15 ef9fe f6a3b
            int64: 14f60 2b561 71bc5 8c9da 91121 92e87 9fe86 a0305 a6625 da3d9 e464f eb81f f508b f6a4d
        failing:
          illegal/call-2: {dynamic: {float32: '@82d6dbc6 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          unknown-dims/typical: {static to_static: {float32: '@0cb875b4 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@e5c0c85d q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int32: '@c5758b27 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int64: '@39ed85bc q1YyULKKjo7VqVbKLy0BMg2NdAx1lNLSLAxAAJ1GByBxpdja2FoA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: e9e2ed2ed134, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 int32 int64: modes values
            float32: modes range-ends unpromised-ways values ways
            float64: modes unpromised-ways values ways
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /clipped /extreme /far /narrow /repeated /typical /wrapped dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method modes narrow output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        cases:
          eager:
            complex128: 1592f 33697 34852 4cfc6 63dbc 65f74 700b6 7a124 8564f 8d7e9 ba0ea c478d c83be
            complex64: 12268 42ca8 45a9d 63b1e 6b7db 7df72 89cac a5a02 c070e cc985 d6d43 e11f5 feb6f
            float32: 06a2c 09a0a 0bf79 113f9 19090 1b2be 22b66 259d8 3d0e8 4b9ad 53bd9 5a568 69c98 6a755 6e76e 76156 7bbd3 7c00a 8ca94 8eea8 977b0 9a54f a060c b1196 bc05e bc115 be46f bfe05 d22e3 d9b83 dbf8a e4002 e6f28 f63b7 f7a64 fff09
            float64: 0e6b5 0e9c3 1f9cf 32fa3 38c46 4c9bf 52712 6742f 69cd0 81628 9d2cf 9f525 a5436 b2fd6 d5601 ecc22 f7b2d
            int32: 07148 10600 14441 6a43a 72c31 91e1d dd3fa
            int64: 14f60 2c0a0 3b123 91121 a0305 ca7d8 da3d9
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e9e2ed2ed134, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient gradient values
            float32: forward-mode gradient range-ends unpromised-ways values ways
            float64: forward-mode gradient values ways
            int32 int64: values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /clipped /extreme /far /narrow /repeated /typical /wrapped dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method modes narrow output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @02e7, complex64: 0 0 scaled @8612}
            forward-mode/typical: {float32: 0 0 scaled @c277, float64: 0 0 scaled @0887}
        cases:
          eager:
            complex128: 1592f 33697 34852 4cfc6 63dbc 65f74 700b6 7a124 8564f 8d7e9 ba0ea c478d c83be
            complex64: 12268 42ca8 45a9d 63b1e 6b7db 7df72 89cac a5a02 c070e cc985 d6d43 e11f5 feb6f
            float32: 06a2c 09a0a 0bf79 113f9 19090 1b2be 22b66 259d8 3d0e8 4b9ad 53bd9 5a568 69c98 6a755 6e76e 76156 7bbd3 7c00a 8ca94 8eea8 977b0 9a54f a060c b1196 bc05e bc115 be46f bfe05 d22e3 d9b83 dbf8a e4002 e6f28 f63b7 f7a64 fff09
            float64: 0e6b5 0e9c3 1f9cf 32fa3 38c46 4c9bf 52712 6742f 69cd0 81628 9d2cf 9f525 a5436 b2fd6 d5601 ecc22 f7b2d
            int32: 07148 10600 14441 6a43a 72c31 91e1d dd3fa
            int64: 14f60 2c0a0 3b123 91121 a0305 ca7d8 da3d9
