# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  triangular_solve:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 7666d41a839a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
          jit:
            complex128 complex64 float32 float64: gradient structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /graded /large /many /options /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.21 0.21 scaled @3269, complex64: 0.46 0.46 scaled @5b48}
            forward-mode/typical: {complex128: 0.4 0.4 scaled @81f1, complex64: 0.35 0.35 scaled @ab6e, float32: 0.44 0.44 scaled @f42a, float64: 0.32 0.32 scaled @7160}
            forward-twice/typical: {complex128: 0.38 0.38 scaled @ac87, complex64: 0.45 0.45 scaled @611c, float32: 0.46 0.46 scaled @fe1f, float64: 0.46 0.46 scaled @3ad9}
            gradient/graded: {complex128: 0.017 0.017 scaled @0543, complex64: 0.016 0.016 scaled @cfc4, float32: 0.02 0.02 scaled @b0d7, float64: 0.0076 0.0076 scaled @6c1c}
            gradient/options: {complex128: 0.23 0.23 scaled @9d62, complex64: 0.23 0.23 scaled @50bf, float32: 0.14 0.14 scaled @a6ac, float64: 0.2 0.2 scaled @c5b9}
            gradient/scaled: {complex128: 0.31 0.31 scaled @9133, complex64: 0.26 0.26 scaled @f5b0, float32: 0.17 0.17 scaled @7e29, float64: 0.25 0.25 scaled @0596}
            gradient/typical: {complex128: 0.29 0.29 scaled @35f2, complex64: 0.33 0.33 scaled @b4f8, float32: 0.35 0.35 scaled @9977, float64: 0.38 0.38 scaled @8e52}
            second-derivative/typical: {complex128: 0.28 0.28 scaled @80cd, complex64: 0.4 0.4 scaled @0f9f, float32: 0.36 0.36 scaled @9ed7, float64: 0.33 0.33 scaled @14bd}
            values/graded: {complex128: 0.0093 0.0093 scaled @3178, complex64: 0.018 0.018 scaled @cf58, float32: 0.013 0.013 scaled @070a, float64: 0.012 0.012 scaled @c889}
            values/large: {complex128: 0.014 0.014 scaled @70f3, complex64: 0.012 0.012 scaled @3dc5, float32: 0.016 0.016 scaled @cbac, float64: 0.012 0.012 scaled @f104}
            values/many: {complex128: 0.49 0.33 scaled @eb01, complex64: 0.44 0.28 scaled @b2bd, float32: 0.73 0.27 scaled @5fc3, float64: 0.57 0.36 scaled @1621}
            values/options: {complex128: 0.16 0.16 scaled @7701, complex64: 0.19 0.19 scaled @b81d, float32: 0.19 0.19 scaled @64ce, float64: 0.14 0.14 scaled @af30}
            values/scaled: {complex128: 0.28 0.28 scaled @f1d9, complex64: 0.24 0.24 scaled @a65f, float32: 0.18 0.18 scaled @b1d1, float64: 0.17 0.17 scaled @062d}
            values/typical: {complex128: 0.18 0.18 scaled @4630, complex64: 0.38 0.38 scaled @1c71, float32: 0.3 0.3 scaled @3333, float64: 0.45 0.45 scaled @7170}
          jit:
            gradient/graded: {complex128: 0.017 0.017 scaled @0543, complex64: 0.016 0.016 scaled @cfc4, float32: 0.02 0.02 scaled @b0d7, float64: 0.0076 0.0076 scaled @6c1c}
            gradient/scaled: {complex128: 0.31 0.31 scaled @9133, complex64: 0.26 0.26 scaled @f5b0, float32: 0.17 0.17 scaled @7e29, float64: 0.25 0.25 scaled @0596}
            gradient/typical: {complex128: 0.29 0.29 scaled @35f2, complex64: 0.33 0.33 scaled @b4f8, float32: 0.35 0.35 scaled @9977, float64: 0.38 0.38 scaled @8e52}
            values/graded: {complex128: 0.0093 0.0093 scaled @3178, complex64: 0.018 0.018 scaled @cf58, float32: 0.013 0.013 scaled @070a, float64: 0.012 0.012 scaled @c889}
            values/scaled: {complex128: 0.28 0.28 scaled @f1d9, complex64: 0.24 0.24 scaled @a65f, float32: 0.18 0.18 scaled @b1d1, float64: 0.17 0.17 scaled @062d}
            values/typical: {complex128: 0.18 0.18 scaled @4630, complex64: 0.38 0.38 scaled @1c71, float32: 0.3 0.3 scaled @3333, float64: 0.45 0.45 scaled @7170}
        cases:
          eager:
            complex128: 081ac 1a601 20f06 2741e 2cc48 3074b 4d982 51603 55fa9 60b4d 6e275 6fa89 7ef00 8492e 87ce2 8a185 8f5fc 96a03 974c5 ac743 b76c4 eb425 f8c14
            complex64: 057e0 05cd1 11994 11dc3 122c4 27a08 2947d 2a49f 31305 39304 3fdc9 81f3f a1f67 a2e52 a7da1 abd57 b5b24 b8e8c bf4b3 c5ace d2dbc ed596 f1044
            float32: 0fbe4 1dccd 2050d 284ac 2f8a7 35666 3ccb2 45773 55842 58e56 5ef92 6f003 7a18b 7ec38 8337a 8d4cd 90c33 95505 9755d 9e736 a0874 a27d2 aa4f0 b2c4e b6992 c42cb dbedc ef03a f7a3c fa9a2
            float64: 0913a 17d28 20305 3172d 3ad9e 40fbd 4a7d9 5d70c 765e8 7bfae 7ec70 805d7 8355e 86333 8e929 b020d ce581 d36f9 d89a7 e5466 ebfea f2d3e
          jit:
            complex128: 1a601 20f06 2913d 2d62f 4d982 51603 6e275 87ce2 8a185 96a03 ac743 eb425 f8c14
            complex64: 057e0 05cd1 122c4 1b481 27a08 2947d 39304 a1f67 a20f7 a2e52 a7da1 bf4b3 d2dbc
            float32: 0fbe4 1dccd 246ed 2f8a7 35666 3ccb2 45773 8337a a0874 aa4f0 bc1f1 c42cb fa9a2
            float64: 3172d 40fbd 4a7d9 7bfae 7ec70 8355e 86333 8e929 b020d cd629 ce581 ebc3f f2d3e
    mlx:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 7666d41a839a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice range-ends structure values
            float64: forward-mode forward-twice values
        promised:
          eager:
            float32 float64: /graded /large /many /options /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.14 0.14 scaled @4a29, float64: 0.2 0.2 scaled @2078}
            forward-twice/typical: {float32: 0 0 scaled @2f7e, float64: 0 0 scaled @c563}
            values/graded: {float32: 0.0051 0.0051 scaled @070a, float64: 0.0054 0.0054 scaled @c889}
            values/large: {float32: 0.032 0.032 scaled @cbac, float64: 0.034 0.034 scaled @f104}
            values/many: {float32: 0.5 0.29 scaled @5fc3, float64: 0.56 0.39 scaled @1621}
            values/scaled: {float32: 0.18 0.18 scaled @b1d1, float64: 0.18 0.18 scaled @062d}
            values/typical: {float32: 0.21 0.21 scaled @3333, float64: 0.48 0.48 scaled @7170}
        cases:
          eager:
            float32: 06276 11f8d 1d3a1 1dccd 2050d 284ac 2f8a7 352f4 35666 45773 55842 58e56 5ea63 5ef92 6f003 7a18b 7ec38 8337a 8d4cd 90c33 95505 9755d 9e736 9fa21 a0874 a27d2 aa4f0 b2c4e b6992 dbedc ef03a f7a3c fa9a2
            float64: 0913a 17d28 1d4ad 20305 22253 3172d 3ad9e 40fbd 48729 4a7d9 54ea6 5d70c 765e8 805d7 8355e 86333 88417 8bc3a 8e929 ce581 d36f9 d89a7 e5466 ebfea f2d3e
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7666d41a839a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output strided structure structure-gradient values ways-gradient
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways-gradient
          static to_static:
            complex128 complex64 float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /graded /large /many /options /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0.11 0.11 scaled @de89, complex64: 0.27 0.27 scaled @514a}
            gradient/graded: {complex128: 0.018 0.018 scaled @0543, complex64: 0.014 0.014 scaled @cfc4, float32: 0.02 0.02 scaled @b0d7, float64: 0.0062 0.0062 scaled @6c1c}
            gradient/options: {complex128: 1.3e+15 1.3e+15 scaled @9d62, complex64: 1.8e+06 1.8e+06 scaled @50bf, float32: 2.9e+06 2.9e+06 scaled @a6ac, float64: 1.5e+15 1.5e+15 scaled @c5b9}
            gradient/scaled: {complex128: 0.31 0.31 scaled @9133, complex64: 0.26 0.26 scaled @f5b0, float32: 0.17 0.17 scaled @7e29, float64: 0.25 0.25 scaled @0596}
            gradient/typical: {complex128: 0.3 0.3 scaled @35f2, complex64: 0.35 0.35 scaled @b4f8, float32: 0.35 0.35 scaled @9977, float64: 0.39 0.39 scaled @8e52}
            values/graded: {complex128: 0.0093 0.0093 scaled @3178, complex64: 0.016 0.016 scaled @cf58, float32: 0.013 0.013 scaled @070a, float64: 0.012 0.012 scaled @c889}
            values/large: {complex128: 0.023 0.023 scaled @70f3, complex64: 0.021 0.021 scaled @3dc5, float32: 0.031 0.031 scaled @cbac, float64: 0.03 0.03 scaled @f104}
            values/many: {complex128: 0.49 0.33 scaled @eb01, complex64: 0.42 0.28 scaled @b2bd, float32: 0.73 0.29 scaled @5fc3, float64: 0.57 0.36 scaled @1621}
            values/options: {complex128: 0.17 0.17 scaled @7701, complex64: 0.24 0.24 scaled @b81d, float32: 0.19 0.19 scaled @64ce, float64: 0.15 0.15 scaled @af30}
            values/scaled: {complex128: 0.3 0.3 scaled @f1d9, complex64: 0.2 0.2 scaled @a65f, float32: 0.29 0.29 scaled @b1d1, float64: 0.17 0.17 scaled @062d}
            values/typical: {complex128: 0.18 0.18 scaled @4630, complex64: 0.35 0.35 scaled @1c71, float32: 0.25 0.25 scaled @3333, float64: 0.45 0.45 scaled @7170}
          static to_static:
            gradient/graded: {complex128: 0.018 0.018 scaled @0543, complex64: 0.014 0.014 scaled @cfc4, float32: 0.02 0.02 scaled @b0d7, float64: 0.0062 0.0062 scaled @6c1c}
            gradient/scaled: {complex128: 0.31 0.31 scaled @9133, complex64: 0.26 0.26 scaled @f5b0, float32: 0.17 0.17 scaled @7e29, float64: 0.25 0.25 scaled @0596}
            gradient/typical: {complex128: 0.3 0.3 scaled @35f2, complex64: 0.35 0.35 scaled @b4f8, float32: 0.35 0.35 scaled @9977, float64: 0.39 0.39 scaled @8e52}
            values/graded: {complex128: 0.0093 0.0093 scaled @3178, complex64: 0.016 0.016 scaled @cf58, float32: 0.013 0.013 scaled @070a, float64: 0.012 0.012 scaled @c889}
            values/scaled: {complex128: 0.3 0.3 scaled @f1d9, complex64: 0.2 0.2 scaled @a65f, float32: 0.29 0.29 scaled @b1d1, float64: 0.17 0.17 scaled @062d}
            values/typical: {complex128: 0.18 0.18 scaled @4630, complex64: 0.35 0.35 scaled @1c71, float32: 0.25 0.25 scaled @3333, float64: 0.45 0.45 scaled @7170}
        cases:
          dynamic:
            complex128: 06e9e 081ac 1a601 201d3 2430a 2741e 28966 2cc48 3074b 3508b 4d982 51603 55fa9 60b4d 6e275 6fa89 7d163 7ef00 8492e 8a185 8f5fc 96a03 974c5 ac743 b76c4 c42fe f8c14
            complex64: 057e0 10c3b 11994 11dc3 122c4 1f641 27a08 2947d 2a49f 31305 39304 3fdc9 5201d 6b6da 81f3f 88ac0 95a76 a2e52 a7da1 abd57 b5b24 b8e8c bf4b3 c5ace c8855 ed596 f1044
            float32: 06276 0f749 11f8d 1a349 1d3a1 1dccd 2050d 284ac 2f8a7 352f4 35666 45773 55842 58e56 5ea63 5ef92 6f003 7a18b 7ec38 8337a 8d4cd 90c33 95505 9755d 9e736 9fa21 a0874 a27d2 aa4f0 b2c4e b6992 dbedc ef03a f7a3c fa9a2
            float64: 0913a 17d28 1d4ad 20305 22253 3172d 3ad9e 40fbd 48729 4a7d9 54ea6 5d70c 765e8 805d7 8355e 86333 88417 8bc3a 8e929 caad5 ce581 d36f9 d89a7 e5466 ebfea f2d3e
          static to_static:
            complex128: 1a601 20f06 28966 2913d 2d62f 4d982 51603 6e275 87ce2 8a185 96a03 ac743 eb425 f8c14
            complex64: 057e0 05cd1 122c4 1b481 1f641 27a08 2947d 39304 a1f67 a20f7 a2e52 a7da1 bf4b3 d2dbc
            float32: 0fbe4 1dccd 246ed 2f8a7 35666 3ccb2 45773 8337a a0874 aa4f0 bc1f1 c42cb f7a3c fa9a2
            float64: 3172d 40fbd 4a7d9 7bfae 7ec70 8355e 86333 8e929 b020d caad5 cd629 ce581 ebc3f f2d3e
        failing:
          every-gradient/typical: {dynamic: {complex128: '@326937f3 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIiWgsA', complex64: '@5b48e01e q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIiWgsA'}}
          gradient/options: {dynamic: {complex128: '@2551d8d3 q1YyVLKKjo7VqVaqADKMdAx1lIwNLAyM0iwMlGJrY2sB', complex64: '@bec7ff94 q1YyVLKKjo7VqVaqADKMdAx1lAyNLAyUYmtjawE=', float32: '@3061c81d q1YyVLKKjo7VqVaqADKMdAx1lAyNLQwMjSwMlGJrY2sB', float64: '@12d96524 q1YyVLKKjo7VqVaqADKMdAx1lIxSLQyMDSwMlGJrY2sB'}}
          illegal-calls/any: {dynamic: {float32: '@d00925cc q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRssQqamiAXdgQu7AJdmFT7MLYHFILAA=='}}
          meaningless-calls/any: {dynamic: {float32: '@afac5288 q1YyU7KKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          structure-gradient/large: {dynamic: {complex128: '@ea12da4f q1YyUrKKjlYqL8rPS1eK1amuja0FAA=='}}
          structure-gradient/small: {dynamic: {float32: '@09d999c6 q1YyNFGyio5WKi/Kz0tXitWpro3VUTK0RBerBQA='}}
          ways-gradient/frozen: {dynamic: {complex128: '@faf98c6c q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIiWgsA', complex64: '@0875cd12 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@5517c95e q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIiWgsA', float64: '@fc5472e9 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIiWgsA'}}
          ways-gradient/option-pairs: {dynamic: {float32: '@855a3e49 q1YyVLKKjo7VqVaqADIMdQx1lAzSLAyUYmtjawE='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 7666d41a839a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided unpromised-ways values ways
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /options /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            values/graded: {complex128: 0.0093 0.0093 scaled @3178, complex64: 0.018 0.018 scaled @cf58, float32: 0.013 0.013 scaled @070a, float64: 0.012 0.012 scaled @c889}
            values/large: {complex128: 0.014 0.014 scaled @70f3, complex64: 0.012 0.012 scaled @3dc5, float32: 0.016 0.016 scaled @cbac, float64: 0.012 0.012 scaled @f104}
            values/many: {complex128: 0.49 0.33 scaled @eb01, complex64: 0.44 0.28 scaled @b2bd, float32: 0.73 0.27 scaled @5fc3, float64: 0.57 0.36 scaled @1621}
            values/options: {complex128: 0.16 0.16 scaled @7701, complex64: 0.19 0.19 scaled @b81d, float32: 0.19 0.19 scaled @64ce, float64: 0.14 0.14 scaled @af30}
            values/scaled: {complex128: 0.28 0.28 scaled @f1d9, complex64: 0.24 0.24 scaled @a65f, float32: 0.18 0.18 scaled @b1d1, float64: 0.17 0.17 scaled @062d}
            values/typical: {complex128: 0.18 0.18 scaled @4630, complex64: 0.38 0.38 scaled @1c71, float32: 0.3 0.3 scaled @3333, float64: 0.45 0.45 scaled @7170}
        cases:
          eager:
            complex128: 06e9e 081ac 1a601 201d3 2430a 2741e 2cc48 3074b 3508b 4d982 51603 55fa9 60b4d 6e275 6fa89 7d163 7ef00 8492e 8a185 8f5fc 96a03 974c5 ac743 b76c4 c42fe f8c14
            complex64: 057e0 10c3b 11994 11dc3 122c4 27a08 2947d 2a49f 31305 39304 3fdc9 5201d 6b6da 81f3f 88ac0 95a76 a2e52 a7da1 abd57 b5b24 b8e8c bf4b3 c5ace c8855 ed596 f1044
            float32: 06276 11f8d 1d3a1 1dccd 2050d 284ac 2f8a7 352f4 35666 45773 55842 58e56 5ea63 5ef92 6f003 7a18b 7ec38 8337a 8d4cd 90c33 95505 9755d 9e736 9fa21 a0874 a27d2 aa4f0 b2c4e b6992 dbedc ef03a f7a3c fa9a2
            float64: 0913a 17d28 1d4ad 20305 22253 3172d 3ad9e 40fbd 48729 4a7d9 54ea6 5d70c 765e8 805d7 8355e 86333 88417 8bc3a 8e929 ce581 d36f9 d89a7 e5466 ebfea f2d3e
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 7666d41a839a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
          tf.function:
            complex128 complex64: gradient structure structure-gradient values
            float32: gradient structure-gradient values
            float64: gradient structure values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64: /graded /large /many /options /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.2 0.2 scaled @3269, complex64: 0.47 0.47 scaled @5b48}
            forward-mode/typical: {complex128: 0.37 0.37 scaled @81f1, complex64: 0.44 0.44 scaled @ab6e, float32: 0.34 0.34 scaled @f42a, float64: 0.34 0.34 scaled @7160}
            forward-twice/typical: {complex128: 0.38 0.38 scaled @ac87, complex64: 0.52 0.52 scaled @611c, float32: 0.44 0.44 scaled @fe1f, float64: 0.9 0.9 scaled @3ad9}
            gradient/graded: {complex128: 0.018 0.018 scaled @0543, complex64: 0.014 0.014 scaled @cfc4, float32: 0.02 0.02 scaled @b0d7, float64: 0.0062 0.0062 scaled @6c1c}
            gradient/scaled: {complex128: 0.3 0.3 scaled @9133, complex64: 0.27 0.27 scaled @f5b0, float32: 0.22 0.22 scaled @7e29, float64: 0.25 0.25 scaled @0596}
            gradient/typical: {complex128: 0.29 0.29 scaled @35f2, complex64: 0.35 0.35 scaled @b4f8, float32: 0.35 0.35 scaled @9977, float64: 0.39 0.39 scaled @8e52}
            second-derivative/typical: {complex128: 0.28 0.28 scaled @80cd, complex64: 0.45 0.45 scaled @0f9f, float32: 0.36 0.36 scaled @9ed7, float64: 0.33 0.33 scaled @14bd}
            values/graded: {complex128: 0.009 0.009 scaled @3178, complex64: 0.0071 0.0071 scaled @cf58, float32: 0.013 0.013 scaled @070a, float64: 0.012 0.012 scaled @c889}
            values/large: {complex128: 0.012 0.012 scaled @70f3, complex64: 0.01 0.01 scaled @3dc5, float32: 0.014 0.014 scaled @cbac, float64: 0.013 0.013 scaled @f104}
            values/many: {complex128: 0.5 0.33 scaled @eb01, complex64: 0.43 0.27 scaled @b2bd, float32: 0.73 0.29 scaled @5fc3, float64: 0.57 0.36 scaled @1621}
            values/scaled: {complex128: 0.3 0.3 scaled @f1d9, complex64: 0.26 0.26 scaled @a65f, float32: 0.29 0.29 scaled @b1d1, float64: 0.17 0.17 scaled @062d}
            values/typical: {complex128: 0.31 0.31 scaled @4630, complex64: 0.38 0.38 scaled @1c71, float32: 0.25 0.25 scaled @3333, float64: 0.45 0.45 scaled @7170}
          tf.function:
            gradient/graded: {complex128: 0.018 0.018 scaled @0543, complex64: 0.014 0.014 scaled @cfc4, float32: 0.02 0.02 scaled @b0d7, float64: 0.0062 0.0062 scaled @6c1c}
            gradient/scaled: {complex128: 0.3 0.3 scaled @9133, complex64: 0.27 0.27 scaled @f5b0, float32: 0.22 0.22 scaled @7e29, float64: 0.25 0.25 scaled @0596}
            gradient/typical: {complex128: 0.29 0.29 scaled @35f2, complex64: 0.35 0.35 scaled @b4f8, float32: 0.35 0.35 scaled @9977, float64: 0.39 0.39 scaled @8e52}
            values/graded: {complex128: 0.009 0.009 scaled @3178, complex64: 0.0071 0.0071 scaled @cf58, float32: 0.013 0.013 scaled @070a, float64: 0.012 0.012 scaled @c889}
            values/scaled: {complex128: 0.3 0.3 scaled @f1d9, complex64: 0.26 0.26 scaled @a65f, float32: 0.29 0.29 scaled @b1d1, float64: 0.17 0.17 scaled @062d}
            values/typical: {complex128: 0.31 0.31 scaled @4630, complex64: 0.38 0.38 scaled @1c71, float32: 0.25 0.25 scaled @3333, float64: 0.45 0.45 scaled @7170}
        cases:
          eager:
            complex128: 06e9e 081ac 1a601 201d3 2430a 2741e 2cc48 3074b 3508b 4d982 51603 55fa9 60b4d 6e275 6fa89 7d163 7ef00 8492e 8a185 8f5fc 96a03 974c5 ac743 b76c4 c42fe f8c14
            complex64: 057e0 10c3b 11994 11dc3 122c4 27a08 2947d 2a49f 31305 39304 3fdc9 5201d 6b6da 81f3f 88ac0 95a76 a2e52 a7da1 abd57 b5b24 b8e8c bf4b3 c5ace c8855 ed596 f1044
            float32: 06276 11f8d 1d3a1 1dccd 2050d 284ac 2f8a7 352f4 35666 45773 55842 58e56 5ea63 5ef92 6f003 7a18b 7ec38 8337a 8d4cd 90c33 95505 9755d 9e736 9fa21 a0874 a27d2 aa4f0 b2c4e b6992 dbedc ef03a f7a3c fa9a2
            float64: 0913a 17d28 1d4ad 20305 22253 3172d 3ad9e 40fbd 48729 4a7d9 54ea6 5d70c 765e8 805d7 8355e 86333 88417 8bc3a 8e929 ce581 d36f9 d89a7 e5466 ebfea f2d3e
          tf.function:
            complex128: 1a601 20f06 2913d 2d62f 4d982 51603 6e275 87ce2 8a185 96a03 ac743 eb425 f8c14
            complex64: 057e0 05cd1 122c4 1b481 27a08 2947d 39304 a1f67 a20f7 a2e52 a7da1 bf4b3 d2dbc
            float32: 0fbe4 1dccd 246ed 2f8a7 35666 3ccb2 45773 8337a a0874 aa4f0 bc1f1 c42cb fa9a2
            float64: 3172d 40fbd 4a7d9 7bfae 7ec70 8355e 86333 8e929 b020d cd629 ce581 ebc3f f2d3e
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7666d41a839a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative strided structure structure-gradient values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /options /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.21 0.21 scaled @3269, complex64: 0.43 0.43 scaled @5b48}
            forward-mode/typical: {complex128: 0.29 0.29 scaled @81f1, complex64: 0.43 0.43 scaled @ab6e, float32: 0.34 0.34 scaled @f42a, float64: 0.34 0.34 scaled @7160}
            forward-twice/typical: {complex128: 0.4 0.4 scaled @ac87, complex64: 0.68 0.68 scaled @611c, float32: 0.44 0.44 scaled @fe1f, float64: 0.9 0.9 scaled @3ad9}
            gradient/graded: {complex128: 0.018 0.018 scaled @0543, complex64: 0.014 0.014 scaled @cfc4, float32: 0.02 0.02 scaled @b0d7, float64: 0.0062 0.0062 scaled @6c1c}
            gradient/scaled: {complex128: 0.31 0.31 scaled @9133, complex64: 0.26 0.26 scaled @f5b0, float32: 0.17 0.17 scaled @7e29, float64: 0.25 0.25 scaled @0596}
            gradient/typical: {complex128: 0.3 0.3 scaled @35f2, complex64: 0.35 0.35 scaled @b4f8, float32: 0.35 0.35 scaled @9977, float64: 0.39 0.39 scaled @8e52}
            second-derivative/typical: {complex128: 0.28 0.28 scaled @80cd, complex64: 0.45 0.45 scaled @0f9f, float32: 0.36 0.36 scaled @9ed7, float64: 0.33 0.33 scaled @14bd}
            values/graded: {complex128: 0.0093 0.0093 scaled @3178, complex64: 0.016 0.016 scaled @cf58, float32: 0.013 0.013 scaled @070a, float64: 0.012 0.012 scaled @c889}
            values/large: {complex128: 0.012 0.012 scaled @70f3, complex64: 0.011 0.011 scaled @3dc5, float32: 0.012 0.012 scaled @cbac, float64: 0.02 0.02 scaled @f104}
            values/many: {complex128: 0.49 0.33 scaled @eb01, complex64: 0.42 0.28 scaled @b2bd, float32: 0.46 0.26 scaled @5fc3, float64: 0.57 0.36 scaled @1621}
            values/scaled: {complex128: 0.3 0.3 scaled @f1d9, complex64: 0.2 0.2 scaled @a65f, float32: 0.18 0.18 scaled @b1d1, float64: 0.17 0.17 scaled @062d}
            values/typical: {complex128: 0.18 0.18 scaled @4630, complex64: 0.35 0.35 scaled @1c71, float32: 0.26 0.26 scaled @3333, float64: 0.45 0.45 scaled @7170}
        cases:
          eager:
            complex128: 06e9e 081ac 1a601 201d3 2430a 2741e 2cc48 3074b 3508b 4d982 51603 55fa9 60b4d 6e275 6fa89 7d163 7ef00 8492e 8a185 8f5fc 96a03 974c5 ac743 b76c4 c42fe f8c14
            complex64: 057e0 10c3b 11994 11dc3 122c4 27a08 2947d 2a49f 31305 39304 3fdc9 5201d 6b6da 81f3f 88ac0 95a76 a2e52 a7da1 abd57 b5b24 b8e8c bf4b3 c5ace c8855 ed596 f1044
            float32: 06276 11f8d 1d3a1 1dccd 2050d 284ac 2f8a7 352f4 35666 45773 55842 58e56 5ea63 5ef92 6f003 7a18b 7ec38 8337a 8d4cd 90c33 95505 9755d 9e736 9fa21 a0874 a27d2 aa4f0 b2c4e b6992 dbedc ef03a f7a3c fa9a2
            float64: 0913a 17d28 1d4ad 20305 22253 3172d 3ad9e 40fbd 48729 4a7d9 54ea6 5d70c 765e8 805d7 8355e 86333 88417 8bc3a 8e929 ce581 d36f9 d89a7 e5466 ebfea f2d3e
