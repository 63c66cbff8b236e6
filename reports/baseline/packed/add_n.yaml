# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  add_n:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 356d9f66b9fb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided structure structure-gradient values ways-gradient
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output special-values strided structure structure-gradient values ways-gradient
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 accumulated @0f2b, complex64: 0 0 accumulated @f527}
            forward-mode/typical: {complex128: 0 0 accumulated @a31c, complex64: 0 0 accumulated @1103, float32: 0 0 accumulated @a945, float64: 0 0 accumulated @854f}
            gradient/typical: {complex128: 0 0 accumulated @dbfe, complex64: 0 0 accumulated @7b83, float32: 0 0 accumulated @0e80, float64: 0 0 accumulated @6618}
            special-values/special: {float32: 0.04 0.013 accumulated @f5b3, float64: 0.039 0.0097 accumulated @07ac}
            values/spread: {complex128: 0.024 0 accumulated @5cda, complex64: 0.042 0.025 accumulated @16b3, float32: 0.039 0.016 accumulated @33fc, float64: 0.016 0 accumulated @84df}
            values/typical: {complex128: 0.034 0.02 accumulated @308c, complex64: 0.041 0.024 accumulated @a5a0, float32: 0.037 0.03 accumulated @e4e7, float64: 0.029 0.012 accumulated @4a81}
          static to_static:
            gradient/typical: {complex128: 0 0 accumulated @dbfe, complex64: 0 0 accumulated @7b83, float32: 0 0 accumulated @0e80, float64: 0 0 accumulated @6618}
            special-values/special: {float32: 0.04 0.013 accumulated @f5b3, float64: 0.039 0.0097 accumulated @07ac}
            values/spread: {complex128: 0.024 0 accumulated @5cda, complex64: 0.042 0.025 accumulated @16b3, float32: 0.039 0.016 accumulated @33fc, float64: 0.016 0 accumulated @84df}
            values/typical: {complex128: 0.034 0.02 accumulated @308c, complex64: 0.041 0.024 accumulated @a5a0, float32: 0.037 0.03 accumulated @e4e7, float64: 0.029 0.012 accumulated @4a81}
        cases:
          dynamic:
            complex128: 1adb9 1b508 26d25 35e8f 458a6 66c6f 6be2c 6c747 73345 76ee2 77b3e 9fbae a5398 a9034 bebcd c2a32 cc6ff d191f d5d4d f92f4 f9dd2
            complex64: 0284b 03f78 0963a 0a320 0adbf 34885 38d07 410e1 4c05b 4cb77 59672 5d2c1 71cea 75b3a 8e06d 954e4 98732 ba609 d1220 d43bc e4a7a
            float32: 0a9f1 0eaba 1a6f1 20767 27c7a 32aaf 443b4 47fc0 49427 57a5c 5876f 5d611 68141 6c1e7 6e078 7461e 76a6f 76b18 88781 8bf48 98b57 9ed0e c909a ca468 ef000 f0987
            float64: 0d45d 0def7 1353c 254b6 26254 3a36a 41648 51f68 575a7 62fe2 63284 64fb5 660a4 712a2 7fb9d a9434 b4620 bfe97 daa6c f2adc ff0c6
          static to_static:
            complex128: 24025 31dbc 35e8f 458a6 53402 6be2c 73345 77b3e bebcd d191f e3870 f9dd2
            complex64: 0284b 34885 38d07 4c05b 4cb77 59672 71cea 76804 8beb9 dcbc8
            float32: 10573 3dc0f 57a5c 5876f 5d611 76a6f 784ba 7c7ca 88781 8bf48 98b57 c909a e8413
            float64: 254b6 26254 3a36a 3deaf 51f68 575a7 64fb5 660a4 69ece 78caa 7e871 a9434 cd1bb
        failing:
          illegal-calls/any: {dynamic: {float32: '@83f4f823 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRssQqamiEXdgUi3AtAA=='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 356d9f66b9fb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient special-values structure structure-gradient values ways-gradient
          tf.function:
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @0f2b, complex64: 0 0 accumulated @f527}
            forward-mode/typical: {complex128: 0 0 accumulated @a31c, complex64: 0 0 accumulated @1103, float32: 0 0 accumulated @a945, float64: 0 0 accumulated @854f}
            forward-twice/typical: {complex128: 0 0 accumulated @4e1d, complex64: 0 0 accumulated @ec8a, float32: 0 0 accumulated @ec82, float64: 0 0 accumulated @532f}
            gradient/typical: {complex128: 0 0 accumulated @dbfe, complex64: 0 0 accumulated @7b83, float32: 0 0 accumulated @0e80, float64: 0 0 accumulated @6618}
            special-values/special: {float32: 0.04 0.013 accumulated @f5b3, float64: 0.039 0.0097 accumulated @07ac}
            values/spread: {complex128: 0.024 0 accumulated @5cda, complex64: 0.042 0.025 accumulated @16b3, float32: 0.039 0.016 accumulated @33fc, float64: 0.016 0 accumulated @84df}
            values/typical: {complex128: 0.034 0.02 accumulated @308c, complex64: 0.041 0.024 accumulated @a5a0, float32: 0.037 0.03 accumulated @e4e7, float64: 0.029 0.012 accumulated @4a81}
          tf.function:
            gradient/typical: {complex128: 0 0 accumulated @dbfe, complex64: 0 0 accumulated @7b83, float32: 0 0 accumulated @0e80, float64: 0 0 accumulated @6618}
            special-values/special: {float32: 0.04 0.013 accumulated @f5b3, float64: 0.039 0.0097 accumulated @07ac}
            values/spread: {complex128: 0.024 0 accumulated @5cda, complex64: 0.042 0.025 accumulated @16b3, float32: 0.039 0.016 accumulated @33fc, float64: 0.016 0 accumulated @84df}
            values/typical: {complex128: 0.034 0.02 accumulated @308c, complex64: 0.041 0.024 accumulated @a5a0, float32: 0.037 0.03 accumulated @e4e7, float64: 0.029 0.012 accumulated @4a81}
        cases:
          eager:
            complex128: 1adb9 1b508 26d25 35e8f 458a6 66c6f 6be2c 6c747 73345 76ee2 9fbae a5398 a9034 bebcd c2a32 cc6ff d191f d5d4d f92f4 f9dd2
            complex64: 0284b 03f78 0963a 0a320 0adbf 38d07 410e1 4c05b 4cb77 59672 5d2c1 71cea 75b3a 8e06d 954e4 98732 ba609 d1220 d43bc e4a7a
            float32: 0a9f1 0eaba 1a6f1 20767 32aaf 443b4 49427 57a5c 5876f 5d611 68141 6c1e7 6e078 7461e 76a6f 76b18 88781 8bf48 98b57 9ed0e c909a ca468 ef000 f0987
            float64: 0d45d 0def7 1353c 26254 3a36a 41648 51f68 575a7 62fe2 63284 64fb5 660a4 712a2 7fb9d a9434 b4620 bfe97 daa6c f2adc ff0c6
          tf.function:
            complex128: 24025 31dbc 35e8f 458a6 53402 6be2c 73345 bebcd d191f e3870 f9dd2
            complex64: 0284b 38d07 4c05b 4cb77 59672 71cea 76804 8beb9 dcbc8
            float32: 10573 3dc0f 57a5c 5876f 5d611 76a6f 784ba 7c7ca 8bf48 98b57 c909a e8413
            float64: 26254 3a36a 3deaf 51f68 575a7 64fb5 660a4 69ece 78caa 7e871 a9434 cd1bb
