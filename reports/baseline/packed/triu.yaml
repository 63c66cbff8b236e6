# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  triu:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: f6a3a78374f8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode gradient structure structure-gradient values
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
            every-gradient/typical: {complex64: 0 0 accumulated @42b4}
            forward-mode/typical: {complex64: 0 0 accumulated @d6d9, float32: 0 0 accumulated @0b2f, float64: 0 0 accumulated @6f79}
            forward-twice/typical: {float32: 0 0 accumulated @6e6b}
            gradient/typical: {complex64: 0 0 accumulated @2fd0, float32: 0 0 accumulated @a2c0, float64: 0 0 accumulated @11d0}
            second-derivative/typical: {float32: 0 0 accumulated @f428}
            values/spread: {bfloat16: 0 0 accumulated @802c, complex128: 0 0 accumulated @837c, complex64: 0 0 accumulated @a0fb, float32: 0 0 accumulated @a21e, float64: 0 0 accumulated @0034}
            values/typical: {bfloat16: 0 0 accumulated @ea3d, complex128: 0 0 accumulated @3544, complex64: 0 0 accumulated @ec02, float32: 0 0 accumulated @6b34, float64: 0 0 accumulated @846b}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @f0a5, float32: 0 0 accumulated @3426, float64: 0 0 accumulated @41d7}
            values/spread: {bfloat16: 0 0 accumulated @e012, complex128: 0 0 accumulated @5a6d, complex64: 0 0 accumulated @c2e8, float32: 0 0 accumulated @1f9b, float64: 0 0 accumulated @4a89}
            values/typical: {bfloat16: 0 0 accumulated @751b, complex128: 0 0 accumulated @0d58, complex64: 0 0 accumulated @2754, float32: 0 0 accumulated @e252, float64: 0 0 accumulated @00ac}
        cases:
          eager:
            bfloat16: 26a67 74f9d 96773 c4cd2 d8782
            complex128: 15ab6 3c64b 44246 8fb9e b3457
            complex64: 0a6a9 1c3ff 2caf4 48d53 70cca 963ee ba827 c03bf de84b
            float32: 24b89 37145 3e52e 49fea 5a2bb 61b73 6bba2 78303 789a3 86c4b 8ad10 b36c6 b4021 c411c c89da d7688 f0099
            float64: 0aac6 0ce10 226fb 2d066 53e17 877ad b635b b7b8e bb4d6 cc04f f5da1
            int64: 1aad9 51cd3 633e7 6581e 6f126 970e2 ae008
          jit:
            bfloat16: 4be73 65184 74f9d 8af51 d8782
            complex128: 11036 3c64b 71827 b3457 edfcf
            complex64: 071c9 0a6a9 48d53 a07b1 c9534 d787a de643
            float32: 3e52e 4c203 6bba2 774ab 789a3 81423 82801 8ad10 c89da e14d6
            float64: 0aac6 2d066 798e1 877ad b635b b983d b9c37 cc04f e7f10 f8934
            int64: 10234 1aad9 21845 51cd3 633e7 ae008 e4f0b
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f6a3a78374f8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @42b4}
            gradient/typical: {complex64: 0 0 accumulated @2fd0, float32: 0 0 accumulated @a2c0, float64: 0 0 accumulated @11d0}
            values/spread: {complex128: 0 0 accumulated @837c, complex64: 0 0 accumulated @a0fb, float32: 0 0 accumulated @a21e, float64: 0 0 accumulated @0034}
            values/typical: {complex128: 0 0 accumulated @3544, complex64: 0 0 accumulated @ec02, float32: 0 0 accumulated @6b34, float64: 0 0 accumulated @846b}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @f0a5, float32: 0 0 accumulated @3426, float64: 0 0 accumulated @41d7}
            values/spread: {complex128: 0 0 accumulated @5a6d, complex64: 0 0 accumulated @c2e8, float32: 0 0 accumulated @1f9b, float64: 0 0 accumulated @4a89}
            values/typical: {complex128: 0 0 accumulated @0d58, complex64: 0 0 accumulated @2754, float32: 0 0 accumulated @e252, float64: 0 0 accumulated @00ac}
        cases:
          dynamic:
            complex128: 15ab6 3c64b 44246 8fb9e b3457 c7ddd
            complex64: 0a6a9 1c3ff 2caf4 48d53 70cca 84225 963ee ba827 c03bf de84b
            float32: 24b89 37145 3d66d 3e52e 49fea 5a2bb 61b73 78303 789a3 86c4b 9b99f b36c6 b4021 b544f b7301 b9f4b c411c c428e ce919 d7688 f0099
            float64: 0a24d 0ce10 226fb 22d15 2d066 53e17 7116c 877ad ad911 b7b8e bb4d6 c1f5d d1543 e888c f5da1
            int64: 1aad9 4dbb6 51cd3 573d1 5ba50 6581e 6f126 970e2 ae008
          static to_static:
            complex128: 11036 3c64b 71827 b3457 c7ddd edfcf
            complex64: 071c9 0a6a9 48d53 84225 a07b1 c9534 d787a de643
            float32: 3e52e 4c203 6bba2 774ab 789a3 81423 82801 8ad10 b4021 c89da e14d6
            float64: 0aac6 2d066 798e1 877ad ad911 b635b b983d b9c37 cc04f e7f10 f8934
            int64: 10234 1aad9 21845 51cd3 573d1 633e7 ae008 e4f0b
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f6a3a78374f8, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @42b4}
            forward-mode/typical: {complex64: 0 0 accumulated @d6d9, float32: 0 0 accumulated @0b2f, float64: 0 0 accumulated @6f79}
            gradient/typical: {complex64: 0 0 accumulated @2fd0, float32: 0 0 accumulated @a2c0, float64: 0 0 accumulated @11d0}
            values/spread: {bfloat16: 0 0 accumulated @802c, complex128: 0 0 accumulated @837c, complex64: 0 0 accumulated @a0fb, float32: 0 0 accumulated @a21e, float64: 0 0 accumulated @0034}
            values/typical: {bfloat16: 0 0 accumulated @ea3d, complex128: 0 0 accumulated @3544, complex64: 0 0 accumulated @ec02, float32: 0 0 accumulated @6b34, float64: 0 0 accumulated @846b}
        cases:
          eager:
            bfloat16: 26a67 74f9d 96773 c4cd2 d8782
            complex128: 15ab6 3c64b 44246 8fb9e b3457
            complex64: 0a6a9 1c3ff 2caf4 48d53 70cca 963ee ba827 c03bf de84b
            float32: 24b89 37145 3e52e 49fea 5a2bb 61b73 78303 789a3 86c4b 9b99f b36c6 b4021 b544f b7301 b9f4b c411c c428e ce919 d7688 f0099
            float64: 0a24d 0ce10 226fb 22d15 2d066 53e17 7116c 877ad b7b8e bb4d6 c1f5d d1543 e888c f5da1
            int64: 1aad9 4dbb6 51cd3 5ba50 6581e 6f126 970e2 ae008
