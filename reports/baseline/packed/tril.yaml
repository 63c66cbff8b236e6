# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  tril:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 7756d81d6fad, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @1f16}
            forward-mode/typical: {complex64: 0 0 accumulated @e3e2, float32: 0 0 accumulated @8c82, float64: 0 0 accumulated @3d2b}
            forward-twice/typical: {float32: 0 0 accumulated @9871}
            gradient/typical: {complex64: 0 0 accumulated @8bd4, float32: 0 0 accumulated @79d3, float64: 0 0 accumulated @f1a2}
            second-derivative/typical: {float32: 0 0 accumulated @3291}
            values/spread: {bfloat16: 0 0 accumulated @480b, complex128: 0 0 accumulated @8878, complex64: 0 0 accumulated @c839, float32: 0 0 accumulated @6027, float64: 0 0 accumulated @0d06}
            values/typical: {bfloat16: 0 0 accumulated @8e71, complex128: 0 0 accumulated @c2ae, complex64: 0 0 accumulated @27fc, float32: 0 0 accumulated @bcc5, float64: 0 0 accumulated @3cc5}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @efd5, float32: 0 0 accumulated @ba79, float64: 0 0 accumulated @0da2}
            values/spread: {bfloat16: 0 0 accumulated @97f0, complex128: 0 0 accumulated @b5ef, complex64: 0 0 accumulated @1de8, float32: 0 0 accumulated @d0b8, float64: 0 0 accumulated @3ec9}
            values/typical: {bfloat16: 0 0 accumulated @deb7, complex128: 0 0 accumulated @3bce, complex64: 0 0 accumulated @7570, float32: 0 0 accumulated @1b6d, float64: 0 0 accumulated @a71f}
        cases:
          eager:
            bfloat16: 0c616 236da 441d8 c2981 df3ca
            complex128: 0dd56 17db9 23286 913ec cea46
            complex64: 0c98b 2cea2 30303 5add5 630aa 6bc30 d0c71 d60b0 dccdd
            float32: 0c752 19ac5 29dc8 31a16 78fbb 796c7 7e1c9 83956 978b4 9c339 a2dd9 a503d a9a53 ba36f bac80 e1fa3
            float64: 056c7 1603a 20f8a 354da 48f33 54d54 63d13 7f43a 82335 96ef7 ad38a d641d
            int64: 0a105 38685 40967 531b8 58c9e 9a79d
          jit:
            bfloat16: 0c616 236da 4152a 4ce88 e04a6
            complex128: 17db9 1b30a 23286 6e4c8 9d29c
            complex64: 5add5 630aa 9468b c3816 d1a80 d2937 f1f36
            float32: 19ac5 1fa8d 296d7 29dc8 2c30e 40332 78fbb 83956 c00e9
            float64: 056c7 15a9b 20f8a 2bbeb 48f33 54d54 61515 68cbd 6b991 7f43a ad38a
            int64: 38685 4006b 40967 59f1a 7e052 9a79d
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7756d81d6fad, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @1f16}
            gradient/typical: {complex64: 0 0 accumulated @8bd4, float32: 0 0 accumulated @79d3, float64: 0 0 accumulated @f1a2}
            values/spread: {complex128: 0 0 accumulated @8878, complex64: 0 0 accumulated @c839, float32: 0 0 accumulated @6027, float64: 0 0 accumulated @0d06}
            values/typical: {complex128: 0 0 accumulated @c2ae, complex64: 0 0 accumulated @27fc, float32: 0 0 accumulated @bcc5, float64: 0 0 accumulated @3cc5}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @efd5, float32: 0 0 accumulated @ba79, float64: 0 0 accumulated @0da2}
            values/spread: {complex128: 0 0 accumulated @b5ef, complex64: 0 0 accumulated @1de8, float32: 0 0 accumulated @d0b8, float64: 0 0 accumulated @3ec9}
            values/typical: {complex128: 0 0 accumulated @3bce, complex64: 0 0 accumulated @7570, float32: 0 0 accumulated @1b6d, float64: 0 0 accumulated @a71f}
        cases:
          dynamic:
            complex128: 0dd56 17db9 23286 2790d 913ec cea46
            complex64: 0c98b 2cea2 30303 5add5 630aa 6bc30 b6170 d0c71 d60b0 dccdd
            float32: 0c752 19ac5 1e3e7 29dc8 2ae0a 31a16 51c8c 693e2 74116 796c7 7e1c9 82007 978b4 9c339 a2dd9 a503d a9a53 ba36f bac80 e1fa3 edc50
            float64: 1603a 354da 48f33 51e45 54d54 63d13 70bc5 7f775 82335 90a5b 96ef7 d3c28 d641d e4dc5 f0a7d
            int64: 0a105 38685 3a314 40967 531b8 58c9e d5fdf efe0e f7dc6
          static to_static:
            complex128: 17db9 1b30a 23286 2790d 6e4c8 9d29c
            complex64: 5add5 630aa 9468b b6170 c3816 d1a80 d2937 f1f36
            float32: 19ac5 1fa8d 296d7 29dc8 2c30e 40332 78fbb 83956 c00e9 e1fa3
            float64: 056c7 15a9b 20f8a 2bbeb 48f33 51e45 54d54 61515 68cbd 6b991 7f43a ad38a
            int64: 38685 3a314 4006b 40967 59f1a 7e052 9a79d
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7756d81d6fad, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @1f16}
            forward-mode/typical: {complex64: 0 0 accumulated @e3e2, float32: 0 0 accumulated @8c82, float64: 0 0 accumulated @3d2b}
            gradient/typical: {complex64: 0 0 accumulated @8bd4, float32: 0 0 accumulated @79d3, float64: 0 0 accumulated @f1a2}
            values/spread: {bfloat16: 0 0 accumulated @480b, complex128: 0 0 accumulated @8878, complex64: 0 0 accumulated @c839, float32: 0 0 accumulated @6027, float64: 0 0 accumulated @0d06}
            values/typical: {bfloat16: 0 0 accumulated @8e71, complex128: 0 0 accumulated @c2ae, complex64: 0 0 accumulated @27fc, float32: 0 0 accumulated @bcc5, float64: 0 0 accumulated @3cc5}
        cases:
          eager:
            bfloat16: 0c616 236da 441d8 c2981 df3ca
            complex128: 0dd56 17db9 23286 913ec cea46
            complex64: 0c98b 2cea2 30303 5add5 630aa 6bc30 d0c71 d60b0 dccdd
            float32: 0c752 19ac5 1e3e7 29dc8 2ae0a 31a16 51c8c 693e2 796c7 7e1c9 82007 978b4 9c339 a2dd9 a503d a9a53 ba36f bac80 e1fa3 edc50
            float64: 1603a 354da 48f33 54d54 63d13 70bc5 7f775 82335 90a5b 96ef7 d3c28 d641d e4dc5 f0a7d
            int64: 0a105 38685 40967 531b8 58c9e d5fdf efe0e f7dc6
