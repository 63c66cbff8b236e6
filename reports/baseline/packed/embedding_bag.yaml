# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  embedding_bag:
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 4322a9026386, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32 float64: gradient layer.gradient layer.values layer.ways layer.ways-gradient shortened.values shortened.ways values ways ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /by-frequency /closed /long /matrix /matrix-modes /matrix-weighted /narrow-ids /padded /scaled /special /typical /weighted /zeros by-frequency dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged layer.by-frequency layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.refusals layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends refusals second-derivative shortened.dtypes shortened.graph shortened.illegal-calls shortened.inputs-unchanged shortened.meaningless-calls shortened.output shortened.structure shortened.unpromised-ways shortened.values shortened.ways signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            gradient/closed: {bfloat16: 0.16 0.081 accumulated @2280, float16: 0.58 0.23 accumulated @bd54, float32: 0.046 0.027 accumulated @2961, float64: 0.032 0.003 accumulated @bff5}
            gradient/matrix: {bfloat16: 0.68 0.2 accumulated @2470, float16: 0.76 0 accumulated @6df5, float32: 0.04 0.0099 accumulated @3c67, float64: 0.072 0.014 accumulated @3199}
            gradient/matrix-modes: {bfloat16: 0 0 accumulated @b6a2, float16: 0 0 accumulated @577c, float32: 0 0 accumulated @93c5, float64: 0 0 accumulated @c393}
            gradient/matrix-weighted: {bfloat16: 0 0 accumulated @3a84, float16: 3.8 2 accumulated @64e7, float32: 0.021 0 accumulated @7065, float64: 0.016 0.012 accumulated @a954}
            gradient/padded: {bfloat16: 0 0 accumulated @3369, float16: 0 0 accumulated @cda1, float32: 0 0 accumulated @aff8, float64: 0 0 accumulated @7482}
            gradient/typical: {bfloat16: 0 0 accumulated @d7a6, float16: 0.62 0.34 accumulated @1b3d, float32: 0.023 0.01 accumulated @17bd, float64: 0.059 0.0057 accumulated @9ee2}
            gradient/weighted: {bfloat16: 1100 1000 accumulated @2111, float16: 18 5.6 accumulated @29a5, float32: 0.02 0.01 accumulated @3e77, float64: 0.07 0.035 accumulated @c754}
            gradient/zeros: {bfloat16: 0.34 0.082 accumulated @6601, float16: 1.1 0.083 accumulated @a9e1, float32: 0.033 0.026 accumulated @0237, float64: 0.032 0.026 accumulated @6a68}
            layer.gradient/closed: {bfloat16: 0.16 0.081 accumulated @2280, float16: 0.58 0.23 accumulated @bd54, float32: 0.046 0.027 accumulated @2961, float64: 0.032 0.003 accumulated @bff5}
            layer.gradient/matrix: {bfloat16: 0.68 0.2 accumulated @2470, float16: 0.76 0 accumulated @6df5, float32: 0.04 0.0099 accumulated @3c67, float64: 0.072 0.014 accumulated @3199}
            layer.gradient/matrix-modes: {bfloat16: 0 0 accumulated @b6a2, float16: 0 0 accumulated @577c, float32: 0 0 accumulated @93c5, float64: 0 0 accumulated @c393}
            layer.gradient/matrix-weighted: {bfloat16: 0 0 accumulated @3a84, float16: 3.8 2 accumulated @64e7, float32: 0.021 0 accumulated @7065, float64: 0.016 0.012 accumulated @a954}
            layer.gradient/padded: {bfloat16: 0 0 accumulated @3369, float16: 0 0 accumulated @cda1, float32: 0 0 accumulated @aff8, float64: 0 0 accumulated @7482}
            layer.gradient/typical: {bfloat16: 0 0 accumulated @d7a6, float16: 0.62 0.34 accumulated @1b3d, float32: 0.023 0.01 accumulated @17bd, float64: 0.059 0.0057 accumulated @9ee2}
            layer.gradient/weighted: {bfloat16: 1100 1000 accumulated @2111, float16: 18 5.6 accumulated @29a5, float32: 0.02 0.01 accumulated @3e77, float64: 0.07 0.035 accumulated @c754}
            layer.gradient/zeros: {bfloat16: 0.34 0.082 accumulated @6601, float16: 1.1 0.083 accumulated @a9e1, float32: 0.033 0.026 accumulated @0237, float64: 0.032 0.026 accumulated @6a68}
            layer.values/by-frequency: {bfloat16: 0.5 0 accumulated @d911, float16: 0.35 0 accumulated @20ad, float32: 0.14 0.023 accumulated @2a16, float64: 0.053 0.031 accumulated @5a4f}
            layer.values/closed: {bfloat16: 0.48 0 accumulated @dc94, float16: 0.28 0 accumulated @2c6b, float32: 0.054 0.022 accumulated @e72c, float64: 0.048 0.033 accumulated @f8ba}
            layer.values/matrix: {bfloat16: 0.87 0.25 accumulated @bd53, float16: 0.69 0.13 accumulated @d037, float32: 0.059 0.018 accumulated @0a01, float64: 0.075 0.018 accumulated @95d4}
            layer.values/matrix-modes: {bfloat16: 0 0 accumulated @7184, float16: 0 0 accumulated @8d9e, float32: 0.032 0 accumulated @a6ef, float64: 0.047 0 accumulated @0071}
            layer.values/matrix-weighted: {bfloat16: 0 0 accumulated @9f35, float16: 0 0 accumulated @ba25, float32: 0.06 0.024 accumulated @d13f, float64: 0.074 0.051 accumulated @ad76}
            layer.values/narrow-ids: {bfloat16: 0 0 accumulated @8080, float16: 0 0 accumulated @f76c, float32: 0.023 0.014 accumulated @7be5, float64: 0.039 0.013 accumulated @eb50}
            layer.values/padded: {bfloat16: 0.67 0 accumulated @d4bc, float16: 0.5 0 accumulated @02af, float32: 0.041 0.012 accumulated @f79b, float64: 0.029 0.0094 accumulated @fcc9}
            layer.values/scaled: {bfloat16: 0.74 0 accumulated @7330, float16: 0.55 0 accumulated @e548, float32: 0.065 0.015 accumulated @4669, float64: 0.052 0.014 accumulated @5e4e}
            layer.values/special: {bfloat16: 0 0 accumulated @3006, float16: 0.22 0 accumulated @44ff, float32: 0.049 0.018 accumulated @b8e9, float64: 0.073 0.021 accumulated @d0eb}
            layer.values/typical: {bfloat16: 0.25 0 accumulated @1f12, float16: 0.32 0.021 accumulated @9dd0, float32: 0.068 0.021 accumulated @b279, float64: 0.031 0.016 accumulated @37e8}
            layer.values/weighted: {bfloat16: 0 0 accumulated @9238, float16: 0 0 accumulated @4484, float32: 0.085 0.012 accumulated @d35d, float64: 0.027 0.013 accumulated @3e8a}
            layer.values/zeros: {bfloat16: 0.39 0 accumulated @c4ce, float16: 0.19 0 accumulated @60a2, float32: 0.046 0.013 accumulated @ea11, float64: 0.026 0.0045 accumulated @221d}
            shortened.values/by-frequency: {bfloat16: 0.25 0.092 accumulated @98bc, float16: 0.37 0.14 accumulated @48fb, float32: 0.037 0.024 accumulated @5755, float64: 1 1 accumulated @842e}
            shortened.values/closed: {bfloat16: 0.28 0.1 accumulated @e06f, float16: 0.34 0.17 accumulated @fcdd, float32: 0.037 0.024 accumulated @a75a, float64: 1 0.78 accumulated @d58f}
            shortened.values/matrix: {bfloat16: 0.24 0.087 accumulated @5573, float16: 0.14 0.046 accumulated @8d63, float32: 0.045 0.017 accumulated @f601, float64: 1 0.52 accumulated @bdf2}
            shortened.values/matrix-modes: {bfloat16: 0.44 0.21 accumulated @e74d, float16: 0.44 0.17 accumulated @bebf, float32: 0.11 0.039 accumulated @64dc, float64: 1 1 accumulated @8706}
            shortened.values/matrix-weighted: {bfloat16: 0.43 0.26 accumulated @805d, float16: 0.23 0.16 accumulated @dd21, float32: 0.065 0.035 accumulated @d9ba, float64: 1 1 accumulated @6b73}
            shortened.values/narrow-ids: {bfloat16: 0.39 0.2 accumulated @3576, float16: 0.19 0.099 accumulated @a46e, float32: 0.054 0.031 accumulated @3848, float64: 1 1 accumulated @1605}
            shortened.values/padded: {bfloat16: 0.17 0.12 accumulated @9d7b, float16: 0.15 0.087 accumulated @0280, float32: 0.03 0.012 accumulated @b2aa, float64: 1 0.77 accumulated @9295}
            shortened.values/scaled: {bfloat16: 0.38 0.15 accumulated @9686, float16: 0.19 0.082 accumulated @4e06, float32: 0.035 0.023 accumulated @7073, float64: 0.66 0.039 accumulated @b299}
            shortened.values/special: {bfloat16: 0 0 accumulated @dc2c, float16: 0 0 accumulated @15a7, float32: 0.01 0 accumulated @8026, float64: 0 0 accumulated @8cdb}
            shortened.values/typical: {bfloat16: 0.25 0.12 accumulated @051c, float16: 0.32 0.14 accumulated @c5ac, float32: 0.044 0.018 accumulated @d991, float64: 1 0.81 accumulated @87b2}
            shortened.values/weighted: {bfloat16: 0.19 0.12 accumulated @f10b, float16: 0.22 0.12 accumulated @ba48, float32: 0.054 0.023 accumulated @43c1, float64: 1 1 accumulated @3bd3}
            shortened.values/zeros: {bfloat16: 0.35 0.18 accumulated @985b, float16: 0.2 0.13 accumulated @4012, float32: 0.044 0.024 accumulated @25aa, float64: 1 1 accumulated @c401}
            values/by-frequency: {bfloat16: 0.5 0 accumulated @d911, float16: 0.35 0 accumulated @20ad, float32: 0.14 0.023 accumulated @2a16, float64: 0.053 0.031 accumulated @5a4f}
            values/closed: {bfloat16: 0.48 0 accumulated @dc94, float16: 0.28 0 accumulated @2c6b, float32: 0.054 0.022 accumulated @e72c, float64: 0.048 0.033 accumulated @f8ba}
            values/long: {bfloat16: 0.57 0.43 accumulated @36ab, float16: 0.23 0.1 accumulated @4270, float32: 0.029 0.029 accumulated @f3f8, float64: 0.017 0.013 accumulated @85f0}
            values/matrix: {bfloat16: 0.87 0.25 accumulated @bd53, float16: 0.69 0.13 accumulated @d037, float32: 0.059 0.018 accumulated @0a01, float64: 0.075 0.018 accumulated @95d4}
            values/matrix-modes: {bfloat16: 0 0 accumulated @7184, float16: 0 0 accumulated @8d9e, float32: 0.032 0 accumulated @a6ef, float64: 0.047 0 accumulated @0071}
            values/matrix-weighted: {bfloat16: 0 0 accumulated @9f35, float16: 0 0 accumulated @ba25, float32: 0.06 0.024 accumulated @d13f, float64: 0.074 0.051 accumulated @ad76}
            values/narrow-ids: {bfloat16: 0 0 accumulated @8080, float16: 0 0 accumulated @f76c, float32: 0.023 0.014 accumulated @7be5, float64: 0.039 0.013 accumulated @eb50}
            values/padded: {bfloat16: 0.67 0 accumulated @d4bc, float16: 0.5 0 accumulated @02af, float32: 0.041 0.012 accumulated @f79b, float64: 0.029 0.0094 accumulated @fcc9}
            values/scaled: {bfloat16: 0.74 0 accumulated @7330, float16: 0.55 0 accumulated @e548, float32: 0.065 0.015 accumulated @4669, float64: 0.052 0.014 accumulated @5e4e}
            values/special: {bfloat16: 0 0 accumulated @3006, float16: 0.22 0 accumulated @44ff, float32: 0.049 0.018 accumulated @b8e9, float64: 0.073 0.021 accumulated @d0eb}
            values/typical: {bfloat16: 0.25 0 accumulated @1f12, float16: 0.32 0.021 accumulated @9dd0, float32: 0.068 0.021 accumulated @b279, float64: 0.031 0.016 accumulated @37e8}
            values/weighted: {bfloat16: 0 0 accumulated @9238, float16: 0 0 accumulated @4484, float32: 0.085 0.012 accumulated @d35d, float64: 0.027 0.013 accumulated @3e8a}
            values/zeros: {bfloat16: 0.39 0 accumulated @c4ce, float16: 0.19 0 accumulated @60a2, float32: 0.046 0.013 accumulated @ea11, float64: 0.026 0.0045 accumulated @221d}
        cases:
          eager:
            bfloat16: 09a0d 0e1ee 17850 17c35 18d58 1e4d6 240b2 27033 28c14 2a252 2c790 31cad 379d9 3873b 397e3 3a159 3cbf6 3d157 3de1c 48d8e 4a1d3 4a520 4b0b6 4be8b 4c8ee 595ec 5abf7 5c4fd 64e9a 6ba01 6f9fc 76671 7f782 8a9a3 93984 97962 9aadd 9de47 9e682 a0004 a0c1a a371f a4822 a4ee6 a64bc a8dfa a91ed b22bf b3239 b406d b97a6 bf77a c345b c5063 cd9d1 ce6a3 d17a1 d569a d8ced e1e82 e526e e6f38 e748e e9a0c e9f45 ed3f2 ef103 f0004
            float16: 0493f 0770b 08ea9 091cb 0af9e 0f14e 11a32 12abe 1928b 25832 2bb54 2cf4d 30fed 381e9 39342 3e68b 41bf5 437a5 447c3 4b73c 4d54f 5acab 5f444 616e8 61c67 62ef6 645ea 6cbdf 70fef 71c14 750ee 76e64 77294 82398 83c88 84524 84d6d 8b8a8 8ba85 8d351 8fa9a 9146b 96832 99549 99d66 a1a2d a67a0 a6b88 a7d3a bc2a1 bea89 c13e7 c313c c66d2 c7333 c8d58 cd4f1 cd74d cf1c1 d69fa d7732 dbeb2 dcb49 ddfea ee970 fbeab fcdee fecef
            float32: 053b7 05722 06d1c 0f110 12fcd 154a9 191d6 19fa1 1a9b5 21a3a 239ef 279f8 2abc0 2bd68 2bdfa 2e0f6 2efc8 33cd7 3afbf 42e12 44935 483d0 4c7ba 52e6e 53642 5844e 598ca 5d326 607f1 63490 65467 67802 6995d 6a520 6b49f 6bdb7 6c18b 71f05 74380 74bb3 75ed8 78bc5 7ae0f 7b587 7da86 7e90c 809f2 81ec5 81ee1 82a05 82c48 82d83 8373b 85fc5 87ccd 896f9 8ac48 8e0f8 8f36c 91555 91960 93d39 93f5b 94147 95a8d 9621e 964ee 96dc8 9705b 97b06 9ac87 9bb01 a1364 a8f5f a9d1c afb87 afc80 b06ed b1318 b1838 b39fe b3d1f b4818 b55f2 b5a47 b6216 b7915 b91df bb7d6 bd22c bda07 be6c3 bf790 c5b90 c8fff ccd9b cd8d7 d6268 d628f d69d8 d70d5 d7abc d818b ddcb8 e28b6 e5af4 e8f74 ea5bd f13dd f6d7a fa96c fbdc2 fc3a2
            float64: 02498 03a52 07c64 0db46 0e661 0f672 143f4 18027 188e6 199f9 1e95c 2a141 2ed9a 31bfb 374ed 41804 41ff0 45878 45eea 47ae3 4a83f 4c06e 55a0f 55c82 56956 5af09 61162 611aa 6669e 69c5b 6b3c2 6cd29 6f672 707aa 72d3f 74108 7441b 7931d 7956e 7cf78 7d5ee 7e9e1 806aa 8225c 82951 86cc2 8b18b 8ebed 93c63 96500 96dc3 97220 9995d a6b38 abf92 ac42c ad506 ae735 afd53 b13dc b249b b368b b77e3 ba2db bec7d c8744 cece4 d2c4f d4b33 dae08 df141 e2456 e4ca0 ef18e f25da fbb80
