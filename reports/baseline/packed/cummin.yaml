# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cummin:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 24ccd9ca3320, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 scaled @b796, float64: 0 0 scaled @da28}
            forward-twice/typical: {float32: 0 0 scaled @e03e, float64: 0 0 scaled @1031}
            second-derivative/typical: {float32: 0 0 scaled @550d, float64: 0 0 scaled @b04c}
        cases:
          eager:
            float32: 11caf 155de 18e24 1e4d7 1f3e7 20e36 257c0 2b5c0 3172b 32165 33136 35186 35b10 37162 3af51 42096 4d59f 4eda9 4f6cb 50aba 552a3 5d96a 5e2df 5ed48 5fc99 68ed4 71f09 7654d 796ba 7bc08 7cf57 8893d 89500 8e279 9b0cc 9d45a a0279 a3b9a a3d58 a6b8b ac962 b1706 b5012 bd602 c0494 c74cd c7d00 c974c ca091 d578b d6eec d85bc dae27 dc926 e5256 e586b ec8b3 f51f9 f74c4 fa118 fdac7 fe31e ff724
            float64: 15de4 1a29d 27b5c 33b6b 37b3c 4ef11 5540e 5ed3e 6d705 6dac9 75a19 79d2f 8d2a7 9b31d a5e62 b3545 b8f0a bddbe bff3b ca765 eccb0 eff28 f2f5e f6ef3
            int32: 156ad 2477b 26d70 42a34 4654a 5497c 59e01 a4c47 b730e d177b d6e89 dcafb f4a7e f747d fcd33
            int64: 12548 15cbb 306e5 37aae 4f23c 68344 7adfe b457c b81b1 b82ad bd221 c0e91 d7529 e940a eb84b
          jit:
            float32: 257c0 3172b 3af51 4d59f 5fc99 796ba 7bc08 7cf57 9b0cc b5012 c18da c7d00 d6eec ea200 fdac7
            float64: 15de4 37b3c 4ef11 5ed3e 6d705 75a19 8d2a7 b3545 bddbe eccb0 eff28 f2f5e f669f f6ef3 fba5f
            int32: 156ad 26d70 4654a 59e01 d177b d6e89 dcafb e372d f4a7e f747d fcd33
            int64: 12548 37aae 4f23c 68344 717f1 7adfe b82ad bd221 c0e91 e940a eb84b
    mlx:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 24ccd9ca3320, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: gradient nan second-derivative values
            int32 int64: nan values
        promised:
          eager:
            float32 float64 int32 int64: /axes /axis-none /empty /extremes /flattened /index-dtype /long-columns /long-rows /long-with-nan /many-axes /many-columns /many-rows /negative-axis /neighbours /single /special /subnormal /ties /typical /very-long /whole-range /with-nan /zero-dim /zero-dim-backward dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-strided gradient-to-index graph illegal-arguments illegal-calls illegal-x index-dtype indices inputs-unchanged meaningless-calls method nan negative-axis output range-ends second-derivative signature sizes strided structure structure-gradient ties unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            second-derivative/typical: {float32: 0 0 scaled @550d, float64: 0 0 scaled @b04c}
        cases:
          eager:
            float32: 11caf 14027 18e24 1ca6c 1e4d7 1f247 1f3e7 20e36 257c0 272b4 299b1 2b5c0 2dd48 3172b 32165 33136 35186 35b10 37162 3af51 42096 4d59f 4eda9 4f6cb 50aba 552a3 55324 570e6 573b4 5d96a 5e2df 5ed48 5fc99 68ed4 796ba 7bc08 7cf57 7fd3e 8893d 89500 8e279 9b0cc 9d45a 9ef17 9fffc a0279 a3b9a a3d58 a6b8b a89cf aac7c ac962 ad611 b1706 b5012 bd602 bf858 c0494 c74cd c7d00 c974c ca091 d578b d6eec d85bc dae27 dc926 e5256 e586b eadc9 ee0d6 f51f9 f74c4 fa118 fdac7 fe31e ff724
            float64: 15de4 1a29d 27b5c 33b6b 37b3c 4ef11 5540e 5ed3e 6d705 6dac9 75a19 79d2f 8d2a7 9b31d a5e62 b3545 b8f0a bddbe bff3b ca765 eccb0 eff28 f2f5e f6ef3
            int32: 156ad 2477b 26d70 42a34 4654a 5497c 59e01 a4c47 b730e d177b d6e89 dcafb f4a7e f747d fcd33
            int64: 12548 15cbb 306e5 37aae 4f23c 68344 7adfe b457c b81b1 b82ad bd221 c0e91 d7529 e940a eb84b
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 24ccd9ca3320, seed: 0, strict: false, effort: quick, dims: ''}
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
            float32: 11caf 12655 14027 18e24 1ca6c 1dc7e 1e4d7 1f247 1f3e7 20e36 257c0 272b4 299b1 2b5c0 2dd48 3172b 32165 33136 35186 35b10 37162 3af51 42096 4884c 4d59f 4eda9 4f2c1 4f6cb 50aba 552a3 55324 570e6 573b4 5e2df 5ed48 5fc99 68ed4 796ba 7bc08 7cf57 7fd3e 8893d 89500 8e279 9b0cc 9d45a 9ef17 9fffc a0279 a3b9a a3d58 a6b8b a89cf a8b73 aac7c abe48 ac962 ad611 b1706 b5012 bd602 bf858 c0494 c098c c4ba5 c74cd c7d00 c897a c974c ca091 d578b d6eec dae27 dc926 e43af e5256 eadc9 ee0d6 f51f9 f74c4 fa118 fdac7 fe31e ff724
            float64: 0604e 10afd 12901 12b2d 15de4 166c6 1a1a8 1a29d 1cef9 217df 2691c 27b5c 29857 2d094 2d91f 2ec81 2f266 33b6b 37b3c 416ae 4528a 4cba8 4ef11 5067e 53ba1 5540e 56209 57e00 59171 5ed3e 62988 686c1 6d705 6dac9 75a19 79d2f 79ed7 7f435 87eb6 8d2a7 907dd 9139d 9b31d 9d46f 9d556 9f0d1 a5e62 ab8dd b33e4 b3545 b87c6 b8f0a b94f0 bddbe beb2a bf3fb bff3b c0421 c46c3 c4b45 c9c44 ca6d0 ca765 cdc19 d698b dd475 e20bc e4321 e6214 e97bc eccb0 eff28 f2f5e f6ef3 f99d0 fc73d ff538
            int32: 0d0af 0e4a7 156ad 1e614 1eca2 229dc 238ee 2477b 26d70 29c89 37869 3c2b1 42a34 4654a 46fa7 51d71 5497c 59e01 664c6 67ff6 734af 8f197 966f0 9827e 9db55 a1150 a4c47 a8393 ae041 b730e be9ea c8cf5 d177b d6e89 daa49 dcafb dcdf0 ddcb4 e39e3 e47aa eca9d ed4bc f4a7e f6a53 f747d fcd33
            int64: 035b2 048c6 049cd 11c53 12548 13867 15cbb 1b48f 251b9 28484 306e5 37aae 37c66 38947 4f23c 505a9 5ac1b 68344 7134d 74f30 7adfe 7b1c9 7c8fc 83c9e 88f8e 8a9ab 988cc 9ce3a 9ea60 b2a08 b457c b81b1 b82ad bd221 c0e91 ccece d7529 d8968 dfafb e7688 e940a eb682 eb84b f2151 f4ffe fc1b2
          static to_static:
            float32: 11caf 155de 18e24 1f3e7 20e36 257c0 3172b 35186 35b10 37162 3af51 4d59f 4f6cb 5d96a 5ed48 5fc99 68ed4 71f09 7654d 796ba 7bc08 7cf57 8893d 89500 8e279 9b0cc a0279 ac962 b5012 b7bb1 bd602 c18da c74cd c7d00 d6eec d85bc e586b ea200 ec8b3 f51f9 fdac7 ff724
            float64: 0604e 12b2d 15de4 1a1a8 284e5 2a0b6 2f266 37b3c 4ef11 52078 53ba1 57e00 59171 5ed3e 62988 63993 6d705 71cad 75a19 79ed7 7f435 8d2a7 a7068 b3545 b94f0 bddbe c0421 c9c44 ca6d0 cdc19 dce66 e20bc e6214 eccb0 eff28 f2f5e f5a36 f669f f6ef3 f99d0 fba5f fdcf6 ff538
            int32: 0b5f7 0d0af 0e4a7 156ad 1e614 1eca2 238ee 26d70 37869 4654a 46fa7 51d71 51d75 59e01 67ff6 6a26e 8f197 9db55 a1150 a8393 c8cf5 cfe23 d177b d6e89 dcafb dcdf0 e372d e39e3 e47aa eca9d f4a7e f747d fcd33
            int64: 049cd 0d289 12548 1b48f 22fa8 37aae 37c66 4f23c 505a9 5ac1b 68344 7134d 717f1 74f30 7adfe 7c8fc 8a9ab 988cc 9ea60 aa896 b2a08 b82ad bd221 c0e91 ccece d8968 dfafb e7688 e940a eb84b f2151 f578f fc1b2
        failing:
          gradient-to-index/zero-dim-backward: {dynamic: {float32: '@806e08db q1YyVLKKjlYqSswsTi1W8MxLSa1wLSrKL1KK1amuja0FAA==', float64: '@3045a44b q1YyVLKKjlYqSswsTi1W8MxLSa1wLSrKL1KK1amuja0FAA=='}}
    reference:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 24ccd9ca3320, seed: 0, strict: false, effort: quick, dims: ''}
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
            float32: 11caf 12655 14027 18e24 1ca6c 1dc7e 1e4d7 1f247 1f3e7 20e36 257c0 272b4 299b1 2b5c0 2dd48 3172b 32165 33136 35186 35b10 37162 3af51 42096 4884c 4d59f 4eda9 4f2c1 4f6cb 50aba 552a3 55324 570e6 573b4 5e2df 5ed48 5fc99 68ed4 796ba 7bc08 7cf57 7fd3e 8893d 89500 8e279 9b0cc 9ef17 9fffc a0279 a3b9a a6b8b a89cf a8b73 aac7c abe48 ac962 ad611 b1706 b5012 bd602 bf858 c0494 c098c c4ba5 c74cd c7d00 c897a c974c ca091 d578b d6eec dae27 dc926 e43af e5256 eadc9 ee0d6 f51f9 f74c4 fa118 fdac7 fe31e ff724
            float64: 0604e 10afd 12901 12b2d 15de4 166c6 1a1a8 1a29d 1cef9 217df 2691c 27b5c 29857 2d094 2d91f 2ec81 2f266 33b6b 37b3c 416ae 4528a 4cba8 4ef11 5067e 53ba1 5540e 56209 57e00 59171 5ed3e 62988 686c1 6d705 6dac9 75a19 79d2f 79ed7 7f435 87eb6 8d2a7 907dd 9139d 9b31d 9d46f 9d556 9f0d1 a5e62 ab8dd b33e4 b3545 b87c6 b8f0a b94f0 bddbe beb2a bf3fb bff3b c0421 c46c3 c4b45 c9c44 ca6d0 ca765 cdc19 d698b dd475 e20bc e4321 e6214 e97bc eccb0 eff28 f2f5e f6ef3 f99d0 fc73d ff538
            int32: 0d0af 0e4a7 156ad 1e614 1eca2 229dc 238ee 2477b 26d70 29c89 37869 3c2b1 42a34 4654a 46fa7 51d71 5497c 59e01 664c6 67ff6 734af 8f197 966f0 9827e 9db55 a1150 a4c47 a8393 ae041 b730e be9ea c8cf5 d177b d6e89 daa49 dcafb dcdf0 ddcb4 e39e3 e47aa eca9d ed4bc f4a7e f6a53 f747d fcd33
            int64: 035b2 048c6 049cd 11c53 12548 13867 15cbb 1b48f 251b9 28484 306e5 37aae 37c66 38947 4f23c 505a9 5ac1b 68344 7134d 74f30 7adfe 7b1c9 7c8fc 83c9e 88f8e 8a9ab 988cc 9ce3a 9ea60 b2a08 b457c b81b1 b82ad bd221 c0e91 ccece d7529 d8968 dfafb e7688 e940a eb682 eb84b f2151 f4ffe fc1b2
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 24ccd9ca3320, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64 int32 int64: nan values
        promised:
          eager:
            float32 float64 int32 int64: /axes /axis-none /empty /extremes /flattened /index-dtype /long-columns /long-rows /long-with-nan /many-axes /many-columns /many-rows /negative-axis /neighbours /single /special /subnormal /ties /typical /very-long /whole-range /with-nan /zero-dim /zero-dim-backward dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-strided gradient-to-index graph illegal-arguments illegal-calls illegal-x index-dtype indices inputs-unchanged meaningless-calls method nan negative-axis output range-ends second-derivative signature sizes strided structure structure-gradient ties unknown-dims unpromised-ways values ways ways-gradient zero-dim
        cases:
          eager:
            float32: 11caf 14027 18e24 1ca6c 1e4d7 1f247 1f3e7 20e36 257c0 272b4 299b1 2b5c0 2dd48 3172b 32165 33136 35186 35b10 37162 3af51 42096 4d59f 4eda9 4f6cb 50aba 552a3 55324 570e6 573b4 5d96a 5e2df 5ed48 5fc99 68ed4 796ba 7bc08 7cf57 7fd3e 8893d 89500 8e279 9b0cc 9d45a 9ef17 9fffc a0279 a3b9a a3d58 a6b8b a89cf aac7c ac962 ad611 b1706 b5012 bd602 bf858 c0494 c74cd c7d00 c974c ca091 d578b d6eec d85bc dae27 dc926 e5256 e586b eadc9 ee0d6 f51f9 f74c4 fa118 fdac7 fe31e ff724
            float64: 15de4 1a29d 27b5c 33b6b 37b3c 4ef11 5540e 5ed3e 6d705 6dac9 75a19 79d2f 8d2a7 9b31d a5e62 b3545 b8f0a bddbe bff3b ca765 eccb0 eff28 f2f5e f6ef3
            int32: 156ad 2477b 26d70 42a34 4654a 5497c 59e01 a4c47 b730e d177b d6e89 dcafb f4a7e f747d fcd33
            int64: 12548 15cbb 306e5 37aae 4f23c 68344 7adfe b457c b81b1 b82ad bd221 c0e91 d7529 e940a eb84b
    torch:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 24ccd9ca3320, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: forward-mode gradient indices nan values
            int32 int64: indices nan values
        promised:
          eager:
            float32 float64 int32 int64: /axes /axis-none /empty /extremes /flattened /index-dtype /long-columns /long-rows /long-with-nan /many-axes /many-columns /many-rows /negative-axis /neighbours /single /special /subnormal /ties /typical /very-long /whole-range /with-nan /zero-dim /zero-dim-backward dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-strided gradient-to-index graph illegal-arguments illegal-calls illegal-x index-dtype indices inputs-unchanged meaningless-calls method nan negative-axis output range-ends second-derivative signature sizes strided structure structure-gradient ties unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @b796, float64: 0 0 scaled @da28}
        cases:
          eager:
            float32: 11caf 14027 18e24 1ca6c 1e4d7 1f247 1f3e7 20e36 257c0 272b4 299b1 2b5c0 2dd48 3172b 32165 33136 35186 35b10 37162 3af51 42096 4d59f 4eda9 4f6cb 50aba 552a3 55324 570e6 573b4 5d96a 5e2df 5ed48 5fc99 68ed4 796ba 7bc08 7cf57 7fd3e 8893d 89500 8e279 9b0cc 9d45a 9ef17 9fffc a0279 a3b9a a3d58 a6b8b a89cf aac7c ac962 ad611 b1706 b5012 bd602 bf858 c0494 c74cd c7d00 c974c ca091 d578b d6eec d85bc dae27 dc926 e5256 e586b eadc9 ee0d6 f51f9 f74c4 fa118 fdac7 fe31e ff724
            float64: 15de4 1a29d 27b5c 33b6b 37b3c 4ef11 5540e 5ed3e 6d705 6dac9 75a19 79d2f 8d2a7 9b31d a5e62 b3545 b8f0a bddbe bff3b ca765 eccb0 eff28 f2f5e f6ef3
            int32: 156ad 2477b 26d70 42a34 4654a 5497c 59e01 a4c47 b730e d177b d6e89 dcafb f4a7e f747d fcd33
            int64: 12548 15cbb 306e5 37aae 4f23c 68344 7adfe b457c b81b1 b82ad bd221 c0e91 d7529 e940a eb84b
