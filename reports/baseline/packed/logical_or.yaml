# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  logical_or:
    jax:
      cpu:
        recorded:
          eager jit:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: bde2ea23a528, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values structure unpromised-ways values
            complex128 complex64: python-numbers special-values values
            float32 float64: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            int16 int8: special-values values
            int32: python-numbers scalar-path special-values structure unpromised-ways values
            int64: python-numbers scalar-path special-values structure values
          jit:
            bool int32 int64: special-values structure values
            complex128 complex64 int16 int8: special-values values
            float32 float64: signed-zeros special-values structure values
        promised:
          eager jit:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 04ad7 0ad87 0cfa4 10324 335e1 34f18 40942 555f2 5af2f 5bf2c 6b3a3 83154 9dd6a cb771 cc68a dce23 f7ef2
            complex128: 07f3d 1ca78 2dca4 4b23d 52253 79996 9d014 e721f f8d50 fb8b0
            complex64: 1d0f4 3677d 46022 51ddf 55f25 5eab5 607ea 957d4 9807a d395a
            float32: 031a9 11c3c 1aafd 1df93 3aa3a 3b7d6 817f4 84c6b 97250 978bb a3226 b5dec c37a5 c42dd e4088 e62d8 f0967 f1af9
            float64: 26aa4 353b3 4b0ad 5b0bb 5e95e 6079b 7c01d 85977 8ac96 947fd 94b2a acdfe b5743 b7784 c9ec4 cff0b f1c7a fdeb8
            int16: 12558 4476e 4cf2d 66d8b 73683 87c30 a5a0f dfc3b
            int32: 037bf 215d8 35d69 558be 568c2 57a80 5e21f 7cb65 8403c 85d68 8f550 bfd5c d2149 fccde
            int64: 0d22e 232b5 2b696 4f950 818e6 8b3a2 8b81d 9bce0 b309a b6d08 bf854 c86da de239 ef240
            int8: 102db 1f7de 4409f 6c169 7a8a5 80780 a016b fb9c7
          jit:
            bool: 04ad7 0cfa4 10324 335e1 34f18 40942 5af2f a6d08 cc68a dce23
            complex128: 07f3d 1ca78 2dca4 4b23d 79996 7ae69 e721f f8d50 fb8b0
            complex64: 1d0f4 254de 51ddf 55f25 5eab5 607ea 957d4 9807a d395a
            float32: 031a9 1aafd 1df93 3aa3a 817f4 978bb 9f108 a3226 b5dec c37a5 c42dd e4088 f0967
            float64: 26aa4 353b3 4b0ad 5b0bb 85977 94b2a acdfe b5743 b7784 c9ec4 cff0b f1c7a fca95
            int16: 12558 2ffda 4476e 4cf2d 66d8b 73683 a5a0f dfc3b
            int32: 037bf 215d8 558be 568c2 5e21f 8f550 bfd5c cf472 d2149
            int64: 0d22e 232b5 2b696 4f950 818e6 8b81d 9bce0 de239 ef240 f2cf5
            int8: 102db 1f7de 4409f 6c169 80780 a016b a4066 fb9c7
    mlx:
      cpu:
        recorded:
          eager:
            bool complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: bde2ea23a528, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values structure unpromised-ways values
            complex64: python-numbers special-values values
            float32 float64: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            int16 int8: special-values values
            int32: python-numbers scalar-path special-values structure unpromised-ways values
            int64: python-numbers scalar-path special-values structure values
        promised:
          eager:
            bool complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 04ad7 0ad87 10324 203bd 335e1 34f18 40942 555f2 5bf2c 6b3a3 7e88f 83154 9dd6a cb771 cc68a dce23 e19e7 f7ef2
            complex64: 1d0f4 3677d 46022 51ddf 55f25 5eab5 607ea 957d4 9807a d395a
            float32: 031a9 0c9bb 11c3c 1aafd 1df93 3aa3a 3b7d6 5831c 817f4 84c6b 902ae 97250 978bb a3226 b5dec bc15a c42dd e4088 e62d8 f1af9
            float64: 14e3e 26aa4 353b3 3e6c2 4b0ad 5b0bb 5e5be 5e95e 6079b 7c01d 85977 8ac96 947fd b5743 b7784 c9ec4 cff0b eba6b f1c7a fdeb8
            int16: 12558 4476e 4cf2d 66d8b 73683 87c30 a5a0f dfc3b
            int32: 037bf 35d69 558be 568c2 57a80 5e21f 79bc8 7c5c8 7cb65 8403c 85d68 8f550 99a6a baf2f bfd5c d2149 fccde
            int64: 051e5 2b696 4e8a0 4f950 79bd5 7aef6 818e6 8b3a2 8b81d 9bce0 b309a b6d08 bf854 c86da de239 ef240
            int8: 102db 1f7de 4409f 6c169 7a8a5 80780 a016b fb9c7
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: bde2ea23a528, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool: dtypes illegal-calls inputs-unchanged meaningless-calls output scalar-path special-values strided structure unpromised-ways values
            complex128 complex64 int16 int8: dtypes inputs-unchanged output special-values strided values
            float32 float64: dtypes equal-elements inputs-unchanged output scalar-path signed-zeros special-values strided structure values
            int32 int64: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            bool int32 int64: dtypes graph inputs-unchanged output special-values structure values
            complex128 complex64 int16 int8: dtypes graph inputs-unchanged output special-values values
            float32 float64: dtypes graph inputs-unchanged output signed-zeros special-values structure values
        promised:
          dynamic static to_static:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bool: 01c11 04ad7 0ad87 10324 203bd 335e1 34f18 40942 555f2 5bf2c 6b3a3 7e88f 83154 9dd6a ae206 cb771 cc68a d9c00 dce23 e19e7 f7ef2
            complex128: 07f3d 1ca78 2dca4 4b23d 52253 79996 9d014 c4acd e721f f8d50 fb8b0
            complex64: 1d0f4 3677d 46022 51ddf 55f25 5eab5 607ea 957d4 9807a a4372 d395a
            float32: 031a9 0c9bb 11c3c 1aafd 1df93 3aa3a 3b7d6 5831c 817f4 84c6b 902ae 97250 978bb a3226 b5dec bc15a c42dd e4088 e4663 e62d8 f1af9
            float64: 14e3e 26aa4 353b3 3e6c2 4b0ad 5b0bb 5e5be 5e95e 6079b 7c01d 85977 8ac96 947fd b2430 b5743 b7784 c9ec4 cff0b eba6b f1c7a fdeb8
            int16: 12558 4117d 4476e 4cf2d 66d8b 73683 87c30 a5a0f dfc3b
            int32: 002b2 037bf 35d69 558be 568c2 57a80 5e21f 79bc8 7c5c8 7cb65 8403c 85d68 8f550 99a6a baf2f bfd5c d2149 fccde
            int64: 017e3 051e5 2b696 4e8a0 4f950 79bd5 7aef6 818e6 8b3a2 8b81d 9bce0 b309a b6d08 bf854 c86da de239 ef240
            int8: 102db 1f7de 4409f 614da 6c169 7a8a5 80780 a016b fb9c7
          static to_static:
            bool: 04ad7 0cfa4 10324 335e1 34f18 40942 5af2f 6b3a3 a6d08 cc68a dce23
            complex128: 07f3d 1ca78 2dca4 4b23d 79996 7ae69 c4acd e721f f8d50 fb8b0
            complex64: 1d0f4 254de 51ddf 55f25 5eab5 607ea 957d4 9807a a4372 d395a
            float32: 031a9 1aafd 1df93 3aa3a 817f4 978bb 9f108 a3226 b5dec c37a5 c42dd e4088 e4663 f0967
            float64: 26aa4 353b3 4b0ad 5b0bb 85977 94b2a acdfe b2430 b5743 b7784 c9ec4 cff0b f1c7a fca95
            int16: 12558 2ffda 4117d 4476e 4cf2d 66d8b 73683 a5a0f dfc3b
            int32: 002b2 037bf 215d8 558be 568c2 5e21f 8f550 bfd5c cf472 d2149
            int64: 017e3 0d22e 232b5 2b696 4f950 818e6 8b81d 9bce0 de239 ef240 f2cf5
            int8: 102db 1f7de 4409f 614da 6c169 80780 a016b a4066 fb9c7
    scipy:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: bde2ea23a528, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values strided structure unpromised-ways values
            complex128 complex64: python-numbers special-values strided values
            float32 float64: equal-elements python-numbers scalar-path signed-zeros special-values strided structure values
            int16 int8: special-values strided values
            int32: python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: python-numbers scalar-path special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 04ad7 0ad87 10324 203bd 335e1 34f18 40942 555f2 5bf2c 6b3a3 7e88f 83154 9dd6a cb771 cc68a dce23 e19e7 f7ef2
            complex128: 07f3d 1ca78 2dca4 4b23d 52253 79996 9d014 e721f f8d50 fb8b0
            complex64: 1d0f4 3677d 46022 51ddf 55f25 5eab5 607ea 957d4 9807a d395a
            float32: 031a9 0c9bb 11c3c 1aafd 1df93 3aa3a 3b7d6 5831c 817f4 84c6b 902ae 97250 978bb a3226 b5dec bc15a c42dd e4088 e62d8 f1af9
            float64: 14e3e 26aa4 353b3 3e6c2 4b0ad 5b0bb 5e5be 5e95e 6079b 7c01d 85977 8ac96 947fd b5743 b7784 c9ec4 cff0b eba6b f1c7a fdeb8
            int16: 12558 4476e 4cf2d 66d8b 73683 87c30 a5a0f dfc3b
            int32: 037bf 35d69 558be 568c2 57a80 5e21f 79bc8 7c5c8 7cb65 8403c 85d68 8f550 99a6a baf2f bfd5c d2149 fccde
            int64: 051e5 2b696 4e8a0 4f950 79bd5 7aef6 818e6 8b3a2 8b81d 9bce0 b309a b6d08 bf854 c86da de239 ef240
            int8: 102db 1f7de 4409f 6c169 7a8a5 80780 a016b fb9c7
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bool: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: bde2ea23a528, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values structure unpromised-ways values
          tf.function:
            bool: special-values structure values
        promised:
          eager tf.function:
            bool: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 04ad7 0ad87 10324 203bd 335e1 34f18 40942 555f2 5bf2c 6b3a3 7e88f 83154 9dd6a cb771 cc68a dce23 e19e7 f7ef2
          tf.function:
            bool: 04ad7 0cfa4 10324 335e1 34f18 40942 5af2f a6d08 cc68a dce23
    torch:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: bde2ea23a528, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values strided structure unpromised-ways values
            complex128 complex64 int16 int8: special-values strided values
            float32 float64: equal-elements scalar-path signed-zeros special-values strided structure values
            int32 int64: scalar-path special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 04ad7 0ad87 10324 203bd 335e1 34f18 40942 555f2 5bf2c 6b3a3 7e88f 83154 9dd6a cb771 cc68a dce23 e19e7 f7ef2
            complex128: 07f3d 1ca78 2dca4 4b23d 52253 79996 9d014 e721f f8d50 fb8b0
            complex64: 1d0f4 3677d 46022 51ddf 55f25 5eab5 607ea 957d4 9807a d395a
            float32: 031a9 0c9bb 11c3c 1aafd 1df93 3aa3a 3b7d6 5831c 817f4 84c6b 902ae 97250 978bb a3226 b5dec bc15a c42dd e4088 e62d8 f1af9
            float64: 14e3e 26aa4 353b3 3e6c2 4b0ad 5b0bb 5e5be 5e95e 6079b 7c01d 85977 8ac96 947fd b5743 b7784 c9ec4 cff0b eba6b f1c7a fdeb8
            int16: 12558 4476e 4cf2d 66d8b 73683 87c30 a5a0f dfc3b
            int32: 037bf 35d69 558be 568c2 57a80 5e21f 79bc8 7c5c8 7cb65 8403c 85d68 8f550 99a6a baf2f bfd5c d2149 fccde
            int64: 051e5 2b696 4e8a0 4f950 79bd5 7aef6 818e6 8b3a2 8b81d 9bce0 b309a b6d08 bf854 c86da de239 ef240
            int8: 102db 1f7de 4409f 6c169 7a8a5 80780 a016b fb9c7
