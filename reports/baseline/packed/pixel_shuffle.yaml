# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  pixel_shuffle:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9828ff825c07, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient values ways
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @dd4f, float64: 0 0 accumulated @b771}
            values/spread: {float32: 0 0 accumulated @59bf, float64: 0 0 accumulated @28e7}
            values/typical: {float32: 0 0 accumulated @c995, float64: 0 0 accumulated @66da}
        cases:
          dynamic:
            float32: 0162d 022c7 14d9e 1d7fd 2b64e 4dbec 4f3ed 572d8 66a9a 6d581 7572e 7a094 a1c52 b36ad cf909 cfe0b d2290 d6f74 e53c8 f04fe f1469 ff720
            float64: 036ec 0b77b 0d126 13915 564e3 58c60 632f1 66f3e 67ae4 962a6 99bd4 b1bf3 c432f cbab7 d2f8a e4c2b
          static to_static:
            float32: 1c72a 3967c 4dbec 6173e 67bc9 6d581 98270 b36ad cf909 cfe0b d2290 f1469
            float64: 036ec 1134b 58c60 632f1 74829 82a7a 91b56 962a6 afeae c432f d2f8a e4c2b
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9828ff825c07, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: strided values
            float32: forward-mode gradient range-ends strided structure unpromised-ways values ways
            float64: forward-mode gradient strided structure values ways
        promised:
          eager:
            bfloat16 float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @90be, float64: 0 0 accumulated @5e11}
            gradient/typical: {float32: 0 0 accumulated @dd4f, float64: 0 0 accumulated @b771}
            values/spread: {bfloat16: 0 0 accumulated @348d, float32: 0 0 accumulated @59bf, float64: 0 0 accumulated @28e7}
            values/typical: {bfloat16: 0 0 accumulated @902b, float32: 0 0 accumulated @c995, float64: 0 0 accumulated @66da}
        cases:
          eager:
            bfloat16: 13028 2f7a3 3eec5 debb5 ed636
            float32: 0162d 022c7 14d9e 1d7fd 2b64e 4dbec 4f3ed 572d8 66a9a 6d581 7572e 7a094 a1c52 b36ad cf909 cfe0b d2290 d6f74 f04fe f1469 ff720
            float64: 036ec 0b77b 0d126 13915 564e3 58c60 632f1 66f3e 67ae4 962a6 99bd4 b1bf3 c432f cbab7 d2f8a
