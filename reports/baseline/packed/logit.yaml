# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  logit:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 932b16615268, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /landmarks /moderate /near-one /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 2 1.2 scaled @d302, float64: 2 1.5 scaled @1aa7}
            forward-mode/small: {float32: 1.6 1.1 scaled @1815, float64: 2.1 1.6 scaled @1a26}
            forward-mode/tails: {float32: 1.4 1 scaled @4522, float64: 2.2 1.2 scaled @3b74}
            forward-mode/typical: {float32: 1.3 0.8 scaled @d3b7, float64: 1.9 1.2 scaled @3a26}
            forward-mode/whole-range: {float32: 1.3 0.85 scaled @1d22, float64: 0.81 0.6 scaled @23c9}
            forward-twice/moderate: {float32: 2.2 0.98 scaled @91c1, float64: 2.5 0.97 scaled @3bf4}
            forward-twice/small: {float32: 2.7 1.8 scaled @e75f, float64: 3.7 2 scaled @2c6a}
            forward-twice/tails: {float32: 3.1 1.7 scaled @cf9c, float64: 2.3 2 scaled @6d2b}
            forward-twice/typical: {float32: 2.2 1.8 scaled @92c6, float64: 2.4 2.1 scaled @cc22}
            gradient/landmarks: {float32: 1 0.58 scaled @c7c8, float64: 1.5 0.54 scaled @3223}
            gradient/moderate: {float32: 2 1.2 scaled @054b, float64: 2 1.5 scaled @bb63}
            gradient/near-one: {float32: 1 0.88 scaled @94b9, float64: 2.1 1.3 scaled @ce02}
            gradient/small: {float32: 1.6 1.1 scaled @8561, float64: 2.1 1.6 scaled @79d8}
            gradient/tails: {float32: 1.4 1 scaled @e719, float64: 2.2 1.2 scaled @0627}
            gradient/typical: {float32: 1.3 0.8 scaled @e071, float64: 1.9 1.2 scaled @b7f5}
            gradient/unit: {float32: 1.5 1.1 scaled @61c5, float64: 2.3 1.4 scaled @5e79}
            gradient/whole-range: {float32: 1.3 0.85 scaled @6c7e, float64: 0.81 0.62 scaled @2a00}
            half-gradient/landmarks: {bfloat16: 0.46 0.37 @fcaf, float16: 0.73 0.73 @b422}
            half-gradient/moderate: {bfloat16: 1.4 0.72 @6f59, float16: 1.2 0.68 @7660}
            half-gradient/near-one: {bfloat16: 0.91 0.76 @3868, float16: 1 0.75 @8bbc}
            half-gradient/small: {bfloat16: 1.7 1 @b0ae, float16: 0.99 0.69 @5867}
            half-gradient/tails: {bfloat16: 0.69 0.0079 @5ffc, float16: 0.78 0.56 @8087}
            half-gradient/typical: {bfloat16: 1 0.71 @ad0a, float16: 1.1 0.77 @114b}
            half-gradient/unit: {bfloat16: 1.1 0.82 @1925, float16: 1.5 0.73 @2a5e}
            half-gradient/whole-range: {bfloat16: 0.84 0.47 @8a35, float16: 1 0.64 @2c26}
            scalar-path/moderate: {bfloat16: 1.4 1.1 @356b, float16: 1.3 1.2 @879f, float32: 7.4 5.9 @f646, float64: 4 2.4 @4437}
            scalar-path/special: {bfloat16: 0.33 0.33 @ebeb, float32: 0.41 0.41 @953e, float64: 0.24 0.24 @a33c}
            scalar-path/tails: {bfloat16: 0.014 0.014 @191e, float16: 0.55 0.49 @a914, float32: 0.52 0.48 @29e6, float64: 0.5 0.44 @41bb}
            scalar-path/whole-range: {bfloat16: 0.48 0.48 @fe5c, float16: 0.46 0.46 @ff98, float32: 0.46 0.46 @e991, float64: 0.45 0.45 @0d72}
            second-derivative/moderate: {float32: 1.9 0.98 scaled @03fb, float64: 2 1 scaled @cbda}
            second-derivative/small: {float32: 3.2 2.3 scaled @9bad, float64: 4.3 2.2 scaled @024c}
            second-derivative/tails: {float32: 3.6 2 scaled @56a8, float64: 4 2.5 scaled @a804}
            second-derivative/typical: {float32: 3.2 2.4 scaled @fd78, float64: 2.5 2.4 scaled @0cd8}
            special-values/special: {bfloat16: 0.33 0.33 @b517, float16: 0.11 0.11 @2242, float32: 0.41 0.41 @5a3d, float64: 0.24 0.24 @a94a}
            values/landmarks: {bfloat16: 1 0.49 @a322, float16: 0.46 0.36 @0c9d, float32: 0.47 0.46 @81f0, float64: 1 0.45 @b197}
            values/moderate: {bfloat16: 1.4 1 @1422, float16: 1.4 1 @a642, float32: 7.4 2.5 @3772, float64: 8 2.1 @ed56}
            values/near-one: {bfloat16: 0.8 0.58 @a429, float16: 0.75 0.6 @b403, float32: 0.55 0.47 @2449, float64: 0.48 0.44 @b1fb}
            values/small: {bfloat16: 0.8 0.48 @c184, float16: 0.81 0.45 @6887, float32: 0.62 0.45 @0f88, float64: 0.51 0.46 @a7bb}
            values/subnormal: {float16: 0.49 0.46 @f15c}
            values/tails: {bfloat16: 0.087 0.014 @d37d, float16: 0.55 0.49 @6998, float32: 0.6 0.48 @d2a4, float64: 0.5 0.46 @d58f}
            values/typical: {bfloat16: 1.4 0.93 @2725, float16: 1.1 0.72 @9613, float32: 0.91 0.85 @3241, float64: 1.7 1.1 @7b77}
            values/unit: {bfloat16: 1.3 0.66 @b125, float16: 1.3 1.1 @3400, float32: 7.8 1.6 @ca5a, float64: 4.5 1.2 @6c2f}
            values/whole-range: {bfloat16: 0.5 0.46 @6323, float16: 1.3 0.72 @c4ec, float32: 0.52 0.42 @827d, float64: 0.58 0.46 @8cfd}
          jit:
            gradient/landmarks: {float32: 1 0.58 scaled @c7c8, float64: 1.5 0.54 scaled @3223}
            gradient/moderate: {float32: 2 1.2 scaled @054b, float64: 2 1.5 scaled @bb63}
            gradient/near-one: {float32: 1 0.88 scaled @94b9, float64: 2.1 1.3 scaled @ce02}
            gradient/small: {float32: 1.6 1.1 scaled @8561, float64: 2.1 1.6 scaled @79d8}
            gradient/tails: {float32: 1.4 1 scaled @e719, float64: 2.2 1.2 scaled @0627}
            gradient/typical: {float32: 1.3 0.8 scaled @e071, float64: 1.9 1.2 scaled @b7f5}
            gradient/unit: {float32: 1.5 1.1 scaled @61c5, float64: 2.3 1.4 scaled @5e79}
            gradient/whole-range: {float32: 1.3 0.85 scaled @6c7e, float64: 0.81 0.62 scaled @2a00}
            special-values/special: {bfloat16: 0.33 0.33 @b517, float16: 0.11 0.11 @2242, float32: 0.41 0.41 @5a3d, float64: 0.24 0.24 @a94a}
            values/landmarks: {bfloat16: 1 0.49 @a322, float16: 0.46 0.36 @0c9d, float32: 0.47 0.46 @81f0, float64: 1 0.45 @b197}
            values/moderate: {bfloat16: 1.4 1 @1422, float16: 1.4 1 @a642, float32: 7.4 2.5 @3772, float64: 8 2.1 @ed56}
            values/near-one: {bfloat16: 0.8 0.58 @a429, float16: 0.75 0.6 @b403, float32: 0.55 0.47 @2449, float64: 0.48 0.44 @b1fb}
            values/small: {bfloat16: 0.8 0.48 @c184, float16: 0.81 0.45 @6887, float32: 0.62 0.45 @0f88, float64: 0.51 0.46 @a7bb}
            values/subnormal: {float16: 0.49 0.46 @f15c}
            values/tails: {bfloat16: 0.087 0.014 @d37d, float16: 0.55 0.49 @6998, float32: 0.6 0.48 @d2a4, float64: 0.5 0.46 @d58f}
            values/typical: {bfloat16: 1.4 0.93 @2725, float16: 1.1 0.72 @9613, float32: 0.91 0.85 @3241, float64: 1.7 1.1 @7b77}
            values/unit: {bfloat16: 1.3 0.66 @b125, float16: 1.3 1.1 @3400, float32: 7.8 1.6 @ca5a, float64: 4.5 1.2 @6c2f}
            values/whole-range: {bfloat16: 0.5 0.46 @6323, float16: 1.3 0.72 @c4ec, float32: 0.52 0.42 @827d, float64: 0.58 0.46 @8cfd}
        cases:
          eager:
            bfloat16: 03b5b 04c17 091c6 12aad 12c59 26d35 33cfa 36621 406db 43837 46d23 48881 4f4fd 61ce8 66367 6778d 68bcc 8286f 82a83 83c88 886ba 89a27 a5dd7 ab9b0 bd1b5 bf8e3 c870a cb0e6 cd869 e1737 e940a eb95d fa12f
            float16: 11ca8 1bf9b 247c8 28909 2950a 41cfc 4b760 4f4e7 51c48 55b71 56c45 5ed78 5f4b0 65b4d 65b5d 7ad41 7cc15 9d698 a3563 a777b ace10 b184a b6565 bc5af bd51d bf7be c3e10 c44e7 c72f5 cd36f d7c30 df1da f1875 fe141
            float32: 0cded 0fe4d 13813 14233 14a9c 1683e 2fc21 34292 38c93 39ae5 415a5 489ff 4c300 50b4e 55d04 5ab19 5b1ce 5b695 5cf98 652f3 6871a 6c346 6c966 70f29 75936 76188 793dc 7a1c4 7e57d 84285 8e5cb 8f4c6 903e2 981bc 9f4f9 a586e aaedb abc22 abcab ad87a b9f25 ba3b9 bab0f bf1f8 db251 e3019 e3fa8 f13a5 f226c f9ec2 faeaf
            float64: 0465f 06b77 15ee1 1768b 1d339 1eeec 243f6 24cab 28384 28be7 2ea61 3a912 41334 4340e 44600 4617c 468d4 4a583 4c922 4fef3 51068 62497 64c73 66df4 67141 6c885 75e9a 79ef8 7f6c2 8ceb4 8fd1c 95ca7 95e04 a119b b5b08 b742a b9eea c9447 ce19d d2773 d77b4 d8e55 d98cf dba97 ddd02 e5052 e7af6 ee6b2 f4c7e
          jit:
            bfloat16: 03b5b 091c6 12aad 43837 66367 6778d 68bcc 8286f 83a14 886ba 89a27 95511 c870a cb0e6 cd869 e940a fa12f
            float16: 11ca8 2950a 41cfc 4b760 4f4e7 541d3 55b71 56c45 9d698 a777b ace10 b184a b6565 bd51d c3e10 c72f5 d76cf f1875
            float32: 07c7d 0cded 0fe4d 14233 14a9c 34292 415a5 489ff 4c300 55d04 5ab19 66177 6871a 70f29 76188 7a1c4 84285 903e2 9f4f9 abc22 abcab ad87a b9f25 bf1f8 d4023 e3019 e3fa8 f13a5
            float64: 0465f 06b77 15ee1 1d339 24cab 28384 28be7 3a912 3d079 41334 4340e 44600 4a583 4fef3 62497 65cea 75e9a 8fd1c 95e04 a119b b742a b9eea ce19d d2773 d8e55 ddd02 e5052 f21c5 f4c7e
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 932b16615268, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /landmarks /moderate /near-one /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/landmarks: {float32: 1 0.58 scaled @c7c8, float64: 1.5 0.54 scaled @3223}
            gradient/moderate: {float32: 2 1.2 scaled @054b, float64: 2 1.5 scaled @bb63}
            gradient/near-one: {float32: 1 0.88 scaled @94b9, float64: 2.1 1.3 scaled @ce02}
            gradient/options: {float32: 1.8 1 scaled @c1d2, float64: 1.7 0.66 scaled @bcec}
            gradient/small: {float32: 1.6 1.1 scaled @8561, float64: 2.1 1.6 scaled @79d8}
            gradient/tails: {float32: 1.4 1 scaled @e719, float64: 2.2 1.2 scaled @0627}
            gradient/typical: {float32: 1.3 0.8 scaled @e071, float64: 1.9 1.2 scaled @b7f5}
            gradient/unit: {float32: 1.5 1.1 scaled @61c5, float64: 2.3 1.4 scaled @5e79}
            gradient/whole-range: {float32: 1.3 0.85 scaled @6c7e, float64: 0.81 0.62 scaled @2a00}
            scalar-path/moderate: {float32: 7.1 5.9 @f646, float64: 4 2.4 @4437}
            scalar-path/special: {float32: 0.41 0.41 @953e, float64: 0.24 0.24 @a33c}
            scalar-path/tails: {float32: 0.52 0.48 @29e6, float64: 0.5 0.44 @41bb}
            scalar-path/whole-range: {float32: 0.46 0.46 @e991, float64: 0.45 0.45 @0d72}
            special-values/special: {float32: 0.41 0.41 @5a3d, float64: 0.24 0.24 @a94a}
            values/landmarks: {float32: 0.59 0.53 @81f0, float64: 1 0.59 @b197}
            values/moderate: {float32: 7.4 2.9 @3772, float64: 8 2.4 @ed56}
            values/near-one: {float32: 1.1 0.83 @2449, float64: 0.9 0.55 @b1fb}
            values/options: {float32: 7.8 1 @0114, float64: 4.2 1.3 @7899}
            values/small: {float32: 0.95 0.76 @0f88, float64: 1.2 0.76 @a7bb}
            values/subnormal: {float32: 2.1e+06 1.9e+06 @79bc, float64: 3.2e+14 2.8e+14 @9a7c}
            values/tails: {float32: 0.94 0.64 @d2a4, float64: 1.1 0.74 @d58f}
            values/typical: {float32: 1.4 0.85 @3241, float64: 2.1 1.1 @7b77}
            values/unit: {float32: 7.8 2.2 @ca5a, float64: 4.5 1.3 @6c2f}
            values/whole-range: {float32: 0.95 0.67 @827d, float64: 1.1 0.78 @8cfd}
          static to_static:
            gradient/landmarks: {float32: 1 0.58 scaled @c7c8, float64: 1.5 0.54 scaled @3223}
            gradient/moderate: {float32: 2 1.2 scaled @054b, float64: 2 1.5 scaled @bb63}
            gradient/near-one: {float32: 1 0.88 scaled @94b9, float64: 2.1 1.3 scaled @ce02}
            gradient/small: {float32: 1.6 1.1 scaled @8561, float64: 2.1 1.6 scaled @79d8}
            gradient/tails: {float32: 1.4 1 scaled @e719, float64: 2.2 1.2 scaled @0627}
            gradient/typical: {float32: 1.3 0.8 scaled @e071, float64: 1.9 1.2 scaled @b7f5}
            gradient/unit: {float32: 1.5 1.1 scaled @61c5, float64: 2.3 1.4 scaled @5e79}
            gradient/whole-range: {float32: 1.3 0.85 scaled @6c7e, float64: 0.81 0.62 scaled @2a00}
            special-values/special: {float32: 0.41 0.41 @5a3d, float64: 0.24 0.24 @a94a}
            values/landmarks: {float32: 0.59 0.53 @81f0, float64: 1 0.59 @b197}
            values/moderate: {float32: 7.4 2.9 @3772, float64: 8 2.4 @ed56}
            values/near-one: {float32: 1.1 0.83 @2449, float64: 0.9 0.55 @b1fb}
            values/options: {float32: 5.3 1.1 @9885, float64: 4.2 1.3 @92bc}
            values/small: {float32: 0.95 0.76 @0f88, float64: 1.2 0.76 @a7bb}
            values/subnormal: {float32: 2.1e+06 1.9e+06 @79bc, float64: 3.2e+14 2.8e+14 @9a7c}
            values/tails: {float32: 0.94 0.64 @d2a4, float64: 1.1 0.74 @d58f}
            values/typical: {float32: 1.4 0.85 @3241, float64: 2.1 1.1 @7b77}
            values/unit: {float32: 7.8 2.2 @ca5a, float64: 4.5 1.3 @6c2f}
            values/whole-range: {float32: 0.95 0.67 @827d, float64: 1.1 0.78 @8cfd}
        cases:
          dynamic:
            float32: 0cded 0ddd5 0fe4d 13813 14233 14a9c 1683e 2fc21 34292 38c93 39ae5 415a5 489ff 4c300 50b4e 55d04 5b1ce 5b695 5cf98 652f3 6c346 6c966 6e4f0 70f29 75936 76188 793dc 7a1c4 7e57d 84285 8d8f0 8e5cb 8f4c6 903e2 981bc 9f4f9 a586e aa6a3 aaedb abc22 abcab addcb b9f25 ba3b9 bab0f bf1f8 c3b68 cf934 db251 e3019 e3fa8 f13a5 f226c f9ec2 faeaf fffd3
            float64: 0465f 06b77 15ee1 1768b 1a248 1d339 1eeec 243f6 24cab 261b0 28be7 2ea61 41334 416ab 4340e 44600 4617c 468d4 4a583 4c922 4fef3 51068 62497 64c73 66df4 67141 6c885 75e9a 79ef8 7f6c2 86ceb 88c00 8ceb4 8fd1c 91249 95ca7 95e04 9a6aa a119b b5b08 b742a b9eea c9447 ce19d d77b4 d8e55 d98cf dba97 e1ce1 e5052 e5f91 e7af6 ee6b2 f4c7e
          static to_static:
            float32: 07c7d 0cded 0fe4d 14233 14a9c 34292 415a5 489ff 4c300 55d04 5ab19 66177 6871a 70f29 76188 7a1c4 84285 8e5cb 903e2 9f4f9 abc22 abcab ad87a b9f25 bf1f8 d4023 e3019 e3fa8 f13a5
            float64: 0465f 06b77 15ee1 1d339 24cab 28384 28be7 3a912 3d079 41334 4340e 44600 4a583 4fef3 62497 65cea 75e9a 8fd1c 95e04 9a6aa a119b b742a b9eea ce19d d2773 d8e55 ddd02 e5052 f21c5 f4c7e
        failing:
          values/subnormal: {dynamic static to_static: {float32: '@79bc89a1 bZExDsAgCEXvwuwAupBepXFq2rVLO5nevdYGogiJEQk84VMAYVnXHAqc91VdShQoAFajxEixHmLsrcXSH5Nb4jZPOSa/r1Pm98/BIzOZN451Hgu3mdGz3L7ieLc+iF0Neob0JJo03zDV3/1ZtNbopD7xrK2jUeOY3di+vRm8XYhBfvLzAg==', float64: '@9a7c48db fVBBDoQgDPxLzxzAjUn1K4bDCsvVy+7J+HehWizC2qSZph2GdlbQME6TVSssv28szcsoo0DH6DxqwvlAqj+ouwEPTOlOjr84mRvqHvXjmzRjDda9o0z5f6HFnIDNeebF/Sid0Jd3DbUG8d/nvZLr2jv8i9ZM+kV++NLHjOHyWe5fcKRnidM/+8W61Q0eM3KA3ey2Aw=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 932b16615268, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64: /landmarks /moderate /near-one /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            scalar-path/moderate: {float16: 0.5 0.41 @879f, float32: 0.88 0.58 @f646, float64: 0.58 0.48 @4437}
            scalar-path/special: {float32: 0.41 0.41 @953e, float64: 0.24 0.24 @a33c}
            scalar-path/tails: {float16: 0.49 0.47 @a914, float32: 0.52 0.48 @29e6, float64: 0.5 0.44 @41bb}
            scalar-path/whole-range: {float16: 0.46 0.46 @ff98, float32: 0.46 0.46 @e991, float64: 0.45 0.45 @0d72}
            special-values/special: {float16: 0.11 0.11 @2242, float32: 0.41 0.41 @5a3d, float64: 0.24 0.24 @a94a}
            values/landmarks: {float16: 0.46 0.36 @0c9d, float32: 0.47 0.46 @81f0, float64: 0.47 0.44 @b197}
            values/moderate: {float16: 0.5 0.43 @a642, float32: 1.1 0.6 @3772, float64: 0.83 0.54 @ed56}
            values/near-one: {float16: 0.49 0.48 @b403, float32: 0.88 0.47 @2449, float64: 0.48 0.44 @b1fb}
            values/small: {float16: 0.49 0.45 @6887, float32: 0.63 0.46 @0f88, float64: 0.51 0.46 @a7bb}
            values/subnormal: {float16: 0.49 0.46 @f15c, float32: 0.49 0.47 @79bc, float64: 0.49 0.45 @9a7c}
            values/tails: {float16: 0.49 0.49 @6998, float32: 0.52 0.47 @d2a4, float64: 0.5 0.46 @d58f}
            values/typical: {float16: 0.47 0.4 @9613, float32: 0.85 0.69 @3241, float64: 1.3 0.77 @7b77}
            values/unit: {float16: 0.49 0.47 @3400, float32: 1.1 0.64 @ca5a, float64: 1.2 0.56 @6c2f}
            values/whole-range: {float16: 0.48 0.39 @c4ec, float32: 0.52 0.42 @827d, float64: 0.58 0.46 @8cfd}
        cases:
          eager:
            float16: 11ca8 1bf9b 1c350 247c8 28909 2a85c 41cfc 4b760 4f4e7 51c48 55b71 56c45 5ed78 5f4b0 65b4d 65b5d 7ad41 7cc15 9d698 a3563 ace10 b184a b6565 bc5af bd51d bf7be c3e10 c4146 c44e7 c72f5 cd36f d7c30 db533 df1da f1875 fe141
            float32: 0cded 0ddd5 0fe4d 13813 14233 14a9c 1683e 2fc21 34292 38c93 39ae5 415a5 489ff 4c300 50b4e 55d04 5b1ce 5b695 5cf98 652f3 6c346 6c966 6e4f0 70f29 75936 76188 793dc 7a1c4 7e57d 84285 8d8f0 8e5cb 8f4c6 903e2 981bc 9f4f9 a586e aa6a3 aaedb abc22 abcab addcb b9f25 ba3b9 bab0f bf1f8 c3b68 cf934 db251 e3019 e3fa8 f13a5 f226c f9ec2 faeaf fffd3
            float64: 0465f 06b77 15ee1 1768b 1a248 1d339 1eeec 243f6 24cab 261b0 28be7 2ea61 41334 416ab 4340e 44600 4617c 468d4 4a583 4c922 4fef3 51068 62497 64c73 66df4 67141 6c885 75e9a 79ef8 7f6c2 86ceb 88c00 8ceb4 8fd1c 91249 95ca7 95e04 a119b b5b08 b742a b9eea c9447 ce19d d77b4 d8e55 d98cf dba97 e1ce1 e5052 e5f91 e7af6 ee6b2 f4c7e
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 932b16615268, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64: /landmarks /moderate /near-one /options /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 2 1.2 scaled @d302, float64: 2 1.5 scaled @1aa7}
            forward-mode/small: {float32: 1.6 1.1 scaled @1815, float64: 2.1 1.6 scaled @1a26}
            forward-mode/tails: {float32: 1.4 1 scaled @4522, float64: 2.2 1.2 scaled @3b74}
            forward-mode/typical: {float32: 1.3 0.8 scaled @d3b7, float64: 1.9 1.2 scaled @3a26}
            forward-mode/whole-range: {float32: 1.3 0.85 scaled @1d22, float64: 0.81 0.6 scaled @23c9}
            forward-twice/moderate: {float32: 2 0.98 scaled @91c1, float64: 2.5 1 scaled @3bf4}
            forward-twice/small: {float32: 2.7 1.8 scaled @e75f, float64: 2.7 1.8 scaled @2c6a}
            forward-twice/tails: {float32: 3 1.9 scaled @cf9c, float64: 2.6 2.1 scaled @6d2b}
            forward-twice/typical: {float32: 2.3 1.5 scaled @92c6, float64: 2.4 2.2 scaled @cc22}
            gradient/landmarks: {float32: 1 0.58 scaled @c7c8, float64: 1.5 0.54 scaled @3223}
            gradient/moderate: {float32: 2 1.2 scaled @054b, float64: 2 1.5 scaled @bb63}
            gradient/near-one: {float32: 1 0.88 scaled @94b9, float64: 2.1 1.3 scaled @ce02}
            gradient/options: {float32: 1.8 1 scaled @c1d2, float64: 1.7 0.66 scaled @bcec}
            gradient/small: {float32: 1.6 1.1 scaled @8561, float64: 2.1 1.6 scaled @79d8}
            gradient/tails: {float32: 1.4 1 scaled @e719, float64: 2.2 1.2 scaled @0627}
            gradient/typical: {float32: 1.3 0.8 scaled @e071, float64: 1.9 1.2 scaled @b7f5}
            gradient/unit: {float32: 1.5 1.1 scaled @61c5, float64: 2.3 1.4 scaled @5e79}
            gradient/whole-range: {float32: 1.3 0.85 scaled @6c7e, float64: 0.81 0.62 scaled @2a00}
            half-gradient/landmarks: {bfloat16: 0.46 0.37 @fcaf, float16: 0.73 0.73 @b422}
            half-gradient/moderate: {bfloat16: 1.4 0.72 @6f59, float16: 1.2 0.68 @7660}
            half-gradient/near-one: {bfloat16: 0.91 0.76 @3868, float16: 1 0.75 @8bbc}
            half-gradient/options: {bfloat16: 2.1 0.84 @dbbf, float16: 0.91 0.66 @ef19}
            half-gradient/small: {bfloat16: 1.7 1 @b0ae, float16: 0.99 0.69 @5867}
            half-gradient/tails: {bfloat16: 0.69 0.0079 @5ffc, float16: 0.78 0.56 @8087}
            half-gradient/typical: {bfloat16: 1 0.71 @ad0a, float16: 1.1 0.77 @114b}
            half-gradient/unit: {bfloat16: 1.1 0.82 @1925, float16: 1.5 0.73 @2a5e}
            half-gradient/whole-range: {bfloat16: 0.84 0.47 @8a35, float16: 1 0.64 @2c26}
            scalar-path/moderate: {bfloat16: 1.4 1.1 @356b, float16: 1.3 1.2 @879f, float32: 7.4 5.9 @f646, float64: 4 2.4 @4437}
            scalar-path/special: {bfloat16: 0.33 0.33 @ebeb, float32: 0.41 0.41 @953e, float64: 0.24 0.24 @a33c}
            scalar-path/tails: {bfloat16: 0.014 0.014 @191e, float16: 0.55 0.49 @a914, float32: 0.52 0.52 @29e6, float64: 0.5 0.44 @41bb}
            scalar-path/whole-range: {bfloat16: 0.48 0.48 @fe5c, float16: 0.46 0.46 @ff98, float32: 0.46 0.46 @e991, float64: 0.45 0.45 @0d72}
            second-derivative/moderate: {float32: 1.9 1.2 scaled @03fb, float64: 3.2 1 scaled @cbda}
            second-derivative/small: {float32: 3.1 2.4 scaled @9bad, float64: 4.3 2.3 scaled @024c}
            second-derivative/tails: {float32: 3.6 2.1 scaled @56a8, float64: 4 2.5 scaled @a804}
            second-derivative/typical: {float32: 3.2 2.7 scaled @fd78, float64: 2.7 2.4 scaled @0cd8}
            special-values/special: {bfloat16: 0.33 0.33 @b517, float16: 0.11 0.11 @2242, float32: 0.41 0.41 @5a3d, float64: 0.24 0.24 @a94a}
            values/landmarks: {bfloat16: 1 0.49 @a322, float16: 0.46 0.36 @0c9d, float32: 0.47 0.46 @81f0, float64: 1 0.45 @b197}
            values/moderate: {bfloat16: 1.4 1 @1422, float16: 1.4 1 @a642, float32: 7.4 2.9 @3772, float64: 8 2.1 @ed56}
            values/near-one: {bfloat16: 0.8 0.58 @a429, float16: 0.75 0.6 @b403, float32: 1.1 0.5 @2449, float64: 0.48 0.44 @b1fb}
            values/options: {bfloat16: 1.5 0.63 @9982, float16: 1.4 0.6 @980e, float32: 5.3 1 @0114, float64: 4.3 0.71 @7899}
            values/small: {bfloat16: 0.8 0.48 @c184, float16: 0.81 0.45 @6887, float32: 0.62 0.45 @0f88, float64: 0.51 0.46 @a7bb}
            values/subnormal: {bfloat16: 0.49 0.44 @e3b2, float16: 0.49 0.46 @f15c, float32: 0.49 0.47 @79bc, float64: 0.49 0.45 @9a7c}
            values/tails: {bfloat16: 0.087 0.014 @d37d, float16: 0.55 0.49 @6998, float32: 0.6 0.48 @d2a4, float64: 0.5 0.46 @d58f}
            values/typical: {bfloat16: 1.4 0.93 @2725, float16: 1.1 0.72 @9613, float32: 1.4 0.85 @3241, float64: 1.7 1.1 @7b77}
            values/unit: {bfloat16: 1.3 0.66 @b125, float16: 1.3 1.1 @3400, float32: 7.8 1.5 @ca5a, float64: 4.5 1.2 @6c2f}
            values/whole-range: {bfloat16: 0.5 0.46 @6323, float16: 1.3 0.72 @c4ec, float32: 0.52 0.42 @827d, float64: 0.58 0.46 @8cfd}
        cases:
          eager:
            bfloat16: 03b5b 04c17 091c6 12aad 12c59 1a0e8 26d35 32cf3 33cfa 36621 406db 43837 46d23 48881 4f4fd 61ce8 656c4 66367 6778d 68bcc 8286f 82a83 83c88 886ba 89a27 a5dd7 ab9b0 bd1b5 bf8e3 c5327 c870a cd869 e1737 e940a eb95d fa12f
            float16: 11ca8 1bf9b 1c350 247c8 28909 2a85c 41cfc 4b760 4f4e7 51c48 55b71 56c45 5ed78 5f4b0 65b4d 65b5d 7ad41 7cc15 9d698 a3563 ace10 b184a b6565 bc5af bd51d bf7be c3e10 c4146 c44e7 c72f5 cd36f d7c30 db533 df1da f1875 fe141
            float32: 0cded 0ddd5 0fe4d 13813 14233 14a9c 1683e 2fc21 34292 38c93 39ae5 415a5 489ff 4c300 50b4e 55d04 5b1ce 5b695 5cf98 652f3 6c346 6c966 6e4f0 70f29 75936 76188 793dc 7a1c4 7e57d 84285 8d8f0 8e5cb 8f4c6 903e2 981bc 9f4f9 a586e aa6a3 aaedb abc22 abcab addcb b9f25 ba3b9 bab0f bf1f8 c3b68 cf934 db251 e3019 e3fa8 f13a5 f226c f9ec2 faeaf fffd3
            float64: 0465f 06b77 15ee1 1768b 1a248 1d339 1eeec 243f6 24cab 261b0 28be7 2ea61 41334 416ab 4340e 44600 4617c 468d4 4a583 4c922 4fef3 51068 62497 64c73 66df4 67141 6c885 75e9a 79ef8 7f6c2 86ceb 88c00 8ceb4 8fd1c 91249 95ca7 95e04 a119b b5b08 b742a b9eea c9447 ce19d d77b4 d8e55 d98cf dba97 e1ce1 e5052 e5f91 e7af6 ee6b2 f4c7e
