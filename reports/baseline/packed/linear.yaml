# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  linear:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e67f2ae70965, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output second-derivative strided structure structure-gradient values ways ways-gradient
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0.09 0.019 accumulated @a072, complex64: 0.073 0.019 accumulated @a85e}
            forward-mode/typical: {complex128: 0.019 0.011 accumulated @1afc, complex64: 0.033 0.0086 accumulated @85d0, float32: 0.033 0.0095 accumulated @3d52, float64: 0.011 0.0083 accumulated @361f}
            gradient/typical: {complex128: 0.09 0.019 accumulated @fe1c, complex64: 0.073 0.019 accumulated @b8d2, float32: 0.1 0.022 accumulated @1729, float64: 0.098 0.025 accumulated @0953}
            second-derivative/typical: {complex128: 4.4e+14 2.9e+13 accumulated @5456, complex64: 830000 55000 accumulated @c230, float32: 0 0 accumulated @d7e1, float64: 0 0 accumulated @ff0a}
            special-values/special: {float32: 0.05 0.014 accumulated @1ba2, float64: 0.024 0.016 accumulated @4350}
            values/long: {complex128: 0.19 0.14 accumulated @71ed, complex64: 0.16 0.085 accumulated @75a1, float32: 0.16 0.16 accumulated @59c1, float64: 0.16 0.16 accumulated @aad0}
            values/spread: {complex128: 0.058 0.021 accumulated @0bb4, complex64: 0.11 0.042 accumulated @e878, float32: 0.098 0.034 accumulated @07a7, float64: 0.038 0.021 accumulated @fbcc}
            values/typical: {complex128: 0.02 0.0086 accumulated @e9a2, complex64: 0.023 0.011 accumulated @6216, float32: 0.024 0.015 accumulated @a186, float64: 0.031 0.016 accumulated @5e65}
          static to_static:
            gradient/typical: {complex128: 0.09 0.019 accumulated @fe1c, complex64: 0.073 0.019 accumulated @b8d2, float32: 0.1 0.022 accumulated @1729, float64: 0.098 0.025 accumulated @0953}
            special-values/special: {float32: 0.05 0.014 accumulated @1ba2, float64: 0.024 0.016 accumulated @4350}
            values/spread: {complex128: 0.058 0.021 accumulated @0bb4, complex64: 0.11 0.042 accumulated @e878, float32: 0.098 0.034 accumulated @07a7, float64: 0.038 0.021 accumulated @fbcc}
            values/typical: {complex128: 0.02 0.0086 accumulated @e9a2, complex64: 0.023 0.011 accumulated @6216, float32: 0.024 0.015 accumulated @a186, float64: 0.031 0.016 accumulated @5e65}
        cases:
          dynamic:
            complex128: 040f0 05bc2 07a32 0e018 1b3a3 1d5eb 27347 2cf5e 366c4 414b4 4bc68 62a2d 6a364 784cf 7d919 86d39 9f0a9 ab054 aef1a c8359 d96c7 f8e3f
            complex64: 08e28 2dcbe 2e846 3238d 484c6 58a93 694c1 6ddbf 6e545 8521b 8676e 8f6c8 9af8d 9b56a a1930 d50f7 de303 e59e8 efd82 f67e9 fae4f fb7ef
            float32: 0e058 139f0 14979 17e69 289a3 2ba00 303fa 31359 45ca8 4a642 4b82e 6020c 634fd 6a307 72e8c 779b2 85feb 8b851 8bc0d 9df15 a52b4 b612f c4d4a de07c e79cb ec99d f0b4f f4637
            float64: 014c8 040cb 0941f 11ca2 20f73 28cbe 2b23c 2b904 314b0 3246b 39528 449ee 63834 70a29 79edc 94adc 995f8 bb223 c31db da018 ebe8a f9451
          static to_static:
            complex128: 040f0 07a32 0f4a5 1b3a3 27347 62a2d 77707 b6ce8 ce542 f8e3f
            complex64: 08e28 3238d 484c6 694c1 6ddbf 88d68 9af8d b5f43 f2660 f7c61
            float32: 0e058 17e69 257fd 36d56 45ca8 6020c 779b2 7925c a52b4 b21e3 b612f c8193
            float64: 0941f 11ca2 20f73 2cc27 314b0 4b1df 5c43c 63834 83267 da018 e53ea f9451
        failing:
          illegal-calls/any: {dynamic: {float32: '@f9ef8984 q1ayULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          second-derivative/typical: {dynamic: {complex128: '@ccfca2dc 7doxCoAwDEDRu2TukKYO4lWko6i7oCDe3ToIKgjqosLP8pK2JHOgo3gpyjK6UfqqrZsuVZmqOu8kocFy3UbQfO/x3k7O03uJU3QS1nlDSizbjDq2RkREvKJHRER8oCEiIt7XKkRExPu+vv8gIuI//cgehIiI/3H5mjXN', complex64: '@505f6845 7doxCoAwDEDRu2TukGgL4lWko6i7oCDe3ToIKgjSRYSf5SVtSeZAFzGpmya6RaZ26PoxVV5VnTlJqIVKz2FldfV+Hx7O03uJa3RSHvPmlBT+NOreGhER8Y0eERExw4CIiJihISIiZvj1/oOIiP/06/0HERF/5/41a90A'}}
          unpromised-ways/integers: {dynamic: {float32: '@e3976b95 q1YyUbKKjo7VqVbKLy0BMs0MdAx1lNLSLAyUYmtjawE='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e67f2ae70965, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values strided structure structure-gradient values ways ways-gradient
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient values ways ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.09 0.019 accumulated @a072, complex64: 0.081 0.02 accumulated @a85e}
            forward-mode/typical: {complex128: 0.019 0.011 accumulated @1afc, complex64: 0.011 0.0071 accumulated @85d0, float32: 0.033 0.0095 accumulated @3d52, float64: 0.011 0.0083 accumulated @361f}
            forward-twice/typical: {complex128: 0 0 accumulated @72d4, complex64: 0 0 accumulated @8895, float32: 0 0 accumulated @95b6, float64: 0 0 accumulated @8a8c}
            gradient/typical: {bfloat16: 0 0 accumulated @a593, complex128: 0.09 0.019 accumulated @fe1c, complex64: 0.081 0.02 accumulated @b8d2, float16: 0 0 accumulated @385e, float32: 0.12 0.023 accumulated @1729, float64: 0.098 0.025 accumulated @0953}
            second-derivative/typical: {complex128: 0 0 accumulated @5456, complex64: 0 0 accumulated @c230, float32: 0 0 accumulated @d7e1, float64: 0 0 accumulated @ff0a}
            special-values/special: {bfloat16: 0 0 accumulated @e451, float16: 0 0 accumulated @d5c5, float32: 0.017 0.011 accumulated @1ba2, float64: 0.027 0.016 accumulated @4350}
            values/long: {bfloat16: 0 0 accumulated @4550, complex128: 0.18 0.14 accumulated @71ed, complex64: 0.16 0.085 accumulated @75a1, float16: 0 0 accumulated @1d25, float32: 0.17 0.17 accumulated @59c1, float64: 0.18 0.18 accumulated @aad0}
            values/spread: {bfloat16: 0 0 accumulated @2b00, complex128: 0.058 0.021 accumulated @0bb4, complex64: 0.05 0.027 accumulated @e878, float16: 0 0 accumulated @0c16, float32: 0.098 0.034 accumulated @07a7, float64: 0.038 0.021 accumulated @fbcc}
            values/typical: {bfloat16: 0 0 accumulated @7cf5, complex128: 0.022 0.0097 accumulated @e9a2, complex64: 0.017 0.0088 accumulated @6216, float16: 0.0017 0 accumulated @fc48, float32: 0.025 0.017 accumulated @a186, float64: 0.03 0.016 accumulated @5e65}
        cases:
          eager:
            bfloat16: 0c964 0f1d9 50179 5f9ee 796e3 8a0a1 8b07d 90276 be266 bec6e c36e5 d34df e04a3 e8a2f f071c f6d47 f7bb0 fb3b4
            complex128: 040f0 05bc2 0e018 1b3a3 1d5eb 27347 2cf5e 366c4 414b4 4bc68 62a2d 6a364 784cf 7d919 86d39 9f0a9 ab054 aef1a c8359 d96c7 f8e3f
            complex64: 08e28 2dcbe 2e846 3238d 58a93 694c1 6ddbf 6e545 8521b 8676e 8f6c8 9af8d 9b56a a1930 d50f7 de303 e59e8 efd82 f67e9 fae4f fb7ef
            float16: 15775 17dcf 21968 281e3 33ef9 5dd87 62d70 633ff 67c5f 6c73f 93636 a41dd a45ed aba09 b41d7 d2ae5 e8b96 f5354
            float32: 0e058 139f0 14979 17e69 289a3 2ba00 31359 45ca8 4a642 4b82e 6020c 634fd 6a307 72e8c 779b2 85feb 8b851 9df15 a52b4 b612f c4d4a de07c e79cb ec99d f0b4f f4637
            float64: 014c8 040cb 0941f 11ca2 20f73 28cbe 2b23c 2b904 314b0 3246b 39528 449ee 70a29 79edc 94adc 995f8 bb223 c31db da018 ebe8a f9451
