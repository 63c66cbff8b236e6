# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  isfinite:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: bbbc6a8879be, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements scalar-path special-values structure values
            complex128 complex64: complex-special-values equal-elements scalar-path structure values
            float32: equal-elements scalar-path special-values structure unpromised-ways values
            int32 int64: scalar-path special-values structure values
          jit:
            bfloat16 float16 float32 float64 int32 int64: special-values structure values
            complex128 complex64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 020eb 167b1 26d35 35d2f 381ae 477e7 65c6b 7569a 79b2e 8fc01 ad580 afd58 b79f1 dac84 e7338
            complex128: 062a9 0cfa6 385db 43df7 45633 5047a 5c5a4 7509d 955ec a37b3 e48f9 effec f14b4 fd895
            complex64: 1635b 1fa59 35cb5 3eebf 4af2c 4dbb0 59347 679ae 68e40 b3703 b7c2b c5961 d063e eac84
            float16: 35b86 3c7a7 49bae 4b886 6bdf3 6c036 702f7 72f05 8263b 84e6c bd1c7 cd36f cda97 f281e fa2b0
            float32: 02b53 060b0 08524 19c0b 2b07c 3980b 3c429 4f508 65e0e 7e57d 83f9b 84b0c 8c8be 95c97 b1f38 b8ce2 d5383
            float64: 0df43 294eb 44fdc 4cf80 5026c 5c14a 73398 7437c 88ec3 8a1e6 93a08 b5b08 ce602 d20d9
            int32: 29ffa 436f9 5324c 5fd2f 6d037 7025d 71556 7e90a 84ed0 8845a a0c87 c1b0c ea214
            int64: 055bd 0b6a1 28e5d 2a006 48693 524d0 5d6be 84bf5 a14ad b5394 b7d4c cb26d
          jit:
            bfloat16: 020eb 167b1 35d2f 381ae 65c6b 7569a 79b2e 8fc01 ad580 dac84 ee4db
            complex128: 0cfa6 1c27f 43df7 45633 5047a 5c5a4 7509d 955ec a37b3 e48f9
            complex64: 1fa59 35cb5 4dbb0 59347 63ebf 679ae b3703 c5961 d063e eac84
            float16: 35b86 3c7a7 49bae 4b886 6bdf3 6c036 702f7 8263b c5f98 cda97 fa2b0
            float32: 02b53 060b0 08524 19c0b 3980b 65e0e 83f9b 8c8be 95c97 b1f38 b791e
            float64: 0df43 294eb 4cf80 5026c 7437c 88ec3 93a08 ce602 d20d9 f6fc1
            int32: 29ffa 436f9 47656 5fd2f 6d037 7025d 71556 84ed0 a0c87 ea214
            int64: 055bd 0b6a1 28e5d 48693 563ea 84bf5 a14ad b7d4c cb26d
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: bbbc6a8879be, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements scalar-path special-values structure values
            complex64: complex-special-values equal-elements scalar-path structure values
            float32: equal-elements scalar-path special-values structure unpromised-ways values
            int32 int64: scalar-path special-values structure values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 020eb 167b1 26d35 381ae 477e7 65c6b 7569a 76e56 79b2e 7a754 8fc01 a4a9d afd58 b79f1 dac84 e7338 f250f
            complex64: 1635b 3eebf 4a7b7 4af2c 4dbb0 59347 679ae 68e40 71a07 8876e a9b04 b3703 b7c2b c5961 d063e eac84
            float16: 29597 35b86 3c7a7 4b886 674b7 6bdf3 6c036 702f7 72f05 7ff8c 84e6c b17ef bd1c7 cd36f cda97 f281e fa2b0
            float32: 02b53 060b0 08524 19c0b 2b07c 3980b 3c429 4f508 65e0e 78b9e 7e57d 826c2 84b0c 94185 95c97 b1f38 b8ce2 b9684 d5383
            float64: 0df43 294eb 44fdc 4cf80 5026c 511dd 5c14a 7004a 73398 7437c 88e89 88ec3 8a1e6 93a08 b5b08 ce602 d126c
            int32: 29ffa 5324c 6d037 7025d 71556 73322 7e90a 84ed0 8845a a0c87 b8fef c1b0c cbc94 ea214 fcbb3
            int64: 055bd 0b6a1 28e5d 2a006 2b696 48693 524d0 5d6be 6653c 78818 84bf5 a14ad b4f63 b5394 cb26d
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: bbbc6a8879be, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16 float32 float64: dtypes equal-elements inputs-unchanged output scalar-path special-values strided structure values
            complex128 complex64: complex-special-values dtypes equal-elements inputs-unchanged output scalar-path strided structure values
            int32 int64: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            bfloat16 float16 float32 float64 int32 int64: dtypes graph inputs-unchanged output special-values structure values
            complex128 complex64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bfloat16: 020eb 167b1 26d35 381ae 477e7 65c6b 7569a 76e56 79b2e 7a754 8fc01 98515 a4a9d afd58 b79f1 dac84 e7338 f250f
            complex128: 062a9 1df96 385db 43df7 4ff33 5047a 5c5a4 7232d 7509d 955ec a37b3 a52ea d909c e48f9 effec f14b4 fd895
            complex64: 1635b 3dedb 3eebf 4a7b7 4af2c 4dbb0 59347 679ae 68e40 71a07 8876e a9b04 b3703 b7c2b c5961 d063e eac84
            float16: 29597 35b86 3c7a7 4b886 674b7 6bdf3 6c036 702f7 72f05 7d3bb 7ff8c 84e6c b17ef bd1c7 cd36f cda97 f281e fa2b0
            float32: 02b53 060b0 08524 19c0b 2b07c 3980b 3c429 4f508 65e0e 78b9e 7e57d 826c2 84b0c 94185 95c97 b1f38 b8ce2 b9684 d5383
            float64: 0df43 294eb 44fdc 4cf80 5026c 511dd 5c14a 7004a 73398 7437c 88e89 88ec3 8a1e6 93a08 b5b08 ce602 d126c dad00
            int32: 158b1 29ffa 5324c 6d037 7025d 71556 73322 7e90a 84ed0 8845a a0c87 b8fef c1b0c cbc94 ea214 fcbb3
            int64: 055bd 0b6a1 28e5d 2a006 2b696 48693 524d0 5d6be 6653c 78818 7dd7c 84bf5 a14ad b4f63 b5394 cb26d
          static to_static:
            bfloat16: 020eb 167b1 35d2f 381ae 65c6b 7569a 79b2e 8fc01 98515 ad580 dac84 ee4db
            complex128: 0cfa6 1c27f 43df7 45633 5047a 5c5a4 7509d 955ec a37b3 d909c e48f9
            complex64: 1fa59 35cb5 3dedb 4dbb0 59347 63ebf 679ae b3703 c5961 d063e eac84
            float16: 35b86 3c7a7 49bae 4b886 6bdf3 6c036 702f7 7d3bb 8263b c5f98 cda97 fa2b0
            float32: 02b53 060b0 08524 19c0b 3980b 65e0e 83f9b 8c8be 95c97 b1f38 b791e b8ce2
            float64: 0df43 294eb 4cf80 5026c 7437c 88ec3 93a08 ce602 d20d9 dad00 f6fc1
            int32: 158b1 29ffa 436f9 47656 5fd2f 6d037 7025d 71556 84ed0 a0c87 ea214
            int64: 055bd 0b6a1 28e5d 48693 563ea 7dd7c 84bf5 a14ad b7d4c cb26d
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: bbbc6a8879be, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure values
            float16 float64: equal-elements scalar-path special-values strided structure values
            float32: equal-elements scalar-path special-values strided structure unpromised-ways values
            int32 int64: scalar-path special-values strided structure values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            complex128: 062a9 1df96 385db 43df7 4ff33 5047a 5c5a4 7232d 7509d 955ec a37b3 a52ea e48f9 effec f14b4 fd895
            complex64: 1635b 3eebf 4a7b7 4af2c 4dbb0 59347 679ae 68e40 71a07 8876e a9b04 b3703 b7c2b c5961 d063e eac84
            float16: 29597 35b86 3c7a7 4b886 674b7 6bdf3 6c036 702f7 72f05 7ff8c 84e6c b17ef bd1c7 cd36f cda97 f281e fa2b0
            float32: 02b53 060b0 08524 19c0b 2b07c 3980b 3c429 4f508 65e0e 78b9e 7e57d 826c2 84b0c 94185 95c97 b1f38 b8ce2 b9684 d5383
            float64: 0df43 294eb 44fdc 4cf80 5026c 511dd 5c14a 7004a 73398 7437c 88e89 88ec3 8a1e6 93a08 b5b08 ce602 d126c
            int32: 29ffa 5324c 6d037 7025d 71556 73322 7e90a 84ed0 8845a a0c87 b8fef c1b0c cbc94 ea214 fcbb3
            int64: 055bd 0b6a1 28e5d 2a006 2b696 48693 524d0 5d6be 6653c 78818 84bf5 a14ad b4f63 b5394 cb26d
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: bbbc6a8879be, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32 float64: equal-elements scalar-path special-values structure values
          tf.function:
            bfloat16 float16 float32 float64: special-values structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 020eb 167b1 26d35 381ae 477e7 65c6b 7569a 76e56 79b2e 7a754 8fc01 a4a9d afd58 b79f1 dac84 e7338 f250f
            float16: 29597 35b86 3c7a7 4b886 674b7 6bdf3 6c036 702f7 72f05 7ff8c 84e6c b17ef bd1c7 cd36f cda97 f281e fa2b0
            float32: 02b53 060b0 08524 19c0b 2b07c 3980b 3c429 4f508 65e0e 78b9e 7e57d 826c2 84b0c 94185 95c97 b1f38 b8ce2 b9684 d5383
            float64: 0df43 294eb 44fdc 4cf80 5026c 511dd 5c14a 7004a 73398 7437c 88e89 88ec3 8a1e6 93a08 b5b08 ce602 d126c
          tf.function:
            bfloat16: 020eb 167b1 35d2f 381ae 65c6b 7569a 79b2e 8fc01 ad580 dac84 ee4db
            float16: 35b86 3c7a7 49bae 4b886 6bdf3 6c036 702f7 8263b c5f98 cda97 fa2b0
            float32: 02b53 060b0 08524 19c0b 3980b 65e0e 83f9b 8c8be 95c97 b1f38 b791e
            float64: 0df43 294eb 4cf80 5026c 7437c 88ec3 93a08 ce602 d20d9 f6fc1
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: bbbc6a8879be, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements scalar-path special-values strided structure values
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure values
            float32: equal-elements scalar-path special-values strided structure unpromised-ways values
            int32 int64: scalar-path special-values strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 020eb 167b1 26d35 381ae 477e7 65c6b 7569a 76e56 79b2e 7a754 8fc01 a4a9d afd58 b79f1 dac84 e7338 f250f
            complex128: 062a9 1df96 385db 43df7 4ff33 5047a 5c5a4 7232d 7509d 955ec a37b3 a52ea e48f9 effec f14b4 fd895
            complex64: 1635b 3eebf 4a7b7 4af2c 4dbb0 59347 679ae 68e40 71a07 8876e a9b04 b3703 b7c2b c5961 d063e eac84
            float16: 29597 35b86 3c7a7 4b886 674b7 6bdf3 6c036 702f7 72f05 7ff8c 84e6c b17ef bd1c7 cd36f cda97 f281e fa2b0
            float32: 02b53 060b0 08524 19c0b 2b07c 3980b 3c429 4f508 65e0e 78b9e 7e57d 826c2 84b0c 94185 95c97 b1f38 b8ce2 b9684 d5383
            float64: 0df43 294eb 44fdc 4cf80 5026c 511dd 5c14a 7004a 73398 7437c 88e89 88ec3 8a1e6 93a08 b5b08 ce602 d126c
            int32: 29ffa 5324c 6d037 7025d 71556 73322 7e90a 84ed0 8845a a0c87 b8fef c1b0c cbc94 ea214 fcbb3
            int64: 055bd 0b6a1 28e5d 2a006 2b696 48693 524d0 5d6be 6653c 78818 84bf5 a14ad b4f63 b5394 cb26d
