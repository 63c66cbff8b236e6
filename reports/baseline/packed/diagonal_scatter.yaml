# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  diagonal_scatter:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3a7589bb172b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16: dtypes signature
            bool int32 int64 int8 uint8: dtypes inputs-unchanged method output signature strided structure values
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged method output signature strided structure structure-gradient values
            float16 float64: dtypes gradient inputs-unchanged method output signature strided structure structure-gradient values
            float32: dtypes gradient illegal illegal-calls inputs-unchanged meaningless-calls method output range-ends signature strided structure structure-gradient unpromised-ways values ways
          static to_static:
            bfloat16: dtypes signature
            bool int32 int64 int8 uint8: dtypes graph inputs-unchanged method output signature structure unknown-dims values
            complex128 complex64 float16 float32 float64: dtypes gradient graph inputs-unchanged method output signature structure structure-gradient unknown-dims values
        promised:
          dynamic static to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64 int8 uint8: /crossed /extreme /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @0a24, complex64: 0 0 scaled @6bc5}
        cases:
          dynamic:
            bfloat16: 0c059 158b6 18edd 2078b 21733 30df6 3cbbd 766d3 76be4 7954b 91d87 98e16 a3eba a5cd4 b0b89 b43cd b61c8 e5c06 f8229
            bool: 2ec34 39c91 64ea3 6a820 81b96 85d50 8697d 9733f ca183 d0084 d08bf eaccd f461b
            complex128: 00e58 0192b 05613 11246 16ea7 232e9 2c750 37ebc 4fc83 5b53c 5d35c 7b3c5 868bc 8a70c a0118 aa671 ac9ec be26b d3b5e d805a d9695 e8867 f65e0
            complex64: 08c07 0de9e 13b20 1b424 20abe 24262 37329 3a092 40f39 499b3 499c5 5290b 6e897 7874a 7940f 7c6c4 8b572 af6ff afc1f bcacd cd875 eb063 fd8dd
            float16: 095ca 24e88 29cc8 2ce9d 3154b 475a2 4b85b 50370 538e6 7c983 7ed9b 8010a b6081 b9d1d c246d c762d ee2cd eebd6 f986b
            float32: 07cf8 0b2c5 11e4c 2547c 25783 2ada8 38b38 3fad8 4446a 4c08b 4ea56 53ece 64c49 6b48f 7638c 7657f 7cf39 80751 833e0 835d1 8d04a 948d3 a4fcc a7737 b193e b21e8 b2231 b698c c46bd ccb7f d33ba d4050 da926 df787
            float64: 1e2ff 20962 220cd 265bd 2826a 3a34c 3d2fa 5b3b4 77411 7b095 9d45f b2536 b7978 b9946 bdd52 c22ad cd2d4 cf55c d1f32 d2006 d6bac e0acf eca5e
            int32: 04268 077e4 1e37f 2a3d9 2b1f0 40099 68fdd 941a1 a4019 af9d4 ca0c2 cdedf e3b63
            int64: 363f7 4da91 56138 5b6ba 63582 66d0d 8b22e 9b37c b9404 ba867 be3ee d3b17 fd27b
            int8: 058c5 2d7a9 31116 6e4d6 bf0a2 caec8 cd0f6 d19a6 d22b9 dc75e df772 fddd1 fdfd5
            uint8: 00bf1 18444 21ebb 2fb01 39113 5adca 602f4 6bd71 784f6 c085f d7c08 ec30d f29f3
          static to_static:
            bfloat16: 0e922 158b6 1c6ce 2078b 21733 30df6 53251 62866 6d799 98e16 a3eba a5cd4 b79f1 cb57e
            bool: 2ec34 72dd3 84804 85d50 8fb53 9733f ca183 d0084 d08bf f31f5
            complex128: 00e58 0192b 1021c 3066d 34dc1 515d1 7b3c5 8cbd4 8db0c d805a d9695 e8867 f65e0
            complex64: 0b414 0de9e 147cf 24262 37329 40f39 499b3 65e84 71b66 76987 7874a af6ff
            float16: 095ca 24e88 3154b 4ab6b 4b85b 4fbfa 61e02 b589c b5ec0 b6081 c762d f0005 f6834 f986b
            float32: 1361c 2547c 38b38 518f6 6b48f 7fef3 a57fe b2231 c46bd ccb7f cd5a0 d33ba fb604
            float64: 265bd 3a34c 50f46 72d58 7431d 77411 7b095 b2536 bd0c4 c0164 cf55c e0acf f47e4
            int32: 04268 1ec99 1fa64 2fef7 68fdd 8d6df 941a1 af9d4 ca0c2 e3b63
            int64: 4534c 56138 5b6ba 66d0d 8b22e 8b9ae 9b37c be3ee eb39a ffac5
            int8: 058c5 51374 585bf 6e4d6 d19a6 dc75e dfc5e ed064 fddd1 fdfd5
            uint8: 00bf1 21ebb 2dc0c 5adca 602f4 6c613 b32d2 c9e16 ec30d f29f3
        failing:
          dtypes/typical: {dynamic: {bfloat16: '@49b5d586 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {bfloat16: '@49b5d586 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          illegal/call-5: {dynamic: {float32: '@e87fed4e q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          structure/empty: {dynamic: {bool: '@68714faa q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsIiWgsA', complex64: '@cda75056 q1YyULKKjlZKSyxJzFGK1amuja0FAA==', float32: '@828afad7 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@b5a0b8d8 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', int64: '@4955dfff q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', int8: '@acd922ee q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', uint8: '@951f1cc7 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}, static to_static: {int64: '@5fb488cb q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSLpiWWJOZAhGoB'}}
          structure-gradient/empty: {dynamic: {complex64: '@244b67f9 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float16: '@b1c02c4f q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsIiWgsA'}, static to_static: {complex64: '@b7820521 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 3a7589bb172b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            bool int32 int64 int8 uint8: values
            complex128 complex64 float64: every-gradient forward-mode gradient values
            float32: every-gradient forward-mode gradient range-ends unpromised-ways values ways
        promised:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64 int8 uint8: /crossed /extreme /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @596e, complex64: 0 0 scaled @b30c, float32: 0 0 scaled @ec37, float64: 0 0 scaled @0647}
            forward-mode/typical: {complex128: 0 0 scaled @1dcd, complex64: 0 0 scaled @c27a, float32: 0 0 scaled @6ad0, float64: 0 0 scaled @a898}
        cases:
          eager:
            bfloat16: 2078b 21733 76be4 7954b 91d87 98e16 a3eba b43cd e5c06
            bool: 39c91 85d50 8697d ca183 d0084 f461b
            complex128: 00e58 0192b 05613 11246 16ea7 37ebc 4fc83 5d35c 7b3c5 a0118 ac9ec be26b d9695
            complex64: 13b20 1b424 3a092 40f39 499b3 499c5 6e897 7874a 7940f 7c6c4 af6ff afc1f eb063
            float16: 24e88 29cc8 2ce9d 3154b 4b85b 50370 c246d c762d eebd6
            float32: 0b2c5 1361c 2547c 25783 2ada8 38b38 4446a 4c08b 4ea56 518f6 6b48f 7638c 7657f 7cf39 80751 833e0 835d1 a4fcc a57fe a7737 b21e8 b2231 b698c c46bd ccb7f d33ba d4050 da926 df787
            float64: 20962 2826a 3a34c 77411 7b095 b7978 b9946 bdd52 c22ad d1f32 d6bac e0acf eca5e
            int32: 077e4 1e37f 68fdd af9d4 ca0c2 cdedf
            int64: 56138 8b22e 9b37c b9404 ba867 fd27b
            int8: 058c5 2d7a9 31116 cd0f6 dc75e fdfd5
            uint8: 21ebb 2fb01 5adca 602f4 6bd71 d7c08
