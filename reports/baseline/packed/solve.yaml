# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  solve:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: a3372c782ce4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
          jit:
            complex128 complex64 float32 float64: gradient structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /graded /large /many /options /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice from_the_right.dtypes from_the_right.gradient from_the_right.graph from_the_right.inputs-unchanged from_the_right.output from_the_right.strided from_the_right.values gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.84 0.84 scaled @9738, complex64: 0.53 0.53 scaled @bd18}
            forward-mode/typical: {complex128: 0.56 0.56 scaled @2e43, complex64: 0.36 0.36 scaled @0978, float32: 0.3 0.3 scaled @0dea, float64: 0.38 0.38 scaled @a673}
            forward-twice/typical: {complex128: 0.75 0.75 scaled @0ab4, complex64: 0.57 0.57 scaled @c255, float32: 0.52 0.52 scaled @a468, float64: 0.38 0.38 scaled @fce1}
            gradient/graded: {complex128: 0.4 0.31 scaled @2760, complex64: 0.38 0.23 scaled @b78a, float32: 0.43 0.21 scaled @296e, float64: 0.25 0.18 scaled @37ad}
            gradient/options: {complex128: 0.39 0.39 scaled @32ee, complex64: 0.59 0.59 scaled @9fc6, float32: 0.28 0.28 scaled @e4cb, float64: 0.24 0.24 scaled @7521}
            gradient/scaled: {complex128: 0.45 0.45 scaled @4b67, complex64: 0.71 0.71 scaled @a2fc, float32: 0.21 0.21 scaled @8933, float64: 1.1 1.1 scaled @6a75}
            gradient/typical: {complex128: 0.84 0.84 scaled @dfc5, complex64: 0.46 0.46 scaled @f6c9, float32: 0.97 0.97 scaled @e178, float64: 0.52 0.52 scaled @7fa2}
            second-derivative/typical: {complex128: 0.72 0.72 scaled @cb13, complex64: 0.52 0.52 scaled @f052, float32: 0.44 0.44 scaled @7f5f, float64: 0.58 0.58 scaled @3129}
            values/graded: {complex128: 0.29 0.26 scaled @8021, complex64: 0.39 0.19 scaled @e935, float32: 0.24 0.2 scaled @e82c, float64: 0.16 0.15 scaled @3932}
            values/large: {complex128: 0.1 0.1 scaled @55b2, complex64: 0.15 0.15 scaled @e6a5, float32: 0.096 0.096 scaled @1e63, float64: 0.043 0.043 scaled @d9da}
            values/many: {complex128: 1.1 0.58 scaled @f928, complex64: 0.84 0.54 scaled @c1b8, float32: 0.72 0.42 scaled @a74e, float64: 0.65 0.39 scaled @d587}
            values/options: {complex128: 0.35 0.35 scaled @0e0d, complex64: 0.43 0.43 scaled @0ebb, float32: 0.3 0.3 scaled @a59e, float64: 0.2 0.2 scaled @57df}
            values/pivoting: {complex128: 0.23 0.23 scaled @fb66, complex64: 0.41 0.41 scaled @972c, float32: 0.35 0.35 scaled @4d48, float64: 0.083 0.083 scaled @362b}
            values/scaled: {complex128: 0.48 0.48 scaled @e61d, complex64: 0.41 0.41 scaled @3874, float32: 0.25 0.25 scaled @75dd, float64: 1.1 1.1 scaled @f688}
            values/typical: {complex128: 0.82 0.82 scaled @291e, complex64: 0.45 0.45 scaled @68e0, float32: 0.27 0.27 scaled @9ac0, float64: 0.52 0.52 scaled @241a}
          jit:
            gradient/scaled: {complex128: 0.45 0.45 scaled @4b67, complex64: 0.71 0.71 scaled @a2fc, float32: 0.21 0.21 scaled @8933, float64: 1.1 1.1 scaled @6a75}
            gradient/typical: {complex128: 0.84 0.84 scaled @dfc5, complex64: 0.46 0.46 scaled @f6c9, float32: 0.97 0.97 scaled @e178, float64: 0.52 0.52 scaled @7fa2}
            values/pivoting: {complex128: 0.23 0.23 scaled @fb66, complex64: 0.41 0.41 scaled @972c, float32: 0.35 0.35 scaled @4d48, float64: 0.083 0.083 scaled @362b}
            values/scaled: {complex128: 0.48 0.48 scaled @e61d, complex64: 0.41 0.41 scaled @3874, float32: 0.25 0.25 scaled @75dd, float64: 1.1 1.1 scaled @f688}
            values/typical: {complex128: 0.82 0.82 scaled @291e, complex64: 0.45 0.45 scaled @68e0, float32: 0.27 0.27 scaled @9ac0, float64: 0.52 0.52 scaled @241a}
        cases:
          eager:
            complex128: 152c3 18fa1 18fe4 1b6cc 28d97 33848 3d88c 46736 51cf5 62702 67ceb 6cc88 82bb0 830c5 86a6b adcdf d082e d3378 d6ad0 e1738 e664b e7272 fc3f8
            complex64: 27d81 2dac3 2df9f 3791a 3a75b 3f0c1 57ece 60f7c 649a8 6bd45 8ba60 8cffd 947ce a2bfa b307b c815d d6988 dc05e e22fa e53a0 e80c8 e8797 f79f6 f935e
            float32: 0b04f 18998 1c594 1d262 1dc84 1ddf2 250d4 29f0b 34ff1 3938b 402c4 4e598 6babd 6ea27 83901 93232 97e56 99b4a a8f8e ba8a1 c8ee7 d1ff5 d3261 d3cef e3b4a e417f ec3c9 f6880
            float64: 0e8ee 12110 213e2 317ef 32440 3a441 634f1 79387 7a1be 89e4d 9856f 9d440 a1d5d a8b27 ac497 ac755 b69b3 d0c90 dcd88 dcf64 e2330 faff1 fb175
          jit:
            complex128: 152c3 33848 3d88c 62702 830c5 86a6b c1688 d082e d6ad0 edd58 fc3f8
            complex64: 2df9f 3791a 3a75b 66d68 6bd45 8ba60 8cffd a2bfa b307b bd157 d6988 e80c8
            float32: 18998 250d4 282a4 3938b 46503 6babd 6ea27 83901 99b4a e417f ec3c9
            float64: 12110 213e2 516eb 634f1 79387 7a1be a1d5d ac497 ac755 c670d e2330 fb175
    mlx:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: a3372c782ce4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice range-ends structure unpromised-ways values
            float64: forward-mode forward-twice structure values
        promised:
          eager:
            float32 float64: /graded /large /many /options /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice from_the_right.dtypes from_the_right.gradient from_the_right.graph from_the_right.inputs-unchanged from_the_right.output from_the_right.strided from_the_right.values gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.12 0.12 scaled @ab3d, float64: 0.27 0.27 scaled @339e}
            forward-twice/typical: {float32: 0 0 scaled @dcb5, float64: 0 0 scaled @3cd4}
            values/graded: {float32: 0.23 0.22 scaled @e82c, float64: 0.19 0.14 scaled @3932}
            values/large: {float32: 0.11 0.11 scaled @1e63, float64: 0.06 0.06 scaled @d9da}
            values/many: {float32: 0.67 0.42 scaled @a74e, float64: 0.71 0.41 scaled @d587}
            values/options: {float32: 0.17 0.17 scaled @a59e, float64: 0.3 0.3 scaled @57df}
            values/pivoting: {float32: 0.15 0.15 scaled @4d48, float64: 0.077 0.077 scaled @362b}
            values/scaled: {float32: 0.35 0.35 scaled @75dd, float64: 0.94 0.94 scaled @f688}
            values/typical: {float32: 0.37 0.37 scaled @9ac0, float64: 0.27 0.27 scaled @241a}
        cases:
          eager:
            float32: 0b04f 18998 1c594 1d262 1dc84 1ddcb 1ddf2 250d4 29f0b 34ff1 3e33b 402c4 442d8 4e598 6babd 6ea27 83901 8fbb7 93232 97e56 99b4a a8f8e aa914 ba8a1 c8ee7 d1ff5 d3261 d3cef e3b4a e417f ef44c f6880
            float64: 0e8ee 12bf3 213e2 22f8a 317ef 32440 3a441 58fb4 79387 7a1be 89e4d 973c5 9856f 9d440 a1d5d a8b27 ac497 b237e b69b3 d0c90 dcd88 dcf64 e2330 eafdd faff1 fb175
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a3372c782ce4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode from_the_right.dtypes from_the_right.gradient from_the_right.inputs-unchanged from_the_right.output from_the_right.strided from_the_right.values gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient unpromised-ways values ways-gradient
          static to_static:
            float32: dtypes from_the_right.dtypes from_the_right.graph from_the_right.inputs-unchanged from_the_right.output from_the_right.values gradient graph inputs-unchanged output structure structure-gradient values
            float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /graded /large /many /options /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice from_the_right.dtypes from_the_right.gradient from_the_right.graph from_the_right.inputs-unchanged from_the_right.output from_the_right.strided from_the_right.values gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            from_the_right.gradient/typical: {float32: 0.27 0.27 scaled @04fb}
            from_the_right.values/typical: {float32: 0.32 0.32 scaled @d19c}
            gradient/graded: {float32: 0.33 0.18 scaled @296e, float64: 0.14 0.11 scaled @37ad}
            gradient/options: {float32: 0.34 0.34 scaled @e4cb, float64: 0.31 0.31 scaled @7521}
            gradient/scaled: {float32: 0.21 0.21 scaled @8933, float64: 0.56 0.56 scaled @6a75}
            gradient/typical: {float32: 0.37 0.37 scaled @e178, float64: 0.52 0.52 scaled @7fa2}
            values/graded: {float32: 0.27 0.17 scaled @e82c, float64: 0.11 0.086 scaled @3932}
            values/large: {float32: 0.086 0.086 scaled @1e63, float64: 0.051 0.051 scaled @d9da}
            values/many: {float32: 0.75 0.43 scaled @a74e, float64: 0.67 0.4 scaled @d587}
            values/options: {float32: 0.19 0.19 scaled @a59e, float64: 0.12 0.12 scaled @57df}
            values/pivoting: {float32: 0.59 0.59 scaled @4d48, float64: 0.084 0.084 scaled @362b}
            values/scaled: {float32: 0.26 0.26 scaled @75dd, float64: 0.55 0.55 scaled @f688}
            values/typical: {float32: 0.4 0.4 scaled @9ac0, float64: 0.51 0.51 scaled @241a}
          static to_static:
            from_the_right.values/typical: {float32: 0.32 0.32 scaled @467c}
            gradient/scaled: {float32: 0.21 0.21 scaled @8933, float64: 0.56 0.56 scaled @6a75}
            gradient/typical: {float32: 0.37 0.37 scaled @e178, float64: 0.52 0.52 scaled @7fa2}
            values/pivoting: {float32: 0.59 0.59 scaled @4d48, float64: 0.084 0.084 scaled @362b}
            values/scaled: {float32: 0.26 0.26 scaled @75dd, float64: 0.55 0.55 scaled @f688}
            values/typical: {float32: 0.4 0.4 scaled @9ac0, float64: 0.51 0.51 scaled @241a}
        cases:
          dynamic:
            float32: 0b04f 18998 1b31e 1c594 1d262 1dc84 1ddcb 1ddf2 250d4 29f0b 34ff1 3e33b 402c4 43cab 442d8 455a9 4e598 5d068 5eca8 6babd 6ea27 83901 8741f 8fbb7 93232 97e56 99b4a a8f8e aa914 ba8a1 c8473 c8ee7 d1ff5 d3261 d3cef e3b4a e417f e883e e945f ef44c f6880
            float64: 0e8ee 12bf3 213e2 22f8a 317ef 32440 3a441 58fb4 79387 7a1be 89e4d 89e67 973c5 9856f 9d440 a1d5d a8b27 ac497 b237e b69b3 d0c90 dcd88 dcf64 e2330 eafdd faff1 fb175
          static to_static:
            float32: 18998 250d4 282a4 3938b 46503 5d068 6babd 6ea27 83901 99b4a b8780 c8473 d3261 e417f e883e ec3c9 fb269
            float64: 12110 213e2 516eb 634f1 79387 7a1be 89e67 a1d5d ac497 ac755 c670d e2330 fb175
        failing:
          forward-mode/typical: {dynamic: {float32: '@0deae7f0 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BgsmpZYkpgDEaoFAA==', float64: '@a6734ef6 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BgsmpZYkpgDEaoFAA=='}}
          illegal-calls/any: {dynamic: {float32: '@114eecda q1ayVLKKjlYqzSsuSU1MqVSK1amujdVRMjTALmyIXdgEu7ApdmEz7MLm2IUtsAjXAgA='}}
          ways-gradient/frozen: {dynamic: {float32: '@f7fd0393 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BgsmpZYkpgDEaoFAA==', float64: '@75cd2411 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BgsmpZYkpgDEaoFAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: a3372c782ce4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /options /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice from_the_right.dtypes from_the_right.gradient from_the_right.graph from_the_right.inputs-unchanged from_the_right.output from_the_right.strided from_the_right.values gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            values/graded: {complex128: 0.29 0.26 scaled @8021, complex64: 0.03 0.027 scaled @e935, float32: 0.059 0.034 scaled @e82c, float64: 0.16 0.15 scaled @3932}
            values/large: {complex128: 0.1 0.1 scaled @55b2, complex64: 0.0049 0.0049 scaled @e6a5, float32: 0.005 0.005 scaled @1e63, float64: 0.043 0.043 scaled @d9da}
            values/many: {complex128: 1.1 0.58 scaled @f928, complex64: 0.17 0.13 scaled @c1b8, float32: 0.19 0.13 scaled @a74e, float64: 0.65 0.39 scaled @d587}
            values/options: {complex128: 0.35 0.35 scaled @0e0d, complex64: 0.068 0.068 scaled @0ebb, float32: 0.034 0.034 scaled @a59e, float64: 0.17 0.17 scaled @57df}
            values/pivoting: {complex128: 0.23 0.23 scaled @fb66, complex64: 0.096 0.096 scaled @972c, float32: 0.093 0.093 scaled @4d48, float64: 0.083 0.083 scaled @362b}
            values/scaled: {complex128: 0.48 0.48 scaled @e61d, complex64: 0.074 0.074 scaled @3874, float32: 0.088 0.088 scaled @75dd, float64: 1.1 1.1 scaled @f688}
            values/typical: {complex128: 0.82 0.82 scaled @291e, complex64: 0.089 0.089 scaled @68e0, float32: 0.099 0.099 scaled @9ac0, float64: 0.52 0.52 scaled @241a}
        cases:
          eager:
            complex128: 18fa1 18fe4 1a9ee 1b6cc 1e1f2 28d97 33848 3ada8 3d88c 46736 51cf5 585ae 67ceb 6cc88 6f892 82bb0 830c5 86a6b ab017 adcdf d082e d3378 d6ad0 e1738 e664b e7272 fc3f8
            complex64: 185ab 27d81 2dac3 2df9f 3791a 3f0c1 57ece 60f7c 649a8 6bd45 72dda 8ba60 8cffd 947ce aeac7 b307b b685c c815d dc05e e22fa e3647 e53a0 e80c8 e8797 ec8c2 f79f6 f935e
            float32: 0b04f 18998 1c594 1d262 1dc84 1ddcb 1ddf2 250d4 29f0b 34ff1 3e33b 402c4 442d8 4e598 6babd 6ea27 83901 8fbb7 93232 97e56 99b4a a8f8e aa914 ba8a1 c8ee7 d1ff5 d3261 d3cef e3b4a e417f ef44c f6880
            float64: 0e8ee 12bf3 213e2 22f8a 317ef 32440 3a441 58fb4 79387 7a1be 89e4d 973c5 9856f 9d440 a1d5d a8b27 ac497 b237e b69b3 d0c90 dcd88 dcf64 e2330 eafdd faff1 fb175
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: a3372c782ce4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
          tf.function:
            complex128 complex64 float32 float64: gradient structure structure-gradient values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64: /graded /large /many /options /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice from_the_right.dtypes from_the_right.gradient from_the_right.graph from_the_right.inputs-unchanged from_the_right.output from_the_right.strided from_the_right.values gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.33 0.33 scaled @9738, complex64: 0.48 0.48 scaled @bd18}
            forward-mode/typical: {complex128: 0.41 0.41 scaled @2e43, complex64: 0.54 0.54 scaled @0978, float32: 0.39 0.39 scaled @0dea, float64: 0.35 0.35 scaled @a673}
            forward-twice/typical: {complex128: 0.57 0.57 scaled @0ab4, complex64: 0.57 0.57 scaled @c255, float32: 0.56 0.56 scaled @a468, float64: 0.39 0.39 scaled @fce1}
            gradient/graded: {complex128: 0.3 0.2 scaled @2760, complex64: 0.3 0.25 scaled @b78a, float32: 0.22 0.18 scaled @296e, float64: 0.14 0.11 scaled @37ad}
            gradient/scaled: {complex128: 0.44 0.44 scaled @4b67, complex64: 0.32 0.32 scaled @a2fc, float32: 0.21 0.21 scaled @8933, float64: 0.56 0.56 scaled @6a75}
            gradient/typical: {complex128: 0.53 0.53 scaled @dfc5, complex64: 0.45 0.45 scaled @f6c9, float32: 0.37 0.37 scaled @e178, float64: 0.52 0.52 scaled @7fa2}
            second-derivative/typical: {complex128: 0.53 0.53 scaled @cb13, complex64: 0.51 0.51 scaled @f052, float32: 0.5 0.5 scaled @7f5f, float64: 0.69 0.69 scaled @3129}
            values/graded: {complex128: 0.17 0.15 scaled @8021, complex64: 0.22 0.18 scaled @e935, float32: 0.19 0.17 scaled @e82c, float64: 0.11 0.086 scaled @3932}
            values/large: {complex128: 0.11 0.11 scaled @55b2, complex64: 0.12 0.12 scaled @e6a5, float32: 0.079 0.079 scaled @1e63, float64: 0.053 0.053 scaled @d9da}
            values/many: {complex128: 1.2 0.54 scaled @f928, complex64: 0.77 0.51 scaled @c1b8, float32: 0.75 0.43 scaled @a74e, float64: 0.67 0.4 scaled @d587}
            values/pivoting: {complex128: 0.38 0.38 scaled @fb66, complex64: 0.38 0.38 scaled @972c, float32: 0.59 0.59 scaled @4d48, float64: 0.084 0.084 scaled @362b}
            values/scaled: {complex128: 0.31 0.31 scaled @e61d, complex64: 0.32 0.32 scaled @3874, float32: 0.26 0.26 scaled @75dd, float64: 0.55 0.55 scaled @f688}
            values/typical: {complex128: 0.62 0.62 scaled @291e, complex64: 0.62 0.62 scaled @68e0, float32: 0.4 0.4 scaled @9ac0, float64: 0.51 0.51 scaled @241a}
          tf.function:
            gradient/scaled: {complex128: 0.44 0.44 scaled @4b67, complex64: 0.32 0.32 scaled @a2fc, float32: 0.21 0.21 scaled @8933, float64: 0.56 0.56 scaled @6a75}
            gradient/typical: {complex128: 0.53 0.53 scaled @dfc5, complex64: 0.45 0.45 scaled @f6c9, float32: 0.37 0.37 scaled @e178, float64: 0.52 0.52 scaled @7fa2}
            values/pivoting: {complex128: 0.38 0.38 scaled @fb66, complex64: 0.38 0.38 scaled @972c, float32: 0.59 0.59 scaled @4d48, float64: 0.084 0.084 scaled @362b}
            values/scaled: {complex128: 0.31 0.31 scaled @e61d, complex64: 0.32 0.32 scaled @3874, float32: 0.26 0.26 scaled @75dd, float64: 0.55 0.55 scaled @f688}
            values/typical: {complex128: 0.62 0.62 scaled @291e, complex64: 0.62 0.62 scaled @68e0, float32: 0.4 0.4 scaled @9ac0, float64: 0.51 0.51 scaled @241a}
        cases:
          eager:
            complex128: 18fa1 18fe4 1a9ee 1b6cc 1e1f2 28d97 33848 3ada8 3d88c 46736 51cf5 585ae 67ceb 6cc88 6f892 82bb0 830c5 86a6b ab017 adcdf d082e d3378 d6ad0 e1738 e664b e7272 fc3f8
            complex64: 185ab 27d81 2dac3 2df9f 3791a 3f0c1 57ece 60f7c 649a8 6bd45 72dda 8ba60 8cffd 947ce aeac7 b307b b685c c815d dc05e e22fa e3647 e53a0 e80c8 e8797 ec8c2 f79f6 f935e
            float32: 0b04f 18998 1c594 1d262 1dc84 1ddcb 1ddf2 250d4 29f0b 34ff1 3e33b 402c4 442d8 4e598 6babd 6ea27 83901 8fbb7 93232 97e56 99b4a a8f8e aa914 ba8a1 c8ee7 d1ff5 d3261 d3cef e3b4a e417f ef44c f6880
            float64: 0e8ee 12bf3 213e2 22f8a 317ef 32440 3a441 58fb4 79387 7a1be 89e4d 973c5 9856f 9d440 a1d5d a8b27 ac497 b237e b69b3 d0c90 dcd88 dcf64 e2330 eafdd faff1 fb175
          tf.function:
            complex128: 152c3 33848 3d88c 62702 830c5 86a6b c1688 d082e d6ad0 edd58 fc3f8
            complex64: 2df9f 3791a 3a75b 66d68 6bd45 8ba60 8cffd a2bfa b307b bd157 d6988 e80c8
            float32: 18998 250d4 282a4 3938b 46503 6babd 6ea27 83901 99b4a e417f ec3c9
            float64: 12110 213e2 516eb 634f1 79387 7a1be a1d5d ac497 ac755 c670d e2330 fb175
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a3372c782ce4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: every-gradient forward-mode forward-twice from_the_right.gradient from_the_right.strided from_the_right.values gradient second-derivative strided structure structure-gradient values ways-gradient
            complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
            float32: forward-mode forward-twice from_the_right.gradient from_the_right.strided from_the_right.values gradient range-ends second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /options /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice from_the_right.dtypes from_the_right.gradient from_the_right.graph from_the_right.inputs-unchanged from_the_right.output from_the_right.strided from_the_right.values gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.6 0.6 scaled @9738, complex64: 0.54 0.54 scaled @bd18}
            forward-mode/typical: {complex128: 0.71 0.71 scaled @2e43, complex64: 0.6 0.6 scaled @0978, float32: 0.44 0.44 scaled @0dea, float64: 0.37 0.37 scaled @a673}
            forward-twice/typical: {complex128: 6.6e+14 6.6e+14 scaled @0ab4, complex64: 1.3e+06 1.3e+06 scaled @c255, float32: 1.4e+06 1.4e+06 scaled @a468, float64: 8.1e+14 8.1e+14 scaled @fce1}
            from_the_right.gradient/typical: {complex128: 0.75 0.75 scaled @5e0c, float32: 0.29 0.29 scaled @04fb}
            from_the_right.values/typical: {complex128: 0.53 0.53 scaled @7807, float32: 0.51 0.51 scaled @d19c}
            gradient/graded: {complex128: 0.31 0.24 scaled @2760, complex64: 0.37 0.28 scaled @b78a, float32: 0.23 0.19 scaled @296e, float64: 0.27 0.18 scaled @37ad}
            gradient/options: {complex128: 0.59 0.59 scaled @32ee, complex64: 0.48 0.48 scaled @9fc6, float32: 0.21 0.21 scaled @e4cb, float64: 0.25 0.25 scaled @7521}
            gradient/scaled: {complex128: 0.38 0.38 scaled @4b67, complex64: 0.48 0.48 scaled @a2fc, float32: 0.29 0.29 scaled @8933, float64: 0.94 0.94 scaled @6a75}
            gradient/typical: {complex128: 0.78 0.78 scaled @dfc5, complex64: 0.43 0.43 scaled @f6c9, float32: 0.76 0.76 scaled @e178, float64: 0.36 0.36 scaled @7fa2}
            second-derivative/typical: {complex128: 1 0.92 scaled @cb13, complex64: 0.52 0.51 scaled @f052, float32: 0.47 0.47 scaled @7f5f, float64: 0.57 0.57 scaled @3129}
            values/graded: {complex128: 0.3 0.15 scaled @8021, complex64: 0.29 0.24 scaled @e935, float32: 0.27 0.23 scaled @e82c, float64: 0.19 0.11 scaled @3932}
            values/large: {complex128: 0.12 0.12 scaled @55b2, complex64: 0.12 0.12 scaled @e6a5, float32: 0.098 0.098 scaled @1e63, float64: 0.055 0.055 scaled @d9da}
            values/many: {complex128: 1.1 0.61 scaled @f928, complex64: 0.75 0.53 scaled @c1b8, float32: 0.75 0.41 scaled @a74e, float64: 0.61 0.39 scaled @d587}
            values/options: {complex128: 0.36 0.36 scaled @0e0d, complex64: 0.34 0.34 scaled @0ebb, float32: 0.22 0.22 scaled @a59e, float64: 0.19 0.19 scaled @57df}
            values/pivoting: {complex128: 0.57 0.57 scaled @fb66, complex64: 0.24 0.24 scaled @972c, float32: 0.6 0.6 scaled @4d48, float64: 0.026 0.026 scaled @362b}
            values/scaled: {complex128: 0.32 0.32 scaled @e61d, complex64: 0.43 0.43 scaled @3874, float32: 0.21 0.21 scaled @75dd, float64: 0.72 0.72 scaled @f688}
            values/typical: {complex128: 0.56 0.56 scaled @291e, complex64: 0.38 0.38 scaled @68e0, float32: 0.4 0.4 scaled @9ac0, float64: 0.44 0.44 scaled @241a}
        cases:
          eager:
            complex128: 137c2 18fa1 18fe4 1a9ee 1b6cc 1e1f2 28d97 33848 3ada8 3d88c 45015 46736 50574 51cf5 585ae 67ceb 6cc88 6f892 82bb0 830c5 86a6b 9c813 a152e ab017 adcdf d082e d3378 d6ad0 e1738 e664b e7272 fc3f8 fda70
            complex64: 185ab 27d81 2dac3 2df9f 3791a 3f0c1 57ece 60f7c 649a8 6bd45 72dda 8ba60 8cffd 947ce aeac7 b307b b685c c815d dc05e e22fa e3647 e53a0 e80c8 e8797 ec8c2 f79f6 f935e
            float32: 0b04f 18998 1c594 1d262 1dc84 1ddcb 1ddf2 250d4 29f0b 34ff1 3e33b 402c4 43cab 442d8 455a9 4e598 5d068 5eca8 6babd 6ea27 83901 8fbb7 93232 97e56 99b4a a8f8e aa914 ba8a1 c8473 c8ee7 d1ff5 d3261 d3cef e3b4a e417f e883e e945f ef44c f6880
            float64: 0e8ee 12bf3 213e2 22f8a 317ef 32440 3a441 58fb4 79387 7a1be 89e4d 973c5 9856f 9d440 a1d5d a8b27 ac497 b237e b69b3 d0c90 dcd88 dcf64 e2330 eafdd faff1 fb175
