# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  roll:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 83f6e384eb1c, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @f351}
            forward-mode/typical: {complex64: 0 0 accumulated @56fe, float32: 0 0 accumulated @a552, float64: 0 0 accumulated @1948}
            forward-twice/typical: {float32: 0 0 accumulated @a525}
            gradient/options: {complex64: 0 0 accumulated @6b96, float32: 0 0 accumulated @1917, float64: 0 0 accumulated @748f}
            gradient/typical: {complex64: 0 0 accumulated @e840, float32: 0 0 accumulated @b9a8, float64: 0 0 accumulated @d708}
            second-derivative/typical: {float32: 0 0 accumulated @cd88}
            values/options: {bfloat16: 0 0 accumulated @ede9, complex128: 0 0 accumulated @f3c7, complex64: 0 0 accumulated @74b1, float32: 0 0 accumulated @1efb, float64: 0 0 accumulated @c178}
            values/spread: {bfloat16: 0 0 accumulated @faff, complex128: 0 0 accumulated @6fab, complex64: 0 0 accumulated @6a71, float32: 0 0 accumulated @6512, float64: 0 0 accumulated @80e1}
            values/typical: {bfloat16: 0 0 accumulated @b538, complex128: 0 0 accumulated @5416, complex64: 0 0 accumulated @74ca, float32: 0 0 accumulated @3c99, float64: 0 0 accumulated @ed93}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @e166, float32: 0 0 accumulated @a263, float64: 0 0 accumulated @8d94}
            values/spread: {bfloat16: 0 0 accumulated @df7e, complex128: 0 0 accumulated @501c, complex64: 0 0 accumulated @5f4d, float32: 0 0 accumulated @7f02, float64: 0 0 accumulated @e132}
            values/typical: {bfloat16: 0 0 accumulated @e604, complex128: 0 0 accumulated @0c74, complex64: 0 0 accumulated @a078, float32: 0 0 accumulated @2c93, float64: 0 0 accumulated @94b8}
        cases:
          eager:
            bfloat16: 2c955 3b8c2 4d2be 90ec7 a2bb7 d3032
            complex128: 2fe45 415c2 493af 54dd5 80c68 d3a6d
            complex64: 1a008 1bffd 294a1 50a21 5ebf0 758b0 a0bf1 bfd3e e3ff4 f083b f173c
            float32: 0372b 07104 102e1 13e2d 2e8c8 4a5db 62f69 66170 6ed8a 773a6 79f04 7ae70 a5f21 aacb0 ca9f9 d81ef e4615 f8ef9
            float64: 07063 2f4cf 3ee9c 5bd8e afa95 b3f39 b4df8 b6f9f c0671 d59ec dda99 eca0a f20e8
            int64: 2c5bd 61a77 63767 6bdc0 c1882 cf668 d6ffb f15c7
          jit:
            bfloat16: 3b8c2 49869 88708 a2bb7 a890d
            complex128: 493af 69dfe 80c68 b8a62 ba2f0
            complex64: 24048 294a1 41b9f 50a21 5ae8d 5e1e0 e027c
            float32: 09e40 3b86a 4a5db 5d1e8 62f69 66170 aacb0 af8bb cf247
            float64: 22f8f 2f4cf 5bd8e 858ce 9c2fc b4df8 b6f9f c0671 d2224 d2b38
            int64: 2c5bd 6bdc0 a65b4 ca5bb cf668 d6ffb dbb33
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 83f6e384eb1c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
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
            every-gradient/typical: {complex64: 0 0 accumulated @f351}
            gradient/options: {complex64: 0 0 accumulated @6b96, float32: 0 0 accumulated @1917, float64: 0 0 accumulated @748f}
            gradient/typical: {complex64: 0 0 accumulated @e840, float32: 0 0 accumulated @b9a8, float64: 0 0 accumulated @d708}
            values/options: {complex128: 0 0 accumulated @f3c7, complex64: 0 0 accumulated @74b1, float32: 0 0 accumulated @1efb, float64: 0 0 accumulated @c178}
            values/spread: {complex128: 0 0 accumulated @6fab, complex64: 0 0 accumulated @6a71, float32: 0 0 accumulated @6512, float64: 0 0 accumulated @80e1}
            values/typical: {complex128: 0 0 accumulated @5416, complex64: 0 0 accumulated @74ca, float32: 0 0 accumulated @3c99, float64: 0 0 accumulated @ed93}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @e166, float32: 0 0 accumulated @a263, float64: 0 0 accumulated @8d94}
            values/spread: {complex128: 0 0 accumulated @501c, complex64: 0 0 accumulated @5f4d, float32: 0 0 accumulated @7f02, float64: 0 0 accumulated @e132}
            values/typical: {complex128: 0 0 accumulated @0c74, complex64: 0 0 accumulated @a078, float32: 0 0 accumulated @2c93, float64: 0 0 accumulated @94b8}
        cases:
          dynamic:
            complex128: 2fe45 3c9bb 415c2 493af 54dd5 80c68 d3a6d
            complex64: 1a008 1bffd 294a1 50a21 5910d 5ebf0 758b0 a0bf1 bfd3e e3ff4 f083b f173c
            float32: 0372b 07104 102e1 13e2d 2e8c8 4a5db 66170 6ed8a 773a6 79f04 7ae70 90b7c 93ded a5f21 a99bf b3176 bcb51 ca9f9 d5563 d81ef e2f15 e4615 e67ab f8ef9
            float64: 011bf 07063 0b4b2 26d6b 3ee9c 5bd8e 8b6d0 8d201 99f4a afa95 b3f39 b6f9f d59ec dda99 eca0a f20e8 fb790
            int64: 2c5bd 33b12 57d12 61a77 63767 8fd92 9f84d c1882 d6ffb f15c7
          static to_static:
            complex128: 3c9bb 493af 69dfe 80c68 b8a62 ba2f0
            complex64: 24048 294a1 41b9f 50a21 5910d 5ae8d 5e1e0 e027c
            float32: 09e40 3b86a 4a5db 5d1e8 62f69 66170 aacb0 af8bb cf247 f8ef9
            float64: 22f8f 26d6b 2f4cf 5bd8e 858ce 9c2fc b4df8 b6f9f c0671 d2224 d2b38
            int64: 2c5bd 6bdc0 8fd92 a65b4 ca5bb cf668 d6ffb dbb33
        failing:
          illegal-calls/any: {dynamic: {float32: '@5115b06c q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 83f6e384eb1c, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @f351}
            forward-mode/typical: {complex64: 0 0 accumulated @56fe, float32: 0 0 accumulated @a552, float64: 0 0 accumulated @1948}
            gradient/options: {complex64: 0 0 accumulated @6b96, float32: 0 0 accumulated @1917, float64: 0 0 accumulated @748f}
            gradient/typical: {complex64: 0 0 accumulated @e840, float32: 0 0 accumulated @b9a8, float64: 0 0 accumulated @d708}
            values/options: {bfloat16: 0 0 accumulated @ede9, complex128: 0 0 accumulated @f3c7, complex64: 0 0 accumulated @74b1, float32: 0 0 accumulated @1efb, float64: 0 0 accumulated @c178}
            values/spread: {bfloat16: 0 0 accumulated @faff, complex128: 0 0 accumulated @6fab, complex64: 0 0 accumulated @6a71, float32: 0 0 accumulated @6512, float64: 0 0 accumulated @80e1}
            values/typical: {bfloat16: 0 0 accumulated @b538, complex128: 0 0 accumulated @5416, complex64: 0 0 accumulated @74ca, float32: 0 0 accumulated @3c99, float64: 0 0 accumulated @ed93}
        cases:
          eager:
            bfloat16: 2c955 3b8c2 4d2be 90ec7 a2bb7 d3032
            complex128: 2fe45 415c2 493af 54dd5 80c68 d3a6d
            complex64: 1a008 1bffd 294a1 50a21 5ebf0 758b0 a0bf1 bfd3e e3ff4 f083b f173c
            float32: 0372b 07104 102e1 13e2d 2e8c8 4a5db 66170 6ed8a 773a6 79f04 7ae70 90b7c 93ded a5f21 b3176 ca9f9 d5563 d81ef e2f15 e4615 e67ab f8ef9
            float64: 011bf 07063 0b4b2 3ee9c 5bd8e 8b6d0 8d201 99f4a afa95 b3f39 b6f9f d59ec dda99 eca0a f20e8 fb790
            int64: 2c5bd 33b12 57d12 61a77 63767 9f84d c1882 d6ffb f15c7
