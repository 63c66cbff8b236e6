# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cross:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: bfbd1c90f563, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values ways-gradient
          jit:
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @c24c, complex64: 0 0 accumulated @7ccf}
            forward-mode/typical: {complex128: 0 0 accumulated @fea6, complex64: 0 0 accumulated @c97d, float32: 0 0 accumulated @9742, float64: 0 0 accumulated @2f27}
            forward-twice/typical: {complex128: 0 0 accumulated @329e, complex64: 0 0 accumulated @ecde, float32: 0 0 accumulated @be14, float64: 0 0 accumulated @3ef7}
            gradient/typical: {complex128: 0 0 accumulated @b554, complex64: 0 0 accumulated @e2f2, float32: 0 0 accumulated @30e5, float64: 0 0 accumulated @853c}
            second-derivative/typical: {complex128: 0 0 accumulated @ef89, complex64: 0 0 accumulated @d8b7, float32: 0 0 accumulated @54c0, float64: 0 0 accumulated @ab55}
            special-values/special: {float32: 0.35 0.15 accumulated @b9fa, float64: 0.22 0.12 accumulated @6b12}
            values/spread: {complex128: 0.35 0.12 accumulated @6d46, complex64: 0.39 0.12 accumulated @dd08, float32: 0.14 0 accumulated @3881, float64: 0.23 0 accumulated @80da}
            values/typical: {complex128: 0.25 0.13 accumulated @a213, complex64: 0.29 0.15 accumulated @96d0, float32: 0.28 0.17 accumulated @da2e, float64: 0.25 0.12 accumulated @14f0}
          jit:
            gradient/typical: {complex128: 0 0 accumulated @b554, complex64: 0 0 accumulated @e2f2, float32: 0 0 accumulated @30e5, float64: 0 0 accumulated @853c}
            special-values/special: {float32: 0.35 0.15 accumulated @b9fa, float64: 0.22 0.12 accumulated @6b12}
            values/spread: {complex128: 0.35 0.12 accumulated @6d46, complex64: 0.39 0.12 accumulated @dd08, float32: 0.14 0 accumulated @3881, float64: 0.23 0 accumulated @80da}
            values/typical: {complex128: 0.25 0.13 accumulated @a213, complex64: 0.29 0.15 accumulated @96d0, float32: 0.28 0.17 accumulated @da2e, float64: 0.25 0.12 accumulated @14f0}
        cases:
          eager:
            complex128: 338bc 4b126 4deb6 53991 64500 74976 7b150 84be0 8d88b 98f77 a0d2a c1826 cb039 d5636 f33d9
            complex64: 1c211 3e74e 3fe0a 41e01 4c1cf 4c2f9 56854 65ef7 712c8 b1b93 ceb41 db641 f8dd9 fdae1
            float32: 1e293 2212a 2420b 2c3d5 312a4 3ab8e 3e129 490f5 54460 57f92 6daad 8275b 82928 898d3 95a0a 9de02 a1108 afbad c3a3e cd7af cf0a4
            float64: 09806 2e381 3bf24 3fd35 44ef6 6a897 7ece7 7f9a2 b4802 e0531 e41d9 e801a ed693 f9d81
          jit:
            complex128: 338bc 4b126 53991 64500 84be0 947ae a0d2a c1826 cb039 d5636
            complex64: 1c211 1fd4c 3e74e 4c1cf 56854 b1b93 ceb41 db641 f8dd9
            float32: 2212a 3e129 8275b 82928 898d3 95a0a 9de02 a1108 afbad c1313 c3a3e cf0a4
            float64: 09806 3bf24 3fd35 44ef6 6e19a 7ece7 e0531 e41d9 e801a f9d81
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: bfbd1c90f563, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output strided structure structure-gradient values ways-gradient
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output special-values strided structure structure-gradient values ways-gradient
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {complex128: 0 0 accumulated @b554, complex64: 0 0 accumulated @e2f2, float32: 0 0 accumulated @30e5, float64: 0 0 accumulated @853c}
            special-values/special: {float32: 0.35 0.24 accumulated @b9fa, float64: 0.3 0.2 accumulated @6b12}
            values/spread: {complex128: 0.43 0.13 accumulated @6d46, complex64: 0.28 0.14 accumulated @dd08, float32: 0.15 0.073 accumulated @3881, float64: 0.23 0 accumulated @80da}
            values/typical: {complex128: 0.45 0.22 accumulated @a213, complex64: 0.4 0.22 accumulated @96d0, float32: 0.36 0.23 accumulated @da2e, float64: 0.27 0.12 accumulated @14f0}
        cases:
          dynamic:
            complex128: 0378c 4b126 4deb6 4ede9 50e68 74976 7b150 84be0 8d88b 98f77 a0d2a c1826 cb039 d5636 d81a8 f1bf7 f33d9 f67ae
            complex64: 0491a 06b56 1031e 1c211 3083c 3e74e 3fe0a 41e01 4c1cf 4c2f9 56854 65ef7 712c8 9910a b1b93 ceb41 e4ea1 fdae1
            float32: 1e293 2212a 2420b 2c3d5 312a4 3ab8e 3e129 408c8 43186 490f5 4d2fc 50dd3 54460 57f92 6daad 78985 7c45c 82928 898d3 9c6ba a1108 c3a3e cd7af cf0a4 ef6ac
            float64: 09806 21069 2e381 3bf24 3fd35 4480b 44ef6 6a897 7ba03 7f9a2 86d42 98b35 b4802 c5d9d e0531 e41d9 e801a ed693 f6ddd
          static to_static:
            complex128: 0378c 338bc 4b126 53991 64500 84be0 947ae a0d2a c1826 cb039 d5636
            complex64: 06b56 1c211 1fd4c 3e74e 4c1cf 56854 b1b93 ceb41 db641 f8dd9
            float32: 1e293 2212a 3e129 8275b 82928 898d3 95a0a 9de02 a1108 afbad c1313 c3a3e cf0a4
            float64: 09806 3bf24 3fd35 44ef6 6e19a 7ece7 86d42 e0531 e41d9 e801a f9d81
        failing:
          every-gradient/typical: {dynamic: {complex128: '@c24ced4d q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSLpiWWJOZAhGoB', complex64: '@7ccf4d62 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSLpiWWJOZAhGoB'}}
          forward-mode/typical: {dynamic: {float32: '@9742d060 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSLpiWWJOZAhGoB', float64: '@2f27ea31 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSLpiWWJOZAhGoB'}}
          ways-gradient/frozen: {dynamic: {complex128: '@1635a1f7 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BgsmpZYkpgDEaoFAA==', complex64: '@15015d2b q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BgsmpZYkpgDEaoFAA==', float32: '@2a5538cc q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BgsmpZYkpgDEaoFAA==', float64: '@8be6e840 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BgsmpZYkpgDEaoFAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: bfbd1c90f563, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways-gradient
        promised:
          eager:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @c24c, complex64: 0 0 accumulated @7ccf}
            forward-mode/typical: {complex128: 0 0 accumulated @fea6, complex64: 0 0 accumulated @c97d, float32: 0 0 accumulated @9742, float64: 0 0 accumulated @2f27}
            forward-twice/typical: {complex128: 0 0 accumulated @329e, complex64: 0 0 accumulated @ecde, float32: 0 0 accumulated @be14, float64: 0 0 accumulated @3ef7}
            gradient/typical: {complex128: 0 0 accumulated @b554, complex64: 0 0 accumulated @e2f2, float32: 0 0 accumulated @30e5, float64: 0 0 accumulated @853c}
            second-derivative/typical: {complex128: 0 0 accumulated @ef89, complex64: 0 0 accumulated @d8b7, float32: 0 0 accumulated @54c0, float64: 0 0 accumulated @ab55}
            special-values/special: {float32: 0.35 0.15 accumulated @b9fa, float64: 0.22 0.12 accumulated @6b12}
            values/spread: {complex128: 0.43 0.12 accumulated @6d46, complex64: 0.28 0.14 accumulated @dd08, float32: 0.14 0 accumulated @3881, float64: 0.23 0 accumulated @80da}
            values/typical: {complex128: 0.23 0.11 accumulated @a213, complex64: 0.4 0.22 accumulated @96d0, float32: 0.28 0.17 accumulated @da2e, float64: 0.25 0.12 accumulated @14f0}
        cases:
          eager:
            complex128: 4b126 4deb6 4ede9 50e68 74976 7b150 84be0 8d88b 98f77 a0d2a c1826 cb039 d5636 d81a8 f1bf7 f33d9 f67ae
            complex64: 0491a 1031e 1c211 3083c 3e74e 3fe0a 41e01 4c1cf 4c2f9 56854 65ef7 712c8 9910a b1b93 ceb41 e4ea1 fdae1
            float32: 1e293 2212a 2420b 2c3d5 312a4 3ab8e 3e129 408c8 490f5 4d2fc 54460 57f92 6daad 78985 7c45c 82928 898d3 9c6ba a1108 c3a3e cd7af cf0a4 ef6ac
            float64: 09806 21069 2e381 3bf24 3fd35 4480b 44ef6 6a897 7ba03 7f9a2 98b35 b4802 c5d9d e0531 e41d9 e801a ed693 f6ddd
