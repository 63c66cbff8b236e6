# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  amin:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6c2b401533ce, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /ties /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/ties: {float32: 0 0 accumulated @35b9, float64: 0 0 accumulated @9981}
            gradient/typical: {float32: 0 0 accumulated @6c0f, float64: 0 0 accumulated @518e}
            values/spread: {float32: 0 0 accumulated @ddf8, float64: 0 0 accumulated @f3a9}
            values/ties: {float32: 0 0 accumulated @723c, float64: 0 0 accumulated @a7d1}
            values/typical: {float32: 0 0 accumulated @b8e9, float64: 0 0 accumulated @53aa}
          static to_static:
            gradient/ties: {float32: 0 0 accumulated @c22a, float64: 0 0 accumulated @4d0e}
            gradient/typical: {float32: 0 0 accumulated @1fe8, float64: 0 0 accumulated @e55b}
            values/spread: {float32: 0 0 accumulated @9c8c, float64: 0 0 accumulated @cfdc}
            values/ties: {float32: 0 0 accumulated @9e0e, float64: 0 0 accumulated @0a55}
            values/typical: {float32: 0 0 accumulated @ae9f, float64: 0 0 accumulated @9004}
        cases:
          dynamic:
            float32: 1a020 1d2fa 23258 3781e 3cf83 473a0 54b34 6f72f 6fc38 79f39 861bc 8a65d 8feb5 90794 9a92b a4e3c a5e81 a66a3 ab05c bd929 cda95 d21f5 d3499 d6736 e4ac9 f5d3d ff9d4
            float64: 03004 122ae 1c838 2461a 3595a 3c44e 3d6a6 459c2 60143 6a7b3 6e599 95294 af435 b1591 bbf96 be19f c0671 d7406 dc7ee dc7fd dd9e2 f1a54
          static to_static:
            float32: 25cda 2dfe6 350af 363c0 43fda 473a0 57d13 63cad 6fc38 84db6 bd929 c87e1 d3499 fc50b fe60f
            float64: 24368 3cf72 46759 6a7b3 6c88b 6e599 7e15c af435 d0530 d946c ee52d ee714 f8570
        failing:
          illegal-calls/any: {dynamic: {float32: '@1da06575 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
