# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  conj:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 459aee7b0a1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: forward-mode forward-twice gradient second-derivative signed-zeros special-values values
            int32 int64: special-values values
          jit:
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values values
            int32 int64: special-values values
        promised:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @ad7b, complex64: 0 0 scaled @8fff}
            forward-mode/typical: {complex128: 0 0 scaled @5ce1, complex64: 0 0 scaled @cf22, float32: 0 0 scaled @d186, float64: 0 0 scaled @b6d9}
            forward-twice/typical: {complex128: 0 0 scaled @4b65, complex64: 0 0 scaled @201f, float32: 0 0 scaled @b506, float64: 0 0 scaled @989a}
            gradient/landmarks: {complex128: 0 0 scaled @f9dd, complex64: 0 0 scaled @4f19, float32: 0 0 scaled @209e, float64: 0 0 scaled @3aa3}
            gradient/moderate: {complex128: 0 0 scaled @33e6, complex64: 0 0 scaled @a19e, float32: 0 0 scaled @cd1a, float64: 0 0 scaled @0c7a}
            gradient/typical: {complex128: 0 0 scaled @df8f, complex64: 0 0 scaled @059b, float32: 0 0 scaled @9f2c, float64: 0 0 scaled @8295}
            gradient/whole-range: {complex128: 0 0 scaled @57cb, complex64: 0 0 scaled @f762, float32: 0 0 scaled @c3eb, float64: 0 0 scaled @67a4}
            second-derivative/typical: {complex128: 0 0 scaled @cd2a, complex64: 0 0 scaled @392d, float32: 0 0 scaled @fadc, float64: 0 0 scaled @6123}
          jit:
            gradient/landmarks: {complex128: 0 0 scaled @f9dd, complex64: 0 0 scaled @4f19, float32: 0 0 scaled @209e, float64: 0 0 scaled @3aa3}
            gradient/moderate: {complex128: 0 0 scaled @33e6, complex64: 0 0 scaled @a19e, float32: 0 0 scaled @cd1a, float64: 0 0 scaled @0c7a}
            gradient/typical: {complex128: 0 0 scaled @df8f, complex64: 0 0 scaled @059b, float32: 0 0 scaled @9f2c, float64: 0 0 scaled @8295}
            gradient/whole-range: {complex128: 0 0 scaled @57cb, complex64: 0 0 scaled @f762, float32: 0 0 scaled @c3eb, float64: 0 0 scaled @67a4}
        cases:
          eager:
            complex128: 132ea 132ed 1f9fa 385db 395b7 46151 518d1 588a6 5c171 5cadf 6206d 68aa2 6d0d0 6f64c 73ee7 8142b 8280b 98c4a bde80 cf383 d1c6c d97d5 dd2b1 de3e3 eacba fe791
            complex64: 10bc1 1635b 1db89 240d3 267ea 2b2d9 41ed4 59771 6d2ab 7a7c9 7bec2 82e20 8dfeb 93b7b 96d15 97123 a0186 a05b7 a0782 a220e a6771 ab66b b50e9 bd59a d0299 df153 eca61 ecfe8
            float32: 06be1 0bb64 15c74 1c9a4 24c78 25de7 497e7 4af59 7e635 977ab a34c9 a9be2 b190c bf1f8 c17bd d34ab dd7f8 dfba7
            float64: 08e44 1fb07 2ccd2 351bc 3f509 68ba6 6e0e4 765e8 7c38e a0f90 b28c5 db712 de99d df320 e63fe eba71 ed49e f8daa
            int32: 1eaaf 209b7 46756 5304c 62e08 990df d9c6c e5213
            int64: 24d63 3177d 57e42 6e4f5 7c5a4 9227a 9f2fe a5c4a
          jit:
            complex128: 1f9fa 395b7 3e792 43f55 518d1 588a6 5c171 5cadf 68aa2 6f64c 8142b 8280b 98c4a bde80 cf383 dd2b1 eacba
            complex64: 10bc1 240d3 2b2d9 6d2ab 7a7c9 7bec2 82e20 8dfeb 96d15 a05b7 a0782 b4d67 b50e9 bd59a c69b3 eca61 ecfe8
            float32: 06be1 0bb64 15c74 1c9a4 24c78 25de7 6694e 7e635 977ab a34c9 a9be2 b190c bf1f8 d34ab e922d
            float64: 1fb07 288e7 351bc 35814 3f509 68ba6 6e0e4 7c38e b28c5 db712 de99d e63fe eba71 ed49e f8daa
            int32: 1eaaf 209b7 2cbfa 46756 5304c 62e08 d9c6c e5213
            int64: 24d63 3177d 57e42 6e4f5 7c5a4 9f2fe a5c4a eff8f
    mlx:
      cpu:
        recorded:
          eager:
            complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 459aee7b0a1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: forward-mode forward-twice gradient second-derivative signed-zeros special-values values
            int32 int64: special-values values
        promised:
          eager:
            complex64 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 scaled @8fff}
            forward-mode/typical: {complex64: 0 0 scaled @cf22, float32: 0 0 scaled @d186, float64: 0 0 scaled @b6d9}
            forward-twice/typical: {complex64: 0 0 scaled @201f, float32: 0 0 scaled @b506, float64: 0 0 scaled @989a}
            gradient/landmarks: {complex64: 0 0 scaled @4f19, float32: 0 0 scaled @209e, float64: 0 0 scaled @3aa3}
            gradient/moderate: {complex64: 0 0 scaled @a19e, float32: 0 0 scaled @cd1a, float64: 0 0 scaled @0c7a}
            gradient/typical: {complex64: 0 0 scaled @059b, float32: 0 0 scaled @9f2c, float64: 0 0 scaled @8295}
            gradient/whole-range: {complex64: 0 0 scaled @f762, float32: 0 0 scaled @c3eb, float64: 0 0 scaled @67a4}
            second-derivative/typical: {complex64: 0 0 scaled @392d, float32: 0 0 scaled @fadc, float64: 0 0 scaled @6123}
        cases:
          eager:
            complex64: 0640d 10bc1 1635b 1db89 1fda1 240d3 267ea 2ccbd 41ed4 4830e 59771 5dd48 6d2ab 7a735 7bec2 82e20 8db4e 93b7b 96d15 97123 a0186 a05b7 a0782 a220e a5fce a6771 ab66b bd59a d0299 df153 eca61 ecfe8
            float32: 06be1 0bb64 15c74 1c9a4 24c78 25de7 497e7 4af59 7e635 977ab a34c9 a9be2 b190c bf1f8 c17bd d34ab dd7f8 dfba7
            float64: 08e44 1fb07 2ccd2 351bc 3f509 68ba6 6e0e4 765e8 7c38e a0f90 b28c5 db712 de99d df320 e63fe eba71 ed49e f8daa
            int32: 1eaaf 209b7 46756 5304c 62e08 990df d9c6c e5213
            int64: 24d63 3177d 57e42 6e4f5 7c5a4 9227a 9f2fe a5c4a
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 459aee7b0a1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-special-values dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output scalar-path strided structure structure-gradient values
            float32 float64: dtypes forward-mode gradient inputs-unchanged output signed-zeros special-values strided values
            int32 int64: dtypes inputs-unchanged output special-values strided values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values values
            int32 int64: dtypes graph inputs-unchanged output special-values values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @ad7b, complex64: 0 0 scaled @8fff}
            forward-mode/typical: {complex128: 0 0 scaled @5ce1, complex64: 0 0 scaled @cf22, float32: 0 0 scaled @d186, float64: 0 0 scaled @b6d9}
            gradient/landmarks: {complex128: 0 0 scaled @f9dd, complex64: 0 0 scaled @4f19, float32: 0 0 scaled @209e, float64: 0 0 scaled @3aa3}
            gradient/moderate: {complex128: 0 0 scaled @33e6, complex64: 0 0 scaled @a19e, float32: 0 0 scaled @cd1a, float64: 0 0 scaled @0c7a}
            gradient/typical: {complex128: 0 0 scaled @df8f, complex64: 0 0 scaled @059b, float32: 0 0 scaled @9f2c, float64: 0 0 scaled @8295}
            gradient/whole-range: {complex128: 0 0 scaled @57cb, complex64: 0 0 scaled @f762, float32: 0 0 scaled @c3eb, float64: 0 0 scaled @67a4}
          static to_static:
            gradient/landmarks: {complex128: 0 0 scaled @f9dd, complex64: 0 0 scaled @4f19, float32: 0 0 scaled @209e, float64: 0 0 scaled @3aa3}
            gradient/moderate: {complex128: 0 0 scaled @33e6, complex64: 0 0 scaled @a19e, float32: 0 0 scaled @cd1a, float64: 0 0 scaled @0c7a}
            gradient/typical: {complex128: 0 0 scaled @df8f, complex64: 0 0 scaled @059b, float32: 0 0 scaled @9f2c, float64: 0 0 scaled @8295}
            gradient/whole-range: {complex128: 0 0 scaled @57cb, complex64: 0 0 scaled @f762, float32: 0 0 scaled @c3eb, float64: 0 0 scaled @67a4}
        cases:
          dynamic:
            complex128: 132ea 132ed 1f9fa 385db 395b7 46151 49468 4b20a 5c171 6206d 68aa2 697ca 6d0d0 6f64c 73ee7 8142b 860dc 98c4a a3af9 a7235 bde80 cf383 d1c6c d97d5 dd2b1 de3e3 e15fd e892e eacba f9977 fe791
            complex64: 0640d 10bc1 1635b 1db89 1fda1 240d3 267ea 2ccbd 41ed4 4830e 59771 5dd48 6d2ab 7a735 7bec2 82e20 8db4e 93b7b 96d15 97123 a0186 a05b7 a0782 a220e a5fce a6771 ab66b bd59a d0299 df153 eca61 ecfe8
            float32: 06be1 0bb64 11ad1 15c74 1c9a4 24c78 25de7 497e7 4af59 7e635 977ab a34c9 a9be2 b190c bf1f8 c17bd d34ab dd7f8 dfba7
            float64: 08e44 1950b 1fb07 2ccd2 351bc 3f509 68ba6 6e0e4 765e8 7c38e a0f90 b28c5 db712 de99d df320 e63fe eba71 ed49e f8daa
            int32: 1eaaf 209b7 46756 5304c 62e08 990df d9c6c e1c95 e5213
            int64: 24d63 3177d 34562 57e42 6e4f5 7c5a4 9227a 9f2fe a5c4a
          static to_static:
            complex128: 1f9fa 395b7 3e792 43f55 518d1 588a6 5c171 5cadf 68aa2 6f64c 8142b 8280b 98c4a a7235 bde80 cf383 dd2b1 eacba
            complex64: 10bc1 240d3 2b2d9 6d2ab 7a7c9 7bec2 82e20 8dfeb 93b7b 96d15 a05b7 a0782 b4d67 b50e9 bd59a c69b3 eca61 ecfe8
            float32: 06be1 0bb64 11ad1 15c74 1c9a4 24c78 25de7 6694e 7e635 977ab a34c9 a9be2 b190c bf1f8 d34ab e922d
            float64: 1950b 1fb07 288e7 351bc 35814 3f509 68ba6 6e0e4 7c38e b28c5 db712 de99d e63fe eba71 ed49e f8daa
            int32: 1eaaf 209b7 2cbfa 46756 5304c 62e08 d9c6c e1c95 e5213
            int64: 24d63 3177d 34562 57e42 6e4f5 7c5a4 9f2fe a5c4a eff8f
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 459aee7b0a1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float32 float64: signed-zeros special-values strided values
            int32 int64: special-values strided values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            complex128: 132ea 132ed 1f9fa 385db 395b7 46151 49468 4b20a 5c171 6206d 68aa2 697ca 6d0d0 6f64c 73ee7 8142b 860dc 98c4a a3af9 bde80 cf383 d1c6c d97d5 dd2b1 de3e3 e15fd e892e eacba f9977 fe791
            complex64: 0640d 10bc1 1635b 1db89 1fda1 240d3 267ea 2ccbd 41ed4 4830e 59771 5dd48 6d2ab 7a735 7bec2 82e20 8db4e 93b7b 96d15 97123 a0186 a05b7 a0782 a220e a5fce a6771 ab66b bd59a d0299 df153 eca61 ecfe8
            float32: 06be1 0bb64 15c74 1c9a4 24c78 25de7 497e7 4af59 7e635 977ab a34c9 a9be2 b190c bf1f8 c17bd d34ab dd7f8 dfba7
            float64: 08e44 1fb07 2ccd2 351bc 3f509 68ba6 6e0e4 765e8 7c38e a0f90 b28c5 db712 de99d df320 e63fe eba71 ed49e f8daa
            int32: 1eaaf 209b7 46756 5304c 62e08 990df d9c6c e5213
            int64: 24d63 3177d 57e42 6e4f5 7c5a4 9227a 9f2fe a5c4a
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 459aee7b0a1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path structure structure-gradient values
            float32 float64: forward-mode gradient signed-zeros special-values values
            int32 int64: special-values values
          tf.function:
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values values
            int32 int64: special-values values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @ad7b, complex64: 0 0 scaled @8fff}
            forward-mode/typical: {complex128: 0 0 scaled @5ce1, complex64: 0 0 scaled @cf22, float32: 0 0 scaled @d186, float64: 0 0 scaled @b6d9}
            forward-twice/typical: {complex128: 0 0 scaled @4b65, complex64: 0 0 scaled @201f}
            gradient/landmarks: {complex128: 0 0 scaled @f9dd, complex64: 0 0 scaled @4f19, float32: 0 0 scaled @209e, float64: 0 0 scaled @3aa3}
            gradient/moderate: {complex128: 0 0 scaled @33e6, complex64: 0 0 scaled @a19e, float32: 0 0 scaled @cd1a, float64: 0 0 scaled @0c7a}
            gradient/typical: {complex128: 0 0 scaled @df8f, complex64: 0 0 scaled @059b, float32: 0 0 scaled @9f2c, float64: 0 0 scaled @8295}
            gradient/whole-range: {complex128: 0 0 scaled @57cb, complex64: 0 0 scaled @f762, float32: 0 0 scaled @c3eb, float64: 0 0 scaled @67a4}
          tf.function:
            gradient/landmarks: {complex128: 0 0 scaled @f9dd, complex64: 0 0 scaled @4f19, float32: 0 0 scaled @209e, float64: 0 0 scaled @3aa3}
            gradient/moderate: {complex128: 0 0 scaled @33e6, complex64: 0 0 scaled @a19e, float32: 0 0 scaled @cd1a, float64: 0 0 scaled @0c7a}
            gradient/typical: {complex128: 0 0 scaled @df8f, complex64: 0 0 scaled @059b, float32: 0 0 scaled @9f2c, float64: 0 0 scaled @8295}
            gradient/whole-range: {complex128: 0 0 scaled @57cb, complex64: 0 0 scaled @f762, float32: 0 0 scaled @c3eb, float64: 0 0 scaled @67a4}
        cases:
          eager:
            complex128: 132ea 132ed 1f9fa 385db 395b7 46151 49468 4b20a 5c171 6206d 68aa2 697ca 6d0d0 6f64c 73ee7 8142b 860dc 98c4a a3af9 bde80 cf383 d1c6c d97d5 dd2b1 de3e3 e15fd e892e eacba f9977 fe791
            complex64: 0640d 10bc1 1635b 1db89 1fda1 240d3 267ea 2ccbd 41ed4 4830e 59771 5dd48 6d2ab 7a735 7bec2 82e20 8db4e 93b7b 96d15 97123 a0186 a05b7 a0782 a220e a5fce a6771 ab66b bd59a d0299 df153 eca61 ecfe8
            float32: 06be1 0bb64 15c74 1c9a4 24c78 25de7 497e7 4af59 7e635 977ab a34c9 a9be2 b190c bf1f8 c17bd d34ab dd7f8 dfba7
            float64: 08e44 1fb07 2ccd2 351bc 3f509 68ba6 6e0e4 765e8 7c38e a0f90 b28c5 db712 de99d df320 e63fe eba71 ed49e f8daa
            int32: 1eaaf 209b7 46756 5304c 62e08 990df d9c6c e5213
            int64: 24d63 3177d 57e42 6e4f5 7c5a4 9227a 9f2fe a5c4a
          tf.function:
            complex128: 1f9fa 395b7 3e792 43f55 518d1 588a6 5c171 5cadf 68aa2 6f64c 8142b 8280b 98c4a bde80 cf383 dd2b1 eacba
            complex64: 10bc1 240d3 2b2d9 6d2ab 7a7c9 7bec2 82e20 8dfeb 96d15 a05b7 a0782 b4d67 b50e9 bd59a c69b3 eca61 ecfe8
            float32: 06be1 0bb64 15c74 1c9a4 24c78 25de7 6694e 7e635 977ab a34c9 a9be2 b190c bf1f8 d34ab e922d
            float64: 1fb07 288e7 351bc 35814 3f509 68ba6 6e0e4 7c38e b28c5 db712 de99d e63fe eba71 ed49e f8daa
            int32: 1eaaf 209b7 2cbfa 46756 5304c 62e08 d9c6c e5213
            int64: 24d63 3177d 57e42 6e4f5 7c5a4 9f2fe a5c4a eff8f
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 459aee7b0a1b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode gradient scalar-path strided structure structure-gradient unpromised-ways values
            float32 float64: forward-mode gradient signed-zeros special-values strided values
            int32 int64: special-values strided values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @ad7b, complex64: 0 0 scaled @8fff}
            forward-mode/typical: {complex128: 0 0 scaled @5ce1, complex64: 0 0 scaled @cf22, float32: 0 0 scaled @d186, float64: 0 0 scaled @b6d9}
            gradient/landmarks: {complex128: 0 0 scaled @f9dd, complex64: 0 0 scaled @4f19, float32: 0 0 scaled @209e, float64: 0 0 scaled @3aa3}
            gradient/moderate: {complex128: 0 0 scaled @33e6, complex64: 0 0 scaled @a19e, float32: 0 0 scaled @cd1a, float64: 0 0 scaled @0c7a}
            gradient/typical: {complex128: 0 0 scaled @df8f, complex64: 0 0 scaled @059b, float32: 0 0 scaled @9f2c, float64: 0 0 scaled @8295}
            gradient/whole-range: {complex128: 0 0 scaled @57cb, complex64: 0 0 scaled @f762, float32: 0 0 scaled @c3eb, float64: 0 0 scaled @67a4}
        cases:
          eager:
            complex128: 132ea 132ed 1f9fa 385db 395b7 46151 49468 4b20a 5c171 6206d 68aa2 697ca 6d0d0 6f64c 73ee7 8142b 860dc 98c4a a3af9 bde80 cf383 d1c6c d97d5 dd2b1 de3e3 e15fd e892e eacba f9977 fe791
            complex64: 0640d 10bc1 1635b 1db89 1fda1 240d3 267ea 2ccbd 41ed4 4830e 59771 5dd48 6d2ab 7a735 7bec2 82e20 8db4e 93b7b 96d15 97123 a0186 a05b7 a0782 a220e a5fce a6771 ab66b bd59a d0299 df153 eca61 ecfe8
            float32: 06be1 0bb64 15c74 1c9a4 24c78 25de7 497e7 4af59 7e635 977ab a34c9 a9be2 b190c bf1f8 c17bd d34ab dd7f8 dfba7
            float64: 08e44 1fb07 2ccd2 351bc 3f509 68ba6 6e0e4 765e8 7c38e a0f90 b28c5 db712 de99d df320 e63fe eba71 ed49e f8daa
            int32: 1eaaf 209b7 46756 5304c 62e08 990df d9c6c e5213
            int64: 24d63 3177d 57e42 6e4f5 7c5a4 9227a 9f2fe a5c4a
