# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  chunk:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: "753449539601", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16: dtypes inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16: dtypes graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @e83e, float64: 0 0 accumulated @8b6c}
            values/spread: {bfloat16: 0 0 accumulated @e445, float32: 0 0 accumulated @8bc1, float64: 0 0 accumulated @b7ef}
            values/typical: {bfloat16: 0 0 accumulated @1832, float32: 0 0 accumulated @6a38, float64: 0 0 accumulated @b00f}
        cases:
          dynamic:
            bfloat16: 3825d 39324 4cff9 669dc 7fba2 d05a2
            float32: 0f0b0 1b236 2efe3 3f650 562d5 65ea8 77da4 795e8 7fa88 80f13 82ae5 9ef60 a7ed1 ac4ce b01d1 b43d4 c0475 c4c31 d00e3 dbd58 e2a6e
            float64: 0d805 0fbd6 100ca 1a31a 256a7 260d9 604eb 85eaf 9f29a a7dfa a8226 ac1ce e31f1 e861c f2a9d
            int64: 0789d 1de5f 2b836 5919c 625aa 9f0d3 e3b21 f8946 fbd25
          static to_static:
            bfloat16: 39324 4cff9 669dc 7fba2 97730 d05a2
            float32: 316cf 37c64 3f650 73305 7fa88 82ae5 93e01 9ef60 a7ed1 c0475 d00e3
            float64: 0d805 0fbd6 256a7 2ac6b 5223f 604eb a4807 a7dfa ac1ce e861c
            int64: 1de5f 2b836 625aa 63c2a 9f0d3 de5a1 f8946 fbd25
        failing:
          illegal-calls/any: {dynamic: {float32: '@3d4b2479 q1YyVrKKjlYqzSsuSU1MqVSK1amujdVRMsEqaopFtBYA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: "753449539601", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @2e3d}
            forward-mode/typical: {complex64: 0 0 accumulated @6513, float32: 0 0 accumulated @50a9, float64: 0 0 accumulated @c5ae}
            gradient/typical: {complex64: 0 0 accumulated @a283, float32: 0 0 accumulated @e83e, float64: 0 0 accumulated @8b6c}
            values/spread: {bfloat16: 0 0 accumulated @e445, complex128: 0 0 accumulated @5c5f, complex64: 0 0 accumulated @bdf0, float32: 0 0 accumulated @8bc1, float64: 0 0 accumulated @b7ef}
            values/typical: {bfloat16: 0 0 accumulated @1832, complex128: 0 0 accumulated @e18c, complex64: 0 0 accumulated @c226, float32: 0 0 accumulated @6a38, float64: 0 0 accumulated @b00f}
        cases:
          eager:
            bfloat16: 3825d 39324 4cff9 7fba2 d05a2
            complex128: 3a7fe 6d95e 708fc e44c9 f25b2
            complex64: 03c32 5fce3 67d30 a9f07 b08b5 ce335 dde93 ed409 ff3e8
            float32: 0f0b0 2efe3 3f650 562d5 65ea8 77da4 795e8 7fa88 80f13 82ae5 9ef60 a7ed1 ac4ce b01d1 c0475 c4c31 d00e3 dbd58 e2a6e
            float64: 0d805 0fbd6 100ca 1a31a 256a7 260d9 85eaf 9f29a a7dfa a8226 ac1ce e31f1 e861c f2a9d
            int64: 0789d 1de5f 2b836 5919c 9f0d3 e3b21 f8946 fbd25
