# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  zeta:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: a50bdaa7f344, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: broadcast-gradient gradient gradient-tails structure structure-gradient unpromised-ways values values-tails
            float64: broadcast-gradient gradient gradient-tails structure structure-gradient values values-tails
          jit:
            float32 float64: gradient gradient-tails structure structure-gradient values values-tails
        promised:
          eager jit:
            float32 float64: /far /steep /typical /wide broadcast-gradient dtypes equal-elements gradient gradient-tails graph illegal-calls inputs-unchanged meaningless-calls output strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager jit:
            gradient-tails/typical: {float32: 5.3 2.9 scaled @f881, float64: 12 5.3 scaled @307a}
            gradient/typical: {float32: 5.3 2.9 scaled @f881, float64: 2.8 1.6 scaled @307a}
            values-tails/far: {float64: 3.1 1.9 scaled @5550}
            values-tails/steep: {float64: 0 0 scaled @e2f2}
            values-tails/typical: {float32: 5 3 scaled @664f, float64: 4.1 2.3 scaled @acd9}
            values-tails/wide: {float32: 3.4 1.5 scaled @aaa3, float64: 2.4 1.8 scaled @59cc}
            values/far: {float32: 280000 0.25 scaled @b31b, float64: 3.1 1.7 scaled @269f}
            values/steep: {float64: 0 0 scaled @e2f2}
            values/typical: {float32: 5 3 scaled @664f, float64: 4.1 2.3 scaled @acd9}
            values/wide: {float32: 3.4 1.5 scaled @b89c, float64: 3.7 1.8 scaled @d55e}
        cases:
          eager:
            float32: 041fb 1ffde 2cc81 3408e 36470 3755f 60b3c 7707b 7d5a4 833dd 93365 95a8a 9ea06 a11ab a8436 b28db b5106 cb8e4 d9b6d db372 dbfe2 e0b5d ec723 efd38 f352b fe3f7
            float64: 04900 099b8 129dd 16e33 1d01a 25299 2b954 57d28 5a4c3 5f956 6eb96 73e27 90a31 9635f 9fdc7 a4b77 ab94a e5e43 eb48e f3c44 f685d ffd4f
          jit:
            float32: 1ffde 3408e 36470 5fdd7 7707b 833dd 93365 9ea06 a8436 b28db b5106 cb8e4 dbfe2 e0b5d efd38 f352b fe3f7
            float64: 04900 129dd 16e33 1d01a 25299 2b954 57d28 5f956 6eb96 73e27 90a31 9fdc7 a4b77 ab94a ccaa4 f3c44 f685d ffd4f
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: a50bdaa7f344, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: strided structure unpromised-ways values values-tails
        promised:
          eager:
            float32 float64: /far /steep /typical /wide broadcast-gradient dtypes equal-elements gradient gradient-tails graph illegal-calls inputs-unchanged meaningless-calls output strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            values-tails/far: {float32: 0.91 0.71 scaled @ecc9, float64: 8.6 2.4 scaled @5550}
            values-tails/steep: {float32: 0 0 scaled @67fe, float64: 0 0 scaled @e2f2}
            values-tails/typical: {float32: 0.88 0.67 scaled @664f, float64: 4.4 3.8 scaled @acd9}
            values-tails/wide: {float32: 0.91 0.7 scaled @aaa3, float64: 4.4 2.4 scaled @59cc}
            values/far: {float32: 0.91 0.56 scaled @b31b, float64: 2.2 0.099 scaled @269f}
            values/steep: {float32: 0 0 scaled @67fe, float64: 0 0 scaled @e2f2}
            values/typical: {float32: 0.88 0.67 scaled @664f, float64: 4.4 3.8 scaled @acd9}
            values/wide: {float32: 0.91 0.72 scaled @b89c, float64: 7 2.1 scaled @d55e}
        cases:
          eager:
            float32: 041fb 0c4ff 1ffde 2cc81 3408e 36470 3755f 4b6f9 591e3 60b3c 6278c 761f2 7707b 7d5a4 833dd 93365 95a8a 9ea06 9f494 a11ab a67ad a8436 b5106 b8040 cb8e4 d9b6d db372 dbfe2 e0b5d ec723 efd38
            float64: 04900 099b8 129dd 1d01a 221d3 25299 2b954 36c4e 37f0e 476f6 57d28 5a4c3 5f956 61741 6690c 6eb96 723cb 73e27 9635f a4b77 a7e08 ab94a e5e43 eb48e f3c44 ffd4f
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: a50bdaa7f344, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: broadcast-gradient gradient gradient-tails structure structure-gradient unpromised-ways values values-tails
            float64: broadcast-gradient gradient gradient-tails structure structure-gradient values values-tails
          tf.function:
            float32 float64: gradient gradient-tails structure structure-gradient values values-tails
        promised:
          eager tf.function:
            float32 float64: /far /steep /typical /wide broadcast-gradient dtypes equal-elements gradient gradient-tails graph illegal-calls inputs-unchanged meaningless-calls output strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager tf.function:
            gradient-tails/typical: {float32: 6.6 4.1 scaled @f881, float64: 7.4 4.5 scaled @307a}
            gradient/typical: {float32: 6.6 4.1 scaled @f881, float64: 7.4 4.5 scaled @307a}
            values-tails/far: {float64: 8.6 2.5 scaled @5550}
            values-tails/steep: {float32: 0 0 scaled @67fe, float64: 0 0 scaled @e2f2}
            values-tails/typical: {float32: 3.3 2.8 scaled @664f, float64: 4.4 3.8 scaled @acd9}
            values-tails/wide: {float32: 180 1.3 scaled @aaa3, float64: 4.4 2.4 scaled @59cc}
            values/far: {float32: 280000 0.35 scaled @b31b, float64: 2.2 0.1 scaled @269f}
            values/steep: {float32: 0 0 scaled @67fe, float64: 0 0 scaled @e2f2}
            values/typical: {float32: 3.3 2.8 scaled @664f, float64: 4.4 3.8 scaled @acd9}
            values/wide: {float32: 11 0.094 scaled @b89c, float64: 4.4 2.1 scaled @d55e}
        cases:
          eager:
            float32: 041fb 0c4ff 1ffde 2cc81 3408e 36470 3755f 4b6f9 591e3 60b3c 6278c 761f2 7707b 7d5a4 833dd 93365 95a8a 9ea06 9f494 a11ab a67ad a8436 b5106 b8040 cb8e4 d9b6d db372 dbfe2 e0b5d ec723 efd38
            float64: 04900 099b8 129dd 1d01a 221d3 25299 2b954 36c4e 37f0e 476f6 57d28 5a4c3 5f956 61741 6690c 6eb96 723cb 73e27 9635f a4b77 a7e08 ab94a e5e43 eb48e f3c44 ffd4f
          tf.function:
            float32: 1ffde 3408e 36470 5fdd7 7707b 833dd 93365 9ea06 a8436 b28db b5106 cb8e4 dbfe2 e0b5d efd38 f352b fe3f7
            float64: 04900 129dd 16e33 1d01a 25299 2b954 57d28 5f956 6eb96 73e27 90a31 9fdc7 a4b77 ab94a ccaa4 f3c44 f685d ffd4f
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a50bdaa7f344, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: broadcast-gradient gradient gradient-tails strided structure structure-gradient unpromised-ways values values-tails
        promised:
          eager:
            float32 float64: /far /steep /typical /wide broadcast-gradient dtypes equal-elements gradient gradient-tails graph illegal-calls inputs-unchanged meaningless-calls output strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            gradient-tails/typical: {float32: 6.6 1.8 scaled @f881, float64: 7.4 4.5 scaled @307a}
            gradient/typical: {float32: 6.6 1.8 scaled @f881, float64: 7.4 4.5 scaled @307a}
            values-tails/far: {float32: 1.1 0.72 scaled @ecc9, float64: 8.6 2.5 scaled @5550}
            values-tails/steep: {float32: 0 0 scaled @67fe, float64: 0 0 scaled @e2f2}
            values-tails/typical: {float32: 1.4 0.88 scaled @664f, float64: 4.4 3.8 scaled @acd9}
            values-tails/wide: {float32: 1.3 0.72 scaled @aaa3, float64: 4.4 2.4 scaled @59cc}
            values/far: {float32: 1.1 0.59 scaled @b31b, float64: 2.2 0.1 scaled @269f}
            values/steep: {float32: 0 0 scaled @67fe, float64: 0 0 scaled @e2f2}
            values/typical: {float32: 1.4 0.88 scaled @664f, float64: 4.4 3.8 scaled @acd9}
            values/wide: {float32: 1.5 0.78 scaled @b89c, float64: 4.4 2.1 scaled @d55e}
        cases:
          eager:
            float32: 041fb 0c4ff 1ffde 2cc81 3408e 36470 3755f 4b6f9 591e3 60b3c 6278c 761f2 7707b 7d5a4 833dd 93365 95a8a 9ea06 9f494 a11ab a67ad a8436 b5106 b8040 cb8e4 d9b6d db372 dbfe2 e0b5d ec723 efd38
            float64: 04900 099b8 129dd 1d01a 221d3 25299 2b954 36c4e 37f0e 476f6 57d28 5a4c3 5f956 61741 6690c 6eb96 723cb 73e27 9635f a4b77 a7e08 ab94a e5e43 eb48e f3c44 ffd4f
