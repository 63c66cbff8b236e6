# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  clone:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: cb85f4652333, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values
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
            every-gradient/typical: {complex64: 0 0 accumulated @7a68}
            forward-mode/typical: {complex64: 0 0 accumulated @dcb0, float32: 0 0 accumulated @ed5f, float64: 0 0 accumulated @8a6c}
            gradient/typical: {complex64: 0 0 accumulated @b750, float32: 0 0 accumulated @d8da, float64: 0 0 accumulated @4387}
            values/spread: {bfloat16: 0 0 accumulated @0e01, complex128: 0 0 accumulated @8747, complex64: 0 0 accumulated @2d11, float32: 0 0 accumulated @02f9, float64: 0 0 accumulated @d5a2}
            values/typical: {bfloat16: 0 0 accumulated @b5c5, complex128: 0 0 accumulated @bda3, complex64: 0 0 accumulated @103c, float32: 0 0 accumulated @3f42, float64: 0 0 accumulated @671a}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @b750, float32: 0 0 accumulated @d8da, float64: 0 0 accumulated @4387}
            values/spread: {bfloat16: 0 0 accumulated @0e01, complex128: 0 0 accumulated @8747, complex64: 0 0 accumulated @2d11, float32: 0 0 accumulated @02f9, float64: 0 0 accumulated @d5a2}
            values/typical: {bfloat16: 0 0 accumulated @b5c5, complex128: 0 0 accumulated @bda3, complex64: 0 0 accumulated @103c, float32: 0 0 accumulated @3f42, float64: 0 0 accumulated @671a}
        cases:
          dynamic:
            bfloat16: 2d454 481b6 5717d 6a067 98ad4 b1be6
            complex128: 155fe 40832 4ad72 65745 a1ec1 fab4a
            complex64: 03c2e 0ace7 21d65 47d0a 56688 71eb3 a0423 a0e3d b9b21 d7a2a
            float32: 0682e 160a5 24628 2bb0a 356c5 3586a 40727 41944 4750a 56fa6 6026f 6435b 6a4aa 72c87 742e6 8dc4c 94093 b43fb bdc0a cfc69 eebe9 f2249
            float64: 0cefd 27535 2f9ef 47616 57c1e 64a0b 7125e 9eb65 a999f b036e b1906 bbb4c c26f6 d0a81 e0757 ed226 ff510
            int64: 1c532 207c3 3aefd 4d4ef 57400 7ba62 855bb 9c0c4 d0e88 e62f3
          static to_static:
            bfloat16: 2d454 5717d 6a067 98ad4 b1be6 b6863
            complex128: 09142 155fe 40832 65745 a1ec1 fab4a
            complex64: 03c2e 0ace7 47d0a 70f64 71eb3 a0423 a0e3d d7a2a
            float32: 06dd1 2bb0a 356c5 40727 4750a 4d8bd 51aab 603d5 66352 742e6 8dc4c bdc0a
            float64: 045ad 27535 2f9ef 47616 64a0b 6729c 75c3a 9474f c1e0f d0a81 e0757 ff510
            int64: 3aefd 40ff3 7ba62 855bb 9c0c4 9c1df d0e88 e62f3
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: cb85f4652333, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @7a68}
            forward-mode/typical: {complex64: 0 0 accumulated @dcb0, float32: 0 0 accumulated @ed5f, float64: 0 0 accumulated @8a6c}
            gradient/typical: {complex64: 0 0 accumulated @b750, float32: 0 0 accumulated @d8da, float64: 0 0 accumulated @4387}
            values/spread: {bfloat16: 0 0 accumulated @0e01, complex128: 0 0 accumulated @8747, complex64: 0 0 accumulated @2d11, float32: 0 0 accumulated @02f9, float64: 0 0 accumulated @d5a2}
            values/typical: {bfloat16: 0 0 accumulated @b5c5, complex128: 0 0 accumulated @bda3, complex64: 0 0 accumulated @103c, float32: 0 0 accumulated @3f42, float64: 0 0 accumulated @671a}
        cases:
          eager:
            bfloat16: 2d454 481b6 5717d 6a067 b1be6
            complex128: 155fe 40832 4ad72 65745 a1ec1
            complex64: 03c2e 0ace7 21d65 47d0a 56688 71eb3 a0423 a0e3d b9b21
            float32: 0682e 160a5 24628 2bb0a 356c5 3586a 40727 41944 4750a 56fa6 6026f 6435b 6a4aa 72c87 742e6 8dc4c 94093 b43fb bdc0a cfc69 eebe9 f2249
            float64: 0cefd 27535 47616 57c1e 64a0b 7125e 9eb65 a999f b036e b1906 bbb4c c26f6 d0a81 e0757 ed226 ff510
            int64: 1c532 207c3 3aefd 4d4ef 57400 7ba62 855bb 9c0c4 e62f3
