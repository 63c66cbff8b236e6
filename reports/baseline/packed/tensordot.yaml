# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  tensordot:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 7a0483ce4cd5, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0.053 0.016 accumulated @abe9, complex64: 0.05 0.018 accumulated @6709}
            forward-mode/typical: {complex128: 0.049 0.019 accumulated @8958, complex64: 0.037 0.017 accumulated @8846, float32: 0.064 0.029 accumulated @07a4, float64: 0.082 0.034 accumulated @1401}
            forward-twice/typical: {complex128: 0 0 accumulated @e739, complex64: 0 0 accumulated @b6e3, float32: 0 0 accumulated @206f, float64: 0 0 accumulated @b508}
            gradient/typical: {complex128: 0.053 0.016 accumulated @7c01, complex64: 0.05 0.018 accumulated @da78, float32: 0.066 0.025 accumulated @2957, float64: 0.041 0.022 accumulated @022f}
            second-derivative/typical: {complex128: 0 0 accumulated @6ac2, complex64: 0 0 accumulated @7e74, float32: 0 0 accumulated @48d0, float64: 0 0 accumulated @49bd}
            special-values/special: {float64: 0.011 0.01 accumulated @1549}
            values/spread: {complex128: 0.04 0.02 accumulated @fd8c, complex64: 0.066 0.043 accumulated @2d06, float32: 0.06 0.029 accumulated @e8d3, float64: 0 0 accumulated @1531}
            values/typical: {complex128: 0.045 0.026 accumulated @b395, complex64: 0.051 0.034 accumulated @5fd2, float32: 0.027 0.019 accumulated @c8f1, float64: 0.051 0.028 accumulated @8d16}
          jit:
            gradient/typical: {complex128: 0.053 0.016 accumulated @7c01, complex64: 0.05 0.018 accumulated @da78, float32: 0.066 0.025 accumulated @2957, float64: 0.041 0.022 accumulated @022f}
            special-values/special: {float64: 0.011 0.01 accumulated @1549}
            values/spread: {complex128: 0.04 0.02 accumulated @fd8c, complex64: 0.066 0.043 accumulated @2d06, float32: 0.06 0.029 accumulated @e8d3, float64: 0 0 accumulated @1531}
            values/typical: {complex128: 0.045 0.026 accumulated @b395, complex64: 0.051 0.034 accumulated @5fd2, float32: 0.027 0.019 accumulated @c8f1, float64: 0.051 0.028 accumulated @8d16}
        cases:
          eager:
            complex128: 02b4e 0f1ee 13105 3ce9f 43808 52df7 57f4d 82f06 9a20d a1118 b8ae0 c52df dd2f6 f7610
            complex64: 0306b 15002 3d38a 5a325 67bf9 6c048 8b9e5 8e741 ad56b af062 b2e95 ba13d c0ed1 d65bf f0428
            float32: 14c5b 18562 278f6 348dc 3748f 3f10e 46ecc 4f48a 60ef6 614ad 638de 78401 7b73d 84ab6 84b36 88e2b 8a392 a3276 be209 c5726 cd790
            float64: 00f0b 0d83b 22f79 40931 7bf21 846c6 89a39 8f3dc b467b c3fd6 ccfbc e6337 eac17 f00a3 f1670 fcd9f
          jit:
            complex128: 02b4e 1dea1 3ce9f 43808 52df7 82f06 a1118 b8ae0 c52df
            complex64: 0306b 15002 26ce6 5a325 6c048 8b9e5 ad56b b2e95 ba13d d65bf
            float32: 278f6 2bf8b 3f10e 60ef6 7b73d 84ab6 84b36 88e2b 8a392 be209 c5726
            float64: 0d83b 22f79 40931 7bf21 89a39 8f3dc b467b e6337 e7d2a eac17 f1670
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7a0483ce4cd5, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7a0483ce4cd5, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0.053 0.016 accumulated @abe9, complex64: 0.056 0.02 accumulated @6709}
            forward-mode/typical: {complex128: 0.036 0.02 accumulated @8958, complex64: 0.037 0.019 accumulated @8846, float32: 0.065 0.037 accumulated @07a4, float64: 0.082 0.034 accumulated @1401}
            gradient/typical: {complex128: 0.053 0.016 accumulated @7c01, complex64: 0.056 0.02 accumulated @da78, float32: 0.059 0.02 accumulated @2957, float64: 0.041 0.022 accumulated @022f}
            second-derivative/typical: {complex128: 6.8e+14 1e+14 accumulated @6ac2, complex64: 1.3e+06 190000 accumulated @7e74, float32: 0 0 accumulated @48d0, float64: 0 0 accumulated @49bd}
            special-values/special: {float64: 0.028 0.022 accumulated @1549}
            values/spread: {complex128: 0.04 0.015 accumulated @fd8c, complex64: 0.14 0.047 accumulated @2d06, float32: 0.078 0.06 accumulated @e8d3, float64: 0.012 0.006 accumulated @1531}
            values/typical: {complex128: 0.048 0.034 accumulated @b395, complex64: 0.083 0.042 accumulated @5fd2, float32: 0.056 0.036 accumulated @c8f1, float64: 0.053 0.037 accumulated @8d16}
          static to_static:
            gradient/typical: {float32: 0.059 0.02 accumulated @2957, float64: 0.041 0.022 accumulated @022f}
            special-values/special: {float64: 0.028 0.022 accumulated @1549}
            values/spread: {float32: 0.078 0.06 accumulated @e8d3, float64: 0.012 0.006 accumulated @1531}
            values/typical: {float32: 0.056 0.036 accumulated @c8f1, float64: 0.053 0.037 accumulated @8d16}
        cases:
          dynamic:
            complex128: 02b4e 062e6 0f1ee 13105 16b91 3ce9f 4637d 52df7 57f4d 64ecd 8a5ec 92548 9a20d a1118 a3cf7 b8ae0 c52df dd2f6 f7610
            complex64: 0306b 05fa7 3d38a 5a325 67bf9 6c048 6c84f 6fae4 8e741 af062 b2e95 b46fc ba13d c0ed1 d65bf ecc96 ef01e f0428 fa20a
            float32: 0a5f3 14c5b 18562 24845 278f6 348dc 3748f 3f10e 46ecc 4f48a 60ef6 614ad 638de 6708b 78401 84b36 8a392 923e9 a3276 be209 c5726 cd790 d2490 d39fc e4f56 e7c32
            float64: 0004f 00f0b 04211 0d2de 0d83b 16fe9 22f79 40dcc 58a9b 7bf21 846c6 89a39 b467b b6e49 c3fd6 ccfbc e6337 eac17 f00a3 fcd9f
          static to_static:
            float32: 278f6 2bf8b 3748f 3f10e 60ef6 7b73d 84ab6 84b36 88e2b 8a392 be209 c5726
            float64: 04211 0d83b 22f79 40931 7bf21 89a39 8f3dc b467b e6337 e7d2a eac17 f1670
        failing:
          illegal-calls/any: {dynamic: {float32: '@8ffe470c q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqamiBVdjIALuwIXZhI+zCxliEawE='}}
          second-derivative/typical: {dynamic: {complex128: '@26fb2872 pVFBDoAgDPvLzhy24cH4FcLVN2gIfxcMEFlcMLhLGWuWtgtAsDnnTYAzPWhZDBnAVBZXvJEK2oLc//Mu5vTOq32tNpeI/d7Gl3ulHlb0aHof/sBHb8DWJI6cBGNLQlOqOJzm0cDxJE+do0jqL0/zOdL3kdcuJ33RPC9fPl4=', complex64: '@43ff68c1 pVFBDoAgDPvLzhwYDGP8CuEfGsLfBQNElywo7lKgzdKWCAib90FFOPIBiRQq0HnQrvpCqrhUdOzdMJ4EXb236TxH+9zb9Xwv9+MEP5LfWz4IKSiwrYm9NGF0b0JyKiSc1tEg8aRO5C1r6q9Oyjny91ZnhFwcP+jKz6cT'}}
          unpromised-ways/integers: {dynamic: {float32: '@8ac9018d q1YyUbKKjo7VqVbKLy0BMo0NdAx1lNLSLAyUYmtjawE='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 7a0483ce4cd5, seed: 0, strict: false, effort: quick, dims: ''}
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
            special-values/special: {float64: 0.017 0.01 accumulated @1549}
            values/spread: {complex128: 0.04 0 accumulated @fd8c, complex64: 0.077 0.05 accumulated @2d06, float32: 0.06 0.033 accumulated @e8d3, float64: 0.012 0 accumulated @1531}
            values/typical: {complex128: 0.048 0.028 accumulated @b395, complex64: 0.098 0.037 accumulated @5fd2, float32: 0.036 0.018 accumulated @c8f1, float64: 0.051 0.028 accumulated @8d16}
        cases:
          eager:
            complex128: 02b4e 062e6 0f1ee 13105 16b91 3ce9f 52df7 57f4d 64ecd 8a5ec 92548 9a20d a1118 a3cf7 b8ae0 c52df dd2f6 f7610
            complex64: 0306b 05fa7 3d38a 5a325 67bf9 6c048 6fae4 8e741 af062 b2e95 b46fc ba13d c0ed1 d65bf ecc96 ef01e f0428 fa20a
            float32: 0a5f3 14c5b 18562 24845 278f6 348dc 3748f 3f10e 46ecc 4f48a 60ef6 614ad 638de 78401 84b36 8a392 a3276 be209 c5726 cd790 d2490 d39fc e4f56 e7c32
            float64: 0004f 00f0b 0d2de 0d83b 16fe9 22f79 40dcc 58a9b 7bf21 846c6 89a39 b467b b6e49 c3fd6 ccfbc e6337 eac17 f00a3 fcd9f
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 7a0483ce4cd5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values ways ways-gradient
          tf.function:
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.053 0.016 accumulated @abe9, complex64: 0.05 0.018 accumulated @6709}
            forward-mode/typical: {complex128: 0.049 0.019 accumulated @8958, complex64: 0.037 0.017 accumulated @8846, float32: 0.065 0.032 accumulated @07a4, float64: 0.064 0.026 accumulated @1401}
            forward-twice/typical: {complex128: 0 0 accumulated @e739, complex64: 0 0 accumulated @b6e3, float32: 0 0 accumulated @206f, float64: 0 0 accumulated @b508}
            gradient/typical: {complex128: 0.053 0.016 accumulated @7c01, complex64: 0.05 0.018 accumulated @da78, float32: 0.059 0.024 accumulated @2957, float64: 0.041 0.022 accumulated @022f}
            second-derivative/typical: {complex128: 0 0 accumulated @6ac2, complex64: 0 0 accumulated @7e74, float32: 0 0 accumulated @48d0, float64: 0 0 accumulated @49bd}
            special-values/special: {float64: 0.028 0.022 accumulated @1549}
            values/spread: {complex128: 0.04 0.02 accumulated @fd8c, complex64: 0.066 0.043 accumulated @2d06, float32: 0.06 0.033 accumulated @e8d3, float64: 0.012 0.006 accumulated @1531}
            values/typical: {complex128: 0.045 0.026 accumulated @b395, complex64: 0.051 0.034 accumulated @5fd2, float32: 0.036 0.018 accumulated @c8f1, float64: 0.072 0.045 accumulated @8d16}
          tf.function:
            gradient/typical: {complex128: 0.053 0.016 accumulated @7c01, complex64: 0.05 0.018 accumulated @da78, float32: 0.059 0.024 accumulated @2957, float64: 0.041 0.022 accumulated @022f}
            special-values/special: {float64: 0.028 0.022 accumulated @1549}
            values/spread: {complex128: 0.04 0.02 accumulated @fd8c, complex64: 0.066 0.043 accumulated @2d06, float32: 0.06 0.033 accumulated @e8d3, float64: 0.012 0.006 accumulated @1531}
            values/typical: {complex128: 0.045 0.026 accumulated @b395, complex64: 0.051 0.034 accumulated @5fd2, float32: 0.036 0.018 accumulated @c8f1, float64: 0.072 0.045 accumulated @8d16}
        cases:
          eager:
            complex128: 02b4e 062e6 0f1ee 13105 16b91 3ce9f 52df7 57f4d 64ecd 8a5ec 92548 9a20d a1118 a3cf7 b8ae0 c52df dd2f6 f7610
            complex64: 0306b 05fa7 3d38a 5a325 67bf9 6c048 6fae4 8e741 af062 b2e95 b46fc ba13d c0ed1 d65bf ecc96 ef01e f0428 fa20a
            float32: 0a5f3 14c5b 18562 24845 278f6 348dc 3748f 3f10e 46ecc 4f48a 60ef6 614ad 638de 78401 84b36 8a392 a3276 be209 c5726 cd790 d2490 d39fc e4f56 e7c32
            float64: 0004f 00f0b 0d2de 0d83b 16fe9 22f79 40dcc 58a9b 7bf21 846c6 89a39 b467b b6e49 c3fd6 ccfbc e6337 eac17 f00a3 fcd9f
          tf.function:
            complex128: 02b4e 1dea1 3ce9f 43808 52df7 82f06 a1118 b8ae0 c52df
            complex64: 0306b 15002 26ce6 5a325 6c048 8b9e5 ad56b b2e95 ba13d d65bf
            float32: 278f6 2bf8b 3f10e 60ef6 7b73d 84ab6 84b36 88e2b 8a392 be209 c5726
            float64: 0d83b 22f79 40931 7bf21 89a39 8f3dc b467b e6337 e7d2a eac17 f1670
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7a0483ce4cd5, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex128: 0.053 0.016 accumulated @abe9, complex64: 0.05 0.018 accumulated @6709}
            forward-mode/typical: {complex128: 0.036 0.02 accumulated @8958, complex64: 0.037 0.019 accumulated @8846, float32: 0.065 0.037 accumulated @07a4, float64: 0.082 0.034 accumulated @1401}
            forward-twice/typical: {complex128: 0 0 accumulated @e739, complex64: 0 0 accumulated @b6e3, float32: 0 0 accumulated @206f, float64: 0 0 accumulated @b508}
            gradient/typical: {complex128: 0.053 0.016 accumulated @7c01, complex64: 0.05 0.018 accumulated @da78, float32: 0.066 0.025 accumulated @2957, float64: 0.041 0.022 accumulated @022f}
            second-derivative/typical: {complex128: 0 0 accumulated @6ac2, complex64: 0 0 accumulated @7e74, float32: 0 0 accumulated @48d0, float64: 0 0 accumulated @49bd}
            special-values/special: {float64: 0.028 0.022 accumulated @1549}
            values/spread: {complex128: 0.04 0.015 accumulated @fd8c, complex64: 0.077 0.05 accumulated @2d06, float32: 0.078 0.06 accumulated @e8d3, float64: 0.012 0.006 accumulated @1531}
            values/typical: {complex128: 0.048 0.034 accumulated @b395, complex64: 0.098 0.037 accumulated @5fd2, float32: 0.056 0.036 accumulated @c8f1, float64: 0.053 0.037 accumulated @8d16}
        cases:
          eager:
            complex128: 02b4e 062e6 0f1ee 13105 16b91 3ce9f 52df7 57f4d 64ecd 8a5ec 92548 9a20d a1118 a3cf7 b8ae0 c52df dd2f6 f7610
            complex64: 0306b 05fa7 3d38a 5a325 67bf9 6c048 6fae4 8e741 af062 b2e95 b46fc ba13d c0ed1 d65bf ecc96 ef01e f0428 fa20a
            float32: 0a5f3 14c5b 18562 24845 278f6 348dc 3748f 3f10e 46ecc 4f48a 60ef6 614ad 638de 78401 84b36 8a392 a3276 be209 c5726 cd790 d2490 d39fc e4f56 e7c32
            float64: 0004f 00f0b 0d2de 0d83b 16fe9 22f79 40dcc 58a9b 7bf21 846c6 89a39 b467b b6e49 c3fd6 ccfbc e6337 eac17 f00a3 fcd9f
