# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  narrow:
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f5bb1c54153e, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f5bb1c54153e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: graph
        promised:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @35bb}
            gradient/typical: {complex64: 0 0 accumulated @c96a, float32: 0 0 accumulated @bd59, float64: 0 0 accumulated @55cb}
            values/spread: {bfloat16: 0 0 accumulated @7306, complex128: 0 0 accumulated @892c, complex64: 0 0 accumulated @e4f5, float32: 0 0 accumulated @6c52, float64: 0 0 accumulated @ee45}
            values/typical: {bfloat16: 0 0 accumulated @e325, complex128: 0 0 accumulated @8c6d, complex64: 0 0 accumulated @54b1, float32: 0 0 accumulated @b45a, float64: 0 0 accumulated @eecf}
        cases:
          dynamic:
            bfloat16: 2b17f 439cc 91c05 a03dc a8448 bdcb5
            complex128: 0a30a 1fd02 6a584 bbfb9 e0ee9 eabfa
            complex64: 06a85 262c2 4178b 4ddd4 717b7 737a5 9d3bf b88b5 b9ead d8eb7
            float32: 09637 16056 2440f 2798d 27c79 3663e 37eca 3d4ee 5a3cd 60601 69320 69ba7 765e7 82300 98d39 9d45a 9ed0f 9f5fb b7920 b8f13 da51d daccd f26b2 fec9d
            float64: 05d18 1efb8 24d44 5499c 68fcc 8e2da a780a af104 b0894 b1620 b6193 b69e5 bc63c d028d de0f8
            int64: 13312 3de5e 450f7 618c2 a3fc6 aed02 b3277 ba51a c05c4
          static to_static:
            float32: 0361d 16cd9 2a753 3663e 39836 728ad 82300 96bd3 a3cdf b4ea8 b7920
            float64: 0d27d 1efb8 33b5d 4128c 709ac a016b b1620 bc63c cefd7 d48c3 e88d6
        failing:
          graph/typical: {static to_static: {float32: '@6012f7cb q1YyULKKjlYqSswsTi1WcCwpKcpMKi1JdS0qyi9SitWpro2tBQA=', float64: '@d6202720 q1YyULKKjlYqSswsTi1WcCwpKcpMKi1JdS0qyi9SitWpro2tBQA='}}
          illegal-calls/any: {dynamic: {float32: '@830b139a q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          strided/typical: {dynamic: {bfloat16: '@58ae018f q1YyULKKjlYqL8rPS1eK1amuja0FAA==', complex128: '@1b6c3b71 q1YyULKKjlYqL8rPS1eK1amuja0FAA==', complex64: '@57b15784 q1YyULKKjlYqL8rPS1eK1amuja0FAA==', float32: '@1c31142b q1YyULKKjlYqL8rPS1eK1amuja0FAA==', float64: '@e3311be5 q1YyULKKjlYqL8rPS1eK1amuja0FAA==', int64: '@f2d86b7b q1YyULKKjlYqL8rPS1eK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f5bb1c54153e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @35bb}
            forward-mode/typical: {complex64: 0 0 accumulated @7caa, float32: 0 0 accumulated @deb1, float64: 0 0 accumulated @8269}
            gradient/typical: {complex64: 0 0 accumulated @c96a, float32: 0 0 accumulated @bd59, float64: 0 0 accumulated @55cb}
            values/spread: {bfloat16: 0 0 accumulated @7306, complex128: 0 0 accumulated @892c, complex64: 0 0 accumulated @e4f5, float32: 0 0 accumulated @6c52, float64: 0 0 accumulated @ee45}
            values/typical: {bfloat16: 0 0 accumulated @e325, complex128: 0 0 accumulated @8c6d, complex64: 0 0 accumulated @54b1, float32: 0 0 accumulated @b45a, float64: 0 0 accumulated @eecf}
        cases:
          eager:
            bfloat16: 439cc 91c05 a03dc a8448 bdcb5
            complex128: 1fd02 6a584 bbfb9 e0ee9 eabfa
            complex64: 262c2 4178b 4ddd4 717b7 737a5 9d3bf b88b5 b9ead d8eb7
            float32: 09637 16056 2440f 2798d 3663e 37eca 3d4ee 5a3cd 60601 69320 69ba7 765e7 82300 98d39 9d45a 9ed0f 9f5fb b7920 b8f13 da51d f26b2 fec9d
            float64: 05d18 1efb8 24d44 5499c 68fcc 8e2da a780a af104 b0894 b1620 b6193 b69e5 d028d de0f8
            int64: 13312 3de5e 450f7 a3fc6 aed02 b3277 ba51a c05c4
