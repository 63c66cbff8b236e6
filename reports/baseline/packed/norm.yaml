# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  norm:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 481af8f0866a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long no-overflow special-values structure structure-gradient values
            complex128: forward-mode forward-twice gradient second-derivative values
            complex64: forward-mode forward-twice gradient second-derivative structure values
            float32: forward-mode forward-twice gradient long no-overflow range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient long no-overflow second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16 float32 float64: gradient no-overflow special-values structure structure-gradient values
            complex128: gradient values
            complex64: gradient structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /columns /constant /flattened /heavy /huge /infinite /long /matrices /millions /offset /one-listed /orders /typical /wide /with-nan cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient flatten forward-mode forward-twice gradient graph illegal-calls inputs-unchanged listed-axes long meaningless-calls no-overflow output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.0036 0.0032 accumulated @343e, complex64: 0.0031 0.0028 accumulated @b8b2, float32: 0.0046 0.0031 accumulated @1bc5, float64: 0.0062 0.0055 accumulated @ca60}
            forward-twice/typical: {complex128: 0.0059 0.0027 accumulated @ce6c, complex64: 0.0073 0.0054 accumulated @eba4, float32: 0.018 0.017 accumulated @517d, float64: 0.0087 0.0056 accumulated @147e}
            gradient/columns: {bfloat16: 2.7 0.54 accumulated @8759, complex128: 0.019 0.0048 accumulated @345b, complex64: 0.012 0.0034 accumulated @56c9, float16: 1.9 0.12 accumulated @2998, float32: 0.064 0.0064 accumulated @0c9a, float64: 0.074 0.0043 accumulated @476e}
            gradient/orders: {bfloat16: 0 0 accumulated @0b98, complex128: 0.043 0.01 accumulated @fe99, complex64: 0.046 0.011 accumulated @3ffb, float16: 0 0 accumulated @f62f, float32: 0 0 accumulated @8ffc, float64: 0 0 accumulated @16e4}
            gradient/typical: {bfloat16: 1.7 0.5 accumulated @00de, complex128: 0.014 0.0076 accumulated @1712, complex64: 0.019 0.011 accumulated @9d05, float16: 0.88 0.16 accumulated @3adb, float32: 0.049 0.028 accumulated @4107, float64: 0.033 0.014 accumulated @bf46}
            long/columns: {bfloat16: 2800 280 accumulated @0cc7, float16: 9.8 1.6 accumulated @9808, float32: 0.031 0.018 accumulated @d4fc, float64: 0.099 0.028 accumulated @d509}
            long/long: {bfloat16: 61 61 accumulated @55f9, float16: 24 24 accumulated @b2ba, float32: 0.001 0.001 accumulated @cb04, float64: 0.0044 0.0044 accumulated @54cd}
            long/millions: {bfloat16: 0 0 accumulated @3d09, float32: 0 0 accumulated @c7ce, float64: 0 0 accumulated @3ac2}
            second-derivative/typical: {complex128: 0.013 0.0024 accumulated @18d3, complex64: 0.018 0.0037 accumulated @7ee8, float32: 0.065 0.02 accumulated @f3ef, float64: 0.046 0.015 accumulated @ea23}
            special-values/infinite: {bfloat16: 240 240 accumulated @b478, float16: 25 25 accumulated @3676, float32: 0.024 0.024 accumulated @ecd9, float64: 0.018 0.018 accumulated @6e32}
            special-values/with-nan: {bfloat16: 160 160 accumulated @ff3c, float16: 0 0 accumulated @c71e, float32: 0.014 0.014 accumulated @440e, float64: 0.0083 0.0083 accumulated @d058}
            values/constant: {bfloat16: 0 0 accumulated @c816, complex128: 0.077 0.05 accumulated @da98, complex64: 0.1 0.057 accumulated @2303, float16: 13 4.1 accumulated @f40e, float32: 0.12 0.09 accumulated @a401, float64: 0.15 0.099 accumulated @fb28}
            values/heavy: {bfloat16: 720 0 accumulated @bac6, complex128: 0.043 0.016 accumulated @065d, complex64: 0.046 0.032 accumulated @4aaf, float16: 12 6.5 accumulated @7a79, float32: 0.069 0.043 accumulated @658e, float64: 0.042 0.034 accumulated @38c7}
            values/offset: {bfloat16: 1800 2.6 accumulated @7056, complex128: 0.025 0.014 accumulated @65d5, complex64: 0.028 0.018 accumulated @e84f, float16: 62 61 accumulated @3ee9, float32: 0.087 0.035 accumulated @f518, float64: 0.087 0.032 accumulated @677c}
            values/orders: {bfloat16: 0 0 accumulated @3c84, complex128: 0.11 0.089 accumulated @63a1, complex64: 0.12 0.03 accumulated @c9bc, float16: 0 0 accumulated @39d7, float32: 0.039 0.031 accumulated @94c2, float64: 0.021 0.0075 accumulated @2df3}
            values/typical: {bfloat16: 340 76 accumulated @f5d8, complex128: 0.0089 0.0069 accumulated @f1ca, complex64: 0.014 0.014 accumulated @de33, float16: 12 5.2 accumulated @1bc4, float32: 0.028 0.02 accumulated @42b4, float64: 0.018 0.011 accumulated @5a1d}
            values/wide: {bfloat16: 840 400 accumulated @4d89, complex128: 0.028 0.013 accumulated @944d, complex64: 0.025 0.023 accumulated @4d49, float16: 84 7.2 accumulated @879d, float32: 0.018 0.016 accumulated @79d4, float64: 0.027 0.0094 accumulated @d688}
          jit:
            gradient/typical: {bfloat16: 1.7 0.5 accumulated @00de, complex128: 0.012 0.0057 accumulated @1712, complex64: 0.013 0.0043 accumulated @9d05, float16: 0.87 0.14 accumulated @3adb, float32: 0.03 0.01 accumulated @4107, float64: 0.022 0.011 accumulated @bf46}
            special-values/infinite: {bfloat16: 240 240 accumulated @b478, float16: 25 25 accumulated @3676, float32: 0.024 0.024 accumulated @ecd9, float64: 0.018 0.018 accumulated @6e32}
            special-values/with-nan: {bfloat16: 160 160 accumulated @ff3c, float16: 0 0 accumulated @c71e, float32: 0.014 0.014 accumulated @440e, float64: 0.0083 0.0083 accumulated @d058}
            values/constant: {bfloat16: 0 0 accumulated @c816, complex128: 0.077 0.05 accumulated @da98, complex64: 0.1 0.057 accumulated @2303, float16: 13 4.1 accumulated @f40e, float32: 0.12 0.09 accumulated @a401, float64: 0.15 0.099 accumulated @fb28}
            values/heavy: {bfloat16: 720 0 accumulated @bac6, complex128: 0.043 0.016 accumulated @065d, complex64: 0.046 0.032 accumulated @4aaf, float16: 12 6.5 accumulated @7a79, float32: 0.069 0.043 accumulated @658e, float64: 0.042 0.034 accumulated @38c7}
            values/offset: {bfloat16: 36 0 accumulated @880d, complex128: 0.013 0.0072 accumulated @dfd1, complex64: 0.021 0.00044 accumulated @363e, float16: 0 0 accumulated @f5ff, float32: 0.036 0.017 accumulated @d09f, float64: 0.032 0.02 accumulated @95f6}
            values/typical: {bfloat16: 340 76 accumulated @f5d8, complex128: 0.0089 0.0069 accumulated @f1ca, complex64: 0.014 0.014 accumulated @de33, float16: 12 5.2 accumulated @1bc4, float32: 0.028 0.02 accumulated @42b4, float64: 0.018 0.011 accumulated @5a1d}
            values/wide: {bfloat16: 840 400 accumulated @4d89, complex128: 0.028 0.013 accumulated @944d, complex64: 0.025 0.023 accumulated @4d49, float16: 84 7.2 accumulated @879d, float32: 0.018 0.016 accumulated @79d4, float64: 0.027 0.0094 accumulated @d688}
        cases:
          eager:
            bfloat16: 09492 1c71b 201ec 256ca 2bdd0 4036d 5ed67 6cc35 77467 86bde 876b8 885e1 9e31d ae36a b2c47 b8924 bc587 c0b8a c945d e5ea8 e824c fc050
            complex128: 07f33 1ecf6 2002b 216a6 283ad 2d0ce 2fd67 314ba 549ba 60e7c 65c81 a1d46 b7174 cd0aa d807c f4ee5
            complex64: 02d37 47275 4a68d 54293 56d15 5daf1 67ebf 6e68e 7060c 89f03 a1046 c1788 c494e c7aff ce5b6 d2ba6 d53d8 ee8fd
            float16: 00b92 0a6b0 0c3ef 10250 17e2c 21606 342ec 467b4 47a83 49e73 501e0 6b77e 6f62d 75ac3 a77c6 b44f0 b5b62 ba777 bc938 c639d d097b d873f
            float32: 00a54 062f6 069b5 11b1f 20d27 29f9e 2e5ec 3520a 37e12 393e6 3ba00 41e72 46b88 4a0e6 4eb5f 4fe69 7ec91 80065 8101b 8a2dd 8a449 8ba58 8bc93 9c590 a3bf5 ae03e b4262 becb9 c3aef cc65d d280e d7164 e8498
            float64: 0393b 0664d 0d9cf 20eeb 21db8 26203 29d9b 2b626 4b875 4c0d7 4c3d0 52090 58fcc bf592 c82f1 cd9b1 d4a2f d5559 dc981 e21f4 e4f11 e80e3 fe489 fe4b4
          jit:
            bfloat16: 09492 1c71b 201ec 2bdd0 2f781 4036d 5ed67 6cc35 859b9 9e31d ae36a b2c47 b8924 c0b8a e824c
            complex128: 1ecf6 216a6 283ad 2fd67 4d7e4 60e7c 65c81 a1d46 b5c12
            complex64: 02d37 54293 5daf1 697a0 6e68e bd24c c1788 c494e c7aff ce5b6 d2ba6
            float16: 0b5f1 10250 17e2c 21606 342ec 467b4 47a83 49e73 501e0 6f62d 7b59c a77c6 b44f0 b5b62 d873f
            float32: 03051 069b5 3520a 3882c 393e6 46b88 4a0e6 4fe69 8101b 8a2dd 8ba58 9c590 b4262 c3aef e8498
            float64: 0393b 0ae70 21db8 26203 4c3d0 52090 bf592 c82f1 cd9b1 d5559 dc981 e4f11 e80e3 f4f08
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 481af8f0866a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes flatten gradient inputs-unchanged listed-axes output strided values
            complex64: dtypes flatten gradient inputs-unchanged listed-axes output strided structure values
            float32: cast.dtypes cast.inputs-unchanged cast.output cast.strided cast.values dtypes flatten gradient illegal-calls inputs-unchanged listed-axes long meaningless-calls no-overflow output range-ends special-values strided structure structure-gradient values ways ways-gradient
            float64: cast.dtypes cast.inputs-unchanged cast.output cast.strided cast.values dtypes flatten gradient inputs-unchanged listed-axes long no-overflow output special-values strided structure structure-gradient values
          static to_static:
            complex128: dtypes flatten gradient graph inputs-unchanged output values
            complex64: dtypes flatten gradient graph inputs-unchanged output structure values
            float32: cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.values dtypes flatten gradient graph inputs-unchanged no-overflow output special-values structure structure-gradient values
            float64: cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.values dtypes flatten gradient graph inputs-unchanged no-overflow output special-values structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /columns /constant /flattened /heavy /huge /infinite /long /matrices /millions /offset /one-listed /orders /typical /wide /with-nan cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient flatten forward-mode forward-twice gradient graph illegal-calls inputs-unchanged listed-axes long meaningless-calls no-overflow output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            cast.values/typical: {float32: 2.7e+07 2.7e+07 accumulated @9c50, float64: 2.7e+07 2.7e+07 accumulated @0ac3}
            flatten/flattened: {complex128: 0.019 0.019 accumulated @a599, complex64: 0.062 0.062 accumulated @feae, float32: 0.038 0.038 accumulated @bd1c, float64: 0.12 0.12 accumulated @eb74}
            gradient/columns: {complex128: 88 1.3 accumulated @345b, complex64: 0.083 0.061 accumulated @56c9, float32: 0.14 0.13 accumulated @0c9a, float64: 400 2.9 accumulated @476e}
            gradient/orders: {complex128: 210 210 accumulated @fe99, complex64: 0.032 0.0068 accumulated @3ffb, float32: 0 0 accumulated @8ffc, float64: 9000 9000 accumulated @16e4}
            gradient/typical: {complex128: 5 4.8 accumulated @1712, complex64: 0.057 0.033 accumulated @9d05, float32: 0.099 0.073 accumulated @4107, float64: 19 18 accumulated @bf46}
            listed-axes/matrices: {complex128: 2.2e+14 2.2e+14 accumulated @00b3, complex64: 410000 390000 accumulated @6f6b, float32: 310000 300000 accumulated @2c0f, float64: 1.7e+14 1.6e+14 accumulated @b287}
            listed-axes/one-listed: {complex128: 0.06 0.02 accumulated @bb41, complex64: 0.063 0.018 accumulated @a912, float32: 0.089 0.029 accumulated @490c, float64: 0.091 0.037 accumulated @d973}
            long/columns: {float32: 0.15 0.081 accumulated @d4fc, float64: 0.15 0.067 accumulated @d509}
            long/long: {float32: 0.12 0.12 accumulated @cb04, float64: 0.1 0.1 accumulated @54cd}
            long/millions: {float32: 0.35 0.35 accumulated @c7ce, float64: 0.13 0.13 accumulated @3ac2}
            special-values/infinite: {float32: 0.14 0.14 accumulated @ecd9, float64: 0.17 0.17 accumulated @6e32}
            special-values/with-nan: {float32: 0.13 0.13 accumulated @440e, float64: 0.13 0.13 accumulated @d058}
            values/constant: {complex128: 0.69 0.64 accumulated @da98, complex64: 0.65 0.64 accumulated @2303, float32: 0.96 0.72 accumulated @a401, float64: 0.72 0.64 accumulated @fb28}
            values/heavy: {complex128: 0.094 0.055 accumulated @065d, complex64: 0.14 0.1 accumulated @4aaf, float32: 0.22 0.071 accumulated @658e, float64: 0.17 0.14 accumulated @38c7}
            values/offset: {complex128: 0.039 0.022 accumulated @65d5, complex64: 0.074 0.025 accumulated @e84f, float32: 0.16 0.057 accumulated @f518, float64: 0.14 0.07 accumulated @677c}
            values/orders: {complex128: 0.11 0.095 accumulated @63a1, complex64: 0.16 0.097 accumulated @c9bc, float32: 0.14 0.085 accumulated @94c2, float64: 0.18 0.11 accumulated @2df3}
            values/typical: {complex128: 0.058 0.056 accumulated @f1ca, complex64: 0.12 0.077 accumulated @de33, float32: 0.14 0.12 accumulated @42b4, float64: 0.072 0.066 accumulated @5a1d}
            values/wide: {complex128: 0.1 0.099 accumulated @944d, complex64: 0.1 0.096 accumulated @4d49, float32: 0.14 0.09 accumulated @79d4, float64: 0.14 0.054 accumulated @d688}
          static to_static:
            cast.values/typical: {float32: 0.24 0.24 accumulated @bde4, float64: 0.072 0.066 accumulated @8adc}
            flatten/flattened: {complex128: 0.019 0.019 accumulated @b9f2, complex64: 0 0 accumulated @a250, float32: 0 0 accumulated @f040, float64: 0.014 0.014 accumulated @d1a8}
            gradient/typical: {complex128: 5 4.8 accumulated @1712, complex64: 0.057 0.033 accumulated @9d05, float32: 0.099 0.073 accumulated @4107, float64: 19 18 accumulated @bf46}
            special-values/infinite: {float32: 0.14 0.14 accumulated @ecd9, float64: 0.17 0.17 accumulated @6e32}
            special-values/with-nan: {float32: 0.13 0.13 accumulated @440e, float64: 0.13 0.13 accumulated @d058}
            values/constant: {complex128: 0.69 0.64 accumulated @da98, complex64: 0.65 0.64 accumulated @2303, float32: 0.96 0.72 accumulated @a401, float64: 0.72 0.64 accumulated @fb28}
            values/heavy: {complex128: 0.094 0.055 accumulated @065d, complex64: 0.14 0.1 accumulated @4aaf, float32: 0.22 0.071 accumulated @658e, float64: 0.17 0.14 accumulated @38c7}
            values/offset: {complex128: 0.039 0.036 accumulated @dfd1, complex64: 0.074 0.071 accumulated @363e, float32: 0.16 0.15 accumulated @d09f, float64: 0.14 0.11 accumulated @95f6}
            values/typical: {complex128: 0.058 0.056 accumulated @f1ca, complex64: 0.12 0.077 accumulated @de33, float32: 0.14 0.12 accumulated @42b4, float64: 0.072 0.066 accumulated @5a1d}
            values/wide: {complex128: 0.1 0.099 accumulated @944d, complex64: 0.1 0.096 accumulated @4d49, float32: 0.14 0.09 accumulated @79d4, float64: 0.14 0.054 accumulated @d688}
        cases:
          dynamic:
            complex128: 07f33 1168b 1ecf6 2002b 216a6 283ad 2d0ce 2fd67 314ba 549ba 60e7c 65c81 6d329 72c24 9fb85 a1d46 b7174 cd0aa d807c f4ee5
            complex64: 02d37 25a54 47275 4a68d 54293 56d15 58df5 5bf70 5daf1 5f22e 67ebf 6e68e 6ea69 7060c 72f9a 7cfb2 89f03 902b8 a1046 c1788 c494e d2ba6 d53d8 ee8fd
            float32: 00a54 062f6 069b5 08c9c 1035c 11b1f 20d27 29f9e 2e5ec 2e786 37e12 393e6 41e72 46b88 4a0e6 4eb5f 6024b 63a25 72d84 7d472 7ec91 80065 857b5 8a2dd 8a449 8ba58 8bc93 9c590 9f2bc a3bf5 ae03e b4262 b4290 b5256 bbb0c becb9 c3aef c9923 cc062 cc65d cf294 d1631 d280e d7164 e8498
            float64: 0393b 0664d 0d9cf 10d3d 20eeb 21db8 228e2 26203 290ab 29d9b 2b626 2ffd9 4b875 4c0d7 4c3d0 505f1 52090 58fcc 5ae0b 68ec9 7eaae 86150 8818e 8e208 97244 9cb38 b1faf bf592 cd019 cd9b1 d4a2f dc981 e21f4 e4f11 e80e3 e95bb f420b fe489 fe4b4
          static to_static:
            complex128: 1dc3b 1ecf6 216a6 283ad 2fd67 4d7e4 60e7c 65c81 9fb85 a1d46 b5c12
            complex64: 02d37 54293 5daf1 697a0 6e68e 72f9a b4060 bd24c c1788 c494e c7aff ce5b6 d2ba6
            float32: 03051 069b5 08c9c 3520a 3882c 393e6 3ba00 46b88 4a0e6 4fe69 6024b 80065 8101b 8a2dd 8ba58 9c590 b4262 becf5 c3aef cf294 e8498 faa1f
            float64: 0393b 0ae70 1a580 21db8 228e2 26203 451ed 4c3d0 52090 6baa1 7eaae 86150 8e208 bf592 c82f1 cd9b1 d5559 dc981 e4f11 e80e3 f4f08
        failing:
          cast.values/typical: {dynamic: {float32: '@9c5068ab q1YyVLKKjo7VqVbKLy0BMg2NdAx1lAwTLQyUYmtjawE=', float64: '@0ac30c93 q1YyVLKKjo7VqVbKLy0BMg2NdAx1lAwTLQyUYmtjawE='}}
          gradient/columns: {dynamic: {complex128: '@345b0a85 q1YyULKKjo7VqVaqADLMjc2NLHRMdJQMjCwMlGJrY3WUDJHlTYwMdAyBsuYWBnTFFlA8WM2FmgMKsVoA', float64: '@476e0233 q1YyULKKjo7VqVaqADKMzSzMTHQMdZQMjC0MlGJrY3WUDJHljQwNwLKJFgYY2BIL2xINY9ODTY6QPiQ1IFfWAgA='}}
          gradient/drawn-grad-out: {dynamic: {complex128: '@bc4f001a q1YyULKKjo7VqVaqADJMjAx0DHWUDMwtDOiKLaB4sJoLNUcptja2FgA=', float64: '@35cc5398 q1YyULKKjo7VqVaqADKMDA10DHWUDBItDDCwJRa2JRrGpgebHCF9SGqUYmtjawE='}}
          gradient/orders: {dynamic: {complex128: '@fe99e025 q1YyULKKjo7VqVaqADJMLAwMdAx1lAwsLQyUYmtjawE=', float64: '@16e41a38 q1YyULKKjo7VqVaqADKMTAwMdAx1lAzSLAyUYmtjawE='}}
          gradient/typical: {dynamic static to_static: {complex128: '@1712fac0 q1YyULKKjo7VqVaqADJMLAwMdAx1lAyADKXY2thaAA==', float64: '@bf46784d 7cbBCYAwEACwXe59j1NUxFVK9xBKd9cFnMA8AhlRcbXWc8T9Zt2qcsmo4ywAAAAAAAAA+L0d+BJ99vkA'}}
          illegal-calls/any: {dynamic: {float32: '@15244f77 q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          listed-axes/matrices: {dynamic: {complex128: '@00b36c09 q1YyULKKjo7VqVbKLy0BMs10DHWUjA0sDJRia2N1lAxBskopJZUFqUroigwhimoB', complex64: '@6f6bfcd1 q1YyULKKjo7VqVbKLy0BMs10DHWUDI0tDJRia2OBLJCsUkpJZUGqEroiE4iiWgA=', float32: '@2c0faae5 q1YyULKKjo7VqVbKLy0BMs10DHWUDE0sDODY2MJAKbY2thYA', float64: '@b28743dc q1YyULKKjo7VqVbKLy0BMs10DHWUjA0tDIwNgNgQgZVia2NrAQ=='}}
          no-overflow/huge: {dynamic static to_static: {float32: '@c7464466 q1YyULKKjo7VqVbKLy0BMg2NdAx1lNLSDIyUYmtjawE=', float64: '@04a6f0fd q1YyULKKjo7VqVbKLy0BMg2NdAx1lNLSDIyUYmtjawE='}}
          range-ends/scaled: {dynamic: {float32: '@840f2f4e q1YyVLKKjo7VqVbKLy0BMg2NdAx1lAxNLQyUYmtjawE='}}
          structure/large: {dynamic: {float32: '@b8d8beb5 q1YyVLKKjlYqL8rPS1eK1amuja0FAA==', float64: '@9bd55486 nVxBjttGEPyLzjqs1hI1yleMPSx5yC0GggQ5LPz3rAANXFuqqm76QNAiZ3p6qqurm5TWH4fT4Y/v39+OH4cf//7z+c/Ty+tyPB0Pp2W8nN4/j3m+Pc54fHucB1y7Ps7rY848Boy7gb15PpvrC9nFtW5wDeeuZIfvL7SfAWvcyP6geYOuo9/zWGFPuPZ4rDHI7ruwe4XPuNcb+TFxuT6OlebNOSvZuR+vJna4l4nVK6yHOF1hHtphvnBsEZOV7vMcxg9x2gAPxhB9mWuwb2os82ETeLKfuHeMOfNfxZVx4VyZn9eHL3cbl+G5wVxXPk9fVvD3QrYUNteHzXleac1pl7kxx83rF7LLOTCM7zcx3uXsldbFvV3A77nemeI3Hnij7eUx9zqe48b6iDFCbiBGaX94j3MEcx/9XcazXzgP4zHHT78wxjM+C1ybNjbCmfNjYjZgLGvjCfy5wPV5DT8rbZo4MmdV/nANWMdXf7EGXGg8c/Qq5qo8xhz4JuLHuT1jovaLes9z5+czjEVOMI7zmDxm/g1a/wrjlTawHrsYLDROnZE/mIdnwlXZYi0fZJM1ePqtuMP48ToqHlNPOB/nfoa4j7ichC/vtL6rW/PehdbGg/UZ9zmvXcD+Op59YWywxqBv2IdsdMYD9RCx4f5ocpv3sQib7B/XUe6TqvGso4zJxOw8nnmzwjXUELw+x3H/Mv1EfZtYow8bzFN4cL/GGsI4VHWI94B5ibFDLBAb9PcK185gj3NrG88+bPRZ9Wfcf08cvsE13Mf8N+o19gBYb1nvlvFLtzBOiM82vuYz5g3GFXN0jF/PWdfx/Lzh8MeebhlfNYvxQMywliNGmB/TrqobeD6D7xe4foEz70PV7dmjOA26ifHMBe53EPcF7M58YTvcj078lH4ov5xOzTXVfBUL1gGM9UK2cc4L2GGd4Fo+53x+Prz9fDselvtLgsN/f//468/D2/Hjfun69b3B68vnI+LxfDx8cRIPJSZ4oCiywPAYJ0TV4XxDMVRrpWtpDfXQzeuthe1bMeZWrOPG8X7f6Z7CRI1TzbCLN9tFYcFCVK2Z4rIOzZMu/yrfE5+4UKFdjjXv0cVExV8Jr9rPOp59QaFPRX6lcbyW85/xSj6vQ++PucF+ufi5GKUYurkcC8ZpNeMSb3jcSoeKJ+OguJPyxeHKPOQHCqe1zBl+2Zo0yPHYxc0Vvz25nPDABjzFiPNTFfOZK2pvCZPkr9ILhYXjReKRwsPlA3+uckXxOM11vnZqwhiaq9W6Hf1SvlZ1zcUi4cn+DDOHucC8cHOqfahY4hjXpzhd4Tl7uJ440eGQ6iOrnEz6zft1uc+4KbwS5grrdLhaeL+2ja/+Ov6rWCvMq5xNa6gHc/WZ9bXiKWKg8Od5yo9O35x6A1VfHc7qOo7nnqjav8o5xZ9UO9l3nO/sM78rjjrdQ26ovpJ7QxcnVc86sUw4OEzwmuIv16LkX8Iv6VOlXcoHnJe+GKj6Jl5f8aOai+tw/roxySb7njiT+KNyWfmIeeE0mHP6Jsa7PThNSNxz99ge55aqX1X+uFiouCmuuL6Q/VB2VJ+quMIvkNXYDv+ddrGvfH0z9x3GVX1lLJxPqm/sHBy7ji+Kb4mTXe46PqhYbcGG+qy0oIpN5X+qwQPud7TS2d+zL2VL1SDFS7y2kR3+wuV39lFpsfNZaUbS3YqXas+JB66HSrHpxI3Hp16GsVT1kTnqaqvy39lP8ani3+3hFK7MAWefr21wVvaqGqg40tlvF4955ucRFyu3V/YbfXU9II9VuDFGe2PuuO54WumC6p0S9gpb1+conrMuqn7EYcsa+ruHw0PFhfmMfrj3pw5f7tcSv5X+pDhtw3MA/U97S1ypuKHi5rDDtbjHqLTM4cb7Us++uIbrxVwck36oZwCXLykP01n11/geqoqP0lnX37OG8XOS03EXI8cTlRNKHzv6nbDlH5kqvNzeEve7cyt/E5adua6edO272KUeReXA3prI8xIfk+8dTij/nNbNddK71T18TFiq/FZ7mn0H+seaXT3785pOOzFmjject4kripdOLzmmLk5Kc7mPcH6ktZU+qbmOj2q/aEfxhXV3Hvze1tX+xC8XD6y9KTecVrj4VHxI+3bjXDzTvI6OVf2Nq6tsj+uL218HFxeH1JskjJiLU9cSH/fgneLNf7iU9odzVOzUj1STrynuHZ10Oez6BoVV0oaEZcJc9XOdnnlvLVf8UzxV63OPnXSrw2GXC06LK0477iQNrGwrjNVnxR/eC78b7ODEvrKNlN8djVuG5256LkhYK55x7iu/Ko1NmFW/seNxS7BV8cfdrzSjql3cM++Jh1uHY1bxxe2p0mVnm/ej5vO9Ts/jehu2jb8tU+MrriZslE5Vc1O947EOZ4WH+s6T9dnZVvmo4rCnvrqa6n6nWdlVR9J91k0ew991Vj5gPqbareKY+FDFNvlV5XlVt1Lsqhyf503c6/BG6ZuyX/mm6kpXP9x7ANUjql6Bx3P+c67jPfyO0/lX9R73uVcYxz120nrV7znskh+IeTeXXXzYltqvm+P2qX7TwJzs6kCHV4rfik8d3qVaot59uhqU/HbfL1T9mcuTtK+qDim7TuOYf2M8c6bCIfV4TkfdvtT1Tdh1mKu11D6qHGNfNmF3jtuM/XlWXHB9oYp/6sNT/Kd99bsclevq7wcULt2cwPvuOx7VU7h1OSc7nOL7jAX6wHlVaaKLWbd/STFRfld8dft2nO/YS7Go6oGKRUcPkwZ2jtSXqt5oT68zz6o+dOpUik+VW6rHQ06nfkBpuOtjEufv91nvuLeb/+Z3CR0dU/vgngj3jj5X+0nYq7XT38GkeKpnM3U99YqMb8X3PftLfQTem2PV9+hOA1Tcu/5Xe6101dVZxcdqPVdvOn44Wy4Ojkvcn72P516ou77CqNLddK/bg+K9VMM6Woe4pX04+wpPdQ/tub/buY0en1x/2tm3wke9n1X7qurL3j7OjWUf3P5dnJhHjqsVt1nnFdZVrBhft2+FI//Wmn1Ka1YaqXLNzXW2OD7Ojw5GPMfpGNvp/i6y6sscd7u6cL+u/kax4rrzQcWb8XZ5yTzFeTjW/a2BWwcx6MSn0vHEl8SpdN1hwnnMa6kc5fenrl65I+VM1Vd360/K304PyHHmvXb6Whyb9pYwUnUncc1pouNN5VOX144rVV3pxNPF1GmaW0Nh2sknVe8ct1iruj51sai4V9ngd/hKu13/lmKZ6qbjROqfqiP9XzgKiyrnu/ir8Wy7+ts8rp2cr6r/rOLuxrFmuRrP3znz+GnDPW87TKq8cvgkPrl+phvvLpaOq4xj0mLXoySOdnRpr997OO58VD2Cqo0idvf/XO7n/w=='}, static to_static: {float32: '@e823f048 q1YyUrKKjo7VqVbKLy0BMo0MdQx1lAzwgLQ0AwtcckqxtbG1AA=='}}
          structure/small: {dynamic: {float64: '@5cc1bf2e q1YyV7KKjo7VqVbKLy0BMk10DHWUDBMtDAyTgTgJgpVia2NrAQ=='}, static to_static: {float64: '@b0803771 q1YyVrKKjo7VqVbKLy0BMk10DHWUDBMtDJRia2N1lExwyBomA3ESBENUmuJQCQIw82oB'}}
          structure-gradient/large: {dynamic: {float32: '@ecbc9a5e q1YyNFSyio5WKi/Kz0tXitWpro2tBQA=', float64: '@80af1a28 1ZzNbiPJEYTfRWcdRM3sutuvspgDKVK+2YAvNrDYd/dwlqkNfvqiuPbNBBoku6sqfyMyu5rSr08vT3/95Zenf/3zH3//29O3519/+/b8dPh86vV66vvnp39//3D48vrl5fnL89PLcXv5cezfj9PtuL6Ot8/HOE4y1q7bsbpmY04LOXvRaY85XHfmXGLNXOf6OpXvO95Xtuw4jpBH3TmmrZd+n/FvD+JxvI1J2Snv+jJfnrAedTQ5I+Mc+tAXbe7oaWtSh5Xf2/kNNlsM6Ye5fvPf4bXEjLHJcyPrDWtm7Cy/qAd1fRN/nkT+OfSgrs1ne8hgTEbm9XWWa8xvyjg/0Jm5soutc5xv186xFjnsjLWJp/eYmzo2nBtW3mTcEetxDnFi1y329BvnD54blq6vN8xPm40TU0bjtrfNffMo15g7mXNm+y5zxqatjCNPpn/b2u+QTx/Q943TLQca3qxe0L8Tu+EV+sLyJN8vJQ6MfaufOTdjZfVxjsTHIw4/Yn5yUdZjvp/xPXmq2biyv+mUPhwMp67kefrmEteS15oOWT+Ia/Jhi3vmatb7jA9jZ75hDjMmxCb99oa5zb+DZ+MNq4VNX+ra5Nln495c1/IqdT2LXPYMGe9cz3Bo/YbF3WS12Bj/N4ymvmbTtnWOY+1IH6b+rNHHxZq2buY2ZfF7w8oqj1n3Eo8t35rNq3iRU5oP9u2PmpfHFrpZXci1ed3yf3B+lHWtD03OHs7Jtdg3WFzZU7WYpI+bjSuuWGEn83L0ZG+SMh7ltmF1pc8OGa0fNyybLOTi4QVxa7aTZ7IWsFY1vmwczlyk7Zlfq1haHaMeHEPZ5KG8bzYf3XL7hx8nN1Z2Zgxav202pa5Wpyx/Um5i1+ZYT9jWnji/yfp5tFjQf8NX6fsLxlCXm08+/G7xNd1TznvEonFgvvO+ifZs2z1nWX7T/hb3xILhk3yQ33fMn5rYZFHHlJdxLvp+igHrFf16hqzci6H/iEnmQMurzEeOe4MsxuLPchhroO2FjO6P7rls/UvxOf1iuWP9PHPXeJu+MEzktQu+t3l53a7RBupjfGL5ynhdj/dyLe+raFsel+0+L1Mm950MU7TNOJyxndpAW4gD6mT1JPNh/Dq5tcUY05NrG3e0XG05a7l0kjWYT8YHVkOZ88N/re6Tl7g3tsu55gfT1XJyD5nJSfQ7x2e+GrYSP7nuYJVjV/3EefvMkdlHkNNYf9lzmIzkUMvt1GXG2z1N5Pbha4zJuD3a48hruZeY4+1e63b8qIPMXethrHewGI7OvN/I+pq1c/Tj/hAxYzgZDLPvSBnELvN2i3Mt5uftsz8a37TrWRvm3XpNyyOr5by/mJ6E8Wh4bp9X/GA8aByQub3SxeJNn7aezOZsxX9tPHMsMWQxtNznehNn8vYjP9t59sVz3va8OJ+4MSyQ24mPtKPVwsxtW+sk9+uJKdpKDsv8NhnsYY2/DBOGn4bLU4yf75Pbsf6HnSt8ZI9kuL7EXMaZ/NLiMfqft3tenfy0fLD6PHOml2RttJ4h/Wt5tuJZsyXnrXi3zbO8nznvMp/797kHOGMuIrNxIblFcv7jXhR2HQ6IM33d9iqmJhLD7SCHZJyt9jb+4Bjmh+HSdLD7COMA4qD5xvb8TlifuFj1N6wd9hyfvezgceaxJ0tO2u7l3e1VxPvH7zpSrzlSp8zp3HvJPoxxT524luUPz1s9O5XxhhXmZItNrrfi+8Fs9iTTM5AjW54Z3zAnkrepB2uI1eY/03e0MSeROxzG369Y7DJ3GtbT1sytk1xrnG7xmedwiRXgYI7DX8SPrMeTy2kL48w9NeM01Pg7e9j3JD5s36rVS9ZSq/mMGXuIxLPhhfFp8U39syc5yudZ67Ld33eTI9mjWe22nLbfRozf3+Pzii+a/4x7qH/WdRuf+Z/4yr0bxprPZlgT27NP1qrTrT9IHdkjZR/YavUqv0Z2+72X3bPbfQ/jRz0mp8zPfBZ7lvUNT+n764u90iYy+fw6z6/8RZwbti3XON76sPRDq43ErtXTxD1zzHRu9phd+WyE/T19Zv5Nf2ZPYvnQcD2fL9tne7OumS2G65Ucs2mFpUf4St6m3mb7qg/g3ucqjpRj11gz007Ozf6H/iEvtFrV6hO51PbkTOdVrFMfq6fm8+b3Sxmb51irrN82nBiPslYlBpueq2ePjeMYj3zn7zUs5tmXESfJGYwn+XH6DMOQ5fEqhhxvPGgYZP0ht04NTt7Oa8lt9FeOTR3I1Ryzykke2R/k/SnHzBpT9+3egX2L7QFSZ4sHa1bqYDbzPm/m5V7OLkfjR+OLVvNyvMXTann6gvdVNo78NnvRtg9LHJFDmMfpj4kX+WKVRzOPOif/8P7HeM04Km2ae3Ljq9XzMPubCeZ44wkerT5TF64Xcfp4tkZeZC6NjIxT6sD9bYvRyqfEsB1HyJ38yGeXNo4y7Z4nuYR5sKp3R4y1mpDXE2eI08dequF5PjdObHVlheVcL+Ns2MncMe5u+WN+bNhtWKfN6UPiwHIvObBxD+Uaro0rjP/b3prhmbFh7WPcUq75lHna8Jfr5rMC4ybjMcNP2kCZ+VshxnE+Nw7jWOrBvEvs2++9bS3W2B1yk3Mazlbxzryae/3k1PFL8x/36mattodumDJ8smY3jiY2Db8Wm11kGJ4NT3OOXEk/2ByLL69nf2SxHtkrO40TjpAxeF7VWfs+81fzeD7jSP+eZK3GMbb3k3K4Vxp+OMy+1dicdrR6RH1sn7BxoI3P/FrlScPyo1yjH0c/9p6mv+WS4Y/yy7PZmkutRuxlDdpl9z3zeQsZaXOrp+3d8nA1jzW88X+uw77S8MW9aePN7JUe9duWH8a7pm/KX91jDA73xTq0hbqcyvozPnvs7KMyBzjHegf6Mn9nl1yTdv03ODEMHLd7GwzXDT+MM/z347l2cs+j3G29Sx6tL2q4XuXO6N1sJ9YTR+xxZm7ubSGHnr5d/wfKl8//FuXr3b9F+fnL9tPz1+enazv4+5SfPk/5+fOp7W6V/fXl5brK4Rag6/v/2/G/6v2713b5lzTyP2kOrzz3238A'}}
          structure-gradient/small: {dynamic: {float64: '@89932e38 pVbNDoMgDH4Xzh5Q0eFexXiYW7LbluyyJcZ3Hypd2AdNcWvyJdgfoF8LOCmtjn0/FJN6uUFZlIUqR6vVMA9utNjU83G/XZVzWVRV6F41zRKgW6s/sowJ+B3qQltKx8WnIPnlzIOS2lug3wiqY4JMrGpiVRvSaIxdaTy5qVPoPLhvyZ9gPTqANM/oQfqLB/qhP8bhemgnkfI4e+B63L7ITrKXP8xP4i+XX2ld2re0DuWNfsgn6nPz4vQkEr+opz7cy6/ED/YdzoP7za2T5E926ksSqgtXR+x/qS9+3e+/9r39zsXjueWAdcJzn3vfcf3P8c71L5cH3qdcPUgwf6m+3P0p+UvxyCOXB/Z1bh/hfSydY7/+9qQe4sfSfv2i6KpeX0uzRcxv'}, static to_static: {float64: '@2c62e6aa q1YyULKKjo7VqVaqADKMTE11DHWUDMwsDOAAxIZhdD6yGLIcNjFc+rFhQuqIMQcdYHMbkrhSbG2sjpIhcmiYGhqBQsMw0cJgIPFAg4H2v6HlAOOB9v8oHsWjeMDwQIOB9j+oZqwFAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 481af8f0866a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: strided values
            complex64: strided structure values
            float16 float64: long no-overflow special-values strided structure values
            float32: long no-overflow range-ends special-values strided structure unpromised-ways values ways
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /columns /constant /flattened /heavy /huge /infinite /long /matrices /millions /offset /one-listed /orders /typical /wide /with-nan cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient flatten forward-mode forward-twice gradient graph illegal-calls inputs-unchanged listed-axes long meaningless-calls no-overflow output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            long/columns: {float16: 3900 3500 accumulated @9808, float32: 0.15 0.081 accumulated @d4fc, float64: 0.15 0.091 accumulated @d509}
            long/long: {float16: 24 24 accumulated @b2ba, float32: 0.0079 0.0079 accumulated @cb04, float64: 0.0024 0.0024 accumulated @54cd}
            long/millions: {float32: 0 0 accumulated @c7ce, float64: 0 0 accumulated @3ac2}
            special-values/infinite: {float16: 25 25 accumulated @3676, float32: 0.0099 0.0099 accumulated @ecd9, float64: 0.0071 0.0071 accumulated @6e32}
            special-values/with-nan: {float16: 0 0 accumulated @c71e, float32: 0.025 0.025 accumulated @440e, float64: 0.023 0.023 accumulated @d058}
            values/constant: {complex128: 0.031 0.028 accumulated @da98, complex64: 0.028 0.0093 accumulated @2303, float16: 13 4.1 accumulated @f40e, float32: 0.046 0.026 accumulated @a401, float64: 0.054 0.034 accumulated @fb28}
            values/heavy: {complex128: 0.03 0.012 accumulated @065d, complex64: 0.016 0.004 accumulated @4aaf, float16: 12 6.5 accumulated @7a79, float32: 0.043 0.02 accumulated @658e, float64: 0.046 0.015 accumulated @38c7}
            values/offset: {complex128: 0.018 0.0049 accumulated @65d5, complex64: 0.023 0.0082 accumulated @e84f, float16: 62 61 accumulated @3ee9, float32: 0.035 0.0021 accumulated @f518, float64: 0.051 0.0087 accumulated @677c}
            values/orders: {complex128: 0.11 0.089 accumulated @63a1, complex64: 0.12 0.03 accumulated @c9bc, float16: 0 0 accumulated @39d7, float32: 0.012 0.0047 accumulated @94c2, float64: 0.022 0.0021 accumulated @2df3}
            values/typical: {complex128: 0.0037 0 accumulated @f1ca, complex64: 0.012 0.0024 accumulated @de33, float16: 12 5.2 accumulated @1bc4, float32: 0.016 0.0037 accumulated @42b4, float64: 0.022 0.0048 accumulated @5a1d}
            values/wide: {complex128: 0.012 0.0057 accumulated @944d, complex64: 0.024 0.015 accumulated @4d49, float16: 84 7.2 accumulated @879d, float32: 0.0098 0 accumulated @79d4, float64: 0 0 accumulated @d688}
        cases:
          eager:
            complex128: 07f33 1ecf6 2002b 216a6 283ad 2d0ce 2fd67 314ba 549ba 60e7c 65c81 a1d46 b7174 cd0aa d807c f4ee5
            complex64: 02d37 25a54 47275 4a68d 54293 56d15 5daf1 5f22e 67ebf 6e68e 6ea69 7060c 7cfb2 89f03 a1046 c1788 c494e d2ba6 d53d8 ee8fd
            float16: 00b92 0a6b0 0c3ef 10250 159ad 17e2c 206cd 21606 2bbf7 342ec 467b4 47a83 501e0 6b77e 6f62d 75ac3 79a29 90002 b44f0 b562e b5b62 ba777 bc938 c639d d097b d873f e8735
            float32: 00a54 062f6 069b5 1035c 11b1f 20d27 29f9e 2e5ec 2e786 37e12 393e6 41e72 46b88 4a0e6 4eb5f 63a25 72d84 7d472 7ec91 80065 8a2dd 8a449 8ba58 8bc93 9c590 a3bf5 ae03e b4262 b5256 bbb0c becb9 c3aef cc062 cc65d d1631 d280e d7164 e8498
            float64: 0393b 0664d 0d9cf 20eeb 21db8 26203 290ab 29d9b 2b626 2ffd9 4b875 4c0d7 4c3d0 505f1 52090 58fcc 5ae0b 8818e 97244 b1faf bf592 cd019 cd9b1 d4a2f dc981 e21f4 e4f11 e80e3 fe489 fe4b4
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 481af8f0866a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long no-overflow special-values structure structure-gradient values
            complex128: forward-mode forward-twice gradient values
            complex64: forward-mode forward-twice gradient structure values
            float32: forward-mode forward-twice gradient long no-overflow range-ends second-derivative special-values structure structure-gradient values ways ways-gradient
            float64: forward-mode forward-twice gradient long no-overflow second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16 float16 float32 float64: gradient no-overflow special-values structure structure-gradient values
            complex128: gradient values
            complex64: gradient structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /columns /constant /flattened /heavy /huge /infinite /long /matrices /millions /offset /one-listed /orders /typical /wide /with-nan cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient flatten forward-mode forward-twice gradient graph illegal-calls inputs-unchanged listed-axes long meaningless-calls no-overflow output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.005 0.0029 accumulated @343e, complex64: 0.0029 0.0019 accumulated @b8b2, float32: 0.0047 0.0031 accumulated @1bc5, float64: 0.0032 0.0023 accumulated @ca60}
            forward-twice/typical: {complex128: 0.0065 0.0036 accumulated @ce6c, complex64: 0.0073 0.003 accumulated @eba4, float32: 0.0097 0.0036 accumulated @517d, float64: 0.0087 0.0048 accumulated @147e}
            gradient/columns: {bfloat16: 2.7 0.54 accumulated @8759, complex128: 0.048 0.039 accumulated @345b, complex64: 0.028 0.023 accumulated @56c9, float16: 18 3.5 accumulated @2998, float32: 0.084 0.069 accumulated @0c9a, float64: 0.074 0.052 accumulated @476e}
            gradient/orders: {bfloat16: 0 0 accumulated @0b98, complex128: 0.022 0.0031 accumulated @fe99, complex64: 0.021 0.003 accumulated @3ffb, float16: 0 0 accumulated @f62f, float32: 0 0 accumulated @8ffc, float64: 0 0 accumulated @16e4}
            gradient/typical: {bfloat16: 1.7 0.5 accumulated @00de, complex128: 0.015 0.0087 accumulated @1712, complex64: 0.019 0.011 accumulated @9d05, float16: 0.88 0.16 accumulated @3adb, float32: 0.03 0.013 accumulated @4107, float64: 0.033 0.016 accumulated @bf46}
            long/columns: {bfloat16: 2800 280 accumulated @0cc7, float16: 3200 470 accumulated @9808, float32: 0.081 0.024 accumulated @d4fc, float64: 0.099 0.045 accumulated @d509}
            long/long: {bfloat16: 61 61 accumulated @55f9, float16: 24 24 accumulated @b2ba, float32: 0.001 0.001 accumulated @cb04, float64: 0.014 0.014 accumulated @54cd}
            long/millions: {bfloat16: 0 0 accumulated @3d09, float32: 0 0 accumulated @c7ce, float64: 0 0 accumulated @3ac2}
            second-derivative/typical: {float32: 0.046 0.014 accumulated @f3ef, float64: 0.046 0.016 accumulated @ea23}
            special-values/infinite: {bfloat16: 240 240 accumulated @b478, float16: 15 15 accumulated @3676, float32: 0.0099 0.0099 accumulated @ecd9, float64: 0.018 0.018 accumulated @6e32}
            special-values/with-nan: {bfloat16: 160 160 accumulated @ff3c, float16: 3.3 3.3 accumulated @c71e, float32: 0.012 0.012 accumulated @440e, float64: 0.011 0.011 accumulated @d058}
            values/constant: {bfloat16: 0 0 accumulated @c816, complex128: 0.074 0.041 accumulated @da98, complex64: 0.028 0.018 accumulated @2303, float16: 32 13 accumulated @f40e, float32: 0.04 0.021 accumulated @a401, float64: 0.054 0.035 accumulated @fb28}
            values/heavy: {bfloat16: 720 0 accumulated @bac6, complex128: 0.069 0.018 accumulated @065d, complex64: 0.019 0.0098 accumulated @4aaf, float16: 200 0 accumulated @7a79, float32: 0.045 0.029 accumulated @658e, float64: 0.055 0.018 accumulated @38c7}
            values/offset: {bfloat16: 1800 2.6 accumulated @7056, complex128: 0.02 0.007 accumulated @65d5, complex64: 0.023 0.012 accumulated @e84f, float16: 140 62 accumulated @3ee9, float32: 0.057 0.0055 accumulated @f518, float64: 0.054 0.013 accumulated @677c}
            values/orders: {bfloat16: 0 0 accumulated @3c84, complex128: 0.012 0.0013 accumulated @63a1, complex64: 0.016 0 accumulated @c9bc, float16: 11 0 accumulated @39d7, float32: 0.014 0.0084 accumulated @94c2, float64: 0.022 0.0075 accumulated @2df3}
            values/typical: {bfloat16: 340 76 accumulated @f5d8, complex128: 0.014 0.0052 accumulated @f1ca, complex64: 0.014 0.012 accumulated @de33, float16: 12 5.2 accumulated @1bc4, float32: 0.0047 0.0037 accumulated @42b4, float64: 0.022 0 accumulated @5a1d}
            values/wide: {bfloat16: 840 400 accumulated @4d89, complex128: 0.013 0.0057 accumulated @944d, complex64: 0.0041 0.0029 accumulated @4d49, float16: 84 0 accumulated @879d, float32: 0.011 0 accumulated @79d4, float64: 0.014 0 accumulated @d688}
          tf.function:
            gradient/typical: {bfloat16: 1.7 0.5 accumulated @00de, complex128: 0.015 0.0087 accumulated @1712, complex64: 0.019 0.011 accumulated @9d05, float16: 0.88 0.16 accumulated @3adb, float32: 0.03 0.013 accumulated @4107, float64: 0.033 0.016 accumulated @bf46}
            special-values/infinite: {bfloat16: 240 240 accumulated @b478, float16: 15 15 accumulated @3676, float32: 0.0099 0.0099 accumulated @ecd9, float64: 0.018 0.018 accumulated @6e32}
            special-values/with-nan: {bfloat16: 160 160 accumulated @ff3c, float16: 3.3 3.3 accumulated @c71e, float32: 0.012 0.012 accumulated @440e, float64: 0.011 0.011 accumulated @d058}
            values/constant: {bfloat16: 0 0 accumulated @c816, complex128: 0.074 0.041 accumulated @da98, complex64: 0.028 0.018 accumulated @2303, float16: 32 13 accumulated @f40e, float32: 0.04 0.021 accumulated @a401, float64: 0.054 0.035 accumulated @fb28}
            values/heavy: {bfloat16: 720 0 accumulated @bac6, complex128: 0.069 0.018 accumulated @065d, complex64: 0.019 0.0098 accumulated @4aaf, float16: 200 0 accumulated @7a79, float32: 0.045 0.029 accumulated @658e, float64: 0.055 0.018 accumulated @38c7}
            values/offset: {bfloat16: 36 0 accumulated @880d, complex128: 0.0072 0.007 accumulated @dfd1, complex64: 0.013 0.0049 accumulated @363e, float16: 0 0 accumulated @f5ff, float32: 0.0046 0 accumulated @d09f, float64: 0.013 0.013 accumulated @95f6}
            values/typical: {bfloat16: 340 76 accumulated @f5d8, complex128: 0.014 0.0052 accumulated @f1ca, complex64: 0.014 0.012 accumulated @de33, float16: 12 5.2 accumulated @1bc4, float32: 0.0047 0.0037 accumulated @42b4, float64: 0.022 0 accumulated @5a1d}
            values/wide: {bfloat16: 840 400 accumulated @4d89, complex128: 0.013 0.0057 accumulated @944d, complex64: 0.0041 0.0029 accumulated @4d49, float16: 84 0 accumulated @879d, float32: 0.011 0 accumulated @79d4, float64: 0.014 0 accumulated @d688}
        cases:
          eager:
            bfloat16: 09492 201ec 256ca 28757 2bdd0 36832 5ed67 62833 6cc35 7224f 77467 7c04b 7c4a1 86bde 876b8 885e1 9e31d a8001 ae36a b2c47 bc587 c0b8a c945d e5ea8 e824c e851f fc050
            complex128: 07f33 1ecf6 2002b 216a6 283ad 2d0ce 2fd67 314ba 549ba 60e7c 65c81 a1d46 b7174 cd0aa d807c f4ee5
            complex64: 02d37 25a54 47275 4a68d 54293 56d15 5daf1 5f22e 67ebf 6e68e 6ea69 7060c 7cfb2 89f03 a1046 c1788 c494e d2ba6 d53d8 ee8fd
            float16: 00b92 0a6b0 0c3ef 10250 159ad 17e2c 206cd 21606 2bbf7 342ec 467b4 47a83 501e0 6b77e 6f62d 75ac3 79a29 90002 b44f0 b562e b5b62 ba777 bc938 c639d d097b d873f e8735
            float32: 00a54 062f6 069b5 1035c 11b1f 20d27 29f9e 2e5ec 2e786 37e12 393e6 41e72 46b88 4a0e6 4eb5f 63a25 72d84 7d472 7ec91 80065 8a2dd 8a449 8ba58 8bc93 9c590 a3bf5 ae03e b4262 b5256 bbb0c becb9 c3aef cc062 cc65d d1631 d280e d7164 e8498
            float64: 0393b 0664d 0d9cf 20eeb 21db8 26203 290ab 29d9b 2b626 2ffd9 4b875 4c0d7 4c3d0 505f1 52090 58fcc 5ae0b 8818e 97244 b1faf bf592 cd019 cd9b1 d4a2f dc981 e21f4 e4f11 e80e3 fe489 fe4b4
          tf.function:
            bfloat16: 09492 1c71b 201ec 2bdd0 2f781 4036d 5ed67 6cc35 859b9 9e31d ae36a b2c47 b8924 c0b8a e824c
            complex128: 1ecf6 216a6 283ad 2fd67 4d7e4 60e7c 65c81 a1d46 b5c12
            complex64: 02d37 54293 5daf1 697a0 6e68e bd24c c1788 c494e c7aff ce5b6 d2ba6
            float16: 0b5f1 10250 17e2c 21606 342ec 467b4 47a83 49e73 501e0 6f62d 7b59c a77c6 b44f0 b5b62 d873f
            float32: 03051 069b5 3520a 3882c 393e6 46b88 4a0e6 4fe69 8101b 8a2dd 8ba58 9c590 b4262 c3aef e8498
            float64: 0393b 0ae70 21db8 26203 4c3d0 52090 bf592 c82f1 cd9b1 d5559 dc981 e4f11 e80e3 f4f08
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 481af8f0866a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long no-overflow special-values strided structure structure-gradient values
            complex128: forward-mode forward-twice gradient second-derivative strided values
            complex64: forward-mode forward-twice gradient second-derivative strided structure values
            float32: cast.strided forward-mode forward-twice gradient long no-overflow range-ends second-derivative special-values strided structure structure-gradient values ways ways-gradient
            float64: cast.strided forward-mode forward-twice gradient long no-overflow second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /columns /constant /flattened /heavy /huge /infinite /long /matrices /millions /offset /one-listed /orders /typical /wide /with-nan cast.dtypes cast.graph cast.inputs-unchanged cast.output cast.strided cast.values dtypes every-gradient flatten forward-mode forward-twice gradient graph illegal-calls inputs-unchanged listed-axes long meaningless-calls no-overflow output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.0033 0.0023 accumulated @343e, complex64: 0.0066 0.0039 accumulated @b8b2, float32: 0.0062 0.0037 accumulated @1bc5, float64: 0.0025 0.0024 accumulated @ca60}
            forward-twice/typical: {complex128: 0.0097 0.0077 accumulated @ce6c, complex64: 0.019 0.013 accumulated @eba4, float32: 0.012 0.011 accumulated @517d, float64: 0.017 0.0056 accumulated @147e}
            gradient/columns: {bfloat16: 1.7 0.93 accumulated @8759, complex128: 0.17 0.16 accumulated @345b, complex64: 0.066 0.06 accumulated @56c9, float16: 1.1 0.06 accumulated @2998, float32: 0.14 0.12 accumulated @0c9a, float64: 0.14 0.12 accumulated @476e}
            gradient/orders: {bfloat16: 0 0 accumulated @0b98, complex128: 0.021 0.0032 accumulated @fe99, complex64: 0.021 0.003 accumulated @3ffb, float16: 0 0 accumulated @f62f, float32: 0 0 accumulated @8ffc, float64: 0 0 accumulated @16e4}
            gradient/typical: {bfloat16: 0.96 0.34 accumulated @00de, complex128: 0.033 0.021 accumulated @1712, complex64: 0.051 0.04 accumulated @9d05, float16: 0.49 0.036 accumulated @3adb, float32: 0.035 0.019 accumulated @4107, float64: 0.036 0.016 accumulated @bf46}
            long/columns: {bfloat16: 0 0 accumulated @0cc7, float16: 0 0 accumulated @9808, float32: 0.15 0.081 accumulated @d4fc, float64: 0.15 0.091 accumulated @d509}
            long/long: {bfloat16: 0 0 accumulated @55f9, float16: 0 0 accumulated @b2ba, float32: 0.015 0.015 accumulated @cb04, float64: 0.036 0.036 accumulated @54cd}
            long/millions: {bfloat16: 0 0 accumulated @3d09, float16: 0 0 accumulated @da6b, float32: 0.27 0.27 accumulated @c7ce, float64: 0.28 0.28 accumulated @3ac2}
            no-overflow/huge: {float16: 0 0 accumulated @d348}
            second-derivative/typical: {complex128: 0.031 0.0074 accumulated @18d3, complex64: 0.05 0.014 accumulated @7ee8, float32: 0.041 0.016 accumulated @f3ef, float64: 0.045 0.011 accumulated @ea23}
            special-values/infinite: {bfloat16: 0 0 accumulated @b478, float16: 0 0 accumulated @3676, float32: 0.0099 0.0099 accumulated @ecd9, float64: 0.018 0.018 accumulated @6e32}
            special-values/with-nan: {bfloat16: 0 0 accumulated @ff3c, float16: 0 0 accumulated @c71e, float32: 0.025 0.025 accumulated @440e, float64: 0.021 0.021 accumulated @d058}
            values/constant: {bfloat16: 0 0 accumulated @c816, complex128: 0.69 0.64 accumulated @da98, complex64: 0.69 0.65 accumulated @2303, float16: 0 0 accumulated @f40e, float32: 0.14 0.11 accumulated @a401, float64: 0.19 0.17 accumulated @fb28}
            values/heavy: {bfloat16: 0 0 accumulated @bac6, complex128: 0.097 0.087 accumulated @065d, complex64: 0.14 0.065 accumulated @4aaf, float16: 0 0 accumulated @7a79, float32: 0.031 0.02 accumulated @658e, float64: 0.074 0.034 accumulated @38c7}
            values/offset: {bfloat16: 0 0 accumulated @7056, complex128: 0.039 0.02 accumulated @65d5, complex64: 0.074 0.028 accumulated @e84f, float16: 0 0 accumulated @3ee9, float32: 0.035 0.0055 accumulated @f518, float64: 0.041 0.013 accumulated @677c}
            values/orders: {bfloat16: 0 0 accumulated @3c84, complex128: 0.11 0.095 accumulated @63a1, complex64: 0.16 0.097 accumulated @c9bc, float16: 0 0 accumulated @39d7, float32: 0.14 0.085 accumulated @94c2, float64: 0.18 0.11 accumulated @2df3}
            values/typical: {bfloat16: 0 0 accumulated @f5d8, complex128: 0.058 0.056 accumulated @f1ca, complex64: 0.13 0.12 accumulated @de33, float16: 0 0 accumulated @1bc4, float32: 0.031 0.02 accumulated @42b4, float64: 0.035 0.022 accumulated @5a1d}
            values/wide: {bfloat16: 0 0 accumulated @4d89, complex128: 0.1 0.099 accumulated @944d, complex64: 0.1 0.096 accumulated @4d49, float16: 0 0 accumulated @879d, float32: 0.054 0.008 accumulated @79d4, float64: 0.027 0.0094 accumulated @d688}
        cases:
          eager:
            bfloat16: 09492 201ec 256ca 28757 2bdd0 36832 5ed67 62833 6cc35 7224f 77467 7c04b 7c4a1 86bde 876b8 885e1 9e31d a8001 ae36a b2c47 bc587 c0b8a c945d e5ea8 e824c e851f fc050
            complex128: 07f33 1ecf6 2002b 216a6 283ad 2d0ce 2fd67 314ba 549ba 60e7c 65c81 a1d46 b7174 cd0aa d807c f4ee5
            complex64: 02d37 25a54 47275 4a68d 54293 56d15 5daf1 5f22e 67ebf 6e68e 6ea69 7060c 7cfb2 89f03 a1046 c1788 c494e d2ba6 d53d8 ee8fd
            float16: 00b92 0a6b0 0c3ef 10250 159ad 17e2c 206cd 21606 2bbf7 342ec 467b4 47a83 501e0 6b77e 6f62d 75ac3 79a29 90002 b44f0 b562e b5b62 ba777 bc938 c639d d097b d873f e8735
            float32: 00a54 062f6 069b5 08c9c 1035c 11b1f 20d27 29f9e 2e5ec 2e786 37e12 393e6 41e72 46b88 4a0e6 4eb5f 6024b 63a25 72d84 7d472 7ec91 80065 8a2dd 8a449 8ba58 8bc93 9c590 9f2bc a3bf5 ae03e b4262 b5256 bbb0c becb9 c3aef c9923 cc062 cc65d cf294 d1631 d280e d7164 e8498
            float64: 0393b 0664d 0d9cf 10d3d 20eeb 21db8 26203 290ab 29d9b 2b626 2ffd9 4b875 4c0d7 4c3d0 505f1 52090 58fcc 5ae0b 86150 8818e 8e208 97244 b1faf bf592 cd019 cd9b1 d4a2f dc981 e21f4 e4f11 e80e3 fe489 fe4b4
