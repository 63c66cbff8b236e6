# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  nansum:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: c44229f28ff2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values
          jit:
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @6ebd, float64: 0 0 accumulated @d9bf}
            forward-twice/typical: {float32: 0 0 accumulated @390d, float64: 0 0 accumulated @a04f}
            gradient/options: {float32: 0 0 accumulated @659b, float64: 0 0 accumulated @a2ce}
            gradient/typical: {float32: 0 0 accumulated @45b4, float64: 0 0 accumulated @c607}
            second-derivative/typical: {float32: 0 0 accumulated @ab1f, float64: 0 0 accumulated @e749}
            values/options: {float32: 0 0 accumulated @92d5, float64: 0.016 0.016 accumulated @8820}
            values/spread: {float32: 0.022 0.022 accumulated @2a6e, float64: 0 0 accumulated @a7f3}
            values/typical: {float32: 0.018 0.018 accumulated @544c, float64: 0.0069 0.0069 accumulated @53c1}
          jit:
            gradient/typical: {float32: 0 0 accumulated @8b44, float64: 0 0 accumulated @b8e5}
            values/spread: {float32: 0.022 0.022 accumulated @4b5c, float64: 0 0 accumulated @6214}
            values/typical: {float32: 0.018 0.018 accumulated @cc63, float64: 0.0069 0.0069 accumulated @39ef}
        cases:
          eager:
            float32: 02b34 08303 2c435 3f4bf 41d7c 5aeca 5b5a2 6a088 7483f 8e2b6 96bbf a3151 a8c25 a960a b0e24 b4067 b74e9 c21f4 c2b07 eb4fc
            float64: 011c1 1c7ec 1dbcc 2cfeb 2f3ab 3c2b8 457cf 56c1c 624a0 7cf29 98291 b336f b5f9a b9a2d c68ec fc4cd
          jit:
            float32: 161e2 2c435 3f4bf 6d147 95f54 a5c5d a8c25 b6fa4 b74e9 c21f4 c649c
            float64: 011c1 1dbcc 264bf 2cfeb 431a1 8e468 903d1 af7fc b336f b5f9a f3e3c
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c44229f28ff2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0 0 accumulated @6ebd, float64: 0 0 accumulated @d9bf}
            gradient/options: {float32: 0 0 accumulated @659b, float64: 0 0 accumulated @a2ce}
            gradient/typical: {float32: 0 0 accumulated @45b4, float64: 0 0 accumulated @c607}
            values/options: {float32: 0 0 accumulated @92d5, float64: 0.022 0.022 accumulated @8820}
            values/spread: {float32: 0.022 0.022 accumulated @2a6e, float64: 0.0083 0.0083 accumulated @a7f3}
            values/typical: {float32: 0.021 0.021 accumulated @544c, float64: 0.0098 0.0098 accumulated @53c1}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @8b44, float64: 0 0 accumulated @b8e5}
            values/spread: {float32: 0.022 0.022 accumulated @4b5c, float64: 0 0 accumulated @6214}
            values/typical: {float32: 0.021 0.021 accumulated @cc63, float64: 0.0098 0.0098 accumulated @39ef}
        cases:
          dynamic:
            float32: 02b34 08303 21ca1 2bd1b 376c2 41d7c 5aeca 5b5a2 6a088 72d6a 7483f 75b74 80af4 8e2b6 96bbf a1948 a3151 a960a ab2d2 b0e24 b4067 b74e9 c21f4 c2b07 d61e6 d9a02 eb4fc
            float64: 1c7ec 2f3ab 3c2b8 457cf 49a1d 56c1c 624a0 66ec8 7cf29 83e42 93141 98291 a6afb b336f b5f9a b7ff7 b9a2d c68ec e0bfc e38ce e93b6 fc4cd
          static to_static:
            float32: 161e2 2c435 3f4bf 41d7c 6d147 95f54 a5c5d a8c25 b6fa4 b74e9 c21f4 c649c
            float64: 011c1 1dbcc 264bf 2cfeb 431a1 49a1d 8e468 903d1 af7fc b336f b5f9a f3e3c
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c44229f28ff2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @6ebd, float64: 0 0 accumulated @d9bf}
            gradient/options: {float32: 0 0 accumulated @659b, float64: 0 0 accumulated @a2ce}
            gradient/typical: {float32: 0 0 accumulated @45b4, float64: 0 0 accumulated @c607}
            values/options: {float32: 0 0 accumulated @92d5, float64: 0.011 0.011 accumulated @8820}
            values/spread: {float32: 0.016 0.016 accumulated @2a6e, float64: 0.0083 0.0083 accumulated @a7f3}
            values/typical: {float32: 0.011 0.011 accumulated @544c, float64: 0.0028 0.0028 accumulated @53c1}
        cases:
          eager:
            float32: 02b34 08303 21ca1 2bd1b 376c2 41d7c 5aeca 5b5a2 6a088 72d6a 7483f 8e2b6 96bbf a1948 a3151 a960a ab2d2 b0e24 b4067 b74e9 c21f4 c2b07 d61e6 d9a02 eb4fc
            float64: 1c7ec 2f3ab 3c2b8 457cf 56c1c 624a0 66ec8 7cf29 83e42 93141 98291 a6afb b336f b5f9a b7ff7 b9a2d c68ec e0bfc e38ce e93b6 fc4cd
