# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  pinv:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 12bcf4288362, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 12bcf4288362, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes inputs-unchanged output structure values
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends strided structure values
            float64: dtypes gradient inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure values
        promised:
          dynamic:
            complex128 complex64 float32 float64: /graded /large /options /scaled /typical dtypes gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
          static to_static:
            float32 float64: /graded /large /options /scaled /typical dtypes gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            gradient/typical: {float32: 3.9 3.9 scaled @4532, float64: 1.8 1.8 scaled @ca47}
            values/graded: {complex128: 4.3e+14 4.3e+14 scaled @0b1d, complex64: 2.9e+06 2.9e+06 scaled @12e4, float32: 0.68 0.68 scaled @ef0b, float64: 0.65 0.65 scaled @c50a}
            values/large: {complex128: 1.4e+14 1.4e+14 scaled @c3f1, complex64: 280000 280000 scaled @93c6, float32: 0.29 0.29 scaled @2fbe, float64: 0.35 0.35 scaled @e3a7}
            values/options: {complex128: 2.2 1.9 scaled @d5c2, complex64: 2.5 2 scaled @047c, float32: 2.2 1.8 scaled @d72a, float64: 2.2 2 scaled @99ec}
            values/scaled: {complex128: 3.9e+15 3.9e+15 scaled @1dca, complex64: 7.4e+06 7.4e+06 scaled @7e92, float32: 1.9 1.9 scaled @d819, float64: 1.3 1.3 scaled @4b23}
            values/typical: {complex128: 4.1e+15 4.1e+15 scaled @86f3, complex64: 5.9e+06 5.9e+06 scaled @bcae, float32: 1.1 1.1 scaled @7847, float64: 1.4 1.4 scaled @039e}
          static to_static:
            gradient/typical: {float32: 3.9 3.9 scaled @4532, float64: 1.8 1.8 scaled @ca47}
            values/scaled: {float32: 1.9 1.9 scaled @d819, float64: 1.3 1.3 scaled @4b23}
            values/typical: {float32: 1.1 1.1 scaled @7847, float64: 1.4 1.4 scaled @039e}
        cases:
          dynamic:
            complex128: 0d7a2 434f2 61ac4 68e7a 95858 a7e50 acdf0 ae302 b4384 bdcef de2b7 ec1a6
            complex64: 1b057 3020c 39d62 414a8 49fbc 5b39f 71a8e 7c686 95873 a34f9 a7684 b740a
            float32: 00b6a 056ac 079b4 0ca52 31a8d 366da 5ce82 635fe 74cc2 79d2d 806db 9c445 b9847 de607 e5077 e7038 f892a ff49c
            float64: 0cca8 255c2 45d3f 49a38 4c6e1 6c389 83837 92ab1 a2fe6 b2f4f c4462 c7311 e9769 f318f
          static to_static:
            float32: 00b6a 079b4 0ca52 0e9fe 1cbd4 31a8d 366da 74cc2 e7038
            float64: 49a38 4c6e1 60bdd 6c389 a2fe6 b0c11 b2f4f c7311 f318f
        failing:
          illegal-calls/any: {dynamic: {float32: '@bea2ce5c q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
          strided/typical: {dynamic: {complex128: '@aa655885 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA', complex64: '@4408789a q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA'}}
          structure/large: {dynamic: {complex128: '@6ab18cbb q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkUXqgUA', complex64: '@166b3a45 q1YyUrKKjlYqL8rPS1eK1amuja0FAA=='}}
          structure/small: {dynamic: {complex128: '@800527f5 fVBBDgIhDPxLzxw6dFX0Kxturt7cxGg8bPbvUhYMAnqYtJ0p7ZSFmE7jSK/7fLuSN8vqDaGlbEtJS+1aaq9UyGl+PkJqDcKwyTF5VQ9/VfdDtZfccfzuQOw4ZxW92zqXQKpFg84RdqzQbTFOWxQkDoWe8g+KWvWMyKO8AEPHT/VpwhwN2fC4BFd1QjSaa/R7aqiZ9Q0=', complex64: '@4cfdfb37 bVC7DoAgDPyXzgwtUCX+imF208RoHIz/LqDxUTo0tAd3vWMHhK7vo9lhWpfUkiED5AJCPGLq8i1s8zQOkB5lyApCWxgcsJS/iz8ni1ng1yZXb+Iaamso/P3YYscmaXpCYM0iJRmJaL5IZbfurVtSsUtewVj7XnxkGoWiZKQgseME'}}
          values/graded: {dynamic: {complex128: '@0b1daf15 q1YyULKKjo7VqVbKLy0BMk10DHWUjFIsDIwsgNgciJMtDJRia2NrAQ==', complex64: '@12e41208 q1YyULKKjo7VqVbKLy0BMk10DHWUDI0sDJRia2NrAQ=='}}
          values/large: {dynamic: {complex128: '@c3f19816 q1YyULKKjo7VqVbKLy0BMg11DHWUjJItDJRia2NrAQ==', complex64: '@93c65fea q1YyULKKjo7VqVbKLy0BMg11DHWUDNIsDJRia2NrAQ=='}}
          values/scaled: {dynamic: {complex128: '@1dcae50f q1YyULKKjo7VqVbKLy0BMi10DHWUjA0sDEDYKA1BI2Ol2NrYWgA=', complex64: '@7e922e8c q1YyULKKjo7VqVbKLy0BMi10DHWUDI0tDAyNgNgYCRshsFJsbWwtAA=='}}
          values/typical: {dynamic: {complex128: '@86f34ecb q1YyULKKjo7VqVbKLy0BMo10DHWUjA0sDIzSLAyUYmtjawE=', complex64: '@bcae6aa5 q1YyULKKjo7VqVbKLy0BMo10DHWUDI0tDAyNLAyUYmtjawE='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 12bcf4288362, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /options /scaled /typical dtypes gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 0.4 0.4 scaled @0b1d, complex64: 0.16 0.16 scaled @12e4, float32: 0.11 0.11 scaled @ef0b, float64: 0.36 0.36 scaled @c50a}
            values/large: {complex128: 0.26 0.26 scaled @c3f1, complex64: 0.033 0.033 scaled @93c6, float32: 0.041 0.041 scaled @2fbe, float64: 0.3 0.3 scaled @e3a7}
            values/options: {complex128: 2 1.5 scaled @d5c2, complex64: 0.34 0.3 scaled @047c, float32: 0.28 0.26 scaled @d72a, float64: 2 1.4 scaled @99ec}
            values/scaled: {complex128: 1.7 1.7 scaled @1dca, complex64: 0.36 0.36 scaled @7e92, float32: 0.27 0.27 scaled @d819, float64: 1.1 1.1 scaled @4b23}
            values/typical: {complex128: 2.3 2.3 scaled @86f3, complex64: 0.36 0.36 scaled @bcae, float32: 0.22 0.22 scaled @7847, float64: 1.4 1.4 scaled @039e}
        cases:
          eager:
            complex128: 0d7a2 434f2 61ac4 68e7a 95858 acdf0 ae302 b4384 bdcef de2b7 ec1a6
            complex64: 1b057 3020c 39d62 414a8 5b39f 71a8e 7c686 95873 a34f9 a7684 b740a
            float32: 00b6a 056ac 079b4 0ca52 31a8d 366da 5ce82 635fe 74cc2 79d2d 806db 9c445 de607 e5077 e7038 f892a ff49c
            float64: 0cca8 255c2 45d3f 49a38 4c6e1 6c389 83837 92ab1 a2fe6 c4462 c7311 e9769 f318f
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 12bcf4288362, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: strided structure values
            float32: gradient range-ends strided structure values
            float64: gradient strided structure values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /options /scaled /typical dtypes gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            gradient/typical: {float32: 3.6 3.6 scaled @4532, float64: 2.9 2.9 scaled @ca47}
            values/graded: {complex128: 0.41 0.41 scaled @0b1d, complex64: 0.85 0.85 scaled @12e4, float32: 1.3 1.3 scaled @ef0b, float64: 0.55 0.55 scaled @c50a}
            values/large: {complex128: 0.26 0.26 scaled @c3f1, complex64: 0.28 0.28 scaled @93c6, float32: 0.32 0.32 scaled @2fbe, float64: 0.33 0.33 scaled @e3a7}
            values/options: {complex128: 2.2 1.8 scaled @d5c2, complex64: 1.7 1.4 scaled @047c, float32: 2.1 1.7 scaled @d72a, float64: 3.5 2.4 scaled @99ec}
            values/scaled: {complex128: 1.2 1.2 scaled @1dca, complex64: 2 2 scaled @7e92, float32: 1.9 1.9 scaled @d819, float64: 1.2 1.2 scaled @4b23}
            values/typical: {complex128: 1.8 1.8 scaled @86f3, complex64: 1.5 1.5 scaled @bcae, float32: 1 1 scaled @7847, float64: 1.6 1.6 scaled @039e}
        cases:
          eager:
            complex128: 0d7a2 434f2 61ac4 68e7a 95858 acdf0 ae302 b4384 bdcef de2b7 ec1a6
            complex64: 1b057 3020c 39d62 414a8 5b39f 71a8e 7c686 95873 a34f9 a7684 b740a
            float32: 00b6a 056ac 079b4 0ca52 31a8d 366da 5ce82 635fe 74cc2 79d2d 806db 9c445 de607 e5077 e7038 f892a ff49c
            float64: 0cca8 255c2 45d3f 49a38 4c6e1 6c389 83837 92ab1 a2fe6 c4462 c7311 e9769 f318f
