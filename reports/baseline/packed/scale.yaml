# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  scale:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 87327b39593c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            float32: dtypes forward-mode gradient inputs-unchanged output range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 accumulated @23af, complex64: 0 0 accumulated @9bc3}
            forward-mode/typical: {complex128: 0 0 accumulated @369a, complex64: 0 0 accumulated @b30f, float32: 0 0 accumulated @bf1a, float64: 0 0 accumulated @2c5f}
            gradient/typical: {complex128: 0 0 accumulated @17e8, complex64: 0 0 accumulated @a9b6, float32: 0 0 accumulated @690c, float64: 0 0 accumulated @1df6}
            special-values/special: {float32: 0.2 0.083 accumulated @8eb0, float64: 0.14 0.01 accumulated @c500}
            values/spread: {complex128: 0.091 0 accumulated @96a8, complex64: 0.31 0.039 accumulated @4a36, float32: 0.18 0.063 accumulated @4116, float64: 0 0 accumulated @a730}
            values/typical: {complex128: 0.26 0.019 accumulated @6d75, complex64: 0.27 0.068 accumulated @2a30, float32: 0.31 0.13 accumulated @92cc, float64: 0.19 0.046 accumulated @b967}
          static to_static:
            gradient/typical: {complex128: 6.7e+07 6.7e+07 accumulated @03b0, complex64: 0 0 accumulated @7246, float32: 0 0 accumulated @46c0, float64: 6.7e+07 6.7e+07 accumulated @986d}
            special-values/special: {float32: 0.075 0.058 accumulated @2275, float64: 8.6e+07 8.3e+07 accumulated @71a7}
            values/spread: {complex128: 8.3e+07 7.7e+07 accumulated @168c, complex64: 0.31 0 accumulated @543d, float32: 0.12 0.059 accumulated @4198, float64: 8.3e+07 7.8e+07 accumulated @a15b}
            values/typical: {complex128: 9e+07 8.4e+07 accumulated @2b3d, complex64: 0.15 0.058 accumulated @04ec, float32: 0.19 0.052 accumulated @2b42, float64: 8.7e+07 8.6e+07 accumulated @3af4}
        cases:
          dynamic:
            complex128: 0c3e2 2bf1c 467ed 48c04 601ad 60d98 74d98 82211 9069c 90f14 98358 a999f aee56 b010d ba445 bb586 c73f4 f9da2 faad5 fb727
            complex64: 096b3 124f8 18587 1a2d1 370f0 484ca 4cc64 4f9b8 517ca 5621b 61522 6a9d0 8ff9f b11f4 bce16 c2dd9 dd33b e6f7b f0290 fe2d8
            float32: 0a4f0 0cf76 3c07a 7e1cf 883cc 93789 94baf 95b17 9a025 a4180 a41a7 a6eff a9d50 b48b4 bd2b0 d311c ddcb4 e23f0 e3693 e857e ead1f ec288 f4e83 f894c ff25d
            float64: 078be 156bd 4403d 506f7 55bd5 69fb4 733d0 7552c 7aadc 85584 94a17 ab6f4 b02ec b0688 b37fd cd102 d6792 daadf ebf1f f239a
          static to_static:
            complex128: 3216e 45bb5 467ed 5496e 601ad 719aa 90f14 94b45 a060e ac334 fadb5
            complex64: 0ba0a 124f8 2cb7f 2ee50 4cc64 a0e61 a71bd bb39e c2dd9 d8590 e11de
            float32: 18ec8 2692c 518c7 7cd40 7e1cf 94baf 988aa a6fb0 bd2b0 d0656 f2ea0
            float64: 05e77 078be 1ab6f 25e19 3dabc 44abd 4fbf1 5cd63 88e6e a2e06 b02ec b0688 c909b
        failing:
          gradient/drawn-grad-out: {static to_static: {complex128: '@29f4600a q1YyULKKjo7VqVaqADLMDXQMdZQMkywMQACdhgFc8qSqo5c5pNJKsbWxtQA=', float64: '@e19c0ecf q1YyULKKjo7VqVaqADKMTXUMdZQMkywMQABE48KE5CnFSrG1sbUA'}}
          gradient/typical: {static to_static: {complex128: '@03b0f946 q1YyULKKjo7VqVaqADLMDXQMdZQMkywMQEAptja2FgA=', float64: '@986d8331 q1YyULKKjo7VqVaqADKMTXUMdZQMkywMlGJrY2sB'}}
          special-values/special: {static to_static: {float64: '@71a78117 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyTLQwMk4A4GYJBAEUsCSqGRCOrR8dw/ckWGObg0gPCSrG1sbUA'}}
          structure/small: {static to_static: {float64: '@3c0478e2 q1YyULKKjo7VqVbKLy0BMi0NDHQMdZQMEy0MDJMgWCm2NrYWAA=='}}
          values/spread: {static to_static: {complex128: '@168cd3c4 q1YyULKKjo7VqVbKLy0BMs0NdAx1lAyTLAxQcDKRNKnqCZmTSKa9uDAF7laKrY2tBQA=', float64: '@a15b4f25 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyTLAzAOBkPTsKCkeWwqcfGx2UPVFwptja2FgA='}}
          values/typical: {static to_static: {complex128: '@2b3d173a q1YyULKKjo7VqVbKLy0BMs0NdAx1lAyTLQwMk4AYFw3DiQTkCWGYegsc4ujm4eLDaFzuScQhj2aOUmxtbC0A', float64: '@3af4b85f q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwTLQwMk6E4CYmNzEcXR5dDZ+Myh4AZSrG1sbUA'}}
