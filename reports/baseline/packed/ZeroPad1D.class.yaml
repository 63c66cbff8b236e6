# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ZeroPad1D:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 4c17311c7268, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output signature strided values
            float32: by_tensor.dtypes by_tensor.gradient by_tensor.illegal-calls by_tensor.inputs-unchanged by_tensor.output by_tensor.structure by_tensor.structure-gradient by_tensor.unpromised-ways by_tensor.values by_tensor.ways dtypes gradient illegal-calls inputs-unchanged output signature strided structure structure-gradient unpromised-ways values ways
            float64: by_tensor.dtypes by_tensor.gradient by_tensor.inputs-unchanged by_tensor.output by_tensor.structure by_tensor.structure-gradient by_tensor.values by_tensor.ways dtypes gradient inputs-unchanged output signature strided structure structure-gradient values ways
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output signature unknown-dims values
            float32 float64: dtypes gradient graph inputs-unchanged output signature structure structure-gradient unknown-dims values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /channels-last /special /typical by_tensor.dtypes by_tensor.every-gradient by_tensor.forward-mode by_tensor.forward-twice by_tensor.gradient by_tensor.graph by_tensor.illegal-calls by_tensor.inputs-unchanged by_tensor.meaningless-calls by_tensor.output by_tensor.second-derivative by_tensor.structure by_tensor.structure-gradient by_tensor.unpromised-ways by_tensor.values by_tensor.ways by_tensor.ways-gradient dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            by_tensor.gradient/channels-last: {float32: 0 0 accumulated @f976, float64: 0 0 accumulated @fa8f}
            by_tensor.gradient/typical: {float32: 0 0 accumulated @8248, float64: 0 0 accumulated @e2ca}
            by_tensor.values/channels-last: {float32: 0 0 accumulated @b2c3, float64: 0 0 accumulated @b0dc}
            by_tensor.values/special: {float32: 0 0 accumulated @b22d, float64: 0 0 accumulated @d39f}
            by_tensor.values/typical: {float32: 0 0 accumulated @7070, float64: 0 0 accumulated @1869}
            every-gradient/typical: {complex128: 0 0 accumulated @c804, complex64: 0 0 accumulated @c509}
            gradient/channels-last: {complex128: 0 0 accumulated @65e5, complex64: 0 0 accumulated @9c64, float32: 0 0 accumulated @c66b, float64: 0 0 accumulated @8bb2}
            gradient/typical: {complex128: 0 0 accumulated @9eca, complex64: 0 0 accumulated @a6d7, float32: 0 0 accumulated @ed0c, float64: 0 0 accumulated @0b4e}
            values/channels-last: {complex128: 0 0 accumulated @e36e, complex64: 0 0 accumulated @49f3, float32: 0 0 accumulated @cc31, float64: 0 0 accumulated @795e}
            values/special: {complex128: 0 0 accumulated @556f, complex64: 0 0 accumulated @ab7a, float32: 0 0 accumulated @cde6, float64: 0 0 accumulated @6564}
            values/typical: {complex128: 0 0 accumulated @0774, complex64: 0 0 accumulated @78f9, float32: 0 0 accumulated @2188, float64: 0 0 accumulated @533b}
          static to_static:
            gradient/channels-last: {complex128: 0 0 accumulated @21d5, complex64: 0 0 accumulated @7b49, float32: 0 0 accumulated @0306, float64: 0 0 accumulated @ac40}
            gradient/typical: {complex128: 0 0 accumulated @97fd, complex64: 0 0 accumulated @1d16, float32: 0 0 accumulated @5757, float64: 0 0 accumulated @9975}
            values/channels-last: {complex128: 0 0 accumulated @e36e, complex64: 0 0 accumulated @49f3, float32: 0 0 accumulated @cc31, float64: 0 0 accumulated @795e}
            values/special: {complex128: 0 0 accumulated @556f, complex64: 0 0 accumulated @ab7a, float32: 0 0 accumulated @cde6, float64: 0 0 accumulated @6564}
            values/typical: {complex128: 0 0 accumulated @0774, complex64: 0 0 accumulated @78f9, float32: 0 0 accumulated @2188, float64: 0 0 accumulated @533b}
        cases:
          dynamic:
            complex128: 06534 13bd6 1e5e2 232a2 2cafd 2f5ce 2f6dd 5d952 5efa1 6437a 7a77d f7750
            complex64: 0781d 2971c 36c43 3c8fe 49437 6ab5e 7df1d 81178 882f1 a54f4 b5628 c8115
            float32: 00f62 01070 06525 0c26c 1f621 29004 2e5d0 301c5 31c66 347e1 3b3ac 40303 4a985 4cceb 4e38d 4efaf 50e54 519df 55750 584c2 5e3df 5f9a3 6beeb 71dc1 77169 7f5fd 801a5 80c04 895fd a86bd a9355 b0758 b28e0 b910d bf7a6 c1fb0 c8765 cb04d cff29 d0a98 d1c09 edbf8 ef6a4 f6ae4
            float64: 104dc 1775e 1aa2b 1ca80 1d126 2c85f 2c88f 325f9 3d68e 3e2fa 3fcc8 466a9 57557 5cffc 6079b 6788c 694bd 730db 76da8 7dd43 7ee5a 8007e 84982 8d87f 8fe26 902b8 97767 a1844 a9b24 af80a b06a2 b364e d358d d3db6 d4097 d7285 d9085 f2d2c fa6d6 ffc18
          static to_static:
            complex128: 13bd6 1e5e2 232a2 2742f 2cafd 5d952 7a77d 7aabc 7ce21 99674 9e3f3 f7750
            complex64: 0781d 1d4c3 2d5f1 36c43 3c8fe 49437 55b27 6ab5e 7df1d 86794 882f1 f9716
            float32: 1016f 1ad58 301c5 4cceb 50e54 5823c 5f9a3 801a5 9f507 b314f bf7a6 cff29 d2143 d401a e0ba7 e5cc0
            float64: 02c61 1d126 3922d 466a9 473c8 6079b 69f89 73767 874df a1844 a9b24 ad131 b06a2 cc3a3 e59ed fa6d6
        failing:
          by_tensor.illegal-calls/any: {dynamic: {float32: '@290dea02 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqamiCXdgUi3AtAA=='}}
          illegal-calls/any: {dynamic: {float32: '@219ae489 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc2xilpgFbXEIloLAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 4c17311c7268, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: by_tensor.gradient by_tensor.values gradient values
            complex128 complex64: every-gradient gradient values
            float32: by_tensor.forward-mode by_tensor.gradient by_tensor.unpromised-ways by_tensor.values by_tensor.ways forward-mode gradient unpromised-ways values ways
            float64: by_tensor.forward-mode by_tensor.gradient by_tensor.values by_tensor.ways forward-mode gradient values ways
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /channels-last /special /typical by_tensor.dtypes by_tensor.every-gradient by_tensor.forward-mode by_tensor.forward-twice by_tensor.gradient by_tensor.graph by_tensor.illegal-calls by_tensor.inputs-unchanged by_tensor.meaningless-calls by_tensor.output by_tensor.second-derivative by_tensor.structure by_tensor.structure-gradient by_tensor.unpromised-ways by_tensor.values by_tensor.ways by_tensor.ways-gradient dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            by_tensor.forward-mode/typical: {float32: 0 0 accumulated @a8f0, float64: 0 0 accumulated @5f5e}
            by_tensor.gradient/typical: {bfloat16: 0 0 accumulated @deed, float16: 0 0 accumulated @cbd2, float32: 0 0 accumulated @8248, float64: 0 0 accumulated @e2ca}
            by_tensor.values/special: {bfloat16: 0 0 accumulated @01a2, float16: 0 0 accumulated @ff5a, float32: 0 0 accumulated @b22d, float64: 0 0 accumulated @d39f}
            by_tensor.values/typical: {bfloat16: 0 0 accumulated @b2c5, float16: 0 0 accumulated @64e1, float32: 0 0 accumulated @7070, float64: 0 0 accumulated @1869}
            every-gradient/typical: {complex128: 0 0 accumulated @c804, complex64: 0 0 accumulated @c509}
            forward-mode/typical: {float32: 0 0 accumulated @2ef2, float64: 0 0 accumulated @0de9}
            gradient/typical: {bfloat16: 0 0 accumulated @a119, complex128: 0 0 accumulated @9eca, complex64: 0 0 accumulated @a6d7, float16: 0 0 accumulated @0009, float32: 0 0 accumulated @ed0c, float64: 0 0 accumulated @0b4e}
            values/special: {bfloat16: 0 0 accumulated @a714, complex128: 0 0 accumulated @556f, complex64: 0 0 accumulated @ab7a, float16: 0 0 accumulated @1524, float32: 0 0 accumulated @cde6, float64: 0 0 accumulated @6564}
            values/typical: {bfloat16: 0 0 accumulated @ef95, complex128: 0 0 accumulated @0774, complex64: 0 0 accumulated @78f9, float16: 0 0 accumulated @5d4f, float32: 0 0 accumulated @2188, float64: 0 0 accumulated @533b}
        cases:
          eager:
            bfloat16: 0ca1a 0db39 0fb81 1e718 1f2cc 214b7 2abbe 2b971 3ae5c 547d3 5f381 81446 c254e d3eee d83f9 fc860
            complex128: 06534 13bd6 1e5e2 232a2 2cafd 2f5ce 2f6dd 6437a 7a77d
            complex64: 0781d 2971c 36c43 6ab5e 7df1d 81178 882f1 a54f4 b5628
            float16: 0c0cd 129d9 23d3d 38951 52742 5335f 7bfcb 7ed2b 7ff5b 85fa4 9e300 a1dd5 a7f58 adce0 c9676 e2557
            float32: 06525 0c26c 29004 2e5d0 301c5 347e1 3b3ac 4a985 4cceb 4e2dd 4e38d 4efaf 50e54 55750 584c2 5e3df 5f9a3 6beeb 71dc1 77169 801a5 80c04 895fd 9f507 a86bd bf7a6 c1fb0 c8765 cff29 d0a98 d1c09 d2143 d4e24 e0ba7 e5cc0 f6ae4
            float64: 104dc 1775e 1aa2b 1d126 2c88f 325f9 3d68e 3e2fa 57557 5cffc 6079b 6788c 7dd43 7ee5a 8007e 8d87f 8fe26 902b8 a1844 af80a b06a2 d4097 f2d2c fa6d6
