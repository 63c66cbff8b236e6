# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  dot:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: be565f18c5d0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output strided structure structure-gradient values ways-gradient
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values ways-gradient
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 accumulated @65c8, complex64: 0 0 accumulated @b318}
            gradient/typical: {complex128: 0 0 accumulated @edb9, complex64: 0 0 accumulated @cdb1, float32: 0 0 accumulated @88e9, float64: 0 0 accumulated @48d4}
            special-values/special: {float32: 0.025 0.025 accumulated @ab7e, float64: 0.043 0.043 accumulated @331d}
            values/long: {complex128: 0.019 0.019 accumulated @ebb9, complex64: 0.14 0.14 accumulated @39be, float32: 0.061 0.061 accumulated @86c8, float64: 0.026 0.026 accumulated @026d}
            values/spread: {complex128: 0.028 0.012 accumulated @39c6, complex64: 0.057 0.038 accumulated @5c5b, float32: 0.07 0.034 accumulated @b35c, float64: 0.023 0.021 accumulated @98b4}
            values/typical: {complex128: 0.056 0.033 accumulated @9ed0, complex64: 0.069 0.043 accumulated @3478, float32: 0.042 0.035 accumulated @4d51, float64: 0.023 0.022 accumulated @da2e}
          static to_static:
            gradient/typical: {complex128: 0 0 accumulated @75c9, complex64: 0 0 accumulated @7944, float32: 0 0 accumulated @a1da, float64: 0 0 accumulated @9d39}
            values/spread: {complex128: 0.00029 0.00029 accumulated @1232, complex64: 0 0 accumulated @4105, float32: 0.0032 0.0032 accumulated @a376, float64: 0.021 0.021 accumulated @f4ad}
            values/typical: {complex128: 0.0042 0.0042 accumulated @abf5, complex64: 0.0098 0.0098 accumulated @9e72, float32: 0 0 accumulated @c0fd, float64: 0.01 0.01 accumulated @9ea2}
        cases:
          dynamic:
            complex128: 24c45 2567b 3128a 32f3e 34e6a 38400 45e8a 4e0b7 700c9 8320f 8cb8c 8f46c 95fe4 b19c7 bca99 d912a e432f ecca0 f2746 fd669
            complex64: 0643d 0aaeb 1f6a1 25255 2b6ed 31b1e 4277d 53be3 54911 60193 62abb 7377c 859c6 9b1b9 a4e9a b8092 bcc5d bcde1 dca65 de46e
            float32: 00d3a 02040 04554 06108 1800d 1d3eb 23182 2cd6d 33390 4c5a6 65903 71d3e 74b2c 7eb17 84d5a 96bf9 a6f76 b0cbb b3018 c1021 c2337 e2e4d e5687 fd6ce ff30f
            float64: 1e069 27d9b 2e758 4fb91 56566 5c259 6263f 675a2 6aa27 6aac4 946a9 9d060 b49e2 b4dd7 b8e8a bb6df c03b7 d46a2 dc93b ea1b4
          static to_static:
            complex128: 01770 1267e 45e8a 4de98 52eef 5672f 5c744 75323 95fe4 a2631 e1d65 fd669
            complex64: 0643d 17dbe 23e09 58721 62abb 6703f aafcf bfe15 dc5b5 de46e e0b45 e11dd
            float32: 254d1 28e13 59473 7082f 74b2c 901c1 963d8 96bf9 a6335 abb05 ade6b c1021 d7d2f
            float64: 27d9b 39009 4d021 4fb91 4fe6f 54836 553d8 6496a 675a2 6b8a1 6f782 bfbf8 f61fd
        failing:
          illegal-calls/any: {dynamic: {float32: '@05b051ae q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqamiBXdgSi3AtAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: be565f18c5d0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values strided structure structure-gradient values ways-gradient
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways-gradient
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @8e16, complex64: 0 0 accumulated @83ea}
            forward-mode/typical: {complex128: 0.0065 0.0065 accumulated @1772, complex64: 0.0032 0.0032 accumulated @de09, float32: 0.0041 0.0041 accumulated @2b41, float64: 0.0011 0.0011 accumulated @64c4}
            forward-twice/typical: {complex128: 0 0 accumulated @3ae6, complex64: 0 0 accumulated @463b, float32: 0 0 accumulated @44be, float64: 0 0 accumulated @4f06}
            gradient/typical: {bfloat16: 0 0 accumulated @a20c, complex128: 0 0 accumulated @75c9, complex64: 0 0 accumulated @7944, float16: 0 0 accumulated @d2ae, float32: 0 0 accumulated @a1da, float64: 0 0 accumulated @9d39}
            second-derivative/typical: {complex128: 0 0 accumulated @5e38, complex64: 0 0 accumulated @6cf2, float32: 0 0 accumulated @ff97, float64: 0 0 accumulated @a915}
            values/long: {bfloat16: 0 0 accumulated @cd8c, complex128: 0.064 0.064 accumulated @ebb9, complex64: 0.0045 0.0045 accumulated @39be, float16: 0 0 accumulated @d385, float32: 0 0 accumulated @86c8, float64: 0 0 accumulated @026d}
            values/spread: {bfloat16: 0 0 accumulated @232d, complex128: 0.00029 0.00029 accumulated @1232, complex64: 0 0 accumulated @4105, float16: 0 0 accumulated @6839, float32: 0.0032 0.0032 accumulated @a376, float64: 0 0 accumulated @f4ad}
            values/typical: {bfloat16: 0 0 accumulated @7157, complex128: 0 0 accumulated @abf5, complex64: 0.0024 0.0024 accumulated @9e72, float16: 0 0 accumulated @afa2, float32: 0 0 accumulated @c0fd, float64: 0 0 accumulated @9ea2}
        cases:
          eager:
            bfloat16: 02c18 08080 130db 31946 512d6 52587 52e57 5853a 73fb7 881b8 8e94b b66e1 bf80d db844 e6c8f feed1
            complex128: 24c45 2567b 3128a 32f3e 34e6a 38400 4e0b7 700c9 8320f 8cb8c 8f46c 95fe4 b19c7 bca99 d912a e432f ecca0 f2746 fd669
            complex64: 0aaeb 1f6a1 25255 2b6ed 31b1e 4277d 53be3 54911 60193 62abb 7377c 859c6 9b1b9 a4e9a b8092 bcc5d bcde1 dca65 de46e
            float16: 06340 2dc60 3f4a4 5a7d3 6885c 712ac a26b6 a531f b1147 c9622 cd252 d956e df4da e4332 e92f3 ee728
            float32: 00d3a 02040 04554 06108 1800d 1d3eb 23182 2cd6d 33390 4c5a6 65903 71d3e 74b2c 84d5a 96bf9 a6f76 b0cbb b3018 c1021 c2337 e2e4d e5687 ff30f
            float64: 1e069 27d9b 2e758 56566 5c259 6263f 675a2 6aa27 6aac4 946a9 9d060 b49e2 b4dd7 b8e8a bb6df c03b7 d46a2 dc93b ea1b4
