# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cummax:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 05c10247a77c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: forward-mode forward-twice gradient nan second-derivative values
            int32 int64: nan values
          jit:
            float32 float64: gradient nan values
            int32 int64: nan values
        promised:
          eager jit:
            float32 float64 int32 int64: /axes /axis-none /empty /extremes /flattened /index-dtype /long-columns /long-rows /long-with-nan /many-axes /many-columns /many-rows /negative-axis /neighbours /single /special /subnormal /ties /typical /very-long /whole-range /with-nan /zero-dim /zero-dim-backward dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-strided gradient-to-index graph illegal-arguments illegal-calls illegal-x index-dtype indices inputs-unchanged meaningless-calls method nan negative-axis output range-ends second-derivative signature sizes strided structure structure-gradient ties unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @24d0, float64: 0 0 scaled @c934}
            forward-twice/typical: {float32: 0 0 scaled @01b9, float64: 0 0 scaled @5f70}
            second-derivative/typical: {float32: 0 0 scaled @c259, float64: 0 0 scaled @fdbb}
        cases:
          eager:
            float32: 061bd 0771c 086cb 0c8c0 0ded0 100e4 11331 1359b 19511 19686 1d4a6 1e905 2015f 205b6 2b809 30d46 30ff7 313eb 33107 33739 34b13 34b30 35b10 3e9e4 4121f 4be36 4efdf 51023 519db 54dcd 563b5 618b9 6771e 69cd2 6d72d 71150 712fa 844db 888c7 8893d 8d367 9125a 9247c 99ae6 9ab48 9f3d5 a36ea a3ed6 a41ad a877e a950d b64b3 b8426 bc4e1 c10e7 c2e3e d0ea0 d53c0 e1cbb e50e9 e993d fd9ff
            float64: 1c4b9 1e034 35134 3e46b 3fb5c 40f13 51230 638ea 6b80d 6f01e 734a3 7567a 7a3a7 7fc11 981ad 9a491 9c005 a2731 aa1be bae86 cf06c e62b3 e9d56 f4e9b
            int32: 19766 62e07 7165f 92834 9d5d4 9fd78 a109d ab5d4 b045f cfec0 d7246 e875a ec3d9 f31fa fa4bc
            int64: 0843c 12a21 19534 2c46e 360ec 37091 3926a 4bc49 4f23c 5757d 98d6b 990a7 ac5e6 e82eb f75a5
          jit:
            float32: 2d4ef 34b13 4be36 519db 52b36 563b5 71150 888c7 9125a 99ae6 9f3d5 a36ea b64b3 e1cbb e50e9
            float64: 35134 3ae6a 3e46b 3fb5c 638ea 6b80d 734a3 7567a 7a3a7 9c005 aa1be bae86 e62b3 e9d56 ff19d
            int32: 19766 54ef0 62e07 7165f 92834 9fd78 a109d b045f e875a ec3d9 fa4bc
            int64: 19534 360ec 37091 3926a 4bc49 4f23c 5757d 98d6b ac5e6 e2780 e82eb
    mlx:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 05c10247a77c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: gradient nan second-derivative values
            int32 int64: nan values
        promised:
          eager:
            float32 float64 int32 int64: /axes /axis-none /empty /extremes /flattened /index-dtype /long-columns /long-rows /long-with-nan /many-axes /many-columns /many-rows /negative-axis /neighbours /single /special /subnormal /ties /typical /very-long /whole-range /with-nan /zero-dim /zero-dim-backward dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-strided gradient-to-index graph illegal-arguments illegal-calls illegal-x index-dtype indices inputs-unchanged meaningless-calls method nan negative-axis output range-ends second-derivative signature sizes strided structure structure-gradient ties unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            second-derivative/typical: {float32: 0 0 scaled @c259, float64: 0 0 scaled @fdbb}
        cases:
          eager:
            float32: 0771c 086cb 0c8c0 0ded0 100e4 11331 1359b 19511 19686 1d4a6 1e905 2015f 205b6 2b809 2fda9 30d46 30ff7 313eb 33107 33739 34b13 34b30 35b10 3e9e4 4121f 478ea 4be36 4efdf 51023 519db 54dcd 563b5 5e483 618b9 6771e 69cd2 6d72d 71150 78679 7e925 7fd3e 80eb3 844db 888c7 8893d 8d367 9125a 9247c 98a0d 99ae6 9ab48 9f3d5 a36ea a3ed6 a41ad a950d a9915 b64b3 b8426 bb6c0 c06ef c10e7 c2e3e c3578 c504a d0ea0 d4c5d d53c0 e1cbb e50e9 e993d eff4d f2e15 f6d9b f7df9 fd9ff
            float64: 1c4b9 1e034 35134 3e46b 3fb5c 40f13 51230 638ea 6b80d 6f01e 734a3 7567a 7a3a7 7fc11 981ad 9a491 9c005 a2731 aa1be bae86 cf06c e62b3 e9d56 f4e9b
            int32: 19766 62e07 7165f 92834 9d5d4 9fd78 a109d ab5d4 b045f cfec0 d7246 e875a ec3d9 f31fa fa4bc
            int64: 0843c 12a21 19534 2c46e 360ec 37091 3926a 4bc49 4f23c 5757d 98d6b 990a7 ac5e6 e82eb f75a5
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 05c10247a77c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes empty flatten gradient gradient-strided gradient-to-index illegal-arguments illegal-calls illegal-x index-dtype indices inputs-unchanged meaningless-calls method nan negative-axis output range-ends signature sizes strided structure structure-gradient ties values zero-dim
            float64: dtypes empty flatten gradient gradient-strided gradient-to-index illegal-arguments illegal-x index-dtype indices inputs-unchanged method nan negative-axis output signature sizes strided structure structure-gradient ties values zero-dim
            int32 int64: dtypes empty flatten illegal-arguments illegal-x index-dtype indices inputs-unchanged method nan negative-axis output signature sizes strided structure ties values zero-dim
          static to_static:
            float32 float64: dtypes empty flatten gradient gradient-to-index graph illegal-arguments illegal-x index-dtype indices inputs-unchanged method nan negative-axis output signature structure structure-gradient ties unknown-dims values zero-dim
            int32 int64: dtypes empty flatten graph illegal-arguments illegal-x index-dtype indices inputs-unchanged method nan negative-axis output signature structure ties unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64 int32 int64: /axes /axis-none /empty /extremes /flattened /index-dtype /long-columns /long-rows /long-with-nan /many-axes /many-columns /many-rows /negative-axis /neighbours /single /special /subnormal /ties /typical /very-long /whole-range /with-nan /zero-dim /zero-dim-backward dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-strided gradient-to-index graph illegal-arguments illegal-calls illegal-x index-dtype indices inputs-unchanged meaningless-calls method nan negative-axis output range-ends second-derivative signature sizes strided structure structure-gradient ties unknown-dims unpromised-ways values ways ways-gradient zero-dim
        cases:
          dynamic:
            float32: 0771c 086cb 0c8c0 0d880 0ded0 100e4 11331 1359b 19511 19686 1d4a6 1e905 205b6 2b809 2fda9 30d46 30ff7 313eb 33107 33739 34b13 34b30 35b10 3e9e4 4121f 478ea 4be36 4efdf 51023 519db 54a6a 54dcd 563b5 5d3ee 5e483 618b9 6771e 69cd2 6eff5 71150 78679 7e925 7fd3e 80eb3 8252f 82ddb 844db 888c7 8893d 89e6e 8c441 8d367 9125a 9247c 98a0d 99ae6 9ab48 9f3d5 a36ea a3a8d a3ed6 a41ad a950d a9915 b64b3 b8426 bb6c0 c06ef c10e7 c2e3e c3578 c504a d0ea0 d4c5d d53c0 e1cbb e50e9 e993d ee245 eff4d f2e15 f6d9b f7df9 fd9ff
            float64: 025f3 03720 06a23 0c327 181e1 1c4b9 1d6c3 1e034 35134 3c31d 3e46b 3fb5c 40f13 49b87 4b252 4e8bd 51230 5292d 55f20 5bfeb 638ea 6455d 6698f 6b80d 6f01e 6fe34 711c0 734a3 7567a 77432 77a2d 7a3a7 7e25e 7fc11 827a9 837ab 8533b 981ad 9a045 9a491 9c005 a2731 a5082 a93c5 a9679 aa1be ac545 adfaa b1cda b5f0d b7da4 b9e05 bae86 bc084 beb2a c26aa c4929 c5890 c5cc2 ca6d0 cf06c d3440 d37f5 d6e7f d875f e62b3 e8a56 e9d56 e9d96 f1fb1 f218a f4e9b f607a f6fcd f99d0 fab61 fb67a
            int32: 049a4 0ba2a 0dfbe 139ec 14009 19766 1aba9 23d66 31dba 34148 43eff 491d6 5be34 62e07 67ff6 71201 7165f 77b71 7c33b 84795 85d07 8cff2 92834 979c1 98667 9d5d4 9fd78 a109d ab5d4 b045f b6e19 bf0f0 c309f c70eb c80f4 cfec0 d7246 e1e93 e5467 e5ca5 e875a ec3d9 eca9d ee9e5 f31fa fa4bc
            int64: 0576d 0843c 0a38d 12a21 138a5 1876c 19534 248b4 27612 2c46e 360ec 37091 37c66 3926a 3cb78 3f04c 4bc49 4f23c 51cff 553e1 5757d 5ac1b 5ff46 61a3a 62ae0 69c2e 6a67a 6b885 6d967 6e27f 80716 8a68a 8cfe1 98d6b 990a7 9da19 a0cc8 ac5e6 ad920 b948d cc0c7 ccece e82eb ea947 f75a5 f7ac5
          static to_static:
            float32: 061bd 100e4 1359b 19511 1e905 2015f 205b6 2d4ef 30d46 30ff7 33739 34b13 35b10 4121f 43778 4be36 51023 519db 52b36 54dcd 563b5 618b9 6d72d 71150 712fa 844db 888c7 8893d 9125a 99ae6 9ab48 9f3d5 a36ea a41ad a877e b64b3 bc4e1 c10e7 c2e3e e1cbb e50e9
            float64: 025f3 03720 1bc36 35134 37115 3ae6a 3c31d 3e46b 3fb5c 49b87 4d8dc 638ea 6649b 6698f 6b80d 6fe34 711c0 734a3 7567a 7a3a7 7e25e 827a9 837ab 8533b 9c005 a47ae aa1be adfaa b7da4 bae86 c8008 ca6d0 d6e7f e1884 e62b3 e6d28 e8a56 e9d56 e9d96 f6fcd f99d0 fd4d2 ff19d
            int32: 049a4 139ec 19766 1aba9 31cc1 34148 54ef0 5be34 62e07 67ff6 7165f 7c33b 85d07 8a852 8cff2 92834 93247 979c1 98667 9fd78 a109d b045f b6e19 beeb1 bf0f0 c80f4 e1e93 e5467 e5ca5 e875a ec3d9 eca9d fa4bc
            int64: 0a38d 0fcf8 138a5 1876c 19534 27612 360ec 37091 37c66 3926a 3cb78 3f04c 4bc49 4f23c 5757d 5ac1b 61a3a 69c2e 6e27f 80716 81be6 8a68a 8cfe1 8db21 98d6b 9da19 ac5e6 ccece e2780 e5d39 e82eb ea947 f7ac5
        failing:
          gradient-to-index/zero-dim-backward: {dynamic: {float32: '@a517f275 q1YyVLKKjlYqSswsTi1W8MxLSa1wLSrKL1KK1amuja0FAA==', float64: '@be6dea93 q1YyVLKKjlYqSswsTi1W8MxLSa1wLSrKL1KK1amuja0FAA=='}}
    reference:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 05c10247a77c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: dtypes empty flatten gradient gradient-strided gradient-to-index illegal-arguments illegal-calls index-dtype indices inputs-unchanged meaningless-calls nan negative-axis output range-ends signature sizes strided structure structure-gradient ties values zero-dim
            float64: dtypes empty flatten gradient gradient-strided gradient-to-index illegal-arguments index-dtype indices inputs-unchanged nan negative-axis output signature sizes strided structure structure-gradient ties values zero-dim
            int32 int64: dtypes empty flatten illegal-arguments index-dtype indices inputs-unchanged nan negative-axis output signature sizes strided structure ties values zero-dim
        promised:
          eager:
            float32 float64 int32 int64: /axes /axis-none /empty /extremes /flattened /index-dtype /long-columns /long-rows /long-with-nan /many-axes /many-columns /many-rows /negative-axis /neighbours /single /special /subnormal /ties /typical /very-long /whole-range /with-nan /zero-dim /zero-dim-backward dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-strided gradient-to-index graph illegal-arguments illegal-calls illegal-x index-dtype indices inputs-unchanged meaningless-calls method nan negative-axis output range-ends second-derivative signature sizes strided structure structure-gradient ties unknown-dims unpromised-ways values ways ways-gradient zero-dim
        cases:
          eager:
            float32: 086cb 0c8c0 0d880 0ded0 100e4 1359b 19511 19686 1d4a6 1e905 205b6 2b809 2fda9 30d46 30ff7 313eb 33107 33739 34b13 34b30 35b10 3e9e4 4121f 478ea 4be36 4efdf 51023 519db 54a6a 54dcd 563b5 5d3ee 5e483 618b9 6771e 69cd2 6eff5 71150 78679 7e925 7fd3e 80eb3 8252f 82ddb 844db 888c7 8893d 89e6e 8c441 8d367 9125a 9247c 98a0d 99ae6 9ab48 9f3d5 a36ea a3a8d a3ed6 a41ad a950d a9915 b64b3 b8426 bb6c0 c06ef c10e7 c2e3e c3578 c504a d0ea0 d4c5d d53c0 e1cbb e50e9 e993d ee245 eff4d f2e15 f6d9b f7df9 fd9ff
            float64: 025f3 03720 06a23 0c327 181e1 1c4b9 1d6c3 1e034 35134 3c31d 3e46b 3fb5c 40f13 49b87 4b252 4e8bd 51230 5292d 55f20 5bfeb 638ea 6455d 6698f 6b80d 6f01e 6fe34 711c0 734a3 7567a 77432 77a2d 7a3a7 7e25e 7fc11 827a9 837ab 8533b 981ad 9a045 9a491 9c005 a2731 a5082 a93c5 a9679 aa1be ac545 adfaa b1cda b5f0d b7da4 b9e05 bae86 bc084 beb2a c26aa c4929 c5890 c5cc2 ca6d0 cf06c d3440 d37f5 d6e7f d875f e62b3 e8a56 e9d56 e9d96 f1fb1 f218a f4e9b f607a f6fcd f99d0 fab61 fb67a
            int32: 049a4 0ba2a 0dfbe 139ec 14009 19766 1aba9 23d66 31dba 34148 43eff 491d6 5be34 62e07 67ff6 71201 7165f 77b71 7c33b 84795 85d07 8cff2 92834 979c1 98667 9d5d4 9fd78 a109d ab5d4 b045f b6e19 bf0f0 c309f c70eb c80f4 cfec0 d7246 e1e93 e5467 e5ca5 e875a ec3d9 eca9d ee9e5 f31fa fa4bc
            int64: 0576d 0843c 0a38d 12a21 138a5 1876c 19534 248b4 27612 2c46e 360ec 37091 37c66 3926a 3cb78 3f04c 4bc49 4f23c 51cff 553e1 5757d 5ac1b 5ff46 61a3a 62ae0 69c2e 6a67a 6b885 6d967 6e27f 80716 8a68a 8cfe1 98d6b 990a7 9da19 a0cc8 ac5e6 ad920 b948d cc0c7 ccece e82eb ea947 f75a5 f7ac5
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 05c10247a77c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64 int32 int64: nan values
        promised:
          eager:
            float32 float64 int32 int64: /axes /axis-none /empty /extremes /flattened /index-dtype /long-columns /long-rows /long-with-nan /many-axes /many-columns /many-rows /negative-axis /neighbours /single /special /subnormal /ties /typical /very-long /whole-range /with-nan /zero-dim /zero-dim-backward dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-strided gradient-to-index graph illegal-arguments illegal-calls illegal-x index-dtype indices inputs-unchanged meaningless-calls method nan negative-axis output range-ends second-derivative signature sizes strided structure structure-gradient ties unknown-dims unpromised-ways values ways ways-gradient zero-dim
        cases:
          eager:
            float32: 0771c 086cb 0c8c0 0ded0 100e4 11331 1359b 19511 19686 1d4a6 1e905 2015f 205b6 2b809 2fda9 30d46 30ff7 313eb 33107 33739 34b13 34b30 35b10 3e9e4 4121f 478ea 4be36 4efdf 51023 519db 54dcd 563b5 5e483 618b9 6771e 69cd2 6d72d 71150 78679 7e925 7fd3e 80eb3 844db 888c7 8893d 8d367 9125a 9247c 98a0d 99ae6 9ab48 9f3d5 a36ea a3ed6 a41ad a950d a9915 b64b3 b8426 bb6c0 c06ef c10e7 c2e3e c3578 c504a d0ea0 d4c5d d53c0 e1cbb e50e9 e993d eff4d f2e15 f6d9b f7df9 fd9ff
            float64: 1c4b9 1e034 35134 3e46b 3fb5c 40f13 51230 638ea 6b80d 6f01e 734a3 7567a 7a3a7 7fc11 981ad 9a491 9c005 a2731 aa1be bae86 cf06c e62b3 e9d56 f4e9b
            int32: 19766 62e07 7165f 92834 9d5d4 9fd78 a109d ab5d4 b045f cfec0 d7246 e875a ec3d9 f31fa fa4bc
            int64: 0843c 12a21 19534 2c46e 360ec 37091 3926a 4bc49 4f23c 5757d 98d6b 990a7 ac5e6 e82eb f75a5
    torch:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 05c10247a77c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: forward-mode gradient indices nan values
            int32 int64: indices nan values
        promised:
          eager:
            float32 float64 int32 int64: /axes /axis-none /empty /extremes /flattened /index-dtype /long-columns /long-rows /long-with-nan /many-axes /many-columns /many-rows /negative-axis /neighbours /single /special /subnormal /ties /typical /very-long /whole-range /with-nan /zero-dim /zero-dim-backward dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-strided gradient-to-index graph illegal-arguments illegal-calls illegal-x index-dtype indices inputs-unchanged meaningless-calls method nan negative-axis output range-ends second-derivative signature sizes strided structure structure-gradient ties unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @24d0, float64: 0 0 scaled @c934}
        cases:
          eager:
            float32: 0771c 086cb 0c8c0 0ded0 100e4 11331 1359b 19511 19686 1d4a6 1e905 2015f 205b6 2b809 2fda9 30d46 30ff7 313eb 33107 33739 34b13 34b30 35b10 3e9e4 4121f 478ea 4be36 4efdf 51023 519db 54dcd 563b5 5e483 618b9 6771e 69cd2 6d72d 71150 78679 7e925 7fd3e 80eb3 844db 888c7 8893d 8d367 9125a 9247c 98a0d 99ae6 9ab48 9f3d5 a36ea a3ed6 a41ad a950d a9915 b64b3 b8426 bb6c0 c06ef c10e7 c2e3e c3578 c504a d0ea0 d4c5d d53c0 e1cbb e50e9 e993d eff4d f2e15 f6d9b f7df9 fd9ff
            float64: 1c4b9 1e034 35134 3e46b 3fb5c 40f13 51230 638ea 6b80d 6f01e 734a3 7567a 7a3a7 7fc11 981ad 9a491 9c005 a2731 aa1be bae86 cf06c e62b3 e9d56 f4e9b
            int32: 19766 62e07 7165f 92834 9d5d4 9fd78 a109d ab5d4 b045f cfec0 d7246 e875a ec3d9 f31fa fa4bc
            int64: 0843c 12a21 19534 2c46e 360ec 37091 3926a 4bc49 4f23c 5757d 98d6b 990a7 ac5e6 e82eb f75a5
