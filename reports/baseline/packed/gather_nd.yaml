# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  gather_nd:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3eea86380020, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values ways
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @7a96}
            forward-mode/typical: {complex64: 0 0 accumulated @4f82, float32: 0 0 accumulated @2cfb, float64: 0 0 accumulated @a299}
            gradient/options: {complex64: 0 0 accumulated @6bc6, float32: 0 0 accumulated @36ae, float64: 0 0 accumulated @2635}
            gradient/typical: {complex64: 0 0 accumulated @f674, float32: 0 0 accumulated @a652, float64: 0 0 accumulated @1017}
            values/options: {complex128: 0 0 accumulated @bd6a, complex64: 0 0 accumulated @374f, float32: 0 0 accumulated @39ce, float64: 0 0 accumulated @1937}
            values/spread: {complex128: 0 0 accumulated @3cc4, complex64: 0 0 accumulated @47c4, float32: 0 0 accumulated @6119, float64: 0 0 accumulated @fca9}
            values/typical: {complex128: 0 0 accumulated @7155, complex64: 0 0 accumulated @1fec, float32: 0 0 accumulated @2ead, float64: 0 0 accumulated @92cf}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @f674, float32: 0 0 accumulated @a652, float64: 0 0 accumulated @1017}
            values/spread: {complex128: 0 0 accumulated @3cc4, complex64: 0 0 accumulated @47c4, float32: 0 0 accumulated @6119, float64: 0 0 accumulated @fca9}
            values/typical: {complex128: 0 0 accumulated @7155, complex64: 0 0 accumulated @1fec, float32: 0 0 accumulated @2ead, float64: 0 0 accumulated @92cf}
        cases:
          dynamic:
            complex128: 42f81 52e5f 8a901 c6f1c c95cc f5901 fc465
            complex64: 1bf40 2da82 36523 3d9a3 5ac17 89fe6 8a613 a0a8d b0397 c4890 c5bc8 e225b
            float32: 00e27 0a56d 0ced6 1bb91 22b9a 27f47 28f1a 3a78b 48a10 87d91 8c04a a1eca a3944 a8ea1 b20b8 b6e20 b9e44 c6532 c9f5a d53c0 d5a48 dffcf fe1c1 ff42c
            float64: 04ca5 1a9ae 35f62 38769 52ca8 66d8a 74a3a b173c b3405 bbcdd be36d c550f c6c1f cf489 d4eae e4e3c f21b9 f6c73
            int64: 174bf 17fe0 73559 75e20 a76e7 aa6b9 bc9c8 bf2c9 d71a1 e0481
          static to_static:
            complex128: 42f81 52e5f a85b1 c6f1c c95cc fc465
            complex64: 29678 36523 5ac17 7acdb 89fe6 8a613 a0a8d e225b
            float32: 00e27 0a56d 228fa 48440 48a10 8ebc6 b20b8 e378a e5f58 fe1c1 ff42c
            float64: 04ca5 52ca8 66d8a 74ba8 7c1f5 8cc91 cf489 d4eae d5c98 e1487 f21b9
            int64: 174bf 75e20 aa6b9 b5db6 bf2c9 d2c65 d71a1
        failing:
          illegal-calls/any: {dynamic: {float32: '@a33f94c3 q1YyVrKKjlYqzSsuSU1MqVSK1amujdVRMsEqaopV1AyrqAVWUUusooaG2IWNsAtjd7IhdjcbYrfSyAC7MHaXGGFzSS0A'}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 3eea86380020, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends structure unpromised-ways values ways
            float64: forward-mode gradient structure-gradient values ways
            int64: structure values
          tf.function:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @7a96}
            forward-mode/typical: {complex64: 0 0 accumulated @4f82, float32: 0 0 accumulated @2cfb, float64: 0 0 accumulated @a299}
            forward-twice/typical: {float32: 0 0 accumulated @0a84}
            gradient/typical: {complex64: 0 0 accumulated @f674, float32: 0 0 accumulated @a652, float64: 0 0 accumulated @1017}
            values/options: {bfloat16: 0 0 accumulated @1b28, complex128: 0 0 accumulated @bd6a, complex64: 0 0 accumulated @374f, float32: 0 0 accumulated @39ce, float64: 0 0 accumulated @1937}
            values/spread: {bfloat16: 0 0 accumulated @5b3e, complex128: 0 0 accumulated @3cc4, complex64: 0 0 accumulated @47c4, float32: 0 0 accumulated @6119, float64: 0 0 accumulated @fca9}
            values/typical: {bfloat16: 0 0 accumulated @373a, complex128: 0 0 accumulated @7155, complex64: 0 0 accumulated @1fec, float32: 0 0 accumulated @2ead, float64: 0 0 accumulated @92cf}
          tf.function:
            gradient/typical: {complex64: 0 0 accumulated @f674, float32: 0 0 accumulated @a652, float64: 0 0 accumulated @1017}
            values/spread: {bfloat16: 0 0 accumulated @5b3e, complex128: 0 0 accumulated @3cc4, complex64: 0 0 accumulated @47c4, float32: 0 0 accumulated @6119, float64: 0 0 accumulated @fca9}
            values/typical: {bfloat16: 0 0 accumulated @373a, complex128: 0 0 accumulated @7155, complex64: 0 0 accumulated @1fec, float32: 0 0 accumulated @2ead, float64: 0 0 accumulated @92cf}
        cases:
          eager:
            bfloat16: 0c89d 2025c 4eb34 d7868 e3321 f3d28
            complex128: 42f81 52e5f 8a901 c6f1c f5901 fc465
            complex64: 1bf40 2da82 3d9a3 5ac17 89fe6 8a613 a0a8d b0397 c4890 c5bc8 e225b
            float32: 00e27 0a56d 0ced6 1bb91 22b9a 27f47 28f1a 3a78b 48a10 87d91 a1eca a3944 a8ea1 b20b8 b6e20 b9e44 c6532 c9f5a d53c0 d5a48 dffcf fe1c1 ff42c
            float64: 1a9ae 35f62 38769 52ca8 66d8a 74a3a b173c b3405 bbcdd be36d c550f c6c1f cf489 d4eae e4e3c f21b9 f6c73
            int64: 174bf 17fe0 73559 a76e7 aa6b9 bc9c8 bf2c9 d71a1 e0481
          tf.function:
            bfloat16: 0c89d 4eb34 e3321 e4a7b f3d28
            complex128: 42f81 52e5f a85b1 c6f1c fc465
            complex64: 29678 5ac17 7acdb 89fe6 8a613 a0a8d e225b
            float32: 00e27 0a56d 228fa 48440 48a10 8ebc6 b20b8 e378a e5f58 ff42c
            float64: 52ca8 66d8a 74ba8 7c1f5 8cc91 cf489 d4eae d5c98 e1487 f21b9
            int64: 174bf aa6b9 b5db6 bf2c9 d2c65 d71a1
