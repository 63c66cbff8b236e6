# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  inv:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: d371a8a5d233, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values
          jit:
            complex128 complex64 float32 float64: gradient structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /graded /large /many /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.64 0.64 scaled @aa1e, complex64: 0.47 0.47 scaled @dda1}
            forward-mode/typical: {complex128: 0.42 0.42 scaled @5392, complex64: 0.41 0.41 scaled @ed27, float32: 0.71 0.71 scaled @9eca, float64: 0.26 0.26 scaled @be78}
            forward-twice/typical: {complex128: 0.76 0.76 scaled @e870, complex64: 0.56 0.56 scaled @e939, float32: 1.2 1.2 scaled @f63c, float64: 0.62 0.62 scaled @6109}
            gradient/graded: {complex128: 0.15 0.13 scaled @3bfb, complex64: 0.18 0.16 scaled @e1a3, float32: 0.13 0.066 scaled @b2af, float64: 0.21 0.15 scaled @cdfb}
            gradient/scaled: {complex128: 0.35 0.35 scaled @5ede, complex64: 0.43 0.43 scaled @2a1c, float32: 0.34 0.34 scaled @080d, float64: 0.35 0.35 scaled @cb0f}
            gradient/typical: {complex128: 0.3 0.3 scaled @5f38, complex64: 0.5 0.5 scaled @cffe, float32: 0.35 0.35 scaled @8ef3, float64: 0.23 0.23 scaled @cc58}
            second-derivative/typical: {complex128: 0.31 0.31 scaled @a052, complex64: 0.33 0.33 scaled @fd92, float32: 0.36 0.36 scaled @8d30, float64: 0.22 0.22 scaled @3faa}
            values/graded: {complex128: 0.18 0.15 scaled @6bae, complex64: 0.22 0.15 scaled @140b, float32: 0.2 0.2 scaled @133d, float64: 0.21 0.18 scaled @21c3}
            values/large: {complex128: 0.11 0.11 scaled @e746, complex64: 0.08 0.08 scaled @3d1e, float32: 0.058 0.058 scaled @86f2, float64: 0.06 0.06 scaled @5a3d}
            values/many: {complex128: 0.69 0.47 scaled @2c42, complex64: 0.77 0.5 scaled @6bee, float32: 0.6 0.3 scaled @671d, float64: 0.48 0.34 scaled @63d4}
            values/pivoting: {complex128: 0.34 0.34 scaled @7efc, complex64: 0.44 0.44 scaled @0f31, float32: 0.2 0.2 scaled @9bea, float64: 0.41 0.41 scaled @78f3}
            values/scaled: {complex128: 0.39 0.39 scaled @49b5, complex64: 0.4 0.4 scaled @1c74, float32: 0.37 0.37 scaled @5d3c, float64: 0.43 0.43 scaled @0d76}
            values/typical: {complex128: 0.45 0.45 scaled @6248, complex64: 0.53 0.53 scaled @cd59, float32: 0.38 0.38 scaled @d9be, float64: 0.25 0.25 scaled @d332}
          jit:
            gradient/typical: {complex128: 0.3 0.3 scaled @5f38, complex64: 0.5 0.5 scaled @cffe, float32: 0.35 0.35 scaled @8ef3, float64: 0.23 0.23 scaled @cc58}
            values/graded: {complex128: 0.13 0.13 scaled @692a, complex64: 0.22 0.22 scaled @d7a9, float32: 0.2 0.2 scaled @414f, float64: 0.21 0.21 scaled @96ea}
            values/pivoting: {complex128: 0.34 0.34 scaled @7efc, complex64: 0.44 0.44 scaled @0f31, float32: 0.2 0.2 scaled @9bea, float64: 0.41 0.41 scaled @78f3}
            values/scaled: {complex128: 0.39 0.39 scaled @49b5, complex64: 0.4 0.4 scaled @1c74, float32: 0.37 0.37 scaled @5d3c, float64: 0.43 0.43 scaled @0d76}
            values/typical: {complex128: 0.45 0.45 scaled @6248, complex64: 0.53 0.53 scaled @cd59, float32: 0.38 0.38 scaled @d9be, float64: 0.25 0.25 scaled @d332}
        cases:
          eager:
            complex128: 00148 0cb9a 0d7bc 0de10 23e43 36078 3860e 6f4ca 72c14 80a05 99c1b 9d878 bb390 bb794 c6fce cc680 ccfe0 e0534 ef9aa fe23f
            complex64: 20a64 25caa 32798 338fb 38e50 3bc45 472c1 539df 53a8f 740e4 748fb 76594 82c8a 84d59 85018 93acc 9fd86 b4b3f bd1ad f2d98
            float32: 08a94 17eb3 22047 275d7 29fb2 36595 43f73 49756 529fa 57764 5a1c8 602b9 6a7af 7a5b5 8ae57 8bc97 8e4ea 8ec98 93a7b 952bb 9921e c98f2 d3cf9
            float64: 01538 04d2d 06ed1 2716d 38b17 3db2f 5e78c 5fbd6 6b4b7 6f343 704db 70aab 738b8 83500 8d7b3 9154a a30b4 a366f b911d d21a5
          jit:
            complex128: 0cb9a 0d7bc 1da1d 23e43 3860e 6f4ca 77f9e 80a05 9d878 aca68 bb794 c6fce
            complex64: 184d0 20a64 25caa 2e0f8 32798 38e50 539df 53a8f 82c8a 85018 bd1ad edc37
            float32: 29fb2 43f73 53c9d 57764 5a1c8 8308e 8ae57 8e4ea 8ec98 93a7b c7b84 c98f2
            float64: 01538 04d2d 2a335 3db2f 5fbd6 6b4b7 6f343 738b8 83500 8d7b3 8e0b2 9154a 934df
    mlx:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: d371a8a5d233, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends structure values
            float64: structure values
        promised:
          eager:
            float32 float64: /graded /large /many /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            values/graded: {float32: 0.12 0.11 scaled @133d, float64: 0.19 0.11 scaled @21c3}
            values/large: {float32: 0.096 0.096 scaled @86f2, float64: 0.086 0.086 scaled @5a3d}
            values/many: {float32: 0.52 0.32 scaled @671d, float64: 0.52 0.34 scaled @63d4}
            values/pivoting: {float32: 0.24 0.24 scaled @9bea, float64: 0.43 0.43 scaled @78f3}
            values/scaled: {float32: 0.27 0.27 scaled @5d3c, float64: 0.25 0.25 scaled @0d76}
            values/typical: {float32: 0.35 0.35 scaled @d9be, float64: 0.3 0.3 scaled @d332}
        cases:
          eager:
            float32: 08a94 10d5a 1187b 17eb3 22047 275d7 29fb2 36595 43f73 49756 529fa 57764 5a1c8 602b9 6a7af 7a5b5 8ae57 8bc97 8ec98 952bb 9921e c4df4 c98f2 d3cf9 e1803 e44bf
            float64: 06ed1 1de01 2716d 38b17 5e78c 5fbd6 6b4b7 6f343 704db 70aab 738b8 789c3 82d18 8d7b3 8d848 9154a a30b4 a366f b85ec b911d ca006 d21a5
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d371a8a5d233, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output strided structure structure-gradient values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
          static to_static:
            complex128 complex64 float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /graded /large /many /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0.68 0.68 scaled @aa1e, complex64: 0.32 0.32 scaled @dda1}
            gradient/graded: {complex128: 0.12 0.12 scaled @3bfb, complex64: 0.16 0.11 scaled @e1a3, float32: 0.072 0.06 scaled @b2af, float64: 0.14 0.14 scaled @cdfb}
            gradient/scaled: {complex128: 0.6 0.6 scaled @5ede, complex64: 0.4 0.4 scaled @2a1c, float32: 0.33 0.33 scaled @080d, float64: 0.55 0.55 scaled @cb0f}
            gradient/typical: {complex128: 0.33 0.33 scaled @5f38, complex64: 0.34 0.34 scaled @cffe, float32: 0.37 0.37 scaled @8ef3, float64: 0.28 0.28 scaled @cc58}
            values/graded: {complex128: 0.18 0.17 scaled @6bae, complex64: 0.18 0.17 scaled @140b, float32: 0.2 0.19 scaled @133d, float64: 0.28 0.18 scaled @21c3}
            values/large: {complex128: 0.096 0.096 scaled @e746, complex64: 0.07 0.07 scaled @3d1e, float32: 0.061 0.061 scaled @86f2, float64: 0.065 0.065 scaled @5a3d}
            values/many: {complex128: 0.56 0.43 scaled @2c42, complex64: 0.57 0.39 scaled @6bee, float32: 0.6 0.3 scaled @671d, float64: 0.5 0.31 scaled @63d4}
            values/pivoting: {complex128: 0.4 0.4 scaled @7efc, complex64: 0.47 0.47 scaled @0f31, float32: 0.26 0.26 scaled @9bea, float64: 0.23 0.23 scaled @78f3}
            values/scaled: {complex128: 0.49 0.49 scaled @49b5, complex64: 0.47 0.47 scaled @1c74, float32: 0.37 0.37 scaled @5d3c, float64: 0.46 0.46 scaled @0d76}
            values/typical: {complex128: 0.39 0.39 scaled @6248, complex64: 0.36 0.36 scaled @cd59, float32: 0.38 0.38 scaled @d9be, float64: 0.29 0.29 scaled @d332}
          static to_static:
            gradient/typical: {complex128: 0.33 0.33 scaled @5f38, complex64: 0.34 0.34 scaled @cffe, float32: 0.37 0.37 scaled @8ef3, float64: 0.28 0.28 scaled @cc58}
            values/graded: {complex128: 0.18 0.18 scaled @692a, complex64: 0.18 0.18 scaled @d7a9, float32: 0.2 0.2 scaled @414f, float64: 0.28 0.28 scaled @96ea}
            values/pivoting: {complex128: 0.4 0.4 scaled @7efc, complex64: 0.47 0.47 scaled @0f31, float32: 0.26 0.26 scaled @9bea, float64: 0.23 0.23 scaled @78f3}
            values/scaled: {complex128: 0.49 0.49 scaled @49b5, complex64: 0.47 0.47 scaled @1c74, float32: 0.37 0.37 scaled @5d3c, float64: 0.46 0.46 scaled @0d76}
            values/typical: {complex128: 0.39 0.39 scaled @6248, complex64: 0.36 0.36 scaled @cd59, float32: 0.38 0.38 scaled @d9be, float64: 0.29 0.29 scaled @d332}
        cases:
          dynamic:
            complex128: 00148 05465 0ae3e 0cb9a 0d7bc 0de10 23e43 36078 3860e 6746f 6f4ca 72c14 72e5d 80a05 99c1b bb390 be18c cc680 ccfe0 e0534 e1d0d e51d0 ef9aa fe23f
            complex64: 2c539 32798 338fb 38e50 3bc45 3ea85 472c1 539df 628c0 740e4 748fb 76594 7ea7b 82c8a 84d59 85018 93acc 96110 9fd86 b4b3f bd1ad cd322 cfe2c f2d98
            float32: 08a94 10d5a 1187b 17eb3 22047 275d7 29fb2 36595 43f73 49756 529fa 57764 5a1c8 602b9 6a7af 6fc53 7a5b5 8ae57 8bc97 8ec98 952bb 9921e a6683 c4df4 c98f2 d3cf9 e1803 e44bf
            float64: 06ed1 1de01 2716d 38b17 5e78c 5fbd6 6b4b7 6f343 704db 70aab 738b8 789c3 82d18 8d7b3 8d848 9154a a30b4 a366f b85ec b911d ca006 cb67d d21a5
          static to_static:
            complex128: 0cb9a 0d7bc 1da1d 23e43 3860e 6f4ca 77f9e 80a05 9d878 aca68 bb794 c6fce e1d0d
            complex64: 184d0 20a64 25caa 2e0f8 32798 38e50 539df 53a8f 82c8a 85018 bd1ad cfe2c edc37
            float32: 29fb2 43f73 53c9d 57764 5a1c8 602b9 8308e 8ae57 8e4ea 8ec98 93a7b c7b84 c98f2
            float64: 01538 04d2d 2a335 3db2f 5fbd6 6b4b7 6f343 738b8 83500 8d7b3 8e0b2 9154a 934df cb67d
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: d371a8a5d233, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            values/graded: {complex128: 0.18 0.15 scaled @6bae, complex64: 0.037 0.027 scaled @140b, float32: 0.078 0.037 scaled @133d, float64: 0.21 0.18 scaled @21c3}
            values/large: {complex128: 0.11 0.11 scaled @e746, complex64: 0.0043 0.0043 scaled @3d1e, float32: 0.005 0.005 scaled @86f2, float64: 0.06 0.06 scaled @5a3d}
            values/many: {complex128: 0.69 0.47 scaled @2c42, complex64: 0.19 0.12 scaled @6bee, float32: 0.17 0.12 scaled @671d, float64: 0.48 0.34 scaled @63d4}
            values/pivoting: {complex128: 0.34 0.34 scaled @7efc, complex64: 0.12 0.12 scaled @0f31, float32: 0.11 0.11 scaled @9bea, float64: 0.41 0.41 scaled @78f3}
            values/scaled: {complex128: 0.39 0.39 scaled @49b5, complex64: 0.13 0.13 scaled @1c74, float32: 0.13 0.13 scaled @5d3c, float64: 0.43 0.43 scaled @0d76}
            values/typical: {complex128: 0.45 0.45 scaled @6248, complex64: 0.078 0.078 scaled @cd59, float32: 0.091 0.091 scaled @d9be, float64: 0.25 0.25 scaled @d332}
        cases:
          eager:
            complex128: 00148 05465 0ae3e 0cb9a 0d7bc 0de10 23e43 36078 3860e 6746f 6f4ca 72c14 72e5d 80a05 99c1b bb390 be18c cc680 ccfe0 e0534 e51d0 ef9aa fe23f
            complex64: 2c539 32798 338fb 38e50 3bc45 3ea85 472c1 539df 628c0 740e4 748fb 76594 7ea7b 82c8a 84d59 85018 93acc 96110 9fd86 b4b3f bd1ad cd322 f2d98
            float32: 08a94 10d5a 1187b 17eb3 22047 275d7 29fb2 36595 43f73 49756 529fa 57764 5a1c8 602b9 6a7af 7a5b5 8ae57 8bc97 8ec98 952bb 9921e c4df4 c98f2 d3cf9 e1803 e44bf
            float64: 06ed1 1de01 2716d 38b17 5e78c 5fbd6 6b4b7 6f343 704db 70aab 738b8 789c3 82d18 8d7b3 8d848 9154a a30b4 a366f b85ec b911d ca006 d21a5
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: d371a8a5d233, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient values
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values
          tf.function:
            complex128 complex64 float32 float64: gradient structure structure-gradient values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64: /graded /large /many /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.68 0.68 scaled @aa1e, complex64: 0.67 0.67 scaled @dda1}
            forward-mode/typical: {complex128: 0.59 0.59 scaled @5392, complex64: 0.72 0.72 scaled @ed27, float32: 0.62 0.62 scaled @9eca, float64: 0.43 0.43 scaled @be78}
            forward-twice/typical: {complex128: 0.86 0.86 scaled @e870, complex64: 1.1 1.1 scaled @e939, float32: 1.1 1.1 scaled @f63c, float64: 0.69 0.69 scaled @6109}
            gradient/graded: {complex128: 0.12 0.12 scaled @3bfb, complex64: 0.41 0.4 scaled @e1a3, float32: 0.072 0.061 scaled @b2af, float64: 0.14 0.14 scaled @cdfb}
            gradient/scaled: {complex128: 0.6 0.6 scaled @5ede, complex64: 0.39 0.39 scaled @2a1c, float32: 0.33 0.33 scaled @080d, float64: 0.55 0.55 scaled @cb0f}
            gradient/typical: {complex128: 0.33 0.33 scaled @5f38, complex64: 0.37 0.37 scaled @cffe, float32: 0.33 0.33 scaled @8ef3, float64: 0.28 0.28 scaled @cc58}
            second-derivative/typical: {complex128: 0.32 0.32 scaled @a052, complex64: 0.48 0.48 scaled @fd92, float32: 0.23 0.23 scaled @8d30, float64: 0.27 0.27 scaled @3faa}
            values/graded: {complex128: 0.18 0.17 scaled @6bae, complex64: 0.33 0.32 scaled @140b, float32: 0.2 0.19 scaled @133d, float64: 0.28 0.18 scaled @21c3}
            values/large: {complex128: 0.11 0.11 scaled @e746, complex64: 0.088 0.088 scaled @3d1e, float32: 0.061 0.061 scaled @86f2, float64: 0.064 0.064 scaled @5a3d}
            values/many: {complex128: 0.56 0.43 scaled @2c42, complex64: 0.67 0.48 scaled @6bee, float32: 0.6 0.3 scaled @671d, float64: 0.5 0.31 scaled @63d4}
            values/pivoting: {complex128: 0.4 0.4 scaled @7efc, complex64: 0.69 0.69 scaled @0f31, float32: 0.26 0.26 scaled @9bea, float64: 0.23 0.23 scaled @78f3}
            values/scaled: {complex128: 0.49 0.49 scaled @49b5, complex64: 0.53 0.53 scaled @1c74, float32: 0.37 0.37 scaled @5d3c, float64: 0.46 0.46 scaled @0d76}
            values/typical: {complex128: 0.39 0.39 scaled @6248, complex64: 0.39 0.39 scaled @cd59, float32: 0.38 0.38 scaled @d9be, float64: 0.29 0.29 scaled @d332}
          tf.function:
            gradient/typical: {complex128: 0.33 0.33 scaled @5f38, complex64: 0.37 0.37 scaled @cffe, float32: 0.33 0.33 scaled @8ef3, float64: 0.28 0.28 scaled @cc58}
            values/graded: {complex128: 0.18 0.18 scaled @692a, complex64: 0.23 0.23 scaled @d7a9, float32: 0.2 0.2 scaled @414f, float64: 0.28 0.28 scaled @96ea}
            values/pivoting: {complex128: 0.4 0.4 scaled @7efc, complex64: 0.69 0.69 scaled @0f31, float32: 0.26 0.26 scaled @9bea, float64: 0.23 0.23 scaled @78f3}
            values/scaled: {complex128: 0.49 0.49 scaled @49b5, complex64: 0.53 0.53 scaled @1c74, float32: 0.37 0.37 scaled @5d3c, float64: 0.46 0.46 scaled @0d76}
            values/typical: {complex128: 0.39 0.39 scaled @6248, complex64: 0.39 0.39 scaled @cd59, float32: 0.38 0.38 scaled @d9be, float64: 0.29 0.29 scaled @d332}
        cases:
          eager:
            complex128: 00148 05465 0ae3e 0cb9a 0d7bc 0de10 23e43 36078 3860e 6746f 6f4ca 72c14 72e5d 80a05 99c1b bb390 be18c cc680 ccfe0 e0534 e51d0 ef9aa fe23f
            complex64: 2c539 32798 338fb 38e50 3bc45 3ea85 472c1 539df 628c0 740e4 748fb 76594 7ea7b 82c8a 84d59 85018 93acc 96110 9fd86 b4b3f bd1ad cd322 f2d98
            float32: 08a94 10d5a 1187b 17eb3 22047 275d7 29fb2 36595 43f73 49756 529fa 57764 5a1c8 602b9 6a7af 7a5b5 8ae57 8bc97 8ec98 952bb 9921e c4df4 c98f2 d3cf9 e1803 e44bf
            float64: 06ed1 1de01 2716d 38b17 5e78c 5fbd6 6b4b7 6f343 704db 70aab 738b8 789c3 82d18 8d7b3 8d848 9154a a30b4 a366f b85ec b911d ca006 d21a5
          tf.function:
            complex128: 0cb9a 0d7bc 1da1d 23e43 3860e 6f4ca 77f9e 80a05 9d878 aca68 bb794 c6fce
            complex64: 184d0 20a64 25caa 2e0f8 32798 38e50 539df 53a8f 82c8a 85018 bd1ad edc37
            float32: 29fb2 43f73 53c9d 57764 5a1c8 8308e 8ae57 8e4ea 8ec98 93a7b c7b84 c98f2
            float64: 01538 04d2d 2a335 3db2f 5fbd6 6b4b7 6f343 738b8 83500 8d7b3 8e0b2 9154a 934df
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d371a8a5d233, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative strided structure structure-gradient values
            float64: forward-mode forward-twice gradient second-derivative strided structure structure-gradient values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.6 0.6 scaled @aa1e, complex64: 0.52 0.52 scaled @dda1}
            forward-mode/typical: {complex128: 0.59 0.59 scaled @5392, complex64: 0.42 0.42 scaled @ed27, float32: 0.51 0.51 scaled @9eca, float64: 0.45 0.45 scaled @be78}
            forward-twice/typical: {complex128: 0.59 0.59 scaled @e870, complex64: 0.62 0.62 scaled @e939, float32: 0.95 0.95 scaled @f63c, float64: 0.81 0.81 scaled @6109}
            gradient/graded: {complex128: 0.19 0.18 scaled @3bfb, complex64: 0.11 0.1 scaled @e1a3, float32: 0.078 0.072 scaled @b2af, float64: 0.14 0.14 scaled @cdfb}
            gradient/scaled: {complex128: 0.52 0.52 scaled @5ede, complex64: 0.47 0.47 scaled @2a1c, float32: 0.33 0.33 scaled @080d, float64: 0.37 0.37 scaled @cb0f}
            gradient/typical: {complex128: 0.42 0.42 scaled @5f38, complex64: 0.54 0.54 scaled @cffe, float32: 0.37 0.37 scaled @8ef3, float64: 0.21 0.21 scaled @cc58}
            second-derivative/typical: {complex128: 0.37 0.37 scaled @a052, complex64: 0.33 0.33 scaled @fd92, float32: 0.2 0.2 scaled @8d30, float64: 0.3 0.3 scaled @3faa}
            values/graded: {complex128: 0.24 0.22 scaled @6bae, complex64: 0.31 0.13 scaled @140b, float32: 0.2 0.19 scaled @133d, float64: 0.28 0.18 scaled @21c3}
            values/large: {complex128: 0.11 0.11 scaled @e746, complex64: 0.071 0.071 scaled @3d1e, float32: 0.064 0.064 scaled @86f2, float64: 0.071 0.071 scaled @5a3d}
            values/many: {complex128: 0.72 0.46 scaled @2c42, complex64: 0.86 0.47 scaled @6bee, float32: 0.61 0.3 scaled @671d, float64: 0.46 0.3 scaled @63d4}
            values/pivoting: {complex128: 0.38 0.38 scaled @7efc, complex64: 0.76 0.76 scaled @0f31, float32: 0.21 0.21 scaled @9bea, float64: 0.23 0.23 scaled @78f3}
            values/scaled: {complex128: 0.51 0.51 scaled @49b5, complex64: 0.57 0.57 scaled @1c74, float32: 0.37 0.37 scaled @5d3c, float64: 0.39 0.39 scaled @0d76}
            values/typical: {complex128: 0.45 0.45 scaled @6248, complex64: 0.48 0.48 scaled @cd59, float32: 0.38 0.38 scaled @d9be, float64: 0.2 0.2 scaled @d332}
        cases:
          eager:
            complex128: 00148 05465 0ae3e 0cb9a 0d7bc 0de10 23e43 36078 3860e 6746f 6f4ca 72c14 72e5d 80a05 99c1b bb390 be18c cc680 ccfe0 e0534 e51d0 ef9aa fe23f
            complex64: 2c539 32798 338fb 38e50 3bc45 3ea85 472c1 539df 628c0 740e4 748fb 76594 7ea7b 82c8a 84d59 85018 93acc 96110 9fd86 b4b3f bd1ad cd322 f2d98
            float32: 08a94 10d5a 1187b 17eb3 22047 275d7 29fb2 36595 43f73 49756 529fa 57764 5a1c8 602b9 6a7af 7a5b5 8ae57 8bc97 8ec98 952bb 9921e c4df4 c98f2 d3cf9 e1803 e44bf
            float64: 06ed1 1de01 2716d 38b17 5e78c 5fbd6 6b4b7 6f343 704db 70aab 738b8 789c3 82d18 8d7b3 8d848 9154a a30b4 a366f b85ec b911d ca006 d21a5
