# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  index_sample:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 4b94e492534d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values ways
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @cc00}
            gradient/typical: {complex64: 0 0 accumulated @5bf1, float32: 0 0 accumulated @8094, float64: 0 0 accumulated @a419}
            values/spread: {complex128: 0 0 accumulated @6e7b, complex64: 0 0 accumulated @ecca, float32: 0 0 accumulated @89ce, float64: 0 0 accumulated @476a}
            values/typical: {complex128: 0 0 accumulated @8a4b, complex64: 0 0 accumulated @dbc3, float32: 0 0 accumulated @62ca, float64: 0 0 accumulated @86af}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @5bf1, float32: 0 0 accumulated @8094, float64: 0 0 accumulated @a419}
            values/spread: {complex128: 0 0 accumulated @6e7b, complex64: 0 0 accumulated @ecca, float32: 0 0 accumulated @89ce, float64: 0 0 accumulated @476a}
            values/typical: {complex128: 0 0 accumulated @8a4b, complex64: 0 0 accumulated @dbc3, float32: 0 0 accumulated @62ca, float64: 0 0 accumulated @86af}
        cases:
          dynamic:
            complex128: 46e9a 729f0 7e13a 9d6c5 9f99c a9600
            complex64: 11851 1890e 3912b 7c9f3 9023c 9276c da603 ea08e ebb8e f1a42
            float32: 00b59 144f5 2708e 39107 42b79 48e2a 55b5a 5ea67 6beeb 6ef63 70632 7aa7b 89b03 916b0 91ad1 99aa5 9eab3 c97fb d1240 dd245 e75aa eb569 f9f95
            float64: 07a83 08e0b 43480 4d0b1 52873 563f0 7bd33 80b36 8724c 9c030 a1bc0 c9141 d1816 e3f10 eb18b efa9c
            int64: 018a5 0a3eb 28fd9 3b6bc 54618 8e77e 99901 b6e11 facb5
          static to_static:
            complex128: 1ede4 46e9a 729f0 7e13a 9d6c5 a9600
            complex64: 1890e 3912b 7c9f3 9023c 9276c da603 ebb8e ef42e
            float32: 00b59 144f5 55b5a 6ef63 74924 7aa7b 89b03 9ae37 ac305 c97fb cd660 f0881
            float64: 07a83 52873 76004 80b36 8724c 88d9b a1bc0 b2ac5 d2187 eb18b ebbce efa9c
            int64: 018a5 0a3eb 1ffcc 54618 5e0c3 99901 b2998 b6e11
        failing:
          illegal-calls/any: {dynamic: {float32: '@01062c50 q1YyNFSyio5WKs0rLklNTKlUitWpro2tBQA='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 4b94e492534d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways
            float64: forward-mode gradient strided structure structure-gradient values ways
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @cc00}
            forward-mode/typical: {complex64: 0 0 accumulated @d505, float32: 0 0 accumulated @261c, float64: 0 0 accumulated @b44f}
            gradient/typical: {complex64: 0 0 accumulated @5bf1, float32: 0 0 accumulated @8094, float64: 0 0 accumulated @a419}
            values/spread: {bfloat16: 0 0 accumulated @cf09, complex128: 0 0 accumulated @6e7b, complex64: 0 0 accumulated @ecca, float32: 0 0 accumulated @89ce, float64: 0 0 accumulated @476a}
            values/typical: {bfloat16: 0 0 accumulated @d4f0, complex128: 0 0 accumulated @8a4b, complex64: 0 0 accumulated @dbc3, float32: 0 0 accumulated @62ca, float64: 0 0 accumulated @86af}
        cases:
          eager:
            bfloat16: 3ba1d 5b066 64463 aef92 c5969
            complex128: 46e9a 729f0 9d6c5 9f99c a9600
            complex64: 11851 1890e 3912b 7c9f3 9023c 9276c da603 ea08e f1a42
            float32: 00b59 144f5 2708e 39107 42b79 48e2a 55b5a 5ea67 6ef63 70632 7aa7b 89b03 91ad1 99aa5 9eab3 c97fb d1240 dd245 e75aa eb569 f9f95
            float64: 08e0b 43480 4d0b1 52873 563f0 7bd33 80b36 8724c 9c030 a1bc0 c9141 d1816 e3f10 eb18b efa9c
            int64: 018a5 28fd9 3b6bc 54618 8e77e 99901 b6e11 facb5
