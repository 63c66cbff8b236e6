# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  maximum:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 87f373278f81, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 scaled @1bcb, float64: 0 0 scaled @944a}
            forward-twice/typical: {float32: 0 0 scaled @c51e, float64: 0 0 scaled @acfa}
            gradient/close: {float32: 0 0 scaled @440d, float64: 0 0 scaled @5f57}
            gradient/moderate: {float32: 0 0 scaled @ed38, float64: 0 0 scaled @e1a6}
            gradient/typical: {float32: 0 0 scaled @f86f, float64: 0 0 scaled @d727}
            gradient/whole-range: {float32: 0 0 scaled @994a, float64: 0 0 scaled @09ef}
            half-gradient/close: {bfloat16: 0 0 @1c1a, float16: 0 0 @7c05}
            half-gradient/moderate: {bfloat16: 0 0 @cbeb, float16: 0 0 @afbd}
            half-gradient/typical: {bfloat16: 0 0 @0794, float16: 0 0 @8990}
            half-gradient/whole-range: {bfloat16: 0 0 @2669, float16: 0 0 @255d}
            second-derivative/typical: {float32: 0 0 scaled @9ea3, float64: 0 0 scaled @1eaa}
          jit:
            gradient/typical: {float32: 0 0 scaled @f86f, float64: 0 0 scaled @d727}
        cases:
          eager:
            bfloat16: 00d7d 07481 0c340 260b9 38448 3d120 46eb1 47a00 59078 60899 71ebc 744dd 7d81c 80050 80b7e 87908 8ef1b 9c608 b9220 f0791 f0eba f1f4d
            float16: 064cb 11d51 1429d 19ad5 1c307 1eaec 2d2a5 392ed 41484 5f611 73670 78942 87eaa 8863e 8cc03 a9dc4 af73b d053a d2819 d4ab2 dc228 dc9f5 f6977
            float32: 00bdf 05896 1109f 1b887 1ea23 27d6b 27eb2 47fdb 5467f 58ab7 5a3ba 5ddc3 65a77 7288e 75c2f 763f5 7ebd8 84c6b 8caca b015a b6efb b7e39 b7ff3 b975e c4174 c48fe c4ab8 cbd32 cf647 d5e8f d6d81 dc2f8 e0ef7 ecdb1 f9217
            float64: 041da 07a32 0c32f 0e47e 14cf6 197da 1c470 29708 2b392 3913c 4d523 5009b 54eeb 5c427 5e95e 66276 68e9a 72bf9 731fa 7804b 7eb22 a40db a71aa b70c3 b89da be16c cdfc3 d99fd e6c80 f42cf f45f6
            int16: 02c52 146df 24b8e 36946 3af3b 46a43 79133 a2389 a4f56 a85d4 bdd4d ea935 f0e54 fd224
            int32: 00d66 121b6 12f96 13941 15647 4d8c4 536b3 5753f 5ed6e 62461 70cb4 8403c ba3d3 db51e fc11a
            int64: 2211f 35114 3ceef 4f442 55926 5d290 7726a 80c68 83959 9460a 96048 9b497 b394e ce361 e0fc3 f15e1
            int8: 01d48 0b908 2c9b0 30364 455d6 4e41c 8bba6 babd6 c102f d2cb5 e1cf7 e1de5 e81b8 f5cf1
            uint8: 0f3ce 0fb3d 28ea8 2d41a 2d72f 565b0 60d49 716e7 7b08f 8ab10 907a2 d6b41 eb2b1 f6d11
          jit:
            bfloat16: 00d7d 07481 0c340 46eb1 80050 87908 8ef1b 9b6a7 9c608 f0791 f1f4d
            float16: 064cb 19ad5 1eaec 392ed 41484 5f611 8cc03 a2022 af73b d2819 dc9f5 f6977
            float32: 1109f 4ef8b 590ec 5a3ba 65a77 7288e 7ebd8 8caca b015a b7ff3 b975e c4174 c48fe dc2f8 e0ef7
            float64: 07a32 0e47e 14cf6 2113b 29708 3913c 5009b 68e9a 72bf9 7eb22 b89da be16c c7535 cdfc3 f45f6
            int16: 02c52 36946 3af3b 46a43 76b58 79133 a2389 a4f56 bdd4d f0e54
            int32: 00d66 121b6 12f96 15647 62461 70cb4 c94ba db51e fc11a
            int64: 2211f 35114 55926 5d290 65e5f 80c68 83959 96048 9b497 ce361
            int8: 01d48 0b908 2c9b0 30364 4e41c 51a21 8bba6 babd6 d2cb5 e81b8
            uint8: 0f3ce 0fb3d 28ea8 565b0 60d49 716e7 907a2 d6b41 db364 eb2b1
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 87f373278f81, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 scaled @1bcb, float64: 0 0 scaled @944a}
            forward-twice/typical: {float32: 0 0 scaled @c51e, float64: 0 0 scaled @acfa}
            gradient/close: {float32: 0 0 scaled @440d, float64: 0 0 scaled @5f57}
            gradient/moderate: {float32: 0 0 scaled @ed38, float64: 0 0 scaled @e1a6}
            gradient/typical: {float32: 0 0 scaled @f86f, float64: 0 0 scaled @d727}
            gradient/whole-range: {float32: 0 0 scaled @994a, float64: 0 0 scaled @09ef}
            half-gradient/close: {bfloat16: 0 0 @1c1a, float16: 0 0 @7c05}
            half-gradient/moderate: {bfloat16: 0 0 @cbeb, float16: 0 0 @afbd}
            half-gradient/typical: {bfloat16: 0 0 @0794, float16: 0 0 @8990}
            half-gradient/whole-range: {bfloat16: 0 0 @2669, float16: 0 0 @255d}
            second-derivative/typical: {float32: 0 0 scaled @9ea3, float64: 0 0 scaled @1eaa}
        cases:
          eager:
            bfloat16: 00d7d 07481 0c340 260b9 30bdc 38448 3d120 46eb1 47a00 59078 60899 66306 71ebc 744dd 7d81c 80050 80b7e 87908 9c608 b80c2 b9220 f0791 f0eba f1f4d f6e3a
            float16: 064cb 11d51 1429d 1c307 1eaec 22b2e 2d2a5 392ed 3f328 41484 5f611 73670 75bc4 78942 87eaa 8863e a9dc4 af73b d053a d2819 d4ab2 dc228 dc9f5 f6977 fb838
            float32: 00bdf 05896 1109f 1b887 1ea23 27d6b 27eb2 28fd4 47fdb 5467f 58ab7 5a3ba 5ddc3 7288e 75c2f 763f5 84c6b 8caca b015a b6efb b7e39 b7ff3 b975e c4174 c4ab8 caec4 cbd32 cf647 d5e8f d6d81 dc2f8 e0ef7 e6f54 ecc52 ecdb1 ecfd8 ed375 f9217 febd9 ff258
            float64: 041da 0500b 07a32 0c32f 0e47e 14cf6 197da 1c470 235c0 29708 2b392 31451 3913c 430fa 4d523 5009b 54eeb 5c427 5e95e 66276 72bf9 731fa 7804b 91ded 932fa 9c1f8 a40db a71aa b70c3 be16c cd49b cdfc3 d99fd e6c80 f42cf f45f6
            int16: 02c52 146df 1bd50 24b8e 36946 3af3b 79133 7fc44 81ca9 a2389 a3090 a4f56 a85d4 bdd4d ea935 fd224
            int32: 00972 00d66 121b6 12f96 13941 15647 4d8c4 536b3 5753f 5ed6e 62461 70cb4 8403c ba3d3 ca0fe d1110 e836f fc11a
            int64: 2211f 35114 3ceef 45264 4f442 5d290 5e335 7726a 83959 9460a 9535e 96048 9b497 b394e c2d3e ce361 e0fc3 f15e1
            int8: 01d48 0b908 0f30c 2c9b0 455d6 4e41c 88dc9 8c516 babd6 c102f d2cb5 e1cf7 e1de5 e81b8 f5cf1 f79c4
            uint8: 0f3ce 28ea8 2d41a 2d72f 54cf2 565b0 60d49 716e7 718d0 7b08f 8ab10 907a2 abb74 c7aba d6b41 f6d11
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 87f373278f81, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 scaled @1bcb, float64: 0 0 scaled @944a}
            gradient/close: {float32: 0 0 scaled @440d, float64: 0 0 scaled @5f57}
            gradient/moderate: {float32: 0 0 scaled @ed38, float64: 0 0 scaled @e1a6}
            gradient/typical: {float32: 0 0 scaled @f86f, float64: 0 0 scaled @d727}
            gradient/whole-range: {float32: 0 0 scaled @994a, float64: 0 0 scaled @09ef}
            half-gradient/close: {bfloat16: 0 0 @1c1a}
            half-gradient/moderate: {bfloat16: 0 0 @cbeb}
            half-gradient/typical: {bfloat16: 0 0 @0794}
            half-gradient/whole-range: {bfloat16: 0 0 @2669}
          static to_static:
            gradient/typical: {float32: 0 0 scaled @f86f, float64: 0 0 scaled @d727}
        cases:
          dynamic:
            bfloat16: 00d7d 07481 0c340 260b9 30bdc 38448 3d120 46eb1 47a00 47e88 59078 60899 66306 71ebc 744dd 7d81c 80050 80b7e 87908 9c608 b80c2 b9220 f0791 f0eba f1f4d f6e3a
            float32: 00bdf 05896 1109f 1b887 1ea23 27d6b 27eb2 28fd4 47fdb 5467f 58ab7 5a3ba 5ddc3 7288e 75c2f 763f5 84c6b 8caca a2821 b015a b6efb b7e39 b7ff3 b975e c4174 c4ab8 caec4 cbd32 cf647 d5e8f d6d81 dc2f8 e0ef7 e6f54 eb234 ecc52 ecdb1 ecfd8 ed375 f9217 febd9 ff258
            float64: 041da 0500b 07a32 0c32f 0e47e 14cf6 197da 1c470 235c0 29708 2b392 31451 3913c 430fa 4d523 5009b 54eeb 5c427 5e95e 66276 72bf9 731fa 7804b 91ded 932fa 9c1f8 a40db a71aa af762 b70c3 be16c cd49b cdfc3 d99fd e6c80 f42cf f45f6
            int32: 00972 00d66 121b6 12f96 13941 15647 4d8c4 536b3 5753f 5ed6e 62461 70cb4 8403c ba3d3 ca0fe d1110 e836f f875f fc11a
            int64: 2211f 35114 3ceef 45264 4f442 5d290 5e335 7726a 80570 83959 9460a 9535e 96048 9b497 b394e c2d3e ce361 e0fc3 f15e1
          static to_static:
            bfloat16: 00d7d 07481 0c340 46eb1 47e88 80050 87908 8ef1b 9b6a7 9c608 f0791 f1f4d
            float32: 1109f 4ef8b 590ec 5a3ba 65a77 7288e 7ebd8 8caca b015a b7ff3 b975e c4174 c48fe d5e8f dc2f8 e0ef7
            float64: 07a32 0e47e 14cf6 2113b 29708 3913c 5009b 68e9a 72bf9 7eb22 af762 b89da be16c c7535 cdfc3 f45f6
            int32: 00d66 121b6 12f96 15647 62461 70cb4 c94ba db51e f875f fc11a
            int64: 2211f 35114 55926 5d290 65e5f 80570 80c68 83959 96048 9b497 ce361
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 87f373278f81, seed: 0, strict: false, effort: quick, dims: ''}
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
            float16: 064cb 11d51 1429d 1c307 1eaec 22b2e 2d2a5 392ed 3f328 41484 5f611 73670 75bc4 78942 87eaa 8863e a9dc4 af73b d053a d2819 d4ab2 dc228 dc9f5 f6977 fb838
            float32: 00bdf 05896 1109f 1b887 1ea23 27d6b 27eb2 28fd4 47fdb 5467f 58ab7 5a3ba 5ddc3 7288e 75c2f 763f5 84c6b 8caca b015a b6efb b7e39 b7ff3 b975e c4174 c4ab8 caec4 cbd32 cf647 d5e8f d6d81 dc2f8 e0ef7 e6f54 ecc52 ecdb1 ecfd8 ed375 f9217 febd9 ff258
            float64: 041da 0500b 07a32 0c32f 0e47e 14cf6 197da 1c470 235c0 29708 2b392 31451 3913c 430fa 4d523 5009b 54eeb 5c427 5e95e 66276 72bf9 731fa 7804b 91ded 932fa 9c1f8 a40db a71aa b70c3 be16c cd49b cdfc3 d99fd e6c80 f42cf f45f6
            int16: 02c52 146df 1bd50 24b8e 36946 3af3b 79133 7fc44 81ca9 a2389 a3090 a4f56 a85d4 bdd4d ea935 fd224
            int32: 00972 00d66 121b6 12f96 13941 15647 4d8c4 536b3 5753f 5ed6e 62461 70cb4 8403c ba3d3 ca0fe d1110 e836f fc11a
            int64: 2211f 35114 3ceef 45264 4f442 5d290 5e335 7726a 83959 9460a 9535e 96048 9b497 b394e c2d3e ce361 e0fc3 f15e1
            int8: 01d48 0b908 0f30c 2c9b0 455d6 4e41c 88dc9 8c516 babd6 c102f d2cb5 e1cf7 e1de5 e81b8 f5cf1 f79c4
            uint8: 0f3ce 28ea8 2d41a 2d72f 54cf2 565b0 60d49 716e7 718d0 7b08f 8ab10 907a2 abb74 c7aba d6b41 f6d11
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 87f373278f81, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 scaled @1bcb, float64: 0 0 scaled @944a}
            forward-twice/typical: {float32: 0 0 scaled @c51e, float64: 0 0 scaled @acfa}
            gradient/close: {float32: 0 0 scaled @440d, float64: 0 0 scaled @5f57}
            gradient/moderate: {float32: 0 0 scaled @ed38, float64: 0 0 scaled @e1a6}
            gradient/typical: {float32: 0 0 scaled @f86f, float64: 0 0 scaled @d727}
            gradient/whole-range: {float32: 0 0 scaled @994a, float64: 0 0 scaled @09ef}
            half-gradient/close: {bfloat16: 0 0 @1c1a, float16: 0 0 @7c05}
            half-gradient/moderate: {bfloat16: 0 0 @cbeb, float16: 0 0 @afbd}
            half-gradient/typical: {bfloat16: 0 0 @0794, float16: 0 0 @8990}
            half-gradient/whole-range: {bfloat16: 0 0 @2669, float16: 0 0 @255d}
          tf.function:
            gradient/typical: {float32: 0 0 scaled @f86f, float64: 0 0 scaled @d727}
        cases:
          eager:
            bfloat16: 00d7d 07481 0c340 260b9 30bdc 38448 3d120 46eb1 47a00 59078 60899 66306 71ebc 744dd 7d81c 80050 80b7e 87908 9c608 b80c2 b9220 f0791 f0eba f1f4d f6e3a
            float16: 064cb 11d51 1429d 1c307 1eaec 22b2e 2d2a5 392ed 3f328 41484 5f611 73670 75bc4 78942 87eaa 8863e a9dc4 af73b d053a d2819 d4ab2 dc228 dc9f5 f6977 fb838
            float32: 00bdf 05896 1109f 1b887 1ea23 27d6b 27eb2 28fd4 47fdb 5467f 58ab7 5a3ba 5ddc3 7288e 75c2f 763f5 84c6b 8caca b015a b6efb b7e39 b7ff3 b975e c4174 c4ab8 caec4 cbd32 cf647 d5e8f d6d81 dc2f8 e0ef7 e6f54 ecc52 ecdb1 ecfd8 ed375 f9217 febd9 ff258
            float64: 041da 0500b 07a32 0c32f 0e47e 14cf6 197da 1c470 235c0 29708 2b392 31451 3913c 430fa 4d523 5009b 54eeb 5c427 5e95e 66276 72bf9 731fa 7804b 91ded 932fa 9c1f8 a40db a71aa b70c3 be16c cd49b cdfc3 d99fd e6c80 f42cf f45f6
            int16: 02c52 146df 1bd50 24b8e 36946 3af3b 79133 7fc44 81ca9 a2389 a3090 a4f56 a85d4 bdd4d ea935 fd224
            int32: 00972 00d66 121b6 12f96 13941 15647 4d8c4 536b3 5753f 5ed6e 62461 70cb4 8403c ba3d3 ca0fe d1110 e836f fc11a
            int64: 2211f 35114 3ceef 45264 4f442 5d290 5e335 7726a 83959 9460a 9535e 96048 9b497 b394e c2d3e ce361 e0fc3 f15e1
            int8: 01d48 0b908 0f30c 2c9b0 455d6 4e41c 88dc9 8c516 babd6 c102f d2cb5 e1cf7 e1de5 e81b8 f5cf1 f79c4
            uint8: 0f3ce 28ea8 2d41a 2d72f 54cf2 565b0 60d49 716e7 718d0 7b08f 8ab10 907a2 abb74 c7aba d6b41 f6d11
          tf.function:
            bfloat16: 00d7d 07481 0c340 46eb1 80050 87908 8ef1b 9b6a7 9c608 f0791 f1f4d
            float16: 064cb 19ad5 1eaec 392ed 41484 5f611 8cc03 a2022 af73b d2819 dc9f5 f6977
            float32: 1109f 4ef8b 590ec 5a3ba 65a77 7288e 7ebd8 8caca b015a b7ff3 b975e c4174 c48fe dc2f8 e0ef7
            float64: 07a32 0e47e 14cf6 2113b 29708 3913c 5009b 68e9a 72bf9 7eb22 b89da be16c c7535 cdfc3 f45f6
            int16: 02c52 36946 3af3b 46a43 76b58 79133 a2389 a4f56 bdd4d f0e54
            int32: 00d66 121b6 12f96 15647 62461 70cb4 c94ba db51e fc11a
            int64: 2211f 35114 55926 5d290 65e5f 80c68 83959 96048 9b497 ce361
            int8: 01d48 0b908 2c9b0 30364 4e41c 51a21 8bba6 babd6 d2cb5 e81b8
            uint8: 0f3ce 0fb3d 28ea8 565b0 60d49 716e7 907a2 d6b41 db364 eb2b1
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 87f373278f81, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 scaled @1bcb, float64: 0 0 scaled @944a}
            gradient/close: {float32: 0 0 scaled @440d, float64: 0 0 scaled @5f57}
            gradient/moderate: {float32: 0 0 scaled @ed38, float64: 0 0 scaled @e1a6}
            gradient/typical: {float32: 0 0 scaled @f86f, float64: 0 0 scaled @d727}
            gradient/whole-range: {float32: 0 0 scaled @994a, float64: 0 0 scaled @09ef}
            half-gradient/close: {bfloat16: 0 0 @1c1a, float16: 0 0 @7c05}
            half-gradient/moderate: {bfloat16: 0 0 @cbeb, float16: 0 0 @afbd}
            half-gradient/typical: {bfloat16: 0 0 @0794, float16: 0 0 @8990}
            half-gradient/whole-range: {bfloat16: 0 0 @2669, float16: 0 0 @255d}
        cases:
          eager:
            bfloat16: 00d7d 07481 0c340 260b9 30bdc 38448 3d120 46eb1 47a00 59078 60899 66306 71ebc 744dd 7d81c 80050 80b7e 87908 9c608 b80c2 b9220 f0791 f0eba f1f4d f6e3a
            float16: 064cb 11d51 1429d 1c307 1eaec 22b2e 2d2a5 392ed 3f328 41484 5f611 73670 75bc4 78942 87eaa 8863e a9dc4 af73b d053a d2819 d4ab2 dc228 dc9f5 f6977 fb838
            float32: 00bdf 05896 1109f 1b887 1ea23 27d6b 27eb2 28fd4 47fdb 5467f 58ab7 5a3ba 5ddc3 7288e 75c2f 763f5 84c6b 8caca b015a b6efb b7e39 b7ff3 b975e c4174 c4ab8 caec4 cbd32 cf647 d5e8f d6d81 dc2f8 e0ef7 e6f54 ecc52 ecdb1 ecfd8 ed375 f9217 febd9 ff258
            float64: 041da 0500b 07a32 0c32f 0e47e 14cf6 197da 1c470 235c0 29708 2b392 31451 3913c 430fa 4d523 5009b 54eeb 5c427 5e95e 66276 72bf9 731fa 7804b 91ded 932fa 9c1f8 a40db a71aa b70c3 be16c cd49b cdfc3 d99fd e6c80 f42cf f45f6
            int16: 02c52 146df 1bd50 24b8e 36946 3af3b 79133 7fc44 81ca9 a2389 a3090 a4f56 a85d4 bdd4d ea935 fd224
            int32: 00972 00d66 121b6 12f96 13941 15647 4d8c4 536b3 5753f 5ed6e 62461 70cb4 8403c ba3d3 ca0fe d1110 e836f fc11a
            int64: 2211f 35114 3ceef 45264 4f442 5d290 5e335 7726a 83959 9460a 9535e 96048 9b497 b394e c2d3e ce361 e0fc3 f15e1
            int8: 01d48 0b908 0f30c 2c9b0 455d6 4e41c 88dc9 8c516 babd6 c102f d2cb5 e1cf7 e1de5 e81b8 f5cf1 f79c4
            uint8: 0f3ce 28ea8 2d41a 2d72f 54cf2 565b0 60d49 716e7 718d0 7b08f 8ab10 907a2 abb74 c7aba d6b41 f6d11
