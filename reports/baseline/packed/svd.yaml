# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  svd:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: d40507d154e4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: structure values
            float32: range-ends structure unpromised-ways values
          jit:
            complex128 complex64 float32 float64: structure values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /graded /large /many /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 21 3.4 scaled @787d, complex64: 3.6 2.7 scaled @c035, float32: 3.3 3 scaled @5486, float64: 30 2.7 scaled @d963}
            values/large: {complex128: 1.7 1.7 scaled @9b51, complex64: 1.5 1.5 scaled @4d65, float32: 1.6 1.6 scaled @8d9b, float64: 1.5 1.5 scaled @1e2c}
            values/many: {complex128: 21 3.5 scaled @cf28, complex64: 5.1 3.3 scaled @b21c, float32: 5.2 3.2 scaled @4f3e, float64: 19 3.5 scaled @430d}
            values/scaled: {complex128: 13 3.2 scaled @788a, complex64: 2.9 2.7 scaled @5152, float32: 4.7 3.4 scaled @db2c, float64: 4 3.3 scaled @2dde}
            values/singular: {complex128: 2.7 2.3 scaled @bbb9, complex64: 4.2 2.5 scaled @8ace, float32: 3.3 2.3 scaled @04ec, float64: 2.4 1.9 scaled @1dd2}
            values/typical: {complex128: 3.3 2.9 scaled @b21f, complex64: 3.7 2.8 scaled @af19, float32: 3.7 2.6 scaled @b405, float64: 3.7 2.8 scaled @647b}
          jit:
            values/graded: {complex128: 4.2 3.1 scaled @160a, complex64: 3.4 2.7 scaled @343c, float32: 3.3 3 scaled @b243, float64: 3.4 2.7 scaled @18ac}
            values/scaled: {complex128: 13 3.2 scaled @788a, complex64: 2.9 2.7 scaled @5152, float32: 4.7 3.4 scaled @db2c, float64: 4 3.3 scaled @2dde}
            values/singular: {complex128: 2.7 2.3 scaled @bbb9, complex64: 4.2 2.5 scaled @8ace, float32: 3.3 2.3 scaled @04ec, float64: 2.4 1.9 scaled @1dd2}
            values/typical: {complex128: 3.3 2.9 scaled @b21f, complex64: 3.7 2.8 scaled @af19, float32: 3.7 2.6 scaled @b405, float64: 3.7 2.8 scaled @647b}
        cases:
          eager:
            complex128: 09ddc 0b0a5 15bb0 253bd 423f8 91dcd adb06 b84db c58ce cbcc1 dda57
            complex64: 2607d 344cf 476b1 60b7c 63b17 640a8 6787e 83060 b0920 be14f
            float32: 05927 4ad63 4d6d0 4ec8c 5171c 5c620 67d50 8c004 af0ea d1f9a dbe54 dce89 e195a e9b59 f03b0
            float64: 04186 0548f 0daba 15279 2e17f 39466 74868 7e835 7edbe 97d7c
          jit:
            complex128: 0b0a5 10880 253bd 270de 423f8 91dcd adb06 b84db c58ce
            complex64: 344cf 476b1 63b17 640a8 820fe 83060 b0920 c586c
            float32: 05927 4ad63 8c004 93f8d b516d d1f9a e195a e9b59 f03b0
            float64: 04186 0548f 15279 2e17f 7e835 97d7c b3484 c0a1b
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d40507d154e4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64 float64: dtypes inputs-unchanged output strided structure values
            float32: dtypes illegal-calls inputs-unchanged output range-ends strided structure values
          static to_static:
            complex128 complex64 float32 float64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /graded /large /many /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            values/graded: {complex128: 21 3.3 scaled @787d, complex64: 3.4 2.3 scaled @c035, float32: 3.5 3 scaled @5486, float64: 30 2.4 scaled @d963}
            values/large: {complex128: 2 2 scaled @9b51, complex64: 1.9 1.9 scaled @4d65, float32: 1.8 1.8 scaled @8d9b, float64: 1.9 1.9 scaled @1e2c}
            values/many: {complex128: 21 3.7 scaled @cf28, complex64: 5.7 3.4 scaled @b21c, float32: 5.9 3.4 scaled @4f3e, float64: 18 3.7 scaled @430d}
            values/scaled: {complex128: 13 3.7 scaled @788a, complex64: 5.1 3.9 scaled @5152, float32: 3.3 3.1 scaled @db2c, float64: 4.2 3.6 scaled @2dde}
            values/singular: {complex128: 5.1 3.5 scaled @bbb9, complex64: 4.4 3.3 scaled @8ace, float32: 4.3 2.6 scaled @04ec, float64: 3.4 3 scaled @1dd2}
            values/typical: {complex128: 5 3.7 scaled @b21f, complex64: 5 3.5 scaled @af19, float32: 4.3 3 scaled @b405, float64: 4.7 4 scaled @647b}
          static to_static:
            values/graded: {complex128: 3.6 2.7 scaled @160a, complex64: 3.4 2.1 scaled @343c, float32: 3.5 3.1 scaled @b243, float64: 3.3 2.4 scaled @18ac}
            values/scaled: {complex128: 13 3.7 scaled @788a, complex64: 5.1 3.9 scaled @5152, float32: 3.3 3.1 scaled @db2c, float64: 4.2 3.6 scaled @2dde}
            values/singular: {complex128: 5.1 3.5 scaled @bbb9, complex64: 4.4 3.3 scaled @8ace, float32: 4.3 2.6 scaled @04ec, float64: 3.4 3 scaled @1dd2}
            values/typical: {complex128: 5 3.7 scaled @b21f, complex64: 5 3.5 scaled @af19, float32: 4.3 3 scaled @b405, float64: 4.7 4 scaled @647b}
        cases:
          dynamic:
            complex128: 05675 09ddc 0b0a5 15bb0 253bd 49053 adb06 b5715 b84db c58ce cbcc1 dbbd7 dda57
            complex64: 05b24 2607d 344cf 476b1 496ae 4e01c 60b7c 640a8 6787e 83060 9ae5f b0920 be14f
            float32: 05927 43b79 4ad63 4d6d0 4ec8c 5171c 5c620 65c10 67d50 8c004 af0ea b8985 dbe54 dccaa dce89 e9b59 f03b0
            float64: 04186 0548f 0daba 15279 2e17f 39466 74868 76695 7aef0 7b159 7e835 7edbe 8f669
          static to_static:
            complex128: 0b0a5 10880 253bd 270de 423f8 49053 91dcd adb06 b84db c58ce
            complex64: 344cf 476b1 4e01c 63b17 640a8 820fe 83060 b0920 c586c
            float32: 05927 4ad63 8c004 93f8d af0ea b516d d1f9a e195a e9b59 f03b0
            float64: 04186 0548f 15279 2e17f 7aef0 7e835 97d7c b3484 c0a1b
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: d40507d154e4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 21 3.4 scaled @787d, complex64: 0.67 0.51 scaled @c035, float32: 0.86 0.52 scaled @5486, float64: 30 2.7 scaled @d963}
            values/large: {complex128: 1.7 1.7 scaled @9b51, complex64: 0.054 0.054 scaled @4d65, float32: 0.05 0.05 scaled @8d9b, float64: 1.5 1.5 scaled @1e2c}
            values/many: {complex128: 21 3.5 scaled @cf28, complex64: 0.72 0.52 scaled @b21c, float32: 0.75 0.51 scaled @4f3e, float64: 19 3.5 scaled @430d}
            values/scaled: {complex128: 13 3.2 scaled @788a, complex64: 0.72 0.49 scaled @5152, float32: 0.78 0.55 scaled @db2c, float64: 4 3.3 scaled @2dde}
            values/singular: {complex128: 2.7 2.3 scaled @bbb9, complex64: 0.63 0.42 scaled @8ace, float32: 0.69 0.51 scaled @04ec, float64: 2.4 1.9 scaled @1dd2}
            values/typical: {complex128: 3.3 2.9 scaled @b21f, complex64: 0.69 0.52 scaled @af19, float32: 0.66 0.58 scaled @b405, float64: 3.7 2.8 scaled @647b}
        cases:
          eager:
            complex128: 05675 09ddc 0b0a5 15bb0 253bd adb06 b5715 b84db c58ce cbcc1 dbbd7 dda57
            complex64: 05b24 2607d 344cf 476b1 496ae 60b7c 640a8 6787e 83060 9ae5f b0920 be14f
            float32: 05927 43b79 4ad63 4d6d0 4ec8c 5171c 5c620 67d50 8c004 af0ea b8985 dbe54 dccaa dce89 e9b59 f03b0
            float64: 04186 0548f 0daba 15279 2e17f 39466 74868 76695 7b159 7e835 7edbe 8f669
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: d40507d154e4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: structure values
            float32: range-ends structure values
          tf.function:
            complex128 complex64 float32 float64: structure values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64: /graded /large /many /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 7.8 5.8 scaled @787d, complex64: 8.8 5.1 scaled @c035, float32: 3.8 3 scaled @5486, float64: 6.4 3.6 scaled @d963}
            values/large: {complex128: 2.1 2.1 scaled @9b51, complex64: 2.6 2.6 scaled @4d65, float32: 2.6 2.6 scaled @8d9b, float64: 2.4 2.4 scaled @1e2c}
            values/many: {complex128: 9.3 4.8 scaled @cf28, complex64: 9.4 4.7 scaled @b21c, float32: 8.5 4 scaled @4f3e, float64: 8.9 4.5 scaled @430d}
            values/scaled: {complex128: 7.7 4.8 scaled @788a, complex64: 3.2 2.9 scaled @5152, float32: 5.1 4.1 scaled @db2c, float64: 4.6 3.3 scaled @2dde}
            values/singular: {complex128: 7.4 4.3 scaled @bbb9, complex64: 4.4 3.5 scaled @8ace, float32: 3.7 3.5 scaled @04ec, float64: 6.4 3.8 scaled @1dd2}
            values/typical: {complex128: 6.5 4.4 scaled @b21f, complex64: 14 6.5 scaled @af19, float32: 8.1 4.2 scaled @b405, float64: 7.1 5.1 scaled @647b}
          tf.function:
            values/graded: {complex128: 7.8 5.8 scaled @160a, complex64: 5.3 4 scaled @343c, float32: 2.8 2.6 scaled @b243, float64: 6.4 2.7 scaled @18ac}
            values/scaled: {complex128: 7.7 4.8 scaled @788a, complex64: 3.2 2.9 scaled @5152, float32: 5.1 4.1 scaled @db2c, float64: 4.6 3.3 scaled @2dde}
            values/singular: {complex128: 7.4 4.3 scaled @bbb9, complex64: 4.4 3.5 scaled @8ace, float32: 3.7 3.5 scaled @04ec, float64: 6.4 3.8 scaled @1dd2}
            values/typical: {complex128: 6.5 4.4 scaled @b21f, complex64: 14 6.5 scaled @af19, float32: 8.1 4.2 scaled @b405, float64: 7.1 5.1 scaled @647b}
        cases:
          eager:
            complex128: 05675 09ddc 0b0a5 15bb0 253bd adb06 b5715 b84db c58ce cbcc1 dbbd7 dda57
            complex64: 05b24 2607d 344cf 476b1 496ae 60b7c 640a8 6787e 83060 9ae5f b0920 be14f
            float32: 05927 43b79 4ad63 4d6d0 4ec8c 5171c 5c620 67d50 8c004 af0ea b8985 dbe54 dccaa dce89 e9b59 f03b0
            float64: 04186 0548f 0daba 15279 2e17f 39466 74868 76695 7b159 7e835 7edbe 8f669
          tf.function:
            complex128: 0b0a5 10880 253bd 270de 423f8 91dcd adb06 b84db c58ce
            complex64: 344cf 476b1 63b17 640a8 820fe 83060 b0920 c586c
            float32: 05927 4ad63 8c004 93f8d b516d d1f9a e195a e9b59 f03b0
            float64: 04186 0548f 15279 2e17f 7e835 97d7c b3484 c0a1b
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d40507d154e4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /scaled /singular /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 21 2.7 scaled @787d, complex64: 3.3 2.6 scaled @c035, float32: 3.3 3 scaled @5486, float64: 30 3.2 scaled @d963}
            values/large: {complex128: 2 2 scaled @9b51, complex64: 1.7 1.7 scaled @4d65, float32: 1.6 1.6 scaled @8d9b, float64: 1.7 1.7 scaled @1e2c}
            values/many: {complex128: 21 3.7 scaled @cf28, complex64: 6.2 3.4 scaled @b21c, float32: 4.9 3.2 scaled @4f3e, float64: 18 3.5 scaled @430d}
            values/scaled: {complex128: 13 3.6 scaled @788a, complex64: 3.9 3.1 scaled @5152, float32: 5.3 3.3 scaled @db2c, float64: 3.9 3.1 scaled @2dde}
            values/singular: {complex128: 3.7 2.6 scaled @bbb9, complex64: 3.3 2.6 scaled @8ace, float32: 5.4 2.8 scaled @04ec, float64: 4.9 2.5 scaled @1dd2}
            values/typical: {complex128: 3.8 3.1 scaled @b21f, complex64: 5.8 3.6 scaled @af19, float32: 4.7 3.4 scaled @b405, float64: 6.6 3.8 scaled @647b}
        cases:
          eager:
            complex128: 05675 09ddc 0b0a5 15bb0 253bd adb06 b5715 b84db c58ce cbcc1 dbbd7 dda57
            complex64: 05b24 2607d 344cf 476b1 496ae 60b7c 640a8 6787e 83060 9ae5f b0920 be14f
            float32: 05927 43b79 4ad63 4d6d0 4ec8c 5171c 5c620 67d50 8c004 af0ea b8985 dbe54 dccaa dce89 e9b59 f03b0
            float64: 04186 0548f 0daba 15279 2e17f 39466 74868 76695 7b159 7e835 7edbe 8f669
