# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  masked_select:
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 03f1a2d730e3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
        promised:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @aabe}
            forward-mode/typical: {complex64: 0 0 accumulated @9130, float32: 0 0 accumulated @943c, float64: 0 0 accumulated @3e79}
            gradient/options: {complex64: 0 0 accumulated @e4eb, float32: 0 0 accumulated @debd, float64: 0 0 accumulated @ca87}
            gradient/typical: {complex64: 0 0 accumulated @d475, float32: 0 0 accumulated @7611, float64: 0 0 accumulated @b7b8}
            values/options: {bfloat16: 0 0 accumulated @302a, complex128: 0 0 accumulated @6ebb, complex64: 0 0 accumulated @5d74, float32: 0 0 accumulated @8b56, float64: 0 0 accumulated @bdf1}
            values/spread: {bfloat16: 0 0 accumulated @55c1, complex128: 0 0 accumulated @9b91, complex64: 0 0 accumulated @e246, float32: 0 0 accumulated @d1c1, float64: 0 0 accumulated @9270}
            values/typical: {bfloat16: 0 0 accumulated @84bc, complex128: 0 0 accumulated @550c, complex64: 0 0 accumulated @aae6, float32: 0 0 accumulated @67ad, float64: 0 0 accumulated @1c1d}
        cases:
          dynamic:
            bfloat16: 0148b 96dde a2326 b8264 c6a2d cd7ce e8597
            complex128: 5b630 5fcf6 7e871 92f12 ab7f8 cbceb e9f84
            complex64: 0168b 0eb29 18d6f 30b99 4a0a3 4a3a4 50828 74dd5 7d038 92478 a14c1 fb266
            float32: 0b16b 19b23 1d814 264af 2f460 2fa7c 34672 4927b 53422 540c9 6b95d 70677 8853d 9da10 9e80b 9f3fa a1b2b a2320 b1ef0 b2350 ca8fe de421 df13d e009a eb2fd efc03
            float64: 096a3 31ebf 51492 53b4d 5ccdd 6c59b 74244 7dda8 9ba8a 9ddda a1364 b3271 b7708 ba6f2 bdcac d4dc3 d823b e3521 f3819
            int64: 0217d 1e32e 235a2 2ec26 352bf 415be 48f07 57a6f 6dcd0 a5a44 c1c77
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 03f1a2d730e3, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @aabe}
            forward-mode/typical: {complex64: 0 0 accumulated @9130, float32: 0 0 accumulated @943c, float64: 0 0 accumulated @3e79}
            gradient/options: {complex64: 0 0 accumulated @e4eb, float32: 0 0 accumulated @debd, float64: 0 0 accumulated @ca87}
            gradient/typical: {complex64: 0 0 accumulated @d475, float32: 0 0 accumulated @7611, float64: 0 0 accumulated @b7b8}
            values/options: {bfloat16: 0 0 accumulated @302a, complex128: 0 0 accumulated @6ebb, complex64: 0 0 accumulated @5d74, float32: 0 0 accumulated @8b56, float64: 0 0 accumulated @bdf1}
            values/spread: {bfloat16: 0 0 accumulated @55c1, complex128: 0 0 accumulated @9b91, complex64: 0 0 accumulated @e246, float32: 0 0 accumulated @d1c1, float64: 0 0 accumulated @9270}
            values/typical: {bfloat16: 0 0 accumulated @84bc, complex128: 0 0 accumulated @550c, complex64: 0 0 accumulated @aae6, float32: 0 0 accumulated @67ad, float64: 0 0 accumulated @1c1d}
        cases:
          eager:
            bfloat16: 0148b a2326 b8264 c6a2d cd7ce e8597
            complex128: 5b630 5fcf6 7e871 92f12 ab7f8 cbceb
            complex64: 0168b 0eb29 18d6f 30b99 4a0a3 4a3a4 50828 7d038 92478 a14c1 fb266
            float32: 19b23 1d814 264af 2f460 2fa7c 34672 4927b 53422 540c9 6b95d 70677 8853d 9da10 9e80b a1b2b a2320 b1ef0 b2350 ca8fe de421 df13d e009a eb2fd efc03
            float64: 096a3 31ebf 51492 53b4d 5ccdd 6c59b 74244 7dda8 9ba8a 9ddda a1364 b7708 ba6f2 bdcac d4dc3 d823b e3521 f3819
            int64: 0217d 1e32e 235a2 2ec26 352bf 415be 48f07 6dcd0 a5a44 c1c77
