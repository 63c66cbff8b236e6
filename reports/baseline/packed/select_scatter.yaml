# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  select_scatter:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 4be8da53b805, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16 float64: dtypes gradient inputs-unchanged method output signature strided structure structure-gradient values ways-gradient
            bool int16 int32 int64 int8 uint8: dtypes inputs-unchanged method output signature strided structure values
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged method output signature strided structure structure-gradient values ways-gradient
            float32: dtypes gradient illegal illegal-calls inputs-unchanged meaningless-calls method out-of-range output range-ends signature strided structure structure-gradient values ways-gradient
          static to_static:
            bfloat16 complex128 complex64 float16 float32 float64: dtypes gradient graph inputs-unchanged method output signature structure structure-gradient unknown-dims values
            bool int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged method output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method out-of-range output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @34b0, complex64: 0 0 scaled @1edb}
        cases:
          dynamic:
            bfloat16: 045b9 0aeee 4dd72 50dce 51bd6 585c7 63f48 85479 963f7 96dc0 a40f2 b9f70 bbe3e cc2bb cc964 d5e2d e23f2 ed33b
            bool: 08f7a 0dac9 31055 3b11a 54392 9d146 b77be b8647 c06e7 d21d5 ec50f fcae2
            complex128: 128a2 21e01 3a32b 41db7 49a7f 4e51b 60def 64717 6f436 74e3d 925ba 930f0 b40b8 c264d c6954 c7458 d4aba dd759 e353c e6c41 ec409 fb35a
            complex64: 04f07 056b4 0b766 13147 1378c 23862 253ee 2be0a 47c55 4eebe 5ae98 66acc 88528 8ea6c 95f3f 9b6df bd3f7 c834d ce009 dbde9 f35cf f5a9d
            float16: 11420 2f1b3 469e6 4c21a 59471 85e0e 85ec3 8cd3a 90784 9d195 b546e bfa42 bfe1c ca17b d34a5 d387f f3b6b fad96
            float32: 036c2 1f1f4 33df7 416dd 4a04f 557a9 60062 65665 6ccf1 73173 74a18 756a0 84e2b 850b6 8d46e 92db7 9b04b c4e97 cd1cf d3bab d94f3 d98e4 df4bc e16d5 e399f e7c9f e8fcb f5135 f8d09
            float64: 024eb 27952 3a5b0 3ddd8 54ec2 59277 7069e 77a63 7815d 838d3 87251 8e4f7 917c8 a3113 abb47 b038f b5db8 d3b56 daadc e6ad5 edbea
            int16: 229d8 48117 5c81f 61b99 6a200 6cfce 89f49 a10a3 afc87 d80a3 e2e4b ece2e
            int32: 1e23f 4b7c9 5b9c4 5d1d6 5e0a4 7bd9b 9ea91 a0ac5 c00fe cd046 e7325 faf93
            int64: 02489 13c05 22140 4b101 5b7be 5f97e 6bc27 81b07 8b2a3 ba2d0 de9d3 f0dea
            int8: 5991a 662bc 71c53 77d69 96fdd a988f c0d29 c256f c991e e760a f82d7 f8f5a
            uint8: 0ac7f 16031 550ee 5b9de 634a8 63fb8 73dd3 7da66 c3f99 cabe6 e1b9a f5781
          static to_static:
            bfloat16: 11bd9 38011 4fed1 85479 963f7 b1b0c b5222 b5fb8 bbb8a cc2bb cc964 d8227 f94c5
            bool: 2fe54 3aaf8 54392 69831 992e4 ae264 b8647 c06e7 fcae2
            complex128: 0a38b 18fba 3c83c 3e5b5 4c76c 4e51b 60def 64717 9c604 cf585 d4d74 e6c41 efb55
            complex64: 0778f 253ee 47c55 5ae98 7b339 7ea73 80eb1 92f48 96644 9e68f bdb65 dbde9 f208f
            float16: 26992 54deb 5f665 88729 94286 9d550 b546e b94c2 b9508 bfe1c ca17b d387f f000d
            float32: 5b80e 8d46e 9b04b 9b0d7 a29a8 b7f7b ced49 cf864 d14d7 dde68 de1d3 df4bc e5191 e7c9f
            float64: 024eb 0be2f 59277 74e5e 77a63 899ae 90e4e 97b42 b038f cc13c d5499 ec66f fbec2 fcbb6
            int16: 5c81f 5de25 61b99 6cfce 89f49 9c10a 9cfb7 e092f f9fad
            int32: 00983 5b9c4 5d1d6 81113 a0ac5 b2d0e c00fe ee134 ff3e9
            int64: 22140 504a3 52dcf 5f97e 68ad0 6bc27 76436 ab6eb ba2d0
            int8: 0ac07 0ffc8 3d1fa 662bc 73f1d 8dd80 96fdd c0d29 c256f df7f0
            uint8: 09fd1 39f94 5e736 634a8 63fb8 7da66 9031f bdc9e c3f99
        failing:
          illegal-calls/any: {dynamic: {float32: '@3b45f499 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRssAqaolFtBYA'}}
          meaningless-calls/any: {dynamic: {float32: '@7fd2a1e5 q1YyUrKKjlZKSyxJzFGK1amuja0FAA=='}}
          out-of-range/call-1: {dynamic: {float32: '@cd0bc413 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          out-of-range/call-2: {dynamic: {float32: '@0671d469 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          unknown-dims/typical: {static to_static: {bfloat16: '@18358c7f q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', bool: '@da1c1400 q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', complex128: '@6d6b756d q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', complex64: '@03b412e9 q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', float16: '@575a77e1 q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', float32: '@4ae4716d q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', float64: '@790856ab q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', int16: '@bb2630ad q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', int32: '@cf96dbaf q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', int64: '@001db2fa q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', int8: '@3b2330dd q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', uint8: '@e12a4458 q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 4be8da53b805, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values ways-gradient
            bool int16 int32 int64 int8 uint8: values
            complex128 complex64: forward-mode values
            float32: forward-mode gradient range-ends values ways-gradient
            float64: forward-mode gradient values ways-gradient
        promised:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method out-of-range output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0 0 scaled @0d64, complex64: 0 0 scaled @6903, float32: 0 0 scaled @4c2b, float64: 0 0 scaled @bb34}
        cases:
          eager:
            bfloat16: 045b9 50dce 585c7 63f48 85479 963f7 a40f2 d5e2d
            bool: 08f7a 3b11a 54392 ec50f fcae2
            complex128: 21e01 3a32b 41db7 4e51b 74e3d 930f0 b40b8 c6954 c7458 dd759 e6c41 fb35a
            complex64: 04f07 0b766 13147 23862 47c55 5ae98 66acc 88528 8ea6c bd3f7 ce009 f35cf
            float16: 85e0e 85ec3 8cd3a 90784 b546e bfa42 d387f f3b6b
            float32: 036c2 33df7 5b80e 73173 74a18 756a0 84e2b 8d46e 92db7 9b04b 9b0d7 c4e97 cd1cf ced49 d3bab d94f3 d98e4 dde68 df4bc e16d5 e399f e7c9f e8fcb f5135 f8d09
            float64: 3a5b0 3ddd8 59277 7815d 838d3 8e4f7 917c8 abb47 b038f b5db8 edbea
            int16: 5c81f 6a200 6cfce afc87 e2e4b
            int32: 4b7c9 5b9c4 a0ac5 cd046 e7325
            int64: 22140 81b07 ba2d0 de9d3 f0dea
            int8: 5991a 662bc 96fdd a988f f8f5a
            uint8: 16031 550ee 634a8 c3f99 f5781
