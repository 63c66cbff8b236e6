# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  view_as_real:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0d0ed088d788, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
          static to_static:
            complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {complex64: 0 0 accumulated @82d8}
            gradient/typical: {complex64: 0 0 accumulated @f314}
            values/spread: {complex128: 0 0 accumulated @72c1, complex64: 0 0 accumulated @b909}
            values/typical: {complex128: 0 0 accumulated @0e37, complex64: 0 0 accumulated @c6cb}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @f314}
            values/spread: {complex128: 0 0 accumulated @72c1, complex64: 0 0 accumulated @b909}
            values/typical: {complex128: 0 0 accumulated @0e37, complex64: 0 0 accumulated @c6cb}
        cases:
          dynamic:
            complex128: 008c2 10683 2ce34 3fc9e b01b0 d44ea e6fe7 fab1c
            complex64: 138c1 168dd 240d0 29d31 2bf79 3177f 34cb6 470ea 592ba 9360c 93808 96d9b 99ee5 b1ed0 b9839 f6123 fa4e6 fe36e fecb7 ffab7
          static to_static:
            complex128: 008c2 3fc9e 4abdf b01b0 d44ea fab1c
            complex64: 168dd 240d0 2bf79 3177f 592ba 61d1e 748fc 9360c 93808 ab48e
