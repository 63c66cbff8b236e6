# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  lstsq:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e25cfee34053, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values
            float64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64: /graded /large /scaled /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            values/graded: {float32: 0.53 0.53 scaled @8d8c, float64: 0.14 0.14 scaled @47f9}
            values/scaled: {float32: 0.38 0.38 scaled @7487, float64: 0.44 0.44 scaled @260e}
            values/typical: {float32: 0.3 0.3 scaled @46e1, float64: 0.4 0.4 scaled @d757}
          static to_static:
            values/scaled: {float32: 0.38 0.38 scaled @7487, float64: 0.44 0.44 scaled @260e}
            values/typical: {float32: 0.3 0.3 scaled @46e1, float64: 0.4 0.4 scaled @d757}
        cases:
          dynamic:
            float32: 0f1e0 12c95 2ccbb 3a717 4de04 4e459 5c9f8 5ee5f 63756 9498f a92b0 ab06d b2163 bde48 de18f fc63f
            float64: 0ac43 0b3a0 1104d 2cb7f 45335 6c102 83d3a 8da32 a3537 ad1fe c21a8
          static to_static:
            float32: 03706 2ccbb 4e459 a92b0 ab06d b2163 dd0c4
            float64: 0b3a0 2cb7f 6c102 80dd4 9104a ad1fe c21a8
        failing:
          illegal-calls/any: {dynamic: {float32: '@7819bb62 q1YyNFOyio5WKs0rLklNTKlUitWpro3VUTI0xyJcCwA='}}
          structure/small: {dynamic: {float32: '@30c55914 q1YyUbKKjlYqzkgsSFWK1amujdVRMsUUMgMLleYVl6QmplTCRC0xFRoaYBEzxCJmhClmhKG3FgA=', float64: '@3a38c56a q1YyVbKKjlYqzSsuSU1MqVSK1amujdVRMjQECxdnJBakwsWM0MVqAQ=='}}
          values/large: {dynamic: {float32: '@8af734a4 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@cd105bed q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e25cfee34053, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /scaled /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 0.34 0.34 scaled @2a23, complex64: 0.32 0.32 scaled @a38e, float32: 0.27 0.27 scaled @8d8c, float64: 0.087 0.087 scaled @47f9}
            values/large: {complex128: 0.023 0.023 scaled @39c7, complex64: 0.025 0.025 scaled @efc3, float32: 0.012 0.012 scaled @8af7, float64: 0.019 0.019 scaled @cd10}
            values/scaled: {complex128: 0.77 0.77 scaled @70bf, complex64: 0.78 0.78 scaled @296e, float32: 0.86 0.86 scaled @7487, float64: 0.52 0.52 scaled @260e}
            values/typical: {complex128: 0.65 0.65 scaled @0c31, complex64: 0.35 0.35 scaled @a402, float32: 0.4 0.4 scaled @46e1, float64: 0.37 0.37 scaled @d757}
        cases:
          eager:
            complex128: 028c2 32c74 3ac7c 499f5 6d835 83dcc c6a33 d8041 e03ee fd51b
            complex64: 07238 0bae7 4161a 53080 5828b 7e440 a023a a30b3 b4463 c85a5
            float32: 0f1e0 12c95 2ccbb 4de04 4e459 5c9f8 63756 9498f a92b0 ab06d b2163 bde48 de18f fc63f
            float64: 0ac43 0b3a0 1104d 2cb7f 45335 6c102 83d3a 8da32 a3537 ad1fe
