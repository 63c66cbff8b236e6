# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  acos:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: dd6f19cac573, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 1.7e+16 0.68 @c071, complex64: 3.3e+07 2 @a128}
            complex-special-values/complex-special: {complex128: 1.2e+16 0.69 @24ff, complex64: 2.3e+07 0.48 @4c95}
            every-gradient/typical: {complex128: 2.2 1.9 scaled @c756, complex64: 2 1.5 scaled @8e83}
            forward-mode/moderate: {complex128: 2.7 1.9 scaled @2027, complex64: 3 1.6 scaled @9e8e, float32: 1.2 1 scaled @6c41, float64: 0.67 0.53 scaled @47f5}
            forward-mode/small: {complex128: 2.4 0.96 scaled @156a, complex64: 2.5 0.87 scaled @c623, float32: 1.6 0.91 scaled @2730, float64: 1.2 0.77 scaled @07af}
            forward-mode/tails: {complex128: 2.7 1.9 scaled @83ed, complex64: 2.5 1.6 scaled @2d72}
            forward-mode/typical: {complex128: 2.2 1.9 scaled @d5cf, complex64: 2 1.5 scaled @e649, float32: 1.7 0.89 scaled @3043, float64: 1.5 1.1 scaled @3bd3}
            forward-mode/whole-range: {complex128: 9e+15 9e+15 scaled @4c20, complex64: 1.7e+07 1.7e+07 scaled @7697, float32: 0.73 0.039 scaled @0fb7, float64: 0.73 0 scaled @b2ef}
            forward-twice/moderate: {complex128: 3.7 2.4 scaled @a71a, complex64: 5.2 2.5 scaled @cbef, float32: 1.7 1.5 scaled @8edb, float64: 1.7 1.6 scaled @52c7}
            forward-twice/small: {complex128: 4.7 2 scaled @4613, complex64: 2.2 1.6 scaled @6109, float32: 2.7 1.7 scaled @7f3e, float64: 2.6 1.7 scaled @9d1b}
            forward-twice/tails: {complex128: 3.9 2.6 scaled @a9e0, complex64: 5 2.3 scaled @bd14}
            forward-twice/typical: {complex128: 2.6 2.2 scaled @7347, complex64: 3 2.2 scaled @b3c5, float32: 3 1.9 scaled @f9ef, float64: 2.3 2.1 scaled @71d8}
            gradient/landmarks: {complex128: 2.2 1.7 scaled @bbad, complex64: 2.3 1.1 scaled @cccc, float32: 0.5 0.31 scaled @c1eb, float64: 0.93 0.75 scaled @1d4b}
            gradient/moderate: {complex128: 2.7 1.9 scaled @c1c1, complex64: 3 1.6 scaled @debf, float32: 1.2 1 scaled @0052, float64: 0.67 0.53 scaled @1d7f}
            gradient/near-one: {complex128: 1.1 0.96 scaled @cb7d, complex64: 1 0.75 scaled @38ab, float32: 1.9 0.98 scaled @f9da, float64: 1.8 1.1 scaled @a057}
            gradient/small: {complex128: 2.4 0.96 scaled @4e7d, complex64: 2.5 0.87 scaled @c89f, float32: 1.6 0.91 scaled @e184, float64: 1.2 0.77 scaled @ddd9}
            gradient/tails: {complex128: 2.7 1.9 scaled @f5b1, complex64: 2.5 1.6 scaled @f64c}
            gradient/typical: {complex128: 2.2 1.9 scaled @f25a, complex64: 2 1.5 scaled @6de5, float32: 1.7 0.89 scaled @9d62, float64: 1.5 1.1 scaled @a0eb}
            gradient/unit: {complex128: 2.3 1.8 scaled @ae81, complex64: 3.1 1.7 scaled @5de2, float32: 2.1 1.1 scaled @427d, float64: 1.4 0.9 scaled @7e4d}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @3db9, complex64: 1.7e+07 1.7e+07 scaled @6d05, float32: 0.73 0.039 scaled @2625, float64: 0.73 0 scaled @1581}
            half-gradient/landmarks: {bfloat16: 0.35 0.016 @9f5e, float16: 0.51 0.051 @c900}
            half-gradient/moderate: {bfloat16: 0.73 0.58 @6c3b, float16: 4.2 0.51 @de72}
            half-gradient/near-one: {bfloat16: 2.7 2.5 @1eef, float16: 5.4 4.1 @94b5}
            half-gradient/small: {bfloat16: 0.61 0.35 @abfa, float16: 0.6 0.37 @72a2}
            half-gradient/typical: {bfloat16: 0.59 0.46 @4a9b, float16: 0.67 0.51 @5d12}
            half-gradient/unit: {bfloat16: 2.5 0.62 @adb2, float16: 5.1 0.85 @e21b}
            half-gradient/whole-range: {bfloat16: 0.13 7.2e-07 @ac53, float16: 0.79 0.39 @974d}
            scalar-path/moderate: {bfloat16: 0.34 0.34 @26e0, complex128: 0.88 0.55 @1e9e, complex64: 0.8 0.48 @33e0, float16: 0.17 0.17 @b87f, float32: 0.41 0.41 @23e0, float64: 0.35 0.35 @8d41}
            scalar-path/special: {bfloat16: 0.062 0.062 @6fd3, float16: 0.5 0.5 @e788, float32: 0.63 0.63 @123e, float64: 0.28 0.28 @5abf}
            scalar-path/tails: {complex128: 0.78 0.42 @7598, complex64: 0.88 0.48 @db53}
            scalar-path/whole-range: {bfloat16: 0.062 0.062 @f3a6, complex128: 0.51 0.43 @5327, complex64: 0.66 0.48 @7f2d, float16: 0.46 0.43 @ba8d, float32: 0.63 0.63 @299e, float64: 0.4 0.28 @9607}
            second-derivative/moderate: {complex128: 3.7 2.5 scaled @befe, complex64: 4.6 2.4 scaled @ac66, float32: 1.7 1.5 scaled @d050, float64: 1.7 1.6 scaled @f7aa}
            second-derivative/small: {complex128: 4.7 2 scaled @206a, complex64: 2.2 1.6 scaled @42e4, float32: 2.7 1.7 scaled @bd7f, float64: 2.6 1.7 scaled @3d8f}
            second-derivative/tails: {complex128: 3.9 2.6 scaled @624f, complex64: 5 2.4 scaled @c877}
            second-derivative/typical: {complex128: 2.5 2.2 scaled @0771, complex64: 3.2 2.2 scaled @efff, float32: 3 1.9 scaled @d733, float64: 2.3 2.1 scaled @f892}
            signed-zeros/zeros: {bfloat16: 0.062 0.062 @5c0f, float16: 0.5 0.5 @9b2e, float32: 0.37 0.37 @4679, float64: 0.28 0.28 @098c}
            special-values/special: {bfloat16: 0.062 0.062 @50c1, float16: 0.5 0.5 @caf3, float32: 0.63 0.63 @61d8, float64: 0.28 0.28 @f088}
            values/landmarks: {bfloat16: 0.44 0.12 @9c4d, complex128: 0.79 0.4 @43e3, complex64: 0.84 0.47 @c974, float16: 0.5 0.5 @34c7, float32: 0.88 0.64 @0c8a, float64: 0.5 0.38 @5038}
            values/moderate: {bfloat16: 0.58 0.54 @5b38, complex128: 1 0.51 @ae58, complex64: 1 0.53 @8f04, float16: 0.75 0.36 @819c, float32: 0.63 0.51 @4638, float64: 0.53 0.35 @19d9}
            values/near-one: {bfloat16: 1 0.47 @ec10, complex128: 2 0.7 @44ea, complex64: 2.4 0.6 @1e46, float16: 0.84 0.49 @cb05, float32: 1.4 0.74 @e015, float64: 0.99 0.61 @e1aa}
            values/overflow-edge: {complex128: 0.97 0.68 @d30a, complex64: 0.69 0.43 @5b3c}
            values/small: {bfloat16: 0.48 0.43 @8f87, complex128: 0.5 0.4 @56ab, complex64: 0.76 0.49 @5cb2, float16: 0.54 0.44 @82b8, float32: 0.76 0.56 @a9c0, float64: 0.5 0.46 @57fe}
            values/subnormal: {float16: 0.5 0.5 @b20a}
            values/tails: {complex128: 0.84 0.46 @24bc, complex64: 0.88 0.47 @5bc3}
            values/typical: {bfloat16: 0.82 0.46 @039d, complex128: 0.98 0.54 @f084, complex64: 1.4 0.6 @230c, float16: 0.91 0.59 @dd8c, float32: 0.7 0.51 @3e3b, float64: 0.91 0.53 @6b8b}
            values/unit: {bfloat16: 0.58 0.47 @ab04, complex128: 1.4 0.56 @2a38, complex64: 1.4 0.57 @b4bf, float16: 0.89 0.52 @b36e, float32: 1 0.63 @628f, float64: 1.1 0.5 @b54d}
            values/whole-range: {bfloat16: 0.53 0.073 @69ba, complex128: 0.98 0.45 @2842, complex64: 1 0.61 @9840, float16: 0.57 0.43 @58f3, float32: 0.76 0.63 @853a, float64: 0.4 0.28 @bac8}
          jit:
            branch-cuts/cuts: {complex128: 1.7e+16 0.68 @c071, complex64: 3.3e+07 2 @a128}
            gradient/landmarks: {complex128: 2.2 1.7 scaled @bbad, complex64: 2.3 1.1 scaled @cccc, float32: 0.5 0.31 scaled @c1eb, float64: 0.93 0.75 scaled @1d4b}
            gradient/moderate: {complex128: 2.7 1.9 scaled @c1c1, complex64: 3 1.6 scaled @debf, float32: 1.2 1 scaled @0052, float64: 0.67 0.53 scaled @1d7f}
            gradient/near-one: {complex128: 1.1 0.96 scaled @cb7d, complex64: 1 0.75 scaled @38ab, float32: 1.9 0.98 scaled @f9da, float64: 1.8 1.1 scaled @a057}
            gradient/small: {complex128: 2.4 0.96 scaled @4e7d, complex64: 2.5 0.87 scaled @c89f, float32: 1.6 0.91 scaled @e184, float64: 1.2 0.77 scaled @ddd9}
            gradient/tails: {complex128: 2.7 1.9 scaled @f5b1, complex64: 2.5 1.6 scaled @f64c}
            gradient/typical: {complex128: 2.2 1.9 scaled @f25a, complex64: 2 1.5 scaled @6de5, float32: 1.7 0.89 scaled @9d62, float64: 1.5 1.1 scaled @a0eb}
            gradient/unit: {complex128: 2.3 1.8 scaled @ae81, complex64: 3.1 1.7 scaled @5de2, float32: 2.1 1.1 scaled @427d, float64: 1.4 0.9 scaled @7e4d}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @3db9, complex64: 1.7e+07 1.7e+07 scaled @6d05, float32: 0.73 0.039 scaled @2625, float64: 0.73 0 scaled @1581}
            signed-zeros/zeros: {bfloat16: 0.062 0.062 @5c0f, float16: 0.5 0.5 @9b2e, float32: 0.37 0.37 @4679, float64: 0.28 0.28 @098c}
            special-values/special: {bfloat16: 0.062 0.062 @50c1, float16: 0.5 0.5 @caf3, float32: 0.63 0.63 @61d8, float64: 0.28 0.28 @f088}
            values/landmarks: {bfloat16: 0.44 0.12 @9c4d, complex128: 0.79 0.4 @43e3, complex64: 0.84 0.47 @c974, float16: 0.5 0.5 @34c7, float32: 0.88 0.64 @0c8a, float64: 0.5 0.38 @5038}
            values/moderate: {bfloat16: 0.58 0.54 @5b38, complex128: 1 0.51 @ae58, complex64: 1 0.53 @8f04, float16: 0.75 0.36 @819c, float32: 0.63 0.51 @4638, float64: 0.53 0.35 @19d9}
            values/near-one: {bfloat16: 1 0.47 @ec10, complex128: 2 0.7 @44ea, complex64: 2.4 0.6 @1e46, float16: 0.84 0.49 @cb05, float32: 1.4 0.74 @e015, float64: 0.99 0.61 @e1aa}
            values/overflow-edge: {complex128: 0.97 0.68 @d30a, complex64: 0.69 0.43 @5b3c}
            values/small: {bfloat16: 0.48 0.43 @8f87, complex128: 0.5 0.4 @56ab, complex64: 0.76 0.49 @5cb2, float16: 0.54 0.44 @82b8, float32: 0.76 0.56 @a9c0, float64: 0.5 0.46 @57fe}
            values/subnormal: {float16: 0.5 0.5 @b20a}
            values/tails: {complex128: 0.84 0.46 @24bc, complex64: 0.88 0.47 @5bc3}
            values/typical: {bfloat16: 0.82 0.46 @039d, complex128: 0.98 0.54 @f084, complex64: 1.4 0.6 @230c, float16: 0.91 0.59 @dd8c, float32: 0.7 0.51 @3e3b, float64: 0.91 0.53 @6b8b}
            values/unit: {bfloat16: 0.58 0.47 @ab04, complex128: 1.4 0.56 @2a38, complex64: 1.4 0.57 @b4bf, float16: 0.89 0.52 @b36e, float32: 1 0.63 @628f, float64: 1.1 0.5 @b54d}
            values/whole-range: {bfloat16: 0.53 0.073 @69ba, complex128: 0.98 0.45 @2842, complex64: 1 0.61 @9840, float16: 0.57 0.43 @58f3, float32: 0.76 0.63 @853a, float64: 0.4 0.28 @bac8}
        cases:
          eager:
            bfloat16: 0066c 0254c 0f5cf 151c5 1eaa8 21768 26d35 37807 40c41 43853 54622 56cb5 57dfa 5beba 756c9 7ed66 8ef71 8fe56 900ce 986c5 99e34 ad709 c67c4 ccf18 d142b db731 dcccb e66b3 f83d0
            complex128: 0729f 0b42c 0fc47 11b80 123b3 385db 3a1af 4131c 54bf6 5ac64 5c3b3 5cd0e 63257 64831 68b3e 68ba8 6b9d4 6c6ff 72c9e 74e7e 7b1ce 7b4ce 7eca3 874d0 877cb 87b2f 8f4e5 a15cd a4d02 a7594 a8847 bcd2b c331b c82bc cdad4 d393e d8e57 d8f9d dc1b8 e0799 e1dee e8700 f0a34 f319f fc26d ffe5a
            complex64: 00c51 00db1 01646 05b92 06beb 139c3 13ea5 14782 1635b 18965 198cc 2d296 3c823 3c8a4 3f1f1 433f6 45390 5243e 52fe2 5ba12 5c871 5ce50 5e2a5 63a5d 66296 66c43 69874 70b20 74c69 86c58 90b0e 9363e 9576c 9ce47 a053b a224b a3927 a6cc8 a71b2 abeac b1328 bb758 c362f d1775 d7ed1 db356 ffcda
            float16: 22be4 2a03f 2d369 31c58 42804 48a8b 55b71 5a680 5a871 5b9b2 6146c 6d0db 77086 7f4a9 82667 9941c 9b2ec 9d552 b1eb0 b3b7b be526 c1280 cd36f d4922 e71f9 e82d0 ed4c3 f5e80
            float32: 113d6 1a60a 1a960 1fc43 29ab5 2f7d4 34507 3514d 3d592 3e763 45d00 4a6a9 54341 579ce 5ef03 73f28 75916 7a84e 7e57d 82393 824b0 83f8a 8e6ad 9abce 9d652 a3198 ad91b ae1fe ae8b2 b18a3 b2039 b2580 b6b85 b72ce b8ddb ba3b9 bd07b c0ac8 c85d3 d54ef dd595 de01d de8c4 e8247
            float64: 08893 0a0ec 13977 19bfc 2d2b9 33d84 3863e 3c2a8 4382a 445d6 5a1a7 67060 68a1b 7a867 7b429 82c89 83c62 88e60 945b9 953cc 98786 9bc0e 9f801 a05b5 a2802 a6c9b a7130 b4a4e b5b08 b6a8a bce1a be0df c2004 c2bf5 c9b52 d885c dad93 e63fe e8fe2 f7b50 fd411
          jit:
            bfloat16: 0066c 0254c 0e41c 151c5 21768 40c41 43853 54622 56cb5 756c9 7ed66 900ce 99e34 c67c4 ccf18 e66b3
            complex128: 0b42c 11b80 123b3 3a1af 4131c 5ac64 5cd0e 63257 64831 6b9d4 72c9e 7b4ce 7eca3 877cb 87b2f a15cd a4d02 a7594 b24b1 cad77 d393e d8e57 e0799 e8700 f319f ffe5a
            complex64: 00c51 01646 05b92 18965 29823 3c823 433f6 45390 4e453 5ba12 5c871 5ce50 5e2a5 63a5d 66c43 69874 86c58 9363e 9576c 9ce47 a224b a3927 abeac b1328 c362f d7ed1 db356
            float16: 22be4 2d369 42804 48a8b 55b71 5a871 5b9b2 6146c 6d0db 73f52 7f4a9 9941c 9b2ec b3b7b f5e80
            float32: 113d6 1a60a 1a960 1fc43 34507 34809 3d592 45d00 54341 579ce 75916 82393 9abce 9d652 a3198 ad91b ae1fe ae8b2 b6b85 b72ce b8ddb b8f77 bd07b c85d3 dd595 de01d
            float64: 08893 0a0ec 13977 19bfc 33d84 39597 3c2a8 4382a 45578 5a1a7 68a1b 82c89 83c62 945b9 953cc 9f801 a2802 a6c9b a7130 b4a4e b6a8a bce1a be0df d885c dad93 e63fe
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: dd6f19cac573, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex64: 0.99 0.39 @a128}
            complex-special-values/complex-special: {complex64: 0.63 0.48 @4c95}
            every-gradient/typical: {complex64: 1.5 1.1 scaled @8e83}
            forward-mode/moderate: {complex64: 1.5 1.1 scaled @9e8e, float32: 0.56 0.46 scaled @6c41, float64: 1.5 0.67 scaled @47f5}
            forward-mode/small: {complex64: 1.7 1.2 scaled @c623, float32: 1.7 1.1 scaled @2730, float64: 1.6 1.1 scaled @07af}
            forward-mode/tails: {complex64: 1.9 1.1 scaled @2d72}
            forward-mode/typical: {complex64: 1.5 1.1 scaled @e649, float32: 1.4 1.1 scaled @3043, float64: 1.2 0.76 scaled @3bd3}
            forward-mode/whole-range: {complex64: 1.7e+07 1.7e+07 scaled @7697, float32: 1.7 0.039 scaled @0fb7, float64: 1.3 0 scaled @b2ef}
            forward-twice/moderate: {complex64: 2.6 2.1 scaled @cbef, float32: 1.7 1.7 scaled @8edb, float64: 3.5 1.7 scaled @52c7}
            forward-twice/small: {complex64: 3.6 2 scaled @6109, float32: 3.6 1.8 scaled @7f3e, float64: 3.9 2 scaled @9d1b}
            forward-twice/tails: {complex64: 3.4 2.1 scaled @bd14}
            forward-twice/typical: {complex64: 3 1.7 scaled @b3c5, float32: 2.7 1.9 scaled @f9ef, float64: 2.3 2.1 scaled @71d8}
            gradient/landmarks: {complex64: 1.6 0.79 scaled @cccc, float32: 1.6 0.31 scaled @c1eb, float64: 1.5 1.1 scaled @1d4b}
            gradient/moderate: {complex64: 1.5 1.1 scaled @debf, float32: 0.56 0.46 scaled @0052, float64: 1.5 0.67 scaled @1d7f}
            gradient/near-one: {complex64: 1.1 0.73 scaled @38ab, float32: 1.1 0.52 scaled @f9da, float64: 0.47 0.4 scaled @a057}
            gradient/small: {complex64: 1.7 1.2 scaled @c89f, float32: 1.7 1.1 scaled @e184, float64: 1.6 1.1 scaled @ddd9}
            gradient/tails: {complex64: 1.9 1.1 scaled @f64c}
            gradient/typical: {complex64: 1.5 1.1 scaled @6de5, float32: 1.4 1.1 scaled @9d62, float64: 1.2 0.76 scaled @a0eb}
            gradient/unit: {complex64: 5.8 1.2 scaled @5de2, float32: 8.6 1.2 scaled @427d, float64: 12 1.4 scaled @7e4d}
            gradient/whole-range: {complex64: 1.7e+07 1.7e+07 scaled @6d05, float32: 1.7 0.039 scaled @2625, float64: 1.3 0 scaled @1581}
            half-gradient/landmarks: {bfloat16: 0.75 0.016 @9f5e, float16: 0.51 0.051 @c900}
            half-gradient/moderate: {bfloat16: 0.82 0.73 @6c3b, float16: 4.2 0.6 @de72}
            half-gradient/near-one: {bfloat16: 2.7 2.5 @1eef, float16: 5.4 4.1 @94b5}
            half-gradient/small: {bfloat16: 0.87 0.73 @abfa, float16: 0.86 0.63 @72a2}
            half-gradient/typical: {bfloat16: 0.68 0.58 @4a9b, float16: 1.3 0.77 @5d12}
            half-gradient/unit: {bfloat16: 2.5 0.76 @adb2, float16: 5.1 0.84 @e21b}
            half-gradient/whole-range: {bfloat16: 0.13 7.2e-07 @ac53, float16: 0.85 0.55 @974d}
            scalar-path/moderate: {bfloat16: 0.34 0.34 @26e0, complex64: 0.8 0.44 @33e0, float16: 0.17 0.17 @b87f, float32: 0.41 0.41 @23e0, float64: 0.35 0.35 @8d41}
            scalar-path/special: {bfloat16: 0.062 0.062 @6fd3, float16: 0.5 0.5 @e788, float32: 0.37 0.37 @123e, float64: 0.28 0.28 @5abf}
            scalar-path/tails: {complex64: 0.62 0.44 @db53}
            scalar-path/whole-range: {bfloat16: 0.062 0.062 @f3a6, complex64: 0.66 0.62 @7f2d, float16: 0.46 0.43 @ba8d, float32: 0.37 0.37 @299e, float64: 0.4 0.28 @9607}
            second-derivative/moderate: {complex64: 2.6 2.1 scaled @ac66, float32: 1.7 1.7 scaled @d050, float64: 3.5 1.7 scaled @f7aa}
            second-derivative/small: {complex64: 3.6 2 scaled @42e4, float32: 3.6 1.8 scaled @bd7f, float64: 3.9 2 scaled @3d8f}
            second-derivative/tails: {complex64: 3.4 2.1 scaled @c877}
            second-derivative/typical: {complex64: 3 1.7 scaled @efff, float32: 2.7 1.9 scaled @d733, float64: 2.3 2.1 scaled @f892}
            signed-zeros/zeros: {bfloat16: 0.062 0.062 @5c0f, float16: 0.5 0.5 @9b2e, float32: 0.37 0.37 @4679, float64: 0.28 0.28 @098c}
            special-values/special: {bfloat16: 0.062 0.062 @50c1, float16: 0.5 0.5 @caf3, float32: 0.37 0.37 @61d8, float64: 0.28 0.28 @f088}
            values/landmarks: {bfloat16: 0.44 0.12 @9c4d, complex64: 0.85 0.48 @c974, float16: 0.5 0.5 @34c7, float32: 0.51 0.37 @0c8a, float64: 0.5 0.38 @5038}
            values/moderate: {bfloat16: 0.46 0.42 @5b38, complex64: 0.9 0.53 @8f04, float16: 0.36 0.32 @819c, float32: 0.51 0.49 @4638, float64: 0.47 0.35 @19d9}
            values/near-one: {bfloat16: 0.47 0.39 @ec10, complex64: 2.9 0.7 @1e46, float16: 0.5 0.48 @cb05, float32: 0.48 0.44 @e015, float64: 0.47 0.44 @e1aa}
            values/overflow-edge: {complex64: 0.87 0.45 @5b3c}
            values/small: {bfloat16: 0.48 0.43 @8f87, complex64: 0.8 0.49 @5cb2, float16: 0.5 0.44 @82b8, float32: 0.56 0.45 @a9c0, float64: 0.5 0.46 @57fe}
            values/subnormal: {bfloat16: 0.062 0.062 @53fd, complex64: 0.63 0.63 @f048, float16: 0.5 0.5 @b20a, float32: 0.37 0.37 @4f82, float64: 0.28 0.28 @5554}
            values/tails: {complex64: 0.71 0.45 @5bc3}
            values/typical: {bfloat16: 0.46 0.46 @039d, complex64: 0.94 0.76 @230c, float16: 0.5 0.48 @dd8c, float32: 0.63 0.55 @3e3b, float64: 0.48 0.46 @6b8b}
            values/unit: {bfloat16: 0.5 0.46 @ab04, complex64: 1.7 0.62 @b4bf, float16: 0.5 0.44 @b36e, float32: 0.7 0.53 @628f, float64: 0.5 0.46 @b54d}
            values/whole-range: {bfloat16: 0.47 0.073 @69ba, complex64: 0.86 0.63 @9840, float16: 0.5 0.43 @58f3, float32: 0.56 0.37 @853a, float64: 0.4 0.28 @bac8}
        cases:
          eager:
            bfloat16: 0066c 0254c 0f5cf 151c5 1eaa8 26d35 37807 40c41 43853 56cb5 57dfa 597fe 5beba 756c9 76d68 7ed66 8ef71 8ef84 8fe56 900ce 986c5 99e34 ad709 c67c4 c6ee0 ccf18 d142b db731 dcccb e66b3 f83d0
            complex64: 00c51 00db1 05b92 06beb 139c3 13ea5 14782 1635b 18965 198cc 2d296 3c823 3c8a4 3f1f1 433f6 45390 5243e 52fe2 5784b 5a21e 5a841 5ba12 5cb93 5ce50 5e2a5 63a5d 66296 66c43 69874 70b20 74c69 86c58 8cfd3 90b0e 9363e 9ce47 a053b a3927 a6cc8 a71b2 abeac b1328 bb758 c362f d1775 d7ed1 d9e04 db356 dc093 fae4e ffcda
            float16: 0bd57 22be4 2a03f 2d369 31c58 35d06 42804 48a8b 55b71 5a680 5a871 5b9b2 6052a 62275 6d0db 77086 7f4a9 82667 9941c 9b2ec 9d552 b1eb0 b3b7b be526 c1280 cd36f d4922 e71f9 e82d0 ed4c3 f5e80
            float32: 113d6 1a60a 1a960 1fc43 29ab5 2f7d4 34507 3514d 3e763 40e07 4a6a9 54341 5664c 579ce 5ef03 6f23b 73f28 75916 7a84e 7e57d 824b0 83f8a 8e6ad 9176a 9d652 a3198 ad91b ae1fe ae8b2 b18a3 b2039 b2580 b6b85 b6bc2 b72ce b8ddb ba3b9 bd07b c0ac8 c650d c85d3 d2435 d54ef dd595 de01d de8c4 e8247 ef5e3
            float64: 08893 0a0ec 0cc09 19bfc 2d2b9 3863e 38c69 4382a 445d6 57a84 5a1a7 67060 6a85f 7a867 7b429 82c89 83c62 88e60 945b9 953cc 98786 9bc0e 9ddb5 9f801 a05b5 a2802 a6c9b a7130 a9637 b4a4e b5b08 b6a8a bce1a be0df c2004 c2bf5 c9b52 d1931 d885c dad93 e63fe e8fe2 f7b50 fce65 fd411
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: dd6f19cac573, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: dtypes equal-elements forward-mode gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            complex128 complex64: branch-cuts dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            branch-cuts/cuts: {complex128: 0.95 0.4 @c071, complex64: 0.99 0.39 @a128}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @24ff, complex64: 0.63 0.48 @4c95}
            every-gradient/typical: {complex128: 2.2 1.7 scaled @c756, complex64: 2.2 1.4 scaled @8e83}
            forward-mode/moderate: {complex128: 3.6 2.3 scaled @2027, complex64: 3.3 2 scaled @9e8e, float32: 0.98 0.56 scaled @6c41, float64: 1.5 0.67 scaled @47f5}
            forward-mode/small: {complex128: 2 0.88 scaled @156a, complex64: 1.6 0.87 scaled @c623, float32: 1.2 0.83 scaled @2730, float64: 1.2 0.78 scaled @07af}
            forward-mode/tails: {complex128: 5.8 3.9 scaled @83ed, complex64: 4.4 3 scaled @2d72}
            forward-mode/typical: {complex128: 2 1.6 scaled @d5cf, complex64: 1.5 1.1 scaled @e649, float32: 1.2 0.87 scaled @3043, float64: 1.3 0.78 scaled @3bd3}
            forward-mode/whole-range: {complex128: 9e+15 9e+15 scaled @4c20, complex64: 1.7e+07 1.7e+07 scaled @7697, float32: 0.73 0.039 scaled @0fb7, float64: 0.73 0 scaled @b2ef}
            gradient/landmarks: {complex128: 2.2 1.5 scaled @bbad, complex64: 1.6 0.8 scaled @cccc, float32: 1.6 0.31 scaled @c1eb, float64: 1.5 1.1 scaled @1d4b}
            gradient/moderate: {complex128: 2.2 1.7 scaled @c1c1, complex64: 2.3 1.5 scaled @debf, float32: 1.7 1.4 scaled @0052, float64: 1.5 0.67 scaled @1d7f}
            gradient/near-one: {complex128: 1.5 0.5 scaled @cb7d, complex64: 1.1 0.73 scaled @38ab, float32: 1.6 0.58 scaled @f9da, float64: 0.47 0.4 scaled @a057}
            gradient/small: {complex128: 2.3 1.7 scaled @4e7d, complex64: 1.7 1.2 scaled @c89f, float32: 2 1.2 scaled @e184, float64: 1.6 1.1 scaled @ddd9}
            gradient/tails: {complex128: 2.6 1.9 scaled @f5b1, complex64: 2.4 1.3 scaled @f64c}
            gradient/typical: {complex128: 2.2 1.7 scaled @f25a, complex64: 2.2 1.4 scaled @6de5, float32: 1.9 1.5 scaled @9d62, float64: 1.2 0.76 scaled @a0eb}
            gradient/unit: {complex128: 2.6 1.7 scaled @ae81, complex64: 5.1 1.3 scaled @5de2, float32: 8.6 2 scaled @427d, float64: 12 1.4 scaled @7e4d}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @3db9, complex64: 1.7e+07 1.7e+07 scaled @6d05, float32: 1.7 0.039 scaled @2625, float64: 1.3 0 scaled @1581}
            scalar-path/moderate: {complex128: 0.65 0.48 @1e9e, complex64: 0.8 0.44 @33e0, float32: 0.41 0.41 @23e0, float64: 0.35 0.35 @8d41}
            scalar-path/special: {float32: 0.37 0.37 @123e, float64: 0.28 0.28 @5abf}
            scalar-path/tails: {complex128: 0.58 0.42 @7598, complex64: 0.62 0.44 @db53}
            scalar-path/whole-range: {complex128: 0.57 0.45 @5327, complex64: 0.66 0.62 @7f2d, float32: 0.37 0.37 @299e, float64: 0.4 0.28 @9607}
            second-derivative/moderate: {complex128: 1.8e+16 1.3e+16 scaled @befe, complex64: 3.4e+07 2.4e+07 scaled @ac66, float32: 2.3 1.7 scaled @d050, float64: 3.5 1.7 scaled @f7aa}
            second-derivative/small: {complex128: 1.8e+16 1.8e+16 scaled @206a, complex64: 3.4e+07 3.4e+07 scaled @42e4, float32: 2.2 0.96 scaled @bd7f, float64: 2.6 1.6 scaled @3d8f}
            second-derivative/tails: {complex128: 1.8e+16 1.5e+16 scaled @624f, complex64: 3.3e+07 2.7e+07 scaled @c877}
            second-derivative/typical: {complex128: 1.8e+16 1.8e+16 scaled @0771, complex64: 3.4e+07 3.3e+07 scaled @efff, float32: 1.8 1.4 scaled @d733, float64: 2.5 2.3 scaled @f892}
            signed-zeros/zeros: {float32: 0.37 0.37 @4679, float64: 0.28 0.28 @098c}
            special-values/special: {float32: 0.37 0.37 @61d8, float64: 0.28 0.28 @f088}
            values/landmarks: {complex128: 0.82 0.42 @43e3, complex64: 0.85 0.48 @c974, float32: 0.51 0.37 @0c8a, float64: 0.5 0.38 @5038}
            values/moderate: {complex128: 0.9 0.48 @ae58, complex64: 0.9 0.53 @8f04, float32: 0.51 0.49 @4638, float64: 0.47 0.35 @19d9}
            values/near-one: {complex128: 3 0.89 @44ea, complex64: 2.9 0.7 @1e46, float32: 0.48 0.44 @e015, float64: 0.47 0.44 @e1aa}
            values/overflow-edge: {complex128: 1.4 0.83 @d30a, complex64: 0.87 0.45 @5b3c}
            values/small: {complex128: 0.6 0.4 @56ab, complex64: 0.8 0.49 @5cb2, float32: 0.56 0.45 @a9c0, float64: 0.5 0.46 @57fe}
            values/subnormal: {complex128: 0.28 0.28 @d846, complex64: 0.63 0.63 @f048, float32: 0.37 0.37 @4f82, float64: 0.28 0.28 @5554}
            values/tails: {complex128: 0.84 0.44 @24bc, complex64: 0.71 0.45 @5bc3}
            values/typical: {complex128: 0.77 0.52 @f084, complex64: 0.94 0.76 @230c, float32: 0.63 0.55 @3e3b, float64: 0.48 0.46 @6b8b}
            values/unit: {complex128: 1.5 0.52 @2a38, complex64: 1.7 0.62 @b4bf, float32: 0.7 0.53 @628f, float64: 0.5 0.46 @b54d}
            values/whole-range: {complex128: 0.98 0.47 @2842, complex64: 0.86 0.63 @9840, float32: 0.56 0.37 @853a, float64: 0.4 0.28 @bac8}
          static to_static:
            branch-cuts/cuts: {complex128: 0.95 0.4 @c071, complex64: 0.99 0.39 @a128}
            gradient/landmarks: {complex128: 2.2 1.5 scaled @bbad, complex64: 1.6 0.8 scaled @cccc, float32: 1.6 0.31 scaled @c1eb, float64: 1.5 1.1 scaled @1d4b}
            gradient/moderate: {complex128: 2.2 1.7 scaled @c1c1, complex64: 2.3 1.5 scaled @debf, float32: 1.7 1.4 scaled @0052, float64: 1.5 0.67 scaled @1d7f}
            gradient/near-one: {complex128: 1.5 0.5 scaled @cb7d, complex64: 1.1 0.73 scaled @38ab, float32: 1.6 0.58 scaled @f9da, float64: 0.47 0.4 scaled @a057}
            gradient/small: {complex128: 2.3 1.7 scaled @4e7d, complex64: 1.7 1.2 scaled @c89f, float32: 2 1.2 scaled @e184, float64: 1.6 1.1 scaled @ddd9}
            gradient/tails: {complex128: 2.6 1.9 scaled @f5b1, complex64: 2.4 1.3 scaled @f64c}
            gradient/typical: {complex128: 2.2 1.7 scaled @f25a, complex64: 2.2 1.4 scaled @6de5, float32: 1.9 1.5 scaled @9d62, float64: 1.2 0.76 scaled @a0eb}
            gradient/unit: {complex128: 2.6 1.7 scaled @ae81, complex64: 5.1 1.3 scaled @5de2, float32: 8.6 2 scaled @427d, float64: 12 1.4 scaled @7e4d}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @3db9, complex64: 1.7e+07 1.7e+07 scaled @6d05, float32: 1.7 0.039 scaled @2625, float64: 1.3 0 scaled @1581}
            signed-zeros/zeros: {float32: 0.37 0.37 @4679, float64: 0.28 0.28 @098c}
            special-values/special: {float32: 0.37 0.37 @61d8, float64: 0.28 0.28 @f088}
            values/landmarks: {complex128: 0.82 0.42 @43e3, complex64: 0.85 0.48 @c974, float32: 0.51 0.37 @0c8a, float64: 0.5 0.38 @5038}
            values/moderate: {complex128: 0.9 0.48 @ae58, complex64: 0.9 0.53 @8f04, float32: 0.51 0.49 @4638, float64: 0.47 0.35 @19d9}
            values/near-one: {complex128: 3 0.89 @44ea, complex64: 2.9 0.7 @1e46, float32: 0.48 0.44 @e015, float64: 0.47 0.44 @e1aa}
            values/overflow-edge: {complex128: 1.4 0.83 @d30a, complex64: 0.87 0.45 @5b3c}
            values/small: {complex128: 0.6 0.4 @56ab, complex64: 0.8 0.49 @5cb2, float32: 0.56 0.45 @a9c0, float64: 0.5 0.46 @57fe}
            values/subnormal: {complex128: 0.28 0.28 @d846, complex64: 0.63 0.63 @f048, float32: 0.37 0.37 @4f82, float64: 0.28 0.28 @5554}
            values/tails: {complex128: 0.84 0.44 @24bc, complex64: 0.71 0.45 @5bc3}
            values/typical: {complex128: 0.77 0.52 @f084, complex64: 0.94 0.76 @230c, float32: 0.63 0.55 @3e3b, float64: 0.48 0.46 @6b8b}
            values/unit: {complex128: 1.5 0.52 @2a38, complex64: 1.7 0.62 @b4bf, float32: 0.7 0.53 @628f, float64: 0.5 0.46 @b54d}
            values/whole-range: {complex128: 0.98 0.47 @2842, complex64: 0.86 0.63 @9840, float32: 0.56 0.37 @853a, float64: 0.4 0.28 @bac8}
        cases:
          dynamic:
            complex128: 0729f 0b42c 0fc47 115d4 11b80 123b3 385db 3a1af 4131c 4c465 51e82 54bf6 596a1 5c3b3 5c773 5cd0e 63257 64831 68b3e 68ba8 6b9d4 6c6ff 6ecc8 72c9e 74e7e 7b1ce 7b4ce 7eca3 874d0 877cb 87b2f 8f4e5 a15cd a3c89 a5c68 a8847 bcd2b c331b c82bc cdad4 d03f0 d393e d8e57 d8f9d dc1b8 e0799 e1dee e8700 f0a34 f319f fc26d ffe5a
            complex64: 00c51 00db1 05b92 06beb 139c3 13ea5 14782 1635b 18965 198cc 2d296 3c823 3c8a4 3f1f1 433f6 45390 5243e 52fe2 5784b 5a21e 5a841 5ba12 5cb93 5ce50 5e2a5 63a5d 66296 66c43 69874 70b20 74c69 86c58 8cfd3 8fb36 90b0e 9363e 9ce47 a053b a3927 a6cc8 a71b2 abeac b1328 bb758 c362f d1775 d7ed1 d9e04 db356 dc093 fae4e ffcda
            float32: 113d6 1a60a 1a960 1fc43 29ab5 2f7d4 34507 3514d 3e763 40e07 4a6a9 54341 5664c 579ce 5ef03 6f23b 73f28 75916 7a84e 7e57d 824b0 83f8a 8e6ad 9176a 9d652 a3198 ad91b ae1fe ae8b2 b18a3 b2039 b2580 b6b85 b6bc2 b72ce b8ddb ba3b9 bd07b c0ac8 c650d c85d3 d2435 d54ef dd595 de01d de8c4 e8247 ef5e3
            float64: 08893 0a0ec 0cc09 19bfc 2d2b9 3863e 38c69 4382a 445d6 57a84 5a1a7 67060 6a85f 7a867 7b429 82c89 83c62 88e60 945b9 953cc 98786 9bc0e 9ddb5 9f801 a05b5 a2802 a6c9b a7130 a9637 afc8c b4a4e b5b08 b6a8a bce1a be0df c2004 c2bf5 c9b52 d1931 d885c dad93 e63fe e8fe2 f7b50 fce65 fd411
          static to_static:
            complex128: 0b42c 11b80 123b3 3a1af 4131c 5ac64 5cd0e 63257 64831 6b9d4 6ecc8 72c9e 7b4ce 7eca3 877cb 87b2f a15cd a4d02 a7594 b24b1 cad77 d393e d8e57 e0799 e8700 f319f ffe5a
            complex64: 00c51 01646 05b92 18965 29823 3c823 433f6 45390 4e453 5ba12 5c871 5ce50 5e2a5 63a5d 66c43 69874 86c58 8fb36 9363e 9576c 9ce47 a224b a3927 abeac b1328 c362f d7ed1 db356
            float32: 113d6 1a60a 1a960 1fc43 2f7d4 34507 34809 3d592 45d00 54341 579ce 75916 82393 9abce 9d652 a3198 ad91b ae1fe ae8b2 b6b85 b72ce b8ddb b8f77 bd07b c85d3 dd595 de01d
            float64: 08893 0a0ec 13977 19bfc 33d84 39597 3c2a8 4382a 45578 5a1a7 68a1b 82c89 83c62 945b9 953cc 9f801 a2802 a6c9b a7130 afc8c b4a4e b6a8a bce1a be0df d885c dad93 e63fe
        failing:
          forward-mode/whole-range: {dynamic: {complex128: '@4c20f2e5 7VI7DsMgDL2LZwYbGKJcJWLN2qWdoty9wbHJI80UtVstIQzPfv4uxDROUwkLPV7PTZUkQQJxHlglDpzE9E3mmYWTvYUV89P+k71zj9Vb/eOBX/GgT7VXPdoxQTvlxPwM9/xV8idn43Y/i4GcesteE+LnHDB2qysd+VYE43V2hnW9MX7s97mXrSboX6s9Qg4R/rE3rjsf9Nf96j+VtQSSn+wJzuabe3I1I+XM/az+ewIzubsnhtc9Wd8=', complex64: '@769784e0 7VIxDoAwCPwLcwcuOhi/Yrq6uuhk/LvWSDyBJ0hCCpSDg7CLyjhNteyybOtlokNBkXlWqMlj3TG8PvpBWZrPysL1fO2WyzHG+r9mNd/U55pvOMNmnDjX8w8z8g6Sl3EZf+Pq/wIfaBDmxf0C52S20MfVD3uHhh5Sj1oE/538d/Lpn93JcQI='}}
          gradient/drawn-grad-out: {dynamic: {complex128: '@5c64e4c8 fZBBCsAwCAT/4tlDJFBKvxK85g2FkL83PViWxTQgEVcna4YccrXmOuReiVVTUylwqp1f3nsx1iKyGdTeO+azfo54D3uZi0z0x3ysBRPZyEAm77vzsOvFw7uwxt55N/7LzEumZb7/auLT5wM=', complex64: '@71e7065b fVBBCsAwCPuLZw+VjTH2leK1bxiU/n27BCRoBamxRqNTLnl6d53y/oEdpqYyRrNGxjk778Y4esXN+sRc5PIf+HCuBQYP3ExTrGX91Y7oxy/PZv3QuuvNmPeKt9hpzjRUlt2dZ4gvXx8='}}
          gradient/whole-range: {dynamic static to_static: {complex128: '@3db9a103 fZBBCsAwCAT/4tmDkkvpV4LXvKEQ8ve2B8uymAYk4upkzRSTs/fQKdeTeHN1FYPT/PjyMcxZy6hmUHvvnK/6OfI97GUuMtEf87GWTGQjA5m8787DrhcP78Iae+fd+C8rL5VW+f6rSaxYNw==', complex64: '@6d0551b4 fVBBCsAwCPuLZw/Kdhj7SvHaNwxK/75eAhJsBamxRqNDTN7WQod8K/DL1VV6Nzcyzvn9GOPsO27VJ+cyl//Ah3MtMHjgVppyLevf7Yh+/PJs1g+tp96Mea98i5PmSsPOqrvzDIkZ8wc='}}
          second-derivative/moderate: {dynamic: {complex128: '@befe67fa dVNJEoMwDPtLzjkQuJR+heFACXkDMwx/b2kxVWRxyJB4k2yLLTThOQxj3ML6uaQuxRRD1zya47TL+c30LmAD39de/jFXLOYVf2c8fFt+O9f+y77UeFjb/FeM1VHYWWDM1Mt05vaUp7CBg+NcgE+GGap45lkE3ouwe7EvrItzzb986533FsZ9jCEJlWDn2JHbNCmFWfAWlBpcfWMrto9bUWo7pqNUivmMyRN0yjalTJrHXU+OI/t5ZqWu7f60UqvYzWHRfZuC7lSnDnI9VLK/AQ==', complex64: '@ac66d76f dVNLEoMwCL1L1lmA2ThexXFV6xk643j3akrSFz4LBoT4Au+RM1Fa1nXLZ/rcARfOnBMdM9F7Ji4/6zH9c8y3TZKT/PNfrxepi9EOOfR4TmLEqTHZ8/0MQy/Y16RwtfHo68y7wtJ4Rd3pzGF6x3kRx+tT8WDuwe+Gz1ATX/VCrUQnegW8tJjU/LdP27XlxM6WGIa0uo7SjZ3K9jH76uDEBN7Zno7jbJzBaxZgDQwg07AhZrujzfLYVfmqEjvn2os5xm/zAiMVo3pkBK8z6MW9A/R5tuT6Ag=='}}
          second-derivative/small: {dynamic: {complex128: '@206a5169 dVNLrsMgDLwL6yxsSPPpVaosAmnP8KSqd68xGAz0LSwTDONhPHkbMPfH45je5o8W6HDCycC1gYM2bKB4UVANKexO2VO2FM/uLG4Ar3GP85kyhJSRMtIe+ITNe1bdW3K+1b1YtzPdWXNN9WIcnzjZXMfbeK4PyLziXXTjeY3HGlAN54w/d1ghaVPu7lXDUl9rP1haDox5Vd7DLKgf6ndRtk7Vfeop2jGecBD9Fecym7V9b8zm+ByTwR8uYdRn7nSmKf6nbsMM0+sKs5DdJKrn6Vv12h5HHML9t3YKjLd058UJLjnkFy9RndWh6UKeQOyvXQ7Knaju64nj2uGfFT+utfrs5rPt33BXLqCGxZniJpkgayt/6N450rdc9B9W5jKPZ/l7V067qlPKOiSXfL4=', complex64: '@42e4effc hVNbjsMwCLyLv/MBqdt1e5UqH3meYaWqd18bQzxGkTYSMjEYhvH4Eyi83u9p+ITf7PCNBx4C3xJRSlRWsbH5dId9Ar/Eoq6PvHKL04+uqebQCjWpGi3Z5mxbtkPzmbresrfrvuvdmZ6ReoeLke5ZzrP2RJxWo3znmeJHwDFXLOdca63V9VkddtZ68YK7GWoZDnY5W8Pc/S+Qb3zF/qzVQj5k9hXuzMXD9J2yGi4UcqqA+g6CKNZJTUEyGbWYRycIIkyNsf3/Wz4ZGYEJU+KijB7KALu+4Et/z7jdGOZzY8tjLLxIT6e4rmZqt93NYa8lOuUtTpk23wj1dsBODWf3GjanXntND4gRzIH5ppID8lRtRSXfPw=='}}
          second-derivative/tails: {dynamic: {complex128: '@624f14b7 7VJBDsMgDPsLZw5AtxX2laoHMuANk6r+fVR1JKtqL5N228FKBI7jBBbjzHOaZruYd0/84K23ZnDRXSG067tveH/8dm9XemZeZ2v8yeuH0qtSx4vihryrhdpRgER57Bg7hHhaJ8gLzhvVMa8CAiSKCZwCvqBfph7qN1JP7pvBaYjjQTPjLNGc9cDRO6G+OkM7+Fao9hYfyO+0U4F+o9oIfiWvI3g8s+5bfev86p293si/avDsvJu0/5L1Aw==', complex64: '@c877ffbf xVIxDsMgDPwLM4OdDI3ylYihLeYNlaL8PeAYcChShyrKcDI+7PPJ8mrAzMvi7Go+8YEjWrQGxwkuwXCR7r+zf/m60/edu44axm0uXkTnSiDECoyACdIbHkdMeeY4eokvqVNI/UASfeXYvdJgDs9/3JNnUKMVpK6nld7vAyV/1t4TQPqHzlyVl39U+iQIdX7mUm3OS58C74rU3qjOLLuD7z0Uz8KxD99wmdd6uk7vq/VFHV6uZNsB'}}
          second-derivative/typical: {dynamic: {complex128: '@0771dedf q1YyULKKjo7VqVaqADKMTXUMdZSMDSwMKMFGadjZxOhTiq2N1VEyxHSUUQpQQTIQp0AUGiVB2SA6FSqXhsRPQVKbBmWnIvFhOBkqnopQh+xwsFgqqjqQI2sB', complex64: '@efff67dd q1YyULKKjo7VqVaqADKMTXUMdZQMjS0MDI2A2Ji2WCm2NhZoGxYHGEEdYGhhYJAGpA0gbDBtgJADseHyxkh8QyT1Rgj9BilI7DSonBGSGmMkcUOEI2sB'}}
          structure-gradient/large: {dynamic: {complex128: '@800ea5bc q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsEUMsUUMsMUMscUsgAJAdlKFUCGiYmJgYGOoY6SARCkpRkYgmhjQwsDZBokDmMjA2T1MDaMj6wXlxwyQLcTG8AnR8h8bG5XigWFhyV6ENUCAA==', complex64: '@34a8cb29 q1YyULKKjlYqL8rPS1eK1amujdVRMsIUMsMUMscUssAUsgQJAdlKFUCGmbmZgYGOoY6SARJISzMwRKYJAZg6QxMLFHF0Pi4zkdWB2Oh8QmaSKg9yA4hWigWFhyFGeNcCAA=='}}
          structure-gradient/small: {dynamic: {complex128: '@d5b59f28 q1YyUrKKjlYqL8rPS1eK1amuja0FAA==', complex64: '@b292320c q1YyULKKjo7VqVaqADJMLHQMdZQMkIChiYVBWpqBIYgGYRgAicFodHFkPrpZ2MzGqhiLenQ5ZDeBaKXY2lgdJSOQh5TKi/Lz0pWA/gIJmWAKmaEL1QIA'}, static to_static: {complex128: '@b97ae8ee q1YyULKKjo7VqVaqADLMDHQMdZSMDS0MkAGMjy6OC6SlGRgS0gvig9RhM5MYMRAfGaOrw2U2uhlKsbWxtQA='}}
          structure-gradient/zero-dim: {dynamic: {complex64: '@ead3c3ac q1YyULKKjo7VqVaqADIMdQx1lAxNLAyUYmtjawE='}, static to_static: {complex64: '@1db4c7ec q1YyULKKjo7VqVaqADIMdQx1lAxNLAyUYmtjawE='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: dd6f19cac573, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: branch-cuts complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 0.95 0.4 @c071, complex64: 0.99 0.39 @a128}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @24ff, complex64: 0.63 0.48 @4c95}
            scalar-path/moderate: {complex128: 0.65 0.48 @1e9e, complex64: 0.8 0.44 @33e0, float16: 0.17 0.17 @b87f, float32: 0.59 0.59 @23e0, float64: 0.35 0.35 @8d41}
            scalar-path/special: {float16: 0.5 0.5 @e788, float32: 0.37 0.37 @123e, float64: 0.28 0.28 @5abf}
            scalar-path/tails: {complex128: 0.58 0.42 @7598, complex64: 0.62 0.44 @db53}
            scalar-path/whole-range: {complex128: 0.57 0.45 @5327, complex64: 0.66 0.62 @7f2d, float16: 0.46 0.43 @ba8d, float32: 0.72 0.37 @299e, float64: 0.4 0.28 @9607}
            signed-zeros/zeros: {float16: 0.5 0.5 @9b2e, float32: 0.37 0.37 @4679, float64: 0.28 0.28 @098c}
            special-values/special: {float16: 0.5 0.5 @caf3, float32: 0.37 0.37 @61d8, float64: 0.28 0.28 @f088}
            values/landmarks: {complex128: 0.82 0.42 @43e3, complex64: 0.85 0.48 @c974, float16: 0.5 0.5 @34c7, float32: 0.84 0.38 @0c8a, float64: 0.5 0.38 @5038}
            values/moderate: {complex128: 0.9 0.48 @ae58, complex64: 0.9 0.53 @8f04, float16: 0.36 0.32 @819c, float32: 1.2 0.88 @4638, float64: 0.47 0.35 @19d9}
            values/near-one: {complex128: 3 0.89 @44ea, complex64: 2.9 0.7 @1e46, float16: 0.5 0.48 @cb05, float32: 1.3 0.8 @e015, float64: 0.56 0.44 @e1aa}
            values/overflow-edge: {complex128: 1.4 0.83 @d30a, complex64: 0.87 0.45 @5b3c}
            values/small: {complex128: 0.6 0.4 @56ab, complex64: 0.8 0.49 @5cb2, float16: 0.5 0.44 @82b8, float32: 0.88 0.74 @a9c0, float64: 0.5 0.46 @57fe}
            values/subnormal: {complex128: 0.28 0.28 @d846, complex64: 0.63 0.63 @f048, float16: 0.5 0.5 @b20a, float32: 0.37 0.37 @4f82, float64: 0.28 0.28 @5554}
            values/tails: {complex128: 0.84 0.44 @24bc, complex64: 0.71 0.45 @5bc3}
            values/typical: {complex128: 0.77 0.52 @f084, complex64: 0.94 0.76 @230c, float16: 0.5 0.48 @dd8c, float32: 1.1 0.73 @3e3b, float64: 0.56 0.46 @6b8b}
            values/unit: {complex128: 1.5 0.52 @2a38, complex64: 1.7 0.62 @b4bf, float16: 0.5 0.44 @b36e, float32: 1.5 0.79 @628f, float64: 0.62 0.48 @b54d}
            values/whole-range: {complex128: 0.98 0.47 @2842, complex64: 0.86 0.63 @9840, float16: 0.5 0.43 @58f3, float32: 0.84 0.42 @853a, float64: 0.61 0.28 @bac8}
        cases:
          eager:
            complex128: 0729f 0b42c 0fc47 115d4 11b80 123b3 385db 3a1af 4131c 4c465 51e82 54bf6 596a1 5c3b3 5c773 5cd0e 63257 64831 68b3e 68ba8 6b9d4 6c6ff 72c9e 74e7e 7b1ce 7b4ce 7eca3 874d0 877cb 87b2f 8f4e5 a15cd a3c89 a5c68 a8847 bcd2b c331b c82bc cdad4 d03f0 d393e d8e57 d8f9d dc1b8 e0799 e1dee e8700 f0a34 f319f fc26d ffe5a
            complex64: 00c51 00db1 05b92 06beb 139c3 13ea5 14782 1635b 18965 198cc 2d296 3c823 3c8a4 3f1f1 433f6 45390 5243e 52fe2 5784b 5a21e 5a841 5ba12 5cb93 5ce50 5e2a5 63a5d 66296 66c43 69874 70b20 74c69 86c58 8cfd3 90b0e 9363e 9ce47 a053b a3927 a6cc8 a71b2 abeac b1328 bb758 c362f d1775 d7ed1 d9e04 db356 dc093 fae4e ffcda
            float16: 0bd57 22be4 2a03f 2d369 31c58 35d06 42804 48a8b 55b71 5a680 5a871 5b9b2 6052a 62275 6d0db 77086 7f4a9 82667 9941c 9b2ec 9d552 b1eb0 b3b7b be526 c1280 cd36f d4922 e71f9 e82d0 ed4c3 f5e80
            float32: 113d6 1a60a 1a960 1fc43 29ab5 2f7d4 34507 3514d 3e763 40e07 4a6a9 54341 5664c 579ce 5ef03 6f23b 73f28 75916 7a84e 7e57d 824b0 83f8a 8e6ad 9176a 9d652 a3198 ad91b ae1fe ae8b2 b18a3 b2039 b2580 b6b85 b6bc2 b72ce b8ddb ba3b9 bd07b c0ac8 c650d c85d3 d2435 d54ef dd595 de01d de8c4 e8247 ef5e3
            float64: 08893 0a0ec 0cc09 19bfc 2d2b9 3863e 38c69 4382a 445d6 57a84 5a1a7 67060 6a85f 7a867 7b429 82c89 83c62 88e60 945b9 953cc 98786 9bc0e 9ddb5 9f801 a05b5 a2802 a6c9b a7130 a9637 b4a4e b5b08 b6a8a bce1a be0df c2004 c2bf5 c9b52 d1931 d885c dad93 e63fe e8fe2 f7b50 fce65 fd411
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: dd6f19cac573, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 0.95 0.4 @c071, complex64: 0.99 0.4 @a128}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @24ff, complex64: 0.63 0.48 @4c95}
            every-gradient/typical: {complex128: 2.4 1.9 scaled @c756, complex64: 2.2 1.5 scaled @8e83}
            forward-mode/moderate: {complex128: 2.6 1.7 scaled @2027, complex64: 2.2 1.5 scaled @9e8e, float32: 1.6 1.2 scaled @6c41, float64: 1.5 0.67 scaled @47f5}
            forward-mode/small: {complex128: 2.3 1.7 scaled @156a, complex64: 2.1 1.2 scaled @c623, float32: 1.7 1.1 scaled @2730, float64: 1.6 1.1 scaled @07af}
            forward-mode/tails: {complex128: 2.6 1.9 scaled @83ed, complex64: 2.4 1.4 scaled @2d72}
            forward-mode/typical: {complex128: 2.4 1.9 scaled @d5cf, complex64: 2.2 1.5 scaled @e649, float32: 2 1.4 scaled @3043, float64: 1.2 0.76 scaled @3bd3}
            forward-mode/whole-range: {complex128: 9e+15 9e+15 scaled @4c20, complex64: 1.7e+07 1.7e+07 scaled @7697, float32: 1.1 1 scaled @0fb7, float64: 1.3 0 scaled @b2ef}
            forward-twice/moderate: {complex128: 7.2 4.2 scaled @a71a, complex64: 6.6 4.9 scaled @cbef, float32: 4.1 3.2 scaled @8edb, float64: 3.5 2.2 scaled @52c7}
            forward-twice/small: {complex128: 5.1 3.5 scaled @4613, complex64: 6.1 3.5 scaled @6109, float32: 4.4 2.6 scaled @7f3e, float64: 5.3 2.5 scaled @9d1b}
            forward-twice/tails: {complex128: 8.4 4.2 scaled @a9e0, complex64: 7.5 4.2 scaled @bd14}
            forward-twice/typical: {complex128: 6.4 3.9 scaled @7347, complex64: 6.8 5.5 scaled @b3c5, float32: 4.4 3.7 scaled @f9ef, float64: 3.6 3.1 scaled @71d8}
            gradient/landmarks: {complex128: 2.2 1.6 scaled @bbad, complex64: 1.6 0.8 scaled @cccc, float32: 1.5 1 scaled @c1eb, float64: 1.5 1.1 scaled @1d4b}
            gradient/moderate: {complex128: 2.6 1.7 scaled @c1c1, complex64: 2.2 1.5 scaled @debf, float32: 1.6 1.2 scaled @0052, float64: 1.5 0.67 scaled @1d7f}
            gradient/near-one: {complex128: 1.5 0.5 scaled @cb7d, complex64: 1.1 0.73 scaled @38ab, float32: 1.7 0.64 scaled @f9da, float64: 0.47 0.4 scaled @a057}
            gradient/small: {complex128: 2.3 1.7 scaled @4e7d, complex64: 2.1 1.2 scaled @c89f, float32: 1.7 1.1 scaled @e184, float64: 1.6 1.1 scaled @ddd9}
            gradient/tails: {complex128: 2.6 1.9 scaled @f5b1, complex64: 2.4 1.4 scaled @f64c}
            gradient/typical: {complex128: 2.4 1.9 scaled @f25a, complex64: 2.2 1.5 scaled @6de5, float32: 2 1.4 scaled @9d62, float64: 1.2 0.76 scaled @a0eb}
            gradient/unit: {complex128: 2.6 1.7 scaled @ae81, complex64: 5.1 1.3 scaled @5de2, float32: 7.5 1.7 scaled @427d, float64: 12 1.4 scaled @7e4d}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @3db9, complex64: 1.7e+07 1.7e+07 scaled @6d05, float32: 1.1 1 scaled @2625, float64: 1.3 0 scaled @1581}
            half-gradient/landmarks: {bfloat16: 0.75 0.016 @9f5e, float16: 0.51 0.051 @c900}
            half-gradient/moderate: {bfloat16: 0.82 0.73 @6c3b, float16: 4.2 0.6 @de72}
            half-gradient/near-one: {bfloat16: 2.7 2.5 @1eef, float16: 5.4 4.1 @94b5}
            half-gradient/small: {bfloat16: 0.87 0.73 @abfa, float16: 0.86 0.63 @72a2}
            half-gradient/typical: {bfloat16: 0.68 0.58 @4a9b, float16: 1.3 0.77 @5d12}
            half-gradient/unit: {bfloat16: 2.5 0.76 @adb2, float16: 5.1 0.84 @e21b}
            half-gradient/whole-range: {bfloat16: 0.13 7.2e-07 @ac53, float16: 0.85 0.55 @974d}
            scalar-path/moderate: {bfloat16: 0.34 0.34 @26e0, complex128: 0.65 0.48 @1e9e, complex64: 0.8 0.44 @33e0, float16: 0.17 0.17 @b87f, float32: 0.41 0.41 @23e0, float64: 0.35 0.35 @8d41}
            scalar-path/special: {bfloat16: 0.062 0.062 @6fd3, float16: 0.5 0.5 @e788, float32: 0.37 0.37 @123e, float64: 0.28 0.28 @5abf}
            scalar-path/tails: {complex128: 0.58 0.42 @7598, complex64: 0.62 0.44 @db53}
            scalar-path/whole-range: {bfloat16: 0.062 0.062 @f3a6, complex128: 0.57 0.45 @5327, complex64: 0.66 0.62 @7f2d, float16: 0.46 0.43 @ba8d, float32: 0.37 0.37 @299e, float64: 0.4 0.28 @9607}
            second-derivative/moderate: {complex128: 7.2 4.6 scaled @befe, complex64: 7.2 5.1 scaled @ac66, float32: 2.8 2.7 scaled @d050, float64: 3.5 2.4 scaled @f7aa}
            second-derivative/small: {complex128: 5.7 4 scaled @206a, complex64: 7.3 3.8 scaled @42e4, float32: 5.5 2.6 scaled @bd7f, float64: 6.6 3.8 scaled @3d8f}
            second-derivative/tails: {complex128: 8.4 4.2 scaled @624f, complex64: 7.8 4.6 scaled @c877}
            second-derivative/typical: {complex128: 6.9 4.5 scaled @0771, complex64: 6.8 5.3 scaled @efff, float32: 4.8 3.9 scaled @d733, float64: 3.6 3.4 scaled @f892}
            signed-zeros/zeros: {bfloat16: 0.062 0.062 @5c0f, float16: 0.5 0.5 @9b2e, float32: 0.37 0.37 @4679, float64: 0.28 0.28 @098c}
            special-values/special: {bfloat16: 0.062 0.062 @50c1, float16: 0.5 0.5 @caf3, float32: 0.37 0.37 @61d8, float64: 0.28 0.28 @f088}
            values/landmarks: {bfloat16: 0.44 0.12 @9c4d, complex128: 0.82 0.42 @43e3, complex64: 0.85 0.48 @c974, float16: 0.5 0.5 @34c7, float32: 2.2 0.57 @0c8a, float64: 0.5 0.38 @5038}
            values/moderate: {bfloat16: 0.46 0.42 @5b38, complex128: 0.9 0.48 @ae58, complex64: 0.9 0.53 @8f04, float16: 0.36 0.32 @819c, float32: 1.9 1.7 @4638, float64: 0.47 0.35 @19d9}
            values/near-one: {bfloat16: 0.47 0.39 @ec10, complex128: 3 0.89 @44ea, complex64: 2.9 0.7 @1e46, float16: 0.5 0.48 @cb05, float32: 2.8 1.9 @e015, float64: 0.47 0.44 @e1aa}
            values/overflow-edge: {complex128: 1.4 0.88 @d30a, complex64: 0.87 0.48 @5b3c}
            values/small: {bfloat16: 0.48 0.43 @8f87, complex128: 0.6 0.4 @56ab, complex64: 0.8 0.49 @5cb2, float16: 0.5 0.44 @82b8, float32: 2.5 1.1 @a9c0, float64: 0.5 0.46 @57fe}
            values/subnormal: {float16: 0.5 0.5 @b20a}
            values/tails: {complex128: 0.84 0.44 @24bc, complex64: 0.71 0.45 @5bc3}
            values/typical: {bfloat16: 0.46 0.46 @039d, complex128: 0.77 0.52 @f084, complex64: 0.94 0.76 @230c, float16: 0.5 0.48 @dd8c, float32: 2.7 2 @3e3b, float64: 0.48 0.46 @6b8b}
            values/unit: {bfloat16: 0.5 0.46 @ab04, complex128: 1.5 0.52 @2a38, complex64: 1.7 0.62 @b4bf, float16: 0.5 0.44 @b36e, float32: 2.5 1.8 @628f, float64: 0.5 0.46 @b54d}
            values/whole-range: {bfloat16: 0.47 0.073 @69ba, complex128: 0.98 0.47 @2842, complex64: 0.86 0.63 @9840, float16: 0.5 0.43 @58f3, float32: 2.6 0.41 @853a, float64: 0.4 0.28 @bac8}
          tf.function:
            branch-cuts/cuts: {complex128: 0.95 0.4 @c071, complex64: 0.99 0.4 @a128}
            gradient/landmarks: {complex128: 2.2 1.6 scaled @bbad, complex64: 1.6 0.8 scaled @cccc, float32: 1.5 1 scaled @c1eb, float64: 1.5 1.1 scaled @1d4b}
            gradient/moderate: {complex128: 2.6 1.7 scaled @c1c1, complex64: 2.2 1.5 scaled @debf, float32: 1.6 1.2 scaled @0052, float64: 1.5 0.67 scaled @1d7f}
            gradient/near-one: {complex128: 1.5 0.5 scaled @cb7d, complex64: 1.1 0.73 scaled @38ab, float32: 1.7 0.64 scaled @f9da, float64: 0.47 0.4 scaled @a057}
            gradient/small: {complex128: 2.3 1.7 scaled @4e7d, complex64: 2.1 1.2 scaled @c89f, float32: 1.7 1.1 scaled @e184, float64: 1.6 1.1 scaled @ddd9}
            gradient/tails: {complex128: 2.6 1.9 scaled @f5b1, complex64: 2.4 1.4 scaled @f64c}
            gradient/typical: {complex128: 2.4 1.9 scaled @f25a, complex64: 2.2 1.5 scaled @6de5, float32: 2 1.4 scaled @9d62, float64: 1.2 0.76 scaled @a0eb}
            gradient/unit: {complex128: 2.6 1.7 scaled @ae81, complex64: 5.1 1.3 scaled @5de2, float32: 7.5 1.7 scaled @427d, float64: 12 1.4 scaled @7e4d}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @3db9, complex64: 1.7e+07 1.7e+07 scaled @6d05, float32: 1.1 1 scaled @2625, float64: 1.3 0 scaled @1581}
            signed-zeros/zeros: {bfloat16: 0.062 0.062 @5c0f, float16: 0.5 0.5 @9b2e, float32: 0.37 0.37 @4679, float64: 0.28 0.28 @098c}
            special-values/special: {bfloat16: 0.062 0.062 @50c1, float16: 0.5 0.5 @caf3, float32: 0.37 0.37 @61d8, float64: 0.28 0.28 @f088}
            values/landmarks: {bfloat16: 0.44 0.12 @9c4d, complex128: 0.82 0.42 @43e3, complex64: 0.85 0.48 @c974, float16: 0.5 0.5 @34c7, float32: 2.2 0.57 @0c8a, float64: 0.5 0.38 @5038}
            values/moderate: {bfloat16: 0.46 0.42 @5b38, complex128: 0.9 0.48 @ae58, complex64: 0.9 0.53 @8f04, float16: 0.36 0.32 @819c, float32: 1.9 1.7 @4638, float64: 0.47 0.35 @19d9}
            values/near-one: {bfloat16: 0.47 0.39 @ec10, complex128: 3 0.89 @44ea, complex64: 2.9 0.7 @1e46, float16: 0.5 0.48 @cb05, float32: 2.8 1.9 @e015, float64: 0.47 0.44 @e1aa}
            values/overflow-edge: {complex128: 1.4 0.88 @d30a, complex64: 0.87 0.48 @5b3c}
            values/small: {bfloat16: 0.48 0.43 @8f87, complex128: 0.6 0.4 @56ab, complex64: 0.8 0.49 @5cb2, float16: 0.5 0.44 @82b8, float32: 2.5 1.1 @a9c0, float64: 0.5 0.46 @57fe}
            values/subnormal: {float16: 0.5 0.5 @b20a}
            values/tails: {complex128: 0.84 0.44 @24bc, complex64: 0.71 0.45 @5bc3}
            values/typical: {bfloat16: 0.46 0.46 @039d, complex128: 0.77 0.52 @f084, complex64: 0.94 0.76 @230c, float16: 0.5 0.48 @dd8c, float32: 2.7 2 @3e3b, float64: 0.48 0.46 @6b8b}
            values/unit: {bfloat16: 0.5 0.46 @ab04, complex128: 1.5 0.52 @2a38, complex64: 1.7 0.62 @b4bf, float16: 0.5 0.44 @b36e, float32: 2.5 1.8 @628f, float64: 0.5 0.46 @b54d}
            values/whole-range: {bfloat16: 0.47 0.073 @69ba, complex128: 0.98 0.47 @2842, complex64: 0.86 0.63 @9840, float16: 0.5 0.43 @58f3, float32: 2.6 0.41 @853a, float64: 0.4 0.28 @bac8}
        cases:
          eager:
            bfloat16: 0066c 0254c 0f5cf 151c5 1eaa8 26d35 37807 40c41 43853 56cb5 57dfa 597fe 5beba 756c9 76d68 7ed66 8ef71 8ef84 8fe56 900ce 986c5 99e34 ad709 c67c4 c6ee0 ccf18 d142b db731 dcccb e66b3 f83d0
            complex128: 0729f 0b42c 0fc47 115d4 11b80 123b3 385db 3a1af 4131c 4c465 51e82 54bf6 596a1 5c3b3 5c773 5cd0e 63257 64831 68b3e 68ba8 6b9d4 6c6ff 72c9e 74e7e 7b1ce 7b4ce 7eca3 874d0 877cb 87b2f 8f4e5 a15cd a3c89 a5c68 a8847 bcd2b c331b c82bc cdad4 d03f0 d393e d8e57 d8f9d dc1b8 e0799 e1dee e8700 f0a34 f319f fc26d ffe5a
            complex64: 00c51 00db1 05b92 06beb 139c3 13ea5 14782 1635b 18965 198cc 2d296 3c823 3c8a4 3f1f1 433f6 45390 5243e 52fe2 5784b 5a21e 5a841 5ba12 5cb93 5ce50 5e2a5 63a5d 66296 66c43 69874 70b20 74c69 86c58 8cfd3 90b0e 9363e 9ce47 a053b a3927 a6cc8 a71b2 abeac b1328 bb758 c362f d1775 d7ed1 d9e04 db356 dc093 fae4e ffcda
            float16: 0bd57 22be4 2a03f 2d369 31c58 35d06 42804 48a8b 55b71 5a680 5a871 5b9b2 6052a 62275 6d0db 77086 7f4a9 82667 9941c 9b2ec 9d552 b1eb0 b3b7b be526 c1280 cd36f d4922 e71f9 e82d0 ed4c3 f5e80
            float32: 113d6 1a60a 1a960 1fc43 29ab5 2f7d4 34507 3514d 3e763 40e07 4a6a9 54341 5664c 579ce 5ef03 6f23b 73f28 75916 7a84e 7e57d 824b0 83f8a 8e6ad 9176a 9d652 a3198 ad91b ae1fe ae8b2 b18a3 b2039 b2580 b6b85 b6bc2 b72ce b8ddb ba3b9 bd07b c0ac8 c650d c85d3 d2435 d54ef dd595 de01d de8c4 e8247 ef5e3
            float64: 08893 0a0ec 0cc09 19bfc 2d2b9 3863e 38c69 4382a 445d6 57a84 5a1a7 67060 6a85f 7a867 7b429 82c89 83c62 88e60 945b9 953cc 98786 9bc0e 9ddb5 9f801 a05b5 a2802 a6c9b a7130 a9637 b4a4e b5b08 b6a8a bce1a be0df c2004 c2bf5 c9b52 d1931 d885c dad93 e63fe e8fe2 f7b50 fce65 fd411
          tf.function:
            bfloat16: 0066c 0254c 0e41c 151c5 21768 40c41 43853 54622 56cb5 756c9 7ed66 900ce 99e34 c67c4 ccf18 e66b3
            complex128: 0b42c 11b80 123b3 3a1af 4131c 5ac64 5cd0e 63257 64831 6b9d4 72c9e 7b4ce 7eca3 877cb 87b2f a15cd a4d02 a7594 b24b1 cad77 d393e d8e57 e0799 e8700 f319f ffe5a
            complex64: 00c51 01646 05b92 18965 29823 3c823 433f6 45390 4e453 5ba12 5c871 5ce50 5e2a5 63a5d 66c43 69874 86c58 9363e 9576c 9ce47 a224b a3927 abeac b1328 c362f d7ed1 db356
            float16: 22be4 2d369 42804 48a8b 55b71 5a871 5b9b2 6146c 6d0db 73f52 7f4a9 9941c 9b2ec b3b7b f5e80
            float32: 113d6 1a60a 1a960 1fc43 34507 34809 3d592 45d00 54341 579ce 75916 82393 9abce 9d652 a3198 ad91b ae1fe ae8b2 b6b85 b72ce b8ddb b8f77 bd07b c85d3 dd595 de01d
            float64: 08893 0a0ec 13977 19bfc 33d84 39597 3c2a8 4382a 45578 5a1a7 68a1b 82c89 83c62 945b9 953cc 9f801 a2802 a6c9b a7130 b4a4e b6a8a bce1a be0df d885c dad93 e63fe
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: dd6f19cac573, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 1.2 0.44 @c071, complex64: 0.99 0.39 @a128}
            complex-special-values/complex-special: {complex128: 0.93 0.69 @24ff, complex64: 0.63 0.48 @4c95}
            every-gradient/typical: {complex128: 2.2 1.7 scaled @c756, complex64: 2.2 1.5 scaled @8e83}
            forward-mode/moderate: {complex128: 2.2 1.7 scaled @2027, complex64: 2.3 1.4 scaled @9e8e, float32: 0.56 0.46 scaled @6c41, float64: 1.5 0.67 scaled @47f5}
            forward-mode/small: {complex128: 2.3 1.7 scaled @156a, complex64: 1.7 1.2 scaled @c623, float32: 1.7 1.1 scaled @2730, float64: 1.6 1.1 scaled @07af}
            forward-mode/tails: {complex128: 2.6 1.9 scaled @83ed, complex64: 2.4 1.3 scaled @2d72}
            forward-mode/typical: {complex128: 2.2 1.7 scaled @d5cf, complex64: 2.2 1.5 scaled @e649, float32: 1.4 1.1 scaled @3043, float64: 1.2 0.76 scaled @3bd3}
            forward-mode/whole-range: {complex128: 9e+15 9e+15 scaled @4c20, complex64: 1.7e+07 1.7e+07 scaled @7697, float32: 1.7 0.039 scaled @0fb7, float64: 1.3 0 scaled @b2ef}
            forward-twice/moderate: {complex128: 7.2 4.4 scaled @a71a, complex64: 7.4 4.5 scaled @cbef, float32: 2.8 2.7 scaled @8edb, float64: 3.5 2.4 scaled @52c7}
            forward-twice/small: {complex128: 5.7 4 scaled @4613, complex64: 6 3.8 scaled @6109, float32: 5.6 3.5 scaled @7f3e, float64: 6.6 3.8 scaled @9d1b}
            forward-twice/tails: {complex128: 8.4 4.2 scaled @a9e0, complex64: 7.8 4.4 scaled @bd14}
            forward-twice/typical: {complex128: 5.1 3.7 scaled @7347, complex64: 6.8 4.6 scaled @b3c5, float32: 4.2 3.6 scaled @f9ef, float64: 3.6 3.4 scaled @71d8}
            gradient/landmarks: {complex128: 2.2 1.5 scaled @bbad, complex64: 1.6 0.8 scaled @cccc, float32: 1.6 0.31 scaled @c1eb, float64: 1.5 1.1 scaled @1d4b}
            gradient/moderate: {complex128: 2.2 1.7 scaled @c1c1, complex64: 2.3 1.4 scaled @debf, float32: 0.56 0.46 scaled @0052, float64: 1.5 0.67 scaled @1d7f}
            gradient/near-one: {complex128: 1.5 0.49 scaled @cb7d, complex64: 1.1 0.73 scaled @38ab, float32: 1.1 0.52 scaled @f9da, float64: 0.47 0.4 scaled @a057}
            gradient/small: {complex128: 2.3 1.7 scaled @4e7d, complex64: 1.7 1.2 scaled @c89f, float32: 1.7 1.1 scaled @e184, float64: 1.6 1.1 scaled @ddd9}
            gradient/tails: {complex128: 2.6 1.9 scaled @f5b1, complex64: 2.4 1.3 scaled @f64c}
            gradient/typical: {complex128: 2.2 1.7 scaled @f25a, complex64: 2.2 1.5 scaled @6de5, float32: 1.4 1.1 scaled @9d62, float64: 1.2 0.76 scaled @a0eb}
            gradient/unit: {complex128: 2.6 1.7 scaled @ae81, complex64: 6.3 1.3 scaled @5de2, float32: 8.6 1.2 scaled @427d, float64: 12 1.4 scaled @7e4d}
            gradient/whole-range: {complex128: 9e+15 9e+15 scaled @3db9, complex64: 1.7e+07 1.7e+07 scaled @6d05, float32: 1.7 0.039 scaled @2625, float64: 1.3 0 scaled @1581}
            half-gradient/landmarks: {bfloat16: 0.35 0.016 @9f5e, float16: 0.51 0.051 @c900}
            half-gradient/moderate: {bfloat16: 0.73 0.58 @6c3b, float16: 4.2 0.51 @de72}
            half-gradient/near-one: {bfloat16: 2.7 2.5 @1eef, float16: 5.4 4.1 @94b5}
            half-gradient/small: {bfloat16: 0.81 0.35 @abfa, float16: 0.6 0.37 @72a2}
            half-gradient/typical: {bfloat16: 0.59 0.46 @4a9b, float16: 0.67 0.47 @5d12}
            half-gradient/unit: {bfloat16: 2.5 0.62 @adb2, float16: 5.1 0.85 @e21b}
            half-gradient/whole-range: {bfloat16: 0.13 7.2e-07 @ac53, float16: 0.81 0.45 @974d}
            scalar-path/moderate: {bfloat16: 0.34 0.34 @26e0, complex128: 0.65 0.48 @1e9e, complex64: 0.8 0.44 @33e0, float16: 0.17 0.17 @b87f, float32: 0.41 0.41 @23e0, float64: 0.35 0.35 @8d41}
            scalar-path/special: {bfloat16: 0.062 0.062 @6fd3, float16: 0.5 0.5 @e788, float32: 0.37 0.37 @123e, float64: 0.28 0.28 @5abf}
            scalar-path/tails: {complex128: 0.82 0.42 @7598, complex64: 0.62 0.44 @db53}
            scalar-path/whole-range: {bfloat16: 0.062 0.062 @f3a6, complex128: 0.57 0.47 @5327, complex64: 0.66 0.62 @7f2d, float16: 0.46 0.43 @ba8d, float32: 0.37 0.37 @299e, float64: 0.4 0.28 @9607}
            second-derivative/moderate: {complex128: 7.2 4.4 scaled @befe, complex64: 7.4 4.5 scaled @ac66, float32: 2.8 2.7 scaled @d050, float64: 3.5 2.4 scaled @f7aa}
            second-derivative/small: {complex128: 5.7 4 scaled @206a, complex64: 6 3.8 scaled @42e4, float32: 5.6 3.5 scaled @bd7f, float64: 6.6 3.8 scaled @3d8f}
            second-derivative/tails: {complex128: 8.4 4.2 scaled @624f, complex64: 7.8 4.4 scaled @c877}
            second-derivative/typical: {complex128: 5.1 3.7 scaled @0771, complex64: 6.8 4.6 scaled @efff, float32: 4.2 3.6 scaled @d733, float64: 3.6 3.4 scaled @f892}
            signed-zeros/zeros: {bfloat16: 0.062 0.062 @5c0f, float16: 0.5 0.5 @9b2e, float32: 0.37 0.37 @4679, float64: 0.28 0.28 @098c}
            special-values/special: {bfloat16: 0.062 0.062 @50c1, float16: 0.5 0.5 @caf3, float32: 0.37 0.37 @61d8, float64: 0.28 0.28 @f088}
            values/landmarks: {bfloat16: 0.44 0.12 @9c4d, complex128: 1.1 0.44 @43e3, complex64: 0.85 0.48 @c974, float16: 0.5 0.5 @34c7, float32: 0.51 0.37 @0c8a, float64: 0.5 0.38 @5038}
            values/moderate: {bfloat16: 0.46 0.42 @5b38, complex128: 0.9 0.49 @ae58, complex64: 0.9 0.53 @8f04, float16: 0.36 0.32 @819c, float32: 0.51 0.49 @4638, float64: 0.47 0.35 @19d9}
            values/near-one: {bfloat16: 0.47 0.39 @ec10, complex128: 2.2e+06 340 @44ea, complex64: 2.9 0.7 @1e46, float16: 0.5 0.48 @cb05, float32: 0.48 0.44 @e015, float64: 0.56 0.44 @e1aa}
            values/overflow-edge: {complex128: 1.4 0.86 @d30a, complex64: 0.87 0.45 @5b3c}
            values/small: {bfloat16: 0.48 0.43 @8f87, complex128: 0.75 0.55 @56ab, complex64: 0.8 0.49 @5cb2, float16: 0.5 0.44 @82b8, float32: 0.56 0.45 @a9c0, float64: 0.5 0.46 @57fe}
            values/subnormal: {bfloat16: 0.062 0.062 @53fd, complex128: 0.28 0.28 @d846, complex64: 0.63 0.63 @f048, float16: 0.5 0.5 @b20a, float32: 0.37 0.37 @4f82, float64: 0.28 0.28 @5554}
            values/tails: {complex128: 0.88 0.44 @24bc, complex64: 0.71 0.45 @5bc3}
            values/typical: {bfloat16: 0.46 0.46 @039d, complex128: 1.3 0.83 @f084, complex64: 0.94 0.76 @230c, float16: 0.5 0.48 @dd8c, float32: 0.63 0.55 @3e3b, float64: 0.56 0.46 @6b8b}
            values/unit: {bfloat16: 0.5 0.46 @ab04, complex128: 1.5 0.68 @2a38, complex64: 1.7 0.62 @b4bf, float16: 0.5 0.44 @b36e, float32: 0.7 0.54 @628f, float64: 0.62 0.48 @b54d}
            values/whole-range: {bfloat16: 0.47 0.073 @69ba, complex128: 0.98 0.47 @2842, complex64: 0.86 0.63 @9840, float16: 0.5 0.43 @58f3, float32: 0.56 0.37 @853a, float64: 0.61 0.28 @bac8}
        cases:
          eager:
            bfloat16: 0066c 0254c 0f5cf 151c5 1eaa8 26d35 37807 40c41 43853 56cb5 57dfa 597fe 5beba 756c9 76d68 7ed66 8ef71 8ef84 8fe56 900ce 986c5 99e34 ad709 c67c4 c6ee0 ccf18 d142b db731 dcccb e66b3 f83d0
            complex128: 0729f 0b42c 0fc47 115d4 11b80 123b3 385db 3a1af 4131c 4c465 51e82 54bf6 596a1 5c3b3 5c773 5cd0e 63257 64831 68b3e 68ba8 6b9d4 6c6ff 72c9e 74e7e 7b1ce 7b4ce 7eca3 874d0 877cb 87b2f 8f4e5 a15cd a3c89 a5c68 a8847 bcd2b c331b c82bc cdad4 d03f0 d393e d8e57 d8f9d dc1b8 e0799 e1dee e8700 f0a34 f319f fc26d ffe5a
            complex64: 00c51 00db1 05b92 06beb 139c3 13ea5 14782 1635b 18965 198cc 2d296 3c823 3c8a4 3f1f1 433f6 45390 5243e 52fe2 5784b 5a21e 5a841 5ba12 5cb93 5ce50 5e2a5 63a5d 66296 66c43 69874 70b20 74c69 86c58 8cfd3 90b0e 9363e 9ce47 a053b a3927 a6cc8 a71b2 abeac b1328 bb758 c362f d1775 d7ed1 d9e04 db356 dc093 fae4e ffcda
            float16: 0bd57 22be4 2a03f 2d369 31c58 35d06 42804 48a8b 55b71 5a680 5a871 5b9b2 6052a 62275 6d0db 77086 7f4a9 82667 9941c 9b2ec 9d552 b1eb0 b3b7b be526 c1280 cd36f d4922 e71f9 e82d0 ed4c3 f5e80
            float32: 113d6 1a60a 1a960 1fc43 29ab5 2f7d4 34507 3514d 3e763 40e07 4a6a9 54341 5664c 579ce 5ef03 6f23b 73f28 75916 7a84e 7e57d 824b0 83f8a 8e6ad 9176a 9d652 a3198 ad91b ae1fe ae8b2 b18a3 b2039 b2580 b6b85 b6bc2 b72ce b8ddb ba3b9 bd07b c0ac8 c650d c85d3 d2435 d54ef dd595 de01d de8c4 e8247 ef5e3
            float64: 08893 0a0ec 0cc09 19bfc 2d2b9 3863e 38c69 4382a 445d6 57a84 5a1a7 67060 6a85f 7a867 7b429 82c89 83c62 88e60 945b9 953cc 98786 9bc0e 9ddb5 9f801 a05b5 a2802 a6c9b a7130 a9637 b4a4e b5b08 b6a8a bce1a be0df c2004 c2bf5 c9b52 d1931 d885c dad93 e63fe e8fe2 f7b50 fce65 fd411
