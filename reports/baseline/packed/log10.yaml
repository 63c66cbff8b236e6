# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  log10:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 807428e9e3d5, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 1.4 0.69 @ee62, complex64: 1.7 0.73 @fa93}
            complex-special-values/complex-special: {complex128: 0.69 0.52 @b52a, complex64: 0.89 0.6 @8587}
            every-gradient/typical: {complex128: 1.5 1.1 scaled @1212, complex64: 1.5 1.1 scaled @5c62}
            forward-mode/moderate: {complex128: 2.5 1.4 scaled @680e, complex64: 2.2 1.5 scaled @c600, float32: 2 1.4 scaled @7d2c, float64: 1.9 1.3 scaled @22ba}
            forward-mode/small: {complex128: 2.6 1.5 scaled @db70, complex64: 2 1.3 scaled @cbe0, float32: 2 1.3 scaled @fc5f, float64: 2 1.4 scaled @336a}
            forward-mode/tails: {complex128: 1.8 1.3 scaled @7468, complex64: 2.2 1.3 scaled @e358, float32: 1.7 1.2 scaled @8f95, float64: 2 1.4 scaled @4d8f}
            forward-mode/typical: {complex128: 2 1.4 scaled @cd49, complex64: 1.3 1.2 scaled @1b26, float32: 1.4 1.2 scaled @36fe, float64: 1.8 1.4 scaled @cce9}
            forward-mode/whole-range: {complex128: 1.8 1.3 scaled @cb33, complex64: 1.6 1.1 scaled @564b, float32: 1.7 1.1 scaled @0706, float64: 1.9 1.4 scaled @b861}
            forward-twice/moderate: {complex128: 2.6 1.7 scaled @a0d2, complex64: 2.8 1.5 scaled @30f5, float32: 2.1 1.4 scaled @a9cd, float64: 2.4 1.6 scaled @7f59}
            forward-twice/small: {complex128: 3.2 1.9 scaled @a7de, complex64: 2.9 1.5 scaled @2bf4, float32: 1.5 1.2 scaled @98ba, float64: 2.2 1.5 scaled @ae99}
            forward-twice/tails: {complex128: 2.3 1.5 scaled @307f, complex64: 2.5 1.4 scaled @c399, float32: 2 1.5 scaled @5a42, float64: 2.3 1.5 scaled @0a62}
            forward-twice/typical: {complex128: 2.6 1.5 scaled @eadb, complex64: 2 1.4 scaled @4003, float32: 2.2 1.4 scaled @ff64, float64: 2 1.5 scaled @f88e}
            gradient/landmarks: {complex128: 1.5 0.56 scaled @36ce, complex64: 1.4 0.89 scaled @a204, float32: 1.1 0.9 scaled @b32a, float64: 1.3 0.74 scaled @3fbb}
            gradient/moderate: {complex128: 2 1.1 scaled @29d9, complex64: 1.7 1.2 scaled @425f, float32: 1.3 1 scaled @00a9, float64: 1.3 0.61 scaled @53e8}
            gradient/near-one: {complex128: 1.7 0.68 scaled @7af0, complex64: 1.6 1 scaled @41eb, float32: 0.94 0.81 scaled @b536, float64: 0.92 0.51 scaled @fc5e}
            gradient/small: {complex128: 2.1 1.3 scaled @5555, complex64: 1.6 0.95 scaled @3dcd, float32: 1.3 1 scaled @2c4b, float64: 1.4 0.71 scaled @ad23}
            gradient/tails: {complex128: 1.5 0.78 scaled @efd6, complex64: 1.6 0.98 scaled @3903, float32: 1.3 1 scaled @100c, float64: 1.4 0.64 scaled @5c28}
            gradient/typical: {complex128: 1.5 1.1 scaled @66af, complex64: 1.5 1.1 scaled @2dcc, float32: 1.2 1.1 scaled @a529, float64: 1.2 0.62 scaled @71f4}
            gradient/unit: {complex128: 1.6 1.3 scaled @522a, complex64: 1.7 1.3 scaled @7cf4, float32: 1.3 0.89 scaled @42f8, float64: 1.2 0.63 scaled @16dc}
            gradient/whole-range: {complex128: 1.4 0.65 scaled @beff, complex64: 1.4 1 scaled @119a, float32: 1.3 0.96 scaled @7c44, float64: 1.4 0.81 scaled @6a36}
            half-gradient/landmarks: {bfloat16: 0.88 0.64 @33fb, float16: 0.6 0.44 @60d5}
            half-gradient/moderate: {bfloat16: 0.88 0.69 @f661, float16: 0.61 0.53 @79ef}
            half-gradient/near-one: {bfloat16: 0.83 0.7 @636e, float16: 0.63 0.49 @dc88}
            half-gradient/small: {bfloat16: 0.83 0.72 @1fdf, float16: 0.6 0.48 @9e01}
            half-gradient/tails: {bfloat16: 0.88 0.75 @361f, float16: 0.6 0.53 @218f}
            half-gradient/typical: {bfloat16: 0.88 0.68 @0243, float16: 0.6 0.48 @308f}
            half-gradient/unit: {bfloat16: 0.77 0.69 @8890, float16: 0.6 0.51 @d63f}
            half-gradient/whole-range: {bfloat16: 0.78 0.75 @0351, float16: 0.61 0.49 @ba4b}
            scalar-path/moderate: {bfloat16: 1.1 0.82 @7d24, complex128: 2.3 0.83 @0e77, complex64: 1.9 0.73 @9aed, float16: 0.86 0.76 @a561, float32: 1.5 0.94 @968e, float64: 0.97 0.63 @df44}
            scalar-path/special: {bfloat16: 0.28 0.28 @ba01, float16: 0.11 0.11 @195d, float32: 0.49 0.49 @4813, float64: 0.051 0.051 @f32d}
            scalar-path/tails: {bfloat16: 1.1 0.72 @4b74, complex128: 1 0.64 @f824, complex64: 1.1 0.75 @92a7, float16: 0.97 0.71 @0871, float32: 0.96 0.7 @ab18, float64: 0.92 0.68 @619b}
            scalar-path/whole-range: {bfloat16: 0.8 0.78 @a07e, complex128: 1.2 0.61 @8d2e, complex64: 1.7 0.8 @d414, float16: 0.76 0.59 @a58e, float32: 1.1 1 @602c, float64: 0.96 0.95 @ad91}
            second-derivative/moderate: {complex128: 2.6 1.7 scaled @1562, complex64: 2.8 1.5 scaled @ea6f, float32: 2.1 1.4 scaled @5928, float64: 2.4 1.6 scaled @a60d}
            second-derivative/small: {complex128: 3.2 1.9 scaled @081d, complex64: 2.9 1.5 scaled @7ed2, float32: 1.5 1.2 scaled @e03d, float64: 2.2 1.5 scaled @f11c}
            second-derivative/tails: {complex128: 2.3 1.5 scaled @153d, complex64: 2.5 1.4 scaled @44b8, float32: 2 1.5 scaled @406c, float64: 2.3 1.5 scaled @caf9}
            second-derivative/typical: {complex128: 2.6 1.5 scaled @f8ed, complex64: 2 1.4 scaled @bc86, float32: 2.2 1.4 scaled @e468, float64: 2 1.5 scaled @0670}
            special-values/special: {bfloat16: 1.1 1.1 @d081, float16: 0.11 0.11 @1d04, float32: 0.89 0.89 @563c, float64: 0.051 0.051 @d693}
            values/landmarks: {bfloat16: 1.3 0.9 @4722, complex128: 2 0.68 @c8e5, complex64: 1.6 0.66 @f0fc, float16: 1.2 0.63 @de6d, float32: 1.1 0.97 @1d9e, float64: 1.5 0.7 @9749}
            values/moderate: {bfloat16: 1.1 0.82 @ad4c, complex128: 2.3 0.78 @b051, complex64: 1.9 0.78 @2427, float16: 1.1 0.71 @04a0, float32: 1.9 0.84 @2f6e, float64: 1.5 0.74 @0568}
            values/near-one: {bfloat16: 1.4 0.75 @1bb3, complex128: 1.8 0.57 @7f02, complex64: 1.6 0.67 @1c5f, float16: 1.3 0.8 @136f, float32: 1.3 0.9 @4c67, float64: 1.1 0.75 @71a0}
            values/overflow-edge: {bfloat16: 1.2 1.2 @571f, complex128: 1.4 0.59 @fd0d, complex64: 1.5 0.85 @80d6, float16: 1 0.72 @e4f5, float32: 1.4 0.95 @3b98, float64: 0.96 0.67 @3ce2}
            values/small: {bfloat16: 1.2 0.86 @4531, complex128: 1.7 0.61 @a1b5, complex64: 1.8 0.77 @42c8, float16: 0.92 0.71 @aa48, float32: 1.5 0.79 @6f32, float64: 1.3 0.79 @cf80}
            values/subnormal: {float16: 0.89 0.61 @f726}
            values/tails: {bfloat16: 1.2 0.85 @5991, complex128: 1.9 0.59 @9f59, complex64: 1.5 0.71 @d9ba, float16: 1.2 0.71 @d149, float32: 1.3 0.85 @5372, float64: 1.4 0.76 @8819}
            values/typical: {bfloat16: 1.1 0.84 @7a26, complex128: 39 0.9 @d304, complex64: 1.7 1.1 @2760, float16: 0.98 0.57 @af43, float32: 1.3 0.82 @b843, float64: 1 0.79 @59aa}
            values/unit: {bfloat16: 1.1 0.87 @622b, complex128: 12 0.69 @4628, complex64: 1.5 0.76 @7ae8, float16: 0.94 0.74 @e7dc, float32: 1.7 0.81 @fa82, float64: 1 0.8 @3c83}
            values/whole-range: {bfloat16: 1.7 0.96 @8464, complex128: 1.3 0.64 @4a30, complex64: 1.7 0.7 @74c5, float16: 1.4 0.81 @df5f, float32: 1.4 0.8 @6bf8, float64: 1.1 0.73 @1fd8}
          jit:
            branch-cuts/cuts: {complex128: 1.4 0.69 @ee62, complex64: 1.7 0.73 @fa93}
            gradient/landmarks: {complex128: 1.5 0.56 scaled @36ce, complex64: 1.4 0.89 scaled @a204, float32: 1.1 0.9 scaled @b32a, float64: 1.3 0.74 scaled @3fbb}
            gradient/moderate: {complex128: 2 1.1 scaled @29d9, complex64: 1.7 1.2 scaled @425f, float32: 1.3 1 scaled @00a9, float64: 1.3 0.61 scaled @53e8}
            gradient/near-one: {complex128: 1.7 0.68 scaled @7af0, complex64: 1.6 1 scaled @41eb, float32: 0.94 0.81 scaled @b536, float64: 0.92 0.51 scaled @fc5e}
            gradient/small: {complex128: 2.1 1.3 scaled @5555, complex64: 1.6 0.95 scaled @3dcd, float32: 1.3 1 scaled @2c4b, float64: 1.4 0.71 scaled @ad23}
            gradient/tails: {complex128: 1.5 0.78 scaled @efd6, complex64: 1.6 0.98 scaled @3903, float32: 1.3 1 scaled @100c, float64: 1.4 0.64 scaled @5c28}
            gradient/typical: {complex128: 1.5 1.1 scaled @66af, complex64: 1.5 1.1 scaled @2dcc, float32: 1.2 1.1 scaled @a529, float64: 1.2 0.62 scaled @71f4}
            gradient/unit: {complex128: 1.6 1.3 scaled @522a, complex64: 1.7 1.3 scaled @7cf4, float32: 1.3 0.89 scaled @42f8, float64: 1.2 0.63 scaled @16dc}
            gradient/whole-range: {complex128: 1.4 0.65 scaled @beff, complex64: 1.4 1 scaled @119a, float32: 1.3 0.96 scaled @7c44, float64: 1.4 0.81 scaled @6a36}
            special-values/special: {bfloat16: 1.1 1.1 @d081, float16: 0.11 0.11 @1d04, float32: 0.89 0.89 @563c, float64: 0.051 0.051 @d693}
            values/landmarks: {bfloat16: 1.3 0.9 @4722, complex128: 2 0.68 @c8e5, complex64: 1.6 0.66 @f0fc, float16: 1.2 0.63 @de6d, float32: 1.1 0.97 @1d9e, float64: 1.5 0.7 @9749}
            values/moderate: {bfloat16: 1.1 0.82 @ad4c, complex128: 2.3 0.78 @b051, complex64: 1.9 0.78 @2427, float16: 1.1 0.71 @04a0, float32: 1.9 0.84 @2f6e, float64: 1.5 0.74 @0568}
            values/near-one: {bfloat16: 1.4 0.75 @1bb3, complex128: 1.8 0.57 @7f02, complex64: 1.6 0.67 @1c5f, float16: 1.3 0.8 @136f, float32: 1.3 0.9 @4c67, float64: 1.1 0.75 @71a0}
            values/overflow-edge: {bfloat16: 1.2 1.2 @571f, complex128: 1.4 0.59 @fd0d, complex64: 1.5 0.85 @80d6, float16: 1 0.72 @e4f5, float32: 1.4 0.95 @3b98, float64: 0.96 0.67 @3ce2}
            values/small: {bfloat16: 1.2 0.86 @4531, complex128: 1.7 0.61 @a1b5, complex64: 1.8 0.77 @42c8, float16: 0.92 0.71 @aa48, float32: 1.5 0.79 @6f32, float64: 1.3 0.79 @cf80}
            values/subnormal: {float16: 0.89 0.61 @f726}
            values/tails: {bfloat16: 1.2 0.85 @5991, complex128: 1.9 0.59 @9f59, complex64: 1.5 0.71 @d9ba, float16: 1.2 0.71 @d149, float32: 1.3 0.85 @5372, float64: 1.4 0.76 @8819}
            values/typical: {bfloat16: 1.1 0.84 @7a26, complex128: 39 0.9 @d304, complex64: 1.7 1.1 @2760, float16: 0.98 0.57 @af43, float32: 1.3 0.82 @b843, float64: 1 0.79 @59aa}
            values/unit: {bfloat16: 1.1 0.87 @622b, complex128: 12 0.69 @4628, complex64: 1.5 0.76 @7ae8, float16: 0.94 0.74 @e7dc, float32: 1.7 0.81 @fa82, float64: 1 0.8 @3c83}
            values/whole-range: {bfloat16: 1.7 0.96 @8464, complex128: 1.3 0.64 @4a30, complex64: 1.7 0.7 @74c5, float16: 1.4 0.81 @df5f, float32: 1.4 0.8 @6bf8, float64: 1.1 0.73 @1fd8}
        cases:
          eager:
            bfloat16: 05a96 06498 147bb 26d35 2999b 2a1e3 3ccf2 4cea3 5927f 6697c 6778d 738b3 8211a 86396 87530 8796a 8c66b 96669 9b3cf a0596 a2633 a5ea5 a84c4 ab0dd c5328 cbe0d e3268 f5658 f78b5 f8f94 f95ff fad00
            complex128: 01f48 0567e 056a1 0686e 16690 1989c 1db8a 25932 385db 386c7 563d7 5c8f3 5cc38 5f1bc 6407f 6caee 6f7de 7254c 77462 78cbd 794d2 7e99d 80475 87353 8da1f 94759 99c2b a04a4 a1c90 a7c96 a85f6 afe60 b5b94 be31d c0baf c6666 ccd93 d5746 d7a1a d7f1c da239 dcc96 e8dd9 ea36a edb94 ff680
            complex64: 0e4ca 10ece 113cb 1635b 17a1f 20447 22ac3 22db8 2a215 2d579 2e607 33a3e 33bee 34bb5 40f1c 4bbd4 56fc6 5d8d1 691a2 70996 7cfd9 81b4f 820b2 873ea 8b221 901ac 91f3e 9c960 9fd24 ac4fc b3946 b6db6 bac9d c60ec d6e26 d935a dc925 e2b14 e4699 e46b3 e6ab8 e9b30 ec90d f0881 f965e
            float16: 015f6 1ddaf 3391f 383cd 3f0c2 456c6 46314 54fa4 562a2 5a8d6 5b99a 60355 62fcb 695af 6bf55 79363 80648 91e64 9677a 9e673 aa131 c0d7e c86f0 cd36f d33de d53cf e070f e3069 ec649 fa293 fe72a
            float32: 0088d 05606 05723 060f5 111b0 17b42 1a1c1 3000d 36daa 3d664 400af 405b7 47ef8 575b1 59c06 5a12c 66f43 70334 7e57d 8141f 86f5a 98a6d 9ab30 9c68b 9f0df 9fa4e a676b b3a50 b73e7 ba3b9 bad5d bdca8 bf1f8 bfdd2 c9a00 ca63d cf92b cfc71 d75d6 d8bd6 dd97e e1c15 eba20 ec206 f4139 f4b5f f5d86 f7f5a fc260 ff54b
            float64: 016b1 13998 15366 15f1a 172ad 1898c 19969 23744 36e1d 3db6a 4210a 43c74 49403 5155a 5b36f 6091c 62315 658ae 71bb4 722a1 7a633 801b2 8471a 8dd0c 90d21 9137b 95665 96b09 a128d a2582 a7f22 a9a55 abde6 ad764 b5b08 b6bd7 b7cb5 bf17f c2335 c6983 caaa9 ccc83 cd4bc d5e73 d614c d8e55 e0543
          jit:
            bfloat16: 06498 2999b 3ccf2 4cea3 6697c 6778d 87530 8796a a0596 a84c4 ab0dd c5328 cbe0d cca84 f5658 f78b5 f8f94
            complex128: 0567e 056a1 0686e 1989c 386c7 563d7 5cc38 6407f 6caee 6f7de 77462 7c1e4 7e99d 80475 87353 94759 9568c a04a4 a7c96 b5b94 be31d c0baf ccd93 d5746 d7f1c da239
            complex64: 20447 2a215 2d579 33a3e 34bb5 40f1c 4bbd4 56fc6 5d8d1 703e7 70996 7c569 81b4f 873ea 901ac 9c960 9fd24 ac4fc b6db6 bac9d c60ec d6e26 dc925 ec90d f0881
            float16: 015f6 1ddaf 383cd 3f0c2 456c6 46314 5a8d6 6bf55 79363 91e64 9e673 aa131 aad12 d33de d53cf fe72a
            float32: 0088d 05606 17b42 274a7 3000d 3d664 400af 575b1 5a12c 8141f 98a6d 9ab30 b73e7 bad5d bdca8 bf1f8 bfdd2 c9a00 ca63d cfc71 d6db1 d75d6 d8bd6 e1c15 eba20 f4b5f fc260 ff54b
            float64: 016b1 15366 15f1a 172ad 1898c 23744 3db6a 4210a 49403 5155a 5b36f 801b2 8471a 8dd0c 9137b 96b09 a128d a130e a2582 a7f22 abde6 b6bd7 b7cb5 c6983 d5e73 d614c d8e55 dbd2b
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 807428e9e3d5, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex64: 1.6 0.61 @fa93}
            complex-special-values/complex-special: {complex64: 0.6 0.6 @8587}
            every-gradient/typical: {complex64: 1.6 1.4 scaled @5c62}
            forward-mode/moderate: {complex64: 2.2 1.6 scaled @c600, float32: 2.2 1.6 scaled @7d2c, float64: 4.1e+08 4.1e+08 scaled @22ba}
            forward-mode/small: {complex64: 1.9 1.6 scaled @cbe0, float32: 1.9 1.4 scaled @fc5f, float64: 4.1e+08 4.1e+08 scaled @336a}
            forward-mode/tails: {complex64: 2.5 1.6 scaled @e358, float32: 2 1.5 scaled @8f95, float64: 4.1e+08 4.1e+08 scaled @4d8f}
            forward-mode/typical: {complex64: 1.6 1.4 scaled @1b26, float32: 1.4 1.2 scaled @36fe, float64: 4.1e+08 4.1e+08 scaled @cce9}
            forward-mode/whole-range: {complex64: 2.3 1.6 scaled @564b, float32: 2.1 1.7 scaled @0706, float64: 4.1e+08 4.1e+08 scaled @b861}
            forward-twice/moderate: {complex64: 3.1 1.9 scaled @30f5, float32: 2.6 1.5 scaled @a9cd, float64: 4.1e+08 3.9e+08 scaled @7f59}
            forward-twice/small: {complex64: 2.7 2 scaled @2bf4, float32: 2.6 1.7 scaled @98ba, float64: 4.1e+08 3.9e+08 scaled @ae99}
            forward-twice/tails: {complex64: 2.6 1.7 scaled @c399, float32: 2.8 1.7 scaled @5a42, float64: 4.1e+08 3.8e+08 scaled @0a62}
            forward-twice/typical: {complex64: 2 1.9 scaled @4003, float32: 2.5 1.9 scaled @ff64, float64: 3.9e+08 3.6e+08 scaled @f88e}
            gradient/landmarks: {complex64: 2.1 1.2 scaled @a204, float32: 1.9 1.4 scaled @b32a, float64: 4.1e+08 4.1e+08 scaled @3fbb}
            gradient/moderate: {complex64: 2.2 1.6 scaled @425f, float32: 2.2 1.6 scaled @00a9, float64: 4.1e+08 4.1e+08 scaled @53e8}
            gradient/near-one: {complex64: 2.3 1.2 scaled @41eb, float32: 2.1 1.3 scaled @b536, float64: 4.1e+08 4.1e+08 scaled @fc5e}
            gradient/small: {complex64: 1.9 1.6 scaled @3dcd, float32: 1.9 1.4 scaled @2c4b, float64: 4.1e+08 4.1e+08 scaled @ad23}
            gradient/tails: {complex64: 2.5 1.6 scaled @3903, float32: 2 1.5 scaled @100c, float64: 4.1e+08 4.1e+08 scaled @5c28}
            gradient/typical: {complex64: 1.6 1.4 scaled @2dcc, float32: 1.4 1.2 scaled @a529, float64: 4.1e+08 4.1e+08 scaled @71f4}
            gradient/unit: {complex64: 1.8 1.5 scaled @7cf4, float32: 2.1 1.5 scaled @42f8, float64: 4.1e+08 4.1e+08 scaled @16dc}
            gradient/whole-range: {complex64: 2.3 1.6 scaled @119a, float32: 2.1 1.7 scaled @7c44, float64: 4.1e+08 4.1e+08 scaled @6a36}
            half-gradient/landmarks: {bfloat16: 1.2 0.79 @33fb, float16: 1.2 0.79 @60d5}
            half-gradient/moderate: {bfloat16: 1.3 0.75 @f661, float16: 1.3 0.68 @79ef}
            half-gradient/near-one: {bfloat16: 1.3 0.89 @636e, float16: 1.2 0.78 @dc88}
            half-gradient/small: {bfloat16: 1.3 0.85 @1fdf, float16: 0.97 0.64 @9e01}
            half-gradient/tails: {bfloat16: 1.5 0.85 @361f, float16: 1.3 0.79 @218f}
            half-gradient/typical: {bfloat16: 0.88 0.72 @0243, float16: 0.85 0.61 @308f}
            half-gradient/unit: {bfloat16: 1.5 0.75 @8890, float16: 1.1 0.72 @d63f}
            half-gradient/whole-range: {bfloat16: 1 0.89 @0351, float16: 1.1 0.65 @ba4b}
            scalar-path/moderate: {bfloat16: 0.49 0.44 @7d24, complex64: 0.91 0.7 @9aed, float16: 0.5 0.45 @a561, float32: 0.71 0.5 @968e, float64: 0.83 0.57 @df44}
            scalar-path/special: {bfloat16: 0.28 0.28 @ba01, float16: 0.11 0.11 @195d, float32: 0.49 0.49 @4813, float64: 0.051 0.051 @f32d}
            scalar-path/tails: {bfloat16: 0.49 0.45 @4b74, complex64: 1.1 0.43 @92a7, float16: 0.49 0.39 @0871, float32: 0.49 0.47 @ab18, float64: 0.5 0.41 @619b}
            scalar-path/whole-range: {bfloat16: 0.48 0.46 @a07e, complex64: 1.5 0.66 @d414, float16: 0.49 0.48 @a58e, float32: 1 0.5 @602c, float64: 0.47 0.42 @ad91}
            second-derivative/moderate: {complex64: 2.4 1.5 scaled @ea6f, float32: 1.9 1.4 scaled @5928, float64: 4.1e+08 3.9e+08 scaled @a60d}
            second-derivative/small: {complex64: 2.3 1.8 scaled @7ed2, float32: 1.9 1.6 scaled @e03d, float64: 4.1e+08 3.9e+08 scaled @f11c}
            second-derivative/tails: {complex64: 2.2 1.6 scaled @44b8, float32: 2 1.6 scaled @406c, float64: 4.1e+08 3.8e+08 scaled @caf9}
            second-derivative/typical: {complex64: 1.9 1.5 scaled @bc86, float32: 1.9 1.4 scaled @e468, float64: 3.9e+08 3.6e+08 scaled @0670}
            special-values/special: {bfloat16: 0.28 0.28 @d081, float16: 0.11 0.11 @1d04, float32: 0.49 0.49 @563c, float64: 0.051 0.051 @d693}
            values/landmarks: {bfloat16: 0.5 0.45 @4722, complex64: 1.2 0.62 @f0fc, float16: 0.49 0.44 @de6d, float32: 0.74 0.45 @1d9e, float64: 0.85 0.44 @9749}
            values/moderate: {bfloat16: 0.49 0.44 @ad4c, complex64: 1.6 0.7 @2427, float16: 0.5 0.44 @04a0, float32: 0.94 0.51 @2f6e, float64: 0.83 0.57 @0568}
            values/near-one: {bfloat16: 0.49 0.43 @1bb3, complex64: 1.8 0.58 @1c5f, float16: 0.49 0.44 @136f, float32: 1.3 0.86 @4c67, float64: 1.1 0.75 @71a0}
            values/overflow-edge: {bfloat16: 0.48 0.48 @571f, complex64: 1.1 0.74 @80d6, float16: 0.5 0.47 @e4f5, float32: 0.53 0.47 @3b98, float64: 0.5 0.45 @3ce2}
            values/small: {bfloat16: 0.5 0.46 @4531, complex64: 1.6 0.62 @42c8, float16: 0.48 0.42 @aa48, float32: 0.56 0.49 @6f32, float64: 0.52 0.47 @cf80}
            values/subnormal: {bfloat16: 0.46 0.42 @5540, complex64: 1.2 0.87 @61aa, float16: 0.49 0.47 @f726, float32: 0.5 0.46 @bd9e, float64: 0.49 0.45 @c38b}
            values/tails: {bfloat16: 0.5 0.46 @5991, complex64: 1.1 0.46 @d9ba, float16: 0.49 0.45 @d149, float32: 0.63 0.47 @5372, float64: 0.5 0.44 @8819}
            values/typical: {bfloat16: 0.49 0.48 @7a26, complex64: 1.2 0.65 @2760, float16: 0.49 0.44 @af43, float32: 1 0.82 @b843, float64: 1 0.72 @59aa}
            values/unit: {bfloat16: 0.5 0.45 @622b, complex64: 1.2 0.76 @7ae8, float16: 0.49 0.41 @e7dc, float32: 1.2 0.63 @fa82, float64: 1 0.72 @3c83}
            values/whole-range: {bfloat16: 0.49 0.44 @8464, complex64: 1.5 0.64 @74c5, float16: 0.49 0.45 @df5f, float32: 1 0.45 @6bf8, float64: 0.48 0.44 @1fd8}
        cases:
          eager:
            bfloat16: 05a96 06498 147bb 174b8 1839b 26d35 2999b 2a1e3 3ccf2 3e2b6 4cea3 5927f 6697c 6778d 738b3 8211a 86396 87530 8796a 8c66b 96669 9b3cf 9e5aa a0596 a2633 a5ea5 a84c4 ab0dd c5328 e3268 f5658 f8f94 f95ff fad00
            complex64: 08a17 0e4ca 10ece 113cb 1635b 17a1f 20447 22ac3 22db8 2a215 2d579 2e607 33a3e 33bee 34bb5 40f1c 4bbd4 56fc6 5d8d1 691a2 70996 7cfd9 7d30e 81b4f 820b2 873ea 8b221 901ac 91f3e 9c960 9fd24 ac4e7 aecf1 b3946 b6db6 ba386 bac9d c60ec d935a d97ca dc925 e2b14 e4699 e46b3 e4b80 e6ab8 e9b30 ec90d f0881 f965e fc5e8
            float16: 015f6 3391f 383cd 3a3ae 3f0c2 456c6 46314 54fa4 562a2 5a8d6 5b99a 60355 62fcb 695af 6bf55 79363 80648 84e6f 91e64 9677a 9e673 aa131 c0d7e c86f0 cb7f9 cd36f d33de d53cf df43f e070f e3069 ec649 fa293 fe72a
            float32: 0088d 04e15 05606 05723 060f5 111b0 17b42 1a1c1 2386d 3000d 36daa 3d664 3f705 400af 405b7 47ef8 575b1 59c06 66f43 6c19f 70334 7e57d 8141f 84793 86f5a 8f868 98a6d 9ab30 9c68b 9f0df 9fa4e a676b b3a50 b73e7 ba3b9 bad5d bf1f8 bfdd2 c9a00 ca63d cf92b cfc71 d75d6 d8bd6 dd97e e1c15 eba20 ec206 f4139 f428f f5d86 f7f5a fb112 ff54b
            float64: 016b1 13998 15366 15f1a 172ad 1898c 19969 23744 2bf60 2ef78 36e1d 3db6a 4210a 43c74 49403 5b36f 6091c 62315 658ae 71bb4 722a1 7a633 7c9cf 801b2 8150a 8471a 8dd0c 90d21 9137b 95665 96b09 a128d a7f22 a9a55 abde6 ad764 b5b08 b6bd7 b7cb5 b7f50 bf17f c2335 caaa9 ccc83 cd4bc d3f60 d5e73 d8e55 e0543 f62eb fa3cf
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 807428e9e3d5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes equal-elements inputs-unchanged output scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: branch-cuts complex-special-values dtypes equal-elements every-gradient gradient inputs-unchanged output scalar-path strided structure structure-gradient unpromised-ways values
            float32 float64: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
          static to_static:
            bfloat16 float16: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            complex128 complex64: branch-cuts dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            branch-cuts/cuts: {complex128: 1.9 1.1 @ee62, complex64: 1.6 0.61 @fa93}
            complex-special-values/complex-special: {complex128: 1.2 0.95 @b52a, complex64: 0.6 0.6 @8587}
            every-gradient/typical: {complex128: 2.9 1.8 scaled @1212, complex64: 1.8 1.3 scaled @5c62}
            gradient/landmarks: {complex128: 2.5 1.6 scaled @36ce, complex64: 1.5 0.94 scaled @a204, float32: 1.6 1 scaled @b32a, float64: 2.4 2 scaled @3fbb}
            gradient/moderate: {complex128: 2.6 1.8 scaled @29d9, complex64: 2 1.2 scaled @425f, float32: 1.6 0.96 scaled @00a9, float64: 2.6 2.2 scaled @53e8}
            gradient/near-one: {complex128: 2.3 1.6 scaled @7af0, complex64: 2.1 1.2 scaled @41eb, float32: 1.4 1 scaled @b536, float64: 2.5 2.3 scaled @fc5e}
            gradient/small: {complex128: 2.6 1.7 scaled @5555, complex64: 1.8 1.2 scaled @3dcd, float32: 1.5 0.99 scaled @2c4b, float64: 2.6 2.3 scaled @ad23}
            gradient/tails: {complex128: 2.6 1.9 scaled @efd6, complex64: 1.9 1.2 scaled @3903, float32: 1.6 1.1 scaled @100c, float64: 2.6 2.1 scaled @5c28}
            gradient/typical: {complex128: 2.9 1.8 scaled @66af, complex64: 1.8 1.3 scaled @2dcc, float32: 1.4 0.9 scaled @a529, float64: 2.6 2.1 scaled @71f4}
            gradient/unit: {complex128: 2.6 1.8 scaled @522a, complex64: 2.2 1.2 scaled @7cf4, float32: 1.5 1.2 scaled @42f8, float64: 2.5 2.2 scaled @16dc}
            gradient/whole-range: {complex128: 2.4 1.6 scaled @beff, complex64: 1.5 1.1 scaled @119a, float32: 1.5 1.1 scaled @7c44, float64: 2.6 2.2 scaled @6a36}
            scalar-path/moderate: {bfloat16: 0.49 0.44 @7d24, complex128: 1.1 0.93 @0e77, complex64: 0.91 0.7 @9aed, float16: 0.5 0.45 @a561, float32: 0.71 0.5 @968e, float64: 0.83 0.57 @df44}
            scalar-path/special: {bfloat16: 0.28 0.28 @ba01, float16: 0.11 0.11 @195d, float32: 0.49 0.49 @4813, float64: 0.051 0.051 @f32d}
            scalar-path/tails: {bfloat16: 0.49 0.45 @4b74, complex128: 1.8 0.8 @f824, complex64: 1.1 0.43 @92a7, float16: 0.49 0.39 @0871, float32: 0.49 0.47 @ab18, float64: 0.5 0.41 @619b}
            scalar-path/whole-range: {bfloat16: 0.48 0.46 @a07e, complex128: 1.9 1.1 @8d2e, complex64: 1.5 0.66 @d414, float16: 0.49 0.48 @a58e, float32: 1 0.5 @602c, float64: 0.47 0.42 @ad91}
            special-values/special: {bfloat16: 0.28 0.28 @d081, float16: 0.11 0.11 @1d04, float32: 0.49 0.49 @563c, float64: 0.051 0.051 @d693}
            values/landmarks: {bfloat16: 0.5 0.45 @4722, complex128: 2 1.1 @c8e5, complex64: 1.2 0.62 @f0fc, float16: 0.49 0.44 @de6d, float32: 0.74 0.45 @1d9e, float64: 0.85 0.44 @9749}
            values/moderate: {bfloat16: 0.49 0.44 @ad4c, complex128: 1.6 1 @b051, complex64: 1.6 0.7 @2427, float16: 0.5 0.44 @04a0, float32: 0.94 0.51 @2f6e, float64: 0.83 0.57 @0568}
            values/near-one: {bfloat16: 0.49 0.43 @1bb3, complex128: 2.8 0.97 @7f02, complex64: 1.8 0.58 @1c5f, float16: 0.49 0.44 @136f, float32: 1.3 0.86 @4c67, float64: 1.1 0.75 @71a0}
            values/overflow-edge: {bfloat16: 0.48 0.48 @571f, complex128: 1.7 0.95 @fd0d, complex64: 1.1 0.74 @80d6, float16: 0.5 0.47 @e4f5, float32: 0.53 0.47 @3b98, float64: 0.5 0.45 @3ce2}
            values/small: {bfloat16: 0.5 0.46 @4531, complex128: 1.9 1.1 @a1b5, complex64: 1.6 0.62 @42c8, float16: 0.48 0.42 @aa48, float32: 0.56 0.49 @6f32, float64: 0.52 0.47 @cf80}
            values/subnormal: {bfloat16: 0.46 0.42 @5540, complex128: 0.99 0.65 @5def, complex64: 1.2 0.87 @61aa, float16: 0.49 0.47 @f726, float32: 0.5 0.46 @bd9e, float64: 0.49 0.45 @c38b}
            values/tails: {bfloat16: 0.5 0.46 @5991, complex128: 1.9 0.94 @9f59, complex64: 1.1 0.46 @d9ba, float16: 0.49 0.45 @d149, float32: 0.63 0.47 @5372, float64: 0.5 0.44 @8819}
            values/typical: {bfloat16: 0.49 0.48 @7a26, complex128: 1.5 1.1 @d304, complex64: 1.2 0.65 @2760, float16: 0.49 0.44 @af43, float32: 1 0.82 @b843, float64: 1 0.72 @59aa}
            values/unit: {bfloat16: 0.5 0.45 @622b, complex128: 1.9 0.98 @4628, complex64: 1.2 0.76 @7ae8, float16: 0.49 0.41 @e7dc, float32: 1.2 0.63 @fa82, float64: 1 0.72 @3c83}
            values/whole-range: {bfloat16: 0.49 0.44 @8464, complex128: 1.9 1.1 @4a30, complex64: 1.5 0.64 @74c5, float16: 0.49 0.45 @df5f, float32: 1 0.45 @6bf8, float64: 0.48 0.44 @1fd8}
          static to_static:
            branch-cuts/cuts: {complex128: 1.9 1.1 @ee62, complex64: 1.6 0.61 @fa93}
            gradient/landmarks: {complex128: 2.5 1.6 scaled @36ce, complex64: 1.5 0.94 scaled @a204, float32: 1.6 1 scaled @b32a, float64: 2.4 2 scaled @3fbb}
            gradient/moderate: {complex128: 2.6 1.8 scaled @29d9, complex64: 2 1.2 scaled @425f, float32: 1.6 0.96 scaled @00a9, float64: 2.6 2.2 scaled @53e8}
            gradient/near-one: {complex128: 2.3 1.6 scaled @7af0, complex64: 2.1 1.2 scaled @41eb, float32: 1.4 1 scaled @b536, float64: 2.5 2.3 scaled @fc5e}
            gradient/small: {complex128: 2.6 1.7 scaled @5555, complex64: 1.8 1.2 scaled @3dcd, float32: 1.5 0.99 scaled @2c4b, float64: 2.6 2.3 scaled @ad23}
            gradient/tails: {complex128: 2.6 1.9 scaled @efd6, complex64: 1.9 1.2 scaled @3903, float32: 1.6 1.1 scaled @100c, float64: 2.6 2.1 scaled @5c28}
            gradient/typical: {complex128: 2.9 1.8 scaled @66af, complex64: 1.8 1.3 scaled @2dcc, float32: 1.4 0.9 scaled @a529, float64: 2.6 2.1 scaled @71f4}
            gradient/unit: {complex128: 2.6 1.8 scaled @522a, complex64: 2.2 1.2 scaled @7cf4, float32: 1.5 1.2 scaled @42f8, float64: 2.5 2.2 scaled @16dc}
            gradient/whole-range: {complex128: 2.4 1.6 scaled @beff, complex64: 1.5 1.1 scaled @119a, float32: 1.5 1.1 scaled @7c44, float64: 2.6 2.2 scaled @6a36}
            special-values/special: {bfloat16: 0.28 0.28 @d081, float16: 0.11 0.11 @1d04, float32: 0.49 0.49 @563c, float64: 0.051 0.051 @d693}
            values/landmarks: {bfloat16: 0.5 0.45 @4722, complex128: 2 1.1 @c8e5, complex64: 1.2 0.62 @f0fc, float16: 0.49 0.44 @de6d, float32: 0.74 0.45 @1d9e, float64: 0.85 0.44 @9749}
            values/moderate: {bfloat16: 0.49 0.44 @ad4c, complex128: 1.6 1 @b051, complex64: 1.6 0.7 @2427, float16: 0.5 0.44 @04a0, float32: 0.94 0.51 @2f6e, float64: 0.83 0.57 @0568}
            values/near-one: {bfloat16: 0.49 0.43 @1bb3, complex128: 2.8 0.97 @7f02, complex64: 1.8 0.58 @1c5f, float16: 0.49 0.44 @136f, float32: 1.3 0.86 @4c67, float64: 1.1 0.75 @71a0}
            values/overflow-edge: {bfloat16: 0.48 0.48 @571f, complex128: 1.7 0.95 @fd0d, complex64: 1.1 0.74 @80d6, float16: 0.5 0.47 @e4f5, float32: 0.53 0.47 @3b98, float64: 0.5 0.45 @3ce2}
            values/small: {bfloat16: 0.5 0.46 @4531, complex128: 1.9 1.1 @a1b5, complex64: 1.6 0.62 @42c8, float16: 0.48 0.42 @aa48, float32: 0.56 0.49 @6f32, float64: 0.52 0.47 @cf80}
            values/subnormal: {bfloat16: 0.46 0.42 @5540, complex128: 0.99 0.65 @5def, complex64: 1.2 0.87 @61aa, float16: 0.49 0.47 @f726, float32: 0.5 0.46 @bd9e, float64: 0.49 0.45 @c38b}
            values/tails: {bfloat16: 0.5 0.46 @5991, complex128: 1.9 0.94 @9f59, complex64: 1.1 0.46 @d9ba, float16: 0.49 0.45 @d149, float32: 0.63 0.47 @5372, float64: 0.5 0.44 @8819}
            values/typical: {bfloat16: 0.49 0.48 @7a26, complex128: 1.5 1.1 @d304, complex64: 1.2 0.65 @2760, float16: 0.49 0.44 @af43, float32: 1 0.82 @b843, float64: 1 0.72 @59aa}
            values/unit: {bfloat16: 0.5 0.45 @622b, complex128: 1.9 0.98 @4628, complex64: 1.2 0.76 @7ae8, float16: 0.49 0.41 @e7dc, float32: 1.2 0.63 @fa82, float64: 1 0.72 @3c83}
            values/whole-range: {bfloat16: 0.49 0.44 @8464, complex128: 1.9 1.1 @4a30, complex64: 1.5 0.64 @74c5, float16: 0.49 0.45 @df5f, float32: 1 0.45 @6bf8, float64: 0.48 0.44 @1fd8}
        cases:
          dynamic:
            bfloat16: 05a96 06498 147bb 174b8 1839b 26d35 2999b 2a1e3 3ccf2 3e2b6 4cea3 5927f 6697c 6778d 69dd5 738b3 8211a 86396 87530 8796a 8c66b 96669 9b3cf 9e5aa a0596 a2633 a5ea5 a84c4 ab0dd c5328 e3268 f5658 f8f94 f95ff fad00
            complex128: 01f48 0567e 056a1 0686e 0bbe9 151fa 16690 1989c 1db8a 1e22b 25932 385db 386c7 440c8 563d7 5c8f3 5f1bc 626f3 6407f 6caee 6f7de 7254c 7660f 77462 78cbd 794d2 7e99d 87353 8da1f 94759 99c2b a04a4 a1c90 a7c96 a85f6 ab613 afe60 b0208 b5b94 be31d c0baf c1a38 c6666 ccd93 d5746 d7a1a da239 dcc96 e8dd9 ea36a edb94 ff680
            complex64: 08a17 0e4ca 10ece 113cb 1635b 17a1f 20447 22ac3 22db8 2a215 2d579 2e607 33a3e 33bee 34bb5 40f1c 4bbd4 56fc6 5d8d1 691a2 70996 7cfd9 7d30e 81b4f 820b2 873ea 8b221 901ac 91f3e 9c960 9fd24 ac4e7 aecf1 b3946 b6db6 ba386 bac9d c60ec cf94d d935a d97ca dc925 e2b14 e4699 e46b3 e4b80 e6ab8 e9b30 ec90d f0881 f965e fc5e8
            float16: 015f6 3391f 383cd 3a3ae 3f0c2 456c6 46314 54fa4 562a2 5a8d6 5b99a 60355 62fcb 695af 6bf55 79363 80648 84e6f 91e64 9677a 9e673 aa131 c0d7e c86f0 cb7f9 cd36f d33de d53cf da029 df43f e070f e3069 ec649 fa293 fe72a
            float32: 0088d 04e15 05606 05723 060f5 111b0 17b42 1a1c1 2386d 3000d 36daa 3d664 3f705 400af 405b7 47ef8 575b1 59c06 66f43 6c19f 70334 7e57d 8141f 84793 86f5a 8f868 98a6d 9ab30 9c68b 9f0df 9fa4e a676b b3a50 b73e7 ba3b9 bad5d bf1f8 bfdd2 c9a00 ca63d cf92b cfc71 d75d6 d8bd6 dd97e e1c15 eba20 ec206 f4139 f428f f5d86 f7f5a fb112 ff54b
            float64: 016b1 13998 15366 15f1a 172ad 1898c 19969 23744 2bf60 2ef78 36e1d 3db6a 4210a 43c74 49403 5b36f 6091c 62315 658ae 71bb4 722a1 7a633 7c9cf 801b2 8150a 8471a 8dd0c 90d21 9137b 95665 96b09 a128d a7f22 a9a55 abde6 ad764 b5b08 b6bd7 b7cb5 b7f50 bf17f c2335 caaa9 ccc83 cd4bc d3f60 d5e73 d8e55 e0543 f62eb fa3cf fa6c1
          static to_static:
            bfloat16: 06498 2999b 3ccf2 4cea3 6697c 6778d 69dd5 87530 8796a a0596 a84c4 ab0dd c5328 cbe0d cca84 f5658 f78b5 f8f94
            complex128: 0567e 056a1 0686e 1989c 386c7 563d7 5cc38 6407f 6caee 6f7de 77462 7c1e4 7e99d 80475 87353 94759 9568c a04a4 a7c96 b5b94 be31d c0baf c1a38 ccd93 d5746 d7f1c da239
            complex64: 20447 2a215 2d579 33a3e 34bb5 40f1c 4bbd4 56fc6 5d8d1 703e7 70996 7c569 81b4f 873ea 901ac 9c960 9fd24 ac4fc b6db6 bac9d c60ec cf94d d6e26 dc925 ec90d f0881
            float16: 015f6 1ddaf 383cd 3f0c2 456c6 46314 5a8d6 6bf55 79363 91e64 9e673 aa131 aad12 d33de d53cf da029 fe72a
            float32: 0088d 05606 17b42 274a7 3000d 3d664 400af 47ef8 575b1 5a12c 8141f 98a6d 9ab30 b73e7 bad5d bdca8 bf1f8 bfdd2 c9a00 ca63d cfc71 d6db1 d75d6 d8bd6 e1c15 eba20 f4b5f fc260 ff54b
            float64: 016b1 15366 15f1a 172ad 1898c 23744 3db6a 4210a 49403 5155a 5b36f 801b2 8471a 8dd0c 9137b 96b09 a128d a130e a2582 a7f22 abde6 b6bd7 b7cb5 c6983 d5e73 d614c d8e55 dbd2b fa6c1
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 807428e9e3d5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: branch-cuts complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 1.8 0.69 @ee62, complex64: 1.7 0.76 @fa93}
            complex-special-values/complex-special: {complex128: 0.69 0.52 @b52a, complex64: 0.89 0.6 @8587}
            scalar-path/moderate: {complex128: 0.87 0.62 @0e77, complex64: 1.9 0.69 @9aed, float16: 0.5 0.45 @a561, float32: 1.2 0.99 @968e, float64: 0.49 0.45 @df44}
            scalar-path/special: {float16: 0.11 0.11 @195d, float32: 0.49 0.49 @4813, float64: 0.051 0.051 @f32d}
            scalar-path/tails: {complex128: 1 0.64 @f824, complex64: 1.1 0.74 @92a7, float16: 0.49 0.39 @0871, float32: 1.3 1.1 @ab18, float64: 0.5 0.41 @619b}
            scalar-path/whole-range: {complex128: 1.2 0.61 @8d2e, complex64: 1.7 0.74 @d414, float16: 0.49 0.48 @a58e, float32: 1.5 1.3 @602c, float64: 0.47 0.42 @ad91}
            special-values/special: {float16: 0.11 0.11 @1d04, float32: 0.89 0.89 @563c, float64: 0.051 0.051 @d693}
            values/landmarks: {complex128: 1.5 0.67 @c8e5, complex64: 1.6 0.63 @f0fc, float16: 0.49 0.44 @de6d, float32: 2 1 @1d9e, float64: 0.5 0.44 @9749}
            values/moderate: {complex128: 1.5 0.71 @b051, complex64: 1.9 0.66 @2427, float16: 0.5 0.44 @04a0, float32: 1.7 1 @2f6e, float64: 0.5 0.45 @0568}
            values/near-one: {complex128: 2.4 0.58 @7f02, complex64: 1.8 0.69 @1c5f, float16: 0.49 0.44 @136f, float32: 1.1 0.86 @4c67, float64: 0.5 0.46 @71a0}
            values/overflow-edge: {complex128: 1.3 0.56 @fd0d, complex64: 1.5 0.77 @80d6, float16: 0.5 0.47 @e4f5, float32: 1.3 0.92 @3b98, float64: 0.5 0.45 @3ce2}
            values/small: {complex128: 1.3 0.62 @a1b5, complex64: 1.8 0.73 @42c8, float16: 0.48 0.42 @aa48, float32: 1.3 0.91 @6f32, float64: 0.49 0.47 @cf80}
            values/subnormal: {complex128: 1 0.5 @5def, complex64: 1.5 0.81 @61aa, float16: 0.49 0.47 @f726, float32: 1.2 1.1 @bd9e, float64: 0.49 0.45 @c38b}
            values/tails: {complex128: 1.1 0.59 @9f59, complex64: 1.3 0.71 @d9ba, float16: 0.49 0.45 @d149, float32: 1.4 1 @5372, float64: 0.5 0.44 @8819}
            values/typical: {complex128: 1.1 0.7 @d304, complex64: 1.5 0.89 @2760, float16: 0.49 0.44 @af43, float32: 1.4 1.1 @b843, float64: 0.49 0.48 @59aa}
            values/unit: {complex128: 1.2 0.62 @4628, complex64: 1.5 0.72 @7ae8, float16: 0.49 0.41 @e7dc, float32: 1.8 0.97 @fa82, float64: 0.49 0.45 @3c83}
            values/whole-range: {complex128: 1.3 0.64 @4a30, complex64: 1.7 0.69 @74c5, float16: 0.49 0.45 @df5f, float32: 1.5 1 @6bf8, float64: 0.48 0.44 @1fd8}
        cases:
          eager:
            complex128: 01f48 0567e 056a1 0686e 0bbe9 151fa 16690 1989c 1db8a 1e22b 25932 385db 386c7 440c8 563d7 5c8f3 5f1bc 626f3 6407f 6caee 6f7de 7254c 7660f 77462 78cbd 794d2 7e99d 87353 8da1f 94759 99c2b a04a4 a1c90 a7c96 a85f6 ab613 afe60 b0208 b5b94 be31d c0baf c6666 ccd93 d5746 d7a1a da239 dcc96 e8dd9 ea36a edb94 ff680
            complex64: 08a17 0e4ca 10ece 113cb 1635b 17a1f 20447 22ac3 22db8 2a215 2d579 2e607 33a3e 33bee 34bb5 40f1c 4bbd4 56fc6 5d8d1 691a2 70996 7cfd9 7d30e 81b4f 820b2 873ea 8b221 901ac 91f3e 9c960 9fd24 ac4e7 aecf1 b3946 b6db6 ba386 bac9d c60ec d935a d97ca dc925 e2b14 e4699 e46b3 e4b80 e6ab8 e9b30 ec90d f0881 f965e fc5e8
            float16: 015f6 3391f 383cd 3a3ae 3f0c2 456c6 46314 54fa4 562a2 5a8d6 5b99a 60355 62fcb 695af 6bf55 79363 80648 84e6f 91e64 9677a 9e673 aa131 c0d7e c86f0 cb7f9 cd36f d33de d53cf df43f e070f e3069 ec649 fa293 fe72a
            float32: 0088d 04e15 05606 05723 060f5 111b0 17b42 1a1c1 2386d 3000d 36daa 3d664 3f705 400af 405b7 47ef8 575b1 59c06 66f43 6c19f 70334 7e57d 8141f 84793 86f5a 8f868 98a6d 9ab30 9c68b 9f0df 9fa4e a676b b3a50 b73e7 ba3b9 bad5d bf1f8 bfdd2 c9a00 ca63d cf92b cfc71 d75d6 d8bd6 dd97e e1c15 eba20 ec206 f4139 f428f f5d86 f7f5a fb112 ff54b
            float64: 016b1 13998 15366 15f1a 172ad 1898c 19969 23744 2bf60 2ef78 36e1d 3db6a 4210a 43c74 49403 5b36f 6091c 62315 658ae 71bb4 722a1 7a633 7c9cf 801b2 8150a 8471a 8dd0c 90d21 9137b 95665 96b09 a128d a7f22 a9a55 abde6 ad764 b5b08 b6bd7 b7cb5 b7f50 bf17f c2335 caaa9 ccc83 cd4bc d3f60 d5e73 d8e55 e0543 f62eb fa3cf
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 807428e9e3d5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: branch-cuts complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: branch-cuts gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 2.5 1.3 @ee62, complex64: 1.4 0.6 @fa93}
            complex-special-values/complex-special: {complex128: 0.97 0.69 @b52a, complex64: 0.6 0.6 @8587}
            every-gradient/typical: {complex128: 3.2 2.3 scaled @1212, complex64: 2.2 1.6 scaled @5c62}
            forward-mode/moderate: {complex128: 2.7 2 scaled @680e, complex64: 1.7 1.3 scaled @c600, float32: 2.2 1.5 scaled @7d2c, float64: 2.7 1.9 scaled @22ba}
            forward-mode/small: {complex128: 3.2 1.6 scaled @db70, complex64: 2.1 1.2 scaled @cbe0, float32: 2.2 1.4 scaled @fc5f, float64: 2.1 1.7 scaled @336a}
            forward-mode/tails: {complex128: 2.5 2.1 scaled @7468, complex64: 1.7 1.2 scaled @e358, float32: 2.7 1.4 scaled @8f95, float64: 2.3 1.5 scaled @4d8f}
            forward-mode/typical: {complex128: 2.2 1.6 scaled @cd49, complex64: 1.7 1.4 scaled @1b26, float32: 2.3 1.2 scaled @36fe, float64: 2.1 1.8 scaled @cce9}
            forward-mode/whole-range: {complex128: 2.1 1.5 scaled @cb33, complex64: 1.6 1.1 scaled @564b, float32: 2 1.4 scaled @0706, float64: 2.4 1.8 scaled @b861}
            forward-twice/moderate: {complex128: 4 2.6 scaled @a0d2, complex64: 3.3 2.2 scaled @30f5, float32: 3.8 2.5 scaled @a9cd, float64: 3.4 2.1 scaled @7f59}
            forward-twice/small: {complex128: 4.8 2.8 scaled @a7de, complex64: 4 2.6 scaled @2bf4, float32: 3.6 2.3 scaled @98ba, float64: 3 2.1 scaled @ae99}
            forward-twice/tails: {complex128: 4.5 2.5 scaled @307f, complex64: 3.3 1.9 scaled @c399, float32: 4.1 2.4 scaled @5a42, float64: 3.4 2.3 scaled @0a62}
            forward-twice/typical: {complex128: 3.7 2.6 scaled @eadb, complex64: 2.9 2.4 scaled @4003, float32: 3.1 2.6 scaled @ff64, float64: 3.3 2.4 scaled @f88e}
            gradient/landmarks: {complex128: 3.4 2 scaled @36ce, complex64: 2.1 1.6 scaled @a204, float32: 2.3 2.2 scaled @b32a, float64: 2.7 2 scaled @3fbb}
            gradient/moderate: {complex128: 3.1 2.4 scaled @29d9, complex64: 2.4 1.9 scaled @425f, float32: 2.8 2.1 scaled @00a9, float64: 2.8 2.3 scaled @53e8}
            gradient/near-one: {complex128: 2.5 1.8 scaled @7af0, complex64: 2.3 1.5 scaled @41eb, float32: 2.4 2 scaled @b536, float64: 2.9 1.7 scaled @fc5e}
            gradient/small: {complex128: 3.2 2.4 scaled @5555, complex64: 2.7 1.8 scaled @3dcd, float32: 3 1.8 scaled @2c4b, float64: 2.7 2.2 scaled @ad23}
            gradient/tails: {complex128: 3.3 2.5 scaled @efd6, complex64: 2.5 1.6 scaled @3903, float32: 3 1.9 scaled @100c, float64: 2.7 2.3 scaled @5c28}
            gradient/typical: {complex128: 3.2 2.3 scaled @66af, complex64: 2.2 1.6 scaled @2dcc, float32: 2.6 2.3 scaled @a529, float64: 2.7 2.1 scaled @71f4}
            gradient/unit: {complex128: 3.2 2.4 scaled @522a, complex64: 2.3 1.7 scaled @7cf4, float32: 2.6 1.9 scaled @42f8, float64: 3.1 2.4 scaled @16dc}
            gradient/whole-range: {complex128: 2.8 2.3 scaled @beff, complex64: 2.3 1.5 scaled @119a, float32: 3.5 2 scaled @7c44, float64: 2.9 2.4 scaled @6a36}
            half-gradient/landmarks: {bfloat16: 0.5 0.36 @33fb, float16: 1.2 0.79 @60d5}
            half-gradient/moderate: {bfloat16: 0.5 0.46 @f661, float16: 1.3 0.68 @79ef}
            half-gradient/near-one: {bfloat16: 0.47 0.4 @636e, float16: 1.2 0.78 @dc88}
            half-gradient/small: {bfloat16: 0.5 0.46 @1fdf, float16: 0.97 0.64 @9e01}
            half-gradient/tails: {bfloat16: 0.5 0.44 @361f, float16: 1.3 0.79 @218f}
            half-gradient/typical: {bfloat16: 0.49 0.48 @0243, float16: 0.85 0.61 @308f}
            half-gradient/unit: {bfloat16: 0.5 0.45 @8890, float16: 1.1 0.72 @d63f}
            half-gradient/whole-range: {bfloat16: 0.5 0.46 @0351, float16: 1.1 0.65 @ba4b}
            scalar-path/moderate: {bfloat16: 0.49 0.44 @7d24, complex128: 1.1 0.93 @0e77, complex64: 0.91 0.7 @9aed, float16: 1.3 0.76 @a561, float32: 1.2 0.89 @968e, float64: 1.6 1.2 @df44}
            scalar-path/special: {bfloat16: 0.28 0.28 @ba01, float16: 0.11 0.11 @195d, float32: 0.51 0.51 @4813, float64: 0.95 0.95 @f32d}
            scalar-path/tails: {bfloat16: 0.49 0.45 @4b74, complex128: 1.8 0.8 @f824, complex64: 1.1 0.43 @92a7, float16: 0.97 0.71 @0871, float32: 0.87 0.81 @ab18, float64: 1.2 1.1 @619b}
            scalar-path/whole-range: {bfloat16: 0.48 0.46 @a07e, complex128: 1.9 1.1 @8d2e, complex64: 1.5 0.66 @d414, float16: 0.76 0.71 @a58e, float32: 0.77 0.71 @602c, float64: 2 1.2 @ad91}
            second-derivative/moderate: {complex128: 4.6 3.3 scaled @1562, complex64: 3.7 2.5 scaled @ea6f, float32: 4 3.1 scaled @5928, float64: 4.4 2.6 scaled @a60d}
            second-derivative/small: {complex128: 4.9 3.3 scaled @081d, complex64: 4 2.9 scaled @7ed2, float32: 4.4 2.7 scaled @e03d, float64: 4 2.7 scaled @f11c}
            second-derivative/tails: {complex128: 4.5 2.8 scaled @153d, complex64: 3.6 2.3 scaled @44b8, float32: 4.1 3.2 scaled @406c, float64: 4.5 2.8 scaled @caf9}
            second-derivative/typical: {complex128: 3.8 2.8 scaled @f8ed, complex64: 3 2.4 scaled @bc86, float32: 3.1 2.4 scaled @e468, float64: 3.3 2.6 scaled @0670}
            special-values/special: {bfloat16: 0.28 0.28 @d081, float16: 0.11 0.11 @1d04, float32: 0.51 0.51 @563c, float64: 0.95 0.95 @d693}
            values/landmarks: {bfloat16: 0.5 0.45 @4722, complex128: 1.5e+07 1.3 @c8e5, complex64: 960 0.62 @f0fc, float16: 1.2 0.78 @de6d, float32: 1.3 0.87 @1d9e, float64: 2.3 1.5 @9749}
            values/moderate: {bfloat16: 0.49 0.44 @ad4c, complex128: 2.4 1.5 @b051, complex64: 2.1 0.73 @2427, float16: 1.3 0.71 @04a0, float32: 1.5 0.86 @2f6e, float64: 2.4 1.6 @0568}
            values/near-one: {bfloat16: 0.49 0.43 @1bb3, complex128: 1.5e+06 330 @7f02, complex64: 1000 25 @1c5f, float16: 1.2 0.73 @136f, float32: 2.1 1.3 @4c67, float64: 2.1 1.2 @71a0}
            values/overflow-edge: {bfloat16: 0.48 0.48 @571f, complex128: 1.6 0.98 @fd0d, complex64: 1.1 0.81 @80d6, float16: 0.87 0.68 @e4f5, float32: 1.5 0.95 @3b98, float64: 1.6 1.2 @3ce2}
            values/small: {bfloat16: 0.5 0.46 @4531, complex128: 2.1 1.2 @a1b5, complex64: 1.3 0.65 @42c8, float16: 0.84 0.67 @aa48, float32: 1.8 0.74 @6f32, float64: 2.4 1.5 @cf80}
            values/subnormal: {float16: 0.93 0.61 @f726}
            values/tails: {bfloat16: 0.5 0.46 @5991, complex128: 2.5 1.4 @9f59, complex64: 1.6 0.66 @d9ba, float16: 1.2 0.69 @d149, float32: 1.7 0.88 @5372, float64: 2.9 1.3 @8819}
            values/typical: {bfloat16: 0.49 0.48 @7a26, complex128: 2.3 1.5 @d304, complex64: 1.7 1.2 @2760, float16: 1 0.65 @af43, float32: 2.6 1.2 @b843, float64: 1.6 1.5 @59aa}
            values/unit: {bfloat16: 0.5 0.45 @622b, complex128: 2.5 1.4 @4628, complex64: 2.8 0.93 @7ae8, float16: 1.3 0.84 @e7dc, float32: 1.5 0.85 @fa82, float64: 2.1 1.5 @3c83}
            values/whole-range: {bfloat16: 0.49 0.44 @8464, complex128: 2.8 1.2 @4a30, complex64: 15 0.71 @74c5, float16: 1.4 0.79 @df5f, float32: 2 1 @6bf8, float64: 2.2 1.3 @1fd8}
          tf.function:
            branch-cuts/cuts: {complex128: 2.9 1.7 @ee62, complex64: 1.9 0.78 @fa93}
            gradient/landmarks: {complex128: 3.4 2 scaled @36ce, complex64: 2.1 1.6 scaled @a204, float32: 2.3 2.2 scaled @b32a, float64: 2.7 2 scaled @3fbb}
            gradient/moderate: {complex128: 3.1 2.4 scaled @29d9, complex64: 2.4 1.9 scaled @425f, float32: 2.8 2.1 scaled @00a9, float64: 2.8 2.3 scaled @53e8}
            gradient/near-one: {complex128: 2.5 1.8 scaled @7af0, complex64: 2.3 1.5 scaled @41eb, float32: 2.4 2 scaled @b536, float64: 2.9 1.7 scaled @fc5e}
            gradient/small: {complex128: 3.2 2.4 scaled @5555, complex64: 2.7 1.8 scaled @3dcd, float32: 3 1.8 scaled @2c4b, float64: 2.7 2.2 scaled @ad23}
            gradient/tails: {complex128: 3.3 2.5 scaled @efd6, complex64: 2.5 1.6 scaled @3903, float32: 3 1.9 scaled @100c, float64: 2.7 2.3 scaled @5c28}
            gradient/typical: {complex128: 3.2 2.3 scaled @66af, complex64: 2.2 1.6 scaled @2dcc, float32: 2.6 2.3 scaled @a529, float64: 2.7 2.1 scaled @71f4}
            gradient/unit: {complex128: 3.2 2.4 scaled @522a, complex64: 2.3 1.7 scaled @7cf4, float32: 2.6 1.9 scaled @42f8, float64: 3.1 2.4 scaled @16dc}
            gradient/whole-range: {complex128: 2.8 2.3 scaled @beff, complex64: 2.3 1.5 scaled @119a, float32: 3.5 2 scaled @7c44, float64: 2.9 2.4 scaled @6a36}
            special-values/special: {bfloat16: 0.28 0.28 @d081, float16: 0.11 0.11 @1d04, float32: 0.51 0.51 @563c, float64: 0.95 0.95 @d693}
            values/landmarks: {bfloat16: 0.5 0.45 @4722, complex128: 1.5e+07 1.8 @c8e5, complex64: 960 0.94 @f0fc, float16: 1.2 0.63 @de6d, float32: 1.9 1.1 @1d9e, float64: 2.9 2.1 @9749}
            values/moderate: {bfloat16: 0.49 0.44 @ad4c, complex128: 3.4 1.9 @b051, complex64: 2 0.98 @2427, float16: 1.1 0.71 @04a0, float32: 2.1 1.1 @2f6e, float64: 2.5 2 @0568}
            values/near-one: {bfloat16: 0.49 0.43 @1bb3, complex128: 1.5e+06 330 @7f02, complex64: 1000 25 @1c5f, float16: 1.3 0.8 @136f, float32: 3.1 1.5 @4c67, float64: 2.1 1.5 @71a0}
            values/overflow-edge: {bfloat16: 0.48 0.48 @571f, complex128: 1.8 1.5 @fd0d, complex64: 1.9 1.3 @80d6, float16: 1 0.72 @e4f5, float32: 1.9 1.3 @3b98, float64: 1.8 1.5 @3ce2}
            values/small: {bfloat16: 0.5 0.46 @4531, complex128: 3.1 1.6 @a1b5, complex64: 1.8 0.92 @42c8, float16: 0.92 0.71 @aa48, float32: 1.6 1.3 @6f32, float64: 3.4 1.9 @cf80}
            values/subnormal: {float16: 0.89 0.61 @f726}
            values/tails: {bfloat16: 0.5 0.46 @5991, complex128: 3.3 1.6 @9f59, complex64: 1.9 1.1 @d9ba, float16: 1.2 0.71 @d149, float32: 1.7 1.3 @5372, float64: 3.1 2 @8819}
            values/typical: {bfloat16: 0.49 0.48 @7a26, complex128: 3.3 2 @d304, complex64: 2.3 1.3 @2760, float16: 0.98 0.57 @af43, float32: 2.9 1.2 @b843, float64: 2.2 1.6 @59aa}
            values/unit: {bfloat16: 0.5 0.45 @622b, complex128: 3.4 1.8 @4628, complex64: 2.8 0.98 @7ae8, float16: 0.94 0.74 @e7dc, float32: 2.5 1.4 @fa82, float64: 3 1.9 @3c83}
            values/whole-range: {bfloat16: 0.49 0.44 @8464, complex128: 2.9 1.6 @4a30, complex64: 14 1 @74c5, float16: 1.4 0.81 @df5f, float32: 2.2 1.2 @6bf8, float64: 3.2 1.9 @1fd8}
        cases:
          eager:
            bfloat16: 05a96 06498 147bb 174b8 1839b 26d35 2999b 2a1e3 3ccf2 3e2b6 4cea3 5927f 6697c 6778d 738b3 8211a 86396 87530 8796a 8c66b 96669 9b3cf 9e5aa a0596 a2633 a5ea5 a84c4 ab0dd c5328 e3268 f5658 f8f94 f95ff fad00
            complex128: 01f48 0567e 056a1 0686e 0bbe9 151fa 16690 1989c 1db8a 1e22b 25932 385db 386c7 440c8 563d7 5c8f3 5f1bc 626f3 6407f 6caee 6f7de 7254c 7660f 77462 78cbd 794d2 7e99d 87353 8da1f 94759 99c2b a04a4 a1c90 a7c96 a85f6 ab613 afe60 b0208 b5b94 be31d c0baf c6666 ccd93 d5746 d7a1a da239 dcc96 e8dd9 ea36a edb94 ff680
            complex64: 08a17 0e4ca 10ece 113cb 1635b 17a1f 20447 22ac3 22db8 2a215 2d579 2e607 33a3e 33bee 34bb5 40f1c 4bbd4 56fc6 5d8d1 691a2 70996 7cfd9 7d30e 81b4f 820b2 873ea 8b221 901ac 91f3e 9c960 9fd24 ac4e7 aecf1 b3946 b6db6 ba386 bac9d c60ec d935a d97ca dc925 e2b14 e4699 e46b3 e4b80 e6ab8 e9b30 ec90d f0881 f965e fc5e8
            float16: 015f6 3391f 383cd 3a3ae 3f0c2 456c6 46314 54fa4 562a2 5a8d6 5b99a 60355 62fcb 695af 6bf55 79363 80648 84e6f 91e64 9677a 9e673 aa131 c0d7e c86f0 cb7f9 cd36f d33de d53cf df43f e070f e3069 ec649 fa293 fe72a
            float32: 0088d 04e15 05606 05723 060f5 111b0 17b42 1a1c1 2386d 3000d 36daa 3d664 3f705 400af 405b7 47ef8 575b1 59c06 66f43 6c19f 70334 7e57d 8141f 84793 86f5a 8f868 98a6d 9ab30 9c68b 9f0df 9fa4e a676b b3a50 b73e7 ba3b9 bad5d bf1f8 bfdd2 c9a00 ca63d cf92b cfc71 d75d6 d8bd6 dd97e e1c15 eba20 ec206 f4139 f428f f5d86 f7f5a fb112 ff54b
            float64: 016b1 13998 15366 15f1a 172ad 1898c 19969 23744 2bf60 2ef78 36e1d 3db6a 4210a 43c74 49403 5b36f 6091c 62315 658ae 71bb4 722a1 7a633 7c9cf 801b2 8150a 8471a 8dd0c 90d21 9137b 95665 96b09 a128d a7f22 a9a55 abde6 ad764 b5b08 b6bd7 b7cb5 b7f50 bf17f c2335 caaa9 ccc83 cd4bc d3f60 d5e73 d8e55 e0543 f62eb fa3cf
          tf.function:
            bfloat16: 06498 2999b 3ccf2 4cea3 6697c 6778d 87530 8796a a0596 a84c4 ab0dd c5328 cbe0d cca84 f5658 f78b5 f8f94
            complex128: 0567e 056a1 0686e 1989c 386c7 563d7 5cc38 6407f 6caee 6f7de 77462 7c1e4 7e99d 80475 87353 94759 9568c a04a4 a7c96 b5b94 be31d c0baf ccd93 d5746 d7f1c da239
            complex64: 20447 2a215 2d579 33a3e 34bb5 40f1c 4bbd4 56fc6 5d8d1 703e7 70996 7c569 81b4f 873ea 901ac 9c960 9fd24 ac4fc b6db6 bac9d c60ec d6e26 dc925 ec90d f0881
            float16: 015f6 1ddaf 383cd 3f0c2 456c6 46314 5a8d6 6bf55 79363 91e64 9e673 aa131 aad12 d33de d53cf fe72a
            float32: 0088d 05606 17b42 274a7 3000d 3d664 400af 575b1 5a12c 8141f 98a6d 9ab30 b73e7 bad5d bdca8 bf1f8 bfdd2 c9a00 ca63d cfc71 d6db1 d75d6 d8bd6 e1c15 eba20 f4b5f fc260 ff54b
            float64: 016b1 15366 15f1a 172ad 1898c 23744 3db6a 4210a 49403 5155a 5b36f 801b2 8471a 8dd0c 9137b 96b09 a128d a130e a2582 a7f22 abde6 b6bd7 b7cb5 c6983 d5e73 d614c d8e55 dbd2b
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 807428e9e3d5, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 1.9 1.1 @ee62, complex64: 1.6 0.61 @fa93}
            complex-special-values/complex-special: {complex128: 1.2 0.95 @b52a, complex64: 0.6 0.6 @8587}
            every-gradient/typical: {complex128: 3 2.2 scaled @1212, complex64: 1.4 1.3 scaled @5c62}
            forward-mode/moderate: {complex128: 2.6 2.3 scaled @680e, complex64: 2 1.2 scaled @c600, float32: 1.6 0.96 scaled @7d2c, float64: 2.6 2.2 scaled @22ba}
            forward-mode/small: {complex128: 3.2 2.1 scaled @db70, complex64: 1.8 1.2 scaled @cbe0, float32: 1.5 0.99 scaled @fc5f, float64: 2.6 2.3 scaled @336a}
            forward-mode/tails: {complex128: 2.6 2.1 scaled @7468, complex64: 1.9 1.2 scaled @e358, float32: 1.6 1.1 scaled @8f95, float64: 2.6 2.1 scaled @4d8f}
            forward-mode/typical: {complex128: 3 2.2 scaled @cd49, complex64: 1.4 1.3 scaled @1b26, float32: 1.4 0.9 scaled @36fe, float64: 2.6 2.1 scaled @cce9}
            forward-mode/whole-range: {complex128: 2.7 2.2 scaled @cb33, complex64: 1.5 1.1 scaled @564b, float32: 1.5 1.1 scaled @0706, float64: 2.6 2.2 scaled @b861}
            forward-twice/moderate: {complex128: 4.1 3 scaled @a0d2, complex64: 4.4 2.3 scaled @30f5, float32: 3.2 2 scaled @a9cd, float64: 4.3 2.4 scaled @7f59}
            forward-twice/small: {complex128: 5.5 3.3 scaled @a7de, complex64: 4.5 2.7 scaled @2bf4, float32: 2.5 1.8 scaled @98ba, float64: 4.6 2.6 scaled @ae99}
            forward-twice/tails: {complex128: 4.5 2.8 scaled @307f, complex64: 4 2.7 scaled @c399, float32: 3.3 2 scaled @5a42, float64: 3.8 2.4 scaled @0a62}
            forward-twice/typical: {complex128: 5.6 3.6 scaled @eadb, complex64: 3.2 2.6 scaled @4003, float32: 2 1.7 scaled @ff64, float64: 3.5 2.4 scaled @f88e}
            gradient/landmarks: {complex128: 2.5 2.1 scaled @36ce, complex64: 1.5 0.94 scaled @a204, float32: 1.6 1 scaled @b32a, float64: 2.4 2 scaled @3fbb}
            gradient/moderate: {complex128: 2.6 2.3 scaled @29d9, complex64: 2 1.2 scaled @425f, float32: 1.6 0.96 scaled @00a9, float64: 2.6 2.2 scaled @53e8}
            gradient/near-one: {complex128: 2.6 2.4 scaled @7af0, complex64: 2.1 1.2 scaled @41eb, float32: 1.4 1 scaled @b536, float64: 2.5 2.3 scaled @fc5e}
            gradient/small: {complex128: 3.2 2.1 scaled @5555, complex64: 1.8 1.2 scaled @3dcd, float32: 1.5 0.99 scaled @2c4b, float64: 2.6 2.3 scaled @ad23}
            gradient/tails: {complex128: 2.6 2.1 scaled @efd6, complex64: 1.9 1.2 scaled @3903, float32: 1.6 1.1 scaled @100c, float64: 2.6 2.1 scaled @5c28}
            gradient/typical: {complex128: 3 2.2 scaled @66af, complex64: 1.4 1.3 scaled @2dcc, float32: 1.4 0.9 scaled @a529, float64: 2.6 2.1 scaled @71f4}
            gradient/unit: {complex128: 2.8 2.3 scaled @522a, complex64: 1.9 1.2 scaled @7cf4, float32: 1.5 1.2 scaled @42f8, float64: 2.5 2.2 scaled @16dc}
            gradient/whole-range: {complex128: 2.7 2.2 scaled @beff, complex64: 1.5 1.1 scaled @119a, float32: 1.5 1.1 scaled @7c44, float64: 2.6 2.2 scaled @6a36}
            half-gradient/landmarks: {bfloat16: 1.2 0.74 @33fb, float16: 1.2 0.66 @60d5}
            half-gradient/moderate: {bfloat16: 1.2 0.7 @f661, float16: 1.1 0.68 @79ef}
            half-gradient/near-one: {bfloat16: 1.2 0.94 @636e, float16: 0.96 0.79 @dc88}
            half-gradient/small: {bfloat16: 1.2 0.75 @1fdf, float16: 1.2 0.65 @9e01}
            half-gradient/tails: {bfloat16: 1.2 0.69 @361f, float16: 1.2 0.77 @218f}
            half-gradient/typical: {bfloat16: 1.2 0.75 @0243, float16: 1.2 0.69 @308f}
            half-gradient/unit: {bfloat16: 0.94 0.69 @8890, float16: 1.2 0.7 @d63f}
            half-gradient/whole-range: {bfloat16: 0.94 0.75 @0351, float16: 1.2 0.67 @ba4b}
            scalar-path/moderate: {bfloat16: 0.49 0.44 @7d24, complex128: 1.1 0.93 @0e77, complex64: 0.91 0.7 @9aed, float16: 0.5 0.45 @a561, float32: 0.5 0.4 @968e, float64: 0.49 0.45 @df44}
            scalar-path/special: {bfloat16: 0.28 0.28 @ba01, float16: 0.11 0.11 @195d, float32: 0.49 0.49 @4813, float64: 0.051 0.051 @f32d}
            scalar-path/tails: {bfloat16: 0.49 0.45 @4b74, complex128: 1.8 0.8 @f824, complex64: 1.1 0.43 @92a7, float16: 0.49 0.39 @0871, float32: 0.49 0.47 @ab18, float64: 0.5 0.41 @619b}
            scalar-path/whole-range: {bfloat16: 0.48 0.46 @a07e, complex128: 1.9 1.1 @8d2e, complex64: 1.5 0.66 @d414, float16: 0.49 0.48 @a58e, float32: 0.5 0.47 @602c, float64: 0.47 0.42 @ad91}
            second-derivative/moderate: {complex128: 4.2 2.8 scaled @1562, complex64: 4.6 2.4 scaled @ea6f, float32: 3.2 1.9 scaled @5928, float64: 4 2.4 scaled @a60d}
            second-derivative/small: {complex128: 4.2 3.1 scaled @081d, complex64: 4.1 2.8 scaled @7ed2, float32: 2.5 1.6 scaled @e03d, float64: 3.8 2.6 scaled @f11c}
            second-derivative/tails: {complex128: 4.8 2.7 scaled @153d, complex64: 3.8 2.8 scaled @44b8, float32: 2.8 1.9 scaled @406c, float64: 3.8 2.3 scaled @caf9}
            second-derivative/typical: {complex128: 4.3 3.6 scaled @f8ed, complex64: 3.2 2.4 scaled @bc86, float32: 2.2 2 scaled @e468, float64: 3.5 2.5 scaled @0670}
            special-values/special: {bfloat16: 0.28 0.28 @d081, float16: 0.11 0.11 @1d04, float32: 0.49 0.49 @563c, float64: 0.051 0.051 @d693}
            values/landmarks: {bfloat16: 0.5 0.45 @4722, complex128: 2 1.1 @c8e5, complex64: 1.2 0.62 @f0fc, float16: 0.49 0.44 @de6d, float32: 0.49 0.45 @1d9e, float64: 0.5 0.44 @9749}
            values/moderate: {bfloat16: 0.49 0.44 @ad4c, complex128: 1.6 1 @b051, complex64: 1.6 0.7 @2427, float16: 0.5 0.44 @04a0, float32: 0.5 0.45 @2f6e, float64: 0.5 0.45 @0568}
            values/near-one: {bfloat16: 0.49 0.43 @1bb3, complex128: 2.8 0.97 @7f02, complex64: 1.8 0.58 @1c5f, float16: 0.49 0.44 @136f, float32: 0.54 0.47 @4c67, float64: 0.5 0.46 @71a0}
            values/overflow-edge: {bfloat16: 0.48 0.48 @571f, complex128: 1.7 0.95 @fd0d, complex64: 1.1 0.74 @80d6, float16: 0.5 0.47 @e4f5, float32: 0.49 0.47 @3b98, float64: 0.5 0.45 @3ce2}
            values/small: {bfloat16: 0.5 0.46 @4531, complex128: 1.9 1.1 @a1b5, complex64: 1.6 0.62 @42c8, float16: 0.48 0.42 @aa48, float32: 0.5 0.47 @6f32, float64: 0.49 0.47 @cf80}
            values/subnormal: {bfloat16: 0.46 0.42 @5540, complex128: 0.99 0.65 @5def, complex64: 1.2 0.87 @61aa, float16: 0.49 0.47 @f726, float32: 0.51 0.46 @bd9e, float64: 0.49 0.45 @c38b}
            values/tails: {bfloat16: 0.5 0.46 @5991, complex128: 1.9 0.94 @9f59, complex64: 1.1 0.46 @d9ba, float16: 0.49 0.45 @d149, float32: 0.5 0.46 @5372, float64: 0.5 0.44 @8819}
            values/typical: {bfloat16: 0.49 0.48 @7a26, complex128: 1.5 1.1 @d304, complex64: 1.2 0.65 @2760, float16: 0.49 0.44 @af43, float32: 0.49 0.47 @b843, float64: 0.49 0.48 @59aa}
            values/unit: {bfloat16: 0.5 0.45 @622b, complex128: 1.9 0.98 @4628, complex64: 1.2 0.76 @7ae8, float16: 0.49 0.41 @e7dc, float32: 0.49 0.47 @fa82, float64: 0.49 0.45 @3c83}
            values/whole-range: {bfloat16: 0.49 0.44 @8464, complex128: 1.9 1.1 @4a30, complex64: 1.5 0.64 @74c5, float16: 0.49 0.45 @df5f, float32: 0.5 0.44 @6bf8, float64: 0.48 0.44 @1fd8}
        cases:
          eager:
            bfloat16: 05a96 06498 147bb 174b8 1839b 26d35 2999b 2a1e3 3ccf2 3e2b6 4cea3 5927f 6697c 6778d 738b3 8211a 86396 87530 8796a 8c66b 96669 9b3cf 9e5aa a0596 a2633 a5ea5 a84c4 ab0dd c5328 e3268 f5658 f8f94 f95ff fad00
            complex128: 01f48 0567e 056a1 0686e 0bbe9 151fa 16690 1989c 1db8a 1e22b 25932 385db 386c7 440c8 563d7 5c8f3 5f1bc 626f3 6407f 6caee 6f7de 7254c 7660f 77462 78cbd 794d2 7e99d 87353 8da1f 94759 99c2b a04a4 a1c90 a7c96 a85f6 ab613 afe60 b0208 b5b94 be31d c0baf c6666 ccd93 d5746 d7a1a da239 dcc96 e8dd9 ea36a edb94 ff680
            complex64: 08a17 0e4ca 10ece 113cb 1635b 17a1f 20447 22ac3 22db8 2a215 2d579 2e607 33a3e 33bee 34bb5 40f1c 4bbd4 56fc6 5d8d1 691a2 70996 7cfd9 7d30e 81b4f 820b2 873ea 8b221 901ac 91f3e 9c960 9fd24 ac4e7 aecf1 b3946 b6db6 ba386 bac9d c60ec d935a d97ca dc925 e2b14 e4699 e46b3 e4b80 e6ab8 e9b30 ec90d f0881 f965e fc5e8
            float16: 015f6 3391f 383cd 3a3ae 3f0c2 456c6 46314 54fa4 562a2 5a8d6 5b99a 60355 62fcb 695af 6bf55 79363 80648 84e6f 91e64 9677a 9e673 aa131 c0d7e c86f0 cb7f9 cd36f d33de d53cf df43f e070f e3069 ec649 fa293 fe72a
            float32: 0088d 04e15 05606 05723 060f5 111b0 17b42 1a1c1 2386d 3000d 36daa 3d664 3f705 400af 405b7 47ef8 575b1 59c06 66f43 6c19f 70334 7e57d 8141f 84793 86f5a 8f868 98a6d 9ab30 9c68b 9f0df 9fa4e a676b b3a50 b73e7 ba3b9 bad5d bf1f8 bfdd2 c9a00 ca63d cf92b cfc71 d75d6 d8bd6 dd97e e1c15 eba20 ec206 f4139 f428f f5d86 f7f5a fb112 ff54b
            float64: 016b1 13998 15366 15f1a 172ad 1898c 19969 23744 2bf60 2ef78 36e1d 3db6a 4210a 43c74 49403 5b36f 6091c 62315 658ae 71bb4 722a1 7a633 7c9cf 801b2 8150a 8471a 8dd0c 90d21 9137b 95665 96b09 a128d a7f22 a9a55 abde6 ad764 b5b08 b6bd7 b7cb5 b7f50 bf17f c2335 caaa9 ccc83 cd4bc d3f60 d5e73 d8e55 e0543 f62eb fa3cf
