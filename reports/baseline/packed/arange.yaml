# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  arange:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 58ed54604a47, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged numbers output strided structure values
            float64 int32: dtypes inputs-unchanged numbers output strided structure values
            int64: defaults dtypes huge inputs-unchanged numbers output strided structure values
        promised:
          dynamic:
            float32 float64 int32 int64: /defaults /huge /lengths /long /more-options /numbers /options /tiny /typical defaults dtypes graph huge illegal-calls inputs-unchanged meaningless-calls numbers output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            numbers/numbers: {float32: 0 0 accumulated @444e, float64: 0 0 accumulated @de13}
            values/lengths: {float32: 0 0 accumulated @b32b, float64: 0 0 accumulated @1fde}
            values/long: {float32: 0 0 accumulated @86a1, float64: 0 0 accumulated @880b}
            values/more-options: {float32: 16 8.6 accumulated @3bb0, float64: 49 45 accumulated @5ed5}
            values/options: {float32: 0 0 accumulated @4272, float64: 0 0 accumulated @e5d0}
            values/tiny: {float32: 0 0 accumulated @8cac, float64: 0 0 accumulated @dca5}
            values/typical: {float32: 0 0 accumulated @1745, float64: 0 0 accumulated @af5d}
        cases:
          dynamic:
            float32: 161fa 2456f 2b1ec 2c315 384f4 4abf6 50b62 519e0 875ff aa532 d2a0c dcbf3 e3803
            float64: 07656 0f04e 4c2e0 60bdf 69969 6e59a 80b35 8cd54 9cb2a aa360 b4e27 db69d
            int32: 08f31 20bcf 2af45 70366 87b17 9622a 9b351 a81c2 ea721 f54d9
            int64: 1b0d1 4e5a5 6fa95 77905 8868e a4e6a bd4f0 cc1e3 cf6b7 d4718 dd82b e3d9c
        failing:
          values/more-options: {dynamic: {float32: '@3bb09909 q1YyULKKjo7VqVbKLy0BMo1MjHQMdZQM0IEhEBtZQLDxIMFGFrR1E8xsQ6j/sQFDtLAh1i0mNMamZOghJbyJCRtcYYUeXpTEIa3DkZTwxoapEf6khDda+CrF1sbqKBmi5XFjc4J5HFd8UCtc8OGBjstRTF5aJTadklpmUsO95KTDwYTNIBiUn2sB', float64: '@5ed58b1c q1YyULKKjo7VqVbKLy0BMg0NjXQMdZQMcAFDKDayQGBjIrAJlbHpCMVmxGGl2NpYHSVDtLg1t0SJW+R4JDau6OiHQYvNR/FgwaB0XgsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 58ed54604a47, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64 int32: numbers strided structure values
            int64: huge numbers strided structure values
        promised:
          eager:
            float32 float64 int32 int64: /defaults /huge /lengths /long /more-options /numbers /options /tiny /typical defaults dtypes graph huge illegal-calls inputs-unchanged meaningless-calls numbers output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            numbers/numbers: {float32: 0 0 accumulated @444e, float64: 0 0 accumulated @de13}
            values/lengths: {float32: 0 0 accumulated @b32b, float64: 0 0 accumulated @1fde}
            values/long: {float32: 0 0 accumulated @86a1, float64: 0 0 accumulated @880b}
            values/more-options: {float32: 13 8.3 accumulated @3bb0, float64: 49 45 accumulated @5ed5}
            values/options: {float32: 0 0 accumulated @4272, float64: 0 0 accumulated @e5d0}
            values/tiny: {float32: 0 0 accumulated @8cac, float64: 0 0 accumulated @dca5}
            values/typical: {float32: 0 0 accumulated @1745, float64: 0 0 accumulated @af5d}
        cases:
          eager:
            float32: 161fa 2456f 2b1ec 2c315 384f4 50b62 519e0 875ff aa532 d2a0c dcbf3 e3803
            float64: 07656 0f04e 4c2e0 60bdf 69969 6e59a 80b35 8cd54 9cb2a b4e27 db69d
            int32: 08f31 20bcf 2af45 70366 87b17 9622a a81c2 ea721 f54d9
            int64: 1b0d1 6fa95 77905 8868e a4e6a bd4f0 cf6b7 d4718 dd82b e3d9c
    tensorflow:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 58ed54604a47, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64 int32: numbers strided structure values
            int64: huge numbers strided structure values
        promised:
          eager:
            float32 float64 int32 int64: /defaults /huge /lengths /long /more-options /numbers /options /tiny /typical defaults dtypes graph huge illegal-calls inputs-unchanged meaningless-calls numbers output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            numbers/numbers: {float32: 0 0 accumulated @444e, float64: 0 0 accumulated @de13}
            values/lengths: {float32: 0 0 accumulated @b32b, float64: 0 0 accumulated @1fde}
            values/long: {float32: 0 0 accumulated @86a1, float64: 0 0 accumulated @880b}
            values/more-options: {float32: 0.64 0.26 accumulated @3bb0, float64: 0.18 0 accumulated @5ed5}
            values/options: {float32: 0 0 accumulated @4272, float64: 0 0 accumulated @e5d0}
            values/tiny: {float32: 0 0 accumulated @8cac, float64: 0 0 accumulated @dca5}
            values/typical: {float32: 0 0 accumulated @1745, float64: 0 0 accumulated @af5d}
        cases:
          eager:
            float32: 161fa 2456f 2b1ec 2c315 384f4 50b62 519e0 875ff aa532 d2a0c dcbf3 e3803
            float64: 07656 0f04e 4c2e0 60bdf 69969 6e59a 80b35 8cd54 9cb2a b4e27 db69d
            int32: 08f31 20bcf 2af45 70366 87b17 9622a a81c2 ea721 f54d9
            int64: 1b0d1 6fa95 77905 8868e a4e6a bd4f0 cf6b7 d4718 dd82b e3d9c
    torch:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 58ed54604a47, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64 int32: numbers strided structure values
            int64: huge numbers strided structure values
        promised:
          eager:
            float32 float64 int32 int64: /defaults /huge /lengths /long /more-options /numbers /options /tiny /typical defaults dtypes graph huge illegal-calls inputs-unchanged meaningless-calls numbers output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            numbers/numbers: {float32: 0 0 accumulated @444e, float64: 0 0 accumulated @de13}
            values/lengths: {float32: 0 0 accumulated @b32b, float64: 0 0 accumulated @1fde}
            values/long: {float32: 0 0 accumulated @86a1, float64: 0 0 accumulated @880b}
            values/more-options: {float32: 0.34 0.09 accumulated @3bb0, float64: 0.59 0.21 accumulated @5ed5}
            values/options: {float32: 0 0 accumulated @4272, float64: 0 0 accumulated @e5d0}
            values/tiny: {float32: 0 0 accumulated @8cac, float64: 0 0 accumulated @dca5}
            values/typical: {float32: 0 0 accumulated @1745, float64: 0 0 accumulated @af5d}
        cases:
          eager:
            float32: 161fa 2456f 2b1ec 2c315 384f4 50b62 519e0 875ff aa532 d2a0c dcbf3 e3803
            float64: 07656 0f04e 4c2e0 60bdf 69969 6e59a 80b35 8cd54 9cb2a b4e27 db69d
            int32: 08f31 20bcf 2af45 70366 87b17 9622a a81c2 ea721 f54d9
            int64: 1b0d1 6fa95 77905 8868e a4e6a bd4f0 cf6b7 d4718 dd82b e3d9c
