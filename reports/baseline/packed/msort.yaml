# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  msort:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 486aa7f9fb1d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends special-values strided structure structure-gradient unpromised-ways values ways
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values ways
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @527d, float64: 0 0 accumulated @72ce}
            special-values/special: {float32: 0 0 accumulated @170f, float64: 0 0 accumulated @43cd}
            values/spread: {float32: 0 0 accumulated @d807, float64: 0 0 accumulated @ade4}
            values/typical: {float32: 0 0 accumulated @b767, float64: 0 0 accumulated @4707}
        cases:
          dynamic:
            float32: 04aa0 0cb89 0fa9c 13d40 277fc 36642 3b17e 4613c 48930 496a4 5d23f 66704 6f19d 7dafb 95b81 9d54c a559e a67e3 abaf6 b94e7 ba9f3 de751 f03d1
            float64: 18ba1 1f99c 347b9 39aeb 4a5e6 51df0 55939 78659 7bfb2 7f7c6 86f9e 87650 8af0d bc1c9 deda2 dfcde e7f60 ff90d ffe20
          static to_static:
            float32: 00256 0cb89 36642 496a4 5d23f 6eeee 6f19d a67e3 b94e7 ba9f3 ccdca d6490 faf9d
            float64: 07aaa 18ba1 2d170 39aeb 59993 61097 78659 7bfb2 83b83 87650 bc1c9 deda2 dfcde
        failing:
          illegal-calls/any: {dynamic: {float32: '@db1ff229 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BiLaC0A'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 486aa7f9fb1d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways
            float64: forward-mode gradient strided structure structure-gradient values ways
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @ca7d, float64: 0 0 accumulated @fe6a}
            gradient/typical: {float32: 0 0 accumulated @527d, float64: 0 0 accumulated @72ce}
            values/spread: {float32: 0 0 accumulated @d807, float64: 0 0 accumulated @ade4}
            values/typical: {float32: 0 0 accumulated @b767, float64: 0 0 accumulated @4707}
        cases:
          eager:
            float32: 0cb89 0fa9c 13d40 277fc 36642 3b17e 4613c 48930 496a4 5d23f 66704 6f19d 7dafb 95b81 9d54c a559e a67e3 abaf6 b94e7 ba9f3 de751 f03d1
            float64: 18ba1 1f99c 347b9 39aeb 4a5e6 51df0 55939 7bfb2 7f7c6 86f9e 87650 8af0d deda2 dfcde e7f60 ff90d ffe20
