# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  repeat_interleave:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c5595a4e671a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16: dtypes inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16: dtypes graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0 0 accumulated @a369, float64: 0 0 accumulated @c873}
            gradient/options: {float32: 0 0 accumulated @048e, float64: 0 0 accumulated @0ed5}
            gradient/typical: {float32: 0 0 accumulated @1278, float64: 0 0 accumulated @b3c5}
            values/options: {bfloat16: 0 0 accumulated @8d3f, float32: 0 0 accumulated @52c3, float64: 0 0 accumulated @dcd3}
            values/spread: {bfloat16: 0 0 accumulated @f11a, float32: 0 0 accumulated @0ab2, float64: 0 0 accumulated @cda3}
            values/typical: {bfloat16: 0 0 accumulated @1612, float32: 0 0 accumulated @1bfd, float64: 0 0 accumulated @5bd2}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @1278, float64: 0 0 accumulated @b3c5}
            values/spread: {bfloat16: 0 0 accumulated @f11a, float32: 0 0 accumulated @0ab2, float64: 0 0 accumulated @cda3}
            values/typical: {bfloat16: 0 0 accumulated @1612, float32: 0 0 accumulated @1bfd, float64: 0 0 accumulated @5bd2}
        cases:
          dynamic:
            bfloat16: 15735 2a36e 506fc db0f1 ead59 f00a2 fe866
            float32: 228f0 27c94 2b33a 31e8c 3a9df 3d3d6 46567 49429 572ff 5c0a5 68909 7699b 7c880 8d346 9e83c adac1 b3500 caa39 d4fd1 d624f dd5b7 e4410 edb7b fa924
            float64: 1903e 257bc 3a857 3ca74 4674e 6ad42 78ef2 7abbc 8e8d4 9707d a7fe2 d8e41 d965f e7bb3 ee1b3 f2355 f2a37
            int64: 064b5 2a57f 49b59 6619b 6ba13 708e3 827bc ecc21 faca1 fce18
          static to_static:
            bfloat16: 15735 506fc ead59 f00a2 fa267 fe866
            float32: 05b71 27c94 2b33a 3a9df b1c86 caa39 cc88c d624f dd5b7 e01d7 efed2
            float64: 257bc 27224 3ca74 3d27e 6eab2 8640b 8e8d4 9707d 9ac22 d965f ed866 f2355
            int64: 1f930 2a57f 49b59 6619b 708e3 9ab04 fce18
        failing:
          structure/empty: {dynamic: {float32: '@12015d6c q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsInXQsA'}}
          structure-gradient/empty: {dynamic: {float32: '@a35bcff8 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: c5595a4e671a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends structure structure-gradient unpromised-ways values
            float64: forward-mode gradient structure values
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
            every-gradient/typical: {complex64: 0 0 accumulated @f88f}
            forward-mode/typical: {complex64: 0 0 accumulated @5db9, float32: 0 0 accumulated @a369, float64: 0 0 accumulated @c873}
            forward-twice/typical: {float32: 0 0 accumulated @92a2}
            gradient/options: {complex64: 0 0 accumulated @044e, float32: 0 0 accumulated @048e, float64: 0 0 accumulated @0ed5}
            gradient/typical: {complex64: 0 0 accumulated @809f, float32: 0 0 accumulated @1278, float64: 0 0 accumulated @b3c5}
            values/options: {bfloat16: 0 0 accumulated @8d3f, complex128: 0 0 accumulated @c989, complex64: 0 0 accumulated @5c15, float32: 0 0 accumulated @52c3, float64: 0 0 accumulated @dcd3}
            values/spread: {bfloat16: 0 0 accumulated @f11a, complex128: 0 0 accumulated @1208, complex64: 0 0 accumulated @d797, float32: 0 0 accumulated @0ab2, float64: 0 0 accumulated @cda3}
            values/typical: {bfloat16: 0 0 accumulated @1612, complex128: 0 0 accumulated @ef7a, complex64: 0 0 accumulated @8b2d, float32: 0 0 accumulated @1bfd, float64: 0 0 accumulated @5bd2}
          tf.function:
            gradient/typical: {complex64: 0 0 accumulated @809f, float32: 0 0 accumulated @1278, float64: 0 0 accumulated @b3c5}
            values/spread: {bfloat16: 0 0 accumulated @f11a, complex128: 0 0 accumulated @1208, complex64: 0 0 accumulated @d797, float32: 0 0 accumulated @0ab2, float64: 0 0 accumulated @cda3}
            values/typical: {bfloat16: 0 0 accumulated @1612, complex128: 0 0 accumulated @ef7a, complex64: 0 0 accumulated @8b2d, float32: 0 0 accumulated @1bfd, float64: 0 0 accumulated @5bd2}
        cases:
          eager:
            bfloat16: 15735 2a36e 506fc db0f1 ead59 fe866
            complex128: 1c301 214fc 3373f 708f3 9d93c a6a2b
            complex64: 18b91 3536b 4a6f1 4f448 5acf8 71a4f 9d4ab b4fcf c43dd c5180 d6c3a
            float32: 228f0 27c94 2b33a 31e8c 3a9df 3d3d6 46567 49429 572ff 5c0a5 68909 7699b 9e83c adac1 b3500 caa39 d4fd1 d624f dd5b7 e4410 edb7b fa924
            float64: 1903e 257bc 3a857 3ca74 4674e 6ad42 78ef2 7abbc 8e8d4 9707d a7fe2 d8e41 e7bb3 ee1b3 f2355 f2a37
            int64: 064b5 2a57f 49b59 6619b 6ba13 827bc ecc21 faca1 fce18
          tf.function:
            bfloat16: 15735 506fc ead59 fa267 fe866
            complex128: 1c301 214fc 3373f 708f3 99361
            complex64: 4a6f1 6e01a 71a4f 9d4ab a1605 c43dd d6c3a
            float32: 05b71 2b33a 3a9df b1c86 caa39 cc88c d624f dd5b7 e01d7 efed2
            float64: 257bc 27224 3ca74 3d27e 6eab2 8640b 8e8d4 9707d 9ac22 ed866 f2355
            int64: 1f930 2a57f 49b59 6619b 9ab04 fce18
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c5595a4e671a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @f88f}
            forward-mode/typical: {complex64: 0 0 accumulated @5db9, float32: 0 0 accumulated @a369, float64: 0 0 accumulated @c873}
            gradient/options: {complex64: 0 0 accumulated @044e, float32: 0 0 accumulated @048e, float64: 0 0 accumulated @0ed5}
            gradient/typical: {complex64: 0 0 accumulated @809f, float32: 0 0 accumulated @1278, float64: 0 0 accumulated @b3c5}
            values/options: {bfloat16: 0 0 accumulated @8d3f, complex128: 0 0 accumulated @c989, complex64: 0 0 accumulated @5c15, float32: 0 0 accumulated @52c3, float64: 0 0 accumulated @dcd3}
            values/spread: {bfloat16: 0 0 accumulated @f11a, complex128: 0 0 accumulated @1208, complex64: 0 0 accumulated @d797, float32: 0 0 accumulated @0ab2, float64: 0 0 accumulated @cda3}
            values/typical: {bfloat16: 0 0 accumulated @1612, complex128: 0 0 accumulated @ef7a, complex64: 0 0 accumulated @8b2d, float32: 0 0 accumulated @1bfd, float64: 0 0 accumulated @5bd2}
        cases:
          eager:
            bfloat16: 15735 2a36e 506fc db0f1 ead59 fe866
            complex128: 1c301 214fc 3373f 708f3 9d93c a6a2b
            complex64: 18b91 3536b 4a6f1 4f448 5acf8 71a4f 9d4ab b4fcf c43dd c5180 d6c3a
            float32: 228f0 27c94 2b33a 31e8c 3a9df 3d3d6 46567 49429 572ff 5c0a5 68909 7699b 9e83c adac1 b3500 caa39 d4fd1 d624f dd5b7 e4410 edb7b fa924
            float64: 1903e 257bc 3a857 3ca74 4674e 6ad42 78ef2 7abbc 8e8d4 9707d a7fe2 d8e41 e7bb3 ee1b3 f2355 f2a37
            int64: 064b5 2a57f 49b59 6619b 6ba13 827bc ecc21 faca1 fce18
