# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  stack:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 4ab3bb5cda38, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient second-derivative structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode gradient structure structure-gradient values ways-gradient
            int64: structure values
          jit:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @9405}
            forward-mode/typical: {complex64: 0 0 accumulated @512c, float32: 0 0 accumulated @f8ad, float64: 0 0 accumulated @733e}
            forward-twice/typical: {float32: 0 0 accumulated @4975}
            gradient/options: {complex64: 0 0 accumulated @c8af, float32: 0 0 accumulated @3425, float64: 0 0 accumulated @9569}
            gradient/typical: {complex64: 0 0 accumulated @b1f1, float32: 0 0 accumulated @e96b, float64: 0 0 accumulated @7add}
            second-derivative/typical: {float32: 0 0 accumulated @1331}
            values/options: {bfloat16: 0 0 accumulated @c7ec, complex128: 0 0 accumulated @0401, complex64: 0 0 accumulated @21c9, float32: 0 0 accumulated @c62f, float64: 0 0 accumulated @bf9b}
            values/spread: {bfloat16: 0 0 accumulated @5701, complex128: 0 0 accumulated @0620, complex64: 0 0 accumulated @b40d, float32: 0 0 accumulated @be64, float64: 0 0 accumulated @6bdf}
            values/typical: {bfloat16: 0 0 accumulated @f1e8, complex128: 0 0 accumulated @eec7, complex64: 0 0 accumulated @ca9d, float32: 0 0 accumulated @e330, float64: 0 0 accumulated @b5f2}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @e38b, float32: 0 0 accumulated @16e3, float64: 0 0 accumulated @b016}
            values/spread: {bfloat16: 0 0 accumulated @ed6e, complex128: 0 0 accumulated @167d, complex64: 0 0 accumulated @74ef, float32: 0 0 accumulated @efb4, float64: 0 0 accumulated @a956}
            values/typical: {bfloat16: 0 0 accumulated @2468, complex128: 0 0 accumulated @47c2, complex64: 0 0 accumulated @c6c3, float32: 0 0 accumulated @a8e1, float64: 0 0 accumulated @864d}
        cases:
          eager:
            bfloat16: 246d7 2ac62 47b3a 7944a a1d62 d1785
            complex128: 015f2 13f7f 80460 99030 cf850 f27f9
            complex64: 13d13 4f4b0 5585b 6a0ed 755c9 86075 92c78 96b54 b34d7 e339f e5338
            float32: 0e0cd 1110d 31515 38ad0 3a9fd 3f840 444b0 4d07f 4d4e0 6156c 7f27b 8c8d4 8d4a9 99e92 acec9 df335 eafc8 ed7be f1cf9 f9a52
            float64: 0b922 3a77d 43b39 4526b 483c3 76185 83a2e 94276 9bd39 9fc11 a922d cfe11 e4019 edbcf f8038
            int64: a28fb a2d11 a82ab a84a0 adf63 b5153 d3e50 fcd89
          jit:
            bfloat16: 77f36 7944a a1d62 a41c7 b8b62
            complex128: 13f7f 35908 936ad c341a f27f9
            complex64: 13d13 4901c 5585b e09a9 e11ae e4cef e56fb
            float32: 4d07f 73fe2 74040 99e92 df335 e41b4 f1cf9 f2012 f7b7c f9a52
            float64: 14c8f 4526b 5a539 77fc1 7ba8c 83a2e 9fc11 a3808 a922d e4019 f8038
            int64: 047c5 5ea13 a2d11 a82ab adf63 b5153 e12f6
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 4ab3bb5cda38, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways-gradient
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @9405}
            gradient/options: {complex64: 0 0 accumulated @c8af, float32: 0 0 accumulated @3425, float64: 0 0 accumulated @9569}
            gradient/typical: {complex64: 0 0 accumulated @b1f1, float32: 0 0 accumulated @e96b, float64: 0 0 accumulated @7add}
            values/options: {bfloat16: 0 0 accumulated @c7ec, complex128: 0 0 accumulated @0401, complex64: 0 0 accumulated @21c9, float32: 0 0 accumulated @c62f, float64: 0 0 accumulated @bf9b}
            values/spread: {bfloat16: 0 0 accumulated @5701, complex128: 0 0 accumulated @0620, complex64: 0 0 accumulated @b40d, float32: 0 0 accumulated @be64, float64: 0 0 accumulated @6bdf}
            values/typical: {bfloat16: 0 0 accumulated @f1e8, complex128: 0 0 accumulated @eec7, complex64: 0 0 accumulated @ca9d, float32: 0 0 accumulated @e330, float64: 0 0 accumulated @b5f2}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @e38b, float32: 0 0 accumulated @16e3, float64: 0 0 accumulated @b016}
            values/spread: {bfloat16: 0 0 accumulated @ed6e, complex128: 0 0 accumulated @167d, complex64: 0 0 accumulated @74ef, float32: 0 0 accumulated @efb4, float64: 0 0 accumulated @a956}
            values/typical: {bfloat16: 0 0 accumulated @2468, complex128: 0 0 accumulated @47c2, complex64: 0 0 accumulated @c6c3, float32: 0 0 accumulated @a8e1, float64: 0 0 accumulated @864d}
        cases:
          dynamic:
            bfloat16: 246d7 2ac62 47b3a 4aecd 7944a a1d62 d1785
            complex128: 015f2 13f7f 7732b 80460 99030 cf850 f27f9
            complex64: 13d13 4f4b0 5585b 6a0ed 755c9 86075 92c78 96b54 b34d7 e339f e5338 f606f
            float32: 0e0cd 1110d 2d603 31515 351db 38ad0 3a9fd 3f840 444b0 47959 4d07f 4d4e0 6156c 78537 7f27b 8c8d4 8d4a9 901d3 acec9 d6a7f dad33 dbfe3 eafc8 ed7be f1cf9
            float64: 0b922 27359 3a77d 434f5 437ac 43b39 483c3 5a6bf 76185 76a10 788d8 83a2e 94276 9bd39 9fc11 c414d cfe11 edbcf
            int64: 9c105 a28fb a2d11 a84a0 b5153 cc1b2 d3e50 e561f e8088 fcd89
          static to_static:
            bfloat16: 4aecd 77f36 7944a a1d62 a41c7 b8b62
            complex128: 13f7f 35908 7732b 936ad c341a f27f9
            complex64: 13d13 4901c 5585b e09a9 e11ae e4cef e56fb f606f
            float32: 4d07f 73fe2 74040 99e92 acec9 df335 e41b4 f1cf9 f2012 f7b7c f9a52
            float64: 14c8f 4526b 5a539 77fc1 788d8 7ba8c 83a2e 9fc11 a3808 a922d e4019 f8038
            int64: 047c5 5ea13 9c105 a2d11 a82ab adf63 b5153 e12f6
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 4ab3bb5cda38, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode gradient structure structure-gradient values ways-gradient
            int64: structure values
          tf.function:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @9405}
            forward-mode/typical: {complex64: 0 0 accumulated @512c, float32: 0 0 accumulated @f8ad, float64: 0 0 accumulated @733e}
            forward-twice/typical: {float32: 0 0 accumulated @4975}
            gradient/options: {complex64: 0 0 accumulated @c8af, float32: 0 0 accumulated @3425, float64: 0 0 accumulated @9569}
            gradient/typical: {complex64: 0 0 accumulated @b1f1, float32: 0 0 accumulated @e96b, float64: 0 0 accumulated @7add}
            values/options: {bfloat16: 0 0 accumulated @c7ec, complex128: 0 0 accumulated @0401, complex64: 0 0 accumulated @21c9, float32: 0 0 accumulated @c62f, float64: 0 0 accumulated @bf9b}
            values/spread: {bfloat16: 0 0 accumulated @5701, complex128: 0 0 accumulated @0620, complex64: 0 0 accumulated @b40d, float32: 0 0 accumulated @be64, float64: 0 0 accumulated @6bdf}
            values/typical: {bfloat16: 0 0 accumulated @f1e8, complex128: 0 0 accumulated @eec7, complex64: 0 0 accumulated @ca9d, float32: 0 0 accumulated @e330, float64: 0 0 accumulated @b5f2}
          tf.function:
            gradient/typical: {complex64: 0 0 accumulated @e38b, float32: 0 0 accumulated @16e3, float64: 0 0 accumulated @b016}
            values/spread: {bfloat16: 0 0 accumulated @ed6e, complex128: 0 0 accumulated @167d, complex64: 0 0 accumulated @74ef, float32: 0 0 accumulated @efb4, float64: 0 0 accumulated @a956}
            values/typical: {bfloat16: 0 0 accumulated @2468, complex128: 0 0 accumulated @47c2, complex64: 0 0 accumulated @c6c3, float32: 0 0 accumulated @a8e1, float64: 0 0 accumulated @864d}
        cases:
          eager:
            bfloat16: 246d7 2ac62 47b3a 7944a a1d62 d1785
            complex128: 015f2 13f7f 80460 99030 cf850 f27f9
            complex64: 13d13 4f4b0 5585b 6a0ed 755c9 86075 92c78 96b54 b34d7 e339f e5338
            float32: 0e0cd 1110d 2d603 31515 351db 38ad0 3a9fd 3f840 444b0 47959 4d07f 4d4e0 6156c 7f27b 8c8d4 8d4a9 901d3 acec9 d6a7f dbfe3 eafc8 ed7be f1cf9
            float64: 0b922 27359 3a77d 434f5 437ac 43b39 483c3 5a6bf 76185 76a10 83a2e 94276 9bd39 9fc11 c414d cfe11 edbcf
            int64: a28fb a2d11 a84a0 b5153 cc1b2 d3e50 e561f e8088 fcd89
          tf.function:
            bfloat16: 77f36 7944a a1d62 a41c7 b8b62
            complex128: 13f7f 35908 936ad c341a f27f9
            complex64: 13d13 4901c 5585b e09a9 e11ae e4cef e56fb
            float32: 4d07f 73fe2 74040 99e92 df335 e41b4 f1cf9 f2012 f7b7c f9a52
            float64: 14c8f 4526b 5a539 77fc1 7ba8c 83a2e 9fc11 a3808 a922d e4019 f8038
            int64: 047c5 5ea13 a2d11 a82ab adf63 b5153 e12f6
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 4ab3bb5cda38, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient strided structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode gradient strided structure structure-gradient values ways-gradient
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @9405}
            forward-mode/typical: {complex64: 0 0 accumulated @512c, float32: 0 0 accumulated @f8ad, float64: 0 0 accumulated @733e}
            gradient/options: {complex64: 0 0 accumulated @c8af, float32: 0 0 accumulated @3425, float64: 0 0 accumulated @9569}
            gradient/typical: {complex64: 0 0 accumulated @b1f1, float32: 0 0 accumulated @e96b, float64: 0 0 accumulated @7add}
            values/options: {bfloat16: 0 0 accumulated @c7ec, complex128: 0 0 accumulated @0401, complex64: 0 0 accumulated @21c9, float32: 0 0 accumulated @c62f, float64: 0 0 accumulated @bf9b}
            values/spread: {bfloat16: 0 0 accumulated @5701, complex128: 0 0 accumulated @0620, complex64: 0 0 accumulated @b40d, float32: 0 0 accumulated @be64, float64: 0 0 accumulated @6bdf}
            values/typical: {bfloat16: 0 0 accumulated @f1e8, complex128: 0 0 accumulated @eec7, complex64: 0 0 accumulated @ca9d, float32: 0 0 accumulated @e330, float64: 0 0 accumulated @b5f2}
        cases:
          eager:
            bfloat16: 246d7 2ac62 47b3a 7944a a1d62 d1785
            complex128: 015f2 13f7f 80460 99030 cf850 f27f9
            complex64: 13d13 4f4b0 5585b 6a0ed 755c9 86075 92c78 96b54 b34d7 e339f e5338
            float32: 0e0cd 1110d 2d603 31515 351db 38ad0 3a9fd 3f840 444b0 47959 4d07f 4d4e0 6156c 7f27b 8c8d4 8d4a9 901d3 acec9 d6a7f dbfe3 eafc8 ed7be f1cf9
            float64: 0b922 27359 3a77d 434f5 437ac 43b39 483c3 5a6bf 76185 76a10 83a2e 94276 9bd39 9fc11 c414d cfe11 edbcf
            int64: a28fb a2d11 a84a0 b5153 cc1b2 d3e50 e561f e8088 fcd89
