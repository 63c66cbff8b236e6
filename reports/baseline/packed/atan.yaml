# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  atan:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 6106bea3a22d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: branch-cuts gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 1.4 0.39 @cc3b, complex64: 1.7 0.45 @82b5}
            complex-special-values/complex-special: {complex128: 1.4e+16 0.28 @f07b, complex64: 2.6e+07 0.37 @0570}
            every-gradient/typical: {complex128: 1.9 1.5 scaled @4185, complex64: 1.8 1.4 scaled @e1b4}
            forward-mode/moderate: {complex128: 2.5 1.5 scaled @4c98, complex64: 1.7 1.1 scaled @24d5, float32: 1.3 1 scaled @8b25, float64: 2.4 1.3 scaled @c334}
            forward-mode/small: {complex128: 2.4 1.6 scaled @462a, complex64: 1.7 1 scaled @1f2a, float32: 1.2 0.73 scaled @137e, float64: 2.4 1.2 scaled @cd20}
            forward-mode/tails: {complex128: 2.3 1.6 scaled @4c4a, complex64: 1.9 1.3 scaled @1909, float32: 1.2 0.92 scaled @29ff, float64: 2 1.4 scaled @bf52}
            forward-mode/typical: {complex128: 1.9 1.5 scaled @501e, complex64: 1.8 1.4 scaled @2efd, float32: 1.1 0.97 scaled @2a69, float64: 2 1.4 scaled @b17e}
            forward-mode/whole-range: {complex128: 2 0.53 scaled @5384, complex64: 1.2 0.75 scaled @c560, float32: 1.3 0.47 scaled @fa59, float64: 1.8 0.45 scaled @2e2b}
            forward-twice/moderate: {complex128: 3.6 2 scaled @347e, complex64: 4.2 2.2 scaled @e74e, float32: 3.2 1.9 scaled @407f, float64: 2.9 2 scaled @c55e}
            forward-twice/small: {complex128: 3.7 2.1 scaled @6134, complex64: 2.8 1.7 scaled @daa4, float32: 2.6 1.7 scaled @a1e5, float64: 4.1 1.9 scaled @d9cd}
            forward-twice/tails: {complex128: 4.1 2.3 scaled @9bb7, complex64: 3.4 2 scaled @58dd, float32: 3.2 1.7 scaled @3e24, float64: 3.5 2.2 scaled @ad9a}
            forward-twice/typical: {complex128: 2.8 2.1 scaled @72b2, complex64: 3.3 2.6 scaled @a279, float32: 2.5 2.1 scaled @b84f, float64: 2.8 2.2 scaled @1294}
            gradient/landmarks: {complex128: 2.4 1.4 scaled @1b0c, complex64: 1.7 0.9 scaled @3e30, float32: 1.2 0.83 scaled @6725, float64: 2.2 1.2 scaled @0a65}
            gradient/moderate: {complex128: 2.5 1.5 scaled @d772, complex64: 1.7 1.1 scaled @e405, float32: 1.3 1 scaled @b870, float64: 2.4 1.3 scaled @4f57}
            gradient/near-one: {complex128: 2.4 1.6 scaled @96e8, complex64: 2.1 1.1 scaled @ace6, float32: 1.5 1 scaled @539c, float64: 2.2 1 scaled @212d}
            gradient/small: {complex128: 2.4 1.6 scaled @d28e, complex64: 1.7 1 scaled @8283, float32: 1.2 0.73 scaled @63ad, float64: 2.4 1.2 scaled @6e2b}
            gradient/tails: {complex128: 2.3 1.6 scaled @fb55, complex64: 1.9 1.3 scaled @4129, float32: 1.2 0.92 scaled @7f78, float64: 2 1.4 scaled @7984}
            gradient/typical: {complex128: 1.9 1.5 scaled @eb0d, complex64: 1.8 1.4 scaled @d844, float32: 1.1 0.97 scaled @455f, float64: 2 1.4 scaled @a0b2}
            gradient/unit: {complex128: 2.6 1.6 scaled @04c6, complex64: 2.2 1.4 scaled @79ca, float32: 1.3 1 scaled @7c0c, float64: 2.2 1.6 scaled @174a}
            gradient/whole-range: {complex128: 2 0.53 scaled @fb8b, complex64: 1.2 0.76 scaled @89f1, float32: 1.3 0.47 scaled @f46c, float64: 1.8 0.43 scaled @e3a7}
            half-gradient/landmarks: {bfloat16: 1.7 0.62 @8460, float16: 2 0.71 @4c2d}
            half-gradient/moderate: {bfloat16: 1.2 0.7 @578a, float16: 1.2 0.72 @298f}
            half-gradient/near-one: {bfloat16: 1.6 0.72 @e2b4, float16: 1.7 0.72 @231a}
            half-gradient/small: {bfloat16: 1.1 0.74 @3e05, float16: 1.2 0.74 @59a4}
            half-gradient/tails: {bfloat16: 1.5 0.8 @f87d, float16: 1.2 0.84 @a035}
            half-gradient/typical: {bfloat16: 1.3 0.95 @b005, float16: 1 0.86 @c27e}
            half-gradient/unit: {bfloat16: 1.3 0.86 @60ba, float16: 1.2 0.84 @13a2}
            half-gradient/whole-range: {bfloat16: 1 0.51 @a60a, float16: 3.2 0.92 @8927}
            scalar-path/moderate: {bfloat16: 0.5 0.46 @5b16, complex128: 0.55 0.42 @de0e, complex64: 0.57 0.41 @e08e, float16: 0.47 0.36 @240d, float32: 0.68 0.43 @98df, float64: 0.49 0.45 @fb08}
            scalar-path/special: {bfloat16: 0.062 0.062 @60aa, float16: 0.5 0.5 @3caf, float32: 0.37 0.37 @3162, float64: 0.28 0.28 @37ce}
            scalar-path/tails: {bfloat16: 0.47 0.43 @ab6c, complex128: 0.5 0.43 @f080, complex64: 0.46 0.34 @5927, float16: 0.47 0.41 @c3e3, float32: 0.49 0.43 @9baf, float64: 0.49 0.48 @e357}
            scalar-path/whole-range: {bfloat16: 0.37 0.062 @ca90, complex128: 1.2 0.28 @2114, complex64: 1 0.37 @9e5d, float16: 0.5 0.43 @0656, float32: 0.47 0.37 @a5a0, float64: 0.28 0.28 @dfde}
            second-derivative/moderate: {complex128: 3.2 2.2 scaled @a588, complex64: 3.4 2.4 scaled @e68f, float32: 3.2 1.9 scaled @c421, float64: 2.9 2 scaled @2fdb}
            second-derivative/small: {complex128: 3.7 2.1 scaled @b436, complex64: 2.8 1.6 scaled @1a1d, float32: 2.6 1.7 scaled @bcbc, float64: 4.1 1.9 scaled @d11a}
            second-derivative/tails: {complex128: 4.1 2.2 scaled @fa46, complex64: 3.4 2 scaled @2614, float32: 3.2 1.7 scaled @0fa1, float64: 3.5 2.2 scaled @7b43}
            second-derivative/typical: {complex128: 2.8 2.1 scaled @1389, complex64: 3.4 2.4 scaled @6c28, float32: 2.5 2.1 scaled @8bf9, float64: 2.8 2.2 scaled @ae6d}
            special-values/special: {bfloat16: 0.062 0.062 @5de2, float16: 0.5 0.5 @174e, float32: 0.37 0.37 @1a27, float64: 0.28 0.28 @85b5}
            values/landmarks: {bfloat16: 0.48 0.4 @382e, complex128: 1 0.39 @f790, complex64: 1.4 0.38 @6a5e, float16: 0.5 0.46 @9c4c, float32: 0.72 0.39 @db35, float64: 0.65 0.44 @6cb7}
            values/moderate: {bfloat16: 0.5 0.46 @31e6, complex128: 0.55 0.4 @0215, complex64: 1.7 0.41 @1d12, float16: 0.5 0.43 @f623, float32: 0.68 0.46 @3b2e, float64: 0.51 0.45 @b89d}
            values/near-one: {bfloat16: 0.49 0.46 @7f13, complex128: 0.93 0.48 @f05e, complex64: 1.1 0.63 @cfe7, float16: 0.5 0.49 @1e1d, float32: 1.1 0.41 @3d63, float64: 0.64 0.43 @a439}
            values/overflow-edge: {bfloat16: 0.4 0.39 @fae5, complex128: 0.49 0.3 @3cca, complex64: 0.49 0.37 @3124, float16: 0.5 0.48 @0618, float32: 0.49 0.37 @231f, float64: 0.5 0.38 @b8b5}
            values/small: {bfloat16: 0.48 0.3 @f25e, complex128: 1.5 0.99 @f750, complex64: 2.6 1 @a67a, float16: 0.49 0.39 @808b, float32: 0.49 0.41 @678d, float64: 0.5 0.4 @6fe8}
            values/subnormal: {float16: 1.1e-06 1.6e-07 @16c2}
            values/tails: {bfloat16: 0.5 0.45 @54a2, complex128: 0.5 0.42 @e3fc, complex64: 0.52 0.37 @9f08, float16: 0.5 0.42 @d359, float32: 0.51 0.43 @ca72, float64: 0.5 0.46 @fb4f}
            values/typical: {bfloat16: 0.49 0.45 @b9d3, complex128: 0.83 0.49 @8561, complex64: 1.1 0.64 @f4dc, float16: 0.5 0.47 @12d0, float32: 1.4 1.1 @6c28, float64: 2.2 0.77 @75f6}
            values/unit: {bfloat16: 0.49 0.45 @cd66, complex128: 1.3 0.48 @f35c, complex64: 1.6 0.62 @548e, float16: 0.5 0.47 @1e42, float32: 0.63 0.49 @b3d9, float64: 0.5 0.45 @e0b3}
            values/whole-range: {bfloat16: 0.49 0.062 @9699, complex128: 1.2 0.28 @1a74, complex64: 1.4 0.37 @6c18, float16: 0.5 0.45 @f65c, float32: 0.56 0.37 @e5a5, float64: 0.41 0.28 @14a4}
          jit:
            branch-cuts/cuts: {complex128: 1.4 0.39 @cc3b, complex64: 1.7 0.45 @82b5}
            gradient/landmarks: {complex128: 2.4 1.4 scaled @1b0c, complex64: 1.7 0.9 scaled @3e30, float32: 1.2 0.83 scaled @6725, float64: 2.2 1.2 scaled @0a65}
            gradient/moderate: {complex128: 2.5 1.5 scaled @d772, complex64: 1.7 1.1 scaled @e405, float32: 1.3 1 scaled @b870, float64: 2.4 1.3 scaled @4f57}
            gradient/near-one: {complex128: 2.4 1.6 scaled @96e8, complex64: 2.1 1.1 scaled @ace6, float32: 1.5 1 scaled @539c, float64: 2.2 1 scaled @212d}
            gradient/small: {complex128: 2.4 1.6 scaled @d28e, complex64: 1.7 1 scaled @8283, float32: 1.2 0.73 scaled @63ad, float64: 2.4 1.2 scaled @6e2b}
            gradient/tails: {complex128: 2.3 1.6 scaled @fb55, complex64: 1.9 1.3 scaled @4129, float32: 1.2 0.92 scaled @7f78, float64: 2 1.4 scaled @7984}
            gradient/typical: {complex128: 1.9 1.5 scaled @eb0d, complex64: 1.8 1.4 scaled @d844, float32: 1.1 0.97 scaled @455f, float64: 2 1.4 scaled @a0b2}
            gradient/unit: {complex128: 2.6 1.6 scaled @04c6, complex64: 2.2 1.4 scaled @79ca, float32: 1.3 1 scaled @7c0c, float64: 2.2 1.6 scaled @174a}
            gradient/whole-range: {complex128: 2 0.53 scaled @fb8b, complex64: 1.2 0.76 scaled @89f1, float32: 1.3 0.47 scaled @f46c, float64: 1.8 0.43 scaled @e3a7}
            special-values/special: {bfloat16: 0.062 0.062 @5de2, float16: 0.5 0.5 @174e, float32: 0.37 0.37 @1a27, float64: 0.28 0.28 @85b5}
            values/landmarks: {bfloat16: 0.48 0.4 @382e, complex128: 1 0.39 @f790, complex64: 1.4 0.38 @6a5e, float16: 0.5 0.46 @9c4c, float32: 0.72 0.39 @db35, float64: 0.65 0.44 @6cb7}
            values/moderate: {bfloat16: 0.5 0.46 @31e6, complex128: 0.55 0.4 @0215, complex64: 1.7 0.41 @1d12, float16: 0.5 0.43 @f623, float32: 0.68 0.46 @3b2e, float64: 0.51 0.45 @b89d}
            values/near-one: {bfloat16: 0.49 0.46 @7f13, complex128: 0.93 0.48 @f05e, complex64: 1.1 0.63 @cfe7, float16: 0.5 0.49 @1e1d, float32: 1.1 0.41 @3d63, float64: 0.64 0.43 @a439}
            values/overflow-edge: {bfloat16: 0.4 0.39 @fae5, complex128: 0.49 0.3 @3cca, complex64: 0.49 0.37 @3124, float16: 0.5 0.48 @0618, float32: 0.49 0.37 @231f, float64: 0.5 0.38 @b8b5}
            values/small: {bfloat16: 0.48 0.3 @f25e, complex128: 1.5 0.99 @f750, complex64: 2.6 1 @a67a, float16: 0.49 0.39 @808b, float32: 0.49 0.41 @678d, float64: 0.5 0.4 @6fe8}
            values/subnormal: {float16: 1.1e-06 1.6e-07 @16c2}
            values/tails: {bfloat16: 0.5 0.45 @54a2, complex128: 0.5 0.42 @e3fc, complex64: 0.52 0.37 @9f08, float16: 0.5 0.42 @d359, float32: 0.51 0.43 @ca72, float64: 0.5 0.46 @fb4f}
            values/typical: {bfloat16: 0.49 0.45 @b9d3, complex128: 0.83 0.49 @8561, complex64: 1.1 0.64 @f4dc, float16: 0.5 0.47 @12d0, float32: 1.4 1.1 @6c28, float64: 2.2 0.77 @75f6}
            values/unit: {bfloat16: 0.49 0.45 @cd66, complex128: 1.3 0.48 @f35c, complex64: 1.6 0.62 @548e, float16: 0.5 0.47 @1e42, float32: 0.63 0.49 @b3d9, float64: 0.5 0.45 @e0b3}
            values/whole-range: {bfloat16: 0.49 0.062 @9699, complex128: 1.2 0.28 @1a74, complex64: 1.4 0.37 @6c18, float16: 0.5 0.45 @f65c, float32: 0.56 0.37 @e5a5, float64: 0.41 0.28 @14a4}
        cases:
          eager:
            bfloat16: 0c2d3 26826 26d35 327b8 57c3d 5dc01 5ea4b 692fe 6d697 6dc00 77441 8da0f 9241f 92aa0 9407f 99e34 9e271 9ef71 aafc5 be27a c73f7 c79ba c93c1 ce070 d1849 d7939 de44b f7f2a f8377 fd82b fd8bb
            complex128: 033d3 0f77b 10964 15a3a 1a7c0 23c47 29d0c 2d6eb 3262e 385db 3a79a 4c43c 4df42 4e1c2 5bc7b 655e0 65bb7 694de 6f487 848db 90635 90a80 951c1 95851 986f1 9f502 a0cb9 a301d a78f4 a8717 a93e7 b0280 b2e5d b483a be109 c58ec c7595 c7f68 cf6dc d97bb db896 ea815 ecbfe ed173 efc7c f5525 fef21
            complex64: 04674 05e87 0935a 0aa38 0c5c2 0e348 0fa68 13912 1635b 1e229 22ba9 276dc 280e7 2cb80 32cd2 36a04 3c218 4a4a7 5502a 592b7 624d1 7d9cd 7e983 7f93d 7fe55 841b7 8eb5e 91fd2 92e37 937fe 9447c 98c50 aa38a af776 b116a ba477 caf6d d293c d4dc0 dd01e df2c2 e0bf1 e2bf6 ec939 f6a65 f7e3d f8e5d
            float16: 06c84 0e12a 0fe73 12c7f 18038 1aa52 25cd5 2cabd 314e0 3aca2 41694 4f8b2 5303c 57669 5a1f2 65919 6752a 6bf55 71c9b 79433 8345d 85135 8969d 89d75 9eea0 a8640 ab65d b17c3 cd36f ecaed f553d
            float32: 04854 0630b 0a17f 1a960 2f6cc 372c6 43848 4e12a 4e9b4 4eb51 4f25d 535a5 60a4c 67d4a 6b945 72467 7aae1 7ca82 7e57d 7fc00 88feb 8f019 90547 976a3 99871 9dc3f a0448 a2e44 a8e3c aa2e3 ab7a5 b62a7 ba3b9 bea73 c22bf c2d8d c53ae c63bd ccc93 d166c d64bc d822b dba90 e2861 e3df3 e7ea3 f6337 f8e8b f9154
            float64: 01edb 206a6 26634 2d637 2fbe9 3e2d7 3f4ca 46b3d 48666 4defc 53d8f 57487 5991d 5bf6f 6d799 71d97 73fef 77c62 78406 7e0b8 81ff7 91b6e 926c0 94a88 9a355 a4e7d ab130 ac124 b5b08 b97c8 c7146 c736a cd121 d7305 de755 e63fe e842a e8bd5 e97c4 eb373 eb4d9 f3419 f3524 f3a12 f4ec4 ff38a
          jit:
            bfloat16: 26826 3617c 57c3d 5ea4b 692fe 77441 8da0f 9407f 99e34 9ef71 aafc5 be27a c79ba d1849 de44b f7f2a
            complex128: 0f77b 10964 15a3a 1a7c0 2d6eb 3a79a 4df42 655e0 694de 6f487 90a80 95851 95bf9 986f1 9f502 9fa57 a301d a8717 a93e7 b2e5d b483a c58ec d97bb ea815 ecbfe ed173 f5525
            complex64: 05e87 0c5c2 1e229 2cb80 36a04 3c218 5502a 624d1 7d9cd 7e983 7f93d 7fe55 92e37 937fe 98c50 a5c46 aa38a b116a caf6d d4dc0 dd01e df2c2 e0bf1 e2bf6 e4427 ec939 f8e5d
            float16: 0e12a 12c7f 18038 1aa52 2cabd 3aca2 41694 4f8b2 5303c 57669 6bf55 8969d 89d75 b17c3 eb1e1 f553d
            float32: 04854 0630b 1a960 2f6cc 372c6 4e12a 4f25d 67d4a 6b050 72467 7ca82 7fc00 88feb 90547 9dc3f a0448 ab7a5 b62a7 c22bf c53ae c63bd ccc93 d0929 d64bc e2861 e3df3 f9154
            float64: 0804d 26634 2fbe9 46b3d 48666 5991d 6b1ea 73fef 78406 7e0b8 81ff7 91b6e 926c0 94a88 ab130 ac124 c7146 cd121 d7305 e63fe e842a e8bd5 e97c4 eb4d9 f3a12 f4ec4 ff38a
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 6106bea3a22d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex64: 1.3 0.48 @82b5}
            complex-special-values/complex-special: {complex64: 0.37 0.37 @0570}
            every-gradient/typical: {complex64: 1.3 1 scaled @e1b4}
            forward-mode/moderate: {complex64: 1.7 1.2 scaled @24d5, float32: 1.8 1.1 scaled @8b25, float64: 2.5 1.3 scaled @c334}
            forward-mode/small: {complex64: 1.5 1 scaled @1f2a, float32: 1.2 0.73 scaled @137e, float64: 2.4 1.2 scaled @cd20}
            forward-mode/tails: {complex64: 1.9 1.1 scaled @1909, float32: 1.2 0.92 scaled @29ff, float64: 2 1.4 scaled @bf52}
            forward-mode/typical: {complex64: 1.3 1 scaled @2efd, float32: 1.1 0.92 scaled @2a69, float64: 2 1.5 scaled @b17e}
            forward-mode/whole-range: {complex64: 21 1.1 scaled @c560, float32: 2.8 0.65 scaled @fa59, float64: 1.8 0.45 scaled @2e2b}
            forward-twice/moderate: {complex64: 3.3 2 scaled @e74e, float32: 2.7 1.8 scaled @407f, float64: 3.5 1.8 scaled @c55e}
            forward-twice/small: {complex64: 2.4 1.6 scaled @daa4, float32: 3.3 1.7 scaled @a1e5, float64: 4.1 1.9 scaled @d9cd}
            forward-twice/tails: {complex64: 3.4 2.3 scaled @58dd, float32: 3.2 1.6 scaled @3e24, float64: 3.5 2.1 scaled @ad9a}
            forward-twice/typical: {complex64: 2.8 1.8 scaled @a279, float32: 2.2 1.8 scaled @b84f, float64: 2.7 2.5 scaled @1294}
            gradient/landmarks: {complex64: 1.3 0.86 scaled @3e30, float32: 1.2 0.83 scaled @6725, float64: 2.2 1.2 scaled @0a65}
            gradient/moderate: {complex64: 1.7 1.2 scaled @e405, float32: 1.8 1.1 scaled @b870, float64: 2.5 1.3 scaled @4f57}
            gradient/near-one: {complex64: 1.7 1 scaled @ace6, float32: 1.7 1.3 scaled @539c, float64: 2.3 1.4 scaled @212d}
            gradient/small: {complex64: 1.5 1 scaled @8283, float32: 1.2 0.73 scaled @63ad, float64: 2.4 1.2 scaled @6e2b}
            gradient/tails: {complex64: 1.9 1.1 scaled @4129, float32: 1.2 0.92 scaled @7f78, float64: 2 1.4 scaled @7984}
            gradient/typical: {complex64: 1.3 1 scaled @d844, float32: 1.1 0.92 scaled @455f, float64: 2 1.5 scaled @a0b2}
            gradient/unit: {complex64: 1.4 1 scaled @79ca, float32: 1.4 1.1 scaled @7c0c, float64: 2.2 1.7 scaled @174a}
            gradient/whole-range: {complex64: 21 1.1 scaled @89f1, float32: 2.8 0.65 scaled @f46c, float64: 1.8 0.45 scaled @e3a7}
            half-gradient/landmarks: {bfloat16: 2.2 0.67 @8460, float16: 2 0.71 @4c2d}
            half-gradient/moderate: {bfloat16: 1.2 0.7 @578a, float16: 1.2 0.72 @298f}
            half-gradient/near-one: {bfloat16: 1.6 0.72 @e2b4, float16: 1.7 0.72 @231a}
            half-gradient/small: {bfloat16: 1.1 0.74 @3e05, float16: 1.2 0.74 @59a4}
            half-gradient/tails: {bfloat16: 1.5 0.8 @f87d, float16: 1.2 0.84 @a035}
            half-gradient/typical: {bfloat16: 1.3 0.95 @b005, float16: 1 0.86 @c27e}
            half-gradient/unit: {bfloat16: 1.3 0.86 @60ba, float16: 1.2 0.84 @13a2}
            half-gradient/whole-range: {bfloat16: 1 0.58 @a60a, float16: 3.2 0.92 @8927}
            scalar-path/moderate: {bfloat16: 0.5 0.46 @5b16, complex64: 0.57 0.41 @e08e, float16: 0.47 0.36 @240d, float32: 0.68 0.43 @98df, float64: 0.49 0.45 @fb08}
            scalar-path/special: {bfloat16: 0.062 0.062 @60aa, float16: 0.5 0.5 @3caf, float32: 0.37 0.37 @3162, float64: 0.28 0.28 @37ce}
            scalar-path/tails: {bfloat16: 0.47 0.43 @ab6c, complex64: 0.46 0.34 @5927, float16: 0.47 0.41 @c3e3, float32: 0.49 0.43 @9baf, float64: 0.49 0.48 @e357}
            scalar-path/whole-range: {bfloat16: 0.37 0.062 @ca90, complex64: 1 0.37 @9e5d, float16: 0.5 0.43 @0656, float32: 0.47 0.37 @a5a0, float64: 0.28 0.28 @dfde}
            second-derivative/moderate: {complex64: 3.5 2.4 scaled @e68f, float32: 4.1 2 scaled @c421, float64: 3.5 2 scaled @2fdb}
            second-derivative/small: {complex64: 2.4 1.6 scaled @1a1d, float32: 2.6 1.7 scaled @bcbc, float64: 4.1 1.9 scaled @d11a}
            second-derivative/tails: {complex64: 5 2.3 scaled @2614, float32: 3.2 1.8 scaled @0fa1, float64: 3.5 2.2 scaled @7b43}
            second-derivative/typical: {complex64: 2.8 1.8 scaled @6c28, float32: 2.5 2.1 scaled @8bf9, float64: 2.8 2.4 scaled @ae6d}
            special-values/special: {bfloat16: 0.062 0.062 @5de2, float16: 0.5 0.5 @174e, float32: 0.37 0.37 @1a27, float64: 0.28 0.28 @85b5}
            values/landmarks: {bfloat16: 0.48 0.4 @382e, complex64: 1.4 0.37 @6a5e, float16: 0.5 0.46 @9c4c, float32: 0.62 0.38 @db35, float64: 0.5 0.44 @6cb7}
            values/moderate: {bfloat16: 0.5 0.46 @31e6, complex64: 1.3 0.42 @1d12, float16: 0.5 0.43 @f623, float32: 0.68 0.47 @3b2e, float64: 0.5 0.45 @b89d}
            values/near-one: {bfloat16: 0.49 0.46 @7f13, complex64: 0.87 0.48 @cfe7, float16: 0.5 0.49 @1e1d, float32: 0.64 0.4 @3d63, float64: 0.5 0.42 @a439}
            values/overflow-edge: {bfloat16: 0.4 0.39 @fae5, complex64: 0.49 0.37 @3124, float16: 0.5 0.48 @0618, float32: 0.49 0.37 @231f, float64: 0.5 0.38 @b8b5}
            values/small: {bfloat16: 0.48 0.3 @f25e, complex64: 2.7 1 @a67a, float16: 0.49 0.39 @808b, float32: 0.49 0.41 @678d, float64: 0.5 0.4 @6fe8}
            values/subnormal: {bfloat16: 0 0 @b401, complex64: 2.5e-32 6.2e-33 @b432, float16: 1.1e-06 1.6e-07 @16c2, float32: 0 0 @b0e2, float64: 0 0 @1592}
            values/tails: {bfloat16: 0.5 0.45 @54a2, complex64: 0.53 0.37 @9f08, float16: 0.5 0.42 @d359, float32: 0.51 0.43 @ca72, float64: 0.5 0.46 @fb4f}
            values/typical: {bfloat16: 0.49 0.45 @b9d3, complex64: 1.6 0.64 @f4dc, float16: 0.5 0.47 @12d0, float32: 0.63 0.51 @6c28, float64: 0.5 0.48 @75f6}
            values/unit: {bfloat16: 0.49 0.45 @cd66, complex64: 2 0.69 @548e, float16: 0.5 0.47 @1e42, float32: 0.63 0.48 @b3d9, float64: 0.5 0.45 @e0b3}
            values/whole-range: {bfloat16: 0.49 0.062 @9699, complex64: 3.2 0.37 @6c18, float16: 0.5 0.45 @f65c, float32: 0.52 0.37 @e5a5, float64: 0.41 0.28 @14a4}
        cases:
          eager:
            bfloat16: 0c2d3 0ce9d 26826 26d35 327b8 556eb 57c3d 5dc01 5ea4b 692fe 6d697 6dc00 77441 8da0f 9241f 92aa0 9407f 99e34 9e271 9ef71 aafc5 b1370 be27a c73f7 c79ba c93c1 ce070 d13ea d7939 de44b f7f2a f8377 fd82b fd8bb
            complex64: 04674 05e87 0935a 0aa38 0c5c2 0e348 0fa68 13912 1635b 1e229 22ba9 276dc 280e7 2cb80 32cd2 36a04 39cea 3c218 4a4a7 592b7 624d1 6ed82 7625f 7d9cd 7e983 7f93d 7fe55 841b7 8cc8b 8eb5e 91fd2 937fe 9447c 98c50 a4bac aa38a ae9c9 af776 ba477 caf42 caf6d cc09b d293c d4dc0 dd01e df2c2 e0bf1 e2bf6 f6a65 f7e3d f8e5d
            float16: 06c84 0fe73 12c7f 18038 1aa52 25cd5 2cabd 314e0 3aca2 41694 4f8b2 5303c 57669 5a1f2 65919 6752a 6bf55 71c9b 75ccb 79433 8345d 85135 8969d 89d75 953c5 9eea0 a8640 a9248 ab65d b17c3 cd36f dd0f7 ecaed f553d
            float32: 04854 0630b 0a17f 1a960 29bd0 2c92e 2e603 2f6cc 372c6 43848 4e12a 4e9b4 4eb51 535a5 60a4c 66b81 67d4a 6ab58 6b945 72467 7aae1 7ca82 7e57d 7f2eb 7fc00 88feb 8f019 90547 976a3 99871 a0448 a2e44 a3e82 a8e3c aa2e3 ab7a5 b62a7 ba3b9 bea73 c2d8d c53ae c63bd ccc93 d166c d64bc d822b dba90 e2861 e3df3 e7ea3 ea6ce f6337 f8e8b f9154
            float64: 01edb 206a6 26634 2d637 2fbe9 3e2d7 3f4ca 46b3d 47e32 48666 4defc 53d8f 5454d 57487 5991d 5bf6f 6d799 71d97 73fef 77c62 78406 7c793 81ff7 91b6e 94a88 9a355 9d68c a4e7d ab130 ab5f6 ac2cc ad42a b5b08 b7ebf b97c8 c7146 c736a cd121 d7305 de755 e63fe e842a e8bd5 e97c4 eb373 eb4d9 f3419 f3524 f3a12 f4ec4 ff38a
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6106bea3a22d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: branch-cuts complex-special-values dtypes equal-elements every-gradient gradient inputs-unchanged output scalar-path strided structure structure-gradient values
            float32: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient values
          static to_static:
            complex128 complex64: branch-cuts dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            branch-cuts/cuts: {complex128: 2.3 0.43 @cc3b, complex64: 1.3 0.48 @82b5}
            complex-special-values/complex-special: {complex128: 0.73 0.28 @f07b, complex64: 0.37 0.37 @0570}
            every-gradient/typical: {complex128: 2.1 1.9 scaled @4185, complex64: 1.8 1.2 scaled @e1b4}
            gradient/landmarks: {complex128: 2 1.2 scaled @1b0c, complex64: 1.7 0.94 scaled @3e30, float32: 1.2 0.83 scaled @6725, float64: 2.2 1.2 scaled @0a65}
            gradient/moderate: {complex128: 2.5 1.6 scaled @d772, complex64: 1.9 1.4 scaled @e405, float32: 1.8 1.1 scaled @b870, float64: 2.5 1.3 scaled @4f57}
            gradient/near-one: {complex128: 2.4 1.7 scaled @96e8, complex64: 2.1 1.5 scaled @ace6, float32: 1.7 1.3 scaled @539c, float64: 2.3 1.4 scaled @212d}
            gradient/small: {complex128: 2.4 1.6 scaled @d28e, complex64: 1.7 1 scaled @8283, float32: 1.2 0.73 scaled @63ad, float64: 2.4 1.2 scaled @6e2b}
            gradient/tails: {complex128: 2.5 1.8 scaled @fb55, complex64: 2.2 1.6 scaled @4129, float32: 1.2 0.92 scaled @7f78, float64: 2 1.4 scaled @7984}
            gradient/typical: {complex128: 2.1 1.9 scaled @eb0d, complex64: 1.8 1.2 scaled @d844, float32: 1.1 0.92 scaled @455f, float64: 2 1.5 scaled @a0b2}
            gradient/unit: {complex128: 2.6 1.7 scaled @04c6, complex64: 1.9 1.3 scaled @79ca, float32: 1.4 1.1 scaled @7c0c, float64: 2.2 1.7 scaled @174a}
            gradient/whole-range: {complex128: 2 0.54 scaled @fb8b, complex64: 21 1.1 scaled @89f1, float32: 2.8 0.65 scaled @f46c, float64: 1.8 0.45 scaled @e3a7}
            scalar-path/moderate: {complex128: 0.55 0.42 @de0e, complex64: 0.57 0.41 @e08e, float32: 0.68 0.43 @98df, float64: 0.49 0.45 @fb08}
            scalar-path/special: {float32: 0.37 0.37 @3162, float64: 0.28 0.28 @37ce}
            scalar-path/tails: {complex128: 0.5 0.43 @f080, complex64: 0.46 0.34 @5927, float32: 0.49 0.43 @9baf, float64: 0.49 0.48 @e357}
            scalar-path/whole-range: {complex128: 1.2 0.28 @2114, complex64: 1 0.37 @9e5d, float32: 0.47 0.37 @a5a0, float64: 0.28 0.28 @dfde}
            special-values/special: {float32: 0.37 0.37 @1a27, float64: 0.28 0.28 @85b5}
            values/landmarks: {complex128: 1.9 0.39 @f790, complex64: 1.4 0.37 @6a5e, float32: 0.62 0.38 @db35, float64: 0.5 0.44 @6cb7}
            values/moderate: {complex128: 0.55 0.4 @0215, complex64: 1.3 0.42 @1d12, float32: 0.68 0.47 @3b2e, float64: 0.5 0.45 @b89d}
            values/near-one: {complex128: 0.55 0.36 @f05e, complex64: 0.87 0.48 @cfe7, float32: 0.64 0.4 @3d63, float64: 0.5 0.42 @a439}
            values/overflow-edge: {complex128: 0.49 0.3 @3cca, complex64: 0.49 0.37 @3124, float32: 0.49 0.37 @231f, float64: 0.5 0.38 @b8b5}
            values/small: {complex128: 3 1 @f750, complex64: 2.7 1 @a67a, float32: 0.49 0.41 @678d, float64: 0.5 0.4 @6fe8}
            values/subnormal: {complex128: 2.6e-23 2.1e-25 @ba93, complex64: 2.5e-32 6.2e-33 @b432, float32: 0 0 @b0e2, float64: 0 0 @1592}
            values/tails: {complex128: 0.5 0.42 @e3fc, complex64: 0.53 0.37 @9f08, float32: 0.51 0.43 @ca72, float64: 0.5 0.46 @fb4f}
            values/typical: {complex128: 1.1 0.61 @8561, complex64: 1.6 0.64 @f4dc, float32: 0.63 0.51 @6c28, float64: 0.5 0.48 @75f6}
            values/unit: {complex128: 1.3 0.48 @f35c, complex64: 2 0.69 @548e, float32: 0.63 0.48 @b3d9, float64: 0.5 0.45 @e0b3}
            values/whole-range: {complex128: 1.8 0.28 @1a74, complex64: 3.2 0.37 @6c18, float32: 0.52 0.37 @e5a5, float64: 0.41 0.28 @14a4}
          static to_static:
            branch-cuts/cuts: {complex128: 2.3 0.43 @cc3b, complex64: 1.3 0.48 @82b5}
            gradient/landmarks: {complex128: 2 1.2 scaled @1b0c, complex64: 1.7 0.94 scaled @3e30, float32: 1.2 0.83 scaled @6725, float64: 2.2 1.2 scaled @0a65}
            gradient/moderate: {complex128: 2.5 1.6 scaled @d772, complex64: 1.9 1.4 scaled @e405, float32: 1.8 1.1 scaled @b870, float64: 2.5 1.3 scaled @4f57}
            gradient/near-one: {complex128: 2.4 1.7 scaled @96e8, complex64: 2.1 1.5 scaled @ace6, float32: 1.7 1.3 scaled @539c, float64: 2.3 1.4 scaled @212d}
            gradient/small: {complex128: 2.4 1.6 scaled @d28e, complex64: 1.7 1 scaled @8283, float32: 1.2 0.73 scaled @63ad, float64: 2.4 1.2 scaled @6e2b}
            gradient/tails: {complex128: 2.5 1.8 scaled @fb55, complex64: 2.2 1.6 scaled @4129, float32: 1.2 0.92 scaled @7f78, float64: 2 1.4 scaled @7984}
            gradient/typical: {complex128: 2.1 1.9 scaled @eb0d, complex64: 1.8 1.2 scaled @d844, float32: 1.1 0.92 scaled @455f, float64: 2 1.5 scaled @a0b2}
            gradient/unit: {complex128: 2.6 1.7 scaled @04c6, complex64: 1.9 1.3 scaled @79ca, float32: 1.4 1.1 scaled @7c0c, float64: 2.2 1.7 scaled @174a}
            gradient/whole-range: {complex128: 2 0.54 scaled @fb8b, complex64: 21 1.1 scaled @89f1, float32: 2.8 0.65 scaled @f46c, float64: 1.8 0.45 scaled @e3a7}
            special-values/special: {float32: 0.37 0.37 @1a27, float64: 0.28 0.28 @85b5}
            values/landmarks: {complex128: 1.9 0.39 @f790, complex64: 1.4 0.37 @6a5e, float32: 0.62 0.38 @db35, float64: 0.5 0.44 @6cb7}
            values/moderate: {complex128: 0.55 0.4 @0215, complex64: 1.3 0.42 @1d12, float32: 0.68 0.47 @3b2e, float64: 0.5 0.45 @b89d}
            values/near-one: {complex128: 0.55 0.36 @f05e, complex64: 0.87 0.48 @cfe7, float32: 0.64 0.4 @3d63, float64: 0.5 0.42 @a439}
            values/overflow-edge: {complex128: 0.49 0.3 @3cca, complex64: 0.49 0.37 @3124, float32: 0.49 0.37 @231f, float64: 0.5 0.38 @b8b5}
            values/small: {complex128: 3 1 @f750, complex64: 2.7 1 @a67a, float32: 0.49 0.41 @678d, float64: 0.5 0.4 @6fe8}
            values/subnormal: {complex128: 2.6e-23 2.1e-25 @ba93, complex64: 2.5e-32 6.2e-33 @b432, float32: 0 0 @b0e2, float64: 0 0 @1592}
            values/tails: {complex128: 0.5 0.42 @e3fc, complex64: 0.53 0.37 @9f08, float32: 0.51 0.43 @ca72, float64: 0.5 0.46 @fb4f}
            values/typical: {complex128: 1.1 0.61 @8561, complex64: 1.6 0.64 @f4dc, float32: 0.63 0.51 @6c28, float64: 0.5 0.48 @75f6}
            values/unit: {complex128: 1.3 0.48 @f35c, complex64: 2 0.69 @548e, float32: 0.63 0.48 @b3d9, float64: 0.5 0.45 @e0b3}
            values/whole-range: {complex128: 1.8 0.28 @1a74, complex64: 3.2 0.37 @6c18, float32: 0.52 0.37 @e5a5, float64: 0.41 0.28 @14a4}
        cases:
          dynamic:
            complex128: 0066e 02cde 033d3 0f77b 10964 15a3a 1a7c0 23c47 25dfa 29d0c 2d6eb 3262e 385db 3a79a 452bd 4c43c 4df42 4e1c2 5bc7b 655e0 65bb7 694de 7088a 7323e 79678 848db 90635 90a80 951c1 95851 986f1 a0cb9 a301d a78f4 a8717 a93e7 b0280 b483a b9a36 be109 c4115 c58ec c7595 c7f68 cf6dc d97bb db896 ea815 ecbfe efc7c f5525 fef21
            complex64: 04674 05e87 0935a 0aa38 0c5c2 0e348 0fa68 13912 1635b 1e229 22ba9 276dc 280e7 2cb80 32cd2 36a04 39cea 3c218 4a4a7 4cd7a 592b7 624d1 6ed82 7625f 7d9cd 7e983 7f93d 7fe55 841b7 8cc8b 8eb5e 91fd2 937fe 9447c 98c50 a4bac aa38a ae9c9 af776 ba477 caf42 caf6d cc09b d293c d4dc0 dd01e df2c2 e0bf1 e2bf6 f6a65 f7e3d f8e5d
            float32: 04854 0630b 0a17f 1a960 29bd0 2c92e 2e603 2f6cc 372c6 43848 4e12a 4e9b4 4eb51 535a5 60a4c 66b81 67d4a 6ab58 6b945 72467 7aae1 7ca82 7e57d 7f2eb 7fc00 88feb 8f019 90547 976a3 99871 a0448 a2e44 a3e82 a8e3c aa2e3 ab7a5 b62a7 ba3b9 bea73 c2d8d c53ae c63bd ccc93 d166c d64bc d822b dba90 e2861 e3df3 e7ea3 ea6ce f6337 f8e8b f9154
            float64: 01edb 206a6 26634 2d637 2fbe9 3e2d7 3f4ca 46b3d 47e32 48666 4defc 53d8f 5454d 57487 5991d 5bf6f 6d799 71d97 73fef 77c62 78406 7c793 81ff7 91b6e 94a88 9a355 9d68c a4e7d ab130 ab5f6 ac2cc ad42a b5b08 b7ebf b97c8 c7146 c736a cd121 d7305 de755 e63fe e842a e8bd5 e97c4 eb373 eb4d9 f3419 f3524 f3a12 f4daf f4ec4 ff38a
          static to_static:
            complex128: 0066e 0f77b 10964 15a3a 1a7c0 2d6eb 3a79a 4df42 655e0 694de 6f487 90a80 95851 95bf9 986f1 9f502 9fa57 a301d a8717 a93e7 b2e5d b483a c58ec d97bb ea815 ecbfe ed173 f5525
            complex64: 05e87 0c5c2 1e229 2cb80 36a04 3c218 4cd7a 5502a 624d1 7d9cd 7e983 7f93d 7fe55 92e37 937fe 98c50 a5c46 aa38a b116a caf6d d4dc0 dd01e df2c2 e0bf1 e2bf6 e4427 ec939 f8e5d
            float32: 04854 0630b 1a960 2f6cc 372c6 43848 4e12a 4f25d 67d4a 6b050 72467 7ca82 7fc00 88feb 90547 9dc3f a0448 ab7a5 b62a7 c22bf c53ae c63bd ccc93 d0929 d64bc e2861 e3df3 f9154
            float64: 0804d 26634 2fbe9 46b3d 48666 5991d 6b1ea 73fef 78406 7e0b8 81ff7 91b6e 926c0 94a88 ab130 ac124 c7146 cd121 d7305 e63fe e842a e8bd5 e97c4 eb4d9 f3a12 f4daf f4ec4 ff38a
        failing:
          gradient/drawn-grad-out: {dynamic: {complex128: '@e705c41e q1YyU7KKjo7VqVaqADIMjQ11DHWU0tIMDA0GAJBjL7IeSt0N0o/PDJgcIXXE6CdHHyl6yQ0Lpdja2FoA', complex64: '@3c9889f6 q1YyU7KKjo7VqVaqADIMjQ11DHWUDNBAWpqBIboYqYAaZhAyk1Q7sKnHZQaxZsPUYXMbtcKAGHPItUsptja2FgA='}}
          gradient/whole-range: {dynamic static to_static: {complex128: '@fb8bd3ff q1YyULKKjo7VqVaqADIMjQ11DHWU0tIMDA0GAJBjL7IeSt0N0o/PDJgcIXXE6CdHHyl6yQ0Lpdja2FoA', complex64: '@89f1efc1 q1YyULKKjo7VqVaqADIMjQ11DHWUDNBAWpqBIboYqYAaZhAyk1Q7sKnHZQaxZoPVGWJ3G7XCgBhzyLVLKbY2thYA'}}
          structure-gradient/large: {dynamic: {complex128: '@14bac036 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUssAUsgQJAdlKFUCGmampsYWOoY6SARpISzMwRBejFMDMRKZpYQ+x9ivFgkPNAC1ATExgAUKK47CpJdeDuPQQMosc+5DVQwMESzoyNEIXqwUA', complex64: '@798f1a21 q1YyVLKKjlYqL8rPS1eK1amujdVRMsIUMsEUMscUMjTAIgY2DchRqgAyzA0MDAx1DHWUDCgAaWkGhvjEsMkTYwYp+kmxFyauFFsbWwsA'}}
          structure-gradient/small: {dynamic: {complex128: '@f46da053 q1YyVrKKjlYqL8rPS1eK1amujdVRMkEXqgUA', complex64: '@a4b08a0d q1YyULKKjlYqL8rPS1eK1amujdVRMsIUMsYUMkEXqgUA'}, static to_static: {complex64: '@4fce7693 q1YyULKKjo7VqVaqADJMLHQMdZQMCIC0NANDaqihFCDbAWIrxdbG1gIA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 6106bea3a22d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: branch-cuts complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 2.3 0.43 @cc3b, complex64: 1.3 0.48 @82b5}
            complex-special-values/complex-special: {complex128: 0.73 0.28 @f07b, complex64: 0.37 0.37 @0570}
            scalar-path/moderate: {complex128: 0.55 0.42 @de0e, complex64: 0.57 0.41 @e08e, float16: 0.47 0.36 @240d, float32: 0.78 0.76 @98df, float64: 0.49 0.45 @fb08}
            scalar-path/special: {float16: 0.5 0.5 @3caf, float32: 0.37 0.37 @3162, float64: 0.28 0.28 @37ce}
            scalar-path/tails: {complex128: 0.5 0.43 @f080, complex64: 0.46 0.34 @5927, float16: 0.47 0.41 @c3e3, float32: 0.88 0.72 @9baf, float64: 0.49 0.48 @e357}
            scalar-path/whole-range: {complex128: 1.2 0.28 @2114, complex64: 1 0.37 @9e5d, float16: 0.5 0.43 @0656, float32: 0.75 0.37 @a5a0, float64: 0.28 0.28 @dfde}
            special-values/special: {float16: 0.5 0.5 @174e, float32: 0.37 0.37 @1a27, float64: 0.28 0.28 @85b5}
            values/landmarks: {complex128: 1.9 0.39 @f790, complex64: 1.4 0.37 @6a5e, float16: 0.5 0.46 @9c4c, float32: 0.86 0.69 @db35, float64: 0.5 0.44 @6cb7}
            values/moderate: {complex128: 0.55 0.4 @0215, complex64: 1.3 0.42 @1d12, float16: 0.5 0.43 @f623, float32: 0.9 0.71 @3b2e, float64: 0.5 0.45 @b89d}
            values/near-one: {complex128: 0.55 0.36 @f05e, complex64: 0.87 0.48 @cfe7, float16: 0.5 0.49 @1e1d, float32: 0.87 0.75 @3d63, float64: 0.5 0.42 @a439}
            values/overflow-edge: {complex128: 0.49 0.3 @3cca, complex64: 0.49 0.37 @3124, float16: 0.5 0.48 @0618, float32: 0.84 0.66 @231f, float64: 0.5 0.38 @b8b5}
            values/small: {complex128: 3 1 @f750, complex64: 2.7 1 @a67a, float16: 0.49 0.39 @808b, float32: 0.68 0.41 @678d, float64: 0.5 0.4 @6fe8}
            values/subnormal: {complex128: 2.6e-23 2.1e-25 @ba93, complex64: 2.5e-32 6.2e-33 @b432, float16: 1.1e-06 1.6e-07 @16c2, float32: 0 0 @b0e2, float64: 0 0 @1592}
            values/tails: {complex128: 0.5 0.42 @e3fc, complex64: 0.53 0.37 @9f08, float16: 0.5 0.42 @d359, float32: 0.88 0.74 @ca72, float64: 0.5 0.46 @fb4f}
            values/typical: {complex128: 1.1 0.61 @8561, complex64: 1.6 0.64 @f4dc, float16: 0.5 0.47 @12d0, float32: 0.74 0.53 @6c28, float64: 0.5 0.48 @75f6}
            values/unit: {complex128: 1.3 0.48 @f35c, complex64: 2 0.69 @548e, float16: 0.5 0.47 @1e42, float32: 0.76 0.57 @b3d9, float64: 0.5 0.45 @e0b3}
            values/whole-range: {complex128: 1.8 0.28 @1a74, complex64: 3.2 0.37 @6c18, float16: 0.5 0.45 @f65c, float32: 0.81 0.37 @e5a5, float64: 0.41 0.28 @14a4}
        cases:
          eager:
            complex128: 02cde 033d3 0f77b 10964 15a3a 1a7c0 23c47 25dfa 29d0c 2d6eb 3262e 385db 3a79a 452bd 4c43c 4df42 4e1c2 5bc7b 655e0 65bb7 694de 7088a 7323e 79678 848db 90635 90a80 951c1 95851 986f1 a0cb9 a301d a78f4 a8717 a93e7 b0280 b483a b9a36 be109 c4115 c58ec c7595 c7f68 cf6dc d97bb db896 ea815 ecbfe efc7c f5525 fef21
            complex64: 04674 05e87 0935a 0aa38 0c5c2 0e348 0fa68 13912 1635b 1e229 22ba9 276dc 280e7 2cb80 32cd2 36a04 39cea 3c218 4a4a7 592b7 624d1 6ed82 7625f 7d9cd 7e983 7f93d 7fe55 841b7 8cc8b 8eb5e 91fd2 937fe 9447c 98c50 a4bac aa38a ae9c9 af776 ba477 caf42 caf6d cc09b d293c d4dc0 dd01e df2c2 e0bf1 e2bf6 f6a65 f7e3d f8e5d
            float16: 06c84 0fe73 12c7f 18038 1aa52 25cd5 2cabd 314e0 3aca2 41694 4f8b2 5303c 57669 5a1f2 65919 6752a 6bf55 71c9b 75ccb 79433 8345d 85135 8969d 89d75 953c5 9eea0 a8640 a9248 ab65d b17c3 cd36f dd0f7 ecaed f553d
            float32: 04854 0630b 0a17f 1a960 29bd0 2c92e 2e603 2f6cc 372c6 43848 4e12a 4e9b4 4eb51 535a5 60a4c 66b81 67d4a 6ab58 6b945 72467 7aae1 7ca82 7e57d 7f2eb 7fc00 88feb 8f019 90547 976a3 99871 a0448 a2e44 a3e82 a8e3c aa2e3 ab7a5 b62a7 ba3b9 bea73 c2d8d c53ae c63bd ccc93 d166c d64bc d822b dba90 e2861 e3df3 e7ea3 ea6ce f6337 f8e8b f9154
            float64: 01edb 206a6 26634 2d637 2fbe9 3e2d7 3f4ca 46b3d 47e32 48666 4defc 53d8f 5454d 57487 5991d 5bf6f 6d799 71d97 73fef 77c62 78406 7c793 81ff7 91b6e 94a88 9a355 9d68c a4e7d ab130 ab5f6 ac2cc ad42a b5b08 b7ebf b97c8 c7146 c736a cd121 d7305 de755 e63fe e842a e8bd5 e97c4 eb373 eb4d9 f3419 f3524 f3a12 f4ec4 ff38a
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 6106bea3a22d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: branch-cuts gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 2.3 0.43 @cc3b, complex64: 1.3 0.55 @82b5}
            complex-special-values/complex-special: {complex128: 0.73 0.28 @f07b, complex64: 0.37 0.37 @0570}
            every-gradient/typical: {complex128: 1.9 1.6 scaled @4185, complex64: 1.8 1.3 scaled @e1b4}
            forward-mode/moderate: {complex128: 2.5 1.5 scaled @4c98, complex64: 1.9 1.4 scaled @24d5, float32: 2.3 1.4 scaled @8b25, float64: 2.5 1.3 scaled @c334}
            forward-mode/small: {complex128: 2.4 1.6 scaled @462a, complex64: 1.7 1 scaled @1f2a, float32: 2 1.5 scaled @137e, float64: 2.4 1.2 scaled @cd20}
            forward-mode/tails: {complex128: 2.5 1.8 scaled @4c4a, complex64: 2.2 1.6 scaled @1909, float32: 2.3 1.3 scaled @29ff, float64: 2 1.4 scaled @bf52}
            forward-mode/typical: {complex128: 1.9 1.6 scaled @501e, complex64: 1.8 1.3 scaled @2efd, float32: 2.2 1.1 scaled @2a69, float64: 2 1.5 scaled @b17e}
            forward-mode/whole-range: {complex128: 2 0.53 scaled @5384, complex64: 1.2 0.78 scaled @c560, float32: 2.1 1 scaled @fa59, float64: 1.8 0.45 scaled @2e2b}
            forward-twice/moderate: {complex128: 4.6 3.1 scaled @347e, complex64: 4.5 3 scaled @e74e, float32: 5.8 3.3 scaled @407f, float64: 3.6 2.5 scaled @c55e}
            forward-twice/small: {complex128: 5.2 2.4 scaled @6134, complex64: 3.3 2 scaled @daa4, float32: 4.7 2.8 scaled @a1e5, float64: 2.7 1.9 scaled @d9cd}
            forward-twice/tails: {complex128: 5.3 3.3 scaled @9bb7, complex64: 5.2 3.5 scaled @58dd, float32: 5.5 2.9 scaled @3e24, float64: 3.5 2.3 scaled @ad9a}
            forward-twice/typical: {complex128: 4.4 2.8 scaled @72b2, complex64: 3.1 2.7 scaled @a279, float32: 4.5 2.5 scaled @b84f, float64: 2.8 2.2 scaled @1294}
            gradient/landmarks: {complex128: 2 1.2 scaled @1b0c, complex64: 1.7 0.9 scaled @3e30, float32: 2.2 1.1 scaled @6725, float64: 2.2 1.2 scaled @0a65}
            gradient/moderate: {complex128: 2.5 1.5 scaled @d772, complex64: 1.9 1.4 scaled @e405, float32: 2.3 1.4 scaled @b870, float64: 2.5 1.3 scaled @4f57}
            gradient/near-one: {complex128: 2.4 1.7 scaled @96e8, complex64: 2.1 1.5 scaled @ace6, float32: 2.2 1.2 scaled @539c, float64: 2.3 1.4 scaled @212d}
            gradient/small: {complex128: 2.4 1.6 scaled @d28e, complex64: 1.7 1 scaled @8283, float32: 2 1.5 scaled @63ad, float64: 2.4 1.2 scaled @6e2b}
            gradient/tails: {complex128: 2.5 1.8 scaled @fb55, complex64: 2.2 1.6 scaled @4129, float32: 2.3 1.3 scaled @7f78, float64: 2 1.4 scaled @7984}
            gradient/typical: {complex128: 1.9 1.6 scaled @eb0d, complex64: 1.8 1.3 scaled @d844, float32: 2.2 1.1 scaled @455f, float64: 2 1.5 scaled @a0b2}
            gradient/unit: {complex128: 2.6 1.7 scaled @04c6, complex64: 1.9 1.3 scaled @79ca, float32: 2.5 1.2 scaled @7c0c, float64: 2.2 1.7 scaled @174a}
            gradient/whole-range: {complex128: 2 0.54 scaled @fb8b, complex64: 1.2 0.84 scaled @89f1, float32: 2.1 1 scaled @f46c, float64: 1.8 0.43 scaled @e3a7}
            half-gradient/landmarks: {bfloat16: 1.7 0.62 @8460, float16: 2 0.71 @4c2d}
            half-gradient/moderate: {bfloat16: 1.2 0.7 @578a, float16: 1.2 0.72 @298f}
            half-gradient/near-one: {bfloat16: 1.6 0.72 @e2b4, float16: 1.7 0.72 @231a}
            half-gradient/small: {bfloat16: 1.1 0.74 @3e05, float16: 1.2 0.74 @59a4}
            half-gradient/tails: {bfloat16: 1.5 0.8 @f87d, float16: 1.2 0.84 @a035}
            half-gradient/typical: {bfloat16: 1.3 0.95 @b005, float16: 1 0.86 @c27e}
            half-gradient/unit: {bfloat16: 1.3 0.86 @60ba, float16: 1.2 0.84 @13a2}
            half-gradient/whole-range: {bfloat16: 1 0.51 @a60a, float16: 3.2 0.93 @8927}
            scalar-path/moderate: {bfloat16: 0.5 0.46 @5b16, complex128: 0.55 0.42 @de0e, complex64: 0.57 0.41 @e08e, float16: 0.47 0.36 @240d, float32: 0.68 0.43 @98df, float64: 0.49 0.45 @fb08}
            scalar-path/special: {bfloat16: 0.062 0.062 @60aa, float16: 0.5 0.5 @3caf, float32: 0.37 0.37 @3162, float64: 0.28 0.28 @37ce}
            scalar-path/tails: {bfloat16: 0.47 0.43 @ab6c, complex128: 0.5 0.43 @f080, complex64: 0.46 0.34 @5927, float16: 0.47 0.41 @c3e3, float32: 0.49 0.43 @9baf, float64: 0.49 0.48 @e357}
            scalar-path/whole-range: {bfloat16: 0.37 0.062 @ca90, complex128: 1.2 0.28 @2114, complex64: 1 0.37 @9e5d, float16: 0.5 0.43 @0656, float32: 0.47 0.37 @a5a0, float64: 0.28 0.28 @dfde}
            second-derivative/moderate: {complex128: 4.6 3.1 scaled @a588, complex64: 4.5 3 scaled @e68f, float32: 5.8 3.3 scaled @c421, float64: 3.6 2.5 scaled @2fdb}
            second-derivative/small: {complex128: 5.2 2.4 scaled @b436, complex64: 3.3 2 scaled @1a1d, float32: 4.7 2.8 scaled @bcbc, float64: 2.7 1.9 scaled @d11a}
            second-derivative/tails: {complex128: 5.3 3.3 scaled @fa46, complex64: 5.2 3.5 scaled @2614, float32: 5.5 2.9 scaled @0fa1, float64: 3.5 2.3 scaled @7b43}
            second-derivative/typical: {complex128: 4.4 2.8 scaled @1389, complex64: 3.1 2.7 scaled @6c28, float32: 4.5 2.5 scaled @8bf9, float64: 2.8 2.2 scaled @ae6d}
            special-values/special: {bfloat16: 0.062 0.062 @5de2, float16: 0.5 0.5 @174e, float32: 0.63 0.63 @1a27, float64: 0.72 0.72 @85b5}
            values/landmarks: {bfloat16: 0.48 0.4 @382e, complex128: 1.9 0.39 @f790, complex64: 1.4 0.38 @6a5e, float16: 0.5 0.46 @9c4c, float32: 2 0.72 @db35, float64: 1.3 0.63 @6cb7}
            values/moderate: {bfloat16: 0.5 0.46 @31e6, complex128: 0.55 0.4 @0215, complex64: 1.3 0.42 @1d12, float16: 0.5 0.43 @f623, float32: 1.4 0.88 @3b2e, float64: 1.6 0.73 @b89d}
            values/near-one: {bfloat16: 0.49 0.46 @7f13, complex128: 0.55 0.36 @f05e, complex64: 0.87 0.48 @cfe7, float16: 0.5 0.49 @1e1d, float32: 2.8 1.6 @3d63, float64: 2.6 1.3 @a439}
            values/overflow-edge: {bfloat16: 0.4 0.39 @fae5, complex128: 0.49 0.3 @3cca, complex64: 0.49 0.37 @3124, float16: 0.5 0.48 @0618, float32: 0.84 0.66 @231f, float64: 0.75 0.61 @b8b5}
            values/small: {bfloat16: 0.48 0.3 @f25e, complex128: 3 1 @f750, complex64: 2.7 1 @a67a, float16: 0.49 0.39 @808b, float32: 1.3 0.66 @678d, float64: 2 0.68 @6fe8}
            values/subnormal: {float16: 1.1e-06 1.6e-07 @16c2}
            values/tails: {bfloat16: 0.5 0.45 @54a2, complex128: 0.5 0.42 @e3fc, complex64: 0.53 0.37 @9f08, float16: 0.5 0.42 @d359, float32: 0.9 0.74 @ca72, float64: 0.8 0.65 @fb4f}
            values/typical: {bfloat16: 0.49 0.45 @b9d3, complex128: 1.1 0.61 @8561, complex64: 1.6 0.64 @f4dc, float16: 0.5 0.47 @12d0, float32: 1.4 1.1 @6c28, float64: 1.5 0.76 @75f6}
            values/unit: {bfloat16: 0.49 0.45 @cd66, complex128: 1.3 0.48 @f35c, complex64: 2 0.69 @548e, float16: 0.5 0.47 @1e42, float32: 1.5 1 @b3d9, float64: 2.2 0.98 @e0b3}
            values/whole-range: {bfloat16: 0.49 0.062 @9699, complex128: 1.8 0.28 @1a74, complex64: 3.2 0.37 @6c18, float16: 0.5 0.45 @f65c, float32: 1.1 0.38 @e5a5, float64: 1.1 0.28 @14a4}
          tf.function:
            branch-cuts/cuts: {complex128: 2.3 0.43 @cc3b, complex64: 1.3 0.55 @82b5}
            gradient/landmarks: {complex128: 2 1.2 scaled @1b0c, complex64: 1.7 0.9 scaled @3e30, float32: 2.2 1.1 scaled @6725, float64: 2.2 1.2 scaled @0a65}
            gradient/moderate: {complex128: 2.5 1.5 scaled @d772, complex64: 1.9 1.4 scaled @e405, float32: 2.3 1.4 scaled @b870, float64: 2.5 1.3 scaled @4f57}
            gradient/near-one: {complex128: 2.4 1.7 scaled @96e8, complex64: 2.1 1.5 scaled @ace6, float32: 2.2 1.2 scaled @539c, float64: 2.3 1.4 scaled @212d}
            gradient/small: {complex128: 2.4 1.6 scaled @d28e, complex64: 1.7 1 scaled @8283, float32: 2 1.5 scaled @63ad, float64: 2.4 1.2 scaled @6e2b}
            gradient/tails: {complex128: 2.5 1.8 scaled @fb55, complex64: 2.2 1.6 scaled @4129, float32: 2.3 1.3 scaled @7f78, float64: 2 1.4 scaled @7984}
            gradient/typical: {complex128: 1.9 1.6 scaled @eb0d, complex64: 1.8 1.3 scaled @d844, float32: 2.2 1.1 scaled @455f, float64: 2 1.5 scaled @a0b2}
            gradient/unit: {complex128: 2.6 1.7 scaled @04c6, complex64: 1.9 1.3 scaled @79ca, float32: 2.5 1.2 scaled @7c0c, float64: 2.2 1.7 scaled @174a}
            gradient/whole-range: {complex128: 2 0.54 scaled @fb8b, complex64: 1.2 0.84 scaled @89f1, float32: 2.1 1 scaled @f46c, float64: 1.8 0.43 scaled @e3a7}
            special-values/special: {bfloat16: 0.062 0.062 @5de2, float16: 0.5 0.5 @174e, float32: 0.63 0.63 @1a27, float64: 0.72 0.72 @85b5}
            values/landmarks: {bfloat16: 0.48 0.4 @382e, complex128: 1.9 0.39 @f790, complex64: 1.4 0.38 @6a5e, float16: 0.5 0.46 @9c4c, float32: 2 0.72 @db35, float64: 1.3 0.63 @6cb7}
            values/moderate: {bfloat16: 0.5 0.46 @31e6, complex128: 0.55 0.4 @0215, complex64: 1.3 0.42 @1d12, float16: 0.5 0.43 @f623, float32: 1.4 0.88 @3b2e, float64: 1.6 0.73 @b89d}
            values/near-one: {bfloat16: 0.49 0.46 @7f13, complex128: 0.55 0.36 @f05e, complex64: 0.87 0.48 @cfe7, float16: 0.5 0.49 @1e1d, float32: 2.8 1.6 @3d63, float64: 2.6 1.3 @a439}
            values/overflow-edge: {bfloat16: 0.4 0.39 @fae5, complex128: 0.49 0.3 @3cca, complex64: 0.49 0.37 @3124, float16: 0.5 0.48 @0618, float32: 0.84 0.66 @231f, float64: 0.75 0.61 @b8b5}
            values/small: {bfloat16: 0.48 0.3 @f25e, complex128: 3 1 @f750, complex64: 2.7 1 @a67a, float16: 0.49 0.39 @808b, float32: 1.3 0.66 @678d, float64: 2 0.68 @6fe8}
            values/subnormal: {float16: 1.1e-06 1.6e-07 @16c2}
            values/tails: {bfloat16: 0.5 0.45 @54a2, complex128: 0.5 0.42 @e3fc, complex64: 0.53 0.37 @9f08, float16: 0.5 0.42 @d359, float32: 0.9 0.74 @ca72, float64: 0.8 0.65 @fb4f}
            values/typical: {bfloat16: 0.49 0.45 @b9d3, complex128: 1.1 0.61 @8561, complex64: 1.6 0.64 @f4dc, float16: 0.5 0.47 @12d0, float32: 1.4 1.1 @6c28, float64: 1.5 0.76 @75f6}
            values/unit: {bfloat16: 0.49 0.45 @cd66, complex128: 1.3 0.48 @f35c, complex64: 2 0.69 @548e, float16: 0.5 0.47 @1e42, float32: 1.5 1 @b3d9, float64: 2.2 0.98 @e0b3}
            values/whole-range: {bfloat16: 0.49 0.062 @9699, complex128: 1.8 0.28 @1a74, complex64: 3.2 0.37 @6c18, float16: 0.5 0.45 @f65c, float32: 1.1 0.38 @e5a5, float64: 1.1 0.28 @14a4}
        cases:
          eager:
            bfloat16: 0c2d3 0ce9d 26826 26d35 327b8 556eb 57c3d 5dc01 5ea4b 692fe 6d697 6dc00 77441 8da0f 9241f 92aa0 9407f 99e34 9e271 9ef71 aafc5 b1370 be27a c73f7 c79ba c93c1 ce070 d13ea d7939 de44b f7f2a f8377 fd82b fd8bb
            complex128: 02cde 033d3 0f77b 10964 15a3a 1a7c0 23c47 25dfa 29d0c 2d6eb 3262e 385db 3a79a 452bd 4c43c 4df42 4e1c2 5bc7b 655e0 65bb7 694de 7088a 7323e 79678 848db 90635 90a80 951c1 95851 986f1 a0cb9 a301d a78f4 a8717 a93e7 b0280 b483a b9a36 be109 c4115 c58ec c7595 c7f68 cf6dc d97bb db896 ea815 ecbfe efc7c f5525 fef21
            complex64: 04674 05e87 0935a 0aa38 0c5c2 0e348 0fa68 13912 1635b 1e229 22ba9 276dc 280e7 2cb80 32cd2 36a04 39cea 3c218 4a4a7 592b7 624d1 6ed82 7625f 7d9cd 7e983 7f93d 7fe55 841b7 8cc8b 8eb5e 91fd2 937fe 9447c 98c50 a4bac aa38a ae9c9 af776 ba477 caf42 caf6d cc09b d293c d4dc0 dd01e df2c2 e0bf1 e2bf6 f6a65 f7e3d f8e5d
            float16: 06c84 0fe73 12c7f 18038 1aa52 25cd5 2cabd 314e0 3aca2 41694 4f8b2 5303c 57669 5a1f2 65919 6752a 6bf55 71c9b 75ccb 79433 8345d 85135 8969d 89d75 953c5 9eea0 a8640 a9248 ab65d b17c3 cd36f dd0f7 ecaed f553d
            float32: 04854 0630b 0a17f 1a960 29bd0 2c92e 2e603 2f6cc 372c6 43848 4e12a 4e9b4 4eb51 535a5 60a4c 66b81 67d4a 6ab58 6b945 72467 7aae1 7ca82 7e57d 7f2eb 7fc00 88feb 8f019 90547 976a3 99871 a0448 a2e44 a3e82 a8e3c aa2e3 ab7a5 b62a7 ba3b9 bea73 c2d8d c53ae c63bd ccc93 d166c d64bc d822b dba90 e2861 e3df3 e7ea3 ea6ce f6337 f8e8b f9154
            float64: 01edb 206a6 26634 2d637 2fbe9 3e2d7 3f4ca 46b3d 47e32 48666 4defc 53d8f 5454d 57487 5991d 5bf6f 6d799 71d97 73fef 77c62 78406 7c793 81ff7 91b6e 94a88 9a355 9d68c a4e7d ab130 ab5f6 ac2cc ad42a b5b08 b7ebf b97c8 c7146 c736a cd121 d7305 de755 e63fe e842a e8bd5 e97c4 eb373 eb4d9 f3419 f3524 f3a12 f4ec4 ff38a
          tf.function:
            bfloat16: 26826 3617c 57c3d 5ea4b 692fe 77441 8da0f 9407f 99e34 9ef71 aafc5 be27a c79ba d1849 de44b f7f2a
            complex128: 0f77b 10964 15a3a 1a7c0 2d6eb 3a79a 4df42 655e0 694de 6f487 90a80 95851 95bf9 986f1 9f502 9fa57 a301d a8717 a93e7 b2e5d b483a c58ec d97bb ea815 ecbfe ed173 f5525
            complex64: 05e87 0c5c2 1e229 2cb80 36a04 3c218 5502a 624d1 7d9cd 7e983 7f93d 7fe55 92e37 937fe 98c50 a5c46 aa38a b116a caf6d d4dc0 dd01e df2c2 e0bf1 e2bf6 e4427 ec939 f8e5d
            float16: 0e12a 12c7f 18038 1aa52 2cabd 3aca2 41694 4f8b2 5303c 57669 6bf55 8969d 89d75 b17c3 eb1e1 f553d
            float32: 04854 0630b 1a960 2f6cc 372c6 4e12a 4f25d 67d4a 6b050 72467 7ca82 7fc00 88feb 90547 9dc3f a0448 ab7a5 b62a7 c22bf c53ae c63bd ccc93 d0929 d64bc e2861 e3df3 f9154
            float64: 0804d 26634 2fbe9 46b3d 48666 5991d 6b1ea 73fef 78406 7e0b8 81ff7 91b6e 926c0 94a88 ab130 ac124 c7146 cd121 d7305 e63fe e842a e8bd5 e97c4 eb4d9 f3a12 f4ec4 ff38a
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 6106bea3a22d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 2.3 0.43 @cc3b, complex64: 1.3 0.48 @82b5}
            complex-special-values/complex-special: {complex128: 0.73 0.28 @f07b, complex64: 0.37 0.37 @0570}
            every-gradient/typical: {complex128: 2 1.6 scaled @4185, complex64: 1.8 1.3 scaled @e1b4}
            forward-mode/moderate: {complex128: 2.6 1.6 scaled @4c98, complex64: 1.9 1.4 scaled @24d5, float32: 1.8 1.1 scaled @8b25, float64: 2.5 1.3 scaled @c334}
            forward-mode/small: {complex128: 2.4 1.6 scaled @462a, complex64: 1.7 1 scaled @1f2a, float32: 1.2 0.73 scaled @137e, float64: 2.4 1.2 scaled @cd20}
            forward-mode/tails: {complex128: 2.5 1.8 scaled @4c4a, complex64: 2.2 1.6 scaled @1909, float32: 1.2 0.92 scaled @29ff, float64: 2 1.4 scaled @bf52}
            forward-mode/typical: {complex128: 2 1.6 scaled @501e, complex64: 1.8 1.3 scaled @2efd, float32: 1.1 0.92 scaled @2a69, float64: 2 1.5 scaled @b17e}
            forward-mode/whole-range: {complex128: 2 0.54 scaled @5384, complex64: 21 1.1 scaled @c560, float32: 2.8 0.65 scaled @fa59, float64: 1.8 0.45 scaled @2e2b}
            forward-twice/moderate: {complex128: 4.6 3.2 scaled @347e, complex64: 4.3 3.1 scaled @e74e, float32: 4.1 1.8 scaled @407f, float64: 3.5 2.3 scaled @c55e}
            forward-twice/small: {complex128: 4.5 2.4 scaled @6134, complex64: 4.1 2.1 scaled @daa4, float32: 2.6 1.6 scaled @a1e5, float64: 3.3 2 scaled @d9cd}
            forward-twice/tails: {complex128: 5.3 3.3 scaled @9bb7, complex64: 5.2 3.5 scaled @58dd, float32: 3.2 1.8 scaled @3e24, float64: 3.3 2 scaled @ad9a}
            forward-twice/typical: {complex128: 4.1 2.8 scaled @72b2, complex64: 4.3 3.1 scaled @a279, float32: 2.4 2.1 scaled @b84f, float64: 2.8 2.4 scaled @1294}
            gradient/landmarks: {complex128: 2 1.2 scaled @1b0c, complex64: 1.7 0.94 scaled @3e30, float32: 1.2 0.83 scaled @6725, float64: 2.2 1.2 scaled @0a65}
            gradient/moderate: {complex128: 2.6 1.6 scaled @d772, complex64: 1.9 1.4 scaled @e405, float32: 1.8 1.1 scaled @b870, float64: 2.5 1.3 scaled @4f57}
            gradient/near-one: {complex128: 2.4 1.7 scaled @96e8, complex64: 2.1 1.5 scaled @ace6, float32: 1.7 1.3 scaled @539c, float64: 2.3 1.4 scaled @212d}
            gradient/small: {complex128: 2.4 1.6 scaled @d28e, complex64: 1.7 1 scaled @8283, float32: 1.2 0.73 scaled @63ad, float64: 2.4 1.2 scaled @6e2b}
            gradient/tails: {complex128: 2.5 1.8 scaled @fb55, complex64: 2.2 1.6 scaled @4129, float32: 1.2 0.92 scaled @7f78, float64: 2 1.4 scaled @7984}
            gradient/typical: {complex128: 2 1.6 scaled @eb0d, complex64: 1.8 1.3 scaled @d844, float32: 1.1 0.92 scaled @455f, float64: 2 1.5 scaled @a0b2}
            gradient/unit: {complex128: 2.6 1.7 scaled @04c6, complex64: 1.9 1.3 scaled @79ca, float32: 1.4 1.1 scaled @7c0c, float64: 2.2 1.7 scaled @174a}
            gradient/whole-range: {complex128: 2 0.54 scaled @fb8b, complex64: 21 1.1 scaled @89f1, float32: 2.8 0.65 scaled @f46c, float64: 1.8 0.45 scaled @e3a7}
            half-gradient/landmarks: {bfloat16: 2.2 0.67 @8460, float16: 2 0.71 @4c2d}
            half-gradient/moderate: {bfloat16: 1.2 0.7 @578a, float16: 1.2 0.72 @298f}
            half-gradient/near-one: {bfloat16: 1.6 0.72 @e2b4, float16: 1.7 0.72 @231a}
            half-gradient/small: {bfloat16: 1.1 0.74 @3e05, float16: 1.2 0.74 @59a4}
            half-gradient/tails: {bfloat16: 1.5 0.8 @f87d, float16: 1.2 0.84 @a035}
            half-gradient/typical: {bfloat16: 1.3 0.95 @b005, float16: 1 0.86 @c27e}
            half-gradient/unit: {bfloat16: 1.3 0.86 @60ba, float16: 1.2 0.84 @13a2}
            half-gradient/whole-range: {bfloat16: 1 0.58 @a60a, float16: 3.2 0.92 @8927}
            scalar-path/moderate: {bfloat16: 0.5 0.46 @5b16, complex128: 0.55 0.42 @de0e, complex64: 0.57 0.41 @e08e, float16: 0.47 0.36 @240d, float32: 0.49 0.42 @98df, float64: 0.51 0.45 @fb08}
            scalar-path/special: {bfloat16: 0.062 0.062 @60aa, float16: 0.5 0.5 @3caf, float32: 0.37 0.37 @3162, float64: 0.28 0.28 @37ce}
            scalar-path/tails: {bfloat16: 0.47 0.43 @ab6c, complex128: 0.5 0.43 @f080, complex64: 0.46 0.34 @5927, float16: 0.47 0.41 @c3e3, float32: 0.49 0.43 @9baf, float64: 0.51 0.48 @e357}
            scalar-path/whole-range: {bfloat16: 0.37 0.062 @ca90, complex128: 1.2 0.28 @2114, complex64: 1 0.37 @9e5d, float16: 0.5 0.43 @0656, float32: 0.47 0.37 @a5a0, float64: 0.28 0.28 @dfde}
            second-derivative/moderate: {complex128: 4.8 2.8 scaled @a588, complex64: 4.8 3.3 scaled @e68f, float32: 4.1 1.8 scaled @c421, float64: 3.5 2.1 scaled @2fdb}
            second-derivative/small: {complex128: 5.2 2.4 scaled @b436, complex64: 3.3 2 scaled @1a1d, float32: 2.6 1.6 scaled @bcbc, float64: 2.7 1.9 scaled @d11a}
            second-derivative/tails: {complex128: 5.3 3.5 scaled @fa46, complex64: 5.8 3.4 scaled @2614, float32: 2.9 1.7 scaled @0fa1, float64: 2.6 2 scaled @7b43}
            second-derivative/typical: {complex128: 4.3 2.8 scaled @1389, complex64: 3.4 2.8 scaled @6c28, float32: 2.3 2.1 scaled @8bf9, float64: 2.8 2.4 scaled @ae6d}
            special-values/special: {bfloat16: 0.062 0.062 @5de2, float16: 0.5 0.5 @174e, float32: 0.37 0.37 @1a27, float64: 0.28 0.28 @85b5}
            values/landmarks: {bfloat16: 0.48 0.4 @382e, complex128: 1.9 0.39 @f790, complex64: 1.4 0.37 @6a5e, float16: 0.5 0.46 @9c4c, float32: 0.52 0.38 @db35, float64: 0.52 0.44 @6cb7}
            values/moderate: {bfloat16: 0.5 0.46 @31e6, complex128: 0.55 0.4 @0215, complex64: 1.3 0.42 @1d12, float16: 0.5 0.43 @f623, float32: 0.57 0.46 @3b2e, float64: 0.62 0.47 @b89d}
            values/near-one: {bfloat16: 0.49 0.46 @7f13, complex128: 0.55 0.36 @f05e, complex64: 0.87 0.48 @cfe7, float16: 0.5 0.49 @1e1d, float32: 0.54 0.4 @3d63, float64: 0.5 0.42 @a439}
            values/overflow-edge: {bfloat16: 0.4 0.39 @fae5, complex128: 0.49 0.3 @3cca, complex64: 0.49 0.37 @3124, float16: 0.5 0.48 @0618, float32: 0.49 0.37 @231f, float64: 0.5 0.38 @b8b5}
            values/small: {bfloat16: 0.48 0.3 @f25e, complex128: 3 1 @f750, complex64: 2.7 1 @a67a, float16: 0.49 0.39 @808b, float32: 0.51 0.41 @678d, float64: 0.5 0.4 @6fe8}
            values/subnormal: {bfloat16: 0 0 @b401, complex128: 2.6e-23 2.1e-25 @ba93, complex64: 2.5e-32 6.2e-33 @b432, float16: 1.1e-06 1.6e-07 @16c2, float32: 0 0 @b0e2, float64: 0 0 @1592}
            values/tails: {bfloat16: 0.5 0.45 @54a2, complex128: 0.5 0.42 @e3fc, complex64: 0.53 0.37 @9f08, float16: 0.5 0.42 @d359, float32: 0.51 0.43 @ca72, float64: 0.51 0.46 @fb4f}
            values/typical: {bfloat16: 0.49 0.45 @b9d3, complex128: 1.1 0.61 @8561, complex64: 1.6 0.64 @f4dc, float16: 0.5 0.47 @12d0, float32: 0.74 0.57 @6c28, float64: 0.63 0.51 @75f6}
            values/unit: {bfloat16: 0.49 0.45 @cd66, complex128: 1.3 0.48 @f35c, complex64: 2 0.69 @548e, float16: 0.5 0.47 @1e42, float32: 0.73 0.49 @b3d9, float64: 0.6 0.47 @e0b3}
            values/whole-range: {bfloat16: 0.49 0.062 @9699, complex128: 1.8 0.28 @1a74, complex64: 3.2 0.37 @6c18, float16: 0.5 0.45 @f65c, float32: 0.48 0.37 @e5a5, float64: 0.41 0.28 @14a4}
        cases:
          eager:
            bfloat16: 0c2d3 0ce9d 26826 26d35 327b8 556eb 57c3d 5dc01 5ea4b 692fe 6d697 6dc00 77441 8da0f 9241f 92aa0 9407f 99e34 9e271 9ef71 aafc5 b1370 be27a c73f7 c79ba c93c1 ce070 d13ea d7939 de44b f7f2a f8377 fd82b fd8bb
            complex128: 02cde 033d3 0f77b 10964 15a3a 1a7c0 23c47 25dfa 29d0c 2d6eb 3262e 385db 3a79a 452bd 4c43c 4df42 4e1c2 5bc7b 655e0 65bb7 694de 7088a 7323e 79678 848db 90635 90a80 951c1 95851 986f1 a0cb9 a301d a78f4 a8717 a93e7 b0280 b483a b9a36 be109 c4115 c58ec c7595 c7f68 cf6dc d97bb db896 ea815 ecbfe efc7c f5525 fef21
            complex64: 04674 05e87 0935a 0aa38 0c5c2 0e348 0fa68 13912 1635b 1e229 22ba9 276dc 280e7 2cb80 32cd2 36a04 39cea 3c218 4a4a7 592b7 624d1 6ed82 7625f 7d9cd 7e983 7f93d 7fe55 841b7 8cc8b 8eb5e 91fd2 937fe 9447c 98c50 a4bac aa38a ae9c9 af776 ba477 caf42 caf6d cc09b d293c d4dc0 dd01e df2c2 e0bf1 e2bf6 f6a65 f7e3d f8e5d
            float16: 06c84 0fe73 12c7f 18038 1aa52 25cd5 2cabd 314e0 3aca2 41694 4f8b2 5303c 57669 5a1f2 65919 6752a 6bf55 71c9b 75ccb 79433 8345d 85135 8969d 89d75 953c5 9eea0 a8640 a9248 ab65d b17c3 cd36f dd0f7 ecaed f553d
            float32: 04854 0630b 0a17f 1a960 29bd0 2c92e 2e603 2f6cc 372c6 43848 4e12a 4e9b4 4eb51 535a5 60a4c 66b81 67d4a 6ab58 6b945 72467 7aae1 7ca82 7e57d 7f2eb 7fc00 88feb 8f019 90547 976a3 99871 a0448 a2e44 a3e82 a8e3c aa2e3 ab7a5 b62a7 ba3b9 bea73 c2d8d c53ae c63bd ccc93 d166c d64bc d822b dba90 e2861 e3df3 e7ea3 ea6ce f6337 f8e8b f9154
            float64: 01edb 206a6 26634 2d637 2fbe9 3e2d7 3f4ca 46b3d 47e32 48666 4defc 53d8f 5454d 57487 5991d 5bf6f 6d799 71d97 73fef 77c62 78406 7c793 81ff7 91b6e 94a88 9a355 9d68c a4e7d ab130 ab5f6 ac2cc ad42a b5b08 b7ebf b97c8 c7146 c736a cd121 d7305 de755 e63fe e842a e8bd5 e97c4 eb373 eb4d9 f3419 f3524 f3a12 f4ec4 ff38a
