# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  quantize:
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 float16 float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: bdb67b8403f2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes inputs-unchanged output saturation strided structure values ways
            float32: dtypes illegal-calls inputs-unchanged meaningless-calls output range-ends saturation strided structure unpromised-ways values ways
        promised:
          dynamic:
            bfloat16 float16 float32: /far /granular /near-ties /shifted /special /typical /whole-range dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends saturation special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bfloat16: 0551c 0638f 48962 5857f 59547 5bc01 62d06 7402c 83c55 a37bb b1ee7 cb349 ee1d8 eef02
            float16: 018e3 4858a 4fb76 70f8c 7c5dc 8139c 841cd 847e5 87021 a1111 d576d dbb9e e2d83 e7a40
            float32: 0d87e 128f6 186b2 18733 22418 3a440 5fb18 83fbc 8d602 9475c 9719c af0da c07ee cb1d2 e3d69 e92e2 eb310 ecb81 ff9ae
        failing:
          illegal-calls/any: {dynamic: {float32: '@aa79a42b q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUqao5V1AKrqCVWUUMD7MKG2IWNsAsbYxfG7hVDM+zC2D1jiM03tQA='}}
    tensorflow:
      cpu:
        recorded:
          eager:
            float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: bdb67b8403f2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends saturation structure values ways
        promised:
          eager:
            float32: /far /granular /near-ties /shifted /special /typical /whole-range dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends saturation special-values strided structure unpromised-ways values ways
        cases:
          eager:
            float32: 0d87e 128f6 186b2 18733 22418 3a440 5fb18 8d602 9475c 9719c af0da c07ee cb1d2 e3d69 e92e2 ecb81 ff9ae
    torch:
      cpu:
        recorded:
          eager:
            float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: bdb67b8403f2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends saturation strided structure values ways
        promised:
          eager:
            float32: /far /granular /near-ties /shifted /special /typical /whole-range dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends saturation special-values strided structure unpromised-ways values ways
        cases:
          eager:
            float32: 0d87e 128f6 186b2 18733 22418 3a440 5fb18 8d602 9475c 9719c af0da c07ee cb1d2 e3d69 e92e2 ecb81 ff9ae
