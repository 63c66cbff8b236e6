# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  complex:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 75302432687a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes every-gradient gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes every-gradient gradient inputs-unchanged output strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {float32: 0 0 accumulated @20d7, float64: 0 0 accumulated @cd78}
            gradient/typical: {float32: 0 0 accumulated @bb29, float64: 0 0 accumulated @677c}
            values/spread: {float32: 0 0 accumulated @927d, float64: 0 0 accumulated @c8aa}
            values/typical: {float32: 0 0 accumulated @449e, float64: 0 0 accumulated @3f6f}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @bb29, float64: 0 0 accumulated @677c}
            values/spread: {float32: 0 0 accumulated @927d, float64: 0 0 accumulated @c8aa}
            values/typical: {float32: 0 0 accumulated @449e, float64: 0 0 accumulated @3f6f}
        cases:
          dynamic:
            float32: 09c7f 12cad 17881 1933d 21c8a 26ef7 3edd3 47f34 49d28 514b7 569ac 5ba1c 61dd6 74cf8 783b5 878ec 8f14a 9b4c2 9cc4d a903c aea32 aee8a bcb5e c703f e628a e9276 f602c
            float64: 01532 15ed1 1b0cc 1ffdd 240de 2a349 2b3b0 34224 39e11 54126 6213c 6dcf1 78b11 7ea98 81794 94bd9 9fdaf d13f7 e0187
          static to_static:
            float32: 512aa 514b7 62d9f 664b2 74cf8 783b5 878ec 9cc4d aea32 aee8a f01e9
            float64: 1b0cc 240de 2a349 7ea98 94bd9 9cc87 9ce32 9fdaf a36e7 d13f7
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 75302432687a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode forward-twice gradient range-ends structure structure-gradient unpromised-ways values ways-gradient
            float64: every-gradient forward-mode gradient structure structure-gradient values ways-gradient
          tf.function:
            float32 float64: gradient structure structure-gradient values
        promised:
          eager tf.function:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0 0 accumulated @20d7, float64: 0 0 accumulated @cd78}
            forward-mode/typical: {float32: 0 0 accumulated @b17a, float64: 0 0 accumulated @d872}
            forward-twice/typical: {float32: 0 0 accumulated @54af}
            gradient/typical: {float32: 0 0 accumulated @bb29, float64: 0 0 accumulated @677c}
            values/spread: {float32: 0 0 accumulated @927d, float64: 0 0 accumulated @c8aa}
            values/typical: {float32: 0 0 accumulated @449e, float64: 0 0 accumulated @3f6f}
          tf.function:
            gradient/typical: {float32: 0 0 accumulated @bb29, float64: 0 0 accumulated @677c}
            values/spread: {float32: 0 0 accumulated @927d, float64: 0 0 accumulated @c8aa}
            values/typical: {float32: 0 0 accumulated @449e, float64: 0 0 accumulated @3f6f}
        cases:
          eager:
            float32: 09c7f 12cad 17881 1933d 21c8a 26ef7 47f34 49d28 514b7 569ac 5ba1c 61dd6 74cf8 783b5 878ec 8f14a 9b4c2 9cc4d a903c aea32 aee8a bcb5e e628a e9276 f602c
            float64: 01532 15ed1 1b0cc 1ffdd 240de 2a349 2b3b0 34224 39e11 54126 6213c 6dcf1 78b11 7ea98 81794 9fdaf d13f7 e0187
          tf.function:
            float32: 512aa 514b7 62d9f 664b2 74cf8 783b5 9cc4d aea32 aee8a f01e9
            float64: 1b0cc 240de 2a349 7ea98 9cc87 9ce32 9fdaf a36e7 d13f7
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 75302432687a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways-gradient
            float64: every-gradient forward-mode gradient strided structure structure-gradient values ways-gradient
        promised:
          eager:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0 0 accumulated @20d7, float64: 0 0 accumulated @cd78}
            forward-mode/typical: {float32: 0 0 accumulated @b17a, float64: 0 0 accumulated @d872}
            gradient/typical: {float32: 0 0 accumulated @bb29, float64: 0 0 accumulated @677c}
            values/spread: {float32: 0 0 accumulated @927d, float64: 0 0 accumulated @c8aa}
            values/typical: {float32: 0 0 accumulated @449e, float64: 0 0 accumulated @3f6f}
        cases:
          eager:
            float32: 09c7f 12cad 17881 1933d 21c8a 26ef7 47f34 49d28 514b7 569ac 5ba1c 61dd6 74cf8 783b5 878ec 8f14a 9b4c2 9cc4d a903c aea32 aee8a bcb5e e628a e9276 f602c
            float64: 01532 15ed1 1b0cc 1ffdd 240de 2a349 2b3b0 34224 39e11 54126 6213c 6dcf1 78b11 7ea98 81794 9fdaf d13f7 e0187
