# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  logsumexp:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 8e3ced8b5136, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long masked special-values structure structure-gradient values
            float32: forward-mode forward-twice gradient long masked range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient long masked second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16 float32 float64: gradient masked special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /all-masked /axes /columns /constant /extreme /heavy /long /masked /millions /shifted /special /spread /typical axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.035 0.018 accumulated @4b62, float64: 0.041 0.023 accumulated @94c7}
            forward-twice/typical: {float32: 0.017 0.0063 accumulated @c45e, float64: 0.0099 0.0091 accumulated @6f69}
            gradient/columns: {bfloat16: 0.66 0.085 accumulated @6a39, float16: 0.64 0.0013 accumulated @72cd, float32: 0.06 0.0065 accumulated @c3f7, float64: 0.06 0.0079 accumulated @04b7}
            gradient/masked: {bfloat16: 0.76 0.22 accumulated @2439, float16: 0.4 0.047 accumulated @417c, float32: 0.086 0.022 accumulated @d115, float64: 0.081 0.023 accumulated @2207}
            gradient/spread: {bfloat16: 1.1 0.54 accumulated @db22, float16: 0.81 0.00029 accumulated @c0de, float32: 0.24 0.074 accumulated @29e7, float64: 0.28 0.16 accumulated @3733}
            gradient/typical: {bfloat16: 0.71 0.32 accumulated @6935, float16: 0.26 0.045 accumulated @2d62, float32: 0.076 0.028 accumulated @6861, float64: 0.085 0.036 accumulated @44f3}
            long/columns: {bfloat16: 4200 460 accumulated @2790, float16: 17 9 accumulated @bfce, float32: 0.065 0.028 accumulated @a8f7, float64: 0.087 0.00091 accumulated @b534}
            long/long: {bfloat16: 0 0 accumulated @9b42, float16: 0 0 accumulated @3a62, float32: 0.019 0.019 accumulated @7778, float64: 0.0054 0.0054 accumulated @16f9}
            long/millions: {bfloat16: 3.6 3.6 accumulated @27e0, float32: 0 0 accumulated @4fb8, float64: 0.0019 0.0019 accumulated @8fdd}
            masked/all-masked: {bfloat16: 1200 1200 accumulated @a3ce, float16: 6.3 6.3 accumulated @b97f, float32: 0.069 0.069 accumulated @14af, float64: 0 0 accumulated @2a94}
            masked/masked: {bfloat16: 2600 820 accumulated @cff7, float16: 6.6 3 accumulated @a871, float32: 0.03 0.011 accumulated @f6b8, float64: 0.042 0.025 accumulated @edca}
            second-derivative/typical: {float32: 0.037 0.012 accumulated @98ec, float64: 0.036 0.013 accumulated @9a57}
            special-values/special: {bfloat16: 2400 1300 accumulated @10a9, float16: 17 15 accumulated @bbf8, float32: 0.042 0.016 accumulated @cf47, float64: 0.027 0.024 accumulated @7fb8}
            values/constant: {bfloat16: 970 460 accumulated @6beb, float16: 14 13 accumulated @c0ed, float32: 0.018 0.0017 accumulated @d787, float64: 0.049 0.023 accumulated @53af}
            values/extreme: {bfloat16: 0 0 accumulated @7395, float16: 7.5 6.1 accumulated @a787, float32: 0 0 accumulated @4dbe, float64: 0 0 accumulated @6bd7}
            values/heavy: {bfloat16: 1700 1400 accumulated @6693, float16: 14 0 accumulated @59a1, float32: 0.02 0.013 accumulated @9eb6, float64: 0.058 0 accumulated @3d10}
            values/shifted: {bfloat16: 0 0 accumulated @0ac2, float16: 3.7 0 accumulated @1fd4, float32: 0.029 0 accumulated @0b19, float64: 0 0 accumulated @7f3b}
            values/spread: {bfloat16: 1300 1000 accumulated @d6f2, float16: 5.3 3.1 accumulated @6f9f, float32: 0.014 0.0091 accumulated @f8b4, float64: 0.036 0.029 accumulated @a655}
            values/typical: {bfloat16: 1300 1100 accumulated @4da9, float16: 8.7 7.8 accumulated @7f3c, float32: 0.014 0.014 accumulated @fdad, float64: 0.046 0 accumulated @11b6}
          jit:
            gradient/masked: {bfloat16: 0.76 0.22 accumulated @2439, float16: 0.4 0.047 accumulated @417c, float32: 0.086 0.022 accumulated @d115, float64: 0.081 0.023 accumulated @2207}
            gradient/spread: {bfloat16: 1.1 0.54 accumulated @db22, float16: 0.81 0.00029 accumulated @c0de, float32: 0.24 0.074 accumulated @29e7, float64: 0.28 0.16 accumulated @3733}
            gradient/typical: {bfloat16: 0.71 0.32 accumulated @6935, float16: 0.26 0.045 accumulated @2d62, float32: 0.076 0.028 accumulated @6861, float64: 0.085 0.036 accumulated @44f3}
            masked/all-masked: {bfloat16: 1200 1200 accumulated @a3ce, float16: 6.3 6.3 accumulated @b97f, float32: 0.069 0.069 accumulated @14af, float64: 0 0 accumulated @2a94}
            masked/masked: {bfloat16: 2600 540 accumulated @cff7, float16: 6.6 3 accumulated @a871, float32: 0.03 0.011 accumulated @f6b8, float64: 0.042 0.025 accumulated @edca}
            special-values/special: {bfloat16: 1300 1100 accumulated @10a9, float16: 17 15 accumulated @bbf8, float32: 0.042 0.016 accumulated @cf47, float64: 0.027 0.024 accumulated @7fb8}
            values/constant: {bfloat16: 1100 790 accumulated @6beb, float16: 14 13 accumulated @c0ed, float32: 0.018 0.0017 accumulated @d787, float64: 0.049 0.023 accumulated @53af}
            values/extreme: {bfloat16: 0 0 accumulated @7395, float16: 7.5 6.1 accumulated @a787, float32: 0 0 accumulated @4dbe, float64: 0 0 accumulated @6bd7}
            values/heavy: {bfloat16: 1500 570 accumulated @6693, float16: 14 0 accumulated @59a1, float32: 0.02 0.013 accumulated @9eb6, float64: 0.058 0 accumulated @3d10}
            values/shifted: {bfloat16: 0 0 accumulated @0ac2, float16: 3.7 0 accumulated @1fd4, float32: 0.029 0 accumulated @0b19, float64: 0 0 accumulated @7f3b}
            values/spread: {bfloat16: 1300 1000 accumulated @d6f2, float16: 5.3 3.1 accumulated @6f9f, float32: 0.014 0.0091 accumulated @f8b4, float64: 0.036 0.029 accumulated @a655}
            values/typical: {bfloat16: 1300 1100 accumulated @4da9, float16: 8.7 7.8 accumulated @7f3c, float32: 0.014 0.014 accumulated @fdad, float64: 0.046 0 accumulated @11b6}
        cases:
          eager:
            bfloat16: 02bd8 13087 1d843 43546 4a78e 546ab 5c513 61de7 66dc5 70157 746e3 8d29c 9635d a1b6f a5236 aa545 c073e d28c4 db167 eee70 f57eb fa608 fb63a
            float16: 05d9e 116b4 26894 31152 5c275 5ee37 6b55c 7e776 8b433 8f53b 903ce a5862 a70cd ab215 b090d b65ce b9c10 baa7a d3b99 d9191 e01dd e4462 e74f6
            float32: 06fb7 17c53 1a9e2 293ae 2d46d 2e31d 33d65 3a595 44a72 591ec 751ae 77355 7d36c 82e38 93185 9d59d a4be2 a77e6 a7f6b a9f4e aa187 b5a02 be0ae bf1b7 c16c3 c2054 c7069 c7c89 dbe9b dc944 fe92c
            float64: 13db1 2a6d3 2b4ac 2d950 3a21b 3f190 47f93 51fee 61200 74dc9 7d478 89456 8ead7 900f1 9c7d2 a238a a8db8 b3e65 b48a1 b7654 bd7ef c2b8c ca501 e0f20 f73e9 f8b38
          jit:
            bfloat16: 02bd8 13087 1d843 4a78e 546ab 5c513 61de7 66dc5 70157 746e3 8d29c a5236 aa545 c073e c285d eee70 f57eb fb63a
            float16: 05d9e 116b4 26894 31152 4fe67 5ee37 6b55c 7e776 8b433 8f53b 903ce a5862 a70cd b65ce baa7a d3b99 e01dd e4462
            float32: 06fb7 17c53 1a9e2 293ae 2d46d 33d65 3b71a 591ec 751ae 77355 7d36c a77e6 a7f6b a9f4e b5a02 c16c3 c2054 c7069 fe92c
            float64: 13db1 22638 2b4ac 3a21b 3f190 61200 74dc9 89456 8ead7 900f1 a238a a8db8 b3e65 b48a1 b7654 bd7ef ca501 f73e9
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 8e3ced8b5136, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long masked special-values structure structure-gradient values
            float32: forward-mode forward-twice gradient long masked range-ends second-derivative special-values unpromised-ways values
            float64: forward-mode forward-twice gradient long masked second-derivative special-values values
        promised:
          eager:
            bfloat16 float16 float32 float64: /all-masked /axes /columns /constant /extreme /heavy /long /masked /millions /shifted /special /spread /typical axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.093 0.055 accumulated @4b62, float64: 0.078 0.053 accumulated @94c7}
            forward-twice/typical: {float32: 0.031 0.017 accumulated @c45e, float64: 0.021 0.018 accumulated @6f69}
            gradient/columns: {bfloat16: 0.66 0.085 accumulated @6a39, float16: 0.64 0.0013 accumulated @72cd, float32: 0.22 0.2 accumulated @c3f7, float64: 0.23 0.21 accumulated @04b7}
            gradient/masked: {bfloat16: 0 0 accumulated @2439, float16: 2.3e-05 0 accumulated @417c, float32: 0.12 0.044 accumulated @d115, float64: 0.13 0.048 accumulated @2207}
            gradient/spread: {bfloat16: 0.21 0 accumulated @db22, float16: 0.00097 6.8e-05 accumulated @c0de, float32: 0.45 0.11 accumulated @29e7, float64: 0.28 0.16 accumulated @3733}
            gradient/typical: {bfloat16: 0 0 accumulated @6935, float16: 0 0 accumulated @2d62, float32: 0.13 0.071 accumulated @6861, float64: 0.12 0.064 accumulated @44f3}
            long/columns: {bfloat16: 4200 460 accumulated @2790, float16: 17 9 accumulated @bfce, float32: 0.19 0.028 accumulated @a8f7, float64: 0.18 0.046 accumulated @b534}
            long/long: {bfloat16: 0 0 accumulated @9b42, float16: 0 0 accumulated @3a62, float32: 0.1 0.1 accumulated @7778, float64: 0.12 0.12 accumulated @16f9}
            long/millions: {bfloat16: 0 0 accumulated @27e0, float16: 0 0 accumulated @8f7d, float32: 0.68 0.68 accumulated @4fb8, float64: 0.063 0.063 accumulated @8fdd}
            masked/all-masked: {bfloat16: 0 0 accumulated @a3ce, float16: 0 0 accumulated @b97f, float32: 0.078 0.078 accumulated @14af, float64: 0.07 0.07 accumulated @2a94}
            masked/masked: {bfloat16: 0 0 accumulated @cff7, float16: 0 0 accumulated @a871, float32: 0.04 0.027 accumulated @f6b8, float64: 0.091 0.056 accumulated @edca}
            second-derivative/typical: {float32: 0.074 0.032 accumulated @98ec, float64: 0.06 0.031 accumulated @9a57}
            special-values/special: {bfloat16: 0 0 accumulated @10a9, float16: 0 0 accumulated @bbf8, float32: 0.12 0.075 accumulated @cf47, float64: 0.11 0.11 accumulated @7fb8}
            values/constant: {bfloat16: 0 0 accumulated @6beb, float16: 0 0 accumulated @c0ed, float32: 0.12 0.0094 accumulated @d787, float64: 0.21 0.049 accumulated @53af}
            values/extreme: {bfloat16: 0 0 accumulated @7395, float16: 0 0 accumulated @a787, float32: 0 0 accumulated @4dbe, float64: 0.013 0 accumulated @6bd7}
            values/heavy: {bfloat16: 0 0 accumulated @6693, float16: 0 0 accumulated @59a1, float32: 0.056 0.013 accumulated @9eb6, float64: 0.058 0 accumulated @3d10}
            values/shifted: {bfloat16: 0 0 accumulated @0ac2, float16: 0 0 accumulated @1fd4, float32: 0 0 accumulated @0b19, float64: 0.015 0 accumulated @7f3b}
            values/spread: {bfloat16: 0 0 accumulated @d6f2, float16: 0 0 accumulated @6f9f, float32: 0.068 0.028 accumulated @f8b4, float64: 0.085 0.058 accumulated @a655}
            values/typical: {bfloat16: 0 0 accumulated @4da9, float16: 0 0 accumulated @7f3c, float32: 0.021 0.019 accumulated @fdad, float64: 0.046 0.046 accumulated @11b6}
        cases:
          eager:
            bfloat16: 02bd8 13087 1d843 43546 44edd 4a78e 546ab 5a220 61de7 66dc5 69ef4 70157 76536 8d29c 8dad9 9635d 96580 9dc06 a1b6f a5236 aa545 aed9b c073e d28c4 db167 eee70 f57eb fa608
            float16: 0520e 05d9e 116b4 31152 5694a 5c275 5ee37 6b55c 6caf1 7e776 839c3 8b433 8f53b a3e83 a577a a5862 a70cd ab215 b090d b65ce b9c10 baa7a c8cf1 d3b99 d9191 e01dd e74f6 ea7a9
            float32: 06fb7 17c53 1a9e2 1eac3 293ae 2e31d 33d65 3a595 44a72 4fa82 591ec 60435 751ae 75cb8 7d36c 82e38 8febb 9d59d a4be2 a77e6 a9f4e aa187 b5a02 bc618 be0ae bf1b7 c16c3 c2054 c5d1d c5e7e c7069 c7c89 dbe9b dc944 fe92c
            float64: 03333 13db1 21563 272da 2a6d3 2b4ac 2d950 396f8 3f190 47f93 51fee 74dc9 7d478 89456 8ead7 900f1 9c7d2 a8db8 b3e65 b48a1 b7654 bd7ef c2b8c c8f3e ca501 d0a88 e0f20 e5e26 ea665 f73e9 f8b38
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8e3ced8b5136, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: axes dtypes gradient illegal-calls inputs-unchanged long masked meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: axes dtypes gradient inputs-unchanged long masked output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: axes dtypes gradient graph inputs-unchanged masked output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /all-masked /axes /columns /constant /extreme /heavy /long /masked /millions /shifted /special /spread /typical axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            axes/axes: {float32: 0.054 0.054 accumulated @e249, float64: 0.19 0.19 accumulated @c73d}
            gradient/columns: {float32: 0.32 0.22 accumulated @c3f7, float64: 0.3 0.22 accumulated @04b7}
            gradient/masked: {float32: 0.44 0.37 accumulated @d115, float64: 0.44 0.38 accumulated @2207}
            gradient/spread: {float32: 0.27 0.15 accumulated @29e7, float64: 0.29 0.15 accumulated @3733}
            gradient/typical: {float32: 0.17 0.089 accumulated @6861, float64: 0.15 0.092 accumulated @44f3}
            long/columns: {float32: 0.19 0.032 accumulated @a8f7, float64: 0.18 0.06 accumulated @b534}
            long/long: {float32: 0.1 0.1 accumulated @7778, float64: 0.12 0.12 accumulated @16f9}
            long/millions: {float32: 0.67 0.67 accumulated @4fb8, float64: 0.063 0.063 accumulated @8fdd}
            masked/all-masked: {float32: 0.078 0.078 accumulated @14af, float64: 0.07 0.07 accumulated @2a94}
            masked/masked: {float32: 0.13 0.035 accumulated @f6b8, float64: 0.091 0.056 accumulated @edca}
            special-values/special: {float32: 0.075 0.055 accumulated @cf47, float64: 0.11 0.11 accumulated @7fb8}
            values/constant: {float32: 0.12 0.0094 accumulated @d787, float64: 0.21 0.049 accumulated @53af}
            values/extreme: {float32: 0 0 accumulated @4dbe, float64: 0.013 0 accumulated @6bd7}
            values/heavy: {float32: 0.056 0.013 accumulated @9eb6, float64: 0.092 0.021 accumulated @3d10}
            values/shifted: {float32: 0.098 0 accumulated @0b19, float64: 0 0 accumulated @7f3b}
            values/spread: {float32: 0.068 0.028 accumulated @f8b4, float64: 0.11 0.058 accumulated @a655}
            values/typical: {float32: 0.021 0.019 accumulated @fdad, float64: 0.046 0.026 accumulated @11b6}
          static to_static:
            axes/axes: {float32: 0 0 accumulated @8886, float64: 0 0 accumulated @2e20}
            gradient/masked: {float32: 0.44 0.37 accumulated @d115, float64: 0.44 0.38 accumulated @2207}
            gradient/spread: {float32: 0.27 0.15 accumulated @29e7, float64: 0.29 0.15 accumulated @3733}
            gradient/typical: {float32: 0.17 0.089 accumulated @6861, float64: 0.15 0.092 accumulated @44f3}
            masked/all-masked: {float32: 0.078 0.078 accumulated @14af, float64: 0.07 0.07 accumulated @2a94}
            masked/masked: {float32: 0.13 0.035 accumulated @f6b8, float64: 0.091 0.056 accumulated @edca}
            special-values/special: {float32: 0.075 0.055 accumulated @cf47, float64: 0.11 0.11 accumulated @7fb8}
            values/constant: {float32: 0.12 0.0094 accumulated @d787, float64: 0.21 0.049 accumulated @53af}
            values/extreme: {float32: 0 0 accumulated @4dbe, float64: 0.013 0 accumulated @6bd7}
            values/heavy: {float32: 0.056 0.013 accumulated @9eb6, float64: 0.092 0.021 accumulated @3d10}
            values/shifted: {float32: 0.098 0 accumulated @0b19, float64: 0 0 accumulated @7f3b}
            values/spread: {float32: 0.068 0.028 accumulated @f8b4, float64: 0.11 0.058 accumulated @a655}
            values/typical: {float32: 0.021 0.019 accumulated @fdad, float64: 0.046 0.026 accumulated @11b6}
        cases:
          dynamic:
            float32: 06fb7 17c53 1a9e2 1eac3 293ae 2e31d 33d65 3a595 40e1b 44a72 4fa82 591ec 60435 751ae 75cb8 7d36c 82e38 8febb 94a6d 9d59d a4be2 a77e6 a9f4e aa187 b5a02 bc618 be0ae bf1b7 c16c3 c2054 c5d1d c5e7e c7069 c7c89 dbe9b dc944 fe92c
            float64: 03333 137d3 13db1 21563 272da 2a6d3 2b4ac 2d950 396f8 3f190 47f93 51fee 74dc9 7d478 89456 8ead7 900f1 9c7d2 a8db8 b3e65 b48a1 b7654 bd7ef c2b8c c8f3e ca501 d0a88 de62d e0f20 e5e26 ea665 f73e9 f8b38
          static to_static:
            float32: 06fb7 17c53 1a9e2 293ae 2d46d 33d65 3b71a 591ec 751ae 77355 7d36c 93185 a77e6 a7f6b a9f4e b5a02 c16c3 c2054 c7069 dc944 fe92c
            float64: 137d3 13db1 22638 2b4ac 3a21b 3f190 40c1d 61200 74dc9 89456 8ead7 900f1 a238a a8db8 b3e65 b48a1 b7654 bd7ef ca501 f73e9
        failing:
          illegal-calls/any: {dynamic: {float32: '@2102386a q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          masked/all-masked: {dynamic static to_static: {float32: '@14afddc3 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyAIC3NwBBEK8XWxtYCAA==', float64: '@2a94570d q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyAIC3NwBBEK8XWxtYCAA=='}}
          special-values/special: {dynamic static to_static: {float32: '@cf47596a q1YyVLKKjo7VqVbKLy0BMg2NdAx1lAyAIC3NwNAACnCxQUAptja2FgA=', float64: '@7fb83050 q1YyVLKKjo7VqVbKLy0BMg2NdAx1lAzwgLQ0A0NktlJsbWwtAA=='}}
          structure/empty: {dynamic: {float64: '@6133cc48 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          structure/large: {dynamic: {float32: '@72711345 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsMvbUhAu6ExPvlaAA==', float64: '@1a14c9d7 q1YyVLKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsMnXQsA'}}
          structure/small: {dynamic: {float64: '@4ffea0e8 q1YyVbKKjlYqL8rPS1eK1amujdVRMgMLFSVmFqcWK4Ql5pSmuhYV5RfBpM3xSxsaEZA3xidfCwA='}, static to_static: {float64: '@81ba9612 q1YyU7KKjo7VqVbKLy0BMg11DHWU0tIMDJVia2NrAQ=='}}
          structure-gradient/large: {dynamic: {float32: '@6977496d q1YyVLKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsEvbY5f2tCAgDxe22sB', float64: '@15b5574e q1YyVrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMscvbYFf2tCAgLwhAXkjAvIEXG9oSkDeDJ98LQA='}, static to_static: {float32: '@6134dc46 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@64bb080e q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          structure-gradient/small: {dynamic: {float32: '@b1bca122 q1YyVbKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@507840af q1YyVLKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 8e3ced8b5136, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: long masked special-values strided structure values
            float32: long masked range-ends special-values strided structure unpromised-ways values
            float64: long masked special-values strided values
        promised:
          eager:
            float16 float32 float64: /all-masked /axes /columns /constant /extreme /heavy /long /masked /millions /shifted /special /spread /typical axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            long/columns: {float16: 3200 3100 accumulated @bfce, float32: 0.19 0.02 accumulated @a8f7, float64: 0.18 0.038 accumulated @b534}
            long/long: {float16: 0 0 accumulated @3a62, float32: 0.019 0.019 accumulated @7778, float64: 0.0054 0.0054 accumulated @16f9}
            long/millions: {float32: 0 0 accumulated @4fb8, float64: 0.0019 0.0019 accumulated @8fdd}
            masked/all-masked: {float16: 6.3 6.3 accumulated @b97f, float32: 0.029 0.029 accumulated @14af, float64: 0.0076 0.0076 accumulated @2a94}
            masked/masked: {float16: 6.6 3 accumulated @a871, float32: 0.035 0.025 accumulated @f6b8, float64: 0.056 0.025 accumulated @edca}
            special-values/special: {float16: 17 15 accumulated @bbf8, float32: 0.016 0.014 accumulated @cf47, float64: 0.027 0.024 accumulated @7fb8}
            values/constant: {float16: 14 13 accumulated @c0ed, float32: 0.036 0.0017 accumulated @d787, float64: 0.049 0.037 accumulated @53af}
            values/extreme: {float16: 7.5 6.1 accumulated @a787, float32: 0 0 accumulated @4dbe, float64: 0 0 accumulated @6bd7}
            values/heavy: {float16: 14 0 accumulated @59a1, float32: 0.02 0.013 accumulated @9eb6, float64: 0.021 0 accumulated @3d10}
            values/shifted: {float16: 3.7 0 accumulated @1fd4, float32: 0 0 accumulated @0b19, float64: 0 0 accumulated @7f3b}
            values/spread: {float16: 1.9 0.88 accumulated @6f9f, float32: 0.014 0.0091 accumulated @f8b4, float64: 0.016 0.015 accumulated @a655}
            values/typical: {float16: 8.7 7.8 accumulated @7f3c, float32: 0.021 0.014 accumulated @fdad, float64: 0.026 0.021 accumulated @11b6}
        cases:
          eager:
            float16: 0520e 05d9e 116b4 31152 5694a 5c275 5ee37 6b55c 6caf1 7e776 839c3 8b433 8f53b a3e83 a577a a5862 a70cd ab215 b090d b65ce b9c10 baa7a c8cf1 d3b99 d9191 e01dd e74f6 ea7a9
            float32: 06fb7 17c53 1a9e2 1eac3 293ae 2e31d 33d65 3a595 44a72 4fa82 591ec 60435 751ae 75cb8 7d36c 82e38 8febb 9d59d a4be2 a77e6 a9f4e aa187 b5a02 bc618 be0ae bf1b7 c16c3 c2054 c5d1d c5e7e c7069 c7c89 dbe9b dc944 fe92c
            float64: 03333 13db1 21563 272da 2a6d3 2b4ac 2d950 396f8 3f190 47f93 51fee 74dc9 7d478 89456 8ead7 900f1 9c7d2 a8db8 b3e65 b48a1 b7654 bd7ef c2b8c c8f3e ca501 d0a88 e0f20 e5e26 ea665 f73e9 f8b38
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 8e3ced8b5136, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long masked special-values structure structure-gradient values
            float32: forward-mode forward-twice gradient long masked range-ends second-derivative special-values structure structure-gradient values
            float64: forward-mode forward-twice gradient long masked second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16 float16 float32 float64: gradient masked special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /all-masked /axes /columns /constant /extreme /heavy /long /masked /millions /shifted /special /spread /typical axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.02 0.0098 accumulated @4b62, float64: 0.016 0.012 accumulated @94c7}
            forward-twice/typical: {float32: 0.013 0.0084 accumulated @c45e, float64: 0.0073 0.006 accumulated @6f69}
            gradient/columns: {bfloat16: 0.66 0.085 accumulated @6a39, float16: 3.2 1.4 accumulated @72cd, float32: 0.063 0.042 accumulated @c3f7, float64: 0.24 0.22 accumulated @04b7}
            gradient/masked: {bfloat16: 0.76 0.22 accumulated @2439, float16: 0.4 0.047 accumulated @417c, float32: 0.075 0.016 accumulated @d115, float64: 0.069 0.019 accumulated @2207}
            gradient/spread: {bfloat16: 1.1 0.54 accumulated @db22, float16: 0.81 0.00029 accumulated @c0de, float32: 0.25 0.071 accumulated @29e7, float64: 0.28 0.16 accumulated @3733}
            gradient/typical: {bfloat16: 0.71 0.32 accumulated @6935, float16: 0.26 0.053 accumulated @2d62, float32: 0.084 0.027 accumulated @6861, float64: 0.091 0.029 accumulated @44f3}
            long/columns: {bfloat16: 4200 460 accumulated @2790, float16: 3200 130 accumulated @bfce, float32: 0.065 0.028 accumulated @a8f7, float64: 0.18 0.044 accumulated @b534}
            long/long: {bfloat16: 0 0 accumulated @9b42, float16: 0 0 accumulated @3a62, float32: 0.019 0.019 accumulated @7778, float64: 0.0054 0.0054 accumulated @16f9}
            long/millions: {bfloat16: 3.6 3.6 accumulated @27e0, float32: 0 0 accumulated @4fb8, float64: 0.0019 0.0019 accumulated @8fdd}
            masked/all-masked: {bfloat16: 1200 1200 accumulated @a3ce, float16: 6.3 6.3 accumulated @b97f, float32: 0.029 0.029 accumulated @14af, float64: 0.0076 0.0076 accumulated @2a94}
            masked/masked: {bfloat16: 2600 820 accumulated @cff7, float16: 6.6 3 accumulated @a871, float32: 0.035 0.025 accumulated @f6b8, float64: 0.044 0.025 accumulated @edca}
            second-derivative/typical: {float32: 0.023 0.0098 accumulated @98ec, float64: 0.026 0.0081 accumulated @9a57}
            special-values/special: {bfloat16: 2400 1300 accumulated @10a9, float16: 17 15 accumulated @bbf8, float32: 0.014 0.0072 accumulated @cf47, float64: 0.027 0.024 accumulated @7fb8}
            values/constant: {bfloat16: 970 460 accumulated @6beb, float16: 14 13 accumulated @c0ed, float32: 0.018 0.0017 accumulated @d787, float64: 0.049 0.034 accumulated @53af}
            values/extreme: {bfloat16: 0 0 accumulated @7395, float16: 7.5 6.1 accumulated @a787, float32: 0 0 accumulated @4dbe, float64: 0 0 accumulated @6bd7}
            values/heavy: {bfloat16: 1700 1400 accumulated @6693, float16: 14 0 accumulated @59a1, float32: 0.02 0 accumulated @9eb6, float64: 0.021 0 accumulated @3d10}
            values/shifted: {bfloat16: 0 0 accumulated @0ac2, float16: 3.7 0 accumulated @1fd4, float32: 0 0 accumulated @0b19, float64: 0 0 accumulated @7f3b}
            values/spread: {bfloat16: 1300 1000 accumulated @d6f2, float16: 8.8 3.1 accumulated @6f9f, float32: 0.03 0.025 accumulated @f8b4, float64: 0.029 0.015 accumulated @a655}
            values/typical: {bfloat16: 1300 1100 accumulated @4da9, float16: 8.7 7.8 accumulated @7f3c, float32: 0.021 0.014 accumulated @fdad, float64: 0.026 0.021 accumulated @11b6}
          tf.function:
            gradient/masked: {bfloat16: 0.76 0.22 accumulated @2439, float16: 0.4 0.047 accumulated @417c, float32: 0.075 0.016 accumulated @d115, float64: 0.069 0.019 accumulated @2207}
            gradient/spread: {bfloat16: 1.1 0.54 accumulated @db22, float16: 0.81 0.00029 accumulated @c0de, float32: 0.25 0.071 accumulated @29e7, float64: 0.28 0.16 accumulated @3733}
            gradient/typical: {bfloat16: 0.71 0.32 accumulated @6935, float16: 0.26 0.053 accumulated @2d62, float32: 0.084 0.027 accumulated @6861, float64: 0.091 0.029 accumulated @44f3}
            masked/all-masked: {bfloat16: 1200 1200 accumulated @a3ce, float16: 6.3 6.3 accumulated @b97f, float32: 0.029 0.029 accumulated @14af, float64: 0.0076 0.0076 accumulated @2a94}
            masked/masked: {bfloat16: 2600 820 accumulated @cff7, float16: 6.6 3 accumulated @a871, float32: 0.035 0.025 accumulated @f6b8, float64: 0.044 0.025 accumulated @edca}
            special-values/special: {bfloat16: 2400 1300 accumulated @10a9, float16: 17 15 accumulated @bbf8, float32: 0.014 0.0072 accumulated @cf47, float64: 0.027 0.024 accumulated @7fb8}
            values/constant: {bfloat16: 970 460 accumulated @6beb, float16: 14 13 accumulated @c0ed, float32: 0.018 0.0017 accumulated @d787, float64: 0.049 0.034 accumulated @53af}
            values/extreme: {bfloat16: 0 0 accumulated @7395, float16: 7.5 6.1 accumulated @a787, float32: 0 0 accumulated @4dbe, float64: 0 0 accumulated @6bd7}
            values/heavy: {bfloat16: 1700 1400 accumulated @6693, float16: 14 0 accumulated @59a1, float32: 0.02 0 accumulated @9eb6, float64: 0.021 0 accumulated @3d10}
            values/shifted: {bfloat16: 0 0 accumulated @0ac2, float16: 3.7 0 accumulated @1fd4, float32: 0 0 accumulated @0b19, float64: 0 0 accumulated @7f3b}
            values/spread: {bfloat16: 1300 1000 accumulated @d6f2, float16: 8.8 3.1 accumulated @6f9f, float32: 0.03 0.025 accumulated @f8b4, float64: 0.029 0.015 accumulated @a655}
            values/typical: {bfloat16: 1300 1100 accumulated @4da9, float16: 8.7 7.8 accumulated @7f3c, float32: 0.021 0.014 accumulated @fdad, float64: 0.026 0.021 accumulated @11b6}
        cases:
          eager:
            bfloat16: 02bd8 13087 1d843 43546 44edd 4a78e 546ab 5a220 61de7 66dc5 69ef4 70157 76536 8d29c 8dad9 9635d 96580 9dc06 a1b6f a5236 aa545 aed9b c073e d28c4 db167 eee70 f57eb fa608
            float16: 0520e 05d9e 116b4 31152 5694a 5c275 5ee37 6b55c 6caf1 7e776 839c3 8b433 8f53b a3e83 a577a a5862 a70cd ab215 b090d b65ce b9c10 baa7a c8cf1 d3b99 d9191 e01dd e74f6 ea7a9
            float32: 06fb7 17c53 1a9e2 1eac3 293ae 2e31d 33d65 3a595 44a72 4fa82 591ec 60435 751ae 75cb8 7d36c 82e38 8febb 9d59d a4be2 a77e6 a9f4e aa187 b5a02 bc618 be0ae bf1b7 c16c3 c2054 c5d1d c5e7e c7069 c7c89 dbe9b dc944 fe92c
            float64: 03333 13db1 21563 272da 2a6d3 2b4ac 2d950 396f8 3f190 47f93 51fee 74dc9 7d478 89456 8ead7 900f1 9c7d2 a8db8 b3e65 b48a1 b7654 bd7ef c2b8c c8f3e ca501 d0a88 e0f20 e5e26 ea665 f73e9 f8b38
          tf.function:
            bfloat16: 02bd8 13087 1d843 4a78e 546ab 5c513 61de7 66dc5 70157 746e3 8d29c a5236 aa545 c073e c285d eee70 f57eb fb63a
            float16: 05d9e 116b4 26894 31152 4fe67 5ee37 6b55c 7e776 8b433 8f53b 903ce a5862 a70cd b65ce baa7a d3b99 e01dd e4462
            float32: 06fb7 17c53 1a9e2 293ae 2d46d 33d65 3b71a 591ec 751ae 77355 7d36c a77e6 a7f6b a9f4e b5a02 c16c3 c2054 c7069 fe92c
            float64: 13db1 22638 2b4ac 3a21b 3f190 61200 74dc9 89456 8ead7 900f1 a238a a8db8 b3e65 b48a1 b7654 bd7ef ca501 f73e9
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8e3ced8b5136, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long masked special-values strided structure structure-gradient values
            float32: forward-mode forward-twice gradient long masked range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient long masked second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /all-masked /axes /columns /constant /extreme /heavy /long /masked /millions /shifted /special /spread /typical axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.0076 0.0033 accumulated @4b62, float64: 0.01 0.0086 accumulated @94c7}
            forward-twice/typical: {float32: 0.0031 0.0013 accumulated @c45e, float64: 0.0041 0.0021 accumulated @6f69}
            gradient/columns: {bfloat16: 1.7 1 accumulated @6a39, float16: 1.4 0.034 accumulated @72cd, float32: 0.12 0.072 accumulated @c3f7, float64: 0.11 0.062 accumulated @04b7}
            gradient/masked: {bfloat16: 2.3 0.83 accumulated @2439, float16: 0.99 0.18 accumulated @417c, float32: 0.14 0.069 accumulated @d115, float64: 0.16 0.067 accumulated @2207}
            gradient/spread: {bfloat16: 11 0.71 accumulated @db22, float16: 9.1 0.00035 accumulated @c0de, float32: 0.26 0.09 accumulated @29e7, float64: 0.29 0.15 accumulated @3733}
            gradient/typical: {bfloat16: 2.1 0.92 accumulated @6935, float16: 1.1 0.27 accumulated @2d62, float32: 0.15 0.083 accumulated @6861, float64: 0.15 0.076 accumulated @44f3}
            long/columns: {bfloat16: 4200 460 accumulated @2790, float16: 17 9 accumulated @bfce, float32: 0.062 0.025 accumulated @a8f7, float64: 0.046 0.00039 accumulated @b534}
            long/long: {bfloat16: 0 0 accumulated @9b42, float16: 0 0 accumulated @3a62, float32: 0.019 0.019 accumulated @7778, float64: 0.0054 0.0054 accumulated @16f9}
            long/millions: {bfloat16: 3.6 3.6 accumulated @27e0, float32: 0 0 accumulated @4fb8, float64: 0.0019 0.0019 accumulated @8fdd}
            masked/all-masked: {bfloat16: 1200 1200 accumulated @a3ce, float16: 6.3 6.3 accumulated @b97f, float32: 0.011 0.011 accumulated @14af, float64: 0.0076 0.0076 accumulated @2a94}
            masked/masked: {bfloat16: 2600 820 accumulated @cff7, float16: 6.6 3 accumulated @a871, float32: 0.035 0.025 accumulated @f6b8, float64: 0.056 0.029 accumulated @edca}
            second-derivative/typical: {float32: 0.059 0.024 accumulated @98ec, float64: 0.057 0.029 accumulated @9a57}
            special-values/special: {bfloat16: 2400 1300 accumulated @10a9, float16: 17 15 accumulated @bbf8, float32: 0.016 0.014 accumulated @cf47, float64: 0.038 0.024 accumulated @7fb8}
            values/constant: {bfloat16: 970 460 accumulated @6beb, float16: 14 13 accumulated @c0ed, float32: 0.018 0.0017 accumulated @d787, float64: 0.049 0.034 accumulated @53af}
            values/extreme: {bfloat16: 0 0 accumulated @7395, float16: 7.5 6.1 accumulated @a787, float32: 0 0 accumulated @4dbe, float64: 0 0 accumulated @6bd7}
            values/heavy: {bfloat16: 1700 1400 accumulated @6693, float16: 14 0 accumulated @59a1, float32: 0.02 0 accumulated @9eb6, float64: 0.051 0 accumulated @3d10}
            values/shifted: {bfloat16: 0 0 accumulated @0ac2, float16: 3.7 0 accumulated @1fd4, float32: 0.029 0 accumulated @0b19, float64: 0 0 accumulated @7f3b}
            values/spread: {bfloat16: 1300 1000 accumulated @d6f2, float16: 5.3 3.1 accumulated @6f9f, float32: 0.03 0.0091 accumulated @f8b4, float64: 0.023 0.016 accumulated @a655}
            values/typical: {bfloat16: 1300 1100 accumulated @4da9, float16: 8.7 7.8 accumulated @7f3c, float32: 0.021 0.014 accumulated @fdad, float64: 0.026 0.021 accumulated @11b6}
        cases:
          eager:
            bfloat16: 02bd8 13087 1d843 43546 44edd 4a78e 546ab 5a220 61de7 66dc5 69ef4 70157 76536 8d29c 8dad9 9635d 96580 9dc06 a1b6f a5236 aa545 aed9b c073e d28c4 db167 eee70 f57eb fa608
            float16: 0520e 05d9e 116b4 31152 5694a 5c275 5ee37 6b55c 6caf1 7e776 839c3 8b433 8f53b a3e83 a577a a5862 a70cd ab215 b090d b65ce b9c10 baa7a c8cf1 d3b99 d9191 e01dd e74f6 ea7a9
            float32: 06fb7 17c53 1a9e2 1eac3 293ae 2e31d 33d65 3a595 44a72 4fa82 591ec 60435 751ae 75cb8 7d36c 82e38 8febb 9d59d a4be2 a77e6 a9f4e aa187 b5a02 bc618 be0ae bf1b7 c16c3 c2054 c5d1d c5e7e c7069 c7c89 dbe9b dc944 fe92c
            float64: 03333 13db1 21563 272da 2a6d3 2b4ac 2d950 396f8 3f190 47f93 51fee 74dc9 7d478 89456 8ead7 900f1 9c7d2 a8db8 b3e65 b48a1 b7654 bd7ef c2b8c c8f3e ca501 d0a88 e0f20 e5e26 ea665 f73e9 f8b38
