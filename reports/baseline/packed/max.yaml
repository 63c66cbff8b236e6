# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  max:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: a5dc3bb33d0f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient nan structure structure-gradient values
            float32: forward-mode forward-twice gradient nan range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient nan second-derivative structure structure-gradient values
            int32 int64 uint8: structure values
          jit:
            bfloat16 float16 float32 float64: gradient nan structure structure-gradient values
            int32 int64 uint8: structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @5e2f, float64: 0 0 scaled @b4cb}
            forward-twice/typical: {float32: 0 0 scaled @1eb1, float64: 0 0 scaled @4827}
            gradient/ties: {bfloat16: 0 0 @27ad, float16: 0 0 @793e, float32: 0 0 @047d, float64: 0 0 @da7b}
            gradient/typical: {bfloat16: 0 0 @9bc9, float16: 0 0 @1422, float32: 0 0 @a8a5, float64: 0 0 @ad33}
            second-derivative/typical: {float32: 0 0 scaled @5d9b, float64: 0 0 scaled @9595}
          jit:
            gradient/ties: {bfloat16: 0 0 @2a9e, float16: 0 0 @e388, float32: 0 0 @7bad, float64: 0 0 @2bde}
            gradient/typical: {bfloat16: 0 0 @9bc9, float16: 0 0 @1422, float32: 0 0 @a8a5, float64: 0 0 @ad33}
        cases:
          eager:
            bfloat16: 04b16 04f04 1a5a5 2a181 46196 4d892 667a5 81723 8733d 9ed9f aec01 b06a4 b9b5a c21c0 c8299 c9aee e7030 f1a5b
            float16: 0c166 4bfe5 4d077 4d946 6f895 7a6b2 8c5bf 95ac9 9731b a373d b6cdf d40c3 eed0f ef3da f8bc6 fb1ea fb4fe
            float32: 0ce07 2a53f 30f80 3fbf3 4848f 48eb5 4fbc8 5cde8 6d639 70e47 74e01 7d69e 9c6b4 a8dd2 ae25a b0b8b b179d b474d c0bff e0418 e2880 e895e f6d62 f6e89
            float64: 25db1 3d19c 48100 4d9ad 620aa 6b31a 6f360 7795e 77b8c 7854d 84bb9 9f098 a3231 b8445 ca321 d646d ddc04 f8b53 fc496
            int32: 03b24 1f6c6 3720a 60f78 6f024 80056 96f20 a6fef d30c1 dcfcb e3db3 ec4e2 f0921
            int64: 142dc 64ed6 6cb9a 728bf 83866 93bf6 bf69a d0a9e d1abd e0957 e1f75 e4be1
            uint8: 15a3e 2f2c8 3065a 456a8 5f1b5 9a911 9c516 a604e b148f ba855 cfd2e defce
          jit:
            bfloat16: 04b16 203f0 46196 4d892 5ccf8 8733d 9ed9f acfac aec01 b06a4 b9b5a c21c0 c8299 c9aee e7030 f1a5b
            float16: 4bfe5 4d077 4d946 6f895 705e5 7a6b2 7f62d 8c5bf 95ac9 b6cdf d40c3 dbfad ef3da f8bc6 fb1ea
            float32: 17518 3fbf3 48eb5 4fbc8 5cde8 70e47 74e01 7d69e 9c6b4 ae25a b1093 b179d b474d de676 e2880 e895e
            float64: 25db1 3d19c 48100 636ea 6f360 77b8c 7854d 9f098 a3231 b2216 ca321 d646d ddc04 dfb8a
            int32: 03b24 3720a 60f78 6f024 80056 a6fef c3eb5 cf133 e3db3 ec4e2 f0921
            int64: 142dc 64ed6 6cb9a 83866 9994f bf69a d0a9e e0957 e1f75 fcb40
            uint8: 077ed 15a3e 2f2c8 9a911 9c516 b148f ba855 cfd2e defce f2c5a
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: a5dc3bb33d0f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient nan structure structure-gradient values
            float32: forward-mode gradient nan range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode gradient nan second-derivative structure structure-gradient values
            int32 int64 uint8: structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @5e2f, float64: 0 0 scaled @b4cb}
            gradient/ties: {bfloat16: 0 0 @27ad, float16: 0 0 @793e, float32: 0 0 @047d, float64: 0 0 @da7b}
            gradient/typical: {bfloat16: 0 0 @9bc9, float16: 0 0 @1422, float32: 0 0 @a8a5, float64: 0 0 @ad33}
            second-derivative/typical: {float32: 0 0 scaled @5d9b, float64: 0 0 scaled @9595}
        cases:
          eager:
            bfloat16: 04b16 04f04 1a5a5 1bce3 2a181 46196 4d892 667a5 695ef 81723 82ed9 83b84 9ed9f aec01 b06a4 b9b5a bf324 c8299 cac13 e7030 ea1df f1a5b
            float16: 0c166 319aa 3f86e 4b079 4bfe5 4d077 4d946 53a06 7a6b2 95ac9 9731b a373d b289c b6cdf bce09 d289f d40c3 eed0f ef3da f8bc6 fb1ea fb4fe
            float32: 0ce07 2462f 2a53f 2b9f8 30f80 30ffd 3fbf3 4848f 48eb5 4fbc8 5cde8 6d639 70e47 7d69e 8dfaf 8e409 93d63 9deb2 a7634 a8dd2 ae25a b0b8b c0bff e0418 e2880 e895e f6d62 f6e89
            float64: 031fa 1e971 24606 3d19c 42f76 48100 4d9ad 57572 620aa 6b31a 6f360 7795e 77b8c 7854d 84bb9 9f098 a3231 ab4fe b7010 b8445 d646d d9736 ddc04 f8b53 fc496
            int32: 1f6c6 3720a 4938e 60f78 62605 6475a 6f024 80056 96f20 a6fef d30c1 d8ab8 dcfcb e3db3 ec4e2
            int64: 142dc 27556 34d3c 64ed6 728bf 83866 93bf6 98845 bf69a c4f69 d0a9e d1abd e0957 e1f75 e4be1
            uint8: 15a3e 29d09 2db59 2f2c8 3065a 456a8 5f1b5 9a911 9c516 9f611 a604e ac4d7 ba855 cfd2e defce
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a5dc3bb33d0f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure structure-gradient values
            float64: dtypes gradient inputs-unchanged nan output strided structure structure-gradient values
            int32 int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged nan output structure structure-gradient values
            int32 int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64 int32 int64: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/ties: {float32: 0 0 @047d, float64: 0 0 @da7b}
            gradient/typical: {float32: 0 0 @a8a5, float64: 0 0 @ad33}
          static to_static:
            gradient/ties: {float32: 0 0 @7bad, float64: 0 0 @2bde}
            gradient/typical: {float32: 0 0 @a8a5, float64: 0 0 @ad33}
        cases:
          dynamic:
            float32: 0ce07 1f5f8 2462f 2a53f 2b9f8 30f80 30ffd 3fbf3 4848f 48eb5 4fbc8 5cde8 6d639 70e47 7d69e 8dfaf 8e409 93d63 9deb2 a7634 a8dd2 ae25a b0b8b c0bff e0418 e2880 e4ef8 e895e f6d62 f6e89
            float64: 031fa 1e971 24606 3d19c 42f76 48100 4d9ad 57572 620aa 6b31a 6f360 7795e 77b8c 7854d 84bb9 9f098 a3231 ab4fe b7010 b8445 bbfd2 d646d d9736 ddc04 f8b53 fc496
            int32: 1f6c6 3720a 4938e 60f78 62605 6475a 6f024 80056 96f20 a6fef d30c1 d8ab8 dcfcb df9b6 e3db3 ec4e2
            int64: 142dc 185e3 27556 34d3c 64ed6 728bf 83866 93bf6 98845 bf69a c4f69 d0a9e d1abd e0957 e1f75 e4be1
          static to_static:
            float32: 17518 3fbf3 48eb5 4fbc8 5cde8 70e47 74e01 7d69e 9c6b4 ae25a b1093 b179d b474d c0bff de676 e2880 e895e
            float64: 25db1 3d19c 48100 636ea 6f360 77b8c 7854d 9f098 a3231 b2216 bbfd2 ca321 d646d ddc04 dfb8a
            int32: 03b24 3720a 60f78 6f024 80056 a6fef c3eb5 cf133 df9b6 e3db3 ec4e2 f0921
            int64: 142dc 185e3 64ed6 6cb9a 83866 9994f bf69a d0a9e e0957 e1f75 fcb40
        failing:
          structure-gradient/small: {dynamic: {float32: '@1785169c q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: a5dc3bb33d0f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float64: nan strided structure values
            float32: nan range-ends strided structure unpromised-ways values
            int32 int64 uint8: strided structure values
        promised:
          eager:
            float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            float16: 0c166 319aa 3f86e 4b079 4bfe5 4d077 4d946 53a06 7a6b2 95ac9 9731b a373d b289c b6cdf bce09 d289f d40c3 eed0f ef3da f8bc6 fb1ea fb4fe
            float32: 0ce07 2462f 2a53f 2b9f8 30f80 30ffd 3fbf3 4848f 48eb5 4fbc8 5cde8 6d639 70e47 7d69e 8dfaf 8e409 93d63 9deb2 a7634 a8dd2 ae25a b0b8b c0bff e0418 e2880 e895e f6d62 f6e89
            float64: 031fa 1e971 24606 3d19c 42f76 48100 4d9ad 57572 620aa 6b31a 6f360 7795e 77b8c 7854d 84bb9 9f098 a3231 ab4fe b7010 b8445 d646d d9736 ddc04 f8b53 fc496
            int32: 1f6c6 3720a 4938e 60f78 62605 6475a 6f024 80056 96f20 a6fef d30c1 d8ab8 dcfcb e3db3 ec4e2
            int64: 142dc 27556 34d3c 64ed6 728bf 83866 93bf6 98845 bf69a c4f69 d0a9e d1abd e0957 e1f75 e4be1
            uint8: 15a3e 29d09 2db59 2f2c8 3065a 456a8 5f1b5 9a911 9c516 9f611 a604e ac4d7 ba855 cfd2e defce
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: a5dc3bb33d0f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient nan structure structure-gradient values
            float32: forward-mode forward-twice gradient nan range-ends structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient nan structure structure-gradient values
            int32 int64 uint8: structure values
          tf.function:
            bfloat16 float16 float32 float64: gradient nan structure structure-gradient values
            int32 int64 uint8: structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @5e2f, float64: 0 0 scaled @b4cb}
            forward-twice/typical: {float32: 0 0 scaled @1eb1, float64: 0 0 scaled @4827}
            gradient/ties: {bfloat16: 0 0 @27ad, float16: 0 0 @793e, float32: 0 0 @047d, float64: 0 0 @da7b}
            gradient/typical: {bfloat16: 0 0 @9bc9, float16: 0 0 @1422, float32: 0 0 @a8a5, float64: 0 0 @ad33}
          tf.function:
            gradient/ties: {bfloat16: 0 0 @2a9e, float16: 0 0 @e388, float32: 0 0 @7bad, float64: 0 0 @2bde}
            gradient/typical: {bfloat16: 0 0 @9bc9, float16: 0 0 @1422, float32: 0 0 @a8a5, float64: 0 0 @ad33}
        cases:
          eager:
            bfloat16: 04b16 04f04 1a5a5 1bce3 2a181 46196 4d892 667a5 695ef 81723 82ed9 83b84 9ed9f aec01 b06a4 b9b5a bf324 c8299 cac13 e7030 ea1df f1a5b
            float16: 0c166 319aa 3f86e 4b079 4bfe5 4d077 4d946 53a06 7a6b2 95ac9 9731b a373d b289c b6cdf bce09 d289f d40c3 eed0f ef3da f8bc6 fb1ea fb4fe
            float32: 0ce07 2462f 2a53f 2b9f8 30f80 30ffd 3fbf3 4848f 48eb5 4fbc8 5cde8 6d639 70e47 7d69e 8dfaf 8e409 93d63 9deb2 a7634 a8dd2 ae25a b0b8b c0bff e0418 e2880 e895e f6d62 f6e89
            float64: 031fa 1e971 24606 3d19c 42f76 48100 4d9ad 57572 620aa 6b31a 6f360 7795e 77b8c 7854d 84bb9 9f098 a3231 ab4fe b7010 b8445 d646d d9736 ddc04 f8b53 fc496
            int32: 1f6c6 3720a 4938e 60f78 62605 6475a 6f024 80056 96f20 a6fef d30c1 d8ab8 dcfcb e3db3 ec4e2
            int64: 142dc 27556 34d3c 64ed6 728bf 83866 93bf6 98845 bf69a c4f69 d0a9e d1abd e0957 e1f75 e4be1
            uint8: 15a3e 29d09 2db59 2f2c8 3065a 456a8 5f1b5 9a911 9c516 9f611 a604e ac4d7 ba855 cfd2e defce
          tf.function:
            bfloat16: 04b16 203f0 46196 4d892 5ccf8 8733d 9ed9f acfac aec01 b06a4 b9b5a c21c0 c8299 c9aee e7030 f1a5b
            float16: 4bfe5 4d077 4d946 6f895 705e5 7a6b2 7f62d 8c5bf 95ac9 b6cdf d40c3 dbfad ef3da f8bc6 fb1ea
            float32: 17518 3fbf3 48eb5 4fbc8 5cde8 70e47 74e01 7d69e 9c6b4 ae25a b1093 b179d b474d de676 e2880 e895e
            float64: 25db1 3d19c 48100 636ea 6f360 77b8c 7854d 9f098 a3231 b2216 ca321 d646d ddc04 dfb8a
            int32: 03b24 3720a 60f78 6f024 80056 a6fef c3eb5 cf133 e3db3 ec4e2 f0921
            int64: 142dc 64ed6 6cb9a 83866 9994f bf69a d0a9e e0957 e1f75 fcb40
            uint8: 077ed 15a3e 2f2c8 9a911 9c516 b148f ba855 cfd2e defce f2c5a
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a5dc3bb33d0f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient nan strided structure structure-gradient values
            float32: forward-mode gradient nan range-ends strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient nan strided structure structure-gradient values
            int32 int64 uint8: strided structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /each-place /ends /long /negative /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @5e2f, float64: 0 0 scaled @b4cb}
            gradient/ties: {bfloat16: 0 0 @27ad, float16: 0 0 @793e, float32: 0 0 @047d, float64: 0 0 @da7b}
            gradient/typical: {bfloat16: 0 0 @9bc9, float16: 0 0 @1422, float32: 0 0 @a8a5, float64: 0 0 @ad33}
        cases:
          eager:
            bfloat16: 04b16 04f04 1a5a5 1bce3 2a181 46196 4d892 667a5 695ef 81723 82ed9 83b84 9ed9f aec01 b06a4 b9b5a bf324 c8299 cac13 e7030 ea1df f1a5b
            float16: 0c166 319aa 3f86e 4b079 4bfe5 4d077 4d946 53a06 7a6b2 95ac9 9731b a373d b289c b6cdf bce09 d289f d40c3 eed0f ef3da f8bc6 fb1ea fb4fe
            float32: 0ce07 2462f 2a53f 2b9f8 30f80 30ffd 3fbf3 4848f 48eb5 4fbc8 5cde8 6d639 70e47 7d69e 8dfaf 8e409 93d63 9deb2 a7634 a8dd2 ae25a b0b8b c0bff e0418 e2880 e895e f6d62 f6e89
            float64: 031fa 1e971 24606 3d19c 42f76 48100 4d9ad 57572 620aa 6b31a 6f360 7795e 77b8c 7854d 84bb9 9f098 a3231 ab4fe b7010 b8445 d646d d9736 ddc04 f8b53 fc496
            int32: 1f6c6 3720a 4938e 60f78 62605 6475a 6f024 80056 96f20 a6fef d30c1 d8ab8 dcfcb e3db3 ec4e2
            int64: 142dc 27556 34d3c 64ed6 728bf 83866 93bf6 98845 bf69a c4f69 d0a9e d1abd e0957 e1f75 e4be1
            uint8: 15a3e 29d09 2db59 2f2c8 3065a 456a8 5f1b5 9a911 9c516 9f611 a604e ac4d7 ba855 cfd2e defce
