# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  softmax:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: f09fd12893b7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long masked nan structure structure-gradient values
            float32: forward-mode forward-twice gradient long masked nan range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient long masked nan second-derivative structure structure-gradient values
          jit:
            bfloat16 float16 float32 float64: gradient masked nan structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /cast /columns /constant /extreme /heavy /long /masked /shifted /spread /typical /with-nan cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.028 0.012 accumulated @d654, float64: 0.029 0.011 accumulated @53a3}
            forward-twice/typical: {float32: 0.015 0.008 accumulated @64a8, float64: 0.019 0.0088 accumulated @6202}
            gradient/long: {bfloat16: 1 0.51 accumulated @0f11, float16: 0.54 0.00075 accumulated @c750, float32: 0.048 0.0089 accumulated @0baa, float64: 0.047 0.0093 accumulated @634c}
            gradient/masked: {bfloat16: 0.85 0.24 accumulated @e203, float16: 0.47 0.054 accumulated @6aa1, float32: 0.05 0.0082 accumulated @576d, float64: 0.044 0.0085 accumulated @cb3d}
            gradient/shifted: {bfloat16: 0.64 0.19 accumulated @f90d, float16: 0.22 0.03 accumulated @ac6d, float32: 0.019 0.0066 accumulated @6360, float64: 0.025 0.0085 accumulated @9472}
            gradient/spread: {bfloat16: 1.1 0.47 accumulated @c748, float16: 0.46 0.00031 accumulated @31dc, float32: 0.23 0.056 accumulated @b163, float64: 0.29 0.13 accumulated @4e98}
            gradient/typical: {bfloat16: 0.79 0.33 accumulated @586d, float16: 0.31 0.061 accumulated @e1d3, float32: 0.039 0.013 accumulated @f28c, float64: 0.043 0.014 accumulated @4ece}
            long/columns: {bfloat16: 17 7.2 accumulated @4418, float16: 0.95 0.0012 accumulated @3d54, float32: 0.18 0.041 accumulated @faca, float64: 0.19 0.043 accumulated @f9f1}
            long/long: {bfloat16: 5000 1200 accumulated @53dc, float16: 1.3 0.00057 accumulated @f65d, float32: 0.099 0.031 accumulated @d7db, float64: 0.1 0.03 accumulated @9643}
            masked/masked: {bfloat16: 5600 1200 accumulated @9d7d, float16: 0.49 0.042 accumulated @72fe, float32: 0.098 0.024 accumulated @cf05, float64: 0.096 0.027 accumulated @43ef}
            nan/with-nan: {bfloat16: 5100 1900 accumulated @5630, float16: 0.4 0.052 accumulated @d566, float32: 0.096 0.034 accumulated @c292, float64: 0.12 0.048 accumulated @71a4}
            second-derivative/typical: {float32: 0.0094 0.0039 accumulated @d4cc, float64: 0.012 0.0039 accumulated @0ccf}
            values/constant: {bfloat16: 200 65 accumulated @d341, float16: 0.034 0.0024 accumulated @d998, float32: 0.059 0.026 accumulated @30bf, float64: 0.057 0.037 accumulated @3211}
            values/extreme: {bfloat16: 0 0 accumulated @81fc, float16: 0.04 0.0073 accumulated @344e, float32: 0.019 0 accumulated @63b2, float64: 0 0 accumulated @a9d5}
            values/heavy: {bfloat16: 17000 7900 accumulated @6615, float16: 5.1 0.029 accumulated @f7a4, float32: 0.36 0.1 accumulated @532c, float64: 0.4 0.18 accumulated @6181}
            values/shifted: {bfloat16: 1000 160 accumulated @75a8, float16: 0.24 0.028 accumulated @fe7f, float32: 0.045 0.018 accumulated @4598, float64: 0.064 0.023 accumulated @466e}
            values/spread: {bfloat16: 25000 9600 accumulated @5ec6, float16: 3.4 0.00022 accumulated @5de7, float32: 0.37 0.15 accumulated @9461, float64: 0.44 0.26 accumulated @85c7}
            values/typical: {bfloat16: 5300 1800 accumulated @338d, float16: 0.24 0.047 accumulated @94e1, float32: 0.092 0.038 accumulated @0539, float64: 0.11 0.045 accumulated @375e}
          jit:
            gradient/masked: {bfloat16: 0.85 0.24 accumulated @e203, float16: 0.47 0.054 accumulated @6aa1, float32: 0.05 0.0082 accumulated @576d, float64: 0.044 0.0085 accumulated @cb3d}
            gradient/shifted: {bfloat16: 0.58 0.16 accumulated @f90d, float16: 0.22 0.03 accumulated @ac6d, float32: 0.019 0.0066 accumulated @6360, float64: 0.025 0.0085 accumulated @9472}
            gradient/spread: {bfloat16: 0.98 0.47 accumulated @c748, float16: 0.46 0.00031 accumulated @31dc, float32: 0.23 0.056 accumulated @b163, float64: 0.29 0.13 accumulated @4e98}
            gradient/typical: {bfloat16: 0.79 0.33 accumulated @586d, float16: 0.31 0.061 accumulated @e1d3, float32: 0.039 0.013 accumulated @f28c, float64: 0.043 0.014 accumulated @4ece}
            masked/masked: {bfloat16: 5600 1200 accumulated @9d7d, float16: 0.49 0.042 accumulated @72fe, float32: 0.098 0.024 accumulated @cf05, float64: 0.096 0.027 accumulated @43ef}
            nan/with-nan: {bfloat16: 5100 1900 accumulated @5630, float16: 0.4 0.052 accumulated @d566, float32: 0.096 0.034 accumulated @c292, float64: 0.12 0.048 accumulated @71a4}
            values/constant: {bfloat16: 200 110 accumulated @d341, float16: 0.034 0.0024 accumulated @d998, float32: 0.059 0.026 accumulated @30bf, float64: 0.057 0.037 accumulated @3211}
            values/extreme: {bfloat16: 0 0 accumulated @81fc, float16: 0.04 0.0073 accumulated @344e, float32: 0.019 0 accumulated @63b2, float64: 0 0 accumulated @a9d5}
            values/heavy: {bfloat16: 17000 7900 accumulated @6615, float16: 5.1 0.029 accumulated @f7a4, float32: 0.36 0.1 accumulated @532c, float64: 0.4 0.18 accumulated @6181}
            values/shifted: {bfloat16: 1000 120 accumulated @75a8, float16: 0.24 0.028 accumulated @fe7f, float32: 0.045 0.018 accumulated @4598, float64: 0.064 0.023 accumulated @466e}
            values/spread: {bfloat16: 25000 9600 accumulated @5ec6, float16: 3.4 0.00022 accumulated @5de7, float32: 0.37 0.15 accumulated @9461, float64: 0.44 0.26 accumulated @85c7}
            values/typical: {bfloat16: 5300 1800 accumulated @338d, float16: 0.24 0.047 accumulated @94e1, float32: 0.092 0.038 accumulated @0539, float64: 0.11 0.045 accumulated @375e}
        cases:
          eager:
            bfloat16: 0122c 13da1 30a65 33e25 35940 35dd8 481cc 5f818 63f9e 6df32 7d828 7ef6e 842e4 87f30 94529 a16ca a308e a51d2 acbc4 c91b1 d4c9b
            float16: 10bf0 114e4 16668 259f8 330f1 3a830 499b7 567f8 63af3 6fce4 71429 81336 8ec5b a7f1a beaa0 c09f2 cf5a9 ea660 f6309 fa6ad fc31f fe3f0
            float32: 0f604 182fe 2bf8a 3a6df 3eb0a 414ec 4e1c4 5bae0 5d15e 5f2c8 6cbcd 8149f 89b7e 8a658 b0aab c08d0 c1e43 cb0ec ceb45 d58bf dbb29 dda6b e527a e7f59 ea1b5 f7399 f7541
            float64: 00498 04fe9 0b5ff 22eac 24132 2a284 49fad 74e54 781db 7a3bd 87313 8eefb 9803a a4ef4 b8f80 be832 c2140 d41fa d6709 da865 daf12 e3f71 f4cee fd69c
          jit:
            bfloat16: 0122c 0dfc3 30a65 33e25 35940 35dd8 481cc 5f818 63f9e 6df32 7d828 7ef6e 842e4 a16ca a308e a51d2 acbc4 c91b1
            float16: 10bf0 16668 259f8 330f1 3883e 3a830 499b7 567f8 63af3 6fce4 71429 81336 8ec5b a7f1a beaa0 cf5a9 f6309 fc31f fe3f0
            float32: 0f604 2bf8a 3a6df 3eb0a 5bae0 5d15e 6cbcd 6fbf3 8a658 b0aab c08d0 c1e43 cb0ec ceb45 dda6b e7f59 f7399
            float64: 00498 04fe9 24132 2a284 49fad 70fbe 74e54 781db 7a3bd 87313 b8f80 d41fa d6709 da865 daf12 e3f71 f4cee fd69c
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: f09fd12893b7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long masked nan structure structure-gradient values
            float32: forward-mode forward-twice gradient long masked nan range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient long masked nan second-derivative structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /cast /columns /constant /extreme /heavy /long /masked /shifted /spread /typical /with-nan cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.068 0.041 accumulated @d654, float64: 0.071 0.033 accumulated @53a3}
            forward-twice/typical: {float32: 0.029 0.018 accumulated @64a8, float64: 0.028 0.013 accumulated @6202}
            gradient/long: {bfloat16: 48 10 accumulated @0f11, float16: 73 0.074 accumulated @c750, float32: 0.64 0.49 accumulated @0baa, float64: 0.13 0.037 accumulated @634c}
            gradient/masked: {bfloat16: 7.3 1 accumulated @e203, float16: 1.8 0.097 accumulated @6aa1, float32: 0.091 0.019 accumulated @576d, float64: 0.081 0.02 accumulated @cb3d}
            gradient/shifted: {bfloat16: 5 2.1 accumulated @f90d, float16: 2.1 0.31 accumulated @ac6d, float32: 0.086 0.035 accumulated @6360, float64: 0.069 0.035 accumulated @9472}
            gradient/spread: {bfloat16: 1.5 0.48 accumulated @c748, float16: 3.9 0.00049 accumulated @31dc, float32: 0.37 0.087 accumulated @b163, float64: 0.29 0.14 accumulated @4e98}
            gradient/typical: {bfloat16: 4.6 1.9 accumulated @586d, float16: 1.5 0.24 accumulated @e1d3, float32: 0.083 0.039 accumulated @f28c, float64: 0.11 0.037 accumulated @4ece}
            long/columns: {bfloat16: 17 7.2 accumulated @4418, float16: 0.95 0.0011 accumulated @3d54, float32: 0.38 0.22 accumulated @faca, float64: 0.19 0.094 accumulated @f9f1}
            long/long: {bfloat16: 20000 13000 accumulated @53dc, float16: 380 0.056 accumulated @f65d, float32: 0.46 0.44 accumulated @d7db, float64: 0.25 0.11 accumulated @9643}
            masked/masked: {bfloat16: 23000 5900 accumulated @9d7d, float16: 5.1 0.11 accumulated @72fe, float32: 0.2 0.062 accumulated @cf05, float64: 0.17 0.067 accumulated @43ef}
            nan/with-nan: {bfloat16: 13000 9300 accumulated @5630, float16: 1.3 0.14 accumulated @d566, float32: 0.2 0.092 accumulated @c292, float64: 0.13 0.053 accumulated @71a4}
            second-derivative/typical: {float32: 0.029 0.013 accumulated @d4cc, float64: 0.033 0.01 accumulated @0ccf}
            values/constant: {bfloat16: 6500 3600 accumulated @d341, float16: 1.2 0.77 accumulated @d998, float32: 0.59 0.25 accumulated @30bf, float64: 0.5 0.26 accumulated @3211}
            values/extreme: {bfloat16: 0 0 accumulated @81fc, float16: 0.12 0.04 accumulated @344e, float32: 0.019 0 accumulated @63b2, float64: 0 0 accumulated @a9d5}
            values/heavy: {bfloat16: 18000 12000 accumulated @6615, float16: 280 0.088 accumulated @f7a4, float32: 0.6 0.16 accumulated @532c, float64: 0.42 0.18 accumulated @6181}
            values/shifted: {bfloat16: 8600 4500 accumulated @75a8, float16: 2.1 0.26 accumulated @fe7f, float32: 0.17 0.1 accumulated @4598, float64: 0.15 0.095 accumulated @466e}
            values/spread: {bfloat16: 25000 9700 accumulated @5ec6, float16: 14 0.00029 accumulated @5de7, float32: 0.61 0.21 accumulated @9461, float64: 0.45 0.27 accumulated @85c7}
            values/typical: {bfloat16: 17000 11000 accumulated @338d, float16: 2.6 0.23 accumulated @94e1, float32: 0.21 0.11 accumulated @0539, float64: 0.18 0.1 accumulated @375e}
        cases:
          eager:
            bfloat16: 0122c 13da1 2afb1 2cb1f 2ef54 30a65 314e4 33e25 35940 35dd8 481cc 5a1d0 5f818 6df32 7d828 7ef6e 87f30 94529 a16ca a308e a51d2 b1dc1 c91b1 d4c9b
            float16: 10bf0 114e4 16668 1c821 330f1 3a830 499b7 567f8 6717e 6fce4 81336 8ec5b a24ac b232b b6217 beaa0 c09f2 cf5a9 d8deb ea660 f6309 fa6ad fc31f fe3f0
            float32: 04348 182fe 2bf8a 3a6df 3b357 3eb0a 414ec 4a6e4 4e1c4 5bae0 5d15e 5f2c8 6cbcd 7a217 8149f 89b7e 8a658 9c1bd b0aab c08d0 c1e43 cb0ec d58bf dbb29 dda6b e527a e7f59 ea1b5 f089c f7399 f7541
            float64: 00498 04fe9 0a154 0b5ff 22eac 24132 2a284 320aa 6a9e8 72796 74e54 781d6 781db 7a3bd 87313 8eefb 9803a a4ef4 b8f80 be832 c2140 d41fa daf12 e3f71 f4cee fbbf9 fd69c
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f09fd12893b7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: cast dtypes gradient illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends strided structure structure-gradient values
            float64: cast dtypes gradient inputs-unchanged long masked nan output strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged masked nan output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /cast /columns /constant /extreme /heavy /long /masked /shifted /spread /typical /with-nan cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            cast/cast: {float32: 0.14 0.029 accumulated @9f9c, float64: 0.13 0.033 accumulated @04de}
            gradient/long: {float32: 0.056 0.026 accumulated @0baa, float64: 0.13 0.036 accumulated @634c}
            gradient/masked: {float32: 5.3e+09 2.5e+09 accumulated @576d, float64: 3.1e+279 1.2e+279 accumulated @cb3d}
            gradient/shifted: {float32: 0.028 0.0084 accumulated @6360, float64: 0.067 0.035 accumulated @9472}
            gradient/spread: {float32: 6.1e+09 4.8e+09 accumulated @b163, float64: 4.5e+169 5.4e+63 accumulated @4e98}
            gradient/typical: {float32: 0.053 0.014 accumulated @f28c, float64: 0.1 0.037 accumulated @4ece}
            long/columns: {float32: 0.32 0.2 accumulated @faca, float64: 0.19 0.094 accumulated @f9f1}
            long/long: {float32: 0.12 0.071 accumulated @d7db, float64: 0.25 0.11 accumulated @9643}
            masked/masked: {float32: 5e+09 2.1e+09 accumulated @cf05, float64: 3.4e+279 1e+279 accumulated @43ef}
            nan/with-nan: {float32: 0.088 0.034 accumulated @c292, float64: 0.13 0.052 accumulated @71a4}
            values/constant: {float32: 0.051 0.01 accumulated @30bf, float64: 0.5 0.26 accumulated @3211}
            values/extreme: {float32: 6.8e+09 6.8e+09 accumulated @63b2, float64: 3.6e+279 3.6e+279 accumulated @a9d5}
            values/heavy: {float32: 6.8e+09 6.8e+09 accumulated @532c, float64: 8.1e+109 5.5e+23 accumulated @6181}
            values/shifted: {float32: 0.049 0.021 accumulated @4598, float64: 0.15 0.095 accumulated @466e}
            values/spread: {float32: 6.8e+09 6.7e+09 accumulated @9461, float64: 7.7e+169 1.2e+64 accumulated @85c7}
            values/typical: {float32: 0.097 0.042 accumulated @0539, float64: 0.18 0.1 accumulated @375e}
          static to_static:
            gradient/masked: {float32: 5.3e+09 2.5e+09 accumulated @576d, float64: 3.1e+279 1.2e+279 accumulated @cb3d}
            gradient/shifted: {float32: 0.028 0.0084 accumulated @6360, float64: 0.067 0.035 accumulated @9472}
            gradient/spread: {float32: 6.1e+09 4.8e+09 accumulated @b163, float64: 4.5e+169 5.4e+63 accumulated @4e98}
            gradient/typical: {float32: 0.053 0.014 accumulated @f28c, float64: 0.1 0.037 accumulated @4ece}
            masked/masked: {float32: 5e+09 2.1e+09 accumulated @cf05, float64: 3.4e+279 1e+279 accumulated @43ef}
            nan/with-nan: {float32: 0.088 0.034 accumulated @c292, float64: 0.13 0.052 accumulated @71a4}
            values/constant: {float32: 0.051 0.01 accumulated @30bf, float64: 0.5 0.26 accumulated @3211}
            values/extreme: {float32: 6.8e+09 6.8e+09 accumulated @63b2, float64: 3.6e+279 3.6e+279 accumulated @a9d5}
            values/heavy: {float32: 6.8e+09 6.8e+09 accumulated @532c, float64: 8.1e+109 5.5e+23 accumulated @6181}
            values/shifted: {float32: 0.049 0.021 accumulated @4598, float64: 0.15 0.095 accumulated @466e}
            values/spread: {float32: 6.8e+09 6.7e+09 accumulated @9461, float64: 7.7e+169 1.2e+64 accumulated @85c7}
            values/typical: {float32: 0.097 0.042 accumulated @0539, float64: 0.18 0.1 accumulated @375e}
        cases:
          dynamic:
            float32: 00097 04348 182fe 2bf8a 3a6df 3b357 3eb0a 414ec 4a6e4 4e1c4 5bae0 5d15e 5f2c8 6cbcd 7a217 8149f 89b7e 8a658 9c1bd b0aab bf519 c08d0 c1e43 cb0ec d58bf dbb29 dda6b e527a e7f59 ea1b5 f089c f7399 f7541
            float64: 00498 04fe9 0a154 0b5ff 22eac 24132 2a284 320aa 6a9e8 72796 74e54 781d6 781db 7a3bd 87313 8eefb 9803a a4ef4 b80b2 b8f80 be832 c2140 c8d02 d41fa daf12 e3f71 f4cee fbbf9 fd69c
          static to_static:
            float32: 0f604 2bf8a 3a6df 3eb0a 5bae0 5d15e 6cbcd 6fbf3 8a658 b0aab c08d0 c1e43 cb0ec ceb45 dda6b e527a e7f59 f7399
            float64: 00498 04fe9 24132 2a284 49fad 70fbe 74e54 781db 7a3bd 87313 b8f80 c8d02 d41fa d6709 da865 daf12 e3f71 f4cee fd69c
        failing:
          gradient/masked: {dynamic static to_static: {float32: '@576d0fad 7VpLjoMwDL0LaxaAZlHNVaruhjnDSFXvPgNqguPYwaHh0+E9KSr0JY7tfBwM96qpPq/XW32vfv4uuo+mqdu6avtL034LpX+WAhwAAMBe6JppLxqu+T245dzo33aqE10nODc2lPPy+H0j39N6jvNyFV1EGRk28L5cf/Rasy9lg6ZnYI/BPknPqP8Ctmu6cL3n+uP25egZ6GOwgcvUxijSX/ODcV4v8TU4nB2Bc8OtDR9727iA+7+cJf4N1+Pvgr3VtfXz7YU4RuerNY6+YgNdI75tZsxJtaNcUG9GZupsY5EZ+UHRk/tTapfSxTp+JeK7NrbanLDqGeSevp5FyksRDgAAANgPwz5+hHyWBkuccLGI1uXtfI6M9CfpovWdegaW+tfssMa94FzFfCT5TJNL84NcfspHXA9LXU2POZtT/tPmR2qsNR2tvtds0+pa5FrnEgXV25+9UFCMBQDWgvu+YJhn0TMeuMNx43N69yz0Wb4DZ+EGrNXfKHsj+7wdB/b11v4cUN0et7pqtU+zpPAaLC9wb8cBAHAs+HXL0jLBmn5DjqYJ/G8/3c+lb4L2fZxykTh+FJRkS22C9n2cCuHttL3U7btcroPzi2SDxNG9XNKXy0zpIvk81Z9YX9DT/c/H1jJ20v+SXyI+sz/Jb6k5yPnUXHLgc4LryevydSStnTNzAFAKa31aAA7cHpxpzjf5e6gUqzRurT06dS7cqq8sGQmfbSlTa6OdtXLkLplLWp9r+Iv349dMS84WbVzAgSvJAeeGj9HCcw249+HGmNddwlcp3fQ8D+4c3LimDe1cvSPaUJLzdgprB3kbAAA4xn3koHkUcPtwpUHjzpI4ZK3P3+eUzlWl2s3ZFfiAvBtbqg9vM5f/s7wjs/ZF5eWM51g3I4dpbZeDbL8Jtg2fZj1+AQ==', float64: '@cb3db451 7VrLasNADPwXn31wSg+lvxJyzTcUQv697SFghDQjNc7u2p2BwWF39RppnRxym5bp83y+zLfp6+fD2/uyzKd5ul4/lr1TEITjofd7Ray9eyvnoz10jsWwNswf8uPZo1zW/pEdW0M5RvfDq9OeYzltqWG2b5U6MlpnZiTTi4xGaG4r8UXxFRSEPaL3vRmNniZrrbynXbPr3jvCi1XZZ73L5hfFYDl568wfsvHWM+9VpBPrV7SfmQN0BuWdnSFrg/SM5hfVmdEZ5XFkCoIg/Ge0es+2tH+cj+y89a21eLW2Wf/2XKueb5Eb6+PWmm+lzUgai+NR6I/eMyCKz7DnvRnBx14R1f5KTVrrPUJ/p8v9Mk+no/41S+xHYR/oPSficWnnrNU8V9Yzvpitt5+J91dNKnaVPrTq0choOadHoyDsEb3vjShWuZ5db569p12ztsxvxq4KlH/FPsrJW8/U6dk8U2cmRjYf7xzKkfW5hQbMnvllM2f9t7p/giAIe0bv3zIj0tPHfkb6eXbrJ7Kz56Pvvuh85CMTzzuPNGA1Mg2Z5pH/KFa1Ds/Oyws9q/1n+iPNmC7RWeQD5eblxXyJ41Joi979FsVRae9I5u7YdWuPfLNcvDzYXjYuerJYUZ2eLYttEa2j+rwnipPpubeHNIj8IX2YDaq/krc9b/dQfQ/8/jXr/g0='}}
          gradient/spread: {dynamic static to_static: {float32: '@b163ce21 7VtLbuNKDLyL11moFTt23lUGWST+nGGAwdz9RR2zXSwWW4qDDLJQA4YUsfkrstkfKX82w+a/X79eHv5sfr/fjNtheCgPm2Fta1tb2sbxMAznQ73az57zff17f3B87X5qICfITGgZX2tGK5+XeXPS+yL1XRb4ftY2Bz6wOeND3LqYDQkt4StH7V85x77BlgUxkr5zX7TteNW/1/6lOfiJXMqw+FS+vLfyKvJxbWtb29rWtrY7Wl0DqN+YPP+BtLp2+CG2fJUWYvJD7Uxpw/fpc9h8UabMfcWXrWnpPqPNrtn/Fa18XaarG99g57S+/VGYrbRZWjn4vWIZrn9fr2V3vT4fPn6470U+kWMoB/WbTKOXE+yRdh/0WocGLVPpsjGCOrNWLh6Lae/IPOUJMNp9+M5jcK5NWPVwYWyYXq/F6+21iuU2qWcWz+P1+o5BeQTcjzquS3SyrnvkYN9m68nnStbq3v/iY4i49/Kh5Vq5z/+1rW1ta1vb2lSrc/LrzHrk6OdOnJdD3+fl8xKv1QK9M7cumXentmgdRDbb+svWnt/dypue23nOn5XTicucvPJOm9aUS3QEvLYL10AkR9r4D9c1ZoPKQ1xvFnzHgmvs8rHfwPMh7Md8Vdb2prOcxb5H8NU9wOVjrTnlpPEhpk0+vXtDmUyr/WHPhD6gTLal8Z59Lsz5kNnS9njF79+mceH6JXGYYqWwxvgprFtsTwfHx3Y2Oa/Rh/r8NI+1oz3B31uqrRgLxnofaZm+KhdygvmMB/kYd2yN7+DzrFzjx/urAvt4pvHzz9L43tm3j3zYp+6TmW+4+dazBZvpwbxb4kOzI3lnbPkgdW77vqu9/xLMenYq2pQfGcZK5xJbbA6sGAzL7XTyaJ98b56hfyaX/VM5j7lkv83L35eHTVGfZjlT8biFt/qs/lqm67LsyjdNZaF8G23nac1MMxWPqxW0QibS+FirlaGOf+74G/zL7Kyll+y0oznWhzJbiXzzdma+L6VxOjQ7DzENubHvGS4OU4HZvTSzuaCPVnrA98yWsNy5wxaXF5RLnHcuriPxA42f2b1tFbKjSptW27DnVzM8HnmcFGHXeNB9bZra5X6oZRjqaNM6jokx3md80h/yQY5vHmOZfEFD3xkzFcOAC4/FRJ+Nc7fU2Wm7er5ndmbY1ng8xb4c9+CLyndhi7RbTWflcHtFInJd2SNjK2gFx4TK/2w6TZbePF5UzjnfzL9Lx44SdckxldlRInaZzJ7vSle59Pmc/gV4uWvCl40xtpNtKZ0Y1Jjuc30ZZoxxZqeTg/Jsmb7LfWdd2FQt4Wvd+pwOgRb6ncBe9UmC+NW1gai96j6zW91b6x1XqfqvbKzPk3Wo4ql6+dUcyxP3Ss6SvpmOzF6WOeVtrdOJjjlfMxuYnulg/Ntr2xn5zFd591F+PR4S+StxFWNO1lV8Ll77qtrXcBD1Zo4vG7/KnuBbQqvrrU7tY9khFkldweMGtfZg+SyXn/dwwSODuXmtEJ52xJ/Ffc6+XkzCHCz6ZnFHGh/d9OYnlmlH19lcyjLZFuWjy2OIbf17f7VZrPk4rxb/neUFzalKH+Ku6hjfZ+ON5ch1wow+xrJbg1Q+wnxaj3ZfIc6POWYsp517iHxB/2w/qzBivlBrFIY8brfEsyB+Gb4Otw5fyHHE5expLtaCL+hOaiHv5RuPOAPo0dqPzmKY1vYBicyAi/Xp0KYm5086T3K87MOgbcFj+AKfA6HMth6Y8V2t0RRfwBw+nwuY8LNP+C7nouTcMh2zIkbKh0zenO+KT+nLagvzZ3yuH4yjqY7VM9sFYwyxsXkRbSqF5BCf08+Yi3s1Byhb5upE0w3H4IihsoVrWBnn7Q44L6hnmRw1L/N6Qo6LxD/mm/Nd4Z5hxv6xH6qf/Bx1BjOUwTjZ5yCcn2lsKVfdWTzoL1zvxtv5PspsMXqOYx1lus94hb+MU5Pby/Mxj0PrP8PnalOSP4yNNfwU2WTgWTLHk31nHOs8hDbDFT8pDvm8oG6w785uy4NR2NbDrFNTermM/XsyK56Xm8xCvmf+9WoD2yJfQRf/+jmMPRhDActs7gFf0I7hovtm+jiPqg/0KYKyEf3md5Dod8AuW/dgXdhHm1SOK5vwiuec6hwvxYlx5bGmarmQ28NM2c32uKvAMx2nhDU+L0KnioOywe7rpyXXmOPZg7I/YJvIDTTLLaxTA32yc/E0fn+LtMYD79LDnMdxSta/6t8ngo9kS3uXveAdNGOU1sSEz2Eo1vfORnW+Pfr8UTLn3gmruddkhrl7hi/D2vEltUb53sMM+VqzT0bfdE4siRHjybHNZKKd0tYx+hqwYl+JhrKd/UP8pIoxUvqs2Tmamy9538hzLOIwwrsYNW5GeF9k+3D4N0D0r9UT+hywybFP3h6jvh6eygeHoeBz642Mr5APx74+jK3LRfKh1UzCpYeZi2fCxznh+J5udD6fSuNeDt24q9y1OE6fZf39Hw==', float64: '@4e98fd85 7Zhdjtw4DITv0s/z4B9ZP3uVYB4sWX2GBYLcffmx6PRsEGADBMjDYjww1JYpUSwWS/J8fSyPv758eX/7+vjbfmxpWd7S22PvdeFKR12S/d6tzau1xW6eN7ufstlPs9ntudXlSLJNZpez2pRfc7m92Ry7fvvzjPeMXV+2x6XfR/jlfVrst/UftDGOlnHeb2vZeTfs9yHfyX5XW3M6FUsesmMNHlutS9k1Nz5KjvdDayg2T+HZ4s3mK1lfNtuDNRkOycbnTfa5aT7HosiX2+ewX7QO5itd63QsGYvdEbaH4sMfmH5en9fn9f+/pmnB0/TjaVozu1rua4n2iJZ+04VOa3rxvPR820+b4zxfz36bxg2zu3LYbNFeapvp0zQdOp8/jLtv832Vf/f1NdqiNU3z8Vz/W6/2/dc0bZt/VvvQ4Y/XT3H4w/c1f3+O8QMXPI/Bs94+8OYDP3rw4jJeDbhh7QVnzhdn4NmzveZv1nbD8Lm8ONzsPrcPvj+uxTg1i+abxpsT/uHP+sd8+b95NpL2WXjfIg72dvyx7svWUm2ujt8kv/CaOXvW/vp9nTYms/ebn2b3aT6KPTfj5pl13umHbE57P8y+z5gr/DN/xt78DbOrnDXMph6qP/b0E/+Lbvb8Ys+P92/vb4/1Z0evYW4n4WfBW4Z+EzpUGE1uWCJ/hDqfghGokIh7iSxl2n2tMZZxh5bLEQr46HP4q8IFSg8/UkJZO7RFz9PCGiEXZ9NRBl9jU7+vo+uZC0khJuBjbENGDLKWRSneI2/5Kf/D3vVdxy4oyPHovEQb4gJO8LnjYTwYkE58drtLpHtE62uPo5fbN7Uc/1g7tHGcSD+o7ko7uBz0BS1cVrvsiYNjH3FxNetLU7HWUzRkPR6f+S9NklsuUdNLbYhS4DGb5Bn8elCtnyofSspLogpb+omfXBNfiTz3yGdlri7eME/D16Wc8R6MOMLOrPV5TsaLAy7nh46sYJ1WlT5jHKs1cG7KC3GBF36Zk9IlT21VXOQRbMkBR2vHKAt/uEZ58RnhHDL7c1dMlFeP9z22NLYnnyurpOD8jHyyVnhbq2KHU9hTohzDiYd3teiYDybkgdyBK/HDUefOGniekqU2giM21zGVI9bcI64ZEgIWZ8RF3bGOEjwFU8/TFD+2S3h63KfmyWfgl4XbjBqnbn38pjjBHwxcXpOwKZvygYwxn3NlKg98SlDHLeoNH3Ckx1rBnXp07dhDwpI+RYjjjJzOqN1883cJWxufe2hQki/4zDhiIqeuYafezTjGsE7vDxnlc4qa4jMTu1ykd2wlXh+H6pfPJOd6FRaubTP42MUtsGoxzutlRi3eedpj+ynyDx/gHNxjW6k3tnvUyhprubE6Ynucwp86on4c91X1BpfAzPMbmBKnxzOEIZ+WzHnF/IyFs2x1aN/NxX5zNT6J0UjGkVNy6es/xOEZesNFneQk3uPz6NJqPm/RFdeTGuu8QhOGsBw3/yIfKezcRxWebKtex1voVBJva9h5TFU+qQfwJG7mJga0pSf1nVXHjX7r2xZ+mva7sb32xxH15LoYx4a7Fon/GfsXOPi+WPTvAOJgbfhgLvZJagctQLuxJZe+/9VX7PQ51iXWHxwkz2iLa+MR2/yhuphx1HVuJmGFnvKvAj9yV/2bwDU0Rz6T9mHqEBvw8RjrS4PgRdvUh1/Hb1EsXlczNCe45jEEt7xGpmqYo9C4czOFWU2Kw/fn4Izr7Bb1sgQ2q44zvh9kcRxdpT59772kPeyfrq2rNLvd+hQ+4EMPeziEjubQiRF77Iwx2DA//9ohfs4x1Doxn8Fjj71qTo522KE34MnR69s/'}}
          illegal-calls/any: {dynamic: {float32: '@929942dc q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
          masked/masked: {dynamic static to_static: {float32: '@cf055804 7Vq7bsMwDPwXzx5so0PQXwk8tmuXdgry762BGhBY8SVRkF3fAYfIlkgeaTkSlDyGaXi939fxMXx8ff40l5dpGudxmN9uU2sCAAD0wvx+AxtxwzLdipizpfe06/T+3qdpqtGci5Vra1o99bHWQNIZlb8lR6q79HlYdHI5WmNJtpJ+KW7t/AL/1hkAroje7x94bO5zpGSupLa5+eb1yY3XNJbmkGoufVcku7Qvyr/FZ+6+5Z6msba/hp5cPb5wHgUAAHAu9D63Ss+vOH2WHOhYapeOoW1Oh+RPi18yRootXUt+ufpKPnJ5W8ZyOrScpdpI+jX/1K+39ta555mjpTpa7QfB/0sAaIXe+wXQx2UGa7jhjL57xjrLs9owrM91HOb8n7N6L+RgGwIAcCz03ii15p4j/dzbWj1SOzqG9uVsqV3OxuKXs7fo4vppO3dNc5FqocXK2XLxuPHcc5Vy8ei11Mgbz6ODq1+uX7u25grK8w4AatB73w2CkbSg5DtUWw9r/ddoaBEvwudRdHnq5vEftR5Le6lIbP57v5/gNQlcG73nHxjEBQR/f1gLHHd27nni3AYAAAu6r+Xg4RiNdN0pWYes46nv6LMq6+9Rmi09a4k4T/Jee+JKtp7n6amRx86DiLptf856fgM=', float64: '@43efb334 7Vq7bsMwDPwXzx6SokPRXwmyZu3STkH+ve0QwCDIO7JxJNm9Aw4OJPF1pJwMuU6H6f10Os/X6ePr8+fjy+vhMB/n6XJ5O2ydgiDsD73fK2Lt3Vs5H+2hcyyGtWH+kB/PHuWy9I/s2BrKMbofXp32HMtpTQ2zfavUkdE6MyOZXmQ0QnNbiS+Kz6AgbBG9781o9DRZauU97Zpd994RXqzKPutdNr8oBsvJW2f+kI23nnmvIp1Yv6L9zBygMyjv7AxZG6RnNL+ozozOKI89UxAE4T+j1Xu2pf39fGTnra+txbO1zfq351r1fI3cWB/X1nwtbUbSWByPQn/0ngFRfIQ9780IPraKqPZnatJa7xH6O51v53k67vfPWWI/CttA7zkR90s7Z63mubKe8cVsvf1MvL9qUrGr9KFVj0ZGyzndGwVhi+h9b0SxyuXsevPsPe2atWV+M3ZVoPwr9lFO3nqmTs/mkTozMbL5eOdQjqzPLTRg9swvmznrv9X9EwRB2DJ6/5YZkZ4+9jPSz7NbPpGdPR9990XnIx+ZeN55pAGrkWnINI/8R7GqdXh2Xl7oWe0/0x9pxnSJziIfKDcvL+ZLHJdCW/TutyiOSntHMnfHrlt75Jvl4uXB9rJx0ZPFiur0bFlsi2gd1ec9UZxMz709pEHkD+nDbFD9lbztebuH6rvj989Zt28='}}
          nan/with-nan: {dynamic static to_static: {float32: '@c292c5f6 7dWxDYAwDETRXVy7OBAFYpXIbVoaqKLsHgaA2iD+k77kBU5uJttKCW+2n8d1zovkk5sAPKpVKxHdl71PAMA3Zf8vojeXvU8AAAAA/2HRow8='}}
          range-ends/scaled: {dynamic: {float32: '@8df3e3dc 7dQxCsAgDIXhu2TOkEqH0quIZ+jSTuLdrXsdi5D8wgeOSl5eFZMz56JVrud+r2k3000lpcMwN87qNyAmsgfMsR8AIvPegd7/BwBR0Oe+MV8M5ACRkHcAq9FDAP5Cv+CLlFZaBw=='}}
          structure/large: {dynamic: {float32: '@82d9a50e 7d3LbuIwGAbQd/E6izLTC+qroCzmInVXpGpGXSDefWDBiIYk2LFNaDm/dNQqOI6/kMQGVeom3Ifn1aptNmH998/u18fF/VOzaMLdrhY/lycO2w/V16avbXfbUPuhfmPGE/P62PhllllmmWWWWWaZZZZZZplllllmmWWWWWaZZZZZZplllllmmWWW+StlVkoppZRSSimllFJKfc1a/Fp+0LfteHvs68c/u/vE9DHUZmw8Y/vILLPMMssss8wyyyyzzKf7/P/99/LDz3PbalRM37FjGXptv/0g9dixNTTGsTFN7X9Km773Naaf2PPd1+4S182U4x5fC33Xxbljpo4xdWy5lZKpdE299qee25T9cp5ptdvn7pfbd+qzY8o1Nvb8zX2+pY6jmyn2vpwyhpTr/dx5zTkH5+a/uZ4ZfVV7LDnzWu3jx7RLuUbmmoenHjt1LZVb13TddytlvVBqzqnRZ8q2a6hLjCv2Pk1dM9Z6/2LblJync9vmzNufoUqtS0uc69S2cz4Pcu+R3M9xpT7nTdkndn4t9fktpp/P8CwZape6vj+3rdZaKqevWmvKS9wn3f5KH3PuuSX1Prr0OS91rJJt+67n2HNUer6oPQ/25co5lznXzxzrldR9c+ayucYV03dMrnP3QIlrNecz7TV+L1Rr/Tgl+9j7fPxayvc2pdZ7Y/3W+O4idkxjbaeOMeZ5kDLn3HKVfgbUeKbErCu7x4u9n2tUaLdtEx73/yggvL+tX19C22z2m55ONy1PNy3uOv9i4OHh+7K5370w8jcVAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADfrBwAAAAAAAADAbQrttm3C4lt4Xq3C+9v69SW0zWbbbv8B', float64: '@085923ef 7VvLjuw2Dv2XXt+Fq2xZUn4luAs97NlNgEGCWQT599EhD0tydXV1V4BgglwLMFy2JZE8pPiQun9/m95++vnnt//+55d//+vt+7ff//j+7W3Gq/b77Zfffm0/57BM3y7f3qazne1sZ/sbtrmG/zcLf4t2/RM4zOuJ3dmO7bqfNnG2s53tfVue+AbEYXft3/+q2PJKnLtuX+/7Cr/LC/NK/xKmuTwfM09hWtL7Psv08bhl/mTO8Pj7zHFzo+cyf1P+V/KpZXliD4MtLNcP+HhAa8mfyNR4n+/6zJcX9DzgCWzd/VwNh/kDXM2+Z/dEbsPWP9HbAxkhw4jZKzK9YuevNOD8Ch9nO9vZ/nltaT7Rrrn5/DHuLIMvXHyPYa71dRcdI99a7uBsjhaXfPu2tivQv6z0iUZnTey78d6eZ+YfDjzQ54GGb+8RY0HbYdzS6SLGwIeBNzcP/NQuE/zxyljmY5tvkNd4kCvpXfqBHuOX0Nv1+7WQ/0bLTZoTyfOmMolPbX0CvvujzHi+YYznhpNzHW+RL3a8gaEzWqQDmgHvKuXNXeaDLsn/Gof5R7nbfIhh8xBbIvip+s4TLwe5nY7xrusIz4G2IHwGnRP8uKXTsb4r5wA+sCnobb3LX1bODZ7nqP1kHvRl/gT5wYNhvsydlnwbcpb1ctTzTZ+z8jjTpkYMYHeYZyldR5L7li6P6dpsA99cGuypHGXHfB5r4qr4yhzAf9VxQiNrXuIG20b+InYXie2qtj8PcgF70JO5qtIZZY6Za83WLZ6vunZha8bPzVbbfV31EpvzSjNgfW1dx/na+y/DWOCHO3KdR3mUJxawX+A4U3aMCUO+GBsWofS50d9ogYdwVRsFtmIbPhx5oS1hTltT7i73A/Zil5A5d38j/JP3ZXjv1s7rKPPKZ0d7hl17/gZmmGsmprK2hrGCyYCTs/nzEV/oCTqEH4Md+XKUGfs6gsWDnN2ZL5103njt/hK8rtQZflvNAH5BB1jDB4x0RtnBO/CNd7qGj43EN0bFTXyEVx0gTw9bx9jmdK7TMjzNFy35KPM65PpYB7F0viGj+PS5r12hDYz2zov4DKe4iF+uXW9GZ6bMfqadTjrn2Bb2EZte6OO2o56tnkJsWNxg24P9Cm2uLX9nA2OfsWE9y5oOuu4CfaTpyuKyN/xIb6X8Zzvb2X7cBt+BeO4Zo3K79qDxAL6qLOpb9+bPQ/tdvcbfrer70PqlqL+l364+CPfUxufQv0X6zeT0PXKrwFgUPa+kOW9mniLjkj5nr8+pzV2aPyte6wM81/a9TJ3Oavxd+Q6xs/FZ2u+6a4zAfS8aE9Kkc0HmxHmQI+Ss8RxyL+QHPjTkTqs4lQNxZNu0/yizY04L/ldiBN8LHlJQ3j3nW4gl5kGOvpL/AB7b8557fJD8bu906nakC8x2YBkVB8wBzBCvEvHIk/42HULPwBGx3fCWq/G5DXMn4heB88z7SBu6jSorYjLmRXyF7pFvIa+AvYH2OnUcgclGLOqivCCHlTHABXMOcqbQ7UqemesmfLca01PGqhdynJo1FxNsURduigdsMZsd8d3Nppzm32Lb7mhvorOkNpxY30TWSbmNKauuH8TptHU9w45gbytlhuyoUSAX9IU4vfmjTSFPk9/UfYmae2AtYh1DHqwt8FlZh+O31Okcg3n3qvkK7tmpnSBHh17xW65d10zmmgb2t2/tqrPmcuDZt3m2i+ansF/YJ3JDYAVfUIOOEZto7zba5jap3N7mbTJUp/2Mjv0OpC81Nu0gZfUHnjVPJC3gX/Y+BnKli+In81373PAXRgs6gf4y18lejzLHi9oy+EZemKHjrefgOMeA/deodb/QoA62OshD34O1BVvCmoKfupcZ/eTONQyfBbqm1y1ong1+Pf0jbE6wzdQb/QfszOYvg0ywXaxv+DHk3MkdZcYaDowNiAmwg8A+kbaWLVZQBqyxMnX8y6x+BvYJ3Qu2Qf3WDfuk97R2mU1PokvINWtMgKyYE3qHvg0v1NFYP/AvoG3vK/dmjBZybfhj1A+w+xSOMsv+kte1AdmxbsVmq2INDITurPoVGkHXf84d4517O7J2NvVrcdCD8Wd3rPfI+gdrXNbm0vUduTZkHtpT4r5NNZugbtDK9UgrECvYkNnGu8toTA++PXp3d7kHfdLwG2vz/vsW7p65f/iMDlqon/Mjcsev9dsf4FK3L4zb1PaBWXyG7Rcu2Bh85vYBXbGTVTG6vfcDdsQXNXAtH+OIuJfCc16Wcnwud7or9v0LGNVVY/RT2d2Tb8vX7C99ouvt7vs2dVzf8Tzwm9yRF/+CTrcBN6zr/fL5mM/sHzHt+gTPRLlK0BiZ0/v5z3a2s/24LbEW3XaN0Yl+zuK13UvSHAwNe8P7yrqGcUfO2lat7RN9sOROzF9xPoD3yG2QHxmtwLoN+7PIf/eRD4tBQzxdLN9knYp8CTmxnd9gDPLulPtclktKzZqUL+SfyI2MjidPyKFsjMUJ5N3IJe38DTk54gLyQOwN1MqxXmt9YAr6qAHkfbmTC3srPCdFW/NR5sTzjboMvrxojEUNb2erwC1QBujQh04HuXdhTWI5OlpwA/az3tEHd5zJoM62nMFa5pnOwvgHfKF7GUtekO8jZ5YaeNd8zvsB38TzBuolhqPMUtdTXtQi2PsQ2VfNp2SPe8gxhDafjabYKc8jXO2xPlw6nTIdbRtyQV9b6Rgh77JzITvjAW4754Feo9WdWfeGbB/Kx04LtYrnPhXON8L1KDPqnbh1up7nfKAf7vKcRL6Rx8KGbb2iPkVeVTa+C/087YY99bsTc9h/jWf8P9vZfuQWuXcC/wHfVOzM23OPnb7a079Y/WPfcGHszj27Ql8mPtP2pK1mSuonC/f6Ks8fC/eysbeCfag61JtCl3TywI/dsReP2k2e07FmEj88615S5DzrUCNX/p0J3mOfB/HJaMneMf8OArE9T0eZZR/K91oVsQF7SYifwMAx9guvZeB31T2r23Pt9aUb6nCjIzlK7jiNdRviHP5exg01XaF8YevnJDtzA8S3bcBczq1dp7VaPWq51nKUWTAbeJR9buyDWpzm+Oy7DMDB9uBkjvlOR+QZuZvR2db3MkeePwnmSz9HkrMZ4hy5j3+zEZ5tlNDnwn5JHWwbc1TmL477LaPMLr6vw2G3yG1y6TZ30wnPNsaaW3KQC8+b7q6bvT2wbbGJuc9lf0NgubbtcWTqaeNeNHIorKNk68JpnnyTiWvx7Tv+MXh5/7/C7v0rf//qj/8B'}, static to_static: {float64: '@699e14c5 7VjNcpswEH4Xn33AIPTTV8nkgJC49tKeMnn37scusawKyLTJ2AnaGY3Q7n77Dwa/nLrTj6en5/PL6efvX3TZNsqdu/NpmmxTV11HX5UqVapUqVKlx6TT8+vz+dTfvsh2VjVndT7dO7ivQF34/xedNrHR6fu/OLX15W0mJXXoW1vsS9q3NpZ7qBK+GvlaDbZRjVx3vHdWfHl7M1NKiZxiUC3LlBceYTvoX+RMNmc8+Ydsjrvn686IP8jbKyaP/S0HX2dAUR0V1Q/96jUvS3XTVBuNHoJH/TGTXFOdFfXHOFroAdXVUM8xR5pkms4WfaFe9NTvHnoXllnNNrTjHcuRjoF9isEOrAt/ms6aZHpifd2w7R77hWOAHmZv9jOKfGS7BtiWZUpih23wneQ2yylOjZxp9y3bU3RtGta15MchL9pty3GAh7zmGD3PKuoGnDbiG/4M5wW5VlwnLbPekx/XcswGcUys67AoNkf2LfLpOQfUCL7dyLg530nqABuor9Ro7qfhPgBjPJ9ByNkKT5s6/+j5RPWdqOaRajk4/rD3lpeTufC0j1Sz0EoPaAX8CUD7QPUMhnkj1T5G1ocd6OM84Ax8ZHsT9WaE7UZ8iz1HMfjA2KEXe4QboQc7FNMAn6QTPPv0MhfAxIFlI83fEDk24CPiI/nokj8wAq+wnEk/dBxvsGLPX/W9kxrYBAO+2IrkywOb+Jjjhs7ItVrsTBIL8sZ55kXB0ayPiKPj3sx+getu8dgHkfte8J3EjjiU5GBEnvpu7//n0SOso1PEfbbUQyf3PmbKJ7JljVdekDkKFznTvRcCPwvmGbuw7puNeGtvkYVRngkT39PR3mK2+hflnrKY78v1GYV7ZbERxUZc7tMlJlv7j2fFmDzjlhmYe9HIM2hKdIbbM/a55uHKS59/b89BX+hdU+bnuLjMpcn4F569uDEjRb/Ioedc+ONY14/jEjn6AXHywpZe5/JUZwtbkpewe75Ldvd8/wu2owHBSmnhLfxUnvNz/BZ2DZ/Kcht7vj8CC8p/MNMfzpyf/7BuYdfwqSy3sef7I7ClOI9IR+nzEWf7PTlXYvrufT7ibNec35fz/Cdfb/+6Xs4pvyT/DGyOS+2tYUvyEjbHH6XPe76PSkfqc87nj2NT/jjOk/tKq9It3bsfH93be8dQ5/Nz6d79+U6z9t3Xd6B71/A9NV6r+x6/pJfLS33c8rvFW8OW7K7tR15HpK2ZX5NvzWSK3fO3p5vL92Z77Zz72Lt/jjoLj0j3fiY86gLhI/b1Dw=='}}
          structure/small: {dynamic: {float32: '@2f995dcf 7VjNasMwDH4Xn3OwUkLdvUrJYX/dbYWxsUPpuy8qOFtsyZIVbzCIIFDbkvxF+iw5vbjB3R2PY3dx54/36efO+w46B6fg/8OzySabbOLG69i5gLXMfb6dX1/cVNJw6rAsb+B9wPrG+en7QI7TeY3tWr0ocP+tX7LFtVrfFkzWPUq+OJ/pPOx5PQlX76ee8WSPEbUPx5d0LGL7o/hLcSrhp2xjD67hXil+Glt8INA4Mb8cfmm/lrwu7dFDvs8cX687B9k6hF/hGmVrtY9nd00tbZG/mSsHW7x+csyCc9Zhci3arcyvBr8Fh7X/1Y6lNTDGVStr8FtjpvFl8YECjwkmoj5pfYnzUMYPQ7t7FqWPd6lWd7kW/eLWy3Y8plijqnwC72/BHyEXGZapfiNXKN3iGSXOI/u+A12T0Yfqjqc4e9R7l+JF7Vt7D4+8W3Dxob6PpLmdexnzX4iFo6X3lXBqanUNfzg+1MrtnJ3q7i6W3HM+NALPOi5ya6ltxkGQdTJMe1sMWtXGxXiqAfidf/0C', float64: '@2bab4408 q1YyUbKKjo7VqVbKLy0BMi0NdAx1lAyAIC3NwgBGw9jIAF0cWT26GCkAn13kmEesHbjUoNuNTRzdPGLcqxRbG6ujZA4KfqXyovy8dCVgLICELNCFagE='}, static to_static: {float32: '@b1c2eb48 3VrJbtwwDP2XOedgTTCJ018JckiXXHtpT0H+vZEDGxLFRz5KdpYSGIwXiXykuMn28ymdvt3fP1w9n37//fN6eHO+XKWr0/k8T+lmnjLl4/wrKd3V53LceqzNPYqkrKNklzqymN7TDulnbQNz7K2NS+qavrfrq42PkJSBeDSyJl7PPei91u8o+ghf/F9Jy39HUSTfaPNG5ZZU5oulRlzs3CHrQXm85ZQL9sdl3MTlhyh99hhY83j+t+yTZi6e37sWl//yeJT30XlM89seSr/4uUgvVl9p89PDy8NrJ6f2dx6Oj6IqT6R5+Wlj0Hkvdk0ONY/wD6THCFU6p7n6l8cMj6jsUZ1RbZA80Hl3TRxYB1fnHfKRqbO2zkzeP9C396CvFs+M7G2tSH6azkfUTiR7j17RjWdinaM6f7W8LTGU/5nS43E65z7RHfM0Lz8oW65zsD730mfx/5FY6Ynntx7uGj6jY7GintKaB+8TdZ3Z91k1X45h+17UP3skY73iFYg3RkdNtio3sMeJ2IvhEfWPUAyJnoa1b6SfdHkF7GNhpPpsxadXv4J8gR+xvuHFC+NbSL5Hi14dcajZY5NL2KnHFkiuxh/NhXwHakpP31jOc9dWyTks5tFajHLHSF2NzpX9ORMLUlYohxh10Rov8UYwI+xRe63xEcbc6dOlXO04QoxMrcajHFbyVO8VtkLy8/lbX3ep+7o0TbP1cE5jpF1n5o6OW6ncsEScI0LRQNuLPPvK6/nlCBrnOuE0mw/6GWICUDtnAiSCoZfYJCzPUTCuG9mI70UaFm1u/smN9sqnfDEv8Xvy9vRrSwba0C+/iYuD5r5IiB6GXhrJMWvsjuTSPdZv85W7PnsxH39QOoK1ducNrm/k45WInN76Fz337qVOu7I0gr/XZgyvHh6Z0o+2werl5V53XqxYHzt4vJnxuZfaq5fbo14stewaY+r5CKasBZq8cpx2HVHO39lXtLFmjCrxCPW96Dk582A3Guh8q4+Bl5zWBsXC0MTYY8tn/dDPk1+dJ73/RC8UenzU0tfDyeTqiP8gf4jSEmdPwc1xx9ojHgytH7J4vojuybmNDyZ/TIPpts8Ge+XG6nxaN/W3+qa+DPDyTX61iXGK2zK+/Oo1KTwFH20Mdf2s4yzHbONIR0JfN1j40XxUSKCOiv178Wv/1VMy8m2Bhb9ZR7EepV69+OW9vfHLsY3vE08VPRzMcYNt0jFKvOU8La40+1s+Lueqx8BPVR1BTJb3JH8VA8DPHiP8Glk+bflldU408JqMqH4oNzb8UW7Ripr1ZNmxmYUnoosssp49WfxyrDrXsCeTX0ueXv5g8Vsx5a0RsrWpF4lf47XOPwq/lSsQfotUDB34qXw4kKOs2EN+HsWP+EOcaC0U+3v6ducNIn5hz1nayMj1sBY6/EuCMYf6VoK/hl/boHg5wOrJGWxIP4lfjt3iLNV6IPwwxsg6peHz8CNsEn91TeoNYgXpibBa17ycLvFXdSa1ftQcg3+EH8VKowOju+YbBn6kr8uf8PfynpX/1TFWrAP8MMeK63lz//IP'}}
          structure-gradient/large: {dynamic: {float32: '@e027e6a6 7VrLbtwwDPwXn32QnCbZ9FeCXPK8tUAvLRDk3xt7Y4eiZii7u4ukwRAg4rUlihwOKe06z13uvl9fd79//fzx1N30zy83fTeMt16vuz+vF7urq/P+vO/y4y4NeZdmGa+HYff+d9g/m6+tzveLecO7vcm2uzeNszqvldw9M2+Zm9za2fnmfc/l2sUc9yzfgvW8LxaLXN/Pd8D/SBNYE+GJ1k5l7ChHLG9Mx3z5+FC8LT89F6o8gfyyOH3e4VzC1fwA8HZjK04y7EwcFe4J+ETsWAnrCWAJuWcx8jixemBYuuuJ0/cNLiHbxA8UV3Uv73mIOFRwLojF5t1yFM4l2BTcaGGG8mHH2NyQuBivLVe21vOUP4+lXxdw346bsEyOt86/Fh7285Ib3+/dvuDrxMcO47LcYz0D1SDCgPXfEZN7ECuLnXB8Sx4r/gMcbCxVXPa+5+MWn1pjGnWF6q84I9hxKIesr/r6RjklnLJ25l5X+duKne1xjRqj9bymf5pndF3g98Lhx3ot3+/mzwWf1vLVx9I6B0R5jtZ19kMboLd4Dtic+fNrlTeQl4pPuVx/fr6ctVifCXgT4hD0vcIHwkXfR6Z+ncvndn6Fn7UX+bKG2z4eVv9v40a8K16j3snwJLWy5PMO4wnH2zUJDhXv2FzzufKBxRPsGctzY9tytaiXROyjGJLZl4lPBUb2DADih9dR7hLOW6Sw/lH/CnhBn/sxUYwRt1GOyf5d+Ub8nMf5v2FdrD0jBPZmThcY+X1yzZqGQ7anUmwb3Kk4MJQ9bxmTwPitGG3RqHeg7xRbcPR78tzzH8t5kFMIU8RDti8H++nWOHzPgrkBPi8YMhyRH0PNFfu5iIXF3jqzsLqxNlM53nN11Z4QcHXc96uzuV231ccCbhb5CuK241BOrayqH+/bfI3O27nGclnH9IDiN7Ogrij/AO6r6j7ao9B6ER/W/q7q54LaY+c1ywdf75SLaD9fyd9mPSNbDCszztYEzDvxhfY4NBfwffluSvpnxbU1dkltrvKRPWf7BFkPYsP46jga+rIF++QwJL77foPqlz4DGIy17seH8wJu2r+Qo2bu0mPsXN+vGYeifJh6pXxEuY94gTiZS+xsHkO+beGtiQ19V0e/W4W5cVwvfEfvvtA12gfn+WhNe1Yl+7S153PW3YyvDc/qN4mX9k3i8O388qLPQ99N37//I5VIJBKJ5KvI9L394W2PQ9deo2fHGLtlzjH1o9Y9pt/HisHbOTQ3aP79AXb9vGPnDtmXSqVS6Wm01Wf/tQ/L7mntHrruZ8LhEAxOZfcDsJVIJBLJ15aT7EnS4+jdJ/BB+ulUdStlun//vqvfv+dkX8CfDZcXV32+eL1/u0tSqVQqlUqlUqlUKpVKpVKp9PQqkUgkEolEIpFIJKeW8Z8GXv4C', float64: '@0589ba20 7VlNruM2DL5L1lk41o+lXmXwFpLlN7sW6KYFBnP3So6V0BRJOyjaSfJsgLAtiiL5kZJo+cepO/327dvprz//+P376eP84+fH+aTaJts2udKUn09/54fLMLju7M+nz0/X1as+l3slbdZ8Z+88TgYS5En9y6W7uy7ch5Kdn+2apxZezO364jplWjvUdG8zynVWLTLjXV/Itph8nxyyMd2fY76bjvY5uhZXHWhsuHsh78F712K3F3uvgW1elsdtQ8x49Ov2sIzXE77s8Qu3mUHGhuKpdH12IJ7YDhWuzz77MF5ojCi7Ro/e+7Vc3ImdhIOZtucKfFd63d9EWee45PWIxvQEDmHJTZN4O+qVlBwjLDPqVh/u65Y+yl+p8gyYb9OOvIg5j2xcz2XKLowd5Dl1ndcUD7bZUY63XfzQuV80/Hizn761cZXrfs0LOYaml/VX0nF7buE2jofHNhMtrxadIdutw3Zu131lfh5pX1TX6ioYJLDWwvW69unj+n3KNrlexsM8sBdtYQIp5jwPRN5Ewp5CozAWham6yPZZw/sgyRm77mNhLMB6wMWZwpHSFSPPK3NAg7UrXO6xMtAvtIY5T+vUO2oZzm5JhsPXCWsO1FXywxl+zaR0cWuRTfux3/Kp0EDkI5c3PYiD0a3cXp0URlimzPsJYJB2+kWN1WAIfB4YP+p77Gh763sP9jO/c/+vz2Meu9Q6lG7neT85zCcmZ4ylxxmItXVvLDEODeU9YiByHvvF5URc1oKhv+7ft7yzbV881hhofgL+BnWtUStPqTsvTRtzzPH2q0j7U++WwZyK7802uN6hWo2iiHLK76jFYZsCOe2WOscQNSaVR1SezDaVtV6oM3EbHicoOiaK0LXKBTS/Sw2dRhqPrba45FWpR6GdM056LRtKHpk25xKRO/V9IuYL9LlcN6xTy9vyIRBzB76XvSXa1gYuRrb6fLnbEouPOdYWjIO/2bVd6x6FenLOPSZe5UpTixWUh7lM+VzXKEWsw37g5ahcrKQjLafHVs472mcJey5/bhTWNlrV2hjCY3WEZNseTMq3Lh73EZ9hu2HskfQ3se15XbBvHFvelt172x/FvrbX+TOi8yO8fsQad5DHBu2NjoiLZIcY44H2C8pgng3bPks4chhu4S9hjykQZ4Kwf6knw9KmwVrnmG89CQ/OFj3wfR2wLyUei/m+1BIpyD7P+bXsMbh+qPyh6I6tLmvoGEg5dcOa+Y6XckOK5RyHy3b/G86R5ocH6raAzjsCOHuA37u1v07rNsk+G2md0l7FtRkt86XckGIp2XHLHbSn17XD9LTfE9G+145C83lvoMfe4zuF+R47oD/Txjk9NV6pbz1Tt5VrImojKoegDOcvJcPV3dwc2INjveC/JwvOU+v+XufR4FtdOB6UnnpuNzG+RrsdZ+6d8+tzWYsNMc+pdbTyHarRFNoXU0foIsbSntYhxaVcut+eC1KcIUln9fU+EHNBwleyo1wjs0ff8CTqvc1YAp7p1jx8nrcXGzwu1jUu+0zK67wFZ7/4zB+O1yfZjok4M+B8xrlVcNWJl4Hv5bs6Mv8PNmM5rO2YNCGb/Th9lH/flwv8+V1i250v9vr3+9Hsf1V6Bx8Of78GHbF7HXrnWL2bb6/szzPavlXh/Eo/cGV20NeiI/YHFl/d9wPrr0dHDP5/vKSToiNur0NHDN6bfmV8j9w6MD7ov43ps8T/Wex4JXpWzP6NXc/q06vY+ax2vTu9O+7v7l+l8vf/5z8='}, static to_static: {float64: '@bac5670e rZU7bptBDITvolqFkhQJchVDrc8QwPDdncaAQJAz33B/NpJ2uZzha/Rxe9z+vr097x+3f/+//Hr8/nn/cb+9v/95VOvO6n31UW++7yafLt4GP8H5/v7qS/J6fTfh0bhpDUmNiU09T/hMPq7G6p3yoXEIx40/6bvzfz1XeNOb6V2tt8vF2RWaoDindSMz5kxpAsnD5UA5pLOgOKs5rDgkFtXNjXW5q3t1pnjQPb1iLydeCbd6TrAmfvRtomPUTvjW+xOtJ5yIfqSzOuF3nwlWd39FTtPvEz3qYiUzsdXeDZcprqtj+n+h6lBxTveZ8EvfT/7ubsqJzGmHQXdn+k3qQ+qf+pL5UTlNlsxhUucN1uRziqVmqH5u+5pyVrqhLJ3nJC75f0hiTHe0PikfMqub/wYSh3Dc6jfpIeWz3dMpbjIjJI7bUzqXJ/pM9E5h1bMT3UjuVVyqUUmtna4qbKIHVBPork54Uxy3q1u7YsZIDetbpy/Eh/Qsye1U52uO1F9xT/SPcqg+Kkay50k/SV4OQ/Ej+up4p3ymexennp/seqoFRFu2NexwaCz1lmiv4qDy2uiKM4Kz3Xe3c4pToludX8e5y+WUj5uNJK9E07q4ak+3vaE+rs4T54n/ZJvZSOpDONOZmbiR3Ls9dnrozGkUzZHqE82Lclect3FovKuwnP5s9kD1i2odmWva04QPvUu5TnEVZxIj8Z2wNnypj8tV+UxvSN9T7tNZ0pMuRs2TcFB1dJrg+rrRcKUZKk6H5Tg7Lp0f2QXKWeGqvNT8dtymM2cnc0jqM+VQz5IdnPAcdupDMLeaOfls3lyhhwSfaAbBp7Obzg+1zcx37076peZ+0pYuVvdJ+W/OKB8Sg/Dc7D/FI7Pc3ZFZpXFSLMdV8XNxTrFcz5L9Vv2sWM42OjbtIKkrwe981G/HreKQeaZ76jSC9H3ildTQ/ab9IqZqNOGkvUh8KG8Xq+JuYtQ8b8/P5+cX'}}
          structure-gradient/small: {dynamic: {float32: '@d18b11f7 1VLBDsIwCP0Xzj3wiOmIv7L0YjJ308SLJsv+3dGOrVUP3owkTeE9oECZ6EDHvqf77XoZKYVpToGiQYtOj0VB5IBAOCtjUBYom4iU23XhYuO03kPB3N/iPSbjstvo2ryez7D6nV/KVld9sPf9hq+c2bl3tNwWg8Lb3Oq+Mw9tZvuPAv2udsTPfv7/lGwzu9dlnZ8=', float64: '@64d945dd q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsYUMsUUMkMXqgUA'}, static to_static: {float64: '@8ddb3073 q1YyULKKjo7VqVaqADIMjU11DHWU0tIsDEAARsMAsjipagjpJUYNNnuQgZmhBWG2MRLbDLs4ipmm2M1BUWOMwy4T/ObD/IkNw+TR1SKL49NHKiZkrlJsbWwtAA=='}}
          values/extreme: {dynamic static to_static: {float32: '@63b22360 7dQxCsAwCIXhuzg7WOlQepXgGbq0U8jd25yhQ4j5hQ8cRZ5WMTlLCa1yPffX+m6mm4r7YcBqeo2eAbmRMXYAIC/+G5AbN47ZkFmsgJxjFWQdmAO3yr4A/MdvwAi9JFq0Fw==', float64: '@a9d5a142 7dQhDoAwDIXhu1RXFIIgXGWpncWAWnZ3mMUhyMb2N/mSyiV7r0lMthBck+znca/zYqaTSoyr/UmZ2m8AnsglALSFuwx8g25hVGQfBTloE/8C9It+A+gZNw6jIvtAPfQPb4hnzxc='}}
          values/heavy: {dynamic static to_static: {float32: '@532c4ec8 7VjLboMwEPwXzhxsHsH0V6IcePnaS3uK8u+FaicdNu6pqJRmRxrhmPXs7tgEJdfMZy/n8yW/Zq/vb/OwqJzLfZ45w1OgKMLeJRwSi28/4RYaRuNfpcFg+B6+C86PM4eZPY1HYitzk1wHFRPV3KS0sJa1B1rX0jjK2qjieG0vnFRMT3lRA+fraQ7rWUP31oXHfkZ1j+vpJDZSDOfjOtgXrI1UD+Kj+qy955o7VTO0ce1Vft7bIZEXNena9RmJiTrZf90z+hZ/Ps9hyn+uBf3xWWiVNnpFrPZb1w6/qJbVPvfP/f5YvDYYDAaD4QhY3uWG42Dr3/p7/99gNG5Jwz4w74+BvZ/PLZ/zvWsw/j/6WngSljMrIeYruTYybmh+ifF0v5Q5rYGrl3lPOogPKlctetDkz3Oci5SnIS5xBWlxDtRQJvLDD/SJnEtd7quHu2/QKykuiA73UMt/mNoz7gO5WtJm79AbfEIdVXj0u1QaGGNvTyqO/eUcTt3jXLyn8FvHVGFV78rvkMjL5y+1b+xFHdaelWF9VuE560NbazraXz5P9e8+i/Ydbzwas8vtcvsA', float64: '@6181feed 7Vq9buMwDH6XzBkkSk6Ue5WiQ2vH6y13U9F3P0smqU+0UdyQIYjFgBBFUh//hDSJ+3Xyp19vb+/nr9Pvv38WkaJzZ38+DS65eE8ur4PnVXRhYWJ2LccZ9H7dlzNZnlZZ9sWHWId+EsPXmKpzJheOWeL61UfxaesnOWkczFtq9amt2+TSxOQaFNf6+hY390Dl+z6O+jmTk09NHdhjnFEzuz0fDzElLnOZ0WjqxznMLVaTv1vPNnuobdMvyTGyTCYvvD9yzrW+ltUvmLsQ2pyHIblMeMeb81gb1VXsj6Lx9jisTp06derU6X9omPvfnk6dOnXq1OmINH72zwDPRrcH/r7wDDS+WD2vQIFnEkJyNKWyp+X7QIjLektFX9gv7HgVH1/1dIc98Z79VSbgyDoH+H6VJT7GK5xtY7svfnC2ieG5NhsbapIeFJwAOXFNxN+NNA/MFXql/SHAoOqXqfQhmFyxrw7qZ59ybq4YGndq8fWMM/g2Tqi4jc7XfpS6YX6KB/POrBho5/pLPtgD8ZE7Mdf56QzMHVM/rHMCf4yFPRjgTAS8AHnJHYC4avO170clme8R6RaOW/uz0VF/m/qYjln3q1F+pll4YBb5yrI8jySwy3PYaM7gGmAfYE9gR2zBvzB744dyYB/J3YFPBFuAfNCfDOaQ2j6gjSBeADvWhf2BZ7qlhw70GBfzsJjY3wixsXcYX/LH5/AyT5T3ZiXPzi9mpvzcWecg6wX2gim1B9BddmKhTXoqOdg7gP100At7p/buhp1dBF1M23nI/zMEw0se1+X9/TqtnF95nzzL0yqrTuRsWz6fzjOfZ53o5ez1J3teg8G+g99UdQXjXjFtHjbvzTk+mykR+HDNWSd+aptNDGI/yYHSbs2i177OXOfUxtj0xFefPSzJq6kde4E54zkyMbCPgumMDFjSQ53pCL3AGozvJvfY1lfsEBt7v7kPHrDMPdH9gvdxXePoi8wcpy2W9i/7fm77e3r/fv/+Bw=='}}
          values/spread: {dynamic static to_static: {float32: '@9461caab 7VvLcts6DP0Xr7MQE6eR+yudLBLH2XZz76rTf2/EigwIngOAim96OyPMaCyJIB6HIAmS8o/DdPj67dvjzY/D93//ebu9PU7TTbo5TDvttBOl29u5u+R7zZNecDmT5V2WDR+VWSjNtq7sV/J9t95HbN2E2zSG29I+I3IiNkQw8dqttMEW3LbG0Ej9HCfPvayddtppp5122kIfndv+D1d6/fM2XOv669sk/R3YfKasa+j6L+KC5uKGDde0I535s9SzVefWeunhujj/iSs9fZKeU7tWTHfrc1qfv6y/59/xtozVev7J5fd4LSPbsfxK3vx8EWukt7JFp4wBTUhX5k/92hzWf21jS67fK8/D+7ulHMW2R4s9BT9oryELxb+rb419S8fiR35+W6+no8CdtGtEp9a1RY6WVWxi+EnK7XPX6i9x7NmwxD+yfcTunXbaaaeddtKU59mzk4+8qLmL5FK57Dk+L+k5vSufDT1GmaTIPFlyzFpnWuf3AV8+QuVMqeofyOEaOUeb38wzjnMI0yVv0fESzYGaZycf/wwqeJX2bspe+vxM57rNWkWfn5HztOK3KQu9m37nmjLPl3HL5FhXtudJ6EttP9f3yD6Nk+cXXOPNOEcv6zmJMcJuWZ9ZeT6zqfickm1zteeZYHjZvnZe4gFhDrE+D2B639bV9dCepsSdYbjY3jzfzc0apcbqAB6yb0R5qd9ybwXEs15PST52Rov0Fl65VkfxgfBl+Mt2Y/h47c/Kw3ED1ueNDWCvoetTI7as5/Ly7Ln0R7n3Y8nR7bj1Kn1c7xvmMeLE40jzyufD48/Hm0PCH2eVAS0LTfP7AJdU5wPP2aiX+f3+ODcyGr77uZOvL22D1ItkojpIPvMP6bf48qCJ3r/aflS+M9fPbIrY29lzWoNa8TB+Sw/D9Bq2Z1vv1PMDlqNtkZhH2nZLXORn1MnBwCN/0X1JUFH97M+agHQdn/CzwY/ZhXjLJjLjZ/L1YBUddNGgyeQz+yM6LHstHmRXY0ey61VcwSSM2t+zw/QzkfYABzsaY6uto/o1T4eB7E8AU6u+VaaTOqQblZdkh+EQ1V+vybfDws60I/E2iOqgdk2xdtW/DC/v15Nv+ZGYDyXWTzF5rD1p21r2pr4/WzZoQnOq/s0HiZeZ5j6VT+Yd00znPZbDaJn6ntmN7gvpjSwtI5JT5PdT77uWI/m7DSwy7zOdkXyA8UXxq7bO73kO88fyldnQ5UhEh8a/xIQnX9fLdede/hIDKH4hrkbfo32UzMOsfj2wD/B7/RfZI5+tMplvsTEGyULvJclNA5Q/ajmyTSy/0GV9iKZllAPn+gw+7mZ4Iz+tNong5I3x2cYZv0f19buycUHnDiLHbCcZx2rTo24AffHljf4yfKP9xoo3C89RzC27tcxOtjX+iLK8CSxy+rppD3R3/eWe2y5tkPkpa5coFtCOox9/pp2G7Ehsd/a8jtVlurs2d3IMxBPJDaIXkjFqw0Js/rTqNu8mXF43i1ceJFPmA1F/Nf6evxHsR31HOOp5jvGMthmT5/nOdHr+M5xZvcqn+90z/yhW15H3+g98C7EDFslj6dD3Xj+PjCuNvIn71mAJ6lv7DIii9jI5CDedT1j4ajuYXxb/CD6oLtIv8RzFzMJJx7A+OEP+6H6A/EAxLQ93O7/AYZ6UKT9M8GKhkZt6OyLtEO0f9T7F4kES+hAWrW2QjdBv6StpJ89/hjHS29h9xjwmZgav198QJuhe5kd6HfXRuMhteMI+6H6h7bawpPxgzzFNmJfpQz6hjzasNkAfzVPsnP6X5Rn6PR/kr/wwG/1JnOE0+od55K+HGbJb26N/rbhGftwCP5JRx8Oz3JeP40tcIx+YTUxuV1byap0zi/jW58NW/lnrHHvesiaI5r86v5d1tO6q92LIc/JzL6e21gMjufJIzh3GCvw2c3egHns3otOKC1QuqYyp5TsDS7fnk9c+Udn1mfTV6LjB+mUdL86z3U+NsQLljtZcpJ+zfvIBXuHV57/sQz4kT9pQ8oKyn2ONhdca+716TfnF1ufZUe+nmF26rmxPVA9hJOtpnN12T75dyM/SvsvHWT9/AQ==', float64: '@85c738b3 7Zi9rtw2EIXf5dYutKs/Mq8SuCApbpsmqQy/e+abc4R7HThIisBFYC0ESRQ5P2fOzFD75W15++XXXz9/+vL22x+/x+1zW5ZP26e3dZSFY7vKssX9epbleOrKu3WN8Yfm8Lz1GGtl2fe4HvFcY/6p63Za1vT8mLNvus/xxe8Pyb3vd8/frXeLdVuJ+xjfQ/f6sryX1uU4djx8f0r3Hu+KbcSXI3w6HrI1fQsbz13+oOM8JWe/ZMMZtvBjTc6bXo+88GML/ceq+UeTXchE//n0+9CzF+nA9jPWnkN2riFjZS1yD+G2gyE6X99i9fP4efw8/r/HjFx/Re14Rd7PS1fO6+Hr4Xc8Ry0aUSNejE093/Nn1JrW35/zDNnjo4zV16lrLdLZl7+su8+Qf5Vvx7rt6qyNdWn/85/rFfXx3xzP14+tfdThj8d3cfjB53z+9zIyjuZZbx/mhf/XqfuxeS68Ir7EH870d87As1esH5ZRo6d1eGtezKGxtv6NbYdkIG+iK64NXsf4sI4r7Oi2n3H6LLxvi/ygt6MPu6+wo8S6jt5NeuE1Mvup3pp2NnH3oPfzHGcLHWf1Ou93+qE5Dd0xvzPv8HWR/IP5oW/EvBK2lXhXYk5r6t8N/Q+d9Hx0vH3++vnT2+P7m68RiicAnALnvHQ/dgEE2DiNkeUhZ1+L5hIsEry5OGBMAhsyL5y45AAGsxEBwDEcgCKHATMBuEQc1iW4RYVnBgGuxcCGLWcTIGNVgUk7hp45IBU+Da+th2TVUwUDklDgzof0D+zYtNlC7oqeqeC2KkBnffcni1bI7bt0Euhc2xUUnrEH2zeTPEkfPuyLcLqqcYIAMa8UBR5c2LhBGIgxm7DDFuxn4zdc8Gq3PG84ISJJhAzksumj6PKru/Vd8pG4gc2NH+TsN5GdVJkUVb4wfnkdxfd0IeceTEpXXIfJWqe4Ux1vEopNLDwDj4zJEK7EADnwCN+Zsz3FoWOR72DZV5H5sl/gVXh3yg/iVJ/CrBuD6Y0zmJVTm/LkI3H2OPxum3xqjifve1VT67cNVUlFgZiOH7aykS5VOZOcWpSkm2PJO+J7FmECD4hv+t8UB3RiS+LZpL+6sKFvf8l/Pn668ZguImDRnJ9gNu74XG6+5hz8oMHhS+ZOlxw+IhK/U3GfznFwYj3y8ZMYgjW8I9/B5lwVD+KCvOTKVBwO53F1vlFgmdNtK35S5LPAbYoPceBjBD+aY4r+5P40f8kX6+dDJ2uQ6xA6Ev+uWGYNa24yizYN2JDjLqRbE/Z8HFEnjqLCSp3IfD+E+XFzvSkW6MLG5OPQx13aOvTucoPJXLzjtLkBFem/GxB1NXN4GNubY9u7LTdW+Jrxcm3rziXiQ77BJXRlnS3CmnpGvqZdQ3mVNe0p+eAPZ2l2zXUE/mcsq2ylLvJxmjX15Xi7QTGWXHYNJk+OXbzHjn3I5t11BTwv+4dNWROGsBw3/4Ziykd9crDb5qIP18xjx5gT3pZN89KnKp3DvII7yD7NL+o3Y9T47AGu+d0xyub+FDfu/ojtiWN1HI73XMR/8jU3pqv7IrzwJgfb0IEs+iS5M107mUsss/9V+95Vt6kD2HfdfflSnHfbiLxs9Ls2AtMf8M2b7/xjZFOeZw9s7rWb3vGMHmwHE+YQ72Gss2+s4gV5nfnUjN/DPd/5Pc0v+Nou5+tTvpB/5HDmR1NP53w5n+H3NPb4eN3P9QOmD/X/edfKoT9QsvcaX/ppdb3OnHuKw8lX68kNmvs97+EHNQPsh3vs9JruTSt/7uA/fxBR2/G5ec3lfEIm3K+r8dy0+fr6Jw=='}}
    reference:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: f09fd12893b7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: cast dtypes gradient inputs-unchanged long masked nan output strided structure structure-gradient values
            float32: cast dtypes gradient illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /cast /columns /constant /extreme /heavy /long /masked /shifted /spread /typical /with-nan cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            cast/cast: {bfloat16: 0.1 0.035 accumulated @7dfe, float16: 0.091 0.033 accumulated @03c2, float32: 0.14 0.033 accumulated @9f9c, float64: 0.11 0.05 accumulated @04de}
            gradient/long: {bfloat16: 1.8e-05 0 accumulated @0f11, float16: 0.00049 0.00041 accumulated @c750, float32: 0.054 0.009 accumulated @0baa, float64: 0.045 0.0096 accumulated @634c}
            gradient/masked: {bfloat16: 0 0 accumulated @e203, float16: 5.4e-06 0 accumulated @6aa1, float32: 0.036 0.0085 accumulated @576d, float64: 0.04 0.0073 accumulated @cb3d}
            gradient/shifted: {bfloat16: 0 0 accumulated @f90d, float16: 0 0 accumulated @ac6d, float32: 0.04 0.015 accumulated @6360, float64: 0.023 0.0072 accumulated @9472}
            gradient/spread: {bfloat16: 0.32 0 accumulated @c748, float16: 0.00049 4.6e-05 accumulated @31dc, float32: 0.36 0.059 accumulated @b163, float64: 0.29 0.13 accumulated @4e98}
            gradient/typical: {bfloat16: 0 0 accumulated @586d, float16: 0 0 accumulated @e1d3, float32: 0.046 0.017 accumulated @f28c, float64: 0.042 0.012 accumulated @4ece}
            long/columns: {bfloat16: 0 0 accumulated @4418, float16: 0.00049 0.0004 accumulated @3d54, float32: 0.18 0.04 accumulated @faca, float64: 0.19 0.048 accumulated @f9f1}
            long/long: {bfloat16: 0.0036 0 accumulated @53dc, float16: 0.00049 0.00041 accumulated @f65d, float32: 0.1 0.032 accumulated @d7db, float64: 0.097 0.03 accumulated @9643}
            masked/masked: {bfloat16: 0 0 accumulated @9d7d, float16: 0 0 accumulated @72fe, float32: 0.095 0.024 accumulated @cf05, float64: 0.09 0.022 accumulated @43ef}
            nan/with-nan: {bfloat16: 0 0 accumulated @5630, float16: 0 0 accumulated @d566, float32: 0.1 0.034 accumulated @c292, float64: 0.087 0.033 accumulated @71a4}
            values/constant: {bfloat16: 0 0 accumulated @d341, float16: 0 0 accumulated @d998, float32: 0.06 0.022 accumulated @30bf, float64: 0.037 0.0044 accumulated @3211}
            values/extreme: {bfloat16: 0 0 accumulated @81fc, float16: 1.4e-06 0 accumulated @344e, float32: 0.019 0 accumulated @63b2, float64: 0 0 accumulated @a9d5}
            values/heavy: {bfloat16: 0.16 0 accumulated @6615, float16: 0.00049 3.1e-06 accumulated @f7a4, float32: 0.5 0.11 accumulated @532c, float64: 0.41 0.18 accumulated @6181}
            values/shifted: {bfloat16: 0 0 accumulated @75a8, float16: 0 0 accumulated @fe7f, float32: 0.089 0.042 accumulated @4598, float64: 0.041 0.017 accumulated @466e}
            values/spread: {bfloat16: 0.37 0 accumulated @5ec6, float16: 0.00049 3.8e-05 accumulated @5de7, float32: 0.45 0.14 accumulated @9461, float64: 0.45 0.26 accumulated @85c7}
            values/typical: {bfloat16: 0 0 accumulated @338d, float16: 3e-07 0 accumulated @94e1, float32: 0.1 0.045 accumulated @0539, float64: 0.084 0.034 accumulated @375e}
        cases:
          eager:
            bfloat16: 0122c 13da1 23a82 29f50 2afb1 2cb1f 2ef54 30a65 314e4 33e25 35940 35dd8 481cc 5a1d0 5f818 6df32 7d828 7ef6e 87f30 94529 a16ca a308e a51d2 b1dc1 c91b1 d4c9b
            float16: 10bf0 114e4 16668 1c821 330f1 3a830 499b7 567f8 6717e 6fce4 81336 8ec5b a24ac b232b b6217 beaa0 c09f2 cf5a9 d8deb e1239 ea660 f6309 fa6ad fc31f fe3f0 ff211
            float32: 00097 04348 182fe 2bf8a 3a6df 3b357 3eb0a 414ec 4a6e4 4e1c4 5bae0 5d15e 5f2c8 6cbcd 7a217 8149f 89b7e 8a658 9c1bd b0aab bf519 c08d0 c1e43 cb0ec d58bf dbb29 dda6b e527a e7f59 f089c f7399 f7541
            float64: 00498 04fe9 0a154 0b5ff 22eac 24132 2a284 320aa 6a9e8 72796 74e54 781d6 781db 7a3bd 87313 8eefb 9803a a4ef4 b80b2 b8f80 be832 c2140 c8d02 d41fa daf12 e3f71 f4cee fbbf9 fd69c
        failing:
          illegal-calls/any: {eager: {float32: '@929942dc q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: f09fd12893b7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float64: long masked nan strided structure values
            float32: long masked nan range-ends strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64: /cast /columns /constant /extreme /heavy /long /masked /shifted /spread /typical /with-nan cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            long/columns: {float16: 67 0.095 accumulated @3d54, float32: 0.32 0.2 accumulated @faca, float64: 0.19 0.095 accumulated @f9f1}
            long/long: {float16: 1.3 0.00054 accumulated @f65d, float32: 0.1 0.031 accumulated @d7db, float64: 0.098 0.03 accumulated @9643}
            masked/masked: {float16: 0.6 0.042 accumulated @72fe, float32: 0.087 0.025 accumulated @cf05, float64: 0.09 0.02 accumulated @43ef}
            nan/with-nan: {float16: 0.28 0.039 accumulated @d566, float32: 0.093 0.036 accumulated @c292, float64: 0.077 0.031 accumulated @71a4}
            values/constant: {float16: 0.022 0 accumulated @d998, float32: 0.027 0.0055 accumulated @30bf, float64: 0.037 0 accumulated @3211}
            values/extreme: {float16: 0.04 0.0057 accumulated @344e, float32: 0.029 0 accumulated @63b2, float64: 0 0 accumulated @a9d5}
            values/heavy: {float16: 5.1 0.026 accumulated @f7a4, float32: 0.36 0.1 accumulated @532c, float64: 0.42 0.18 accumulated @6181}
            values/shifted: {float16: 0.2 0.016 accumulated @fe7f, float32: 0.053 0.02 accumulated @4598, float64: 0.04 0.011 accumulated @466e}
            values/spread: {float16: 3.4 0.0002 accumulated @5de7, float32: 0.37 0.14 accumulated @9461, float64: 0.44 0.26 accumulated @85c7}
            values/typical: {float16: 0.22 0.038 accumulated @94e1, float32: 0.1 0.036 accumulated @0539, float64: 0.085 0.034 accumulated @375e}
        cases:
          eager:
            float16: 10bf0 114e4 16668 1c821 330f1 3a830 499b7 567f8 6717e 6fce4 81336 8ec5b a24ac b232b b6217 beaa0 c09f2 cf5a9 d8deb ea660 f6309 fa6ad fc31f fe3f0
            float32: 04348 182fe 2bf8a 3a6df 3b357 3eb0a 414ec 4a6e4 4e1c4 5bae0 5d15e 5f2c8 6cbcd 7a217 8149f 89b7e 8a658 9c1bd b0aab c08d0 c1e43 cb0ec d58bf dbb29 dda6b e527a e7f59 ea1b5 f089c f7399 f7541
            float64: 00498 04fe9 0a154 0b5ff 22eac 24132 2a284 320aa 6a9e8 72796 74e54 781d6 781db 7a3bd 87313 8eefb 9803a a4ef4 b8f80 be832 c2140 d41fa daf12 e3f71 f4cee fbbf9 fd69c
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: f09fd12893b7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long masked nan structure structure-gradient values
            float32: forward-mode forward-twice gradient long masked nan range-ends second-derivative structure structure-gradient values
            float64: forward-mode forward-twice gradient long masked nan second-derivative structure structure-gradient values
          tf.function:
            bfloat16 float16 float32 float64: gradient masked nan structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /cast /columns /constant /extreme /heavy /long /masked /shifted /spread /typical /with-nan cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.024 0.0086 accumulated @d654, float64: 0.017 0.0049 accumulated @53a3}
            forward-twice/typical: {float32: 0.0064 0.0029 accumulated @64a8, float64: 0.0041 0.001 accumulated @6202}
            gradient/long: {bfloat16: 0.38 0.036 accumulated @0f11, float16: 0.59 0.0011 accumulated @c750, float32: 0.054 0.0099 accumulated @0baa, float64: 0.052 0.0097 accumulated @634c}
            gradient/masked: {bfloat16: 0.4 0.051 accumulated @e203, float16: 0.64 0.055 accumulated @6aa1, float32: 0.038 0.0097 accumulated @576d, float64: 0.13 0.0079 accumulated @cb3d}
            gradient/shifted: {bfloat16: 0.39 0.11 accumulated @f90d, float16: 0.49 0.047 accumulated @ac6d, float32: 0.044 0.01 accumulated @6360, float64: 0.13 0.008 accumulated @9472}
            gradient/spread: {bfloat16: 0.44 0.033 accumulated @c748, float16: 0.81 0.0004 accumulated @31dc, float32: 0.46 0.057 accumulated @b163, float64: 0.29 0.13 accumulated @4e98}
            gradient/typical: {bfloat16: 0.29 0.11 accumulated @586d, float16: 0.38 0.06 accumulated @e1d3, float32: 0.045 0.014 accumulated @f28c, float64: 0.14 0.012 accumulated @4ece}
            long/columns: {bfloat16: 0 0 accumulated @4418, float16: 1.4 0.0016 accumulated @3d54, float32: 0.18 0.042 accumulated @faca, float64: 0.19 0.05 accumulated @f9f1}
            long/long: {bfloat16: 0.0036 0 accumulated @53dc, float16: 1.3 0.00059 accumulated @f65d, float32: 0.11 0.031 accumulated @d7db, float64: 0.11 0.03 accumulated @9643}
            masked/masked: {bfloat16: 0 0 accumulated @9d7d, float16: 2.3 0.044 accumulated @72fe, float32: 0.096 0.03 accumulated @cf05, float64: 0.094 0.023 accumulated @43ef}
            nan/with-nan: {bfloat16: 0 0 accumulated @5630, float16: 0.4 0.052 accumulated @d566, float32: 0.11 0.042 accumulated @c292, float64: 0.091 0.038 accumulated @71a4}
            second-derivative/typical: {float32: 0.012 0.0028 accumulated @d4cc, float64: 0.0093 0.0016 accumulated @0ccf}
            values/constant: {bfloat16: 0 0 accumulated @d341, float16: 0.034 0.0024 accumulated @d998, float32: 0.026 0.0004 accumulated @30bf, float64: 0.037 0.0044 accumulated @3211}
            values/extreme: {bfloat16: 0 0 accumulated @81fc, float16: 0.078 0.013 accumulated @344e, float32: 0.019 0 accumulated @63b2, float64: 0 0 accumulated @a9d5}
            values/heavy: {bfloat16: 0.11 0 accumulated @6615, float16: 5.1 0.029 accumulated @f7a4, float32: 0.62 0.1 accumulated @532c, float64: 0.41 0.18 accumulated @6181}
            values/shifted: {bfloat16: 0 0 accumulated @75a8, float16: 0.8 0.029 accumulated @fe7f, float32: 0.078 0.029 accumulated @4598, float64: 0.045 0.021 accumulated @466e}
            values/spread: {bfloat16: 0.6 0 accumulated @5ec6, float16: 6.7 0.00025 accumulated @5de7, float32: 0.51 0.15 accumulated @9461, float64: 0.45 0.26 accumulated @85c7}
            values/typical: {bfloat16: 0 0 accumulated @338d, float16: 0.5 0.049 accumulated @94e1, float32: 0.11 0.043 accumulated @0539, float64: 0.087 0.035 accumulated @375e}
          tf.function:
            gradient/masked: {bfloat16: 0.4 0.051 accumulated @e203, float16: 0.64 0.055 accumulated @6aa1, float32: 0.038 0.0097 accumulated @576d, float64: 0.13 0.0079 accumulated @cb3d}
            gradient/shifted: {bfloat16: 0.39 0.11 accumulated @f90d, float16: 0.49 0.047 accumulated @ac6d, float32: 0.044 0.01 accumulated @6360, float64: 0.13 0.008 accumulated @9472}
            gradient/spread: {bfloat16: 0.44 0.033 accumulated @c748, float16: 0.81 0.0004 accumulated @31dc, float32: 0.46 0.057 accumulated @b163, float64: 0.29 0.13 accumulated @4e98}
            gradient/typical: {bfloat16: 0.29 0.11 accumulated @586d, float16: 0.38 0.06 accumulated @e1d3, float32: 0.045 0.014 accumulated @f28c, float64: 0.14 0.012 accumulated @4ece}
            masked/masked: {bfloat16: 0 0 accumulated @9d7d, float16: 2.3 0.044 accumulated @72fe, float32: 0.096 0.03 accumulated @cf05, float64: 0.094 0.023 accumulated @43ef}
            nan/with-nan: {bfloat16: 0 0 accumulated @5630, float16: 0.4 0.052 accumulated @d566, float32: 0.11 0.042 accumulated @c292, float64: 0.091 0.038 accumulated @71a4}
            values/constant: {bfloat16: 0 0 accumulated @d341, float16: 0.034 0.0024 accumulated @d998, float32: 0.026 0.0004 accumulated @30bf, float64: 0.037 0.0044 accumulated @3211}
            values/extreme: {bfloat16: 0 0 accumulated @81fc, float16: 0.078 0.013 accumulated @344e, float32: 0.019 0 accumulated @63b2, float64: 0 0 accumulated @a9d5}
            values/heavy: {bfloat16: 0.11 0 accumulated @6615, float16: 5.1 0.029 accumulated @f7a4, float32: 0.62 0.1 accumulated @532c, float64: 0.41 0.18 accumulated @6181}
            values/shifted: {bfloat16: 0 0 accumulated @75a8, float16: 0.8 0.029 accumulated @fe7f, float32: 0.078 0.029 accumulated @4598, float64: 0.045 0.021 accumulated @466e}
            values/spread: {bfloat16: 0.6 0 accumulated @5ec6, float16: 6.7 0.00025 accumulated @5de7, float32: 0.51 0.15 accumulated @9461, float64: 0.45 0.26 accumulated @85c7}
            values/typical: {bfloat16: 0 0 accumulated @338d, float16: 0.5 0.049 accumulated @94e1, float32: 0.11 0.043 accumulated @0539, float64: 0.087 0.035 accumulated @375e}
        cases:
          eager:
            bfloat16: 0122c 13da1 2afb1 2cb1f 2ef54 30a65 314e4 33e25 35940 35dd8 481cc 5a1d0 5f818 6df32 7d828 7ef6e 87f30 94529 a16ca a308e a51d2 b1dc1 c91b1 d4c9b
            float16: 10bf0 114e4 16668 1c821 330f1 3a830 499b7 567f8 6717e 6fce4 81336 8ec5b a24ac b232b b6217 beaa0 c09f2 cf5a9 d8deb ea660 f6309 fa6ad fc31f fe3f0
            float32: 04348 182fe 2bf8a 3a6df 3b357 3eb0a 414ec 4a6e4 4e1c4 5bae0 5d15e 5f2c8 6cbcd 7a217 8149f 89b7e 8a658 9c1bd b0aab c08d0 c1e43 cb0ec d58bf dbb29 dda6b e527a e7f59 ea1b5 f089c f7399 f7541
            float64: 00498 04fe9 0a154 0b5ff 22eac 24132 2a284 320aa 6a9e8 72796 74e54 781d6 781db 7a3bd 87313 8eefb 9803a a4ef4 b8f80 be832 c2140 d41fa daf12 e3f71 f4cee fbbf9 fd69c
          tf.function:
            bfloat16: 0122c 0dfc3 30a65 33e25 35940 35dd8 481cc 5f818 63f9e 6df32 7d828 7ef6e 842e4 a16ca a308e a51d2 acbc4 c91b1
            float16: 10bf0 16668 259f8 330f1 3883e 3a830 499b7 567f8 63af3 6fce4 71429 81336 8ec5b a7f1a beaa0 cf5a9 f6309 fc31f fe3f0
            float32: 0f604 2bf8a 3a6df 3eb0a 5bae0 5d15e 6cbcd 6fbf3 8a658 b0aab c08d0 c1e43 cb0ec ceb45 dda6b e7f59 f7399
            float64: 00498 04fe9 24132 2a284 49fad 70fbe 74e54 781db 7a3bd 87313 b8f80 d41fa d6709 da865 daf12 e3f71 f4cee fd69c
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f09fd12893b7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long masked nan strided structure structure-gradient values
            float32: forward-mode forward-twice gradient long masked nan range-ends second-derivative strided structure structure-gradient values
            float64: forward-mode forward-twice gradient long masked nan second-derivative strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /cast /columns /constant /extreme /heavy /long /masked /shifted /spread /typical /with-nan cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.021 0.0084 accumulated @d654, float64: 0.024 0.0085 accumulated @53a3}
            forward-twice/typical: {float32: 0.0042 0.0023 accumulated @64a8, float64: 0.0062 0.0023 accumulated @6202}
            gradient/long: {bfloat16: 0.23 0.02 accumulated @0f11, float16: 0.087 0.00079 accumulated @c750, float32: 0.051 0.011 accumulated @0baa, float64: 0.057 0.012 accumulated @634c}
            gradient/masked: {bfloat16: 0.23 0.013 accumulated @e203, float16: 0.1 0.004 accumulated @6aa1, float32: 0.044 0.0083 accumulated @576d, float64: 0.04 0.0071 accumulated @cb3d}
            gradient/shifted: {bfloat16: 0.32 0.057 accumulated @f90d, float16: 0.12 0.0053 accumulated @ac6d, float32: 0.027 0.0082 accumulated @6360, float64: 0.025 0.0088 accumulated @9472}
            gradient/spread: {bfloat16: 0.15 0.014 accumulated @c748, float16: 0.16 0.00016 accumulated @31dc, float32: 0.21 0.056 accumulated @b163, float64: 0.29 0.13 accumulated @4e98}
            gradient/typical: {bfloat16: 0.25 0.057 accumulated @586d, float16: 0.075 0.007 accumulated @e1d3, float32: 0.037 0.012 accumulated @f28c, float64: 0.042 0.013 accumulated @4ece}
            long/columns: {bfloat16: 0.92 0.26 accumulated @4418, float16: 0.26 0.00043 accumulated @3d54, float32: 0.31 0.2 accumulated @faca, float64: 0.19 0.094 accumulated @f9f1}
            long/long: {bfloat16: 0.0036 0 accumulated @53dc, float16: 0.00049 0.00041 accumulated @f65d, float32: 0.1 0.032 accumulated @d7db, float64: 0.1 0.032 accumulated @9643}
            masked/masked: {bfloat16: 0 0 accumulated @9d7d, float16: 0 0 accumulated @72fe, float32: 0.097 0.024 accumulated @cf05, float64: 0.094 0.022 accumulated @43ef}
            nan/with-nan: {bfloat16: 0 0 accumulated @5630, float16: 0 0 accumulated @d566, float32: 0.096 0.034 accumulated @c292, float64: 0.091 0.032 accumulated @71a4}
            second-derivative/typical: {float32: 0.0076 0.0024 accumulated @d4cc, float64: 0.0073 0.0025 accumulated @0ccf}
            values/constant: {bfloat16: 0 0 accumulated @d341, float16: 0 0 accumulated @d998, float32: 0.051 0.0055 accumulated @30bf, float64: 0.038 0.015 accumulated @3211}
            values/extreme: {bfloat16: 0 0 accumulated @81fc, float16: 1.4e-06 0 accumulated @344e, float32: 0.019 0 accumulated @63b2, float64: 0 0 accumulated @a9d5}
            values/heavy: {bfloat16: 0 0 accumulated @6615, float16: 0.00049 3.1e-06 accumulated @f7a4, float32: 0.36 0.098 accumulated @532c, float64: 0.42 0.18 accumulated @6181}
            values/shifted: {bfloat16: 0 0 accumulated @75a8, float16: 0 0 accumulated @fe7f, float32: 0.044 0.018 accumulated @4598, float64: 0.049 0.022 accumulated @466e}
            values/spread: {bfloat16: 0.0018 0 accumulated @5ec6, float16: 0.00049 3.8e-05 accumulated @5de7, float32: 0.36 0.14 accumulated @9461, float64: 0.45 0.26 accumulated @85c7}
            values/typical: {bfloat16: 0 0 accumulated @338d, float16: 3e-07 0 accumulated @94e1, float32: 0.092 0.034 accumulated @0539, float64: 0.099 0.038 accumulated @375e}
        cases:
          eager:
            bfloat16: 0122c 13da1 2afb1 2cb1f 2ef54 30a65 314e4 33e25 35940 35dd8 481cc 5a1d0 5f818 6df32 7d828 7ef6e 87f30 94529 a16ca a308e a51d2 b1dc1 c91b1 d4c9b
            float16: 10bf0 114e4 16668 1c821 330f1 3a830 499b7 567f8 6717e 6fce4 81336 8ec5b a24ac b232b b6217 beaa0 c09f2 cf5a9 d8deb ea660 f6309 fa6ad fc31f fe3f0
            float32: 04348 182fe 2bf8a 3a6df 3b357 3eb0a 414ec 4a6e4 4e1c4 5bae0 5d15e 5f2c8 6cbcd 7a217 8149f 89b7e 8a658 9c1bd b0aab c08d0 c1e43 cb0ec d58bf dbb29 dda6b e527a e7f59 ea1b5 f089c f7399 f7541
            float64: 00498 04fe9 0a154 0b5ff 22eac 24132 2a284 320aa 6a9e8 72796 74e54 781d6 781db 7a3bd 87313 8eefb 9803a a4ef4 b8f80 be832 c2140 d41fa daf12 e3f71 f4cee fbbf9 fd69c
