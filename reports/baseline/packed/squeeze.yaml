# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  squeeze:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 792cecc5687c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @5733}
            forward-mode/typical: {complex64: 0 0 accumulated @6b5c, float32: 0 0 accumulated @ac74, float64: 0 0 accumulated @54bb}
            gradient/typical: {complex64: 0 0 accumulated @145b, float32: 0 0 accumulated @bcdf, float64: 0 0 accumulated @fb5f}
            values/spread: {bfloat16: 0 0 accumulated @56db, complex128: 0 0 accumulated @a3b9, complex64: 0 0 accumulated @d835, float32: 0 0 accumulated @8465, float64: 0 0 accumulated @2fa8}
            values/typical: {bfloat16: 0 0 accumulated @ae0e, complex128: 0 0 accumulated @5f8d, complex64: 0 0 accumulated @5cfe, float32: 0 0 accumulated @1382, float64: 0 0 accumulated @6d92}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @a000, float32: 0 0 accumulated @c48e, float64: 0 0 accumulated @a231}
            values/spread: {bfloat16: 0 0 accumulated @cd0b, complex128: 0 0 accumulated @bf01, complex64: 0 0 accumulated @82c5, float32: 0 0 accumulated @4aaa, float64: 0 0 accumulated @1498}
            values/typical: {bfloat16: 0 0 accumulated @0e20, complex128: 0 0 accumulated @8aea, complex64: 0 0 accumulated @2dae, float32: 0 0 accumulated @6cc9, float64: 0 0 accumulated @0f37}
        cases:
          dynamic:
            bfloat16: 01354 2b76f 6f118 9905d cfab5 f431b
            complex128: 3a078 3bc62 535ab 74497 d349a d5afc
            complex64: 078da 13d04 7c795 8d0b9 8d298 cc7bc d91ab dc146 e7b6f fa7ae
            float32: 05a6d 190c8 1cb69 27571 2e7d5 3fc9a 48ad0 49fdc 4d274 5b3a7 5eb80 6402b 6a99e 71886 7b220 80afb aed31 c57f4 cde0e d35a5 ddf40 e057a e11a4 fbfbc
            float64: 1c1c6 21987 35716 3b203 48300 5723a 5e3ab 8fb12 951d1 aea98 be5c9 caca6 cb08f e0e6d f12b4 f2379 f845f
            int64: 0108f 058e2 187ba 2f403 606c6 80071 930fe b519e d6039 f6ccf
          static to_static:
            bfloat16: 08a2c 9905d cfab5 d3f6d f431b f5d37
            complex128: 3a078 3bc62 5711e c1020 cd67e d349a
            complex64: 3396a 36ee4 72093 7c795 8d0b9 a4fdf c529d fa7ae
            float32: 48198 48ad0 58b65 7b220 7b703 905ef 9d1c5 c1a47 c2d36 cde0e d066e
            float64: 0066d 15ff7 1c1c6 37d62 51c63 55d01 88c6a be5c9 cb08f ee448 f3774 f7ea6
            int64: 058e2 75c34 80071 826ba b519e db4c3 f6b9b
        failing:
          illegal-calls/any: {dynamic: {float32: '@3e7d816e q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 792cecc5687c, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @5733}
            forward-mode/typical: {complex64: 0 0 accumulated @6b5c, float32: 0 0 accumulated @ac74, float64: 0 0 accumulated @54bb}
            gradient/typical: {complex64: 0 0 accumulated @145b, float32: 0 0 accumulated @bcdf, float64: 0 0 accumulated @fb5f}
            values/spread: {bfloat16: 0 0 accumulated @56db, complex128: 0 0 accumulated @a3b9, complex64: 0 0 accumulated @d835, float32: 0 0 accumulated @8465, float64: 0 0 accumulated @2fa8}
            values/typical: {bfloat16: 0 0 accumulated @ae0e, complex128: 0 0 accumulated @5f8d, complex64: 0 0 accumulated @5cfe, float32: 0 0 accumulated @1382, float64: 0 0 accumulated @6d92}
        cases:
          eager:
            bfloat16: 01354 2b76f 6f118 9905d cfab5
            complex128: 3a078 535ab 74497 d349a d5afc
            complex64: 078da 13d04 7c795 8d298 cc7bc d91ab dc146 e7b6f fa7ae
            float32: 05a6d 190c8 1cb69 27571 2e7d5 3fc9a 48ad0 49fdc 5eb80 6402b 6a99e 71886 7b220 80afb aed31 c57f4 cde0e d35a5 ddf40 e057a e11a4 fbfbc
            float64: 21987 35716 3b203 48300 5723a 5e3ab 8fb12 951d1 aea98 be5c9 caca6 cb08f e0e6d f12b4 f2379 f845f
            int64: 0108f 187ba 2f403 606c6 80071 930fe b519e d6039 f6ccf
