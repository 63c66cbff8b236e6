# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  positive:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: e7530caabfc9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @5edf, complex64: 0 0 scaled @8c73}
            forward-mode/typical: {complex128: 0 0 scaled @b55b, complex64: 0 0 scaled @9562, float32: 0 0 scaled @f2da, float64: 0 0 scaled @310e}
            forward-twice/typical: {complex128: 0 0 scaled @26fc, complex64: 0 0 scaled @291d, float32: 0 0 scaled @9708, float64: 0 0 scaled @06d0}
            gradient/landmarks: {complex128: 0 0 scaled @6ed8, complex64: 0 0 scaled @8425, float32: 0 0 scaled @b787, float64: 0 0 scaled @db62}
            gradient/moderate: {complex128: 0 0 scaled @07da, complex64: 0 0 scaled @e79a, float32: 0 0 scaled @482f, float64: 0 0 scaled @7d31}
            gradient/typical: {complex128: 0 0 scaled @a80e, complex64: 0 0 scaled @ca3a, float32: 0 0 scaled @c570, float64: 0 0 scaled @57f6}
            gradient/whole-range: {complex128: 0 0 scaled @4523, complex64: 0 0 scaled @fd10, float32: 0 0 scaled @9bf9, float64: 0 0 scaled @7084}
            half-gradient/landmarks: {bfloat16: 0 0 @26fb, float16: 0 0 @d2f9}
            half-gradient/moderate: {bfloat16: 0 0 @90e1, float16: 0 0 @0f76}
            half-gradient/typical: {bfloat16: 0 0 @7ec3, float16: 0 0 @a9c5}
            half-gradient/whole-range: {bfloat16: 0 0 @07db, float16: 0 0 @09a8}
            second-derivative/typical: {complex128: 0 0 scaled @cc9b, complex64: 0 0 scaled @2265, float32: 0 0 scaled @0f78, float64: 0 0 scaled @620e}
          jit:
            gradient/landmarks: {complex128: 0 0 scaled @6ed8, complex64: 0 0 scaled @8425, float32: 0 0 scaled @b787, float64: 0 0 scaled @db62}
            gradient/moderate: {complex128: 0 0 scaled @07da, complex64: 0 0 scaled @e79a, float32: 0 0 scaled @482f, float64: 0 0 scaled @7d31}
            gradient/typical: {complex128: 0 0 scaled @a80e, complex64: 0 0 scaled @ca3a, float32: 0 0 scaled @c570, float64: 0 0 scaled @57f6}
            gradient/whole-range: {complex128: 0 0 scaled @4523, complex64: 0 0 scaled @fd10, float32: 0 0 scaled @9bf9, float64: 0 0 scaled @7084}
        cases:
          eager:
            bfloat16: 02516 116a2 15a5b 1e08c 26d35 3e833 466d4 48d00 60b9a 61290 62bff 6628a 6778d 6f1cb 70b68 a50a0 a5ff8 ae219 b0ece b7307 c3395 ce0b2
            complex128: 076f9 13861 1498f 19966 1d49e 3684c 385db 3be6a 4399a 4d6c6 4fc13 537d7 6a545 85cd4 95153 c33cf d0876 d25c5 d6e11 d894d e6309 e793d e8998 edddc fd392 ffb95
            complex64: 0c30a 1551c 1635b 2bf83 38f5e 45c94 46ac6 53174 5b235 61325 65e04 759a6 80180 b0a16 b8069 c3b75 c754c c7d91 c8ac6 d395e dc62f de93a e08ce ee4e6 f2390 fdbea
            float16: 00204 11b85 1a929 3d505 419e6 512e7 55b71 5ff99 62360 630ce 7c76a 9ba33 a165f a3864 aaaae ba8f9 ca930 cd36f d0543 db76a df383 fa46f
            float32: 02b52 04796 06a1a 279df 3afef 42766 4a908 4b37f 4ba97 4fb58 50cbc 54cfd 642b7 66cf6 7e57d 7fe81 9613b 96e80 9d2b6 bf1f8 bf23b ccbb3 d3b58 e87cf f1d34 f50cc fa45e facbd
            float64: 02589 1fec5 26cbf 28950 291c8 2a3d9 3c1c3 4ba85 56fc7 60ab6 67e57 725bc 761c6 79c25 7ea09 998be a222c a6d45 a74eb b5b08 c0ad8 e63fe f4cce fb34e ffd7c
            int16: 0ef5d 2438c 274ad 5d091 6d42c 8a63a 8dfe1 98508 9ce51 bb279 c1286 db27e f0198
            int32: 03f58 0b8ea 34821 41cc5 4e9b4 720d8 8bef6 9eecc ab35b aecc4 b1404 e0612 ee8de
            int64: 149ec 25785 332c4 34bd1 400f9 62f4d 72141 77cd5 83226 9672d b96d4 da1fd fa9b1 fe169
            int8: 03b0e 11f20 382a1 6485e 77013 9aba0 b0a26 bbc40 bcfce e0d69 fb260 fc088 fdaec
            uint8: 10b0c 14831 232ae 32e4c 3e618 4c844 5f510 615ea 6b3a5 81cdb 90c56 94300 d1fb2 d74cd
          jit:
            bfloat16: 02516 1e08c 3e833 466d4 4cbfd 60b9a 61290 6628a 6778d 70b68 a50a0 b0ece
            complex128: 076f9 0f61a 13861 1d49e 3684c 4fc13 537d7 6a545 780bb 95153 c33cf d0876 e6309 e793d e8998 edddc fd392
            complex64: 0c30a 1551c 2bf83 46ac6 4ce2b 5b235 61325 65e04 759a6 c3b75 c754c dc62f de93a e08ce f2390 f98c3 fdbea
            float16: 00204 1a929 3d505 512e7 55b71 5a172 5ff99 7c76a a3864 ba8f9 ca930 db76a
            float32: 04796 06a1a 4217a 42766 4ba97 4fb58 50cbc 54cfd 642b7 66cf6 72cec 7fe81 9d2b6 bf1f8 d3b58 f50cc facbd
            float64: 02589 14cca 291c8 3c1c3 4ba85 56fc7 60ab6 67e57 725bc 761c6 79c25 7ea09 998be a222c dfb9a e63fe f4cce
            int16: 2438c 5d091 6d42c 8a63a 8dfe1 9ce51 bd01b c1286 f0198
            int32: 03f58 0b8ea 1ba77 34821 41cc5 720d8 8bef6 ab35b e0612
            int64: 149ec 25785 332c4 34bd1 62f4d 77cd5 83226 da1fd e35f4 fe169
            int8: 03b0e 77013 9aba0 bbc40 bcfce e0d69 f33aa fc088 fdaec
            uint8: 1f1a4 232ae 32e4c 3e618 5f510 615ea 6b3a5 81cdb 90c56 d74cd
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: e7530caabfc9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex64: complex-special-values equal-elements every-gradient forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 scaled @8c73}
            forward-mode/typical: {complex64: 0 0 scaled @9562, float32: 0 0 scaled @f2da, float64: 0 0 scaled @310e}
            forward-twice/typical: {complex64: 0 0 scaled @291d, float32: 0 0 scaled @9708, float64: 0 0 scaled @06d0}
            gradient/landmarks: {complex64: 0 0 scaled @8425, float32: 0 0 scaled @b787, float64: 0 0 scaled @db62}
            gradient/moderate: {complex64: 0 0 scaled @e79a, float32: 0 0 scaled @482f, float64: 0 0 scaled @7d31}
            gradient/typical: {complex64: 0 0 scaled @ca3a, float32: 0 0 scaled @c570, float64: 0 0 scaled @57f6}
            gradient/whole-range: {complex64: 0 0 scaled @fd10, float32: 0 0 scaled @9bf9, float64: 0 0 scaled @7084}
            half-gradient/landmarks: {bfloat16: 0 0 @26fb, float16: 0 0 @d2f9}
            half-gradient/moderate: {bfloat16: 0 0 @90e1, float16: 0 0 @0f76}
            half-gradient/typical: {bfloat16: 0 0 @7ec3, float16: 0 0 @a9c5}
            half-gradient/whole-range: {bfloat16: 0 0 @07db, float16: 0 0 @09a8}
            second-derivative/typical: {complex64: 0 0 scaled @2265, float32: 0 0 scaled @0f78, float64: 0 0 scaled @620e}
        cases:
          eager:
            bfloat16: 02516 116a2 15a5b 26d35 3e833 466d4 48d00 60b9a 61290 62bff 6628a 6778d 6f1cb 72fd3 a2159 a50a0 a5ff8 ae219 b0ece b7307 bb71c c1241 c3395 ce0b2
            complex64: 1551c 1635b 1a3a2 2bf83 37fd8 38f5e 45c94 46ac6 53174 61325 65e04 6f228 759a6 80180 a8973 b0a16 b8069 c754c c7d91 c8ac6 d0f44 d395e d4d38 dc62f de5a9 de93a ee4e6 f2390 f76e7 fdbea
            float16: 00204 05dc5 11b85 3d505 419e6 55b71 5f362 5ff99 62360 630ce 7c76a 9ba33 a165f a3864 aaaae ba8f9 c7419 ca930 cc561 cd36f d0543 db76a df383 fa46f
            float32: 02b52 04796 06a1a 0e4da 1b5d6 279df 3afef 42766 4a908 4b37f 4ba97 4fb58 54cfd 642b7 7e57d 7fe81 957ca 9613b 96e80 984c0 9d2b6 a7154 bf1f8 bf23b c5af2 ccbb3 d3b58 e4d04 e87cf f1d34 f50cc f5b6d fa45e facbd
            float64: 02589 1fec5 26b3d 26cbf 28950 291c8 2a3d9 4ba85 56fc7 60ab6 67e57 70fdd 725bc 761c6 7ea09 886ba 998be a222c a36fd a6d45 a74eb b5b08 bbe5d c0ad8 e3db1 e63fe ec36c f26a1 f4cce fb34e ffd7c
            int16: 0ef5d 1964f 2438c 274ad 43649 5d091 8a63a 8dfe1 917fa 98508 9ce51 bb279 c1286 d90d5 db27e f0198
            int32: 03f58 0b8ea 19f6f 34821 41cc5 4e9b4 720d8 9c688 9eecc aa32b ab35b aecc4 b1404 d83f0 e0612 ee8de
            int64: 149ec 25785 332c4 336e1 34bd1 400f9 62f4d 72141 83890 9672d b8029 b96d4 da1fd fa9b1 fe169 fedf3
            int8: 03b0e 11f20 181e6 382a1 6485e 77013 9aba0 b0a26 bb94c bbc40 bc4ce d7cc3 e0d69 fb260 fc088 fdaec
            uint8: 10b0c 14831 232ae 3e618 4c844 5f510 60060 615ea 7aeb2 81cdb 90c56 94300 95b73 af356 d1fb2 d74cd
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e7530caabfc9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes equal-elements half-gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure values
            complex128 complex64: complex-special-values dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output scalar-path strided structure structure-gradient values
            float32 float64: dtypes equal-elements forward-mode gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient values
            int16 int32 int64 int8 uint8: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            bfloat16 float16: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @5edf, complex64: 0 0 scaled @8c73}
            forward-mode/typical: {complex128: 0 0 scaled @b55b, complex64: 0 0 scaled @9562, float32: 0 0 scaled @f2da, float64: 0 0 scaled @310e}
            gradient/landmarks: {complex128: 0 0 scaled @6ed8, complex64: 0 0 scaled @8425, float32: 0 0 scaled @b787, float64: 0 0 scaled @db62}
            gradient/moderate: {complex128: 0 0 scaled @07da, complex64: 0 0 scaled @e79a, float32: 0 0 scaled @482f, float64: 0 0 scaled @7d31}
            gradient/typical: {complex128: 0 0 scaled @a80e, complex64: 0 0 scaled @ca3a, float32: 0 0 scaled @c570, float64: 0 0 scaled @57f6}
            gradient/whole-range: {complex128: 0 0 scaled @4523, complex64: 0 0 scaled @fd10, float32: 0 0 scaled @9bf9, float64: 0 0 scaled @7084}
            half-gradient/landmarks: {bfloat16: 0 0 @26fb, float16: 0 0 @d2f9}
            half-gradient/moderate: {bfloat16: 0 0 @90e1, float16: 0 0 @0f76}
            half-gradient/typical: {bfloat16: 0 0 @7ec3, float16: 0 0 @a9c5}
            half-gradient/whole-range: {bfloat16: 0 0 @07db, float16: 0 0 @09a8}
          static to_static:
            gradient/landmarks: {complex128: 0 0 scaled @6ed8, complex64: 0 0 scaled @8425, float32: 0 0 scaled @b787, float64: 0 0 scaled @db62}
            gradient/moderate: {complex128: 0 0 scaled @07da, complex64: 0 0 scaled @e79a, float32: 0 0 scaled @482f, float64: 0 0 scaled @7d31}
            gradient/typical: {complex128: 0 0 scaled @a80e, complex64: 0 0 scaled @ca3a, float32: 0 0 scaled @c570, float64: 0 0 scaled @57f6}
            gradient/whole-range: {complex128: 0 0 scaled @4523, complex64: 0 0 scaled @fd10, float32: 0 0 scaled @9bf9, float64: 0 0 scaled @7084}
        cases:
          dynamic:
            bfloat16: 02516 116a2 15a5b 26d35 3e833 466d4 48d00 60b9a 61290 62bff 6628a 6778d 6f1cb 72fd3 8ac6b a2159 a50a0 a5ff8 ae219 b0ece b7307 bb71c c1241 c3395 ce0b2
            complex128: 076f9 0a559 13861 1498f 19966 3684c 385db 3be6a 4399a 4d6c6 52089 537d7 58966 6a545 85cd4 95153 adc65 b3695 be57a c33cf c5f70 d0876 d104e d25c5 d6e11 d894d e6309 e8998 f79aa fd392 ffb95
            complex64: 1551c 1635b 1a3a2 2bf83 37fd8 38f5e 45c94 46ac6 53174 61325 65e04 6f228 759a6 80180 a8973 b0a16 b8069 c754c c7d91 c8ac6 d0f44 d395e d4d38 dc62f de5a9 de93a ee4e6 f2390 f76e7 f7ad1 fdbea
            float16: 00204 05dc5 0b21d 11b85 3d505 419e6 55b71 5f362 5ff99 62360 630ce 7c76a 9ba33 a165f a3864 aaaae ba8f9 c7419 ca930 cc561 cd36f d0543 db76a df383 fa46f
            float32: 02b52 04796 06a1a 0e4da 1b5d6 279df 3afef 42766 4a908 4b37f 4ba97 4fb58 54cfd 642b7 7e57d 7fe81 957ca 9613b 96e80 984c0 9d2b6 a7154 bf1f8 bf23b c5af2 ccbb3 d3b58 e4d04 e87cf f1d34 f50cc f5b6d fa45e facbd
            float64: 02589 1fec5 26b3d 26cbf 28950 291c8 2a3d9 4ba85 56fc7 60ab6 67e57 70fdd 725bc 761c6 7ea09 886ba 998be a222c a36fd a6d45 a74eb b304b b5b08 bbe5d c0ad8 e3db1 e63fe ec36c f26a1 f4cce fb34e ffd7c
            int16: 072c8 0ef5d 1964f 2438c 274ad 43649 5d091 8a63a 8dfe1 917fa 98508 9ce51 bb279 c1286 d90d5 db27e f0198
            int32: 03f58 0b8ea 19f6f 34821 41cc5 4e9b4 720d8 9c688 9eecc aa32b ab35b aecc4 b1404 c93b2 d83f0 e0612 ee8de
            int64: 149ec 25785 332c4 336e1 34bd1 3e317 400f9 62f4d 72141 83890 9672d b8029 b96d4 da1fd fa9b1 fe169 fedf3
            int8: 03b0e 11f20 181e6 382a1 51419 6485e 77013 9aba0 b0a26 bb94c bbc40 bc4ce d7cc3 e0d69 fb260 fc088 fdaec
            uint8: 10b0c 14831 232ae 3e618 4c844 5f510 60060 615ea 7aeb2 81cdb 90c56 94300 95b73 af356 d1fb2 d74cd eedf2
          static to_static:
            bfloat16: 02516 1e08c 3e833 466d4 4cbfd 60b9a 61290 6628a 6778d 70b68 8ac6b a50a0 b0ece
            complex128: 076f9 0f61a 13861 1d49e 3684c 4fc13 537d7 6a545 780bb 95153 c33cf c5f70 d0876 e6309 e793d e8998 edddc fd392
            complex64: 0c30a 1551c 2bf83 46ac6 4ce2b 5b235 61325 65e04 759a6 c3b75 c754c dc62f de93a e08ce f2390 f7ad1 f98c3 fdbea
            float16: 00204 0b21d 1a929 3d505 512e7 55b71 5a172 5ff99 7c76a a3864 ba8f9 ca930 db76a
            float32: 04796 06a1a 4217a 42766 4ba97 4fb58 50cbc 54cfd 642b7 66cf6 72cec 7fe81 9d2b6 bf1f8 d3b58 f1d34 f50cc facbd
            float64: 02589 14cca 291c8 3c1c3 4ba85 56fc7 60ab6 67e57 725bc 761c6 79c25 7ea09 998be a222c b304b dfb9a e63fe f4cce
            int16: 072c8 2438c 5d091 6d42c 8a63a 8dfe1 9ce51 bd01b c1286 f0198
            int32: 03f58 0b8ea 1ba77 34821 41cc5 720d8 8bef6 ab35b c93b2 e0612
            int64: 149ec 25785 332c4 34bd1 3e317 62f4d 77cd5 83226 da1fd e35f4 fe169
            int8: 03b0e 51419 77013 9aba0 bbc40 bcfce e0d69 f33aa fc088 fdaec
            uint8: 1f1a4 232ae 32e4c 3e618 5f510 615ea 6b3a5 81cdb 90c56 d74cd eedf2
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: e7530caabfc9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            complex128: 076f9 0a559 13861 1498f 19966 3684c 385db 3be6a 4399a 4d6c6 52089 537d7 58966 6a545 85cd4 95153 adc65 b3695 be57a c33cf d0876 d104e d25c5 d6e11 d894d e6309 e8998 f79aa fd392 ffb95
            complex64: 1551c 1635b 1a3a2 2bf83 37fd8 38f5e 45c94 46ac6 53174 61325 65e04 6f228 759a6 80180 a8973 b0a16 b8069 c754c c7d91 c8ac6 d0f44 d395e d4d38 dc62f de5a9 de93a ee4e6 f2390 f76e7 fdbea
            float16: 00204 05dc5 11b85 3d505 419e6 55b71 5f362 5ff99 62360 630ce 7c76a 9ba33 a165f a3864 aaaae ba8f9 c7419 ca930 cc561 cd36f d0543 db76a df383 fa46f
            float32: 02b52 04796 06a1a 0e4da 1b5d6 279df 3afef 42766 4a908 4b37f 4ba97 4fb58 54cfd 642b7 7e57d 7fe81 957ca 9613b 96e80 984c0 9d2b6 a7154 bf1f8 bf23b c5af2 ccbb3 d3b58 e4d04 e87cf f1d34 f50cc f5b6d fa45e facbd
            float64: 02589 1fec5 26b3d 26cbf 28950 291c8 2a3d9 4ba85 56fc7 60ab6 67e57 70fdd 725bc 761c6 7ea09 886ba 998be a222c a36fd a6d45 a74eb b5b08 bbe5d c0ad8 e3db1 e63fe ec36c f26a1 f4cce fb34e ffd7c
            int16: 0ef5d 1964f 2438c 274ad 43649 5d091 8a63a 8dfe1 917fa 98508 9ce51 bb279 c1286 d90d5 db27e f0198
            int32: 03f58 0b8ea 19f6f 34821 41cc5 4e9b4 720d8 9c688 9eecc aa32b ab35b aecc4 b1404 d83f0 e0612 ee8de
            int64: 149ec 25785 332c4 336e1 34bd1 400f9 62f4d 72141 83890 9672d b8029 b96d4 da1fd fa9b1 fe169 fedf3
            int8: 03b0e 11f20 181e6 382a1 6485e 77013 9aba0 b0a26 bb94c bbc40 bc4ce d7cc3 e0d69 fb260 fc088 fdaec
            uint8: 10b0c 14831 232ae 3e618 4c844 5f510 60060 615ea 7aeb2 81cdb 90c56 94300 95b73 af356 d1fb2 d74cd
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: e7530caabfc9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode gradient scalar-path structure structure-gradient values
            float32: equal-elements forward-mode gradient scalar-path signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode gradient scalar-path signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
          tf.function:
            bfloat16 float16: signed-zeros special-values structure values
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @5edf, complex64: 0 0 scaled @8c73}
            forward-mode/typical: {complex128: 0 0 scaled @b55b, complex64: 0 0 scaled @9562, float32: 0 0 scaled @f2da, float64: 0 0 scaled @310e}
            gradient/landmarks: {complex128: 0 0 scaled @6ed8, complex64: 0 0 scaled @8425, float32: 0 0 scaled @b787, float64: 0 0 scaled @db62}
            gradient/moderate: {complex128: 0 0 scaled @07da, complex64: 0 0 scaled @e79a, float32: 0 0 scaled @482f, float64: 0 0 scaled @7d31}
            gradient/typical: {complex128: 0 0 scaled @a80e, complex64: 0 0 scaled @ca3a, float32: 0 0 scaled @c570, float64: 0 0 scaled @57f6}
            gradient/whole-range: {complex128: 0 0 scaled @4523, complex64: 0 0 scaled @fd10, float32: 0 0 scaled @9bf9, float64: 0 0 scaled @7084}
            half-gradient/landmarks: {bfloat16: 0 0 @26fb, float16: 0 0 @d2f9}
            half-gradient/moderate: {bfloat16: 0 0 @90e1, float16: 0 0 @0f76}
            half-gradient/typical: {bfloat16: 0 0 @7ec3, float16: 0 0 @a9c5}
            half-gradient/whole-range: {bfloat16: 0 0 @07db, float16: 0 0 @09a8}
          tf.function:
            gradient/landmarks: {complex128: 0 0 scaled @6ed8, complex64: 0 0 scaled @8425, float32: 0 0 scaled @b787, float64: 0 0 scaled @db62}
            gradient/moderate: {complex128: 0 0 scaled @07da, complex64: 0 0 scaled @e79a, float32: 0 0 scaled @482f, float64: 0 0 scaled @7d31}
            gradient/typical: {complex128: 0 0 scaled @a80e, complex64: 0 0 scaled @ca3a, float32: 0 0 scaled @c570, float64: 0 0 scaled @57f6}
            gradient/whole-range: {complex128: 0 0 scaled @4523, complex64: 0 0 scaled @fd10, float32: 0 0 scaled @9bf9, float64: 0 0 scaled @7084}
        cases:
          eager:
            bfloat16: 02516 116a2 15a5b 26d35 3e833 466d4 48d00 60b9a 61290 62bff 6628a 6778d 6f1cb 72fd3 a2159 a50a0 a5ff8 ae219 b0ece b7307 bb71c c1241 c3395 ce0b2
            complex128: 076f9 0a559 13861 1498f 19966 3684c 385db 3be6a 4399a 4d6c6 52089 537d7 58966 6a545 85cd4 95153 adc65 b3695 be57a c33cf d0876 d104e d25c5 d6e11 d894d e6309 e8998 f79aa fd392 ffb95
            complex64: 1551c 1635b 1a3a2 2bf83 37fd8 38f5e 45c94 46ac6 53174 61325 65e04 6f228 759a6 80180 a8973 b0a16 b8069 c754c c7d91 c8ac6 d0f44 d395e d4d38 dc62f de5a9 de93a ee4e6 f2390 f76e7 fdbea
            float16: 00204 05dc5 11b85 3d505 419e6 55b71 5f362 5ff99 62360 630ce 7c76a 9ba33 a165f a3864 aaaae ba8f9 c7419 ca930 cc561 cd36f d0543 db76a df383 fa46f
            float32: 02b52 04796 06a1a 0e4da 1b5d6 279df 3afef 42766 4a908 4b37f 4ba97 4fb58 54cfd 642b7 7e57d 7fe81 957ca 9613b 96e80 984c0 9d2b6 a7154 bf1f8 bf23b c5af2 ccbb3 d3b58 e4d04 e87cf f1d34 f50cc f5b6d fa45e facbd
            float64: 02589 1fec5 26b3d 26cbf 28950 291c8 2a3d9 4ba85 56fc7 60ab6 67e57 70fdd 725bc 761c6 7ea09 886ba 998be a222c a36fd a6d45 a74eb b5b08 bbe5d c0ad8 e3db1 e63fe ec36c f26a1 f4cce fb34e ffd7c
            int16: 0ef5d 1964f 2438c 274ad 43649 5d091 8a63a 8dfe1 917fa 98508 9ce51 bb279 c1286 d90d5 db27e f0198
            int32: 03f58 0b8ea 19f6f 34821 41cc5 4e9b4 720d8 9c688 9eecc aa32b ab35b aecc4 b1404 d83f0 e0612 ee8de
            int64: 149ec 25785 332c4 336e1 34bd1 400f9 62f4d 72141 83890 9672d b8029 b96d4 da1fd fa9b1 fe169 fedf3
            int8: 03b0e 11f20 181e6 382a1 6485e 77013 9aba0 b0a26 bb94c bbc40 bc4ce d7cc3 e0d69 fb260 fc088 fdaec
            uint8: 10b0c 14831 232ae 3e618 4c844 5f510 60060 615ea 7aeb2 81cdb 90c56 94300 95b73 af356 d1fb2 d74cd
          tf.function:
            bfloat16: 02516 1e08c 3e833 466d4 4cbfd 60b9a 61290 6628a 6778d 70b68 a50a0 b0ece
            complex128: 076f9 0f61a 13861 1d49e 3684c 4fc13 537d7 6a545 780bb 95153 c33cf d0876 e6309 e793d e8998 edddc fd392
            complex64: 0c30a 1551c 2bf83 46ac6 4ce2b 5b235 61325 65e04 759a6 c3b75 c754c dc62f de93a e08ce f2390 f98c3 fdbea
            float16: 00204 1a929 3d505 512e7 55b71 5a172 5ff99 7c76a a3864 ba8f9 ca930 db76a
            float32: 04796 06a1a 4217a 42766 4ba97 4fb58 50cbc 54cfd 642b7 66cf6 72cec 7fe81 9d2b6 bf1f8 d3b58 f50cc facbd
            float64: 02589 14cca 291c8 3c1c3 4ba85 56fc7 60ab6 67e57 725bc 761c6 79c25 7ea09 998be a222c dfb9a e63fe f4cce
            int16: 2438c 5d091 6d42c 8a63a 8dfe1 9ce51 bd01b c1286 f0198
            int32: 03f58 0b8ea 1ba77 34821 41cc5 720d8 8bef6 ab35b e0612
            int64: 149ec 25785 332c4 34bd1 62f4d 77cd5 83226 da1fd e35f4 fe169
            int8: 03b0e 77013 9aba0 bbc40 bcfce e0d69 f33aa fc088 fdaec
            uint8: 1f1a4 232ae 32e4c 3e618 5f510 615ea 6b3a5 81cdb 90c56 d74cd
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e7530caabfc9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure values
            complex128 complex64: complex-special-values equal-elements every-gradient forward-mode gradient scalar-path strided structure structure-gradient values
            float32 float64: equal-elements forward-mode gradient scalar-path signed-zeros special-values strided structure structure-gradient values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @5edf, complex64: 0 0 scaled @8c73}
            forward-mode/typical: {complex128: 0 0 scaled @b55b, complex64: 0 0 scaled @9562, float32: 0 0 scaled @f2da, float64: 0 0 scaled @310e}
            gradient/landmarks: {complex128: 0 0 scaled @6ed8, complex64: 0 0 scaled @8425, float32: 0 0 scaled @b787, float64: 0 0 scaled @db62}
            gradient/moderate: {complex128: 0 0 scaled @07da, complex64: 0 0 scaled @e79a, float32: 0 0 scaled @482f, float64: 0 0 scaled @7d31}
            gradient/typical: {complex128: 0 0 scaled @a80e, complex64: 0 0 scaled @ca3a, float32: 0 0 scaled @c570, float64: 0 0 scaled @57f6}
            gradient/whole-range: {complex128: 0 0 scaled @4523, complex64: 0 0 scaled @fd10, float32: 0 0 scaled @9bf9, float64: 0 0 scaled @7084}
            half-gradient/landmarks: {bfloat16: 0 0 @26fb, float16: 0 0 @d2f9}
            half-gradient/moderate: {bfloat16: 0 0 @90e1, float16: 0 0 @0f76}
            half-gradient/typical: {bfloat16: 0 0 @7ec3, float16: 0 0 @a9c5}
            half-gradient/whole-range: {bfloat16: 0 0 @07db, float16: 0 0 @09a8}
        cases:
          eager:
            bfloat16: 02516 116a2 15a5b 26d35 3e833 466d4 48d00 60b9a 61290 62bff 6628a 6778d 6f1cb 72fd3 a2159 a50a0 a5ff8 ae219 b0ece b7307 bb71c c1241 c3395 ce0b2
            complex128: 076f9 0a559 13861 1498f 19966 3684c 385db 3be6a 4399a 4d6c6 52089 537d7 58966 6a545 85cd4 95153 adc65 b3695 be57a c33cf d0876 d104e d25c5 d6e11 d894d e6309 e8998 f79aa fd392 ffb95
            complex64: 1551c 1635b 1a3a2 2bf83 37fd8 38f5e 45c94 46ac6 53174 61325 65e04 6f228 759a6 80180 a8973 b0a16 b8069 c754c c7d91 c8ac6 d0f44 d395e d4d38 dc62f de5a9 de93a ee4e6 f2390 f76e7 fdbea
            float16: 00204 05dc5 11b85 3d505 419e6 55b71 5f362 5ff99 62360 630ce 7c76a 9ba33 a165f a3864 aaaae ba8f9 c7419 ca930 cc561 cd36f d0543 db76a df383 fa46f
            float32: 02b52 04796 06a1a 0e4da 1b5d6 279df 3afef 42766 4a908 4b37f 4ba97 4fb58 54cfd 642b7 7e57d 7fe81 957ca 9613b 96e80 984c0 9d2b6 a7154 bf1f8 bf23b c5af2 ccbb3 d3b58 e4d04 e87cf f1d34 f50cc f5b6d fa45e facbd
            float64: 02589 1fec5 26b3d 26cbf 28950 291c8 2a3d9 4ba85 56fc7 60ab6 67e57 70fdd 725bc 761c6 7ea09 886ba 998be a222c a36fd a6d45 a74eb b5b08 bbe5d c0ad8 e3db1 e63fe ec36c f26a1 f4cce fb34e ffd7c
            int16: 0ef5d 1964f 2438c 274ad 43649 5d091 8a63a 8dfe1 917fa 98508 9ce51 bb279 c1286 d90d5 db27e f0198
            int32: 03f58 0b8ea 19f6f 34821 41cc5 4e9b4 720d8 9c688 9eecc aa32b ab35b aecc4 b1404 d83f0 e0612 ee8de
            int64: 149ec 25785 332c4 336e1 34bd1 400f9 62f4d 72141 83890 9672d b8029 b96d4 da1fd fa9b1 fe169 fedf3
            int8: 03b0e 11f20 181e6 382a1 6485e 77013 9aba0 b0a26 bb94c bbc40 bc4ce d7cc3 e0d69 fb260 fc088 fdaec
            uint8: 10b0c 14831 232ae 3e618 4c844 5f510 60060 615ea 7aeb2 81cdb 90c56 94300 95b73 af356 d1fb2 d74cd
