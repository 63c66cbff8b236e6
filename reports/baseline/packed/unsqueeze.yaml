# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  unsqueeze:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 13094eca3806, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode gradient structure structure-gradient values
            int64: structure values
          jit:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @ae9c}
            forward-mode/typical: {complex64: 0 0 accumulated @9f1b, float32: 0 0 accumulated @175e, float64: 0 0 accumulated @55f5}
            forward-twice/typical: {float32: 0 0 accumulated @fde2}
            gradient/options: {complex64: 0 0 accumulated @92c3, float32: 0 0 accumulated @3586, float64: 0 0 accumulated @8512}
            gradient/typical: {complex64: 0 0 accumulated @58f6, float32: 0 0 accumulated @bf8a, float64: 0 0 accumulated @648e}
            second-derivative/typical: {float32: 0 0 accumulated @1a16}
            values/options: {bfloat16: 0 0 accumulated @6cb2, complex128: 0 0 accumulated @9b66, complex64: 0 0 accumulated @cf0d, float32: 0 0 accumulated @af0c, float64: 0 0 accumulated @b1d8}
            values/spread: {bfloat16: 0 0 accumulated @f645, complex128: 0 0 accumulated @5da9, complex64: 0 0 accumulated @784e, float32: 0 0 accumulated @c66e, float64: 0 0 accumulated @e917}
            values/typical: {bfloat16: 0 0 accumulated @d22a, complex128: 0 0 accumulated @4f5e, complex64: 0 0 accumulated @720e, float32: 0 0 accumulated @3021, float64: 0 0 accumulated @14c2}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @8e90, float32: 0 0 accumulated @e6fb, float64: 0 0 accumulated @34db}
            values/spread: {bfloat16: 0 0 accumulated @fbfe, complex128: 0 0 accumulated @97cc, complex64: 0 0 accumulated @6650, float32: 0 0 accumulated @3005, float64: 0 0 accumulated @bc62}
            values/typical: {bfloat16: 0 0 accumulated @c4a6, complex128: 0 0 accumulated @6323, complex64: 0 0 accumulated @6087, float32: 0 0 accumulated @3184, float64: 0 0 accumulated @61e2}
        cases:
          eager:
            bfloat16: 0835d 245d3 99a98 9ce4f cb9b4 cf128
            complex128: 0bb2b 3def8 9e710 b37f6 d895e dc425
            complex64: 07cbe 21357 390d4 58500 8522e 92caa c704d c9251 dd764 e2143 f52bd
            float32: 046dd 12e75 149a8 31ce9 32519 392fc 526f4 60fd6 65c3b 664e3 72ecb 7379c 765ab a9331 c23bc ce28a d7311 e415b e9654 f6b87
            float64: 11274 1c6ac 38ef1 5f319 7b8c0 7f440 84564 85a7c 9fabf b123c c0ec4 e88f4
            int64: 088e3 1cf97 30035 50c09 bdbaf e7480 eddec
          jit:
            bfloat16: 08c22 538b6 9ce4f c83ee cf128
            complex128: 3def8 9436a c05e8 d895e dd3e0
            complex64: 1266d 9c7dc a098b c704d c9251 cce05 e9172
            float32: 05d34 12e75 13dbb 149a8 5daa7 664e3 a47d0 a9331 c3bc6 e9654 f6b87
            float64: 15055 1c6ac 38ef1 66955 7f440 9fabf e512b e683f ee5c8
            int64: 30035 4502f 54189 bdbaf de737 eddec
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 13094eca3806, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @ae9c}
            forward-mode/typical: {complex64: 0 0 accumulated @9f1b, float32: 0 0 accumulated @175e, float64: 0 0 accumulated @55f5}
            gradient/options: {complex64: 0 0 accumulated @92c3, float32: 0 0 accumulated @3586, float64: 0 0 accumulated @8512}
            gradient/typical: {complex64: 0 0 accumulated @58f6, float32: 0 0 accumulated @bf8a, float64: 0 0 accumulated @648e}
            values/options: {bfloat16: 0 0 accumulated @6cb2, complex128: 0 0 accumulated @9b66, complex64: 0 0 accumulated @cf0d, float32: 0 0 accumulated @af0c, float64: 0 0 accumulated @b1d8}
            values/spread: {bfloat16: 0 0 accumulated @f645, complex128: 0 0 accumulated @5da9, complex64: 0 0 accumulated @784e, float32: 0 0 accumulated @c66e, float64: 0 0 accumulated @e917}
            values/typical: {bfloat16: 0 0 accumulated @d22a, complex128: 0 0 accumulated @4f5e, complex64: 0 0 accumulated @720e, float32: 0 0 accumulated @3021, float64: 0 0 accumulated @14c2}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @8e90, float32: 0 0 accumulated @e6fb, float64: 0 0 accumulated @34db}
            values/spread: {bfloat16: 0 0 accumulated @fbfe, complex128: 0 0 accumulated @97cc, complex64: 0 0 accumulated @6650, float32: 0 0 accumulated @3005, float64: 0 0 accumulated @bc62}
            values/typical: {bfloat16: 0 0 accumulated @c4a6, complex128: 0 0 accumulated @6323, complex64: 0 0 accumulated @6087, float32: 0 0 accumulated @3184, float64: 0 0 accumulated @61e2}
        cases:
          dynamic:
            bfloat16: 0835d 245d3 53058 99a98 9ce4f cb9b4 cf128
            complex128: 0bb2b 3def8 539fd 9e710 b37f6 d895e dc425
            complex64: 07cbe 21357 390d4 58500 75c28 8522e 92caa c704d c9251 dd764 e2143 f52bd
            float32: 046dd 12e75 1cfcc 31a8e 31ce9 32519 392fc 4ef2c 526f4 60fd6 65c3b 72ecb 7379c 765ab 8d891 a9331 c23bc c54dd ce28a d7311 db047 e1b23 e415b
            float64: 11274 1c6ac 348fb 3baa8 445bf 57060 5f319 7b8c0 7f440 7fc51 84564 85a7c b123c c0ec4 d7329 e88f4 ea965
            int64: 088e3 10d3f 1cf97 30035 50c09 6ca81 8bd99 8d389 e7480 eddec
          static to_static:
            bfloat16: 08c22 53058 538b6 9ce4f c83ee cf128
            complex128: 3def8 539fd 9436a c05e8 d895e dd3e0
            complex64: 1266d 75c28 9c7dc a098b c704d c9251 cce05 e9172
            float32: 05d34 12e75 13dbb 149a8 5daa7 65c3b 664e3 a47d0 a9331 c3bc6 e9654 f6b87
            float64: 15055 1c6ac 348fb 38ef1 66955 7f440 9fabf e512b e683f ee5c8
            int64: 30035 4502f 54189 6ca81 bdbaf de737 eddec
        failing:
          illegal-calls/any: {dynamic: {float32: '@bab5b9d7 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 13094eca3806, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @ae9c}
            forward-mode/typical: {complex64: 0 0 accumulated @9f1b, float32: 0 0 accumulated @175e, float64: 0 0 accumulated @55f5}
            gradient/options: {complex64: 0 0 accumulated @92c3, float32: 0 0 accumulated @3586, float64: 0 0 accumulated @8512}
            gradient/typical: {complex64: 0 0 accumulated @58f6, float32: 0 0 accumulated @bf8a, float64: 0 0 accumulated @648e}
            values/options: {bfloat16: 0 0 accumulated @6cb2, complex128: 0 0 accumulated @9b66, complex64: 0 0 accumulated @cf0d, float32: 0 0 accumulated @af0c, float64: 0 0 accumulated @b1d8}
            values/spread: {bfloat16: 0 0 accumulated @f645, complex128: 0 0 accumulated @5da9, complex64: 0 0 accumulated @784e, float32: 0 0 accumulated @c66e, float64: 0 0 accumulated @e917}
            values/typical: {bfloat16: 0 0 accumulated @d22a, complex128: 0 0 accumulated @4f5e, complex64: 0 0 accumulated @720e, float32: 0 0 accumulated @3021, float64: 0 0 accumulated @14c2}
        cases:
          eager:
            bfloat16: 0835d 245d3 99a98 9ce4f cb9b4 cf128
            complex128: 0bb2b 3def8 9e710 b37f6 d895e dc425
            complex64: 07cbe 21357 390d4 58500 8522e 92caa c704d c9251 dd764 e2143 f52bd
            float32: 046dd 12e75 1cfcc 31a8e 31ce9 32519 392fc 4ef2c 526f4 60fd6 65c3b 72ecb 7379c 765ab 8d891 a9331 c23bc ce28a d7311 db047 e1b23 e415b
            float64: 11274 1c6ac 3baa8 445bf 57060 5f319 7b8c0 7f440 7fc51 84564 85a7c b123c c0ec4 d7329 e88f4 ea965
            int64: 088e3 10d3f 1cf97 30035 50c09 8bd99 8d389 e7480 eddec
