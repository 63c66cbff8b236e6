# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  transpose:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 6653f237c477, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values ways
            float64: forward-mode gradient structure structure-gradient values ways
            int64: structure values
          jit:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @bbaf}
            forward-mode/typical: {complex64: 0 0 accumulated @f966, float32: 0 0 accumulated @1d05, float64: 0 0 accumulated @dec4}
            forward-twice/typical: {float32: 0 0 accumulated @a7fd}
            gradient/typical: {complex64: 0 0 accumulated @c095, float32: 0 0 accumulated @acc7, float64: 0 0 accumulated @8dc5}
            second-derivative/typical: {float32: 0 0 accumulated @0640}
            values/spread: {bfloat16: 0 0 accumulated @dfe2, complex128: 0 0 accumulated @756b, complex64: 0 0 accumulated @ad72, float32: 0 0 accumulated @c094, float64: 0 0 accumulated @9d53}
            values/typical: {bfloat16: 0 0 accumulated @f8bc, complex128: 0 0 accumulated @f181, complex64: 0 0 accumulated @4e8a, float32: 0 0 accumulated @6ed8, float64: 0 0 accumulated @f040}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @e2a9, float32: 0 0 accumulated @35c8, float64: 0 0 accumulated @3ca0}
            values/spread: {bfloat16: 0 0 accumulated @7a4b, complex128: 0 0 accumulated @39c5, complex64: 0 0 accumulated @27e2, float32: 0 0 accumulated @614d, float64: 0 0 accumulated @8330}
            values/typical: {bfloat16: 0 0 accumulated @f51d, complex128: 0 0 accumulated @d6c6, complex64: 0 0 accumulated @e26f, float32: 0 0 accumulated @0b97, float64: 0 0 accumulated @7f6a}
        cases:
          eager:
            bfloat16: 39d29 3bb1e 41b76 9066d a233a
            complex128: 2d0ee b6f54 cd8f1 d680b e789a
            complex64: 0cf44 1ed20 29c80 5ed33 68312 93301 af7f2 e44e4 f193e
            float32: 06154 3a974 51630 527ef 5cc26 71fbc 77f22 7ceba 84cf6 8601b 8e9ee 98336 d20ed e45e2 f0153 f51cc f98f5
            float64: 0f19d 12c94 23276 29f7b 315b8 3e144 62c28 aa407 b1f14 f0141 f5cb5 f7ed1
            int64: 2f65d 33ef6 3e7c2 60c17 820eb 8e2eb
          jit:
            bfloat16: 3bb1e 41b76 67d90 da4e3 e1815
            complex128: 2d0ee 385d8 7410d acfe2 d680b
            complex64: 0bda8 0cf44 12418 386fd 539f1 96423 e44e4
            float32: 2bcf2 5aa2a 5ca78 71fbc 77f22 b2e21 d20ed f51cc f7ca4
            float64: 0f19d 23276 2b4fe 315b8 54b10 62c28 98fa8 ef352 f3e3c f5cb5
            int64: 33ef6 5b668 820eb 8e2eb 9b100 ad803
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6653f237c477, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values ways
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
            every-gradient/typical: {complex64: 0 0 accumulated @bbaf}
            forward-mode/typical: {complex64: 0 0 accumulated @f966, float32: 0 0 accumulated @1d05, float64: 0 0 accumulated @dec4}
            gradient/typical: {complex64: 0 0 accumulated @c095, float32: 0 0 accumulated @acc7, float64: 0 0 accumulated @8dc5}
            values/spread: {bfloat16: 0 0 accumulated @dfe2, complex128: 0 0 accumulated @756b, complex64: 0 0 accumulated @ad72, float32: 0 0 accumulated @c094, float64: 0 0 accumulated @9d53}
            values/typical: {bfloat16: 0 0 accumulated @f8bc, complex128: 0 0 accumulated @f181, complex64: 0 0 accumulated @4e8a, float32: 0 0 accumulated @6ed8, float64: 0 0 accumulated @f040}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @e2a9, float32: 0 0 accumulated @35c8, float64: 0 0 accumulated @3ca0}
            values/spread: {bfloat16: 0 0 accumulated @7a4b, complex128: 0 0 accumulated @39c5, complex64: 0 0 accumulated @27e2, float32: 0 0 accumulated @614d, float64: 0 0 accumulated @8330}
            values/typical: {bfloat16: 0 0 accumulated @f51d, complex128: 0 0 accumulated @d6c6, complex64: 0 0 accumulated @e26f, float32: 0 0 accumulated @0b97, float64: 0 0 accumulated @7f6a}
        cases:
          dynamic:
            bfloat16: 39d29 3bb1e 41b76 57957 9066d a233a
            complex128: 2d0ee 6dce3 b6f54 cd8f1 d680b e789a
            complex64: 0cf44 19baf 1ed20 29c80 5ed33 68312 93301 af7f2 e44e4 f193e
            float32: 06154 2cfc4 3a974 3ac25 51630 527ef 58fbe 5cc26 77f22 7ceba 84cf6 8601b 8c59f 8e9ee 98336 a1cb9 b213c cbd26 e45e2 f0153 f51cc f98f5
            float64: 052c8 12c94 23c35 29f7b 315b8 350de 359ae 3e144 62c28 8845b 932ac aa407 b1f14 ea071 f0141 f7ed1
            int64: 083d1 2f65d 33ef6 3e7c2 60c17 820eb ade7d c6bd4 e1fc3
          static to_static:
            bfloat16: 3bb1e 41b76 57957 67d90 da4e3 e1815
            complex128: 2d0ee 385d8 6dce3 7410d acfe2 d680b
            complex64: 0bda8 0cf44 12418 19baf 386fd 539f1 96423 e44e4
            float32: 2bcf2 51630 5aa2a 5ca78 71fbc 77f22 b2e21 d20ed f51cc f7ca4
            float64: 0f19d 23276 2b4fe 315b8 54b10 62c28 98fa8 ea071 ef352 f3e3c f5cb5
            int64: 083d1 33ef6 5b668 820eb 8e2eb 9b100 ad803
        failing:
          illegal-calls/any: {dynamic: {float32: '@15ee864a q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsEqaoFV1BC7EYbmWIWNsKs2wmZ2LQA='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 6653f237c477, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends structure unpromised-ways values ways
            float64: forward-mode gradient structure values ways
            int64: structure values
          tf.function:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @bbaf}
            forward-mode/typical: {complex64: 0 0 accumulated @f966, float32: 0 0 accumulated @1d05, float64: 0 0 accumulated @dec4}
            forward-twice/typical: {float32: 0 0 accumulated @a7fd}
            gradient/typical: {complex64: 0 0 accumulated @c095, float32: 0 0 accumulated @acc7, float64: 0 0 accumulated @8dc5}
            values/spread: {bfloat16: 0 0 accumulated @dfe2, complex128: 0 0 accumulated @756b, complex64: 0 0 accumulated @ad72, float32: 0 0 accumulated @c094, float64: 0 0 accumulated @9d53}
            values/typical: {bfloat16: 0 0 accumulated @f8bc, complex128: 0 0 accumulated @f181, complex64: 0 0 accumulated @4e8a, float32: 0 0 accumulated @6ed8, float64: 0 0 accumulated @f040}
          tf.function:
            gradient/typical: {complex64: 0 0 accumulated @e2a9, float32: 0 0 accumulated @35c8, float64: 0 0 accumulated @3ca0}
            values/spread: {bfloat16: 0 0 accumulated @7a4b, complex128: 0 0 accumulated @39c5, complex64: 0 0 accumulated @27e2, float32: 0 0 accumulated @614d, float64: 0 0 accumulated @8330}
            values/typical: {bfloat16: 0 0 accumulated @f51d, complex128: 0 0 accumulated @d6c6, complex64: 0 0 accumulated @e26f, float32: 0 0 accumulated @0b97, float64: 0 0 accumulated @7f6a}
        cases:
          eager:
            bfloat16: 39d29 3bb1e 41b76 9066d a233a
            complex128: 2d0ee b6f54 cd8f1 d680b e789a
            complex64: 0cf44 1ed20 29c80 5ed33 68312 93301 af7f2 e44e4 f193e
            float32: 06154 2cfc4 3a974 3ac25 51630 527ef 5cc26 77f22 7ceba 84cf6 8601b 8c59f 8e9ee 98336 a1cb9 b213c cbd26 e45e2 f0153 f51cc f98f5
            float64: 052c8 12c94 23c35 29f7b 315b8 350de 359ae 3e144 62c28 8845b 932ac aa407 b1f14 f0141 f7ed1
            int64: 2f65d 33ef6 3e7c2 60c17 820eb ade7d c6bd4 e1fc3
          tf.function:
            bfloat16: 3bb1e 41b76 67d90 da4e3 e1815
            complex128: 2d0ee 385d8 7410d acfe2 d680b
            complex64: 0bda8 0cf44 12418 386fd 539f1 96423 e44e4
            float32: 2bcf2 5aa2a 5ca78 71fbc 77f22 b2e21 d20ed f51cc f7ca4
            float64: 0f19d 23276 2b4fe 315b8 54b10 62c28 98fa8 ef352 f3e3c f5cb5
            int64: 33ef6 5b668 820eb 8e2eb 9b100 ad803
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 6653f237c477, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways
            float64: forward-mode gradient strided structure structure-gradient values ways
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @bbaf}
            forward-mode/typical: {complex64: 0 0 accumulated @f966, float32: 0 0 accumulated @1d05, float64: 0 0 accumulated @dec4}
            gradient/typical: {complex64: 0 0 accumulated @c095, float32: 0 0 accumulated @acc7, float64: 0 0 accumulated @8dc5}
            values/spread: {bfloat16: 0 0 accumulated @dfe2, complex128: 0 0 accumulated @756b, complex64: 0 0 accumulated @ad72, float32: 0 0 accumulated @c094, float64: 0 0 accumulated @9d53}
            values/typical: {bfloat16: 0 0 accumulated @f8bc, complex128: 0 0 accumulated @f181, complex64: 0 0 accumulated @4e8a, float32: 0 0 accumulated @6ed8, float64: 0 0 accumulated @f040}
        cases:
          eager:
            bfloat16: 39d29 3bb1e 41b76 9066d a233a
            complex128: 2d0ee b6f54 cd8f1 d680b e789a
            complex64: 0cf44 1ed20 29c80 5ed33 68312 93301 af7f2 e44e4 f193e
            float32: 06154 2cfc4 3a974 3ac25 51630 527ef 5cc26 77f22 7ceba 84cf6 8601b 8c59f 8e9ee 98336 a1cb9 b213c cbd26 e45e2 f0153 f51cc f98f5
            float64: 052c8 12c94 23c35 29f7b 315b8 350de 359ae 3e144 62c28 8845b 932ac aa407 b1f14 f0141 f7ed1
            int64: 2f65d 33ef6 3e7c2 60c17 820eb ade7d c6bd4 e1fc3
