# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  slice:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 207868dfac56, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @d092}
            forward-mode/typical: {complex64: 0 0 accumulated @1a15, float32: 0 0 accumulated @a50e, float64: 0 0 accumulated @eb10}
            gradient/typical: {complex64: 0 0 accumulated @cb81, float32: 0 0 accumulated @c636, float64: 0 0 accumulated @c374}
            values/spread: {bfloat16: 0 0 accumulated @260c, complex128: 0 0 accumulated @0a0b, complex64: 0 0 accumulated @a2df, float32: 0 0 accumulated @5390, float64: 0 0 accumulated @6629}
            values/typical: {bfloat16: 0 0 accumulated @c688, complex128: 0 0 accumulated @23b8, complex64: 0 0 accumulated @e2ac, float32: 0 0 accumulated @3c23, float64: 0 0 accumulated @7d57}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @cb81, float32: 0 0 accumulated @c636, float64: 0 0 accumulated @c374}
            values/spread: {bfloat16: 0 0 accumulated @260c, complex128: 0 0 accumulated @0a0b, complex64: 0 0 accumulated @a2df, float32: 0 0 accumulated @5390, float64: 0 0 accumulated @6629}
            values/typical: {bfloat16: 0 0 accumulated @c688, complex128: 0 0 accumulated @23b8, complex64: 0 0 accumulated @e2ac, float32: 0 0 accumulated @3c23, float64: 0 0 accumulated @7d57}
        cases:
          dynamic:
            bfloat16: 45172 5ee78 7cd17 90f83 ae7d1 b3511
            complex128: 05a9a 32525 54bee 605a2 70291 b9c76
            complex64: 318be 668a7 6e294 7f09c 90b11 be77a c1b91 db5e1 dc12a e28e4
            float32: 06bb2 0dc59 21a78 28af9 2f98e 3910a 46cf4 5c6d3 61a6d 67704 6a293 77e52 89832 9ae21 a000a a9e50 b60b5 bbbb8 daa81 dbb4b ebd04
            float64: 03ee2 28af7 2cc22 40192 61f3b 6cc67 9c8a6 bcd32 c7e40 cb1cf ea41d ead11 f21eb f866f fefde
            int64: 2d55b 6a421 6a4a8 6c993 8c003 c9238 d2e68 dcb71 dfeb5
          static to_static:
            bfloat16: 45172 5ee78 7cd17 90f83 ae7d1 df4f6
            complex128: 32525 54bee 605a2 70291 7ff66 b9c76
            complex64: 318be 6e294 7f09c 83184 90b11 be77a c1b91 e28e4
            float32: 06bb2 15b27 61a6d 680bb 6bec9 77e52 b60b5 bbbb8 daa81 dbb4b ed434 ef755
            float64: 18f6d 2cc22 32692 a1488 bcd32 ea41d ead11 f21eb f866f fefde
            int64: 57244 6a4a8 6c993 80c0d c9238 dcb71 dfeb5
        failing:
          illegal-calls/any: {dynamic: {float32: '@aa7d1647 q1YyVrKKjlYqzSsuSU1MqVSK1amujdVRMsUqaoZFtBYA'}}
