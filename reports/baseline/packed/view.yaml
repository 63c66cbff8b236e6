# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  view:
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 57cc51bcce81, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
        promised:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @35df}
            forward-mode/typical: {complex64: 0 0 accumulated @8245, float32: 0 0 accumulated @932f, float64: 0 0 accumulated @3bf3}
            gradient/typical: {complex64: 0 0 accumulated @54a5, float32: 0 0 accumulated @8cfa, float64: 0 0 accumulated @ef6c}
            values/spread: {bfloat16: 0 0 accumulated @a3c4, complex128: 0 0 accumulated @a96a, complex64: 0 0 accumulated @3f38, float32: 0 0 accumulated @a260, float64: 0 0 accumulated @ca32}
            values/typical: {bfloat16: 0 0 accumulated @0833, complex128: 0 0 accumulated @56a3, complex64: 0 0 accumulated @c522, float32: 0 0 accumulated @7db1, float64: 0 0 accumulated @1dd1}
        cases:
          dynamic:
            bfloat16: 3f7d0 82f7f af312 e19b5 ec27a f7c25
            complex128: 195ea 23ec1 5f54b 9fa47 b0c61 e1ed8
            complex64: 12d48 1cb77 413be 986fa 98f26 99c99 afdcf c7c11 e355d f9e76
            float32: 0844e 13353 20ff2 24cff 2745b 28175 4bbc5 4e262 6563d 72a94 825e6 9ff3e b4a6e b6e0b bfc66 c164c ca151 cfcac e7882 ede96 f46e1 fa709 fb950
            float64: 11627 16b32 21fbd 30fca 4961f 49ff0 4f549 5ef97 78b8c 94efb 99f09 ac912 b1b50 b5402 bf98c e2371 ea61f
            int64: 240e5 30bec 33359 41ee7 6163f 9dfb8 adeba cd1a3 d8319 f5fbc
        failing:
          illegal-calls/any: {dynamic: {float32: '@dccd2594 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsIiWgsA'}}
          structure/zero-dim: {dynamic: {float32: '@ae48121a q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA', float64: '@178e1c16 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          structure-gradient/zero-dim: {dynamic: {float32: '@325be4ea q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@2b1cfa42 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 57cc51bcce81, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @35df}
            forward-mode/typical: {complex64: 0 0 accumulated @8245, float32: 0 0 accumulated @932f, float64: 0 0 accumulated @3bf3}
            gradient/typical: {complex64: 0 0 accumulated @54a5, float32: 0 0 accumulated @8cfa, float64: 0 0 accumulated @ef6c}
            values/spread: {bfloat16: 0 0 accumulated @a3c4, complex128: 0 0 accumulated @a96a, complex64: 0 0 accumulated @3f38, float32: 0 0 accumulated @a260, float64: 0 0 accumulated @ca32}
            values/typical: {bfloat16: 0 0 accumulated @0833, complex128: 0 0 accumulated @56a3, complex64: 0 0 accumulated @c522, float32: 0 0 accumulated @7db1, float64: 0 0 accumulated @1dd1}
        cases:
          eager:
            bfloat16: 3f7d0 82f7f e19b5 ec27a f7c25
            complex128: 195ea 23ec1 5f54b 9fa47 e1ed8
            complex64: 12d48 1cb77 413be 986fa 98f26 99c99 afdcf e355d f9e76
            float32: 0844e 13353 20ff2 24cff 2745b 28175 4bbc5 4e262 6563d 72a94 825e6 b4a6e b6e0b bfc66 c164c ca151 cfcac e7882 ede96 f46e1 fa709 fb950
            float64: 11627 16b32 21fbd 30fca 4961f 49ff0 4f549 5ef97 78b8c 94efb 99f09 ac912 b1b50 bf98c e2371 ea61f
            int64: 240e5 30bec 33359 41ee7 6163f 9dfb8 adeba cd1a3 d8319
