# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  as_complex:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9ba4a6f0331b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes every-gradient forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient values
            float64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {float32: 0 0 accumulated @924a, float64: 0 0 accumulated @fb9c}
            forward-mode/typical: {float32: 0 0 accumulated @756b, float64: 0 0 accumulated @a0d6}
            gradient/typical: {float32: 0 0 accumulated @c542, float64: 0 0 accumulated @ac2d}
            values/spread: {float32: 0 0 accumulated @088c, float64: 0 0 accumulated @af6f}
            values/typical: {float32: 0 0 accumulated @c9f8, float64: 0 0 accumulated @de96}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @c542, float64: 0 0 accumulated @ac2d}
            values/spread: {float32: 0 0 accumulated @088c, float64: 0 0 accumulated @af6f}
            values/typical: {float32: 0 0 accumulated @c9f8, float64: 0 0 accumulated @de96}
        cases:
          dynamic:
            float32: 0143c 1242d 22de3 24c95 28d66 382aa 42897 56463 59d42 6f9eb 738c1 7d64b 83553 86804 874e7 8b787 a13f4 a90c5 ab7be cd6c8 e7e10 ffbb5
            float64: 00e08 05251 0bcaf 17a6d 1f01f 39e98 4307f 49e77 570a8 6aa62 7ada9 91d47 a07a9 a827a e3789 f8e86
          static to_static:
            float32: 24c95 3e624 42897 7d64b 8b787 8b8c1 a90c5 cd6c8 d907b eea05 ffbb5
            float64: 00e08 24b3b 4307f 49e77 4d880 570a8 7ada9 9caa8 a827a f8e86 fa6f7
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9ba4a6f0331b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode gradient range-ends strided values
            float64: every-gradient forward-mode gradient strided values
        promised:
          eager:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0 0 accumulated @924a, float64: 0 0 accumulated @fb9c}
            forward-mode/typical: {float32: 0 0 accumulated @756b, float64: 0 0 accumulated @a0d6}
            gradient/typical: {float32: 0 0 accumulated @c542, float64: 0 0 accumulated @ac2d}
            values/spread: {float32: 0 0 accumulated @088c, float64: 0 0 accumulated @af6f}
            values/typical: {float32: 0 0 accumulated @c9f8, float64: 0 0 accumulated @de96}
        cases:
          eager:
            float32: 1242d 22de3 24c95 28d66 382aa 42897 56463 59d42 6f9eb 738c1 7d64b 83553 86804 874e7 8b787 a13f4 a90c5 ab7be cd6c8 e7e10 ffbb5
            float64: 00e08 05251 0bcaf 17a6d 1f01f 39e98 4307f 570a8 6aa62 7ada9 91d47 a07a9 a827a e3789 f8e86
