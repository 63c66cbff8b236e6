# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  expand_as:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ee2a1055b8dc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @bd4f, float64: 0 0 accumulated @2507}
            values/spread: {float32: 0 0 accumulated @c0a4, float64: 0 0 accumulated @791e}
            values/typical: {float32: 0 0 accumulated @0915, float64: 0 0 accumulated @9e3a}
        cases:
          dynamic:
            float32: 1331c 291c0 2f96a 31733 35d02 37ff3 3ba05 3e038 45d16 4c25e 705c8 790bd 7d976 878df 8cb2f 8f94a 9f8cf b897e beeac bf938 c9fc6 cc71d d11cc d3591 dea1d ebd0b
            float64: 5dbf8 63ffe 6ac94 76182 78547 843e9 9b01d 9f771 ab2f6 b11d8 c7059 c7328 cae57 d93fc df223 e05c7 f620c fb18e
            int64: 2eb9e 4905e 5e1cb 8b32f 97686 bce1a d213b eb2fc f0132 f1df2
          static to_static:
            float32: 09626 35d02 3c5db 3e038 4a7d6 5e1e5 705c8 878df 9bbc4 bf938 cc71d ebd0b
            float64: 08fe6 32478 5dbf8 6a892 78547 9b01d 9f771 ab2f6 e05c7 f620c
            int64: 2eb9e 4905e 5e1cb 6c18d 8b32f d213b f0132 f2ea6
        failing:
          illegal-calls/any: {dynamic: {float32: '@23c88475 q1YyV7KKjlYqzSsuSU1MqVSK1amujdVRssAiWgsA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ee2a1055b8dc, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @c079}
            forward-mode/typical: {complex64: 0 0 accumulated @9272, float32: 0 0 accumulated @b673, float64: 0 0 accumulated @3b77}
            gradient/typical: {complex64: 0 0 accumulated @efec, float32: 0 0 accumulated @bd4f, float64: 0 0 accumulated @2507}
            values/spread: {bfloat16: 0 0 accumulated @4c92, complex128: 0 0 accumulated @3d47, complex64: 0 0 accumulated @42bf, float32: 0 0 accumulated @c0a4, float64: 0 0 accumulated @791e}
            values/typical: {bfloat16: 0 0 accumulated @30c0, complex128: 0 0 accumulated @7b4f, complex64: 0 0 accumulated @55d3, float32: 0 0 accumulated @0915, float64: 0 0 accumulated @9e3a}
        cases:
          eager:
            bfloat16: 5100d 58511 6d424 9631b f15dd
            complex128: 00e13 43ecf 49cfa a04cf abf29
            complex64: 20367 4fa53 9abf7 9acad a4dcf bb1a1 db7b8 e70ab f5fa6
            float32: 1331c 291c0 2f96a 31733 35d02 37ff3 3ba05 3e038 45d16 4c25e 705c8 790bd 7d976 878df 8cb2f 8f94a b897e beeac bf938 cc71d d11cc d3591 dea1d ebd0b
            float64: 5dbf8 63ffe 6ac94 76182 78547 843e9 9f771 ab2f6 b11d8 c7059 c7328 cae57 d93fc df223 e05c7 f620c fb18e
            int64: 2eb9e 4905e 5e1cb 97686 bce1a d213b eb2fc f0132 f1df2
