# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ravel:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: cd87d4f0c22b, seed: 0, strict: false, effort: quick, dims: ''}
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
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @5964}
            forward-mode/typical: {complex64: 0 0 accumulated @27c3, float32: 0 0 accumulated @1f69, float64: 0 0 accumulated @81f7}
            forward-twice/typical: {float32: 0 0 accumulated @b7de}
            gradient/typical: {complex64: 0 0 accumulated @e925, float32: 0 0 accumulated @c4f8, float64: 0 0 accumulated @80ea}
            second-derivative/typical: {float32: 0 0 accumulated @b768}
            values/spread: {bfloat16: 0 0 accumulated @fded, complex128: 0 0 accumulated @c691, complex64: 0 0 accumulated @4ba3, float32: 0 0 accumulated @b559, float64: 0 0 accumulated @57d8}
            values/typical: {bfloat16: 0 0 accumulated @aa1a, complex128: 0 0 accumulated @81e4, complex64: 0 0 accumulated @05d2, float32: 0 0 accumulated @a71d, float64: 0 0 accumulated @ccff}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @e925, float32: 0 0 accumulated @c4f8, float64: 0 0 accumulated @80ea}
            values/spread: {bfloat16: 0 0 accumulated @fded, complex128: 0 0 accumulated @c691, complex64: 0 0 accumulated @4ba3, float32: 0 0 accumulated @b559, float64: 0 0 accumulated @57d8}
            values/typical: {bfloat16: 0 0 accumulated @aa1a, complex128: 0 0 accumulated @81e4, complex64: 0 0 accumulated @05d2, float32: 0 0 accumulated @a71d, float64: 0 0 accumulated @ccff}
        cases:
          eager:
            bfloat16: 18af0 56742 9ad1c cd8c4 eade7
            complex128: 3aab1 3e50f 6b5a7 c52ab e230e
            complex64: 05468 44955 5bb14 62d74 72bb3 7bdda 9c14a a4630 cea41
            float32: 07b87 1bea7 323aa 3284f 354b8 4ad1a 4b8c8 54312 5c810 b0c84 b7a5f daf8d e1879 e64e0 edf0d f6c2d f6ee4 fcf42
            float64: 041e6 1e9b9 2994b 3a9f3 43b6f 6152c a12b8 b23a4 e2fa4 e7d3a f0883 f6a25
            int64: 2c429 330b1 559ec 63676 65725 ec4dd
          jit:
            bfloat16: 18af0 56742 9ad1c eade7 f8bcd
            complex128: 1c92f 3aab1 3e50f c52ab e230e
            complex64: 05468 5bb14 62d74 72bb3 9c14a a4630 fdb99
            float32: 07b87 323aa 3284f 4b8c8 54312 5c810 b0c84 e1879 e8678 f6c2d fcf42
            float64: 041e6 1e9b9 2994b 3a9f3 43b6f 6152c 7ecdc b23a4 e2fa4 f0883 f6a25
            int64: 330b1 559ec 63676 65725 9946c ec4dd
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: cd87d4f0c22b, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            bfloat16 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: cd87d4f0c22b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16: dtypes graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            bfloat16 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @5964}
            gradient/typical: {complex64: 0 0 accumulated @e925, float32: 0 0 accumulated @c4f8, float64: 0 0 accumulated @80ea}
            values/spread: {bfloat16: 0 0 accumulated @fded, complex128: 0 0 accumulated @c691, complex64: 0 0 accumulated @4ba3, float32: 0 0 accumulated @b559, float64: 0 0 accumulated @57d8}
            values/typical: {bfloat16: 0 0 accumulated @aa1a, complex128: 0 0 accumulated @81e4, complex64: 0 0 accumulated @05d2, float32: 0 0 accumulated @a71d, float64: 0 0 accumulated @ccff}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @c4f8, float64: 0 0 accumulated @80ea}
            values/spread: {bfloat16: 0 0 accumulated @fded, float32: 0 0 accumulated @b559, float64: 0 0 accumulated @57d8}
            values/typical: {bfloat16: 0 0 accumulated @aa1a, float32: 0 0 accumulated @a71d, float64: 0 0 accumulated @ccff}
        cases:
          dynamic:
            bfloat16: 18af0 56742 80704 9ad1c cd8c4 eade7
            complex128: 3aab1 3e50f 6b5a7 7e700 c52ab e230e
            complex64: 05468 44955 5bb14 62d74 72bb3 7bdda 9c14a a4630 cea41 e349e
            float32: 12d71 1bea7 21615 323aa 3284f 354b8 37fdc 432fb 4ad1a 4b8c8 54312 5ebcb 68594 6aa30 7bb10 b7a5f daf8d e64e0 edf0d f6c2d f6ee4 fcf42
            float64: 041e6 0b1df 148bf 1e9b9 235ed 2994b 349ba 420e8 7a9e8 a12b8 b23a4 b6384 d2024 e7d3a e8f3c f0883 f6a25
            int64: 2054e 2c429 330b1 39d6c 559ec 65725 7c703 b4098 c4ec9 ec4dd
          static to_static:
            bfloat16: 18af0 56742 80704 9ad1c eade7 f8bcd
            float32: 07b87 323aa 3284f 4b8c8 54312 5c810 b0c84 e1879 e8678 f6c2d f6ee4 fcf42
            float64: 041e6 1e9b9 2994b 3a9f3 43b6f 6152c 7ecdc b23a4 d2024 e2fa4 f0883 f6a25
            int64: 330b1 39d6c 559ec 63676 65725 9946c ec4dd
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: cd87d4f0c22b, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @5964}
            forward-mode/typical: {complex64: 0 0 accumulated @27c3, float32: 0 0 accumulated @1f69, float64: 0 0 accumulated @81f7}
            gradient/typical: {complex64: 0 0 accumulated @e925, float32: 0 0 accumulated @c4f8, float64: 0 0 accumulated @80ea}
            values/spread: {bfloat16: 0 0 accumulated @fded, complex128: 0 0 accumulated @c691, complex64: 0 0 accumulated @4ba3, float32: 0 0 accumulated @b559, float64: 0 0 accumulated @57d8}
            values/typical: {bfloat16: 0 0 accumulated @aa1a, complex128: 0 0 accumulated @81e4, complex64: 0 0 accumulated @05d2, float32: 0 0 accumulated @a71d, float64: 0 0 accumulated @ccff}
        cases:
          eager:
            bfloat16: 18af0 56742 9ad1c cd8c4 eade7
            complex128: 3aab1 3e50f 6b5a7 c52ab e230e
            complex64: 05468 44955 5bb14 62d74 72bb3 7bdda 9c14a a4630 cea41
            float32: 12d71 1bea7 21615 323aa 3284f 354b8 37fdc 432fb 4ad1a 4b8c8 54312 5ebcb 68594 6aa30 7bb10 b7a5f daf8d e64e0 edf0d f6c2d f6ee4 fcf42
            float64: 041e6 0b1df 148bf 1e9b9 235ed 2994b 349ba 420e8 7a9e8 a12b8 b23a4 b6384 e7d3a e8f3c f0883 f6a25
            int64: 2054e 2c429 330b1 559ec 65725 7c703 b4098 c4ec9 ec4dd
