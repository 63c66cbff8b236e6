# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  signbit:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 8f8a4ad30a34, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements special-values structure values
            float32: equal-elements sizes special-values structure unpromised-ways values
            int16 int32 int64: special-values structure values
            int8: sizes special-values structure values
          jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8: special-values structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8: /special /typical /whole-range /zeros dtypes empty equal-elements graph illegal-x inputs-unchanged method output signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            bfloat16: 00586 037b0 09da7 26d35 81125 83779 b0586 c0c53
            float16: 057a0 06150 0998f 11574 34bd7 738eb 854bc cc25c cd36f
            float32: 1329b 1db57 1f42b 2b63d 2ba94 2e0ef 36d95 4c539 6ac92 7e57d 8a4c3 953bd 96951 a19b4 a8930 c2cc6 c795b e1ca3 f2523
            float64: 09dc5 65a80 6e754 8e155 a6765 b5b08 dcbd7 f3c29 f463f
            int16: 0c7cd 135ee 2a855 334e5 71ca6 9c758 d6d10
            int32: 0f431 21d0b 3ff12 6e4de a296e dc6a6 e1d71 ecb9e
            int64: 2ad41 3f4d3 6f985 7418d c088f dd26f e743f edbda
            int8: 13836 22281 39416 3b644 4f062 631d8 c008c ef02d f3f2d
          jit:
            bfloat16: 00586 037b0 09da7 4da91 81125 83779 b0586 c0c53
            float16: 057a0 06150 0998f 11574 11b1a 34bd7 738eb 854bc cc25c
            float32: 1db57 1f42b 2ba94 2e0ef 8a4c3 96951 a19b4 c2cc6 dc2ac
            float64: 09dc5 65a80 6e754 8e155 a202d a6765 dcbd7 f3c29 f463f
            int16: 0c7cd 135ee 2a855 334e5 71ca6 9c758 d6d10 e9762
            int32: 0f431 21d0b 3ff12 6e4de 84b6a a296e dc6a6 e1d71 ecb9e
            int64: 2ad41 3f4d3 412ce 6f985 7418d c088f dd26f e743f edbda
            int8: 13836 22281 39416 3b644 4f062 631d8 b7f0f ef02d f3f2d
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8f8a4ad30a34, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes signature
            float32: dtypes empty equal-elements illegal-x inputs-unchanged method output signature sizes special-values strided structure unpromised-ways values zero-dim
            float64: dtypes empty equal-elements inputs-unchanged method output signature special-values strided structure values zero-dim
            int16 int32 int64: dtypes empty inputs-unchanged method output signature special-values strided structure values zero-dim
            int8: dtypes empty inputs-unchanged method output signature sizes special-values strided structure values zero-dim
          static to_static:
            bfloat16 float16: dtypes signature
            float32: dtypes empty graph illegal-x inputs-unchanged method output signature special-values structure unknown-dims values zero-dim
            float64 int16 int32 int64 int8: dtypes empty graph inputs-unchanged method output signature special-values structure unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int16 int32 int64 int8: /special /typical /whole-range /zeros dtypes empty equal-elements graph illegal-x inputs-unchanged method output signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          dynamic:
            bfloat16: 00586 037b0 05914 15b24 1c221 26d35 342c0 449b8 52d76 565c3 81125 83779 aed5f b0586 c0c53 c6d19 c90ae
            float16: 03c47 06150 0998f 11574 14edf 34bd7 3bf60 79eaf 82a07 854bc 99de1 b5422 c2f33 cc25c cd36f d2e56 e75e3
            float32: 1329b 16d28 1db57 1f42b 2b63d 2e0ef 36d95 4c539 6ac92 7e57d 953bd 96951 a19b4 a8930 ad40d c2cc6 c795b dff99 e1ca3 ebfdd f2523
            float64: 09dc5 1ba23 22957 2e514 65a80 81c71 81f97 8e155 91e34 a6765 abac9 b5b08 d5853 dcbd7 f463f f5cb3 fcdce
            int16: 0c7cd 135ee 16d43 24b86 2a855 334e5 35a05 5210d 52faa 71ca6 82cad 9193f c34f8 d6d10 fa480 fe734
            int32: 039f2 0591b 0f431 21d0b 22b04 3c3ac 3ff12 68e11 6e37b 86871 a296e dc6a6 e1d71 f5d3b fcf75 fdbbe
            int64: 1368c 14cf5 22aa2 2ad41 3f4d3 5afe1 6f985 756bb 7a68a 818d2 9b047 a3a2e ab2f2 c088f dd26f e743f
            int8: 13836 1d3b9 22281 39416 4f062 631d8 77a10 8514f 91545 9f09d a2c87 a552d c008c c2434 ef02d effa3 fb5dc
          static to_static:
            bfloat16: 00586 037b0 05914 09da7 1c221 342c0 4da91 52d76 81125 83779 b0586 c0c53 c90ae fc147
            float16: 057a0 06150 0998f 11574 11b1a 2987d 34bd7 3bf60 738eb 82a07 854bc b5422 c2f33 cc25c e75e3
            float32: 0026b 1329b 1db57 1f42b 2ba94 2e0ef 36d95 6ac92 8a4c3 953bd 96951 a19b4 a8930 c2cc6 c795b dc2ac e1ca3
            float64: 09dc5 1ba23 2e514 65a80 6e754 8e155 91e34 a202d a6765 af26c d5853 dcbd7 f3c29 f463f fcdce
            int16: 0c7cd 135ee 16d43 2a855 334e5 46352 5210d 52faa 71ca6 9c758 c34f8 d6d10 e9762 fe734
            int32: 039f2 0591b 0f431 21d0b 3c3ac 3ff12 6e4de 84b6a a296e ce041 dc6a6 e1d71 ecb9e f5d3b fdbbe
            int64: 14cf5 22aa2 2ad41 3f4d3 412ce 6f985 7418d 756bb 7a68a 94204 9b047 c088f dd26f e743f edbda
            int8: 13836 1d3b9 22281 39416 3b644 4f062 631d8 7164d 77a10 a2c87 b7f0f ef02d effa3 f3f2d fb5dc
        failing:
          dtypes/typical: {dynamic: {bfloat16: '@0f9b929d q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', float16: '@08427b2b q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {bfloat16: '@0f9b929d q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', float16: '@08427b2b q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          unknown-dims/typical: {static to_static: {float32: '@7099b4cb q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@7e822f53 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int16: '@11a2d706 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int32: '@35a64cc0 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int64: '@e22de1fb q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int8: '@7697c286 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 8f8a4ad30a34, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements special-values structure values
            float32: equal-elements sizes special-values structure unpromised-ways values
            int16 int32 int64: special-values structure values
            int8: sizes special-values structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8: /special /typical /whole-range /zeros dtypes empty equal-elements graph illegal-x inputs-unchanged method output signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            bfloat16: 00586 037b0 15b24 26d35 449b8 565c3 81125 83779 aed5f b0586 c0c53
            float16: 03c47 06150 0998f 11574 34bd7 79eaf 854bc 99de1 cc25c cd36f d2e56
            float32: 1329b 16d28 1db57 1f42b 2b63d 2e0ef 36d95 4c539 6ac92 7e57d 953bd 96951 a19b4 a8930 ad40d c2cc6 c795b dff99 e1ca3 ebfdd f2523
            float64: 09dc5 22957 65a80 81c71 81f97 8e155 a6765 b5b08 dcbd7 f463f f5cb3
            int16: 0c7cd 135ee 2a855 334e5 35a05 71ca6 82cad 9193f d6d10 fa480
            int32: 0f431 21d0b 22b04 3ff12 6e37b 86871 a296e dc6a6 e1d71 fcf75
            int64: 2ad41 3f4d3 5afe1 6f985 818d2 a3a2e ab2f2 c088f dd26f e743f
            int8: 13836 22281 39416 4f062 631d8 8514f 91545 9f09d a552d c008c ef02d
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 8f8a4ad30a34, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements special-values structure values
            float32: equal-elements sizes special-values structure unpromised-ways values
            int16 int32 int64: special-values structure values
            int8: sizes special-values structure values
          tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8: special-values structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8: /special /typical /whole-range /zeros dtypes empty equal-elements graph illegal-x inputs-unchanged method output signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            bfloat16: 00586 037b0 15b24 26d35 449b8 565c3 81125 83779 aed5f b0586 c0c53
            float16: 03c47 06150 0998f 11574 34bd7 79eaf 854bc 99de1 cc25c cd36f d2e56
            float32: 1329b 16d28 1db57 1f42b 2b63d 2e0ef 36d95 4c539 6ac92 7e57d 953bd 96951 a19b4 a8930 ad40d c2cc6 c795b dff99 e1ca3 ebfdd f2523
            float64: 09dc5 22957 65a80 81c71 81f97 8e155 a6765 b5b08 dcbd7 f463f f5cb3
            int16: 0c7cd 135ee 2a855 334e5 35a05 71ca6 82cad 9193f d6d10 fa480
            int32: 0f431 21d0b 22b04 3ff12 6e37b 86871 a296e dc6a6 e1d71 fcf75
            int64: 2ad41 3f4d3 5afe1 6f985 818d2 a3a2e ab2f2 c088f dd26f e743f
            int8: 13836 22281 39416 4f062 631d8 8514f 91545 9f09d a552d c008c ef02d
          tf.function:
            bfloat16: 00586 037b0 09da7 4da91 81125 83779 b0586 c0c53
            float16: 057a0 06150 0998f 11574 11b1a 34bd7 738eb 854bc cc25c
            float32: 1db57 1f42b 2ba94 2e0ef 8a4c3 96951 a19b4 c2cc6 dc2ac
            float64: 09dc5 65a80 6e754 8e155 a202d a6765 dcbd7 f3c29 f463f
            int16: 0c7cd 135ee 2a855 334e5 71ca6 9c758 d6d10 e9762
            int32: 0f431 21d0b 3ff12 6e4de 84b6a a296e dc6a6 e1d71 ecb9e
            int64: 2ad41 3f4d3 412ce 6f985 7418d c088f dd26f e743f edbda
            int8: 13836 22281 39416 3b644 4f062 631d8 b7f0f ef02d f3f2d
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8f8a4ad30a34, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements special-values structure values
            float32: equal-elements sizes special-values structure unpromised-ways values
            int16 int32 int64: special-values structure values
            int8: sizes special-values structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8: /special /typical /whole-range /zeros dtypes empty equal-elements graph illegal-x inputs-unchanged method output signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            bfloat16: 00586 037b0 15b24 26d35 449b8 565c3 81125 83779 aed5f b0586 c0c53
            float16: 03c47 06150 0998f 11574 34bd7 79eaf 854bc 99de1 cc25c cd36f d2e56
            float32: 1329b 16d28 1db57 1f42b 2b63d 2e0ef 36d95 4c539 6ac92 7e57d 953bd 96951 a19b4 a8930 ad40d c2cc6 c795b dff99 e1ca3 ebfdd f2523
            float64: 09dc5 22957 65a80 81c71 81f97 8e155 a6765 b5b08 dcbd7 f463f f5cb3
            int16: 0c7cd 135ee 2a855 334e5 35a05 71ca6 82cad 9193f d6d10 fa480
            int32: 0f431 21d0b 22b04 3ff12 6e37b 86871 a296e dc6a6 e1d71 fcf75
            int64: 2ad41 3f4d3 5afe1 6f985 818d2 a3a2e ab2f2 c088f dd26f e743f
            int8: 13836 22281 39416 4f062 631d8 8514f 91545 9f09d a552d c008c ef02d
