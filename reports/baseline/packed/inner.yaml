# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  inner:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 19240fe0ca3f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values ways ways-gradient
          jit:
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.035 0.017 accumulated @839a, complex64: 0.038 0.012 accumulated @cae1}
            forward-mode/typical: {complex128: 0.03 0.02 accumulated @8b4c, complex64: 0.037 0.021 accumulated @5a13, float32: 0.078 0.037 accumulated @9d63, float64: 0.059 0.043 accumulated @6d84}
            forward-twice/typical: {complex128: 0 0 accumulated @b2c7, complex64: 0 0 accumulated @3f60, float32: 0 0 accumulated @14db, float64: 0 0 accumulated @f0c3}
            gradient/typical: {complex128: 0.035 0.017 accumulated @f9e4, complex64: 0.038 0.012 accumulated @4ee0, float32: 0.061 0.03 accumulated @50bf, float64: 0.062 0.019 accumulated @fc88}
            second-derivative/typical: {complex128: 0 0 accumulated @e8c3, complex64: 0 0 accumulated @3055, float32: 0 0 accumulated @fe61, float64: 0 0 accumulated @c5da}
            special-values/special: {float32: 0.043 0.03 accumulated @6651, float64: 0.03 0.022 accumulated @bdc7}
            values/spread: {complex128: 0.089 0.036 accumulated @17cf, complex64: 0.051 0.031 accumulated @eb08, float32: 0.039 0.035 accumulated @5f2e, float64: 0.034 0.024 accumulated @be28}
            values/typical: {complex128: 0.073 0.042 accumulated @f8e2, complex64: 0.05 0.031 accumulated @3e8f, float32: 0.053 0.027 accumulated @15b6, float64: 0.057 0.036 accumulated @bb19}
          jit:
            gradient/typical: {complex128: 0.035 0.017 accumulated @f9e4, complex64: 0.038 0.012 accumulated @4ee0, float32: 0.061 0.03 accumulated @50bf, float64: 0.062 0.019 accumulated @fc88}
            special-values/special: {float32: 0.043 0.03 accumulated @6651, float64: 0.03 0.022 accumulated @bdc7}
            values/spread: {complex128: 0.089 0.036 accumulated @17cf, complex64: 0.051 0.031 accumulated @eb08, float32: 0.039 0.035 accumulated @5f2e, float64: 0.034 0.024 accumulated @be28}
            values/typical: {complex128: 0.073 0.042 accumulated @f8e2, complex64: 0.05 0.031 accumulated @3e8f, float32: 0.053 0.027 accumulated @15b6, float64: 0.057 0.036 accumulated @bb19}
        cases:
          eager:
            complex128: 0ba95 187f9 1d5cb 23859 318b1 34a21 3a73e 8517e a2cd9 c9dee cdb07 d3966 d7cf0 d93a7 dc6fe e184f
            complex64: 1016d 32970 3b653 3d4cf 3eb82 593dd 63dd1 71eb0 843d8 a43fe a6f8e b4344 e9442 eed16 ffdd4
            float32: 01794 1425a 1bffd 42bcd 61a6f 64faa 65b10 7247e 74c61 7d6dc 825c0 85ca5 864cb 885e0 8d873 9921d a20df b1502 b8253 b94a5 fdc6e ffac1
            float64: 212a6 2bc43 2f817 37a96 43284 454cf 54265 5b9aa 82809 9b4d6 ab19c be874 c7488 da5f3 db764 eb511 f5278
          jit:
            complex128: 044c4 0ba95 187f9 318b1 34a21 3a73e 8517e a2cd9 d7cf0 d93a7 dc6fe
            complex64: 1016d 32970 3eb82 3ee9e 63dd1 71eb0 a6f8e b4344 e9442 ffdd4
            float32: 01794 1425a 42bcd 505db 64faa 7247e 74c61 9921d b1502 b8253 fdc6e ffac1
            float64: 2f817 37a96 454cf 54265 5b9aa 82809 9b4d6 ab19c c7488 da5f3 db764 e21d4
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 19240fe0ca3f, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 19240fe0ca3f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output second-derivative strided structure structure-gradient values ways-gradient
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0.035 0.017 accumulated @839a, complex64: 0.043 0.015 accumulated @cae1}
            forward-mode/typical: {complex128: 0.03 0.02 accumulated @8b4c, complex64: 0.042 0.022 accumulated @5a13, float32: 0.054 0.037 accumulated @9d63, float64: 0.043 0.023 accumulated @6d84}
            gradient/typical: {complex128: 0.035 0.017 accumulated @f9e4, complex64: 0.043 0.015 accumulated @4ee0, float32: 0.061 0.03 accumulated @50bf, float64: 0.062 0.032 accumulated @fc88}
            second-derivative/typical: {complex128: 7.2e+14 9.4e+13 accumulated @e8c3, complex64: 1.3e+06 180000 accumulated @3055, float32: 0 0 accumulated @fe61, float64: 0 0 accumulated @c5da}
            special-values/special: {float32: 0.042 0.035 accumulated @6651, float64: 0.042 0.018 accumulated @bdc7}
            values/spread: {complex128: 0.1 0.065 accumulated @17cf, complex64: 0.11 0.039 accumulated @eb08, float32: 0.016 0.0066 accumulated @5f2e, float64: 0.034 0.024 accumulated @be28}
            values/typical: {complex128: 0.042 0.027 accumulated @f8e2, complex64: 0.056 0.041 accumulated @3e8f, float32: 0.05 0.027 accumulated @15b6, float64: 0.057 0.031 accumulated @bb19}
          static to_static:
            gradient/typical: {float32: 0.061 0.03 accumulated @50bf, float64: 0.062 0.032 accumulated @fc88}
            special-values/special: {float32: 0.042 0.035 accumulated @6651, float64: 0.042 0.018 accumulated @bdc7}
            values/spread: {float32: 0.016 0.0066 accumulated @5f2e, float64: 0.034 0.024 accumulated @be28}
            values/typical: {float32: 0.05 0.027 accumulated @15b6, float64: 0.057 0.031 accumulated @bb19}
        cases:
          dynamic:
            complex128: 068b5 187f9 1d5cb 23859 2d69b 318b1 3a73e 3cfcb a5e61 c6c8f c9dee cdb07 d3966 d7cf0 d93a7 dc6fe dcd84 e184f efd03
            complex64: 0a378 0e31e 3b653 3d4cf 3eb82 593dd 5ee58 61439 63dd1 71eb0 729a2 843d8 84f9e 86b6c a43fe b4344 e9442 eed16 ffdd4
            float32: 1425a 14ffd 1bffd 2b316 2c5d8 42bcd 523fb 61a6f 65b10 7247e 7d6dc 825c0 85ca5 864cb 885e0 8d873 929c7 9921d a20df a9ea4 af658 b1502 b94a5 b9f41 fdc6e ffac1
            float64: 156b2 1c721 212a6 2aa00 2bc43 2f817 43284 5506c 5b9aa 82809 9b4d6 ba3f4 be874 c7488 d3177 da5f3 db764 eb511 f5278 fca10
          static to_static:
            float32: 01794 1425a 42bcd 505db 64faa 7247e 74c61 864cb 9921d b1502 b8253 fdc6e ffac1
            float64: 2f817 37a96 454cf 54265 5b9aa 82809 9b4d6 ab19c ba3f4 c7488 da5f3 db764 e21d4
        failing:
          illegal-calls/any: {dynamic: {float32: '@de84612a q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqaoJV1BSrqAVWUUusooYG2IWxm2xohl3YHLswdocYYneJETaX1AIA'}}
          second-derivative/typical: {dynamic: {complex128: '@9b9874a5 q1YyVLKKjo7VqVaqBDJMzXQMdZQMgMDYyMIATBui0cZofFzqyFWPLm9EQBzKhwG4uAF2dUqxtbE6SsYwT1cAGeYGME/DDTFANQQXgKszRrMMFx+XOCHPoqtDsxfD8+iBgMt+IxzmIKkDBVgtAA==', complex64: '@21b7d6a4 q1YyVLKKjo7VqVaqBDJMzXQMdZQMgMDQ1MIATJug0WZofFzqyFWPLm9KQBzKhwG4uDF2dUqxtbE6SsYwT1cAGeYGME/DDTFGNQQXgKszQ7MMFx+XOCHPoqtDsxfD8+iBgMt+UxzmIKkDBVgtAA=='}}
          structure/large: {dynamic: {complex64: '@a2b13d76 q1YyU7KKjlYqzkgsSFWK1amujdVRMjRAF6sFAA==', float32: '@0339f803 q1ayVLKKjlYqzkgsSFWK1amuja0FAA=='}}
          structure/small: {dynamic: {complex128: '@a168f29f q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float32: '@db42c490 q1ayVLKKjlYqzkgsSFWK1amuja0FAA=='}}
          unpromised-ways/integers: {dynamic: {float32: '@3340e974 q1YyUbKKjo7VqVbKLy0BMo0MdAx1lNLSLAxAAESDsFJsbWwtAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 19240fe0ca3f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: strided structure values
            float32: range-ends special-values strided structure unpromised-ways values ways
            float64: special-values strided structure values ways
        promised:
          eager:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            special-values/special: {float32: 0.043 0.03 accumulated @6651, float64: 0.044 0.03 accumulated @bdc7}
            values/spread: {complex128: 0.065 0.036 accumulated @17cf, complex64: 0.07 0.031 accumulated @eb08, float32: 0.039 0.035 accumulated @5f2e, float64: 0.024 0.012 accumulated @be28}
            values/typical: {complex128: 0.049 0.037 accumulated @f8e2, complex64: 0.076 0.045 accumulated @3e8f, float32: 0.053 0.027 accumulated @15b6, float64: 0.036 0.027 accumulated @bb19}
        cases:
          eager:
            complex128: 068b5 187f9 1d5cb 23859 2d69b 318b1 3a73e 3cfcb a5e61 c6c8f c9dee cdb07 d3966 d7cf0 d93a7 dc6fe dcd84 e184f
            complex64: 0a378 0e31e 3b653 3d4cf 3eb82 593dd 5ee58 61439 63dd1 71eb0 729a2 843d8 86b6c a43fe b4344 e9442 eed16 ffdd4
            float32: 1425a 14ffd 1bffd 2b316 2c5d8 42bcd 523fb 61a6f 65b10 7247e 7d6dc 825c0 85ca5 864cb 885e0 8d873 9921d a20df af658 b1502 b94a5 b9f41 fdc6e ffac1
            float64: 156b2 1c721 212a6 2aa00 2bc43 2f817 43284 5506c 5b9aa 82809 9b4d6 be874 c7488 d3177 da5f3 db764 eb511 f5278 fca10
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 19240fe0ca3f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.035 0.017 accumulated @839a, complex64: 0.043 0.015 accumulated @cae1}
            forward-mode/typical: {complex128: 0.03 0.02 accumulated @8b4c, complex64: 0.037 0.021 accumulated @5a13, float32: 0.054 0.037 accumulated @9d63, float64: 0.043 0.023 accumulated @6d84}
            forward-twice/typical: {complex128: 0 0 accumulated @b2c7, complex64: 0 0 accumulated @3f60, float32: 0 0 accumulated @14db, float64: 0 0 accumulated @f0c3}
            gradient/typical: {complex128: 0.035 0.017 accumulated @f9e4, complex64: 0.043 0.015 accumulated @4ee0, float32: 0.061 0.03 accumulated @50bf, float64: 0.062 0.032 accumulated @fc88}
            second-derivative/typical: {complex128: 0 0 accumulated @e8c3, complex64: 0 0 accumulated @3055, float32: 0 0 accumulated @fe61, float64: 0 0 accumulated @c5da}
            special-values/special: {float32: 0.042 0.035 accumulated @6651, float64: 0.042 0.018 accumulated @bdc7}
            values/spread: {complex128: 0.1 0.065 accumulated @17cf, complex64: 0.07 0.031 accumulated @eb08, float32: 0.016 0.0066 accumulated @5f2e, float64: 0.034 0.024 accumulated @be28}
            values/typical: {complex128: 0.042 0.027 accumulated @f8e2, complex64: 0.076 0.045 accumulated @3e8f, float32: 0.05 0.027 accumulated @15b6, float64: 0.057 0.031 accumulated @bb19}
        cases:
          eager:
            complex128: 068b5 187f9 1d5cb 23859 2d69b 318b1 3a73e 3cfcb a5e61 c6c8f c9dee cdb07 d3966 d7cf0 d93a7 dc6fe dcd84 e184f
            complex64: 0a378 0e31e 3b653 3d4cf 3eb82 593dd 5ee58 61439 63dd1 71eb0 729a2 843d8 86b6c a43fe b4344 e9442 eed16 ffdd4
            float32: 1425a 14ffd 1bffd 2b316 2c5d8 42bcd 523fb 61a6f 65b10 7247e 7d6dc 825c0 85ca5 864cb 885e0 8d873 9921d a20df af658 b1502 b94a5 b9f41 fdc6e ffac1
            float64: 156b2 1c721 212a6 2aa00 2bc43 2f817 43284 5506c 5b9aa 82809 9b4d6 be874 c7488 d3177 da5f3 db764 eb511 f5278 fca10
