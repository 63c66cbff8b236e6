# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  embedding:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7783cf991c30, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes inputs-unchanged output special-values strided structure values
            float32: dtypes gradient illegal-calls inputs-unchanged out-of-range output special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            bfloat16 float16: dtypes graph inputs-unchanged output special-values structure values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            bfloat16 float16 float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {float32: 0 0 accumulated @c611, float64: 0 0 accumulated @ef8c}
            gradient/typical: {float32: 0 0 accumulated @72e8, float64: 0 0 accumulated @11d4}
            special-values/special: {bfloat16: 0 0 accumulated @d793, float16: 0 0 accumulated @fbe2, float32: 0 0 accumulated @8509, float64: 0 0 accumulated @07da}
            values/options: {bfloat16: 0 0 accumulated @7b87, float16: 0 0 accumulated @8e68, float32: 0 0 accumulated @b587, float64: 0 0 accumulated @4bed}
            values/spread: {bfloat16: 0 0 accumulated @294b, float16: 0 0 accumulated @1815, float32: 0 0 accumulated @82fe, float64: 0 0 accumulated @5f8e}
            values/typical: {bfloat16: 0 0 accumulated @9fb5, float16: 0 0 accumulated @a84c, float32: 0 0 accumulated @015a, float64: 0 0 accumulated @0aad}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @725e, float64: 0 0 accumulated @ca48}
            special-values/special: {bfloat16: 0 0 accumulated @c4d2, float16: 0 0 accumulated @c7dd, float32: 0 0 accumulated @465c, float64: 0 0 accumulated @2136}
            values/spread: {bfloat16: 0 0 accumulated @93cf, float16: 0 0 accumulated @39dc, float32: 0 0 accumulated @e473, float64: 0 0 accumulated @cff1}
            values/typical: {bfloat16: 0 0 accumulated @263b, float16: 0 0 accumulated @9d8f, float32: 0 0 accumulated @2d03, float64: 0 0 accumulated @8e26}
        cases:
          dynamic:
            bfloat16: 023a7 1e687 2accc 2e010 4f76a 7600d 8e436 a12a2 a72f4 fd3d1 ffd25
            float16: 29875 34798 36dc1 5bc74 6e23d 8bf4e 8c2d3 9d894 db69c e7c6f ffe88
            float32: 13db2 166cd 198aa 1f99a 24502 26e0b 3b1e3 44c7d 453af 522cc 554ca 69d5a 8db61 9bffc 9da20 aa945 ac83a ad237 b0753 b0d59 b2771 cf4ae d4a49 dbce6 df5e3 e4c66 ebeaa f9a76 faaa4
            float64: 0203b 0f132 310e5 3532c 41ae1 41f1c 77fea 79c9d 84204 8d3b8 971fc b85d4 c2af6 c2b41 c4425 c9a98 d6653 e5e4b f19f2 f2526
          static to_static:
            bfloat16: 2e010 33347 73a22 8dbe6 8e436 a72f4 c96d5 e9f95
            float16: 2e125 34798 3f44b 6e23d 86b27 96ece db69c fa2c5
            float32: 13db2 21feb 47292 5c304 69796 9bffc a15b0 b0d59 cba3a d8b76 de108
            float64: 07f17 0b6d7 0f132 37464 4f353 5b0c6 971fc 9d2a4 ac765 f19f2 f3262
        failing:
          illegal-calls/any: {dynamic: {float32: '@689db348 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          out-of-range/call-2: {dynamic: {float32: '@5f28f483 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          out-of-range/call-3: {dynamic: {float32: '@93f6b929 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          out-of-range/call-4: {dynamic: {float32: '@575a3efe q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7783cf991c30, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: special-values strided structure values
            float32: forward-mode gradient special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @2f31, float64: 0 0 accumulated @e05f}
            gradient/typical: {float32: 0 0 accumulated @72e8, float64: 0 0 accumulated @11d4}
            special-values/special: {bfloat16: 0 0 accumulated @d793, float16: 0 0 accumulated @fbe2, float32: 0 0 accumulated @8509, float64: 0 0 accumulated @07da}
            values/spread: {bfloat16: 0 0 accumulated @294b, float16: 0 0 accumulated @1815, float32: 0 0 accumulated @82fe, float64: 0 0 accumulated @5f8e}
            values/typical: {bfloat16: 0 0 accumulated @9fb5, float16: 0 0 accumulated @a84c, float32: 0 0 accumulated @015a, float64: 0 0 accumulated @0aad}
        cases:
          eager:
            bfloat16: 023a7 1e687 2accc 2e010 4f76a 7600d a12a2 a72f4 fd3d1 ffd25
            float16: 29875 34798 36dc1 5bc74 6e23d 8bf4e 8c2d3 9d894 e7c6f ffe88
            float32: 13db2 166cd 198aa 1f99a 24502 26e0b 3b1e3 44c7d 453af 522cc 554ca 69d5a 8db61 9bffc 9da20 aa945 ac83a ad237 b0753 b0d59 b2771 cf4ae d4a49 dbce6 df5e3 e4c66 f9a76 faaa4
            float64: 0203b 310e5 3532c 41ae1 41f1c 77fea 79c9d 84204 8d3b8 971fc b85d4 c2af6 c2b41 c4425 c9a98 d6653 e5e4b f19f2 f2526
