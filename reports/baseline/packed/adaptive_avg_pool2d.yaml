# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  adaptive_avg_pool2d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: be82bd5f01ba, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float16 float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends special-values strided structure structure-gradient values
          static to_static:
            float16 float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float16 float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {float16: 0 0 accumulated @c9a7, float32: 0 0 accumulated @6895, float64: 1.7e+07 1.7e+07 accumulated @0256}
            gradient/typical: {float16: 0 0 accumulated @d3d1, float32: 0 0 accumulated @db83, float64: 6.7e+07 6.7e+07 accumulated @5d62}
            special-values/special: {float16: 0 0 accumulated @1738, float32: 0.052 0.029 accumulated @002c, float64: 0.062 0.029 accumulated @9ddb}
            values/options: {float16: 0 0 accumulated @ce09, float32: 0.067 0.01 accumulated @bb2f, float64: 0.054 0.01 accumulated @8894}
            values/spread: {float16: 0 0 accumulated @3287, float32: 0.15 0.025 accumulated @6912, float64: 0.061 0.011 accumulated @05f4}
            values/typical: {float16: 0 0 accumulated @204c, float32: 0.059 0.026 accumulated @2416, float64: 0.072 0.028 accumulated @5bbb}
          static to_static:
            gradient/typical: {float16: 0 0 accumulated @bb30, float32: 0 0 accumulated @a33e, float64: 4.8e+06 4.8e+06 accumulated @0b28}
            special-values/special: {float16: 0 0 accumulated @e7ad, float32: 0.052 0.029 accumulated @d2df, float64: 0.062 0.022 accumulated @4755}
            values/spread: {float16: 0 0 accumulated @0d21, float32: 0.15 0.022 accumulated @c5ac, float64: 0.061 0.011 accumulated @fe6e}
            values/typical: {float16: 0 0 accumulated @6383, float32: 0.053 0.029 accumulated @ee62, float64: 0.072 0.034 accumulated @8cf1}
        cases:
          dynamic:
            float16: 0659c 16c4d 1745c 3dc23 51e17 566d3 61d15 8726e 8f8cb 97c19 bf714 cb77c dde13 ef788 f1d15 f5bf0
            float32: 0430d 0be84 14af9 165e5 3219e 32cb5 345d9 3b212 3b7b7 52e29 58041 5b97f 7effd 7f32c 825f7 949ef 9a979 a1884 a6ced ba511 d923f dab91
            float64: 153b1 20bfa 41ca2 49955 49aab 5261f 5e8a7 65b9b 7b165 7fa8b 8b158 96a52 a1c42 aadc7 acbe7 cbc8c da4cc eae67 f9e14
          static to_static:
            float16: 0716b 51e17 51e7e 7928b 8f8cb 903c2 a60de aeea7 cd2a1 dde13 ee2d3 f5bf0
            float32: 20c5d 4da22 55527 7ca78 7effd 7f32c 96ef6 99e9a a6ced b7309 ddb43 e190c
            float64: 0e949 3322b 3dcaf 4d98a 5e8a7 75db0 802d7 8b158 b16df c4c21 caa35 f9e14
        failing:
          gradient/drawn-grad-out: {dynamic: {float64: '@5c34aa09 7ZZBCoAgEEXvMmsXGWHWVcJNpwjEuye0sSgytPzGDDwQ+aAzf5Sx1NA4TUZYWvxCdVpIQU0QUutbnup/hQoofZdEX6L0fUAtOV55BJZLNoB7Msq7GF/AvEt6a5X4lZLv6zUEqMkOsP5E9uhKk2sfuQfg7hwBGWcEyZPJUc5eURHHKK0vDdcDG/aHYRimDkr/11+fv02G7dlkOGxzo1sB'}, static to_static: {float64: '@95656d9b q1YyULKKjo7VqVaqADLMTCx0DHWUDJCAoYUFQUyq+mGFzZDwQLuFwnghSr05Eh4qfsQVR4PML1TDgzhNEhV3xMTLIIs7ivLaEIkvSvxL8zAcBGGCggdZ+hzMcYRLDbXEB3MaGHRuJgIrxdbG1gIA'}}
          gradient/options: {dynamic: {float64: '@02565f74 q1YyULKKjo7VqVaqADLMTCx0DHWUDC0tDJRia2NrAQ=='}}
          gradient/typical: {dynamic: {float64: '@5d6204b7 q1YyULKKjo7VqVaqADLMTCx0DHWUDC0sDGiJcQFcauhpL6nm0NrNgw3TM16oZRcx5oy0uBsq6Z/WaWMwYFr7kRhzqJUe6Jk2BkN80dqPgyFtDHU8XNM/LqAUWxsLbMVha9klWYBlawE='}, static to_static: {float64: '@0b289ff2 q1YyULKKjo7VqVaqADLMTCx0DHWUDC0sDGiJcQFcauhpL6nm0NrNgw3TM16oZRcx5oy0uBsq6Z/WaWMwYFr7kRhzqJUe6Jk2BkN80dqPgyFtDHU8XNM/LqAUWxtbCwA='}}
          illegal-calls/any: {dynamic: {float32: '@9e3e08a0 q1YyVbKKjlYqzSsuSU1MqVSK1amujdVRMsMqao5V1NAYu7AJdmFsFtYCAA=='}}
          range-ends/scaled: {dynamic: {float32: '@36d1bf1c q1YyULKKjo7VqVbKLy0BMi3NdAx1lAyAIC3NwMiADECsPpg6ZBobmxh70NWSqhebemL8gc9ebOZik0f3MwgrxdbG1gIA'}}
          structure-gradient/small: {dynamic: {float16: '@f9a48ba7 zVY7DoMwDL2L5ww4qAX1KihztyJ1KRLi7oWhUmSI/RwY6sl6Tp5/+Ximlh7DQJ/3+HpSCvOSAnV7qN+gVadpVW4cAwdqYt+YgqyRwhXrOdM1Lo0biVXzhew9Y/8nKdXKm8OPR9bU6oVmlzGgfUWwHLfs6Ho0HikyLzQezeaJtdb/UT80vyXM87Z4ao/m5eG+8m7XcJ15B/M76jlLHuGC7tl/9fuKcNb8bzm/hVnnXLO1hT46hdI2AXDcTwV8MDzwXWLLFw==', float64: '@c79df31b 7VfBDoMgDP0Xzh6oopT9ivHgabct2WVLjP8+Qc3cQEYmY8TR5EXTprY+ykM7AuRQ103WkdtwgyyDjNDZGFJokdIKqWbFEOOorpq1Ux43xCwGAkfkep7ytyuxqZ6quZYnDDF0iJmeactrHzHS9E1GSkkwuV7OpyMZeJauasl5CYUkHSShCQkJ/4l8FgzUBUPoLqAGX2HwlU9iw1CJzay0CQl7Qh5BDwkJX8J4QAA3yLzh1ACxlH4OzIv089/ToIAb46H6YH7rzT81r1enPh05WavhXCsGxDIfoWt9um4h94untdk8p7Y6Zdj5iGKveZqBXehHyPd9x3uoM3fr+lcR9BiLrvviYqMWBoWtVxlzmGNf2mHKl5/P/R0='}, static to_static: {float64: '@579789eb xVRJDsMgDPwL5xwSJQXar0Qc+EWlKH9vIzWthWw8mKo9WCCjYezxsrnR3dY1DZu7Py8++mEa3JTj+LYrOTWz4g4Lgj8WJ/VncpZGY0JjQPOT8pVi78VJuSF1aMFxOiO14urewpmZP2txSPlxfPELuH/VotSb0yQAXEhNy5iywEF9qJ60vtK89uC4/LxRF8/4DruQe03PM06JF9Fe60Wtx07fr3Bob1txiB0xL6/7DPBRHLfPWuZS0zMrf/fizllcKlqWf1lwpS2VN+ve1UzilPbgHD89rfFZcYHBI/lZcdx8RsGv9Zq117V4kLpzOGRHMDiX9rQ/AA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: be82bd5f01ba, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values strided structure structure-gradient values
            float32: forward-mode gradient range-ends second-derivative special-values strided structure structure-gradient values
            float64: forward-mode gradient second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @9879, float64: 0.022 0.022 accumulated @f186}
            gradient/options: {bfloat16: 0 0 accumulated @1107, float16: 0 0 accumulated @c9a7, float32: 0 0 accumulated @6895, float64: 0 0 accumulated @0256}
            gradient/typical: {bfloat16: 0 0 accumulated @be7d, float16: 0 0 accumulated @d3d1, float32: 0 0 accumulated @db83, float64: 0 0 accumulated @5d62}
            second-derivative/typical: {float32: 0 0 accumulated @0086, float64: 0 0 accumulated @b842}
            special-values/special: {bfloat16: 0 0 accumulated @42a1, float16: 0 0 accumulated @1738, float32: 0.052 0.029 accumulated @002c, float64: 0.071 0.033 accumulated @9ddb}
            values/options: {bfloat16: 0 0 accumulated @45d9, float16: 0 0 accumulated @ce09, float32: 0.067 0.01 accumulated @bb2f, float64: 0.054 0.01 accumulated @8894}
            values/spread: {bfloat16: 0 0 accumulated @f51f, float16: 0 0 accumulated @3287, float32: 0.15 0.031 accumulated @6912, float64: 0.061 0.016 accumulated @05f4}
            values/typical: {bfloat16: 0 0 accumulated @8fdc, float16: 0 0 accumulated @204c, float32: 0.059 0.024 accumulated @2416, float64: 0.072 0.029 accumulated @5bbb}
        cases:
          eager:
            bfloat16: 141c4 4958e 68094 68ca0 74ea3 7f911 7fd06 87798 96436 96e80 ce34b d53f9 dbf10 e295b eaccc
            float16: 0659c 16c4d 1745c 3dc23 566d3 61d15 8726e 8f8cb 97c19 bf714 cb77c dde13 ef788 f1d15 f5bf0
            float32: 0be84 14af9 165e5 3219e 32cb5 345d9 3b212 3b7b7 52e29 58041 5b97f 7effd 7f32c 825f7 949ef 9a979 a1884 a6ced ba511 d923f dab91
            float64: 153b1 20bfa 41ca2 49955 49aab 5261f 65b9b 7b165 7fa8b 8b158 96a52 a1c42 aadc7 acbe7 cbc8c da4cc eae67 f9e14
