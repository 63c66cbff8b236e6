# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  minimum:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 41945cdc5189, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient python-numbers scalar-path special-values structure values
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure structure-gradient values ways-gradient
            int16 int8 uint8: scalar-path special-values structure values
            int32 int64: promotion python-numbers scalar-path special-values structure values
          jit:
            bfloat16 float16 int16 int32 int64 int8 uint8: special-values structure values
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @62f7, float64: 0 0 scaled @59f2}
            forward-twice/typical: {float32: 0 0 scaled @447b, float64: 0 0 scaled @1409}
            gradient/close: {float32: 0 0 scaled @1f18, float64: 0 0 scaled @6b87}
            gradient/moderate: {float32: 0 0 scaled @9a2e, float64: 0 0 scaled @0679}
            gradient/typical: {float32: 0 0 scaled @99a5, float64: 0 0 scaled @47ab}
            gradient/whole-range: {float32: 0 0 scaled @40c8, float64: 0 0 scaled @81e7}
            half-gradient/close: {bfloat16: 0 0 @ab71, float16: 0 0 @9763}
            half-gradient/moderate: {bfloat16: 0 0 @2130, float16: 0 0 @bc52}
            half-gradient/typical: {bfloat16: 0 0 @60de, float16: 0 0 @3c33}
            half-gradient/whole-range: {bfloat16: 0 0 @c7c5, float16: 0 0 @73ac}
            second-derivative/typical: {float32: 0 0 scaled @e881, float64: 0 0 scaled @3bca}
          jit:
            gradient/typical: {float32: 0 0 scaled @99a5, float64: 0 0 scaled @47ab}
        cases:
          eager:
            bfloat16: 046b7 28082 2cc89 2fb83 35772 3ad51 4c50b 6223b 6225d 6e5fa 78e81 80b7e 841c6 8475e 92f43 a2c16 a786d aaa46 ba157 c9801 e723d fc486
            float16: 08946 0a187 0e8eb 11d51 14883 15632 32320 3bf70 5aa2d 5c118 5ee3e 6782c 6ac1c 73cee b146f c1ae4 d6d0d e407d e58cb f5fcb f9aed fc896 fd3a1
            float32: 005a6 0b109 0ba1d 130c3 1cb0e 27441 37fae 3f4ea 40c66 43441 50067 61bb4 6edee 73445 84c6b 84ecd 887aa 89601 8f54f 9155c 925ff 992e6 9d480 9d8d8 aff3d b0f21 b738b bb15a bc281 c5158 c6899 c6ae3 e547c e5579 edcaf
            float64: 03f86 0a3f7 116e4 14e99 1fc21 21dbc 289b2 2c8cc 2f976 363cb 40f80 518d0 56f86 5e95e 8483e 8533a 8b907 93500 94a78 ac0c9 b5bf6 be3f5 beb30 c24d6 ca97c cf2a1 d1b41 d3e35 e1e14 eed0e efc63
            int16: 1c6c5 1e14d 22582 36f17 38c7a 3abed 61328 719b3 b07d1 ba979 c7cc8 cc44a cf237 d12d7
            int32: 06369 28e17 3982d 3c246 44a1d 71de0 7c31d 7fd82 a42f0 b6295 b72d4 b7e15 c71b6 ce25a d4501 f0ba6
            int64: 06356 0d319 1f598 212a8 27d27 5a207 637ae 6677e 6b756 945af ca812 d3731 dccdf e5aef fd9ee
            int8: 15d70 239da 2c6c4 2d50c 2d8f8 50e04 66d43 76615 7f11c b8402 be0b2 cef4f f8ef0 f9b06
            uint8: 16da1 39aa5 3ae47 59070 5a7bf 728f5 768fc 7b08f a7ba7 e8d40 f0f89 f29d6 fac19 fe10c
          jit:
            bfloat16: 28082 2cc89 35772 4c50b 6e5fa 78e81 841c6 aaa46 ba157 cbdf5 fc486
            float16: 08946 14883 15632 32320 5aa2d 5ee3e 6782c 6ac1c 88b4b d6d0d e407d f5fcb
            float32: 0b109 0ba1d 130c3 27441 3f4ea 61bb4 73445 89502 89601 8f055 9d480 9d8d8 b738b c5158 e5579
            float64: 0a3f7 1fc21 21dbc 2c5ff 56f86 8483e 8533a 8b907 be3f5 beb30 c24d6 cf2a1 d4e39 eed0e efc63
            int16: 1c6c5 1e14d 61328 719b3 9dbca b07d1 ba979 cc44a cf237 d12d7
            int32: 3982d 3c246 44a1d 7fd82 a42f0 b6295 ce25a d4501 f0ba6 fe21e
            int64: 212a8 27d27 55c36 637ae 6677e 6b756 ca812 dccdf fd9ee
            int8: 239da 2c6c4 2d50c 66d43 7abea 7f11c b8402 cef4f f8ef0 f9b06
            uint8: 0ad29 39aa5 59070 5a7bf 728f5 768fc e8d40 f0f89 f29d6 fac19
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 41945cdc5189, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient python-numbers scalar-path special-values structure values
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure structure-gradient values ways-gradient
            int16 int8 uint8: scalar-path special-values structure values
            int32 int64: promotion python-numbers scalar-path special-values structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @62f7, float64: 0 0 scaled @59f2}
            forward-twice/typical: {float32: 0 0 scaled @447b, float64: 0 0 scaled @1409}
            gradient/close: {float32: 0 0 scaled @1f18, float64: 0 0 scaled @6b87}
            gradient/moderate: {float32: 0 0 scaled @9a2e, float64: 0 0 scaled @0679}
            gradient/typical: {float32: 0 0 scaled @99a5, float64: 0 0 scaled @47ab}
            gradient/whole-range: {float32: 0 0 scaled @40c8, float64: 0 0 scaled @81e7}
            half-gradient/close: {bfloat16: 0 0 @ab71, float16: 0 0 @9763}
            half-gradient/moderate: {bfloat16: 0 0 @2130, float16: 0 0 @bc52}
            half-gradient/typical: {bfloat16: 0 0 @60de, float16: 0 0 @3c33}
            half-gradient/whole-range: {bfloat16: 0 0 @c7c5, float16: 0 0 @73ac}
            second-derivative/typical: {float32: 0 0 scaled @e881, float64: 0 0 scaled @3bca}
        cases:
          eager:
            bfloat16: 046b7 2cc89 2fb83 35772 3ad51 4c50b 6223b 6225d 6e5fa 7682b 7779f 78e81 80b7e 841c6 8475e 92f43 a2c16 a786d aaa46 ba157 c3eed c9801 d6e98 e723d fc486
            float16: 0a187 0e8eb 11d51 14883 15632 1a61e 32320 3bf70 47221 5c118 5ee3e 6782c 6ac1c 73cee 8aa6e b146f b2107 c1ae4 d6d0d e407d e58cb f5fcb f9aed fc896 fd3a1
            float32: 005a6 0ba1d 0cc4f 130c3 1cb0e 24ba5 2676e 27441 37fae 3f4ea 40c66 43441 4ae56 50067 5bd4f 61bb4 6edee 73445 84c6b 84ecd 887aa 89601 8f54f 9155c 925ff 96409 992e6 9d480 9d8d8 a57f9 aff3d b0f21 bae19 bb15a bc281 c6899 c6ae3 e547c e5579 edcaf
            float64: 029a5 03f86 0a3f7 116e4 14e99 1fc21 21dbc 289b2 2c8cc 2caa1 2f976 363cb 40f80 518d0 5b85b 5e95e 7183e 8483e 8533a 8b907 93500 94a78 9be2e ac0c9 b2cf1 b5bf6 beb30 c24d6 c9ae9 ca97c cf2a1 d1b41 d2c0d d3e35 e1e14 eed0e
            int16: 1e14d 22582 36f17 38c7a 3abed 58029 5c9e0 61328 719b3 910cc a1b26 ba979 c7cc8 cc44a cf237 d12d7
            int32: 030db 041cb 06369 28e17 3982d 44a1d 56417 71de0 7c31d 7fd82 81942 a42f0 b6295 b72d4 b7e15 c71b6 d4501 f0ba6
            int64: 06356 0d319 1f598 212a8 27d27 40505 4d600 5a207 637ae 6677e 6b756 8773c 945af ca812 d3731 dccdf e5aef ff9b8
            int8: 07a03 15d70 239da 2c6c4 2d50c 2d8f8 50e04 66d43 76615 7f11c be0b2 c4b9a ce1e7 f8ef0 f9b06 fa96b
            uint8: 081eb 16da1 39aa5 3ae47 55d70 5a7bf 768fc 7b08f a7ba7 dad01 e8d40 f03e2 f0f89 f29d6 fac19 fe10c
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 41945cdc5189, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16: dtypes equal-elements half-gradient inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
            float32: broadcast-gradient dtypes equal-elements forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient dtypes equal-elements forward-mode gradient inputs-unchanged output promotion python-numbers scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            int32 int64: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
          static to_static:
            bfloat16 int32 int64: dtypes graph inputs-unchanged output special-values structure values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            bfloat16 float32 float64 int32 int64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0 0 scaled @62f7, float64: 0 0 scaled @59f2}
            gradient/close: {float32: 0 0 scaled @1f18, float64: 0 0 scaled @6b87}
            gradient/moderate: {float32: 0 0 scaled @9a2e, float64: 0 0 scaled @0679}
            gradient/typical: {float32: 0 0 scaled @99a5, float64: 0 0 scaled @47ab}
            gradient/whole-range: {float32: 0 0 scaled @40c8, float64: 0 0 scaled @81e7}
            half-gradient/close: {bfloat16: 0 0 @ab71}
            half-gradient/moderate: {bfloat16: 0 0 @2130}
            half-gradient/typical: {bfloat16: 0 0 @60de}
            half-gradient/whole-range: {bfloat16: 0 0 @c7c5}
          static to_static:
            gradient/typical: {float32: 0 0 scaled @99a5, float64: 0 0 scaled @47ab}
        cases:
          dynamic:
            bfloat16: 046b7 2cc89 2fb83 35772 3ad51 4c50b 6223b 6225d 6df8e 6e5fa 7682b 7779f 78e81 80b7e 841c6 8475e 92f43 a2c16 a786d aaa46 ba157 c3eed c9801 d6e98 e723d fc486
            float32: 005a6 0ba1d 0cc4f 130c3 1cb0e 24ba5 2676e 27441 37fae 3f4ea 40c66 43441 4ae56 50067 5bd4f 61bb4 6c796 6edee 73445 84c6b 84ecd 887aa 89601 8a4f0 8f54f 9155c 925ff 96409 992e6 9d480 9d8d8 a57f9 aff3d b0f21 bae19 bb15a bc281 c6899 c6ae3 e547c e5579 edcaf
            float64: 029a5 03f86 0a3f7 10994 116e4 14e99 1fc21 21dbc 289b2 2c8cc 2caa1 2f976 363cb 40f80 518d0 5b85b 5e95e 7183e 8483e 8533a 8b907 93500 94a78 9be2e ac0c9 b2cf1 b5bf6 beb30 c24d6 c9ae9 ca97c cf2a1 d1b41 d2c0d d3e35 e1e14 eed0e
            int32: 030db 041cb 06369 28e17 3982d 44a1d 504cf 56417 71de0 7c31d 7fd82 81942 a42f0 b6295 b72d4 b7e15 c71b6 d4501 f0ba6
            int64: 06356 0d319 1f598 212a8 27d27 40505 4d600 5a207 637ae 6677e 6b756 8773c 945af ca812 d3731 dccdf e5aef f05d2 ff9b8
          static to_static:
            bfloat16: 28082 2cc89 35772 4c50b 6df8e 6e5fa 78e81 841c6 aaa46 ba157 cbdf5 fc486
            float32: 0b109 0ba1d 130c3 27441 3f4ea 61bb4 73445 887aa 89502 89601 8f055 9d480 9d8d8 b738b c5158 e5579
            float64: 0a3f7 10994 1fc21 21dbc 2c5ff 56f86 8483e 8533a 8b907 be3f5 beb30 c24d6 cf2a1 d4e39 eed0e efc63
            int32: 3982d 3c246 44a1d 504cf 7fd82 a42f0 b6295 ce25a d4501 f0ba6 fe21e
            int64: 212a8 27d27 55c36 637ae 6677e 6b756 ca812 dccdf f05d2 fd9ee
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 41945cdc5189, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements python-numbers scalar-path special-values strided structure unpromised-ways values
            float32 float64: equal-elements promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            float16: 0a187 0e8eb 11d51 14883 15632 1a61e 32320 3bf70 47221 5c118 5ee3e 6782c 6ac1c 73cee 8aa6e b146f b2107 c1ae4 d6d0d e407d e58cb f5fcb f9aed fc896 fd3a1
            float32: 005a6 0ba1d 0cc4f 130c3 1cb0e 24ba5 2676e 27441 37fae 3f4ea 40c66 43441 4ae56 50067 5bd4f 61bb4 6edee 73445 84c6b 84ecd 887aa 89601 8f54f 9155c 925ff 96409 992e6 9d480 9d8d8 a57f9 aff3d b0f21 bae19 bb15a bc281 c6899 c6ae3 e547c e5579 edcaf
            float64: 029a5 03f86 0a3f7 116e4 14e99 1fc21 21dbc 289b2 2c8cc 2caa1 2f976 363cb 40f80 518d0 5b85b 5e95e 7183e 8483e 8533a 8b907 93500 94a78 9be2e ac0c9 b2cf1 b5bf6 beb30 c24d6 c9ae9 ca97c cf2a1 d1b41 d2c0d d3e35 e1e14 eed0e
            int16: 1e14d 22582 36f17 38c7a 3abed 58029 5c9e0 61328 719b3 910cc a1b26 ba979 c7cc8 cc44a cf237 d12d7
            int32: 030db 041cb 06369 28e17 3982d 44a1d 56417 71de0 7c31d 7fd82 81942 a42f0 b6295 b72d4 b7e15 c71b6 d4501 f0ba6
            int64: 06356 0d319 1f598 212a8 27d27 40505 4d600 5a207 637ae 6677e 6b756 8773c 945af ca812 d3731 dccdf e5aef ff9b8
            int8: 07a03 15d70 239da 2c6c4 2d50c 2d8f8 50e04 66d43 76615 7f11c be0b2 c4b9a ce1e7 f8ef0 f9b06 fa96b
            uint8: 081eb 16da1 39aa5 3ae47 55d70 5a7bf 768fc 7b08f a7ba7 dad01 e8d40 f03e2 f0f89 f29d6 fac19 fe10c
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 41945cdc5189, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient python-numbers scalar-path special-values structure values
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient python-numbers scalar-path special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient python-numbers scalar-path special-values structure structure-gradient values ways-gradient
            int16 int8 uint8: scalar-path special-values structure values
            int32 int64: python-numbers scalar-path special-values structure values
          tf.function:
            bfloat16 float16 int16 int32 int64 int8 uint8: special-values structure values
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @62f7, float64: 0 0 scaled @59f2}
            forward-twice/typical: {float32: 0 0 scaled @447b, float64: 0 0 scaled @1409}
            gradient/close: {float32: 0 0 scaled @1f18, float64: 0 0 scaled @6b87}
            gradient/moderate: {float32: 0 0 scaled @9a2e, float64: 0 0 scaled @0679}
            gradient/typical: {float32: 0 0 scaled @99a5, float64: 0 0 scaled @47ab}
            gradient/whole-range: {float32: 0 0 scaled @40c8, float64: 0 0 scaled @81e7}
            half-gradient/close: {bfloat16: 0 0 @ab71, float16: 0 0 @9763}
            half-gradient/moderate: {bfloat16: 0 0 @2130, float16: 0 0 @bc52}
            half-gradient/typical: {bfloat16: 0 0 @60de, float16: 0 0 @3c33}
            half-gradient/whole-range: {bfloat16: 0 0 @c7c5, float16: 0 0 @73ac}
          tf.function:
            gradient/typical: {float32: 0 0 scaled @99a5, float64: 0 0 scaled @47ab}
        cases:
          eager:
            bfloat16: 046b7 2cc89 2fb83 35772 3ad51 4c50b 6223b 6225d 6e5fa 7682b 7779f 78e81 80b7e 841c6 8475e 92f43 a2c16 a786d aaa46 ba157 c3eed c9801 d6e98 e723d fc486
            float16: 0a187 0e8eb 11d51 14883 15632 1a61e 32320 3bf70 47221 5c118 5ee3e 6782c 6ac1c 73cee 8aa6e b146f b2107 c1ae4 d6d0d e407d e58cb f5fcb f9aed fc896 fd3a1
            float32: 005a6 0ba1d 0cc4f 130c3 1cb0e 24ba5 2676e 27441 37fae 3f4ea 40c66 43441 4ae56 50067 5bd4f 61bb4 6edee 73445 84c6b 84ecd 887aa 89601 8f54f 9155c 925ff 96409 992e6 9d480 9d8d8 a57f9 aff3d b0f21 bae19 bb15a bc281 c6899 c6ae3 e547c e5579 edcaf
            float64: 029a5 03f86 0a3f7 116e4 14e99 1fc21 21dbc 289b2 2c8cc 2caa1 2f976 363cb 40f80 518d0 5b85b 5e95e 7183e 8483e 8533a 8b907 93500 94a78 9be2e ac0c9 b2cf1 b5bf6 beb30 c24d6 c9ae9 ca97c cf2a1 d1b41 d2c0d d3e35 e1e14 eed0e
            int16: 1e14d 22582 36f17 38c7a 3abed 58029 5c9e0 61328 719b3 910cc a1b26 ba979 c7cc8 cc44a cf237 d12d7
            int32: 030db 041cb 06369 28e17 3982d 44a1d 56417 71de0 7c31d 7fd82 81942 a42f0 b6295 b72d4 b7e15 c71b6 d4501 f0ba6
            int64: 06356 0d319 1f598 212a8 27d27 40505 4d600 5a207 637ae 6677e 6b756 8773c 945af ca812 d3731 dccdf e5aef ff9b8
            int8: 07a03 15d70 239da 2c6c4 2d50c 2d8f8 50e04 66d43 76615 7f11c be0b2 c4b9a ce1e7 f8ef0 f9b06 fa96b
            uint8: 081eb 16da1 39aa5 3ae47 55d70 5a7bf 768fc 7b08f a7ba7 dad01 e8d40 f03e2 f0f89 f29d6 fac19 fe10c
          tf.function:
            bfloat16: 28082 2cc89 35772 4c50b 6e5fa 78e81 841c6 aaa46 ba157 cbdf5 fc486
            float16: 08946 14883 15632 32320 5aa2d 5ee3e 6782c 6ac1c 88b4b d6d0d e407d f5fcb
            float32: 0b109 0ba1d 130c3 27441 3f4ea 61bb4 73445 89502 89601 8f055 9d480 9d8d8 b738b c5158 e5579
            float64: 0a3f7 1fc21 21dbc 2c5ff 56f86 8483e 8533a 8b907 be3f5 beb30 c24d6 cf2a1 d4e39 eed0e efc63
            int16: 1c6c5 1e14d 61328 719b3 9dbca b07d1 ba979 cc44a cf237 d12d7
            int32: 3982d 3c246 44a1d 7fd82 a42f0 b6295 ce25a d4501 f0ba6 fe21e
            int64: 212a8 27d27 55c36 637ae 6677e 6b756 ca812 dccdf fd9ee
            int8: 239da 2c6c4 2d50c 66d43 7abea 7f11c b8402 cef4f f8ef0 f9b06
            uint8: 0ad29 39aa5 59070 5a7bf 728f5 768fc e8d40 f0f89 f29d6 fac19
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 41945cdc5189, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path special-values strided structure unpromised-ways values
            float32 float64: broadcast-gradient equal-elements forward-mode gradient promotion python-numbers scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @62f7, float64: 0 0 scaled @59f2}
            gradient/close: {float32: 0 0 scaled @1f18, float64: 0 0 scaled @6b87}
            gradient/moderate: {float32: 0 0 scaled @9a2e, float64: 0 0 scaled @0679}
            gradient/typical: {float32: 0 0 scaled @99a5, float64: 0 0 scaled @47ab}
            gradient/whole-range: {float32: 0 0 scaled @40c8, float64: 0 0 scaled @81e7}
            half-gradient/close: {bfloat16: 0 0 @ab71, float16: 0 0 @9763}
            half-gradient/moderate: {bfloat16: 0 0 @2130, float16: 0 0 @bc52}
            half-gradient/typical: {bfloat16: 0 0 @60de, float16: 0 0 @3c33}
            half-gradient/whole-range: {bfloat16: 0 0 @c7c5, float16: 0 0 @73ac}
        cases:
          eager:
            bfloat16: 046b7 2cc89 2fb83 35772 3ad51 4c50b 6223b 6225d 6e5fa 7682b 7779f 78e81 80b7e 841c6 8475e 92f43 a2c16 a786d aaa46 ba157 c3eed c9801 d6e98 e723d fc486
            float16: 0a187 0e8eb 11d51 14883 15632 1a61e 32320 3bf70 47221 5c118 5ee3e 6782c 6ac1c 73cee 8aa6e b146f b2107 c1ae4 d6d0d e407d e58cb f5fcb f9aed fc896 fd3a1
            float32: 005a6 0ba1d 0cc4f 130c3 1cb0e 24ba5 2676e 27441 37fae 3f4ea 40c66 43441 4ae56 50067 5bd4f 61bb4 6edee 73445 84c6b 84ecd 887aa 89601 8f54f 9155c 925ff 96409 992e6 9d480 9d8d8 a57f9 aff3d b0f21 bae19 bb15a bc281 c6899 c6ae3 e547c e5579 edcaf
            float64: 029a5 03f86 0a3f7 116e4 14e99 1fc21 21dbc 289b2 2c8cc 2caa1 2f976 363cb 40f80 518d0 5b85b 5e95e 7183e 8483e 8533a 8b907 93500 94a78 9be2e ac0c9 b2cf1 b5bf6 beb30 c24d6 c9ae9 ca97c cf2a1 d1b41 d2c0d d3e35 e1e14 eed0e
            int16: 1e14d 22582 36f17 38c7a 3abed 58029 5c9e0 61328 719b3 910cc a1b26 ba979 c7cc8 cc44a cf237 d12d7
            int32: 030db 041cb 06369 28e17 3982d 44a1d 56417 71de0 7c31d 7fd82 81942 a42f0 b6295 b72d4 b7e15 c71b6 d4501 f0ba6
            int64: 06356 0d319 1f598 212a8 27d27 40505 4d600 5a207 637ae 6677e 6b756 8773c 945af ca812 d3731 dccdf e5aef ff9b8
            int8: 07a03 15d70 239da 2c6c4 2d50c 2d8f8 50e04 66d43 76615 7f11c be0b2 c4b9a ce1e7 f8ef0 f9b06 fa96b
            uint8: 081eb 16da1 39aa5 3ae47 55d70 5a7bf 768fc 7b08f a7ba7 dad01 e8d40 f03e2 f0f89 f29d6 fac19 fe10c
