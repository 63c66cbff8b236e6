# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cos:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 28859defc46c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 1.8 0.82 @641d, complex64: 1.7 1 @84eb}
            every-gradient/typical: {complex128: 2.1 1.9 scaled @7cc0, complex64: 3.9 2.1 scaled @7341}
            forward-mode/moderate: {complex128: 2.4 1.7 scaled @2c4e, complex64: 2.2 1.3 scaled @0400, float32: 0.95 0.55 scaled @fff0, float64: 0.95 0.58 scaled @67d3}
            forward-mode/small: {complex128: 3.7 2 scaled @542e, complex64: 3.5 1.9 scaled @f392, float32: 0.89 0.56 scaled @accd, float64: 0.93 0.51 scaled @49db}
            forward-mode/tails: {complex128: 2.8 1.9 scaled @a068, complex64: 3.3 1.5 scaled @c794, float32: 0.8 0.58 scaled @8230, float64: 0.98 0.59 scaled @19d8}
            forward-mode/typical: {complex128: 2.1 1.9 scaled @df38, complex64: 3.9 2.1 scaled @0e7c, float32: 0.83 0.67 scaled @fb20, float64: 0.68 0.58 scaled @bb0a}
            forward-mode/whole-range: {complex128: 1.5 0.4 scaled @8c82, complex64: 0.93 0.56 scaled @4cc2, float32: 0.89 0.46 scaled @068a, float64: 0.64 4.8e-24 scaled @0246}
            forward-twice/moderate: {complex128: 2.1 1.7 scaled @f49b, complex64: 1.8 1.2 scaled @a6cc, float32: 0.88 0.6 scaled @e126, float64: 1.4 0.68 scaled @4735}
            forward-twice/small: {complex128: 1.8 0.86 scaled @7d63, complex64: 1.3 0.83 scaled @47ff, float32: 0.5 0.38 scaled @8cc4, float64: 0.49 0.38 scaled @23e0}
            forward-twice/tails: {complex128: 3.7 1.7 scaled @d8f9, complex64: 2.4 1.2 scaled @d241, float32: 0.93 0.58 scaled @65a4, float64: 0.91 0.61 scaled @ebe9}
            forward-twice/typical: {complex128: 2.1 1.6 scaled @d59c, complex64: 2.1 1.6 scaled @75a8, float32: 0.65 0.53 scaled @432d, float64: 0.68 0.53 scaled @f2c4}
            gradient/landmarks: {complex128: 2.9 1.4 scaled @6332, complex64: 2.8 0.97 scaled @ba39, float32: 0.89 0.54 scaled @c7eb, float64: 0.84 0.67 scaled @cabe}
            gradient/moderate: {complex128: 2.4 1.7 scaled @0711, complex64: 2.2 1.3 scaled @90f6, float32: 0.95 0.55 scaled @d705, float64: 0.95 0.58 scaled @b85b}
            gradient/near-one: {complex128: 2.3 1.5 scaled @3138, complex64: 2.3 1 scaled @a60a, float32: 0.68 0.53 scaled @2f20, float64: 0.59 0.54 scaled @212d}
            gradient/small: {complex128: 3.7 2 scaled @f338, complex64: 3.5 1.9 scaled @8782, float32: 0.89 0.56 scaled @292a, float64: 0.93 0.51 scaled @20f3}
            gradient/tails: {complex128: 2.8 1.9 scaled @d5c1, complex64: 3.3 1.5 scaled @7c30, float32: 0.8 0.58 scaled @5b1b, float64: 0.98 0.59 scaled @188b}
            gradient/typical: {complex128: 2.1 1.9 scaled @6d8a, complex64: 3.9 2.1 scaled @07ae, float32: 0.83 0.67 scaled @db9c, float64: 0.68 0.58 scaled @b903}
            gradient/unit: {complex128: 2.9 1.8 scaled @c2fd, complex64: 3.4 1.5 scaled @5b63, float32: 0.93 0.6 scaled @c083, float64: 0.93 0.71 scaled @e7ab}
            gradient/whole-range: {complex128: 0.37 2.1e-14 scaled @ea2c, complex64: 0.85 0.56 scaled @60dc, float32: 0.89 0.46 scaled @fed1, float64: 0.64 4.8e-24 scaled @854c}
            half-gradient/landmarks: {bfloat16: 0.48 0.42 @7c20, float16: 0.5 0.41 @e1f2}
            half-gradient/moderate: {bfloat16: 0.49 0.42 @de5c, float16: 0.5 0.44 @edd5}
            half-gradient/near-one: {bfloat16: 0.5 0.47 @a964, float16: 0.49 0.45 @c2b3}
            half-gradient/small: {bfloat16: 0.49 0.35 @a85c, float16: 0.5 0.32 @588e}
            half-gradient/tails: {bfloat16: 0.49 0.45 @4cfb, float16: 0.49 0.41 @a1ab}
            half-gradient/typical: {bfloat16: 0.5 0.48 @e7c3, float16: 0.5 0.46 @d78a}
            half-gradient/unit: {bfloat16: 0.5 0.46 @01ec, float16: 0.5 0.42 @d0be}
            half-gradient/whole-range: {bfloat16: 0.5 0.26 @6048, float16: 0.5 0.4 @33fb}
            scalar-path/moderate: {bfloat16: 0.49 0.44 @1b6e, complex128: 1.3 0.77 @4439, complex64: 1.2 0.75 @4723, float16: 0.5 0.41 @b8dc, float32: 0.5 0.44 @20c0, float64: 0.5 0.45 @f584}
            scalar-path/special: {bfloat16: 0.32 0.32 @f110, float16: 0.46 0.46 @730b, float32: 0.49 0.49 @bccb, float64: 0.43 0.43 @5704}
            scalar-path/tails: {bfloat16: 0.47 0.44 @4a4c, complex128: 2.9 1.1 @30fe, complex64: 1.2 0.88 @4102, float16: 0.49 0.46 @b076, float32: 0.48 0.42 @6cab, float64: 0.5 0.44 @082a}
            scalar-path/whole-range: {bfloat16: 0.49 0.4 @2533, complex128: 0.48 0.32 @9e72, complex64: 0.51 0.42 @998c, float16: 0.49 0.41 @7185, float32: 0.53 0.42 @5be2, float64: 0.48 0.42 @7ed0}
            second-derivative/moderate: {complex128: 2.1 1.7 scaled @4be9, complex64: 1.8 1.2 scaled @c106, float32: 0.88 0.6 scaled @d416, float64: 1.4 0.68 scaled @b86b}
            second-derivative/small: {complex128: 1.8 0.86 scaled @2c6d, complex64: 1.3 0.83 scaled @7143, float32: 0.5 0.38 scaled @06ee, float64: 0.49 0.38 scaled @9d52}
            second-derivative/tails: {complex128: 3.7 1.7 scaled @2e5f, complex64: 2.4 1.2 scaled @b54f, float32: 0.93 0.58 scaled @5288, float64: 0.91 0.61 scaled @6140}
            second-derivative/typical: {complex128: 2.1 1.6 scaled @a87d, complex64: 2.1 1.6 scaled @0e71, float32: 0.65 0.53 scaled @ddfd, float64: 0.68 0.53 scaled @a6c1}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {bfloat16: 0.32 0.32 @4865, float16: 0.46 0.46 @9bdd, float32: 0.49 0.49 @7af9, float64: 0.43 0.43 @20f3}
            values/landmarks: {bfloat16: 0.5 0.41 @614f, complex128: 1.5 0.48 @a998, complex64: 1.5 0.43 @eb1b, float16: 0.5 0.42 @2cb0, float32: 0.5 0.43 @c946, float64: 0.5 0.43 @203d}
            values/many-turns: {bfloat16: 0.5 0.44 @145f, complex128: 2 0.9 @4215, complex64: 3.7 0.8 @a88f, float16: 0.5 0.46 @3abf, float32: 0.51 0.45 @14fb, float64: 0.5 0.44 @1926}
            values/moderate: {bfloat16: 0.5 0.44 @d4a7, complex128: 2 0.86 @f5a8, complex64: 1.3 0.82 @0576, float16: 0.5 0.41 @5e1b, float32: 0.52 0.46 @857c, float64: 0.5 0.45 @cf85}
            values/near-one: {bfloat16: 0.5 0.48 @8f5d, complex128: 1.2 0.5 @0c56, complex64: 1.6 0.49 @b56f, float16: 0.5 0.45 @747f, float32: 0.52 0.41 @72b7, float64: 0.5 0.44 @ffdc}
            values/overflow-edge: {bfloat16: 0.5 0.41 @9442, complex128: 1.9 0.87 @f95e, complex64: 2 0.81 @d4da, float16: 0.5 0.46 @2c1d, float32: 0.5 0.46 @f6b7, float64: 0.5 0.46 @215b}
            values/roots: {bfloat16: 0.5 0.43 @f866, complex128: 1.7 0.36 @236b, complex64: 2.5 0.68 @735f, float16: 0.5 0.42 @6b4f, float32: 0.5 0.47 @2536, float64: 0.56 0.42 @a609}
            values/small: {bfloat16: 0.49 0.36 @c8ab, complex128: 1.1 0.38 @407e, complex64: 1.3 0.4 @a538, float16: 0.5 0.33 @206f, float32: 0.5 0.38 @4205, float64: 0.49 0.37 @97d9}
            values/subnormal: {float16: 3.7e-06 9.6e-07 @d9d2}
            values/tails: {bfloat16: 0.48 0.43 @7112, complex128: 2.9 0.97 @f24f, complex64: 2.4 0.85 @27e7, float16: 0.49 0.43 @bc32, float32: 0.53 0.43 @6f90, float64: 0.5 0.44 @0d30}
            values/typical: {bfloat16: 0.47 0.43 @521a, complex128: 1.4 0.84 @c93f, complex64: 2 1.1 @302b, float16: 0.48 0.44 @9364, float32: 0.48 0.46 @6750, float64: 0.49 0.45 @c2dc}
            values/unit: {bfloat16: 0.5 0.44 @4a4d, complex128: 1.5 0.75 @212a, complex64: 1.8 0.87 @e439, float16: 0.5 0.47 @e974, float32: 0.5 0.45 @ab8b, float64: 0.5 0.47 @9a21}
            values/whole-range: {bfloat16: 0.5 0.4 @98dc, complex128: 0.96 0.32 @6c99, complex64: 0.96 0.39 @edb1, float16: 0.5 0.44 @3f79, float32: 0.53 0.4 @8193, float64: 0.5 0.39 @4868}
          jit:
            gradient/landmarks: {complex128: 2.9 1.4 scaled @6332, complex64: 2.8 0.97 scaled @ba39, float32: 0.89 0.54 scaled @c7eb, float64: 0.84 0.67 scaled @cabe}
            gradient/moderate: {complex128: 2.4 1.7 scaled @0711, complex64: 2.2 1.3 scaled @90f6, float32: 0.95 0.55 scaled @d705, float64: 0.95 0.58 scaled @b85b}
            gradient/near-one: {complex128: 2.3 1.5 scaled @3138, complex64: 2.3 1 scaled @a60a, float32: 0.68 0.53 scaled @2f20, float64: 0.59 0.54 scaled @212d}
            gradient/small: {complex128: 3.7 2 scaled @f338, complex64: 3.5 1.9 scaled @8782, float32: 0.89 0.56 scaled @292a, float64: 0.93 0.51 scaled @20f3}
            gradient/tails: {complex128: 2.8 1.9 scaled @d5c1, complex64: 3.3 1.5 scaled @7c30, float32: 0.8 0.58 scaled @5b1b, float64: 0.98 0.59 scaled @188b}
            gradient/typical: {complex128: 2.1 1.9 scaled @6d8a, complex64: 3.9 2.1 scaled @07ae, float32: 0.83 0.67 scaled @db9c, float64: 0.68 0.58 scaled @b903}
            gradient/unit: {complex128: 2.9 1.8 scaled @c2fd, complex64: 3.4 1.5 scaled @5b63, float32: 0.93 0.6 scaled @c083, float64: 0.93 0.71 scaled @e7ab}
            gradient/whole-range: {complex128: 0.37 2.1e-14 scaled @ea2c, complex64: 0.85 0.56 scaled @60dc, float32: 0.89 0.46 scaled @fed1, float64: 0.64 4.8e-24 scaled @854c}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {bfloat16: 0.32 0.32 @4865, float16: 0.46 0.46 @9bdd, float32: 0.49 0.49 @7af9, float64: 0.43 0.43 @20f3}
            values/landmarks: {bfloat16: 0.5 0.41 @614f, complex128: 1.5 0.48 @a998, complex64: 1.5 0.43 @eb1b, float16: 0.5 0.42 @2cb0, float32: 0.5 0.43 @c946, float64: 0.5 0.43 @203d}
            values/many-turns: {bfloat16: 0.5 0.44 @145f, complex128: 2 0.9 @4215, complex64: 3.7 0.8 @a88f, float16: 0.5 0.46 @3abf, float32: 0.51 0.45 @14fb, float64: 0.5 0.44 @1926}
            values/moderate: {bfloat16: 0.5 0.44 @d4a7, complex128: 2 0.86 @f5a8, complex64: 1.3 0.82 @0576, float16: 0.5 0.41 @5e1b, float32: 0.52 0.46 @857c, float64: 0.5 0.45 @cf85}
            values/near-one: {bfloat16: 0.5 0.48 @8f5d, complex128: 1.2 0.5 @0c56, complex64: 1.6 0.49 @b56f, float16: 0.5 0.45 @747f, float32: 0.52 0.41 @72b7, float64: 0.5 0.44 @ffdc}
            values/overflow-edge: {bfloat16: 0.5 0.41 @9442, complex128: 1.9 0.87 @f95e, complex64: 2 0.81 @d4da, float16: 0.5 0.46 @2c1d, float32: 0.5 0.46 @f6b7, float64: 0.5 0.46 @215b}
            values/roots: {bfloat16: 0.5 0.43 @f866, complex128: 1.7 0.36 @236b, complex64: 2.5 0.68 @735f, float16: 0.5 0.42 @6b4f, float32: 0.5 0.47 @2536, float64: 0.56 0.42 @a609}
            values/small: {bfloat16: 0.49 0.36 @c8ab, complex128: 1.1 0.38 @407e, complex64: 1.3 0.4 @a538, float16: 0.5 0.33 @206f, float32: 0.5 0.38 @4205, float64: 0.49 0.37 @97d9}
            values/subnormal: {float16: 3.7e-06 9.6e-07 @d9d2}
            values/tails: {bfloat16: 0.48 0.43 @7112, complex128: 2.9 0.97 @f24f, complex64: 2.4 0.85 @27e7, float16: 0.49 0.43 @bc32, float32: 0.53 0.43 @6f90, float64: 0.5 0.44 @0d30}
            values/typical: {bfloat16: 0.47 0.43 @521a, complex128: 1.4 0.84 @c93f, complex64: 2 1.1 @302b, float16: 0.48 0.44 @9364, float32: 0.48 0.46 @6750, float64: 0.49 0.45 @c2dc}
            values/unit: {bfloat16: 0.5 0.44 @4a4d, complex128: 1.5 0.75 @212a, complex64: 1.8 0.87 @e439, float16: 0.5 0.47 @e974, float32: 0.5 0.45 @ab8b, float64: 0.5 0.47 @9a21}
            values/whole-range: {bfloat16: 0.5 0.4 @98dc, complex128: 0.96 0.32 @6c99, complex64: 0.96 0.39 @edb1, float16: 0.5 0.44 @3f79, float32: 0.53 0.4 @8193, float64: 0.5 0.39 @4868}
        cases:
          eager:
            bfloat16: 00ed8 01891 0710e 0711c 1a6ba 1e08c 1f594 26d35 2c2ee 2fda8 31ed3 4318d 4c1b0 4f250 5676a 5ceff 6778d 74643 758a2 7bc17 8b473 9c471 a281a ad638 aea5b b2a5f b46a5 c9452 e1c15 e1c2d ece4d f2b75 f6d07 fceb1
            complex128: 001a5 032ca 182e6 1b5cb 1f4b3 1fc80 2471a 28018 306d7 33708 385db 45f5b 465eb 4aabe 4fd6b 51c6e 534da 57077 5bc8c 61b87 70e05 71b21 7211f 73f4c 76d95 77883 7ce78 7de78 80498 8d097 97d23 a1858 a18c6 a32a0 b8114 bbfe3 bcfdf cba19 ccb3e cfd55 d23bc d5853 d6685 e14d8 f4b1a fddbe fdede
            complex64: 04ed9 0b907 1635b 1ef4c 24f9f 25908 27820 2de96 2debf 30e20 3adb6 3b83f 4c998 5c0cd 5e78c 6134e 62b04 63411 65bc5 6ff9c 713f2 78db8 7dda8 7f0a4 8aa53 8aeb6 8d6fd 8e4f7 96c13 ac477 adece ae2b3 b0dcb b1c1a b2853 b3272 b52a7 b9ef9 c8901 ca38d d180d d8703 d8ed3 dd20d de232 e4766 e6fb2 fdff8
            float16: 02457 076f6 0eaaa 18050 195f8 2ecea 2f57f 37203 38aab 3d45e 48290 498dd 4ca14 55b71 58bdb 6570c 771cd 86d5d 8d84b 9ba2a a5281 b29ba b6a9a bbcf9 c3d43 c4495 cd36f d6632 d8d08 db0e4 dff94 e8a85 ed646
            float32: 00b86 03c9e 0b6fd 0ed8b 0fd26 160db 1916f 1a5ed 1d188 210bd 213b4 2cd1b 33dbc 3883f 41ab5 42d28 48257 4ecd6 5a2b6 6511b 6cd01 6de75 75e88 77968 7e57d 824e7 8b82e 91408 96ec5 9a17c 9ee5d a16e9 a1821 a2a7d ac585 aef96 b1bd9 ba3b9 bf1f8 bf42f c19b0 c2051 c2c73 c3fa1 caa83 cb095 da645 df59b f3eb1 f5d6c fae84 fba03
            float64: 047fa 04fd6 07c6e 21513 2c6ba 2d9cb 332e0 36a63 3a145 3b9ce 3ea67 4080b 40a50 45561 4f9f0 5a8ac 63022 644a4 64561 68ec9 83694 84663 8bcbf 960db 96c06 99b93 9c093 9f232 a30e7 b1f5e b5726 b5b08 b9a31 c2a4a c5659 ca46e cf390 d59bd d8186 d8e55 dadf4 dd611 de26a e6142 f3328 f835d fa04f ffdf4
          jit:
            bfloat16: 00ed8 0710e 1e08c 1f594 2c2ee 4318d 4c1b0 6778d 74643 8b473 9c471 a281a b2a5f c9452 cda27 e1c15 e1c2d ece4d fceb1
            complex128: 0152a 032ca 0f7dc 182e6 1f4b3 1fc80 2471a 33708 4aabe 5bc8c 61b87 7211f 73f4c 76d95 77883 80498 8d097 a1858 a32a0 bbfe3 bcfdf cba19 d23bc d5853 d6685 e14d8 f4b1a
            complex64: 0b907 121b0 1ef4c 24f9f 2c9e9 2debf 3b83f 5c0cd 5e78c 6134e 62b04 63411 65bc5 713f2 7dda8 7f0a4 8e4f7 96c13 ae2b3 b0dcb b1c1a b3272 b52a7 b9ef9 dd20d e4766 e6fb2 fdff8
            float16: 076f6 2f57f 37203 3d45e 498dd 4ca14 55b71 86d5d 8d84b 9ba2a a5281 a9cb2 b29ba c4495 d6632 db0e4 dff94 ed646
            float32: 03c9e 0fd26 1916f 1a5ed 210bd 213b4 2cd1b 41ab5 42d28 4665a 48257 4ecd6 5a2b6 6de75 75e88 8b82e 91408 98784 9a17c 9ee5d a1821 a2a7d ac585 aef96 bf1f8 bf42f c19b0 c2c73 c3fa1 fae84
            float64: 047fa 07c6e 21513 2c6ba 332e0 36a63 3a145 3ea67 40a50 4f9f0 63022 64561 68ec9 83694 84663 960db 99b93 9c093 a0702 b1f5e b9a31 bde06 c5659 ca46e d8186 d8e55 de26a e6142 ffdf4
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 28859defc46c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex64: 1.7 1 @84eb}
            every-gradient/typical: {complex64: 1.7 1.3 scaled @7341}
            forward-mode/moderate: {complex64: 2.2 1.2 scaled @0400, float32: 1.3 0.74 scaled @fff0, float64: 0.95 0.58 scaled @67d3}
            forward-mode/small: {complex64: 1.8 0.83 scaled @f392, float32: 0.89 0.56 scaled @accd, float64: 0.93 0.51 scaled @49db}
            forward-mode/tails: {complex64: 2.1 1.1 scaled @c794, float32: 1.3 0.97 scaled @8230, float64: 0.98 0.59 scaled @19d8}
            forward-mode/typical: {complex64: 1.7 1.3 scaled @0e7c, float32: 0.95 0.67 scaled @fb20, float64: 0.68 0.58 scaled @bb0a}
            forward-mode/whole-range: {complex64: 1.6 0.77 scaled @4cc2, float32: 1 0.46 scaled @068a, float64: 0.64 4.8e-24 scaled @0246}
            forward-twice/moderate: {complex64: 1.6 1.2 scaled @a6cc, float32: 1.4 0.85 scaled @e126, float64: 1.4 0.68 scaled @4735}
            forward-twice/small: {complex64: 1.3 0.83 scaled @47ff, float32: 0.5 0.38 scaled @8cc4, float64: 0.49 0.38 scaled @23e0}
            forward-twice/tails: {complex64: 1.9 1.3 scaled @d241, float32: 1.5 0.84 scaled @65a4, float64: 0.91 0.61 scaled @ebe9}
            forward-twice/typical: {complex64: 1.6 1.3 scaled @75a8, float32: 0.84 0.59 scaled @432d, float64: 0.68 0.53 scaled @f2c4}
            gradient/landmarks: {complex64: 1.3 0.84 scaled @ba39, float32: 1.2 0.65 scaled @c7eb, float64: 0.84 0.67 scaled @cabe}
            gradient/moderate: {complex64: 2.2 1.2 scaled @90f6, float32: 1.3 0.74 scaled @d705, float64: 0.95 0.58 scaled @b85b}
            gradient/near-one: {complex64: 1.6 0.97 scaled @a60a, float32: 1.5 0.63 scaled @2f20, float64: 0.59 0.54 scaled @212d}
            gradient/small: {complex64: 1.8 0.83 scaled @8782, float32: 0.89 0.56 scaled @292a, float64: 0.93 0.51 scaled @20f3}
            gradient/tails: {complex64: 2.1 1.1 scaled @7c30, float32: 1.3 0.97 scaled @5b1b, float64: 0.98 0.59 scaled @188b}
            gradient/typical: {complex64: 1.7 1.3 scaled @07ae, float32: 0.95 0.67 scaled @db9c, float64: 0.68 0.58 scaled @b903}
            gradient/unit: {complex64: 2.3 1.3 scaled @5b63, float32: 0.94 0.69 scaled @c083, float64: 0.93 0.71 scaled @e7ab}
            gradient/whole-range: {complex64: 1.6 0.77 scaled @60dc, float32: 0.87 0.46 scaled @fed1, float64: 0.64 4.8e-24 scaled @854c}
            half-gradient/landmarks: {bfloat16: 0.48 0.42 @7c20, float16: 0.5 0.41 @e1f2}
            half-gradient/moderate: {bfloat16: 0.49 0.42 @de5c, float16: 0.5 0.44 @edd5}
            half-gradient/near-one: {bfloat16: 0.5 0.47 @a964, float16: 0.49 0.45 @c2b3}
            half-gradient/small: {bfloat16: 0.49 0.35 @a85c, float16: 0.5 0.32 @588e}
            half-gradient/tails: {bfloat16: 0.49 0.45 @4cfb, float16: 0.49 0.41 @a1ab}
            half-gradient/typical: {bfloat16: 0.5 0.48 @e7c3, float16: 0.5 0.46 @d78a}
            half-gradient/unit: {bfloat16: 0.5 0.46 @01ec, float16: 0.5 0.42 @d0be}
            half-gradient/whole-range: {bfloat16: 0.5 0.26 @6048, float16: 0.5 0.4 @33fb}
            scalar-path/moderate: {bfloat16: 0.49 0.44 @1b6e, complex64: 1.2 0.75 @4723, float16: 0.5 0.41 @b8dc, float32: 0.93 0.66 @20c0, float64: 0.5 0.45 @f584}
            scalar-path/special: {bfloat16: 0.32 0.32 @f110, float16: 0.46 0.46 @730b, float32: 0.49 0.49 @bccb, float64: 0.43 0.43 @5704}
            scalar-path/tails: {bfloat16: 0.47 0.44 @4a4c, complex64: 1.2 0.95 @4102, float16: 0.49 0.46 @b076, float32: 0.87 0.6 @6cab, float64: 0.5 0.44 @082a}
            scalar-path/whole-range: {bfloat16: 0.49 0.4 @2533, complex64: 0.51 0.42 @998c, float16: 0.49 0.41 @7185, float32: 0.53 0.42 @5be2, float64: 0.48 0.42 @7ed0}
            second-derivative/moderate: {complex64: 1.6 1.2 scaled @c106, float32: 1.4 0.85 scaled @d416, float64: 1.4 0.68 scaled @b86b}
            second-derivative/small: {complex64: 1.3 0.83 scaled @7143, float32: 0.5 0.38 scaled @06ee, float64: 0.49 0.38 scaled @9d52}
            second-derivative/tails: {complex64: 1.9 1.3 scaled @b54f, float32: 1.5 0.84 scaled @5288, float64: 0.91 0.61 scaled @6140}
            second-derivative/typical: {complex64: 1.6 1.3 scaled @0e71, float32: 0.84 0.59 scaled @ddfd, float64: 0.68 0.53 scaled @a6c1}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {bfloat16: 0.32 0.32 @4865, float16: 0.46 0.46 @9bdd, float32: 0.49 0.49 @7af9, float64: 0.43 0.43 @20f3}
            values/landmarks: {bfloat16: 0.5 0.41 @614f, complex64: 1.5 0.43 @eb1b, float16: 0.5 0.42 @2cb0, float32: 0.97 0.49 @c946, float64: 0.5 0.43 @203d}
            values/many-turns: {bfloat16: 0.5 0.44 @145f, complex64: 1.6 0.75 @a88f, float16: 0.5 0.46 @3abf, float32: 18 0.54 @14fb, float64: 0.5 0.44 @1926}
            values/moderate: {bfloat16: 0.5 0.44 @d4a7, complex64: 1.4 0.81 @0576, float16: 0.5 0.41 @5e1b, float32: 0.95 0.62 @857c, float64: 0.5 0.45 @cf85}
            values/near-one: {bfloat16: 0.5 0.48 @8f5d, complex64: 1.6 0.46 @b56f, float16: 0.5 0.45 @747f, float32: 0.92 0.66 @72b7, float64: 0.5 0.44 @ffdc}
            values/overflow-edge: {bfloat16: 0.5 0.41 @9442, complex64: 1.3 0.79 @d4da, float16: 0.5 0.46 @2c1d, float32: 0.56 0.46 @f6b7, float64: 0.5 0.46 @215b}
            values/roots: {bfloat16: 0.5 0.43 @f866, complex64: 1.1 0.43 @735f, float16: 0.5 0.42 @6b4f, float32: 5.8 0.7 @2536, float64: 0.56 0.42 @a609}
            values/small: {bfloat16: 0.49 0.36 @c8ab, complex64: 1.3 0.4 @a538, float16: 0.5 0.33 @206f, float32: 0.5 0.38 @4205, float64: 0.49 0.37 @97d9}
            values/subnormal: {bfloat16: 0 0 @c965, complex64: 2.5e-32 2.5e-32 @5f1d, float16: 3.7e-06 9.6e-07 @d9d2, float32: 0 0 @0046, float64: 0 0 @9bc0}
            values/tails: {bfloat16: 0.48 0.43 @7112, complex64: 1.6 0.85 @27e7, float16: 0.49 0.43 @bc32, float32: 0.91 0.59 @6f90, float64: 0.5 0.44 @0d30}
            values/typical: {bfloat16: 0.47 0.43 @521a, complex64: 1.5 0.67 @302b, float16: 0.48 0.44 @9364, float32: 0.62 0.48 @6750, float64: 0.49 0.45 @c2dc}
            values/unit: {bfloat16: 0.5 0.44 @4a4d, complex64: 1.8 0.82 @e439, float16: 0.5 0.47 @e974, float32: 0.71 0.48 @ab8b, float64: 0.5 0.47 @9a21}
            values/whole-range: {bfloat16: 0.5 0.4 @98dc, complex64: 0.96 0.39 @edb1, float16: 0.5 0.44 @3f79, float32: 1.1 0.41 @8193, float64: 0.5 0.39 @4868}
        cases:
          eager:
            bfloat16: 00ed8 01891 0710e 0711c 1a6ba 1f594 26d35 2c2ee 2fda8 31ed3 3c6b1 4c1b0 4f250 5676a 5ceff 6778d 74643 758a2 7bc17 7dc46 8b473 9c471 a281a ad638 aea5b b0e3d b2a5f b46a5 bfce8 c9452 e1c15 e1c2d ece4d f2b75 f6d07 fceb1
            complex64: 04ed9 0b907 1635b 17221 24f9f 25908 27820 2de96 2debf 30e20 34f92 39433 3adb6 3b83f 4c998 4d08d 5c0cd 6134e 62b04 63411 65bc5 6ff9c 713f2 78db8 7a40d 7dda8 7f0a4 8aa53 8aeb6 8d6fd 8e4f7 96c13 a80cd ac477 adece ae2b3 b0dcb b2853 b3272 b9ef9 bf952 c8901 ca38d ceefa d180d d8703 d8ed3 dd20d de232 e4766 e6fb2 fdff8
            float16: 02457 076f6 0eaaa 18050 195f8 2ecea 2f57f 33968 37203 38aab 3d45e 48290 498dd 4ca14 55b71 58bdb 6570c 65efe 771cd 86d5d 9ba2a a5281 b29ba b6a9a bbcf9 c3d43 c4495 cd36f d6632 d8d08 db0e4 dff94 e5743 e8a85 ebd19 ed646
            float32: 00b86 03c9e 0b6fd 0ed8b 0fd26 160db 1916f 1a5ed 1d188 210bd 22ded 2cd1b 33dbc 3883f 41ab5 42d28 48257 4ecd6 508a1 5a2b6 6511b 667db 6cd01 6de75 72640 77968 7e57d 824e7 8b82e 91408 96ec5 9a17c 9ecb4 9ee5d a16e9 a1821 ac585 aef96 b1bd9 ba3b9 bf1f8 bf42f c19b0 c2051 c2c73 c3fa1 caa83 cb095 da645 df59b f3531 f3eb1 f5d6c fae84 fba03 fe393
            float64: 023d4 047fa 04fd6 07c6e 0a44a 15694 21513 21707 2d9cb 332e0 36a63 3a145 3b9ce 3ea67 4080b 45561 4f9f0 518fa 5a8ac 63022 644a4 64561 68ec9 6ac25 6d036 83694 84663 8bcbf 960db 96c06 99b93 9c093 9f232 a30e7 b1f5e b5726 b5b08 b9a31 c2a4a c5659 ca46e cf390 d59bd d8e55 dadf4 dd611 de26a e6142 e62a2 f3328 f835d fa04f ffdf4
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 28859defc46c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-special-values dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: dtypes equal-elements forward-mode gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            complex-special-values/complex-special: {complex128: 0.76 0.43 @641d, complex64: 1.7 1 @84eb}
            every-gradient/typical: {complex128: 2.2 1.9 scaled @7cc0, complex64: 1.7 1.3 scaled @7341}
            forward-mode/moderate: {complex128: 2.5 1.7 scaled @2c4e, complex64: 2.2 1.2 scaled @0400, float32: 1.5 0.91 scaled @fff0, float64: 1.2 0.54 scaled @67d3}
            forward-mode/small: {complex128: 1.9 0.79 scaled @542e, complex64: 1.8 0.83 scaled @f392, float32: 0.89 0.56 scaled @accd, float64: 0.93 0.51 scaled @49db}
            forward-mode/tails: {complex128: 2.4 1.8 scaled @a068, complex64: 2.1 1.1 scaled @c794, float32: 1.5 0.98 scaled @8230, float64: 0.98 0.56 scaled @19d8}
            forward-mode/typical: {complex128: 2.2 1.9 scaled @df38, complex64: 1.7 1.3 scaled @0e7c, float32: 0.83 0.67 scaled @fb20, float64: 0.68 0.58 scaled @bb0a}
            forward-mode/whole-range: {complex128: 1.5 0.4 scaled @8c82, complex64: 1.6 0.77 scaled @4cc2, float32: 1.6 0.6 scaled @068a, float64: 0.64 4.8e-24 scaled @0246}
            gradient/landmarks: {complex128: 1.8 0.97 scaled @6332, complex64: 1.3 0.84 scaled @ba39, float32: 1.5 0.8 scaled @c7eb, float64: 0.84 0.67 scaled @cabe}
            gradient/moderate: {complex128: 2.5 1.7 scaled @0711, complex64: 2.2 1.2 scaled @90f6, float32: 1.5 0.91 scaled @d705, float64: 1.2 0.54 scaled @b85b}
            gradient/near-one: {complex128: 2.3 1.5 scaled @3138, complex64: 1.6 0.97 scaled @a60a, float32: 0.96 0.73 scaled @2f20, float64: 0.59 0.51 scaled @212d}
            gradient/small: {complex128: 1.9 0.79 scaled @f338, complex64: 1.8 0.83 scaled @8782, float32: 0.89 0.56 scaled @292a, float64: 0.93 0.51 scaled @20f3}
            gradient/tails: {complex128: 2.4 1.8 scaled @d5c1, complex64: 2.1 1.1 scaled @7c30, float32: 1.5 0.98 scaled @5b1b, float64: 0.98 0.56 scaled @188b}
            gradient/typical: {complex128: 2.2 1.9 scaled @6d8a, complex64: 1.7 1.3 scaled @07ae, float32: 0.83 0.67 scaled @db9c, float64: 0.68 0.58 scaled @b903}
            gradient/unit: {complex128: 2.3 1.6 scaled @c2fd, complex64: 2.3 1.3 scaled @5b63, float32: 0.95 0.65 scaled @c083, float64: 1.1 0.71 scaled @e7ab}
            gradient/whole-range: {complex128: 0.37 2.1e-14 scaled @ea2c, complex64: 1.6 0.77 scaled @60dc, float32: 1.6 0.55 scaled @fed1, float64: 0.64 4.8e-24 scaled @854c}
            scalar-path/moderate: {complex128: 1.9 0.81 @4439, complex64: 1.2 0.75 @4723, float32: 1.3 0.78 @20c0, float64: 0.5 0.45 @f584}
            scalar-path/special: {float32: 0.49 0.49 @bccb, float64: 0.43 0.43 @5704}
            scalar-path/tails: {complex128: 1.3 0.81 @30fe, complex64: 1.2 0.95 @4102, float32: 0.88 0.81 @6cab, float64: 0.53 0.44 @082a}
            scalar-path/whole-range: {complex128: 0.48 0.28 @9e72, complex64: 0.51 0.42 @998c, float32: 1 0.67 @5be2, float64: 0.48 0.42 @7ed0}
            second-derivative/moderate: {complex128: 1.7e+16 4.1e+15 scaled @4be9, complex64: 3.3e+07 7.5e+06 scaled @c106, float32: 1.4 0.93 scaled @d416, float64: 0.9 0.67 scaled @b86b}
            second-derivative/small: {complex128: 1.8e+16 1.8e+16 scaled @2c6d, complex64: 3.4e+07 3.4e+07 scaled @7143, float32: 1.6 0.89 scaled @06ee, float64: 0.61 0.38 scaled @9d52}
            second-derivative/tails: {complex128: 1.1e+16 1.1e+15 scaled @2e5f, complex64: 1.4e+07 3.4e+06 scaled @b54f, float32: 2.1 1.1 scaled @5288, float64: 0.91 0.61 scaled @6140}
            second-derivative/typical: {complex128: 1.8e+16 1.8e+16 scaled @a87d, complex64: 3.3e+07 3.3e+07 scaled @0e71, float32: 0.93 0.7 scaled @ddfd, float64: 0.63 0.51 scaled @a6c1}
            signed-zeros/zeros: {float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {float32: 0.49 0.49 @7af9, float64: 0.43 0.43 @20f3}
            values/landmarks: {complex128: 1.5 0.48 @a998, complex64: 1.5 0.43 @eb1b, float32: 1 0.65 @c946, float64: 0.58 0.44 @203d}
            values/many-turns: {complex128: 1.6 0.8 @4215, complex64: 1.6 0.75 @a88f, float32: 1 0.65 @14fb, float64: 0.54 0.44 @1926}
            values/moderate: {complex128: 2 0.89 @f5a8, complex64: 1.4 0.81 @0576, float32: 1.3 0.71 @857c, float64: 0.51 0.45 @cf85}
            values/near-one: {complex128: 1.2 0.5 @0c56, complex64: 1.6 0.46 @b56f, float32: 0.82 0.55 @72b7, float64: 0.5 0.44 @ffdc}
            values/overflow-edge: {complex128: 2.3 0.75 @f95e, complex64: 1.3 0.79 @d4da, float32: 1.5 0.63 @f6b7, float64: 0.5 0.46 @215b}
            values/roots: {complex128: 0.84 0.31 @236b, complex64: 1.1 0.43 @735f, float32: 1 0.48 @2536, float64: 0.5 0.42 @a609}
            values/small: {complex128: 1.1 0.38 @407e, complex64: 1.3 0.4 @a538, float32: 1.6 0.89 @4205, float64: 0.61 0.37 @97d9}
            values/subnormal: {complex128: 1.3e-23 1.3e-23 @286d, complex64: 2.5e-32 2.5e-32 @5f1d, float32: 0 0 @0046, float64: 0 0 @9bc0}
            values/tails: {complex128: 1.7 0.88 @f24f, complex64: 1.6 0.85 @27e7, float32: 1.4 0.86 @6f90, float64: 0.53 0.44 @0d30}
            values/typical: {complex128: 1.4 0.85 @c93f, complex64: 1.5 0.67 @302b, float32: 0.8 0.6 @6750, float64: 0.51 0.45 @c2dc}
            values/unit: {complex128: 1.5 0.69 @212a, complex64: 1.8 0.82 @e439, float32: 1.4 0.79 @ab8b, float64: 0.53 0.47 @9a21}
            values/whole-range: {complex128: 0.96 0.32 @6c99, complex64: 0.96 0.39 @edb1, float32: 1.1 0.62 @8193, float64: 0.53 0.39 @4868}
          static to_static:
            gradient/landmarks: {complex128: 1.8 0.97 scaled @6332, complex64: 1.3 0.84 scaled @ba39, float32: 1.5 0.8 scaled @c7eb, float64: 0.84 0.67 scaled @cabe}
            gradient/moderate: {complex128: 2.5 1.7 scaled @0711, complex64: 2.2 1.2 scaled @90f6, float32: 1.5 0.91 scaled @d705, float64: 1.2 0.54 scaled @b85b}
            gradient/near-one: {complex128: 2.3 1.5 scaled @3138, complex64: 1.6 0.97 scaled @a60a, float32: 0.96 0.73 scaled @2f20, float64: 0.59 0.51 scaled @212d}
            gradient/small: {complex128: 1.9 0.79 scaled @f338, complex64: 1.8 0.83 scaled @8782, float32: 0.89 0.56 scaled @292a, float64: 0.93 0.51 scaled @20f3}
            gradient/tails: {complex128: 2.4 1.8 scaled @d5c1, complex64: 2.1 1.1 scaled @7c30, float32: 1.5 0.98 scaled @5b1b, float64: 0.98 0.56 scaled @188b}
            gradient/typical: {complex128: 2.2 1.9 scaled @6d8a, complex64: 1.7 1.3 scaled @07ae, float32: 0.83 0.67 scaled @db9c, float64: 0.68 0.58 scaled @b903}
            gradient/unit: {complex128: 2.3 1.6 scaled @c2fd, complex64: 2.3 1.3 scaled @5b63, float32: 0.95 0.65 scaled @c083, float64: 1.1 0.71 scaled @e7ab}
            gradient/whole-range: {complex128: 0.37 2.1e-14 scaled @ea2c, complex64: 1.6 0.77 scaled @60dc, float32: 1.6 0.55 scaled @fed1, float64: 0.64 4.8e-24 scaled @854c}
            signed-zeros/zeros: {float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {float32: 0.49 0.49 @7af9, float64: 0.43 0.43 @20f3}
            values/landmarks: {complex128: 1.5 0.48 @a998, complex64: 1.5 0.43 @eb1b, float32: 1 0.65 @c946, float64: 0.58 0.44 @203d}
            values/many-turns: {complex128: 1.6 0.8 @4215, complex64: 1.6 0.75 @a88f, float32: 1 0.65 @14fb, float64: 0.54 0.44 @1926}
            values/moderate: {complex128: 2 0.89 @f5a8, complex64: 1.4 0.81 @0576, float32: 1.3 0.71 @857c, float64: 0.51 0.45 @cf85}
            values/near-one: {complex128: 1.2 0.5 @0c56, complex64: 1.6 0.46 @b56f, float32: 0.82 0.55 @72b7, float64: 0.5 0.44 @ffdc}
            values/overflow-edge: {complex128: 2.3 0.75 @f95e, complex64: 1.3 0.79 @d4da, float32: 1.5 0.63 @f6b7, float64: 0.5 0.46 @215b}
            values/roots: {complex128: 0.84 0.31 @236b, complex64: 1.1 0.43 @735f, float32: 1 0.48 @2536, float64: 0.5 0.42 @a609}
            values/small: {complex128: 1.1 0.38 @407e, complex64: 1.3 0.4 @a538, float32: 1.6 0.89 @4205, float64: 0.61 0.37 @97d9}
            values/subnormal: {complex128: 1.3e-23 1.3e-23 @286d, complex64: 2.5e-32 2.5e-32 @5f1d, float32: 0 0 @0046, float64: 0 0 @9bc0}
            values/tails: {complex128: 1.7 0.88 @f24f, complex64: 1.6 0.85 @27e7, float32: 1.4 0.86 @6f90, float64: 0.53 0.44 @0d30}
            values/typical: {complex128: 1.4 0.85 @c93f, complex64: 1.5 0.67 @302b, float32: 0.8 0.6 @6750, float64: 0.51 0.45 @c2dc}
            values/unit: {complex128: 1.5 0.69 @212a, complex64: 1.8 0.82 @e439, float32: 1.4 0.79 @ab8b, float64: 0.53 0.47 @9a21}
            values/whole-range: {complex128: 0.96 0.32 @6c99, complex64: 0.96 0.39 @edb1, float32: 1.1 0.62 @8193, float64: 0.53 0.39 @4868}
        cases:
          dynamic:
            complex128: 001a5 032ca 07ca2 0b5c5 182e6 1b5cb 1fc80 2471a 27d85 28018 306d7 32154 33708 385db 3c1d4 4543e 45f5b 465eb 4aabe 4fd6b 51c6e 534da 57077 5bc8c 61b87 70e05 71b21 7211f 76d95 77883 7ce78 7de78 80498 8d097 955d0 97d23 a1858 a18c6 a2a93 a32a0 b8114 bbfe3 bcfdf cba19 cbabb ccb3e cfd55 d23bc d5853 e14d8 f4b1a fddbe fdede
            complex64: 04ed9 0b907 1635b 17221 24f9f 25908 27820 2de96 2debf 308f3 30e20 34f92 39433 3adb6 3b83f 4c998 4d08d 5c0cd 6134e 62b04 63411 65bc5 6ff9c 713f2 78db8 7a40d 7dda8 7f0a4 8aa53 8aeb6 8d6fd 8e4f7 96c13 a80cd ac477 adece ae2b3 b0dcb b2853 b3272 b9ef9 bf952 c8901 ca38d ceefa d180d d8703 d8ed3 dd20d de232 e4766 e6fb2 fdff8
            float32: 00b86 03c9e 0b6fd 0ed8b 0fd26 160db 1916f 1a5ed 1d188 210bd 22ded 2cd1b 33dbc 3883f 41ab5 42d28 48257 4ecd6 508a1 5a2b6 6511b 667db 6cd01 6de75 72640 77968 7e57d 824e7 8b82e 91408 96ec5 9a17c 9ecb4 9ee5d a16e9 a1821 ac585 aef96 b1bd9 ba3b9 bf1f8 bf42f c19b0 c2051 c2c73 c3fa1 caa83 cb095 da645 df59b f3531 f3eb1 f5d6c fae84 fba03 fe393
            float64: 023d4 047fa 04fd6 07c6e 0a44a 15694 21513 21707 2d9cb 332e0 3503d 36a63 3a145 3b9ce 3ea67 4080b 45561 4f9f0 518fa 5a8ac 63022 644a4 64561 68ec9 6ac25 6d036 83694 84663 8bcbf 960db 96c06 99b93 9c093 9f232 a30e7 b1f5e b5726 b5b08 b9a31 c2a4a c5659 ca46e cf390 d59bd d8e55 dadf4 dd611 de26a e6142 e62a2 f3328 f835d fa04f ffdf4
          static to_static:
            complex128: 0152a 032ca 0f7dc 182e6 1f4b3 1fc80 2471a 32154 33708 4aabe 5bc8c 61b87 7211f 73f4c 76d95 77883 80498 8d097 a1858 a32a0 bbfe3 bcfdf cba19 d23bc d5853 d6685 e14d8 f4b1a
            complex64: 0b907 121b0 1ef4c 24f9f 2c9e9 2debf 308f3 3b83f 5c0cd 5e78c 6134e 62b04 63411 65bc5 713f2 7dda8 7f0a4 8e4f7 96c13 ae2b3 b0dcb b1c1a b3272 b52a7 b9ef9 dd20d e4766 e6fb2 fdff8
            float32: 03c9e 0fd26 1916f 1a5ed 210bd 213b4 2cd1b 41ab5 42d28 4665a 48257 4ecd6 5a2b6 6de75 75e88 8b82e 91408 98784 9a17c 9ee5d a1821 a2a7d ac585 aef96 bf1f8 bf42f c19b0 c2c73 c3fa1 fae84 fba03
            float64: 047fa 07c6e 21513 2c6ba 332e0 3503d 36a63 3a145 3ea67 40a50 4f9f0 63022 64561 68ec9 83694 84663 960db 99b93 9c093 a0702 b1f5e b9a31 bde06 c5659 ca46e d8186 d8e55 de26a e6142 ffdf4
        failing:
          second-derivative/moderate: {dynamic: {complex128: '@4be999ac dVNJDoMwDPxLzjkQuCT9CuKQjTdUQvy9oGbaYSAHy0u8je1sZjCveV7sZt6H4CZnnTXj6ocxNcoHlYNOWyW5NL2SDzjLkeI4TxXfRLn4PZOsMYXspx4kPonPKHokvUgO9qut71Vycm9KipH7RG28R5oLavQwZ3lHfPZ3LNrnEy7sRHcYvtws+2KNe7oSRYjO0SUjWqW72Nk4ro79k+9Pmi8Um6nin/0Vce3oGt+bptpjmxZwBsrBss6Gt5Kphl4l4Z4Gmik4X0bvZwV/nTHsDzV+spc8qJf/l7F/AA==', complex64: '@c106a4e6 fVNLEoMgDL0LaxcJbGiv4rioimfojOPdKxThhaCLjDG+vLx83A2Z9zhOw26+p8OOBx4MsyfaPDGdln0K+R3swtAL4qy/Fz7kpX6O4o85S4OLTytjBRP9FTBQO5lr6tpaC/X2+ixxC1wtdvH9Xlapp/S2duZ05QTQzbUW5osasCOBwbz5AR+0b6ZjOi/i5krKNFDFXJU/Xs2mYwL30fxpir2OocuIx8m1m1WaXOVNOJfNSl5RC/+MpdGF0w5ebonl5u7+hsfZcJ8Lr0TE8zxud8FeXxrs8uo9+bbRYf8c8UqOHw=='}}
          second-derivative/small: {dynamic: {complex128: '@2c6df760 dVJLEoMgDL1L1ix4UCv2Kg4LtfUMzjje3aRlNKaYDeHl9/JgJU+vvs9upYUdRDg48kPyX0vlLIaR753CRuVPyeN5zbeGcBNvufajYg/23/+5IRps5rqGscbghbfwPThNBWvTpRfmsxYwfew8MdlZ4119p2B76dyKDpB9Gdc7YjD63+lXm5/quaLX0de+n6oB86C8ZUeo/JDof9FtBw==', complex64: '@7143a317 tVJJDsMwCPwLZx+CHTduvxL5kvQRlaL8vaC2KkVg+9KREDiMWSY+YILbutZwwIMCTBgwwKSRystH8gtZJpvLN5/LL4+BTg0P+OYsHR73ugrOXcSxcXcTuaJ4+ryr86Uz07/B/Vmb2NBXQ+8weu8D0gvqWQOg8UKQ/j4mYbNh+rvFTUZ+hGfV92ro2PM9nsf15mvpYfXqaWLVtHYemau1q6WzMH4V5xM='}}
          second-derivative/tails: {dynamic: {complex128: '@2e5f170a dVNBDsIwDPtLzzusA0LLV9AOTTvegDTxd4pkg6ngEDVrE9d2sz3M4XK9rtMe7j2JhzjFKSyW5iUjzj1Kj4TVkPOsYmUkhOPMBaNhr2HfpZb3FcFiraHmOPCqUq+Y5FElL/g2+aYOQ51y9aE+i7Ym9/OOjHzEJDfWuuBkaDohV+5ZcnIr4mOSlZyJ4Tg7CicHJ2pTHS74Jr72NayPdQrx15SoKybsqPo2vBSZnKGYN79YbOIinadrLn10jq9Z0EsnqCKm7+liH3sUr/w573GYpbYOr7QJV+rmhBJLOY4voN7QhzqEciS2yb5OrP3A5bSY1NHnlj5/jXIYveCUNOFO/C29p+TxBA==', complex64: '@b54fecd9 bVM5EsMgDPwLNQVKCpN8xeMiBvSGzHj899iAYCMoNJJBx7JaH8aZ97pu9jDfK6AnWbLGsXcuXbZfdsfRO3LF5zPxoeTluzt/qTF3n3NTjcVSrWXIgTm5Niif+nfrj7MZvMzE+zgxVvcBvO6ZgAN4Q6tPUM/q7KPwI7dB9RcsMnfpceMmqjx8t8LXdqfnYh6r+lQwm+3crKGJQv62y8AEIovjluQFaKgWognTiEqzAExjj4Ep7Al17R2Cea+WJnNJMb4Ac1p9HvJwQ8AZPbpN8Ui+bE44flVFxX4+/GF7539QqCjOT3jROEPp1RQU62zhiYtKzh8='}}
          second-derivative/typical: {dynamic: {complex128: '@a87daa75 q1YyULKKjo7VqVaqADKMTXUMdZSMUi0MwDgNiFOg7BQoPw1JHMZGVwsTQ9eXgiSehkajywGxUmxtrI6SIaYDjQ0gkrUA', complex64: '@0e713886 q1YyULKKjo7VqVaqADKMTXUMdZQMDS0MDI2g2ACJNkTDyPJGWOQMkfQZYcEGaPqR9UDFlWJrY4EuwuJIY4hkLQA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 28859defc46c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.76 0.43 @641d, complex64: 1.7 1 @84eb}
            scalar-path/moderate: {complex128: 1.9 0.81 @4439, complex64: 1.2 0.75 @4723, float16: 0.5 0.41 @b8dc, float32: 0.93 0.66 @20c0, float64: 0.5 0.45 @f584}
            scalar-path/special: {float16: 0.46 0.46 @730b, float32: 0.49 0.49 @bccb, float64: 0.43 0.43 @5704}
            scalar-path/tails: {complex128: 1.3 0.81 @30fe, complex64: 1.2 0.95 @4102, float16: 0.49 0.46 @b076, float32: 0.87 0.6 @6cab, float64: 0.5 0.44 @082a}
            scalar-path/whole-range: {complex128: 0.48 0.28 @9e72, complex64: 0.51 0.42 @998c, float16: 0.49 0.41 @7185, float32: 0.53 0.42 @5be2, float64: 0.48 0.42 @7ed0}
            signed-zeros/zeros: {float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {float16: 0.46 0.46 @9bdd, float32: 0.49 0.49 @7af9, float64: 0.43 0.43 @20f3}
            values/landmarks: {complex128: 1.5 0.48 @a998, complex64: 1.5 0.43 @eb1b, float16: 0.5 0.42 @2cb0, float32: 1 0.48 @c946, float64: 0.5 0.43 @203d}
            values/many-turns: {complex128: 1.6 0.8 @4215, complex64: 1.6 0.75 @a88f, float16: 0.5 0.46 @3abf, float32: 0.93 0.48 @14fb, float64: 0.5 0.44 @1926}
            values/moderate: {complex128: 2 0.89 @f5a8, complex64: 1.4 0.81 @0576, float16: 0.5 0.41 @5e1b, float32: 0.96 0.62 @857c, float64: 0.5 0.45 @cf85}
            values/near-one: {complex128: 1.2 0.5 @0c56, complex64: 1.6 0.46 @b56f, float16: 0.5 0.45 @747f, float32: 0.92 0.63 @72b7, float64: 0.5 0.44 @ffdc}
            values/overflow-edge: {complex128: 2.3 0.75 @f95e, complex64: 1.3 0.79 @d4da, float16: 0.5 0.46 @2c1d, float32: 0.61 0.47 @f6b7, float64: 0.5 0.46 @215b}
            values/roots: {complex128: 0.84 0.31 @236b, complex64: 1.1 0.43 @735f, float16: 0.5 0.42 @6b4f, float32: 0.98 0.54 @2536, float64: 0.56 0.42 @a609}
            values/small: {complex128: 1.1 0.38 @407e, complex64: 1.3 0.4 @a538, float16: 0.5 0.33 @206f, float32: 0.5 0.38 @4205, float64: 0.49 0.37 @97d9}
            values/subnormal: {complex128: 1.3e-23 1.3e-23 @286d, complex64: 2.5e-32 2.5e-32 @5f1d, float16: 3.7e-06 9.6e-07 @d9d2, float32: 0 0 @0046, float64: 0 0 @9bc0}
            values/tails: {complex128: 1.7 0.88 @f24f, complex64: 1.6 0.85 @27e7, float16: 0.49 0.43 @bc32, float32: 1.3 0.59 @6f90, float64: 0.5 0.44 @0d30}
            values/typical: {complex128: 1.4 0.85 @c93f, complex64: 1.5 0.67 @302b, float16: 0.48 0.44 @9364, float32: 0.62 0.47 @6750, float64: 0.49 0.45 @c2dc}
            values/unit: {complex128: 1.5 0.69 @212a, complex64: 1.8 0.82 @e439, float16: 0.5 0.47 @e974, float32: 0.71 0.48 @ab8b, float64: 0.5 0.47 @9a21}
            values/whole-range: {complex128: 0.96 0.32 @6c99, complex64: 0.96 0.39 @edb1, float16: 0.5 0.44 @3f79, float32: 0.92 0.41 @8193, float64: 0.5 0.39 @4868}
        cases:
          eager:
            complex128: 001a5 032ca 07ca2 0b5c5 182e6 1b5cb 1fc80 2471a 27d85 28018 306d7 33708 385db 3c1d4 4543e 45f5b 465eb 4aabe 4fd6b 51c6e 534da 57077 5bc8c 61b87 70e05 71b21 7211f 76d95 77883 7ce78 7de78 80498 8d097 955d0 97d23 a1858 a18c6 a2a93 a32a0 b8114 bbfe3 bcfdf cba19 cbabb ccb3e cfd55 d23bc d5853 e14d8 f4b1a fddbe fdede
            complex64: 04ed9 0b907 1635b 17221 24f9f 25908 27820 2de96 2debf 30e20 34f92 39433 3adb6 3b83f 4c998 4d08d 5c0cd 6134e 62b04 63411 65bc5 6ff9c 713f2 78db8 7a40d 7dda8 7f0a4 8aa53 8aeb6 8d6fd 8e4f7 96c13 a80cd ac477 adece ae2b3 b0dcb b2853 b3272 b9ef9 bf952 c8901 ca38d ceefa d180d d8703 d8ed3 dd20d de232 e4766 e6fb2 fdff8
            float16: 02457 076f6 0eaaa 18050 195f8 2ecea 2f57f 33968 37203 38aab 3d45e 48290 498dd 4ca14 55b71 58bdb 6570c 65efe 771cd 86d5d 9ba2a a5281 b29ba b6a9a bbcf9 c3d43 c4495 cd36f d6632 d8d08 db0e4 dff94 e5743 e8a85 ebd19 ed646
            float32: 00b86 03c9e 0b6fd 0ed8b 0fd26 160db 1916f 1a5ed 1d188 210bd 22ded 2cd1b 33dbc 3883f 41ab5 42d28 48257 4ecd6 508a1 5a2b6 6511b 667db 6cd01 6de75 72640 77968 7e57d 824e7 8b82e 91408 96ec5 9a17c 9ecb4 9ee5d a16e9 a1821 ac585 aef96 b1bd9 ba3b9 bf1f8 bf42f c19b0 c2051 c2c73 c3fa1 caa83 cb095 da645 df59b f3531 f3eb1 f5d6c fae84 fba03 fe393
            float64: 023d4 047fa 04fd6 07c6e 0a44a 15694 21513 21707 2d9cb 332e0 36a63 3a145 3b9ce 3ea67 4080b 45561 4f9f0 518fa 5a8ac 63022 644a4 64561 68ec9 6ac25 6d036 83694 84663 8bcbf 960db 96c06 99b93 9c093 9f232 a30e7 b1f5e b5726 b5b08 b9a31 c2a4a c5659 ca46e cf390 d59bd d8e55 dadf4 dd611 de26a e6142 e62a2 f3328 f835d fa04f ffdf4
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 28859defc46c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.76 0.43 @641d, complex64: 1.7 1 @84eb}
            every-gradient/typical: {complex128: 2.2 1.9 scaled @7cc0, complex64: 1.7 1.3 scaled @7341}
            forward-mode/moderate: {complex128: 2.5 1.7 scaled @2c4e, complex64: 2.2 1.2 scaled @0400, float32: 1.7 0.85 scaled @fff0, float64: 0.95 0.58 scaled @67d3}
            forward-mode/small: {complex128: 1.9 0.79 scaled @542e, complex64: 1.8 0.83 scaled @f392, float32: 0.89 0.56 scaled @accd, float64: 0.93 0.51 scaled @49db}
            forward-mode/tails: {complex128: 2.4 1.8 scaled @a068, complex64: 2.1 1.1 scaled @c794, float32: 1.6 0.97 scaled @8230, float64: 0.98 0.59 scaled @19d8}
            forward-mode/typical: {complex128: 2.2 1.9 scaled @df38, complex64: 1.7 1.3 scaled @0e7c, float32: 1.1 0.81 scaled @fb20, float64: 0.68 0.58 scaled @bb0a}
            forward-mode/whole-range: {complex128: 1.5 0.4 scaled @8c82, complex64: 1.6 0.77 scaled @4cc2, float32: 1.6 0.46 scaled @068a, float64: 0.64 4.8e-24 scaled @0246}
            forward-twice/moderate: {complex128: 2.1 1.7 scaled @f49b, complex64: 1.6 1.2 scaled @a6cc, float32: 1.4 0.86 scaled @e126, float64: 1.4 0.68 scaled @4735}
            forward-twice/small: {complex128: 1.8 0.86 scaled @7d63, complex64: 1.3 0.83 scaled @47ff, float32: 0.5 0.38 scaled @8cc4, float64: 0.49 0.38 scaled @23e0}
            forward-twice/tails: {complex128: 2.5 1.7 scaled @d8f9, complex64: 1.9 1.3 scaled @d241, float32: 1.5 0.87 scaled @65a4, float64: 0.91 0.61 scaled @ebe9}
            forward-twice/typical: {complex128: 2.3 1.9 scaled @d59c, complex64: 1.6 1.3 scaled @75a8, float32: 0.85 0.65 scaled @432d, float64: 0.68 0.53 scaled @f2c4}
            gradient/landmarks: {complex128: 1.8 0.97 scaled @6332, complex64: 1.3 0.84 scaled @ba39, float32: 1.5 0.83 scaled @c7eb, float64: 0.84 0.67 scaled @cabe}
            gradient/moderate: {complex128: 2.5 1.7 scaled @0711, complex64: 2.2 1.2 scaled @90f6, float32: 1.7 0.85 scaled @d705, float64: 0.95 0.58 scaled @b85b}
            gradient/near-one: {complex128: 2.3 1.5 scaled @3138, complex64: 1.6 0.97 scaled @a60a, float32: 0.99 0.69 scaled @2f20, float64: 0.59 0.54 scaled @212d}
            gradient/small: {complex128: 1.9 0.79 scaled @f338, complex64: 1.8 0.83 scaled @8782, float32: 0.89 0.56 scaled @292a, float64: 0.93 0.51 scaled @20f3}
            gradient/tails: {complex128: 2.4 1.8 scaled @d5c1, complex64: 2.1 1.1 scaled @7c30, float32: 1.6 0.97 scaled @5b1b, float64: 0.98 0.59 scaled @188b}
            gradient/typical: {complex128: 2.2 1.9 scaled @6d8a, complex64: 1.7 1.3 scaled @07ae, float32: 1.1 0.81 scaled @db9c, float64: 0.68 0.58 scaled @b903}
            gradient/unit: {complex128: 2.3 1.6 scaled @c2fd, complex64: 2.3 1.3 scaled @5b63, float32: 1.2 0.72 scaled @c083, float64: 0.93 0.71 scaled @e7ab}
            gradient/whole-range: {complex128: 0.37 2.1e-14 scaled @ea2c, complex64: 1.6 0.77 scaled @60dc, float32: 1.6 0.46 scaled @fed1, float64: 0.64 4.8e-24 scaled @854c}
            half-gradient/landmarks: {bfloat16: 0.48 0.42 @7c20, float16: 0.5 0.41 @e1f2}
            half-gradient/moderate: {bfloat16: 0.49 0.42 @de5c, float16: 0.5 0.44 @edd5}
            half-gradient/near-one: {bfloat16: 0.5 0.47 @a964, float16: 0.49 0.45 @c2b3}
            half-gradient/small: {bfloat16: 0.49 0.35 @a85c, float16: 0.5 0.32 @588e}
            half-gradient/tails: {bfloat16: 0.49 0.45 @4cfb, float16: 0.49 0.41 @a1ab}
            half-gradient/typical: {bfloat16: 0.5 0.48 @e7c3, float16: 0.5 0.46 @d78a}
            half-gradient/unit: {bfloat16: 0.5 0.46 @01ec, float16: 0.5 0.42 @d0be}
            half-gradient/whole-range: {bfloat16: 0.5 0.26 @6048, float16: 0.5 0.4 @33fb}
            scalar-path/moderate: {bfloat16: 0.49 0.44 @1b6e, complex128: 1.9 0.81 @4439, complex64: 1.2 0.75 @4723, float16: 0.5 0.41 @b8dc, float32: 0.5 0.44 @20c0, float64: 0.5 0.45 @f584}
            scalar-path/special: {bfloat16: 0.32 0.32 @f110, float16: 0.46 0.46 @730b, float32: 0.49 0.49 @bccb, float64: 0.43 0.43 @5704}
            scalar-path/tails: {bfloat16: 0.47 0.44 @4a4c, complex128: 1.3 0.81 @30fe, complex64: 1.2 0.95 @4102, float16: 0.49 0.46 @b076, float32: 0.48 0.42 @6cab, float64: 0.5 0.44 @082a}
            scalar-path/whole-range: {bfloat16: 0.49 0.4 @2533, complex128: 0.48 0.32 @9e72, complex64: 0.51 0.42 @998c, float16: 0.49 0.41 @7185, float32: 0.53 0.42 @5be2, float64: 0.48 0.42 @7ed0}
            second-derivative/moderate: {complex128: 2.1 1.7 scaled @4be9, complex64: 1.6 1.2 scaled @c106, float32: 1.4 0.86 scaled @d416, float64: 1.4 0.68 scaled @b86b}
            second-derivative/small: {complex128: 1.8 0.86 scaled @2c6d, complex64: 1.3 0.83 scaled @7143, float32: 0.5 0.38 scaled @06ee, float64: 0.49 0.38 scaled @9d52}
            second-derivative/tails: {complex128: 2.5 1.7 scaled @2e5f, complex64: 1.9 1.3 scaled @b54f, float32: 1.5 0.87 scaled @5288, float64: 0.91 0.61 scaled @6140}
            second-derivative/typical: {complex128: 2.3 1.9 scaled @a87d, complex64: 1.6 1.3 scaled @0e71, float32: 0.85 0.65 scaled @ddfd, float64: 0.68 0.53 scaled @a6c1}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {bfloat16: 0.32 0.32 @4865, float16: 0.46 0.46 @9bdd, float32: 0.49 0.49 @7af9, float64: 0.43 0.43 @20f3}
            values/landmarks: {bfloat16: 0.5 0.41 @614f, complex128: 1.5 0.48 @a998, complex64: 1.5 0.43 @eb1b, float16: 0.5 0.42 @2cb0, float32: 0.97 0.5 @c946, float64: 0.5 0.43 @203d}
            values/many-turns: {bfloat16: 0.5 0.44 @145f, complex128: 1.6 0.8 @4215, complex64: 1.6 0.75 @a88f, float16: 0.5 0.46 @3abf, float32: 1.4 0.6 @14fb, float64: 0.5 0.44 @1926}
            values/moderate: {bfloat16: 0.5 0.44 @d4a7, complex128: 2 0.89 @f5a8, complex64: 1.4 0.81 @0576, float16: 0.5 0.41 @5e1b, float32: 0.93 0.63 @857c, float64: 0.5 0.45 @cf85}
            values/near-one: {bfloat16: 0.5 0.48 @8f5d, complex128: 1.2 0.5 @0c56, complex64: 1.6 0.46 @b56f, float16: 0.5 0.45 @747f, float32: 0.92 0.64 @72b7, float64: 0.5 0.44 @ffdc}
            values/overflow-edge: {bfloat16: 0.5 0.41 @9442, complex128: 2.3 0.75 @f95e, complex64: 1.3 0.79 @d4da, float16: 0.5 0.46 @2c1d, float32: 0.97 0.52 @f6b7, float64: 0.5 0.46 @215b}
            values/roots: {bfloat16: 0.5 0.43 @f866, complex128: 0.84 0.31 @236b, complex64: 1.1 0.43 @735f, float16: 0.5 0.42 @6b4f, float32: 0.57 0.47 @2536, float64: 0.56 0.42 @a609}
            values/small: {bfloat16: 0.49 0.36 @c8ab, complex128: 1.1 0.38 @407e, complex64: 1.3 0.4 @a538, float16: 0.5 0.33 @206f, float32: 0.5 0.38 @4205, float64: 0.49 0.37 @97d9}
            values/subnormal: {float16: 3.7e-06 9.6e-07 @d9d2}
            values/tails: {bfloat16: 0.48 0.43 @7112, complex128: 1.7 0.88 @f24f, complex64: 1.6 0.85 @27e7, float16: 0.49 0.43 @bc32, float32: 1 0.6 @6f90, float64: 0.5 0.44 @0d30}
            values/typical: {bfloat16: 0.47 0.43 @521a, complex128: 1.4 0.85 @c93f, complex64: 1.5 0.67 @302b, float16: 0.48 0.44 @9364, float32: 0.7 0.53 @6750, float64: 0.49 0.45 @c2dc}
            values/unit: {bfloat16: 0.5 0.44 @4a4d, complex128: 1.5 0.69 @212a, complex64: 1.8 0.82 @e439, float16: 0.5 0.47 @e974, float32: 0.98 0.48 @ab8b, float64: 0.5 0.47 @9a21}
            values/whole-range: {bfloat16: 0.5 0.4 @98dc, complex128: 0.96 0.32 @6c99, complex64: 0.96 0.39 @edb1, float16: 0.5 0.44 @3f79, float32: 1 0.49 @8193, float64: 0.5 0.39 @4868}
          tf.function:
            gradient/landmarks: {complex128: 1.8 0.97 scaled @6332, complex64: 1.3 0.84 scaled @ba39, float32: 1.5 0.83 scaled @c7eb, float64: 0.84 0.67 scaled @cabe}
            gradient/moderate: {complex128: 2.5 1.7 scaled @0711, complex64: 2.2 1.2 scaled @90f6, float32: 1.7 0.85 scaled @d705, float64: 0.95 0.58 scaled @b85b}
            gradient/near-one: {complex128: 2.3 1.5 scaled @3138, complex64: 1.6 0.97 scaled @a60a, float32: 0.99 0.69 scaled @2f20, float64: 0.59 0.54 scaled @212d}
            gradient/small: {complex128: 1.9 0.79 scaled @f338, complex64: 1.8 0.83 scaled @8782, float32: 0.89 0.56 scaled @292a, float64: 0.93 0.51 scaled @20f3}
            gradient/tails: {complex128: 2.4 1.8 scaled @d5c1, complex64: 2.1 1.1 scaled @7c30, float32: 1.6 0.97 scaled @5b1b, float64: 0.98 0.59 scaled @188b}
            gradient/typical: {complex128: 2.2 1.9 scaled @6d8a, complex64: 1.7 1.3 scaled @07ae, float32: 1.1 0.81 scaled @db9c, float64: 0.68 0.58 scaled @b903}
            gradient/unit: {complex128: 2.3 1.6 scaled @c2fd, complex64: 2.3 1.3 scaled @5b63, float32: 1.2 0.72 scaled @c083, float64: 0.93 0.71 scaled @e7ab}
            gradient/whole-range: {complex128: 0.37 2.1e-14 scaled @ea2c, complex64: 1.6 0.77 scaled @60dc, float32: 1.6 0.46 scaled @fed1, float64: 0.64 4.8e-24 scaled @854c}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {bfloat16: 0.32 0.32 @4865, float16: 0.46 0.46 @9bdd, float32: 0.49 0.49 @7af9, float64: 0.43 0.43 @20f3}
            values/landmarks: {bfloat16: 0.5 0.41 @614f, complex128: 1.5 0.48 @a998, complex64: 1.5 0.43 @eb1b, float16: 0.5 0.42 @2cb0, float32: 0.97 0.5 @c946, float64: 0.5 0.43 @203d}
            values/many-turns: {bfloat16: 0.5 0.44 @145f, complex128: 1.6 0.8 @4215, complex64: 1.6 0.75 @a88f, float16: 0.5 0.46 @3abf, float32: 1.4 0.6 @14fb, float64: 0.5 0.44 @1926}
            values/moderate: {bfloat16: 0.5 0.44 @d4a7, complex128: 2 0.89 @f5a8, complex64: 1.4 0.81 @0576, float16: 0.5 0.41 @5e1b, float32: 0.93 0.63 @857c, float64: 0.5 0.45 @cf85}
            values/near-one: {bfloat16: 0.5 0.48 @8f5d, complex128: 1.2 0.5 @0c56, complex64: 1.6 0.46 @b56f, float16: 0.5 0.45 @747f, float32: 0.92 0.64 @72b7, float64: 0.5 0.44 @ffdc}
            values/overflow-edge: {bfloat16: 0.5 0.41 @9442, complex128: 2.3 0.75 @f95e, complex64: 1.3 0.79 @d4da, float16: 0.5 0.46 @2c1d, float32: 0.97 0.52 @f6b7, float64: 0.5 0.46 @215b}
            values/roots: {bfloat16: 0.5 0.43 @f866, complex128: 0.84 0.31 @236b, complex64: 1.1 0.43 @735f, float16: 0.5 0.42 @6b4f, float32: 0.57 0.47 @2536, float64: 0.56 0.42 @a609}
            values/small: {bfloat16: 0.49 0.36 @c8ab, complex128: 1.1 0.38 @407e, complex64: 1.3 0.4 @a538, float16: 0.5 0.33 @206f, float32: 0.5 0.38 @4205, float64: 0.49 0.37 @97d9}
            values/subnormal: {float16: 3.7e-06 9.6e-07 @d9d2}
            values/tails: {bfloat16: 0.48 0.43 @7112, complex128: 1.7 0.88 @f24f, complex64: 1.6 0.85 @27e7, float16: 0.49 0.43 @bc32, float32: 1 0.6 @6f90, float64: 0.5 0.44 @0d30}
            values/typical: {bfloat16: 0.47 0.43 @521a, complex128: 1.4 0.85 @c93f, complex64: 1.5 0.67 @302b, float16: 0.48 0.44 @9364, float32: 0.7 0.53 @6750, float64: 0.49 0.45 @c2dc}
            values/unit: {bfloat16: 0.5 0.44 @4a4d, complex128: 1.5 0.69 @212a, complex64: 1.8 0.82 @e439, float16: 0.5 0.47 @e974, float32: 0.98 0.48 @ab8b, float64: 0.5 0.47 @9a21}
            values/whole-range: {bfloat16: 0.5 0.4 @98dc, complex128: 0.96 0.32 @6c99, complex64: 0.96 0.39 @edb1, float16: 0.5 0.44 @3f79, float32: 1 0.49 @8193, float64: 0.5 0.39 @4868}
        cases:
          eager:
            bfloat16: 00ed8 01891 0710e 0711c 1a6ba 1f594 26d35 2c2ee 2fda8 31ed3 3c6b1 4c1b0 4f250 5676a 5ceff 6778d 74643 758a2 7bc17 7dc46 8b473 9c471 a281a ad638 aea5b b0e3d b2a5f b46a5 bfce8 c9452 e1c15 e1c2d ece4d f2b75 f6d07 fceb1
            complex128: 001a5 032ca 07ca2 0b5c5 182e6 1b5cb 1fc80 2471a 27d85 28018 306d7 33708 385db 3c1d4 4543e 45f5b 465eb 4aabe 4fd6b 51c6e 534da 57077 5bc8c 61b87 70e05 71b21 7211f 76d95 77883 7ce78 7de78 80498 8d097 955d0 97d23 a1858 a18c6 a2a93 a32a0 b8114 bbfe3 bcfdf cba19 cbabb ccb3e cfd55 d23bc d5853 e14d8 f4b1a fddbe fdede
            complex64: 04ed9 0b907 1635b 17221 24f9f 25908 27820 2de96 2debf 30e20 34f92 39433 3adb6 3b83f 4c998 4d08d 5c0cd 6134e 62b04 63411 65bc5 6ff9c 713f2 78db8 7a40d 7dda8 7f0a4 8aa53 8aeb6 8d6fd 8e4f7 96c13 a80cd ac477 adece ae2b3 b0dcb b2853 b3272 b9ef9 bf952 c8901 ca38d ceefa d180d d8703 d8ed3 dd20d de232 e4766 e6fb2 fdff8
            float16: 02457 076f6 0eaaa 18050 195f8 2ecea 2f57f 33968 37203 38aab 3d45e 48290 498dd 4ca14 55b71 58bdb 6570c 65efe 771cd 86d5d 9ba2a a5281 b29ba b6a9a bbcf9 c3d43 c4495 cd36f d6632 d8d08 db0e4 dff94 e5743 e8a85 ebd19 ed646
            float32: 00b86 03c9e 0b6fd 0ed8b 0fd26 160db 1916f 1a5ed 1d188 210bd 22ded 2cd1b 33dbc 3883f 41ab5 42d28 48257 4ecd6 508a1 5a2b6 6511b 667db 6cd01 6de75 72640 77968 7e57d 824e7 8b82e 91408 96ec5 9a17c 9ecb4 9ee5d a16e9 a1821 ac585 aef96 b1bd9 ba3b9 bf1f8 bf42f c19b0 c2051 c2c73 c3fa1 caa83 cb095 da645 df59b f3531 f3eb1 f5d6c fae84 fba03 fe393
            float64: 023d4 047fa 04fd6 07c6e 0a44a 15694 21513 21707 2d9cb 332e0 36a63 3a145 3b9ce 3ea67 4080b 45561 4f9f0 518fa 5a8ac 63022 644a4 64561 68ec9 6ac25 6d036 83694 84663 8bcbf 960db 96c06 99b93 9c093 9f232 a30e7 b1f5e b5726 b5b08 b9a31 c2a4a c5659 ca46e cf390 d59bd d8e55 dadf4 dd611 de26a e6142 e62a2 f3328 f835d fa04f ffdf4
          tf.function:
            bfloat16: 00ed8 0710e 1e08c 1f594 2c2ee 4318d 4c1b0 6778d 74643 8b473 9c471 a281a b2a5f c9452 cda27 e1c15 e1c2d ece4d fceb1
            complex128: 0152a 032ca 0f7dc 182e6 1f4b3 1fc80 2471a 33708 4aabe 5bc8c 61b87 7211f 73f4c 76d95 77883 80498 8d097 a1858 a32a0 bbfe3 bcfdf cba19 d23bc d5853 d6685 e14d8 f4b1a
            complex64: 0b907 121b0 1ef4c 24f9f 2c9e9 2debf 3b83f 5c0cd 5e78c 6134e 62b04 63411 65bc5 713f2 7dda8 7f0a4 8e4f7 96c13 ae2b3 b0dcb b1c1a b3272 b52a7 b9ef9 dd20d e4766 e6fb2 fdff8
            float16: 076f6 2f57f 37203 3d45e 498dd 4ca14 55b71 86d5d 8d84b 9ba2a a5281 a9cb2 b29ba c4495 d6632 db0e4 dff94 ed646
            float32: 03c9e 0fd26 1916f 1a5ed 210bd 213b4 2cd1b 41ab5 42d28 4665a 48257 4ecd6 5a2b6 6de75 75e88 8b82e 91408 98784 9a17c 9ee5d a1821 a2a7d ac585 aef96 bf1f8 bf42f c19b0 c2c73 c3fa1 fae84
            float64: 047fa 07c6e 21513 2c6ba 332e0 36a63 3a145 3ea67 40a50 4f9f0 63022 64561 68ec9 83694 84663 960db 99b93 9c093 a0702 b1f5e b9a31 bde06 c5659 ca46e d8186 d8e55 de26a e6142 ffdf4
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 28859defc46c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative strided structure structure-gradient unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /landmarks /many-turns /moderate /near-one /overflow-edge /roots /small /special /subnormal /tails /typical /unit /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-special-values/complex-special: {complex128: 0.76 0.43 @641d, complex64: 1.7 1 @84eb}
            every-gradient/typical: {complex128: 2.2 1.9 scaled @7cc0, complex64: 1.7 1.3 scaled @7341}
            forward-mode/moderate: {complex128: 2.5 1.7 scaled @2c4e, complex64: 2.2 1.2 scaled @0400, float32: 0.88 0.56 scaled @fff0, float64: 0.95 0.58 scaled @67d3}
            forward-mode/small: {complex128: 1.9 0.79 scaled @542e, complex64: 1.8 0.83 scaled @f392, float32: 0.89 0.56 scaled @accd, float64: 0.93 0.51 scaled @49db}
            forward-mode/tails: {complex128: 2.4 1.8 scaled @a068, complex64: 2.1 1.1 scaled @c794, float32: 0.83 0.59 scaled @8230, float64: 0.98 0.59 scaled @19d8}
            forward-mode/typical: {complex128: 2.2 1.9 scaled @df38, complex64: 1.7 1.3 scaled @0e7c, float32: 0.83 0.67 scaled @fb20, float64: 0.68 0.58 scaled @bb0a}
            forward-mode/whole-range: {complex128: 1.5 0.4 scaled @8c82, complex64: 1.6 0.77 scaled @4cc2, float32: 1 0.46 scaled @068a, float64: 0.64 4.8e-24 scaled @0246}
            forward-twice/moderate: {complex128: 2.1 1.7 scaled @f49b, complex64: 1.6 1.2 scaled @a6cc, float32: 0.88 0.61 scaled @e126, float64: 0.9 0.68 scaled @4735}
            forward-twice/small: {complex128: 1.8 0.86 scaled @7d63, complex64: 1.3 0.83 scaled @47ff, float32: 0.56 0.38 scaled @8cc4, float64: 0.49 0.38 scaled @23e0}
            forward-twice/tails: {complex128: 2.5 1.7 scaled @d8f9, complex64: 1.9 1.3 scaled @d241, float32: 0.95 0.6 scaled @65a4, float64: 0.91 0.61 scaled @ebe9}
            forward-twice/typical: {complex128: 2.3 1.9 scaled @d59c, complex64: 1.6 1.3 scaled @75a8, float32: 0.65 0.53 scaled @432d, float64: 0.68 0.53 scaled @f2c4}
            gradient/landmarks: {complex128: 1.8 0.97 scaled @6332, complex64: 1.3 0.84 scaled @ba39, float32: 0.9 0.55 scaled @c7eb, float64: 0.84 0.67 scaled @cabe}
            gradient/moderate: {complex128: 2.5 1.7 scaled @0711, complex64: 2.2 1.2 scaled @90f6, float32: 0.88 0.56 scaled @d705, float64: 0.95 0.58 scaled @b85b}
            gradient/near-one: {complex128: 2.3 1.5 scaled @3138, complex64: 1.6 0.97 scaled @a60a, float32: 0.68 0.6 scaled @2f20, float64: 0.59 0.54 scaled @212d}
            gradient/small: {complex128: 1.9 0.79 scaled @f338, complex64: 1.8 0.83 scaled @8782, float32: 0.89 0.56 scaled @292a, float64: 0.93 0.51 scaled @20f3}
            gradient/tails: {complex128: 2.4 1.8 scaled @d5c1, complex64: 2.1 1.1 scaled @7c30, float32: 0.83 0.59 scaled @5b1b, float64: 0.98 0.59 scaled @188b}
            gradient/typical: {complex128: 2.2 1.9 scaled @6d8a, complex64: 1.7 1.3 scaled @07ae, float32: 0.83 0.67 scaled @db9c, float64: 0.68 0.58 scaled @b903}
            gradient/unit: {complex128: 2.3 1.6 scaled @c2fd, complex64: 2.3 1.3 scaled @5b63, float32: 0.9 0.6 scaled @c083, float64: 0.93 0.71 scaled @e7ab}
            gradient/whole-range: {complex128: 0.37 2.1e-14 scaled @ea2c, complex64: 1.6 0.77 scaled @60dc, float32: 0.87 0.46 scaled @fed1, float64: 0.64 4.8e-24 scaled @854c}
            half-gradient/landmarks: {bfloat16: 0.48 0.42 @7c20, float16: 0.5 0.41 @e1f2}
            half-gradient/moderate: {bfloat16: 0.49 0.42 @de5c, float16: 0.5 0.44 @edd5}
            half-gradient/near-one: {bfloat16: 0.5 0.47 @a964, float16: 0.49 0.45 @c2b3}
            half-gradient/small: {bfloat16: 0.49 0.35 @a85c, float16: 0.5 0.32 @588e}
            half-gradient/tails: {bfloat16: 0.49 0.45 @4cfb, float16: 0.49 0.41 @a1ab}
            half-gradient/typical: {bfloat16: 0.5 0.48 @e7c3, float16: 0.5 0.46 @d78a}
            half-gradient/unit: {bfloat16: 0.5 0.46 @01ec, float16: 0.5 0.42 @d0be}
            half-gradient/whole-range: {bfloat16: 0.5 0.26 @6048, float16: 0.5 0.4 @33fb}
            scalar-path/moderate: {bfloat16: 0.49 0.44 @1b6e, complex128: 1.9 0.81 @4439, complex64: 1.2 0.75 @4723, float16: 0.5 0.41 @b8dc, float32: 0.59 0.44 @20c0, float64: 0.5 0.45 @f584}
            scalar-path/special: {bfloat16: 0.32 0.32 @f110, float16: 0.46 0.46 @730b, float32: 0.51 0.51 @bccb, float64: 0.43 0.43 @5704}
            scalar-path/tails: {bfloat16: 0.47 0.44 @4a4c, complex128: 1.3 0.81 @30fe, complex64: 1.2 0.95 @4102, float16: 0.49 0.46 @b076, float32: 0.48 0.42 @6cab, float64: 0.5 0.44 @082a}
            scalar-path/whole-range: {bfloat16: 0.49 0.4 @2533, complex128: 0.48 0.28 @9e72, complex64: 0.51 0.42 @998c, float16: 0.49 0.41 @7185, float32: 0.52 0.42 @5be2, float64: 0.48 0.42 @7ed0}
            second-derivative/moderate: {complex128: 2.1 1.7 scaled @4be9, complex64: 1.6 1.2 scaled @c106, float32: 0.88 0.61 scaled @d416, float64: 0.9 0.68 scaled @b86b}
            second-derivative/small: {complex128: 1.8 0.86 scaled @2c6d, complex64: 1.3 0.83 scaled @7143, float32: 0.56 0.38 scaled @06ee, float64: 0.49 0.38 scaled @9d52}
            second-derivative/tails: {complex128: 2.5 1.7 scaled @2e5f, complex64: 1.9 1.3 scaled @b54f, float32: 0.95 0.6 scaled @5288, float64: 0.91 0.61 scaled @6140}
            second-derivative/typical: {complex128: 2.3 1.9 scaled @a87d, complex64: 1.6 1.3 scaled @0e71, float32: 0.65 0.53 scaled @ddfd, float64: 0.68 0.53 scaled @a6c1}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @9b2e, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {bfloat16: 0.32 0.32 @4865, float16: 0.46 0.46 @9bdd, float32: 0.51 0.51 @7af9, float64: 0.43 0.43 @20f3}
            values/landmarks: {bfloat16: 0.5 0.41 @614f, complex128: 1.5 0.48 @a998, complex64: 1.5 0.43 @eb1b, float16: 0.5 0.42 @2cb0, float32: 0.55 0.43 @c946, float64: 0.5 0.43 @203d}
            values/many-turns: {bfloat16: 0.5 0.44 @145f, complex128: 1.6 0.8 @4215, complex64: 1.6 0.75 @a88f, float16: 0.5 0.46 @3abf, float32: 0.57 0.46 @14fb, float64: 0.5 0.44 @1926}
            values/moderate: {bfloat16: 0.5 0.44 @d4a7, complex128: 2 0.89 @f5a8, complex64: 1.4 0.81 @0576, float16: 0.5 0.41 @5e1b, float32: 0.59 0.46 @857c, float64: 0.5 0.45 @cf85}
            values/near-one: {bfloat16: 0.5 0.48 @8f5d, complex128: 1.2 0.5 @0c56, complex64: 1.6 0.46 @b56f, float16: 0.5 0.45 @747f, float32: 0.54 0.41 @72b7, float64: 0.5 0.44 @ffdc}
            values/overflow-edge: {bfloat16: 0.5 0.41 @9442, complex128: 2.3 0.75 @f95e, complex64: 1.3 0.79 @d4da, float16: 0.5 0.46 @2c1d, float32: 0.57 0.46 @f6b7, float64: 0.5 0.46 @215b}
            values/roots: {bfloat16: 0.5 0.43 @f866, complex128: 0.84 0.31 @236b, complex64: 1.1 0.43 @735f, float16: 0.5 0.42 @6b4f, float32: 0.5 0.47 @2536, float64: 0.5 0.42 @a609}
            values/small: {bfloat16: 0.49 0.36 @c8ab, complex128: 1.1 0.38 @407e, complex64: 1.3 0.4 @a538, float16: 0.5 0.33 @206f, float32: 0.56 0.38 @4205, float64: 0.49 0.37 @97d9}
            values/subnormal: {bfloat16: 0 0 @c965, complex128: 1.3e-23 1.3e-23 @286d, complex64: 2.5e-32 2.5e-32 @5f1d, float16: 3.7e-06 9.6e-07 @d9d2, float32: 0 0 @0046, float64: 0 0 @9bc0}
            values/tails: {bfloat16: 0.48 0.43 @7112, complex128: 1.7 0.88 @f24f, complex64: 1.6 0.85 @27e7, float16: 0.49 0.43 @bc32, float32: 0.57 0.43 @6f90, float64: 0.5 0.44 @0d30}
            values/typical: {bfloat16: 0.47 0.43 @521a, complex128: 1.4 0.85 @c93f, complex64: 1.5 0.67 @302b, float16: 0.48 0.44 @9364, float32: 0.48 0.46 @6750, float64: 0.49 0.45 @c2dc}
            values/unit: {bfloat16: 0.5 0.44 @4a4d, complex128: 1.5 0.69 @212a, complex64: 1.8 0.82 @e439, float16: 0.5 0.47 @e974, float32: 0.56 0.46 @ab8b, float64: 0.5 0.47 @9a21}
            values/whole-range: {bfloat16: 0.5 0.4 @98dc, complex128: 0.96 0.32 @6c99, complex64: 0.96 0.39 @edb1, float16: 0.5 0.44 @3f79, float32: 0.52 0.4 @8193, float64: 0.5 0.39 @4868}
        cases:
          eager:
            bfloat16: 00ed8 01891 0710e 0711c 1a6ba 1f594 26d35 2c2ee 2fda8 31ed3 3c6b1 4c1b0 4f250 5676a 5ceff 6778d 74643 758a2 7bc17 7dc46 8b473 9c471 a281a ad638 aea5b b0e3d b2a5f b46a5 bfce8 c9452 e1c15 e1c2d ece4d f2b75 f6d07 fceb1
            complex128: 001a5 032ca 07ca2 0b5c5 182e6 1b5cb 1fc80 2471a 27d85 28018 306d7 33708 385db 3c1d4 4543e 45f5b 465eb 4aabe 4fd6b 51c6e 534da 57077 5bc8c 61b87 70e05 71b21 7211f 76d95 77883 7ce78 7de78 80498 8d097 955d0 97d23 a1858 a18c6 a2a93 a32a0 b8114 bbfe3 bcfdf cba19 cbabb ccb3e cfd55 d23bc d5853 e14d8 f4b1a fddbe fdede
            complex64: 04ed9 0b907 1635b 17221 24f9f 25908 27820 2de96 2debf 30e20 34f92 39433 3adb6 3b83f 4c998 4d08d 5c0cd 6134e 62b04 63411 65bc5 6ff9c 713f2 78db8 7a40d 7dda8 7f0a4 8aa53 8aeb6 8d6fd 8e4f7 96c13 a80cd ac477 adece ae2b3 b0dcb b2853 b3272 b9ef9 bf952 c8901 ca38d ceefa d180d d8703 d8ed3 dd20d de232 e4766 e6fb2 fdff8
            float16: 02457 076f6 0eaaa 18050 195f8 2ecea 2f57f 33968 37203 38aab 3d45e 48290 498dd 4ca14 55b71 58bdb 6570c 65efe 771cd 86d5d 9ba2a a5281 b29ba b6a9a bbcf9 c3d43 c4495 cd36f d6632 d8d08 db0e4 dff94 e5743 e8a85 ebd19 ed646
            float32: 00b86 03c9e 0b6fd 0ed8b 0fd26 160db 1916f 1a5ed 1d188 210bd 22ded 2cd1b 33dbc 3883f 41ab5 42d28 48257 4ecd6 508a1 5a2b6 6511b 667db 6cd01 6de75 72640 77968 7e57d 824e7 8b82e 91408 96ec5 9a17c 9ecb4 9ee5d a16e9 a1821 ac585 aef96 b1bd9 ba3b9 bf1f8 bf42f c19b0 c2051 c2c73 c3fa1 caa83 cb095 da645 df59b f3531 f3eb1 f5d6c fae84 fba03 fe393
            float64: 023d4 047fa 04fd6 07c6e 0a44a 15694 21513 21707 2d9cb 332e0 36a63 3a145 3b9ce 3ea67 4080b 45561 4f9f0 518fa 5a8ac 63022 644a4 64561 68ec9 6ac25 6d036 83694 84663 8bcbf 960db 96c06 99b93 9c093 9f232 a30e7 b1f5e b5726 b5b08 b9a31 c2a4a c5659 ca46e cf390 d59bd d8e55 dadf4 dd611 de26a e6142 e62a2 f3328 f835d fa04f ffdf4
