# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  log1p:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: a42dc90a46b1, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 69 0.47 @6e4e, complex64: 2.6 0.45 @4c6a}
            complex-special-values/complex-special: {complex128: 0.45 0.28 @045d, complex64: 0.37 0.37 @7d75}
            every-gradient/typical: {complex128: 1.9 1.6 scaled @85f4, complex64: 1.4 1 scaled @51fd}
            forward-mode/moderate: {complex128: 1.8 1.3 scaled @7130, complex64: 1.3 0.97 scaled @42d2, float32: 0.94 0.61 scaled @13ae, float64: 1 0.68 scaled @3c55}
            forward-mode/small: {complex128: 2.2 1.7 scaled @0555, complex64: 1.9 1.2 scaled @d47b, float32: 1.4 1.1 scaled @6033, float64: 2 1.7 scaled @d5c3}
            forward-mode/tails: {complex128: 2.2 1.4 scaled @bc2e, complex64: 1.4 0.88 scaled @ef13, float32: 1.4 0.7 scaled @e722, float64: 0.76 0.66 scaled @25ee}
            forward-mode/typical: {complex128: 1.9 1.6 scaled @2fa2, complex64: 1.4 1 scaled @f99a, float32: 1.2 1 scaled @f5d6, float64: 2 1.5 scaled @c27e}
            forward-mode/whole-range: {complex128: 1.4 0.7 scaled @9c63, complex64: 1.2 0.61 scaled @4c70, float32: 1.4 0.64 scaled @968c, float64: 1.9 0.67 scaled @0ce8}
            forward-twice/moderate: {complex128: 2.4 1.5 scaled @11e6, complex64: 1.8 1.3 scaled @b9d1, float32: 2.6 1.2 scaled @c8ce, float64: 2.9 1.6 scaled @1c8f}
            forward-twice/small: {complex128: 3.5 2 scaled @55d9, complex64: 2.3 1.7 scaled @e7cb, float32: 2.8 1.7 scaled @0de5, float64: 3.6 2.2 scaled @7192}
            forward-twice/tails: {complex128: 2.1 1.5 scaled @5048, complex64: 3.2 1.3 scaled @9bd4, float32: 3 1.2 scaled @1379, float64: 2.3 1.4 scaled @1bcc}
            forward-twice/typical: {complex128: 2 1.8 scaled @5255, complex64: 2.3 1.9 scaled @add1, float32: 2.5 2.2 scaled @b702, float64: 2.3 2.1 scaled @019c}
            gradient/landmarks: {complex128: 1.9 0.8 scaled @7484, complex64: 1.2 0.67 scaled @b54f, float32: 1 0.58 scaled @d453, float64: 1.7 0.69 scaled @f0d6}
            gradient/moderate: {complex128: 1.8 1.3 scaled @4c80, complex64: 1.3 0.97 scaled @eb6a, float32: 0.94 0.61 scaled @c0ef, float64: 1 0.68 scaled @4fb0}
            gradient/near-one: {complex128: 2.4 1.2 scaled @8943, complex64: 1.5 1 scaled @c6e5, float32: 1.4 1 scaled @8bfe, float64: 2.5 1.6 scaled @03c9}
            gradient/small: {complex128: 2.2 1.7 scaled @538d, complex64: 1.9 1.2 scaled @0c8f, float32: 1.4 1.1 scaled @4b00, float64: 2 1.7 scaled @ad9b}
            gradient/tails: {complex128: 2.2 1.4 scaled @451a, complex64: 1.4 0.88 scaled @9ef1, float32: 1.4 0.7 scaled @3b01, float64: 0.76 0.66 scaled @93c0}
            gradient/typical: {complex128: 1.9 1.6 scaled @3143, complex64: 1.4 1 scaled @e16b, float32: 1.2 1 scaled @123b, float64: 2 1.5 scaled @6745}
            gradient/unit: {complex128: 2.5 1.4 scaled @15d5, complex64: 2 1.2 scaled @d8db, float32: 1.4 0.94 scaled @5dff, float64: 1.8 0.81 scaled @9dc3}
            gradient/whole-range: {complex128: 1.4 0.69 scaled @4c37, complex64: 1.2 0.61 scaled @8387, float32: 1.4 0.64 scaled @48b1, float64: 1.9 0.67 scaled @a543}
            half-gradient/landmarks: {bfloat16: 1 0.47 @a25d, float16: 1 0.42 @2284}
            half-gradient/moderate: {bfloat16: 1.3 0.62 @c6af, float16: 1.3 0.85 @847a}
            half-gradient/near-one: {bfloat16: 1.3 0.47 @13bb, float16: 1.2 1 @0b62}
            half-gradient/small: {bfloat16: 1.3 0.88 @f9f8, float16: 1.2 0.78 @71bf}
            half-gradient/tails: {bfloat16: 1.2 0.44 @c5a5, float16: 0.5 0.47 @1bca}
            half-gradient/typical: {bfloat16: 0.92 0.76 @9b44, float16: 0.9 0.78 @a91c}
            half-gradient/unit: {bfloat16: 1.2 0.75 @35cd, float16: 1.2 0.67 @ca6a}
            half-gradient/whole-range: {bfloat16: 0.63 0.4 @8feb, float16: 0.99 0.72 @5d29}
            scalar-path/moderate: {bfloat16: 0.45 0.45 @a8b7, complex128: 0.49 0.4 @c218, complex64: 0.59 0.45 @14f1, float16: 0.42 0.41 @afdb, float32: 0.46 0.38 @f306, float64: 0.67 0.46 @9792}
            scalar-path/special: {bfloat16: 0.44 0.44 @9959, float16: 0.5 0.5 @e3ee, float32: 0.04 0.04 @48f8, float64: 0.21 0.21 @cb0f}
            scalar-path/tails: {bfloat16: 0.49 0.49 @6c44, complex128: 0.5 0.39 @2a0c, complex64: 0.56 0.43 @7cf1, float16: 0.45 0.34 @7a38, float32: 0.57 0.43 @6f6c, float64: 0.48 0.47 @55af}
            scalar-path/whole-range: {bfloat16: 0.45 0.4 @8362, complex128: 0.48 0.39 @0e1e, complex64: 1.4 0.34 @84a4, float16: 0.49 0.41 @1e16, float32: 0.4 0.37 @54d0, float64: 0.47 0.42 @3be0}
            second-derivative/moderate: {complex128: 2.4 1.5 scaled @0825, complex64: 1.8 1.3 scaled @f20a, float32: 2.6 1.2 scaled @b464, float64: 2.9 1.6 scaled @ebb4}
            second-derivative/small: {complex128: 3.5 2 scaled @89b7, complex64: 2.3 1.7 scaled @bb8b, float32: 2.8 1.7 scaled @bf5b, float64: 3.6 2.2 scaled @d909}
            second-derivative/tails: {complex128: 2.1 1.5 scaled @d01e, complex64: 3.2 1.3 scaled @cabc, float32: 3 1.2 scaled @83fb, float64: 2.3 1.4 scaled @d3f9}
            second-derivative/typical: {complex128: 2 1.8 scaled @269c, complex64: 2.3 1.9 scaled @e7b2, float32: 2.5 2.2 scaled @aa17, float64: 2.3 2.1 scaled @27ed}
            special-values/special: {bfloat16: 0.45 0.45 @cc08, float16: 0.5 0.5 @40f6, float32: 0.04 0.04 @f955, float64: 0.21 0.21 @0824}
            values/landmarks: {bfloat16: 0.5 0.38 @3db9, complex128: 1.9 0.41 @bfb7, complex64: 1.1 0.41 @ac64, float16: 0.5 0.48 @31df, float32: 1.3 0.44 @d628, float64: 1.3 0.44 @d271}
            values/moderate: {bfloat16: 0.48 0.39 @1242, complex128: 0.58 0.42 @44a4, complex64: 0.82 0.45 @281e, float16: 0.48 0.4 @ff15, float32: 0.75 0.48 @c177, float64: 0.73 0.44 @e150}
            values/near-one: {bfloat16: 0.47 0.44 @d262, complex128: 2.9 0.42 @6b71, complex64: 1.4 0.45 @9e16, float16: 0.5 0.46 @bd6c, float32: 1.4 0.97 @19e6, float64: 1.5 0.96 @0f0d}
            values/overflow-edge: {bfloat16: 0.48 0.41 @74f2, complex128: 0.5 0.44 @8892, complex64: 0.51 0.4 @c2df, float16: 0.48 0.44 @3591, float32: 0.53 0.45 @fe26, float64: 0.48 0.46 @6929}
            values/small: {bfloat16: 0.5 0.44 @9007, complex128: 1 0.56 @c30b, complex64: 1.4 0.66 @0ec3, float16: 0.5 0.45 @e5b4, float32: 0.5 0.45 @711c, float64: 0.5 0.43 @0606}
            values/subnormal: {float16: 0.03 0.0073 @a66b}
            values/tails: {bfloat16: 0.5 0.46 @c65c, complex128: 0.55 0.43 @c8d3, complex64: 0.56 0.42 @31dd, float16: 0.47 0.43 @c19b, float32: 0.57 0.46 @3771, float64: 0.5 0.47 @d01c}
            values/typical: {bfloat16: 0.46 0.42 @2696, complex128: 1.4 0.72 @c7f7, complex64: 1.4 0.8 @1cef, float16: 0.5 0.47 @7a82, float32: 2.2 1.1 @d8f1, float64: 1.6 1.2 @89de}
            values/unit: {bfloat16: 0.5 0.44 @944d, complex128: 14 0.59 @047f, complex64: 1.9 0.72 @0549, float16: 0.49 0.42 @ac6d, float32: 1.9 0.71 @de7b, float64: 44 0.49 @b046}
            values/whole-range: {bfloat16: 0.5 0.4 @9fcf, complex128: 0.5 0.38 @85ea, complex64: 1.4 0.4 @e3f1, float16: 0.5 0.45 @d8dc, float32: 0.63 0.41 @c9a0, float64: 0.49 0.35 @54b9}
          jit:
            branch-cuts/cuts: {complex128: 69 0.47 @6e4e, complex64: 2.6 0.45 @4c6a}
            gradient/landmarks: {complex128: 1.9 0.8 scaled @7484, complex64: 1.2 0.67 scaled @b54f, float32: 1 0.58 scaled @d453, float64: 1.7 0.69 scaled @f0d6}
            gradient/moderate: {complex128: 1.8 1.3 scaled @4c80, complex64: 1.3 0.97 scaled @eb6a, float32: 0.94 0.61 scaled @c0ef, float64: 1 0.68 scaled @4fb0}
            gradient/near-one: {complex128: 2.4 1.2 scaled @8943, complex64: 1.5 1 scaled @c6e5, float32: 1.4 1 scaled @8bfe, float64: 2.5 1.6 scaled @03c9}
            gradient/small: {complex128: 2.2 1.7 scaled @538d, complex64: 1.9 1.2 scaled @0c8f, float32: 1.4 1.1 scaled @4b00, float64: 2 1.7 scaled @ad9b}
            gradient/tails: {complex128: 2.2 1.4 scaled @451a, complex64: 1.4 0.88 scaled @9ef1, float32: 1.4 0.7 scaled @3b01, float64: 0.76 0.66 scaled @93c0}
            gradient/typical: {complex128: 1.9 1.6 scaled @3143, complex64: 1.4 1 scaled @e16b, float32: 1.2 1 scaled @123b, float64: 2 1.5 scaled @6745}
            gradient/unit: {complex128: 2.5 1.4 scaled @15d5, complex64: 2 1.2 scaled @d8db, float32: 1.4 0.94 scaled @5dff, float64: 1.8 0.81 scaled @9dc3}
            gradient/whole-range: {complex128: 1.4 0.69 scaled @4c37, complex64: 1.2 0.61 scaled @8387, float32: 1.4 0.64 scaled @48b1, float64: 1.9 0.67 scaled @a543}
            special-values/special: {bfloat16: 0.45 0.45 @cc08, float16: 0.5 0.5 @40f6, float32: 0.04 0.04 @f955, float64: 0.21 0.21 @0824}
            values/landmarks: {bfloat16: 0.5 0.38 @3db9, complex128: 1.9 0.41 @bfb7, complex64: 1.1 0.41 @ac64, float16: 0.5 0.48 @31df, float32: 1.3 0.44 @d628, float64: 1.3 0.44 @d271}
            values/moderate: {bfloat16: 0.48 0.39 @1242, complex128: 0.58 0.42 @44a4, complex64: 0.82 0.45 @281e, float16: 0.48 0.4 @ff15, float32: 0.75 0.48 @c177, float64: 0.73 0.44 @e150}
            values/near-one: {bfloat16: 0.47 0.44 @d262, complex128: 2.9 0.42 @6b71, complex64: 1.4 0.45 @9e16, float16: 0.5 0.46 @bd6c, float32: 1.4 0.97 @19e6, float64: 1.5 0.96 @0f0d}
            values/overflow-edge: {bfloat16: 0.48 0.41 @74f2, complex128: 0.5 0.44 @8892, complex64: 0.51 0.4 @c2df, float16: 0.48 0.44 @3591, float32: 0.53 0.45 @fe26, float64: 0.48 0.46 @6929}
            values/small: {bfloat16: 0.5 0.44 @9007, complex128: 1 0.56 @c30b, complex64: 1.4 0.66 @0ec3, float16: 0.5 0.45 @e5b4, float32: 0.5 0.45 @711c, float64: 0.5 0.43 @0606}
            values/subnormal: {float16: 0.03 0.0073 @a66b}
            values/tails: {bfloat16: 0.5 0.46 @c65c, complex128: 0.55 0.43 @c8d3, complex64: 0.56 0.42 @31dd, float16: 0.47 0.43 @c19b, float32: 0.57 0.46 @3771, float64: 0.5 0.47 @d01c}
            values/typical: {bfloat16: 0.46 0.42 @2696, complex128: 1.4 0.72 @c7f7, complex64: 1.4 0.8 @1cef, float16: 0.5 0.47 @7a82, float32: 2.2 1.1 @d8f1, float64: 1.6 1.2 @89de}
            values/unit: {bfloat16: 0.5 0.44 @944d, complex128: 14 0.59 @047f, complex64: 1.9 0.72 @0549, float16: 0.49 0.42 @ac6d, float32: 1.9 0.71 @de7b, float64: 44 0.49 @b046}
            values/whole-range: {bfloat16: 0.5 0.4 @9fcf, complex128: 0.5 0.38 @85ea, complex64: 1.4 0.4 @e3f1, float16: 0.5 0.45 @d8dc, float32: 0.63 0.41 @c9a0, float64: 0.49 0.35 @54b9}
        cases:
          eager:
            bfloat16: 02ff6 055df 0a9be 0b2ed 0ca25 104ed 26d35 2a1ea 58c89 5f2b0 7b603 8b46f 9892d 99e34 9c9db a2999 a63a2 a9148 a9b4c ab129 b5252 b5780 b85af bb95d c39a4 c4e77 d0274 e0ff9 e9ee3 f551a fe722
            complex128: 039b1 06ef2 08eb5 0f24c 16aad 18e4f 1be2d 1f038 2bd42 2cf26 32461 33bfe 385db 3f616 41000 42c08 43c2b 49172 4f450 5b901 5f265 688a9 6fa51 71118 72838 73bad 76345 79817 79e96 815a4 8266e 86f17 95405 9f19a a32d6 a5df5 b38bf be548 c0fc8 c344e c7d79 cb910 cc561 cf6b2 d16c5 e637c f0a2e
            complex64: 01fc1 041e7 08e74 13513 1635b 1730f 1fafb 21ee1 288a2 295ac 2d9ae 411e6 4c408 4d0b2 560a2 5688e 5a6ae 5c76f 60d22 65322 6a100 6dd8f 7e6a5 8049e 81d90 8462d 866d6 8af30 8bc92 8c62e 8db3e 95f99 a2bf0 a8a14 abbfe afb07 afdd8 bfde8 c44ee ca622 d25fe d4b48 e5a10 f0951 f3b6f f5933
            float16: 20640 27387 28b9a 3088d 36bdd 390ad 4f777 51790 55b71 5db81 5dbb6 6044a 6e9d3 7c931 8702f 8ceda 9728c 9bc18 a2409 a93ec ab0fa abda0 af786 b92e7 bf9d7 cd36f daca6 de203 e6c6b ea83a ee1d4
            float32: 01f12 057f1 0bcbf 1598a 1af68 25cf4 2c5ff 2efed 379c2 3cb32 3dea8 48d6c 4a429 4b33a 4c058 5003c 52b78 53dcc 5adc5 63556 6d499 73589 76655 7e57d 811aa 81acc 81d5e 8231a 87caf 8c4b8 8f1bd 93d5a 9822b 993d3 a4abf a8da8 b2965 b7609 ba3b9 bf1f8 c943e d0026 d68ec dc706 dcb2b dee7d e4847 e7755 fc106 fd1d5
            float64: 03c1b 06f39 075d7 0d6f2 14b36 16c11 16d29 18bf1 1a3c8 1d5ec 283c1 2e852 3ad11 4050b 420a8 429ed 43a34 43deb 5b73f 6605c 67fb1 6b97b 6ec92 77c1e 81ecf 85798 8962c 8b6a7 90a67 93f05 a2130 a4eef a602a b5b08 b9087 be116 c1747 cfb82 d399c d8d9c d8e55 e58fb f4e3f fba63 fe2e2 fef56
          jit:
            bfloat16: 055df 0a9be 7b603 8b46f 99e34 9c9db a1e60 a9148 a9b4c ab129 b5252 b5780 c39a4 e0ff9 e9ee3 f551a
            complex128: 039b1 06ef2 08eb5 16aad 18e4f 2cf26 32461 33bfe 42acf 42c08 4f450 5f265 688a9 71118 72838 815a4 86f17 9f19a a32d6 a5df5 b38bf c7d79 cb910 cc561 cf6b2 d16c5 d7d88
            complex64: 01fc1 041e7 13513 295ac 2d9ae 411e6 4d0b2 560a2 5688e 5a6ae 60d22 6a100 6dd8f 6f4ce 8049e 81d90 8bc92 8c62e 8db3e a2bf0 abbfe afb07 cbf67 d25fe d4b48 f3b6f
            float16: 20640 3088d 390ad 4f777 55b71 6044a 7c931 9728c 9bc18 ab0fa af786 bf9d7 daca6 de203 e616c ea83a
            float32: 25cf4 379c2 3dea8 48d6c 4a429 4b33a 4c058 5003c 63556 6d499 8231a 87caf 8c4b8 93d5a 9822b 993d3 a4abf b116b b2965 bf1f8 c943e d0026 d319a dee7d e4847 e7755 fc106 fd1d5
            float64: 03c1b 075d7 14b36 16c11 16d29 18bf1 1a3c8 1d5ec 283c1 3ad11 6605c 6b97b 77c1e 8b6a7 a4eef a602a b9087 ba0b2 be116 c1747 c5cb8 cfb82 d8e55 e58fb f4e3f fba63 fef56
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: a42dc90a46b1, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex64: 1.2 0.49 @4c6a}
            complex-special-values/complex-special: {complex64: 0.48 0.37 @7d75}
            every-gradient/typical: {complex64: 1.4 0.98 scaled @51fd}
            forward-mode/moderate: {complex64: 1.1 0.68 scaled @42d2, float32: 0.94 0.61 scaled @13ae, float64: 1 0.68 scaled @3c55}
            forward-mode/small: {complex64: 1.4 0.98 scaled @d47b, float32: 1.4 1.1 scaled @6033, float64: 2 1.7 scaled @d5c3}
            forward-mode/tails: {complex64: 1.4 0.67 scaled @ef13, float32: 1.4 0.7 scaled @e722, float64: 0.76 0.66 scaled @25ee}
            forward-mode/typical: {complex64: 1.4 0.98 scaled @f99a, float32: 1.2 1 scaled @f5d6, float64: 2 1.5 scaled @c27e}
            forward-mode/whole-range: {complex64: 0.92 0.62 scaled @4c70, float32: 1.4 0.65 scaled @968c, float64: 1.9 0.67 scaled @0ce8}
            forward-twice/moderate: {complex64: 2.9 1.2 scaled @b9d1, float32: 2.6 1.2 scaled @c8ce, float64: 2.9 1.6 scaled @1c8f}
            forward-twice/small: {complex64: 2.6 1.8 scaled @e7cb, float32: 2.8 1.7 scaled @0de5, float64: 3.6 2.2 scaled @7192}
            forward-twice/tails: {complex64: 3.3 1.2 scaled @9bd4, float32: 3 1.2 scaled @1379, float64: 2.3 1.4 scaled @1bcc}
            forward-twice/typical: {complex64: 2.3 2 scaled @add1, float32: 2.5 2.2 scaled @b702, float64: 2.3 2.1 scaled @019c}
            gradient/landmarks: {complex64: 1 0.65 scaled @b54f, float32: 1 0.58 scaled @d453, float64: 1.7 0.69 scaled @f0d6}
            gradient/moderate: {complex64: 1.1 0.68 scaled @eb6a, float32: 0.94 0.61 scaled @c0ef, float64: 1 0.68 scaled @4fb0}
            gradient/near-one: {complex64: 1.5 1 scaled @c6e5, float32: 1.4 1 scaled @8bfe, float64: 2.5 1.6 scaled @03c9}
            gradient/small: {complex64: 1.4 0.98 scaled @0c8f, float32: 1.4 1.1 scaled @4b00, float64: 2 1.7 scaled @ad9b}
            gradient/tails: {complex64: 1.4 0.67 scaled @9ef1, float32: 1.4 0.7 scaled @3b01, float64: 0.76 0.66 scaled @93c0}
            gradient/typical: {complex64: 1.4 0.98 scaled @e16b, float32: 1.2 1 scaled @123b, float64: 2 1.5 scaled @6745}
            gradient/unit: {complex64: 1.4 0.87 scaled @d8db, float32: 1.4 0.94 scaled @5dff, float64: 1.8 0.81 scaled @9dc3}
            gradient/whole-range: {complex64: 0.92 0.63 scaled @8387, float32: 1.4 0.65 scaled @48b1, float64: 1.9 0.67 scaled @a543}
            half-gradient/landmarks: {bfloat16: 1 0.47 @a25d, float16: 1 0.42 @2284}
            half-gradient/moderate: {bfloat16: 1.3 0.62 @c6af, float16: 1.3 0.85 @847a}
            half-gradient/near-one: {bfloat16: 1.3 0.47 @13bb, float16: 1.2 1 @0b62}
            half-gradient/small: {bfloat16: 1.3 0.88 @f9f8, float16: 1.2 0.78 @71bf}
            half-gradient/tails: {bfloat16: 1.2 0.44 @c5a5, float16: 0.5 0.47 @1bca}
            half-gradient/typical: {bfloat16: 0.92 0.76 @9b44, float16: 0.9 0.78 @a91c}
            half-gradient/unit: {bfloat16: 1.2 0.75 @35cd, float16: 1.2 0.67 @ca6a}
            half-gradient/whole-range: {bfloat16: 0.63 0.4 @8feb, float16: 0.99 0.72 @5d29}
            scalar-path/moderate: {bfloat16: 0.45 0.45 @a8b7, complex64: 0.64 0.48 @14f1, float16: 0.42 0.41 @afdb, float32: 0.46 0.38 @f306, float64: 0.67 0.56 @9792}
            scalar-path/special: {bfloat16: 0.44 0.44 @9959, float16: 0.5 0.5 @e3ee, float32: 0.04 0.04 @48f8, float64: 0.21 0.21 @cb0f}
            scalar-path/tails: {bfloat16: 0.49 0.49 @6c44, complex64: 0.69 0.49 @7cf1, float16: 0.45 0.34 @7a38, float32: 0.46 0.43 @6f6c, float64: 0.53 0.48 @55af}
            scalar-path/whole-range: {bfloat16: 0.45 0.4 @8362, complex64: 0.7 0.34 @84a4, float16: 0.49 0.41 @1e16, float32: 0.4 0.37 @54d0, float64: 0.47 0.42 @3be0}
            second-derivative/moderate: {complex64: 2.9 1.2 scaled @f20a, float32: 2.6 1.2 scaled @b464, float64: 2.9 1.6 scaled @ebb4}
            second-derivative/small: {complex64: 2.6 1.8 scaled @bb8b, float32: 2.8 1.7 scaled @bf5b, float64: 3.6 2.2 scaled @d909}
            second-derivative/tails: {complex64: 3.3 1.2 scaled @cabc, float32: 3 1.2 scaled @83fb, float64: 2.3 1.4 scaled @d3f9}
            second-derivative/typical: {complex64: 2.3 2 scaled @e7b2, float32: 2.5 2.2 scaled @aa17, float64: 2.3 2.1 scaled @27ed}
            special-values/special: {bfloat16: 0.45 0.45 @cc08, float16: 0.5 0.5 @40f6, float32: 0.04 0.04 @f955, float64: 0.21 0.21 @0824}
            values/landmarks: {bfloat16: 0.5 0.38 @3db9, complex64: 1.1 0.41 @ac64, float16: 0.5 0.48 @31df, float32: 0.5 0.42 @d628, float64: 0.51 0.43 @d271}
            values/moderate: {bfloat16: 0.48 0.39 @1242, complex64: 0.9 0.48 @281e, float16: 0.48 0.4 @ff15, float32: 0.52 0.46 @c177, float64: 0.67 0.5 @e150}
            values/near-one: {bfloat16: 0.47 0.44 @d262, complex64: 2.2 0.53 @9e16, float16: 0.5 0.46 @bd6c, float32: 0.61 0.44 @19e6, float64: 0.5 0.44 @0f0d}
            values/overflow-edge: {bfloat16: 0.48 0.41 @74f2, complex64: 0.52 0.39 @c2df, float16: 0.48 0.44 @3591, float32: 0.53 0.45 @fe26, float64: 0.54 0.47 @6929}
            values/small: {bfloat16: 0.5 0.44 @9007, complex64: 1.4 0.69 @0ec3, float16: 0.5 0.45 @e5b4, float32: 0.5 0.45 @711c, float64: 0.53 0.43 @0606}
            values/subnormal: {bfloat16: 7.5e-37 3.8e-37 @7a35, complex64: 4.9e-32 6.2e-33 @90a7, float16: 0.03 0.0073 @a66b, float32: 4.9e-32 3.1e-33 @5313, float64: 1.3e-23 2.6e-26 @3630}
            values/tails: {bfloat16: 0.5 0.46 @c65c, complex64: 0.69 0.43 @31dd, float16: 0.47 0.43 @c19b, float32: 0.55 0.43 @3771, float64: 0.53 0.48 @d01c}
            values/typical: {bfloat16: 0.46 0.42 @2696, complex64: 3 1.2 @1cef, float16: 0.5 0.47 @7a82, float32: 0.69 0.57 @d8f1, float64: 0.66 0.54 @89de}
            values/unit: {bfloat16: 0.5 0.44 @944d, complex64: 2.1 0.77 @0549, float16: 0.49 0.42 @ac6d, float32: 0.7 0.48 @de7b, float64: 0.62 0.5 @b046}
            values/whole-range: {bfloat16: 0.5 0.4 @9fcf, complex64: 1.7 0.4 @e3f1, float16: 0.5 0.45 @d8dc, float32: 0.57 0.4 @c9a0, float64: 0.49 0.35 @54b9}
        cases:
          eager:
            bfloat16: 02ff6 055df 0a9be 0b2ed 0ca25 104ed 26d35 2a1ea 2f19a 5167e 58c89 5f2b0 7b603 816fe 8b46f 9892d 99e34 9c9db a2999 a63a2 a9148 a9b4c ab129 b5780 b85af bb95d c39a4 c4e77 cadbf d0274 e0ff9 e9ee3 f551a fe722
            complex64: 01fc1 041e7 08e74 13513 1635b 1730f 1fafb 201c6 21ee1 288a2 295ac 2d9ae 411e6 4c408 4e8bc 560a2 5688e 57345 5a6ae 5c76f 60d22 65322 6a100 6dd8f 78b33 7e6a5 81d90 8462d 866d6 8af30 8bc92 8c62e 95f99 a2bf0 a408a a4941 a8a14 abbfe afb07 afdd8 b1743 b4e24 bfde8 c44ee ca622 d25fe d4b48 e5a10 f0951 f3b6f f5933
            float16: 20640 27387 28b9a 3088d 36bdd 390ad 4f777 51790 55b71 5db81 5dbb6 6044a 6e9d3 7c931 8702f 8ceda 8f5bf 9728c 9bc18 a2409 a93ec abda0 af786 b92e7 bf9d7 c082b cd36f daca6 de203 e6c6b ea83a ee1d4 f71fe fa061
            float32: 01f12 057f1 0bcbf 1598a 18a36 1af68 25cf4 27210 2c5ff 2efed 379c2 3cb32 3dea8 457a8 4a429 4b33a 5003c 52b78 53dcc 59dcf 5adc5 63556 6d499 73589 76655 7e57d 811aa 81acc 81d5e 87caf 8c4b8 8f1bd 93d5a 993d3 a08f7 a4abf a8da8 b2965 b7609 ba3b9 bf1f8 c943e d0026 d68ec db1b3 dc706 dcb2b dee7d e4847 e7208 e7755 f9603 fc106 fd1d5
            float64: 03c1b 06f39 075d7 0d6f2 14b36 16c11 16d29 18bf1 1a3c8 1c4cc 1d5ec 2e852 3000c 4050b 420a8 429ed 43a34 43deb 5b73f 6605c 67fb1 6b97b 6ec92 77c1e 81ecf 85798 8962c 8b6a7 90a67 93f05 9421e a2130 a4eef a602a b0748 b5b08 b9087 bbd4d be116 c1747 c22fa d0f72 d399c d8d9c d8e55 e58fb f4e3f fba63 fdaaf fe2e2 fef56
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a42dc90a46b1, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 1.4e+16 0.68 @6e4e, complex64: 2.6e+07 0.84 @4c6a}
            complex-special-values/complex-special: {complex128: 1.4e+16 0.28 @045d, complex64: 2.6e+07 0.37 @7d75}
            every-gradient/typical: {complex128: 2.3 1.8 scaled @85f4, complex64: 1.4 1.3 scaled @51fd}
            gradient/landmarks: {complex128: 1.9 0.8 scaled @7484, complex64: 1.2 0.7 scaled @b54f, float32: 1 0.58 scaled @d453, float64: 1.7 0.69 scaled @f0d6}
            gradient/moderate: {complex128: 1.9 1.6 scaled @4c80, complex64: 1.6 1 scaled @eb6a, float32: 0.94 0.61 scaled @c0ef, float64: 1 0.68 scaled @4fb0}
            gradient/near-one: {complex128: 2.4 1.2 scaled @8943, complex64: 1.5 1 scaled @c6e5, float32: 1.4 1 scaled @8bfe, float64: 2.5 1.6 scaled @03c9}
            gradient/small: {complex128: 2.2 1.7 scaled @538d, complex64: 1.9 1.2 scaled @0c8f, float32: 1.4 1.1 scaled @4b00, float64: 2 1.7 scaled @ad9b}
            gradient/tails: {complex128: 2.2 1.4 scaled @451a, complex64: 1.4 0.88 scaled @9ef1, float32: 1.4 0.7 scaled @3b01, float64: 0.76 0.66 scaled @93c0}
            gradient/typical: {complex128: 2.3 1.8 scaled @3143, complex64: 1.4 1.3 scaled @e16b, float32: 1.2 1 scaled @123b, float64: 2 1.5 scaled @6745}
            gradient/unit: {complex128: 2.2 1.4 scaled @15d5, complex64: 2.1 1.3 scaled @d8db, float32: 1.4 0.94 scaled @5dff, float64: 1.8 0.81 scaled @9dc3}
            gradient/whole-range: {complex128: 1.4 0.7 scaled @4c37, complex64: 1.2 0.66 scaled @8387, float32: 1.4 0.65 scaled @48b1, float64: 1.9 0.67 scaled @a543}
            scalar-path/moderate: {bfloat16: 0.45 0.45 @a8b7, complex128: 0.63 0.42 @c218, complex64: 0.64 0.48 @14f1, float16: 0.42 0.41 @afdb, float32: 0.46 0.38 @f306, float64: 0.67 0.56 @9792}
            scalar-path/special: {bfloat16: 0.44 0.44 @9959, float16: 0.5 0.5 @e3ee, float32: 0.04 0.04 @48f8, float64: 0.21 0.21 @cb0f}
            scalar-path/tails: {bfloat16: 0.49 0.49 @6c44, complex128: 0.53 0.39 @2a0c, complex64: 0.69 0.49 @7cf1, float16: 0.45 0.34 @7a38, float32: 0.46 0.43 @6f6c, float64: 0.53 0.48 @55af}
            scalar-path/whole-range: {bfloat16: 0.45 0.4 @8362, complex128: 5.5e+15 0.41 @0e1e, complex64: 1e+07 0.42 @84a4, float16: 0.49 0.41 @1e16, float32: 0.4 0.37 @54d0, float64: 0.47 0.42 @3be0}
            special-values/special: {bfloat16: 0.45 0.45 @cc08, float16: 0.5 0.5 @40f6, float32: 0.04 0.04 @f955, float64: 0.21 0.21 @0824}
            values/landmarks: {bfloat16: 0.5 0.38 @3db9, complex128: 4.5e+15 0.65 @bfb7, complex64: 1.7e+07 0.48 @ac64, float16: 0.5 0.48 @31df, float32: 0.5 0.42 @d628, float64: 0.51 0.43 @d271}
            values/moderate: {bfloat16: 0.48 0.39 @1242, complex128: 0.75 0.43 @44a4, complex64: 0.9 0.48 @281e, float16: 0.48 0.4 @ff15, float32: 0.52 0.46 @c177, float64: 0.67 0.5 @e150}
            values/near-one: {bfloat16: 0.47 0.44 @d262, complex128: 1.9 0.54 @6b71, complex64: 2.2 0.53 @9e16, float16: 0.5 0.46 @bd6c, float32: 0.61 0.44 @19e6, float64: 0.5 0.44 @0f0d}
            values/overflow-edge: {bfloat16: 0.48 0.41 @74f2, complex128: 0.9 0.46 @8892, complex64: 0.67 0.39 @c2df, float16: 0.48 0.44 @3591, float32: 0.53 0.45 @fe26, float64: 0.54 0.47 @6929}
            values/small: {bfloat16: 0.5 0.44 @9007, complex128: 5.5e+14 1.7e+08 @c30b, complex64: 6.8e+06 6800 @0ec3, float16: 0.5 0.45 @e5b4, float32: 0.5 0.45 @711c, float64: 0.53 0.43 @0606}
            values/subnormal: {bfloat16: 7.5e-37 3.8e-37 @7a35, complex128: 7 2.1e-25 @c847, complex64: 8 2 @90a7, float16: 0.03 0.0073 @a66b, float32: 4.9e-32 3.1e-33 @5313, float64: 1.3e-23 2.6e-26 @3630}
            values/tails: {bfloat16: 0.5 0.46 @c65c, complex128: 0.66 0.45 @c8d3, complex64: 0.69 0.43 @31dd, float16: 0.47 0.43 @c19b, float32: 0.55 0.43 @3771, float64: 0.53 0.48 @d01c}
            values/typical: {bfloat16: 0.46 0.42 @2696, complex128: 2.6 1.2 @c7f7, complex64: 2 1.2 @1cef, float16: 0.5 0.47 @7a82, float32: 0.69 0.57 @d8f1, float64: 0.66 0.54 @89de}
            values/unit: {bfloat16: 0.5 0.44 @944d, complex128: 2.1 0.57 @047f, complex64: 29 0.9 @0549, float16: 0.49 0.42 @ac6d, float32: 0.7 0.48 @de7b, float64: 0.62 0.5 @b046}
            values/whole-range: {bfloat16: 0.5 0.4 @9fcf, complex128: 7.2e+15 0.41 @85ea, complex64: 1.3e+07 0.46 @e3f1, float16: 0.5 0.45 @d8dc, float32: 0.57 0.4 @c9a0, float64: 0.49 0.35 @54b9}
          static to_static:
            branch-cuts/cuts: {complex128: 1.4e+16 0.68 @6e4e, complex64: 2.6e+07 0.84 @4c6a}
            gradient/landmarks: {complex128: 1.9 0.8 scaled @7484, complex64: 1.2 0.7 scaled @b54f, float32: 1 0.58 scaled @d453, float64: 1.7 0.69 scaled @f0d6}
            gradient/moderate: {complex128: 1.9 1.6 scaled @4c80, complex64: 1.6 1 scaled @eb6a, float32: 0.94 0.61 scaled @c0ef, float64: 1 0.68 scaled @4fb0}
            gradient/near-one: {complex128: 2.4 1.2 scaled @8943, complex64: 1.5 1 scaled @c6e5, float32: 1.4 1 scaled @8bfe, float64: 2.5 1.6 scaled @03c9}
            gradient/small: {complex128: 2.2 1.7 scaled @538d, complex64: 1.9 1.2 scaled @0c8f, float32: 1.4 1.1 scaled @4b00, float64: 2 1.7 scaled @ad9b}
            gradient/tails: {complex128: 2.2 1.4 scaled @451a, complex64: 1.4 0.88 scaled @9ef1, float32: 1.4 0.7 scaled @3b01, float64: 0.76 0.66 scaled @93c0}
            gradient/typical: {complex128: 2.3 1.8 scaled @3143, complex64: 1.4 1.3 scaled @e16b, float32: 1.2 1 scaled @123b, float64: 2 1.5 scaled @6745}
            gradient/unit: {complex128: 2.2 1.4 scaled @15d5, complex64: 2.1 1.3 scaled @d8db, float32: 1.4 0.94 scaled @5dff, float64: 1.8 0.81 scaled @9dc3}
            gradient/whole-range: {complex128: 1.4 0.7 scaled @4c37, complex64: 1.2 0.66 scaled @8387, float32: 1.4 0.65 scaled @48b1, float64: 1.9 0.67 scaled @a543}
            special-values/special: {bfloat16: 0.45 0.45 @cc08, float16: 0.5 0.5 @40f6, float32: 0.04 0.04 @f955, float64: 0.21 0.21 @0824}
            values/landmarks: {bfloat16: 0.5 0.38 @3db9, complex128: 4.5e+15 0.65 @bfb7, complex64: 1.7e+07 0.48 @ac64, float16: 0.5 0.48 @31df, float32: 0.5 0.42 @d628, float64: 0.51 0.43 @d271}
            values/moderate: {bfloat16: 0.48 0.39 @1242, complex128: 0.75 0.43 @44a4, complex64: 0.9 0.48 @281e, float16: 0.48 0.4 @ff15, float32: 0.52 0.46 @c177, float64: 0.67 0.5 @e150}
            values/near-one: {bfloat16: 0.47 0.44 @d262, complex128: 1.9 0.54 @6b71, complex64: 2.2 0.53 @9e16, float16: 0.5 0.46 @bd6c, float32: 0.61 0.44 @19e6, float64: 0.5 0.44 @0f0d}
            values/overflow-edge: {bfloat16: 0.48 0.41 @74f2, complex128: 0.9 0.46 @8892, complex64: 0.67 0.39 @c2df, float16: 0.48 0.44 @3591, float32: 0.53 0.45 @fe26, float64: 0.54 0.47 @6929}
            values/small: {bfloat16: 0.5 0.44 @9007, complex128: 5.5e+14 1.7e+08 @c30b, complex64: 6.8e+06 6800 @0ec3, float16: 0.5 0.45 @e5b4, float32: 0.5 0.45 @711c, float64: 0.53 0.43 @0606}
            values/subnormal: {bfloat16: 7.5e-37 3.8e-37 @7a35, complex128: 7 2.1e-25 @c847, complex64: 8 2 @90a7, float16: 0.03 0.0073 @a66b, float32: 4.9e-32 3.1e-33 @5313, float64: 1.3e-23 2.6e-26 @3630}
            values/tails: {bfloat16: 0.5 0.46 @c65c, complex128: 0.66 0.45 @c8d3, complex64: 0.69 0.43 @31dd, float16: 0.47 0.43 @c19b, float32: 0.55 0.43 @3771, float64: 0.53 0.48 @d01c}
            values/typical: {bfloat16: 0.46 0.42 @2696, complex128: 2.6 1.2 @c7f7, complex64: 2 1.2 @1cef, float16: 0.5 0.47 @7a82, float32: 0.69 0.57 @d8f1, float64: 0.66 0.54 @89de}
            values/unit: {bfloat16: 0.5 0.44 @944d, complex128: 2.1 0.57 @047f, complex64: 29 0.9 @0549, float16: 0.49 0.42 @ac6d, float32: 0.7 0.48 @de7b, float64: 0.62 0.5 @b046}
            values/whole-range: {bfloat16: 0.5 0.4 @9fcf, complex128: 7.2e+15 0.41 @85ea, complex64: 1.3e+07 0.46 @e3f1, float16: 0.5 0.45 @d8dc, float32: 0.57 0.4 @c9a0, float64: 0.49 0.35 @54b9}
        cases:
          dynamic:
            bfloat16: 02ff6 055df 0a9be 0b2ed 0ca25 104ed 26d35 2a1ea 2f19a 3d192 5167e 58c89 5f2b0 7b603 816fe 8b46f 9892d 99e34 9c9db a2999 a63a2 a9148 a9b4c ab129 b5780 b85af bb95d c39a4 c4e77 cadbf d0274 e0ff9 e9ee3 f551a fe722
            complex128: 039b1 06ef2 08eb5 0f24c 16aad 18e4f 1be2d 1f038 2bd42 2cf26 32461 33bfe 385db 3f616 41000 42c08 43c2b 49172 4f450 5a0ed 5b901 5f265 623ff 688a9 6fa51 73bad 76345 79817 79e96 815a4 8266e 86f17 95405 9b34e 9f19a a097f a5df5 ab3ed b38bf b6c91 be2a1 be548 c0fc8 c344e c7d79 cc3c1 cc561 cd50a cf6b2 d16c5 e637c f0a2e
            complex64: 01fc1 041e7 08e74 13513 1635b 1730f 1fafb 201c6 21ee1 288a2 295ac 2d9ae 411e6 4c408 4e8bc 560a2 5688e 57345 5a6ae 5c76f 60d22 65322 6a100 6dd8f 78b33 7e6a5 81d90 8462d 866d6 8af30 8bc92 8c62e 95f99 a2bf0 a408a a4941 a8a14 abbfe afb07 afdd8 b1743 b4e24 bfde8 c44ee ca622 d25fe d4b48 e5a10 f0951 f3b6f f5933 fddb8
            float16: 20640 27387 28b9a 3088d 36bdd 390ad 4f777 51790 55b71 5db81 5dbb6 6044a 65bba 6e9d3 7c931 8702f 8ceda 8f5bf 9728c 9bc18 a2409 a93ec abda0 af786 b92e7 bf9d7 c082b cd36f daca6 de203 e6c6b ea83a ee1d4 f71fe fa061
            float32: 01f12 057f1 0bcbf 1598a 18a36 1af68 25cf4 27210 2c5ff 2efed 379c2 3cb32 3dea8 457a8 4a429 4b33a 5003c 52b78 53dcc 59dcf 5adc5 63556 6d499 73589 76655 7e57d 811aa 81acc 81d5e 87caf 8c4b8 8f1bd 93d5a 993d3 a08f7 a4abf a8da8 b2965 b7609 ba3b9 bf1f8 c943e d0026 d68ec db1b3 dc706 dcb2b dee7d e4847 e7208 e7755 f9603 fc106 fd1d5
            float64: 03c1b 06f39 075d7 0d6f2 14b36 16c11 16d29 18bf1 1a3c8 1c4cc 1d5ec 2e852 3000c 4050b 420a8 429ed 43a34 43deb 5b73f 6605c 67fb1 6b97b 6ec92 77c1e 81ecf 85798 8962c 8b6a7 90a67 93f05 9421e a2130 a4eef a602a b0748 b5b08 b9087 bbd4d be116 c1747 c22fa d0f72 d399c d8d9c d8e55 e1b71 e58fb f4e3f fba63 fdaaf fe2e2 fef56
          static to_static:
            bfloat16: 055df 0a9be 3d192 7b603 8b46f 99e34 9c9db a1e60 a9148 a9b4c ab129 b5252 b5780 c39a4 e0ff9 e9ee3 f551a
            complex128: 039b1 06ef2 08eb5 16aad 18e4f 2cf26 32461 33bfe 42acf 42c08 4f450 5a0ed 5f265 688a9 71118 72838 815a4 86f17 9f19a a32d6 a5df5 b38bf c7d79 cb910 cc561 cf6b2 d16c5 d7d88
            complex64: 01fc1 041e7 13513 295ac 2d9ae 411e6 4d0b2 560a2 5688e 5a6ae 60d22 6a100 6dd8f 6f4ce 8049e 81d90 8bc92 8c62e 8db3e a2bf0 abbfe afb07 cbf67 d25fe d4b48 f3b6f fddb8
            float16: 20640 3088d 390ad 4f777 55b71 6044a 65bba 7c931 9728c 9bc18 ab0fa af786 bf9d7 daca6 de203 e616c ea83a
            float32: 1598a 25cf4 379c2 3dea8 48d6c 4a429 4b33a 4c058 5003c 63556 6d499 8231a 87caf 8c4b8 93d5a 9822b 993d3 a4abf b116b b2965 bf1f8 c943e d0026 d319a dee7d e4847 e7755 fc106 fd1d5
            float64: 03c1b 075d7 14b36 16c11 16d29 18bf1 1a3c8 1d5ec 283c1 3ad11 6605c 6b97b 77c1e 8b6a7 a4eef a602a b9087 ba0b2 be116 c1747 c5cb8 cfb82 d8e55 e1b71 e58fb f4e3f fba63 fef56
        failing:
          branch-cuts/cuts: {dynamic static to_static: {complex128: '@6e4e1891 q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMSADGxhaofBMLHCpx6CdR/SgAAkPytdI7vAckfkkIn6GW/ih1L7p+pdja2FoA', complex64: '@4c6a88fd q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMhiAwNLMgTb05aerpDQi5j5B/B7v/SAUD7R90++ntHrB9hvjllWJrY2sB'}}
          complex-special-values/complex-special: {dynamic: {complex128: '@045dc2e8 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMqATS0gxMqGXWcAdGyRZEq0UPV0rDmd7xNBzThbEJ8fE32AGt4gdmLiHzlWJrY2sB', complex64: '@7d75a74b q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMhilISzMwIUV8oAG13EUtf5PjHkNzC4r0j4LhDQyNMNOHUmxtbC0A'}}
          scalar-path/whole-range: {dynamic: {complex128: '@0e1e614b q1YyV7KKjo7VqVbKLy0BMo10DHWU0tIMTAyAQCm2NlZHyciMsBLCphgbYlFibGxhAFNSCwA=', complex64: '@84a42f8f q1YyNFayio6O1alWyi8tATKNdAx1gIIWBiCgFFsbC+SZYFGSlmZgglBiZIjNFDNkU4zMCCipBQA='}}
          structure/large: {dynamic: {complex128: '@2f5709a7 q1YyVLKKjlYqL8rPS1eK1amujdVRMgUJAdlK+aUlQKahgZGxgY6hjpIBmSAtzcCEXL3kAGNjC3pahwHo7V9q26sUC0oFZpgJwxxTyAJTyNAAi5ghWpoyNjQwN0FOVDDHE/IEocilNPLpnXjoZR+17UGPJ8MU/OZDEpWhEXraqAUA', complex64: '@11006336 q1YyVLKKjo7VqVbKLy0BMk0MLAx0DHWUDEYISEszMKGHPlzqYeKGZhb4DbAkIE8ssEA1Rym2NlZHyQiUCJTKi/Lz0pWAaQEkZIwpZIYpZI4pZIEpZIkpZGiALlYLAA=='}, static to_static: {complex64: '@aa3d6090 q1YyVLKKjo7VqVbKLy0BMi0MLU10DHWUDFIsDPACQ/zSuEBamoEJXgVmqPYSVE/AHkMzAv6gMiDavan43UW0OUaU+U8ptja2FgA='}}
          structure/small: {dynamic: {complex128: '@82d0b399 q1YyULKKjlYqL8rPS1eK1amujdVRMkQXqgUA', complex64: '@c38013b7 q1YyVLKKjlYqL8rPS1eK1amujdVRMgIJAdlK+aUlQKaxkY6hjpIBicDQ1AJMp6UZmCCLo/Mx9JlZGCjFgpxhguoMI1MLFHckYTefWECuPgxgjuoOqpk7SAEu/1Hb36A0UAsA'}, static to_static: {complex64: '@dbad8d0f q1YyVLKKjo7VqVbKLy0BMi10DHWUDHCAtDQDE6XY2thaAA=='}}
          values/landmarks: {dynamic static to_static: {complex128: '@bfb75060 1VU7DoAgDL1LZ4a2GDVexTBoDKuLTsa7qwmLJESqQOJbgKS/B+1jA4Su743aYF6Xc8s1K1KAQpBupS6fQFXafNzmqZ9qL25zP+e+N2uxktgzl31HKd7WR5PQj16lCYdzfcCF5yQIxw/MbhRQEg3wodFxdivm6i3rxY3VhjHOLqQ1HOn/FxD+jE/qmR6+8deFtTNVvsc/6NSuSyf2Aw==', complex64: '@ac64c2fd q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMRgFRwNDMgrr6jLGLk2sPTmBKZfOIBCT7g9r+xgFIdRfV44NUYEimNnLjPdHCQCm2NlZHyZCq5YWhIZn5h1R9ZIaXQTKR9pgQUAc1h+7phlB84yhvcIYXLDzS0PSZ08ZfZKdXYs0f6HyMBgyN6FT+kwhAeb8WAA=='}}
          values/small: {dynamic static to_static: {complex128: '@c30be42b dVO7EoMwDPuXzAyxeba/wjEkBdYu7cTx722vlu+sXr0YYSLJdjhSTtd5Xpoj3Z+P96MO2kiTVKf8CamWd8vTN+fRcku5j3UZLHeWUS+GN8MWMhLO8bwazivxsV/w1lh3XuiDD33tsQ8xHZUJhiImn5iDXAxb9nlijiXOCX1pF3388GbiGeM8fA+IPeoIfBfq097rv7lQH77nW9Tz8+Azfe3JF+mC330NtI9KesC2D8F8WKcS5v7oO/e9xv6xT+jkLuq7Xwvce7+nOA+M+4z/A/egJZ2dfG7kn3TdV0v1Sr4RJWLFHGjv6Cct53K+AA==', complex64: '@0ec39572 hZK9DoMwDITfJTNDTEKAvgpi4K9rl3ZCvHtb1YnE11q9xTjxne0ju/PuMgxjtbvb4/76rFNdSeX81vk3RD6xIGpea2zO96LnEvRcdQovQa826jajr/Jzny+dWWOrMUBXo2Dugu3ME2/MneDDqrFDXYf+iqLLuj+8gmDM1Rr1M/QS/Omx74R9AnQD6oisL5qv8InvZ8JcPXQz74o9yIvGvPl+Md4N/+eMfP29v7BP3ncCP8JPvr8efi2GX9SjDw3ONZcI/Vy/GfvRD4Ubj/F4Ag=='}}
          values/subnormal: {dynamic static to_static: {complex128: '@c84768cb q1YyULKKjo7VqVbKLy0BMo3MjHQMdZTS0gxMDJAAjI9OE5LHUG9Imnp60aT6Y7DRQ939tPLnSAkXWtNKsbWxtQA=', complex64: '@90a70f5b q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMoCAtzcCEGBpdvYEhafop1UfIPYTUkepfos3F4R9a2UdsOFLbflqbO9RpYtM1TB06GGj3g2il2NrYWgA='}}
          values/unit: {dynamic static to_static: {complex64: '@05491f85 q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQM0IGxBYbQkACGA+2AIQKGazgNV3/RCSjF1sbWAgA='}}
          values/whole-range: {dynamic static to_static: {complex128: '@85ea04e4 q1YyULKKjo7VqVbKLy0BMo3MjHQMdZQMaATS0gxMaGU2KeYT7Y4kC+qYQydAL/cYGmMPF2Mc4vQGhMKB0nAiVT+6evRwGuh0BHOPkakFCh8GDIH5QCm2NlZHyZAq5YWhEXHpZKDDhVRglDY40j+xgFbhi8tcSvMNrQG55Rex+tD9Q6hcoDagR/0LKidqAQ==', complex64: '@e3f10bf4 vZQxDoMwDEXv4jlDTIGiXgVlqsjapUyIu7eVSKW6+QQSw5tQUOxvO98TWbr1vTMTPcbn+7NqK8OGrDLe27oowLVTUrIRjh/vruNyrG5e4gddUl9x3wGpuH//my5+vsCc1yduE/eGzLjN+j1UB5qD1Al1e933Qm52hjjq8WTvEIneQMIshLfgm8jVp03p7pF13Ne9INHy8Nn5tnJ0vt27ClH/zlFbd4iHdk+pH756gw9Bns/OmF8='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: a42dc90a46b1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: branch-cuts complex-special-values equal-elements scalar-path strided structure unpromised-ways values
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /complex-special /cuts /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros branch-cuts complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            branch-cuts/cuts: {complex128: 5.3 0.75 @6e4e, complex64: 4.7 0.66 @4c6a}
            complex-special-values/complex-special: {complex128: 0.58 0.28 @045d, complex64: 0.48 0.37 @7d75}
            scalar-path/moderate: {complex128: 0.63 0.42 @c218, complex64: 0.64 0.48 @14f1, float16: 0.42 0.41 @afdb, float32: 0.46 0.38 @f306, float64: 0.46 0.44 @9792}
            scalar-path/special: {float16: 0.5 0.5 @e3ee, float32: 0.04 0.04 @48f8, float64: 0.21 0.21 @cb0f}
            scalar-path/tails: {complex128: 0.53 0.39 @2a0c, complex64: 0.69 0.49 @7cf1, float16: 0.45 0.34 @7a38, float32: 0.57 0.43 @6f6c, float64: 0.48 0.47 @55af}
            scalar-path/whole-range: {complex128: 34000 0.41 @0e1e, complex64: 1.5e+06 0.36 @84a4, float16: 0.49 0.41 @1e16, float32: 0.4 0.37 @54d0, float64: 0.47 0.42 @3be0}
            special-values/special: {float16: 0.5 0.5 @40f6, float32: 0.04 0.04 @f955, float64: 0.21 0.21 @0824}
            values/landmarks: {complex128: 4.1e+12 1 @bfb7, complex64: 120000 0.44 @ac64, float16: 0.5 0.48 @31df, float32: 0.56 0.42 @d628, float64: 0.5 0.43 @d271}
            values/moderate: {complex128: 0.75 0.43 @44a4, complex64: 0.9 0.48 @281e, float16: 0.48 0.4 @ff15, float32: 1.3 0.47 @c177, float64: 0.5 0.44 @e150}
            values/near-one: {complex128: 1.9 0.53 @6b71, complex64: 2.2 0.53 @9e16, float16: 0.5 0.46 @bd6c, float32: 0.74 0.44 @19e6, float64: 0.5 0.44 @0f0d}
            values/overflow-edge: {complex128: 0.54 0.44 @8892, complex64: 0.52 0.39 @c2df, float16: 0.48 0.44 @3591, float32: 0.53 0.45 @fe26, float64: 0.48 0.46 @6929}
            values/small: {complex128: 5.5e+14 1.7e+08 @c30b, complex64: 2e+06 3900 @0ec3, float16: 0.5 0.45 @e5b4, float32: 0.77 0.47 @711c, float64: 0.56 0.43 @0606}
            values/subnormal: {complex128: 7 2.1e-25 @c847, complex64: 8 2 @90a7, float16: 0.03 0.0073 @a66b, float32: 4.9e-32 3.1e-33 @5313, float64: 1.3e-23 2.6e-26 @3630}
            values/tails: {complex128: 0.66 0.45 @c8d3, complex64: 0.69 0.43 @31dd, float16: 0.47 0.43 @c19b, float32: 0.57 0.46 @3771, float64: 0.5 0.47 @d01c}
            values/typical: {complex128: 2.6 1.3 @c7f7, complex64: 3 1.3 @1cef, float16: 0.5 0.47 @7a82, float32: 1.5 0.79 @d8f1, float64: 0.5 0.42 @89de}
            values/unit: {complex128: 13 0.79 @047f, complex64: 33 1 @0549, float16: 0.49 0.42 @ac6d, float32: 1.2 0.53 @de7b, float64: 0.5 0.47 @b046}
            values/whole-range: {complex128: 3.6e+14 0.4 @85ea, complex64: 5.2e+06 0.42 @e3f1, float16: 0.5 0.45 @d8dc, float32: 0.57 0.4 @c9a0, float64: 0.49 0.35 @54b9}
        cases:
          eager:
            complex128: 039b1 06ef2 08eb5 0f24c 16aad 18e4f 1be2d 1f038 2bd42 2cf26 32461 33bfe 385db 3f616 41000 42c08 43c2b 49172 4f450 5b901 5f265 623ff 688a9 6fa51 73bad 76345 79817 79e96 815a4 8266e 86f17 95405 9b34e 9f19a a097f a5df5 ab3ed b38bf b6c91 be2a1 be548 c0fc8 c344e c7d79 cc3c1 cc561 cd50a cf6b2 d16c5 e637c f0a2e
            complex64: 01fc1 041e7 08e74 13513 1635b 1730f 1fafb 201c6 21ee1 288a2 295ac 2d9ae 411e6 4c408 4e8bc 560a2 5688e 57345 5a6ae 5c76f 60d22 65322 6a100 6dd8f 78b33 7e6a5 81d90 8462d 866d6 8af30 8bc92 8c62e 95f99 a2bf0 a408a a4941 a8a14 abbfe afb07 afdd8 b1743 b4e24 bfde8 c44ee ca622 d25fe d4b48 e5a10 f0951 f3b6f f5933
            float16: 20640 27387 28b9a 3088d 36bdd 390ad 4f777 51790 55b71 5db81 5dbb6 6044a 6e9d3 7c931 8702f 8ceda 8f5bf 9728c 9bc18 a2409 a93ec abda0 af786 b92e7 bf9d7 c082b cd36f daca6 de203 e6c6b ea83a ee1d4 f71fe fa061
            float32: 01f12 057f1 0bcbf 1598a 18a36 1af68 25cf4 27210 2c5ff 2efed 379c2 3cb32 3dea8 457a8 4a429 4b33a 5003c 52b78 53dcc 59dcf 5adc5 63556 6d499 73589 76655 7e57d 811aa 81acc 81d5e 87caf 8c4b8 8f1bd 93d5a 993d3 a08f7 a4abf a8da8 b2965 b7609 ba3b9 bf1f8 c943e d0026 d68ec db1b3 dc706 dcb2b dee7d e4847 e7208 e7755 f9603 fc106 fd1d5
            float64: 03c1b 06f39 075d7 0d6f2 14b36 16c11 16d29 18bf1 1a3c8 1c4cc 1d5ec 2e852 3000c 4050b 420a8 429ed 43a34 43deb 5b73f 6605c 67fb1 6b97b 6ec92 77c1e 81ecf 85798 8962c 8b6a7 90a67 93f05 9421e a2130 a4eef a602a b0748 b5b08 b9087 bbd4d be116 c1747 c22fa d0f72 d399c d8d9c d8e55 e58fb f4e3f fba63 fdaaf fe2e2 fef56
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: a42dc90a46b1, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 5.3 0.84 @6e4e, complex64: 4.1 0.71 @4c6a}
            complex-special-values/complex-special: {complex128: 2.8e+13 0.4 @045d, complex64: 410000 0.48 @7d75}
            every-gradient/typical: {complex128: 2 1.7 scaled @85f4, complex64: 1.4 1 scaled @51fd}
            forward-mode/moderate: {complex128: 1.8 1.4 scaled @7130, complex64: 1.3 1 scaled @42d2, float32: 1.5 1.1 scaled @13ae, float64: 1 0.68 scaled @3c55}
            forward-mode/small: {complex128: 2.2 1.7 scaled @0555, complex64: 1.9 1.2 scaled @d47b, float32: 2.3 1.6 scaled @6033, float64: 2 1.7 scaled @d5c3}
            forward-mode/tails: {complex128: 2.2 1.4 scaled @bc2e, complex64: 1.4 0.88 scaled @ef13, float32: 1.5 1.2 scaled @e722, float64: 0.76 0.66 scaled @25ee}
            forward-mode/typical: {complex128: 2 1.7 scaled @2fa2, complex64: 1.4 1 scaled @f99a, float32: 2.1 1.1 scaled @f5d6, float64: 2 1.5 scaled @c27e}
            forward-mode/whole-range: {complex128: 1.4 0.7 scaled @9c63, complex64: 1.2 0.61 scaled @4c70, float32: 1.7 1 scaled @968c, float64: 1.9 0.67 scaled @0ce8}
            forward-twice/moderate: {complex128: 3.2 2.4 scaled @11e6, complex64: 3.3 2.2 scaled @b9d1, float32: 3.4 2.1 scaled @c8ce, float64: 2.4 1.8 scaled @1c8f}
            forward-twice/small: {complex128: 4.4 2.3 scaled @55d9, complex64: 4.1 2.6 scaled @e7cb, float32: 4.4 3.3 scaled @0de5, float64: 3 2.3 scaled @7192}
            forward-twice/tails: {complex128: 3.7 2.4 scaled @5048, complex64: 2.7 2 scaled @9bd4, float32: 3.4 2.6 scaled @1379, float64: 2.5 2.1 scaled @1bcc}
            forward-twice/typical: {complex128: 4.6 3.4 scaled @5255, complex64: 3.3 2.7 scaled @add1, float32: 4.7 2.2 scaled @b702, float64: 4.1 2.4 scaled @019c}
            gradient/landmarks: {complex128: 1.9 0.8 scaled @7484, complex64: 1.2 0.67 scaled @b54f, float32: 1.8 1 scaled @d453, float64: 1.7 0.69 scaled @f0d6}
            gradient/moderate: {complex128: 1.8 1.4 scaled @4c80, complex64: 1.3 1 scaled @eb6a, float32: 1.5 1.1 scaled @c0ef, float64: 1 0.68 scaled @4fb0}
            gradient/near-one: {complex128: 2.4 1.2 scaled @8943, complex64: 1.5 1 scaled @c6e5, float32: 2.3 1.7 scaled @8bfe, float64: 2.5 1.6 scaled @03c9}
            gradient/small: {complex128: 2.2 1.7 scaled @538d, complex64: 1.9 1.2 scaled @0c8f, float32: 2.3 1.6 scaled @4b00, float64: 2 1.7 scaled @ad9b}
            gradient/tails: {complex128: 2.2 1.4 scaled @451a, complex64: 1.4 0.88 scaled @9ef1, float32: 1.5 1.2 scaled @3b01, float64: 0.76 0.66 scaled @93c0}
            gradient/typical: {complex128: 2 1.7 scaled @3143, complex64: 1.4 1 scaled @e16b, float32: 2.1 1.1 scaled @123b, float64: 2 1.5 scaled @6745}
            gradient/unit: {complex128: 2.2 1.4 scaled @15d5, complex64: 2 1.3 scaled @d8db, float32: 1.8 1.2 scaled @5dff, float64: 1.8 0.81 scaled @9dc3}
            gradient/whole-range: {complex128: 1.4 0.69 scaled @4c37, complex64: 1.2 0.61 scaled @8387, float32: 1.7 1 scaled @48b1, float64: 1.9 0.67 scaled @a543}
            half-gradient/landmarks: {bfloat16: 1 0.47 @a25d, float16: 1 0.42 @2284}
            half-gradient/moderate: {bfloat16: 1.3 0.62 @c6af, float16: 1.3 0.85 @847a}
            half-gradient/near-one: {bfloat16: 1.3 0.47 @13bb, float16: 1.2 1 @0b62}
            half-gradient/small: {bfloat16: 1.3 0.88 @f9f8, float16: 1.2 0.78 @71bf}
            half-gradient/tails: {bfloat16: 1.2 0.44 @c5a5, float16: 0.5 0.47 @1bca}
            half-gradient/typical: {bfloat16: 0.92 0.76 @9b44, float16: 0.9 0.78 @a91c}
            half-gradient/unit: {bfloat16: 1.2 0.75 @35cd, float16: 1.2 0.67 @ca6a}
            half-gradient/whole-range: {bfloat16: 0.63 0.4 @8feb, float16: 0.99 0.72 @5d29}
            scalar-path/moderate: {bfloat16: 0.45 0.45 @a8b7, complex128: 1.5 0.97 @c218, complex64: 1.4 1 @14f1, float16: 0.42 0.41 @afdb, float32: 0.46 0.38 @f306, float64: 0.67 0.56 @9792}
            scalar-path/special: {bfloat16: 0.44 0.44 @9959, float16: 0.5 0.5 @e3ee, float32: 0.04 0.04 @48f8, float64: 0.21 0.21 @cb0f}
            scalar-path/tails: {bfloat16: 0.49 0.49 @6c44, complex128: 1.5 0.98 @2a0c, complex64: 2.2 1.1 @7cf1, float16: 0.45 0.34 @7a38, float32: 0.46 0.43 @6f6c, float64: 0.53 0.48 @55af}
            scalar-path/whole-range: {bfloat16: 0.45 0.4 @8362, complex128: 34000 0.41 @0e1e, complex64: 0.7 0.36 @84a4, float16: 0.49 0.41 @1e16, float32: 0.4 0.37 @54d0, float64: 0.47 0.42 @3be0}
            second-derivative/moderate: {complex128: 3.2 2.4 scaled @0825, complex64: 3.3 2.2 scaled @f20a, float32: 3.4 2.1 scaled @b464, float64: 2.4 1.8 scaled @ebb4}
            second-derivative/small: {complex128: 4.4 2.3 scaled @89b7, complex64: 4.1 2.6 scaled @bb8b, float32: 4.4 3.3 scaled @bf5b, float64: 3 2.3 scaled @d909}
            second-derivative/tails: {complex128: 3.7 2.4 scaled @d01e, complex64: 2.7 2 scaled @cabc, float32: 3.4 2.6 scaled @83fb, float64: 2.5 2.1 scaled @d3f9}
            second-derivative/typical: {complex128: 4.6 3.4 scaled @269c, complex64: 3.3 2.7 scaled @e7b2, float32: 4.7 2.2 scaled @aa17, float64: 4.1 2.4 scaled @27ed}
            special-values/special: {bfloat16: 0.45 0.45 @cc08, float16: 0.5 0.5 @40f6, float32: 0.04 0.04 @f955, float64: 0.21 0.21 @0824}
            values/landmarks: {bfloat16: 0.5 0.38 @3db9, complex128: 3.4e+07 1.2 @bfb7, complex64: 690 0.49 @ac64, float16: 0.5 0.48 @31df, float32: 1.7 0.52 @d628, float64: 2 0.58 @d271}
            values/moderate: {bfloat16: 0.48 0.39 @1242, complex128: 1.8 1.2 @44a4, complex64: 2 1 @281e, float16: 0.48 0.4 @ff15, float32: 1.3 0.59 @c177, float64: 1.9 0.85 @e150}
            values/near-one: {bfloat16: 0.47 0.44 @d262, complex128: 2.8 0.71 @6b71, complex64: 2.2 0.82 @9e16, float16: 0.5 0.46 @bd6c, float32: 1.4 0.81 @19e6, float64: 1.2 0.71 @0f0d}
            values/overflow-edge: {bfloat16: 0.48 0.41 @74f2, complex128: 2.8e+13 1 @8892, complex64: 410000 0.78 @c2df, float16: 0.48 0.44 @3591, float32: 1.8 0.64 @fe26, float64: 1.5 0.74 @6929}
            values/small: {bfloat16: 0.5 0.44 @9007, complex128: 3.2e+07 65000 @c30b, complex64: 1800 110 @0ec3, float16: 0.5 0.45 @e5b4, float32: 2.4 1.4 @711c, float64: 1.3 0.86 @0606}
            values/subnormal: {float16: 0.03 0.0073 @a66b}
            values/tails: {bfloat16: 0.5 0.46 @c65c, complex128: 2 0.91 @c8d3, complex64: 2.2 1.1 @31dd, float16: 0.47 0.43 @c19b, float32: 1.3 0.55 @3771, float64: 1.4 0.76 @d01c}
            values/typical: {bfloat16: 0.46 0.42 @2696, complex128: 2.8 1.4 @c7f7, complex64: 2.1 1.2 @1cef, float16: 0.5 0.47 @7a82, float32: 1.8 1.3 @d8f1, float64: 1.6 1.1 @89de}
            values/unit: {bfloat16: 0.5 0.44 @944d, complex128: 12 1.3 @047f, complex64: 5.1 1.4 @0549, float16: 0.49 0.42 @ac6d, float32: 1.8 1.1 @de7b, float64: 1.9 0.73 @b046}
            values/whole-range: {bfloat16: 0.5 0.4 @9fcf, complex128: 34000 0.44 @85ea, complex64: 410000 0.47 @e3f1, float16: 0.5 0.45 @d8dc, float32: 1.9 0.57 @c9a0, float64: 1.6 0.57 @54b9}
          tf.function:
            branch-cuts/cuts: {complex128: 5.3 0.84 @6e4e, complex64: 4.1 0.71 @4c6a}
            gradient/landmarks: {complex128: 1.9 0.8 scaled @7484, complex64: 1.2 0.67 scaled @b54f, float32: 1.8 1 scaled @d453, float64: 1.7 0.69 scaled @f0d6}
            gradient/moderate: {complex128: 1.8 1.4 scaled @4c80, complex64: 1.3 1 scaled @eb6a, float32: 1.5 1.1 scaled @c0ef, float64: 1 0.68 scaled @4fb0}
            gradient/near-one: {complex128: 2.4 1.2 scaled @8943, complex64: 1.5 1 scaled @c6e5, float32: 2.3 1.7 scaled @8bfe, float64: 2.5 1.6 scaled @03c9}
            gradient/small: {complex128: 2.2 1.7 scaled @538d, complex64: 1.9 1.2 scaled @0c8f, float32: 2.3 1.6 scaled @4b00, float64: 2 1.7 scaled @ad9b}
            gradient/tails: {complex128: 2.2 1.4 scaled @451a, complex64: 1.4 0.88 scaled @9ef1, float32: 1.5 1.2 scaled @3b01, float64: 0.76 0.66 scaled @93c0}
            gradient/typical: {complex128: 2 1.7 scaled @3143, complex64: 1.4 1 scaled @e16b, float32: 2.1 1.1 scaled @123b, float64: 2 1.5 scaled @6745}
            gradient/unit: {complex128: 2.2 1.4 scaled @15d5, complex64: 2 1.3 scaled @d8db, float32: 1.8 1.2 scaled @5dff, float64: 1.8 0.81 scaled @9dc3}
            gradient/whole-range: {complex128: 1.4 0.69 scaled @4c37, complex64: 1.2 0.61 scaled @8387, float32: 1.7 1 scaled @48b1, float64: 1.9 0.67 scaled @a543}
            special-values/special: {bfloat16: 0.45 0.45 @cc08, float16: 0.5 0.5 @40f6, float32: 0.04 0.04 @f955, float64: 0.21 0.21 @0824}
            values/landmarks: {bfloat16: 0.5 0.38 @3db9, complex128: 3.4e+07 1.2 @bfb7, complex64: 690 0.49 @ac64, float16: 0.5 0.48 @31df, float32: 1.7 0.52 @d628, float64: 2 0.58 @d271}
            values/moderate: {bfloat16: 0.48 0.39 @1242, complex128: 1.8 1.2 @44a4, complex64: 2 1 @281e, float16: 0.48 0.4 @ff15, float32: 1.3 0.59 @c177, float64: 1.9 0.85 @e150}
            values/near-one: {bfloat16: 0.47 0.44 @d262, complex128: 2.8 0.71 @6b71, complex64: 2.2 0.82 @9e16, float16: 0.5 0.46 @bd6c, float32: 1.4 0.81 @19e6, float64: 1.2 0.71 @0f0d}
            values/overflow-edge: {bfloat16: 0.48 0.41 @74f2, complex128: 2.8e+13 1 @8892, complex64: 410000 0.78 @c2df, float16: 0.48 0.44 @3591, float32: 1.8 0.64 @fe26, float64: 1.5 0.74 @6929}
            values/small: {bfloat16: 0.5 0.44 @9007, complex128: 3.2e+07 65000 @c30b, complex64: 1800 110 @0ec3, float16: 0.5 0.45 @e5b4, float32: 2.4 1.4 @711c, float64: 1.3 0.86 @0606}
            values/subnormal: {float16: 0.03 0.0073 @a66b}
            values/tails: {bfloat16: 0.5 0.46 @c65c, complex128: 2 0.91 @c8d3, complex64: 2.2 1.1 @31dd, float16: 0.47 0.43 @c19b, float32: 1.3 0.55 @3771, float64: 1.4 0.76 @d01c}
            values/typical: {bfloat16: 0.46 0.42 @2696, complex128: 2.8 1.4 @c7f7, complex64: 2.1 1.2 @1cef, float16: 0.5 0.47 @7a82, float32: 1.8 1.3 @d8f1, float64: 1.6 1.1 @89de}
            values/unit: {bfloat16: 0.5 0.44 @944d, complex128: 12 1.3 @047f, complex64: 5.1 1.4 @0549, float16: 0.49 0.42 @ac6d, float32: 1.8 1.1 @de7b, float64: 1.9 0.73 @b046}
            values/whole-range: {bfloat16: 0.5 0.4 @9fcf, complex128: 34000 0.44 @85ea, complex64: 410000 0.47 @e3f1, float16: 0.5 0.45 @d8dc, float32: 1.9 0.57 @c9a0, float64: 1.6 0.57 @54b9}
        cases:
          eager:
            bfloat16: 02ff6 055df 0a9be 0b2ed 0ca25 104ed 26d35 2a1ea 2f19a 5167e 58c89 5f2b0 7b603 816fe 8b46f 9892d 99e34 9c9db a2999 a63a2 a9148 a9b4c ab129 b5780 b85af bb95d c39a4 c4e77 cadbf d0274 e0ff9 e9ee3 f551a fe722
            complex128: 039b1 06ef2 08eb5 0f24c 16aad 18e4f 1be2d 1f038 2bd42 2cf26 32461 33bfe 385db 3f616 41000 42c08 43c2b 49172 4f450 5b901 5f265 623ff 688a9 6fa51 73bad 76345 79817 79e96 815a4 8266e 86f17 95405 9b34e 9f19a a097f a5df5 ab3ed b38bf b6c91 be2a1 be548 c0fc8 c344e c7d79 cc3c1 cc561 cd50a cf6b2 d16c5 e637c f0a2e
            complex64: 01fc1 041e7 08e74 13513 1635b 1730f 1fafb 201c6 21ee1 288a2 295ac 2d9ae 411e6 4c408 4e8bc 560a2 5688e 57345 5a6ae 5c76f 60d22 65322 6a100 6dd8f 78b33 7e6a5 81d90 8462d 866d6 8af30 8bc92 8c62e 95f99 a2bf0 a408a a4941 a8a14 abbfe afb07 afdd8 b1743 b4e24 bfde8 c44ee ca622 d25fe d4b48 e5a10 f0951 f3b6f f5933
            float16: 20640 27387 28b9a 3088d 36bdd 390ad 4f777 51790 55b71 5db81 5dbb6 6044a 6e9d3 7c931 8702f 8ceda 8f5bf 9728c 9bc18 a2409 a93ec abda0 af786 b92e7 bf9d7 c082b cd36f daca6 de203 e6c6b ea83a ee1d4 f71fe fa061
            float32: 01f12 057f1 0bcbf 1598a 18a36 1af68 25cf4 27210 2c5ff 2efed 379c2 3cb32 3dea8 457a8 4a429 4b33a 5003c 52b78 53dcc 59dcf 5adc5 63556 6d499 73589 76655 7e57d 811aa 81acc 81d5e 87caf 8c4b8 8f1bd 93d5a 993d3 a08f7 a4abf a8da8 b2965 b7609 ba3b9 bf1f8 c943e d0026 d68ec db1b3 dc706 dcb2b dee7d e4847 e7208 e7755 f9603 fc106 fd1d5
            float64: 03c1b 06f39 075d7 0d6f2 14b36 16c11 16d29 18bf1 1a3c8 1c4cc 1d5ec 2e852 3000c 4050b 420a8 429ed 43a34 43deb 5b73f 6605c 67fb1 6b97b 6ec92 77c1e 81ecf 85798 8962c 8b6a7 90a67 93f05 9421e a2130 a4eef a602a b0748 b5b08 b9087 bbd4d be116 c1747 c22fa d0f72 d399c d8d9c d8e55 e58fb f4e3f fba63 fdaaf fe2e2 fef56
          tf.function:
            bfloat16: 055df 0a9be 7b603 8b46f 99e34 9c9db a1e60 a9148 a9b4c ab129 b5252 b5780 c39a4 e0ff9 e9ee3 f551a
            complex128: 039b1 06ef2 08eb5 16aad 18e4f 2cf26 32461 33bfe 42acf 42c08 4f450 5f265 688a9 71118 72838 815a4 86f17 9f19a a32d6 a5df5 b38bf c7d79 cb910 cc561 cf6b2 d16c5 d7d88
            complex64: 01fc1 041e7 13513 295ac 2d9ae 411e6 4d0b2 560a2 5688e 5a6ae 60d22 6a100 6dd8f 6f4ce 8049e 81d90 8bc92 8c62e 8db3e a2bf0 abbfe afb07 cbf67 d25fe d4b48 f3b6f
            float16: 20640 3088d 390ad 4f777 55b71 6044a 7c931 9728c 9bc18 ab0fa af786 bf9d7 daca6 de203 e616c ea83a
            float32: 25cf4 379c2 3dea8 48d6c 4a429 4b33a 4c058 5003c 63556 6d499 8231a 87caf 8c4b8 93d5a 9822b 993d3 a4abf b116b b2965 bf1f8 c943e d0026 d319a dee7d e4847 e7755 fc106 fd1d5
            float64: 03c1b 075d7 14b36 16c11 16d29 18bf1 1a3c8 1d5ec 283c1 3ad11 6605c 6b97b 77c1e 8b6a7 a4eef a602a b9087 ba0b2 be116 c1747 c5cb8 cfb82 d8e55 e58fb f4e3f fba63 fef56
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a42dc90a46b1, seed: 0, strict: false, effort: quick, dims: ''}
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
            branch-cuts/cuts: {complex128: 2.2 0.47 @6e4e, complex64: 1.9 0.5 @4c6a}
            complex-special-values/complex-special: {complex128: 1.2 0.28 @045d, complex64: 0.96 0.37 @7d75}
            every-gradient/typical: {complex128: 2.3 1.7 scaled @85f4, complex64: 1.4 1.3 scaled @51fd}
            forward-mode/moderate: {complex128: 1.9 1.3 scaled @7130, complex64: 1.3 1 scaled @42d2, float32: 0.94 0.61 scaled @13ae, float64: 1 0.68 scaled @3c55}
            forward-mode/small: {complex128: 2.2 1.7 scaled @0555, complex64: 1.9 1.2 scaled @d47b, float32: 1.4 1.1 scaled @6033, float64: 2 1.7 scaled @d5c3}
            forward-mode/tails: {complex128: 2.2 1.4 scaled @bc2e, complex64: 1.4 0.88 scaled @ef13, float32: 1.4 0.7 scaled @e722, float64: 0.76 0.66 scaled @25ee}
            forward-mode/typical: {complex128: 2.3 1.7 scaled @2fa2, complex64: 1.4 1.3 scaled @f99a, float32: 1.2 1 scaled @f5d6, float64: 2 1.5 scaled @c27e}
            forward-mode/whole-range: {complex128: 1.4 0.71 scaled @9c63, complex64: 1.2 0.68 scaled @4c70, float32: 1.4 0.65 scaled @968c, float64: 1.9 0.67 scaled @0ce8}
            forward-twice/moderate: {complex128: 3.9 2.2 scaled @11e6, complex64: 2.9 2.2 scaled @b9d1, float32: 2.1 1.2 scaled @c8ce, float64: 1.9 1.5 scaled @1c8f}
            forward-twice/small: {complex128: 4.4 2.4 scaled @55d9, complex64: 4.1 2.5 scaled @e7cb, float32: 2.9 1.9 scaled @0de5, float64: 2.8 2.3 scaled @7192}
            forward-twice/tails: {complex128: 4 2.5 scaled @5048, complex64: 2.7 2 scaled @9bd4, float32: 2 1.2 scaled @1379, float64: 2 0.76 scaled @1bcc}
            forward-twice/typical: {complex128: 4 3 scaled @5255, complex64: 2.9 2.7 scaled @add1, float32: 2.2 1.7 scaled @b702, float64: 2.3 1.8 scaled @019c}
            gradient/landmarks: {complex128: 1.9 0.8 scaled @7484, complex64: 1.2 0.7 scaled @b54f, float32: 1 0.58 scaled @d453, float64: 1.7 0.69 scaled @f0d6}
            gradient/moderate: {complex128: 1.9 1.3 scaled @4c80, complex64: 1.3 1 scaled @eb6a, float32: 0.94 0.61 scaled @c0ef, float64: 1 0.68 scaled @4fb0}
            gradient/near-one: {complex128: 2.4 1.2 scaled @8943, complex64: 1.5 1 scaled @c6e5, float32: 1.4 1 scaled @8bfe, float64: 2.5 1.6 scaled @03c9}
            gradient/small: {complex128: 2.2 1.7 scaled @538d, complex64: 1.9 1.2 scaled @0c8f, float32: 1.4 1.1 scaled @4b00, float64: 2 1.7 scaled @ad9b}
            gradient/tails: {complex128: 2.2 1.4 scaled @451a, complex64: 1.4 0.88 scaled @9ef1, float32: 1.4 0.7 scaled @3b01, float64: 0.76 0.66 scaled @93c0}
            gradient/typical: {complex128: 2.3 1.7 scaled @3143, complex64: 1.4 1.3 scaled @e16b, float32: 1.2 1 scaled @123b, float64: 2 1.5 scaled @6745}
            gradient/unit: {complex128: 2.5 1.4 scaled @15d5, complex64: 2.1 1.2 scaled @d8db, float32: 1.4 0.94 scaled @5dff, float64: 1.8 0.81 scaled @9dc3}
            gradient/whole-range: {complex128: 1.4 0.7 scaled @4c37, complex64: 1.2 0.66 scaled @8387, float32: 1.4 0.65 scaled @48b1, float64: 1.9 0.67 scaled @a543}
            half-gradient/landmarks: {bfloat16: 1 0.47 @a25d, float16: 1 0.42 @2284}
            half-gradient/moderate: {bfloat16: 1.3 0.62 @c6af, float16: 1.3 0.85 @847a}
            half-gradient/near-one: {bfloat16: 1.3 0.47 @13bb, float16: 1.2 1 @0b62}
            half-gradient/small: {bfloat16: 1.3 0.88 @f9f8, float16: 1.2 0.78 @71bf}
            half-gradient/tails: {bfloat16: 1.2 0.44 @c5a5, float16: 0.5 0.47 @1bca}
            half-gradient/typical: {bfloat16: 0.92 0.76 @9b44, float16: 0.9 0.78 @a91c}
            half-gradient/unit: {bfloat16: 1.2 0.75 @35cd, float16: 1.2 0.67 @ca6a}
            half-gradient/whole-range: {bfloat16: 0.63 0.4 @8feb, float16: 0.99 0.72 @5d29}
            scalar-path/moderate: {bfloat16: 0.45 0.45 @a8b7, complex128: 0.63 0.42 @c218, complex64: 1 0.53 @14f1, float16: 0.42 0.41 @afdb, float32: 0.46 0.38 @f306, float64: 0.46 0.44 @9792}
            scalar-path/special: {bfloat16: 0.44 0.44 @9959, float16: 0.5 0.5 @e3ee, float32: 0.04 0.04 @48f8, float64: 0.21 0.21 @cb0f}
            scalar-path/tails: {bfloat16: 0.49 0.49 @6c44, complex128: 0.53 0.39 @2a0c, complex64: 0.62 0.46 @7cf1, float16: 0.45 0.34 @7a38, float32: 0.46 0.43 @6f6c, float64: 0.48 0.47 @55af}
            scalar-path/whole-range: {bfloat16: 0.45 0.4 @8362, complex128: 0.48 0.39 @0e1e, complex64: 1.5 0.34 @84a4, float16: 0.49 0.41 @1e16, float32: 0.4 0.37 @54d0, float64: 0.47 0.42 @3be0}
            second-derivative/moderate: {complex128: 3.9 2.2 scaled @0825, complex64: 2.9 2.2 scaled @f20a, float32: 2.1 1.2 scaled @b464, float64: 1.9 1.5 scaled @ebb4}
            second-derivative/small: {complex128: 4.4 2.4 scaled @89b7, complex64: 4.1 2.5 scaled @bb8b, float32: 2.9 1.9 scaled @bf5b, float64: 2.8 2.3 scaled @d909}
            second-derivative/tails: {complex128: 4 2.5 scaled @d01e, complex64: 2.7 2 scaled @cabc, float32: 2 1.2 scaled @83fb, float64: 2 0.76 scaled @d3f9}
            second-derivative/typical: {complex128: 4 3 scaled @269c, complex64: 2.9 2.7 scaled @e7b2, float32: 2.2 1.7 scaled @aa17, float64: 2.3 1.8 scaled @27ed}
            special-values/special: {bfloat16: 0.45 0.45 @cc08, float16: 0.5 0.5 @40f6, float32: 0.04 0.04 @f955, float64: 0.21 0.21 @0824}
            values/landmarks: {bfloat16: 0.5 0.38 @3db9, complex128: 1.5 0.45 @bfb7, complex64: 1.1 0.41 @ac64, float16: 0.5 0.48 @31df, float32: 0.5 0.42 @d628, float64: 0.62 0.44 @d271}
            values/moderate: {bfloat16: 0.48 0.39 @1242, complex128: 0.75 0.44 @44a4, complex64: 1 0.48 @281e, float16: 0.48 0.4 @ff15, float32: 0.5 0.46 @c177, float64: 0.57 0.44 @e150}
            values/near-one: {bfloat16: 0.47 0.44 @d262, complex128: 1.5 0.52 @6b71, complex64: 1.2 0.47 @9e16, float16: 0.5 0.46 @bd6c, float32: 0.49 0.44 @19e6, float64: 0.5 0.44 @0f0d}
            values/overflow-edge: {bfloat16: 0.48 0.41 @74f2, complex128: 0.9 0.46 @8892, complex64: 0.67 0.39 @c2df, float16: 0.48 0.44 @3591, float32: 0.49 0.45 @fe26, float64: 0.48 0.46 @6929}
            values/small: {bfloat16: 0.5 0.44 @9007, complex128: 2.1 0.94 @c30b, complex64: 2.2 1.2 @0ec3, float16: 0.5 0.45 @e5b4, float32: 0.5 0.45 @711c, float64: 0.53 0.43 @0606}
            values/subnormal: {bfloat16: 7.5e-37 3.8e-37 @7a35, complex128: 1.3e-23 1.3e-23 @c847, complex64: 4.6e-32 2.7e-32 @90a7, float16: 0.03 0.0073 @a66b, float32: 1 1 @5313, float64: 1 1 @3630}
            values/tails: {bfloat16: 0.5 0.46 @c65c, complex128: 0.66 0.44 @c8d3, complex64: 0.64 0.43 @31dd, float16: 0.47 0.43 @c19b, float32: 0.49 0.43 @3771, float64: 0.5 0.47 @d01c}
            values/typical: {bfloat16: 0.46 0.42 @2696, complex128: 1.8 1.4 @c7f7, complex64: 1.8 1.1 @1cef, float16: 0.5 0.47 @7a82, float32: 0.53 0.43 @d8f1, float64: 0.55 0.42 @89de}
            values/unit: {bfloat16: 0.5 0.44 @944d, complex128: 2 0.57 @047f, complex64: 1.5 0.79 @0549, float16: 0.49 0.42 @ac6d, float32: 0.52 0.44 @de7b, float64: 0.64 0.47 @b046}
            values/whole-range: {bfloat16: 0.5 0.4 @9fcf, complex128: 1.2 0.42 @85ea, complex64: 1.5 0.45 @e3f1, float16: 0.5 0.45 @d8dc, float32: 1 0.41 @c9a0, float64: 0.59 0.35 @54b9}
        cases:
          eager:
            bfloat16: 02ff6 055df 0a9be 0b2ed 0ca25 104ed 26d35 2a1ea 2f19a 5167e 58c89 5f2b0 7b603 816fe 8b46f 9892d 99e34 9c9db a2999 a63a2 a9148 a9b4c ab129 b5780 b85af bb95d c39a4 c4e77 cadbf d0274 e0ff9 e9ee3 f551a fe722
            complex128: 039b1 06ef2 08eb5 0f24c 16aad 18e4f 1be2d 1f038 2bd42 2cf26 32461 33bfe 385db 3f616 41000 42c08 43c2b 49172 4f450 5b901 5f265 623ff 688a9 6fa51 73bad 76345 79817 79e96 815a4 8266e 86f17 95405 9b34e 9f19a a097f a5df5 ab3ed b38bf b6c91 be2a1 be548 c0fc8 c344e c7d79 cc3c1 cc561 cd50a cf6b2 d16c5 e637c f0a2e
            complex64: 01fc1 041e7 08e74 13513 1635b 1730f 1fafb 201c6 21ee1 288a2 295ac 2d9ae 411e6 4c408 4e8bc 560a2 5688e 57345 5a6ae 5c76f 60d22 65322 6a100 6dd8f 78b33 7e6a5 81d90 8462d 866d6 8af30 8bc92 8c62e 95f99 a2bf0 a408a a4941 a8a14 abbfe afb07 afdd8 b1743 b4e24 bfde8 c44ee ca622 d25fe d4b48 e5a10 f0951 f3b6f f5933
            float16: 20640 27387 28b9a 3088d 36bdd 390ad 4f777 51790 55b71 5db81 5dbb6 6044a 6e9d3 7c931 8702f 8ceda 8f5bf 9728c 9bc18 a2409 a93ec abda0 af786 b92e7 bf9d7 c082b cd36f daca6 de203 e6c6b ea83a ee1d4 f71fe fa061
            float32: 01f12 057f1 0bcbf 1598a 18a36 1af68 25cf4 27210 2c5ff 2efed 379c2 3cb32 3dea8 457a8 4a429 4b33a 5003c 52b78 53dcc 59dcf 5adc5 63556 6d499 73589 76655 7e57d 811aa 81acc 81d5e 87caf 8c4b8 8f1bd 93d5a 993d3 a08f7 a4abf a8da8 b2965 b7609 ba3b9 bf1f8 c943e d0026 d68ec db1b3 dc706 dcb2b dee7d e4847 e7208 e7755 f9603 fc106 fd1d5
            float64: 03c1b 06f39 075d7 0d6f2 14b36 16c11 16d29 18bf1 1a3c8 1c4cc 1d5ec 2e852 3000c 4050b 420a8 429ed 43a34 43deb 5b73f 6605c 67fb1 6b97b 6ec92 77c1e 81ecf 85798 8962c 8b6a7 90a67 93f05 9421e a2130 a4eef a602a b0748 b5b08 b9087 bbd4d be116 c1747 c22fa d0f72 d399c d8d9c d8e55 e58fb f4e3f fba63 fdaaf fe2e2 fef56
