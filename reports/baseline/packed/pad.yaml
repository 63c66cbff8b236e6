# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  pad:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e579d0898516, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes from-the-left inputs-unchanged output strided values
            complex64: dtypes every-gradient from-the-left gradient inputs-unchanged output strided values
            float32: dtypes from-the-left gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes from-the-left gradient inputs-unchanged output strided structure structure-gradient values ways
          static to_static:
            complex128: dtypes from-the-left graph inputs-unchanged output values
            complex64: dtypes from-the-left gradient graph inputs-unchanged output values
            float32 float64: dtypes from-the-left gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /from-the-left /more-options /options /spread /typical dtypes every-gradient forward-mode forward-twice from-the-left gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @3156}
            from-the-left/from-the-left: {complex128: 0 0 accumulated @debc, complex64: 0 0 accumulated @9275, float32: 0 0 accumulated @9d52, float64: 0 0 accumulated @0264}
            gradient/more-options: {complex64: 0 0 accumulated @2e3c, float32: 0 0 accumulated @f34f, float64: 0 0 accumulated @90ed}
            gradient/options: {complex64: 0 0 accumulated @d41f, float32: 0 0 accumulated @8877, float64: 0 0 accumulated @adc8}
            gradient/typical: {complex64: 0 0 accumulated @840f, float32: 0 0 accumulated @d73f, float64: 0 0 accumulated @2063}
            values/more-options: {complex128: 0 0 accumulated @d47f, complex64: 0 0 accumulated @e4ed, float32: 0 0 accumulated @aa28, float64: 0 0 accumulated @5b2a}
            values/options: {complex128: 0 0 accumulated @1b73, complex64: 0 0 accumulated @a98c, float32: 0 0 accumulated @a154, float64: 0 0 accumulated @0825}
            values/spread: {complex128: 0 0 accumulated @b0ec, complex64: 0 0 accumulated @a2b6, float32: 0 0 accumulated @7441, float64: 0 0 accumulated @0377}
            values/typical: {complex128: 0 0 accumulated @e032, complex64: 0 0 accumulated @5d3d, float32: 0 0 accumulated @2bf8, float64: 0 0 accumulated @7afa}
          static to_static:
            from-the-left/from-the-left: {complex128: 0 0 accumulated @debc, complex64: 0 0 accumulated @9275, float32: 0 0 accumulated @9d52, float64: 0 0 accumulated @0264}
            gradient/typical: {complex64: 0 0 accumulated @77d4, float32: 0 0 accumulated @449a, float64: 0 0 accumulated @09d7}
            values/spread: {complex128: 0 0 accumulated @ead5, complex64: 0 0 accumulated @5d11, float32: 0 0 accumulated @37a4, float64: 0 0 accumulated @f0c2}
            values/typical: {complex128: 0 0 accumulated @aefa, complex64: 0 0 accumulated @daeb, float32: 0 0 accumulated @d092, float64: 0 0 accumulated @acef}
        cases:
          dynamic:
            complex128: 01563 0bf92 33f58 41346 b042c b3bee bf70e db7a0 e9619
            complex64: 03e23 0b996 127e0 1a057 2b777 4fd5d 65844 73314 79022 7ef60 8d912 b1f31 bda20 f7677 f981e
            float32: 07201 11d4b 2122c 293ec 2e8c0 30fee 3f9d1 647c8 823c4 83504 92a43 9f601 a4763 aaeee ac9a2 afed4 b57b6 c1c6c c1d91 c7f72 c8c24 d6f4e db945 e097d ef47a f04e7 f0d2e f3f46 fc303
            float64: 12bb9 1c7d5 2e22a 43b9a 50de3 5a077 89a7a 8e359 96e64 9ba6e 9f1b8 a6aaa b29d4 b8a97 d1f7d e0efc e18d1 ea172 eec5a f8d37 f9c9f
          static to_static:
            complex128: 01563 0bf92 2d27d 41346 a890c ab499 b042c
            complex64: 0f4a2 1a057 2b777 2c0d4 79022 901df 97436 9dc2e f7677
            float32: 0c205 196ab 1d36d 2e8c0 5fed8 620e1 732e6 98197 aaeee ac9a2 cf470 e1006 f04e7
            float64: 12bb9 3ce3e 449fa 4f770 50de3 57ea7 b7083 d18fd ea172 f79de f8d37
        failing:
          illegal-calls/any: {dynamic: {float32: '@74826887 ddO5DcJQEEXRXn7sgFlYW7EcIEFKAgTIcu80cJze7GjerOMwbvM8vq/353l//MYyrdsyjWBN1mJt1iPrifXMemG9WrGDsy7MC/vCwLAwTAwbw8iwMq3MnRtamVamlWllWplWppVpZVlZVtbOVK0sK8vKsrKsLCvLyrayrWwre+cjrWwr28qWcvsD'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e579d0898516, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient strided structure structure-gradient values ways
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64: /from-the-left /more-options /options /spread /typical dtypes every-gradient forward-mode forward-twice from-the-left gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @3156}
            forward-mode/typical: {complex64: 0 0 accumulated @8b4c, float32: 0 0 accumulated @6200, float64: 0 0 accumulated @ccba}
            gradient/options: {complex64: 0 0 accumulated @d41f, float32: 0 0 accumulated @8877, float64: 0 0 accumulated @adc8}
            gradient/typical: {complex64: 0 0 accumulated @840f, float32: 0 0 accumulated @d73f, float64: 0 0 accumulated @2063}
            second-derivative/typical: {float32: 0 0 accumulated @d33a}
            values/options: {bfloat16: 0 0 accumulated @58e2, complex128: 0 0 accumulated @1b73, complex64: 0 0 accumulated @a98c, float32: 0 0 accumulated @a154, float64: 0 0 accumulated @0825}
            values/spread: {bfloat16: 0 0 accumulated @fd81, complex128: 0 0 accumulated @b0ec, complex64: 0 0 accumulated @a2b6, float32: 0 0 accumulated @7441, float64: 0 0 accumulated @0377}
            values/typical: {bfloat16: 0 0 accumulated @30db, complex128: 0 0 accumulated @e032, complex64: 0 0 accumulated @5d3d, float32: 0 0 accumulated @2bf8, float64: 0 0 accumulated @7afa}
        cases:
          eager:
            bfloat16: 13918 164e1 212b0 c474d d345c f84bf f8e3b
            complex128: 01563 33f58 41346 b3bee bf70e db7a0 e9619
            complex64: 03e23 0b996 127e0 2b777 4fd5d 65844 73314 7ef60 8d912 b1f31 bda20 f7677 f981e
            float32: 07201 11d4b 2122c 293ec 2e8c0 30fee 3f9d1 647c8 823c4 92a43 9f601 a4763 aaeee ac9a2 afed4 b57b6 c1c6c c1d91 c7f72 c8c24 d6f4e db945 e097d ef47a f04e7 f0d2e f3f46 fc303
            float64: 12bb9 1c7d5 2e22a 43b9a 50de3 5a077 89a7a 8e359 96e64 9ba6e 9f1b8 a6aaa b29d4 b8a97 d1f7d e0efc e18d1 eec5a f9c9f
