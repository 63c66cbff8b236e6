# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  rot90:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e3d55a065cf3, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e3d55a065cf3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic:
            complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @14a7}
            forward-mode/typical: {complex64: 0 0 accumulated @2ba9, float32: 0 0 accumulated @8044, float64: 0 0 accumulated @dff7}
            gradient/typical: {complex64: 0 0 accumulated @b23d, float32: 0 0 accumulated @577e, float64: 0 0 accumulated @7404}
            values/spread: {complex128: 0 0 accumulated @099b, complex64: 0 0 accumulated @f5be, float32: 0 0 accumulated @e4ec, float64: 0 0 accumulated @6cda}
            values/typical: {complex128: 0 0 accumulated @e9f6, complex64: 0 0 accumulated @7d9e, float32: 0 0 accumulated @494c, float64: 0 0 accumulated @396d}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @71c9, float64: 0 0 accumulated @a145}
            values/spread: {float32: 0 0 accumulated @308a, float64: 0 0 accumulated @9822}
            values/typical: {float32: 0 0 accumulated @0a01, float64: 0 0 accumulated @b95e}
        cases:
          dynamic:
            complex128: 51ca4 8bd2f c925a d4246 f3ec5 f7a77
            complex64: 1fbf2 2f616 79c1b 844d2 86a05 97052 aeb51 baf8c c31f3 ea879
            float32: 038f9 0807d 18caa 1a966 26922 35e24 3c6cc 3d79f 41087 42422 45fab 53fd0 8627f 89f19 9647d a3c48 d0ab2 e3963 e83b3 e913a eb4db eff2a f7c87
            float64: 03021 08bc7 7b27e a5768 ab5ec b3315 bde90 c46d4 c54a5 d02ff d71b9 e74c0 e9738 ed245 fccfc
            int64: 0ada3 19a99 3e01f 6523c 7ce73 7ddf7 cac9b d2cc3 f17d5
          static to_static:
            float32: 03ece 18ba0 26922 3d79f 649e1 6f0f5 8627f 8fbce 9fa60 a78b3 b9327
            float64: 15aca 37a3d 3c8c1 5a233 6d5bd 7b27e 7b445 aaff3 c8fc8 d02ff d71b9
            int64: 0443c 19a99 20ef4 9a7c4 cac9b d2cc3 dc52f
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e3d55a065cf3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @14a7}
            forward-mode/typical: {complex64: 0 0 accumulated @2ba9, float32: 0 0 accumulated @8044, float64: 0 0 accumulated @dff7}
            gradient/typical: {complex64: 0 0 accumulated @b23d, float32: 0 0 accumulated @577e, float64: 0 0 accumulated @7404}
            values/spread: {bfloat16: 0 0 accumulated @8db3, complex128: 0 0 accumulated @099b, complex64: 0 0 accumulated @f5be, float32: 0 0 accumulated @e4ec, float64: 0 0 accumulated @6cda}
            values/typical: {bfloat16: 0 0 accumulated @3d4d, complex128: 0 0 accumulated @e9f6, complex64: 0 0 accumulated @7d9e, float32: 0 0 accumulated @494c, float64: 0 0 accumulated @396d}
        cases:
          eager:
            bfloat16: 012f9 6791d b0fc2 d2aeb e8f51
            complex128: 51ca4 c925a d4246 f3ec5 f7a77
            complex64: 1fbf2 2f616 79c1b 844d2 86a05 97052 aeb51 baf8c c31f3
            float32: 038f9 0807d 18caa 1a966 26922 35e24 3c6cc 3d79f 42422 45fab 53fd0 8627f 89f19 9647d a3c48 d0ab2 e3963 e83b3 e913a eb4db eff2a f7c87
            float64: 03021 08bc7 7b27e a5768 ab5ec b3315 bde90 c46d4 c54a5 d71b9 e74c0 e9738 ed245 fccfc
            int64: 0ada3 19a99 3e01f 6523c 7ce73 7ddf7 d2cc3 f17d5
