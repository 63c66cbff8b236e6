# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  row_stack:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 40939ecc8673, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient gradient values
            float32: forward-mode forward-twice gradient second-derivative unpromised-ways values ways
            float64: forward-mode forward-twice gradient second-derivative values ways
            int32 int64: values
          jit:
            complex128 complex64 float32 float64: gradient values
            int32 int64: values
        promised:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: /extreme /ranks /short /typical disagreeing dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @170a, complex64: 0 0 scaled @c409}
            forward-mode/typical: {float32: 0 0 scaled @e0b0, float64: 0 0 scaled @ea63}
            forward-twice/typical: {float32: 0 0 scaled @6bc2, float64: 0 0 scaled @04a3}
            second-derivative/typical: {float32: 0 0 scaled @e34a, float64: 0 0 scaled @e003}
        cases:
          eager:
            complex128: 27c2d 30c83 62aa2 6a17c 9215a 93dc4 9da57 9da8f b6952 e3ff1
            complex64: 212c6 25ecd 2dd4c 541f8 64a1a b51bc cf160 dd358 f1e51 ff334
            float32: 0e0c2 12011 1f92d 344af 3597c 3b4b2 42f02 52d9b 538a7 5d046 6c37e 73b43 88a51 a0b16 a0e45 a3216 a47fe be48e d3172 d6104 eef55 f0f31 f7778
            float64: 328b4 40c56 627eb 679cc 67dba 7d4b3 7e665 8622a 8801e 99697 a5042 c0b64 ef190
            int32: 14cc1 419e1 7206e 975e8 a7026 c5b53
            int64: 15781 4af25 76424 a6f1d c8edd ce3f6
          jit:
            complex128: 25ae3 2a612 62aa2 6a17c 93dc4 9da57
            complex64: 212c6 2dd4c 312e5 8ab02 b51bc ff334
            float32: 0e0c2 3597c 42f02 52d9b 97c66 a3c42
            float64: 40c56 4a14a 605c4 627eb 67dba c0b64
            int32: 70b90 975e8 a7026 c5b53
            int64: 15781 a6f1d afd8c c8edd
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 40939ecc8673, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: disagreeing dtypes every-gradient gradient inputs-unchanged output signature strided values
            float32: disagreeing dtypes gradient illegal-calls inputs-unchanged meaningless-calls output signature strided structure structure-gradient unpromised-ways values ways
            float64: disagreeing dtypes gradient inputs-unchanged output signature strided structure structure-gradient values ways
            int32 int64: disagreeing dtypes inputs-unchanged output signature strided structure values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output signature unknown-dims values
            float32 float64: dtypes gradient graph inputs-unchanged output signature structure structure-gradient unknown-dims values
            int32 int64: dtypes graph inputs-unchanged output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: /extreme /ranks /short /typical disagreeing dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @170a, complex64: 0 0 scaled @c409}
        cases:
          dynamic:
            complex128: 20f12 27c2d 30c83 517a7 59172 62aa2 6a17c 9215a 93dc4 9da57 9da8f b3a63 b6952 d89c7 e3ff1
            complex64: 212c6 25ecd 2dd4c 45cdc 53e05 541f8 64a1a b51bc cf160 dd358 f1713 f1e51 f4aeb f9148 ff334
            float32: 091e2 0b92f 0e0c2 12011 1f92d 344af 3597c 3b4b2 42f02 52d9b 538a7 555ff 5d046 66150 6c37e 73b43 9a675 a0b16 a0e45 a3216 a47fe be48e d2986 d3172 e6275 eef55 f0f31 f3e1b f7778
            float64: 18f63 1ff84 249ff 328b4 40c56 56dc4 5c79f 627eb 679cc 67dba 704c7 7681d 7d4b3 7e665 83f99 8622a 8801e 99697 a5042 a807b c0b64 dfb01 ef190 f4c25
            int32: 14cc1 35b9a 419e1 4620d 629de 684fc 7206e 975e8 9aae4 a7026 bd347 c12ae c5b53 e8988
            int64: 15781 16ac1 21f05 254d6 4af25 4ccc7 76424 a6f1d c8edd cb018 ce3f6 d0d43 d3a53 e1de5
          static to_static:
            complex128: 25ae3 2a612 59172 62aa2 6a17c 93dc4 9da57 d89c7 edcf3
            complex64: 212c6 2dd4c 312e5 53e05 8ab02 b5008 b51bc f1713 ff334
            float32: 0e0c2 3597c 3b4b2 42f02 52d9b 88a51 97c66 a3c42 d6104 eef55 ef508
            float64: 1ff84 40c56 4a14a 605c4 627eb 67dba 92025 9ef33 c0b64 c700c f4c25
            int32: 311ab 35b9a 7006e 70b90 975e8 a7026 ba841 bd347 c5b53
            int64: 08a6a 10e3a 15781 a6f1d afd8c c8edd d3a53 e1de5
        failing:
          illegal-calls/any: {dynamic: {float32: '@b4661266 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMscqamiAXdgIuzAOQyyxChthN8TIDLswdrONsJttjN3dptiFzbG7xBKblbUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 40939ecc8673, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 int32 int64: values
            float32: unpromised-ways values ways
            float64: values ways
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /extreme /ranks /short /typical disagreeing dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        cases:
          eager:
            complex128: 27c2d 30c83 62aa2 6a17c 9215a 93dc4 9da57 9da8f b6952 e3ff1
            complex64: 212c6 25ecd 2dd4c 541f8 64a1a b51bc cf160 dd358 f1e51 ff334
            float32: 0e0c2 12011 1f92d 344af 3597c 3b4b2 42f02 52d9b 538a7 5d046 6c37e 73b43 88a51 a0b16 a0e45 a3216 a47fe be48e d3172 d6104 eef55 f0f31 f7778
            float64: 328b4 40c56 627eb 679cc 67dba 7d4b3 7e665 8622a 8801e 99697 a5042 c0b64 ef190
            int32: 14cc1 419e1 7206e 975e8 a7026 c5b53
            int64: 15781 4af25 76424 a6f1d c8edd ce3f6
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 40939ecc8673, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient gradient values
            float32: forward-mode forward-twice gradient unpromised-ways values ways
            float64: forward-mode forward-twice gradient values ways
            int32 int64: values
          tf.function:
            complex128 complex64 float32 float64: gradient values
            int32 int64: values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64 int32 int64: /extreme /ranks /short /typical disagreeing dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @170a, complex64: 0 0 scaled @c409}
            forward-mode/typical: {float32: 0 0 scaled @e0b0, float64: 0 0 scaled @ea63}
            forward-twice/typical: {float32: 0 0 scaled @6bc2, float64: 0 0 scaled @04a3}
        cases:
          eager:
            complex128: 27c2d 30c83 62aa2 6a17c 9215a 93dc4 9da57 9da8f b6952 e3ff1
            complex64: 212c6 25ecd 2dd4c 541f8 64a1a b51bc cf160 dd358 f1e51 ff334
            float32: 0e0c2 12011 1f92d 344af 3597c 3b4b2 42f02 52d9b 538a7 5d046 6c37e 73b43 88a51 a0b16 a0e45 a3216 a47fe be48e d3172 d6104 eef55 f0f31 f7778
            float64: 328b4 40c56 627eb 679cc 67dba 7d4b3 7e665 8622a 8801e 99697 a5042 c0b64 ef190
            int32: 14cc1 419e1 7206e 975e8 a7026 c5b53
            int64: 15781 4af25 76424 a6f1d c8edd ce3f6
          tf.function:
            complex128: 25ae3 2a612 62aa2 6a17c 93dc4 9da57
            complex64: 212c6 2dd4c 312e5 8ab02 b51bc ff334
            float32: 0e0c2 3597c 42f02 52d9b 97c66 a3c42
            float64: 40c56 4a14a 605c4 627eb 67dba c0b64
            int32: 70b90 975e8 a7026 c5b53
            int64: 15781 a6f1d afd8c c8edd
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 40939ecc8673, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient gradient values
            float32: forward-mode gradient unpromised-ways values ways
            float64: forward-mode gradient values ways
            int32 int64: values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /extreme /ranks /short /typical disagreeing dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @170a, complex64: 0 0 scaled @c409}
            forward-mode/typical: {float32: 0 0 scaled @e0b0, float64: 0 0 scaled @ea63}
        cases:
          eager:
            complex128: 27c2d 30c83 62aa2 6a17c 9215a 93dc4 9da57 9da8f b6952 e3ff1
            complex64: 212c6 25ecd 2dd4c 541f8 64a1a b51bc cf160 dd358 f1e51 ff334
            float32: 0e0c2 12011 1f92d 344af 3597c 3b4b2 42f02 52d9b 538a7 5d046 6c37e 73b43 88a51 a0b16 a0e45 a3216 a47fe be48e d3172 d6104 eef55 f0f31 f7778
            float64: 328b4 40c56 627eb 679cc 67dba 7d4b3 7e665 8622a 8801e 99697 a5042 c0b64 ef190
            int32: 14cc1 419e1 7206e 975e8 a7026 c5b53
            int64: 15781 4af25 76424 a6f1d c8edd ce3f6
