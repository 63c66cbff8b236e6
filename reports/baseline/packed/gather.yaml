# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  gather:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 01f7d53ad54a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @5a9f}
            forward-mode/typical: {complex64: 0 0 accumulated @5907, float32: 0 0 accumulated @11ed, float64: 0 0 accumulated @7da5}
            gradient/options: {complex64: 0 0 accumulated @da9e, float32: 0 0 accumulated @bd5a, float64: 0 0 accumulated @3d17}
            gradient/typical: {complex64: 0 0 accumulated @6f52, float32: 0 0 accumulated @252b, float64: 0 0 accumulated @d9f9}
            values/options: {bfloat16: 0 0 accumulated @e9ca, complex128: 0 0 accumulated @18d8, complex64: 0 0 accumulated @85fe, float32: 0 0 accumulated @63c6, float64: 0 0 accumulated @c0b1}
            values/spread: {bfloat16: 0 0 accumulated @b054, complex128: 0 0 accumulated @9fdc, complex64: 0 0 accumulated @fe93, float32: 0 0 accumulated @6119, float64: 0 0 accumulated @7bbd}
            values/typical: {bfloat16: 0 0 accumulated @648b, complex128: 0 0 accumulated @8358, complex64: 0 0 accumulated @c785, float32: 0 0 accumulated @8def, float64: 0 0 accumulated @9db8}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @4127, float32: 0 0 accumulated @db36, float64: 0 0 accumulated @c203}
            values/spread: {bfloat16: 0 0 accumulated @b6a9, complex128: 0 0 accumulated @8771, complex64: 0 0 accumulated @9932, float32: 0 0 accumulated @eca7, float64: 0 0 accumulated @11f4}
            values/typical: {bfloat16: 0 0 accumulated @e349, complex128: 0 0 accumulated @7d0d, complex64: 0 0 accumulated @9b24, float32: 0 0 accumulated @19d2, float64: 0 0 accumulated @355d}
        cases:
          dynamic:
            bfloat16: 319d2 4ef6d 52a10 78989 9076f b3db0 ee411
            complex128: 19c5e 33333 64014 87b7d b2912 ba3a3 cfcf8
            complex64: 011d8 2c696 53265 617a0 67abc 7d65f 80121 b7096 bea06 c0aed cc73b ed6a5
            float32: 01f9e 03f70 04f8e 1c9ad 2a969 2b2df 2bf23 3d096 42e2f 4bb92 526f5 5ad68 633a6 6d4d2 7bac0 817d5 8c833 8cd16 acb59 bb156 d1928 db457 dee0c e6555 eec92 fa7ad fa93d
            float64: 109f3 265f5 616ac 618cb 62346 6a765 77763 7f47c 82d4f 900c0 b2df2 c7e69 c947d cc287 cf55d d2e7f fc0ba
            int64: 1b5f5 3c9a5 679ba 7de5f 81cb3 8b2b4 9184e 92c48 bb03b fda7f
          static to_static:
            bfloat16: 3120b 4ef6d 70ac2 78989 b3db0 cdd3e
            complex128: 27032 33333 5ec02 64014 76923 cfcf8
            complex64: 0aabe 56f55 617a0 99c70 9d6e6 bea06 c0aed d1520
            float32: 02385 03f70 5b4b0 66337 69501 706e9 89625 9959f 9f3d0 acb59 cb615 fa93d
            float64: 20fa1 4eeaa 4fd9a 503f2 54d8f 669b5 77763 82d4f 900c0 a570e
            int64: 260b7 2941f 36724 3c9a5 4ab69 bb03b ea3dc fda7f
        failing:
          illegal-calls/any: {dynamic: {float32: '@68fb6614 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsEqaoZV1ByLaC0A'}}
          meaningless-calls/any: {dynamic: {float32: '@d9d72358 q1YyVLKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 01f7d53ad54a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends structure structure-gradient unpromised-ways values
            float64: forward-mode gradient structure structure-gradient values
            int64: structure values
          tf.function:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @5a9f}
            forward-mode/typical: {complex64: 0 0 accumulated @5907, float32: 0 0 accumulated @11ed, float64: 0 0 accumulated @7da5}
            forward-twice/typical: {float32: 0 0 accumulated @8285}
            gradient/options: {complex64: 0 0 accumulated @da9e, float32: 0 0 accumulated @bd5a, float64: 0 0 accumulated @3d17}
            gradient/typical: {complex64: 0 0 accumulated @6f52, float32: 0 0 accumulated @252b, float64: 0 0 accumulated @d9f9}
            values/options: {bfloat16: 0 0 accumulated @e9ca, complex128: 0 0 accumulated @18d8, complex64: 0 0 accumulated @85fe, float32: 0 0 accumulated @63c6, float64: 0 0 accumulated @c0b1}
            values/spread: {bfloat16: 0 0 accumulated @b054, complex128: 0 0 accumulated @9fdc, complex64: 0 0 accumulated @fe93, float32: 0 0 accumulated @6119, float64: 0 0 accumulated @7bbd}
            values/typical: {bfloat16: 0 0 accumulated @648b, complex128: 0 0 accumulated @8358, complex64: 0 0 accumulated @c785, float32: 0 0 accumulated @8def, float64: 0 0 accumulated @9db8}
          tf.function:
            gradient/typical: {complex64: 0 0 accumulated @4127, float32: 0 0 accumulated @db36, float64: 0 0 accumulated @c203}
            values/spread: {bfloat16: 0 0 accumulated @b6a9, complex128: 0 0 accumulated @8771, complex64: 0 0 accumulated @9932, float32: 0 0 accumulated @eca7, float64: 0 0 accumulated @11f4}
            values/typical: {bfloat16: 0 0 accumulated @e349, complex128: 0 0 accumulated @7d0d, complex64: 0 0 accumulated @9b24, float32: 0 0 accumulated @19d2, float64: 0 0 accumulated @355d}
        cases:
          eager:
            bfloat16: 319d2 52a10 78989 9076f b3db0 ee411
            complex128: 19c5e 33333 87b7d b2912 ba3a3 cfcf8
            complex64: 011d8 2c696 53265 617a0 67abc 7d65f 80121 b7096 c0aed cc73b ed6a5
            float32: 03f70 04f8e 1c9ad 2a969 2b2df 2bf23 3d096 42e2f 4bb92 526f5 5ad68 633a6 6d4d2 7bac0 817d5 8c833 8cd16 acb59 bb156 db457 dee0c e6555 eec92 fa7ad fa93d
            float64: 109f3 265f5 616ac 618cb 62346 6a765 77763 7f47c 900c0 b2df2 c7e69 c947d cc287 cf55d d2e7f fc0ba
            int64: 1b5f5 3c9a5 679ba 7de5f 81cb3 8b2b4 9184e 92c48 bb03b
          tf.function:
            bfloat16: 3120b 70ac2 78989 b3db0 cdd3e
            complex128: 27032 33333 5ec02 76923 cfcf8
            complex64: 0aabe 56f55 617a0 99c70 9d6e6 c0aed d1520
            float32: 02385 03f70 5b4b0 66337 69501 706e9 89625 9959f 9f3d0 acb59 cb615
            float64: 20fa1 4eeaa 4fd9a 503f2 54d8f 669b5 77763 900c0 a570e
            int64: 260b7 2941f 36724 3c9a5 4ab69 bb03b ea3dc
