# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  feature_alpha_dropout:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: bbeb0681456a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: channels.dtypes channels.illegal-calls channels.illegal-p channels.inputs-unchanged channels.output channels.seeded channels.structure channels.values channels.ways dtypes ends evaluation.dtypes evaluation.illegal-calls evaluation.illegal-p evaluation.inputs-unchanged evaluation.output evaluation.signature evaluation.structure evaluation.unpromised-ways evaluation.values illegal-calls illegal-p inputs-unchanged layer.dtypes layer.ends layer.illegal-calls layer.illegal-p layer.inputs-unchanged layer.output layer.seeded layer.structure layer.values layer.ways output seeded signature structure values ways
            float64: channels.dtypes channels.illegal-p channels.inputs-unchanged channels.output channels.seeded channels.structure channels.values dtypes ends evaluation.dtypes evaluation.illegal-p evaluation.inputs-unchanged evaluation.output evaluation.signature evaluation.structure evaluation.values illegal-p inputs-unchanged layer.dtypes layer.ends layer.illegal-p layer.inputs-unchanged layer.output layer.seeded layer.structure layer.values output seeded signature structure values
        promised:
          dynamic:
            float32 float64: /ends /many /typical /varied /wide channels.dtypes channels.graph channels.illegal-calls channels.illegal-p channels.inputs-unchanged channels.meaningless-calls channels.output channels.seeded channels.structure channels.unpromised-ways channels.values channels.ways dtypes ends evaluation.dtypes evaluation.graph evaluation.illegal-calls evaluation.illegal-p evaluation.inputs-unchanged evaluation.meaningless-calls evaluation.output evaluation.signature evaluation.structure evaluation.unpromised-ways evaluation.values evaluation.ways graph illegal-calls illegal-p inputs-unchanged layer.dtypes layer.ends layer.graph layer.illegal-calls layer.illegal-p layer.inputs-unchanged layer.meaningless-calls layer.output layer.seeded layer.structure layer.unpromised-ways layer.values layer.ways meaningless-calls output seeded signature structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 06c57 0aaa3 0d95c 15138 16fcf 18bc4 1ead6 25e59 2cdfc 2d6bf 2e781 38f73 4366c 44edf 4888a 4b5fb 4d035 513a9 54b35 56b75 58a7a 62886 62e7e 63aef 70745 7c1a4 7de75 84f4c 8a337 8d4c7 918ed 957e3 966cc 9ae46 9cd97 9fbb1 a0036 a1ee9 a49ff a4c57 a6761 a6b70 ab502 ad256 adbd9 b27b0 b3a02 b4e28 c978f cd0a8 d0609 d125a d5ddb d63aa d69cd ddf7a e8a0e efb9d f498f fb9f4 fe04d
            float64: 07afb 0b98e 0d3cf 12b98 14227 25b08 26092 2d4b6 2ed82 3318b 36ae6 3d0d1 3dee0 4719f 482d0 4e873 50b79 603bd 67b75 6b01f 6d305 78445 78612 7a0f8 7e100 81ab6 8c0c3 8c826 8f171 8f3b7 94b7e 987b9 a05c6 a12a9 a4351 adbd0 bc17f bf10f c2ef5 cc59f cf709 d06e3 d070a d291a d6a19 dcfd7 e1320 e534f efe77 f3032 f4a3a fd99a
        failing:
          channels.illegal-calls/any: {dynamic: {float32: '@9bc714a6 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoJFtBYA'}}
          evaluation.illegal-calls/any: {dynamic: {float32: '@941c772a q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: bbeb0681456a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: channels.values channels.ways ends evaluation.unpromised-ways evaluation.values layer.ends layer.values layer.ways values ways
            float64: channels.values ends evaluation.values layer.ends layer.values values
        promised:
          eager:
            float32 float64: /ends /many /typical /varied /wide channels.dtypes channels.graph channels.illegal-calls channels.illegal-p channels.inputs-unchanged channels.meaningless-calls channels.output channels.seeded channels.structure channels.unpromised-ways channels.values channels.ways dtypes ends evaluation.dtypes evaluation.graph evaluation.illegal-calls evaluation.illegal-p evaluation.inputs-unchanged evaluation.meaningless-calls evaluation.output evaluation.signature evaluation.structure evaluation.unpromised-ways evaluation.values evaluation.ways graph illegal-calls illegal-p inputs-unchanged layer.dtypes layer.ends layer.graph layer.illegal-calls layer.illegal-p layer.inputs-unchanged layer.meaningless-calls layer.output layer.seeded layer.structure layer.unpromised-ways layer.values layer.ways meaningless-calls output seeded signature structure unpromised-ways values ways
        cases:
          eager:
            float32: 06c57 0aaa3 14594 15138 16fcf 18bc4 1ead6 25e59 2cdfc 4366c 44edf 4888a 4d035 513a9 54b35 56b75 58a7a 5f05a 62886 63aef 70745 7c1a4 7de75 84f4c 8a337 8a71d 8d4c7 918ed 966cc 9ae46 9cd97 9fbb1 a0036 a4c57 a6b70 ab502 aba76 ad256 b3a02 cd0a8 d0609 d125a d5ddb ddf7a e8a0e efb9d f498f fb9f4 fe04d
            float64: 0d3cf 26092 2ed82 3318b 36ae6 482d0 603bd 6d305 7a0f8 8c0c3 8c826 94b7e 987b9 a12a9 bc17f cf709 d06e3 d291a dcfd7 efe77 f3032 f4a3a fd99a
